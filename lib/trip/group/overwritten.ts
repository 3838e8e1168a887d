import { isSame } from "../basics/is-same";
import { rowKey } from "../basics/row-key";
import type { State } from "../state";
import { localDate } from "../basics/time";
import type { Item } from "../trip";
import { FIELD_NAMES, type FieldName, WISHES } from "../wishes/fields";
import type { EditOperation } from "./edit-operations";

/** `seen` is what the editor saw, `latest` what others have made of it since, and `result` the edit applied to that. */
type Versions = { seen: State; latest: State; result?: State };

const WORDS: Partial<Record<FieldName, string>> = {
  origin: "where the trip starts",
  stops: "the stops",
  departDate: "the dates",
  returnDate: "the dates",
  nights: "the dates",
  window: "the dates",
  adults: "who is going",
  childAges: "who is going",
  childrenOfUnknownAge: "who is going",
  bookings: "that booking",
  ...Object.fromEntries(Object.entries(WISHES).map(([field, { label }]) => [field, `“${label}”`])),
};

/** A list is taken row by row, so that changes to different rows both stand. */
function isOverwritten(seen: unknown, latest: unknown, result: unknown): boolean {
  const lists = [seen, latest, result].map((value) => value ?? []);
  if (!lists.every(Array.isArray)) return !isSame(seen, latest) && !isSame(latest, result);
  const [was, now, next] = lists.map((list) => new Map(list.map((row) => [rowKey(row), row])));
  return [...new Set(lists.flat().map(rowKey))].some(
    (key) => !isSame(was?.get(key), now?.get(key)) && !isSame(now?.get(key), next?.get(key)),
  );
}

const itemIn = ({ trip }: State, id: string) => trip?.items.find((item) => item.id === id);

/** What a person decided of an item, apart from the times that the scheduler shifts as it makes room. */
const decided = (item?: Item) =>
  item && (item.chosen ?? item.pinned)
    ? { when: item.chosen === "time" ? [item.start, item.end] : localDate(item.start), pinned: item.pinned }
    : undefined;

/** The items that the edit names, and that are no longer where its editor saw them. */
function movedItems(operations: EditOperation[], { seen, latest }: Versions): string[] {
  return operations.flatMap((operation) => {
    const was = "itemId" in operation && operation.itemId && itemIn(seen, operation.itemId);
    if (!was) return [];
    const now = itemIn(latest, was.id);
    if (!now) return was.title;
    if (operation.op === "note") return [];
    const isMoved = now.chosen ? now.start !== was.start : localDate(now.start) !== localDate(was.start);
    return isMoved || (operation.op !== "pin" && now.pinned !== was.pinned) ? was.title : [];
  });
}

/**
 * What of other people's changes an edit would undo or miss, in words. With nothing, it can be merged.
 * Without `result`, it tells only what the operations themselves show.
 */
export function overwrittenBy(operations: EditOperation[], versions: Versions): string[] {
  const { seen, latest, result = latest } = versions;
  const has = (test: (operation: EditOperation) => boolean) => operations.some(test);
  const isLost = (read: (state: State) => unknown) => isOverwritten(read(seen), read(latest), read(result));
  const hasChanged = (read: (state: State) => unknown) => !isSame(read(seen), read(latest));
  if (has(({ op }) => op === "undo"))
    return hasChanged(({ brief, trip }) => [brief, trip]) ? ["the trip"] : [];

  const isNewProposal =
    has((each) => each.op === "vote" && !each.sight) && hasChanged(({ question }) => question?.options);
  const items = (latest.trip?.items ?? []).filter(({ id }) => isLost((state) => decided(itemIn(state, id))));
  const fields = FIELD_NAMES.filter((field) => isLost(({ brief }) => brief?.[field]));
  return [
    ...new Set([
      ...movedItems(operations, versions),
      ...items.map(({ title }) => title),
      ...fields.map((field) => WORDS[field] ?? "the trip's details"),
      ...(isLost(({ group }) => group?.expenses) ? ["that expense"] : []),
      ...(isNewProposal ? ["the proposal"] : []),
    ]),
  ];
}
