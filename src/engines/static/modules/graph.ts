// The static import graph of a document's module scripts. `import()` needs a script to run, so it is not followed.

import { enforce } from "../../../common/enforce.js";
import { isHttp, mimeTypeOf, type ResourceType } from "../../../model/http.js";
import { isJavaScriptType, type Script, scriptRequest } from "../elements/scripts.js";
import { childText } from "../parse/tree.js";
import { distinct, load, type Request, urlOf } from "../request.js";
import { baseAt, type OpenDocument } from "../state.js";
import { addImportMap, emptyImportMap, type ImportMap, resolveSpecifier } from "./import-map.js";
import { type Import, importsIn, importsOf } from "./imports.js";

const KINDS = new Map<string | undefined, { type: ResourceType; directive?: string; destination?: string }>([
  [undefined, { type: "script" }],
  ["css", { type: "stylesheet" }],
  ["json", { type: "other", directive: "connect-src", destination: "json" }],
  ["text", { type: "other", directive: "connect-src" }],
]);

/** They take on the importer's nonce, credentials and priority. One that cannot be resolved stops them all. */
function requestsFor(imports: Import[], map: ImportMap, base: string, importer: Request): Request[] {
  enforce("requestsPerPage", new Set(imports.map(({ specifier }) => specifier)).size);
  const { element, priority, blocks } = importer;
  const requests: Request[] = [];
  for (const { specifier, offset, type } of imports) {
    const [href, kind] = [resolveSpecifier(map, specifier, base), KINDS.get(type)];
    if (!href || !kind) return [];
    requests.push({
      type: kind.type,
      directive: kind.directive,
      destination: kind.destination,
      href,
      cause: "import",
      via: "import",
      offset,
      priority,
      blocks,
      anonymous: true,
      element,
      attributes: { ...element?.attribs, integrity: map.integrity.get(href) },
    });
  }
  return requests;
}

export async function loadModules(document: OpenDocument, scripts: Script[]): Promise<void> {
  const map: ImportMap = emptyImportMap();
  // An inline module sees only the maps before it. By the time that others arrive, the parser has met them all.
  let level = scripts.flatMap((script): Request[] => {
    const { element, kind, src } = script;
    const base = baseAt(document, element);
    if (kind === "importmap") addImportMap(map, childText(element), base);
    if (kind !== "module") return [];
    const own = scriptRequest(document, script);
    if (src !== undefined) return [own];
    const { offset, inBody } = own;
    return requestsFor(importsIn(childText(element)), map, base, own).map((request) => ({
      ...request,
      cause: "element",
      offset,
      inBody,
    }));
  });

  const followed = new Set<string | undefined>();
  // Level by level, so that depth is the shortest chain of imports, whichever answer comes first.
  for (let depth = 0; level.length > 0; depth++) {
    if (depth === 0) level = distinct(document, level);
    const isNew = level.map((request) => {
      const key = `${request.type} ${urlOf(document, request)}`;
      return !followed.has(key) && followed.add(key);
    });
    enforce("requestsPerPage", followed.size);
    if (isNew.some(Boolean)) enforce("moduleDepth", depth);
    const next = level.map(async (request, index) => {
      const module = await load(document, request);
      if (!module || !isNew[index] || request.type !== "script" || !isJavaScriptType(mimeTypeOf(module.response)))
        return [];
      const initiator = isHttp(module.url) ? module.url : request.initiator;
      return requestsFor(importsOf(module.response), map, module.url, request).map((one) => ({ ...one, initiator }));
    });
    level = (await Promise.all(next)).flat();
  }
}
