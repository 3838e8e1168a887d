import { describePlace } from "@/lib/atlas/resolve-place";
import { distanceKm } from "@/lib/trip/basics/geo";
import { COUNTRY_FACTS } from "@/lib/trip/facts/practical";
import { localDate } from "@/lib/trip/basics/time";
import type { Topic } from "@/lib/trip/dialogue/topic";
import type { AgentRun } from "../../../agent-run";
import { assignmentFor } from "../../../specialists/assignment";
import { paragraphs, plain } from "../../../wording/wording";
import type { BuiltInAnswer, Asked } from "./asked";
import { BRIEF_ANSWERS } from "./brief";
import { COUNTRY_ANSWERS } from "./countries";
import { DAY_ANSWERS } from "./days";
import { JOURNEY_ANSWERS } from "./journey";
import { namedIn } from "./known-sights";
import { MONEY_ANSWERS } from "./money";
import { aboutOneSight } from "./one-sight";
import { PLACE_ANSWERS } from "./places";
import { PRODUCT_ANSWERS } from "./product";
import { PURSUIT_ANSWERS } from "./pursuits";
import { SIGHT_ANSWERS } from "./sights";

const ANSWERS: Record<Topic["about"], BuiltInAnswer> = {
  ...PLACE_ANSWERS,
  ...COUNTRY_ANSWERS,
  ...SIGHT_ANSWERS,
  ...DAY_ANSWERS,
  ...JOURNEY_ANSWERS,
  ...MONEY_ANSWERS,
  ...PURSUIT_ANSWERS,
  ...BRIEF_ANSWERS,
  ...PRODUCT_ANSWERS,
};

/** A question on any other topic that names a sight is about that sight. */
const WIDER_THAN_A_SIGHT = new Set<Topic["about"]>([
  ...COUNTRY_FACTS,
  "skiing",
  "park-fees",
  "car",
  "wheel-time",
  "access",
  "distance",
  "nearby",
  "eating",
  "weather",
  "what-if",
  "unplanned",
  "transfer",
  "travel",
  "arrival",
  "return",
]);

/** Answers from the findings and the trip, without replanning. */
export function answer(topic: Topic, run: AgentRun): string {
  const { state } = run.history;
  const whole: Asked = { ...assignmentFor(run), topic, state, run };
  const named = namedIn(whole);
  const sights = named.flatMap((each) => (each.draft ? aboutOneSight(each, each.draft, whole) : []));
  // "What's after the Louvre?" is about its day.
  const planned = topic.about === "day" && !topic.date && named[0]?.item;
  if (planned) return ANSWERS.day({ ...whole, topic: { ...topic, date: localDate(planned.start) } });
  if (sights.length > 0 && !WIDER_THAN_A_SIGHT.has(topic.about)) {
    const isUnknown = topic.about === "other";
    return paragraphs(isUnknown && "I do not know that. This is all that I have on it:", ...sights);
  }

  const [unknown] = named.length === 0 && !topic.place && topic.about === "sights" ? (topic.names ?? []) : [];
  if (unknown)
    return `I know nothing of “${plain(unknown)}”. Say “add a ${plain(unknown.toLowerCase())}”, and I will find time for it.`;

  // A part of town that shares its name with a far city is no reason to leave the trip's own places.
  const at = named[0]?.at;
  const [nearest] = at
    ? whole.stops.toSorted((a, b) => distanceKm(a.place, at) - distanceKm(b.place, at))
    : [];
  const place = nearest?.place ?? topic.place;
  const there = place ? assignmentFor(run, describePlace(place)) : whole;
  return ANSWERS[topic.about]({ ...whole, ...there, topic: { ...topic, place } });
}
