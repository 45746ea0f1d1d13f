"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});let node_crypto=require("node:crypto"),node_zlib=require("node:zlib");const require_sniffer=require("./sniffer-BojiNfdE.js"),require_rules=require("./rules-BDOITJ5j.js"),require_metrics=require("./metrics-Ubv2VJ1R.js"),require_causes=require("./causes-D7RENq0X.js"),require_study=require("./study-DKCnWoLO.js"),require_wording=require("./wording-BVLPI3qU.js");var main_default='(function(){function C(e,t=0){let[n=``,r]=String(Number(e.toFixed(t))).split(`.`);return n.replace(/\\B(?=(\\d{3})+$)/g,`,`)+(r?`.${r}`:``)}let w=(e,t,n=`${t}s`)=>`${C(e)} ${e===1?t:n}`;function P(e){let t=Math.abs(e);return t<1e3?`${C(e)} B`:t<999950?`${C(e/1e3,1)} kB`:`${C(e/1e6,2)} MB`}function F(e,t,n=0){return e===`bytes`?n?w(t,`byte`):P(t):e===`seconds`?`${C(t,2+n)} s`:e===`ratio`?`${C(t*100,1+n)}%`:C(t,2+n)}function i(e,t,n){let r=0;for(;t!==n&&r<8&&F(e,t,r)===F(e,n,r);)r++;return[F(e,t,r),F(e,n,r)]}function a(e,t){let n=Math.abs(t);return e===`bytes`&&n<1e3?w(Math.ceil(n),`byte`):i(e,n,0)[0].replace(/^1%$/,`1 point`).replace(`%`,` points`)}let o=(e,t)=>`${t<0?`\\u2212`:`+`}${e===`bytes`?P(Math.abs(t)):a(e,t)}`,s=e=>typeof e==`string`?e:`${e.down}/${e.up} kbit/s, ${e.rtt} ms`;function c(e,t){if(e.length<=t)return e;let n=Math.floor((t-1)/2);return`${e.slice(0,n)}\\u2026${e.slice(n+1-t)}`}let l=e=>e.replace(/[\\t\\n\\r\\u2028\\u2029]+/g,` `).replace(/[\\p{Cc}\\p{Cs}\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff]/gu,`\\uFFFD`).replace(/##(?=\\w*\\[)/g,`# #`).replace(/^(\\s*)::/,`$1: :`);function u(e,t){if(typeof t==`string`)e.append(l(t));else if(t instanceof Node)e.append(t);else if(t)for(let n of t)u(e,n)}function d(e,t={},...n){let r=document.createElement(e);for(let[e,n]of Object.entries(t))n!==void 0&&n!==!1&&(typeof n==`function`?r.addEventListener(e.slice(2),n):e.startsWith(`--`)?r.style.setProperty(e,String(n)):r.setAttribute(e,String(n)));return u(r,n),r}function f(e,...t){e.replaceChildren(),u(e,t)}let p=(e,...t)=>d(`span`,{class:e},t),m=(e,...t)=>d(`div`,{class:e},t),h=(e,t)=>`${t>0?100*e/t:0}%`,g=(e,t)=>e<t?-1:+(e>t);function _(e,t){let n=0;for(let r of e)n+=t(r);return n}function v(e){let t=Float64Array.from(e).sort(),n=t.subarray(t.length-1>>1,(t.length>>1)+1);return _(n,e=>e)/n.length}function y(e,t){let n=/* @__PURE__ */ new Map;for(let r of e)b(n,t(r),()=>[]).push(r);return n}function b(e,t,n){let r=e.get(t);return r===void 0&&(r=n(),e.set(t,r)),r}let x=/^(v|ver|version|rev|dpl|h|hash|digest|cb|t|ts|_|timestamp|build|cachebust(er)?|id|m)$/i,S=/^(id|h|m|t)$/i,ee=/(?<![a-z\\d])(?:(?=\\d*[a-f])(?=[a-f]*\\d)[a-f\\d]{7,}|\\d{10,})(?![a-z\\d])/gi,te=/(?<=^|[-._/])[\\w-]{8}(?=(?:\\.min|\\.chunk)?\\.\\w{2,5}$)/,ne=/(?<=\\.)(?=[\\w-]{0,15}[A-Z])[\\w-]{8}_\\w{4,7}(?=\\.\\w{3,4}$)/,re=/(?<=^|[./])(?=[\\w-]{0,64}\\d)(?=[\\w-]{0,64}[A-Z])[\\w-]{20,64}(?=\\/)/g;function ie(e,t){return/^[A-Z]?[a-z]+([-_]?[A-Z]?[a-z]{3,})?$/.test(e)?!1:t===`script`||t===`stylesheet`?/[A-Z\\d]/.test(e):/[A-Z]/.test(e)&&/[a-z].*[A-Z\\d]|[A-Z].*\\d.*[A-Z]|\\d.*[A-Za-z]/.test(e)}function ae(e,t){return e.replace(re,`*`).replace(ne,`*`).replace(ee,`*`).replace(te,e=>ie(e,t)?`*`:e)}function oe(e,t){let[n=``,...r]=e.split(`?`),i=[...new URLSearchParams(r.join(`?`))].flatMap(([e,n])=>{let r=ae(n,t),i=x.test(e)&&(!S.test(e)||r===`*`),a=n===``&&(/^[\\d.]+$/.test(e)||ae(e,t)===`*`);return i||a?[]:`${e}=${r.replaceAll(`/`,`%2F`)}`});return ae(n,t)+(i.length>0?`?${i.join(`&`)}`:``)}let se=e=>e.match(te)?e.replace(te,`*`):void 0;function ce(e){let t=e.find(({initiator:e})=>e===void 0),n=/^https?:\\/\\/[^/]+/.exec(t?.url??``)?.[0];return e=>n&&e.startsWith(`${n}/`)?e.slice(n.length):e}let le=({name:e,resource:t})=>oe(e,t.type),ue=e=>`${e.resource.type} ${le(e)}`,e=[({name:e,resource:t})=>`${t.status} ${e}`,({name:e})=>e,e=>`${e.resource.digest??e.resource.bytes} ${ue(e)}`,ue,({resource:e})=>e.initiator===void 0?`the page`:void 0,e=>ue(e).replace(/ .*\\/(?=[^/*?]{2})/,` ${e.resource.thirdParty?`other `:``}`)],t=({name:e})=>se(e),de=[...e.map(e=>[e,e]),[le,t],[t,le]];function et(e,t){let n=e=>e.toSorted((e,t)=>e.resource.bytes-t.resource.bytes),r=e.length>t.length,[i,a]=r?[n(t),n(e)]:[n(e),n(t)],o=0;return i.map((e,t)=>{let n=t=>Math.abs((a[t]?.resource.bytes??0)-e.resource.bytes);for(;a.length-o>i.length-t&&n(o+1)<=n(o);)o++;let s=a[o++];return r?[s,e]:[e,s]})}function tt(e,t){let n=e=>{let t=ce(e);return new Set(e.map(e=>({resource:e,name:t(e.url)})))},[r,i]=[n(e),n(t)],a=[];for(let[e,[t,n]]of de.entries()){if(r.size===0||i.size===0)break;let o=y(r,t);for(let[t,s]of y(i,n)){let n=t!==void 0&&o.get(t)||[];if(!(e>=4&&(n.length!==1||s.length!==1)))for(let[e,t]of et(n,s)){r.delete(e),i.delete(t);let n=t.resource.bytes-e.resource.bytes;n!==0&&a.push({key:t.name,kind:`changed`,delta:n,before:e.resource,after:t.resource})}}}for(let{name:e,resource:t}of i)a.push({key:e,kind:`added`,delta:t.bytes,after:t});for(let{name:e,resource:t}of r)a.push({key:e,kind:`removed`,delta:-t.bytes,before:t});return a.sort((e,t)=>Math.abs(t.delta)-Math.abs(e.delta)||g(e.key,t.key))}let nt={"dial-up":{down:49,up:30,rtt:120},"2g":{down:280,up:256,rtt:800},"slow-3g":{down:400,up:400,rtt:400},"3g":{down:1600,up:768,rtt:300},"slow-4g":{down:1638.4,up:750,rtt:150},"4g":{down:9e3,up:9e3,rtt:170}},rt=[`modem`,...Object.keys(nt)],T=[`text`,`markup`,`comments`,`json-ld`,`inline-scripts`,`script-tags`,`inline-styles`,`style-tags`],E=({stage:e})=>e!==`lazy`&&e!==`icon`,it=({uncounted:e})=>e.filter(({reason:e})=>e===`failed`),at=e=>it(e).length>0,ot=/^(https?):\\/\\/([^/?#]*?)(:\\d+)?(?:[/?#]|$)/;function st({url:e,protocol:t,anonymous:n},r){let[,i=`https`,a=``,o=``]=ot.exec(e)??[],s=a===``||t===`h2`;return b(r,`${i} ${a}${o} ${s} ${n}`,()=>({host:a,secure:i===`https`,multiplexed:s}))}let ct=(e,t)=>(e.offset??2**53-1)-(t.offset??2**53-1),lt=(e,t)=>ct(e,t)||g(e.url,t.url)||e.status-t.status,ut=({status:e})=>e>=300&&e<400;function dt(e,t){let{initiator:n,cause:r}=e.resource,i=n===void 0?void 0:t.get(n)?.filter(t=>t!==e);return i?.find(({resource:e})=>ut(e)===(r===`redirect`))??i?.[0]}function en(e){let t=e.filter(({parent:e})=>!e),n=t.filter(({resource:e})=>e.type===`document`);return n.find(({resource:e})=>e.initiator===void 0)??n.find(({cause:e})=>e===`navigation`||e===`redirect`)??t[0]??e[0]}function tn(e,t){let n=e;for(let e of t)e.parent===n&&(e.cause===`redirect`||e.cause===`navigation`)&&(n=e);return n}function nn(e){let t=/* @__PURE__ */ new Map,n=e.toSorted(lt).map(e=>({resource:e,endpoint:st(e,t),parent:void 0,cause:e.cause})),r=y(n,({resource:e})=>e.url);for(let e of n)e.parent=dt(e,r);let i=en(n);if(!i)return[];i.parent=void 0;let a=y(n,({parent:e})=>e),o=/* @__PURE__ */ new Set,s=e=>{let t=[e];for(let e of t){o.add(e);for(let n of a.get(e)??[])n.parent===e&&t.push(n)}};s(i);let c=tn(i,o);for(let e of[...a.get(void 0)??[],...n])o.has(e)||(e.parent=c,e.cause=`import`,s(e));return[...o]}function D(e,t){e.leadsTo.push(t),t.needs++}function O(...e){let t={needs:0,leadsTo:[],discovers:void 0};for(let n of e)D(n,t);return t}function k({marks:e},t){let n=e.at(-1);if(n?.share===t)return n.milestone;let r=O();return e.push({share:t,milestone:r}),r}let rn=(e,t=1/0)=>k(e,Math.min(1,t/Math.max(1,e.node.resource.decodedBytes))),an=({resource:e})=>e.type===`document`;function on(e,{body:t,steps:n}){let r=k(e,0),i=r,a=!1;for(let{request:o,waits:s}of n.sort((e,t)=>ct(e.request.node.resource,t.request.node.resource))){let{cause:n,resource:c}=o.node,l=!a&&(c.inBody===!0||n===`style`);(s||l||c.blocks)&&(r=O(r,rn(e,c.offset))),l&&D(r,t),a||=l,s&&D(r,o.discovered),n===`style`?D(i,o.discovered):c.blocks===`parser`?(D(r,o.ran),D(i,o.ran),r=o.ran):c.blocks===`render`&&(a?r=O(r,o.loaded):i=O(i,o.loaded))}a||D(r,t)}function sn(e,t){let{cause:n,resource:r}=e.node,i=an(t.node),a=!1;n===`redirect`||n===`header`?D(k(t,0),e.discovered):n===`markup`?D(rn(t,r.offset),e.discovered):n===`import`?D(k(t,1),e.discovered):(i||D(n===`script`?t.ran:t.loaded,e.discovered),a=i||n===`style`),(a||i&&n!==`redirect`)&&t.document?.steps.push({request:e,waits:a})}function cn(e,t){let n=t&&(e.cause===`redirect`||e.cause===`import`&&!an(t.node)),r=n?t.loaded:O(),i=n?t.ran:O(r),a=an(e)?{body:O(),steps:[]}:t?.document,o={node:e,discovered:O(),marks:[],loaded:r,ran:i,document:a,hinted:void 0};return o.discovered.discovers=o,D(k(o,1),r),t&&sn(o,t),o}function ln(e){let t=/* @__PURE__ */ new Map;for(let n of e)t.set(n,cn(n,t.get(n.parent)));for(let e of t.values())e.document&&an(e.node)&&on(e,e.document),e.marks.sort((e,t)=>e.share-t.share);let n=e[0]&&t.get(tn(e[0],e));return n&&(n.hinted=e.filter(({resource:e})=>e.headStart)),t.get(e[0])}let un={highest:0,high:1,medium:2,low:3,lowest:4};var dn=class{items=[];taken=0;get size(){return this.items.length-this.taken}add(e){this.items.push(e)}peek(){return this.size>0?this.items[this.taken]:void 0}take(){return this.size>0?this.items[this.taken++]:void 0}},er=class{size=0;levels=[];add(e){let t=this.levels[e.rank]??new dn;this.levels[e.rank]=t,t.add(e),this.size++}peek(){return this.firstLevel()?.peek()}take(){let e=this.firstLevel();return e&&this.size--,e?.take()}firstLevel(){return this.size>0?this.levels.find(e=>e?.size):void 0}};let A=1448,tr=e=>({bytesPerSecond:e*125,freeAt:0,head:void 0,tail:void 0}),j=e=>e+52*Math.max(1,e/A);var nr=class{now=0;roundTrip;capacity;held=new dn;upward;downward;constructor({down:e,up:t,rtt:n}){this.upward=tr(t),this.downward=tr(e),this.roundTrip=n/1e3,this.capacity=this.downward.bytesPerSecond*this.roundTrip}toServer(e,t){this.send(this.upward,e,t)}toServerLast(e,t){this.held.add({bytes:e,arrive:t})}toBrowser(e,t){this.send(this.downward,e,t)}exchange(e,t,n){this.toServer(j(e),()=>this.toBrowser(j(t),n))}run(){let{upward:e,downward:t}=this;for(;;){let n=e.head&&(!t.head||e.head.time<=t.head.time)?e:t,r=n.head;if(!r)return;n.head=r.next,this.now=r.time,r.arrive();for(let e=this.held.take();e;e=this.held.take())this.toServer(e.bytes,e.arrive)}}send(e,t,n){e.freeAt=Math.max(e.freeAt,this.now)+t/e.bytesPerSecond;let r={time:e.freeAt+this.roundTrip/2,arrive:n,next:void 0};e.head&&e.tail?e.tail.next=r:e.head=r,e.tail=r}};let M=10*A;var rr=class{wire;secure;greetings;window=M;target=M;unacknowledged=0;greeted=0;delivered=0;lastAcknowledged=0;parcel=[];parcelBytes=0;responses=new dn;constructor(e,t,n){this.wire=e,this.secure=t,this.greetings=n}request(e,t){this.wire.toServerLast(j(e),()=>{for(this.unacknowledged===0&&this.resume();this.greeted<this.greetings;this.greeted++)this.greet();this.responses.add(t),this.send()})}resume(){let e=this.wire.now-this.lastAcknowledged>.2?M:Math.max(this.window,M+this.greeted*A);e!==this.window&&(this.target=e),this.window=e}greet(){this.unacknowledged+=A,this.wire.toBrowser(j(200),()=>this.wire.toServer(52,()=>this.acknowledge(A)))}send(){for(let e=this.responses.peek();e;e=this.responses.peek()){let t=Math.min(e.unsent,Math.ceil(this.ceiling()/10));if(this.unacknowledged+t>this.window+10){this.window===this.target&&(this.target*=2);return}e.unsent-=t,e.unsent===0&&this.responses.take(),this.transmit(t,this.pack(e,t))}}pack(e,t){let{parcel:n}=this,r=n.at(-1);if(r?.response===e?r.missing=e.unsent:n.push({response:e,missing:e.unsent}),this.parcelBytes+=t,!(this.secure&&this.parcelBytes<16384&&this.responses.size>0))return this.parcel=[],this.parcelBytes=0,n}transmit(e,t){let{wire:n}=this;this.unacknowledged+=e,n.toBrowser(j(e),()=>{if(n.toServer(52*e/(2*A),()=>this.acknowledge(e)),t)for(let{response:e,missing:n}of t)e.onData(n)})}acknowledge(e){this.unacknowledged-=e,this.delivered+=e,this.lastAcknowledged=this.wire.now,this.window=Math.min(this.window+e,this.ceiling()),this.send()}ceiling(){return Math.min(this.target,Math.max(2*this.wire.capacity,2*M,this.delivered/32))}};let ir={question:40,answer:100},ar={question:1800,answer:3e3},or={request:500,response:250},sr={request:100,response:100},cr=({secure:e,multiplexed:t})=>+!!e+(t?2:0);function lr(e){let t=/* @__PURE__ */ new Map,n=/* @__PURE__ */ new Map;function r(t,r){n.size===0&&n.set(t,`done`);let i=b(n,t,()=>{let r=[];return e.exchange(ir.question,ir.answer,()=>{n.set(t,`done`);for(let e of r)e()}),r});i===`done`?r():i.push(r)}function i(t){let n=()=>{t.connecting--,a(t,new rr(e,t.endpoint.secure,cr(t.endpoint)))},i=()=>e.exchange(ar.question,ar.answer,n);t.opened++,t.connecting++,r(t.endpoint.host,()=>e.exchange(0,0,t.endpoint.secure?i:n))}function a(e,t){e.ready.push(t),o(e)}function o(t){let{multiplexed:n}=t.endpoint;for(let e=t.ready.at(-1);e;e=t.ready.at(-1)){let r=t.waiting.take();if(!r)return;n||t.ready.pop(),s(t,e,r)}t.connecting>=t.waiting.size||t.opened===(n?1:6)||(i(t),t.opened===1&&!n&&e.roundTrip>.25&&i(t))}function s(e,t,n){let{multiplexed:r}=e.endpoint,i=r?sr:or;n.onRequested(),t.request(i.request,{unsent:i.response+n.bodyBytes,onData:i=>{i===0&&!r&&a(e,t),n.onData(i)}})}let c=e=>b(t,e,()=>({endpoint:e,waiting:new er,ready:[],opened:0,connecting:0}));return{fetch(e){let t=c(e.endpoint);t.waiting.add(e),o(t)},prepare({resource:e,endpoint:t}){e.headStart===`lookup`?r(t.host,()=>{}):c(t).opened===0&&i(c(t))}}}let ur=e=>e>un.high;var dr=class{hasRoom;running=0;runningMedium=0;waiting=new er;constructor(e){this.hasRoom=e}enter(e,t){this.waiting.add({rank:e,pass:t}),this.admit()}leave(e){this.count(e,-1),this.admit()}admit(){for(let e=this.waiting.peek();e;e=this.waiting.peek()){if(ur(e.rank)&&!this.hasRoom(this,e.rank))return;this.waiting.take(),this.count(e.rank,1),e.pass()}}count(e,t){this.running+=t,e===un.medium&&(this.runningMedium+=t)}};let ei=e=>new dr(({running:t,runningMedium:n},r)=>!e()||t<2||r===un.medium&&n<2);function ti(){let e=/* @__PURE__ */ new Map,t=new dr(({running:e})=>e<10);return(n,r)=>{if(n.multiplexed)return[];let i=b(e,n,()=>new dr(({running:e})=>e<6));return ur(r)?[i,t]:[i]}}function ni(e,t,n){let r=new nr(t),{fetch:i,prepare:a}=lr(r),o=ti(),s=/* @__PURE__ */ new Map,c=/* @__PURE__ */ new Map,l=[];function u(e,t){let n=[e];for(let e of n){e.discovers?d(e.discovers,t):s.get(e)?.admit();for(let t of e.leadsTo){let e=(c.get(t)??0)+1;c.set(t,e),e===t.needs&&n.push(t)}}}function d({node:e,marks:t,document:d,hinted:f},p){let{resource:m,endpoint:h}=e,g={resource:m,discovered:r.now,requested:0,firstByte:0,end:0,after:p};l.push(g);let _=un[m.priority],v=Math.round(m.bytes*n),y=o(h,_),x=m.type===`document`?void 0:d?.body;x&&y.unshift(b(s,x,()=>ei(()=>!c.has(x))));let S=0,ee=()=>{g.requested=r.now},te=e=>{if(g.firstByte||f?.forEach(a),g.firstByte||=r.now,g.end=r.now,e===0)for(let e of y)e.leave(_);for(let n=t[S];n&&n.share*v<=v-e;n=t[++S])u(n.milestone,m)},ne=0,re=()=>{let e=y[ne++];e?e.enter(_,re):i({rank:_,endpoint:h,bodyBytes:v,onRequested:ee,onData:te})};re()}return d(e,void 0),r.run(),l}let ri=[.92,.96,1.04,1.08],ii=e=>e.reduce((e,{end:t})=>Math.max(e,t),0),ai=e=>Math.round(e*1e3)/1e3;function oi(e){let t=/* @__PURE__ */ new Map,n=0,r=e.map(e=>{let{resource:r,parent:i}=e,a=n/2e3;n+=r.bytes;let o=n/2e3;return t.set(e,o),{resource:r,discovered:t.get(i)??0,requested:a,firstByte:a,end:o,after:i?.resource}});return{seconds:ii(r),timings:r.sort((e,t)=>e.discovered-t.discovered)}}function si(e,t){let n=ln(e);if(!n)return{seconds:0,timings:[]};let r=ni(n,t,1),i=ii(r),a=e.length>300?[]:ri,o=(i+_(a,e=>ii(ni(n,t,e))))/(a.length+1),s=ai(o);for(let e of r)for(let t of[`discovered`,`requested`,`firstByte`,`end`])e[t]=ai(e[t]/i*s);return{seconds:s,timings:r}}function ci(e,t){let n=nn(e.filter(E));return t===`modem`?oi(n):si(n,typeof t==`string`?nt[t]:t)}let N=(e,t)=>ci(e,t).seconds,n={id:`seconds`,unit:`seconds`,direction:`max`,description:`Simulated time from the first connection to the last byte of the initial load, on the chosen network.`,compute:({resources:e},t)=>N(e,t)},r=({resources:e},t)=>e.flatMap(e=>e.gzipBytes===void 0||e.type===`font`?[]:{kind:`compression`,resource:e,change:`Serve ${t(e)} with gzip or Brotli`,edits:/* @__PURE__ */ new Map([[e,{...e,bytes:e.gzipBytes}]])}),li=(e,t)=>Number(E(t))-Number(E(e))||Number(t.cause===`markup`)-Number(e.cause===`markup`)||(e.offset??0)-(t.offset??0),ui=({resources:e},t)=>{let n=y(e,({initiator:e})=>e);return[...y(e.filter(({digest:e})=>e),({digest:e,type:t})=>`${t} ${e}`).values()].flatMap(e=>{let[r,...i]=e.sort(li);return i.map(e=>{let i=/* @__PURE__ */ new Map([[e,null]]);for(let t of n.get(e.url)??[])i.set(t,{...t,initiator:r.url});return{kind:`duplicate`,resource:e,change:`Use ${t(r)} in place of ${t(e)}, which has the same content`,edits:i}})})};function I(e,t){let n=Math.min(e.bytes,Math.round(t)),r=Math.round(e.decodedBytes*n/Math.max(1,e.bytes));return/* @__PURE__ */ new Map([[e,{...e,bytes:n,decodedBytes:r}]])}let di=(e,t)=>e.flatMap(e=>t.has(e)?t.get(e)??[]:e);function ea(e,t){let{initiator:n,cause:r,via:i,offset:a,inBody:o}=t;return{...e,initiator:n,cause:r,via:i,offset:a,inBody:o}}let ta=({resources:e},t)=>e.flatMap(e=>e.type!==`font`||!e.format||e.format===`woff2`?[]:{kind:`font-format`,resource:e,change:`Convert ${t(e)} from ${e.format.toUpperCase()} to WOFF2, and list that source first`,estimate:!0,edits:I(e,(e.gzipBytes??e.bytes)*.78)}),na=/* @__PURE__ */ new Map([[`jpg`,{name:`JPEG`,leastBits:1}],[`png`,{name:`PNG`,leastBits:2}],[`bmp`,{name:`BMP`,leastBits:2}]]),ra=({resources:e},t)=>e.flatMap(e=>{let{pixels:n,format:r=``,bytes:i,stage:a}=e,o=na.get(r);if(!n||!o||a===`icon`)return[];let s=8*i/(n.width*n.height);return s<o.leastBits?[]:{kind:`image-format`,resource:e,change:`Convert ${t(e)} from ${o.name} to WebP or AVIF`,estimate:!0,edits:I(e,i*Math.min(.7,1.2/s))}}),ia=(e,t)=>`Mozilla/5.0 (${e}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 ${t}Safari/537.36 pagebudget`,aa={mobile:{name:`mobile`,width:412,height:823,pixelRatio:1.75,mobile:!0,userAgent:ia(`Linux; Android 10; K`,`Mobile `)},desktop:{name:`desktop`,width:1350,height:940,pixelRatio:1,mobile:!1,userAgent:ia(`Windows NT 10.0; Win64; x64`,``)}},oa=Math.SQRT1_2;function sa({pixels:e,shown:t},n){if(!e)return 1;let r=aa[n.device],{width:i=0,height:a=0}=t?.width||t?.height?t:r;return Math.max(i/e.width,a/e.height)*r.pixelRatio}let ca=(e,t)=>e.resources.flatMap(n=>{let r=sa(n,e);if(!n.pixels||r>oa)return[];let{width:i,height:a}=n.pixels,o=`${Math.round(i*r)}\\u00D7${Math.round(a*r)}`;return{kind:`image-size`,resource:n,change:`Serve ${t(n)} at ${o} on ${e.device}, not ${i}\\u00D7${a}`,estimate:!0,edits:I(n,n.bytes*(r*r)**.85)}}),la=({type:e,cause:t})=>e===`stylesheet`&&t===`import`,ua=({resources:e},t)=>{let n=y(e.filter(la),({initiator:e})=>e);return e.flatMap(e=>{if(e.type!==`stylesheet`||e.cause!==`markup`)return[];let r=new Set(n.get(e.url));for(let e of r)for(let t of n.get(e.url)??[])r.add(t);let[i]=r;if(!i)return[];let a=(e,t)=>(n.get(e.url)??[]).filter(e=>t.delete(e)).sort((e,t)=>(e.offset??0)-(t.offset??0)).flatMap(e=>[...a(e,t),e]),o=t=>({...e,offset:(e.offset??0)-1+t/r.size}),s=new Map(a(e,new Set(r)).map((e,t)=>[e,ea(e,o(t))]));return{kind:`import`,resource:e,change:`Load ${r.size===1?t(i):`${t(i)} and ${r.size-1} more`} with <link> in place of @import from ${t(e)}`,edits:s}})},da=({resources:e},t)=>e.flatMap(e=>e.inlineDataBytes===void 0||e.thirdParty?[]:{kind:`inline-data`,resource:e,change:`Move the large data: URLs in ${t(e)} to files, which load only when they are needed`,estimate:!0,edits:I(e,e.bytes-e.inlineDataBytes)}),eo={text:`text`,markup:`tags, attributes and indentation`,comments:`comments`,"json-ld":`JSON-LD`,"inline-scripts":`the contents of inline scripts`,"script-tags":`tags that load scripts`,"inline-styles":`the contents of style elements`,"style-tags":`tags that load stylesheets`},to=e=>_(T,t=>e[t]),no=(e,t)=>e[t]/Math.max(1,to(e)),ro=[...T.map(e=>({id:`density.${e}`,unit:`ratio`,direction:e===`text`?`min`:`max`,description:`The share of the document that is ${eo[e]}.`,compute:({source:t})=>no(t.buckets,e)})),{id:`density.page`,unit:`ratio`,direction:`min`,description:`The share of all decompressed bytes that is the document\'s text.`,compute:({source:e,resources:t})=>e.buckets.text/Math.max(1,_(t,({decodedBytes:e})=>e))},{id:`density.rendered`,unit:`ratio`,direction:`min`,description:`The share of the DOM that is text, after scripts ran.`,needsScripts:!0,compute:({behaviour:e})=>e&&no(e.rendered.buckets,`text`)},{id:`ajax`,unit:`ratio`,direction:`max`,description:`The share of the rendered lines of text that scripts added. Negative when they remove text.`,needsScripts:!0,compute:({source:e,behaviour:t})=>t&&(t.rendered.lines-e.lines)/Math.max(1,t.rendered.lines)}];function io({shown:e,pixels:t},n){let r=t?t.height/t.width:0,i=e?.width??(e?.height&&r?e.height/r:t?.width??0),a=Math.min(i,n);return a*(e?.width&&e.height?a*e.height/e.width:a*r)}function ao({resources:e,source:{buckets:t},device:n}){let{width:r}=aa[n],i=t[`inline-scripts`]+t[`inline-styles`]+t[`json-ld`]+t.comments,a=t.text/Math.max(1,to(t)-i),o=new Set(e.filter(({cause:e})=>e===`element`).map(({url:e})=>e)),s=e.filter(({via:e,initiator:t=``})=>/^<(img|source|picture)\\b/.test(e??``)&&!o.has(t)).sort((e,t)=>(e.offset??0)-(t.offset??0)),c=/* @__PURE__ */ new Map,l=0;for(let e of s){let t=Math.max(0,(e.offset??0)-i)*a;c.set(e,(l+t*176)/r),l+=io(e,r)}return c}let oo=(e,t)=>{let n=ao(e);return e.resources.flatMap(r=>{let i=r.shown?.top,a=i??(n.get(r)??0)/2;if(!E(r)||a<=aa[e.device].height+1250)return[];let o=i===void 0?`seems to be far`:`is ${C(i)} pixels`;return{kind:`lazy-loading`,resource:r,change:`Add loading="lazy" to ${t(r)}, which ${o} down the page`,...i===void 0&&{estimate:!0},deferred:!0,edits:/* @__PURE__ */ new Map([[r,{...r,stage:`lazy`}]])}})},so=/[.-]min\\.m?js\\b/,co=[r,({resources:e},t)=>e.flatMap(e=>e.unminified&&!so.test(e.url)?{kind:`minify`,resource:e,change:`Minify ${t(e)}`,estimate:!0,edits:I(e,e.bytes*.55)}:[]),ca,ra,oo,ta,ui,({resources:e},t)=>{let n=new Map(e.filter(({cause:e})=>e===`redirect`).map(e=>[e.initiator,e]));return e.flatMap(e=>{if(e.cause===`redirect`||!n.has(e.url))return[];let r=/* @__PURE__ */ new Map,i=e;for(let e=n.get(i.url);e&&!r.has(i);e=n.get(i.url))r.set(i,null),i=e;if(r.has(i)||i.url===e.url)return[];let a=r.size===1?`a redirect`:`${r.size} redirects`;return{kind:`redirect`,resource:e,change:`Link straight to ${t(i)}, which ${t(e)} reaches through ${a}`,edits:r.set(i,ea(i,e))}})},ua,da],lo={bytes:2e3,seconds:.05};function uo({edits:e,deferred:t,resource:n}){return t?n.bytes:_(e,([e,t])=>e.bytes-(t?.bytes??0))}let es=({kind:e})=>e===`redirect`||e===`import`;function ts(e){let t=new Set(e.resources.filter(({thirdParty:e})=>e).map(({url:e})=>e)),n=ce(e.resources),r=({url:e})=>c(n(e),200);return co.flatMap(n=>n(e,r).filter(({resource:e})=>!(e.thirdParty&&t.has(e.initiator??``))).map(e=>({...e,bytes:uo(e)})).filter(e=>e.bytes>=lo.bytes||es(e)).sort((e,t)=>t.bytes-e.bytes).slice(0,20))}function ns(e,t,n=ts(e)){if(n.length===0)return[];let r=N(e.resources,t);return n.map(n=>{let i=N(di(e.resources,n.edits),t);return{...n,seconds:Math.max(0,r-i)}}).filter(({bytes:e,seconds:t})=>e>=lo.bytes||t>=lo.seconds).sort((e,t)=>t.seconds-e.seconds||t.bytes-e.bytes||g(e.change,t.change))}let L=[`error`,`fail`,`warn`,`skip`,`pass`],rs=e=>L.find(t=>e.some(e=>e.status===t)),is=(e,t)=>L.indexOf(e.status)-L.indexOf(t.status);function as({page:e,before:t,checks:n},r){let i=n.filter(e=>e.metric===r).sort(is),a=i.find(({kind:e})=>e===`budget`);return{value:e?.metrics[r],before:t?.metrics[r],limit:a?.limit,bound:a?.bound,status:a?.status,regression:i.find(({kind:e})=>e===`regression`)?.status}}function R(e,t,n){return{id:e,unit:`count`,direction:`max`,description:`${n} in all of the page\'s CSS.`,compute:({css:e})=>e[t]}}let os=[R(`css.rules`,`rules`,`Style rules`),R(`css.selectors`,`selectors`,`Selectors`),R(`css.declarations`,`declarations`,`Declarations`),R(`css.important`,`important`,`Declarations marked !important`),R(`css.colors`,`colors`,`Distinct colours`),R(`css.font-sizes`,`fontSizes`,`Distinct font sizes`)];function ss(e,t,n){return{id:e,unit:`count`,direction:`max`,description:t,counts:n,compute:e=>e.companies.filter(n).length}}let cs=[ss(`trackers`,`Tracking companies that the page contacts.`,({kind:e})=>e===`tracker`),ss(`trackers.before-consent`,`Tracking companies that the page contacts before any consent is given.`,({kind:e,beforeConsent:t})=>e===`tracker`&&t),ss(`ads`,`Advertising companies that the page contacts.`,({kind:e})=>e===`ad`)],ls={id:`popovers`,unit:`count`,direction:`max`,description:`Overlays that cover content: on load, after scrolling or on exit intent.`,needsScripts:!0,compute:({behaviour:e})=>e?.popovers?.length},us=[`document`,`script`,`stylesheet`,`image`,`font`,`media`,`other`],ds=e=>e.split(`?`,1).join(``),ec={document:`documents, frames included`,script:`scripts`,stylesheet:`stylesheets`,image:`images`,font:`fonts`,media:`audio and video`,other:`anything else, such as data that scripts fetch`},tc=[...us.map(e=>({suffix:e,noun:ec[e],has:t=>t.type===e})),{suffix:`first-party`,noun:`the site\'s own resources`,has:e=>!e.thirdParty},{suffix:`third-party`,noun:`resources of other sites`,has:e=>!!e.thirdParty}];function z(e,t,n){return{id:e,unit:e.startsWith(`bytes`)?`bytes`:`count`,direction:`max`,description:t,weigh:n,compute:({resources:e})=>_(e,n)}}let nc=[z(`bytes`,`Body bytes on the wire for a first visit, scrolled to the end.`,({bytes:e})=>e),z(`bytes.initial`,`Bytes without lazy loads and the icon.`,e=>E(e)?e.bytes:0),z(`bytes.decoded`,`Bytes after decompression.`,({decodedBytes:e})=>e),...tc.map(({suffix:e,noun:t,has:n})=>z(`bytes.${e}`,`Bytes of ${t}.`,e=>n(e)?e.bytes:0)),z(`requests`,`Requests, each redirect and error included.`,()=>1),...tc.map(({suffix:e,noun:t,has:n})=>z(`requests.${e}`,`Requests for ${t}.`,e=>+!!n(e)))],rc=[...nc,n,...ro,...cs,ls,...os],B=Object.fromEntries(rc.map(e=>[e.id,e]));function ic({metric:e,kind:t,status:n,actual:r,limit:s,baseline:c,bound:l,atLeast:u,reason:d}){if(e===void 0||r===void 0||s===void 0)return;let{unit:f}=B[e];if(t===`regression`&&c!==void 0){if(r===c)return`${e} is ${F(f,r)}, as in the baseline.`;let[t,l]=i(f,r,c),u=c>0&&f!==`ratio`?`, ${o(`ratio`,r/c-1).replace(/ points?/,`%`)}`:``,d=`${e} ${r>c?`rose`:`fell`} from ${l} to ${t} (${o(f,r-c)}${u})`;return n===`pass`||n===`skip`?`${d}.`:`${d}, which is ${a(f,r-s)} more than is allowed.`}let[p,m]=i(f,r,s),h=`${e} is ${u?`at least `:``}${p}`,g=n===`warn`&&!d?`warning level`:l===`min`?`minimum`:`budget`;return n===`pass`||n===`skip`?`${h}, against a ${g} of ${m}.`:`${h}, which is ${a(f,r-s)} ${l===`min`?`under`:`over`} the ${g} of ${m}.`}let ac=e=>[ic(e),e.reason].filter(Boolean).join(` `),oc={error:`Error`,fail:`Failed`,warn:`Warning`,skip:`Skipped`,pass:`Passed`},V=e=>d(`span`,{class:`mark ${e}`,role:`img`,"aria-label":oc[e],title:oc[e]}),H=e=>p(`tag`,e),U=(...e)=>d(`p`,{class:`note`},e),sc=e=>p(`swatch hue-${e}`,e);function W(e,t,...n){return d(`section`,{class:`card`},d(`header`,{},d(`h2`,{tabindex:-1},e),t&&U(t)),n)}let cc=(...e)=>m(`columns`,e),G=(e,t,n=`accent`)=>d(`span`,{class:`bar hue-${n}`,"--size":h(e,t)});function lc(e){let t=ds(e).slice(0,-1).lastIndexOf(`/`)+1;return[e.slice(0,t),e.slice(t)]}function K(e){let[t,n]=lc(e),r=[p(`folder`,c(t.replace(/^https?:\\/\\//,``),44)),c(n,60)];return d(`span`,{class:`url`,title:c(e,500)},r)}function uc(e){let t=_(e,({size:e})=>e),n=e.filter(({size:e})=>e>0).map(({name:e,size:n})=>d(`span`,{class:`hue-${e}`,title:e,"--size":h(n,t)})),r=e.map(({name:e,size:n,detail:r})=>d(`li`,{},p(`swatch hue-${e}`,e),p(`muted`,r),d(`b`,{},F(`ratio`,n/(t||1)))));return m(`breakdown`,d(`div`,{class:`stack`,"aria-hidden":!0},n),d(`ul`,{class:`key`},r))}function dc(e,t,n,r){let i=d(`button`,{type:`button`,class:`more`}),a=n=>{let a=t.slice(e.childElementCount,e.childElementCount+n).map(r);e.append(...a);let o=t.length-e.childElementCount;return i.hidden=o===0,i.textContent=o>200?`Show 200 more of ${C(o)}`:`Show ${o} more`,a};return e.replaceChildren(),a(t.length<=n+2?t.length:n),i.addEventListener(`click`,()=>a(200)[0]?.querySelector(`a, button`)?.focus()),i}function q(e,t,n){let r=d(`ul`,{class:`rows`});return[r,dc(r,e,t,e=>d(`li`,{},n(e)))]}function el(e,...t){let{metric:n,status:r,line:i}=e,a=ac(e),o=n&&a.startsWith(n)?[d(`b`,{},n),a.slice(n.length)]:a;return[V(r),m(`grow`,m(``,o,i!==void 0&&p(`muted`,` (line ${i})`)),t)]}let tl=(e,...t)=>m(`aside`,p(`muted`,e),m(``,t)),nl=e=>e.map(e=>d(`p`,{class:`notice`},e));function rl({bytes:e,seconds:t,estimate:n,deferred:r}){let i=[e>0&&P(e),t>=.005&&F(`seconds`,t)];return m(`saving`,d(`b`,{},n&&`\\u2248\\u2009`,i.filter(Boolean).join(` \\u00B7 `)),p(`muted`,`${n?`estimated`:`computed`}${r?`, initial load`:` saving`}`))}let il=/(?<=^| )((?:https?:\\/)?\\/(?:\\S*[^\\s,.:)])?)/,al=e=>d(`b`,{},K(e)),J=(e,t=al)=>e.split(il).map((e,n)=>n%2==1?t(e):e),Y=({open:e},t)=>d(`button`,{type:`button`,class:`link`,onclick:()=>e(t)},K(t.url));function ol({resources:e},t){let n=ce(e);return e.find(({url:e})=>e===t||n(e)===t)}let sl=(e,t)=>J(t,t=>{let n=ol(e.page,t);return n?Y(e,n):t}),cl={compression:`Compress text`,minify:`Minify scripts`,"image-size":`Resize images to the size they are shown at`,"image-format":`Use a modern image format`,"lazy-loading":`Load images far down the page lazily`,"font-format":`Serve fonts as WOFF2`,duplicate:`Load the same content only once`,redirect:`Skip redirects`,import:`Flatten @import chains`,"inline-data":`Move large inline data to files`};function ll(e){let{page:t,network:n,advice:r}=e;if(r.length===0)return;let i=N(t.resources,n),a=[...y(r,({kind:e})=>e).values()].map(e=>{let r=di(t.resources,new Map(e.flatMap(({edits:e})=>[...e]))),a=Math.max(0,i-N(r,n)),o=e.find(e=>e.estimate)?.estimate;return{...e[0],items:e,estimate:o,seconds:a,bytes:_(e,({bytes:e})=>e)}}),o=t=>[m(`grow`,sl(e,t.change)),rl(t)],c=a.sort((e,t)=>t.seconds-e.seconds||t.bytes-e.bytes).map((e,t)=>{let n=d(`summary`,{},m(`grow`,d(`b`,{},cl[e.kind]),H(w(e.items.length,`change`))),rl(e));return d(`details`,{class:`advice`,open:t===0},n,q(e.items,3,o))});return W(`What to fix first`,`Seconds come from simulating the load again with the change, on ${s(n)}.`,c)}let ul=e=>uc(T.map(t=>({name:t,size:e[t],detail:P(e[t])})));function dl({page:{source:e,behaviour:t,engine:n}}){let r=n===`browser`&&t?.rendered.buckets;return W(`What the document is made of`,`${P(to(e.buckets))} of HTML, before compression.`,ul(e.buckets),r&&d(`details`,{},d(`summary`,{},`After scripts ran: ${P(to(r))}`),ul(r)))}function eu({companies:e,scriptsNotRun:t}){return e.length===0?U(t?`None in the markup. Scripts may contact some.`:`None.`):q(e,8,({name:e,kind:t,beforeConsent:n})=>[m(`grow`,e),H(t),H(n?`before consent`:`after consent`)])}let tu={load:`on load`,scroll:`on scrolling`,exit:`on exit intent`};function nu({behaviour:e}){return e?.popovers?e.popovers.length===0?U(`None.`):q(e.popovers,8,({element:t,trigger:n,text:r,asksConsent:i})=>[m(`grow`,d(`code`,{},t),m(`muted`,r)),H(tu[n]),i&&H(`consent ${e.consent??`asked`}`)]):U(`Not measured: it takes the browser engine.`)}let ru=({page:e})=>cc(W(`Trackers and ads`,``,eu(e)),W(`Popovers`,``,nu(e))),iu=()=>new URLSearchParams(location.hash.slice(1)),au=e=>`#${String(e).replaceAll(`%2F`,`/`)}`,X=({path:e,device:t},n)=>au(new URLSearchParams({page:e,...t&&{device:t},...n&&{resource:n}}));function Z(e,t){let n=iu();t?n.set(e,t):n.delete(e),history.replaceState(null,``,au(n))}let ou={navigation:`goes on to`,redirect:`redirects to`,header:`names it in a header`,markup:`names it in`,element:`embeds it with`,import:`imports it`,style:`styles an element with`,script:`requests it by script`},su=({status:e,thirdParty:t,stage:n,blocks:r,afterConsent:i})=>[e!==200&&`status ${e}`,t&&`third party`,n,r&&(r===`render`?`blocks rendering`:`blocks the parser`),i&&`after consent`].filter(e=>typeof e==`string`);function cu(e,{resources:t}){let n=new Map(t.toReversed().map(e=>[e.url,e])),r=/* @__PURE__ */ new Set([e]);for(let{initiator:e=``}of r){let t=n.get(e);t&&r.add(t)}return[...r].reverse()}function lu(e){return d(`ol`,{class:`chain`},e.map(({url:t,bytes:n},r)=>{let i=e[r+1],a=i&&m(`muted`,`${ou[i.cause]} `,i.via&&d(`code`,{},i.via));return d(`li`,{},K(t),p(`muted`,` ${P(n)}`),a)}))}function uu({type:e,bytes:t,decodedBytes:n,pixels:r,format:i,shown:a,priority:o,protocol:s}){return d(`dl`,{},[[`Type`,sc(e)],[`On the wire`,P(t)],[`Decoded`,P(n)],[`Format`,i?.toUpperCase()],[`Pixels`,r&&`${r.width}\\u00D7${r.height}`],[`Shown`,a?.width!==void 0&&`${Math.round(a.width)} CSS px wide`],[`Priority`,o],[`Protocol`,s]].map(([e,t])=>t&&m(``,d(`dt`,{},e),d(`dd`,{},t))))}function du(e,t){let n=d(`dialog`,{"aria-labelledby":`resource-name`,closedby:`any`});return n.addEventListener(`close`,()=>n.open||Z(`resource`,``)),{element:n,open:r=>{let i=t.filter(e=>e.resource===r),a=d(`button`,{type:`button`,onclick:()=>n.close()},`Close`);f(n,d(`header`,{},d(`h2`,{id:`resource-name`},c(lc(r.url)[1],80)),a),U(r.url,su(r).map(H)),uu(r),d(`h3`,{},`What loads it`),lu(cu(r,e)),i.length>0&&[d(`h3`,{},`Advice`),q(i,i.length,e=>[m(`grow`,J(e.change)),rl(e)])]),Z(`resource`,r.url),n.showModal()}}}let ed=[`bytes`,`seconds`,`requests`,`density.text`],td={bytes:`Weight`,seconds:`Load time`,requests:`Requests`,"density.text":`Text density`},nd=e=>td[e]??e,rd={bytes:1,count:.5,seconds:.005,ratio:5e-4},id=e=>e===`fail`||e===`warn`;function ad(e,{value:t,before:n,regression:r}){let{unit:i,direction:a}=B[e],s=t===void 0||n===void 0?0:t-n,c=id(r);if(!c&&Math.abs(s)<rd[i])return;let l=s>0==(a===`max`)?`worse`:`better`;return d(`span`,{class:`delta ${c?r:l===`better`?`pass`:`muted`}`,title:`${l} than the baseline`},c&&V(r),o(i,s))}function od({value:e=0,limit:t,bound:n,status:r},i){if(t===void 0)return i!==void 0&&G(e,i,`plain`);let a=Math.max(e,t*1.25),o=(n===`min`?e<t:e>t)?r===`warn`?`warn`:`fail`:`pass`;return d(`span`,{class:`meter`,"--limit":h(t,a)},G(e,a,o))}function sd(e,t,{atLeast:n,largest:r}){let{value:a,limit:o,bound:s,status:c}=t;if(a===void 0)return d(`span`,{class:`muted`,title:`not measured`},`\\u2013`);let{unit:l}=B[e],[u,f]=o===void 0?[F(l,a)]:i(l,a,o);return[m(`reading`,p(`value`,n&&l!==`ratio`&&d(`abbr`,{title:`at least`},`\\u2265\\u2009`),u),c&&c!==`pass`&&V(c),ad(e,t)),od(t,r),f&&m(`limit`,`${s??`max`} ${f}`)]}let cd=(e,...t)=>m(`tile`,m(`label`,e),t);function ld(e,t,n){let r=t.find(({label:e})=>n===e||n===`-${e}`)?.sortBy;if(!r)return e;let i=n.startsWith(`-`)?-1:1;return e.map(e=>({row:e,key:r(e)})).sort(({key:e},{key:t})=>e===void 0||t===void 0?Number(e===void 0)-Number(t===void 0):e===t?0:e<t?-i:i).map(({row:e})=>e)}function Q(e,t,n,r){let{order:i=``}=r,a=n,o=d(`tbody`),s=m(``),c=({label:e,kind:t})=>{let[n,o]=t===`name`?[e,`-${e}`]:[`-${e}`,e];i=i===n?o:n,r.onSort?.(i),p(a)},l=t.map(e=>{let t=e.sortBy&&d(`button`,{type:`button`,onclick:()=>c(e)},e.label);return d(`th`,{scope:`col`,class:e.kind},t??e.label)}),u=e=>d(`tr`,{},t.map(({cell:t,kind:n,label:r})=>d(`td`,{class:n,"data-label":r},t(e))));function p(e){a=e;for(let[e,n]of l.entries()){let r=t[e]?.label;n.ariaSort=i===r?`ascending`:i===`-${r}`?`descending`:null}f(s,dc(o,ld(a,t,i),r.first,u))}p(a);let h=d(`table`,{},d(`thead`,{},d(`tr`,{},l)),o);return{element:m(`table`,d(`div`,{class:`scroll`,role:`group`,"aria-label":e,tabindex:0},h),s),show:p}}let ud=(e,t)=>sd(t,as(e,t),{atLeast:!e.page?.complete});function dd({metrics:e,source:t},n){return{bytes:`${P(e[`bytes.decoded`]??0)} decoded`,seconds:`on ${s(n)}`,requests:`${e[`requests.third-party`]||`none`} to third parties`,"density.text":`${P(t.buckets.text)} of text`}}function ef(e,t){if(!e.page)return;let n=dd(e.page,t),r=new Set(e.checks.flatMap(({kind:e,metric:t})=>e===`budget`&&t||[])),i=[.../* @__PURE__ */ new Set([...ed,...r])].map(t=>cd(nd(t),ud(e,t),!r.has(t)&&m(`limit`,n[t])));return d(`div`,{class:`tiles`,"--columns":Math.ceil(i.length/Math.ceil(i.length/5))},i)}function tf({kind:e,metric:t,status:n},r){let i=nc.find(({id:e,unit:n})=>e===t&&n===`bytes`)?.weigh;if(!i||e!==`budget`||n===`skip`)return;let a=r.page.resources.filter(i).sort((e,t)=>i(t)-i(e)).slice(0,3).map(e=>p(``,Y(r,e),` ${P(i(e))}`));return tl(`Largest`,m(`causes`,a))}function nf(e,t){let n=e.filter(({status:e})=>e!==`pass`).sort(is);return n.length>0&&W(`Needs attention`,``,q(n,8,e=>el(e,t&&tf(e,t))))}function rf(e){let{element:t}=Q(`Every metric`,[{label:`Metric`,kind:`name`,cell:({id:e})=>[d(`code`,{},e),m(`muted`,B[e].description)]},{label:`Value`,kind:`figure`,cell:({id:t})=>ud(e,t)}],rc,{first:rc.length});return d(`details`,{class:`card`},d(`summary`,{},d(`h2`,{},`Every metric`)),t)}function af({page:e,network:t}){let n=[.../* @__PURE__ */ new Set([...rt,t])].map(t=>({network:t,seconds:N(e.resources,t)})).sort((e,t)=>e.seconds-t.seconds),r=n.at(-1)?.seconds??0;return W(`On every network`,`Seconds to the last byte of the initial load.`,d(`ul`,{class:`bars`},n.map(({network:e,seconds:n})=>d(`li`,{},p(``,s(e),e===t&&H(`this run`)),G(n,r,e===t?`accent`:`plain`),d(`b`,{class:`amount`},F(`seconds`,n))))))}function of(e,t){let n=tt(t.resources,e.resources);if(!at(e)&&!at(t))return n;let[r,i]=[sf(e,t),sf(t,e)];return n.filter(e=>!r.has(e.before?.url??``)&&!i.has(e.after?.url??``))}function sf(e,t){let n=new Set(it(e).map(({url:e})=>e));for(let e of n)for(let r of t.resources)r.initiator===e&&n.add(r.url);return n}let cf=({kind:e,bytes:t})=>e===`changed`?t<0?`shrank`:`grew`:e,lf=[{label:`Type`,cell:({type:e})=>sc(e)},{label:`What`,cell:e=>H(cf(e))},{label:`Change`,kind:`number`,cell:({bytes:e})=>p(`delta ${e<0?`pass`:`fail`}`,o(`bytes`,e)),sortBy:({bytes:e})=>e}],uf=`What changed`;function df({before:e,unlike:t},n){let{page:r}=n;if(!e)return;if(t)return W(uf,``,U(t));let i=of(r,e).map(e=>{let{url:t,type:n}=e.after??e.before;return{...e,url:t,type:n,bytes:e.delta}});if(i.length===0)return W(uf,``,U(`Every resource weighs what it did in the baseline.`));let a=e=>e?P(e.bytes):`\\u2013`,o=[{label:`Resource`,kind:`name`,cell:({url:e,after:t})=>t?Y(n,t):K(e)},...lf,{label:`Before`,kind:`number`,cell:e=>a(e.before)},{label:`Now`,kind:`number`,cell:e=>a(e.after)}];return W(uf,``,Q(`Changed resources`,o,i,{first:6}).element)}function ep(e){let{resources:t,uncounted:n}=e.page,r=t.reduce((e,{bytes:t})=>Math.max(e,t),0);return W(`Resources`,``,Q(`Resources`,[{label:`Resource`,kind:`name`,cell:t=>[Y(e,t),su(t).map(H)],sortBy:({url:e})=>e},{label:`Type`,cell:({type:e})=>sc(e),sortBy:({type:e})=>e},{label:`Decoded`,kind:`number`,cell:({decodedBytes:e})=>p(`muted`,P(e)),sortBy:({decodedBytes:e})=>e},{label:`On the wire`,kind:`share`,cell:({bytes:e,type:t})=>[P(e),G(e,r,t)],sortBy:({bytes:e})=>e}],t,{first:10,order:`-On the wire`}).element,n.length>0&&[d(`h3`,{},`Not counted`),q(n,5,({url:e,reason:t,message:n})=>[m(`grow`,K(e),m(`muted`,n)),H(t)])])}function tp(e){var t=0,n=e.children,r=n&&n.length;if(!r)t=1;else for(;--r>=0;)t+=n[r].value;e.value=t}function np(e,t){if(e===t)return e;var n=e.ancestors(),r=t.ancestors(),i=null;for(e=n.pop(),t=r.pop();e===t;)i=e,e=n.pop(),t=r.pop();return i}function rp(e,t){e instanceof Map?(e=[void 0,e],t===void 0&&(t=ap)):t===void 0&&(t=ip);for(var n=new $(e),r,i=[n],a,o,s,c;r=i.pop();)if((o=t(r.data))&&(c=(o=Array.from(o)).length))for(r.children=o,s=c-1;s>=0;--s)i.push(a=o[s]=new $(o[s])),a.parent=r,a.depth=r.depth+1;return n.eachBefore(sp)}function ip(e){return e.children}function ap(e){return Array.isArray(e)?e[1]:null}function op(e){e.data.value!==void 0&&(e.value=e.data.value),e.data=e.data.data}function sp(e){var t=0;do e.height=t;while((e=e.parent)&&e.height<++t)}function $(e){this.data=e,this.depth=this.height=0,this.parent=null}function cp(e){if(typeof e!=`function`)throw Error();return e}function lp(){return 0}function up(e){return function(){return e}}function dp(e){e.x0=Math.round(e.x0),e.y0=Math.round(e.y0),e.x1=Math.round(e.x1),e.y1=Math.round(e.y1)}function em(e,t,n,r,i){for(var a=e.children,o,s=-1,c=a.length,l=e.value&&(r-t)/e.value;++s<c;)o=a[s],o.y0=n,o.y1=i,o.x0=t,o.x1=t+=o.value*l}$.prototype=rp.prototype={constructor:$,count:function(){return this.eachAfter(tp)},each:function(e,t){let n=-1;for(let r of this)e.call(t,r,++n,this);return this},eachAfter:function(e,t){for(var n=this,r=[n],i=[],a,o,s,c=-1;n=r.pop();)if(i.push(n),a=n.children)for(o=0,s=a.length;o<s;++o)r.push(a[o]);for(;n=i.pop();)e.call(t,n,++c,this);return this},eachBefore:function(e,t){for(var n=this,r=[n],i,a,o=-1;n=r.pop();)if(e.call(t,n,++o,this),i=n.children)for(a=i.length-1;a>=0;--a)r.push(i[a]);return this},find:function(e,t){let n=-1;for(let r of this)if(e.call(t,r,++n,this))return r},sum:function(e){return this.eachAfter(function(t){for(var n=+e(t.data)||0,r=t.children,i=r&&r.length;--i>=0;)n+=r[i].value;t.value=n})},sort:function(e){return this.eachBefore(function(t){t.children&&t.children.sort(e)})},path:function(e){for(var t=this,n=np(t,e),r=[t];t!==n;)t=t.parent,r.push(t);for(var i=r.length;e!==n;)r.splice(i,0,e),e=e.parent;return r},ancestors:function(){for(var e=this,t=[e];e=e.parent;)t.push(e);return t},descendants:function(){return Array.from(this)},leaves:function(){var e=[];return this.eachBefore(function(t){t.children||e.push(t)}),e},links:function(){var e=this,t=[];return e.each(function(n){n!==e&&t.push({source:n.parent,target:n})}),t},copy:function(){return rp(this).eachBefore(op)},[Symbol.iterator]:function*(){var e=this,t,n=[e],r,i,a;do for(t=n.reverse(),n=[];e=t.pop();)if(yield e,r=e.children)for(i=0,a=r.length;i<a;++i)n.push(r[i]);while(n.length)}},Object.create($.prototype);function tm(e,t,n,r,i){for(var a=e.children,o,s=-1,c=a.length,l=e.value&&(i-n)/e.value;++s<c;)o=a[s],o.x0=t,o.x1=r,o.y0=n,o.y1=n+=o.value*l}var nm=(1+Math.sqrt(5))/2;function rm(e,t,n,r,i,a){for(var o=[],s=t.children,c,l,u=0,d=0,f=s.length,p,m,h=t.value,g,_,v,y,b,x,S;u<f;){p=i-n,m=a-r;do g=s[d++].value;while(!g&&d<f);for(_=v=g,x=Math.max(m/p,p/m)/(h*e),S=g*g*x,b=Math.max(v/S,S/_);d<f;++d){if(g+=l=s[d].value,l<_&&(_=l),l>v&&(v=l),S=g*g*x,(y=Math.max(v/S,S/_))>b){g-=l;break}b=y}o.push(c={value:g,dice:p<m,children:s.slice(u,d)}),c.dice?em(c,n,r,i,h?r+=m*g/h:a):tm(c,n,r,h?n+=p*g/h:i,a),h-=g,u=d}return o}var im=(function e(t){function n(e,n,r,i,a){rm(t,e,n,r,i,a)}return n.ratio=function(t){return e((t=+t)>1?t:1)},n})(nm);function am(){var e=im,t=!1,n=1,r=1,i=[0],a=lp,o=lp,s=lp,c=lp,l=lp;function u(e){return e.x0=e.y0=0,e.x1=n,e.y1=r,e.eachBefore(d),i=[0],t&&e.eachBefore(dp),e}function d(t){var n=i[t.depth],r=t.x0+n,u=t.y0+n,d=t.x1-n,f=t.y1-n;d<r&&(r=d=(r+d)/2),f<u&&(u=f=(u+f)/2),t.x0=r,t.y0=u,t.x1=d,t.y1=f,t.children&&(n=i[t.depth+1]=a(t)/2,r+=l(t)-n,u+=o(t)-n,d-=s(t)-n,f-=c(t)-n,d<r&&(r=d=(r+d)/2),f<u&&(u=f=(u+f)/2),e(t,r,u,d,f))}return u.round=function(e){return arguments.length?(t=!!e,u):t},u.size=function(e){return arguments.length?(n=+e[0],r=+e[1],u):[n,r]},u.tile=function(t){return arguments.length?(e=cp(t),u):e},u.padding=function(e){return arguments.length?u.paddingInner(e).paddingOuter(e):u.paddingInner()},u.paddingInner=function(e){return arguments.length?(a=typeof e==`function`?e:up(+e),u):a},u.paddingOuter=function(e){return arguments.length?u.paddingTop(e).paddingRight(e).paddingBottom(e).paddingLeft(e):u.paddingTop()},u.paddingTop=function(e){return arguments.length?(o=typeof e==`function`?e:up(+e),u):o},u.paddingRight=function(e){return arguments.length?(s=typeof e==`function`?e:up(+e),u):s},u.paddingBottom=function(e){return arguments.length?(c=typeof e==`function`?e:up(+e),u):c},u.paddingLeft=function(e){return arguments.length?(l=typeof e==`function`?e:up(+e),u):l},u}(function e(t){function n(e,n,r,i,a){if((o=e._squarify)&&o.ratio===t)for(var o,s,c,l,u=-1,d,f=o.length,p=e.value;++u<f;){for(s=o[u],c=s.children,l=s.value=0,d=c.length;l<d;++l)s.value+=c[l].value;s.dice?em(s,n,r,i,p?r+=(a-r)*s.value/p:a):tm(s,n,r,p?n+=(i-n)*s.value/p:i,a),p-=s.value}else e._squarify=o=rm(t,e,n,r,i,a),o.ratio=t}return n.ratio=function(t){return e((t=+t)>1?t:1)},n})(nm);let om={forName:54,forType:130,forLine:17,margin:6},sm=({bytes:e=0})=>e;function cm(e,t,n){let r=t.map(t=>({type:e,name:lc(t.url)[1],bytes:t.bytes,resource:t})),i=r.filter(({bytes:e})=>e<n);if(i.length<2)return r;let a={type:e,name:w(i.length,`small file`),bytes:_(i,sm)};return[...r.filter(({bytes:e})=>e>=n),a]}let lm=e=>c(e,100).split(/(?=[._?])/).map(e=>[e,d(`wbr`)]);function um({data:e,x0:t,y0:n,x1:r,y1:i},{open:a}){let{type:o,name:s=``,bytes:c=0,resource:l}=e,[u,f]=[r-t,i-n],m=`${s}, ${P(c)}, ${o}`,h={"--x":`${t}px`,"--y":`${n}px`,"--width":`${u}px`,"--height":`${f}px`},{pixels:g}=l??{},_=Math.floor((f-om.margin)/om.forLine),v=[d(`b`,{"--lines":Math.max(1,Math.min(3,_-2))},lm(s)),p(``,P(c),u>=om.forType&&` \\u00B7 ${o}`),g&&u>=om.forType&&p(``,`${g.width}\\u00D7${g.height}`)],y=u>=om.forName&&v.slice(0,Math.max(0,_)),b={...h,class:`hue-${o}`,title:m};return l?d(`button`,{...b,type:`button`,onclick:()=>a(l)},y):d(`div`,b,y)}function dm(e){let t=e.page.resources.filter(({bytes:e})=>e>0),n=_(t,sm),r=[...y(t,({type:e})=>e)].map(([e,t])=>({name:e,group:t,size:_(t,sm)})).sort((e,t)=>t.size-e.size),i=m(`treemap`);new ResizeObserver(()=>{let{clientWidth:t,clientHeight:a}=i;if(t===0)return;let o=n*1200/(t*a),s=rp({children:r.map(({name:e,group:t})=>({children:cm(e,t,o)}))}).sum(sm).sort((e,t)=>(t.value??0)-(e.value??0)),c=am().tile(im.ratio(1.3)).size([t,a]).round(!0).paddingInner(({depth:e})=>e===0?4:2)(s).leaves();f(i,c.map(t=>um(t,e)))}).observe(i);let a=r.map(({name:e,size:t})=>({name:e,size:t,detail:P(t)}));return n>0&&W(`Where the weight is`,`Area is bytes on the wire. Choose a resource to see what loads it.`,i,uc(a))}function eh(e){let t=new Map(e.map(e=>[e.resource,e])),n=/* @__PURE__ */ new Set([e.reduce((e,t)=>t.end>e.end?t:e)]);for(let{after:e}of n){let r=e&&t.get(e);r&&n.add(r)}return n}function th(e){let t=10**Math.floor(Math.log10(e/5));return t*([1,2,5].find(n=>e/(t*n)<=5)??10)}function nh(e){let{network:t}=e,{seconds:n,timings:r}=ci(e.page.resources,t);if(r.length===0||n<=0)return;let i=eh(r),a=th(n),o=e=>F(`seconds`,e),c=t=>{let{resource:r,discovered:a,requested:s,firstByte:c,end:l}=t,u=(e,t,r)=>d(`span`,{class:e,"--from":h(t,n),"--size":h(r-t,n)}),f=`${r.type}: found at ${o(a)}, requested at ${o(s)}, first byte at ${o(c)}`,g=[u(`queued`,a,s),u(`waiting`,s,c),u(`receiving`,c,l)],_=i.has(t);return d(`li`,{class:_&&`critical`},m(`who`,_&&d(`span`,{class:`diamond`,role:`img`,"aria-label":`Critical`}),Y(e,r)),p(`amount muted`,P(r.bytes)),d(`div`,{class:`track hue-${r.type}`,role:`img`,"aria-label":f,title:f},g),p(`amount`,o(l)))},l=Array.from({length:Math.ceil(n/a-.2)},(e,t)=>d(`span`,{"--from":h(t*a,n)},o(t*a))),u=d(`ol`),f=dc(u,r,Math.max(20,Math.min(60,r.findLastIndex(e=>i.has(e))+1)),c),g=m(`phases hue-plain`,p(``,p(`diamond`),`critical chain`),p(``,p(`queued`),`queued or connecting`),p(``,p(`waiting`),`waiting`),p(``,p(`receiving`),`receiving`)),_=d(`div`,{class:`axis`,"aria-hidden":!0},m(``,l)),v=d(`div`,{class:`waterfall`,"--step":h(a,n)},_,u);return W(`How it loads`,`The initial load on ${s(t)}, simulated. The critical chain leads to the last byte.`,g,v,f)}function rh({path:e,device:t,page:n,checks:r},i){let a=n?rs(r):`error`,o=[t,n&&`${n.engine} engine`,n?.appShell&&`app shell`],s=/^https?:\\/\\//.test(n?.url??``)&&d(`a`,{href:n?.url,rel:`noreferrer`},`Open the page`);return m(`headline`,a&&V(a),m(`grow`,d(`h1`,{tabindex:-1},e),i&&U(i)),m(`facts`,o.map(e=>e&&H(e)),s))}function ih({page:e,reason:t,checks:n}){return[!n.some(e=>e.reason===t)&&t,e?.scriptsNotRun&&`This page\'s scripts were not run, so its sizes are a lower bound.`,e&&at(e)&&`Some requests failed, so the sizes are a lower bound.`,e?.behaviour?.endless&&`The page kept growing, so scrolling was cut short.`,e?.finalUrl&&`It ended at ${e.finalUrl}.`].filter(e=>typeof e==`string`)}function ah(e,t,n){let{page:r}=t,{network:i}=e.settings,a=n?[]:e.problems.map(({worst:e})=>e).filter(({path:e})=>e===`*`),o=[n&&d(`nav`,{},d(`a`,{href:n},`\\u2190 All pages`)),rh(t,n||!e.result?r?.title??``:e.verdict),ef(t,i),nl([...ih(t),...n?[]:e.notices])];if(!r)return{view:m(`view`,o,nf([...t.checks,...a])),showResource(){}};let s=ns(r,i),c=du(r,s),l={page:r,network:i,advice:s,open:c.open};return{view:m(`view`,o,nf([...t.checks,...a],l),df(t,l),dm(l),ll(l),nh(l),cc(af(l),dl(l)),ru(l),ep(l),rf(t),c.element),showResource:e=>{let t=e&&ol(r,e);t&&c.open(t)}}}let oh=e=>[{...e,average:`mean`},{...e,average:`median`}],sh=[{label:`Page type`,kind:`name`,cell:({name:e,average:t})=>[e,H(t)]},{label:`Pages`,kind:`number`,cell:({pages:e})=>C(e)},...T.map(e=>({label:e,kind:`number`,cell:t=>F(`ratio`,t[t.average][e])}))];function ch({study:{groups:e,leastDense:t,excluded:n}}){let[r]=e;if(!r&&n.length===0)return;let i=e=>m(`grow`,d(`a`,{href:X({path:e})},K(e)));return W(`What the documents are made of`,`Each bucket\'s mean share of the HTML source.`,r&&[uc(T.map(e=>({name:e,size:r.mean[e]}))),Q(`Density by page type`,sh,e.flatMap(oh),{first:12}).element,d(`h3`,{},`The least dense tenth`),q(t,5,({path:e,size:t,shares:n})=>[i(e),p(`amount`,d(`b`,{},F(`ratio`,n.text)),` text in ${P(t)}`)])],n.length>0&&[d(`h3`,{},`Left out of the averages`),q(n,5,({path:e,kind:t})=>[i(e),H(t)])])}let lh=({figures:e})=>e[0]?.value??0;function uh({figures:[e]}){return e?.value===void 0||e.before===void 0?void 0:e.value-e.before}let dh=({status:e=`pass`})=>L.indexOf(e);function eg(e){return{label:`Page`,kind:`name`,cell:t=>{let n=[...e?[t.device]:[],...t.tags].map(H),r=d(`a`,{href:X(t)},c(t.path,120));return m(`named`,t.status&&V(t.status),m(`grow`,r,n,m(`subtitle`,t.title)))},sortBy:({path:e})=>e}}function tg(e,t,n){let r=({figures:e})=>e[t]?.value,i=B[e].unit===`ratio`?1:n.reduce((e,t)=>Math.max(e,r(t)??0),0);return{label:nd(e),kind:`figure`,cell:({figures:n,atLeast:r})=>sd(e,n[t]??{},{atLeast:r,largest:i}),sortBy:r}}function ng(e){let t=y(e,({status:e})=>e),n=[...L.map(e=>[oc[e],t.get(e)??[]]),[`Heavier`,e.filter(e=>(uh(e)??0)>0)],[`Lighter`,e.filter(e=>(uh(e)??0)<0)]];return new Map([[`All`,e],...n.filter(([,e])=>e.length>0)])}function rg({rows:e,columns:t,settings:n}){if(e.length===0)return;let r=iu(),i=e.toSorted((e,t)=>dh(e)-dh(t)||(uh(t)??0)-(uh(e)??0)||lh(t)-lh(e)),a=new Map(i.map(e=>[e,[e.path,e.title,e.device,...e.tags].join(` `).toLowerCase()])),o=ng(i),s=Q(`Pages`,[eg(n.devices.length>1),...t.map((e,t)=>tg(e,t,i))],[],{first:12,order:r.get(`sort`)??``,onSort:e=>Z(`sort`,e)}),c=r.get(`show`)??`All`,l=d(`span`,{class:`muted`,role:`status`}),u=d(`input`,{type:`search`,placeholder:`Filter by path or title`,"aria-label":`Filter pages`}),f=[...o].map(([e,{length:t}])=>d(`button`,{type:`button`,value:e,onclick:()=>{c=e,Z(`show`,e===`All`?``:e),p()}},`${e} `,d(`b`,{},C(t))));function p(){let e=u.value.toLowerCase().split(/\\s+/),t=o.get(c)??i,n=t.filter(t=>e.every(e=>a.get(t)?.includes(e)));for(let e of f)e.ariaPressed=String(o.get(e.value)===t);l.textContent=`${n.length<i.length?`${C(n.length)} of `:``}${w(i.length,`page`)}`,s.show(n)}u.value=r.get(`filter`)??``,u.addEventListener(`input`,p),u.addEventListener(`change`,()=>Z(`filter`,u.value)),p();let h=m(`controls`,u,f.length>1&&m(`chips`,f),l);return W(`Pages`,`Worst first.${i.some(({figures:e})=>e.some(({limit:e})=>e!==void 0))?` The notch in a bar is the page\'s budget.`:``}`,h,s.element)}let ig=e=>({label:`Resource`,kind:`name`,cell:({url:t,example:n})=>d(`a`,{href:X(e[n],t)},K(t)),sortBy:({url:e})=>e}),ag={label:`Pages`,kind:`number`,cell:({pages:e})=>C(e),sortBy:({pages:e})=>e};function og({changes:e,rows:t,baseline:n}){if(e.length===0)return;let{element:r}=Q(`Changed resources`,[ig(t),...lf,ag],e,{first:5});return W(`What changed`,`Against ${n}. A file whose name only has a new hash is one resource.`,r)}function sg({savings:e,rows:t}){return e.length===0?void 0:W(`What to fix first`,`Ranked by the saving over all pages. The figures are for the page named.`,q(e,5,e=>{let n=t[e.example],r=e.pages>1&&` and ${w(e.pages-1,`other page`)}`,i=d(`a`,{href:X(n,e.url)},K(n.path));return[m(`grow`,J(e.change),m(`muted`,`On `,i,r)),rl(e)]}))}function cg({shared:e,rows:t,bytesByType:n}){let r=t.filter(({figures:e})=>e[0]?.value!==void 0).length;if(r===0)return;let i=us.filter(e=>n[e]>0).map(e=>({name:e,size:n[e],detail:P(n[e]/r)})),a=({bytes:e,pages:t})=>e*t,o=Math.max(...e.map(a)),s=[{...ig(t),label:`Shared resource`},{label:`Type`,cell:({type:e})=>sc(e)},{label:`Size`,kind:`number`,cell:({bytes:e})=>P(e),sortBy:({bytes:e})=>e},ag,{label:`Over all pages`,kind:`share`,cell:e=>[P(a(e)),G(a(e),o,e.type)],sortBy:a}];return W(`Where the weight is`,`The average page by type, and the shared resources that cost most. Each page counts as a first visit.`,uc(i),e.length>0&&Q(`Shared resources`,s,e,{first:8,order:`-Over all pages`}).element)}function lg(e,t){let{unit:n}=B[e],r=t.reduce((e,t)=>Math.min(e,t)),i=t.reduce((e,t)=>Math.max(e,t)),a=Array(24).fill(0);for(let e of t){let t=Math.round((e-r)/(i-r||1)*23);a[t]=(a[t]??0)+1}let o=Math.sqrt(Math.max(...a));return[d(`div`,{class:`histogram`,"aria-hidden":!0},a.map(e=>d(`span`,{"--size":h(Math.sqrt(e),o)}))),m(`range`,p(``,F(n,r)),p(`unseen`,` to `),p(``,F(n,i)))]}function ug(e,t,n){let r=n.flatMap(({figures:e})=>e[t]?.value===void 0?[]:e[t]);if(r.length===0)return;let i=r.map(({value:e=0})=>e),a=v(r.map(({value:e=0,before:t=e})=>t)),o=n.some(e=>e.atLeast),s=sd(e,{value:v(i),before:a},{atLeast:o});return cd(`Median ${nd(e).toLowerCase()}`,s,lg(e,i))}function dg({result:e,verdict:t,rows:n}){let r=ed.map((e,t)=>ug(e,t,n));return[m(`headline`,e&&V(e),d(`h1`,{tabindex:-1},t)),m(`tiles`,r)]}function e_({problems:e}){return e.length===0?void 0:W(`Needs attention`,``,q(e,5,({worst:e,pages:t,cause:n,advice:r})=>{if(e.path===`*`)return el(e);let i=d(`a`,{href:X(e,e.resource)},K(e.path)),a=t>1&&` and ${w(t-1,`other page`)}`,o=t=>d(`a`,{href:X(e,t)},K(t));return el(e,tl(`Where`,i,a),n&&tl(`Why`,J(n,o)),r&&tl(`Advice`,J(r,o)))}))}function t_({absent:e}){return e.length===0?void 0:W(`Not in this report`,``,q(e,5,({path:e,reason:t})=>m(`grow`,K(e),p(`muted`,` ${t}`))))}function n_({rows:e}){let t=e.filter(({atLeast:e})=>e).length;return t>0?[`\\u2265 marks a lower bound: on ${w(t,`page`)}, scripts were not run or a request failed.`]:[]}function r_(e,t){return m(`view`,dg(e),nl([...t?[`This report has no page ${t}.`]:[],...e.notices,...n_(e)]),e_(e),og(e),rg(e),sg(e),cg(e),ch(e),t_(e))}function i_({shared:e,entries:t}){let n=t=>t&&{...t,resources:t.resources.map(([t,n])=>({...e[t],...n}))};return t.map(e=>({...e,page:n(e.page),before:n(e.before)}))}function a_(e){let t=atob(e?.textContent??``),n=new Uint8Array(t.length).map((e,n)=>t.charCodeAt(n));return new Response(new Response(n).body?.pipeThrough(new DecompressionStream(`deflate`))).json()}async function o_(e){return i_(await a_(document.getElementsByClassName(`batch-data`).item(Math.floor(e/100))))[e%100]}function s_(){let e=document.documentElement,t=t=>{e.dataset.theme=t?`dark`:`light`,n.ariaPressed=String(t)},n=d(`button`,{type:`button`,class:`theme`,"aria-label":`Dark theme`,title:`Dark theme`});n.addEventListener(`click`,()=>t(e.dataset.theme!==`dark`));let r=matchMedia(`(prefers-color-scheme: dark)`);return r.addEventListener(`change`,()=>t(r.matches)),t(r.matches),n}function c_({settings:e,baseline:t}){let n=[e.site,...e.devices,s(e.network),t&&`against ${t}`].map(e=>e&&H(e));return d(`header`,{class:`banner`},m(``,p(`logo`,`pagebudget`),m(`facts`,n),s_()))}a_(document.getElementById(`overview-data`)).then(function(e){let t=document.querySelector(`main`),{rows:n}=e,r=n.length===1,i,a=0;function o(e,n,r,i){f(t,e),document.title=`${n} \\u00B7 pagebudget`,scrollTo(0,r),i?.focus({preventScroll:!0})}async function s(t){let s=++a;t&&i?.view.isConnected&&(i={view:i.view,hash:new URL(t.oldURL).hash,scroll:scrollY,focus:document.activeElement});let c=iu(),[l,u]=[c.get(`page`),c.get(`device`)],d=r?0:n.findIndex(e=>e.path===l&&(!u||e.device===u));if(d<0){if(i?.hash!==location.hash){let n=r_(e,l);i={view:n,hash:location.hash,scroll:0,focus:t?n.querySelector(`h1`):null}}return o(i.view,e.verdict,i.scroll,i.focus)}let f=await o_(d);if(s!==a)return;let{view:p,showResource:m}=ah(e,f,r?void 0:i?.hash||`#`);o(p,f.path,0,t?p.querySelector(`h1`):null),m(c.get(`resource`))}t.before(c_(e)),history.scrollRestoration=`manual`,addEventListener(`hashchange`,s),s()})})();';const HEADLINE_METRICS=[`bytes`,`seconds`,`requests`,`density.text`];function detailsOf({pages:e,unmeasured:t,checks:n,settings:r,baseline:i}){let a=require_metrics.D(n,require_rules.m),o=require_rules.o(i?.pages??[]);return[...e,...t].sort(require_rules.a).map(e=>({path:e.path,device:e.device,checks:a.get(require_rules.m(e))??[],...`reason`in e?{reason:e.reason}:{page:e,...function(e){let t=o(e);if(!t||!i)return{};let n=require_rules.i(e,r,t,i.settings),a=Object.entries(t.metrics).filter(([e])=>!n(e));return{before:{...t,metrics:Object.fromEntries(a)},unlike:n(`bytes`)}}(e)}}))}const WORST_FIRST=[`error`,`fail`,`warn`,`skip`,`pass`],byStatus=(e,t)=>WORST_FIRST.indexOf(e.status)-WORST_FIRST.indexOf(t.status);function figureOf({page:e,before:t,checks:n},r){let i=n.filter(e=>e.metric===r).sort(byStatus),a=i.find(({kind:e})=>e===`budget`);return{value:e?.metrics[r],before:t?.metrics[r],limit:a?.limit,bound:a?.bound,status:a?.status,regression:i.find(({kind:e})=>e===`regression`)?.status}}function tally(e,t){let n=new Map;for(let[r,{page:i}]of e.entries())for(let{key:e,resource:a,bytes:o}of i?t(i):[]){let{url:t,type:i}=a,s=require_metrics.k(n,e,()=>({key:e,url:t,type:i,bytes:o,example:r,pages:0,total:0}));o>s.bytes&&Object.assign(s,{bytes:o,example:r}),s.pages++,s.total+=o}return[...n.values()].sort((e,t)=>t.total-e.total)}function packBatch(e){let t=[],n=new Map,r=e=>e&&{...e,resources:e.resources.map(({initiator:e,offset:r,...i})=>[require_metrics.k(n,JSON.stringify(i),()=>t.push(i)-1),{initiator:e,offset:r}])};return{shared:t,entries:e.map(e=>({...e,page:r(e.page),before:r(e.before)}))}}const STYLES=`/* Colours, type and the page's frame. */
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
/* A round tick, a triangle, a square cross, an octagon and a dash: the shapes differ, not just the colours. */
.mark {
  flex: none;
  display: inline-grid;
  place-content: center;
  width: 1em;
  height: 1em;
  font-size: 1.125rem;
  forced-color-adjust: none;
}
.mark::before {
  content: "";
  width: 0.56em;
  height: 0.56em;
  background: var(--card);
  clip-path: var(--sign);
}
.mark.pass {
  border-radius: 50%;
  background: var(--pass);
  --sign: polygon(0 56%, 14% 42%, 37% 64%, 86% 12%, 100% 26%, 37% 92%);
}
.mark.fail {
  border-radius: 24%;
  background: var(--fail);
  --sign: polygon(
    18% 4%,
    50% 36%,
    82% 4%,
    96% 18%,
    64% 50%,
    96% 82%,
    82% 96%,
    50% 64%,
    18% 96%,
    4% 82%,
    36% 50%,
    4% 18%
  );
}
.mark.warn,
.mark.error {
  --sign: polygon(39% 0, 61% 0, 61% 62%, 39% 62%, 39% 78%, 61% 78%, 61% 100%, 39% 100%);
}
.mark.warn {
  padding-top: 0.22em;
  background: var(--warn);
  clip-path: polygon(50% 0, 104% 100%, -4% 100%);
}
.mark.error {
  background: var(--fail);
  clip-path: polygon(29% 0, 71% 0, 100% 29%, 100% 71%, 71% 100%, 29% 100%, 0 71%, 0 29%);
}
.mark.skip {
  border-radius: 50%;
  background: var(--muted);
  --sign: inset(40% 0);
}
/* Cards, tiles and lists. */
.card,
.tile {
  padding: 18px 20px;
  border: 1px solid var(--line);
  border-radius: 12px;
  background: var(--card);
}
.card > header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 12px;
  margin-bottom: 12px;
}
summary > h2 {
  display: inline;
}
.breakdown + details {
  margin-top: 12px;
}
.breakdown + details > .breakdown {
  margin-top: 12px;
}

