#!/usr/bin/env node
(()=>{"use strict";var e={8232:(e,t)=>{var n;n=true;t.Io=n=void 0;var s=new Uint32Array(65536);var myers_32=function(e,t){var n=e.length;var r=t.length
;var i=1<<n-1;var o=-1;var a=0;var c=n;var u=n;while(u--){s[e.charCodeAt(u)]|=1<<u}for(u=0;u<r;u++){var l=s[t.charCodeAt(u)];var d=l|a;l|=(l&o)+o^o;a|=~(l|o)
;o&=l;if(a&i){c++}if(o&i){c--}a=a<<1|1;o=o<<1|~(d|a);a&=d}u=n;while(u--){s[e.charCodeAt(u)]=0}return c};var myers_x=function(e,t){var n=t.length;var r=e.length
;var i=[];var o=[];var a=Math.ceil(n/32);var c=Math.ceil(r/32);for(var u=0;u<a;u++){o[u]=-1;i[u]=0}var l=0;for(;l<c-1;l++){var d=0;var f=-1;var p=l*32
;var h=Math.min(32,r)+p;for(var g=p;g<h;g++){s[e.charCodeAt(g)]|=1<<g}for(var u=0;u<n;u++){var m=s[t.charCodeAt(u)];var w=o[u/32|0]>>>u&1;var y=i[u/32|0]>>>u&1
;var b=m|d;var $=((m|y)&f)+f^f|m|y;var v=d|~($|f);var k=f&$;if(v>>>31^w){o[u/32|0]^=1<<u}if(k>>>31^y){i[u/32|0]^=1<<u}v=v<<1|w;k=k<<1|y;f=k|~(b|v);d=v&b}
for(var g=p;g<h;g++){s[e.charCodeAt(g)]=0}}var x=0;var S=-1;var O=l*32;var A=Math.min(32,r-O)+O;for(var g=O;g<A;g++){s[e.charCodeAt(g)]|=1<<g}var j=r
;for(var u=0;u<n;u++){var m=s[t.charCodeAt(u)];var w=o[u/32|0]>>>u&1;var y=i[u/32|0]>>>u&1;var b=m|x;var $=((m|y)&S)+S^S|m|y;var v=x|~($|S);var k=S&$
;j+=v>>>r-1&1;j-=k>>>r-1&1;if(v>>>31^w){o[u/32|0]^=1<<u}if(k>>>31^y){i[u/32|0]^=1<<u}v=v<<1|w;k=k<<1|y;S=k|~(b|v);x=v&b}for(var g=O;g<A;g++){
s[e.charCodeAt(g)]=0}return j};var distance=function(e,t){if(e.length<t.length){var n=t;t=e;e=n}if(t.length===0){return e.length}if(e.length<=32){
return myers_32(e,t)}return myers_x(e,t)};t.Io=distance;var closest=function(e,t){var n=Infinity;var s=0;for(var r=0;r<t.length;r++){var i=distance(e,t[r])
;if(i<n){n=i;s=r}}return t[s]};n=closest},181:e=>{e.exports=require("buffer")},4434:e=>{e.exports=require("events")},9896:e=>{e.exports=require("fs")},3339:e=>{
e.exports=require("module")},9278:e=>{e.exports=require("net")},1421:e=>{e.exports=require("node:child_process")},8474:e=>{e.exports=require("node:events")},
3024:e=>{e.exports=require("node:fs")},1455:e=>{e.exports=require("node:fs/promises")},7067:e=>{e.exports=require("node:http")},7030:e=>{
e.exports=require("node:net")},6760:e=>{e.exports=require("node:path")},1792:e=>{e.exports=require("node:querystring")},7075:e=>{
e.exports=require("node:stream")},1692:e=>{e.exports=require("node:tls")},8877:e=>{e.exports=require("node:v8")},8522:e=>{e.exports=require("node:zlib")},
6928:e=>{e.exports=require("path")},2203:e=>{e.exports=require("stream")},7016:e=>{e.exports=require("url")},3955:(e,t,n)=>{n.d(t,{CM:()=>bearer,
a5:()=>CredentialCache,cw:()=>isSameCredential});const s=6e4;const r=1e3;function bearer(e){return/^[ -~]+$/.test(e.trim())?`Bearer ${e.trim()}`:undefined}
function isSameCredential(e,t){return e.authorization===t.authorization&&e.cert===t.cert&&e.key===t.key}class CredentialCache{#e;#t;#n=Infinity;#s
;constructor(e){this.#e=e}async current(){const e=this.#t;if(e&&Date.now()<this.#n)return e;if(!e||Date.now()>=(e.expiresAt??Infinity))return this.#r()
;this.#r().catch(()=>{this.#i(e)});return e}replace(e){if(this.#t===e)this.#t=undefined;return this.current()}#r(){this.#s??=this.#e().then(e=>{this.#t=e
;this.#i(e);return e}).finally(()=>{this.#s=undefined});return this.#s}#i({expiresAt:e=Infinity}){const t=e-Date.now();this.#n=Date.now()+Math.max(t-s,t/2,r)}}
},1415:(e,t,n)=>{n.d(t,{Jf:()=>existingPath,Ey:()=>fromBase64,nO:()=>isPlainlyPath,nd:()=>readAccessFile,pS:()=>shownPath});var s=n(3024)
;const r=require("node:os");var i=n(6760);var o=n(3061);const a=16*o.pg;function existingPath(e,{workingDirectory:t,env:n}){const o=/^~[/\\]/.test(e)?(0,
i.join)(n.HOME??n.USERPROFILE??(0,r.homedir)(),e.slice(2)):e;const a=(0,i.resolve)(t,o);return(0,s.existsSync)(a)?a:undefined}function isPlainlyPath(e){
return e.length<260&&/^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(e)&&/^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(e)&&!/[A-Za-z\d]{24}/.test(e)
}function shownPath(e){return isPlainlyPath(e)?e:"at a path that may be the credential itself"}function readAccessFile(e,t){return(0,o.TA)(e,t,a)}
function fromBase64(e){return/^[\w+/=\s-]+$/.test(e)?(new TextDecoder).decode(Buffer.from(e,"base64")):""}},6718:(e,t,n)=>{n.d(t,{AS:()=>readAuthority,
Je:()=>readPem,ce:()=>checkKeyPair});var s=n(1692);var r=n(6847);var i=n(8706);var o=n(1415)
;const a=/-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/;async function readPem(e,t,n){if(!e&&!t)return undefined;const s=t?await(0,
o.nd)(t,`${n} (${(0,o.pS)(t)})`):(0,o.Ey)(e??"");if(!s.includes("-----BEGIN ")){throw new r.d(`Cannot read ${n}: it is not ${t?"PEM":"base64 of PEM"}.`)}
return s.replace(/^[ \t]+/gm,"")}async function readAuthority(e,t,n){const s=await readPem(e,t,n);if(s&&!a.test(s)){
throw new r.d(`Cannot read ${n}: it holds no whole certificate. Check that its line breaks were kept.`)}return s}function checkKeyPair(e,t,n){try{(0,
s.createSecureContext)({cert:e,key:t,ca:e})}catch(e){const t=(0,i.$6)(e,"code").includes("MISMATCH")
;throw new r.d(`Cannot use ${n}: ${t?"its key belongs to another":"it or its key is damaged"}.`)}}},300:(e,t,n)=>{n.d(t,{U9:()=>isLoopback,ci:()=>addressOf,
iJ:()=>proxyFor});var s=n(7030);var r=n(6847);const i=new Map([["http:",80],["https:",443],["socks5:",1080],["socks5h:",1080]]);function addressOf(e){return{
host:e.hostname.replace(/^\[|\]$/g,""),port:Number(e.port||i.get(e.protocol))}}function isLoopback(e){
return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(e.hostname)}function proxyFor(e,t,n){if(t)return parseProxy(t,"The kubeconfig's proxy-url")
;const variable=e=>[n[e],n[e.toLowerCase()]].find(Boolean)?.trim()??"";const s=e.protocol==="https:"?"HTTPS_PROXY":"HTTP_PROXY";const r=variable(s)
;if(!r||isLoopback(e))return undefined;const i=variable("NO_PROXY").toLowerCase().split(",");return i.some(t=>exempts(t.trim(),e))?undefined:parseProxy(r,s)}
function parseProxy(e,t){const n=URL.parse(e.includes("://")?e:`http://${e}`);if(n?.hostname&&i.has(n.protocol))return n
;throw new r.d(`${t} must be an http://, https:// or socks5:// URL.`)}function exempts(e,t){if(e==="*")return true;const{host:n,port:r}=addressOf(t)
;const[,i,o]=/^(.+)\/(\d+)$/.exec(e)??[];if(i)return isInNetwork(n,i,Number(o));const[,a,c,u]=/^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(e)??[];const l=a??c??e
;if(!l||u&&Number(u)!==r)return false;if((0,s.isIP)(l)||(0,s.isIP)(n))return isInNetwork(n,l);const d=l.replace(/^\*\./,".")
;return d.startsWith(".")?n.endsWith(d):n===d||n.endsWith(`.${d}`)}function isInNetwork(e,t,n){const r=(0,s.isIP)(t);const[i,o]=r===4?["ipv4",32]:["ipv6",128]
;if(!r||r!==(0,s.isIP)(e)||(n??0)>o)return false;const a=new s.BlockList;a.addSubnet(t,n??o,i);return a.check(e,i)}},939:(e,t,n)=>{n.d(t,{g:()=>openTransport})
;var s=n(8474);var r=n(7075);var i=n(9470);var o=n(8835);var a=n(6847);var c=n(8706);var u=n(5969)
;const l=new Map([["ECONNREFUSED","connection refused"],["ECONNRESET","the connection was cut"],["EPIPE","the connection was cut"],["ETIMEDOUT","the connection timed out"],["ENOTFOUND","the host name is not known"],["EAI_AGAIN","the host name could not be looked up"],["EHOSTUNREACH","no route to the host"],["ENETUNREACH","no route to the network"],["EPROTO","the TLS handshake failed"]])
;function faultOf(e,t){if(e instanceof u.v)return e;const n=(0,c.$6)(e,"code");const s=(0,a.b)(e).trim();if(/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(n)){
return new u.v("credential",`${t} rejected the client certificate, or wants one.`)}if(n==="ERR_TLS_CERT_ALTNAME_INVALID"){
const e="Use one of its names as the server, or as tls-server-name in the kubeconfig."
;return new u.v("untrusted",`The certificate of ${t} is not trusted: ${s}. ${e}`)}if(/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(n)){
const e="Check the kubeconfig's certificate authority, or `ca-cert`."
;return new u.v("untrusted",`The certificate of ${t} is not trusted: ${s.replace(/;.*/s,"")}. ${e}`)}
if(/^(HPE|Z)_/.test(n))return new u.v("server",`${t} sent an answer that cannot be read: ${s}.`)
;if(/^ERR_(INVALID_CHAR|INVALID_HTTP_TOKEN|UNESCAPED_CHARACTERS)$/.test(n)){return new u.v("fatal",`Cannot send a request to ${t}: ${s}.`)}
return new u.v("unreachable",`Cannot reach ${t}: ${l.get(n)??(s||n)}.`)}function isCut(e){return["ECONNRESET","EPIPE"].includes((0,c.$6)(e,"code"))}
const d=require("node:https");var f=n(1692);var p=n(300);var h=n(1010);async function openPool(e){const{server:t,proxy:s}=e;const r=(0,p.ci)(t)
;const i=t.protocol==="https:";const o=i?d:await Promise.resolve().then(n.t.bind(n,7067,19));const a=s&&await n.e(440).then(n.bind(n,1440));let c
;function newAgent(t){const n=i?(0,h.Y)(r.host,e,t):{};const c=new o.Agent({...n,keepAlive:true,keepAliveMsecs:15e3});if(s&&a){c.createConnection=(t,r)=>{
const o=r;a.openTunnel(s,e,t.opening).then(e=>{o(null,i?(0,f.connect)({...n,socket:e}):e)},o);return undefined}}return c}function dropIdleSockets(){
for(const e of Object.values(c?.agent.freeSockets??{}).flat())e?.destroy()}return{dropIdleSockets:dropIdleSockets,request(e,t,n){if(!c||c.cert!==t.cert){
dropIdleSockets();if(c)c.agent.maxFreeSockets=0;c={agent:newAgent(t),cert:t.cert}}const s={...e,...r,agent:c.agent,opening:n};return o.request(s)}}}
async function openTransport(e){const t=e.proxy?` through the proxy ${e.proxy.host}`:"";return new Transport(await openPool(e),e.server.origin+t)}
class Transport{#o;#a;#c=new AbortController;constructor(e,t){this.#o=e;this.#a=t}async send(e){for(let t=false;;t=true){
const n=new Exchange(e.idleMs,[e.signal,this.#c.signal]);try{const t=await n.start(this.#o,e)
;const s=t.headers["content-encoding"]==="gzip"?await gunzipped(t):t;return{status:t.statusCode??0,retryAfterMs:retryAfterMs(t.headers["retry-after"]),
body:this.#u(s,n),discard:()=>t.destroy()}}catch(e){n.end();if(t||!n.reusedSocket||!isCut(e))throw faultOf(e,this.#a);this.#o.dropIdleSockets()}}}
dropIdleSockets(){this.#o.dropIdleSockets()}close(){this.#c.abort();this.#o.dropIdleSockets()}async*#u(e,t){try{t.expectData()
;for await(const n of e.setEncoding("utf8")){t.gotData();yield n;t.expectData()}t.throwIfStopped()}catch(e){throw faultOf(t.stoppedBy??e,this.#a)}finally{
t.end()}}}class Exchange{#l;#d;#f=new AbortController;#p;#h;stoppedBy;constructor(e,t){this.#l=Math.min(e,o.Mv);this.#d=t}get reusedSocket(){
return this.#p?.reusedSocket??false}start(e,{path:t,headers:n,credential:r,form:o}){return new Promise((a,c)=>{if(this.#d.some(e=>e.aborted))this.#g()
;this.throwIfStopped();const u={...n,"User-Agent":`kube-await/${i.x}`};if(r.authorization)u.authorization=r.authorization;const{signal:l}=this.#f
;const d=e.request({method:o?"POST":"GET",path:t,headers:u},r,l);this.#p=d;const fail=e=>{
c(this.stoppedBy??e??new Error("the connection was closed without an answer"))};d.on("error",fail).on("close",()=>{this.#m();fail()});d.on("response",e=>{
this.gotData();a(e)});(0,s.setMaxListeners)(0,...this.#d);for(const e of this.#d)e.addEventListener("abort",this.#g);this.expectData();d.end(o)})}expectData(){
this.#h=setTimeout(()=>{this.#w(`no answer for ${Math.round(this.#l/100)/10}s`)},this.#l)}gotData(){clearTimeout(this.#h)}throwIfStopped(){
if(this.stoppedBy)throw this.stoppedBy}end(){this.gotData();this.#m();this.#p?.destroy()}#g=()=>{this.#w("the request was cancelled")};#w(e){
this.stoppedBy??=new Error(e);this.#f.abort();this.end()}#m(){for(const e of this.#d)e.removeEventListener("abort",this.#g)}}async function gunzipped(e){
const{createGunzip:t}=await Promise.resolve().then(n.t.bind(n,8522,19));return(0,r.pipeline)(e,t(),()=>undefined)}function retryAfterMs(e){
if(!e)return undefined;const t=/^\d+$/.test(e)?Number(e)*1e3:Date.parse(e)-Date.now();return Number.isFinite(t)?Math.max(t,0):undefined}},1010:(e,t,n)=>{n.d(t,{
Y:()=>tlsOptions,a:()=>proxyTlsOptions});var s=n(7030);var r=n(1692);function systemAuthorities(){const{getCACertificates:e}=r
;return e&&[...new Set([...e("default"),...e("system")])]}function tlsOptions(e,t,{cert:n,key:i}){const o=t.serverName??e
;const a=t.skipVerify?[]:t.ca??systemAuthorities();return{secureContext:r.createSecureContext({ca:a,cert:n,key:i,allowPartialTrustChain:true}),
rejectUnauthorized:!t.skipVerify,servername:(0,s.isIP)(o)?"":o,checkServerIdentity:(e,t)=>r.checkServerIdentity(o,t)}}
function proxyTlsOptions(e,{ca:t="",skipVerify:n}){const s=[t,...systemAuthorities()??r.rootCertificates].join("\n");return tlsOptions(e,{ca:s,skipVerify:n},{})
}},5969:(e,t,n)=>{n.d(t,{v:()=>Fault});class Fault extends Error{name="Fault";type;retryAfterMs;constructor(e,t,n=0){super(t);this.type=e;this.retryAfterMs=n}}
},8835:(e,t,n)=>{n.d(t,{Mv:()=>s,jo:()=>backoffMs,v7:()=>pause});const s=2**31-1;function pause(e,t){return new Promise(n=>{const end=()=>{clearTimeout(r)
;t.removeEventListener("abort",end);n()};const r=setTimeout(end,t.aborted?0:Math.min(e,s));t.addEventListener("abort",end)})}function backoffMs(e,t){
return Math.min(100*2**(e-1),t)*(.5+Math.random()/2)}},3061:(e,t,n)=>{n.d(t,{TA:()=>readFile,bv:()=>readStream,pg:()=>o});var s=n(3024);var r=n(6847)
;var i=n(8706);const o=2**20;const a={ENOENT:"it does not exist",EISDIR:"it is a directory",EACCES:"permission denied",
ERR_ENCODING_INVALID_ENCODED_DATA:"it is not UTF-8 text; save it as UTF-8"};async function readStream(e,t,n){try{const t=[];let s=0;for await(const r of e){
s+=r.length;if(s>n)throw new Error(`it is larger than the limit of ${n/o} MB`);t.push(r)}return new TextDecoder("utf-8",{fatal:true}).decode(Buffer.concat(t))
}catch(e){const n=a[(0,i.$6)(e,"code")]??(0,r.b)(e).replace(/, \w+ '.*/s,"");throw new r.d(`Cannot read ${t}: ${n}.`)}}function readFile(e,t,n){
return readStream((0,s.createReadStream)(e,{highWaterMark:o}),t,n)}},8631:(e,t,n)=>{n.d(t,{h:()=>parseYaml});function getDefaultExportFromCjs(e){
return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e["default"]:e}var s={};var r={};var i={};var o;function requireCommon(){if(o)return i
;o=1;function isNothing(e){return typeof e==="undefined"||e===null}function isObject(e){return typeof e==="object"&&e!==null}function toArray(e){
if(Array.isArray(e))return e;else if(isNothing(e))return[];return[e]}function extend(e,t){if(t){const n=Object.keys(t);for(let s=0,r=n.length;s<r;s+=1){
const r=n[s];e[r]=t[r]}}return e}function repeat(e,t){let n="";for(let s=0;s<t;s+=1){n+=e}return n}function isNegativeZero(e){
return e===0&&Number.NEGATIVE_INFINITY===1/e}i.isNothing=isNothing;i.isObject=isObject;i.toArray=toArray;i.repeat=repeat;i.isNegativeZero=isNegativeZero
;i.extend=extend;return i}var a;var c;function requireException(){if(c)return a;c=1;function formatError(e,t){let n="";const s=e.reason||"(unknown reason)"
;if(!e.mark)return s;if(e.mark.name){n+='in "'+e.mark.name+'" '}n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")";if(!t&&e.mark.snippet){n+="\n\n"+e.mark.snippet
}return s+" "+n}function YAMLException2(e,t){Error.call(this);this.name="YAMLException";this.reason=e;this.mark=t;this.message=formatError(this,false)
;if(Error.captureStackTrace){Error.captureStackTrace(this,this.constructor)}else{this.stack=(new Error).stack||""}}
YAMLException2.prototype=Object.create(Error.prototype);YAMLException2.prototype.constructor=YAMLException2
;YAMLException2.prototype.toString=function toString(e){return this.name+": "+formatError(this,e)};a=YAMLException2;return a}var u;var l
;function requireSnippet(){if(l)return u;l=1;const e=requireCommon();function getLine(e,t,n,s,r){let i="";let o="";const a=Math.floor(r/2)-1;if(s-t>a){i=" ... "
;t=s-a+i.length}if(n-s>a){o=" ...";n=s+a-o.length}return{str:i+e.slice(t,n).replace(/\t/g,"\u2192")+o,pos:s-t+i.length}}function padStart(t,n){
return e.repeat(" ",n-t.length)+t}function makeSnippet(t,n){n=Object.create(n||null);if(!t.buffer)return null;if(!n.maxLength)n.maxLength=79
;if(typeof n.indent!=="number")n.indent=1;if(typeof n.linesBefore!=="number")n.linesBefore=3;if(typeof n.linesAfter!=="number")n.linesAfter=2
;const s=/\r?\n|\r|\0/g;const r=[0];const i=[];let o;let a=-1;while(o=s.exec(t.buffer)){i.push(o.index);r.push(o.index+o[0].length)
;if(t.position<=o.index&&a<0){a=r.length-2}}if(a<0)a=r.length-1;let c="";const u=Math.min(t.line+n.linesAfter,i.length).toString().length
;const l=n.maxLength-(n.indent+u+3);for(let s=1;s<=n.linesBefore;s++){if(a-s<0)break;const o=getLine(t.buffer,r[a-s],i[a-s],t.position-(r[a]-r[a-s]),l)
;c=e.repeat(" ",n.indent)+padStart((t.line-s+1).toString(),u)+" | "+o.str+"\n"+c}const d=getLine(t.buffer,r[a],i[a],t.position,l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+1).toString(),u)+" | "+d.str+"\n";c+=e.repeat("-",n.indent+u+3+d.pos)+"^\n";for(let s=1;s<=n.linesAfter;s++){
if(a+s>=i.length)break;const o=getLine(t.buffer,r[a+s],i[a+s],t.position-(r[a]-r[a+s]),l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+s+1).toString(),u)+" | "+o.str+"\n"}return c.replace(/\n$/,"")}u=makeSnippet;return u}var d;var f
;function requireType(){if(f)return d;f=1;const e=requireException()
;const t=["kind","multi","resolve","construct","instanceOf","predicate","represent","representName","defaultStyle","styleAliases"]
;const n=["scalar","sequence","mapping"];function compileStyleAliases(e){const t={};if(e!==null){Object.keys(e).forEach(function(n){e[n].forEach(function(e){
t[String(e)]=n})})}return t}function Type2(s,r){r=r||{};Object.keys(r).forEach(function(n){if(t.indexOf(n)===-1){
throw new e('Unknown option "'+n+'" is met in definition of "'+s+'" YAML type.')}});this.options=r;this.tag=s;this.kind=r["kind"]||null
;this.resolve=r["resolve"]||function(){return true};this.construct=r["construct"]||function(e){return e};this.instanceOf=r["instanceOf"]||null
;this.predicate=r["predicate"]||null;this.represent=r["represent"]||null;this.representName=r["representName"]||null;this.defaultStyle=r["defaultStyle"]||null
;this.multi=r["multi"]||false;this.styleAliases=compileStyleAliases(r["styleAliases"]||null);if(n.indexOf(this.kind)===-1){
throw new e('Unknown kind "'+this.kind+'" is specified for "'+s+'" YAML type.')}}d=Type2;return d}var p;var h;function requireSchema(){if(h)return p;h=1
;const e=requireException();const t=requireType();function compileList(e,t){const n=[];e[t].forEach(function(e){let t=n.length;n.forEach(function(n,s){
if(n.tag===e.tag&&n.kind===e.kind&&n.multi===e.multi){t=s}});n[t]=e});return n}function compileMap(){const e={scalar:{},sequence:{},mapping:{},fallback:{},
multi:{scalar:[],sequence:[],mapping:[],fallback:[]}};function collectType(t){if(t.multi){e.multi[t.kind].push(t);e.multi["fallback"].push(t)}else{
e[t.kind][t.tag]=e["fallback"][t.tag]=t}}for(let e=0,t=arguments.length;e<t;e+=1){arguments[e].forEach(collectType)}return e}function Schema2(e){
return this.extend(e)}Schema2.prototype.extend=function extend(n){let s=[];let r=[];if(n instanceof t){r.push(n)}else if(Array.isArray(n)){r=r.concat(n)
}else if(n&&(Array.isArray(n.implicit)||Array.isArray(n.explicit))){if(n.implicit)s=s.concat(n.implicit);if(n.explicit)r=r.concat(n.explicit)}else{
throw new e("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })")}s.forEach(function(n){
if(!(n instanceof t)){throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")}if(n.loadKind&&n.loadKind!=="scalar"){
throw new e("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}if(n.multi){
throw new e("There is a multi type in the implicit list of a schema. Multi tags can only be listed as explicit.")}});r.forEach(function(n){
if(!(n instanceof t)){throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")}})
;const i=Object.create(Schema2.prototype);i.implicit=(this.implicit||[]).concat(s);i.explicit=(this.explicit||[]).concat(r)
;i.compiledImplicit=compileList(i,"implicit");i.compiledExplicit=compileList(i,"explicit");i.compiledTypeMap=compileMap(i.compiledImplicit,i.compiledExplicit)
;return i};p=Schema2;return p}var g;var m;function requireStr(){if(m)return g;m=1;const e=requireType();g=new e("tag:yaml.org,2002:str",{kind:"scalar",
construct:function(e){return e!==null?e:""}});return g}var w;var y;function requireSeq(){if(y)return w;y=1;const e=requireType()
;w=new e("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}});return w}var b;var $;function requireMap(){if($)return b;$=1
;const e=requireType();b=new e("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}});return b}var v;var k
;function requireFailsafe(){if(k)return v;k=1;const e=requireSchema();v=new e({explicit:[requireStr(),requireSeq(),requireMap()]});return v}var x;var S
;function require_null(){if(S)return x;S=1;const e=requireType();function resolveYamlNull(e){if(e===null)return true;const t=e.length
;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}function constructYamlNull(){return null}function isNull(e){return e===null}
x=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:resolveYamlNull,construct:constructYamlNull,predicate:isNull,represent:{canonical:function(){return"~"},
lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){return""}},defaultStyle:"lowercase"})
;return x}var O;var A;function requireBool(){if(A)return O;A=1;const e=requireType();function resolveYamlBoolean(e){if(e===null)return false;const t=e.length
;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="false"||e==="False"||e==="FALSE")}function constructYamlBoolean(e){
return e==="true"||e==="True"||e==="TRUE"}function isBoolean(e){return Object.prototype.toString.call(e)==="[object Boolean]"}O=new e("tag:yaml.org,2002:bool",{
kind:"scalar",resolve:resolveYamlBoolean,construct:constructYamlBoolean,predicate:isBoolean,represent:{lowercase:function(e){return e?"true":"false"},
uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"});return O}var j;var E
;function requireInt(){if(E)return j;E=1;const e=requireCommon();const t=requireType();function isHexCode(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}
function isOctCode(e){return e>=48&&e<=55}function isDecCode(e){return e>=48&&e<=57}function resolveYamlInteger(e){if(e===null)return false;const t=e.length
;let n=0;let s=false;if(!t)return false;let r=e[n];if(r==="-"||r==="+"){r=e[++n]}if(r==="0"){if(n+1===t)return true;r=e[++n];if(r==="b"){n++;for(;n<t;n++){
r=e[n];if(r!=="0"&&r!=="1")return false;s=true}return s&&isFinite(parseYamlInteger(e))}if(r==="x"){n++;for(;n<t;n++){if(!isHexCode(e.charCodeAt(n)))return false
;s=true}return s&&isFinite(parseYamlInteger(e))}if(r==="o"){n++;for(;n<t;n++){if(!isOctCode(e.charCodeAt(n)))return false;s=true}
return s&&isFinite(parseYamlInteger(e))}}for(;n<t;n++){if(!isDecCode(e.charCodeAt(n))){return false}s=true}if(!s)return false
;return isFinite(parseYamlInteger(e))}function parseYamlInteger(e){let t=e;let n=1;let s=t[0];if(s==="-"||s==="+"){if(s==="-")n=-1;t=t.slice(1);s=t[0]}
if(t==="0")return 0;if(s==="0"){if(t[1]==="b")return n*parseInt(t.slice(2),2);if(t[1]==="x")return n*parseInt(t.slice(2),16)
;if(t[1]==="o")return n*parseInt(t.slice(2),8)}return n*parseInt(t,10)}function constructYamlInteger(e){return parseYamlInteger(e)}function isInteger(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1===0&&!e.isNegativeZero(t))}j=new t("tag:yaml.org,2002:int",{kind:"scalar",
resolve:resolveYamlInteger,construct:constructYamlInteger,predicate:isInteger,represent:{binary:function(e){
return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},decimal:function(e){
return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}});return j}var _;var T;function requireFloat(){
if(T)return _;T=1;const e=requireCommon();const t=requireType()
;const n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const s=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function resolveYamlFloat(e){if(e===null)return false;if(!n.test(e)){return false}
if(isFinite(parseFloat(e,10))){return true}return s.test(e)}function constructYamlFloat(e){let t=e.toLowerCase();const n=t[0]==="-"?-1:1
;if("+-".indexOf(t[0])>=0){t=t.slice(1)}if(t===".inf"){return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY}else if(t===".nan"){return NaN}
return n*parseFloat(t,10)}const r=/^[-+]?[0-9]+e/;function representYamlFloat(t,n){if(isNaN(t)){switch(n){case"lowercase":return".nan";case"uppercase":
return".NAN";case"camelcase":return".NaN"}}else if(Number.POSITIVE_INFINITY===t){switch(n){case"lowercase":return".inf";case"uppercase":return".INF"
;case"camelcase":return".Inf"}}else if(Number.NEGATIVE_INFINITY===t){switch(n){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":
return"-.Inf"}}else if(e.isNegativeZero(t)){return"-0.0"}const s=t.toString(10);return r.test(s)?s.replace("e",".e"):s}function isFloat(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1!==0||e.isNegativeZero(t))}_=new t("tag:yaml.org,2002:float",{kind:"scalar",
resolve:resolveYamlFloat,construct:constructYamlFloat,predicate:isFloat,represent:representYamlFloat,defaultStyle:"lowercase"});return _}var M;var I
;function requireJson(){if(I)return M;I=1;M=requireFailsafe().extend({implicit:[require_null(),requireBool(),requireInt(),requireFloat()]});return M}var P;var R
;function requireCore(){if(R)return P;R=1;P=requireJson();return P}var F;var N;function requireTimestamp(){if(N)return F;N=1;const e=requireType()
;const t=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$")
;const n=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$")
;function resolveYamlTimestamp(e){if(e===null)return false;if(t.exec(e)!==null)return true;if(n.exec(e)!==null)return true;return false}
function constructYamlTimestamp(e){let s=0;let r=null;let i=t.exec(e);if(i===null)i=n.exec(e);if(i===null)throw new Error("Date resolve error");const o=+i[1]
;const a=+i[2]-1;const c=+i[3];if(!i[4]){return new Date(Date.UTC(o,a,c))}const u=+i[4];const l=+i[5];const d=+i[6];if(i[7]){s=i[7].slice(0,3)
;while(s.length<3){s+="0"}s=+s}if(i[9]){const e=+i[10];const t=+(i[11]||0);r=(e*60+t)*6e4;if(i[9]==="-")r=-r}const f=new Date(Date.UTC(o,a,c,u,l,d,s))
;if(r)f.setTime(f.getTime()-r);return f}function representYamlTimestamp(e){return e.toISOString()}F=new e("tag:yaml.org,2002:timestamp",{kind:"scalar",
resolve:resolveYamlTimestamp,construct:constructYamlTimestamp,instanceOf:Date,represent:representYamlTimestamp});return F}var L;var D;function requireMerge(){
if(D)return L;D=1;const e=requireType();function resolveYamlMerge(e){return e==="<<"||e===null}L=new e("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:resolveYamlMerge});return L}var q;var V;function requireBinary(){if(V)return q;V=1;const e=requireType()
;const t="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";function resolveYamlBinary(e){if(e===null)return false;let n=0;const s=e.length
;const r=t;for(let t=0;t<s;t++){const s=r.indexOf(e.charAt(t));if(s>64)continue;if(s<0)return false;n+=6}return n%8===0}function constructYamlBinary(e){
const n=e.replace(/[\r\n=]/g,"");const s=n.length;const r=t;let i=0;const o=[];for(let e=0;e<s;e++){if(e%4===0&&e){o.push(i>>16&255);o.push(i>>8&255)
;o.push(i&255)}i=i<<6|r.indexOf(n.charAt(e))}const a=s%4*6;if(a===0){o.push(i>>16&255);o.push(i>>8&255);o.push(i&255)}else if(a===18){o.push(i>>10&255)
;o.push(i>>2&255)}else if(a===12){o.push(i>>4&255)}return new Uint8Array(o)}function representYamlBinary(e){let n="";let s=0;const r=e.length;const i=t
;for(let t=0;t<r;t++){if(t%3===0&&t){n+=i[s>>18&63];n+=i[s>>12&63];n+=i[s>>6&63];n+=i[s&63]}s=(s<<8)+e[t]}const o=r%3;if(o===0){n+=i[s>>18&63];n+=i[s>>12&63]
;n+=i[s>>6&63];n+=i[s&63]}else if(o===2){n+=i[s>>10&63];n+=i[s>>4&63];n+=i[s<<2&63];n+=i[64]}else if(o===1){n+=i[s>>2&63];n+=i[s<<4&63];n+=i[64];n+=i[64]}
return n}function isBinary(e){return Object.prototype.toString.call(e)==="[object Uint8Array]"}q=new e("tag:yaml.org,2002:binary",{kind:"scalar",
resolve:resolveYamlBinary,construct:constructYamlBinary,predicate:isBinary,represent:representYamlBinary});return q}var B;var W;function requireOmap(){
if(W)return B;W=1;const e=requireType();const t=Object.prototype.hasOwnProperty;const n=Object.prototype.toString;function resolveYamlOmap(e){
if(e===null)return true;const s={};const r=e;for(let e=0,i=r.length;e<i;e+=1){const i=r[e];let o=false;if(n.call(i)!=="[object Object]")return false;let a
;for(a in i){if(t.call(i,a)){if(!o)o=true;else return false}}if(!o)return false;if(t.call(s,a))return false;Object.defineProperty(s,a,{value:true})}return true}
function constructYamlOmap(e){return e!==null?e:[]}B=new e("tag:yaml.org,2002:omap",{kind:"sequence",resolve:resolveYamlOmap,construct:constructYamlOmap})
;return B}var U;var G;function requirePairs(){if(G)return U;G=1;const e=requireType();const t=Object.prototype.toString;function resolveYamlPairs(e){
if(e===null)return true;const n=e;const s=new Array(n.length);for(let e=0,r=n.length;e<r;e+=1){const r=n[e];if(t.call(r)!=="[object Object]")return false
;const i=Object.keys(r);if(i.length!==1)return false;s[e]=[i[0],r[i[0]]]}return true}function constructYamlPairs(e){if(e===null)return[];const t=e
;const n=new Array(t.length);for(let e=0,s=t.length;e<s;e+=1){const s=t[e];const r=Object.keys(s);n[e]=[r[0],s[r[0]]]}return n}
U=new e("tag:yaml.org,2002:pairs",{kind:"sequence",resolve:resolveYamlPairs,construct:constructYamlPairs});return U}var z;var K;function requireSet(){
if(K)return z;K=1;const e=requireType();const t=Object.prototype.hasOwnProperty;function resolveYamlSet(e){if(e===null)return true;const n=e;for(const e in n){
if(t.call(n,e)){if(n[e]!==null)return false}}return true}function constructYamlSet(e){return e!==null?e:{}}z=new e("tag:yaml.org,2002:set",{kind:"mapping",
resolve:resolveYamlSet,construct:constructYamlSet});return z}var H;var Y;function require_default(){if(Y)return H;Y=1;H=requireCore().extend({
implicit:[requireTimestamp(),requireMerge()],explicit:[requireBinary(),requireOmap(),requirePairs(),requireSet()]});return H}var J;function requireLoader(){
if(J)return r;J=1;const e=requireCommon();const t=requireException();const n=requireSnippet();const s=require_default();const i=Object.prototype.hasOwnProperty
;const o=1;const a=2;const c=3;const u=4;const l=1;const d=2;const f=3;const p=20;const h=256
;const g=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/
;const m=/[\x85\u2028\u2029]/;const w=/[,\[\]{}]/;const y=/^(?:!|!!|![0-9A-Za-z-]+!)$/
;const b=/^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i;function _class(e){return Object.prototype.toString.call(e)}function isEol(e){
return e===10||e===13}function isWhiteSpace(e){return e===9||e===32}function isWsOrEol(e){return e===9||e===32||e===10||e===13}function isFlowIndicator(e){
return e===44||e===91||e===93||e===123||e===125}function fromHexCode(e){if(e>=48&&e<=57){return e-48}const t=e|32;if(t>=97&&t<=102){return t-97+10}return-1}
function escapedHexLen(e){if(e===120){return 2}if(e===117){return 4}if(e===85){return 8}return 0}function fromDecimalCode(e){if(e>=48&&e<=57){return e-48}
return-1}function simpleEscapeSequence(e){switch(e){case 48:return"\0";case 97:return"\x07";case 98:return"\b";case 116:return"\t";case 9:return"\t";case 110:
return"\n";case 118:return"\v";case 102:return"\f";case 114:return"\r";case 101:return"\x1b";case 32:return" ";case 34:return'"';case 47:return"/";case 92:
return"\\";case 78:return"\x85";case 95:return"\xa0";case 76:return"\u2028";case 80:return"\u2029";default:return""}}function charFromCodepoint(e){if(e<=65535){
return String.fromCharCode(e)}return String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function createMapping(){const e={}
;Object.defineProperty(e,0,{configurable:true});delete e[0];return e}function setProperty(e,t,n){if(t==="__proto__"){Object.defineProperty(e,t,{
configurable:true,enumerable:true,writable:true,value:n})}else{e[t]=n}}const $=new Array(256);const v=new Array(256);for(let e=0;e<256;e++){
$[e]=simpleEscapeSequence(e)?1:0;v[e]=simpleEscapeSequence(e)}function State(e,t){this.input=e;this.filename=t["filename"]||null;this.schema=t["schema"]||s
;this.onWarning=t["onWarning"]||null;this.legacy=t["legacy"]||false;this.json=t["json"]||false;this.listener=t["listener"]||null
;this.maxDepth=typeof t["maxDepth"]==="number"?t["maxDepth"]:100;this.maxTotalMergeKeys=typeof t["maxTotalMergeKeys"]==="number"?t["maxTotalMergeKeys"]:1e4
;this.implicitTypes=this.schema.compiledImplicit;this.typeMap=this.schema.compiledTypeMap;this.length=e.length;this.position=0;this.line=0;this.lineStart=0
;this.lineIndent=0;this.depth=0;this.totalMergeKeys=0;this.firstTabInLine=-1;this.documents=[];this.anchorMapTransactions=[]}function generateError(e,s){
const r={name:e.filename,buffer:e.input.slice(0,-1),position:e.position,line:e.line,column:e.position-e.lineStart};r.snippet=n(r);return new t(s,r)}
function throwError(e,t){throw generateError(e,t)}function throwWarning(e,t){if(e.onWarning){e.onWarning.call(null,generateError(e,t))}}
function storeAnchor(e,t,n){const s=e.anchorMapTransactions;if(s.length!==0){const n=s[s.length-1];if(!i.call(n,t)){n[t]={existed:i.call(e.anchorMap,t),
value:e.anchorMap[t]}}}e.anchorMap[t]=n}function beginAnchorTransaction(e){e.anchorMapTransactions.push(Object.create(null))}
function commitAnchorTransaction(e){const t=e.anchorMapTransactions.pop();const n=e.anchorMapTransactions;if(n.length===0)return;const s=n[n.length-1]
;const r=Object.keys(t);for(let e=0,n=r.length;e<n;e+=1){const n=r[e];if(!i.call(s,n)){s[n]=t[n]}}}function rollbackAnchorTransaction(e){
const t=e.anchorMapTransactions.pop();const n=Object.keys(t);for(let s=n.length-1;s>=0;s-=1){const r=t[n[s]];if(r.existed){e.anchorMap[n[s]]=r.value}else{
delete e.anchorMap[n[s]]}}}function snapshotState(e){return{position:e.position,line:e.line,lineStart:e.lineStart,lineIndent:e.lineIndent,
firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,result:e.result}}function restoreState(e,t){e.position=t.position;e.line=t.line
;e.lineStart=t.lineStart;e.lineIndent=t.lineIndent;e.firstTabInLine=t.firstTabInLine;e.tag=t.tag;e.anchor=t.anchor;e.kind=t.kind;e.result=t.result}const k={
YAML:function handleYamlDirective(e,t,n){if(e.version!==null){throwError(e,"duplication of %YAML directive")}if(n.length!==1){
throwError(e,"YAML directive accepts exactly one argument")}const s=/^([0-9]+)\.([0-9]+)$/.exec(n[0]);if(s===null){
throwError(e,"ill-formed argument of the YAML directive")}const r=parseInt(s[1],10);const i=parseInt(s[2],10);if(r!==1){
throwError(e,"unacceptable YAML version of the document")}e.version=n[0];e.checkLineBreaks=i<2;if(i!==1&&i!==2){
throwWarning(e,"unsupported YAML version of the document")}},TAG:function handleTagDirective(e,t,n){let s;if(n.length!==2){
throwError(e,"TAG directive accepts exactly two arguments")}const r=n[0];s=n[1];if(!y.test(r)){
throwError(e,"ill-formed tag handle (first argument) of the TAG directive")}if(i.call(e.tagMap,r)){
throwError(e,'there is a previously declared suffix for "'+r+'" tag handle')}if(!b.test(s)){
throwError(e,"ill-formed tag prefix (second argument) of the TAG directive")}try{s=decodeURIComponent(s)}catch(t){throwError(e,"tag prefix is malformed: "+s)}
e.tagMap[r]=s}};function captureSegment(e,t,n,s){if(t<n){const r=e.input.slice(t,n);if(s){for(let t=0,n=r.length;t<n;t+=1){const n=r.charCodeAt(t)
;if(!(n===9||n>=32&&n<=1114111)){throwError(e,"expected valid JSON character")}}}else if(g.test(r)){throwError(e,"the stream contains non-printable characters")
}e.result+=r}}function chargeMergeWork(e){e.totalMergeKeys++;if(e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys){
throwError(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}}function mergeMappings(t,n,s,r){if(!e.isObject(s)){
throwError(t,"cannot merge mappings; the provided source object is unacceptable")}chargeMergeWork(t);const o=Object.keys(s);for(let e=0,a=o.length;e<a;e+=1){
const a=o[e];chargeMergeWork(t);if(!i.call(n,a)){setProperty(n,a,s[a]);r[a]=true}}}function normalizeKey(e){if(Array.isArray(e)){let t=""
;for(let n=0;n<e.length;n++){if(n===p||t.length===h)return t+"...";let s=e[n];if(Array.isArray(s))return null;if(n>0)t+=",";const r=h-t.length
;if(s===null||s===void 0){s=""}else if(typeof s==="object"){const e=_class(s)
;if(e==="[object Object]")s="[object Object]";else if(e==="[object Uint8Array]")s="[Binary]"}const i=String(s);if(i.length>r)return t+i.slice(0,r)+"...";t+=i}
return t}if(typeof e==="object"&&e!==null){const t=_class(e);if(t==="[object Object]")return"[object Object]";if(t==="[object Uint8Array]")return null}
return String(e)}function storeMappingPair(e,t,n,s,r,o,a,c,u){const l=normalizeKey(r);if(l===null){
throwError(e,Array.isArray(r)?"nested arrays are not supported inside keys":"binary keys are not supported")}r=l;if(t===null){t=createMapping()}
if(s==="tag:yaml.org,2002:merge"){if(Array.isArray(o)){if(o.length>100){throwError(e,"abnormal merge sequence size")}for(let s=0,r=o.length;s<r;s+=1){
mergeMappings(e,t,o[s],n)}}else{mergeMappings(e,t,o,n)}}else{if(!e.json&&!i.call(n,r)&&i.call(t,r)){e.line=a||e.line;e.lineStart=c||e.lineStart
;e.position=u||e.position;throwError(e,"duplicated mapping key")}setProperty(t,r,o);delete n[r]}return t}function readLineBreak(e){
const t=e.input.charCodeAt(e.position);if(t===10){e.position++}else if(t===13){e.position++;if(e.input.charCodeAt(e.position)===10){e.position++}}else{
throwError(e,"a line break is expected")}e.line+=1;e.lineStart=e.position;e.firstTabInLine=-1}function skipSeparationSpace(e,t,n){let s=0
;let r=e.input.charCodeAt(e.position);while(r!==0){while(isWhiteSpace(r)){if(r===9&&e.firstTabInLine===-1){e.firstTabInLine=e.position}
r=e.input.charCodeAt(++e.position)}if(t&&r===35){do{r=e.input.charCodeAt(++e.position)}while(r!==10&&r!==13&&r!==0)}if(isEol(r)){readLineBreak(e)
;r=e.input.charCodeAt(e.position);s++;e.lineIndent=0;while(r===32){e.lineIndent++;r=e.input.charCodeAt(++e.position)}}else{break}}
if(n!==-1&&s!==0&&e.lineIndent<n){throwWarning(e,"deficient indentation")}return s}function testDocumentSeparator(e){let t=e.position
;let n=e.input.charCodeAt(t);if((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)){t+=3;n=e.input.charCodeAt(t)
;if(n===0||isWsOrEol(n)){return true}}return false}function writeFoldedLines(t,n){if(n===1){t.result+=" "}else if(n>1){t.result+=e.repeat("\n",n-1)}}
function readPlainScalar(e,t,n){let s;let r;let i;let o;let a;let c;const u=e.kind;const l=e.result;let d=e.input.charCodeAt(e.position)
;if(isWsOrEol(d)||isFlowIndicator(d)||d===35||d===38||d===42||d===33||d===124||d===62||d===39||d===34||d===37||d===64||d===96){return false}if(d===63||d===45){
const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){return false}}e.kind="scalar";e.result="";s=r=e.position;i=false;while(d!==0){
if(d===58){const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){break}}else if(d===35){const t=e.input.charCodeAt(e.position-1)
;if(isWsOrEol(t)){break}}else if(e.position===e.lineStart&&testDocumentSeparator(e)||n&&isFlowIndicator(d)){break}else if(isEol(d)){o=e.line;a=e.lineStart
;c=e.lineIndent;skipSeparationSpace(e,false,-1);if(e.lineIndent>=t){i=true;d=e.input.charCodeAt(e.position);continue}else{e.position=r;e.line=o;e.lineStart=a
;e.lineIndent=c;break}}if(i){captureSegment(e,s,r,false);writeFoldedLines(e,e.line-o);s=r=e.position;i=false}if(!isWhiteSpace(d)){r=e.position+1}
d=e.input.charCodeAt(++e.position)}captureSegment(e,s,r,false);if(e.result){return true}e.kind=u;e.result=l;return false}function readSingleQuotedScalar(e,t){
let n;let s;let r=e.input.charCodeAt(e.position);if(r!==39){return false}e.kind="scalar";e.result="";e.position++;n=s=e.position
;while((r=e.input.charCodeAt(e.position))!==0){if(r===39){captureSegment(e,n,e.position,true);r=e.input.charCodeAt(++e.position);if(r===39){n=e.position
;e.position++;s=e.position}else{return true}}else if(isEol(r)){captureSegment(e,n,s,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=s=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a single quoted scalar")}else{e.position++
;if(!isWhiteSpace(r)){s=e.position}}}throwError(e,"unexpected end of the stream within a single quoted scalar")}function readDoubleQuotedScalar(e,t){let n;let s
;let r;let i=e.input.charCodeAt(e.position);if(i!==34){return false}e.kind="scalar";e.result="";e.position++;n=s=e.position
;while((i=e.input.charCodeAt(e.position))!==0){if(i===34){captureSegment(e,n,e.position,true);e.position++;return true}else if(i===92){
captureSegment(e,n,e.position,true);i=e.input.charCodeAt(++e.position);if(isEol(i)){skipSeparationSpace(e,false,t)}else if(i<256&&$[i]){e.result+=v[i]
;e.position++}else if((r=escapedHexLen(i))>0){let t=r;let n=0;for(;t>0;t--){i=e.input.charCodeAt(++e.position);if((r=fromHexCode(i))>=0){n=(n<<4)+r}else{
throwError(e,"expected hexadecimal character")}}e.result+=charFromCodepoint(n);e.position++}else{throwError(e,"unknown escape sequence")}n=s=e.position
}else if(isEol(i)){captureSegment(e,n,s,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=s=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a double quoted scalar")}else{e.position++
;if(!isWhiteSpace(i)){s=e.position}}}throwError(e,"unexpected end of the stream within a double quoted scalar")}function readFlowCollection(e,t){let n=true
;let s;let r;let i;const a=e.tag;let c;const u=e.anchor;let l;let d;let f;let p;const h=Object.create(null);let g;let m;let w
;let y=e.input.charCodeAt(e.position);if(y===91){l=93;p=false;c=[]}else if(y===123){l=125;p=true;c=createMapping()}else{return false}if(e.anchor!==null){
storeAnchor(e,e.anchor,c)}y=e.input.charCodeAt(++e.position);while(y!==0){skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if(y===l){e.position++
;e.tag=a;e.anchor=u;e.kind=p?"mapping":"sequence";e.result=c;return true}else if(!n){throwError(e,"missed comma between flow collection entries")
}else if(y===44){throwError(e,"expected the node content, but found ','")}m=g=w=null;d=f=false;if(y===63){const n=e.input.charCodeAt(e.position+1)
;if(isWsOrEol(n)){d=f=true;e.position++;skipSeparationSpace(e,true,t)}}s=e.line;r=e.lineStart;i=e.position;composeNode(e,t,o,false,true);m=e.tag;g=e.result
;skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if((f||e.line===s)&&y===58){d=true;y=e.input.charCodeAt(++e.position)
;skipSeparationSpace(e,true,t);composeNode(e,t,o,false,true);w=e.result}if(p){storeMappingPair(e,c,h,m,g,w,s,r,i)}else if(d){
c.push(storeMappingPair(e,null,h,m,g,w,s,r,i))}else{c.push(g)}skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if(y===44){n=true
;y=e.input.charCodeAt(++e.position)}else{n=false}}throwError(e,"unexpected end of the stream within a flow collection")}function readBlockScalar(t,n){let s
;let r=l;let i=false;let o=false;let a=n;let c=0;let u=false;let p;let h=t.input.charCodeAt(t.position);if(h===124){s=false}else if(h===62){s=true}else{
return false}t.kind="scalar";t.result="";while(h!==0){h=t.input.charCodeAt(++t.position);if(h===43||h===45){if(l===r){r=h===43?f:d}else{
throwError(t,"repeat of a chomping mode identifier")}}else if((p=fromDecimalCode(h))>=0){if(p===0){
throwError(t,"bad explicit indentation width of a block scalar; it cannot be less than one")}else if(!o){a=n+p-1;o=true}else{
throwError(t,"repeat of an indentation width identifier")}}else{break}}if(isWhiteSpace(h)){do{h=t.input.charCodeAt(++t.position)}while(isWhiteSpace(h))
;if(h===35){do{h=t.input.charCodeAt(++t.position)}while(!isEol(h)&&h!==0)}}while(h!==0){readLineBreak(t);t.lineIndent=0;h=t.input.charCodeAt(t.position)
;while((!o||t.lineIndent<a)&&h===32){t.lineIndent++;h=t.input.charCodeAt(++t.position)}if(!o&&t.lineIndent>a){a=t.lineIndent}if(isEol(h)){c++;continue}
if(!o&&a===0){throwError(t,"missing indentation for block scalar")}if(t.lineIndent<a){if(r===f){t.result+=e.repeat("\n",i?1+c:c)}else if(r===l){if(i){
t.result+="\n"}}break}if(s){if(isWhiteSpace(h)){u=true;t.result+=e.repeat("\n",i?1+c:c)}else if(u){u=false;t.result+=e.repeat("\n",c+1)}else if(c===0){if(i){
t.result+=" "}}else{t.result+=e.repeat("\n",c)}}else{t.result+=e.repeat("\n",i?1+c:c)}i=true;o=true;c=0;const n=t.position;while(!isEol(h)&&h!==0){
h=t.input.charCodeAt(++t.position)}captureSegment(t,n,t.position,false)}return true}function readBlockSequence(e,t){const n=e.tag;const s=e.anchor;const r=[]
;let i=false;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,r)}let o=e.input.charCodeAt(e.position);while(o!==0){
if(e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}if(o!==45){break}
const n=e.input.charCodeAt(e.position+1);if(!isWsOrEol(n)){break}i=true;e.position++;if(skipSeparationSpace(e,true,-1)){if(e.lineIndent<=t){r.push(null)
;o=e.input.charCodeAt(e.position);continue}}const s=e.line;composeNode(e,t,c,false,true);r.push(e.result);skipSeparationSpace(e,true,-1)
;o=e.input.charCodeAt(e.position);if((e.line===s||e.lineIndent>t)&&o!==0){throwError(e,"bad indentation of a sequence entry")}else if(e.lineIndent<t){break}}
if(i){e.tag=n;e.anchor=s;e.kind="sequence";e.result=r;return true}return false}function readBlockMapping(e,t,n){let s;let r;let i;let o;const c=e.tag
;const l=e.anchor;const d=createMapping();const f=Object.create(null);let p=null;let h=null;let g=null;let m=false;let w=false
;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,d)}let y=e.input.charCodeAt(e.position);while(y!==0){
if(!m&&e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}
const b=e.input.charCodeAt(e.position+1);const $=e.line;if((y===63||y===58)&&isWsOrEol(b)){if(y===63){if(m){storeMappingPair(e,d,f,p,h,null,r,i,o);p=h=g=null}
w=true;m=true;s=true}else if(m){m=false;s=true}else{
throwError(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line")}e.position+=1;y=b}else{r=e.line;i=e.lineStart
;o=e.position;if(!composeNode(e,n,a,false,true)){break}if(e.line===$){y=e.input.charCodeAt(e.position);while(isWhiteSpace(y)){y=e.input.charCodeAt(++e.position)
}if(y===58){y=e.input.charCodeAt(++e.position);if(!isWsOrEol(y)){
throwError(e,"a whitespace character is expected after the key-value separator within a block mapping")}if(m){storeMappingPair(e,d,f,p,h,null,r,i,o);p=h=g=null}
w=true;m=false;s=false;p=e.tag;h=e.result}else if(w){throwError(e,"can not read an implicit mapping pair; a colon is missed")}else{e.tag=c;e.anchor=l
;return true}}else if(w){throwError(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}else{e.tag=c;e.anchor=l;return true}}
if(e.line===$||e.lineIndent>t){if(m){r=e.line;i=e.lineStart;o=e.position}if(composeNode(e,t,u,true,s)){if(m){h=e.result}else{g=e.result}}if(!m){
storeMappingPair(e,d,f,p,h,g,r,i,o);p=h=g=null}skipSeparationSpace(e,true,-1);y=e.input.charCodeAt(e.position)}if((e.line===$||e.lineIndent>t)&&y!==0){
throwError(e,"bad indentation of a mapping entry")}else if(e.lineIndent<t){break}}if(m){storeMappingPair(e,d,f,p,h,null,r,i,o)}if(w){e.tag=c;e.anchor=l
;e.kind="mapping";e.result=d}return w}function readTagProperty(e){let t=false;let n=false;let s;let r;let o=e.input.charCodeAt(e.position)
;if(o!==33)return false;if(e.tag!==null){throwError(e,"duplication of a tag property")}o=e.input.charCodeAt(++e.position);if(o===60){t=true
;o=e.input.charCodeAt(++e.position)}else if(o===33){n=true;s="!!";o=e.input.charCodeAt(++e.position)}else{s="!"}let a=e.position;if(t){do{
o=e.input.charCodeAt(++e.position)}while(o!==0&&o!==62);if(e.position<e.length){r=e.input.slice(a,e.position);o=e.input.charCodeAt(++e.position)}else{
throwError(e,"unexpected end of the stream within a verbatim tag")}}else{while(o!==0&&!isWsOrEol(o)){if(o===33){if(!n){s=e.input.slice(a-1,e.position+1)
;if(!y.test(s)){throwError(e,"named tag handle cannot contain such characters")}n=true;a=e.position+1}else{
throwError(e,"tag suffix cannot contain exclamation marks")}}o=e.input.charCodeAt(++e.position)}r=e.input.slice(a,e.position);if(w.test(r)){
throwError(e,"tag suffix cannot contain flow indicator characters")}}if(r&&!b.test(r)){throwError(e,"tag name cannot contain such characters: "+r)}try{
r=decodeURIComponent(r)}catch(t){throwError(e,"tag name is malformed: "+r)}if(t){e.tag=r}else if(i.call(e.tagMap,s)){e.tag=e.tagMap[s]+r}else if(s==="!"){
e.tag="!"+r}else if(s==="!!"){e.tag="tag:yaml.org,2002:"+r}else{throwError(e,'undeclared tag handle "'+s+'"')}return true}function readAnchorProperty(e){
let t=e.input.charCodeAt(e.position);if(t!==38)return false;if(e.anchor!==null){throwError(e,"duplication of an anchor property")}
t=e.input.charCodeAt(++e.position);const n=e.position;while(t!==0&&!isWsOrEol(t)&&!isFlowIndicator(t)){t=e.input.charCodeAt(++e.position)}if(e.position===n){
throwError(e,"name of an anchor node must contain at least one character")}e.anchor=e.input.slice(n,e.position);return true}function readAlias(e){
let t=e.input.charCodeAt(e.position);if(t!==42)return false;t=e.input.charCodeAt(++e.position);const n=e.position
;while(t!==0&&!isWsOrEol(t)&&!isFlowIndicator(t)){t=e.input.charCodeAt(++e.position)}if(e.position===n){
throwError(e,"name of an alias node must contain at least one character")}const s=e.input.slice(n,e.position);if(!i.call(e.anchorMap,s)){
throwError(e,'unidentified alias "'+s+'"')}e.result=e.anchorMap[s];skipSeparationSpace(e,true,-1);return true}function tryReadBlockMappingFromProperty(e,t,n,s){
const r=snapshotState(e);beginAnchorTransaction(e);restoreState(e,t);e.tag=null;e.anchor=null;e.kind=null;e.result=null
;if(readBlockMapping(e,n,s)&&e.kind==="mapping"){commitAnchorTransaction(e);return true}rollbackAnchorTransaction(e);restoreState(e,r);return false}
function composeNode(e,t,n,s,r){let l;let d;let f=1;let p=false;let h=false;let g=null;let m;let w;let y;if(e.depth>=e.maxDepth){
throwError(e,"nesting exceeded maxDepth ("+e.maxDepth+")")}e.depth+=1;if(e.listener!==null){e.listener("open",e)}e.tag=null;e.anchor=null;e.kind=null
;e.result=null;const b=l=d=u===n||c===n;if(s){if(skipSeparationSpace(e,true,-1)){p=true;if(e.lineIndent>t){f=1}else if(e.lineIndent===t){f=0
}else if(e.lineIndent<t){f=-1}}}if(f===1){while(true){const n=e.input.charCodeAt(e.position);const s=snapshotState(e)
;if(p&&(n===33&&e.tag!==null||n===38&&e.anchor!==null)){break}if(!readTagProperty(e)&&!readAnchorProperty(e)){break}if(g===null){g=s}
if(skipSeparationSpace(e,true,-1)){p=true;d=b;if(e.lineIndent>t){f=1}else if(e.lineIndent===t){f=0}else if(e.lineIndent<t){f=-1}}else{d=false}}}if(d){d=p||r}
if(f===1||u===n){if(o===n||a===n){w=t}else{w=t+1}y=e.position-e.lineStart;if(f===1){
if(d&&(readBlockSequence(e,y)||readBlockMapping(e,y,w))||readFlowCollection(e,w)){h=true}else{const t=e.input.charCodeAt(e.position)
;if(g!==null&&b&&!d&&t!==124&&t!==62&&tryReadBlockMappingFromProperty(e,g,g.position-g.lineStart,w)){h=true
}else if(l&&readBlockScalar(e,w)||readSingleQuotedScalar(e,w)||readDoubleQuotedScalar(e,w)){h=true}else if(readAlias(e)){h=true
;if(e.tag!==null||e.anchor!==null){throwError(e,"alias node should not have any properties")}}else if(readPlainScalar(e,w,o===n)){h=true;if(e.tag===null){
e.tag="?"}}if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}else if(f===0){h=d&&readBlockSequence(e,y)}}if(e.tag===null){if(e.anchor!==null){
storeAnchor(e,e.anchor,e.result)}}else if(e.tag==="?"){if(e.result!==null&&e.kind!=="scalar"){
throwError(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')}for(let t=0,n=e.implicitTypes.length;t<n;t+=1){m=e.implicitTypes[t]
;if(m.resolve(e.result)){e.result=m.construct(e.result);e.tag=m.tag;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}break}}}else if(e.tag!=="!"){
if(i.call(e.typeMap[e.kind||"fallback"],e.tag)){m=e.typeMap[e.kind||"fallback"][e.tag]}else{m=null;const t=e.typeMap.multi[e.kind||"fallback"]
;for(let n=0,s=t.length;n<s;n+=1){if(e.tag.slice(0,t[n].tag.length)===t[n].tag){m=t[n];break}}}if(!m){throwError(e,"unknown tag !<"+e.tag+">")}
if(e.result!==null&&m.kind!==e.kind){throwError(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+m.kind+'", not "'+e.kind+'"')}
if(!m.resolve(e.result,e.tag)){throwError(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}else{e.result=m.construct(e.result,e.tag)
;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}if(e.listener!==null){e.listener("close",e)}e.depth-=1;return e.tag!==null||e.anchor!==null||h}
function readDocument(e){const t=e.position;let n=false;let s;e.version=null;e.checkLineBreaks=e.legacy;e.tagMap=Object.create(null)
;e.anchorMap=Object.create(null);while((s=e.input.charCodeAt(e.position))!==0){skipSeparationSpace(e,true,-1);s=e.input.charCodeAt(e.position)
;if(e.lineIndent>0||s!==37){break}n=true;s=e.input.charCodeAt(++e.position);let t=e.position;while(s!==0&&!isWsOrEol(s)){s=e.input.charCodeAt(++e.position)}
const r=e.input.slice(t,e.position);const o=[];if(r.length<1){throwError(e,"directive name must not be less than one character in length")}while(s!==0){
while(isWhiteSpace(s)){s=e.input.charCodeAt(++e.position)}if(s===35){do{s=e.input.charCodeAt(++e.position)}while(s!==0&&!isEol(s));break}if(isEol(s))break
;t=e.position;while(s!==0&&!isWsOrEol(s)){s=e.input.charCodeAt(++e.position)}o.push(e.input.slice(t,e.position))}if(s!==0)readLineBreak(e);if(i.call(k,r)){
k[r](e,r,o)}else{throwWarning(e,'unknown document directive "'+r+'"')}}skipSeparationSpace(e,true,-1)
;if(e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45){e.position+=3
;skipSeparationSpace(e,true,-1)}else if(n){throwError(e,"directives end mark is expected")}composeNode(e,e.lineIndent-1,u,false,true)
;skipSeparationSpace(e,true,-1);if(e.checkLineBreaks&&m.test(e.input.slice(t,e.position))){throwWarning(e,"non-ASCII line breaks are interpreted as content")}
e.documents.push(e.result);if(e.position===e.lineStart&&testDocumentSeparator(e)){if(e.input.charCodeAt(e.position)===46){e.position+=3
;skipSeparationSpace(e,true,-1)}return}if(e.position<e.length-1){throwError(e,"end of the stream or a document separator is expected")}}
function loadDocuments(e,t){e=String(e);t=t||{};if(e.length!==0){if(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(e.length-1)!==13){e+="\n"}
if(e.charCodeAt(0)===65279){e=e.slice(1)}}const n=new State(e,t);const s=e.indexOf("\0");if(s!==-1){n.position=s
;throwError(n,"null byte is not allowed in input")}n.input+="\0";while(n.input.charCodeAt(n.position)===32){n.lineIndent+=1;n.position+=1}
while(n.position<n.length-1){readDocument(n)}return n.documents}function loadAll2(e,t,n){if(t!==null&&typeof t==="object"&&typeof n==="undefined"){n=t;t=null}
const s=loadDocuments(e,n);if(typeof t!=="function"){return s}for(let e=0,n=s.length;e<n;e+=1){t(s[e])}}function load2(e,n){const s=loadDocuments(e,n)
;if(s.length===0){return void 0}else if(s.length===1){return s[0]}throw new t("expected a single document in the stream, but found more")}r.loadAll=loadAll2
;r.load=load2;return r}var Z={};var Q;function requireDumper(){if(Q)return Z;Q=1;const e=requireCommon();const t=requireException();const n=require_default()
;const s=Object.prototype.toString;const r=Object.prototype.hasOwnProperty;const i=65279;const o=9;const a=10;const c=13;const u=32;const l=33;const d=34
;const f=35;const p=37;const h=38;const g=39;const m=42;const w=44;const y=45;const b=58;const $=61;const v=62;const k=63;const x=64;const S=91;const O=93
;const A=96;const j=123;const E=124;const _=125;const T={};T[0]="\\0";T[7]="\\a";T[8]="\\b";T[9]="\\t";T[10]="\\n";T[11]="\\v";T[12]="\\f";T[13]="\\r"
;T[27]="\\e";T[34]='\\"';T[92]="\\\\";T[133]="\\N";T[160]="\\_";T[8232]="\\L";T[8233]="\\P"
;const M=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];const I=/^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/
;function compileStyleMap(e,t){if(t===null)return{};const n={};const s=Object.keys(t);for(let i=0,o=s.length;i<o;i+=1){let o=s[i];let a=String(t[o])
;if(o.slice(0,2)==="!!"){o="tag:yaml.org,2002:"+o.slice(2)}const c=e.compiledTypeMap["fallback"][o];if(c&&r.call(c.styleAliases,a)){a=c.styleAliases[a]}n[o]=a}
return n}function encodeHex(n){let s;let r;const i=n.toString(16).toUpperCase();if(n<=255){s="x";r=2}else if(n<=65535){s="u";r=4}else if(n<=4294967295){s="U"
;r=8}else{throw new t("code point within a string may not be greater than 0xFFFFFFFF")}return"\\"+s+e.repeat("0",r-i.length)+i}const P=1;const R=2
;function State(t){this.schema=t["schema"]||n;this.indent=Math.max(1,t["indent"]||2);this.noArrayIndent=t["noArrayIndent"]||false
;this.skipInvalid=t["skipInvalid"]||false;this.flowLevel=e.isNothing(t["flowLevel"])?-1:t["flowLevel"]
;this.styleMap=compileStyleMap(this.schema,t["styles"]||null);this.sortKeys=t["sortKeys"]||false;this.lineWidth=t["lineWidth"]||80
;this.noRefs=t["noRefs"]||false;this.noCompatMode=t["noCompatMode"]||false;this.condenseFlow=t["condenseFlow"]||false
;this.quotingType=t["quotingType"]==='"'?R:P;this.forceQuotes=t["forceQuotes"]||false;this.replacer=typeof t["replacer"]==="function"?t["replacer"]:null
;this.maxDepth=typeof t["maxDepth"]==="number"?t["maxDepth"]:100;this.maxOutputLength=typeof t["maxOutputLength"]==="number"?t["maxOutputLength"]:2e7
;this.implicitTypes=this.schema.compiledImplicit;this.explicitTypes=this.schema.compiledExplicit;this.tag=null;this.result="";this.depth=0;this.outputLength=0
;this.duplicates=[];this.usedDuplicates=null}function checkDepth(e,n){if(n>e.maxDepth){throw new t("nesting exceeded maxDepth ("+e.maxDepth+")")}}
function checkOutputLength(e,n){if(n>e.maxOutputLength){throw new t("output exceeded maxOutputLength ("+e.maxOutputLength+")")}}
function updateOutputLength(e,t,n){e.outputLength=t+n.length;checkOutputLength(e,e.outputLength)}function indentString(t,n,s){let r;let i=0;let o=""
;const a=n.length;while(i<a){let c;const u=n.indexOf("\n",i);if(u===-1){c=n.slice(i);i=a}else{c=n.slice(i,u+1);i=u+1}if(c.length&&c!=="\n"){if(r===void 0){
checkOutputLength(t,s);r=e.repeat(" ",s)}o+=r}o+=c;checkOutputLength(t,t.outputLength+o.length)}return o}function generateNextLine(t,n){const s=t.indent*n
;checkOutputLength(t,s+1);return"\n"+e.repeat(" ",s)}function testImplicitResolving(e,t){for(let n=0,s=e.implicitTypes.length;n<s;n+=1){
const s=e.implicitTypes[n];if(s.resolve(t)){return true}}return false}function isWhitespace(e){return e===u||e===o}function isPrintable(e){
return e>=32&&e<=126||e>=161&&e<=55295&&e!==8232&&e!==8233||e>=57344&&e<=65533&&e!==i||e>=65536&&e<=1114111}function isNsCharOrWhitespace(e){
return isPrintable(e)&&e!==i&&e!==c&&e!==a}function isPlainSafe(e,t,n){const s=isNsCharOrWhitespace(e);const r=s&&!isWhitespace(e)
;return(n?s:s&&e!==w&&e!==S&&e!==O&&e!==j&&e!==_)&&e!==f&&!(t===b&&!r)||isNsCharOrWhitespace(t)&&!isWhitespace(t)&&e===f||t===b&&r}function isPlainSafeFirst(e){
return isPrintable(e)&&e!==i&&!isWhitespace(e)&&e!==y&&e!==k&&e!==b&&e!==w&&e!==S&&e!==O&&e!==j&&e!==_&&e!==f&&e!==h&&e!==m&&e!==l&&e!==E&&e!==$&&e!==v&&e!==g&&e!==d&&e!==p&&e!==x&&e!==A
}function isPlainSafeLast(e){return!isWhitespace(e)&&e!==b}function codePointAt(e,t){const n=e.charCodeAt(t);let s;if(n>=55296&&n<=56319&&t+1<e.length){
s=e.charCodeAt(t+1);if(s>=56320&&s<=57343){return(n-55296)*1024+s-56320+65536}}return n}function needIndentIndicator(e){const t=/^\n* /;return t.test(e)}
const F=1;const N=2;const L=3;const D=4;const q=5;function chooseScalarStyle(e,t,n,s,r,i,o,c){let u;let l=0;let d=null;let f=false;let p=false;const h=s!==-1
;let g=-1;let m=isPlainSafeFirst(codePointAt(e,0))&&isPlainSafeLast(codePointAt(e,e.length-1));if(t||o){for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u)
;if(!isPrintable(l)){return q}m=m&&isPlainSafe(l,d,c);d=l}}else{for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u);if(l===a){f=true;if(h){
p=p||u-g-1>s&&e[g+1]!==" ";g=u}}else if(!isPrintable(l)){return q}m=m&&isPlainSafe(l,d,c);d=l}p=p||h&&(u-g-1>s&&e[g+1]!==" ")}if(!f&&!p){if(m&&!o&&!r(e)){
return F}return i===R?q:N}if(n>9&&needIndentIndicator(e)){return q}if(!o){return p?D:L}return i===R?q:N}function writeScalar(e,n,s,r,i){e.dump=function(){
if(n.length===0){return e.quotingType===R?'""':"''"}if(!e.noCompatMode){if(M.indexOf(n)!==-1||I.test(n)){return e.quotingType===R?'"'+n+'"':"'"+n+"'"}}
const o=e.indent*Math.max(1,s);const a=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-o);const c=r||e.flowLevel>-1&&s>=e.flowLevel
;function testAmbiguity(t){return testImplicitResolving(e,t)}switch(chooseScalarStyle(n,c,e.indent,a,testAmbiguity,e.quotingType,e.forceQuotes&&!r,i)){case F:
return n;case N:return"'"+n.replace(/'/g,"''")+"'";case L:return"|"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,n,o));case D:
return">"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,foldString(n,a),o));case q:return'"'+escapeString(n)+'"';default:
throw new t("impossible error: invalid scalar style")}}()}function blockHeader(e,t){const n=needIndentIndicator(e)?String(t):"";const s=e[e.length-1]==="\n"
;const r=s&&(e[e.length-2]==="\n"||e==="\n");const i=r?"+":s?"":"-";return n+i+"\n"}function dropEndingNewline(e){return e[e.length-1]==="\n"?e.slice(0,-1):e}
function foldString(e,t){const n=/(\n+)([^\n]*)/g;let s=function(){let s=e.indexOf("\n");s=s!==-1?s:e.length;n.lastIndex=s;return foldLine(e.slice(0,s),t)}()
;let r=e[0]==="\n"||e[0]===" ";let i;let o;while(o=n.exec(e)){const e=o[1];const n=o[2];i=n[0]===" ";s+=e+(!r&&!i&&n!==""?"\n":"")+foldLine(n,t);r=i}return s}
function foldLine(e,t){if(e===""||e[0]===" ")return e;const n=/ [^ ]/g;let s;let r=0;let i;let o=0;let a=0;let c="";while(s=n.exec(e)){a=s.index;if(a-r>t){
i=o>r?o:a;c+="\n"+e.slice(r,i);r=i+1}o=a}c+="\n";if(e.length-r>t&&o>r){c+=e.slice(r,o)+"\n"+e.slice(o+1)}else{c+=e.slice(r)}return c.slice(1)}
function escapeString(e){let t="";let n=0;for(let s=0;s<e.length;n>=65536?s+=2:s++){n=codePointAt(e,s);const r=T[n];if(!r&&isPrintable(n)){t+=e[s]
;if(n>=65536)t+=e[s+1]}else{t+=r||encodeHex(n)}}return t}function writeFlowSequence(e,t,n){const s=e.outputLength;let r="";const i=e.tag
;for(let i=0,o=n.length;i<o;i+=1){let o=n[i];if(e.replacer){o=e.replacer.call(n,String(i),o)}
if(writeNode(e,t,o,false,false)||typeof o==="undefined"&&writeNode(e,t,null,false,false)){if(r!=="")r+=","+(!e.condenseFlow?" ":"");r+=e.dump
;updateOutputLength(e,s,r)}}e.tag=i;e.dump="["+r+"]"}function writeBlockSequence(e,t,n,s){const r=e.outputLength;let i="";const o=e.tag
;for(let o=0,c=n.length;o<c;o+=1){let c=n[o];if(e.replacer){c=e.replacer.call(n,String(o),c)}
if(writeNode(e,t+1,c,true,true,false,true)||typeof c==="undefined"&&writeNode(e,t+1,null,true,true,false,true)){if(!s||i!==""){i+=generateNextLine(e,t)}
if(e.dump&&a===e.dump.charCodeAt(0)){i+="-"}else{i+="- "}i+=e.dump;updateOutputLength(e,r,i)}}e.tag=o;e.dump=i||"[]"}function writeFlowMapping(e,t,n){
const s=e.outputLength;let r="";const i=e.tag;const o=Object.keys(n);for(let i=0,a=o.length;i<a;i+=1){let a="";if(r!=="")a+=", ";const c=o[i];let u=n[c]
;if(e.replacer){u=e.replacer.call(n,c,u)}if(!writeNode(e,t,c,false,false,true)){continue}if(e.dump.length>1024)a+="? ";a+=e.dump+(e.condenseFlow?":":": ")
;if(!writeNode(e,t,u,false,false)){continue}a+=e.dump;r+=a;updateOutputLength(e,s,r)}e.tag=i;e.dump="{"+r+"}"}function writeBlockMapping(e,n,s,r){
const i=e.outputLength;let o="";const c=e.tag;const u=Object.keys(s);if(e.sortKeys===true){u.sort()}else if(typeof e.sortKeys==="function"){u.sort(e.sortKeys)
}else if(e.sortKeys){throw new t("sortKeys must be a boolean or a function")}for(let t=0,c=u.length;t<c;t+=1){let c="";const l=u[t];let d=s[l];if(e.replacer){
d=e.replacer.call(s,l,d)}if(!writeNode(e,n+1,l,true,true,true)){continue}const f=e.tag!==null&&e.tag!=="?"||e.dump&&e.dump.length>1024;if(f){
if(e.dump&&a===e.dump.charCodeAt(0)){c+="?"}else{c+="? "}}c+=e.dump;if(!writeNode(e,n+1,d,true,f)){continue}if(!r||o!==""){o+=generateNextLine(e,n)}if(f){
c+=generateNextLine(e,n)}if(e.dump&&a===e.dump.charCodeAt(0)){c+=":"}else{c+=": "}c+=e.dump;o+=c;updateOutputLength(e,i,o)}e.tag=c;e.dump=o||"{}"}
function detectType(e,n,i){const o=i?e.explicitTypes:e.implicitTypes;for(let a=0,c=o.length;a<c;a+=1){const c=o[a]
;if((c.instanceOf||c.predicate)&&(!c.instanceOf||typeof n==="object"&&n instanceof c.instanceOf)&&(!c.predicate||c.predicate(n))){if(i){
if(c.multi&&c.representName){e.tag=c.representName(n)}else{e.tag=c.tag}}else{e.tag="?"}if(c.represent){const i=e.styleMap[c.tag]||c.defaultStyle;let o
;if(s.call(c.represent)==="[object Function]"){o=c.represent(n,i)}else if(r.call(c.represent,i)){o=c.represent[i](n,i)}else{
throw new t("!<"+c.tag+'> tag resolver accepts not "'+i+'" style')}e.dump=o}return true}}return false}function writeNode(e,n,r,i,o,a,c){e.tag=null;e.dump=r
;if(!detectType(e,r,false)){detectType(e,r,true)}const u=s.call(e.dump);const l=i;if(i){i=e.flowLevel<0||e.flowLevel>n}
const d=u==="[object Object]"||u==="[object Array]";let f;let p;if(d){f=e.duplicates.indexOf(r);p=f!==-1}if(e.tag!==null&&e.tag!=="?"||p||e.indent!==2&&n>0){
o=false}if(p&&e.usedDuplicates[f]){e.dump="*ref_"+f}else{if(d){e.depth++;checkDepth(e,e.depth);if(p)e.usedDuplicates[f]=true}if(u==="[object Object]"){
if(i&&Object.keys(e.dump).length!==0){writeBlockMapping(e,n,e.dump,o);if(p){e.dump="&ref_"+f+e.dump}}else{writeFlowMapping(e,n,e.dump);if(p){
e.dump="&ref_"+f+" "+e.dump}}}else if(u==="[object Array]"){if(i&&e.dump.length!==0){if(e.noArrayIndent&&!c&&n>0){writeBlockSequence(e,n-1,e.dump,o)}else{
writeBlockSequence(e,n,e.dump,o)}if(p){e.dump="&ref_"+f+e.dump}}else{writeFlowSequence(e,n,e.dump);if(p){e.dump="&ref_"+f+" "+e.dump}}
}else if(u==="[object String]"){if(e.condenseFlow&&a&&!l){e.dump='"'+escapeString(e.dump)+'"'}else if(e.tag!=="?"){writeScalar(e,e.dump,n,a&&l,l)}
}else if(u==="[object Undefined]"){return false}else{if(e.skipInvalid)return false;throw new t("unacceptable kind of an object to dump "+u)}if(d)e.depth--
;if(e.tag!==null&&e.tag!=="?"){let t=encodeURI(e.tag[0]==="!"?e.tag.slice(1):e.tag).replace(/!/g,"%21");if(e.tag[0]==="!"){t="!"+t
}else if(t.slice(0,18)==="tag:yaml.org,2002:"){t="!!"+t.slice(18)}else{t="!<"+t+">"}e.dump=t+" "+e.dump}}return true}function getDuplicateReferences(e,t){
const n=[];const s=[];inspectNode(t,e,n,s,0);const r=s.length;for(let e=0;e<r;e+=1){t.duplicates.push(n[s[e]])}t.usedDuplicates=new Array(r)}
function inspectNode(e,t,n,s,r){if(t!==null&&typeof t==="object"){const i=n.indexOf(t);if(i!==-1){if(s.indexOf(i)===-1){s.push(i)}}else{checkDepth(e,r)
;n.push(t);if(Array.isArray(t)){for(let i=0,o=t.length;i<o;i+=1){inspectNode(e,t[i],n,s,r+1)}}else{const i=Object.keys(t);for(let o=0,a=i.length;o<a;o+=1){
inspectNode(e,t[i[o]],n,s,r+1)}}}}}function dump2(e,t){t=t||{};const n=new State(t);if(!n.noRefs)getDuplicateReferences(e,n);let s=e;if(n.replacer){
s=n.replacer.call({"":s},"",s)}if(writeNode(n,0,s,true,true)){checkOutputLength(n,n.dump.length+1);return n.dump+"\n"}return""}Z.dump=dump2;return Z}var X
;function requireJsYaml(){if(X)return s;X=1;const e=requireLoader();const t=requireDumper();function renamed(e,t){return function(){
throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}s.Type=requireType()
;s.Schema=requireSchema();s.FAILSAFE_SCHEMA=requireFailsafe();s.JSON_SCHEMA=requireJson();s.CORE_SCHEMA=requireCore();s.DEFAULT_SCHEMA=require_default()
;s.load=e.load;s.loadAll=e.loadAll;s.dump=t.dump;s.YAMLException=requireException();s.types={binary:requireBinary(),float:requireFloat(),map:requireMap(),
null:require_null(),pairs:requirePairs(),set:requireSet(),timestamp:requireTimestamp(),bool:requireBool(),int:requireInt(),merge:requireMerge(),
omap:requireOmap(),seq:requireSeq(),str:requireStr()};s.safeLoad=renamed("safeLoad","load");s.safeLoadAll=renamed("safeLoadAll","loadAll")
;s.safeDump=renamed("safeDump","dump");return s}var ee=requireJsYaml();const te=getDefaultExportFromCjs(ee)
;const{Type:ne,Schema:se,FAILSAFE_SCHEMA:re,JSON_SCHEMA:ie,CORE_SCHEMA:oe,DEFAULT_SCHEMA:ae,load:ce,loadAll:ue,dump:le,YAMLException:de,types:fe,safeLoad:pe,safeLoadAll:he,safeDump:ge}=te
;var me=n(6847);const we=1e4;const ye="tag:yaml.org,2002:";const be={schema:oe.extend({implicit:[new ne(`${ye}merge`,{kind:"scalar",resolve:e=>e==="<<"})],
explicit:[new ne(ye,{kind:"scalar",multi:true})]}),json:true,maxDepth:200,maxTotalMergeKeys:1e5};function aliasLimit(e){const t=new Set
;return(n,{kind:s,result:r,position:i})=>{if(n==="close"&&!s&&r!==null&&t.add(i).size>we){
throw new me.d(`Cannot read ${e}: it has more than the limit of ${we} YAML aliases.`)}}}function parseYaml(e,t){try{const n=ue(e,null,{...be,
listener:aliasLimit(t)});return n.filter(e=>e!==null&&e!==undefined)}catch(e){if(!(e instanceof de))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new me.d(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}},6994:(e,t,n)=>{n.d(t,{JC:()=>traitsOf,WY:()=>isLeftOut,
XZ:()=>membersOfManifests});var s=n(6847);var r=n(8706);var i=n(9289);var o=n(1687);const a="gone, as its ttlSecondsAfterFinished allows; its result is unknown"
;const c=/\$[{(]|\{\{/;function isLeftOut(e){return(0,o.lW)(e,"helm.sh/hook")!==""||(0,o.lW)(e,"config.kubernetes.io/local-config")==="true"}
function traitsOf(e){
const t=Object.entries((0,r.$5)(e,"metadata","annotations")).flatMap(([e,t])=>e.startsWith("pulumi.com/")&&(typeof t==="string"||typeof t==="number")?[[e,String(t)]]:[])
;const n=(0,o.VF)(e,i.cJ)&&(0,r.tk)(e,"spec","ttlSecondsAfterFinished")!==undefined;return{...t.length>0&&{annotations:Object.fromEntries(t)},...n&&{
mayBeAbsent:a}}}function flawOf(e){const t=["apiVersion","kind"].find(t=>!(0,r.$6)(e,t));if(t)return`has no ${t}, so it is not a Kubernetes object`
;for(const t of["name","namespace"]){const n=(0,r.at)(e,"metadata",t)??"";if((0,r.Ce)(n)||c.test((0,r.$6)(n))){
return`has a placeholder in metadata.${t}; render the template first`}if(typeof n!=="string")return`has a metadata.${t} that is not a string; put it in quotes`}
if((0,o.Vb)(e))return undefined
;return(0,r.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, with -l":"has no metadata.name"}
function itemsOf(e){if(Array.isArray(e))return e;const t=(0,r.$6)(e,"kind");if(!t.endsWith("List")||(0,o.Vb)((0,r.$5)(e))&&!(0,r.at)(e,"items"))return undefined
;const n=(0,r.at)(e,"items");if(n!==null&&!Array.isArray(n))return undefined;const s={apiVersion:(0,r.$6)(e,"apiVersion"),kind:t.slice(0,-"List".length)}
;return(0,r.gT)(e,"items").map(e=>(0,r.Ce)(e)&&!e.kind?{...s,...e}:e)}function membersOfManifests(e,t){const n=[];const i=new Set;const a=e.map((e,t)=>({
document:e,where:`document ${t+1}`})).reverse();for(let e=a.pop();e;e=a.pop()){const{document:c,where:u}=e;const l=(0,r.at)(c,"items")??c;if(i.has(l))continue
;const d=itemsOf(c);if(d){i.add(l);for(let e=d.length-1;e>=0;e--){a.push({document:d[e],where:`item ${e+1} of ${u}`})}continue}const f=(0,r.$5)(c)
;if(isLeftOut(f))continue;const p=flawOf(f);if(p)throw new s.d(`Cannot read ${t}: ${u} ${p}.`);n.push({type:"object",kind:(0,o.I)(f),name:(0,o.Vb)(f),
namespace:(0,o.N6)(f),...traitsOf(f)})}return n}},6847:(e,t,n)=>{n.d(t,{b:()=>messageOf,d:()=>InputError});class InputError extends Error{name="InputError"}
function messageOf(e){return e instanceof Error?e.message:String(e)}},8706:(e,t,n)=>{n.d(t,{$5:()=>fieldsAt,$6:()=>textAt,Ce:()=>isFields,at:()=>at,
gT:()=>listAt,tk:()=>numberAt});function isFields(e){return typeof e==="object"&&e!==null&&!Array.isArray(e)}function at(e,...t){let n=e;for(const e of t){
if(!isFields(n)||!Object.hasOwn(n,e))return undefined;n=n[e]}return n}function textAt(e,...t){const n=at(e,...t);return typeof n==="string"?n:""}
function numberAt(e,...t){const n=at(e,...t);if(typeof n==="number")return n;return typeof n==="string"&&/^-?\d{1,15}$/.test(n)?Number(n):undefined}
function listAt(e,...t){const n=at(e,...t);return Array.isArray(n)?n:[]}function fieldsAt(e,...t){const n=at(e,...t);return isFields(n)?n:{}}},9289:(e,t,n)=>{
n.d(t,{$t:()=>m,BU:()=>k,CU:()=>i,E2:()=>l,Gc:()=>x,K5:()=>s,Pt:()=>S,Sm:()=>a,YV:()=>u,bB:()=>c,cJ:()=>h,cw:()=>p,ew:()=>f,fJ:()=>y,fx:()=>g,fz:()=>b,gu:()=>$,
kX:()=>v,kf:()=>w,ll:()=>r,qc:()=>o,uH:()=>d});const kind=(e,t="")=>({group:t,kind:e});const s=kind("ConfigMap");const r=kind("Event");const i=kind("Namespace")
;const o=kind("PersistentVolumeClaim");const a=kind("Pod");const c=kind("Secret");const u=kind("Service");const l=kind("DaemonSet","apps")
;const d=kind("Deployment","apps");const f=kind("ReplicaSet","apps");const p=kind("StatefulSet","apps");const h=kind("Job","batch")
;const g=kind("CronJob","batch");const m=kind("EndpointSlice","discovery.k8s.io");const w=kind("Ingress","networking.k8s.io")
;const y=kind("StorageClass","storage.k8s.io");const b=kind("Gateway","gateway.networking.k8s.io");const $=kind("ManagedCertificate","networking.gke.io")
;const v=kind("Certificate","cert-manager.io");const k=kind("Application","argoproj.io");const x=kind("Kustomization","kustomize.toolkit.fluxcd.io")
;const S=kind("HelmRelease","helm.toolkit.fluxcd.io")},1687:(e,t,n)=>{n.d(t,{F8:()=>groupOf,I:()=>kindOf,N6:()=>namespaceOf,VF:()=>isKind,Vb:()=>nameOf,
Wy:()=>labelOf,_V:()=>kindKey,fy:()=>isTerminating,kz:()=>uidOf,lW:()=>annotationOf});var s=n(8706);function groupOf(e){
return e.slice(0,Math.max(0,e.indexOf("/")))}function kindOf(e){return{group:groupOf((0,s.$6)(e,"apiVersion")),kind:(0,s.$6)(e,"kind")}}
function kindKey({group:e,kind:t}){return e?`${t}.${e}`:t}function isKind(e,t){const{group:n,kind:s}=kindOf(e);return s===t.kind&&n===t.group}
const nameOf=e=>(0,s.$6)(e,"metadata","name");const namespaceOf=e=>(0,s.$6)(e,"metadata","namespace");const uidOf=e=>(0,s.$6)(e,"metadata","uid")
;const labelOf=(e,t)=>(0,s.$6)(e,"metadata","labels",t);const annotationOf=(e,t)=>(0,s.$6)(e,"metadata","annotations",t);const isTerminating=e=>Boolean((0,
s.at)(e,"metadata","deletionTimestamp"))},6466:(e,t,n)=>{n.d(t,{p:()=>nearest});var s=n(8232);function nearest(e,t){const n=e.toLowerCase();let r
;let i=Math.max(2,Math.floor(n.length/3))+1;for(const e of t){const t=(0,s.Io)(n,e.toLowerCase());if(t<i&&t<n.length)[r,i]=[e,t]}return r}},9470:(e,t,n)=>{
n.d(t,{x:()=>s});const s="1.0.0"}};var t={};function __nccwpck_require__(n){var s=t[n];if(s!==undefined){return s.exports}var r=t[n]={exports:{}};var i=true
;try{e[n].call(r.exports,r,r.exports,__nccwpck_require__);i=false}finally{if(i)delete t[n]}return r.exports}__nccwpck_require__.m=e
;if(typeof __nccwpck_require__!=="undefined")__nccwpck_require__.ab=__dirname+"/";(()=>{var e=Object.getPrototypeOf?e=>Object.getPrototypeOf(e):e=>e.__proto__
;var t;__nccwpck_require__.t=function(n,s){if(s&1)n=this(n);if(s&8)return n;if(typeof n==="object"&&n){if(s&4&&n.__esModule)return n
;if(s&16&&typeof n.then==="function")return n}var r=Object.create(null);__nccwpck_require__.r(r);var i={};t=t||[null,e({}),e([]),e(e)]
;for(var o=s&2&&n;typeof o=="object"&&!~t.indexOf(o);o=e(o)){Object.getOwnPropertyNames(o).forEach(e=>i[e]=()=>n[e])}i["default"]=()=>n
;__nccwpck_require__.d(r,i);return r}})();(()=>{__nccwpck_require__.d=(e,t)=>{for(var n in t){if(__nccwpck_require__.o(t,n)&&!__nccwpck_require__.o(e,n)){
Object.defineProperty(e,n,{enumerable:true,get:t[n]})}}}})();(()=>{__nccwpck_require__.f={}
;__nccwpck_require__.e=e=>Promise.all(Object.keys(__nccwpck_require__.f).reduce((t,n)=>{__nccwpck_require__.f[n](e,t);return t},[]))})();(()=>{
__nccwpck_require__.u=e=>""+e+".index.js"})();(()=>{__nccwpck_require__.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t)})();(()=>{__nccwpck_require__.r=e=>{
if(typeof Symbol!=="undefined"&&Symbol.toStringTag){Object.defineProperty(e,Symbol.toStringTag,{value:"Module"})}Object.defineProperty(e,"__esModule",{
value:true})}})();(()=>{var e={792:1};var installChunk=t=>{var n=t.modules,s=t.ids,r=t.runtime;for(var i in n){if(__nccwpck_require__.o(n,i)){
__nccwpck_require__.m[i]=n[i]}}if(r)r(__nccwpck_require__);for(var o=0;o<s.length;o++)e[s[o]]=1};__nccwpck_require__.f.require=(t,n)=>{if(!e[t]){if(true){
installChunk(require("./"+__nccwpck_require__.u(t)))}else e[t]=1}}})();var n={};var s=__nccwpck_require__(6760);var r=__nccwpck_require__(7075)
;var i=__nccwpck_require__(3061);var o=__nccwpck_require__(8706);var a=__nccwpck_require__(5969);const c=400*2**20;class Refusal extends a.v{status;details
;constructor(e,t,n){const s=(0,o.$6)(t,"message").slice(0,500);const r=faultType(e,s)
;const i=r==="credential"?"The cluster rejected the credential (HTTP 401). It may have expired or been revoked.":`The API server answered HTTP ${e}${s&&`: ${s}`}`
;super(r,i,n);this.status=e;this.details=t}}function faultType(e,t){if(e===401)return"credential";if(e===403)return"forbidden";if(e===400||e===422)return"fatal"
;return/conversion webhook for|failed calling webhook/.test(t)?"backend":"server"}function isRefusal(e,...t){return e instanceof Refusal&&t.includes(e.status)}
function checkLength(e){if(e>c)throw new a.v("fatal","A reply of the API server is over the limit of 400 MB.")}async function textOf(e){let t=""
;for await(const n of e.body){t+=n;checkLength(t.length)}return t}function tryJson(e){try{const t=JSON.parse(e);return(0,o.Ce)(t)?t:undefined}catch{
return undefined}}function parseJson(e){const t=tryJson(e);if(!t)throw new a.v("server","The server answered with something other than a JSON object.");return t
}async function refusalOf(e){return new Refusal(e.status,tryJson(await textOf(e))??{},e.retryAfterMs)}async function jsonOf(e){
if(e.status!==200)throw await refusalOf(e);return parseJson(await textOf(e))}async function eachEvent(e,t){if(e.status!==200)throw await refusalOf(e);let n=""
;for await(const s of e.body){let e=0;for(let r=s.indexOf("\n");r>=0;r=s.indexOf("\n",e)){const i=n+s.slice(e,r);n="";e=r+1;if(i.trim())t(parseJson(i))}
n+=s.slice(e);checkLength(n.length)}if(n.trim())throw new a.v("server","A watch ended inside an event.")}const u=3e3;const l=256*1024
;async function readLogTail(e,t,n){const s=new URLSearchParams({container:t.container,previous:String(t.previous),tailLines:String(n),limitBytes:String(l)})
;const r=`/api/v1/namespaces/${encodeURIComponent(t.namespace)}/pods/${encodeURIComponent(t.pod)}`;const i={accept:"*/*",signal:AbortSignal.timeout(u),idleMs:u}
;const unread=e=>({...t,lines:[`(the log could not be read: ${e})`]});try{const n=await e.get(`${r}/log?${s.toString()}`,i);const o=await textOf(n)
;if(n.status===403)return unread('it takes "get" on pods/log');return n.status===200?{...t,lines:o.trimEnd().split(/\r?\n/)}:unread(`HTTP ${n.status}`)}catch{
return unread("no answer in time")}}var d=__nccwpck_require__(6847);var f=__nccwpck_require__(3024);const p=["all","exists","exists_one","map","filter","bind"]
;function referencesOf(e){const t={fields:[],patterns:[],typePositions:[],growth:1};const visit=(e,n)=>{const{head:s,names:r}=chainOf(e);if(s.op==="id"){
const e=n.findLast(({name:e})=>e===s.args);if(e){e.uses++;return}t.fields.push([s.args,...r]);if(s.args==="type")t.typePositions.push(s.start)
}else if(e.op==="rcall"){const[s,r,i]=e.args;const[o]=i;if(s==="matches"&&o?.op==="value"&&typeof o.args==="string")t.patterns.push(o.args)
;const a=p.includes(s)&&o?.op==="id"&&{name:o.args,uses:-1};visit(r,n);for(const e of i)visit(e,a?[...n,a]:n)
;if(a&&(s==="map"||s==="bind"))t.growth*=Math.max(a.uses,1)}else if(e.op!=="value"){for(const t of[e.args].flat(3))if(typeof t!=="string")visit(t,n)}}
;visit(e,[]);return t}function chainOf(e){const t=[];let n=e;for(;n.op==="."||n.op===".?";n=n.args[0])t.unshift(n.args[1]);return{head:n,names:t}}
var h=__nccwpck_require__(6466);const g=120;function shorten(e){return(e.length>g?`${e.slice(0,g)}\u2026`:e).replace(/\s+/g," ")}
const quote=e=>`"${shorten(e)}"`;function didYouMean(e,t){const n=(0,h.p)(e,t);return n?` Did you mean ${n}?`:""}function locating(e,t){try{return t()}catch(t){
throw t instanceof d.d?new d.d(`${e}: ${t.message}`):t}}const m=/\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/;function unexpanded(e){
return new d.d(`${quote(e)} was not expanded, since no shell reads this text. `+"Write the value itself, or in a workflow ${{ env.NAME }}.")}
var w=__nccwpck_require__(9289);var y=__nccwpck_require__(1687);const b=2048;const $=/(?:\\.|[^\s\\.,[\]$@{}()'"=!<>&|*])+/y
;const v=/'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"/y;const k=/(-?\d{1,9})?:(-?\d{1,9})?(?::(-?\d{1,9})?)?/y;const x=["==","!=","<=",">=","<",">"]
;function checkPathLength(e){if(e.length>b){throw new d.d(`The path ${quote(e)} is longer than the limit of ${b} characters.`)}}function parsePath(e){
checkPathLength(e);return new Parser(e.trim()).path()}const syntax_unescape=e=>e.replace(/\\(.)/g,"$1");class Parser{#y;#b=0;constructor(e){this.#y=e}path(){
const e=this.#$(/\{\s*/y);if(this.#$(/range\s/y))throw this.#v("range is for printing; use [*]");const t=this.#$(/[$@]/y)?"":this.#$($);const n=this.#k(true)
;if(t)n.unshift({type:"field",name:syntax_unescape(t)});if(e)this.#x(/\s*\}/y,'"}"');if(this.#b<this.#y.length)throw this.#S("the end of the path")
;if(n.length===0)throw this.#v("it selects no field");return n}#k(e){const t=[];for(;;){if(this.#$(/\.?\[\s*/y)){
t.push(e&&this.#$(/\?\(\s*/y)?this.#C():this.#O());this.#x(/\s*\]/y,'"]"')}else if(this.#$(/\.(?=\.)/y)){t.push({type:"descendants"})
;if(this.#y.startsWith("..",this.#b))throw this.#S("a field name")}else if(this.#$(/\.\*/y)){t.push({type:"children"})}else if(this.#$(/\./y)){t.push({
type:"field",name:syntax_unescape(this.#x($,"a field name"))})}else{return t}}}#O(){if(this.#y[this.#b]==="]")return{type:"index",index:0};const e=this.#A()
;const t=[e];while(this.#$(/\s*,\s*/y))t.push(this.#A());return t.length===1?e:{type:"union",options:t}}#A(){if(this.#$(/\*/y))return{type:"children"}
;const e=this.#$(v).slice(1,-1);if(e)return{type:"key",name:syntax_unescape(e),parts:(e.match(/(?:\\.|[^\\.])+/g)??[]).map(syntax_unescape)};const t=this.#$(k)
;if(!t)return{type:"index",index:Number(this.#x(/-?\d{1,9}/y,"an index, *, a 'key' or a ?(filter)"))};const[n,s,r=1]=t.split(":").map(e=>e?Number(e):undefined)
;if(r<=0)throw this.#v("a slice's step must be above 0");return{type:"slice",start:n,end:s,stride:r}}#C(){const e=this.#j();this.#$(/\s*/y)
;const t=x.find(e=>this.#y.startsWith(e,this.#b));if(!t){if(!("steps"in e))throw this.#S("a comparison");this.#E('==, !=, <, <=, >, >= or ")"');return{
type:"exists",steps:e.steps}}this.#b+=t.length;this.#$(/\s*/y);const n=this.#j();this.#E('")"');return{type:"comparison",left:e,operator:t,right:n}}#E(e){
if(this.#$(/\s*(?:&&|\|\|)/y))throw this.#v('a filter holds one test; for "and" and "or", use cel=');this.#x(/\s*\)/y,e)}#j(){
if(this.#$(/@/y)||this.#y[this.#b]===".")return{steps:this.#k(false)};const e=this.#$(v);if(e)return{literal:syntax_unescape(e.slice(1,-1))}
;const t=this.#x(/[\w.+-]+/y,"@.FIELD, a quoted text, a number, true or false");if(/^[+-]?\d+(?:\.\d+)?$/.test(t))return{literal:Number(t)}
;if(t==="true"||t==="false")return{literal:t==="true"};throw this.#v(`${t} needs quotes, as in "${t}". If it had them, put single quotes around the whole path`)
}#$(e){e.lastIndex=this.#b;const t=e.exec(this.#y)?.[0]??"";this.#b+=t.length;return t}#x(e,t){const n=this.#$(e);if(!n)throw this.#S(t);return n}#S(e){
return this.#v(`expected ${e} at character ${this.#b+1}`)}#v(e){return new d.d(`${quote(this.#y)} is not a JSONPath: ${e}.`)}}const S=2e6
;function compilePath(e){const t=parsePath(e);return n=>{let s=0;return follow(t,n,t=>{s+=t;if(s>S){
throw new d.d(`The path ${quote(e)} visits more than the limit of ${S} values. Narrow it.`)}})}}function follow(e,t,n){let s=[t];for(const t of e){
if(s.length===0)break;s=advance(t,s,n)}return s}function advance(e,t,n){if(e.type==="union")return e.options.flatMap(e=>advance(e,t,n));return t.flatMap(t=>{
const s=matchesOf(e,t,n).filter(e=>e!==undefined);n(1+s.length);return s})}function matchesOf(e,t,n){const s=Array.isArray(t)?t:[];switch(e.type){case"field":
return[(0,o.at)(t,e.name)];case"key":return[(0,o.Ce)(t)&&Object.hasOwn(t,e.name)?t[e.name]:nested(t,e.parts)];case"children":return childrenOf(t)
;case"descendants":return descendantsOf(t);case"index":return[s.at(e.index)];case"slice":{const t=[e.start,e.end].every((e=0)=>Math.abs(e)<=s.length)
;n(s.length);return t?s.slice(e.start,e.end).filter((t,n)=>n%e.stride===0):[]}case"exists":n(s.length);return s.filter(t=>follow(e.steps,t,n).length>0)
;case"comparison":{n(s.length);const valuesOf=(e,t)=>"literal"in e?[e.literal]:follow(e.steps,t,n);return s.filter(t=>{
const[s,r]=[valuesOf(e.left,t),valuesOf(e.right,t)];n(s.length*r.length);return s.some(t=>r.some(n=>compare(t,e.operator,n)))})}}}
const nested=(e,t)=>t.length>1?(0,o.at)(e,...t):undefined;function childrenOf(e){return typeof e==="object"&&e!==null?Object.values(e):[]}
function descendantsOf(e){const t=[];const n=[e];while(n.length>0){const e=n.pop();t.push(e);for(const t of childrenOf(e).toReversed())n.push(t)}return t}
function compare(e,t,n){if(t==="==")return e===n;if(t==="!=")return e!==n;if(typeof e==="number"&&typeof n==="number")return isOrdered(e,t,n)
;return typeof e==="string"&&typeof n==="string"&&isOrdered(e,t,n)}function isOrdered(e,t,n){if(e===n)return t.endsWith("=");return e<n===t.startsWith("<")}
const O=5;const isSecret=e=>(0,y.VF)(e,w.bB);function isEmpty(e){return e===""||descendantsOf(e).every(e=>typeof e==="object")}
const matches_textOf=e=>typeof e==="string"?e:JSON.stringify(e);function describeValue(e){if(typeof e!=="object"||e===null)return shorten(JSON.stringify(e))
;return Array.isArray(e)?`a list of ${e.length}`:"an object"}function exportedValue(e){if(e.length===0||e.some(isEmpty))return undefined
;return matches_textOf(e.length===1?e[0]:e)}function observeMatches(e,t,n,s){
const equals=(e,t=e=>e)=>typeof e!=="object"&&t(matches_textOf(e).trim())===t(s??"");const r=n.length>0&&n.every(e=>s===undefined?!isEmpty(e):equals(e))
;const i=shorten(t);if(s===undefined){if(r)return{holds:r,reason:`${i} is set`};const e=n.filter(isEmpty).length
;const t=e<n.length?` in ${e} of ${n.length} matches`:"";return{holds:r,reason:`${i} ${n.length===0?"matches nothing yet":`is empty${t}`}`}}if(isSecret(e)){
const e=r?"has the given value":"does not have the given value";return{holds:r,reason:`${i} ${n.length===0?"matches nothing yet":e}`}}
const o=`expected ${describeValue(s)}`;if(n.length===0)return{holds:r,reason:`${i} matches nothing yet, ${o}`};const a=`${i} is ${describeAll(n)}`;if(r)return{
holds:r,reason:a};const c=n.every(e=>equals(e,e=>e.toLowerCase()));const u=c?" (only the letter case differs)":"";return{holds:r,
reason:`${a}, ${o}${n.length>1?` in all ${n.length} matches`:""}${u}`}}function describeAll(e){const t=[...new Set(e.map(describeValue))]
;return t.slice(0,O).join(", ")+(t.length>O?", \u2026":"")}const A=require("node:vm");const j=500;const E=2;let _;function withinTimeLimit(e,t){
const{script:n,context:s}=_??={script:new A.Script("work()"),context:(0,A.createContext)()};s.work=t;try{for(let e=0;e<E;e++){try{return n.runInContext(s,{
timeout:j,displayErrors:false})}catch(e){if((0,o.$6)(e,"code")!=="ERR_SCRIPT_EXECUTION_TIMEOUT")throw e}}}finally{s.work=undefined}
throw new d.d(`${e} takes more than the limit of ${j} ms on one object. Nest fewer loops, or simplify its regular expression.`)}const T=4096;const M=1e4
;const I=4;const P="_typ";let R;async function prepareCel(){const e=await __nccwpck_require__.e(973).then(__nccwpck_require__.bind(__nccwpck_require__,4973))
;R??=new e.Environment({unlistedVariablesAreDyn:true,enableOptionalTypes:true,homogeneousAggregateLiterals:false})}function compileCel(e,t){
return compile(e,t).evaluate}function celTest(e){const{evaluate:t,fields:n}=compile(e,"cel");return s=>{const r=t(s)
;const i=isSecret(s)?"the CEL expression":shorten(e);if("problem"in r)return{holds:false,reason:`${i} has no answer yet: ${r.problem}`}
;const a=(isSecret(s)?[]:n).flatMap(e=>{const t=(0,o.at)(s,...e);return typeof t==="object"?[]:`${e.join(".")} is ${t===undefined?"missing":describeValue(t)}`})
;const c=[...new Set(a)].slice(0,I).join(", ");return{holds:r.value,reason:`${i} is ${String(r.value)}${c&&` (${c})`}`}}}function compile(e,t){
const{program:n,fields:s}=check(e,t);const r=[...new Set(s.map(([e=""])=>e))];const evaluate=s=>{
const i=new Map(r.filter(e=>Object.hasOwn(s,e)).map(e=>[e==="type"?P:e,toCel(s[e])]));const o=isSecret(s)?"The expression":quote(e)
;return withinTimeLimit(`${t}: ${o}`,()=>{try{const e=n(i);return typeof e==="boolean"?{value:e}:{problem:"the result is not true or false"}}catch(e){return{
problem:isSecret(s)?"a field is missing or of another type":problemOf(e,s)}}})};return{evaluate:evaluate,fields:s}}function check(e,t){
if(!R)throw new Error("prepareCel() must finish before an expression is compiled.");const refusal=n=>new d.d(`${t}: ${quote(e)} ${n}.`)
;if(e.length>T)throw refusal(`is longer than the limit of ${T} characters`);let n;try{n=referencesOf(R.parse(e).ast)}catch(l){
throw refusal(`is not valid CEL: ${summaryOf(l)}`)}const{fields:s,patterns:r,typePositions:i,growth:o}=n
;if(o>M)throw refusal(`can copy a value more often than the limit of ${M} times`);const a=e.replace(/type/g,(e,t)=>i.includes(t)?P:e)
;const{valid:c,type:u="",error:l}=R.check(a);if(!c)throw refusal(`is not valid CEL: ${summaryOf(l)}`)
;if(u!=="bool"&&u!=="dyn")throw refusal(`gives ${u}, not true or false`);const f=R.parse(a);const[p]=s.find(([e=""])=>/^[A-Z]/.test(e))??[]
;if(p)throw refusal(`has ${p} without quotes. Write it like 'cel=status.phase == "${p}"'`);for(const e of r){try{new RegExp(e)}catch{
throw refusal(`has ${quote(e)}, which is not a JavaScript regular expression; for (?i), use lowerAscii()`)}}return{program:f,fields:s}}function toCel(e){
if(typeof e==="number")return Number.isSafeInteger(e)?BigInt(e):e;if(Array.isArray(e))return Array.from(e,toCel);return(0,
o.Ce)(e)?new Map(Object.entries(e).map(([e,t])=>[e,toCel(t)])):e}const summaryOf=e=>shorten((0,
d.b)(e).split("\n",1)[0]??"").replace(new RegExp(`\\b${P}\\b`),"type");function problemOf(e,t){const n=summaryOf(e)
;const s=/^Unknown variable: (\w+)/.exec(n)?.[1];if(!s)return n
;const r=/^(?:self|object|obj)$/.test(s)?" Start at a top-level field, such as status.":didYouMean(s,Object.keys(t));return`the object has no ${s}${r&&`.${r}`}`
}function unquote(e){const t=e.trim();const[n,s]=[t.charAt(0),t.slice(1,-1)];if(t.length<2||!`"'`.includes(n)||!t.endsWith(n))return t
;if(n==="'")return s.includes(n)?t:s.trim();return s.replace(/\\./g,"").includes(n)?t:s.replace(/\\(["\\$])/g,"$1").trim()}function endOfBraces(e,t){let n=0
;let s="";for(let r=t;r<e.length&&e[r]!=="\n";r++){const t=e.charAt(r)
;if(t==="\\"&&e[r+1]!=="\n")r++;else if(s)s=t===s?"":s;else if(t==='"'||t==="'")s=t;else if(t==="{")n++;else if(t==="}"&&--n===0)return r+1}return-1}
function splitPathTest(e){const t=/^['"]/.exec(e)?.[0]??"";let n=e[t.length]==="{"?endOfBraces(e,t.length):endOfBarePath(e)
;if(n<0)n=endOfBarePath(e);else if(t&&e[n]===t)n++;const s=e.slice(0,n).trim();const r=t&&s.endsWith(t)?s.slice(1,-1):s;return{
path:t==='"'?r.replaceAll('\\"','"'):r,rest:e.slice(n).trim()}}function endOfBarePath(e){let t=0;for(let n=0;n<e.length;n++){const s=e.charAt(n)
;if(s==="[")t++;else if(s==="]")t--;else if(t<=0&&"=!<>".includes(s))return n}return e.length}function withoutComment(e){
for(const{0:t,index:n}of e.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g)){if(t==="#")return e.slice(0,n)}return e}
const F="All conditions must hold together";function checkConsistency(e,t){if(e.some(({form:e})=>e==="delete")&&e.some(({form:e})=>e!=="delete")){
throw new d.d(`${F}, and nothing else can hold with delete.`)}const n=new Map;for(const{subject:t,value:s}of e.flatMap(demandOf)){if((n.get(t)??s)!==s){
throw new d.d(`${F}, but ${quote(t)} is given two values. For "or", use cel=.`)}n.set(t,s)}
if(n.get("condition=complete")==="true"&&n.get("condition=failed")==="true"){
throw new d.d(`${F}, and condition=complete and condition=failed never do. `+"Plain job/NAME waits until the Job is complete, and fails as soon as it has failed.")
}for(const e of t){if(N.includes(e.form)){throw new d.d(`--fail-when takes condition=, jsonpath= or cel=, not ${e.form}.`)}
const t=demandOf(e).find(({subject:e,value:t})=>n.get(e)===t);if(t)throw new d.d(`--for and --fail-when ask the same of ${quote(t.subject)}.`)}}
const N=["ready","create","delete","address"];function demandOf(e){if(e.form==="condition"){return[{subject:`condition=${e.type.toLowerCase()}`,
value:e.status.toLowerCase()}]}if(e.form!=="jsonpath")return[];const{path:t,rest:n}=splitPathTest(e.text.slice("jsonpath=".length));return n?[{subject:t,value:n
}]:[]}const L=1e4;const D=65536;const q=`The line is longer than the limit of ${D} characters.`;function physicalLines(e,t){
const n=e.trimEnd().split(/\r\n?|\n/,L+1);if(n.length>L)throw new d.d(`${t} has more than the limit of ${L} lines.`);const s=n.findIndex(e=>e.length>D)
;if(s>=0)throw new d.d(`${t}, line ${s+1}: ${q}`);return n.map(e=>e.trimEnd())}const V=["ready","create","delete","address"]
;const B=["condition=","jsonpath=","cel="];const W=["True","False","Unknown"];const U=/^[A-Za-z0-9][\w./:-]{0,315}$/
;const G=/\s(?:-[nlA]|--(?:all|all-namespaces|namespace|selector|field-selector|timeout|for))(?:[\s=]|$)/;function parseCondition(e,t=compilePath){
const n=unquote(e);const s=V.find(e=>e===n.toLowerCase());if(s)return{form:s,text:s};const r=n.indexOf("=")
;const[i,o]=r<0?[n,""]:[n.slice(0,r).trim(),n.slice(r+1).trim()];const a=i.toLowerCase()
;if(B.includes(`${a}=`)&&!o)throw new d.d(`Something must follow ${a}=.`);if(a==="condition")return statusCondition(o)
;if(a==="jsonpath")return pathCondition(o,t);if(a==="cel")return{form:a,text:`cel=${unquote(o)}`,test:celTest(unquote(o))};refuseMisspelling(i,r<0?undefined:o)
;return statusCondition(n)}function parseConditions(e){const t=[];let n="";for(const[s,r]of[...physicalLines(e,"conditions"),""].entries()){
const e=withoutComment(r);if(e.endsWith("\\")){n+=e.slice(0,-1);continue}const i=`${n}${e}`.trim().replace(/^-\s+/,"");n="";if(!i)continue
;const o=unquote(i).replace(/^--for(?:=|\s+)/,"");t.push(locating(`conditions, line ${s+1}`,()=>parseLoneCondition(o)))}locating("conditions",()=>{
checkConsistency(t,[])});return t}function parseLoneCondition(e,t){const n=e.replace(/"[^"]*"|'[^']*'/g,"");if(/^jsonpath=/i.test(e)&&G.test(n)){
throw new d.d("The condition is followed by flags. Move them to a target line, with the condition after --for.")}return parseCondition(e,t)}
function pathCondition(e,t){const{path:n,rest:s}=splitPathTest(unquote(e));const r=t(n);if(/^(?:[!<>]|==)/.test(s)){
throw new d.d(`${quote(n)} can only be followed by one "=". To compare in other ways, use cel=.`)}
if(s&&!s.startsWith("="))throw new d.d(`Only "=VALUE" can follow the path ${quote(n)}.`);const i=s?unquote(s.slice(1)):undefined;if(i===""){
throw new d.d(`No value follows ${quote(`${n}=`)}. Leave out the "=" to wait for any value.`)}if(i!==undefined&&m.exec(i)?.[0]===i)throw unexpanded(i);return{
form:"jsonpath",text:`jsonpath=${n}${i===undefined?"":`=${i}`}`,test:e=>observeMatches(e,n,r(e),i)}}function statusCondition(e){const t=m.exec(e)
;if(t)throw unexpanded(t[0]);const n=unquote(e);const[,s="",r]=/^(\S+)\s+(\S.*)$/s.exec(n)??[]
;if(r!==undefined&&!s.endsWith("=")&&!/^[=|&,]|^(?:or|and)\s/i.test(r)){
const e=r.includes("--for")?"Give each condition a line of its own.":`As a target line, that is: ${shorten(r.replace(/(--(?:token|password))[=\s]\s*\S*/g,"$1"))} --for=condition=${shorten(s)}`
;throw new d.d(`A condition's type is one word, but more follows ${quote(s)}. ${e}`)}const[i="",o="True",...a]=n.split("=").map(unquote)
;if(!U.test(i)||!U.test(o)||a.length>0){
throw new d.d(`${quote(n)} is not TYPE or TYPE=STATUS, as in condition=Ready. Repeat --for for "and"; use cel= for "or" and "not".`)}const c=(0,h.p)(o,W)
;if(c&&c.toLowerCase()!==o.toLowerCase()){throw new d.d(`${quote(o)} is not a condition's status. Did you mean ${c}?`)}const u=c??o;return{form:"condition",
text:`condition=${i}${u==="True"?"":`=${u}`}`,type:i,status:u}}function refuseMisspelling(e,t){
if(/^[{.]/.test(e))throw new d.d(`A path needs its prefix. Did you mean jsonpath=${shorten(e)}\u2026?`);if(t===undefined){
const t=/^(?:deleted|deletion|removed|gone)$/.test(e)?"delete":/^(?:exists?|creation)$/.test(e)?"create":e;const n=/^[a-z]/.test(e)?didYouMean(t,V):""
;if(n)throw new d.d(`Unknown condition ${quote(e)}.${n} For a type of that name, write condition=${shorten(e)}.`)
}else if(!W.some(e=>e.toLowerCase()===unquote(t.split(/\s/,1)[0]??"").toLowerCase())){const t=didYouMean(`${e}=`,B)||` It is one of ${[...V,...B].join(", ")}.`
;throw new d.d(`Unknown condition ${quote(`${e}=\u2026`)}.${t}`)}}var z=__nccwpck_require__(8631);const ready=e=>({state:"ready",reason:e});const pending=e=>({
state:"pending",reason:e});const failed=e=>({state:"failed",reason:e});const K=["apiVersion","kind","current","failed","inProgress"]
;const H="A rule has apiVersion, kind and current, and may have failed and inProgress.";const Y=/^(?:[a-z\d.-]+\/[a-z\d]+|v\d+)$/i;function parseRules(e){
const t=(0,z.h)(e,"rules").flatMap(e=>(0,o.at)(e,"healthCheckExprs")??e);const n=new Map;return t.map((e,t)=>{const s=`rules, rule ${t+1}`
;const r=parseRule(e,s);const i=(0,y._V)(r.kind);const o=n.get(i.toLowerCase())
;if(o)throw new d.d(`${s}: rule ${o} is for ${i} too. Keep one; it covers every version.`);n.set(i.toLowerCase(),t+1);return r})}function parseRule(e,t){if(!(0,
o.Ce)(e))throw new d.d(`${t}: expected a YAML list of rules. ${H}`);const n=Object.keys(e).find(e=>!K.includes(e));if(n!==undefined){const e=(0,h.p)(n,K)
;throw new d.d(`${t}: unknown key "${n}". ${e?`Did you mean "${e}"?`:H}`)}const s=kindIn(e,t);const compile=n=>{const r=textIn(e,n,`${t} (${s.kind})`)
;const i=compileCel(r,`${t} (${s.kind}), ${n}`);return{key:n,text:r.replace(/\s+/g," "),evaluate:i}};const r=["inProgress","failed"].filter(t=>(e[t]??"")!=="")
;const i=[...r,"current"].map(compile);return{kind:s,judge:e=>judge(e,i)}}function kindIn(e,t){const n=textIn(e,"apiVersion",t);if(!Y.test(n)){
throw new d.d(`${t}: apiVersion "${n}" is not GROUP/VERSION, such as example.com/v1.`)}const s=textIn(e,"kind",t);if(!/^[A-Z][A-Za-z\d-]*$/.test(s)){
throw new d.d(`${t}: kind "${s}" is not a kind as a manifest spells it, such as Database.`)}return{group:(0,y.F8)(n).toLowerCase(),kind:s}}
function textIn(e,t,n){const s=e[t]??"";if(typeof s!=="string"&&typeof s!=="boolean"){throw new d.d(`${n}: ${t} must be text. Put it in quotes.`)}
const r=String(s).trim();if(!r)throw new d.d(`${n}: ${t} is missing. ${H}`);return r}function judge(e,t){let n;let s="";for(const{key:r,text:i,evaluate:o}of t){
const t=o(e);if("problem"in t){n??=`your rule's ${r} cannot be evaluated yet: ${t.problem}`;continue}s=`your rule's ${r} is ${String(t.value)}: ${i}`
;if(!t.value)continue;if(r==="failed")return failed(s);if(r==="inProgress")return pending(s);if(!n)return ready(s)}return pending(n??s)}
const J=/\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/;const isPath=e=>e.startsWith("/")||/^[a-z]{1,10}:\/\//i.test(e)
;function api_path_parsePath(e){const t=!e.startsWith("/");if(t&&(!/^https?:/i.test(e)||!URL.canParse(e))){
throw new d.d("The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/\u2026, or as the path alone.")}const n=t?new URL(e):undefined
;if(n?.username||n?.password)throw new d.d("A URL cannot hold a credential. Use the token input.");const s=n?n.pathname+n.search:e;const[r="",i=""]=s.split("?")
;if(/[^!-~]|[\\#]/.test(s)||/^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(r)||!isDecodable(r)){
throw new d.d(`${quote(r)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`)}
if(/^(?:true|1)$/i.test(new URLSearchParams(i).get("watch")??"")){throw new d.d(`${quote(r)}: leave out the watch parameter, since that answer never ends.`)}
return n?{type:"path",path:s,url:n.origin+s}:{type:"path",path:s}}function mayNameObject(e){const[t=""]=e.split("?")
;return J.test(t.replace(/\/status\/?$/,""))||J.test(t)}function isDecodable(e){try{decodeURIComponent(e);return true}catch{return false}}const Z={ns:1e-6,
us:.001,"\xb5s":.001,"\u03bcs":.001,ms:1,s:1e3,m:6e4,h:36e5};const Q=/^(?:\d+(?:\.\d*)?|\.\d+)$/;const X=/(\d+(?:\.\d*)?|\.\d+)(ns|us|\xb5s|\u03bcs|ms|s|m|h)/gy
;const ee=2**63/1e6;function parseDuration(e,t){const n=e.trim().toLowerCase();const s=n.replace(/^[+-]/,"");const r=Q.test(s)?`${s}s`:s;let i=0;let o=0
;for(const[e,t,n=""]of r.matchAll(X)){i+=Number(t)*(Z[n]??0);o+=e.length}if(o===0||o<r.length){
throw new d.d(`${t}: ${quote(e)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)}
if(i>ee)throw new d.d(`${t}: ${quote(e)} is longer than the limit of 292 years.`);if(i===0)return 0;return Math.max(1,Math.round(i))*(n.startsWith("-")?-1:1)}
function parseTimeout(e,t){const n=parseDuration(e,t);return n<0?Infinity:n}
const te=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/;const ne=600;const se=5;function checkImage(e){
if(parseImage(e))return e;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026"
;throw new d.d(`${quote(e)} is not an image. ${t}.`)}function missingImage(e,t){if(t.length===0)return undefined;const n=imagesOf(e)
;if(!n)return failed("--image does not apply, since it has no pod template");const s=t.find(e=>!n.some(t=>satisfies(t,e)));if(s===undefined)return undefined
;const r=n.slice(0,se).map(quote).join(", ");return pending(`${r?`has the image ${r}`:"reports no image yet"}, expected ${quote(s)}`)}function outdatedPods(e){
const count=(...t)=>(0,o.tk)(e,...t)??0;let[t,n]=[count("status","updatedReplicas"),(0,o.tk)(e,"spec","replicas")??1];if((0,y.VF)(e,w.E2)){
[t,n]=[count("status","updatedNumberScheduled"),count("status","desiredNumberScheduled")]}else if((0,y.VF)(e,w.cw)){
n=Math.max(n-count("spec","updateStrategy","rollingUpdate","partition"),Math.min(n,1))}else if((0,y.VF)(e,w.uH)){n=Math.max(n,count("status","replicas"))}else{
return undefined}return t<n?pending(`only ${t} of ${n} pods are of the template with that image`):undefined}function imagesOf(e){const t=descendantsOf([(0,
o.at)(e,"spec"),(0,o.at)(e,"template")]);const n=t.flatMap(e=>[...(0,o.gT)(e,"containers"),...(0,o.gT)(e,"initContainers")]);const s=(0,y.VF)(e,w.BU)?(0,
o.gT)(e,"status","summary","images").map(e=>(0,o.$6)(e)):[...n.map(e=>(0,o.$6)(e,"image")),(0,o.$6)(e,"spec","image")];const r=[...new Set(s)].filter(Boolean)
;return r.length>0||(0,y.VF)(e,w.BU)?r:undefined}function satisfies(e,t){const[n,s]=[parseImage(e),parseImage(t)]
;if(!n||n.repository!==s?.repository)return false;if(s.digest)return n.digest===s.digest;return(n.tag??(n.digest?undefined:"latest"))===(s.tag??"latest")}
function parseImage(e){const[,t,n,s]=(e.length<=ne?te.exec(e):null)??[];if(t===undefined)return undefined
;const r=t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,"");return{repository:r,tag:n,digest:s}}
const re=/^[A-Za-z][A-Za-z0-9.-]{0,316}$/;const ie=/^(?!\.\.?$)[\w.:@+#~-]{1,253}$/;const oe=/^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/;function checkKind(e){
if(/\.(?:ya?ml|json)$/i.test(e))throw new d.d(`${quote(e)} is not a kind. For a file, use -f.`)
;if(/^all$/i.test(e))throw new d.d('"all" is a category, not a kind. List the kinds, as in deploy,sts,svc.');if(re.test(e))return e
;throw misspelt(e,"a kind","Write it like deploy, Deployment or deployments.apps.")}function checkName(e){if(ie.test(e))return e
;if(e.startsWith("("))throw misspelt(e,"a name",`A selector with spaces needs quotes: -l 'env in (a,b)'.`)
;const t=/[*?]/.test(e)?"Names have no wildcards: select by label with -l, or use --all.":"A name has at most 253 letters, digits, dots and dashes."
;throw misspelt(e,"a name",t)}function checkNamespace(e){if(oe.test(e))return e
;throw misspelt(e,"a namespace","That has at most 63 small letters, digits and dashes. For all, use -A.")}function parseReference(e){
const[t="",n="",...s]=e.split("/");if(/^apis?$/.test(t)&&s.length>0)throw misspelt(e,"KIND/NAME","An API path starts with a slash.")
;if(/^\.\.?$/.test(t))throw misspelt(e,"KIND/NAME","For a file, use -f.")
;if(s.length>0)throw misspelt(e,"KIND/NAME","Give a namespace with -n, and a group as KIND.GROUP/NAME.")
;if(!n)throw misspelt(e,"KIND/NAME","The name is missing; if a variable should give it, that is empty.");return{kind:checkKind(t),name:checkName(n)}}
function parseSkip(e){return e.includes("/")?parseReference(e):{kind:checkKind(e)}}function listed(e,t){const n=e.flatMap(e=>e.split(",").map(e=>e.trim()))
;if(n.includes(""))throw new d.d(`${t} has an empty item. Remove a comma, or set what is missing.`);return[...new Set(n)]}function misspelt(e,t,n){
const s=e.indexOf("=");if(s<0)return new d.d(`${quote(e)} is not ${t}. ${n}`);const r=e.slice(0,s)
;const i=/^(?:condition|jsonpath|cel)$/i.test(r)?"A condition needs --for":"A label needs -l"
;return new d.d(`${quote(`${r}=\u2026`)} is not ${t}. ${i} before it.`)}const ae=/^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/
;const ce=/^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/;function checkLabelSelector(e){const t=e.replace(/\([^()]*\)/g,e=>e.replaceAll(",","\0")).split(",")
;for(const n of t.map(e=>e.replaceAll("\0",",").trim())){if(e.includes("\0")||!isRequirement(n)){
throw new d.d(`--selector: ${quote(n||e)} is not a label selector. `+`Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`)}}}
function checkFieldSelector(e){for(const t of e.replace(/\\[\\,=]/g,"_").split(",")){if(!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(t)){
throw new d.d(`--field-selector: ${quote(t||e)} is not a field selector. Write it like status.phase!=Succeeded.`)}}}function isRequirement(e){
if(e.startsWith("!"))return isKey(e.slice(1).trim());const t=/^[\w./-]*/.exec(e)?.[0]??"";const n=e.slice(t.length).trim();if(!isKey(t))return false
;if(n===""||/^[<>]\s*\d{1,18}$/.test(n))return true;const s=/^(?:in|notin)\s*\((.*)\)$/.exec(n)?.[1]?.split(",")??/^(?:==?|!=)(.*)$/.exec(n)?.slice(1)
;return s?.every(e=>e.trim()===""||ae.test(e.trim()))??false}function isKey(e){const t=e.indexOf("/");return ae.test(e.slice(t+1))&&(t<0||ce.test(e.slice(0,t)))
}const ue=1e4;const le=["--filename","--helm-release","--pulumi-stack"];const subjects_valueOf=(e,t)=>e.get(t)?.[0]?.trim()
;const isOn=(e,t)=>subjects_valueOf(e,t)==="true";function parseSubjects(e,t){const[n,s]=le.filter(e=>t.has(e));if(!n)return fromOperands(e,t)
;if(s)throw new d.d(`${n} and ${s} need a line each.`);if(e[0]!==undefined){
const t=n==="--filename"?"Repeat -f for each file, and put quotes around a glob":`Repeat ${n}`
;throw new d.d(`${quote(e[0].replace(/=.*/s,"=\u2026"))} cannot stand beside ${n}. ${t}, or use another line.`)}const r=t.get(n)??[]
;const i=subjects_valueOf(t,"--component");const o=i===undefined?{}:{component:i};if(n==="--filename"){return[{type:"files",paths:r.flatMap(filePaths),
recursive:isOn(t,"--recursive"),...o}]}if(n==="--helm-release")return listed(r,n).map(e=>({type:"release",name:checkName(e)}));return listed(r,n).map(e=>({
type:"stack",name:checkStack(e),...o}))}function fromOperands(e,t){const[n,...s]=joinLists(e);if(n===undefined){
throw new d.d("There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).")}if(n.includes("/"))return[n,...s].flatMap(references)
;const r=listed([n],"The list of kinds").map(checkKind);if(s.length===0)return[setOf(r,t)];const i=s.find(e=>e.includes("/")&&!e.includes("="))
;if(i!==undefined){
throw new d.d(`${isPath(i)?"A path":quote(i)} cannot follow ${quote(n)}. `+"Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.")
}const o=listed(s,"The list of names").map(checkName);if(r.length*o.length>ue){throw new d.d(`The line names more than the limit of ${ue} objects.`)}
return r.flatMap(e=>o.map(t=>({type:"object",kind:e,name:t})))}function joinLists(e){const t=[];let n=false;for(const s of e){
if(!s.trim())throw new d.d("A word is empty. If a variable should give it, that is not set.");t.push(n&&!isPath(s)?`${t.pop()??""}${s}`:s)
;n=s.endsWith(",")&&!isPath(s)}return t}function references(e){if(isPath(e))return[api_path_parsePath(e)];return listed([e],"The list of objects").map(e=>{
if(e.includes("/"))return{type:"object",...parseReference(e)};const t=checkName(e)
;throw new d.d(`${quote(t)} has no kind, as others on its line have. Write it as KIND/${t}.`)})}function setOf(e,t){const n=subjects_valueOf(t,"--selector")??""
;const s=subjects_valueOf(t,"--field-selector")??"";if(n)checkLabelSelector(n);if(s)checkFieldSelector(s);const r=subjects_valueOf(t,"--min-count")??"1"
;if(!/^[1-9]\d{0,8}$/.test(r)){throw new d.d(`--min-count is a whole number from 1 up, not ${quote(r)}: an empty set never passes.`)}
const i=isOn(t,"--all-namespaces");return{type:"set",kinds:e,labelSelector:n,fieldSelector:s,allNamespaces:i,minCount:Number(r)}}function filePaths(e){
if(/^https?:\/\//i.test(e))throw new d.d("-f cannot read a URL. Download the file in an earlier step.");return e.includes("{")?[e]:listed([e],"--filename")}
function checkStack(e){if(/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(e))return e
;throw new d.d(`--pulumi-stack: ${quote(e)} is not a stack's name. Write it like prod or org/project/prod.`)}
const de=/^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i
;const fe={object:"a named object",plain:"a named object of this kind",set:"a set",path:"an object's API path",url:"a path that names no object",files:"files",
release:"a Helm release",stack:"a Pulumi stack"};const pe=["object","plain","path"];const he={shapes:["set"],
hint:"It goes with kinds and no names, as in: deploy,sts -l app=web."};const ge="Name the object on a line of its own.";const me={"--all":he,
"--all-namespaces":he,"--selector":he,"--field-selector":he,"--min-count":he,"--recursive":{shapes:["files"],hint:"It goes with -f DIRECTORY."},"--component":{
shapes:["files","stack"],hint:"It goes with --pulumi-stack, or -f and a stack export."},"--namespace":{
shapes:["object","plain","set","files","release","stack"],hint:"A path holds its own namespace."},"--for":{shapes:[...pe,"set","files"],hint:ge},"--fail-when":{
shapes:[...pe,"set","files"],hint:ge},"--image":{shapes:[...pe,"set"],hint:ge},"--export":{shapes:pe,hint:ge},"--revision":{
shapes:["object","path","set","release"],hint:"It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image."},"--skip":{
shapes:["object","set","files","release","stack"],hint:"It leaves out members, and this has none."}};function checkApplicability(e,t){
const n=[...new Set(e.subjects.map(shapeOf))];for(const e of t.keys()){const s=me[e];const r=(e==="--all"||e==="--all-namespaces")&&!isOn(t,e);if(!s||r)continue
;const i=n.filter(e=>!s.shapes.includes(e));const o=e==="--namespace"||e==="--skip"||e==="--revision";if(i[0]&&(!o||i.length===n.length)){
throw new d.d(`${e} does not apply to ${fe[i[0]]}. ${s.hint}`)}}if(t.has("--export")&&e.subjects.length>1){
throw new d.d(`--export needs one object, and this line names ${e.subjects.length}. ${ge}`)}
if(n.includes("release")&&e.revision!==undefined&&!/^[1-9]\d{0,8}$/.test(e.revision)){
throw new d.d(`--revision of a Helm release is a number such as 3, not ${quote(e.revision)}.`)}if(e.shallow&&t.has("--skip")&&n.every(e=>pe.includes(e))){
throw new d.d("--skip has nothing to leave out, since --shallow leaves out all members.")}
const s=["--image","--export","--revision","--min-count"].find(e=>t.has(e));if(s&&e.expectation.conditions.some(({form:e})=>e==="delete")){
throw new d.d(`${s} cannot hold together with --for delete.`)}}function shapeOf(e){if(e.type==="path"&&!mayNameObject(e.path))return"url"
;return e.type==="object"&&de.test(e.kind)?"plain":e.type}const we=/^(?:.*[\\/]bin[\\/]|\.[\\/])?(?:kubectl|oc)(?:\.exe)?$/i
;const ye=/^(?:\$|run:|cd|echo|exit|helm|k3s|microk8s|minikube|sleep|sudo|timeout)$/;function withoutCommand(e,t){const[n=""]=e;if(ye.test(n)){
throw new d.d(`${quote(n)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`)}const s=we.test(n)
;const r=s||n==="kube-await"?e.slice(1):e;const[i="",o=""]=r.map(e=>e.toLowerCase());const a=new Map(t);if(i==="rollout"&&o==="status"){restateRolloutFlags(a)
;return{operands:r.slice(2),flags:a}}if(a.has("--watch")){throw new d.d("--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.")}
if(i==="wait"){if(a.has("--filename")&&!a.has("--recursive"))a.set("--recursive",["true"]);return{operands:r.slice(1),flags:a}}if(s){
const e=i==="rollout"?`${i} ${o}`:i
;throw new d.d(`${quote(`kubectl ${e}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.`+didYouMean(e,["wait","rollout status"]))}
if(r[1]==="wait"&&didYouMean(i,["kubectl"])){throw new d.d(`${quote(i)} is not a kind. Did you mean kubectl?`)}return{operands:r,flags:a}}
function restateRolloutFlags(e){if((subjects_valueOf(e,"--revision")??"0")!=="0"){
throw new d.d("--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.")}e.delete("--revision")
;const t=subjects_valueOf(e,"--timeout");if(t!==undefined&&parseDuration(t,"--timeout")===0)e.set("--timeout",["-1"])
;if(subjects_valueOf(e,"--watch")==="false")e.set("--timeout",["0"])}
const be=["ready","outcome","ingress-ip","ingress-hostname","ingress-address","cert-status","domains","results","results-file"]
;const canonical=e=>e.toLowerCase().replaceAll("-","_");function parseExport(e){const[,t,n]=/^([^={]*)=(.+)$/s.exec(e)??[];if(t===undefined||n===undefined){
throw new d.d(`${quote(e)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`)}if(!/^[A-Za-z_][\w-]{0,99}$/.test(t)||t==="__proto__"){
throw new d.d(`${quote(t)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`)}
const s=unquote(n.replace(/^jsonpath=/i,""));const r=compilePath(s);return{name:t,path:s,read:e=>exportedValue(r(e))}}function checkExportNames(e,t){
const n=new Map(be.map(e=>[canonical(e),`the built-in output ${e}`]));for(const{line:s,expectation:r}of e){for(const{name:e}of r.exports){
const r=n.get(canonical(e));if(r)throw new d.d(`${t(s)}: --export: ${quote(e)} is taken by ${r}. Choose another name.`)
;n.set(canonical(e),`the export ${e} on line ${s}`)}}}const input=e=>`Use the ${e} input, which holds for all lines.`
;const inKubeconfig=e=>`Set ${e} in the kubeconfig.`;const $e="Use --export NAME=JSONPATH for a value, or the results output."
;const ve="It only tunes kubectl itself, so leave it out."
;const ke=new Map([["--kubeconfig",input("kubeconfig")],["--server",input("server")],["-s",input("server")],["--token",input("token")],["--certificate-authority",input("ca-cert")],["--cluster","Use --context with a context that names this cluster."],["--user","Use --context with a context that names this user."],["--as",inKubeconfig("the user's as")],["--as-group",inKubeconfig("the user's as-groups")],["--as-uid",inKubeconfig("the user's as-uid")],["--as-user-extra",inKubeconfig("the user's as-user-extra")],["--client-certificate",inKubeconfig("the user's client-certificate")],["--client-key",inKubeconfig("the user's client-key")],["--username",inKubeconfig("the user's username")],["--password",inKubeconfig("the user's password")],["--insecure-skip-tls-verify",`Use the ca-cert input, or set it on the cluster in the kubeconfig.`],["--tls-server-name",inKubeconfig("the cluster's tls-server-name")],["--request-timeout","Use --timeout: a slow request is tried again until then."],["--kustomize","Save the output of kubectl kustomize to a file, and use -f."],["-k","Save the output of kubectl kustomize to a file, and use -f."],["--local","Objects are always read from the cluster, so leave it out."],["--raw","Write the path alone on the line."],...["--output","-o","--template","--allow-missing-template-keys","--show-managed-fields"].map(e=>[e,$e]),...["--cache-dir","--disable-compression","--kuberc","--log-flush-frequency","--match-server-version","--profile","--profile-output","--v","-v","--vmodule","--warnings-as-errors"].map(e=>[e,ve]),...["stable-for","fail-fast","failure-grace","poll-interval","rules","log-lines","working-directory","ca-cert"].map(e=>[`--${e}`,input(e)])])
;const xe={"--all":"switch","--all-namespaces":"switch","--recursive":"switch","--shallow":"switch","--watch":"switch","--component":"one","--context":"one",
"--field-selector":"one","--min-count":"one","--namespace":"one","--revision":"one","--selector":"one","--timeout":"one","--export":"many","--fail-when":"many",
"--filename":"many","--for":"many","--helm-release":"many","--image":"many","--pulumi-stack":"many","--skip":"many"};const Se={A:"--all-namespaces",
R:"--recursive",f:"--filename",l:"--selector",n:"--namespace",w:"--watch"};const isFlag=e=>Object.hasOwn(xe,e)
;const looksLikeFlag=e=>e.length>1&&e.startsWith("-");const flagNameIn=e=>e.split(/[=\s]/,1)[0]??"";function isLineFlag(e){return usesIn(e)!==undefined}
function takesValue(e){const t=usesIn(e)?.at(-1);return t!==undefined&&t.value===undefined&&xe[t.flag]!=="switch"}function readFlags(e){const t=new Map
;const n=[];for(let s=0;s<e.length;s++){const r=e[s]??"";if(/^[\u2010-\u2015\u2212]/.test(r)){
throw new d.d(`${quote(flagNameIn(r))} starts with a typographic dash. Type it again with - or --.`)}if(r==="--")continue;if(!looksLikeFlag(r)){n.push(r)
;continue}const i=usesIn(r);if(!i)throw flags_refusalOf(r)??unknownFlag(r);for(const{flag:n,value:r}of i){const i=t.get(n)??[]
;i.push(xe[n]==="switch"?switchValue(n,r):r??nextValue(e[++s]));if(!i.at(-1)?.trim()){
throw new d.d(`${n} needs a value. If a variable or an output should give it, that is empty.`)}if(xe[n]!=="many"&&i[0]!==i.at(-1)){
const e=n.endsWith("selector")?"Join them with a comma":"Use a line for each";throw new d.d(`${n} has two values, and a flag holds for its whole line. ${e}.`)}
t.set(n,i)}}return{flags:t,operands:n}}function flags_refusalOf(e){const t=e.startsWith("--")?flagNameIn(e):e.slice(0,2);const n=ke.get(t)
;return n?new d.d(`${t} cannot be used on a target line. ${n}`):undefined}function usesIn(e){if(!looksLikeFlag(e))return undefined;const t=flagNameIn(e)
;if(e.startsWith("--")){if(!isFlag(t))return undefined;return[t===e?{flag:t}:{flag:t,value:e.slice(t.length+1)}]}if(isFlag(`-${t}`))return undefined;const n=[]
;for(let t=1;t<e.length;t++){const s=Se[e.charAt(t)];if(!s)return undefined;const r=t+1<e.length&&(xe[s]!=="switch"||e[t+1]==="=");if(r)return[...n,{flag:s,
value:e.slice(t+1).replace(/^=/,"")}];n.push({flag:s})}return n}function unknownFlag(e){const t=flagNameIn(e)
;const n=[...Object.keys(xe),...[...ke.keys()].filter(e=>e.length>3)];if(e.startsWith("--"))return new d.d(`Unknown flag ${shorten(t)}.${didYouMean(t,n)}`)
;if(n.includes(`-${t}`))return new d.d(`Unknown flag ${t}. Did you mean -${t}?`);const s=/^-[ARw]{0,3}./su.exec(e)?.[0]??""
;const r=Object.keys(Se).map(e=>`-${e}`);return new d.d(`Unknown flag ${s}. The short flags are ${r.join(", ")}.`)}function nextValue(e=""){
return/^-[^\d.]/.test(e)?"":e}function switchValue(e,t="true"){if(/^(?:true|t|1)$/i.test(t))return"true";if(/^(?:false|f|0)$/i.test(t))return"false"
;throw new d.d(`${e} is true or false, not ${quote(t)}.`)}function splitLines(e){const t=new Scanner(`${e.join("\n")}\n`);const n=[]
;while(!t.done&&!n.at(-1)?.fault){const e=t.line();if(e.words.length>0||e.fault)n.push(e)}return n}const Ce=/[^\S\n]+/y;const Oe=/#[^\n]*/y
;const Ae=/[^\s\\'"{$`&|;<>]+/y;const je=/[`&|;<>]{1,2}/y;const Ee=new RegExp(m,"y");class Scanner{#y;#b=0;#_=1;constructor(e){this.#y=e}get done(){
return this.#b>=this.#y.length}line(){const[e,t]=[this.#_,this.#b];const n=[];let s=false;try{while(!this.done&&this.#y[this.#b]!=="\n"){
if(this.#b-t>D)throw new d.d(q);if(this.#T())continue;if(this.#$(Ce)||!s&&this.#$(Oe)){s=false}else{const e=this.#M();n.push(s?`${n.pop()??""}${e}`:e);s=true}}
}catch(t){if(t instanceof d.d)return{number:e,words:n,fault:t};throw t}this.#b++;this.#_++;return{number:e,words:n}}#M(){const e=this.#$(Ae);if(e)return e
;this.#I();const t=this.#$(je);if(t){
throw new d.d(`${quote(t)} needs a shell, and none reads this text. `+"Give each target a line of its own, and put quotes around an expression.")}
if(this.#y[this.#b]==="{")return this.#P();const n=this.#R();if(n==='"'||n==="'")return this.#F(n);return n==="\\"?this.#R():n}#P(){
const e=endOfBraces(this.#y,this.#b);if(e<0)throw new d.d('A "{", or a quote inside it, is not closed on its line.');const t=this.#y.slice(this.#b,e)
;const n=m.exec(t);if(n)throw unexpanded(n[0]);this.#b=e;return t}#F(e){let t="";for(;;){if(this.#T())continue;if(e==='"')this.#I();const n=this.#R()
;if(n===e)return t;if(n==="\n"||n===""){throw new d.d(`A quote (${e}) is not closed. To go on in the next line, end this one with \\.`)}
const s=e==='"'&&n==="\\"&&/["\\$`]/.test(this.#y.charAt(this.#b));t+=s?this.#R():n}}#I(){const e=this.#$(Ee);if(e)throw unexpanded(e)}#T(){
if(!this.#y.startsWith("\\\n",this.#b))return false;this.#b+=2;this.#_++;return true}#R(){return this.#y.charAt(this.#b++)}#$(e){e.lastIndex=this.#b
;const t=e.exec(this.#y)?.[0]??"";this.#b+=t.length;return t}}const _e=5e4;const Te=["--for","--fail-when","--export","--filename","--component"]
;function parseTargets(e){const placeOf=e=>`resources, line ${e}`;const t=splitLines(physicalLines(e,"resources"));let n=0;const s=t.map(e=>{
const t=locating(placeOf(e.number),()=>parseLine(e));n+=t.subjects.length;if(n>_e)throw new d.d(`resources names more than the limit of ${_e} objects.`)
;return t});checkExportNames(s,placeOf);return s}function parseTargetWords(e){const t="Target";const n=locating(t,()=>{if(e.join(" ").length>D)throw new d.d(q)
;return parseLine({number:1,words:e})});checkExportNames([n],()=>t);return n}function parseLine(e){const t=wordsOf(e);const n=t[0]==="-"?t.slice(1):t
;const[s,...r]=n;if(s===undefined||r.length>0||!/^\S+\s+\S/.test(s))return parseWords(n,e.number);const[i,o]=splitLines(physicalLines(s,"The argument"))
;if(o)throw new d.d("One argument holds several lines. Give them with --resources FILE.");return parseWords(i?wordsOf(i):[],e.number)}
function wordsOf({words:e,fault:t}){if(t)throw e.map(flags_refusalOf).find(Boolean)??t;return e}function parseWords(e,t){const n=readFlags(e)
;const{operands:s,flags:r}=withoutCommand(n.operands,n.flags);refuseVariables(s,r);const i=subjects_valueOf(r,"--namespace")
;const o=subjects_valueOf(r,"--context");const a=subjects_valueOf(r,"--timeout");const c=subjects_valueOf(r,"--revision");const u={line:t,
subjects:parseSubjects(s,r),expectation:parseExpectation(r),...i===undefined||isOn(r,"--all-namespaces")?{}:{namespace:checkNamespace(i)},...o===undefined?{}:{
context:o},...a===undefined?{}:{timeoutMs:parseTimeout(a,"--timeout")},...c===undefined?{}:{revision:c},
skips:listed(r.get("--skip")??[],"--skip").map(e=>locating("--skip",()=>parseSkip(e))),shallow:isOn(r,"--shallow")};checkApplicability(u,r);return u}
function parseExpectation(e){const each=(t,n)=>(e.get(t)??[]).map(e=>locating(t,()=>n(e.trim())));const t=each("--for",parseCondition)
;const n=each("--fail-when",parseCondition);checkConsistency(t,n);return{conditions:t,failWhen:n,images:each("--image",checkImage),
exports:each("--export",parseExport)}}function refuseVariables(e,t){const n=[...t].flatMap(([e,t])=>Te.includes(e)?[]:t);for(const t of[...e,...n]){
const e=m.exec(t);if(e)throw unexpanded(e[0])}}function values_text(e,t){if(e===undefined||e===null)return undefined
;if(typeof e==="string")return e.trim()||undefined;if(typeof e==="number"||typeof e==="boolean")return String(e)
;throw new d.d(`${t} must be a string. If it is a promise or a Pulumi output, pass its value.`)}function lines(e,t){const n=Array.isArray(e)?e:[e??""]
;if(n.every(e=>typeof e==="string"))return n.join("\n");throw new d.d(`${t} must be a string or a list of strings.`)}function flag(e,t){
const n=values_text(e,t)?.toLowerCase();if(n===undefined)return undefined;if(n==="true"||n==="false")return n==="true"
;throw new d.d(`${t} must be true or false, not "${n}".`)}function count(e,t,n){const s=values_text(e,t);if(s===undefined)return undefined
;if(/^\d+$/.test(s)&&Number(s)<=n)return Number(s);throw new d.d(`${t} must be a whole number from 0 to ${n}, not "${s}".`)}function duration(e,t,n=0){
const s=values_text(e,t);if(s===undefined)return undefined;const r=parseDuration(s,t);if(r>=n)return r
;throw new d.d(`${t} must be at least ${n}ms, not "${s}".`)}const Me=1e3;const Ie=10;function takesConditions(e){
return e.type==="object"||e.type==="set"||e.type==="path"&&mayNameObject(e.path)}function withConditions(e,t){if(t.length===0)return e
;const isOpen=e=>e.expectation.conditions.length===0&&e.subjects.some(takesConditions);if(!e.some(isOpen)){
throw new d.d("conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members "+"of a file, release or stack. Remove it, or name the objects.")
}const asksForMore=({expectation:e})=>e.exports.length+e.images.length>0;const n=t.some(({form:e})=>e==="delete")&&e.filter(isOpen).find(asksForMore);if(n){
throw new d.d(`resources, line ${n.line}: --export and --image cannot go with the condition "delete".`)}return e.map(e=>isOpen(e)?{...e,expectation:{
...e.expectation,conditions:t}}:e)}function targetsOf(e,t){const n=values_text(e.pulumiStack,"pulumi-stack")
;const s=[...t.length>0?[parseTargetWords(t)]:[],...parseTargets(lines(e.resources,"resources")),...n?[parseTargetWords([`--pulumi-stack=${n}`])]:[]]
;if(s.length>0)return s;throw new d.d('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.')}
function kubeconfigOf({kubeconfig:e="auto"}){if((0,o.Ce)(e)&&!("then"in e||"apply"in e))return JSON.stringify(e);const t=values_text(e,"kubeconfig")??""
;if(t.toLowerCase()==="auto")return"auto";return typeof e==="string"&&t.includes("\n")?e:t}function directoryOf(e){
const t=values_text(e.workingDirectory,"working-directory")??".";if((0,f.statSync)(t,{throwIfNoEntry:false})?.isDirectory())return(0,s.resolve)(t)
;throw new d.d(`working-directory "${t}" is not a directory. Is the repository checked out?`)}async function readSettings(e,t=[]){
const n=lines(e.conditions,"conditions");const s=lines(e.rules,"rules")
;if(s.trim()||/cel/i.test([n,lines(e.resources,"resources"),...t].join()))await prepareCel();const r=values_text(e.timeout,"timeout")
;const i=values_text(e.namespace,"namespace");return{targets:withConditions(targetsOf(e,t),parseConditions(n)),
timeoutMs:r===undefined?undefined:parseTimeout(r,"timeout"),kubeconfig:kubeconfigOf(e),context:values_text(e.context,"context"),
namespace:i&&locating("namespace",()=>checkNamespace(i)),server:values_text(e.server,"server"),token:values_text(e.token,"token"),
caCert:values_text(e.caCert,"ca-cert"),workingDirectory:directoryOf(e),stableForMs:duration(e.stableFor,"stable-for")??0,
failFast:flag(e.failFast,"fail-fast")??true,failureGraceMs:duration(e.failureGrace,"failure-grace")??3e5,
pollIntervalMs:duration(e.pollInterval,"poll-interval",Ie)??1e3,rules:s.trim()?parseRules(s):[],logLines:count(e.logLines,"log-lines",Me)??0}}
var Pe=__nccwpck_require__(8474);var Re=__nccwpck_require__(3955);var Fe=__nccwpck_require__(1415);var Ne=__nccwpck_require__(6718);const Le=2e4
;const De=new Map([["gcp","gke-gcloud-auth-plugin"],["azure","kubelogin"]]);async function credentialSource({server:e,cluster:t,user:n},s,r,i){
if(e.protocol==="http:")return()=>Promise.resolve({});const a=await readStored(n,i);if(n.exec&&!a.authorization&&!a.cert){
const{pluginSource:e}=await __nccwpck_require__.e(25).then(__nccwpck_require__.bind(__nccwpck_require__,2025));return e(n.exec,{cluster:t,ca:s,env:r,secrets:i})
}if(n.authProvider&&!a.authorization){refuseOtherProviders((0,o.$6)(n.authProvider,"name"))
;const{oidcSource:e}=await __nccwpck_require__.e(707).then(__nccwpck_require__.bind(__nccwpck_require__,5707));const t=await e((0,
o.$5)(n.authProvider,"config"),r,i);return async e=>({...a,...await t(e)})}if(!(n.tokenFile??n.certFile))return()=>Promise.resolve(a);let c=a;return async()=>{
c=await readStored(n,i).catch(()=>c);return{...c,expiresAt:Date.now()+Le}}}function impersonationHeaders(e){const t=Object.entries(e.impersonateExtra??{})
;const n=[["Impersonate-User",[e.impersonateUser]],["Impersonate-Uid",[e.impersonateUid]],["Impersonate-Group",e.impersonateGroups??[]],...t.map(([e,t])=>[`Impersonate-Extra-${encodeURIComponent(e)}`,t])]
;const encode=e=>e?Buffer.from(e).toString("latin1"):[];const s=n.map(([e,t])=>[e,t.flatMap(encode)]);return Object.fromEntries(s.filter(([,e])=>e.length>0))}
async function readStored(e,t){const n=`of user "${e.name}"`;const s=await(0,Ne.Je)(e.certData,e.certFile,`the client certificate ${n}`);const r=s&&await(0,
Ne.Je)(e.keyData,e.keyFile,`the client key ${n}`);t.add(r);if(s&&r)(0,Ne.ce)(s,r,`the client certificate ${n}`);return{
authorization:await readAuthorization(e,t),cert:s,key:r}}async function readAuthorization(e,t){let n=e.token;if(e.tokenFile){try{n=await(0,
Fe.nd)(e.tokenFile,`the token file ${(0,Fe.pS)(e.tokenFile)}`);if(!n.trim())throw new d.d(`The token file ${e.tokenFile} is empty.`)}catch(t){
if(!e.token)throw t;n=e.token}}if(!n){return e.username&&`Basic ${Buffer.from(`${e.username}:${e.password??""}`).toString("base64")}`}t.add(n);const s=(0,
Re.CM)(n);if(s)return s;throw new d.d("The token has a line break or another character that no token has. Store it as one line.")}
function refuseOtherProviders(e){if(e==="oidc")return;const t=De.get(e)??"an exec plugin"
;throw new d.d(`The kubeconfig uses the auth-provider "${e}", which kubectl does not support either. Use ${t} instead.`)}var qe=__nccwpck_require__(300)
;var Ve=__nccwpck_require__(939);async function openConnection(e,t,n){const{server:s,cluster:r,user:i}=e;const o=await(0,
Ne.AS)(r.caData,r.caFile,`the certificate authority of "${r.name}"`);const a=(0,qe.iJ)(s,r.proxyUrl,t);const c=await credentialSource(e,o,t,n);const u={ca:o,
skipVerify:r.skipTLSVerify,serverName:r.tlsServerName};const l=await(0,Ve.g)({server:s,proxy:a,...u});const d=new AbortController
;const f=new Re.a5(()=>d.signal.aborted?Promise.reject(cancelled()):c(d.signal));const p=s.pathname.replace(/\/+$/,"")
;const h=!r.disableCompression&&(a!==undefined||!(0,qe.U9)(s));const g={...impersonationHeaders(i),...h&&{"Accept-Encoding":"gzip"}};return{server:s.origin+p,
label:e.label,namespace:e.namespace,async get(e,{accept:t,signal:n,idleMs:s}){const send=r=>l.send({path:p+e,headers:{...g,Accept:t},credential:r,signal:n,
idleMs:s});const r=await unlessAborted(()=>f.current(),n);const i=await send(r);if(i.status!==401)return i
;const o=await unlessAborted(()=>f.replace(r),n).catch(e=>{i.discard();throw e});if((0,Re.cw)(o,r))return i;i.discard();return send(o)},dropIdleSockets(){
l.dropIdleSockets()},close(){d.abort();l.close()}}}function cancelled(){
return new a.v("credential","The credential had not arrived when the request was cancelled.")}function unlessAborted(e,t){
if(t.aborted)return Promise.reject(cancelled());return new Promise((n,s)=>{const abort=()=>{s(cancelled())};(0,Pe.setMaxListeners)(0,t)
;t.addEventListener("abort",abort);void e().then(n,s).finally(()=>{t.removeEventListener("abort",abort)})})}const Be=20;const We=253
;function chooseProfile(e,t){const n=[t.context,e.currentContext].find(Boolean);if(!n){
throw new d.d(`The kubeconfig has no current context. Set \`context\`. ${known("context",e.contexts)}`)}const s=named("context",n,e.contexts)
;const r=named("cluster",[t.cluster].find(Boolean)??s.cluster,e.clusters);const i=s.user?named("user",s.user,e.users):{name:""}
;const o=parseServer(r.server,`The server of the kubeconfig's cluster "${r.name}"`);refuseConflicts(r,i);return{label:n,namespace:s.namespace??"default",
server:o,cluster:r,user:i}}function parseServer(e,t){const n=URL.parse(e.includes("://")?e:`https://${e}`)
;if(!n||!["https:","http:"].includes(n.protocol)||n.username||n.password||n.search||n.hash){
throw new d.d(`${t} must be a URL such as https://host:6443, without a password or a query.`)}return n}function named(e,t,n){const s=n.find(e=>e.name===t)
;if(s)return s;if(t.length>We||t.includes("\n")){throw new d.d(`The ${e} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)}
const r=n.map(e=>e.name);const i=(0,h.p)(t,r);const o={context:", or it names no cluster",cluster:", or it has no server"}[e]??""
;const a=i?` Did you mean "${i}"?`:"";throw new d.d(`The kubeconfig has no ${e} "${t}"${o}.${a} ${known(e,n)}`)}function known(e,t){
const n=[...new Set(t.map(e=>e.name))];if(n.length===0)return`It has no ${e}s.`;const s=n.length>Be?` and ${n.length-Be} more`:""
;return`Its ${e}s: ${n.slice(0,Be).join(", ")}${s}.`}function refuseConflicts(e,t){const n=`cluster "${e.name}"`;const s=`user "${t.name}"`
;const r=Object.keys(t.impersonateExtra??{})
;const i=[[e.caData&&e.caFile,`${n} has both certificate-authority and certificate-authority-data`],[e.skipTLSVerify&&(e.caData??e.caFile),`${n} has both a certificate authority and insecure-skip-tls-verify`],[t.certData&&t.certFile,`${s} has both client-certificate and client-certificate-data`],[t.keyData&&t.keyFile,`${s} has both client-key and client-key-data`],[(t.certData??t.certFile)&&!(t.keyData??t.keyFile),`${s} has a certificate but no key`],[t.token&&(t.username??t.password),`${s} has both a token and a username or password`],[t.exec&&t.authProvider,`${s} has both exec and auth-provider`],[!t.impersonateUser&&[t.impersonateUid,t.impersonateGroups?.length,r.length].some(Boolean),`${s} has as-groups, as-uid or as-user-extra without as`]]
;const o=i.find(([e])=>e);if(o)throw new d.d(`The kubeconfig's ${o[1]}.`)}var Ue=__nccwpck_require__(7030);const Ge={THROW:"throw",FILTER:"filter"}
;function defaultNewConfigOptions(){return{onInvalidEntry:Ge.THROW}}function newClusters(e,t){if(!Array.isArray(e)){return[]}
const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(clusterIterator(n.onInvalidEntry)).filter(Boolean)}function exportCluster(e){return{
name:e.name,cluster:{server:e.server,"certificate-authority-data":e.caData,"certificate-authority":e.caFile,"insecure-skip-tls-verify":e.skipTLSVerify,
"tls-server-name":e.tlsServerName,"proxy-url":e.proxyUrl}}}function clusterIterator(e){return(t,n,s)=>{try{if(!t.name){
throw new Error(`clusters[${n}].name is missing`)}if(!t.cluster){throw new Error(`clusters[${n}].cluster is missing`)}if(!t.cluster.server){
throw new Error(`clusters[${n}].cluster.server is missing`)}return{caData:t.cluster["certificate-authority-data"],caFile:t.cluster["certificate-authority"],
name:t.name,server:t.cluster.server.replace(/\/$/,""),skipTLSVerify:t.cluster["insecure-skip-tls-verify"]===true,tlsServerName:t.cluster["tls-server-name"],
proxyUrl:t.cluster["proxy-url"]}}catch(t){switch(e){case Ge.FILTER:return null;default:case Ge.THROW:throw t}}}}function newUsers(e,t){if(!Array.isArray(e)){
return[]}const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(userIterator(n.onInvalidEntry)).filter(Boolean)}function exportUser(e){return{
name:e.name,user:{as:e.impersonateUser,"auth-provider":e.authProvider,"client-certificate-data":e.certData,"client-certificate":e.certFile,exec:e.exec,
"client-key-data":e.keyData,"client-key":e.keyFile,token:e.token,password:e.password,username:e.username}}}function userIterator(e){return(t,n,s)=>{try{
if(!t.name){throw new Error(`users[${n}].name is missing`)}return{authProvider:t.user?t.user["auth-provider"]:null,
certData:t.user?t.user["client-certificate-data"]:null,certFile:t.user?t.user["client-certificate"]:null,exec:t.user?t.user.exec:null,
keyData:t.user?t.user["client-key-data"]:null,keyFile:t.user?t.user["client-key"]:null,name:t.name,token:findToken(t.user),password:t.user?t.user.password:null,
username:t.user?t.user.username:null,impersonateUser:t.user?t.user.as:null}}catch(t){switch(e){case Ge.FILTER:return null;default:case Ge.THROW:throw t}}}}
function findToken(e){if(e){if(e.token){return e.token}if(e["token-file"]){return f.readFileSync(e["token-file"]).toString()}}}function newContexts(e,t){
if(!Array.isArray(e)){return[]}const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(contextIterator(n.onInvalidEntry)).filter(Boolean)}
function exportContext(e){return{name:e.name,context:e}}function contextIterator(e){return(t,n,s)=>{try{if(!t.name){
throw new Error(`contexts[${n}].name is missing`)}if(!t.context){throw new Error(`contexts[${n}].context is missing`)}if(!t.context.cluster){
throw new Error(`contexts[${n}].context.cluster is missing`)}return{cluster:t.context.cluster,name:t.name,user:t.context.user||undefined,
namespace:t.context.namespace||undefined}}catch(t){switch(e){case Ge.FILTER:return null;default:case Ge.THROW:throw t}}}}const ze={onInvalidEntry:Ge.FILTER}
;function parseKubeconfig(e,t,n){const[s={}]=(0,z.h)(e,t);if(!(0,o.Ce)(s)||!["","Config"].includes((0,o.$6)(s,"kind"))){
throw new d.d(`Cannot read ${t}: expected a map with clusters, users and contexts.`)}const entries=e=>{const n=new Map;for(const r of(0,o.gT)(s,`${e}s`)){
const s=scalar((0,o.at)(r,"name"));if(n.has(s))throw new d.d(`Cannot read ${t}: it has two ${e}s named "${s}".`);n.set(s,(0,o.$5)(r,e))}return[...n]};return{
currentContext:scalar(s["current-context"]),contexts:newContexts(entries("context").map(([e,t])=>({name:e,context:scalars(t)})),ze),
clusters:entries("cluster").flatMap(([e,t])=>readCluster(e,t,n)),users:entries("user").flatMap(([e,t])=>readUser(e,t,n))}}function mergeKubeconfigs(e){return{
currentContext:e.find(e=>e.currentContext)?.currentContext??"",contexts:e.flatMap(e=>e.contexts),clusters:e.flatMap(e=>e.clusters),users:e.flatMap(e=>e.users)}}
function readCluster(e,t,n){const r=(0,o.gT)(t,"extensions").find(e=>(0,o.$6)(e,"name")==="client.authentication.k8s.io/exec");return newClusters([{name:e,
cluster:scalars(t)}],ze).map(e=>({...e,caFile:e.caFile&&(0,s.resolve)(n,e.caFile),skipTLSVerify:t["insecure-skip-tls-verify"]===true,
disableCompression:t["disable-compression"]===true,pluginConfig:(0,o.at)(r,"extension")}))}function readUser(e,t,n){
const{"token-file":r,tokenFile:i=r,...a}=scalars(t);const c=Object.entries((0,o.$5)(t,"as-user-extra"));return newUsers([{name:e,user:a}],ze).map(e=>({...e,
certFile:e.certFile&&(0,s.resolve)(n,e.certFile),keyFile:e.keyFile&&(0,s.resolve)(n,e.keyFile),tokenFile:i&&(0,s.resolve)(n,i),exec:(0,
o.Ce)(t.exec)?readPlugin(t.exec,n):undefined,authProvider:(0,o.Ce)(t["auth-provider"])?t["auth-provider"]:undefined,impersonateUid:a["as-uid"],
impersonateGroups:(0,o.gT)(t,"as-groups").map(scalar),impersonateExtra:Object.fromEntries(c.map(([e,t])=>[e,(0,o.gT)(t).map(scalar)]))}))}
function readPlugin(e,t){const n=(0,o.$6)(e,"command");return{apiVersion:(0,o.$6)(e,"apiVersion"),command:/[/\\]/.test(n)?(0,s.resolve)(t,n):n,args:(0,
o.gT)(e,"args").map(scalar),env:Object.fromEntries((0,o.gT)(e,"env").map(e=>[(0,o.$6)(e,"name"),scalar((0,o.at)(e,"value"))])),installHint:(0,
o.$6)(e,"installHint"),provideClusterInfo:e.provideClusterInfo===true,interactiveMode:(0,o.$6)(e,"interactiveMode")}}function scalar(e){
return typeof e==="string"||typeof e==="number"||typeof e==="boolean"?String(e):""}function scalars(e){const t=Object.entries(e).map(([e,t])=>[e,scalar(t)])
;return Object.fromEntries(t.filter(([,e])=>e!==""))}const Ke="/var/run/secrets/kubernetes.io/serviceaccount"
;const He=/\b(apiVersion|clusters|contexts|users)"?\s?:/;function isAuto(e){return e.trim().toLowerCase()==="auto"}async function loadKubeconfig(e,t){
const n=await(isAuto(e.kubeconfig)?discover(e):readGiven(e));for(const e of n)t.addFromKubeconfig(e);return mergeKubeconfigs(n)}async function readGiven(e){
const t=e.kubeconfig.trim();const n=[e.kubeconfig,(0,Fe.Ey)(t)].find(e=>He.test(e));if(n)return[parseKubeconfig(n,"the kubeconfig",e.workingDirectory)]
;const s=(0,Fe.Jf)(t,e);const r=s?[s]:existingPaths(t,e);if(r.length>0)return readFiles(r);if(t==="[secret]"){
throw new d.d('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.')}throw new d.d((0,
Fe.nO)(t)?`The kubeconfig file "${t}" does not exist. Relative paths start at ${e.workingDirectory}.`:"`kubeconfig` is not a kubeconfig in YAML, JSON or base64, nor the path of a file that exists. "+"It is not shown, as it may hold a credential. Store the whole file in the secret again.")
}async function discover(e){const t=e.env.KUBECONFIG?.trim();if(t){const n=existingPaths(t,e);if(n.length>0)return readFiles(n);const s=(0,
Fe.nO)(t)?` (${t})`:"";throw new d.d(`The KUBECONFIG variable names no file that exists${s}. `+"It takes paths; give the text of a kubeconfig as `kubeconfig`.")
}const n=(0,Fe.Jf)("~/.kube/config",e);if(n)return readFiles([n]);const s=await inClusterKubeconfig(e.env);if(s)return[s]
;throw new d.d("No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a "+"service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.")
}function existingPaths(e,t){return e.split(s.delimiter).flatMap(e=>e?(0,Fe.Jf)(e,t)??[]:[])}async function readFiles(e){const t=[];for(const n of e){
const e=`the kubeconfig ${n}`;t.push(parseKubeconfig(await(0,Fe.nd)(n,e),e,(0,s.dirname)(n)))}return t}async function inClusterKubeconfig(e,t=Ke){
const{KUBERNETES_SERVICE_HOST:n,KUBERNETES_SERVICE_PORT:r}=e;if(!n||!r||!(0,f.existsSync)((0,s.join)(t,"token")))return undefined;const i=(0,
s.join)(t,"namespace");const o=e.POD_NAMESPACE??((0,f.existsSync)(i)?await(0,Fe.nd)(i,i):"");const a="in-cluster";const c=`https://${(0,
Ue.isIPv6)(n)?`[${n}]`:n}:${r}`;const u={"current-context":a,contexts:[{name:a,context:{cluster:a,user:a,namespace:o.trim()}}],clusters:[{name:a,cluster:{
server:c,"certificate-authority":"ca.crt"}}],users:[{name:a,user:{tokenFile:"token"}}]};return parseKubeconfig(JSON.stringify(u),"the service account",t)}
function directProfile(e){const[t,n,s]=[e.server,e.token,e.caCert].map(e=>e?.trim());if(!t){if(!n&&!s)return undefined
;throw new d.d(`\`${n?"token":"ca-cert"}\` needs \`server\`: it is never used with the server of a kubeconfig. `+"If `server` comes from a secret, check that the secret is set.")
}if(!isAuto(e.kubeconfig)){throw new d.d("Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.")}
const r=parseServer(t,"`server`");if(r.protocol==="http:"&&(n||s)){throw new d.d("`server` must start with https:// when `token` or `ca-cert` is given.")}
const i=r.host;return{label:i,namespace:"default",server:r,cluster:{name:i,server:r.href,skipTLSVerify:false,...s?authority(s,e):{}},user:{name:i,
token:n?.replace(/^Bearer\s+/i,"")}}}function authority(e,t){const n=[e,(0,Fe.Ey)(e)].find(e=>e.includes("-----BEGIN "));if(n)return{
caData:Buffer.from(n).toString("base64")};const s=(0,Fe.Jf)(e,t);if(s)return{caFile:s};throw new d.d((0,
Fe.nO)(e)?`The \`ca-cert\` file "${e}" does not exist. Relative paths start at ${t.workingDirectory}.`:"`ca-cert` is not a certificate in PEM or base64 of PEM, nor the path of a file that exists.")
}const Ye=/(secret|token|password|passphrase|(access|api|secret|private)[-_]?key)$/i;const Je=["id-token","refresh-token","access-token","client-secret"]
;class Secrets{#N;#L=new Set;#D=new Set;constructor(e){this.#N=e}add(e){for(const t of(e??"").split(/[\r\n]+/).map(e=>e.trim())){
if(!isDistinctive(t)||t.startsWith("-----")||this.#D.has(t)||this.#L.has(t))continue;this.#L.add(t);this.#N(t)}}
addFromKubeconfig({contexts:e,clusters:t,users:n}){for(const{name:s}of[...e,...t,...n])this.#D.add(s);for(const{namespace:t}of e)if(t)this.#D.add(t)
;for(const{proxyUrl:e}of t)this.add(URL.parse(e??"")?.password);for(const e of n)this.addFromUser(e)}addFromUser(e){const t=[e.token,e.password,e.keyData,(0,
Fe.Ey)(e.keyData??""),...Je.map(t=>(0,o.$6)(e.authProvider,"config",t)),...e.exec?pluginSecrets(e.exec):[]];for(const e of t)this.add(e)}redact(e){let t=e
;for(const e of this.#L)t=t.replaceAll(e,"***");t=t.replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***")
;return t.replace(/[\w+=.-]{40,}/g,e=>/\d/.test(e)&&/[A-Z]|[a-f\d]{32}/.test(e)?"***":e)}}function isDistinctive(e){
return e.length>=16||e.length>=8&&!/^([A-Z]?[a-z-]+|[\d.]+)$/.test(e)}function pluginSecrets({args:e,env:t}){const n=e.flatMap((t,n)=>{
const[,s,r=e[n+1]]=/^(--[\w-]+)(?:=(.*))?$/s.exec(t)??[];return s&&r&&!r.startsWith("--")?[[s,r]]:[]})
;return[...n,...Object.entries(t)].filter(([e])=>Ye.test(e)).map(([,e])=>e)}async function loadAccess(e){if(e.kubeconfig.trim()===""){
throw new d.d("`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for "+"forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.")
}const t=new Secrets(e.onSecret);const n=directProfile(e);if(n){t.addFromUser(n.user);return{async connect({context:s,cluster:r}){if(s||r){
throw new d.d("A context needs a kubeconfig, and none is read when `server` is given. Remove one.")}return openConnection(n,e.env,t)}}}
const s=await loadKubeconfig(e,t);return{connect:async n=>openConnection(chooseProfile(s,n),e.env,t)}}function apiVersionOf({group:e,version:t}){
return e?`${e}/${t}`:t}function groupVersionPath(e){return`${e.group?"/apis":"/api"}/${apiVersionOf(e)}`}
const Ze=/^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/
;class Catalog{resources;unavailableGroups;#q=new Map;#V=new Map;constructor(e,t){this.resources=e;this.unavailableGroups=t;for(const t of e.toReversed()){
this.#q.set(`${(0,y._V)(t)}/`,t).set(`${(0,y._V)(t)}/${t.version}`,t)}}find(e,t){return this.#q.get(`${(0,y._V)(e)}/${t??""}`)??this.#q.get(`${(0,y._V)(e)}/`)}
candidates(e){const t=this.#V.get(e);if(t)return t;const[n="",...s]=e.toLowerCase().split(".");const r=s.join(".")
;const i=this.resources.filter(({names:e,shortNames:t})=>e.includes(n)||t.includes(n))
;const o=i.filter(({group:e,version:t})=>[e,`${t}.${e}`,e?"":t].includes(r));const a=r===""?i:o.length?o:i.filter(({group:e})=>e.startsWith(r))
;const c=a.filter((e,t)=>a.findIndex(t=>(0,y._V)(t)===(0,y._V)(e))===t);this.#V.set(e,c);return c}resolve(e){const t=this.candidates(e)
;if(t.length===0)this.#B(e);if(t.length<=1)return t[0];const n=t.find(({group:e})=>Ze.test(e));if(n)return n
;const s=t.map(({plural:e,group:t})=>`${e}.${t}`).join(", ");throw new d.d(`"${e}" names more than one kind on this cluster. Write one of: ${s}.`)}#B(e){
const t=new Set(this.resources.filter(t=>t.categories.includes(e.toLowerCase())).map(y._V));if(t.size===0)return;const n=[...t].slice(0,5).join(",")
;throw new d.d(`"${e}" is a category, not a kind. Name the kinds that you mean, such as ${n}.`)}nearestSpelling(e){
const t=this.resources.flatMap(({names:t,shortNames:n,group:s})=>[...t,...n].map(t=>e.includes(".")&&s?`${t}.${s}`:t));return(0,h.p)(e,t)}}
var Qe=__nccwpck_require__(8835);const Xe=8e3;const et=32e3;const tt=3e4;class Reading{link;readFrom=-Infinity;readUntil=-Infinity;snapshot=-Infinity
;newestChange=-Infinity;failedFrom=-Infinity;fault;faultSince=0;failures=0;uses={required:0,consulted:0,background:0};unusedSince=performance.now();#W=new Map
;#U=new AbortController;#G=-Infinity;#z=false;#K;constructor(e){this.link=e}keepUp(e){return(0,Qe.v7)(this.link.pollIntervalMs,e)}get loaded(){
return this.readUntil>-Infinity}get inOutage(){return this.fault!==undefined&&!["forbidden","backend","fatal"].includes(this.fault.type)}get used(){
return this.#W.size>0}subscribe(e,t){const n=this.#W.get(e);if(n)n.add(t);else this.#W.set(e,new Set([t]));this.uses[t.need]++}unsubscribe(e,t){
const n=this.#W.get(e);if(!n?.delete(t))return;this.uses[t.need]--;if(n.size===0)this.#W.delete(e);if(!this.used)this.unusedSince=performance.now()}
publish(e,t,n){for(const s of this.#W.get(e)??[])s.notify(t,n)}publishAll(){for(const e of this.#W.keys())this.publish(e)}start(){void this.#H();return this}
refresh(e){if(this.#G<e)this.#Y()}resume(){this.#K?.()}stop(){this.#z=true;this.#Y()}#Y(){this.#U.abort();this.resume()}async#H(){let e=Xe;let t=0
;while(!this.#z){this.#U=new AbortController;this.#G=performance.now();const{signal:n}=this.#U;const s=Math.min(e*(t%2===1?t+1:1),et);try{await this.read({
signal:n,idleMs:s});if(t>0)e=Math.max(Xe,1.5*(performance.now()-this.#G));t=0;this.#J();if(!this.link.following&&!n.aborted)await new Promise(e=>this.#K=e)
;if(!n.aborted)await this.keepUp(n)}catch(e){if(n.aborted)continue;const r=e instanceof a.v?e:new a.v("fatal",(0,d.b)(e));if(performance.now()-this.#G>=s)t++
;this.#Z(r);await(0,Qe.v7)(this.retryDelayMs(this.failures,r),n)}}}retryDelayMs(e,t){if(t.type==="unreachable")this.link.connection.dropIdleSockets()
;const n=t.type==="forbidden"&&this.uses.required===0;const s=Math.min(t.retryAfterMs,tt);return s+(0,Qe.jo)(n?Infinity:e,n?8e3:2e3)}#J(){
const e=!this.loaded||this.fault!==undefined;this.readFrom=this.#G;this.readUntil=performance.now();this.fault=undefined;this.failures=0;this.link.reached=true
;if(e)this.publishAll();this.link.wake()}#Z(e){const t=this.fault;const isUnanswered=e=>e==="unreachable"||e==="server"
;const n=t?.type===e.type||isUnanswered(t?.type)&&isUnanswered(e.type);if(!n)this.faultSince=this.#G;this.fault=e;this.failedFrom=this.#G;this.failures++
;if(t?.message!==e.message)this.publishAll();this.link.wake()}}
const nt=["v2","v2beta1"].map(e=>`application/json;g=apidiscovery.k8s.io;v=${e};as=APIGroupDiscoveryList`).concat("application/json").join(",")
;function describe(e,t,n,s){const r=(0,o.$6)(e,"responseKind","kind")||(0,o.$6)(e,"kind");const i=(0,o.$6)(e,"resource")||(0,o.$6)(e,"name");const a=(0,
o.$6)(e,"singularResource")||(0,o.$6)(e,"singularName");return{group:t,version:n,kind:r,plural:i,names:[r.toLowerCase(),i,a].filter(Boolean),shortNames:(0,
o.gT)(e,"shortNames").map(String),categories:(0,o.gT)(e,"categories").map(String),namespaced:(0,o.$6)(e,"scope")==="Namespaced"||(0,
o.at)(e,"namespaced")===true,hasStatusSubresource:s.includes("status")}}function fromAggregated(e){return(0,o.gT)(e,"items").flatMap(e=>(0,
o.gT)(e,"versions").map(t=>{const[n,s]=[(0,o.$6)(e,"metadata","name"),(0,o.$6)(t,"version")];if((0,o.$6)(t,"freshness")==="Stale")return{group:n,version:s}
;const r=(0,o.gT)(t,"resources").map(e=>{const t=(0,o.gT)(e,"subresources").map(e=>(0,o.$6)(e,"subresource"));return describe(e,n,s,t)});return{group:n,
version:s,resources:r}}))}class Discovery extends Reading{grant={url:"/apis"};catalog=new Catalog([],[]);#Q;async read(e){
const[t,n]=await Promise.all([this.#Q??this.#X("/api",e),this.#X("/apis",e)]);this.#Q=t;const s=this.catalog;const r=[...t,...n]
;const i=r.flatMap(({group:e,version:t,resources:n})=>n??s.resources.filter(n=>n.group===e&&n.version===t))
;const o=r.filter(({resources:e})=>!e).map(({group:e})=>e);if(this.loaded&&JSON.stringify([i,o])===JSON.stringify([s.resources,s.unavailableGroups]))return
;this.catalog=new Catalog(i,o);this.publishAll()}async keepUp(e){do{await(0,Qe.v7)(this.link.pollIntervalMs,e)}while(!e.aborted&&this.uses.required===0)}
async#X(e,t){const n=await this.link.json(e,{...t,accept:nt});switch((0,o.$6)(n,"kind")){case"APIGroupDiscoveryList":return fromAggregated(n);case"APIVersions":
return Promise.all((0,o.gT)(n,"versions").map(e=>this.#ee("",String(e),t)));case"APIGroupList":return Promise.all((0,o.gT)(n,"groups").flatMap(e=>(0,
o.gT)(e,"versions").map(n=>this.#ee((0,o.$6)(e,"name"),(0,o.$6)(n,"version"),t))));default:
throw new a.v("server",`${this.link.connection.server} does not answer as a Kubernetes API server.`)}}async#ee(e,t,n){try{const s=groupVersionPath({group:e,
version:t});const r=(0,o.gT)(await this.link.json(s,{...n,accept:"application/json"}),"resources");const i=new Set(r.map(e=>(0,o.$6)(e,"name")))
;const a=r.filter(e=>!(0,o.$6)(e,"name").includes("/")).map(n=>describe(n,e,t,i.has(`${(0,o.$6)(n,"name")}/status`)?["status"]:[]));return{group:e,version:t,
resources:a}}catch(n){if(e&&isRefusal(n,403,404,500,502,503,504))return{group:e,version:t};throw n}}}const st="*";const nameTopic=(e,t)=>`${e}/${t}`
;const topicOf=e=>nameTopic((0,y.N6)(e),(0,y.Vb)(e));const labelTopic=(e,t)=>`${e}=${t}`;class ObjectIndex{byName=new Map;#te=new Set;#ne=new Map;#se;put(e,t){
const n=this.byName.get(e);if(t)this.byName.set(e,t);else this.byName.delete(e);this.#se=undefined;const s=[e,st];for(const e of this.#te){
if(n)s.push(this.#re(n,e));if(t)s.push(this.#ie(t,e))}return s}labelled(e){const t=Object.entries(e);let n=st;let s;for(const[e,r]of t){
if(!this.#te.has(e))for(const t of this.byName.values())this.#ie(t,e);this.#te.add(e);const t=this.#ne.get(labelTopic(e,r))??new Set
;if(!s||t.size<s.size)[n,s]=[labelTopic(e,r),t]}if(!s)return{topic:n,objects:this.#se??=[...this.byName.values()]};return{topic:n,
objects:[...s].filter(e=>t.every(([t,n])=>(0,y.Wy)(e,t)===n))}}#ie(e,t){const n=labelTopic(t,(0,y.Wy)(e,t));this.#ne.set(n,(this.#ne.get(n)??new Set).add(e))
;return n}#re(e,t){const n=labelTopic(t,(0,y.Wy)(e,t));const s=this.#ne.get(n);s?.delete(e);if(s?.size===0)this.#ne.delete(n);return n}}
function collectionPath({resource:e,namespace:t}){const n=t&&`/namespaces/${encodeURIComponent(t)}`
;return`${groupVersionPath(e)}${n}/${encodeURIComponent(e.plural)}`}function objectPath(e,t){return`${collectionPath(e)}/${encodeURIComponent(t)}`}
function listPath(e,t){const n=e.name&&`metadata.name=${e.name.replace(/[\\,=]/g,"\\$&")}`;const s=Object.entries({labelSelector:e.labelSelector,
fieldSelector:[e.fieldSelector,n].filter(Boolean).join(","),...t}).flatMap(([e,t])=>t?[`${e}=${encodeURIComponent(t)}`]:[])
;return`${collectionPath(e)}?${s.join("&")}`}function acceptFor(e,t){
return e.metadataOnly?`application/json;as=${t};g=meta.k8s.io;v=v1,application/json`:"application/json"}const rt=500;const it=5;const ot=3e4
;const isForgotten=e=>performance.now()-e>=ot;const versionOf=e=>(0,o.$6)(e,"metadata","resourceVersion");class Feed extends Reading{scope;grant
;index=new ObjectIndex;tooWide=false;#oe;#ae;#ce="";#ue=true;#le=-Infinity;#de=-Infinity;#fe=0;constructor(e,t,n){super(e)
;const{resource:s,namespace:r,name:i}=t;this.scope=t;this.grant={group:s.group,plural:s.plural,namespace:r,name:i};this.#oe=n;this.#ae=apiVersionOf(s)}
async read(e){try{this.#pe(await this.#he(e))}catch(e){throw this.#ge(e)}}#pe(e){const t=this.index.byName;const n=[...t.keys()].filter(t=>!e.has(t))
;const s=[...e].filter(([e,n])=>t.get(e)!==n);this.snapshot=this.#ue&&Number(this.#ce)||-Infinity
;const r=n.length>0||!this.loaded&&e.size===0&&this.uses.required>0;const i=r?Number.isFinite(this.snapshot)?this.snapshot:Infinity:-Infinity
;this.newestChange=s.reduce((e,[,t])=>Math.max(e,Number(versionOf(t))||Infinity),i);for(const e of n)this.#me(e,undefined);for(const[e,t]of s)this.#me(e,t)}
#ge(e){if(isRefusal(e,404)){this.#oe.onUnserved();return new a.v("backend",`the cluster does not serve ${this.scope.resource.plural} of ${this.#ae}`)}
if(isRefusal(e,405))return new a.v("fatal",`Objects of kind ${this.scope.resource.kind} cannot be read.`);return e}async#he(e){const{name:t}=this.scope
;if(t===undefined)return this.#we(e);this.#ue||=isForgotten(this.#le);if(this.#ue){try{return await this.#we(e)}catch(e){if(!isRefusal(e,400,403,405))throw e
;this.#le=performance.now()}}this.#ue=true;const n=await this.#ye(t,e);this.#ue=false;return n}async#we(e){const t=new Map;const n={...e,
accept:acceptFor(this.scope,"PartialObjectMetadataList")};let s="";do{const e=await this.link.json(listPath(this.scope,{limit:rt,continue:s}),n)
;if(!Object.hasOwn(e,"items"))throw new a.v("server","The server answered a list without items.");for(const n of(0,o.gT)(e,"items"))if((0,
o.Ce)(n))t.set(topicOf(n),this.#be(n));s=(0,o.$6)(e,"metadata","continue");this.#ce=versionOf(e);const r=t.size+((0,o.tk)(e,"metadata","remainingItemCount")??0)
;if(s&&!this.loaded&&r>(this.#oe.maxObjects??Infinity)){this.tooWide=true;this.stop();return new Map}}while(s);return t}async#ye(e,t){try{
const n=acceptFor(this.scope,"PartialObjectMetadata");const s=await this.link.json(objectPath(this.scope,e),{...t,accept:n});if(!(0,
o.Ce)(s.metadata))throw new a.v("server","The server answered with an object without metadata.");return new Map([[topicOf(s),this.#be(s)]])}catch(e){
if(isRefusal(e,404)&&(0,o.at)(e.details,"details","name"))return new Map;throw e}}async keepUp(e){
if(!this.#ue||!isForgotten(this.#de)||!this.#ce)return super.keepUp(e);try{while(await this.#$e(e))this.#fe=0
;throw new a.v("server","A watch ended as soon as it began.")}catch(t){if(e.aborted||!(t instanceof a.v))throw t;if(isRefusal(t,403,405)){
this.#de=performance.now();return super.keepUp(e)}await(0,Qe.v7)(this.retryDelayMs(++this.#fe,t),e)}}async#$e(e){const t=performance.now()
;const n=listPath(this.scope,{watch:"true",resourceVersion:this.#ce,allowWatchBookmarks:"true",timeoutSeconds:it})
;const s=acceptFor(this.scope,"PartialObjectMetadata");await eachEvent(await this.link.connection.get(n,{accept:s,signal:e,idleMs:Xe}),e=>{this.#ve((0,
o.$6)(e,"type"),(0,o.$5)(e,"object"))});return performance.now()-t>1e3}#ve(e,t){if(e==="ERROR")throw new Refusal((0,o.tk)(t,"code")??500,t)
;if(!versionOf(t))throw new a.v("server","A watch event has no version.");this.#ce=versionOf(t);if(e==="BOOKMARK")return;this.#me(topicOf(t),this.#be(t))
;if(e==="DELETED")this.#me(topicOf(t),undefined);this.link.wake()}#be(e){const t=this.index.byName.get(topicOf(e))
;if(t&&versionOf(e)&&versionOf(e)===versionOf(t)&&(0,y.kz)(e)===(0,y.kz)(t))return t;Reflect.deleteProperty((0,o.$5)(e,"metadata"),"managedFields")
;return Object.assign(e,{apiVersion:this.#ae,kind:this.scope.resource.kind})}#me(e,t){const n=this.index.byName.get(e);if(n===t)return
;for(const s of this.index.put(e,t))this.publish(s,n,t)}}const ct=16;class Link{connection;pollIntervalMs;wake=()=>undefined;following=false;reached=false;#ke=0
;#xe=[];constructor(e,t){this.connection=e;this.pollIntervalMs=t}async json(e,t){if(this.#ke<ct)this.#ke++;else await new Promise(e=>this.#xe.push(e));try{
t.signal.throwIfAborted();return await jsonOf(await this.connection.get(e,t))}finally{const e=this.#xe.shift();if(e)e();else this.#ke--}}}
const ut=/^\/api\/v1\/(?:namespaces\/([^/]+)\/)?(services|pods|nodes)\/([^/]+)\/proxy(?:[/?]|$)/;function grantFor(e){const[,t="",n,s]=ut.exec(e)??[];return n?{
group:"",plural:`${n}/proxy`,namespace:t,name:s}:{url:e.replace(/\?.*/s,"")}}class Probe extends Reading{grant;#Se;status=0;constructor(e,t){super(e);this.#Se=t
;this.grant=grantFor(t)}async read(e){const t=await this.link.connection.get(this.#Se,{...e,accept:"*/*"});if(t.status===401||t.status===403){
const e=await refusalOf(t);if((0,o.$6)(e.details,"kind")==="Status")throw e}else{const e=t.body[Symbol.asyncIterator]();await e.next();await(e.return?.())}
this.newestChange=t.status===this.status?-Infinity:Infinity;if(t.status===this.status)return;this.status=t.status;this.publishAll()}}
class Schema extends Reading{grant;#Ce;hasStatus;constructor(e,t){super(e);this.#Ce=t;this.grant={url:`/openapi/v3${groupVersionPath(t)}`}}async read(e){
const{group:t,kind:n}=this.#Ce;const s=await this.link.json(this.grant.url,{...e,accept:"application/json"});const r=Object.values((0,
o.$5)(s,"components","schemas")).find(e=>(0,o.gT)(e,"x-kubernetes-group-version-kind").some(e=>(0,o.$6)(e,"group")===t&&(0,o.$6)(e,"kind")===n))
;this.hasStatus=r===undefined?undefined:(0,o.at)(r,"properties","status")!==undefined;this.publishAll()}keepUp(e){return(0,
Qe.v7)(this.hasStatus===undefined?this.link.pollIntervalMs:Infinity,e)}}const lt=3;const dt=50;function selectorOf(e){
const t=Object.entries(e??{}).map(([e,t])=>`${e}=${t}`);return t.sort().join(",")}const keyOf=({name:e,labels:t})=>e===undefined?selectorOf(t):`/${e}`
;class Shelf{scope;#Oe;#Ae=new Map;#je=new Map;#Ee;#_e;constructor(e,t){this.scope=e;this.#Oe=t;this.#_e=e.resource.kind!=="Secret"||e.metadataOnly===true}
get whole(){return this.#Ae.get("")}get isEmpty(){return this.#Ae.size===0&&!this.#Ee}get#Te(){return[this.#Ee,this.whole].find(e=>e?.loaded&&!e.tooWide)}
find(e){const t=keyOf(e);if(t==="")return this.whole;const n=this.#Te??this.#Ae.get(t);if(n)return n;for(const e of[this.#Ee,this.whole]){if(!e)continue
;if(!e.tooWide&&e.fault?.type!=="forbidden"&&e.fault?.type!=="fatal")return e;this.#_e=false}return undefined}consolidate(){if(!this.#Te)return
;for(const[e,t]of this.#Ae){if(e==="")continue;this.#Ae.delete(e);t.publishAll()}}want(e){this.#je.set(keyOf(e),e)}openWanted(){
if(this.#je.has("")&&!this.whole)this.#Ae.set("",this.#Oe(this.scope));const e=[...this.#je].filter(([,e])=>!this.find(e));this.#je.clear()
;const t=this.#Ae.size+e.length;if(e.length>0&&t>lt&&this.#_e){this.#Ee=this.#Oe(this.scope,{maxObjects:t*dt});return}for(const[t,{name:n,labels:s}]of e){
const e=[this.scope.labelSelector,n===undefined&&selectorOf(s)].filter(Boolean).join(",");this.#Ae.set(t,this.#Oe({...this.scope,name:n,labelSelector:e}))}}
forget(e){for(const[t,n]of this.#Ae)if(e.has(n))this.#Ae.delete(t);if(e.has(this.#Ee))this.#Ee=undefined}}const ft=1e4
;const resourceKey=({resource:e,metadataOnly:t})=>`${apiVersionOf(e)}/${e.plural}${t?"/metadata":""}`;class Cluster{id;link;readings=new Set;#Me=new Map
;#Ie=new Map;#Pe=new Map;#Re=new Map;#Fe;constructor(e,t,n){this.id=e;this.link=new Link(t,n)}get discovery(){
return this.#Fe??=this.#Ne(new Discovery(this.link))}probe(e){const t=this.#Pe.get(e)??this.#Ne(new Probe(this.link,e));this.#Pe.set(e,t);return t}schema(e){
const t=resourceKey({resource:e,namespace:""});const n=this.#Re.get(t)??this.#Ne(new Schema(this.link,e));this.#Re.set(t,n);return n}shelf(e){
const{resource:t,namespace:n,labelSelector:s="",fieldSelector:r=""}=e;const i=`${resourceKey(e)}\n${n}\n${s}\n${r}`;const o=this.#Me.get(i);if(o)return o
;const onUnserved=()=>{if(!this.discovery.fault)this.discovery.refresh(performance.now()-this.link.pollIntervalMs)}
;const a=new Shelf(e,(e,t)=>this.#Ne(new Feed(this.link,e,{...t,onUnserved:onUnserved})));this.#Me.set(i,a);if(s||r||t.namespaced&&!n){
this.#Ie.set(resourceKey(e),[...this.#Ie.get(resourceKey(e))??[],a])}return a}setHolding(e,t){
return this.#Ie.get(resourceKey(e))?.find(({whole:e})=>e?.index.byName.has(t))?.whole}follow(){this.link.following=true;for(const e of this.readings)e.resume()}
closeUnused(e){for(const e of this.#Me.values())e.consolidate();const t=new Set([...this.readings].filter(t=>t instanceof Feed&&!t.used&&e-t.unusedSince>ft))
;if(t.size===0)return;for(const e of t){e.stop();this.readings.delete(e)}for(const[e,n]of this.#Me){n.forget(t);if(n.isEmpty)this.#Me.delete(e)}
for(const[e,t]of this.#Ie)this.#Ie.set(e,t.filter(e=>!e.isEmpty))}stop(){for(const e of this.readings)e.stop()}#Ne(e){this.readings.add(e);return e.start()}}
const pt="Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the "+"line to one cluster's objects with --component."
;function serverOfUrls(e){const t=e.flatMap(({subjects:e})=>e).find(e=>e.type==="path"&&e.url);if(t?.type!=="path"||!t.url)return undefined
;const{origin:n,pathname:s}=new URL(t.url);return n+(/^(.*?)\/apis?\//.exec(s)?.[1]??"")}class Clusters{used=[];#Le;#De;#qe=new Map;#Ve=new Map;#Be=new Map
;constructor(e,t){this.#Le=e;this.#De=t}isChosen(e){const{kubeconfig:t,server:n,token:s,context:r}=this.#Le
;return t!=="auto"||[n,s,r,e.context].some(e=>e!==undefined)}async forLine(e,t=[]){const[n]=t;if(!n||this.isChosen(e)){
return this.#We(await this.#Ue(this.#Le.kubeconfig,{context:e.context??this.#Le.context}))}if(await this.#Ge(t)>1){
throw new d.d(`resources, line ${e.line}: the stack spans clusters, so say which one with --context.`)}return this.#We(await this.#ze(n))}async forStack(e,t){
const n=this.isChosen(e);if(n&&t.length>1&&await this.#Ge(t)>1){const e=t.map(({label:e})=>e).join(", ")
;throw new d.d(`The stack spans several clusters (providers ${e}), but one was given. ${pt}`)}const s=new Map;for(const r of t){
s.set(r,n?await this.forLine(e):this.#We(await this.#ze(r)))}return s}names(){const e=this.used.map(({link:e})=>e.connection);const t=new Map
;if(new Set(e.map(({server:e})=>e)).size<2)return t;for(const n of this.used){const{connection:s}=n.link;const{label:r,server:i}=s
;const o=e.some(e=>e.label===r&&e.server!==i);const a=o?this.#Ve.get(s)??r:r;const c=o&&[...t.values()].includes(a);t.set(n,c?`${a} (${n.id+1})`:a)}return t}
close(){for(const e of this.#Be.values())e.close()}async#Ge(e){const t=new Set;for(const n of e){t.add(await this.#ze(n).then(({server:e})=>e,()=>n))}
return t.size}async#ze({label:e,kubeconfig:t="auto",context:n,cluster:s,unreadable:r}){const i=`Cannot tell the cluster of the Pulumi provider "${e}"`
;if(r)throw new d.d(`${i}: ${r}. Export with --show-secrets, or give a kubeconfig.`);try{const r=await this.#Ue(t,{context:n,cluster:s},false)
;if(!this.#Ve.has(r))this.#Ve.set(r,e);return r}catch(e){throw new d.d(`${i}. ${(0,d.b)(e)}`)}}async#Ue(e,t,n=true){
const{workingDirectory:s,token:r,caCert:i,targets:o}=this.#Le;const a=this.#Le.server??(r===undefined?undefined:serverOfUrls(o))
;const c=n&&[a,r,i].some(Boolean)?{server:a,token:r,caCert:i}:undefined;const u=c?"":e;const l=this.#qe.get(u)??loadAccess({kubeconfig:e,...c,
workingDirectory:s,env:process.env,onSecret:this.#De});this.#qe.set(u,l);const d=JSON.stringify([u,t.context,t.cluster])
;const f=this.#Be.get(d)??await(await l).connect(t);this.#Be.set(d,f);return f}#We(e){const t=this.used.find(({link:t})=>t.connection===e);if(t)return t
;const n=new Cluster(this.used.length,e,this.#Le.pollIntervalMs);this.used.push(n);return n}}const ht=500;function oneLine(e){
const t=e.replace(/\s+/g," ").trim();return t.length>ht?`${t.slice(0,ht)}\u2026`:t}function counted(e,t){return`${e} ${t}${e===1?"":"s"}`}
function chained(...e){return e.filter(Boolean).join(": ")}const quoted=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'",`'\\''`)}'`
;const gt=[[/exceeded quota/,"a quota was exceeded"],[/failed calling webhook/,"an admission webhook could not be called"],[/denied the request|denied request/,"an admission check denied an object"],[/field is immutable|updates to statefulset spec/,"an immutable field was changed"],[/invalid ownership metadata|already exists/,"an object exists already and is not part of the release"],[/conflicts? with "|Apply failed with/,"another field manager owns a field"],[/is forbidden/,"the API server forbade an object"],[/is invalid|failed to create typed patch|cannot be handled as/,"the API server rejected an object as invalid"],[/no matches for kind/,"the cluster does not serve a kind in the chart"],[/namespaces "[^"]{1,63}" not found/,"a namespace does not exist"],[/meet the specifications of the schema/,"the values do not fit the chart's schema"],[/execution error|parse error|template: /,"a template could not be rendered"],[/timed out|deadline exceeded|timeout waiting/i,"Helm timed out waiting for its objects"],[/context canceled/,"Helm was interrupted"],[/(pre|post)-(install|upgrade|rollback)/,"a hook failed"],[/not ready|stalled resources/,"an object did not become ready"]]
;function causeOfHelmFailure(e){return gt.find(([t])=>t.test(e))?.[1]}var mt=__nccwpck_require__(6994);const wt=32*i.pg;const yt=/^crds\/.*\.(ya?ml|json)$/i
;const bt=new WeakMap;const fromBase64=e=>Buffer.from(e,"base64");function unpack(e,t){const n=(0,o.$6)(e,"data","release");const s=fromBase64((0,
y.VF)(e,w.bB)?fromBase64(n).toString():n);try{const e=s[0]===31&&s[1]===139;const{gunzipSync:t}=process.getBuiltinModule("node:zlib");return JSON.parse((e?t(s,{
maxOutputLength:wt}):s).toString())}catch(e){
const n=(0,o.$6)(e,"code")==="ERR_BUFFER_TOO_LARGE"?`it unpacks to more than the limit of ${wt/i.pg} MB`:"it is damaged, or was not written by Helm 3 or 4"
;throw new d.d(`Cannot read ${t}: ${n}.`)}}function membersOfRelease(e,t,n){const read=(e,t)=>(0,mt.XZ)((0,z.h)(e,t),t);const s=(0,
o.gT)(e,"chart","files").filter(e=>yt.test((0,o.$6)(e,"name"))).flatMap(e=>read(fromBase64((0,o.$6)(e,"data")).toString(),`${(0,
o.$6)(e,"name")} in ${n}`)).map(e=>({...e,mayBeAbsent:"in the chart's crds/ directory, but not installed"}));return[...s,...read((0,
o.$6)(e,"manifest"),`the manifest in ${n}`)].map(e=>({...e,namespace:e.namespace||t}))}const hooksIn=(e,...t)=>(0,o.gT)(e,"hooks").filter(e=>t.includes((0,
o.$6)(e,"last_run","phase")));function hookObject(e,t,n){const s=(0,o.$5)((0,z.h)((0,o.$6)(e,"manifest"),`a hook in ${n}`)[0]);return{type:"object",kind:(0,
y.I)(s),name:(0,y.Vb)(s),namespace:(0,y.N6)(s)||t}}
const wasStoppedEarly=e=>hooksIn(e,"Failed").length>0&&/\bpre-(install|upgrade|rollback)\b/.test(descriptionOf(e));const descriptionOf=e=>(0,
o.$6)(e,"info","description");function failureOf(e,t){const[n]=hooksIn(e,"Failed");if(n)return`the hook ${(0,o.$6)(n,"kind")}/${(0,o.$6)(n,"name")} failed`
;const s=descriptionOf(e);const r=causeOfHelmFailure(s)
;const i=t.find(({kind:{kind:e,group:t},namespace:n,name:r})=>[`${e}${t&&`.${t}`} "${r}"`,`"${r}" with kind ${e}:`,`${e}/${n}/${r} `].some(e=>s.includes(e)))
;return r&&i?`${r} (${i.kind.kind}/${i.name})`:r}function decode(e){const t=`the Helm record ${(0,y.Vb)(e)}`;const n=unpack(e,t);const s=(0,
o.$6)(n,"namespace")||(0,y.N6)(e);let r;const members=()=>r??=wasStoppedEarly(n)?[]:membersOfRelease(n,s,t);const i=(0,o.$6)(n,"info","status");return{status:i,
chart:["name","version"].map(e=>(0,o.$6)(n,"chart","metadata",e)).filter(Boolean).join("-"),
isRollback:i==="pending-rollback"||descriptionOf(n).startsWith("Rollback "),failure:()=>failureOf(n,members()),
unfinishedHooks:()=>hooksIn(n,"Running","Failed").map(e=>hookObject(e,s,t)),members:members}}function recordIn(e){const t=bt.get(e)??decode(e);bt.set(e,t)
;return t}const $t=3e4;const vt=new Set(["deployed","failed","pending-install"]);const revisionOf=e=>(0,o.tk)(e,"metadata","labels","version")??0
;function pinnedRevision(e){if(e===undefined)return undefined;if(/^[1-9]\d{0,8}$/.test(e))return Number(e)
;throw new d.d(`--revision of a Helm release is a number, as "helm history" shows it, not "${e}".`)}const recordsOf=e=>({labels:{owner:"helm",name:e},
metadataOnly:true});const latestOf=e=>e.reduce((e,t)=>revisionOf(t)>revisionOf(e)?t:e);function peekStored(e,t,n){for(const s of[w.bB,w.K5]){
const r=n.peek(s,t,recordsOf(e));if(r?.length)return[s,r]}return undefined}function peekRecord(e,t,n){const s=t&&n.peek(e,(0,y.N6)(t),{name:(0,y.Vb)(t)})?.[0]
;return s&&recordIn(s)}function peekRelease(e,t,n){const s=peekStored(e,t,n);return s&&peekRecord(s[0],latestOf(s[1]),n)}function absence(e,t){
const n=t===undefined?pending(e):{...pending("uninstalled during the wait"),failsAfterMs:$t};return{verdict:n,members:[]}}function statusVerdict(e,t,n){
const s=[e.chart,e.isRollback?"a rollback":""].filter(Boolean).join(", ");const r=`revision ${t}${s&&` (${s})`}`
;if(e.status==="deployed")return ready(`${r} is deployed`);if(e.status!=="failed")return pending(`${r} is ${e.status||"without a status"}`);const i=e.failure()
;return failed(`${r} failed${i?`: ${i}`:""}; for Helm's message, run: ${n}`)}function judgeRelease(e,t,n){const{view:s,firstSeen:r}=n
;const i=pinnedRevision(n.revision);const[o,a]=peekStored(e,t,s)??[w.bB,s.list(w.bB,t,recordsOf(e))]
;if(a.length===0)return absence(`no such Helm release in namespace ${t}`,r);const c=latestOf(a);const u=revisionOf(c);const alone=e=>({verdict:e,members:[],
revision:u});if(i!==undefined&&u<i)return alone(pending(`at revision ${u}, waiting for ${i}`));const l=s.get(o,t,(0,y.Vb)(c))
;if(!l)return alone(pending(`the record of revision ${u} is gone`));const d=recordIn(l)
;if(d.status.startsWith("uninstall"))return absence(`revision ${u} is ${d.status}`,r);const f=`helm history ${e} -n ${t}`;const p=i??r??u;if(u>p&&d.isRollback){
const e=a.find(e=>revisionOf(e)===u-1);const t=peekRecord(o,e,s)?.failure();const n=chained(`rolled back by revision ${u}`,t??"")
;return alone(failed(`${n}; for ${t?"Helm's message":"the cause"}, run: ${f}`))}if(i!==undefined&&u>i){
return alone(failed(`revision ${i} was superseded by revision ${u}`))}const h=!n.shallow&&vt.has(d.status)?d.members():[];return{verdict:statusVerdict(d,u,f),
members:h,revision:u}}function entriesOf(e){if((0,y.VF)(e,w.fz)){return(0,o.gT)(e,"status","addresses").map(e=>{const t=(0,o.$6)(e,"type")||"IPAddress"
;const n=(0,o.$6)(e,"value");return{ip:t==="IPAddress"?n:"",hostname:t==="Hostname"?n:""}})}if(!(0,y.VF)(e,w.YV)&&!(0,y.VF)(e,w.kf))return[];return(0,
o.gT)(e,"status","loadBalancer","ingress").map(e=>({ip:(0,o.$6)(e,"ip"),hostname:(0,o.$6)(e,"hostname")}))}function addressOf(e){const t=entriesOf(e)
;const n=t.find(e=>e.ip)?.ip??"";const s=t.find(e=>e.hostname)?.hostname??"";return n||s?{ip:n,hostname:s}:undefined}function addressText(e){
const t=addressOf(e);return t?t.ip||t.hostname:""}const kt=require("node:util");const xt=["True","False","Unknown"]
;const St=["lastTransitionTime","lastUpdateTime","lastHeartbeatTime"];function statusOf(e){const t=(0,o.at)(e,"status")
;const n=typeof t==="boolean"?String(t):(0,o.$6)(e,"status");return xt.find(e=>e.toLowerCase()===n.toLowerCase())??n}function timeOf(e){
const t=St.map(t=>Date.parse((0,o.$6)(e,t))).filter(Number.isFinite);return t.length>0?Math.max(...t):NaN}function conditionsOf(e){
const t=Array.isArray(e)?e:(0,o.gT)(e,"status","conditions");const n=new Map;for(const e of t){const t=(0,o.$6)(e,"type").toLowerCase()
;const s=n.has(t)&&timeOf(e)<timeOf(n.get(t));if(t&&!s)n.set(t,e)}return[...n.values()].map(e=>{const t=(0,o.tk)(e,"observedGeneration");return{type:(0,
o.$6)(e,"type"),status:statusOf(e),reason:(0,o.$6)(e,"reason"),message:(0,o.$6)(e,"message"),...t===undefined?{}:{observedGeneration:t}}})}
function conditionOf(e,t){const n=t.toLowerCase();return conditionsOf(e).find(e=>e.type.toLowerCase()===n)}function trueCondition(e,t){const n=conditionOf(e,t)
;return n?.status==="True"?n:undefined}function explanationOf({reason:e,message:t}){return oneLine(chained(e,t))}function describeCondition(e){
return chained(oneLine(`${e.type} is ${e.status||"not set"}`),explanationOf(e))}function staleGeneration(e){const t=(0,o.tk)(e,"metadata","generation")
;const n=(0,o.tk)(e,"status","observedGeneration");if(t===undefined||n===undefined||n>=t)return undefined
;return pending(`the spec is at generation ${t}, but the status is still about generation ${n}`)}function unobserved(e){const t=(0,
o.tk)(e,"status","observedGeneration")===undefined;return t?pending("its controller has not written a status yet"):staleGeneration(e)}function finalizersOf(e){
const t=[...(0,o.gT)(e,"metadata","finalizers"),...(0,o.gT)(e,"spec","finalizers")];return t.filter(e=>typeof e==="string")}function terminating(e){if(!(0,
y.fy)(e))return undefined;const t=oneLine(finalizersOf(e).join(", "));return pending(t?`being deleted, held by finalizers: ${t}`:"being deleted")}
const Ct=/^[0-9a-f]+$/i;const Ot=7;function hashIn(e){const t=e.split(/[:/]/).at(-1)??"";return Ct.test(t)?t.toLowerCase():""}function isRevision(e,t){
const n=hashIn(t);return e===t||n!==""&&hashIn(e).startsWith(n)}function shortRevision(e){return e.replace(/[0-9a-f]{40,64}/gi,e=>e.slice(0,Ot))}
const offRevision=e=>({...e,isOffRevision:true});const isOffRevision=e=>"isOffRevision"in e;function repositoryAt(e){const t=e.includes("://")
;const[n="",...s]=(t?e.slice(e.indexOf("://")+3):e.replace(":","/")).trim().toLowerCase().split("/")
;const r=n.slice(n.lastIndexOf("@")+1).replace(/^(ssh|www)\.|:\d+$/g,"");return[r,...s.filter(Boolean)].join("/").replace(/\.git$/,"")}function tracks(e,t,n){
if(repositoryAt(t)!==repositoryAt(e.repository))return false;return n==="HEAD"?e.isDefaultBranch:n.replace(/^refs\/heads\//,"")===e.branch}
function precedes(e,t){if(t===e.after)return false;return t===e.before||e.commits.includes(t)?true:undefined}function isBefore(e,t,n=0){const s=Date.parse(t)
;return e.pushedAt===undefined||Number.isNaN(s)?undefined:s<e.pushedAt+n}function awaitingPush(e,t){
return`still at ${shortRevision(t)}, waiting for the pushed commit ${shortRevision(e.after)}`}const At=18e4;function oneOrMany(e,t){const n=(0,o.gT)(e,`${t}s`)
;return n.length>0?n:[(0,o.at)(e,t)].filter(Boolean)}const revisionsIn=e=>oneOrMany(e,"revision").map(e=>(0,o.$6)(e))
;const shownRevisions=e=>[...new Set(revisionsIn((0,o.at)(e,"status","sync")))].map(shortRevision).join(", ");function withoutEmpties(e,t=false){
if(Array.isArray(e))return e.length>0?e.map(e=>withoutEmpties(e,t)):undefined;if(!(0,o.Ce)(e))return e===null||!t&&!e?undefined:e
;const n=Object.entries(e).map(([e,n])=>[e,withoutEmpties(n,t||e==="valuesObject")]).filter(([,e])=>e!==undefined)
;return n.length>0?Object.fromEntries(n):undefined}function hasCurrentSources(e,t){const[n,s]=[(0,
o.at)(e,"spec"),t].map(e=>withoutEmpties(oneOrMany(e,"source")));return n===undefined||s===undefined||(0,kt.isDeepStrictEqual)(n,s)}
function isComparedToSpec(e){const t=(0,o.at)(e,"status","sync","comparedTo");if(!t)return true;const n=["server","name","namespace"].every(n=>{const s=(0,
o.$6)(e,"spec","destination",n);return!s||!(0,o.at)(t,"destination")||s===(0,o.$6)(t,"destination",n)});return n&&hasCurrentSources(e,t)}
function isOlderThanPush(e,t,n){const s=isBefore(n,(0,o.$6)(e,"status","reconciledAt"),At);if(s===false)return false;const r=(0,o.gT)(e,"status","history")
;const indexOf=e=>r.findIndex(t=>revisionsIn(t).includes(e));const[i,a]=[indexOf(t),indexOf(n.before)];if(indexOf(n.after)>=0||a>=0&&(i<0||i>a))return false
;if(a>=0)return true;const c=(0,o.$6)(r[i],"deployStartedAt")||(0,o.$6)(r[i],"deployedAt");return isBefore(n,c)??s??false}
function outdatedApplication(e,{revision:t,push:n}){if(!(0,o.$6)(e,"status","sync","status"))return"Argo CD has not compared it with its source yet"
;const s=`at ${shownRevisions(e)||"no revision"}`;if(!isComparedToSpec(e))return`${s}, but Argo CD has not compared it with its current spec yet`
;const r=revisionsIn((0,o.at)(e,"status","sync"));if(t){const e=r.some(e=>isRevision(e,t));return e?undefined:`${s}, waiting for ${shortRevision(t)}`}
if(!n)return undefined;const i=oneOrMany((0,o.at)(e,"spec"),"source").map((e,t)=>({source:e,commit:r[t]??""})).filter(({source:e})=>!(0,
o.$6)(e,"chart")).filter(({source:e})=>tracks(n,(0,
o.$6)(e,"repoURL"),(0,o.$6)(e,"targetRevision")||"HEAD")).find(({commit:t})=>!t||(precedes(n,t)??isOlderThanPush(e,t,n)))
;return i&&awaitingPush(n,i.commit||"no revision")}function withoutValues(e){
return oneLine(e.replace(/`helm [^`]*`?/g,"helm").replace(/(Invalid value|Unsupported value|Duplicate value|error when applying patch):.*/s,"$1").replace(/(\{\\*"|map\[|&\w{1,20}\.\w{1,40}\{).*/s,"\u2026"))
}const jt=/^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/;const Et=["Failed","Error"];const _t=3;const Tt=15e3;function deploysLocally(e){
const t=(0,o.at)(e,"spec","destination");return(0,o.$6)(t,"name")==="in-cluster"||jt.test((0,o.$6)(t,"server"))}function isSyncing(e){const t=(0,
o.$6)(e,"status","operationState","phase");return Boolean((0,o.at)(e,"operation"))||t==="Running"||t==="Terminating"}const isSynced=e=>(0,
o.$6)(e,"status","sync","status")==="Synced";function errorOf(e){const t=conditionsOf(e).find(({type:e})=>e.endsWith("Error")&&e!=="SyncError")
;return t?chained(t.type,withoutValues(t.message)):""}function hasFailedSync(e){const t=(0,o.at)(e,"status","operationState");const n=(0,o.at)(t,"syncResult")
;const s=(0,o.gT)(n,"resources").some(e=>(0,o.$6)(e,"hookType")&&Et.includes((0,o.$6)(e,"hookPhase")));return Et.includes((0,o.$6)(t,"phase"))&&(0,
kt.isDeepStrictEqual)(revisionsIn(n),revisionsIn((0,o.at)(e,"status","sync")))&&hasCurrentSources(e,n)&&(!isSynced(e)||s)}function argo_application_named(e,t){
const n=(0,o.gT)(e,"status","resources").filter(t);const s=n.slice(0,_t).map(e=>`${(0,o.$6)(e,"kind")}/${(0,o.$6)(e,"name")}${(0,
o.at)(e,"requiresPruning")?" (to be pruned)":""}`);return s.join(", ")+(n.length>s.length?` and ${n.length-s.length} more`:"")}function judgeApplication(e,t){
const n=errorOf(e);const s=outdatedApplication(e,t);if(s)return offRevision(pending(chained(s,n)));const r=shownRevisions(e);const i=r&&` at ${r}`
;const a=withoutValues((0,o.$6)(e,"status","operationState","message"));if(isSyncing(e)){const t=(0,o.$6)(e,"status","operationState","phase")==="Running"
;return pending(chained(`a sync is under way${i}`,t?a:""))}if(hasFailedSync(e)){return{...pending(chained(`the sync failed${i}`,a)),failsAfterMs:Tt}}const c=(0,
o.$6)(e,"status","health","status");const u=`${(0,o.$6)(e,"status","sync","status")} and ${c||"of unknown health"}${i}`;if(n)return pending(chained(u,n))
;if(!isSynced(e)){const t=(0,o.at)(e,"spec","syncPolicy","automated")?"":"; automated sync is off";return pending(chained(u,argo_application_named(e,e=>(0,
o.$6)(e,"status")==="OutOfSync"))+t)}const l=deploysLocally(e);const d=c==="Suspended"&&l&&!t.shallow&&argo_application_named(e,e=>(0,
o.$6)(e,"kind")===w.fx.kind);if(c==="Healthy"||d){return ready(l?u:`${u}; it deploys to another cluster, so its members were not checked`)}
return pending(chained(u,argo_application_named(e,e=>(0,o.$6)(e,"health","status")===c&&c!=="")))}const Mt="source.toolkit.fluxcd.io"
;function sourceAt(e,t,{view:n}){const[s,r]=[(0,o.$6)(e,"kind"),(0,o.$6)(e,"name")];if(!s||!r)return undefined;return n.peek({group:Mt,kind:s},(0,
o.$6)(e,"namespace")||t,{name:r})?.[0]}const artifactRevision=e=>(0,o.$6)(e,"status","artifact","revision");function branchOf(e){const field=t=>(0,
o.$6)(e,"spec","ref",t);if(field("commit"))return"";return field("name")||(field("semver")||field("tag")?"":field("branch")||"master")}
function lacksPush(e,t,n){const s=hashIn(t);if(!n){const n=t.replace(/^refs\/heads\//,"").replace(/(@sha\d+:|\/)[0-9a-f]+$/i,"")
;return n===e.branch&&precedes(e,s)===true}if(!tracks(e,(0,o.$6)(n,"spec","url"),branchOf(n)))return false;const r=(0,
o.$6)(n,"status","artifact","lastUpdateTime");return precedes(e,s)??(t!==artifactRevision(n)||(isBefore(e,r)??false))}function troubleOf(e){if((0,
o.at)(e,"spec","suspend"))return"its GitRepository is suspended";const t=conditionOf(e,"Ready")
;return t?.status==="False"?chained("its GitRepository is failing",withoutValues(t.message)):""}function behindPush(e,t,n,s){const{push:r}=s;if(!r||!e||(0,
o.$6)(t,"kind")!=="GitRepository")return undefined;const i=sourceAt(t,n,s);return lacksPush(r,e,i)?chained(awaitingPush(r,e),troubleOf(i)):undefined}
const appliesLocally=e=>!(0,o.at)(e,"spec","kubeConfig");function currentCondition(e,t){const n=conditionOf(e,t);const s=n?.observedGeneration??(0,
o.tk)(e,"status","observedGeneration")??0;return s>=((0,o.tk)(e,"metadata","generation")??0)?n:undefined}
const holds=(e,t)=>currentCondition(e,t)?.status==="True";function fluxVerdict(e,{revision:t,outdated:n,explain:s}){const r=(0,
o.at)(e,"spec","suspend")?"; it is suspended":"";const i=t&&` at ${t}`;const waiting=e=>pending(e+r);const a=currentCondition(e,"Ready")
;const c=a?.status==="False"?s(a):"";if(n)return offRevision(waiting(chained(n,c)));const u=currentCondition(e,"Stalled");if(u?.status==="True"){
return failed(chained(`stalled${i}`,s(u),a?.reason===u.reason?"":c))}if(a&&a.status!=="True")return waiting(chained(`not ready${i}`,s(a)))
;const l=staleGeneration(e);if(!a||l){const t=conditionOf(e,"Ready")!==undefined;return waiting(t&&l?l.reason:"Flux has not reconciled its current spec yet")}
if(holds(e,"Reconciling"))return waiting(`reconciling${i}`);const d=appliesLocally(e)?"":"; it deploys to another cluster, so its members were not checked"
;return ready(`Ready${i}${r}${d}`)}const appliedRevision=e=>(0,o.$6)(e,"status","lastAppliedRevision");const attemptedRevision=e=>(0,
o.$6)(e,"status","lastAttemptedRevision")||appliedRevision(e);function outdatedKustomization(e,t){const n=attemptedRevision(e)
;const s=`at ${shortRevision(n)||"no revision"}`;const{revision:r}=t;if(r){const t=n===appliedRevision(e)&&(0,o.$6)(e,"status","lastAppliedOriginRevision")
;const i=isRevision(n,r)||t&&isRevision(t,r);return i?undefined:`${s}, waiting for ${shortRevision(r)}`}const i=(0,o.at)(e,"spec","sourceRef")
;const a=behindPush(n,i,(0,y.N6)(e),t);if(a||!n||(0,o.at)(e,"spec","suspend"))return a;const c=artifactRevision(sourceAt(i,(0,y.N6)(e),t))
;return c&&c!==n?`${s}, but its source has ${shortRevision(c)}`:undefined}function hasApplied(e){const t=attemptedRevision(e)
;const n=currentCondition(e,"Ready");if(!n)return false;if(t===appliedRevision(e)&&!staleGeneration(e))return true;const s=currentCondition(e,"Healthy")
;return n.reason==="HealthCheckFailed"||s?.status==="Unknown"&&s.message.includes(t)}function judgeKustomization(e,t){
const n=shortRevision(attemptedRevision(e));const s=fluxVerdict(e,{revision:n,outdated:outdatedKustomization(e,t),
explain:({reason:e,message:t})=>chained(e,shortRevision(withoutValues(t)))});return s.state==="ready"&&!hasApplied(e)?pending(`applying ${n}`):s}
const It=/^[1-9]\d{0,5}$/
;const Pt=new Set(["AccessDenied","ArtifactFailed","DependencyNotReady","MissingRollbackTarget","Progressing","RetriesExceeded","SourceNotReady"])
;const flux_helm_release_versionOf=e=>(0,o.tk)(e,"version")??0;function latestSnapshot(e){return(0,
o.gT)(e,"status","history").toSorted((e,t)=>flux_helm_release_versionOf(t)-flux_helm_release_versionOf(e))[0]}const chartVersion=e=>(0,
o.$6)(e,"status","lastAttemptedRevision")||(0,o.$6)(latestSnapshot(e),"chartVersion");function shownRevision(e){
const[t,n]=[chartVersion(e),flux_helm_release_versionOf(latestSnapshot(e))];return[t&&`chart ${t}`,n&&`revision ${n}`].filter(Boolean).join(", ")}
function helmChartOf(e,t){const[n,s]=(0,o.$6)(e,"status","helmChart").split("/");const r=(0,o.at)(e,"spec","chartRef")??{kind:"HelmChart",namespace:n,name:s}
;return(0,o.$6)(r,"kind")==="HelmChart"?sourceAt(r,(0,y.N6)(e),t):undefined}function behindItsKustomization(e,t){const label=t=>(0,y.Wy)(e,`${w.Gc.group}/${t}`)
;if(!t.push||!label("name"))return undefined;const n=t.view.peek(w.Gc,label("namespace"),{name:label("name")})?.[0];if(!n||(0,
o.at)(n,"spec","suspend"))return undefined;const s=outdatedKustomization(n,t)??(hasApplied(n)?undefined:"yet to apply its latest revision")
;return s&&`its Kustomization ${(0,y.Vb)(n)} is ${s}`}function isAtRevision(e,t,n){
if(It.test(t))return flux_helm_release_versionOf(latestSnapshot(e))>=Number(t);const s=chartVersion(e);const r=(0,
o.$6)(e,"status","lastAttemptedRevisionDigest");const[i="",a=""]=s.split("+");const c=a.length>=12&&isRevision(t,a)
;return c||[s,i,a,r,n].some(e=>isRevision(e,t))}function outdatedHelmRelease(e,t){const n=`at ${shownRevision(e)||"no revision"}`;const s=helmChartOf(e,t)
;const r=artifactRevision(s);const i=r!==""&&chartVersion(e)!==""&&r!==chartVersion(e);const a=(0,o.$6)(s,"status","observedSourceArtifactRevision")
;const{revision:c}=t;if(c){const t=isAtRevision(e,c,i?"":a);return t?undefined:`${n}, waiting for ${shortRevision(c)}`}if(i&&!(0,
o.at)(e,"spec","suspend"))return`${n}, but its source has chart ${r}`;const u=s&&behindPush(a,(0,o.at)(s,"spec","sourceRef"),(0,y.N6)(s),t)
;return u??behindItsKustomization(e,t)}function helmMessageOf({reason:e,message:t}){return Pt.has(e)?withoutValues(t):causeOfHelmFailure(t)??""}
function explain(e,t){const{reason:n}=t;const s=conditionOf(e,"Released");const r=!Pt.has(n)&&s?.status==="False"&&s.reason!==n
;return r?chained(`${n} after ${s.reason}`,helmMessageOf(s)):chained(n,helmMessageOf(t))}function judgeHelmRelease(e,t){const n=fluxVerdict(e,{
revision:shownRevision(e),outdated:outdatedHelmRelease(e,t),explain:t=>explain(e,t)});const{revision:s=""}=t
;const r=flux_helm_release_versionOf(latestSnapshot(e));const i=It.test(s)&&r>Number(s)
;return i?offRevision(failed(`revision ${s} was superseded by revision ${r}`)):n}const Rt={[(0,y._V)(w.BU)]:judgeApplication,[(0,
y._V)(w.Gc)]:judgeKustomization,[(0,y._V)(w.Pt)]:judgeHelmRelease};const isGitops=e=>Object.hasOwn(Rt,(0,y._V)((0,y.I)(e)));function showable(e,t){if((0,
y.VF)(t,w.Pt))return{...e,message:helmMessageOf(e)};return isGitops(t)?{...e,message:withoutValues(e.message)}:e}const countOf=(e,t)=>(0,o.tk)(e,"status",t)??0
;const share=(e,t,n)=>`${e} of ${counted(t,"replica")} ${n}`;function shortfall(e,t,n,s){const r=countOf(e,t);return r<n?share(r,n,s):undefined}
function surplus(e,t){const n=countOf(e,"replicas")-t;return n>0?`${counted(n,"surplus replica")} still to be removed`:undefined}
const allUp=(e,t)=>e===0?"scaled to zero":share(e,e,t);function judgeCondition(e,t){const n=conditionOf(e,t);if(!n)return pending(`no ${t} condition yet`)
;return n.status==="True"?ready(`${t} is True`):pending(describeCondition(n))}function describePhase(e){const t=(0,o.$6)(e,"status","phase")
;return t?oneLine(`phase is ${t}`):"no phase yet"}function judgeNamespace(e){return((0,o.$6)(e,"status","phase")==="Active"?ready:pending)(describePhase(e))}
function judgeDisruptionBudget(e){return unobserved(e)??ready(`in force, allowing ${counted(countOf(e,"disruptionsAllowed"),"disruption")}`)}
function judgeSigningRequest(e){const t=trueCondition(e,"Denied")??trueCondition(e,"Failed");if(t)return failed(describeCondition(t));if((0,
o.$6)(e,"status","certificate"))return ready("issued");return pending(trueCondition(e,"Approved")?"approved, but not issued yet":"not approved yet")}
function readyReplicasOfTarget(e,t){const field=t=>(0,o.$6)(e,"spec","scaleTargetRef",t);const n={group:(0,y.F8)(field("apiVersion")),kind:field("kind")}
;const s=t.peek(n,(0,y.N6)(e),{name:field("name")})?.[0];return s?countOf(s,"readyReplicas"):0}function judgeAutoscaler(e,{view:t}){
const n=staleGeneration(e)??judgeCondition(e,"AbleToScale");if(n.state!=="ready")return n;const s=conditionOf(e,"ScalingActive");const r=(0,
o.tk)(e,"spec","minReplicas")??1;const i=countOf(e,"currentReplicas");if(s?.reason==="ScalingDisabled"&&i===0)return ready("idle: its target is scaled to zero")
;const a=i<r?Math.max(i,readyReplicasOfTarget(e,t)):i;const c=counted(a,"replica");if(a<r)return pending(`${c}, below the minimum of ${r}`)
;const u=s?.status==="False"?`, but not scaling yet: ${explanationOf(s)}`:"";return ready(`able to scale, at ${c}${u}`)}const isSuspended=e=>(0,
o.at)(e,"spec","suspend")===true;function judgeJob(e){const t=trueCondition(e,"Failed")??trueCondition(e,"FailureTarget")
;if(t)return failed(chained("the Job has failed",explanationOf(t)));if(trueCondition(e,"Complete"))return ready("complete")
;if(isSuspended(e))return pending("suspended");const n=counted((0,o.tk)(e,"spec","completions")??1,"completion")
;const s=`${countOf(e,"succeeded")} of ${n}, ${counted(countOf(e,"active"),"pod")} running`;const r=countOf(e,"failed")
;return pending(`not complete: ${s}${r>0?`, ${r} failed`:""}`)}function judgeCronJob(e){return ready(isSuspended(e)?"exists, suspended":"exists")}const Ft={
group:"",kind:"ReplicationController"};const Nt=[w.uH,w.cw,w.E2,w.ew,Ft,w.cJ];const isWorkload=e=>Nt.some(t=>(0,y.VF)(e,t))
;const runsPods=e=>[w.Sm,...Nt].map(y._V).includes((0,y._V)(e));const isPaused=e=>(0,o.at)(e,"spec","paused")===true;const replicasOf=e=>(0,
o.tk)(e,"spec","replicas")??1;function revision_revisionOf(e){return(0,o.tk)(e,"metadata","annotations","deployment.kubernetes.io/revision")??NaN}
function labelsAt(e,...t){const n=Object.entries((0,o.$5)(e,...t));return Object.fromEntries(n.filter(e=>typeof e[1]==="string"))}function controllerOf(e){
const t=(0,o.gT)(e,"metadata","ownerReferences").find(e=>(0,o.at)(e,"controller")===true);if(!t)return undefined;const n={group:(0,y.F8)((0,
o.$6)(t,"apiVersion")),kind:(0,o.$6)(t,"kind")};return{kind:n,name:(0,o.$6)(t,"name"),uid:(0,o.$6)(t,"uid")}}function revision_childrenOf(e,t,n){const s=(0,
y.VF)(e,Ft)?labelsAt(e,"spec","selector"):labelsAt(e,"spec","selector","matchLabels");return n.peek(t,(0,y.N6)(e),{labels:s
})?.filter(t=>controllerOf(t)?.uid===(0,y.kz)(e))}function replicaSetsOf(e,t){return revision_childrenOf(e,w.ew,t)}function haveSameTemplate(e,t){
const partsOf=e=>[{...(0,o.$5)(e,"spec","template","metadata","labels"),"pod-template-hash":""},(0,o.$5)(e,"spec","template","metadata","annotations"),(0,
o.$5)(e,"spec","template","spec")];return(0,kt.isDeepStrictEqual)(partsOf(e),partsOf(t))}function currentReplicaSet(e,t){
const n=revision_revisionOf(e)>0&&!unobserved(e)&&!isPaused(e)
;return n?t.find(t=>revision_revisionOf(t)===revision_revisionOf(e)):t.find(t=>haveSameTemplate(t,e))}function isOfCurrentRevision(e,t){if((0,y.VF)(t,w.cw)){
const n=(0,o.$6)(t,"status","updateRevision");return!unobserved(t)&&(0,y.Wy)(e,"controller-revision-hash")===n}if((0,y.VF)(t,w.E2)){const n=(0,
y.lW)(t,"deprecated.daemonset.template.generation");return(0,y.Wy)(e,"pod-template-generation")===n}return true}function podsOf(e,t){if((0,y.VF)(e,w.uH)){
const n=replicaSetsOf(e,t);if(!n)return undefined;const s=currentReplicaSet(e,n);return s?podsOf(s,t):[]}return revision_childrenOf(e,w.Sm,t)?.filter(e=>!(0,
y.fy)(e)).sort((e,t)=>(0,y.Vb)(e)<(0,y.Vb)(t)?-1:1)}function peekWorkloadOf(e,t){const n=controllerOf(e);if(n?.kind.group!=="apps")return undefined
;return t.peek(n.kind,(0,y.N6)(e),{name:n.name})?.[0]}function isSuperseded(e,t){const n=peekWorkloadOf(e,t);if(!n)return false;if(!(0,
y.VF)(n,w.ew))return!isOfCurrentRevision(e,n);const s=peekWorkloadOf(n,t);return s!==undefined&&!currentReplicaSet(s,[n])}const Lt=1e4
;const Dt=["NewReplicaSetCreated","FoundNewReplicaSet","ReplicaSetUpdated"];function unfinished(e){const t=replicasOf(e);const n=countOf(e,"updatedReplicas")
;const s=countOf(e,"replicas")-n;if(s>0)return`${share(n,t,"updated")}, ${counted(s,"old replica")} not yet replaced`
;return shortfall(e,"updatedReplicas",t,"updated")??shortfall(e,"availableReplicas",t,"available")??surplus(e,t)}function judgeDeadline(e,t,n,s){
const r=`the rollout exceeded its progress deadline (ProgressDeadlineExceeded): ${n}`;const i=/^ReplicaSet "([^"]+)"/.exec(t.message)?.[1]
;const o=i&&currentReplicaSet(e,replicaSetsOf(e,s)??[]);if(!o)return{...pending(r),failsAfterMs:Lt};return(0,y.Vb)(o)===i?failed(r):pending(n)}
function judgeDeployment(e,{view:t}){const n=unobserved(e);if(n)return n;const s=conditionOf(e,"Progressing");const r=unfinished(e);if(r){
if(isPaused(e))return pending(`the rollout is paused: ${r}`);const n=s?.reason==="ProgressDeadlineExceeded";return n?judgeDeadline(e,s,r,t):pending(r)}
const i=conditionOf(e,"Available");if(i&&i.status!=="True")return pending(describeCondition(i));if(s&&Dt.includes(s.reason)&&!isPaused(e)){
return pending("its controller has not yet reported the rollout as complete")}return ready(allUp(replicasOf(e),"available"))}function lookupBy(e){
const t=new WeakMap;return(n,s)=>{if(!n)return[];let r=t.get(n);if(!r){r=new Map;for(const t of n){for(const n of e(t)){const e=r.get(n)
;if(e)e.push(t);else r.set(n,[t])}}t.set(n,r)}return r.get(s)??[]}}const isExternalName=e=>(0,o.$6)(e,"spec","type")==="ExternalName"
;const isLoadBalancer=e=>(0,o.$6)(e,"spec","type")==="LoadBalancer";const pairsOf=e=>Object.entries(e).map(([e,t])=>`${e}=${t}`)
;const service_selectorOf=e=>labelsAt(e,"spec","selector");const podLabelsOf=e=>pairsOf(labelsAt(e,"spec","template","metadata","labels"))
;const qt=lookupBy(podLabelsOf);function slicesOf(e){return{labels:{"kubernetes.io/service-name":(0,y.Vb)(e)}}}function countEndpoints(e){
const t=e.flatMap(e=>(0,o.gT)(e,"endpoints")).filter(e=>(0,o.at)(e,"conditions","terminating")!==true);const distinct=e=>new Set(e.map(e=>(0,
o.$6)(e,"targetRef","uid")||e)).size;const isUp=e=>["ready","serving"].every(t=>(0,o.at)(e,"conditions",t)!==false);const n=distinct(t.filter(isUp));return{
ready:n,unready:distinct(t)-n}}const portsOf=e=>(0,o.gT)(e,"spec","ports");function endpointsOf(e,t,n){const s=n.list(w.$t,(0,y.N6)(e),slicesOf(e))
;const r=t.map(e=>(0,o.$6)(e,"name"));const i=s.filter(e=>(0,o.gT)(e,"ports").some(e=>r.includes((0,o.$6)(e,"name"))))
;const[a,c]=[countEndpoints(i),countEndpoints(s)];const u=t.map(e=>(0,o.$6)(e,"targetPort")).find(Boolean);if(u===undefined)return c
;const l=a.ready+a.unready===0&&c.ready+c.unready>0;return l?{...a,lack:`no endpoint, as its pods have no port named ${u} (targetPort)`}:a}
function podsBehind(e,t){return t.peek(w.Sm,(0,y.N6)(e),{labels:service_selectorOf(e)})?.filter(e=>!(0,y.fy)(e)&&!["Succeeded","Failed"].includes((0,
o.$6)(e,"status","phase")))}function workloadsLabelled(e,t,n){return[w.uH,w.cw,w.E2].flatMap(s=>{const r=n.peek(s,t)
;const[i=[]]=e.map(e=>qt(r,e)).sort((e,t)=>e.length-t.length);return i.filter(t=>e.every(e=>podLabelsOf(t).includes(e)))})}function isScaledToZero(e){if(!(0,
y.VF)(e,w.E2))return replicasOf(e)===0;return!unobserved(e)&&countOf(e,"desiredNumberScheduled")===0}function idlenessOf(e,t){
const n=pairsOf(service_selectorOf(e));if(n.length===0)return undefined;const s=workloadsLabelled(n,(0,y.N6)(e),t);if(!s.every(isScaledToZero))return undefined
;if(podsBehind(e,t)?.length)return undefined;return s.length>0?"scaled-to-zero":"podless"}function judgeEndpoints(e,t,n,s){const r=endpointsOf(e,t,n)
;if(r.lack)return s?ready(`exists, with ${r.lack}`):pending(r.lack);if(r.ready>0)return ready(counted(r.ready,"ready endpoint"))
;if(r.unready>0)return pending(`no ready endpoint (${r.unready} not ready)`);const i=idlenessOf(e,n)
;if(i==="scaled-to-zero")return ready("no endpoints, as its workload is scaled to zero");if(i==="podless"&&s)return ready("exists, with no pods behind it")
;return pending("no ready endpoint")}function judgeService(e,{view:t,shallow:n,member:s}){const r=isLoadBalancer(e);const i=oneLine(addressText(e))
;if(r&&!i)return pending("the load balancer has no address yet");const a=pairsOf(service_selectorOf(e)).length>0&&!isExternalName(e);const c=(0,
o.$6)(e,"spec","clusterIP")==="None";if(n||!a||c)return ready(r?`address ${i}`:"exists");const u=judgeEndpoints(e,portsOf(e),t,s&&!r);return r?{...u,
reason:`address ${i}, ${u.reason}`}:u}function backendsOf(e){const t=(0,o.gT)(e,"spec","rules").flatMap(e=>(0,o.gT)(e,"http","paths"));const n=[(0,
o.at)(e,"spec","defaultBackend"),...t.map(e=>(0,o.at)(e,"backend"))].map(e=>({name:(0,o.$6)(e,"service","name"),port:(0,
o.$6)(e,"service","port","name")||String((0,o.tk)(e,"service","port","number"))})).filter(({name:e,port:t})=>e&&t!=="use-annotation")
;return[...new Map(n.map(e=>[`${e.name}:${e.port}`,e])).values()]}const isKnownAs=(e,t)=>["name","port","targetPort"].some(n=>String((0,o.tk)(e,n)??(0,
o.$6)(e,n))===t);function judgeIngress(e,{view:t,shallow:n}){const s=oneLine(addressText(e));if(!s)return pending("no address yet")
;if(n)return ready(`address ${s}`);const[r]=backendsOf(e).flatMap(({name:n,port:s})=>{const r=t.get(w.YV,(0,y.N6)(e),n)
;if(!r)return`backend Service ${n} does not exist`;if(isExternalName(r))return[];const i=portsOf(r).filter(e=>isKnownAs(e,s))
;if(i.length===0)return`backend Service ${n} has no port ${s}`;const{state:o,reason:a}=judgeEndpoints(r,i,t,false)
;return o==="ready"?[]:`backend Service ${n} has ${a}`});return r?pending(`address ${s}, but ${r}`):ready(`address ${s}`)}
const Vt=new Map([["InvalidImageName","invalid-image"],["ErrImagePull","image-pull"],["ImagePullBackOff","image-pull"],["ErrImageNeverPull","image-pull"],["ImageInspectError","image-pull"],["RegistryUnavailable","image-pull"],["SignatureValidationFailed","image-pull"],["CreateContainerConfigError","configuration"],["CreateContainerError","configuration"],["CrashLoopBackOff","crash-loop"],["RunContainerError","crash-loop"],["PostStartHookError","crash-loop"]])
;const restartsOf=e=>(0,o.tk)(e,"restartCount")??0;function hasRecovered(e,t){const n=(0,o.gT)(t,"status","conditions").find(e=>(0,o.$6)(e,"type")==="Ready")
;const s=(0,o.$6)(e,"state","running","startedAt");return Date.parse((0,o.$6)(n,"lastTransitionTime"))>Date.parse(s)}function ailmentOf(e,t){const n=Vt.get((0,
o.$6)(e,"state","waiting","reason"));if(n)return n;if(restartsOf(e)>0&&!hasRecovered(e,t))return"crash-loop";if((0,o.at)(e,"state","terminated"))return"exited"
;return(0,o.at)(e,"state","running")?"unready":"starting"}function messageOf(e){const t=(0,o.$6)(e,"state","waiting","reason");const n=(0,
o.$6)(e,"state","waiting","message");if(t==="CrashLoopBackOff")return"";return oneLine(n.replace(/^Back-off pulling image "[^"]*"(: ErrImagePull: )?/,""))}
function unreadyAmong(e,t){const n=(0,o.gT)(e,"spec",t?"initContainers":"containers");return(0,
o.gT)(e,"status",t?"initContainerStatuses":"containerStatuses").flatMap(s=>{const r=(0,o.$6)(s,"name");const i=n.find(e=>(0,o.$6)(e,"name")===r);const a=(0,
o.$6)(e,"spec","restartPolicy")||"Always";const c=((0,o.$6)(i,"restartPolicy")||(t?"OnFailure":a))!=="Always";const u=c&&(0,
o.tk)(s,"state","terminated","exitCode")===0;if(u||(0,o.at)(s,"ready")===true)return[];const l=(0,o.at)(s,"state","terminated")??(0,
o.at)(s,"lastState","terminated");return{name:r,isInit:t,image:(0,o.$6)(i,"image")||(0,o.$6)(s,"image"),ailment:ailmentOf(s,e),reason:(0,
o.$6)(s,"state","waiting","reason"),message:messageOf(s),isRunning:(0,o.at)(s,"state","running")!==undefined,restarts:restartsOf(s),...l?{lastExit:{code:(0,
o.tk)(l,"exitCode")??0,reason:(0,o.$6)(l,"reason")}}:{},spec:i}})}function unreadyContainersOf(e){return[...unreadyAmong(e,true),...unreadyAmong(e,false)]}
function totalRestartsOf(e){const t=[...(0,o.gT)(e,"status","initContainerStatuses"),...(0,o.gT)(e,"status","containerStatuses")]
;return t.reduce((e,t)=>e+restartsOf(t),0)}function describeExit({lastExit:e}){if(!e)return"";const t=e.reason==="OOMKilled"?"OOMKilled, out of memory":e.reason
;return`exit code ${e.code}${t?` (${t})`:""}`}function describeContainer(e){const{name:t,isInit:n,image:s,ailment:r,reason:i,message:o}=e
;const a=["ErrImagePull","ImagePullBackOff"];const c={"invalid-image":`has an invalid image name, "${s}" (InvalidImageName)`,
"image-pull":`cannot pull image ${s} (${a.includes(i)?a.join(", "):i})`,configuration:`cannot be created (${i})`,
"crash-loop":chained("keeps exiting (CrashLoopBackOff)",describeExit(e)),exited:`ended with ${describeExit(e)}`,
unready:n?"is still running":"is running but not ready",starting:"has not started yet"}
;return oneLine(chained(`${n?"init container":"container"} ${t} ${c[r]}`,o))}function isPodUp(e){const t=(0,o.$6)(e,"status","phase")
;return t==="Succeeded"||t!=="Failed"&&trueCondition(e,"Ready")!==undefined}function evictionOf(e){return oneLine(chained((0,o.$6)(e,"status","reason"),(0,
o.$6)(e,"status","message")))}function unscheduledOf(e){const t=conditionOf(e,"PodScheduled")
;if(t?.status==="False")return chained("cannot be scheduled",explanationOf(t));return t||(0,o.$6)(e,"spec","nodeName")?undefined:"not scheduled to a node yet"}
function closedGateOf(e){const t=(0,o.gT)(e,"spec","readinessGates").map(e=>(0,o.$6)(e,"conditionType"));const n=t.find(t=>!trueCondition(e,t))
;return n===undefined?undefined:oneLine(`readiness gate ${n} is not True`)}function obstacleOf(e){const t=unreadyContainersOf(e)
;const n=t.find(({ailment:e})=>e!=="starting")??t[0];return n&&describeContainer(n)}function judgePod(e){const t=(0,o.$6)(e,"status","phase")
;if(t==="Succeeded")return ready("completed");if(t==="Failed"){const t=chained("the pod has failed",evictionOf(e)||(obstacleOf(e)??""))
;const n=["StatefulSet","DaemonSet"].includes(controllerOf(e)?.kind.kind??"");return n?pending(t):failed(t)}
if(isPodUp(e))return staleGeneration(e)??ready("running and ready");const n=obstacleOf(e)??unscheduledOf(e)??closedGateOf(e)
;return pending(n??oneLine(`not ready, in phase ${t||"Pending"}`))}const Bt=lookupBy(e=>[(0,o.$6)(e,"involvedObject","uid")]);const orderOf=e=>`${(0,
o.$6)(e,"metadata","creationTimestamp")} ${(0,y.Vb)(e)}`;function eventsOf(e,t,n){const s=Bt(t.peek(w.ll,(0,y.N6)(e)||"default",{fields:n}),(0,y.kz)(e))
;return s.toSorted((e,t)=>orderOf(e)<orderOf(t)?1:-1).map(e=>({reason:(0,o.$6)(e,"reason"),message:oneLine((0,
o.$6)(e,"message").replace("(combined from similar events): ",""))}))}function warningsOf(e,t){return eventsOf(e,t,"type=Warning")}function claimsOf(e){
return(0,o.gT)(e,"spec","volumes").map(e=>(0,o.$6)(e,"persistentVolumeClaim","claimName")).filter(Boolean)}const Wt=lookupBy(claimsOf)
;function storageClassOf(e){return(0,y.lW)(e,"volume.beta.kubernetes.io/storage-class")||(0,o.$6)(e,"spec","storageClassName")}function bindsLate(e,t){
const n=storageClassOf(e);if(!n)return false;const s=t.peek(w.fJ,"",{name:n});if(s)return(0,o.$6)(s[0],"volumeBindingMode")==="WaitForFirstConsumer"
;return eventsOf(e,t,"reason=WaitForFirstConsumer").length>0}function awaitsFirstConsumer(e,t){if((0,y.lW)(e,"volume.kubernetes.io/selected-node")||(0,
o.$6)(e,"spec","volumeName"))return false;return bindsLate(e,t)&&Wt(t.peek(w.Sm,(0,y.N6)(e)),(0,y.Vb)(e)).length===0}function judgeClaim(e,{view:t}){const n=(0,
o.$6)(e,"status","phase");if(n==="Bound")return ready("bound");if(n==="Lost")return failed("phase is Lost: its volume is gone")
;if(awaitsFirstConsumer(e,t))return ready("will be bound for its first consumer (WaitForFirstConsumer)");return pending(`not bound: ${describePhase(e)}`)}
function judgeVolume(e){const t=(0,o.$6)(e,"status","phase");const n=chained(describePhase(e),oneLine((0,o.$6)(e,"status","message")))
;if(t==="Failed")return failed(n);return t==="Available"||t==="Bound"?ready(n):pending(n)}function judgeAttachment(e){if((0,
o.at)(e,"status","attached")===true)return ready("attached");return pending(chained("not attached",oneLine((0,o.$6)(e,"status","attachError","message"))))}
const Ut=/\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/;function calleeOf(e,t,n,s=false){const r=(0,o.$6)(n,"service","name");const i=(0,
o.$6)(n,"service","namespace");const a=r?{namespace:i,name:r,port:(0,o.tk)(n,"service","port")??443}:undefined;const c=(0,o.$6)(n,"caBundle")
;const u=Object.keys((0,o.$5)(t,"metadata","annotations")).some(e=>Ut.test(e));const l=(a!==undefined||u||c!=="")&&!(0,o.at)(n,"insecureSkipTLSVerify")
;const d=l&&!Buffer.from(c,"base64").includes("BEGIN CERTIFICATE");return{label:e,service:a,lacksCaBundle:d,isOptional:s}}function calleesOf(e){const t=(0,
o.at)(e,"spec");switch((0,y._V)((0,y.I)(e))){case"CustomResourceDefinition.apiextensions.k8s.io":return(0,
o.$6)(t,"conversion","strategy")==="Webhook"?[calleeOf("the conversion webhook",e,(0,o.at)(t,"conversion","webhook","clientConfig"))]:[]
;case"APIService.apiregistration.k8s.io":return(0,o.at)(t,"service")?[calleeOf("the API",e,t)]:[]
;case"MutatingWebhookConfiguration.admissionregistration.k8s.io":case"ValidatingWebhookConfiguration.admissionregistration.k8s.io":return(0,
o.gT)(e,"webhooks").map(t=>{const n=(0,o.$6)(t,"failurePolicy")==="Ignore";return calleeOf(`webhook ${(0,o.$6)(t,"name")}`,e,(0,o.at)(t,"clientConfig"),n)})
;default:return[]}}function serviceProblem({namespace:e,name:t,port:n},s){const r=s.get(w.YV,e,t);if(!r)return"does not exist"
;if(isExternalName(r))return undefined;const i=portsOf(r).filter(e=>(0,o.tk)(e,"port")===n);if(i.length===0)return`has no port ${n}`;const a=endpointsOf(r,i,s)
;return a.ready>0?undefined:`has ${a.lack??"no ready endpoint"}`}function calleeProblem({label:e,service:t,lacksCaBundle:n},s){const r=t&&serviceProblem(t,s)
;if(r)return`${e} calls Service ${t.namespace}/${t.name}, which ${r}`;return n?`${e} has no CA bundle yet: caBundle is still to be injected`:undefined}
function unreachable(e,{view:t,shallow:n,isAwaited:s}){if(n)return undefined
;const[r]=calleesOf(e).filter(({isOptional:e,service:t})=>!e||t&&s(w.YV,t.namespace,t.name)).flatMap(e=>calleeProblem(e,t)??[]);return r?pending(r):undefined}
function judgeWebhookConfiguration(e,t){const n=counted((0,o.gT)(e,"webhooks").length,"webhook");return unreachable(e,t)??ready(`${n} in place`)}
function judgeDefinition(e,t){const n=conditionOf(e,"NamesAccepted");if(n?.status==="False")return failed(describeCondition(n))
;return unreachable(e,t)??judgeCondition(e,"Established")}function judgeApiService(e,t){const n=judgeCondition(e,"Available")
;return n.state==="ready"?unreachable(e,t)??n:n}const isOnDelete=e=>(0,o.$6)(e,"spec","updateStrategy","type")==="OnDelete";function notRunning(e,t){
const n=((0,o.tk)(e,"spec","minReadySeconds")??0)>0
;return shortfall(e,"readyReplicas",t,"ready")??(n?shortfall(e,"availableReplicas",t,"available"):undefined)??surplus(e,t)}function readyWithOldPods(e,t,n){
return ready(t>0?`${e}; ${counted(t,"pod")} of an old revision (${n})`:e)}function judgeStatefulSet(e){const t=replicasOf(e);const n=(0,
o.tk)(e,"spec","updateStrategy","rollingUpdate","partition")??0;const s=isOnDelete(e)?0:t-n;const r=shortfall(e,"updatedReplicas",s,"updated")??notRunning(e,t)
;const i=t-countOf(e,"updatedReplicas");const a=isOnDelete(e)?"the update strategy is OnDelete":`the partition is ${n}`
;return unobserved(e)??(r?pending(r):readyWithOldPods(allUp(t,"ready"),i,a))}function judgeDaemonSet(e){const t=unobserved(e);if(t)return t
;const n=countOf(e,"desiredNumberScheduled");const s=countOf(e,"updatedNumberScheduled");const r=countOf(e,"numberAvailable");const i=counted(n,"node")
;if(n===0)return ready("no node is meant to run it");if(s<n&&!isOnDelete(e))return pending(`updated on ${s} of ${i}`);const o=`available on ${r} of ${i}`
;if(r<n)return pending(o);return readyWithOldPods(o,n-s,"the update strategy is OnDelete")}function judgeReplicaSet(e){const t=replicasOf(e)
;const n=trueCondition(e,"ReplicaFailure");const s=n?`ReplicaFailure: ${explanationOf(n)}`:notRunning(e,t)
;return unobserved(e)??(s?pending(s):ready(allUp(t,"ready")))}const Gt={Namespace:judgeNamespace,Node:e=>judgeCondition(e,"Ready"),PersistentVolume:judgeVolume,
PersistentVolumeClaim:judgeClaim,Pod:judgePod,ReplicationController:judgeReplicaSet,Service:judgeService,"APIService.apiregistration.k8s.io":judgeApiService,
"CertificateSigningRequest.certificates.k8s.io":judgeSigningRequest,"CronJob.batch":judgeCronJob,
"CustomResourceDefinition.apiextensions.k8s.io":judgeDefinition,"DaemonSet.apps":judgeDaemonSet,"Deployment.apps":judgeDeployment,
"HorizontalPodAutoscaler.autoscaling":judgeAutoscaler,"Ingress.networking.k8s.io":judgeIngress,"Job.batch":judgeJob,
"MutatingWebhookConfiguration.admissionregistration.k8s.io":judgeWebhookConfiguration,"PodDisruptionBudget.policy":judgeDisruptionBudget,
"ReplicaSet.apps":judgeReplicaSet,"StatefulSet.apps":judgeStatefulSet,"ValidatingWebhookConfiguration.admissionregistration.k8s.io":judgeWebhookConfiguration,
"VolumeAttachment.storage.k8s.io":judgeAttachment}
;const zt=new Map([["",["ConfigMap","Endpoints","Event","LimitRange","PodTemplate","ResourceQuota","Secret","ServiceAccount"]],["admissionregistration.k8s.io",["MutatingAdmissionPolicy","MutatingAdmissionPolicyBinding","ValidatingAdmissionPolicy","ValidatingAdmissionPolicyBinding"]],["apps",["ControllerRevision"]],["certificates.k8s.io",["ClusterTrustBundle"]],["coordination.k8s.io",["Lease","LeaseCandidate"]],["discovery.k8s.io",["EndpointSlice"]],["events.k8s.io",["Event"]],["flowcontrol.apiserver.k8s.io",["FlowSchema","PriorityLevelConfiguration"]],["networking.k8s.io",["IPAddress","IngressClass","NetworkPolicy"]],["node.k8s.io",["RuntimeClass"]],["policy",["PodSecurityPolicy"]],["rbac.authorization.k8s.io",["ClusterRole","ClusterRoleBinding","Role","RoleBinding"]],["resource.k8s.io",["DeviceClass","DeviceTaintRule","ResourceClaim","ResourceClaimTemplate","ResourceSlice"]],["scheduling.k8s.io",["PriorityClass"]],["storage.k8s.io",["CSIDriver","CSINode","CSIStorageCapacity","StorageClass","VolumeAttributesClass"]]])
;function isBuiltinStatusless({group:e,kind:t}){return zt.get(e)?.includes(t)??false}const objection=e=>({weight:"objection",reason:e});const doubt=e=>({
weight:"doubt",reason:e});const proof=e=>({weight:"proof",reason:e});const words=e=>new Set(e.split(/\s+/))
;const Kt=words(`ready available healthy succeeded succeed success successful successfully complete completed done\n  finished established programmed synced synchronized synchronised insync reconciled deployed installed applied accepted\n  admitted valid bound active activated running operational online connected compliant uptodate provisioned issued\n  exists published released serving stable steady normal ok okay green passed attached enforced reachable alive live\n  functional converged satisfied fulfilled restored promoted advertised ensured realized inuse`)
;const Ht=words(`scheduled launched initialized initialised registered created configured approved started generated\n  resolved validated verified bootstrapped updated upgraded submitted allocated assigned found present loaded built\n  processed authenticated authorized enabled imported uploaded recovered balanced`)
;const Yt=words(`pending progress inprogress wait awaiting queued enqueued new init initial unknown retry requested\n  needed needs required requires outdated stale outofsync outofdate drifted terminate underway ongoing yellow`)
;const Jt=words(`paused suspended stopped halted hibernated hibernating hibernation inactive disabled sleeping\n  ignored shutdown poweredoff`)
;const Zt=words(`fail failed failing fails failure failures error errors errored err degraded stalled stuck blocked\n  invalid rejected denied refused forbidden aborted cancelled canceled terminated terminal killed evicted deleted lost\n  missing absent expired exceeded exhausted timeout timedout crash crashed crashing backoff broken corrupt corrupted\n  fatal critical fault faulted faulty problem problems conflict conflicted conflicts mismatch misconfigured orphan\n  orphaned offline down dead red disconnected insufficient incomplete incompatible inconsistent inconclusive\n  inaccessible unable cannot bad violation violations violated pressure partial partially unschedulable unrecoverable\n  irrecoverable recoverable unsupported exception panic revoked abnormal rolledback warn warning warnings`)
;const Qt=words(`monitoring logging tracing alerting networking routing binding mapping peering setting\n  billing messaging streaming eventing autoscaling sharding archiving signing tagging naming caching balancing polling\n  listening watching working existing matching leading following string ring ping spring thing nothing everything during\n  using replicating protecting reporting collecting forwarding scraping receiving accepting enforcing managing\n  tracking passing`)
;const Xt=words("not no non never without");const en=words("waiting awaiting wait pending")
;const tn=/\b(up to date|out of date|out of sync|in sync|in progress|in use|timed out|back off|rolled back)\b/g;const nn=200;function vocabulary_wordsOf(e){
return e.slice(0,nn).replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z\d]+/g," ").toLowerCase().replace(tn,e=>e.replaceAll(" ","")).split(" ").filter(Boolean)
}function opposite(e){if(e==="unknown")return e;return e==="good"||e==="step"?"bad":"step"}function meaningOfWord(e){if(Zt.has(e))return"bad"
;if(Jt.has(e))return"idle";if(Yt.has(e))return"busy";if(Kt.has(e))return"good";if(Ht.has(e))return"step";const t=/^(?:un|not|non)(.{4,})/.exec(e)?.[1]
;const n=t?opposite(meaningOfWord(t)):"unknown";if(n!=="unknown")return n;return e.endsWith("ing")&&!Qt.has(e)?"busy":"unknown"}function meaningOf(e){
const t=vocabulary_wordsOf(e);const n=[];let s=false;for(const e of t){const t=meaningOfWord(e);if(Xt.has(e))s=true;else if(t!=="unknown"){
n.push(s?opposite(t):t);s=false}}if(n.includes("bad"))return"bad";if(n.includes("idle"))return"idle"
;const r=t.some(e=>en.has(e))||t.includes("running")&&t.some(isChore);if(r&&!t.some(e=>Xt.has(e)))return"busy";return n.at(-1)??"unknown"}
const isPositive=e=>e==="good"||e==="step";const isNegative=e=>e==="busy"||e==="idle"||e==="bad"
;const sn=/\b(?:fail|failed|failing|failure|err|error|errored|exceeded|timeout|timedout|aborted)\b/
;const rn=/\b(?:disabled|skipped|as expected|unmanaged|not (?:required|requested|needed|enabled|configured|applicable|used|managed|set))\b/
;const reportsFailure=e=>meaningOf(e)==="bad"&&sn.test(vocabulary_wordsOf(e).join(" "));const doesNotApply=e=>rn.test(vocabulary_wordsOf(e).join(" "))
;const on=words(`workflow backup restore snapshot migration build experiment test scan export import upgrade\n  execution operation`)
;const isChore=e=>on.has(e.replace(/s$/,""));const isUnderWay=e=>/(?:^| )(?:running|active|started|accepted|admitted|valid)$/i.test(e)
;const an=words("cron scheduled schedule periodic scaled");function runsOnce(e){const t=vocabulary_wordsOf(e);const n=t.at(-1)??""
;return(["job","run","task"].includes(n)||on.has(n))&&!t.some(e=>an.has(e))}
const cn=/^(?:.*[./])?(?:ready|available|healthy|succeeded|successful|done|completed?)$/i
;const un=[/\b(?:warn|warnings?|deprecated|deprecation|recommend\w*|licen[cs]e)\b/,/\b(?:limited|allowed|managed|enabled|disabled|(?:migrat|upgrade?|scal|resiz|evict)able)$/,/^(?:has |new |newer )?(?:updates?|upgrades?|version) available$/,/^(?:able to|can|ready for|ready to|eligible) /]
;const ln=/^(?:last |latest |scheduled )?backups? /;const dn=/^(?:new|pending|creating|initiali[sz]ing|installing|provisioning|starting)$/i
;const fn=/\b(?:failure|error|dead|critical|red|fault|timeout) (?=\w+ )/;const pn=/^(?:.* )?(?:active|activated|running|inuse|started)$/
;const isSummary=({type:e})=>cn.test(e);function staleCondition({type:e,observedGeneration:t},n=0){if(t===undefined||t>=n)return undefined
;return`the spec is at generation ${n}, but ${oneLine(e)} is still about generation ${t}`}function withoutPastPhases(e){const t=(0,o.gT)(e,"conditions")
;const n=t.map(e=>(0,o.$6)(e,"type").toLowerCase());const s=((0,o.$6)(e,"phase")||(0,o.$6)(e,"state")).toLowerCase();if(!s||n.at(-1)!==s||t.some(e=>(0,
o.at)(e,"status")!=="True"))return t;const r=new Set(n).size<n.length;return r?t.slice(-1):t.filter(e=>!dn.test((0,o.$6)(e,"type")))}
function conditionSignals(e,t,n=false){const s=withoutPastPhases(e);const r=new Set(s.filter(e=>(0,o.at)(e,"severity")==="Info").map(e=>(0,o.$6)(e,"type")))
;const i=conditionsOf(s);const a=i.some(e=>isSummary(e)&&e.status==="True")
;const c=i.toSorted((e,t)=>Number(isSummary(t))-Number(isSummary(e))).filter(e=>isSummary(e)||!(a&&r.has(e.type))).map(e=>{const s=signalOf(e,n)
;const r=staleCondition(e,t);if(r&&isSummary(e))return objection(r);return r&&s?.weight==="proof"?doubt(r):s});return c.filter(e=>e!==undefined)}
function signalOf(e,t){const n=vocabulary_wordsOf(e.type).join(" ");if(un.some(e=>e.test(n)))return undefined
;if(t?isUnderWay(n)&&e.status==="True":ln.test(n))return undefined;const s=meaningOf(n.replace(fn,""));const r=isPositive(s)?s:meaningOf(n)
;const i=isNegative(r)?weighTrouble:isPositive(r)?weighHealth:weighUnknown;return i(e,n,r)?.(describeCondition(e))}function weighHealth(e,t,n){
if(e.status!=="True"){if(isSummary(e))return objection;if(doesNotApply(e.reason))return undefined;if(reportsFailure(e.reason))return objection
;if(pn.test(t))return/^(?:complete|finished|succe|done)/i.test(e.reason)?undefined:doubt;return e.status==="False"?objection:doubt}
if(/(?:Failed|Failure|Error)$/.test(e.reason)&&reportsFailure(e.reason))return objection;if(t==="running")return/^succe/i.test(e.reason)?proof:undefined
;if(t==="synced"&&e.reason==="ReconcileSuccess")return undefined;return n==="good"?proof:undefined}function weighTrouble(e,t,n){const s=meaningOf(e.reason)
;if(t.endsWith("progressing")&&e.status==="True"&&s==="good")return undefined;if(t==="progressing"&&e.status==="Unknown")return s==="unknown"?doubt:objection
;if(e.status==="False")return n==="busy"&&reportsFailure(e.reason)?objection:undefined;return e.status==="True"||e.status===""?objection:undefined}
function weighUnknown(e){return e.status==="False"&&reportsFailure(e.reason)?objection:undefined}const hn=["replicas","replicaCount","instances"]
;const gn=["desiredReplicas","desiredNumberScheduled","replicas","instances","size"]
;const mn=["readyReplicas","availableReplicas","numberReady","numberAvailable","readyInstances","ready"]
;const wn=["updatedReplicas","updatedNumberScheduled","upToDateReplicas"];const yn=["updatedReadyReplicas","updatedAvailableReplicas"]
;const bn=["unavailableReplicas","numberUnavailable"];const $n=/\b(?:replicas|instances|members|nodes|pods|workers|machines?|clusters|shards)\b/
;const vn=["ready","available","healthy","online"];const kn=["desired","expected","total"];function countsIn(e,t){return t.flatMap(t=>{const n=(0,o.tk)(e,t)
;return n===undefined?[]:[[t,n]]})}function heldBack(e,t){const n=(0,o.at)(e,"updateStrategy");const s=(0,o.at)(n,"rollingUpdate")??n
;const r=/^(\d{1,3})%$/.exec((0,o.$6)(s,"partition"))?.[1];return r?Math.ceil(t*Number(r)/100):(0,o.tk)(s,"partition")??0}function fractionIn(e){
const t=/^(\d{1,9})\/(\d{1,9})$/.exec(e);return t?{have:Number(t[1]),of:Number(t[2])}:undefined}function countSignals(e,t){
return[...replicaSignals(e,t),...pairSignals(e)]}function pairSignals(e){const t=countsIn(e,Object.keys(e)).map(([e,t])=>{const n=vocabulary_wordsOf(e)
;const s=n.filter(e=>!vn.includes(e)&&!kn.includes(e)).join(" ");const r=n.some(e=>vn.includes(e));return{key:e,count:t,unit:s,
isWanted:!r||n.some(e=>kn.includes(e))}});const n=new Map;for(const{unit:e,count:s,isWanted:r}of t){if(r&&$n.test(e))n.set(e,Math.max(s,n.get(e)??0))}
return t.flatMap(({key:e,count:t,unit:s,isWanted:r})=>{const i=n.get(s);if(r||!i||mn.includes(e))return[]
;return(t>=i?proof:objection)(oneLine(`${e} is ${t} of ${i}`))})}function replicaSignals(e,t){const n=fractionIn((0,o.$6)(e,"ready")||(0,
o.$6)(e,"readyReplicas"));if(n){const{have:e,of:t}=n;return[(e>=t&&t>0?proof:objection)(`${e} of ${t} ready`)]}const[s]=countsIn(t,hn)
;const r=(s??countsIn(e,gn)[0])?.[1];if(r===undefined)return[];const describe=([e,t])=>`${e} is ${t} of ${r}`;const i=countsIn(e,mn);const a=countsIn(e,wn)
;const c=countsIn(e,yn);const u=heldBack(t,r);const l=(0,o.tk)(e,"replicas")
;const d=[...i.filter(([,e])=>e<r),...[...a,...c].filter(([,e])=>e<r-u),...countsIn(e,bn).filter(([,e])=>e>0)].map(e=>objection(describe(e)))
;const f=a[0]&&l?l-u-a[0][1]:0;if(f>0)d.push(objection(`${counted(f,"old replica")} still running`));const p=[...i,...c].find(([,e])=>e>=r)
;if(r>0&&p)d.push(proof(describe(p)));if(s&&r===0&&l===0)d.push(proof("scaled to zero"));return d}
const xn=/(?:^| )(?:phase|state|status|health|result)$|^(?:stage|compliant|compliance)$/
;const Sn=/^(?:(?:current|overall|printable|display) )?(?:phase|stage|state|status|health)(?: status| state)?$/
;const Cn=/\b(?:previous|prev|prior|old|history|desired|target|requested|next|initial|spec|events|backup)\b/
;const On=/^(?:is )?(?:ready|ready to use|healthy|available|synced|applied|succeeded|completed?|successful|success|pass|passed|valid|compliant)$/
;const An=/^(?:is )?(?:active|bound|connected|deployed|established|installed|provisioned|reconciled)$/
;const jn=/^(?:is |has )?(?:failed|error|errors|degraded|paused|suspended|abort|aborted)$/
;const En=/\b(?:inprogress|progressing|reconciling|rolling|updating|upgrading|restarting|migrating)\b/
;const _n=/^(?:errors?|problems|(?:err|error|failure) (?:msg|message|reason)|validation errors?)$/;const Tn=/ error(?: message)?$/
;const Mn=/^last scheduled? time$/;const isBesideThePoint=e=>Cn.test(vocabulary_wordsOf(e).join(" "))
;const isStateKey=e=>xn.test(vocabulary_wordsOf(e).join(" "));function fieldSignals(e,t){
const n=Object.entries(e).filter(([e])=>!isBesideThePoint(e)).map(([n,s])=>{const r=vocabulary_wordsOf(n).join(" ")
;const reason=t=>chained(oneLine(`${n} is ${t}`),statusMessage(e));if(typeof s==="boolean"||typeof s==="string"&&/^(?:true|false)$/i.test(s)){
const e=String(s).toLowerCase()==="true";return weighFlag(r,e,t)?.(reason(String(e)))}if(_n.test(r))return errorSignal(n,s,objection)
;if(Tn.test(r))return errorSignal(n,s,doubt);if(typeof s!=="string"||s==="")return undefined;if(Mn.test(r)&&!t)return proof(reason(s))
;return xn.test(r)?weighState(r,s,t)?.(reason(s)):undefined});return n.filter(e=>e!==undefined)}const statusMessage=e=>oneLine((0,o.$6)(e,"message")||(0,
o.$6)(e,"reason"));function weighFlag(e,t,n){if(On.test(e)||Sn.test(e))return t?proof:objection;if(jn.test(e))return t?objection:undefined
;if(En.test(e))return t&&meaningOf(e)==="busy"?objection:undefined;if(An.test(e)&&!n)return t?proof:doubt;return e.endsWith(" ready")&&!t?doubt:undefined}
function weighState(e,t,n){const s=meaningOf(t);if(n&&isUnderWay(t))return objection;if(s==="good")return proof
;if(Sn.test(e))return isNegative(s)?objection:s==="unknown"?doubt:undefined;if(doesNotApply(t))return undefined
;return s==="bad"?objection:s==="busy"?doubt:undefined}function errorSignal(e,t,n){const s=Array.isArray(t)?t[0]:t;const r=(0,o.Ce)(s)?(0,o.at)(s,"message"):s
;return typeof r==="string"&&r!==""?n?.(oneLine(`${e}: ${r}`)):undefined}
const In=/^(?:last|(?:last|latest)?(?:observed|handled|reconciled|applied|synced|processed|successful))Generation$/i
;const Pn=["paused","pause","suspend","suspended"];const Rn=["crossplane.io/paused","cluster.x-k8s.io/paused","strimzi.io/pause-reconciliation"];const Fn=3e4
;const generationOf=e=>(0,o.tk)(e,"metadata","generation");function outdated(e){const t=Pn.find(t=>(0,o.at)(e,"spec",t)===true)
;if(t)return pending(`spec.${t} is true, so its controller leaves it as it is`);const n=Rn.find(t=>(0,y.lW)(e,t)==="true")
;if(n)return pending(`the annotation ${n} tells its controller to leave it as it is`);return aboutEarlierSpec(e)}function aboutEarlierSpec(e){const t=(0,
o.$5)(e,"status");const n=["observedGeneration",...Object.keys(t)].find(e=>e in t&&In.test(e));const s=conditionsOf(e).flatMap(({observedGeneration:e})=>e??[])
;const r=n?t[n]:s.toSorted((e,t)=>t-e)[0];return staleGeneration({...e,status:{observedGeneration:r}})}function finalFailure(e,t,n){const s=generationOf(e)??1
;const r=n?.observedGeneration??(0,o.tk)(e,"status","observedGeneration");if(r===undefined&&s>1)return{...pending(t),failsAfterMs:Fn}
;return(r??1)>=s?failed(t):pending(t)}const Nn=/(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)$/i
;const isPart=e=>!/conditions$/i.test(e)&&!isBesideThePoint(e);function part_signals_entriesOf(e,t){if(!Array.isArray(t))return[[e,t]]
;return t.map((t,n)=>[`${e}[${(0,o.$6)(t,"name")||n}]`,t])}function partsOf(e,t){const n=(0,o.Ce)(t)?Object.entries(t).filter(([e])=>isPart(e)):[]
;return[...part_signals_entriesOf(e,t),...n.flatMap(([t,n])=>part_signals_entriesOf(`${e}.${t}`,n))]}function partSignals(e,t,n){const s=runsOnce(n)
;const r=vocabulary_wordsOf(n).at(-1);return Object.entries(e).filter(([e])=>isPart(e)).flatMap(([e,n])=>partsOf(e,n).flatMap(([n,i])=>{if(!(0,o.Ce)(i))return[]
;const a=[...fromConditions(i,t),...fromFields(i,Nn.test(e)||n===r,s),...fromCounts(i)];return a.map(({weight:e,reason:t})=>({weight:e,
reason:`${oneLine(n)}: ${t}`}))}))}function fromConditions(e,t){if((0,o.gT)(e,"conditions").length===0)return[];const n=conditionSignals(e,t)
;if(n.length===0)return[{weight:"gap",reason:"no condition says that it is ready"}];return n.map(e=>e.weight==="objection"?doubt(e.reason):e)}
function fromCounts(e){return countSignals(e).flatMap(({weight:e,reason:t})=>e==="objection"?doubt(t):[])}function fromFields(e,t,n){const s=fieldSignals(e,n)
;const r=s.filter(({weight:e})=>e==="objection");if(t)return[...r,...s.filter(({weight:e})=>e==="proof")]
;return"phase"in e||"health"in e?r:r.map(({reason:e})=>doubt(e))}const Ln=/^(?:.*\.)?(?:Stalled|Terminal)$/i
;const Dn=/NotFound|NotReady|Missing|Unavailable|Dependenc|Wait|Retrying|^(?:Stalled|Error)$/i;const qn=/^[A-Za-z][\w-]{0,62}$/;const Vn=8
;function judgeByConventions(e){const t=outdated(e);if(t)return t;const n=conditionsOf(e);const s=n.find(({type:e,status:t})=>t==="True"&&Ln.test(e));if(s){
const t=Dn.test(s.reason)||trueCondition(e,"Reconciling")!==undefined;return t?pending(describeCondition(s)):finalFailure(e,describeCondition(s),s)}const r=(0,
o.$5)(e,"status");const i=generationOf(e);const{kind:a}=(0,y.I)(e);const c=runsOnce(a)
;const u=[...conditionSignals(r,i,c),...fieldSignals(r,c),...countSignals(r,e.spec)];const l=partSignals(r,i,a);const first=(e,t)=>e.find(e=>e.weight===t)
;const d=r.ready===true||n.some(e=>isSummary(e)&&e.status==="True");const f=[...u,...l];const p=first(f,"objection")??(d?undefined:first(f,"doubt"))
;if(p)return pending(p.reason);const h=n.length>0?undefined:first(l,"gap")??first(l,"proof");const g=first(u,"proof")??h;if(!g)return lackOfEvidence(e,r)
;return g.weight==="proof"?ready(g.reason):pending(g.reason)}const Bn="no controller has written a status yet";function lackOfEvidence(e,t){
const n=Object.keys(t).filter(e=>isFilled(t[e]));if(n.length===0)return{...pending(`${Bn}; if none ever does, use --for create`),lack:Bn}
;const s=oneLine(n.slice(0,Vn).join(", "))+(n.length>Vn?", \u2026":"");const r=`nothing in its status (${s}) says that it is ready`;return{
...pending(`${r}; if this is all it gets, use --for ${suggestion(e,n)}`),lack:r}}function isFilled(e){if(Array.isArray(e))return e.length>0;return(0,
o.Ce)(e)?Object.keys(e).length>0:e!==null&&e!==""}function suggestion(e,t){const n=conditionsOf(e).findLast(({type:e,status:t})=>t==="True"&&qn.test(e))
;if(n)return`condition=${n.type}`;const s=t.filter(e=>qn.test(e)&&e!=="conditions");for(const t of s.filter(isStateKey)){const n=(0,o.at)(e,"status",t)
;if(typeof n==="string"&&qn.test(n))return`'jsonpath={.status.${t}}=${n}'`}const r=s.find(e=>e!=="observedGeneration")??s[0]
;return r?`'jsonpath={.status.${r}}'`:"create"}function lacking(e,t){return pending((0,o.at)(e,"status")?`its status has no ${t} yet`:Bn)}
const existsWithoutComplaint=e=>{const t=(0,o.$5)(e,"status");const n=[...conditionSignals(t),...fieldSignals(t,false)].find(({weight:e})=>e==="objection")
;return aboutEarlierSpec(e)??(n?pending(n.reason):ready("exists"))};const observedWithoutComplaint=e=>unobserved(e)??existsWithoutComplaint(e)
;const judgeSchedule=(e,{member:t})=>(t?undefined:outdated(e))??existsWithoutComplaint(e);function judgeCount(e,t,n){if(n===undefined||!(0,
o.at)(e,"status"))return lacking(e,t);const s=(0,o.tk)(e,"status",t)??0;return(s===n?ready:pending)(`${t} is ${s} of ${n}`)}function allOf(e,...t){return n=>{
const s=e(n);const r=[s,...t.map(e=>e(n))];const isFinal=({state:e,failsAfterMs:t})=>e==="failed"||t!==undefined
;return r.find(isFinal)??r.find(({state:e})=>e==="pending")??s}}function judgeConditions(e,t,n){const named=(e=[])=>e.flatMap(e=>conditionOf(t,e)??[])
;const s=named(n.all);const r=s.map(t=>staleCondition(t,generationOf(e))).find(Boolean);if(r)return pending(r)
;const i=[...[...named(n.fatal),...named(n.none)].filter(({status:e})=>e==="True"),...[...s,...named(n.ifPresent)].filter(({status:e})=>e!=="True")]
;const o=i.find(({type:e,reason:t})=>n.fatal?.includes(e)===true||n.finalReasons?.test(t));if(o)return finalFailure(e,describeCondition(o),o)
;if(i[0])return pending(describeCondition(i[0]));const a=n.all.find(e=>!conditionOf(t,e));if(a)return lacking(e,`${a} condition`)
;return ready(s.map(({type:e})=>`${e} is True`).join(", ")||"it reports no problem")}function byConditions(e){return t=>outdated(t)??judgeConditions(t,t,e)}
const needing=(...e)=>allOf(judgeByConventions,byConditions({all:e}));function judgePhase(e,t){const{field:n="phase"}=t;const s=(0,
o.$6)(e,"status",...n.split("."));if(!s)return lacking(e,n);const r=oneLine(`${n} is ${s}`);if(t.ready.includes(s))return ready(r)
;const i=chained(r,statusMessage(e.status));if(!t.failed?.includes(s))return pending(i);return t.runsOnce?failed(i):finalFailure(e,i)}function byPhase(e){
return t=>outdated(t)??judgePhase(t,e)}const Wn=["*.crossplane.io","*.upbound.io"];const Un=["cluster.x-k8s.io"];const Gn=byConditions({all:["Ready","Synced"],
ifPresent:["LastAsyncOperation","AsyncOperation"]});const judgeClusterSummary=e=>needing(conditionOf(e,"Available")?"Available":"Ready")(e);const zn=[{
project:"ACK",groups:["*.services.k8s.aws"],meaning:"`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.",judge:byConditions({
all:["ACK.ResourceSynced"],ifPresent:["Ready"],none:["ACK.Recoverable"],fatal:["ACK.Terminal"]})},{project:"Cluster API",groups:Un,kinds:["Cluster"],
meaning:"The phase is `Provisioned`, `Available` or `Ready` is true, and the conventions agree. `Failed` fails.",judge:allOf(judgeClusterSummary,byPhase({
ready:["Provisioned"],failed:["Failed"]}))},{project:"Cluster API",groups:Un,kinds:["Machine","MachineDeployment","MachinePool"],
meaning:"The phase is `Running` and the conventions agree.",judge:allOf(judgeByConventions,byPhase({ready:["Running"]}))},{project:"Cluster API",groups:Un,
kinds:["MachineHealthCheck"],meaning:"Every machine that it expects is healthy.",judge:e=>unobserved(e)??judgeCount(e,"currentHealthy",(0,
o.tk)(e,"status","expectedMachines")??0)},{project:"Config Connector",groups:["*.cnrm.cloud.google.com"],
meaning:"`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",judge:e=>((0,
o.at)(e,"status","healthy")===undefined?byConditions({all:["Ready"]}):judgeByConventions)(e)},{project:"Crossplane",groups:["pkg.crossplane.io"],
kinds:["Configuration","Function","Provider"],meaning:"`Installed` and `Healthy` are true.",judge:byConditions({all:["Installed","Healthy"]})},{
project:"Crossplane",groups:Wn,kinds:["ClusterProviderConfig","ProviderConfig","ProviderConfigUsage","StoreConfig"],meaning:"It exists and reports no error.",
judge:existsWithoutComplaint},{project:"Crossplane",groups:Wn,
meaning:"A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.",judge:e=>((0,
o.at)(e,"spec","forProvider")?Gn:judgeByConventions)(e)},{project:"Karpenter",groups:["karpenter.azure.com","karpenter.k8s.aws","karpenter.sh"],
kinds:["AKSNodeClass","EC2NodeClass","NodeClaim","NodePool"],meaning:"`Ready` is true, and a claim is not being disrupted.",judge:byConditions({all:["Ready"],
none:["DisruptionReason","InstanceTerminating"]})}];const Kn=["postgresql.cnpg.io"];const Hn=["kafka.strimzi.io"];const Yn=byConditions({all:["Ready"],
none:["NotReady","ReconciliationPaused"]});function judgeConnectorTasks(e){const t=(0,o.at)(e,"status","connectorStatus");const n=[(0,
o.at)(t,"connector"),...(0,o.gT)(t,"tasks")].some(e=>(0,o.at)(e,"state")==="FAILED")
;return n?pending("the connector or one of its tasks is FAILED"):ready("no task has failed")}function judgeElasticsearchNodes(e){const t=(0,
o.gT)(e,"spec","nodeSets").map(e=>(0,o.tk)(e,"count")??0);const n=t.reduce((e,t)=>e+t,0);const s=judgePhase(e,{field:"health",
ready:n===1?["green","yellow"]:["green"]});return s.state==="ready"&&n>0?judgeCount(e,"availableNodes",n):s}const Jn=[{project:"CloudNativePG",groups:Kn,
kinds:["Cluster"],meaning:"The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.",judge:allOf(byPhase({
ready:["Cluster in healthy state"]}),byConditions({all:[],ifPresent:["Ready"],none:["cnpg.io/hibernation"]}),e=>judgeCount(e,"readyInstances",(0,
o.tk)(e,"spec","instances")??1))},{project:"CloudNativePG",groups:Kn,kinds:["Backup"],meaning:"The phase is `completed`. `failed` fails.",judge:byPhase({
ready:["completed"],failed:["failed"],runsOnce:true})},{project:"CloudNativePG",groups:Kn,kinds:["Pooler"],
meaning:"It has the instances that the spec asks for. Its status does not tell whether they are ready, so name its Deployment too.",
judge:e=>judgeCount(e,"instances",(0,o.tk)(e,"spec","instances")??1)},{project:"CloudNativePG",groups:Kn,kinds:["ScheduledBackup"],
meaning:"It exists. If you name it, it must not be suspended.",judge:judgeSchedule},{project:"Elastic",groups:["elasticsearch.k8s.elastic.co"],
kinds:["Elasticsearch"],meaning:"The phase is `Ready`, every node is available, and the health is `green`. A single node may be `yellow`.",judge:allOf(byPhase({
ready:["Ready"]}),judgeElasticsearchNodes)},{project:"Elastic",groups:["*.k8s.elastic.co"],
kinds:["Agent","ApmServer","Beat","ElasticMapsServer","EnterpriseSearch","Kibana","Logstash"],meaning:"The health is `green` and the conventions agree.",
judge:allOf(byPhase({field:"health",ready:["green"]}),judgeByConventions)},{project:"Strimzi",groups:Hn,
kinds:["Kafka","KafkaBridge","KafkaConnect","KafkaMirrorMaker2","KafkaTopic","KafkaUser"],
meaning:"`Ready` is true and reconciliation is not paused. Warnings do not block.",judge:Yn},{project:"Strimzi",groups:Hn,kinds:["KafkaConnector"],
meaning:"As a Kafka, and neither the connector nor one of its tasks has failed.",judge:allOf(Yn,judgeConnectorTasks)},{project:"Strimzi",groups:Hn,
kinds:["KafkaNodePool"],meaning:"Its controller has seen the present generation. Its Kafka tells whether the nodes are ready.",judge:observedWithoutComplaint},{
project:"Velero",groups:["velero.io"],kinds:["Backup","Restore"],meaning:"The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.",
judge:byPhase({ready:["Completed"],failed:["Failed","PartiallyFailed","FailedValidation"],runsOnce:true})},{project:"Velero",groups:["velero.io"],
kinds:["Schedule"],meaning:"The phase is `Enabled`.",judge:e=>judgePhase(e,{ready:["Enabled"]})}];const Zn=byPhase({ready:["Initialized","Succeeded"],
failed:["Failed"]});function judgeCanary(e,{view:t,shallow:n}){const s=Zn(e);const r=(0,o.$6)(e,"spec","targetRef","name")
;const i=s.state!=="pending"||s.failsAfterMs!==undefined;if(i&&!n&&r&&(0,o.$6)(e,"spec","targetRef","kind")===w.uH.kind){const[n]=t.peek(w.uH,(0,y.N6)(e),{
name:r})??[];const s=(0,o.gT)(n,"status","conditions").find(e=>(0,o.$6)(e,"type")==="Progressing");if(Date.parse((0,o.$6)(s,"lastUpdateTime"))>Date.parse((0,
o.$6)(e,"status","lastTransitionTime"))){return pending(`Deployment ${oneLine(r)} has changed since the last analysis, and the next has not begun`)}}return{
...s,reason:chained(s.reason,oneLine(conditionOf(e,"Promoted")?.message??""))}}function judgePromotions(e){const t=e.kind==="PromotionStrategy"?(0,
o.gT)(e,"status","environments"):[e.status];if(t.length===0)return lacking(e,"environments");for(const e of t){const[t,n]=["active","proposed"].map(t=>(0,
o.$6)(e,t,"dry","sha"));const s=oneLine((0,o.$6)(e,"branch"))||"its environment";if(!t||t!==n)return pending(`the proposed commit is not active in ${s} yet`)}
return ready("the proposed commit is active")}const Qn=["RolloutAborted","ProgressDeadlineExceeded"];function judgeRollout(e){
const t=outdated(e)??staleWorkload(e);if(t)return t;const n=(0,o.$6)(e,"status","phase");const s=conditionOf(e,"Progressing")
;if(["Degraded",""].includes(n)&&s?.status==="False"&&Qn.includes(s.reason)){return failed(explanationOf(s))}const r=n?judgePhase(e,{ready:["Healthy"]
}):judgeByConventions(e);const i=n==="Degraded"&&(0,o.at)(e,"status","abort")===true;return i?failed(r.reason):r}function staleWorkload(e){const t=Number((0,
y.lW)(e,"rollout.argoproj.io/workload-generation"));const n=(0,o.tk)(e,"status","workloadObservedGeneration");if(!(0,
o.at)(e,"spec","workloadRef")||!t||n===t)return undefined;return pending(`its workload is at generation ${t}, but the status is about generation ${n??"none"}`)}
const Xn=byConditions({all:["Ready"],none:["Reconciling"],fatal:["Stalled"]});const es=[{project:"Argo CD",groups:["argoproj.io"],kinds:["ApplicationSet"],
meaning:"Its Applications are generated and up to date, with no error or rollout under way. Their health is not checked.",judge:byConditions({
all:["ResourcesUpToDate"],ifPresent:["ParametersGenerated"],none:["ErrorOccurred","RolloutProgressing"]})},{project:"Argo Rollouts",groups:["argoproj.io"],
kinds:["Rollout"],
meaning:"The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort or a missed deadline fails; a pause waits.",
judge:judgeRollout},{project:"Argo Rollouts",groups:["argoproj.io"],kinds:["AnalysisRun","Experiment"],
meaning:"The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.",judge:byPhase({ready:["Successful"],failed:["Failed","Error","Inconclusive"],
runsOnce:true})},{project:"Argo Workflows",groups:["argoproj.io"],kinds:["Workflow"],meaning:"The phase is `Succeeded`. `Failed` and `Error` fail.",
judge:e=>judgePhase(e,{ready:["Succeeded"],failed:["Failed","Error"],runsOnce:true})},{project:"Argo Workflows",groups:["argoproj.io"],kinds:["CronWorkflow"],
meaning:"It exists and reports no error. If you name it, it must not be suspended.",judge:judgeSchedule},{project:"Flagger",groups:["flagger.app"],
kinds:["Canary"],meaning:"The phase is `Initialized` or `Succeeded`, and the target Deployment has not changed since. `Failed` fails.",judge:judgeCanary},{
project:"Flux",groups:["source.toolkit.fluxcd.io"],kinds:["HelmRepository"],
meaning:"As other Flux sources. One of type `oci` gets no status, and only has to exist.",judge:e=>(0,o.$6)(e,"spec","type")==="oci"?ready("exists"):Xn(e)},{
project:"Flux",groups:["image.toolkit.fluxcd.io","source.toolkit.fluxcd.io"],
meaning:"`Ready` is true, and it is neither reconciling nor suspended. `Stalled` fails.",judge:Xn},{project:"GitOps Promoter",groups:["promoter.argoproj.io"],
kinds:["ChangeTransferPolicy","PromotionStrategy"],meaning:"`Ready` is true, and in every environment the proposed commit is the active one.",
judge:allOf(byConditions({all:["Ready"]}),judgePromotions)},{project:"Pulumi operator",groups:["pulumi.com"],kinds:["Stack"],
meaning:"`Ready` is true and it is not reconciling. It fails if it stalls on its own spec; a missing source waits.",judge:byConditions({all:["Ready"],
none:["Stalled","Reconciling"],finalReasons:/^(?:SpecInvalid|CrossNamespaceRefForbidden)$/})},{project:"Tekton",groups:["tekton.dev"],
kinds:["PipelineRun","TaskRun"],meaning:"`Succeeded` is true. If it is false, the run fails.",judge:e=>{const t=conditionOf(e,"Succeeded")
;return t?.status==="False"?failed(describeCondition(t)):judgeConditions(e,e,{all:["Succeeded"]})}}];const ts=["operators.coreos.com"];const ns=[{
project:"Camel K",groups:["camel.apache.org"],kinds:["Integration","Pipe"],
meaning:"`Ready` is true. The ways of running that it does not use stay unavailable, and do not block.",judge:byConditions({all:["Ready"]})},{
project:"OpenShift",groups:["apps.openshift.io"],kinds:["DeploymentConfig"],meaning:"It is `Available`, its rollout has finished, and the conventions agree.",
judge:needing("Available","Progressing")},{project:"OpenTelemetry",groups:["opentelemetry.io"],kinds:["OpenTelemetryCollector"],
meaning:"Every replica is ready. A sidecar only has to exist.",judge:judgeCollector},{project:"Gatekeeper",
groups:["constraints.gatekeeper.sh","mutations.gatekeeper.sh","templates.gatekeeper.sh"],
meaning:"Every Gatekeeper pod that reports on it has taken in the present generation, without errors.",judge:judgeByPod},{project:"KEDA",groups:["keda.sh"],
kinds:["ScaledJob","ScaledObject"],meaning:"`Ready` is true, and it is neither paused nor on its fallback. It need not be `Active`.",judge:byConditions({
all:["Ready"],none:["Fallback","Paused"]})},{project:"Knative",
groups:["eventing","flows","messaging","operator","serving","sources"].map(e=>`${e}.knative.dev`),meaning:"`Ready` is true, also when it is scaled to zero.",
judge:byConditions({all:["Ready"]})},{project:"Operator Lifecycle Manager",groups:ts,kinds:["Subscription"],
meaning:"The state is `AtLatestKnown`, with no plan pending or failed and no failure to resolve it.",judge:allOf(byConditions({all:[],
none:["ResolutionFailed","InstallPlanFailed","InstallPlanPending","BundleUnpackFailed"]}),byPhase({field:"state",ready:["AtLatestKnown"]}))},{
project:"Operator Lifecycle Manager",groups:ts,kinds:["ClusterServiceVersion"],meaning:"The phase is `Succeeded`.",judge:byPhase({ready:["Succeeded"]})},{
project:"Operator Lifecycle Manager",groups:ts,kinds:["CatalogSource"],meaning:"Its connection is `READY`.",judge:byPhase({
field:"connectionState.lastObservedState",ready:["READY"]})},{project:"Operator Lifecycle Manager",groups:ts,kinds:["OperatorGroup"],
meaning:"It exists and reports no error.",judge:existsWithoutComplaint},{project:"Prometheus Operator",groups:["monitoring.coreos.com"],
kinds:["Alertmanager","Prometheus","PrometheusAgent","ThanosRuler"],meaning:"`Available` and `Reconciled` are true, and every replica is updated.",
judge:allOf(byConditions({all:["Available"],ifPresent:["Reconciled"]}),judgeShards)},{project:"Vertical Pod Autoscaler",groups:["autoscaling.k8s.io"],
kinds:["VerticalPodAutoscaler"],meaning:"It exists and its configuration is not refused. It need not have a recommendation.",judge:byConditions({all:[],
none:["ConfigUnsupported"]})}];function judgeShards(e){const t=((0,o.tk)(e,"spec","replicas")??1)*((0,o.tk)(e,"spec","shards")??1)
;return judgeCount(e,"updatedReplicas",Math.max(t,(0,o.tk)(e,"status","replicas")??0))}function judgeCollector(e){if((0,
o.$6)(e,"spec","mode")==="sidecar")return ready("exists");const t=fractionIn((0,o.$6)(e,"status","scale","statusReplicas"))
;if(!t)return lacking(e,"count of replicas");const n=(0,o.$6)(e,"spec","mode")==="daemonset"||(0,o.at)(e,"spec","autoscaler")!==undefined
;const s=Math.max(t.of,n?0:(0,o.tk)(e,"spec","replicas")??1);return staleGeneration(e)??(t.have>=s?ready:pending)(`${t.have} of ${s} ready`)}
function judgeByPod(e){const t=(0,o.gT)(e,"status","byPod");if(t.length===0||(0,o.at)(e,"status","created")===false)return lacking(e,"report from Gatekeeper")
;for(const n of t){const t=staleGeneration({...e,status:n});if(t)return t;const[s]=(0,o.gT)(n,"errors");if(s||(0,
o.at)(n,"enforced")===false)return pending(chained("not enforced",statusMessage(s)))}return ready("in force")}function judgeExternalSecret(e){
const t=conditionOf(e,"Ready");if(t&&["SecretMissing","SecretDeleted"].includes(t.reason))return pending(explanationOf(t));const n=judgeConditions(e,e,{
all:["Ready"]});if(n.state!=="ready"||syncsOnce(e))return n;const[s]=(0,o.$6)(e,"status","syncedResourceVersion").split("-");return staleGeneration({...e,
status:{observedGeneration:s}})??n}function syncsOnce(e){const t=(0,o.$6)(e,"spec","refreshPolicy")
;return t==="CreatedOnce"||t!=="OnChange"&&/^[0hms]+$/.test((0,o.$6)(e,"spec","refreshInterval"))}function judgeVaultSecret(e){
const t=conditionsOf(e).length===0&&(0,o.tk)(e,"status","lastGeneration")!==undefined;return(t?existsWithoutComplaint:judgeByConventions)(e)}const ss=[{
project:"External Secrets",groups:["external-secrets.io"],kinds:["ExternalSecret"],
meaning:"`Ready` is true, the Secret is neither missing nor deleted, and the last sync was of the present generation unless refreshing is off.",
judge:judgeExternalSecret},{project:"External Secrets",groups:["external-secrets.io"],kinds:["ClusterSecretStore","PushSecret","SecretStore"],
meaning:"`Ready` is true.",judge:byConditions({all:["Ready"]})},{project:"External Secrets",groups:["external-secrets.io"],kinds:["ClusterExternalSecret"],
meaning:"Its last condition is `Ready`, and true. Older versions keep earlier ones as a history.",judge:e=>judgeConditions(e,(0,
o.gT)(e,"status","conditions").slice(-1),{all:["Ready"],none:["NotReady","PartiallyReady"]})},{project:"Sealed Secrets",groups:["bitnami.com"],
kinds:["SealedSecret"],meaning:"`Synced` is true.",judge:byConditions({all:["Synced"]})},{project:"Vault Secrets Operator",groups:["secrets.hashicorp.com"],
kinds:["VaultDynamicSecret","VaultStaticSecret"],meaning:"The present generation is synced. If it has conditions, they follow the conventions.",
judge:judgeVaultSecret}];const rs={group:"acme.cert-manager.io",kind:"Challenge"};function judgeCertManagerCertificate(e){const t=judgeConditions(e,e,{
all:["Ready"]});const n=conditionOf(e,"Issuing");if(t.state==="ready"||n?.status!=="False"||!(0,o.at)(e,"status","lastFailureTime"))return t
;const s=staleCondition(n,generationOf(e));if(s)return pending(s)
;const r="cert-manager lets an hour or more pass before it tries again, so fix the cause and run cmctl renew"
;return finalFailure(e,`${chained("issuing failed",explanationOf(n))}; ${r}`,n)}function judgeWithChallenges(e,{view:t,shallow:n}){
const s=judgeCertManagerCertificate(e);if(s.state!=="pending"||n)return s;const r=certManagerDomains(e,t).find(({status:e,detail:t})=>t&&e!=="valid")
;if(!r)return s;return{...s,reason:chained(oneLine(`the challenge for ${r.domain} is ${r.status}`),r.detail??"")}}function namesOf(e){const t=[...(0,
o.gT)(e,"spec","dnsNames"),...(0,o.gT)(e,"spec","ipAddresses")];const n=(0,o.$6)(e,"spec","commonName");if(/^[\w*.-]+$/.test(n)&&n.includes("."))t.push(n)
;return[...new Set(t.filter(e=>typeof e==="string"))]}function challengesFor(e,t){const n=(0,o.$6)(e,"spec","issuerRef","name");const createdAt=e=>(0,
o.$6)(e,"metadata","creationTimestamp");const s=(t.peek(rs,(0,y.N6)(e))??[]).filter(e=>[n,""].includes((0,
o.$6)(e,"spec","issuerRef","name"))).toSorted((e,t)=>Date.parse(createdAt(e))-Date.parse(createdAt(t)));return new Map(s.map(e=>{const t=(0,
o.at)(e,"spec","wildcard")===true?"*.":"";return[t+(0,o.$6)(e,"spec","dnsName").toLowerCase(),e]}))}function certManagerDomains(e,t){
const{state:n}=judgeCertManagerCertificate(e);if(n==="ready")return namesOf(e).map(e=>({domain:e,status:"Ready"}));const s=challengesFor(e,t)
;return namesOf(e).map(e=>{const t=s.get(e.toLowerCase());if(!t)return{domain:e,status:n==="failed"?"Failed":"Pending"};const r=oneLine((0,
o.$6)(t,"status","reason"));return{domain:e,status:(0,o.$6)(t,"status","state")||"pending",...r?{detail:r}:{}}})}const is={all:[],
ifPresent:["Accepted","ResolvedRefs","Programmed"],none:["Conflicted"]};const os={all:["Accepted","ResolvedRefs"],ifPresent:["Programmed","Reconciled"],
none:["PartiallyInvalid"]};function judgePart(e,t,n,s){const r=judgeConditions(e,(0,o.gT)(n,"conditions"),s);return{...r,reason:`${oneLine(t)}: ${r.reason}`}}
const firstUnready=e=>e.find(({state:e})=>e!=="ready");function judgeGateway(e){const t=judgeConditions(e,e,{all:["Accepted","Programmed"],
ifPresent:["ResolvedRefs"]});const n=(0,o.gT)(e,"status","listeners").map(t=>judgePart(e,`listener ${(0,o.$6)(t,"name")}`,t,is))
;return firstUnready([t,...n])??t}function parentName(e,t){const n=(0,o.$6)(t,"kind")||"Gateway";const s=(0,o.$6)(t,"namespace")||(0,y.N6)(e);const r=(0,
o.$6)(t,"sectionName");return`${n} ${s}/${(0,o.$6)(t,"name")}${r&&`, listener ${r}`}`}function judgeRoute(e){const t=(0,o.gT)(e,"status","parents");const n=(0,
o.gT)(e,"spec","parentRefs");const s=n.length>0?n:t.map(e=>(0,o.at)(e,"parentRef"))
;if(s.length===0)return pending("it names no parent in spec.parentRefs, so nothing serves it");const r=s.flatMap(n=>{const s=parentName(e,n);const r=(0,
o.tk)(n,"port");const i=t.filter(t=>parentName(e,(0,o.at)(t,"parentRef"))===s).filter(e=>!r||((0,o.tk)(e,"parentRef","port")??r)===r)
;if(i.length===0)return[pending(`${oneLine(s)} has not answered; check that it exists and has a controller`)];const a=i.filter(e=>conditionOf((0,
o.gT)(e,"conditions"),"Accepted"));return(a.length>0?a:i).map(t=>judgePart(e,s,t,os))})
;return firstUnready(r)??ready(s.length>1?`accepted by all ${s.length} parents`:"accepted by its parent")}
const as=new Map([["FailedNotVisible","point the domain's DNS records at the load balancer's address, and name the certificate in the Ingress; Google keeps trying"],["FailedCaaChecking","Google could not read the domain's CAA record; check its DNS servers"],["FailedCaaForbidden","let the domain's CAA record allow pki.goog and letsencrypt.org"],["FailedRateLimited","the certificate authority's rate limit was reached; wait, or ask Google Cloud support"]])
;const cs=["ProvisioningFailedPermanently","RenewalFailed"];const managed_certificate_canonical=e=>e.toLowerCase().replace(/\.$/,"")
;function reportedStatuses(e){const t=(0,o.gT)(e,"status","domainStatus");return new Map(t.map(e=>[managed_certificate_canonical((0,o.$6)(e,"domain")),(0,
o.$6)(e,"status")]))}function managedDomains(e){const t=reportedStatuses(e);const n=(0,o.gT)(e,"spec","domains").filter(e=>typeof e==="string")
;return(n.length>0?n:[...t.keys()]).map(e=>{const n=t.get(managed_certificate_canonical(e));if(!n)return{domain:e,status:"Provisioning",
detail:"the status does not list this domain yet"};const s=as.get(n);return{domain:e,status:n,...s?{detail:s}:{}}})}function judgeManagedCertificate(e){
const t=oneLine((0,o.$6)(e,"status","certificateStatus"));if(!t)return pending(Bn);const n=managedDomains(e);const s=n.filter(e=>e.status!=="Active")
;const r=s.find(e=>e.status.startsWith("Failed"))??s[0];const i=s.length>1?` (${s.length} of ${n.length} domains are not Active)`:""
;const a=r?oneLine(`${r.domain} is ${r.status}${i}`):"";if(cs.includes(t)){
if(hasOtherDomains(e,n))return pending(`${t}, but for other domains than the spec now has`)
;return failed(`${chained(t,a)}; fix the cause, then delete the certificate and create it again`)}if(t==="Active"&&!r)return ready("Active")
;return pending(chained(t==="Active"?`Active, but ${a}`:chained(t,a),r?.detail??""))}function hasOtherDomains(e,t){const n=reportedStatuses(e)
;if(n.size===0||(generationOf(e)??1)<=1)return false;return n.size!==t.length||t.some(({domain:e})=>!n.has(managed_certificate_canonical(e)))}
const us=["Pending","Accepted","Rejected","Warning"];function judgeGloo(e){const t=Object.values((0,o.$5)(e,"status","statuses"));const judge=e=>{const t=us[(0,
o.tk)(e,"state")??-1]??(0,o.at)(e,"state");return judgePhase({status:e&&{state:t,reason:(0,o.at)(e,"reason")}},{field:"state",ready:["Accepted"]})}
;return t.map(judge).find(({state:e})=>e!=="ready")??judge(t[0]??e.status)}const ls=[{project:"GKE",groups:["networking.gke.io"],kinds:["ManagedCertificate"],
meaning:"The certificate and every domain in the spec are `Active`. `ProvisioningFailedPermanently` and `RenewalFailed` fail.",judge:judgeManagedCertificate},{
project:"cert-manager",groups:["cert-manager.io"],kinds:["Certificate"],
meaning:"`Ready` is true, also during a renewal. A failed attempt to issue it fails, as the next is an hour or more later.",judge:judgeWithChallenges},{
project:"cert-manager",groups:["cert-manager.io"],kinds:["ClusterIssuer","Issuer"],meaning:"`Ready` is true.",judge:byConditions({all:["Ready"]})},{
project:"cert-manager",groups:["cert-manager.io"],kinds:["CertificateRequest"],meaning:"`Ready` is true. A request that is denied, invalid or failed fails.",
judge:byConditions({all:["Ready"],fatal:["Denied","InvalidRequest"],finalReasons:/^(?:Failed|Denied)$/})},{project:"cert-manager",
groups:["acme.cert-manager.io"],kinds:["Challenge","Order"],meaning:"The state is `valid`. `invalid`, `expired` and `errored` fail.",judge:byPhase({
field:"state",ready:["valid"],failed:["invalid","expired","errored"],runsOnce:true})},{project:"Gateway API",groups:["gateway.networking.k8s.io"],
kinds:["Gateway"],meaning:"`Accepted` and `Programmed` are true, and no listener reports a problem.",judge:judgeGateway},{project:"Gateway API",
groups:["gateway.networking.k8s.io"],kinds:["GatewayClass"],meaning:"`Accepted` is true.",judge:byConditions({all:["Accepted"]})},{project:"Gateway API",
groups:["gateway.networking.k8s.io"],kinds:["GRPCRoute","HTTPRoute","TCPRoute","TLSRoute","UDPRoute"],
meaning:"Each parent in the spec reports `Accepted` and `ResolvedRefs` as true, and has dropped no rule.",judge:judgeRoute},{
project:"AWS Load Balancer Controller",groups:["elbv2.k8s.aws"],kinds:["TargetGroupBinding"],
meaning:"Its controller has seen the present generation. The health of the targets is not checked.",judge:observedWithoutComplaint},{project:"Cilium",
groups:["cilium.io"],kinds:["CiliumLoadBalancerIPPool"],meaning:"Its controller has written conditions, and none reports a conflict.",
judge:e=>conditionsOf(e).length>0?existsWithoutComplaint(e):lacking(e,"conditions")},{project:"Gloo Edge",groups:["gateway.solo.io","gloo.solo.io"],
meaning:"The state is `Accepted` for every installation that reports one.",judge:judgeGloo},{project:"ExternalDNS",groups:["externaldns.k8s.io"],
kinds:["DNSEndpoint"],meaning:"Its controller has seen the present generation. DNS itself is not checked.",judge:observedWithoutComplaint}];const ds=[{
project:"Actions Runner Controller",groups:"actions.github.com",kinds:"AutoscalingRunnerSet"},{project:"Argo CD",groups:"argoproj.io",kinds:"AppProject"},{
project:"Argo Rollouts",groups:"argoproj.io",kinds:"AnalysisTemplate ClusterAnalysisTemplate"},{project:"Argo Workflows",groups:"argoproj.io",
kinds:"WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding"},{project:"AWS Load Balancer Controller",
groups:"eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws",kinds:"IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration"},{project:"AWS VPC CNI",
groups:"crd.k8s.amazonaws.com vpcresources.k8s.aws",kinds:"ENIConfig SecurityGroupPolicy"},{project:"Azure",
groups:"aadpodidentity.k8s.io azmonitoring.coreos.com"},{project:"Calico",groups:"crd.projectcalico.org projectcalico.org",
kinds:"BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPPool NetworkPolicy NetworkSet Tier"},{
project:"Cilium",groups:"cilium.io",kinds:"*Advertisement *Config *Policy CiliumCIDRGroup CiliumPodIPPool"},{project:"CloudNativePG",
groups:"postgresql.cnpg.io",kinds:"ClusterImageCatalog ImageCatalog"},{project:"Cluster API",
groups:"bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io",kinds:"*Identity *Template"},{project:"Contour",
groups:"projectcontour.io",kinds:"TLSCertificateDelegation"},{project:"Crossplane",groups:"apiextensions.crossplane.io pkg.crossplane.io",
kinds:"Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig"},{project:"Emissary",groups:"getambassador.io",
kinds:"AuthService Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService"},{project:"Envoy Gateway",
groups:"gateway.envoyproxy.io",kinds:"EnvoyProxy HTTPRouteFilter"},{project:"External Secrets",groups:"generators.external-secrets.io"},{project:"Flagger",
groups:"flagger.app",kinds:"AlertProvider MetricTemplate"},{project:"Fluent Operator",groups:"fluentbit.fluent.io fluentd.fluent.io",
kinds:"*Filter *FluentBitConfig *Input *Output *Parser"},{project:"Flux",groups:"notification.toolkit.fluxcd.io",kinds:"Alert Provider"},{project:"Gatekeeper",
groups:"config.gatekeeper.sh syncset.gatekeeper.sh"},{project:"Gateway API",groups:"gateway.networking.k8s.io",kinds:"ReferenceGrant"},{project:"GKE",
groups:"cloud.google.com networking.gke.io",kinds:"BackendConfig FrontendConfig"},{project:"Istio",
groups:"extensions.istio.io networking.istio.io security.istio.io telemetry.istio.io"},{project:"KEDA",groups:"keda.sh",
kinds:"ClusterTriggerAuthentication TriggerAuthentication"},{project:"Knative",groups:"caching.internal.knative.dev",kinds:"Image"},{project:"Kong",
groups:"configuration.konghq.com",kinds:"KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy"},{project:"KServe",groups:"serving.kserve.io",
kinds:"*ServingRuntime ClusterStorageContainer"},{project:"Kyverno",groups:"kyverno.io policies.kyverno.io",kinds:"*CleanupPolicy PolicyException"},{
project:"Linkerd",groups:"linkerd.io policy.linkerd.io",
kinds:"AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile"},{project:"Longhorn",groups:"longhorn.io",
kinds:"RecurringJob"},{project:"MetalLB",groups:"metallb.io",kinds:"BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement"},{
project:"Multus",groups:"k8s.cni.cncf.io",kinds:"NetworkAttachmentDefinition"},{project:"Network Policy API",groups:"policy.networking.k8s.io"},{
project:"Node Feature Discovery",groups:"nfd.k8s-sigs.io",kinds:"NodeFeatureRule"},{project:"OpenShift",
groups:"build.openshift.io image.openshift.io security.openshift.io template.openshift.io",kinds:"BuildConfig ImageStream SecurityContextConstraints Template"
},{project:"OpenTelemetry",groups:"opentelemetry.io",kinds:"Instrumentation"},{project:"Prometheus Operator",groups:"monitoring.coreos.com",
kinds:"AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor"},{project:"Pulumi operator",groups:"pulumi.com",kinds:"Program"},{
project:"Secrets Store CSI Driver",groups:"secrets-store.csi.x-k8s.io",kinds:"SecretProviderClass"},{project:"Tekton",groups:"tekton.dev triggers.tekton.dev",
kinds:"*Interceptor *Task *TriggerBinding Pipeline StepAction Trigger TriggerTemplate"},{project:"Traefik",groups:"traefik.containo.us traefik.io"},{
project:"Trivy Operator",groups:"aquasecurity.github.io",kinds:"ClusterComplianceReport"},{project:"Velero",groups:"velero.io",kinds:"VolumeSnapshotLocation"},{
project:"VictoriaMetrics",groups:"operator.victoriametrics.com",kinds:"*Config *Scrape VMProbe VMRule VMUser"},{project:"Volume snapshots",
groups:"snapshot.storage.k8s.io",kinds:"VolumeSnapshotClass"},{project:"Zalando Postgres Operator",groups:"acid.zalan.do",
kinds:"OperatorConfiguration PostgresTeam"}];function isStatusless({group:e,kind:t}){const covers=e=>e.startsWith("*")?t.endsWith(e.slice(1)):t===e
;return ds.some(({groups:t,kinds:n="*"})=>t.split(" ").includes(e)&&n.split(" ").some(covers))}const fs=[...zn,...Jn,...es,...ns,...ss,...ls]
;function ecosystemRuleFor({group:e,kind:t}){const covers=t=>t.startsWith("*.")?e.endsWith(t.slice(1)):e===t;const n=fs.filter(({groups:e})=>e.some(covers))
;const s=n.find(({kinds:e})=>e?.includes(t));if(s)return s.judge;return isStatusless({group:e,kind:t})?existsWithoutComplaint:n.find(({kinds:e})=>!e)?.judge}
const ps=new Map([["argoproj.io",["AnalysisRun","Application","ApplicationSet","Experiment","Rollout","Workflow"]],["bitnami.com",["SealedSecret"]],["flagger.app",["Canary"]],["monitoring.coreos.com",["Alertmanager","Prometheus","PrometheusAgent","ThanosRuler"]],["networking.gke.io",["ManagedCertificate"]],["snapshot.storage.k8s.io",["VolumeSnapshot","VolumeSnapshotContent"]]])
;function lacksReadyCondition(e){const t=(0,y._V)(e);if(t==="Pod"||t==="Node")return false
;return Object.hasOwn(Gt,t)||isBuiltinStatusless(e)||isStatusless(e)||e.group==="gateway.networking.k8s.io"||(ps.get(e.group)?.includes(e.kind)??false)}
function waitsForDeletion({conditions:e}){return e.some(({form:e})=>e==="delete")}function wantsReady({conditions:e},t){
return e.length===0||e.some(e=>meansReady(e,t))}function needsBody({conditions:e,failWhen:t,images:n,exports:s}){
const readsFields=({form:e})=>e==="jsonpath"||e==="cel";return[...e,...t].some(readsFields)||n.length>0||s.length>0}function judgeExpectation(e,t,n){
if(waitsForDeletion(t)){return declaredFailure(e,t)??terminating(e)??pending("still exists")}
const s=t.conditions.length>0&&t.conditions.every(({form:e})=>e==="create")
;const r=terminating(e)??missingImage(e,t.images)??(s?undefined:otherRevision(e,n))??declaredFailure(e,t);if(r)return r
;const i=s?ready("exists"):expectation_judgeConditions(e,t,n);if(i.state!=="ready")return i;const o=t.images.length>0&&!s?outdatedPods(e):undefined
;const a=t.exports.find(({read:t})=>t(e)===undefined);return o??(a?pending(`${shorten(a.path)} has no value yet for the output ${a.name}`):i)}
function otherRevision(e,t){const n=isGitops(e)?t(true):undefined;return n&&isOffRevision(n)?n:undefined}function expectation_judgeConditions(e,t,n){const s=(0,
y.I)(e);const r=wantsReady(t,s)?n(false):undefined;const i=t.conditions.filter(e=>e.form!=="create"&&!meansReady(e,s))
;if(r&&(r.state!=="ready"||i.length===0))return r;const o=staleGeneration(e);if(o)return o;const a=i.map(t=>observe(t,e));const c=a.filter(({holds:e})=>!e)
;if(c.length>0)return explained(reasonsOf(c),r??n(true));if((0,y.VF)(e,w.uH)&&i.some(e=>isTrue(e,"available"))){const e=r??n(true);if(e.state!=="ready")return{
...e,reason:`Available, but the rollout is not done: ${e.reason}`}}return ready(reasonsOf(r?[r,...a]:a))}function explained(e,t){
return t.state==="failed"||t.failsAfterMs!==undefined?{...t,reason:`${t.reason}; ${e}`}:pending(e)}function declaredFailure(e,{failWhen:t}){
if(t.length===0||staleGeneration(e))return undefined;const n=t.map(t=>observe(t,e)).find(({holds:e})=>e);return n&&failed(`--fail-when holds: ${n.reason}`)}
function observe(e,t){if(e.form==="condition")return observeStatus(e.type,e.status,t);if("test"in e)return e.test(t);const n=addressOf(t);return n?{holds:true,
reason:`has the address ${n.ip||n.hostname}`}:{holds:false,reason:"has no IP or hostname yet"}}function observeStatus(e,t,n){const s=conditionOf(n,e);if(!s){
const t=conditionsOf(n).map(e=>e.type);const s=t.length>0?`only ${shorten(t.join(", "))}`:"nor any other";const r=didYouMean(e,t);return{holds:false,
reason:`has no ${e} condition yet, ${s}${r&&`.${r}`}`}}const r=(0,o.tk)(n,"metadata","generation")??0
;if(s.observedGeneration!==undefined&&s.observedGeneration<r){
const t=`the spec is at generation ${r}, but ${e} is still about generation ${s.observedGeneration}`;return{holds:false,reason:t}}
const i=s.status.toLowerCase()===t.toLowerCase();const a=describeCondition(showable(s,n));return{holds:i,reason:i?a:`expected ${e}=${t}, but ${a}`}}
function isTrue(e,t){return e.form==="condition"&&e.type.toLowerCase()===t&&e.status==="True"}function meansReady(e,t){
return e.form==="ready"||isTrue(e,"ready")&&lacksReadyCondition(t)}const reasonsOf=e=>e.map(({reason:e})=>e).join("; ");const hs={expectation:{conditions:[],
failWhen:[],images:[],exports:[]},shallow:false,key:""};function identityOf(e,t,n,s){return`${e.id} ${t.group} ${t.kind} ${n} ${s}`}let gs=0
;const uniqueKey=()=>String(++gs);const ms={ready:"Ready",pending:"Provisioning",failed:"Failed"};function isCertificate(e){
return[w.gu,w.kX].map(y._V).includes((0,y._V)(e))}function certificateOf(e,t){const summary=(t,n,s)=>{const r=(0,o.$6)(e,"status",s);return{
status:ms[(terminating(e)??t).state],domains:n,...r?{expires:r}:{}}};if((0,y.VF)(e,w.gu)){
return summary(judgeManagedCertificate(e),managedDomains(e),"expireTime")}if((0,y.VF)(e,w.kX)){
return summary(judgeCertManagerCertificate(e),certManagerDomains(e,t),"notAfter")}return undefined}function certificatesFor(e){
const members=(t,n)=>[...new Set(n)].filter(Boolean).map(n=>({type:"object",kind:t,namespace:(0,y.N6)(e),name:n}));const t=(0,
y.lW)(e,"networking.gke.io/managed-certificates").split(",");const n=members(w.gu,t.map(e=>e.trim()));const s=(0,o.gT)(e,"spec","tls").filter(e=>(0,
o.gT)(e,"hosts").length>0);const r=members(w.kX,s.map(e=>(0,o.$6)(e,"secretName")));if((0,y.lW)(e,"cert-manager.io/issuer")||(0,
y.lW)(e,"cert-manager.io/cluster-issuer")){return[...n,...r]}if((0,y.lW)(e,"kubernetes.io/tls-acme")!=="true")return n
;const i="not made: kubernetes.io/tls-acme works only where cert-manager has a default issuer";return[...n,...r.map(e=>({...e,mayBeAbsent:i}))]}
function appliedMember(e,t,n){if(!e.kind||!n)return[];const s={type:"object",kind:e,namespace:t,name:n};const r=(0,y._V)(e)===(0,y._V)(w.cJ);return[r?{...s,
mayBeAbsent:"applied and since removed, as by a TTL; its result is unknown"}:s]}function memberOf(e,t){return appliedMember({group:(0,o.$6)(t,"group"),kind:(0,
o.$6)(t,"kind")},(0,o.$6)(t,"namespace")||(0,o.$6)(e,"spec","destination","namespace"),(0,o.$6)(t,"name"))}function membersOfApplication(e,t){
if(!deploysLocally(e)||outdatedApplication(e,t))return[];const n=isSynced(e)&&!isSyncing(e);const isCurrent=e=>n||(0,o.$6)(e,"status")==="Synced"&&(0,
o.$6)(e,"kind")!=="Job";return(0,o.gT)(e,"status","resources").filter(e=>!(0,o.at)(e,"hook")&&!(0,
o.at)(e,"requiresPruning")&&isCurrent(e)).flatMap(t=>memberOf(e,t))}function unfinishedOfSync(e){if(!deploysLocally(e))return[];return(0,
o.gT)(e,"status","operationState","syncResult","resources").filter(e=>["Running","Failed"].includes((0,o.$6)(e,"hookPhase"))).flatMap(t=>memberOf(e,t))}
const ws=53;function inventoryMember(e){const[t="",...n]=e.split("_");const[s="",r=""]=n.splice(-2);return appliedMember({group:s,kind:r
},t,n.join("_").replaceAll("__",":"))}function membersOfKustomization(e,t){const n=hasApplied(e)&&!outdatedKustomization(e,t);if(!n||!appliesLocally(e))return[]
;return(0,o.gT)(e,"status","inventory","entries").flatMap(e=>inventoryMember((0,o.$6)(e,"id")))}function releaseNameOf(e){const t=(0,
o.$6)(latestSnapshot(e),"name")||(0,o.$6)(e,"spec","releaseName")||[(0,o.$6)(e,"spec","targetNamespace"),(0,y.Vb)(e)].filter(Boolean).join("-")
;if(t.length<=ws)return t;const{createHash:n}=process.getBuiltinModule("node:crypto")
;return`${t.slice(0,40)}-${n("sha256").update(t).digest("hex").slice(0,12)}`}function releaseOf(e){const t=(0,o.$6)(e,"status","storageNamespace")||(0,
o.$6)(e,"spec","storageNamespace")||(0,y.N6)(e);return{type:"release",name:releaseNameOf(e),namespace:t}}function membersOfHelmRelease(e,t){
const n=holds(e,"Ready")||holds(e,"Stalled")&&(0,o.$6)(latestSnapshot(e),"status")==="failed"
;return n&&appliesLocally(e)&&!outdatedHelmRelease(e,t)?[releaseOf(e)]:[]}const ys=new Map([[(0,y._V)(w.BU),membersOfApplication],[(0,
y._V)(w.Gc),membersOfKustomization],[(0,y._V)(w.Pt),membersOfHelmRelease],[(0,y._V)(w.kf),certificatesFor]]);function membersOf(e,t){
return t.shallow?[]:ys.get((0,y._V)((0,y.I)(e)))?.(e,t)??[]}function ruleFor(e){const t=(0,y._V)(e)
;return[Gt,Rt].find(e=>Object.hasOwn(e,t))?.[t]??ecosystemRuleFor(e)}function judgeReadiness(e,t){const n=terminating(e);if(n)return n;const s=(0,y.I)(e)
;const r=(0,y._V)(s);const i=t.rules.find(e=>(0,y._V)(e.kind)===r);if(i){const n=isGitops(e)?Rt[r]?.(e,t):undefined
;return n&&isOffRevision(n)?n:staleGeneration(e)??i.judge(e)}const a=ruleFor(s);if(a)return a(e,t);if(isBuiltinStatusless(s))return ready("exists")
;const c=Object.keys((0,o.$5)(e,"status")).length===0;if(c&&t.view.hasStatus(s)===false)return ready("exists; its kind has no status")
;return judgeByConventions(e)}const bs={view:{get:()=>undefined,list:()=>[],peek:()=>undefined,hasStatus:()=>undefined},shallow:true,member:false,rules:[],
isAwaited:()=>false};function assess(e){const{state:t,reason:n}=(0,o.Ce)(e)&&(0,
y.I)(e).kind?judgeReadiness(e,bs):pending("not a Kubernetes object: it needs an apiVersion and a kind");return{state:t,reason:n}}function peg$subclass(e,t){
function C(){this.constructor=e}C.prototype=t.prototype;e.prototype=new C}function peg$SyntaxError(e,t,n,s){var r=Error.call(this,e);if(Object.setPrototypeOf){
Object.setPrototypeOf(r,peg$SyntaxError.prototype)}r.expected=t;r.found=n;r.location=s;r.name="SyntaxError";return r}peg$subclass(peg$SyntaxError,Error)
;function peg$padEnd(e,t,n){n=n||" ";if(e.length>t){return e}t-=e.length;n+=n.repeat(t);return e+n.slice(0,t)}peg$SyntaxError.prototype.format=function(e){
var t="Error: "+this.message;if(this.location){var n=null;var s;for(s=0;s<e.length;s++){if(e[s].source===this.location.source){n=e[s].text.split(/\r\n|\n|\r/g)
;break}}var r=this.location.start;var i=this.location.source&&typeof this.location.source.offset==="function"?this.location.source.offset(r):r
;var o=this.location.source+":"+i.line+":"+i.column;if(n){var a=this.location.end;var c=peg$padEnd("",i.line.toString().length," ");var u=n[r.line-1]
;var l=r.line===a.line?a.column:u.length+1;var d=l-r.column||1
;t+="\n --\x3e "+o+"\n"+c+" |\n"+i.line+" | "+u+"\n"+c+" | "+peg$padEnd("",r.column-1," ")+peg$padEnd("",d,"^")}else{t+="\n at "+o}}return t}
;peg$SyntaxError.buildMessage=function(e,t){var n={literal:function(e){return'"'+literalEscape(e.text)+'"'},class:function(e){var t=e.parts.map(function(e){
return Array.isArray(e)?classEscape(e[0])+"-"+classEscape(e[1]):classEscape(e)});return"["+(e.inverted?"^":"")+t.join("")+"]"},any:function(){
return"any character"},end:function(){return"end of input"},other:function(e){return e.description}};function hex(e){
return e.charCodeAt(0).toString(16).toUpperCase()}function literalEscape(e){
return e.replace(/\\/g,"\\\\").replace(/"/g,'\\"').replace(/\0/g,"\\0").replace(/\t/g,"\\t").replace(/\n/g,"\\n").replace(/\r/g,"\\r").replace(/[\x00-\x0F]/g,function(e){
return"\\x0"+hex(e)}).replace(/[\x10-\x1F\x7F-\x9F]/g,function(e){return"\\x"+hex(e)})}function classEscape(e){
return e.replace(/\\/g,"\\\\").replace(/\]/g,"\\]").replace(/\^/g,"\\^").replace(/-/g,"\\-").replace(/\0/g,"\\0").replace(/\t/g,"\\t").replace(/\n/g,"\\n").replace(/\r/g,"\\r").replace(/[\x00-\x0F]/g,function(e){
return"\\x0"+hex(e)}).replace(/[\x10-\x1F\x7F-\x9F]/g,function(e){return"\\x"+hex(e)})}function describeExpectation(e){return n[e.type](e)}
function describeExpected(e){var t=e.map(describeExpectation);var n,s;t.sort();if(t.length>0){for(n=1,s=1;n<t.length;n++){if(t[n-1]!==t[n]){t[s]=t[n];s++}}
t.length=s}switch(t.length){case 1:return t[0];case 2:return t[0]+" or "+t[1];default:return t.slice(0,-1).join(", ")+", or "+t[t.length-1]}}
function describeFound(e){return e?'"'+literalEscape(e)+'"':"end of input"}return"Expected "+describeExpected(e)+" but "+describeFound(t)+" found."}
;function peg$parse(e,t){t=t!==undefined?t:{};var n={};var s=t.grammarSource;var r={jsonpath_query:peg$parsejsonpath_query};var i=peg$parsejsonpath_query
;var o="$";var a=".";var c="..";var u="[";var l=",";var d="]";var f="*";var p=":";var h="?";var g='"';var m="'";var w="0";var y="-";var b="||";var $="\\"
;var v="u";var k="&&";var x="d";var S="(";var O=")";var A="!";var j="==";var E="!=";var _="<=";var T=">=";var M="-0";var I="true";var P="false";var R="null"
;var F="@";var N="e";var L=/^[\t-\n\r ]/;var D=/^[A-Z_a-z\x80-\uD7FF\uE000-\uFFFF]/;var q=/^[\uD800-\uDBFF]/;var V=/^[\uDC00-\uDFFF]/;var B=/^[A-Za-z]/
;var W=/^[0-9]/;var U=/^[1-9]/;var G=/^[ -!#-&(-[\]-\uD7FF\uE000-\uFFFF]/;var z=/^[\/\\bfnrt]/;var K=/^[A-CE-F]/i;var H=/^[0-7]/;var Y=/^[8-9]/;var J=/^[A-B]/i
;var Z=/^[C-F]/i;var Q=/^[A-F]/i;var X=/^[<>]/;var ee=/^[0-9_a-z]/;var te=/^[+\-]/;var ne=/^[a-z]/;var se=peg$literalExpectation("$",false)
;var re=peg$classExpectation([["\t","\n"],"\r"," "],false,false);var ie=peg$literalExpectation(".",false);var oe=peg$literalExpectation("..",false)
;var ae=peg$literalExpectation("[",false);var ce=peg$literalExpectation(",",false);var ue=peg$literalExpectation("]",false)
;var le=peg$literalExpectation("*",false);var de=peg$classExpectation([["A","Z"],"_",["a","z"],["\x80","\ud7ff"],["\ue000","\uffff"]],false,false)
;var fe=peg$classExpectation([["\ud800","\udbff"]],false,false);var pe=peg$classExpectation([["\udc00","\udfff"]],false,false)
;var he=peg$literalExpectation(":",false);var ge=peg$literalExpectation("?",false);var me=peg$classExpectation([["A","Z"],["a","z"]],false,false)
;var we=peg$classExpectation([["0","9"]],false,false);var ye=peg$literalExpectation('"',false);var be=peg$literalExpectation("'",false)
;var $e=peg$literalExpectation("0",false);var ve=peg$literalExpectation("-",false);var ke=peg$classExpectation([["1","9"]],false,false)
;var xe=peg$literalExpectation("||",false);var Se=peg$classExpectation([[" ","!"],["#","&"],["(","["],["]","\ud7ff"],["\ue000","\uffff"]],false,false)
;var Ce=peg$literalExpectation("\\",false);var Oe=peg$classExpectation(["/","\\","b","f","n","r","t"],false,false);var Ae=peg$literalExpectation("u",false)
;var je=peg$literalExpectation("&&",false);var Ee=peg$classExpectation([["A","C"],["E","F"]],false,true);var _e=peg$literalExpectation("D",true)
;var Te=peg$classExpectation([["0","7"]],false,false);var Me=peg$classExpectation([["8","9"]],false,false);var Ie=peg$classExpectation([["A","B"]],false,true)
;var Pe=peg$classExpectation([["C","F"]],false,true);var Re=peg$literalExpectation("(",false);var Fe=peg$literalExpectation(")",false)
;var Ne=peg$classExpectation([["A","F"]],false,true);var Le=peg$literalExpectation("!",false);var De=peg$literalExpectation("==",false)
;var qe=peg$literalExpectation("!=",false);var Ve=peg$literalExpectation("<=",false);var Be=peg$literalExpectation(">=",false)
;var We=peg$classExpectation(["<",">"],false,false);var Ue=peg$literalExpectation("-0",false);var Ge=peg$literalExpectation("true",false)
;var ze=peg$literalExpectation("false",false);var Ke=peg$literalExpectation("null",false);var He=peg$literalExpectation("@",false)
;var Ye=peg$classExpectation([["0","9"],"_",["a","z"]],false,false);var Je=peg$literalExpectation("e",true);var Ze=peg$classExpectation(["+","-"],false,false)
;var Qe=peg$classExpectation([["a","z"]],false,false);var peg$f0=function(e){return{type:"JsonPathQuery",segments:e}};var peg$f1=function(e){return e}
;var peg$f2=function(e){return e};var peg$f3=function(e){return{type:"ChildSegment",node:e}};var peg$f4=function(e){return{type:"DescendantSegment",node:e}}
;var peg$f5=function(e,t){return t};var peg$f6=function(e,t){return[e,...t]};var peg$f7=function(e){return{type:"BracketedSelection",selectors:e}}
;var peg$f8=function(){return{type:"WildcardSelector"}};var peg$f9=function(e){return{type:"MemberNameShorthand",value:e}};var peg$f10=function(e){return{
type:"NameSelector",value:e}};var peg$f11=function(e,t,n){return n};var peg$f12=function(e,t,n){return{start:e,end:t,step:n}};var peg$f13=function(e){return{
type:"SliceSelector",start:e.start===""?null:Number.parseInt(e.start.trim(),10),end:e.end===""?null:Number.parseInt(e.end.trim(),10),
step:e.step===""||e.step===null?null:Number.parseInt(e.step.trim(),10)}};var peg$f14=function(e){return{type:"IndexSelector",value:Number.parseInt(e,10)}}
;var peg$f15=function(e){return{type:"FilterSelector",value:e}};var peg$f16=function(e){return e};var peg$f17=function(e){return e};var peg$f18=function(e){
return e.join("")};var peg$f19=function(){return'"'};var peg$f20=function(e){switch(e){case"b":return"\b";case"f":return"\f";case"n":return"\n";case"r":
return"\r";case"t":return"\t";case"/":return"/";case"\\":return"\\";default:return e.slice(1)}};var peg$f21=function(){return"'"};var peg$f22=function(e){
switch(e){case"b":return"\b";case"f":return"\f";case"n":return"\n";case"r":return"\r";case"t":return"\t";case"/":return"/";case"\\":return"\\";default:
return e.slice(1)}};var peg$f23=function(e,t){return t};var peg$f24=function(e,t){return t.length===0?e:{type:"LogicalOrExpr",left:e,
right:t.length===1?t[0]:t.slice(1).reduce((e,t)=>({type:"LogicalOrExpr",left:e,right:t}),t[0])}};var peg$f25=function(e,t){return t};var peg$f26=function(e,t){
return[e,...t]};var peg$f27=function(e){return e.length===1?e[0]:{type:"LogicalAndExpr",left:e[0],right:e.length===2?e[1]:e.slice(2).reduce((e,t)=>({
type:"LogicalOrExpr",left:e,right:t}),e[1])}};var peg$f28=function(){return String.fromCharCode(Number.parseInt(text(),16))};var peg$f29=function(e,t){
return String.fromCharCode(Number.parseInt(e,16))+String.fromCharCode(Number.parseInt(t,16))};var peg$f30=function(e){return e};var peg$f31=function(e,t){
return e!==null?{type:"LogicalNotExpr",expression:t}:t};var peg$f32=function(e,t,n){return{type:"ComparisonExpr",left:e,op:t,right:n}}
;var peg$f33=function(e,t){return e!==null?{type:"LogicalNotExpr",expression:{type:"TestExpr",expression:t}}:{type:"TestExpr",expression:t}}
;var peg$f34=function(e){return{type:"FilterQuery",value:e}};var peg$f35=function(e,t,n){return n};var peg$f36=function(e,t,n){return[t,...n]}
;var peg$f37=function(e,t){return{type:"FunctionExpr",name:e,arguments:t}};var peg$f38=function(e){return{type:"Literal",value:e}};var peg$f39=function(e){
return{type:"RelQuery",segments:e}};var peg$f40=function(e){return Number(e)};var peg$f41=function(){return true};var peg$f42=function(){return false}
;var peg$f43=function(){return null};var peg$f44=function(e){return{type:"RelSingularQuery",segments:e}};var peg$f45=function(e){return{type:"AbsSingularQuery",
segments:e}};var peg$f46=function(e){return{type:"SingularQuerySegment",node:e}};var peg$f47=function(e){return e};var peg$f48=function(e){return e}
;var peg$f49=function(e){return e};var peg$f50=function(e){return{type:"IndexSelector",selector:e}};var Xe=t.peg$currPos|0;var et=Xe;var tt=[{line:1,column:1}]
;var nt=Xe;var st=t.peg$maxFailExpected||[];var rt=t.peg$silentFails|0;var it;if(t.startRule){if(!(t.startRule in r)){
throw new Error("Can't start parsing from rule \""+t.startRule+'".')}i=r[t.startRule]}function text(){return e.substring(et,Xe)}function offset(){return et}
function range(){return{source:s,start:et,end:Xe}}function location(){return peg$computeLocation(et,Xe)}function expected(t,n){
n=n!==undefined?n:peg$computeLocation(et,Xe);throw peg$buildStructuredError([peg$otherExpectation(t)],e.substring(et,Xe),n)}function error(e,t){
t=t!==undefined?t:peg$computeLocation(et,Xe);throw peg$buildSimpleError(e,t)}function peg$literalExpectation(e,t){return{type:"literal",text:e,ignoreCase:t}}
function peg$classExpectation(e,t,n){return{type:"class",parts:e,inverted:t,ignoreCase:n}}function peg$anyExpectation(){return{type:"any"}}
function peg$endExpectation(){return{type:"end"}}function peg$otherExpectation(e){return{type:"other",description:e}}function peg$computePosDetails(t){
var n=tt[t];var s;if(n){return n}else{if(t>=tt.length){s=tt.length-1}else{s=t;while(!tt[--s]){}}n=tt[s];n={line:n.line,column:n.column};while(s<t){
if(e.charCodeAt(s)===10){n.line++;n.column=1}else{n.column++}s++}tt[t]=n;return n}}function peg$computeLocation(e,t,n){var r=peg$computePosDetails(e)
;var i=peg$computePosDetails(t);var o={source:s,start:{offset:e,line:r.line,column:r.column},end:{offset:t,line:i.line,column:i.column}}
;if(n&&s&&typeof s.offset==="function"){o.start=s.offset(o.start);o.end=s.offset(o.end)}return o}function peg$fail(e){if(Xe<nt){return}if(Xe>nt){nt=Xe;st=[]}
st.push(e)}function peg$buildSimpleError(e,t){return new peg$SyntaxError(e,null,null,t)}function peg$buildStructuredError(e,t,n){
return new peg$SyntaxError(peg$SyntaxError.buildMessage(e,t),e,t,n)}function peg$parsejsonpath_query(){var e,t,s;e=Xe;t=peg$parseroot_identifier();if(t!==n){
s=peg$parsesegments();et=e;e=peg$f0(s)}else{Xe=e;e=n}return e}function peg$parseroot_identifier(){var t;if(e.charCodeAt(Xe)===36){t=o;Xe++}else{t=n;if(rt===0){
peg$fail(se)}}return t}function peg$parsesegments(){var e,t,s,r;e=[];t=Xe;s=peg$parseS();r=peg$parsesegment();if(r!==n){et=t;t=peg$f1(r)}else{Xe=t;t=n}
while(t!==n){e.push(t);t=Xe;s=peg$parseS();r=peg$parsesegment();if(r!==n){et=t;t=peg$f1(r)}else{Xe=t;t=n}}return e}function peg$parseS(){var e,t;e=[]
;t=peg$parseB();while(t!==n){e.push(t);t=peg$parseB()}return e}function peg$parsesegment(){var e;e=peg$parsechild_segment();if(e===n){
e=peg$parsedescendant_segment()}return e}function peg$parseB(){var t;t=e.charAt(Xe);if(L.test(t)){Xe++}else{t=n;if(rt===0){peg$fail(re)}}return t}
function peg$parsechild_segment(){var t,s,r,i;t=Xe;s=peg$parsebracketed_selection();if(s===n){s=Xe;if(e.charCodeAt(Xe)===46){r=a;Xe++}else{r=n;if(rt===0){
peg$fail(ie)}}if(r!==n){i=peg$parsewildcard_selector();if(i===n){i=peg$parsemember_name_shorthand()}if(i!==n){et=s;s=peg$f2(i)}else{Xe=s;s=n}}else{Xe=s;s=n}}
if(s!==n){et=t;s=peg$f3(s)}t=s;return t}function peg$parsedescendant_segment(){var t,s,r;t=Xe;if(e.substr(Xe,2)===c){s=c;Xe+=2}else{s=n;if(rt===0){peg$fail(oe)}
}if(s!==n){r=peg$parsebracketed_selection();if(r===n){r=peg$parsewildcard_selector();if(r===n){r=peg$parsemember_name_shorthand()}}if(r!==n){et=t;t=peg$f4(r)
}else{Xe=t;t=n}}else{Xe=t;t=n}return t}function peg$parsebracketed_selection(){var t,s,r,i,o,a,c,f,p,h,g;t=Xe;if(e.charCodeAt(Xe)===91){s=u;Xe++}else{s=n
;if(rt===0){peg$fail(ae)}}if(s!==n){r=Xe;i=peg$parseS();o=peg$parseselector();if(o!==n){a=[];c=Xe;f=peg$parseS();if(e.charCodeAt(Xe)===44){p=l;Xe++}else{p=n
;if(rt===0){peg$fail(ce)}}if(p!==n){h=peg$parseS();g=peg$parseselector();if(g!==n){et=c;c=peg$f5(o,g)}else{Xe=c;c=n}}else{Xe=c;c=n}while(c!==n){a.push(c);c=Xe
;f=peg$parseS();if(e.charCodeAt(Xe)===44){p=l;Xe++}else{p=n;if(rt===0){peg$fail(ce)}}if(p!==n){h=peg$parseS();g=peg$parseselector();if(g!==n){et=c;c=peg$f5(o,g)
}else{Xe=c;c=n}}else{Xe=c;c=n}}et=r;r=peg$f6(o,a)}else{Xe=r;r=n}if(r!==n){i=peg$parseS();if(e.charCodeAt(Xe)===93){o=d;Xe++}else{o=n;if(rt===0){peg$fail(ue)}}
if(o!==n){et=t;t=peg$f7(r)}else{Xe=t;t=n}}else{Xe=t;t=n}}else{Xe=t;t=n}return t}function peg$parsewildcard_selector(){var t,s;t=Xe;if(e.charCodeAt(Xe)===42){s=f
;Xe++}else{s=n;if(rt===0){peg$fail(le)}}if(s!==n){et=t;s=peg$f8()}t=s;return t}function peg$parsemember_name_shorthand(){var t,s,r,i,o,a;t=Xe;s=Xe;r=Xe
;i=peg$parsename_first();if(i!==n){o=[];a=peg$parsename_char();while(a!==n){o.push(a);a=peg$parsename_char()}i=[i,o];r=i}else{Xe=r;r=n}if(r!==n){
s=e.substring(s,Xe)}else{s=r}if(s!==n){et=t;s=peg$f9(s)}t=s;return t}function peg$parseselector(){var e;e=peg$parsename_selector();if(e===n){
e=peg$parsewildcard_selector();if(e===n){e=peg$parseslice_selector();if(e===n){e=peg$parseindex_selector();if(e===n){e=peg$parsefilter_selector()}}}}return e}
function peg$parsename_first(){var t,s,r;t=e.charAt(Xe);if(D.test(t)){Xe++}else{t=n;if(rt===0){peg$fail(de)}}if(t===n){t=Xe;s=e.charAt(Xe);if(q.test(s)){Xe++
}else{s=n;if(rt===0){peg$fail(fe)}}if(s!==n){r=e.charAt(Xe);if(V.test(r)){Xe++}else{r=n;if(rt===0){peg$fail(pe)}}if(r!==n){s=[s,r];t=s}else{Xe=t;t=n}}else{Xe=t
;t=n}}return t}function peg$parsename_char(){var e;e=peg$parsename_first();if(e===n){e=peg$parseDIGIT()}return e}function peg$parsename_selector(){var e,t;e=Xe
;t=peg$parsestring_literal();if(t!==n){et=e;t=peg$f10(t)}e=t;return e}function peg$parseslice_selector(){var t,s,r,i,o,a,c,u,l,d,f,h;t=Xe;s=Xe;r=Xe;i=Xe
;o=peg$parseint();if(o!==n){a=peg$parseS();o=[o,a];i=o}else{Xe=i;i=n}if(i===n){i=null}r=e.substring(r,Xe);if(e.charCodeAt(Xe)===58){i=p;Xe++}else{i=n
;if(rt===0){peg$fail(he)}}if(i!==n){o=peg$parseS();a=Xe;c=Xe;u=peg$parseint();if(u!==n){l=peg$parseS();u=[u,l];c=u}else{Xe=c;c=n}if(c===n){c=null}
a=e.substring(a,Xe);c=Xe;if(e.charCodeAt(Xe)===58){u=p;Xe++}else{u=n;if(rt===0){peg$fail(he)}}if(u!==n){l=Xe;d=Xe;f=peg$parseS();h=peg$parseint();if(h===n){
h=null}f=[f,h];d=f;l=e.substring(l,Xe);et=c;c=peg$f11(r,a,l)}else{Xe=c;c=n}if(c===n){c=null}et=s;s=peg$f12(r,a,c)}else{Xe=s;s=n}if(s!==n){et=t;s=peg$f13(s)}t=s
;return t}function peg$parseindex_selector(){var t,s,r;t=Xe;s=Xe;r=peg$parseint();if(r!==n){s=e.substring(s,Xe)}else{s=r}if(s!==n){et=t;s=peg$f14(s)}t=s
;return t}function peg$parsefilter_selector(){var t,s,r,i;t=Xe;if(e.charCodeAt(Xe)===63){s=h;Xe++}else{s=n;if(rt===0){peg$fail(ge)}}if(s!==n){r=peg$parseS()
;i=peg$parselogical_or_expr();if(i!==n){et=t;t=peg$f15(i)}else{Xe=t;t=n}}else{Xe=t;t=n}return t}function peg$parseALPHA(){var t;t=e.charAt(Xe);if(B.test(t)){
Xe++}else{t=n;if(rt===0){peg$fail(me)}}return t}function peg$parseDIGIT(){var t;t=e.charAt(Xe);if(W.test(t)){Xe++}else{t=n;if(rt===0){peg$fail(we)}}return t}
function peg$parsestring_literal(){var t,s,r,i,o;t=Xe;s=Xe;if(e.charCodeAt(Xe)===34){r=g;Xe++}else{r=n;if(rt===0){peg$fail(ye)}}if(r!==n){i=[]
;o=peg$parsedouble_quoted();while(o!==n){i.push(o);o=peg$parsedouble_quoted()}if(e.charCodeAt(Xe)===34){o=g;Xe++}else{o=n;if(rt===0){peg$fail(ye)}}if(o!==n){
et=s;s=peg$f16(i)}else{Xe=s;s=n}}else{Xe=s;s=n}if(s===n){s=Xe;if(e.charCodeAt(Xe)===39){r=m;Xe++}else{r=n;if(rt===0){peg$fail(be)}}if(r!==n){i=[]
;o=peg$parsesingle_quoted();while(o!==n){i.push(o);o=peg$parsesingle_quoted()}if(e.charCodeAt(Xe)===39){o=m;Xe++}else{o=n;if(rt===0){peg$fail(be)}}if(o!==n){
et=s;s=peg$f17(i)}else{Xe=s;s=n}}else{Xe=s;s=n}}if(s!==n){et=t;s=peg$f18(s)}t=s;return t}function peg$parseint(){var t,s,r,i,o;if(e.charCodeAt(Xe)===48){t=w
;Xe++}else{t=n;if(rt===0){peg$fail($e)}}if(t===n){t=Xe;if(e.charCodeAt(Xe)===45){s=y;Xe++}else{s=n;if(rt===0){peg$fail(ve)}}if(s===n){s=null}r=peg$parseDIGIT1()
;if(r!==n){i=[];o=peg$parseDIGIT();while(o!==n){i.push(o);o=peg$parseDIGIT()}s=[s,r,i];t=s}else{Xe=t;t=n}}return t}function peg$parsedouble_quoted(){var t,s,r
;t=Xe;s=peg$parseunescaped();if(s!==n){t=e.substring(t,Xe)}else{t=s}if(t===n){if(e.charCodeAt(Xe)===39){t=m;Xe++}else{t=n;if(rt===0){peg$fail(be)}}if(t===n){
t=Xe;s=peg$parseESC();if(s!==n){if(e.charCodeAt(Xe)===34){r=g;Xe++}else{r=n;if(rt===0){peg$fail(ye)}}if(r!==n){et=t;t=peg$f19()}else{Xe=t;t=n}}else{Xe=t;t=n}
if(t===n){t=Xe;s=peg$parseESC();if(s!==n){r=peg$parseescapable();if(r!==n){et=t;t=peg$f20(r)}else{Xe=t;t=n}}else{Xe=t;t=n}}}}return t}
function peg$parsesingle_quoted(){var t,s,r;t=Xe;s=peg$parseunescaped();if(s!==n){t=e.substring(t,Xe)}else{t=s}if(t===n){if(e.charCodeAt(Xe)===34){t=g;Xe++
}else{t=n;if(rt===0){peg$fail(ye)}}if(t===n){t=Xe;s=peg$parseESC();if(s!==n){if(e.charCodeAt(Xe)===39){r=m;Xe++}else{r=n;if(rt===0){peg$fail(be)}}if(r!==n){et=t
;t=peg$f21()}else{Xe=t;t=n}}else{Xe=t;t=n}if(t===n){t=Xe;s=peg$parseESC();if(s!==n){r=peg$parseescapable();if(r!==n){et=t;t=peg$f22(r)}else{Xe=t;t=n}}else{Xe=t
;t=n}}}}return t}function peg$parseDIGIT1(){var t;t=e.charAt(Xe);if(U.test(t)){Xe++}else{t=n;if(rt===0){peg$fail(ke)}}return t}
function peg$parselogical_or_expr(){var t,s,r,i,o,a,c,u;t=Xe;s=peg$parselogical_and_expr();if(s!==n){r=[];i=Xe;o=peg$parseS();if(e.substr(Xe,2)===b){a=b;Xe+=2
}else{a=n;if(rt===0){peg$fail(xe)}}if(a!==n){c=peg$parseS();u=peg$parselogical_and_expr();if(u!==n){et=i;i=peg$f23(s,u)}else{Xe=i;i=n}}else{Xe=i;i=n}
while(i!==n){r.push(i);i=Xe;o=peg$parseS();if(e.substr(Xe,2)===b){a=b;Xe+=2}else{a=n;if(rt===0){peg$fail(xe)}}if(a!==n){c=peg$parseS()
;u=peg$parselogical_and_expr();if(u!==n){et=i;i=peg$f23(s,u)}else{Xe=i;i=n}}else{Xe=i;i=n}}et=t;t=peg$f24(s,r)}else{Xe=t;t=n}return t}
function peg$parseunescaped(){var t,s,r;t=e.charAt(Xe);if(G.test(t)){Xe++}else{t=n;if(rt===0){peg$fail(Se)}}if(t===n){t=Xe;s=e.charAt(Xe);if(q.test(s)){Xe++
}else{s=n;if(rt===0){peg$fail(fe)}}if(s!==n){r=e.charAt(Xe);if(V.test(r)){Xe++}else{r=n;if(rt===0){peg$fail(pe)}}if(r!==n){s=[s,r];t=s}else{Xe=t;t=n}}else{Xe=t
;t=n}}return t}function peg$parseESC(){var t;if(e.charCodeAt(Xe)===92){t=$;Xe++}else{t=n;if(rt===0){peg$fail(Ce)}}return t}function peg$parseescapable(){
var t,s,r;t=e.charAt(Xe);if(z.test(t)){Xe++}else{t=n;if(rt===0){peg$fail(Oe)}}if(t===n){t=Xe;if(e.charCodeAt(Xe)===117){s=v;Xe++}else{s=n;if(rt===0){
peg$fail(Ae)}}if(s!==n){r=peg$parsehexchar();if(r!==n){s=[s,r];t=s}else{Xe=t;t=n}}else{Xe=t;t=n}}return t}function peg$parselogical_and_expr(){
var t,s,r,i,o,a,c,u,l;t=Xe;s=Xe;r=peg$parsebasic_expr();if(r!==n){i=[];o=Xe;a=peg$parseS();if(e.substr(Xe,2)===k){c=k;Xe+=2}else{c=n;if(rt===0){peg$fail(je)}}
if(c!==n){u=peg$parseS();l=peg$parsebasic_expr();if(l!==n){et=o;o=peg$f25(r,l)}else{Xe=o;o=n}}else{Xe=o;o=n}while(o!==n){i.push(o);o=Xe;a=peg$parseS()
;if(e.substr(Xe,2)===k){c=k;Xe+=2}else{c=n;if(rt===0){peg$fail(je)}}if(c!==n){u=peg$parseS();l=peg$parsebasic_expr();if(l!==n){et=o;o=peg$f25(r,l)}else{Xe=o;o=n
}}else{Xe=o;o=n}}et=s;s=peg$f26(r,i)}else{Xe=s;s=n}if(s!==n){et=t;s=peg$f27(s)}t=s;return t}function peg$parsehexchar(){var t,s,r,i,o,a,c;t=Xe;s=Xe
;r=peg$parsenon_surrogate();if(r!==n){et=s;r=peg$f28()}s=r;if(s===n){s=Xe;r=Xe;i=peg$parsehigh_surrogate();if(i!==n){r=e.substring(r,Xe)}else{r=i}if(r!==n){
if(e.charCodeAt(Xe)===92){i=$;Xe++}else{i=n;if(rt===0){peg$fail(Ce)}}if(i!==n){if(e.charCodeAt(Xe)===117){o=v;Xe++}else{o=n;if(rt===0){peg$fail(Ae)}}if(o!==n){
a=Xe;c=peg$parselow_surrogate();if(c!==n){a=e.substring(a,Xe)}else{a=c}if(a!==n){et=s;s=peg$f29(r,a)}else{Xe=s;s=n}}else{Xe=s;s=n}}else{Xe=s;s=n}}else{Xe=s;s=n}
}if(s!==n){et=t;s=peg$f30(s)}t=s;return t}function peg$parsebasic_expr(){var e;e=peg$parseparen_expr();if(e===n){e=peg$parsecomparison_expr();if(e===n){
e=peg$parsetest_expr()}}return e}function peg$parsenon_surrogate(){var t,s,r,i,o,a;t=Xe;s=peg$parseDIGIT();if(s===n){s=e.charAt(Xe);if(K.test(s)){Xe++}else{s=n
;if(rt===0){peg$fail(Ee)}}}if(s!==n){r=Xe;i=[];o=peg$parseHEXDIG();while(o!==n){i.push(o);if(i.length>=3){o=n}else{o=peg$parseHEXDIG()}}if(i.length<3){Xe=r;r=n
}else{r=i}if(r!==n){s=[s,r];t=s}else{Xe=t;t=n}}else{Xe=t;t=n}if(t===n){t=Xe;s=e.charAt(Xe);if(s.toLowerCase()===x){Xe++}else{s=n;if(rt===0){peg$fail(_e)}}
if(s!==n){r=e.charAt(Xe);if(H.test(r)){Xe++}else{r=n;if(rt===0){peg$fail(Te)}}if(r!==n){i=Xe;o=[];a=peg$parseHEXDIG();while(a!==n){o.push(a);if(o.length>=2){a=n
}else{a=peg$parseHEXDIG()}}if(o.length<2){Xe=i;i=n}else{i=o}if(i!==n){s=[s,r,i];t=s}else{Xe=t;t=n}}else{Xe=t;t=n}}else{Xe=t;t=n}}return t}
function peg$parsehigh_surrogate(){var t,s,r,i,o,a;t=Xe;s=e.charAt(Xe);if(s.toLowerCase()===x){Xe++}else{s=n;if(rt===0){peg$fail(_e)}}if(s!==n){r=e.charAt(Xe)
;if(Y.test(r)){Xe++}else{r=n;if(rt===0){peg$fail(Me)}}if(r===n){r=e.charAt(Xe);if(J.test(r)){Xe++}else{r=n;if(rt===0){peg$fail(Ie)}}}if(r!==n){i=Xe;o=[]
;a=peg$parseHEXDIG();while(a!==n){o.push(a);if(o.length>=2){a=n}else{a=peg$parseHEXDIG()}}if(o.length<2){Xe=i;i=n}else{i=o}if(i!==n){s=[s,r,i];t=s}else{Xe=t;t=n
}}else{Xe=t;t=n}}else{Xe=t;t=n}return t}function peg$parselow_surrogate(){var t,s,r,i,o,a;t=Xe;s=e.charAt(Xe);if(s.toLowerCase()===x){Xe++}else{s=n;if(rt===0){
peg$fail(_e)}}if(s!==n){r=e.charAt(Xe);if(Z.test(r)){Xe++}else{r=n;if(rt===0){peg$fail(Pe)}}if(r!==n){i=Xe;o=[];a=peg$parseHEXDIG();while(a!==n){o.push(a)
;if(o.length>=2){a=n}else{a=peg$parseHEXDIG()}}if(o.length<2){Xe=i;i=n}else{i=o}if(i!==n){s=[s,r,i];t=s}else{Xe=t;t=n}}else{Xe=t;t=n}}else{Xe=t;t=n}return t}
function peg$parseparen_expr(){var t,s,r,i,o,a,c;t=Xe;s=Xe;r=peg$parselogical_not_op();if(r!==n){i=peg$parseS();r=[r,i];s=r}else{Xe=s;s=n}if(s===n){s=null}
if(e.charCodeAt(Xe)===40){r=S;Xe++}else{r=n;if(rt===0){peg$fail(Re)}}if(r!==n){i=peg$parseS();o=peg$parselogical_or_expr();if(o!==n){a=peg$parseS()
;if(e.charCodeAt(Xe)===41){c=O;Xe++}else{c=n;if(rt===0){peg$fail(Fe)}}if(c!==n){et=t;t=peg$f31(s,o)}else{Xe=t;t=n}}else{Xe=t;t=n}}else{Xe=t;t=n}return t}
function peg$parsecomparison_expr(){var e,t,s,r,i,o;e=Xe;t=peg$parsecomparable();if(t!==n){s=peg$parseS();r=peg$parsecomparison_op();if(r!==n){i=peg$parseS()
;o=peg$parsecomparable();if(o!==n){et=e;e=peg$f32(t,r,o)}else{Xe=e;e=n}}else{Xe=e;e=n}}else{Xe=e;e=n}return e}function peg$parsetest_expr(){var e,t,s,r;e=Xe
;t=Xe;s=peg$parselogical_not_op();if(s!==n){r=peg$parseS();s=[s,r];t=s}else{Xe=t;t=n}if(t===n){t=null}s=peg$parsefilter_query();if(s===n){
s=peg$parsefunction_expr()}if(s!==n){et=e;e=peg$f33(t,s)}else{Xe=e;e=n}return e}function peg$parseHEXDIG(){var t;t=peg$parseDIGIT();if(t===n){t=e.charAt(Xe)
;if(Q.test(t)){Xe++}else{t=n;if(rt===0){peg$fail(Ne)}}}return t}function peg$parselogical_not_op(){var t;if(e.charCodeAt(Xe)===33){t=A;Xe++}else{t=n;if(rt===0){
peg$fail(Le)}}return t}function peg$parsecomparable(){var e;e=peg$parseliteral();if(e===n){e=peg$parsesingular_query();if(e===n){e=peg$parsefunction_expr()}}
return e}function peg$parsecomparison_op(){var t;if(e.substr(Xe,2)===j){t=j;Xe+=2}else{t=n;if(rt===0){peg$fail(De)}}if(t===n){if(e.substr(Xe,2)===E){t=E;Xe+=2
}else{t=n;if(rt===0){peg$fail(qe)}}if(t===n){if(e.substr(Xe,2)===_){t=_;Xe+=2}else{t=n;if(rt===0){peg$fail(Ve)}}if(t===n){if(e.substr(Xe,2)===T){t=T;Xe+=2}else{
t=n;if(rt===0){peg$fail(Be)}}if(t===n){t=e.charAt(Xe);if(X.test(t)){Xe++}else{t=n;if(rt===0){peg$fail(We)}}}}}}return t}function peg$parsefilter_query(){var e,t
;e=Xe;t=peg$parserel_query();if(t===n){t=peg$parsejsonpath_query()}if(t!==n){et=e;t=peg$f34(t)}e=t;return e}function peg$parsefunction_expr(){
var t,s,r,i,o,a,c,u,d,f,p,h;t=Xe;s=peg$parsefunction_name();if(s!==n){if(e.charCodeAt(Xe)===40){r=S;Xe++}else{r=n;if(rt===0){peg$fail(Re)}}if(r!==n){
i=peg$parseS();o=Xe;a=peg$parsefunction_argument();if(a!==n){c=[];u=Xe;d=peg$parseS();if(e.charCodeAt(Xe)===44){f=l;Xe++}else{f=n;if(rt===0){peg$fail(ce)}}
if(f!==n){p=peg$parseS();h=peg$parsefunction_argument();if(h!==n){et=u;u=peg$f35(s,a,h)}else{Xe=u;u=n}}else{Xe=u;u=n}while(u!==n){c.push(u);u=Xe;d=peg$parseS()
;if(e.charCodeAt(Xe)===44){f=l;Xe++}else{f=n;if(rt===0){peg$fail(ce)}}if(f!==n){p=peg$parseS();h=peg$parsefunction_argument();if(h!==n){et=u;u=peg$f35(s,a,h)
}else{Xe=u;u=n}}else{Xe=u;u=n}}et=o;o=peg$f36(s,a,c)}else{Xe=o;o=n}if(o===n){o=null}a=peg$parseS();if(e.charCodeAt(Xe)===41){c=O;Xe++}else{c=n;if(rt===0){
peg$fail(Fe)}}if(c!==n){et=t;t=peg$f37(s,o)}else{Xe=t;t=n}}else{Xe=t;t=n}}else{Xe=t;t=n}return t}function peg$parseliteral(){var e,t;e=Xe;t=peg$parsenumber()
;if(t===n){t=peg$parsestring_literal();if(t===n){t=peg$parsetrue();if(t===n){t=peg$parsefalse();if(t===n){t=peg$parsenull()}}}}if(t!==n){et=e;t=peg$f38(t)}e=t
;return e}function peg$parsesingular_query(){var e;e=peg$parserel_singular_query();if(e===n){e=peg$parseabs_singular_query()}return e}
function peg$parserel_query(){var e,t,s;e=Xe;t=peg$parsecurrent_node_identifier();if(t!==n){s=peg$parsesegments();if(s!==n){et=e;e=peg$f39(s)}else{Xe=e;e=n}
}else{Xe=e;e=n}return e}function peg$parsefunction_name(){var t,s,r,i,o;t=Xe;s=Xe;r=peg$parseLCALPHA();if(r!==n){i=[];o=peg$parsefunction_name_char()
;while(o!==n){i.push(o);o=peg$parsefunction_name_char()}r=[r,i];s=r}else{Xe=s;s=n}if(s!==n){t=e.substring(t,Xe)}else{t=s}return t}
function peg$parsefunction_argument(){var e;e=peg$parseliteral();if(e===n){e=peg$parsefilter_query();if(e===n){e=peg$parsefunction_expr();if(e===n){
e=peg$parselogical_or_expr()}}}return e}function peg$parsenumber(){var t,s,r,i,o,a;t=Xe;s=Xe;r=Xe;i=peg$parseint();if(i===n){if(e.substr(Xe,2)===M){i=M;Xe+=2
}else{i=n;if(rt===0){peg$fail(Ue)}}}if(i!==n){o=peg$parsefrac();if(o===n){o=null}a=peg$parseexp();if(a===n){a=null}i=[i,o,a];r=i}else{Xe=r;r=n}if(r!==n){
s=e.substring(s,Xe)}else{s=r}if(s!==n){et=t;s=peg$f40(s)}t=s;return t}function peg$parsetrue(){var t,s;t=Xe;if(e.substr(Xe,4)===I){s=I;Xe+=4}else{s=n
;if(rt===0){peg$fail(Ge)}}if(s!==n){et=t;s=peg$f41()}t=s;return t}function peg$parsefalse(){var t,s;t=Xe;if(e.substr(Xe,5)===P){s=P;Xe+=5}else{s=n;if(rt===0){
peg$fail(ze)}}if(s!==n){et=t;s=peg$f42()}t=s;return t}function peg$parsenull(){var t,s;t=Xe;if(e.substr(Xe,4)===R){s=R;Xe+=4}else{s=n;if(rt===0){peg$fail(Ke)}}
if(s!==n){et=t;s=peg$f43()}t=s;return t}function peg$parserel_singular_query(){var e,t,s;e=Xe;t=peg$parsecurrent_node_identifier();if(t!==n){
s=peg$parsesingular_query_segments();et=e;e=peg$f44(s)}else{Xe=e;e=n}return e}function peg$parseabs_singular_query(){var e,t,s;e=Xe;t=peg$parseroot_identifier()
;if(t!==n){s=peg$parsesingular_query_segments();et=e;e=peg$f45(s)}else{Xe=e;e=n}return e}function peg$parsecurrent_node_identifier(){var t
;if(e.charCodeAt(Xe)===64){t=F;Xe++}else{t=n;if(rt===0){peg$fail(He)}}return t}function peg$parsefunction_name_char(){var t;t=e.charAt(Xe);if(ee.test(t)){Xe++
}else{t=n;if(rt===0){peg$fail(Ye)}}return t}function peg$parsefrac(){var t,s,r,i;t=Xe;if(e.charCodeAt(Xe)===46){s=a;Xe++}else{s=n;if(rt===0){peg$fail(ie)}}
if(s!==n){r=[];i=peg$parseDIGIT();if(i!==n){while(i!==n){r.push(i);i=peg$parseDIGIT()}}else{r=n}if(r!==n){s=[s,r];t=s}else{Xe=t;t=n}}else{Xe=t;t=n}return t}
function peg$parseexp(){var t,s,r,i,o;t=Xe;s=e.charAt(Xe);if(s.toLowerCase()===N){Xe++}else{s=n;if(rt===0){peg$fail(Je)}}if(s!==n){r=e.charAt(Xe)
;if(te.test(r)){Xe++}else{r=n;if(rt===0){peg$fail(Ze)}}if(r===n){r=null}i=[];o=peg$parseDIGIT();if(o!==n){while(o!==n){i.push(o);o=peg$parseDIGIT()}}else{i=n}
if(i!==n){s=[s,r,i];t=s}else{Xe=t;t=n}}else{Xe=t;t=n}return t}function peg$parsesingular_query_segments(){var e,t,s,r,i;e=Xe;t=[];s=Xe;r=peg$parseS()
;i=peg$parsename_segment();if(i===n){i=peg$parseindex_segment()}if(i!==n){et=s;s=peg$f46(i)}else{Xe=s;s=n}while(s!==n){t.push(s);s=Xe;r=peg$parseS()
;i=peg$parsename_segment();if(i===n){i=peg$parseindex_segment()}if(i!==n){et=s;s=peg$f46(i)}else{Xe=s;s=n}}et=e;t=peg$f47(t);e=t;return e}
function peg$parseLCALPHA(){var t;t=e.charAt(Xe);if(ne.test(t)){Xe++}else{t=n;if(rt===0){peg$fail(Qe)}}return t}function peg$parsename_segment(){var t,s,r,i
;t=Xe;if(e.charCodeAt(Xe)===91){s=u;Xe++}else{s=n;if(rt===0){peg$fail(ae)}}if(s!==n){r=peg$parsename_selector();if(r!==n){if(e.charCodeAt(Xe)===93){i=d;Xe++
}else{i=n;if(rt===0){peg$fail(ue)}}if(i!==n){et=t;t=peg$f48(r)}else{Xe=t;t=n}}else{Xe=t;t=n}}else{Xe=t;t=n}if(t===n){t=Xe;if(e.charCodeAt(Xe)===46){s=a;Xe++
}else{s=n;if(rt===0){peg$fail(ie)}}if(s!==n){r=peg$parsemember_name_shorthand();if(r!==n){et=t;t=peg$f49(r)}else{Xe=t;t=n}}else{Xe=t;t=n}}return t}
function peg$parseindex_segment(){var t,s,r,i;t=Xe;if(e.charCodeAt(Xe)===91){s=u;Xe++}else{s=n;if(rt===0){peg$fail(ae)}}if(s!==n){r=peg$parseindex_selector()
;if(r!==n){if(e.charCodeAt(Xe)===93){i=d;Xe++}else{i=n;if(rt===0){peg$fail(ue)}}if(i!==n){et=t;t=peg$f50(r)}else{Xe=t;t=n}}else{Xe=t;t=n}}else{Xe=t;t=n}return t
}it=i();if(t.peg$library){return{peg$result:it,peg$currPos:Xe,peg$FAILED:n,peg$maxFailExpected:st,peg$maxFailPos:nt}}if(it!==n&&Xe===e.length){return it}else{
if(it!==n&&Xe<e.length){peg$fail(peg$endExpectation())}
throw peg$buildStructuredError(st,nt<e.length?e.charAt(nt):null,nt<e.length?peg$computeLocation(nt,nt+1):peg$computeLocation(nt,nt))}}
const $s=null&&["jsonpath_query"];function parser(e){return peg$parse(e)}class Stack{head=null;tail=null;size=0;push(e){const t={value:e,next:null}
;if(this.tail!==null){this.tail.next=t}this.tail=t;if(this.head===null){this.head=t}this.size++}pop(){if(this.head===null)return;const e=this.head.value
;this.head=this.head.next;if(this.head===null){this.tail=null}this.size--;return e}}function isPlainObject(e){if(typeof e!=="object"||e===null){return false}
const t=Object.getPrototypeOf(e);return t===null||t===Object.prototype}const isStackItemWithArrayValue=e=>Array.isArray(e.value)
;const isStackItemWithObjectValue=e=>isPlainObject(e.value);const vs=new WeakSet;const isNodeList=e=>typeof e==="object"&&e!==null&&vs.has(e)
;const isJsonValue=e=>{switch(typeof e){case"string":case"number":case"boolean":return true;case"object":return e===null||isPlainObject(e)||isArray(e);default:
return false}};const isArray=e=>Array.isArray(e)&&!isNodeList(e);const createNodeList=()=>{const e=[];vs.add(e);return e};const ks=Symbol("Nothing");const xs={
declaration:function count(e,t){if(isNodeList(t)){return t.length}return 0},definition:{parameters:["NodesType"],returnType:"ValueType"}}
;function countUnicodeScalarValues(e){let t=0;for(let n=0;n<e.length;n++){const s=e.charCodeAt(n);if(s>=0&&s<=55295||s>=57344&&s<=1114111){t++}}return t}
const Ss={declaration:function length(e,t){if(typeof t==="string"){return countUnicodeScalarValues(t)}if(Array.isArray(t)){return t.length}if(isPlainObject(t)){
return Object.keys(t).length}return ks},definition:{parameters:["ValueType"],returnType:"ValueType"}};function isBackslash(e){return e===92}
function eatCharacterClass(e,t){let n=false;let s=t;while(s<e.length){const t=e.charCodeAt(s);s++;if(isBackslash(t)){n=true;continue}if(t===93){if(!n){break}
n=false}}return s}function toEcmaScriptPattern(e){let t=e;for(let n=0;n<e.length;n++){const s=e.charCodeAt(n);if(isBackslash(s)){n++}else if(s===91){
n=eatCharacterClass(e,n)}else if(s===46){t=`${e.slice(0,n)}[^\n\r]${e.slice(n+1)}`}}return t}function constructRegex({cache:e},t){const n=e.get("regexps")??{}
;if(!e.has("regexps")){e.set("regexps",n)}if(Object.hasOwn(n,t)){return n[t]}try{const e=RegExp(toEcmaScriptPattern(t),"u");n[t]=e;return e}catch{n[t]=null
;return null}}const Cs={declaration:function match(e,t,n){if(typeof t!=="string"||typeof n!=="string"){return false}
return constructRegex(e,`^${n}$`)?.test(t)===true},definition:{parameters:["ValueType","ValueType"],returnType:"LogicalType"}};const Os={
declaration:function search(e,t,n){if(typeof t!=="string"||typeof n!=="string"){return false}return constructRegex(e,n)?.test(t)===true},definition:{
parameters:["ValueType","ValueType"],returnType:"LogicalType"}};const As={declaration:function value(e,t){if(t.length===1){return t[0]}return ks},definition:{
parameters:["NodesType"],returnType:"ValueType"}};const js=[];function joinPathWithKey(e,t){if(e===js){return js}if(typeof t==="number"){return[...e,t]}
return[...e,toNormalizedKey(t)]}function getInitialPath(e){return e?[]:js}const Es=/[\u0000-\u001f'\\]/g;function escapeValue(e){const t=e.charCodeAt(0)
;switch(t){case 8:return"\\b";case 12:return"\\f";case 10:return"\\n";case 13:return"\\r";case 9:return"\\t";case 39:return"\\'";case 92:return"\\\\";default:
return`\\u${t.toString(16).padStart(4,"0")}`}}function toNormalizedKey(e){return e.replace(Es,escapeValue)}function path_toNormalizedPath(e){let t="$"
;for(const n of e){if(typeof n==="number"){t+=`[${n}]`}else{t+=`['${n}']`}}return t}function assertDefinedNodeType(e){
throw new TypeError(`Unexpected node type: ${e["type"]}`)}function assertDefinedComparisonOp(e){throw new TypeError(`Unexpected comparison operator: ${e}`)}
function assertNever(e,t){throw new Error(t)}function getType(e){switch(typeof e){case"object":if(e===null){return"null"}if(isNodeList(e)){return"NodeList"}
if(isArray(e)){return"array"}if(isPlainObject(e)){return"object"}throw new TypeError(`Unknown type: ${e}`);case"string":return"string";case"number":
return"number";case"boolean":return"boolean";default:if(e===ks){return"Nothing"}throw new TypeError(`Unknown type: ${e}`)}}function isEqualArray(e,t){
if(e.length!==t.length){return false}for(let n=0;n<e.length;n++){if(!isEqual(e[n],t[n])){return false}}return true}function isEqualObject(e,t){
const n=Object.keys(e);const s=Object.keys(t);if(n.length!==s.length){return false}for(const s of n){if(!Object.hasOwn(t,s)){return false}
if(!isEqual(e[s],t[s])){return false}}return true}function isEqual(e,t){if(getType(e)!==getType(t)){return false}switch(getType(e)){case"string":case"number":
case"boolean":case"null":return e===t;case"object":return isEqualObject(e,t);case"array":case"NodeList":return isEqualArray(e,t);default:return false}}
function compareArrays(e,t,n){switch(n){case"==":case">=":case"<=":return!isNodeList(e)&&!isNodeList(t)&&isEqual(e,t);case"<":case">":return false;case"!=":
return!compareArrays(e,t,"==");default:assertDefinedComparisonOp(n)}}function compareNodeLists(e,t,n){switch(n){case"==":case"<=":case">=":
return isNodeList(e)&&(isNodeList(t)&&isEqual(e,t)||t===ks);case"<":case">":return false;case"!=":return!compareNodeLists(e,t,"==");default:
assertDefinedComparisonOp(n)}}function compareNothing(e,t,n){switch(n){case"==":case"<=":case">=":return t===ks||isNodeList(t)&&t.length===0;case"<":case">":
return false;case"!=":return!compareNothing(e,t,"==");default:assertDefinedComparisonOp(n)}}function compareNumbers(e,t,n){switch(n){case"==":return e===t
;case"<":return typeof t==="number"&&e<t;case"!=":return!compareNumbers(e,t,"==");case"<=":return compareNumbers(e,t,"<")||compareNumbers(e,t,"==");case">":
return typeof t==="number"&&compareNumbers(t,e,"<");case">=":return typeof t==="number"&&compareNumbers(t,e,"<")||compareNumbers(e,t,"==");default:
assertDefinedComparisonOp(n)}}function compareObjects(e,t,n){switch(n){case"==":case"<=":case">=":return isEqual(e,t);case"<":case">":return false;case"!=":
return!isEqual(e,t);default:assertDefinedComparisonOp(n)}}function comparePrimitives(e,t,n){switch(n){case"==":case"<=":case">=":return e===t;case"<":case">":
return false;case"!=":return!comparePrimitives(e,t,"==");default:assertDefinedComparisonOp(n)}}function compareString(e,t,n){
if(typeof e!=="string"||typeof t!=="string"){return false}switch(n){case"==":return e===t;case"<":{let n=0;while(e.length>n&&t.length>n){const s=e.charCodeAt(n)
;const r=t.charCodeAt(n);if(s===r){n++;continue}return e.charCodeAt(n)<t.charCodeAt(n)}return e.length<t.length}default:assertDefinedComparisonOp(n)}}
function string(e,t,n){switch(n){case"==":case"<":return compareString(e,t,n);case"!=":return!compareString(e,t,"==");case"<=":
return compareString(e,t,"<")||compareString(e,t,"==");case">":return compareString(t,e,"<");case">=":return compareString(t,e,"<")||compareString(e,t,"==")
;default:assertDefinedComparisonOp(n)}}function compare_compare(e,t,n){const s=isNodeList(e)&&e.length===1?e[0]:e;const r=getType(s)
;const i=isNodeList(t)&&t.length===1?t[0]:t;switch(r){case"string":return string(s,i,n);case"number":return compareNumbers(s,i,n);case"boolean":case"null":
return comparePrimitives(s,i,n);case"object":return compareObjects(s,i,n);case"array":return compareArrays(s,i,n);case"Nothing":return compareNothing(s,i,n)
;case"NodeList":return compareNodeLists(s,i,n);default:assertNever(r,"Unknown type")}}function evalFilterQuery(e,t,n){const s=createNodeList()
;switch(n.value.type){case"RelQuery":visitQuery(e,t.root,t.value,n.value,e=>{s.push(e)});break;case"JsonPathQuery":visitQuery(e,t.root,t.root,n.value,e=>{
s.push(e)});break;default:assertDefinedNodeType(n.value)}return s}function evalTestExpr(e,t,n){switch(n.expression.type){case"FilterQuery":
return evalFilterQuery(e,t,n.expression).length>0;case"FunctionExpr":return evalFunctionExpr(e,t,n.expression)===true;default:
assertDefinedNodeType(n.expression)}}function evalLogicalExpr(e,t,n){switch(n.type){case"LogicalNotExpr":return!evalLogicalExpr(e,t,n.expression)
;case"LogicalAndExpr":return evalLogicalExpr(e,t,n.left)&&evalLogicalExpr(e,t,n.right);case"LogicalOrExpr":
return evalLogicalExpr(e,t,n.left)||evalLogicalExpr(e,t,n.right);case"TestExpr":return evalTestExpr(e,t,n);case"ComparisonExpr":return evalComparisonExpr(e,t,n)
;default:assertDefinedNodeType(n)}}function evalFunctionArgument(e,t,n){switch(n.type){case"FunctionExpr":return evalFunctionExpr(e,t,n);case"FilterQuery":
return evalFilterQuery(e,t,n);case"LogicalNotExpr":case"LogicalAndExpr":case"LogicalOrExpr":case"TestExpr":return evalLogicalExpr(e,t,n);case"Literal":
return n.value;default:assertDefinedNodeType(n)}}function coerceValueType(e){if(isNodeList(e)){return e.length===1?e[0]:ks}return e}
function evalFunctionExpr(e,t,n){if(!isKnownFunction(e.functions,n.name)){return false}const s=e.functions[n.name]
;if(s.definition.parameters.length!==n.arguments.length){return false}const r=[];for(let i=0;i<n.arguments.length;i++){
const o=evalFunctionArgument(e,t,n.arguments[i]);const a=s.definition.parameters[i];switch(a){case"ValueType":if(!isNodeList(o)&&!isJsonValue(o)){return false}
r.push(coerceValueType(o));break;case"NodesType":if(!isNodeList(o)){return false}r.push(o);break;case"LogicalType":if(typeof o==="boolean"){r.push(o)
}else if(isNodeList(o)){r.push(o.length>0)}else{return false}break;default:assertNever(a,"Unknown function argument type")}}return s.declaration(e,...r)}
function isKnownFunction(e,t){return Object.hasOwn(e,t)}function evalComparable(e,t,n){switch(n.type){case"Literal":return n.value;case"RelSingularQuery":
case"AbsSingularQuery":{const s=n.type==="RelSingularQuery"?t.value:t.root;if(n.segments.length===0){return s}const r=createNodeList()
;visitQuery(e,t.root,s,n,e=>{r.push(e)});return r}case"FunctionExpr":return evalFunctionExpr(e,t,n);default:assertDefinedNodeType(n)}}
function evalComparisonExpr(e,t,n){const s=evalComparable(e,t,n.left);const r=evalComparable(e,t,n.right);return compare_compare(s,r,n.op)}
function visitFilterSelector(e,t,n){if(n.value.type==="ComparisonExpr"){if(!evalComparisonExpr(e,t,n.value)){return}}else if(!evalLogicalExpr(e,t,n.value)){
return}e.stack.push({root:t.root,path:t.path,value:t.value,index:t.index+1})}function getArrayIndex(e,t){return e<0?t+e:e}function visitIndexSelector(e,t,n){
const s=getArrayIndex(n.value,t.value.length);if(s>=0&&s<t.value.length){e.stack.push({root:t.root,path:joinPathWithKey(t.path,s),value:t.value[s],
index:t.index+1})}}function visitNameSelector(e,{root:t,path:n,value:s,index:r},i){if(Object.hasOwn(s,i.value)){e.stack.push({root:t,
path:joinPathWithKey(n,i.value),value:s[i.value],index:r+1})}}function normalize(e,t){return e>=0?e:t+e}function bounds(e,t,n,s){const r=normalize(e,s)
;const i=normalize(t,s);if(n>=0){const e=Math.min(Math.max(r,0),s);const t=Math.min(Math.max(i,0),s);return[e,t]}const o=Math.min(Math.max(r,-1),s-1)
;const a=Math.min(Math.max(i,-1),s-1);return[a,o]}function visitSliceSelector(e,{root:t,path:n,value:s,index:r},i){const o=i.step??1;const a=o>=0?0:s.length-1
;const c=o>=0?s.length:-s.length-1;const u=i.start===null?a:normalize(i.start,s.length);const l=i.end===null?c:normalize(i.end,s.length)
;const[d,f]=bounds(u,l,o,s.length);if(o>0){let i=d;while(i<f){e.stack.push({root:t,path:joinPathWithKey(n,i),value:s[i],index:r+1});i+=o}}else if(o<0){let i=f
;while(d<i){e.stack.push({root:t,path:joinPathWithKey(n,i),value:s[i],index:r+1});i+=o}}}function visitWildcardSelector(e,{root:t,path:n,value:s,index:r}){
if(Array.isArray(s)){for(let i=0;i<s.length;i++){e.stack.push({root:t,path:joinPathWithKey(n,i),value:s[i],index:r+1})}}else if(isPlainObject(s)){
for(const i of Object.keys(s)){e.stack.push({root:t,path:joinPathWithKey(n,i),value:s[i],index:r+1})}}}function visitBracketedSelection(e,t,n){
for(const s of n.selectors){switch(s.type){case"NameSelector":if(isStackItemWithObjectValue(t)){visitNameSelector(e,t,s)}break;case"SliceSelector":
if(isStackItemWithArrayValue(t)){visitSliceSelector(e,t,s)}break;case"IndexSelector":{if(isStackItemWithArrayValue(t)){visitIndexSelector(e,t,s)}break}
case"WildcardSelector":visitWildcardSelector(e,t);break;case"FilterSelector":{if(isStackItemWithArrayValue(t)){visitFilterSelectorForArrayItem(e,t,s)
}else if(isStackItemWithObjectValue(t)){visitFilterSelectorForObjectItem(e,t,s)}break}default:assertDefinedNodeType(s)}}}
function visitFilterSelectorForArrayItem(e,{root:t,path:n,value:s,index:r},i){for(let o=0;o<s.length;o++){visitFilterSelector(e,{root:t,
path:joinPathWithKey(n,o),value:s[o],index:r},i)}}function visitFilterSelectorForObjectItem(e,{root:t,path:n,value:s,index:r},i){for(const o of Object.keys(s)){
visitFilterSelector(e,{root:t,path:joinPathWithKey(n,o),value:s[o],index:r},i)}}function visitMemberNameShorthand(e,{root:t,path:n,value:s,index:r},i){
if(Object.hasOwn(s,i.value)){e.stack.push({root:t,path:joinPathWithKey(n,i.value),value:s[i.value],index:r+1})}}function visitSegment(e,t,n){switch(n.type){
case"BracketedSelection":return visitBracketedSelection(e,t,n);case"WildcardSelector":return visitWildcardSelector(e,t);case"MemberNameShorthand":
if(isStackItemWithObjectValue(t)){visitMemberNameShorthand(e,t,n)}break;case"NameSelector":if(isStackItemWithObjectValue(t)){visitNameSelector(e,t,n)}break
;case"IndexSelector":if(isStackItemWithArrayValue(t)){visitIndexSelector(e,t,n)}break;default:assertDefinedNodeType(n)}}function visitQuery(e,t,n,s,r){
const i=new Stack;i.push({root:t,path:getInitialPath(e.capturePaths),value:n,index:0});const o={cache:e.cache,capturePaths:false,functions:e.functions,
regexp:e.regexp,stack:i};while(i.size>0){const e=i.pop();if(e.index===s.segments.length){r(e.value,e.path);continue}const{path:n,value:a,index:c}=e
;const u=s.segments[c];visitSegment(o,e,u.node);if(u.type==="DescendantSegment"){if(Array.isArray(a)){for(let e=0;e<a.length;e++){i.push({root:t,
path:joinPathWithKey(n,e),value:a[e],index:c})}}else if(a!==null&&typeof a==="object"){for(const e of Object.keys(a)){i.push({root:t,path:joinPathWithKey(n,e),
value:a[e],index:c})}}}}}function exec(e,t,n,s){const r={cache:new Map,capturePaths:n.capturePaths,functions:{count:xs,search:Os,value:As,match:Cs,length:Ss},
regexp:"i-regexp",stack:new Stack};visitQuery(r,e,e,parser(t),s)}const _s={capturePaths:true};function query(e,t){const n=[];exec(e,t,{capturePaths:false},e=>{
n.push(e)});return n}function paths(e,t){const n=[];_exec(e,t,_s,(e,t)=>{n.push(toNormalizedPath(t))});return n}function esm_exec(e,t,n){_exec(e,t,_s,n)}
function batchExec(e,t,n){for(const[s,r]of t){try{esm_exec(e,s,r)}catch(e){n?.(e instanceof Error?e:new Error(String(e)),s)}}}function pulumiConditions(e){
return locating("pulumi.com/waitFor",()=>{const t=expressionsIn(e.trim()).map(e=>{
if(/^(?:condition|jsonpath)=/i.test(e))return parseLoneCondition(e,compilePulumiPath)
;throw new d.d(`${quote(e.replace(/=.*/s,"=\u2026"))} does not start with condition= or jsonpath=.`)});checkConsistency(t,[]);return t})}
function expressionsIn(e){if(!e.startsWith("["))return[unquote(e)];let t=[];try{t=JSON.parse(e)}catch{}
if(t.length>0&&t.every(e=>typeof e==="string"))return t.map(unquote)
;throw new d.d('A list must be a JSON array of one or more strings, such as ["condition=Ready"].')}function compilePulumiPath(e){checkPathLength(e)
;const t=e.replace(/^\{(.*)\}$/s,"$1").trim();const n=pairConjunctions(t.startsWith("$")?t:`$${t}`)
;const select=t=>withinTimeLimit(`The path ${quote(e)}`,()=>query(t,n));try{if(n!=="$"){select({});return select}}catch(e){if(e instanceof d.d)throw e}
return compilePath(e)}function pairConjunctions(e){const t=[];let n=0;return e.replace(/"(?:\\.|[^\\"])*"|'(?:\\.|[^\\'])*'|&&|\|\||[()[\],]/g,e=>{
if(/^['"]/.test(e))return e;if(e==="&&"){n++;return"&&("}if(e==="("||e==="["){t.push(n);n=0;return e}const s=")".repeat(n);n=e===")"||e==="]"?t.pop()??0:0
;return s+e})}function withAnnotatedConditions(e,t,n){const s=(0,o.$6)(t,"pulumi.com/waitFor");if(!s||e.conditions.length>0)return e;return{...e,
conditions:locating(n,()=>pulumiConditions(s))}}function annotatedTimeoutMs(e){const t=(0,o.$6)(e,"pulumi.com/timeoutSeconds")
;return/^[1-9]\d{0,8}$/.test(t)?Number(t)*1e3:undefined}function withSkipHint(e,t,n){if(e.state!=="pending")return e
;const s=e.lack??(e.reason===Bn?Bn:undefined);if(s)return pending(`${s}; if that is all it gets, use --skip ${n}, or add a rule for its kind`);if((0,
o.$6)(t,"pulumi.com/skipAwait")!=="true")return e;return{...e,reason:`${e.reason}; Pulumi did not wait for it, and --skip ${n} does the same`}}
var Ts=__nccwpck_require__(8232);const Ms=[w.BU,w.Gc,w.Pt].map(y._V);const Is=[w.YV,w.kf,w.fz].map(y._V);function checkTerms(e,{revision:t,expectation:n}){
const s=(0,y._V)(e);if(t!==undefined&&!Ms.includes(s)){throw new d.d(`--revision is for Helm releases and Argo CD and Flux objects, not for ${s}. Try --image.`)
}if(n.conditions.some(({form:e})=>e==="address")&&!Is.includes(s)){
throw new d.d(`The condition "address" is for a Service, an Ingress or a Gateway, not for ${s}.`)}}function checkRuleKinds(e,t,n){const s=(0,y._V)(e)
;if(t.some(e=>(0,y._V)(e.kind)===s))return;const isNear=({kind:t})=>t.group===""&&t.kind===e.kind||(0,Ts.Io)((0,y._V)(t).toLowerCase(),s.toLowerCase())<=2
;const r=t.find(e=>!n.find(e.kind)&&isNear(e));if(r)throw new d.d(`rules: the cluster has no kind ${(0,y._V)(r.kind)}. Did you mean ${s}?`)}
function wentAndReturned(e,t){const n=unobserved(e)||isPaused(e)?1:0;return revision_revisionOf(t)>=revision_revisionOf(e)+n+2}function rolledBack(e,t,n){
if(e===t||!(0,y.VF)(t,w.uH)||(0,y.kz)(e)!==(0,y.kz)(t))return undefined;if(haveSameTemplate(e,t)){
return wentAndReturned(e,t)?failed("rolled back during the wait: a newer revision was started and then undone"):undefined}
const s=replicaSetsOf(t,n)?.find(e=>haveSameTemplate(e,t));if(!s)return undefined;const r=(0,y.lW)(s,"deployment.kubernetes.io/revision-history")
;const i=revision_revisionOf(s);if(!r&&!(i<=revision_revisionOf(e)||i<revision_revisionOf(t)))return undefined;const o=r?r.slice(r.lastIndexOf(",")+1):i
;return failed(`rolled back during the wait, to revision ${o} (ReplicaSet ${(0,y.Vb)(s)})`)}class History{#Ke;#He;#Ye;get existed(){return this.#Ke!==undefined}
isReplacedBy(e){return this.existed&&(0,y.kz)(e)!==this.#Ke}note(e,t){this.#Ke??=(0,y.kz)(e);if((0,y.VF)(e,w.cJ)&&(!(0,y.fy)(e)||this.#Je(e)))this.#Ye=e;if(!(0,
y.VF)(e,w.uH))return;const n=this.#He;const s=!n||(0,y.kz)(n)!==(0,y.kz)(e)||generationOf(n)===generationOf(e);if(s&&!missingImage(e,t))this.#He=e}
rollback(e,t){return this.#He&&rolledBack(this.#He,e,t)}departedJob(e,t){if(e&&!((0,y.fy)(e)&&this.#Je(e)))return undefined;if(!e&&t&&this.#Je(t))this.#Ye=t
;return this.#Ye&&{...this.#Ye,metadata:{...(0,o.$5)(this.#Ye,"metadata"),deletionTimestamp:null}}}#Je(e){return this.#Ye!==undefined&&(0,y.kz)(this.#Ye)===(0,
y.kz)(e)}}function meantBy(e,t){const n=e.replace(/\.v\d\w*(?=\.|$)/i,"");return t.candidates(n).length>0?n:t.nearestSpelling(e)}
function judgeUnserved(e,t,{spelling:n,group:s,wantedGone:r}){e.missKind();const i=[...new Set(t.unavailableGroups)].filter(e=>s===undefined||e===s)
;const o=s===undefined?meantBy(n,t):undefined;if(r&&i.length===0&&!o){
const e=`The cluster has no kind "${n}", so its objects count as deleted. Check the spelling.`;return{verdict:ready("gone, as is its kind"),
warning:s===undefined?e:undefined}}const a=[o?`did you mean "${o}"?`:"is its CRD installed?",...i.length>0?[`The API of ${i.join(", ")} does not answer`]:[]]
;return{verdict:pending(`the cluster does not serve the kind "${n}" yet; ${a.join(" ")}`)}}function addressOrBlank(e){const t=(0,y.VF)(e,w.kf)||(0,
y.VF)(e,w.fz)||(0,o.$6)(e,"spec","type")==="LoadBalancer";return addressOf(e)??(t?{ip:"",hostname:""}:undefined)}function exportsOf(e,t,n){const s=(0,
y.VF)(e,w.bB);return t.flatMap(({name:t,read:r})=>{const i=r(e);if(i===undefined)return[];if(s){n(i);for(const t of Object.values((0,o.$5)(e,"data"))){
if(typeof t!=="string"||!t||!i.includes(t))continue;if(t!==i)n(t);n(Buffer.from(t,"base64").toString())}}return[{name:t,value:i,secret:s}]})}const Ps=36e5
;const Rs=[w.bB,w.K5].map(y._V);function metadataWillDo(e,t,{rules:n}){const s=(0,y._V)(e);return Rs.includes(s)&&!needsBody(t)&&!n.some(e=>(0,
y._V)(e.kind)===s)}function missingNamespaceWarning(e,t){const n=t&&e.peek(w.CU,"",{name:t,metadataOnly:true})?.length===0
;return n?`The namespace ${t} does not exist, so all in it counts as deleted. Check its name.`:undefined}class ObjectCheck{type="object";key;covers;cluster;kind
;namespace;name;#Ze;#Qe;#Xe;#et=new History;constructor(e,t,n,s){this.cluster=e;this.kind=t.kind;this.namespace=t.namespace;this.name=t.name
;const r=identityOf(e,t.kind,t.namespace,t.name);this.key=n.key||t.version?`${r} ${t.version??""} ${n.key}`:r
;this.covers=!n.shallow&&wantsReady(n.expectation,t.kind)?r:undefined;this.#Ze=t;this.#Qe=n;this.#Xe=s}judge(e,t){const n=e.catalog();if(!n)return undefined
;const s=n.find(this.kind,this.#Ze.version);const r=waitsForDeletion(this.#Qe.expectation);if(!s){const t=judgeUnserved(e,n,{spelling:(0,y._V)(this.kind),
group:this.kind.group,wantedGone:r});return{...t,timeoutMs:this.#tt(this.#Ze.annotations??{})}}checkRuleKinds(this.kind,this.#Xe.rules,n)
;let i=this.#u(e,s,this.#Qe.expectation);const a=i?.[0]?(0,o.$5)(i[0],"metadata","annotations"):this.#Ze.annotations??{}
;const c=withAnnotatedConditions(this.#Qe.expectation,a,`${this.kind.kind} ${this.name}`);if(i&&c!==this.#Qe.expectation)i=this.#u(e,s,c);if(!i)return undefined
;const[u]=i;const l=r?this.#nt(u,e):this.#st(u,c,e,t);const d=`${this.kind.kind.toLowerCase()}/${this.name}`
;const f=t.member?withSkipHint(l.verdict,a,d):l.verdict;return{...l,verdict:f,timeoutMs:this.#tt(a)}}#u(e,t,n){const s=metadataWillDo(t,n,this.#Xe)
;return e.read({resource:t,namespace:t.namespaced?this.namespace:"",metadataOnly:s},{name:this.name})}#tt(e){
return annotatedTimeoutMs(e)??(isCertificate(this.kind)?Ps:undefined)}#nt(e,t){if(!e){if(this.#et.existed)return{verdict:ready("deleted")};return{
verdict:ready("does not exist"),warning:missingNamespaceWarning(t,this.namespace)}}if(this.#et.isReplacedBy(e))return{
verdict:ready("deleted, and another of its name was created")};this.#et.note(e,[]);const n=judgeExpectation(e,this.#Qe.expectation,()=>pending("still exists"))
;return{verdict:n,object:(0,y.fy)(e)?e:undefined}}#st(e,t,n,{member:s,isAwaited:r,removed:i}){const{rules:o,push:a,onSecret:c,failureGraceMs:u}=this.#Xe
;const{revision:l,shallow:d}=this.#Qe;if(e)this.#et.note(e,t.images);const f=this.#et.departedJob(e,i);const p=f??e;if(!p){const{mayBeAbsent:e}=this.#Ze
;if(s&&e&&!this.#et.existed)return{verdict:ready(e)};return{verdict:pending(this.#et.existed?"was deleted during the wait":"does not exist yet"),missing:true}}
const h={view:n,shallow:d,member:s,rules:o,revision:l,push:a,isAwaited:r};const readiness=e=>judgeReadiness(p,e?{...h,shallow:true}:h)
;let g=this.#et.rollback(p,n)??judgeExpectation(p,t,readiness);if(f&&g.state==="pending"){g={
...pending("was deleted before it finished, and has not been created again"),failsAfterMs:u}}const m=wantsReady(t,this.kind)?membersOf(p,h):[];return{verdict:g,
object:e,mayBeStuck:g.state==="pending"&&runsPods(this.kind)&&!missingImage(p,t.images),members:memberChecks(m,{cluster:this.cluster,namespace:this.namespace
},hs,this.#Xe),address:addressOrBlank(p),certificate:certificateOf(p,n),exports:exportsOf(p,t.exports,c)}}}const Fs={group:"helm.sh",kind:"Release"}
;function releaseCheck({cluster:e,namespace:t},n,s,r){const{revision:i,shallow:o}=s;const a=identityOf(e,Fs,t,n);let c;return{key:s.key?`${a} ${s.key}`:a,
covers:o?undefined:a,cluster:e,type:"release",kind:Fs,namespace:t,name:n,judge(a){if(waitsForDeletion(s.expectation)){
throw new d.d(`--for delete cannot wait for the Helm release ${n}. Add --skip release/${n}.`)}const u=judgeRelease(n,t,{view:a,revision:i,shallow:o,firstSeen:c
});c??=u.revision;return{verdict:u.verdict,members:memberChecks(u.members,{cluster:e,namespace:t},hs,r)}}}}function memberChecks(e,t,n,s){return e.map(e=>{
const{cluster:r}=t;const i=e.namespace||t.namespace;if(e.type==="release")return releaseCheck({cluster:r,namespace:i},e.name,n,s)
;const o=r.discovery.catalog.find(e.kind)?.namespaced===false;return new ObjectCheck(r,{...e,namespace:o?"":i},n,s)})}function pinnedVersion(e,t){
return e.toLowerCase().split(".")[1]===t.version?t.version:undefined}function namedCheck(e,t,n,s){const{spelling:r,namespace:i,name:o}=t;let a
;function resolve(t,c){const u=c.resolve(r);if(!u)return judgeUnserved(t,c,{spelling:r,wantedGone:waitsForDeletion(n.expectation)});checkTerms(u,n);const l={
kind:u,version:pinnedVersion(r,u),name:o};const d=new ObjectCheck(e,{...l,namespace:u.namespaced?i:""},n,s);a={verdict:ready("found"),members:[d],resolved:true}
;return a}return{key:uniqueKey(),cluster:e,type:"object",kind:{group:"",kind:r},namespace:i,name:o,judge(e){if(a)return a;const t=e.catalog()
;return t&&resolve(e,t)}}}const Ns=/^\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+?)(?:\/status)?\/?$/
;function pathCheck(e,t,n,s,r){const i=t.replace(/\?.*/s,"");const[,o,a,c=n,u,l]=Ns.exec(i)??[];if(u&&l){const t={spelling:[u,a,o].filter(Boolean).join("."),
namespace:c,name:decodeURIComponent(l)};return namedCheck(e,t,{...s,shallow:true,key:`${s.key} shallow`},r)}
if(Object.values(s.expectation).some(e=>e.length>0)||s.revision){
throw new d.d(`${i} names no object, so it takes no conditions: it is ready when it answers HTTP 200.`)}return{key:uniqueKey(),cluster:e,type:"path",kind:{
group:"",kind:"Path"},namespace:"",name:i,judge(e){const n=e.status(t);if(n===undefined)return undefined;return{
verdict:n===200?ready("answers HTTP 200"):pending(`answers HTTP ${n}, expected 200`)}}}}function isSkipped(e,t,n,s){return e.some(e=>{
if(e.name!==undefined&&e.name!==s)return false;const[r,i]=[n.kind.toLowerCase(),e.kind.toLowerCase()];const o=[r,`${r}s`,`${r}es`,r.replace(/y$/,"ies")]
;if(o.some(e=>i===e||i===`${e}.${n.group}`))return true;return t.discovery.catalog.candidates(e.kind).some(e=>(0,y._V)(e)===(0,y._V)(n))})}function roleOf(e){
if(!(0,y.VF)(e,w.Sm))return"member";if((0,y.fy)(e))return"replaced";const t=(0,o.$6)(e,"status","phase")==="Failed"?controllerOf(e):undefined
;if(!t)return"member";if((0,y._V)(t.kind)===(0,y._V)(w.cJ))return"attempt";return t.kind.group==="apps"||(0,
o.$6)(e,"status","reason")==="Evicted"?"replaced":"member"}function jobVerdictOf(e,t){const n=t.get(w.cJ,(0,y.N6)(e),controllerOf(e)?.name??"")
;return n&&judgeJob(n)}function set_describe({kinds:e,labelSelector:t,fieldSelector:n,allNamespaces:s}){const r=[t&&`-l ${t}`,n&&`--field-selector ${n}`]
;return[e.join(","),r.filter(Boolean).join(" ")||"--all",...s?["-A"]:[]].join(" ")}function countVerdict(e,{minCount:t},n){
const s=n.length>0?"the selector, the namespace and --skip":"the selector and the namespace";if(e===0)return pending(`nothing matches; check ${s}`)
;const r=e===1?"1 object matches":`${e} objects match`;return e<t?pending(`only ${r}, expected at least ${t}`):ready(r)}function setCheck(e,t,n,s,r){
const{cluster:i}=e;const{labelSelector:o,fieldSelector:a}=t;const c=t.allNamespaces?"":e.namespace;const u=waitsForDeletion(s.expectation);const l=new Map
;const d=new Map;const classify=e=>u?"member":roleOf(e);function judgeDeletion(e,n){for(const t of e)d.set(t.key,t);const s=[...d.values()]
;if(e.length>0)return{verdict:pending(`still matches ${e.length}`),members:s};if(s.length>0)return{verdict:ready("nothing matches any more"),members:s}
;const r=missingNamespaceWarning(n,c)??`Nothing matched "${set_describe(t)}" from the start.`;return{verdict:ready("nothing matches"),warning:r}}
function judge(e){const d=e.catalog();if(!d)return undefined;const f=new Map;let p;for(const h of t.kinds){const t=l.get(h)
;const g=t?d.find(t,pinnedVersion(h,t)):d.resolve(h);if(!g){const n=judgeUnserved(e,d,{spelling:h,group:t?.group,wantedGone:u});if(n.verdict.state!=="ready")p=n
;continue}l.set(h,g);checkTerms(g,s);const m=metadataWillDo(g,s.expectation,r);const w={resource:g,namespace:g.namespaced?c:"",labelSelector:o,fieldSelector:a,
metadataOnly:m};const b=pinnedVersion(h,g);for(const t of e.read(w,{},true,classify)??[]){const o=classify(t);if(o==="replaced"||isSkipped(n,i,g,(0,
y.Vb)(t)))continue;const a=o==="attempt"?jobVerdictOf(t,e):undefined;if(a?.state==="pending")p??={verdict:pending(`pod ${(0,
y.Vb)(t)} failed; its Job tries again`)};if(a&&a.state!=="failed")continue;const c={kind:g,version:b,namespace:(0,y.N6)(t),name:(0,y.Vb)(t)}
;const u=new ObjectCheck(i,c,s,r);f.set(u.key,u)}}const h=[...f.values()];const g=u?judgeDeletion(h,e):{verdict:countVerdict(f.size,t,n),members:h};return{...g,
...p}}return{key:uniqueKey(),cluster:i,type:"set",kind:{group:"",kind:"Set"},namespace:c,name:set_describe(t),judge:judge}}
function sourceCheck({type:e,name:t,home:n,members:s},r,i){return{key:uniqueKey(),cluster:n.cluster,type:e,kind:{group:"",kind:e==="files"?"Files":"Stack"},
namespace:"",name:t,judge:e=>e.catalog()&&{verdict:ready(counted(s.length,"object")),members:memberChecks(s,n,r,i)}}}
const isSource=e=>e.type==="files"||e.type==="stack";const providersOf=e=>[...new Set(e.flatMap(({provider:e})=>e??[]))]
;function termsOf({expectation:e,shallow:t,revision:n}){const{conditions:s,failWhen:r,images:i,exports:o}=e
;const a=[...s.map(({text:e})=>`for ${e}`),...r.map(({text:e})=>`fail ${e}`),...i.map(e=>`image ${e}`),...o.map(({name:e})=>`export ${e}`),...t?["shallow"]:[],...n===undefined?[]:[`revision ${n}`]]
;return{expectation:e,shallow:t,revision:n,key:a.join("\n")}}function pathOn({link:e},{line:t},n){const s=new URL(e.connection.server)
;const r=s.origin+s.pathname.replace(/\/$/,"");if(n.startsWith(`${r}/`))return n.slice(r.length)
;throw new d.d(`resources, line ${t}: the URL is on ${new URL(n).origin}, not under the cluster's server, ${r}. `+"Credentials go nowhere else, so give the path alone, or the kubeconfig or token of that server.")
}function checkFor(e,t,n,s,r){const{cluster:i,namespace:o}=n;switch(e.type){case"object":return namedCheck(i,{spelling:e.kind,namespace:o,name:e.name},s,r)
;case"set":return setCheck(n,e,t.skips,s,r);case"path":return pathCheck(i,e.url?pathOn(i,t,e.url):e.path,o,s,r);case"release":return releaseCheck(n,e.name,s,r)}
}async function loadSources(e,t,n){const s=e.targets.flatMap(e=>e.subjects.filter(isSource));const r=new Map;if(s.length===0)return r
;const{loadSource:i}=await __nccwpck_require__.e(530).then(__nccwpck_require__.bind(__nccwpck_require__,2530));const{workingDirectory:o}=e;const a={
workingDirectory:o,env:process.env,stdin:()=>process.stdin,signal:n,onSecret:t.onSecret};for(const e of s)r.set(e,await i(e,a));return r}
async function planLines(e,t,n,s){for(const n of e.targets)if(t.isChosen(n))await t.forLine(n);const r=await loadSources(e,n,s)
;const i=providersOf([...r.values()].flat());async function checksOf(s){const o=termsOf(s);const homeOn=t=>({cluster:t,
namespace:s.namespace??e.namespace??t.link.connection.namespace});const a=[];for(const e of s.subjects){if(!isSource(e)){
a.push(checkFor(e,s,homeOn(await t.forLine(s,i)),o,n));continue}const c=r.get(e)??[];const u=await t.forStack(s,providersOf(c))
;const l=c.some(({provider:e})=>!e)?await t.forLine(s,i):undefined;const clusterOf=({provider:e})=>e?u.get(e):l
;const d=e.type==="stack"?e.name:e.paths.join(", ");for(const t of new Set(c.flatMap(e=>clusterOf(e)??[]))){const s=c.filter(e=>clusterOf(e)===t)
;a.push(sourceCheck({type:e.type,name:d,home:homeOn(t),members:s},o,n))}}return a}const o=[];for(const t of e.targets){const e=await checksOf(t)
;if(e.length===0)throw new d.d(`resources, line ${t.line}: there is nothing to wait for.`);o.push({target:t,checks:e})}return o}class Subscription{need;reading
;topic;#rt;#it;constructor(e,t,n,s,r){this.need=s;this.reading=t;this.topic=n;this.#rt=e;this.#it=r}notify(e,t){
if(this.#it&&e&&t&&this.#it(e)===this.#it(t))return;this.#rt.invalidate(t?undefined:e)}}class TrackedView{loading=false;fault;blind=false;demands=[];cluster;#rt
;#ot;#at=[];#ct;constructor(e,t,n){this.cluster=e;this.#rt=t;this.#ot=n}get(e,t,n){return this.#ut(e,t,{name:n},true)?.[0]}list(e,t,n={}){
return this.#ut(e,t,n,true)??[]}peek(e,t,n={}){return this.#ut(e,t,n,false)}hasStatus(e){const t=this.catalog()?.find(e)
;if(!t||t.hasStatusSubresource)return t?.hasStatusSubresource;const n=this.cluster.schema(t);this.#lt(n,st,"background")
;if(!n.loaded&&!n.fault)this.loading=true;return n.hasStatus}catalog(e=true){const{discovery:t}=this.cluster;if(t.loaded)this.#dt(t);else this.#We(t,st,e)
;return t.loaded?t.catalog:undefined}missKind(){this.#We(this.cluster.discovery,st,true)}status(e){const t=this.cluster.probe(e)
;return this.#We(t,st,true)?t.status:undefined}read(e,t,n=true,s){if(this.#ct&&this.#ct!==e.resource&&!s)return undefined
;const r=t.name===undefined?undefined:nameTopic(e.namespace,t.name);const i=(r===undefined?undefined:this.cluster.setHolding(e,r))??this.#ft(e,t);let o
;if(i&&r!==undefined){const e=i.index.byName.get(r);if(this.#We(i,r,n))o=e?[e]:[]}else if(i){const{topic:e,objects:r}=i.index.labelled(t.labels??{})
;if(this.#We(i,e,n,s))o=r}if(this.loading)this.#ct=e.resource;return o}objectsRead(e){
return this.#at.flatMap(({reading:e,topic:t})=>e instanceof Feed?[e.index.byName.get(t)]:[]).filter(e=>e!==undefined).filter(t=>(0,y.VF)(t,e))}hasRead(e){
return this.#at.some(t=>t.reading===e&&t.need!=="background")}release(){for(const e of this.#at)e.reading.unsubscribe(e.topic,e)}#ut(e,t,n,s){
const r=this.catalog(s);const i=r?.find(e);if(!i){if(r&&s)this.missKind();return r&&[]}const{name:o,labels:a,fields:c,metadataOnly:u}=n;if(o==="")return[]
;const l={resource:i,namespace:i.namespaced?t:"",fieldSelector:c,metadataOnly:u};if(o!==undefined&&i.namespaced&&t===""){
const e=[c,`metadata.name=${o}`].filter(Boolean).join(",");return this.read({...l,fieldSelector:e},{labels:a},s)}return this.read(l,{name:o,labels:a},s)}
#ft(e,t){const n=this.cluster.shelf(e);const s=n.find(t);if(s)return s;this.demands.push({shelf:n,part:t});this.loading=true;return undefined}#We(e,t,n,s){
const r=this.#ot?"background":n?"required":"consulted";this.#lt(e,t,r,s);const{fault:i,loaded:o}=e;if(!i){this.loading||=!o;return o}
if(r!=="required")return o&&e.inOutage;const a=o&&i.type!=="backend";if(!this.blind)this.fault=i;this.blind||=!a;return a}#dt(e){
if(!this.#at.some(t=>t.reading===e))this.#lt(e,st,"background")}#lt(e,t,n,s){const r=new Subscription(this.#rt,e,t,n,s);this.#at.push(r);e.subscribe(t,r)}}
class Cell{view;removed;#pt;#ht;constructor(e,t,n){this.#pt=e;this.#ht=n;this.view=new TrackedView(t,this,e.background);this.invalidate()}invalidate(e){
this.removed=e??this.removed;this.#pt.stale.add(this)}run(){const e=this.view;this.view=new TrackedView(e.cluster,this,this.#pt.background);this.#ht(this.view)
;e.release();if(this.view.loading)this.#pt.loading.add(this);else this.#pt.loading.delete(this)}close(){this.view.release();this.#pt.stale.delete(this)
;this.#pt.loading.delete(this)}}class Cells{background;stale=new Set;loading=new Set;constructor({background:e}){this.background=e}settle(e){
while(this.stale.size>0){const t=[...this.stale];this.stale.clear();for(const e of t)e.run();e?.();if(this.stale.size===0)this.#gt()}}#gt(){const e=new Set
;for(const t of this.loading){for(const{shelf:n,part:s}of t.view.demands){n.want(s);e.add(n);t.invalidate()}}for(const t of e)t.openWanted()}}
const Ls=pending("not read yet");class Item{id;check;cell;judgement;parent;members=[];lines=[];isMember=true;readyAt;stuck;findings=[];givenUp;lapsed=false
;constructor(e,t,n){this.id=e;this.check=t;this.cell=n(this)}get verdict(){return this.givenUp??this.judgement?.verdict??Ls}}function rootsOf({checks:e},t){
return e.map(t).flatMap(e=>{const{resolved:n,members:s=[]}=e.judgement??{};return n?s.map(t):[e]})}function walk(e,t){const n=e.map(e=>({target:e.target,
own:new Set(rootsOf(e,t))}));const s=new Set(n.flatMap(({own:e})=>[...e]));const r=new Map([...s].map(e=>[e.check.covers,e]));const i=new Set(s);const o=new Set
;const membersOf=({judgement:e},{skips:n})=>(e?.members??[]).filter(({cluster:e,kind:t,name:s})=>!isSkipped(n,e,t,s)).map(e=>r.get(e.key)??t(e))
;for(const{target:e,own:t}of n){const n=[...t].reverse();for(let r=n.pop();r;r=n.pop()){if(r.lines.at(-1)===e)continue;r.lines.push(e)
;if(!s.has(r)||t.has(r))o.add(r);const a=membersOf(r,e);r.members=r.members.length>0?[...new Set([...r.members,...a])]:a;for(const e of a.toReversed()){
if(!s.has(e)&&e.lines.length===0)e.parent=r;if(r.check.type==="set")i.add(e);n.push(e)}}}return{reached:o,named:i}}function refuseEmptiedLines(e){
const isEmptied=({check:e,judgement:t},{skips:n})=>(e.type==="files"||e.type==="stack")&&t?.members?.every(({cluster:e,kind:t,name:s})=>isSkipped(n,e,t,s))===true
;const t=new Set;const n=new Set;for(const s of e)for(const e of s.lines)(isEmptied(s,e)?t:n).add(e);const s=[...t].find(e=>!n.has(e));if(s){
throw new d.d(`resources, line ${s.line}: --skip leaves out every object, so nothing is waited for.`)}}function skipWarnings(e,t){
return e.flatMap(({target:e,checks:n})=>e.skips.flatMap(({kind:e})=>{const s=n.map(({cluster:e})=>e.discovery.catalog)
;if(s.some(t=>t.candidates(e).length>0))return[];const r=t.flatMap(({judgement:e})=>e?.members??[]);if(r.some(({cluster:t,kind:n,name:s})=>isSkipped([{kind:e
}],t,n,s)))return[];const i=s[0]?.nearestSpelling(e);const o=i?`Did you mean "${i}"?`:"Check the spelling."
;return`--skip ${e} leaves nothing out so far, and the cluster has no such kind. ${o}`}))}const Ds=5e4;function haveSameMembers(e,t){
const[n,s]=[e?.members??[],t.members??[]];return n.length===s.length&&n.every((e,t)=>e.key===s[t]?.key)}class Graph{items=[];unready=new Set;changed=new Set
;warnings=new Set;#mt;#pt=new Cells({background:false});#wt=new Map;#yt=new Set;#bt;#$t=false;#vt=false;#kt=0;constructor(e){this.#mt=e;this.#xt()}
get loading(){return this.#pt.loading.size>0}update(){this.#pt.settle(()=>{if(this.#$t)this.#xt()});if(!this.#vt&&!this.loading)this.#St()}#St(){
const e=this.#mt.filter(({target:e})=>e.skips.length>0);if(!e.every(({checks:e})=>e.every(({cluster:e})=>e.discovery.loaded)))return;this.#vt=true
;for(const t of skipWarnings(e,this.items))this.warnings.add(t)}#Ct(e,t){const{check:n,judgement:s}=e;const r=n.judge(t,{member:e.isMember,
removed:e.cell.removed,isAwaited:(t,s,r)=>{this.#yt.add(e);return this.#Ot(identityOf(n.cluster,t,s,r))}});if(t.blind&&t.fault){const n=pending(t.fault.message)
;this.#At(e,{...r??s,members:s?.members,warning:undefined,verdict:n})}else if(r&&!t.loading){this.#At(e,r)}}#Ot(e){
this.#bt??=new Set(this.items.map(({check:e})=>identityOf(e.cluster,e.kind,e.namespace,e.name)));return this.#bt.has(e)}#At(e,t){const n=e.judgement
;e.judgement=t;this.#$t||=!haveSameMembers(n,t);if(t.warning)this.warnings.add(t.warning);const{state:s,reason:r}=t.verdict
;if(s!==n?.verdict.state||r!==n.verdict.reason)this.changed.add(e);if(s!=="ready")this.unready.add(e);else if(this.unready.delete(e))e.readyAt=performance.now()
}#jt(e){const t=this.#wt.get(e.key);if(t)return t;const cellFor=t=>new Cell(this.#pt,e.cluster,e=>{this.#Ct(t,e)});const n=new Item(++this.#kt,e,cellFor)
;this.#wt.set(e.key,n);this.unready.add(n);return n}#xt(){for(const e of this.items)Object.assign(e,{lines:[],members:[],parent:undefined})
;const{reached:e,named:t}=walk(this.#mt,e=>this.#jt(e));if(e.size>Ds){
throw new d.d(`More than ${Ds} objects are awaited, which is the limit. Split the wait into steps.`)}for(const t of this.items)if(!e.has(t))this.#Et(t)
;this.items=[...e];refuseEmptiedLines(this.items);for(const n of e){const e=!t.has(n);if(e!==n.isMember||this.#yt.has(n))n.cell.invalidate();n.isMember=e}
this.#bt=undefined;this.#$t=false}#Et(e){e.cell.close();for(const t of[this.unready,this.changed,this.#yt])t.delete(e)
;if(!e.judgement?.resolved)this.#wt.delete(e.check.key)}}function isConcrete({type:e}){return e==="object"||e==="release"||e==="path"}function kubectl(e,...t){
return["kubectl",...t,...e?["-n",e]:[]].map(quoted).join(" ")}function kubectlOn(e,...t){const n=(0,y.I)(e);const s=n.group.includes(".")?(0,y._V)(n):n.kind
;return kubectl((0,y.N6)(e),...t,`${s.toLowerCase()}/${(0,y.Vb)(e)}`)}function ownVerdict({verdict:e,lapsed:t}){
return t&&e.state==="ready"?pending(`${e.reason}, but not in time, or not for all of stable-for`):e}function rowOf(e,{start:t,clusterNames:n}){
const{check:s,judgement:r,readyAt:i}=e;const{state:o,reason:a}=ownVerdict(e);return{id:e.id,parent:e.parent?.id,type:s.type,kind:s.kind.kind,
namespace:s.namespace,name:s.name,cluster:n.get(s.cluster),state:o,reason:a,overdue:e.lapsed||undefined,
readyAfterMs:o==="ready"&&i!==undefined?Math.round(i-t):undefined,address:r?.address,certificate:r?.certificate,findings:e.findings}}function rolledUpStates(e){
const t=new Map(e.map(e=>[e,[]]));for(const n of e)for(const e of n.members)t.get(e)?.push(n);const n=new Map;for(const s of["pending","failed"]){
const r=new Set(e.filter(e=>ownVerdict(e).state===s));for(const e of r){n.set(e,s);for(const n of t.get(e)??[])r.add(n)}}return n}
function withNextStep(e,{judgement:t,lapsed:n}){const s=t?.object;if(!s||e.findings.length>0||!(n||e.state==="failed"))return e;return{...e,findings:[{
cause:e.reason,nextStep:kubectlOn(s,"describe")}]}}function rowsOf(e,t){const n=rolledUpStates(e);return e.map(e=>{const s=rowOf(e,t);const r=n.get(e)
;if(s.state!=="ready")return withNextStep(s,e);if(e.members.length===0)return s;if(!r){const n=e.members.reduce((e,t)=>Math.max(e,t.readyAt??0),e.readyAt??0)
;return{...s,readyAfterMs:Math.round(n-t.start)}}const i=e.members.filter(e=>n.has(e)).length
;const o=`${s.reason}; ${i} of ${counted(e.members.length,"member")} not ready`;return{...s,state:r,reason:o,heldByMembers:true,readyAfterMs:undefined}})}
const qs=3e4;const Vs=20;class Narrator{#_t;#Tt;#Mt;#It;#Pt=0;#Rt;constructor(e,t,n){this.#_t=e;this.#Tt=t;this.#Mt=n;this.#It=t.start+qs}tell(e,t){
const{changed:n,unready:s,items:r,warnings:i}=this.#_t;const o=e>=this.#It;if(o)this.#It=e+qs;const a=t.outage!==this.#Rt;this.#Rt=t.outage
;if(this.#Mt&&(o||a||n.size>0||i.size>this.#Pt)){const a=r.filter(e=>isConcrete(e.check)||s.has(e)).length;const c=[]
;for(const e of s)if(c.push(rowOf(e,this.#Tt))>=Vs)break;this.#Mt({elapsedMs:Math.round(e-this.#Tt.start),...t,ready:a-s.size,total:a,
changed:[...n].map(e=>rowOf(e,this.#Tt)),waitingFor:c,warnings:[...i].slice(this.#Pt),reminder:o})}this.#Pt=i.size;n.clear()}}const Bs=1e3;const Ws=3;const Us=3
;const Gs=5e3;const zs=3e4;const Ks=2e3;function readingsOf(e){return e.flatMap(e=>[...e.readings])}function isEvidence({uses:e,fault:t,inOutage:n}){
return e.required>0||e.consulted>0&&(!t||n)}function showOneMoment(e){const[t,n]=e.toSorted((e,t)=>e.snapshot-t.snapshot||0);if(!t||!n)return true
;const s=e.every(({link:e})=>e===t.link);return e.every(e=>e.newestChange<=(s?(e===t?n:t).snapshot:-Infinity))}class Confirmation{#Ft;#Nt;#Lt;#Dt=0
;constructor(e,t,n){this.#Ft=e;this.#Lt=t;this.#Nt=n}isFresh(e){const t=readingsOf(this.#Ft).filter(isEvidence);if(t.every(e=>this.#qt(e))){
const n=t.every(({readUntil:t})=>t>=e-Bs*2**this.#Dt);if(n&&(this.#Dt>=Ws||showOneMoment(t)))return true;this.#Lt=e;this.#Dt++}
for(const e of t)e.refresh(this.#Lt);return false}isOver(e){const t=e-this.#Nt;const n=t<Ks
;const s=readingsOf(this.#Ft).filter(e=>isEvidence(e)||n&&e instanceof Feed&&e.used&&!e.fault);for(const e of s)e.refresh(this.#Lt)
;const hasFailed=({failedFrom:e,failures:n,inOutage:s})=>e>=this.#Lt&&(!s||n>=Us||t>=Gs);return t>=zs||s.every(e=>this.#qt(e)||hasFailed(e))}unanswered(){
return readingsOf(this.#Ft).filter(e=>isEvidence(e)&&!this.#qt(e)&&e.fault?.type!=="backend")}#qt({readFrom:e,fault:t}){return e>=this.#Lt&&!t}}const Hs=6e5
;function inheritedTimeoutMs(e){let t=Hs;if(e.members.length===0)return t;const n=new Set(e.members);for(const{judgement:e,members:s}of n){
t=Math.max(t,e?.timeoutMs??0);for(const e of s)n.add(e)}return t}class Deadlines{overdue=[];next=Infinity;#Ne;#tt;#Vt=0;#Bt;constructor(e,t){this.#Ne=e
;this.#tt=t}get last(){return this.#Ne+this.#Vt}note(e){for(const t of e){for(const e of t.lines)this.#Vt=Math.max(this.#Vt,this.#Wt(t,e))}}update(e,t){
this.note(e);const n=new Map;this.overdue=[];this.next=Infinity;for(const s of e){if(s.lapsed||s.verdict.state==="failed")continue;let e=this.last
;for(const r of s.lines){const i=this.#Wt(s,r);const o=this.#Bt?this.#Bt.get(r)?.get(i)??t:this.#Ne;n.set(r,(n.get(r)??new Map).set(i,o));e=Math.min(e,o+i)}
if(e<=t)this.overdue.push(s);else this.next=Math.min(this.next,e)}this.#Bt=n}#Wt(e,t){
return t.timeoutMs??this.#tt??e.judgement?.timeoutMs??inheritedTimeoutMs(e)}}const Ys=20;const list=e=>`[${[...e].map(e=>JSON.stringify(e)).join(", ")}]`
;function rulesFor(e){const t=new Set;const n=new Map;for(const s of e){if("url"in s){t.add(s.url);continue}const e=`${s.plural}.${s.group}`;const r=n.get(e)??{
...s,names:new Set};n.set(e,r);r.names.add(s.name)}const s=[...n.values()].flatMap(({group:e,plural:t,names:n})=>{const s=[...n].filter(e=>e!==undefined)
;const r=n.has(undefined);const i=!r?["get"]:t==="secrets"?["get","list"]:["list"]
;return[`  - apiGroups: ${list([e])}`,`    resources: ${list([t])}`,...r||s.length>Ys?[]:[`    resourceNames: ${list(s)}`],`    verbs: ${list(i)}`]})
;return t.size>0?[...s,`  - nonResourceURLs: ${list(t)}`,`    verbs: ${list(["get"])}`]:s}function rolesFor(e){const namespaceOf=e=>"url"in e?"":e.namespace
;return[...new Set(e.map(namespaceOf))].map(t=>["apiVersion: rbac.authorization.k8s.io/v1",`kind: ${t?"Role":"ClusterRole"}`,"metadata:","  name: kube-await",...t?[`  namespace: ${JSON.stringify(t)}`]:[],"rules:",...rulesFor(e.filter(e=>namespaceOf(e)===t))].join("\n")).join("\n---\n")
}const Js={fatal:[0,0],untrusted:[0,3e4],credential:[3e3,8e3],forbidden:[1e4,1e4],unreachable:[6e4,Infinity],server:[6e4,Infinity],backend:[Infinity,Infinity]}
;const Zs=12e4;function isHopeless({fault:e,faultSince:t,link:n},s){if(!e)return false;const r=n.reached&&e.type==="credential"&&!isRefusal(e,401)
;return s-t>=(r?Zs:Js[e.type][n.reached?1:0])}function shallowWouldHelp({parent:e,judgement:t}){
return t?.object!==undefined||e?.check.type==="object"||e?.check.type==="release"}function explainFaults(e,t){const n=e.find(({fault:e})=>e)??e[0]
;if(!n?.fault)return`Cannot reach the cluster: ${n?.link.connection.server??"it"} did not answer in time.`;const{fault:s}=n
;const r=isRefusal(s,400,422)?t.find(({cell:e})=>e.view.fault===s)?.lines[0]?.line:undefined;if(r!==undefined)return`resources, line ${r}: ${s.message}`
;if(n.fault.type!=="forbidden")return n.fault.message;if(s.message.includes('"system:anonymous"')){
return`${s.message}\nThe request carried no credential that the server accepts. Check the kubeconfig's user, or token.`}
const i=e.filter(({fault:e,link:t})=>e?.type==="forbidden"&&t===n.link);const o=t.filter(({cell:e})=>e.view.fault?.type==="forbidden")
;return[n.fault.message,'Bind this to the user. With "list" and "watch" it need not poll.',rolesFor(i.map(({grant:e})=>e)),...o.some(shallowWouldHelp)?["Or add --shallow to the line, to judge what it names without members, endpoints or webhooks."]:[]].join("\n")
}class Grace{#_t;#Ut;#Gt=new Map;#zt=[];constructor(e,t){this.#_t=e;this.#Ut=t}update(e,t){const n=new Map(this.#zt.map(e=>[e,e.givenUp?.reason]))
;for(const e of this.#zt)e.givenUp=undefined;const s=[...this.#_t.unready].filter(e=>e.verdict.state==="pending")
;const r=t?[]:s.filter(e=>e.stuck??e.verdict.failsAfterMs!==undefined);const i=r.some(({stuck:e})=>e)&&!this.#_t.loading&&!isAnyOnItsWay(s,r);const o=new Map
;for(const t of r)t.givenUp=this.#Ct(t,e,i,o);this.#Gt=o;this.#zt=r.filter(({givenUp:e})=>e);for(const e of[...n.keys(),...this.#zt]){
if(n.get(e)!==e.givenUp?.reason)this.#_t.changed.add(e)}}#Ct(e,t,n,s){const{stuck:r,verdict:i}=e;if(r?.final)return failed(r.reason);const clockFor=n=>{
const i=this.#Gt.get(e);const o=i?.subject===n?i:{since:t,subject:n,restarts:r?.restarts};s.set(e,o);return o};if(i.failsAfterMs!==undefined){
return t-clockFor("verdict").since>=i.failsAfterMs?failed(i.reason):undefined}if(!r||!n)return undefined
;const{since:o,restarts:a}=clockFor(r.restarts===undefined?"stuck":"crashing");const c=a===undefined||(r.restarts??0)>a
;return t-o>=this.#Ut&&c&&!r.isRetrying?failed(`${r.reason}; it did not heal within failure-grace`):undefined}}function selectsAnyOf(e){const t=e.map(e=>({
namespace:(0,y.N6)(e),labels:{...labelsAt(e,"metadata","labels"),...labelsAt(e,"spec","template","metadata","labels")}}));return e=>{const[n,s]=[(0,
y.N6)(e),Object.entries(labelsAt(e,"spec","selector"))];return s.length>0&&t.some(({namespace:e,labels:t})=>e===n&&s.every(([e,n])=>t[e]===n))}}
function isAnyOnItsWay(e,t){const n=new Set(t);const s=selectsAnyOf(t.flatMap(({stuck:e,judgement:t})=>e&&t?.object?[t.object]:[]));const r=new Set
;const i=e.filter(e=>{if(n.has(e)||e.lapsed)return false;if(e.members.some(e=>e.judgement?.verdict.state!=="ready"))return false
;const t=e.cell.view.objectsRead(w.YV).filter(s);for(const e of t)r.add(topicOf(e));return t.length===0});return i.some(({judgement:e})=>{const t=e?.object
;if(!t||!(0,y.VF)(t,w.kf))return true;return!backendsOf(t).some(({name:e})=>r.has(nameTopic((0,y.N6)(t),e)))})}const Qs=4;const Xs=2
;function diagnoseWarnings(e,t,n=()=>true){const s=new Map;for(const{reason:r,message:i}of warningsOf(e,t).filter(n)){if(!s.has(r))s.set(r,i)}
return[...s].slice(0,Xs).map(([t,n])=>({cause:chained(`Warning ${t}`,n),nextStep:`See all of its events: ${kubectlOn(e,"describe")}`}))}
function warnings_about(e,t){return t.map(t=>({...t,cause:`${e}: ${t.cause}`}))}const er="networking.gke.io/managed-certificates";const tr={
group:"acme.cert-manager.io",kind:"Challenge"};const nr=5;const textsAt=(e,...t)=>(0,o.gT)(e,...t).filter(e=>typeof e==="string")
;function certificates_listed(e){const t=e.length-nr;return e.slice(0,nr).join(", ")+(t>0?` and ${t} more`:"")}function dnsStep(e,t){const n=t&&addressOf(t)
;if(!n)return`Point DNS for ${certificates_listed(e)} at the load balancer that serves it.`;const s=!n.ip?"CNAME":n.ip.includes(":")?"AAAA":"A"
;const r=n.ip||n.hostname;return`Point the DNS ${s} record of ${certificates_listed(e)} at ${r}, the address of Ingress ${(0,y.Vb)(t)}.`}
function diagnoseGkeDomains(e,t){const n=managedDomains(e);const finding=(e,t,s)=>{const r=n.filter(({status:t})=>e.test(t)).map(({domain:e})=>e)
;return r.length>0?[{cause:`${certificates_listed(r)}: ${t}`,nextStep:s(r)}]:[]};const pointDns=e=>dnsStep(e,t)
;return[...finding(/^FailedNotVisible$/,"Google cannot see the load balancer there (FailedNotVisible)",pointDns),...finding(/^FailedCaa/,"the CAA check failed",()=>"Allow pki.goog and letsencrypt.org in its CAA records."),...finding(/^FailedRateLimited$/,"rate-limited by the authority",()=>"Wait, or ask Google Cloud support."),...finding(/^Provisioning$/,"not validated yet, which takes up to 60 minutes once DNS is right",pointDns)]
}function diagnoseManagedCertificate(e,t){const n=(0,y.Vb)(e);const s=t.peek(w.kf,(0,y.N6)(e));const r=s?.filter(t=>certificatesFor(t).some(t=>t.name===n&&(0,
y.VF)(e,t.kind)));const i=r?.find(addressOf)??r?.[0];const a=[...diagnoseGkeDomains(e,i),...diagnoseWarnings(e,t)];const c=(0,
o.$6)(e,"status","certificateStatus");if(c==="ProvisioningFailedPermanently"||c==="RenewalFailed"){
const e="Correct DNS, then delete the ManagedCertificate and create it again.";a.unshift({cause:`Google has given up on this certificate (${c})`,nextStep:e})}
if(r?.length===0){const t=`Add the annotation "${er}: ${n}" to the Ingress.`;a.unshift({cause:`no Ingress in namespace ${(0,y.N6)(e)} refers to it`,nextStep:t})
}else if(i&&!addressOf(i)){const e=`See why: ${kubectlOn(i,"describe")}`;a.unshift({cause:`Ingress ${(0,y.Vb)(i)}, which uses it, has no address yet`,nextStep:e
})}return a}function diagnoseIssuer(e,t){const field=t=>(0,o.$6)(e,"spec","issuerRef",t);const n={group:field("group")||"cert-manager.io",
kind:field("kind")||"Issuer"};const s=t.peek(n,(0,y.N6)(e),{name:field("name")});if(!s)return[];const[r]=s;const i=`${n.kind} ${field("name")}`;if(!r){
const e="Create it, or correct issuerRef. Without a kind, it means an Issuer in the same namespace.";return[{cause:`${i} does not exist`,nextStep:e}]}
const a=conditionOf(r,"Ready");if(!a||a.status==="True")return[];return[{cause:`${i}: ${describeCondition(a)}`,nextStep:`See why: ${kubectlOn(r,"describe")}`}]}
function diagnoseChallenges(e,t){const n=(0,y.N6)(e);const s=textsAt(e,"spec","dnsNames").map(e=>e.replace(/^\*\./,""));return(t.peek(tr,n)??[]).flatMap(e=>{
const r=(0,o.$6)(e,"spec","dnsName");if(!s.includes(r)||(0,o.$6)(e,"status","state")==="valid")return[];const i=(0,o.$6)(e,"spec","type")
;const a=oneLine(chained(`${r}: the ${i} challenge has not passed`,(0,o.$6)(e,"status","reason")));if(i.toUpperCase()==="DNS-01"){return{cause:a,
nextStep:`Check that the issuer can publish the TXT record _acme-challenge.${r}.`}}const c=t.peek(w.kf,n)?.filter(e=>(0,o.gT)(e,"spec","rules").some(e=>(0,
o.$6)(e,"host")===r));const u=c?.find(e=>addressOf(e)&&!(0,y.Vb)(e).startsWith("cm-acme-"));return{cause:a,nextStep:dnsStep([r],u)}})}
function diagnoseCertificate(e,t){return[...diagnoseIssuer(e,t),...diagnoseChallenges(e,t),...diagnoseWarnings(e,t)]}const isBound=e=>(0,
o.$6)(e,"status","phase")==="Bound";function diagnoseClaim(e,t){if(isBound(e))return[];const n=storageClassOf(e)
;const s=`Set storageClassName to a class that exists: ${kubectl("","get","storageclass")}`;if(n&&t.peek(w.fJ,"",{name:n})?.length===0){return[{
cause:`StorageClass ${n} does not exist`,nextStep:s}]}const r=diagnoseWarnings(e,t);if(r.length>0||n||(0,o.$6)(e,"spec","volumeName"))return r;return[{
cause:"it has no StorageClass, and no existing volume fits it",nextStep:s}]}
const sr=new Map([["kubernetes.io/pvc-protection","Delete the pods that still mount the claim."],["kubernetes.io/pv-protection","Delete the claim that is still bound to the volume."],["foregroundDeletion","See which of the objects that it owns are still there."]])
;function diagnoseDeletion(e){const t=(0,y.VF)(e,w.CU)?conditionsOf(e).filter(({status:e})=>e==="True"):[];if(t.length>0){
const n=`Release what is left in it: ${kubectlOn(e,"describe")}`;return t.map(e=>({cause:explanationOf(e),nextStep:n}))}return finalizersOf(e).map(t=>({
cause:oneLine(`finalizer ${t} holds the deletion`),
nextStep:sr.get(t)??`Check the controller that owns this finalizer. If it is gone for good, remove the finalizer: ${kubectlOn(e,"edit")}`}))}const rr=3
;function nearAmong(e,t){const n=t.toSorted();const s=n.filter(t=>t.startsWith(`${e}-`)||t.endsWith(`-${e}`));const r=(0,h.p)(e,n)
;return[...new Set(r===undefined?s:[r,...s])].slice(0,rr)}function nearNames(e,t,n,s){return nearAmong(n,(s.peek(e,t,{metadataOnly:true})??[]).map(y.Vb))}
function suggest(e){const[t]=e;return t?[{cause:`similar names exist: ${e.join(", ")}`,nextStep:`Did you mean ${t}?`}]:[]}function diagnoseNamespace(e,t){
if(t.peek(w.CU,"",{name:e,metadataOnly:true})?.length!==0)return[];const[n]=nearNames(w.CU,"",e,t)
;const s=n?`Did you mean -n ${n}?`:"Check the namespace, and that this is the right cluster.";return[{cause:`namespace ${e} does not exist`,nextStep:s}]}
function diagnoseElsewhere(e,t,n=[]){const s=[...new Set(n.map(y.N6))].filter(e=>e&&e!==t);const r=s.sort().slice(0,rr);const[i]=r;if(i===undefined)return[]
;const o=`there is a ${e} in namespace ${r.join(", ")}`;return[{cause:o,nextStep:`If that is the one, use -n ${i}.`}]}function diagnoseMisplaced(e,t,n,s){
if(!t)return[];const r=s.peek(e,"",{name:n,metadataOnly:true});return[...diagnoseNamespace(t,s),...diagnoseElsewhere(`${e.kind} ${n}`,t,r)]}
function diagnoseMissing(e,t,n,s){return[...diagnoseMisplaced(e,t,n,s),...suggest(nearNames(e,t,n,s))]}function diagnoseMissingRelease(e,t,n){
const recordsIn=(e,t={})=>n.peek(w.bB,e,{labels:{owner:"helm",...t},metadataOnly:true});const s=new Set(recordsIn(t)?.map(e=>(0,y.Wy)(e,"name")))
;if(s.has(e))return[];return[...diagnoseNamespace(t,n),...diagnoseElsewhere(`release ${e}`,t,recordsIn("",{name:e})),...suggest(nearAmong(e,[...s]))]}
function isMounting(e){const t=unreadyContainersOf(e)
;return(0,o.$6)(e,"status","phase")==="Pending"&&!trueCondition(e,"PodReadyToStartContainers")&&t.length>0&&t.every(({ailment:e})=>e==="starting")}
function missingMountOf(e,t){if(!isMounting(e))return undefined;return warningsOf(e,t).find(({reason:n,message:s})=>{if(n!=="FailedMount")return false
;const[,r,i]=/\b(secret|configmap)s? "([^"]+)" not found/.exec(s)??[];if(i===undefined)return s.includes("references non-existent")
;const o=r==="secret"?w.bB:w.K5;return!t.peek(o,(0,y.N6)(e),{name:i,metadataOnly:true})?.length})?.message}function withLog(e,t,n,s){const r=(0,y.N6)(s)
;const i=n.ailment==="crash-loop"&&n.restarts>0&&!hasEnded(s);const o=kubectl(r,"logs",(0,y.Vb)(s),"-c",n.name,...i?["--previous"]:[]);return{cause:e,
nextStep:`${t}Read its log: ${o}`,container:{namespace:r,pod:(0,y.Vb)(s),container:n.name,previous:i}}}const hasEnded=e=>(0,o.$6)(e,"status","phase")==="Failed"
;function failingProbe(e,t,n){const s=warningsOf(e,t).find(({reason:e,message:t})=>e==="Unhealthy"&&n.test(t));return s?.message??""}
function describeProbe({spec:e}){const t=["readiness","startup"].find(t=>(0,o.at)(e,`${t}Probe`));if(!t)return"";const n=(0,
o.$6)(e,`${t}Probe`,"httpGet","path");return`its ${t} probe${n?` (GET ${n})`:""} has not passed`}function pullErrorOf({image:e},t,n){
const s=`Failed to pull image "${e}": `;const r=warningsOf(t,n).find(({message:e})=>e.startsWith(s));return r?.message.slice(s.length)??""}
function diagnoseExit(e,t,n){const{restarts:s,lastExit:r,image:i,spec:a}=e;const c=[describeContainer(e),...s>0?[counted(s,"restart")]:[],`image ${i}`]
;const u=failingProbe(t,n,/^(Liveness|Startup)/);const l=(0,o.$6)(a,"resources","limits","memory")
;const d=l?`Raise its memory limit of ${l}, or use less. `:"Request more memory for it. ";const f=c.join(", ")+(u?`; ${u}`:"")
;return withLog(f,r?.reason==="OOMKilled"?d:"",e,t)}function diagnoseContainer(e,t,n){const s=describeContainer(e);switch(e.ailment){case"invalid-image":return{
cause:s,nextStep:"Correct the image name. An empty tag or an unexpanded variable is a common cause."};case"image-pull":return{cause:describeContainer({...e,
message:e.message||pullErrorOf(e,t,n)}),nextStep:"Check that this image and tag were pushed, and that the pod may pull them (imagePullSecrets)."}
;case"configuration":return{cause:s,nextStep:`Create what is missing in namespace ${(0,y.N6)(t)}, or correct the container's spec.`};case"crash-loop":
case"exited":return diagnoseExit(e,t,n);case"unready":{const r=failingProbe(t,n,/^(Readiness|Startup)/)||describeProbe(e)
;return withLog(r?`${s}: ${r}`:s,r?"Check the probe. ":"",e,t)}case"starting":return undefined}}
const ir=["invalid-image","image-pull","configuration","crash-loop","exited","claim","scheduling","warning","unready","gate","eviction"]
;function claimSymptoms(e,t){return claimsOf(e).flatMap(n=>{const s=t.peek(w.qc,(0,y.N6)(e),{name:n});if(!s)return[];const[r]=s;if(!r){
const t=`Create it in namespace ${(0,y.N6)(e)}, or correct claimName.`;return{topic:"claim",finding:{cause:`PersistentVolumeClaim ${n} does not exist`,
nextStep:t}}}if(isBound(r))return[];const[i]=diagnoseClaim(r,t);const o=chained(`PersistentVolumeClaim ${n} is not bound`,i?.cause??"");const a={cause:o,
nextStep:i?.nextStep??`See why: ${kubectlOn(r,"describe")}`};return{topic:i?"claim":"warning",finding:a}})}function schedulingSymptoms(e,t,n){
const s=claimSymptoms(e,n);if(!conditionOf(e,"PodScheduled"))return s
;const r="Add nodes or let the autoscaler do so, or relax its requests, node selector, affinity or tolerations.";return[...s,{topic:"scheduling",finding:{
cause:t,nextStep:r}}]}function startupSymptoms(e,t){const n=missingMountOf(e,t);if(n){const t=`Create what is missing in namespace ${(0,
y.N6)(e)}, or mark the volume optional.`;return[{topic:"configuration",detail:"volume",finding:{cause:`FailedMount: ${n}`,nextStep:t}}]}
const s=diagnoseWarnings(e,t,({reason:e})=>e!=="FailedScheduling");return s.map(e=>({topic:"warning",detail:e.cause.split(":",1)[0],finding:e}))}
function symptomsOf(e,t){if(isPodUp(e))return[];const described=t=>({cause:t,nextStep:`See more: ${kubectlOn(e,"describe")}`});const n=evictionOf(e)
;if(n)return[{topic:"eviction",finding:described(n)}];const s=unreadyContainersOf(e);const r=s.flatMap(n=>{const s=diagnoseContainer(n,e,t)
;const r=`${n.name} ${n.image} ${n.lastExit?.code??""}`;return s?{topic:n.ailment,detail:r,finding:s}:[]});if(r.length>0)return r
;if(s.length>0)return startupSymptoms(e,t);const i=unscheduledOf(e);if(i)return schedulingSymptoms(e,i,t);const o=closedGateOf(e);return o?[{topic:"gate",
finding:described(o)}]:startupSymptoms(e,t)}const byTopic=(e,t)=>ir.indexOf(e.topic)-ir.indexOf(t.topic);function diagnosePod(e,t){
return symptomsOf(e,t).sort(byTopic).map(({finding:e})=>e)}function diagnosePods(e,t){const n=new Map;for(const s of e.toSorted((e,t)=>(0,y.Vb)(e)<(0,
y.Vb)(t)?-1:1)){for(const e of symptomsOf(s,t)){const t=`${e.topic} ${e.detail??""}`;const r=n.get(t)??{...e,pods:new Set};r.pods.add((0,y.Vb)(s));n.set(t,r)}}
return[...n.values()].sort(byTopic).map(({finding:e,pods:t})=>{const[n=""]=t;const s=t.size>1?`${counted(t.size,"pod")}, such as ${n}`:`pod ${n}`;return{...e,
cause:`${s}: ${e.cause}`}})}function lacksPods(e){if((0,y.VF)(e,w.cw))return countOf(e,"replicas")<replicasOf(e);if((0,
y.VF)(e,w.cJ))return countOf(e,"active")===0&&!trueCondition(e,"Complete");const t=(0,y.VF)(e,w.E2)
;return t&&countOf(e,"currentNumberScheduled")<countOf(e,"desiredNumberScheduled")}function workloads_refusalOf(e,t){const n=conditionOf(e,"Progressing")
;if(n?.reason==="ReplicaSetCreateError")return n.message;if(!lacksPods(e))return trueCondition(e,"ReplicaFailure")?.message
;return warningsOf(e,t).find(({reason:e})=>e==="FailedCreate")?.message}function diagnoseRefusal(e,t){const n=workloads_refusalOf(e,t);if(n===undefined)return[]
;const s=oneLine(n.replace(/^Error creating: /,"").replace(/^pods? "[^"]*" is /i,""))
;const r=/(exceeded|failed) quota/.test(s)?`Raise the quota, or fit the pods' requests and limits to it: ${kubectl((0,
y.N6)(e),"describe","quota")}`:"Change the pod template so that it is admitted, or supply what the message asks for.";return[{
cause:`its pods cannot be created: ${s}`,nextStep:r}]}function diagnoseHold(e){if((0,y.VF)(e,w.uH)&&isPaused(e)){return[{cause:"the rollout is paused",
nextStep:`Resume it: ${kubectlOn(e,"rollout","resume")}`}]}if((0,y.VF)(e,w.cJ)&&isSuspended(e)){return[{cause:"the Job is suspended",
nextStep:"Set spec.suspend to false, or let its queue admit it."}]}return[]}function diagnoseOldPods(e,t,n){const s=(0,y.VF)(e,w.cw)||(0,
o.$6)(e,"spec","updateStrategy","type")==="OnDelete";const r=warnings_about("old revision",diagnosePods(t,n))
;const i="If the template has been corrected since, delete this pod so that it is made anew.";return s?r.map(e=>({...e,nextStep:i})):r}
function diagnoseWorkload(e,t){const n=podsOf(e,t);const s=n?.filter(t=>isOfCurrentRevision(t,e))??[]
;const r=[...diagnoseHold(e),...diagnoseRefusal(e,t),...diagnosePods(s,t)];if(r.length>0)return r;const i=n?.filter(t=>!isOfCurrentRevision(t,e))??[]
;const o=[...diagnoseOldPods(e,i,t),...diagnoseWarnings(e,t,({reason:e})=>e!=="FailedCreate")];if(n)return o
;const a=`To see causes here, allow list and watch on pods, replicasets and events in namespace ${(0,y.N6)(e)}.`;return[...o,{
cause:"its pods could not be read",nextStep:a}]}function diagnoseAwaited(e,t){const n=e.filter(({kind:e})=>runsPods(e)).flatMap(({kind:e,namespace:n,name:s})=>{
const r=t.peek(e,n,{name:s})?.[0];return r&&assess(r).state!=="ready"?{object:r,subject:`${e.kind} ${s}`}:[]});const s=[];for(const{object:e,subject:r}of n){
if(s.length>=Qs)break;s.push(...warnings_about(r,((0,y.VF)(e,w.Sm)?diagnosePod:diagnoseWorkload)(e,t)))}return s.slice(0,Qs)}function diagnoseRecord(e,t,n){try{
const s=peekRelease(e,t,n);return s&&diagnoseAwaited([...s.unfinishedHooks(),...s.members()],n)}catch(e){if(e instanceof d.d)return[];throw e}}
function diagnoseRelease(e,t,n){return diagnoseRecord(e,t,n)??diagnoseMissingRelease(e,t,n)}function diagnoseHelmRelease(e,t){
const{name:n,namespace:s}=releaseOf(e);return appliesLocally(e)?diagnoseRecord(n,s,t)??[]:[]}function diagnoseApplication(e,t){
return diagnoseAwaited(unfinishedOfSync(e),t)}const or={group:"networking.k8s.io",kind:"IngressClass"};function diagnoseNoPods(e,t){const n=(0,y.N6)(e)
;const s=pairsOf(service_selectorOf(e));const r=`its selector ${s.join(",")} matches no pod in namespace ${n}`;const i=workloadsLabelled(s,n,t)
;const o=i.find(e=>!isScaledToZero(e))??i[0];if(!o){return[{cause:r,nextStep:`Compare it with the pods' labels: ${kubectl(n,"get","pods","--show-labels")}`}]}
const a=`${(0,y.I)(o).kind} ${(0,y.Vb)(o)}`;const c=isScaledToZero(o)?"is scaled to zero":"has none yet";return[...warnings_about(a,diagnoseRefusal(o,t)),{
cause:`${r}: ${a} ${c}`,nextStep:`See why: ${kubectlOn(o,"describe")}`}]}function diagnoseEndpoints(e,t){
if(isExternalName(e)||pairsOf(service_selectorOf(e)).length===0)return[];const n=t.peek(w.$t,(0,y.N6)(e),slicesOf(e));if(!n||countEndpoints(n).ready>0)return[]
;const s=podsBehind(e,t);if(!s)return[];return s.length>0?diagnosePods(s,t):diagnoseNoPods(e,t)}function diagnoseNoAddress(e,t,n){const s=diagnoseWarnings(e,n)
;if(s.length>0)return s;const r=`A cloud takes a few minutes. Beyond that, check that the cluster has ${t}: ${kubectlOn(e,"describe")}`;return[{
cause:"no controller has given it an address",nextStep:r}]}function diagnoseService(e,t){const n=isLoadBalancer(e)&&!addressOf(e)
;const s=n?diagnoseNoAddress(e,"a load balancer controller",t):[];return[...s,...diagnoseEndpoints(e,t)]}function diagnoseBackend(e,t,n){const s=n.peek(w.YV,e,{
name:t});if(!s)return[];const[r]=s;if(r)return warnings_about(`Service ${t}`,diagnoseEndpoints(r,n));const i=`Service ${t} does not exist in namespace ${e}`
;const[o]=diagnoseMissing(w.YV,e,t,n);const a=o?.nextStep??"Deploy it, or correct the reference to it.";return[{cause:o?`${i}; ${o.cause}`:i,nextStep:a}]}
function diagnoseIngressAddress(e,t){const n=(0,o.$6)(e,"spec","ingressClassName");if(!n||t.peek(or,"",{name:n,metadataOnly:true})?.length!==0){
return diagnoseNoAddress(e,"an ingress controller for its class",t)}
const s=`Install its controller, or use a class that exists: ${kubectl("","get","ingressclass")}`;return[...diagnoseWarnings(e,t),{
cause:`IngressClass ${n} does not exist`,nextStep:s}]}function diagnoseIngress(e,t){const n=backendsOf(e).flatMap(({name:n})=>diagnoseBackend((0,y.N6)(e),n,t))
;return addressOf(e)?[...n,...diagnoseWarnings(e,t)]:[...diagnoseIngressAddress(e,t),...n]}function diagnoseCallees(e,t){
const n=calleesOf(e).sort((e,t)=>Number(e.isOptional)-Number(t.isOptional));const s=n.flatMap(({service:e})=>e?diagnoseBackend(e.namespace,e.name,t):[])
;const r=n.find(({lacksCaBundle:e})=>e);if(!r)return s
;const i="Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job.";return[...s,{
cause:`${r.label} has no certificate in its caBundle`,nextStep:i}]}
const ar=new Map([["PersistentVolumeClaim",diagnoseClaim],["Pod",diagnosePod],["Service",diagnoseService],["APIService.apiregistration.k8s.io",diagnoseCallees],["Certificate.cert-manager.io",diagnoseCertificate],["CustomResourceDefinition.apiextensions.k8s.io",diagnoseCallees],["HorizontalPodAutoscaler.autoscaling",(e,t)=>diagnoseWarnings(e,t,({reason:e})=>!e.includes("Metric"))],["Ingress.networking.k8s.io",diagnoseIngress],["ManagedCertificate.networking.gke.io",diagnoseManagedCertificate],["MutatingWebhookConfiguration.admissionregistration.k8s.io",diagnoseCallees],["ValidatingWebhookConfiguration.admissionregistration.k8s.io",diagnoseCallees],[(0,
y._V)(w.BU),diagnoseApplication],[(0,y._V)(w.Pt),diagnoseHelmRelease],[(0,y._V)(w.Gc),()=>[]]]);function findingsOf(e,t){if((0,
y.fy)(e))return diagnoseDeletion(e);if(isWorkload(e))return diagnoseWorkload(e,t);return(ar.get((0,y._V)((0,y.I)(e)))??diagnoseWarnings)(e,t)}
function diagnose(e,t){const n=new Map(findingsOf(e,t).map(e=>[e.cause,e]));return[...n.values()].slice(0,Qs)}
const cr=["invalid-image","image-pull","configuration","crash-loop"];function stuck_troublesOf(e,t){if(["Succeeded","Failed"].includes((0,
o.$6)(e,"status","phase")))return[];const n=controllerOf(e)?.kind.kind==="Job";const s=missingMountOf(e,t);if(s)return[{ailment:"configuration",text:s}]
;return unreadyContainersOf(e).filter(({ailment:e})=>!(n&&e==="crash-loop")).map(e=>({...e,text:describeContainer(e)}))}function stuckAmong(e,t,n){
const s=e.flatMap(e=>stuck_troublesOf(e,t).map(t=>({pod:e,...t})));const[r]=cr.flatMap(e=>s.find(t=>t.ailment===e)??[]);if(!r)return undefined
;const i=n?`pod ${(0,y.Vb)(r.pod)}: ${r.text}`:r.text;if(r.ailment!=="crash-loop")return{final:r.ailment==="invalid-image",reason:i}
;const o=e.reduce((e,t)=>e+totalRestartsOf(t),0);const a=s.every(({ailment:e,isRunning:t})=>e!=="crash-loop"||t);return{final:false,reason:i,restarts:o,...a&&{
isRetrying:a}}}function stuckOf(e,t){if((0,y.fy)(e))return undefined;if((0,y.VF)(e,w.Sm)){const n=stuckAmong([e],t,false)
;return n&&!isSuperseded(e,t)?n:undefined}if(!isWorkload(e))return undefined;const n=podsOf(e,t)?.filter(t=>isOfCurrentRevision(t,e))
;return stuckAmong(n??[],t,true)}const ur=500;const lr=20;class Roster{#pt;#ht;#Kt=new Map;constructor(e,t){this.#pt=e;this.#ht=t}prune(e){
for(const[t,n]of this.#Kt){if(!e.has(t)){n.cell.close();this.#Kt.delete(t);Object.assign(t,{stuck:undefined,findings:[]})}else if(n.judgement!==t.judgement){
n.judgement=t.judgement;n.cell.invalidate()}}}admit(e,t){if(this.#Kt.size>=t||this.#Kt.has(e))return;const n=new Cell(this.#pt,e.check.cluster,t=>{this.#ht(e,t)
});this.#Kt.set(e,{cell:n,judgement:e.judgement})}}function inspection_findingsOf({judgement:e,check:t,isMember:n,parent:s},r){
if(t.type==="release")return diagnoseRelease(t.name,t.namespace,r);if(e?.object)return diagnose(e.object,r);if(!e?.missing)return[]
;if(!n)return diagnoseMissing(t.kind,t.namespace,t.name,r);return s?.check.type==="files"?diagnoseMisplaced(t.kind,t.namespace,t.name,r):[]}
const isDiagnosable=({judgement:e,check:t})=>e!==undefined&&(t.type==="release"||e.object!==undefined||e.missing===true);class Inspection{#_t;#pt=new Cells({
background:true});#Ht;#Yt;constructor(e){this.#_t=e;this.#Ht=new Roster(this.#pt,(e,t)=>{const n=e.judgement?.object
;const s=n&&e.judgement?.mayBeStuck?stuckOf(n,t):undefined;e.stuck=t.loading?undefined:s});this.#Yt=new Roster(this.#pt,(t,n)=>{
const s=inspection_findingsOf(t,n);if(n.loading||JSON.stringify(s)===JSON.stringify(t.findings))return;t.findings=s;e.changed.add(t)})}get loading(){
return this.#pt.loading.size>0}update(){const{unready:e}=this.#_t;this.#Ht.prune(e);this.#Yt.prune(e);for(const t of e){
if(t.judgement?.mayBeStuck)this.#Ht.admit(t,ur);const e=t.stuck!==undefined||t.verdict.state==="failed";if(isDiagnosable(t))this.#Yt.admit(t,lr*(e?2:1))}
this.#pt.settle()}}const dr=2e3;const fr=3e3;class Referee{#Jt;#_t;#Ft;#Zt;#Ne;#Qt;#Xt;#en=false;#tn;#nn;#sn=false;#rn=[];#in;constructor(e,t,n,s){this.#_t=e
;this.#Ft=t;this.#Zt=n;this.#Ne=s;this.#Jt=new Deadlines(s,n.timeoutMs);this.#Qt=new Inspection(e);this.#Xt=new Grace(e,n.failureGraceMs)}get nextDue(){
return Math.min(this.#Jt.next,(this.#nn??Infinity)+this.#Zt.stableForMs)}outlook(e){const{stableForMs:t}=this.#Zt
;const n=Math.min(this.#Jt.next,this.#Jt.last+t);const s=(this.#nn??-Infinity)+t-e;const r=this.#rn.find(t=>t.inOutage&&e-t.faultSince>=fr);return{
remainingMs:Number.isFinite(n)?Math.max(0,Math.round(n-e)):undefined,holdingMs:s>0?Math.round(s):undefined,outage:r?.fault?.message}}noticeChange(){
if(this.#nn===undefined||this.#Zt.stableForMs===0)return;this.#_t.update();if(this.#on)this.#nn=undefined}round(e){const t=this.#_t;const n=readingsOf(this.#Ft)
;this.#rn=n.filter(({fault:e,uses:t})=>e&&t.required>0);this.#an(n,e);const s=this.#rn.find(t=>isHopeless(t,e));if(s)return this.#cn([s,...this.#rn])
;const r=this.#un(e);if(r!==this.#in?.leaning)this.#in=r&&this.#ln(r,e);const i=!t.loading||[...t.unready].some(({judgement:e})=>e);const o=this.#rn.length>0
;if(r?r==="ready"&&o:i||o)this.#dn();return this.#in&&this.#fn(this.#in,e)}get#on(){return this.#_t.unready.size>0||this.#_t.loading}#an(e,t){const n=this.#_t
;const s=this.#rn.some(e=>e.inOutage);this.#Qt.update();this.#Xt.update(t,s||e.some(e=>e.used&&e.loaded&&e.inOutage));this.#Jt.note(n.changed)
;this.#Jt.update(n.unready,t);if(!n.loading)this.#tn??=t;if(this.#on||s&&this.#Zt.stableForMs>0)this.#nn=undefined;else this.#nn??=t}get#pn(){
const{stableForMs:e}=this.#Zt;return Math.max(this.#Jt.last,e>0?this.#tn??0:0)+e}#un(e){const{unready:t,loading:n}=this.#_t;let[s,r]=[false,n]
;for(const e of t){if(e.verdict.state==="failed")s=true;else r||=!e.lapsed}if(s&&(this.#Zt.failFast||!r))return"failed"
;if(this.#Jt.overdue.length>0||this.#sn&&!r)return"timeout";const i=this.#nn!==undefined&&e>=this.#nn+this.#Zt.stableForMs
;if(i&&!r&&e<this.#pn+2*zs)return"ready";return e>=this.#pn?"timeout":undefined}#ln(e,t){const n=this.#en?t:this.#Ne;if(e==="timeout"&&this.#en){
for(const{link:e}of this.#Ft)e.connection.dropIdleSockets()}return{leaning:e,since:t,confirmation:new Confirmation(this.#Ft,n,t)}}
#fn({leaning:e,since:t,confirmation:n},s){if(e==="ready"){if(n.isFresh(s))return{outcome:"ready"};const e=s>=this.#pn&&n.isOver(s)&&n.unanswered().length>0
;return e?this.#cn(n.unanswered()):undefined}if(!n.isOver(s))return undefined;if(this.#_t.loading&&s-t<zs)return undefined
;if(this.#Qt.loading&&s-t<dr)return undefined;return e==="failed"?{outcome:"failed"}:this.#hn(n.unanswered(),s)}#hn(e,t){const{overdue:n}=this.#Jt
;const s=n.filter(({cell:t})=>!e.some(e=>t.view.hasRead(e)));if(e.length>0&&s.length===0)return this.#cn(e)
;for(const e of n.length>0||this.#sn?n:this.#gn())e.lapsed=true;this.#sn=true;const r=[...this.#_t.unready]
;const i=r.some(({lapsed:e,verdict:t})=>!e&&t.state!=="failed");if(this.#Zt.failFast||!i||t>=this.#pn){return{
outcome:r.some(({verdict:e})=>e.state==="failed")?"failed":"timeout"}}this.#in=undefined;this.#dn();return undefined}#gn(){
return this.#_t.items.toSorted((e,t)=>(t.readyAt??0)-(e.readyAt??0)).slice(0,1)}#cn(e){return{outcome:"error",error:explainFaults(e,this.#_t.items)}}#dn(){
if(!this.#en)for(const e of this.#Ft)e.follow();this.#en=true}}const pr=200;const hr=5;const gr=50;function wait(e,{signal:t,onProgress:n}){
const{lines:s,clusters:r,clusterNames:i,timing:o,start:a}=e;const c=new Graph(s);const u=new Referee(c,r,o,a);const l={start:a,clusterNames:i}
;const f=new Narrator(c,l,n);return new Promise(e=>{let cancelRound=()=>undefined;let n=Infinity;let s=0;let i=false;function finish(n){i=true;cancelRound()
;t?.removeEventListener("abort",cancel);for(const e of r)e.stop();const{items:s,warnings:o}=c;const a=s.flatMap(({judgement:e})=>e?.exports??[]);e({...n,
resources:rowsOf(s,l),exports:a,warnings:[...o],items:s})}function cancel(){finish({outcome:"cancelled"})}function guarded(e){try{if(!i)e()}catch(e){finish({
outcome:"error",error:(0,d.b)(e)})}}function round(){n=Infinity;const e=performance.now();c.update();const t=performance.now();const o=u.round(t)
;f.tell(t,u.outlook(t));if(i)return;if(o){finish(o);return}for(const e of r)e.closeUnused(t);const a=performance.now();s=a+Math.min((a-e)*hr,gr)
;schedule(Math.min(a+pr,u.nextDue>t?u.nextDue:Infinity))}function schedule(e){if(e>=n)return;cancelRound();n=e;const t=e-performance.now();if(t>0){
const e=setTimeout(guarded,Math.ceil(t),round);cancelRound=()=>{clearTimeout(e)}}else{const e=setImmediate(guarded,round);cancelRound=()=>{clearImmediate(e)}}}
for(const{link:e}of r){e.wake=()=>{guarded(()=>{u.noticeChange();schedule(e.following&&c.unready.size>1?s:0)})}}t?.addEventListener("abort",cancel)
;guarded(t?.aborted?cancel:round)})}const mr=5;function logsOf(e,t){const n=new Map;for(const{findings:s,check:r}of e){for(const{container:e}of s){
if(e)n.set(JSON.stringify(e),()=>readLogTail(r.cluster.link.connection,e,t))}}return Promise.all([...n.values()].slice(0,mr).map(e=>e()))}
async function runGate(e,t){const n=performance.now();const elapsed=()=>Math.round(performance.now()-n)
;const{signal:s=(new AbortController).signal,onSecret:r=()=>undefined,push:i}=t;let o;try{const a=await readSettings(e,t.words);o=new Clusters(a,r);const c={
rules:a.rules,failureGraceMs:a.failureGraceMs,push:i,onSecret:r};const u=await planLines(a,o,c,s);const l={lines:u,clusters:o.used,clusterNames:o.names(),
timing:a,start:n};const{items:d,...f}=await wait(l,t);const p=a.logLines>0&&(f.outcome==="failed"||f.outcome==="timeout");return{...f,elapsedMs:elapsed(),
logs:p?await logsOf(d,a.logLines):[]}}catch(e){const t=s.aborted?{outcome:"cancelled"}:{outcome:"error",error:(0,d.b)(e)};return{...t,elapsedMs:elapsed(),
resources:[],exports:[],warnings:[],logs:[]}}finally{o?.close()}}var wr=__nccwpck_require__(9470)
;const yr=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\u200b\ufeff]/gu;const unicodeEscape=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`
;function clip(e,t){return e.length<=t?e:`${e.slice(0,t-1).replace(/\p{Cs}$/u,"")}\u2026`}function plainLine(e){
return e.replace(/[\t\r\n]/g," ").replace(yr,unicodeEscape).replaceAll("##[","## [").replace(/^(\s*):(?=:)/,"$1: ")}function plainLines(e){
return e.split(/\r\n|[\r\n]/).map(plainLine)}function phrase(e,t=1e3){return clip(plainLine(e.replace(/\s+/g," ").trim()),t)}function plainJson(e,t){
return JSON.stringify(e,undefined,t).replace(yr,e=>e==="\n"?e:unicodeEscape(e)).replaceAll("##[","##\\u005b")}function sentence(e){
return/[.!?\u2026]$/.test(e)?e:`${e}.`}function splitCommand(e){const t=e.search(/(?<=^|: )(?:kubectl|helm|flux|argocd) /);return t<0?{prose:e,command:""}:{
prose:e.slice(0,t),command:e.slice(t)}}function timeSpan(e,t=1){if(e<9950)return`${(Math.max(0,e)/1e3).toFixed(t)}s`;const n=Math.round(e/1e3)
;if(n<60)return`${n}s`;const s=Math.floor(n/60);const rest=(e,t)=>e?String(e).padStart(2,"0")+t:""
;return s<60?`${s}m${rest(n%60,"s")}`:`${Math.floor(s/60)}h${rest(s%60,"m")}`}function titleOf({type:e,kind:t,namespace:n,name:s,cluster:r}){
const i=e==="set"&&n?`${s} in ${n}`:[n,s].filter(Boolean).join("/");return phrase(`${t} ${i}${r?` (${r})`:""}`,400)}
function nextStepOf({cluster:e},{nextStep:t=""}){const n=e!==undefined&&splitCommand(t).command.startsWith("kubectl");return n?`${t} --context ${quoted(e)}`:t}
function isCulprit(e){return e.state!=="ready"&&!e.heldByMembers}const br=["failed","pending","ready"];function byState(e,t){
return br.indexOf(e.state)-br.indexOf(t.state)}
const isRelay=({kind:e})=>/^(Service|Ingress|APIService|CustomResourceDefinition|\w+WebhookConfiguration)$/.test(e);function urgency(e){
if(e.state==="ready")return 0;if(e.heldByMembers)return e.state==="failed"?2:1;const t=e.state==="failed"?9:e.overdue?6:3
;const n=e.findings.some(({cause:t})=>t!==e.reason||e.kind==="Pod");if(!n)return t;return t+(isRelay(e)?1:2)}function byUrgency(e){
return e.toSorted((e,t)=>urgency(t)-urgency(e))}function culpritsOf(e){return byUrgency(e.filter(isCulprit))}function listedOf(e){
return e.filter(e=>isConcrete(e)||isCulprit(e))}function distinct(e){return[...new Map(e.map(e=>[[e.cluster,e.kind,e.namespace,e.name].join("/"),e])).values()]}
function rows_addressText(e){if(!e)return"";return e.ip||e.hostname}const $r=1e5;const vr=1e3;const kr=10;const xr=[w.YV.kind,w.kf.kind,w.fz.kind]
;const Sr=[w.gu.kind,w.kX.kind];const Cr=["Failed","Provisioning","Ready"];function fittedJson(e,t){const n=[];let s=1;for(const r of e){const e=plainJson(t(r))
;s+=Buffer.byteLength(e)+1;if(s>$r)break;n.push(e)}return`[${n.join(",")}]`}function isNamedEntrance(e){
if(e.parent!==undefined||!xr.includes(e.kind))return false;return e.address!==undefined||e.state!=="ready"||e.kind===w.kf.kind}function chooseAddress(e){
const t=e.filter(isNamedEntrance);if(t.length>0)return{address:t.find(e=>rows_addressText(e.address))?.address};const n=new Map;for(const t of e){
const e=rows_addressText(t.address);if(e&&!n.has(e))n.set(e,t)}const s=[...n.values()];if(s.length<=1)return{address:s[0]?.address}
;const r=s.slice(0,kr).map(e=>`${rows_addressText(e.address)} (${titleOf(e)})`);if(s.length>r.length)r.push(`and ${s.length-r.length} more`);return{
warning:`The ingress-* outputs are empty, since there are several addresses: ${r.join(", ")}. `+"To choose one, name its Service, Ingress or Gateway on a line of its own."
}}function worstCertificate(e){const t=new Set(e.map(e=>e.certificate?.status));const n=Cr.find(e=>t.has(e))??""
;const isAbsent=e=>!e.certificate&&e.state!=="ready"&&Sr.includes(e.kind);return n==="Ready"&&e.some(isAbsent)?"Provisioning":n}function outputsOf(e){
const{address:t,warning:n}=chooseAddress(e.resources)
;const s=distinct(e.resources.filter(e=>e.certificate)).flatMap(({certificate:e,name:t,namespace:n})=>(e?.domains??[]).map(({domain:e,status:s})=>({domain:e,
status:s,certificate:t,namespace:n})));const r={ready:String(e.outcome==="ready"),outcome:e.outcome,"ingress-ip":t?.ip??"","ingress-hostname":t?.hostname??"",
"ingress-address":rows_addressText(t),"cert-status":worstCertificate(e.resources),domains:fittedJson(s,e=>e),
results:fittedJson(byUrgency(listedOf(e.resources)),e=>({kind:e.kind,namespace:e.namespace,name:e.name,cluster:e.cluster,state:e.state,reason:clip(e.reason,vr),
address:rows_addressText(e.address)||undefined})),...Object.fromEntries(e.exports.map(({name:e,value:t})=>[e,t]))};return{outputs:r,warnings:n?[n]:[]}}
const Or=/^(?:((?!Warning )[A-Z]\w+ \S+): )*(.*)/;const Ar=/^(?:pod|\d+ pods, such as) (\S+): (.*)/;const broodOf=e=>e.replace(/-[^-]*$/,"")
;function gistOf(e,t){const[,n=`${e.kind} ${e.name}`,s=t]=Or.exec(t)??[];const[,r=(e.kind==="Pod"?e.name:""),i=s]=Ar.exec(s)??[]
;if(!r)return`${e.cluster??""} ${e.namespace} ${n} ${s}`;return`${e.cluster??""} ${broodOf(r)} ${i.replace(/, \d+ restarts?|\d+(\.\d+){3}/g,"")}`}
function likenessOf(e){if(e.kind==="Pod")return gistOf(e,e.reason.replace(/; [^;]*$/,""));const t=e.parent!==undefined&&e.findings.length===0
;return t?`members of ${e.parent} ${e.reason}`:String(e.id)}function causes_troublesOf(e){const t=new Map;for(const n of culpritsOf(e)){const e=likenessOf(n)
;const s=t.get(e);if(s)s.alike++;else t.set(e,{row:n,alike:0})}const n=new Set;return[...t.values()].map(({row:e,alike:t})=>{
const s=e.findings.filter(({cause:t})=>!n.has(gistOf(e,t)));for(const{cause:t}of s)n.add(gistOf(e,t));return{row:{...e,findings:s},alike:t,
isEcho:s.length===0&&e.findings.length>0}})}const jr={ready:"Ready",failed:"Failed",timeout:"Timed out",error:"Error",cancelled:"Cancelled"}
;function headlineOf({outcome:e,elapsedMs:t,resources:n}){const s=`${jr[e]} after ${timeSpan(t)}`;const r=listedOf(n);const i=counted(r.length,"resource")
;const o=r.filter(e=>e.state!=="ready").length;if(e==="ready"&&r.length>0)return`${s}: ${i}`;return o===0||e==="error"?s:`${s}: ${o} of ${i} not ready`}
const andAlike=e=>e>0?` and ${e} more like it`:"";function reasonWith({reason:e},t){if(e.includes(t))return e
;const[,n="",s=""]=/^(?:pod \S+: )?(container .*?|init container .*?)(; [^;]*)?$/.exec(e)??[];return n&&t.includes(n)?t+(t.includes(s)?"":s):undefined}
function verdict_explain(e,t=0){const[n]=e.findings;const s=n&&reasonWith(e,n.cause);const r=[`${titleOf(e)}${andAlike(t)}: ${phrase(s??e.reason)}`]
;if(n&&!s)r.push(`Cause: ${phrase(n.cause)}`);if(n?.nextStep)return`${r.map(sentence).join(" ")} Next: ${phrase(nextStepOf(e,n))}`;const i=r.pop()??""
;return[...r.map(sentence),splitCommand(i).command?i:sentence(i)].join(" ")}function furtherErrors({resources:e}){
return troublesOf(e).slice(1).filter(({row:e,isEcho:t})=>!t&&(e.state==="failed"||e.overdue)).map(({row:e,alike:t})=>verdict_explain(e,t))}
function messageFor(e){if(e.error)return phrase(e.error,4e3);const[t]=causes_troublesOf(e.resources)
;return`${headlineOf(e)}.${t?` ${verdict_explain(t.row,t.alike)}`:""}`}function closingMessage(e){return e.error?plainLines(e.error).join("\n"):messageFor(e)}
function logTitleOf({namespace:e,pod:t,container:n,previous:s}){return phrase(`Log of container ${n} in pod ${e}/${t}${s?" (previous run)":""}`)}
function logLinesOf(e){return e.lines.map(e=>`  | ${plainLine(e)}`)}function emptyReport(e,t,n){return{outcome:e,error:n,elapsedMs:t,resources:[],exports:[],
warnings:[],logs:[]}}function resultOf(e){const{outcome:t,error:n,elapsedMs:s,resources:r}=e;const{outputs:i,warnings:o}=outputsOf(e);return{ready:t==="ready",
outcome:t,message:messageFor(e),...n===undefined?{}:{error:n},elapsedMs:s,outputs:i,warnings:[...e.warnings,...o],resources:r}}
function withoutSecretExports(e,t){const n=new Set(t.exports.filter(e=>e.secret).map(e=>e.name));return{...e,
outputs:Object.fromEntries(Object.entries(e.outputs).filter(([e])=>!n.has(e)))}}const Er=250;const _r=16*2**20;function capYoungGeneration(){
const e=setInterval(()=>{
void Promise.resolve().then(__nccwpck_require__.t.bind(__nccwpck_require__,8877,19)).then(({getHeapSpaceStatistics:t,setFlagsFromString:n})=>{
const s=t().find(e=>e.space_name==="new_space");if(!s||s.space_size<_r)return;n("--semi-space-growth-factor=1");clearInterval(e)})},Er).unref()}const Tr=2e3
;const uptimeMs=()=>Math.round(process.uptime()*1e3);function supervise(e){process.exitCode=1;capYoungGeneration()
;for(const e of[process.stdout,process.stderr])e.on("error",()=>undefined);return new Promise(t=>{const n=new AbortController;const cancelled=()=>{
t(emptyReport("cancelled",uptimeMs()))};const cancel=()=>{n.abort();setTimeout(cancelled,Tr)};const fail=e=>{if(n.signal.aborted)cancelled()
;const s=e instanceof d.d?e.message:`kube-await has a bug: ${(0,d.b)(e)}`;t(emptyReport("error",uptimeMs(),s));n.abort()}
;process.on("SIGINT",cancel).on("SIGTERM",cancel).on("uncaughtException",fail).on("unhandledRejection",fail);process.once("beforeExit",()=>{
fail(new Error("the wait stopped without a verdict."))});e(n.signal).then(t,fail)})}function exit(e){process.exitCode=e
;process.stdout.write("",()=>process.stderr.write("",()=>process.exit()))}const Mr=["domains","results"];function dotenv_quoted(e){
return/^[\w.,:/@%+=-]*$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}function dotenvOf(e){return Object.entries(e).map(([e,t])=>{
const n=Mr.includes(e)?t.replaceAll("'","\\u0027"):t;return`${e.toUpperCase().replaceAll("-","_")}=${dotenv_quoted(n)}\n`}).join("")}const Ir=4
;class secrets_Secrets{#L=new Set;#mn=[];add(e){const t=[e,JSON.stringify(e).slice(1,-1),...e.split(/[\r\n]/).map(e=>e.trim())]
;for(const e of t)if(e.length>=Ir)this.#L.add(e)}redact(e){if(this.#mn.length!==this.#L.size){this.#mn=[...this.#L].sort((e,t)=>t.length-e.length)}
return this.#mn.reduce((e,t)=>e.replaceAll(t,"***"),e)}redactProgress(e){return{...e,outage:e.outage&&this.redact(e.outage),
changed:e.changed.map(e=>this.#wn(e)),waitingFor:e.waitingFor.map(e=>this.#wn(e)),warnings:e.warnings.map(e=>this.redact(e))}}redactReport(e){return{...e,
error:e.error&&this.redact(e.error),resources:e.resources.map(e=>this.#wn(e)),warnings:e.warnings.map(e=>this.redact(e)),logs:e.logs.map(e=>({...e,
lines:e.lines.map(e=>this.redact(e))}))}}#wn(e){return{...e,name:e.type==="path"?this.redact(e.name):e.name,reason:this.redact(e.reason),
findings:e.findings.map(e=>({...e,cause:this.redact(e.cause),...e.nextStep&&{nextStep:this.redact(e.nextStep)}})),...e.certificate&&{certificate:{
...e.certificate,domains:e.certificate.domains.map(e=>e.detail?{...e,detail:this.redact(e.detail)}:e)}}}}}
const Pr=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|(?<![\w-])[\da-f]{7,40}\b/i;const Rr=/[`|\\]/;const Fr=/[^ `|\\]+|[`|\\]/g;function inertWord(e){
if(Rr.test(e))return`&#${e.charCodeAt(0)};`;if(Pr.test(e))return e.replace(/^(\(?)(.+?)([.,:;)]{0,2})$/,"$1`$2`$3");return e.replace(/[*_~[\]<>&#!]/g,"\\$&")}
function inert(e,t){return phrase(e,t).replace(Fr,inertWord).replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}function code(e){
const t=phrase(e);return t&&!Rr.test(t)?`\`${t}\``:inert(e)}function codeBlock(e){const t=e.map(plainLine).join("\n")
;const n=(t.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2);const s="`".repeat(n+1);return`${s}text\n${t}\n${s}`}function table(e,t){
const n=e.map((e,n)=>t.some(e=>e[n]));const line=e=>`| ${e.filter((e,t)=>n[t]).join(" | ")} |`;return[e,e.map(()=>":--"),...t].map(line).join("\n")}
function folded(e,t){return`<details><summary>${e}</summary>\n\n${t}\n\n</details>`}const Nr=25;const Lr=5;const Dr=200
;const qr=["","Resource","Status","Ready after"];const Vr={ready:"\u2705",pending:"\u23f3",failed:"\u274c"};const stateIcon=({state:e})=>Vr[e]
;function familiesOf(e){const t=[];const n=new Map;for(const s of e){const e=s.parent===undefined?undefined:n.get(s.parent);if(e)e.push(s);else t.push(s)
;n.set(s.id,e??[])}return t.sort(byState).map(e=>({head:e,members:byUrgency(listedOf(n.get(e.id)??[]))}))}function cellsOf(e,t=inert(titleOf(e)),n=""){
const s=e.state==="ready"&&e.readyAfterMs!==undefined?timeSpan(e.readyAfterMs):"";return[stateIcon(e),t,inert(e.reason,Dr)+n,s]}
const memberCells=e=>cellsOf(e,`\u21b3 ${inert(titleOf(e))}`);function headCells({head:e,members:t}){if(t.length===0)return cellsOf(e)
;const n=t.filter(e=>e.state==="ready").length;const s=` (${n} of ${counted(t.length,"member")} ready)`
;return cellsOf(e,`**${inert(titleOf(e))}**`,e.heldByMembers?"":s)}function resourceTables(e,t){const n=[];const s=[];let r=0;let i=0
;const hasRoom=()=>n.length+r<t;const o=familiesOf(e).map(e=>{if(n.length>=Math.min(t,Nr))return{...e,isOpen:false}
;const s=e.members.slice(0,Lr).filter(e=>e.state!=="ready");n.push(headCells(e),...s.map(memberCells));return{head:e.head,members:e.members.slice(s.length),
isOpen:true}});for(const e of o){const t=e.isOpen?e.members:[e.head,...e.members]
;if(e.isOpen&&t.length>0&&hasRoom())s.push(["",`**${inert(titleOf(e.head))}**`,"",""]);for(const n of t){if(!hasRoom()){i++;continue}
s.push(n===e.head?headCells(e):memberCells(n));r++}}
return[...n.length>0?[table(qr,n)]:[],...r>0?[folded(counted(r,"more resource"),table(qr,s))]:[],...i>0?[`_${counted(i,"more resource")} not shown. The results file has them all._`]:[]]
}const Br=9e5;const Wr=512;const Ur=10;const Gr=5;const zr=20;const Kr={ready:"\u2705",failed:"\u274c",timeout:"\u274c",error:"\u274c",cancelled:"\ud83d\udeab"}
;function summary_summaryOf(e,t=Br){for(let n=Wr;n>=1;n=Math.floor(n/2)){const s=pageOf(e,n);if(Buffer.byteLength(s)<=t)return s}
return`${headingOf(e)}\n\nThe details are too long to show here. See the log.\n`}const headingOf=e=>`### ${Kr[e.outcome]} ${headlineOf(e)}`
;function pageOf(e,t){
const n=[headingOf(e),...e.error?[codeBlock(plainLines(clip(e.error,8e3)))]:[],...diagnosis(e.resources,Math.min(t,Ur)),...logs(e.logs,t),...warnings(e.warnings,Math.min(t,Ur)),...section("Resources",resourceTables(e.resources,t)),...section("Addresses",addresses(e.resources,t)),...section("Domains",domains(e.resources,t))]
;return`${n.join("\n\n")}\n`}const section=(e,t)=>t.length>0?[`#### ${e}`,...t]:[];const leftOut=(e,t)=>e>0?[`_${counted(e,t)} not shown._`]:[]
;function diagnosis(e,t){const n=causes_troublesOf(e);const s=n.filter(({isEcho:e})=>!e).slice(0,t);const r=s.map(({row:e,alike:t})=>{
const n=e.findings.slice(0,Gr);const s=n[0]&&reasonWith(e,n[0].cause);const next=t=>t.nextStep?`<br>**Next:** ${withCommand(nextStepOf(e,t))}`:""
;const r=n.map((e,t)=>s&&t===0?next(e):`\n- ${inert(e.cause)}${next(e)}`)
;return`${stateIcon(e)} **${inert(titleOf(e))}**${andAlike(t)} \u2014 ${withCommand(s??e.reason)}${r.join("")}`})
;const countOf=e=>e.reduce((e,{alike:t})=>e+1+t,0);const i=countOf(n)-countOf(s);return i>0?[...r,`_And ${i} more that ${i===1?"is":"are"} not ready._`]:r}
function withCommand(e){const{prose:t,command:n}=splitCommand(e);return`${inert(t)} ${code(n)}`.trim()}function logs(e,t){const n=e.slice(0,Math.min(t,Ur))
;const s=n.flatMap(e=>[`${inert(logTitleOf(e))}:`,...leftOut(e.lines.length-t,"earlier line"),codeBlock(e.lines.slice(-t).map(e=>clip(e,1e3)))])
;return[...s,...leftOut(e.length-n.length,"more log")]}function warnings(e,t){
return[...e.slice(0,t).map(e=>`\u26a0\ufe0f ${inert(e)}`),...leftOut(e.length-t,"more warning")]}function longTable(e,t,n,s){if(n===0)return[]
;const r=t.slice(zr);return[table(e,t.slice(0,zr)),...r.length>0?[folded(`${r.length} more`,table(e,r))]:[],...leftOut(n-t.length,s)]}function addresses(e,t){
const n=distinct(e.filter(e=>rows_addressText(e.address)))
;const s=n.slice(0,t).map(e=>[inert(titleOf(e)),code(e.address?.ip??""),code(e.address?.hostname??"")])
;return longTable(["Resource","IP","Hostname"],s,n.length,"more row")}function domainState({status:e},t){
if(t.status==="Ready"||e==="Active"||e==="valid")return"ready";return t.status==="Failed"?"failed":"pending"}function domains(e,t){
const n=distinct(e.filter(e=>e.certificate)).flatMap(({certificate:e,...t})=>e?e.domains.map(n=>({...n,row:t,certificate:e,state:domainState(n,e)
})):[]).sort(byState);const s=n.slice(0,t).map(({domain:e,status:t,detail:n,row:s,certificate:r,state:i})=>[stateIcon({state:i
}),code(e),inert(t)+(n&&s.findings.length===0?`<br>${inert(n,300)}`:""),inert(titleOf(s)),inert(dayOf(r.expires??""))])
;return longTable(["","Domain","Status","Certificate","Expires"],s,n.length,"more domain")}function dayOf(e){return/^\d{4}-\d\d-\d\d/.exec(e)?.[0]??e}
const Hr=["json","env","markdown"]
;const Yr=new Map([["--resources","resources"],["--conditions","conditions"],["--timeout","timeout"],["--kubeconfig","kubeconfig"],["--context","context"],["--namespace","namespace"],["-n","namespace"],["--server","server"],["-s","server"],["--token","token"],["--certificate-authority","caCert"],["--ca-cert","caCert"],["--working-directory","workingDirectory"],["--stable-for","stableFor"],["--fail-fast","failFast"],["--failure-grace","failureGrace"],["--poll-interval","pollInterval"],["--rules","rules"],["--log-lines","logLines"],["--output","output"],["-o","output"]])
;const Jr=["--summary","--pr-comment","--comment-key","--github-token"];const Zr=[...Yr.keys(),"--help","--version"].filter(e=>e.startsWith("--"))
;function splitFlag(e){const t=/^(--[^=]+)=(.*)$/s.exec(e);const n=!Zr.includes(`-${e.replace(/=.*/s,"")}`)
;const[,s=e,r]=t??(n?/^(-[nos])(?=.)=?(.*)$/s.exec(e):null)??[];return{name:s,value:r}}function mistakeIn(e,t){
if(Jr.includes(t))return`${t} is an input of the GitHub Action alone. -o markdown prints the summary.`
;if(!t.startsWith("-")||t.length<4||isLineFlag(e))return undefined;if(Zr.includes(`-${t.replace(/=.*/s,"")}`)){
return`Unknown flag ${t.replace(/=.*/s,"")}. Write it with two dashes.`}const n=t.startsWith("--")&&!flags_refusalOf(e)&&(0,h.p)(t,Zr)
;return n?`Unknown flag ${t}. Did you mean ${n}?`:undefined}function parseArguments(e){const t={};const n=[];const s=[];const r=[...e];let i
;for(let e=r.shift();e!==undefined;e=r.shift()){const{name:o,value:a}=splitFlag(e);const c=Yr.get(o)
;if(e==="--help"||e==="-h")i="help";else if(e==="--version")i??="version";else if(c){const e=r[0]??"--"
;const n=c==="failFast"?/^(?:true|false)$/i.test(e):!/^--?[a-z]|^--$/i.test(e);const i=a??(n?r.shift():c==="failFast"?"true":undefined);const u=t[c]
;if(i===undefined)s.push(`${o} needs a value.`);else if(u===undefined||u===i)t[c]=i;else if(c==="conditions")t[c]=`${u}\n${i}`;else s.push(`${o} is given twice, with different values.`)
}else{s.push(mistakeIn(e,o));n.push(e,...takesValue(e)?r.splice(0,1):[])}}const{output:o,...a}=t
;if(a.timeout&&/\brollout status\b/i.test(n.join(" ")))n.push(`--timeout=${a.timeout}`);const c=Hr.find(e=>e===o?.toLowerCase());if(o!==undefined&&!c){
s.push(`-o is one of ${Hr.join(", ")}, not "${o}". For one value, use --export NAME=JSONPATH.`)}return{asksFor:i,format:c,settings:a,words:n,
mistake:s.find(Boolean)}}
const Qr=`Wait until Kubernetes resources are really ready, and say why when they are not.\n\nUsage:\n  kube-await TARGET... [FLAGS]         one target line, as after "kubectl wait"\n  kube-await --resources FILE [FLAGS]  one line each from FILE, or - for stdin\n\nExamples:\n  kube-await deploy/web job/migrate -n shop\n  kube-await pods -l app=web --min-count 3 --stable-for 30s\n  kube-await svc/gateway --for address -o env > gateway.env\n  kube-await pvc/data --for 'jsonpath={.status.phase}=Bound' --timeout 2m\n  kube-await --helm-release cert-manager -n cert-manager\n  kube-await -f manifests/ -R --skip cronjob\n\nTargets:\n  KIND/NAME, KIND NAME...     objects, which need not exist yet\n  KIND                        a live set, which these flags shape:\n    -l, --selector LABELS     --field-selector FIELDS     --all\n    -A, --all-namespaces      --min-count N (default 1)\n  /PATH, URL                  an object's API path, or any path that must be 200\n  -f, --filename PATH         every object in a file, glob or directory (-R)\n  --helm-release NAME         a Helm release and every object in it\n  --pulumi-stack NAME         every object in a stack, or in --component NAME\n  --skip KIND[/NAME]          leave members out\n  --shallow                   judge objects without members or endpoints\n\nWhat to wait for:\n  --for CONDITION             ready (default), create, delete, address,\n                              condition=TYPE[=STATUS], jsonpath={PATH}[=VALUE]\n                              or cel=EXPR; if repeated, all must hold\n  --conditions CONDITION      the same, for all lines without --for\n  --fail-when CONDITION       fail as soon as this holds\n  --image REF                 the workload runs this image\n  --revision REV              the Argo CD or Flux commit, or the Helm revision\n  --rules FILE                readiness rules for more kinds\n\nTime:\n  --timeout DURATION          default 10m, certificates 60m; 0 checks once,\n                              and a negative value waits without limit\n  --stable-for DURATION       everything must stay ready this long\n  --fail-fast=false           go on waiting for the rest after a failure\n  --failure-grace DURATION    how long a crash loop or the like may last (5m)\n  --poll-interval DURATION    where watching is not possible (1s)\n\nCluster:\n  --kubeconfig PATH           default: where kubectl looks\n  --context NAME              -n, --namespace NAME\n  -s, --server URL            --token TOKEN     --certificate-authority PATH\n  --working-directory PATH    where paths start and pulumi runs\n\nOutput (progress goes to standard error):\n  -o, --output FORMAT         json, env or markdown\n  --export NAME=JSONPATH      wait for a value and add it to the outputs\n  --log-lines N               show the end of a failing container's log\n  -h, --help                  --version\n\nExit status: 0 ready, 1 failed or timed out, 2 bad input or no access,\n130 cancelled.\n`
;const Xr=20;const ei=10;const ti=12;const ni=1e4;const si=5e3;const ri=30;const ii=3;const entry=(e,t,n)=>`${timeSpan(e).padStart(6)}  ${t.padEnd(7)}  ${n}`
;const hasCause=e=>e.state==="failed"||e.findings.length>0||/\W--[a-z]/.test(e.reason);class Journal{#yn=new Map;#bn=new Set;#$n=new Map;#vn=new Set;#kn={
withCause:0,without:0,last:0};#xn={};#Sn={text:"",shownAtMs:-Infinity};linesFor(e){const{elapsedMs:t,total:n,ready:s}=e;const r=n>Xr?this.#Cn(e):[]
;const i=n>Xr&&n-s<=ei?e.waitingFor:[];for(const s of e.changed.toSorted((e,t)=>Number(isRelay(e))-Number(isRelay(t)))){
if(this.#yn.has(s.id)||this.#On(s,n))r.push(...this.#An(s,t));if(n>Xr&&s.state==="ready")this.#yn.delete(s.id)}for(const e of i){
if(!isCulprit(e)||this.#yn.has(e.id))continue;if(this.#kn.last++<ei)r.push(...this.#An(e,t))}r.push(...this.#jn(e));if(e.reminder){this.#kn={withCause:0,
without:0,last:0};r.push(reminderOf(e))}return r}closingLines({resources:e,elapsedMs:t}){
return causes_troublesOf(e).slice(0,ei).flatMap(({row:e})=>this.#An(e,t))}newWarnings(e){const t=e.filter(e=>!this.#vn.has(e));for(const e of t)this.#vn.add(e)
;return t.map(e=>phrase(e,4e3))}#On(e,t){if(t<=Xr)return isConcrete(e)||isCulprit(e);if(!isCulprit(e))return false;const n=hasCause(e)?"withCause":"without"
;if(this.#kn[n]>=ei)return false;const s=`${e.kind} ${e.state} ${e.reason} ${e.findings[0]?.cause??""}`.replace(/\d+/g,"");if(this.#bn.has(s))return false
;this.#bn.add(s);this.#kn[n]++;return true}#An(e,t){const n=this.#yn.get(e.id)??{reason:"",lines:0,shownAtMs:0,findings:0};this.#yn.set(e.id,n);const s=[]
;const r=n.lines<ti||t-n.shownAtMs>=ni;if(e.state!==n.state||e.state!=="ready"&&e.reason!==n.reason&&r){
s.push(entry(t,e.state,`${titleOf(e)}: ${phrase(e.reason)}`));Object.assign(n,{state:e.state,reason:e.reason,lines:n.lines+1,shownAtMs:t})}
for(const r of e.findings){const{cause:i,nextStep:o}=r;const a=gistOf(e,i);const c=!this.#$n.has(a)||this.#$n.get(a)===true&&!isRelay(e)
;if(!c||n.findings>=ri)continue;this.#$n.set(a,isRelay(e));n.findings++;if(!e.reason.includes(i))s.push(entry(t,"cause",`${titleOf(e)}: ${phrase(i)}`))
;if(o)s.push(entry(t,"next",phrase(nextStepOf(e,r))))}return s}#jn({elapsedMs:e,holdingMs:t,outage:n}){const s=this.#xn;this.#xn={holdingMs:t,outage:n}
;const r=[];if(n&&!s.outage)r.push(`${sentence(phrase(n))} Trying again.`);if(s.outage&&!n)r.push("the cluster answers again")
;if(t&&!s.holdingMs)r.push(`all is ready, and has to stay so for ${timeSpan(t)}`);return r.map(t=>entry(e,"waiting",t))}
#Cn({elapsedMs:e,ready:t,total:n,reminder:s}){const r=`${t} of ${n} ready`;const i=r!==this.#Sn.text&&e-this.#Sn.shownAtMs>=si;if(!i||s||t===n)return[]
;this.#Sn={text:r,shownAtMs:e};return[entry(e,"waiting",r)]}}function timeLeftOf(e){return e===undefined?"no time limit":`${timeSpan(e,0)} left`}
function reminderOf(e){const{elapsedMs:t,ready:n,total:s,waitingFor:r}=e;const i=r.filter(isCulprit).slice(0,ii).map(titleOf);const o=s-n-i.length
;const a=s>0&&n===s?"everything to stay ready":"the cluster";const c=i.length>0?`${i.join(", ")}${o>0?` and ${o} more`:""}`:a
;return entry(t,"waiting",`still waiting for ${c} (${n} of ${s} ready, ${timeLeftOf(e.remainingMs)})`)}class PlainLog{#En;#_n=new Journal;constructor(e){
this.#En=e}progress(e){this.#Tn([...this.#Mn(e.warnings),...this.#_n.linesFor(e)])}finish(e){
this.#Tn([...this.#Mn(e.warnings),...this.#_n.closingLines(e),...tailLines(e),(e.outcome==="error"?"error: ":"")+closingMessage(e)])}#Mn(e){
return this.#_n.newWarnings(e).map(e=>`warning: ${e}`)}#Tn(e){if(e.length>0)this.#En.write(`${e.join("\n")}\n`)}}function tailLines(e){
return e.logs.flatMap(e=>[`${logTitleOf(e)}:`,...logLinesOf(e)])}const oi=200;const ai=20;const ci=44;const ui={ready:"green",pending:"yellow",failed:"red"}
;const li="\x1b[?7l";const di="\x1b[?7h";const eraseLines=e=>"\r\x1b[A\x1b[K".repeat(e);class LiveTable{#En;#In=new Map;#_n=new Journal;#h;#Pn;#Rn=[]
;constructor(e){this.#En=e;this.#h=setInterval(()=>{this.#Fn()},oi).unref()}progress(e){this.#Pn={progress:e,atMs:performance.now()};for(const t of e.changed){
if(t.state!=="ready")this.#In.delete(t.id);else if(isConcrete(t)&&(this.#In.has(t.id)||this.#In.size<ai)){this.#In.set(t.id,t)}}this.#Nn(this.#Mn(e.warnings))}
finish(e){clearInterval(this.#h);const t=e.outcome==="error"?[]:byUrgency(listedOf(e.resources));const n=e.outcome==="ready"
;const s=e.error?`error: ${closingMessage(e)}`:`${headlineOf(e)}.`
;this.#Nn([...this.#Mn(e.warnings),...this.#Ln(t.slice(0,ai),Infinity),...t.length>ai?[this.#Dn("dim",`\u2026 and ${t.length-ai} more`)]:[],...tailLines(e),this.#Dn(n?"green":"red",s)])
}#Fn(){if(!this.#Pn)return;const{progress:e,atMs:t}=this.#Pn;const n=performance.now()-t;const s=e.remainingMs===undefined?undefined:e.remainingMs-n
;const r=e.holdingMs?`has to stay so for ${timeSpan(e.holdingMs-n,0)}`:timeLeftOf(s);const i=`${timeSpan(e.elapsedMs+n,0)} elapsed, ${r}`
;const o=this.#En.columns||80;const a=e.outage?[this.#Dn("red",clip(phrase(e.outage),o))]:[];const c=[...this.#In.values()].reverse().slice(0,e.ready).reverse()
;const u=[...byUrgency(e.waitingFor.filter(isCulprit)),...c].slice(0,ai)
;const l=[...[...a,...this.#Ln(u,o)].slice(0,Math.max(0,(this.#En.rows||24)-2)),`${this.#Dn("bold",`${e.ready} of ${e.total} ready`)}  ${this.#Dn("dim",i)}`]
;if(l.join()===this.#Rn.join())return;this.#En.write(`${eraseLines(this.#Rn.length)}${li}${l.join("\n")}\n${di}`);this.#Rn=l}#Ln(e,t){
const n=Math.min(ci,Math.max(...e.map(e=>titleOf(e).length)));const fitted=e=>clip(e,Math.max(10,t-9));const note=e=>" ".repeat(9)+this.#Dn("dim",fitted(e))
;return e.flatMap(e=>[`${this.#Dn(ui[e.state],e.state.padEnd(7))}  ${fitted(`${titleOf(e).padEnd(n)}  ${phrase(e.reason)}`)}`,...e.findings.flatMap(({cause:e,nextStep:t})=>[note(`cause: ${phrase(e)}`),...t?[note(`next:  ${phrase(t)}`)]:[]])])
}#Mn(e){return this.#_n.newWarnings(e).map(e=>`${this.#Dn("yellow","warning:")} ${e}`)}#Nn(e){if(e.length===0)return
;this.#En.write(`${eraseLines(this.#Rn.length)}${e.join("\n")}\n`);this.#Rn=[]}#Dn(e,t){return process.env.NO_COLOR?t:(0,kt.styleText)(e,t,{validateStream:false
})}}const fi=16*i.pg;const pi={ready:0,failed:1,timeout:1,error:2,cancelled:130};const hi={json:e=>`${plainJson(resultOf(e),2)}\n`,
env:e=>dotenvOf(resultOf(e).outputs),markdown:e=>summary_summaryOf({...e,warnings:resultOf(e).warnings,logs:[]})};async function run(e){
const t=parseArguments(e);if(e.length===0||t.asksFor){const e=t.asksFor?process.stdout:process.stderr;e.write(t.asksFor==="version"?`${wr.x}\n`:Qr)
;exit(t.asksFor?0:pi.error);return}const{stderr:n}=process;const s=n.isTTY&&process.env.TERM!=="dumb"?new LiveTable(n):new PlainLog(n)
;const r=new secrets_Secrets;r.add(t.settings.token??"");const i=await supervise(async e=>runGate(await optionsOf(t,e),{signal:e,
words:t.words.length>0?t.words:undefined,onSecret:e=>{r.add(e)},onProgress:e=>{s.progress(r.redactProgress(e))}}));const o=r.redactReport(i);s.finish({...o,
warnings:resultOf(o).warnings});if(t.format)process.stdout.write(hi[t.format](o));exit(pi[o.outcome])}
async function optionsOf({settings:e,words:t,mistake:n},o){if(n)throw new d.d(n);const{resources:a,rules:c,workingDirectory:u=""}=e;if(!a&&t.length===0){
throw new d.d("There is nothing to wait for. Name a target, such as deploy/web, or see kube-await --help.")}
if(a==="-"&&c==="-")throw new d.d("--resources and --rules cannot both read standard input.");const read=(e,t)=>t==="-"?(0,i.bv)((0,
r.addAbortSignal)(o,process.stdin),"standard input",fi):(0,i.TA)((0,s.resolve)(u,t),`the ${e} file "${t}"`,fi);const l=!c||/\n|^- |^\[/.test(c);return{...e,
resources:a&&await read("--resources",a),rules:l?c:await read("--rules",c)}}void run(process.argv.slice(2));module.exports=n})();
