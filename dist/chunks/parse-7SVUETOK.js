import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{parseConfig}from"./chunk-JHF6XO4C.js";import"./chunk-JP3LV7YO.js";import"./chunk-X7X6HCTC.js";import"./chunk-5TXXEX7U.js";import"./chunk-I22JJJAN.js";import"./chunk-CYVACQUA.js";
import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";import"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";
import"./chunk-BJUALQO5.js";export{parseConfig};
