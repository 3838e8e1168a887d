import type { MockService } from "./service";

const EMPTY = {
  requestParameters: {},
  debugOutput: {},
  direct: [],
  itineraries: [],
  previousPageCursor: "",
  nextPageCursor: "",
};

/** In the shape of MOTIS's `PlanResponse`, version 2.11. An invented train leaves at seven minutes past each hour, and takes 133 minutes. */
export const transitous: MockService = {
  answer({ query }) {
    const at = (minutes: number) =>
      new Date(Date.parse(query.get("time") ?? "") + minutes * 60_000).toISOString().replace(".000", "");
    const stop = (name: string, parameter: string) => {
      const [lat, lon] = query.get(parameter)?.split(",").map(Number) ?? [];
      return { name, lat, lon, level: 0 };
    };
    const [from, to] = [stop("Example Central", "fromPlace"), stop("Sample Junction", "toPlace")];
    const timed = (start: number, end: number) => ({
      duration: 60 * (end - start),
      startTime: at(start),
      endTime: at(end),
    });
    const leg = (start: number, end: number) => ({
      ...timed(start, end),
      scheduledStartTime: at(start),
      scheduledEndTime: at(end),
      realTime: false,
      scheduled: true,
      legGeometry: { points: "", precision: 6, length: 0 },
    });
    const itineraries = Array.from({ length: Number(query.get("searchWindow")) / 3600 }, (_, hour) => ({
      id: `itinerary-${hour}`,
      ...timed(60 * hour, 60 * hour + 140),
      transfers: 0,
      legs: [
        { mode: "WALK", from: stop("START", "fromPlace"), to: from, ...leg(60 * hour, 60 * hour + 7) },
        {
          mode: "HIGHSPEED_RAIL",
          from,
          to,
          displayName: `ZZ ${100 + hour}`,
          ...leg(60 * hour + 7, 60 * hour + 140),
        },
      ],
    }));
    return { body: { ...EMPTY, from, to, itineraries } };
  },
  empty: () => EMPTY,
  errorBody: (error) => ({ error }),
};
