import type { Credential } from "./credentials";

/** The visitor's number of threads, their model key, and the credentials that open their account. */
export type Account = {
  threads: number;
  passkeys: Credential[];
  tokens: Credential[];
  modelKey?: object;
  recoveryLink?: { createdAt: Date };
};
