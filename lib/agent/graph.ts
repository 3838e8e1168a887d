// The main entry adds an AsyncLocalStorage, which nothing here reads and every promise in the process pays for.
import { Annotation, END, Send, START, StateGraph } from "@langchain/langgraph/web";
import type { AgentRun } from "./agent-run";
import { act } from "./coordinator/act";
import { collect } from "./coordinator/collect";
import { decide, MAX_STEPS, pause } from "./coordinator/decide";
import { settleEarlierTurns } from "./coordinator/earlier-turns";
import { fetchLiveData } from "./coordinator/fetch-live-data";
import { fillPhrasebook, mayLackPhrases } from "./coordinator/fill-phrasebook";
import { isAnswered, unansweredCalls } from "./coordinator/progress";
import { retryFailedTasks } from "./coordinator/retry-failed";
import { listen } from "./dialogue/hear";
import { plannerToResume } from "./planners/choose-planner";
import { activeDelegations } from "./specialists/delegation";
import { report } from "./specialists/report";
import { waitForTurn } from "./wait-for-turn";

// The log is the graph's memory, so there is no checkpointer and little state: each node does whatever
// lacks a result. A new message, an answer, a Retry and a recovery after a crash all enter at START.
const GraphState = Annotation.Root({ steps: Annotation<number> });
// The run is context and not state, which a `Send` would copy.
const GraphContext = Annotation.Root({ run: Annotation<AgentRun> });

function withRun<Input, Output>(work: (run: AgentRun, input: Input) => Output) {
  return (input: Input, { context }: { context?: typeof GraphContext.State }) => {
    if (!context) throw new Error("The graph was started without a run.");
    return work(context.run, input);
  };
}

const node = (work: (run: AgentRun) => unknown) =>
  withRun(async (run) => {
    await work(run);
  });
const hasCalls = (run: AgentRun) => unansweredCalls(run).length > 0;

const countedDecision = withRun(async (run, { steps }: typeof GraphState.State) => {
  await decide(run, steps);
  return { steps: steps + 1 };
});

async function actInTurn(run: AgentRun) {
  await waitForTurn();
  await act(run);
}

const specialist = withRun(async (run, { cardId }: { cardId: string }) => {
  const delegation = activeDelegations(run).find((active) => active.cardId === cardId);
  if (delegation) await report(run, delegation);
});

const afterStart = withRun((run) => (hasCalls(run) ? "act" : isAnswered(run) ? END : "decide"));
const afterDecide = withRun((run) => (hasCalls(run) ? "act" : mayLackPhrases(run) ? "translate" : END));
const afterAct = withRun((run) => {
  if (activeDelegations(run).length > 0) return "fetch";
  return hasCalls(run) ? "collect" : "decide";
});
const toSpecialists = (run: AgentRun) =>
  activeDelegations(run).map(({ cardId }) => new Send("specialist", { cardId }));
const afterFetch = withRun(toSpecialists);
const afterCollect = withRun((run) => {
  // Days are checked once the legs and stays around them are settled.
  if (activeDelegations(run).length > 0) return toSpecialists(run);
  return hasCalls(run) ? "pause" : "decide";
});

const graph = new StateGraph(GraphState, GraphContext)
  .addNode("decide", countedDecision)
  .addNode("act", node(actInTurn))
  .addNode("fetch", node(fetchLiveData))
  .addNode("specialist", specialist)
  .addNode("collect", node(collect))
  .addNode("pause", node(pause))
  .addNode("translate", node(fillPhrasebook))
  .addConditionalEdges(START, afterStart)
  .addConditionalEdges("decide", afterDecide)
  .addConditionalEdges("act", afterAct)
  .addConditionalEdges("fetch", afterFetch)
  .addEdge("specialist", "collect")
  .addConditionalEdges("collect", afterCollect)
  .addEdge("pause", END)
  .addEdge("translate", END)
  .compile();

const NODES_IN_A_STEP = 7;

export async function runGraph(given: AgentRun): Promise<void> {
  const run = { ...given, planner: plannerToResume(given) };
  await listen(run);
  await settleEarlierTurns(run);
  retryFailedTasks(run);
  const recursionLimit = (MAX_STEPS + 2) * NODES_IN_A_STEP;
  await graph.invoke({ steps: 0 }, { context: { run }, signal: run.signal, recursionLimit });
}
