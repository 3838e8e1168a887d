import type { Deployment } from "@/components/chat/thread-screen";
import { currentOwnerId, visitorNeedsCode } from "@/lib/auth/visitor";
import { OFFERED_SERVICES } from "@/lib/keys/offered";
import { describeKey } from "@/lib/keys/stored-key";
import { plannerName, settings } from "@/lib/settings";

export const describeKeyChoice = async () => ({
  ownKey: await describeKey(await currentOwnerId()),
  services: OFFERED_SERVICES,
});

/** All that the browser is told about the settings. */
export async function describeDeployment(): Promise<Deployment> {
  const { OPENAI_MODEL, DEMO, OFFLINE, MAP_STYLE_URL } = settings();
  return {
    planner: {
      name: plannerName(settings()),
      model: OPENAI_MODEL,
      slowed: DEMO,
      ...(await describeKeyChoice()),
    },
    mapStyleUrl: OFFLINE ? undefined : MAP_STYLE_URL,
    needsCode: await visitorNeedsCode(),
    renderedAt: Date.now(),
  };
}
