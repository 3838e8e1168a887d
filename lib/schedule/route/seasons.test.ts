import { expect, it } from "vitest";
import { destinationFor } from "@/lib/atlas/guide/guide";
import { monthOf } from "@/lib/trip/basics/time";
import { planTrip } from "../plan-trip";
import { finish } from "@/lib/steps";
import { suggestDestinations } from "../suggest";
import { briefOf, now } from "./test-briefs";

const plan = (stop, rest) => planTrip(briefOf("London", [stop], rest), { now });
const interests = ["beaches"];

it("raises the fare to Munich for Oktoberfest, and not the fare to Hamburg", () => {
  const fare = (stop, departDate) =>
    plan(stop, { departDate, nights: 3, travelBy: "plane" }).items.find(({ kind }) => kind === "flight").price
      .amount;
  expect(fare("Munich", "2027-09-24") / fare("Munich", "2027-10-22")).toBeGreaterThan(1.2);
  expect(fare("Hamburg", "2027-09-24")).toBe(fare("Hamburg", "2027-10-22"));
});

it("waits for the sea to warm only for those who want a beach", () => {
  const month = (rest) => monthOf(plan("Barcelona", { nights: 7, ...rest }).sojourns[0].arrive);
  expect(month({ interests })).toBeGreaterThanOrEqual(6);
  expect(month({})).toBeLessThan(4);
});

it("warns of a cold sea on dates that were given", () => {
  const trip = plan("Barcelona", { departDate: "2027-04-10", nights: 7, interests });
  expect(JSON.stringify(trip)).toContain('"seaC":14,"isCold":true');
});

it("suggests beaches where the sea is warm, and says how warm", () => {
  const wishes = { departDate: "2027-05-10", nights: 7, somewhere: {}, interests };
  const suggestions = finish(suggestDestinations(briefOf("London", [], wishes), now));
  expect(suggestions).toHaveLength(5);
  for (const { place, seaC } of suggestions) {
    expect(seaC, place.name).toBeGreaterThanOrEqual(19);
    expect(seaC).toBe(destinationFor(place).weather.seaC[4]);
  }
});
