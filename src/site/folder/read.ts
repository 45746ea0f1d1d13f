import { closeSync, fstatSync, openSync, readSync } from "node:fs";

/** A file's size, and as much of its start as `lengthFor` that size says. Reading in one go costs far less than by turns. */
export function readStart(location: string, lengthFor: (size: number) => number): { start: Buffer; size: number } {
  const descriptor = openSync(location, "r");
  try {
    const { size } = fstatSync(descriptor);
    const buffer = Buffer.allocUnsafeSlow(Math.min(size, lengthFor(size)));
    let filled = 0;
    for (let read = 1; read > 0 && filled < buffer.length; filled += read)
      read = readSync(descriptor, buffer, filled, buffer.length - filled, filled);
    return { start: buffer.subarray(0, filled), size };
  } finally {
    closeSync(descriptor);
  }
}
