import { getDomain } from "tldts";

/** The registrable domain, or the host itself where there is none: an address, or `localhost`. */
export function siteOf(url: string): string {
  const { hostname } = new URL(url);
  return getDomain(hostname, { allowPrivateDomains: true, extractHostname: false }) ?? hostname;
}

/** Tells other sites' URLs from those of the page's own. A host in `firstParty` takes in its subdomains. */
export function thirdPartyTest(ownUrls: readonly string[], firstParty: readonly string[]): (url: string) => boolean {
  const own = new Set(ownUrls.map(siteOf));
  const listed = firstParty.map((entry) => entry.toLowerCase().replace(/^\w+:\/\/|\*\.|[:/].*$/g, ""));
  return (url) => {
    const host = `.${new URL(url).hostname}`;
    return !own.has(siteOf(url)) && !listed.some((entry) => host.endsWith(`.${entry}`));
  };
}
