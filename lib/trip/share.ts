import { z } from "zod";

export const shareChoicesSchema = z.object({
  /** Those of the traveller's own words that the page may show, exactly as they stand in the trip. */
  show: z.array(z.string().max(400)).max(2000),
  /** How long the link outlasts the trip. `null`: until it is revoked. */
  daysAfter: z.int().min(0).max(3650).nullable(),
});

export type ShareChoices = z.infer<typeof shareChoicesSchema>;

/** Something that the traveller typed, and what a shared page says in its place, if anything. */
export type OwnWords = {
  text: string;
  kind: "title" | "place" | "flight number" | "break";
  instead?: string;
};

/** A thread's share link, or without `url` what a new one would be. */
export type Share = ShareChoices & { url?: string; endsOn?: string; ownWords: OwnWords[] };
