import { findAirport } from "@/lib/atlas/airports";
import { distanceKm } from "@/lib/trip/basics/geo";
import { ARROW, codeIn, type EventEnds, endsOf } from "./event-ends";
import type { EventText } from "./event-text";
import { labelled, wordsPattern } from "../labels";
import { candidatesFor } from "../resolve/locate";
import type { Reservation, Site } from "../reservation";
import { plainOf } from "../words/phrases";
import { type Service, TRAIN_NUMBER } from "../words/services";
import { sortsIn, VEHICLES } from "../words/signs";
import { airlinesIn } from "../words/vocabulary/airlines";
import { ridesIn } from "./rides";
import { STATION } from "../resolve/stations";

type Mode = "Flight" | NonNullable<Reservation["vehicle"]>;

const PASTIME = wordsPattern(
  "tour|concert|show|tasting|museum|day trip|live|cruise|balloon|scenic|helicopter|hop.on",
);
const BARE_FLIGHT = /^(?:(?:my|our|return|outbound) )?flight(?: home| back| out)?$/i;
const FLIGHT_NUMBER =
  /(?<![\w/.-])(?!AM \d\d?\b|PM)([A-Z]{2}|[A-Z]\d|\d[A-Z]|(?<=(?:[Ff]light|easyJet) )[A-Z]{3}) ?(\d{1,4})(?![\w/]|[:.]\d)/;
const AIRPORT_FROM_TOWN_KM = 150;
const LONGEST_LIKELY_DRIVE_KM = 1000;

function modeIn(text: string): Mode | undefined {
  const said = sortsIn(text).flatMap((sort) => VEHICLES.filter((vehicle) => vehicle === sort));
  const plain = plainOf(text);
  const isAirline = airlinesIn(plain).some(
    ({ to }) => /^ \d{1,4}\b/.test(plain.slice(to)) || FLIGHT_NUMBER.test(text),
  );
  return said[0] ?? (isAirline ? "Flight" : undefined);
}

const withoutCode = (text: string) => text.replace(/ ?\([A-Z]{3}\).*/, "").trim();
const townsOf = (text = "") => candidatesFor({ name: withoutCode(text) }, "station");

/** Stations have codes too: "Bristol Temple Meads (BRI)" is not the airport of Bari. */
function isAirport(text = ""): boolean {
  const airport = findAirport(codeIn(text) ?? "");
  if (!airport?.traffic || STATION.test(text)) return false;
  const towns = townsOf(text.replace(airport.iata, ""));
  return towns.length === 0 || towns.some(({ point }) => distanceKm(point, airport) < AIRPORT_FROM_TOWN_KM);
}

/** How an event travels whose summary does not say, if it travels at all. */
function impliedMode({ summary, description, location }: EventText, ends: EventEnds): Mode | undefined {
  if (ends.every(isAirport)) return "Flight";
  const [from, to] = ends.map((end) => townsOf(end)[0]?.point);
  if (!from || !to) return undefined;
  const told = modeIn(`${description}\n${location}`);
  if (told) return told;
  const byRail = ends.some((end = "") => STATION.test(end)) || ends.every(codeIn);
  if (byRail || `${summary}\n${description}`.match(TRAIN_NUMBER)) return "Train";
  if (FLIGHT_NUMBER.test(summary)) return "Flight";
  if (!ARROW.test(summary)) return undefined;
  return distanceKm(from, to) > LONGEST_LIKELY_DRIVE_KM ? "Flight" : "Journey";
}

function flightNumberIn({ summary, description }: EventText): string | undefined {
  const texts = [summary, ...labelled(description, "fl\\w+(?: \\w+)?|vol|vuelo|volo"), description];
  return texts.map((text) => FLIGHT_NUMBER.exec(text)?.slice(1).join("")).find(Boolean);
}

const trainNumberIn = ({ summary, description }: EventText) =>
  labelled(description, "train(?: number)?")[0] ?? `${summary}\n${description}`.match(TRAIN_NUMBER)?.[0];

/** The one airport code in the event that is near the named town: a summary may say "London" and the body "LHR". */
function codeNear(text: string, { location, description }: EventText): string | undefined {
  const [town] = townsOf(text);
  const codes = new Set(`${location}\n${description}`.match(/\b[A-Z]{3}\b/g));
  const [code, other] = [...codes].filter((each) => {
    const airport = findAirport(each);
    return town && airport?.traffic && distanceKm(town.point, airport) < AIRPORT_FROM_TOWN_KM / 2;
  });
  return other ? undefined : code;
}

function siteOf(text: string | undefined, flies: boolean, event: EventText): Site | undefined {
  if (!text) return undefined;
  const iata = flies ? (codeIn(text) ?? codeNear(text, event)) : undefined;
  return { name: withoutCode(text) || codeIn(text), iata };
}

/** Undefined unless the event is a flight, or a journey over land or water. `flight` is the first that its words name. */
export function readJourney(event: EventText, flight?: Service): Omit<Reservation, "people"> | undefined {
  const { summary, description, coordinates } = event;
  const ends = endsOf(event);
  const rides = ridesIn(description);
  if (PASTIME.test(summary) && !(ends[1] && ends.every(codeIn))) return undefined;
  const hasTimetable = rides.length > 0 && ARROW.test(summary);
  const mode = modeIn(summary) ?? (hasTimetable ? "Train" : ends[1] ? impliedMode(event, ends) : undefined);
  const flies = mode === "Flight";
  const number = flies ? (flightNumberIn(event) ?? flight?.number) : trainNumberIn(event);
  if (!mode || (!ends[1] && !number && !BARE_FLIGHT.test(summary))) return undefined;
  const from = siteOf(ends[0], flies, event);
  return {
    kind: flies ? "flight" : "ground",
    ...(!flies && { vehicle: mode, rides }),
    number: !flies && rides.length > 1 ? undefined : number,
    from: coordinates ? { ...from, coordinates } : from,
    to: siteOf(ends[1], flies, event),
  };
}
