import { findArea } from "@/lib/atlas/areas";
import { findPlaces } from "@/lib/atlas/find-places";
import { fold } from "@/lib/trip/fold";
import type { Address } from "./addresses";
import { type Section, within } from "./details";
import { isFiller } from "./find-labels";
import { best, overlaps, type Span } from "./lines";
import type { Page } from "./page";
import { plainOf, wordsIn } from "./phrases";
import { sortsIn, statusesOf } from "./signs";
import type { Sort } from "./vocabulary/signs";

/** What a hotel, a restaurant or a show is called. No sign settles it, so each gives a name some votes. */
export type Name = Span & { text: string; votes: number };

const CAPITALISED = String.raw`(?:[\p{Lu}\d][\p{L}\p{M}\d'’&+!.-]*|\p{Ll}{1,3}['’&]\p{L}+|\p{Ll}+\p{Lu}\p{L}*|ibis)`;
const SMALL = String.raw`(?:de|del|della|dei|des|di|do|dos|da|das|du|la|le|les|el|al|am|an der|zum|zur|im|van|the|of|by|and|und|et|e|y|on the|in the|&|\+)`;
const PROPER = String.raw`${CAPITALISED}(?:(?: ${SMALL}){0,2} ${CAPITALISED}){0,8}`;
const THING =
  "stay|staying|booking|booked|reservation|table|room|tickets?|seats?|visit|going|order|dinner|lunch|confirmed|aufenthalt|buchung|reservierung|tisch|besuch|sejour|billets?|reserva|estancia|estadia|mesa|entradas?|bilhetes?|soggiorno|prenotazione|tavolo|bigliett[oi]|verblijf|boeking|reservering|tafel|confirmee|confirmada|confermata";
