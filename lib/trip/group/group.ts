import { z } from "zod";
import { LIMITS } from "../limits";
import { noticeSchema } from "../notices/schema";
import { moneySchema, nameSchema } from "../basics/values";
import { personSchema } from "./members";

const voteSchema = z.object({ voter: z.string(), isFor: z.boolean() });
export const proposalVotesSchema = z.array(voteSchema);
export const sightVotesSchema = z.array(voteSchema.extend({ sight: nameSchema })).max(LIMITS.votes);

const spendingSchema = z.object({
  id: z.string().min(1).max(100).describe("The client's choice"),
  what: nameSchema,
  paid: moneySchema.refine(({ amount }) => amount > 0, "Expected an amount above 0"),
  payer: personSchema,
  among: z.array(personSchema).min(1).max(LIMITS.travellers).describe("Those who share it equally"),
});

/** `perUsd` is its currency's rate when it was recorded, so what is owed does not drift. */
const expenseSchema = spendingSchema.extend({ perUsd: z.number().positive() });

const authoredSchema = z.object({
  runId: z.string(),
  by: z.string(),
  at: z.number(),
  changes: z.array(noticeSchema),
  /** Of an undo: whose change it took back. */
  undid: z.string().optional(),
});

/** What those who plan together keep beside the plan. An undo restores only `changedBy`. */
export const groupSchema = z.object({
  /** Who made the change that an undo would take back. */
  changedBy: z.string().optional(),
  /** The latest changes, oldest first. */
  recent: z.array(authoredSchema).optional(),
  expenses: z.array(expenseSchema).optional(),
});

/** These speak for a person, so they come only from one, and are never a planner's. */
export const groupOperationSchemas = [
  z.object({
    op: z.literal("vote"),
    sight: nameSchema.optional().describe("Absent, the open proposal"),
    isFor: z.boolean().nullable().describe("Null takes the vote back"),
  }),
  spendingSchema.extend({ op: z.literal("set_expense") }),
  z.object({ op: z.literal("drop_expense"), id: spendingSchema.shape.id }),
] as const;

export type Vote = z.infer<typeof voteSchema>;
export type Expense = z.infer<typeof expenseSchema>;
export type Authored = z.infer<typeof authoredSchema>;
export type Group = z.infer<typeof groupSchema>;
export type GroupOperation = z.infer<(typeof groupOperationSchemas)[number]>;
