import { clockMinutes, DAY_MINUTES, formatClock } from "@/lib/trip/basics/time";
import { LIMITS } from "@/lib/trip/limits";
import { sessionOn } from "@/lib/trip/wishes/work";
import { phrase } from "../../grammar/rule";
import type { Reading } from "../../reading";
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
