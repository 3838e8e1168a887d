import { bareAgeRules } from "./ages";
import { childRules, noChildrenRule } from "./children";
import { bareCountRules, companionRules } from "./companions";
import { countRules } from "./counts";
import { nameRules } from "./names";

/** Who is coming: names and ages first, since the counts are built on them. */
export const partyRules = [
  ...nameRules,
  noChildrenRule,
  ...bareAgeRules,
  ...countRules,
  ...childRules,
  ...companionRules,
  ...bareCountRules,
];
