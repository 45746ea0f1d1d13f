import { defineConfig } from "vitest/config";
import { buildTime } from "./scripts/build-time.mjs";

export default defineConfig({
  plugins: [buildTime],
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
