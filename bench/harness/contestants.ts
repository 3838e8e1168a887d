import { once } from "@/lib/trip/basics/once";
import { warmUp } from "./load";
import { model } from "./model";
import { startPeer, startTripwright } from "./servers";

/** Tripwright on PostgreSQL and both peers, started and warmed once for all the parts that compare them. */
export const startContestants = once(async () => {
  const [ours, langGraph, aiSdk] = await Promise.all([
    startTripwright("PostgreSQL", model.env),
    startPeer("plain LangGraph", model.env),
    startPeer("AI SDK", model.env),
  ]);
  await warmUp(ours, langGraph, aiSdk);
  return { ours, langGraph, aiSdk };
});
