import { type Brief, type BriefChanges, briefChangesSchema, type Note, type Stop } from "@/lib/trip/brief";
import { isSame } from "@/lib/trip/basics/is-same";
import { conflictInDates } from "@/lib/trip/limits";
import { rowKey } from "@/lib/trip/basics/row-key";

type Loose<Row> = Row extends object ? Partial<Row> : Row;

/** A brief while it is being typed: any row may be half filled in. */
export type BriefDraft = Omit<
  Brief,
  "stops" | "mustSee" | "breaks" | "dayLimits" | "notes" | "window" | "joiners"
> & {
  stops?: Partial<Stop>[];
  mustSee?: Loose<NonNullable<Brief["mustSee"]>[number]>[];
  breaks?: Loose<NonNullable<Brief["breaks"]>[number]>[];
  dayLimits?: { date?: string; start?: string; end?: string; rest?: { start?: string; end?: string } }[];
  notes?: Partial<Note>[];
  joiners?: Loose<NonNullable<Brief["joiners"]>[number]>[];
  window?: Loose<Brief["window"]>;
};

/** There is always a row to type a destination into. */
export const stopsOf = ({ stops }: BriefDraft): Partial<Stop>[] => (stops?.length ? stops : [{}]);

export const isUndecided = ({ somewhere, stops }: BriefDraft) => somewhere !== undefined && !stops?.length;

/** Drops blank text, rows and lists, at any depth. A place with no airports keeps its empty list. */
function filled(value: unknown): unknown {
  if (typeof value === "string") return value.trim() || undefined;
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value)
    .map(([key, each]) => [key, key === "airports" ? each : filled(each)] as const)
    .filter(([, each]) => each !== undefined);
  if (entries.length === 0) return undefined;
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

function conflictIn({ window, dayStart, dayEnd, breaks, dayLimits = [] }: BriefDraft): string | undefined {
  if (window?.from && window.to && window.to < window.from) return "The latest date is before the earliest.";
  if (dayStart && dayEnd && dayEnd <= dayStart) return "Days must end after they start.";
  if (
    dayLimits.flatMap((day) => [day, day.rest ?? {}]).some(({ start, end }) => start && end && end <= start)
  )
    return "A day's own hours, and its rest, must end after they start.";
  const backwards = breaks?.find(({ start, end }) => start && end && end <= start);
  return backwards && `${backwards.label} must end after it starts.`;
}

const rowsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function mergeRows(typed: unknown[], seen: unknown[], latest: unknown[]): unknown[] {
  const twinIn = (rows: unknown[], row: unknown) => rows.find((other) => rowKey(other) === rowKey(row));
  const kept = typed.flatMap((row) => (isSame(row, twinIn(seen, row)) ? (twinIn(latest, row) ?? []) : [row]));
  return [...kept, ...latest.filter((row) => twinIn([...seen, ...typed], row) === undefined)];
}

/**
 * The touched fields, brought up to date. A list is sent whole, so it takes in the rows that were added, changed or
 * removed elsewhere since the traveller saw it.
 */
export function rebased(touched: BriefDraft, seen: BriefDraft = {}, latest: BriefDraft = {}): BriefDraft {
  const fields = (Object.keys(touched) as (keyof BriefDraft)[]).map((field) => {
    const [before, now] = [rowsOf(seen[field]), rowsOf(latest[field])];
    return [field, isSame(before, now) ? touched[field] : mergeRows(rowsOf(touched[field]), before, now)];
  });
  return Object.fromEntries(fields) as BriefDraft;
}

/** `null` clears a field. An empty `somewhere` still says something: anywhere. */
const blankOf = (field: string, value: unknown) => (field === "somewhere" && value ? {} : null);

/** Only what was touched is sent, so the form never overwrites what the conversation has changed meanwhile. */
export function changesOf(touched: BriefDraft, brief: Brief | undefined): BriefChanges {
  const draft = { ...brief, ...touched };
  const conflict = conflictInDates(draft.departDate, draft.returnDate) ?? conflictIn(draft);
  if (conflict) throw new Error(conflict);
  const changes = Object.fromEntries(
    Object.entries(touched).map(([field, value]) => [field, filled(value) ?? blankOf(field, value)]),
  );
  const parsed = briefChangesSchema.safeParse(changes);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`Check ${issue?.path.join(" ")}: ${issue?.message}.`);
}

/** Exact dates take the place of whatever else said how long the trip is, which would now contradict them. */
export function withDates(
  draft: BriefDraft,
  dates: Pick<BriefDraft, "departDate" | "returnDate">,
): BriefDraft {
  const { departDate, returnDate, stops = [] } = { ...draft, ...dates };
  const [only] = stops.length === 1 ? stops : [];
  return {
    ...dates,
    ...(departDate && draft.window && { window: undefined }),
    ...(departDate && returnDate && draft.nights !== undefined && { nights: undefined }),
    ...(departDate &&
      returnDate &&
      only?.nights !== undefined && { stops: [{ ...only, nights: undefined }] }),
  };
}
