import { daysBetween } from "@/lib/trip/time";
import { giveWay } from "../give-way";
import { CANCELLED, type Context, type Doubt, type Found, type Reservation } from "../reservation";
import { priceIn, referenceIn, type Section, seatIn, WHOLE } from "./details";
import { journeysIn } from "./journeys";
import type { Letter } from "./letter";
import { best } from "./lines";
import { occasionsIn } from "./occasions";
import { type Finding, type Page, pageOf } from "./page";
import { HIRE, type Period, periodsIn, STAY } from "./periods";
import { VEHICLES } from "./signs";
import { venueIn } from "./venue";
import type { Sort } from "./vocabulary/signs";

const KINDS = { stay: "stay", car: "other", parking: "other", meal: "meal", visit: "visit" } as const;
type AtPlace = keyof typeof KINDS;

function atPlace(page: Page, sort: AtPlace, { spans: _spans, ...period }: Period): Finding {
  const venue = venueIn(page, sort, period.section);
  const doubts = [...period.doubts, ...venue.doubts];
  const nights = period.end && daysBetween(period.start.date, period.end.date);
  if (sort === "stay" && page.nights && period.section === WHOLE && nights !== page.nights)
    doubts.push({ about: "The dates", reason: `The file also speaks of ${page.nights} nights.` });
  const title = sort === "car" ? "Car hire" : sort === "parking" ? "Parking" : venue.title;
  const seat = sort === "visit" ? seatIn(page.sheet, period.section) : undefined;
  return { ...period, ...venue, kind: KINDS[sort], title, seat, doubts };
}

/** In a package, a hotel or a car has the lines around its dates that no journey has. */
function beside(period: Period, others: Section[]): Period {
  const line = period.spans[0]?.line ?? 0;
  const first = Math.max(
    period.section.first,
    line - 8,
    ...others.flatMap((other) => (other.first < line ? Math.min(other.first + 2, line) : [])),
  );
  const last = Math.min(
    period.section.last,
    line + 12,
    ...others.flatMap((other) => (other.first > line ? other.first - 1 : [])),
  );
  return others.length === 0 ? period : { ...period, section: { first, last } };
}

async function findingsIn(page: Page): Promise<Finding[]> {
  const { weights } = page;
  const sorts = (Object.keys(weights) as Sort[]).sort((a, b) => weights[b] - weights[a]);
  const [main = "visit", second = main] = sorts;
  const isTravel = weights[main] === 0 || VEHICLES.some((vehicle) => weights[vehicle] >= weights[main] * 0.6);
  const periodsOf = (sort: AtPlace, { sure, likely }: typeof STAY, isLikely: boolean) =>
    weights[sort] > 0 || isLikely
      ? periodsIn(page, sure, isLikely ? likely : undefined).map((period) => ({ sort, period }))
      : [];

  const journeys = await journeysIn(page, isTravel);
  const isOpen = (sort: Sort) => main === sort && journeys.length === 0;
  const hires = [
    ...periodsOf("car", HIRE, isOpen("car")),
    ...(isOpen("parking") ? periodsOf("parking", HIRE, true) : []),
  ];
  // Nothing else is arrived at first, and left on a later day.
  const isArrivedAt = journeys.length === 0 && periodsIn(page, STAY.likely).length > 0;
  const stays =
    isOpen("parking") || isOpen("car")
      ? []
      : periodsOf("stay", STAY, (isOpen("stay") || isArrivedAt) && hires.length === 0);
  const periods = [...stays, ...hires].filter(({ sort, period: { start, end } }) =>
    // A hotel's restaurant speaks of the hotel too.
    sort === "stay"
      ? end?.date !== start.date && (!!end || Math.max(weights.meal, weights.visit) < weights.stay / 3)
      : true,
  );
  const lasting: Finding[] = [];
  for (const { sort, period } of periods) {
    await giveWay();
    const others = periods
      .filter((other) => other.sort !== sort)
      .map((other) => ({ first: (other.period.spans[0]?.line ?? 0) - 1, last: 0 }));
    lasting.push(atPlace(page, sort, beside(period, [...journeys.map(({ section }) => section), ...others])));
  }
  const sort =
    best(["visit", "meal"] as const satisfies AtPlace[] as AtPlace[], (each) => weights[each]) ?? "visit";
  // A boat trip or a walking tour also departs from somewhere.
  const isOuting =
    weights[sort] >= weights[main] * 0.6 && weights[sort] > 1 && journeys.every(({ to, end }) => !to || !end);
  if (lasting.length > 0 || (journeys.length > 0 && !isOuting)) {
    const all = [...journeys, ...lasting].sort((a, b) => a.section.first - b.section.first);
    const isMissed = (each: Sort) => weights[each] >= Math.max(4, weights[main] / 2);
    const missed =
      (isMissed("stay") && stays.length === 0) || (journeys.length === 0 && VEHICLES.some(isMissed));
    if (missed)
      all[0]?.doubts.push({
        about: "The rest",
        reason: "The file may hold another booking, which was not read.",
      });
    return all;
  }

  const isTravelOnly = VEHICLES.some((vehicle) => vehicle === main) && weights[sort] < weights[main] / 2;
  const isClear = main === sort && weights[sort] >= 1.5 * weights[second] && weights[sort] >= 1;
  const doubts: Doubt[] = isClear
    ? []
    : [{ about: "The kind", reason: "The file does not show clearly what was booked." }];
  return isTravelOnly
    ? []
    : occasionsIn(page).map((period) =>
        atPlace(page, sort, { ...period, doubts: [...period.doubts, ...doubts] }),
      );
}

/** What a page says besides its bookings. `reference` lets a notice with no details find the booking that it is about. */
export type Words = Found & { page: Page; reference?: string };

/** The bookings in a confirmation's words, whoever sent it and whichever container it came in. */
export async function readWords(letter: Letter, context: Context): Promise<Words> {
  const page = pageOf(letter, context);
  await giveWay();
  const { sheet, statuses, people } = page;
  const reference = referenceIn(sheet);
  const isVouched =
    !!reference || statuses.has("confirmed") || statuses.has("changed") || statuses.has("cancelled");
  const findings = statuses.has("advertised") && !reference ? [] : await findingsIn(page);
  const isPackage = new Set(findings.map(({ kind }) => kind)).size > 1;
  const standing: [boolean, string][] = [
    [statuses.has("pending"), "It may not be confirmed yet."],
    [!isVouched, "The file has no reference, and does not say that anything is booked."],
    [
      statuses.has("cancelled") && statuses.has("changed"),
      "The file speaks of both a cancellation and a change.",
    ],
    [
      statuses.has("changed") &&
        findings.length > 1 &&
        new Set(findings.map(({ from, title }) => from?.name ?? title)).size < findings.length,
      "The file gives a change, and this may be what held before it.",
    ],
  ];
  const reservations = findings.map(({ section, doubts, ...finding }, index): Reservation => ({
    ...finding,
    people,
    source: "words",
    isChange: statuses.has("changed"),
    reference: isPackage ? referenceIn(sheet, section) : reference,
    price: index === 0 ? priceIn(sheet) : undefined,
    refused: statuses.has("cancelled") && !statuses.has("changed") ? CANCELLED : undefined,
    doubts: [
      ...doubts,
      ...standing.flatMap(([holds, reason]) => (holds ? [{ about: "The confirmation", reason }] : [])),
    ],
  }));
  const callsOff = reference && reservations.length === 0 && statuses.has("cancelled") ? [reference] : [];
  return { reservations, unread: [], callsOff, page, reference };
}
