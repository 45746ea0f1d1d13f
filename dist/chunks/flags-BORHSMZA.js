import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{blockOption,filled,parseShard,withLoadFlags,withReportFlags,withRunFlags}from"./chunk-IBPSLDLI.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";
import"./chunk-BJUALQO5.js";export{blockOption,filled,parseShard,withLoadFlags,withReportFlags,withRunFlags};
