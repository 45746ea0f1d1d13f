// Shorthand for cases.
import { html } from "../../support/files.js";

export const both = (markup) => ({ html: markup, devices: ["mobile", "desktop"] });
export const page = (body) => ({ files: { "index.html": body } });
export const sent = (headers, body, files = {}) => ({ files: { "index.html": { headers, body }, ...files } });
export const csp = (policy, markup, files) => sent({ "content-security-policy": policy }, html(markup), files);
export const moved = (location, status = 302, more = {}) => ({ status, headers: { location, ...more } });

export const SVG = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink">`;
export const module = (code) => `<script type="module">${code}</script>`;

/** A `srcset` whose choice tells the width of the slot. */
export const widths = (name) => [100, 200, 300, 400, 600, 800, 1600].map((w) => `${name}-${w}.png ${w}w`).join(", ");

/** Each image names the layout viewport's width or height to within a pixel or so. */
export const ruler = (side, sizes) =>
  `<picture>${sizes
    .toSorted((a, b) => b - a)
    .map((size) => `<source media="(min-${side}: ${size}px)" srcset="${side}-${size}.png">`)
    .join("")}<img src="${side}-less.png"></picture>`;
