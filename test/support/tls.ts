import { createSecureServer } from "node:http2";
import { join } from "node:path";
import { generate } from "selfsigned";
import { onTestFinished } from "vitest";
import { folderWith } from "./files.js";

/** An HTTPS server on loopback that speaks HTTP/2 and HTTP/1.1. A run trusts it when it is given `env`. */
export async function serveSecurely(handler) {
  const altNames = [
    { type: 2, value: "localhost" },
    { type: 2, value: "shop.example" },
  ];
  const { private: key, cert } = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames }],
  });
  const server = createSecureServer({ key, cert, allowHTTP1: true, maxSendHeaderBlockLength: 1 << 20 }, handler);
  const sockets = [];
  server.on("secureConnection", (socket) => sockets.push(socket));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  const { port } = server.address();
  const env = { NODE_EXTRA_CA_CERTS: join(folderWith({ "ca.pem": cert }), "ca.pem") };
  return { origin: `https://localhost:${port}`, port, env };
}
