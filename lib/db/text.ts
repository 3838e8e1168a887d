/** PostgreSQL refuses NUL in text, and UTF-8 has no way to hold a lone surrogate. */
export const storable = (text: string): string => text.replaceAll("\0", " ").toWellFormed();
