import type { Brief } from "@/lib/trip/brief";
import type { CountrySheet } from "@/lib/trip/facts/practical";
import { localDate } from "@/lib/trip/basics/time";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { hasWrittenDays } from "@/lib/trip/items";
import { wordAll } from "@/lib/trip/notices/notice";
import type { Budget, Day, Trip } from "@/lib/trip/trip";
import { capitalise } from "@/lib/trip/wording/words";
import { isCalling } from "@/lib/trip/wishes/call";

/** What would be said of any trip, and what the writer of its days has said better or has overruled. */
const FILLER = new Set([
  "event.missed",
  "day.bags-before",
  "assumed.rooms",
  "assumed.economy",
  "assumed.step-free",
  "assumed.short-walks",
]);

const isWorthSaying = ({ code = "" }: { code?: string }) => !FILLER.has(code);

function briefDay({ notes: _notes, notices = [], ...day }: Day): Day {
  const kept = notices.filter(isWorthSaying);
  return kept.length > 0 ? { ...day, notes: wordAll(kept), notices: kept } : day;
}

/** A country's sheet, cut to the facts that it would be costly or harmful not to know. */
function briefSheet(sheet: CountrySheet, brief: Brief): CountrySheet {
  const { tipping, paying, driving, water, emergency } = sheet.facts;
  const forAStay = isCalling(brief) ? {} : { tipping, paying, driving };
  const facts = withoutBlanks({
    ...forAStay,
    water: water?.startsWith("Safe") ? undefined : water,
    emergency,
  });
  return { ...sheet, facts, isAbridged: true };
}

function briefBudget(budget: Budget): Budget {
  const without = budget.categories.filter(({ high, basis }) => high === 0 && /leaves out/i.test(basis));
  return {
    ...budget,
    categories: budget.categories.filter(({ high }) => high > 0),
    ...(without.length > 0 && { without: without.map(({ name }) => name) }),
  };
}

/** A trip whose days were written, less the general advice that would bury its writer's. */
export function withoutFiller(brief: Brief, trip: Trip): Trip {
  const pack = brief.advice?.pack?.map(capitalise);
  if (!hasWrittenDays(trip)) return pack ? { ...trip, packing: pack } : trip;
  const events = trip.notices?.events?.filter(isWorthSaying) ?? [];
  const last = trip.items.findLast(({ kind }) => kind === "flight");
  // Drop the days that exist only because we guessed the landing time of a last flight with no destination.
  const isInvented = ({ date, place }: Day) =>
    !place && last && !last.to && last.guessed?.includes("end") && date > localDate(last.start);
  return {
    ...trip,
    days: trip.days?.filter((day) => !isInvented(day)).map(briefDay),
    budget: trip.budget && briefBudget(trip.budget),
    assumptions: trip.assumptions?.filter(isWorthSaying),
    events: wordAll(events),
    notices: { ...trip.notices, events },
    countries: trip.countries?.map((sheet) => briefSheet(sheet, brief)),
    packing: pack ?? [],
  };
}
