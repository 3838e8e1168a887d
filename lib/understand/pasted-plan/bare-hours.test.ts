import { expect, test } from "vitest";
import { finish } from "@/lib/steps";
import { entriesOf } from "./entries";

const startsIn = (line) => finish(entriesOf([line])).entries.map(({ start }) => start);

test.each([
  [
    "9 Kinkaku-ji, 11 Philosopher's Path for the cherry blossom, 12 lunch, 3pm train to Tokyo",
    ["09:00", "11:00", "12:00", "15:00"],
  ],
  ["10 Alcazar; 2 lunch; 5 Plaza de Espana", ["10:00", "14:00", "17:00"]],
  ["9am British Museum, 10 Downing Street, 1 lunch", ["09:00", undefined, "13:00"]],
  ["1 Uffizi, 2 Ponte Vecchio", [undefined, undefined]],
])("the hours of %s", (line, starts) => expect(startsIn(line)).toEqual(starts));
