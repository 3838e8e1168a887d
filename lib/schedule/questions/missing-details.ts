import { describePlace } from "@/lib/atlas/resolve-place";
import type { Brief } from "@/lib/trip/brief";
import type { Question } from "@/lib/trip/question";
import { nightsOf } from "@/lib/trip/trip-length";

/** One question for all that a brief still lacks. */
export function aboutGaps(brief: Brief): Question | undefined {
  const { stops, somewhere, departDate, returnDate, window } = brief;
  if (stops.length === 0 && somewhere) {
    return somewhere.maxFlightHours && !brief.origin
      ? { about: "origin", text: "Where are you flying from?" }
      : undefined;
  }
  const flights = brief.bookings?.filter(({ kind }) => kind === "flight" || kind === "ground") ?? [];
  const hasLength = nightsOf(brief) !== undefined;
  const anchored =
    departDate ??
    window ??
    flights[0] ??
    (hasLength ? (returnDate ?? stops.find((stop) => stop.presentOn ?? stop.arriveDate)) : undefined);
  const ends = hasLength || brief.oneWay || returnDate || flights.length > 1;
  const there = brief.alreadyThere;
  const gaps = [
    stops.length === 0 && {
      about: "destination",
      words: there ? "which city are you in" : "where would you like to go",
    },
    !brief.origin && !there && !flights[0]?.from && { about: "origin", words: "where are you leaving from" },
    !anchored && {
      about: "dates",
      words: returnDate ? "when do you leave" : ends ? "when would you like to go" : "what are your dates",
    },
    anchored &&
      !ends && {
        about: "return",
        words:
          departDate && !there
            ? "when do you come back (or is it one way)"
            : "how long would you like to stay",
      },
  ].filter((gap) => !!gap);
  if (gaps.length === 0) return undefined;

  const words = new Intl.ListFormat("en")
    .format(gaps.map((gap) => gap.words))
    .replace(/^(\w+ [^,]+) and /, "$1, and ");
  const about = gaps.map((gap) => gap.about).join(" ");
  const choices = new Map([
    ["return", ["3 nights", "5 nights", "A week", ...(departDate && !there ? ["One way"] : [])]],
    ["dates", ends ? ["Next week", "Next month"] : ["Next weekend", "A week next month"]],
    [
      "origin",
      [
        ...(stops.length > 1 && stops[0] ? [`From ${describePlace(stops[0].place)}`] : []),
        "I'm already there",
      ],
    ],
    ["destination", ["Somewhere warm", "Surprise me"]],
  ]).get(about);
  return {
    about,
    text: `${words.replace(/^./, (initial) => initial.toUpperCase())}?`,
    ...(choices && { choices }),
  };
}
