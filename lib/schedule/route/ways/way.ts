import type { LegAdvice } from "@/lib/trip/advice";
import type { Draft } from "@/lib/trip/items";
import type { Notice } from "@/lib/trip/notices/schema";
import type { Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";

/** A point with enough about it to tell the time there, and to know which borders lie between. */
export type Spot = Point & { country: string; timeZone: string };

/** Where a journey starts or ends. */
export type End = Spot & { airports: string[] };

export type Mode = "plane" | NonNullable<Item["mode"]>;

/** A stop on the way, `after` so many minutes of the ride since the one before. */
export type Pause = { draft: Draft & { place: Point }; minutes: number; after: number };

/** One ride, not yet tied to a clock. */
export type Step = {
  mode: Mode;
  from: Spot;
  to: Spot;
  minutes: number;
  /** Minutes to be there before it leaves, and to get out after it arrives. */
  boarding: number;
  alighting: number;
  /** Changes of plane. */
  connections?: number;
  /** Nights spent in hotels along a long drive. */
  nights?: number;
  /** `minutes` includes them. */
  pauses?: Pause[];
  highSpeed?: boolean;
  /** A model's corrections. `minutes` includes its stops on the way. */
  advice?: LegAdvice;
  /** The guide lists it, perhaps with an adult's fare. */
  guide?: { usd?: number };
  /** Where its time comes from, if a provider gave it. */
  source?: string;
  isTimetabled?: boolean;
  notices?: Notice[];
  /** The first and last months of a season that may stop it, and what to say in them. */
  offSeason?: { months: [first: number, last: number]; notice: Notice };
};

/** A way from door to door. A departure's date and part of day are those of its main step. */
export type Way = { before: Step[]; main: Step; after: Step[] };

export const stepsOf = (way: Way) => [...way.before, way.main, ...way.after];

export const withSteps = ({ before, main, after }: Way, change: (step: Step) => Step): Way => ({
  before: before.map(change),
  main: change(main),
  after: after.map(change),
});

export const minutesOf = (steps: Step[]) =>
  steps.reduce((sum, step) => sum + step.boarding + step.minutes + step.alighting, 0);

export const doorToDoor = (way: Way) => minutesOf(stepsOf(way));

export const only = (main: Step): Way => ({ before: [], main, after: [] });

/** Estimates are rounded, so that they do not pass for a timetable. */
export function roundMinutes(minutes: number): number {
  const unit = minutes < 180 ? 5 : minutes < 480 ? 10 : 30;
  return Math.max(10, Math.round(minutes / unit) * unit);
}

export const pointOf = ({ name, lat, lon, iata }: Point): Point => ({
  name,
  lat,
  lon,
  ...(iata && { iata }),
});

/** The first of the cheapest. */
export function least<Option>(options: Option[], cost: (option: Option) => number): Option | undefined {
  let best: { option: Option; cost: number } | undefined;
  for (const option of options) {
    const its = cost(option);
    if (!best || its < best.cost) best = { option, cost: its };
  }
  return best?.option;
}
