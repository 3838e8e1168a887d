import type { Intent } from "./labels";

/**
 * An intent is taken from `sure` on, or from `likely` where no other is likelier. One sentence of several need not mean
 * anything, and so takes more. From `possible` on, an intent backs a rule.
 */
export const BELIEF = { sure: 0.5, likely: 0.28, likelyAmongOthers: 0.4, possible: 0.08 };

const LEANING = 0.7;

/** How strongly the learned reader believes that a sentence has each intent. */
export class Sentence {
  /** Likeliest first. */
  readonly ranked: Intent[];
  readonly intents: Intent[];
  /** The sentences beside it that have no values of their own, and so may be about its values. */
  leansOn: Sentence[] = [];

  constructor(
    readonly beliefs: Map<Intent, number>,
    isAlone: boolean,
  ) {
    this.ranked = [...beliefs.keys()].sort((a, b) => this.belief(b) - this.belief(a));
    this.intents = this.ranked.filter(
      (intent, at) =>
        this.belief(intent) >= (at > 0 ? BELIEF.sure : isAlone ? BELIEF.likely : BELIEF.likelyAmongOthers),
    );
  }

  belief(...intents: Intent[]): number {
    return Math.min(
      1,
      intents.reduce((sum, intent) => sum + (this.beliefs.get(intent) ?? 0), 0),
    );
  }

  /** How strongly it, or a sentence that it leans on, has one of these intents. */
  backs(intents: Intent[]): number {
    return Math.max(
      this.belief(...intents),
      ...this.leansOn.map((other) => other.belief(...intents) * LEANING),
    );
  }

  means(...intents: Intent[]): boolean {
    return intents.some((intent) => this.intents.includes(intent));
  }

  mayMean(...intents: Intent[]): boolean {
    return this.belief(...intents) >= BELIEF.possible;
  }

  /** It wants an answer, and nothing else. */
  get isQuestion(): boolean {
    const isAsk = (intent: Intent) => intent.startsWith("ask_");
    return (
      this.intents.some(isAsk) &&
      this.intents.every((intent) => isAsk(intent) || /^(none|thanks|greeting|approval)$/.test(intent))
    );
  }
}
