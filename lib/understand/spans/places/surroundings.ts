import type { Meaning, Token } from "../../grammar/meaning";
import { cue } from "../../grammar/rule";
import type { Reading } from "../../reading";
import { isOrdinaryWord } from "../../words/ordinary-words";

/** A name that starts at some token, and how many tokens it takes. */
export type NameInLine = { length: number; meaning: Meaning };

const INFINITIVE = `(want*|like|love|need*|have|has|had|able|plan*|hope*|try*|how|wish|prefer|not|happy|keen|is|time
  |decide*|manage*|forgot|intend*|aim*|sense|(be|is|its|was|seem*) (so|very|really|quite)? (nice|good|great|lovely|fun|better|best|easy|easier|cheaper|ok|possible))`;
const INTRODUCTION = `(not-after(${INFINITIVE}) to|from|not-after(interested|keen) in|ex|into|visit*|via|then|leave*|depart*
  |(city|destination|origin|airport) (is|,|-|will be)|out of|add|drop|skip|explore*|tour|instead of|about|make it|<length> (at|on)?)`;
const RELATION = `(friend|friends|wife|husband|partner|girlfriend|boyfriend|sister|brother|son|daughter|cousin|aunt|uncle
  |colleague|coworker|roommate|flatmate|mate|buddy|mum|dad|niece|nephew)`;

export const isIntroduced = cue(`after(${INTRODUCTION}|(to|from|in|visit*) the)`);
export const isPerson =
  cue(`after(${RELATION}|name is|named|called|im|i am|this is|mr|mrs|ms|dr|meet*|regards ,?|me and|taking|bringing)|after(me ,) _ (and|,) (the|my|our)
  |after((person|traveller|guest|${RELATION}) ,) _ ,
  |_ (and _)? ((is|are|will be|will) (both|also)? (come*|coming|fly*|join*|drive*|travel*)|comes|flies|joins) (in|over|us)? from
  |after(from (_|<place>){1,2} , and?) _ from (_|<place>)
  |after(book) _ from (_|<place>){1,3} to
  |after(not-after((replace|swap|switch|combine|surprise|treat) (_|<place>){1,3}|(split*|divide) _? (time|nights)|flight*|start*|end*|begin*|finish*|go|it) with) not-before(_ (in between|on the way|first|last|at the|as (a|the) (stop|base)))
  |after((go*|travel*|come|coming|fly*) with _ (and|,))
  |^ _ and (i|me) before(are|were|would|want|need|will|have|plan*)|_ and (i|me) are|after((my|our) (kids|sons|daughters) ,? (_ and)?) _ (and _)? (are|who)|^ _ (is|will be)? (coming|joining)`);

const TRAVEL_TOGETHER = "(are|were|want|would|will|have|need|plan|both)";
/** Where these words stand around it, even a famous town's name is somebody's. */
export const canOnlyBeAPerson = cue(`after((with|me and|i and|taking|bringing) (my|our) ${RELATION}) _
  |after(^ (my|our) ${RELATION}) _ (and (i|me)|is|wants|will)
  |after(me and) _ ${TRAVEL_TOGETHER}|^ _ and (i|me) (are|were|both)`);

const opensName = cue(
  `after(${INTRODUCTION}|<range>|<length> (,|-)?|<place> (, <sight>)? (,|and|-|/|, and|with|for|or)?)`,
);
const endsName =
  cue(`$|from|to|on|in|for|and|or|then|with|by|at|next|this|please|asap|soon|instead|too|via|leaving|departing
  |returning|back|first|-|/|<date>|<range>|<period>|<length>|<place>|<area>|<used>|<money>|#`);
export const takesAnObject = cue("<length> (between|across|among|into|evenly|equally)");
const leadsOn = cue("(to|-|and|,|then)? <place>|, <sight> (,|and|, and) _? <place>");
const startsClause = cue("^");
const isDated = cue(",? (<date>|<range>|<length>|from|(in|for) (<period>|<length>))");

/** Whether these words stand where a place would: "to split in May", but not "to split the cost". */
export function standsAsPlace(reading: Reading, index: number, length: number): boolean {
  const end = index + length;
  if (takesAnObject(reading, end)) return false;
  const starts = startsClause(reading, index);
  return (
    (opensName(reading, index) && endsName(reading, end)) ||
    (leadsOn(reading, end) &&
      (starts || /^(<|flights?$|tickets?$|fares?$|trip$|fly$)/.test(reading.symbolAt(index - 1)))) ||
    (starts && isDated(reading, end))
  );
}

/** A capital says something only in mid-sentence, and where the writer does not put one on everything. */
export function isCapitalised(reading: Reading, index: number): boolean {
  return (
    reading.capitalsMatter &&
    /^\p{Lu}/u.test(reading.tokens[index]?.text ?? "") &&
    reading.symbolAt(index - 1) !== "."
  );
}

export const isCommon = ({ symbol, text }: Token) =>
  isOrdinaryWord(symbol) ||
  /['’](ll|ve|d|re|t)$/i.test(text) ||
  /^(mrs?|ms|pto|bff|suv|mil|inbound)$/.test(symbol) ||
  !/^\p{L}/u.test(symbol);

const isWord = (token: Token | undefined) => !!token && !token.meaning && /^\p{L}/u.test(token.text);

/** The runs of unclaimed words from a token on, longest first. */
export function runsFrom({ tokens }: Reading, index: number, longest: number): Token[][] {
  const runs: Token[][] = [];
  for (let end = index + 1; end <= index + longest && isWord(tokens[end - 1]); end++)
    runs.unshift(tokens.slice(index, end));
  return runs;
}
