import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{canonicalPath,isGlob,pathMatcher}from"./chunk-QFEYCEPH.js";import{groupBy}from"./chunk-CYVACQUA.js";import{DEFAULT_TOLERANCES}from"./chunk-UT2O2VZ4.js";function overlay(layers){const merged=Object.assign({},...layers.slice(layers.lastIndexOf("off")+1));return Object.fromEntries(Object.entries(merged).filter(([,value])=>value!=="off"))}var shelfOf=path=>canonicalPath(
path.replace(/^https?:\/\/[^/?#]*|[?#].*/gis,""));function matchingRules(rules){const entries=rules.flatMap((rule,index)=>{const{pages=["*"]}=rule;const matches=rule.pages?pathMatcher(pages):()=>true;
return[...new Set(pages.some(isGlob)?[void 0]:pages.map(shelfOf))].map(shelf=>({shelf,index,rule,matches}))});const shelves=groupBy(entries,({shelf})=>shelf);return path=>[void 0,shelfOf(path)].flatMap(
shelf=>shelves.get(shelf)??[]).filter(({matches})=>matches(path)).sort((a,b)=>a.index-b.index).map(({rule})=>rule)}function rulesFor(rules,regression={}){const rulesOf=matchingRules(rules);return path=>{
const matching=rulesOf(path);return{budgets:overlay(matching.map(({budgets})=>budgets)),tolerances:overlay([DEFAULT_TOLERANCES,regression,...matching.map(rule=>rule.regression)]),engine:matching.findLast(
({engine})=>engine)?.engine,expect:matching.flatMap(({expect})=>expect??[]),named:matching.some(({pages})=>pages?.some(pattern=>!isGlob(pattern)&&shelfOf(pattern)===shelfOf(path))),types:matching.flatMap(
({name})=>name??[])}}}export{matchingRules,rulesFor};
