export interface Refresh {
  seconds: number;
  /** Absent: the page loads itself again. */
  href?: string;
}

/** Reads a Refresh header, or the content of `<meta http-equiv=refresh>`. */
export function parseRefresh(text = ""): Refresh | undefined {
  const [, delay, rest = ""] = /^\s*([\d.]+)(?:$|(?=[\s;,])\s*[;,]?\s*(.*))/s.exec(text) ?? [];
  if (delay === undefined) return undefined;
  const target = rest.replace(/^url\s*=\s*/i, "");
  const quote = /^["']/.exec(target)?.[0];
  const href = (quote ? target.slice(1).split(quote, 1).join("") : target).trim();
  return { seconds: Number.parseInt(delay, 10) || 0, ...(href && { href }) };
}
