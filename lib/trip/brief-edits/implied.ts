import type { Brief } from "../brief";
import { changeBrief } from "./change-brief";
import { isSame } from "../basics/is-same";
import { nightsOf } from "../wishes/trip-length";
import { withoutBlanks } from "../basics/without-blanks";

/** Each wish, and the wider one that it is a case of. */
const IMPLIED = [
  ["atHome", "alreadyThere"],
  ["stepFree", "limitedMobility"],
] as const;

/** A layover that is given nights has become an ordinary stay. */
function withStayOfNights(before: Brief, after: Brief): Brief {
  const isLonger = (nightsOf(after) ?? 0) > (nightsOf(before) ?? 0);
  const [stop, other] = after.stops;
  if (!isLonger || !stop?.call || other || !isSame(stop.call, before.stops[0]?.call)) return after;
  return { ...after, stops: [withoutBlanks({ ...stop, call: undefined })] };
}

/** A trip marked `alreadyThere` only for lack of an origin loses that mark, and gains its journeys, once it has one. */
function withJourneys(brief: Brief): Brief {
  const { lacksOrigin, ...advice } = brief.advice ?? {};
  return lacksOrigin && brief.origin ? changeBrief(brief, { alreadyThere: null, advice }) : brief;
}

/** Asking for a wish brings the wider one with it, and giving up the wider one ends both. */
export function withImplied(before: Brief, after: Brief): Brief {
  return IMPLIED.reduce(
    (brief, [wish, wider]) => {
      if (!brief[wish] || brief[wider]) return brief;
      return changeBrief(brief, before[wish] ? { [wish]: null } : { [wider]: true });
    },
    withJourneys(withStayOfNights(before, after)),
  );
}
