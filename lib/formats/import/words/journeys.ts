import { distanceKm } from "@/lib/trip/basics/geo";
import { addDays, daysBetween } from "@/lib/trip/basics/time";
import { giveWay } from "../give-way";
import type { ReservationDoubt, Site } from "../reservation";
import type { Clock } from "./clocks";
import { notesIn, type Section, seatIn } from "./details";
import type { Finding, Page } from "./page";
import { ARROW, type Leg, legsIn, minutesOf } from "./legs";
import { best, inOrder, isBefore, type TextSpan } from "./lines";
import { type DocumentMention, mentionFinder } from "./mentions";
import { withoutRepeats } from "./repeats";
import { type Service, servicesIn } from "./services";
import type { DatedSpan } from "./settle-dates";
import type { Sheet } from "./sheet";
import { sortsIn, VEHICLES } from "./signs";
import type { LabelRole } from "./vocabulary/labels";

const TIME_ROLES: LabelRole[] = ["departs", "arrives", "aside", "checkIn", "checkOut", "pickUp", "dropOff"];
/** Lines that say when a ticket is valid, whose times are not a departure or an arrival. */
const VALIDITY = /^(?:valid|gultig|valable|geldig)\w*(?: from| von| du)?:/;
const MOST_CLOCKS = 80;
const ONE_TOWN_KM = 70;
const CLEAR_SCORE = 7.5;

const lastOf = (leg: Leg) => leg.arrives ?? leg.leaves;

/**
 * Each leg's own date or number, which may stand before its times, among them or after them. One that comes after
 * belongs to the leg only if every leg has such a one: otherwise it is the next leg's heading.
 */
function ownOf<Value extends TextSpan>(sheet: Sheet, legs: Leg[], values: Value[]): (Value | undefined)[] {
  const following = legs.map((leg, index) => {
    const next = legs[index + 1]?.leaves.line ?? Infinity;
    return values.filter(
      (value) => value.line > leg.leaves.line && value.line <= lastOf(leg).line + 4 && value.line < next,
    );
  });
  const opening = legs[0]?.leaves.line ?? 0;
  const isHeaded =
    legs.length > 1 && values.some(({ line }) => line > 0 && line <= opening && line >= opening - 3);
  const allFollow = !isHeaded && following.every((some) => some.length > 0);
  let taken: TextSpan | undefined;
  return legs.map((leg, index) => {
    const earlier = legs[index - 1];
    const isFree = (value: TextSpan) =>
      (!taken || isBefore(taken, value)) &&
      (!earlier || value.line > lastOf(earlier).line || value.line === leg.leaves.line);
    const before = values.filter((value) => value.line <= leg.leaves.line && isFree(value));
    const among = following[index]?.filter((value) => allFollow || isBefore(value, lastOf(leg))) ?? [];
    const own = best([...before, ...among], (value) => {
      // Of "10 May - 11 May" on a line of its own, the first is the departure's.
      const isSecond =
        value.line !== leg.leaves.line &&
        values.some((other) => other.line === value.line && other.from < value.from);
      const isLate = value.line === lastOf(leg).line && value.line !== leg.leaves.line;
      return (
        -sheet.distance(value, leg.leaves) -
        (among.includes(value) ? 0.6 : 0) -
        (isSecond ? 0.8 : 0) -
        (value.line === leg.leaves.line && value.from > leg.leaves.from ? 0.3 : 0) -
        (isLate && before.length > 0 ? 9 : 0)
      );
    });
    taken = own ?? taken;
    return own;
  });
}

/** A heading says "London" where the line below says "Gatwick" or "LGW": the nearest that says more is taken. */
function fullest(
  sheet: Sheet,
  mention: DocumentMention | undefined,
  clock: Clock,
  around: DocumentMention[],
): Site | undefined {
  const [here] = mention?.candidates ?? [];
  if (!mention || !here || mention.site.iata) return mention?.site;
  const fuller = around.filter(({ site, candidates: [there], quality }) => {
    const saysMore =
      (site.iata ?? (there?.exact && !here.exact)) ? true : site.name?.startsWith(`${mention.site.name} `);
    return (
      saysMore &&
      there &&
      quality > -1 &&
      mention.candidates.some(({ point }) => distanceKm(point, there.point) < ONE_TOWN_KM)
    );
  });
  const other = best(fuller, (each) => (each.site.iata ? 2 : 0) - sheet.distance(each, clock));
  const isNear =
    other &&
    (other.site.iata ? !here.exact || sheet.distance(other, clock) < 6 : sheet.distance(other, clock) < 4);
  return isNear ? other.site : mention.site;
}

