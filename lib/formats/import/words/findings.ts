import { daysBetween } from "@/lib/trip/basics/time";
import { giveWay } from "../give-way";
import type { ReservationDoubt } from "../reservation";
import { type Section, seatIn, WHOLE } from "./details";
import { journeysIn } from "./journeys";
import { best, overlaps, type TextSpan } from "./lines";
import { occasionsIn } from "./occasions";
import type { Finding, Page } from "./page";
import { HIRE, type DocumentPeriod, periodsIn, STAY } from "./periods";
import { VEHICLES } from "./signs";
import { venueIn } from "./venue";
import { ACTIVITY, PARTY } from "./vocabulary/names";

/*
 * Words alone mislead: a tour mentions flights, and a hire its nights. So the text is read as each kind of booking in
 * turn, and a reading scores for its kind's words and for how well the dates, times and places take that kind's shape.
 */

const KINDS = { stay: "stay", car: "other", parking: "other", meal: "meal", visit: "visit" } as const;
type AtPlace = keyof typeof KINDS;
type Reading = { sort: AtPlace | "journey"; periods: DocumentPeriod[]; score: number; standsAlone: boolean };

/** With less of a lead than this, the kind is in doubt. */
const CLEAR_LEAD = 1.5;
const LONGEST_LIKELY_DAYS = 30;
const SHAPE = { labelled: 7, oneDay: 1, endless: -3 };
/** The keyword weight that each kind needs. A stay needs none, since arriving and leaving on a later day implies it. */
const LEAST_WEIGHT = { stay: 0, car: 0.5, parking: 1.5 };
/** Keyword weight has diminishing returns, so that pages of terms cannot outweigh the dates and times. */
const credit = (weight: number) => 2.5 * Math.log2(1 + weight);

function atPlace(
  page: Page,
  sort: AtPlace,
  { spans, firmness: _firmness, ...period }: DocumentPeriod,
): Finding {
  const venue = venueIn(page, sort, period.section, spans[0]);
  const doubts = [...period.doubts, ...venue.doubts];
  const nights = period.end && daysBetween(period.start.date, period.end.date);
  if (sort === "stay" && page.nights && period.section === WHOLE && nights !== page.nights)
    doubts.push({ about: "The dates", reason: `The file also speaks of ${page.nights} nights.` });
  else if (!page.nights && nights && nights > LONGEST_LIKELY_DAYS)
    doubts.push({ about: "The dates", reason: `They are ${nights} days apart.` });
  const title = sort === "car" ? "Car hire" : sort === "parking" ? "Parking" : venue.title;
  const seat = sort === "visit" ? seatIn(page.sheet, period.section) : undefined;
  return { ...period, ...venue, kind: KINDS[sort], title, seat, doubts };
}

/** In a package, narrows a hotel's or a car's section to the lines around its dates that no other booking uses. */
function beside({ sheet }: Page, period: DocumentPeriod, others: Section[]): DocumentPeriod {
  const line = period.spans[0]?.line ?? 0;
  const opening = sheet.lines.findIndex(({ block }) => block === sheet.lines[line]?.block);
  const first = Math.max(
    period.section.first,
    line - 8,
    // Starts no earlier than the dates' paragraph, if another booking comes before that paragraph.
    opening < line && others.some((other) => other.first < opening) ? opening : 0,
    ...others.flatMap((other) => (other.first < line ? Math.min(other.first + 2, line) : [])),
  );
  const last = Math.min(
    period.section.last,
    line + 12,
    ...others.flatMap((other) => (other.first > line ? other.first - 1 : [])),
  );
  return others.length === 0 ? period : { ...period, section: { first, last } };
}

function lastingReading(page: Page, sort: "stay" | "car" | "parking"): Reading {
  const { sure, likely } = sort === "stay" ? STAY : HIRE;
  const weight = page.weights[sort];
  const lasts = ({ start, end }: DocumentPeriod) => !!end && end.date !== start.date;
  const labelled = sort === "parking" ? [] : periodsIn(page, sure).filter(lasts);
  if (labelled.length > 0)
    return { sort, periods: labelled, score: SHAPE.labelled + credit(weight), standsAlone: weight > 0 };

  const periods = periodsIn(page, sure, likely).filter(
    (period) => sort !== "stay" || !period.end || lasts(period),
  );
  const [first] = periods;
  if (!first || weight < LEAST_WEIGHT[sort])
    return { sort, periods: [], score: -Infinity, standsAlone: false };
  const shape = lasts(first) ? first.firmness : first.end ? SHAPE.oneDay : SHAPE.endless;
  return { sort, periods, score: shape + credit(weight), standsAlone: false };
}

