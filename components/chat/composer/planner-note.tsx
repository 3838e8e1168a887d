import { useState } from "react";
import { ModelDialog } from "@/components/keys/model-dialog";
import { type KeyChoice, type SavedKey, useOwnKey } from "@/components/keys/own-key";
import { chosenPlanner } from "../store/run-input";

export type PlannerInUse = KeyChoice & {
  name: "built-in" | "model" | "remote";
  model: string;
  slowed: boolean;
};

function wordsFor(
  { name, model, slowed }: PlannerInUse,
  ownKey: SavedKey | null,
): [note: string, action?: string] {
  if (name === "remote") return ["Remote planner: replies come from an outside AG-UI agent."];
  if (ownKey?.readable)
    return [
      `Model planner: ${ownKey.model}, with your ${ownKey.name} key. Check before you book.`,
      "Your key",
    ];
  if (ownKey) return [`Your ${ownKey.name} key can no longer be read.`, "Give it again"];
  if (name === "model") return [`Model planner: ${model}. Check before you book.`, "Use your own key"];
  const builtIn = slowed ? "slowed down for this demo" : "with no AI model";
  return [`Built-in planner, ${builtIn}.`, "Turn the model on"];
}

export function PlannerNote(planner: PlannerInUse) {
  const [isOpen, setOpen] = useState(false);
  const ownKey = useOwnKey(planner.ownKey);
  const hasModel = planner.name === "model" || (planner.name === "built-in" && ownKey !== null);
  const isSetAside = chosenPlanner.useValue() === "built-in" && hasModel;
  const [note, action] = isSetAside ? ["Built-in planner, by your choice."] : wordsFor(planner, ownKey);
  return (
    <div className="text-muted px-2 py-2 text-center text-xs/5 wrap-anywhere">
      {note}{" "}
      {action && (
        <button type="button" className="link" onClick={() => setOpen(true)}>
          {action}
        </button>
      )}
      {hasModel && (
        <button
          type="button"
          className="link ms-2"
          onClick={() => chosenPlanner.set(isSetAside ? undefined : "built-in")}
        >
          {isSetAside ? "Switch to the model" : "Switch to built-in"}
        </button>
      )}
      {isOpen && (
        <div className="text-start">
          <ModelDialog ownKey={ownKey} services={planner.services} onClose={() => setOpen(false)} />
        </div>
      )}
    </div>
  );
}
