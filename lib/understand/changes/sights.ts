import { occasionOf } from "@/lib/trip/edits/occasions";
import { isOuting } from "@/lib/trip/items";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { DAY_MINUTES, formatClock, formatDate, localDate, localMinutes } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { meaningOf, type MeaningOf } from "../grammar/meaning";
import { cue, phrase } from "../grammar/rule";
import { type Role, ROLES } from "../learned/labels";
import { plainRoleOf } from "../learned/plain-cues";
import type { Reading, NamedSpot } from "../reading";
import { guideSights, outingsOf, unplannedSights } from "../spans/sights/guide-sights";
import { ARTICLE } from "../spans/sights/known-sights";
import { minutesIn } from "../spans/when/clocks";
import { partOfDay } from "../spans/when/date-words";
import { isNegated } from "../words/negation";
import { beside, partnerOf } from "./bind";
import { addOwnPlan, repeatsOf } from "./days/activities";
import { retime, STEP_MINUTES } from "./days/hours";
import { datesAt, daySpotFor } from "./days/trip-days";
import { isMissed } from "./where/plain-words";

type Sight = NamedSpot & MeaningOf<"sight">;

const MEAL_STARTS = new Map(
  Object.entries({ breakfast: "08:30", brunch: "11:00", lunch: "12:30", dinner: "19:30" }),
);
const MINUTES_BETWEEN = 20;
const WHOLE_DAY_MINUTES = 5 * 60;
const PART_STARTS = { morning: "09:30", afternoon: "14:00", evening: "18:00", night: "20:00" };

/** For a dinner or a show, "at 8" is in the evening. */
const isOfTheEvening = ({ name, isOwn }: Sight) =>
  /^(dinner|drinks|table)|(show|concert|gig)$/i.test(name) ||
  (!!isOwn && (occasionOf(name)?.suits.from ?? "") > "17:00");

const isTimeOfVisit = cue(
  "<clock>|after(at|around) # not-before(hour*|minutes|mins)|# (-|to|until) (#|<clock>)",
);
const isTimeOfMeal = cue("after((then|by|and) (lunch|dinner) at)");
const endsHours = cue("after((#|<clock>) (-|to|until)) (#|<clock>)");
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
const isInSequence = cue("after((after|following|before) the?)");
const startsAWalk = cue("after((<interest>|walk*|trail|route|ride) from the?) <sight> to the? <sight>");
const isTakenOffADay = cue("<sight> (off|from|out of|on) <date>");

const isWishedFor = cue(
  `after((^ (just|only)|want*|love*|prefer*|stick (to|with)) (to (see|do|visit|keep))? the?) <sight> not-before(, _ <sight>|out|off|swapped|replaced|but|is|was|to (go|be)|_{0,2} (another|next) (time|trip))`,
);
const isWantedGone = cue(
  "after(want* the? (<sight> (,|and) the?){0,3}) <sight> ((,|and) the? <sight>){0,3} (to be)? (gone|removed|dropped|taken (out|off)|cut|skipped|cancelled|deleted)",
);
const isKept = cue("after(keep the?) <sight> not-before(out|off|for (next|another))");
const isListedWithPlaces = cue(
  "after(<place> (,|and|, and) (<sight> (,|and|, and)){0,2} the?) <sight> (,|and|$)",
);
const isMeantInstead = cue("after((i|we) (meant|mean) the?) <sight> $");
const isEveryDay = cue("<sight> ((every|each) day|daily|all week)");

const visitsCalled = ({ trip }: Reading, name: string): Item[] =>
  trip?.items.filter(
    ({ kind, title, place }) => kind === "visit" && (title === name || place?.name === name),
  ) ?? [];

