import { expect, test } from "vitest";
import { fold } from "./fold";

test.each([
  ["Tromsø", "tromso"],
  ["Łódź", "lodz"],
  ["Gießen", "giessen"],
  ["İstanbul", "istanbul"],
  ["Diyarbakır", "diyarbakir"],
  ["Hawaiʻi", "hawai i"],
  ["  Saint-Étienne! ", "st etienne"],
  ["St. Etienne", "st etienne"],
  ["Fort\u00a0Worth", "ft worth"],
  ["Fortaleza", "fortaleza"],
  ["Ｔｏｋｙｏ", "tokyo"],
  ["Москва", "москва"],
])("%s folds to %s", (text, folded) => {
  expect(fold(text)).toBe(folded);
});
