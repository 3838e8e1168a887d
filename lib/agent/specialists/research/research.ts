import { invalidates } from "@/lib/trip/wishes/fields";
import { paragraphs } from "../../wording";
import type { Specialist } from "../specialist";
import { findSights } from "./find-sights";
import { lookUpPlaces } from "./look-up-places";
import { describeStop, headline } from "./report";

export const research: Specialist = {
  name: "research",
  position: 1,
  purpose:
    "facts about the places: airports, time difference, weather, daylight, holidays, currency and sights",
  prompt:
    "You are the research specialist. Say what about these places and dates should shape the trip: season, daylight, holidays, the time difference, and which sights suit this party.",
  gathers: [lookUpPlaces, findSights],
  caresAbout: invalidates("facts"),
  report(assignment) {
    const stops = lookUpPlaces.find(assignment)?.stops ?? [];
    const sights = findSights.find(assignment)?.stops ?? [];
    return paragraphs(
      headline(stops, assignment),
      ...stops.map((facts, index) => describeStop(facts, sights[index], stops.length > 1, assignment.say)),
    );
  },
};
