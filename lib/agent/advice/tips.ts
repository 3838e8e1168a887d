import { type Advice, type Tip, withTips } from "@/lib/trip/advice";
import { fold } from "@/lib/trip/basics/fold";
import { findByName } from "@/lib/trip/basics/names";
import { localDate } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { withoutFlightNumbers } from "./plausible";
import type { Given } from "./schemas";
import type { Vetting } from "./vet";

type GivenTip = NonNullable<Given["tips"]>[number];

/** A meal's place is only where it happens, such as a hotel. */
const namesOf = ({ id, kind, title, place, atStay }: Item) => [
  id,
  title,
  (kind !== "meal" && !atStay && place?.name) || title,
];

/** The item of that very name, or the only one that the words could mean. A tip beside the wrong item misleads. */
function subjectOf(name: string, date: string | undefined, items: Item[] = []): Item | undefined {
  const onThatDay = items.filter(({ start }) => localDate(start) === date);
  for (const among of [onThatDay, items]) {
    const named = among.find((item) => namesOf(item).some((each) => fold(each) === fold(name)));
    const alike = among.filter((item) => findByName(name, [item], (each) => namesOf(each).slice(1)));
    if (named ?? alike.length === 1) return named ?? alike[0];
  }
  return undefined;
}

function attached(
  { about: _about, date: _date, isAside: _isAside, note, each, ...tip }: Tip,
  item: Item,
): Tip {
  const flies = item.kind === "flight";
  return withoutBlanks({
    ...tip,
    itemId: item.id,
    note: withoutFlightNumbers(note, flies),
    each: flies ? undefined : each,
  });
}

/** `earlier` is the trip that the model saw, in which an item may have had another title. */
export function withTip(
  advice: Advice,
  given: GivenTip,
  { brief, trip, money, doubts }: Vetting,
  earlier?: Trip,
): Advice {
  const { item: about, price, remove, ...rest } = given;
  const seenAs = about && subjectOf(about, rest.date, earlier?.items)?.id;
  const item = about
    ? (subjectOf(about, rest.date, trip?.items) ?? trip?.items.find(({ id }) => id === seenAs))
    : undefined;
  if (remove) {
    const words = fold(rest.note ?? rest.ifWet ?? "");
    const isIt = ({ itemId, note = "", ifWet = "" }: Tip) =>
      (item ? itemId === item.id : words !== "") && fold(`${note} ${ifWet}`).includes(words);
    // It may have lapsed with its day in this very change.
    if (![advice, brief.advice].some((each) => each?.tips?.some(isIt)))
      doubts.push(
        `No tip is removed for "${rest.note ?? about}". An entry's note changes when its day is resent.`,
      );
    return { ...advice, tips: advice.tips?.filter((tip) => !isIt(tip)) };
  }
  const date = trip?.days?.some((day) => day.date === rest.date) ? rest.date : undefined;
  if (rest.date && !date && !item)
    doubts.push(`${rest.date} is no day of the trip, so its tip is about the whole trip.`);
  const tip = withoutBlanks({
    ...rest,
    about,
    date,
    isAside: date && (rest.note ?? price) ? true : undefined,
    note: withoutFlightNumbers(rest.note),
    each: money(price),
  });
  return withTips(advice, [item ? attached(tip, item) : tip]);
}

export const hasLooseTips = (advice: Advice) => advice.tips?.some(({ about }) => about) === true;

/** Specialists work at once, so a tip may name a place before the days that hold it are written. */
export function withLooseTipsAttached(advice: Advice, trip: Trip | undefined): Advice {
  const tips = (advice.tips ?? []).map((tip) => {
    const item = tip.about && subjectOf(tip.about, tip.date, trip?.items);
    return item ? attached(tip, item) : tip;
  });
  return withTips({ ...advice, tips: [] }, tips);
}
