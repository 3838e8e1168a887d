import { Temporal } from "temporal-polyfill";
import type { State } from "@/lib/trip/state";
import { TOPICS } from "@/lib/trip/dialogue/topic";
import type { Claim } from "@/lib/understand/grammar/rule";
import { tokenise } from "@/lib/understand/grammar/tokens";
import { hashOf } from "@/lib/understand/learned/classifier";
import { sentencesOf } from "@/lib/understand/learned/clauses";
import { intentFeatures } from "@/lib/understand/learned/intent-features";
import { INTENTS, ROLES, type Sort, sortOf } from "@/lib/understand/learned/labels";
import { type Cast, historyFeatures, roleFeatures } from "@/lib/understand/learned/role-features";
import { Reading } from "@/lib/understand/reading";
import { readTravellersAndTastes, readValues } from "@/lib/understand/spans/read-spans";
import type { Case } from "./fit";
import { type Example, parseExample, type Stretch } from "./parse-example";

/** The lessons of the examples: one list for the intents, and one for the roles of each sort of span. */
type Cases = Map<Sort | "intent", Case[]>;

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

export function addCases(cases: Cases, line: string, hasTrip: boolean): void {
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

  const add = (name: Sort | "intent", features: string[], labels: string[]) => {
    if (!cases.has(name)) cases.set(name, []);
    cases.get(name)?.push({ features: features.map(hashOf), labels });
  };
  const { tokens } = reading;
  const earlier: Cast[] = [];
  let end = 0;
  for (const sentence of sentencesOf(tokens)) {
    const start = (end += sentence.length) - sentence.length;
    const parts = segments.filter((segment) => sentence.some((token) => overlaps(segment, token)));
    const labels = [...new Set(parts.flatMap((part) => part.labels))];
    const wishes = labels.length > 1 ? labels.filter((label) => label !== "none") : labels;
    add("intent", intentFeatures(tokens, start, end, hasTrip), wishes);
    for (const part of parts.length > 1 ? parts : []) {
      const first = start + sentence.findIndex((token) => overlaps(part, token));
      const last = start + sentence.findLastIndex((token) => overlaps(part, token));
      add("intent", intentFeatures(tokens, first, last + 1, hasTrip), part.labels);
    }

    for (const [at, token] of sentence.entries()) {
      const sort = sortOf(token);
      if (!sort) continue;
      const marked = marks.find((mark) => overlaps(mark, token))?.labels[0];
      const label = sort === "interest" ? ({ see: "like", skip: "dislike" }[marked ?? ""] ?? marked) : marked;
      const role = ROLES[sort].find((each) => each === label) ?? "aside";
      const byWords = roleFeatures(tokens, [start, end], start + at, hasTrip);
      add(sort, byWords.concat(historyFeatures(sentence, token, earlier, hasTrip)), [role]);
      earlier.push({ token, role });
    }
  }
}

/** Remarks, and wishes that need no trip, read the same after a first request as they do later. */
const NEEDS_NO_TRIP =
  /^(none|likes|mobility|relaxed|packed|cheaper|midrange|fancier|late_start|early_start|early_finish|rest|other_wish|work)$/;

function standsAlone(line: string): boolean {
  const { segments, marks } = parseExample(line);
  const isOfNoTrip = ({ labels }: Stretch) => /^(place|sight|like|dislike|start|end)$/.test(labels.join());
  return (
    segments.every(({ labels }) => labels.every((label) => NEEDS_NO_TRIP.test(label))) &&
    marks.every(isOfNoTrip)
  );
}

export function casesOf(first: string[], followUps: string[]): Cases {
  const cases: Cases = new Map();
  for (const line of first) addCases(cases, line, false);
  for (const line of followUps) addCases(cases, line, true);
  const requests = first.filter((line) => line.length < 90 && line.includes("[to "));
  for (const [at, line] of followUps.filter(standsAlone).entries()) {
    const request = requests[at % requests.length] ?? "";
    addCases(cases, at % 3 === 0 ? `${line}. ${request}` : `${request}. ${line}`, false);
  }
  return cases;
}
