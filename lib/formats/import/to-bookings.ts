import type { Booking } from "@/lib/trip/booking";
import { epochMs, localDate, minutesBetween } from "@/lib/trip/time";
import type { TripSojourn } from "@/lib/trip/trip";
import { chooseBoth, chooseOne, weighByClock } from "./choose-ends";
import { type Candidate, candidatesFor } from "./locate";
import { instantOf } from "./moment";
import { linksOf, withoutPrivate } from "./privacy";
import type { Doubt, Reservation, Site } from "./reservation";
import { nextTime } from "./rides";
import { timesOf } from "./times";

export type Draft = Omit<Booking, "id">;
type Drafted = { drafts: Draft[]; title: string; doubts: Doubt[] };

/** As the crow flies, no train averages more. The slack is for towns known only by their centres. */
const reachKm = (minutes = 24 * 60) => 60 + 5 * Math.abs(minutes);

function scrubbed(site: Site | undefined, reservation: Reservation): Site | undefined {
  return site && { ...site, name: withoutPrivate(site.name ?? "", reservation) };
}

function journeyTitle(what: string, number: string | undefined, from?: string, to?: string): string {
  const service = number?.startsWith(what) ? number : [what, number].filter(Boolean).join(" ");
  const ends = from && to ? `: ${from} to ${to}` : from ? ` from ${from}` : to ? ` to ${to}` : "";
  return service + ends;
}

/** A booking for each ride, provided that the timetable agrees with the journey's own two ends. */
function byRide(
  whole: Draft,
  { rides = [], vehicle = "Train" }: Reservation,
  first: Candidate,
): Draft[] | undefined {
  const drafts: Draft[] = [];
  let [here, now] = [first, whole.start ?? ""];
  for (const { from, to, leaves, arrives, number } of rides) {
    const near = (name: string, km: number) =>
      chooseBoth([{ ...here, score: 100 }], candidatesFor({ name }, "station"), km)[1];
    const origin = drafts.length === 0 ? here : near(from, reachKm(0));
    const end = nextTime(nextTime(now, leaves, here.zone), arrives, here.zone);
    const destination = near(to, reachKm(minutesBetween(now, end) + 60));
    if (!origin || !destination) return undefined;
    const start = nextTime(now, leaves, origin.zone);
    [here, now] = [destination, nextTime(start, arrives, destination.zone)];
    const title = journeyTitle(number?.startsWith("Bus") ? "Bus" : vehicle, number, from, to);
    const price = drafts.length === 0 ? whole.price : undefined;
    drafts.push({ ...whole, title, start, end: now, from: origin.point, to: here.point, price });
  }
  const agrees = drafts[0]?.start === whole.start && epochMs(now) === epochMs(whole.end ?? "");
  return agrees ? drafts : undefined;
}

function minutesOf({ start, end, minutes }: Reservation): number | undefined {
  if (!start?.clock || !end?.clock) return minutes;
  const [from, to] = [instantOf(start), instantOf(end)];
  if (from !== undefined && to !== undefined) return (to - from) / 60_000;
  // Local clocks may be an hour apart.
  return (
    60 + (Date.parse(`${end.date}T${end.clock}Z`) - Date.parse(`${start.date}T${start.clock}Z`)) / 60_000
  );
}

function draftJourney(reservation: Reservation, common: Omit<Draft, "title">, trip?: string): Drafted {
  const flies = reservation.kind === "flight";
  const sites = [scrubbed(reservation.from, reservation), scrubbed(reservation.to, reservation)];
  const [origins = [], destinations = []] = sites.map((site, index) =>
    weighByClock(
      candidatesFor(site, flies ? "airport" : "station"),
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
    } else if (flies && !end.exact) {
      doubts.push({ about, reason: `The file does not say which airport of ${end.point.name} it is.` });
    }
  }
  const number = reservation.number && withoutPrivate(reservation.number, reservation).slice(0, 20);
  const title = journeyTitle(reservation.vehicle ?? "Flight", number, names[0], names[1]);
  const flightNumber = (flies && number) || undefined;
  const whole = { ...common, ...times, title, from: from?.point, to: to?.point, flightNumber };
  const rides = from && whole.start && whole.end && byRide(whole, reservation, from);
  return { drafts: rides || [whole], title, doubts };
}

function draftAtPlace(reservation: Reservation, common: Omit<Draft, "title">, trip?: string): Drafted {
  const site = scrubbed(reservation.place, reservation);
  const found = chooseOne(weighByClock(candidatesFor(site, "venue"), reservation.start));
  const { doubts, ...times } = timesOf(reservation, { start: found?.zone, end: found?.zone, trip });
  const isStay = reservation.kind === "stay";
  if (isStay && !found) {
    const reason =
      "The file names no known town, so it is taken to be wherever the trip spends those nights.";
    doubts.push({ about: "The place", reason });
  }
  const title = withoutPrivate(reservation.title ?? "", reservation) || site?.name || "Booking";
  // A town's centre tells which stop a hotel belongs to. For a table or a seat it would only give false walks.
  const place = found && (found.exact || isStay) ? found.point : undefined;
  return { drafts: [{ ...common, ...times, title, place }], title, doubts };
}

/** The zone that the trip is in on a date, unless it moves to another on that day. */
function zoneOn(sojourns: TripSojourn[], date = ""): string | undefined {
  const present = sojourns.filter(
    ({ arrive, leave }) => localDate(arrive) <= date && date <= localDate(leave),
  );
  const [zone, other] = new Set(present.map(({ place }) => place.timeZone));
  return other ? undefined : zone;
}

export function draftBookings(reservation: Reservation, sojourns: TripSojourn[]): Drafted {
  const { kind, reference, price } = reservation;
  const links = linksOf(reservation);
  const common = { kind, reference, price, links: links.length > 0 ? links : undefined };
  const draft = kind === "flight" || kind === "ground" ? draftJourney : draftAtPlace;
  const { drafts, title, doubts } = draft(
    reservation,
    common,
    zoneOn(sojourns, (reservation.start ?? reservation.end)?.date),
  );
  return {
    drafts: drafts.map((each) => ({ ...each, title: withoutPrivate(each.title, reservation) })),
    title: withoutPrivate(title, reservation),
    doubts: [...(reservation.doubts ?? []), ...doubts],
  };
}
