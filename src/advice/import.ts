import { groupBy } from "../common/collections.js";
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
    // To keep the cascade, each link goes before that of the sheet that imported it. The order decides the connections.
    const inOrder = (sheet: Resource, left: Set<Resource>): Resource[] =>
      (imports.get(sheet.url) ?? [])
        .filter((imported) => left.delete(imported))
        .sort((a, b) => (a.offset ?? 0) - (b.offset ?? 0))
        .flatMap((imported) => [...inOrder(imported, left), imported]);
    const placed = (index: number): Resource => ({ ...linked, offset: (linked.offset ?? 0) - 1 + index / chain.size });
    const edits: Edits = new Map(
      inOrder(linked, new Set(chain)).map((sheet, index) => [sheet, foundLike(sheet, placed(index))]),
    );
    const sheets = chain.size === 1 ? nameOf(first) : `${nameOf(first)} and ${chain.size - 1} more`;
    const change = `Load ${sheets} with <link> in place of @import from ${nameOf(linked)}`;
    return { kind: "import", resource: linked, change, edits };
  });
};
