import { expect, it } from "vitest";
import { minutesOf } from "@/lib/trip/items";
import { planRoute } from "./plan-route";
import { briefOf, now, place } from "./test-briefs";

const dates = { departDate: "2027-06-01", returnDate: "2027-06-06" };
const route = (origin, stops, rest) => planRoute(briefOf(origin, stops, { ...dates, ...rest }), { now });
const airportOf = (origin, stop) =>
  route(origin, [stop]).items.find(({ kind }) => kind === "flight").from.iata;

it("flies abroad from an international airport, and at home from either", () => {
  expect([airportOf("Osaka", "Taipei"), airportOf("Sao Paulo", "Buenos Aires")]).toEqual(["KIX", "GRU"]);
  expect(airportOf("Osaka", "Sapporo")).toBe("ITM");
});

it("calls an airport by its present name", () => {
  expect(route("Chicago", ["Las Vegas"]).items.find(({ kind }) => kind === "flight").to.name).toMatch(
    /^Harry Reid/,
  );
});

it("drives round the Grand Staircase", () => {
  const { items } = route("Bryce Canyon", ["Page"], { travelBy: "car" });
  const parts = items.filter(({ mode, start }) => mode === "car" && start.startsWith(dates.departDate));
  const minutes = parts.reduce((sum, part) => sum + minutesOf(part), 0);
  expect(minutes).toBeGreaterThanOrEqual(150);
  expect(minutes).toBeLessThanOrEqual(190);
});

it("sends no train into the Kumano hills", () => {
  const village = {
    ...place("Osaka"),
    id: "yunomine",
    name: "Yunomine Onsen",
    lat: 33.829,
    lon: 135.758,
    airports: [],
  };
  const { items } = planRoute(
    { ...briefOf("Kyoto", ["Osaka"], dates), stops: [{ place: village }] },
    { now },
  );
  expect(items.findLast(({ to }) => to?.name === village.name).mode).not.toBe("train");
});

it("does not call a way or an order that a model chose the traveller's", () => {
  const legs = [{ from: "London", to: "Bath", by: "bus", minutes: 180 }];
  const { unmet, reasons } = route("London", ["Bath", "Oxford"], { travelBy: "train", advice: { legs } });
  expect(unmet).toEqual([]);
  expect(reasons.map(({ code }) => code)).toEqual(["unmet-route.mode"]);
});
