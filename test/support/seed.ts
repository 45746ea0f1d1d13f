import fc from "fast-check";

// The same inputs on every run. FUZZ_SEED and FUZZ_RUNS ask for others, and for more.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
