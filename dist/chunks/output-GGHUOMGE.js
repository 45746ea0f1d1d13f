import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{print,printError,screenOptions,withProgress}from"./chunk-IVL423ZO.js";import"./chunk-X7X6HCTC.js";import"./chunk-I22JJJAN.js";import"./chunk-JDGNXSFI.js";import"./chunk-GKVNJMXF.js";
import"./chunk-BJUALQO5.js";export{print,printError,screenOptions,withProgress};
