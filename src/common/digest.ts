import { createHash } from "node:crypto";

export const digestOf = (content: Uint8Array | string): string =>
  createHash("sha1").update(content).digest("base64url");
