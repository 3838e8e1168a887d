import { applyRules, rule } from "../grammar/rule";
import { BELIEF, type Sentence } from "../learned/sentence";
import type { Reading } from "../reading";
import { isNegated } from "../words/negation";
import { agreeing } from "./bind";

const CHAIR = "wheelchair*|powerchair*|(power|powered|electric|motorised|motorized|wheel) chair*";
const KEPT_AS_A_WISH = /wheelchair|step.free|stairs|steps/i;

/** "We can walk for miles" has the words of a limit, and says that there is none. */
export const deniesALimit = (sentence: Sentence | undefined) =>
  !!sentence && sentence.belief("walks_well") >= Math.max(BELIEF.likely, sentence.belief("mobility"));

const mobilityRules = agreeing(
  ["mobility"],
  [
    rule(`before(${CHAIR}|mobility scooter|(limited|reduced) mobility|crutches) _`, (match, reading) => {
      if (!isNegated(reading, match.span[0]) && !deniesALimit(match.tokens()[0]?.sentence))
        reading.set({ limitedMobility: true });
      return false;
    }),
    rule(
      `before(${CHAIR}|mobility scooter|step free|stepless|barrier free|(no|zero|avoid*|without|(cant|cannot|unable to) (do|manage|climb|handle|use|take|cope with)) any? (steps|stairs)) _`,
      (match, reading) => {
        const isForABuggy = /\b(stroller|pushchair|pram|buggy)\b/.test(reading.line.text);
        const isRefused =
          deniesALimit(match.tokens()[0]?.sentence) ||
          (/^(wheel|power|electric|motori|mobility)/.test(match.words()) &&
            isNegated(reading, match.span[0]));
        if (!isForABuggy && !isRefused) reading.set({ stepFree: true, limitedMobility: true });
        return false;
      },
    ),
  ],
);

const isOfGreatAge = rule(
  "elderly|frail|(in (their|our|his|her|my) (early|mid|late)?|(both|are) (early|mid|late)) (70|80|90|seventies|eighties|nineties) s?",
  (match, reading) => {
    const sentence = match.tokens()[0]?.sentence;
    if (reading.brief.pace || sentence?.isQuestion || reading.sentences.some(deniesALimit)) return false;
    reading.set({ pace: "relaxed" });
    reading.assume(
      "I chose a relaxed pace, for the older travellers. Tell me if you would like fuller days.",
    );
  },
);

function liftLimits(reading: Reading): void {
  const { limitedMobility, stepFree, pace, otherWishes = [] } = reading.brief;
  if (!limitedMobility && !stepFree) {
    if (reading.trip) reading.assume("The trip has no limit on walking.");
    return;
  }
  reading.set({ limitedMobility: undefined, stepFree: undefined });
  for (const name of otherWishes.filter((wish) => KEPT_AS_A_WISH.test(wish)))
    reading.change({ op: "remove_wish", list: "otherWishes", name });
  if (pace !== "relaxed" || reading.means("relaxed")) return;
  reading.set({ pace: undefined });
  reading.assume("I went back to the usual pace too. Say “relaxed” to keep the slower one.");
}

/** Who cannot walk far or take steps, or can after all, and the pace that follows. */
export function changeMobility(reading: Reading): void {
  const isLimited = reading.meaning("mobility").some((sentence) => !deniesALimit(sentence));
  if (!isLimited && reading.sentences.some((each) => deniesALimit(each) && !each.isQuestion))
    liftLimits(reading);
  applyRules(reading, mobilityRules);
  if (reading.brief.limitedMobility && !reading.before.limitedMobility && !reading.brief.pace) {
    reading.set({ pace: "relaxed" });
    reading.assume("I chose a relaxed pace, since someone cannot walk far.");
  }
  if (!reading.trip) applyRules(reading, [isOfGreatAge]);
}
