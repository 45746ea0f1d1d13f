"use strict";Object.defineProperty(exports,Symbol.toStringTag,{value:`Module`});const require_json=require("./json-CmduhYRy.js"),FIELDS=[`version`,`command`,`settings`,`rules`,`regression`,`accepted`,`cached`,`shard`,`notices`,`leftOut`,`unmeasured`,`pages`,`checks`,`baseline`];function*objectOf(e){let t=`{
`;for(let[n,r]of e)r!==void 0&&(yield`${t}"${n}": `,n===`baseline`?yield*objectOf(Object.entries(r)):Array.isArray(r)&&r.length>0?yield*listOf(r):yield require_json.n(r),t=`,
`);yield`
}`}function*listOf(e){for(let[t,n]of e.entries())yield`${t===0?`[`:`,`}
${require_json.n(n)}`;yield`
]`}exports.jsonReport=function*(e){yield*objectOf(FIELDS.map(t=>[t,e[t]])),yield`
`};