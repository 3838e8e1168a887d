import { best } from "./lines";
import type { Finding } from "./page";

const isAt = (time: "start" | "end", one: Finding, other: Finding) =>
  !!one[time] && one[time].date === other[time]?.date && one[time].clock === other[time].clock;

const fullness = ({ end, from, to, number, doubts }: Finding) =>
  [end, from, to, number, from?.iata].filter(Boolean).length - doubts.length / 2;

/** A confirmation tells a journey more than once: in its subject, in a summary, for each passenger. */
export function withoutRepeats<Leg extends Finding>(legs: Leg[]): Leg[] {
  const spansChanges = (leg: Finding) =>
    legs.some((first) => first.end && isAt("start", first, leg) && !isAt("end", first, leg)) &&
    legs.some((last) => isAt("end", last, leg) && !isAt("start", last, leg));
  const rides = legs.filter((leg) => !spansChanges(leg));
  const whole = rides.filter(({ from, end }) => from && end);
  // Where there are complete legs, an incomplete one is kept only if its number or its day differs from theirs.
  const isOwn = ({ number, from, start }: Finding) =>
    whole.length === 0 ||
    (!!number && whole.every((leg) => leg.number !== number)) ||
    (!!from && whole.every((leg) => leg.start?.date !== start?.date));
  return rides
    .filter((leg) => whole.includes(leg) || isOwn(leg))
    .flatMap((leg, _, all) => {
      const same = all.filter((other) => isAt("start", leg, other));
      if (best(same, fullness) !== leg) return [];
      const seats = new Set(same.flatMap(({ seat }) => seat ?? []));
      return {
        ...leg,
        number: leg.number ?? same.find(({ number }) => number)?.number,
        seat: [...seats].join("; ").slice(0, 200) || undefined,
      };
    });
}