/** Extra scores: for a visit if a heading names an activity, and for a meal if there is a party size and a mealtime. */
function mannerOf({ sheet }: Page, occasion?: DocumentPeriod): Record<"visit" | "meal", number> {
  const lines = sheet.lines.filter((_, line) => !sheet.clutter.has(line)).slice(0, 30);
  const isActivity = lines
    .slice(0, 7)
    .some(({ plain, isProse }) => !isProse && !/[.!?]$/.test(plain) && ACTIVITY.test(plain));
  const clock = occasion?.start.clock ?? "";
  const isMealtime = (clock >= "11:30" && clock <= "15:00") || (clock >= "17:00" && clock <= "22:30");
  return {
    visit: isActivity ? 2.5 : 0,
    meal: isMealtime && lines.some(({ plain }) => PARTY.test(plain)) ? 1 : 0,
  };
}

export async function findingsIn(page: Page): Promise<Finding[]> {
  const { weights } = page;
  const legs = await journeysIn(page);
  const travel = Math.max(...VEHICLES.map((vehicle) => weights[vehicle]));
  // The times of a package's flights are not those of its hotel.
  const spent = legs.flatMap(({ standsAlone, clocks }) => (standsAlone ? clocks : []));
  const rest = {
    ...page,
    isSuperseded: (value: TextSpan) =>
      page.isSuperseded(value) || spent.some((clock) => overlaps(clock, value)),
  };
  const lasting: Reading[] = [];
  for (const sort of ["stay", "car", "parking"] as const) {
    await giveWay();
    lasting.push(lastingReading(rest, sort));
  }
  const occasions = occasionsIn(page);
  const manner = mannerOf(page, occasions[0]);
  const readings: Reading[] = [
    {
      sort: "journey",
      periods: [],
      score: Math.max(...legs.map(({ firmness }) => firmness)) + credit(travel),
      standsAlone: legs.some(({ standsAlone }) => standsAlone),
    },
    ...lasting,
    ...(["visit", "meal"] as const).map((sort) => ({
      sort,
      periods: occasions,
      score: (occasions[0]?.firmness ?? -Infinity) + credit(weights[sort]) + manner[sort],
      standsAlone: false,
    })),
  ];
  const main = best(readings, ({ score }) => score);
  if (!main) return [];
  const isOccasion = main.periods === occasions;
  // If the words are mostly about travel, this is a journey that could not be read, and not a visit or a meal.
  if (isOccasion && travel >= 2 && Math.max(weights.visit, weights.meal) < travel / 3) return [];
  const kept = readings.filter((each) => each === main || (each.standsAlone && !isOccasion));
  const journeys = legs
    .filter(({ standsAlone }) => main.sort === "journey" || (standsAlone && !isOccasion))
    .map(({ firmness: _firmness, standsAlone: _standsAlone, clocks: _clocks, ...leg }) => leg);

  const periods = kept.flatMap(({ sort, periods: own }) =>
    sort === "journey" ? [] : own.map((period) => ({ sort, period })),
  );
  const all: Finding[] = [...journeys];
  for (const { sort, period } of periods) {
    await giveWay();
    const others = periods
      .filter((other) => other.sort !== sort)
      .map((other) => ({ first: (other.period.spans[0]?.line ?? 0) - 1, last: 0 }));
    all.push(
      atPlace(page, sort, beside(page, period, [...journeys.map(({ section }) => section), ...others])),
    );
  }
  all.sort((a, b) => a.section.first - b.section.first);
  for (const [index, each] of all.entries()) {
    const next = all.slice(index + 1).find(({ kind }) => kind !== each.kind)?.section.first ?? Infinity;
    each.section = { ...each.section, last: Math.min(each.section.last, next - 1) };
  }

  const left = readings.filter((each) => !kept.includes(each));
  const isUnclear =
    left.some(({ score }) => main.score - score < CLEAR_LEAD) ||
    (isOccasion && Math.max(weights.visit, weights.meal) < 1) ||
    (main.sort === "car" && weights.car < 1) ||
    (main.sort === "stay" && weights.stay < 1 && main.score < 5);
  const isLoud = (weight: number) => weight >= Math.max(4, Math.max(...Object.values(weights)) / 2);
  const isMissed = left.some(
    ({ sort }) =>
      (sort === "stay" && isLoud(weights.stay)) ||
      (sort === "journey" && (isLoud(travel) || legs.some(({ firmness }) => firmness >= 5))),
  );
  const doubts: ReservationDoubt[] = isUnclear
    ? [{ about: "The kind", reason: "The file does not show clearly what was booked." }]
    : isMissed
      ? [{ about: "The rest", reason: "The file may hold another booking, which was not read." }]
      : [];
  return all.map((each, index) =>
    isUnclear || index === 0 ? { ...each, doubts: [...each.doubts, ...doubts] } : each,
  );
}
