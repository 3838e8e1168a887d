import { fold } from "@/lib/atlas/fold";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { findArea, findPlaces } from "@/lib/atlas/places";
import { isOuting } from "@/lib/trip/items";
import { slugOf } from "@/lib/trip/names";
import type { MeaningOf } from "../grammar/meaning";
import type { Claim } from "../grammar/rule";
import type { Reading } from "../reading";
import { isFiller } from "../words/filler";
import { isOrdinaryWord } from "../words/ordinary-words";
import { glanceAtPlaces } from "./places";

const LONGEST_NAME = 7;
type Sight = MeaningOf<"sight">;

/** The trip's own sights, and the guide's for every place in play, under each name that they go by. */
function sightsByName(reading: Reading): Map<string, Sight> {
  const places = [...reading.before.stops, ...glanceAtPlaces(reading)].map(({ place }) => place);
  const guided = [...new Set(places.map(destinationFor))].flatMap((destination) =>
    destination ? [...destination.sights, ...destination.dayTrips] : [],
  );
  const items =
    reading.context.state.trip?.items.filter((item) => isOuting(item) && item.kind !== "meal") ?? [];
  const itemFor = (name: string) => items.find((item) => item.title === name || item.place?.name === name);
  const all = [
    ...guided.map(({ name, aliases = [] }) => ({ name, aliases })),
    ...[...items.map(({ title }) => title), ...(reading.before.mustSee ?? []).map(({ name }) => name)]
      .filter((name) => !guided.some((sight) => itemFor(sight.name)?.title === name || sight.name === name))
      .map((name) => ({ name, aliases: [] })),
  ];

  const whole = new Map<string, Sight>();
  const partial = new Map<string, Sight | undefined>();
  for (const { name, aliases } of all) {
    const sight: Sight = { kind: "sight", name, item: itemFor(name) };
    for (const slug of [name, ...aliases].map(slugOf)) {
      if (!whole.has(slug)) whole.set(slug, sight);
      const words = slug.split("-");
      // People shorten a name to its telling words: "Eiffel", "Sagrada Familia".
      const parts = words.flatMap((_, at) => [1, 2].map((count) => words.slice(at, at + count)));
      for (const part of parts
        .filter((part) => part.some((word) => word.length > 3 && !isOrdinaryWord(word)))
        .map((part) => part.join("-"))) {
        partial.set(part, partial.has(part) && partial.get(part)?.name !== name ? undefined : sight);
      }
    }
  }
  for (const [part, sight] of partial) if (sight && !whole.has(part)) whole.set(part, sight);
  return whole;
}

/** A name that is a town too, as a day trip's is, counts as a sight only where the trip already holds it. */
function isTown(text: string): boolean {
  return findArea(text).length > 0 || (findPlaces(text)[0]?.prominence ?? 0) >= 5.2;
}

export function readSights(reading: Reading): void {
  const sights = sightsByName(reading);
  if (sights.size === 0) return;
  const { tokens } = reading;
  const slugs = tokens.map(({ text }) => slugOf(text));
  const claims: Claim[] = [];
  for (let index = 0; index < tokens.length; index++) {
    if (!slugs[index]) continue;
    for (let end = Math.min(tokens.length, index + LONGEST_NAME); end > index; end--) {
      const sight = slugs[end - 1] && sights.get(slugs.slice(index, end).filter(Boolean).join("-"));
      const run = tokens.slice(index, end);
      if (!sight || run.some(({ symbol }) => symbol === "." || symbol === ",")) continue;
      const text = reading.textOf(run);
      const plain =
        run.length === 1 &&
        isOrdinaryWord(fold(text)) &&
        (isFiller(fold(text)) || !(/^\p{Lu}/u.test(text) || reading.symbolAt(index - 1) === "the"));
      const dayTrip = /^(day trip|trip|excursion) to$/.test(
        [3, 2, 1]
          .map((back) => reading.symbolAt(index - back))
          .join(" ")
          .replace(/^(?!day)\S+ /, "x "),
      );
      const inPlaceName = [
        [index - 1, end],
        [index, end + 1],
      ].some(
        ([from = 0, to]) =>
          from >= 0 &&
          to !== undefined &&
          to <= tokens.length &&
          tokens.slice(from, to).every(({ text }) => /^\p{L}/u.test(text)) &&
          isTown(reading.textOf(tokens.slice(from, to))),
      );
      const isStop = reading.before.stops.some(({ place }) => fold(place.name) === fold(text));
      if (
        plain ||
        inPlaceName ||
        isStop ||
        (isTown(text) &&
          !dayTrip &&
          !(
            sight.item &&
            slugOf(sight.name).startsWith(slugOf(text)) &&
            !/^(from|in)$/.test(reading.symbolAt(index - 1))
          ))
      )
        continue;
      claims.push({ span: [index, end], meaning: sight });
      index = end - 1;
      break;
    }
  }
  reading.claim(claims);
}
