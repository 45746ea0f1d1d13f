import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{execFileSync}from"node:child_process";function git(folder,...args){try{return execFileSync("git",args,{cwd:folder,encoding:"utf8",stdio:["ignore","pipe","ignore"]}).trim()}catch{return void 0}}export{git};
