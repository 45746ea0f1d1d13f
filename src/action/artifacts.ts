// Reports as workflow artifacts. The client is large, so it is loaded on first use.
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { ArtifactClient, FindOptions } from "@actions/artifact";
import { messageOf, UserError } from "../model/errors.js";
import type { Report } from "../model/report.js";
import { writeReports } from "../reports/index.js";
import { readReport } from "../reports/read.js";
import type { Job } from "./job.js";

export const REPORT_FILE = "report.json";

export const artifactClient = async (): Promise<ArtifactClient> => (await import("@actions/artifact")).default;

async function inTemporaryFolder<T>(job: Job, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(job.temp, "pagebudget-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** `what` names the report in errors. */
export function uploadReport(job: Job, name: string, report: Report, what: string): Promise<void> {
  return inTemporaryFolder(job, async (folder) => {
    const file = join(folder, REPORT_FILE);
    await writeReports(report, { json: file }, {});
    const client = await artifactClient();
    const isTaken = (error: unknown): boolean => messageOf(error).includes("(409)");
    try {
      await client.uploadArtifact(name, [file], folder).catch(async (error) => {
        // On a re-run the name is taken by this job's earlier attempt. On a first run, by another job.
        if (!isTaken(error) || job.attempt === 1) throw error;
        await client.deleteArtifact(name);
        await client.uploadArtifact(name, [file], folder);
      });
    } catch (error) {
      throw new UserError(
        isTaken(error)
          ? `Could not store ${what}: another step of this run has stored ${name}. Give each gate a "name" of its own.`
          : `Could not store ${what}: ${messageOf(error)}`,
      );
    }
  });
}

/** Without `findBy`, from an artifact of this run. */
export function downloadReport(job: Job, id: number, findBy?: FindOptions["findBy"]): Promise<Report> {
  return inTemporaryFolder(job, async (folder) => {
    await (await artifactClient()).downloadArtifact(id, { path: folder, findBy });
    return readReport(join(folder, REPORT_FILE));
  });
}
