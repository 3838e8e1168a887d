import { isDeepStrictEqual } from "node:util";
import { contextOf } from "@/lib/formats/import/reservation";
import { readPasted } from "@/lib/formats/import/read-pasted";
import { toolCallsOf } from "@/lib/transcript/select";
import { type Booking, dateOfBooking } from "@/lib/trip/booking";
import { isCalledOff } from "@/lib/trip/brief-edits/bookings-with";
import type { Operation } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { count } from "@/lib/trip/wording/words";
import type { AgentRun } from "../agent-run";
import { questionText } from "../planners/built-in/asking";
import type { PlannerStep, Write } from "../planners/planner";
import { sayFor } from "../wording/say";
import { paragraphs, plain, section } from "../wording/wording";
import { dryRun, rehearse } from "./dry-run";
import { editsOf } from "./edits";
import { messageOf } from "./hear";
import { offer } from "./proposal";

const BY_HAND =
  "Use Import on the trip to paste it there and correct its fields, or tell me the booking in a sentence.";

const TO_CORRECT = "Open a booking on the trip to correct it, or say “undo”.";

function describe(booking: Booking, { locale }: AgentRun): string {
  const { title, start, end, endIsGuessed } = booking;
  const say = sayFor(locale);
  const starts = [say.longDate(dateOfBooking(booking)), start && localClock(start)];
  const ends = end && [
    localDate(end) !== dateOfBooking(booking) && say.longDate(localDate(end)),
    !endIsGuessed && localClock(end),
  ];
  const times = [starts, ends || []].map((parts) => parts.filter(Boolean).join(", ")).filter(Boolean);
  return `${title}: ${times.join(" to ")}`;
}

const outlineOf = ({ brief, trip }: State) => [
  { ...brief, bookings: undefined },
  trip?.sojourns?.map(({ place, arrive, leave }) => [place.name, localDate(arrive), localDate(leave)]),
];

/** Whether new bookings fall within the trip, and leave its stops, its dates and its other bookings as they are. */
function fitsIn(before: State, after: State, bookings: Booking[]): boolean {
  const { items = [], problems = [] } = before.trip ?? {};
  const [first, last] = [items[0], items.at(-1)];
  const isDuring = (date: string) =>
    !!first && !!last && localDate(first.start) <= date && date <= localDate(last.end);
  return (
    bookings.map(dateOfBooking).every(isDuring) &&
    isDeepStrictEqual(outlineOf(before), outlineOf(after)) &&
    after.brief?.bookings?.length === (before.brief?.bookings?.length ?? 0) + bookings.length &&
    (after.trip?.problems.length ?? 0) <= problems.length
  );
}

/**
 * A confirmation names places, dates, guests and sums, none of which is a wish. So no planner reads it. Its bookings
 * join the trip at once if they are beyond doubt and fit in, and are otherwise offered. Undefined for any other message.
 */
export async function answerToConfirmation(
  run: AgentRun,
): Promise<((write: Write) => PlannerStep) | undefined> {
  const { turn, stateBeforeTurn: state } = run.history;
  const calls = toolCallsOf(turn);
  if (calls.length > 1 || calls.some(({ name }) => name !== "edit_trip")) return undefined;
  const reading = await readPasted(messageOf(turn), contextOf(state, run.now.toPlainDate().toString()));
  if (!reading) return undefined;

  const { bookings, cancelled = [], unread } = reading;
  const removed = state.brief?.bookings?.filter((booking) => isCalledOff(booking, cancelled)) ?? [];
  const operations = [
    ...removed.map(({ id }): Operation => ({ op: "remove", itemId: id })),
    ...bookings.map((booking): Operation => ({ op: "book", booking })),
  ];
  const said = (text: string, question?: PlannerStep["question"]) => (write: Write) => {
    write(text);
    return { calls: [], question };
  };
  if (operations.length === 0) {
    return said(
      cancelled.length > 0 || unread.some(({ what }) => what === "A cancellation")
        ? "That is a cancellation of something that is not in this trip, so I changed nothing."
        : `That looks like a confirmation, but I could not read a booking in it, so I changed nothing. ${BY_HAND}`,
    );
  }

  if (editsOf(turn).some(({ applied }) => applied)) {
    const added = bookings.map((booking) => describe(booking, run));
    return said(paragraphs(section("Added from that confirmation", added), TO_CORRECT), null);
  }

  await rehearse(run, [operations]);
  const outcome = dryRun(run, operations);
  const doubts = unread.filter(({ bookingId }) => bookingId ?? removed.length === 0);
  const found = [
    section(
      "Cancelled",
      removed.map((booking) => describe(booking, run)),
    ),
    section(
      "In that confirmation",
      bookings.map((booking) => describe(booking, run)),
    ),
    section(
      "Check before you accept",
      doubts.map(({ what, reason }) => `${what}: ${reason}`),
    ),
  ];
  if ("refusal" in outcome)
    return said(paragraphs(...found, plain(`I changed nothing. ${outcome.refusal}`), BY_HAND));
  if (calls.length === 0 && unread.length + removed.length === 0 && fitsIn(state, outcome.after, bookings))
    return () => ({ calls: [{ name: "edit_trip", args: JSON.stringify({ operations }) }] });
  const action =
    bookings.length > 0
      ? `add ${count(bookings.length, "booking")} to`
      : `take ${count(removed.length, "booking")} out of`;
  const question = offer(`Shall I ${action} the trip?`, operations, outcome.differences);
  return said(paragraphs(...found, questionText(question)), question);
}
