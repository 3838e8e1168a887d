import { readWithModel } from "@/lib/bridge/read-with-model";
import { describeKey } from "@/lib/keys/stored-key";
import { plannerName, settings } from "@/lib/settings";
import type { State } from "@/lib/trip/state";
import { modelAccess } from "./model-access";
import type { Spender } from "./token-budget";

/** The model that would read this traveller's file, so that they know what they agree to. */
export async function importingModel(ownerId: string): Promise<string | undefined> {
  const planner = plannerName(settings());
  const own = planner === "remote" ? null : await describeKey(ownerId);
  if (own) return `${own.model}, with your ${own.name} key`;
  return planner === "model" ? settings().OPENAI_MODEL : undefined;
}

/** It is charged as a run's requests are: to the traveller's own key, or else to their share of the budget. */
export const importWithModel = (
  bytes: Buffer,
  state: State | undefined,
  spender: Spender,
  signal: AbortSignal,
) => readWithModel(bytes, state, modelAccess(spender), signal);
