"use client";

import { KeyRound } from "lucide-react";
import { useRouter } from "next/navigation";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { useAction } from "@/components/ui/use-action";
import { type Credential, Credentials } from "./credentials";
import { leave } from "./leave";
import { Section } from "./section";

const loadClient = () => import("./passkey-client");

export function Passkeys({ passkeys }: { passkeys: Credential[] }) {
  const router = useRouter();
  const { perform, pending, error } = useAction();

  async function add() {
    // A passkey is added to a guest, and a visitor who has planned nothing is not one yet.
    const [client] = await Promise.all([loadClient(), api("/api/tokens")]);
    await client.addPasskey();
    router.refresh();
  }

  async function signIn() {
    await (await loadClient()).signInWithPasskey();
    location.assign("/");
  }

  async function signOut() {
    await api("/api/auth/sign-out", { json: {} });
    leave();
  }

  async function remove(id: string) {
    await api("/api/auth/passkey/delete-passkey", { json: { id } });
    router.refresh();
  }

  return (
    <Section
      title="Your trips on any device"
      about={
        passkeys.length > 0
          ? "Sign in with your passkey on another device, and your trips are there."
          : "Only this browser can open your trips. Add a passkey to reach them from anywhere, with no password or email. When you sign in, trips planned here come with you."
      }
      error={error}
    >
      <Credentials
        credentials={passkeys}
        noun="Passkey"
        action="Remove"
        consequence="It will no longer sign you in. This browser stays signed in."
        onRemove={remove}
      />
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" icon={KeyRound} disabled={pending} onClick={() => perform(add)}>
          Add a passkey
        </Button>
        {/* A guest without a passkey could never come back. */}
        <Button disabled={pending} onClick={() => perform(passkeys.length > 0 ? signOut : signIn)}>
          {passkeys.length > 0 ? "Sign out" : "Sign in with a passkey"}
        </Button>
      </div>
    </Section>
  );
}
