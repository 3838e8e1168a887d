import { expect, test } from "vitest";
import { apply } from "@/lib/apply/apply";
import { operationSchema } from "@/lib/trip/operations";
import { briefFor, context, placeNamed } from "@/test/trips/briefs";
import { planTrip } from "./plan-trip";

const paris = (rest) =>
  briefFor(["Paris"], "2027-05-03", "2027-05-08", { mustSee: [{ name: "Louvre" }], ...rest });
const louvre = { itemId: "visit-paris-louvre" };
const fromOslo = { origin: placeNamed("Oslo"), adults: 2 };
const nap = [{ label: "Nap", start: "13:00", end: "14:00" }];

test.each([
  ["problem.closed", paris(), [{ op: "move", ...louvre, date: "2027-05-04" }]],
  ["problem.not-open-yet", paris(), [{ op: "retime", ...louvre, start: "08:30" }]],
  ["problem.past-closing", paris(), [{ op: "retime", ...louvre, start: "17:00" }]],
  ["problem.in-break", paris({ breaks: nap }), [{ op: "retime", ...louvre, start: "12:00" }]],
  ["problem.too-early", paris({ dayStart: "11:00" }), [{ op: "retime", ...louvre, start: "10:00" }]],
  ["problem.too-late", paris({ dayEnd: "16:00" }), [{ op: "retime", ...louvre, start: "14:00" }]],
  [
    "problem.overlap",
    paris(),
    ["Call", "Class"].map((title) => ({ op: "add", title, date: "2027-05-05", start: "11:00" })),
  ],
  ["problem.must-see-missing", paris({ mustSee: [{ name: "Museum of Socks" }] }), []],
  ["problem.must-see-date", paris({ mustSee: [{ name: "Louvre", date: "2027-05-04" }] }), []],
  ["problem.over-budget", paris({ ...fromOslo, budget: { amount: 12_000, currency: "NOK" } }), []],
  [
    "problem.over-budget",
    paris({ ...fromOslo, standard: "comfortable", budget: { amount: 22_000, currency: "NOK" } }),
    [],
  ],
  [
    "problem.over-budget",
    paris({ ...fromOslo, cabin: "first", budget: { amount: 22_000, currency: "NOK" } }),
    [],
  ],
  ["problem.early-return", briefFor(["Sydney"], "2027-05-03", "2027-05-04", fromOslo), []],
])("each button of %s solves it", (code, brief, operations) => {
  const { state } = apply({ brief, trip: planTrip(brief, context) }, operations, context);
  const buttons = state.trip.problems
    .find((problem) => problem.code === code)
    .choices.filter((each) => each.operations);
  expect(buttons).not.toEqual([]);
  for (const { label, operations: posted } of buttons) {
    const { trip, question } = apply(
      state,
      posted.map((each) => operationSchema.parse(each)),
      context,
    ).state;
    expect([question, trip.problems.filter((problem) => problem.code === code)], label).toEqual([
      undefined,
      [],
    ]);
  }
});
