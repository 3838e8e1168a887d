import { isDeepStrictEqual } from "node:util";
import type { Temporal } from "temporal-polyfill";
import { applyToBrief } from "@/lib/trip/brief-edits/apply-to-brief";
import type { Brief } from "@/lib/trip/brief";
import { isBriefOperation, type Operation, type OperationOf, operationSchema } from "@/lib/trip/operations";
import type { Question } from "@/lib/trip/dialogue/question";
import { RefusedEdit } from "@/lib/trip/edits/refused-edit";
import type { State } from "@/lib/trip/state";
import type { Topic } from "@/lib/trip/dialogue/topic";
import type { Trip } from "@/lib/trip/trip";
import { changesBetween } from "./changes-between";
import { type Line, lineOf } from "./grammar/line";
import type { SaidDay, Token } from "./grammar/meaning";
import type { Claim } from "./grammar/rule";
import { type Intent, type Role, sortOf } from "./learned/labels";
import type { Cast } from "./learned/role-features";
import type { Sentence } from "./learned/sentence";
import { resolveDay } from "./spans/when/resolve-day";
import type { Understanding } from "./understanding";

export type Context = {
  now: Temporal.ZonedDateTime;
  state: State;
  /** The message before this one. It is read only when this one leans on it, as "move it" and "and Friday?" do. */
  previous?: () => Understanding | undefined;
};

/** The words that an answer will stand in for, when the message is read again. */
export type Gap = { start: number; end: number };
export type Doubt = Omit<Question, "pending"> & { gap?: Gap };
/** A token, and where it stands in the message. */
export type NamedSpot = { token: Token; index: number };

const MOST_OPERATIONS = 100;
/** Several times the most stops that a trip may have. Spans are related pairwise. */
const MOST_SPOTS = 100;

/** One message as it is being read: its tokens, what was learnt of them, and what it asks for so far. */
export class Reading {
  /** The brief with the operations so far applied. */
  brief: Brief;
  readonly operations: Operation[] = [];
  readonly sentences: Sentence[] = [];
  readonly asks: Topic[] = [];
  readonly doubts: Doubt[] = [];
  readonly assumed = new Set<string>();
  /** Understood, but of no use here. */
  readonly unused: string[] = [];
  /** Whole clauses that asked for something, and came to nothing. */
  readonly notDone: string[] = [];
  /** Clauses of a first message that were done as follow-ups. */
  readonly done: string[] = [];
  /** The whole message, where `text` is only a part of it. */
  written?: string;
  /** Tokens that were used without being claimed. */
  readonly spent = new Set<Token>();
  readonly today: string;
  /** False where everything is in capitals, or every word starts with one. */
  readonly capitalsMatter: boolean;
  /** Translated from another language, where the day comes before the month. */
  foreign = false;
  /** Those of the operations that rest on a span whose role is in doubt. */
  readonly doubted = new Set<Operation>();
  /** The whole reading is to be put to the traveller first. */
  isDoubtful = false;
  /** The last sight named so far. */
  subject?: string;
  /** Searching for near spellings is the one slow step. */
  spellingSearchesLeft = 40;
  private cached?: Line;
  private spots?: NamedSpot[];
  private readonly derivations = new Map<unknown, unknown>();

  constructor(
    readonly text: string,
    public tokens: Token[],
    readonly before: Brief,
    readonly context: Context,
  ) {
    this.brief = before;
    this.capitalsMatter = tokens.length < 4 || tokens.some(({ text }) => /^\p{Ll}{2}/u.test(text));
    this.today = context.now.toPlainDate().toString();
  }

  /** A copy to be read on apart from this one, with these spans in other roles. */
  recast(casts: Cast[] = []): Reading {
    const tokens = this.tokens.map((token) => ({
      ...token,
      role: casts.find((cast) => cast.token === token)?.role ?? token.role,
    }));
    const copy = new Reading(this.text, tokens, this.before, this.context);
    copy.sentences.push(...this.sentences);
    return Object.assign(copy, { foreign: this.foreign, subject: this.subject });
  }

  get line(): Line {
    return (this.cached ??= lineOf(this.tokens));
  }

  get trip(): Trip | undefined {
    // After "start over" the old trip stays on screen, but nothing is said about it any more.
    return this.before.stops.length > 0 || this.before.departDate ? this.context.state.trip : undefined;
  }

  /** The trip has its dates, and nothing in its days yet: this is a part of the first message. */
  get isSketch(): boolean {
    return this.trip?.items.length === 0;
  }

  symbolAt(index: number): string {
    return this.tokens[index]?.symbol ?? ".";
  }

