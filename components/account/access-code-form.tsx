"use client";

import Link from "next/link";
import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { becomeGuest } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { useAction } from "@/components/ui/use-action";

/** The code of an invite link, which the server has moved from the address to a cookie. */
function takeInvite(): string | undefined {
  const code = /(?:^|; )tripwright-invite=([^;]+)/.exec(document.cookie)?.[1];
  document.cookie = "tripwright-invite=; Max-Age=0; Path=/";
  return code && decodeURIComponent(code);
}

/** Asks for the access code, unless an invite link has brought it. The page is then rendered again. */
export function AccessCodeForm({ onAdmitted }: { onAdmitted?: () => void }) {
  const router = useRouter();
  const [code, setCode] = useState("");
  const { perform, pending, error } = useAction();
  const join = (accessCode: string) =>
    perform(async () => {
      await becomeGuest({ accessCode });
      router.refresh();
      onAdmitted?.();
    });
  const accept = useEffectEvent(join);

  useEffect(() => {
    const invite = takeInvite();
    if (invite) accept(invite);
  }, []);

  return (
    <form
      className="space-y-3 text-sm"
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
          data-autofocus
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
        <Link href="/account#sign-in" prefetch={false} className="link">
          I have a passkey
        </Link>
      </div>
    </form>
  );
}
