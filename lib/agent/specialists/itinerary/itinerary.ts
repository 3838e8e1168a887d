import { daylight } from "@/lib/atlas/daylight";
import { sightsFor } from "@/lib/schedule/sights";
import { adviceAt } from "@/lib/trip/advice";
import { isHeld, isOuting } from "@/lib/trip/items";
import type { Sight } from "@/lib/trip/facts/sight";
import type { Item } from "@/lib/trip/trip";
import { invalidates } from "@/lib/trip/wishes/fields";
import type { Findings } from "@/lib/trip/facts/findings";
import { localDate } from "@/lib/trip/basics/time";
import { tripTips } from "@/lib/trip/wording/with-notes";
import { count, listOf } from "@/lib/trip/wording/words";
import { describeDays } from "../../wording/describe-state";
import { paragraphs, plain, section } from "../../wording/wording";
import { sourcesOf } from "../sources-of";
import type { LookUp, Specialist } from "../specialist";

const SIGHTS_TOLD = 25;
const MOST_DAYS_WRITTEN = 14;

function withHours({ name, opening: { opens = "", closes = "", closedOn = [] } = {} }: Sight): string {
  const hours = [
    (opens || closes) && `${opens}-${closes}`.replaceAll(":00", ""),
    closedOn.length > 0 && `not ${closedOn.join(" ")}`,
  ];
  return [name, ...hours.filter(Boolean)].join(" ");
}

const scheduleDays: LookUp<Findings["schedule_days"]> = {
  name: "schedule_days",
  description: "The sights of each day, and what the checker found.",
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
  tell({ trip, covers, stops, live, brief }) {
    if (!trip) return undefined;
    const known = stops.map(({ place, from }) => {
      const { sunrise, sunset } = daylight(place, from);
      const sights = sightsFor(place, live, brief.advice).sights.slice(0, SIGHTS_TOLD).map(withHours);
      const eat = adviceAt(place, brief.advice)?.eatIn?.map(({ name, why }) =>
        why ? `${name} (${why})` : name,
      );
      return `${place.name}, sun ${sunrise ?? "?"}-${sunset ?? "?"}. Listed sights: ${sights.join("; ") || "none"}${eat ? `. Listed places to eat: ${eat.join("; ")}` : ""}`;
    });
    // Every day of a short trip is about to be written, and our own first draft would only cost tokens and sway the writer.
    const isFirstDraft =
      !trip.changes?.length &&
      (trip.days?.length ?? 0) <= MOST_DAYS_WRITTEN &&
      !trip.items.some(({ writtenFor }) => writtenFor);
    const only = (item: Item) => !isFirstDraft || !isOuting(item) || isHeld(item);
    const problems = trip.problems.map(({ message }) => `Problem: ${message}`);
    return [
      describeDays(trip, { on: covers, only }),
      ...new Set(known),
      ...tripTips(brief),
      ...problems,
    ].join("\n");
  },
};

export const itinerary: Specialist = {
  name: "itinerary",
  position: 3,
  purpose: "the days between the journeys, scheduled and checked",
  prompt:
    "You are itinerary. Write the days that an expert would plan for this party: every day at a stop, or in a trip of over two weeks those that most need it. Keep each day in one area, at a pace that suits them, with named places for lunch and dinner, the best hour for each sight, how each is reached where it is more than a stroll, the price of every ticket, tour and class (0 if free), a deadline for what sells out, and a rainy-day alternative for outdoor days. Give every entry a note that a local would: why this one, what to order or skip, the catch. Write a rest atStay where they go back between outings, and leave time to fetch bags. Where steps matter, give stepFree. Include every must-see. Stay between each day's arrival and departure, with some slack: booking times the journeys as the outline does, chooses the stays, and adds the stops on the way.",
  decides: ["days", "unmet"],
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
