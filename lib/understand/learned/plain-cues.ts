import { type Line, lineOf } from "../grammar/line";
import type { Token } from "../grammar/meaning";
import { anyOf } from "../grammar/pattern";
import { cue, phrase, roles } from "../grammar/rule";
import { THINGS } from "../spans/people/people";
import { BIDDING } from "./clauses";
import type { Role } from "./labels";

/** How much the rules' agreement multiplies the odds of a role or an intent. */
export const PLAIN_CUE_ODDS = 6;

const NAME = "(<place>|<area>)";
const EDITS = "(drop|remove|cut|skip|lose|cancel|move|change|add|swap|replace|shift|touch)";

/**
 * The rules' own reading of a span, where the words beside it are as plain as can be. It is a second opinion, so it
 * is never grown to mend a miss: examples do that.
 */
export const plainRoleOf = roles<Role>([
  [
    "aside",
    `after((dont|not|never|didnt|wouldnt|no) (want|wish|need|ask|you|to){0,4} ${EDITS} (it|the|to|for){0,3})`,
  ],
  ["aside", `after(not from) ${NAME}`],
  ["via", `after(via|by way of|connecting (in|at|through)) ${NAME}`],
  ["drop", `after((drop|skip|remove|omit|instead of|in place of) the?) ${NAME}`],
  ["add", `after(add) ${NAME}`],
  [
    "from",
    `not-after((back|home|<length>|trip|not) from) after(from|ex|origin (is|would be|will be)) ${NAME}|^ <place> (to|-) <place>|after(from) <place> to <place>|after((i|we) (live|are based|am based) in|(^|,|im|were) based in) <place> not-before(for|,? but|with)|after((i am|im|i are|we are|were) in) <place> ,? and (i|we)? (want*|need*|would)|after((start*|begin*|commence*) in) <place> ,? and? (head*|go*|fly*|travel*) to`,
  ],
  ["to", `after(^ <place> (to|-)|from <place> to) ${NAME}`],
  ["skip", "after((drop|skip|remove|omit|no|leave out|instead of) the?) <sight>"],
  ["see", "after((add|including|must see) the?) <sight>"],
  ["move", "after(move the?) <sight>"],
  ["longer", "after(add|adding) <length> not-before(in|at|to <place>|trip|for <place>|out)"],
  ["back", "after((return*|come back|home) on?) <date>"],
  ["go", "after((leave|leaving) on|(depart|departing) on?|<place> to <place> ,?) (<date>|<range>)"],
  ["aside", "<money> (a|per|each|/) night"],
  [
    "budget",
    "not-after((hotel|room|meal|nightly) budget _?) after(budget (limit|is set)? (is|of|to|at|,)?) <money>",
  ],
  [
    "with",
    "^ <people> $|<people> and (i|me|myself)|after((me|myself) and|(flight*|trip|ticket*|seat*|holiday|vacation|room*|plan*|calculate) for) (<people>|# before($|to|from|on|in|please))",
  ],
  [
    "dislike",
    "after((no|hate*|dislike*|avoid*|than|(dont|not) (really)? (like|into|care (for|about)|keen on)) (_{0,2} (and|or))?) <interest>",
  ],
  ["like", "after(not-after(dont|not|really) (love*|enjoy*|into|prefer)) <interest>"],
]);

const LEAD_IN = "(and|so|but|ok|also|wait|,){0,2}";

/** A sentence that is put as a question of fact, and so is no request. */
export const isPutAsAQuestion = cue(
  anyOf(
    `${LEAD_IN} ((what|how) not-before(about|i|we|id|if)|whats|whens|wheres|where|which|who|why not-before(not|dont))`,
    `${LEAD_IN} (does|did|do (we|i|they)|(is|are|will) not-before(it possible|there _{0,2} (room|time|chance|way)|you|it ok))`,
  ),
);

const bids = phrase(
  `^ just? not-before(keep|leave) (${BIDDING})|please|(can|could) (you|we|i)|lets|(i|id|we) (would|really|also){0,2} (want|need|like to|love to|rather)`,
);
export const isPutAsARequest = (tokens: Token[]) => bids({ line: lineOf(tokens) });

const asksFor = phrase(
  "can|could|lets|please|instead|(what|how) about|why not|chance|possible|make|change|move|add|drop|skip|now|need|want|have to|will|ill|well|so|should|rather|prefer|like|shall|ok|better|thinking|hoping|wondering|you have",
);
const recalls = phrase(
  "went|was|(we|they|you) were|spent|stayed|came|thought|did|(i|we|they|he|she) had|been (to|there)|would have|last (year|time)|ago",
);

/** Words that tell of the past, or only wonder, and have none that asks for anything. */
export const isPutAsARemark = (words: { tokens: Token[]; line: Line }) =>
  !asksFor(words) && words.tokens.length > 5 && (recalls(words) || words.tokens.at(-1)?.text === "?");

export const isPutAsASupposition = cue(
  `${LEAD_IN} (what if|suppose|supposing|hypothetically|how much _{0,5} if)`,
);

/** "Friday or Saturday" gives two days for one end of the trip. */
export const offersAnother = phrase("<date> ,? or");

/** "Two rooms", "3 hours": the number is of nothing that has a role. */
export const countsThings = cue(
  `# (more|extra|separate|double|twin|hotel)? (${THINGS}|hour*|year*|star*|km|miles|steps|cities|f|m)`,
);
