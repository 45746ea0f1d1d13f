import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
var hostOf=({host})=>host.replace(/^www\./,"");var withSlash=text=>text.replace(/\/?$/,"/");function pathUnder(base,address){const[root,url]=[new URL(base),new URL(address)];if(hostOf(root)!==hostOf(url)||
!`${url.pathname}/`.startsWith(root.pathname))return void 0;return(url.pathname.slice(root.pathname.length-1)||"/")+url.search+routeOf(url)}var routeOf=({hash})=>/^#[/!]./.test(hash)?hash:"";var urlAt=({
base},path)=>new URL(base+path.replace(/^\//,"")).href;function siteAt(address){const{origin,pathname}=new URL(address);return{base:origin+withSlash(pathname.replace(/[^/]*\.(x?html?|php|aspx?|jsp)$/i,
""))}}var LOCAL_NAME=/^[^.:]+$|\.(localhost|local|internal|test)$/;var LOCAL_ADDRESS=/^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|^\[(::1?|f[cd][\da-f]{2}:.*)\]$/;var isLocal=({hostname})=>LOCAL_NAME.
test(hostname)||LOCAL_ADDRESS.test(hostname);var HOST_FIRST=new RegExp("^(?:localhost|[^\\s/:@?#]+(?=:\\d)|\\[[\\da-f:]+\\]|[\\d.]{7,15}|(?:[\\p{L}\\d_-]+\\.)+\\p{L}[\\p{L}\\d-]+)(?::\\d+)?(?:[/?#]|$)",
"iu");function typedUrl(text){if(/^https?:\/\/[^/]/i.test(text))return URL.canParse(text)?new URL(text).href:void 0;if(!HOST_FIRST.test(text)||!URL.canParse(`http://${text}`))return void 0;const url=new URL(
`http://${text}`);const plain=url.port!=="443"&&(isLocal(url)||/^[^/]*:\d/.test(text));return plain?url.href:new URL(`https://${text}`).href}var DEEPEST_BASE=8;function splitsOf(pathname){const slashes=[
...pathname.matchAll(/\//g)].slice(0,DEEPEST_BASE+1);return slashes.map(({index})=>({prefix:pathname.slice(0,index+1),rest:pathname.slice(index)}))}export{hostOf,withSlash,pathUnder,routeOf,urlAt,siteAt,isLocal,typedUrl,splitsOf};
