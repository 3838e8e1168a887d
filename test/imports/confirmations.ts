import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Case, Expected } from "./judge";

const FOLDER = path.join(import.meta.dirname, "confirmations");

/**
 * Model-written confirmations with model-written labels. Each begins with "#### name", and then has a line for each
 * booking: "= kind start [end]; field value; …". "= cancelled" and "= trip FROM TO TOWN" say more of it, and
 * "= doubted" and "= sure" whether a doubt must be shown or must not.
 */
export const CONFIRMATIONS = readdirSync(FOLDER).flatMap((file) =>
  readFileSync(path.join(FOLDER, file), "utf8")
    .split(/^#### /m)
    .slice(1)
    .map((entry) => {
      const [name = "", ...lines] = entry.split("\n");
      const labels = lines.slice(
        0,
        lines.findIndex((line) => !line.startsWith("= ")),
      );
      const given: Case = { expect: [] };
      let isDoubted: boolean | undefined;
      for (const label of labels) {
        const [head = "", ...fields] = label.slice(2).split("; ");
        const [kind, start = "", end = "", ...town] = head.split(" ");
        const named = fields.map((field) => field.split(/ (.*)/, 2));
        if (kind === "cancelled") given.cancelled = true;
        else if (kind === "trip") given.trip = { place: town.join(" "), from: start, to: end };
        else if (kind === "doubted" || kind === "sure") isDoubted = kind === "doubted";
        else given.expect.push({ kind, start, end, ...Object.fromEntries(named) } as Expected);
      }
      return { name, text: lines.slice(labels.length).join("\n"), given, isDoubted };
    }),
);
