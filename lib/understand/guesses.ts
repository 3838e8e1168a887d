import { ask, type Choice } from "@/lib/trip/dialogue/question";
import { type Intent, INTENTS } from "./learned/labels";
import { readMessage } from "./read-message";
import type { Reading } from "./reading";

const MOST_GUESSES = 3;
/** Each guess reads the message again, and a long one has no single meaning. */
const LONGEST_GUESSED_AT = 600;
/** Below this, a meaning is too far-fetched to offer. */
const LEAST_BELIEF = 0.01;

/** The button for each meaning, and what to ask where the message lacks a value that it needs. */
const MEANINGS: Partial<Record<Intent, [label: string, about?: string, question?: string]>> = {
  origin: ["Leave from somewhere else", "origin", "Where will you leave from?"],
  destination: ["Go somewhere else", "destination", "Where would you like to go instead?"],
  add_stop: ["Add a stop", "request", "Which place shall I add? Say, for example, “add 2 nights in Porto”."],
  drop_stop: ["Drop a stop", "request", "Which stop shall I drop? Say “drop” and its name."],
  reorder: ["Change the order of the stops"],
  nights: [
    "Change the nights at a stop",
    "request",
    "How many nights, and where? Say, for example, “3 nights in Rome”.",
  ],
  dates: ["Change the dates", "dates", "Which dates would you like?"],
  shift: ["Move the dates", "dates", "Which dates would you like?"],
  length: ["Change the length", "return", "How many nights shall it be?"],
  longer: ["Stay longer"],
  shorter: ["Make the trip shorter"],
  party: ["Change who is going", "party", "How many adults and children are going?"],
  budget: ["Set a budget", "budget", "How much can you spend in all?"],
  add_sight: ["Add something to the plan", "request", "What shall I add? Say “add” and its name."],
  drop_sight: ["Take something out", "request", "What shall I take out? Say “drop” and its name."],
  move_sight: [
    "Move a sight",
    "request",
    "What shall I move? Say, for example, “move the castle to Friday”.",
  ],
  swap_sight: ["Swap a sight for another"],
  day_trip: ["Add a day trip", "request", "Where to? Say, for example, “a day trip to Sintra”."],
  light_day: ["Make a day lighter"],
  free_day: ["Leave a day free"],
  fuller_day: ["Add more to that day"],
  late_start: ["Start later"],
  early_finish: ["Finish earlier"],
  rest: ["Keep time for a rest"],
  relaxed: ["Slow the pace"],
  packed: ["Fit more in"],
  cheaper: ["Make it cheaper"],
  fancier: ["Make it more comfortable"],
  mobility: ["Keep the walking short"],
  other_wish: ["Keep it as a wish"],
  undo: ["Undo the last change"],
};

function guessOf(intent: Intent, { text, before, context }: Reading): Choice | undefined {
  const [label, about, question] = MEANINGS[intent] ?? [];
  if (!label) return undefined;
  const {
    operations,
    doubts: [doubt],
  } = readMessage(text, before, context, intent);
  if (operations.length > 0) return { label, operations };
  if (doubt && !doubt.gap) return { label, question: doubt };
  return about && question ? { label, question: ask(about, question) } : undefined;
}

/** The likeliest meanings of a message of which nothing was understood, each read as if it were the one. */
export function guessesAt(reading: Reading): Choice[] {
  if (reading.text.length > LONGEST_GUESSED_AT) return [];
  const belief = (intent: Intent) =>
    Math.max(...reading.sentences.map((sentence) => sentence.belief(intent)));
  const likeliest = INTENTS.filter((intent) => MEANINGS[intent] && belief(intent) >= LEAST_BELIEF).sort(
    (a, b) => belief(b) - belief(a),
  );
  return likeliest.slice(0, MOST_GUESSES).flatMap((intent) => guessOf(intent, reading) ?? []);
}
