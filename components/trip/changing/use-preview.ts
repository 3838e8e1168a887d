import { useCallback, useLayoutEffect, useRef, useState } from "react";
import { recheck } from "@/lib/trip/checks/check";
import { editTrip } from "@/lib/trip/edits/edit";
import { type EditOperation, isOperation } from "@/lib/trip/group/edit-operations";
import { isItemOperation } from "@/lib/trip/operations";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import type { Trip } from "@/lib/trip/trip";
import type { Edit } from "./editing";

function previewOf({ brief, trip }: State, operations: EditOperation[]): Trip | undefined {
  // The other operations need the atlas or the guide, which only the server has.
  if (!brief || !trip || !operations.every(isOperation) || !operations.every(isItemOperation))
    return undefined;
  try {
    return recheck(
      brief,
      operations.reduce((edited, operation) => editTrip(brief, edited, operation), trip),
    );
  } catch (error) {
    // The server knows the guide as well, so it has the last word.
    if (error instanceof RefusedEdit) return undefined;
    throw error;
  }
}

/**
 * Shows edits at once. When the last of them is stored or refused, the stored trip shows again.
 * `edit` resolves to the trip that it was made to.
 */
export function usePreview(state: State, store: Edit) {
  const [preview, setPreview] = useState<Trip>();
  const trip = preview ?? state.trip;
  const unsettled = useRef(0);
  const shown = useRef(state);
  useLayoutEffect(() => {
    shown.current = { ...state, trip };
  });

  const edit = useCallback(
    async (operations: EditOperation[], seen?: number) => {
      const before = shown.current.trip;
      const edited = previewOf(shown.current, operations);
      if (edited) setPreview(edited);
      unsettled.current++;
      try {
        await store(operations, seen);
        return before;
      } finally {
        if (--unsettled.current === 0) setPreview(undefined);
      }
    },
    [store],
  );

  return { trip, edit };
}
