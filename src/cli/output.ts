// The terminal: standard output, errors, colour and the progress bar.
import { pipeline } from "node:stream/promises";
import { batched } from "../common/files.js";
import { formatNumber, plainText } from "../common/format.js";

const BAR_WIDTH = 24;
const REDRAW_MS = 80;
const CLEAR_LINE = "\r\x1b[K";
/** In a log, nothing is cut to fit a window. */
const LOG_WIDTH = 200;

const isTerminal = (stream: NodeJS.WriteStream): boolean => Boolean(stream.isTTY) && process.env.TERM !== "dumb";

export const screenOptions = (stream: NodeJS.WriteStream = process.stdout): { color: boolean; width: number } => ({
  color: isTerminal(stream) && !process.env.NO_COLOR,
  width: stream.columns || LOG_WIDTH,
});

/** A reader that has seen enough, such as `head`, changes nothing about the verdict. */
export async function print(chunks: Iterable<string>, stream: NodeJS.WriteStream = process.stdout): Promise<void> {
  await pipeline(batched(chunks), stream, { end: false }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

export function printError(message: string): void {
  process.stderr.write(`${message.split("\n").map(plainText).join("\n")}\n`);
}

/** Shows a bar while `work` runs, on a terminal only. */
export async function withProgress<T>(
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  if (!isTerminal(process.stderr)) return work(() => {});
  let drawnAt = Number.NEGATIVE_INFINITY;
  process.stderr.write("Measuring…");
  try {
    return await work((done, total) => {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      const bar = "█".repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, "░");
      process.stderr.write(`${CLEAR_LINE}${bar} ${formatNumber(done)} of ${formatNumber(total)}`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
