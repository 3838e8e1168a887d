import { Temporal } from "temporal-polyfill";
import { findIana } from "windows-iana";
import { z } from "zod";
import { addDays, weekdayOf } from "@/lib/trip/basics/time";
import { type Component, propertyOf, textOf } from "./calendar-syntax";
import { readOffset } from "../moment";
import type { Moment } from "../reservation";

/** A custom zone has two observances, standard and summer time. Zones with many more are recognised by name. */
const MOST_OBSERVANCES = 10;

const yearlyRuleSchema = z.object({
  bymonth: z.int().min(1).max(12),
  byday: z.string().regex(/^(-1|\+?[1-5])[A-Z]{2}$/),
  until: z.string().optional(),
});

function ianaZone(name: string): string | undefined {
  // Abbreviations are refused: "BST" would be Bangladesh, and "IST" India for an Irish sender.
  if (!/\/|^(UTC|GMT|CET|EET|WET)$/i.test(name)) return undefined;
  try {
    return new Temporal.ZonedDateTime(0n, name).timeZoneId;
  } catch {
    return undefined;
  }
}

/** An IANA name, bare or behind a vendor's prefix, or one of the names that Windows uses. */
export function namedZone(name: string): string | undefined {
  const parts = name.split("/");
  const names = [findIana(name)[0] ?? "", parts.slice(-3).join("/"), parts.slice(-2).join("/")];
  return names.map(ianaZone).find(Boolean);
}

/** When a yearly rule such as "the last Sunday in March" falls. ical.js can loop for ever on a file's rules. */
function onsetsOf(observance: Component, year: number): string[] {
  const first = textOf(observance, "dtstart") ?? "";
  const rule = yearlyRuleSchema.safeParse(propertyOf(observance, "rrule")?.[3]).data;
  if (!rule)
    return [
      first,
      ...observance[1]
        .slice(0, 200)
        .filter(([name]) => name === "rdate")
        .map((date) => String(date[3])),
    ];
  const nth = Number.parseInt(rule.byday);
  const isLast = nth < 0 || nth === 5;
  return [year - 1, year]
    .map((each) => {
      const month = new Date(Date.UTC(each, rule.bymonth - (isLast ? 0 : 1))).toISOString().slice(0, 10);
      const week = Array.from({ length: 7 }, (_, day) => addDays(month, day + (isLast ? -7 : (nth - 1) * 7)));
      const date = week.find((day) => weekdayOf(day).startsWith(rule.byday.slice(-2).toLowerCase()));
      return date + first.slice(10);
    })
    .filter((onset) => onset >= first && onset <= (rule.until ?? onset));
}

/** The offset that a file's own definition of a zone gives to a time. */
export function definedOffset(definition: Component, { date, clock }: Moment): number | undefined {
  if (definition[2].length > MOST_OBSERVANCES) return undefined;
  const [latest] = definition[2]
    .flatMap((observance) =>
      onsetsOf(observance, Number(date.slice(0, 4))).map((onset) => ({ onset, observance })),
    )
    .filter(({ onset }) => onset <= `${date}T${clock}:00`)
    .toSorted((a, b) => (a.onset < b.onset ? 1 : -1));
  return latest && readOffset(textOf(latest.observance, "tzoffsetto") ?? "");
}
