#!/usr/bin/env node
import { runCommandLine, showFault } from "./program.js";

// Until a command says otherwise, nothing was checked: a run that ends early must not look like a pass.
process.exitCode = 2;
// Node's own code for a crash is 1, which would read as a broken budget.
process.on("uncaughtException", (error) => showFault(error).finally(() => process.exit(2)));
process.exitCode = await runCommandLine(process.argv.slice(2));
