import type { Code } from "./notice";
import type { Notice } from "./schema";

/** A daily break may be for a treatment, and a wish that no field holds may be for anything. */
const ABOUT_HEALTH: ReadonlySet<string> = new Set<Code>([
  "assumed.short-walks",
  "assumed.gentle-pace",
  "problem.in-break",
  "remedy.start-after",
  "day.break",
  "day.break-out",
  "unmet.break",
  "unmet.other",
]);

export const revealsHealth = ({ code = "" }: Partial<Notice>) => ABOUT_HEALTH.has(code);

/** Every wording takes an item's title, an item's place, or the traveller's own words under one of these names. */
const QUOTING = ["title", "other", "spot", "spots", "label", "wish", "interest", "text"];

/** The parts of a notice that a traveller may have typed. */
export const quotedIn = ({ params = {} }: Partial<Notice>): string[] =>
  QUOTING.flatMap((name) => params[name]).filter((value) => typeof value === "string");
