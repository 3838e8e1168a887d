import { isWithin, placesWithin } from "@/lib/atlas/areas";
import { describePlace } from "@/lib/atlas/resolve-place";
import { meaningOf } from "../../grammar/meaning";
import type { Reading } from "../../reading";
import { giveWayToNamedStops, takeClassicRoute } from "./classic-route";
import { having, type Mention } from "./mentions";
import { isSamePlace } from "./settle-place";

/** A country or a state with no place named in it gets its classic route, or else a question. */
export function askWithinAreas(reading: Reading, mentions: Mention[]): void {
  const known = [...mentions.filter(({ role }) => role !== "from"), ...reading.before.stops].flatMap(
    ({ place }) => place ?? [],
  );
  const hasTown = having(mentions, "to").some(({ place }) => place);
  const counted = /\b(\d) (\w+ )?(cities|towns|places|stops|destinations|islands)\b/.exec(
    reading.line.text,
  )?.[1];
  const wanted = Number(counted ?? 1);
  giveWayToNamedStops(reading, mentions);
  // A number of cities is for the traveller to choose.
  if (!counted && takeClassicRoute(reading, mentions)) return;
  for (const { token, role, index } of mentions) {
    const areas = meaningOf(token, "area")?.areas;
    if (!areas || reading.doubts.length > 0) continue;
    const inside = (role === "from" ? [reading.brief.origin] : known).filter(
      (place) => place && areas.some((area) => isWithin(place, area)),
    );
    // "Drop the last stop and stay in Thailand" does not give up the whole trip.
    const holdsAll = reading.brief.stops.every(({ place }) => inside.includes(place));
    if (role === "drop" && !(holdsAll && reading.symbolAt(index - 1) === "in"))
      for (const { place } of reading.brief.stops.filter((stop) => inside.includes(stop.place)))
        reading.change({ op: "drop_stop", stop: place.name }, token);
    const isSettled = inside.length > 0 || reading.brief.somewhere || (role === "to" && hasTown);
    const isLeftOut =
      areas[0]?.kind === "circuit" ||
      (areas[0]?.kind === "country" && inside.length === 0 && !reading.brief.somewhere);
    if (isSettled && role === "to" && isLeftOut) reading.unused.push(token.text);
    if (isSettled || !/^(from|to|add)$/.test(role)) continue;
    const places = areas
      .flatMap((area) => placesWithin(area, Math.ceil(6 / areas.length)))
      .filter((place) => !isSamePlace(place, reading.brief.origin));
    const name = areas[0]?.name;
    const count = Math.min(wanted, places.length);
    const several =
      role !== "from" && count > 1 && areas.length === 1
        ? [places.slice(0, count).map(describePlace).join(" and ")]
        : [];
    reading.doubt({
      about: "place",
      text:
        role === "from"
          ? `Which city in ${name} are you leaving from?`
          : count > 1
            ? `Which ${count} places in ${name} would you like to visit?`
            : `Where in ${name} would you like to go? Name one place or several.`,
      choices: [...several, ...places.slice(0, 5).map(describePlace)],
      gap: { start: token.start, end: token.end },
    });
  }
}
