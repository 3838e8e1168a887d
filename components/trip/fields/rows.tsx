import { Plus, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { flushSync } from "react-dom";
import { Button, IconButton } from "@/components/ui/button";

type Props<Row> = {
  /** What one row is: "stop" gives "Add a stop" and "Remove stop 2". */
  noun: string;
  rows: Row[] | undefined;
  blank: Row;
  most: number;
  fewest?: number;
  onChange: (rows: Row[]) => void;
  children: (row: Row, change: (row: Row) => void, index: number) => ReactNode;
};

/** A list of like fields that can grow and shrink. */
export function Rows<Row>({ noun, rows = [], blank, most, fewest = 0, onChange, children }: Props<Row>) {
  const ref = useRef<HTMLDivElement>(null);

  function add() {
    flushSync(() => onChange([...rows, blank]));
    ref.current?.children[rows.length]?.querySelector<HTMLElement>("input, select")?.focus();
  }

  function remove(index: number) {
    flushSync(() => onChange(rows.toSpliced(index, 1)));
    ref.current?.querySelector<HTMLElement>(":scope > button")?.focus();
  }

  return (
    <div ref={ref} className="grid gap-3">
      {rows.map((row, index) => (
        <div key={index} className="flex items-start gap-1">
          <div className="min-w-0 flex-1">
            {children(row, (changed) => onChange(rows.with(index, changed)), index)}
          </div>
          {rows.length > fewest && (
            <IconButton
              icon={X}
              label={`Remove ${noun} ${index + 1}`}
              className="mt-6.5"
              onClick={() => remove(index)}
            />
          )}
        </div>
      ))}
      <Button
        variant="quiet"
        size="small"
        icon={Plus}
        disabled={rows.length >= most}
        className="-my-1 -ms-2 justify-self-start"
        onClick={add}
      >
        Add a {noun}
      </Button>
    </div>
  );
}
