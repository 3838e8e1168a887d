import { readFileSync } from "node:fs";
import path from "node:path";
import { deserialize } from "node:v8";
import { once } from "@/lib/trip/basics/once";
import type { Weights } from "./classifier";
import type { Sort } from "./labels";

/** Trained at set-up, by scripts/train-reader.ts. Next copies the file into a deployment because it can read this path. */
export const models = once(
  () =>
    deserialize(readFileSync(path.join(process.cwd(), "generated/reader.bin"))) as Record<
      Sort | "intent",
      Weights
    >,
);
