import type { Brief } from "@/lib/trip/brief";
import { isOuting } from "@/lib/trip/items";
import { findByName, slugOf } from "@/lib/trip/names";
import { formatClock, formatDate, localDate } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";
import type { Day, MeaningOf } from "../grammar/meaning";
import { rule, type Match } from "../grammar/rule";
import type { Reading } from "../reading";
import { isFiller } from "../words/filler";
import { clock, minutesFrom } from "./clocks";
import { PART, partOfDay } from "./dates";
import { NEGATION } from "./travel";

type Sight = MeaningOf<"sight">;
export type SightWish = { name: string; day?: Day; at?: NonNullable<Brief["mustSee"]>[number]["at"] };

const DROP = `(drop*|remove*|delete|skip*|cut|cancel|ditch|scrap|lose|forget about?|take out|leave out|get rid of|already (seen|been to|did|done)|(seen|been to) before(the? <sight> (already|before))|${NEGATION} (want|need|to|see|visit|do|go|interested in|care about|like|bother with){0,4})`;
const MOVE = "(move|shift|put|reschedule|push|switch|change|do|make)";
const SIGHTS = "the? <sight> ((,|and|or|, and) the? <sight>){0,12}";
const WHEN = `(,? (to|on|for|until|onto)? <date>)? ((at|to|for|around) (time:(<clock>|#)|sunset:(sunset|dusk|golden hour))|bare:<clock>|(in|to|for|at) the? part:${PART})? (on? <date>)?`;
const PART_STARTS = { morning: "09:30", afternoon: "14:00", evening: "18:00", night: "20:00" };

const tripOf = (reading: Reading) => reading.context.state.trip;

function dateIn(match: Match, reading: Reading, name?: string): string | undefined {
  const [date] = match.all("date", name);
  return date && reading.dateOf(date.day);
}

function startIn(match: Match, earliestHour = 8): string | undefined {
  const time = match.all("clock")[0] ?? clock(match.words("time"));
  const part = partOfDay(match.words("part")) ?? match.all("date")[0]?.day.part;
  return time ? formatClock(minutesFrom(earliestHour, time)) : part && PART_STARTS[part];
}

function place(item: Item, match: Match, reading: Reading): void {
  const date = dateIn(match, reading);
  const start = startIn(match, item.meal === "dinner" ? 16 : 8);
  if (date && date !== localDate(item.start)) reading.operations.push({ op: "move", itemId: item.id, date });
  if (start) reading.operations.push({ op: "retime", itemId: item.id, start });
}

function wish({ name, item }: Sight, match: Match, reading: Reading): void {
  const [date] = match.all("date");
  const timed = !!date || startIn(match) !== undefined;
  reading.remove("skip", name);
  if (!tripOf(reading) || match.has("sunset") || (item && !timed)) {
    reading.wishes.push({
      name,
      day: date?.day,
      at: match.has("sunset") ? "sunset" : (partOfDay(match.words("part")) ?? date?.day.part),
    });
    if (match.all("clock").length > 0 || match.has("time")) reading.add("otherWishes", match.text());
  } else if (item) place(item, match, reading);
  else
    reading.operations.push({ op: "add", title: name, date: dateIn(match, reading), start: startIn(match) });
}

function drop({ name, item }: Sight, reading: Reading): void {
  const mustSee = reading.brief.mustSee?.filter(
    (wanted) => wanted.name !== name && wanted.name !== item?.wish,
  );
  if (mustSee?.length !== reading.brief.mustSee?.length)
    reading.set({ mustSee: mustSee?.length ? mustSee : undefined });
  if (item) reading.operations.push({ op: "remove", itemId: item.id });
  else reading.add("skip", name);
}

function markDay(field: "lightDays" | "freeDays") {
  return (match: Match, reading: Reading) => {
    const days = match.all("date").map(({ day }) => day);
    if (days.length > 0) return void reading.markedDays.push(...days.map((day) => ({ field, day })));
    const dates = tripOf(reading)?.days?.map(({ date }) => date) ?? [];
    if (dates.length === 0) return reading.add("otherWishes", match.text());
    const choices = dates
      .slice(0, 7)
      .map((date) => `Make ${formatDate(date)} ${field === "lightDays" ? "lighter" : "free"}`);
    reading.doubt({
      about: "day",
      text: `Which day should be ${field === "lightDays" ? "lighter" : "left free"}?`,
      choices,
    });
  };
}

