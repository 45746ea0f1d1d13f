import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
var REPORT_FORMATS=["json","junit","markdown","csv","html"];var DEFAULT_TOLERANCES={bytes:{relative:.02,absolute:2e3},"bytes.script":{relative:.02,absolute:2e3},seconds:{relative:.05,absolute:.1},"den\
sity.text":{relative:.1,absolute:.01}};var DEFAULT_CONFIG={pages:[],exclude:[],devices:["mobile"],network:"slow-4g",engine:"auto",block:[],firstParty:[],consent:"accept",serve:{spa:false,compression:"\
gzip"},http:{headers:{},storage:{cookies:[],origins:[]},origins:[],timeout:30,delay:0,concurrency:6},rules:[],regression:{},existing:"fail",reports:{},secrets:[]};export{REPORT_FORMATS,DEFAULT_TOLERANCES,DEFAULT_CONFIG};
