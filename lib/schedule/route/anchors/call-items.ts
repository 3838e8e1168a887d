import type { Call } from "@/lib/trip/wishes/call";
import { isWithinKm } from "@/lib/trip/basics/geo";
import { noted, notice } from "@/lib/trip/notices/notice";
import type { Notice } from "@/lib/trip/notices/schema";
import { addMinutes, formatDuration, localClock, localDate } from "@/lib/trip/basics/time";
import type { Hop, Item } from "@/lib/trip/trip";
import type { Point } from "@/lib/trip/basics/values";
import { directionLinks } from "../links";
import { estimated, type Pricing, stepUsd } from "../prices";
import type { RouteStop } from "../stops";
import type { Terminal } from "./terminal";
import { advisedItems } from "../advised-items";

const SOURCE = "Your times, with model-written allowances for queues and rides; not a timetable";
const UNMEASURED_KM = 0.1;
const RIDES: Record<Hop["mode"], string> = {
  walk: "Walk",
  bike: "Bike",
  transit: "Public transport",
  taxi: "Taxi",
  car: "Drive",
  train: "Train",
  bus: "Bus",
  ferry: "Boat",
};

/** A call on the clock. `town` is the time between the two rides. */
export type Calling = {
  stop: RouteStop;
  call: Call;
  terminal: Terminal;
  arrives: string;
  leaves: string;
  town?: { arrive: string; leave: string };
};

const nameOf = ({ name, iata }: Point) => (iata ? `${name} (${iata})` : name);

function atTerminal(
  { stop, call, terminal }: Calling,
  part: string,
  title: string,
  [start, end]: [string, string],
  notices: Notice[] = [],
): Item {
  const anchor = call.by === "ship" ? "ship" : "airport";
  return {
    id: `call:${stop.key}:${part}`,
    kind: "other",
    anchor,
    title,
    start,
    end,
    place: terminal.point,
    basis: "estimate",
    source: SOURCE,
    ...noted(notices),
  };
}

function ride(
  { stop, call, terminal }: Calling,
  isBack: boolean,
  start: string,
  pricing: Pricing,
  notices: Notice[] = [],
): Item {
  const { point, rideBack = terminal.ride } = terminal;
  const { minutes, mode } = isBack ? rideBack : terminal.ride;
  const { country, timeZone } = stop.place;
  const [from, to] = isBack ? [stop.base, point] : [point, stop.base];
  const step = {
    mode,
    minutes,
    from: { ...from, country, timeZone },
    to: { ...to, country, timeZone },
    boarding: 0,
    alighting: 0,
  };
  // A taxi's fare goes by the distance, and there is none to a quay that is known only by its town.
  const isUnmeasured = mode === "taxi" && isWithinKm(point, stop.place, UNMEASURED_KM);
  const usd = isUnmeasured ? 0 : stepUsd(step, localDate(start), pricing);
  const where = isBack ? `back to the ${call.by === "ship" ? "ship" : "airport"}` : `into ${stop.place.name}`;
  const item: Item = {
    id: isBack ? `leg:${stop.key}:${call.by}` : `leg:${call.by}:${stop.key}`,
    kind: "ground",
    mode,
    title: `${RIDES[mode]} ${where}, about ${formatDuration(minutes)}`,
    start,
    end: addMinutes(start, minutes),
    from,
    to,
    basis: "estimate",
    source: SOURCE,
    ...(usd > 0 && { price: estimated(usd, pricing) }),
    links: directionLinks(from, to, mode),
    ...noted(notices),
  };
  const { legs = [] } = terminal;
  // The fare that is given for one way holds for the other, in the same vehicle.
  const fared = legs.find(({ fare, by = mode }) => fare && by === mode);
  const given = legs.find((leg) => (isBack ? leg.from : leg.to) === stop.place.name);
  const own = given
    ? { fare: fared?.fare, ...given }
    : fared && { ...fared, minutes, title: undefined, note: undefined };
  const [advised = item] = own
    ? advisedItems(item, { ...own, via: undefined }, pricing, () => item.title)
    : [];
  return advised;
}

/** The way out of the terminal and into town, and the way back. With no time for that, only the wait. */
export function callItems(calling: Calling, pricing: Pricing): Item[] {
  const { stop, call, terminal, arrives, leaves, town } = calling;
  const { by, bags = false, domestic: isDomestic = false } = call;
  const [name, isShip] = [nameOf(terminal.point), by === "ship"];
  if (!town)
    return [
      atTerminal(calling, "wait", isShip ? `In port at ${name}` : `Wait at ${name}`, [arrives, leaves]),
    ];

  const { ride: rideIn, rideBack = rideIn } = terminal;
  const [setsOut, back] = [
    addMinutes(town.arrive, -rideIn.minutes),
    addMinutes(town.leave, rideBack.minutes),
  ];
  const times = { leave: localClock(town.leave), back: localClock(back), due: localClock(leaves) };
  const wayOut = isShip
    ? notice("call.ashore", { isByTender: !!terminal.isByTender })
    : notice("call.way-out", { isDomestic, bags });
  return [
    atTerminal(
      calling,
      "out",
      isShip ? `Go ashore at ${name}` : `Land at ${name}`,
      [arrives, setsOut],
      [wayOut],
    ),
    ride(calling, false, setsOut, pricing),
    ride(calling, true, town.leave, pricing, [
      notice("call.leave-by", { by, place: stop.place.name, ...times }),
    ]),
    atTerminal(
      calling,
      "back",
      isShip ? "Back at the ship, until all aboard" : "At the airport, until your flight",
      [back, leaves],
      [isShip ? notice("call.aboard") : notice("call.way-in", { bags })],
    ),
  ];
}
