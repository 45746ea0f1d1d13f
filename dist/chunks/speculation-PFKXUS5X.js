import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{load}from"./chunk-PWXGFRBS.js";import{isObject,parseJson}from"./chunk-D7P4X6OQ.js";import"./chunk-GDSPOSME.js";import"./chunk-QFCOT4O6.js";import"./chunk-VYUMOK6S.js";
import"./chunk-CAIFZYSM.js";import"./chunk-24BCOYHL.js";import"./chunk-X7X6HCTC.js";import"./chunk-S2M4JPA6.js";import"./chunk-CBOZJQ57.js";import"./chunk-MPA2BK42.js";
import{FOR_LATER}from"./chunk-XJWOFI7N.js";import{baseAt,childText,isHttp,isTrustworthy,load as load2,loadAll,placed,resolveUrl,urlOf}from"./chunk-O2PXGZFD.js";import"./chunk-HXP7BBW6.js";
import"./chunk-5TXXEX7U.js";import"./chunk-ZOC4FN2X.js";import"./chunk-V2V56D6Z.js";import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";import"./chunk-QFEYCEPH.js";
import{mimeTypeOf,withoutFragment}from"./chunk-CYVACQUA.js";import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";import"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";
import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";import"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";var RULE_KEYS=/^(source|urls|where|requires|target_hint|referrer_policy|relative_to|eagerness|expects_no_vary_search|tag)$/;var MOST={prefetch:50,prerender:10};var listOf=value=>[value??[]].flat();var textsOf=value=>listOf(
value).filter(item=>typeof item==="string");function fitsPattern(pattern,url,base){const[first="",...parts]=(resolveUrl(pattern,base)??"\0").split("*");const text=pattern.includes("?")?url:url.split("\
?",1).join("");if(parts.length===0||!text.startsWith(first))return text===first;const last=parts.pop()??"";let at=first.length;for(const part of parts){at=text.indexOf(part,at)+part.length;if(at<part.
length)return false}return text.slice(at).endsWith(last)}function linksWhere($,links,where,base){if(!isObject(where))return links;const among=(some,inner)=>linksWhere($,some,inner,base);if("and"in where)
return listOf(where.and).reduce(among,links);if("href_matches"in where)return links.filter(({url})=>textsOf(where.href_matches).some(pattern=>fitsPattern(pattern,url,base)));if("selector_matches"in where){
const matched=new Set($.root().find(textsOf(where.selector_matches).join()).toArray());return links.filter(({element})=>matched.has(element))}const named=new Set(listOf(where.or??where.not).flatMap(inner=>among(
links,inner)));return links.filter(link=>named.has(link)!=="not"in where)}function urlsOf(document,styles,rule,base){if(!isObject(rule)||!Object.keys(rule).every(key=>RULE_KEYS.test(key)))return[];if((rule.
eagerness??("urls"in rule?"immediate":"conservative"))!=="immediate")return[];const from=rule.relative_to==="document"?baseAt(document):base;if("urls"in rule)return textsOf(rule.urls).flatMap(href=>resolveUrl(
href,from)??[]);const $=load(document.markup.root);const links=$("a[href], area[href]").toArray().filter(element=>styles.isRendered(element)).map(element=>({element,url:withoutFragment(urlOf(document,
{href:element.attribs.href??""})??"")}));try{return linksWhere($,links,rule.where,from).map(({url})=>url)}catch{return[]}}async function loadSpeculations(document,scripts,styles){if(document.embedding||
!isTrustworthy(new URL(document.url)))return void 0;const sets=scripts.map(script=>({text:childText(script.element),base:baseAt(document,script.element),place:placed(script,{})}));for(const[,href=""]of(document.
response?.headers["speculation-rules"]??"").matchAll(/"([^"]*)"/g)){const fields={type:"other",cause:"header",via:"Speculation-Rules",priority:"low"};const file=await load2(document,{...fields,href,base:document.
url,anonymous:true});if(file&&mimeTypeOf(file.response)==="application/speculationrules+json")sets.push({text:new TextDecoder().decode(file.response.body),base:file.url,place:{initiator:file.url}})}const requests=Object.
entries(MOST).flatMap(([action,most])=>{const wanted=new Map;for(const{text,base,place}of sets){const json=parseJson(text);for(const rule of listOf(isObject(json)?json[action]:[]))for(const href of urlsOf(
document,styles,rule,base).map(withoutFragment))if(isHttp(href)&&href!==document.url&&wanted.size<most&&!wanted.has(href))wanted.set(href,{...FOR_LATER,...place,href,cause:"element",via:"speculation r\
ules"})}return[...wanted.values()]});return loadAll(document,requests)}export{loadSpeculations};
