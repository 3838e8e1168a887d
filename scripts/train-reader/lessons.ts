import { Temporal } from "temporal-polyfill";
import type { State } from "@/lib/trip/state";
import { TOPICS } from "@/lib/trip/dialogue/topic";
import type { Token } from "@/lib/understand/grammar/meaning";
import type { Claim } from "@/lib/understand/grammar/rule";
import { tokenise } from "@/lib/understand/grammar/tokens";
import { hashOf } from "@/lib/understand/learned/classifier";
import { sentencesOf } from "@/lib/understand/learned/clauses";
import { INTENTS, type Role, ROLES, type Sort, sortOf } from "@/lib/understand/learned/labels";
import { Reading } from "@/lib/understand/reading";
import { isPronoun } from "@/lib/understand/spans/references";
import { readTravellersAndTastes, readValues } from "@/lib/understand/spans/read-spans";
import { type Example, parseExample, type Stretch } from "./parse-example";

/** An example as the learners see it. Its stretches count tokens, and each of its spans has its role. */
export type Lesson = { tokens: Token[]; hasTrip: boolean; sentences: Stretch[]; clauses: Stretch[] };

const now = Temporal.ZonedDateTime.from("2027-01-02T09:00[UTC]");
const PLANNED: State = {
  brief: { stops: [], departDate: "2027-05-03", returnDate: "2027-05-10" },
  trip: { items: [], problems: [] },
};
const PLACE_MARKS = new Set<string>([...ROLES.place, "place"]);
const SIGHT_MARKS = new Set<string>([...ROLES.sight, "sight"]);
const KNOWN_MARKS = new Set<string>([...Object.values(ROLES).flat(), "place", "sight"]);
const KNOWN_INTENTS = new Set<string>([
  ...INTENTS,
  ...TOPICS.map((topic) => `ask_${topic.replaceAll("-", "_")}`),
]);

const overlaps = (stretch: Stretch, { start, end }: { start: number; end: number }) =>
  start < stretch.end && end > stretch.start;

/** Names are taken as marked, since no atlas or trip is at hand. "A cooking class" is left to the rules, as in use. */
function claimNames(reading: Reading, { text, marks }: Example): void {
  const claims = marks.flatMap((mark): Claim[] => {
    const [label = ""] = mark.labels;
    const name = text.slice(mark.start, mark.end);
    let first = reading.tokens.findIndex((token) => overlaps(mark, token));
    const end = reading.tokens.findLastIndex((token) => overlaps(mark, token)) + 1;
    if (reading.symbolAt(first) === "the" && first + 1 < end) first++;
    if (first < 0) return [];
    if (PLACE_MARKS.has(label)) return [{ span: [first, end], meaning: { kind: "place", candidates: [] } }];
    const isName = SIGHT_MARKS.has(label) && !/^(an?|some) /i.test(name);
    return isName ? [{ span: [first, end], meaning: { kind: "sight", name } }] : [];
  });
  reading.claim(claims);
}

function roleOf(token: Token, sort: Sort, { marks }: Example): Role {
  const marked = marks.find((mark) => overlaps(mark, token))?.labels[0];
  const label = sort === "interest" ? ({ see: "like", skip: "dislike" }[marked ?? ""] ?? marked) : marked;
  return ROLES[sort].find((each) => each === label) ?? "aside";
}

/** The examples show no trip, but a place's role tells whether the trip has it. Where it does not, a hash chooses. */
function standingOf({ role = "aside", text }: Token, intents: string[]): Token["standing"] {
  const hash = hashOf(text + intents.join());
  if (role === "drop" && intents.includes("origin")) return "origin";
  // Now and then, people turn down a place that was never in the trip.
  if (role === "drop") return hash % 6 === 0 ? "new" : "stop";
  if (/^(stop|more|less|here|exit)$/.test(role)) return "stop";
  if (role === "to") return intents.includes("reorder") || intents.includes("drop_stop") ? "stop" : "new";
  if (role === "home") return "origin";
  return role === "aside" && hash % 3 === 0 ? "stop" : "new";
}

