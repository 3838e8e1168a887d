import { Pencil, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useAction } from "@/components/ui/use-action";
import type { Booking } from "@/lib/trip/booking";
import type { Unread } from "@/lib/trip/facts/import-reading";
import { BookingSummary } from "../editors/booking-summary";
import { Failure } from "../parts/failure";

type TickProps = { isTicked: boolean; onTick: (isTicked: boolean) => void; children?: ReactNode };

export function Ticked({ isTicked, onTick, children }: TickProps) {
  return (
    <label className="flex cursor-pointer gap-3">
      <input
        type="checkbox"
        className="accent-accent mt-0.5 size-4 shrink-0"
        checked={isTicked}
        onChange={({ target }) => onTick(target.checked)}
      />
      <span className="grid min-w-0 justify-items-start gap-1 wrap-anywhere">{children}</span>
    </label>
  );
}

export function Caution({ heading, children }: { heading: string; children: ReactNode }) {
  return (
    <p className="bg-warn-soft rounded-lg px-3 py-2 text-[0.8125rem] wrap-anywhere">
      <strong className="text-warn block font-medium">{heading}</strong>
      {children}
    </p>
  );
}

type BookingProps = TickProps & { booking: Booking; doubts: Unread[]; onCorrect?: () => void };

export function FoundBooking({ booking, doubts, onCorrect, children, ...tick }: BookingProps) {
  return (
    <div className="has-checked:border-accent grid gap-2 rounded-xl border p-3">
      <Ticked {...tick}>
        <BookingSummary booking={booking} />
        {children}
      </Ticked>
      {doubts.map(({ what, reason }, index) => (
        <Caution key={index} heading={`Check: ${what.split(" of ")[0]?.toLowerCase()}`}>
          {reason}
        </Caution>
      ))}
      {onCorrect && (
        <Button
          size="small"
          icon={Pencil}
          className="justify-self-end"
          aria-label={`Correct ${booking.title}`}
          onClick={onCorrect}
        >
          Correct
        </Button>
      )}
    </div>
  );
}

/** Pressing the button is the traveller's agreement: until then, nothing goes to a model. */
export function ModelOffer({
  file,
  model,
  onAgree,
}: {
  file: File;
  model: string;
  onAgree: () => Promise<void>;
}) {
  const { perform, pending, error } = useAction();
  return (
    <div className="grid justify-items-start gap-2 rounded-xl border p-3">
      <p className="text-muted text-[0.8125rem] wrap-anywhere">
        A model may read {file.name} better. That sends all that it shows, names and references included, to{" "}
        {model}.
      </p>
      <Button size="small" icon={Sparkles} onClick={() => pending || perform(onAgree)}>
        {pending ? "The model is reading…" : "Send it to the model"}
      </Button>
      <Failure message={error} />
    </div>
  );
}
