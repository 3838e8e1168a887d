import { storable } from "@/lib/db/text";

/** Folded here, because what PostgreSQL knows of case and accents depends on how it was installed. */
export const searchable = (text: string): string =>
  storable(text)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
