import { invalidates } from "@/lib/trip/wishes/fields";
import { paragraphs } from "../../wording/wording";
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
    "You are research. Add to the findings, for this party's wishes: sights (up to 8 for a stop with none, else only those it misses) and 2 to 4 places to eat at each stop, each with why, and weather where none is given. Add up to five tips that change what this party does: what to skip, traps, season, crowds, access, entry rules. Nothing that holds for any trip. Others cover transport, hotels, tickets and the days.",
  decides: ["places", "tips", "pack"],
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
