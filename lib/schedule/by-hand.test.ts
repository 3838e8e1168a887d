import fc from "fast-check";
import { expect, test } from "vitest";
import { apply } from "@/lib/apply/apply";
import { isHeld, isOuting } from "@/lib/trip/items";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { daysBetween, formatClock, localClock, localDate } from "@/lib/trip/basics/time";
import { briefFor, briefs, context, placeNamed } from "@/test/trips/briefs";
import { planTrip } from "./plan-trip";

const SATURDAY = "2027-03-13";
const planned = (brief) => ({ brief, trip: planTrip(brief, context) });
const after = (state, ...operations) =>
  operations.reduce((now, operation) => apply(now, [operation], context).state, state);
const update = (changes) => ({ op: "update_brief", changes });
const dayOf = ({ trip }, date) =>
  trip.items.filter((item) => isOuting(item) && localDate(item.start) === date);

const lisbon = planned(
  briefFor(["Lisbon"], "2027-03-12", "2027-03-16", { origin: placeNamed("Oslo"), adults: 2 }),
);
const withMaat = after(lisbon, { op: "add", title: "MAAT", date: SATURDAY });
const maat = dayOf(withMaat, SATURDAY).find(({ title }) => title.includes("MAAT"));
const placed = (before) =>
  after(withMaat, { op: "move", itemId: maat.id, date: SATURDAY, beforeId: before.id });
const others = dayOf(withMaat, SATURDAY).filter((item) => item !== maat);

const LATER = {
  "a new interest": update({ interests: ["food"] }),
  "a slower pace": update({ pace: "relaxed" }),
  "a faster pace": update({ pace: "packed" }),
  "a child": update({ childAges: [6] }),
  "an earlier start": update({ dayStart: "08:00" }),
  "a must-see that day": update({ mustSee: [{ name: "Gulbenkian", date: SATURDAY }] }),
  "something added to the day": { op: "add", title: "Coffee", date: SATURDAY, minutes: 20 },
  "something long added to the day": { op: "add", title: "Errand", date: SATURDAY, minutes: 200 },
};

test.each(Object.entries(LATER))("a sight put first is still first after %s", (_, operation) => {
  expect(dayOf(after(placed(others[0]), operation), SATURDAY)[0].id).toBe(maat.id);
});

test.each(Object.entries(LATER))("a sight put before lunch is still before it after %s", (_, operation) => {
  const lunch = others.find(({ meal }) => meal === "lunch");
  const state = after(placed(lunch), operation);
  const order = dayOf(state, SATURDAY).map(({ id }) => id);
  expect(order.filter((id) => id === maat.id || id === lunch.id)[0]).toBe(maat.id);
});

test("an order that cannot stand is announced", () => {
  const booking = {
    id: "tour",
    kind: "visit",
    title: "Tour",
    start: `${SATURDAY}T09:00:00+00:00[Europe/Lisbon]`,
  };
  const { changes } = apply(placed(others[0]), [{ op: "book", booking }], context);
  expect(changes).toContainEqual({
    code: "change.order",
    params: { title: maat.title, other: "Tour", date: SATURDAY },
  });
});

function operationOn({ trip: { items, days } }, [kind, one, two]) {
  const outings = items.filter(isOuting);
  const [item, other] = [one, two].map((index) => outings[index % outings.length] ?? items[0]);
  const [date, second] = [two, one].map((index) => days[index % days.length].date);
  const byHand = { op: "move", itemId: item.id, date: localDate(other.start), beforeId: other.id };
  const price = { amount: 10 + one, currency: "EUR" };
  return [
    byHand,
    byHand,
    { op: "move", itemId: item.id, date, beforeId: null },
    { op: "retime", itemId: item.id, start: formatClock(480 + 5 * (two % 150)) },
    { op: "pin", itemId: item.id, pinned: true },
    { op: "add", title: `Errand ${one}`, date, minutes: 30 + two },
    {
      op: "book",
      booking: {
        id: `b${one}-${two}`,
        kind: ["visit", "meal", "stay", "other"][one % 4],
        title: `Booking ${one}-${two}`,
        date,
        price,
      },
    },
    { op: "remove", itemId: item.id },
    { op: "swap_days", first: date, second },
    update({ interests: [["food", "art", "parks"][one % 3]] }),
    update({ pace: ["relaxed", "balanced", "packed"][one % 3] }),
    update({ dayStart: formatClock(420 + 30 * (one % 12)), dayEnd: formatClock(1020 + 30 * (two % 12)) }),
    update({ breaks: [{ label: "Rest", start: "14:00", end: "16:00" }] }),
    { op: "change_party", how: "join", childAges: [one % 12] },
    { op: "mark_day", date, as: one % 2 ? "light" : "free" },
    { op: "shift_dates", days: (one % 9) - 2 },
    { op: "set_length", by: one % 2 ? -1 : 1 },
  ][kind];
}

