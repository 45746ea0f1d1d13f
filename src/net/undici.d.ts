// undici's main entry also starts up fetch, WebSocket, mocks and caches, which a short run would feel.
declare module "undici/lib/dispatcher/agent.js" {
  export { Agent as default } from "undici";
}

declare module "undici/lib/dispatcher/pool.js" {
  export { Pool as default } from "undici";
}

declare module "undici/lib/core/symbols.js" {
  export const kHTTP2Session: unique symbol;
  export const kSocket: unique symbol;
}
