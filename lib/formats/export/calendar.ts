import { createHash } from "node:crypto";
import ICAL from "ical.js";
import { isMovable } from "@/lib/trip/day/agenda";
import { fold } from "@/lib/trip/basics/fold";
import { BASES } from "@/lib/trip/wording/item-words";
import { isLeg, isOuting, unusedId } from "@/lib/trip/items";
import { type Phrase, phrasing } from "@/lib/trip/language/phrasebook";
import { epochMs, formatDate, localClock, localDate, zoneOf } from "@/lib/trip/basics/time";
import type { Item, Problem } from "@/lib/trip/trip";
import { withNotes } from "@/lib/trip/wording/with-notes";
import { oneLine } from "../one-line";
import { describeItem, describeProblem, namePoint, present } from "./describe-item";
import type { TitledTrip } from "./outline";

export const UID_SUFFIX = "@tripwright";

// A line holds 75 bytes, and ical.js does not count the space that starts a folded one.
ICAL.foldLength = 74;

/** The standard's property, and the older one that Outlook reads. */
const REFRESH_HOURLY = [
  ["refresh-interval", {}, "duration", "PT1H"],
  ["x-published-ttl", {}, "unknown", "PT1H"],
];

/** `key` identifies the thread across owners, since two owners' threads may share an id. */
type Version = { key: string; revision: number; updatedAt: Date };

const text = (name: string, ...lines: string[]) => [name, {}, "text", lines.map(oneLine).join("\n")];
const utc = (name: string, ms: number) => [
  name,
  {},
  "date-time",
  `${new Date(ms).toISOString().slice(0, 19)}Z`,
];
const localTime = (time: string) => `${formatDate(localDate(time))} ${localClock(time)} (${zoneOf(time)})`;

function wording(item: Item, problems: Problem[], phrase: Phrase) {
  const { basis, cautions, route, facts, hours, approach } = describeItem(item, "en-GB");
  const [starts, ends] = isLeg(item)
    ? ["Leaves", "Arrives"]
    : item.kind === "stay"
      ? ["Check in", "Check out"]
      : ["Starts", "Ends"];
  const marked = item.basis !== "booked" && !isMovable(item);
  const description = present([
    `${starts}: ${localTime(item.start)}`,
    `${ends}: ${localTime(item.end)}`,
    route,
    item.address && item.place && `Place: ${item.place.name}`,
    item.address && `Address: ${item.address}`,
    approach && `Getting there: ${approach}`,
    facts,
    hours,
    item.note && phrase(item.note),
    ...problems.map((problem) => `Problem: ${describeProblem(problem)}`),
    ...cautions,
    item.testOffer ? basis : BASES[item.basis],
    `Source: ${item.source}`,
    ...(item.links ?? []).map(({ label, url }) => `${label}: ${url}`),
  ]);
  return [
    text("summary", marked ? `${phrase(item.title)} (${phrase(basis).toLowerCase()})` : phrase(item.title)),
    text("description", ...description),
  ];
}

/** What a calendar hands to a map. A stay's point may be only its town or district, so it does not name an address. */
function locationOf({ kind, basis, title, address, place, from }: Item): string | undefined {
  const point = place ?? from;
  if (!address) return point && namePoint(point);
  const name = kind === "stay" ? basis === "booked" && title : point?.name;
  return name && !fold(address).includes(fold(name)) ? `${name}, ${address}` : address;
}

function whenAndWhere(item: Item) {
  const [start, end] = [epochMs(item.start), epochMs(item.end)];
  const point = item.place ?? item.from;
  const location = locationOf(item);
  const busy = isLeg(item) || isOuting(item);
  return [
    utc("dtstart", start),
    ...(end > start ? [utc("dtend", end)] : []),
    text("transp", busy ? "OPAQUE" : "TRANSPARENT"),
    ...(busy ? [] : [text("x-microsoft-cdo-busystatus", "FREE").with(2, "unknown")]),
    ...(location ? [text("location", location)] : []),
    ...(point ? [["geo", {}, "float", [point.lat, point.lon].map((angle) => Number(angle.toFixed(6)))]] : []),
  ];
}

/** Times are in UTC, which every calendar reads alike, and the description repeats them by the local clock. */
export function writeCalendar(
  { title, brief, trip, key, revision, updatedAt }: TitledTrip & Version,
  { isFeed = false } = {},
): string {
  const phrase = phrasing(trip, brief, "en-GB");
  const taken = new Set<string>();
  const events = withNotes(trip, brief).items.map((item) => {
    const id = unusedId(item.id, taken);
    taken.add(id);
    const uid = createHash("sha256")
      .update(JSON.stringify([key, id]))
      .digest("hex")
      .slice(0, 32);
    const properties = [
      text("uid", uid + UID_SUFFIX),
      ["sequence", {}, "integer", revision],
      utc("dtstamp", updatedAt.getTime()),
      utc("last-modified", updatedAt.getTime()),
      text("status", item.basis === "booked" ? "CONFIRMED" : "TENTATIVE"),
      text("categories", item.kind),
      ...whenAndWhere(item),
      ...wording(
        item,
        trip.problems.filter(({ itemId }) => itemId === item.id),
        phrase,
      ),
    ];
    return ["vevent", properties, []];
  });
  const properties = [
    text("version", "2.0"),
    text("prodid", "-//Tripwright//Trip//EN"),
    // ical.js escapes a property that it does not know only if it also writes VALUE=TEXT.
    ["x-wr-calname", {}, "unknown", oneLine(title).replace(/[\\;,]/g, "\\$&")],
    ...(isFeed ? REFRESH_HOURLY : []),
  ];
  return ICAL.stringify(["vcalendar", properties, events]);
}
