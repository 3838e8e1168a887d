import { z } from "zod";

/** Within a thread no two people share a name, so messages, votes and expenses go by it. */
export const personSchema = z
  .string()
  .transform((name) =>
    name
      .toWellFormed()
      .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
      .trim(),
  )
  .pipe(z.string().min(1, "Expected a name").max(40));

export type Member = { id: string; name: string; owner: boolean };

/** A visitor's place in a thread to which someone has been invited. */
export type Membership = {
  you: string;
  owner: boolean;
  /** Who wrote the messages that bear no name. */
  founder: string;
  /** It has members or an invitation, so another may change it at any moment. */
  together: boolean;
};

/** What an owner who gave no name is called. */
export const UNNAMED_OWNER = "Organiser";
