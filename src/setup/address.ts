import { relativePath } from "../common/files.js";
import { SECRET_NAME } from "../net/url-credentials.js";
import { placeOf } from "../site/typed.js";
import { literal } from "./draft.js";

export interface Address {
  site: string;
  /** The values that were taken out of it. */
  variables: Record<string, string>;
}

/** `?lang=en` is a setting. Anything longer may be a token, whatever its name. */
const LONGEST_SETTING = 5;

function withoutSecrets(url: URL): Address {
  const variables: Record<string, string> = {};
  const hide = (label: string, value: string): string => {
    let name = ["PAGEBUDGET", ...(label.toUpperCase().match(/[A-Z\d]+/g) ?? [])].join("_");
    while (name in variables) name += "_2";
    variables[name] = value;
    return `\${${name}}`;
  };
  const login = (url.username && hide("user", url.username)) + (url.password && `:${hide("password", url.password)}`);
  const pairs = url.search.slice(1).split("&").filter(Boolean);
  const query = pairs.map((pair) => {
    const [, name, value = ""] = /^([\w.-]+)=([^=].*)$/s.exec(pair) ?? [];
    if (name === undefined) return hide("token", pair);
    return value.length > LONGEST_SETTING || SECRET_NAME.test(name) ? `${name}=${hide(name, value)}` : literal(pair);
  });
  const site = `${url.protocol}//${login && `${login}@`}${url.host}${url.pathname}`;
  return { site: query.length > 0 ? `${site}?${query.join("&")}` : site, variables };
}

/** `folder` is the budget file's. */
export function addressFor(typed: string, folder: string): Address {
  const place = placeOf(typed);
  if (place.kind === "url") return withoutSecrets(new URL(place.url));
  const path = relativePath(folder, place.location) || ".";
  return { site: literal(path.startsWith("$") ? `./${path}` : path), variables: {} };
}
