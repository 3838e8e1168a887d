import type { Coordinates } from "@/lib/trip/basics/geo";
import type { ArticleListing } from "./article";

const LONGEST_WHY = 240;
const SHUT =
  /\b(permanently|temporarily|currently) closed\b|\bclosed (for (renovation|restoration|refurbishment|repair)|until|indefinitely|permanently)/i;

export type PlainText = (wikitext?: string) => string;

export async function loadPlainText(): Promise<PlainText> {
  // Large, and needed only for a place outside the guide.
  const { default: wtf } = await import("wtf_wikipedia");
  return (wikitext = "") =>
    wikitext &&
    wtf(
      wikitext
        .replace(/\{\{(km|m|mi|ft|ha)\|([\d.,]+)[^{}]*\}\}/g, "$2 $1")
        .replace(/\{\{([A-Z]{3})\|([^{}|]+)\}\}/g, "$1 $2"),
    )
      .text()
      .replace(/<[^<>]*>/g, "")
      .replace(/\s+/g, " ")
      .trim();
}

export function coordinatesOf({ fields }: ArticleListing): Coordinates {
  return { lat: Number(fields.get("lat")), lon: Number(fields.get("long")) };
}

export const isShut = ({ fields }: ArticleListing) =>
  SHUT.test(`${fields.get("hours")} ${fields.get("content")}`);

/** Whole sentences where they fit. */
export function shorten(text: string): string {
  if (text.length <= LONGEST_WHY) return text;
  const start = text.slice(0, LONGEST_WHY);
  return /^.*[a-z)]{3}[.!?](?= [A-Z])/.exec(start)?.[0] ?? `${start.replace(/[ ,;:]+\S*$/, "")}…`;
}
