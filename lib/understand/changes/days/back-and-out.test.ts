import { expect, test } from "vitest";
import { converse, planned } from "@/test/conversation";

const opening = "Vienna 3-8 May from Madrid, 2 adults.";
const open = planned(opening);
const limited = planned(`${opening} On Thursday I have to be back at the hotel by 3pm.`);
const resting = (end: string) => [{ date: "2027-05-06", rest: { start: "15:00", end } }];

test.each([
  ["The call only lasts an hour, so I can go out again on Thursday from 5pm.", "17:00"],
  ["we can head back out at 6", "18:00"],
  ["I'm free again after 4:30pm on Thursday", "16:30"],
  ["No, I must be at the hotel from 3pm to 4pm on Thursday.", "16:00"],
])("“%s” turns the deadline into a break", (text, end) =>
  expect(converse([text], limited).brief).toEqual({ ...limited.brief, dayLimits: resting(end) }),
);

test.each([
  "On Thursday back by 3pm, then go out again from 5pm",
  "We need to be back by 3pm on Thursday. We can go out again at 5.",
  "I need to be in my room between 3pm and 5pm on Thursday",
])("“%s” is a break on that day", (text) => {
  expect(converse([text], open).brief).toEqual({ ...open.brief, dayLimits: resting("17:00") });
  expect(converse([`${opening} ${text}`]).brief.dayLimits).toEqual(resting("17:00"));
});

test("going out again with no time to be back is asked about", () =>
  expect(converse(["I can go out again on Thursday from 5pm"], open)).toMatchObject({
    brief: open.brief,
    question: { text: expect.stringMatching(/break/) },
  }));
