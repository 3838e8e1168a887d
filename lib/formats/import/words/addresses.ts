import { findArea } from "@/lib/atlas/areas";
import { oneLine } from "../../one-line";
import { candidatesFor } from "../resolve/locate";
import { type Section, within } from "./details";
import { best, type Cell, overlaps, type TextSpan } from "./lines";
import { plainOf } from "./phrases";
import type { Sheet } from "./sheet";

export type Address = TextSpan & { written: string };

const BEFORE_NAME =
  "rua|r\\.|rue|avenue|avenida|avinguda|av|avda|avd|boulevard|bd|calle|c/|carrer|paseo|passeig|plaza|placa|praca|largo|travessa|estrada|alameda|calcada|beco|via|viale|piazza|piazzale|corso|vicolo|lungarno|borgo|fondamenta|strada|localita|quai|place|allee|chemin|impasse|route|cours|ul|ulica|al|jalan|jl|soi|camino|carretera|ronda|rambla|derb|odos|am|an der|unter den";
const AFTER_NAME =
  "street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|way|place|pl|square|sq|terrace|crescent|court|row|gardens|quay|wharf|walk|parade|highway|hwy|close|hill|mews|broadway|strand|embankment|parkway|circle|esplanade";
const ENDINGS =
  "stras+e|str|gas+e|weg|platz|allee|damm|ufer|ring|markt|kai|straat|laan|gracht|kade|plein|dijk|singel|gatan|vagen|gata|gate|veien|vei|gade|vej|katu|utca|ut|ter|ulice|namesti|caddesi|cd|sokak|sk|chome";
const STREET = new RegExp(
  [
    String.raw`(?:\d{1,4}(?: ?bis|[a-z])?,? )?(?:${BEFORE_NAME})[. ] ?[\p{L}\d][^,\t]{2,45}`,
    String.raw`\d{1,5}[a-z]?(?:[-/]\d{1,4})?,? (?:[\p{L}\d.'’-]{1,20} ){0,4}(?:${AFTER_NAME})\b`,
    String.raw`(?:[\p{L}.-]{2,20} ){0,2}[\p{L}-]{0,30}(?:${ENDINGS})\.? ?\d{1,4}`,
  ]
    .map((form) => String.raw`(?<![\p{L}\d:])${form}`)
    .join("|"),
  "gu",
);
const POSTCODE =
  /\b\d{4,6}(?:-\d{3,4})?(?: ?[A-Z]{2})? \p{Lu}|\b\d{3} \d\d \p{Lu}|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]{2,3},? \d{4,5}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b|\p{Ll},? \d{3}-?\d{2,4}\b/u;
/** Words of a legal footer, where an address is the sender's and not the booking's. */
export const LEGAL =
  /©|\b(?:ltd|limited|inc|llc|plc|gmbh|b\.v|s\.a|s\.l|s\.r\.l|s\.p\.a|sas|registered|copyright|rights|vat|unsubscribe|billing|invoice|rechnung|facturation|sitz|siege)\b/;

export const hasTown = (text: string) => candidatesFor({ address: text.split(",") }, "venue").length > 0;

