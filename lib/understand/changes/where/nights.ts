import type { Stop } from "@/lib/trip/brief";
import { shareOut } from "@/lib/trip/brief-edits/nights";
import { askedNights } from "@/lib/trip/wishes/trip-length";
import { LIMITS } from "@/lib/trip/limits";
import { ask, type Choice } from "@/lib/trip/dialogue/question";
import type { Place } from "@/lib/trip/basics/values";
import { type MeaningOf, meaningOf } from "../../grammar/meaning";
import { cue, phrase } from "../../grammar/rule";
import type { Reading, NamedSpot } from "../../reading";
import { daysIn } from "../../spans/when/lengths";
import { beside, partnerOf } from "../bind";
import { having, type Mention, stopIndex } from "./mentions";

export const forEach = cue("<length> (each|in each|per (city|stop|place|country)|at each)");
const isOfAList = cue(
  "<length> (in|between|across|around) <place> (, <place>){0,8} ,? and <place> not-before(for? <length>|#)",
);

/** A bare number is of nights: "3 nights in Rome and 2 in Florence". */
export const lengthAt = ({ token }: NamedSpot): MeaningOf<"length"> =>
  meaningOf(token, "length") ?? { kind: "length", count: Number(token.symbol), unit: "night" };
export const nightsAt = (spot: NamedSpot) => Math.min(daysIn(lengthAt(spot)), LIMITS.days);

const stayedAt = (mentions: Mention[]) =>
  having(mentions, "to", "add", "stop", "more", "less", "here", "exit");
const isAnchor = cue("after(after|before|between|<place> and after(between <place> and))");

/** The stop that a length is about. */
function stopFor(reading: Reading, spot: NamedSpot, mentions: Mention[]): Mention | undefined {
  const stops = stayedAt(mentions).filter(({ index }) => !isAnchor(reading, index));
  const lengths = reading.having("nights", "longer", "shorter");
  const isLedTo = ({ index }: NamedSpot) =>
    index > spot.index && index <= spot.index + 3 && /^(in|at|on)$/.test(reading.symbolAt(spot.index + 1));
  const staysOn =
    reading.symbolAt(spot.index - 1) === "stay" || reading.symbolAt(spot.index + 1) === "there"
      ? stops.findLast(({ index }) => index < spot.index)
      : undefined;
  return (
    stops.find(isLedTo) ??
    staysOn ??
    partnerOf(spot, lengths, stops) ??
    stops.findLast(({ index }) => index < spot.index) ??
    (lengths.length === 1 ? stops[0] : undefined)
  );
}

/** "A night each in Wick, Durness and Applecross" is about those three alone. */
const isListedAfter = (reading: Reading, { index }: NamedSpot, mention: Mention) =>
  forEach(reading, index) &&
  mention.index > index + 2 &&
  reading.tokens
    .slice(index + 2, mention.index)
    .every(({ symbol }) => /^(in|at|of|,|and|<place>)$/.test(symbol));

export const lengthFor = (reading: Reading, mention: Mention, mentions: Mention[]) =>
  reading
    .having("nights", "longer")
    .find((spot) => stopFor(reading, spot, mentions) === mention || isListedAfter(reading, spot, mention));

/** "More nights in Phuket" says neither how many, nor whether the trip's length changes. */
function askHowMany(reading: Reading, { place, role }: Mention): void {
  if (!place) return;
  const by = role === "more" ? 1 : -1;
  const others = reading.brief.stops.map((stop) => stop.place.name).filter((name) => name !== place.name);
  const moves = others.slice(0, 3).map((other): Choice => ({
    label: `Move a night from ${by > 0 ? `${other} to ${place.name}` : `${place.name} to ${other}`}`,
    operations: [
      { op: "set_nights", stop: place.name, by },
      { op: "set_nights", stop: other, by: -by },
    ],
  }));
  const own: Choice = {
    label: `One ${role} night in ${place.name}`,
    operations: [{ op: "set_nights", stop: place.name, by }],
  };
  reading.doubt(
    ask(
      "nights",
      `How shall I change the nights in ${place.name}? Pick one, or give me a number of nights for it.`,
      [...moves, own],
    ),
  );
}

const isNewTotal = cue("after(to|just|only|say|it|least|most|be|maybe)");
export const keepsDates = phrase(
  "same (dates|length|return|total)|(keep*|without changing) (the|our|my) (dates|return|total|overall|length)|dates (stay|unchanged|the same|are fixed)",
);

/** 1 where a length is so much more, -1 where so much less, and undefined where it is the new number. */
function signOf(reading: Reading, spot: NamedSpot, mention: Mention | undefined): number | undefined {
  const { role } = spot.token;
  if (role === "longer" || role === "shorter") return role === "longer" ? 1 : -1;
  const isStep = nightsAt(spot) <= 2 && !isNewTotal(reading, spot.index);
  return (
    lengthAt(spot).sign ??
    (isStep && mention?.role === "more" ? 1 : isStep && mention?.role === "less" ? -1 : undefined)
  );
}

