import type { Area } from "@/lib/atlas/areas";
import type { PlaceMatch } from "@/lib/atlas/gazetteer";
import type { Brief } from "@/lib/trip/brief";
import type { Interest } from "@/lib/trip/wishes/interests";
import type { Item } from "@/lib/trip/trip";
import type { PartOfDay, TravelMode } from "@/lib/trip/basics/values";
import type { Role } from "../learned/labels";
import type { Cast } from "../learned/role-features";
import type { Sentence } from "../learned/sentence";

/** As much of a date as was said. What is missing comes from the other dates, the trip and today. */
export type SaidDay = {
  year?: number;
  month?: number;
  day?: number;
  /** 1 is Monday. */
  weekday?: number;
  /** "This" and "next" count from today, where a bare weekday may count from the trip. */
  counted?: "this" | "next";
  /** Written like 03/04, so day and month may be the other way round. */
  reversible?: boolean;
  /** A day of the trip: 1 is the first and -1 the last. */
  ofTrip?: number;
  endOfMonth?: boolean;
  part?: PartOfDay;
};

export type Period = { from: string; to: string };

/** What a span of words stands for. A later rule refers to it by its kind: `<date>`. */
export type Meaning =
  | { kind: "date"; day: SaidDay }
  | { kind: "range"; first: SaidDay; last: SaidDay }
  | {
      kind: "period";
      period: Period;
      /** When a season falls in the southern hemisphere. */
      inTheSouth?: Period;
      month?: number;
      weekend?: boolean;
      feast?: { date: string; runs?: boolean };
    }
  | {
      kind: "length";
      count: number;
      unit: "day" | "night" | "week" | "month" | "weekend";
      /** 1 for "one more night", -1 for "one less". */ sign?: number;
    }
  | { kind: "clock"; minutes: number; exact: boolean }
  | { kind: "money"; amount: number; currencies: string[] }
  | { kind: "age"; years: number[] }
  /** A person's name. */
  | { kind: "name" }
  | { kind: "flight"; number: string }
  | { kind: "break"; label: string; start: string; end: string }
  | {
      kind: "people";
      /** `companions` are adults besides the writer. The other counts take the writer in. */
      are: "adults" | "children" | "companions" | "everyone";
      count?: number;
      ages?: number[];
      /** Children with a number of their own are all the children. */
      isCounted?: boolean;
      /** "A family of four" has its children among the four. */
      isWhole?: boolean;
      /** "Two of us are kids" adds nobody. */
      isAmong?: boolean;
      /** "She" may be someone who is named beside it. */
      isPronoun?: boolean;
      /** "Our honeymoon", "the youngest is 5": it gives way to any plain count. */
      isImplied?: boolean;
    }
  | { kind: "cabin"; cabin: Brief["cabin"] }
  /** A day's hours at the wheel. */
  | { kind: "driving"; hours: number }
  | { kind: "mode"; mode: TravelMode }
  | { kind: "interest"; interests: Interest[] }
  | {
      kind: "sight";
      name: string;
      item?: Item;
      meal?: boolean;
      /** Something to do that no guide lists. */
      isOwn?: boolean;
      /** The sights that it could as well be. */ rivals?: string[];
    }
  | { kind: "airline" }
  | { kind: "hotel"; name: string }
  | { kind: "area"; areas: Area[] }
  /** No candidates: a name that the atlas lacks. Several: an ambiguous one, or guesses at a misspelt one. */
  | { kind: "place"; candidates: PlaceMatch[] }
  | { kind: "used" };

export type Kind = Meaning["kind"];
export type MeaningOf<K extends Kind> = Extract<Meaning, { kind: K }>;

export type Token = {
  /** What patterns match: the word in its standard spelling, a number in digits, or `<kind>`. */
  symbol: string;
  /** As typed. */
  text: string;
  start: number;
  end: number;
  /** Joined to the word before by a hyphen, which has no token of its own. */
  hyphenated?: boolean;
  meaning?: Meaning;
  /** Of a span: the symbols of the words in it. */
  words?: string[];
  sentence?: Sentence;
  /** What it is to the trip. */
  role?: Role;
  /** Every role that it could have with its share of belief. */
  roles?: Map<Role, number>;
  /** The share of its role, and of any other that comes to the same. */
  share?: number;
  /** The roles of its sentence's spans, in the likeliest reading that gives it another. */
  rival?: Cast[];
  /** The readers are not agreed on its role. */
  isDoubtful?: boolean;
};

export function meaningOf<K extends Kind>(token: Token | undefined, kind: K): MeaningOf<K> | undefined {
  return token?.meaning?.kind === kind ? (token.meaning as MeaningOf<K>) : undefined;
}
