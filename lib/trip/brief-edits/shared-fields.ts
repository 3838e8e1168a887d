import { z } from "zod";
import { nameSchema } from "../basics/values";

export const stopSchema = z
  .union([nameSchema, z.int().min(0)])
  .describe("A stop's name, or its position in the brief from 0");

export const endSchema = z
  .enum(["start", "end"])
  .optional()
  .describe("The end of the trip that moves when its length changes. Absent, the return");
