import { fold } from "@/lib/trip/basics/fold";
import { linkSchema } from "@/lib/trip/basics/values";
import { oneLine } from "../../one-line";
import type { Reservation, Site } from "../reservation";

const MOST_PEOPLE = 20;
const LONGEST_TITLE = 200;
const TITLES = /^(mr|mrs|ms|miss|mx|dr|herr|frau)$/;
const WORD = /[\p{L}\p{M}\d]+/gu;

const namesOf = ({ people }: Reservation) =>
  people
    .slice(0, MOST_PEOPLE)
    .map((person) =>
      fold(person.slice(0, 100))
        .split(" ")
        .filter((word) => word.length > 1 && !TITLES.test(word)),
    )
    .filter((words) => words.length > 0);

/** Without the travellers' names or the reference. Ada Green's booking leaves "Green Park Hotel" whole. */
export function withoutPrivate(text: string, reservation: Reservation, longest = LONGEST_TITLE): string {
  let kept = oneLine(text.slice(0, 2 * longest));
  const whole = kept;
  if (reservation.reference) kept = kept.replaceAll(reservation.reference, "\0");
  for (const name of namesOf(reservation)) {
    const words = [...kept.matchAll(WORD)].map(([word]) => fold(word));
    const isOwn = (index: number) => name.includes(words[index] ?? "");
    const isTitle = (index: number) => TITLES.test(words[index] ?? "");
    const isNamed = (index: number) =>
      isOwn(index) &&
      (isOwn(index - 1) || isOwn(index + 1) || isTitle(index - 1) || words[index - 1] === "for");
    let index = -1;
    kept = kept.replace(WORD, (word) =>
      isNamed(++index) || (isTitle(index) && isOwn(index + 1)) ? "\0" : word,
    );
  }
  if (kept !== whole) {
    kept = kept
      .replace(
        /(?:\b(?:for|für|pour|ref|reference|booking|conf|confirmation)\b|[ ,.:#/|–-])*\0[\0 ,./]*/gi,
        " ",
      )
      .replace(/\( ?\)|\[ ?\]|^[ :–-]+/g, "");
  }
  return oneLine(oneLine(kept).slice(0, longest));
}

export const withoutPrivateName = (site: Site | undefined, reservation: Reservation): Site | undefined =>
  site && { ...site, name: withoutPrivate(site.name ?? "", reservation) };

/** Its web links, but for those that spell out who travels. */
export function linksOf(reservation: Reservation) {
  const names = namesOf(reservation)
    .flat()
    .filter((word) => word.length > 2);
  return (reservation.links ?? []).filter((link) => {
    if (!linkSchema.safeParse(link).success) return false;
    const { pathname, search, hash } = new URL(link.url);
    const words = fold(
      [pathname, hash, ...new URLSearchParams(search).values()].join(" ").replaceAll("%20", " "),
    ).split(" ");
    return !names.some((name) => words.includes(name));
  });
}
