import { z } from "zod";
import { applying, finishInTurns, type Steps } from "@/lib/apply/apply";
import { toolCallsOf } from "@/lib/transcript/select";
import type { ToolCall } from "@/lib/transcript/transcript";
import { isSoft } from "@/lib/trip/checks/soft";
import { isHeld } from "@/lib/trip/items";
import { newIn } from "@/lib/trip/notices/notice";
import type { Change } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import { localDate } from "@/lib/trip/basics/time";
import { advising } from "../../advice/advising";
import { slipsIn } from "../../advice/slips";
import { ADVICE, givenSchema } from "../../advice/schemas";
import type { AgentRun } from "../../agent-run";
import { planningContext } from "../../coordinator/publish";
import { describeDays } from "../../wording/describe-state";
import { argumentsOf, defineTool, parse, succeeded } from "../../tool-calls/tool";
import type { Delegation } from "../delegation";
import type { Specialist } from "../specialist";

export const SUBMIT = "submit";
/** After so many tries, what the checker objects to is left out and the rest stands. */
const MOST_TRIES = 3;
/** An entry that travel time delays by less than this is not worth another request to the model. */
const MOST_SLIP_MINUTES = 60;

const report = z.string().optional().describe("Your report, only if you cannot write it beside this call");
const schema = givenSchema.extend({ report });
const resultSchema = z.object({ objections: z.array(z.string()), leftOut: z.array(z.string()) }).partial();

/** A specialist's decisions. They are tried on its copy of the trip, and the coordinator applies them. */
export const submitTool = ({ decides = [] }: Specialist) =>
  defineTool({
    name: SUBMIT,
    description: "Put your decisions into the trip. You hear back only if the checker objects.",
    schema,
    offered: z.object({
      ...Object.fromEntries(decides.map((field) => [field, ADVICE[field].optional()])),
      report,
    }),
    async run(given, { run, delegation }: { run: AgentRun; delegation: Delegation }, unread) {
      const context = planningContext(run);
      const before = await finishInTurns(withSubmissions(run, delegation.cardId));
      const { operations, doubts } = await finishInTurns(advising(before, given, context));
      const { state } =
        operations.length > 0
          ? await finishInTurns(applying(before, operations, context))
          : { state: before };
      const problems = newIn(state.trip?.problems, run.history.state.trip?.problems)
        .filter(({ rule }) => given.days && rule && rule !== "budget")
        .map(({ message }) => message);
      const objections = [...slipsIn(state, given, MOST_SLIP_MINUTES), ...problems];
      const isLastTry = submissions(run, delegation.cardId).length + 1 >= MOST_TRIES;
      // One sight astray among many is not worth another request, but a journey or a hotel is.
      if (given.legs ?? given.stays) objections.push(...doubts);
      if (objections.length === 0 || isLastTry || !state.trip)
        return {
          accepted: true,
          leftOut: [...new Set([...unread, ...doubts, ...objections, ...slipsIn(state, given)])],
        };

      const dates = new Set(given.days?.map(({ date }) => date));
      const ids = new Set(state.trip.problems.map(({ itemId }) => itemId));
      const faulty = new Set(
        state.trip.items.filter(({ id }) => ids.has(id)).map(({ start }) => localDate(start)),
      );
      const on = (date: string) =>
        dates.has(date) && (faulty.has(date) || objections.some((each) => each.includes(date)));
      return {
        objections: [...objections, ...unread],
        days: describeDays(state.trip, { on }) || undefined,
        next: "The rest is kept. Submit only what you change, or accept this by replying with your report alone: it is for the traveller, so leave these objections out.",
      };
    },
  });

const submissions = ({ history }: AgentRun, cardId: string) =>
  toolCallsOf(history.turn, cardId).filter((call) => call.name === SUBMIT && succeeded(call));

export const isAccepted = (call: ToolCall) =>
  call.name === SUBMIT && succeeded(call) && !resultSchema.parse(JSON.parse(call.result ?? "{}")).objections;

/** What did not go in as a specialist last sent it. Its report was written before that was known. */
export function notAsSubmitted(run: AgentRun, cardId: string): string[] {
  const { objections = [], leftOut = [] } = resultSchema.parse(
    JSON.parse(submissions(run, cardId).at(-1)?.result ?? "{}"),
  );
  return [...objections, ...leftOut];
}

export const reportIn = (call: ToolCall) => parse(schema, argumentsOf(call)).report;

/** A state with all that one specialist has submitted. */
export function* withSubmissions(run: AgentRun, cardId: string, from = run.history.state): Steps<State> {
  const context = planningContext(run);
  let state = from;
  for (const call of submissions(run, cardId)) {
    const { operations } = yield* advising(state, parse(schema, argumentsOf(call)), context);
    if (operations.length > 0) ({ state } = yield* applying(state, operations, context));
  }
  return state;
}

/** The state without the written entries that the checker still objects to, so that no model leaves a trip worse off. */
export function* withoutFaults(run: AgentRun, before: State, after: State): Steps<State> {
  const faulty = new Set(
    newIn(after.trip?.problems, before.trip?.problems)
      .filter((each) => !isSoft(each))
      .map(({ itemId }) => itemId),
  );
  const removals = (after.trip?.items ?? [])
    .filter((item) => item.writtenFor && faulty.has(item.id) && !isHeld(item) && !item.wish)
    .map(({ id }): Change => ({ op: "remove", itemId: id }));
  return removals.length > 0 ? (yield* applying(after, removals, planningContext(run))).state : after;
}
