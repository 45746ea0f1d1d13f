import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{getDomain,getDomainWithoutSuffix,getFullDomain,getHostname,getPublicSuffix,getSubdomain,parse}from"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";export{getDomain,getDomainWithoutSuffix,getFullDomain,getHostname,getPublicSuffix,getSubdomain,parse};
