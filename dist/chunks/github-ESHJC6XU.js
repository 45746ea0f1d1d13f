import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{context,getOctokit}from"./chunk-PVVMMFU2.js";import"./chunk-TXYAIFUO.js";import"./chunk-F4BHX4LI.js";import"./chunk-BJUALQO5.js";export{context,getOctokit};
