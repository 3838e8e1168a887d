import { clsx } from "clsx";
import type { ReactNode } from "react";
import { INTERESTS } from "@/lib/trip/wishes/interests";
import { capitalise } from "@/lib/trip/wording/words";

type Props = { label: ReactNode; hint?: string; value?: string[]; onChange: (tags: string[]) => void };

export function Tags({ label, hint, value = [], onChange }: Props) {
  return (
    <fieldset className="flex min-w-0 flex-wrap gap-1.5">
      <legend className="mb-1.5 flex items-center gap-1.5 text-[0.8125rem] font-medium">{label}</legend>
      {[...new Set([...INTERESTS, ...value])].map((tag) => {
        const chosen = value.includes(tag);
        return (
          <button
            key={tag}
            type="button"
            aria-pressed={chosen}
            onClick={() => onChange(chosen ? value.filter((other) => other !== tag) : [...value, tag])}
            className={clsx(
              "min-h-8 rounded-full border px-3 text-[0.8125rem] disabled:opacity-60",
              chosen ? "border-accent bg-accent text-on-accent" : "hover:border-edge",
            )}
          >
            {capitalise(tag)}
          </button>
        );
      })}
      {hint && <p className="text-muted w-full text-xs">{hint}</p>}
    </fieldset>
  );
}
