import { overlaps, type TextSpan } from "./lines";
import type { Page } from "./page";
import { plainOf } from "./phrases";
import { sortsIn, type Vehicle, VEHICLES } from "./signs";
import { airlineCoded, airlinesIn } from "./vocabulary/airlines";

/** A flight's, a train's or a coach's number. */
export type Service = TextSpan & { number: string; vehicle: Vehicle };

export const TRAIN_NUMBER =
  /(?<![\w/-])(?:ICE|ICN?|ECE?|TGV(?: (?:INOUI|inOui|Lyria))?|OUIGO|TER|RJX?|NJ|EN|IRE?|REX?|RB|AVE|AVLO|ALVIA|Alvia|AP|EIP|EIC|TLK|FR|THA|Eurostar|Amtrak|Acela|Frecciarossa|FRECCIAROSSA|Frecciargento|Italo|Intercity|Regionale(?: Veloce)?|Nightjet|Railjet|Nozomi|NOZOMI|Hikari|HIKARI|Kodama|Sakura|Hayabusa|KTX|Alfa Pendular) ?(?:n[°o] )?\d{1,5}(?![\w/]|[:.]\d)/g;
const FLIGHT_NUMBER =
  /(?<![\w/.#+-])([A-Z]{2}|[A-Z]\d|\d[A-Z]|[A-Z]{3})( {0,3}|-)(\d{1,4})(?!\w|[:.,/-]\d| \d[A-Z]{2}\b)/g;
const NOT_AN_AIRLINE = /^(?:PM|NO|NR|ID|ON|TO|OF|IN|EU|CO|KG|XL|\d[XP]|T\d)$/;
/** Aircraft, and an agent's codes for a confirmed seat. */
const AIRCRAFT = /^(?:(?:HK|TK|HL|KK|GK|SS)\d|A[23]\d\d|B7\d\d|E[12]\d\d|Q400)$/;
const AFTER_AIRLINE =
  /^(?: air ?(?:lines|ways))?[ \t·,-]{1,3}(?:(?:flight|flug|vol|vuelo|voo) )?#? ?(\d{1,4})(?![\w/]|[:.,]\d| ?[ap]m)/;
const AFTER_LABEL =
  /^[ :#.]*(?:(?:number|no|nr|n°|numero|nummer)[ .:]*)?([A-Z]{0,4} ?\d{1,5}[A-Z]?)(?![\w/]|[:.,]\d| of\b|:)/i;

export function servicesIn({ sheet, weights, taken, sender = "" }: Page): Service[] {
  const overland = VEHICLES.slice(1).toSorted((a, b) => weights[b] - weights[a])[0] ?? "Train";
  const isByAir = weights.Flight + 0.9 > weights[overland];
  const found: Service[] = [];
  const add = (span: TextSpan, number: string, vehicle: Vehicle) => {
    const isTaken = [...taken, ...sheet.dates, ...sheet.clocks, ...found].some((other) =>
      overlaps(other, span),
    );
    const label = sheet.labels[span.line]?.findLast(({ to }) => to <= span.from);
    const isOwned =
      label &&
      ["seat", "platform", "section", "phone"].includes(label.role) &&
      /^[\s:.]*$/.test(sheet.between(label, span) ?? "");
    const isColumn =
      ["seat", "platform"].includes(sheet.roleOf(span, ["seat", "platform", "service"]) ?? "") && !label;
    // In a transfer or a car hire, "your flight" is the one that you arrive on, and not what was booked.
    const isMet =
      vehicle === "Flight" && !isByAir && /\byour (?:\w+ )?flight/.test(sheet.lines[span.line]?.plain ?? "");
    const isPartner = /operated by|durchgefuhrt von|codeshare|sold as/.test(
      sheet.lines[span.line]?.plain.slice(0, span.from) ?? "",
    );
    // A number in advice, such as "Bus 24 stops outside", is not the booked service.
    const isAdvice =
      sheet.remarks.has(span.line) &&
      vehicle !== "Flight" &&
      span.from > 20 &&
      !sheet.clocks.some(({ line }) => line === span.line);
    if (!isAdvice && !isTaken && !isOwned && !isColumn && !isPartner && !isMet && found.length < 100)
      found.push({ ...span, number, vehicle });
  };

  const named = [plainOf(sender), ...sheet.lines.slice(0, 100).map(({ plain }) => plain)].flatMap(airlinesIn);
  const [onlyAirline, another] = new Set(named.map(({ meaning }) => meaning));

  for (const [line, { text, plain }] of sheet.lines.entries()) {
    if (!/\d/.test(text) || sheet.clutter.has(line)) continue;
    const spanOf = ({ 0: written, index }: RegExpExecArray) => ({
      line,
      from: index,
      to: index + written.length,
    });
    const said = sortsIn(text);
    for (const match of text.matchAll(TRAIN_NUMBER)) {
      // Two letters may be an airline's or a coach line's too.
      const isOpen = /^[A-Z]{2} ?\d/.test(match[0]) && !said.includes("Train");
      if (isOpen && isByAir && weights.Flight > 0) continue;
      add(spanOf(match), match[0], isOpen && weights[overland] > 2 * weights.Train ? overland : "Train");
    }
    for (const match of text.matchAll(FLIGHT_NUMBER)) {
      const [written, airline = "", gap, digits = ""] = match;
      const isLoose = /\d/.test(airline) && !gap && digits.length < 2;
      if (NOT_AN_AIRLINE.test(airline) || AIRCRAFT.test(written) || isLoose) continue;
      const isKnown = !!airlineCoded(airline);
      // Three letters before a number are more often a currency, a month or an airport.
      if (airline.length === 3 && (gap || !(isKnown || /^(?:EJU|EZS)$/.test(airline)))) continue;
      const mayFly = isByAir && (isKnown || weights.Flight > 0);
      const vehicle = VEHICLES.find((each) => said.includes(each)) ?? (mayFly ? "Flight" : undefined);
      if (vehicle) add(spanOf(match), vehicle === "Flight" ? airline + Number(digits) : written, vehicle);
    }
    for (const { meaning, from, to } of isByAir ? airlinesIn(plain) : []) {
      const [written, digits] = AFTER_AIRLINE.exec(plain.slice(to)) ?? [];
      if (written) add({ line, from, to: to + written.length }, meaning + Number(digits), "Flight");
    }
    for (const label of sheet.labels[line]?.filter(({ role }) => role === "service") ?? []) {
      const vehicle =
        VEHICLES.find((each) => sortsIn(sheet.textOf(label)).includes(each)) ??
        (isByAir ? undefined : overland);
      const value =
        vehicle &&
        !/^(?:leg|trip|journey|traje|trayecto|tratta)/i.test(sheet.textOf(label)) &&
        sheet.valueOf(label);
      const match = value && AFTER_LABEL.exec(sheet.textOf(value));
      const number = match && match[1]?.trim();
      if (vehicle && value && number && number.length > 1)
        add(
          { ...value, to: value.from + match[0].length },
          vehicle === "Flight" && /^\d+$/.test(number) && onlyAirline && !another
            ? onlyAirline + Number(number)
            : number,
          vehicle,
        );
    }
  }
  return found.sort((a, b) => a.line - b.line || a.from - b.from);
}
