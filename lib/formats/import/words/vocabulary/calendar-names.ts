import { once } from "@/lib/trip/basics/once";
import { plainOf } from "../phrases";

/** Where two languages give one word different meanings, the earlier wins. */
const LANGUAGES = "en de fr es it pt nl sv nb da pl cs fi tr el hu ru hr ro id".split(" ");

function namesBy(field: "month" | "weekday", dates: Date[], extra: Record<string, number>) {
  const names = new Map(Object.entries(extra));
  for (const language of LANGUAGES) {
    for (const length of ["long", "short"] as const) {
      // Formatted with a day, because some languages inflect a month's name inside a date.
      const format = new Intl.DateTimeFormat(language, { [field]: length, day: "numeric", timeZone: "UTC" });
      for (const [index, date] of dates.entries()) {
        const written = format.formatToParts(date).find(({ type }) => type === field)?.value ?? "";
        const name = plainOf(written).replace(/\.|-feira/g, "");
        if (/^\p{L}{2,}$/u.test(name) && !names.has(name)) names.set(name, index + 1);
      }
    }
  }
  return names;
}

const datesOf = (count: number, date: (index: number) => number) =>
  Array.from({ length: count }, (_, index) => new Date(date(index)));

/** From 1, for January. */
export const monthsByName = once(() =>
  namesBy(
    "month",
    datesOf(12, (month) => Date.UTC(2024, month, 15)),
    { sep: 9, sept: 9, mrz: 3, maerz: 3, janner: 1, fev: 2, aou: 8, setiembre: 9 },
  ),
);

/** From 1, for Monday. */
export const weekdaysByName = once(() =>
  namesBy(
    "weekday",
    datesOf(7, (day) => Date.UTC(2024, 0, day + 1)),
    { tues: 2, weds: 3, thur: 4, thurs: 4 },
  ),
);
