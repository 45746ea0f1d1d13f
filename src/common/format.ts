import type { Unit } from "../model/metric.js";
import type { Network } from "../model/network.js";

/** With thousands separators. Not by Intl, which takes long to start. */
export function formatNumber(value: number, decimals = 0): string {
  const [whole = "", fraction] = String(Number(value.toFixed(decimals))).split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
}

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${formatNumber(count)} ${count === 1 ? noun : nouns}`;

export function formatBytes(bytes: number): string {
  const size = Math.abs(bytes);
  if (size < 1000) return `${formatNumber(bytes)} B`;
  return size < 999_950 ? `${formatNumber(bytes / 1e3, 1)} kB` : `${formatNumber(bytes / 1e6, 2)} MB`;
}

/** `more` asks for that many further decimals, and for bytes to the byte. */
export function formatValue(unit: Unit, value: number, more = 0): string {
  if (unit === "bytes") return more ? plural(value, "byte") : formatBytes(value);
  if (unit === "seconds") return `${formatNumber(value, 2 + more)} s`;
  return unit === "ratio" ? `${formatNumber(value * 100, 1 + more)}%` : formatNumber(value, 2 + more);
}

const MOST_DECIMALS = 8;

/** Two values, with as many decimals as it takes to tell them apart. */
export function formatApart(unit: Unit, a: number, b: number): [string, string] {
  let more = 0;
  while (a !== b && more < MOST_DECIMALS && formatValue(unit, a, more) === formatValue(unit, b, more)) more++;
  return [formatValue(unit, a, more), formatValue(unit, b, more)];
}

/** The size of a difference, which reads as zero only if it is. */
export function formatDifference(unit: Unit, delta: number): string {
  const size = Math.abs(delta);
  if (unit === "bytes" && size < 1000) return plural(Math.ceil(size), "byte");
  return formatApart(unit, size, 0)[0].replace(/^1%$/, "1 point").replace("%", " points");
}

export const formatChange = (unit: Unit, delta: number): string =>
  `${delta < 0 ? "−" : "+"}${unit === "bytes" ? formatBytes(Math.abs(delta)) : formatDifference(unit, delta)}`;

export const formatNetwork = (network: Network): string =>
  typeof network === "string" ? network : `${network.down}/${network.up} kbit/s, ${network.rtt} ms`;

/** "a, b, c and 4 more". */
export function formatList(items: readonly string[], most = 3): string {
  const shown = items.length > most ? [...items.slice(0, most), `${formatNumber(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** Cuts out the middle, since both ends of a URL tell something. */
export function shorten(text: string, width: number): string {
  if (text.length <= width) return text;
  const head = Math.floor((width - 1) / 2);
  return `${text.slice(0, head)}…${text.slice(head + 1 - width)}`;
}

/**
 * One line that no terminal, XML reader or CI runner takes for anything but text: no control characters or
 * direction overrides, and none of the runners' `##[command]`, `##vso[command]` and leading `::command`.
 */
export const plainText = (text: string): string =>
  text
    .replace(/[\t\n\r\u2028\u2029]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd")
    .replace(/##(?=\w*\[)/g, "# #")
    .replace(/^(\s*)::/, "$1: :");

/** Spreadsheets in much of Europe split a line at semicolons, inside quotes too, so a formula can start after one. */
const BEFORE_FORMULA = /;(?=[\s"]*[-=+@\uff1d\uff0b\uff0d\uff20])/g;

/** For a cell of a CSV file. A formula at its start is left to csv-stringify. */
export const cellText = (text: string): string => plainText(text).trim().replace(BEFORE_FORMULA, ";'");