  textOf(tokens: Token[]): string {
    return this.text
      .slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0)
      .replace(/\s+/g, " ")
      .slice(0, 160)
      .trim();
  }

  /** The spans that play one of these roles. */
  having(...roles: Role[]): NamedSpot[] {
    this.spots ??= this.tokens.map((token, index) => ({ token, index })).filter(({ token }) => sortOf(token));
    return this.spots.filter(({ token }) => token.role && roles.includes(token.role)).slice(0, MOST_SPOTS);
  }

  /** The sentences that have one of these intents. */
  meaning(...intents: Intent[]): Sentence[] {
    return this.sentences.filter((sentence) => sentence.means(...intents)).slice(0, MOST_SPOTS);
  }

  means(...intents: Intent[]): boolean {
    return this.sentences.some((sentence) => sentence.means(...intents));
  }

  /** One sentence's tokens, as patterns take them. */
  wordsOf(sentence: Sentence | undefined): { tokens: Token[]; line: Line } {
    const tokens = this.tokens.filter((token) => token.sentence === sentence);
    return { tokens, line: lineOf(tokens) };
  }

  /** Replaces each span with one token. The spans are in order, and apart. */
  claim(claims: Claim[]): void {
    if (claims.length === 0) return;
    const tokens: Token[] = [];
    let next = 0;
    for (const { span, meaning } of claims) {
      const claimed = this.tokens.slice(...span);
      const [first, last] = [claimed[0], claimed.at(-1)];
      if (!first || !last) continue;
      tokens.push(...this.tokens.slice(next, span[0]));
      const { start, hyphenated, sentence } = first;
      const text = last === first && first.meaning ? first.text : this.textOf(claimed);
      const words = claimed.flatMap((token) => token.words ?? token.symbol);
      tokens.push({
        symbol: `<${meaning.kind}>`,
        text,
        words,
        start,
        end: last.end,
        hyphenated,
        sentence,
        meaning,
      });
      if (meaning.kind === "sight") this.subject = meaning.name;
      next = span[1];
    }
    this.rewrite(tokens.concat(this.tokens.slice(next)));
  }

  /** Puts other tokens in the place of these. */
  rewrite(tokens: Token[]): void {
    this.tokens = tokens;
    this.cached = this.spots = undefined;
    this.derivations.clear();
  }

  /** Works something out from the whole message once, so that asking at every span takes linear time. */
  derived<T>(derive: (reading: Reading) => T): T {
    if (!this.derivations.has(derive)) this.derivations.set(derive, derive(this));
    return this.derivations.get(derive) as T;
  }

  /** Asks for a change. One that cannot be made becomes a question. */
  change(operation: Operation, ...grounds: Token[]): void {
    if (this.operations.length >= MOST_OPERATIONS) return;
    if (!operationSchema.safeParse(operation).success)
      return this.doubt({
        about: "message",
        text: "A date or a number there is beyond what I can plan for. Could you check it?",
      });
    const before = this.brief;
    try {
      this.brief = applyToBrief(this.brief, [operation], this.trip);
    } catch (error) {
      if (!(error instanceof RefusedEdit)) throw error;
      return this.doubt({ about: "message", text: error.message });
    }
    this.operations.push(operation);
    const isInDoubt = grounds.some((token) => token.isDoubtful);
    if (isInDoubt && !(isBriefOperation(operation) && isDeepStrictEqual(before, this.brief)))
      this.doubted.add(operation);
  }

  /** Sets fields of the brief outright, and clears those that are undefined. */
  set(fields: Partial<Brief>, ...grounds: Token[]): void {
    const old = Object.fromEntries(Object.entries(this.brief).filter(([field]) => field in fields));
    const changes = changesBetween(old, fields);
    if (Object.keys(changes).length > 0) this.change({ op: "update_brief", changes }, ...grounds);
  }

  wish(list: OperationOf<"add_wish">["list"], ...names: string[]): void {
    for (const name of names) this.change({ op: "add_wish", list, name });
  }

  assume(sentence: string): void {
    this.assumed.add(sentence);
  }

  doubt(doubt: Doubt): void {
    this.doubts.push(doubt);
  }

  /** A day within the trip, where there is one; otherwise the next such day. */
  dateOf(day: SaidDay): string | undefined {
    const { departDate, returnDate } = this.brief;
    const days = this.trip?.days;
    const from = departDate ?? days?.[0]?.date;
    return resolveDay(day, { today: this.today, from, to: returnDate ?? days?.at(-1)?.date });
  }

  /** What the last question asked for, which gives a bare answer its meaning. */
  wasAsked(about: string): boolean {
    return this.context.state.question?.about.split(" ").includes(about) ?? false;
  }
}
