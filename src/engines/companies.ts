import { compareText } from "../common/collections.js";
import type { Company } from "../model/page.js";

/** The categories of third-party-web that watch visitors. Its others, such as CDNs and video, serve the page. */
const KINDS: Record<string, Company["kind"]> = {
  ad: "ad",
  analytics: "tracker",
  marketing: "tracker",
  social: "tracker",
  "tag-manager": "tracker",
};

/** Analytics services that the list files under `utility`. */
const ALSO_TRACKING = /(^|\.)(clarity\.ms|cloudflareinsights\.com)$/;

export interface Owner extends Pick<Company, "name" | "kind"> {
  /** Its hosts serve content too, such as pictures and embedded posts. */
  servesContent: boolean;
}

/** The tracking or advertising company behind a URL, if it is a known one. */
export async function ownerOf(url: string): Promise<Owner | undefined> {
  const { getEntity } = (await import("third-party-web/nostats-subset.js")).default;
  const { hostname } = new URL(url);
  const entity = getEntity(hostname);
  const kind = entity && (ALSO_TRACKING.test(hostname) ? "tracker" : KINDS[entity.category]);
  return kind && { name: entity.company, kind, servesContent: ["social", "marketing"].includes(entity.category) };
}

/** The distinct companies behind a page's third-party requests. One that both tracks and advertises is listed as each. */
export async function companiesOf(contacts: { url: string; afterConsent?: true }[]): Promise<Company[]> {
  const companies = new Map<string, Company>();
  for (const { url, afterConsent } of contacts) {
    const owner = await ownerOf(url);
    if (!owner) continue;
    const key = `${owner.name}\n${owner.kind}`;
    const beforeConsent = !afterConsent || Boolean(companies.get(key)?.beforeConsent);
    companies.set(key, { name: owner.name, kind: owner.kind, beforeConsent });
  }
  return [...companies].sort(([a], [b]) => compareText(a, b)).map(([, company]) => company);
}