.headline {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 14px;
  margin-bottom: 6px;
}
.headline > h1,
.headline > .grow {
  flex: 1 1 240px;
}
.headline > .mark {
  font-size: 2.25rem;
}
.notice {
  padding: 9px 14px;
  border-left: 3px solid var(--muted);
  border-radius: 0 8px 8px 0;
  background: var(--well);
}

.tag {
  display: inline-block;
  padding: 1px 8px;
  border-radius: 6px;
  background: var(--well);
  color: var(--muted);
  font-size: 0.75rem;
  font-weight: 500;
}
:is(.grow, .name, .note, span) > .tag {
  margin-left: 8px;
}
.swatch {
  white-space: nowrap;
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 3px;
  background: var(--hue);
}
.folder {
  color: var(--muted);
}
.link {
  padding: 0;
  border: 0;
  border-radius: 2px;
  background: none;
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
  text-underline-offset: 3px;
}
.more {
  margin-top: 10px;
  color: var(--muted);
  font-weight: 500;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(var(--columns, 4), minmax(0, 1fr));
  gap: var(--gap);
}
.tile {
  display: flex;
  flex-direction: column;
  padding-block: 14px;
}
.label {
  color: var(--muted);
  font-weight: 500;
}
.reading {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
}
.tile > .reading {
  flex: 1;
  align-content: start;
}
.reading > .mark {
  font-size: 0.875rem;
}
.value {
  white-space: nowrap;
}
.tile .value {
  font-size: 1.75rem;
  font-weight: 650;
  letter-spacing: -0.03em;
  line-height: 1.35;
}
.delta {
  display: inline-flex;
  align-items: center;
  font-weight: 600;
  white-space: nowrap;
}
.tile .delta {
  flex-basis: 100%;
}
.delta.fail {
  color: var(--fail);
}
.delta.warn {
  color: var(--warn);
}
.delta.pass {
  color: var(--pass);
}
.delta.muted {
  font-weight: 500;
}
.delta > .mark {
  margin-right: 4px;
  font-size: 0.8125rem;
}
.limit,
.range {
  color: var(--muted);
  font-size: 0.75rem;
}

