import type { Deployment } from "@/components/chat/thread-screen";
import { visitorNeedsCode } from "@/lib/auth/visitor";
import { plannerName, settings } from "@/lib/settings";

/** All that the browser is told about the settings. */
export async function describeDeployment(): Promise<Deployment> {
  const { OPENAI_MODEL, DEMO, OFFLINE, MAP_STYLE_URL } = settings();
  return {
    planner: { name: plannerName(settings()), model: OPENAI_MODEL, slowed: DEMO },
    mapStyleUrl: OFFLINE ? undefined : MAP_STYLE_URL,
    needsCode: await visitorNeedsCode(),
  };
}
