import clsx from "clsx";
import { use } from "react";
import { isMovable } from "@/lib/trip/day/agenda";
import { formatDay } from "@/lib/trip/wording/format";
import type { Operation } from "@/lib/trip/operations";
import { localDate } from "@/lib/trip/basics/time";
import { deadlineOf, priceInWords, type Reminder } from "@/lib/trip/facts/to-book";
import type { Trip } from "@/lib/trip/trip";
import { EditingContext } from "../changing/editing";
import { usePhrase } from "../parts/phrase";
import { travellerNow } from "../traveller-now";

type Props = { trip: Trip; ticked: string[]; locale: string };

export function ToBook({ trip: { toBook = [], items }, ticked, locale }: Props) {
  const phrase = usePhrase();
  const editing = use(EditingContext);
  const today = localDate(travellerNow());

  function tick({ id, itemId }: Reminder, isDone: boolean) {
    const item = items.find((each) => each.id === itemId);
    // Once its ticket is bought, a sight must stay where it is.
    const pin: Operation[] =
      isDone && item && isMovable(item) && !item.pinned ? [{ op: "pin", itemId: item.id, pinned: true }] : [];
    editing?.apply({ op: "tick", id, done: isDone }, ...pin);
  }

  return (
    <>
      <ul className="-ms-6.5">
        {toBook.map((reminder) => {
          const { id, title, date, each, by, note, sellsOut } = reminder;
          const isDone = ticked.includes(id);
          return (
            <li key={id}>
              <label className="flex gap-2.5 py-1.5">
                <input
                  type="checkbox"
                  checked={isDone}
                  disabled={!editing || editing.paused}
                  onChange={({ target }) => tick(reminder, target.checked)}
                  className="accent-accent mt-0.5 size-4 shrink-0"
                />
                <span className="min-w-0 flex-1">
                  <span className={clsx(isDone && "text-muted line-through")}>{phrase(title)}</span>
                  <span className="text-muted block text-xs" suppressHydrationWarning>
                    {phrase(
                      [
                        date && `For ${formatDay(date, locale)}.`,
                        priceInWords(each, title, locale),
                        note ?? (sellsOut && "It can sell out."),
                      ]
                        .filter(Boolean)
                        .join(" "),
                    )}
                  </span>
                </span>
                <span
                  suppressHydrationWarning
                  className={clsx(
                    "shrink-0 text-xs leading-5",
                    sellsOut && !isDone && by <= today ? "text-danger font-medium" : "text-muted",
                  )}
                >
                  {phrase(isDone ? "Done" : deadlineOf(reminder, locale, today))}
                </span>
              </label>
            </li>
          );
        })}
      </ul>
      <p className="text-muted mt-1 text-xs">
        {phrase("The dates are model-written rules of thumb, not the sellers’ own.")}
      </p>
    </>
  );
}
