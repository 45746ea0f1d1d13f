import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{deliver,reportFiles}from"./chunk-3AQZYL5J.js";import"./chunk-IVL423ZO.js";import"./chunk-RDYQ3JJX.js";import"./chunk-XBOOIHQU.js";import"./chunk-NM7V3DIG.js";import"./chunk-QOVBSXNL.js";
import{mergeReports}from"./chunk-ADVFFP27.js";import"./chunk-DW4H236D.js";import{readReport}from"./chunk-24BCOYHL.js";import"./chunk-X7X6HCTC.js";import"./chunk-S2M4JPA6.js";
import"./chunk-CBOZJQ57.js";import"./chunk-MPA2BK42.js";import"./chunk-V2V56D6Z.js";import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";import"./chunk-QFEYCEPH.js";
import"./chunk-CYVACQUA.js";import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";import"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";
import"./chunk-636KYFBW.js";import"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";async function reportCommand(names,flags){const files=reportFiles(flags,{},names);const parts=[];for(const name of names)parts.push(await readReport(name));return deliver(mergeReports(parts),files)}export{reportCommand};
