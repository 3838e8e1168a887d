import { readFile } from "node:fs/promises";
import path from "node:path";
import { Temporal } from "temporal-polyfill";
import { z } from "zod";
import { findPlaces } from "@/lib/atlas/find-places";
import { applyToBrief } from "@/lib/trip/brief-edits/apply-to-brief";
import type { Brief } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import { understand } from "@/lib/understand/understand";
import { judgeQueries } from "./requests-travelplanner";

/** Undefined where a planner made nothing of the text. */
export type Read = (text: string, now: Temporal.ZonedDateTime, brief?: Brief) => Promise<Brief | undefined>;

export const readBuiltIn: Read = async (text, now, brief) =>
  applyToBrief(brief, understand(text, { now, state: { brief } }).operations);

const labelsSchema = z
  .object({
    origin: z.string(),
    destination: z.string(),
    departDate: z.string(),
    returnDate: z.string(),
    adults: z.number(),
    cabin: z.enum(["economy", "premium_economy", "business", "first"]),
  })
  .partial();
const caseSchema = labelsSchema.extend({
  text: z.string(),
  today: z.string(),
  before: labelsSchema.optional(),
  set: labelsSchema.optional(),
});
type Labels = z.infer<typeof labelsSchema>;
type Case = z.infer<typeof caseSchema>;

const FIELDS = labelsSchema.keyof().options;
/** Delhi and New Delhi are one label. */
const SAME_CITY_KM = 30;

const placeCalled = (name: string | undefined) => (name ? findPlaces(name)[0]?.place : undefined);

function briefOf({ origin, destination, ...rest }: Labels): Brief {
  const place = placeCalled(destination);
  return { ...rest, origin: placeCalled(origin), stops: place ? [{ place }] : [] };
}

function agrees(value: Place | string | number, label: string | number | undefined): boolean {
  if (typeof value !== "object" || typeof label !== "string") return value === label;
  const place = placeCalled(label);
  return place ? distanceKm(place, value) < SAME_CITY_KM : fold(value.name) === fold(label);
}

/** A field that is filled in or changed with no label is counted too, so that guessing shows. */
async function judge(
  { text, today, before, set, ...own }: Case,
  read: Read,
): Promise<("right" | "wrong" | "missing" | "added")[]> {
  const now = Temporal.ZonedDateTime.from(`${today}T09:00[America/Los_Angeles]`);
  const brief = await read(text, now, before && briefOf(before));
  const labels = set ?? own;
  return FIELDS.flatMap((field) => {
    const value = field === "destination" ? brief?.stops.at(-1)?.place : brief?.[field];
    const unchanged = value === undefined || agrees(value, before?.[field]);
    if (labels[field] === undefined) return unchanged ? [] : "added";
    return value !== undefined && agrees(value, labels[field]) ? "right" : unchanged ? "missing" : "wrong";
  });
}

async function score(name: string, cases: Case[], read: Read): Promise<string> {
  const verdicts: string[] = [];
  for (const example of cases) verdicts.push(...(await judge(example, read)));
  const count = (verdict: string) => verdicts.filter((other) => other === verdict).length;
  const labelled = verdicts.length - count("added");
  const shares = ["right", "wrong", "missing"].map(
    (verdict) => `${verdict} ${count(verdict)} (${((100 * count(verdict)) / labelled).toFixed(1)}%)`,
  );
  return `${name}: ${cases.length} requests, ${labelled} labelled fields: ${shares.join(", ")}; ${count("added")} more set without a label`;
}

export async function evaluateRequests(sharedDir: string, read: Read): Promise<string[]> {
  const rowsOf = async (file: string) =>
    (await readFile(path.join(sharedDir, "data/requests", file), "utf8"))
      .trim()
      .split("\n")
      .map((line): unknown => JSON.parse(line));
  const lines: string[] = [];
  for (const file of ["sgd.jsonl", "sgd-edits.jsonl"]) {
    const cases = z.array(caseSchema).parse(await rowsOf(file));
    lines.push(
      await score(
        `${file}, even lines`,
        cases.filter((_, index) => index % 2 === 1),
        read,
      ),
      await score(
        `${file}, odd lines`,
        cases.filter((_, index) => index % 2 === 0),
        read,
      ),
    );
  }
  const queries = z
    .array(z.object({ query: z.string() }))
    .parse(await rowsOf("travelplanner-validation-queries.jsonl"));
  return [
    ...lines,
    await judgeQueries(
      queries.map(({ query }) => query),
      read,
    ),
  ];
}
