import Link from "next/link";
import { useEffect, useEffectEvent, useState } from "react";
import { becomeGuest } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { useAction } from "@/components/ui/use-action";

/** Asks for the access code, unless an invite link has brought it. */
export function AccessCodeForm({ invite, onAdmitted }: { invite?: string; onAdmitted: () => void }) {
  const [code, setCode] = useState("");
  const { perform, pending, error } = useAction();
  const join = (accessCode: string) => perform(() => becomeGuest(accessCode).then(onAdmitted));
  const accept = useEffectEvent(join);

  useEffect(() => {
    if (invite) accept(invite);
  }, [invite]);

  return (
    <form
      className="bg-surface shadow-card mt-6 max-w-md space-y-3 rounded-xl border p-4 text-sm"
      onSubmit={(event) => {
        event.preventDefault();
        join(code.trim());
      }}
    >
      <Field
        label="Access code"
        hint="This Tripwright is for invited guests. You are asked only once."
        error={error}
      >
        <input
          required
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          value={code}
          onChange={(event) => setCode(event.target.value)}
          className="input"
        />
      </Field>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Button type="submit" variant="primary" disabled={pending}>
          Continue
        </Button>
        <Link href="/account" prefetch={false} className="link">
          I have a passkey
        </Link>
      </div>
    </form>
  );
}
