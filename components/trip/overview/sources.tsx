import { ExternalLink } from "@/components/ui/external-link";
import type { Trip } from "@/lib/trip/trip";

/** Their licences ask for a link wherever their data is shown. */
const CREDITS = [
  { name: "Wikivoyage", url: "https://en.wikivoyage.org/wiki/Wikivoyage:Copyleft" },
  { name: "Open-Meteo", url: "https://open-meteo.com/" },
];

export function Sources({ trip }: { trip: Trip }) {
  const sourced = [...trip.items, ...(trip.days ?? []).flatMap((day) => day.weather ?? [])];
  return (
    <footer className="text-muted break-inside-avoid border-t px-4 pt-4 pb-16 text-xs @md:px-6 print:px-0 print:pb-0">
      <p>
        Times are local to each place. Prices are for the whole party. An estimate is not a real flight, fare
        or room, and opening hours change: check before you travel.
      </p>
      <h3 className="eyebrow mt-3 mb-1">Sources</h3>
      <ul className="space-y-0.5">
        {[...new Set(sourced.map(({ source }) => source))].map((source) => {
          const credit = CREDITS.find(({ name }) => source.includes(name));
          return (
            <li key={source}>
              {credit ? (
                <ExternalLink href={credit.url} className="link inline-block py-1">
                  {source}
                </ExternalLink>
              ) : (
                source
              )}
            </li>
          );
        })}
      </ul>
    </footer>
  );
}
