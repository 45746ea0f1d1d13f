import { UserError } from "../model/errors.js";
import { measure } from "../run.js";
import { deliver, reportFiles } from "./deliver.js";
import type { RunFlags } from "./flags.js";
import { runOptions } from "./options.js";
import { withProgress } from "./output.js";

export async function measureCommand(
  given: string[],
  flags: RunFlags & { urls?: string; crawl?: boolean },
): Promise<number> {
  const files = reportFiles(flags, {}, [...given, flags.urls, flags.config, flags.rendered]);
  const targets = [
    ...given,
    ...(flags.urls ? await (await import("../site/url-list.js")).readUrlList(flags.urls) : []),
  ];
  if (targets.length === 0)
    throw new UserError(
      "There is nothing to measure. Name a URL, a folder or an HTML file, or a list with --urls FILE.",
    );
  return deliver(await withProgress((onProgress) => measure(targets, { ...runOptions(flags), onProgress })), files);
}
