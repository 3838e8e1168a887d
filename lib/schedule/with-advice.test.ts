import { expect, it } from "vitest";
import { stillAssumed } from "./with-advice";

it("says how sights were chosen only while the scheduler chose some", () => {
  const assumptions = [{ code: "assumed.economy" }, { code: "assumed.best-known" }];
  const written = { kind: "visit", basis: "estimate", writtenFor: "wishes" };
  expect(stillAssumed({ assumptions, items: [written] })).toEqual([assumptions[0]]);
  expect(stillAssumed({ assumptions, items: [written, { kind: "visit", basis: "estimate" }] })).toEqual(
    assumptions,
  );
});
