import type { Token } from "../grammar/meaning";
import { phrase } from "../grammar/rule";
import type { Reading } from "../reading";
import type { Casting } from "./roles";

/** Something that a request states once, and what the odds are multiplied by where no sentence does, or two do. */
type Expected = { roles: RegExp; lacking: number; repeated: number; counts?: (token: Token) => boolean };

const ROUNDS = 3;

const saysAlso = phrase("also|too $|as well");

/** The sentences that add to what another has said. */
export const additions = (reading: Reading) =>
  new Set(
    saysAlso(reading) ? reading.sentences.filter((sentence) => saysAlso(reading.wordsOf(sentence))) : [],
  );

function expectedOf(reading: Reading): Expected[] {
  const { before, sentences } = reading;
  // A country leaves room for the towns in it.
  const isRival = ({ symbol, sentence }: Token) =>
    symbol === "<place>" && !(sentence && reading.derived(additions).has(sentence));
  const isOpen = Math.max(...sentences.map((sentence) => sentence.belief("somewhere")));
  const unless = (stated: unknown, lacking: number) => (stated ? 1 : lacking);
  return [
    { roles: /^(from|here)$/, lacking: unless(before.origin, 0.4), repeated: 0.07 },
    { roles: /^(to|here)$/, lacking: unless(before.stops[0], 0.15 ** (1 - isOpen)), repeated: 1 },
    { roles: /^(to|here)$/, lacking: 1, repeated: 0.12, counts: isRival },
    { roles: /^(go|back)$/, lacking: unless(before.departDate, 0.3), repeated: 1 },
    { roles: /^go$/, lacking: 1, repeated: 0.1 },
    { roles: /^with$/, lacking: unless(before.adults, 0.4), repeated: 0.7 },
    { roles: /^budget$/, lacking: unless(before.budget, 0.4), repeated: 0.3 },
  ];
}

/**
 * Weighs each sentence's castings by what the other sentences are likely to say, so that a request has one origin,
 * one party and one departure: a plain "we're in Cork" makes Vienna the destination, whichever comes first.
 */
export function weighTogether(reading: Reading, sentences: Casting[][]): Casting[][] {
  const expected = expectedOf(reading);
  const options = sentences.map((castings) =>
    castings.map((casting) => ({
      casting,
      states: expected.map(({ roles, counts }) =>
        casting.casts.some(({ role, token }) => roles.test(role) && (counts?.(token) ?? true)),
      ),
      factors: expected.map(() => 1),
    })),
  );
  const oddsOf = ({ casting, factors }: (typeof options)[number][number], without = -1) =>
    factors.reduce((odds, factor, at) => (at === without ? odds : odds * factor), casting.odds);

  for (let round = 0; round < ROUNDS; round++)
    for (const [at, { lacking, repeated }] of expected.entries()) {
      // How likely each sentence is to state it, leaving out what this very expectation has told it.
      const shares = options.map((own) => {
        const total = (states: boolean) =>
          own.reduce((sum, each) => sum + (each.states[at] === states ? oddsOf(each, at) : 0), 0);
        return total(true) / (total(true) + total(false));
      });
      const silent = shares.map((share) => (1 - share) / (1 - share + share * repeated));
      for (const [sentence, own] of options.entries()) {
        const none = silent.reduce((all, share, other) => (other === sentence ? all : all * share), 1);
        // A casting that omits the value is penalised if no other sentence states it, and favoured if one does.
        const ifSilent = none * lacking + (1 - none) / repeated;
        for (const each of own) each.factors[at] = each.states[at] ? 1 : ifSilent;
      }
    }
  return options.map((own) => own.map((each) => ({ ...each.casting, odds: oddsOf(each) })));
}
