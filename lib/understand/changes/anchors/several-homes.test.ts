import { expect, test } from "vitest";
import { converse, planned } from "@/test/conversation";

const homesIn = ({ brief }) => [
  brief.adults,
  brief.origin?.name,
  ...(brief.joiners ?? []).map(({ from, adults }) => `${from.name} ${adults}`),
];

test.each([
  [
    "My sister lives in Seattle, our parents are in Boston and I'm in Austin. The four of us want to meet up in New Orleans April 8 to 12.",
    [4, "Austin", "Seattle 1", "Boston 2"],
  ],
  ["I live in Leeds and my brother lives in Oslo. We want to meet in Rome 4-9 June.", [2, "Leeds", "Oslo 1"]],
  [
    "I'm in Dublin, my parents live in Madrid. Family reunion in Lisbon 4-9 June, 3 of us.",
    [3, "Dublin", "Madrid 2"],
  ],
  [
    "My friend is based in Berlin and I am in London, meeting up in Prague 4-9 June",
    [2, "London", "Berlin 1"],
  ],
  [
    "I live in Leeds and my sister lives in Rome. I want to go to Rome 4-9 June to meet her baby.",
    [undefined, "Leeds"],
  ],
])("reads the homes in “%s”", (text, homes) => expect(homesIn(converse([text]))).toEqual(homes));

const four = planned("Austin to New Orleans April 8 to 12, four of us");
const told = "My sister flies from Seattle and my parents fly from Boston.";
const added = "My sister is joining from Seattle and my parents are joining from Boston too.";

test("homes alone add nobody to a party that has room for them", () => {
  expect(homesIn(converse([told], four))).toEqual([4, "Austin", "Seattle 1", "Boston 2"]);
  expect(converse([added], four).brief.adults).toBe(7);
});

test.each([
  "There are only 4 of us in total, and we need 3 rooms.",
  "only 4 of us altogether",
  "we are only 4 people",
  "it's just 4 adults including them",
])("“%s” keeps those who join", (text) =>
  expect(homesIn(converse([added, text], four))).toEqual([4, "Austin", "Seattle 1", "Boston 2"]),
);
