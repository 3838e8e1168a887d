import { z } from "zod";
import { placeKey } from "../basics/geo";
import type { Trip } from "../trip";
import { linkSchema, nameSchema } from "../basics/values";

export const photoSchema = z.object({
  /** The name of the place or the sight that it shows. */
  of: nameSchema,
  url: linkSchema.shape.url,
  author: z.string().min(1).max(300),
  licence: nameSchema,
  /** Its own page, with the whole credit and the licence's text. */
  page: linkSchema.shape.url,
});

export type Photo = z.infer<typeof photoSchema>;

/** The title of the English Wikipedia article at an address, still percent-encoded. */
export function articleTitle(url: string): string | undefined {
  return /^https:\/\/en\.wikipedia\.org\/wiki\/([^#?]+)/.exec(url)?.[1];
}

const MOST_STOPS = 8;

/** The stops that are pictured: the first few, each once. */
export const picturedStops = ({ sojourns = [] }: Trip) =>
  sojourns
    .filter(
      (sojourn) => sojourns.find(({ place }) => placeKey(place) === placeKey(sojourn.place)) === sojourn,
    )
    .slice(0, MOST_STOPS);
