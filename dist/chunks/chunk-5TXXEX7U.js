import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
var BLOCK_THIRD_PARTY="third-party";var escapeRegExp=text=>text.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&");function toRegExp(pattern,basePath){const encoded=pattern.replace(/[^!-~]+/g,encodeURIComponent);const body=encoded.
split(/\*+/).map(escapeRegExp).join(".*");const end=/[/*?=&]$/.test(pattern)?"":"(?=$|[/?:&])";if(/^(\*|\w+:\/\/)/.test(pattern))return new RegExp(`^${body}${end}`);if(pattern.startsWith("/"))return new RegExp(
`^\\w+://[^/]+(?:${escapeRegExp(basePath.slice(0,-1))})?${body}${end}`);return new RegExp(`^(?:\\w+://[^/]*\\.|[^?]*/)${body}${end}`)}function blockTest(patterns,base){const tests=patterns.filter(pattern=>pattern!==
BLOCK_THIRD_PARTY).map(pattern=>toRegExp(pattern,new URL(base).pathname));return url=>tests.some(test=>test.test(url))}export{BLOCK_THIRD_PARTY,escapeRegExp,blockTest};
