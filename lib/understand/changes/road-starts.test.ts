import { expect, it } from "vitest";
import { converse, inShort } from "@/test/conversation";

it.each([
  [
    "A music road trip, Nashville to New Orleans via Memphis and Clarksdale, April 10 to 17. We live in Chicago, fly down and pick up a rental.",
    "Chicago",
    "Nashville, Memphis, Clarksdale, New Orleans",
  ],
  [
    "Road trip from Seattle to San Francisco via Portland and Eureka, 3-12 June. I live in Boston.",
    "Boston",
    "Seattle, Portland, Eureka, San Francisco",
  ],
  [
    "Driving from Munich to Venice via Innsbruck, 3-12 June. We live in Dublin and will fly over and hire a car.",
    "Dublin",
    "Munich, Innsbruck, Venice",
  ],
  ["We live in Reading. Nice 3-12 June, flying from London, and we will hire a car.", "London", "Nice"],
])("tells home from the start of the drive: %s", (text, from, to) => {
  expect(inShort(converse([text]).brief)).toMatchObject({ from, to });
});
