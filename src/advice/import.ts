import { groupBy } from "../model/collections.js";
import type { Resource } from "../model/page.js";
import { type Adviser, type Edits, foundLike } from "./finding.js";

const isImportedSheet = ({ type, cause }: Resource): boolean => type === "stylesheet" && cause === "import";

/** Stylesheets that the browser finds only once another has arrived. One finding covers all under one `<link>`. */
export const importChain: Adviser = ({ resources }, nameOf) => {
  const imports = groupBy(resources.filter(isImportedSheet), ({ initiator }) => initiator);
  return resources.flatMap((linked) => {
    if (linked.type !== "stylesheet" || linked.cause !== "markup") return [];
    const chain = new Set(imports.get(linked.url));
    for (const sheet of chain) for (const deeper of imports.get(sheet.url) ?? []) chain.add(deeper);
    const [first] = chain;
    if (!first) return [];
    const edits: Edits = new Map([...chain].map((sheet) => [sheet, foundLike(sheet, linked)]));
    const sheets = chain.size === 1 ? nameOf(first) : `${nameOf(first)} and ${chain.size - 1} more`;
    const change = `Load ${sheets} with <link> in place of @import from ${nameOf(linked)}`;
    return { kind: "import", resource: linked, change, edits };
  });
};
