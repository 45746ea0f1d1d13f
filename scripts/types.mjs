// The library's type declarations: those that src/index.ts leads to, and no others.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { root } from "./build-time.mjs";

export function writeTypes(folder) {
  const all = mkdtempSync(join(tmpdir(), "pagebudget-types-"));
  try {
    const options = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--newLine", "lf", "--outDir", all];
    execFileSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...options], {
      cwd: root,
      stdio: "inherit",
    });
    const needed = new Set(["index.d.ts"]);
    for (const file of needed) {
      cpSync(join(all, "src", file), join(folder, file));
      for (const [, name] of readFileSync(join(folder, file), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)) {
        if (!name.startsWith(".")) throw new Error(`${file} needs the types of ${name}, which users do not install.`);
        needed.add(join(dirname(file), name.replace(/\.js$/, ".d.ts")));
      }
    }
  } finally {
    rmSync(all, { recursive: true });
  }
}
