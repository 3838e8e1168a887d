import { z } from "zod";
import { type Coordinates, isWithinKm, placeKey } from "@/lib/trip/basics/geo";
import { type Connection, connectionSchema, trainsKey } from "@/lib/trip/facts/live-data";
import { epochMs, zonedTime } from "@/lib/trip/basics/time";
import { consult } from "./consult";
import { contactOf } from "./contact";
import type { Fetched, ProviderContext } from "./provider";

const SOURCE = { label: "Transitous", url: "https://transitous.org/sources/" };
const DAY = { from: "05:00", hours: 18 };
const MOST_CONNECTIONS = 60;
/** From a station further out, the way into town is a journey of its own. */
const STATION_KM = 10;
const TRAIN = /RAIL$|^(LONG_DISTANCE|SUBURBAN)$/;

const stopSchema = z.object({ name: z.string(), lat: z.number(), lon: z.number() });
const instant = z.iso.datetime({ offset: true });
const itinerarySchema = z.object({
  legs: z.array(
    z.object({
      mode: z.string(),
      from: stopSchema,
      to: stopSchema,
      scheduledStartTime: instant,
      scheduledEndTime: instant,
      displayName: z.string().optional(),
      cancelled: z.boolean().optional(),
      /** The operator's timetable has run out, and an earlier week's is repeated in its place. */
      loopedCalendarSince: z.string().optional(),
      /** The traveller stays seated, and only the train's number changes. */
      interlineWithPreviousLeg: z.boolean().optional(),
    }),
  ),
});

type Search = { from: Coordinates; to: Coordinates; date: string; timeZone: string };

/** From the first train to the last. The tram to the station is left to the traveller. */
function readConnection(itinerary: unknown, { from, to }: Search): Connection | undefined {
  const legs = itinerarySchema.safeParse(itinerary).data?.legs ?? [];
  const trains = legs.filter(({ mode }) => TRAIN.test(mode));
  const [first, last] = [trains[0], trains.at(-1)];
  if (!first || !last || legs.some((leg) => leg.cancelled || leg.loopedCalendarSince)) return undefined;
  if (!isWithinKm(from, first.from, STATION_KM) || !isWithinKm(to, last.to, STATION_KM)) return undefined;
  const rides = legs
    .slice(legs.indexOf(first), legs.indexOf(last) + 1)
    .filter((leg) => leg.mode !== "WALK" && !leg.interlineWithPreviousLeg)
    .map((leg) => ({ name: leg.displayName || "A service", from: leg.from.name }));
  const times = { start: Date.parse(first.scheduledStartTime), end: Date.parse(last.scheduledEndTime) };
  return times.end > times.start
    ? connectionSchema.safeParse({ ...times, rides, to: last.to.name }).data
    : undefined;
}

/** One day's trains between two places. Using Transitous needs its operators' consent, so it has no default address. */
export async function fetchTrains(search: Search, context: ProviderContext): Promise<Fetched<Connection[]>> {
  const baseUrl = context.settings.TRANSITOUS_URL;
  if (!baseUrl) return { ok: false, reason: "No source of timetables is set up" };
  if (!contactOf(context.settings))
    return { ok: false, reason: "Transitous was not asked, because this site has set no CONTACT" };
  const provider = {
    name: "Transitous",
    baseUrl,
    deadlineMs: 8000,
    limits: [{ requests: 20, seconds: 60 }],
    atOnce: 1,
  };
  const fetched = await consult(provider, context, {
    key: trainsKey(search, search.date),
    schema: z.array(connectionSchema),
    keepSeconds: 6 * 3600,
    async ask(request) {
      const { itineraries } = await request("/api/v6/plan", {
        query: {
          fromPlace: placeKey(search.from),
          toPlace: placeKey(search.to),
          time: new Date(epochMs(zonedTime(search.date, DAY.from, search.timeZone))).toISOString(),
          searchWindow: DAY.hours * 3600,
          transitModes: "RAIL,TRAM,BUS",
          // Otherwise every leg comes with its track's shape, and every walk with its turns.
          detailedLegs: "false",
        },
        reply: z.object({ itineraries: z.array(z.unknown()) }),
      });
      const connections = itineraries.flatMap((itinerary) => readConnection(itinerary, search) ?? []);
      // Thinned evenly, so that a busy line keeps its evening trains.
      const every = Math.ceil(connections.length / MOST_CONNECTIONS);
      return { value: connections.filter((_, index) => index % every === 0), source: SOURCE };
    },
  });
  return fetched.ok && fetched.value.length === 0
    ? { ok: false, reason: "Transitous has no trains for that day" }
    : fetched;
}
