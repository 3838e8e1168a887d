import Holidays from "date-holidays";
import type { Place } from "@/lib/trip/values";

export type Holiday = { date: string; name: string };

export function publicHolidays(
  place: Pick<Place, "country" | "region">,
  from: string,
  to: string,
): Holiday[] {
  const calendar = new Holidays(place.country, { languages: ["en"], types: ["public"] });
  return [...new Set([from, to].map((date) => Number(date.slice(0, 4))))]
    .flatMap((year) => calendar.getHolidays(year))
    .map(({ date, name }) => ({ date: date.slice(0, 10), name }))
    .filter(({ date }) => date >= from && date <= to);
}

export const holidaysAreIncomplete = (country: string): boolean => ["IN", "TH"].includes(country);
