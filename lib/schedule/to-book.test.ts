import { expect, it } from "vitest";
import { withTips } from "@/lib/trip/advice";
import { agendaOf } from "@/lib/trip/day/agenda";
import { reminderInWords } from "@/lib/trip/facts/to-book";
import { tripTips, withNotes } from "@/lib/trip/wording/with-notes";
import { planTrip } from "./plan-trip";
import { briefOf, now } from "./route/test-briefs";

const paris = (rest) =>
  planTrip(briefOf("New York", ["Paris"], { departDate: "2027-09-01", returnDate: "2027-09-07", ...rest }), {
    now,
  });
const linesOf = ({ toBook }, today = "2027-01-02") =>
  toBook.map((each) => reminderInWords(each, "en-GB", today));

it("joins an item's tip to its line, by the earlier deadline", () => {
  const note = "Take a refundable room.";
  const { toBook } = paris({ advice: { tips: [{ itemId: "stay:paris", note, bookBy: "2027-02-01" }] } });
  expect(toBook).toHaveLength(paris().toBook.length);
  expect(toBook[0]).toMatchObject({ title: expect.stringMatching(/nights/), by: "2027-02-01", note });
});

it("says any other deadline once, for no day, and as now when it has passed", () => {
  const tip = { note: "Hire a van in Paris.", bookBy: "2027-02-01", each: { amount: 90, currency: "EUR" } };
  const advice = { tips: [tip] };
  expect(linesOf(paris({ advice }))[0]).toBe("By Mon 1 Feb: Hire a van in Paris. About €90 each.");
  expect(linesOf(paris({ advice }), "2027-03-01")[0]).toMatch(/^Now: Hire/);
  expect(tripTips({ advice })).toEqual([]);
});

it("keeps a day's note apart from what there is to book for that day", () => {
  const date = "2027-09-04";
  const advice = {
    tips: [
      { date, note: "Reserve the cabaret.", bookBy: "2027-02-01" },
      { date, note: "Take the metro." },
    ],
  };
  expect(withTips(undefined, advice.tips)).toEqual(advice);
  const trip = paris({ advice });
  expect(linesOf(trip)[0]).toMatch(/^By Mon 1 Feb: Reserve the cabaret, for Sat 4 Sept?\.$/);
  expect(
    withNotes(trip, { advice })
      .days.find((day) => day.date === date)
      .notes.at(-1),
  ).toBe("AI tip: Take the metro.");
});

it("puts an accessible room first", () => {
  expect(paris({ limitedMobility: true }).toBook[0]).toMatchObject({ itemId: "stay:paris", sellsOut: true });
});

it("leaves a local bus to be paid for on the day", () => {
  const rides = (minutes) =>
    planTrip(
      briefOf("London", ["Bath"], {
        departDate: "2027-09-01",
        returnDate: "2027-09-03",
        advice: { legs: [{ from: "London", to: "Bath", by: "bus", minutes }] },
      }),
      { now },
    ).toBook.filter(({ title }) => /to Bath/.test(title));
  expect([rides(130).length, rides(240).length]).toEqual([0, 1]);
});

it("gives somebody who is already there no room to pay for, book or leave, until they travel on", () => {
  const there = (stops) =>
    planTrip(
      briefOf("Paris", stops, { alreadyThere: true, departDate: "2027-05-03", returnDate: "2027-05-07" }),
      { now },
    );
  const trip = there(["Paris"]);
  expect(trip.problems).toEqual([]);
  expect(trip.days.flatMap(({ notes = [] }) => notes).join()).not.toMatch(/Check out/);
  expect(trip.assumptions.map(({ message }) => message).join()).not.toMatch(/room/);
  expect(trip.budget.categories.map(({ name }) => name)).not.toContain("Stays");
  expect(linesOf(trip).join()).not.toMatch(/nights/);
  expect(agendaOf(trip).flatMap(({ entries }) => entries.map(({ item }) => item.kind))).not.toContain("stay");
  expect(linesOf(there(["Paris", "Lyon"])).join()).toMatch(/nights? .*Lyon/);
});
