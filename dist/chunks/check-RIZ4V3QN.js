import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{runOptions}from"./chunk-23SFYTLV.js";import{deliver,reportFiles}from"./chunk-YIPGYDQS.js";import{withProgress}from"./chunk-IVL423ZO.js";import"./chunk-JP3LV7YO.js";import"./chunk-SF53PJIF.js";
import"./chunk-U7F4SQGJ.js";import"./chunk-FA5HM6ZL.js";import"./chunk-PRWTB33D.js";import{baselineFileOf,check}from"./chunk-IBP3GSIW.js";import{budgetFileOf}from"./chunk-DXIBQJ7N.js";
import"./chunk-CAIFZYSM.js";import"./chunk-6XHSP4HY.js";import"./chunk-WW2TC5F6.js";import"./chunk-X7X6HCTC.js";import"./chunk-3JII3745.js";import"./chunk-7CDK3GZU.js";
import"./chunk-CNTCILUR.js";import"./chunk-5G7GV4IC.js";import"./chunk-LRG2D45A.js";import"./chunk-HXP7BBW6.js";import"./chunk-5TXXEX7U.js";import"./chunk-ZOC4FN2X.js";
import"./chunk-CHO6PYWU.js";import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";import"./chunk-QFEYCEPH.js";import"./chunk-Z3GZM3QI.js";import"./chunk-JDGNXSFI.js";
import"./chunk-EYKJQBIX.js";import"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";import"./chunk-E6DDYMWE.js";
import"./chunk-BJUALQO5.js";async function checkCommand(flags){const{site,baseline,baselineSite,baselineOptional,accept}=flags;const options={...runOptions(flags),site,baseline,baselineSite,baselineOptional,accept};const config=await budgetFileOf(
options);const files=reportFiles(flags,config.reports,[config.file,flags.rendered]);const report=await withProgress(onProgress=>check({...options,config,onProgress}));return deliver(report,files,baselineFileOf(
config,options))}export{checkCommand};
