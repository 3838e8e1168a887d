import { z } from "zod";
import { describePlace } from "@/lib/atlas/resolve-place";
import { finishInTurns } from "@/lib/steps";
import { suggestDestinations } from "@/lib/schedule/suggest";
import type { AgentRun } from "../../agent-run";
import { defineTool } from "../../tool-calls/tool";
import { publish } from "../publish";

export const suggestDestinationsTool = defineTool({
  name: "suggest_destinations",
  description:
    "Places that fit the brief's `somewhere`, interests and dates, for a traveller who has none in mind.",
  schema: z.object({}),
  async run(_, run: AgentRun) {
    const { state } = run.history;
    const suggestions = await finishInTurns(suggestDestinations(state.brief ?? { stops: [] }, run.now));
    publish(run, { ...state, suggestions, question: undefined });
    return {
      suggestions: suggestions.map((suggestion) => ({
        ...suggestion,
        place: describePlace(suggestion.place),
      })),
    };
  },
});
