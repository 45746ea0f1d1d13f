import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{runOptions}from"./chunk-23SFYTLV.js";import{deliver,reportFiles}from"./chunk-YIPGYDQS.js";import{withProgress}from"./chunk-IVL423ZO.js";import"./chunk-JP3LV7YO.js";import"./chunk-SF53PJIF.js";
import"./chunk-U7F4SQGJ.js";import"./chunk-FA5HM6ZL.js";import"./chunk-PRWTB33D.js";import{measure}from"./chunk-IBP3GSIW.js";import"./chunk-DXIBQJ7N.js";import"./chunk-CAIFZYSM.js";
import"./chunk-6XHSP4HY.js";import"./chunk-WW2TC5F6.js";import"./chunk-X7X6HCTC.js";import"./chunk-3JII3745.js";import"./chunk-7CDK3GZU.js";import"./chunk-CNTCILUR.js";
import"./chunk-5G7GV4IC.js";import"./chunk-LRG2D45A.js";import"./chunk-HXP7BBW6.js";import"./chunk-5TXXEX7U.js";import"./chunk-ZOC4FN2X.js";import"./chunk-CHO6PYWU.js";
import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";import"./chunk-QFEYCEPH.js";import"./chunk-Z3GZM3QI.js";import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";
import{UserError}from"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";import"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";async function measureCommand(given,flags){const files=reportFiles(flags,{},[...given,flags.urls,flags.config,flags.rendered]);const targets=[...given,...flags.urls?await(await import("./url-list-IDXZL6AZ.js")).
readUrlList(flags.urls):[]];if(targets.length===0)throw new UserError("There is nothing to measure. Name a URL, a folder or an HTML file, or a list with --urls FILE.");return deliver(await withProgress(
onProgress=>measure(targets,{...runOptions(flags),crawl:flags.crawl,onProgress})),files)}export{measureCommand};
