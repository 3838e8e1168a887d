import fc from "fast-check";
import { expect, test } from "vitest";
import { planTrip } from "@/lib/schedule/plan-trip";
import { nightsIn } from "@/lib/trip/brief-edits/as-planned";
import { isHeld, isOuting } from "@/lib/trip/items";
import { formatMoney } from "@/lib/trip/basics/money";
import { wordAll } from "@/lib/trip/notices/notice";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { addDays, formatDate, localClock, localDate } from "@/lib/trip/basics/time";
import { FIELD_NAMES, WISHES } from "@/lib/trip/wishes/fields";
import { briefs, context, placeNamed } from "@/test/trips/briefs";
import { apply } from "../apply";
import { describeChanges } from "./describe-changes";

const [lisbon, porto, oslo] = ["Lisbon", "Porto", "Oslo"].map(placeNamed);
const table = { id: "table", kind: "meal", title: "Chez Sam", date: "2027-05-14" };

/** Two values of each field, and a word that any sentence about the second must hold. */
const SAMPLES = {
  origin: [porto, oslo, "Oslo"],
  stops: [[{ place: lisbon }], [{ place: lisbon, nights: 3 }], "3 nights"],
  departDate: ["2027-05-13", "2027-05-14", "14 May"],
  returnDate: ["2027-05-17", "2027-05-18", "18 May"],
  nights: [3, 4, "4 nights"],
  window: [{ from: "2027-05-01", to: "2027-05-31" }, { from: "2027-05-01", to: "2027-06-30" }, "30 Jun"],
  oneWay: [undefined, true, "one way"],
  alreadyThere: [undefined, true, "already there"],
  gateways: [undefined, { in: "GVA" }, "into GVA"],
  asWritten: [undefined, { known: "dates" }, "as you wrote"],
  dayLimits: [undefined, [{ date: "2027-05-14", end: "17:00" }], "back by 17:00"],
  anyOrder: [undefined, true, "any order"],
  adults: [2, 3, "3 adults"],
  childAges: [[4], [5], "aged 5"],
  childrenOfUnknownAge: [1, 2, "2 children"],
  bookings: [[table], [{ ...table, price: { amount: 90, currency: "EUR" } }], "€90"],
  delays: [undefined, [{ itemId: "leg", date: "2027-05-13", minutes: 120 }], "2 h"],
  advice: [undefined, { unmet: ["quiet"] }, "suggestions"],
  votes: [undefined, [{ sight: "MAAT", voter: "Ana", isFor: true }], "Ana voted for MAAT"],
  ticked: [undefined, ["stay:lisbon@2027-05-13"], "Ticked off"],
  classicRoute: [undefined, { area: "Portugal", name: "Lisbon and the south" }, "Lisbon and the south"],
  somewhere: [{}, { climate: "warm" }, "warm"],
  joiners: [undefined, [{ from: oslo, adults: 2 }], "2 adults from Oslo"],
};

/** A wish needs no sample: its label is what must be said. */
const ANY_WISH = {
  name: "Pena",
  label: "Nap",
  text: "Hats",
  start: "13:00",
  end: "14:00",
  amount: 5,
  currency: "EUR",
};
function sampleOf(field) {
  const { schema, label } = WISHES[field];
  const values = [true, 2, schema.options?.[0], "10:00", ["2027-05-14"], [ANY_WISH], ANY_WISH];
  return [undefined, values.map((value) => schema.safeParse(value).data).find(Boolean), label];
}

test.each(FIELD_NAMES)("a change to %s is said, either way", (field) => {
  const [was, now, words] = SAMPLES[field] ?? sampleOf(field);
  const said = (from, to) =>
    wordAll(describeChanges(...[from, to].map((value) => ({ brief: { stops: [], [field]: value } })))).join(
      " ",
    );
  expect(said(was, now)).toContain(words);
  expect([said(now, was), said(now, undefined)]).toEqual([
    expect.stringMatching(/\w/),
    expect.stringMatching(/\w/),
  ]);
  expect(said(now, was) + said(now, undefined)).not.toMatch(/undefined|object/);
  expect(said(now, structuredClone(now))).toBe("");
});

/** Each makes an operation from the plan in hand and two numbers. */
const pick = (list, at) => list[at % list.length];
const visit = ({ trip }, at) =>
  pick(
    trip.items.filter((item) => isOuting(item) && !item.meal),
    at,
  )?.id ?? "none";
