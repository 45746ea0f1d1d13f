import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{isTighter,loosest,parseHeadroom,standingOf,withHeadroom,writeLimit}from"./chunk-LM5YWGIE.js";import{runOptions}from"./chunk-23SFYTLV.js";import{print,withProgress}from"./chunk-IVL423ZO.js";
import{parseConfig,require_dist}from"./chunk-JHF6XO4C.js";import{didYouMean,oneOf,sameName}from"./chunk-JP3LV7YO.js";import{git}from"./chunk-ZBHKNZ4Y.js";import{CONFIG_NAMES,findConfig}from"./chunk-UHYCHQWZ.js";
import"./chunk-QOVBSXNL.js";import{check}from"./chunk-QFCOT4O6.js";import{placeOf}from"./chunk-VYUMOK6S.js";import{findBrowser}from"./chunk-CAIFZYSM.js";import{pageChecks}from"./chunk-24BCOYHL.js";
import{readUserText,writeWhole}from"./chunk-X7X6HCTC.js";import"./chunk-S2M4JPA6.js";import{ALL_PAGES,localNames}from"./chunk-CBOZJQ57.js";import"./chunk-MPA2BK42.js";import"./chunk-XJWOFI7N.js";
import{FOLDER_ORIGIN,SECRET_NAME,STAND_IN}from"./chunk-O2PXGZFD.js";import"./chunk-HXP7BBW6.js";import{blockTest}from"./chunk-5TXXEX7U.js";import"./chunk-ZOC4FN2X.js";import"./chunk-V2V56D6Z.js";
import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";import{canonicalPath,isUrl,pathMatcher}from"./chunk-QFEYCEPH.js";import{METRIC_BY_ID,RESOURCE_TYPES,compareText,faultOf,groupBy,
sum,withoutQuery}from"./chunk-CYVACQUA.js";import{formatList,formatNetwork,formatValue,plainText,plural,shorten}from"./chunk-JDGNXSFI.js";import{LIMITS}from"./chunk-EYKJQBIX.js";import{
UserError,messageOf}from"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";import"./chunk-E6DDYMWE.js";import{__toESM}from"./chunk-BJUALQO5.js";import{lstatSync}from"node:fs";import{dirname as dirname4,relative as relative3,resolve as resolve3}from"node:path";import{relative,sep}from"node:path";var import_yaml=__toESM(require_dist(),1);var LONGEST_COMMENT=110;var LONGEST_LIST_ON_A_LINE=90;var literal=text=>text.replaceAll("${",()=>"$${");var scalar=text=>(0,import_yaml.stringify)(text,{lineWidth:0,blockQuote:false,doubleQuotedAsJSON:true}).
trimEnd();var remark=text=>text?` # ${shorten(plainText(text),LONGEST_COMMENT)}`:"";var asPattern=path=>path.replace(/^[^?]*/,name=>name.replaceAll("*","%2A").replace(/,(?=\/|http)/g,"%2C")).replaceAll(
STAND_IN,"*");function listLines(key,items=[]){if(items.length===0)return[];if(items.length===1)return[`${key}: ${scalar(literal(items.join("")))}`];const flow=(0,import_yaml.stringify)(items.map(literal),
{collectionStyle:"flow",flowCollectionPadding:false,lineWidth:0});if(flow.length<=LONGEST_LIST_ON_A_LINE)return[`${key}: ${flow.trimEnd()}`];return commentedLines(key,items.map(value=>({value})))}var commentedLines=(key,items)=>items.
length===0?[]:[`${key}:`,...items.map(({value,comment})=>`  - ${scalar(literal(value))}${remark(comment)}`)];var section=(key,items,about)=>[...items.some(({comment})=>comment)?[`# ${about}`]:[],...commentedLines(
key,items)];function ruleLines({name,pages,engine,budgets,comment}){const lines=[...listLines("name",name?[name]:[]),...listLines("pages",pages),...engine?[`engine: ${engine}`]:[],...Object.entries(budgets).
map(([metric,limit])=>`${metric}: ${limit}`)];return[...comment?[` ${remark(comment)}`]:[],...lines.map((line,index)=>`  ${index?" ":"-"} ${line}`)]}var networkText=network=>typeof network==="string"?
network:`{ down: ${network.down}, up: ${network.up}, rtt: ${network.rtt} }`;function draftText(draft){const{schema,site,engine,network,about}=draft;const heading=[...about.map(line=>`# ${plainText(line)}`),
"budgets:"];const sections=[[...schema?[`# yaml-language-server: $schema=${schema}`]:[],site?`site: ${scalar(site)}`:"# site: dist # a folder or a URL",...engine?[`engine: ${engine.value}${remark(engine.
comment)}`]:[],...listLines("devices",draft.devices),...network?[`network: ${networkText(network)}`]:[],...listLines("first-party",draft.firstParty)],section("exclude",draft.exclude,"Not checked. Take\
 each out once it is mended."),section("block",draft.block,"Not requested, and so not counted. Take each out once it loads."),...draft.rules.map((rule,index)=>[...index?[]:heading,...ruleLines(rule)])];
return sections.filter(lines=>lines.length>0).map(lines=>`${lines.join("\n")}
`).join("\n")}var LONGEST_SETTING=5;function withoutSecrets(url){const variables={};const hide=(label,value)=>{let name=["PAGEBUDGET",...label.toUpperCase().match(/[A-Z\d]+/g)??[]].join("_");while(name in variables)
name+="_2";variables[name]=value;return`\${${name}}`};const login=(url.username&&hide("user",url.username))+(url.password&&`:${hide("password",url.password)}`);const pairs=url.search.slice(1).split("&").
filter(Boolean);const query=pairs.map(pair=>{const[,name,value=""]=/^([\w.-]+)=([^=].*)$/s.exec(pair)??[];if(name===void 0)return hide("token",pair);return value.length>LONGEST_SETTING||SECRET_NAME.test(
name)?`${name}=${hide(name,value)}`:literal(pair)});const site=`${url.protocol}//${login&&`${login}@`}${url.host}${url.pathname}`;return{site:query.length>0?`${site}?${query.join("&")}`:site,variables}}
async function addressFor(typed,folder){const place=await placeOf(typed);if(place.kind==="url")return withoutSecrets(new URL(place.url));const path=relative(folder,place.location).split(sep).join("/")||
".";return{site:literal(path.startsWith("$")?`./${path}`:path),variables:{}}}import{existsSync}from"node:fs";import{basename,dirname,join,resolve}from"node:path";var ANY_LANGUAGE="/_language_/";var IN_LANGUAGE=/^(\/[a-z]{2}(?:[-_][a-z]{2,4})?(?:\.[\w-]+)?\/)([^?#].*)$/is;function withoutLanguages(pages){const parts=pages.map(({path})=>IN_LANGUAGE.exec(path)?.slice(
1)??[]);const languages=new Set([...groupBy(parts,([,rest])=>rest).values()].map(versions=>new Set(versions.map(([folder])=>folder))).flatMap(folders=>folders.size>1?[...folders]:[]));return pages.map(
(page,index)=>{const[folder,rest]=parts[index]??[];return languages.has(folder)?{...page,path:ANY_LANGUAGE+rest}:page})}var MOST_KINDS=6;var MOST_LISTS=3;var MOST_LISTED=6;var WIDEST_LIST=2;var MOST_FOLDERS=60;var DEEPEST_FOLDER=3;var LEAST_GAIN=Math.log(1.25);var SHARE_THAT_GAINS=.05;var WORTH_OF_A_LIST=.6;var NEGLIGIBLE_BYTES=5e3;
var pathsOf=pages=>[...new Set(pages.map(({path})=>path))];var patternOf=path=>asPattern(path).replace(ANY_LANGUAGE,"/*/");var weightOf=({metrics})=>(metrics.bytes??0)+NEGLIGIBLE_BYTES;var heaviestFirst=(a,b)=>weightOf(
b)-weightOf(a)||compareText(a.path,b.path);function foldersOf(path){if(isUrl(path)||/\*|%2A|%7B/i.test(asPattern(path)))return[];const names=path.replace(/[?#].*/s,"").split("/").slice(1,-1);return names.
map((_,index)=>`/${names.slice(0,index+1).join("/")}/`)}function folderCandidates(pages){const byFolder=groupBy(pathsOf(pages).flatMap(path=>foldersOf(path).slice(0,DEEPEST_FOLDER)),folder=>folder);return[
...byFolder].filter(([folder,inside])=>inside.length>1&&folder!==ANY_LANGUAGE).sort(([a,inA],[b,inB])=>inB.length-inA.length||compareText(a,b)).slice(0,MOST_FOLDERS).map(([folder])=>({name:canonicalPath(
folder.replace(ANY_LANGUAGE,"/")).replace(/^\/|[$%\p{C}]/gu,""),patterns:[`${patternOf(folder)}**`],depth:folder.split("/").length,members:new Set(pages.filter(({path})=>path.startsWith(folder)))}))}function listCandidates(group){
const sorted=group.toSorted(heaviestFirst);const heaviest=sorted[0]?weightOf(sorted[0]):0;const paths=pathsOf(sorted.filter(page=>weightOf(page)*WIDEST_LIST>=heaviest));return paths.slice(0,Math.min(MOST_LISTED,
pathsOf(group).length/2)).flatMap((_,index)=>{const listed=paths.slice(0,index+1).sort(compareText);const members=new Set(group.filter(({path})=>listed.includes(path)));const next=sorted.find(page=>!members.
has(page));if(!next||Math.log(heaviest/weightOf(next))<LEAST_GAIN)return[];return{patterns:listed.map(patternOf),depth:Number.MAX_SAFE_INTEGER,members}})}var inOrder=chosen=>chosen.toSorted((a,b)=>a.depth-
b.depth);function split(pages,takes){const groups=groupBy(pages,page=>takes.findLastIndex(test=>test(page)));return[-1,...takes.keys()].map(index=>groups.get(index)??[])}var groupsOf=(pages,chosen)=>split(
pages,inOrder(chosen).map(({members})=>page=>members.has(page)));var slackOf=groups=>sum(groups,group=>group.length?group.length*Math.log(group.reduce((most,page)=>Math.max(most,weightOf(page)),1)):Infinity);
function chooseRules(pages){const pathCount=pathsOf(pages).length;const leastGain=LEAST_GAIN*Math.max(pages.length/pathCount,pages.length*SHARE_THAT_GAINS);const folders=folderCandidates(pages);const chosen=[];
while(chosen.length+1<Math.min(MOST_KINDS,Math.ceil(pathCount/2))){const groups=groupsOf(pages,chosen);const slack=slackOf(groups);const mayList=chosen.filter(({name})=>name===void 0).length<MOST_LISTS;
const[best]=[...folders,...mayList?groups.flatMap(listCandidates):[]].map(candidate=>{const gain=slack-slackOf(groupsOf(pages,[...chosen,candidate]));return{candidate,gain:candidate.name===void 0?gain*
WORTH_OF_A_LIST:gain}}).filter(({gain})=>gain>=leastGain).sort((a,b)=>b.gain-a.gain);if(!best)break;chosen.push(best.candidate)}const kept=chosen.reduce((rules,rule)=>{const others=rules.filter(other=>other!==
rule);return slackOf(groupsOf(pages,others))-slackOf(groupsOf(pages,rules))<leastGain?others:rules},chosen);return inOrder(kept)}function takerOf(patterns){const matches=pathMatcher(patterns);return({
path})=>matches(path)}function kindsOf(pages,basis=pages){const rules=chooseRules(withoutLanguages(basis));const takers=rules.map(({patterns})=>takerOf(patterns));const kinds=split(pages,takers).map((group,index)=>({
name:rules[index-1]?.name,patterns:rules[index-1]?.patterns.filter(pattern=>group.some(takerOf([pattern]))),pages:group}));const[first,...others]=kinds.filter(kind=>kind.pages.length>0);return first?[
{pages:first.pages},...others]:[]}var WORTH_A_WILDCARD=4;var obstaclesIn=({checks})=>checks.filter(({kind,status})=>kind==="load"&&(status==="error"||status==="skip"));function missingIn(report){const stoppers=new Set(obstaclesIn(report).
map(({resource})=>resource));const all=report.pages.flatMap(({resources,uncounted})=>{const nameOf=localNames(resources);return[...resources.map(resource=>({url:resource.url,why:faultOf(resource)??""})).
filter(({why})=>why),...uncounted.filter(({reason})=>reason==="failed").map(({url,message=""})=>({url,why:message}))].filter(({url})=>stoppers.has(url)).map(({url,why})=>({name:nameOf(url),why}))});return[
...new Map(all.map(each=>[each.name,each])).values()].sort((a,b)=>compareText(a.name,b.name))}var familyOf=name=>/^\w+:\/\/[^/]+\//.exec(name)?.[0]??name.replace(/.*\//,"*/");function blocksFor(report,pages){
const loaded=new Set(pages.flatMap(({resources})=>resources.flatMap(resource=>faultOf(resource)?[]:resource.url)));const urls=[...loaded].map(url=>url.startsWith("/")?FOLDER_ORIGIN+url:url);const isSafe=pattern=>!urls.
some(blockTest([pattern],report.settings.site??FOLDER_ORIGIN));const files=groupBy(missingIn(report),({name})=>withoutQuery(name));return[...groupBy(files,([file])=>familyOf(file))].flatMap(([family,members])=>{
if(members.length>=WORTH_A_WILDCARD&&isSafe(family))return[{value:family,comment:`${members[0]?.[1][0]?.why} (${plural(members.length,"file")})`}];return members.flatMap(([file,missing])=>isSafe(file)?
{value:file,comment:missing[0]?.why}:missing.filter(({name})=>isSafe(name)).map(({name,why})=>({value:name,comment:why})))})}var brokenPagesIn=report=>new Map(obstaclesIn(report).map(({path,reason=""})=>[
path,reason.replace(/\. .*/s,".")]));function exclusionsFor(report){const broken=brokenPagesIn(report);const inUse=new Set(report.pages.flatMap(({path})=>broken.has(path)?[]:foldersOf(path)));return[...groupBy(
broken,([path])=>foldersOf(path).find(folder=>!inUse.has(folder)))].flatMap(([folder,pages])=>folder&&pages.length>=WORTH_A_WILDCARD?{value:`${asPattern(folder)}**`,comment:`${plural(pages.length,"pag\
e")}. ${pages[0]?.[1]}`}:pages.map(([path,comment])=>({value:asPattern(path),comment})))}var MOST_ROUNDS=5;var configOf=async({draft,file,options})=>(await parseConfig(draftText(draft),file,options.env)).config;async function run(trial,engine,pages=[]){const rules=[{budgets:{bytes:{min:0,
line:0}},line:0}];const config=await configOf({...trial,draft:{...trial.draft,rules:[]}});return check({...trial.options,config:{...config,engine,pages,rules}})}function addTo(list,entries){const known=new Set(
list.map(({value})=>value));const before=list.length;for(const entry of entries)if(!known.has(entry.value))list.push(entry);return list.length>before}function refuse(report){const{path,reason=""}=obstaclesIn(
report)[0]??{};const byHand=reason.includes("`")?"\nFor such settings, write the file yourself with generous budgets, and `pagebudget ratchet` will fit them.":"";const cause=path===ALL_PAGES?reason:`${path}\
: ${reason}`;throw new UserError(`No file was written, because the site could not be measured.
${cause}${byHand}`)}function isDown({pages,unmeasured}){return pages.length===0||unmeasured.filter(({kind})=>kind!=="missing").length>pages.length}async function measureSite(trial,engine){const{block,
exclude}=trial.draft;for(let round=1;;round++){const report=await run(trial,engine);if(obstaclesIn(report).length===0)return report;if(round===MOST_ROUNDS||isDown(report))refuse(report);const blocked=addTo(
block,blocksFor(report,report.pages));const checks=blocked?report.checks.filter(({resource})=>!resource):report.checks;if(!addTo(exclude,exclusionsFor({...report,checks}))&&!blocked)refuse(report)}}async function measureInBrowser(trial,known,paths){
for(let round=1;;round++){const report=await run(trial,"browser",paths);if(round===MOST_ROUNDS||!addTo(trial.draft.block,blocksFor(report,[...known,...report.pages])))return report}}var MOST_PAGES_IN_BROWSER=20;var NOT_RUN="scripts are weighed, but not run";var pin=(value,comment,report,...notes)=>({engine:{value,comment},report,notes});function samplesOf(pages){const keyOf=path=>canonicalPath(
path.replace(/[?#].*/s,""));const spellings=groupBy(pathsOf(pages),keyOf);const isFit=({path,scriptsNotRun,finalUrl})=>Boolean(scriptsNotRun)&&!finalUrl&&asPattern(path)===path&&spellings.get(keyOf(path))?.
length===1;const worth=({path,metrics})=>path==="/"?Number.MAX_SAFE_INTEGER:metrics["bytes.script"]??0;const bestFirst=(a,b)=>worth(b)-worth(a)||a.path.length-b.path.length||compareText(a.path,b.path);
return kindsOf(pages).flatMap(kind=>kind.pages.filter(isFit).sort(bestFirst)[0]?.path??[])}function staysStatic(broken){const[reason]=broken.values();return reason?[`The static engine takes ${formatList(
[...broken.keys()])}, where the browser failed. ${reason}`]:[]}async function withSamples(trial,report){const samples=samplesOf(report.pages);if(samples.length===0)return pin("static",NOT_RUN,report);
const run2=await measureInBrowser(trial,report.pages,samples);const broken=brokenPagesIn(run2);const isKept=path=>!broken.has(path)&&run2.pages.some(page=>page.path===path&&!page.finalUrl);const kept=samples.
filter(isKept);if(kept.length===0)return pin("static",NOT_RUN,report,...staysStatic(broken));const pages=[...report.pages.filter(({path})=>!kept.includes(path)),...run2.pages.filter(({path})=>kept.includes(
path))];const note=`The site is large, so scripts run on one page of each kind: ${formatList(kept,kept.length)}.`;const comment="fast enough for every page; rules below run the scripts of one of each \
kind";return pin("static",comment,{...report,pages},note,...staysStatic(broken))}async function allInBrowser(trial,report){const run2=await measureInBrowser(trial,report.pages);const broken=brokenPagesIn(
run2);const isBroken=pathMatcher([...broken.keys()].map(asPattern));const whole=run2.pages.filter(({path})=>!isBroken(path));const others=report.pages.filter(({path})=>isBroken(path));if(whole.length===
0)return pin("static",NOT_RUN,report,...staysStatic(broken));const comment="runs the pages' scripts; needs Chrome, Chromium or Edge";return pin("browser",comment,{...run2,unmeasured:[],pages:[...whole,
...others]},...staysStatic(broken))}async function pinEngine(trial,chosen){const report=await measureSite(trial,chosen??"static");if(chosen)return pin(chosen,"",report);const scripted=pathsOf(report.pages.
filter(({scriptsNotRun})=>scriptsNotRun));if(scripted.length===0)return pin("static","no page has scripts, so no browser is needed",report);if(!findBrowser(trial.options.env)){const note=`No browser w\
as found, so what the scripts of ${plural(scripted.length,"page")} would load is not counted. To count it, install Chrome, Chromium or Edge and start over.`;return pin("static",NOT_RUN,report,note)}return(pathsOf(
report.pages).length>MOST_PAGES_IN_BROWSER?withSamples:allInBrowser)(trial,report)}var EVERY_PAGE="/**";function fromBase(path,base){const[head="",tail]=path.split("*");if(head.startsWith(base))return[path.slice(base.length-1)];if(head===base.replace(/\/$/,"$"))return["/$"];if(!base.
startsWith(head))return[];const rest=base.slice(head.length);if(tail===void 0||rest.includes(tail))return["/"];const slashes=[...tail.matchAll(/\//g)].filter(({index})=>rest.endsWith(tail.slice(0,index+
1)));return[`/*${tail}`,...slashes.map(({index})=>tail.slice(index))]}function around(head,tail){if(head.endsWith("/"))return[`${head}**/*${tail}`];return tail.startsWith("/")?[`${head}*/**${tail}`]:[
`${head}*${tail}`,`${head}*/**/*${tail}`]}function andBelow(glob){if(glob.endsWith("/"))return[`${glob}**`];return/\.html$/.test(glob)?[glob]:[`${glob}*`,`${glob}*/**`]}function globsOf(prefix){const[
,pathname="",query="",end]=/^([^?$]*)(\?[^$]*)?(\$)?$/.exec(prefix)??[];const[head="",tail]=pathname.split("*").map(part=>asPattern(part.replaceAll(" ","%20")).replace(/[{}]+/g,"*"));const globs=tail?
around(head,tail):tail===void 0?[head]:andBelow(head);if(query)return globs.map(glob=>`${glob}${query}${end||query.endsWith("*")?"":"*"}`);return end||tail===""?globs:globs.flatMap(andBelow)}var globsFor=(path,base="\
/")=>fromBase(path,base).flatMap(globsOf);function mayOverlap(a,b){const[first="",second=""]=[a,b].map(path=>path.replace(/[*$].*/s,"").replace(/(\/index)?\.html?$|\/$/,""));return first.startsWith(second)||
second.startsWith(first)}function convert(entries,site){const kept=[];const idle=[];const rules=[];for(const entry of entries){const globs=globsFor(entry.path,site?.base);if(site&&!site.paths.some(pathMatcher(globs))){idle.push(
entry.path);continue}const overridden=kept.filter(({path})=>mayOverlap(path,entry.path)).flatMap(({limits})=>[...limits.keys()]);const off=overridden.filter(id=>!entry.limits.has(id)).map(id=>[id,"off"]);
kept.push(entry);if(entry.limits.size+off.length===0)continue;rules.push({pages:globs.includes(EVERY_PAGE)?void 0:globs,budgets:Object.fromEntries([...entry.limits,...off]),comment:`Was "${entry.path}\
".${off.length>0?" An entry inherits nothing in Lighthouse, hence `off`.":""}`})}const omissions=[...entries.filter(({timings})=>timings.length>0).map(({path,timings})=>`Left out the timings of "${path}\
", which have no counterpart: ${formatList(timings,timings.length)}.`),...idle.map(path=>`Left out the entry for "${path}", which matches no page.`)];return{rules,omissions}}var KEYS=["path","options","resourceSizes","resourceCounts","timings"];var TYPES=["total",...RESOURCE_TYPES,"third-party"];var SHAPE='It should be a list like [{ "path": "/*", "resourceSizes": [{ "res\
ourceType": "total", "budget": 500 }] }].';var LARGEST=1e12;var shown=value=>typeof value==="object"&&value?"this":shorten(JSON.stringify(value)??"nothing",60);function nameAmong(value,names,what){const name=typeof value===
"string"?sameName(value,names):void 0;if(name)return name;throw new UserError(`${shown(value)} is not ${what}. ${didYouMean(typeof value==="string"?value:"",names)||oneOf(names)}`)}function fieldsOf(value,keys){
if(typeof value!=="object"||!value||Array.isArray(value))throw new UserError(`${shown(value)} should be an object. ${SHAPE}`);const pairs=Object.entries(value).map(([key,item])=>[nameAmong(key,keys,"a\
 key here"),item]);if(new Set(pairs.map(([key])=>key)).size<pairs.length)throw new UserError("A key stands twice. Keep one.");return Object.fromEntries(pairs)}function listAt(fields,key){const value=fields[key]??
[];if(!Array.isArray(value))throw new UserError(`"${key}" should be a list, in [ ].`);return value}function limitsIn(fields,key,family){const seen=new Set;return listAt(fields,key).map(item=>{const{resourceType,
budget}=fieldsOf(item,["resourceType","budget"]);const type=nameAmong(resourceType,TYPES,"a resource type");if(seen.has(type))throw new UserError(`"${key}" has "${type}" twice. Keep one.`);seen.add(type);
if(typeof budget!=="number"||budget<0||budget>LARGEST)throw new UserError(`The budget for "${type}" in "${key}" is ${shown(budget)}. Write a number, with no quotes.`);const id=type==="total"?family:`${family}\
.${type}`;return[id,family==="bytes"?`${Number(budget.toFixed(6))} KiB`:String(Math.floor(budget))]})}function hostOf(value){if(typeof value==="string"&&/^(\*\.)?[\w-]+(\.[\w-]+)*$/.test(value))return value.
replace("*.","");throw new UserError(`${shown(value)} is not a host name, like "cdn.example.com" or "*.example.com".`)}function budgetOf(entry){const fields=fieldsOf(entry,KEYS);const{path="/",options={}}=fields;
if(typeof path!=="string"||!/^\/[^*$\p{C}]*\*?[^*$\p{C}]*\$?$/u.test(path.slice(0,2e3))||path.length>2e3)throw new UserError(`The path ${shown(path)} must start with /, and may have one * and a $ at i\
ts end.`);return{path,limits:new Map([...limitsIn(fields,"resourceSizes","bytes"),...limitsIn(fields,"resourceCounts","requests")]),timings:listAt(fields,"timings").map(item=>shown(fieldsOf(item,["met\
ric","budget","tolerance"]).metric)),firstParty:listAt(fieldsOf(options,["firstPartyHostnames"]),"firstPartyHostnames").map(hostOf)}}function parseLighthouseBudgets(text,file){let entries;try{entries=
JSON.parse(text)}catch(error){const cause=messageOf(error).replace(/\s+/g," ").replace(" is not valid JSON","");throw new UserError(`${file} is not valid JSON: ${cause}. Look for a comment, a trailing\
 comma or a missing quote.`)}if(!Array.isArray(entries))throw new UserError(`${file} is not Lighthouse's budget.json. ${SHAPE}`);if(entries.length>LIMITS.lighthouseBudgets)throw new UserError(`${file}\
 is over the limit of ${LIMITS.lighthouseBudgets} entries.`);const budgets=entries.map((entry,index)=>{try{return budgetOf(entry)}catch(error){throw error instanceof UserError?new UserError(`${file}, \
entry ${index+1}: ${error.message}`):error}});if(budgets.every(({limits})=>limits.size===0))throw new UserError(`${file} has no resourceSizes or resourceCounts, and timings have no counterpart here. L\
eave out --from.`);return budgets}var readLighthouseBudgets=async file=>parseLighthouseBudgets(await readUserText(file,LIMITS.budgetFileBytes,"Lighthouse budget file"),file);var WEIGHTS=["bytes","bytes.script","seconds"];var LEAST_DENSITY=.01;var WORTH_A_LINE=.2;function limitsFor(pages,headroom){const hasText=pages.every(({appShell,metrics})=>!appShell&&(metrics["density\
.text"]??0)>=LEAST_DENSITY);const ids=hasText?[...WEIGHTS,"density.text"]:WEIGHTS;return new Map(ids.map(id=>{const values=pages.map(({metrics})=>metrics[id]??0);return[id,withHeadroom(METRIC_BY_ID[id],
loosest(METRIC_BY_ID[id],values),headroom)]}))}function written(id,limit){const text=writeLimit(METRIC_BY_ID[id],limit);return id==="density.text"?`{ warn: ${text} }`:text}function withoutOutliers(kinds,engine){
const outliers=[];const rest=kinds.map(kind=>{const usual=kind.pages.filter(page=>page.engine===engine);if(engine==="browser"||usual.length===0)return kind;const limits=limitsFor(usual,WORTH_A_LINE);const isHeavier=({
metrics})=>WEIGHTS.some(id=>(metrics[id]??0)>(limits.get(id)??0));const heavy=new Set(pathsOf(kind.pages.filter(isHeavier)));for(const[path,pages]of groupBy(kind.pages,page=>page.path))if(heavy.has(path))
outliers.push({patterns:[asPattern(path)],pages,engine:"browser"});return{...kind,pages:kind.pages.filter(({path})=>!heavy.has(path))}});return[...rest,...outliers]}function exceptionsTo(engine,pages){
const paths=pathsOf(pages.filter(page=>page.engine!==engine)).sort();if(paths.length===0)return[];const[other,comment]=engine==="static"?["browser","Their scripts are run, which needs Chrome, Chromium\
 or Edge."]:["static","The browser could not measure these."];return[{pages:paths.map(asPattern),engine:other,budgets:{},comment}]}function commentOn({name,patterns,pages,engine},isAlone){const count=plural(
pathsOf(pages).length,"page");if(engine)return"Its scripts are run, and make it heavier than the rest of its kind.";if(patterns)return name?`${count}.`:"Heavier than the rest.";return isAlone?"Every p\
age.":`Every page, unless a later rule says otherwise. Set by ${count}.`}function rulesFrom(pages,engine,headroom){const usual=pages.filter(page=>page.engine===engine);const kinds=withoutOutliers(kindsOf(
pages,usual),engine);const inherited=new Map(pages.map(page=>[page,new Map]));const rules=kinds.map(kind=>{const own=limitsFor(kind.pages,headroom);const changes=new Map;for(const id of[...WEIGHTS,"de\
nsity.text"]){const limit=own.get(id);const serves=other=>limit===void 0||other===void 0?limit===other:!isTighter(METRIC_BY_ID[id],other,limit)&&Math.abs(other-limit)<=other*WORTH_A_LINE;if(id==="byte\
s"||!kind.pages.every(page=>serves(inherited.get(page)?.get(id))))changes.set(id,limit)}const matches=kind.patterns?pathMatcher(kind.patterns):()=>true;for(const[page,limits]of inherited){if(!matches(
page.path))continue;for(const[id,limit]of changes)limit===void 0?limits.delete(id):limits.set(id,limit)}const budgets=[...changes].map(([id,limit])=>[id,limit===void 0?"off":written(id,limit)]);const comment=commentOn(
kind,kinds.length===1);return{name:kind.name,pages:kind.patterns,engine:kind.engine,budgets:Object.fromEntries(budgets),comment}});const others=kinds.flatMap(kind=>kind.engine?[]:kind.pages);return[...rules,
...exceptionsTo(engine,others)]}var SCHEMA="./node_modules/pagebudget/dist/schema.json";var MOST_LISTED2=10;function basePathOf({settings,pages:[page]}){if(settings.site||!page)return new URL(settings.site??FOLDER_ORIGIN).pathname;const url=page.
resources.find(({initiator})=>!initiator)?.url??"";return url.endsWith(page.path)?`${url.slice(0,-page.path.length)}/`:"/"}function takeRules(draft,from,entries,report){const{rules,omissions}=convert(
entries,report&&{base:basePathOf(report),paths:pathsOf(report.pages)});if(rules.length===0){const paths=formatList(pathsOf(report?.pages??[]),5);throw new UserError(`No entry of ${from} with a size or\
 a count matches a page. The site has ${paths}.`)}draft.rules=rules;draft.about=[`From Lighthouse's ${basename(from)}.`,...omissions];return[...omissions,"Sizes here leave out headers, and take in wha\
t loads lazily, so they differ a little from Lighthouse's."]}function entryNotes(verb,key,entries){const found=entries.filter(({comment})=>comment);if(found.length===0)return[];const lines=found.slice(
0,MOST_LISTED2).map(({value,comment})=>`  ${value}: ${comment}`);const more=found.length>MOST_LISTED2?[`  and ${found.length-MOST_LISTED2} more`]:[];return[[`${verb} Mend each, and then take it out of\
 \`${key}\`:`,...lines,...more].join("\n")]}async function firstFile(file,options){const{address,from,headroom,devices,network,cache,refetch,onProgress}=options;const entries=from===void 0?[]:await readLighthouseBudgets(
from);const chosen=options.engine==="auto"?void 0:options.engine;const draft={schema:existsSync(join(dirname(resolve(file)),SCHEMA))?SCHEMA:void 0,site:address?.site,engine:chosen&&{value:chosen},devices:devices&&
[...new Set(devices)],network,firstParty:[...new Set(entries.flatMap(({firstParty})=>firstParty))],exclude:[],block:(options.block??[]).map(value=>({value})),about:[],rules:[]};if(!address&&from){const notes2=[
...takeRules(draft,from,entries),"No site was named, so nothing was measured. Fill in `site`."];return{text:draftText(draft),summary:`${plural(draft.rules.length,"rule")} from ${from}`,notes:notes2}}const env={
...options.env??process.env,...address?.variables};const trial={draft,file,options:{env,cache,refetch,onProgress}};const{engine,report,notes}=await pinEngine(trial,chosen);const room=`${formatValue("r\
atio",headroom)} headroom`;draft.engine=engine;if(from){notes.push(...takeRules(draft,from,entries,report));draft.rules.push(...exceptionsTo(engine.value,report.pages))}else{draft.rules=rulesFrom(report.
pages,engine.value,headroom);draft.about=[`Each limit is the figure of the worst page, with ${room}. \`pagebudget ratchet\` locks in gains.`,`Bytes are as sent, and seconds are simulated for ${formatNetwork(
report.settings.network)}. \`pagebudget metrics\` lists all metrics.`]}const judged={...report,rules:(await configOf(trial)).rules};const variables=Object.keys(address?.variables??{});return{text:draftText(
draft),summary:`${plural(draft.rules.length,"rule")} for ${plural(pathsOf(report.pages).length,"page")}, ${from?`from ${from}`:`with ${room}`}`,notes:[`The engine is pinned to ${engine.value}, so that\
 every machine gives the same figures.`,...notes,...entryNotes("These did not load, and are now blocked and not counted.","block",draft.block),...draft.block.some(({value,comment})=>comment&&isUrl(value))?
[`If this machine is only cut off from those hosts, remove ${file} and run init where they answer.`]:[],...entryNotes("These pages could not be measured, and are now excluded.","exclude",draft.exclude),
...standingOf({...judged,checks:await pageChecks(judged,"fail")}),...variables.length>0?[`The URL's credentials are not in the file. Set ${formatList(variables,variables.length)} wherever \`check\` runs\
.`]:[]]}}var import_yaml2=__toESM(require_dist(),1);import{dirname as dirname3,join as join3,relative as relative2,resolve as resolve2,sep as sep2}from"node:path";import{existsSync as existsSync2,readFileSync}from"node:fs";import{dirname as dirname2,join as join2}from"node:path";var LOCKFILES={"pnpm-lock.yaml":"pnpm","yarn.lock":"yarn","bun.lock":"bun","bun.lockb":"bun","package-lock.json":"npm","npm-shrinkwrap.json":"npm"};function foldersUpFrom(start){const folders=[];for(let folder=start;!folders.
includes(folder);folder=dirname2(folder)){folders.push(folder);if(existsSync2(join2(folder,".git")))return folders}return[start]}function manifestIn(folder){const file=join2(folder,"package.json");if(!existsSync2(
file))return void 0;try{return JSON.parse(new TextDecoder().decode(readFileSync(file)))}catch(error){throw new UserError(`${file} cannot be read (${messageOf(error)}). Mend it, so that the workflow ca\
n build from it.`)}}function managerOf(folder,lockfile=""){const declared=/^(npm|pnpm|yarn|bun)@(\d+)/.exec(manifestIn(folder)?.packageManager??"");const manager=declared?.[1]??LOCKFILES[lockfile]??"n\
pm";const modern=declared?declared[2]!=="1":existsSync2(join2(folder,".yarnrc.yml"));return manager==="yarn"&&modern?"yarn-berry":manager}function defaultBranchOf(root){const remote=git(root,"symbolic\
-ref","refs/remotes/origin/HEAD")?.replace("refs/remotes/origin/","");const exists2=branch=>Boolean(git(root,"rev-parse","--verify",`refs/heads/${branch}`));return remote??["main","master"].find(exists2)??
(git(root,"branch","--show-current")||"main")}function findProject(start){const folders=foldersUpFrom(start);const root=folders.at(-1)??start;const nearest=(...names)=>folders.flatMap(folder=>names.map(
name=>({folder,name}))).find(({folder,name})=>existsSync2(join2(folder,name)));const lockfile=nearest(...Object.keys(LOCKFILES));const installIn=lockfile?.folder??nearest("package.json")?.folder??root;
const manager=managerOf(installIn,lockfile?.name);const dependent=folders.find(folder=>{const manifest=manifestIn(folder);return manifest?.devDependencies?.pagebudget??manifest?.dependencies?.pagebudget});
const guess=manager==="pnpm"?dependent:installIn;const nodeVersion=nearest(".nvmrc",".node-version");return{root,defaultBranch:defaultBranchOf(root),manager,installIn,locked:Boolean(lockfile),buildIn:folders.
find(folder=>manifestIn(folder)?.scripts?.build),installedIn:dependent&&(nearest(join2("node_modules","pagebudget"))?.folder??guess),nodeVersionFile:nodeVersion&&join2(nodeVersion.folder,nodeVersion.name)}}var COREPACK="npm install --global corepack && corepack enable";var COMMANDS={npm:{tool:"npm",frozen:"npm ci"},pnpm:{tool:"pnpm",setup:COREPACK,frozen:"pnpm install --frozen-lockfile"},yarn:{tool:"yar\
n",setup:COREPACK,frozen:"yarn install --frozen-lockfile"},"yarn-berry":{tool:"yarn",setup:COREPACK,frozen:"yarn install --immutable"},bun:{tool:"bun",setup:"npm install --global bun",frozen:"bun inst\
all --frozen-lockfile"}};var scalar2=text=>(0,import_yaml2.stringify)(text,{lineWidth:0}).trimEnd();var pathIn=({root},file)=>relative2(root,file).split(sep2).join("/");function buildSteps(project,site){
const{tool,setup,frozen}=COMMANDS[project.manager];const run2=(command,folder)=>[`- run: ${command}`,...folder===project.root?[]:[`  working-directory: ${scalar2(pathIn(project,folder))}`]];const node=project.
nodeVersionFile?`node-version-file: ${scalar2(pathIn(project,project.nodeVersionFile))}`:"node-version: 24";const steps=["- uses: actions/setup-node@v6","  with:",`    ${node}`];if(setup)steps.push(`-\
 run: ${setup}`);steps.push(...run2(project.locked?frozen:`${tool} install`,project.installIn));if(isUrl(site))steps.push("# Start the server here, or give the next step a preview's address as its `si\
te` input.");else if(project.buildIn)steps.push(...run2(`${tool} run build`,project.buildIn));else steps.push("# Build the site here, unless its files are committed.");return steps}var secretsIn=site=>[
...new Set(site.match(/(?<=\$\{)\w+(?=\})/g))];function gateStep(project,config,site){const action=join3(project.installedIn??project.installIn,"node_modules","pagebudget");const inputs=/^pagebudget\.ya?ml$/.
test(config)?[]:["  with:",`    config: ${scalar2(config)}`];const secrets=secretsIn(site).map(name=>`    ${name}: \${{ secrets.${name} }}`);const env=secrets.length>0?["  env:",...secrets]:[];return[
`- uses: ${scalar2(`./${pathIn(project,action)}`)}`,"  id: pagebudget",...inputs,...env]}function workflowText(project,name,steps){const linker=project.manager==="yarn-berry"?"\n    env:\n      YARN_NOD\
E_LINKER: node-modules # the runner reads the Action from node_modules":"";return`name: ${name}

on:
  push: # stores the baseline
    branches:
      - ${scalar2(project.defaultBranch)}
  pull_request: # the label pagebudget:accept accepts a regression
    types: [opened, synchronize, reopened, labeled, unlabeled]
  merge_group:
  schedule: # renews the baseline before it expires
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read
  actions: read # to fetch the baseline
  pull-requests: write # to comment

concurrency:
  group: ${name}-\${{ github.event.pull_request.number || github.run_id }}
  cancel-in-progress: true

jobs:
  ${name}:
    runs-on: ubuntu-latest${linker}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${steps.map(line=>`      ${line}`).join("\n")}
      - uses: actions/upload-artifact@v7
        if: \${{ !cancelled() && steps.pagebudget.outputs.html }}
        with:
          name: pagebudget-report
          path: pagebudget-report
          overwrite: true
`}function todoFor(project,site){const todo=[];if(!project.installedIn){todo.push("The workflow runs the Action from node_modules: add pagebudget to devDependencies in package.json, from its git URL o\
r a tarball in the repository.")}const secrets=secretsIn(site);if(secrets.length>0)todo.push(`Add ${formatList(secrets,secrets.length)} to the repository's secrets for Actions.`);if(isUrl(site)){todo.
push("The site is a URL. To weigh a pull request's own pages, add a step that starts the server, or set the Action's `site` input to the preview's address.")}else if(!project.buildIn){todo.push("No `b\
uild` script was found. Unless the site's files are committed, add a step that builds them.")}return todo}function planWorkflow({configFile,site}){const folder=dirname3(resolve2(configFile));const project=findProject(
folder);const name=["pagebudget",...pathIn(project,folder).match(/\w+/g)??[]].join("-");const steps=[...buildSteps(project,site),...gateStep(project,pathIn(project,resolve2(configFile)),site)];return{
file:join3(project.root,".github","workflows",`${name}.yml`),text:workflowText(project,name,steps),todo:todoFor(project,site)}}function exists(file){try{return Boolean(lstatSync(file))}catch{return false}}var taken=file=>new UserError(`${file} exists, and init never overwrites a file. Tighten it with \`pagebudget ratchet\`, rem\
ove it, or name another with --config.`);var say=(headline,notes=[])=>print([headline,...notes.flatMap(note=>`- ${note}`.split("\n"))].map(line=>`${plainText(line)}
`));async function initCommand(site,flags){const{from}=flags;if(!site?.trim()&&(!from||flags.workflow))throw new UserError("Name the site, as a folder or a URL: `pagebudget init dist`.");if(from&&flags.
headroom)throw new UserError("--from keeps Lighthouse's limits as they are. Leave out --headroom.");const headroom=parseHeadroom(flags.headroom);const file=flags.config??findConfig(".")??CONFIG_NAMES[0];
const address=site?await addressFor(site,dirname4(resolve3(file))):void 0;const workflow=address&&flags.workflow?planWorkflow({configFile:file,site:address.site}):void 0;const addsWorkflow=workflow&&!exists(
workflow.file);if(!exists(file)){const options={...runOptions(flags),address,from,headroom};const{text,summary,notes}=await withProgress(onProgress=>firstFile(file,{...options,onProgress}));if(exists(
file))throw taken(file);await writeWhole(file,[text]);await say(`Wrote ${file}: ${summary}.`,notes)}else if(addsWorkflow&&!from)await say(`${file} exists, and was left as it is.`);else throw taken(file);
if(workflow){const name=relative3("",workflow.file);if(exists(workflow.file))await say(`${name} exists, and was left as it is.`);else{await writeWhole(workflow.file,[workflow.text]);await say(`Wrote ${name}\
.`,workflow.todo)}}await say(`Next: pagebudget check${flags.config?` --config ${file}`:""}`);return 0}export{initCommand};
