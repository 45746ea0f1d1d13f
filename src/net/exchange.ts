// One try at one request, with its body counted as it comes off the wire.

import pLimit from "p-limit";
import type { Dispatcher } from "undici";
import { digestOf } from "../common/digest.js";
import { formatBytes } from "../common/format.js";
import { LimitError } from "../model/errors.js";
import type { HttpRequest, HttpResponse } from "../model/http.js";
import { KEPT_MEDIA_BYTES, LARGE_BODY_BYTES, LIMITS } from "../model/limits.js";
import { codingsOf, decode } from "./decode.js";

export class DeadlineError extends Error {}

export interface ExchangeOptions {
  /** Seconds for the whole response. */
  timeout: number;
  onConnected(): void;
}

type Received = Omit<HttpResponse, "kind" | "digest" | "protocol">;

const inTurnIfLarge = pLimit(2);

function receive(dispatcher: Dispatcher, request: HttpRequest, options: ExchangeOptions): Promise<Received> {
  const { origin, pathname, href } = new URL(request.url);
  // `search` would drop a lone "?", which servers do see.
  const path = href.slice(href.indexOf(pathname, origin.length));
  const received = { status: 0, headers: {} as Record<string, string>, setCookie: [] as string[], bytes: 0 };
  const chunks: Buffer[] = [];
  let [limit, kept] = [LIMITS.decodedBytes as number, Number.POSITIVE_INFINITY];
  let running: Dispatcher.DispatchController | undefined;
  let stopped: Error | undefined;
  let deadline: NodeJS.Timeout;

  let isLarge = false;

  const receiving = new Promise<Received>((resolve, reject) => {
    const finish = (): void => resolve({ ...received, body: Buffer.concat(chunks.splice(0)) });
    const stop = (error: Error): void => {
      stopped = error;
      chunks.length = 0;
      reject(error);
      running?.abort(error);
    };
    const holdToLimit = (size: number): void => {
      if (size > limit) stop(new LimitError(`is larger than the limit of ${formatBytes(limit)} for one response`));
    };
    const startClock = (): void => {
      deadline = setTimeout(() => stop(new DeadlineError()), options.timeout * 1000);
    };
    startClock();

    dispatcher.dispatch(
      { origin, path, method: request.method, headers: request.headers, body: request.body },
      {
        onRequestStart(controller) {
          running = controller;
          if (stopped) controller.abort(stopped);
          else options.onConnected();
        },
        onResponseStart(_, status, { "set-cookie": setCookie = [], ...headers }) {
          if (status < 200) return;
          received.status = status;
          received.setCookie = [setCookie].flat();
          received.headers = Object.fromEntries(
            Object.entries(headers).map(([name, value]) => [name, joined(name, value)]),
          );
          if (request.type === "media" && codingsOf(received.headers).length === 0)
            [limit, kept] = [LIMITS.wireBytes, KEPT_MEDIA_BYTES];
          if (request.method !== "HEAD") holdToLimit(Number(received.headers["content-length"]));
          if (/^text\/event-stream/i.test(received.headers["content-type"] ?? "")) {
            finish();
            stop(new Error("An event stream ends at its headers."));
          }
        },
        onResponseData(controller, chunk) {
          if (received.bytes < kept) chunks.push(chunk);
          received.bytes += chunk.length;
          holdToLimit(received.bytes);
          if (isLarge || Math.min(received.bytes, kept) <= LARGE_BODY_BYTES) return;
          isLarge = true;
          // The wait for a turn is our doing, so it does not count against the server.
          controller.pause();
          clearTimeout(deadline);
          inTurnIfLarge(() => {
            startClock();
            controller.resume();
            return receiving.catch(() => {}).finally(() => clearTimeout(deadline));
          });
        },
        onResponseEnd() {
          // Over HTTP/2, a stream that was reset with no error code ends as a whole one does.
          const hasBody = request.method !== "HEAD" && received.status !== 204 && received.status !== 304;
          if (hasBody && received.bytes < Number(received.headers["content-length"])) reject(new Error("cut short"));
          else finish();
        },
        onResponseError: (_, error) => reject(error),
      },
    );
  });
  return receiving.finally(() => clearTimeout(deadline));
}

function joined(name: string, value: string | string[] = ""): string {
  if (name !== "location") return [value].flat().join(", ");
  // Headers arrive as Latin-1, while browsers follow a Location byte for byte.
  return ([value].flat()[0] ?? "").replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

export async function exchange(
  dispatcher: Dispatcher,
  request: HttpRequest,
  options: ExchangeOptions,
): Promise<Omit<HttpResponse, "protocol">> {
  const received = await receive(dispatcher, request, options);
  const body = await decode(received.body, received.headers);
  return { kind: "response", ...received, body, digest: digestOf(body) };
}