const day = ({ trip }, at) => pick(trip.days, at).date;
const stop = ({ brief }, at) => at % brief.stops.length;
const MAKERS = [
  (_, a) => ({ op: "update_brief", changes: { origin: pick([oslo, porto], a), alreadyThere: null } }),
  (_, a) => ({ op: "update_brief", changes: { pace: pick(["relaxed", "packed"], a) } }),
  (_, a) => ({ op: "update_brief", changes: { dayStart: pick(["08:00", "11:00"], a) } }),
  (_, a) => ({ op: "update_brief", changes: { cabin: pick(["business", "economy"], a) } }),
  (_, a, b) => ({ op: "shift_dates", days: 1 + (a % 9), only: pick([undefined, "start", "end"], b) }),
  (_, a) => ({ op: "set_length", by: pick([-2, -1, 1, 2], a) }),
  (plan, a, b) => ({
    op: "set_nights",
    stop: stop(plan, a),
    by: pick([-1, 1], b),
    length: pick(["keep", "change"], b >> 1),
  }),
  (plan, a) => ({ op: "drop_stop", stop: stop(plan, a) }),
  (plan, a) => ({ op: "move_stop", stop: stop(plan, a), position: 0 }),
  (_, a) => ({ op: "add_stop", place: lisbon, length: pick(["keep", "change"], a) }),
  (_, a) => ({ op: "change_party", how: "join", ...pick([{ adults: 1 }, { childAges: [2] }], a) }),
  (_, a, b) => ({
    op: "add_wish",
    list: pick(["interests", "dislikes"], a),
    name: pick(["art", "history", "parks"], b),
  }),
  (plan, a, b) => ({ op: "mark_day", date: day(plan, a), as: pick(["light", "free"], b) }),
  (plan, a, b) => ({
    op: "book",
    booking: { ...table, date: day(plan, a), price: { amount: 50 + (b % 3), currency: "EUR" } },
  }),
  (plan, a) => ({ op: "remove", itemId: visit(plan, a) }),
  (plan, a) => ({ op: "swap", itemId: visit(plan, a) }),
  (plan, a) => ({ op: "pin", itemId: visit(plan, a), pinned: true }),
  (plan, a) => ({ op: "retime", itemId: visit(plan, a), start: "14:00" }),
  (plan, a) => ({ op: "add", title: "Coffee with Sam", date: day(plan, a) }),
  (plan, a) => {
    const { id, start } = plan.trip.items.find((item) => item.id === visit(plan, a)) ?? plan.trip.items[0];
    return { op: "move", itemId: id, date: localDate(start), beforeId: null };
  },
];

/** What a traveller who compared the two plans would expect to have been told, found without the code under test. */
function* expectedWords(before, after) {
  const [was, now] = [before.trip, after.trip];
  const differs = (read) => JSON.stringify(read(before)) !== JSON.stringify(read(after));
  if (differs(({ brief }) => brief.origin)) yield after.brief.origin.name;
  if (differs(({ brief }) => [brief.adults ?? 1, brief.childAges])) yield "is now for";
  for (const [field, { label }] of Object.entries(WISHES))
    if (differs(({ brief }) => brief[field])) yield label;
  for (const end of [0, -1])
    if (differs(({ trip }) => trip.days.at(end).date)) yield formatDate(now.days.at(end).date);
  if (differs(({ trip }) => trip.sojourns.map(({ place }) => place.name)))
    yield* [...was.sojourns, ...now.sojourns].map(({ place }) => place.name);
  else
    for (const [at, sojourn] of now.sojourns.entries())
      if (differs(({ trip }) => nightsIn(trip.sojourns[at])))
        yield `${sojourn.place.name} now has ${nightsIn(sojourn)} night`;
  if (differs(({ brief }) => brief.bookings)) yield table.title;
  if (differs(({ trip }) => trip.budget.total))
    yield formatMoney({ amount: now.budget.total.high, currency: now.budget.currency });

  const shift = (Date.parse(now.days[0].date) - Date.parse(was.days[0].date)) / 86_400_000;
  const placeOf = (item) => item && [localClock(item.start), localClock(item.end), item.pinned].join();
  for (const held of [...was.items, ...now.items].filter(
    (item) => isOuting(item) && isHeld(item) && item.basis !== "booked",
  )) {
    const [old, item] = [was, now].map(({ items }) => items.find(({ id }) => id === held.id));
    const keepsItsDay =
      old && item && [0, shift].some((days) => addDays(old.start, days) === localDate(item.start));
    if (!keepsItsDay || placeOf(old) !== placeOf(item)) yield held.title;
  }
}

test("no difference between two revisions goes unsaid", () => {
  const step = fc.tuple(fc.constantFrom(...MAKERS), fc.nat(60), fc.nat(60));
  let revisions = 0;
  fc.assert(
    fc.property(
      briefs,
      fc.array(fc.array(step, { minLength: 1, maxLength: 2 }), { minLength: 5, maxLength: 5 }),
      (brief, batches) => {
        let plan = { brief, trip: planTrip(brief, context) };
        for (const batch of batches) {
          let state;
          try {
            ({ state } = apply(
              plan,
              batch.map(([make, a, b]) => make(plan, a, b)),
              context,
            ));
          } catch (error) {
            if (error instanceof RefusedEdit) continue;
            throw error;
          }
          if (state.question || state.trip === plan.trip) continue;
          const said = state.trip.changes.join(" ");
          for (const words of expectedWords(plan, state)) expect(said).toContain(words);
          const timesOf = ({ trip }) =>
            trip.items
              .filter(isOuting)
              .map(({ id, start }) => id + start)
              .join();
          if (timesOf(plan) !== timesOf(state)) expect(said).not.toBe("");
          expect(said).not.toMatch(/undefined|NaN|\[object/);
          plan = state;
          revisions++;
        }
      },
    ),
    { seed: 12, numRuns: 25 },
  );
  expect(revisions).toBeGreaterThan(60);
}, 60_000);
