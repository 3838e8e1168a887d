import type { Brief } from "../brief";

/** What to loosen when no place fits. A limit that was not set cannot be the cause. */
export function whatToAllow({ budget, somewhere }: Partial<Pick<Brief, "budget" | "somewhere">>): string {
  const ways = [
    budget && "a larger budget",
    somewhere?.maxFlightHours && "a longer flight",
    somewhere?.climate && "other weather",
    somewhere?.within && "a wider area",
    "other dates",
  ].flatMap((way) => way || []);
  return `Allow ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(ways)}`;
}
