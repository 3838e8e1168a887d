import { FileUp } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";

/** Any file may be chosen, since its content tells its format. `isCompact` leaves room for what was found. */
export function Sources({ isCompact, onChoose }: { isCompact: boolean; onChoose: (files: File[]) => void }) {
  const [text, setText] = useState("");
  const input = (
    <input
      type="file"
      multiple
      className="sr-only"
      onChange={({ target }) => {
        onChoose([...(target.files ?? [])]);
        target.value = "";
      }}
    />
  );
  if (isCompact) {
    return (
      <div className="flex flex-wrap items-center gap-x-4">
        <label className="link outline-accent relative cursor-pointer py-1 outline-offset-2 has-focus-visible:outline-2">
          Choose files again{input}
        </label>
        <button type="button" className="link py-1" onClick={() => onChoose([])}>
          Paste text instead
        </button>
      </div>
    );
  }
  return (
    <>
      <label className="border-edge hover:bg-ink/4 outline-accent relative grid cursor-pointer justify-items-center gap-1 rounded-xl border border-dashed p-5 text-center outline-offset-2 has-focus-visible:outline-2">
        <FileUp aria-hidden className="text-accent size-6" />
        <span className="font-medium">Choose files, or drop them here</span>
        <span className="text-muted text-xs">
          An email, PDF, wallet pass or calendar file, or saved places (CSV, KML, GPX)
        </span>
        {input}
      </label>
      <Field label="Or paste a confirmation">
        <textarea
          className="input h-auto py-2"
          rows={4}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onPaste={({ clipboardData: { files, types } }) => {
            if (files.length > 0 && !types.includes("text/plain")) onChoose([...files]);
          }}
        />
      </Field>
      <Button
        className="justify-self-start"
        disabled={!text.trim()}
        onClick={() => onChoose([new File([text], "the pasted text")])}
      >
        Read the text
      </Button>
    </>
  );
}
