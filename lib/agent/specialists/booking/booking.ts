import { invalidates } from "@/lib/trip/wishes/fields";
import type { Findings } from "@/lib/trip/findings";
import { localDate } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";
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
};

const findStays: LookUp<Findings["find_stays"]> = {
  name: "find_stays",
  description: "The nights at each stop, with an area to stay in and search links.",
  find(assignment) {
    const stays = itemsOf(assignment, ["stay"]);
    return stays && { stays, sources: sourcesOf(stays) };
  },
};

export const booking: Specialist = {
  name: "booking",
  position: 2,
  purpose: "the flights, trains, transfers and nights, with estimated times, costs and search links",
  prompt:
    "You are the booking specialist. Explain how the traveller gets there and where they sleep, and what to watch for when booking. You book nothing. An item whose basis is estimate is not a real flight or fare: call it an estimate, and never add a flight number, airline, hotel or price of your own.",
  gathers: [findLegs, findStays],
  edits: true,
  caresAbout: invalidates("route", "prices"),
  report: (assignment) => reportOnTravel(itemsOf(assignment, ["flight", "ground", "stay"]) ?? [], assignment),
  closeCall: ({ route }) => route()?.closeCalls[0],
};
