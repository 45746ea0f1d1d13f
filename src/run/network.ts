// Sets up the network for one run: takes the credentials out of the user's URLs, and opens the client.
import type { Config } from "../model/config.js";
import { DEVICES, type Device, type DeviceName } from "../model/device.js";
import { UserError } from "../model/errors.js";
import type { RunOptions } from "../model/options.js";
import type { Site } from "../model/site.js";
import { createClient } from "../net/client.js";
import { secretValues } from "../net/credentials.js";
import { createSecrets, type Secrets } from "../net/secrets.js";
import { openSession, type Session } from "../net/session.js";
import { openUpstream, type SendFor } from "../net/upstream.js";
import { createUrlCredentials } from "../net/url-credentials.js";
import { answerFromFolder } from "../site/serve.js";
import { placeOf } from "../site/typed.js";

export interface RunNetwork {
  /** These two as they were given, less the credentials in their URLs. */
  config: Config;
  targets: string[];
  secrets: Secrets;
  /** For one page. */
  sendFor: SendFor;
  /** For one page that a worker has. */
  relayFor: SendFor;
  /** For finding pages. */
  connect(site: Site): Session;
}

export const deviceFor = ({ http }: Config, name: DeviceName): Device => ({
  ...DEVICES[name],
  userAgent: http.userAgent ?? DEVICES[name].userAgent,
});

/** The site's origin. What `measure` is given, or else the pages, stand for the site if they have just one. */
function trustedOrigins({ site, pages, http }: Config, targets: readonly string[]): string[] {
  const originsOf = (addresses: readonly string[]): string[] => [
    ...new Set(
      addresses.flatMap((address) =>
        /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).origin : [],
      ),
    ),
  ];
  const named = originsOf(targets.length > 0 ? targets : site ? [site] : pages);
  const own = named.length > 1 ? originsOf(site ? [site] : []) : named;
  const hasCredentials = Object.keys(http.headers).length > 0 || http.storage.cookies.length > 0;
  if (hasCredentials && named.length > 1 && own.length + http.origins.length === 0) {
    throw new UserError(
      "The pages are on several origins, so it is not clear which may get the headers and cookies in `http`. List those in `http.origins`.",
    );
  }
  return [...own, ...originsOf(http.origins)];
}

interface NetworkOptions extends RunOptions {
  /** What `measure` and `css` were given. */
  targets?: readonly string[];
  /** The site that the credentials in `http` are meant for, when another is being measured. */
  ownSite?: string;
}

/** No error that leaves `work` holds a secret. */
export async function withNetwork<T>(
  given: Config,
  options: NetworkOptions,
  work: (network: RunNetwork) => Promise<T>,
): Promise<T> {
  const fromUrls = createUrlCredentials(given.secrets);
  const clean = fromUrls.take;
  // `example.com/?token=…` is a URL too, and its credentials are as secret.
  const cleanTyped = (typed: string, of: "site" | "page"): string => {
    const place = placeOf(typed);
    return place.kind === "url" ? clean(place.url, of) : typed;
  };
  const targets = (options.targets ?? []).map((target) => cleanTyped(target, "page"));
  const config: Config = {
    ...given,
    site: given.site && (targets.length > 0 ? clean(given.site, "site") : cleanTyped(given.site, "site")),
    pages: given.pages.map((page) => clean(page, "page")),
    sitemap: given.sitemap ? given.sitemap.map((sitemap) => clean(sitemap, "page")) : given.sitemap,
    rules: given.rules.map((rule) =>
      rule.pages ? { ...rule, pages: rule.pages.map((page) => clean(page, "page")) } : rule,
    ),
  };
  const origins = trustedOrigins(config, options.ownSite ? [options.ownSite] : targets);
  // A header or a stored setting may hold the site's own address, which is no secret.
  const isPublic = (value: string): boolean =>
    origins.some((origin) => [origin, `${origin}/`, new URL(origin).host].includes(value));
  const secrets = createSecrets(
    [...given.secrets, ...secretValues(given.http, fromUrls)].filter((value) => !isPublic(value)),
  );
  const credentials = { http: config.http, origins, fromUrls };
  if (options.refetch && !options.cache)
    throw new UserError("--refetch fills a cache anew, and there is none. Add --cache DIR, or leave --refetch out.");
  const cache = options.cache
    ? (await import("../net/cache.js")).createCache(options.cache, Boolean(options.refetch), secrets)
    : undefined;
  const { upstreamFor, close } = openUpstream({ credentials, env: options.env ?? process.env, cache });
  const { sender, relay } = createClient({ config, answerFromFolder });
  const sendFor: SendFor = (site, page) => sender(site, page, upstreamFor(site, page));
  const relayFor: SendFor = (site, page) => relay(site, page, upstreamFor(site, page));
  const connect = (site: Site): Session => openSession(sendFor(site), deviceFor(config, config.devices[0] ?? "mobile"));
  try {
    return await work({ config, targets, secrets, connect, sendFor, relayFor });
  } catch (error) {
    if (error instanceof Error) error.message = secrets.mask(error.message);
    throw error;
  } finally {
    await close();
  }
}
