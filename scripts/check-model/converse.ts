import { modelFailed } from "@/lib/transcript/built-in-offer";
import { subagentsOf } from "@/lib/transcript/select";
import { type State, stateSchema } from "@/lib/trip/state";
import { MemoryThread } from "@/test/memory-thread";
import { readWithStockClient } from "@/test/stock-client";
import { FACTS, type Step, STEPS } from "./steps";

type Result = Awaited<ReturnType<MemoryThread["say"]>>;
type Judgement = { verdict: "ok" | "weak" | "FAIL"; account: string };

const BUILT_IN = { forwardedProps: { planner: "built-in" } };

/** Says each message through the real graph and client, and judges what came of it. */
export async function* converse(environment: Record<string, string | undefined>) {
  const thread = new MemoryThread({ ...environment, OFFLINE: "1" });
  for (const step of STEPS) {
    const [before, startedAt] = [thread.state, Date.now()];
    const result = await thread.say(step.message);
    const seconds = Math.round((Date.now() - startedAt) / 1000);
    const { verdict, account } = await judge(thread, step, before, result);
    yield { verdict, message: step.message, account: `${seconds} s. ${account}` };
    // What follows would start from a trip that nobody asked for.
    if (verdict === "FAIL") return;
  }
}

async function judge(thread: MemoryThread, step: Step, before: State, result: Result): Promise<Judgement> {
  const { turn, reply, interrupts } = result;
  const said = turn.runs.at(-1)?.error?.message ?? `It said: ${JSON.stringify(reply.slice(0, 160))}`;
  const fail = (fault: string): Judgement => ({ verdict: "FAIL", account: `${fault} ${said}` });

  const fault = (await faultInLog(thread, result)) ?? damage(step, before, thread.state);
  if (fault) return fail(fault);
  const isDone = step.isDone(thread.state, reply) || interrupts.length > 0;
  if (isDone && !modelFailed(turn)) return { verdict: "ok", account: said };

  // As on the page: a failed turn is finished without the model, and any other is said again to the built-in planner.
  const rescue = await (modelFailed(turn) ? thread.run(BUILT_IN) : thread.say(step.message, BUILT_IN));
  if (!step.isDone(thread.state, rescue.reply)) return fail("The built-in planner could not finish it.");
  return { verdict: "weak", account: `The built-in planner did it instead. ${said}` };
}

async function faultInLog(thread: MemoryThread, { turn }: Result): Promise<string | undefined> {
  if (thread.transcript.live) return "The run did not end.";
  const errors = [turn.runs.at(-1), ...subagentsOf(turn)].map((part) => part?.error);
  if (errors.some((error) => error?.code === "internal")) return "Tripwright crashed.";
  const refused = errors.find(
    (error) => error?.code === "model_refused" || error?.code === "model_unreachable",
  );
  if (refused) return refused.message;
  return readWithStockClient(thread.events).then(
    () => undefined,
    () => "The events break the protocol.",
  );
}

function damage({ about }: Step, before: State, after: State): string | undefined {
  if (!stateSchema.safeParse(after).success) return "The state is not valid.";
  if (!before.trip || !before.brief) return undefined;
  const [was, is] = [before.brief, after.brief];
  if (!is || !after.trip?.items.length) return "The trip was lost.";
  const changed = Object.entries(FACTS).flatMap(([name, fact]) =>
    fact(was) === fact(is) || about.some((asked) => asked === name) ? [] : name,
  );
  return changed.length > 0 ? `The trip was changed unasked: ${changed.join(", ")}.` : undefined;
}
