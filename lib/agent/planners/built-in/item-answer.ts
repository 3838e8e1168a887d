import { formatOpening, MODE_WORDS } from "@/lib/trip/item-words";
import { formatMoney } from "@/lib/trip/money";
import { closureOn } from "@/lib/trip/opening";
import { formatDuration, localClock, localDate } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";
import { bullets, dateInWords, paragraphs, plain } from "../../wording";

/** All that the trip knows of one item, led by whether it is open on the date asked about. */
export function aboutItem(item: Item, date = localDate(item.start)): string {
  const { title, start, end, opening, price, approach, note, basis } = item;
  const planned = localDate(start);
  const closure = closureOn(opening, date);
  const onThatDay = closure
    ? `It is ${closure}.`
    : date !== planned && `I know of no closure on ${dateInWords(date)}.`;
  const cost =
    price &&
    (price.amount === 0 ? "Free" : `${basis === "estimate" ? "About " : ""}${formatMoney(price)} in all`);
  const facts = [
    opening
      ? `Usual hours, to check before you go: ${formatOpening(opening, "en-GB")}`
      : item.kind === "visit" && "I do not know its hours",
    cost,
    approach &&
      `About ${formatDuration(approach.minutes)} ${MODE_WORDS[approach.mode]} from the stop before, or from your stay`,
  ];
  const lead = `**${plain(title)}** is planned for ${dateInWords(planned)}, ${localClock(start)} to ${localClock(end)}.`;
  return paragraphs(
    [lead, onThatDay, note && plain(note)].filter(Boolean).join(" "),
    bullets(facts.filter((fact) => typeof fact === "string")),
  );
}
