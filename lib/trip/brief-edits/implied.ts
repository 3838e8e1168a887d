import type { Brief } from "../brief";
import { changeBrief } from "../change-brief";

/** Each wish, and the wider one that it is a case of. */
const IMPLIED = [
  ["atHome", "alreadyThere"],
  ["stepFree", "limitedMobility"],
] as const;

/** Asking for a wish brings the wider one with it, and giving up the wider one ends both. */
export function withImplied(before: Brief, after: Brief): Brief {
  return IMPLIED.reduce((brief, [wish, wider]) => {
    if (!brief[wish] || brief[wider]) return brief;
    return changeBrief(brief, before[wish] ? { [wish]: null } : { [wider]: true });
  }, after);
}
