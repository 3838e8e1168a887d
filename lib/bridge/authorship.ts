import type { Group } from "@/lib/trip/group/group";
import { isSame, missingFrom } from "@/lib/trip/basics/is-same";
import { notice } from "@/lib/trip/notices/notice";
import type { State } from "@/lib/trip/state";
import type { ThreadHistory } from "./thread-history";

const RECENT_CHANGES = 20;
const LINES_OF_A_CHANGE = 4;

type Step = { next: State; changesPlan: boolean; undo: boolean };

function expenseChanges(before: Group["expenses"] = [], after: Group["expenses"] = []) {
  const dropped = before.filter(({ id }) => !after.some((kept) => kept.id === id));
  return [
    ...missingFrom(after, before).map(({ what, payer, paid }) =>
      notice("change.expense", { title: what, payer, paid }),
    ),
    ...dropped.map(({ what }) => notice("change.expense-dropped", { title: what })),
  ];
}

/** The group's change history and expenses after this step. Only a direct edit changes expenses, never an undo. */
export function groupAfter(history: ThreadHistory, { next, changesPlan, undo }: Step): Group | undefined {
  const { live } = history.transcript;
  const { group, trip } = history.state;
  const expenses = (!undo && live?.edit && next.group?.expenses) || group?.expenses;
  const spent = expenseChanges(group?.expenses, expenses);
  if (!live?.by || (!changesPlan && !undo && spent.length === 0))
    return isSame(expenses, group?.expenses) ? group : { ...group, expenses };

  const planned = (undo ? trip : changesPlan ? next.trip : undefined)?.notices?.changes ?? [];
  const entry = {
    runId: live.runId,
    by: live.by,
    at: Date.now(),
    changes: [...spent, ...planned].slice(0, LINES_OF_A_CHANGE),
    ...(undo && { undid: group?.changedBy ?? "" }),
  };
  const recent = [...(group?.recent?.filter(({ runId }) => runId !== live.runId) ?? []), entry];
  const changedBy = undo ? next.group?.changedBy : changesPlan ? live.by : group?.changedBy;
  return { changedBy, recent: recent.slice(-RECENT_CHANGES), expenses };
}
