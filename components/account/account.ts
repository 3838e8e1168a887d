import type { Credential } from "./credentials";

/** What the visitor holds, and their ways back in. */
export type Account = {
  threads: number;
  passkeys: Credential[];
  tokens: Credential[];
  modelKey?: object;
  recoveryLink?: { createdAt: Date };
};
