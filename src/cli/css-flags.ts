// The flags of `css`. This loads for --help too, so it imports next to nothing.
import { type Command, InvalidArgumentError } from "commander";
import { blockOption, filled, type LoadFlags, type ReportFlags } from "./flags.js";

export interface CssFlags extends LoadFlags, Pick<ReportFlags, "json" | "csv"> {
  property?: string[];
  top?: number;
  foldColors?: boolean;
  urls?: string;
  crawl?: boolean;
}

/** Only custom properties have case. */
function parseProperties(text: string, earlier: string[] = []): string[] {
  const names = text.split(",").map((name) => name.trim());
  if (!names.every((name) => /^[-\w\P{ASCII}]+$/u.test(name)))
    throw new InvalidArgumentError("Name a property, such as color, or several with commas between them.");
  return [...new Set([...earlier, ...names.map((name) => (name.startsWith("--") ? name : name.toLowerCase()))])];
}

function parseTop(text: string): number {
  if (!/^[1-9]\d*$/.test(text.trim())) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

export const withCssFlags = (command: Command): Command =>
  command
    .option("--property <name>", "count this property's values; repeatable, to count several together", parseProperties)
    .option("--top <n>", "only the n most used (default: 20 in the table, all in files)", parseTop)
    .option("--fold-colors", "count #fff, #ffffff and white as one value")
    .optionsGroup("Loading:")
    .option("--urls <file>", "also read the URLs that this file lists, one a line", filled)
    .option("--crawl", "read the whole site of each URL")
    .option("--config <file>", "take http, serve, block and exclude from this budget file", filled)
    .addOption(blockOption())
    .option("--cache <dir>", "keep raw responses, and use them in place of the network", filled)
    .option("--refetch", "download anew, into the cache")
    .optionsGroup("Reports (- is standard output):")
    .option("--json <file>", "write the counts as JSON, or with no property every declaration", filled)
    .option("--csv <file>", "write the counts as CSV", filled);
