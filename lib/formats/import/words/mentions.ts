import { findAirport } from "@/lib/atlas/airports";
import { findArea } from "@/lib/atlas/areas";
import { distanceKm } from "@/lib/trip/basics/geo";
import { type PlaceCandidate, candidatesFor } from "../resolve/locate";
import { STATION } from "../resolve/stations";
import type { Site } from "../reservation";
import type { TextSpan } from "./lines";
import type { Sheet } from "./sheet";

/** Words that may name an end of a journey. `quality` is above zero for those that very likely do. */
export type DocumentMention = TextSpan & {
  site: Site;
  candidates: PlaceCandidate[];
  quality: number;
  side?: "from" | "to";
};

const WORD = String.raw`(?:\p{Lu}|d['’]\p{Lu}|['’]s-|[\p{sc=Han}\p{sc=Katakana}])[\p{L}\p{M}'’.]*`;
const LINK = String.raw`(?:de|del|della|des|di|do|dos|da|du|la|le|les|el|am|an der|im|upon|on|en|sur|van|aan|nad|of|l['’]|&)`;
const WORDS = String.raw`${WORD}(?:(?:[ -]${LINK}[ -]?|[ -])${WORD}| hl\.n\.| (?:airport|station|port|centraal)\b){0,7}`;
const PART = String.raw`${WORDS}(?: ?\([^()\0]{1,40}\)(?: ?${WORDS}(?! ?\())?){0,2}`;
const NAME = new RegExp(String.raw`(?<![\p{L}\d])${PART}(?:, ${PART}){0,3}(?![\p{L}\d])`, "gu");
const CARRIER = /\b(?:air|airlines?|airways|lines|ferries|railways?|trains|ltd|gmbh|inc|plc|team|hotel)\b/i;
const ALSO_WORDS =
  /^(?:THE|AND|FOR|YOU|NOT|ARE|ALL|NEW|VAT|TAX|EUR|USD|GBP|CHF|CAD|AUD|NOK|SEK|DKK|PNR|MRS|ADT|CHD|INF|MON|TUE|WED|THU|FRI|SAT|SUN|NON|AIR|BAG|CET|GMT|UTC|EST|PST|EDT|PDT|CST|CDT|BST|ONE|WAY|OUT|TAP|SAS|KLM|LOT|ANA|ITA|JAL|PDF|APP|MAX|ICE|TGV|ZOB|HBF|SAN|LOS|LAS|DEL|DES|NEO|ECO|INT|VIA)$/;
const CURRENCIES = new Set(Intl.supportedValuesOf("currency"));
const PROMINENT = 5;
const ONE_TOWN_KM = 60;
/** Words for "from" that also occur inside place names, as in "Rio de Janeiro". */
const IN_NAMES = /^(?:de|del|da|du|van)$/i;
const FROM_ROLES = ["from", "departs"] as const;

function codeIn(text: string): string | undefined {
  const codes = [
    ...text.matchAll(/\(([A-Z]{3})\)/g),
    ...text.matchAll(/(?<![\p{L}\d])([A-Z]{3})(?![\p{L}\d])/gu),
  ];
  const isShouted = !/\p{Ll}/u.test(text) && text.length > 3;
  return codes.find(({ 0: written, 1: code = "" }) => {
    const airport = findAirport(code);
    if (!airport || written.startsWith("(") || text === code)
      return (
        airport &&
        (text !== code ||
          (!!airport.traffic &&
            !/^(?:EUR|VAT|TAX|PNR|ADT|MRS|MON|TUE|WED|THU|FRI|SUN|TAP|SAS|KLM|LOT|ANA|CET|GMT|USD|GBP|CHF|CAD|AUD|NOK|SEK)$/.test(
              code,
            )))
      );
    const [town] = candidatesFor({ name: text.replace(code, "").trim() }, "station");
    const agrees = town && distanceKm(town.point, airport) < 150;
    return agrees || (!isShouted && !!airport.traffic && !ALSO_WORDS.test(code) && !CURRENCIES.has(code));
  })?.[1];
}

type Named = Pick<DocumentMention, "site" | "candidates" | "quality">;

