import type { Brief } from "@/lib/trip/brief";
import { drivingByDate } from "@/lib/trip/day/driving";
import { distanceKm } from "@/lib/trip/basics/geo";
import { meaningOf } from "../grammar/meaning";
import { anyOf } from "../grammar/pattern";
import { applyRules, cue, phrase, type Rule, rule } from "../grammar/rule";
import type { Role } from "../learned/labels";
import { BELIEF } from "../learned/sentence";
import type { Reading } from "../reading";
import { isNegated, NEGATION } from "../words/negation";
import { agreeing } from "./bind";
import { isCircuit } from "./where/mentions";

type Way = NonNullable<Brief["gettingAround"]>;
/** A tour is by car, whosever it is. */
type Said = Way | "tour" | "no_car";

const CAR =
  "(car|cars|suv|van|minivan|4x4|4wd|4 x 4|jeep|campervan|camper|motorhome|rv|convertible|vehicle|truck|wheels|ev)";
const HIRE = "(rent*|hire*|pick* up|grab*|get*|collect*)";

/** The words for each way of getting around. The more particular come first. */
const WAYS: [Said, string][] = [
  [
    "driver",
    `(${HIRE}|with|have|want)? (a|our own)? (${CAR} (and|with) a?)? (private|personal|local)? not-after(only|sole|main|nervous|confident|new|im the|am the) (driver|chauffeur*) not-before(licence|license)|be driven`,
  ],
  [
    "no_car",
    anyOf(
      `(${NEGATION}|without) (want|wanting|like|be|to|a|any|have|having|need|rent*|hire*|self|planning|on|of us|keen|us|can){0,4} (drive*|${CAR}) (myself|ourselves)? not-before((for|of)? (more|longer|over|much|too|far|<driving>)|at night|in the dark|after|on|back|home|every|all)`,
      "car free|carless|non driver*|(drop|ditch|cancel|scrap|lose|skip) the (hire|rental)? car not-before(off|at|in)",
    ),
  ],
  ["own_car", `(my|our|the family) own? ${CAR} not-before(hire|rental)|own ${CAR}|(take*|bring*) the ${CAR}`],
  [
    "hire_car",
    `${HIRE} (a|an|the|our|some)? _? (hire|rental)? ${CAR}|(hire|hired|rental|rented) ${CAR}|${CAR} (hire|rental)|(a|the) rental not-before(apartment|home|house|flat|villa)|fly (and|n|/)? drive|(well|ill|will) have a car|(in|by|with) a (campervan|camper|motorhome|rv)`,
  ],
  [
    "tour",
    "road trip*|roadtrip*|self drive*|driving (holiday|tour|trip|vacation|loop|route)|(have|got) a car|drive* (ourselves|myself|around)",
  ],
  [
    "taxi",
    "not-after(than) (taxis|cabs|ubers|uber|lyft|rideshare*|by (taxi|cab)|taxi before(everywhere|it|around))  not-before(to the|from the)",
  ],
  [
    "transit",
    "public (transport|transit|transportation)|(by|use*|on|take*) the? (metro|subway|tube|trams|buses) not-before(to|from)|the? (mrt|mtr|skytrain|(u|s) bahn)|the (metro|subway|tube|underground) before(,? (not|rather|instead))",
  ],
  ["walking", "on foot|walk* everywhere|(prefer|rather) (to)? walk*"],
];

const WAY_RULES = WAYS.map(([way, pattern]) => ({ way, ...rule(pattern) }));

const fliesOut = phrase("(fly*|flight*|land*) not-before(back|home|us (back|home))");
const fliesHome = phrase("(fly*|flight) (back|home)");
const drivesOneWay = ({ text }: Reading) => /\bone.?way (road|self|driv|car|rental|hire|camper)/i.test(text);
const isWhereItBegins = cue(
  "after((loop|circuit|circular|<area>) ,? (from|out of)|(pick* up|collect*|<used>) (it|there)? (in|at)|(start*|begin*) (and (end*|finish*))? (in|at))",
);
const isLivedIn = cue("after((i|we) (all|both)? live in|(im|were|i am|we are) (all|both)? from) <place>");
const opensTheDrive = cue("after((<used>|drive*|driving) ,? from?) <place> to <place>");
const isFlownFrom = cue("after((fly*|flight*) (in|out|over)? (from|out of))");
/** From further than this, a tour of several stops is flown to. */
const DRIVEN_TO_KM = { abroad: 1500, anywhere: 4500 };
const SHORT_DRIVE_HOURS = [4, 3, 2];

