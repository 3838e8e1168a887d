import { applying, type Steps } from "@/lib/apply/apply";
import { editBrief } from "@/lib/apply/edit-brief";
import { isSeenOnTheWay } from "@/lib/apply/items/write-days";
import type { ApplyContext } from "@/lib/apply/plan";
import { isIn } from "@/lib/schedule/route/departure";
import { isMainLeg } from "@/lib/schedule/route/previous";
import { pricingFor } from "@/lib/schedule/route/prices";
import { least } from "@/lib/schedule/route/ways/way";
import { type Advice, adviceAt, withTips } from "@/lib/trip/advice";
import { fold } from "@/lib/trip/basics/fold";
import { distanceKm } from "@/lib/trip/basics/geo";
import { findByName } from "@/lib/trip/basics/names";
import { hoursOf } from "@/lib/trip/facts/opening";
import { type Change, isBriefOperation } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import { localClock, localDate, localMinutes, clockMinutes } from "@/lib/trip/basics/time";
import { partOfDaySchema } from "@/lib/trip/basics/values";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { ToolError } from "../tool";
import { locatingHotels } from "./booked-hotels";
import { travelDaysLeftBare } from "./bare-days";
import { pointAt, withoutFlightNumbers } from "./plausible";
import type { Given } from "./schemas";
import { hasLooseTips, withLooseTipsAttached, withTip } from "./tips";
import { marginFor, withMargin } from "./transfers";
import { placeNamed, type Vetting, withLeg, withPlace, withStay } from "./vet";

/** `first` are operations that come before the advice. Only the coordinator speaks for the traveller. */
type How = { first?: Change[]; isCoordinator?: boolean };

/** The operations that put what a model gave into the trip, less whatever is implausible. */
export function* advising(
  state: State,
  given: Given,
  context: ApplyContext,
  { first: asked = [], isCoordinator = false }: How = {},
): Steps<{ operations: Change[]; doubts: string[] }> {
  const { places = [], stays = [], legs = [], days = [], tips = [], unmet } = given;
  const margins = asked.flatMap((change) => marginFor(change, state.trip) ?? []);
  const first = asked.filter((change) => !marginFor(change, state.trip));
  if (!unmet && [margins, places, stays, legs, days, tips].every(({ length }) => length === 0))
    return { operations: first, doubts: [] };
  if (!state.trip) throw new ToolError("There is no trip yet: the brief lacks places or dates.");

  const brief = editBrief(state.brief, first.filter(isBriefOperation), state.trip);
  const { currency } = pricingFor(brief, context.live);
  const money = (amount?: number) => (amount === undefined ? undefined : { amount, currency });
  const vetting: Vetting = { brief, trip: state.trip, money, doubts: [], isCoordinator };
  let advice = margins.reduce(withMargin, brief.advice ?? {});
  for (const place of places) advice = withPlace(advice, place, vetting);
  for (const stay of stays) advice = withStay(advice, stay, vetting);
  for (const leg of legs) advice = withLeg(advice, leg, vetting);
  if (unmet) advice = { ...advice, unmet };
  const ofDays = days.flatMap(({ date, note, ifWet }) =>
    (note ?? ifWet) ? [withoutBlanks({ date, note, ifWet })] : [],
  );
  if (ofDays.length > 0) advice = withTips(advice, ofDays);

  const replacedStays = brief.stops.flatMap(({ place, stay }, stop): Change[] => {
    const advised = adviceAt(place, advice)?.stay;
    const isNew = advised && advised !== adviceAt(place, brief.advice)?.stay;
    return isCoordinator && stay && isNew && !fold(advised.name).includes(fold(stay.name))
      ? [{ op: "set_stay", stop, name: null }]
      : [];
  });
  const operations = [
    ...first,
    ...replacedStays,
    ...locatingHotels(brief, advice),
    ...setting(advice, brief.advice),
  ];
  const written = days.filter(({ entries }) => entries);
  const bare = isCoordinator ? [] : travelDaysLeftBare(state.trip, written);
  if (written.length > 0) operations.push(writing([...written, ...bare], vetting));
  if (tips.length === 0 && !hasLooseTips(advice)) return { operations, doubts: vetting.doubts };

  // A tip may be about an item that these very operations bring.
  const after = operations.length > 0 ? (yield* applying(state, operations, context)).state : state;
  advice = withLooseTipsAttached(after.brief?.advice ?? {}, after.trip);
  for (const tip of tips) advice = withTip(advice, tip, { ...vetting, trip: after.trip }, state.trip);
  return { operations: [...operations, ...setting(advice)], doubts: vetting.doubts };
}

