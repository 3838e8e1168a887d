import { describePlace, isWithin, placesWithin } from "@/lib/atlas/places";
import type { Stop } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import { meaningOf } from "../grammar/meaning";
import { cue, phrase } from "../grammar/rule";
import { hasUnreadWords } from "../ignored-words";
import type { Reading } from "../reading";
import type { Mention } from "./place-roles";
import { isSamePlace } from "./settle-place";

const saysOrder = phrase(
  "then|followed by|after that|afterwards|next stop|finally|first not-before(time)|start* (in|with)|end* (in|with)|finish* (in|with)|<place> (to|-) <place>|<place> (on|from)? (<date>|<range>) ,? and? <place>|into <place>",
);
const saysInstead = phrase(
  "instead|actually|rather|make (it|that)|change*|switch*|(what|how) about|just|only|sorry|meant|no",
);
const saysBefore = cue("after(before)");
const goesFirst = cue("<place> first|after((start*|begin*) (in|with|at))");
const goesLast = cue("<place> (last|at the end)|after((end*|finish*) (up)? (in|with|at))");
const saysOr = cue("after(<place> or)");
const reverses = phrase("reverse*|other way (round|around)|opposite (order|direction)|backwards");
const swapsStops = phrase("(swap|switch|flip) <place> (and|with) <place>");

const indexOf = (stops: Stop[], { place }: Mention) =>
  stops.findIndex((stop) => isSamePlace(stop.place, place));

/** Applies the message's places to the origin and the stops. */
export function mergeRoute(reading: Reading, mentions: Mention[]): void {
  const origin = mentions.find(({ role }) => role === "origin");
  if (origin?.place) reading.set({ origin: origin.place, alreadyThere: undefined });
  const places = mentions.filter(({ token }) => token.symbol === "<place>");
  askWithinAreas(reading, mentions);

  const wanted = places.filter(({ role }) =>
    ["stop", "bare", "add", "start", "through", "exit"].includes(role),
  );
  const alternative = wanted.find(({ index }) => saysOr(reading, index));
  const rival = alternative && wanted[wanted.indexOf(alternative) - 1];
  if (alternative?.place && rival?.place) {
    const choices = [rival.place, alternative.place].map(describePlace);
    reading.doubt({
      about: "place",
      text: `Which shall I plan for: ${rival.place.name} or ${alternative.place.name}?`,
      choices,
      gap: { start: rival.token.start, end: alternative.token.end },
    });
    rival.place = alternative.place = undefined;
  }
  const stops =
    reading.brief.stops.length === 0 ? firstStops(reading, wanted) : changedStops(reading, places, wanted);
  // In "London Paris, 3 May", the first turns out to be where the trip starts from.
  if (stops.length > 1 && origin && isSamePlace(stops[0]?.place, origin.place)) stops.shift();
  if (stops.length > LIMITS.stops) {
    return reading.doubt({
      about: "destination",
      text: `I can plan up to ${LIMITS.stops} stops in one trip, and that is ${stops.length}. Which would you like to keep?`,
    });
  }
  reading.set({
    stops,
    ...(stops.length > 0 && { somewhere: undefined }),
    ...(stops.length < 2 && { anyOrder: undefined }),
  });
  if (reading.brief.alreadyThere && !reading.before.alreadyThere) reading.set({ origin: undefined });
}