const isListed = cue("after(,|and|then|to|via) <place> not-before(based|is home)");

/** "A road trip from Faro" sets out from there, unless the message gives another home. No town listed after it is one. */
function setOutWhereItBegins(reading: Reading): void {
  const start = reading
    .having("to", "from", "aside")
    .find(
      ({ token, index }) =>
        token.symbol === "<place>" &&
        reading.symbolAt(index - 1) === "from" &&
        reading.tokens[index - 2]?.words?.some((word) => /trip/.test(word)),
    );
  if (!start || reading.before.origin) return;
  for (const { token, index } of reading.having("from"))
    if (index > start.index && token.sentence === start.token.sentence && isListed(reading, index))
      Object.assign(token, { role: "to", isDoubtful: false });
  const others = (...roles: Role[]) =>
    reading
      .having(...roles)
      .filter(({ token }) => token !== start.token && /^<(place|area)>$/.test(token.symbol));
  if (others("from", "aside", "here").length === 0 && others("to").length > 0 && !fliesOut(reading))
    Object.assign(start.token, { role: "from", isDoubtful: false });
}

/** In "a road trip from Denver, flying from Boston", Boston is home, and the drive starts at a stop. */
function startAtAStop(reading: Reading): void {
  setOutWhereItBegins(reading);
  const isBegunElsewhere = reading
    .having("from")
    .every(({ index }) => [isWhereItBegins, opensTheDrive, isLivedIn].some((fits) => fits(reading, index)));
  for (const { token, index } of isBegunElsewhere ? reading.having("aside") : [])
    if (isLivedIn(reading, index)) Object.assign(token, { role: "from", isDoubtful: false });
  const starts = reading.having("from");
  const [first, second] = starts.filter(({ index }) => !isWhereItBegins(reading, index));
  const home =
    starts.find(({ index }) => isFlownFrom(reading, index)) ??
    starts.find(({ index }) => isBegunElsewhere && isLivedIn(reading, index)) ??
    (second ? undefined : first);
  if (!home) return;
  const nameOf = ({ token }: (typeof starts)[number]) => meaningOf(token, "place")?.candidates[0]?.place.name;
  for (const start of starts.filter((each) => nameOf(each) !== nameOf(home))) {
    start.token.role = isLivedIn(reading, start.index) ? "aside" : "to";
    start.token.isDoubtful = false;
  }
}

/** The ways of getting around that a message names. They are claimed before "drive" can be read as a way to make a journey. */
export function readRoadWishes(reading: Reading): Set<Said> {
  const said = new Set<Said>();
  const rules = WAY_RULES.map(({ way, regexFor }): Rule => ({
    regexFor,
    action(match) {
      if (way === "no_car" || !isNegated(reading, match.span[0])) said.add(way);
    },
  }));
  applyRules(reading, agreeing(["transport", "drive_limit"], rules));
  if (!reading.trip && (isByRoad(said) || reading.tokens.some(isCircuit))) startAtAStop(reading);
  return said;
}

export const isByRoad = (said: Set<Said>) =>
  (["tour", "hire_car", "own_car", "driver"] as const).some((way) => said.has(way));

function limitDriving(reading: Reading): boolean {
  const given = reading.tokens.find(({ meaning, sentence }) => {
    const belief = sentence?.isQuestion ? 0 : (sentence?.belief("drive_limit") ?? 0);
    return meaning?.kind === "driving" && belief >= BELIEF.possible;
  });
  const hours = meaningOf(given, "driving")?.hours;
  if (hours) reading.set({ drivingHours: hours });
  else if (reading.sentences.some((sentence) => sentence.belief("drive_limit") >= BELIEF.sure)) {
    const days = [...drivingByDate(reading.trip?.items ?? []).values()];
    const longest = reading.trip ? Math.max(0, ...days.map(({ minutes }) => minutes / 60)) : Infinity;
    const shorter = SHORT_DRIVE_HOURS.find((each) => each + 0.5 < longest) ?? 2;
    reading.set({ drivingHours: shorter });
    reading.assume(`I took that as at most ${shorter} hours of driving a day.`);
  }
  return reading.brief.drivingHours !== reading.before.drivingHours;
}

