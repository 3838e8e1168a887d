import { isDeepStrictEqual } from "node:util";
import { describeChanges } from "@/lib/apply/changes/describe-changes";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { isLeg } from "@/lib/trip/items";
import { hasCode, newIn as newNotices, wordAll } from "@/lib/trip/notices/notice";
import { partyOf } from "@/lib/trip/wishes/party";
import type { Question } from "@/lib/trip/dialogue/question";
import type { State } from "@/lib/trip/state";
import { daysBetween, localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { count, listOf } from "@/lib/trip/wording/words";
import type { AgentRun } from "../../agent-run";
import { editsOf } from "../../dialogue/edits";
import { hear } from "../../dialogue/hear";
import { ownItemsLost } from "../../dialogue/losses";
import { type Say, sayFor, wordedFor } from "../../wording/say";
import { isMainLeg } from "../../specialists/booking/report";
import { paragraphs, plain, problemInWords, section } from "../../wording/wording";
import { HINT } from "./answers/product";
import { answers } from "./asking";
import { routeText } from "./classic-route";
import { overviewOfCalls } from "./overview-of-calls";
import { ignoredText, setbacks } from "./shortfalls";
import { isPaste } from "@/lib/trip/operations";
import { findings, planCheck } from "./plan-check";

const MOST_PRESSING = 3;
const DONE = "Done.";

const COURTESIES = {
  greeting: `Hello. Your trip is as you left it. ${HINT}`,
  thanks: "You are welcome. Have a good trip.",
  approval: "Good. The trip is saved, and each journey and stay links to a search for booking it.",
  farewell: "Goodbye, and have a good trip.",
};

/** The state without its list of changes, so that a trip replanned to the same result compares as equal. */
const planOf = ({ brief, trip }: State) => [
  brief,
  { ...trip, changes: undefined, notices: { ...trip?.notices, changes: undefined } },
];

/** The coordinator's last word on a turn that has a trip. `question` is what it asks next. */
export function summarise(run: AgentRun, question?: Question): string {
  const { turn } = run.history;
  const state = wordedFor(run.history.state, run.locale);
  const stateLastSeen = wordedFor(run.history.stateLastSeen, run.locale);
  const { brief, trip } = state;
  const { assumed, continues, guesses } = hear(run);
  const told = [...setbacks(run), ...answers(run, question)];

  if (editsOf(turn).some(({ undone }) => undone)) {
    const changes = stateLastSeen.trip && trip && wordAll(describeChanges(stateLastSeen, state), run.locale);
    return paragraphs(
      `I undid the last change${stateLastSeen.group?.changedBy ? `, which was ${stateLastSeen.group.changedBy}’s` : ""}.`,
      section("What changed", changes),
      ...told,
      ignoredText(run),
    );
  }
  // A reply that was stopped never told of the trip that it had made.
  const isUntold = continues && editsOf(continues).some(({ applied }) => applied);
  const before = isUntold ? {} : stateLastSeen;
  if (!brief || !trip || isDeepStrictEqual(planOf(state), planOf(before))) {
    if (told.length === 0 && !question) return whyUnchanged(run);
    return paragraphs(...told, plain(assumed.join(" ")), ignoredText(run, guesses && "understand"));
  }
  if (isPaste(hear(run).operations)) return paragraphs(planCheck(run, brief, trip), ...told);
  if (isUntold) told.unshift(section("What changed", trip.changes) ?? "");
  const isAnotherTrip = !brief.stops.some(({ place }) =>
    before.brief?.stops.some((stop) => stop.place.name === place.name),
  );
  const [headline, ...details] = news(
    brief,
    trip,
    isAnotherTrip ? {} : before,
    assumed,
    sayFor(run.locale),
    run.now.toPlainDate().toString(),
  );
  const isPartial = hear(run).isPartial || setbacks(run).length > 0;
  return paragraphs(
    isPartial && headline === DONE ? "I did part of that." : headline,
    isPartial && ignoredText(run),
    routeText(run),
    ...details,
    isAnotherTrip &&
      section(
        "Left behind, unless you say “undo”",
        ownItemsLost(before, state).map(({ title }) => title),
      ),
    ...told,
    !isPartial && ignoredText(run),
  );
}

function whyUnchanged(run: AgentRun): string {
  const { assumed, courtesy, agrees, operations, ignored } = hear(run);
  const wasAsked = operations.length > 0;
  const remark =
    agrees !== undefined
      ? "The trip stays as it is."
      : plain(assumed.join(" ")) ||
        (wasAsked && "The trip already has that, so nothing changed.") ||
        (courtesy && ignored.length === 0 && COURTESIES[courtesy]);
  if (remark) return paragraphs(remark, ignoredText(run));
  return `${ignoredText(run, "understand") || "I found nothing new to change in that."} The trip stays as it is. ${HINT}`;
}

const newIn = (now: string[] = [], earlier: string[] = []) => now.filter((line) => !earlier.includes(line));
const messages = (list: { message: string }[] = []) => list.map(({ message }) => message);

const entryHints = (trip?: Trip) =>
  trip?.countries?.flatMap(({ name, entry }) => entry?.hints.map((hint) => `${name}, ${hint}`) ?? []);

const timesOf = (trip?: Trip) => trip?.items.map(({ id, start }) => id + start).join();
const hasSameDays = (trip: Trip, earlier?: Trip) => timesOf(trip) === timesOf(earlier);

const hoursOf = (brief?: Brief) => [brief?.dayStart, brief?.dayEnd, brief?.dayLimits, brief?.breaks];

/** "Eight nights" counts from setting out, so a night flight takes one of them. */
function nightsLost({ nights = 0 }: Brief, { items }: Trip): string[] {
  const stays = items.filter(({ kind }) => kind === "stay");
  const [first, last] = [stays[0], stays.at(-1)];
  const there = first && last ? daysBetween(localDate(first.start), localDate(last.end)) : nights;
  if (there >= nights) return [];
  return [
    `Your ${nights} nights count from setting out, which leaves ${there} there. For all ${nights}, say “add ${count(nights - there, "night")}”.`,
  ];
}

/** What a first trip is, or how a revision differs. Nothing is said twice in a conversation. */
function news(brief: Brief, trip: Trip, before: State, assumed: string[], say: Say, today: string) {
  const isRedrawn =
    !before.trip || overview(brief, trip, say) !== overview(before.brief ?? brief, before.trip, say);
  const changes = (before.trip && trip.changes) ?? [];
  const isRepriced = !isDeepStrictEqual(trip.budget?.total, before.trip?.budget?.total);
  const problems = newNotices(trip.problems, before.trip?.problems).map(problemInWords);
  const remaining = trip.problems.length - problems.length;
  return [
    isRedrawn
      ? overview(brief, trip, say)
      : hasSameDays(trip, before.trip) && changes.length === 0
        ? "Noted."
        : hasSameDays(trip, before.trip) && !isDeepStrictEqual(hoursOf(brief), hoursOf(before.brief))
          ? "Noted, but nothing in the days has moved."
          : DONE,
    changes.length > 0
      ? section("What changed", changes)
      : !isRedrawn && hasSameDays(trip, before.trip) && "The days stay as they were.",
    (isRedrawn || (isRepriced && changes.length === 0)) &&
      !(before.trip && hasCode(trip.notices?.changes, "change.total")) &&
      estimate(brief, trip, say),
    ...(brief.asWritten ? findings(trip.problems) : [section("Problems", problems)]),
    !brief.asWritten &&
      remaining > 0 &&
      `${count(remaining, "earlier problem")} still stand${remaining > 1 ? "" : "s"}.`,
    trip.problems.length === 0 && !!before.trip?.problems.length && "The checker now finds no problem.",
    section("Good to know", newIn(trip.events, before.trip?.events)),
    section(
      "Book early",
      pressing(brief, trip, before.trip).map((reminder) => say.reminder(reminder, today)),
    ),
    section(
      "Entry rules, with the official links beside the trip",
      newIn(entryHints(trip), entryHints(before.trip)),
    ),
    section("What I could not do", newIn(trip.unmet, before.trip?.unmet)),
    section("What I assumed", [
      ...assumed,
      ...(before.trip ? [] : nightsLost(brief, trip)),
      ...messages(newNotices(trip.assumptions, before.trip?.assumptions)),
    ]),
  ];
}

/** What sells out and has not been mentioned yet. The trip has the whole list. */
const pressing = ({ ticked }: Brief, { toBook = [] }: Trip, earlier?: Trip) =>
  toBook
    .filter(
      ({ id, sellsOut, title }) =>
        sellsOut && !ticked?.includes(id) && !earlier?.toBook?.some((old) => old.title === title),
    )
    .slice(0, MOST_PRESSING);

function estimate(brief: Brief, { budget, items }: Trip, say: Say): string | undefined {
  const party = partyOf(brief).size > 1 ? ", for the whole party" : "";
  const unpriced = items.some(({ basis, price }) => basis === "booked" && !price);
  const scope = unpriced ? "beside what you have booked" : "in all";
  if (!budget || (isCalling(brief) && !items.some(isLeg))) return undefined;
  const shares = budget.shares?.map(
    (share) =>
      `${say.range({ ...budget, total: share })} for ${share.people > 1 ? `the ${share.people}` : "the one"} from ${plain(share.from)}`,
  );
  return `I estimate ${say.range(budget)} ${scope}${party}${shares ? `: ${listOf(shares)}` : ""}.`;
}

function overview(brief: Brief, trip: Trip, say: Say): string {
  const { adults, childAges } = partyOf(brief);
  const party = listOf([
    count(adults, "adult"),
    ...(childAges.length > 0 ? [count(childAges.length, "child", "children")] : []),
  ]);
  if (isCalling(brief)) return overviewOfCalls(brief, trip, party, say);
  const inOrder = [...new Set(trip.days?.flatMap(({ place }) => place ?? []))];
  const names = brief.stops
    .map(({ place }) => place.name)
    .toSorted((a, b) => (brief.anyOrder ? inOrder.indexOf(a) - inOrder.indexOf(b) : 0));
  const legs = trip.items.filter((item) => isMainLeg(item) && !item.joiner);
  // The legs come before the brief, whose dates may have given way to a booking.
  const firstLeg = brief.alreadyThere || legs[0]?.id === "flight-home" ? undefined : legs[0];
  const first = firstLeg ? localDate(firstLeg.start) : (brief.departDate ?? trip.days?.[0]?.date);
  const lastLeg = brief.oneWay || brief.alreadyThere ? undefined : legs.at(-1);
  const last = lastLeg ? localDate(lastLeg.start) : (brief.returnDate ?? trip.days?.at(-1)?.date);
  const ends = [...new Set([first, last])].filter((date) => date !== undefined);
  const yearOf = (date?: string) => date?.slice(0, 4);
  const dates = ends.map((date, at) => say.longDate(date, yearOf(date) !== yearOf(ends[at + 1])));
  const from = brief.origin && !brief.alreadyThere ? ` from ${plain(brief.origin.name)}` : "";
  const lead = brief.atHome ? "Here are your days out in" : `Here is your trip${from} to`;
  return `${lead} **${plain(listOf(names))}**, ${dates.join(" to ")}, for ${party}.`;
}
