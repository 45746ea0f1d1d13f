import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{runOptions}from"./chunk-23SFYTLV.js";import{deliver,reportFiles}from"./chunk-3AQZYL5J.js";import{withProgress}from"./chunk-IVL423ZO.js";import"./chunk-JP3LV7YO.js";import"./chunk-RDYQ3JJX.js";
import"./chunk-XBOOIHQU.js";import"./chunk-NM7V3DIG.js";import"./chunk-QOVBSXNL.js";import{measure}from"./chunk-QFCOT4O6.js";import"./chunk-VYUMOK6S.js";import"./chunk-CAIFZYSM.js";
import"./chunk-DW4H236D.js";import"./chunk-24BCOYHL.js";import"./chunk-X7X6HCTC.js";import"./chunk-S2M4JPA6.js";import"./chunk-CBOZJQ57.js";import"./chunk-MPA2BK42.js";
import"./chunk-XJWOFI7N.js";import"./chunk-O2PXGZFD.js";import"./chunk-HXP7BBW6.js";import"./chunk-5TXXEX7U.js";import"./chunk-ZOC4FN2X.js";import"./chunk-V2V56D6Z.js";
import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";import"./chunk-QFEYCEPH.js";import"./chunk-CYVACQUA.js";import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";
import{UserError}from"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";import"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";async function measureCommand(given,flags){const files=reportFiles(flags,{},[...given,flags.urls,flags.config,flags.rendered]);const targets=[...given,...flags.urls?await(await import("./url-list-IDXZL6AZ.js")).
readUrlList(flags.urls):[]];if(targets.length===0)throw new UserError("There is nothing to measure. Name a URL, a folder or an HTML file, or a list with --urls FILE.");return deliver(await withProgress(
onProgress=>measure(targets,{...runOptions(flags),onProgress})),files)}export{measureCommand};
