import type { Tip } from "@/lib/trip/advice";
import { fold } from "@/lib/trip/fold";
import { localDate } from "@/lib/trip/time";
import type { Item } from "@/lib/trip/trip";

/** In the languages most often written. A tip in another keeps a line of its own. */
const ROOMS =
  /\b(rooms?|hotels?|inns?|ryokan|lodging|accommodation|zimmer|chambres?|habitacion(es)?)\b|ホテル|酒店/;
const FLIGHTS = /\b(flights?|airfares?|fluge?|vols?|vuelos?)\b|航空券|机票/;
const TRAINS = /\b(trains?|zuge?|tren(es)?)\b/;

/** Whether folded words hold a name: "Dinner: Septime" and "Nakanoshima (ryokan)" go by the name alone. */
function names(words: string, name = ""): boolean {
  const bare = fold(name.replace(/^(lunch|dinner)(:| at) |\s*[(（].*/gi, ""));
  return (
    bare.length > 2 && (/^[ -~]+$/.test(bare) ? ` ${words} `.includes(` ${bare} `) : words.includes(bare))
  );
}

/** The items that a model's deadline is for, so that none is listed a second time under another date. */
export function subjectsOf(
  { itemId, date, note }: Tip,
  items: Item[],
  townOf: (stay: Item) => string,
): Item[] {
  if (itemId) return items.filter(({ id }) => id === itemId);
  const open = items.filter(({ start }) => !date || localDate(start) === date);
  if (!note) return date ? open.filter(({ kind, price }) => kind === "visit" && price?.amount) : [];
  const words = fold(note);
  const named = open.filter((item) =>
    item.kind === "stay"
      ? item.place?.name !== townOf(item) && names(words, item.place?.name)
      : !item.from && (names(words, item.title) || names(words, item.place?.name)),
  );
  // A hotel's restaurant goes by the hotel's name.
  if (named.length > 0)
    return named.filter(({ kind }) => kind !== "meal" || named.every((each) => each.kind !== "stay"));

  // "Book the Kyoto rooms" is about those in Kyoto, and "Book rooms" about them all.
  function inTowns(all: Item[], townsOf: (item: Item) => (string | undefined)[]) {
    const there = all.filter((item) => townsOf(item).some((town) => names(words, town?.split(" ")[0])));
    return there.length > 0 ? there : all;
  }
  const ofKind = (pattern: RegExp, isOne: (item: Item) => boolean) =>
    pattern.test(words) ? open.filter(isOne) : [];
  return [
    ...inTowns(
      ofKind(ROOMS, ({ kind }) => kind === "stay"),
      (stay) => [townOf(stay)],
    ),
    ...ofKind(FLIGHTS, ({ kind }) => kind === "flight"),
    ...inTowns(
      ofKind(TRAINS, ({ mode }) => mode === "train"),
      ({ from, to }) => [from?.name, to?.name],
    ),
  ];
}
