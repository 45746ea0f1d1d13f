import { defineConfig } from "vitest/config";
import { BUILD_TIME_IMPORT, buildTimeModule } from "./scripts/build-time.mjs";

export default defineConfig({
  plugins: [
    { name: "build-time", enforce: "pre", load: (id) => (BUILD_TIME_IMPORT.test(id) ? buildTimeModule(id) : null) },
  ],
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
