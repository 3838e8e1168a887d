import { useId, useState } from "react";
import { newId } from "@/components/chat/store/run-input";
import { Button } from "@/components/ui/button";
import { useAction } from "@/components/ui/use-action";
import type { Expense, GroupOperation } from "@/lib/trip/group/group";
import { EditorDialog, type EditorProps } from "../editors/editor-dialog";
import { Failure } from "../parts/failure";
import { CheckField, TextField } from "../fields/controls";
import { MoneyField } from "../fields/money-field";

type Props = EditorProps & { expense?: Expense; people: string[]; you?: string };

export function ExpenseEditor({ expense, people, you, ...props }: Props) {
  const [id] = useState(expense?.id ?? newId);
  const [what, setWhat] = useState(expense?.what);
  const [paid, setPaid] = useState(expense?.paid);
  const [payer, setPayer] = useState(expense?.payer ?? you);
  const [among, setAmong] = useState(expense?.among ?? people);
  const [others, setOthers] = useState<string>();
  const removal = useAction();
  const peopleId = useId();

  function operations(): GroupOperation[] {
    const all = [...among, ...(others?.split(",") ?? [])].map((name) => name.trim()).filter(Boolean);
    if (!paid?.amount) throw new Error("Enter what was paid.");
    if (all.length === 0) throw new Error("Say who shares it.");
    return [{ op: "set_expense", id, what: what ?? "", paid, payer: payer ?? "", among: all }];
  }

  return (
    <EditorDialog
      title={expense ? "Edit expense" : "Add an expense"}
      action="Save"
      operations={operations}
      {...props}
    >
      <TextField
        label="What"
        placeholder="Dinner, taxi, tickets"
        required
        data-autofocus
        value={what}
        onChange={setWhat}
      />
      <MoneyField label="Amount" value={paid} currency={props.trip?.budget?.currency} onChange={setPaid} />
      <TextField label="Paid by" required maxLength={40} list={peopleId} value={payer} onChange={setPayer} />
      <datalist id={peopleId}>
        {people.map((person) => (
          <option key={person}>{person}</option>
        ))}
      </datalist>
      {people.length > 0 && (
        <fieldset className="min-w-0">
          <legend className="text-[0.8125rem] font-medium">Shared equally by</legend>
          {people.map((person) => (
            <CheckField
              key={person}
              label={person}
              value={among.includes(person)}
              onChange={(shares) =>
                setAmong(people.filter((each) => (each === person ? shares : among.includes(each))))
              }
            />
          ))}
        </fieldset>
      )}
      <TextField
        label={people.length > 0 ? "And by others" : "Shared equally by"}
        hint="Names, with commas between. They need not be members."
        value={others}
        onChange={setOthers}
      />
      {expense && (
        <Button
          size="small"
          className="text-danger! justify-self-start"
          disabled={props.paused || removal.pending}
          onClick={() => removal.perform(() => props.edit([{ op: "drop_expense", id }]).then(props.onClose))}
        >
          Delete this expense
        </Button>
      )}
      <Failure message={removal.error} />
    </EditorDialog>
  );
}
