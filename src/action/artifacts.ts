// Reports as workflow artifacts. The client is large, so it is loaded on first use.
import { mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { ArtifactClient, FindOptions } from "@actions/artifact";
import { group } from "@actions/core";
import { messageOf, UserError } from "../model/errors.js";
import type { Report } from "../model/report.js";
import { readReport } from "../reports/read.js";
import { writeReports } from "../reports/write.js";
import type { Job } from "./job.js";

export const REPORT_FILE = "report.json";

export const artifactClient = async (): Promise<ArtifactClient> => (await import("@actions/artifact")).default;

/** The toolkit logs every step, so that is folded under `title`. */
async function inTemporaryFolder<T>(job: Job, title: string, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(job.temp, "pagebudget-"));
  try {
    return await group(title, () => work(folder));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const isTaken = (error: unknown): boolean => messageOf(error).includes("(409)");

/** The toolkit tries again after a 5xx or a 429, but not after a broken connection. */
const isBrokenConnection = (error: unknown): boolean => messageOf(error).includes("Unable to make request");

/** `what` names the report in errors. */
export function uploadReport(job: Job, name: string, report: Report, what: string): Promise<void> {
  return inTemporaryFolder(job, `Store ${what}`, async (folder) => {
    const file = join(folder, REPORT_FILE);
    await writeReports(report, { json: file }, {});
    const client = await artifactClient();
    const upload = () => client.uploadArtifact(name, [file], folder);
    try {
      await upload().catch(async (error) => {
        if (isBrokenConnection(error)) return upload().catch(() => Promise.reject(error));
        // On a re-run the name is taken by this job's earlier attempt. On a first run, by another job.
        if (!isTaken(error) || job.attempt === 1) throw error;
        await client.deleteArtifact(name).catch(() => Promise.reject(error));
        return upload();
      });
    } catch (error) {
      // An upload that broke off keeps its name for the whole run, and cannot be deleted.
      const cause = isTaken(error)
        ? `this run has an artifact ${name} already. Give each gate a "name" of its own, or if an upload broke off, start a new run.`
        : messageOf(error).split("\n")[0];
      throw new UserError(`Could not store ${what}: ${cause}`);
    }
  });
}

/** `remedy` says how to get a new one. Without `findBy`, from an artifact of this run. */
export function downloadReport(job: Job, id: number, remedy: string, findBy?: FindOptions["findBy"]): Promise<Report> {
  return inTemporaryFolder(job, `Fetch artifact ${id}`, async (folder) => {
    await (await artifactClient()).downloadArtifact(id, { path: folder, findBy });
    // The reader's message would name a temporary file.
    return readReport(join(folder, REPORT_FILE)).catch(() => {
      throw new UserError(`Artifact ${id} is not a whole report of this version of pagebudget. ${remedy}`);
    });
  });
}
