import type { Steps } from "@/lib/steps";
import { findAirport } from "@/lib/atlas/airports";
import { sightsCalled } from "@/lib/atlas/guide/sights-called";
import { formatClock } from "@/lib/trip/basics/time";
import type { PartOfDay } from "@/lib/trip/basics/values";
import { withoutBlanks } from "@/lib/trip/basics/without-blanks";
import { capitalise } from "@/lib/trip/wording/words";
import type { PlanEntry } from "@/lib/trip/written/plan-schema";
import { withBareHoursMarked } from "./bare-hours";
import { sightsIn, townCalled } from "./known-names";
import { timesIn } from "./times";
import { occasionOf } from "@/lib/trip/edits/occasions";

const MOST_CHARACTERS = { title: 120, note: 400 };

const PART =
  "(?:(?:early|late|mid)[- ]?)?(morning|afternoon|evening|night|midday|daytime|(?:all|full|whole) day)";
const PART_LABEL = new RegExp(
  `^(?:(?:in the|at|that) )?(?:${PART}(?: ?[/&] ?\\w+)?(?= ?(?:[:,(–—-]|$))|${PART}(?= (?!market|bazaar|safari|tea|train|bus|walk|tour|cruise|out|at\\b|in\\b))|(am|pm|eve)\\b)[\\s:,–—-]*`,
  "i",
);
const PART_WITHIN =
  /\b(?:(?:in|for) the|at|by) (morning|afternoon|evening|night)\b|\b(morning|afternoon|evening) (?:at|in)\b| (am|pm)$/i;
const PARTS: Record<string, PartOfDay | undefined> = {
  morning: "morning",
  am: "morning",
  afternoon: "afternoon",
  pm: "afternoon",
  evening: "evening",
  eve: "evening",
  night: "evening",
};
const EARLIEST_HOUR = { morning: 4, afternoon: 12, evening: 16, night: 16 };

