import { useState } from "react";
import { Dialog } from "@/components/ui/dialog";

export type Planner = { name: "built-in" | "model" | "remote"; model: string; slowed: boolean };

function ModelHelp({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Turn the model on" onClose={onClose}>
      <div className="markdown text-sm/relaxed">
        <p>
          The built-in planner reads your request with rules, and needs no key. A language model understands
          looser wording and other languages. The facts, the schedule and the checks stay the same.
        </p>
        <p>
          Put a key in a file named <code>.env</code> where Tripwright is started, and start it again:
        </p>
        <pre>
          <code>OPENAI_API_KEY=your-key</code>
        </pre>
        <p>Or name any OpenAI-compatible server, such as Ollama:</p>
        <pre>
          <code>{"OPENAI_BASE_URL=http://localhost:11434/v1\nOPENAI_MODEL=your-model"}</code>
        </pre>
        <p>
          <code>npm run doctor</code> checks that it works.
        </p>
      </div>
    </Dialog>
  );
}

export function PlannerNote({ name, model, slowed }: Planner) {
  const [helping, setHelping] = useState(false);
  return (
    <div className="text-muted px-2 py-2 text-center text-xs/5">
      {name === "model" && `Model planner: ${model}. Check before you book.`}
      {name === "remote" && "Remote planner: replies come from an outside AG-UI agent."}
      {name === "built-in" && (
        <>
          {slowed ? "Built-in planner, slowed down for this demo. " : "Built-in planner, with no AI model. "}
          <button type="button" className="link" onClick={() => setHelping(true)}>
            Turn the model on
          </button>
        </>
      )}
      {helping && (
        <div className="text-start">
          <ModelHelp onClose={() => setHelping(false)} />
        </div>
      )}
    </div>
  );
}
