import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,bin,components,examples,lib,scripts}/**/*.test.{ts,tsx}"],
    env: { OFFLINE: "1", LOG_LEVEL: "error" },
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
