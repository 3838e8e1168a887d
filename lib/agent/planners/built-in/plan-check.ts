import type { Brief } from "@/lib/trip/brief";
import { isLeg, isOuting } from "@/lib/trip/items";
import { hasCode, newIn } from "@/lib/trip/notices/notice";
import { ask, type Choice, type Question } from "@/lib/trip/dialogue/question";
import { FIX_ALL } from "@/lib/trip/dialogue/standing-choices";
import { localDate } from "@/lib/trip/basics/time";
import type { Problem, Trip } from "@/lib/trip/trip";
import { count, listOf } from "@/lib/trip/wording/words";
import type { AgentRun } from "../../agent-run";
import { hear } from "../../dialogue/hear";
import { sayFor, wordedFor } from "../../wording/say";
import { paragraphs, plain, section, sentence } from "../../wording/wording";

export const MEND = "mend";
const MOST_BUTTONS = 6;
const MOST_NAMED = 12;

const HEADINGS: [string, RegExp][] = [
  ["Shut", /closed|open|closing|dark/],
  ["Too far", /far/],
  ["Too rushed", /tight|rushed|full|overlap|arrival|leaving/],
  ["In the wrong order", /doubles-back/],
  ["Also", /^/],
];

const headingOf = ({ code = "" }: Problem) => HEADINGS.find(([, codes]) => codes.test(code))?.[0];
const mendOf = ({ choices }: Problem) => choices?.find(({ operations }) => operations);
const named = (titles: string[]) => {
  const all = [...new Set(titles)];
  return listOf([
    ...all.slice(0, MOST_NAMED),
    ...(all.length > MOST_NAMED ? [`${all.length - MOST_NAMED} more`] : []),
  ]);
};

/** The problems by their sort, each with the smallest change that mends it. */
export const findings = (problems: Problem[]) =>
  HEADINGS.map(([heading]) =>
    section(
      heading,
      problems
        .filter((each) => headingOf(each) === heading)
        .map((each) =>
          [each.message, mendOf(each)?.label ?? each.remedies?.[0]]
            .flatMap((text) => (text ? sentence(text) : []))
            .join(" → "),
        ),
    ),
  );

/** What could not be checked is said, since "no problem" would otherwise read as "fine". */
function unchecked({ asWritten, departDate }: Brief, { items }: Trip): string[] {
  const unknown = items
    .filter(({ notices }) => hasCode(notices, "item.not-located"))
    .map(({ title }) => title);
  const known = departDate ? "dates" : asWritten?.known;
  const closing = items.filter(({ opening }) => opening?.closedOn?.length);
  const days = (item: (typeof items)[number]) =>
    listOf(item.opening?.closedOn?.map((day) => day.replace(/^./, (initial) => initial.toUpperCase())) ?? []);
  return [
    ...(unknown.length > 0
      ? [
          `I do not know ${named(unknown)}. ${unknown.length > 1 ? "They are" : "It is"} kept as written, with no check of hours or distance.`,
        ]
      : []),
    ...(known === "days"
      ? [
          `The plan has no dates, so closing days are not checked.${closing.length > 0 ? ` Mind these: ${named(closing.map((item) => `${item.place?.name ?? item.title} (shut ${days(item)})`))}.` : ""} Tell me the day it starts and I will check them.`,
        ]
      : []),
    ...(known === "weekdays"
      ? [
          "The plan has weekdays but no dates. Tell me the day it starts and I will check holidays, seasons and daylight too.",
        ]
      : []),
  ];
}

/** The answer to "is it too much?", which a list of problems does not give. */
function verdictOnPace({ items, problems }: Trip, say: ReturnType<typeof sayFor>, isDated: boolean): string {
  const dates = [
    ...new Set(
      items
        .filter(({ id }) => problems.some((each) => each.itemId === id && headingOf(each)?.startsWith("Too")))
        .map(({ start }) => localDate(start)),
    ),
  ];
  if (dates.length === 0) return "No day is too full for its hours.";
  return `It is too much on ${isDated ? listOf(dates.map((date) => say.longDate(date, false))) : count(dates.length, "day")}.`;
}

/** The reply to a pasted plan. */
export function planCheck(run: AgentRun, brief: Brief, trip: Trip): string {
  const say = sayFor(run.locale);
  const { days = [], items, problems } = trip;
  const entries = items.filter((item) => item.written && (isOuting(item) || isLeg(item)));
  const ends = [...new Set([days[0]?.date, days.at(-1)?.date])].flatMap((date) =>
    date && brief.departDate ? say.longDate(localDate(date), false) : [],
  );
  const places = plain(listOf([...new Set(brief.stops.map(({ place }) => place.name))]));
  const verdict =
    problems.length > 0
      ? `I found ${count(problems.length, "problem")}. ${verdictOnPace(trip, say, !!brief.departDate)}`
      : !entries.some(({ opening, place }) => opening ?? place)
        ? "I know none of its places, so I could check only that the times do not clash."
        : "I found nothing shut, too far, too rushed or out of order among what I could check.";
  return paragraphs(
    `Here is your plan for **${places}** as you wrote it: ${count(entries.length, "entry", "entries")} over ${count(days.length, "day")}${ends.length > 0 ? `, ${ends.join(" to ")}` : ""}. ${verdict}`,
    ...findings(problems),
    section("Not checked", unchecked(brief, trip)),
    brief.departDate && section("Good to know", trip.events),
    section("What I assumed", [
      ...hear(run).assumed,
      ...(entries.some(({ guessed }) => guessed)
        ? ["Where you gave no time, I worked one out from usual visit lengths and estimated travel."]
        : []),
    ]),
  );
}

/** After a change to a written plan that leaves problems: one button for them all, and one for each. */
export function mendQuestion({ history: { state, stateLastSeen }, locale }: AgentRun): Question | undefined {
  const { brief, trip } = wordedFor(state, locale);
  if (!brief?.asWritten || !trip || state.trip === stateLastSeen.trip) return undefined;
  const fresh = newIn(trip.problems, stateLastSeen.trip?.problems);
  const mends = [...fresh, ...trip.problems].flatMap((each): Choice[] => {
    const mend = mendOf(each);
    return mend ? [{ label: mend.label, operations: mend.operations }] : [];
  });
  const distinct = [...new Map(mends.map((mend) => [mend.label, mend])).values()];
  const alone = distinct.filter(({ operations }) => operations?.[0]?.op !== "fix");
  if (distinct.length === 0) return undefined;
  return ask(
    MEND,
    distinct.length > 1 ? "Say “fix it” to take them all, or pick one." : "Say “fix it” to make that change.",
    [...(distinct.length > 1 ? [FIX_ALL] : []), ...alone.slice(0, MOST_BUTTONS)],
  );
}
