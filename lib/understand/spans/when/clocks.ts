import type { PartOfDay } from "@/lib/trip/basics/values";
import { type Meaning, meaningOf, type MeaningOf, type Token } from "../../grammar/meaning";
import { rule } from "../../grammar/rule";

/** `exact` is false where it may be before or after noon. */
export function clock(written: string, half = ""): MeaningOf<"clock"> | false {
  const [, hourText, minuteText] = /^(\d\d?)(?:[:.]?(\d\d))?(?::00)?$/.exec(written) ?? [];
  const [hour, minute] = [Number(hourText), Number(minuteText ?? 0)];
  if (!(hour <= 24 && minute < 60)) return false;
  const late = /pm|afternoon|evening|night/.test(half);
  const hours = half && hour <= 12 ? (hour % 12) + (late ? 12 : 0) : hour % 24;
  return {
    kind: "clock",
    minutes: hours * 60 + minute,
    exact: !!half || hour > 12 || written.startsWith("0"),
  };
}

/** A time that may be before or after noon is the first at or after `earliestHour`. */
export function minutesFrom(earliestHour: number, { minutes, exact }: MeaningOf<"clock">): number {
  return exact || minutes >= earliestHour * 60 ? minutes : (minutes + 720) % 1440;
}

/** The time of day that a clock or a bare hour gives. */
export function minutesIn(token: Token | undefined, earliestHour: number): number | undefined {
  const time = meaningOf(token, "clock") ?? clock(token?.symbol ?? "");
  return time ? minutesFrom(earliestHour, time) : undefined;
}

export function partAt(minutes: number): PartOfDay {
  const hour = minutes / 60;
  return hour < 4
    ? "night"
    : hour < 12
      ? "morning"
      : hour < 17
        ? "afternoon"
        : hour < 21
          ? "evening"
          : "night";
}

const at = (hour: number): Meaning => ({ kind: "clock", minutes: hour * 60, exact: true });

export const clockRules = [
  rule(
    "time:#digits oclock? half:(am|pm|in the (morning|afternoon|evening)|at night)",
    (match, reading) =>
      // In "May 5 in the morning", the 5 is a day.
      (/^[ap]m$/.test(match.words("half")) ||
        /^(at|around|about|by|before|after|until)$/.test(reading.symbolAt(match.span[0] - 1))) &&
      clock(match.words("time"), match.words("half")),
  ),
  rule("time:# oclock", (match) => clock(match.words("time"))),
  rule("time:#digits (h|hours)?", (match, reading) => {
    const written = match.words("time");
    const introduced = /^(at|before|after|by|lands|departs|leaves|arrives)$/.test(
      reading.symbolAt(match.span[0] - 1),
    );
    return (written.includes(":") || (introduced && /^\d\d?\.\d\d$/.test(written))) && clock(written);
  }),
  rule("12? (noon|midday)", () => at(12)),
  rule("midnight not-before(sun)", () => at(0)),
];
