// What the markup side of the static engine hands to the style side, for each document of a page.
import type { Document, Element, ParentNode } from "domhandler";
import type { Device } from "../../model/device.js";
import type { HttpResponse } from "../../model/http.js";
import type { Discovery } from "../../model/page.js";

/** What media queries see, in CSS pixels: the layout viewport of the page or of one frame. */
export interface Viewport {
  width: number;
  height: number;
  device: Device;
}

/** A resource that the page needs. */
export interface Wanted extends Discovery {
  /** As written. It may be relative, a `data:` URL or invalid. */
  href: string;
  /** What `href` is relative to. By default, the document's base URL. */
  base?: string;
  /** The element that asks, if one does: for its nonce, `crossorigin` and `referrerpolicy`. */
  element?: Element;
}

export interface Loaded {
  /** After redirects. */
  url: string;
  response: HttpResponse;
}

export interface Frame {
  /** The URL that this document's requests name as their initiator. */
  url: string;
  baseUrl: string;
  /** The WHATWG name, which stylesheets inherit. */
  encoding: string;
  quirks: boolean;
  /** No sandbox forbids scripts. */
  scripting: boolean;
  viewport: Viewport;
  root: Document;
  /** Declarative shadow roots by host. Their `<template>` is no longer among the host's children. */
  shadowRoots: Map<Element, ParentNode>;
  /** Every `<style>` and `<link>` that is not inert, in tree order, with the document or shadow root that it is in. */
  sheetOwners: { element: Element; scope: ParentNode; inBody: boolean }[];
  /** Where an element's start tag stands in the source, in characters. */
  offsetOf(element: Element): number;
  /** Whether Content-Security-Policy lets this `<style>` element, or this element's `style` attribute, apply. */
  allowsInlineStyle(element: Element, kind: "element" | "attribute"): boolean;
  /**
   * Requests it, once a page, unless the page's policies forbid that, and notes it in the visit. A `data:` URL is
   * answered but not noted. Undefined unless the answer is 2xx and the page may read it.
   */
  load(wanted: Wanted): Promise<Loaded | undefined>;
}
