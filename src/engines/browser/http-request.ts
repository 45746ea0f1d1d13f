// A paused request in the terms of our own client.
import type { Protocol } from "devtools-protocol";
import type { Device } from "../../model/device.js";
import { type HttpRequest, isOk, type Reply, type ResourceType } from "../../model/http.js";
import { browserHeaders } from "../../net/headers.js";
import { isHtmlResponse, replacesDocument } from "../response.js";
import type { Exchange } from "./request-log.js";

const TYPES: Partial<Record<Protocol.Network.ResourceType, ResourceType>> = {
  Document: "document",
  Script: "script",
  Stylesheet: "stylesheet",
  Image: "image",
  Font: "font",
  Media: "media",
};

/** The two events disagree on workers' scripts: each calls some of them "Other". */
export const typeOf = ({ paused, announced }: Exchange): ResourceType =>
  TYPES[paused?.resourceType ?? "Other"] ?? TYPES[announced?.type ?? "Other"] ?? "other";

export const isTopNavigation = ({ paused }: Exchange, topFrameId: string): boolean =>
  paused?.resourceType === "Document" && paused.frameId === topFrameId;

/** With lower-case names. */
export const headersOf = ({ paused, announced }: Exchange): Record<string, string> =>
  Object.fromEntries(
    Object.entries((paused ?? announced)?.request.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]),
  );

export function requestOf(exchange: Exchange, device: Device, isTop: boolean): HttpRequest {
  const { url, paused, announced } = exchange;
  const { method = "GET", postDataEntries } = paused?.request ?? {};
  const own = headersOf(exchange);
  const type = typeOf(exchange);
  const destination = type === "document" && !isTop ? "iframe" : undefined;
  const anonymous = paused?.resourceType === "XHR" || (type !== "document" && "origin" in own);
  const fetch = {
    url,
    type,
    destination,
    anonymous,
    referrer: own.referer ?? (isTop ? undefined : announced?.documentURL),
  };
  // Chrome pauses a request before it adds these. Its own Accept changes with its version, and the bytes with that.
  const { accept, referer: _, ...usual } = browserHeaders(new URL(url), fetch, device, undefined);
  return {
    url,
    method,
    type,
    headers: { ...usual, ...own, ...(accept && type !== "other" && { accept }) },
    body: postDataEntries && Buffer.concat(postDataEntries.map(({ bytes = "" }) => Buffer.from(bytes, "base64"))),
  };
}

/** A navigation that gets this answer does not leave the page that started it. */
export const leavesPageAlone = (reply: Reply): boolean =>
  isOk(reply) && !(replacesDocument(reply) && isHtmlResponse(reply));

export const isWebPage = (reply: Reply): boolean => isOk(reply) && !leavesPageAlone(reply);
