import { use } from "react";
import { votesOn } from "@/lib/trip/group/votes";
import { EditingContext } from "../changing/editing";
import { VoteButtons } from "./vote-buttons";

/** Nothing, unless the trip has members. */
export function SightVote({ sight }: { sight: string }) {
  const editing = use(EditingContext);
  if (!editing?.membership?.together) return null;
  return (
    <VoteButtons
      on={sight}
      votes={votesOn(sight, editing)}
      you={editing.membership.you}
      disabled={editing.paused}
      onVote={(isFor) => editing.apply({ op: "vote", sight, isFor })}
    />
  );
}
