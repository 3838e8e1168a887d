import { rule } from "../../grammar/rule";
import { isOrdinaryWord } from "../../words/ordinary-words";
import { AIRLINE } from "../cabins";
import { COUNTED, MONTH } from "../when/date-words";

export const flightNumberRules = [
  // A reference is private and may look like a flight number, so it is read first and kept out of the trip.
  rule(
    "(booking|confirmation)? (ref|reference|confirmation|pnr|locator) (number|code|no)? (is|,)? code:((_|#){1,8})",
    (match) => {
      const code = match.tokens("code");
      const length = [...code, undefined].findIndex(
        (token, at) => at > 0 && token?.start !== code[at - 1]?.end,
      );
      const text = code
        .slice(0, length)
        .map((token) => token.text)
        .join("");
      if (!/^(?=.*\d)\w{5,}$|^[A-Z]{6}$/.test(text)) return false;
      match.span[1] -= code.length - length;
    },
  ),
  rule("code:_ digits:#", (match, reading) => {
    const [code, digits] = match.tokens();
    // "WW2" and "PS5" are no flights, so one digit needs a word of flying before it.
    const isIntroduced = /^(flight|booked|on)$/.test(reading.symbolAt(match.span[0] - 1));
    const glued = code?.end === digits?.start && (isIntroduced || match.words("digits").length > 1);
    const named = isIntroduced && /^[A-Z]{2} /.test(match.text());
    const fits =
      /^[a-z]{2} ?\d{1,4}$/i.test(match.text()) &&
      !/^(rs|rm|rp|kr|zl)$/.test(match.words("code")) &&
      (!isOrdinaryWord(match.words("code")) || /^[A-Z]{2}\d/.test(match.text()));
    return (
      fits && (glued || named) && { kind: "flight", number: match.text().replace(" ", "").toUpperCase() }
    );
  }),
  rule(
    `after(booked|bought|flight) (with|on|a|the)? name:((${AIRLINE}|united|delta|southwest) (flight? digits:# not-before(am|pm|of? ${MONTH}|${COUNTED}))?)`,
    (match, reading) =>
      match.has("digits")
        ? { kind: "flight", number: match.text("name").replace(/ flight/i, "") }
        : reading.symbolAt(match.span[0] - 1) !== "flight" && undefined,
  ),
];
