import { expect, test } from "vitest";
import { MemoryThread } from "@/test/memory-thread";

async function after(...messages) {
  const thread = new MemoryThread();
  for (const message of messages) await thread.say(message);
  return thread.state;
}

const problemsOf = ({ trip }) => trip.problems.map(({ message }) => message).join();
const lastOf = ({ trip }) => trip.items.filter(({ written }) => written).at(-1);
const KYOTO =
  "Check my plan: Kyoto\nMon 8 Nov: Fushimi Inari, Kiyomizu-dera\nTue 9 Nov: Kinkaku-ji, Nijo Castle at 5pm\nWed 10 Nov: Philosopher's Path, Nanzen-ji, train to Osaka at 3pm";

test("a mend puts nothing after the train that ends the trip", async () => {
  expect(lastOf(await after(KYOTO, "fix it")).title).toBe("Train to Osaka");
});

test.each(["train home at 2pm", "train to Naples at 2pm"])(
  "a sight after the %s is a problem",
  async (train) => {
    const plan = await after(
      `Check my plan: Rome\nFri 8 Oct: Colosseum\nSat 9 Oct: Trevi Fountain, ${train}, Borghese Gallery 5pm`,
    );
    expect(problemsOf(plan)).toContain("Borghese");
  },
);

test("a flight from another city has the journey there, or a problem", async () => {
  const flying = (time) =>
    after(`Check my plan: Seville\nFri 8 Oct: Alcazar, Triana\nSat 9 Oct: fly home from Madrid at ${time}`);
  const late = await flying("9pm");
  expect(lastOf(late).place.name).toContain("Madrid");
  expect(late.trip.items.map(({ title }) => title).join()).toMatch(/To .*Madrid/);
  expect(problemsOf(await flying("7am"))).toContain("Fly home from Madrid");
});
