import { roundEstimate } from "@/lib/trip/basics/money";
import type { Operation } from "@/lib/trip/operations";
import type { Topic } from "@/lib/trip/dialogue/topic";
import type { Budget } from "@/lib/trip/trip";
import { listOf } from "@/lib/trip/wording/words";
import type { AgentRun } from "../../../agent-run";
import { dryRun } from "../../../dialogue/dry-run";
import type { Say } from "../../../wording/say";
import { bullets, paragraphs, plain, problemInWords, sentence } from "../../../wording/wording";
import type { Asked } from "./asked";

export const middle = ({ low, high }: Budget["total"]) => (low + high) / 2;
const roughly = (amount: number, currency: string, say: Say) =>
  say.money({ amount: roundEstimate(amount), currency });

const ECONOMIES: { label: string; means: string; operations: Operation[] }[] = [
  {
    label: "Cheaper rooms and meals",
    means: "Budget rooms and simple meals",
    operations: [{ op: "update_brief", changes: { standard: "budget" } }],
  },
  {
    label: "Economy class",
    means: "Economy seats",
    operations: [{ op: "update_brief", changes: { cabin: "economy" } }],
  },
  { label: "One night fewer", means: "A shorter stay", operations: [{ op: "set_length", by: -1 }] },
];

/** The changes that the answer to a question tries out. */
export function changesTriedBy({ about, operations }: Topic): Operation[][] {
  if (about === "savings") return ECONOMIES.map((economy) => economy.operations);
  return about === "what-if" && operations ? [operations] : [];
}

/** The economies that would lower this trip's estimate, and by how much. */
export function economiesFor(run: AgentRun) {
  const budget = run.history.state.trip?.budget;
  return ECONOMIES.flatMap((economy) => {
    const outcome = budget && dryRun(run, economy.operations);
    const after = outcome && "after" in outcome && !outcome.after.question && outcome.after.trip?.budget;
    const saved = budget && after ? middle(budget.total) - middle(after.total) : 0;
    return saved > 0 ? { ...economy, saved } : [];
  });
}

export function savings(budget: Budget, asked: Asked): string {
  const { say } = asked;
  const lines = economiesFor(asked.run).map(
    ({ means, saved }) => `${means} would save about ${roughly(saved, budget.currency, say)}.`,
  );
  const dearest = (asked.trip?.items ?? [])
    .flatMap(({ kind, basis, title, price }) =>
      kind === "visit" && basis === "estimate" && price?.amount ? { title, price } : [],
    )
    .toSorted((a, b) => b.price.amount - a.price.amount)
    .slice(0, 3)
    .map(({ title, price }) => `${title} (about ${say.money(price)})`);
  if (dearest.length > 0) lines.push(`The dearest outings, any of which I can drop: ${listOf(dearest)}.`);
  const overspend = asked.trip?.problems.find(({ rule }) => rule === "budget");
  return paragraphs(
    overspend ? plain(problemInWords(overspend)) : `I estimate ${say.range(budget)} now.`,
    bullets(lines) || "I see nothing more to cut.",
  );
}

/** Answered from a dry run. The proposal that follows the answer lists what else would differ. */
export function whatIf(budget: Budget, { topic: { operations = [] }, run, say }: Asked): string {
  const outcome = operations.length > 0 ? dryRun(run, operations) : undefined;
  if (outcome && "refusal" in outcome) return `I could not make that change. ${plain(outcome.refusal)}`;
  const after = outcome && !outcome.after.question ? outcome.after.trip?.budget : undefined;
  if (!after || after.currency !== budget.currency)
    return `I could not price that. As it stands, I estimate ${say.range(budget)}. You can make the change, and undo it if you do not like the result.`;
  const more = middle(after.total) - middle(budget.total);
  const difference =
    more === 0
      ? "the same as now"
      : `about ${roughly(Math.abs(more), budget.currency, say)} ${more > 0 ? "more" : "less"} than now`;
  // A shorter trip can cost more, where the budget then allows better rooms.
  const [rooms, roomsNow] = [after, budget].map(
    ({ categories }) => categories.find(({ name }) => name === "Stays")?.basis,
  );
  const basis = rooms && rooms !== roomsNow ? ` Stays: ${plain(sentence(rooms.toLowerCase()))}` : "";
  return `I would estimate ${say.range(after)}, which is ${difference}.${basis} I have changed nothing.`;
}
