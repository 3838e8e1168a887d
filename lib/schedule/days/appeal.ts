import type { Brief } from "@/lib/trip/brief";
import { leadOf, votesOn } from "@/lib/trip/group/votes";
import { mostDriving } from "@/lib/trip/day/driving";
import { INTERESTS, type Interest } from "@/lib/trip/wishes/interests";
import { slugOf } from "@/lib/trip/basics/names";
import type { Sight } from "@/lib/trip/facts/sight";
import { WEIGHTS } from "@/lib/trip/day/weights";
import { type Candidate, isThemePark } from "./candidates";
import { CHILD_UNDER, type Style } from "./style";

const APPEAL = WEIGHTS.appeal;
const CHILDREN_LIKE = new Set<Interest>(["animals", "parks", "beaches", "science", "theme parks"]);

const SOUNDS_STEEP = /\b(steps?|stair\w*|climb\w*|steep|cobble\w*|catacombs?|caves?)\b/i;
const YOUNG_CHILD_UNDER = 8;
/** Each way, on a day trip with a young child. */
const LONGEST_RIDE_MINUTES = 130;

/** An interest outside our vocabulary, such as "jazz" or "castles", is looked for in the sight's own words. */
export function appealsTo({ tags, name, why }: Sight, interest: string): boolean {
  const wanted = interest.toLowerCase();
  if (INTERESTS.some((known) => known === wanted)) return tags.some((tag) => tag === wanted);
  const word = slugOf(wanted).replace(/e?s$/, "");
  return word.length > 2 && `${tags.join("-")}-${slugOf(name)}-${slugOf(why)}`.includes(word);
}

const isStrenuous = ({ tags, strenuous, steep, stepFree }: Sight) =>
  strenuous === true ||
  steep === true ||
  stepFree === "no" ||
  (tags.includes("hiking") && stepFree !== "yes");

type Judged = { sight?: Sight; draft: Pick<Candidate["draft"], "journey" | "headline"> };

/** Where no price is known, what is outdoors is taken to be free. A day trip has its fare. */
export const isFree = ({ sight, draft }: Judged) =>
  !draft.journey && (sight?.price ? sight.price === "free" : sight?.indoors === false);

/**
 * Whether to rule a sight out for a party that can take no steps. A partly step-free one is kept only if it is a
 * headline sight, and a day trip only if its access is known.
 */
function mayHaveSteps({ sight, draft }: Judged): boolean {
  if (sight?.stepFree === "yes") return false;
  if (sight?.stepFree === "partly") return !draft.headline;
  return draft.journey !== undefined || SOUNDS_STEEP.test(`${sight?.name} ${sight?.why}`);
}

export function isDisliked(
  candidate: Judged,
  { dislikes = [], limitedMobility, stepFree, freeOnly, indoorsOnly }: Brief,
): boolean {
  const { sight } = candidate;
  return (
    sight !== undefined &&
    (dislikes.some((dislike) => appealsTo(sight, dislike)) ||
      (limitedMobility === true && isStrenuous(sight)) ||
      (stepFree === true && mayHaveSteps(candidate)) ||
      (indoorsOnly === true && sight.indoors !== true) ||
      (freeOnly === true && !isFree(candidate)))
  );
}

/** Those worth offering to this party, the most wanted first. What an earlier revision held leads. */
export function ranked(
  candidates: readonly Candidate[],
  brief: Brief,
  style: Style,
  carried: ReadonlySet<string>,
): Candidate[] {
  return candidates
    .flatMap((candidate) => {
      const { sight, draft, rank } = candidate;
      if (!sight || isDisliked(candidate, brief)) return [];
      const liked = brief.interests?.filter((interest) => appealsTo(sight, interest)).length ?? 0;
      const forAdults = sight.children === false;
      if (forAdults && style.youngest < 18 && sight.tags.includes("nightlife")) return [];
      if (sight.childrenOnly && style.youngest >= CHILD_UNDER) return [];
      const hasChildren = style.youngest < CHILD_UNDER;
      const isDriven = draft.journey?.mode === "car" || draft.journey?.mode === "taxi";
      if (isDriven && 2 * (draft.journey?.minutes ?? 0) > mostDriving(brief)) return [];
      const isTooMuch =
        draft.journey && (draft.journey.minutes > LONGEST_RIDE_MINUTES || sight.tags[0] === "hiking");
      if (isTooMuch && style.youngest < YOUNG_CHILD_UNDER) return [];
      const isWhatPeopleComeFor = draft.journey ? rank === 0 : draft.headline;
      if (isThemePark(sight) && !isWhatPeopleComeFor && !liked && style.youngest >= 18) return [];
      const forChildren = sight.children && sight.tags.some((tag) => CHILDREN_LIKE.has(tag));
      const value =
        1 / (1 + rank / 8) +
        (liked ? APPEAL.anyInterest + APPEAL.eachInterest * liked : 0) +
        (hasChildren && forAdults ? APPEAL.notForChildren : 0) +
        (hasChildren && forChildren ? APPEAL.forChildren : 0) +
        (brief.limitedMobility && sight.stepFree ? APPEAL.stepFree[sight.stepFree] : 0) +
        APPEAL.vote * leadOf(votesOn(sight.name, brief)) +
        (brief.stepFree && !sight.stepFree ? APPEAL.accessUnknown : 0) +
        (carried.has(draft.id) ? APPEAL.plannedBefore : 0);
      // Spelled out, as a spread would give the search's inner loops many shapes of object to tell apart.
      const { minutes, at, wish } = candidate;
      return value > 0 ? [{ draft, minutes, rank, at, sight, wish, value }] : [];
    })
    .sort((a, b) => b.value - a.value);
}
