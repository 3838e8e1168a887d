import type { AgendaDay } from "@/lib/trip/day/agenda";
import { formatDay } from "@/lib/trip/wording/format";
import { daysBetween, localDate } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { count } from "@/lib/trip/wording/words";
import { Facts } from "../parts/facts";
import { Phrased } from "../parts/phrase";

type Props = { trip: Trip; days: AgendaDay[]; locale: string; onShow: (dayKey: string | undefined) => void };

/** How a trip of several stops is shared out, and the way to each. */
export function Stops({ trip: { sojourns = [] }, days, locale, onShow }: Props) {
  if (sojourns.length < 2) return null;
  return (
    <ol
      aria-label="Stops"
      className="mt-3 grid grid-cols-[repeat(auto-fit,minmax(7.5rem,1fr))] gap-1.5 px-4 @md:px-6"
    >
      {sojourns.map(({ place, arrive, leave }) => {
        const nights = daysBetween(arrive, leave);
        return (
          <li key={arrive} className="grid">
            <button
              type="button"
              onClick={() => onShow(days.findLast(({ date }) => date === localDate(arrive))?.key)}
              className="bg-paper hover:bg-accent-soft rounded-lg px-3 py-2 text-start transition-colors"
            >
              <span className="block text-[0.8125rem] font-medium">
                <Phrased>{place.name}</Phrased>
              </span>{" "}
              <span className="text-muted block text-xs">
                <Facts
                  facts={[
                    formatDay(arrive, locale, { day: "numeric", month: "short" }),
                    nights > 0 ? count(nights, "night") : "for the day",
                  ]}
                />
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