/** A car that nobody said whose it is: hired where they fly, and otherwise their own. */
function tour(reading: Reading): void {
  const { origin, stops, gettingAround } = reading.brief;
  const first = stops[0]?.place;
  const isFar =
    origin &&
    first &&
    distanceKm(origin, first) >
      DRIVEN_TO_KM[origin.country === first.country && stops.length === 1 ? "anywhere" : "abroad"];
  if (gettingAround?.endsWith("_car") || gettingAround === "driver") return;
  if (isFar || fliesOut(reading)) hire(reading);
  else
    reading.set({
      gettingAround: undefined,
      ...(stops.length === 1 && origin?.country === first?.country
        ? { travelBy: "car" }
        : { betweenStopsBy: "car" }),
    });
}

/** A hire car is for the far end, unless the message says to drive it from home. */
function hire(reading: Reading): void {
  const { travelBy, betweenStopsBy, origin, stops } = reading.brief;
  const isAbroad = origin?.country !== stops[0]?.place.country;
  const isDrivenThere = travelBy === "car" && !isAbroad && !fliesOut(reading);
  reading.set({
    gettingAround: "hire_car",
    ...(travelBy === "car" && !isDrivenThere && { travelBy: undefined }),
    ...(reading.trip && betweenStopsBy === reading.before.betweenStopsBy && { betweenStopsBy: undefined }),
  });
}

/** How the party gets around, and how long it will drive for. */
export function changeRoads(reading: Reading, said: Set<Said>): void {
  const isLimited = limitDriving(reading);
  const { travelBy, betweenStopsBy } = reading.brief;
  const isDrivenNow = travelBy === "car" && reading.before.travelBy !== "car";
  const way = (["driver", "own_car", "hire_car", "taxi", "transit", "walking"] as const).find((each) =>
    said.has(each),
  );
  const notByCar = {
    ...(travelBy === "car" && { travelBy: undefined }),
    ...(betweenStopsBy === "car" && { betweenStopsBy: undefined }),
  };
  if (way === "hire_car") {
    // "Hire a car and drive from Chicago to Denver" has one stop, and the drive is the trip.
    if (said.has("tour") && !reading.trip && reading.brief.stops.length === 1) tour(reading);
    hire(reading);
  } else if (way === "own_car")
    reading.set({
      gettingAround: way,
      ...(reading.trip && { travelBy: undefined, betweenStopsBy: undefined }),
    });
  else if (way === "driver") reading.set({ gettingAround: way, ...notByCar });
  else if (said.has("tour")) tour(reading);
  else if (way ?? said.has("no_car")) reading.set({ gettingAround: way ?? "transit", ...notByCar });
  else if (
    isDrivenNow &&
    reading.brief.gettingAround !== "own_car" &&
    (fliesOut(reading) || isOverseas(reading.brief))
  )
    hire(reading);
  else if (isLimited && !reading.trip && !travelBy && !betweenStopsBy) tour(reading);
  // Whoever flies in for a one-way drive still flies home.
  if (!reading.trip && isByRoad(said) && isOverseas(reading.brief) && drivesOneWay(reading))
    reading.set({ oneWay: undefined });
  if (fliesHome(reading) && !fliesOut(reading) && (said.has("tour") || said.has("hire_car") || isDrivenNow))
    reading.set({ returnBy: "plane" });
}

/** Too far to drive to: very far, or far where the drive is a classic route at the other end. */
const isOverseas = ({ origin, classicRoute, stops: [first] }: Brief) =>
  !!origin &&
  !!first &&
  origin.country !== first.place.country &&
  distanceKm(origin, first.place) > (classicRoute ? 1 : 2) * DRIVEN_TO_KM.abroad;
