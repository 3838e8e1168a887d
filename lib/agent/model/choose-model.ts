import { plannerName, type Settings } from "@/lib/settings";
import { Failure } from "../failure";
import { connectModel } from "./connect-model";
import { deploymentEndpoint, travellerEndpoint } from "./endpoint";
import type { Model } from "./model";
import { type OwnKey, SERVICES } from "./services";
import { type TokenBudget, UNLIMITED } from "./token-budget";

/** What a traveller may use: their own key if they gave one, or else their share of the deployment's budget. */
export type ModelAccess = { tokens: TokenBudget; readOwnKey?: () => Promise<OwnKey | undefined> };

export async function chooseModel(
  settings: Settings,
  { tokens, readOwnKey }: ModelAccess,
): Promise<Model | undefined> {
  const planner = plannerName(settings);
  if (planner === "remote") return undefined;
  const ownKey = await readOwnKey?.();
  if (!ownKey) return planner === "model" ? connectModel(deploymentEndpoint(settings), tokens) : undefined;
  if (ownKey.key) return connectModel(travellerEndpoint(ownKey, settings), UNLIMITED);
  const message = `Your ${SERVICES[ownKey.service].name} key can no longer be read, because this server's secret has changed. Give it again, or remove it.`;
  return () => Promise.reject(new Failure("model_key", message));
}
