import { anotherDay, checked } from "@/lib/trip/checks/ways-out";
import { fold } from "@/lib/trip/basics/fold";
import { isOuting, minutesOf } from "@/lib/trip/items";
import type { Operation } from "@/lib/trip/operations";
import { ask } from "@/lib/trip/dialogue/question";
import { epochMs, formatDate, localClock, localDate } from "@/lib/trip/basics/time";
import type { Item } from "@/lib/trip/trip";
import { meaningOf, type Token } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Intent } from "../../learned/labels";
import type { Sentence } from "../../learned/sentence";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { retime } from "../days/hours";
import { datesAt } from "../days/trip-days";
import { readLaterArrival } from "./arrives-later";
import { readJoinerLate } from "./joiner-late";
import { readLateness } from "./late";
import { hearPlainNews, partRainFromOtherNews } from "./plain-news";
import { daysNamed, setAside, textOf, todayOnTheTrip } from "./words";

const MOST_CHOICES = 7;
/** "It is sold out" is said at the door, or on the way there. */
const AT_THE_DOOR_MS = 45 * 60_000;

/** Whether the message says what to do about the mishap, in which case no remedy is chosen for it. */
const saysWhatToDo = (reading: Reading, ...intents: Intent[]) =>
  reading.means(...intents) && reading.having("skip", "move", "see", "on", "light", "free").length > 0;

/** The sentences of some news, with those around it that only ask what now. */
const toldWith = (reading: Reading, intent: Intent) =>
  reading.sentences.filter(
    (sentence) =>
      sentence.means(intent) ||
      sentence.intents.every((each) => /^(none|fix|unhappy|ask_(rain|other|sights))$/.test(each)),
  );

function without(reading: Reading, item: Item, isForTheDay: boolean): Operation[] {
  const { brief, trip } = reading;
  const itemId = item.id;
  const today = todayOnTheTrip(reading) ?? "";
  if (item.kind === "meal" && item.basis !== "booked") {
    const when = { date: localDate(item.start), start: localClock(item.start), minutes: minutesOf(item) };
    const isAhead = epochMs(item.start) >= reading.context.now.epochMilliseconds;
    const meal: Operation = {
      op: "add",
      kind: "meal",
      title: item.meal === "lunch" ? "Lunch" : "Dinner",
      ...when,
    };
    return [{ op: "remove", itemId }, ...(isAhead ? [meal] : [])];
  }
  const subject = trip && checked(brief, trip);
  const [other] =
    // Every other day has its own skiing or its own drives.
    isForTheDay && subject && item.basis !== "booked" && !item.purpose
      ? anotherDay({ ...subject, frames: subject.frames.filter(({ date }) => date > today) }, item)
      : [];
  if (other?.operations) return other.operations;
  return [
    brief.asWritten || item.kind !== "visit"
      ? { op: "remove", itemId }
      : { op: "swap", itemId, isGone: true },
  ];
}

/** "The Borghese" may be a gallery or its gardens, but only what has tickets can sell out. */
function halfNamed(visits: Item[], text: string): Item[] {
  const words = new Set(
    fold(text)
      .split(" ")
      .filter((word) => word.length > 4),
  );
  const found = visits.filter(
    ({ title, price }) =>
      price?.amount &&
      fold(title)
        .split(" ")
        .some((word) => words.has(word)),
  );
  return found.length === 1 ? found : [];
}

const sightsIn = (reading: Reading, sentence: Sentence) =>
  reading.wordsOf(sentence).tokens.flatMap((token) => meaningOf(token, "sight") ?? []);

const isOnOffer = cue(
  "after((only|next|earliest|still (has|have|are|got)? (tickets|slots|space|availability)|(but|though) _{0,3} (has|have|are|is|got|get)|(can|could) we (go|do it|try)) (not-before(sold|closed|shut|full|no|not) _){0,5} (<clock> on?)?) <date>",
);

