"use client";

import { useMemo } from "react";
import { DisabledUntilHydrated } from "@/components/ui/disabled-until-hydrated";
import type { Membership } from "@/lib/trip/group/members";
import { type State, stateSchema } from "@/lib/trip/state";
import type { Edit } from "./editing";
import { Workspace } from "./workspace";

type Props = {
  threadId: string | undefined;
  title: string;
  state: unknown;
  live: boolean;
  canUndo: boolean;
  /** Absent when the server is offline. */
  mapStyleUrl?: string;
  /** Stores edits in the order given. Resolves once `state` is fresh. */
  onEdit: Edit;
  /** That of the state now on screen. */
  revision: () => number;
  membership?: Membership;
};

export type WorkspaceProps = Omit<Props, "state"> & { state: State };

/** An outside backend may put anything in the state, so nothing reads it unchecked. */
export function TripPane({ state, ...props }: Props) {
  const parsed = useMemo(() => stateSchema.safeParse(state ?? {}), [state]);
  if (parsed.success) {
    return (
      <DisabledUntilHydrated>
        <Workspace state={parsed.data} {...props} />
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
