import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{CONFIG_NAMES,findConfig,loadConfig,readConfigText,requireConfig}from"./chunk-IAWEYRSO.js";import"./chunk-IBP3GSIW.js";import"./chunk-DXIBQJ7N.js";import"./chunk-CAIFZYSM.js";
import"./chunk-WW2TC5F6.js";import"./chunk-X7X6HCTC.js";import"./chunk-3JII3745.js";import"./chunk-7CDK3GZU.js";import"./chunk-CNTCILUR.js";import"./chunk-5G7GV4IC.js";
import"./chunk-LRG2D45A.js";import"./chunk-HXP7BBW6.js";import"./chunk-5TXXEX7U.js";import"./chunk-ZOC4FN2X.js";import"./chunk-CHO6PYWU.js";import"./chunk-Z2Z7DWOU.js";
import"./chunk-I22JJJAN.js";import"./chunk-QFEYCEPH.js";import"./chunk-Z3GZM3QI.js";import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";import"./chunk-GKVNJMXF.js";
import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";import"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";export{CONFIG_NAMES,findConfig,loadConfig,readConfigText,requireConfig};
