import { Plus } from "lucide-react";
import { useMemo, useState } from "react";
import { newId } from "@/components/chat/store/run-input";
import { Button } from "@/components/ui/button";
import { useLocale } from "@/components/ui/use-locale";
import type { Expense } from "@/lib/trip/group/group";
import { type Payment, peopleIn, settleUp } from "@/lib/trip/group/settle-up";
import { formatMoney } from "@/lib/trip/basics/money";
import { listOf } from "@/lib/trip/wording/words";
import type { Editing } from "../changing/editing";
import { ChoiceField } from "../fields/controls";
import { Part } from "./part";

type Props = { expenses: Expense[]; members: string[]; homeCurrency?: string; editing: Editing };

function SettleUp({ expenses, homeCurrency, editing: { paused, apply } }: Omit<Props, "members">) {
  const locale = useLocale();
  const currencies = [...new Set(expenses.map(({ paid }) => paid.currency))];
  const [chosen, setChosen] = useState(homeCurrency);
  const currency = currencies.find((each) => each === chosen) ?? currencies[0];
  const payments = useMemo(() => (currency ? settleUp(expenses, currency) : []), [expenses, currency]);
  const record = ({ from, to, sum }: Payment) =>
    apply({ op: "set_expense", id: newId(), what: "Settling up", paid: sum, payer: from, among: [to] });

  return (
    <div className="bg-paper grid gap-2 rounded-xl p-3">
      <h3 className="font-medium">{payments.length > 0 ? "To settle up" : "Nobody owes anything"}</h3>
      <ul className="empty:hidden">
        {payments.map((payment) => {
          const line = `${payment.from} pays ${payment.to} ${formatMoney(payment.sum, locale)}`;
          return (
            <li key={line} className="flex items-center justify-between gap-2 py-0.5">
              {line}
              <Button
                size="small"
                className="shrink-0"
                disabled={paused}
                aria-label={`Mark as paid: ${line}`}
                onClick={({ detail }) => detail < 2 && record(payment)}
              >
                Mark as paid
              </Button>
            </li>
          );
        })}
      </ul>
      {currencies.length > 1 && (
        <ChoiceField
          label="Settle in"
          hint="Other currencies are converted at the rate that the planner had when each was recorded, which may differ from your bank’s."
          options={currencies}
          wordsFor={String}
          value={currency}
          onChange={setChosen}
        />
      )}
    </div>
  );
}

export function Expenses({ members, ...props }: Props) {
  const locale = useLocale();
  const { expenses, editing } = props;
  const people = [...new Set([...members, ...peopleIn(expenses)])];
  return (
    <Part
      title="Expenses"
      about={
        expenses.length === 0 &&
        "Record who paid for what, in any currency, and see the fewest payments that settle it."
      }
      action={
        <Button
          size="small"
          icon={Plus}
          disabled={editing.paused}
          onClick={() => editing.open({ name: "expense", people })}
        >
          Add expense
        </Button>
      }
    >
      <ul className="empty:hidden">
        {expenses.map((expense) => (
          <li key={expense.id}>
            <button
              type="button"
              onClick={() => editing.open({ name: "expense", expense, people })}
              className="hover:bg-ink/6 flex w-full items-baseline gap-3 rounded-lg py-1.5 text-start"
            >
              <span className="min-w-0 flex-1">
                <span className="block font-medium">{expense.what}</span>
                <span className="text-muted text-xs">
                  {expense.payer} paid for {listOf(expense.among)}
                </span>
              </span>
              <span className="shrink-0 tabular-nums">{formatMoney(expense.paid, locale)}</span>
            </button>
          </li>
        ))}
      </ul>
      {expenses.length > 0 && <SettleUp {...props} />}
    </Part>
  );
}
