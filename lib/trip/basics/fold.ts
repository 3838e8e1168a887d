/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS = new Map(
  Object.entries({
    ø: "o",
    ß: "ss",
    ł: "l",
    ı: "i",
    æ: "ae",
    œ: "oe",
    đ: "d",
    ð: "d",
    þ: "th",
    ħ: "h",
    ə: "a",
  }),
);
const SHORT_FORMS = new Map(
  Object.entries({ saint: "st", sankt: "st", sainte: "ste", fort: "ft", mount: "mt" }),
);

/** In lower case, and without accents. */
export const plainLetters = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[øßłıæœđðþħə]/g, (letter) => PLAIN_LETTERS.get(letter) ?? letter);

/** The form in which names are compared: "Saint-Étienne" and "st etienne" fold alike. */
export function fold(text: string): string {
  // Most text is ASCII, and Unicode's character classes are slow.
  const words = /^[ -~]*$/.test(text)
    ? text.toLowerCase().replace(/[^a-z\d]+/g, " ")
    : plainLetters(text).replace(/(?:[^\p{L}\p{N}]|[ʻʼʾʿ])+/gu, " ");
  return words.replace(/\b(?:sainte?|sankt|fort|mount)\b/g, (word) => SHORT_FORMS.get(word) ?? word).trim();
}

/** Every folded form of a name: people type both "O'Hare" and "Ohare". */
export function spellings(name: string): string[] {
  const closedUp = name.replace(/['’‘ʻʼ.]/g, "");
  return closedUp === name ? [fold(name)] : [...new Set([fold(name), fold(closedUp)])];
}