/** "It is sold out on Saturday, and the only tickets are Sunday at 4" says where it has to go. */
function moveToTicketsLeft(reading: Reading): boolean {
  const [sentence] = reading.meaning("sold_out");
  const item = sentence && sightsIn(reading, sentence)[0]?.item;
  // What is left may be told in the next sentence.
  const next = sentence && reading.sentences[reading.sentences.indexOf(sentence) + 1];
  const isAboutIt = (other?: Sentence) =>
    other === sentence ||
    (!!next &&
      other === next &&
      /\b(tickets?|slots?|space|availability)\b/i.test(textOf(reading, [next])) &&
      sightsIn(reading, next).every((sight) => sight.item === item));
  const index = reading.tokens.findIndex((token, at) => isAboutIt(token.sentence) && isOnOffer(reading, at));
  const token = reading.tokens[index];
  const [date] = token ? datesAt(reading, { token, index }) : [];
  if (!sentence || !item || !date) return false;
  const clock = reading.tokens.slice(index - 2, index + 4).find(({ symbol }) => symbol === "<clock>");
  const minutes = minutesIn(clock, 8);
  const isOtherDay = date !== localDate(item.start);
  if (!isOtherDay && minutes === undefined) return false;
  if (isOtherDay) reading.change({ op: "move", itemId: item.id, date });
  if (minutes !== undefined) retime(reading, item, minutes);
  setAside(reading, [sentence, token?.sentence ?? sentence]);
  return true;
}

const saysAnotherDay = ({ tokens }: { tokens: Token[] }) =>
  tokens.some(({ words }) => words?.join(" ") === "another day");

/** Something is sold out, shut or called off. If that is only for a day it goes to another, and else it is replaced. */
function readSoldOut(reading: Reading): void {
  if (!reading.means("sold_out")) return;
  if (moveToTicketsLeft(reading)) return;
  const gone = reading.meaning("sold_out").flatMap((sentence) => sightsIn(reading, sentence));
  // A wish for another sight, on a day of its own, says nothing of what to do about this one.
  const isTold = reading.having("see", "move").some(({ token }) => {
    const sight = meaningOf(token, "sight");
    if (token.role === "move") return gone.length === 0 || gone.some(({ name }) => name === sight?.name);
    return (
      !sight?.item && (token.sentence?.means("sold_out", "swap_sight") || reading.line.symbols.has("instead"))
    );
  });
  if (isTold ? reading.means("swap_sight", "move_sight", "add_sight") : saysWhatToDo(reading, "drop_sight"))
    return;
  // "Can we do it another day?" asks for what is about to be done.
  const aboutIt = reading.sentences.filter((sentence) => {
    const named = sightsIn(reading, sentence);
    return (
      (named.length > 0 || saysAnotherDay(reading.wordsOf(sentence))) &&
      named.every(({ name }) => gone.some((sight) => sight.name === name)) &&
      !sentence.isQuestion &&
      daysNamed(reading, [sentence]).length === 0
    );
  });
  const sentences = [
    ...new Set([...toldWith(reading, "sold_out"), ...reading.meaning("swap_sight"), ...aboutIt]),
  ];
  const now = reading.context.now.epochMilliseconds;
  const sights = reading.tokens.flatMap(
    (token) => (token.sentence && sentences.includes(token.sentence) && meaningOf(token, "sight")) || [],
  );
  const dates = daysNamed(reading, sentences);
  const text = textOf(reading, sentences);
  const isForTheDay =
    (dates.length > 0 || /\b(that day|strike)\b/.test(text)) &&
    !/\b(until|till|all|whole|every|weeks?|months?)\b/.test(text);
  const ahead =
    reading.trip?.items.filter(
      (item) => isOuting(item) && item.kind === "visit" && epochMs(item.end) > now,
    ) ?? [];
  const named =
    sights.length > 0 ? [...new Set(sights.flatMap(({ item }) => item ?? []))] : halfNamed(ahead, text);
  const atHand = ahead.filter(({ start }) => Math.abs(epochMs(start) - now) <= AT_THE_DOOR_MS);
  const onTheDay = ahead.filter(({ start }) => dates.length === 0 || dates.includes(localDate(start)));
  const only = sights.length > 0 ? undefined : [atHand, onTheDay].find(({ length }) => length === 1);
  const items = named.length > 0 ? named : (only ?? []);

  const spared = isForTheDay
    ? named.filter(({ start }) => dates.length > 0 && !dates.includes(localDate(start)))
    : [];
  for (const { title, start } of spared) reading.assume(`${title} is on ${formatDate(start)}, so it stays.`);
  for (const item of items.filter((each) => !spared.includes(each)))
    for (const operation of without(reading, item, isForTheDay)) reading.change(operation);
  if (items[0] && named.length === 0) reading.assume(`I took that to be ${items[0].title}.`);
  if (items[0] && spared.length === 0 && isForTheDay && !items[0].purpose)
    reading.assume("I cannot see what is on sale, so check that the other day has tickets.");
  if (items.length === 0 && sights[0])
    reading.assume(`${sights[0].name} is not in the plan, so nothing has to change.`);
  else if (items.length === 0) {
    const ticketed = onTheDay.filter(({ price }) => price?.amount);
    const options = (ticketed.length > 0 ? ticketed : onTheDay)
      .slice(0, MOST_CHOICES)
      .map((item) => ({ label: item.title, operations: without(reading, item, isForTheDay) }));
    reading.doubt(ask("which", "Which one can you not get into?", options));
  }
  setAside(reading, sentences);
}

