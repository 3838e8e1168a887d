import { TriangleAlert } from "lucide-react";
import { use } from "react";
import { Button } from "@/components/ui/button";
import type { Operation } from "@/lib/trip/operations";
import type { Problem } from "@/lib/trip/trip";
import { EditingContext } from "../changing/editing";
import { Phrased, usePhrase } from "./phrase";
import { isMendable } from "@/lib/trip/checks/check";
import { FIX_ALL } from "@/lib/trip/dialogue/standing-choices";

/** What the page can do is a button, and the rest is advice. */
function Remedies({ problem: { remedies = [], choices } }: { problem: Problem }) {
  const phrase = usePhrase();
  const editing = use(EditingContext);
  const all: { label: string; operations?: Operation[] }[] = choices ?? remedies.map((label) => ({ label }));
  if (all.length === 0) return null;
  return (
    <ul aria-label="What would work" className="mt-1 flex flex-wrap gap-1">
      {all.map(({ label, operations }) =>
        editing && operations ? (
          <li key={label} className="max-w-full print:hidden">
            <Button
              size="small"
              disabled={editing.paused}
              onClick={() => editing.apply(...operations)}
              className="text-start"
            >
              <span suppressHydrationWarning>{phrase(label).replace(/[.。]$/, "")}</span>
            </Button>
          </li>
        ) : (
          <li key={label} suppressHydrationWarning className="ms-4 list-item w-full list-disc">
            {phrase(label)}
          </li>
        ),
      )}
    </ul>
  );
}

export function Problems({ problems }: { problems: Problem[] }) {
  return problems.map((problem, index) => (
    <div
      key={index}
      className="bg-danger-soft mt-2 flex break-inside-avoid gap-2 rounded-lg px-2.5 py-2 text-[0.8125rem]"
    >
      <TriangleAlert aria-hidden className="text-danger mt-0.5 size-3.5 shrink-0" />
      <div className="min-w-0">
        <p suppressHydrationWarning className="text-danger font-medium">
          <span className="sr-only">Problem: </span>
          <Phrased>{problem.message}</Phrased>
        </p>
        <Remedies problem={problem} />
      </div>
    </div>
  ));
}

export function FixAll({ problems, isWritten }: { problems: Problem[]; isWritten: boolean }) {
  const editing = use(EditingContext);
  const mendable = problems.filter(isMendable).length;
  if (!editing || mendable === 0) return null;
  // A pasted plan's remedies were listed in the conversation, so what became of them is told there.
  const say = isWritten ? editing.say : undefined;
  return (
    <Button
      size="small"
      className="mt-1.5"
      disabled={editing.paused}
      onClick={() => (say ? say(FIX_ALL.label) : editing.apply(...FIX_ALL.operations))}
    >
      {mendable > 1 ? FIX_ALL.label : "Fix it"}
    </Button>
  );
}
