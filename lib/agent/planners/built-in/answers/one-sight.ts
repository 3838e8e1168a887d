import { formatOpening } from "@/lib/trip/item-words";
import type { Draft } from "@/lib/trip/items";
import { formatMoney } from "@/lib/trip/money";
import { closureOn } from "@/lib/trip/opening";
import { formatDuration, localClock, localDate } from "@/lib/trip/time";
import type { Topic } from "@/lib/trip/topic";
import { bullets, dateInWords, paragraphs, plain } from "../../../wording";
import type { Named } from "./known-sights";

function costOf({ price, basis }: Draft): string | undefined {
  if (!price) return undefined;
  if (price.amount === 0) return "It is free";
  return `${basis === "estimate" ? "About " : ""}${formatMoney(price)} for the whole party`;
}

function openOn({ opening }: Draft, date: string): string {
  const closure = closureOn(opening, date);
  if (closure) return `It is ${closure}.`;
  return opening
    ? `It is usually open on ${dateInWords(date)}.`
    : `I know of no closure on ${dateInWords(date)}.`;
}

/** All that is known of one sight, with what was asked first. */
export function aboutOneSight({ name, sight, item }: Named, draft: Draft, { about, date }: Topic): string {
  const planned = item && localDate(item.start);
  const day = date ?? (about === "hours" ? planned : undefined);
  const lead = item
    ? `**${plain(item.title)}** is planned for ${dateInWords(localDate(item.start))}, ${localClock(item.start)} to ${localClock(item.end)}.`
    : `**${plain(name)}** is not in your plan. Say “add ${plain(name)}” to make room for it.`;
  const suitsChildren =
    sight?.children === undefined
      ? "I do not know whether it suits children."
      : `My guide marks it as ${sight.children ? "good with" : "not one for"} children.`;
  const facts = [
    draft.opening
      ? `Usual hours, to check before you go: ${formatOpening(draft.opening, "en-GB")}`
      : draft.kind === "visit" && "I do not know its hours",
    costOf(draft) ?? (about === "cost" && "I do not know its price"),
    sight && `Allow about ${formatDuration(sight.minutes)}${sight.indoors ? ", indoors" : ""}`,
  ].filter((fact) => typeof fact === "string");
  const remarks = [
    day && openOn(draft, day),
    about === "children" && suitsChildren,
    about === "tickets" && "I do not know whether it sells out, so check its own site.",
    draft.note && plain(draft.note),
  ];
  return paragraphs([lead, ...remarks].filter(Boolean).join(" "), bullets(facts));
}
