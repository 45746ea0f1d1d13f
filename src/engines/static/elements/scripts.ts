import type { Element } from "domhandler";
import { remember } from "../../../common/collections.js";
import { keyword, keywords } from "../attributes.js";
import { isHandler, named, placed } from "../outline.js";
import { childText, isSvg, type Scanned, sourceOf } from "../parse/tree.js";
import { allowsInline, allowsUrl } from "../policy/csp.js";
import { loadAll, type Request, urlOf } from "../request.js";
import { inForce, type OpenDocument } from "../state.js";
import { isLazy, priorityOf } from "./hints.js";

const JAVASCRIPT = /^((text|application)\/(x-)?(java|ecma)script|text\/(javascript1\.[0-5]|jscript|livescript))$/;

export const isJavaScriptType = (type: string): boolean => JAVASCRIPT.test(type);

export interface Script extends Scanned {
  kind: "classic" | "module" | "importmap" | "speculationrules";
  /** Absent for an inline script. */
  src?: string;
}

export function kindOf(element: Element): Script["kind"] | undefined {
  const language = keyword(element, "language");
  const type = keyword(element, "type") ?? (language ? `text/${language}` : "");
  if (type === "" || isJavaScriptType(type.trim())) return "nomodule" in element.attribs ? undefined : "classic";
  return type === "module" || type === "importmap" || type === "speculationrules" ? type : undefined;
}

export const isCode = (kind: Script["kind"] | undefined): boolean => kind === "classic" || kind === "module";

/** The scripts that the browser would act on: not data, not empty, and allowed. */
export function scriptsOf(document: OpenDocument): Script[] {
  if (!document.scripting) return [];
  return named(document.outline, "script").flatMap((found) => {
    const { element } = found;
    const { attribs } = element;
    const kind = kindOf(element);
    if (!kind) return [];
    const src = sourceOf(element);
    const policies = inForce(document.policies, element.startIndex ?? 0);
    if (src === undefined) {
      const text = childText(element);
      return /\S/.test(text) && allowsInline(policies, "script-src-elem", text, attribs.nonce)
        ? [{ ...found, kind }]
        : [];
    }
    const url = isCode(kind) && urlOf(document, { href: src, element });
    return url && allowsUrl(policies, "script-src-elem", url, attribs) ? [{ ...found, kind, src }] : [];
  });
}

const IDIOM_STEP = /(this\.)?(onload|rel|media)\s*=\s*(null|'[^']*'|"[^"]*")/g;

/** The `onload` that turns a `<link>` into a stylesheet is the one script that the static engine understands. */
const isStylesheetIdiom = (element: Element, name: string): boolean =>
  element.name === "link" &&
  name === "onload" &&
  /^[\s;,]*$/.test((element.attribs.onload ?? "").replace(IDIOM_STEP, ""));

export function runsScripts(document: OpenDocument, scripts: Script[]): boolean {
  if (!document.scripting) return false;
  const policies = inForce(document.policies);
  const runs = (element: Element, [name, code]: [string, string]): boolean =>
    isHandler(name) &&
    /\S/.test(code) &&
    !isStylesheetIdiom(element, name) &&
    allowsInline(policies, "script-src-attr", code);
  return (
    scripts.some(({ kind }) => isCode(kind)) ||
    document.outline.listeners.some((element) =>
      Object.entries(element.attribs).some((attribute) => runs(element, attribute)),
    ) ||
    named(document.outline, "iframe", "frame").some(({ element }) => /^\s*javascript:/i.test(element.attribs.src ?? ""))
  );
}

const firstImages = new WeakMap<OpenDocument, number>();

const firstImageOffset = (document: OpenDocument): number =>
  remember(firstImages, document, () => {
    const first = named(document.outline, "img").find(({ element }) => !isLazy(document, element));
    return first?.element.startIndex ?? Number.POSITIVE_INFINITY;
  });

export function scriptRequest(document: OpenDocument, script: Script): Request {
  const { attribs } = script.element;
  const isModule = script.kind === "module";
  const waits = isModule || "async" in attribs || "defer" in attribs;
  const holdsRendering = !script.inBody && keywords(attribs.blocking).includes("render");
  const isLate = firstImageOffset(document) < (script.element.startIndex ?? 0);
  const usual = isModule || holdsRendering ? "high" : waits ? "low" : isLate ? "medium" : "high";
  return placed(script, {
    href: script.src ?? "",
    type: "script",
    cause: isSvg(script.element) ? "element" : "markup",
    via: isModule ? "<script type=module>" : "<script src>",
    priority: priorityOf(attribs, usual),
    blocks: waits ? (holdsRendering ? "render" : undefined) : "parser",
    anonymous: isModule || undefined,
  });
}

export async function loadScripts(document: OpenDocument, scripts: Script[]): Promise<unknown> {
  const classic = scripts.filter(({ kind, src }) => kind === "classic" && src !== undefined);
  return Promise.all([
    loadAll(
      document,
      classic.map((script) => scriptRequest(document, script)),
    ),
    scripts.some(({ kind }) => kind === "module") &&
      import("../modules/graph.js").then(({ loadModules }) => loadModules(document, scripts)),
  ]);
}
