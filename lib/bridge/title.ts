import { askForTitle, titleFromBrief } from "@/lib/agent/title";
import { log } from "@/lib/log";
import { plannerName, settings } from "@/lib/settings";
import { stateSchema } from "@/lib/trip/state";
import type { TokenBudget } from "./backend";

const briefAndDays = stateSchema.pick({ brief: true }).extend({
  trip: stateSchema.shape.trip.unwrap().pick({ days: true }).optional(),
});

export function titleFromState(state: unknown, firstMessage?: string): string {
  return titleFromBrief(briefAndDays.safeParse(state).data ?? {}, firstMessage);
}

type TitleRequest = { firstMessage: string; signal: AbortSignal; tokens: TokenBudget };

/** Nothing, where there is no model or it fails: the thread then keeps the title made from its brief. */
export async function titleFromModel({
  firstMessage,
  signal,
  tokens,
}: TitleRequest): Promise<string | undefined> {
  if (plannerName(settings()) !== "model") return undefined;
  return askForTitle(firstMessage, settings(), tokens, signal).catch((error: unknown) => {
    log.debug({ error }, "no title from the model");
    return undefined;
  });
}
