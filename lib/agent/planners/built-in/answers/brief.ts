import type { Brief } from "@/lib/trip/brief";
import { daysBetween } from "@/lib/trip/basics/time";
import { count, formatParty, listOf } from "@/lib/trip/wording/words";
import type { BriefTopic } from "@/lib/trip/dialogue/topic";
import type { Say } from "../../../wording/say";
import { bullets, paragraphs, plain, section } from "../../../wording/wording";
import { aboutTheTrip, type BuiltInAnswer } from "./asked";
import { compareSuggestions } from "./comparison";

function partyInWords(brief: Brief): string {
  const ages = brief.childAges?.map((age) => (age === 0 ? "under 1" : String(age)));
  return `${formatParty(brief)}${ages ? ` (aged ${listOf(ages)})` : ""}`;
}

function limitsOf({ dayStart, dayEnd, breaks = [] }: Brief, say: Say): string[] {
  return [
    ...(dayStart ? [`Nothing before ${say.clock(dayStart)}`] : []),
    ...(dayEnd ? [`Nothing after ${say.clock(dayEnd)}`] : []),
    ...breaks.map(({ label, start, end }) => `${label} from ${say.clock(start)} to ${say.clock(end)}`),
  ];
}

/** What the traveller has said of themselves and of their days, a line to each thing. */
export function wishesOf(brief: Brief, say: Say): string[] {
  const { budget, pace, cabin, standard, interests, dislikes, mustSee, skip, lightDays, freeDays } = brief;
  const listed = (label: string, values?: string[]) => !!values?.length && `${label}: ${listOf(values)}`;
  return [
    (brief.adults ?? brief.childAges ?? brief.childrenOfUnknownAge) && `Travellers: ${partyInWords(brief)}`,
    budget && `Budget: ${say.money(budget)}`,
    cabin && `Cabin: ${cabin.replace("_", " ")}`,
    standard && `Rooms and meals: ${standard}`,
    pace && `Pace: ${pace}`,
    listed("Interests", interests),
    listed("Dislikes", dislikes),
    listed(
      "Must see",
      mustSee?.map(({ name }) => name),
    ),
    listed("Left out", skip),
    listed("Lighter days", lightDays?.map(say.date)),
    listed("Free days", freeDays?.map(say.date)),
    brief.limitedMobility && "Short walks only",
    ...limitsOf(brief, say),
  ].filter((line) => typeof line === "string");
}

export const BRIEF_ANSWERS: Record<BriefTopic, BuiltInAnswer> = {
  party: ({ brief }) =>
    `The trip is for ${partyInWords(brief)}.${brief.adults ? "" : " You gave no number of adults, so I assumed one."}`,
  pace: ({ brief, trip, say }) => {
    const assumed = trip?.assumptions?.find(({ field }) => field === "pace")?.message;
    return paragraphs(
      `${assumed ? plain(assumed) : `The pace is ${brief.pace ?? "balanced"}.`} You can ask for a relaxed, balanced or packed one, or for a later start.`,
      bullets(limitsOf(brief, say)),
    );
  },
  dates: aboutTheTrip(({ days = [] }, { stops, topic, say }) => {
    const [first, last] = [days[0], days.at(-1)];
    const lines = stops.map(
      ({ place, from, to }) =>
        `${place.name}: ${count(daysBetween(from, to), "night")}, ${say.date(from)} to ${say.date(to)}`,
    );
    return paragraphs(
      first &&
        last &&
        !topic.place &&
        `The trip runs from ${say.longDate(first.date)} to ${say.longDate(last.date)}: ${count(days.length, "day")}.`,
      bullets(lines),
    );
  }),
  brief: ({ brief, say }) => {
    const route = [brief.origin, ...brief.stops.map(({ place }) => place)].flatMap(
      (place) => place?.name ?? [],
    );
    return bullets([`Places: ${route.join(", ")}`, ...wishesOf(brief, say), ...(brief.otherWishes ?? [])]);
  },
  assumptions: aboutTheTrip(
    ({ assumptions }) =>
      section(
        "What I assumed",
        assumptions?.map(({ message }) => message),
      ) ?? "I had to assume nothing.",
  ),
  changes: aboutTheTrip(
    ({ changes }) => section("The last change", changes) ?? "Nothing in the plan has changed.",
  ),
  comparison: compareSuggestions,
};
