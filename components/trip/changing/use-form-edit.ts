import { useCallback, useRef } from "react";
import { ApiError } from "@/components/ui/api";
import type { Edit } from "./editing";

/**
 * For a form that stays open while others change the trip. Its edit carries the revision at which it was begun, so it
 * overwrites nothing unseen. Sending it again after a conflict has been shown overwrites on purpose.
 */
export function useFormEdit(edit: Edit, revision: () => number) {
  const seen = useRef<number>(undefined);
  const begin = useCallback(() => void (seen.current = revision()), [revision]);
  const submit: Edit = async (operations) => {
    try {
      await edit(operations, seen.current);
      seen.current = undefined;
    } catch (error) {
      if (error instanceof ApiError && error.code === "edit_conflict") begin();
      throw error;
    }
  };
  return { begin, submit };
}
