import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { findPlaces } from "@/lib/atlas/find-places";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import { partyOf } from "@/lib/trip/wishes/party";
import type { State } from "@/lib/trip/state";
import type { Place } from "@/lib/trip/basics/values";

/** What should hold after a turn: fields of the brief, counts of the party, and items that the trip has or lacks. */
export type Labels = Record<string, unknown>;
export type Verdict = "right" | "missed" | "wrong";

/** Delhi and New Delhi are one label. */
const SAME_CITY_KM = 30;

const namesSchema = z.union([z.string().transform((name) => [name]), z.array(z.string())]);
const itemsSchema = z
  .object({ title: z.string(), date: z.string(), kind: z.string() })
  .partial()
  .transform((item) => [item]);

function isCalled(place: Place, name: string): boolean {
  const isNear = (other: { place: Place }) => distanceKm(other.place, place) < SAME_CITY_KM;
  return fold(place.name).includes(fold(name)) || findPlaces(name).slice(0, 3).some(isNear);
}

function valueOf(field: string, { brief }: State): unknown {
  if (!brief) return undefined;
  const { adults, childAges, size } = partyOf(brief);
  // A party of one is the default, so it need not be stated.
  const derived = new Map<string, unknown>([
    ["origin", brief.origin && [brief.origin]],
    ["destination", brief.stops.length > 0 ? brief.stops.map(({ place }) => place) : undefined],
    ["people", size],
    ["adults", adults],
    ["children", childAges.length],
    ["budget", brief.budget?.amount],
  ]);
  return derived.has(field) ? derived.get(field) : new Map(Object.entries(brief)).get(field);
}

function holds(field: string, label: unknown, state: State): boolean {
  if (field === "has" || field === "lacks") {
    const isThere = itemsSchema
      .or(z.array(itemsSchema).transform((all) => all.flat()))
      .parse(label)
      .map(({ title = "", date = "", kind }) =>
        state.trip?.items.some(
          (item) =>
            fold(item.title).includes(fold(title)) &&
            item.start.startsWith(date) &&
            item.kind === (kind ?? item.kind),
        ),
      );
    return isThere.every((found) => !!found === (field === "has"));
  }
  const value = valueOf(field, state);
  if (label === null || value === undefined) return label === null && value === undefined;
  if (field !== "origin" && field !== "destination") return isDeepStrictEqual(value, label);
  const [places, names] = [value as Place[], namesSchema.parse(label)];
  return (
    places.length === names.length && names.every((name) => places.some((place) => isCalled(place, name)))
  );
}

/** Missed: something was left as it was, as after a question or a proposal. Wrong: it was changed to another value. */
export function judgeTurn(
  labels: Labels,
  before: State,
  after: State,
): { verdict: Verdict; failed: string[] } {
  const failed = Object.keys(labels).filter((field) => !holds(field, labels[field], after));
  const start = { brief: before.brief ?? { stops: [] } };
  const isChanged = (field: string) =>
    field === "has" || field === "lacks"
      ? !!before.trip && holds(field, labels[field], before)
      : !!after.brief && !isDeepStrictEqual(valueOf(field, start), valueOf(field, after));
  return { verdict: failed.length === 0 ? "right" : failed.some(isChanged) ? "wrong" : "missed", failed };
}
