// The static engine reads the responses that Chrome got. What the source says is thus the same in both engines.
import { groupBy } from "../../common/collections.js";
import type { Hop, Reply, Send } from "../../model/http.js";
import type { Visit, VisitRequest } from "../../model/visit.js";
import { visitStatically } from "../static/index.js";

export const NOT_ASKED: Reply = { kind: "withheld", reason: "blocked" };

/** An address may have redirected first and answered later, so its replies are given in turn. */
function replay(hops: Hop[]): Send {
  const byUrl = groupBy(hops, ({ url }) => url);
  return async ({ url }) => {
    const left = byUrl.get(url) ?? [];
    return (left.length > 1 ? left.shift() : left[0])?.reply ?? NOT_ASKED;
  };
}

/** One static visit for each page that the top frame went to, unless an earlier visit followed it there. */
export async function readSources(request: VisitRequest, hops: Hop[], navigations: string[]): Promise<Visit[]> {
  const visits: Visit[] = [];
  const followed = new Set<string>();
  for (const url of navigations) {
    if (followed.has(url)) continue;
    const visit = await visitStatically({ url, device: request.device, send: replay(hops), expect: [] });
    for (const load of visit.loads) if (load.cause === "navigation") followed.add(load.url);
    followed.add(visit.final.url);
    visits.push(visit);
  }
  return visits;
}
