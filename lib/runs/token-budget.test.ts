import "@/test/api/in-process";
import { beforeEach, expect, it } from "vitest";
import { sql } from "@/lib/db/sql";
import { settings } from "@/lib/settings";
import { tokenBudget } from "./token-budget";

const reserve = (ownerId, address, tokens) => tokenBudget({ ownerId, address }).reserve(tokens);

beforeEach(async () => {
  Object.assign(settings(), { RATE_LIMITS: true, DAILY_TOKENS: 4000, DAILY_TOKENS_PER_VISITOR: 1000 });
  await sql`DELETE FROM "Counter"`;
});

it("holds a visitor to their allowance, and gives back what was not used", async () => {
  const reserved = (await Promise.all([1, 2, 3].map(() => reserve("ann", "home", 500)))).filter(Boolean);
  expect(reserved).toHaveLength(2);
  await reserved[0](100);
  expect(await reserve("ann", "work", 401)).toBeUndefined();
  expect(await reserve("ann", "work", 400)).toBeDefined();
});

it("leaves half of the day to others, however many guests an address makes", async () => {
  const guests = await Promise.all([1, 2, 3, 4, 5].map((guest) => reserve(`guest ${guest}`, "home", 1000)));
  expect(guests.filter(Boolean)).toHaveLength(2);
  expect(await reserve("guest 5", "work", 1000)).toBeDefined();
  expect(await reserve("ben", "school", 1000)).toBeDefined();
  expect(await reserve("cy", "library", 1)).toBeUndefined();
});
