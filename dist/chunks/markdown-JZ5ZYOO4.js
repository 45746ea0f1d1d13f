import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{hasNews,markdownError,markdownReport}from"./chunk-FKDS4BKF.js";import"./chunk-U7F4SQGJ.js";import"./chunk-FA5HM6ZL.js";import"./chunk-PRWTB33D.js";import"./chunk-3JII3745.js";
import"./chunk-7CDK3GZU.js";import"./chunk-CNTCILUR.js";import"./chunk-QFEYCEPH.js";import"./chunk-Z3GZM3QI.js";import"./chunk-JDGNXSFI.js";import"./chunk-UT2O2VZ4.js";
import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";import"./chunk-BJUALQO5.js";export{hasNews,markdownError,markdownReport};
