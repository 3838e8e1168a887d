import type { Coordinates } from "@/lib/trip/basics/geo";

export type Article = { title: string; text: string };

export function articleUrl(title: string): string {
  return `https://en.wikivoyage.org/wiki/${encodeURIComponent(title.replaceAll(" ", "_")).replaceAll("%2F", "/")}`;
}

export function positionOf({ text }: Article): Coordinates | undefined {
  const [, lat, lon] = /\{\{\s*geo\s*\|\s*(?:lat=)?(-?[\d.]+)\s*\|\s*(?:long=)?(-?[\d.]+)/i.exec(text) ?? [];
  return lat && lon ? { lat: Number(lat), lon: Number(lon) } : undefined;
}

export const isRegion = ({ text }: Article) =>
  /\{\{\s*(outline|usable|guide|star|extra)(region|country|park|ruralarea)\b/i.test(text);

/** The text under each top-level heading whose name matches, without the editors' comments. */
export function sections({ text }: Article, heading: RegExp): string {
  return text
    .replace(/<!--[^]*?(-->|$)/g, "")
    .split(/^==(?!=) */m)
    .filter((section) => heading.test(section))
    .join("\n");
}

const linksIn = (text: string) =>
  [...text.matchAll(/\[\[([^[\]|#:{}]+)[\]|#]/g)].map(([, title = ""]) => title.replaceAll("_", " ").trim());

/** The titles of a city's districts, or of a region's towns: their articles hold the listings. */
export function partsOf(article: Article): string[] {
  if (isRegion(article))
    return linksIn(sections(article, /^(Cities|Towns|Villages|Other destinations)/i)).slice(0, 20);
  const regionList =
    sections(article, /^(Districts|Boroughs|Neighbou?rhoods)/i).match(/region\d+(name|items) *=.*/g) ?? [];
  return [
    ...linksIn(regionList.join("\n")),
    ...linksIn(article.text).filter((title) => title.startsWith(`${article.title}/`)),
  ];
}

/** The fields of the template that opens at `start`. A "|" inside a nested template or link is not a separator. */
function fieldsAt(text: string, start: number): Map<string, string> {
  const fields = new Map<string, string>();
  const marks = /\{\{|\}\}|\[\[|\]\]|\|/g;
  let depth = 0;
  let fieldStart = start;
  // The limit keeps an unclosed template from costing a pass over the whole article.
  for (const { 0: mark, index } of text.slice(start, start + 8000).matchAll(marks)) {
    if (mark === "{{" || mark === "[[") depth++;
    else if (mark !== "|") depth--;
    if (depth > 0 && !(depth === 1 && mark === "|")) continue;
    const [, name, value = ""] = /^\s*(\w+)\s*=([^]*)/.exec(text.slice(fieldStart, start + index)) ?? [];
    if (name && value.trim()) fields.set(name.toLowerCase(), value.trim());
    fieldStart = start + index + 1;
    if (depth === 0) return fields;
  }
  return new Map();
}

export type ArticleListing = { fields: Map<string, string>; type: string; article: Article };

/** Events, tours and shows are listed too, but cannot simply be walked into on any day. */
const NOT_SIGHTS =
  /^.*\b(events?|festivals?|tours?|cinemas?|theat\w+|performing|sports?|music|classes|golf)\b/i;

export function listingsOf(article: Article): ArticleListing[] {
  const activities = sections(article, /^Do\b/i)
    .split(/^===+ */m)
    .filter((subsection) => !NOT_SIGHTS.test(subsection));
  return listingsIn([sections(article, /^See\b/i), ...activities].join("\n"), article, ["see", "do"]);
}

export function listingsIn(text: string, article: Article, types: string[]): ArticleListing[] {
  return [...text.matchAll(/\{\{\s*(see|do|eat|sleep|listing|marker)\s*\|/gi)].flatMap(
    ({ 1: template = "", index }) => {
      const fields = fieldsAt(text, index);
      const type = (fields.get("type") ?? template).toLowerCase();
      return types.includes(type) ? [{ fields, type, article }] : [];
    },
  );
}
