import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import"./chunk-QFCOT4O6.js";import"./chunk-VYUMOK6S.js";import"./chunk-CAIFZYSM.js";import"./chunk-24BCOYHL.js";import"./chunk-X7X6HCTC.js";import"./chunk-S2M4JPA6.js";
import"./chunk-CBOZJQ57.js";import"./chunk-MPA2BK42.js";import{outcomeOfError}from"./chunk-XJWOFI7N.js";import"./chunk-O2PXGZFD.js";import"./chunk-HXP7BBW6.js";import"./chunk-5TXXEX7U.js";
import"./chunk-ZOC4FN2X.js";import"./chunk-V2V56D6Z.js";import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";import"./chunk-QFEYCEPH.js";import"./chunk-CYVACQUA.js";
import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";import{messageOf}from"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";
import"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";import{Worker}from"node:worker_threads";var resourceLimits={maxYoungGenerationSizeMb:48};function startThread({config:{block,firstParty},relayFor}){const file=new URL("../worker.js",import.meta.url);const worker=new Worker(file,{workerData:{
block,firstParty},execArgv:[],resourceLimits});const post=message=>worker.postMessage(message);const running=new Map;let pages=0;let death;worker.on("message",async message=>{const page=running.get(message.
page);if("outcome"in message){running.delete(message.page);return page?.finish(message.outcome)}const answer=await(page?.send(message.request)??Promise.reject("The page has ended.")).then(reply=>({reply}),
error=>({refusal:messageOf(error)}));post({asked:message.asked,...answer})});worker.on("error",error=>{death=error;for(const{job,finish}of running.values())finish(outcomeOfError(job,error))});return{measure:job=>new Promise(
finish=>{if(death)return finish(outcomeOfError(job,death));running.set(++pages,{job,finish,send:relayFor(job.target.site,job.target.url)});post({page:pages,job})}),close:()=>worker.terminate()}}export{startThread};
