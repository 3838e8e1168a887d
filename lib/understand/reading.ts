import type { Temporal } from "temporal-polyfill";
import type { Area } from "@/lib/atlas/areas";
import type { Brief } from "@/lib/trip/brief";
import type { Operation } from "@/lib/trip/operations";
import type { Question } from "@/lib/trip/question";
import type { State } from "@/lib/trip/state";
import type { Trip } from "@/lib/trip/trip";
import type { Place } from "@/lib/trip/values";
import { type Line, lineOf } from "./grammar/line";
import type { Day, MeaningOf, Period, Token } from "./grammar/meaning";
import type { Claim } from "./grammar/rule";
import { resolveDay } from "./merge/when/resolve-day";
import type { SightWish } from "./readers/sights/sight-wishes";
import type { Hotel } from "./readers/booked/hotels";
import type { Clause } from "./readers/stance";
import type { Topic } from "@/lib/trip/topic";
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

type ListField = "interests" | "dislikes" | "skip" | "lightDays" | "freeDays" | "otherWishes";

/** One message as it is being read: its tokens, and all that the rules have made of them so far. */
export class Reading {
  /** The brief with this message applied. */
  brief: Brief;
  readonly operations: Operation[] = [];
  readonly asks: Topic[] = [];
  readonly doubts: Doubt[] = [];
  readonly assumed = new Set<string>();
  /** Understood, but of no use here. */
  readonly unused: string[] = [];
  readonly today: string;
  /** Translated from another language, where the day comes before the month. */
  foreign = false;
  startsAfresh = false;
  /** The traveller wants places suggested. */
  open = false;
  /** None of the old stops is left. */
  replacesStops = false;
  /** Nights were added or taken away. */
  resized = false;
  /** "Three cities in Florida". */
  cityCount?: number;
  /** The month or week that the message's bare days fall in. */
  period?: Period;
  /** The day of a feast or an event that the trip is for, which its bare days are near. */
  occasion?: string;
  manners: Pick<Understanding, "agrees" | "courtesy"> = {};
  /** Tokens that were used without being claimed. */
  readonly spent = new Set<Token>();
  /** By where each of their tokens starts, which stays the same when tokens are claimed. */
  readonly clauses = new Map<number, Clause>();
  /** The last sight named so far. */
  subject?: string;
  readonly wishes: SightWish[] = [];
  readonly hotels: Hotel[] = [];
  readonly markedDays: { field: "lightDays" | "freeDays"; day: Day }[] = [];
  /** False where everything is in capitals, or every word starts with one. */
  readonly capitalsMatter: boolean;
  /** The message's well-known places and its areas, which help to tell which "Portland" is meant. */
  named: { places: Place[]; areas: Area[] } = { places: [], areas: [] };
  /** The day of coming back is to stay as it is, whatever else moves. */
  keepsReturn = false;
  /** It begins with a no. */
  declines = false;
  /** Searching for near spellings is the one slow step. */
  spellingSearchesLeft = 40;
  /** Who is coming, which only adds up once the whole message is read. */
  readonly party: {
    adults?: number;
    people?: number;
    companions: number;
    /** Those of the companions who were named by their relation to the writer. */
    relations: Set<string>;
    children?: number;
    /** The children were given a number, so these are all of them. */
    areCounted?: boolean;
    ages: number[];
    /** The ages of those who stay at home after all, or that were given wrongly. */
    formerAges: number[];
    extra?: boolean;
    withoutWriter?: boolean;
  } = { companions: 0, relations: new Set(), ages: [], formerAges: [] };
  /** The budget, whose total and currency may depend on the rest of the brief. */
  spending?: MeaningOf<"money"> & { perPerson: boolean; perCouple: boolean; perDay: boolean; token: Gap };
  private cached?: Line;

  constructor(
    readonly text: string,
    public tokens: Token[],
    readonly before: Brief,
    readonly context: Context,
  ) {
    this.brief = { ...before };
    this.capitalsMatter = tokens.length < 4 || tokens.some(({ text }) => /^\p{Ll}{2}/u.test(text));
    this.today = context.now.toPlainDate().toString();
  }

  get line(): Line {
    return (this.cached ??= lineOf(this.tokens));
  }

  get trip(): Trip | undefined {
    return this.context.state.trip;
  }

  symbolAt(index: number): string {
    return this.tokens[index]?.symbol ?? ".";
  }

  clauseOf(token: Token): Clause {
    return this.clauses.get(token.start) ?? { tokens: [token], line: lineOf([token]), stance: "request" };
  }

  textOf(tokens: Token[]): string {
    return this.text
      .slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0)
      .replace(/\s+/g, " ")
      .slice(0, 160)
      .trim();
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
      const { start, hyphenated } = first;
      const text = last === first && first.meaning ? first.text : this.textOf(claimed);
      tokens.push({ symbol: `<${meaning.kind}>`, text, start, end: last.end, hyphenated, meaning });
      if (meaning.kind === "sight") this.subject = meaning.name;
      next = span[1];
    }
    this.rewrite(tokens.concat(this.tokens.slice(next)));
  }

  /** Puts other tokens in the place of these. */
  rewrite(tokens: Token[]): void {
    this.tokens = tokens;
    this.cached = undefined;
  }

  set(fields: Partial<Brief>): void {
    this.brief = { ...this.brief, ...fields };
  }

  add(field: ListField, ...values: string[]): void {
    this.set({ [field]: [...new Set([...(this.brief[field] ?? []), ...values])].slice(0, 100) });
  }

  remove(field: ListField, ...values: string[]): void {
    const left = this.brief[field]?.filter((value) => !values.includes(value));
    this.set({ [field]: left?.length ? left : undefined });
  }

  assume(sentence: string): void {
    this.assumed.add(sentence);
  }

  doubt(doubt: Doubt): void {
    this.doubts.push(doubt);
  }

  /** A day within the trip, where there is one; otherwise the next such day. */
  dateOf(day: Day): string | undefined {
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
