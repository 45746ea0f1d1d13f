// Fills `${NAME}` in from the environment. It works on parsed values, so a variable cannot change the file's structure.

import type { Environment } from "../model/options.js";
import type { Entry, Mistakes } from "./entry.js";

const VARIABLE = /\$\$\{|\$\{(?:([A-Za-z_]\w*)(?::-([^${}]*))?\})?/g;
const MALFORMED = `A variable is written \${NAME}, or \${NAME:-default}. In a workflow, pass a secret to it with "env". For the characters themselves, write $\${.`;

/** Returns the values that must appear in no output. */
export function fillVariables(root: Entry, env: Environment, mistakes: Mistakes): string[] {
  const secrets = new Set<string>();

  function fill(entry: Entry, isCredential: boolean): void {
    const { typed } = entry;
    const problems = new Set<string>();
    const bare = /(?:^| )\$([A-Z][A-Z\d_]+)(?:$|\/)/.exec(typed)?.[1];
    if (bare && (env[bare] || !isCredential || bare.includes("_") || /TOKEN|SECRET/.test(bare)))
      problems.add(`A variable needs braces: \${NAME}.`);

    const userInfoEnd = /^https?:\/\/[^/]*@/i.exec(typed)?.[0].length ?? 0;
    const queryStart = typed.indexOf("?");
    const text = typed.replace(
      VARIABLE,
      (match, name: string | undefined, fallback: string | undefined, at: number) => {
        if (match === "$${") return "${";
        // A secret pasted into a CI system's settings often ends in a line break.
        const value = name && Object.hasOwn(env, name) ? env[name]?.trim() : undefined;
        if (!name) problems.add(MALFORMED);
        else if (!value && fallback === undefined)
          problems.add(
            `The environment variable ${name} is ${value === undefined ? "not set" : "empty"}. Set it for this run.`,
          );
        if (!value) return fallback ?? "";
        if (isCredential || at < userInfoEnd || (queryStart >= 0 && at > queryStart)) secrets.add(value);
        // A password may hold the characters that end a URL's user part.
        return at < userInfoEnd ? value.replace(/[@/?#\\]|%(?![\da-f]{2})/gi, encodeURIComponent) : value;
      },
    );
    if (problems.size > 0) {
      mistakes.at(entry.start, [...problems].join(" "));
      entry.broken = true;
    } else if (text !== typed) entry.value = entry.text = text;
  }

  function walk(entry: Entry, isCredential: boolean): void {
    if (entry.typed.includes("$")) fill(entry, isCredential);
    for (const child of entry.items ?? entry.fields?.values() ?? [])
      walk(child, isCredential || /^(headers|cookies)$/i.test(child.key));
  }

  walk(root, false);
  return [...secrets];
}
