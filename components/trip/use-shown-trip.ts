import { useMemo } from "react";
import { useLocale } from "@/components/ui/use-locale";
import type { Brief } from "@/lib/trip/brief";
import { localeFor, phrasing } from "@/lib/trip/language/phrasebook";
import { worded } from "@/lib/trip/notices/worded";
import type { Trip } from "@/lib/trip/trip";
import { withNotes, withoutRepeats } from "@/lib/trip/wording/with-notes";

/** A stored trip as its reader sees it: with its notes, in their formats and in the trip's language. */
export function useShownTrip(stored: Trip, brief: Brief | undefined) {
  const readers = useLocale();
  return useMemo(() => {
    const locale = localeFor(brief, readers);
    const trip = withNotes(withoutRepeats(worded(stored, locale)), brief, locale);
    return { trip, locale, phrase: phrasing(stored, brief, locale) };
  }, [stored, brief, readers]);
}
