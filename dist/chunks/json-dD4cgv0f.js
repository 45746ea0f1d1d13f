"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const require_json=require("./json-CX548YkG.js"),FIELDS=[`version`,`command`,`settings`,`rules`,`regression`,`accepted`,`cached`,`shard`,`notices`,`leftOut`,`unmeasured`,`pages`,`checks`,`baseline`];function*objectOf(e){let t=`{
`;for(let[n,r]of e)r!==void 0&&(yield`${t}"${n}": `,n===`baseline`?yield*objectOf(Object.entries(r)):Array.isArray(r)&&r.length>0?yield*require_json.r(r):yield require_json.n(r),t=`,
`);yield`
}`}exports.jsonReport=function*(e){yield*objectOf(FIELDS.map(t=>[t,e[t]])),yield`
`};