import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Stop } from "@/lib/trip/brief";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import type { Place } from "@/lib/trip/basics/values";
import type { PlanEntry } from "@/lib/trip/written/plan-schema";
import { placesCalled } from "../spans/places/look-up";
import { sightsIn, townCalled, townsIn } from "./known-names";

/** `titles` are the words above the day and beside its heading. */
export type DayRead = { titles: string[]; entries: PlanEntry[] };

const SAME_TOWN_KM = 20;
/** A single last day this near is an outing, and no move. */
const OUTING_KM = 100;
const DAYS_DRIVE_KM = 700;
/** One sight's name may be a coincidence, so it takes more to put a day in a town that is never named. */
const ENOUGH_SIGHTS = 1.5;

const OUTING = /day[- ]?trip|excursion|day tour|and back\b/i;
/** Where an arrival comes from is no stop. */
const CAME_FROM = /\bfrom .+?(?= (?:to|in|into|at|arrives?|lands?|gets?)\b|$)/i;
const SLEEPS = /\b(check[- ]?in|overnight|stay(ing)? (in|at)|night in|sleep in|nights?\))/i;

const isSame = (one: Place, other: Place) =>
  isWithinKm(one, other, SAME_TOWN_KM) ||
  (!!destinationFor(one) && destinationFor(one) === destinationFor(other));

/** A region that is named above a plan stands at its chief town, whose own name is the better one for the stop. */
const isRegionOf = (place: Place, town: Place) =>
  townCalled(place.name, [town])?.name !== place.name &&
  !!townCalled(town.name, [town]) &&
  destinationFor(place)?.name !== place.name;

/** "Sleep in Granada" says where the stop is, and is nothing to do. */
export function onlyNamesTheStop({ title, start, note }: PlanEntry, stops: Stop[]): boolean {
  const [, name] =
    /^(?:sleep(?:ing)?|overnight|stay(?:ing)?(?: overnight| the night)?|night) (?:in|at) (.+)$/i.exec(
      title,
    ) ?? [];
  return (
    !!name &&
    !start &&
    !note &&
    !!townCalled(
      name,
      stops.map(({ place }) => place),
    )
  );
}

/** How many of some entries' sights each of the guide's towns has. A name that several have is shared among them. */
function votesOf(texts: string[]): { place: Place; votes: number }[] {
  const votes = new Map<string, { place: Place; votes: number }>();
  for (const listings of texts.flatMap(sightsIn)) {
    const own = listings.filter(({ sight, destination }) =>
      destination.sights.some((each) => each === sight),
    );
    for (const { destination } of own) {
      const { name, country, lat, lon, timeZone, airports } = destination;
      const listed = { name, country, lat, lon, timeZone, airports };
      const town = votes.get(name)?.place ?? townCalled(name, [listed]);
      const place = town && isWithinKm(town, listed, 100) ? town : listed;
      votes.set(name, { place, votes: (votes.get(name)?.votes ?? 0) + 1 / own.length });
    }
  }
  return [...votes.values()].sort((a, b) => b.votes - a.votes);
}

const titlesOf = (entries: PlanEntry[]) => entries.flatMap(({ title, kind }) => (kind ? [] : title));

/** A town's name, unless it is only part of a sight's or a district's, as in "Piazza Venezia". */
function townsNamed(text: string, near: Place[]): Place[] {
  const isOfASight = (town: Place) =>
    sightsIn(text).some((listings) => listings.every(({ sight }) => !isWithinKm(sight, town, OUTING_KM)));
  return townsIn(text, near).filter(
    (town) =>
      !isOfASight(town) ||
      near.some((place) => isSame(place, town)) ||
      destinationFor(town)?.name === town.name,
  );
}

/** The town where a day ends, if its words say so. */
function townOf({ titles, entries }: DayRead, current: Place | undefined, known: Place[]): Place | undefined {
  const near = current ? [current, ...known] : known;
  const votes = votesOf([...titlesOf(entries), ...titles]);
  const votesFor = (place: Place) => votes.find((each) => isSame(each.place, place))?.votes ?? 0;
  const reached = entries
    .flatMap(({ kind, to, title }) =>
      kind === "ride" || kind === "arrival" || SLEEPS.test(title)
        ? townsNamed(to ?? (kind === "arrival" ? title.replace(CAME_FROM, "") : title), near).slice(0, 1)
        : [],
    )
    .at(-1);
  const isLeaving = entries.at(-1)?.kind === "ride" && !current && votes[0];
  if (reached && !isLeaving) return reached;
  const alone = entries.slice(0, 1).flatMap(({ title, kind }) => (!kind && townCalled(title, near)) || []);
  const named = [...titles.flatMap((title) => townsNamed(title, near)), ...alone];
  const isWorthAStay = (town: Place) => !current || !!destinationFor(town) || votesFor(current) === 0;
  const [best] = votes;
  const headed = named
    .filter(isWorthAStay)
    .findLast((town) => votesFor(town) >= (best?.votes ?? 0) / 2 || (best?.votes ?? 0) < 1);
  if (headed ?? reached) return reached ?? headed;
  if (current && votesFor(current) * 2 >= (best?.votes ?? 0)) return current;
  const listed = votes.find(({ place }) => known.some((other) => isSame(other, place)));
  return (
    listed?.place ?? (best && best.votes >= (known.length > 0 ? ENOUGH_SIGHTS : 0) ? best.place : undefined)
  );
}

