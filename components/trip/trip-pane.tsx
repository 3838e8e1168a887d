"use client";

import { useMemo } from "react";
import { type KeptProps, KeptWorkspace } from "@/components/device/kept-workspace";
import { DisabledUntilHydrated } from "@/components/ui/disabled-until-hydrated";
import { stateSchema } from "@/lib/trip/state";

type Props = Omit<KeptProps, "state"> & { state: unknown };

/** An outside backend may put anything in the state, so nothing reads it unchecked. */
export function TripPane({ state, ...props }: Props) {
  const parsed = useMemo(() => stateSchema.safeParse(state ?? {}), [state]);
  if (parsed.success) {
    return (
      <DisabledUntilHydrated>
        <KeptWorkspace state={parsed.data} {...props} />
      </DisabledUntilHydrated>
    );
  }

  const [issue] = parsed.error.issues;
  return (
    <section aria-label="Trip" className="grid h-full place-content-center gap-2 p-8 text-center">
      <h2 className="font-display text-xl font-semibold">No trip to show here</h2>
      <p className="text-muted max-w-sm text-sm">
        The agent’s state is not a trip that Tripwright can read. The conversation works as usual.
      </p>
      <p className="text-muted max-w-sm font-mono text-xs wrap-anywhere">
        {issue?.path.join(".") || "state"}: {issue?.message}
      </p>
    </section>
  );
}
