import { apply } from "@/lib/apply/apply";
import type { ApplyContext, Plan } from "@/lib/apply/plan";
import type { Change } from "@/lib/trip/operations";

/** The plan after some operations that leave no question open. */
export function revise(plan: Plan, operations: Change[], context: ApplyContext): Plan {
  const { brief, trip, question } = apply(plan, operations, context).state;
  if (!brief || !trip || question) throw new Error(`The brief is not ready. ${question?.text}`);
  return { brief, trip };
}
