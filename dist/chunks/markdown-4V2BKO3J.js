import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{hasNews,markdownError,markdownReport}from"./chunk-W477V22Q.js";import"./chunk-XBOOIHQU.js";import"./chunk-NM7V3DIG.js";import"./chunk-QOVBSXNL.js";import"./chunk-S2M4JPA6.js";
import"./chunk-CBOZJQ57.js";import"./chunk-MPA2BK42.js";import"./chunk-QFEYCEPH.js";import"./chunk-CYVACQUA.js";import"./chunk-JDGNXSFI.js";import"./chunk-UT2O2VZ4.js";
import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";import"./chunk-BJUALQO5.js";export{hasNews,markdownError,markdownReport};
