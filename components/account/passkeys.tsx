"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { clearDevice } from "@/components/device/keeps-trips";
import { api, apiJson } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { useAction } from "@/components/ui/use-action";
import type { Account } from "./account";
import { AddPasskey } from "./add-passkey";
import { Credentials } from "./credentials";
import { leave } from "./leave";
import { Section } from "./section";
import { endedBySigningIn, SigningIn } from "./signing-in";

async function signIn() {
  await (await import("./passkey-client")).signInWithPasskey();
  await clearDevice();
  location.assign("/");
}

async function signOut() {
  await api("/api/auth/sign-out", { json: {} });
  await leave();
}

/** With `needsCode`, the visitor has yet to give the access code, so may sign in but not add a passkey. */
export function Passkeys({ account, needsCode }: { account: Account | undefined; needsCode: boolean }) {
  const router = useRouter();
  const { perform, pending, error } = useAction();
  const [leaving, setLeaving] = useState<Account>();
  const passkeys = account?.passkeys ?? [];

  async function warnOrSignIn() {
    // Asked afresh: a token may have been made since this page was rendered.
    const now = account && (await apiJson<Account>("/api/account"));
    if (now && endedBySigningIn(now).length > 0) setLeaving(now);
    else await signIn();
  }

  async function change(action: "delete" | "update", json: object) {
    await api(`/api/auth/passkey/${action}-passkey`, { json });
    router.refresh();
  }

  return (
    <Section
      title="Your trips on any device"
      about={
        passkeys.length > 0 || needsCode
          ? "Sign in with your passkey on any device, and your trips are there."
          : "Add a passkey to reach your trips from anywhere, with no password or email. When you sign in, trips planned here come with you."
      }
      error={error}
    >
      <Credentials
        credentials={passkeys}
        noun="Passkey"
        action="Remove"
        consequence="It will no longer sign you in. This browser stays signed in."
        onRemove={(id) => change("delete", { id })}
        onRename={(id, name) => change("update", { id, name })}
      />
      {!needsCode && <AddPasskey onAdded={() => router.refresh()} />}
      {/* Signing out is offered only with a passkey: a guest without one could never sign back in. */}
      <Button
        id="sign-in"
        disabled={pending}
        onClick={() => perform(passkeys.length > 0 ? signOut : warnOrSignIn)}
      >
        {passkeys.length > 0 ? "Sign out" : "Sign in with a passkey"}
      </Button>
      {leaving && (
        <ConfirmDialog
          title="Sign in?"
          action="Sign in"
          onConfirm={signIn}
          onClose={() => setLeaving(undefined)}
        >
          <SigningIn account={leaving} />
        </ConfirmDialog>
      )}
    </Section>
  );
}
