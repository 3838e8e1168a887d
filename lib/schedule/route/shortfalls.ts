import type { Brief, BriefChanges } from "@/lib/trip/brief";
import { LIMITS } from "@/lib/trip/limits";
import { notice, problem, remedy } from "@/lib/trip/notices/notice";
import type { Notice, Remedy } from "@/lib/trip/notices/schema";
import type { Operation } from "@/lib/trip/operations";
import { daysBetween, localDate, localMinutes, minutesBetween } from "@/lib/trip/basics/time";
import type { Problem } from "@/lib/trip/trip";
import { bookedDate } from "./booked-hop";
import { isIn } from "./departure";
import type { Journey } from "./journey";
import { otherMode } from "./reasons";
import { nightsAt, type Visit } from "./stays";

const itemOf = ({ hop }: Journey) => (hop.way ? (hop.booked[0]?.id ?? hop.id) : undefined);
const update = (changes: BriefChanges): Operation => ({ op: "update_brief", changes });

function endProblems({ departDate, returnDate }: Brief, visits: Visit[]): Problem[] {
  const [first, final] = [visits[0]?.arrival, visits.at(-1)];
  if (!first || !final) return [];
  const last = final.departure;
  const [starts, ends] = [localDate(first.departs), localDate(last.departs)];
  const problems: Problem[] = [];
  if (departDate && !bookedDate(first.hop) && starts !== departDate) {
    const dates = { departDate: starts, ...(returnDate && returnDate < starts && { returnDate: ends }) };
    problems.push(
      problem(notice("problem.late-start", { asked: departDate, planned: starts }), itemOf(first), [
        remedy(notice("remedy.leave-on", { date: starts }), update(dates)),
      ]),
    );
  }
  if (returnDate && !bookedDate(last.hop) && ends !== returnDate) {
    const there = { place: final.stop.place.name, arrive: final.arrival.arrive };
    problems.push(
      problem(notice("problem.early-return", { ...there, asked: returnDate, planned: ends }), itemOf(last), [
        remedy(notice("remedy.return-on", { date: ends }), update({ returnDate: ends })),
        remedy(notice(visits.length > 1 ? "remedy.drop-stop" : "remedy.set-out-earlier", {})),
      ]),
    );
  }
  if (daysBetween(starts, ends) > LIMITS.days)
    problems.push(
      problem(notice("problem.too-long", { days: LIMITS.days }), undefined, [
        remedy(notice("remedy.two-trips")),
      ]),
    );
  return problems;
}

const setOutEarlier = (days: number) =>
  remedy(notice("remedy.set-out-earlier", { days }), { op: "shift_dates", days: -days, only: "start" });
const stayLonger = (days: number) =>
  remedy(notice("remedy.stay-longer", { days }), { op: "shift_dates", days, only: "end" });

function visitProblems(brief: Brief, visit: Visit): Problem[] {
  const { stop, arrival, departure, checkIn, checkOut } = visit;
  const place = stop.place.name;
  const isOnlyStop = brief.stops.length === 1;
  const problems: Problem[] = [];
  const add = (journey: Journey, told: Notice, ...remedies: Remedy[]) =>
    problems.push(problem(told, itemOf(journey), remedies));
  const minutes = minutesBetween(arrival.arrive, departure.leave);
  if (
    stop.arriveDate &&
    ![arrival.lands, arrival.arrive].some((time) => localDate(time) === stop.arriveDate)
  ) {
    const planned = localDate(arrival.lands);
    const stops = brief.stops.map((each, index) =>
      index === stop.index ? { ...each, arriveDate: planned } : each,
    );
    add(
      arrival,
      notice("problem.arrival-date", { place, asked: stop.arriveDate, planned }),
      remedy(notice("remedy.arrive-on", { place, date: planned }), update({ stops })),
      remedy(notice("remedy.move-dates")),
    );
  }
  const missed = stop.fixedDates.find((date) => date < checkIn || date > localDate(departure.departs));
  if (missed) {
    const told = notice("problem.not-there", { place, asked: missed, from: checkIn, to: checkOut });
    if (missed < checkIn) add(arrival, told, setOutEarlier(daysBetween(missed, checkIn)));
    else add(departure, told, stayLonger(daysBetween(checkOut, missed)));
  }
  const moreTime = () => [
    remedy(notice("remedy.add-night"), { op: "set_nights", stop: stop.index, by: 1 }),
    ...(isOnlyStop
      ? []
      : [remedy(notice("remedy.drop-stop", { place }), { op: "drop_stop", stop: stop.index })]),
  ];
  if (minutes < 0)
    add(
      departure,
      notice("problem.missed-journey", { place }),
      remedy(notice("remedy.set-out-earlier", {})),
      remedy(notice("remedy.check-booking")),
    );
  else if (nightsAt(visit) === 0 && minutes < 180 && arrival.hop.way && departure.hop.way)
    add(departure, notice("problem.brief-stop", { place, minutes }), ...moreTime());
  else if (nightsAt(visit) === 0 && !isOnlyStop && stop.nights === undefined && minutes < 300)
    add(departure, notice("problem.no-night", { place }), ...moreTime());
  return problems;
}

/** What the brief asks that cannot be done. The checker looks for everything else. */
export function problemsOf(brief: Brief, visits: Visit[]): Problem[] {
  return [...endProblems(brief, visits), ...visits.flatMap((visit) => visitProblems(brief, visit))];
}

/**
 * Reports a leg that does not go by the mode asked for. If a model chose the mode, the route's reasons say so instead.
 */
const unmetMode = ({ hop }: Journey) => (hop.way?.main.advice?.by ? [] : (otherMode(hop) ?? []));

function unmetPart({ hop: { part, booked, way, from }, departs }: Journey): Notice[] {
  if (!part || !way || !from || booked.length > 0 || isIn(part, localMinutes(departs))) return [];
  return [notice("unmet-route.part", { from: from.name, part, departs })];
}

function unmetDate(asked: string | undefined, journey: Journey | undefined): Notice[] {
  const booked = journey && bookedDate(journey.hop);
  if (!asked || !booked || asked === booked) return [];
  return [notice("unmet-route.date", { booked, asked })];
}

/** The wishes that gave way, each with its reason. */
export function unmetOf(brief: Brief, visits: Visit[], journeys: Journey[]): Notice[] {
  const nights = visits.flatMap((visit) => {
    const { nights: asked, place } = visit.stop;
    if (asked === undefined || asked === nightsAt(visit)) return [];
    return [notice("unmet-route.nights", { place: place.name, nights: nightsAt(visit), asked })];
  });
  const [first, last] = [journeys[0], journeys.at(-1)];
  const { window } = brief;
  const isOutside =
    window &&
    first &&
    !brief.departDate &&
    (localDate(first.departs) < window.from || localDate(first.departs) > window.to);
  return [
    ...unmetDate(brief.departDate, first),
    ...unmetDate(brief.returnDate, last),
    ...(isOutside ? [notice("unmet-route.window", window)] : []),
    ...nights,
    ...journeys.flatMap(unmetMode),
    ...journeys.flatMap(unmetPart),
  ];
}
