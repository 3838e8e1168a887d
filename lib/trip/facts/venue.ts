import { z } from "zod";
import { pointSchema } from "../basics/values";

export const MAP_SOURCE = "Located by Photon, © OpenStreetMap contributors (ODbL)";

/** A hotel, an address or a sight, as the street map has it. */
export const venueSchema = pointSchema.omit({ iata: true }).extend({ address: z.string().max(300) });

export type Venue = z.infer<typeof venueSchema>;
