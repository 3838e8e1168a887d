import { type ReactNode, useState } from "react";
import { Input, Label, NumberField } from "react-aria-components/NumberField";
import { useLocale } from "@/components/ui/use-locale";
import type { Money } from "@/lib/trip/basics/values";
import { ChoiceField } from "./controls";

type Props = {
  label: ReactNode;
  value: Money | undefined;
  /** Until another is chosen. */
  currency: string | undefined;
  onChange: (money: Money | undefined) => void;
};

/** Reads "1.500,50" and "1,500.50" as the traveller's locale does, which a native number input does not. */
export function MoneyField({ label, value, currency: usual = "USD", onChange }: Props) {
  const names = new Intl.DisplayNames(useLocale(), { type: "currency" });
  const [chosen, setChosen] = useState<string>();
  const currency = value?.currency ?? chosen ?? usual;
  return (
    <div className="grid grid-cols-2 items-start gap-3">
      <NumberField
        className="grid gap-1"
        minValue={0}
        maxValue={1e12}
        isWheelDisabled
        value={value?.amount ?? NaN}
        onChange={(amount) => onChange(Number.isNaN(amount) ? undefined : { amount, currency })}
      >
        <Label className="flex items-center gap-1.5 text-[0.8125rem] font-medium">{label}</Label>
        <Input className="input" />
      </NumberField>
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
