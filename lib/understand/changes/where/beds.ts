/** Where to sleep, said without a word of stops: "one hotel near Chania", "last night in Sapporo". */
import { destinationFor } from "@/lib/atlas/guide/guide";
import { nightsIn } from "@/lib/trip/brief-edits/as-planned";
import type { Stop } from "@/lib/trip/brief";
import { distanceKm } from "@/lib/trip/basics/geo";
import { addDays, localDate } from "@/lib/trip/basics/time";
import type { Place } from "@/lib/trip/basics/values";
import { meaningOf, type SaidDay } from "../../grammar/meaning";
import { anyOf } from "../../grammar/pattern";
import { applyRules, cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { LODGING } from "../../spans/booked/hotel-names";
import { placesCalled, PROMINENCE } from "../../spans/places/look-up";
import { resolveDay } from "../../spans/when/resolve-day";
import { DAY_TRIP_KM } from "./changed-stops";
import { isAskedFor } from "./plain-words";
import { isSamePlace, settlePlace } from "./settle-place";

type Night = { place: Place; which: "first" | "last" | SaidDay };

const ONE_NIGHT_KM = 400;
const NEAR = "(in|at|near|around|close to|outside|on)";
const MOVED = anyOf(
  `(stay*|sleep*|based|base (us|me|ourselves)|${LODGING}|base|resort) (somewhere|is|be|to be)? ${NEAR}`,
  `(change|move|switch) (the|our|my) (${LODGING}|base|stay) to`,
);
const isPartOfTheStay = cue("<length>|(too|also|as well|first|then|afterwards|before|after)");
const isAllOfIt = cue("after(all the?|whole|entire)");

const holds = (region: Place, town: Place) =>
  region.country === town.country &&
  placesCalled(region.name).some(({ place, kind }) => kind === "region" && isSamePlace(place, region)) &&
  (town.region === region.name || distanceKm(region, town) < (destinationFor(region)?.radiusKm ?? 0));

/** A town to sleep in takes the place of the region that it lies in, or of the stop whose hotel is to move. */
export function moveBase(reading: Reading): void {
  applyRules(reading, [
    rule(
      `how:(${MOVED}) town:(<place>|<sight>) (,? (not|instead of|rather than) in? old:(<place>|<sight>))?`,
      (match) => {
        const [token] = match.tokens("town");
        const { stops } = reading.brief;
        const isPartial = reading.tokens.some(
          ({ sentence, symbol, role }, index) =>
            sentence === token?.sentence &&
            isPartOfTheStay(reading, index) &&
            !isAllOfIt(reading, index) &&
            (symbol !== "<length>" || !!reading.trip || role === "nights"),
        );
        if (!token || isPartial || !isAskedFor(reading, match.span[0])) return false;
        const named =
          meaningOf(token, "place")?.candidates ??
          placesCalled(token.text).filter(({ prominence }) => prominence >= PROMINENCE.town);
        const towns = named.map(({ place }) => place);
        if (stops.some(({ place }) => isSamePlace(place, towns[0]))) return false;
        const isMoved = /^(change|move|switch)/.test(match.words("how"));
        const [move] = towns
          .flatMap((place) =>
            stops.flatMap((stop, at) =>
              holds(stop.place, place) || (isMoved && distanceKm(stop.place, place) < DAY_TRIP_KM)
                ? { at, place, km: distanceKm(stop.place, place) }
                : [],
            ),
          )
          .toSorted((a, b) => a.km - b.km);
        if (!move) return false;
        reading.change({ op: "replace_stop", stop: move.at, place: move.place });
        return undefined;
      },
    ),
  ]);
}

/** Claims each single night that is to be spent in a place that is no stop yet. */
export function readSingleNights(reading: Reading): Night[] {
  const nights: Night[] = [];
  const action: Parameters<typeof rule>[1] = (match) => {
    const [token] = match.tokens("town");
    const [date] = match.tokens("day");
    const day = meaningOf(date, "date")?.day;
    const isOfANight = !date || match.has("one") || /night/i.test(date.text);
    if (!token || !isOfANight || !isAskedFor(reading, match.span[0])) return false;
    const known = [
      ...reading.before.stops.map(({ place }) => place),
      ...reading
        .having("to")
        .flatMap((spot) =>
          spot.token === token ? [] : (meaningOf(spot.token, "place")?.candidates[0]?.place ?? []),
        ),
    ];
    const towns = match.one("place", "town").candidates.map(({ place }) => place);
    const isNew = !known.some((place) => isSamePlace(place, towns[0]));
    if (!isNew || !towns.some((town) => known.some((place) => distanceKm(place, town) < ONE_NIGHT_KM)))
      return false;
    const end = /first|1st/i.test(match.text()) ? "first" : /last|final/i.test(match.text()) && "last";
    const which = end || (reading.trip && day);
    if (!which) return false;
    token.role = "add";
    const place = settlePlace(reading, token);
    if (place) nights.push({ place, which });
    return undefined;
  };
  applyRules(reading, [
    rule(
      `((1th|first|last|final) night|day:<date> (,|-)? one:(night|<length>)?) (is|be|to be)? ${NEAR} town:<place>`,
      (match) => (match.all("length")[0]?.count ?? 1) === 1 && action(match, reading),
    ),
  ]);
  return nights;
}

/** The stops with one night, given by its date, spent elsewhere. A stay that it falls within is parted in two. */
function withNightAway(reading: Reading, place: Place, day: SaidDay): Stop[] | undefined {
  const { trip, today, brief } = reading;
  const stays = (trip?.sojourns ?? []).map((sojourn) => ({ sojourn, nights: nightsIn(sojourn) }));
  const beds = stays.flatMap(({ sojourn, nights }, stay) =>
    Array.from({ length: nights }, (_, night) => ({
      stay,
      night,
      date: addDays(localDate(sojourn.leave), night - nights),
    })),
  );
  const date = resolveDay(day, { today, from: beds[0]?.date, to: beds.at(-1)?.date });
  const bed = beds.find((each) => each.date === date);
  if (!bed) return undefined;
  return stays.flatMap(({ sojourn, nights }, at) => {
    const { stay } = brief.stops.find((stop) => isSamePlace(stop.place, sojourn.place)) ?? {};
    const part = (count: number) => ({ place: sojourn.place, nights: count, ...(stay && { stay }) });
    if (at !== bed.stay) return part(nights);
    return [part(bed.night), { place, nights: 1 }, part(nights - bed.night - 1)].filter(
      (stop) => stop.nights > 0,
    );
  });
}

export function spendSingleNights(reading: Reading, nights: Night[]): void {
  for (const { place, which } of nights) {
    if (typeof which === "string") {
      const position = which === "first" ? 0 : reading.brief.stops.length;
      reading.change({ op: "add_stop", place, nights: 1, position, length: "keep" });
      continue;
    }
    const stops = withNightAway(reading, place, which);
    if (stops) reading.set({ stops, anyOrder: undefined });
    else reading.doubt({ about: "nights", text: `Which night of the trip shall I put in ${place.name}?` });
  }
}
