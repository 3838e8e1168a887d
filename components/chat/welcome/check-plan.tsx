import { ListChecks } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { CHECK_MY_PLAN } from "@/lib/trip/dialogue/standing-choices";
import { faultOf } from "../store/message-fault";
import { useThread } from "../store/use-thread";

const SAMPLE = `Paris, 3-5 May
Mon: Orsay 9am, Versailles 1pm, Eiffel Tower
Tue: Louvre, Montmartre, dinner 8pm
Wed: Giverny`;

/** Lets a traveller paste an existing plan to be checked. It is sent as an ordinary message. */
export function CheckPlan() {
  const thread = useThread();
  const [isOpen, setOpen] = useState(false);
  const [plan, setPlan] = useState("");
  const text = `${CHECK_MY_PLAN}:\n${plan.trim()}`;
  const fault = faultOf(text);
  return (
    <>
      <Button variant="quiet" icon={ListChecks} className="mt-2 @xl:mt-3" onClick={() => setOpen(true)}>
        {CHECK_MY_PLAN}
      </Button>
      {isOpen && (
        <Dialog title={CHECK_MY_PLAN} onClose={() => setOpen(false)}>
          <form
            className="grid gap-3"
            onSubmit={(event) => {
              event.preventDefault();
              setOpen(false);
              void thread.run({ text });
            }}
          >
            <p className="text-muted text-sm">
              Paste it from your notes, a forum or a chatbot. It is kept as you wrote it, and you see what is
              shut, too far, too rushed or in the wrong order. With dates, closing days are checked too.
            </p>
            <textarea
              aria-label="Your plan, day by day"
              data-autofocus
              required
              rows={9}
              placeholder={SAMPLE}
              value={plan}
              onChange={(event) => setPlan(event.target.value)}
              className="input"
            />
            {fault && (
              <p role="alert" className="text-danger text-sm">
                {fault}
              </p>
            )}
            <Button
              type="submit"
              variant="primary"
              className="justify-self-end"
              disabled={!plan.trim() || !!fault}
            >
              Check it
            </Button>
          </form>
        </Dialog>
      )}
    </>
  );
}
