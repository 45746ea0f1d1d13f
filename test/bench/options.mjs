import { parseArgs } from "node:util";
import { CACHE, SITES } from "./downloads.mjs";
import { DEVICES, LINKS } from "./project.mjs";

const namesOf = (sites) => sites.map(({ name }) => name);
const GROUPS = {
  main: namesOf(SITES.filter(({ further }) => !further)),
  further: namesOf(SITES.filter(({ further }) => further)),
};

const LISTS = {
  sites: { parts: "accuracy, seconds", choices: namesOf(SITES), usual: "main" },
  engines: { parts: "accuracy", choices: ["static", "browser"], usual: "static,browser" },
  devices: { parts: "accuracy", choices: Object.keys(DEVICES), usual: "mobile,desktop" },
  networks: { parts: "seconds", choices: Object.keys(LINKS), usual: "slow-4g" },
  protocols: { parts: "seconds", choices: ["http", "https", "h2"], usual: "http,h2" },
  small: { parts: "speed, wide", choices: namesOf(SITES), usual: "creative,sb-admin-2,sphinx-gallery" },
  large: { parts: "speed, wide", choices: namesOf(SITES), usual: "python-docs" },
};

export const USAGE = `npm run bench -- [speed] [accuracy] [seconds] [scale] [limits] [wide] [options]

With no name, all six run. It exits 1 if a figure misses its target, and 2 if it could not be measured.

${Object.entries(LISTS)
  .map(([name, { parts, usual }]) => `  ${`--${name} A,B`.padEnd(16)} ${parts}: by default ${usual}`)
  .join("\n")}
  --pages N        scale: the pages of the larger site, by default 25000
  --runs N         speed, seconds, wide: how often each measurement is taken

${Object.entries(GROUPS)
  .map(([group, names]) => `The ${group} sites: ${names.join(", ")}`)
  .join("\n")}

Downloads are kept in ${CACHE}. PAGEBUDGET_BENCH_CACHE names another folder.`;

function count(name, text) {
  if (text !== undefined && !/^[1-9]\d*$/.test(text)) throw new Error(`--${name} takes a whole number above 0.`);
  return text && Number(text);
}

function list(name, text = LISTS[name].usual) {
  const { choices } = LISTS[name];
  const chosen = text.split(",").flatMap((item) => (Object.hasOwn(GROUPS, item) ? GROUPS[item] : item));
  const unknown = chosen.find((item) => !choices.includes(item));
  if (unknown !== undefined) throw new Error(`--${name} has no "${unknown}". Choose from: ${choices.join(", ")}.`);
  return chosen.map((item) => SITES.find((site) => site.name === item) ?? item);
}

export function readOptions(args) {
  const texts = [...Object.keys(LISTS), "pages", "runs"].map((name) => [name, { type: "string" }]);
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...Object.fromEntries(texts), help: { type: "boolean" } },
  });
  const lists = Object.fromEntries(Object.keys(LISTS).map((name) => [name, list(name, values[name])]));
  const { sites, small, large } = lists;
  const sitesOf = {
    speed: [...small, ...large],
    accuracy: sites,
    seconds: sites,
    scale: [],
    limits: [],
    wide: [small[0], ...large],
  };
  const parts = positionals.length > 0 ? positionals : Object.keys(sitesOf);
  const unknown = parts.find((part) => !Object.hasOwn(sitesOf, part));
  if (unknown) throw new Error(`There is no benchmark "${unknown}".\n\n${USAGE}`);
  return {
    ...lists,
    help: values.help,
    parts,
    needed: parts.flatMap((part) => sitesOf[part]),
    pages: count("pages", values.pages ?? "25000"),
    runs: count("runs", values.runs),
  };
}
