import type { Operation } from "@/lib/trip/operations";
import { ask, type Choice, type Question } from "@/lib/trip/dialogue/question";
import type { Item } from "@/lib/trip/trip";

const PROPOSAL = "confirm";
/** A proposal that the traveller only wondered about. */
export const WHAT_IF = `${PROPOSAL} what-if`;

/** A proposal holds nothing up: the trip stands as it is until the traveller accepts. */
export const isProposal = (question?: Question) =>
  question?.about === PROPOSAL || question?.about === WHAT_IF;

const LEAVE: Choice = { label: "Leave it as it is", operations: [] };

/** For a change that does harm, so that leaving it comes first. */
export const anywayChoices = (operations: Operation[]): Choice[] => [
  LEAVE,
  { label: "Do it anyway", operations },
];

/** The change, without the bookings that it would leave no use for. */
function withoutStranded(operations: Operation[], stranded: Item[]): Choice[] {
  if (stranded.length === 0) return [];
  const removals = stranded.map(({ id }): Operation => ({ op: "remove", itemId: id }));
  const label = `Do it and take out ${stranded.length > 1 ? "those bookings" : "that booking"}`;
  return [{ label, operations: [...removals, ...operations] }];
}

export const warning = (
  text: string,
  operations: Operation[],
  differences: string[],
  stranded: Item[] = [],
): Question => ({
  ...ask(PROPOSAL, text, [...anywayChoices(operations), ...withoutStranded(operations, stranded)]),
  differences,
});

export const offer = (
  text: string,
  operations: Operation[],
  differences: string[],
  about = PROPOSAL,
): Question => ({ ...ask(about, text, [{ label: "Make this change", operations }, LEAVE]), differences });