function firstStops(reading: Reading, wanted: Mention[]): Stop[] {
  const rank = (mention: Mention) =>
    mention.role === "start" || mention.role === "through" || goesFirst(reading, mention.index)
      ? 0
      : mention.role === "exit" || goesLast(reading, mention.index)
        ? 2
        : 1;
  const stops: Stop[] = [];
  const ranks = (mention: Mention) =>
    wanted.filter((other) => isSamePlace(other.place, mention.place)).map(rank);
  const ordered = wanted
    .slice(0, 200)
    .map((mention) => ({
      mention,
      rank: mention.role === "exit" ? 2 : ranks(mention).includes(0) ? 0 : rank(mention),
    }))
    .sort((a, b) => a.rank - b.rank);
  for (const { mention } of ordered) {
    const { place, role, index } = mention;
    const at = indexOf(stops, mention);
    const backHome = stops.length > 0 && isSamePlace(place, reading.brief.origin);
    const comesAgain = role === "exit" && reading.symbolAt(index - 1) === "to" && at < stops.length - 1;
    if (!place || backHome) continue;
    if (at < 0 || comesAgain) stops.push({ place });
    else if (rank(mention) === 2 && at > 0) stops.push(...stops.splice(at, 1));
  }
  if (
    stops.length > 1 &&
    reading.brief.anyOrder === undefined &&
    !saysOrder(reading) &&
    !wanted.some(({ role, token }) => role === "exit" || token.hyphenated)
  )
    reading.set({ anyOrder: true });
  return stops;
}

function changedStops(reading: Reading, places: Mention[], wanted: Mention[]): Stop[] {
  let stops = [...reading.brief.stops];
  const dropped = places.filter((mention) => mention.role === "drop" && indexOf(stops, mention) >= 0);
  const fresh = wanted.filter(
    (mention, at) =>
      indexOf(stops, mention) < 0 &&
      !(isSamePlace(mention.place, reading.brief.origin) && wanted.length > 1) &&
      !wanted.slice(0, at).some(({ place }) => isSamePlace(place, mention.place)),
  );
  const kept = wanted.filter((mention) => indexOf(stops, mention) >= 0);
  const anchor = places.find((mention) => mention.role === "anchor" && indexOf(stops, mention) >= 0);

  const [newHome] = fresh;
  if (
    newHome?.place &&
    places.some(({ role, place }) => role === "drop" && isSamePlace(place, reading.before.origin)) &&
    isSamePlace(reading.brief.origin, reading.before.origin)
  ) {
    reading.set({ origin: newHome.place });
    return stops;
  }
  const adds =
    dropped.length > 0 ||
    !!anchor ||
    fresh.some(
      ({ role, index }) =>
        ["add", "exit", "start", "through"].includes(role) ||
        goesLast(reading, index) ||
        goesFirst(reading, index) ||
        /^(then|and)$/.test(reading.symbolAt(0)),
    );
  if (fresh.length > 0 && !adds) {
    const [only] = fresh;
    const inPassing =
      !!only &&
      !!reading.context.state.trip &&
      hasUnreadWords(reading, only.index) &&
      reading.symbolAt(only.index - 1) !== "to";
    const unsaid = inPassing || (stops.length > 1 && only?.role === "bare");
    if (
      unsaid &&
      wanted.length === 1 &&
      only?.place &&
      !saysInstead(reading) &&
      !places.some(({ role }) => role === "origin")
    ) {
      const name = describePlace(only.place);
      reading.doubt({
        about: "route",
        text: `Shall I add ${only.place.name} to the trip, or go there instead?`,
        choices: [`Add ${name}`, `Go to ${name} instead`],
      });
      return stops;
    }
    if (fresh.some(({ place }) => !place)) return stops;
    reading.replacesStops = kept.length === 0;
    reading.set({ anyOrder: undefined });
    return firstStops(reading, wanted).map(
      (stop) =>
        stops.find(({ place }) => isSamePlace(place, stop.place)) ??
        (stops.length === 1 && wanted.length === 1 ? { ...stop, nights: stops[0]?.nights } : stop),
    );
  }

  for (const mention of dropped) {
    const at = indexOf(stops, mention);
    const successor = fresh.shift()?.place;
    // The newcomer takes over the place in the order, and the nights.
    if (at >= 0) stops.splice(at, 1, ...(successor ? [{ place: successor, nights: stops[at]?.nights }] : []));
  }
  const moved =
    anchor || kept.length === 1
      ? kept.filter(
          ({ index, role }) =>
            anchor || role === "exit" || goesFirst(reading, index) || goesLast(reading, index),
        )
      : [];
  for (const mention of [...fresh, ...moved]) {
    if (!mention.place) continue;
    const [stop = { place: mention.place }] =
      indexOf(stops, mention) < 0 ? [] : stops.splice(indexOf(stops, mention), 1);
    const at = anchor
      ? indexOf(stops, anchor) + (saysBefore(reading, anchor.index) ? 0 : 1)
      : goesFirst(reading, mention.index)
        ? 0
        : stops.length;
    stops.splice(at, 0, stop);
    if (anchor || at === 0 || moved.includes(mention)) reading.set({ anyOrder: undefined });
  }

  const [first, second] = places.map((mention) => indexOf(stops, mention));
  if (swapsStops(reading) && first !== undefined && second !== undefined && first >= 0 && second >= 0) {
    stops = stops.map(
      (stop, at) => (at === first ? stops[second] : at === second ? stops[first] : stop) ?? stop,
    );
  } else if (reverses(reading)) stops = asTravelled(reading, stops).toReversed();
  else if (
    kept.length > 0 &&
    fresh.length === 0 &&
    dropped.length === 0 &&
    /^(just|only)$/.test(reading.symbolAt((kept[0]?.index ?? 0) - 1))
  ) {
    return stops.filter(({ place }) => kept.some((mention) => isSamePlace(mention.place, place)));
  } else if (
    stops.length > 1 &&
    new Set(kept.map((mention) => indexOf(stops, mention))).size === stops.length &&
    saysOrder(reading)
  ) {
    stops = [...new Set(kept.flatMap((mention) => stops[indexOf(stops, mention)] ?? []))];
  } else return stops;
  reading.set({ anyOrder: undefined });
  return stops;
}

