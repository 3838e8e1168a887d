import type { Operation } from "@/lib/trip/operations";
import type { Choice, Question } from "@/lib/trip/dialogue/question";
import type { Topic } from "@/lib/trip/dialogue/topic";

export type Understanding = {
  /** What the message plainly asks for, in order. It is applied as one batch. */
  operations: Operation[];
  /** A reading that is in doubt. It is shown with what would differ, and applied only once it is accepted. */
  proposal?: Operation[];
  /** Where nothing was understood, the likeliest meanings. */
  guesses?: Choice[];
  /** Something in the message is ambiguous or impossible. `operations` still holds all that was clear. */
  question?: Question;
  asks: Topic[];
  /** The last sight that it names, which is what "it" means in the next message. */
  subject?: string;
  /** The last place that it names, which is what "there" means in the next message. */
  place?: string;
  /** The answer to a question whose `about` is "confirm". */
  agrees?: boolean;
  courtesy?: "greeting" | "thanks" | "approval" | "farewell";
  /** Whole sentences, such as "I took Manchester to be the one in England." */
  assumed: string[];
  /** The traveller's own meaningful words that nothing used. */
  ignored: string[];
  /** Among those is a whole clause that asks for something. */
  isPartial?: boolean;
};
