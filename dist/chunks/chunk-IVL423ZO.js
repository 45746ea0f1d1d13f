import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{batched}from"./chunk-X7X6HCTC.js";import{formatNumber,plainText}from"./chunk-JDGNXSFI.js";import{pipeline}from"node:stream/promises";var BAR_WIDTH=24;var REDRAW_MS=80;var CLEAR_LINE="\r\x1B[K";var LOG_WIDTH=200;var isTerminal=stream=>Boolean(stream.isTTY)&&process.env.TERM!=="dumb";var screenOptions=(stream=process.stdout)=>({color:isTerminal(
stream)&&!process.env.NO_COLOR,width:stream.columns||LOG_WIDTH});async function print(chunks,stream=process.stdout){await pipeline(batched(chunks),stream,{end:false}).catch(error=>{if(error.code!=="EP\
IPE")throw error})}function printError(message){process.stderr.write(`${message.split("\n").map(plainText).join("\n")}
`)}async function withProgress(work){if(!isTerminal(process.stderr))return work(()=>{});let drawnAt=Number.NEGATIVE_INFINITY;process.stderr.write("Measuring\u2026");try{return await work((done,total)=>{
if(performance.now()-drawnAt<REDRAW_MS)return;drawnAt=performance.now();const bar="\u2588".repeat(Math.round(BAR_WIDTH*done/total)).padEnd(BAR_WIDTH,"\u2591");process.stderr.write(`${CLEAR_LINE}${bar}\
 ${formatNumber(done)} of ${formatNumber(total)}`)})}finally{process.stderr.write(CLEAR_LINE)}}export{screenOptions,print,printError,withProgress};
