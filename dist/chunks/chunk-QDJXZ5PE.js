import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{EventEmitter}from"node:events";var ProtocolError=class extends Error{};var BrowserGone=class extends Error{};function unlessRefused(error){if(!(error instanceof ProtocolError))throw error}function connect(input,output){
const receivers=new Map;let lastId=0;let unfinished="";input.setEncoding("utf8").on("data",chunk=>{const[first="",...others]=chunk.split("\0");unfinished+=first;for(const next of others){const message=JSON.
parse(unfinished);unfinished=next;receivers.get(message.sessionId)?.(message)}});function open(sessionId,onEnd){const events=new EventEmitter().setMaxListeners(0);const calls=new Map;const children=new Set;
let ended;receivers.set(sessionId,({id,method,params,result,error})=>{if(id===void 0)return void events.emit(method??"",params);if(error)calls.get(id)?.reject(new ProtocolError(error.message));else calls.
get(id)?.resolve(result);calls.delete(id)});const session={ended:new Promise((resolve,reject)=>calls.set(0,{resolve,reject})),tell:(method,...params)=>void session.send(method,...params).catch(()=>{}),
send:(method,...[params])=>new Promise((resolve,reject)=>{if(ended)return reject(ended);calls.set(++lastId,{resolve,reject});output.write(`${JSON.stringify({id:lastId,sessionId,method,params})}\0`)}),
on(event,listener){events.on(event,listener);return()=>events.off(event,listener)},child(childId){const child=open(childId,()=>children.delete(child));if(ended)child.end(ended);else children.add(child);
return child},end(reason){ended??=reason;receivers.delete(sessionId);events.removeAllListeners();for(const call of calls.values())call.reject(ended);for(const child of children)child.end(ended);onEnd?.()}};
session.ended.catch(()=>{});return session}return open()}export{ProtocolError,BrowserGone,unlessRefused,connect};
