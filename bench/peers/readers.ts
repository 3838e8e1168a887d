// Runs in the browser: the page's own feed and reducer, and the stock client, each given the same bytes.
import { HttpAgent } from "@ag-ui/client";
import { createFeed } from "@/components/chat/store/feed";
import { createThreadStore } from "@/components/chat/store/thread-store";
import { replay } from "@/lib/transcript/reduce";
import type { Event, Transcript } from "@/lib/transcript/transcript";

const PAST_TEXT = "The old town is quiet before ten, so walk it early. ".repeat(8);

function runOf(turn: number, deltas: string[]): Event[] {
  const [run, messageId] = [{ threadId: "thread", runId: `run-${turn}` }, `reply-${turn}`];
  const messages = [{ id: `asked-${turn}`, role: "user" as const, content: "Tell me more" }];
  return [
    { type: "RUN_STARTED", ...run, input: { ...run, messages, tools: [], context: [] } },
    { type: "TEXT_MESSAGE_START", messageId, role: "assistant" },
    ...deltas.map((delta): Event => ({ type: "TEXT_MESSAGE_CONTENT", messageId, delta })),
    { type: "TEXT_MESSAGE_END", messageId },
    { type: "RUN_FINISHED", ...run },
  ];
}

/** One event to a network chunk, as when tokens come at a model's pace. */
function responseOf(events: Event[]): Response {
  const encoder = new TextEncoder();
  const chunks = events
    .map((event, index) => encoder.encode(`id: ${index + 1}\ndata: ${JSON.stringify(event)}\n\n`))
    .values();
  const body = new ReadableStream({
    pull(controller) {
      const { value } = chunks.next();
      return value ? controller.enqueue(value) : controller.close();
    },
  });
  return new Response(body, { headers: { "content-type": "text/event-stream" } });
}

const pastOf = (turns: number[]) => replay(turns.flatMap((turn) => runOf(turn, [PAST_TEXT])));

function lastText({ turns }: Transcript) {
  const last = turns.at(-1)?.parts.at(-1);
  return last?.kind === "message" && last.text;
}

/** Each is set up with a thread's past, and then reads a run and returns the last message's text. */
const READERS = {
  reducer(turns: number[], events: Event[]) {
    const [past, frames] = [pastOf(turns), events.map((event) => JSON.stringify(event))];
    return async () =>
      lastText(
        replay(
          frames.map((json) => JSON.parse(json)),
          past,
        ),
      );
  },
  feed(turns: number[], events: Event[]) {
    const store = createThreadStore({ id: "thread", status: "stored", transcript: pastOf(turns) });
    const response = responseOf(events);
    return async () => {
      await createFeed(store).catchUp(response);
      return lastText(store.get().transcript);
    };
  },
  stock(turns: number[], events: Event[]) {
    const response = responseOf(events);
    const initialMessages = turns.flatMap((turn) => [
      { id: `asked-${turn}`, role: "user" as const, content: "Tell me more" },
      { id: `reply-${turn}`, role: "assistant" as const, content: PAST_TEXT },
    ]);
    const agent = new HttpAgent({ url: "unused", initialMessages, fetch: async () => response });
    return async () => {
      await agent.runAgent();
      return agent.messages.at(-1)?.content;
    };
  },
};

export async function msForAToken(reader: keyof typeof READERS, messages: number, tokens: number) {
  const turns = Array.from({ length: messages / 2 }, (_, turn) => turn);
  const deltas = Array.from({ length: tokens }, (_, index) => ` w${index}`);
  const read = READERS[reader](turns, runOf(turns.length, deltas));
  const startedAt = performance.now();
  if ((await read()) !== deltas.join("")) throw new Error(`The ${reader} reader lost tokens.`);
  return (performance.now() - startedAt) / tokens;
}
