import { z } from "zod";
import { findCountry } from "@/lib/atlas/countries";
import { distanceKm, placeKey } from "@/lib/trip/basics/geo";
import {
  listedEaterySchema,
  listedHotelSchema,
  type Listings,
  LISTINGS_SOURCE,
} from "@/lib/trip/facts/live-data";
import type { Place } from "@/lib/trip/basics/values";
import { consult } from "./consult";
import type { Fetched, ProviderContext } from "./provider";
import type { Request } from "./request";
import { fetchFame } from "./wikidata";
import { askWiki, MOST_TITLES, wikimedia } from "./wikimedia";
import { type Article, articleUrl, isRegion, partsOf, positionOf } from "./wikivoyage/article";
import { eateriesIn, hotelsIn } from "./wikivoyage/eat-and-sleep";
import { loadPlainText } from "./wikivoyage/listing";
import { byFame, listedSightSchema, sightsIn } from "./wikivoyage/sights";

const HOME = { label: LISTINGS_SOURCE, url: "https://en.wikivoyage.org/" };
/** How deep to follow district articles. Two levels reach from New York to Manhattan to its districts. */
const DISTRICT_LEVELS = 2;
const SAME_PLACE_KM = { city: 30, region: 200 };
const NEARBY_METRES = 5000;

const pageSchema = z.object({
  title: z.string(),
  revisions: z
    .array(z.object({ slots: z.object({ main: z.object({ content: z.string().optional() }) }) }))
    .optional(),
});
const replySchema = z.object({
  query: z.object({ pages: z.array(pageSchema).optional() }).optional(),
});

async function readArticles(request: Request, which: Record<string, string | number>): Promise<Article[]> {
  const asked = {
    action: "query",
    prop: "revisions",
    rvprop: "content",
    rvslots: "main",
    redirects: 1,
    ...which,
  };
  const { query } = await askWiki(request, "Wikivoyage", asked, replySchema);
  return (query?.pages ?? []).flatMap(({ title, revisions }) => {
    const text = revisions?.[0]?.slots.main.content;
    return text ? [{ title, text }] : [];
  });
}

/** Many places share a name, so an article counts only if its coordinates are near the place. */
async function findArticle(request: Request, place: Place): Promise<Article | undefined> {
  const nearest = (articles: Article[]) =>
    articles
      .map((article) => {
        const position = positionOf(article);
        return { article, km: position ? distanceKm(position, place) : Infinity };
      })
      .filter(({ article, km }) => km < SAME_PLACE_KM[isRegion(article) ? "region" : "city"])
      .sort(
        (a, b) =>
          Number(isRegion(a.article)) - Number(isRegion(b.article)) ||
          Number(a.article.title.includes("/")) - Number(b.article.title.includes("/")) ||
          a.km - b.km,
      )[0]?.article;

  const name = place.name.replaceAll("|", " ");
  const qualifiers = [place.region, findCountry(place.country)?.name, "city"].filter(Boolean);
  const titles = [name, `${name} City`, ...qualifiers.map((qualifier) => `${name} (${qualifier})`)];
  return (
    nearest(await readArticles(request, { titles: titles.join("|") })) ??
    nearest(
      await readArticles(request, {
        generator: "geosearch",
        ggscoord: `${place.lat}|${place.lon}`,
        ggsradius: NEARBY_METRES,
        ggslimit: 5,
      }),
    )
  );
}

/** What to see, and where to eat and sleep. A town takes one request, and a city with districts two or three. */
export async function fetchSights(place: Place, context: ProviderContext): Promise<Fetched<Listings>> {
  const { settings } = context;
  const fetched = await consult(wikimedia("Wikivoyage", settings.WIKIVOYAGE_URL, settings), context, {
    key: `listings:${placeKey(place)}:${place.name}`,
    schema: z.object({
      sights: z.array(listedSightSchema),
      eateries: z.array(listedEaterySchema),
      hotels: z.array(listedHotelSchema),
    }),
    keepSeconds: 7 * 86_400,
    async ask(request) {
      const main = await findArticle(request, place);
      if (!main)
        return { value: { sights: [], eateries: [], hotels: [] }, source: HOME, keepSeconds: 86_400 };

      const articles = new Map([[main.title, main]]);
      let level = [main];
      for (let depth = 0; depth < (isRegion(main) ? 1 : DISTRICT_LEVELS); depth++) {
        const titles = [...new Set(level.flatMap(partsOf))].filter((title) => !articles.has(title));
        if (titles.length === 0) break;
        level = await readArticles(request, { titles: titles.slice(0, MOST_TITLES).join("|") });
        for (const article of level) articles.set(article.title, article);
      }
      const [all, plainText] = [[...articles.values()], await loadPlainText()];
      return {
        value: {
          sights: sightsIn(main, all, place, plainText),
          eateries: eateriesIn(all, place, plainText),
          hotels: hotelsIn(all, place, plainText),
        },
        source: { ...HOME, url: articleUrl(main.title) },
      };
    },
  });
  if (!fetched.ok) return fetched;
  const { sights } = fetched.value;
  if (sights.length === 0) return { ok: false, reason: `Wikivoyage lists no sights for ${place.name}` };
  const items = sights.flatMap(({ item }) => item ?? []);
  const fame = items.length > 0 ? await fetchFame(items, context) : undefined;
  return { ...fetched, value: { ...fetched.value, sights: byFame(sights, fame?.ok ? fame.value : {}) } };
}
