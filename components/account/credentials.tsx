import { Pencil } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { useLocale } from "@/components/ui/use-locale";
import { formatDay } from "@/lib/trip/wording/format";

export type Credential = { id: string; name: string | null; createdAt: Date | null };

type Props = {
  credentials: Credential[];
  noun: string;
  action: string;
  consequence: string;
  onRemove: (id: string) => Promise<void>;
  onRename?: (id: string, name: string) => Promise<void>;
};

/** A list of passkeys or API tokens, each of which can be removed. */
export function Credentials({ credentials, noun, action, consequence, onRemove, onRename }: Props) {
  const locale = useLocale();
  const [chosen, setChosen] = useState<Credential>();
  const [renaming, setRenaming] = useState<Credential>();
  if (credentials.length === 0) return null;

  return (
    <div>
      <ul className="divide-y border-y">
        {credentials.map((credential) => (
          <li key={credential.id} className="flex items-center gap-3 py-1.5">
            <span className="flex-1 truncate font-medium">{credential.name || noun}</span>
            <span className="text-muted">
              {credential.createdAt &&
                formatDay(credential.createdAt.toISOString(), locale, { dateStyle: "medium" })}
            </span>
            {onRename && (
              <IconButton
                icon={Pencil}
                label={`Rename ${credential.name || noun}`}
                onClick={() => setRenaming(credential)}
              />
            )}
            <Button
              size="small"
              variant="quiet"
              aria-label={`${action} ${credential.name || noun}`}
              onClick={() => setChosen(credential)}
            >
              {action}
            </Button>
          </li>
        ))}
      </ul>
      {renaming && onRename && (
        <ConfirmDialog
          title={`Rename “${renaming.name || noun}”`}
          action="Rename"
          onConfirm={(form) => onRename(renaming.id, (form.get("name") as string).trim() || noun)}
          onClose={() => setRenaming(undefined)}
        >
          <Field label="Name">
            <input
              name="name"
              data-autofocus
              maxLength={60}
              defaultValue={renaming.name ?? ""}
              className="input"
            />
          </Field>
        </ConfirmDialog>
      )}
      {chosen && (
        <ConfirmDialog
          title={`${action} “${chosen.name || noun}”?`}
          action={action}
          danger
          onConfirm={() => onRemove(chosen.id)}
          onClose={() => setChosen(undefined)}
        >
          <p>{consequence}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}
