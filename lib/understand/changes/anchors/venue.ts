import { CONVENTION_CENTRES, conventionCentreNamed } from "@/lib/atlas/convention-centres";
import { nearestCity } from "@/lib/atlas/find-places";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { fold } from "@/lib/trip/basics/fold";
import { isWithinKm } from "@/lib/trip/basics/geo";
import type { Token } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { indexesWhere, nameFrom } from "./names";
import { likeliestPlace, namedPlaces, setAside } from "./tokens";
import { isAtWork } from "./work-hours";

const beginsVenue = cue(
  "after((at|venue is? (at|in)?|held in|(office|offices|hq|client|site|campus) (is|are)? (in|near|on)) the?) not-before(the|in|at)",
);

export function readVenue(reading: Reading): void {
  const cities = [
    ...reading.before.stops.map(({ place }) => place),
    ...namedPlaces(reading).flatMap((token) => likeliestPlace(token) ?? []),
  ];
  const text = ` ${fold(reading.text).replace("centre", "center")} `;
  const spelt = CONVENTION_CENTRES.find(
    ({ names: [name = ""] }) => name.includes(" ") && text.includes(` ${name} `),
  )?.point;
  const names = indexesWhere(reading, beginsVenue)
    .map((index) => nameFrom(reading, index))
    .filter(
      (tokens) =>
        tokens[0] && tokens[0].symbol !== "<hotel>" && isAtWork(reading, tokens[0], "before") !== "travel",
    );
  const centreOf = (tokens: Token[]) =>
    cities.flatMap((city) => conventionCentreNamed(reading.textOf(tokens), city) ?? [])[0];
  const isCity = (tokens: Token[]) =>
    tokens.length === 1 &&
    !!destinationFor(likeliestPlace(tokens[0]) ?? { lat: 0, lon: 0 }) &&
    cities.length < 3 &&
    !reading.trip;
  const tokens =
    names.find(centreOf) ??
    names.find((name) => !isCity(name) && /^\p{Lu}/u.test(reading.textOf(name))) ??
    [];
  const centre = centreOf(tokens) ?? spelt;
  const name = centre?.name ?? reading.textOf(tokens);
  if (!name) return;
  const words = ` ${fold(name)} `;
  const own = reading.tokens.filter(
    (token) =>
      tokens.includes(token) ||
      (spelt &&
        token.symbol !== "<place>" &&
        token.text.length > 2 &&
        words.includes(` ${fold(token.text)} `)),
  );
  // "Messe Berlin" may be all that names the city.
  const isOnlyName = (token: Token) =>
    token.symbol === "<place>" &&
    !!centre &&
    isWithinKm(likeliestPlace(token) ?? centre, centre, 40) &&
    reading.before.stops.length === 0;
  for (const token of own.filter(isOnlyName)) token.role = "to";
  setAside(
    reading,
    own.filter((token) => !isOnlyName(token)),
  );
  const city =
    centre && !cities.some((each) => isWithinKm(each, centre, 60)) ? nearestCity(centre) : undefined;
  reading.set({
    venue: { name, ...(centre && { lat: centre.lat, lon: centre.lon }) },
    ...(city && reading.before.stops.length === 0 && { stops: [{ place: city }] }),
  });
}
