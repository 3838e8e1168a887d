import { expect, it } from "vitest";
import { scoresOf } from "@/lib/understand/learned/classifier";
import { fit } from "./fit";
import { lessonOf } from "./lessons";
import { parseExample } from "./parse-example";
import { train } from "./train";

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
  (line) => expect(() => lessonOf(line, false)).toThrow(line),
);

const CASES = [1, 2, 1, 2, 1, 2].map((feature) => ({ features: [feature, 9], labels: [`is ${feature}`] }));

it("learns the labels of its cases", () => {
  const weights = fit(CASES, true);
  const likeliest = ({ features }) => {
    const scores = scoresOf(weights, features);
    return [weights.labels[scores.indexOf(Math.max(...scores))]];
  };
  expect(CASES.map(likeliest)).toEqual(CASES.map(({ labels }) => labels));
});

it("tells each case once what it guessed before it had learnt from it", () => {
  const guesses = [];
  fit(
    CASES.map((each) => ({ ...each, onFirstSight: (guess) => guesses.push([...guess.values()]) })),
    false,
  );
  expect([guesses.length, guesses[0]]).toEqual([CASES.length, [0.5, 0.5]]);
});

it("learns the same weights every time", () => {
  const trained = () => train([...FIRST, ...FIRST].map((line) => lessonOf(line, false)));
  expect(trained().place.labels).toEqual(["from", "to"]);
  expect(trained()).toEqual(trained());
});

it("knows from a place's role whether the trip has it", () => {
  const { tokens } = lessonOf("@add_stop put [add Lyon] after [stop Paris]", true);
  expect(tokens.flatMap(({ standing }) => standing ?? [])).toEqual(["new", "stop"]);
});
