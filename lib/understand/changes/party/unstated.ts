import { meaningOf } from "../../grammar/meaning";
import type { Reading } from "../../reading";
import { isNegated } from "../../words/negation";
import { PARTNER } from "../../words/party-words";

export const ADULTS_UNKNOWN =
  "You did not say how many adults you are. Tell me, and I will price it for all of you.";
const isPartner = new RegExp(`\\b${PARTNER}$`);

/** Nobody was counted, but "we" beside a partner, a honeymoon or children is two. */
export function inferAdults(reading: Reading, hasChildren: boolean): void {
  const areSeveral = /\b(we|our|us)\b|\b(oh|dh|dw) and i\b/i.test(reading.text.replaceAll(/\bUS\b/g, ""));
  const spoken = reading.having("aside").filter(({ index }) => !isNegated(reading, index));
  const isPair = spoken.some(({ token }) => {
    const { are, count } = meaningOf(token, "people") ?? {};
    return (
      (count === 2 && are !== "children" && are !== "companions") ||
      isPartner.test(token.words?.join(" ") ?? "")
    );
  });
  // "Honeymoon!" needs no "we".
  const isOccasion = spoken.some(
    ({ token }) => /^honeymoon/i.test(token.text) && !token.sentence?.isQuestion,
  );
  // In "I'm taking my niece. We leave on Friday", she is the rest of "we".
  const isWritersOwn =
    /\bI\b/.test(reading.text) && reading.having("with").every(({ token }) => token.words?.[0] === "my");
  if (hasChildren && isWritersOwn && !isPair && !isOccasion && reading.having("with").length > 0) {
    reading.change({ op: "change_party", how: "set", adults: 1 });
    reading.assume("I counted one adult.");
  } else if (isOccasion || (areSeveral && (isPair || (hasChildren && /\b(we|our)\b/i.test(reading.text))))) {
    reading.change({ op: "change_party", how: "set", adults: 2 });
    reading.assume("I counted two adults.");
  } else if (/\b(we|our)\b/i.test(reading.text)) reading.assume(ADULTS_UNKNOWN);
}
