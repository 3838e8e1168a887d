import type { Pace, Script } from "@/test/scripted-model/script";
import { sensibleModel, task } from "@/test/scripted-model/sensible-model";
import { stamp } from "./stamps";

export type Workload = { pace?: Pace; reportTokens: number; summaryTokens: number };

export const UNPACED: Workload = { reportTokens: 400, summaryTokens: 200 };
export const PACED: Workload = { ...UNPACED, pace: { firstTokenMs: 500, tokensPerSecond: 60 } };
export const BRIEF: Workload = { reportTokens: 40, summaryTokens: 20 };

/** A message that starts with these words is answered with the summary alone, with no delegation. */
export const SMALL_TALK = "Tell me more";

/** No generated request has a party of this size. */
export const FOLLOW_UP = { message: "We are six adults now", change: { adults: 6 } };

const [research, booking, itinerary] = [
  task("research", "Gather the weather, sights and local advice for the destination."),
  task("booking", "Find how to get there and back, and where to stay."),
  task("itinerary", "Lay out each day from the research and the bookings."),
];

/** Each peer asks for the model that delegates in its own way. */
const PEER_TURNS: Record<string, ReturnType<typeof task>[][]> = {
  "one-task-a-turn": [[research], [booking], [itinerary]],
  "two-tasks-at-once": [[research, booking], [itinerary]],
};

const WORDS = "the old town is **quiet** before ten, so walk it early and keep museums for rain.".split(" ");
const [STAMP_EVERY, PARAGRAPH_TOKENS] = [7, 64];

/** A word is a token. `toJSON` runs as the token is written, which is when its stamp must be taken. */
const prose = (tokens: number) =>
  Array.from({ length: tokens }, (_, index) => {
    if (index % STAMP_EVERY === 0) return { content: { toJSON: stamp } };
    return { content: `${index % PARAGRAPH_TOKENS === 0 ? "\n\n" : " "}${WORDS[index % WORDS.length]}` };
  });

export function scriptFor({ pace, reportTokens, summaryTokens }: Workload): Script {
  const [report, summary] = [prose(reportTokens), prose(summaryTokens)];
  return (request) => {
    const { from, said, results, body } = request;
    if (from === "title") return { ...sensibleModel(request), pace };
    if (from === "specialist") return { deltas: report, pace };
    if (results.length >= 3 || said.startsWith(SMALL_TALK)) return { deltas: summary, pace };

    const turns = PEER_TURNS[body.model];
    if (said === FOLLOW_UP.message) {
      if (results.length > 0) return { deltas: summary, pace };
      return { calls: [turns ? itinerary : { name: "update_brief", args: FOLLOW_UP.change }], pace };
    }
    if (turns)
      return { calls: turns.find((_, turn) => turns.slice(0, turn).flat().length === results.length), pace };
    const brief = sensibleModel(request).calls?.filter(({ name }) => name === "update_brief") ?? [];
    return { calls: [...brief, research, booking, itinerary], pace };
  };
}
