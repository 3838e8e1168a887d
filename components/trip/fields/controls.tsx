import type { ComponentProps, ReactNode } from "react";
import { Field } from "@/components/ui/field";
import { capitalise } from "@/lib/trip/wording/words";

/** Throughout, an empty control is `undefined`. */
type Control<Value> = {
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
};

type InputProps = Omit<ComponentProps<"input">, "value" | "onChange">;

export function TextField({
  label,
  hint,
  className,
  value,
  onChange,
  ...props
}: Control<string> & InputProps) {
  return (
    <Field {...{ label, hint, className }}>
      <input
        className="input"
        maxLength={200}
        pattern={props.required && !props.type ? ".*\\S.*" : undefined}
        // Without a limit, browsers take years of six digits.
        max={props.type === "date" ? "9999-12-31" : undefined}
        {...props}
        value={value ?? ""}
        onChange={({ target }) => onChange(target.value || undefined)}
      />
    </Field>
  );
}

export function CountField({ value, onChange, ...props }: Control<number> & InputProps) {
  return (
    <TextField
      type="number"
      inputMode="numeric"
      {...props}
      value={value?.toString()}
      onChange={(text) => onChange(text === undefined ? undefined : Number(text))}
    />
  );
}

type ChoiceProps<Value> = Control<Value> & {
  options: readonly Value[];
  /** The words for no choice. Without them, one must be made. */
  none?: string;
  wordsFor?: (option: Value) => string;
};

export function ChoiceField<Value extends string | number>(props: ChoiceProps<Value>) {
  const { options, none, value, onChange, wordsFor, ...field } = props;
  return (
    <Field {...field}>
      <select
        className="input"
        value={value ?? ""}
        onChange={({ target }) => onChange(options.find((option) => String(option) === target.value))}
      >
        {none && <option value="">{none}</option>}
        {options.map((option) => (
          <option key={option} value={option}>
            {wordsFor?.(option) ?? capitalise(String(option).replace("_", " "))}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function CheckField({ label, value, onChange }: Control<boolean>) {
  return (
    <label className="flex min-h-7 w-fit items-center gap-2 text-sm">
      <input
        type="checkbox"
        className="accent-accent size-4 shrink-0"
        checked={value ?? false}
        onChange={({ target }) => onChange(target.checked || undefined)}
      />
      {label}
    </label>
  );
}
