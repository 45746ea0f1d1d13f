// preconnect and dns-prefetch, as <link> elements and in the Link header. They load nothing, but save round trips.
import { isHttp } from "../../../model/http.js";
import type { ConnectionHint } from "../../../model/visit.js";
import { keywords } from "../attributes.js";
import { named } from "../outline.js";
import { urlOf } from "../request.js";
import type { OpenDocument } from "../state.js";
import { parseLinkHeader } from "./preloads.js";

export function connectionHintsOf(document: OpenDocument): ConnectionHint[] {
  const links = [
    ...parseLinkHeader(document.response?.headers.link),
    ...named(document.outline, "link").map(({ element }) => element.attribs),
  ];
  return links.flatMap(({ rel, href = "", crossorigin }): ConnectionHint[] => {
    const connects = keywords(rel).includes("preconnect");
    const url = connects || keywords(rel).includes("dns-prefetch") ? urlOf(document, { href }) : undefined;
    if (!url || !isHttp(url)) return [];
    const anonymous = crossorigin !== undefined && crossorigin.toLowerCase() !== "use-credentials";
    return [{ origin: new URL(url).origin, connects, anonymous }];
  });
}
