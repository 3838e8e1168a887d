import { invalidates } from "@/lib/trip/wishes/fields";
import type { Findings } from "@/lib/trip/facts/findings";
import { localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { describeDays } from "../../wording/describe-state";
import type { Assignment } from "../assignment";
import { sourcesOf } from "../sources-of";
import type { LookUp, Specialist } from "../specialist";
import { reportOnTravel } from "./report";

function itemsOf({ trip, covers }: Assignment, kinds: Item["kind"][]): Item[] | undefined {
  return trip?.items.filter(
    ({ kind, start, end }) => kinds.includes(kind) && (covers(localDate(start)) || covers(localDate(end))),
  );
}

const findLegs: LookUp<Findings["find_legs"]> = {
  name: "find_legs",
  description: "The flights, trains and transfers, with local times and search links.",
  find(assignment) {
    const legs = itemsOf(assignment, ["flight", "ground"]);
    return legs && { legs, sources: sourcesOf(legs) };
  },
  tell: ({ trip, covers }) =>
    trip && describeDays(trip, { on: covers, only: ({ kind }) => kind !== "meal" && kind !== "visit" }),
};

const findStays: LookUp<Findings["find_stays"]> = {
  name: "find_stays",
  description: "The nights at each stop, with an area to stay in and search links.",
  find(assignment) {
    const stays = itemsOf(assignment, ["stay"]);
    return stays && { stays, sources: sourcesOf(stays) };
  },
  tell: ({ trip }) =>
    trip?.budget &&
    `budget so far: ${trip.budget.categories.map(({ name, low, high }) => `${name} ${low}-${high}`).join(", ")}`,
};

export const booking: Specialist = {
  name: "booking",
  position: 2,
  purpose: "the flights, trains, transfers and nights, with estimated times, costs and search links",
  prompt:
    "You are booking; you book nothing. Correct each leg whose way, airport, duration or connections are wrong or poor, and add worthwhile stops on a drive, lunch included. Itinerary plans around the outline and these times, so set `leaves` only to match the outline. Suggest a real place to stay at each stop, unless they are hosted; where one is booked or named, give that one, with its coordinates and usual price. Flights, trains and stays are already listed to book: for an earlier deadline, give a tip whose item is that leg or hotel, one for each. Add tips for other things to book and costs that the budget has no line for; itinerary covers sights and tables.",
  decides: ["legs", "stays", "tips"],
  gathers: [findLegs, findStays],
  edits: true,
  caresAbout: invalidates("route", "prices"),
  report: (assignment) => reportOnTravel(itemsOf(assignment, ["flight", "ground", "stay"]) ?? [], assignment),
  closeCall: async ({ route }) => (await route())?.closeCalls[0],
};
