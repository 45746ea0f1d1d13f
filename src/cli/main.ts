#!/usr/bin/env node
import { runCommandLine } from "./program.js";

// Until a command says otherwise, nothing was checked: a run that ends early must not look like a pass.
process.exitCode = 2;
process.exitCode = await runCommandLine(process.argv.slice(2));