/** Where the scheduler chose the order, that is the one that the traveller has seen. */
function asTravelled(reading: Reading, stops: Stop[]): Stop[] {
  const names = reading.context.state.trip?.sojourns?.map(({ place }) => place.name) ?? [];
  return stops.toSorted((a, b) => names.indexOf(a.place.name) - names.indexOf(b.place.name));
}

/** A country or a state is not yet somewhere to go, unless the message names a place in it. */
function askWithinAreas(reading: Reading, mentions: Mention[]): void {
  const known = [...mentions.filter(({ role }) => role !== "origin"), ...reading.before.stops].flatMap(
    ({ place }) => place ?? [],
  );
  for (const { token, role } of mentions) {
    const areas = meaningOf(token, "area")?.areas;
    if (!areas || reading.doubts.length > 0) continue;
    const inside = (role === "origin" ? [reading.brief.origin] : known).filter(
      (place) => place && areas.some((area) => isWithin(place, area)),
    );
    if (role === "drop")
      reading.set({ stops: reading.brief.stops.filter(({ place }) => !inside.includes(place)) });
    if (inside.length > 0 || role === "drop" || role === "home") continue;
    const places = areas
      .flatMap((area) => placesWithin(area, Math.ceil(6 / areas.length)))
      .filter((place) => !isSamePlace(place, reading.brief.origin));
    const name = areas[0]?.name;
    const count = Math.min(reading.cityCount ?? 1, places.length);
    const several =
      role !== "origin" && count > 1 && areas.length === 1
        ? [places.slice(0, count).map(describePlace).join(" and ")]
        : [];
    reading.doubt({
      about: "place",
      text:
        role === "origin"
          ? `Which city in ${name} are you leaving from?`
          : count > 1
            ? `Which ${count} places in ${name} would you like to visit?`
            : `Where in ${name} would you like to go? Name one place or several.`,
      choices: [...several, ...places.slice(0, 5).map(describePlace)],
      gap: { start: token.start, end: token.end },
    });
  }
}
