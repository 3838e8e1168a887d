import { plannerName, type Settings } from "@/lib/settings";
import { Failure } from "../failure";
import { connectModel } from "../model/connect-model";
import type { TokenBudget } from "../model/token-budget";
import { builtInPlanner } from "./built-in/built-in-planner";
import { modelPlanner } from "./model/model-planner";
import type { Planner, Step, Write } from "./planner";

const NOTICE = "Today's allowance of model tokens is used up, so the built-in planner has taken over.\n\n";

export function choosePlanner(settings: Settings, tokens: TokenBudget, asked: unknown): Planner {
  const builtIn = builtInPlanner(settings.DEMO);
  if (plannerName(settings) !== "model" || asked === "built-in") return builtIn;
  return untilBudgetIsSpent(modelPlanner(connectModel(settings, tokens)), builtIn);
}

function untilBudgetIsSpent(model: Planner, builtIn: Planner): Planner {
  let current = model;
  let isAnnounced = false;

  async function withEither(plan: (planner: Planner) => Promise<Step>): Promise<Step> {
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
    async beforePause(run, write) {
      announce(write);
      await current.beforePause?.(run, write);
    },
  };
}
