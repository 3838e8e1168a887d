import type { Brief } from "../brief";
import { fold } from "../basics/fold";
import type { Change } from "../operations";
import type { Item } from "../trip";
import type { Vote } from "./group";

/** By this many votes a sight is asked for or ruled out. One voice alone only tips the scheduler's choice. */
export const DECISIVE_LEAD = 2;

/** The name that a vote on a visit is stored under, so that the vote outlasts the item. */
export const sightNameOf = ({ place, title }: Item) => place?.name ?? title;

export const votesOn = (sight: string, { votes = [] }: Pick<Brief, "votes"> = {}) =>
  votes.filter((vote) => fold(vote.sight) === fold(sight));

/** Those for, less those against. */
export const leadOf = (votes: Vote[]) => votes.reduce((lead, { isFor }) => lead + (isFor ? 1 : -1), 0);

/** Each person has one vote, and `null` takes it back. */
export const withVote = (votes: Vote[], voter: string, isFor: boolean | null): Vote[] => [
  ...votes.filter((vote) => vote.voter !== voter),
  ...(isFor === null ? [] : [{ voter, isFor }]),
];

/** The changes that record a vote on a sight, and carry it out once it is decisive. */
export function voteOnSight(
  brief: Brief | undefined,
  sight: string,
  voter: string,
  isFor: boolean | null,
): Change[] {
  const before = votesOn(sight, brief);
  const after = withVote(before, voter, isFor);
  const others = brief?.votes?.filter((vote) => !before.includes(vote)) ?? [];
  const votes = [...others, ...after.map((vote) => ({ ...vote, sight }))];
  const recorded: Change = { op: "update_brief", changes: { votes: votes.length > 0 ? votes : null } };
  const [was, now] = [before, after].map((each) => Math.trunc(leadOf(each) / DECISIVE_LEAD)).map(Math.sign);
  if (!now || now === was) return [recorded];
  return [recorded, { op: "add_wish", list: now > 0 ? "mustSee" : "skip", name: sight }];
}
