import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{densityStudy,siteChanges}from"./chunk-XBOOIHQU.js";import{adviceFor,explanations,findingsFor,promiseOf}from"./chunk-NM7V3DIG.js";import{remarks,severity,verdict}from"./chunk-QOVBSXNL.js";
import{likenessOf}from"./chunk-S2M4JPA6.js";import{counterpartIn,pageKey,resultOf}from"./chunk-CBOZJQ57.js";import"./chunk-MPA2BK42.js";import"./chunk-QFEYCEPH.js";import{METRICS,
RESOURCE_TYPES,compareText,groupBy,remember,sum}from"./chunk-CYVACQUA.js";import{plainText}from"./chunk-JDGNXSFI.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";
import"./chunk-BJUALQO5.js";import{createHash}from"node:crypto";import{deflateSync}from"node:zlib";var main_default='"use strict";var exports=(()=>{function M(e,t=0){let[r="",n]=String(Number(e.toFixed(t))).split(".");return r.replace(/\\B(?=(\\d{3})+$)/g,",")+(n?`.${n}`:"")}var O=(e,t,r=`${t}s`)=>`$\
{M(e)} ${e===1?t:r}`;function w(e){let t=Math.abs(e);return t<1e3?`${M(e)} B`:t<999950?`${M(e/1e3,1)} kB`:`${M(e/1e6,2)} MB`}function k(e,t,r=0){return e==="bytes"?r?O(t,"byte"):w(t):e==="seconds"?`${\
M(t,2+r)} s`:e==="ratio"?`${M(t*100,1+r)}%`:M(t,2+r)}var on=8;function de(e,t,r){let n=0;for(;t!==r&&n<on&&k(e,t,n)===k(e,r,n);)n++;return[k(e,t,n),k(e,r,n)]}function ze(e,t){let r=Math.abs(t);return \
e==="bytes"&&r<1e3?O(Math.ceil(r),"byte"):de(e,r,0)[0].replace(/^1%$/,"1 point").replace("%"," points")}var ne=(e,t)=>`${t<0?"\\u2212":"+"}${e==="bytes"?w(Math.abs(t)):ze(e,t)}`,F=e=>typeof e=="string"\
?e:`${e.down}/${e.up} kbit/s, ${e.rtt} ms`;function _(e,t){if(e.length<=t)return e;let r=Math.floor((t-1)/2);return`${e.slice(0,r)}\\u2026${e.slice(r+1-t)}`}var Nt=e=>e.replace(/[\\t\\n\\r\\u2028\\u2029]+/g\
," ").replace(/[\\p{Cc}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff]/gu,"\\uFFFD").replace(/##(?=\\w*\\[)/g,"# #").replace(/^(\\s*)::/,"$1: :");function at(e,t){if(typeof t=="string")e.append(Nt(t));else i\
f(t instanceof Node)e.append(t);else if(t)for(let r of t)at(e,r)}function m(e,t={},...r){let n=document.createElement(e);for(let[o,i]of Object.entries(t))i===void 0||i===!1||(typeof i=="function"?n.ad\
dEventListener(o.slice(2),i):o.startsWith("--")?n.style.setProperty(o,String(i)):n.setAttribute(o,String(i)));return at(n,r),n}function Q(e,...t){e.replaceChildren(),at(e,t)}var x=(e,...t)=>m("span",{\
class:e},t),g=(e,...t)=>m("div",{class:e},t),B=(e,t)=>`${t>0?100*e/t:0}%`;var le=(e,t)=>e<t?-1:e>t?1:0;function E(e,t){let r=0;for(let n of e)r+=t(n);return r}function ct(e){let t=Float64Array.from(e)\
.sort(),r=t.subarray(t.length-1>>1,(t.length>>1)+1);return E(r,n=>n)/r.length}function A(e,t){let r=new Map;for(let n of e)z(r,t(n),()=>[]).push(n);return r}function z(e,t,r){let n=e.get(t);return n==\
=void 0&&(n=r(),e.set(t,n)),n}var sn=/^(v|ver|version|rev|dpl|h|hash|digest|cb|t|ts|_|timestamp|build|cachebust(er)?|id|m)$/i,an=/^(id|h|m|t)$/i,cn=/(?<![a-z\\d])(?:(?=\\d*[a-f])(?=[a-f]*\\d)[a-f\\d]{7,}|\
\\d{10,})(?![a-z\\d])/gi,dt=/(?<=^|[-._/])[\\w-]{8}(?=(?:\\.min|\\.chunk)?\\.\\w{2,5}$)/,un=/(?<=\\.)(?=[\\w-]{0,15}[A-Z])[\\w-]{8}_\\w{4,7}(?=\\.\\w{3,4}$)/,dn=/(?<=^|[./])(?=[\\w-]{0,64}\\d)(?=[\\w-]{0,64}[A-Z])[\\w\
-]{20,64}(?=\\/)/g;function ln(e,t){return/^[A-Z]?[a-z]+([-_]?[A-Z]?[a-z]{3,})?$/.test(e)?!1:t==="script"||t==="stylesheet"?/[A-Z\\d]/.test(e):/[A-Z]/.test(e)&&/[a-z].*[A-Z\\d]|[A-Z].*\\d.*[A-Z]|\\d.*[A-Za\
-z]/.test(e)}function ut(e,t){return e.replace(dn,"*").replace(un,"*").replace(cn,"*").replace(dt,r=>ln(r,t)?"*":r)}function Pt(e,t){let[r="",...n]=e.split("?"),o=[...new URLSearchParams(n.join("?"))]\
.flatMap(([i,s])=>{let c=ut(s,t),u=sn.test(i)&&(!an.test(i)||c==="*"),a=s===""&&(/^[\\d.]+$/.test(i)||ut(i,t)==="*");return u||a?[]:`${i}=${c.replaceAll("/","%2F")}`});return ut(r,t)+(o.length>0?`?${o.\
join("&")}`:"")}var $t=e=>e.match(dt)?e.replace(dt,"*"):void 0;function ke(e){let t=e.find(({initiator:n})=>n===void 0),r=/^https?:\\/\\/[^/]+/.exec(t?.url??"")?.[0];return n=>r&&n.startsWith(`${r}/`)?n\
.slice(r.length):n}var mt=({name:e,resource:t})=>Pt(e,t.type),lt=e=>`${e.resource.type} ${mt(e)}`,mn=[({name:e,resource:t})=>`${t.status} ${e}`,({name:e})=>e,e=>`${e.resource.digest??e.resource.bytes}\
 ${lt(e)}`,lt,({resource:e})=>e.initiator===void 0?"the page":void 0,e=>lt(e).replace(/ .*\\/(?=[^/*?]{2})/,` ${e.resource.thirdParty?"other ":""}`)],pn=4,Ot=({name:e})=>$t(e),fn=[...mn.map(e=>[e,e]),[\
mt,Ot],[Ot,mt]];function hn(e,t){let r=c=>c.toSorted((u,a)=>u.resource.bytes-a.resource.bytes),n=e.length>t.length,[o,i]=n?[r(t),r(e)]:[r(e),r(t)],s=0;return o.map((c,u)=>{let a=p=>Math.abs((i[p]?.res\
ource.bytes??0)-c.resource.bytes);for(;i.length-s>o.length-u&&a(s+1)<=a(s);)s++;let d=i[s++];return n?[d,c]:[c,d]})}function Lt(e,t){let r=s=>{let c=ke(s);return new Set(s.map(u=>({resource:u,name:c(u\
.url)})))},[n,o]=[r(e),r(t)],i=[];for(let[s,[c,u]]of fn.entries()){if(n.size===0||o.size===0)break;let a=A(n,c);for(let[d,p]of A(o,u)){let l=d!==void 0&&a.get(d)||[];if(!(s>=pn&&(l.length!==1||p.lengt\
h!==1)))for(let[h,b]of hn(l,p)){n.delete(h),o.delete(b);let f=b.resource.bytes-h.resource.bytes;f!==0&&i.push({key:b.name,kind:"changed",delta:f,before:h.resource,after:b.resource})}}}for(let{name:s,r\
esource:c}of o)i.push({key:s,kind:"added",delta:c.bytes,after:c});for(let{name:s,resource:c}of n)i.push({key:s,kind:"removed",delta:-c.bytes,before:c});return i.sort((s,c)=>Math.abs(c.delta)-Math.abs(\
s.delta)||le(s.key,c.key))}var pt={"dial-up":{down:49,up:30,rtt:120},"2g":{down:280,up:256,rtt:800},"slow-3g":{down:400,up:400,rtt:400},"3g":{down:1600,up:768,rtt:300},"slow-4g":{down:1638.4,up:750,rt\
t:150},"4g":{down:9e3,up:9e3,rtt:170}},It=["modem",...Object.keys(pt)];var J=["text","markup","comments","json-ld","inline-scripts","script-tags","inline-styles","style-tags"],K=({stage:e})=>e!=="lazy\
"&&e!=="icon";var gn=/^(https?):\\/\\/([^/?#]*?)(:\\d+)?(?:[/?#]|$)/;function yn({url:e,protocol:t,anonymous:r},n){let[,o="https",i="",s=""]=gn.exec(e)??[],c=i===""||t==="h2",u=`${o} ${i}${s} ${c} ${r}`;\
return z(n,u,()=>({host:i,secure:o==="https",multiplexed:c}))}var ft=(e,t)=>(e.offset??Number.MAX_SAFE_INTEGER)-(t.offset??Number.MAX_SAFE_INTEGER),bn=(e,t)=>ft(e,t)||le(e.url,t.url)||e.status-t.statu\
s,vn=({status:e})=>e>=300&&e<400;function xn(e,t){let{initiator:r,cause:n}=e.resource,o=r===void 0?void 0:t.get(r)?.filter(i=>i!==e);return o?.find(({resource:i})=>vn(i)===(n==="redirect"))??o?.[0]}fu\
nction wn(e){let t=e.filter(({parent:n})=>!n),r=t.filter(({resource:n})=>n.type==="document");return r.find(({resource:n})=>n.initiator===void 0)??r.find(({cause:n})=>n==="navigation"||n==="redirect")\
??t[0]??e[0]}function ht(e,t){let r=e;for(let n of t)n.parent===r&&(n.cause==="redirect"||n.cause==="navigation")&&(r=n);return r}function _t(e){let t=new Map,r=e.toSorted(bn).map(a=>{let d=yn(a,t);re\
turn{resource:a,endpoint:d,parent:void 0,cause:a.cause}}),n=A(r,({resource:a})=>a.url);for(let a of r)a.parent=xn(a,n);let o=wn(r);if(!o)return[];o.parent=void 0;let i=A(r,({parent:a})=>a),s=new Set,c\
=a=>{let d=[a];for(let p of d){s.add(p);for(let l of i.get(p)??[])l.parent===p&&d.push(l)}};c(o);let u=ht(o,s);for(let a of[...i.get(void 0)??[],...r])s.has(a)||(a.parent=u,a.cause="import",c(a));retu\
rn[...s]}function L(e,t){e.leadsTo.push(t),t.needs++}function V(...e){let t={needs:0,leadsTo:[],discovers:void 0};for(let r of e)L(r,t);return t}function me({marks:e},t){let r=e.at(-1);if(r?.share===t\
)return r.milestone;let n=V();return e.push({share:t,milestone:n}),n}var gt=(e,t=Number.POSITIVE_INFINITY)=>me(e,Math.min(1,t/Math.max(1,e.node.resource.decodedBytes)));var He=({resource:e})=>e.type==\
="document";function Rn(e,{body:t,steps:r}){let n=me(e,0),o=n,i=!1;for(let{request:s,waits:c}of r.sort((u,a)=>ft(u.request.node.resource,a.request.node.resource))){let{cause:u,resource:a}=s.node,d=!i&\
&(a.inBody===!0||u==="style");(c||d||a.blocks)&&(n=V(n,gt(e,a.offset))),d&&L(n,t),i||=d,c&&L(n,s.discovered),u==="style"?L(o,s.discovered):a.blocks==="parser"?(L(n,s.ran),L(o,s.ran),n=s.ran):a.blocks=\
=="render"&&(i?n=V(n,s.loaded):o=V(o,s.loaded))}i||L(n,t)}function Sn(e,t){let{cause:r,resource:n}=e.node,o=He(t.node),i=!1;r==="redirect"||r==="header"?L(me(t,0),e.discovered):r==="markup"?L(gt(t,n.o\
ffset),e.discovered):r==="import"?L(me(t,1),e.discovered):(o||L(r==="script"?t.ran:t.loaded,e.discovered),i=o||r==="style"),(i||o&&r!=="redirect")&&t.document?.steps.push({request:e,waits:i})}function\
 kn(e,t){let r=t&&(e.cause==="redirect"||e.cause==="import"&&!He(t.node)),n=r?t.loaded:V(),o=r?t.ran:V(n),i=He(e)?{body:V(),steps:[]}:t?.document,s={node:e,discovered:V(),marks:[],loaded:n,ran:o,docum\
ent:i,hinted:void 0};return s.discovered.discovers=s,L(me(s,1),n),t&&Sn(s,t),s}function Bt(e){let t=new Map;for(let n of e)t.set(n,kn(n,t.get(n.parent)));for(let n of t.values())n.document&&He(n.node)\
&&Rn(n,n.document),n.marks.sort((o,i)=>o.share-i.share);let r=e[0]&&t.get(ht(e[0],e));return r&&(r.hinted=e.filter(({resource:n})=>n.headStart)),t.get(e[0])}var fe={highest:0,high:1,medium:2,low:3,low\
est:4},oe=class{items=[];taken=0;get size(){return this.items.length-this.taken}add(t){this.items.push(t)}peek(){return this.size>0?this.items[this.taken]:void 0}take(){return this.size>0?this.items[t\
his.taken++]:void 0}},pe=class{size=0;levels=[];add(t){let r=this.levels[t.rank]??new oe;this.levels[t.rank]=r,r.add(t),this.size++}peek(){return this.firstLevel()?.peek()}take(){let t=this.firstLevel\
();return t&&this.size--,t?.take()}firstLevel(){return this.size>0?this.levels.find(t=>t?.size):void 0}};var ie=1448,Ue=52,Dt=e=>({bytesPerSecond:e*125,freeAt:0,head:void 0,tail:void 0}),he=e=>e+Ue*Ma\
th.max(1,e/ie),qe=class{now=0;roundTrip;capacity;held=new oe;upward;downward;constructor({down:t,up:r,rtt:n}){this.upward=Dt(r),this.downward=Dt(t),this.roundTrip=n/1e3,this.capacity=this.downward.byt\
esPerSecond*this.roundTrip}toServer(t,r){this.send(this.upward,t,r)}toServerLast(t,r){this.held.add({bytes:t,arrive:r})}toBrowser(t,r){this.send(this.downward,t,r)}exchange(t,r,n){this.toServer(he(t),\
()=>this.toBrowser(he(r),n))}run(){let{upward:t,downward:r}=this;for(;;){let n=t.head&&(!r.head||t.head.time<=r.head.time)?t:r,o=n.head;if(!o)return;n.head=o.next,this.now=o.time,o.arrive();for(let i=\
this.held.take();i;i=this.held.take())this.toServer(i.bytes,i.arrive)}}send(t,r,n){t.freeAt=Math.max(t.freeAt,this.now)+r/t.bytesPerSecond;let o={time:t.freeAt+this.roundTrip/2,arrive:n,next:void 0};t\
.head&&t.tail?t.tail.next=o:t.head=o,t.tail=o}};var Ce=10*ie,jt=10,Cn=.2,Mn=200,Tn=16384,Fe=class{constructor(t,r,n){this.wire=t;this.secure=r;this.greetings=n}wire;secure;greetings;window=Ce;target=C\
e;unacknowledged=0;greeted=0;delivered=0;lastAcknowledged=0;parcel=[];parcelBytes=0;responses=new oe;request(t,r){this.wire.toServerLast(he(t),()=>{for(this.unacknowledged===0&&this.resume();this.gree\
ted<this.greetings;this.greeted++)this.greet();this.responses.add(r),this.send()})}resume(){let r=this.wire.now-this.lastAcknowledged>Cn?Ce:Math.max(this.window,Ce+this.greeted*ie);r!==this.window&&(t\
his.target=r),this.window=r}greet(){this.unacknowledged+=ie,this.wire.toBrowser(he(Mn),()=>this.wire.toServer(Ue,()=>this.acknowledge(ie)))}send(){for(let t=this.responses.peek();t;t=this.responses.pe\
ek()){let r=Math.min(t.unsent,Math.ceil(this.ceiling()/jt));if(this.unacknowledged+r>this.window+jt){this.window===this.target&&(this.target*=2);return}t.unsent-=r,t.unsent===0&&this.responses.take(),\
this.transmit(r,this.pack(t,r))}}pack(t,r){let{parcel:n}=this,o=n.at(-1);if(o?.response===t?o.missing=t.unsent:n.push({response:t,missing:t.unsent}),this.parcelBytes+=r,!(this.secure&&this.parcelBytes\
<Tn&&this.responses.size>0))return this.parcel=[],this.parcelBytes=0,n}transmit(t,r){let{wire:n}=this;this.unacknowledged+=t,n.toBrowser(he(t),()=>{if(n.toServer(Ue*t/(2*ie),()=>this.acknowledge(t)),r\
)for(let{response:o,missing:i}of r)o.onData(i)})}acknowledge(t){this.unacknowledged-=t,this.delivered+=t,this.lastAcknowledged=this.wire.now,this.window=Math.min(this.window+t,this.ceiling()),this.sen\
d()}ceiling(){return Math.min(this.target,Math.max(2*this.wire.capacity,2*Ce,this.delivered/32))}};var yt=6,En=.25,zt={question:40,answer:100},Ht={question:1800,answer:3e3},An={request:500,response:25\
0},Nn={request:100,response:100},Pn=({secure:e,multiplexed:t})=>(e?1:0)+(t?2:0);function qt(e){let t=new Map,r=new Map;function n(a,d){r.size===0&&r.set(a,"done");let p=z(r,a,()=>{let l=[];return e.ex\
change(zt.question,zt.answer,()=>{r.set(a,"done");for(let h of l)h()}),l});p==="done"?d():p.push(d)}function o(a){let d=()=>{a.connecting--,i(a,new Fe(e,a.endpoint.secure,Pn(a.endpoint)))},p=()=>e.exc\
hange(Ht.question,Ht.answer,d);a.opened++,a.connecting++,n(a.endpoint.host,()=>e.exchange(0,0,a.endpoint.secure?p:d))}function i(a,d){a.ready.push(d),s(a)}function s(a){let{multiplexed:d}=a.endpoint;f\
or(let p=a.ready.at(-1);p;p=a.ready.at(-1)){let l=a.waiting.take();if(!l)return;d||a.ready.pop(),c(a,p,l)}a.connecting>=a.waiting.size||a.opened===(d?1:yt)||(o(a),a.opened===1&&!d&&e.roundTrip>En&&o(a\
))}function c(a,d,p){let{multiplexed:l}=a.endpoint,h=l?Nn:An,b=f=>{f===0&&!l&&i(a,d),p.onData(f)};p.onRequested(),d.request(h.request,{unsent:h.response+p.bodyBytes,onData:b})}let u=a=>z(t,a,()=>({end\
point:a,waiting:new pe,ready:[],opened:0,connecting:0}));return{fetch(a){let d=u(a.endpoint);d.waiting.add(a),s(d)},prepare({resource:a,endpoint:d}){a.headStart==="lookup"?n(d.host,()=>{}):u(d).opened\
===0&&o(u(d))}}}var $n=2,On=2,Ln=10,Ut=e=>e>fe.high,Me=class{constructor(t){this.hasRoom=t}hasRoom;running=0;runningMedium=0;waiting=new pe;enter(t,r){this.waiting.add({rank:t,pass:r}),this.admit()}le\
ave(t){this.count(t,-1),this.admit()}admit(){for(let t=this.waiting.peek();t;t=this.waiting.peek()){if(Ut(t.rank)&&!this.hasRoom(this,t.rank))return;this.waiting.take(),this.count(t.rank,1),t.pass()}}\
count(t,r){this.running+=r,t===fe.medium&&(this.runningMedium+=r)}},Ft=e=>new Me(({running:t,runningMedium:r},n)=>!e()||t<$n||n===fe.medium&&r<On);function Wt(){let e=new Map,t=new Me(({running:r})=>r\
<Ln);return(r,n)=>{if(r.multiplexed)return[];let o=z(e,r,()=>new Me(({running:i})=>i<yt));return Ut(n)?[o,t]:[o]}}function bt(e,t,r){let n=new qe(t),{fetch:o,prepare:i}=qt(n),s=Wt(),c=new Map,u=new Ma\
p,a=[];function d(l,h){let b=[l];for(let f of b){f.discovers?p(f.discovers,h):c.get(f)?.admit();for(let y of f.leadsTo){let v=(u.get(y)??0)+1;u.set(y,v),v===y.needs&&b.push(y)}}}function p({node:l,mar\
ks:h,document:b,hinted:f},y){let{resource:v,endpoint:C}=l,P={resource:v,discovered:n.now,requested:0,firstByte:0,end:0,after:y};a.push(P);let I=fe[v.priority],U=Math.round(v.bytes*r),$=s(C,I),ce=v.typ\
e==="document"?void 0:b?.body;ce&&$.unshift(z(c,ce,()=>Ft(()=>!u.has(ce))));let _e=0,Be=()=>{P.requested=n.now},st=Se=>{if(P.firstByte||f?.forEach(i),P.firstByte||=n.now,P.end=n.now,Se===0)for(let ue \
of $)ue.leave(I);for(let ue=h[_e];ue&&ue.share*U<=U-Se;ue=h[++_e])d(ue.milestone,v)},De=0,je=()=>{let Se=$[De++];Se?Se.enter(I,je):o({rank:I,endpoint:C,bodyBytes:U,onRequested:Be,onData:st})};je()}ret\
urn p(e,void 0),n.run(),a}var Gt=2e3,In=[.92,.96,1.04,1.08],_n=300,vt=e=>e.reduce((t,{end:r})=>Math.max(t,r),0),Kt=e=>Math.round(e*1e3)/1e3;function Bn(e){let t=new Map,r=0,n=e.map(o=>{let{resource:i,\
parent:s}=o,c=r/Gt;r+=i.bytes;let u=r/Gt;t.set(o,u);let a=t.get(s)??0;return{resource:i,discovered:a,requested:c,firstByte:c,end:u,after:s?.resource}});return{seconds:vt(n),timings:n.sort((o,i)=>o.dis\
covered-i.discovered)}}function Dn(e,t){let r=Bt(e);if(!r)return{seconds:0,timings:[]};let n=bt(r,t,1),o=vt(n),i=e.length>_n?[]:In,s=(o+E(i,u=>vt(bt(r,t,u))))/(i.length+1),c=Kt(s);for(let u of n)for(l\
et a of["discovered","requested","firstByte","end"])u[a]=Kt(u[a]/o*c);return{seconds:c,timings:n}}function xt(e,t){let r=_t(e.filter(K));return t==="modem"?Bn(r):Dn(r,typeof t=="string"?pt[t]:t)}var Y\
=(e,t)=>xt(e,t).seconds,Vt={id:"seconds",unit:"seconds",direction:"max",description:"Simulated time from the first connection to the last byte of the initial load, on the chosen network.",compute:({re\
sources:e},t)=>Y(e,t)};var Yt=({resources:e},t)=>e.flatMap(r=>r.gzipBytes===void 0||r.type==="font"?[]:{kind:"compression",resource:r,change:`Serve ${t(r)} with gzip or Brotli`,edits:new Map([[r,{...r\
,bytes:r.gzipBytes}]])});var jn=(e,t)=>Number(K(t))-Number(K(e))||+(t.cause==="markup")-+(e.cause==="markup")||(e.offset??0)-(t.offset??0),Zt=({resources:e},t)=>{let r=A(e,({initiator:o})=>o);return[.\
..A(e.filter(({digest:o})=>o),({digest:o,type:i})=>`${i} ${o}`).values()].flatMap(o=>{let[i,...s]=o.sort(jn);return s.map(c=>{let u=new Map([[c,null]]);for(let d of r.get(c.url)??[])u.set(d,{...d,init\
iator:i.url});let a=`Use ${t(i)} in place of ${t(c)}, which has the same content`;return{kind:"duplicate",resource:c,change:a,edits:u}})})};function W(e,t){let r=Math.min(e.bytes,Math.round(t)),n=Math\
.round(e.decodedBytes*r/Math.max(1,e.bytes));return new Map([[e,{...e,bytes:r,decodedBytes:n}]])}var We=(e,t)=>e.flatMap(r=>t.has(r)?t.get(r)??[]:r);function Ge(e,t){let{initiator:r,cause:n,via:o,offs\
et:i,inBody:s}=t;return{...e,initiator:r,cause:n,via:o,offset:i,inBody:s}}var zn=.78,Xt=({resources:e},t)=>e.flatMap(r=>r.type!=="font"||!r.format||r.format==="woff2"?[]:{kind:"font-format",resource:r\
,change:`Convert ${t(r)} from ${r.format.toUpperCase()} to WOFF2, and list that source first`,estimate:!0,edits:W(r,(r.gzipBytes??r.bytes)*zn)});var Hn=1.2,qn=.7,Un=new Map([["jpg",{name:"JPEG",leastB\
its:1}],["png",{name:"PNG",leastBits:2}],["bmp",{name:"BMP",leastBits:2}]]),Qt=({resources:e},t)=>e.flatMap(r=>{let{pixels:n,format:o="",bytes:i,stage:s}=r,c=Un.get(o);if(!n||!c||s==="icon")return[];l\
et u=8*i/(n.width*n.height);if(u<c.leastBits)return[];let a=`Convert ${t(r)} from ${c.name} to WebP or AVIF`,d=W(r,i*Math.min(qn,Hn/u));return{kind:"image-format",resource:r,change:a,estimate:!0,edits\
:d}});var Jt=(e,t)=>`Mozilla/5.0 (${e}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 ${t}Safari/537.36 pagebudget`,Te={mobile:{name:"mobile",width:412,height:823,pixelRatio:1.75,mobile:!0,u\
serAgent:Jt("Linux; Android 10; K","Mobile ")},desktop:{name:"desktop",width:1350,height:940,pixelRatio:1,mobile:!1,userAgent:Jt("Windows NT 10.0; Win64; x64","")}};var Fn=Math.SQRT1_2,Wn=.85;function\
 Gn({pixels:e,shown:t},r){if(!e)return 1;let n=Te[r.device],{width:o=0,height:i=0}=t?.width||t?.height?t:n;return Math.max(o/e.width,i/e.height)*n.pixelRatio}var er=(e,t)=>e.resources.flatMap(r=>{let \
n=Gn(r,e);if(!r.pixels||n>Fn)return[];let{width:o,height:i}=r.pixels,s=`${Math.round(o*n)}\\xD7${Math.round(i*n)}`;return{kind:"image-size",resource:r,change:`Serve ${t(r)} at ${s} on ${e.device}, not \
${o}\\xD7${i}`,estimate:!0,edits:W(r,r.bytes*(n*n)**Wn)}});var Kn=({type:e,cause:t})=>e==="stylesheet"&&t==="import",tr=({resources:e},t)=>{let r=A(e.filter(Kn),({initiator:n})=>n);return e.flatMap(n=>\
{if(n.type!=="stylesheet"||n.cause!=="markup")return[];let o=new Set(r.get(n.url));for(let p of o)for(let l of r.get(p.url)??[])o.add(l);let[i]=o;if(!i)return[];let s=(p,l)=>(r.get(p.url)??[]).filter(\
h=>l.delete(h)).sort((h,b)=>(h.offset??0)-(b.offset??0)).flatMap(h=>[...s(h,l),h]),c=p=>({...n,offset:(n.offset??0)-1+p/o.size}),u=new Map(s(n,new Set(o)).map((p,l)=>[p,Ge(p,c(l))])),d=`Load ${o.size=\
==1?t(i):`${t(i)} and ${o.size-1} more`} with <link> in place of @import from ${t(n)}`;return{kind:"import",resource:n,change:d,edits:u}})};var rr=({resources:e},t)=>e.flatMap(r=>r.inlineDataBytes===v\
oid 0||r.thirdParty?[]:{kind:"inline-data",resource:r,change:`Move the large data: URLs in ${t(r)} to files, which load only when they are needed`,estimate:!0,edits:W(r,r.bytes-r.inlineDataBytes)});va\
r Vn={text:"text",markup:"tags, attributes and indentation",comments:"comments","json-ld":"JSON-LD","inline-scripts":"the contents of inline scripts","script-tags":"tags that load scripts","inline-sty\
les":"the contents of style elements","style-tags":"tags that load stylesheets"},ge=e=>E(J,t=>e[t]),nr=(e,t)=>e[t]/Math.max(1,ge(e)),or=[...J.map(e=>({id:`density.${e}`,unit:"ratio",direction:e==="tex\
t"?"min":"max",description:`The share of the document that is ${Vn[e]}.`,compute:({source:t})=>nr(t.buckets,e)})),{id:"density.page",unit:"ratio",direction:"min",description:"The share of all decompre\
ssed bytes that is the document\'s text.",compute:({source:e,resources:t})=>e.buckets.text/Math.max(1,E(t,({decodedBytes:r})=>r))},{id:"density.rendered",unit:"ratio",direction:"min",description:"The s\
hare of the DOM that is text, after scripts ran.",needsScripts:!0,compute:({behaviour:e})=>e&&nr(e.rendered.buckets,"text")},{id:"ajax",unit:"ratio",direction:"max",description:"The share of the rende\
red lines of text that scripts added. Negative when they remove text.",needsScripts:!0,compute:({source:e,behaviour:t})=>t&&(t.rendered.lines-e.lines)/Math.max(1,t.rendered.lines)}];var Yn=1250,Zn=176\
,Xn=2;function Qn({shown:e,pixels:t},r){let n=t?t.height/t.width:0,o=e?.width??(e?.height&&n?e.height/n:t?.width??0),i=Math.min(o,r);return i*(e?.width&&e.height?i*e.height/e.width:i*n)}function Jn({r\
esources:e,source:{buckets:t},device:r}){let{width:n}=Te[r],o=t["inline-scripts"]+t["inline-styles"]+t["json-ld"]+t.comments,i=t.text/Math.max(1,ge(t)-o),s=new Set(e.filter(({cause:d})=>d==="element")\
.map(({url:d})=>d)),c=e.filter(({via:d,initiator:p=""})=>/^<(img|source|picture)\\b/.test(d??"")&&!s.has(p)).sort((d,p)=>(d.offset??0)-(p.offset??0)),u=new Map,a=0;for(let d of c){let p=Math.max(0,(d.o\
ffset??0)-o)*i;u.set(d,(a+p*Zn)/n),a+=Qn(d,n)}return u}var ir=(e,t)=>{let r=Jn(e);return e.resources.flatMap(n=>{let o=n.shown?.top,i=o??(r.get(n)??0)/Xn;if(!K(n)||i<=Te[e.device].height+Yn)return[];l\
et s=o===void 0?"seems to be far":`is ${M(o)} pixels`;return{kind:"lazy-loading",resource:n,change:`Add loading="lazy" to ${t(n)}, which ${s} down the page`,...o===void 0&&{estimate:!0},deferred:!0,ed\
its:new Map([[n,{...n,stage:"lazy"}]])}})};var eo=.55,to=/[.-]min\\.m?js\\b/,sr=({resources:e},t)=>e.flatMap(r=>r.unminified&&!to.test(r.url)?{kind:"minify",resource:r,change:`Minify ${t(r)}`,estimate:!\
0,edits:W(r,r.bytes*eo)}:[]);var ar=({resources:e},t)=>{let r=new Map(e.filter(({cause:n})=>n==="redirect").map(n=>[n.initiator,n]));return e.flatMap(n=>{if(n.cause==="redirect"||!r.has(n.url))return[\
];let o=new Map,i=n;for(let u=r.get(i.url);u&&!o.has(i);u=r.get(i.url))o.set(i,null),i=u;if(o.has(i)||i.url===n.url)return[];let s=o.size===1?"a redirect":`${o.size} redirects`,c=`Link straight to ${t\
(i)}, which ${t(n)} reaches through ${s}`;return{kind:"redirect",resource:n,change:c,edits:o.set(i,Ge(i,n))}})};var ro=[Yt,sr,er,Qt,ir,Xt,Zt,ar,tr,rr],wt={bytes:2e3,seconds:.05},no=20,oo=200;function \
io({edits:e,deferred:t,resource:r}){return t?r.bytes:E(e,([n,o])=>n.bytes-(o?.bytes??0))}var so=({kind:e})=>e==="redirect"||e==="import";function ao(e){let t=new Set(e.resources.filter(({thirdParty:o}\
)=>o).map(({url:o})=>o)),r=ke(e.resources),n=({url:o})=>_(r(o),oo);return ro.flatMap(o=>o(e,n).filter(({resource:i})=>!(i.thirdParty&&t.has(i.initiator??""))).map(i=>({...i,bytes:io(i)})).filter(i=>i.\
bytes>=wt.bytes||so(i)).sort((i,s)=>s.bytes-i.bytes).slice(0,no))}function cr(e,t,r=ao(e)){if(r.length===0)return[];let n=Y(e.resources,t);return r.map(o=>{let i=Y(We(e.resources,o.edits),t);return{..\
.o,seconds:Math.max(0,n-i)}}).filter(({bytes:o,seconds:i})=>o>=wt.bytes||i>=wt.seconds).sort((o,i)=>i.seconds-o.seconds||i.bytes-o.bytes||le(o.change,i.change))}var ye=["error","fail","warn","skip","p\
ass"],ur=e=>ye.find(t=>e.some(r=>r.status===t)),Rt=(e,t)=>ye.indexOf(e.status)-ye.indexOf(t.status);function dr({page:e,before:t,checks:r},n){let o=r.filter(s=>s.metric===n).sort(Rt),i=o.find(({kind:s\
})=>s==="budget");return{value:e?.metrics[n],before:t?.metrics[n],limit:i?.limit,bound:i?.bound,status:i?.status,regression:o.find(({kind:s})=>s==="regression")?.status}}function be(e,t,r){return{id:e\
,unit:"count",direction:"max",description:`${r} in all of the page\'s CSS.`,compute:({css:n})=>n[t]}}var lr=[be("css.rules","rules","Style rules"),be("css.selectors","selectors","Selectors"),be("css.de\
clarations","declarations","Declarations"),be("css.important","important","Declarations marked !important"),be("css.colors","colors","Distinct colours"),be("css.font-sizes","fontSizes","Distinct font \
sizes")];function St(e,t,r){return{id:e,unit:"count",direction:"max",description:t,counts:r,compute:n=>n.companies.filter(r).length}}var mr=[St("trackers","Tracking companies that the page contacts.",\
({kind:e})=>e==="tracker"),St("trackers.before-consent","Tracking companies that the page contacts before any consent is given.",({kind:e,beforeConsent:t})=>e==="tracker"&&t),St("ads","Advertising com\
panies that the page contacts.",({kind:e})=>e==="ad")],pr={id:"popovers",unit:"count",direction:"max",description:"Overlays that cover content: on load, after scrolling or on exit intent.",needsScript\
s:!0,compute:({behaviour:e})=>e?.popovers?.length};var Ke=["document","script","stylesheet","image","font","media","other"];var co={document:"documents, frames included",script:"scripts",stylesheet:"s\
tylesheets",image:"images",font:"fonts",media:"audio and video",other:"anything else, such as data that scripts fetch"},fr=[...Ke.map(e=>({suffix:e,noun:co[e],has:t=>t.type===e})),{suffix:"first-party\
",noun:"the site\'s own resources",has:e=>!e.thirdParty},{suffix:"third-party",noun:"resources of other sites",has:e=>!!e.thirdParty}];function ve(e,t,r){let n=e.startsWith("bytes")?"bytes":"count";ret\
urn{id:e,unit:n,direction:"max",description:t,weigh:r,compute:({resources:o})=>E(o,r)}}var Ve=[ve("bytes","Body bytes on the wire for a first visit, scrolled to the end.",({bytes:e})=>e),ve("bytes.ini\
tial","Bytes without lazy loads and the icon.",e=>K(e)?e.bytes:0),ve("bytes.decoded","Bytes after decompression.",({decodedBytes:e})=>e),...fr.map(({suffix:e,noun:t,has:r})=>ve(`bytes.${e}`,`Bytes of \
${t}.`,n=>r(n)?n.bytes:0)),ve("requests","Requests, each redirect and error included.",()=>1),...fr.map(({suffix:e,noun:t,has:r})=>ve(`requests.${e}`,`Requests for ${t}.`,n=>r(n)?1:0))];var Ye=[...Ve,\
Vt,...or,...mr,pr,...lr],H=Object.fromEntries(Ye.map(e=>[e.id,e]));function uo({metric:e,kind:t,status:r,actual:n,limit:o,baseline:i,bound:s,atLeast:c,reason:u}){if(e===void 0||n===void 0||o===void 0)\
return;let{unit:a}=H[e];if(t==="regression"&&i!==void 0){if(n===i)return`${e} is ${k(a,n)}, as in the baseline.`;let[b,f]=de(a,n,i),y=i>0&&a!=="ratio"?`, ${ne("ratio",n/i-1).replace(/ points?/,"%")}`:\
"",v=`${e} ${n>i?"rose":"fell"} from ${f} to ${b} (${ne(a,n-i)}${y})`;return r==="pass"||r==="skip"?`${v}.`:`${v}, which is ${ze(a,n-o)} more than is allowed.`}let[d,p]=de(a,n,o),l=`${e} is ${c?"at le\
ast ":""}${d}`,h=r==="warn"&&!u?"warning level":s==="min"?"minimum":"budget";return r==="pass"||r==="skip"?`${l}, against a ${h} of ${p}.`:`${l}, which is ${ze(a,n-o)} ${s==="min"?"under":"over"} the \
${h} of ${p}.`}var hr=e=>[uo(e),e.reason].filter(Boolean).join(" ");var Xe={error:"Error",fail:"Failed",warn:"Warning",skip:"Skipped",pass:"Passed"},q=e=>m("span",{class:`mark ${e}`,role:"img","aria-l\
abel":Xe[e],title:Xe[e]}),S=e=>x("tag",e),D=(...e)=>m("p",{class:"note"},e),ee=e=>x(`swatch hue-${e}`,e);function R(e,t,...r){let n=m("header",{},m("h2",{tabindex:-1},e),t&&D(t));return m("section",{c\
lass:"card"},n,r)}var Qe=(...e)=>g("columns",e),Z=(e,t,r="accent")=>m("span",{class:`bar hue-${r}`,"--size":B(e,t)});function Ee(e){let r=e.replace(/\\?.*/s,"").slice(0,-1).lastIndexOf("/")+1;return[e.\
slice(0,r),e.slice(r)]}function N(e){let[t,r]=Ee(e),n=[x("folder",_(t.replace(/^https?:\\/\\//,""),44)),_(r,60)];return m("span",{class:"url",title:_(e,500)},n)}function te(e){let t=E(e,({size:o})=>o),r\
=e.filter(({size:o})=>o>0).map(({name:o,size:i})=>m("span",{class:`hue-${o}`,title:o,"--size":B(i,t)})),n=e.map(({name:o,size:i,detail:s})=>m("li",{},x(`swatch hue-${o}`,o),x("muted",s),m("b",{},k("ra\
tio",i/(t||1)))));return g("breakdown",m("div",{class:"stack","aria-hidden":!0},r),m("ul",{class:"key"},n))}var kt=200;function Ae(e,t,r,n){let o=m("button",{type:"button",class:"more"}),i=s=>{let c=t\
.slice(e.childElementCount,e.childElementCount+s).map(n);e.append(...c);let u=t.length-e.childElementCount;return o.hidden=u===0,o.textContent=u>kt?`Show ${kt} more of ${M(u)}`:`Show ${u} more`,c};ret\
urn e.replaceChildren(),i(t.length<=r+2?t.length:r),o.addEventListener("click",()=>i(kt)[0]?.querySelector("a, button")?.focus()),o}function T(e,t,r){let n=m("ul",{class:"rows"});return[n,Ae(n,e,t,o=>\
m("li",{},r(o)))]}function Ne(e,...t){let{metric:r,status:n,line:o}=e,i=hr(e),s=r&&i.startsWith(r)?[m("b",{},r),i.slice(r.length)]:i;return[q(n),g("grow",g("",s,o!==void 0&&x("muted",` (line ${o})`)),\
t)]}var xe=(e,...t)=>g("aside",x("muted",e),g("",t)),Je=e=>e.map(t=>m("p",{class:"notice"},t));function se({bytes:e,seconds:t,estimate:r,deferred:n}){let o=[e>0&&w(e),t>=.005&&k("seconds",t)];return g\
("saving",m("b",{},r&&"\\u2248\\u2009",o.filter(Boolean).join(" \\xB7 ")),x("muted",`${r?"estimated":"computed"}${n?", initial load":" saving"}`))}var lo=/(?<=^| )((?:https?:\\/)?\\/(?:\\S*[^\\s,.:)])?)/,mo=\
e=>m("b",{},N(e)),X=(e,t=mo)=>e.split(lo).map((r,n)=>n%2===1?t(r):r);var re=({open:e},t)=>m("button",{type:"button",class:"link",onclick:()=>e(t)},N(t.url));function Ct({resources:e},t){let r=ke(e);re\
turn e.find(({url:n})=>n===t||r(n)===t)}var gr=(e,t)=>X(t,r=>{let n=Ct(e.page,r);return n?re(e,n):r});var po={compression:"Compress text",minify:"Minify scripts","image-size":"Resize images to the siz\
e they are shown at","image-format":"Use a modern image format","lazy-loading":"Load images far down the page lazily","font-format":"Serve fonts as WOFF2",duplicate:"Load the same content only once",r\
edirect:"Skip redirects",import:"Flatten @import chains","inline-data":"Move large inline data to files"};function yr(e){let{page:t,network:r,advice:n}=e;if(n.length===0)return;let o=Y(t.resources,r),\
i=[...A(n,({kind:a})=>a).values()].map(a=>{let d=We(t.resources,new Map(a.flatMap(({edits:h})=>[...h]))),p=Math.max(0,o-Y(d,r)),l=a.find(h=>h.estimate)?.estimate;return{...a[0],items:a,estimate:l,seco\
nds:p,bytes:E(a,({bytes:h})=>h)}}),s=a=>[g("grow",gr(e,a.change)),se(a)],c=i.sort((a,d)=>d.seconds-a.seconds||d.bytes-a.bytes).map((a,d)=>{let p=g("grow",m("b",{},po[a.kind]),S(O(a.items.length,"chang\
e"))),l=m("summary",{},p,se(a));return m("details",{class:"advice",open:d===0},l,T(a.items,3,s))}),u=`Seconds come from simulating the load again with the change, on ${F(r)}.`;return R("What to fix fi\
rst",u,c)}var br=e=>te(J.map(t=>({name:t,size:e[t],detail:w(e[t])})));function vr({page:{source:e,behaviour:t,engine:r}}){let n=r==="browser"&&t?.rendered.buckets;return R("What the document is made o\
f",`${w(ge(e.buckets))} of HTML, before compression.`,br(e.buckets),n&&m("details",{},m("summary",{},`After scripts ran: ${w(ge(n))}`),br(n)))}function fo({companies:e,scriptsNotRun:t}){return e.lengt\
h===0?D(t?"None in the markup. Scripts may contact some.":"None."):T(e,8,({name:r,kind:n,beforeConsent:o})=>[g("grow",r),S(n),S(o?"before consent":"after consent")])}var ho={load:"on load",scroll:"on \
scrolling",exit:"on exit intent"};function go({behaviour:e}){return e?.popovers?e.popovers.length===0?D("None."):T(e.popovers,8,({element:t,trigger:r,text:n,asksConsent:o})=>[g("grow",m("code",{},t),g\
("muted",n)),S(ho[r]),o&&S(`consent ${e.consent??"asked"}`)]):D("Not measured: it takes the browser engine.")}var xr=({page:e})=>Qe(R("Trackers and ads","",fo(e)),R("Popovers","",go(e)));var Pe=()=>ne\
w URLSearchParams(location.hash.slice(1)),wr=e=>`#${String(e).replaceAll("%2F","/")}`,G=({path:e,device:t},r)=>wr(new URLSearchParams({page:e,...t&&{device:t},...r&&{resource:r}}));function ae(e,t){le\
t r=Pe();t?r.set(e,t):r.delete(e),history.replaceState(null,"",wr(r))}var yo={navigation:"goes on to",redirect:"redirects to",header:"names it in a header",markup:"names it in",element:"embeds it with\
",import:"imports it",style:"styles an element with",script:"requests it by script"},Mt=({status:e,thirdParty:t,stage:r,blocks:n,afterConsent:o})=>[e!==200&&`status ${e}`,t&&"third party",r,n&&(n==="r\
ender"?"blocks rendering":"blocks the parser"),o&&"after consent"].filter(i=>typeof i=="string");function bo(e,{resources:t}){let r=new Map(t.toReversed().map(o=>[o.url,o])),n=new Set([e]);for(let{ini\
tiator:o=""}of n){let i=r.get(o);i&&n.add(i)}return[...n].reverse()}function vo(e){let t=e.map(({url:r,bytes:n},o)=>{let i=e[o+1],s=i&&g("muted",`${yo[i.cause]} `,i.via&&m("code",{},i.via));return m("\
li",{},N(r),x("muted",` ${w(n)}`),s)});return m("ol",{class:"chain"},t)}function xo({type:e,bytes:t,decodedBytes:r,pixels:n,format:o,shown:i,priority:s,protocol:c}){let u=[["Type",ee(e)],["On the wire\
",w(t)],["Decoded",w(r)],["Format",o?.toUpperCase()],["Pixels",n&&`${n.width}\\xD7${n.height}`],["Shown",i?.width!==void 0&&`${Math.round(i.width)} CSS px wide`],["Priority",s],["Protocol",c]];return m\
("dl",{},u.map(([a,d])=>d&&g("",m("dt",{},a),m("dd",{},d))))}function Rr(e,t){let r=m("dialog",{"aria-labelledby":"resource-name",closedby:"any"});return r.addEventListener("close",()=>r.open||ae("res\
ource","")),{element:r,open:o=>{let i=t.filter(c=>c.resource===o),s=m("button",{type:"button",onclick:()=>r.close()},"Close");Q(r,m("header",{},m("h2",{id:"resource-name"},_(Ee(o.url)[1],80)),s),D(o.u\
rl,Mt(o).map(S)),xo(o),m("h3",{},"What loads it"),vo(bo(o,e)),i.length>0&&[m("h3",{},"Advice"),T(i,i.length,c=>[g("grow",X(c.change)),se(c)])]),ae("resource",o.url),r.showModal()}}}var Sr="overview-da\
ta",kr="batch-data";var et=["bytes","seconds","requests","density.text"];var wo={bytes:"Weight",seconds:"Load time",requests:"Requests","density.text":"Text density"},we=e=>wo[e]??e,Ro={bytes:1,count:\
.5,seconds:.005,ratio:5e-4},So=e=>e==="fail"||e==="warn";function ko(e,{value:t,before:r,regression:n}){let{unit:o,direction:i}=H[e],s=t===void 0||r===void 0?0:t-r,c=So(n);if(!c&&Math.abs(s)<Ro[o])ret\
urn;let u=s>0==(i==="max")?"worse":"better",d={class:`delta ${c?n:u==="better"?"pass":"muted"}`,title:`${u} than the baseline`};return m("span",d,c&&q(n),ne(o,s))}function Co({value:e=0,limit:t,bound:\
r,status:n},o){if(t===void 0)return o!==void 0&&Z(e,o,"plain");let i=Math.max(e,t*1.25),c=(r==="min"?e<t:e>t)?n==="warn"?"warn":"fail":"pass";return m("span",{class:"meter","--limit":B(t,i)},Z(e,i,c))\
}function Re(e,t,{atLeast:r,largest:n}){let{value:o,limit:i,bound:s,status:c}=t;if(o===void 0)return m("span",{class:"muted",title:"not measured"},"\\u2013");let{unit:u}=H[e],[a,d]=i===void 0?[k(u,o)]:\
de(u,o,i);return[g("reading",x("value",r&&u!=="ratio"&&m("abbr",{title:"at least"},"\\u2265\\u2009"),a),c&&c!=="pass"&&q(c),ko(e,t)),Co(t,n),d&&g("limit",`${s??"max"} ${d}`)]}var tt=(e,...t)=>g("tile",g\
("label",e),t);function Mo(e,t,r){let n=t.find(({label:i})=>r===i||r===`-${i}`)?.sortBy;if(!n)return e;let o=r.startsWith("-")?-1:1;return e.map(i=>({row:i,key:n(i)})).sort(({key:i},{key:s})=>i===void\
 0||s===void 0?+(i===void 0)-+(s===void 0):i===s?0:i<s?-o:o).map(({row:i})=>i)}function j(e,t,r,n){let{order:o=""}=n,i=r,s=m("tbody"),c=g(""),u=({label:h,kind:b})=>{let[f,y]=b==="name"?[h,`-${h}`]:[`-\
${h}`,h];o=o===f?y:f,n.onSort?.(o),p(i)},a=t.map(h=>{let b=h.sortBy&&m("button",{type:"button",onclick:()=>u(h)},h.label);return m("th",{scope:"col",class:h.kind},b??h.label)}),d=h=>m("tr",{},t.map(({\
cell:b,kind:f,label:y})=>m("td",{class:f,"data-label":y},b(h))));function p(h){i=h;for(let[b,f]of a.entries()){let y=t[b]?.label;f.ariaSort=o===y?"ascending":o===`-${y}`?"descending":null}Q(c,Ae(s,Mo(\
i,t,o),n.first,d))}p(i);let l=m("table",{},m("thead",{},m("tr",{},a)),s);return{element:g("table",m("div",{class:"scroll",role:"group","aria-label":e,tabindex:0},l),c),show:p}}var To=5,Cr=(e,t)=>Re(t,\
dr(e,t),{atLeast:!e.page?.complete});function Eo({metrics:e,source:t},r){return{bytes:`${w(e["bytes.decoded"]??0)} decoded`,seconds:`on ${F(r)}`,requests:`${e["requests.third-party"]||"none"} to third\
 parties`,"density.text":`${w(t.buckets.text)} of text`}}function Mr(e,t){if(!e.page)return;let r=Eo(e.page,t),n=new Set(e.checks.flatMap(({kind:i,metric:s})=>i==="budget"&&s||[])),o=[...new Set([...e\
t,...n])].map(i=>tt(we(i),Cr(e,i),!n.has(i)&&g("limit",r[i])));return m("div",{class:"tiles","--columns":Math.ceil(o.length/Math.ceil(o.length/To))},o)}function Ao({kind:e,metric:t,status:r},n){let o=\
Ve.find(({id:c,unit:u})=>c===t&&u==="bytes")?.weigh;if(!o||e!=="budget"||r==="skip")return;let s=n.page.resources.filter(o).sort((c,u)=>o(u)-o(c)).slice(0,3).map(c=>x("",re(n,c),` ${w(o(c))}`));return\
 xe("Largest",g("causes",s))}function Tt(e,t){let r=e.filter(({status:o})=>o!=="pass").sort(Rt),n=o=>Ne(o,t&&Ao(o,t));return r.length>0&&R("Needs attention","",T(r,8,n))}function Tr(e){let t=[{label:"\
Metric",kind:"name",cell:({id:n})=>[m("code",{},n),g("muted",H[n].description)]},{label:"Value",kind:"figure",cell:({id:n})=>Cr(e,n)}],{element:r}=j("Every metric",t,Ye,{first:Ye.length});return m("de\
tails",{class:"card"},m("summary",{},m("h2",{},"Every metric")),r)}function Er({page:e,network:t}){let r=[...new Set([...It,t])].map(i=>({network:i,seconds:Y(e.resources,i)})).sort((i,s)=>i.seconds-s.\
seconds),n=r.at(-1)?.seconds??0,o=r.map(({network:i,seconds:s})=>m("li",{},x("",F(i),i===t&&S("this run")),Z(s,n,i===t?"accent":"plain"),m("b",{class:"amount"},k("seconds",s))));return R("On every net\
work","Seconds to the last byte of the initial load.",m("ul",{class:"bars"},o))}function Nr(e,t){let r=Lt(t.resources,e.resources),n=({uncounted:s})=>s.some(({reason:c})=>c==="failed");if(!n(e)&&!n(t)\
)return r;let[o,i]=[Ar(e,t),Ar(t,e)];return r.filter(s=>!o.has(s.before?.url??"")&&!i.has(s.after?.url??""))}function Ar(e,t){let r=new Set(e.uncounted.filter(({reason:n})=>n==="failed").map(({url:n})\
=>n));for(let n of r)for(let o of t.resources)o.initiator===n&&r.add(o.url);return r}var No=({kind:e,bytes:t})=>e!=="changed"?e:t<0?"shrank":"grew",rt=[{label:"Type",cell:({type:e})=>ee(e)},{label:"Wh\
at",cell:e=>S(No(e))},{label:"Change",kind:"number",cell:({bytes:e})=>x(`delta ${e<0?"pass":"fail"}`,ne("bytes",e)),sortBy:({bytes:e})=>e}];var Et="What changed";function Pr({before:e,unlike:t},r){let\
{page:n}=r;if(!e)return;if(t)return R(Et,"",D(t));let o=Nr(n,e).map(c=>{let{url:u,type:a}=c.after??c.before;return{...c,url:u,type:a,bytes:c.delta}});if(o.length===0)return R(Et,"",D("Every resource w\
eighs what it did in the baseline."));let i=c=>c?w(c.bytes):"\\u2013",s=[{label:"Resource",kind:"name",cell:({url:c,after:u})=>u?re(r,u):N(c)},...rt,{label:"Before",kind:"number",cell:c=>i(c.before)},{\
label:"Now",kind:"number",cell:c=>i(c.after)}];return R(Et,"",j("Changed resources",s,o,{first:6}).element)}function $r(e){let{resources:t,uncounted:r}=e.page,n=t.reduce((i,{bytes:s})=>Math.max(i,s),0\
);return R("Resources","",j("Resources",[{label:"Resource",kind:"name",cell:i=>[re(e,i),Mt(i).map(S)],sortBy:({url:i})=>i},{label:"Type",cell:({type:i})=>ee(i),sortBy:({type:i})=>i},{label:"Decoded",k\
ind:"number",cell:({decodedBytes:i})=>x("muted",w(i)),sortBy:({decodedBytes:i})=>i},{label:"On the wire",kind:"share",cell:({bytes:i,type:s})=>[w(i),Z(i,n,s)],sortBy:({bytes:i})=>i}],t,{first:10,order\
:"-On the wire"}).element,r.length>0&&[m("h3",{},"Not counted"),T(r,5,({url:i,reason:s,message:c})=>[g("grow",N(i),g("muted",c)),S(s)])])}function Po(e){var t=0,r=e.children,n=r&&r.length;if(!n)t=1;el\
se for(;--n>=0;)t+=r[n].value;e.value=t}function $o(){return this.eachAfter(Po)}function Oo(e,t){let r=-1;for(let n of this)e.call(t,n,++r,this);return this}function Lo(e,t){for(var r=this,n=[r],o,i,s\
=-1;r=n.pop();)if(e.call(t,r,++s,this),o=r.children)for(i=o.length-1;i>=0;--i)n.push(o[i]);return this}function Io(e,t){for(var r=this,n=[r],o=[],i,s,c,u=-1;r=n.pop();)if(o.push(r),i=r.children)for(s=\
0,c=i.length;s<c;++s)n.push(i[s]);for(;r=o.pop();)e.call(t,r,++u,this);return this}function _o(e,t){let r=-1;for(let n of this)if(e.call(t,n,++r,this))return n}function Bo(e){return this.eachAfter(fun\
ction(t){for(var r=+e(t.data)||0,n=t.children,o=n&&n.length;--o>=0;)r+=n[o].value;t.value=r})}function Do(e){return this.eachBefore(function(t){t.children&&t.children.sort(e)})}function jo(e){for(var \
t=this,r=zo(t,e),n=[t];t!==r;)t=t.parent,n.push(t);for(var o=n.length;e!==r;)n.splice(o,0,e),e=e.parent;return n}function zo(e,t){if(e===t)return e;var r=e.ancestors(),n=t.ancestors(),o=null;for(e=r.p\
op(),t=n.pop();e===t;)o=e,e=r.pop(),t=n.pop();return o}function Ho(){for(var e=this,t=[e];e=e.parent;)t.push(e);return t}function qo(){return Array.from(this)}function Uo(){var e=[];return this.eachBe\
fore(function(t){t.children||e.push(t)}),e}function Fo(){var e=this,t=[];return e.each(function(r){r!==e&&t.push({source:r.parent,target:r})}),t}function*Wo(){var e=this,t,r=[e],n,o,i;do for(t=r.rever\
se(),r=[];e=t.pop();)if(yield e,n=e.children)for(o=0,i=n.length;o<i;++o)r.push(n[o]);while(r.length)}function nt(e,t){e instanceof Map?(e=[void 0,e],t===void 0&&(t=Vo)):t===void 0&&(t=Ko);for(var r=ne\
w Le(e),n,o=[r],i,s,c,u;n=o.pop();)if((s=t(n.data))&&(u=(s=Array.from(s)).length))for(n.children=s,c=u-1;c>=0;--c)o.push(i=s[c]=new Le(s[c])),i.parent=n,i.depth=n.depth+1;return r.eachBefore(Zo)}funct\
ion Go(){return nt(this).eachBefore(Yo)}function Ko(e){return e.children}function Vo(e){return Array.isArray(e)?e[1]:null}function Yo(e){e.data.value!==void 0&&(e.value=e.data.value),e.data=e.data.dat\
a}function Zo(e){var t=0;do e.height=t;while((e=e.parent)&&e.height<++t)}function Le(e){this.data=e,this.depth=this.height=0,this.parent=null}Le.prototype=nt.prototype={constructor:Le,count:$o,each:Oo\
,eachAfter:Io,eachBefore:Lo,find:_o,sum:Bo,sort:Do,path:jo,ancestors:Ho,descendants:qo,leaves:Uo,links:Fo,copy:Go,[Symbol.iterator]:Wo};function Xo(e){if(typeof e!="function")throw new Error;return e}\
function $e(){return 0}function Oe(e){return function(){return e}}function Qo(e){e.x0=Math.round(e.x0),e.y0=Math.round(e.y0),e.x1=Math.round(e.x1),e.y1=Math.round(e.y1)}function Or(e,t,r,n,o){for(var \
i=e.children,s,c=-1,u=i.length,a=e.value&&(n-t)/e.value;++c<u;)s=i[c],s.y0=r,s.y1=o,s.x0=t,s.x1=t+=s.value*a}function Jo(e,t){this._=e,this.parent=null,this.children=null,this.A=null,this.a=this,this.\
z=0,this.m=0,this.c=0,this.s=0,this.t=null,this.i=t}Jo.prototype=Object.create(Le.prototype);function Lr(e,t,r,n,o){for(var i=e.children,s,c=-1,u=i.length,a=e.value&&(o-r)/e.value;++c<u;)s=i[c],s.x0=t\
,s.x1=n,s.y0=r,s.y1=r+=s.value*a}var Ir=(1+Math.sqrt(5))/2;function _r(e,t,r,n,o,i){for(var s=[],c=t.children,u,a,d=0,p=0,l=c.length,h,b,f=t.value,y,v,C,P,I,U,$;d<l;){h=o-r,b=i-n;do y=c[p++].value;whi\
le(!y&&p<l);for(v=C=y,U=Math.max(b/h,h/b)/(f*e),$=y*y*U,I=Math.max(C/$,$/v);p<l;++p){if(y+=a=c[p].value,a<v&&(v=a),a>C&&(C=a),$=y*y*U,P=Math.max(C/$,$/v),P>I){y-=a;break}I=P}s.push(u={value:y,dice:h<b\
,children:c.slice(d,p)}),u.dice?Or(u,r,n,o,f?n+=b*y/f:i):Lr(u,r,n,f?r+=h*y/f:o,i),f-=y,d=p}return s}var At=(function e(t){function r(n,o,i,s,c){_r(t,n,o,i,s,c)}return r.ratio=function(n){return e((n=+\
n)>1?n:1)},r})(Ir);function Br(){var e=At,t=!1,r=1,n=1,o=[0],i=$e,s=$e,c=$e,u=$e,a=$e;function d(l){return l.x0=l.y0=0,l.x1=r,l.y1=n,l.eachBefore(p),o=[0],t&&l.eachBefore(Qo),l}function p(l){var h=o[l\
.depth],b=l.x0+h,f=l.y0+h,y=l.x1-h,v=l.y1-h;y<b&&(b=y=(b+y)/2),v<f&&(f=v=(f+v)/2),l.x0=b,l.y0=f,l.x1=y,l.y1=v,l.children&&(h=o[l.depth+1]=i(l)/2,b+=a(l)-h,f+=s(l)-h,y-=c(l)-h,v-=u(l)-h,y<b&&(b=y=(b+y)\
/2),v<f&&(f=v=(f+v)/2),e(l,b,f,y,v))}return d.round=function(l){return arguments.length?(t=!!l,d):t},d.size=function(l){return arguments.length?(r=+l[0],n=+l[1],d):[r,n]},d.tile=function(l){return arg\
uments.length?(e=Xo(l),d):e},d.padding=function(l){return arguments.length?d.paddingInner(l).paddingOuter(l):d.paddingInner()},d.paddingInner=function(l){return arguments.length?(i=typeof l=="function\
"?l:Oe(+l),d):i},d.paddingOuter=function(l){return arguments.length?d.paddingTop(l).paddingRight(l).paddingBottom(l).paddingLeft(l):d.paddingTop()},d.paddingTop=function(l){return arguments.length?(s=\
typeof l=="function"?l:Oe(+l),d):s},d.paddingRight=function(l){return arguments.length?(c=typeof l=="function"?l:Oe(+l),d):c},d.paddingBottom=function(l){return arguments.length?(u=typeof l=="function\
"?l:Oe(+l),d):u},d.paddingLeft=function(l){return arguments.length?(a=typeof l=="function"?l:Oe(+l),d):a},d}var eu=(function e(t){function r(n,o,i,s,c){if((u=n._squarify)&&u.ratio===t)for(var u,a,d,p,\
l=-1,h,b=u.length,f=n.value;++l<b;){for(a=u[l],d=a.children,p=a.value=0,h=d.length;p<h;++p)a.value+=d[p].value;a.dice?Or(a,o,i,s,f?i+=(c-i)*a.value/f:c):Lr(a,o,i,f?o+=(s-o)*a.value/f:s,c),f-=a.value}e\
lse n._squarify=u=_r(t,n,o,i,s,c),u.ratio=t}return r.ratio=function(n){return e((n=+n)>1?n:1)},r})(Ir);var ei=1200,Ie={forName:54,forType:130,forLine:17,margin:6},ot=({bytes:e=0})=>e;function ti(e,t,r\
){let n=t.map(s=>({type:e,name:Ee(s.url)[1],bytes:s.bytes,resource:s})),o=n.filter(({bytes:s})=>s<r);if(o.length<2)return n;let i={type:e,name:O(o.length,"small file"),bytes:E(o,ot)};return[...n.filte\
r(({bytes:s})=>s>=r),i]}var ri=e=>_(e,100).split(/(?=[._?])/).map(t=>[t,m("wbr")]);function ni({data:e,x0:t,y0:r,x1:n,y1:o},{open:i}){let{type:s,name:c="",bytes:u=0,resource:a}=e,[d,p]=[n-t,o-r],l=`${\
c}, ${w(u)}, ${s}`,h={"--x":`${t}px`,"--y":`${r}px`,"--width":`${d}px`,"--height":`${p}px`},{pixels:b}=a??{},f=Math.floor((p-Ie.margin)/Ie.forLine),y=[m("b",{"--lines":Math.max(1,Math.min(3,f-2))},ri(\
c)),x("",w(u),d>=Ie.forType&&` \\xB7 ${s}`),b&&d>=Ie.forType&&x("",`${b.width}\\xD7${b.height}`)],v=d>=Ie.forName&&y.slice(0,Math.max(0,f)),C={...h,class:`hue-${s}`,title:l};return a?m("button",{...C,ty\
pe:"button",onclick:()=>i(a)},v):m("div",C,v)}function Dr(e){let t=e.page.resources.filter(({bytes:c})=>c>0),r=E(t,ot),n=[...A(t,({type:c})=>c)].map(([c,u])=>({name:c,group:u,size:E(u,ot)})).sort((c,u\
)=>u.size-c.size),o=g("treemap");new ResizeObserver(()=>{let{clientWidth:c,clientHeight:u}=o;if(c===0)return;let a=r*ei/(c*u),d=n.map(({name:b,group:f})=>({children:ti(b,f,a)})),p=nt({children:d}).sum\
(ot).sort((b,f)=>(f.value??0)-(b.value??0)),h=Br().tile(At.ratio(1.3)).size([c,u]).round(!0).paddingInner(({depth:b})=>b===0?4:2)(p).leaves();Q(o,h.map(b=>ni(b,e)))}).observe(o);let i=n.map(({name:c,s\
ize:u})=>({name:c,size:u,detail:w(u)}));return r>0&&R("Where the weight is","Area is bytes on the wire. Choose a resource to see what loads it.",o,te(i))}function oi(e){let t=new Map(e.map(n=>[n.resou\
rce,n])),r=new Set([e.reduce((n,o)=>o.end>n.end?o:n)]);for(let{after:n}of r){let o=n&&t.get(n);o&&r.add(o)}return r}function ii(e){let t=10**Math.floor(Math.log10(e/5));return t*([1,2,5].find(r=>e/(t*\
r)<=5)??10)}function jr(e){let{network:t}=e,{seconds:r,timings:n}=xt(e.page.resources,t);if(n.length===0||r<=0)return;let o=oi(n),i=ii(r),s=y=>k("seconds",y),c=y=>{let{resource:v,discovered:C,requeste\
d:P,firstByte:I,end:U}=y,$=(st,De,je)=>m("span",{class:st,"--from":B(De,r),"--size":B(je-De,r)}),ce=`${v.type}: found at ${s(C)}, requested at ${s(P)}, first byte at ${s(I)}`,_e=[$("queued",C,P),$("wa\
iting",P,I),$("receiving",I,U)],Be=o.has(y);return m("li",{class:Be&&"critical"},g("who",Be&&m("span",{class:"diamond",role:"img","aria-label":"Critical"}),re(e,v)),x("amount muted",w(v.bytes)),m("div\
",{class:`track hue-${v.type}`,role:"img","aria-label":ce,title:ce},_e),x("amount",s(U)))},u=Array.from({length:Math.ceil(r/i-.2)},(y,v)=>m("span",{"--from":B(v*i,r)},s(v*i))),a=m("ol"),d=Math.max(20,\
Math.min(60,n.findLastIndex(y=>o.has(y))+1)),p=Ae(a,n,d,c),l=g("phases hue-plain",x("",x("diamond"),"critical chain"),x("",x("queued"),"queued or connecting"),x("",x("waiting"),"waiting"),x("",x("rece\
iving"),"receiving")),h=m("div",{class:"axis","aria-hidden":!0},g("",u)),b=m("div",{class:"waterfall","--step":B(i,r)},h,a),f=`The initial load on ${F(t)}, simulated. The critical chain leads to the l\
ast byte.`;return R("How it loads",f,l,b,p)}function si({path:e,device:t,page:r,checks:n},o){let i=r?ur(n):"error",s=[t,r&&`${r.engine} engine`,r?.appShell&&"app shell"],c=/^https?:\\/\\//.test(r?.url??\
"")&&m("a",{href:r?.url,rel:"noreferrer"},"Open the page");return g("headline",i&&q(i),g("grow",m("h1",{tabindex:-1},e),o&&D(o)),g("facts",s.map(u=>u&&S(u)),c))}function ai({page:e,reason:t,checks:r})\
{let n=e?.uncounted.some(({reason:o})=>o==="failed");return[!r.some(o=>o.reason===t)&&t,e?.scriptsNotRun&&"This page\'s scripts were not run, so its sizes are a lower bound.",n&&"Some requests failed, \
so the sizes are a lower bound.",e?.behaviour?.endless&&"The page kept growing, so scrolling was cut short.",e?.finalUrl&&`It ended at ${e.finalUrl}.`].filter(o=>typeof o=="string")}function zr(e,t,r)\
{let{page:n}=t,{network:o}=e.settings,i=r?[]:e.problems.map(({worst:l})=>l).filter(({path:l})=>l==="*"),s=[r&&m("nav",{},m("a",{href:r},"\\u2190 All pages")),si(t,r||!e.result?n?.title??"":e.verdict),M\
r(t,o),Je([...ai(t),...r?[]:e.notices])];if(!n)return{view:g("view",s,Tt([...t.checks,...i])),showResource(){}};let c=cr(n,o),u=Rr(n,c),a={page:n,network:o,advice:c,open:u.open};return{view:g("view",s\
,Tt([...t.checks,...i],a),Pr(t,a),Dr(a),yr(a),jr(a),Qe(Er(a),vr(a)),xr(a),$r(a),Tr(t),u.element),showResource:l=>{let h=l&&Ct(n,l);h&&u.open(h)}}}var ci=e=>[{...e,average:"mean"},{...e,average:"median\
"}],ui=[{label:"Page type",kind:"name",cell:({name:e,average:t})=>[e,S(t)]},{label:"Pages",kind:"number",cell:({pages:e})=>M(e)},...J.map(e=>({label:e,kind:"number",cell:t=>k("ratio",t[t.average][e])}\
))];function Hr({study:{groups:e,leastDense:t,excluded:r}}){let[n]=e;if(!n&&r.length===0)return;let o=i=>g("grow",m("a",{href:G({path:i})},N(i)));return R("What the documents are made of","Each bucket\
\'s mean share of the HTML source.",n&&[te(J.map(i=>({name:i,size:n.mean[i]}))),j("Density by page type",ui,e.flatMap(ci),{first:12}).element,m("h3",{},"The least dense tenth"),T(t,5,({path:i,size:s,sh\
ares:c})=>[o(i),x("amount",m("b",{},k("ratio",c.text)),` text in ${w(s)}`)])],r.length>0&&[m("h3",{},"Left out of the averages"),T(r,5,({path:i,kind:s})=>[o(i),S(s)])])}var qr=({figures:e})=>e[0]?.val\
ue??0;function it({figures:[e]}){return e?.value===void 0||e.before===void 0?void 0:e.value-e.before}var Ur=({status:e="pass"})=>ye.indexOf(e);function di(e){return{label:"Page",kind:"name",cell:r=>{l\
et n=[...e?[r.device]:[],...r.tags].map(S),o=m("a",{href:G(r)},_(r.path,120));return g("named",r.status&&q(r.status),g("grow",o,n,g("subtitle",r.title)))},sortBy:({path:r})=>r}}function li(e,t,r){let \
n=({figures:s})=>s[t]?.value,o=H[e].unit==="ratio"?1:r.reduce((s,c)=>Math.max(s,n(c)??0),0),i=({figures:s,atLeast:c})=>Re(e,s[t]??{},{atLeast:c,largest:o});return{label:we(e),kind:"figure",cell:i,sort\
By:n}}function mi(e){let t=A(e,({status:n})=>n),r=[...ye.map(n=>[Xe[n],t.get(n)??[]]),["Heavier",e.filter(n=>(it(n)??0)>0)],["Lighter",e.filter(n=>(it(n)??0)<0)]];return new Map([["All",e],...r.filter\
(([,n])=>n.length>0)])}function Fr({rows:e,columns:t,settings:r}){if(e.length===0)return;let n=Pe(),o=e.toSorted((f,y)=>Ur(f)-Ur(y)||(it(y)??0)-(it(f)??0)||qr(y)-qr(f)),i=new Map(o.map(f=>[f,[f.path,f\
.title,f.device,...f.tags].join(" ").toLowerCase()])),s=mi(o),c=j("Pages",[di(r.devices.length>1),...t.map((f,y)=>li(f,y,o))],[],{first:12,order:n.get("sort")??"",onSort:f=>ae("sort",f)}),u=n.get("sho\
w")??"All",a=m("span",{class:"muted",role:"status"}),d=m("input",{type:"search",placeholder:"Filter by path or title","aria-label":"Filter pages"}),p=[...s].map(([f,{length:y}])=>m("button",{type:"but\
ton",value:f,onclick:()=>{u=f,ae("show",f==="All"?"":f),l()}},`${f} `,m("b",{},M(y))));function l(){let f=d.value.toLowerCase().split(/\\s+/),y=s.get(u)??o,v=y.filter(C=>f.every(P=>i.get(C)?.includes(P\
)));for(let C of p)C.ariaPressed=String(s.get(C.value)===y);a.textContent=`${v.length<o.length?`${M(v.length)} of `:""}${O(o.length,"page")}`,c.show(v)}d.value=n.get("filter")??"",d.addEventListener("\
input",l),d.addEventListener("change",()=>ae("filter",d.value)),l();let h=g("controls",d,p.length>1&&g("chips",p),a),b=o.some(({figures:f})=>f.some(({limit:y})=>y!==void 0));return R("Pages",`Worst fi\
rst.${b?" The notch in a bar is the page\'s budget.":""}`,h,c.element)}var Wr=e=>({label:"Resource",kind:"name",cell:({url:t,example:r})=>m("a",{href:G(e[r],t)},N(t)),sortBy:({url:t})=>t}),Gr={label:"P\
ages",kind:"number",cell:({pages:e})=>M(e),sortBy:({pages:e})=>e};function Kr({changes:e,rows:t,baseline:r}){if(e.length===0)return;let n=[Wr(t),...rt,Gr],{element:o}=j("Changed resources",n,e,{first:\
5});return R("What changed",`Against ${r}. A file whose name only has a new hash is one resource.`,o)}function Vr({savings:e,rows:t}){if(e.length===0)return;let r=T(e,5,n=>{let o=t[n.example],i=n.page\
s>1&&` and ${O(n.pages-1,"other page")}`,s=m("a",{href:G(o,n.url)},N(o.path));return[g("grow",X(n.change),g("muted","On ",s,i)),se(n)]});return R("What to fix first","Ranked by the saving over all pag\
es. The figures are for the page named.",r)}function Yr({shared:e,rows:t,bytesByType:r}){let n=t.filter(({figures:u})=>u[0]?.value!==void 0).length;if(n===0)return;let o=Ke.filter(u=>r[u]>0).map(u=>({\
name:u,size:r[u],detail:w(r[u]/n)})),i=({bytes:u,pages:a})=>u*a,s=Math.max(...e.map(i)),c=[{...Wr(t),label:"Shared resource"},{label:"Type",cell:({type:u})=>ee(u)},{label:"Size",kind:"number",cell:({b\
ytes:u})=>w(u),sortBy:({bytes:u})=>u},Gr,{label:"Over all pages",kind:"share",cell:u=>[w(i(u)),Z(i(u),s,u.type)],sortBy:i}];return R("Where the weight is","The average page by type, and the shared res\
ources that cost most. Each page counts as a first visit.",te(o),e.length>0&&j("Shared resources",c,e,{first:8,order:"-Over all pages"}).element)}var Zr=24;function pi(e,t){let{unit:r}=H[e],n=t.reduce\
((u,a)=>Math.min(u,a)),o=t.reduce((u,a)=>Math.max(u,a)),i=new Array(Zr).fill(0);for(let u of t){let a=Math.round((u-n)/(o-n||1)*(Zr-1));i[a]=(i[a]??0)+1}let s=Math.sqrt(Math.max(...i)),c=i.map(u=>m("s\
pan",{"--size":B(Math.sqrt(u),s)}));return[m("div",{class:"histogram","aria-hidden":!0},c),g("range",x("",k(r,n)),x("unseen"," to "),x("",k(r,o)))]}function fi(e,t,r){let n=r.flatMap(({figures:u})=>u[\
t]?.value===void 0?[]:u[t]);if(n.length===0)return;let o=n.map(({value:u=0})=>u),i=ct(n.map(({value:u=0,before:a=u})=>a)),s=r.some(u=>u.atLeast),c=Re(e,{value:ct(o),before:i},{atLeast:s});return tt(`M\
edian ${we(e).toLowerCase()}`,c,pi(e,o))}function Xr({result:e,verdict:t,rows:r}){let n=et.map((o,i)=>fi(o,i,r));return[g("headline",e&&q(e),m("h1",{tabindex:-1},t)),g("tiles",n)]}function hi({problem\
s:e}){if(e.length===0)return;let t=T(e,5,({worst:r,pages:n,cause:o,advice:i})=>{if(r.path==="*")return Ne(r);let s=m("a",{href:G(r,r.resource)},N(r.path)),c=n>1&&` and ${O(n-1,"other page")}`,u=a=>m("\
a",{href:G(r,a)},N(a));return Ne(r,xe("Where",s,c),o&&xe("Why",X(o,u)),i&&xe("Advice",X(i,u)))});return R("Needs attention","",t)}function gi({absent:e}){if(e.length===0)return;let t=T(e,5,({path:r,re\
ason:n})=>g("grow",N(r),x("muted",` ${n}`)));return R("Not in this report","",t)}function yi({rows:e}){let t=e.filter(({atLeast:r})=>r).length;return t>0?[`\\u2265 marks a lower bound: on ${O(t,"page")\
}, scripts were not run or a request failed.`]:[]}function Qr(e,t){return g("view",Xr(e),Je([...t?[`This report has no page ${t}.`]:[],...e.notices,...yi(e)]),hi(e),Kr(e),Fr(e),Vr(e),Yr(e),Hr(e),gi(e)\
)}function Jr({shared:e,entries:t}){let r=n=>n&&{...n,resources:n.resources.map(([o,i])=>({...e[o],...i}))};return t.map(n=>({...n,page:r(n.page),before:r(n.before)}))}function tn(e){let t=atob(e?.tex\
tContent??""),r=new Uint8Array(t.length).map((n,o)=>t.charCodeAt(o));return new Response(new Response(r).body?.pipeThrough(new DecompressionStream("deflate"))).json()}var rn=()=>tn(document.getElement\
ById(Sr));async function nn(e){let t=await tn(document.getElementsByClassName(kr).item(Math.floor(e/100)));return Jr(t)[e%100]}function bi(){let e=document.documentElement,t=o=>{e.dataset.theme=o?"dar\
k":"light",r.ariaPressed=String(o)},r=m("button",{type:"button",class:"theme","aria-label":"Dark theme",title:"Dark theme"});r.addEventListener("click",()=>t(e.dataset.theme!=="dark"));let n=matchMedi\
a("(prefers-color-scheme: dark)");return n.addEventListener("change",()=>t(n.matches)),t(n.matches),r}function vi({settings:e,baseline:t}){let n=[e.site,...e.devices,F(e.network),t&&`against ${t}`].ma\
p(o=>o&&S(o));return m("header",{class:"banner"},g("",x("logo","pagebudget"),g("facts",n),bi()))}function xi(e){let t=document.querySelector("main"),{rows:r}=e,n=r.length===1,o,i=0;function s(u,a,d,p)\
{Q(t,u),document.title=`${a} \\xB7 pagebudget`,scrollTo(0,d),p?.focus({preventScroll:!0})}async function c(u){let a=++i;u&&o?.view.isConnected&&(o={view:o.view,hash:new URL(u.oldURL).hash,scroll:scroll\
Y,focus:document.activeElement});let d=Pe(),[p,l]=[d.get("page"),d.get("device")],h=n?0:r.findIndex(v=>v.path===p&&(!l||v.device===l));if(h<0){if(o?.hash!==location.hash){let v=Qr(e,p);o={view:v,hash:\
location.hash,scroll:0,focus:u?v.querySelector("h1"):null}}return s(o.view,e.verdict,o.scroll,o.focus)}let b=await nn(h);if(a!==i)return;let{view:f,showResource:y}=zr(e,b,n?void 0:o?.hash||"#");s(f,b.\
path,0,u?f.querySelector("h1"):null),y(d.get("resource"))}t.before(vi(e)),history.scrollRestoration="manual",addEventListener("hashchange",c),c()}rn().then(xi);})();\n';var OVERVIEW_ID="overview-data";var BATCH_CLASS="batch-data";var PAGES_IN_BATCH=100;var HEADLINE_METRICS=["bytes","seconds","requests","density.text"];function detailsOf({pages,unmeasured,checks,settings,baseline}){const checksByPage=groupBy(checks,pageKey);const earlier=counterpartIn(baseline?.pages??[]);function comparisonOf(page){const before=earlier(
page);if(!before||!baseline)return{};const whyNot=likenessOf(page,settings,before,baseline.settings);const comparable=Object.entries(before.metrics).filter(([id])=>!whyNot(id));return{before:{...before,
metrics:Object.fromEntries(comparable)},unlike:whyNot("bytes")}}return[...pages,...unmeasured].sort((a,b)=>compareText(a.path,b.path)||compareText(a.device,b.device)).map(entry=>({path:entry.path,device:entry.
device,checks:checksByPage.get(pageKey(entry))??[],..."reason"in entry?{reason:entry.reason}:{page:entry,...comparisonOf(entry)}}))}var WORST_FIRST=["error","fail","warn","skip","pass"];var worstStatus=checks=>WORST_FIRST.find(status=>checks.some(check=>check.status===status));var byStatus=(a,b)=>WORST_FIRST.indexOf(a.status)-WORST_FIRST.
indexOf(b.status);function figureOf({page,before,checks},metric){const own=checks.filter(check=>check.metric===metric).sort(byStatus);const budget=own.find(({kind})=>kind==="budget");return{value:page?.
metrics[metric],before:before?.metrics[metric],limit:budget?.limit,bound:budget?.bound,status:budget?.status,regression:own.find(({kind})=>kind==="regression")?.status}}var MOST_LISTED=200;var MOST_SAVINGS=20;function tally(details,usesOf){const tallies=new Map;for(const[example,{page}]of details.entries()){for(const{key,resource,bytes}of page?usesOf(page):[]){const{
url,type}=resource;const entry=remember(tallies,key,()=>({key,url,type,bytes,example,pages:0,total:0}));if(bytes>entry.bytes)Object.assign(entry,{bytes,example});entry.pages++;entry.total+=bytes}}return[
...tallies.values()].sort((a,b)=>b.total-a.total)}function sharedResources(details){const uses=({resources})=>resources.map(resource=>({key:`${resource.status} ${resource.url}`,resource,bytes:resource.
bytes}));return tally(details,uses).filter(({pages})=>pages>1).slice(0,MOST_LISTED).map(({key,total,...resource})=>resource)}function savings(details,network){const keyOf=({kind,resource})=>`${kind} ${resource.
url}`;const uses=page=>findingsFor(page).map(finding=>({key:keyOf(finding),resource:finding.resource,bytes:promiseOf(finding)}));return tally(details,uses).slice(0,MOST_SAVINGS).flatMap(({key,url,type,
pages,example})=>{const page=details[example]?.page;const findings=findingsFor(page).filter(finding=>keyOf(finding)===key);return adviceFor(page,network,findings).map(({change,bytes,seconds,estimate,deferred})=>({
...{url,type,pages,example},...{change,bytes,seconds,estimate,deferred}}))})}function changes(report,details){const rows=new Map(details.map(({page},index)=>[page,index]));return siteChanges(report).resources.
slice(0,MOST_LISTED).map(({change:{kind,delta,before,after},pages})=>{const{url,type}=after??before;return{kind,url,type,bytes:delta,pages:pages.length,example:rows.get(pages[0])??0}})}function siteResources(report,details){
return{changes:changes(report,details),savings:savings(details,report.settings.network),shared:sharedResources(details)}}function columnsOf(checks){const judged=checks.filter(({kind,status})=>kind==="budget"||status==="fail"||status==="warn");const ids=new Set(judged.map(({metric})=>metric));return[...new Set([...HEADLINE_METRICS,
...METRICS.map(({id})=>id).filter(id=>ids.has(id))])]}function rowOf(details,columns,compared){const{path,device,page,before,checks}=details;const tags=[!page&&"not measured",page&&compared&&!before&&
"new",page?.appShell&&"app shell"];return{path,device,title:page?.title??"",status:page?worstStatus(checks):"error",tags:tags.filter(tag=>typeof tag==="string"),...page?.complete===false&&{atLeast:true},
figures:columns.map(metric=>figureOf(details,metric))}}function problemsOf(report){const explain=explanations(report);const groups=groupBy(report.checks.filter(({status})=>status!=="pass"),({status,kind,
metric,resource,reason})=>`${status} ${kind} ${metric??resource??reason}`);return[...groups.values()].map(group=>{const worst=group.reduce((worse,check)=>severity(check)>severity(worse)?check:worse);const{
causes,advice}=explain(worst);return{worst,pages:new Set(group.map(pageKey)).size,cause:causes[0],advice:advice[0]}}).sort((a,b)=>byStatus(a.worst,b.worst)||b.pages-a.pages)}function overviewOf(report,details){
const{checks,baseline,pages}=report;const columns=columnsOf(checks);const bytesByType=RESOURCE_TYPES.map(type=>[type,sum(pages,({metrics})=>metrics[`bytes.${type}`]??0)]);const result=resultOf(report);
return{result:report.command==="measure"&&result==="pass"?void 0:result,verdict:verdict(report),settings:report.settings,baseline:baseline&&(baseline.label??"the baseline"),notices:remarks({...report,
leftOut:[]}),columns,rows:details.map(entry=>rowOf(entry,columns,baseline!==void 0)),problems:problemsOf(report),...siteResources(report,details),bytesByType:Object.fromEntries(bytesByType),study:densityStudy(
report),absent:[...(baseline?.gone??[]).map(path=>({path,reason:"was in the baseline, and is gone"})),...report.leftOut]}}function packBatch(details){const shared=[];const indexes=new Map;const pack=page=>page&&{...page,resources:page.resources.map(({initiator,offset,...rest})=>[remember(indexes,JSON.stringify(rest),()=>shared.
push(rest)-1),{initiator,offset}])};return{shared,entries:details.map(entry=>({...entry,page:pack(entry.page),before:pack(entry.before)}))}}var base_default=`/* Colours, type and the page's frame. */
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #0d1016);
  --card: light-dark(#ffffff, #161a22);
  --well: light-dark(#eef0f4, #232935);
  --line: light-dark(#e1e4ea, #2a303d);
  --text: light-dark(#161a22, #e9ecf2);
  --muted: light-dark(#596274, #9ca6b8);
  --accent: light-dark(#2b54d0, #8fb0ff);
  --pass: light-dark(#13773f, #4fcb85);
  --warn: light-dark(#9a5b00, #f0b44c);
  --fail: light-dark(#c6282f, #ff8383);
  --gap: 16px;
}
:root[data-theme="light"] {
  color-scheme: light;
}
:root[data-theme="dark"] {
  color-scheme: dark;
}

.hue-document,
.hue-text {
  --hue: #3f7fe8;
}
.hue-script,
.hue-inline-scripts {
  --hue: #e9a21b;
}
.hue-stylesheet,
.hue-inline-styles {
  --hue: #9a6be8;
}
.hue-image,
.hue-json-ld {
  --hue: #1fae94;
}
.hue-font,
.hue-style-tags {
  --hue: #e8649b;
}
.hue-media,
.hue-script-tags {
  --hue: #e8703a;
}
.hue-other,
.hue-comments {
  --hue: #7fa83a;
}
.hue-plain,
.hue-markup {
  --hue: light-dark(#98a2b4, #69748a);
}
.hue-accent {
  --hue: var(--accent);
}
.hue-pass {
  --hue: light-dark(#2da263, #3bab6e);
}
.hue-warn {
  --hue: #e9a21b;
}
.hue-fail {
  --hue: light-dark(#dd3f45, #f06565);
}

* {
  box-sizing: border-box;
}
body {
  margin: 0;
  background: var(--page);
  color: var(--text);
  font:
    0.875rem / 1.5 Inter,
    -apple-system,
    BlinkMacSystemFont,
    "Segoe UI",
    Roboto,
    Arial,
    sans-serif;
  overflow-wrap: anywhere;
}
h1,
h2,
h3,
p,
ul,
ol,
dl,
dd {
  margin: 0;
  padding: 0;
}
ul,
ol {
  list-style: none;
}
h1 {
  font-size: 1.5rem;
  font-weight: 650;
  line-height: 1.25;
  letter-spacing: -0.02em;
}
h2 {
  font-size: 1rem;
  font-weight: 650;
  letter-spacing: -0.01em;
}
h3 {
  margin-top: 20px;
  font-size: inherit;
  font-weight: 650;
}
b {
  font-weight: 600;
}
abbr {
  text-decoration: none;
  color: var(--muted);
  font-weight: 400;
}
code {
  font:
    0.92em ui-monospace,
    "SF Mono",
    Menlo,
    Consolas,
    monospace;
  color: var(--text);
}
a {
  color: var(--accent);
  text-decoration-color: color-mix(in srgb, currentcolor 30%, transparent);
  text-underline-offset: 3px;
}
a:hover {
  text-decoration-color: currentcolor;
}
button,
input {
  padding: 6px 12px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--card);
  color: inherit;
  font: inherit;
}
button,
summary {
  cursor: pointer;
}
button:hover {
  border-color: var(--muted);
}
input::placeholder {
  color: var(--muted);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
h1:focus-visible {
  outline: none;
}

main,
.banner > div {
  max-width: 1160px;
  margin: 0 auto;
  padding: 28px 24px 56px;
}
.banner {
  border-bottom: 1px solid var(--line);
  background: var(--card);
}
.banner > div {
  display: flex;
  align-items: center;
  gap: var(--gap);
  padding-block: 10px;
}
.logo {
  display: flex;
  align-items: center;
  gap: 9px;
  font-size: 1rem;
  font-weight: 700;
  letter-spacing: -0.02em;
  white-space: nowrap;
}
.logo::before {
  content: "";
  width: 18px;
  height: 16px;
  background:
    linear-gradient(var(--text) 0 0) 100% 0 / 2px 100% no-repeat,
    linear-gradient(#3f7fe8 0 0) 0 0 / 14px 4px no-repeat,
    linear-gradient(#1fae94 0 0) 0 50% / 7px 4px no-repeat,
    linear-gradient(#e9a21b 0 0) 0 100% / 11px 4px no-repeat;
}
.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px;
  margin-left: auto;
}
.theme {
  flex: none;
  display: grid;
  place-content: center;
  width: 34px;
  height: 34px;
  padding: 0;
}
.theme::before {
  content: "";
  width: 16px;
  height: 16px;
  border: 1.5px solid;
  border-radius: 50%;
  box-sizing: border-box;
  background: linear-gradient(90deg, currentcolor 50%, transparent 0);
}

.view {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
}
.view > nav {
  margin: -10px 0 -6px;
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
  gap: var(--gap);
}
.muted,
.note {
  color: var(--muted);
}
.grow {
  flex: 1;
  min-width: 0;
}
.amount {
  text-align: right;
  white-space: nowrap;
  font-variant-numeric: tabular-nums;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}

@media (max-width: 700px) {
  :root {
    --gap: 12px;
  }
  main,
  .banner > div {
    padding-inline: 12px;
  }
  h1 {
    font-size: 1.25rem;
  }
}
`;var charts_default='/* Bars and the treemap. The script sets --size, --from and the like. */\n.bar,\n.stack,\n.histogram,\n.track,\n.phases,\n.swatch::before,\n.diamond {\n  forced-color-adjust: none;\n  print\
-color-adjust: exact;\n}\n.bar {\n  display: block;\n  height: 6px;\n  margin: 4px 0;\n  border-radius: 3px;\n  background: var(--well);\n}\n.bar::before {\n  content: "";\n  display: block;\n  width: var(--size)\
;\n  min-width: 2px;\n  height: 100%;\n  border-radius: inherit;\n  background: var(--hue);\n}\n.meter {\n  position: relative;\n  display: block;\n  margin: 4px 0;\n}\n.meter > .bar {\n  margin: 0;\n}\n.meter::aft\
er {\n  content: "";\n  position: absolute;\n  top: -3px;\n  left: calc(var(--limit) - 3px);\n  width: 2px;\n  height: 12px;\n  border: solid var(--card);\n  border-width: 0 2px;\n  background: var(--text);\n}\n\
.tile .meter {\n  margin: 6px 0;\n}\n\n.histogram {\n  display: flex;\n  align-items: flex-end;\n  gap: 2px;\n  height: 30px;\n  margin: 6px 0 3px;\n  border-bottom: 1px solid var(--line);\n}\n.histogram > span {\
\n  flex: 1;\n  height: var(--size);\n  border-radius: 2px 2px 0 0;\n  background: color-mix(in srgb, var(--accent) 60%, var(--card));\n}\n.range {\n  display: flex;\n  justify-content: space-between;\n}\n\n.sta\
ck {\n  display: flex;\n  gap: 2px;\n  overflow: hidden;\n  height: 14px;\n  border-radius: 5px;\n}\n.stack > span {\n  width: var(--size);\n  min-width: 2px;\n  background: var(--hue);\n}\n.key {\n  display: grid\
;\n  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));\n  gap: 0 32px;\n  margin-top: 8px;\n  font-variant-numeric: tabular-nums;\n}\n.key > li {\n  display: grid;\n  grid-template-columns: 1fr au\
to 46px;\n  gap: 8px;\n  padding: 4px 0;\n  border-bottom: 1px dotted var(--line);\n  white-space: nowrap;\n}\n.key b {\n  text-align: right;\n}\n\n.bars {\n  display: grid;\n  grid-template-columns: auto 1fr aut\
o;\n  gap: 6px 14px;\n}\n.bars > li {\n  display: grid;\n  grid-column: 1 / -1;\n  grid-template-columns: subgrid;\n  align-items: center;\n}\n\n.treemap {\n  position: relative;\n  height: 340px;\n}\n.treemap > * \
{\n  position: absolute;\n  top: var(--y);\n  left: var(--x);\n  display: flex;\n  flex-direction: column;\n  overflow: hidden;\n  width: var(--width);\n  height: var(--height);\n  padding: 0;\n  border: 0;\n  b\
order-radius: 5px;\n  outline: 1px solid transparent;\n  background: light-dark(\n    color-mix(in srgb, var(--hue) 40%, var(--card)),\n    color-mix(in srgb, var(--hue) 50%, var(--card))\n  );\n  font-size\
: 0.75rem;\n  line-height: 1.35;\n  text-align: left;\n}\n.treemap > button:hover {\n  box-shadow: inset 0 0 0 2px var(--hue);\n}\n.treemap > :focus-visible {\n  z-index: 1;\n  outline: 2px solid var(--text);\n\
  outline-offset: -2px;\n}\n.treemap > * > * {\n  flex: none;\n  overflow: hidden;\n  width: 100%;\n  padding: 0 2px 0 7px;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.treemap b {\n  display: -webki\
t-box;\n  margin-top: 6px;\n  white-space: normal;\n  -webkit-box-orient: vertical;\n  -webkit-line-clamp: var(--lines);\n}\n.treemap + .breakdown > .stack {\n  display: none;\n}\n';var dialog_default=`/* One resource's details. */
dialog {
  width: min(640px, 100vw - 24px);
  max-width: none;
  padding: 20px 24px 24px;
  border: 1px solid var(--line);
  border-radius: 14px;
  background: var(--card);
  color: inherit;
  box-shadow: 0 24px 64px #0005;
}
dialog::backdrop {
  background: #0d101688;
}
dialog > header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
}
dialog > header > button {
  flex: none;
}
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(125px, 1fr));
  gap: 10px;
  margin-top: 16px;
}
dt {
  color: var(--muted);
  font-size: 0.75rem;
}
.chain {
  margin: 8px 0 0 5px;
}
.chain > li {
  position: relative;
  padding: 0 0 12px 18px;
}
.chain > li::before {
  content: "";
  position: absolute;
  inset: 10px auto -10px 0;
  border-left: 2px solid var(--line);
}
.chain > li::after {
  content: "";
  position: absolute;
  top: 6px;
  left: -4px;
  border: 5px solid var(--muted);
  border-radius: 50%;
}
.chain > li:last-child {
  padding-bottom: 0;
  font-weight: 600;
}
.chain > li:last-child::before {
  content: none;
}
.chain > li:last-child::after {
  border-color: var(--accent);
}
`;var marks_default='/* A round tick, a triangle, a square cross, an octagon and a dash: the shapes differ, not just the colours. */\n.mark {\n  flex: none;\n  display: inline-grid;\n  place-content: center\
;\n  width: 1em;\n  height: 1em;\n  font-size: 1.125rem;\n  forced-color-adjust: none;\n}\n.mark::before {\n  content: "";\n  width: 0.56em;\n  height: 0.56em;\n  background: var(--card);\n  clip-path: var(--sig\
n);\n}\n.mark.pass {\n  border-radius: 50%;\n  background: var(--pass);\n  --sign: polygon(0 56%, 14% 42%, 37% 64%, 86% 12%, 100% 26%, 37% 92%);\n}\n.mark.fail {\n  border-radius: 24%;\n  background: var(--fai\
l);\n  --sign: polygon(\n    18% 4%,\n    50% 36%,\n    82% 4%,\n    96% 18%,\n    64% 50%,\n    96% 82%,\n    82% 96%,\n    50% 64%,\n    18% 96%,\n    4% 82%,\n    36% 50%,\n    4% 18%\n  );\n}\n.mark.warn,\n.mark.e\
rror {\n  --sign: polygon(39% 0, 61% 0, 61% 62%, 39% 62%, 39% 78%, 61% 78%, 61% 100%, 39% 100%);\n}\n.mark.warn {\n  padding-top: 0.22em;\n  background: var(--warn);\n  clip-path: polygon(50% 0, 104% 100%, \
-4% 100%);\n}\n.mark.error {\n  background: var(--fail);\n  clip-path: polygon(29% 0, 71% 0, 100% 29%, 100% 71%, 71% 100%, 29% 100%, 0 71%, 0 29%);\n}\n.mark.skip {\n  border-radius: 50%;\n  background: var(-\
-muted);\n  --sign: inset(40% 0);\n}\n';var parts_default='/* Cards, tiles and lists. */\n.card,\n.tile {\n  padding: 18px 20px;\n  border: 1px solid var(--line);\n  border-radius: 12px;\n  background: var(--card);\n}\n.card > header {\n  display: f\
lex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 12px;\n  margin-bottom: 12px;\n}\nsummary > h2 {\n  display: inline;\n}\n.breakdown + details {\n  margin-top: 12px;\n}\n.breakdown + details > .breakd\
own {\n  margin-top: 12px;\n}\n\n.headline {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 8px 14px;\n  margin-bottom: 6px;\n}\n.headline > h1,\n.headline > .grow {\n  flex: 1 1 240px;\n}\n.h\
eadline > .mark {\n  font-size: 2.25rem;\n}\n.notice {\n  padding: 9px 14px;\n  border-left: 3px solid var(--muted);\n  border-radius: 0 8px 8px 0;\n  background: var(--well);\n}\n\n.tag {\n  display: inline-blo\
ck;\n  padding: 1px 8px;\n  border-radius: 6px;\n  background: var(--well);\n  color: var(--muted);\n  font-size: 0.75rem;\n  font-weight: 500;\n}\n:is(.grow, .name, .note, span) > .tag {\n  margin-left: 8px;\n\
}\n.swatch {\n  white-space: nowrap;\n}\n.swatch::before {\n  content: "";\n  display: inline-block;\n  width: 9px;\n  height: 9px;\n  margin-right: 7px;\n  border-radius: 3px;\n  background: var(--hue);\n}\n.fold\
er {\n  color: var(--muted);\n}\n.link {\n  padding: 0;\n  border: 0;\n  border-radius: 2px;\n  background: none;\n  color: var(--accent);\n  text-align: left;\n}\n.link:hover {\n  text-decoration: underline;\n  t\
ext-underline-offset: 3px;\n}\n.more {\n  margin-top: 10px;\n  color: var(--muted);\n  font-weight: 500;\n}\n\n.tiles {\n  display: grid;\n  grid-template-columns: repeat(var(--columns, 4), minmax(0, 1fr));\n  g\
ap: var(--gap);\n}\n.tile {\n  display: flex;\n  flex-direction: column;\n  padding-block: 14px;\n}\n.label {\n  color: var(--muted);\n  font-weight: 500;\n}\n.reading {\n  display: flex;\n  flex-wrap: wrap;\n  ali\
gn-items: center;\n  gap: 0 8px;\n}\n.tile > .reading {\n  flex: 1;\n  align-content: start;\n}\n.reading > .mark {\n  font-size: 0.875rem;\n}\n.value {\n  white-space: nowrap;\n}\n.tile .value {\n  font-size: 1.75\
rem;\n  font-weight: 650;\n  letter-spacing: -0.03em;\n  line-height: 1.35;\n}\n.delta {\n  display: inline-flex;\n  align-items: center;\n  font-weight: 600;\n  white-space: nowrap;\n}\n.tile .delta {\n  flex-ba\
sis: 100%;\n}\n.delta.fail {\n  color: var(--fail);\n}\n.delta.warn {\n  color: var(--warn);\n}\n.delta.pass {\n  color: var(--pass);\n}\n.delta.muted {\n  font-weight: 500;\n}\n.delta > .mark {\n  margin-right: 4px\
;\n  font-size: 0.8125rem;\n}\n.limit,\n.range {\n  color: var(--muted);\n  font-size: 0.75rem;\n}\n\n.rows > li {\n  display: flex;\n  align-items: flex-start;\n  gap: 12px;\n  padding: 9px 0;\n  border-top: 1px s\
olid var(--line);\n}\n.rows > li:last-child {\n  padding-bottom: 0;\n}\n.rows > li > .mark {\n  margin-top: 2px;\n}\n.aside {\n  display: grid;\n  grid-template-columns: 56px minmax(0, 1fr);\n  gap: 8px;\n  margi\
n-top: 2px;\n}\nh3 + .rows {\n  margin-top: 6px;\n}\nb .folder {\n  font-weight: 400;\n}\n.causes {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 0 14px;\n}\n.saving {\n  flex: none;\n  display: grid;\n  text-align: \
right;\n  font-variant-numeric: tabular-nums;\n}\n.saving > .muted {\n  font-size: 0.75rem;\n}\n\n.advice {\n  border-top: 1px solid var(--line);\n}\n.advice > summary {\n  display: flex;\n  align-items: center;\n\
  gap: 12px;\n  padding: 9px 0;\n}\n.advice > summary::before {\n  content: "";\n  width: 7px;\n  height: 7px;\n  margin: 0 2px;\n  border: solid var(--muted);\n  border-width: 0 2px 2px 0;\n  rotate: -45deg;\n}\
\n.advice[open] {\n  padding-bottom: 12px;\n}\n.advice[open] > summary::before {\n  rotate: 45deg;\n}\n.advice > summary b {\n  font-weight: 650;\n}\n.advice > summary > .saving > b {\n  color: var(--pass);\n}\n.a\
dvice > :is(.rows, .more) {\n  margin-left: 25px;\n}\n.advice li .saving > b {\n  font-weight: 400;\n}\n.advice li .saving > .muted {\n  display: none;\n}\n\n@media (max-width: 900px) {\n  .tiles {\n    grid-temp\
late-columns: repeat(2, minmax(0, 1fr));\n  }\n  .tile:last-child:nth-child(odd) {\n    grid-column: 1 / -1;\n  }\n}\n\n@media (max-width: 700px) {\n  .headline > .facts {\n    margin-left: 0;\n  }\n  .aside {\n \
   display: block;\n    margin-top: 4px;\n  }\n  .aside > .muted {\n    float: left;\n    margin-right: 8px;\n  }\n  .card,\n  .tile {\n    padding: 14px;\n  }\n  .tile .value {\n    font-size: 1.375rem;\n  }\n  .r\
ows > li:has(.saving),\n  .advice > summary {\n    flex-wrap: wrap;\n    row-gap: 2px;\n  }\n  .saving {\n    display: flex;\n    flex-basis: 100%;\n    align-items: baseline;\n    gap: 8px;\n  }\n  .advice > su\
mmary > .saving {\n    margin-left: 25px;\n  }\n}\n';var tables_default='/* Tables and their controls. On a phone each row becomes a block, and the headers a row of sort buttons. */\n.scroll {\n  overflow-x: auto;\n}\n.breakdown + .table {\n  margin-top: 16p\
x;\n}\ntable {\n  width: 100%;\n  border-collapse: collapse;\n}\nth,\ntd {\n  padding: 0;\n  text-align: left;\n  white-space: nowrap;\n  font-variant-numeric: tabular-nums;\n}\nth {\n  color: var(--muted);\n  font-\
size: 0.8125rem;\n  font-weight: 500;\n}\nth > button {\n  padding: 0;\n  border: 0;\n  border-radius: 2px;\n  background: none;\n  outline-offset: -1px;\n}\nth > button::after {\n  content: " \u2195";\n  opacity: 0.5\
;\n}\nth[aria-sort] {\n  color: var(--text);\n  font-weight: 600;\n}\nth[aria-sort="ascending"] > button::after {\n  content: " \u2191";\n  opacity: 1;\n}\nth[aria-sort="descending"] > button::after {\n  content: " \u2193\
";\n  opacity: 1;\n}\ntbody > tr {\n  border-top: 1px solid var(--line);\n}\n.name {\n  white-space: normal;\n  font-variant-numeric: normal;\n}\n.figure {\n  vertical-align: top;\n}\nth.figure {\n  vertical-align:\
 middle;\n}\ntd.figure .reading {\n  flex-wrap: nowrap;\n  gap: 6px;\n}\ntd.figure .delta {\n  margin-left: auto;\n  font-size: 0.75rem;\n}\n.named {\n  display: flex;\n  align-items: center;\n  gap: 12px;\n}\n.name\
d a {\n  display: inline-block;\n  min-width: 24px;\n  font-weight: 500;\n  text-decoration-line: none;\n}\n.named a:hover {\n  text-decoration-line: underline;\n}\n.subtitle {\n  overflow: hidden;\n  contain: i\
nline-size;\n  color: var(--muted);\n  font-size: 0.75rem;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.controls,\n.chips {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 8px;\
\n}\n.controls {\n  margin-bottom: 8px;\n}\n.controls > input {\n  flex: 0 1 300px;\n  min-width: 0;\n  background: var(--page);\n}\n.controls > [role="status"] {\n  margin-left: auto;\n}\n.chips > [aria-pressed="\
true"] {\n  border-color: var(--text);\n  background: var(--text);\n  color: var(--card);\n}\n\n@media not (max-width: 700px) {\n  th,\n  td {\n    padding: 8px 12px;\n  }\n  tr > :first-child {\n    padding-left\
: 0;\n  }\n  tr > :last-child {\n    padding-right: 0;\n  }\n  .number {\n    text-align: right;\n  }\n  .name {\n    width: 100%;\n    min-width: 240px;\n  }\n  .share,\n  .figure {\n    min-width: 164px;\n  }\n}\n\n@\
media (max-width: 700px) {\n  .controls > input {\n    flex: 1 1 100%;\n    font-size: 1rem;\n  }\n  table,\n  thead,\n  tbody {\n    display: block;\n  }\n  thead > tr {\n    display: flex;\n    flex-wrap: wrap;\
\n    gap: 0 14px;\n  }\n  th > button {\n    min-height: 32px;\n  }\n  th:not(:has(button)) {\n    position: absolute;\n    clip-path: inset(50%);\n  }\n  tbody > tr {\n    display: flex;\n    flex-wrap: wrap;\n \
   align-items: baseline;\n    gap: 3px 14px;\n    padding: 10px 0;\n  }\n  td.name {\n    flex-basis: 100%;\n  }\n  td:not(.name) {\n    font-size: 0.8125rem;\n  }\n  td:is(.number, .share, .figure)::before {\n\
    content: attr(data-label) " ";\n    color: var(--muted);\n    font-size: 0.6875rem;\n  }\n  td.share > .bar {\n    display: none;\n  }\n  td.figure {\n    position: relative;\n    flex-basis: calc(50% - 7p\
x);\n  }\n  td.figure > .limit {\n    position: absolute;\n    top: 3px;\n    right: 0;\n    font-size: 0.6875rem;\n  }\n}\n';var waterfall_default="/* The simulated load. */\n.axis,\n.waterfall li {\n  display: grid;\n  grid-template-columns: minmax(0, 32%) 64px minmax(0, 1fr) 52px;\n  align-items: center;\n  gap: 0 12px;\n  font-\
size: 0.8125rem;\n}\n.axis > div {\n  position: relative;\n  grid-column: 3;\n  height: 20px;\n  color: var(--muted);\n  font-size: 0.75rem;\n  white-space: nowrap;\n}\n.axis span {\n  position: absolute;\n  left\
: var(--from);\n  padding-left: 4px;\n  border-left: 1px solid var(--line);\n  line-height: 20px;\n}\n.waterfall li:hover {\n  background: var(--page);\n}\n.who {\n  position: relative;\n  padding-left: 16px;\n}\
\n.who > .link {\n  display: block;\n  overflow: hidden;\n  max-width: 100%;\n  color: inherit;\n  line-height: 24px;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n.who .folder {\n  display: none;\n}\n.d\
iamond {\n  width: 8px;\n  height: 8px;\n  background: var(--text);\n  rotate: 45deg;\n}\n.who > .diamond {\n  position: absolute;\n  top: 8px;\n  left: 1px;\n}\n.critical {\n  font-weight: 650;\n}\n.track {\n  posi\
tion: relative;\n  height: 24px;\n  background: linear-gradient(90deg, var(--line) 1px, transparent 0) 0 0 / var(--step);\n}\n.track > span {\n  position: absolute;\n  top: 50%;\n  left: var(--from);\n  width\
: var(--size);\n  translate: 0 -50%;\n}\n.queued {\n  height: 2px;\n  background: var(--hue);\n}\n.waiting {\n  height: 6px;\n  background: color-mix(in srgb, var(--hue) 45%, var(--card));\n}\n.receiving {\n  min\
-width: 3px;\n  height: 12px;\n  border-radius: 3px;\n  background: var(--hue);\n}\n.critical .receiving {\n  outline: 1.5px solid var(--text);\n}\n.phases {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 2px 18p\
x;\n  margin-bottom: 8px;\n  color: var(--muted);\n  font-size: 0.75rem;\n}\n.phases > span {\n  display: flex;\n  align-items: center;\n  gap: 7px;\n}\n.phases :is(.queued, .waiting, .receiving) {\n  width: 18p\
x;\n}\n\n@media (max-width: 700px) {\n  .axis,\n  .waterfall li {\n    grid-template-columns: minmax(0, 40%) minmax(0, 1fr) 46px;\n    column-gap: 6px;\n    font-size: 0.75rem;\n  }\n  .axis > div {\n    grid-co\
lumn: 2;\n  }\n  .axis span:nth-child(even),\n  .waterfall .muted {\n    display: none;\n  }\n}\n";var STYLES=[base_default,marks_default,parts_default,tables_default,charts_default,waterfall_default,dialog_default].join("").replaceAll("\r\n","\n");var escapeText=text=>plainText(text).replaceAll("&","&amp;").replaceAll("<","&lt;");var allow=source=>`'sha256-${createHash("sha256").update(source).digest("base64")}'`;var dataElement=(attribute,data)=>`\
<script type="application/octet-stream" ${attribute}>${deflateSync(JSON.stringify(data)).toString("base64")}</script>
`;function*htmlReport(report){const details=detailsOf(report);const overview=overviewOf(report,details);const policy=["default-src 'none'",`script-src ${allow(main_default)}`,`style-src ${allow(STYLES)}`,
"img-src data:","base-uri 'none'","form-action 'none'","require-trusted-types-for 'script'"];yield`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>pagebudget report</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
<main>
<h1>${escapeText(overview.verdict)}</h1>
<p>The rest of this report needs its script. If it does not appear, download the file and open it in a browser.</p>
</main>
`;yield dataElement(`id="${OVERVIEW_ID}"`,overview);for(let start=0;start<details.length;start+=PAGES_IN_BATCH){yield dataElement(`class="${BATCH_CLASS}"`,packBatch(details.slice(start,start+PAGES_IN_BATCH)))}
yield`<script>${main_default}</script>
</html>
`}export{htmlReport};