const INTRODUCED = new RegExp(
  String.raw`\b(?:(?:${THING})(?: (?:for|fur|pour|para|per|voor) \w+(?: (?:people|guests|person\w+))?)? (?:at|with|for|to see|to|in|im|bei|beim|fur|a l'|a la|a|au|chez|pour|en el|en|no|na|em|para el|para|presso|al|all'|alla|da|per|bij|voor|pa|hos)(?!(?<!')[a-z])|choosing|welcome to|welcoming you (?:to|at)|see(?:ing)? you at|willkommen im|choisi|elegir|scelto|escolher) ?`,
  "g",
);
const ARTICLE = /^(?:(?:the|das|den|die|le|la|el|il|o|het) |l['’])/;
const OWN_WORDS: Partial<Record<Sort, RegExp>> = {
  stay: /\b(?:hotel+|hostel|hostal|inn|resort|lodge|suites?|apartments?|apartamentos?|appartement|guest ?house|b&b|motel|pension|pensao|pousada|posada|parador|albergo|auberge|gasthof|gasthaus|residence|residenza|ryokan|riad|villa|casa|chalet|cottage|loft|studio|flat|house|haus|camping|agriturismo|ferienwohnung|palace|palazzo|quinta|maison|cabin|rooms)\b/,
  meal: /\b(?:restaurante?|ristorante|trattoria|osteria|bistrot?|brasserie|cafe|tavern[ae]?|taberna|tasca|grill|kitchen|bar|chez|gasthaus|wirtshaus|sushi|pizzeria|steakhouse|cantina)\b/,
  visit:
    /\b(?:tour|museum|musee|museo|museu|concert[o]?|konzert|live|festival|gallery|galleria|exhibition|vs?|symphony|orchestra|opera|musical|cruise|tasting|class|show|visita|visite|fuhrung|experience)\b/,
};
const NOT_A_NAME =
  /^(?:dear|hi|hello|hey|thank|thanks|we|our|you|your|please|see|view|manage|get|best|kind|warm|yours|sehr|liebe|vielen|danke|ihre?|wir|mit|merci|votre|vos|nous|cher|gracias|grazie|obrigad|bedankt|cordial|free|total|page|good|great|enjoy|here|this|it)\b|[@€$£%?]|\.com\b/;
const MOST_TRIED = 150;
const PIECES = /: | [-–—|·•] |[!,] |!$/;

function isName(page: Page, text: string): boolean {
  const plain = plainOf(text);
  if (
    text.length < 3 ||
    text.length > 90 ||
    !/\p{L}{2}/u.test(text) ||
    !/^[^\p{Ll}]|\p{Lu}/u.test(text) ||
    NOT_A_NAME.test(plain)
  )
    return false;
  const line = { text, plain, cells: [], block: 0, isProse: false };
  const statuses = statusesOf([line]);
  const isPerson = page.people.some(
    (person) => fold(person) === fold(text) || fold(person).split(" ").includes(fold(text)),
  );
  const isCount =
    /^\d+ ?(?:x|×)? ?\p{L}+/u.test(plain) &&
    (sortsIn(text).length > 0 || /adult|guest|person|people|erwachs|ticket/.test(plain));
  const isRoom =
    /\b(?:double|twin|single|king|queen|deluxe|superior|standard|doppel|einzel|doble|doppia|duplo)/.test(
      plain,
    ) && /room|zimmer|chambre|habitacion|camera|quarto|kamer|bed/.test(plain);
  const isCode = /^[A-Z\d#-]+$/.test(text) && /\d/.test(text);
  return statuses.size === 0 && !isPerson && !isCount && !isRoom && !isCode;
}

/** Whether some words are nothing but labels, dates and references. */
function isFormula({ sheet, taken }: Page, span: Span): boolean {
  const known = [...(sheet.labels[span.line] ?? []), ...sheet.dates, ...sheet.clocks, ...taken].filter(
    (each) => overlaps(each, span),
  );
  const rest = known.reduce(
    (left, { from, to }) => left.slice(0, from) + " ".repeat(to - from) + left.slice(to),
    sheet.lines[span.line]?.plain ?? "",
  );
  const isValued = [...sheet.dates, ...sheet.clocks, ...taken].some((each) => overlaps(each, span));
  return (
    isValued || wordsIn(rest.slice(span.from, span.to)).every((word) => isFiller(word) || /^\d+$/.test(word))
  );
}

const isTown = (text: string) =>
  text.split(", ").every((part) => findArea(part).length > 0 || (findPlaces(part)[0]?.prominence ?? 0) > 4.8);

export function namesIn(page: Page, sort: Sort, section: Section, address?: Address): Name[] {
  const { sheet, subject, sender } = page;
  const names: Name[] = [];
  let tried = 0;
  const vote = (span: Span | undefined, votes: number) => {
    if (!span || ++tried > MOST_TRIED) return;
    const text = sheet
      .textOf(span)
      .replace(/^[\s"“«']+|[\s"”»'★☆,.:!–·-]+$/g, "")
      .replace(/ \(?\d[ -]?stars?\)?$/i, "");
    if (!isName(page, text) || isFormula(page, span) || (address && overlaps(address, span))) return;
    const sounds = OWN_WORDS[sort]?.test(plainOf(text)) ? 2 : 0;
    names.push({
      ...span,
      text,
      votes: votes + sounds - (isTown(text) ? 4 : 0) - (text.split(" ").length > 9 ? 2 : 0),
    });
  };
  const upTo = (span: Span, end: RegExp) => {
    const at = sheet.textOf(span).search(end);
    return at > 0 ? { ...span, to: span.from + at } : span;
  };

  for (const label of sheet.labelsWith("name", "venue").filter(within(section))) {
    const value =
      label.heads && label.from - (sheet.cellOf(label)?.from ?? 0) < 12 ? sheet.valueOf(label) : undefined;
    const [said] = sortsIn(sheet.textOf(label));
    const isOfField = sheet.labels[label.line]?.some(
      (other) =>
        other.heads &&
        ["note", "phone", "reference", "order"].includes(other.role) &&
        sheet.cellOf(other) === sheet.cellOf(label),
    );
    if (value && !isOfField && (label.role === "venue" || !said || said === sort))
      vote(upTo(value, /, | \(/), label.role === "name" ? 6 : 2.5);
  }
  for (const [line, { plain, text, cells, isProse }] of sheet.lines.slice(0, 150).entries()) {
    const isSubject = line === 0 && !!subject;
    if (!isSubject && !within(section)({ line, from: 0, to: 0 })) continue;
    for (const { 0: lead, index } of plain.matchAll(INTRODUCED)) {
      const from = index + lead.length + (ARTICLE.exec(text.slice(index + lead.length))?.[0].length ?? 0);
      const stop = [...sheet.dates, ...sheet.clocks].find(
        (value) => value.line === line && value.from >= from,
      )?.from;
      const [name] =
        new RegExp(`^(?:["“«][^"”»]{3,80}["”»]|${PROPER})`, "u").exec(text.slice(from, stop)) ?? [];
      if (name && !/\p{L}/u.test(text[from - 1] ?? ""))
        vote(upTo({ line, from, to: from + name.length }, / (?:Is|Has|IS) /), 4);
    }
    if (isSubject) {
      let from = 0;
      for (const piece of text.split(PIECES)) {
        from = text.indexOf(piece, from);
        vote({ line, from, to: from + piece.length }, 2.5);
      }
    } else if (!isProse) {
      for (const cell of cells) {
        const isField =
          sheet.labels[line]?.some(({ heads, from }) => heads && from < cell.to) ||
          /:$|: /.test(sheet.textOf(cell).slice(0, 22));
        const isAboveAddress = address && address.line === line + 1 && sheet.inColumn(address, line) === cell;
        const isAboveDate = sort !== "stay" && sheet.dates.some((date) => date.line === line + 1);
        const head =
          address && overlaps(address, cell)
            ? { ...cell, to: address.from }
            : upTo(cell, sort === "visit" ? /\0/ : / [-–—·•] |, /);
        const votes =
          head.to === address?.from || isAboveAddress
            ? sort === "visit"
              ? 1.5
              : 3.5
            : isAboveDate
              ? 2.5
              : line - section.first < 6
                ? 1
                : 0;
        if (!isField && !/\p{Ll}[.!]$/u.test(sheet.textOf(cell))) vote(head, votes);
      }
    }
  }

  // A name gains from each other that holds it or is held by it, and from the sender's own.
  const voters = new Set(names.filter(({ text }) => !isTown(text)));
  const keys = names.map(({ text }) => ` ${fold(text)} `);
  return names
    .map((name, index) => {
      const key = keys[index] ?? "";
      const echoes = names.filter(
        (other, at) =>
          other.line !== name.line &&
          voters.has(other) &&
          (keys[at]?.includes(key) || key.includes(keys[at] ?? "\0")),
      );
      const isSender =
        !!sender &&
        sort !== "visit" &&
        (` ${fold(sender)} `.includes(key) || key.includes(` ${fold(sender)} `));
      const support = (best(echoes, ({ votes }) => votes)?.votes ?? -1) / 2 + 0.5;
      return { ...name, votes: name.votes + Math.max(0, support) + (isSender && name.votes > 1 ? 1 : 0) };
    })
    .sort((a, b) => b.votes - a.votes);
}
