import { chooseModel } from "@/lib/agent/model/choose-model";
import { askForTitle, titleFromBrief } from "@/lib/agent/single-requests/title";
import { log } from "@/lib/log";
import { settings } from "@/lib/settings";
import { stateSchema } from "@/lib/trip/state";
import type { ModelAccess } from "./backend";

const briefAndDays = stateSchema.pick({ brief: true }).extend({
  trip: stateSchema.shape.trip.unwrap().pick({ days: true }).optional(),
});

export function titleFromState(state: unknown, firstMessage?: string): string {
  return titleFromBrief(briefAndDays.safeParse(state).data ?? {}, firstMessage);
}

type TitleRequest = ModelAccess & { firstMessage: string; signal: AbortSignal };

/** Undefined if there is no model or it fails. The thread then keeps the title made from its brief. */
export async function titleFromModel({
  firstMessage,
  signal,
  ...access
}: TitleRequest): Promise<string | undefined> {
  const model = await chooseModel(settings(), access);
  if (!model) return undefined;
  return askForTitle(firstMessage, model, signal).catch((error: unknown) => {
    log.debug({ error }, "no title from the model");
    return undefined;
  });
}
