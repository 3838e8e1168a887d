import { clsx } from "clsx";
import { useEffect, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { agendaOf } from "@/lib/trip/day/agenda";
import type { Brief } from "@/lib/trip/brief";
import type { Trip } from "@/lib/trip/trip";
import { Heading } from "../overview/heading";
import { Overview } from "../overview/overview";
import { Sources } from "../overview/sources";
import { PhraseContext } from "../parts/phrase";
import { DaySection } from "../timeline/day-section";
import { clockColumn, ordinalOf } from "../timeline/timeline";
import { useShownTrip } from "../use-shown-trip";
import "./print-sheet.css";

function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const media = matchMedia("print");
    let begun = false;
    // The browser counts the pages as soon as its listeners return. Chromium reports the screen once more
    // after `beforeprint`, and taking the sheet away then would cut the trip short.
    const update = ({ type }: Event) => {
      if (type !== "change") begun = type === "beforeprint";
      flushSync(() => setPrinting(begun || media.matches));
    };
    addEventListener("beforeprint", update, options);
    addEventListener("afterprint", update, options);
    media.addEventListener("change", update, options);
    return () => listening.abort();
  }, []);
  return printing;
}

type Props = { title: string; brief: Brief | undefined; trip: Trip };

/** Takes the whole page's place on paper, where a column that scrolls would be cut off after one sheet. */
export const PrintSheet = (props: Props) => (usePrinting() ? <Sheet {...props} /> : null);

function Sheet({ title, brief, trip: stored }: Props) {
  const { trip, locale, phrase } = useShownTrip(stored, brief);
  const days = agendaOf(trip);
  return createPortal(
    <article data-print-sheet className={clsx("hidden wrap-anywhere print:block", clockColumn(locale))}>
      <PhraseContext value={phrase}>
        <div className="mb-4">
          <Heading title={title} brief={brief} trip={trip} days={days} locale={locale} />
        </div>
        <div className="columns-2 gap-8">
          {days.map((day) => (
            <DaySection key={day.key} day={day} ordinal={ordinalOf(day, days)} locale={locale} />
          ))}
          <Overview brief={brief} trip={trip} locale={locale} />
          <Sources trip={trip} />
        </div>
      </PhraseContext>
    </article>,
    document.body,
  );
}
