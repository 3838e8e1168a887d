import { formatDay } from "@/lib/trip/wording/format";
import { formatOpening } from "@/lib/trip/wording/item-words";
import { formatsFor } from "@/lib/trip/notices/formats";
import { worded } from "@/lib/trip/notices/worded";
import type { State } from "@/lib/trip/state";
import { remembered } from "@/lib/trip/basics/remembered";
import { type Reminder, reminderInWords } from "@/lib/trip/facts/to-book";
import type { Opening } from "@/lib/trip/facts/sight";
import type { Budget, Item, Trip } from "@/lib/trip/trip";
import type { Weather } from "@/lib/trip/facts/weather";
import { formatPrice, formatRange } from "@/lib/trip/wording/words";

const LONG_DATE = { weekday: "long", day: "numeric", month: "long" } as const;

/** Gives both scales, for when the reader's locale is unknown. */
const inBothScales = (celsius: number) => `${Math.round(celsius)} °C (${Math.round(celsius * 1.8 + 32)} °F)`;

const sayIn = remembered((given: string) => {
  const locale = given || undefined;
  const formats = formatsFor(locale);
  const temperature = locale ? formats.temperature : inBothScales;
  return {
    ...formats,
    temperature,
    /** "Tuesday 5 January", from a date or a zoned time. */
    longDate(date: string, withYear = false) {
      const options = withYear ? { ...LONG_DATE, year: "numeric" as const } : LONG_DATE;
      return formatDay(date, locale ?? "en-GB", options).replace(/^(\p{L}+),(?= \d)/u, "$1");
    },
    range: ({ total, currency }: Pick<Budget, "total" | "currency">) =>
      formatRange(total, currency, locale ?? "en"),
    price: (item: Item) => formatPrice(item, locale ?? "en"),
    reminder: (reminder: Reminder, today: string) => reminderInWords(reminder, locale, today),
    opening: (opening: Opening) => formatOpening(opening, locale ?? "en-GB"),
    weather({ highC, lowC, rainChance }: Weather) {
      const rain = rainChance === undefined ? "" : `, with a ${Math.round(rainChance * 100)}% chance of rain`;
      return `${temperature(highC)} by day and ${temperature(lowC)} at night${rain}`;
    },
  };
});

/** How a reply writes its values: in the units and formats of the traveller's page. */
export const sayFor = (locale?: string) => sayIn(locale ?? "");
export type Say = ReturnType<typeof sayFor>;

const wordedTrips = new WeakMap<Trip, { locale?: string; trip: Trip }>();

/** The state with the trip's own text in the reader's formats. It is for telling, and is never published. */
export function wordedFor(state: State, locale?: string): State {
  if (!state.trip || !(locale ?? state.trip.days?.[0]?.label)) return state;
  const known = wordedTrips.get(state.trip);
  const trip = known && known.locale === locale ? known.trip : worded(state.trip, locale);
  wordedTrips.set(state.trip, { locale, trip });
  return { ...state, trip };
}