/** An address, joined with the postcode, town and country on the lines below it. */
function continued(sheet: Sheet, first: TextSpan): string {
  const parts = [sheet.textOf(first)];
  const { block } = sheet.lines[first.line] ?? {};
  for (let line = first.line + 1; line <= first.line + 3 && sheet.lines[line]?.block === block; line++) {
    const cell = sheet.inColumn(first, line);
    const text = cell ? sheet.textOf(cell) : "";
    const isField =
      /:|@|^\+|^\(?\d[\d ()-]{7}/.test(text) ||
      sheet.labels[line]?.some(
        ({ heads }) =>
          heads && (sheet.lines[line]?.cells[0] !== cell || sheet.lines[line]?.cells.length === 1),
      );
    const isValue = cell && [...sheet.dates, ...sheet.clocks].some((value) => overlaps(value, cell));
    if (!cell || isField || isValue || text.length > 60) break;
    const isPart =
      POSTCODE.test(text) ||
      findArea(text).length > 0 ||
      streetIn(sheet, cell) !== undefined ||
      (text.split(" ").length <= 4 && hasTown(`-,${text}`));
    if (!isPart) break;
    parts.push(text);
  }
  return oneLine(parts.map((part) => part.trim().replace(/,$/, "")).join(", "));
}

/** Where in a cell an address begins. */
export function streetIn(sheet: Sheet, cell: Cell): number | undefined {
  const text = sheet.textOf(cell);
  if (!/\d/.test(text)) return undefined;
  const values = [...sheet.dates, ...sheet.clocks];
  const match = [...plainOf(text).matchAll(STREET)].find(({ 0: street, index }) => {
    const span = { line: cell.line, from: cell.from + index, to: cell.from + index + street.length };
    const written = sheet.textOf(span);
    const isNumbered =
      /\d/.test(street) ||
      /^, ?(?:n\S{0,2} )?\d/.test(text.slice(index + street.length)) ||
      POSTCODE.test(text);
    const isLoose = /^(?:am|al|via|place|route|an der) /.test(street) && !/^\p{Lu}/u.test(written);
    return (
      isNumbered &&
      !isLoose &&
      /\p{Lu}/u.test(written) &&
      !/^(?:gate|route) \d/.test(street) &&
      !values.some((value) => overlaps(value, span))
    );
  });
  if (match)
    return (
      match.index +
      (/^(?:\p{Ll}+ )+(?=\p{Lu}\S+ ?\d)/u.exec(text.slice(match.index))?.[0].length ?? 0) *
        Number(!new RegExp(`^(?:${BEFORE_NAME}) `).test(match[0]))
    );
  // With no street word, a name and a house number still count if a postcode or a town follows.
  const below = sheet.inColumn(cell, cell.line + 1);
  const hasPostcode =
    POSTCODE.test(text.replace(/^[^,]*/, "")) ||
    (below && POSTCODE.test(sheet.textOf(below)) && sheet.textOf(below).length < 50);
  const bare =
    /(?<=^|[,·–] |- )(?:\p{Lu}[\p{L} .'’-]{2,40} \d{1,4}[a-zA-Z]?|\d[\d-]{0,8} \p{Lu}[\p{L} .'’-]{2,40})(?=,|$)/u.exec(
      text,
    );
  const isClear =
    !/^\d+ (?:guest|adult|people|person|night|ticket)/i.test(bare?.[0] ?? "") &&
    !values.some((value) => overlaps(value, cell)) &&
    !sheet.labels[cell.line]?.some(
      (label) => label.from === cell.from + (bare?.index ?? 0) && label.role !== "from",
    );
  return bare && isClear && (hasPostcode || (text.includes(",") && hasTown(text))) ? bare.index : undefined;
}

/** The address of what was booked, and not the traveller's or the sender's. `near` is where its name stands. */
export function addressIn(sheet: Sheet, section: Section, near?: TextSpan): Address | undefined {
  const isOwn = within(section);
  const labelled = sheet
    .labelsWith("address")
    .filter(isOwn)
    .flatMap((label) => {
      const value =
        label.heads || /^ (?:is|lautet|est|es|e)\b/.test(sheet.lines[label.line]?.plain.slice(label.to) ?? "")
          ? sheet.valueOf(label)
          : undefined;
      const skipped = value && !label.heads ? sheet.textOf(value).indexOf(" ", 1) : 0;
      return value && !sheet.textOf(value).includes("@")
        ? [{ ...value, from: value.from + skipped, score: 3 }]
        : [];
    });
  const streets = sheet.lines
    .slice(section.first, Math.min(section.last + 1, section.first + 200))
    .flatMap(({ cells, isProse }) =>
      cells.flatMap((cell) => {
        const at = streetIn(sheet, cell);
        return at === undefined ? [] : [{ ...cell, from: cell.from + at, score: isProse ? 0 : 1 }];
      }),
    );
  const chosen = best([...labelled, ...streets], (each) => {
    const around = sheet.lines
      .slice(Math.max(0, each.line - 1), each.line + 1)
      .map(({ plain }) => plain)
      .join(" ");
    const isPersonal = sheet.labels
      .slice(Math.max(0, each.line - 1), each.line + 1)
      .flat()
      .some(({ role, heads }) => role === "person" && heads);
    const distance = near ? Math.abs(each.line - near.line) : Infinity;
    const isUnderName = distance <= 2 && each.line >= (near?.line ?? 0);
    const score =
      each.score +
      (isUnderName ? 3 : 0) -
      (LEGAL.test(around) ? 4 : 0) -
      (isPersonal && !isUnderName ? 1.5 : 0) -
      each.line / 200;
    return score > -2 ? score : -Infinity;
  });
  if (!chosen) return undefined;
  const whole = continued(sheet, chosen).replace(
    /[ ,·–-]*(?:\b(?:tel|t[eé]l[eé](?:ph|f)on\w*|phone|t)\b\.? ?:? ?[+(\d]|\+\d\d).*/i,
    "",
  );
  // In prose, the address ends at the first linking word, such as "and" or "from".
  const written = sheet.lines[chosen.line]?.isProse
    ? whole.replace(/,? (?:and|on|for|from|at|is|which|where|und|et|y|pour|para|per|\().*|\.$/, "")
    : whole;
  return { line: chosen.line, from: chosen.from, to: chosen.to, written: written.replace(/ [·•] /g, ", ") };
}
