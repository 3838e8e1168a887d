import { toolCallsOf } from "@/lib/transcript/select";
import { stateSchema } from "@/lib/trip/state";
import { MemoryThread } from "../memory-thread";
import { tripText } from "../trip-text";
import type { ScriptedReply } from "./script";
import type { startScriptedModel } from "./server";

type Options = { thread?: MemoryThread; submit?: object; say?: string };

/** Gives a way to play one turn in which the coordinator makes these calls, and each specialist submits `submit`. */
export const senderTo = (model: Awaited<ReturnType<typeof startScriptedModel>>) =>
  async function send(
    calls: NonNullable<ScriptedReply["calls"]>,
    { thread = new MemoryThread(model.env), submit = {}, say = "Go on" }: Options = {},
  ) {
    let isSent = calls.length === 0;
    model.script = ({ from, results }) => {
      if (from !== "coordinator")
        return {
          text: "My report.",
          ...(results.length === 0 && { calls: [{ name: "submit", args: submit }] }),
        };
      const step = isSent ? { text: "Asked again." } : { calls };
      isSent = true;
      return step;
    };
    const earlier = model.requests.length;
    const { turn, cards } = await thread.say(say);
    const state = stateSchema.parse(thread.state);
    const items = state.trip?.items ?? [];
    return {
      ...state,
      thread,
      cards,
      text: tripText(state),
      results: toolCallsOf(turn)
        .map(({ result }) => result)
        .join("\n"),
      requests: model.requests.slice(earlier).filter(({ from }) => from === "coordinator"),
      named: (text: string) => items.filter(({ title }) => title.includes(text)),
      rides: items.filter(({ kind }) => kind === "ground"),
    };
  };
