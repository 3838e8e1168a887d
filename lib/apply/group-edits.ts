import { bundledRates } from "@/lib/atlas/rates";
import { fold } from "@/lib/trip/basics/fold";
import type { Expense, GroupOperation } from "@/lib/trip/group/group";
import { peopleIn } from "@/lib/trip/group/settle-up";
import { voteOnSight, withVote } from "@/lib/trip/group/votes";
import { LIMITS } from "@/lib/trip/limits";
import { roundMoney } from "@/lib/trip/basics/money";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import { applying, type Steps } from "./apply";
import type { ApplyContext } from "./plan";

type Op<Name> = Extract<GroupOperation, { op: Name }>;

/** A vote or an expense of the member called `by`. Only a vote on a sight touches the plan. */
export function* applyingForGroup(
  state: State,
  operation: GroupOperation,
  context: ApplyContext,
  by?: string,
): Steps<State> {
  if (operation.op === "vote") return yield* vote(state, operation, context, by);
  const others = state.group?.expenses ?? [];
  const expenses =
    operation.op === "set_expense"
      ? withExpense(others, operation, context)
      : others.filter(({ id }) => id !== operation.id);
  return { ...state, group: { ...state.group, expenses } };
}

function* vote(state: State, { sight, isFor }: Op<"vote">, context: ApplyContext, by?: string): Steps<State> {
  const { brief, trip, question, group } = state;
  if (!by) throw new RefusedEdit("Votes are for a trip with members. Invite someone first.");
  if (!sight) {
    if (!question?.differences) throw new RefusedEdit("No proposal is open. It may have been settled since.");
    return { ...state, question: { ...question, votes: withVote(question.votes ?? [], by, isFor) } };
  }
  if (!trip) throw new RefusedEdit("There is no trip to vote on yet.");
  if (isFor !== null && (brief?.votes?.length ?? 0) >= LIMITS.votes)
    throw new RefusedEdit(`A trip can hold ${LIMITS.votes} votes at most.`);
  const voted = (yield* applying(state, voteOnSight(brief, sight, by, isFor), context)).state;
  // Others may still be voting on a proposal.
  return { ...voted, question: voted.question ?? question, group };
}

function withExpense(
  expenses: Expense[],
  { op: _, ...given }: Op<"set_expense">,
  { live }: ApplyContext,
): Expense[] {
  const { currency } = given.paid;
  const was = expenses.find(({ id }) => id === given.id);
  const perUsd =
    was?.paid.currency === currency ? was.perUsd : (live?.rates ?? bundledRates).perUsd[currency];
  if (!perUsd)
    throw new RefusedEdit(`No exchange rate is known for ${currency}. Give the sum in another currency.`);

  // "ana" is the Ana of the earlier expenses.
  const people = peopleIn([...expenses.filter((expense) => expense !== was), given]);
  const known = (name: string) => people.find((person) => fold(person) === fold(name)) ?? name;
  const among = [...new Set(given.among.map(known))];
  const expense = { ...given, paid: roundMoney(given.paid), payer: known(given.payer), among, perUsd };
  const all = was ? expenses.map((other) => (other === was ? expense : other)) : [...expenses, expense];
  if (all.length > LIMITS.expenses)
    throw new RefusedEdit(`A trip can hold ${LIMITS.expenses} expenses at most.`);
  if (peopleIn(all).length > LIMITS.travellers)
    throw new RefusedEdit(`Expenses can be shared among ${LIMITS.travellers} people at most.`);
  return all;
}
