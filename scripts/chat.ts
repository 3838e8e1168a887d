// Talks to the planner from a terminal, with no build and no database: npm run chat -- THREAD.json "a message"
// The thread is kept in that file, so the next call continues it. The model is the one that the settings name.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { tripText } from "@/test/trip-text";
import { MemoryThread } from "@/test/memory-thread";

const [file, message] = process.argv.slice(2);
if (!file) throw new Error('Usage: npm run chat -- THREAD.json ["a message"]');

const thread = new MemoryThread({ ...process.env, OFFLINE: "1" });
if (existsSync(file)) thread.log.push(...(JSON.parse(readFileSync(file, "utf8")) as typeof thread.log));
if (message) {
  const { cards, reply, turn, interrupts } = await thread.say(message);
  writeFileSync(file, JSON.stringify(thread.log));
  for (const { name, result, error } of cards)
    console.log(`[${name}] ${error?.message ?? (typeof result === "string" ? result : "waiting")}\n`);
  for (const { message: question } of interrupts) console.log(`[question] ${question}\n`);
  console.log(`[reply] ${turn.runs.at(-1)?.error?.message ?? reply}\n`);
  const { choices = [] } = thread.state.question ?? {};
  if (choices.length > 0) console.log(`[buttons] ${choices.join(" | ")}\n`);
}
console.log(tripText(thread.state));
