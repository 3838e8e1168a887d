import type { Brief, BriefChanges, TravelMode } from "@/lib/trip/brief";
import { placeKey } from "@/lib/trip/basics/geo";
import { notice } from "@/lib/trip/notices/notice";
import { timeBy, type Timed } from "@/lib/trip/notices/reasons";
import type { Notice } from "@/lib/trip/notices/schema";
import { daysBetween, epochMs, localDate, offsetMinutes, zoneOf } from "@/lib/trip/basics/time";
import type { RouteHop } from "./hops";
import type { Journey } from "./journey";
import { checkOutOf, firstNightOf } from "./nights";
import { drivingOf, isDrive } from "./road-trip/course";
import type { CloseCall } from "./route";
import type { Visit } from "./stays";
import { doorToDoor, least, roundMinutes, type Step, stepsOf, type Way } from "./ways/way";

/**
 * Train and plane are a close call when, from door to door, the train is at most this many minutes quicker or slower,
 * and is not so short that hardly anyone would fly. One leg of a tour is worth a question only when it is very close.
 */
const CLOSE = {
  trip: { quicker: 95, slower: 160, shortest: 145 },
  tour: { quicker: 40, slower: 50, shortest: 200 },
};
/** A train longer than this is never offered as an alternative to flying. Those who want one ask for it. */
const LONGEST_TRAIN_MINUTES = 7 * 60;
/** A train this short that is also the quicker needs no question. */
const PLAIN_TRAIN_MINUTES = 3.5 * 60;

const modeOf = ({ main }: Way) =>
  main.mode === "plane" || main.mode === "train" || main.mode === "ferry" ? main.mode : "road";
const timed = (way: Way): Timed => ({ mode: modeOf(way), minutes: roundMinutes(doorToDoor(way)) });

function orderReasons(brief: Brief, visits: Visit[]): Notice[] {
  if (visits.length < 2) return [];
  const places = visits.map(({ stop }) => stop.place.name);
  const isMoved = visits.some(({ stop }, position) => stop.index !== position);
  const fixed = visits.flatMap(({ stop: { place, presentOn, arriveDate } }) => {
    const date = presentOn ?? arriveDate;
    return date ? [notice("reason.fixed-date", { place: place.name, date })] : [];
  });
  const [into, outOf] = [visits[0]?.arrival.hop, visits.at(-1)?.departure.hop];
  const isOpenJaw =
    into?.way?.main.mode === "plane" &&
    outOf?.way?.main.mode === "plane" &&
    into.way.main.to.iata !== outOf.way.main.from.iata;
  return [
    // The order is explained only if we chose or changed it.
    ...(brief.anyOrder || isMoved
      ? [notice(brief.anyOrder ? "reason.short-order" : "reason.forced-order", { places })]
      : []),
    ...fixed,
    ...(isOpenJaw && into.to && outOf.from
      ? [notice("reason.open-jaw", { to: into.to.name, from: outOf.from.name })]
      : []),
  ];
}

function haltReasons(visits: Visit[]): Notice[] {
  const halts = visits.filter(({ stop }) => stop.isHalt);
  const minutes = halts
    .flatMap(({ arrival, departure }) => [arrival, departure])
    .map(({ rides }) => rides.reduce((sum, { step }) => sum + (isDrive(step) ? drivingOf(step) : 0), 0));
  const places = halts.map(({ stop }) => stop.place.name);
  return halts.length > 0
    ? [notice("reason.halts", { places, hours: Math.round(Math.max(...minutes) / 30) / 2 })]
    : [];
}

/** Says that a leg does not go as the brief asks. */
export function otherMode({ asked, way, from, to, booked }: RouteHop): Notice | undefined {
  if (!asked || !way || !from || !to || booked.length > 0) return undefined;
  const isAsAsked = ({ mode }: Step) => mode === asked || (mode === "taxi" && asked === "car");
  if (stepsOf(way).some(isAsAsked) && (asked === "plane" || way.main.mode !== "plane")) return undefined;
  return notice("unmet-route.mode", { asked, mode: modeOf(way), from: from.name, to: to.name });
}

