import { Dialog } from "@/components/ui/dialog";
import { useLocale } from "@/components/ui/use-locale";
import { messagesOf, subagentsOf } from "@/lib/transcript/select";
import type { Turn, Usage } from "@/lib/transcript/transcript";
import { Elapsed, RoleIcon, roleOf, StatusBadge } from "./specialist";
import { useView } from "../store/use-thread";

const MAX_TURNS = 20;
const COUNTS = [
  ["inputTokens", "Input"],
  ["cachedInputTokens", "of which cached"],
  ["outputTokens", "Output"],
  ["reasoningTokens", "of which reasoning"],
] as const;

function UsageTable({ usage }: { usage: Usage[] }) {
  const locale = useLocale();
  const models = new Set(usage.flatMap(({ model }) => model ?? []));
  if (usage.length === 0) return <p className="text-muted mt-2 text-xs">No model usage was reported.</p>;
  return (
    <table className="mt-3 w-full text-[0.8125rem] tabular-nums">
      <caption className="eyebrow pb-1 text-start wrap-anywhere">Tokens {[...models].join(", ")}</caption>
      <tbody>
        {COUNTS.map(([count, label]) => {
          const total = usage.reduce((sum, entry) => sum + (entry[count] ?? 0), 0);
          return (
            total > 0 && (
              <tr key={count} className="border-t">
                <th scope="row" className="text-muted py-1 text-start font-normal">
                  {label}
                </th>
                <td className="text-end">{total.toLocaleString(locale)}</td>
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

type Props = { onClose: () => void; onJump: (turn: Turn, id: string) => void };

function TurnDelegations({ turn, onJump }: { turn: Turn } & Pick<Props, "onJump">) {
  const live = turn.runs.at(-1)?.status === "running";
  const request = messagesOf(turn)[0];
  const cards = subagentsOf(turn);
  return (
    <section className="border-t py-4 first:border-0 first:pt-0">
      <h3 className="text-muted line-clamp-2 text-sm wrap-anywhere">{request?.text}</h3>
      <ul className="-mx-2 mt-2">
        {cards.map((subagent) => (
          <li key={subagent.id}>
            <button
              type="button"
              onClick={() => onJump(turn, subagent.id)}
              className="hover:bg-ink/4 flex w-full items-center gap-2.5 rounded-lg px-2 py-1.5 text-start text-sm"
            >
              <RoleIcon name={subagent.name} />
              <span className="flex-1 truncate font-medium">{roleOf(subagent)}</span>{" "}
              <span className="text-muted text-xs tabular-nums">
                <Elapsed subagent={subagent} live={live} />
              </span>{" "}
              <StatusBadge subagent={subagent} live={live} />
            </button>
          </li>
        ))}
      </ul>
      {cards.length === 0 && (
        <p className="text-sm">No specialist {live ? "has been called yet" : "was needed"}.</p>
      )}
      {!live && <UsageTable usage={turn.runs.flatMap((run) => run.usage ?? [])} />}
    </section>
  );
}

export function Delegations({ onClose, onJump }: Props) {
  const turns = useView((view) => view.transcript.turns);
  return (
    <Dialog title="Delegations and usage" placement="end" onClose={onClose}>
      {turns
        .slice(-MAX_TURNS)
        .toReversed()
        .map((turn) => (
          <TurnDelegations key={turn.id} turn={turn} onJump={onJump} />
        ))}
    </Dialog>
  );
}
