import { daysCrossed } from "@/lib/trip/day/agenda";
import { formatTime } from "@/lib/trip/wording/format";
import { formatHop, hopShown } from "@/lib/trip/wording/hop-words";
import { formatOpening } from "@/lib/trip/wording/item-words";
import { isLeg, isOuting, minutesOf } from "@/lib/trip/items";
import { doubtAbout, advisedMark } from "@/lib/trip/wording/labels";
import { formatDuration } from "@/lib/trip/basics/time";
import type { Item, Problem } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { capitalise, count, formatDayShift, formatPrice } from "@/lib/trip/wording/words";

export const present = (texts: (string | false | undefined)[]) =>
  texts.filter((text): text is string => Boolean(text));

export const namePoint = ({ name, iata }: Point) =>
  iata && !name.includes(iata) ? `${name} (${iata})` : name;

export const describeProblem = ({ message, remedies = [] }: Problem) =>
  [message, ...remedies].map((sentence) => sentence.replace(/[^.!?]$/, "$&.")).join(" ");

/** An item in words, the same for every format. A terse one leaves a visit's length to its times. */
export function describeItem(item: Item, locale: string, isTerse = false) {
  const { basis, flightNumber, opening } = item;
  const approach = hopShown({ item });
  const estimatedLeg = basis === "estimate" && isLeg(item);
  const timeAt = (end: "start" | "end") =>
    (estimatedLeg || item.guessed?.includes(end) ? "~" : "") + formatTime(item[end], locale);
  const isStay = item.kind === "stay";
  const days = daysCrossed(item);
  const length = isStay
    ? count(days, "night")
    : (estimatedLeg ? "about " : "") + formatDuration(minutesOf(item));
  // The end of a walk that has no name of its own bears the walk's title, and says nothing.
  const [from, to] = [item.from, item.to].map((point) =>
    isOuting(item) && point?.name === item.title ? undefined : point,
  );
  const points = [from, to].map((point) => (point ? namePoint(point) : ""));
  return {
    start: timeAt("start"),
    // Of a written departure, only the time of leaving is known.
    end: isStay || item.written?.lead !== undefined ? undefined : timeAt("end"),
    dayShift: days === 0 || isStay ? undefined : formatDayShift(days),
    basis: item.anchor === "work" ? "Fixed" : item.testOffer ? "Test offer, not real" : capitalise(basis),
    cautions: present([
      ...(item.guessed ?? []).map((end) => `${capitalise(end)} time guessed`),
      doubtAbout(item),
    ]),
    route: (from ?? to) && (from && to ? points.join(" → ") : `${from ? "From" : "To"} ${points.join("")}`),
    facts: present([
      basis !== "estimate" && !item.title.includes(flightNumber ?? "") && flightNumber,
      !item.title.includes(length) &&
        !item.guessed?.length &&
        !(isTerse && (isOuting(item) || item.onTheWay || item.anchor)) &&
        length,
      formatPrice(item, locale),
      item.seat && `Seat ${item.seat}`,
      item.phone && `Tel. ${item.phone}`,
      item.notes,
      item.reference && `Ref. ${item.reference}`,
    ]).join(" · "),
    hours:
      opening && Object.keys(opening).length > 0
        ? formatOpening(opening, locale, item.start) + advisedMark(item, "opening")
        : undefined,
    approach: approach && formatHop(approach, locale),
  };
}
