"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { api, apiJson } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { useAction } from "@/components/ui/use-action";
import { type Credential, Credentials } from "./credentials";
import { Section } from "./section";
import { ShownOnce } from "./shown-once";

type Created = { id: string; token: string };

export function ApiTokens({ tokens }: { tokens: Credential[] }) {
  const router = useRouter();
  const { perform, pending, error } = useAction();
  const [name, setName] = useState("");
  const [created, setCreated] = useState<Created>();

  async function create() {
    setCreated(await apiJson<Created>("/api/tokens", { json: { name: name.trim() || "Token" } }));
    setName("");
    router.refresh();
  }

  async function revoke(id: string) {
    await api(`/api/tokens/${encodeURIComponent(id)}`, { method: "DELETE" });
    if (id === created?.id) setCreated(undefined);
    router.refresh();
  }

  return (
    <Section
      title="API tokens"
      about="A token lets a script, an AG-UI client or your own AI assistant (over MCP, at /api/mcp) read and plan your trips, as you."
      error={error}
    >
      <Credentials
        credentials={tokens}
        noun="Token"
        action="Revoke"
        consequence="Whatever uses it will be refused from now on."
        onRemove={revoke}
      />
      {created && <ShownOnce secret={created.token} noun="token" />}
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          perform(create);
        }}
      >
        <Field label="What it is for" className="flex-1">
          <input
            value={name}
            maxLength={60}
            onChange={(event) => setName(event.target.value)}
            className="input"
          />
        </Field>
        <Button type="submit" disabled={pending}>
          Create a token
        </Button>
      </form>
    </Section>
  );
}
