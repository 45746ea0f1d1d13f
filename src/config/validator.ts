// Runs while bundling, so that a run pays for neither loading ajv nor compiling the schema.
import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { SCHEMA } from "./schema.js";

const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  messages: false,
  allowUnionTypes: true,
  inlineRefs: false,
  code: { source: true, esm: true, lines: true },
});

export default standalone(ajv, ajv.compile(SCHEMA));
