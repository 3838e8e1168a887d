import { addDays, clockMinutes, DAY_MINUTES, formatClock, zonedTime } from "@/lib/trip/basics/time";
import { slugOf } from "@/lib/trip/basics/names";
import { datedSessions, sessionOn } from "@/lib/trip/wishes/work";
import { capitalise } from "@/lib/trip/wording/words";
import { LIMITS } from "@/lib/trip/limits";
import { meaningOf, type SaidDay } from "../../grammar/meaning";
import { applyRules, phrase, rule } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { minutesIn } from "../../spans/when/clocks";
import { resolveDay } from "../../spans/when/resolve-day";
import { isNegated } from "../../words/negation";
import { minutesSaid } from "../mishaps/late";
import { daysNamed, setAside, textOf, todayOnTheTrip } from "../mishaps/words";

const overruns = phrase(
  "(meeting*|session*|workshop*|conference|training|work|talks) (_|<date>){0,5} (run*|ran|overrun*|finish*|end*|go*|extended) (_|#|<length>){0,5} (late|later|over|longer|hour*|minutes)",
);

/** "Tuesday's meeting will run an hour over" moves the end of that day's work, and not the sight that follows it. */
export function readOverrun(reading: Reading): void {
  const { workHours } = reading.brief;
  const sentences = reading.sentences.filter((each) => !each.isQuestion && overruns(reading.wordsOf(each)));
  const text = textOf(reading, sentences);
  const minutes = minutesSaid(text);
  const [date = todayOnTheTrip(reading)] = daysNamed(reading, sentences);
  const session = date && sessionOn(reading.brief, date);
  if (!workHours || !minutes || !session) return;
  const end = clockMinutes(session.end) + (/\bearl(y|ier)\b/.test(text) ? -minutes : minutes);
  if (end >= DAY_MINUTES || end <= clockMinutes(session.start)) return;
  reading.set({ workHours: [...workHours, { from: date, end: formatClock(end) }].slice(-LIMITS.workSpans) });
  setAside(reading, sentences);
}

type Engagement = { title: string; day: SaidDay; minutes: number };

const MEALS = "(dinner|drinks|reception|lunch)";
const ENGAGEMENT = `((team|work|client*|company|conference|gala|business|group|welcome|networking|speaker*|closing) ${MEALS}|${MEALS} with (the|my|our|a|some)? (team|client*|colleague*|boss|customer*|coworker*))`;
const AT = "((at|from)? time:<clock>|(at|from) hour:#)";
const USUAL_START = { lunch: 12.5 * 60, other: 19.5 * 60 };

/** A dinner with the team or a client. Its day and hour are its own, and say nothing of the trip's or the work's. */
export function readEngagements(reading: Reading): Engagement[] {
  const found: Engagement[] = [];
  const patterns = [
    `what:${ENGAGEMENT} (is|,)? (on? <date> ,? ${AT}?|${AT} on? <date>)`,
    `<date> (,|i|we|have|ive|got|theres|there|is|a|the){0,5} what:${ENGAGEMENT} ${AT}?`,
  ];
  applyRules(
    reading,
    patterns.map((pattern) =>
      rule(`((i|we|ive|weve|theres|there)? (have|got|is|add){0,2} (a|the))? ${pattern}`, (match) => {
        const tokens = match.tokens();
        const day = meaningOf(
          tokens.find(({ symbol }) => symbol === "<date>"),
          "date",
        )?.day;
        const sentence = tokens[0]?.sentence;
        if (
          !day ||
          sentence?.isQuestion ||
          sentence?.means("drop_sight", "cancelled") ||
          isNegated(reading, match.span[0])
        )
          return false;
        const isLunch = match.words("what").includes("lunch");
        const [time] = [...match.tokens("time"), ...match.tokens("hour")];
        const minutes = minutesIn(time, isLunch ? 11 : 16) ?? USUAL_START[isLunch ? "lunch" : "other"];
        const title = capitalise(match.text("what"));
        if (!time) reading.assume(`I took ${title} to start at ${formatClock(minutes)}.`);
        found.push({ title, day, minutes });
        return undefined;
      }),
    ),
  );
  return found;
}

/** Each is fixed, as a booking is, once the trip has its place and dates. */
export function bookEngagements(reading: Reading, engagements: Engagement[]): void {
  for (const { title, day, minutes } of engagements) {
    const { departDate, stops } = reading.brief;
    const [first] = datedSessions(reading.brief);
    const from = departDate ?? reading.trip?.days?.[0]?.date ?? (first && addDays(first.date, -1));
    const date = (from ?? day.month) && resolveDay(day, { today: reading.today, from });
    const zone = stops[0]?.place.timeZone;
    if (!date || !zone) {
      reading.unused.push(title);
      continue;
    }
    const kind = /dinner|lunch/i.test(title) ? "meal" : "other";
    const booking = {
      id: `${slugOf(title)}-${date}`,
      kind,
      title,
      start: zonedTime(date, minutes, zone),
    } as const;
    reading.change({ op: "book", booking });
  }
}
