import { expect, test } from "vitest";
import { apply } from "@/lib/apply/apply";
import { afterPlanning } from "@/test/talk";
import { context } from "@/test/trips/briefs";
import { dayOf } from "@/test/trips/under-way";

const paris = await afterPlanning("Paris 3-8 May from Madrid, 2 adults");
const date = "2027-05-05";

test.each([
  ["on Wednesday we have to be back by 4pm", { end: "16:00" }],
  ["nothing before 11 on day 3", { start: "11:00" }],
  ["on the 5th I need a rest from 2 to 4", { rest: { start: "14:00", end: "16:00" } }],
])("%s is for that day alone", async (message, limit) => {
  const after = await paris.say(message);
  expect(after.brief).toEqual({ ...paris.brief, dayLimits: [{ date, ...limit }] });
  expect(dayOf(after, date)).not.toEqual(dayOf(paris, date));
  expect(dayOf(after, "2027-05-06")).toEqual(dayOf(paris, "2027-05-06"));
  expect(after.trip.problems).toEqual([]);
});

test("a limit with no day is for every day", async () => {
  const { brief } = await paris.say("nothing before 11 please");
  expect([brief.dayStart, brief.dayLimits]).toEqual(["11:00", undefined]);
});

test("a deadline that no journey can keep is a stated problem, until it is lifted", () => {
  const limit = (state, hours) =>
    apply(state, [{ op: "limit_day", date: "2027-05-03", ...hours }], context).state;
  const tight = limit({ brief: paris.brief, trip: paris.trip }, { end: "07:00" });
  expect(tight.trip.problems.map(({ code }) => code)).toEqual(["problem.deadline"]);
  expect(limit(tight, {}).trip.problems).toEqual([]);
});
