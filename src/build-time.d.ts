// See scripts/build-time.mjs. A `?generated` import runs a module while bundling, and stands for the JavaScript
// that the module's default export holds. Its type is declared beside it.

/** The module, bundled for a browser as a script that leaves its exports in `var exports`. */
declare module "*?script" {
  const source: string;
  export default source;
}

/** The file's text. */
declare module "*?text" {
  const text: string;
  export default text;
}
