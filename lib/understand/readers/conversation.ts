import { anyOf } from "../grammar/pattern";
import { cue, phrase, rule } from "../grammar/rule";
import type { Reading } from "../reading";
import type { Understanding } from "../understanding";

const greets = cue("hi|hello|hey|hiya|howdy|good (morning|afternoon|evening)");
const thanks = phrase(
  "thanks|thank (you|u)|^ (perfect|great|awesome|brilliant|lovely|wonderful|nice|cool|looks (good|great)|love it) $",
);
const refuses = phrase("^ (no|dont|do not|never mind|nevermind|cancel|leave it|keep it|forget it|stop)");
const accepts = phrase(
  anyOf(
    "^ (yes|y|ok|sure|fine|please do|go ahead|go for it|do it|confirm*|si|absolutely|of course|sounds good|thats (fine|ok))",
    "anyway",
  ),
);

export const conversationRules = [
  // The word stays unclaimed, because it also tells the event's dates from the trip's.
  rule("(conference|meetings) before(in|at)", (match, reading) => {
    reading.set({ forWork: true });
    for (const token of match.tokens()) reading.spent.add(token);
    return false;
  }),
  rule(
    "(business|work) (trip|travel)|(on|for) business not-before(class)|for (work|meetings|a (conference|meeting))",
    (_, reading) => reading.set({ forWork: true }),
  ),
  rule(
    anyOf(
      "(new|another|different|separate|second) (trip|plan|holiday|vacation)",
      "start* (over|again|afresh|from scratch)",
      "(scrap|forget|scratch) (that|this|it) (all|trip|plan)",
      "forget (all that|everything)",
    ),
    (_, reading) => {
      reading.startsAfresh = true;
    },
  ),
  rule(
    "n:# (different|unique|distinct|major|big)? (cities|towns|places|stops|destinations|islands)",
    (match, reading) => {
      reading.cityCount = match.number("n");
      // The noun stays, since "cities in New York" means the state.
      match.span[1]--;
    },
  ),
];

export function readCourtesy(reading: Reading): Pick<Understanding, "agrees" | "courtesy"> {
  reading.declines = refuses(reading);
  const agrees = !reading.wasAsked("confirm")
    ? undefined
    : reading.declines
      ? false
      : accepts(reading) || undefined;
  return { agrees, courtesy: thanks(reading) ? "thanks" : greets(reading, 0) ? "greeting" : undefined };
}

/** These go first: "see you tomorrow" and "happy new year" hold no dates. */
export const pleasantryRules = [
  rule(
    anyOf(
      "do it anyway|go ahead",
      "good (morning|afternoon|evening)|never mind|nevermind",
      "(happy|merry) (new year|christmas|easter)",
      "(see you|talk|speak) (tomorrow|later|soon)",
      "have a (nice|good|great|lovely) (day|weekend|week|evening|night)",
    ),
  ),
];
