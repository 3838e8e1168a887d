/** The traveller's locale. Nothing where none is given or it cannot be read, since replies can do without. */
export function readLocale(locale: unknown): string | undefined {
  if (typeof locale !== "string") return undefined;
  try {
    return new Intl.Locale(locale).baseName;
  } catch {
    return undefined;
  }
}