const setting = (advice: Advice, was?: Advice): Change[] =>
  advice === was || Object.keys(advice).length === 0 ? [] : [{ op: "update_brief", changes: { advice } }];

function writing(days: NonNullable<Given["days"]>, { money, brief, isCoordinator }: Vetting): Change {
  const eateries = brief.advice?.places?.flatMap(({ eatIn = [] }) => eatIn) ?? [];
  return {
    op: "write_days",
    keepsChosen: !isCoordinator,
    days: days.map(({ date, entries = [] }) => ({
      date,
      entries: entries.map(({ at, endsAt, kind, travel, price, note, exact, ...entry }) => {
        const eatery =
          kind === "meal"
            ? eateries.find(({ name }) => findByName(name, [entry.title, entry.name ?? ""], (text) => [text]))
            : undefined;
        const [point, end] = [pointAt(at ?? (eatery && [eatery.lat, eatery.lon])), pointAt(endsAt)];
        return withoutBlanks({
          ...entry,
          ...(kind === "event" ? { kind: "visit" as const, event: true } : { kind }),
          endsAt: end && { name: "End of the route", ...end },
          exact: isCoordinator ? exact : undefined,
          note: withoutFlightNumbers(note ?? eatery?.why),
          place: entry.atStay ? undefined : point && { name: entry.title, ...point },
          travelMinutes: travel,
          each: money(price),
        });
      }),
    })),
  };
}

/** Where journeys and days came out other than they were written. `mostSlip` minutes lost on the way go unmentioned, unless `said` gives the time. */
export const slipsIn = (state: State, given: Given, mostSlip = 0, said = ""): string[] => [
  ...slipsInLegs(state, given),
  ...slipsInDays(state, given, mostSlip, said),
];

/** As 16:20, 16 h 20, 16.20 or 4:20, and a whole hour also as 4pm or 16 h. */
function givesTime(text: string, clock: string): boolean {
  const [hour, minutes] = [Number(clock.slice(0, 2)), clock.slice(3)];
  const rest = minutes === "00" ? "([:.]00|h\\b|h00|[ap]m)" : `[:.h] ?${minutes}`;
  return new RegExp(`\\b0?(${hour}|${hour % 12 || 12}) ?${rest}`, "i").test(text);
}

function slipsInLegs({ brief, trip }: State, { legs = [] }: Given): string[] {
  const places = [brief?.origin ?? [], brief?.stops.map(({ place }) => place) ?? []].flat();
  return legs.flatMap(({ leaves, ...leg }) => {
    const [from, to] = [leg.from, leg.to].map((name) => placeNamed(name, places));
    if (!leaves || !from || !to) return [];
    const item = least(trip?.items.filter(isMainLeg) ?? [], (each) =>
      each.from && each.to ? distanceKm(each.from, from) + distanceKm(each.to, to) : Infinity,
    );
    if (!item) return [];
    const [part, clock] = [partOfDaySchema.safeParse(leaves).data, localMinutes(item.start)];
    return (part ? isIn(part, clock) : clock === clockMinutes(leaves))
      ? []
      : `${from.name} to ${to.name} leaves at ${localClock(item.start)}, not ${leaves}: bookings, offers, and the brief's departTime, returnTime and dayStart (by which nobody sets out for the station or airport) come first.`;
  });
}

function slipsInDays({ trip }: State, { days = [] }: Given, mostSlip: number, said: string): string[] {
  return days.flatMap(({ date, entries = [] }) => {
    const items = trip?.items.filter(({ start }) => localDate(start) === date) ?? [];
    const isSpokenFor = items.some(
      ({ basis, kind, pinned }) => pinned ?? (basis === "booked" && kind === "visit"),
    );
    return entries.flatMap(({ title, start, at }) => {
      const item =
        items.findLast((each) => each.title === title && localClock(each.start) <= start) ??
        items.find((each) => each.title === title);
      if (!item)
        return isSpokenFor || isSeenOnTheWay(title, trip?.items)
          ? []
          : `${title} is left out of ${date}: no time is left for it there, or it has closed by then (an event needs kind event).`;
      if (at && !item.place) return `${title} is not located: its coordinates are far from the day's stop.`;
      const slip = localMinutes(item.start) - clockMinutes(start);
      const moved = `${title} cannot start before ${localClock(item.start)} on ${date}`;
      if (slip > 0 && clockMinutes(start) < hoursOf(item.opening).opens)
        return `${moved}: it is not open yet (an event needs kind event).`;
      return slip > (givesTime(said, start) ? 0 : mostSlip) ? `${moved}.` : [];
    });
  });
}
