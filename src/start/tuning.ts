// V8's settings for the command and the Action. The library leaves its host's process alone.
import { setFlagsFromString } from "node:v8";

// Node's own modules are loaded first, because once a flag has changed it compiles them anew.
for (const name of ["assert", "child_process", "crypto", "dns/promises", "fs/promises", "http", "http2", "os", "zlib"])
  process.getBuiltinModule(name);

// Where memory is plentiful, V8 lets each thread's heap grow to four times what is in use.
setFlagsFromString("--heap-growing-percent=40");
// undici's HTTP parser is WebAssembly, and Node does not exit until that has been compiled a second time.
setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
// A run of one page is over before optimised code could repay its compiler, so only functions that are about ten times
// as hot as usual get it. V8 renames these flags, and complains of one that it does not know.
const LATER_OPTIMISING: Record<string, string> = {
  "11.3": "--interrupt-budget=1000000",
  "13.6":
    "--invocation-count-for-maglev=10000 --invocation-count-for-maglev-osr=3000 " +
    "--invocation-count-for-turbofan=30000 --invocation-count-for-osr=10000",
};
setFlagsFromString(LATER_OPTIMISING[process.versions.v8.split(".", 2).join(".")] ?? "");
