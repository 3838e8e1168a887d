/** The outings that a purpose fills its days with: the guide's where it has them, and otherwise plain ones from the stay. */
import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { reserveAt } from "@/lib/atlas/pursuits/reserves";
import { skiAreaAt } from "@/lib/atlas/pursuits/ski-areas";
import type { Brief } from "@/lib/trip/brief";
import { spotOf } from "@/lib/trip/day/hop";
import type { Draft } from "@/lib/trip/items";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { slugOf } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import { addDays } from "@/lib/trip/basics/time";
import type { Place, Point } from "@/lib/trip/basics/values";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import type { Candidate } from "../days/candidates";
import { costLevel } from "../route/costs";
import { localRide } from "../route/getting-around";
import { estimated, type Pricing } from "../route/prices";
import { isBeach, isHike, isSlope, type Purpose, purposeAt } from "./purpose-at";
import { skiSeasonAt } from "./season";
import { basePointOf, FOR_THE_BEACH } from "./stay-area";

const PLAIN_SOURCE = "Time kept for it by the planner; nothing is known of the place";
/** At price level 1. */
const USUAL_USD = { pass: 55, drive: 55 };
/** Game drives last over three hours, which exempts them from being moved out of the afternoon's heat. */
const MINUTES = { ski: 390, morningDrive: 210, afternoonDrive: 195, hike: 300, beach: 300 };
const ONE_DRIVE = { leastMinutes: 120, mostMinutes: 270, km: 35 };
const NOT_DRIVEN = /\b(boat|cruise|mokoro|canoe|walk|trek\w*|tracking|cent(re|er)|sanctuary|orphanage)\b/i;
const OWN_BEACH_KM = 8;
const OWN_LIFTS_KM = 3;
const LIFT_HOURS = { opens: "09:00", closes: "16:30" };

/** The party in adults, for a pass or a seat: the youngest go free. */
export const payers = ({ party: { adults, childAges } }: Pricing, child: number) =>
  childAges.reduce((sum, age) => sum + (age < 5 ? 0 : age < 16 ? child : 1), adults);

export const passUsdAt = (place: Place) =>
  skiAreaAt(place)?.passUsd ?? USUAL_USD.pass * costLevel(place.country);

const passFor = (place: Place, pricing: Pricing) =>
  estimated(passUsdAt(place) * payers(pricing, 0.7), pricing);

function offSeason(place: Place): string[] {
  const [from, to] = skiSeasonAt(place).map((day) => `2001-${day}`);
  return [`${addDays(to ?? "", 1).slice(5)}..${addDays(from ?? "", -1).slice(5)}`];
}

/** One of the guide's ski areas as a day's skiing, at the price of its pass. */
export function asSkiDay(candidate: Candidate, place: Place, pricing: Pricing): Candidate {
  const { sight, draft } = candidate;
  if (!sight || draft.journey || !isSlope(sight)) return candidate;
  const title = draft.title.startsWith("Ski") ? draft.title : `Skiing at ${draft.title}`;
  const opening = skiAreaAt(place)
    ? { ...LIFT_HOURS, ...draft.opening, months: undefined, closedDates: offSeason(place) }
    : draft.opening;
  return {
    ...candidate,
    draft: {
      ...draft,
      title,
      opening: opening && withoutBlanks(opening),
      purpose: "ski",
      price: passFor(place, pricing),
    },
  };
}

type Plain = Pick<Sight, "why" | "minutes" | "tags"> &
  Partial<Pick<Sight, "bestAt" | "opening">> &
  Partial<Draft>;

export function plain(
  title: string,
  at: Point,
  search: string,
  { why, minutes, tags, bestAt, ...facts }: Plain,
): Candidate {
  const url = `https://www.google.com/search?q=${encodeURIComponent(search)}`;
  const draft: Draft = {
    id: `visit-${slugOf(`${at.name} ${title}`)}`,
    kind: "visit",
    title,
    place: at,
    basis: "estimate",
    source: PLAIN_SOURCE,
    note: why,
    links: [{ label: "Search", url }],
    ...facts,
  };
  const sight = {
    ...at,
    name: title,
    why,
    minutes,
    tags,
    bestAt,
    url,
    indoors: false,
    opening: facts.opening,
    ...(facts.price?.amount && { price: "high" as const }),
  };
  return { draft, minutes, rank: 0, at: spotOf(draft), sight, isPlain: true };
}

function gameDrives(place: Place, at: Point, brief: Brief, pricing: Pricing): Candidate[] {
  const reserve = reserveAt(place);
  const isSelfDriven = reserve?.isSelfDriven && localRide(place, brief) === "car";
  const usd = isSelfDriven ? 0 : (reserve?.driveUsd ?? USUAL_USD.drive) * payers(pricing, 0.6);
  const months = Array.from({ length: 12 }, (_, month) => month + 1).filter(
    (month) => !reserve?.shut.includes(month),
  );
  const common = {
    purpose: "safari" as const,
    tags: ["animals" as const, "nature" as const],
    price: estimated(usd, pricing),
    daylight: true,
    ...(reserve && { source: GUIDE_SOURCE }),
    ...(months.length < 12 && { opening: { months } }),
  };
  const how = isSelfDriven ? "In your own car" : "With a guide";
  const search = `${place.name} game drives`;
  const famous = (reserve?.famousFor ?? []).map(({ name, seatUsd, ...outing }) =>
    plain(name, at, name, {
      ...common,
      ...outing,
      price: estimated(seatUsd * payers(pricing, 0.6), pricing),
      headline: true,
      ...(outing.bestAt === "dawn" && { early: true }),
    }),
  );
  return [
    ...famous,
    plain("Morning game drive", at, search, {
      ...common,
      minutes: MINUTES.morningDrive,
      bestAt: "dawn",
      early: true,
      why: `${how}, from first light, when the animals are about. Rest in the heat of the day.`,
    }),
    plain("Afternoon game drive", at, search, {
      ...common,
      minutes: MINUTES.afternoonDrive,
      bestAt: "sunset",
      why: `${how}, as it cools. Be back in camp by dusk.`,
    }),
  ];
}