.rows > li {
  display: flex;
  align-items: flex-start;
  gap: 12px;
  padding: 9px 0;
  border-top: 1px solid var(--line);
}
.rows > li:last-child {
  padding-bottom: 0;
}
.rows > li > .mark {
  margin-top: 2px;
}
.aside {
  display: grid;
  grid-template-columns: 56px minmax(0, 1fr);
  gap: 8px;
  margin-top: 2px;
}
h3 + .rows {
  margin-top: 6px;
}
b .folder {
  font-weight: 400;
}
.causes {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
}
.saving {
  flex: none;
  display: grid;
  text-align: right;
  font-variant-numeric: tabular-nums;
}
.saving > .muted {
  font-size: 0.75rem;
}

.advice {
  border-top: 1px solid var(--line);
}
.advice > summary {
  display: flex;
  align-items: center;
  gap: 12px;
  padding: 9px 0;
}
.advice > summary::before {
  content: "";
  width: 7px;
  height: 7px;
  margin: 0 2px;
  border: solid var(--muted);
  border-width: 0 2px 2px 0;
  rotate: -45deg;
}
.advice[open] {
  padding-bottom: 12px;
}
.advice[open] > summary::before {
  rotate: 45deg;
}
.advice > summary b {
  font-weight: 650;
}
.advice > summary > .saving > b {
  color: var(--pass);
}
.advice > :is(.rows, .more) {
  margin-left: 25px;
}
.advice li .saving > b {
  font-weight: 400;
}
.advice li .saving > .muted {
  display: none;
}

