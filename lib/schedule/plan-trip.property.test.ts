import fc from "fast-check";
import { expect, test } from "vitest";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import { addDays, epochMs, formatClock } from "@/lib/trip/basics/time";
import { tripSchema } from "@/lib/trip/trip";
import { briefs, context } from "@/test/trips/briefs";
import { revise } from "@/test/trips/revise";
import { planTrip } from "./plan-trip";

const options = { seed: 4, numRuns: 25, endOnFailure: true };

function expectWellFormed(trip) {
  expect(new Set(trip.items.map(({ id }) => id)).size).toBe(trip.items.length);
  const starts = trip.items.map(({ start }) => epochMs(start));
  expect(starts).toEqual(starts.toSorted((a, b) => a - b));
  expect(tripSchema.parse(trip)).toEqual(trip);
}

/** A must-see may be shut for the whole stay, and then the trip has to say so. */
function expectSound(trip) {
  expectWellFormed(trip);
  expect(trip.problems.filter(({ rule }) => rule && rule !== "must-see")).toEqual([]);
  if (trip.problems.some(({ rule }) => rule === "must-see")) expect(trip.unmet).not.toEqual([]);
}

function expectSettled(brief, trip) {
  const again = planTrip(brief, { ...context, previous: JSON.parse(JSON.stringify(trip)) });
  expect(again.items).toEqual(trip.items);
}

test("every trip passes the checker or names its problem, and planning it again changes nothing", () => {
  fc.assert(
    fc.property(briefs, (brief) => {
      const trip = planTrip(brief, context);
      expectSound(trip);
      expect(planTrip(brief, context)).toEqual(trip);
      expectSettled(brief, trip);
    }),
    options,
  );
});

test("a trip revised to other wishes and dates is as sound as a new one", () => {
  fc.assert(
    fc.property(briefs, briefs, fc.integer({ min: -2, max: 40 }), (first, other, shift) => {
      const { stops, origin, alreadyThere, mustSee } = first;
      const dates = {
        departDate: addDays(first.departDate, shift),
        returnDate: addDays(first.returnDate, shift + 1),
      };
      const brief = { ...other, stops, origin, alreadyThere, mustSee, ...dates };
      const trip = planTrip(brief, { ...context, previous: planTrip(first, context) });
      expectSound(trip);
      expectSettled(brief, trip);
    }),
    options,
  );
});

function operationOn({ items, days }, [kind, one, two, minutes]) {
  const itemId = items[one % items.length].id;
  const [date, first] = [two, one].map((index) => days[index % days.length].date);
  const start = formatClock(minutes);
  return [
    { op: "remove", itemId },
    { op: "move", itemId, date },
    { op: "move", itemId, date, beforeId: null },
    {
      op: "move",
      itemId,
      date: items[two % items.length].start.slice(0, 10),
      beforeId: items[two % items.length].id,
    },
    { op: "retime", itemId, start },
    { op: "retime", itemId, start, end: formatClock(minutes + two) },
    { op: "pin", itemId, pinned: two % 3 > 0 },
    { op: "swap_days", first, second: date },
    { op: "add", title: "Coffee with Sam", date, start },
    { op: "add", title: "museum", minutes: 5 + minutes },
    { op: "add", title: items[one % items.length].title, date },
  ][kind];
}

test("any edit is applied or refused with a reason, and survives the next run", () => {
  const edits = fc.array(fc.tuple(fc.nat(10), fc.nat(200), fc.nat(200), fc.nat(1435)), {
    minLength: 6,
    maxLength: 6,
  });
  let applied = 0;
  fc.assert(
    fc.property(briefs, edits, (brief, choices) => {
      let state = { brief, trip: planTrip(brief, context) };
      for (const choice of choices) {
        try {
          state = revise(state, [operationOn(state.trip, choice)], context);
          applied++;
        } catch (error) {
          if (!(error instanceof RefusedEdit)) throw error;
        }
      }
      expectWellFormed(state.trip);
      expectSettled(state.brief, state.trip);
    }),
    options,
  );
  expect(applied).toBeGreaterThan(options.numRuns * 2);
});
