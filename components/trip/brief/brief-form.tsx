import { useRef, useState } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { useAction } from "@/components/ui/use-action";
import { useLocale } from "@/components/ui/use-locale";
import { word } from "@/lib/trip/notices/notice";
import { isOffer } from "@/lib/trip/dialogue/question";
import type { State } from "@/lib/trip/state";
import type { Edit } from "../changing/editing";
import { Failure } from "../parts/failure";
import { Bookings } from "./bookings";
import { changesOf, type BriefDraft, isUndecided, rebased } from "./draft";
import type { SectionProps } from "./section";
import { Suggestions } from "./suggestions";
import { What } from "./what";
import { When } from "./when";
import { Where } from "./where";
import { Who } from "./who";

type Props = { state: State; paused: boolean; edit: Edit; onBegin: () => void; onSubmitted: () => void };

export function BriefForm({
  state: { brief, trip, question, suggestions },
  paused,
  edit,
  onBegin,
  onSubmitted,
}: Props) {
  const [typed, setTyped] = useState<{ fields: BriefDraft; seen?: BriefDraft }>({ fields: {} });
  const touched = rebased(typed.fields, typed.seen, brief);
  const [discards, setDiscards] = useState(0);
  const { perform, pending, error } = useAction();
  const submitRef = useRef<HTMLButtonElement>(null);
  const untouched = Object.keys(touched).length === 0;

  const locale = useLocale();
  const section: SectionProps = {
    draft: { ...brief, ...touched },
    trip,
    fromNothing: !trip && !brief?.bookings?.length,
    change(changed) {
      if (untouched) onBegin();
      setTyped(({ fields, seen }) => ({
        fields: { ...rebased(fields, seen, brief), ...changed },
        seen: brief,
      }));
    },
    labelled(field, label) {
      const assumed =
        field in touched ? [] : (trip?.assumptions?.filter((each) => each.field === field) ?? []);
      if (assumed.length === 0) return { label };
      return {
        label: (
          <>
            {label}{" "}
            <Badge tone="warn" className="py-0">
              Assumed
            </Badge>
          </>
        ),
        hint: assumed.map((each) => word(each, locale)).join(" "),
      };
    },
  };

  const action = trip ? "Update trip" : isUndecided(section.draft) ? "Suggest places" : "Plan trip";

  async function submit() {
    if (!untouched || !trip) await edit([{ op: "update_brief", changes: changesOf(touched, brief) }]);
    setTyped({ fields: {} });
    onSubmitted();
  }

  function discard() {
    setTyped({ fields: {} });
    setDiscards(discards + 1);
    submitRef.current?.focus();
  }

  return (
    <form
      aria-label="Trip details"
      className="flex h-full flex-col"
      onSubmit={(event) => {
        event.preventDefault();
        if (!pending) perform(submit);
      }}
    >
      <div className="relative min-h-0 flex-1 scroll-py-12 overflow-y-auto px-4 @md:px-6">
        <fieldset key={discards} disabled={paused} className="mx-auto max-w-2xl min-w-0">
          <header className="py-5">
            <h2 className="font-display text-2xl font-semibold tracking-tight">
              {trip ? "Trip details" : "Plan a trip"}
            </h2>
            <p className="text-muted mt-1 text-sm">
              {trip
                ? "Change anything. What you have booked or pinned stays as it is."
                : "Places and dates are enough. The planner assumes the rest, and says so."}
            </p>
          </header>
          {suggestions && <Suggestions suggestions={suggestions} {...section} />}
          <Where {...section} />
          <When {...section} />
          <Who {...section} />
          <What {...section} />
          <Bookings {...section} />
        </fieldset>
      </div>
      <div className="grid gap-2 border-t px-4 py-3 @md:px-6">
        {question && !isOffer(question) && !error && (
          <p
            aria-live="polite"
            className="bg-warn-soft text-warn line-clamp-4 rounded-lg px-3 py-2 text-[0.8125rem] wrap-anywhere"
          >
            {question.text}
          </p>
        )}
        <Failure message={error} />
        <div className="flex justify-end gap-2">
          {trip && (
            <Button variant="quiet" disabled={untouched} onClick={discard}>
              Discard changes
            </Button>
          )}
          <Button ref={submitRef} type="submit" variant="primary" disabled={paused}>
            {pending ? "Planning…" : action}
          </Button>
        </div>
      </div>
    </form>
  );
}
