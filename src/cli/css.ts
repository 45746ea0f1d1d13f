import { writeWhole } from "../common/files.js";
import { UserError } from "../model/errors.js";
import { screenOf } from "../reports/terminal/table.js";
import { STANDARD_OUTPUT } from "../reports/write.js";
import { surveyCss } from "../survey/index.js";
import { type Question, surveyCsv, surveyJson, surveyTable } from "../survey/reports.js";
import type { CssFlags } from "./css-flags.js";
import { reportFiles } from "./deliver.js";
import { runOptions } from "./options.js";
import { print, screenOptions, withProgress } from "./output.js";

export async function cssCommand(given: string[], flags: CssFlags): Promise<number> {
  const { json, csv } = reportFiles(flags, {}, [...given, flags.urls, flags.config]);
  const listed = flags.urls ? await (await import("../site/url-list.js")).readUrlList(flags.urls) : [];
  if (given.length + listed.length === 0)
    throw new UserError("There is nothing to survey. Name a URL, a folder, or an HTML or CSS file.");
  const { property: properties = [], top, foldColors = false } = flags;
  const question: Question = { properties, top, foldColors };
  const isWanted = (property: string): boolean => properties.length === 0 || properties.includes(property);
  const survey = await withProgress((onProgress) =>
    surveyCss([...given, ...listed], { ...runOptions(flags), onProgress }, isWanted),
  );

  const stream = [json, csv].includes(STANDARD_OUTPUT) ? process.stderr : process.stdout;
  await print(surveyTable(survey, question, screenOf(screenOptions(stream))), stream);
  for (const [file, render] of [[json, surveyJson] as const, [csv, surveyCsv] as const]) {
    if (file === STANDARD_OUTPUT) await print(render(survey, question));
    else if (file !== undefined) await writeWhole(file, render(survey, question));
  }
  return survey.problems.some(({ level }) => level === "error") ? 2 : 0;
}
