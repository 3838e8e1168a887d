import { z } from "zod";
import { fold } from "@/lib/trip/basics/fold";
import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import { type Sight, sightSchema } from "@/lib/trip/facts/sight";
import { type Article, type ArticleListing, articleUrl, isRegion, listingsOf, sections } from "./article";
import { readHours } from "./hours";
import { UNKNOWN_KIND, kindOf } from "./kinds";
import { coordinatesOf, isShut, type PlainText, shorten } from "./listing";

const MOST = { candidates: 80, sights: 40 };
const REACH_KM = { city: 30, region: 60 };

/** `item` is its id on Wikidata. */
export const listedSightSchema = z.object({
  sight: sightSchema,
  renown: z.number(),
  item: z.string().optional(),
});
export type ListedSight = z.infer<typeof listedSightSchema>;

/** Listings have no rank. What the main article singles out, and what has an encyclopaedia entry, is best known. */
function renown({ fields, type }: ArticleListing, overview: string): number {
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

function toSight(listing: ArticleListing, plainText: PlainText): Sight | undefined {
  const field = (name: string) => plainText(listing.fields.get(name));
  const [name, alias, why] = [field("name"), field("alt"), shorten(field("content"))];
  const kind = kindOf(fold(`${name} ${alias}`));
  // Skips a "do" listing whose name shows no kind, since it may well be a tour firm or a gym.
  if (!kind && listing.type === "do") return undefined;
  const opening = readHours(field("hours"));
  return sightSchema.safeParse({
    name,
    ...coordinatesOf(listing),
    ...(alias && alias.length <= 80 && { aliases: [alias] }),
    why,
    ...(kind ?? kindOf(fold(why.slice(0, 80))) ?? UNKNOWN_KIND),
    ...(/^free( (entry|admission|entrance))?\.?$/i.test(field("price")) && { price: "free" }),
    ...(opening && { opening }),
    url: articleUrl(listing.article.title),
  }).data;
}

/** The listings that can be placed on a map, best known first. */
export function sightsIn(
  main: Article,
  articles: Article[],
  centre: Coordinates,
  plainText: PlainText,
): ListedSight[] {
  const [lead = ""] = main.text.split(/^==/m, 1);
  const prose = `${lead} ${sections(main, /^(Districts|Understand|See|Do)\b/i)}`.replace(
    /\| *(name|alt|wikipedia|image|url) *=[^|]*/g,
    "",
  );
  const overview = ` ${fold(prose)} `;
  const reachKm = REACH_KM[isRegion(main) ? "region" : "city"];
  const candidates = articles
    .flatMap(listingsOf)
    .filter((listing) => distanceKm(coordinatesOf(listing), centre) <= reachKm)
    .filter((listing) => !isShut(listing))
    .map((listing) => ({ listing, renown: renown(listing, overview) }))
    .sort((a, b) => b.renown - a.renown);

  const sights = new Map<string, ListedSight>();
  for (const { listing, renown: points } of candidates) {
    const sight = toSight(listing, plainText);
    const item = /^Q[1-9]\d*$/.exec(listing.fields.get("wikidata") ?? "")?.[0];
    if (sight && !sights.has(fold(sight.name))) sights.set(fold(sight.name), { sight, renown: points, item });
    if (sights.size === MOST.candidates) break;
  }
  return [...sights.values()];
}

/** Best known first. Each doubling of the sites that have a page on a sight counts as much as a mention. */
export function byFame(listed: ListedSight[], fame: Record<string, number>): Sight[] {
  const score = ({ renown: points, item = "" }: ListedSight) => points + 2 * Math.log2(1 + (fame[item] ?? 0));
  return listed
    .toSorted((a, b) => score(b) - score(a))
    .slice(0, MOST.sights)
    .map(({ sight }) => sight);
}
