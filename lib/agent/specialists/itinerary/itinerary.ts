import { invalidates } from "@/lib/trip/wishes/fields";
import type { Findings } from "@/lib/trip/findings";
import { localDate } from "@/lib/trip/time";
import { count, listOf } from "@/lib/trip/words";
import { paragraphs, plain, section } from "../../wording";
import { sourcesOf } from "../sources-of";
import type { LookUp, Specialist } from "../specialist";

const scheduleDays: LookUp<Findings["schedule_days"]> = {
  name: "schedule_days",
  description: "The sights of each day with their item ids, and what the checker found.",
  find({ trip, covers }) {
    if (!trip) return undefined;
    const visits = trip.items.filter(({ kind }) => kind === "visit");
    const days = (trip.days ?? []).filter(({ date }) => covers(date));
    return {
      days: days.map(({ date, place, notes, notices }) => ({
        date,
        place,
        notes,
        notices,
        stops: visits
          .filter(({ start }) => localDate(start) === date)
          .map(({ id, title, start }) => ({ id, title, start })),
      })),
      problems: trip.problems,
      budget: trip.budget,
      sources: sourcesOf(visits),
    };
  },
};

export const itinerary: Specialist = {
  name: "itinerary",
  position: 3,
  purpose: "the days between the journeys, scheduled and checked",
  prompt:
    "You are the itinerary specialist. The days are already scheduled and checked. Explain their shape and any problem. Use edit_trip only where the task asks for something that the days lack.",
  gathers: [scheduleDays],
  edits: true,
  caresAbout: invalidates("days"),
  report(assignment) {
    const { days = [], problems = [] } = scheduleDays.find(assignment) ?? {};
    const sights = days.flatMap(({ stops }) => stops).length;
    const verdict = problems.length > 0 ? count(problems.length, "problem") : "no problem";
    const bare = assignment.stops
      .map(({ place }) => place.name)
      .filter((name) => days.every(({ place, stops }) => place !== name || stops.length === 0));
    return paragraphs(
      `${count(days.length, "day")} with ${sights > 0 ? count(sights, "sight") : "no sights yet"}, and the checker found ${verdict}.`,
      sights > 0 &&
        "Each day keeps to sights that lie near one another, with time for travel and meals, and avoids the closing days that I know of.",
      bare.length > 0 && `The time in ${plain(listOf([...new Set(bare)]))} is left free for your own plans.`,
      section(
        "Problems",
        problems.map(({ message }) => message),
      ),
    );
  },
};
