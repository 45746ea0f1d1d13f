import { lstatSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { writeWhole } from "../common/files.js";
import { plainText } from "../common/format.js";
import { CONFIG_NAMES, findConfig } from "../config/index.js";
import { UserError } from "../model/errors.js";
import { addressFor } from "../setup/address.js";
import { parseHeadroom } from "../setup/headroom.js";
import { firstFile } from "../setup/init.js";
import { planWorkflow } from "../setup/workflow.js";
import type { LoadFlags } from "./flags.js";
import { runOptions } from "./options.js";
import { print, withProgress } from "./output.js";

type InitFlags = LoadFlags & { workflow?: boolean; from?: string; headroom?: string };

function exists(file: string): boolean {
  try {
    return Boolean(lstatSync(file));
  } catch {
    return false;
  }
}

const taken = (file: string): UserError =>
  new UserError(
    `${file} exists, and init never overwrites a file. Tighten it with \`pagebudget ratchet\`, remove it, or name another with --config.`,
  );

const say = (headline: string, notes: string[] = []): Promise<void> =>
  print([headline, ...notes.flatMap((note) => `- ${note}`.split("\n"))].map((line) => `${plainText(line)}\n`));

export async function initCommand(site: string | undefined, flags: InitFlags): Promise<number> {
  const { from } = flags;
  if (!site?.trim() && (!from || flags.workflow))
    throw new UserError("Name the site, as a folder or a URL: `pagebudget init dist`.");
  if (from && flags.headroom)
    throw new UserError("--from keeps Lighthouse's limits as they are. Leave out --headroom.");
  const headroom = parseHeadroom(flags.headroom);
  const file = flags.config ?? findConfig(".") ?? CONFIG_NAMES[0];
  const address = site ? addressFor(site, dirname(resolve(file))) : undefined;
  const workflow = address && flags.workflow ? planWorkflow({ configFile: file, site: address.site }) : undefined;
  const addsWorkflow = workflow && !exists(workflow.file);

  if (!exists(file)) {
    const options = { ...runOptions(flags), address, from, headroom };
    const { text, summary, notes } = await withProgress((onProgress) => firstFile(file, { ...options, onProgress }));
    // Measuring takes a while.
    if (exists(file)) throw taken(file);
    await writeWhole(file, [text]);
    await say(`Wrote ${file}: ${summary}.`, notes);
  } else if (addsWorkflow && !from) await say(`${file} exists, and was left as it is.`);
  else throw taken(file);

  if (workflow) {
    const name = relative("", workflow.file);
    if (exists(workflow.file)) await say(`${name} exists, and was left as it is.`);
    else {
      await writeWhole(workflow.file, [workflow.text]);
      await say(`Wrote ${name}.`, workflow.todo);
    }
  }
  await say(`Next: pagebudget check${flags.config ? ` --config ${file}` : ""}`);
  return 0;
}
