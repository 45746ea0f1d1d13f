// `--dom` and `--rendered`: rendered DOMs on disk.
import { join } from "node:path";
import { digestOf } from "../common/digest.js";
import { readUserText, writeWhole } from "../common/files.js";
import { withoutAnnotations } from "../engines/browser/annotations.js";
import type { PageJob } from "../engines/outcome.js";
import { storedUrl } from "../engines/record.js";
import { contentOf } from "../engines/static/content.js";
import { LIMITS } from "../model/limits.js";
import type { Content } from "../model/page.js";
import type { Visit } from "../model/visit.js";
import type { Secrets } from "../net/secrets.js";

/** Readable, safe on every file system, and by its hash different for every page. */
function fileNameOf({ target: { path }, device }: PageJob, secrets: Secrets): string {
  const words = secrets
    .mask(path)
    .replace(/^https?:|\.html?$/g, "")
    .split(/[^a-z\d]+/i)
    .filter(Boolean)
    .join("-")
    .slice(0, 80);
  return `${words || "index"}-${Buffer.from(digestOf(path), "base64url").toString("hex", 0, 4)}.${device.name}`;
}

export async function saveSnapshot(
  folder: string,
  job: PageJob,
  { snapshot, behaviour }: Visit,
  secrets: Secrets,
): Promise<void> {
  if (!snapshot) return;
  const file = join(folder, fileNameOf(job, secrets));
  const requests = snapshot.requests.map((request) => ({ ...request, url: storedUrl(job.target, request.url) }));
  const log = {
    path: job.target.path,
    device: job.device.name,
    consentGiven: behaviour?.consent === "accepted",
    consent: behaviour?.consent,
    requests,
  };
  await writeWhole(`${file}.html`, [secrets.mask(snapshot.html)]);
  await writeWhole(`${file}.json`, [secrets.mask(JSON.stringify(log, undefined, 2)), "\n"]);
}

export async function readRendered(file: string): Promise<Content> {
  return contentOf(withoutAnnotations(await readUserText(file, LIMITS.parsedBytes, "rendered DOM")));
}
