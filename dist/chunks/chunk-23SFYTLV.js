import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{parseNetwork}from"./chunk-JP3LV7YO.js";var runOptions=({device,network,...same})=>({...same,devices:device,network:network===void 0?void 0:parseNetwork(network)});export{runOptions};
