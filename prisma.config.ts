import { defineConfig } from "prisma/config";

export default defineConfig({
  // Only `prisma migrate dev` connects, to write a migration. The app applies them itself, at start.
  datasource: { url: process.env.DATABASE_URL ?? "postgresql://localhost/tripwright" },
});
