// The Action's flow: get a report, store it for later jobs or runs, and show it.
import { resolve } from "node:path";
import { setOutput } from "@actions/core";
import type { Config } from "../model/config.js";
import { messageOf } from "../model/errors.js";
import { type Report, type Result, resultOf } from "../model/report.js";
import { hasNews, type MarkdownOptions, markdownError, markdownReport } from "../reports/markdown/index.js";
import { writeReports } from "../reports/write.js";
import { type Api, openApi, statusOf } from "./api.js";
import { storeBaseline } from "./baseline.js";
import { checkSite, readConfig, withError } from "./check.js";
import { keepComment } from "./comment.js";
import { type Gate, gateOf } from "./gate.js";
import { type Inputs, readInputs } from "./inputs.js";
import { readJob } from "./job.js";
import { annotate, logReport, logText, showError, warn, writeSummary } from "./log.js";
import { type Occasion, occasionOf } from "./occasion.js";
import { ACCEPT_LABEL } from "./pull-request.js";
import { mergeShards, storeShard } from "./shards.js";

export interface Step {
  inputs: Inputs;
  api: Api;
  gate: Gate;
  occasion?: Occasion;
}

const REPORT_FILES = { junit: "junit.xml", json: "report.json", html: "report.html" };

async function store(
  { inputs, api: { job }, gate, occasion }: Step,
  report: Report,
  ownBaseline?: string,
): Promise<void> {
  if (job.noArtifacts) return;
  if (inputs.shard) return storeShard(job, gate, inputs.shard, report);
  // Failed checks don't stand in the way, or growth that was accepted would fail every later pull request.
  if (occasion?.kind === "branch" && !ownBaseline && resultOf(report) !== "error") {
    return storeBaseline(job, gate, occasion.branch, report);
  }
}

async function writeFiles(report: Report, { reportDir }: Inputs, config: Config, baselineFile?: string): Promise<void> {
  const files = Object.entries(REPORT_FILES).map(([format, name]) => [format, resolve(reportDir, name)] as const);
  await writeReports(report, Object.fromEntries(files), { baselineFile });
  for (const [format, file] of files) setOutput(format, file);
  await writeReports(report, config.reports, { baselineFile, stdout: async (chunks) => logText(chunks) });
}

/** The verdict never depends on it: a fork's token may not comment. */
async function comment({ inputs, api, gate, occasion }: Step, text: string, news: boolean): Promise<void> {
  if (!inputs.comment || inputs.shard || occasion?.kind !== "change" || !occasion.pull) return;
  await keepComment(api, occasion.pull, gate, text, news).catch((error) => {
    const forks = statusOf(error) === 403 ? " The token of a fork's pull request cannot comment." : "";
    warn(`${messageOf(error)}${forks} The report is in the job summary.`);
  });
}

function markdownOptions({ api: { job }, gate, occasion }: Step): MarkdownOptions {
  // Only pull request events can be started by a label.
  const then = job.payload.pull_request ? "" : " and run this job again";
  return {
    title: gate.title,
    runUrl: job.runUrl,
    toAccept: occasion?.pull ? `add the label ${ACCEPT_LABEL}${then}` : undefined,
  };
}

async function gateSite(step: Step): Promise<Result> {
  const { inputs, api, gate } = step;
  const config = await readConfig(inputs);
  const ownBaseline = inputs.baseline ?? config.baseline;
  const checked = inputs.merge ? await mergeShards(api.job, gate, inputs.merge) : await checkSite(step, config);
  const report = await store(step, checked, ownBaseline).then(
    () => checked,
    (error) => withError(checked, messageOf(error)),
  );
  logReport(report);
  await writeFiles(report, inputs, config, ownBaseline);
  // The merging job speaks for the shards.
  if (inputs.shard) return resultOf(report);

  annotate(report, config.file);
  const markdown = [...markdownReport(report, markdownOptions(step))].join("");
  await writeSummary(markdown);
  await comment(step, markdown, hasNews(report));
  return resultOf(report);
}

export async function runAction(env: NodeJS.ProcessEnv): Promise<Result> {
  const inputs = readInputs();
  const api = openApi(readJob(env), inputs.token);
  const step: Step = { inputs, api, gate: gateOf(inputs, api.job), occasion: await occasionOf(api) };
  try {
    return await gateSite(step);
  } catch (error) {
    const markdown = markdownError(messageOf(error), markdownOptions(step));
    await showError(error, markdown);
    // Or an earlier commit's pass would stay on the pull request.
    await comment(step, markdown, true);
    return "error";
  }
}
