import { destinationFor } from "@/lib/atlas/guide/guide";
import type { Brief } from "@/lib/trip/brief";
import { fold } from "@/lib/trip/basics/fold";
import { closureOn } from "@/lib/trip/facts/opening";
import { isCalling } from "@/lib/trip/wishes/call";
import { applyRules, cue, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isNegated } from "../../words/negation";
import { setAside } from "./tokens";

const DISH_MINUTES = 45;
const LAST_LUNCH = "13:00";
/** A shorter word of a dish's name, such as "de" or "pie", says too little. */
const LEAST_LETTERS = 4;

/** The date of a layover, a day in port or a day out that lasts no longer. */
function onlyDay(brief: Brief): string | undefined {
  const { stops, atHome, departDate, returnDate } = brief;
  return stops.length === 1 && (isCalling(brief) || (atHome && returnDate === departDate))
    ? departDate
    : undefined;
}

const followsEating = cue("after((get|eat*|try*|have|grab*|taste|want|love|like|for|add) _{0,3})");

/** With one day in a town, a dish of that town that is asked for gets a stop of its own. */
export function wishForDishes(reading: Reading): void {
  const [date, [stop]] = [onlyDay(reading.brief), reading.brief.stops];
  const { dishes = [], eateries = [] } = (stop && destinationFor(stop.place)) ?? {};
  if (!date) return;
  const singular = (text: string) => fold(text).replace(/s\b/g, "");
  for (const { name, what = "" } of dishes) {
    const [head = ""] = singular(name).split(" ");
    const said = reading.tokens.flatMap((token, index) => {
      if (
        (token.meaning && token.symbol !== "<interest>") ||
        !followsEating(reading, index) ||
        isNegated(reading, index)
      )
        return [];
      const pair = reading.tokens.slice(index, index + 2);
      const [word, words] = [singular(token.text), singular(reading.textOf(pair))];
      if (word.length < LEAST_LETTERS) return [];
      const isPair = pair.every(({ text }) => text.length >= LEAST_LETTERS) && pair.length === 2;
      if (isPair && singular(`${name}, ${what}`).includes(words)) return [pair];
      return word === head ? [[token]] : [];
    })[0];
    if (!said || reading.trip?.items.some(({ title }) => title.includes(name))) continue;
    const eatery = eateries.find((each) => singular(each.why ?? "").includes(head) && !closureOn(each, date));
    const isLunch = !!eatery && (stop?.call?.arrives ?? "") < LAST_LUNCH;
    const title = eatery ? `${isLunch ? "Lunch: " : ""}${name} at ${eatery.name}` : name;
    const place = eatery && { name: eatery.name, lat: eatery.lat, lon: eatery.lon };
    // Added as an ordinary meal, the dish would be put at dinner time, when the ship may have sailed.
    reading.change({
      op: "add",
      kind: isLunch ? "meal" : "other",
      title,
      date,
      minutes: DISH_MINUTES,
      ...(place && { place }),
    });
    setAside(reading, said);
  }
}

/** On a short day, "indoors" holds for all of it. "Outdoors is fine" takes it back. */
export function changeIndoors(reading: Reading): void {
  if (!onlyDay(reading.brief)) return;
  applyRules(reading, [
    rule("(outdoor*|outside) (things|stuff)? (is|are)? (fine|ok|okay|too)", () =>
      reading.brief.indoorsOnly ? reading.set({ indoorsOnly: undefined }) : false,
    ),
    rule(
      "not-after(is (it|that|<sight>)|and|or) (indoor|indoors|(stay*|keep* (us|it)|things|something) inside) not-before(and outdoor*|or|if|pool|market) (things|stuff|activities)? only?",
      (match) => reading.set({ indoorsOnly: isNegated(reading, match.span[0]) ? undefined : true }),
    ),
  ]);
}
