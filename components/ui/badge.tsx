import { clsx } from "clsx";
import type { ComponentProps } from "react";

export const TONES = {
  neutral: "bg-ink/6 text-muted",
  accent: "bg-accent-soft text-accent",
  clay: "bg-clay-soft text-clay",
  sky: "bg-sky-soft text-sky",
  warn: "bg-warn-soft text-warn",
  danger: "bg-danger-soft text-danger",
};

export type Tone = keyof typeof TONES;

export function Badge({ tone = "neutral", className, ...props }: ComponentProps<"span"> & { tone?: Tone }) {
  return (
    <span
      className={clsx(
        "inline-flex shrink-0 items-center gap-1 rounded-full px-2 py-0.5 text-xs font-medium whitespace-nowrap",
        TONES[tone],
        className,
      )}
      {...props}
    />
  );
}
