import { ExternalLink } from "@/components/ui/external-link";
import { SMALL_PRINT, sourcesOf } from "@/lib/trip/wording/item-words";
import type { Trip } from "@/lib/trip/trip";
import { Phrased } from "../parts/phrase";

export function Sources({ trip }: { trip: Trip }) {
  return (
    <footer className="text-muted break-inside-avoid border-t px-4 pt-4 pb-16 text-xs @md:px-6 print:px-0 print:pb-0">
      <p>
        <Phrased>{SMALL_PRINT}</Phrased>
      </p>
      <h3 className="eyebrow mt-3 mb-1">
        <Phrased>Sources</Phrased>
      </h3>
      <ul className="space-y-0.5">
        {sourcesOf(trip).map(({ source, url }) => (
          <li key={source}>
            <ExternalLink href={url} className="link inline-block py-1">
              <Phrased>{source}</Phrased>{" "}
            </ExternalLink>
          </li>
        ))}
      </ul>
    </footer>
  );
}
