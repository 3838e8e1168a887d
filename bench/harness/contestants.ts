import { warmUp } from "./load";
import { model } from "./model";
import { PACED } from "./model-script";
import { startPeer, startTripwright } from "./servers";

/** Tripwright on PostgreSQL and both peers, warm, with the model at its pace. */
export async function startContestants() {
  const [ours, langGraph, aiSdk] = await Promise.all([
    startTripwright("PostgreSQL", model.env),
    startPeer("plain LangGraph", model.env),
    startPeer("AI SDK", model.env),
  ]);
  await warmUp(ours, langGraph, aiSdk);
  await model.use(PACED);
  return { ours, langGraph, aiSdk };
}
