import { expect, it } from "vitest";
import { converse, planned } from "@/test/conversation";

const paris = planned("London to Paris 3-7 May, 2 adults");

it("proposes the loss of the only stop, however plainly it is asked for", () =>
  expect(converse(["drop Paris"], paris)).toMatchObject({
    changes: {},
    proposal: [{ op: "drop_stop", stop: "Paris" }],
  }));

it("prices a what-if without making it", () =>
  expect(converse(["what would two more nights cost?"], paris)).toMatchObject({
    changes: {},
    asks: [{ about: "what-if", operations: [{ op: "set_length", by: 2 }] }],
  }));

it("offers the likeliest meanings of what it did not understand, each ready to act on", () => {
  const { changes, guesses } = converse(["the dates"], paris);
  expect(changes).toEqual({});
  expect(guesses.length).toBeGreaterThan(0);
  expect(guesses.filter(({ operations, question }) => !operations && !question)).toEqual([]);
});

it("offers no meanings for a remark", () =>
  expect(converse(["my cousin went there last year"], paris).guesses).toBeUndefined());

it("takes a quoted name whole, and not for the town in it", () =>
  expect(converse(['Please add "Lyon Bay Lookout" to Day 3.'], paris)).toMatchObject({
    changes: {},
    edits: [{ op: "add", title: "Lyon Bay Lookout", date: "2027-05-05" }],
  }));

it("keeps one day's finish from the other days", () => {
  const { changes } = converse(["on day 2 we want to be back at the hotel by 6pm"], paris);
  expect(changes).toEqual({ dayLimits: [{ date: "2027-05-04", end: "18:00" }] });
});

it("takes a bare sum in the currency of the traveller's clock, and says so", () => {
  const { brief, assumed } = converse(["I have 3200 to spend"]);
  expect([brief.budget, assumed]).toEqual([
    { amount: 3200, currency: "USD" },
    ["I took the budget to be in USD."],
  ]);
});

it("takes a district that is stayed in for the stay, and not for a sight", () =>
  expect(converse(["we're staying in Montmartre"], paris).changes.stops[0].stay).toEqual({
    name: "Montmartre",
  }));

it.each([
  ["London to Córdoba 3-8 May", "ES"],
  ["Santiago to Córdoba 3-8 May", "AR"],
  ["Tokyo to Kochi 3-8 May", "JP"],
])("takes the nearer of two namesakes in %s", (text, country) =>
  expect(converse([text]).changes.stops[0].place.country).toBe(country),
);

it("takes a hotel that is called a palace for the stay", () =>
  expect(converse(["We want to stay at Hotel Avenida Palace"], paris).changes.stops[0].stay).toEqual({
    name: "Hotel Avenida Palace",
  }));

it("takes a region before the village of its name, and says which village it took", () => {
  expect(converse(["Boston to Bohemia 3-10 May"]).changes.stops[0].place.country).toBe("CZ");
  expect(converse(["Boston to Lorraine 3-10 May"]).assumed.join()).toContain("I took Lorraine to mean");
});