const MEAL = /\b(breakfast|brunch|lunch|dinner|supper)\b/i;
const AFTER_A_MEAL = /^(?:after|before) (breakfast|lunch|dinner)(?:,? |$)/i;
const BOOKED =
  /(?<!\b(?:not|be|fully|get|n't)(?: yet)? )\b(?:pre-?)?(booked|reserved)\b|\b(?:have|got) (?:a |our )?(tickets?|reservation)|\btickets? (?:bought|purchased)/i;
const COORDINATES = /@ ?(-?\d\d?\.\d+), ?(-?\d{1,3}\.\d+)/;

const RIDE =
  /\b(train|rail|shinkansen|eurostar|tgv|ave|ice|ktx|amtrak|freccia\w+|italo|drive|driving|road trip|bus|coach|ferry|fly|flying|flight|travel|transfer|head|go|move on|return|back|depart|leave|on)\b(?:.{0,40}? )?(?:to|for|→) (?<to>.+)/i;
const MODES = {
  plane: /\b(fly|flying|flight|plane)\b/i,
  train: /\b(train|rail|shinkansen|eurostar|tgv|ave|ice|ktx|amtrak|freccia\w+|italo)\b/i,
  car: /\b(driv(e|ing)|car|road trip)\b/i,
};
const ARRIVAL =
  /^(?:(?:our|my|the) )?(?:(?:we|i|flight|plane|train|eurostar|bus|coach|ferry)(?: from [\p{L} ]{3,30}?)? )?(?:arriv(?:e|es|al|ing)|land(?:s|ing)?|fly (?:in|into)|touch down|gets? in(?:to)?(?! line| the queue))\b/iu;
const DEPARTURE =
  /\b(?:fl(?:y|ying|ights?)|train|eurostar|ferry|coach|bus|head|go|travel) (?:back )?(?:home|out)$|\bfl(?:y|ying|ights?) (?:back|home|out|leaves|departs)\b|^(?:(?:our|return|evening|morning) )?(?:flight|depart(?:ure)?)(?: from .*)?$/i;
const CHORE =
  /\b(check[- ]?(?:ing )?(in|out|into)|(drop|collect|pick up|leave) (off )?(the |our )?(bags|luggage|car)|pack|nap|rest|relax|chill|free (time|day|morning|afternoon|evening)|at leisure|(to|at) (the |our )?(hotel|airport|airbnb|station)|nothing planned|sleep|overnight|laundry|^stay)\b/i;

/** What a fragment begins with when it only says more of the entry before. */
const REMARK =
  /^(?:it|its|it's|this|that|these|those|there|they|which|where|with|without|home|one of|known|famous|featuring|including|offering|but|because|as|so|if|when|though|although|since|especially|book|buy|pre-?book|reserve|be sure|make sure|don't|do not|remember|note|tips?|pro tip|n\.?b|expect|wear|bring|avoid|allow|consider|you|your|perfect|great|ideal|best|worth|cost|price|entry|tickets?|free entry|open|closed|about|approx|just|very|really|not|no|or|is|are|was|can|could|should|would|will|do|does|any|thanks?|thoughts|please|what|how|hope|let me|enjoy your|have a (?:great|good|wonderful)|i (?:know|heard|think|read|hear|am|was)|i'm|i've|we (?:are (?!\w+ing)|love|like|don't|aren't|were|know)|my|our|lol|haha|etc|already|booked|reserved|skip[- ]the|[$€£¥\d])(?![\p{L}])/iu;
/** These are put to the reader or tell of the party, and so belong to no entry. */
const QUESTION =
  /^(?:is|are|am|was|does|do (?:you|we|i)|did|can|could|should|would|will|have (?:we|i)|any(?:thing|one|body)?|what|which|how|too much|thoughts|doable|realistic|thanks?|thank you|cheers|tia|many thanks)\b/i;
const OF_THE_PARTY =
  /^(?:(?:s?he|they|we|i)(?:'s|'re|'m| is| are| am)(?! (?:\w+ing|booked|off|going|due|free)\b)|(?:s?he|they|we|i) (?:both |all |really )?(?:likes?|loves?|hates?|prefers?|needs?|can't|cannot|don't|doesn't|tires?|gets? tired)|(?:(?:my|our|the) )?(?:mum|mom|dad|mother|father|wife|husband|partner|son|daughter|kids|children|parents)(?:'s)? (?:is|are|has|have|needs?|likes?|loves?|can't|cannot|uses?|\d+)|(?:it's|this is) (?:our|my) first)\b/i;
const DOING =
  /^(?:visit|see|explore|tour|walk|wander|stroll|hike|climb|take|ride|catch|watch|head|go|stop|shop|swim|eat|have|grab|try|do|spend|start|begin|end|finish|cross|drive|cycle|browse|relax|enjoy|discover|hit|check|meet|return|dine)(?:ing)?\b/i;
const LEAD_IN =
  /^(?:(?:and|then|also|plus|next|later|first|finally|afterwards?|after that|followed by|maybe|perhaps|probably|hopefully|is|will be|we(?:'ll|'re|'d| will| are)?|i(?:'ll|'m| will)?|plan(?:ning)? (?:to|on)|want to|going to|thinking(?: of)?|doing|do|have(?= the)|just)\b[,:]? )+/i;

/** Before a name, these add nothing to it. */
const INVITATION =
  /^(?:(?:[Ss]tart|[Bb]egin|[Ee]nd|[Ff]inish|[Ss]pend)(?: (?:your|the|our) \w+)?(?: (?:at|in|with|by))? (?:a visit to |visiting |exploring )?|(?:[Vv]isit|[Ss]ee|[Ee]xplore|[Dd]iscover|[Cc]heck out|[Hh]ead (?:over )?to|[Gg]o to|[Ww]alk to|[Ss]top (?:at|by)) |(?=the nearby ))(?:the )?(?:(?:iconic|famous|historic|stunning|beautiful|charming|magnificent|vibrant|nearby) )?(?=\p{Lu})/u;

const SENTENCE_END =
  /(?<!\b(?:St|Mt|Dr|Sta|Ste|Ft|Jr|Sr|Bros|No|approx|incl|vs|[ap]\.m|\p{Lu}))(?<=[^\s.])[.!?]+\s+|\s+[•·]\s+/u;
const SEPARATOR =
  /(\s*[;→]\s*|,\s+|(?<=\D),|\s+(?:[+/>]|[-–—](?! ?\d))\s+|—|(?<=\p{L}{3})\/(?=\p{Lu})|,? (?:and )?then | followed by | before (?=\w+ing\b|dinner|lunch)| and | & |(?<=\p{L}): )/u;

const wordsIn = (text: string) => text.split(" ").length;
const tidy = (text: string) => text.replace(/\s+/g, " ").replace(/^[\s,.:;!?–—-]+|[\s,.:;!?@–—-]+$/g, "");
const isTimed = (text: string) => timesIn(text, 0).start !== undefined;
const sightNamed = (text: string) => sightsIn(text)[0]?.[0]?.sight.name;
const withoutAsides = (text: string) => text.replace(/\([^()]*\)/g, " ");

/** "9/11 Memorial" and "798 Art Zone" are names, where "20 min walk" only says more of the entry before. */
const NUMBERED_NAME = /^\d[\d/]*(?:st|nd|rd|th)? (?:\p{Lu}\p{Ll}|museum|memorial|street|ave)/u;
/** A name may begin as a remark does: "Great Wall", "Open Air Museum". */
function isRemark(text: string): boolean {
  const [first = ""] = text.split(SEPARATOR);
  return (
    REMARK.test(text) && !NUMBERED_NAME.test(text) && !(wordsIn(first) > 1 && sightsCalled(first).length > 0)
  );
}

/** "Open top bus, Summer Palace" is a list, however it begins. */
function isListOfSights(line: string): boolean {
  const [first = "", ...others] = line.split(SEPARATOR);
  return (
    wordsIn(first) <= 5 &&
    others.some((other, at) => /[,;→]|then/.test(others[at - 1] ?? "") && sightsCalled(other).length > 0)
  );
}

/** "Uffizi 11" gives an hour, and "Pier 21" does not. */
function withHourMarked(text: string): string {
  const [, name = "", hour] = /^(.+) ([1-9]|1\d|2[01])$/.exec(text) ?? [];
  const isHour =
    (sightsCalled(name).length > 0 || /^(breakfast|lunch|dinner)$/i.test(name)) &&
    sightsCalled(text).length === 0;
  return isHour ? `${name} at ${hour}` : text;
}

/** After a full stop, a name or a short thing to do is another entry, and anything else is advice on the last. */
const isProse = (text: string) =>
  wordsIn(text) > 4 ||
  (/^\p{Lu}\S* \p{Ll}/u.test(text) && !DOING.test(text) && !CHORE.test(text) && !occasionOf(text));

/** Whether a fragment is a thing to do in its own right, given what set it off from the one before. */
function standsAlone(fragment: string, separator: string, before: string): boolean {
  const text = tidy(timesIn(withoutAsides(fragment), 0).rest).replace(LEAD_IN, "");
  const earlier = tidy(timesIn(withoutAsides(before), 0).rest);
  if (!text || !earlier || isRemark(text)) return false;
  if (/then|followed|before|[;→>+]/.test(separator)) return true;
  if (separator.includes(":") && MEAL.test(earlier) && wordsIn(earlier) < 3) return false;
  if (isTimed(fragment) && isTimed(before)) return true;
  const isName = /^(?:the )?\p{Lu}/u.test(text) && wordsIn(text) <= 5;
  const isKnown = sightNamed(text) !== undefined;
  const isOccasion =
    (MEAL.test(text) && wordsIn(text) <= 8) ||
    CHORE.test(text) ||
    (DOING.test(text) && RIDE.test(text) && / \p{Lu}/u.test(text));
  // "Victoria and Albert Museum" is one name, and "fish and chips" one dish.
  if (/and|&/.test(separator)) {
    const isOneName =
      sightsIn(`${earlier} and ${text}`).length < sightsIn(earlier).length + sightsIn(text).length;
    const endsInAName = /(?:^| )\p{Lu}\S*$/u.test(earlier) && !MEAL.test(earlier);
    return (
      !isOneName &&
      (isKnown ||
        (isOccasion && !CHORE.test(earlier)) ||
        (isName && endsInAName && (wordsIn(text) > 1 || !!sightNamed(earlier))))
    );
  }
  if (/[:–—-]/.test(separator))
    return (isKnown && wordsIn(text) <= 5) || (isName && wordsIn(text) <= 3) || isOccasion;
  // "The Colosseum, the iconic amphitheatre" is one thing.
  const isDescription = /^(?:an?|the) \p{Ll}+ \p{Ll}/u.test(text) && / \p{Lu}|^\p{Lu}/u.test(earlier);
  if (isDescription && !isOccasion && !isKnown && !/\b(cruise|tour|show|walk|class|ride)\b/.test(text))
    return false;
  return (
    isKnown ||
    isName ||
    isOccasion ||
    (DOING.test(text) ? wordsIn(earlier) <= 6 : wordsIn(text) <= 4 && wordsIn(earlier) <= 6)
  );
}

type Piece = { text: string; remarks: string[] };

/** A sentence as the things to do in it, each with what is said of it. Brackets are never cut. */
function piecesOf(sentence: string): Piece[] {
  const masked = sentence.replace(/\([^()]*\)/g, (aside) => "#".repeat(aside.length));
  const pieces: Piece[] = [];
  let [at, separator] = [0, ""];
  for (const [index, { length }] of masked.split(SEPARATOR).entries()) {
    const text = sentence.slice(at, (at += length));
    const last = pieces.at(-1);
    if (index % 2 === 1) separator = text;
    else if (!last || standsAlone(text, separator, last.text)) pieces.push({ text, remarks: [] });
    else if (last.remarks.length > 0) last.remarks.push(`${last.remarks.pop()}${separator}${text}`);
    else if (/and|&|:/.test(separator) || !tidy(timesIn(last.text, 0).rest) || !tidy(timesIn(text, 0).rest))
      last.text += separator + text;
    else last.remarks.push(text);
  }
  return pieces;
}

/** "Fly home from Lisbon" leaves from Lisbon, wherever the night before was spent. */
function airportLeft(title: string): string | undefined {
  const [, name] = /\b(?:from|out of) (.+?)(?: airport\b.*| to .*)?$/i.exec(title) ?? [];
  if (!name) return undefined;
  return (/^[A-Z]{3}$/.test(name) ? findAirport(name)?.iata : undefined) ?? townCalled(name, [])?.airports[0];
}

function kindOf(title: string): Pick<PlanEntry, "kind" | "to" | "by" | "airport"> {
  const by = (["plane", "train", "car"] as const).find((mode) => MODES[mode].test(title));
  if (ARRIVAL.test(title)) return { kind: "arrival", by };
  if (DEPARTURE.test(title))
    return { kind: "departure", by, airport: by === "plane" ? airportLeft(title) : undefined };
  if (MEAL.test(title)) return { kind: "meal" };
  if (CHORE.test(title) || /^airport$/i.test(title)) return { kind: "other" };
  const to = RIDE.exec(title)?.groups?.to;
  const isRidden = by ?? /\b(bus|coach|ferry|travel|transfer|return|back|depart|leave)\b/i.test(title);
  const [, from = "", town = ""] = /^(.+) to (.+)$/.exec(title) ?? [];
  if (from && townCalled(from, []) && townCalled(town, [])) return { kind: "ride", to: town };
  return to && isRidden && !/day[- ]?trip/i.test(title) ? { kind: "ride", to, by } : {};
}

/** Reads the lines of one day in order. A line that says only "Morning" or "9:00" holds for what follows it. */
export function* entriesOf(lines: string[]): Steps<{ entries: PlanEntry[]; remarks: string[] }> {
  const entries: PlanEntry[] = [];
  const remarks: string[] = [];
  const listed = new Set<ReturnType<typeof sightNamed>>();
  let part: PartOfDay | undefined;
  let [latest, waiting] = [0, ""];

  function remark(text: string, entry = entries.at(-1)): void {
    if (!tidy(text)) return;
    if (!entry) return void remarks.push(text);
    if (BOOKED.test(text)) entry.booked = true;
    entry.note = [entry.note, `${capitalise(tidy(text))}.`]
      .filter(Boolean)
      .join(" ")
      .slice(0, MOST_CHARACTERS.note);
  }

  function take(piece: Piece): void {
    const [, lat, lon] = COORDINATES.exec(piece.text) ?? [];
    let text = withHourMarked(tidy(piece.text.replace(COORDINATES, "")).replace(LEAD_IN, ""));
    const label = PART_LABEL.exec(text);
    const meal = AFTER_A_MEAL.exec(text)?.[1]?.toLowerCase();
    if (label) part = PARTS[(label[1] ?? label[2] ?? label[3] ?? "").toLowerCase()];
    else if (meal && /^after/i.test(text))
      part = meal === "lunch" ? "afternoon" : meal === "dinner" ? "evening" : part;
    text = `${waiting} ${text.replace(PART_LABEL, "").replace(AFTER_A_MEAL, "")}`.trim();
    const within = PART_WITHIN.exec(timesIn(text, 0).rest.trim());
    const own = PARTS[(within?.[1] ?? within?.[2] ?? within?.[3] ?? "").toLowerCase()] ?? part;
    const isEvening = /\b(dinner|supper|drinks|show|concert|sunset)\b/i.test(text);
    const usual = /sunrise|balloon/i.test(text) ? 3 : Math.min(12, Math.max(7, latest / 60));
    const earliest = isEvening ? 15 : own ? EARLIEST_HOUR[own] : usual;
    const asides = [...text.matchAll(/\(([^()]*)\)/g)].map(([, aside = ""]) => aside);
    const said = timesIn(withoutAsides(text), earliest);
    const added = [...asides, ...piece.remarks]
      .filter((aside) => wordsIn(aside) <= 5)
      .map((aside) => timesIn(aside, earliest));
    const { start, end } = [said, ...added].find((times) => times.start !== undefined) ?? said;
    const title = tidy(
      tidy(said.rest)
        .replace(LEAD_IN, "")
        .replace(INVITATION, "")
        .replace(start === undefined ? / (?:am|pm|in the (?:morning|afternoon))$/i : / (?:am|pm)$/i, ""),
    );
    waiting = !title && start !== undefined && !label ? text : "";
    if (!/\p{L}/u.test(title)) return piece.remarks.forEach((each) => remark(each));

    latest = start ?? latest;
    const isOnEarth = Math.abs(Number(lat)) <= 90 && Math.abs(Number(lon)) <= 180;
    const entry: PlanEntry = withoutBlanks({
      title: capitalise(title.slice(0, MOST_CHARACTERS.title).trim()),
      start: start === undefined ? undefined : formatClock(start),
      end: end === undefined ? undefined : formatClock(end),
      minutes: [
        said,
        ...added.filter(({ rest }) => !/walk|ride|away|from|drive|train|early|queue/i.test(rest)),
      ].find(({ minutes }) => minutes)?.minutes,
      part: start === undefined ? own : undefined,
      ...kindOf(title.slice(0, MOST_CHARACTERS.title)),
      booked: BOOKED.test(title) || undefined,
      at: isOnEarth ? { lat: Number(lat), lon: Number(lon) } : undefined,
    });
    entries.push(entry);
    listed.add(sightNamed(entry.title));
    for (const aside of [...asides, ...piece.remarks]) if (tidy(timesIn(aside, 0).rest)) remark(aside, entry);
  }

  for (const line of withBareHoursMarked(lines)) {
    for (const [index, sentence] of line.split(SENTENCE_END).entries()) {
      yield;
      const label = PART_LABEL.exec(sentence)?.[0] ?? "";
      const body = sentence.slice(label.length);
      const opening = tidy(timesIn(body, 0).rest).replace(LEAD_IN, "");
      const sight = sightNamed(withoutAsides(opening));
      const isNew = sight !== undefined && !listed.has(sight);
      const isOfTheDay =
        label || isNew || MEAL.test(opening) || isTimed(body) || body.replace(/^then/i, "") !== body;
      const isTalk =
        isRemark(opening) && !/^(?:\d|our|my)/i.test(opening)
          ? !label && !body.startsWith(/^\d\S*/.exec(body)?.[0] ?? "\n")
          : !isOfTheDay &&
            (index > 0 ? isProse(opening) : wordsIn(withoutAsides(opening)) > 14 && !DOING.test(opening));
      const plain = sentence.replaceAll("’", "'").trim();
      const isAsked =
        QUESTION.test(plain) &&
        (isTalk || line.includes(`${sentence}?`) || (sentence.endsWith("?") && !isNew));
      if (
        isAsked ||
        (OF_THE_PARTY.test(plain) && !isNew && !isTimed(body) && (index === 0 || !BOOKED.test(plain)))
      ) {
        remarks.push(sentence);
        continue;
      }
      if (isTalk && !(index === 0 && isListOfSights(body))) {
        remark(sentence);
        remarks.push(sentence);
        continue;
      }
      for (const [at, piece] of piecesOf(body).entries())
        take(
          at === 0
            ? { ...piece, text: `${label.replace(/[\s:,–—-]*$/, label && ": ")}${piece.text}` }
            : piece,
        );
    }
  }
  return { entries, remarks };
}
