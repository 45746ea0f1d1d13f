import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import"./chunk-BJUALQO5.js";var FIELDS=["version","command","settings","rules","regression","accepted","cached","shard","notices","leftOut","unmeasured","pages","checks","baseline"];function*objectOf(entries){let separator="{\n";
for(const[name,value]of entries){if(value===void 0)continue;yield`${separator}"${name}": `;if(name==="baseline")yield*objectOf(Object.entries(value));else if(Array.isArray(value)&&value.length>0)yield*listOf(
value);else yield line(value);separator=",\n"}yield"\n}"}function*listOf(items){for(const[index,item]of items.entries())yield`${index===0?"[":","}
${line(item)}`;yield"\n]"}var line=value=>JSON.stringify(value).replace(/[\x7f-\x9f]|#(?=#\w*\[)/g,found=>`\\u00${found.charCodeAt(0).toString(16)}`);function*jsonReport(report){yield*objectOf(FIELDS.
map(name=>[name,report[name]]));yield"\n"}export{jsonReport};
