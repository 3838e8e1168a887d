import { distance } from "fastest-levenshtein";
import { airportsNear, findAirport } from "@/lib/atlas/airports";
import { findDistrict } from "@/lib/atlas/districts/find-district";
import { destinationFor, GUIDE_SOURCE } from "@/lib/atlas/guide/guide";
import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { type Candidate, candidatesAt, findCandidate } from "@/lib/schedule/days/candidates";
import { pointOf } from "@/lib/schedule/route/ways/way";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { directionsTo } from "@/lib/trip/items";
import { phrasesIn, slugOf } from "@/lib/trip/basics/names";
import type { TripSojourn } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { outingFrom } from "../items/day-trip";
import type { ApplyContext, Plan } from "../plan";
import { isActivity, readTitle } from "./activities";
import { findElsewhere } from "./elsewhere";

/** Alone, these name a kind of place. They are no reason to take "the palace" for the first palace in the guide. */
const KINDS = new Set(
  "the a an of and old new town city centre center downtown palace castle cathedral church temple shrine museum gallery garden gardens park market square tower bridge river lake harbour harbor port hill beach street quarter district national royal grand great central hotel home food art wine local view views".split(
    " ",
  ),
);
/** A sight elsewhere is believed this far off on a name inside a sentence. A whole title may be farther. */
const NEARBY_KM = 130;
/** From this length on, a name may have two letters wrong. */
const LEAST_MISSPELT = 10;

const isOnlyAKind = (phrase: string) =>
  fold(phrase)
    .split(" ")
    .every((word) => KINDS.has(word) || isActivity(word, "only"));
const namesOf = ({ sight }: Candidate) =>
  sight ? [sight.name, ...(sight.aliases ?? []), ...sight.name.split(" and ")].map(slugOf) : [];

/** Finds what the titles of a written plan name, from one stop. What it is unsure of it leaves unfound. */
export function locatorAt(sojourn: TripSojourn, plan: Plan, context: ApplyContext) {
  const { place } = sojourn;
  const candidates = candidatesAt(place, plan.brief, context.live);
  const byName = new Map(
    candidates.toReversed().flatMap((each) => namesOf(each).map((name) => [name, each])),
  );
  const { eateries = [], eatIn = [], stayIn = [] } = destinationFor(place) ?? {};
  const spots = new Map([...stayIn, ...eatIn, ...eateries].map((spot) => [slugOf(spot.name), spot]));

  function district(phrase: string): Candidate | undefined {
    const listed = isOnlyAKind(phrase) ? undefined : findDistrict(phrase, place);
    // "Saint-Germain" is Saint-Germain-des-Prés, and not the town of that name.
    const isCalledSo = listed && `${slugOf(listed.name)}-`.startsWith(`${slugOf(phrase)}-de`);
    const spot =
      spots.get(slugOf(phrase)) ??
      (isCalledSo || (slugOf(listed?.name ?? "?") === slugOf(phrase) && !byName.has(slugOf(phrase)))
        ? listed
        : undefined);
    const point = spot && pointOf(spot);
    return (
      point && {
        draft: {
          id: `written-${slugOf(point.name)}`,
          kind: "visit",
          title: point.name,
          place: point,
          basis: "estimate",
          source: GUIDE_SOURCE,
          links: [directionsTo(point)],
        },
        minutes: 90,
        rank: 0,
      }
    );
  }

  function elsewhere(name: string, km: number): Candidate | undefined {
    const found = isOnlyAKind(name) ? undefined : findElsewhere(name, [sojourn]);
    // The stop's own name locates nothing in it.
    const isBelieved =
      found && isWithinKm(found.point, place, km) && (found.sight ?? !isWithinKm(found.point, place, 1.5));
    return isBelieved ? outingFrom(sojourn, found, plan.brief, context) : undefined;
  }

  function misspelt(name: string): Candidate | undefined {
    const slug = slugOf(name);
    return slug.length < LEAST_MISSPELT
      ? undefined
      : [...byName].find(([other]) => distance(slug, other) <= 2)?.[1];
  }

  /** "The castle" means the one castle of a town that has just one. */
  function theOnly(kind: string): Candidate | undefined {
    if (!/^(castle|cathedral|palace|aquarium|zoo|parliament|old town)$/i.test(kind)) return undefined;
    const [only, other] = candidates.filter(
      ({ draft }) => !draft.journey && fold(draft.title).includes(fold(kind)),
    );
    return other ? undefined : only;
  }

  function sightNearby(phrase: string): Candidate | undefined {
    const listed = sightsCalled(phrase).some(({ sight }) => isWithinKm(sight, place, NEARBY_KM));
    return listed ? elsewhere(phrase, NEARBY_KM) : undefined;
  }

  return (title: string): Candidate | undefined => {
    const { name } = readTitle(title);
    const bare = name.replace(
      /^(?:(?:explore|visit|see|tour|wander|stroll|walk|around|through|the|to) )+/i,
      "",
    );
    const names =
      title.match(/(?<=\b(?:to|in|at|of|around|explore|visit) )\p{Lu}\S+(?: \p{Lu}\S+)*/giu) ?? [];
    return (
      byName.get(slugOf(bare)) ??
      district(bare) ??
      sightNearby(bare) ??
      theOnly(bare) ??
      misspelt(bare) ??
      phrasesIn(title, (phrase) =>
        isOnlyAKind(phrase) && !phrase.includes(" ")
          ? undefined
          : (byName.get(slugOf(phrase)) ?? district(phrase) ?? sightNearby(phrase)),
      )[0] ??
      (isOnlyAKind(bare) || slugOf(bare) === slugOf(place.name)
        ? undefined
        : findCandidate(bare, candidates)) ??
      elsewhere(bare, sightsCalled(bare).length > 0 && bare.includes(" ") ? Infinity : 600) ??
      names
        .filter((each) => /^\p{Lu}/u.test(each))
        .map((each) => elsewhere(each, /day[- ]?trip/i.test(title) ? Infinity : 60))
        .find(Boolean)
    );
  };
}

/** The airport that a title names, or else the stop's own. */
export function airportIn(title: string, { place }: TripSojourn): Point | undefined {
  const words = fold(title).split(" ");
  const named = airportsNear(place, 120).find(
    ({ iata, name }) =>
      title.includes(iata) ||
      fold(name)
        .split(" ")
        .some(
          (word) =>
            word.length > 4 &&
            !/^(airport|international)$/.test(word) &&
            !fold(place.name).includes(word) &&
            words.includes(word),
        ),
  );
  const airport = named ?? findAirport(place.airports[0] ?? "");
  return airport && distanceKm(airport, place) < 120 ? pointOf(airport) : undefined;
}
