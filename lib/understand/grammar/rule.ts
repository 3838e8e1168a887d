import { remembered } from "@/lib/trip/basics/remembered";
import type { Reading } from "../reading";
import { holds, type Line } from "./line";
import { Match, type Span } from "./match";
import type { Meaning } from "./meaning";
import { compilePattern } from "./pattern";

/** Returns what the span means to later rules, nothing once it is dealt with, or `false` to leave it alone. */
type Action = (match: Match, reading: Reading) => Meaning | false | void;
export type Rule = { regexFor: (line: Line) => RegExp | undefined; action: Action };
export type Claim = { span: Span; meaning: Meaning };

/** A rule whose action gathers into a local list is made anew for each message, and its pattern is not. */
const compiled = remembered(compilePattern);

/** Gives the pattern's regular expression, unless it cannot match the line. It is built on first use. */
function whenNeeded(pattern: string, flags: string): Rule["regexFor"] {
  const { source, mayMatch } = compiled(pattern);
  let regex: RegExp | undefined;
  return (line) => (holds(line, mayMatch) ? (regex ??= new RegExp(source, flags)) : undefined);
}

export function rule(pattern: string, action: Action = () => {}): Rule {
  return { regexFor: whenNeeded(pattern, "dg"), action };
}

function matchOf(reading: Reading, { indices }: RegExpExecArray): Match {
  const { indexAt } = reading.line;
  const spanOf = ([start, end]: Span = [0, 0]): Span => [indexAt[start] ?? 0, indexAt[end] ?? 0];
  const groups = indices?.groups ?? {};
  return new Match(reading, spanOf(indices?.[0]), (name) => {
    for (const key in groups) if (groups[key] && key.startsWith(`${name}_`)) return spanOf(groups[key]);
    return undefined;
  });
}

/** Applies each rule in turn to the whole message. A claimed span becomes one token. */
export function applyRules(reading: Reading, rules: Rule[]): void {
  for (const { regexFor, action } of rules) {
    const { line } = reading;
    const regex = regexFor(line);
    if (!regex) continue;
    const claims: Claim[] = [];
    regex.lastIndex = 0;
    for (let found = regex.exec(line.text); found; found = regex.exec(line.text)) {
      const match = matchOf(reading, found);
      const meaning = found[0] !== "" && action(match, reading);
      // The action may have read an earlier message with this same expression.
      regex.lastIndex = found.index + (meaning === false ? 1 : found[0].length);
      if (meaning !== false) claims.push({ span: match.span, meaning: meaning ?? { kind: "used" } });
    }
    reading.claim(claims);
  }
}

/** A pattern that tests the surroundings of one token, and claims nothing. */
export function cue(pattern: string): (reading: Reading, index: number) => boolean {
  const regexFor = whenNeeded(pattern, "y");
  return ({ line }, index) => {
    const regex = regexFor(line);
    if (!regex) return false;
    regex.lastIndex = line.offsets[index] ?? 0;
    return regex.test(line.text);
  };
}

/** Gives a token the first role whose cue fits. */
export function roles<Role>(cues: [Role, string][]): (reading: Reading, index: number) => Role | undefined {
  const tests = cues.map(([role, pattern]) => ({ role, fits: cue(pattern) }));
  return (reading, index) => tests.find(({ fits }) => fits(reading, index))?.role;
}

/** Whether a pattern occurs anywhere in a message, or in a part of one. */
export function phrase(pattern: string): (words: { line: Line }) => boolean {
  const regexFor = whenNeeded(pattern, "");
  const occurs = (line: Line) => regexFor(line)?.test(line.text) ?? false;
  return ({ line }) => holds(line, occurs);
}
