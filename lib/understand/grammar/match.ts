import type { Reading } from "../reading";
import { type Kind, type MeaningOf, meaningOf, type Token } from "./meaning";

export type Span = [first: number, end: number];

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

/** A count, which is one where the pattern matched "a" or nothing. */
export const countIn = (match: Match, name = "n") => match.number(name) ?? 1;
