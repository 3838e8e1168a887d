import { expect, test } from "vitest";
import { minutesOf } from "@/lib/trip/items";
import { localClock, localDate } from "@/lib/trip/basics/time";
import { MemoryThread } from "@/test/memory-thread";
import { afterPlanning } from "@/test/talk";

const paris = await afterPlanning("Oslo to Paris 3-7 May, 2 adults");

const item = ({ trip }, name) => trip.items.find(({ title }) => title.includes(name));
const visitsOn = ({ trip }, date) =>
  trip.items.filter(({ kind, start }) => kind === "visit" && localDate(start) === date);
const datesOf = ({ brief }) => [brief.departDate, brief.returnDate];

test("a later start on one day leaves the dates and the other days' hours alone", async () => {
  const after = await paris.say("later start on Wednesday");
  expect(localClock(visitsOn(after, "2027-05-05")[0].start) >= "10:30").toBe(true);
  expect([datesOf(after), after.brief.dayStart]).toEqual([datesOf(paris), undefined]);
});

test("a free afternoon has no sight in it", async () => {
  const after = await paris.say("keep Wednesday afternoon free");
  const intrudes = ({ start, end }) => localClock(start) < "18:00" && localClock(end) > "14:00";
  expect(visitsOn(paris, "2027-05-05").some(intrudes)).toBe(true);
  expect(visitsOn(after, "2027-05-05").filter(intrudes)).toEqual([]);
});

test("something else instead of a sight is a new sight on the same day", async () => {
  const date = localDate(item(paris, "Louvre").start);
  const after = await paris.say("something else instead of the Louvre");
  expect(item(after, "Louvre")).toBeUndefined();
  expect(visitsOn(after, date).filter(({ title }) => !item(paris, title))).toHaveLength(1);
});

test("less time at a sight shortens it", async () =>
  expect(minutesOf(item(await paris.say("just 2 hours at the Louvre"), "Louvre"))).toBe(120));

test("“it” is the sight last spoken of, from one message to the next", async () => {
  const messages = ["add a jazz show on Thursday night", "actually make that Wednesday"];
  const moved = await paris.say(...messages);
  expect([localDate(item(moved, "Jazz show").start), datesOf(moved)]).toEqual(["2027-05-05", datesOf(paris)]);
  expect(item(await paris.say(...messages, "no, take it out"), "Jazz show")).toBeUndefined();
});

test("a sight that is put back returns to its own time", async () => {
  const after = await paris.say("drop the Louvre", "put the Louvre back");
  expect(item(after, "Louvre")).toEqual(item(paris, "Louvre"));
  expect(after.reply).toContain("Added Louvre");
});

test.each(["move the Louvre to another day", "remove it"])(
  "“%s” gets a question, and no guess",
  async (text) => {
    const { question, brief, trip } = await paris.say(text);
    expect([!!question, brief, trip]).toEqual([true, paris.brief, paris.trip]);
  },
);

test.each([
  [["why not?", "do it anyway"], "2027-05-04"],
  [["yes"], "2027-05-04"],
  [["ok, move it to Thursday then"], "2027-05-06"],
  [["ok leave it"], localDate(item(paris, "Louvre").start)],
])("after a challenge, %j puts the Louvre on %s", async (answers, date) =>
  expect(localDate(item(await paris.say("move the Louvre to Tuesday", ...answers), "Louvre").start)).toBe(
    date,
  ),
);

test("“fix it” offers the remedies, and one of them solves the problem", async () => {
  const { trip } = await paris.say("move the Louvre to Tuesday", "yes", "fix it", "the last one");
  expect(trip.problems).toEqual([]);
});

test("an edit of a sight that the same message rules out is no error", async () => {
  const after = await paris.say("no museums, and drop the Louvre");
  expect([item(after, "Louvre"), after.reply]).toEqual([undefined, expect.not.stringContaining("no item")]);
});

test("a new trip is not told as a change to the old one", async () => {
  const { reply } = await paris.say("start over", "Madrid 1-5 July");
  expect(reply).toMatch(/^Here is your trip/);
  expect(reply).not.toContain("What changed");
});

test("“that day” is the day last asked about", async () => {
  const after = await paris.say("what's on day 4?", "we'd like a cooking class that day");
  expect(localDate(item(after, "Cooking class").start)).toBe("2027-05-06");
});

test("a what-if is priced, and made only when the traveller says so", async () => {
  const question = "what if we only stay 3 nights, how much then?";
  const priced = await paris.say(question);
  expect([priced.reply, priced.trip]).toEqual([
    expect.stringMatching(/^I would estimate.*What would change.*Thu 6 May/s),
    paris.trip,
  ]);
  expect(datesOf(await paris.say(question, "ok, do it"))).toEqual(["2027-05-03", "2027-05-06"]);
});

test("a reply lists what its own turn changed, and not an earlier direct edit", async () => {
  const thread = new MemoryThread();
  await thread.say("Oslo to Paris 3-7 May, 2 adults");
  thread.edit({ op: "remove", itemId: item(thread.state, "Louvre").id });
  expect(thread.state.trip.changes.join()).toContain("Louvre");

  const { reply } = await thread.say("drop the Eiffel Tower");
  expect(reply).toMatch(/What changed.*Eiffel Tower/s);
  expect(reply).not.toContain("Louvre");
});

test("“scrap that” takes back a change, but not from beyond a question", async () => {
  expect(datesOf(await paris.say("one more night", "actually scrap that"))).toEqual(datesOf(paris));
  const { brief } = await paris.say("one more night", "what if we go in June?", "scrap that");
  expect(brief.returnDate).toBe("2027-05-08");
});

test("a stop added at the end stays there, though the order was ours to choose", async () => {
  const thread = new MemoryThread();
  await thread.say("Two weeks in October from Munich: Tokyo, Kyoto, Hiroshima");
  await thread.say("add Osaka for 2 nights at the end");
  expect(thread.state.trip.sojourns.at(-1).place.name).toBe("Osaka");
});
