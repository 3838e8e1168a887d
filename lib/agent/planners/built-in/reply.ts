import type { PlannedCall, PlannerStep } from "../planner";

/** A step with its words, which the built-in planner has whole before it says them. */
export type BuiltInReply = PlannerStep & { text?: string };

export const call = (name: string, args: object): PlannedCall => ({ name, args: JSON.stringify(args) });
