// While Chrome starts, this thread has nothing to do. It fetches the page and its stylesheets and reads them, which
// leaves them parsed and indexed for source.ts. Chrome gets the same answers, so the server is asked only once.
import type { HttpRequest, Reply, Send } from "../../model/http.js";
import type { VisitRequest } from "../../model/visit.js";
import { requestKey } from "../../net/share.js";
import { visitStatically } from "../static/index.js";
import { NOT_ASKED } from "./source.js";

const keyOf = (request: HttpRequest): string => `${request.headers.referer} ${requestKey(request)}`;

/** Returns the `send` for Chrome's requests. The head start ends with the first of them. */
export function takeHeadStart({ url, device, send }: VisitRequest): Send {
  const fetched = new Map<string, Promise<Reply>>();
  let isOver = false;
  const early: Send = async (request) => {
    if (isOver || (request.url !== url && request.type !== "stylesheet")) return NOT_ASKED;
    const reply = send(request);
    fetched.set(keyOf(request), reply);
    return reply;
  };
  // What goes wrong here goes wrong again in the visit, which reports it.
  visitStatically({ url, device, send: early, expect: [] }).catch(() => {});

  return (request) => {
    isOver = true;
    const key = keyOf(request);
    const reply = fetched.get(key);
    fetched.delete(key);
    return reply ?? send(request);
  };
}
