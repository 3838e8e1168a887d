import { expect, test } from "vitest";
import { isSameNotice, newIn, noted, notice, problem, remedy, word } from "./notice";
import { worded } from "./worded";

const hot = notice("day.hot", { celsius: 30, start: "12:00", end: "16:30", isOut: false });
const move = remedy(notice("remedy.move", { title: "Bar 12:00", date: "2027-05-03" }), { op: "undo" });
const early = problem(
  notice("problem.too-early", { title: "Bar 12:00", start: "08:00", limit: "13:00" }),
  "bar",
  [move],
);

test.each([
  [undefined, /^Hot, at about 30 °C: stay out of the sun from 12:00 to 16:30\.$/],
  ["en-US", /^Hot, at about 86°F: stay out of the sun from 12:00\sPM to 4:30\sPM\.$/],
  ["de-DE", /^Hot, at about 30°C: stay out of the sun from 12:00 to 16:30\.$/],
])("clocks and degrees are written as in %s", (locale, written) => {
  expect(word(hot, locale)).toMatch(written);
});

test("every part of a trip is worded for its reader, and a title stays as it was typed", () => {
  const cost = { amount: 1500, currency: "EUR" };
  const stored = {
    items: [{ id: "stay", ...noted([notice("stay.small-hours", { night: "2027-05-03" })]) }],
    problems: [early],
    days: [{ notes: [word(hot)], notices: [hot] }],
    assumptions: [{ ...notice("assumed.short-walks", { km: 0.4 }), message: "" }],
    notices: { unmet: [notice("remedy.economy", { cost })] },
  };
  const trip = worded(stored, "en-US");
  expect(trip.items[0].note).toContain("Mon, May 3");
  expect(trip.problems[0].message).toMatch(/^Bar 12:00 starts at 8:00\sAM, .* before 1:00\sPM\.$/);
  expect(trip.problems[0].remedies).toEqual(["Move Bar 12:00 to Mon, May 3"]);
  expect(trip.problems[0].choices[0]).toMatchObject({
    label: trip.problems[0].remedies[0],
    operations: [{ op: "undo" }],
  });
  expect(trip.days[0].notes[0]).toContain("86°F");
  expect(trip.assumptions[0].message).toContain("0.2 mi");
  expect(worded(stored, "de-DE").unmet[0]).toMatch(/1\.500\s€/);
});

test("text that has no code, or a code that is not ours, stays as it is", () => {
  const trip = {
    items: [{ note: "At 15:00" }],
    problems: [
      { message: "Shut.", remedies: ["Go later"] },
      { message: "Theirs.", code: "constructor", params: {} },
    ],
    days: [{ notes: ["Later."], notices: [{ code: "day.of-a-later-release", params: {} }] }],
    unmet: ["No snow."],
  };
  expect(worded(trip, "en-US")).toEqual(trip);
});

test("notices are the same by code and params, whatever their wording or the order of their keys", () => {
  const stored = {
    code: early.code,
    params: { limit: "13:00", start: "08:00", title: "Bar 12:00" },
    message: "Old words",
  };
  expect(isSameNotice(early, stored)).toBe(true);
  expect(isSameNotice(early, { ...early, params: { ...early.params, start: "09:00" } })).toBe(false);
  expect(newIn([early, hot], [{ message: early.message }])).toEqual([hot]);
});
