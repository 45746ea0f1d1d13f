import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
var LINKS={"dial-up":{down:49,up:30,rtt:120},"2g":{down:280,up:256,rtt:800},"slow-3g":{down:400,up:400,rtt:400},"3g":{down:1600,up:768,rtt:300},"slow-4g":{down:1638.4,up:750,rtt:150},"4g":{down:9e3,up:9e3,
rtt:170}};var NETWORK_NAMES=["modem",...Object.keys(LINKS)];export{LINKS,NETWORK_NAMES};
