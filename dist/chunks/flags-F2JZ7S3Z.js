import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{filled,parseShard,withLoadFlags,withReportFlags,withRunFlags}from"./chunk-2ASVBTNQ.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";
import"./chunk-BJUALQO5.js";export{filled,parseShard,withLoadFlags,withReportFlags,withRunFlags};
