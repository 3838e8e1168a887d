import { expect, it } from "vitest";
import { scoresOf } from "@/lib/understand/learned/classifier";
import { casesOf } from "./cases";
import { fit } from "./fit";
import { parseExample } from "./parse-example";

const FIRST = [
  "@plan [from Oslo] to [to Rome]",
  "@plan [to Paris] from [from Leeds]",
  "@plan [from Cork] to [to Nice]",
];

it("takes the labels out of an example, and knows the words that each is for", () => {
  const { text, segments, marks } = parseExample(
    "@drop_sight skip [skip the Louvre], @relaxed @cheaper slow and cheap",
  );
  const words = ({ start, end, labels }) => [text.slice(start, end), ...labels];
  expect(segments.map(words)).toEqual([
    ["skip the Louvre, ", "drop_sight"],
    ["slow and cheap", "relaxed", "cheaper"],
  ]);
  expect(marks.map(words)).toEqual([["the Louvre", "skip"]]);
});

it.each(["@plann [to Rome]", "@plan [too Rome]", "[to Rome]"])(
  "refuses the example “%s”, and quotes it",
  (line) => expect(() => casesOf([line], [])).toThrow(line),
);

it("learns the examples' roles, and the same weights every time", () => {
  const cases = casesOf([...FIRST, ...FIRST], []).get("place");
  const weights = fit(cases, true);
  const likeliest = ({ features }) => {
    const scores = scoresOf(weights, features);
    return [weights.labels[scores.indexOf(Math.max(...scores))]];
  };
  expect(cases.map(likeliest)).toEqual(cases.map(({ labels }) => labels));
  expect(fit(cases, true)).toEqual(weights);
});
