import { ArrowUpRight, ClipboardList } from "lucide-react";
import { AccessCodeForm } from "@/components/account/access-code-form";
import { Button } from "@/components/ui/button";
import { BeginFromConfirmation } from "./begin-from-confirmation";
import { CheckPlan } from "./check-plan";
import { preloadForRun } from "../on-demand";
import { hasTrip } from "../store/thread-store";
import { useThread, useView } from "../store/use-thread";

const EXAMPLES = [
  { kind: "A city break", text: "Oslo to Lisbon 12-16 March, 2 adults" },
  {
    kind: "A work trip",
    text: "LAX to JFK, one adult, leaving next Tuesday morning and back Friday evening",
  },
  { kind: "Several cities", text: "10 days in May from London: Rome, Florence and Venice by train" },
  { kind: "Not sure yet", text: "A week somewhere warm in November, under 5 hours from Paris" },
];

function RouteSketch() {
  return (
    <svg
      aria-hidden
      viewBox="0 0 220 44"
      fill="none"
      strokeWidth="1.5"
      strokeLinecap="round"
      className="mb-4 h-11 [@media(max-height:50rem)]:hidden"
    >
      <path
        d="M12 32C40 2 70 2 98 24M110 29c30 16 62 12 94-13"
        strokeDasharray="1 5"
        className="stroke-edge"
      />
      <circle cx="7" cy="37" r="4.5" className="stroke-accent" />
      <circle cx="104" cy="27" r="3.5" className="fill-accent" />
      <circle cx="210" cy="11" r="8" className="fill-clay-soft" />
      <circle cx="210" cy="11" r="4" className="fill-clay" />
    </svg>
  );
}

export function Welcome({ needsCode, onUseForm }: { needsCode: boolean; onUseForm: () => void }) {
  const thread = useThread();
  const isNew = useView((view) => view.status === "new");
  const planned = useView(hasTrip);

  return (
    <div className="flex min-h-0 flex-1 overflow-y-auto">
      <div className="m-auto w-full max-w-3xl px-4 py-4 @md:px-6">
        <RouteSketch />
        <h2 className="font-display text-[2rem] leading-[1.1] font-medium tracking-tight text-balance @xl:text-5xl">
          {planned ? "What would you change?" : "Where shall we go?"}
        </h2>
        <p className="text-body text-muted mt-3 max-w-xl text-pretty @xl:text-base/relaxed">
          {planned
            ? "Ask for anything in your own words, or go on editing the trip itself."
            : "Say it as you would to a friend. Three specialists work out the facts, the travel and the days, and show their sources."}
        </p>
        {isNew && needsCode && (
          <div className="bg-surface shadow-card mt-6 max-w-md rounded-xl border p-4">
            <AccessCodeForm onAdmitted={() => thread.store.set({ refusal: undefined })} />
          </div>
        )}
        {isNew && !needsCode && (
          <div className="contents" onPointerEnter={preloadForRun} onFocus={preloadForRun}>
            <ul aria-label="Examples" className="mt-4 grid gap-2 @xl:mt-8 @xl:grid-cols-2 @xl:gap-3">
              {EXAMPLES.map(({ kind, text }) => (
                <li key={kind} className="grid">
                  <button
                    type="button"
                    onClick={() => void thread.run({ text })}
                    className="group bg-surface shadow-card hover:border-accent flex flex-col gap-0.5 rounded-xl border px-3.5 py-2.5 text-start text-sm transition-colors @xl:gap-1 @xl:p-4"
                  >
                    <span className="eyebrow flex justify-between @max-xl:hidden">
                      {kind}
                      <ArrowUpRight aria-hidden className="group-hover:text-accent size-3.5" />
                    </span>{" "}
                    {text}
                  </button>
                </li>
              ))}
            </ul>
            <Button variant="quiet" icon={ClipboardList} className="mt-2 @xl:mt-3" onClick={onUseForm}>
              Plan with a form
            </Button>
            <CheckPlan />
          </div>
        )}
        <BeginFromConfirmation isOffered={isNew && !needsCode} onBegun={onUseForm} />
      </div>
    </div>
  );
}
