// Turns a list of resources into a tree of what discovers what. Nothing here depends on the list's order.
import { compareText, groupBy, remember } from "../../common/collections.js";
import type { Discovery, Resource } from "../../model/page.js";

/** Requests with the same endpoint share connections. */
export interface Endpoint {
  host: string;
  secure: boolean;
  multiplexed: boolean;
}

export interface Node {
  resource: Resource;
  endpoint: Endpoint;
  parent: Node | undefined;
  /** The resource's own cause, unless its initiator is missing. */
  cause: Discovery["cause"];
}

const ORIGIN = /^(https?):\/\/([^/?#]*?)(:\d+)?(?:[/?#]|$)/;

function endpointOf({ url, protocol, anonymous }: Resource, known: Map<string, Endpoint>): Endpoint {
  // A folder's URLs are paths.
  const [, scheme = "https", host = "", port = ""] = ORIGIN.exec(url) ?? [];
  const multiplexed = host === "" || protocol === "h2";
  const key = `${scheme} ${host}${port} ${multiplexed} ${anonymous}`;
  return remember(known, key, () => ({ host, secure: scheme === "https", multiplexed }));
}

export const compareOffsets = (a: Resource, b: Resource): number =>
  (a.offset ?? Number.MAX_SAFE_INTEGER) - (b.offset ?? Number.MAX_SAFE_INTEGER);

/** URLs only break ties, since they change with each content hash. */
const inSourceOrder = (a: Resource, b: Resource): number =>
  compareOffsets(a, b) || compareText(a.url, b.url) || a.status - b.status;

const redirects = ({ status }: Resource): boolean => status >= 300 && status < 400;

/** A URL may be there twice: as a redirect that sets a cookie, and then with its content. */
function initiatorOf(node: Node, byUrl: Map<string, Node[]>): Node | undefined {
  const { initiator, cause } = node.resource;
  const candidates = initiator === undefined ? undefined : byUrl.get(initiator)?.filter((other) => other !== node);
  return candidates?.find(({ resource }) => redirects(resource) === (cause === "redirect")) ?? candidates?.[0];
}

/** Where the page's first request stands: of those with no initiator at hand, a document if there is one. */
function rootOf(nodes: Node[]): Node | undefined {
  const loose = nodes.filter(({ parent }) => !parent);
  const documents = loose.filter(({ resource }) => resource.type === "document");
  return (
    documents.find(({ resource }) => resource.initiator === undefined) ??
    documents.find(({ cause }) => cause === "navigation" || cause === "redirect") ??
    loose[0] ??
    nodes[0]
  );
}

/** Takes nodes that each come after their parent. Returns the document that redirects and refreshes end at. */
export function pageOf(root: Node, nodes: Iterable<Node>): Node {
  let page = root;
  for (const node of nodes)
    if (node.parent === page && (node.cause === "redirect" || node.cause === "navigation")) page = node;
  return page;
}

/** Every resource once, each after its parent. The first is the root. */
export function buildGraph(resources: readonly Resource[]): Node[] {
  const endpoints = new Map<string, Endpoint>();
  const nodes = resources.toSorted(inSourceOrder).map((resource): Node => {
    const endpoint = endpointOf(resource, endpoints);
    return { resource, endpoint, parent: undefined, cause: resource.cause };
  });
  const byUrl = groupBy(nodes, ({ resource }) => resource.url);
  for (const node of nodes) node.parent = initiatorOf(node, byUrl);
  const root = rootOf(nodes);
  if (!root) return [];
  root.parent = undefined;
  const childrenOf = groupBy(nodes, ({ parent }) => parent);

  const placed = new Set<Node>();
  const place = (top: Node): void => {
    const found = [top];
    for (const node of found) {
      placed.add(node);
      for (const child of childrenOf.get(node) ?? []) if (child.parent === node) found.push(child);
    }
  };
  place(root);

  // What the root does not lead to, because an initiator is missing or in a cycle, follows the page's document.
  const page = pageOf(root, placed);
  for (const node of [...(childrenOf.get(undefined) ?? []), ...nodes]) {
    if (placed.has(node)) continue;
    node.parent = page;
    node.cause = "import";
    place(node);
  }
  return [...placed];
}
