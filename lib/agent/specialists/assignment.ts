import { planningTime } from "@/lib/apply/planning-time";
import { fold } from "@/lib/trip/basics/fold";
import { once } from "@/lib/trip/basics/once";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import { routing } from "@/lib/schedule/route/plan-route";
import type { Route } from "@/lib/schedule/route/route";
import { finishInTurns } from "@/lib/steps";
import type { Brief } from "@/lib/trip/brief";
import { placeKey } from "@/lib/trip/basics/geo";
import type { LiveData } from "@/lib/trip/facts/live-data";
import type { State } from "@/lib/trip/state";
import { localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/basics/values";
import type { AgentRun } from "../agent-run";
import { type Say, sayFor, wordedFor } from "../wording/say";
import { nextQuestion } from "@/lib/schedule/questions/next-question";
import { liveDataOf } from "@/lib/transcript/live-data";

export type StopVisit = { place: Place; from: string; to: string };

/** What a specialist works on. It only reads this: changes go back to the coordinator as proposals. */
export type Assignment = {
  brief: Brief;
  /** Absent while the brief lacks something. */
  trip?: Trip;
  /** For what a trip does not keep of its route. It plans the route again, so it is called only at need. */
  route: () => Promise<Route | undefined>;
  /** Every stop, or the one that the task names. */
  stops: StopVisit[];
  /** Whether a day falls in the part of the trip that the task is about. */
  covers: (date: string) => boolean;
  live: LiveData;
  today: string;
  say: Say;
};

export function assignmentFor(
  run: AgentRun,
  stop?: string | number,
  state: State = run.history.state,
): Assignment {
  const { brief = { stops: [] } } = state;
  const isLacking =
    brief.stops.length === 0 || (state.question && nextQuestion(brief, planningTime(state, run.now)));
  const trip = isLacking ? undefined : wordedFor(state, run.locale).trip;
  const live = liveDataOf(run.history.transcript);
  const today = run.now.toPlainDate().toString();
  const route = once(
    async () =>
      trip &&
      finishInTurns(routing(brief, { now: planningTime(state, run.now), live, previous: state.trip })),
  );

  const from = brief.departDate ?? brief.window?.from ?? today;
  const undated = (place: Place) => ({ place, from, to: brief.returnDate ?? from });
  const all =
    trip?.sojourns?.map(({ place, arrive, leave }) => ({
      place,
      from: localDate(arrive),
      to: localDate(leave),
    })) ?? brief.stops.map(({ place }) => undated(place));

  const place = stop === undefined ? undefined : namedPlace(stop, all);
  const there = all.filter((visit) => place && placeKey(visit.place) === placeKey(place));
  const stops = place ? (there.length > 0 ? there : [undated(place)]) : all;
  const covers = (date: string) =>
    there.length === 0 || there.some((visit) => visit.from <= date && date <= visit.to);
  return { brief, trip, route, stops, covers, live, today, say: sayFor(run.locale) };
}

function namedPlace(stop: string | number, visits: StopVisit[]): Place | undefined {
  if (typeof stop === "number") return visits[stop]?.place;
  const near = visits.map(({ place }) => place);
  const same = near.find(({ name }) => fold(name) === fold(stop));
  const choice = same ? undefined : resolvePlace(stop, { near });
  return same ?? (choice?.kind === "found" ? choice.place : undefined);
}
