// What the browser must have before it asks for each resource: the preload scanner, the parser and the style engine.
import { compareOffsets, type Node, pageOf } from "./graph.js";
import { after, link, type Parser, type Request, received, receivedUpTo } from "./milestones.js";

const isDocument = ({ resource }: Node): boolean => resource.type === "document";

/** Walks a document in source order. `reached` is the parser's having got so far. */
function parse(document: Request, { body, steps }: Parser): void {
  let reached = received(document, 0);
  let headSheets = reached;
  let inBody = false;
  for (const { request, waits } of steps.sort((a, b) =>
    compareOffsets(a.request.node.resource, b.request.node.resource),
  )) {
    const { cause, resource } = request.node;
    const startsBody: boolean = !inBody && (resource.inBody === true || cause === "style");
    if (waits || startsBody || resource.blocks) reached = after(reached, receivedUpTo(document, resource.offset));
    if (startsBody) link(reached, body);
    inBody ||= startsBody;
    if (waits) link(reached, request.discovered);

    if (cause === "style") link(headSheets, request.discovered);
    else if (resource.blocks === "parser") {
      // A script may ask for a computed style, so it waits for the stylesheets before it.
      link(reached, request.ran);
      link(headSheets, request.ran);
      reached = request.ran;
    } else if (resource.blocks === "render") {
      // A stylesheet in the body stops the parser, so that nothing after it is shown unstyled.
      if (inBody) reached = after(reached, request.loaded);
      else headSheets = after(headSheets, request.loaded);
    }
  }
  if (!inBody) link(reached, body);
}

/** Ties a request to its initiator, and leaves to the parser what depends on the place in a document. */
function attach(request: Request, parent: Request): void {
  const { cause, resource } = request.node;
  const fromDocument = isDocument(parent.node);
  let waits = false;
  if (cause === "redirect" || cause === "header") link(received(parent, 0), request.discovered);
  else if (cause === "markup") link(receivedUpTo(parent, resource.offset), request.discovered);
  else if (cause === "import") link(received(parent, 1), request.discovered);
  else {
    if (!fromDocument) link(cause === "script" ? parent.ran : parent.loaded, request.discovered);
    waits = fromDocument || cause === "style";
  }
  if (waits || (fromDocument && cause !== "redirect")) parent.document?.steps.push({ request, waits });
}

function requestFor(node: Node, parent: Request | undefined): Request {
  const isPart = parent && (node.cause === "redirect" || (node.cause === "import" && !isDocument(parent.node)));
  const loaded = isPart ? parent.loaded : after();
  const ran = isPart ? parent.ran : after(loaded);
  const document = isDocument(node) ? { body: after(), steps: [] } : parent?.document;
  const request: Request = { node, discovered: after(), marks: [], loaded, ran, document, hinted: undefined };
  request.discovered.discovers = request;
  link(received(request, 1), loaded);
  if (parent) attach(request, parent);
  return request;
}

/** Takes the nodes of a graph, and returns the first request, from which all others follow. */
export function planDiscovery(nodes: readonly Node[]): Request | undefined {
  const requests = new Map<Node | undefined, Request>();
  for (const node of nodes) requests.set(node, requestFor(node, requests.get(node.parent)));
  for (const request of requests.values()) {
    if (request.document && isDocument(request.node)) parse(request, request.document);
    request.marks.sort((a, b) => a.share - b.share);
  }
  const page = nodes[0] && requests.get(pageOf(nodes[0], nodes));
  if (page) page.hinted = nodes.filter(({ resource }) => resource.headStart);
  return requests.get(nodes[0]);
}
