import { contextOf } from "@/lib/formats/import/read-file";
import { readPasted } from "@/lib/formats/import/read-pasted";
import { type Booking, dateOfBooking } from "@/lib/trip/booking";
import { isCalledOff } from "@/lib/trip/bookings-with";
import type { Operation } from "@/lib/trip/operations";
import { localClock, localDate } from "@/lib/trip/time";
import { count } from "@/lib/trip/words";
import type { AgentRun } from "../agent-run";
import { questionText } from "../planners/built-in/asking";
import type { Step, Write } from "../planners/planner";
import { sayFor } from "../say";
import { paragraphs, plain, section } from "../wording";
import { dryRun, rehearse } from "./dry-run";
import { messageOf } from "./hear";
import { offer } from "./proposal";

const BY_HAND =
  "Use Import on the trip to paste it there and correct its fields, or tell me the booking in a sentence.";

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

/**
 * A confirmation names places, dates, guests and sums, none of which is a wish. So no planner reads it: its bookings
 * are offered, and the trip stays as it is until they are accepted. Undefined for any other message.
 */
export async function answerToConfirmation(run: AgentRun): Promise<((write: Write) => Step) | undefined> {
  const { turn, state } = run.history;
  if (turn.parts.some((part) => part.kind === "toolCall")) return undefined;
  const reading = await readPasted(messageOf(turn), contextOf(state, run.now.toPlainDate().toString()));
  if (!reading) return undefined;

  const { bookings, cancelled = [], unread } = reading;
  const removed = state.brief?.bookings?.filter((booking) => isCalledOff(booking, cancelled)) ?? [];
  const operations = [
    ...removed.map(({ id }): Operation => ({ op: "remove", itemId: id })),
    ...bookings.map((booking): Operation => ({ op: "book", booking })),
  ];
  const said = (text: string, question?: Step["question"]) => (write: Write) => {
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
  const action =
    bookings.length > 0
      ? `add ${count(bookings.length, "booking")} to`
      : `take ${count(removed.length, "booking")} out of`;
  const question = offer(`Shall I ${action} the trip?`, operations, outcome.differences);
  return said(paragraphs(...found, questionText(question)), question);
}
