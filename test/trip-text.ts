import { writeText } from "@/lib/formats/export/text";
import type { State } from "@/lib/trip/state";

/** The trip as its traveller would export it. */
export const tripText = ({ brief, trip }: State) =>
  trip ? writeText({ title: "Trip", brief, trip }, "en-GB") : "There is no trip.";
