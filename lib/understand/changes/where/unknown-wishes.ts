import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isCapitalised, isCommon } from "../../spans/places/surroundings";

const LONGEST_NAME = 4;
const isWishedFor = cue(
  "after((<place>|<sight>) (,|and|, and|plus) the?|(love|see|visit*|via|including|musts (are|,)|keen on) the?)",
);

/** Reports each unknown name in a first message's list of wishes, even where the rest was understood. */
export function ownUpToUnknownWishes(reading: Reading): void {
  if (reading.trip) return;
  const isName = (at: number) => isCapitalised(reading, at) && !reading.tokens[at]?.meaning;
  for (const [index, token] of reading.tokens.entries()) {
    if (!isName(index) || reading.spent.has(token) || !isWishedFor(reading, index)) continue;
    let end = index + 1;
    while (end < index + LONGEST_NAME && isName(end)) end++;
    const name = reading.tokens.slice(index, end);
    // One plain word may have its capital by chance, but not all of "Painted Hills".
    if (name.length === 1 && isCommon(token)) continue;
    const endsName = /^(\.|,|and|plus|too)$/.test(reading.symbolAt(index + name.length));
    if (
      !endsName ||
      (reading.symbolAt(index - 1) === "," && !/^(,|and)$/.test(reading.symbolAt(index + name.length)))
    )
      continue;
    reading.unused.push(reading.textOf(name));
    for (const word of name) reading.spent.add(word);
  }
}
