import { findDistrict } from "@/lib/atlas/districts/find-district";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm, isWithinKm } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import { partyOf } from "@/lib/trip/wishes/party";
import type { Place } from "@/lib/trip/basics/values";
import { meaningOf, type Token } from "../../grammar/meaning";
import { applyRules, cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { LODGING } from "../../spans/booked/hotel-names";
import { isNegated } from "../../words/negation";
import { agreeing } from "../bind";
import { stopNamedBy } from "../where/plain-words";
import { indexesWhere, nameFrom } from "./names";
import { likeliestPlace, namedPlaces, setAside } from "./tokens";

/** A town this near to a stop is one of its districts. */
const DISTRICT_KM = 22;
const BED = `(${LODGING}|place|base|b and b|bnb|ryokan|riad)`;
const WHERE = "(in|at|near|by|around|close to|next to|on)";
const beginsStay = cue(
  `after((stay*|based|base (us|me|ourselves)|sleep*|put us|(${BED}|hotels) (is|will be|are|we)? (already|all)? (booked|sorted)? ,? right?|stay* (with|at) (my|our|a)? (_|<people>) _?) ${WHERE} the?) not-before(the|a|an|my|our|least|most|home)`,
);
const beginsHome = cue(
  `after((live*|living|based|im|were|start* from) (in|near)? the?) not-before(the|in|near|here|there)`,
);

export type SaidStay = { name: string; at?: Place; beside: Place[] };

function stayAt(reading: Reading, tokens: Token[]): (SaidStay & { tokens: Token[] }) | undefined {
  const others = namedPlaces(reading)
    .filter((token) => token.role !== "from" && !tokens.includes(token))
    .flatMap((token) => likeliestPlace(token) ?? []);
  const cities = [...reading.before.stops.map(({ place }) => place), ...others];
  const [first] = tokens;
  const name = reading.textOf(tokens);
  if (
    !first ||
    first.sentence?.isQuestion ||
    first.sentence?.means("what_if") ||
    cities.some((city) => fold(city.name) === fold(name)) ||
    (tokens.length === 1 && stopNamedBy(reading, first))
  )
    return undefined;
  const towns = tokens.length === 1 ? (meaningOf(first, "place")?.candidates ?? []) : [];
  const at = towns.find(({ place }) => cities.some((city) => isWithinKm(city, place, DISTRICT_KM)))?.place;
  const beside = cities.filter((city) => name.length > 3 && findDistrict(name, city));
  const isProper =
    reading.capitalsMatter && /\p{Lu}/u.test(name) && towns.length === 0 && !first.sentence?.means("none");
  // A hotel has rules of its own, which know about bookings and their dates.
  return first.symbol !== "<hotel>" && (at || beside.length > 0 || isProper)
    ? { name, at, beside, tokens }
    : undefined;
}

/** The districts and hotels that a message names as where to sleep, before they can be taken for stops or sights. */
export function readStays(reading: Reading): SaidStay[] {
  const indexes = [
    ...indexesWhere(reading, beginsStay),
    ...(reading.brief.atHome ? indexesWhere(reading, beginsHome) : []),
  ];
  const stays = [...new Set(indexes)].flatMap((index) =>
    isNegated(reading, index) ? [] : (stayAt(reading, nameFrom(reading, index)) ?? []),
  );
  setAside(
    reading,
    stays.flatMap(({ tokens }) => tokens),
  );
  return stays;
}

export function changeStays(reading: Reading, stays: SaidStay[]): void {
  for (const { name, at, beside } of stays) {
    const { stops } = reading.brief;
    const near = at ?? beside[0];
    const stop = near
      ? stops.findIndex(({ place }) => distanceKm(place, near) <= DISTRICT_KM)
      : stops.length === 1
        ? 0
        : -1;
    if (stop < 0) reading.wish("otherWishes", `stay in ${name}`);
    else
      reading.change({
        op: "set_stay",
        stop,
        name,
        ...(at && beside.length === 0 && { place: { name: at.name, lat: at.lat, lon: at.lon } }),
      });
  }
}

const hostedRules = agreeing(
  ["other_wish", "booked", "at_home"],
  [
    rule(
      "(stay*|crash*|sleep*) (with (my|our|a|some)? (<people>|family|friend*|relative*|cousin*|aunt*|uncle*|in laws)|at (my|our|a) (_|<people>) (place|house|flat|apartment|home))",
      (match, reading) => {
        if (reading.brief.stops.length === 1 && !reading.brief.atHome && !isNegated(reading, match.span[0]))
          reading.set({ hosted: true });
        return false;
      },
    ),
  ],
);

const KIND = "(double|twin|single|separate|hotel|family|adjoining|connecting|private|triple|big|shared)";

const roomRules = agreeing(
  ["other_wish", "party", "cheaper"],
  [
    rule(
      `(n:#|a) ${KIND}{1,2} (room*)? and (m:#|a) ${KIND}{1,2} room*|n:# (double*|twin*|single*) and (m:#|a) (double*|twin*|single*)`,
      (match, reading) => setRooms(reading, (match.number("n") ?? 1) + (match.number("m") ?? 1)),
    ),
    rule(
      `n:# ${KIND}{0,2} (room*|doubles|singles) not-before(apartment|flat|villa|each)`,
      (match, reading) => !isNegated(reading, match.span[0]) && setRooms(reading, match.number("n") ?? 0),
    ),
    rule(
      "(a|1|our own|own|their own) room* each|(separate|individual|single|our own|their own) rooms|each (want*|need*|have|has|get*) (their|our|a|his|her) own? room",
      (match, reading) =>
        !isNegated(reading, match.span[0]) && setRooms(reading, partyOf(reading.brief).adults),
    ),
    rule(
      "(all|can|to|will|well) share a room|all in the same room|a family room",
      (match, reading) => !isNegated(reading, match.span[0]) && setRooms(reading, 1),
    ),
  ],
);

function setRooms(reading: Reading, rooms: number): false | undefined {
  if (!Number.isInteger(rooms) || rooms < 1 || rooms > LIMITS.travellers) return false;
  reading.set({ rooms });
  return undefined;
}

/** "Two twin rooms" has been read as two children. */
export const readTwinRooms = (reading: Reading) =>
  applyRules(reading, [
    rule("<people> (room*|beds)", (match) => {
      const [count, kind = ""] = match.tokens()[0]?.words ?? [];
      return (
        kind.startsWith("twin") &&
        (match.words().endsWith("beds") ? undefined : setRooms(reading, count === "a" ? 1 : Number(count)))
      );
    }),
  ]);

export const changeRooms = (reading: Reading) => applyRules(reading, [...hostedRules, ...roomRules]);
