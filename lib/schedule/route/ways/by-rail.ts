import { overlandKm } from "./land";
import { codes, roundMinutes, type Spot, type Step } from "./way";

const RAILWAYS = codes("GB FR DE ES IT NL BE CH AT CZ HU PL JP KR CN TW PT SE DK");

export function byRail(from: Spot, to: Spot): Step | undefined {
  const km = RAILWAYS.has(from.country) && RAILWAYS.has(to.country) ? overlandKm(from, to) : undefined;
  if (km === undefined) return undefined;
  return { mode: "train", from, to, minutes: roundMinutes(20 + km / 2), boarding: 30, alighting: 20 };
}
