import type { Booking } from "@/lib/trip/booking";
import { isPartOfDrive, readPartId } from "@/lib/trip/day/driving";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { mentionOf } from "@/lib/trip/wording/item-words";
import { isLeg, isOuting, minutesOf } from "@/lib/trip/items";
import { LIMITS } from "@/lib/trip/limits";
import { slugOf } from "@/lib/trip/basics/names";
import type { Operation, OperationOf } from "@/lib/trip/operations";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import {
  addMinutes,
  DAY_MINUTES,
  daysBetween,
  epochMs,
  formatClock,
  formatDuration,
  localDate,
  localMinutes,
} from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { capitalise } from "@/lib/trip/wording/words";
import { meaningOf } from "../../grammar/meaning";
import type { Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { datesAt } from "../days/trip-days";
import { daysNamed, setAside, textOf, todayOnTheTrip } from "./words";

const HOUR_MS = 3_600_000;
/** A journey that should have ended this long ago may still be the one that is late. */
const STILL_LATE_HOURS = 8;
/** A shorter ride is the way to an airport or a station. */
const LEAST_JOURNEY_MINUTES = 75;
const LATE_BY = { journey: [60, 120, 180, 360], day: [30, 60, 120] };

const VEHICLES: [RegExp, (item: Item) => boolean][] = [
  [
    /\b(flights?|plane|fly\w*|land\w*|gate|boarding|airline|tarmac|airport|take ?off|ryanair|easyjet)\b/,
    ({ kind }) => kind === "flight",
  ],
  [/\b(trains?|rail\w*|eurostar|shinkansen|platform|signal)\b/, ({ mode }) => mode === "train"],
  [/\b(ferry|boat|sailing|crossing)\b/, ({ mode }) => mode === "ferry"],
  [
    /\b(bus|coach|car|drive|driving|traffic|motorway|highway|tyre|tire|puncture)\b/,
    ({ mode }) => mode === "bus" || mode === "car",
  ],
  [/\b(connection|departure|arriv\w+|get(ting)? in(to)?)\b/, () => true],
];

/** "Three hours", "an hour and a half", "2 h 30", "45 minutes". */
export function minutesSaid(text: string): number | undefined {
  if (/\bhalf (an )?(hour|hr)/.test(text) && !/and (a )?half/.test(text)) return 30;
  const [, count, halfBefore, halfAfter, rest] =
    /\b(\d+(?:\.\d+)?|an?|another|couple|few|good)(?: of| more)?( and (?:a )?half)? ?(?:h|hrs?|hours?)\b( and (?:a )?half)?(?: (?:and )?([0-5]\d)\b)?/.exec(
      text,
    ) ?? [];
  if (!count) return Number(/\b(\d+) ?(?:m|mins?|minutes?)\b/.exec(text)?.[1]) || undefined;
  const hours = count === "couple" ? 2 : count === "few" ? 3 : Number(count) || 1;
  return Math.round(hours * 60 + ((halfBefore ?? halfAfter) ? 30 : Number(rest ?? 0)));
}

/** The journey that some words are about: the one that they name, or else the next of its kind. */
function journeyIn(reading: Reading, sentences: Sentence[]): Item | undefined {
  const text = textOf(reading, sentences);
  const isOfKind = VEHICLES.find(([words]) => words.test(text))?.[1];
  const { items = [], sojourns = [] } = reading.trip ?? {};
  const isEnd = ({ time }: { time: string }) =>
    sojourns.some(({ arrive, leave }) => time === arrive || time === leave);
  const all = items
    .filter(({ joiner }) => !joiner)
    .filter(
      (item) =>
        item.written?.lead !== undefined ||
        isPartOfDrive(item) ||
        (item.written?.isTied && item.kind === "other") ||
        (isLeg(item) &&
          (item.kind === "flight" ||
            item.mode === "train" ||
            item.mode === "ferry" ||
            item.basis === "booked" ||
            item.written ||
            minutesOf(item) >= LEAST_JOURNEY_MINUTES ||
            (isEnd({ time: item.start }) && isEnd({ time: item.end })))),
    );
  const now = reading.context.now.epochMilliseconds;
  const ahead = all.filter(({ end }) => epochMs(end) + STILL_LATE_HOURS * HOUR_MS > now);
  if (!isOfKind) return all.find(({ start, end }) => epochMs(start) <= now && now < epochMs(end));
  // A drive that should be over is not the late journey, though such a flight may be.
  const ofKind = ahead
    .filter((item) => isOfKind(item) || item.kind === "other")
    .filter(
      (item, at, each) =>
        !isPartOfDrive(item) || epochMs(item.end) > now || readPartId(each[at + 1]?.id ?? "").part === 1,
    );
  // A bus across town is no journey, but a flight that we took for a train is one.
  const legs = ofKind.length > 0 || /bus|traffic|car|boat/.test(text) ? ofKind : ahead;
  const own = reading.tokens.filter(({ sentence }) => sentence && sentences.includes(sentence));
  const places = own.flatMap(
    (token) => meaningOf(token, "place")?.candidates.map(({ place }) => place) ?? [],
  );
  const side = /\b(from|out of|leaving)\b/.test(text) && !/\b(to|into) /.test(text) ? "from" : "to";
  const named = legs.find((leg) => places.some((place) => leg[side] && isWithinKm(place, leg[side], 80)));
  const dates = daysNamed(reading, sentences);
  if (named) return named;
  if (/\b(home|return|(flight|train|way|journey) back)\b/.test(text)) return legs.at(-1);
  const today = todayOnTheTrip(reading);
  const isNear = ({ start }: Item) => !today || daysBetween(today, start) <= 1;
  return (
    legs.find(({ start }) => dates[0] === localDate(start) && !/rebook|instead|until|now|new/.test(text)) ??
    (/bus|traffic|car|boat|train/.test(text) ? legs.find(isNear) : legs[0])
  );
}

/** How late a journey is by the new time that the words give for it. */
export function lateBy(reading: Reading, sentences: Sentence[], leg: Item): number | undefined {
  const own = reading.tokens
    .map((token, index) => ({ token, index }))
    .filter(({ token }) => token.sentence && sentences.includes(token.sentence));
  const text = textOf(reading, sentences);
  const due =
    /\b(land\w*|arriv\w+|gets? in|getting in|be (in|there))\b/.test(text) && leg.kind !== "other"
      ? leg.end
      : leg.start;
  const isOld = (index: number) =>
    /\b(of|from|not|was|our|the|my)$/.test(reading.symbolAt(index - 1)) &&
    own.filter(({ token }) => token.symbol === "<clock>").length > 1;
  const time = own.findLast(
    ({ token, index }) =>
      !isOld(index) &&
      (token.symbol === "<clock>" ||
        (/^(at|until|till)$/.test(reading.symbolAt(index - 1)) && /^\d\d?$/.test(token.symbol))),
  );
  const day = own.findLast(({ token }) => token.symbol === "<date>");
  const days = Math.max(
    0,
    daysBetween(due, (day && datesAt(reading, day)[0]) ?? due),
    Number(/\bnext (day|morning)\b/.test(text)),
  );
  const minutes = minutesIn(time?.token, days > 0 ? 6 : localMinutes(due) / 60);
  if (minutes === undefined) return days > 0 ? days * DAY_MINUTES : undefined;
  const late = days * DAY_MINUTES + minutes - localMinutes(due);
  return late > 0 ? late : minutes < 5 * 60 ? late + DAY_MINUTES : undefined;
}

/** New dates would give the journey our own hour, so the hour that it now has becomes its booking. */
function rebooked({ brief }: Reading, leg: Item, minutes: number): Operation[] {
  const { id, kind, mode, from, to, written } = leg;
  const booked = brief.bookings?.find((booking) => booking.id === id);
  const isTicketed = kind === "flight" || mode === "train" || mode === "ferry";
  if (!booked && (written || !isTicketed || !to || minutes % DAY_MINUTES === 0)) return [];
  const title = `${capitalise(mode ?? kind)} to ${to?.name}`;
  const {
    date: _date,
    end,
    ...ticket
  }: Booking = booked ?? { id: `rebooked-${slugOf(id)}`, kind, title, from, to };
  const times = { start: addMinutes(leg.start, minutes), ...(end && { end: addMinutes(end, minutes) }) };
  return [{ op: "book", booking: { ...ticket, ...times } }];
}

/** A journey that slips to a later date changes the nights. Any other keeps them. */
function postponed(reading: Reading, leg: Item, minutes: number): Operation[] {
  const days = Math.floor((localMinutes(leg.start) + minutes - 4 * 60) / DAY_MINUTES);
  const { sojourns = [] } = reading.trip ?? {};
  const isEstimate = leg.basis !== "booked" && !leg.written;
  if (days < 1 || (!isEstimate && minutes <= LIMITS.delayMinutes))
    return [{ op: "delay", itemId: leg.id, minutes: Math.min(minutes, LIMITS.delayMinutes) }];
  const left = sojourns.findLastIndex(({ leave }) => epochMs(leave) <= epochMs(leg.start));
  const ticket = rebooked(reading, leg, minutes);
  if (left < 0) return [{ op: "shift_dates", days, only: "start" }, ...ticket];
  if (left === sojourns.length - 1) return [{ op: "shift_dates", days, only: "end" }, ...ticket];
  return [
    { op: "set_nights", stop: left, by: days, length: "change" },
    { op: "set_nights", stop: left + 1, by: -days, length: "change" },
    ...ticket,
  ];
}

function askHowLate(
  reading: Reading,
  text: string,
  amounts: number[],
  operations: (minutes: number) => Operation[],
): void {
  const options = amounts.map((minutes): Choice => ({
    label: minutes === DAY_MINUTES ? "The next day" : `${formatDuration(minutes)} late`,
    operations: operations(minutes),
  }));
  reading.doubt(ask("delay", text, options));
}

/** "About two hours", after we have asked how late it is. */
function readHowLate(reading: Reading): boolean {
  const [asked] = reading.wasAsked("delay")
    ? (reading.context.state.question?.options?.[0]?.operations ?? [])
    : [];
  if (asked?.op !== "delay" || reading.tokens.length > 14) return false;
  const all = [...reading.sentences];
  const leg = reading.trip?.items.find(({ id }) => id === asked.itemId);
  const minutes = minutesSaid(textOf(reading, all)) ?? (leg && lateBy(reading, all, leg));
  if (!minutes) return false;
  for (const operation of leg ? postponed(reading, leg, minutes) : [{ ...asked, minutes }])
    reading.change(operation);
  setAside(reading, all);
  return true;
}

function readDayRunningLate(reading: Reading, sentences: Sentence[], minutes: number | undefined): void {
  const now = reading.context.now.epochMilliseconds;
  const [date = todayOnTheTrip(reading)] = daysNamed(reading, sentences);
  const own = reading.tokens.filter(({ sentence }) => sentence && sentences.includes(sentence));
  const named = own
    .flatMap((token) => meaningOf(token, "sight")?.item ?? [])
    .find((item) => isOuting(item) && epochMs(item.start) >= now);
  const delay = (late: number): OperationOf<"delay"> =>
    named && named.basis !== "booked"
      ? { op: "delay", minutes: late, itemId: named.id }
      : { op: "delay", minutes: late, date };
  const start = minutesIn(
    own.find(({ symbol }) => symbol === "<clock>"),
    8,
  );
  if (!date && !named)
    reading.doubt({
      about: "message",
      text: "The trip has not begun by your clock. Which journey or day is late? Say, for example, “the flight out is 2 hours late”.",
    });
  else if (minutes) reading.change(delay(Math.min(minutes, LIMITS.delayMinutes)));
  else if (date && start !== undefined) reading.change({ op: "limit_day", date, start: formatClock(start) });
  else askHowLate(reading, "How far behind are you?", LATE_BY.day, (late) => [delay(late)]);
}

/** News that a journey is late or cancelled, or that the day is running behind. */
export function readLateness(reading: Reading): void {
  if (readHowLate(reading)) return;
  const sentences = reading.meaning("delay", "cancelled");
  const isCancelled = reading.means("cancelled");
  const text = textOf(reading, sentences);
  // A flight that is brought forward is a change to its booking.
  if (sentences.length === 0 || /\b(earlier|forward)\b/.test(text)) return;
  const rest = reading.sentences.filter(
    (sentence) =>
      sentences.includes(sentence) ||
      sentence.intents.every((intent) => /^(none|booked|fix|unhappy|ask_other)$/.test(intent)),
  );
  const leg = journeyIn(reading, sentences) ?? journeyIn(reading, rest);
  const byTheClock = leg && lateBy(reading, rest, leg);
  const said = minutesSaid(text) ?? minutesSaid(textOf(reading, rest));
  const minutes = said ?? byTheClock;
  const isFarOff = leg && epochMs(leg.start) - reading.context.now.epochMilliseconds > 48 * HOUR_MS;
  // A booking that is cancelled well ahead is simply taken out.
  if (isCancelled && !minutes && (!leg || (leg.basis === "booked" && isFarOff))) return;

  if (!leg) readDayRunningLate(reading, rest, minutes);
  else if (minutes) for (const operation of postponed(reading, leg, minutes)) reading.change(operation);
  else {
    const question = isCancelled
      ? `I am sorry. I cannot rebook ${mentionOf(leg)}, so ask the carrier for the next one. When does that leave?`
      : /\bmissed\b/.test(text)
        ? "How much later is the next one?"
        : `How late is ${mentionOf(leg)}?`;
    askHowLate(reading, question, isCancelled ? [180, 360, DAY_MINUTES] : LATE_BY.journey, (late) =>
      postponed(reading, leg, late),
    );
  }
  // "Delayed four hours, so cut today down" has a wish of its own in it.
  const isOnlyNews = (sentence: Sentence) =>
    !sentence.means("light_day", "free_day", "drop_sight", "move_sight", "swap_sight");
  setAside(reading, rest.filter(isOnlyNews));
}
