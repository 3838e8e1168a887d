import { describePlace } from "@/lib/atlas/places";
import { isCostChange } from "@/lib/schedule/changes";
import { subagentsOf, toolCallsOf } from "@/lib/transcript/select";
import type { Brief } from "@/lib/trip/brief";
import { partyOf } from "@/lib/trip/party";
import type { Question } from "@/lib/trip/question";
import { formatDuration, localDate } from "@/lib/trip/time";
import type { Trip } from "@/lib/trip/trip";
import { count, listOf } from "@/lib/trip/words";
import type { AgentRun } from "../../agent-run";
import { isMainLeg } from "../../specialists/booking/report";
import { isError } from "../../tool";
import {
  bullets,
  costRange,
  dateInWords,
  paragraphs,
  plain,
  section,
  problemInWords,
  temperature,
} from "../../wording";
import { answer, HELP } from "./answers";
import { readingOf } from "./reading";

/** The coordinator's last word on a turn that has a trip. */
export function summarise(run: AgentRun): string {
  const { state, stateLastSeen: before, turn } = run.history;
  const { brief, trip } = state;
  const { asks, assumed, courtesy, agrees, changes, operations } = readingOf(run);
  const calls = toolCallsOf(turn);
  const answers = asks.map((topic) => answer(topic, run));
  const closing = [...setbacks(run), ...answers, ignoredText(run)];

  if (calls.some(({ result }) => result?.includes('"undone"')))
    return paragraphs("I undid the last change.", ...closing);
  if (!brief || !trip || trip === before.trip) {
    const wasAsked = Object.keys(changes).length > 0 || operations.length > 0;
    let remark = `I did not find anything to change in that. ${HELP}`;
    if (wasAsked) remark = "The trip already has that, so nothing changed.";
    else if (assumed.length > 0) remark = plain(assumed.join(" "));
    if (courtesy) remark = courtesy === "thanks" ? "You are welcome. Have a good trip." : `Hello. ${HELP}`;
    if (agrees !== undefined) remark = "The trip stays as it is.";
    return paragraphs(setbacks(run).length + answers.length === 0 && remark, ...closing);
  }

  const isNews =
    (earlier: string[] = []) =>
    (line: string) =>
      !earlier.includes(line);
  const messages = (list: { message: string }[] = []) => list.map(({ message }) => message);
  const isRedrawn = !before.trip || overview(brief, trip) !== overview(before.brief ?? brief, before.trip);
  return paragraphs(
    isRedrawn ? overview(brief, trip) : trip.changes?.length ? "Done." : "Noted. The days stay as they were.",
    section("What changed", trip.changes),
    isRedrawn && !trip.changes?.some(isCostChange) && estimate(brief, trip),
    section("Problems", trip.problems.map(problemInWords)),
    section("What I could not do", trip.unmet?.filter(isNews(before.trip?.unmet))),
    section("What I assumed", [
      ...assumed,
      ...messages(trip.assumptions).filter(isNews(messages(before.trip?.assumptions))),
    ]),
    ...closing,
  );
}

function estimate(brief: Brief, { budget, items }: Trip): string | undefined {
  const party = partyOf(brief).size > 1 ? ", for the whole party" : "";
  const unpriced = items.some(({ basis, price }) => basis === "booked" && !price);
  const scope = unpriced ? "beside what you have booked" : "in all";
  return budget && `I estimate ${costRange(budget.total, budget.currency)} ${scope}${party}.`;
}

function overview(brief: Brief, trip: Trip): string {
  const { adults, childAges } = partyOf(brief);
  const party = listOf([
    count(adults, "adult"),
    ...(childAges.length > 0 ? [count(childAges.length, "child", "children")] : []),
  ]);
  const inOrder = [...new Set(trip.days?.flatMap(({ place }) => place ?? []))];
  const names = brief.stops
    .map(({ place }) => place.name)
    .toSorted((a, b) => inOrder.indexOf(a) - inOrder.indexOf(b));
  const legs = trip.items.filter(isMainLeg);
  // The legs come before the brief, whose dates may have given way to a booking.
  const firstLeg = brief.alreadyThere ? undefined : legs[0];
  const first = firstLeg ? localDate(firstLeg.start) : (brief.departDate ?? trip.days?.[0]?.date);
  const lastLeg = brief.oneWay || brief.alreadyThere ? undefined : legs.at(-1);
  const last = lastLeg ? localDate(lastLeg.start) : (brief.returnDate ?? trip.days?.at(-1)?.date);
  const dates = [...new Set([first, last])].flatMap((date) => (date ? [dateInWords(date)] : []));
  const from = brief.origin && !brief.alreadyThere ? ` from ${plain(brief.origin.name)}` : "";
  return `Here is your trip${from} to **${plain(listOf(names))}**, ${dates.join(" to ")} ${last?.slice(0, 4)}, for ${party}.`;
}

export function askText(run: AgentRun, question: Question): string {
  const { asks, assumed, courtesy } = readingOf(run);
  const answers = asks.map((topic) => answer(topic, run));
  const unlisted = (question.choices ?? []).filter((choice) => !question.text.includes(choice));
  return paragraphs(
    courtesy === "greeting" && "Hello.",
    ...answers,
    plain(assumed.join(" ")),
    ignoredText(run),
    plain(question.text),
    // Our page shows the choices as buttons too, but another client shows only this text.
    question.about !== "confirm" && bullets(unlisted),
  );
}

export function suggestionsText(run: AgentRun): string {
  const { suggestions = [] } = run.history.state;
  if (suggestions.length === 0) {
    return "No place in my guide fits all of that. Allow a longer flight or another month, or name a place.";
  }
  const lines = suggestions.map(({ place, why, highC, flightMinutes }) => {
    const facts = [
      highC !== undefined && `typically ${temperature(highC)} by day`,
      flightMinutes !== undefined && `about ${formatDuration(flightMinutes)} by air`,
    ].filter(Boolean);
    return `- **${plain(describePlace(place))}**: ${facts.join(", ")}. ${plain(why)}`;
  });
  return paragraphs(
    "These places fit. Temperatures come from the guide, and flight times are estimates.",
    lines.join("\n"),
    plain(readingOf(run).assumed.join(" ")),
    ignoredText(run),
    "Which shall I plan?",
  );
}

function ignoredText(run: AgentRun): string | false {
  const { ignored } = readingOf(run);
  return (
    ignored.length > 0 &&
    `I did not use ${listOf(ignored.slice(0, 5).map((words) => `“${plain(words)}”`))}${ignored.length > 5 ? ", among other things" : ""}.`
  );
}

/** What was refused or failed in this run, with the reason. */
function setbacks({ history: { turn }, id }: AgentRun): string[] {
  const refusals = toolCallsOf(turn).flatMap(({ name, result, runId }) => {
    return name !== "task" && runId === id && result && isError(result)
      ? [(JSON.parse(result) as { error: string }).error]
      : [];
  });
  const failures = subagentsOf(turn).flatMap(({ name, error, runId }) => {
    return error && runId === id ? [`The ${name} specialist did not finish. ${error.message}`] : [];
  });
  return [...refusals, ...failures].map(plain);
}
