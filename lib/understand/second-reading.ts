import { isDeepStrictEqual } from "node:util";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import type { Brief } from "@/lib/trip/brief";
import { isBriefOperation } from "@/lib/trip/operations";
import { partyOf } from "@/lib/trip/wishes/party";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { capitalise, formatParty, listOf } from "@/lib/trip/wording/words";
import { describeDate } from "./calendar";
import { changesBetween, plain } from "./changes-between";
import { sortOf } from "./learned/labels";
import type { Reading } from "./reading";

/** Below this share, it is worth knowing what the span's next likeliest role would come to. */
const WORTH_A_SECOND_READING = 0.75;
/** In a first message, a rival reading with this much of the odds of the best is put to the traveller. */
const CLOSE_RIVAL = 0.6;
const NEARBY_KM = 40;
const MOST_RIVALS = 3;
/** Each rival reads the message's changes again. */
const MOST_TOKENS = 300;

/** What a first message states, in parts that stand or fall together. Each is in words, where the brief has it. */
const STATED: { fields: (keyof Brief)[]; inWords: (brief: Brief) => (string | undefined)[] }[] = [
  {
    fields: ["origin", "stops", "anyOrder", "classicRoute"],
    inWords: ({ origin, stops }) => [
      origin && `from ${origin.name}`,
      stops[0] && `to ${listOf(stops.map(({ place }) => place.name))}`,
    ],
  },
  {
    fields: ["departDate", "returnDate", "nights", "window"],
    inWords: ({ departDate, returnDate }) => [
      departDate && `leaving ${describeDate(departDate)}`,
      returnDate && `back ${describeDate(returnDate)}`,
    ],
  },
  {
    fields: ["adults", "childAges", "childrenOfUnknownAge"],
    inWords: (brief) => [partyOf(brief).size > 1 ? formatParty(brief) : undefined],
  },
];

const outcomeOf = ({ brief, operations, doubts }: Reading) =>
  plain([brief, operations.filter((operation) => !isBriefOperation(operation)), doubts.length]);

/**
 * A role is in doubt only where its rival would make a difference. This reads the least sure spans the other way too,
 * and returns the briefs of the close rivals that do.
 */
export function weighRivals(reading: Reading, readChanges: (reading: Reading) => void): Brief[] {
  const unsure = reading.tokens
    .filter((token) => (token.share ?? 1) < WORTH_A_SECOND_READING && sortOf(token) !== "interest")
    .sort((a, b) => (a.share ?? 1) - (b.share ?? 1))
    .slice(0, reading.tokens.length > MOST_TOKENS ? 0 : MOST_RIVALS);
  if (unsure.length === 0) return [];
  const [best, ...rivals] = [[], ...unsure.map(({ rival }) => rival)].map((casts) => {
    const copy = reading.recast(casts);
    readChanges(copy);
    return copy;
  });
  return unsure.flatMap((token, at) => {
    const { share = 1, roles, rival } = token;
    const other = rivals[at];
    const itsShare = roles?.get(rival?.find((cast) => cast.token === token)?.role ?? "aside") ?? 0;
    if (!best || !other || !rival) return [];
    if (!isDeepStrictEqual(outcomeOf(best), outcomeOf(other)))
      return itsShare >= share * CLOSE_RIVAL ? other.brief : [];
    token.share = share + itsShare;
    return [];
  });
}

/** "The Lake District, based in Keswick" and "Lisbon, and Sintra" are much the same trip either way. */
function isMuchTheSame(one: Brief, other: Brief): boolean {
  const [own = [], others = []] = [one, other].map(({ stops }) => stops.map(({ place }) => place));
  const covers = (some: Place[], rest: Place[]) =>
    rest.every((place) => some.some((each) => isWithinKm(each, place, NEARBY_KM)));
  // The same towns in another order are another trip.
  const isReordered = own.length > 1 && own.length === others.length;
  return (
    !isDeepStrictEqual(own, others) &&
    !isReordered &&
    one.origin?.name === other.origin?.name &&
    covers(own, others) &&
    covers(others, own)
  );
}

/** With no trip to propose a change to, a close rival that states something else is a question. The rest stands. */
export function askBetweenRivals(reading: Reading, rivals: Brief[]): void {
  if (reading.before.stops.length > 0 || reading.doubts.length > 0) return;
  for (const { fields, inWords } of STATED) {
    const own = inWords(reading.brief);
    const rival = rivals.find(
      (other) =>
        inWords(other).some((words, at) => words && own[at] && words !== own[at]) &&
        !isMuchTheSame(other, reading.brief),
    );
    if (!rival) continue;
    const partOf = (brief: Brief) => Object.fromEntries(fields.map((field) => [field, brief[field]]));
    const options = [reading.brief, rival].map((brief): Choice => ({
      label: capitalise(inWords(brief).filter(Boolean).join(" ")),
      operations: [{ op: "update_brief", changes: changesBetween(partOf(reading.before), partOf(brief)) }],
    }));
    reading.set(partOf(reading.before));
    return reading.doubt(ask("which", "I can read that in two ways. Which do you mean?", options));
  }
}
