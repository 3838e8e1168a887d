import { fold } from "@/lib/trip/basics/fold";
import { pick } from "@/lib/understand/choices";

const SYNONYMS: [RegExp, string][] = [
  [/\b(fly|flying|flights?|air|aeroplane|airplane|planes)\b/g, "plane"],
  [/\b(rail|trains)\b/g, "train"],
  [/\b(drive|driving)\b/g, "car"],
];
const BY_POSITION = /^\W*(the )?(first|second|last|[12])\b/i;
const NEGATED =
  /\b(?:no|not|don ?t|do not|never|hate|avoid|without|than|instead of)\b.*?\b(?:plane|train|car)\b/g;
/** All that a reply which only makes a choice says beside the choice. */
const CHOOSING = new Set(
  `a actually all and avoid be best better by can cheers choose d definitely do don dont fine for go going good
  guess hate have i id ill instead is it just keep let lets like ll maybe me much never no not of oh ok okay one
  option pick please pls prefer rather s sounds stick sure t take taking than thank thanks that the then think to
  us want way we wed well will with without works would yeah yes you first second last 1 2`.split(/\s+/),
);

const canonical = (text: string) =>
  SYNONYMS.reduce((result, [word, mode]) => result.replace(word, mode), fold(text));

/** The option of a specialist's question that an answer names, or leaves by refusing the other. */
export function pickOption(answer: string, labels: string[]): string | undefined {
  const said = canonical(answer);
  const picked =
    labels.find((label) => canonical(label) === said) ?? (BY_POSITION.test(answer) && pick(answer, labels));
  if (picked) return picked;
  const namedIn = (text: string) => labels.filter((label) => ` ${text} `.includes(` ${canonical(label)} `));
  // "No, the train" refuses nothing.
  const refusals = canonical(answer.replace(/^\s*no[,.!]/i, "")).match(NEGATED) ?? [];
  const refused = namedIn(refusals.join(" "));
  const candidates = (refused.length > 0 ? labels : namedIn(said)).filter(
    (label) => !refused.includes(label),
  );
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** "The plane please" makes the choice and no more. "Is the train slow?" only mentions an option. */
export function onlyChooses(message: string, labels: string[]): boolean {
  const named = new Set(labels.flatMap((label) => canonical(label).split(" ")));
  const words = canonical(message).split(" ");
  return (
    !(message.endsWith("?") && words[0] === "is") &&
    words.every((word) => named.has(word) || CHOOSING.has(word)) &&
    pickOption(message, labels) !== undefined
  );
}
