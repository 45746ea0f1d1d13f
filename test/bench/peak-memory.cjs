// Loaded before a measured program: when it ends, its peak memory in kB goes to the fourth file descriptor.
if (require("node:worker_threads").isMainThread)
  process.on("exit", () => require("node:fs").writeSync(3, String(process.resourceUsage().maxRSS)));
