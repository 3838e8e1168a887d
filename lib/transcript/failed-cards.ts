import { subagentsOf } from "./select";
import type { Subagent, Turn } from "./transcript";

/** The specialists of a turn that failed, and whose task was not taken up again. */
export function failedCards(turn: Turn): Subagent[] {
  return subagentsOf(turn).filter(
    (card, at, cards) =>
      card.status === "error" &&
      card.error?.code !== "cancelled" &&
      !cards
        .slice(at + 1)
        .some(
          ({ name, description, runId }) =>
            name === card.name && (runId !== card.runId || description === card.description),
        ),
  );
}
