import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{print}from"./chunk-IVL423ZO.js";import"./chunk-X7X6HCTC.js";import"./chunk-I22JJJAN.js";import{METRICS}from"./chunk-CYVACQUA.js";import"./chunk-JDGNXSFI.js";import"./chunk-GKVNJMXF.js";
import"./chunk-636KYFBW.js";import"./chunk-BJUALQO5.js";async function metricsCommand(){const width=Math.max(...METRICS.map(({id})=>id.length));await print(METRICS.map(({id,direction,description})=>`${id.padEnd(width)}  ${direction}  ${description}
`));return 0}export{metricsCommand};
