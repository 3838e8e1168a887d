import { DomUtils, parseDocument } from "htmlparser2";
import { z } from "zod";
import { findCountry } from "@/lib/atlas/countries";
import { nearestCity } from "@/lib/atlas/find-places";
import type { Destination } from "@/lib/atlas/guide/destination";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { type Coordinates, isWithinKm, placeKey } from "@/lib/trip/basics/geo";
import { articleTitle, type Photo, photoSchema } from "@/lib/trip/facts/photo";
import type { Place } from "@/lib/trip/basics/values";
import { consult } from "./consult";
import { photoOrigins } from "./photo-origins";
import type { Fetched, ProviderContext } from "./provider";
import type { Request } from "./request";
import { askWiki, MOST_TITLES, wikimedia } from "./wikimedia";

const NAME = "Wikipedia";
const SOURCE = { label: NAME, url: "https://en.wikipedia.org/" };
/** One of the few widths that Wikimedia serves. */
const WIDTH_PX = 500;
/** How far an article may lie from its subject. */
const SAME_KM = { sight: 60, town: 30, region: 150 };
/** An article's image is often a map, a flag or a logo, and those are seldom JPEGs. */
const PHOTOGRAPH = /^(?!.*(?:^|[\W_])(?:map|flag|logo|locator)[\W_]).*\.jpe?g$/i;

const renames = z.array(z.object({ from: z.string(), to: z.string() })).default([]);
const fact = z.object({ value: z.coerce.string() }).optional();
const pageSchema = z.object({
  title: z.string(),
  pageimage: z.string().optional(),
  coordinates: z.array(z.object({ lat: z.number(), lon: z.number() })).optional(),
  imageinfo: z
    .array(
      z.object({
        thumburl: z.string().optional(),
        descriptionurl: z.string().optional(),
        // Empty metadata arrives as an array, and not as an object.
        extmetadata: z.object({ Artist: fact, LicenseShortName: fact, NonFree: fact }).catch({}),
      }),
    )
    .optional(),
});
const replySchema = z.object({
  query: z
    .object({ normalized: renames, redirects: renames, pages: z.array(pageSchema).default([]) })
    .optional(),
});

/** Asks about some titles, and gives each one's page, under whatever title it came back. */
async function readPages(request: Request, titles: string[], what: Record<string, string | number>) {
  const asked = {
    action: "query",
    redirects: 1,
    titles: [...new Set(titles)].slice(0, MOST_TITLES).join("|"),
    ...what,
  };
  const { query } = await askWiki(request, NAME, asked, replySchema);
  const { normalized = [], redirects = [], pages = [] } = query ?? {};
  return (given: string) => {
    const title = [...normalized, ...redirects].reduce(
      (now, { from, to }) => (from === now ? to : now),
      given,
    );
    return pages.find((page) => page.title === title);
  };
}

/** `isSure` is for a title that the guide gives, whose article need have no coordinates. */
type Subject = { name: string; at: Coordinates; titles: string[]; km: number; isSure?: boolean };

function subjectsOf(place: Place | Destination): Subject[] {
  const { name, region, country } = place;
  const qualified = [region, findCountry(country)?.name].flatMap((wider) =>
    wider ? `${name}, ${wider}` : [],
  );
  const isRegion = "kind" in place && place.kind === "region";
  const titles = [name, isRegion ? `${name} National Park` : `${name} City`, ...qualified];
  const sights = "sights" in place ? [...place.sights, ...place.dayTrips] : [];
  return [
    { name, at: place, titles, km: isRegion ? SAME_KM.region : SAME_KM.town },
    ...sights.flatMap((sight) => {
      const title = articleTitle(sight.url);
      return title
        ? {
            name: sight.name,
            at: sight,
            titles: [decodeURIComponent(title)],
            km: SAME_KM.sight,
            isSure: true,
          }
        : [];
    }),
  ];
}

/** Each subject's image, from an article that lies where the subject does. */
async function findFiles(request: Request, subjects: Subject[]) {
  const pageOf = await readPages(
    request,
    subjects.flatMap(({ titles }) => titles),
    {
      prop: "pageimages|coordinates",
      piprop: "name",
      pilicense: "free",
      pilimit: MOST_TITLES,
      colimit: "max",
    },
  );
  return subjects.flatMap(({ name, at, titles, km, isSure }) => {
    const page = titles.map(pageOf).find((each) => {
      const [position] = each?.coordinates ?? [];
      return PHOTOGRAPH.test(each?.pageimage ?? "") && (position ? isWithinKm(at, position, km) : isSure);
    });
    return page ? { name, file: `File:${page.pageimage}` } : [];
  });
}

function plainText(html = ""): string {
  const document = parseDocument(html);
  // Commons repeats some names in an element that its own pages hide.
  const unseen = DomUtils.findAll(
    ({ name, attribs }) => name === "style" || /display: *none/.test(attribs.style ?? ""),
    document.children,
  );
  for (const element of unseen) DomUtils.removeElement(element);
  return DomUtils.textContent(document).replace(/\s+/g, " ").trim();
}

/** Photographs of a place and of the guide's sights there, in two requests. One that cannot be credited is left out. */
export async function fetchPhotos(
  place: Place | Destination,
  context: ProviderContext,
): Promise<Fetched<Photo[]>> {
  const { settings } = context;
  return consult(wikimedia(NAME, settings.WIKIPEDIA_URL, settings, "extras"), context, {
    key: `photos:${placeKey(place)}:${place.name}`,
    schema: z.array(photoSchema),
    keepSeconds: 7 * 86_400,
    async ask(request) {
      const files = await findFiles(request, subjectsOf(place));
      if (files.length === 0) return { value: [], source: SOURCE, keepSeconds: 86_400 };
      const pageOf = await readPages(
        request,
        files.map(({ file }) => file),
        {
          prop: "imageinfo",
          iiprop: "url|extmetadata",
          iiurlwidth: WIDTH_PX,
          iiextmetadatafilter: "Artist|LicenseShortName|NonFree",
        },
      );
      const photos = files.flatMap(({ name, file }) => {
        const {
          thumburl: url,
          descriptionurl: page,
          extmetadata: facts,
        } = pageOf(file)?.imageinfo?.[0] ?? {};
        const credit = {
          author: plainText(facts?.Artist?.value),
          licence: plainText(facts?.LicenseShortName?.value),
        };
        const { data } = photoSchema.safeParse({ of: name, url, page, ...credit });
        return data && !facts?.NonFree && photoOrigins(settings).includes(new URL(data.url).origin)
          ? data
          : [];
      });
      return { value: photos, source: SOURCE };
    },
  });
}

/** The photographs for a stop. Only the names of the guide and the atlas are sent, never the one that was given. */
export async function fetchPhotosAt(
  at: Coordinates & { name?: string },
  context: ProviderContext,
): Promise<Photo[]> {
  const place = destinationFor(at) ?? nearestCity(at);
  const found = place && (await fetchPhotos(place, context));
  return found?.ok ? found.value : [];
}
