import type { z } from "zod";
import type { Formats } from "../notices/formats";

/** What has to be worked out again when a field of the brief changes. */
export type Work =
  /** The weather, holidays and other facts about the places. */
  | "facts"
  /** Legs and stays. */
  | "route"
  | "prices"
  /** The days are repaired, and keep what still fits. */
  | "days"
  /** The sights are chosen afresh, but for those that the traveller placed. */
  | "sights"
  /** The list of what could not be honoured. */
  | "unmet";

/** One of the facts that make a trip: where, when and who. The form is built around these. */
export type Essential<Schema extends z.ZodType = z.ZodType> = {
  schema: Schema;
  /** For a model, and for whoever reads the schema. */
  description: string;
  /** A private field is left out of a shared page. Anything that may hold the traveller's own words is private. */
  isPrivate: boolean;
  invalidates: Work[];
};

export type WishGroup = "ways" | "when" | "who" | "likes" | "hours" | "work" | "others";

type EntryOf<Value> = Value extends (infer Entry)[] ? Entry : Value;

/** The stock controls that can hold a value. `own` asks for one in `components/trip/brief/own-controls.tsx`. */
type ControlFor<Value> =
  | "own"
  | ([Value] extends [boolean]
      ? "check"
      : [Value] extends [number]
        ? "count"
        : [Value] extends [string[]]
          ? "texts" | "dates"
          : [Value] extends [string]
            ? string extends Value
              ? "text" | "time"
              : "choice"
            : never);

/** What decides whether a wish's field is worth showing. */
type Outline = { stops?: unknown[]; alreadyThere?: boolean; oneWay?: boolean };

type Wording<Value> = {
  /** The value in words, or each entry of a list. Text, a number, a choice and a tick can do without. */
  say: (entry: EntryOf<Value>, formats: Formats) => string;
};

export type Wish<Schema extends z.ZodType, Control> = Essential<Schema> & {
  /** Its name in the form and in "What changed". */
  label: string;
  group: WishGroup;
  control: Control;
  /** Of a list: what one row is called. */
  noun?: string;
  /** Of a choice: the words for none. */
  none?: string;
  shownIf?: (outline: Outline) => boolean;
} & (EntryOf<z.infer<Schema>> extends object ? Wording<z.infer<Schema>> : Partial<Wording<z.infer<Schema>>>);

export const essential = <Schema extends z.ZodType>(declared: Essential<Schema>) => declared;

export const wish = <Schema extends z.ZodType, const Control extends ControlFor<z.infer<Schema>>>(
  declared: Wish<Schema, Control>,
) => declared;
