import { expect, test } from "vitest";
import { converse } from "@/test/conversation";

test.each([
  ["San Juan, Puerto Rico from Miami 4-9 June. Want to see El Morro and get some ice cream.", [/Morro/]],
  ["Madrid from Leeds 4-9 June. Want to see El Retiro and El Prado.", [/Retiro/, /Prado/]],
  ["Barcelona from Leeds 4-9 June. Want to see La Sagrada Familia.", [/Sagrada/]],
  ["Paris from Leeds 4-9 June. Must see Le Louvre.", [/Louvre/]],
  ["Phuket from Singapore 13-20 feb. a massage or two, thai food.", []],
])("makes no sight of a stray word in “%s”", (text, names) =>
  expect(converse([text]).brief.mustSee?.map(({ name }) => name) ?? []).toEqual(
    names.map((name) => expect.stringMatching(name)),
  ),
);
