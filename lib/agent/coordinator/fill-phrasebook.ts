import { writeText } from "@/lib/formats/export/text";
import { log } from "@/lib/log";
import { toolCallsOf } from "@/lib/transcript/select";
import { ADVICE_LIMITS } from "@/lib/trip/advice";
import type { Brief } from "@/lib/trip/brief";
import { formatDay } from "@/lib/trip/wording/format";
import { formatHop, hopShown } from "@/lib/trip/wording/hop-words";
import { formatClockChange } from "@/lib/trip/wording/item-words";
import { PAGE_PHRASES } from "@/lib/trip/language/page-phrases";
import { foreignLanguage, keepsValues, localeFor, phrasing } from "@/lib/trip/language/phrasebook";
import { worded } from "@/lib/trip/notices/worded";
import type { Trip } from "@/lib/trip/trip";
import type { AgentRun } from "../agent-run";
import { Failure } from "../failure";
import { isJson } from "../tool-calls/is-json";
import { publish } from "./publish";

const MOST_AT_ONCE = 250;
const OWN_WORDS = new Set(["title", "name", "note", "why", "ifWet"]);

/** A turn that changed nothing must not leave something to undo, and what an undo restores has its own phrases. */
export function mayLackPhrases({ planner, history }: AgentRun): boolean {
  const { state, stateLastSeen, turn } = history;
  return (
    planner.name === "model" &&
    foreignLanguage(state.brief) !== undefined &&
    (state.trip !== stateLastSeen.trip || state.brief !== stateLastSeen.brief) &&
    !toolCallsOf(turn).some(({ result }) => result?.includes('"undone":true'))
  );
}

/** Has the model translate whatever the trip now says in English. Without that the trip is whole, so it may fail. */
export async function fillPhrasebook(run: AgentRun): Promise<void> {
  const { state } = run.history;
  const { brief, trip } = state;
  const language = foreignLanguage(brief);
  if (!brief || !trip || !language) return;
  const book = new Map(brief.advice?.phrases);
  const missing = patternsIn(run, trip, brief)
    .filter((pattern) => !book.has(pattern) && pattern.length <= ADVICE_LIMITS.phraseLength)
    .slice(0, MOST_AT_ONCE);
  if (missing.length === 0) return;

  try {
    const translations = (await run.planner.translate?.(run, missing, language)) ?? [];
    for (const [at, pattern] of missing.entries()) {
      const translation = translations[at]?.slice(0, ADVICE_LIMITS.phraseLength).toWellFormed();
      if (translation && keepsValues(pattern, translation)) book.set(pattern, translation);
    }
  } catch (error) {
    if (run.signal.aborted || !(error instanceof Failure)) throw error;
    log.warn({ code: error.code }, "the trip was not translated");
    return;
  }
  const phrases = [...book].slice(-ADVICE_LIMITS.phrases);
  publish(run, { ...state, brief: { ...brief, advice: { ...brief.advice, phrases } } });
}

/** The text export says nearly all that the page does, so writing it shows which phrases are needed. */
function patternsIn(run: AgentRun, trip: Trip, brief: Brief): string[] {
  const readers = run.locale ?? "en-GB";
  const locale = localeFor(brief, readers);
  const needed = new Set<string>();
  const phrase = phrasing(trip, brief, locale, (pattern) => needed.add(pattern));
  writeText({ title: "", brief, trip }, readers, phrase);
  const hops = trip.items.flatMap((item) => {
    const hop = hopShown({ item });
    return hop ? formatHop(hop, locale) : (formatClockChange(item) ?? []);
  });
  const dates = (trip.toBook ?? []).flatMap(({ date }) => (date ? `For ${formatDay(date, locale)}.` : []));
  for (const text of [...hops, ...dates, ...(worded(trip, locale).changes ?? []), ...PAGE_PHRASES])
    phrase(text);

  const bare = (text: string) => text.replace(/[.。]$/, "");
  const own = new Set<string>();
  const noteOwn = phrasing(trip, brief, locale, (pattern) => own.add(bare(pattern)));
  for (const text of ownWords(run, brief)) noteOwn(text);
  return [...needed].filter((pattern) => !own.has(bare(pattern)));
}

/** What the model and the traveller wrote is in their language already. */
function ownWords({ history: { transcript } }: AgentRun, { notes = [], bookings = [] }: Brief): string[] {
  const words = [...notes.map(({ text }) => text), ...bookings.map(({ title }) => title)];
  const calls = transcript.turns.flatMap(({ parts }) => parts.filter((part) => part.kind === "toolCall"));
  for (const { name, args } of calls.filter((call) => isJson(call.args)))
    if (name !== "update_brief")
      JSON.parse(args, function (this: object, key, value: unknown) {
        // Beside a title, a name is the English one.
        const isOwn = OWN_WORDS.has(key) && !(key === "name" && "title" in this);
        if (isOwn && typeof value === "string") words.push(value);
        if (key === "pack" && Array.isArray(value)) words.push(...value.map(String));
        return value;
      });
  return words;
}
