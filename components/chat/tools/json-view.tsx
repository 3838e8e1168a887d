import { humanise, isRecord } from "../json";

const MAX_DEPTH = 4;
const MAX_ENTRIES = 50;

/** Data of an unknown shape, as labelled values. */
export function JsonView({ value, depth = 0 }: { value: unknown; depth?: number }) {
  if (!isRecord(value) && !Array.isArray(value))
    return <span className="whitespace-pre-wrap">{String(value)}</span>;
  if (depth === MAX_DEPTH) return <span>{JSON.stringify(value)}</span>;
  const entries = Object.entries(value);
  return (
    <ul className="space-y-0.5 wrap-anywhere [li>&]:ps-3">
      {entries.slice(0, MAX_ENTRIES).map(([key, inner]) => (
        <li key={key} className={isRecord(value) ? undefined : "ms-4 list-disc"}>
          {isRecord(value) && <span className="text-muted">{humanise(key)}: </span>}
          <JsonView value={inner} depth={depth + 1} />
        </li>
      ))}
      {entries.length > MAX_ENTRIES && (
        <li className="text-muted">and {entries.length - MAX_ENTRIES} more</li>
      )}
    </ul>
  );
}
