import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{launchEarly,takeOrLaunch}from"./chunk-SGJRIJZO.js";import"./chunk-QDJXZ5PE.js";import"./chunk-CAIFZYSM.js";import"./chunk-EYKJQBIX.js";import"./chunk-GKVNJMXF.js";
import"./chunk-BJUALQO5.js";export{launchEarly,takeOrLaunch};