export function lessonOf(line: string, hasTrip: boolean): Lesson {
  const example = parseExample(line);
  const { text, segments, marks } = example;
  const unknown =
    segments.flatMap(({ labels }) => labels).find((label) => !KNOWN_INTENTS.has(label)) ??
    marks.flatMap(({ labels }) => labels).find((label) => !KNOWN_MARKS.has(label));
  if (unknown || segments.length === 0)
    throw new Error(`This example has ${unknown ? `the unknown label "${unknown}"` : "no intent"}: ${line}`);

  const state = hasTrip ? PLANNED : {};
  const reading = new Reading(text, tokenise(text), state.brief ?? { stops: [] }, { now, state });
  claimNames(reading, example);
  readValues(reading);
  readTravellersAndTastes(reading);

  const lesson: Lesson = { tokens: reading.tokens, hasTrip, sentences: [], clauses: [] };
  for (const token of lesson.tokens) {
    const sort = sortOf(token);
    // "Skip it" is marked at the name that it stands for, and is no aside.
    const isUnmarkedPronoun = isPronoun(token) && !marks.some((mark) => overlaps(mark, token));
    if (sort && !isUnmarkedPronoun) token.role = roleOf(token, sort, example);
  }
  let end = 0;
  for (const sentence of sentencesOf(lesson.tokens)) {
    const start = (end += sentence.length) - sentence.length;
    const parts = segments.filter((segment) => sentence.some((token) => overlaps(segment, token)));
    const labels = [...new Set(parts.flatMap((part) => part.labels))];
    const wishes = labels.length > 1 ? labels.filter((label) => label !== "none") : labels;
    lesson.sentences.push({ start, end, labels: wishes });
    for (const token of sentence)
      if (hasTrip && token.symbol === "<place>") token.standing = standingOf(token, labels);
    for (const part of parts.length > 1 ? parts : [])
      lesson.clauses.push({
        start: start + sentence.findIndex((token) => overlaps(part, token)),
        end: start + sentence.findLastIndex((token) => overlaps(part, token)) + 1,
        labels: part.labels,
      });
  }
  return lesson;
}

/** Remarks, and wishes that need no trip, read the same after a first request as they do later. */
const NEEDS_NO_TRIP =
  /^(none|likes|mobility|relaxed|packed|cheaper|midrange|fancier|late_start|early_start|early_finish|rest|other_wish|work)$/;
const SHORT_REQUEST = 16;

const standsAlone = ({ tokens, sentences }: Lesson) =>
  sentences.every(({ labels }) => labels.every((label) => NEEDS_NO_TRIP.test(label))) &&
  tokens.every(({ role = "aside" }) => /^(aside|like|dislike|start|end)$/.test(role));

/** One first message that says what these two do. */
function joined(first: Lesson, second: Lesson): Lesson {
  const isClosed = first.tokens.at(-1)?.symbol === ".";
  const opening = isClosed ? first.tokens : [...first.tokens, { symbol: ".", text: ".", start: 0, end: 0 }];
  const moved = ({ start, end, labels }: Stretch) => ({
    start: start + opening.length,
    end: end + opening.length,
    labels,
  });
  const closed = (each: Stretch) =>
    each.end < first.tokens.length ? each : { ...each, end: opening.length };
  return {
    tokens: [...opening, ...second.tokens].map((token) => ({ ...token, standing: undefined })),
    hasTrip: false,
    sentences: [...first.sentences.map(closed), ...second.sentences.map(moved)],
    clauses: [...first.clauses, ...second.clauses.map(moved)],
  };
}

/** More first messages, each made of a short request and a follow-up that needs no trip. */
export function requestsWithRemarks(lessons: Lesson[]): Lesson[] {
  const requests = lessons.filter(
    ({ hasTrip, tokens }) =>
      !hasTrip && tokens.length < SHORT_REQUEST && tokens.some(({ role }) => role === "to"),
  );
  const remarks = lessons.filter((lesson) => lesson.hasTrip && standsAlone(lesson));
  return remarks.flatMap((remark, at) => {
    const request = requests[at % requests.length];
    if (!request) return [];
    return at % 3 === 0 ? joined(remark, request) : joined(request, remark);
  });
}
