import { expect, it } from "vitest";
import { destinations } from "@/lib/atlas/guide/guide";
import { briefOf, now } from "./route/test-briefs";
import { finish } from "@/lib/steps";
import { suggestDestinations } from "./suggest";

const suggest = (somewhere, rest = {}) =>
  finish(
    suggestDestinations(
      briefOf("London", [], { window: { from: "2027-03-01", to: "2027-03-31" }, somewhere, ...rest }),
      now,
    ),
  );

it("offers warm places within the flight time", () => {
  const suggestions = suggest({ climate: "warm", maxFlightHours: 5 }, { interests: ["beaches"] });
  expect(suggestions.length).toBeGreaterThanOrEqual(3);
  expect(suggestions.filter(({ highC, flightMinutes }) => !(highC >= 20 && flightMinutes <= 300))).toEqual(
    [],
  );
});

it("keeps within an area and out of what was ruled out", () => {
  const countries = suggest({ within: "Europe", not: ["Spain"], climate: "warm" }).map(
    ({ place }) => place.country,
  );
  expect(countries).toContain("PT");
  expect(countries).not.toContain("ES");
});

it("offers nothing rather than break the budget", () => {
  expect(suggest({ within: "Italy" }, { nights: 7, budget: { amount: 50, currency: "GBP" } })).toEqual([]);
});

it("never offers a place that most travellers may not enter", () => {
  const names = suggest({ within: "Saudi Arabia" }, { interests: ["religion"] }).map(
    ({ place }) => place.name,
  );
  expect(names.filter((name) => name === "Mecca" || name === "Medina")).toEqual([]);
});

it("pauses at each place that it prices", () => {
  const wishes = { somewhere: { within: "Italy" }, budget: { amount: 50, currency: "GBP" } };
  const pauses = [...suggestDestinations(briefOf("London", [], wishes), now)];
  expect(pauses.length).toBeGreaterThan(destinations.length + 5);
});
