/** The guide's sights against other people's lists of sights. */
import { join } from "node:path";
import { destinations } from "@/lib/atlas/guide/guide";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import { hasHours } from "@/lib/trip/facts/opening";
import { groupBy, readCsv } from "./guide-reference";

const LISTS = [
  "osm-five-cities",
  "wikidata-japan-2025",
  "wikipedia-es-2016",
  "wikivoyage-de-2016",
  "wikivoyage-en-2014",
  "wikivoyage-fr-2016",
];
/** Further off, a namesake is another place: every town has a cathedral. */
const NAMESAKE_KM = 25;
const MISPLACED_KM = 2;
const WORST_SHOWN = 25;
const WHEELCHAIR: Record<string, string | undefined> = { yes: "yes", limited: "partly", no: "no" };

const keyOf = (name: string) => fold(name).replace(/^the /, "");
const share = (part: unknown[], whole: unknown[]) =>
  `${part.length} of ${whole.length} (${Math.round((100 * part.length) / Math.max(1, whole.length))}%)`;
const titleOf = (url: string) => decodeURIComponent(url.split("/wiki/")[1] ?? "").replaceAll("_", " ");

export async function checkSights(dataDir: string): Promise<string[]> {
  const rows = (await Promise.all(LISTS.map((list) => readCsv(join(dataDir, `sights/${list}.csv`))))).flat();
  const listings = rows.flatMap(({ name, name_en, enwiki, lat, lon, wheelchair = "" }) =>
    [name, name_en, enwiki].flatMap((each) =>
      each && lat && lon
        ? { key: keyOf(each), lat: Number(lat), lon: Number(lon), access: WHEELCHAIR[wheelchair] }
        : [],
    ),
  );
  const byName = groupBy(listings, ({ key }) => key);
  const sights = destinations.flatMap((destination) =>
    destination.sights.map((sight) => ({ ...sight, file: destination.file })),
  );
  const matched = sights
    .flatMap((sight) => {
      const [nearest] = [sight.name, ...(sight.aliases ?? []), titleOf(sight.url)]
        .flatMap((name) => (name && byName.get(keyOf(name))) || [])
        .map((listing) => ({ sight, listing, km: distanceKm(sight, listing) }))
        .sort((a, b) => a.km - b.km);
      return nearest && nearest.km < NAMESAKE_KM ? nearest : [];
    })
    .sort((a, b) => b.km - a.km);
  const far = matched.filter(({ km }) => km > MISPLACED_KM);
  const access = matched.filter(({ sight, listing }) => sight.stepFree && listing.access);
  const paid = sights.filter(({ indoors, price }) => indoors && price !== "free");
  return [
    `Sights matched by name: ${share(matched, sights)}; median ${Math.round(1000 * (matched[matched.length >> 1]?.km ?? 0))} m; over ${MISPLACED_KM} km: ${share(far, matched)}`,
    `The furthest: ${far
      .slice(0, WORST_SHOWN)
      .map(({ sight, km }) => `${sight.name} (${sight.file}) ${km.toFixed(1)} km`)
      .join("; ")}`,
    `Step-free access given: ${share(
      sights.filter(({ stepFree }) => stepFree),
      sights,
    )}; the same as OpenStreetMap's: ${share(
      access.filter(({ sight, listing }) => sight.stepFree === listing.access),
      access,
    )}`,
    `Paid indoor sights with hours: ${share(
      paid.filter(({ opening }) => hasHours(opening)),
      paid,
    )}; with closed dates: ${share(
      paid.filter(({ opening }) => opening?.closedDates),
      paid,
    )}`,
    `Links that are searches: ${share(
      sights.filter(({ url }) => url.includes("?search=")),
      sights,
    )}`,
  ];
}