/** The likeliest reading of a name such as "Your Trip Berlin, DE (Tegel)". */
function named(text: string, flies: boolean): Named | undefined {
  const iata = flies ? codeIn(text) : undefined;
  const plain = text.replace(/ ?\([A-Z]{3,5}\)/, "").replace(/(?<=\p{L}{4})\.$/u, "");
  if (iata)
    return { site: { name: plain, iata }, candidates: candidatesFor({ iata }, "airport"), quality: 2.5 };
  const parts = plain.split(", ");
  const words = plain.split(" ");
  const inBrackets = /^(.+?) ?\((.{4,})\)$/.exec(plain);
  const readings: [string, number][] = [
    [plain, 0],
    // The station may come before its town, and other words before the station.
    ...parts
      .slice(1)
      .map((part, index): [string, number] => [
        [...parts.slice(index + 1), ...parts.slice(0, index + 1)].join(", "),
        findArea(part).length > 0 ? 4 : 1.5,
      ]),
    ...(inBrackets ? [[`${inBrackets[2]} ${inBrackets[1]}`, 2] satisfies [string, number]] : []),
    ...words.slice(1, 5).map((_, index): [string, number] => [words.slice(index + 1).join(" "), 2.5]),
  ];
  let chosen: Named & { score: number } = {
    site: { name: plain },
    candidates: [],
    quality: -2.5,
    score: -Infinity,
  };
  for (const [name, cost] of readings) {
    if (!/^\P{Ll}/u.test(name) || name.length < 2 || (name.length < 4 && ALSO_WORDS.test(name.toUpperCase())))
      continue;
    if (chosen.score > PROMINENT + 1) break;
    const candidates = candidatesFor({ name }, flies ? "airport" : "station").slice(0, 3);
    const score = (candidates[0]?.score ?? -Infinity) - cost;
    if (score <= chosen.score || (cost > 0 && score < 2.5)) continue;
    const quality = Math.max(-2, Math.min(1.5, score - PROMINENT)) + (STATION.test(plain) ? 1 : 0);
    chosen = { site: { name }, candidates, quality, score };
  }
  const isOnlyAnArea = findArea(plain).some(({ kind }) => kind === "country") && chosen.score < 6;
  return isOnlyAnArea || CARRIER.test(plain.replace(/,.*|\(.*/, "")) ? undefined : chosen;
}

/** Finds the names in a line that may be the ends of a journey. `taken` is whatever is known to be something else. */
export function mentionFinder(sheet: Sheet, taken: TextSpan[]) {
  const readings = new Map<string, Named | undefined>();
  const read = (text: string, flies: boolean) => {
    const key = `${flies} ${text}`;
    if (!readings.has(key)) readings.set(key, named(text, flies));
    return readings.get(key);
  };
  /** "OSL-LIS", "Oslo-Lisbon" and "OSLLIS" are two places, while "Berlin-Tegel" is one. */
  function cutOf(text: string, flies: boolean): [number, number] | undefined {
    if (
      flies &&
      /^[A-Z]{6}$/.test(text) &&
      [text.slice(0, 3), text.slice(3)].every((code) => findAirport(code)?.size === "large")
    )
      return (read(text, flies)?.quality ?? 0) < 0 ? [3, 3] : undefined;
    for (const { index, 0: joint } of text.matchAll(
      /-|(?<=^[A-Z]{3}|\([A-Z]{3}\)) (?=[A-Z]{3}$|.*\([A-Z]{3}\))/g,
    )) {
      const [one, other] = [text.slice(0, index), text.slice(index + joint.length)].map((half) =>
        read(half, flies),
      );
      const [here, there] = [one?.candidates[0], other?.candidates[0]];
      const areKnown = Math.min(one?.quality ?? 0, other?.quality ?? 0) >= 0.7;
      if (here && there && areKnown && distanceKm(here.point, there.point) > ONE_TOWN_KM)
        return [index, index + 1];
    }
    return undefined;
  }

  return (line: number, flies: boolean): DocumentMention[] => {
    if (sheet.clutter.has(line)) return [];
    const { text = "", isProse } = sheet.lines[line] ?? {};
    const labels = (sheet.labels[line] ?? []).filter((label) => {
      const isInside =
        /\p{L}[ -]$/u.test(text.slice(0, label.from)) &&
        !sheet.labels[line]?.some(({ to }) => to === label.from - 1);
      const isOfName = (IN_NAMES.test(sheet.textOf(label)) && isInside) || text[label.from - 1] === "-";
      // A label's word may be part of a place name, as "Nova" (new) is in "Nova Gorica", and is then not masked.
      const isNumbered = /^[ .:]*(?:\d|[A-Z]\d*\b)/.test(text.slice(label.to));
      const mayBeName =
        !label.heads &&
        (["current", "former", "station"].includes(label.role) ||
          (label.role === "platform" && isInside && !isNumbered && !/^terminal$/i.test(sheet.textOf(label))));
      const isEnd =
        label.role === "other" && !label.heads && /^ [-–→>] \p{Lu}/u.test(text.slice(label.to, label.to + 4));
      return !isOfName && !mayBeName && !isEnd;
    });
    const masked = [...taken, ...labels]
      .filter((span) => span.line === line)
      .reduce((left, { from, to }) => left.slice(0, from) + "\0".repeat(to - from) + left.slice(to), text);
    const spans = [...masked.matchAll(NAME)].slice(0, 12).flatMap(({ 0: name, index }) => {
      const [end, start] = cutOf(name, flies) ?? [];
      return end && start
        ? [
            { line, from: index, to: index + end },
            { line, from: index + start, to: index + name.length },
          ]
        : [{ line, from: index, to: index + name.length }];
    });
    return spans.flatMap((span): DocumentMention[] => {
      const reading = read(sheet.textOf(span), flies);
      const role = sheet.roleOf(
        span,
        [...FROM_ROLES, "to", "arrives", "address", "person", "other", "aside", "service"],
        spans,
      );
      const isVia = /\b(?:via|uber|operated by)[ :]*$/.test(
        sheet.lines[line]?.plain.slice(0, span.from) ?? "",
      );
      const isZone = text.startsWith(" time", span.to);
      if (!reading || isVia || isZone || role === "address") return [];
      const side = FROM_ROLES.some((each) => each === role)
        ? "from"
        : role === "to" || role === "arrives"
          ? "to"
          : undefined;
      // Skips a weak match at the start of a sentence, where a capital letter does not indicate a name.
      if (isProse && reading.quality < 0.5 && !/\p{L}/u.test(text.slice(0, span.from))) return [];
      // A table's cell is one name, even where only its last words are a known place.
      const [cell, written] = [sheet.cellOf(span), sheet.textOf(span)];
      const isWholeCell =
        cell?.from === span.from && cell.to === span.to && (sheet.lines[line]?.cells.length ?? 0) > 2;
      const { name = "", iata } = reading.site;
      const site =
        isWholeCell && !iata && written.endsWith(` ${name}`)
          ? { name: written, address: ["", name] }
          : reading.site;
      const isDoubtful = !side && (isProse || role === "aside" || role === "person");
      return [{ ...span, ...reading, site, side, quality: reading.quality - (isDoubtful ? 1.5 : 0) }];
    });
  };
}
