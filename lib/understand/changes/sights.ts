import { isOuting } from "@/lib/trip/items";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { formatClock, formatDate, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { meaningOf, type MeaningOf } from "../grammar/meaning";
import { cue, phrase } from "../grammar/rule";
import { type Role, ROLES } from "../learned/labels";
import type { Reading, NamedSpot } from "../reading";
import { minutesIn } from "../spans/when/clocks";
import { partOfDay } from "../spans/when/date-words";
import { isNegated } from "../words/negation";
import { beside, partnerOf } from "./bind";
import { retime, STEP_MINUTES } from "./days/hours";
import { datesAt, daySpotFor } from "./days/trip-days";

type Sight = NamedSpot & MeaningOf<"sight">;

const MEAL_STARTS = new Map(
  Object.entries({ breakfast: "08:30", brunch: "11:00", lunch: "12:30", dinner: "19:30" }),
);
const PART_STARTS = { morning: "09:30", afternoon: "14:00", evening: "18:00", night: "20:00" };
/** For these, "at 8" is in the evening. */
const EVENING = /^(dinner|drinks|table)|(show|concert|gig)$/i;

const isTimeOfVisit = cue("<clock>|after(at|around) # not-before(hour*|minutes|mins)");
const isMeal = cue("after(for|^ _{0,3}) (breakfast|brunch|lunch|dinner)");
const says = {
  first: phrase("1th not-before(thing)|(start|begin) (the day|<date>)? with"),
  last: phrase("last|(end|finish) (the day|<date>)? with"),
  step: phrase("(earlier|later) not-before(in the (week|trip))"),
  sameDay: phrase("same day|together"),
  unpin: phrase("unpin|unlock"),
};
const isNearStay = cue(
  "after((stay*|hotel|airbnb|apartment|room) (is|somewhere)? (in|near|by|next to|close to|around) the?)",
);
const comesAfter = cue("after((after|following) the?)");

function sightsAs(reading: Reading, ...wanted: Role[]): Sight[] {
  return reading.having(...wanted).flatMap((spot) => {
    const sight = meaningOf(spot.token, "sight");
    if (!sight?.rivals) return sight ? { ...spot, ...sight } : [];
    reading.doubt({
      about: "sight",
      text: "Which one do you mean?",
      choices: sight.rivals,
      gap: { start: spot.token.start, end: spot.token.end },
    });
    return [];
  });
}

/** The day and the time of day that the words give for a sight. */
function timeFor(reading: Reading, sight: Sight, peers: Sight[]) {
  const spots = beside(
    sight,
    reading.tokens.map((token, index) => ({ token, index })),
  );
  const own = (fits: (spot: NamedSpot) => boolean) =>
    spots.find((spot) => fits(spot) && partnerOf(spot, [spot], peers) === sight)?.token;
  const meal = own(({ index }) => isMeal(reading, index))?.symbol;
  const clock = own(({ token, index }) => token.role === "aside" && isTimeOfVisit(reading, index));
  const minutes = minutesIn(clock, meal === "dinner" || EVENING.test(sight.name) ? 16 : 8);
  if (clock) reading.spent.add(clock);
  const day = daySpotFor(reading, sight, peers);
  const word =
    own(({ token }) => /^(morning|afternoon|evening|night|sunset|dusk|sunrise|dawn)$/.test(token.symbol))
      ?.symbol ?? "";
  const part =
    partOfDay(word) ??
    meaningOf(day?.token, "date")?.day.part ??
    (/sunrise|dawn/.test(word) ? "morning" : undefined);
  return {
    date: day && datesAt(reading, day).at(-1),
    start: minutes === undefined ? MEAL_STARTS.get(meal ?? "") : formatClock(minutes),
    at: /sunset|dusk/.test(word) ? ("sunset" as const) : part,
    isMeal: !!meal || !!sight.meal,
  };
}

function askWhichDay(reading: Reading, { id, title, start }: Item): void {
  const days = reading.trip?.days ?? [];
  const here = days.find(({ date }) => date === localDate(start))?.place;
  const others = days.filter(({ date, place }) => place === here && date !== localDate(start)).slice(0, 7);
  const options = others.map(({ date }): Choice => ({
    label: formatDate(date),
    operations: [{ op: "move", itemId: id, date }],
  }));
  reading.doubt(ask("day", `To which day shall I move ${title}?`, options));
}

/** A move that names no day or time: first, last, an hour later, or beside another sight. */
function rearrange(reading: Reading, sight: Sight, item: Item, peers: Sight[]): void {
  const words = reading.wordsOf(sight.token.sentence);
  const anchor =
    beside(sight, sightsAs(reading, "beside"))[0] ?? (says.sameDay(words) ? peers[0] : undefined);
  if (anchor === sight) return;
  const date = localDate((anchor?.item ?? item).start);
  const outings =
    reading.trip?.items.filter(
      (other) => other !== item && isOuting(other) && localDate(other.start) === date,
    ) ?? [];
  const move = (beforeId?: string | null) => reading.change({ op: "move", itemId: item.id, date, beforeId });
  if (anchor?.item) {
    const next = outings[outings.indexOf(anchor.item) + 1]?.id ?? null;
    return move(says.sameDay(words) ? undefined : comesAfter(reading, anchor.index) ? next : anchor.item.id);
  }
  if (says.first(words)) return move(outings[0]?.id);
  if (says.last(words)) return move(null);
  if (!says.step(words)) return askWhichDay(reading, item);
  retime(
    reading,
    item,
    localMinutes(item.start) + (words.line.symbols.has("earlier") ? -STEP_MINUTES : STEP_MINUTES),
  );
}

function place(reading: Reading, sight: Sight, peers: Sight[]): void {
  const { name, item, token } = sight;
  const { date, start, at, isMeal } = timeFor(reading, sight, peers);
  const isMoved = token.role === "move";
  if (!reading.trip || at === "sunset" || (item && !isMoved && !(date ?? start ?? at)))
    return reading.change({ op: "add_wish", list: "mustSee", name, date, ...(start ? { start } : { at }) });
  const opens = item?.opening?.opens ?? "";
  const time = start ?? (at && (opens > PART_STARTS[at] ? opens : PART_STARTS[at]));
  if (reading.brief.skip?.includes(name)) reading.change({ op: "remove_wish", list: "skip", name });
  if (!item)
    return reading.change({ op: "add", title: name, date, start: time, kind: isMeal ? "meal" : undefined });
  if (date && date !== localDate(item.start)) reading.change({ op: "move", itemId: item.id, date });
  else if (date && !time) reading.assume(`${item.title} is on that day already.`);
  if (time) reading.change({ op: "retime", itemId: item.id, start: time });
  else if (!date) rearrange(reading, sight, item, peers);
}

function drop(reading: Reading, { name, item, token }: Sight): void {
  reading.change(item ? { op: "remove", itemId: item.id } : { op: "add_wish", list: "skip", name }, token);
}

/** An undo gives a sight back its own day and time, which adding it again would not. */
function isPutBack({ context, line }: Reading, { name, item }: Sight): boolean {
  const last = !item && line.symbols.has("back") ? context.previous?.() : undefined;
  return (
    last?.subject === name &&
    last.operations.length === 1 &&
    /^(remove|add_wish)$/.test(last.operations[0]?.op ?? "")
  );
}

function stayNear(reading: Reading, { token, index }: NamedSpot): void {
  token.role = "beside";
  if (token.sentence?.isQuestion || isNegated(reading, index) || reading.brief.stops.length !== 1) return;
  reading.change({ op: "set_stay", name: token.text });
}

/** Adds, drops, swaps, moves and pins the sights that the message names. */
export function changeSights(reading: Reading): void {
  for (const { token, index } of reading.having("aside", ...ROLES.sight)) {
    if (token.symbol !== "<sight>") continue;
    if (isNearStay(reading, index)) stayNear(reading, { token, index });
  }
  const unwanted = sightsAs(reading, "skip");
  // In "we have seen Versailles, so no need to include it", the second mention is no wish.
  const wanted = sightsAs(reading, "see", "move").filter(
    (sight) => !(isNegated(reading, sight.index) && unwanted.some(({ name }) => name === sight.name)),
  );
  const [first, second] = wanted;
  if (first && wanted.length === 1 && isPutBack(reading, first)) return reading.change({ op: "undo" });
  if (
    first?.item &&
    second?.item &&
    unwanted.length === 0 &&
    /\b(swap|switch|trade|exchange)\b/.test(reading.line.text)
  ) {
    reading.change({ op: "move", itemId: first.item.id, date: localDate(second.item.start) });
    return reading.change({ op: "move", itemId: second.item.id, date: localDate(first.item.start) });
  }
  for (const old of unwanted) {
    const successor = beside(old, wanted).find(({ item }) => !item);
    if (!old.item || !reading.means("swap_sight") || (!successor && wanted.length > 0)) {
      drop(reading, old);
      continue;
    }
    const [like] = reading
      .having("like")
      .flatMap(({ token }) => meaningOf(token, "interest")?.interests ?? []);
    reading.change({
      op: "swap",
      itemId: old.item.id,
      title: successor?.name,
      like: successor ? undefined : like,
    });
    if (successor) wanted.splice(wanted.indexOf(successor), 1);
  }
  for (const sight of wanted) place(reading, sight, wanted);
  for (const { name, item, token } of sightsAs(reading, "keep")) {
    if (item)
      reading.change({ op: "pin", itemId: item.id, pinned: !says.unpin(reading.wordsOf(token.sentence)) });
    else reading.wish("mustSee", name);
  }
}
