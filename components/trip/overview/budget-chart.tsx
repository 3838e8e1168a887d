import { clsx } from "clsx";
import { Badge } from "@/components/ui/badge";
import { formatMoney } from "@/lib/trip/basics/money";
import type { Budget } from "@/lib/trip/trip";
import type { Money } from "@/lib/trip/basics/values";
import { capitalise, count, formatCost, formatRange, formatWithout } from "@/lib/trip/wording/words";
import { Phrased } from "../parts/phrase";

type Range = Budget["total"];
type Props = { budget: Budget; limit: Money | undefined; locale: string };

const COLOURS = ["text-sky", "text-clay", "text-accent", "text-warn", "text-edge", "text-ink"];
const colourOf = (index: number) => COLOURS[index % COLOURS.length];

const percent = (amount: number, scale: number) => `${scale > 0 ? (100 * amount) / scale : 0}%`;

/** Solid up to the low estimate, and faint from there to the high one. */
function Bar({ range, scale, className }: { range: Range; scale: number; className: string }) {
  return (
    <span aria-hidden className={clsx("bg-ink/6 flex overflow-hidden rounded-full", className)}>
      <span className="bg-current" style={{ width: percent(range.low, scale) }} />
      <span className="bg-current opacity-35" style={{ width: percent(range.high - range.low, scale) }} />
    </span>
  );
}

function verdictOn({ low, high }: Range, limit: number) {
  if (low > limit) return { tone: "danger", colour: "text-danger", words: "Over the limit" } as const;
  if (high > limit) return { tone: "warn", colour: "text-warn", words: "May pass the limit" } as const;
  return { tone: "accent", colour: "text-accent", words: "Within the limit" } as const;
}

export function BudgetTotal({ budget: { total, currency, categories }, limit, locale }: Props) {
  // A limit in another currency is named, but cannot be drawn on this scale.
  const mark = limit?.currency === currency ? limit.amount : undefined;
  const verdict = mark === undefined ? undefined : verdictOn(total, mark);
  const scale = Math.max(total.high, mark ?? 0) * 1.04;
  return (
    <span className="grid flex-1 gap-2">
      <span className="flex flex-wrap items-center justify-between gap-x-3">
        <span>
          <Phrased>Budget</Phrased>
        </span>
        <span suppressHydrationWarning className="font-semibold tabular-nums">
          {formatRange(total, currency, locale)}
        </span>
      </span>
      {verdict && (
        <span className="relative">
          <Bar range={total} scale={scale} className={clsx("h-2", verdict.colour)} />
          <span
            className="bg-ink ring-surface absolute -inset-y-1 w-0.5 rounded ring-2"
            style={{ insetInlineStart: percent(mark ?? 0, scale) }}
          />
        </span>
      )}
      {!verdict && (
        <span aria-hidden className="flex h-1.5 gap-0.5 overflow-hidden rounded-full">
          {categories.map(({ name, low, high }, index) => (
            <span
              key={name}
              title={name}
              className={clsx("bg-current", colourOf(index))}
              style={{ flex: low + high }}
            />
          ))}
        </span>
      )}
      {limit && (
        <span className="text-muted flex items-center justify-between gap-2 text-xs font-normal">
          <span suppressHydrationWarning>Limit {formatMoney(limit, locale)}</span>
          {verdict && <Badge tone={verdict.tone}>{verdict.words}</Badge>}
        </span>
      )}
    </span>
  );
}

export function BudgetCategories({
  budget: { categories, currency, shares = [], without },
  locale,
}: Omit<Props, "limit">) {
  const scale = Math.max(...categories.map(({ high }) => high));
  return (
    <ul className="grid gap-2.5">
      {categories.map((category, index) => (
        <li key={category.name} className="grid break-inside-avoid gap-1">
          <p className="flex justify-between gap-3">
            <Phrased>{capitalise(category.name)}</Phrased>
            <span suppressHydrationWarning className="tabular-nums">
              {formatCost(category, currency, locale)}
            </span>
          </p>
          <Bar range={category} scale={scale} className={clsx("h-1.5", colourOf(index))} />
          <p className="text-muted text-xs">
            <Phrased>{category.basis}</Phrased>
          </p>
        </li>
      ))}
      {without && (
        <li className="text-muted text-xs">
          <Phrased>{formatWithout(without)}</Phrased>
        </li>
      )}
      {shares.map((share, index) => (
        <li key={index} className={clsx("flex justify-between gap-3", index === 0 && "border-t pt-2.5")}>
          <span>
            From {share.from} <span className="text-muted text-xs">{count(share.people, "traveller")}</span>
          </span>
          <span suppressHydrationWarning className="tabular-nums">
            {formatRange(share, currency, locale)}
          </span>
        </li>
      ))}
    </ul>
  );
}
