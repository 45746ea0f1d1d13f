import { setOutput } from "@actions/core";
import { EXIT_CODES, type Result } from "../model/report.js";
import { showError } from "./log.js";
import { runAction } from "./run.js";

// The toolkit's unzipping calls `Buffer()`, and a user can do nothing about the warning.
process.noDeprecation = true;
// Until the run says otherwise, so that no way of ending early is a pass.
process.exitCode = EXIT_CODES.error;

function finish(result: Result): void {
  setOutput("result", result);
  // The toolkit leaves the connection of a failed download open, which would keep the job waiting.
  process.stdout.write("", () => process.exit(EXIT_CODES[result]));
}

const giveUp = (error: unknown): Promise<void> => showError(error).finally(() => finish("error"));

process.on("uncaughtException", giveUp);
runAction(process.env).then(finish, giveUp);
