import { Temporal } from "temporal-polyfill";
import type { Brief } from "@/lib/trip/brief";
import { isCalling } from "@/lib/trip/wishes/call";
import { placeKey } from "@/lib/trip/basics/geo";
import { LIMITS } from "@/lib/trip/limits";
import { partyOf } from "@/lib/trip/wishes/party";
import { ask, type Question } from "@/lib/trip/dialogue/question";
import { addDays, daysBetween } from "@/lib/trip/basics/time";
import { nightsOf } from "@/lib/trip/wishes/trip-length";
import { aroundWork } from "../route/anchors/work";
import { aboutCalls } from "./about-calls";
import { aboutGaps } from "./missing-details";
import { setting } from "./setting";

/** The one gate before planning: what is impossible in a brief, or else what it still lacks. */
export function nextQuestion(brief: Brief, now: Temporal.ZonedDateTime): Question | undefined {
  const impossible = aboutDates(brief, now.toPlainDate().toString()) ?? aboutSize(brief);
  if (isCalling(brief)) return impossible ?? aboutCalls(brief, now);
  return impossible ?? aboutStops(brief) ?? aboutGaps(aroundWork(brief), now);
}

const fullDate = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });
const describeDate = (date: string) => fullDate.format(new Date(date)).replace(",", "");
const addYears = (date: string, years: number) => Temporal.PlainDate.from(date).add({ years }).toString();

const dates = (departDate: string, returnDate?: string) =>
  setting([departDate, returnDate].flatMap((date) => (date ? describeDate(date) : [])).join(" to "), {
    departDate,
    returnDate,
  });

function aboutDates(
  { departDate, returnDate, window, alreadyThere, bookings }: Brief,
  today: string,
): Question | undefined {
  const underWay = (alreadyThere || bookings?.length) && returnDate && returnDate >= today;
  const past = [underWay ? undefined : departDate, departDate ? undefined : (returnDate ?? window?.to)].find(
    (date) => date && date < today,
  );
  if (past) {
    const gone = Number(today.slice(0, 4)) - Number(past.slice(0, 4));
    const years = addYears(past, gone) >= today ? gone : gone + 1;
    const isWrongYear = departDate && daysBetween(past, today) > 30 && (returnDate ?? "") < today;
    return ask(
      "dates",
      `${describeDate(past)} is in the past. When would you like to go?`,
      isWrongYear ? [dates(addYears(departDate, years), returnDate && addYears(returnDate, years))] : [],
    );
  }
  if (departDate && returnDate && returnDate < departDate) {
    const areSwapped = returnDate >= today && daysBetween(returnDate, departDate) <= 31;
    return ask(
      "return",
      `The return, ${describeDate(returnDate)}, is before the departure, ${describeDate(departDate)}. Which dates do you mean?`,
      areSwapped ? [dates(returnDate, departDate)] : [],
    );
  }
  return undefined;
}

function aboutSize(brief: Brief): Question | undefined {
  const days = (nightsOf(brief) ?? 0) + 1;
  if (days > LIMITS.days) {
    return ask(
      "return",
      `I can plan trips of up to ${LIMITS.days} days, and this one is ${days}. When would you like to come back?`,
    );
  }
  const { size } = partyOf(brief);
  if (size > LIMITS.travellers) {
    return ask(
      "party",
      `I can plan for up to ${LIMITS.travellers} travellers, and that is ${size}. How many shall I plan for?`,
    );
  }
  return undefined;
}

function aboutStops(brief: Brief): Question | undefined {
  const { origin, stops, departDate, returnDate } = brief;
  const goesNowhere =
    origin && stops.length === 1 && stops.every(({ place }) => placeKey(place) === placeKey(origin));
  if (goesNowhere && !brief.alreadyThere) {
    return ask(
      "destination",
      `The trip starts and ends in ${origin.name}. Where would you like to go, or are you already there?`,
      [
        setting("I'm already there", { alreadyThere: true, origin: null }),
        setting("I live there", { atHome: true, origin: null }),
      ],
    );
  }
  const asked = stops.reduce((sum, { nights = 0 }) => sum + nights, 0);
  const nights = nightsOf(brief);
  if (nights !== undefined && asked > nights) {
    const later = departDate && addDays(departDate, asked);
    return ask(
      "nights",
      `The stops add up to ${asked} nights, but the trip has ${nights}. Shall I make it longer, or which stop should be shorter?`,
      [
        later
          ? setting(`Come back on ${describeDate(later)}`, { returnDate: later, nights: null })
          : setting(`Make it ${asked} nights`, { nights: asked }),
      ],
    );
  }
  for (const { place, presentOn, arriveDate } of stops) {
    const outside = [presentOn, arriveDate].find(
      (date) => date && (date < (departDate ?? date) || date > (returnDate ?? date)),
    );
    if (outside)
      return ask(
        "dates",
        `You want to be in ${place.name} on ${describeDate(outside)}, which is outside the trip's dates. Which dates shall I plan for?`,
      );
  }
  return undefined;
}
