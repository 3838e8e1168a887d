import { isDeepStrictEqual } from "node:util";
import { applyToBrief } from "@/lib/trip/brief-edits/apply-to-brief";
import type { Brief } from "@/lib/trip/brief";
import { placeKey } from "@/lib/trip/basics/geo";
import { isBriefOperation } from "@/lib/trip/operations";
import { partyOf } from "@/lib/trip/wishes/party";
import type { State } from "@/lib/trip/state";
import type { AgentRun } from "../agent-run";
import { hear } from "./hear";

/** What a traveller states of a trip. Stops and dates go together, since a change to either may call for one to the other. */
const STATED: Record<string, (brief: Brief) => unknown> = {
  "where you leave from": ({ origin }) => origin && placeKey(origin),
  "the stops or the dates": ({ stops, departDate, returnDate, nights, window }) => [
    stops.map((stop) => [placeKey(stop.place), stop.nights]),
    [departDate, returnDate, nights, window],
  ],
  "who is going": (brief) => [partyOf(brief).adults, partyOf(brief).size],
};

const differing = (before: Brief, after: Brief) =>
  Object.entries(STATED).flatMap(([name, of]) => (isDeepStrictEqual(of(before), of(after)) ? [] : name));

/**
 * What a model's change would alter of the stated trip, though the message did not ask for it. The built-in reader is
 * the judge, so this is empty unless it understood the whole message.
 */
export function changedUnasked(run: AgentRun, before: State, after: State): string[] {
  const { brief, trip, question: wasAsked } = run.history.stateBeforeTurn;
  const changed = before.brief && after.brief ? differing(before.brief, after.brief) : [];
  if (!brief || !trip || wasAsked || changed.length === 0) return [];

  const { operations, asks, ignored, question, proposal, guesses, agrees } = hear(run);
  const isWhollyRead =
    operations.length + asks.length > 0 &&
    ignored.length === 0 &&
    [question, proposal, guesses, agrees].every((each) => each === undefined) &&
    // A wish that the reader merely keeps, or a thing that it adds to a day, may well call for another stop.
    operations.every((operation) => isBriefOperation(operation) && operation.op !== "add_wish");
  if (!isWhollyRead) return [];
  const asked = differing(brief, applyToBrief(brief, operations, trip));
  return changed.filter((name) => !asked.includes(name));
}
