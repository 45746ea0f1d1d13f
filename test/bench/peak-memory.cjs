// Loaded before a measured program: when it ends, its peak memory in kB goes to the fourth file descriptor.
if (require("node:worker_threads").isMainThread)
  process.on("exit", () => require("node:fs").writeSync(3, String(peak())));

// In kB. `resourceUsage().maxRSS` would start from the size of the process that spawned this one.
const peak = () => /VmHWM:\s*(\d+)/.exec(require("node:fs").readFileSync("/proc/self/status", "utf8"))[1];
