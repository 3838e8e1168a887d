import type { PartialCall } from "./assemble-calls";

/** Real arguments repeat their keys, but never the same stretch of text for this long. */
const WINDOW = 1200;
const LEAST_REPEATS = 4;
const MOST_COPIES = 3;

/** Whether a reply's calls have fallen into a loop, which a small model would keep up until its output limit. */
export function isLooping(calls: PartialCall[]): boolean {
  const { name, args = "" } = calls.at(-1) ?? {};
  // Delegations have a limit of their own.
  const copies = calls.filter((call) => call.name === name && call.args === args && name !== "task");
  return (args.endsWith("}") && copies.length > MOST_COPIES) || repeatsItself(args);
}

function repeatsItself(text: string): boolean {
  if (text.length < WINDOW) return false;
  const tail = text.slice(-WINDOW);
  const period = tail.indexOf(tail.slice(0, WINDOW / 2), 1);
  return period > 0 && period <= WINDOW / LEAST_REPEATS && tail.startsWith(tail.slice(period));
}
