import { editBrief } from "@/lib/apply/edit-brief";
import { nextQuestion } from "@/lib/schedule/questions/next-question";
import type { BriefChanges } from "@/lib/trip/brief";
import type { AgentRun } from "../../agent-run";

/**
 * The days at a stop do not depend on where the party lives. So a model's brief that lacks nothing but its origin is
 * planned from the arrival on, and gets its journeys once the origin is given.
 */
export function fromArrival(changes: BriefChanges, { history, now, planner }: AgentRun): BriefChanges {
  const { brief, trip } = history.state;
  const advice = changes.advice ?? brief?.advice;
  if (trip || planner.name !== "model") return changes;
  const lacking = (all: BriefChanges) =>
    nextQuestion(editBrief(brief, [{ op: "update_brief", changes: all }]), now)?.about;
  const there = { ...changes, alreadyThere: true, advice: { ...advice, lacksOrigin: true } };
  return lacking(changes) === "origin" && !lacking(there) ? there : changes;
}