function journeyReasons({ hop, departs, lands, leave, arrive }: Journey, isRetraced: boolean): Notice[] {
  const { way, rival, from, to, asked, role } = hop;
  if (!way || !from || !to) return [];
  const offsetAt = (time: string) => offsetMinutes(zoneOf(time), epochMs(time));
  const nights = daysBetween(checkOutOf(leave), firstNightOf(arrive));
  const crossesDateLine =
    Math.abs(offsetAt(departs) - offsetAt(lands)) > 12 * 60 && Math.abs(from.lon - to.lon) > 180;
  const ends = { from: from.name, to: to.name };
  return [
    way.main.advice?.by && otherMode(hop),
    rival &&
      !asked &&
      !isRetraced &&
      notice("reason.quicker", { ...ends, way: timed(way), rival: timed(rival) }),
    crossesDateLine &&
      notice("reason.date-line", { ...ends, departs: localDate(departs), lands: localDate(lands) }),
    nights > 0 &&
      !way.main.nights &&
      role !== "home" &&
      notice("reason.nights-aboard", { to: to.name, nights }),
  ].flatMap((reason) => reason || []);
}

const retraces = (hop: RouteHop, other: RouteHop) =>
  !!(hop.from && hop.to && other.from && other.to) &&
  placeKey(hop.from) === placeKey(other.to) &&
  placeKey(hop.to) === placeKey(other.from);

/** Why the stops come in this order, and the legs go as they do. */
export function reasonsOf(brief: Brief, visits: Visit[], journeys: Journey[]): Notice[] {
  const isRetraced = (index: number, hop: RouteHop) =>
    journeys.slice(0, index).some((earlier) => retraces(hop, earlier.hop));
  return [
    ...orderReasons(
      brief,
      visits.filter(({ stop }) => !stop.isHalt),
    ),
    ...haltReasons(visits),
    ...journeys.flatMap((journey, index) => journeyReasons(journey, isRetraced(index, journey.hop))),
  ];
}

function gapOf({ way, rival, asked }: RouteHop, { quicker, slower, shortest }: typeof CLOSE.trip): number {
  const train = [way, rival].find((option) => option?.main.mode === "train");
  const plane = [way, rival].find((option) => option?.main.mode === "plane");
  if (asked || !train || !plane) return Infinity;
  const gap = doorToDoor(train) - doorToDoor(plane);
  if (gap <= 0 && train.main.minutes <= PLAIN_TRAIN_MINUTES) return Infinity;
  const isClose = gap >= -quicker && gap <= slower;
  return isClose && train.main.minutes >= shortest && train.main.minutes <= LONGEST_TRAIN_MINUTES
    ? Math.abs(gap)
    : Infinity;
}

/** The one journey, if any, on which train and plane are too close to choose for the traveller. */
export function closeCallsOf(brief: Brief, visits: Visit[], hops: RouteHop[]): CloseCall[] {
  const close = visits.length > 1 ? CLOSE.tour : CLOSE.trip;
  const hop = least(hops, (candidate) => gapOf(candidate, close));
  if (!hop?.way || !hop.rival || gapOf(hop, close) === Infinity) return [];
  const covered = hops.filter(
    (other) => other === hop || (retraces(hop, other) && other.rival && !other.asked),
  );
  const changesFor = (mode: TravelMode): BriefChanges => {
    if (covered.length === hops.length) return { travelBy: mode };
    const reached = visits
      .filter(({ arrival }) => covered.includes(arrival.hop))
      .map(({ stop }) => stop.index);
    return {
      ...(reached.length > 0 && {
        stops: brief.stops.map((stop, index) =>
          reached.includes(index) ? { ...stop, arriveBy: mode } : stop,
        ),
      }),
      ...(covered.some(({ role }) => role === "home") && { returnBy: mode }),
    };
  };
  return [
    {
      question: `Train or plane ${covered.length > 1 ? `between ${hop.from?.name} and` : `from ${hop.from?.name} to`} ${hop.to?.name}? From door to door it is ${timeBy(timed(hop.way))} and ${timeBy(timed(hop.rival))}.`,
      options: [hop.way, hop.rival].map(({ main }) =>
        main.mode === "train"
          ? { label: "Train", changes: changesFor("train") }
          : { label: "Plane", changes: changesFor("plane") },
      ),
    },
  ];
}
