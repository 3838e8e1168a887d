"use client";

import { useState } from "react";
import { Button } from "@/components/ui/button";
import { useAction } from "@/components/ui/use-action";
import { KeyForm } from "./key-form";
import { type KeyChoice, type SavedKey, removeKey, useOwnKey } from "./own-key";

const statusOf = ({ name, model, readable }: SavedKey) =>
  readable
    ? `Your ${name} key passed its test. Your trips are planned with ${model}.`
    : `Your ${name} key can no longer be read, because this server's secret has changed. Give it again, or remove it.`;

/** Each step unmounts the focused control, so this ref moves the focus to the next one. */
const focus = (control: HTMLElement | null) => control?.focus();

/** Gives, replaces and removes the traveller's own key. */
export function KeyPanel({ ownKey: rendered, services }: KeyChoice) {
  const ownKey = useOwnKey(rendered);
  const { perform, error } = useAction();
  const [step, setStep] = useState<"replacing" | "given" | "removed">();
  const isAsking = !ownKey?.readable || step === "replacing";

  return (
    <div className="space-y-4 text-sm">
      <output className="bg-sunken block rounded-lg p-3 wrap-anywhere empty:sr-only">
        {error ?? (ownKey ? statusOf(ownKey) : step === "removed" && "Your key is removed.")}
      </output>
      {isAsking && (
        <KeyForm
          ownKey={ownKey}
          services={services}
          keyRef={step && focus}
          onGiven={() => setStep("given")}
        />
      )}
      {ownKey && (
        <div className="flex flex-wrap gap-2">
          {!isAsking && (
            <Button ref={step === "given" ? focus : undefined} onClick={() => setStep("replacing")}>
              Change key or model
            </Button>
          )}
          <Button
            className="text-danger!"
            onClick={() => perform(() => removeKey().then(() => setStep("removed")))}
          >
            Remove the key
          </Button>
        </div>
      )}
      <p className="text-muted text-xs/5">
        The key is kept encrypted on this server, is used for your messages alone, and is never shown again.
        The service sees your conversation and bills you. Give a key only if you trust whoever runs this
        server, and set a spending limit on it.
      </p>
    </div>
  );
}