function sightsAs(reading: Reading, ...wanted: Role[]): Sight[] {
  return reading.having(...wanted).flatMap((spot) => {
    const sight = meaningOf(spot.token, "sight");
    if (sight && ARTICLE.test(sight.name)) return [];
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
  const isItsTime = ({ token, index }: NamedSpot) =>
    token.role === "aside" && isTimeOfVisit(reading, index) && (!!meal || !isTimeOfMeal(reading, index));
  const times = spots.filter((spot) => isItsTime(spot) && !endsHours(reading, spot.index));
  const areAllTimed = times.length > 1 && times.length === beside(sight, peers).length;
  const clock = areAllTimed ? partnerOf(sight, peers, times)?.token : own(isItsTime);
  const minutes = minutesIn(clock, meal === "dinner" || isOfTheEvening(sight) ? 12 : 8);
  const until = own(({ index }) => endsHours(reading, index));
  const end = minutes && until && minutesIn(until, minutes / 60 + 0.01);
  if (clock) reading.spent.add(clock);
  const day = daySpotFor(reading, sight, peers);
  const word =
    own(
      ({ token, index }) =>
        /^(morning|afternoon|evening|night|sunset|dusk|sunrise|dawn)$/.test(token.symbol) &&
        !reading.tokens
          .slice(sight.index, index)
          .some(({ symbol }, at, all) => symbol === "and" && all[at + 1]?.symbol !== "<sight>"),
    )?.symbol ?? "";
  const part =
    partOfDay(word) ??
    meaningOf(day?.token, "date")?.day.part ??
    (/sunrise|dawn/.test(word) ? "morning" : undefined);
  return {
    date: day && datesAt(reading, day).at(-1),
    start: minutes === undefined ? MEAL_STARTS.get(meal ?? "") : formatClock(minutes),
    at: /sunset|dusk/.test(word) ? ("sunset" as const) : part,
    isMeal: !!meal || !!sight.meal,
    minutes:
      end && end > minutes ? end - minutes : sight.name.endsWith(" day") ? WHOLE_DAY_MINUTES : undefined,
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

/** To go before another sight, it takes that one's time, and that one follows. */
function addBeside(reading: Reading, title: string, anchor: Item, isAfter: boolean): void {
  const start = isAfter ? localMinutes(anchor.end) + MINUTES_BETWEEN : localMinutes(anchor.start);
  const minutes = unplannedSights(reading).find(({ name }) => name === title)?.minutes ?? STEP_MINUTES;
  if (!isAfter && anchor.basis !== "booked") retime(reading, anchor, start + minutes + MINUTES_BETWEEN);
  reading.change({
    op: "add",
    title,
    date: localDate(anchor.start),
    start: formatClock(start % DAY_MINUTES),
  });
}

function place(reading: Reading, sight: Sight, peers: Sight[]): void {
  const { name, item, token } = sight;
  const { date, start, at, isMeal, minutes } = timeFor(reading, sight, peers);
  const isMoved = token.role === "move";
  const anchor = partnerOf(sight, peers, sightsAs(reading, "beside"));
  const isInTurn = !!anchor?.item && isInSequence(reading, anchor.index);
  // Whoever is at an opera house or a stadium once it has shut is there for a performance or a match.
  const closes = guideSights(reading).find((known) => known.name === name)?.opening?.closes;
  if (date && start && closes && start >= "19:00" && closes <= start && closes > "12:00")
    return addOwnPlan(reading, token, { title: `Evening at ${name}`, date, start, minutes: 150 });
  // Until the trip has its days, a sight is a wish in the brief, and the first plan is made around it.
  const isUnplanned = !reading.trip || (!sight.isOwn && !isMeal && reading.isSketch);
  if (isUnplanned || at === "sunset" || (item && !isMoved && !isInTurn && !(date ?? start ?? at)))
    return reading.change({ op: "add_wish", list: "mustSee", name, date, ...(start ? { start } : { at }) });
  const opens = item?.opening?.opens ?? "";
  const occasion = sight.isOwn ? occasionOf(name) : undefined;
  const earliest = [
    opens,
    at && PART_STARTS[at],
    reading.brief.dayStart,
    /evening|night/.test(at ?? "") && occasion?.suits.from,
  ];
  const time =
    start ??
    (at && !occasion?.sun
      ? earliest
          .map((each) => each || "")
          .sort()
          .at(-1)
      : undefined);
  if (reading.brief.skip?.includes(name)) reading.change({ op: "remove_wish", list: "skip", name });
  if (!item && anchor?.item && isInTurn && !time)
    return addBeside(reading, name, anchor.item, comesAfter(reading, anchor.index));
  // A stop on a drive is part of that drive, so it is taken off it and planned afresh.
  const [onTheWay] = visitsCalled(reading, name).filter((visit) => visit.onTheWay);
  if (!item && onTheWay && isMoved && date) reading.change({ op: "remove", itemId: onTheWay.id });
  const plan = { title: name, date, start: time, kind: isMeal ? ("meal" as const) : undefined };
  if (!item && !sight.isOwn) return reading.change({ op: "add", ...plan });
  if (!item) {
    const repeats = repeatsOf(reading, sight);
    for (const day of repeats.length > 0 ? repeats : [date])
      addOwnPlan(reading, token, { ...plan, date: day, minutes });
    return;
  }
  if (date && date !== localDate(item.start)) reading.change({ op: "move", itemId: item.id, date });
  else if (date && !time) reading.assume(`${item.title} is on that day already.`);
  // "The lessons are at 2" is about them all.
  const alike = date ? [item] : outingsOf(reading).filter(({ title }) => title === item.title);
  if (time) for (const { id } of alike) reading.change({ op: "retime", itemId: id, start: time });
  else if (!date) rearrange(reading, sight, item, peers);
}

/** "Take the zoo off Sunday" leaves it on any other day. */
function dropFromDay(reading: Reading, { name, item, token, index }: Sight): void {
  const day = reading.tokens.slice(index, index + 4).find(({ symbol }) => symbol === "<date>");
  const [date = ""] = day ? datesAt(reading, { token: day, index }) : [];
  const visit = [...visitsCalled(reading, name), ...(item ? [item] : [])].find(
    ({ start }) => localDate(start) === date,
  );
  if (visit) reading.change({ op: "remove", itemId: visit.id }, token);
  else reading.assume(`${name} is not on that day, so I left it where it is.`);
}

function drop(reading: Reading, sight: Sight): void {
  const { name, item, token, index } = sight;
  if ((item ?? visitsCalled(reading, name)[0]) && isTakenOffADay(reading, index))
    return dropFromDay(reading, sight);
  reading.change(item ? { op: "remove", itemId: item.id } : { op: "add_wish", list: "skip", name }, token);
}

/** Of "the zoo needs longer, so move it to Friday", the mention that says when is the wish. */
function onceEach(reading: Reading, sights: Sight[]): Sight[] {
  const isDated = (sight: Sight) => beside(sight, reading.having("on")).length > 0;
  return sights.filter(
    (sight) => isDated(sight) || !sights.some((other) => other.name === sight.name && isDated(other)),
  );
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

/** Plain words of wanting outrank the learned role, since to take out what was asked for is the worst of misreadings. */
function heedWanting(reading: Reading, { token, index }: NamedSpot): void {
  if (isNegated(reading, index)) return;
  const settle = (role: Role) => Object.assign(token, { role, isDoubtful: false });
  if (isWantedGone(reading, index)) settle("skip");
  else if (token.role === "skip" && isKept(reading, index)) settle("keep");
  else if (token.role === "skip" && isWishedFor(reading, index)) settle("see");
  else if (/^(skip|aside)$/.test(token.role ?? "") && isMissed(reading, index) && !token.sentence?.isQuestion)
    settle("see");
  else if (
    reading.trip &&
    token.role === "aside" &&
    isMeantInstead(reading, index) &&
    !meaningOf(token, "sight")?.item
  )
    settle("see");
  else if (!reading.trip && token.role === "aside" && isListedWithPlaces(reading, index)) {
    const town = reading.tokens.slice(0, index).findLast(({ symbol }) => symbol === "<place>");
    if (town?.role === "to") settle("see");
  }
  const sight = meaningOf(token, "sight");
  if (token.role === "see" && sight?.item && !sight.isOwn && isEveryDay(reading, index))
    reading.assume(`${sight.name} stays in the plan, but I did not put it on every day.`);
}

/** Adds, drops, swaps, moves and pins the sights that the message names. */
export function changeSights(reading: Reading): void {
  for (const { token, index } of reading.having("aside", ...ROLES.sight)) {
    if (token.symbol !== "<sight>") continue;
    heedWanting(reading, { token, index });
    if (isNearStay(reading, index)) stayNear(reading, { token, index });
    else if (token.role === "skip" && startsAWalk(reading, index) && !isNegated(reading, index))
      token.role = "see";
    else if (token.role === "aside" && isInSequence(reading, index)) token.role = "beside";
  }
  // "Don't skip it" has the words of a sight that is not wanted.
  const unwanted = sightsAs(reading, "skip").filter(({ index }) => plainRoleOf(reading, index) !== "aside");
  // In "we have seen Versailles, so no need to include it", the second mention is no wish.
  const wanted = onceEach(reading, sightsAs(reading, "see", "move")).filter(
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
      // What takes its place is in the plan already, and so comes over to its day.
      const [heir] = reading.means("swap_sight") ? beside(old, wanted) : [];
      if (old.item && heir?.item && beside(old, reading.having("on")).length === 0) {
        const date = localDate(old.item.start);
        if (date !== localDate(heir.item.start)) reading.change({ op: "move", itemId: heir.item.id, date });
      }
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
