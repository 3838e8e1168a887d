import type { Call, Step } from "../planner";

/** A step with its words, which the built-in planner has whole before it says them. */
export type Reply = Step & { text?: string };

export const call = (name: string, args: object): Call => ({ name, args: JSON.stringify(args) });
