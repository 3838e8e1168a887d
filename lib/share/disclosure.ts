import type { OwnWords } from "@/lib/trip/share";

/**
 * Decides which of the traveller's own words a shared page may show. It records every text that it is asked about, so
 * the share dialog lists exactly what the page could show.
 */
export function disclosureOf(show: readonly string[]) {
  const chosen = new Set(show);
  const asked = new Map<string, OwnWords>();
  return {
    allows(words: OwnWords): boolean {
      const earlier = asked.get(words.text);
      // A text that is used as a place is listed as one, so the traveller is warned that showing it reveals a location.
      const kind = words.kind === "place" ? words.kind : (earlier?.kind ?? words.kind);
      asked.set(words.text, { text: words.text, kind, instead: earlier?.instead ?? words.instead });
      return chosen.has(words.text);
    },
    ownWords: () => [...asked.values()],
  };
}

export type Disclosure = ReturnType<typeof disclosureOf>;

export function pick<Value extends object, Field extends keyof Value>(
  value: Value,
  fields: readonly Field[],
) {
  const kept = fields.filter((field) => value[field] !== undefined).map((field) => [field, value[field]]);
  return Object.fromEntries(kept) as Pick<Value, Field>;
}
