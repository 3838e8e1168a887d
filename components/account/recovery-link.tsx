"use client";

import { LifeBuoy } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, apiJson } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { useAction } from "@/components/ui/use-action";
import type { Account } from "./account";
import { Credentials } from "./credentials";
import { Section } from "./section";
import { ShownOnce } from "./shown-once";

const PATH = "/api/account/recovery";

export const ABOUT_RECOVERY =
  "A recovery link opens all your trips in any browser. Keep it where only you can read it, such as a password manager: whoever has it is you.";

export function CreateRecoveryLink({
  exists = false,
  onCreated,
}: {
  exists?: boolean;
  onCreated: () => void;
}) {
  const { perform, pending, error } = useAction();
  const [url, setUrl] = useState<string>();

  async function create() {
    setUrl((await apiJson<{ url: string }>(PATH, { json: {} })).url);
    onCreated();
  }

  if (url) return <ShownOnce secret={url} noun="recovery link" />;
  return (
    <div>
      <Button icon={LifeBuoy} disabled={pending} onClick={() => perform(create)}>
        {exists ? "Replace it with a new link" : "Create a recovery link"}
      </Button>
      <p aria-live="polite" className="text-danger not-empty:mt-2">
        {error}
      </p>
    </div>
  );
}

export function RecoveryLink({ link }: { link: Account["recoveryLink"] }) {
  const router = useRouter();
  const [revocations, setRevocations] = useState(0);

  async function revoke() {
    await api(PATH, { method: "DELETE" });
    setRevocations(revocations + 1);
    router.refresh();
  }

  return (
    <Section title="If this browser forgets you" about={ABOUT_RECOVERY}>
      <Credentials
        credentials={link ? [{ id: "link", name: null, ...link }] : []}
        noun="Recovery link"
        action="Revoke"
        consequence="It will no longer open your trips. Browsers that have used it stay signed in."
        onRemove={revoke}
      />
      <CreateRecoveryLink key={revocations} exists={link !== undefined} onCreated={() => router.refresh()} />
    </Section>
  );
}
