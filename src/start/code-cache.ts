// Keeps V8's bytecode of each chunk for the next run: a run of one page spends a quarter of its time compiling.
// Node's own compile cache is not in Node 20, and leaves out the bodies of functions.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { cachedDataVersionTag, setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import "./tuning.js";

/** This module is always a chunk. */
const CHUNKS = import.meta.dirname;
/** Inside the package: it goes when the package does, and whoever can change it can change the code anyway. */
const FOLDER = join(CHUNKS, "..", "..", ".cache", "pagebudget", `${process.version}-${process.arch}`);
const CHECKSUM_BYTES = 4;

/**
 * V8 trusts any bytecode that was made for a source of the same length, and may crash on damaged bytecode.
 * The tag stands for its flags and the processor's features.
 */
const checksumOf = (source: Buffer, bytecode: Buffer): number => crc32(bytecode, crc32(source, cachedDataVersionTag()));

/** The cache only saves time, so no trouble with it may fail a run. */
function ifPossible<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

function readBytecode(entry: string, source: Buffer): Buffer | undefined {
  const stored = readFileSync(entry);
  const bytecode = stored.subarray(CHECKSUM_BYTES);
  return stored.readUInt32LE() === checksumOf(source, bytecode) ? bytecode : undefined;
}

function writeBytecode(entry: string, source: Buffer, script: Script): void {
  const bytecode = script.createCachedData();
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(checksumOf(source, bytecode));
  writeFileSync(entry, Buffer.concat([checksum, bytecode]));
}

function compile(filename: string): Script {
  const source = readFileSync(filename);
  const code = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  const entry = join(FOLDER, `${basename(filename)}.bytecode`);
  const cachedData = ifPossible(() => readBytecode(entry, source));
  if (cachedData) return new Script(code, { filename, cachedData });

  // Every function is compiled, so that the entry serves any page, and not only ones like the first.
  setFlagsFromString("--no-lazy");
  const script = new Script(code, { filename });
  setFlagsFromString("--lazy");
  ifPossible(() => writeBytecode(entry, source, script));
  return script;
}

/** For the chunks that are loaded from now on. In a package that cannot be written to, it does nothing. */
export function keepBytecode(): void {
  if (!ifPossible(() => mkdirSync(FOLDER, { recursive: true }) ?? FOLDER)) return;
  const { extensions } = createRequire(import.meta.url);
  const loadAsUsual = extensions[".js"];
  extensions[".js"] = (module, filename) => {
    if (dirname(filename) !== CHUNKS) return loadAsUsual(module, filename);
    compile(filename).runInThisContext()(module.exports, module.require.bind(module), module, filename, CHUNKS);
  };
}
