import { z } from "zod";

export const LONGEST_ADDRESS = 300;

/** As it was given or found. Private: never on a shared page. */
export const addressSchema = z.string().trim().max(LONGEST_ADDRESS);
