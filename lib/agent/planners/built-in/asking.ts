import { finish } from "@/lib/steps";
import { suggestDestinations } from "@/lib/schedule/suggest";
import { whatToAllow } from "@/lib/trip/wording/no-fit";
import { formatsFor } from "@/lib/trip/notices/formats";
import type { Question } from "@/lib/trip/dialogue/question";
import { formatDuration } from "@/lib/trip/basics/time";
import { listOf } from "@/lib/trip/wording/words";
import type { AgentRun } from "../../agent-run";
import { planningContext } from "../../coordinator/publish";
import { hear } from "../../dialogue/hear";
import { isProposal } from "../../dialogue/proposal";
import { bullets, paragraphs, plain, section } from "../../wording/wording";
import { answer } from "./answers/answer";
import { ignoredText, setbacks } from "./shortfalls";
import { MEND } from "./plan-check";

/** What a reply says before its question: courtesies, failures, answers, assumptions and ignored words. */
function preamble(run: AgentRun, question?: Question) {
  const { assumed, courtesy, operations } = hear(run);
  return [
    courtesy === "greeting" && "Hello.",
    courtesy === "thanks" && operations.length === 0 && "You are welcome.",
    ...setbacks(run),
    ...answers(run, question),
    plain(assumed.join(" ")),
    ignoredText(run),
  ];
}

/**
 * Answers the message's questions. One about the order of stops is skipped beside a proposal, which explains itself.
 */
export const answers = (run: AgentRun, question?: Question) =>
  hear(run)
    .asks.filter(({ about }) => !(isProposal(question) && about === "order"))
    .map((topic) => answer(topic, run));

export function questionText(question: Question): string {
  const { text, choices = [], differences } = question;
  if (isProposal(question))
    return paragraphs(section("What would change, if you accept", differences), plain(text));
  // Each of these choices stands beside its problem in the reply.
  if (question.about === MEND) return plain(text);
  // Our page shows the choices as buttons too, but another client shows only this text.
  return paragraphs(plain(text), bullets(choices.filter((choice) => !text.includes(choice))));
}

export const askText = (run: AgentRun, question: Question) =>
  paragraphs(...preamble(run, question), questionText(question));

/** The budget is the cause if some place fits without it. That search is the quick one, since it prices no trip. */
function noFitText(run: AgentRun): string {
  const { budget, ...brief } = run.history.state.brief ?? { stops: [] };
  return budget && finish(suggestDestinations(brief, planningContext(run).now)).length > 0
    ? "No place in my guide fits that budget. Allow a larger budget or fewer nights, or name a place."
    : `No place in my guide fits all of that. ${whatToAllow(brief)}, or name a place.`;
}

/** The page shows each place as a button with its reason, so the words give only what another client needs. */
export function suggestionsText(run: AgentRun): string {
  const { suggestions = [] } = run.history.state;
  if (suggestions.length === 0) {
    return paragraphs(...preamble(run), noFitText(run));
  }
  const places = suggestions.map(({ place, highC, seaC, flightMinutes }) => {
    const facts = [
      highC !== undefined && formatsFor(run.locale).temperature(highC),
      seaC !== undefined && `sea ${formatsFor(run.locale).temperature(seaC)}`,
      flightMinutes !== undefined && `${formatDuration(flightMinutes)} by air`,
    ].filter(Boolean);
    return `**${plain(place.name)}** (${facts.join(", ")})`;
  });
  const { asks, operations } = hear(run);
  const isAnswered = asks.length > 0 && operations.length === 0;
  return paragraphs(
    ...preamble(run),
    !isAnswered && `These fit, by typical highs and estimated flight times: ${listOf(places)}.`,
    "Which shall I plan?",
  );
}
