import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{NOT_ASKED}from"./chunk-3XNTKOUF.js";import"./chunk-QFCOT4O6.js";import"./chunk-VYUMOK6S.js";import"./chunk-CAIFZYSM.js";import"./chunk-24BCOYHL.js";import"./chunk-X7X6HCTC.js";
import"./chunk-S2M4JPA6.js";import"./chunk-CBOZJQ57.js";import"./chunk-MPA2BK42.js";import{visitStatically}from"./chunk-XJWOFI7N.js";import{requestKey}from"./chunk-O2PXGZFD.js";
import"./chunk-HXP7BBW6.js";import"./chunk-5TXXEX7U.js";import"./chunk-ZOC4FN2X.js";import"./chunk-V2V56D6Z.js";import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";
import"./chunk-QFEYCEPH.js";import"./chunk-CYVACQUA.js";import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";import"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";
import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";import"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";var keyOf=request=>`${request.headers.referer} ${requestKey(request)}`;function takeHeadStart({url,device,send}){const fetched=new Map;let isOver=false;const early=async request=>{if(isOver||request.url!==
url&&request.type!=="stylesheet")return NOT_ASKED;const reply=send(request);fetched.set(keyOf(request),reply);return reply};visitStatically({url,device,send:early,expect:[]}).catch(()=>{});return request=>{
isOver=true;const key=keyOf(request);const reply=fetched.get(key);fetched.delete(key);return reply??send(request)}}export{takeHeadStart};
