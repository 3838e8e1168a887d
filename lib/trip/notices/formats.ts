import { formatDay, formatDistance, formatTemperature, formatTime } from "../wording/format";
import { formatMoney } from "../basics/money";
import { formatDate, localClock } from "../basics/time";
import type { Money } from "../basics/values";

/** How a reader writes the values in a sentence. `date` and `clock` also take a zoned time. */
export type Formats = {
  date: (date: string) => string;
  clock: (clock: string) => string;
  money: (money: Money) => string;
  temperature: (celsius: number) => string;
  distance: (km: number) => string;
  /** The words for what was done, or for what a proposal would do. */
  tense: (done: string, proposed: string) => string;
};

/** The words for each of some codes. A wording's first argument declares the params of its code. */
export type Catalogue = Record<string, (params: never, say: Formats) => string>;

/** For the text that is stored with a trip, whose reader is unknown. No one can take its days for its months. */
const STORED: Formats = {
  date: formatDate,
  clock: (time) => (time.includes("T") ? localClock(time) : time),
  money: (money) => formatMoney(money),
  temperature: (celsius) => `${Math.round(celsius)} °C`,
  distance: (km) => (km < 1 ? `${Math.round(km * 1000)} m` : formatDistance(km, "en-IE")),
  tense: (done) => done,
};

export function formatsFor(locale: string | undefined): Formats {
  if (!locale) return STORED;
  return {
    ...STORED,
    date: (date) => formatDay(date, locale),
    clock: (clock) => formatTime(clock, locale),
    money: (money) => formatMoney(money, locale),
    temperature: (celsius) => formatTemperature(celsius, locale),
    distance: (km) => formatDistance(km, locale),
  };
}
