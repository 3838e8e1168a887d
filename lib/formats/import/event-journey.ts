import { findAirport } from "@/lib/atlas/airports";
import type { EventText } from "./event-text";
import { labelled, wordsPattern } from "./labels";
import type { Reservation, Site } from "./reservation";
import { ridesIn } from "./rides";
import { STATION } from "./stations";

type Mode = "Flight" | NonNullable<Reservation["vehicle"]>;
type Ends = [from?: string, to?: string];

const MODES: [Mode, RegExp][] = [
  ["Train", wordsPattern("train|rail|railway|zug|zugfahrt|tren|treno|trein|eurostar|amtrak|tgv|shinkansen")],
  ["Bus", wordsPattern("bus|flixbus|megabus|autobus|autocar")],
  ["Ferry", wordsPattern("ferry|fähre|traghetto")],
  ["Flight", wordsPattern("flight|flug|flugnr|flugnummer|vol|vuelo|volo|voo|vlucht|airlines?|airways")],
];
const FLIGHT_NUMBER = /(?<![\w/.-])(?!AM|PM)([A-Z]{2}|[A-Z]\d|\d[A-Z]) ?(\d{1,4})(?![\w/]|[:.]\d)/;
const TRAIN_NUMBER = /\b(?:ICE|IC|EC|ECE|TGV|RJX?|NJ|EN|RE|RB|AVE|FR|FA|THA|EST) ?\d{1,5}\b/;

const FROM_TO = /(?:^| )(?:from|von|de|da|van) (.+?),? (?:to|nach|à|a|vers|naar) (.+)/i;
const ARROW = /(.+?) ?(?:->|=>|[→➞➔➜➝⇒›»>✈]\uFE0F?) ?(.+)/u;
const CODES = /\b([A-Z]{3}) ?(?:[-–—/]|to) ?([A-Z]{3})\b/;
const JOINED = /(.+?) (?:to|nach|[-–—]) (.+)/;
const TOWARDS = /(?:^| )(?:to|nach|à|a|vers|naar) (.+)/;
/** What a summary says before its first place, and after its last. */
const PREAMBLE =
  /^.*(?:: |\b(?:flight|flug|train|bus|ferry|trip|journey|ticket|eurostar|amtrak|flixbus)\b:? ?|\d\)?:? )(?:[-–] )?/i;
const TRAILER =
  /(?:,? (?:seat|coach|ref|booking|confirmation|flight|train|for|on|with|at)\b| [-–|] |: | ?[([][^)\]]*\d| [A-Z]{2,3} ?\d| #).*/i;

function modeIn(text: string): Mode | undefined {
  const found = MODES.map(([mode, words]) => ({ mode, at: text.search(words) })).filter(({ at }) => at >= 0);
  return found.toSorted((a, b) => a.at - b.at)[0]?.mode;
}

const codeIn = (text = "") =>
  /\(([A-Z]{3})\)/.exec(text)?.[1] ??
  /^[A-Z]{3}$|(?<=[a-z].* )[A-Z]{3}$|^[A-Z]{3}(?= .*[a-z])/.exec(text)?.[0];

function endsIn(summary: string, patterns: RegExp[]): Ends | undefined {
  const [, from, to] = patterns.map((pattern) => pattern.exec(summary)).find(Boolean) ?? [];
  return to
    ? [
        from?.replace(PREAMBLE, "").replace(/^\W+/, (start) => start.replace(/[^\p{L}]/gu, "")),
        to.replace(TRAILER, ""),
      ]
    : undefined;
}

/** The description's "From:" and "To:" name an airport more exactly than the summary's "Flight to Rome". */
function endsOf({ summary, location, description }: EventText, isJourney: boolean): Ends {
  const [from, to] = [
    "from|von|de|origin|depart(?:s|ure|ing)?(?: airport| station| from)?",
    "to|at|nach|à|destination|arriv(?:es|al|ing)(?: airport| station| at| in)?",
  ].map((labels) =>
    labelled(description, labels).find((value) => !/\d[:.]\d\d|\d{4}|@/.test(value) || codeIn(value)),
  );
  if (from && to && isJourney) return [from, to];
  const patterns = isJourney ? [FROM_TO, ARROW, CODES, JOINED] : [ARROW, CODES];
  const routeLine =
    description.split("\n").find((line) => ARROW.test(line) && /\([A-Z]{3}\)$/.test(line)) ?? "";
  const ends = (isJourney && endsIn(routeLine, [ARROW])) || endsIn(summary, patterns);
  if (ends?.[0] || !isJourney) return ends ?? [];
  const towards = ends?.[1] ?? TOWARDS.exec(summary)?.[1]?.replace(TRAILER, "");
  const elsewhere = endsIn(location, patterns) ?? (towards ? undefined : endsIn(description, [CODES]));
  return elsewhere ?? [from ?? location.replace(/^(from|von) /i, ""), to ?? towards];
}

/** The legs of a train that an airline sells have codes too, and so do British stations: only a flight's count. */
function siteOf(text: string | undefined, flies: boolean): Site | undefined {
  if (!text) return undefined;
  const code = codeIn(text);
  const name = text.replace(/ ?\([A-Z]{3}\)/, "").trim();
  return { name: name || code, ...(flies && code && { iata: code }) };
}

const isAirline = (ends: Ends) =>
  ends.length > 0 && ends.every((end) => !STATION.test(end ?? "") && findAirport(codeIn(end) ?? "")?.traffic);

/** Undefined unless the event is a flight, or a journey by train, bus or ferry. */
export function readJourney(
  event: EventText,
): (Partial<Reservation> & Pick<Reservation, "kind">) | undefined {
  const { summary, location, description, category, coordinates } = event;
  const rides = ridesIn(description);
  const bare = endsOf(event, false);
  const loose = endsOf(event, true);
  const hasEnds = Boolean(loose[0] && loose[1]);
  const named = modeIn(summary) ?? (category === "flight" ? "Flight" : undefined);
  const byRail =
    rides.length > 0 ||
    TRAIN_NUMBER.test(`${summary}\n${description}`) ||
    loose.some((end) => STATION.test(end ?? ""));
  const flightNumber = [summary, ...labelled(description, "fl\\w+(?: \\w+)?|vol|vuelo|volo")]
    .map((text) => FLIGHT_NUMBER.exec(text))
    .find(Boolean);
  const isStated =
    bare.length > 0 ||
    FROM_TO.test(summary) ||
    (/ to /.test(summary) && loose.every(codeIn)) ||
    labelled(description, "from|von").length > 0;
  const implied =
    isAirline(loose) && rides.length === 0
      ? "Flight"
      : (modeIn(description) ?? (byRail ? "Train" : undefined));
  const mode =
    named ??
    (hasEnds && (isStated || flightNumber) ? (implied ?? (flightNumber ? "Flight" : undefined)) : undefined);
  if (!mode) return undefined;

  const flies = mode === "Flight";
  const number = flies
    ? (flightNumber ?? FLIGHT_NUMBER.exec(description))?.slice(1).join("")
    : (labelled(description, "train(?: number)?")[0] ?? TRAIN_NUMBER.exec(`${summary}\n${description}`)?.[0]);
  // "A flight of port wines" and "Bus tour" go nowhere.
  if (!loose[1] && !(flies && flightNumber)) return undefined;
  const from = siteOf(loose[0] || (flies ? location : undefined), flies);
  return {
    kind: flies ? "flight" : "ground",
    ...(!flies && { vehicle: mode, rides }),
    number,
    from: coordinates ? { ...from, coordinates } : from,
    to: siteOf(loose[1], flies),
  };
}
