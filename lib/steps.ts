import { setImmediate } from "node:timers/promises";

/** Work that may be long, with a `yield` wherever it can pause. Its result is the same however it is driven. */
export type Steps<Result> = Generator<void, Result, void>;

const TURN_MS = 20;

/** Like `map`, with a step for each. */
export function* mapInSteps<From, To>(
  things: readonly From[],
  make: (thing: From, index: number) => To,
): Steps<To[]> {
  const made: To[] = [];
  for (const [index, thing] of things.entries()) {
    yield;
    made.push(make(thing, index));
  }
  return made;
}

export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets other requests in between the steps. Short work never pauses. */
export async function finishInTurns<Result>(steps: Steps<Result>): Promise<Result> {
  for (let began = performance.now(); ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - began < TURN_MS) continue;
    await setImmediate();
    began = performance.now();
  }
}
