import { remembered } from "@/lib/trip/basics/remembered";
import { isWithin } from "@/lib/atlas/areas";
import type { PlaceMatch } from "@/lib/atlas/gazetteer";
import { fold } from "@/lib/trip/basics/fold";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { areasCalled, placesCalled, PROMINENCE, prominenceOf } from "./look-up";
import { isCommon, runsFrom } from "./surroundings";

/** In "Portland, or to Seattle" it could still be a word, but hardly in "Portland, or." */
const standsAsCode = cue("after(,) not-before(me) _ ($|to|from|on|for|<date>|<range>|<period>)");

/** What people leave off the name of a town, once they have said which country it is in. */
const LEFT_OFF = ["Estuary", "Bay", "Beach", "Village", "Harbour"];

const folded = remembered(fold);

/** Narrows a name's candidates by the state or country that follows it: "Portland, OR", "Paris in Texas". */
export function qualify(
  reading: Reading,
  end: number,
  candidates: PlaceMatch[],
  depth = 0,
): { end: number; candidates: PlaceMatch[] } | undefined {
  const [best] = candidates;
  if (!best || depth > 1) return undefined;
  const joined = end + (/^(,|in)$/.test(reading.symbolAt(end)) ? 1 : 0);
  const start = joined + (reading.symbolAt(joined) === "the" ? 1 : 0);
  for (const run of runsFrom(reading, start, 3)) {
    const text = reading.textOf(run);
    const inCapitals = reading.capitalsMatter && text === text.toUpperCase();
    if (text.length <= 3 && run.every(isCommon) && !inCapitals && !standsAsCode(reading, start)) continue;

    const areas = areasCalled(text).filter(({ kind }) => kind !== "circuit");
    // A province may bear the name of its capital, and "Toledo, Madrid" is more likely two stops.
    const region = text.length > 3 && placesCalled(text)[0]?.kind !== "city" ? folded(text) : undefined;
    const isInside = ({ place }: PlaceMatch): boolean =>
      areas.some((area) => isWithin(place, area)) || folded(place.region ?? "") === region;
    const mayBeShort =
      depth === 0 && areas.length > 0 && joined > end && reading.symbolAt(start + run.length) !== "and";
    const inside: PlaceMatch[] = (
      mayBeShort && !candidates.some(isInside)
        ? LEFT_OFF.flatMap((word) => placesCalled(`${best.place.name} ${word}`))
        : candidates
    ).filter(isInside);
    // In "Rome, New York and Tokyo", Rome is not the one in New York State.
    const isNextStop =
      inside[0] !== best && Math.min(best.prominence, prominenceOf(text)) >= PROMINENCE.worldCity;
    if (inside.length === 0 || isNextStop) continue;
    return (
      qualify(reading, start + run.length, inside, depth + 1) ?? {
        end: start + run.length,
        candidates: inside,
      }
    );
  }
  return undefined;
}
