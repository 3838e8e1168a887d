import { Dialog } from "@/components/ui/dialog";
import { Disclosure } from "@/components/ui/disclosure";
import { KeyPanel } from "./key-panel";
import type { KeyChoice } from "./own-key";

export function ModelDialog({ onClose, ...choice }: KeyChoice & { onClose: () => void }) {
  return (
    <Dialog title="Plan with your own key" onClose={onClose}>
      <div className="space-y-4">
        <p className="text-muted text-sm/relaxed">
          A language model understands looser wording and other languages. Whatever it proposes is checked.
        </p>
        <KeyPanel {...choice} />
        <Disclosure summary="Do you run this server?" flush>
          <div className="markdown text-sm/relaxed">
            <p>
              To turn a model on for everyone, put a key in a file named <code>.env</code> where Tripwright is
              started, and start it again:
            </p>
            <pre>
              <code>OPENAI_API_KEY=your-key</code>
            </pre>
            <p>Or name any OpenAI-compatible server, such as Ollama:</p>
            <pre className="whitespace-pre-wrap!">
              <code>{"OPENAI_BASE_URL=http://localhost:11434/v1\nOPENAI_MODEL=your-model"}</code>
            </pre>
            <p>
              <code>npm run doctor</code> checks that it works.
            </p>
          </div>
        </Disclosure>
      </div>
    </Dialog>
  );
}
