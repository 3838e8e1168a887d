import type { OwnWords } from "@/lib/trip/share";

/**
 * The one gate through which typed words reach a shared page. It notes all that it is asked about, so the share
 * dialog's list comes from the code that builds the page.
 */
export function disclosureOf(show: readonly string[]) {
  const chosen = new Set(show);
  const asked = new Map<string, OwnWords>();
  return {
    allows(words: OwnWords): boolean {
      const earlier = asked.get(words.text);
      // Words that also name a place give away where it is, which is what the traveller must be told.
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
