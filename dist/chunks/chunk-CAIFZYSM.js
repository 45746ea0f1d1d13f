import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import{UserError}from"./chunk-GKVNJMXF.js";import{accessSync,constants,statSync}from"node:fs";import{delimiter,join}from"node:path";var COMMANDS=["google-chrome-stable","google-chrome","chromium","chromium-browser","microsoft-edge-stable","microsoft-edge","chromium-headless-shell","chrome-headless-shell"];var MAC_APPS=["Google Chr\
ome","Chromium","Microsoft Edge"];var WINDOWS_PROGRAMS=["Google/Chrome/Application/chrome.exe","Chromium/Application/chrome.exe","Microsoft/Edge/Application/msedge.exe"];var within=(folders,names)=>names.
flatMap(name=>folders.flatMap(folder=>folder?[join(folder,name)]:[]));var onPath=(env,commands)=>within((env.PATH??"").split(delimiter),commands);function usualPlaces(env,platform){if(platform==="win3\
2"){return within([env.PROGRAMFILES,env["PROGRAMFILES(X86)"],env.LOCALAPPDATA],WINDOWS_PROGRAMS)}const apps=platform==="darwin"?MAC_APPS.map(app=>`${app}.app/Contents/MacOS/${app}`):[];return[...within(
["/Applications",env.HOME&&join(env.HOME,"Applications")],apps),...onPath(env,COMMANDS)]}function isProgram(file){try{accessSync(file,constants.X_OK);return statSync(file).isFile()}catch{return false}}
function findBrowser(env,platform=process.platform){const named=Object.fromEntries(Object.entries(env).map(([name,value])=>[name.toUpperCase(),value]));const chosen=named.CHROME_PATH?.trim().replace(/^"(.*)"$/,
"$1");if(!chosen)return usualPlaces(named,platform).find(isProgram);const found=[chosen,...onPath(named,[chosen])].find(isProgram);if(found)return found;throw new UserError(`CHROME_PATH is "${chosen}"\
, which is not a program. Set it to the executable of Chrome, Chromium or Edge, or unset it.`)}export{findBrowser};
