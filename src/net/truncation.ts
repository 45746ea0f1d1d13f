// Two ways in which undici takes a response that was broken off for a whole one. With no Content-Length to hold it
// against, the part would count as the whole, and the page would look lighter.
import type { ClientHttp2Session } from "node:http2";
import type { Socket } from "node:net";
import { kHTTP2Session } from "undici/lib/core/symbols.js";

export function failWhenBrokenOff(socket: Socket & { [kHTTP2Session]?: ClientHttp2Session }): void {
  // A reset ends an HTTP/1.1 body that has no framing as a clean close does, unless it goes by another name.
  socket.prependListener("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "ECONNRESET") error.code = "RESET";
  });

  // An HTTP/2 stream that was cancelled, or whose connection dropped, differs only by its `rstCode`.
  const session = socket[kHTTP2Session];
  if (!session) return;
  const request = session.request.bind(session);
  session.request = (...given) => {
    const stream = request(...given);
    return stream.once("end", () => stream.rstCode && stream.emit("error", new Error("cut short")));
  };
}
