// Some work runs on other threads, in real time. The page's clock would skip past it, and the visit end without it.

const open = new Set<Promise<unknown>>();

/** By class or namespace. */
const METHODS: Record<string, string[]> = {
  WebAssembly: ["compile", "compileStreaming", "instantiate", "instantiateStreaming"],
  SubtleCrypto: [
    "decrypt",
    "deriveBits",
    "deriveKey",
    "digest",
    "encrypt",
    "generateKey",
    "importKey",
    "sign",
    "verify",
  ],
  Blob: ["arrayBuffer", "bytes", "text"],
  Cache: ["keys", "match", "put"],
  CacheStorage: ["has", "keys", "match", "open"],
  HTMLImageElement: ["decode"],
  Permissions: ["query"],
  StorageManager: ["estimate", "persisted"],
  globalThis: ["createImageBitmap"],
};

function note(work: Promise<unknown>): void {
  const forget = (): unknown => open.delete(work);
  open.add(work);
  work.then(forget, forget);
}

export function watchBackgroundWork(): void {
  for (const [name, methods] of Object.entries(METHODS)) {
    const holder = Reflect.get(globalThis, name);
    const target = holder?.prototype ?? holder;
    for (const method of methods.filter((one) => target?.[one]))
      target[method] = new Proxy(target[method], {
        apply(start, self, values) {
          const work = Reflect.apply(start, self, values) as Promise<unknown>;
          note(work);
          return work;
        },
      });
  }
  // A body that no script reads would count as loading for ever, and hold the clock.
  const { fetch } = globalThis;
  globalThis.fetch = async (...values) => {
    const response = await fetch(...values);
    note(response.clone().arrayBuffer());
    return response;
  };
}

/** Absent if there is none. Each piece is waited for once, so one that never ends costs one wait. */
export function backgroundWork(): Promise<unknown> | undefined {
  const pieces = [...open];
  open.clear();
  return pieces.length > 0 ? Promise.allSettled(pieces).then(backgroundWork) : undefined;
}
