// The DevTools protocol over Chrome's pipe: JSON messages that each end in a NUL.
import { EventEmitter } from "node:events";
import type { Readable, Writable } from "node:stream";
import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping.js";

type Commands = ProtocolMapping.Commands;
type Events = ProtocolMapping.Events;

/** Chrome refused a command, most often because the page had moved on. */
export class ProtocolError extends Error {}

/** Chrome, or the process of one page, is gone. */
export class BrowserGone extends Error {}

/** For `catch`, where a refusal only means that the frame, worker or request is no longer there. */
export function unlessRefused(error: unknown): undefined {
  if (!(error instanceof ProtocolError)) throw error;
}

/** The browser itself, or one of its pages or workers. */
export interface Session {
  send<M extends keyof Commands>(method: M, ...params: Commands[M]["paramsType"]): Promise<Commands[M]["returnType"]>;
  /** Sends a command whose outcome does not matter. */
  tell<M extends keyof Commands>(method: M, ...params: Commands[M]["paramsType"]): void;
  /** Returns the function that stops listening. */
  on<E extends keyof Events>(event: E, listener: (...params: Events[E]) => void): () => void;
  child(sessionId: string): Session;
  /** Drops its listeners, and rejects its open and future commands. */
  end(reason: Error): void;
  /** Rejects, with the reason, when it ends. */
  ended: Promise<never>;
}

interface Message {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { message: string };
}

interface Call {
  resolve(result: never): void;
  reject(error: Error): void;
}

export function connect(input: Readable, output: Writable): Session {
  const receivers = new Map<string | undefined, (message: Message) => void>();
  let lastId = 0;
  let unfinished = "";
  input.setEncoding("utf8").on("data", (chunk: string) => {
    const [first = "", ...others] = chunk.split("\0");
    unfinished += first;
    for (const next of others) {
      const message: Message = JSON.parse(unfinished);
      unfinished = next;
      receivers.get(message.sessionId)?.(message);
    }
  });

  function open(sessionId?: string, onEnd?: () => void): Session {
    const events = new EventEmitter().setMaxListeners(0);
    const calls = new Map<number, Call>();
    const children = new Set<Session>();
    let ended: Error | undefined;
    receivers.set(sessionId, ({ id, method, params, result, error }) => {
      if (id === undefined) return void events.emit(method ?? "", params);
      if (error) calls.get(id)?.reject(new ProtocolError(error.message));
      else calls.get(id)?.resolve(result as never);
      calls.delete(id);
    });
    const session: Session = {
      // No command has this id, so only the end settles it.
      ended: new Promise((resolve, reject) => calls.set(0, { resolve, reject })),
      tell: (method, ...params) => void session.send(method, ...params).catch(() => {}),
      send: (method, ...[params]) =>
        new Promise((resolve, reject) => {
          if (ended) return reject(ended);
          calls.set(++lastId, { resolve, reject });
          output.write(`${JSON.stringify({ id: lastId, sessionId, method, params })}\0`);
        }),
      on(event, listener) {
        events.on(event, listener as () => void);
        return () => events.off(event, listener as () => void);
      },
      child(childId) {
        const child: Session = open(childId, () => children.delete(child));
        if (ended) child.end(ended);
        else children.add(child);
        return child;
      },
      end(reason) {
        ended ??= reason;
        receivers.delete(sessionId);
        events.removeAllListeners();
        for (const call of calls.values()) call.reject(ended);
        for (const child of children) child.end(ended);
        onEnd?.();
      },
    };
    session.ended.catch(() => {});
    return session;
  }
  return open();
}
