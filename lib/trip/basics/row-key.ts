/** What makes a row of a list the same row after an edit: a booking's id, a stop's place, a must-see's name. */
export function rowKey(row: unknown): unknown {
  if (typeof row !== "object" || row === null) return row;
  const { id, place, name, label, text } = row as Record<string, unknown>;
  return id ?? rowKey(place) ?? name ?? label ?? text ?? JSON.stringify(row);
}
