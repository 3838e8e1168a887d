import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { findCountry } from "@/lib/atlas/countries";
import { ACROSS_BORDERS, countryFile, coveredCountries } from "@/lib/atlas/country-guide/files";
import { classicRoutes } from "@/lib/atlas/country-guide/routes";
import { resolvePlace } from "@/lib/atlas/resolve-place";
import { distanceKm } from "@/lib/trip/basics/geo";
import { addDays } from "@/lib/trip/basics/time";
import { fittedRoutes, onClassicRoute } from "./classic-routes";
import { planTrip } from "./plan-trip";

const now = Temporal.ZonedDateTime.from("2027-01-02T09:00[Europe/London]");
const origin = resolvePlace("Luxembourg").place;

const ROUTES = [...coveredCountries(), ACROSS_BORDERS].flatMap((code) =>
  countryFile(code).routes.map((written) => ({
    code,
    written,
    name: written.name,
    area: written.onlyInAreas ? written.areas[0] : findCountry(code).name,
  })),
);

test("at least 60 countries have a route", () => {
  expect(new Set(ROUTES.map(({ code }) => code)).size).toBeGreaterThan(60);
});

test.each(ROUTES)(
  "$area, $name: every stop is found in its country, near the last",
  ({ code, written, area }) => {
    for (const each of [area, ...(written.areas ?? [])])
      expect(classicRoutes(each).map(({ name }) => name)).toContain(written.name);
    const { stops, by } = classicRoutes(area).find(({ name }) => name === written.name);
    expect(stops.map(({ place }) => place.country)).toEqual(
      written.stops.map(({ country = code }) => country),
    );
    expect(stops.map(({ rank }) => rank).toSorted((a, b) => a - b)).toEqual(stops.map((_, at) => at + 1));
    // A namesake would lie far off the route.
    for (const [at, { place }] of stops.slice(1).entries())
      expect(distanceKm(stops[at].place, place), place.name).toBeLessThan(by === "car" ? 650 : 3000);
  },
);

test.each(ROUTES)(
  "$area, $name: it plans without a problem, whole and in a week",
  ({ written, area, name }) => {
    const whole = written.stops.reduce((sum, { nights }) => sum + nights, 2);
    const departDate = `2027-${String(written.months?.[1] ?? 10).padStart(2, "0")}-06`;
    for (const nights of [whole, 7]) {
      const returnDate = addDays(departDate, nights);
      const brief = onClassicRoute({
        origin,
        stops: [],
        departDate,
        returnDate,
        classicRoute: { area, name },
      });
      const { problems, sojourns, unmet } = planTrip(brief, { now });
      expect(problems.map(({ message }) => message)).toEqual([]);
      expect(unmet.filter((line) => line.includes("The dates leave"))).toEqual([]);
      expect(sojourns.filter(({ isHalt }) => !isHalt)).toHaveLength(
        nights === whole ? written.stops.length : brief.stops.length,
      );
    }
  },
);

test("the season, the interests and a must-see each steer the choice", () => {
  const best = (area, brief) => fittedRoutes(area, { stops: [], nights: 9, ...brief })[0].route.name;
  expect(best("Iceland", { departDate: "2027-07-01" })).toBe("The Ring Road");
  expect(best("Iceland", { departDate: "2027-02-01" })).toBe("Reykjavik and the south coast");
  expect(best("Italy", { interests: ["hiking"] })).toBe("Lakes and Dolomites");
  expect(best("Italy", { mustSee: [{ name: "The Last Supper" }] })).toBe("Lakes and Dolomites");
});

test("home is no stop", () => {
  const [{ stops }] = fittedRoutes("Italy", { stops: [], nights: 9, origin: resolvePlace("Rome").place });
  expect(stops.map(({ place }) => place.name)).not.toContain("Rome");
});

test("a list of countries may hold a name with an 'and' of its own", () => {
  const [{ stops }] = classicRoutes("Croatia, Bosnia and Herzegovina, and Montenegro");
  expect([...new Set(stops.map(({ place }) => place.country))]).toEqual(["HR", "BA", "ME"]);
  expect(classicRoutes("Spain and Atlantis")).toEqual([]);
});
