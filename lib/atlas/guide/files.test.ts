import { describe, expect, it } from "vitest";
import { destinationSchema } from "./destination";
import { faultsOf } from "./faults";
import { readDestination } from "./files";
import { destinations } from "./guide";

it("finds no fault in any destination", () => {
  expect(
    destinations.flatMap(({ file }) =>
      faultsOf(readDestination(file), file).map((fault) => `${file}: ${fault}`),
    ),
  ).toEqual([]);
});

describe("a wrong file", () => {
  const lisbon = readDestination("lisbon");
  const [sight] = lisbon.sights;

  it.each([
    [{ timeZone: "Europe/Madrid" }, /time zone Europe\/Lisbon/],
    [{ country: "ES" }, /puts it in PT/],
    [{ lat: 39.3 }, /has Lisbon \d+ km away/],
    [{ airports: ["OPO"] }, /give a wayIn/],
    [{ wayIn: [{ from: "Porto", by: "bus", minutes: 30 }] }, /too far for 30 minutes/],
    [{ sights: [{ ...sight, lon: -sight.lon }] }, /km from the centre/],
    [{ sights: [sight, sight] }, /Two sights/],
    [{ aliases: ["Porto"] }, /also a name of porto/],
  ])("is caught: %#", (change, fault) => {
    expect(faultsOf({ ...lisbon, ...change }, "lisbon").join()).toMatch(fault);
  });

  it.each([{ closedDates: ["1 May"] }, { closedDates: ["13-01"] }, { holidays: [] }])(
    "is refused: %j",
    (change) => {
      expect(destinationSchema.safeParse(lisbon).success).toBe(true);
      expect(destinationSchema.safeParse({ ...lisbon, ...change }).success).toBe(false);
    },
  );
});
