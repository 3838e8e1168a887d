import { NumberParser } from "@internationalized/number";
import { type ReactNode, useState } from "react";
import { useLocale } from "@/components/ui/use-locale";
import type { Money } from "@/lib/trip/basics/values";
import { ChoiceField, TextField } from "./controls";

const LARGEST_AMOUNT = 1e12;

type Props = {
  label: ReactNode;
  value: Money | undefined;
  /** The currency to show until the traveller chooses another. */
  currency: string | undefined;
  onChange: (money: Money | undefined) => void;
};

/** Reads "1.500,50" and "1,500.50" as the traveller's locale does, which a native number input does not. */
export function MoneyField({ label, value, currency: usual = "USD", onChange }: Props) {
  const locale = useLocale();
  const names = new Intl.DisplayNames(locale, { type: "currency" });
  const [typed, setTyped] = useState<string>();
  const [chosen, setChosen] = useState<string>();
  const currency = value?.currency ?? chosen ?? usual;

  function type(text = "") {
    const parser = new NumberParser(locale);
    const amount = parser.parse(text);
    if (!parser.isValidPartialNumber(text, 0) || amount > LARGEST_AMOUNT) return;
    setTyped(text);
    onChange(Number.isNaN(amount) ? undefined : { amount, currency });
  }

  return (
    <div className="grid grid-cols-2 items-start gap-3">
      <TextField
        label={label}
        inputMode="decimal"
        autoComplete="off"
        value={typed ?? value?.amount.toLocaleString(locale)}
        onChange={type}
        onBlur={() => setTyped(undefined)}
      />
      <ChoiceField
        label="Currency"
        options={[...new Set([currency, ...Intl.supportedValuesOf("currency")])].toSorted()}
        wordsFor={(code) => `${code} · ${names.of(code)}`}
        value={currency}
        onChange={(code = currency) => {
          setChosen(code);
          if (value) onChange({ ...value, currency: code });
        }}
      />
    </div>
  );
}
