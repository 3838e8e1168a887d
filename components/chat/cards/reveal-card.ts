import { flushSync } from "react-dom";
import { partsOf } from "@/lib/transcript/select";
import type { Turn } from "@/lib/transcript/transcript";
import { cardId } from "./specialist";

/** The ids of a card's enclosing cards, outermost first, and then its own. */
function pathTo(turn: Turn, id: string, owner?: string): string[] {
  for (const part of partsOf(turn, owner)) {
    if (part.kind !== "subagent") continue;
    if (part.id === id) return [id];
    const rest = pathTo(turn, id, part.id);
    if (rest.length > 0) return [part.id, ...rest];
  }
  return [];
}

export function revealCard(turn: Turn, id: string) {
  for (const step of pathTo(turn, id)) {
    const card = document.getElementById(cardId(turn, step));
    const header = card?.querySelector("button");
    // A card inside a folded one does not exist until that has been rendered open.
    if (header?.ariaExpanded === "false") flushSync(() => header.click());
    header?.focus();
    card?.scrollIntoView();
  }
}
