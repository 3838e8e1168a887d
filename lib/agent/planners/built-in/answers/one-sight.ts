import type { GuideSight } from "@/lib/atlas/guide/destination";
import type { Draft } from "@/lib/trip/items";
import { closureOn, hasHours } from "@/lib/trip/facts/opening";
import { formatDuration, localDate } from "@/lib/trip/basics/time";
import { distanceKm } from "@/lib/trip/basics/geo";
import { count } from "@/lib/trip/wording/words";
import type { Say } from "../../../wording/say";
import { bullets, paragraphs, plain } from "../../../wording/wording";
import type { Asked } from "./asked";
import { holidayCaveat } from "./closures";
import type { Named } from "./known-sights";

function costOf({ price, basis }: Draft, say: Say): string | undefined {
  if (!price) return undefined;
  if (price.amount === 0) return "It is free";
  return `${basis === "estimate" ? "About " : ""}${say.money(price)} for the whole party`;
}

function openOn({ opening, place: at }: Draft, date: string, asked: Asked): string {
  const closure = closureOn(opening, date);
  if (closure) return `It is ${closure}.`;
  const [nearest] = at
    ? asked.stops.toSorted((a, b) => distanceKm(a.place, at) - distanceKm(b.place, at))
    : [];
  const caveat = nearest && !opening?.closedDates && holidayCaveat(nearest.place, date, date, asked);
  const day = asked.say.longDate(date);
  if (!hasHours(opening))
    return [`I do not know whether it is open on ${day}.`, caveat].filter(Boolean).join(" ");
  return caveat ? `It is open on that day of an ordinary week. ${caveat}` : `It is usually open on ${day}.`;
}

function bookingOf({ bookDays, bookNote = "" }: Partial<GuideSight> = {}): string {
  return bookDays
    ? `It can sell out: book about ${count(bookDays, "day")} ahead. ${plain(bookNote)}`.trim()
    : "I do not know whether it sells out, so check its own site.";
}

/** All that is known of one sight, with what was asked first. */
export function aboutOneSight({ name, sight, item }: Named, draft: Draft, asked: Asked): string {
  const {
    topic: { about, date },
    say,
  } = asked;
  const planned = item && localDate(item.start);
  const day = date ?? (about === "hours" ? planned : undefined);
  const lead = item
    ? `**${plain(item.title)}** is planned for ${say.longDate(localDate(item.start))}, ${say.clock(item.start)} to ${say.clock(item.end)}.`
    : `**${plain(name)}** is not in your plan. Say “add ${plain(name)}” to make room for it.`;
  const suitsChildren =
    sight?.children === undefined
      ? "I do not know whether it suits children."
      : `My guide marks it as ${sight.children ? "good with" : "not one for"} children.`;
  const hours =
    (hasHours(draft.opening) || !!draft.opening?.closedDates?.length) && say.opening(draft.opening ?? {});
  const facts = [
    hours && `Usual hours, to check before you go: ${hours}`,
    draft.kind === "visit" && !hasHours(draft.opening) && "I do not know its hours",
    sight?.stepFree && `Step-free: ${sight.stepFree}`,
    costOf(draft, say) ?? (about === "cost" && "I do not know its price"),
    sight && `Allow about ${formatDuration(sight.minutes)}${sight.indoors ? ", indoors" : ""}`,
  ].filter((fact) => typeof fact === "string");
  const remarks = [
    day && openOn(draft, day, asked),
    about === "children" && suitsChildren,
    about === "tickets" && bookingOf(sight),
    draft.note && plain(draft.note),
  ];
  return paragraphs([lead, ...remarks].filter(Boolean).join(" "), bullets(facts));
}
