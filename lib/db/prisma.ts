import type pg from "pg";
import { perProcess } from "@/lib/per-process";
import { connection } from "./connection";
import { codeOf, unavailable } from "./sql";

/** A value too long, a broken constraint, or a missing row. */
const OUR_FAULT = /^P20(0[0-4]|11|25)$/;

/** Planning a trip needs only `sql`, so a process that has just started does not load Prisma for it. */
async function createClient(pool: pg.Pool) {
  const [{ PrismaPg }, { PrismaClient }] = await Promise.all([
    import("@prisma/adapter-pg"),
    import("@/generated/prisma/client"),
  ]);
  return new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions: { maxWait: 10_000 } }).$extends({
    query: {
      $allOperations: ({ query, args }) =>
        query(args).catch((error: Error) => {
          const ours = OUR_FAULT.test(codeOf(error)) || error.name === "PrismaClientValidationError";
          throw ours ? error : unavailable(error);
        }),
    },
  });
}

export async function prisma() {
  const { pool } = await connection().catch((error: unknown) => {
    throw unavailable(error);
  });
  return perProcess("prisma", () => createClient(pool));
}