function swap(reading: Reading, first?: string, second?: string): void {
  if (!tripOf(reading)) reading.unused.push("swapping days, as there is no trip yet");
  else if (first && second) reading.operations.push({ op: "swap_days", first, second });
  else
    reading.doubt({
      about: "days",
      text: "Which two days shall I swap? Say, for example, “swap day 2 and day 3”.",
    });
}

const DAYS = "<date> ((,|and) <date>){0,6}";
const LIGHTER =
  "(light|lighter|easy|easier|quiet|quieter|slow|slower|relaxed|more (relaxed|chill)|less (busy|packed|full)|calmer|lazy)";

/** "Drop the castle": the trip's item that these words pick out, where just one does. */
export const itemNameRules = [
  rule(
    `after((${DROP}|${MOVE}|pin|unpin|lock|keep|replace|swap) the?) not-before(the) _{1,4}`,
    (match, reading) => {
      const words = match.tokens();
      const length = words.findIndex(({ symbol }) => isFiller(symbol));
      const named = length < 0 ? words : words.slice(0, length);
      const typed = slugOf(reading.textOf(named)).split("-");
      const items =
        tripOf(reading)?.items.filter(
          (item) =>
            isOuting(item) &&
            item.kind !== "meal" &&
            typed.every((word) => slugOf(item.title).split("-").includes(word)),
        ) ?? [];
      const [item, rival] = items;
      if (!item || named.length === 0) return false;
      match.span[1] = match.span[0] + named.length;
      if (!rival) return { kind: "sight", name: item.title, item };
      const gap = { start: named[0]?.start ?? 0, end: named.at(-1)?.end ?? 0 };
      reading.doubt({
        about: "sight",
        text: "Which one do you mean?",
        choices: items.slice(0, 6).map(({ title }) => title),
        gap,
      });
    },
  ),
  rule("(<date>|<date> s)? the? meal:(lunch|dinner) ((on|for|of) <date>)?", (match, reading) => {
    const date = dateIn(match, reading);
    const item = tripOf(reading)?.items.find(
      ({ meal, start }) => meal === match.words("meal") && localDate(start) === date,
    );
    return !!item && { kind: "sight", name: item.title, item };
  }),
];

