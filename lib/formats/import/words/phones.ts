import { parsePhoneNumberFromString } from "libphonenumber-js/min";
import { type Section, within } from "./details";
import { best, overlaps, type TextSpan } from "./lines";
import type { Sheet } from "./sheet";

const NUMBER = /(?<![\w/.-])(?:\(?\+ ?)?\(?\d(?:[ ./-]{0,2}\(?\d\)?){6,16}(?![\w:])/g;
const MOST_LINES = 200;
const HELP_LINE =
  /customer|support|hotline|service|fax|your (?:phone|mobile)|mobile|kunden|atencion|assistenza/;

/** The booked place's phone number. One near its address is preferred, since others may be the sender's. */
export function phoneIn(sheet: Sheet, section: Section, near?: TextSpan): string | undefined {
  const numbers = sheet.lines.slice(0, MOST_LINES).flatMap(({ text, plain }, line) =>
    [...text.matchAll(NUMBER)].slice(0, 3).flatMap(({ 0: number, index }) => {
      const span = { line, from: index, to: index + number.length };
      if (!within(section)(span) || sheet.dates.some((date) => overlaps(date, span))) return [];
      const role = sheet.roleOf(span, ["phone", "reference", "order", "ticket"]);
      const isPhone = number.includes("+")
        ? parsePhoneNumberFromString(number.replace("(+", "+("))
        : role === "phone" || /^\(\d{3}\) \d{3}-\d{4}$/.test(number);
      const distance = near ? Math.min(Math.abs(line - near.line), 10) : 5;
      return isPhone
        ? [
            {
              number,
              score:
                (role === "phone" ? 1 : 0) - distance / 3 - (HELP_LINE.test(plain.slice(0, index)) ? 4 : 0),
            },
          ]
        : [];
    }),
  );
  return best(numbers, ({ score }) => score)?.number;
}
