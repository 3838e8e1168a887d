import { agendaOf } from "@/lib/trip/day/agenda";
import type { Brief } from "@/lib/trip/brief";
import { formatDay, formatTemperature } from "@/lib/trip/wording/format";
import { localeFor, type Phrase, phrasing } from "@/lib/trip/language/phrasebook";
import { formatMoney } from "@/lib/trip/basics/money";
import { worded } from "@/lib/trip/notices/worded";
import { PACKING_HEADING, sheetHeading, sheetLines } from "@/lib/trip/facts/practical";
import { SPARE_RESTAURANTS_HEADING, spareRestaurants } from "@/lib/trip/wording/spare-restaurants";
import { daysBetween } from "@/lib/trip/basics/time";
import { reminderInWords, TO_BOOK_HEADING } from "@/lib/trip/facts/to-book";
import type { Budget, Trip } from "@/lib/trip/trip";
import type { Money } from "@/lib/trip/basics/values";
import type { Weather } from "@/lib/trip/facts/weather";
import { TIPS_HEADING, tripNotes, tripTips, withNotes, withoutRepeats } from "@/lib/trip/wording/with-notes";
import {
  capitalise,
  count,
  formatCost,
  formatDates,
  formatParty,
  formatTotal,
  formatWithout,
} from "@/lib/trip/wording/words";
import { hasWrittenDays } from "@/lib/trip/items";
import { describeProblem, present } from "./describe-item";

export type TitledTrip = { title: string; brief?: Brief; trip: Trip };

function describeWeather({ highC, lowC, rainChance, basis }: Weather, locale: string): string {
  const rain = rainChance === undefined ? "" : `, ${Math.round(rainChance * 100)}% chance of rain`;
  return `${formatTemperature(highC, locale)} / ${formatTemperature(lowC, locale)}${rain} (${basis})`;
}

function describeBudget(
  { categories, total, currency, shares = [], without }: Budget,
  limit: Money | undefined,
  locale: string,
  isTerse: boolean,
) {
  const rows = categories.map((category) => ({
    name: capitalise(category.name),
    amount: formatCost(category, currency, locale),
    basis: isTerse ? capitalise(/leaves out.*/i.exec(category.basis)?.[0] ?? "") : category.basis,
  }));
  const basis = present([
    without && formatWithout(without),
    limit && `Your limit is ${formatMoney(limit, locale)}`,
  ]).join(". ");
  return [
    ...rows,
    { name: "Total", amount: formatTotal({ total, currency }, locale), basis },
    ...shares.map((share) => ({
      name: `Share of those from ${share.from}`,
      amount: formatTotal({ total: share, currency }, locale),
      basis: count(share.people, "traveller"),
    })),
  ];
}

export type Outline = ReturnType<typeof outlineOf>;

/** What the text and the page both say, in reading order. */
export function outlineOf({ title, brief, trip: stored }: TitledTrip, readers: string, own?: Phrase) {
  const locale = localeFor(brief, readers);
  const phrase = own ?? phrasing(stored, brief, locale);
  const trip = withNotes(withoutRepeats(worded(stored, locale)), brief, locale);
  // A trip with written days shows its writer's words, so generated text is kept short.
  const isTerse = hasWrittenDays(trip);
  const agenda = agendaOf(trip);
  const [first, last] = [agenda[0]?.date, agenda.at(-1)?.date];
  const ids = new Set(trip.items.map(({ id }) => id));
  return {
    title,
    locale,
    phrase,
    isTerse,
    facts: present([
      first && last && formatDates(first, last, locale),
      first && last && phrase(count(daysBetween(first, last) + 1, "day")),
      brief && phrase(formatParty(brief)),
      brief?.origin && !brief.alreadyThere && phrase(`from ${brief.origin.name}`),
    ]).join(" · "),
    problems: trip.problems
      .filter(({ itemId }) => !itemId || !ids.has(itemId))
      .map((problem) => phrase(describeProblem(problem))),
    days: agenda.map((day) => ({
      ...day,
      heading: day.label ?? formatDay(day.date, locale, { weekday: "long", day: "numeric", month: "long" }),
      label: present([
        !day.label?.startsWith("Day ") && `Day ${daysBetween(first ?? day.date, day.date) + 1}`,
        day.again ? "again, across the date line" : day.place,
      ])
        .map(phrase)
        .join(" · "),
      remarks: present([day.weather && describeWeather(day.weather, locale), ...(day.notes ?? [])]).map(
        phrase,
      ),
    })),
    budget:
      trip.budget &&
      describeBudget(trip.budget, brief?.budget, locale, isTerse).map(({ name, amount, basis }) => ({
        name: phrase(name),
        amount: phrase(amount),
        basis: phrase(basis),
      })),
    lists: [
      { heading: "Good to know", lines: trip.events ?? [] },
      {
        heading: TO_BOOK_HEADING,
        lines: (trip.toBook ?? [])
          .filter(({ id }) => !brief?.ticked?.includes(id))
          .map((reminder) => reminderInWords(reminder, locale)),
      },
      ...(trip.countries ?? []).map((sheet) => ({ heading: sheetHeading(sheet), lines: sheetLines(sheet) })),
      { heading: PACKING_HEADING, lines: trip.packing ?? [] },
      { heading: "Your notes", lines: tripNotes(trip, brief?.notes) },
      { heading: TIPS_HEADING, lines: tripTips(brief, locale) },
      { heading: SPARE_RESTAURANTS_HEADING, lines: spareRestaurants(trip, brief) },
      { heading: "Wishes not met", lines: trip.unmet ?? [] },
      { heading: "Assumed", lines: trip.assumptions?.map(({ message }) => message) ?? [] },
      { heading: "Why this route", lines: trip.reasons ?? [] },
    ]
      .filter(({ lines }) => lines.length > 0)
      .map(({ heading, lines }) => ({ heading: phrase(heading), lines: lines.map(phrase) })),
  };
}
