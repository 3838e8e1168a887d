import { expect, it } from "vitest";
import { now } from "@/test/conversation";
import { understandInSteps } from "./understand";

const days = Array.from({ length: 40 }, (_, at) => `Day ${at + 1}\n- Louvre\n- Montmartre`).join("\n");

it.each([
  ["talk", `Oslo to Paris 3-7 May. ${"We once spent a week in Rome. ".repeat(80)}`],
  ["a pasted plan", `Paris\n${days}`],
])("can pause at least once for each sentence or line of %s", (_, text) => {
  const steps = understandInSteps(text, { now, state: {} });
  let [pauses, step] = [0, steps.next()];
  for (; !step.done; step = steps.next()) pauses++;
  expect(pauses).toBeGreaterThan(80);
  expect(JSON.stringify(step.value.operations)).toContain("Paris");
});
