import { isBlank } from "./mend-arguments";

const isRecord = (value: unknown): value is Record<string, unknown> => value instanceof Object;

/** The fields that were sent with a value and are not in what was read, each as its path without list positions. */
export function unreadFields(sent: unknown, read: unknown, path = ""): string[] {
  if (!isRecord(sent) || !isRecord(read) || Array.isArray(sent) !== Array.isArray(read)) return [];
  const paths = Object.entries(sent).flatMap(([key, value]) => {
    const own = Array.isArray(sent) ? path : path ? `${path}.${key}` : key;
    if (isBlank(value)) return [];
    return read[key] === undefined ? own : unreadFields(value, read[key], own);
  });
  return [...new Set(paths)];
}

export const unreadInWords = (paths: string[]) =>
  paths.length > 0 ? [`Ignored, as there is no such field: ${paths.join(", ")}.`] : [];
