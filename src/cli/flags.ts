// The flags that several commands share. This loads for --help too, so it imports next to nothing.
import { type Command, InvalidArgumentError, Option } from "commander";
import { HOW_TO_WRITE_A_SHARD, shardOf } from "../config/shard.js";
import { type EngineChoice, REPORT_FORMATS, type ReportFormat } from "../model/config.js";
import { DEVICES, type DeviceName } from "../model/device.js";
import { NETWORK_NAMES } from "../model/network.js";
import type { Shard } from "../model/site.js";

export type ReportFlags = Partial<Record<ReportFormat, string>>;

export interface LoadFlags {
  config?: string;
  engine?: EngineChoice;
  device?: DeviceName[];
  network?: string;
  block?: string[];
  cache?: string;
  refetch?: boolean;
}

export interface RunFlags extends LoadFlags, ReportFlags {
  shard?: Shard;
  threads?: number;
  dom?: string;
  rendered?: string;
}

const REPORT_NAMES: Record<ReportFormat, string> = {
  json: "JSON",
  junit: "JUnit XML",
  markdown: "Markdown",
  csv: "CSV",
  html: "HTML",
};

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** An empty value is a variable that was not set. Taking it as "not given" would quietly check less. */
export function filled(value: string): string {
  if (value.trim() === "" || /^--\w/.test(value))
    throw new InvalidArgumentError("It needs a value. Is a variable unset?");
  return value;
}

function parseShard(text: string): Shard {
  const shard = shardOf(text);
  if (!shard) throw new InvalidArgumentError(HOW_TO_WRITE_A_SHARD);
  return shard;
}

function parseThreads(text: string): number {
  if (!/^[1-9]\d?$/.test(text.trim())) throw new InvalidArgumentError("Write a whole number from 1 to 99.");
  return Number(text);
}

function parseDevices(text: string, earlier: DeviceName[] = []): DeviceName[] {
  const names = text.toLowerCase().split(/\s*,\s*/);
  if (!names.every((name) => Object.hasOwn(DEVICES, name)))
    throw new InvalidArgumentError("The devices are mobile and desktop.");
  return [...earlier, ...(names as DeviceName[])];
}

export function withReportFlags(command: Command): Command {
  command.optionsGroup("Reports (- is standard output):");
  for (const format of REPORT_FORMATS)
    command.option(`--${format} <file>`, `write the ${REPORT_NAMES[format]} report`, filled);
  return command;
}

export const blockOption = (): Option =>
  new Option(
    "--block <pattern>",
    "do not request what matches; third-party matches every other site; repeatable",
  ).argParser((value, earlier?: string[]) => collect(filled(value), earlier));

/** How pages are loaded. */
export function withLoadFlags(command: Command): Command {
  return command
    .optionsGroup("Loading:")
    .addOption(
      new Option("--engine <name>", "auto, the default, takes a browser only for pages with scripts").choices([
        "auto",
        "static",
        "browser",
      ]),
    )
    .option("--device <name>", "mobile (the default) or desktop; repeatable", parseDevices)
    .option("--network <name>", `${NETWORK_NAMES.join(", ")}, or down,up,rtt (default: slow-4g)`, filled)
    .addOption(blockOption())
    .option("--cache <dir>", "keep raw responses, and use them in place of the network", filled)
    .option("--refetch", "download anew, into the cache");
}

/** For the commands that end in a report. */
export function withRunFlags(command: Command): Command {
  withLoadFlags(command)
    .option("--shard <i/n>", "measure only the i-th of n stable parts", parseShard)
    .option("--threads <n>", "for the static engine (default: one a core, on a large site)", parseThreads)
    .option("--dom <dir>", "save each rendered DOM and its request log", filled)
    .option("--rendered <file>", "take one page's rendered DOM from a saved file", filled);
  return withReportFlags(command);
}
