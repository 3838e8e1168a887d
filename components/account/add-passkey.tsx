import { KeyRound } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/ui/api";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { useAction } from "@/components/ui/use-action";

export function AddPasskey({ onAdded }: { onAdded: () => void }) {
  const { perform, pending, error } = useAction();
  const [name, setName] = useState("");

  async function add() {
    // Only a guest can add a passkey, so the account request first makes a new visitor into one.
    const [client] = await Promise.all([import("./passkey-client"), api("/api/account")]);
    await client.addPasskey(name.trim() || undefined);
    setName("");
    onAdded();
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        perform(add);
      }}
    >
      <div className="flex flex-wrap items-end gap-2">
        <Field label="Passkey name (optional)" className="flex-1 basis-40">
          <input
            value={name}
            maxLength={60}
            placeholder="My phone"
            onChange={(event) => setName(event.target.value)}
            className="input"
          />
        </Field>
        <Button type="submit" variant="primary" icon={KeyRound} disabled={pending}>
          Add a passkey
        </Button>
      </div>
      <p aria-live="polite" className="text-danger not-empty:mt-2">
        {error}
      </p>
    </form>
  );
}
