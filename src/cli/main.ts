#!/usr/bin/env node
import { UserError } from "../model/errors.js";

async function showFault(error: unknown): Promise<void> {
  const { printError } = await import("./output.js");
  const detail = process.env.PAGEBUDGET_DEBUG ? (error as Error).stack : error;
  printError(
    error instanceof UserError ? error.message : `pagebudget failed, which is a fault in pagebudget: ${detail}`,
  );
}

async function main(args: string[]): Promise<void> {
  const runsNothing = args.some((arg) => /^(-h|--help|-V|--version)$/.test(arg));
  if (!runsNothing) (await import("../start/code-cache.js")).keepBytecode();
  process.exitCode = await (await import("./program.js")).runCommandLine(args);
}

// Until a command says otherwise, nothing was checked: a run that ends early must not look like a pass.
process.exitCode = 2;
// Node's own code for a crash is 1, which would read as a broken budget.
process.on("uncaughtException", (error) => showFault(error).finally(() => process.exit(2)));
main(process.argv.slice(2)).catch(showFault);