/** One of the guide's places for animals, as where one of the day's drives goes. It sets out from camp, as they all do. */
function asGameDrive(candidate: Candidate, outings: Candidate[]): Candidate {
  const { sight, draft, rank } = candidate;
  if (sight?.tags[0] !== "animals" || NOT_DRIVEN.test(sight.name)) return candidate;
  const hour = sight.bestAt === "dawn" || sight.bestAt === "morning" ? "dawn" : "sunset";
  const drive = outings.find((each) => !each.draft.headline && each.sight?.bestAt === hour);
  const isADrive = sight.minutes >= ONE_DRIVE.leastMinutes && sight.minutes <= ONE_DRIVE.mostMinutes;
  if (!drive?.sight || !isADrive || !isWithinKm(sight, drive.sight, ONE_DRIVE.km)) return candidate;
  const title = `${drive.draft.title}: ${sight.name.replace(/( dawn)? game drive$/i, "")}`;
  return {
    rank,
    minutes: drive.minutes,
    at: drive.at,
    sight: { ...drive.sight, name: sight.name, aliases: sight.aliases },
    draft: { ...drive.draft, id: draft.id, title, note: sight.why, links: draft.links },
  };
}

/** On a walking holiday the walk comes first in its day. */
function asMorningWalk(candidate: Candidate): Candidate {
  const { sight } = candidate;
  return sight && isHike(sight) && !sight.bestAt
    ? { ...candidate, sight: { ...sight, bestAt: "morning" } }
    : candidate;
}

/** A place's own sights as its purpose makes use of them. `outings` are the plain ones that the purpose adds. */
export function forThePurpose(sights: Candidate[], outings: Candidate[], purpose?: Purpose): Candidate[] {
  if (purpose === "hiking") return sights.map(asMorningWalk);
  if (purpose !== "safari") return sights;
  // A reserve's famous outing stands for the guide's sight of the same name.
  return sights
    .filter(({ sight }) => !outings.some(({ draft }) => slugOf(draft.title) === slugOf(sight?.name ?? "")))
    .map((each) => asGameDrive(each, outings));
}

export const dayWalk = (at: Point, facts: Partial<Plain>) =>
  plain(`A ${facts.minutes ? "" : "day's "}walk from ${at.name}`, at, `${at.name} day hikes`, {
    minutes: MINUTES.hike,
    tags: ["hiking"],
    daylight: true,
    why: "Choose a marked trail for the day's weather, and take food and water with you.",
    links: [
      { label: "Marked trails", url: `https://hiking.waymarkedtrails.org/#?map=12/${at.lat}/${at.lon}` },
    ],
    ...facts,
  });

/** What the purpose adds to a place's sights. */
export function plainOutings(place: Place, brief: Brief, pricing: Pricing): Candidate[] {
  const purpose = purposeAt(place, brief);
  const destination = destinationFor(place);
  const base = basePointOf(place, brief);
  const { lat, lon } = base;
  const at = { name: place.name, lat, lon };
  switch (purpose) {
    case "ski": {
      const slopes = skiAreaAt(place)?.slopes;
      const listed = destination?.sights.filter(isSlope) ?? [];
      // Add no generic ski day where the guide lists ski areas, unless the resort has its own lifts near the stay.
      if (listed.length > 0 && !(slopes && listed.some((slope) => isWithinKm(slope, at, OWN_LIFTS_KM))))
        return [];
      return [
        plain(`Skiing at ${place.name}`, at, `${place.name} piste map lift pass`, {
          purpose,
          minutes: MINUTES.ski,
          tags: ["sport"],
          why: slopes
            ? `The pass covers ${slopes}.`
            : "The season and the price of the pass are those usual in this country: check both.",
          opening: { ...LIFT_HOURS, closedDates: offSeason(place) },
          price: passFor(place, pricing),
          ...(slopes && { source: GUIDE_SOURCE }),
        }),
      ];
    }
    case "safari":
      return gameDrives(place, at, brief, pricing);
    case "hiking": {
      // Name the walk for the base in a region, and otherwise for the place. A base such as "Town Centre" says too
      // little.
      const isRegion =
        destination?.kind === "region" && base.why && !/\b(cent(re|er)|town)$/i.test(base.name);
      const name = isRegion ? base.name : place.name;
      return [dayWalk({ ...at, name }, { price: estimated(0, pricing) })];
    }
    case "beach": {
      // A beach resort gets a generic beach outing if the guide lists no beach near the stay.
      const isListed = destination?.sights.some(
        (sight) => isBeach(sight) && isWithinKm(sight, at, OWN_BEACH_KM),
      );
      const area = destination?.stayIn.find((each) => isWithinKm(each, at, OWN_BEACH_KM));
      return destination && (isListed || !FOR_THE_BEACH.test(area?.why ?? ""))
        ? []
        : [
            plain("A day at the beach", at, `best beaches near ${place.name}`, {
              minutes: MINUTES.beach,
              tags: ["beaches"],
              daylight: true,
              price: estimated(0, pricing),
              why: "Nothing to be on time for.",
            }),
          ];
    }
    default:
      return [];
  }
}

/** One of the guide's beaches, for most of a day. */
export const asBeachDay = (beach: Candidate): Candidate => ({
  ...beach,
  minutes: MINUTES.beach,
  draft: { ...beach.draft, title: `Beach day: ${beach.draft.title}` },
});
