// All of the view's state is in the URL's fragment, so that a link or the back button restores it.
import type { PageName } from "../data.js";

export const currentRoute = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

const fragment = (route: URLSearchParams): string => `#${String(route).replaceAll("%2F", "/")}`;

export const pageLink = ({ path, device }: Pick<PageName, "path"> & Partial<PageName>, resource?: string): string =>
  fragment(new URLSearchParams({ page: path, ...(device && { device }), ...(resource && { resource }) }));

/** Notes a choice within the view, with no new entry in the history. An empty value removes it. */
export function noteInRoute(name: string, value: string): void {
  const route = currentRoute();
  if (value) route.set(name, value);
  else route.delete(name);
  history.replaceState(null, "", fragment(route));
}
