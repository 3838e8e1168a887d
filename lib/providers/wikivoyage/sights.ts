import { fold } from "@/lib/trip/fold";
import { type Coordinates, distanceKm } from "@/lib/trip/geo";
import { type Sight, sightSchema } from "@/lib/trip/sight";
import { type Article, type Listing, articleUrl, isRegion, listingsOf, sections } from "./article";
import { readHours } from "./hours";
import { UNKNOWN_KIND, kindOf } from "./kinds";

const MOST_SIGHTS = 40;
const LONGEST_WHY = 240;
const REACH_KM = { city: 30, region: 60 };
const SHUT =
  /\b(permanently|temporarily|currently) closed\b|\bclosed (for (renovation|restoration|refurbishment|repair)|until|indefinitely|permanently)/i;

function positionOf({ fields }: Listing): Coordinates {
  return { lat: Number(fields.get("lat")), lon: Number(fields.get("long")) };
}

/** Listings have no rank. What the main article singles out, and what has an encyclopaedia entry, is best known. */
function renown({ fields, type }: Listing, overview: string): number {
  const names = [fields.get("name"), fields.get("alt")].map((name) => fold(name ?? "").replace(/^the /, ""));
  const mentions = Math.max(
    ...names.map((name) => (name.length > 4 ? overview.split(` ${name} `).length - 1 : 0)),
  );
  return (
    2 * Math.min(3, mentions) +
    (fields.has("wikidata") || fields.has("wikipedia") ? 2 : 0) +
    (fields.has("image") ? 1 : 0) +
    (type === "see" ? 1.5 : 0) +
    Math.min(2, (fields.get("content")?.length ?? 0) / 300)
  );
}

/** Whole sentences where they fit. */
function shorten(text: string): string {
  if (text.length <= LONGEST_WHY) return text;
  const start = text.slice(0, LONGEST_WHY);
  return /^.*[a-z)]{3}[.!?](?= [A-Z])/.exec(start)?.[0] ?? `${start.replace(/[ ,;:]+\S*$/, "")}…`;
}

function toSight(listing: Listing, plainText: (wikitext: string) => string): Sight | undefined {
  const field = (name: string) => plainText(listing.fields.get(name) ?? "");
  const [name, alias, why] = [field("name"), field("alt"), shorten(field("content"))];
  const kind = kindOf(fold(`${name} ${alias}`));
  // An activity with no telling name is as likely a tour firm or a gym.
  if (!kind && listing.type === "do") return undefined;
  const opening = readHours(field("hours"));
  return sightSchema.safeParse({
    name,
    ...positionOf(listing),
    ...(alias && alias.length <= 80 && { aliases: [alias] }),
    why,
    ...(kind ?? kindOf(fold(why.slice(0, 80))) ?? UNKNOWN_KIND),
    ...(/^free( (entry|admission|entrance))?\.?$/i.test(field("price")) && { price: "free" }),
    ...(opening && { opening }),
    url: articleUrl(listing.article.title),
  }).data;
}

/** The listings that can be placed on a map, best known first. */
export async function sightsIn(main: Article, articles: Article[], centre: Coordinates): Promise<Sight[]> {
  // Large, and needed only for a place outside the guide.
  const { default: wtf } = await import("wtf_wikipedia");
  const plainText = (wikitext: string) =>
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

  const [lead = ""] = main.text.split(/^==/m, 1);
  const prose = `${lead} ${sections(main, /^(Districts|Understand|See|Do)\b/i)}`.replace(
    /\| *(name|alt|wikipedia|image|url) *=[^|]*/g,
    "",
  );
  const overview = ` ${fold(prose)} `;
  const reachKm = REACH_KM[isRegion(main) ? "region" : "city"];
  const candidates = articles
    .flatMap(listingsOf)
    .filter((listing) => distanceKm(positionOf(listing), centre) <= reachKm)
    .filter(({ fields }) => !SHUT.test(`${fields.get("hours")} ${fields.get("content")}`))
    .map((listing) => ({ listing, renown: renown(listing, overview) }))
    .sort((a, b) => b.renown - a.renown);

  const sights = new Map<string, Sight>();
  for (const { listing } of candidates) {
    const sight = toSight(listing, plainText);
    if (sight && !sights.has(fold(sight.name))) sights.set(fold(sight.name), sight);
    if (sights.size === MOST_SIGHTS) break;
  }
  return [...sights.values()];
}
