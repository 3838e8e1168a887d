// The main entry adds an AsyncLocalStorage, which nothing here reads and every promise in the process pays for.
import { Annotation, END, Send, START, StateGraph } from "@langchain/langgraph/web";
import type { AgentRun } from "./agent-run";
import { abandonEarlierTurns } from "./coordinator/abandon";
import { act } from "./coordinator/act";
import { collect } from "./coordinator/collect";
import { decide, MAX_STEPS, pause } from "./coordinator/decide";
import { fetchLiveData } from "./coordinator/fetch-live-data";
import { isAnswered, unansweredCalls } from "./coordinator/progress";
import { activeDelegations, type Delegation } from "./specialists/delegation";
import { report } from "./specialists/report";

// The log is the graph's memory, so there is no checkpointer and little state: each node does whatever
// lacks a result. A new message, an answer, a Retry and a recovery after a crash all enter at START.
const GraphState = Annotation.Root({ run: Annotation<AgentRun>, steps: Annotation<number> });
type GraphState = typeof GraphState.State;

const node = (work: (run: AgentRun) => unknown) => async (state: GraphState) => {
  await work(state.run);
  return {};
};

const graph = new StateGraph(GraphState)
  .addNode("decide", async ({ run, steps }) => {
    await decide(run, steps);
    return { steps: steps + 1 };
  })
  .addNode("act", node(act))
  .addNode("fetch", node(fetchLiveData))
  .addNode("specialist", async ({ run, delegation }: { run: AgentRun; delegation: Delegation }) => {
    await report(run, delegation);
    return {};
  })
  .addNode("collect", node(collect))
  .addNode("pause", node(pause))
  .addConditionalEdges(START, ({ run }) => {
    if (unansweredCalls(run).length > 0) return "act";
    return isAnswered(run) ? END : "decide";
  })
  .addConditionalEdges("decide", ({ run }) => (unansweredCalls(run).length > 0 ? "act" : END))
  .addConditionalEdges("act", ({ run }) => {
    if (activeDelegations(run).length > 0) return "fetch";
    return unansweredCalls(run).length > 0 ? "collect" : "decide";
  })
  .addConditionalEdges("fetch", ({ run }) =>
    activeDelegations(run).map((delegation) => new Send("specialist", { run, delegation })),
  )
  .addEdge("specialist", "collect")
  .addConditionalEdges("collect", ({ run }) => (unansweredCalls(run).length > 0 ? "pause" : "decide"))
  .addEdge("pause", END)
  .compile();

const NODES_IN_A_STEP = 5;

export async function runGraph(run: AgentRun): Promise<void> {
  abandonEarlierTurns(run);
  await graph.invoke(
    { run, steps: 0 },
    { signal: run.signal, recursionLimit: (MAX_STEPS + 2) * NODES_IN_A_STEP },
  );
}
