/** Each is far above real use. Input past one is refused with a message that names it. See docs/limits.md. */
export const LIMITS = {
  /** One audio or video file, which is counted but not kept. */
  wireBytes: 250_000_000,
  /** Any other response's body, as sent and decompressed. */
  decodedBytes: 100_000_000,
  decodedBytesPerPage: 250_000_000,
  /** One document, stylesheet or module that has to be parsed. */
  parsedBytes: 30_000_000,
  headerBytes: 256 * 1024,
  redirects: 20,
  requestsPerPage: 5000,
  frameDepth: 16,
  framesPerPage: 1000,
  importDepth: 32,
  /** The shortest chain of imports that leads to a module. */
  moduleDepth: 500,
  /** Content security policies, or referrer policies, in one document's headers and `<meta>` elements. */
  policiesPerDocument: 100,
  stylesheetsPerDocument: 10_000,
  /** Blocks and brackets inside each other, parts of one selector, and variables that refer to each other. */
  cssDepth: 256,
  /** In one value, once its variables are written out. */
  variableTokens: 100_000,
  /** For one document: each try of a selector on an element, and each token that a variable stands for. */
  styleSteps: 250_000_000,
  markupDepth: 10_000,
  /** End tags that close nothing, each counted once for every open element that the parser must search. */
  strayTagSearches: 300_000_000,
  /** Images, scripts, links and the like in one document, whether their URLs differ or not. */
  loadingTags: 200_000,
  elementsPerPage: 1_000_000,
  /** For Chrome to start. */
  browserStartSeconds: 60,
  /** Of a page's own computing in the browser with no pause, as in a loop that never ends. */
  busyScriptSeconds: 10,
  /** For one page in the browser, downloads included. */
  browserVisitSeconds: 300,
  crawledPages: 50_000,
  /** Links from the first page, by the shortest way. */
  crawlDepth: 1000,
  sitemapBytes: 52_428_800,
  sitemapFiles: 1000,
  sitemapPages: 1_000_000,
  sitemapDepth: 32,
  /** Files and folders, counted once for each way that links lead to them. */
  folderEntries: 1_000_000,
  budgetFileBytes: 1_000_000,
  /** With aliases written out. */
  budgetFileValues: 200_000,
  budgetFileDepth: 32,
  /** Entries in Lighthouse's budget.json. */
  lighthouseBudgets: 1000,
  storageStateBytes: 50_000_000,
  urlListBytes: 20_000_000,
  reportBytes: 2_000_000_000,
  /** How far back from a base commit the Action looks for a baseline. */
  baselineCommits: 1000,
} as const;

/** Audio and video are counted whole, but nothing reads further into them than this. */
export const KEPT_MEDIA_BYTES = 4_000_000;

/** Bodies larger than this take turns to arrive, which bounds the memory that they take. */
export const LARGE_BODY_BYTES = 10_000_000;
