import { z } from "zod";
import { proposalVotesSchema, type Vote } from "../group/group";
import { type Operation, operationSchema } from "../operations";
import type { Topic } from "./topic";

/**
 * A button, and what pressing it does. One that has only a label is an answer in words:
 * it takes the place of the doubtful words in the question's `pending` message.
 */
export type Choice = {
  label: string;
  /** The change to make. An empty list leaves the trip as it is. */
  operations?: Operation[];
  /** The question of the traveller's to answer. */
  topic?: Topic;
  /** The narrower question to ask next. */
  question?: Question;
};

/** What the coordinator last asked, kept so that a short answer can be read against it. */
export type Question = {
  about: string;
  text: string;
  /** The labels of the buttons. A client sends one as the traveller's message. */
  choices?: string[];
  /** What each label stands for. */
  options?: Choice[];
  /** Of a proposal: what would differ once it is accepted. */
  differences?: string[];
  /** Of a proposal: what the members think of it. */
  votes?: Vote[];
  /** Whatever the asker needs to finish reading the request once this is answered. */
  pending?: z.core.util.JSONType;
};

const choiceSchema: z.ZodType<Choice> = z.object({
  label: z.string(),
  operations: z.array(operationSchema).optional(),
  topic: (z.looseObject({ about: z.string() }) as z.ZodType<Topic>).optional(),
  question: z.lazy(() => questionSchema).optional(),
});

export const questionSchema: z.ZodType<Question> = z.object({
  about: z.string(),
  text: z.string(),
  choices: z.array(z.string()).optional(),
  options: z.array(choiceSchema).optional(),
  differences: z.array(z.string()).optional(),
  votes: proposalVotesSchema.optional(),
  pending: z.json().optional(),
});

/** A question with these buttons. */
export function ask(about: string, text: string, options: Choice[] = []): Question {
  return { about, text, ...(options.length > 0 && { choices: options.map(({ label }) => label), options }) };
}

/** Whether it can be declined, as a proposal or another route can. The trip needs no answer to it. */
export const isOffer = ({ options = [] }: Question) =>
  options.some(({ operations }) => operations?.length === 0);
