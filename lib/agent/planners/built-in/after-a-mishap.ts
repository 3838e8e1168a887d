import { candidatesOf } from "@/lib/schedule/days/candidates";
import { isOutdoors } from "@/lib/schedule/days/hours";
import { isOuting, minutesOf } from "@/lib/trip/items";
import { closureOn } from "@/lib/trip/facts/opening";
import { ask, type Choice, type Question } from "@/lib/trip/dialogue/question";
import { daysBetween, epochMs, localDate } from "@/lib/trip/basics/time";
import type { Item, Trip } from "@/lib/trip/trip";
import { listOf } from "@/lib/trip/wording/words";
import type { AgentRun } from "../../agent-run";
import { hear } from "../../dialogue/hear";
import { sayFor } from "../../wording/say";

// Making up what a mishap has cost means changing another day, so it is offered and never done unasked.

export const WIN_BACK = "win-back";
const MOST_CHOICES = 3;

const visitsOn = ({ items }: Trip, date: string) =>
  items.filter((item) => isOuting(item) && item.kind === "visit" && localDate(item.start) === date);

/** What is still outdoors on a wet day, with the dry day that would take it best. */
function outOfTheRain(run: AgentRun, date: string): Question | undefined {
  const { brief, trip } = run.history.state;
  if (!brief || !trip) return undefined;
  const now = run.now.epochMilliseconds;
  const outdoors = new Set(
    candidatesOf(brief, trip.sojourns)
      .filter((each) => isOutdoors(each) || (each.draft.journey && !each.sight?.indoors))
      .map(({ draft }) => draft.id),
  );
  const exposed = (day: string) =>
    visitsOn(trip, day).filter(({ id, start }) => outdoors.has(id) && epochMs(start) > now);
  const minutesOut = (day: string) => exposed(day).reduce((sum, item) => sum + minutesOf(item), 0);
  const wet = exposed(date);
  if (wet.length === 0) return undefined;

  const stay = trip.sojourns?.find(
    ({ arrive, leave }) => localDate(arrive) < date && date < localDate(leave),
  );
  const opensOn = (from: string, to: string) =>
    visitsOn(trip, from).every(({ opening, start }) => !closureOn(opening, to) && epochMs(start) > now);
  const [drier] = (trip.days ?? [])
    .map((day) => day.date)
    .filter(
      (day) =>
        stay && localDate(stay.arrive) < day && day < localDate(stay.leave) && !brief.wetDays?.includes(day),
    )
    .filter((day) => minutesOut(day) < minutesOut(date) && opensOn(day, date) && opensOn(date, day))
    .sort(
      (a, b) =>
        minutesOut(a) - minutesOut(b) || Math.abs(daysBetween(date, a)) - Math.abs(daysBetween(date, b)),
    );
  const say = sayFor(run.locale);
  const choices: Choice[] = [
    ...(drier
      ? [
          {
            label: `Swap ${say.date(date)} and ${say.date(drier)}`,
            operations: [{ op: "swap_days" as const, first: date, second: drier }],
          },
        ]
      : []),
    ...wet.slice(0, MOST_CHOICES).map(({ id, title }): Choice => ({
      label: `A museum instead of ${title}`,
      operations: [{ op: "swap", itemId: id, like: "museums" }],
    })),
  ];
  return ask(
    WIN_BACK,
    `${listOf(wet.map(({ title }) => title))} ${wet.length > 1 ? "are" : "is"} still outdoors that day. Shall I change that too?`,
    choices,
  );
}

const putBack = ({ title, place, journey }: Item): Choice => ({
  label: `Fit in ${title}`,
  operations: [journey && place ? { op: "day_trip", name: place.name } : { op: "add", title }],
});

/** After a delay, rain, illness or a shorter day: the ways to win back what it has cost. */
export function mishapQuestion(run: AgentRun): Question | undefined {
  const { state, stateLastSeen } = run.history;
  const { operations } = hear(run);
  const isMishap = operations.some(
    (each) => ["delay", "limit_day", "mark_day"].includes(each.op) || (each.op === "swap" && each.isGone),
  );
  if (!isMishap || !state.trip || state.brief?.asWritten) return undefined;
  const [wet] = operations.flatMap((each) => (each.op === "mark_day" && each.as === "wet" ? each.date : []));
  const rain = wet && outOfTheRain(run, wet);
  if (rain) return rain;

  const accounted = new Set([...state.trip.items.map(({ id }) => id), ...(state.trip.removed ?? [])]);
  const lost = (stateLastSeen.trip?.items ?? [])
    .filter(
      ({ id, kind, headline, journey }) => kind === "visit" && (headline ?? journey) && !accounted.has(id),
    )
    .slice(0, MOST_CHOICES);
  if (lost.length === 0) return undefined;
  const them = lost.length > 1 ? "them" : "it";
  return ask(
    WIN_BACK,
    `Shall I fit ${listOf(lost.map(({ title }) => title))} into another day? Something lesser may make way for ${them}.`,
    lost.map(putBack),
  );
}
