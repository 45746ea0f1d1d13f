import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
var CHROME_VERSION="156";var agent=(system,mobile)=>`Mozilla/5.0 (${system}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${CHROME_VERSION}.0.0.0 ${mobile}Safari/537.36 pagebudget`;var DEVICES={mobile:{
name:"mobile",width:412,height:823,pixelRatio:1.75,mobile:true,userAgent:agent("Linux; Android 10; K","Mobile ")},desktop:{name:"desktop",width:1350,height:940,pixelRatio:1,mobile:false,userAgent:agent(
"Windows NT 10.0; Win64; x64","")}};export{CHROME_VERSION,DEVICES};