/** The lines from a leg's first word to the next leg's. */
function sectionsOf(legs: Leg[], own: (TextSpan | undefined)[][]): Section[] {
  const firsts = legs.map((leg, index) => {
    const floor = Math.max(leg.leaves.line - 8, index > 0 ? lastOf(legs[index - 1] ?? leg).line + 1 : 0);
    const lines = [leg.from, ...own.map((each) => each[index])].flatMap((span) =>
      span && span.line >= floor ? span.line : [],
    );
    return Math.min(leg.leaves.line, ...lines);
  });
  return firsts.map((first, index) => ({ first, last: (firsts[index + 1] ?? first + 25) - 1 }));
}

function arrivalDate(
  sheet: Sheet,
  leg: Leg,
  date: string,
  dates: DatedSpan[],
  own?: DatedSpan,
): string | undefined {
  const { leaves, arrives, timing } = leg;
  if (!arrives) return undefined;
  const days = arrives.daysLater ?? timing?.daysLater ?? Number(minutesOf(arrives) < minutesOf(leaves));
  const stated = best(
    dates.filter(
      (each) => each !== own && each.line >= leaves.line - 1 && sheet.distance(each, arrives) < 2.5,
    ),
    (each) => -sheet.distance(each, arrives),
  );
  const later = stated ? daysBetween(date, stated.date) : NaN;
  const isItsOwn = stated && (stated.line <= arrives.line || timing?.fit !== "right");
  return isItsOwn && later > days && later <= days + 3 ? stated.date : addDays(date, days);
}

function doubtsOf({ from, to, arrives, timing, score }: Leg, dated: DatedSpan): ReservationDoubt[] {
  const reasons: [string, string | false | undefined][] = [
    ["The date", dated.doubt],
    ["The arrival", !arrives && "The file gives no time of arrival that could be read."],
    [
      "The times",
      !!arrives &&
        !!timing &&
        timing.fit !== "right" &&
        "They do not fit the distance between the two places.",
    ],
    [
      "The route",
      !!arrives &&
        !!from &&
        !!to &&
        score < CLEAR_SCORE &&
        "The layout leaves it unclear which places go with these times.",
    ],
  ];
  return reasons.flatMap(([about, reason]) => (reason ? [{ about, reason }] : []));
}

/** `firmness` scores how clearly this is a journey. One that `standsAlone` is kept even beside a hotel or a car. */
export type TicketJourney = Finding & { firmness: number; standsAlone: boolean; clocks: TextSpan[] };

function firmnessOf({ vehicle, from, to, arrives, timing, score }: Leg, hasNumber: boolean): number {
  const known = [from, to].filter((end) => end && end.quality > -1).length;
  const shape =
    arrives && timing?.fit === "right" ? 2 + known + Number(score > 11) : known + Number(!!arrives) - 1;
  return shape + (hasNumber ? 1.5 : vehicle === "Flight" ? -1.5 : 0) - (score < CLEAR_SCORE ? 1 : 0);
}

