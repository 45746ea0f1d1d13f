import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{deliver,reportFiles}from"./chunk-YIPGYDQS.js";import"./chunk-IVL423ZO.js";import"./chunk-SF53PJIF.js";import"./chunk-U7F4SQGJ.js";import"./chunk-FA5HM6ZL.js";import"./chunk-PRWTB33D.js";
import{mergeReports}from"./chunk-CQ7VPQF6.js";import"./chunk-6XHSP4HY.js";import{readReport}from"./chunk-WW2TC5F6.js";import"./chunk-X7X6HCTC.js";import"./chunk-3JII3745.js";
import"./chunk-7CDK3GZU.js";import"./chunk-CNTCILUR.js";import"./chunk-CHO6PYWU.js";import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";import"./chunk-QFEYCEPH.js";
import"./chunk-Z3GZM3QI.js";import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";import"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";
import"./chunk-636KYFBW.js";import"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";async function reportCommand(names,flags){const files=reportFiles(flags,{},names);const parts=[];for(const name of names)parts.push(await readReport(name));return deliver(mergeReports(parts),files)}export{reportCommand};