/** Marks the days that some news is about: those that it names, or else today. */
function markDays(
  reading: Reading,
  sentences: Sentence[],
  as: "wet" | "dry" | "free" | "light",
  which: string,
): void {
  const today = todayOnTheTrip(reading);
  const named = daysNamed(reading, sentences);
  const marking = (date: string): Operation[] => [
    { op: "mark_day", date, as },
    ...(reading.brief.asWritten && as !== "dry" ? [{ op: "fix" as const, date }] : []),
  ];
  const isDated = reading.tokens.some(
    ({ symbol, sentence }) => symbol === "<date>" && sentence && sentences.includes(sentence),
  );
  const dates = named.length > 0 ? named : today && (!isDated || as !== "wet") ? [today] : [];
  for (const operation of dates.flatMap(marking)) reading.change(operation);
  if (named.length === 0 && dates.length > 0) reading.assume("I took that to be about today.");
  if (dates.length === 0) {
    const days = reading.trip?.days?.filter(({ date, place }) => place && date >= (today ?? "")) ?? [];
    const options = days
      .slice(0, MOST_CHOICES)
      .map(({ date, label }) => ({ label: label ?? formatDate(date), operations: marking(date) }));
    reading.doubt(ask("day", which, options));
  }
  setAside(reading, sentences);
}

/** News of something gone wrong, which changes only what it touches. */
export function readMishaps(reading: Reading): void {
  if (!reading.trip || reading.means("what_if")) return;
  hearPlainNews(reading);
  partRainFromOtherNews(reading);
  readJoinerLate(reading);
  readLaterArrival(reading);
  readLateness(reading);
  readSoldOut(reading);
  const isHandled =
    reading.means("swap_days") ||
    (reading.having("skip", "move", "see").length > 0 &&
      saysWhatToDo(reading, "swap_sight", "move_sight", "drop_sight", "add_sight"));
  if (isHandled) return;
  if (reading.means("rain") && !saysWhatToDo(reading, "free_day"))
    markDays(reading, toldWith(reading, "rain"), "wet", "On which day do you expect rain?");
  else if (reading.means("dry")) markDays(reading, toldWith(reading, "dry"), "dry", "Which day will be dry?");
  if (
    reading.means("ill") &&
    !reading.means("party", "shift") &&
    reading.having("light", "free").length === 0
  ) {
    const sentences = [
      ...new Set([...toldWith(reading, "ill"), ...reading.meaning("light_day", "free_day", "relaxed")]),
    ];
    markDays(
      reading,
      sentences,
      reading.means("light_day", "relaxed") ? "light" : "free",
      "I am sorry to hear it. Which day shall I clear?",
    );
  }
}