export async function journeysIn(page: Page): Promise<TicketJourney[]> {
  const { sheet, weights, taken, isSuperseded } = page;
  // In a text about a bus, "pick-up" and "drop-off" mean departure and arrival, and not car hire.
  const asRide: Partial<Record<LabelRole, LabelRole>> =
    weights.Bus > weights.car ? { pickUp: "departs", dropOff: "arrives" } : {};
  const roleOf = (value: TextSpan, peers: TextSpan[]) => {
    const role = sheet.roleOf(value, TIME_ROLES, peers);
    return role && (asRide[role] ?? role);
  };
  const isOfJourney = (role: LabelRole | undefined) => !role || role === "departs" || role === "arrives";
  const isTimedAbove = sheet.clocks.some(
    (clock) => !sheet.remarks.has(clock.line) && isOfJourney(roleOf(clock, sheet.clocks)),
  );
  const clocks = sheet.clocks
    .flatMap((clock) => {
      const role = roleOf(clock, sheet.clocks);
      if (!role && sheet.remarks.has(clock.line) && isTimedAbove) return [];
      const side = role === "departs" ? ("from" as const) : role && ("to" as const);
      return isOfJourney(role) && !isSuperseded(clock) && !VALIDITY.test(sheet.lines[clock.line]?.plain ?? "")
        ? [{ ...clock, side }]
        : [];
    })
    .slice(0, MOST_CLOCKS);
  const allDates = sheet.dates.filter((date) => isOfJourney(roleOf(date, sheet.dates)));
  // Falls back on superseded dates, since a notice of a new time may give the date only beside the old time.
  const current = allDates.filter((date) => !isSuperseded(date));
  const dates = [current, allDates].find((some) => some.length > 0) ?? [];
  const [firstDate] = dates;
  if (!firstDate) return [];

  const services = servicesIn(page);
  const weightOf = (vehicle: Service["vehicle"]) =>
    weights[vehicle] + 2 * Number(services.some((each) => each.vehicle === vehicle));
  const serviceNear = (clock: Clock) =>
    best(services, (each) => (sheet.distance(each, clock) < 7 ? -sheet.distance(each, clock) : -Infinity));
  const find = mentionFinder(sheet, [...taken, ...sheet.dates, ...sheet.clocks, ...services]);
  const found = new Map<string, DocumentMention[]>();
  const mentionsOn = (line: number, flies: boolean) => {
    const key = `${line} ${flies}`;
    if (!found.has(key)) found.set(key, find(line, flies));
    return found.get(key) ?? [];
  };
  const isCoded = () =>
    clocks.some(({ line }) =>
      [-1, 0, 1].some(
        (step) => sheet.lines[line + step] && mentionsOn(line + step, true).some(({ site }) => site.iata),
      ),
    );
  const spoken = best([...VEHICLES], (vehicle) => weightOf(vehicle) || -Infinity);
  const isByCodes = (!spoken || weightOf(spoken) < 1) && isCoded();
  // Guesses the vehicle from the seat: with a carriage or section it is a train, and without one a bus.
  const seated =
    sheet.labelsWith("seat").length === 0
      ? undefined
      : sheet.labelsWith("section").length > 0
        ? "Train"
        : "Bus";
  const usual = isByCodes ? "Flight" : (spoken ?? seated ?? "Train");
  const legs = await legsIn({
    sheet,
    clocks,
    date: firstDate.date,
    dates,
    mentionsOn,
    vehicleAt: (clock) => serviceNear(clock)?.vehicle ?? usual,
    hasServiceNear: (clock) => !!serviceNear(clock),
  });

  const ownDates = ownOf(
    sheet,
    legs,
    dates.filter((date) => roleOf(date, sheet.dates) !== "arrives"),
  );
  const distinct = services.filter(
    ({ number }, index) =>
      !isSuperseded(services[index] ?? firstDate) && number !== services[index - 1]?.number,
  );
  const ownServices =
    distinct.length === legs.length
      ? distinct
      : ownOf(
          sheet,
          legs,
          services.filter((each) => !isSuperseded(each)),
        );
  const sections = sectionsOf(legs, [ownDates, ownServices]);
  const around = [...found.values()].flat().sort(inOrder);

  const findings: TicketJourney[] = [];
  for (const [index, leg] of legs.entries()) {
    await giveWay();
    const { leaves, arrives } = leg;
    const [own, service, section, earlier] = [
      ownDates[index],
      ownServices[index],
      sections[index],
      findings.at(-1),
    ];
    const dated = own ?? dates.findLast((date) => isBefore(date, leaves)) ?? firstDate;
    const firmness = firmnessOf(leg, !!serviceNear(leaves));
    if (!section) continue;
    // A connection with no date of its own leaves after the leg before it has arrived.
    const { date: landed = dated.date, clock: at = "" } = (!own && earlier?.end) || {};
    const isRepeat = !own && earlier?.start?.clock === leaves.clock;
    const date = isRepeat ? (earlier.start?.date ?? landed) : leaves.clock < at ? addDays(landed, 1) : landed;
    const isBack =
      !leg.from &&
      sheet
        .labelsWith("inbound")
        .some(({ line }) => line <= leaves.line && line > (legs[index - 1]?.leaves.line ?? Infinity));
    const vehicle =
      service?.vehicle ??
      VEHICLES.find(
        (each) =>
          leg.vehicle !== "Flight" &&
          each !== "Flight" &&
          sortsIn(sheet.lines[leaves.line]?.text ?? "")[0] === each,
      ) ??
      leg.vehicle;
    const endDate = arrivalDate(sheet, leg, date, dates, own);
    const doubts = doubtsOf(leg, dated);
    const isRival = (other: Service["vehicle"]) =>
      other !== vehicle && weightOf(other) > 0.7 * weightOf(vehicle);
    if (
      !(isByCodes && leg.timing?.fit === "right") &&
      (weightOf(vehicle) < 1 || (!service && VEHICLES.some(isRival)))
    )
      doubts.push({ about: "The kind", reason: "The file does not show clearly how you travel." });
    if (vehicle === "Flight" && !/[A-Z]/.test(service?.number ?? ""))
      doubts.push({ about: "The flight number", reason: "The file gives none that could be read." });
    if (!own && earlier && !isRepeat && earlier.from?.name === leg.to?.site.name)
      doubts.push({ about: "The date", reason: "The way back has no date of its own." });
    else if (!own && earlier && !isRepeat && date !== landed)
      doubts.push({
        about: "The date",
        reason: "It has no date of its own, and is taken to be the next day.",
      });
    findings.push({
      kind: vehicle === "Flight" ? "flight" : "ground",
      ...(vehicle !== "Flight" && { vehicle: weightOf(vehicle) > 0 || seated ? vehicle : "Journey" }),
      firmness,
      clocks: [leaves, lastOf(leg)],
      standsAlone: firmness >= 5 && weightOf(vehicle) >= 1,
      number: service?.number,
      start: { date, clock: leaves.clock, offset: leaves.offset },
      end: arrives && endDate ? { date: endDate, clock: arrives.clock, offset: arrives.offset } : undefined,
      from: isBack ? earlier?.to : fullest(sheet, leg.from, leaves, around),
      to: isBack ? earlier?.from : fullest(sheet, leg.to, lastOf(leg), around),
      seat: seatIn(sheet, legs.length === 1 ? undefined : section),
      notes: notesIn(sheet, section),
      doubts,
      section,
    });
  }

  const all = withoutRepeats(findings);
  const [only] = all.length === 1 ? all : [];
  const isHeadedForItsStart = around.some(
    (to) =>
      to.site.name === only?.from?.name &&
      around.some(
        (from) =>
          from.quality > 0 &&
          from.to < to.from &&
          /[→>]|to/.test(ARROW.exec(sheet.between(from, to) ?? "")?.[0] ?? ""),
      ),
  );
  if (isHeadedForItsStart)
    only?.doubts.push({
      about: "The route",
      reason: "The file also gives its starting point as a destination.",
    });
  const unused = distinct.find(
    ({ number, vehicle }) => vehicle === "Flight" && !findings.some((each) => each.number === number),
  );
  const spare = clocks.filter(
    ({ clock }) => !legs.some((leg) => leg.leaves.clock === clock || leg.arrives?.clock === clock),
  );
  // Two bare times in a table are likely a ride that was missed.
  const bare = spare.filter(({ line }) => !sheet.lines[line]?.isProse);
  const stray = spare.find(({ side }) => side) ?? bare.at(-2);
  const isUsed = ({ date }: DatedSpan) =>
    all.some(({ start, end }) => start?.date === date || end?.date === date);
  const isAdrift = ownDates.some((date) => date && !date.isInTrip) || all.length === 1;
  const idle = dates.find(
    (date) =>
      date.isInTrip &&
      isAdrift &&
      !isUsed(date) &&
      !sheet.lines[date.line]?.isProse &&
      weights.stay + weights.car < 2,
  );
  const left = unused?.number ?? stray?.clock ?? idle?.date;
  if (left)
    all[0]?.doubts.push({
      about: "The rest",
      reason: `The file also mentions ${left}, which was not read as part of a journey.`,
    });
  return all;
}
