import { useEffect, useRef } from "react";
import { useLocale } from "@/components/ui/use-locale";
import { formatTemperature } from "@/lib/trip/wording/format";
import { placeKey } from "@/lib/trip/basics/geo";
import { whatToAllow } from "@/lib/trip/wording/no-fit";
import type { Suggestion } from "@/lib/trip/state";
import { formatDuration } from "@/lib/trip/basics/time";
import { countryName } from "../parts/place-words";
import { Section, type SectionProps } from "./section";

export function Suggestions({ suggestions, draft, change }: SectionProps & { suggestions: Suggestion[] }) {
  const locale = useLocale();
  const chosen = draft.stops?.[0]?.place;
  const ref = useRef<HTMLDivElement>(null);
  const names = suggestions.map(({ place }) => place.name).join();
  // The button that asks for suggestions is at the foot of the form, so they are scrolled into view.
  useEffect(() => {
    ref.current?.parentElement?.scrollIntoView({ block: "nearest" });
  }, [names]);

  return (
    <Section title="Places that would suit">
      <div ref={ref} className="grid gap-2 @lg:grid-cols-2">
        {suggestions.length === 0 && (
          <p className="text-muted col-span-full text-sm">
            No place in the guide fits all of that. {whatToAllow(draft)}.
          </p>
        )}
        {suggestions.map(({ place, why, highC, seaC, flightMinutes }) => (
          <button
            key={placeKey(place)}
            type="button"
            aria-pressed={chosen !== undefined && placeKey(chosen) === placeKey(place)}
            onClick={() => change({ stops: [{ place }], somewhere: undefined })}
            className="hover:border-edge aria-pressed:border-accent aria-pressed:bg-accent-soft grid content-start gap-0.5 rounded-xl border p-3 text-start text-[0.8125rem]"
          >
            <span className="text-sm font-semibold">
              {[...new Set([place.name, countryName(place.country)])].join(", ")}
            </span>
            <span>
              {[
                highC !== undefined && `About ${formatTemperature(highC, locale)}`,
                seaC !== undefined && `Sea ${formatTemperature(seaC, locale)}`,
                flightMinutes !== undefined && `${formatDuration(flightMinutes)} by air`,
              ]
                .filter(Boolean)
                .join(" · ")}
            </span>
            <span className="text-muted">{why}</span>
          </button>
        ))}
      </div>
    </Section>
  );
}
