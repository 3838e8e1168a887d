import { expect, test } from "vitest";
import { tripNotes, withNotes } from "./with-notes";

const trip = {
  items: [{ id: "tower", note: "A fort." }, { id: "lunch" }],
  days: [{ date: "2027-05-14" }],
  problems: [],
};
const notes = [
  { text: "Go early", itemId: "tower" },
  { text: "Ana's birthday!", date: "2027-05-14" },
  { text: "Pack hats" },
  { text: "Ask for the terrace", itemId: "removed" },
];

test("a note shows beside what it is about, and with the trip once that has gone", () => {
  const { items, days } = withNotes(trip, { notes });
  expect(items.map(({ note }) => note)).toEqual(["A fort. Your note: Go early.", undefined]);
  expect(days[0].notes).toEqual(["Your note: Ana's birthday!"]);
  expect(tripNotes(trip, notes)).toEqual(["Pack hats", "Ask for the terrace"]);
});
