import type { Reading } from "../reading";
import { type Kind, type Meaning, meaningOf, type MeaningOf, type Token } from "./meaning";
import { compilePattern } from "./pattern";

type Span = [first: number, end: number];

/** The tokens that a pattern matched. Without a name, each method is about the whole match. */
export class Match {
  constructor(
    private readonly reading: Reading,
    readonly span: Span,
    private readonly named: (name: string) => Span | undefined,
  ) {}

  tokens(name?: string): Token[] {
    const span = name ? this.named(name) : this.span;
    return span ? this.reading.tokens.slice(...span) : [];
  }

  has(name: string): boolean {
    return this.tokens(name).length > 0;
  }

  words(name?: string): string {
    return this.tokens(name)
      .map((token) => token.symbol)
      .join(" ");
  }

  text(name?: string): string {
    return this.reading.textOf(this.tokens(name));
  }

  numbers(name?: string): number[] {
    return this.tokens(name)
      .map((token) => Number.parseFloat(token.symbol))
      .filter(Number.isFinite);
  }

  number(name?: string): number | undefined {
    return this.numbers(name)[0];
  }

  all<K extends Kind>(kind: K, name?: string): MeaningOf<K>[] {
    return this.tokens(name).flatMap((token) => meaningOf(token, kind) ?? []);
  }

  /** For a kind that the pattern requires. */
  one<K extends Kind>(kind: K, name?: string): MeaningOf<K> {
    const [meaning] = this.all(kind, name);
    if (!meaning) throw new Error(`The pattern does not guarantee a <${kind}>`);
    return meaning;
  }
}

/** Returns what the span means to later rules, nothing once it is dealt with, or `false` to leave it alone. */
type Action = (match: Match, reading: Reading) => Meaning | false | void;
export type Rule = { pattern: RegExp; action: Action };

export function rule(pattern: string, action: Action = () => {}): Rule {
  return { pattern: compilePattern(pattern), action };
}

/** Applies each rule in turn to the whole message. A claimed span becomes one token. */
export function applyRules(reading: Reading, rules: Rule[]): void {
  for (const { pattern, action } of rules) {
    const { line, indexAt } = reading.symbols;
    const spanOf = (offsets: [number, number] | undefined): Span | undefined =>
      offsets && [indexAt.get(offsets[0]) ?? 0, indexAt.get(offsets[1]) ?? 0];
    const claims: Claim[] = [];
    pattern.lastIndex = 0;
    for (let found = pattern.exec(line); found; found = pattern.exec(line)) {
      const { indices } = found;
      const groups = Object.entries(indices?.groups ?? {});
      const span = spanOf(indices?.[0]);
      const meaning =
        span && span[1] > span[0]
          ? action(
              new Match(reading, span, (name) =>
                spanOf(groups.find(([key, offsets]) => offsets && key.startsWith(`${name}_`))?.[1]),
              ),
              reading,
            )
          : false;
      if (span && meaning !== false) claims.push({ span, meaning: meaning ?? { kind: "used" } });
      else pattern.lastIndex = found.index + 1;
    }
    reading.claim(claims);
  }
}

export type Claim = { span: Span; meaning: Meaning };

/** A pattern that tests the surroundings of one token, and claims nothing. */
export function cue(pattern: string): (reading: Reading, index: number) => boolean {
  const sticky = new RegExp(compilePattern(pattern).source, "uy");
  return ({ symbols }, index) => {
    sticky.lastIndex = symbols.offsets[index] ?? 0;
    return sticky.test(symbols.line);
  };
}

/** Gives a token the first role whose cue fits. */
export function roles<Role>(cues: [Role, string][]): (reading: Reading, index: number) => Role | undefined {
  const tests = cues.map(([role, pattern]) => ({ role, fits: cue(pattern) }));
  return (reading, index) => tests.find(({ fits }) => fits(reading, index))?.role;
}

/** Whether a pattern occurs anywhere in the message. */
export function phrase(pattern: string): (reading: Reading) => boolean {
  const compiled = compilePattern(pattern);
  return ({ symbols }) => symbols.line.search(compiled) >= 0;
}
