import { randomUUID } from "node:crypto";

/** Words that, added to a request, make the scripted model depart from its sensible replies. */
export const CUES = {
  badKey: "[bad key]",
  cutOffOnce: "[cut off]",
  stallsOnce: "[stalls]",
  failsOnce: "[fails]",
  asks: "[asks]",
  talks: "[talks]",
};

/** What happens once is remembered by its words, so each test needs words of its own. */
export const unique = (cue: string) => `${cue} x${randomUUID().replaceAll("-", "")}`;

export const HALF_SAID = "The first half of a";
