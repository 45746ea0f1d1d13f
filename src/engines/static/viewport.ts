// The layout viewport of the top frame. A phone takes it from <meta name=viewport>, and a desktop ignores that.

import type { Element } from "domhandler";
import type { Device } from "../../model/device.js";
import { keyword } from "./attributes.js";
import type { Viewport } from "./frame.js";

/** What a phone lays a page out at when the page does not say. */
const DESKTOP_SITE_WIDTH = 980;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function viewportOf(device: Device, content?: string): Viewport {
  if (!device.mobile) return { width: device.width, height: device.height, device };
  const pairs = (content ?? "").toLowerCase().matchAll(/([^\s=,]+)[\s=]*([^\s=,]*)/g);
  const values = new Map([...pairs].map(([, key, value]) => [key, value ?? ""]));
  const length = (key: string): number | undefined => {
    const value = values.get(key) ?? "";
    if (value === "device-width" || value === "device-height")
      return device[value === "device-width" ? "width" : "height"];
    const pixels = Number.parseFloat(value);
    return pixels > 0 ? clamp(pixels, 1, 10_000) : undefined;
  };
  const zoom = (key: string): number | undefined => {
    const value = values.get(key) ?? "";
    const factor = value === "yes" ? 1 : value.startsWith("device-") ? 10 : Number.parseFloat(value);
    return factor > 0 ? clamp(factor, 0.1, 10) : undefined;
  };

  const [initial, least, most] = [zoom("initial-scale"), zoom("minimum-scale"), zoom("maximum-scale")];
  const largest = most && Math.max(most, least ?? 0);
  const scale = initial ? clamp(initial, least ?? 0, largest ?? initial) : largest;
  // A length grows to fill the screen at that scale.
  const filled = (side: "width" | "height"): number | undefined => {
    const wanted = length(side);
    return wanted && Math.max(wanted, scale ? device[side] / scale : 0);
  };
  const width = filled("width") ?? (initial && scale ? device.width / scale : DESKTOP_SITE_WIDTH);
  const height = filled("height") ?? (width * device.height) / device.width;
  return { width: Math.floor(width), height: Math.floor(height), device };
}

/** That of the last `<meta name=viewport>`, or else what means the same as the tags for early phones. */
export function viewportContent(doctype: string, metas: Element[]): string | undefined {
  const last = (name: string): string | undefined =>
    metas.findLast((meta) => keyword(meta, "name") === name)?.attribs.content;
  const isMobile =
    /^-\/\/wapforum\/\/dtd xhtml mobile 1\./i.test(doctype) || last("handheldfriendly")?.toLowerCase() === "true";
  if (last("viewport") !== undefined) return last("viewport");
  if (last("mobileoptimized") !== undefined) return "width=device-width, initial-scale=1";
  return isMobile ? "width=device-width" : undefined;
}
