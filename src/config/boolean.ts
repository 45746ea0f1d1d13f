/** YAML 1.2 and workflows pass `yes` and `off` on as text. */
export function booleanOf(text: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(text)) return true;
  return /^(false|no|off)$/i.test(text) ? false : undefined;
}