export const editRules = [
  rule(`after(${MOVE} the? <sight>) from <range>`, (match) => ({
    kind: "date",
    day: match.one("range").last,
  })),
  rule(
    "undo (that|it|the last change)?|revert (that|it)?|(put|change|switch) (it|that|them) back|^ go back $|take that back|(back to|restore) (the (previous|last|old) (version|plan|one)|how it was)",
    (_, reading) => void reading.operations.push({ op: "undo" }),
  ),
  rule(
    "(swap|switch|exchange|flip) (round|around)? first:<date> (and|with|for) last:<date>",
    (match, reading) => swap(reading, dateIn(match, reading, "first"), dateIn(match, reading, "last")),
  ),
  rule("(swap|switch|exchange|flip) (days first:#|<date>) (and|with) last:#", (match, reading) =>
    swap(
      reading,
      dateIn(match, reading) ?? reading.dateOf({ ofTrip: match.number("first") }),
      reading.dateOf({ ofTrip: match.number("last") }),
    ),
  ),
  rule("(swap|switch|exchange|flip) (the|those|these|both)? two? days (around|round)?", (_, reading) => {
    const outings = tripOf(reading)?.items.filter(({ kind }) => kind === "visit") ?? [];
    const all = tripOf(reading)?.days?.map(({ date }) => date) ?? [];
    const days = all.length === 2 ? all : [...new Set(outings.map(({ start }) => localDate(start)))];
    return days.length === 2 ? swap(reading, ...days) : swap(reading);
  }),
  rule(
    `(make|keep)? ${DAYS} (is|looks|seems|should be|to be|a|bit|little|much){0,4} (${LIGHTER} day?|too (busy|packed|full|much))|(lighten|less on|fewer things on|take it easy on) ${DAYS}|a? ${LIGHTER} (day (on|for)? (${DAYS})?|<date>)`,
    markDay("lightDays"),
  ),
  rule(
    `(make|keep|leave) ${DAYS} a? (free|empty|open|clear|rest|off) day?|${DAYS} (free|off)|(nothing|no plans) (planned)? (on|for)? ${DAYS}|(clear|free up) ${DAYS}|a? ((free|rest) day|day off) (on|for)? (${DAYS})?`,
    markDay("freeDays"),
  ),
  rule(
    `(replace|swap|switch|change) out? the? old:<sight> (with|for|to|and) the? new:<sight>|the? other:<sight> (instead of|rather than) the? gone:<sight>`,
    (match, reading) => {
      const [old, fresh] = match.has("old")
        ? [match.one("sight", "old"), match.one("sight", "new")]
        : [match.one("sight", "gone"), match.one("sight", "other")];
      const date = old.item && localDate(old.item.start);
      if (old.item && fresh.item && date) {
        return void reading.operations.push(
          { op: "move", itemId: old.item.id, date: localDate(fresh.item.start) },
          { op: "move", itemId: fresh.item.id, date },
        );
      }
      drop(old, reading);
      if (date) reading.operations.push({ op: "add", title: fresh.name, date });
      else reading.wishes.push({ name: fresh.name });
    },
  ),
  rule(
    `(${DROP}|(replace|swap) out?) ${SIGHTS} (visit|tour|trip)? ((on|from) <date>)?|take ${SIGHTS} (out|off)`,
    (match, reading) => match.all("sight").forEach((sight) => drop(sight, reading)),
  ),
  rule(`how:(pin|lock|keep|unpin|unlock) in? ${SIGHTS} not-before(on|at|to)`, (match, reading) => {
    for (const { name, item } of match.all("sight")) {
      if (item)
        reading.operations.push({ op: "pin", itemId: item.id, pinned: !match.words("how").startsWith("un") });
      else reading.wishes.push({ name });
    }
  }),
  rule(`(${MOVE} the?)? first:<sight> (to)? side:(before|after) the? last:<sight>`, (match, reading) => {
    const [moved, anchor] = [match.one("sight", "first").item, match.one("sight", "last").item];
    if (!moved || !anchor) return false;
    const date = localDate(anchor.start);
    const next = tripOf(reading)?.items.find(
      (item) =>
        isOuting(item) && item !== moved && item.start > anchor.start && localDate(item.start) === date,
    );
    reading.operations.push({
      op: "move",
      itemId: moved.id,
      date,
      beforeId: match.words("side") === "before" ? anchor.id : (next?.id ?? null),
    });
  }),
  rule(
    `(after(add|include|must see|must do|(want|like|love|have|need|got) to (see|visit)|must visit|dont miss|cant miss|squeeze in|fit in|make time for) (a|an|the|some)? not-before(a|an|the|some) name:_{1,6})`,
    (match, reading) => {
      const words = match.tokens("name");
      const length = words.findIndex(({ symbol }) =>
        /^(on|at|to|for|and|in|from|please|too|as|with|while|when|if|but|then|instead|also)$/.test(symbol),
      );
      const named = length < 0 ? words : words.slice(0, length);
      const name = reading.textOf(named);
      const specific =
        tripOf(reading) && /^(add|in|for)$/.test(reading.symbolAt(match.span[0] - 1))
          ? !/s$/.test(name) || /^\p{Lu}/u.test(name)
          : /\p{Lu}/u.test(name) ||
            (/^(see|do|miss)$/.test(reading.symbolAt(match.span[0] - 1)) && match.words().startsWith("the "));
      if (
        !specific ||
        named.every(({ symbol }) => isFiller(symbol)) ||
        /^(more|my|our|less|fewer|free|rest)$/.test(named[0]?.symbol ?? "")
      )
        return false;
      match.span[1] -= words.length - named.length;
      const item = findByName(
        name,
        tripOf(reading)?.items.filter(({ kind }) => kind === "visit") ?? [],
        ({ title }) => [title],
      );
      return {
        kind: "sight",
        name: item?.title ?? name.replace(/^./, (initial) => initial.toUpperCase()),
        item,
      };
    },
  ),
  rule(
    `(<length> to|sunset:sunset (at|from) the?|on <date> ,? (see|visit|do)? the?)? <sight> ${WHEN}`,
    (match, reading) => wish(match.one("sight"), match, reading),
  ),
];
