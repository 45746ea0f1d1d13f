// The commands and their flags. A command's code loads only when it runs.
import { existsSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { withCssFlags } from "./css-flags.js";
import { filled, withLoadFlags, withReportFlags, withRunFlags } from "./flags.js";

const EXIT_CODES_HELP = `
Exit codes:
  0  all held (warnings allowed)
  1  a budget or regression check failed
  2  something could not be checked`;

function createProgram(exitWith: (code: number) => void): Command {
  const program = new Command("pagebudget")
    .description("Weighs pages as a browser loads them, and fails when a budget breaks or a page regresses.")
    .usage(
      "[command] [options]\n       pagebudget <url>   the same as measure\n       pagebudget         the same as check",
    )
    .version(version)
    .addHelpText("after", EXIT_CODES_HELP)
    .showHelpAfterError("See --help.")
    .exitOverride();

  withRunFlags(
    program
      .command("measure")
      .description("weigh pages with no budget file")
      .argument("[target...]", "a URL, folder or HTML file")
      .option("--urls <file>", "also measure the URLs that this file lists, one a line", filled)
      .option("--crawl", "measure the whole site of each URL")
      .option("--config <file>", "take settings from this budget file", filled),
  ).action(async (targets, flags) => exitWith(await (await import("./measure.js")).measureCommand(targets, flags)));

  withRunFlags(
    program
      .command("check")
      .description("hold a site against its budget file")
      .option("--config <file>", "the budget file (default: pagebudget.yml)", filled)
      .option("--site <url or folder>", "override the budget file's site", filled)
      .optionsGroup("Regressions:")
      .option("--baseline <file>", "compare with a stored JSON report", filled)
      .option("--baseline-site <url or folder>", "compare with another build, measured now", filled)
      .option("--baseline-optional", "a baseline file that does not exist yet is a visible skip")
      .option("--accept", "regressions only warn"),
  ).action(async (flags) => exitWith(await (await import("./check.js")).checkCommand(flags)));

  withLoadFlags(
    program
      .command("init")
      .description("write a budget file that passes today, with headroom")
      .argument("[site]", "a URL or a folder")
      .option("--workflow", "also write a GitHub workflow")
      .option("--from <budget.json>", "take the limits from Lighthouse's budgets", filled)
      .option("--headroom <percent>", "room above today's figures (default: 10%)", filled)
      .option("--config <file>", "the file to write (default: pagebudget.yml)", filled),
  ).action(async (site, flags) => exitWith(await (await import("./init.js")).initCommand(site, flags)));

  withLoadFlags(
    program
      .command("ratchet")
      .description("tighten budgets to today's figures plus headroom")
      .option("--headroom <percent>", "room above today's figures (default: 10%)", filled)
      .option("--dry-run", "show the changes, and leave the file as it is")
      .option("--config <file>", "the budget file (default: pagebudget.yml)", filled)
      .option("--site <url or folder>", "override the budget file's site", filled),
  ).action(async (flags) => exitWith(await (await import("./ratchet.js")).ratchetCommand(flags)));

  withReportFlags(
    program
      .command("report")
      .description("merge shards, and render a stored report in any format")
      .argument("<report.json...>"),
  ).action(async (files, flags) => exitWith(await (await import("./report.js")).reportCommand(files, flags)));

  withCssFlags(
    program
      .command("css")
      .description("count the values of a CSS property")
      .argument("[target...]", "a URL, folder, HTML file or CSS file"),
  ).action(async (targets, flags) => exitWith(await (await import("./css.js")).cssCommand(targets, flags)));

  program
    .command("metrics")
    .description("list the metrics that a budget can name")
    .action(async () => exitWith(await (await import("./metrics.js")).metricsCommand()));

  return program;
}

/** With no command, a target means `measure`, and no target means `check`. */
function withCommand(args: string[], program: Command): string[] {
  const names = ["help", "-h", "--help", "-V", "--version", ...program.commands.map((command) => command.name())];
  if (names.includes(args[0] ?? "")) return args;
  const takesValue = new Set(
    program.commands.flatMap(({ options }) => options.filter(({ required }) => required).map(({ long }) => long)),
  );
  const at = args.findIndex((arg, index) => !arg.startsWith("-") && !takesValue.has(args[index - 1]));
  const word = args[at];
  if (word !== undefined && names.includes(word)) return [word, ...args.toSpliced(at, 1)];
  // A bare word that is no file is a mistyped command, which commander knows how to answer.
  if (word !== undefined && /^[a-z]+$/.test(word) && word !== "localhost" && !existsSync(word)) return [word];
  return [word !== undefined || args.some((arg) => arg.startsWith("--urls")) ? "measure" : "check", ...args];
}

/** Returns the exit code. */
export async function runCommandLine(args: string[]): Promise<number> {
  let code = 2;
  const program = createProgram((chosen) => {
    code = chosen;
  });
  let endBrowser: (() => void) | undefined;
  program.hook("preAction", async (_, command) => {
    if (command.opts().engine === "browser")
      endBrowser = (await import("../engines/browser/early.js")).launchEarly(process.env);
  });
  try {
    await program.parseAsync(withCommand(args, program), { from: "user" });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    throw error;
  } finally {
    endBrowser?.();
  }
}
