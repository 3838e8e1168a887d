import type { ScriptedReply } from "./script";

/** What is streamed. A paced event is written out when it is due, since a benchmark's tokens hold that time. */
export type Events = { paced: (() => string)[]; closing: string[] };
export type Exchange = { model: string; inputTokens: number; newId: (kind: string) => string };

export const wordsOf = (whole = "") => whole.match(/\s*\S+/g) ?? [];
export const piecesOf = (args: object | string) =>
  (typeof args === "string" ? args : JSON.stringify(args)).match(/[^]{1,4}/gu) ?? [];

export function chatEvents(reply: ScriptedReply, { model, inputTokens, newId }: Exchange): Events {
  // Written out once: in a benchmark this process shares the machine with the server that is timed.
  const head = JSON.stringify({ id: newId("chatcmpl"), object: "chat.completion.chunk", model }).slice(0, -1);
  const frame = (chunk: object) => `data: ${head},${JSON.stringify(chunk).slice(1)}\n\n`;
  const deltas = reply.deltas ?? deltasOf(reply, newId);
  const { ending = reply.calls ? "tool_calls" : "stop" } = reply;
  const usage = {
    prompt_tokens: inputTokens,
    completion_tokens: deltas.length,
    total_tokens: inputTokens + deltas.length,
  };
  return {
    paced: deltas.map((delta) => () => frame({ choices: [{ index: 0, delta, finish_reason: null }] })),
    closing: [
      frame(
        typeof ending === "object" ? ending : { choices: [{ index: 0, delta: {}, finish_reason: ending }] },
      ),
      frame({ choices: [], usage }),
      "data: [DONE]\n\n",
    ],
  };
}

function deltasOf({ text, reasoning, calls = [] }: ScriptedReply, newId: Exchange["newId"]): object[] {
  const deltas = [
    ...wordsOf(reasoning).map((word) => ({ reasoning_content: word })),
    ...wordsOf(text).map((word) => ({ content: word })),
    ...calls.flatMap(({ name, args }, index) => [
      { tool_calls: [{ index, id: newId("call"), type: "function", function: { name, arguments: "" } }] },
      ...piecesOf(args).map((piece) => ({ tool_calls: [{ index, function: { arguments: piece } }] })),
    ]),
  ];
  return [{ role: "assistant", ...deltas[0] }, ...deltas.slice(1)];
}
