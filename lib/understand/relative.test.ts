import { expect, it } from "vitest";
import { afterPlanning } from "@/test/talk";

const { say, brief } = await afterPlanning(
  "Oslo to Vienna 10-18 September, 2 adults, premium economy, relaxed pace, budget €3,000",
);

it.each([
  ["My bonus came through, so double the money.", { budget: { amount: 6000 } }],
  ["halve the budget to 1400", { budget: { amount: 1400 } }],
  ["that number was per person btw", { budget: { amount: 6000 } }],
  ["each one puts 900 euros", { budget: { amount: 1800 } }],
  ["Three and a half grand is all I've got.", { budget: { amount: 3500 } }],
  ["We can only be gone half as long.", { departDate: "2027-09-10", returnDate: "2027-09-14" }],
  ["let's stay twice as long", { departDate: "2027-09-10", returnDate: "2027-09-26" }],
  ["bump us up one class", { cabin: "business" }],
  ["down a cabin please", { cabin: "economy" }],
  ["One notch busier.", { pace: "balanced" }],
])("%s", async (message, fields) => {
  expect((await say(message)).brief).toMatchObject(fields);
});

it.each(["how much is it per person?", "we'd like a double room", "That's double what I had in mind"])(
  "%s leaves the budget and the dates",
  async (message) => {
    const { budget, returnDate } = brief;
    expect((await say(message)).brief).toMatchObject({ budget, returnDate });
  },
);
