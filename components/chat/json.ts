/** Tools, results and state may come from an outside backend, so nothing about their shape is assumed. */
export function parseJson(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const at = (value: unknown, ...path: string[]): unknown =>
  path.reduce((inner, key) => (isRecord(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), value);

export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown) => (typeof value === "string" && value ? value : undefined);
export const asNumber = (value: unknown) => (typeof value === "number" ? value : undefined);
export const asTexts = (value: unknown) => [...new Set(asList(value).flatMap((item) => asText(item) ?? []))];

/** "look_up_places" and "lookUpPlaces" are both "Look up places". */
export const humanise = (name: string) =>
  name
    .replace(
      /([a-z])([A-Z])(?=[a-z])/g,
      (_, before: string, initial: string) => `${before} ${initial.toLowerCase()}`,
    )
    .replaceAll("_", " ")
    .replace(/^./, (initial) => initial.toUpperCase());
