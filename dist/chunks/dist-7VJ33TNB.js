import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{getDomain}from"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";function pathMatch(reqPath,cookiePath){if(cookiePath===reqPath){return true}const idx=reqPath.indexOf(cookiePath);if(idx===0){if(cookiePath[cookiePath.length-1]==="/"){return true}if(reqPath.startsWith(
cookiePath)&&reqPath[cookiePath.length]==="/"){return true}}return false}var SPECIAL_USE_DOMAINS=["local","example","invalid","localhost","test"];var SPECIAL_TREATMENT_DOMAINS=["localhost","invalid"];
var defaultGetPublicSuffixOptions={allowSpecialUseDomain:false,ignoreError:false};function getPublicSuffix(domain,options={}){options={...defaultGetPublicSuffixOptions,...options};const domainParts=domain.
split(".");const topLevelDomain=domainParts[domainParts.length-1];const allowSpecialUseDomain=!!options.allowSpecialUseDomain;const ignoreError=!!options.ignoreError;if(allowSpecialUseDomain&&topLevelDomain!==
void 0&&SPECIAL_USE_DOMAINS.includes(topLevelDomain)){if(domainParts.length>1){const secondLevelDomain=domainParts[domainParts.length-2];return`${secondLevelDomain}.${topLevelDomain}`}else if(SPECIAL_TREATMENT_DOMAINS.
includes(topLevelDomain)){return topLevelDomain}}if(!ignoreError&&topLevelDomain!==void 0&&SPECIAL_USE_DOMAINS.includes(topLevelDomain)){throw new Error(`Cookie has domain set to the public suffix "${topLevelDomain}\
" which is a special use domain. To allow this, configure your CookieJar with {allowSpecialUseDomain: true, rejectPublicSuffixes: false}.`)}const publicSuffix=getDomain(domain,{allowIcannDomains:true,
allowPrivateDomains:true});if(publicSuffix)return publicSuffix}function permuteDomain(domain,allowSpecialUseDomain){const pubSuf=getPublicSuffix(domain,{allowSpecialUseDomain,ignoreError:true});if(!pubSuf){
return void 0}if(pubSuf==domain){return[domain]}if(domain.slice(-1)=="."){domain=domain.slice(0,-1)}const prefix=domain.slice(0,-(pubSuf.length+1));const parts=prefix.split(".").reverse();let cur=pubSuf;
const permutations=[cur];while(parts.length){const part=parts.shift();cur=`${part}.${cur}`;permutations.push(cur)}return permutations}var Store=class{constructor(){this.synchronous=false}findCookie(_domain,_path,_key,_callback){
throw new Error("findCookie is not implemented")}findCookies(_domain,_path,_allowSpecialUseDomain=false,_callback){throw new Error("findCookies is not implemented")}putCookie(_cookie,_callback){throw new Error(
"putCookie is not implemented")}updateCookie(_oldCookie,_newCookie,_callback){throw new Error("updateCookie is not implemented")}removeCookie(_domain,_path,_key,_callback){throw new Error("removeCooki\
e is not implemented")}removeCookies(_domain,_path,_callback){throw new Error("removeCookies is not implemented")}removeAllCookies(_callback){throw new Error("removeAllCookies is not implemented")}getAllCookies(_callback){
throw new Error("getAllCookies is not implemented (therefore jar cannot be serialized)")}};var objectToString=obj=>Object.prototype.toString.call(obj);var safeArrayToString=(arr,seenArrays)=>{if(typeof arr.
join!=="function")return objectToString(arr);seenArrays.add(arr);const mapped=arr.map(val=>val===null||val===void 0||seenArrays.has(val)?"":safeToStringImpl(val,seenArrays));return mapped.join()};var safeToStringImpl=(val,seenArrays=new WeakSet)=>{
if(typeof val!=="object"||val===null){return String(val)}else if(typeof val.toString==="function"){return Array.isArray(val)?safeArrayToString(val,seenArrays):String(val)}else{return objectToString(val)}};
var safeToString=val=>safeToStringImpl(val);function createPromiseCallback(cb){let callback;let resolve;let reject;const promise=new Promise((_resolve,_reject)=>{resolve=_resolve;reject=_reject});if(typeof cb===
"function"){callback=(err,result)=>{try{if(err)cb(err);else cb(null,result)}catch(e){reject(e instanceof Error?e:new Error)}}}else{callback=(err,result)=>{try{if(err)reject(err);else resolve(result)}catch(e){
reject(e instanceof Error?e:new Error)}}}return{promise,callback,resolve:value=>{callback(null,value);return promise},reject:error=>{callback(error);return promise}}}function inOperator(k,o){return k in
o}var MemoryCookieStore=class extends Store{constructor(){super();this.synchronous=true;this.idx=Object.create(null)}findCookie(domain,path,key,callback){const promiseCallback=createPromiseCallback(callback);
if(domain==null||path==null||key==null){return promiseCallback.resolve(void 0)}const result=this.idx[domain]?.[path]?.[key];return promiseCallback.resolve(result)}findCookies(domain,path,allowSpecialUseDomain=false,callback){
if(typeof allowSpecialUseDomain==="function"){callback=allowSpecialUseDomain;allowSpecialUseDomain=true}const results=[];const promiseCallback=createPromiseCallback(callback);if(!domain){return promiseCallback.
resolve([])}let pathMatcher;if(!path){pathMatcher=function matchAll(domainIndex){for(const curPath in domainIndex){const pathIndex=domainIndex[curPath];for(const key in pathIndex){const value=pathIndex[key];
if(value){results.push(value)}}}}}else{pathMatcher=function matchRFC(domainIndex){for(const cookiePath in domainIndex){if(pathMatch(path,cookiePath)){const pathIndex=domainIndex[cookiePath];for(const key in pathIndex){
const value=pathIndex[key];if(value){results.push(value)}}}}}}const domains=permuteDomain(domain,allowSpecialUseDomain)||[domain];const idx=this.idx;domains.forEach(curDomain=>{const domainIndex=idx[curDomain];
if(!domainIndex){return}pathMatcher(domainIndex)});return promiseCallback.resolve(results)}putCookie(cookie,callback){const promiseCallback=createPromiseCallback(callback);const{domain,path,key}=cookie;
if(domain==null||path==null||key==null){return promiseCallback.resolve(void 0)}const domainEntry=this.idx[domain]??Object.create(null);this.idx[domain]=domainEntry;const pathEntry=domainEntry[path]??Object.
create(null);domainEntry[path]=pathEntry;pathEntry[key]=cookie;return promiseCallback.resolve(void 0)}updateCookie(_oldCookie,newCookie,callback){if(callback)this.putCookie(newCookie,callback);else return this.
putCookie(newCookie)}removeCookie(domain,path,key,callback){const promiseCallback=createPromiseCallback(callback);delete this.idx[domain]?.[path]?.[key];return promiseCallback.resolve(void 0)}removeCookies(domain,path,callback){
const promiseCallback=createPromiseCallback(callback);const domainEntry=this.idx[domain];if(domainEntry){if(path){delete domainEntry[path]}else{delete this.idx[domain]}}return promiseCallback.resolve(
void 0)}removeAllCookies(callback){const promiseCallback=createPromiseCallback(callback);this.idx=Object.create(null);return promiseCallback.resolve(void 0)}getAllCookies(callback){const promiseCallback=createPromiseCallback(
callback);const cookies=[];const idx=this.idx;const domains=Object.keys(idx);domains.forEach(domain=>{const domainEntry=idx[domain]??{};const paths=Object.keys(domainEntry);paths.forEach(path=>{const pathEntry=domainEntry[path]??
{};const keys=Object.keys(pathEntry);keys.forEach(key=>{const keyEntry=pathEntry[key];if(keyEntry!=null){cookies.push(keyEntry)}})})});cookies.sort((a,b)=>{return(a.creationIndex||0)-(b.creationIndex||
0)});return promiseCallback.resolve(cookies)}};function isNonEmptyString(data){return isString(data)&&data!==""}function isEmptyString(data){return data===""||data instanceof String&&data.toString()===
""}function isString(data){return typeof data==="string"||data instanceof String}function isObject(data){return objectToString(data)==="[object Object]"}function validate(bool,cbOrMessage,message){if(bool)
return;const cb=typeof cbOrMessage==="function"?cbOrMessage:void 0;let options=typeof cbOrMessage==="function"?message:cbOrMessage;if(!isObject(options))options="[object Object]";const err=new ParameterError(
safeToString(options));if(cb)cb(err);else throw err}var ParameterError=class extends Error{};var version="6.1.1";var PrefixSecurityEnum={SILENT:"silent",STRICT:"strict",DISABLED:"unsafe-disabled"};Object.
freeze(PrefixSecurityEnum);var IP_V6_REGEX=`
\\[?(?:
(?:[a-fA-F\\d]{1,4}:){7}(?:[a-fA-F\\d]{1,4}|:)|
(?:[a-fA-F\\d]{1,4}:){6}(?:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|:[a-fA-F\\d]{1,4}|:)|
(?:[a-fA-F\\d]{1,4}:){5}(?::(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,2}|:)|
(?:[a-fA-F\\d]{1,4}:){4}(?:(?::[a-fA-F\\d]{1,4}){0,1}:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,3}|:)|
(?:[a-fA-F\\d]{1,4}:){3}(?:(?::[a-fA-F\\d]{1,4}){0,2}:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,4}|:)|
(?:[a-fA-F\\d]{1,4}:){2}(?:(?::[a-fA-F\\d]{1,4}){0,3}:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,5}|:)|
(?:[a-fA-F\\d]{1,4}:){1}(?:(?::[a-fA-F\\d]{1,4}){0,4}:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,6}|:)|
(?::(?:(?::[a-fA-F\\d]{1,4}){0,5}:(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)(?:\\.(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]\\d|\\d)){3}|(?::[a-fA-F\\d]{1,4}){1,7}|:))
)(?:%[0-9a-zA-Z]{1,})?\\]?
`.replace(/\s*\/\/.*$/gm,"").replace(/\n/g,"").trim();var IP_V6_REGEX_OBJECT=new RegExp(`^${IP_V6_REGEX}$`);var IP_V4_REGEX=`(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\\.){3}(?:25[0-5]|2[0\
-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])`;var IP_V4_REGEX_OBJECT=new RegExp(`^${IP_V4_REGEX}$`);function domainToASCII(domain){return new URL(`http://${domain}`).hostname}function canonicalDomain(domainName){
if(domainName==null){return void 0}let str=domainName.trim().replace(/^\./,"");if(IP_V6_REGEX_OBJECT.test(str)){if(!str.startsWith("[")){str="["+str}if(!str.endsWith("]")){str=str+"]"}return domainToASCII(
str).slice(1,-1)}if(/[^\u0001-\u007f]/.test(str)){return domainToASCII(str)}return str.toLowerCase()}function formatDate(date){return date.toUTCString()}var INVALID_TOKEN_CHARACTER=/[^\x21\x23-\x27\x2A\x2B\x2D\x2E\x30-\x39\x41-\x5A\x5E-\x7A\x7C\x7E]/;
var CookieName={parse(input){if(input.length===0||INVALID_TOKEN_CHARACTER.test(input)){return void 0}return input}};function parseDate(cookieDate){if(!cookieDate){return void 0}const flags={foundTime:void 0,
foundDayOfMonth:void 0,foundMonth:void 0,foundYear:void 0};const dateTokens=cookieDate.split(DELIMITER).filter(token=>token.length>0);for(const dateToken of dateTokens){if(flags.foundTime===void 0){const[
,hours,minutes,seconds]=TIME.exec(dateToken)||[];if(hours!=void 0&&minutes!=void 0&&seconds!=void 0){const parsedHours=parseInt(hours,10);const parsedMinutes=parseInt(minutes,10);const parsedSeconds=parseInt(
seconds,10);if(!isNaN(parsedHours)&&!isNaN(parsedMinutes)&&!isNaN(parsedSeconds)){flags.foundTime={hours:parsedHours,minutes:parsedMinutes,seconds:parsedSeconds};continue}}}if(flags.foundDayOfMonth===
void 0&&DAY_OF_MONTH.test(dateToken)){const dayOfMonth=parseInt(dateToken,10);if(!isNaN(dayOfMonth)){flags.foundDayOfMonth=dayOfMonth;continue}}if(flags.foundMonth===void 0&&MONTH.test(dateToken)){const month=months.
indexOf(dateToken.substring(0,3).toLowerCase());if(month>=0&&month<=11){flags.foundMonth=month;continue}}if(flags.foundYear===void 0&&YEAR.test(dateToken)){const parsedYear=parseInt(dateToken,10);if(!isNaN(
parsedYear)){flags.foundYear=parsedYear;continue}}}if(flags.foundYear!==void 0&&flags.foundYear>=70&&flags.foundYear<=99){flags.foundYear+=1900}if(flags.foundYear!==void 0&&flags.foundYear>=0&&flags.foundYear<=
69){flags.foundYear+=2e3}if(flags.foundDayOfMonth===void 0||flags.foundMonth===void 0||flags.foundYear===void 0||flags.foundTime===void 0){return void 0}if(flags.foundDayOfMonth<1||flags.foundDayOfMonth>
31){return void 0}if(flags.foundYear<1601){return void 0}if(flags.foundTime.hours>23){return void 0}if(flags.foundTime.minutes>59){return void 0}if(flags.foundTime.seconds>59){return void 0}const date=new Date(
Date.UTC(flags.foundYear,flags.foundMonth,flags.foundDayOfMonth,flags.foundTime.hours,flags.foundTime.minutes,flags.foundTime.seconds));if(date.getUTCFullYear()!==flags.foundYear||date.getUTCMonth()!==
flags.foundMonth||date.getUTCDate()!==flags.foundDayOfMonth){return void 0}return date}var months=["jan","feb","mar","apr","may","jun","jul","aug","sep","oct","nov","dec"];var DELIMITER=/[\x09\x20-\x2F\x3B-\x40\x5B-\x60\x7B-\x7E]/;
var TIME=/^(\d{1,2}):(\d{1,2}):(\d{1,2})(?:[\x00-\x2F\x3A-\xFF][\x00-\xFF]*)?$/;var DAY_OF_MONTH=/^[0-9]{1,2}(?:[\x00-\x2F\x3A-\xFF][\x00-\xFF]*)?$/;var MONTH=/^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[\x00-\xFF]*$/i;
var YEAR=/^[\x30-\x39]{2,4}(?:[\x00-\x2F\x3A-\xFF][\x00-\xFF]*)?$/;var COOKIE_OCTETS=/^[\x21\x23-\x2B\x2D-\x3A\x3C-\x5B\x5D-\x7E]+$/;var PATH_VALUE=/[\x20-\x3A\x3C-\x7E]+/;var CONTROL_CHARS=/[\x00-\x1F]/;
var TERMINATORS=["\n","\r","\0"];function trimTerminator(str){if(isEmptyString(str))return str;for(let t=0;t<TERMINATORS.length;t++){const terminator=TERMINATORS[t];const terminatorIdx=terminator?str.
indexOf(terminator):-1;if(terminatorIdx!==-1){str=str.slice(0,terminatorIdx)}}return str}function parseCookiePair(cookiePair,looseMode){cookiePair=trimTerminator(cookiePair);let firstEq=cookiePair.indexOf(
"=");if(looseMode){if(firstEq===0){cookiePair=cookiePair.substring(1);firstEq=cookiePair.indexOf("=")}}else{if(firstEq<=0){return void 0}}let cookieName,cookieValue;if(firstEq<=0){cookieName="";cookieValue=
cookiePair.trim()}else{cookieName=cookiePair.slice(0,firstEq).trim();cookieValue=cookiePair.slice(firstEq+1).trim()}if(CONTROL_CHARS.test(cookieName)||CONTROL_CHARS.test(cookieValue)){return void 0}const c=new Cookie;
c.key=cookieName;c.value=cookieValue;return c}function parse(str,options){if(isEmptyString(str)||!isString(str)){return void 0}str=str.trim();const firstSemi=str.indexOf(";");const cookiePair=firstSemi===
-1?str:str.slice(0,firstSemi);const c=parseCookiePair(cookiePair,options?.loose??false);if(!c){return void 0}if(firstSemi===-1){return c}const unparsed=str.slice(firstSemi+1).trim();if(unparsed.length===
0){return c}const cookie_avs=unparsed.split(";");for(const cookie_av of cookie_avs){const av=cookie_av.trim();if(av.length===0){continue}const av_sep=av.indexOf("=");let av_key,av_value;if(av_sep===-1){
av_key=av;av_value=null}else{av_key=av.slice(0,av_sep);av_value=av.slice(av_sep+1)}av_key=av_key.trim().toLowerCase();if(av_value){av_value=av_value.trim()}switch(av_key){case"expires":if(av_value){const exp=parseDate(
av_value);if(exp){c.expires=exp}}break;case"max-age":if(av_value){if(/^-?[0-9]+$/.test(av_value)){const delta=parseInt(av_value,10);c.setMaxAge(delta)}}break;case"domain":if(av_value){const domain=av_value.
trim().replace(/^\./,"");if(domain){c.domain=domain.toLowerCase()}}break;case"path":c.path=av_value&&av_value[0]==="/"?av_value:null;break;case"secure":c.secure=true;break;case"httponly":c.httpOnly=true;
break;case"samesite":switch(av_value?av_value.toLowerCase():""){case"strict":c.sameSite="strict";break;case"lax":c.sameSite="lax";break;case"none":c.sameSite="none";break;default:c.sameSite=void 0;break}
break;default:c.extensions=c.extensions||[];c.extensions.push(av);break}}return c}function fromJSON(str){if(!str||isEmptyString(str)){return void 0}let obj;if(typeof str==="string"){try{obj=JSON.parse(
str)}catch{return void 0}}else{obj=str}const c=new Cookie;Cookie.serializableProperties.forEach(prop=>{if(obj&&typeof obj==="object"&&inOperator(prop,obj)){const val=obj[prop];if(val===void 0){return}
if(inOperator(prop,cookieDefaults)&&val===cookieDefaults[prop]){return}switch(prop){case"key":case"value":case"sameSite":if(typeof val==="string"){c[prop]=val}break;case"expires":case"creation":case"l\
astAccessed":if(typeof val==="number"||typeof val==="string"||val instanceof Date){c[prop]=!(val instanceof Date)&&val=="Infinity"?"Infinity":new Date(val)}else if(val===null){c[prop]=null}break;case"\
maxAge":if(typeof val==="number"||val==="Infinity"||val==="-Infinity"){c[prop]=val}break;case"domain":case"path":if(typeof val==="string"||val===null){c[prop]=val}break;case"secure":case"httpOnly":if(typeof val===
"boolean"){c[prop]=val}break;case"extensions":if(Array.isArray(val)&&val.every(item=>typeof item==="string")){c[prop]=val}break;case"hostOnly":case"pathIsDefault":if(typeof val==="boolean"||val===null){
c[prop]=val}break}}});return c}var cookieDefaults={key:"",value:"",expires:"Infinity",maxAge:null,domain:null,path:null,secure:false,httpOnly:false,extensions:null,hostOnly:null,pathIsDefault:null,creation:null,
lastAccessed:null,sameSite:void 0};var _Cookie=class _Cookie2{constructor(options={}){this.key=options.key??cookieDefaults.key;this.value=options.value??cookieDefaults.value;this.expires=options.expires??
cookieDefaults.expires;this.maxAge=options.maxAge??cookieDefaults.maxAge;this.domain=options.domain??cookieDefaults.domain;this.path=options.path??cookieDefaults.path;this.secure=options.secure??cookieDefaults.
secure;this.httpOnly=options.httpOnly??cookieDefaults.httpOnly;this.extensions=options.extensions??cookieDefaults.extensions;this.creation=options.creation??cookieDefaults.creation;this.hostOnly=options.
hostOnly??cookieDefaults.hostOnly;this.pathIsDefault=options.pathIsDefault??cookieDefaults.pathIsDefault;this.lastAccessed=options.lastAccessed??cookieDefaults.lastAccessed;this.sameSite=options.sameSite??
cookieDefaults.sameSite;this.creation=options.creation??new Date;Object.defineProperty(this,"creationIndex",{configurable:false,enumerable:false,writable:true,value:++_Cookie2.cookiesCreated});this.creationIndex=
_Cookie2.cookiesCreated}[Symbol.for("nodejs.util.inspect.custom")](){const now=Date.now();const hostOnly=this.hostOnly!=null?this.hostOnly.toString():"?";const createAge=this.creation&&this.creation!==
"Infinity"?`${String(now-this.creation.getTime())}ms`:"?";const accessAge=this.lastAccessed&&this.lastAccessed!=="Infinity"?`${String(now-this.lastAccessed.getTime())}ms`:"?";return`Cookie="${this.toString()}\
; hostOnly=${hostOnly}; aAge=${accessAge}; cAge=${createAge}"`}toJSON(){const obj={};for(const prop of _Cookie2.serializableProperties){const val=this[prop];if(val===cookieDefaults[prop]){continue}switch(prop){case"\
key":case"value":case"sameSite":if(typeof val==="string"){obj[prop]=val}break;case"expires":case"creation":case"lastAccessed":if(typeof val==="number"||typeof val==="string"||val instanceof Date){obj[prop]=
!(val instanceof Date)&&val=="Infinity"?"Infinity":new Date(val).toISOString()}else if(val===null){obj[prop]=null}break;case"maxAge":if(typeof val==="number"||val==="Infinity"||val==="-Infinity"){obj[prop]=
val}break;case"domain":case"path":if(typeof val==="string"||val===null){obj[prop]=val}break;case"secure":case"httpOnly":if(typeof val==="boolean"){obj[prop]=val}break;case"extensions":if(Array.isArray(
val)){obj[prop]=val}break;case"hostOnly":case"pathIsDefault":if(typeof val==="boolean"||val===null){obj[prop]=val}break}}return obj}clone(){return fromJSON(this.toJSON())}validate(){if(CookieName.parse(
this.key)===void 0){return false}if(!this.value||!COOKIE_OCTETS.test(this.value)){return false}if(!(this.expires instanceof Date)&&this.expires!="Infinity"&&!parseDate(this.expires)){return false}if(this.
maxAge!=null&&this.maxAge!=="Infinity"&&(this.maxAge==="-Infinity"||this.maxAge<=0)){return false}if(this.path!=null&&!PATH_VALUE.test(this.path)){return false}const cdomain=this.cdomain();if(cdomain){
if(cdomain.match(/\.$/)){return false}const suffix=getPublicSuffix(cdomain);if(suffix==null&&!IP_V4_REGEX_OBJECT.test(cdomain)&&!IP_V6_REGEX_OBJECT.test(cdomain)){return false}}return true}setExpires(exp){
if(exp instanceof Date){this.expires=exp}else{this.expires=parseDate(exp)||"Infinity"}}setMaxAge(age){if(age===Infinity){this.maxAge="Infinity"}else if(age===-Infinity){this.maxAge="-Infinity"}else{this.
maxAge=age}}cookieString(){const val=this.value||"";if(this.key){return`${this.key}=${val}`}return val}toString(){let str=this.cookieString();if(this.expires instanceof Date){str+=`; Expires=${formatDate(
this.expires)}`}if(this.maxAge!=null&&this.maxAge!=Infinity){str+=`; Max-Age=${String(this.maxAge)}`}if(this.domain&&!this.hostOnly){str+=`; Domain=${this.domain}`}if(this.path){str+=`; Path=${this.path}`}
if(this.secure){str+="; Secure"}if(this.httpOnly){str+="; HttpOnly"}if(this.sameSite){if(this.sameSite.toLowerCase()===_Cookie2.sameSiteCanonical.lax.toLowerCase()){str+=`; SameSite=${_Cookie2.sameSiteCanonical.
lax}`}else if(this.sameSite.toLowerCase()===_Cookie2.sameSiteCanonical.strict.toLowerCase()){str+=`; SameSite=${_Cookie2.sameSiteCanonical.strict}`}else if(this.sameSite.toLowerCase()===_Cookie2.sameSiteCanonical.
none.toLowerCase()){str+=`; SameSite=${_Cookie2.sameSiteCanonical.none}`}else{str+=`; SameSite=${this.sameSite}`}}if(this.extensions){this.extensions.forEach(ext=>{str+=`; ${ext}`})}return str}TTL(now=Date.
now()){if(this.maxAge!=null&&typeof this.maxAge==="number"){return this.maxAge<=0?0:this.maxAge*1e3}const expires=this.expires;if(expires==="Infinity"){return Infinity}return(expires?.getTime()??now)-
(now||Date.now())}expiryTime(now){if(this.maxAge!=null){if(this.maxAge==="Infinity"){return Infinity}const relativeTo=now||this.lastAccessed||new Date;const maxAge=typeof this.maxAge==="number"?this.maxAge:
-Infinity;const age=maxAge<=0?-Infinity:maxAge*1e3;if(relativeTo==="Infinity"){return Infinity}return relativeTo.getTime()+age}if(this.expires=="Infinity"){return Infinity}return this.expires?this.expires.
getTime():void 0}expiryDate(now){const millisec=this.expiryTime(now);if(millisec==Infinity){return new Date(2147483647e3)}else if(millisec==-Infinity){return new Date(0)}else{return millisec==void 0?void 0:
new Date(millisec)}}isPersistent(){return this.maxAge!=null||this.expires!="Infinity"}canonicalizedDomain(){return canonicalDomain(this.domain)}cdomain(){return canonicalDomain(this.domain)}static parse(str,options){
return parse(str,options)}static fromJSON(str){return fromJSON(str)}};_Cookie.cookiesCreated=0;_Cookie.sameSiteLevel={strict:3,lax:2,none:1};_Cookie.sameSiteCanonical={strict:"Strict",lax:"Lax",none:"\
None"};_Cookie.serializableProperties=["key","value","expires","maxAge","domain","path","secure","httpOnly","extensions","hostOnly","pathIsDefault","creation","lastAccessed","sameSite"];var Cookie=_Cookie;
var MAX_TIME=2147483647e3;function cookieCompare(a,b){let cmp;const aPathLen=a.path?a.path.length:0;const bPathLen=b.path?b.path.length:0;cmp=bPathLen-aPathLen;if(cmp!==0){return cmp}const aTime=a.creation&&
a.creation instanceof Date?a.creation.getTime():MAX_TIME;const bTime=b.creation&&b.creation instanceof Date?b.creation.getTime():MAX_TIME;cmp=aTime-bTime;if(cmp!==0){return cmp}cmp=(a.creationIndex||0)-
(b.creationIndex||0);return cmp}function defaultPath(path){if(!path||path.slice(0,1)!=="/"){return"/"}if(path==="/"){return path}const rightSlash=path.lastIndexOf("/");if(rightSlash===0){return"/"}return path.
slice(0,rightSlash)}var IP_REGEX_LOWERCASE=/(?:^(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}$)|(?:^(?:(?:[a-f\d]{1,4}:){7}(?:[a-f\d]{1,4}|:)|(?:[a-f\d]{1,4}:){6}(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|:[a-f\d]{1,4}|:)|(?:[a-f\d]{1,4}:){5}(?::(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,2}|:)|(?:[a-f\d]{1,4}:){4}(?:(?::[a-f\d]{1,4}){0,1}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,3}|:)|(?:[a-f\d]{1,4}:){3}(?:(?::[a-f\d]{1,4}){0,2}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,4}|:)|(?:[a-f\d]{1,4}:){2}(?:(?::[a-f\d]{1,4}){0,3}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,5}|:)|(?:[a-f\d]{1,4}:){1}(?:(?::[a-f\d]{1,4}){0,4}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,6}|:)|(?::(?:(?::[a-f\d]{1,4}){0,5}:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)(?:\.(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]\d|\d)){3}|(?::[a-f\d]{1,4}){1,7}|:)))$)/;
function domainMatch(domain,cookieDomain,canonicalize){if(domain==null||cookieDomain==null){return void 0}let _str;let _domStr;if(canonicalize!==false){_str=canonicalDomain(domain);_domStr=canonicalDomain(
cookieDomain)}else{_str=domain;_domStr=cookieDomain}if(_str==null||_domStr==null){return void 0}if(_str==_domStr){return true}const idx=_str.lastIndexOf(_domStr);if(idx<=0){return false}if(_str.length!==
_domStr.length+idx){return false}if(_str.substring(idx-1,idx)!=="."){return false}return!IP_REGEX_LOWERCASE.test(_str)}function isLoopbackV4(address){const octets=address.split(".");return octets.length===
4&&octets[0]!==void 0&&parseInt(octets[0],10)===127}function isLoopbackV6(address){return address==="::1"}function isNormalizedLocalhostTLD(lowerHost){return lowerHost.endsWith(".localhost")}function isLocalHostname(host){
const lowerHost=host.toLowerCase();return lowerHost==="localhost"||isNormalizedLocalhostTLD(lowerHost)}function hostNoBrackets(host){if(host.length>=2&&host.startsWith("[")&&host.endsWith("]")){return host.
substring(1,host.length-1)}return host}function trimTrailingDots(host){let end=host.length;while(end>0&&host[end-1]==="."){end--}return host.slice(0,end)}function isPotentiallyTrustworthy(inputUrl,allowSecureOnLocal=true){
let url;if(typeof inputUrl==="string"){try{url=new URL(inputUrl)}catch{return false}}else{url=inputUrl}const scheme=url.protocol.replace(":","").toLowerCase();const hostname=trimTrailingDots(hostNoBrackets(
url.hostname));if(scheme==="https"||scheme==="wss"){return true}if(!allowSecureOnLocal){return false}if(IP_V4_REGEX_OBJECT.test(hostname)){return isLoopbackV4(hostname)}if(IP_V6_REGEX_OBJECT.test(hostname)){
return isLoopbackV6(hostname)}return isLocalHostname(hostname)}var defaultSetCookieOptions={loose:false,sameSiteContext:void 0,ignoreError:false,http:true};var defaultGetCookieOptions={http:true,expire:true,
allPaths:false,sameSiteContext:void 0,sort:void 0};var SAME_SITE_CONTEXT_VAL_ERR='Invalid sameSiteContext option for getCookies(); expected one of "strict", "lax", or "none"';function getCookieContext(url){
if(url&&typeof url==="object"&&"hostname"in url&&typeof url.hostname==="string"&&"pathname"in url&&typeof url.pathname==="string"&&"protocol"in url&&typeof url.protocol==="string"){let pathname=url.pathname;
try{pathname=decodeURI(pathname)}catch{}return{hostname:url.hostname,pathname,protocol:url.protocol}}else if(typeof url==="string"){const parsed=new URL(url);let pathname=parsed.pathname;try{pathname=
decodeURI(pathname)}catch{}return{hostname:parsed.hostname,pathname,protocol:parsed.protocol}}else{throw new ParameterError("`url` argument is not a string or URL.")}}function checkSameSiteContext(value){
const context=value.toLowerCase();if(context==="none"||context==="lax"||context==="strict"){return context}else{return void 0}}function isSecurePrefixConditionMet(cookie){const startsWithSecurePrefix=typeof cookie.
key==="string"&&cookie.key.toLowerCase().startsWith("__secure-");return!startsWithSecurePrefix||cookie.secure}function isHostPrefixConditionMet(cookie){const startsWithHostPrefix=typeof cookie.key==="\
string"&&cookie.key.toLowerCase().startsWith("__host-");return!startsWithHostPrefix||Boolean(cookie.secure&&cookie.hostOnly&&cookie.path!=null&&cookie.path==="/"&&!cookie.pathIsDefault)}function getNormalizedPrefixSecurity(prefixSecurity){
const normalizedPrefixSecurity=prefixSecurity.toLowerCase();switch(normalizedPrefixSecurity){case PrefixSecurityEnum.STRICT:case PrefixSecurityEnum.SILENT:case PrefixSecurityEnum.DISABLED:return normalizedPrefixSecurity;default:
return PrefixSecurityEnum.SILENT}}var CookieJar=class _CookieJar{constructor(store,options){if(typeof options==="boolean"){options={rejectPublicSuffixes:options}}this.rejectPublicSuffixes=options?.rejectPublicSuffixes??
true;this.enableLooseMode=options?.looseMode??false;this.allowSpecialUseDomain=options?.allowSpecialUseDomain??true;this.allowSecureOnLocal=options?.allowSecureOnLocal??true;this.enforceSecureOriginOnStorage=
options?.enforceSecureOriginOnStorage??true;this.prefixSecurity=getNormalizedPrefixSecurity(options?.prefixSecurity??"silent");this.store=store??new MemoryCookieStore}callSync(fn){if(!this.store.synchronous){
throw new Error("CookieJar store is not synchronous; use async API instead.")}let syncErr=null;let syncResult;let called=false;try{fn.call(this,(error,result)=>{called=true;syncErr=error;syncResult=result})}catch(err){
syncErr=err}if(syncErr)throw syncErr;if(!called){throw new Error("Store is marked synchronous but did not invoke its callback synchronously")}return syncResult}setCookie(cookie,url,options,callback){if(typeof options===
"function"){callback=options;options=void 0}const promiseCallback=createPromiseCallback(callback);const cb=promiseCallback.callback;let context;try{if(typeof url==="string"){validate(isNonEmptyString(
url),callback,safeToString(options))}context=getCookieContext(url);if(typeof url==="function"){return promiseCallback.reject(new Error("No URL was specified"))}if(typeof options==="function"){options=
defaultSetCookieOptions}validate(typeof cb==="function",cb);if(!isNonEmptyString(cookie)&&!isObject(cookie)&&cookie instanceof String&&cookie.length==0){return promiseCallback.resolve(void 0)}}catch(err){
return promiseCallback.reject(err)}const host=canonicalDomain(context.hostname)??null;const loose=options?.loose||this.enableLooseMode;let sameSiteContext=null;if(options?.sameSiteContext){sameSiteContext=
checkSameSiteContext(options.sameSiteContext);if(!sameSiteContext){return promiseCallback.reject(new Error(SAME_SITE_CONTEXT_VAL_ERR))}}if(typeof cookie==="string"||cookie instanceof String){const parsedCookie=Cookie.
parse(cookie.toString(),{loose});if(!parsedCookie){const err=new Error("Cookie failed to parse");return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}cookie=parsedCookie}else if(!(cookie instanceof
Cookie)){const err=new Error("First argument to setCookie must be a Cookie object or string");return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}const now=options?.
now||new Date;if(this.rejectPublicSuffixes&&cookie.domain){try{const cdomain=cookie.cdomain();const suffix=typeof cdomain==="string"?getPublicSuffix(cdomain,{allowSpecialUseDomain:this.allowSpecialUseDomain,
ignoreError:options?.ignoreError}):null;if(suffix==null&&!IP_V4_REGEX_OBJECT.test(cdomain??"")&&!IP_V6_REGEX_OBJECT.test(cdomain??"")){const err=new Error("Cookie has domain set to a public suffix");return options?.
ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}}catch(err){return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}}if(cookie.domain){if(!domainMatch(
host??void 0,cookie.cdomain()??void 0,false)){const err=new Error(`Cookie not in this host's domain. Cookie:${cookie.cdomain()??"null"} Request:${host??"null"}`);return options?.ignoreError?promiseCallback.
resolve(void 0):promiseCallback.reject(err)}if(cookie.hostOnly==null){cookie.hostOnly=false}}else{cookie.hostOnly=true;cookie.domain=host}if(!cookie.path||cookie.path[0]!=="/"){cookie.path=defaultPath(
context.pathname);cookie.pathIsDefault=true}if(this.enforceSecureOriginOnStorage&&cookie.secure&&!isPotentiallyTrustworthy(url,this.allowSecureOnLocal)){const err=new Error("Cookie is Secure but this \
is not a secure connection");return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}if(options?.http===false&&cookie.httpOnly){const err=new Error("Cookie is HttpOnly \
and this isn't an HTTP API");return options.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}if(cookie.sameSite!=="none"&&cookie.sameSite!==void 0&&sameSiteContext){if(sameSiteContext===
"none"){const err=new Error("Cookie is SameSite but this is a cross-origin request");return options?.ignoreError?promiseCallback.resolve(void 0):promiseCallback.reject(err)}}const ignoreErrorForPrefixSecurity=this.
prefixSecurity===PrefixSecurityEnum.SILENT;const prefixSecurityDisabled=this.prefixSecurity===PrefixSecurityEnum.DISABLED;if(!prefixSecurityDisabled){let errorFound=false;let errorMsg;if(!isSecurePrefixConditionMet(
cookie)){errorFound=true;errorMsg="Cookie has __Secure prefix but Secure attribute is not set"}else if(!isHostPrefixConditionMet(cookie)){errorFound=true;errorMsg="Cookie has __Host prefix but either \
Secure or HostOnly attribute is not set or Path is not '/'"}if(errorFound){return options?.ignoreError||ignoreErrorForPrefixSecurity?promiseCallback.resolve(void 0):promiseCallback.reject(new Error(errorMsg))}}
const store=this.store;if(!store.updateCookie){store.updateCookie=async function(_oldCookie,newCookie,cb2){return this.putCookie(newCookie).then(()=>cb2?.(null),error=>cb2?.(error))}}const withCookie=function withCookie2(err,oldCookie){
if(err){cb(err);return}const next=function(err2){if(err2){cb(err2)}else if(typeof cookie==="string"){cb(null,void 0)}else{cb(null,cookie)}};if(oldCookie){if(options&&"http"in options&&options.http===false&&
oldCookie.httpOnly){err=new Error("old Cookie is HttpOnly and this isn't an HTTP API");if(options.ignoreError)cb(null,void 0);else cb(err);return}if(cookie instanceof Cookie){cookie.creation=oldCookie.
creation;cookie.creationIndex=oldCookie.creationIndex;cookie.lastAccessed=now;store.updateCookie(oldCookie,cookie,next)}}else{if(cookie instanceof Cookie){cookie.creation=cookie.lastAccessed=now;store.
putCookie(cookie,next)}}};store.findCookie(cookie.domain,cookie.path,cookie.key,withCookie);return promiseCallback.promise}setCookieSync(cookie,url,options){const setCookieFn=options?this.setCookie.bind(
this,cookie,url,options):this.setCookie.bind(this,cookie,url);return this.callSync(setCookieFn)}getCookies(url,options,callback){if(typeof options==="function"){callback=options;options=defaultGetCookieOptions}else if(options===
void 0){options=defaultGetCookieOptions}const promiseCallback=createPromiseCallback(callback);const cb=promiseCallback.callback;let context;try{if(typeof url==="string"){validate(isNonEmptyString(url),
cb,url)}context=getCookieContext(url);validate(isObject(options),cb,safeToString(options));validate(typeof cb==="function",cb)}catch(parameterError){return promiseCallback.reject(parameterError)}const host=canonicalDomain(
context.hostname);const path=context.pathname||"/";const potentiallyTrustworthy=isPotentiallyTrustworthy(url,this.allowSecureOnLocal);let sameSiteLevel=0;if(options.sameSiteContext){const sameSiteContext=checkSameSiteContext(
options.sameSiteContext);if(sameSiteContext==null){return promiseCallback.reject(new Error(SAME_SITE_CONTEXT_VAL_ERR))}sameSiteLevel=Cookie.sameSiteLevel[sameSiteContext];if(!sameSiteLevel){return promiseCallback.
reject(new Error(SAME_SITE_CONTEXT_VAL_ERR))}}const http=options.http??true;const now=Date.now();const expireCheck=options.expire??true;const allPaths=options.allPaths??false;const store=this.store;function matchingCookie(c){
if(c.hostOnly){if(c.domain!=host){return false}}else{if(!domainMatch(host??void 0,c.domain??void 0,false)){return false}}if(!allPaths&&typeof c.path==="string"&&!pathMatch(path,c.path)){return false}if(c.
secure&&!potentiallyTrustworthy){return false}if(c.httpOnly&&!http){return false}if(sameSiteLevel){let cookieLevel;if(c.sameSite==="lax"){cookieLevel=Cookie.sameSiteLevel.lax}else if(c.sameSite==="str\
ict"){cookieLevel=Cookie.sameSiteLevel.strict}else{cookieLevel=Cookie.sameSiteLevel.none}if(cookieLevel>sameSiteLevel){return false}}const expiryTime=c.expiryTime();if(expireCheck&&expiryTime!=void 0&&
expiryTime<=now){store.removeCookie(c.domain,c.path,c.key,()=>{});return false}return true}store.findCookies(host,allPaths?null:path,this.allowSpecialUseDomain,(err,cookies)=>{if(err){cb(err);return}if(cookies==
null){cb(null,[]);return}cookies=cookies.filter(matchingCookie);if("sort"in options&&options.sort!==false){cookies=cookies.sort(cookieCompare)}const now2=new Date;for(const cookie of cookies){cookie.lastAccessed=
now2}cb(null,cookies)});return promiseCallback.promise}getCookiesSync(url,options){return this.callSync(this.getCookies.bind(this,url,options))}getCookieString(url,options,callback){if(typeof options===
"function"){callback=options;options=void 0}const promiseCallback=createPromiseCallback(callback);const next=function(err,cookies){if(err){promiseCallback.callback(err)}else{promiseCallback.callback(null,
cookies?.sort(cookieCompare).map(c=>c.cookieString()).join("; "))}};this.getCookies(url,options,next);return promiseCallback.promise}getCookieStringSync(url,options){return this.callSync(options?this.
getCookieString.bind(this,url,options):this.getCookieString.bind(this,url))??""}getSetCookieStrings(url,options,callback){if(typeof options==="function"){callback=options;options=void 0}const promiseCallback=createPromiseCallback(
callback);const next=function(err,cookies){if(err){promiseCallback.callback(err)}else{promiseCallback.callback(null,cookies?.map(c=>{return c.toString()}))}};this.getCookies(url,options,next);return promiseCallback.
promise}getSetCookieStringsSync(url,options={}){return this.callSync(this.getSetCookieStrings.bind(this,url,options))??[]}serialize(callback){const promiseCallback=createPromiseCallback(callback);let type=this.
store.constructor.name;if(isObject(type)){type=null}const serialized={version:`tough-cookie@${version}`,storeType:type,rejectPublicSuffixes:this.rejectPublicSuffixes,enableLooseMode:this.enableLooseMode,
allowSpecialUseDomain:this.allowSpecialUseDomain,allowSecureOnLocal:this.allowSecureOnLocal,enforceSecureOriginOnStorage:this.enforceSecureOriginOnStorage,prefixSecurity:getNormalizedPrefixSecurity(this.
prefixSecurity),cookies:[]};if(typeof this.store.getAllCookies!=="function"){return promiseCallback.reject(new Error("store does not support getAllCookies and cannot be serialized"))}this.store.getAllCookies(
(err,cookies)=>{if(err){promiseCallback.callback(err);return}if(cookies==null){promiseCallback.callback(null,serialized);return}serialized.cookies=cookies.map(cookie=>{const serializedCookie=cookie.toJSON();
delete serializedCookie.creationIndex;return serializedCookie});promiseCallback.callback(null,serialized)});return promiseCallback.promise}serializeSync(){return this.callSync(callback=>{this.serialize(
callback)})}toJSON(){return this.serializeSync()}async _importCookies(serialized){let cookies=void 0;if(serialized&&typeof serialized==="object"&&inOperator("cookies",serialized)&&Array.isArray(serialized.
cookies)){cookies=serialized.cookies}if(!cookies){throw new Error("serialized jar has no cookies array")}for(const json of cookies){const cookie=Cookie.fromJSON(json);if(cookie){const promiseCallback=createPromiseCallback();
this.store.putCookie(cookie,promiseCallback.callback);await promiseCallback.promise}}}_importCookiesSync(serialized){let cookies=void 0;if(serialized&&typeof serialized==="object"&&inOperator("cookies",
serialized)&&Array.isArray(serialized.cookies)){cookies=serialized.cookies}if(!cookies){throw new Error("serialized jar has no cookies array")}for(const json of cookies){const cookie=Cookie.fromJSON(json);
if(cookie){this.callSync(callback=>{this.store.putCookie(cookie,callback)})}}}clone(newStore,callback){if(typeof newStore==="function"){callback=newStore;newStore=void 0}const promiseCallback=createPromiseCallback(
callback);const cb=promiseCallback.callback;this.serialize((err,serialized)=>{if(err){return promiseCallback.reject(err)}return _CookieJar.deserialize(serialized??"",newStore,cb)});return promiseCallback.
promise}_cloneSync(newStore){const serialized=this.serializeSync();return _CookieJar.deserializeSync(serialized,newStore)}cloneSync(newStore){if(newStore&&!newStore.synchronous){throw new Error("Cooki\
eJar clone destination store is not synchronous; use async API instead.")}const serialized=this.serializeSync();return newStore?_CookieJar.deserializeSync(serialized,newStore):_CookieJar.deserializeSync(
serialized)}removeAllCookies(callback){const promiseCallback=createPromiseCallback(callback);const cb=promiseCallback.callback;const store=this.store;if(typeof store.removeAllCookies==="function"&&store.
removeAllCookies!==Store.prototype.removeAllCookies){store.removeAllCookies(cb);return promiseCallback.promise}store.getAllCookies((err,cookies)=>{if(err){cb(err);return}if(!cookies){cookies=[]}if(cookies.
length===0){cb(null,void 0);return}let completedCount=0;const removeErrors=[];const removeCookieCb=function removeCookieCb2(removeErr){if(removeErr){removeErrors.push(removeErr)}completedCount++;if(completedCount===
cookies.length){if(removeErrors[0])cb(removeErrors[0]);else cb(null,void 0);return}};cookies.forEach(cookie=>{store.removeCookie(cookie.domain,cookie.path,cookie.key,removeCookieCb)})});return promiseCallback.
promise}removeAllCookiesSync(){this.callSync(callback=>{this.removeAllCookies(callback)})}static deserialize(strOrObj,store,callback){if(typeof store==="function"){callback=store;store=void 0}const promiseCallback=createPromiseCallback(
callback);let serialized;if(typeof strOrObj==="string"){try{serialized=JSON.parse(strOrObj)}catch(e){return promiseCallback.reject(e instanceof Error?e:new Error)}}else{serialized=strOrObj}const readSerializedProperty=property=>{
return serialized&&typeof serialized==="object"&&inOperator(property,serialized)?serialized[property]:void 0};const readSerializedBoolean=property=>{const value=readSerializedProperty(property);return typeof value===
"boolean"?value:void 0};const readSerializedString=property=>{const value=readSerializedProperty(property);return typeof value==="string"?value:void 0};const jar=new _CookieJar(store,{rejectPublicSuffixes:readSerializedBoolean(
"rejectPublicSuffixes"),looseMode:readSerializedBoolean("enableLooseMode"),allowSpecialUseDomain:readSerializedBoolean("allowSpecialUseDomain"),allowSecureOnLocal:readSerializedBoolean("allowSecureOnL\
ocal"),enforceSecureOriginOnStorage:readSerializedBoolean("enforceSecureOriginOnStorage"),prefixSecurity:getNormalizedPrefixSecurity(readSerializedString("prefixSecurity")??"silent")});jar._importCookies(
serialized).then(()=>{promiseCallback.callback(null,jar)},err=>{promiseCallback.callback(err)});return promiseCallback.promise}static deserializeSync(strOrObj,store){const serialized=typeof strOrObj===
"string"?JSON.parse(strOrObj):strOrObj;const readSerializedProperty=property=>{return serialized&&typeof serialized==="object"&&inOperator(property,serialized)?serialized[property]:void 0};const readSerializedBoolean=property=>{
const value=readSerializedProperty(property);return typeof value==="boolean"?value:void 0};const readSerializedString=property=>{const value=readSerializedProperty(property);return typeof value==="str\
ing"?value:void 0};const jar=new _CookieJar(store,{rejectPublicSuffixes:readSerializedBoolean("rejectPublicSuffixes"),looseMode:readSerializedBoolean("enableLooseMode"),allowSpecialUseDomain:readSerializedBoolean(
"allowSpecialUseDomain"),allowSecureOnLocal:readSerializedBoolean("allowSecureOnLocal"),enforceSecureOriginOnStorage:readSerializedBoolean("enforceSecureOriginOnStorage"),prefixSecurity:getNormalizedPrefixSecurity(
readSerializedString("prefixSecurity")??"silent")});if(!jar.store.synchronous){throw new Error("CookieJar store is not synchronous; use async API instead.")}jar._importCookiesSync(serialized);return jar}static fromJSON(jsonString,store){
return _CookieJar.deserializeSync(jsonString,store)}};function permutePath(path){if(path==="/"){return["/"]}const permutations=[path];while(path.length>1){const lindex=path.lastIndexOf("/");if(lindex===
0){break}path=path.slice(0,lindex);permutations.push(path)}permutations.push("/");return permutations}function parse2(str,options){return Cookie.parse(str,options)}function fromJSON2(str){return Cookie.
fromJSON(str)}export{Cookie,CookieJar,MemoryCookieStore,ParameterError,PrefixSecurityEnum,Store,canonicalDomain,cookieCompare,defaultPath,domainMatch,formatDate,fromJSON2 as fromJSON,getPublicSuffix,parse2 as parse,
parseDate,pathMatch,permuteDomain,permutePath,version};
/*! Bundled license information:

tough-cookie/dist/index.js:
  (*!
   * Copyright (c) 2015-2020, Salesforce.com, Inc.
   * All rights reserved.
   *
   * Redistribution and use in source and binary forms, with or without
   * modification, are permitted provided that the following conditions are met:
   *
   * 1. Redistributions of source code must retain the above copyright notice,
   * this list of conditions and the following disclaimer.
   *
   * 2. Redistributions in binary form must reproduce the above copyright notice,
   * this list of conditions and the following disclaimer in the documentation
   * and/or other materials provided with the distribution.
   *
   * 3. Neither the name of Salesforce.com nor the names of its contributors may
   * be used to endorse or promote products derived from this software without
   * specific prior written permission.
   *
   * THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
   * AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
   * IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE
   * ARE DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE
   * LIABLE FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR
   * CONSEQUENTIAL DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF
   * SUBSTITUTE GOODS OR SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS
   * INTERRUPTION) HOWEVER CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN
   * CONTRACT, STRICT LIABILITY, OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE)
   * ARISING IN ANY WAY OUT OF THE USE OF THIS SOFTWARE, EVEN IF ADVISED OF THE
   * POSSIBILITY OF SUCH DAMAGE.
   *)
*/
