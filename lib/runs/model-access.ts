import type { ModelAccess } from "@/lib/bridge/backend";
import { readKey } from "@/lib/keys/stored-key";
import { type Spender, tokenBudget } from "./token-budget";

/** The key is read as a run begins or is taken over, so it is never stored with the run. */
export const modelAccess = (spender: Spender): ModelAccess => ({
  tokens: tokenBudget(spender),
  readOwnKey: () => readKey(spender.ownerId),
});
