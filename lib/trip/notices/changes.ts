import { formatDuration } from "../basics/time";
import type { Money, TravelMode } from "../basics/values";
import { count, capitalise, listOf } from "../wording/words";
import { type Rooms, roomsIn } from "./assumptions";
import type { Catalogue, Formats } from "./formats";
import { wordField, type FieldChange } from "./field-words";

/** Some items by title, and how many `more` go unnamed. */
type Named = { spots: string[]; more?: number };
type Span = { from: string; to: string };
type Range = { low: number; high: number };
type Party = { adults: number; childAges: number[]; unaged: number };

const named = ({ spots, more }: Named) => listOf([...spots, ...(more ? [`${more} more`] : [])]);
const span = ({ from, to }: Span, { date }: Formats) =>
  from === to ? date(from) : `${date(from)} to ${date(to)}`;

function party({ adults, childAges, unaged }: Party): string {
  const children = childAges.length + unaged;
  const ages =
    childAges.length > 0 ? ` (aged ${listOf(childAges.map((age) => String(age || "under 1")))})` : "";
  return count(adults, "adult") + (children > 0 ? ` and ${count(children, "child", "children")}${ages}` : "");
}

/** How a trip and its brief differ from the revision before. */
export const CHANGES = {
  "change.field": (change: FieldChange, say) => wordField(change, say),
  "change.dates": (p: Span & { was: Span; endsAtHome?: boolean }, say) =>
    `The trip ${p.from === p.to ? "is now on" : "now runs from"} ${span(p, say)}${p.endsAtHome ? ", when you get home" : ""} (it was ${span(p.was, say)}).`,
  "change.stops": ({ stops, was }: { stops: string[]; was: string[] }) =>
    `${stops.length > 1 ? "The stops are" : "The stop is"} now ${listOf(stops) || "undecided"}${was.length > 0 ? `, instead of ${listOf(was)}` : ""}.`,
  "change.nights": (p: { place: string; nights?: number; was?: number }) =>
    p.nights === undefined
      ? `The nights in ${p.place} are no longer fixed.`
      : `${p.place} ${p.was === undefined ? "has" : "now has"} ${count(p.nights, "night")}${p.was === undefined ? "" : `, instead of ${p.was}`}.`,
  "change.airports": (p: { place: string; airports: string[] }) =>
    `${p.place} is now reached through ${listOf(p.airports) || "no airport of its own"}.`,
  "change.arrive-on": (p: { place: string; date?: string }, { date }) =>
    p.date
      ? `You asked to arrive in ${p.place} on ${date(p.date)}.`
      : `The day of arrival in ${p.place} is no longer fixed.`,
  "change.present-on": (p: { place: string; date?: string; was?: string }, { date }) =>
    p.date
      ? `You asked to be in ${p.place} on ${date(p.date)}.`
      : `You are no longer held to being in ${p.place}${p.was ? ` on ${date(p.was)}` : ""}.`,
  "change.arrive-by": (p: { place: string; way?: TravelMode }) =>
    p.way ? `You asked to reach ${p.place} by ${p.way}.` : `The way to ${p.place} is no longer fixed.`,
  "change.stay-at": (p: { place: string; label?: string }) =>
    p.label ? `Your stay in ${p.place} is now ${p.label}.` : `Where to stay in ${p.place} is open again.`,
  "change.party": (p: Party & { was?: Party }) =>
    `The trip is now for ${party(p)}${p.was ? `, instead of ${party(p.was)}` : ""}.`,

  "change.booked": (p: { title: string; date: string; price?: Money }, { date, money, tense }) =>
    `${tense("Entered", "Enter")} your booking: ${p.title} (${date(p.date)}${p.price ? `, ${money(p.price)}` : ""}).`,
  "change.unbooked": ({ title }: { title: string }, { tense }) =>
    `${tense("Removed", "Remove")} your booking: ${title}.`,
  "change.rebooked": (p: { title: string; details: string[] }, { tense }) =>
    `${tense("Changed", "Change")} the ${listOf(p.details)} of your booking: ${p.title}.`,
  "change.booking-ends": (p: { title: string; from: string; to: string }) =>
    `Your booking ${p.title} goes from ${p.from} to ${p.to}.`,
  "change.price": (p: { title: string; price?: Money; was?: Money }, { money }) =>
    `${capitalise(p.title)} ${p.price ? `now costs ${money(p.price)}` : "no longer has a price"}${p.was ? ` (it was ${money(p.was)})` : ""}.`,

  "change.expense": (p: { title: string; payer: string; paid: Money }, { money }) =>
    `${p.payer} paid ${money(p.paid)} for ${p.title}.`,
  "change.expense-dropped": ({ title }: { title: string }) => `Took out the expense for ${title}.`,

  "change.leg": (
    p: { title: string; start?: string; end?: string; date: string; isNew?: boolean; isEstimate?: boolean },
    { date, clock },
  ) => {
    const at = (time: string) => `at ${p.isEstimate ? "about " : ""}${clock(time)}`;
    const leaves = p.start && `leaves ${at(p.start)} on ${date(p.start)}`;
    const arrives =
      p.end && `arrives ${at(p.end)}${p.start && date(p.start) === date(p.end) ? "" : ` on ${date(p.end)}`}`;
    const times = [leaves, arrives].filter(Boolean).join(" and ") || `goes on ${date(p.date)}`;
    return p.isNew ? `New in the plan: ${p.title}. It ${times}.` : `${capitalise(p.title)} now ${times}.`;
  },
  "change.leg-gone": (p: Named) => `No longer in the plan: ${named(p)}.`,
  "change.stay": (p: Span & { title: string }, { date }) =>
    `${capitalise(p.title)} is now from ${date(p.from)} to ${date(p.to)}.`,
  "change.rooms": (p: Rooms) => `The stays are now priced for ${roomsIn(p)}.`,

  "change.added": (p: Named & { dates: string[]; starts?: string[] }, { date, clock, tense }) => {
    const when = (at: number) =>
      [date(p.dates[at] ?? ""), ...(p.starts?.[at] ? [clock(p.starts[at])] : [])].join(", ");
    return `${tense("Added", "Add")} ${named({ ...p, spots: p.spots.map((title, at) => `${title} (${when(at)})`) })}.`;
  },
  "change.not-located": ({ title }: { title: string }) =>
    `I could not find where ${title} is, so it is not on the map and no time is allowed for getting there.`,
  "change.removed": (p: Named, { tense }) => `${tense("Took", "Take")} out ${named(p)}.`,
  "change.meal-removed": (p: { meal: string; dates: string[] }, { date, tense }) =>
    `${tense("Took", "Take")} out ${p.meal} on ${listOf(p.dates.map(date))}.`,
  "change.moved": (p: Named & { date: string }, { date, tense }) =>
    `${tense("Moved", "Move")} ${named(p)} to ${date(p.date)}.`,
  "change.moved-many": ({ moved }: { moved: number }, { tense }) =>
    `${tense("Moved", "Move")} ${moved} sights to other days.`,
  "change.stayed": (p: { title: string; date: string }, { date }) =>
    `${capitalise(p.title)} stays on ${date(p.date)}, where you put it.`,
  "change.day-order": (p: { date: string; spots: string[] }, { date }) =>
    `${date(p.date)} now goes: ${p.spots.join(", ")}.`,
  "change.order": (p: { title: string; other?: string; date: string }, { date }) =>
    `${p.title} now comes ${p.other ? `after ${p.other}` : "first"} on ${date(p.date)}.`,
  "change.retimed": (p: { title: string; start: string; end: string }, { clock }) =>
    `${p.title} is now from ${clock(p.start)} to ${clock(p.end)}.`,
  "change.times": (p: { dates: string[]; more?: number }, { date, tense }) =>
    `Times ${tense("changed", "change")} on ${named({ ...p, spots: p.dates.map(date) })}.`,
  "change.kept": (p: { title: string; start: string }, { date, clock }) =>
    `${p.title} is already planned, at ${clock(p.start)} on ${date(p.start)}, and will now stay in the trip.`,
  "change.pinned": (p: Named, { tense }) => `${tense("Pinned", "Pin")} ${named(p)}.`,
  "change.unpinned": (p: Named, { tense }) => `${tense("Unpinned", "Unpin")} ${named(p)}.`,
  "change.heat": (p: { place: string; celsius: number }, { temperature }) =>
    `Expect heat in ${p.place}, at about ${temperature(p.celsius)}, so outdoor sights are kept out of the early afternoon.`,
  "change.total": (p: Range & { currency: string; isSame?: boolean; isPartial?: boolean }, { money }) => {
    const [low, high] = [p.low, p.high].map((amount) => money({ amount, currency: p.currency }));
    return `The estimate ${p.isSame ? "stays at" : "is now"} ${low} to ${high}${p.isPartial ? ", without the bookings that have no price" : ""}.`;
  },

  "item.not-located": () => "Not located, so no time is allowed for getting there.",
  "item.town": (p: { place: string; minutes: number }) =>
    `About ${formatDuration(p.minutes)} each way from ${p.place}. The guide has no sights for it, so the time there is yours.`,
  "leg.delayed": ({ minutes }: { minutes: number }) => `Delayed by ${formatDuration(minutes)}.`,
  "stay.own": (p: { label: string; isLocated: boolean }) =>
    `You chose ${p.label}.${p.isLocated ? "" : " I could not find where it is, so the days start from this area."}`,
} satisfies Catalogue;
