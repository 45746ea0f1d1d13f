import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
var isObject=value=>typeof value==="object"&&value!==null&&!Array.isArray(value);function parseJson(text){try{return JSON.parse(text)}catch{return void 0}}export{isObject,parseJson};
