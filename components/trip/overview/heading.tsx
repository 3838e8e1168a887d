import type { Brief } from "@/lib/trip/brief";
import { daysBetween } from "@/lib/trip/time";
import type { AgendaDay } from "@/lib/trip/agenda";
import { count, formatDates, formatParty } from "@/lib/trip/words";

type Props = { title: string; brief: Brief | undefined; days: AgendaDay[]; locale: string };

export function Heading({ title, brief, days, locale }: Props) {
  const [first, last] = [days[0]?.date, days.at(-1)?.date];
  const facts = [
    ...(first && last ? [formatDates(first, last, locale), count(daysBetween(first, last) + 1, "day")] : []),
    ...(brief ? [formatParty(brief)] : []),
  ];
  return (
    <header className="px-4 pt-5 @md:px-6 print:p-0">
      {brief?.origin && !brief.alreadyThere && <p className="eyebrow">From {brief.origin.name}</p>}
      <h2 className="font-display text-2xl leading-tight font-semibold tracking-tight text-balance @md:text-3xl">
        {brief?.stops.map(({ place }) => place.name).join(" · ") || title}
      </h2>
      <p suppressHydrationWarning className="text-muted mt-1 text-sm">
        {facts.join(" · ")}
      </p>
    </header>
  );
}
