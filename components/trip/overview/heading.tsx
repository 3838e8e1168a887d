import type { AgendaDay } from "@/lib/trip/day/agenda";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { daysBetween } from "@/lib/trip/basics/time";
import type { Trip } from "@/lib/trip/trip";
import { count, formatDates, formatParty } from "@/lib/trip/wording/words";
import { Facts } from "../parts/facts";
import { Phrased } from "../parts/phrase";

type Props = { title: string; brief: Brief | undefined; trip: Trip; days: AgendaDay[]; locale: string };

export function Heading({ title, brief, trip, days, locale }: Props) {
  const [first, last] = [days[0]?.date, days.at(-1)?.date];
  const dates =
    first && last
      ? [
          days[0]?.label ? "No dates yet" : formatDates(first, last, locale),
          count(daysBetween(first, last) + 1, "day"),
        ]
      : [];
  // The scheduler may have chosen another order than the brief's.
  const stops = trip.sojourns ?? brief?.stops ?? [];
  return (
    <header className="px-4 pt-5 @md:px-6 print:p-0">
      {brief?.origin && !brief.alreadyThere && !isCalling(brief) && (
        <p className="eyebrow">
          <Phrased>{`from ${brief.origin.name}`}</Phrased>
        </p>
      )}
      <h2 className="font-display text-2xl leading-tight font-semibold tracking-tight text-balance @md:text-3xl">
        <Phrased>{stops.map(({ place }) => place.name).join(" · ") || title}</Phrased>
      </h2>
      <p className="text-muted mt-1 text-sm">
        <Facts facts={[...dates, brief && formatParty(brief)]} />
      </p>
    </header>
  );
}
