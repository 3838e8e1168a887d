import { type Coordinates, distanceKm } from "@/lib/trip/basics/geo";
import type { PlaceCandidate } from "./locate";
import { isWrittenIn } from "../moment";
import type { Moment } from "../reservation";

/** With less of a lead than this over a place elsewhere, a name is ambiguous. */
const CLEAR_LEAD = 0.65;
const SAME_TOWN_KM = 40;
const IN_THE_TRIP = 2.5;
const WRITTEN_IN_ITS_ZONE = 1.5;

function clearWinner(scored: { candidate: PlaceCandidate; score: number }[]): PlaceCandidate | undefined {
  const [first, ...others] = scored
    .filter(({ score }) => score > -Infinity)
    .toSorted((a, b) => b.score - a.score);
  const isRival = ({ candidate, score }: (typeof scored)[number]) =>
    first &&
    first.score - score < CLEAR_LEAD &&
    distanceKm(first.candidate.point, candidate.point) > SAME_TOWN_KM;
  return others.some(isRival) ? undefined : first?.candidate;
}

/** Favours the places whose time zone matches the zone or offset that the file wrote the time in. */
export const weighByClock = (candidates: PlaceCandidate[], moment: Moment | undefined): PlaceCandidate[] =>
  candidates.map((each) => ({
    ...each,
    score: each.score + (isWrittenIn(moment, each.zone) ? WRITTEN_IN_ITS_ZONE : 0),
  }));

/** The trip's stops, and the zone that it is in on the booking's day. */
export type Surroundings = { stops: Coordinates[]; zone?: string };

/** Of two namesakes, the one that the trip goes to is meant. */
export const weighByTrip = (candidates: PlaceCandidate[], stops: Coordinates[]): PlaceCandidate[] =>
  candidates.map((each) => ({
    ...each,
    score: each.score + (stops.some((stop) => distanceKm(stop, each.point) < SAME_TOWN_KM) ? IN_THE_TRIP : 0),
  }));

export const chooseOne = (candidates: PlaceCandidate[]) =>
  clearWinner(candidates.map((candidate) => ({ candidate, score: candidate.score })));

/** Chooses the two ends of a land journey as a pair within reach: from Lille, "Paris" is in France and not Texas. */
export function chooseBoth(from: PlaceCandidate[], to: PlaceCandidate[], reachKm: number) {
  // One end must be a top match for its name, or "London to Lisbon" could mean the nearby towns in Ontario and Ohio.
  const isLeading = (candidate: PlaceCandidate) =>
    (from.includes(candidate) ? from : to).every(({ score }) => score - candidate.score < 1);
  const pairScore = (one: PlaceCandidate, other: PlaceCandidate) => {
    const km = distanceKm(one.point, other.point);
    const fits = (km <= reachKm || (one.exact && other.exact)) && (isLeading(one) || isLeading(other));
    return fits ? one.score + other.score - km / 400 - (2 * km) / reachKm : -Infinity;
  };
  const choose = (own: PlaceCandidate[], others: PlaceCandidate[]) =>
    others.length === 0
      ? chooseOne(own)
      : clearWinner(
          own.map((candidate) => ({
            candidate,
            score: Math.max(...others.map((other) => pairScore(candidate, other))),
          })),
        );
  const ends = [choose(from, to), choose(to, from)] as const;
  if (ends[0] ?? ends[1]) return ends;
  // No pair is within reach, so one of the names is not in the atlas: keep the end that is beyond doubt.
  const [start, end] = [chooseOne(from), chooseOne(to)];
  const lead = (start?.score ?? 0) - (end?.score ?? 0);
  return [lead > 2 ? start : undefined, lead < -2 ? end : undefined] as const;
}
