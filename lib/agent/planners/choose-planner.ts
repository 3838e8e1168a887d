import type { Settings } from "@/lib/settings";
import type { AgentRun } from "../agent-run";
import { questionAnsweredBy, waitingQuestions } from "../dialogue/card-questions";
import { messageOf } from "../dialogue/hear";
import { Failure } from "../failure";
import { chooseModel, type ModelAccess } from "../model/choose-model";
import { builtInPlanner } from "./built-in/built-in-planner";
import { isBuiltInQuestion } from "./built-in/report";
import { modelPlanner } from "./model/model-planner";
import type { Planner, PlannerStep, Write } from "./planner";

const NOTICE = "Today's allowance of model tokens is used up, so the built-in planner has taken over.\n\n";

export async function choosePlanner(
  settings: Settings,
  access: ModelAccess,
  asked: unknown,
): Promise<Planner> {
  const builtIn = builtInPlanner(settings.DEMO);
  const model = asked === "built-in" ? undefined : await chooseModel(settings, access);
  return model ? untilBudgetIsSpent(modelPlanner(model), builtIn) : builtIn;
}

/** The answer to a card's question goes to the planner that asked it, which may have stood in for a model that is down. */
export function plannerToResume({ planner, history, settings }: AgentRun): Planner {
  const { turn, transcript } = history;
  const asked = waitingQuestions(transcript).filter(({ id }) => isBuiltInQuestion(history.opaqueOf(id)));
  const resume = turn.runs.at(-1)?.resume ?? [];
  const isResumed = resume.some(
    ({ interruptId, status }) =>
      asked.some(({ id }) => id === interruptId) && (status === "resolved" || turn.runs.length > 1),
  );
  return isResumed || questionAnsweredBy(messageOf(turn), asked) ? builtInPlanner(settings.DEMO) : planner;
}

function untilBudgetIsSpent(model: Planner, builtIn: Planner): Planner {
  let current = model;
  let isAnnounced = false;

  async function withEither(plan: (planner: Planner) => Promise<PlannerStep>): Promise<PlannerStep> {
    try {
      return await plan(current);
    } catch (error) {
      if (!(error instanceof Failure && error.code === "token_budget")) throw error;
      current = builtIn;
      return plan(builtIn);
    }
  }
  function announce(write: Write) {
    if (current === model || isAnnounced) return;
    isAnnounced = true;
    write(NOTICE);
  }

  return {
    get name() {
      return current.name;
    },
    coordinate: (run, write) =>
      withEither((planner) => {
        announce(write);
        return planner.coordinate(run, write);
      }),
    report: (run, delegation, write) => withEither((planner) => planner.report(run, delegation, write)),
    translate: async (...request) => (await current.translate?.(...request)) ?? [],
    async beforePause(run, write) {
      announce(write);
      await current.beforePause?.(run, write);
    },
  };
}
