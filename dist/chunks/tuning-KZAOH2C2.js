import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import"./chunk-QFCOT4O6.js";import"./chunk-VYUMOK6S.js";import"./chunk-CAIFZYSM.js";import"./chunk-24BCOYHL.js";import"./chunk-X7X6HCTC.js";import"./chunk-S2M4JPA6.js";
import"./chunk-CBOZJQ57.js";import"./chunk-MPA2BK42.js";import"./chunk-XJWOFI7N.js";import"./chunk-O2PXGZFD.js";import"./chunk-HXP7BBW6.js";import"./chunk-5TXXEX7U.js";
import"./chunk-ZOC4FN2X.js";import"./chunk-V2V56D6Z.js";import"./chunk-Z2Z7DWOU.js";import"./chunk-I22JJJAN.js";import"./chunk-QFEYCEPH.js";import"./chunk-CYVACQUA.js";
import"./chunk-JDGNXSFI.js";import"./chunk-EYKJQBIX.js";import"./chunk-GKVNJMXF.js";import"./chunk-UT2O2VZ4.js";import"./chunk-MMP7OAHZ.js";import"./chunk-636KYFBW.js";
import"./chunk-E6DDYMWE.js";import"./chunk-BJUALQO5.js";for(const name of["dns/promises","http","http2"])process.getBuiltinModule(name);var{setFlagsFromString}=process.getBuiltinModule("v8");setFlagsFromString("--heap-growing-percent=40");setFlagsFromString(
"--no-wasm-tier-up --no-wasm-dynamic-tiering");if(process.versions.v8.startsWith("11.3."))setFlagsFromString("--interrupt-budget=1000000");
