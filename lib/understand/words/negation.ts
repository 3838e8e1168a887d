import { cue } from "../grammar/rule";

export const NEGATION =
  "(no|not|never|without|avoid*|dont|wont|cant|cannot|hate*|rather not|scared of|afraid of)";

/** Whether a negative stands just before this token, in its own clause. */
export const isNegated = cue(
  `after((${NEGATION} not-before(just|only|sure|wait)|doesnt|isnt|instead of|rather than) (not-before(but|and|so|just|only|i|we|make) _){0,4})`,
);
