// V8's settings for the command and the Action. The library leaves its host's process alone.
import "./run.js";

// Node's own modules are loaded first, because once a flag has changed it compiles them anew.
for (const name of ["dns/promises", "http", "http2"]) process.getBuiltinModule(name);
const { setFlagsFromString } = process.getBuiltinModule("v8");

// Where memory is plentiful, V8 lets each thread's heap grow to four times what is in use.
setFlagsFromString("--heap-growing-percent=40");
// undici's HTTP parser is WebAssembly, and Node does not exit until that has been compiled a second time.
setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
// A run of one page is over before optimised code could repay its compiler, so only functions that are eight times
// as hot as usual get it. Later releases of V8 have no such flag.
if (process.versions.v8.startsWith("11.3.")) setFlagsFromString("--interrupt-budget=1000000");
