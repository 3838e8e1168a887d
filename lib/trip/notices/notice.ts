import type { Operation } from "../operations";
import type { Assumption, Day, Problem } from "../trip";
import { ANCHOR_NOTICES } from "./anchors";
import { ASSUMPTIONS } from "./assumptions";
import { CHANGES } from "./changes";
import { type Catalogue, type Formats, formatsFor } from "./formats";
import { GUIDANCE } from "./guidance";
import { NOTES } from "./notes";
import { PROBLEMS } from "./problems";
import { PURPOSES } from "./purposes";
import { REASONS } from "./reasons";
import { REMEDIES } from "./remedies";
import { ROADS } from "./roads";
import type { Notice, Remedy } from "./schema";
import { UNMET } from "./unmet";

/** Codes and params are stored with trips: add to them, and never change what an old one means. */
const WORDINGS = {
  /** A line of a trip that was stored without codes. */
  text: ({ text }: { text: string }) => text,
  ...PROBLEMS,
  ...REMEDIES,
  ...ASSUMPTIONS,
  ...UNMET,
  ...REASONS,
  ...NOTES,
  ...ROADS,
  ...PURPOSES,
  ...GUIDANCE,
  ...CHANGES,
  ...ANCHOR_NOTICES,
} satisfies Catalogue;

export type Code = keyof typeof WORDINGS;
type ParamsOf<C extends Code> =
  Parameters<(typeof WORDINGS)[C]> extends [infer Params, ...unknown[]] ? [params: Params] : [];

export function notice<C extends Code>(code: C, ...[params]: ParamsOf<C>): Notice {
  // Without its undefined params, a notice equals its own stored copy.
  const given = Object.entries(params ?? {}).filter(([, value]) => value !== undefined);
  return { code, params: Object.fromEntries(given) };
}

/** An outside backend, or a later release, may use codes of its own. */
export const isKnown = <Told extends Partial<Notice>>(told: Told): told is Told & Notice & { code: Code } =>
  told.params !== undefined && Object.hasOwn(WORDINGS, told.code ?? "");

export const hasCode = (notices: readonly Partial<Notice>[] | undefined, code: Code) =>
  notices?.some((each) => each.code === code) === true;

function wordIn(formats: Formats, told: Told): string {
  if (!isKnown(told)) return told.message ?? "";
  const wording: Catalogue[string] = WORDINGS[told.code];
  return wording(told.params as never, formats);
}

/** A notice in words, in a reader's units and formats. Without a locale, as it is stored. */
export const word = (told: Told, locale?: string) => wordIn(formatsFor(locale), told);

/** The same, with the days whose dates only stand in called by their labels. */
export function wordAmong(days: readonly Day[] = [], told: Told, locale?: string): string {
  const formats = formatsFor(locale);
  const date = (time: string) => days.find((day) => time.startsWith(day.date))?.label ?? formats.date(time);
  return wordIn(days[0]?.label ? { ...formats, date } : formats, told);
}

/** Changes that have not been made yet. */
export const wordProposed = (changes: readonly Notice[], locale?: string) =>
  changes.map((each) => wordIn({ ...formatsFor(locale), tense: (_, proposed) => proposed }, each));

export const wordAll = (notices: readonly Notice[], locale?: string) =>
  notices.map((each) => word(each, locale));

/** The notices behind some stored lines, which may have been stored without them. */
export const noticesOf = (lines: string[] = [], notices?: Notice[]): Notice[] =>
  notices ?? lines.map((text) => notice("text", { text }));

export const remedy = (told: Notice, ...operations: Operation[]): Remedy => ({
  ...told,
  label: word(told),
  ...(operations.length > 0 && { operations }),
});

export const withRemedies = (problem: Problem, choices: Remedy[]): Problem => ({
  ...problem,
  remedies: choices.map(({ label }) => label),
  choices,
});

export const problem = (told: Notice, itemId: string | undefined, choices: Remedy[]): Problem =>
  withRemedies({ ...told, message: word(told), ...(itemId !== undefined && { itemId }) }, choices);

/** `field` is the one of the brief that would settle it. */
export const assumption = (told: Notice, field?: string): Assumption => ({
  ...told,
  ...(field && { field }),
  message: word(told),
});

/** An item's note, as text and as notices. */
export const noted = (notices: Notice[]) =>
  notices.length > 0 ? { note: wordAll(notices).join(" "), notices } : {};

type Told = Partial<Notice> & { message?: string };

const byName = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);
/** PostgreSQL keeps an object's keys in an order of its own. */
const inKeyOrder = (_key: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byName)) : value;

const isTyped = (told: Told) => isKnown(told) && told.code !== "text";
const keyOf = ({ code, params }: Told) => JSON.stringify([code, params], inKeyOrder);

/** Those that were not there before, by code and params. Only what was stored without a code goes by its text. */
export function newIn<Each extends Told>(now: readonly Each[] = [], earlier: readonly Told[] = []): Each[] {
  const keys = new Set(earlier.filter(isTyped).map(keyOf));
  const texts = new Set(earlier.filter((told) => !isTyped(told)).map((told) => word(told)));
  return now.filter((told) =>
    isTyped(told)
      ? !keys.has(keyOf(told)) && !(texts.size > 0 && texts.has(word(told)))
      : !earlier.some((other) => word(other) === word(told)),
  );
}

export const isSameNotice = (one: Told, other: Told) => newIn([one], [other]).length === 0;
