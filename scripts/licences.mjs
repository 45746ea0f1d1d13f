// The licence of every package whose code is in the bundle.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
/** Stated in the package's repository after its last release, as Debian's node-buffers records. */
const STATED_ELSEWHERE = { buffers: "MIT" };

function noticeOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { name, version, license = STATED_ELSEWHERE[name], author } = manifest;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled.`);
  const credit = `Its package holds no licence text. It is published under ${license}${author ? ` by ${author.name ?? author}` : ""}.`;
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${texts.join("\n\n") || credit}\n`;
}

export function licencesOf(inputs) {
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
  const heading =
    "pagebudget bundles these packages. The source of each is published on npm under its name and version.\n";
  return [heading, ...[...new Set([...folders].map(noticeOf))].sort()].join(`\n${"-".repeat(80)}\n\n`);
}