/** "Make Wednesday a full day in the crater" says what to do on a day, and nothing of nights. */
function isOneDaysPlan(reading: Reading, spot: NamedSpot): boolean {
  const { unit, count, sign } = lengthAt(spot);
  const isOneDay = spot.token.role === "nights" && unit === "day" && count <= 1 && !sign;
  return (
    !!reading.trip &&
    isOneDay &&
    (beside(spot, reading.having("on")).length > 0 || /full|whole/i.test(spot.token.text))
  );
}

/** Gives the stops their nights. A length that turns out to be the whole trip's gets that role. */
export function changeNights(reading: Reading, mentions: Mention[]): void {
  const { stops } = reading.brief;
  const isThere = (mention?: Mention): mention is Mention & { place: Place } =>
    !!mention && stopIndex(stops, mention) >= 0;
  const lengths = reading
    .having("nights", "longer", "shorter")
    .filter(({ token }) => !reading.spent.has(token));
  const [more, less] = (["more", "less"] as const).map((role) => having(mentions, role).find(isThere));
  const isTransfer = lengths.every((spot) => spot === lengths[0] || spot.token.role !== "nights");
  if (more && less && isTransfer) {
    const by = lengths[0] ? nightsAt(lengths[0]) : 1;
    reading.change({ op: "set_nights", stop: more.place.name, by }, more.token);
    reading.change({ op: "set_nights", stop: less.place.name, by: -by }, less.token);
    return lengths.forEach(({ token }) => reading.spent.add(token));
  }
  const unsized = more ?? less;
  const isSized = reading.having("length", "back", "nights", "longer", "shorter").length > 0;
  if (unsized && !isSized && !reading.means("drop_stop") && stops.length > 1)
    return askHowMany(reading, unsized);

  const isDatedAnew = reading.having("go", "back", "length").length > 0;
  const stated = new Map<number, number>();
  for (const spot of lengths) {
    const { token, index } = spot;
    const [mention, nights] = [stopFor(reading, spot, mentions), nightsAt(spot)];
    const sign = signOf(reading, spot, mention);
    if (isOneDaysPlan(reading, spot)) {
      token.role = "aside";
      continue;
    }
    if (forEach(reading, index) && stops.length > 1) {
      const listed = mentions
        .filter((each) => isListedAfter(reading, spot, each))
        .map((each) => stopIndex(stops, each));
      const isMeant = (at: number) => listed.length === 0 || listed.includes(at);
      reading.set(
        { stops: reading.brief.stops.map((stop, at) => (isMeant(at) ? { ...stop, nights } : stop)) },
        token,
      );
    } else if (stops.length > 1 && isThere(mention) && !isOfAList(reading, index)) {
      const stop = stopIndex(stops, mention);
      const resizes = (!!sign || reading.means("longer", "shorter")) && !keepsDates(reading);
      const length = resizes && !isDatedAnew ? "change" : "keep";
      if (sign)
        reading.change({ op: "set_nights", stop: mention.place.name, by: sign * nights, length }, token);
      else if (reading.trip)
        reading.change({ op: "set_nights", stop: mention.place.name, nights, length }, token);
      else changeStop(reading, stop, { nights });
      if (!sign && !token.isDoubtful) stated.set(stop, nights);
      if (lengthAt(spot).unit === "day") reading.assume("I counted each day at a stop as a night there.");
    } else {
      // The nights of a place that is not a stop are not the trip's.
      const isOfTheTrip = !mention || isThere(mention) || reading.before.stops.length === 0;
      if (!isOfTheTrip) token.role = "aside";
      else if (token.role === "nights")
        token.role = sign ? (sign > 0 ? "longer" : "shorter") : token.meaning ? "length" : "aside";
      continue;
    }
    reading.spent.add(token);
  }
  holdTo(reading, stated);
}

/** Making up for one stop's nights must not undo what the same message gave another: the rest give or take instead. */
function holdTo(reading: Reading, stated: Map<number, number>): void {
  const { brief } = reading;
  const stops = brief.stops.map((stop, at) => (stated.has(at) ? { ...stop, nights: stated.get(at) } : stop));
  if (stated.size < 2 || stops.every(({ nights }, at) => nights === brief.stops[at]?.nights)) return;
  const rest = stops.filter((_, at) => !stated.has(at));
  const spare = askedNights(brief.stops) - askedNights(stops);
  reading.set({ stops: shareOut({ ...brief, stops }, spare, rest, spare > 0 ? rest[0] : undefined).stops });
}

export function changeStop(reading: Reading, at: number, change: Partial<Stop>): void {
  reading.set({
    stops: reading.brief.stops.map((stop, index) => (index === at ? { ...stop, ...change } : stop)),
  });
}

/** For each token that names a stop, that stop's position. */
export function stopPositions({ brief }: Reading, mentions: Mention[]): Map<number, number> {
  return new Map(
    stayedAt(mentions)
      .map((mention) => [mention.index, stopIndex(brief.stops, mention)] as const)
      .filter(([, at]) => at >= 0),
  );
}