@media (max-width: 900px) {
  .tiles {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .tile:last-child:nth-child(odd) {
    grid-column: 1 / -1;
  }
}

@media (max-width: 700px) {
  .headline > .facts {
    margin-left: 0;
  }
  .aside {
    display: block;
    margin-top: 4px;
  }
  .aside > .muted {
    float: left;
    margin-right: 8px;
  }
  .card,
  .tile {
    padding: 14px;
  }
  .tile .value {
    font-size: 1.375rem;
  }
  .rows > li:has(.saving),
  .advice > summary {
    flex-wrap: wrap;
    row-gap: 2px;
  }
  .saving {
    display: flex;
    flex-basis: 100%;
    align-items: baseline;
    gap: 8px;
  }
  .advice > summary > .saving {
    margin-left: 25px;
  }
}
/* Tables and their controls. On a phone each row becomes a block, and the headers a row of sort buttons. */
.scroll {
  overflow-x: auto;
}
.breakdown + .table {
  margin-top: 16px;
}
table {
  width: 100%;
  border-collapse: collapse;
}
th,
td {
  padding: 0;
  text-align: left;
  white-space: nowrap;
  font-variant-numeric: tabular-nums;
}
th {
  color: var(--muted);
  font-size: 0.8125rem;
  font-weight: 500;
}
th > button {
  padding: 0;
  border: 0;
  border-radius: 2px;
  background: none;
  outline-offset: -1px;
}
th > button::after {
  content: " \u2195";
  opacity: 0.5;
}
th[aria-sort] {
  color: var(--text);
  font-weight: 600;
}
th[aria-sort="ascending"] > button::after {
  content: " \u2191";
  opacity: 1;
}
th[aria-sort="descending"] > button::after {
  content: " \u2193";
  opacity: 1;
}
tbody > tr {
  border-top: 1px solid var(--line);
}
.name {
  white-space: normal;
  font-variant-numeric: normal;
}
.figure {
  vertical-align: top;
}
th.figure {
  vertical-align: middle;
}
td.figure .reading {
  flex-wrap: nowrap;
  gap: 6px;
}
td.figure .delta {
  margin-left: auto;
  font-size: 0.75rem;
}
.named {
  display: flex;
  align-items: center;
  gap: 12px;
}
.named a {
  display: inline-block;
  min-width: 24px;
  font-weight: 500;
  text-decoration-line: none;
}
.named a:hover {
  text-decoration-line: underline;
}
.subtitle {
  overflow: hidden;
  contain: inline-size;
  color: var(--muted);
  font-size: 0.75rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.controls,
.chips {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
}
.controls {
  margin-bottom: 8px;
}
.controls > input {
  flex: 0 1 300px;
  min-width: 0;
  background: var(--page);
}
.controls > [role="status"] {
  margin-left: auto;
}
.chips > [aria-pressed="true"] {
  border-color: var(--text);
  background: var(--text);
  color: var(--card);
}

@media not (max-width: 700px) {
  th,
  td {
    padding: 8px 12px;
  }
  tr > :first-child {
    padding-left: 0;
  }
  tr > :last-child {
    padding-right: 0;
  }
  .number {
    text-align: right;
  }
  .name {
    width: 100%;
    min-width: 240px;
  }
  .share,
  .figure {
    min-width: 164px;
  }
}

@media (max-width: 700px) {
  .controls > input {
    flex: 1 1 100%;
    font-size: 1rem;
  }
  table,
  thead,
  tbody {
    display: block;
  }
  thead > tr {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
  }
  th > button {
    min-height: 32px;
  }
  th:not(:has(button)) {
    position: absolute;
    clip-path: inset(50%);
  }
  tbody > tr {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 3px 14px;
    padding: 10px 0;
  }
  td.name {
    flex-basis: 100%;
  }
  td:not(.name) {
    font-size: 0.8125rem;
  }
  td:is(.number, .share, .figure)::before {
    content: attr(data-label) " ";
    color: var(--muted);
    font-size: 0.6875rem;
  }
  td.share > .bar {
    display: none;
  }
  td.figure {
    position: relative;
    flex-basis: calc(50% - 7px);
  }
  td.figure > .limit {
    position: absolute;
    top: 3px;
    right: 0;
    font-size: 0.6875rem;
  }
}
/* Bars and the treemap. The script sets --size, --from and the like. */
.bar,
.stack,
.histogram,
.track,
.phases,
.swatch::before,
.diamond {
  forced-color-adjust: none;
  print-color-adjust: exact;
}
.bar {
  display: block;
  height: 6px;
  margin: 4px 0;
  border-radius: 3px;
  background: var(--well);
}
.bar::before {
  content: "";
  display: block;
  width: var(--size);
  min-width: 2px;
  height: 100%;
  border-radius: inherit;
  background: var(--hue);
}
.meter {
  position: relative;
  display: block;
  margin: 4px 0;
}
.meter > .bar {
  margin: 0;
}
.meter::after {
  content: "";
  position: absolute;
  top: -3px;
  left: calc(var(--limit) - 3px);
  width: 2px;
  height: 12px;
  border: solid var(--card);
  border-width: 0 2px;
  background: var(--text);
}
.tile .meter {
  margin: 6px 0;
}

.histogram {
  display: flex;
  align-items: flex-end;
  gap: 2px;
  height: 30px;
  margin: 6px 0 3px;
  border-bottom: 1px solid var(--line);
}
.histogram > span {
  flex: 1;
  height: var(--size);
  border-radius: 2px 2px 0 0;
  background: color-mix(in srgb, var(--accent) 60%, var(--card));
}
.range {
  display: flex;
  justify-content: space-between;
}

.stack {
  display: flex;
  gap: 2px;
  overflow: hidden;
  height: 14px;
  border-radius: 5px;
}
.stack > span {
  width: var(--size);
  min-width: 2px;
  background: var(--hue);
}
.key {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(230px, 1fr));
  gap: 0 32px;
  margin-top: 8px;
  font-variant-numeric: tabular-nums;
}
.key > li {
  display: grid;
  grid-template-columns: 1fr auto 46px;
  gap: 8px;
  padding: 4px 0;
  border-bottom: 1px dotted var(--line);
  white-space: nowrap;
}
.key b {
  text-align: right;
}

.bars {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 6px 14px;
}
.bars > li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

.treemap {
  position: relative;
  height: 340px;
}
.treemap > * {
  position: absolute;
  top: var(--y);
  left: var(--x);
  display: flex;
  flex-direction: column;
  overflow: hidden;
  width: var(--width);
  height: var(--height);
  padding: 0;
  border: 0;
  border-radius: 5px;
  outline: 1px solid transparent;
  background: light-dark(
    color-mix(in srgb, var(--hue) 40%, var(--card)),
    color-mix(in srgb, var(--hue) 50%, var(--card))
  );
  font-size: 0.75rem;
  line-height: 1.35;
  text-align: left;
}
.treemap > button:hover {
  box-shadow: inset 0 0 0 2px var(--hue);
}
.treemap > :focus-visible {
  z-index: 1;
  outline: 2px solid var(--text);
  outline-offset: -2px;
}
.treemap > * > * {
  flex: none;
  overflow: hidden;
  width: 100%;
  padding: 0 2px 0 7px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.treemap b {
  display: -webkit-box;
  margin-top: 6px;
  white-space: normal;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines);
}
.treemap + .breakdown > .stack {
  display: none;
}
/* The simulated load. */
.axis,
.waterfall li {
  display: grid;
  grid-template-columns: minmax(0, 32%) 64px minmax(0, 1fr) 52px;
  align-items: center;
  gap: 0 12px;
  font-size: 0.8125rem;
}
.axis > div {
  position: relative;
  grid-column: 3;
  height: 20px;
  color: var(--muted);
  font-size: 0.75rem;
  white-space: nowrap;
}
.axis span {
  position: absolute;
  left: var(--from);
  padding-left: 4px;
  border-left: 1px solid var(--line);
  line-height: 20px;
}
.waterfall li:hover {
  background: var(--page);
}
.who {
  position: relative;
  padding-left: 16px;
}
.who > .link {
  display: block;
  overflow: hidden;
  max-width: 100%;
  color: inherit;
  line-height: 24px;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.who .folder {
  display: none;
}
.diamond {
  width: 8px;
  height: 8px;
  background: var(--text);
  rotate: 45deg;
}
.who > .diamond {
  position: absolute;
  top: 8px;
  left: 1px;
}
.critical {
  font-weight: 650;
}
.track {
  position: relative;
  height: 24px;
  background: linear-gradient(90deg, var(--line) 1px, transparent 0) 0 0 / var(--step);
}
.track > span {
  position: absolute;
  top: 50%;
  left: var(--from);
  width: var(--size);
  translate: 0 -50%;
}
.queued {
  height: 2px;
  background: var(--hue);
}
.waiting {
  height: 6px;
  background: color-mix(in srgb, var(--hue) 45%, var(--card));
}
.receiving {
  min-width: 3px;
  height: 12px;
  border-radius: 3px;
  background: var(--hue);
}
.critical .receiving {
  outline: 1.5px solid var(--text);
}
.phases {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 18px;
  margin-bottom: 8px;
  color: var(--muted);
  font-size: 0.75rem;
}
.phases > span {
  display: flex;
  align-items: center;
  gap: 7px;
}
.phases :is(.queued, .waiting, .receiving) {
  width: 18px;
}

@media (max-width: 700px) {
  .axis,
  .waterfall li {
    grid-template-columns: minmax(0, 40%) minmax(0, 1fr) 46px;
    column-gap: 6px;
    font-size: 0.75rem;
  }
  .axis > div {
    grid-column: 2;
  }
  .axis span:nth-child(even),
  .waterfall .muted {
    display: none;
  }
}
/* One resource's details. */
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
`,allow=e=>`'sha256-${(0,node_crypto.createHash)(`sha256`).update(e).digest(`base64`)}'`,dataElement=(e,t)=>`<script type="application/octet-stream" ${e}>${(0,node_zlib.deflateSync)(JSON.stringify(t)).toString(`base64`)}<\/script>
`;exports.htmlReport=function*(e){let t=detailsOf(e),n=function(e,t){let{checks:n,baseline:r,pages:i}=e,a=function(e){let t=e.filter(({kind:e,status:t})=>e===`budget`||t===`fail`||t===`warn`),n=new Set(t.map(({metric:e})=>e));return[...new Set([...HEADLINE_METRICS,...require_metrics.t.map(({id:e})=>e).filter(e=>n.has(e))])]}(n),o=require_metrics.m.map(e=>[e,require_metrics.j(i,({metrics:t})=>t[`bytes.${e}`]??0)]),s=require_rules.g(e);return{result:e.command===`measure`&&s===`pass`?void 0:s,verdict:require_wording.s(e),settings:e.settings,baseline:r&&(r.label??`the baseline`),notices:require_wording.i({...e,leftOut:[]}),columns:a,rows:t.map(e=>function(e,t,n){let{path:r,device:i,page:a,before:o,checks:s}=e,c=[!a&&`not measured`,a&&n&&!o&&`new`,a?.appShell&&`app shell`];return{path:r,device:i,title:a?.title??``,status:a?(e=>WORST_FIRST.find(t=>e.some(e=>e.status===t)))(s):`error`,tags:c.filter(e=>typeof e==`string`),...a?.complete===!1&&{atLeast:!0},figures:t.map(t=>figureOf(e,t))}}(e,a,r!==void 0)),problems:function(e){let t=require_causes.n(e);return[...require_metrics.D(e.checks.filter(({status:e})=>e!==`pass`),({status:e,kind:t,metric:n,resource:r,reason:i})=>`${e} ${t} ${n??r??i}`).values()].map(e=>{let n=e.reduce((e,t)=>require_wording.a(t)>require_wording.a(e)?t:e),{causes:r,advice:i}=t(n);return{worst:n,pages:new Set(e.map(require_rules.m)).size,cause:r[0],advice:i[0]}}).sort((e,t)=>byStatus(e.worst,t.worst)||t.pages-e.pages)}(e),changes:function(e,t){let n=new Map(t.map(({page:e},t)=>[e,t]));return require_study.n(e).resources.slice(0,200).map(({change:{kind:e,delta:t,before:r,after:i},pages:a})=>{let{url:o,type:s}=i??r;return{kind:e,url:o,type:s,bytes:t,pages:a.length,example:n.get(a[0])??0}})}(e,t),savings:function(e,t){let n=({kind:e,resource:t})=>`${e} ${t.url}`;return tally(e,e=>require_causes.a(e).map(e=>({key:n(e),resource:e.resource,bytes:require_causes.o(e)}))).slice(0,20).flatMap(({key:r,url:i,type:a,pages:o,example:s})=>{let c=e[s]?.page,l=require_causes.a(c).filter(e=>n(e)===r);return require_causes.i(c,t,l).map(({change:e,bytes:t,seconds:n,estimate:r,deferred:c})=>({url:i,type:a,pages:o,example:s,change:e,bytes:t,seconds:n,estimate:r,deferred:c}))})}(t,e.settings.network),shared:function(e){return tally(e,({resources:e})=>e.map(e=>({key:`${e.status} ${e.url}`,resource:e,bytes:e.bytes}))).filter(({pages:e})=>e>1).slice(0,200).map(({key:e,total:t,...n})=>n)}(t),bytesByType:Object.fromEntries(o),study:require_study.t(e),absent:[...(r?.gone??[]).map(e=>({path:e,reason:`was in the baseline, and is gone`})),...e.leftOut]}}(e,t);yield`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${[`default-src 'none'`,`script-src ${allow(main_default)}`,`style-src ${allow(STYLES)}`,`img-src data:`,`base-uri 'none'`,`form-action 'none'`,`require-trusted-types-for 'script'`].join(`; `)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>pagebudget report</title>
<link rel="icon" href="data:,">
<style>${STYLES}</style>
<main>
<h1>${(e=>require_sniffer.w(e).replaceAll(`&`,`&amp;`).replaceAll(`<`,`&lt;`))(n.verdict)}</h1>
<p>The rest of this report needs its script. If it does not appear, download the file and open it in a browser.</p>
</main>
`,yield dataElement(`id="overview-data"`,n);for(let e=0;e<t.length;e+=100)yield dataElement(`class="batch-data"`,packBatch(t.slice(e,e+100)));yield`<script>${main_default}<\/script>
</html>
`};