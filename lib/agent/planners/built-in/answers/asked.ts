import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Destination } from "@/lib/atlas/guide/destination";
import type { State } from "@/lib/trip/state";
import type { Trip } from "@/lib/trip/trip";
import { listOf } from "@/lib/trip/wording/words";
import type { Topic } from "@/lib/trip/dialogue/topic";
import type { AgentRun } from "../../../agent-run";
import type { Assignment, StopVisit } from "../../../specialists/assignment";
import { paragraphs, plain } from "../../../wording/wording";

/** A question, with all that it may be answered from. */
export type Asked = Assignment & { topic: Topic; state: State; run: AgentRun };
export type BuiltInAnswer = (asked: Asked) => string;

export const aboutTheTrip =
  (describe: (trip: Trip, asked: Asked) => string): BuiltInAnswer =>
  (asked) =>
    asked.trip ? describe(asked.trip, asked) : "I can tell you that once there is a trip.";

/** One paragraph to a place, however often the trip passes through it, or to several with the same answer. */
export const aboutEachStop =
  (describe: (visit: StopVisit, asked: Asked) => string): BuiltInAnswer =>
  (asked) => {
    const { date } = asked.topic;
    const thatDay = asked.stops.filter(({ from, to }) => date && from <= date && date <= to);
    const visits = (thatDay.length > 0 ? thatDay : asked.stops).filter(
      ({ place }, at, all) => all.findIndex((other) => other.place.name === place.name) === at,
    );
    const namesByAnswer = new Map<string, string[]>();
    for (const visit of visits) {
      const text = describe(visit, asked);
      namesByAnswer.set(text, [...(namesByAnswer.get(text) ?? []), visit.place.name]);
    }
    return (
      paragraphs(...[...namesByAnswer].map(([text, names]) => `**${plain(listOf(names))}.** ${text}`)) ||
      "I can tell you that once I know where you are going."
    );
  };

export const fromTheGuide = (
  describe: (destination: Destination, visit: StopVisit, asked: Asked) => string,
) =>
  aboutEachStop((visit, asked) => {
    const destination = destinationFor(visit.place);
    return destination ? describe(destination, visit, asked) : "My guide does not cover it, so I cannot say.";
  });