/** "Vegas to Zion" begins in Las Vegas. A flight or a train from home does not make home a stop. */
function startOfDrive(entry: PlanEntry | undefined): Place | undefined {
  if (entry?.kind !== "ride" || (entry.by ?? "car") !== "car") return undefined;
  const [, from = ""] = /^(?:.*?\b(?:from|drive|driving) )?(?:from )?(.+?) to /i.exec(entry.title) ?? [];
  const [town, [to]] = [townCalled(from, []), townsIn(entry.to ?? "", [])];
  return town && to && isWithinKm(town, to, DAYS_DRIVE_KM) ? town : undefined;
}

/** A day may begin in one town and end in another. The sights before its journey say where it begins. */
function setsOutFrom(day: DayRead | undefined, last?: Place): Place | undefined {
  const entries = day?.entries ?? [];
  const journey = entries.findLastIndex(({ kind }) => kind === "ride");
  const votes = votesOf(titlesOf(entries.slice(0, Math.max(0, journey))));
  const seen =
    votes.find(({ place }) => last && isSame(place, last)) ?? votes.find((each) => each.votes >= 1);
  return seen?.place ?? (last ? undefined : startOfDrive(entries[0]));
}

/** The stops of a pasted plan with their nights, from the towns that it names and the sights that it lists. */
export function stopsOf(days: DayRead[], said: Place[]): Stop[] {
  const [likeliest] = votesOf(days.flatMap(({ entries, titles }) => [...titlesOf(entries), ...titles]));
  const known = [
    ...said,
    ...(likeliest && (said.length === 0 || likeliest.votes >= ENOUGH_SIGHTS) ? [likeliest.place] : []),
  ];
  const towns: (Place | undefined)[] = [];
  for (const day of days) towns.push(townOf(day, towns.findLast(Boolean), known) ?? towns.at(-1));

  const isOuting = (at: number) =>
    [...(days[at]?.titles ?? []), ...(days[at]?.entries ?? []).map(({ title }) => title)].some((text) =>
      OUTING.test(text),
    );
  const first =
    setsOutFrom(days[0]) ?? (isOuting(0) ? said[0] : towns[0]) ?? said[0] ?? towns.find(Boolean) ?? known[0];
  if (!first) return [];

  const stops = [
    {
      place:
        said.find(
          (place) => isSame(place, first) && isWithinKm(place, first, OUTING_KM) && !isRegionOf(place, first),
        ) ?? first,
      nights: 0,
    },
  ];
  for (const [at, town] of towns.entries()) {
    const here = stops.at(-1)?.place ?? first;
    const next = setsOutFrom(days[at + 1], here) ?? towns[at + 1];
    const words = [...(days[at]?.titles ?? []), ...(days[at]?.entries ?? []).map(({ title }) => title)];
    const isListed = (place: Place) =>
      destinationFor(here)?.dayTrips.some((trip) => isWithinKm(trip, place, SAME_TOWN_KM));
    const isLast = at === towns.length - 1;
    const [ending, ...earlier] = days[at]?.entries.toReversed() ?? [];
    // In "back to Vegas, fly home", the flight leaves from a town that is reached first.
    const endsAtHome =
      isLast &&
      ending?.by === "plane" &&
      !earlier.some(
        ({ kind, to = "" }) =>
          kind === "ride" && town && townsIn(to, [here]).some((each) => isSame(each, town)),
      );
    const comesBack =
      town && (next ? isSame(next, here) : isListed(town) || distanceKm(town, here) <= OUTING_KM);
    const staysPut = endsAtHome || ((comesBack || isOuting(at)) && !words.some((text) => SLEEPS.test(text)));
    if (town && !isSame(town, here) && !staysPut) stops.push({ place: town, nights: 0 });
    // A day that names no town is spent where the night before was, and not where the day before went.
    else
      for (let later = at + 1; town && staysPut && towns[later] === town; later++)
        towns[later] = townOf(days[later] ?? { titles: [], entries: [] }, here, known) ?? here;
    const stop = stops.at(-1);
    if (stop && !isLast) stop.nights++;
  }
  // A tour of a region begins in its first town, whatever the plan is headed.
  if (stops[0] && stops.length > 1 && placesCalled(stops[0].place.name)[0]?.kind === "region")
    stops[0].place = first;
  return stops;
}
