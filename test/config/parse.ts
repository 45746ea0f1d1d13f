import { expect } from "vitest";
import { parseConfig } from "../../src/config/parse.js";
import { UserError } from "../../src/model/errors.js";

export const parse = async (source, env = {}) => (await parseConfig(source, "pagebudget.yml", env)).config;

/** "line:column message" for each mistake. The file must have one. */
export async function mistakesIn(source, env = {}) {
  const error = await parse(source, env).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  return error.places.map(({ line, column, message }) => `${line}:${column} ${message}`);
}
