import fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { readJson, shapeOf } from "./body";
import { Refusal } from "./refusal";

const post = (body) => new Request("http://localhost/", { method: "POST", body, duplex: "half" });
const depth = (value) =>
  value && typeof value === "object" ? 1 + Math.max(0, ...Object.values(value).map(depth)) : 0;

it("measures the depth of any JSON, whatever its strings hold", () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => shapeOf(JSON.stringify(value)).depth === depth(value)),
    { seed: 1, numRuns: 1000 },
  );
});

it("reads any bytes as a value or refuses them", async () => {
  const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), fc.json(), fc.string()), async (body) => {
    await readJson(post(body), z.unknown()).catch((error) => expect(error).toBeInstanceOf(Refusal));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

it("stops at the first of many faults", async () => {
  const refusal = readJson(post("[1,2,3]"), z.array(z.string()));
  await expect(refusal).rejects.toMatchObject({
    message: "0: Invalid input: expected string, received number",
  });
});

it("reads past a byte order mark", async () => {
  expect(await readJson(post('\uFEFF{"a":1}'), z.unknown())).toEqual({ a: 1 });
});

it("stops reading a body that never ends", async () => {
  const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(1 << 16)) });
  await expect(readJson(post(endless), z.unknown())).rejects.toMatchObject({ code: "too_large" });
});

it("refuses too many values, and does not count the commas in a text", async () => {
  const many = Array(200_002).fill(0);
  await expect(readJson(post(JSON.stringify(many)), z.unknown())).rejects.toThrow("200,000 values");
  expect(await readJson(post(JSON.stringify(many.join())), z.string())).toBe(many.join());
});
