import { fetchRoadTimes } from "@/lib/providers/osrm";
import { fetchTrains } from "@/lib/providers/transitous";
import { GROUND_SOURCE } from "@/lib/schedule/route/leg-items";
import { endOfParts } from "@/lib/schedule/route/parts";
import type { Findings } from "@/lib/trip/facts/findings";
import { legKey, trainsKey } from "@/lib/trip/facts/live-data";
import { localDate, zoneOf } from "@/lib/trip/basics/time";
import type { Assignment } from "../assignment";
import { fetchEach } from "../fetch-each";
import type { Fetch } from "../specialist";

/** The legs whose times are so far only worked out from the distance. */
function estimatedLegs({ trip }: Assignment, by: "car" | "train") {
  return (trip?.items ?? []).flatMap(({ mode, source, from, to, start }) =>
    mode === by && source === GROUND_SOURCE && from && to
      ? { from, to, date: localDate(start), timeZone: zoneOf(start) }
      : [],
  );
}

/** A drive with stops on the way is timed whole too, since its real length may change which stops it has. */
function wholeDrives({ trip }: Assignment) {
  const items = trip?.items ?? [];
  return items.flatMap((item) => {
    const to = item.mode === "car" && item.source === GROUND_SOURCE && endOfParts(item, items);
    return to && item.from ? { from: item.from, to } : [];
  });
}

export const fetchRoadsTool: Fetch<Findings["fetch_roads"]> = {
  name: "fetch_roads",
  role: "booking",
  isNeeded: (assignment) => estimatedLegs(assignment, "car").length > 0,
  async fetch(assignment, context) {
    const drives = estimatedLegs(assignment, "car");
    const { found, ...basis } = await fetchEach(
      [[...wholeDrives(assignment), ...drives]],
      (all) => fetchRoadTimes(all, context),
      () => "Driving times are estimated from the distance.",
    );
    const roads = found[0]?.value;
    return {
      drives: drives.flatMap((drive) => {
        const minutes = roads?.[legKey(drive)];
        return minutes ? { from: drive.from.name, to: drive.to.name, minutes } : [];
      }),
      ...basis,
      live: roads && { roads },
    };
  },
};

/** A train to or from an airport must meet its flight, so only a journey's main ride is looked up. */
const trainsToFind = (assignment: Assignment) =>
  estimatedLegs(assignment, "train").filter(
    (leg) => !leg.from.iata && !leg.to.iata && !assignment.live.trains?.[trainsKey(leg, leg.date)],
  );

export const fetchTrainsTool: Fetch<Findings["fetch_trains"]> = {
  name: "fetch_trains",
  role: "booking",
  isNeeded: (assignment, { settings }) => !!settings.TRANSITOUS_URL && trainsToFind(assignment).length > 0,
  async fetch(assignment, context) {
    const { found, ...basis } = await fetchEach(
      trainsToFind(assignment),
      (search) => fetchTrains(search, context),
      ({ from, to }) => `${from.name} to ${to.name} stays an estimate.`,
    );
    const trains = Object.fromEntries(
      found.map(({ subject, value }) => [trainsKey(subject, subject.date), value]),
    );
    return {
      searches: found.map(({ subject: { from, to, date }, value }) => ({
        from: from.name,
        to: to.name,
        date,
        trains: value.length,
      })),
      ...basis,
      live: found.length > 0 ? { trains } : undefined,
    };
  },
};
