// What to say when a file is not YAML. The parser's own messages may quote a secret, and seldom name the fix.
import type { ErrorCode, YAMLError } from "yaml";
import { LIMITS } from "../model/limits.js";

export const TOO_DEEP = `The values nest more than ${LIMITS.budgetFileDepth} deep, which is the limit. Does an alias refer to itself?`;
const ALIGN = 'Line it up with the other keys of its block, and put a space after each ":" and "-".';
const QUOTE = "Put the value in quotes.";

const BY_CODE: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: "A backslash in double quotes starts an escape. Use single quotes, or / in a path.",
  BAD_INDENT: `The indentation is uneven, or a [ or { above is not closed. ${ALIGN}`,
  BAD_SCALAR_START: `A value cannot start with this character. ${QUOTE}`,
  BLOCK_AS_IMPLICIT_KEY: `The next line is indented too far, or a value holds ": " and needs quotes. ${ALIGN}`,
  MISSING_CHAR: `A quote, bracket, comma, ":" or "-" is missing here. ${ALIGN}`,
  MULTILINE_IMPLICIT_KEY: `This is not "key: value". ${ALIGN}`,
  MULTIPLE_DOCS: 'A second YAML document starts here. Remove the "---".',
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAB_AS_INDENT: "YAML does not allow tabs for indentation. Use spaces.",
  TAG_RESOLVE_FAILED: `YAML reads a value that starts with ! as a tag. ${QUOTE}`,
};

/** Causes that the line itself shows. They come first, as the parser notices them only by their effects. */
const BY_LINE: [RegExp, string][] = [
  [/^(<{7}|={7}|>{7})/, "This is a merge conflict's marker. Resolve the conflict."],
  [/^```/, "This is a Markdown code fence, copied with the text. Remove the line."],
  [/^ *\t/, BY_CODE.TAB_AS_INDENT as string],
  [/[[{].*\$\{/, `Inside [ ] and { }, a value with a variable needs quotes: "\${NAME}".`],
  [/^[\s-]*[\w.-]+:[^\s/]/, 'Put a space after the ":".'],
  [/^\s*-[^\s-]/, 'Put a space after the "-".'],
  [/^[\s-]*[\w.-]+ *=/, 'Write "key: value", with a colon.'],
  [/:\s+[<>]=?\s*\d/, "Write the limit alone, or as { max: … } or { min: … }."],
];

export const causeInLine = (line: string): string | undefined =>
  BY_LINE.find(([pattern]) => pattern.test(line.slice(0, 500)))?.[1];

export const explainSyntax = ({ code }: YAMLError): string =>
  BY_CODE[code] ?? `This is not valid YAML. ${ALIGN} Put values with special characters in quotes.`;
