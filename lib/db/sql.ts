import type pg from "pg";

import { log } from "@/lib/log";
import { connection } from "./connection";

/** SQLSTATE classes that blame the statement: bad data, a broken constraint, bad syntax, a size limit. */
const OUR_FAULT = /^(2[1-3]|42|54)...$/;

function explain(cause: unknown): string {
  if (cause instanceof Error && cause.name === "StartRefused") return cause.message;
  return /No space left|quota exceeded|File too large/i.test(String(cause))
    ? "The server's disk is full. Nothing is lost: please try again once there is room."
    : "The database cannot be reached. Please try again in a moment.";
}

export function unavailable(cause: unknown): Error {
  const message = explain(cause);
  log.warn({ error: cause, reason: message }, "database unavailable");
  // Known by name, not by class: each of Next's bundles would have a class of its own.
  return Object.assign(new Error(message, { cause }), { name: "DatabaseUnavailable" });
}

export const codeOf = (error: unknown): string =>
  error instanceof Error && "code" in error ? String(error.code) : "";

/** For what Prisma cannot say in one statement, and for the path that every token takes. Values are always bound. */
export async function sql<Row extends pg.QueryResultRow>(
  text: TemplateStringsArray,
  ...values: unknown[]
): Promise<Row[]> {
  try {
    const { pool } = await connection();
    const statement = text.reduce((before, part, index) => `${before}$${index}${part}`);
    return (await pool.query<Row>(statement, values)).rows;
  } catch (error) {
    throw OUR_FAULT.test(codeOf(error)) ? error : unavailable(error);
  }
}
