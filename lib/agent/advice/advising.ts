import { applying, type Steps } from "@/lib/apply/apply";
import { editBrief } from "@/lib/apply/edit-brief";
import type { ApplyContext } from "@/lib/apply/plan";
import { pricingFor } from "@/lib/schedule/route/prices";
import { type Advice, adviceAt, type Tip, withTips } from "@/lib/trip/advice";
import { fold } from "@/lib/trip/basics/fold";
import { isSameSpot } from "@/lib/trip/basics/geo";
import { findByName } from "@/lib/trip/basics/names";
import { type Change, isBriefOperation } from "@/lib/trip/operations";
import type { State } from "@/lib/trip/state";
import type { Trip } from "@/lib/trip/trip";
import { isForOtherWeather } from "@/lib/trip/wording/with-notes";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { ToolError } from "../tool-calls/tool";
import { locatingHotels } from "./booked-hotels";
import { travelDaysLeftBare } from "./bare-days";
import { pointAt, withoutFlightNumbers } from "./plausible";
import type { Given } from "./schemas";
import { hasLooseTips, withLooseTipsAttached, withTip } from "./tips";
import { marginFor, withMargin } from "./transfers";
import { type Vetting, withLeg, withPlace, withStay } from "./vet";

/**
 * `first` are operations that come before the advice. Only the coordinator speaks for the traveller. `seen` is the trip
 * that the model was shown, from which an earlier call may have taken entries that it now sends again.
 */
type How = { first?: Change[]; isCoordinator?: boolean; seen?: Trip };

/** The operations that put what a model gave into the trip, less whatever is implausible. */
export function* advising(
  state: State,
  given: Given,
  context: ApplyContext,
  { first: asked = [], isCoordinator = false, seen }: How = {},
): Steps<{ operations: Change[]; doubts: string[] }> {
  const { places = [], stays = [], legs = [], days = [], tips = [], unmet, pack } = given;
  const margins = asked.flatMap((change) => marginFor(change, state.trip) ?? []);
  const first = asked.filter((change) => !marginFor(change, state.trip));
  if (!unmet && !pack && [margins, places, stays, legs, days, tips].every(({ length }) => length === 0))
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
  if (legs.length > 0 && !isCoordinator) advice = { ...advice, isDesigned: true };
  if (unmet) advice = { ...advice, unmet };
  if (pack) advice = { ...advice, pack };
  const ofDays = days.flatMap(({ date, note, ifWet }): Tip[] =>
    // A plan for heat or wind stands beside the one for rain.
    ifWet && isForOtherWeather(ifWet)
      ? [...(note ? [{ date, note }] : []), { date, note: ifWet, isAside: true }]
      : (note ?? ifWet)
        ? [withoutBlanks({ date, note, ifWet })]
        : [],
  );
  if (ofDays.length > 0) advice = withTips(advice, ofDays);

  const replacedStays = brief.stops.flatMap(({ place, stay }, stop): Change[] => {
    const advised = adviceAt(place, advice)?.stay;
    const isNew = advised && advised !== adviceAt(place, brief.advice)?.stay;
    return isCoordinator && stay && isNew && !fold(advised.name).includes(fold(stay.name))
      ? [{ op: "set_stay", stop, name: null }]
      : [];
  });
  // The coordinator's latest word on a journey replaces the way that the brief had for it.
  const replacedWays = brief.stops.flatMap(({ place, arriveBy }, to): Change[] => {
    const leg = advice.legs?.find((each) => each.to === place.name && !brief.advice?.legs?.includes(each));
    const isFromStop = leg?.from === (brief.stops[to - 1]?.place ?? brief.origin)?.name;
    const by = leg?.by === "taxi" ? "car" : leg?.by;
    return isCoordinator && isFromStop && arriveBy && by && by !== arriveBy
      ? [{ op: "set_leg", to, way: null }]
      : [];
  });
  const operations = [
    ...first,
    ...replacedWays,
    ...replacedStays,
    ...locatingHotels(brief, advice),
    ...setting(advice, brief.advice),
  ];
  const written = withLostFacts(
    days.filter(({ entries }) => entries),
    state.trip,
    seen,
  );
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

/** An entry that is sent again has the point and the note that it had, even if it has left the trip meanwhile. */
function withLostFacts(days: NonNullable<Given["days"]>, { items }: Trip, seen?: Trip): typeof days {
  const lost = seen?.items.filter(
    ({ writtenFor, title }) => writtenFor && !items.some((item) => item.title === title),
  );
  return days.map((day) => ({
    ...day,
    entries: day.entries?.map((entry) => {
      const { place, note, unverified, notices } = lost?.find(({ title }) => title === entry.title) ?? {};
      return withoutBlanks({
        ...entry,
        at: entry.at ?? (unverified && place ? [place.lat, place.lon] : undefined),
        note: entry.note ?? (notices ? undefined : note),
      });
    }),
  }));
}

function writing(days: NonNullable<Given["days"]>, { money, brief, isCoordinator }: Vetting): Change {
  const eateries = brief.advice?.places?.flatMap(({ eatIn = [] }) => eatIn) ?? [];
  return {
    op: "write_days",
    keepsChosen: !isCoordinator,
    days: days.map(({ date, entries = [] }) => ({
      date,
      entries: entries.map(
        ({ at, endsAt, kind, travel, fare, hours, price, note, exact, ...entry }, index) => {
          const eatery =
            kind === "meal"
              ? eateries.find(({ name }) =>
                  findByName(name, [entry.title, entry.name ?? ""], (text) => [text]),
                )
              : undefined;
          const [point, end] = [pointAt(at ?? (eatery && [eatery.lat, eatery.lon])), pointAt(endsAt)];
          const reached = entries.slice(index + 1).find((next) => {
            const there = pointAt(next.at);
            return end && there && !next.endsAt && isSameSpot(end, there);
          });
          return withoutBlanks({
            ...entry,
            ...(kind === "event" ? { kind: "visit" as const, event: true } : { kind }),
            endsAt: end && { name: (reached ?? entry).title, ...end },
            exact: isCoordinator ? exact : undefined,
            note: withoutFlightNumbers(note ?? eatery?.why),
            place: entry.atStay ? undefined : point && { name: entry.title, ...point },
            travelMinutes: travel,
            fare: money(fare),
            hours: hours ? { opens: hours.slice(0, 5), closes: hours.slice(6) } : undefined,
            each: money(price),
          });
        },
      ),
    })),
  };
}
