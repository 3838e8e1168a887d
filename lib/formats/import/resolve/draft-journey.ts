import { epochMs, minutesBetween } from "@/lib/trip/basics/time";
import { chooseBoth, chooseOne, type Surroundings, weighByClock, weighByTrip } from "./choose-ends";
import { type PlaceCandidate, candidatesFor } from "./locate";
import { instantOf, isWrittenIn } from "../moment";
import { withoutPrivate, withoutPrivateName } from "./privacy";
import type { ReservationDraft, Drafted, Reservation } from "../reservation";
import { nextTime } from "../calendar/rides";
import { usualFlightNumber } from "../words/vocabulary/airlines";
import { timesOf } from "./times";

const LITTLE_KNOWN = 4;

/** As the crow flies, no train averages more. The slack is for towns known only by their centres. */
const reachKm = (minutes = 24 * 60) => 60 + 5 * Math.abs(minutes);

function journeyTitle(what: string, number: string | undefined, from?: string, to?: string): string {
  const service = number?.startsWith(what) ? number : [what, number].filter(Boolean).join(" ");
  const ends = from && to ? `: ${from} to ${to}` : from ? ` from ${from}` : to ? ` to ${to}` : "";
  return service + ends;
}

/**
 * A booking for each ride, provided that the timetable agrees with the journey's own two ends. Every change must be
 * at a known place, while the journey may start or end at a village that the atlas lacks.
 */
function byRide(
  whole: ReservationDraft,
  reservation: Reservation,
  first: PlaceCandidate | undefined,
): ReservationDraft[] | undefined {
  const { rides = [], vehicle = "Train" } = reservation;
  const stationsNamed = (name = "") => candidatesFor({ name }, "station");
  const anchor = first ?? chooseOne(stationsNamed(rides[0]?.to));
  if (!anchor || !whole.start || !whole.end) return undefined;

  const drafts: ReservationDraft[] = [];
  let [here, now] = [anchor, whole.start];
  for (const [index, { from, to, leaves, arrives, number }] of rides.entries()) {
    const near = (name: string, km: number) =>
      chooseBoth([{ ...here, score: 100 }], stationsNamed(name), km)[1];
    const origin = index === 0 ? first : near(from, reachKm(0));
    const end = nextTime(nextTime(now, leaves, here.zone), arrives, here.zone);
    const destination = near(to, reachKm(minutesBetween(now, end) + 60));
    if ((!origin && index > 0) || (!destination && (whole.to || index < rides.length - 1))) return undefined;
    const start = nextTime(now, leaves, (origin ?? here).zone);
    here = destination ?? here;
    now = nextTime(start, arrives, here.zone);
    const title = journeyTitle(number?.startsWith("Bus") ? "Bus" : vehicle, number, from, to);
    const { price, seat, notes }: Partial<ReservationDraft> = index === 0 ? whole : {};
    drafts.push({
      ...whole,
      title,
      start,
      end: now,
      from: origin?.point,
      to: destination?.point,
      price,
      seat,
      notes,
    });
  }
  const start = drafts[0]?.start;
  return start && epochMs(start) === epochMs(whole.start) && epochMs(now) === epochMs(whole.end)
    ? drafts
    : undefined;
}

function minutesOf({ start, end, minutes }: Reservation): number | undefined {
  if (!start?.clock || !end?.clock) return minutes;
  const [from, to] = [instantOf(start), instantOf(end)];
  if (from !== undefined && to !== undefined) return (to - from) / 60_000;
  // Adds an hour, since the two local times may be in neighbouring zones.
  return (
    60 + (Date.parse(`${end.date}T${end.clock}Z`) - Date.parse(`${start.date}T${start.clock}Z`)) / 60_000
  );
}

export function draftJourney(
  reservation: Reservation,
  common: Omit<ReservationDraft, "title">,
  { zone: trip, stops }: Surroundings,
): Drafted {
  const flies = reservation.kind === "flight";
  const sites = [
    withoutPrivateName(reservation.from, reservation),
    withoutPrivateName(reservation.to, reservation),
  ];
  const [origins = [], destinations = []] = sites.map((site, index) =>
    weighByClock(
      weighByTrip(candidatesFor(site, flies ? "airport" : "station"), stops),
      index === 0 ? reservation.start : reservation.end,
    ),
  );
  const ends = flies
    ? [chooseOne(origins), chooseOne(destinations)]
    : chooseBoth(origins, destinations, reachKm(minutesOf(reservation)));
  const [from, to] = ends;
  const { doubts, ...times } = timesOf(reservation, { start: from?.zone, end: to?.zone, trip });
  const names = sites.map((site, index) => ends[index]?.point.iata ?? (site?.name || site?.iata));
  for (const [index, about] of ["The starting point", "The destination"].entries()) {
    const [end, name] = [ends[index], names[index]];
    if (!end) {
      doubts.push({
        about,
        reason: name ? `“${name}” is not one known place.` : "The file does not name it.",
      });
    } else if (!end.exact && end.score < LITTLE_KNOWN && reservation.source !== "markup") {
      doubts.push({ about, reason: `“${name}” is taken to be a small place in the time zone ${end.zone}.` });
    } else if (flies && !end.exact) {
      doubts.push({ about, reason: `The file does not say which airport of ${end.point.name} it is.` });
    }
  }
  if (
    !flies &&
    from &&
    to &&
    [from, to].every(({ zone }) => isWrittenIn(reservation.start, zone) === false) &&
    reservation.source === "calendar"
  )
    doubts.push({ about: "The time zone", reason: "The file's times are by the clocks of neither end." });
  const written = reservation.number && withoutPrivate(reservation.number, reservation).slice(0, 20);
  const number = written && flies && !reservation.exported ? usualFlightNumber(written) : written;
  const title = journeyTitle(reservation.vehicle ?? "Flight", number, names[0], names[1]);
  const flightNumber = (flies && number) || undefined;
  const whole = { ...common, ...times, title, from: from?.point, to: to?.point, flightNumber };
  return { drafts: byRide(whole, reservation, from) ?? [whole], title, doubts };
}