/** What became of an item that the traveller had booked, fixed or placed. Moving along with the whole trip is no change. */
function fatesOf(was, before, now, shift) {
  const item = now.trip.items.find(({ id }) => id === was.id);
  if (!item) return ["gone"];
  const [old, day] = [dayOf(before, localDate(was.start)), dayOf(now, localDate(item.start))].map((all) =>
    all.map(({ id }) => id),
  );
  const isAhead = (order, id) => order.indexOf(id) < order.indexOf(was.id);
  const isGiven = was.basis === "booked" ? !was.guessed : was.pinned || was.chosen === "time";
  return [
    ![0, shift].includes(daysBetween(was.start, item.start)) && "on another day",
    isGiven && localClock(item.start) !== localClock(was.start) && "at another time",
    was.basis === "booked" && item.price?.amount !== was.price?.amount && "at another price",
    was.ordered &&
      old.some((id) => day.includes(id) && isAhead(old, id) !== isAhead(day, id)) &&
      "in another order",
    was.ordered && old[0] === was.id && day[0] !== was.id && "no longer first",
  ].filter(Boolean);
}

test("nothing booked, priced or placed by hand is lost or changed without a word", () => {
  const edits = fc.array(fc.tuple(fc.nat(16), fc.nat(200), fc.nat(200)), { minLength: 12, maxLength: 12 });
  const seen = { held: 0, changed: 0 };
  fc.assert(
    fc.property(briefs, edits, (brief, choices) => {
      let state = planned({ ...brief, stops: brief.stops.slice(0, 2) });
      for (const choice of choices) {
        const operation = operationOn(state, choice);
        let next;
        try {
          next = apply(state, [operation], context).state;
        } catch (error) {
          if (error instanceof RefusedEdit) continue;
          throw error;
        }
        const said = next.trip.changes.join(" ").toLowerCase();
        for (const was of state.trip.items.filter((item) => isHeld(item) && item.id !== operation.itemId)) {
          const fates = fatesOf(was, state, next, operation.days);
          seen[fates.length > 0 ? "changed" : "held"]++;
          if (was.basis === "booked") expect(fates, `${was.title} after ${operation.op}`).toEqual([]);
          if (fates.length > 0)
            expect(said, `${was.title}: ${fates.join()} after ${operation.op}`).toContain(
              was.title.toLowerCase(),
            );
        }
        state = next;
      }
    }),
    { seed: 21, numRuns: 20, endOnFailure: true },
  );
  expect(seen.held).toBeGreaterThan(5 * seen.changed);
  expect(seen.changed).toBeGreaterThan(0);
});

test("a trip cut too short for all that was added keeps what fits, and names the rest", () => {
  const long = planned(briefFor(["Lisbon"], "2027-03-12", "2027-04-30"));
  const errands = long.trip.days.map(({ date }, index) => ({
    op: "add",
    kind: "other",
    title: `Errand ${index}!`,
    date,
    minutes: 60,
  }));
  const { trip } = after(apply(long, errands, context).state, { op: "set_length", nights: 2 });
  const lost = errands.filter(({ title }) => !trip.items.some((item) => item.title === title));
  expect(lost.length).toBeGreaterThan(0);
  expect(lost.length).toBeLessThan(errands.length - 15);
  for (const { title } of lost) expect(trip.changes.join(" ")).toContain(title);
});
