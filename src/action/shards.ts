// Each shard leaves its report as an artifact, and the merging job joins them.
import { readdir, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { messageOf, UserError } from "../model/errors.js";
import type { Report } from "../model/report.js";
import type { Shard } from "../model/site.js";
import { mergeReports } from "../reports/merge.js";
import { readReport } from "../reports/read.js";
import { artifactClient, downloadReport, REPORT_FILE, uploadReport } from "./artifacts.js";
import type { Gate } from "./gate.js";
import type { Job } from "./job.js";

const prefixOf = (gate: Gate): string => `pagebudget-shard-${gate.id}-`;

export const storeShard = (job: Job, gate: Gate, { index, count }: Shard, report: Report): Promise<void> =>
  uploadReport(job, `${prefixOf(gate)}${index}-of-${count}`, report, `the report of shard ${index}/${count}`);

async function fromArtifacts(job: Job, gate: Gate): Promise<Report[]> {
  if (job.noArtifacts) {
    throw new UserError(
      `Artifacts cannot be used ${job.noArtifacts}. Bring the shards' reports to this job, and set "merge" to their folder.`,
    );
  }
  const reports: Report[] = [];
  try {
    // A shard that was run again may be listed once for each attempt.
    const { artifacts } = await (await artifactClient()).listArtifacts({ latest: true });
    for (const { id, name } of artifacts)
      if (name.startsWith(prefixOf(gate))) reports.push(await downloadReport(job, id, "Run all jobs again."));
  } catch (error) {
    throw new UserError(`Could not fetch the shards' reports: ${messageOf(error)}`);
  }
  if (reports.length > 0) return reports;
  throw new UserError(
    'No shard left a report in this run. This job must name the shards\' job in "needs", and have the same "config" and "name" inputs.',
  );
}

async function reportFilesIn(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const files = (await readdir(path, { recursive: true })).filter((file) => basename(file) === REPORT_FILE);
  if (files.length === 0) throw new UserError(`The input "merge" names ${path}, which holds no ${REPORT_FILE}.`);
  return files.map((file) => join(path, file));
}

async function fromFiles(paths: string[]): Promise<Report[]> {
  const files = await Promise.all(paths.map(reportFilesIn));
  return Promise.all(files.flat().map((file) => readReport(file)));
}

export const mergeShards = async (job: Job, gate: Gate, from: "artifacts" | string[]): Promise<Report> =>
  mergeReports(await (from === "artifacts" ? fromArtifacts(job, gate) : fromFiles(from)));
