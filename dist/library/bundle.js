(()=>{"use strict";var e={8232:(e,t)=>{var n;n=true;t.Io=n=void 0;var s=new Uint32Array(65536);var myers_32=function(e,t){var n=e.length;var r=t.length
;var i=1<<n-1;var o=-1;var a=0;var c=n;var u=n;while(u--){s[e.charCodeAt(u)]|=1<<u}for(u=0;u<r;u++){var l=s[t.charCodeAt(u)];var d=l|a;l|=(l&o)+o^o;a|=~(l|o)
;o&=l;if(a&i){c++}if(o&i){c--}a=a<<1|1;o=o<<1|~(d|a);a&=d}u=n;while(u--){s[e.charCodeAt(u)]=0}return c};var myers_x=function(e,t){var n=t.length;var r=e.length
;var i=[];var o=[];var a=Math.ceil(n/32);var c=Math.ceil(r/32);for(var u=0;u<a;u++){o[u]=-1;i[u]=0}var l=0;for(;l<c-1;l++){var d=0;var f=-1;var h=l*32
;var p=Math.min(32,r)+h;for(var m=h;m<p;m++){s[e.charCodeAt(m)]|=1<<m}for(var u=0;u<n;u++){var g=s[t.charCodeAt(u)];var w=o[u/32|0]>>>u&1;var y=i[u/32|0]>>>u&1
;var b=g|d;var k=((g|y)&f)+f^f|g|y;var v=d|~(k|f);var $=f&k;if(v>>>31^w){o[u/32|0]^=1<<u}if($>>>31^y){i[u/32|0]^=1<<u}v=v<<1|w;$=$<<1|y;f=$|~(b|v);d=v&b}
for(var m=h;m<p;m++){s[e.charCodeAt(m)]=0}}var S=0;var O=-1;var C=l*32;var A=Math.min(32,r-C)+C;for(var m=C;m<A;m++){s[e.charCodeAt(m)]|=1<<m}var x=r
;for(var u=0;u<n;u++){var g=s[t.charCodeAt(u)];var w=o[u/32|0]>>>u&1;var y=i[u/32|0]>>>u&1;var b=g|S;var k=((g|y)&O)+O^O|g|y;var v=S|~(k|O);var $=O&k
;x+=v>>>r-1&1;x-=$>>>r-1&1;if(v>>>31^w){o[u/32|0]^=1<<u}if($>>>31^y){i[u/32|0]^=1<<u}v=v<<1|w;$=$<<1|y;O=$|~(b|v);S=v&b}for(var m=C;m<A;m++){
s[e.charCodeAt(m)]=0}return x};var distance=function(e,t){if(e.length<t.length){var n=t;t=e;e=n}if(t.length===0){return e.length}if(e.length<=32){
return myers_32(e,t)}return myers_x(e,t)};t.Io=distance;var closest=function(e,t){var n=Infinity;var s=0;for(var r=0;r<t.length;r++){var i=distance(e,t[r])
;if(i<n){n=i;s=r}}return t[s]};n=closest},181:e=>{e.exports=require("buffer")},4434:e=>{e.exports=require("events")},9896:e=>{e.exports=require("fs")},3339:e=>{
e.exports=require("module")},9278:e=>{e.exports=require("net")},1421:e=>{e.exports=require("node:child_process")},8474:e=>{e.exports=require("node:events")},
3024:e=>{e.exports=require("node:fs")},1455:e=>{e.exports=require("node:fs/promises")},7067:e=>{e.exports=require("node:http")},7030:e=>{
e.exports=require("node:net")},6760:e=>{e.exports=require("node:path")},1792:e=>{e.exports=require("node:querystring")},7075:e=>{
e.exports=require("node:stream")},1692:e=>{e.exports=require("node:tls")},8877:e=>{e.exports=require("node:v8")},8522:e=>{e.exports=require("node:zlib")},
6928:e=>{e.exports=require("path")},2203:e=>{e.exports=require("stream")},7016:e=>{e.exports=require("url")},1143:(e,t,n)=>{n.d(t,{CM:()=>bearer,
a5:()=>CredentialCache,cw:()=>isSameCredential});const s=6e4;const r=1e3;function bearer(e){return/^[ -~]+$/.test(e.trim())?`Bearer ${e.trim()}`:undefined}
function isSameCredential(e,t){return e.authorization===t.authorization&&e.cert===t.cert&&e.key===t.key}class CredentialCache{#e;#t;#n=Infinity;#s
;constructor(e){this.#e=e}async current(){const e=this.#t;if(e&&Date.now()<this.#n)return e;if(!e||Date.now()>=(e.expiresAt??Infinity))return this.#r()
;this.#r().catch(()=>{this.#i(e)});return e}replace(e){if(this.#t===e)this.#t=undefined;return this.current()}#r(){this.#s??=this.#e().then(e=>{this.#t=e
;this.#i(e);return e}).finally(()=>{this.#s=undefined});return this.#s}#i({expiresAt:e=Infinity}){const t=e-Date.now();this.#n=Date.now()+Math.max(t-s,t/2,r)}}
},8947:(e,t,n)=>{n.d(t,{U9:()=>isLoopback,YF:()=>tlsOptions,ah:()=>proxyTlsOptions,ci:()=>addressOf,iJ:()=>proxyFor});var s=n(7030);var r=n(1692);var i=n(6847)
;const o=new Map([["http:",80],["https:",443],["socks5:",1080],["socks5h:",1080]]);function addressOf(e){return{host:e.hostname.replace(/^\[|\]$/g,""),
port:Number(e.port||o.get(e.protocol))}}function isLoopback(e){return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(e.hostname)}function proxyFor(e,t,n){
if(t)return parseProxy(t,"The kubeconfig's proxy-url");const variable=e=>[n[e],n[e.toLowerCase()]].find(Boolean)?.trim()??""
;const s=e.protocol==="https:"?"HTTPS_PROXY":"HTTP_PROXY";const r=variable(s);if(!r||isLoopback(e))return undefined
;const i=variable("NO_PROXY").toLowerCase().split(",");return i.some(t=>exempts(t.trim(),e))?undefined:parseProxy(r,s)}function parseProxy(e,t){
const n=URL.parse(e.includes("://")?e:`http://${e}`);if(n?.hostname&&o.has(n.protocol))return n
;throw new i.dz(`${t} must be an http://, https:// or socks5:// URL.`)}function exempts(e,t){if(e==="*")return true;const{host:n,port:r}=addressOf(t)
;const[,i,o]=/^(.+)\/(\d+)$/.exec(e)??[];if(i)return isInNetwork(n,i,Number(o));const[,a,c,u]=/^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(e)??[];const l=a??c??e
;if(!l||u&&Number(u)!==r)return false;if((0,s.isIP)(l)||(0,s.isIP)(n))return isInNetwork(n,l);const d=l.replace(/^\*\./,".")
;return d.startsWith(".")?n.endsWith(d):n===d||n.endsWith(`.${d}`)}function isInNetwork(e,t,n){const r=(0,s.isIP)(t);const[i,o]=r===4?["ipv4",32]:["ipv6",128]
;if(!r||r!==(0,s.isIP)(e)||(n??0)>o)return false;const a=new s.BlockList;a.addSubnet(t,n??o,i);return a.check(e,i)}function systemAuthorities(){
const{getCACertificates:e}=r;return e&&[...new Set([...e("default"),...e("system")])]}function tlsOptions(e,{cert:t,key:n}){
const i=e.serverName??addressOf(e.server).host;const o=e.skipVerify?[]:e.ca??systemAuthorities();return{secureContext:r.createSecureContext({ca:o,cert:t,key:n,
allowPartialTrustChain:true}),rejectUnauthorized:!e.skipVerify,servername:(0,s.isIP)(i)?"":i,checkServerIdentity:(e,t)=>r.checkServerIdentity(i,t)}}
function proxyTlsOptions(e,{ca:t="",skipVerify:n}){const s=[t,...systemAuthorities()??r.rootCertificates].join("\n");return tlsOptions({server:e,ca:s,
skipVerify:n},{})}},9216:(e,t,n)=>{n.d(t,{o:()=>Transport});var s=n(8474);var r=n(7075);var i=n(6847);var o=n(8706);var a=n(9470);var c=n(624);var u=n(9602)
;var l=n(7067);const d=require("node:https");var f=n(1692);var h=n(8947);class Pool{#o;#a;constructor(e){this.#o=e}request(e,t,n){
if(!this.#a||this.#a.cert!==t.cert){this.dropIdleSockets();if(this.#a)this.#a.agent.maxFreeSockets=0;this.#a={agent:newAgent(this.#o,t),cert:t.cert}}
const{server:s}=this.#o;const r={...e,...(0,h.ci)(s),protocol:s.protocol,agent:this.#a.agent,opening:n};return l.request(r)}dropIdleSockets(){
for(const e of Object.values(this.#a?.agent.freeSockets??{}).flat())e?.destroy()}}function newAgent(e,t){const{server:s,proxy:r}=e
;const i=s.protocol==="https:"?(0,h.YF)(e,t):undefined;const o=new(i?d:l).Agent({...i,keepAlive:true,keepAliveMsecs:15e3});if(!r)return o
;o.createConnection=(t,s)=>{const o=s;n.e(546).then(n.bind(n,3546)).then(({openTunnel:n})=>n(r,e,t.opening)).then(e=>{o(null,i?(0,f.connect)({...i,socket:e}):e)
},o);return undefined};return o}
const p=new Map([["ECONNREFUSED","connection refused"],["ECONNRESET","the connection was cut"],["EPIPE","the connection was cut"],["ETIMEDOUT","the connection timed out"],["ENOTFOUND","the host name is not known"],["EAI_AGAIN","the host name could not be looked up"],["EHOSTUNREACH","no route to the host"],["ENETUNREACH","no route to the network"],["EPROTO","the TLS handshake failed"]])
;class Transport{where;pool;#c=new AbortController;constructor(e){this.pool=new Pool(e)
;this.where=e.server.origin+(e.proxy?` through the proxy ${e.proxy.host}`:"")}async send(e){for(let t=false;;t=true){
const n=new Exchange(e.idleMs,[e.signal,this.#c.signal]);try{const t=await n.start(this.pool,e)
;const s=t.headers["content-encoding"]==="gzip"?await gunzipped(t):t;return{status:t.statusCode??0,retryAfterMs:retryAfterMs(t.headers["retry-after"]),
body:this.#u(s,n),discard:()=>t.destroy()}}catch(e){n.end();const s=["ECONNRESET","EPIPE"].includes((0,o.$6)(e,"code"))
;if(t||!n.request?.reusedSocket||!s)throw faultOf(e,this.where);this.pool.dropIdleSockets()}}}close(){this.#c.abort();this.pool.dropIdleSockets()}async*#u(e,t){
try{t.expectData();for await(const n of e.setEncoding("utf8")){t.gotData();yield n;t.expectData()}t.stopped.throwIfAborted()}catch(e){
throw faultOf(t.stopped.reason??e,this.where)}finally{t.end()}}}class Exchange{#l;#d;#f=new AbortController;stopped=this.#f.signal;request;#h;constructor(e,t){
this.#l=Math.min(e,u.Mv);this.#d=t}start(e,{path:t,headers:n,credential:r,form:i}){return new Promise((o,c)=>{if(this.#d.some(e=>e.aborted))this.#p()
;this.stopped.throwIfAborted();const u={...n,"User-Agent":`kube-await/${a.x}`};if(r.authorization)u.authorization=r.authorization;this.request=e.request({
method:i?"POST":"GET",path:t,headers:u},r,this.stopped);const fail=(e=new Error("the connection was closed without an answer"))=>{
c(this.stopped.aborted?this.stopped.reason:e)};this.request.on("error",fail).on("close",()=>{this.#m();fail()});this.request.on("response",e=>{this.gotData()
;o(e)});(0,s.setMaxListeners)(0,...this.#d);for(const e of this.#d)e.addEventListener("abort",this.#p);this.expectData();this.request.end(i)})}expectData(){
this.#h=setTimeout(this.#g,this.#l,`no answer for ${Math.round(this.#l/100)/10}s`)}gotData(){clearTimeout(this.#h)}end(){this.gotData();this.#m()
;this.request?.destroy()}#p=()=>{this.#g("the request was cancelled")};#g=e=>{this.#f.abort(new Error(e));this.end()};#m(){
for(const e of this.#d)e.removeEventListener("abort",this.#p)}}async function gunzipped(e){
const{createGunzip:t}=await Promise.resolve().then(n.t.bind(n,8522,19));return(0,r.pipeline)(e,t(),()=>undefined)}function retryAfterMs(e){
if(!e)return undefined;const t=/^\d+$/.test(e)?Number(e)*1e3:Date.parse(e)-Date.now();return Number.isFinite(t)?Math.max(t,0):undefined}function faultOf(e,t){
if(e instanceof c.v)return e;const n=(0,o.$6)(e,"code");const s=(0,i.bD)(e).trim();if(/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(n)){
return new c.v("credential",`${t} rejected the client certificate, or wants one.`)}if(/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(n)){
const e=n.includes("ALTNAME")?"Use one of its names as the server, or as tls-server-name in the kubeconfig.":"Check the kubeconfig's certificate authority, or `ca-cert`."
;const r=s.replace(/;.*/s,"");return new c.v("untrusted",`The certificate of ${t} is not trusted: ${r}. ${e}`)}
if(/^(HPE|Z)_/.test(n))return new c.v("server",`${t} sent an answer that cannot be read: ${s}.`)
;if(/^ERR_(INVALID_CHAR|INVALID_HTTP_TOKEN|UNESCAPED_CHARACTERS)$/.test(n)){return new c.v("fatal",`Cannot send a request to ${t}: ${s}.`)}
return new c.v("unreachable",`Cannot reach ${t}: ${p.get(n)??(s||n)}.`)}},9606:(e,t,n)=>{n.d(t,{Jf:()=>existingPath,h:()=>flawOfKeyPair,Ey:()=>fromBase64,
nO:()=>isPlainlyPath,mX:()=>notFound,nd:()=>readAccessFile,AS:()=>readAuthority,Je:()=>readPem,pS:()=>shownPath});var s=n(3024);const r=require("node:os")
;var i=n(6760);var o=n(1692);var a=n(6516);var c=n(6847);var u=n(8706);const l=16*a.pg
;const d=/-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/;function existingPath(e,{workingDirectory:t,env:n}){
const o=/^~[/\\]/.test(e)?(0,i.join)(n.HOME??n.USERPROFILE??(0,r.homedir)(),e.slice(2)):e;const a=(0,i.resolve)(t,o);return(0,s.existsSync)(a)?a:undefined}
function isPlainlyPath(e){
return e.length<260&&/^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(e)&&/^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(e)&&!/[A-Za-z\d]{24}/.test(e)
}function notFound(e,t,n,s){
return new c.dz(isPlainlyPath(n)?`The ${e} file "${n}" does not exist. Relative paths start at ${s.workingDirectory}.`:`\`${e}\` is not ${t}, nor the path of a file that exists. It is not shown, as it may hold a `+"credential. If it comes from a secret, store the whole file there again.")
}const shownPath=e=>isPlainlyPath(e)?e:"at a path that may be the credential itself";const readAccessFile=(e,t)=>(0,a.TA)(e,t,l);function fromBase64(e){
return/^[\w+/=\s-]+$/.test(e)?(0,a.g7)(Buffer.from(e,"base64")):""}async function readPem(e,t,n){if(!t&&!n)return undefined
;const s=n?await readAccessFile(n,`${e} (${shownPath(n)})`):fromBase64(t??"");if(!s.includes("-----BEGIN ")){
throw new c.dz(`Cannot read ${e}: it is not ${n?"PEM":"base64 of PEM"}.`)}return s.replace(/^[ \t]+/gm,"")}async function readAuthority(e,t,n){
const s=await readPem(e,t,n);if(s&&!d.test(s)){throw new c.dz(`Cannot read ${e}: it holds no whole certificate. Check that its line breaks were kept.`)}return s
}function flawOfKeyPair(e,t){try{(0,o.createSecureContext)({cert:e,key:t,ca:e});return undefined}catch(e){return(0,
u.$6)(e,"code").includes("MISMATCH")?"its key belongs to another":"it or its key is damaged"}}},5114:(e,t,n)=>{n.d(t,{DU:()=>parseKubeconfig,NQ:()=>pluginName,
VY:()=>secretsIn});var s=n(6760);var r=n(3024);const i={THROW:"throw",FILTER:"filter"};function defaultNewConfigOptions(){return{onInvalidEntry:i.THROW}}
function newClusters(e,t){if(!Array.isArray(e)){return[]}const n=Object.assign(defaultNewConfigOptions(),t||{})
;return e.map(clusterIterator(n.onInvalidEntry)).filter(Boolean)}function exportCluster(e){return{name:e.name,cluster:{server:e.server,
"certificate-authority-data":e.caData,"certificate-authority":e.caFile,"insecure-skip-tls-verify":e.skipTLSVerify,"tls-server-name":e.tlsServerName,
"proxy-url":e.proxyUrl}}}function clusterIterator(e){return(t,n,s)=>{try{if(!t.name){throw new Error(`clusters[${n}].name is missing`)}if(!t.cluster){
throw new Error(`clusters[${n}].cluster is missing`)}if(!t.cluster.server){throw new Error(`clusters[${n}].cluster.server is missing`)}return{
caData:t.cluster["certificate-authority-data"],caFile:t.cluster["certificate-authority"],name:t.name,server:t.cluster.server.replace(/\/$/,""),
skipTLSVerify:t.cluster["insecure-skip-tls-verify"]===true,tlsServerName:t.cluster["tls-server-name"],proxyUrl:t.cluster["proxy-url"]}}catch(t){switch(e){
case i.FILTER:return null;default:case i.THROW:throw t}}}}function newUsers(e,t){if(!Array.isArray(e)){return[]}
const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(userIterator(n.onInvalidEntry)).filter(Boolean)}function exportUser(e){return{name:e.name,
user:{as:e.impersonateUser,"auth-provider":e.authProvider,"client-certificate-data":e.certData,"client-certificate":e.certFile,exec:e.exec,
"client-key-data":e.keyData,"client-key":e.keyFile,token:e.token,password:e.password,username:e.username}}}function userIterator(e){return(t,n,s)=>{try{
if(!t.name){throw new Error(`users[${n}].name is missing`)}return{authProvider:t.user?t.user["auth-provider"]:null,
certData:t.user?t.user["client-certificate-data"]:null,certFile:t.user?t.user["client-certificate"]:null,exec:t.user?t.user.exec:null,
keyData:t.user?t.user["client-key-data"]:null,keyFile:t.user?t.user["client-key"]:null,name:t.name,token:findToken(t.user),password:t.user?t.user.password:null,
username:t.user?t.user.username:null,impersonateUser:t.user?t.user.as:null}}catch(t){switch(e){case i.FILTER:return null;default:case i.THROW:throw t}}}}
function findToken(e){if(e){if(e.token){return e.token}if(e["token-file"]){return r.readFileSync(e["token-file"]).toString()}}}function newContexts(e,t){
if(!Array.isArray(e)){return[]}const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(contextIterator(n.onInvalidEntry)).filter(Boolean)}
function exportContext(e){return{name:e.name,context:e}}function contextIterator(e){return(t,n,s)=>{try{if(!t.name){
throw new Error(`contexts[${n}].name is missing`)}if(!t.context){throw new Error(`contexts[${n}].context is missing`)}if(!t.context.cluster){
throw new Error(`contexts[${n}].context.cluster is missing`)}return{cluster:t.context.cluster,name:t.name,user:t.context.user||undefined,
namespace:t.context.namespace||undefined}}catch(t){switch(e){case i.FILTER:return null;default:case i.THROW:throw t}}}}var o=n(8631);var a=n(6847);var c=n(8706)
;var u=n(8871);var l=n(9606);function pluginName({command:e}){return`"${e.replace(/\s+-.*/s," \u2026")}"`}const d={onInvalidEntry:i.FILTER}
;function parseKubeconfig(e,t,n){const[s={}]=(0,o.hN)(e,t);if(!(0,c.Ce)(s)||!["","Config"].includes((0,c.$6)(s,"kind"))){
throw new a.dz(`Cannot read ${t}: expected a map with clusters, users and contexts.`)}const entries=e=>{const n=new Map;for(const r of(0,c.gT)(s,`${e}s`)){
const s=scalar((0,c.at)(r,"name"));if(n.has(s))throw new a.dz(`Cannot read ${t}: it has two ${e}s named "${s}".`);n.set(s,(0,c.$5)(r,e))}return[...n]};return{
currentContext:scalar(s["current-context"]),contexts:newContexts(entries("context").map(([e,t])=>({name:e,context:scalars(t)})),d),
clusters:entries("cluster").flatMap(([e,t])=>readCluster(e,t,n)),users:entries("user").flatMap(([e,t])=>readUser(e,t,n))}}
function secretsIn({clusters:e,users:t}){
return[...e.map(({proxyUrl:e})=>URL.parse(e??"")?.password),...t.flatMap(({token:e,password:t,keyData:n,authProvider:s,exec:r})=>[...[e,t,n,(0,
l.Ey)(n??"")],...(0,u.o0)(scalars((0,c.$5)(s,"config"))),...(0,u.o0)(r?.env??{},r?.args)])]}function readCluster(e,t,n){const r=(0,
c.gT)(t,"extensions").find(e=>(0,c.$6)(e,"name")==="client.authentication.k8s.io/exec");return newClusters([{name:e,cluster:scalars(t)}],d).map(e=>({...e,
caFile:e.caFile&&(0,s.resolve)(n,e.caFile),skipTLSVerify:t["insecure-skip-tls-verify"]===true,disableCompression:t["disable-compression"]===true,
pluginConfig:(0,c.at)(r,"extension")}))}function readUser(e,t,n){const{"token-file":r,tokenFile:i=r,...o}=scalars(t);const a=Object.entries((0,
c.$5)(t,"as-user-extra"));return newUsers([{name:e,user:o}],d).map(e=>({...e,certFile:e.certFile&&(0,s.resolve)(n,e.certFile),keyFile:e.keyFile&&(0,
s.resolve)(n,e.keyFile),tokenFile:i&&(0,s.resolve)(n,i),exec:(0,c.Ce)(t.exec)?readPlugin(t.exec,n):undefined,authProvider:(0,
c.Ce)(t["auth-provider"])?t["auth-provider"]:undefined,impersonateUid:o["as-uid"],impersonateGroups:(0,c.gT)(t,"as-groups").map(scalar),
impersonateExtra:Object.fromEntries(a.map(([e,t])=>[e,(0,c.gT)(t).map(scalar)]))}))}function readPlugin(e,t){const n=(0,c.$6)(e,"command");return{apiVersion:(0,
c.$6)(e,"apiVersion"),command:/[/\\]/.test(n)?(0,s.resolve)(t,n):n,args:(0,c.gT)(e,"args").map(scalar),env:Object.fromEntries((0,c.gT)(e,"env").map(e=>[(0,
c.$6)(e,"name"),scalar((0,c.at)(e,"value"))])),installHint:(0,c.$6)(e,"installHint"),provideClusterInfo:e.provideClusterInfo===true,interactiveMode:(0,
c.$6)(e,"interactiveMode")}}function scalar(e){return typeof e==="string"||typeof e==="number"||typeof e==="boolean"?String(e):""}function scalars(e){
const t=Object.entries(e).map(([e,t])=>[e,scalar(t)]);return Object.fromEntries(t.filter(([,e])=>e!==""))}},306:(e,t,n)=>{n.d(t,{B2:()=>membersOfInstalled,
JC:()=>traitsOf,WY:()=>isLeftOut,XZ:()=>membersOfManifests});var s=n(6847);var r=n(8706);var i=n(1687)
;const o="not checked, as it has only a generateName; wait for it by label, with -l";const a=/\$[{(]|\{\{/;function isLeftOut(e){return(0,
i.lW)(e,"helm.sh/hook")!==""||(0,i.lW)(e,"config.kubernetes.io/local-config")==="true"}function traitsOf(e){const t=Object.entries((0,
r.$5)(e,"metadata","annotations")).flatMap(([e,t])=>e.startsWith("pulumi.com/")&&(typeof t==="string"||typeof t==="number")?[[e,String(t)]]:[]);const n=(0,
r.tk)(e,"spec","ttlSecondsAfterFinished");return{...t.length>0&&{annotations:Object.fromEntries(t)},...n!==undefined&&{ttlSeconds:n}}}function flawOf(e){
const t=["apiVersion","kind"].find(t=>!(0,r.$6)(e,t));if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,
r.at)(e,"metadata",t)??"";if((0,r.Ce)(n)||a.test((0,r.$6)(n))){return`has a placeholder in metadata.${t}; render the template first`}
if(typeof n!=="string")return`has a metadata.${t} that is not a string; put it in quotes`}if(!/^[a-z\d-]{0,63}$/.test((0,i.N6)(e))){
return"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"}if((0,i.Vb)(e))return undefined;return(0,
r.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, with -l":"has no metadata.name"}function itemsOf(e){
if(Array.isArray(e))return e;const t=(0,r.$6)(e,"kind");if(!t.endsWith("List")||(0,i.Vb)((0,r.$5)(e))&&!(0,r.at)(e,"items"))return undefined;const n=(0,
r.at)(e,"items");if(n!==null&&!Array.isArray(n))return undefined;const s={apiVersion:(0,r.$6)(e,"apiVersion"),kind:t.slice(0,-"List".length)};return(0,
r.gT)(e,"items").map(e=>(0,r.Ce)(e)&&!e.kind?{...s,...e}:e)}function*objectsIn(e){const t=new Set;const n=e.map((e,t)=>({document:e,where:`document ${t+1}`
})).reverse();for(let e=n.pop();e;e=n.pop()){const{document:s,where:i}=e;const o=(0,r.at)(s,"items")??s;if(t.has(o))continue;const a=itemsOf(s);if(a){t.add(o)
;for(let e=a.length-1;e>=0;e--){n.push({document:a[e],where:`item ${e+1} of ${i}`})}continue}const c=(0,r.$5)(s);if(!isLeftOut(c))yield{object:c,where:i}}}
function memberOf(e){const t={kind:(0,i.I)(e),name:(0,i.Vb)(e),namespace:(0,i.N6)(e)};return{type:"object",...t,...traitsOf(e)}}
function membersOfManifests(e,t){return Array.from(objectsIn(e),({object:e,where:n})=>{const r=flawOf(e);if(r)throw new s.dz(`Cannot read ${t}: ${n} ${r}.`)
;return memberOf(e)})}function membersOfInstalled(e){return[...objectsIn(e)].flatMap(({object:e})=>{const t=memberOf(e);const n=(0,
r.$6)(e,"metadata","generateName");if(!t.kind.kind||!(t.name||n))return[];return t.name?t:{...t,name:`${n}*`,mayBeAbsent:o}})}},6516:(e,t,n)=>{n.d(t,{pg:()=>Ee,
g7:()=>decodeText,TA:()=>readFile,bv:()=>readStream});var s=n(3024);const r=(()=>globalThis.Buffer)();function assert(e,t){if(!e)throw new Error(t)}
function _utils_assertU8(e){if(e&&e instanceof Uint8Array)return;throw new TypeError("Expected an Uint8Array")}
const toBuf=e=>e.byteLength<=64&&e.BYTES_PER_ELEMENT===1?r.from(e):r.from(e.buffer,e.byteOffset,e.byteLength);const i="Input is not a string"
;const o="Input is not well-formed Unicode";function fromUint8(e,t){switch(t){case"uint8":if(e.constructor!==Uint8Array)throw new Error("Unexpected");return e
;case"arraybuffer":if(e.byteLength!==e.buffer.byteLength)throw new Error("Unexpected");return e.buffer;case"buffer":if(e.length<=64)return r.from(e)
;return r.from(e.buffer,e.byteOffset,e.byteLength)}throw new TypeError("Unexpected format")}function fromBuffer(e,t){switch(t){case"uint8":
if(e.length<=64||e.byteOffset!==0||e.byteLength!==e.buffer.byteLength){return new Uint8Array(e)}return new Uint8Array(e.buffer,e.byteOffset,e.byteLength)
;case"arraybuffer":return e.buffer.byteLength===e.byteLength?e.buffer:e.buffer.slice(e.byteOffset,e.byteOffset+e.byteLength);case"buffer":
if(e.constructor!==r)throw new Error("Unexpected");return e}throw new TypeError("Unexpected format")}const{Buffer:a}=globalThis
;const c=a&&!a.TYPED_ARRAY_SUPPORT;const u=c?a:null;const l=(()=>!!globalThis.HermesInternal)();const d=(()=>!!globalThis.Deno)()
;const f=(()=>new Uint8Array(Uint16Array.of(258).buffer)[0]===2)();let isNative=e=>e&&(c||`${e}`.includes("[native code]"))
;if(!c&&isNative(()=>{}))isNative=()=>false;const h=null&&(()=>isNative(globalThis.TextEncoder)?new TextEncoder:null)()
;const p=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:true}):null)();const m=(()=>{if(p){try{return new TextDecoder("latin1",{
ignoreBOM:true})}catch{}}return null})();function decodePartAddition(e,t,n,s){let r="";let i=t;for(const t=n-3;i<t;i+=4){const t=e[i];const n=e[i+1]
;const o=e[i+2];const a=e[i+3];r+=s[t];r+=s[n];r+=s[o];r+=s[a]}while(i<n)r+=s[e[i++]];return r}function decodePartTemplates(e,t,n,s){let r="";let i=t
;for(const t=n-15;i<t;i+=16){const t=e[i];const n=e[i+1];const o=e[i+2];const a=e[i+3];const c=e[i+4];const u=e[i+5];const l=e[i+6];const d=e[i+7]
;const f=e[i+8];const h=e[i+9];const p=e[i+10];const m=e[i+11];const g=e[i+12];const w=e[i+13];const y=e[i+14];const b=e[i+15]
;r+=`${s[t]}${s[n]}${s[o]}${s[a]}${s[c]}${s[u]}${s[l]}${s[d]}${s[f]}${s[h]}${s[p]}${s[m]}${s[g]}${s[w]}${s[y]}${s[b]}`}while(i<n)r+=s[e[i++]];return r}
const g=l?decodePartTemplates:decodePartAddition;function decode2string(e,t,n,s){if(n-t>3e4){const r=[];for(let i=t;i<n;){const t=i+500;const o=t>n?n:t
;r.push(g(e,i,o,s));i=o}const i=r.join("");r.length=0;return i}return g(e,t,n,s)}function encodeCharcodesHermes(e,t){const n=e.length;if(n>64){
const s=e.charCodeAt.bind(e);for(let e=0;e<n;e++)t[e]=s(e)}else{for(let s=0;s<n;s++)t[s]=e.charCodeAt(s)}return t}function encodeCharcodesPure(e,t){
const n=e.length;for(let s=0;s<n;s++)t[s]=e.charCodeAt(s);return t}const w=null&&(l?encodeCharcodesHermes:encodeCharcodesPure)
;const y="Input is not well-formed utf16";const b=null&&(()=>String.prototype.isWellFormed)();const k=null&&(()=>String.prototype.toWellFormed)();const v=65533
;const $=65023;const to16=e=>new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2);function encodeApi(e,t,n){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}
if(!t&&b&&!b.call(e))throw new TypeError(E_STRICT_UNICODE);const s=isLE&&n==="uint8-be"||!isLE&&n==="uint8-le";const r=encode(e,t,!t&&b,s)
;return n==="uint16"?r:new Uint8Array(r.buffer,r.byteOffset,r.byteLength)}const S=p?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):null
;const O=p?new TextDecoder("utf-16le",{ignoreBOM:true}):null;const C=p?new TextDecoder("utf-16be",{ignoreBOM:true,fatal:true}):null
;const A=p?new TextDecoder("utf-16be",{ignoreBOM:true}):null;function decodeApiDecoders(e,t,n){if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else{throw new TypeError("Unknown format")}const s=n==="uint8-le"||n==="uint16"&&f
;return(s?t?O:S:t?A:C).decode(e)}function decodeApiJS(e,t,n){let s;switch(n){case"uint16":
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");s=e;break;case"uint8-le":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");s=to16input(e,true);break;case"uint8-be":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");s=to16input(e,false);break;default:throw new TypeError("Unknown format")}
const r=decode(s,t,!t&&b||t&&k);if(!t&&b&&!b.call(r))throw new TypeError(y);if(t&&k)return k.call(r);return r}function to16input(e,t){
if(t===isLE)return to16(e.byteOffset%2===0?e:Uint8Array.from(e));return to16(swap16(Uint8Array.from(e)))}const decode=(e,t=false,n=false)=>{
if(n||isWellFormed(e))return decodeUCS2(e);if(!t)throw new TypeError(y);return decodeUCS2(toWellFormed(Uint16Array.from(e)))}
;function encode(e,t=false,n=false,s=false){const r=new Uint16Array(e.length);if(n)return s?encodeCheckedSwapped(e,r):encodeChecked(e,r)
;return s?encodeUncheckedSwapped(e,r,t):encodeUnchecked(e,r,t)}function swap16(e){let t=0;for(const n=e.length-3;t<n;t+=4){const n=e[t];const s=e[t+1]
;const r=e[t+2];const i=e[t+3];e[t]=s;e[t+1]=n;e[t+2]=i;e[t+3]=r}for(const n=e.length-1;t<n;t+=2){const n=e[t];const s=e[t+1];e[t]=s;e[t+1]=n}return e}
const encodeChecked=(e,t)=>encodeCharcodes(e,t);function encodeCheckedSwapped(e,t){const n=e.length;for(let s=0;s<n;s++){const n=e.charCodeAt(s)
;t[s]=(n&255)<<8|n>>8}return t}function encodeUnchecked(e,t,n=false){const s=e.length;for(let r=0;r<s;r++){const i=e.charCodeAt(r);t[r]=i;if(i>=55296&&i<57344){
if(i>56319||r+1>=s){if(!n)throw new TypeError(E_STRICT_UNICODE);t[r]=v}else{const s=e.charCodeAt(r+1);if(s<56320||s>=57344){
if(!n)throw new TypeError(E_STRICT_UNICODE);t[r]=v}else{r++;t[r]=s}}}}return t}function encodeUncheckedSwapped(e,t,n=false){const s=e.length
;for(let r=0;r<s;r++){const i=e.charCodeAt(r);t[r]=(i&255)<<8|i>>8;if(i>=55296&&i<57344){if(i>56319||r+1>=s){if(!n)throw new TypeError(E_STRICT_UNICODE);t[r]=$
}else{const s=e.charCodeAt(r+1);if(s<56320||s>=57344){if(!n)throw new TypeError(E_STRICT_UNICODE);t[r]=$}else{r++;t[r]=(s&255)<<8|s>>8}}}}return t}
function toWellFormed(e){const t=e.length;for(let n=0;n<t;n++){const s=e[n];if(s>=55296&&s<57344){if(s>56319||n+1>=t){e[n]=v}else{const t=e[n+1]
;if(t<56320||t>=57344){e[n]=v}else{n++}}}}return e}function isWellFormed(e){const t=e.length;let n=0;const s=2147516416;const r=55296;const i=57344
;if(t>32&&e.byteOffset%4===0){const t=e.byteLength/4|0;const r=new Uint32Array(e.buffer,e.byteOffset,t);for(const e=t-3;;n+=4){if(n>=e)break;const t=r[n]
;const i=r[n+1];const o=r[n+2];const a=r[n+3];if(t&s||i&s||o&s||a&s)break}for(;n<t;n++)if(r[n]&s)break;n*=2}for(const s=t-3;;n+=4){if(n>=s)break;const t=e[n]
;const o=e[n+1];const a=e[n+2];const c=e[n+3];if(t>=r&&t<i||o>=r&&o<i||a>=r&&a<i||c>=r&&c<i)break}for(;n<t;n++){const s=e[n];if(s>=r&&s<i){
if(s>=56320||n+1>=t)return false;n++;const r=e[n];if(r<56320||r>=i)return false}}return true}
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:x,toWellFormed:j}=String.prototype
;const to8=e=>new Uint8Array(e.buffer,e.byteOffset,e.byteLength);function utf16_node_encode(e,t=false,n="uint16"){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}if(t){e=j.call(e)
}else if(!x.call(e)){throw new TypeError(E_STRICT_UNICODE)}const s=Buffer.allocUnsafeSlow(e.length*2);s.ucs2Write(e);if(n==="uint8-le")return to8(s)
;if(n==="uint8-be")return to8(s.swap16());if(n==="uint16"){const e=s.byteOffset%2===0?s:Buffer.from(s);if(!isLE)e.swap16()
;return new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2)}throw new Error("Unreachable")}const swapped=(e,t)=>{
const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(n).swap16():n};function decodeNode(e,t=false,n="uint16"){let s;if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");s=swapped(e,!f)}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");s=swapped(e,n==="uint8-be")}else{throw new TypeError("Unknown format")}
const r=s.ucs2Slice(0,s.byteLength);if(t)return j.call(r);if(x.call(r))return r;throw new TypeError(y)}const M=d?decodeApiDecoders:decodeNode
;const utf16fromString=(e,t="uint16")=>utf16_node_encode(e,false,t);const utf16fromStringLoose=(e,t="uint16")=>utf16_node_encode(e,true,t)
;const utf16toString=(e,t="uint16")=>M(e,false,t);const utf16toStringLoose=(e,t="uint16")=>M(e,true,t);const T="Input is not well-formed utf8";const E=65533
;const _=null&&isHermes;const{decodeURIComponent:I,escape:R}=globalThis;function decodeFast(e,t){const n=decodeLatin1(e,0,asciiPrefix(e))
;if(n.length===e.length)return n;if(_&&R&&I){const s=R(decodeLatin1(e,n.length,e.length));try{return n+I(s)}catch{if(!t)throw new TypeError(T)}}
return n+utf8_decode(e,t,n.length)}function utf8_decode(e,t,n=0){n|=0;const s=e.length;let r="";const i=512;const o=Math.min(s-n,i+1)
;const a=new Array(o).fill(0);let c=0;for(let o=n;o<s;o++){if(c>=i){a.length=c;r+=String.fromCharCode.apply(String,a);if(a.length<=i)a.push(0);c=0}const n=e[o]
;if(n<128){a[c++]=n}else if(n<194){if(!t)throw new TypeError(T);a[c++]=E}else if(n<224){if(o+1>=s){if(!t)throw new TypeError(T);a[c++]=E;break}const r=e[o+1]
;if(r<128||r>191){if(!t)throw new TypeError(T);a[c++]=E;continue}o++;a[c++]=(n&31)<<6|r&63}else if(n<240){if(o+1>=s){if(!t)throw new TypeError(T);a[c++]=E;break
}const r=n===224?160:128;const i=n===237?159:191;const u=e[o+1];if(u<r||u>i){if(!t)throw new TypeError(T);a[c++]=E;continue}o++;if(o+1>=s){
if(!t)throw new TypeError(T);a[c++]=E;break}const l=e[o+1];if(l<128||l>191){if(!t)throw new TypeError(T);a[c++]=E;continue}o++;a[c++]=(n&15)<<12|(u&63)<<6|l&63
}else if(n<=244){if(o+1>=s){if(!t)throw new TypeError(T);a[c++]=E;break}const r=n===240?144:128;const i=n===244?143:191;const u=e[o+1];if(u<r||u>i){
if(!t)throw new TypeError(T);a[c++]=E;continue}o++;if(o+1>=s){if(!t)throw new TypeError(T);a[c++]=E;break}const l=e[o+1];if(l<128||l>191){
if(!t)throw new TypeError(T);a[c++]=E;continue}o++;if(o+1>=s){if(!t)throw new TypeError(T);a[c++]=E;break}const d=e[o+1];if(d<128||d>191){
if(!t)throw new TypeError(T);a[c++]=E;continue}o++;const f=(n&15)<<18|(u&63)<<12|(l&63)<<6|d&63;if(f>65535){const e=f-65536;a[c++]=55296+(e>>10&1023)
;a[c++]=56320+(e&1023)}else{a[c++]=f}}else{if(!t)throw new TypeError(T);a[c++]=E}}if(c===0)return r;a.length=c;return r+String.fromCharCode.apply(String,a)}
function utf8_encode(e,t){const n=e.length;let s=true;let r=new Uint8Array(n);let i=encodeAsciiPrefix(r,e);let o=i;for(;i<n;i++){let a=e.charCodeAt(i)
;if(a<128){r[o++]=a;while(true){i++;if(i>=n)break;a=e.charCodeAt(i);if(a>=128)break;r[o++]=a;i++;if(i>=n)break;a=e.charCodeAt(i);if(a>=128)break;r[o++]=a;i++
;if(i>=n)break;a=e.charCodeAt(i);if(a>=128)break;r[o++]=a;i++;if(i>=n)break;a=e.charCodeAt(i);if(a>=128)break;r[o++]=a}if(i>=n)break}if(s){
if(o!==i)throw new Error("Unreachable");const e=new Uint8Array(o+(n-i)*3);e.set(r);r=e;s=false}if(a>=55296&&a<57344){if(a>56319||i+1>=n){
if(!t)throw new TypeError(E_STRICT_UNICODE);r[o++]=239;r[o++]=191;r[o++]=189;continue}const s=e.charCodeAt(i+1);if(s>=56320&&s<57344){
const e=(a-55296<<10|s-56320)+65536;r[o++]=e>>18|240;r[o++]=e>>12&63|128;r[o++]=e>>6&63|128;r[o++]=e&63|128;i++}else{if(!t)throw new TypeError(E_STRICT_UNICODE)
;r[o++]=239;r[o++]=191;r[o++]=189}continue}if(a<2048){r[o++]=a>>6|192;r[o++]=a&63|128}else{r[o++]=a>>12|224;r[o++]=a>>6&63|128;r[o++]=a&63|128}}
return r.length===o?r:r.slice(0,o)}const P=require("node:buffer");if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let N
;const F=new TextDecoder("utf-8",{ignoreBOM:true});const{isWellFormed:L}=String.prototype;const D=!!globalThis.Deno;try{N=new TextDecoder("utf-8",{
ignoreBOM:true,fatal:true})}catch{}function utf8_node_encode(e,t,n){if(typeof e!=="string")throw new TypeError(i);const s=e.length
;if(s===0)return new Uint8Array;let r;if(s>1024&&!D){const t=Buffer.byteLength(e);r=n==="buffer"?Buffer.allocUnsafe(t):Buffer.allocUnsafeSlow(t)
;const i=t===s?r.latin1Write(e):r.utf8Write(e);if(i!==t)throw new Error("Failed to write all bytes")}else{r=Buffer.from(e)}if(!t&&r.length!==s&&!L.call(e)){
throw new TypeError(o)}return fromBuffer(r,n)}function utf8_node_decode(e,t=false){_utils_assertU8(e);const n=e.byteLength;if(n===0)return""
;if(n>1536&&!(D&&t)&&(0,P.isAscii)(e)){const t=Buffer.from(e.buffer,e.byteOffset,e.byteLength);if(D)return t.toString();return t.latin1Slice(0,e.byteLength)}
if(t)return F.decode(e);if(N)return N.decode(e);const s=F.decode(e);if(s.includes("\ufffd")&&!Buffer.from(s).equals(e))throw new TypeError(T);return s}
const utf8fromString=(e,t="uint8")=>utf8_node_encode(e,false,t);const utf8fromStringLoose=(e,t="uint8")=>utf8_node_encode(e,true,t)
;const utf8toString=e=>utf8_node_decode(e,false);const utf8toStringLoose=e=>utf8_node_decode(e,true);const z=(()=>globalThis.atob)()
;const q=(()=>Uint8Array.prototype.toBase64)();const B=8192;const U=q&&z;function latin1_asciiPrefix(e){let t=0;const n=e.length;if(n>64){
const n=(4-(e.byteOffset&3))%4;for(;t<n;t++)if(e[t]>=128)return t;const s=(e.byteLength-n)/4|0;const r=new Uint32Array(e.buffer,e.byteOffset+n,s);let i=0
;for(const e=s-3;;t+=16,i+=4){if(i>=e)break;const t=r[i];const n=r[i+1];const s=r[i+2];const o=r[i+3]
;if(t&2155905152||n&2155905152||s&2155905152||o&2155905152)break}for(;i<s;t+=4,i++)if(r[i]&2155905152)break}for(;t<n;t++)if(e[t]>=128)return t;return n}
function latin1_decodeLatin1(e,t=0,n=e.length){t|=0;n|=0;const s=n-t;if(s===0)return"";if(U&&s>=256&&s<1e8&&e.toBase64===q&&e.BYTES_PER_ELEMENT===1){
const s=t===0&&n===e.length?e:e.subarray(t,n);return z(s.toBase64())}if(s>B){let s="";for(let r=t;r<n;){const t=Math.min(n,r+B)
;s+=String.fromCharCode.apply(String,e.subarray(r,t));r=t}return s}const r=t===0&&n===e.length?e:e.subarray(t,n);return String.fromCharCode.apply(String,r)}
const W=u&&f&&!d?(e,t=e.length)=>{if(t>32)return u.from(e.buffer,e.byteOffset,t*2).ucs2Slice();return latin1_decodeLatin1(e,0,t)
}:(e,t=e.length)=>latin1_decodeLatin1(e,0,t)
;const V=u?e=>e.byteLength>=768&&!d?u.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):p.decode(e):m?e=>m.decode(e):e=>latin1_decodeLatin1(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength))
;function latin1_encodeAsciiPrefix(e,t){let n=0;for(const s=t.length-3;n<s;n+=4){
const s=t.charCodeAt(n),r=t.charCodeAt(n+1),i=t.charCodeAt(n+2),o=t.charCodeAt(n+3);if((s|r|i|o)>=128)break;e[n]=s;e[n+1]=r;e[n+2]=i;e[n+3]=o}return n}
const encodeLatin1=e=>encodeCharcodes(e,new Uint8Array(e.length));const K=null&&(()=>isHermes&&nativeEncoder?.encodeInto)();const H=null&&(K?(e,t)=>{
const n=new Uint8Array(e.length+4);const s=nativeEncoder.encodeInto(e,n);if(s.read!==e.length||s.written!==e.length)throw new SyntaxError(t)
;return n.subarray(0,e.length)}:nativeBuffer?(e,t)=>{const n=nativeBuffer.from(e,"utf8");if(n.length!==e.length)throw new SyntaxError(t)
;return new Uint8Array(n.buffer,n.byteOffset,n.byteLength)}:(e,t)=>{const n=nativeEncoder.encode(e);if(n.length!==e.length)throw new SyntaxError(t);return n})
;const G=65533
;const Y=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474]
;const J=[[58,3424],[4,G],[29,3424],[4,G]];const Z=[[47],78,[12],83,128,[17],47,[12],52,97];const Q=[8236,0,8088,0,8090,8097,8090,8090,0,8103]
;const X=[8236,0,8088,271,8090,8097,8090,8090,574,8103]
;const ee=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128]
;const te=[8071,8071,8073,8073,8077,8061,8061]
;const ne=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811]
;const se=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942]
;const re={
ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(e=>e+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
"koi8-u":[...se,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...ne],"koi8-r":[...se,[15,9391],846,[11,9390],...ne],
macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
"windows-874":[8236,[4],8097,[11],...te,[9],...J]}
;[[...Q,214,8110,206,215,239,234,0,...te,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...Y],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...te,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...X,214,8110,198,0,239,0,0,...te,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...te,0,8329,0,8095,[5],740,740,[7],G,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],G,[44,720],G],[...X,214,8110,198,[4],...te,580,8329,199,8095,183,0,0,217,0,...Z],[...X,0,8110,[5],...te,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,G],[27,1264],G,G,7953,7953,G],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...te,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...Q,0,8110,0,27,569,41,0,...te,0,8329,0,8095,0,18,573,0,0,G,[3],G,0,0,48,0,172,[4],23,[8],...ee,474],[...X,0,8110,198,[4],...te,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((e,t)=>{
re[`windows-${t+1250}`]=e})
;[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...Y],[133,566,0,0,G,126,0,0,135,180,115,136,0,G,204,0,118,[4],111,0,0,120,165,100,121,0,G,189,[3],G,0,69,66,[9],G,[4],75,0,0,68,[4],143,126,[4],G,0,38,35,[9],G,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,G],0,[7,G],1376,0,[13,G],1376,[3,G],1376,G,[26,1376],[5,G],[19,1376],[13,G]],[8055,8055,0,8200,8202,[4],720,[3],G,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],G,[44,720],G],[G,[8],45,[15],61,[4],[32,G],7992,[27,1264],G,G,7953,7953,G],Z,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],J,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...ee,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((e,t)=>{
if(e)re[`iso-8859-${t+1}`]=[[33],...e]});const ie=re;const oe="Input is not well-formed for this encoding";const ae="x-user-defined";const ce="iso-8859-8-i"
;const assertEncoding=e=>{if(Object.hasOwn(ie,e)||e===ae||e===ce)return;throw new RangeError("Unsupported encoding")};const ue=65533;function getEncoding(e){
assertEncoding(e);if(e===ae)return Array.from({length:128},(e,t)=>63360+t);if(e===ce)e="iso-8859-8";const t=ie[e]
;const n=t.flatMap(e=>Array.isArray(e)?new Array(e[0]).fill(e[1]??0):e);return n.map((e,t)=>e===ue?e:e+128+t)}const le=new Map;const de=new Map;const fe=new Map
;function encodingMapper(e){const t=le.get(e);if(t)return t;const n=getEncoding(e);const s=n.includes(ue);let r;const mapper=(e,t=0)=>{if(!r){
r=new Uint16Array(256).map((e,t)=>t);r.set(Uint16Array.from(n),128)}const s=Uint16Array.from(t===0?e:e.subarray(t));let i=0;for(const e=s.length-7;i<e;i+=8){
s[i]=r[s[i]];s[i+1]=r[s[i+1]];s[i+2]=r[s[i+2]];s[i+3]=r[s[i+3]];s[i+4]=r[s[i+4]];s[i+5]=r[s[i+5]];s[i+6]=r[s[i+6]];s[i+7]=r[s[i+7]]}
for(const e=s.length;i<e;i++)s[i]=r[s[i]];return s};le.set(e,{mapper:mapper,incomplete:s});return{mapper:mapper,incomplete:s}}function encodingDecoder(e){
const t=de.get(e);if(t)return t;const n=e==="iso-8859-1";if(n&&!p)return(e,t=false)=>latin1_decodeLatin1(e);let s;const r=getEncoding(e);const i=r.includes(ue)
;const decoder=(e,t=false)=>{if(!s){const e=Array.from({length:128},(e,t)=>t).concat(r);while(e.length<256)e.push(e.length);s=e.map(e=>String.fromCharCode(e))}
const o=latin1_asciiPrefix(e);if(o===e.length)return V(e);if(n)return latin1_decodeLatin1(e);const a=latin1_decodeLatin1(e,0,o)
;const c=decode2string(e,a.length,e.length,s);if(!t&&i&&c.includes("\ufffd"))throw new TypeError(oe);return a+c};de.set(e,decoder);return decoder}
function single_byte_encodeMap(e){const t=fe.get(e);if(t)return t;const n=getEncoding(e);let s=128;while(n.length<128)n.push(128+n.length)
;for(const e of n)if(e>s&&e!==ue)s=e;const r=new Uint8Array(s+1);for(let e=0;e<128;e++){r[e]=e;if(n[e]!==ue)r[n[e]]=128+e}fe.set(e,r);return r}
function latin1Prefix(e,t){let n=t|0;const s=e.length;for(const t=s-3;n<t;n+=4){if((e[n]&224)===128)return n;if((e[n+1]&224)===128)return n+1
;if((e[n+2]&224)===128)return n+2;if((e[n+3]&224)===128)return n+3}for(;n<s;n++){if((e[n]&224)===128)return n}return s}
function createSinglebyteDecoder(e,t=false){if(typeof t!=="boolean")throw new TypeError("loose option should be boolean");if(d){const n=encodingDecoder(e)
;return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if((0,P.isAscii)(e))return toBuf(e).toString();return n(e,t)}}const n=e==="iso-8859-1"
;const s=e==="windows-1252";const{incomplete:r,mapper:i}=encodingMapper(e);return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if(n||(0,
P.isAscii)(e))return toBuf(e).latin1Slice(0,e.byteLength);let o=latin1_asciiPrefix(e);let a="";if(s)o=latin1Prefix(e,o);if(o>64||o===e.length){
a=toBuf(e).latin1Slice(0,o);if(o===e.length)return a}const c=toBuf(i(e,a.length));if(!f)c.swap16();const u=c.ucs2Slice(0,c.byteLength)
;if(!t&&r&&u.includes("\ufffd"))throw new TypeError(oe);return a+u}}const he=/[^\x00-\xFF]/;function single_byte_node_encode(e,t){const n=e.length;let s=0
;const r=Buffer.from(e,"utf-16le");if(!isLE)r.swap16();const i=new Uint16Array(r.buffer,r.byteOffset,r.byteLength/2);for(const e=n-3;s<e;s+=4){
const e=i[s],n=i[s+1],r=i[s+2],o=i[s+3];const a=t[e],c=t[n],u=t[r],l=t[o];if(!(a&&c&&u&&l)&&(!a&&e||!c&&n||!u&&r||!l&&o))return null;i[s]=a;i[s+1]=c;i[s+2]=u
;i[s+3]=l}for(;s<n;s++){const e=i[s];const n=t[e];if(!n&&e)return null;i[s]=n}return new Uint8Array(i)}function single_byte_node_latin1fromString(e){
if(typeof e!=="string")throw new TypeError(E_STRING);if(he.test(e))throw new TypeError(E_STRICT);const t=new ArrayBuffer(e.length);Buffer.from(t).latin1Write(e)
;return new Uint8Array(t)}function createSinglebyteEncoder(e,{mode:t="fatal"}={}){if(t!=="fatal")throw new Error("Unsupported mode")
;if(e==="iso-8859-1")return single_byte_node_latin1fromString;const n=encodeMap(e);return e=>{if(typeof e!=="string")throw new TypeError(E_STRING)
;if(!he.test(e)){const t=Buffer.byteLength(e);if(t===e.length){const n=new ArrayBuffer(t);Buffer.from(n).latin1Write(e);return new Uint8Array(n)}}
const t=single_byte_node_encode(e,n);if(!t)throw new TypeError(E_STRICT);return t}}const pe=null&&createSinglebyteDecoder("iso-8859-1")
;const me=null&&createSinglebyteDecoder("windows-1252");const ge=null&&createSinglebyteEncoder("windows-1252");const we={
"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodefffe"],
"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],"iso-8859-3":["iso-ir-109"],
"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],
"iso-8859-6":["arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","iso-ir-127"],
"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],
"iso-8859-8":["csiso88598e","csisolatinhebrew","hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","logical"],"iso-8859-16":[],
"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],"windows-874":["dos-874","iso-8859-11","iso8859-11","iso885911","tis-620"],
ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:["csmacintosh","mac","x-mac-roman"],
gbk:["chinese","csgb2312","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-58","x-gbk"],gb18030:[],big5:["big5-hkscs","cn-big5","csbig5","x-x-big5"],
"euc-jp":["cseucpkdfmtjapanese","x-euc-jp"],shift_jis:["csshiftjis","ms932","ms_kanji","shift-jis","sjis","windows-31j","x-sjis"],
"euc-kr":["cseuckr","csksc56011987","iso-ir-149","korean","ks_c_5601-1987","ks_c_5601-1989","ksc5601","ksc_5601","windows-949"],"iso-2022-jp":["csiso2022jp"],
replacement:["csiso2022kr","hz-gb-2312","iso-2022-cn","iso-2022-cn-ext","iso-2022-kr"],"x-user-defined":[]}
;for(const e of[10,13,14,15])we[`iso-8859-${e}`]=[`iso8859-${e}`,`iso8859${e}`];for(const e of[2,6,7])we[`iso-8859-${e}`].push(`iso_8859-${e}:1987`)
;for(const e of[3,4,5,8])we[`iso-8859-${e}`].push(`iso_8859-${e}:1988`)
;for(let e=2;e<9;e++)we[`iso-8859-${e}`].push(`iso8859-${e}`,`iso8859${e}`,`iso_8859-${e}`)
;for(let e=2;e<5;e++)we[`iso-8859-${e}`].push(`csisolatin${e}`,`l${e}`,`latin${e}`);for(let e=0;e<9;e++)we[`windows-125${e}`]=[`cp125${e}`,`x-cp125${e}`]
;we["windows-1252"].push("ansi_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_8859-1:1987","l1","latin1","us-ascii")
;we["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","iso88599","iso_8859-9","iso_8859-9:1989","l5","latin5")
;we["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6");we["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");const ye=we
;function isAnyArrayBuffer(e){if(e instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return true
;if(!e||typeof e.byteLength!=="number")return false;const t=Object.prototype.toString.call(e)
;return t==="[object ArrayBuffer]"||t==="[object SharedArrayBuffer]"}function encoding_api_fromSource(e){if(e instanceof Uint8Array)return e
;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(isAnyArrayBuffer(e)){
if("detached"in e)return e.detached===true?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}
throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(e){const t=encoding_api_fromSource(e)
;if(t.length>=3&&t[0]===239&&t[1]===187&&t[2]===191)return"utf-8";if(t.length<2)return null;if(t[0]===255&&t[1]===254)return"utf-16le"
;if(t[0]===254&&t[1]===255)return"utf-16be";return null}function unfinishedBytes(e,t,n){switch(n){case"utf-8":{let n=0;while(n<2&&n<t&&(e[t-n-1]&192)===128)n++
;if(n===t)return 0;const s=e[t-n-1];if(s<194||s>244)return 0;if(n===0)return 1;if(s<224||s<240&&n>=2)return 0;const r=s===240?144:s===224?160:128
;const i=s===244?143:s===237?159:191;const o=e[t-n];return o>=r&&o<=i?n+1:0}case"utf-16le":case"utf-16be":{const s=t%2;if(t<2)return s;const r=t-s-1
;const i=n==="utf-16le"?e[r]<<8^e[r-1]:e[r-1]<<8^e[r];return i>=55296&&i<56320?s+2:s}}throw new Error("Unsupported encoding")}function mergePrefix(e,t,n){
if(e.length===0)return t;const s=t.length;if(e.length<3){const n=new Uint8Array(s+e.length);n.set(t);n.set(e,s);return n}const r=new Uint8Array(s+3);r.set(t)
;r.set(e.subarray(0,3),s);for(let e=1;e<=3;e++){const i=unfinishedBytes(r,s+e,n);if(i<=e){const n=e-i;return n>0?r.subarray(0,s+n):t}}}
const be="Unknown encoding";const ke="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support"
;const ve='The "options" argument must be of type object';const $e="\ufffd"
;const Se=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);let Oe,Ce;let Ae;function normalizeEncoding(e){
if(e==="utf-8"||e==="utf8"||e==="UTF-8"||e==="UTF8")return"utf-8";if(e==="windows-1252"||e==="ascii"||e==="latin1")return"windows-1252"
;if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase();if(Object.hasOwn(ye,t))return t;if(!Ae){Ae=new Map
;for(const[e,t]of Object.entries(ye)){for(const n of t)Ae.set(n,e)}}const n=Ae.get(t);if(n)return n;return null}
const xe=new Set(["utf","iso","koi","euc","ibm","gbk"]);function labelToName(e){const t=normalizeEncoding(e);if(t==="utf-8")return"UTF-8";if(!t)return t
;if(xe.has(t.slice(0,3)))return t.toUpperCase();if(t==="big5")return"Big5";if(t==="shift_jis")return"Shift_JIS";return t}const isMultibyte=e=>Se.has(e)
;function setMultibyte(e,t){Oe=e;Ce=t}function getMultibyteEncoder(){if(!Ce)throw new Error(ke);return Ce}
const encoding_define=(e,t,n)=>Object.defineProperty(e,t,{value:n,writable:false});function isAnyUint8Array(e){if(e instanceof Uint8Array)return true
;if(!e||!ArrayBuffer.isView(e)||e.BYTES_PER_ELEMENT!==1)return false;return Object.prototype.toString.call(e)==="[object Uint8Array]"}
function unicodeDecoder(e,t){if(e==="utf-8")return t?utf8toStringLoose:utf8toString;const n=e==="utf-16le"?"uint8-le":"uint8-be"
;return t?e=>utf16toStringLoose(e,n):e=>utf16toString(e,n)}class encoding_TextDecoder{#w;#y;#b;#k;#v;constructor(e="utf-8",t={}){
if(typeof t!=="object")throw new TypeError(ve);const n=normalizeEncoding(e);if(!n||n==="replacement")throw new RangeError(be);encoding_define(this,"encoding",n)
;encoding_define(this,"fatal",!!t.fatal);encoding_define(this,"ignoreBOM",!!t.ignoreBOM);this.#y=n==="utf-8"||n==="utf-16le"||n==="utf-16be"
;this.#b=!this.#y&&isMultibyte(n);this.#v=this.#y&&!this.ignoreBOM}get[Symbol.toStringTag](){return"TextDecoder"}decode(e,t={}){
if(typeof t!=="object")throw new TypeError(ve);const n=!!t.stream;let s=e===undefined?new Uint8Array:encoding_api_fromSource(e);const r=s.length===0
;if(r&&n)return"";if(this.#y){let e;if(this.#k){const t=mergePrefix(s,this.#k,this.encoding);if(s.length<3){s=t}else{e=t;const n=e.length-this.#k.length
;if(n>0)s=s.subarray(n)}this.#k=null}else if(r){this.#v=!this.ignoreBOM;return""}let t="";if(n||!this.fatal&&this.encoding!=="utf-8"){
const e=unfinishedBytes(s,s.byteLength,this.encoding);if(e>0){if(n){this.#k=Uint8Array.from(s.subarray(-e))}else{t=$e}s=s.subarray(0,-e)}}let i=false
;if(this.#v){const t=this.#$(e??s);if(t){i=true;if(e){e=e.subarray(t)}else{s=s.subarray(t)}}}else if(!n&&!this.ignoreBOM){this.#v=true}
if(!this.#w)this.#w=unicodeDecoder(this.encoding,!this.fatal);try{const r=(e?this.#w(e):"")+this.#w(s)+t;if(n&&(i||r.length>0))this.#v=false;return r}catch(e){
this.#k=null;throw e}}else if(this.#b){if(!Oe)throw new Error(ke);if(!this.#w)this.#w=Oe(this.encoding,!this.fatal);return this.#w(s,n)}else{
if(!this.#w)this.#w=createSinglebyteDecoder(this.encoding,!this.fatal);return this.#w(s)}}#$(e){switch(this.encoding){case"utf-8":
return e.byteLength>=3&&e[0]===239&&e[1]===187&&e[2]===191?3:0;case"utf-16le":return e.byteLength>=2&&e[0]===255&&e[1]===254?2:0;case"utf-16be":
return e.byteLength>=2&&e[0]===254&&e[1]===255?2:0}throw new Error("Unreachable")}}class encoding_TextEncoder{constructor(){
encoding_define(this,"encoding","utf-8")}get[Symbol.toStringTag](){return"TextEncoder"}encode(e=""){if(typeof e!=="string")e=`${e}`
;return utf8fromStringLoose(e)}encodeInto(e,t){if(typeof e!=="string")e=`${e}`;if(!isAnyUint8Array(t))throw new TypeError("Target must be an Uint8Array")
;if(t.buffer.detached)return{read:0,written:0};const n=t.length;if(n<e.length)e=e.slice(0,n);let s=utf8fromStringLoose(e);let r;if(n>=s.length){r=e.length
}else if(s.length===e.length){if(s.length>n)s=s.subarray(0,n);r=s.length}else{s=s.subarray(0,n);const e=unfinishedBytes(s,s.length,"utf-8")
;if(e>0)s=s.subarray(0,s.length-e);r=utf8toStringLoose(s).length}try{t.set(s)}catch{return{read:0,written:0}}return{read:r,written:s.length}}}
const je="TransformStream global not present in the environment";class TextDecoderStream{constructor(e="utf-8",t={}){
if(!globalThis.TransformStream)throw new Error(je);const n=new encoding_TextDecoder(e,t);const s=new TransformStream({transform:(e,t)=>{
const s=n.decode(encoding_api_fromSource(e),{stream:true});if(s)t.enqueue(s)},flush:e=>{const t=n.decode();if(t)e.enqueue(t)}})
;encoding_define(this,"encoding",n.encoding);encoding_define(this,"fatal",n.fatal);encoding_define(this,"ignoreBOM",n.ignoreBOM)
;encoding_define(this,"readable",s.readable);encoding_define(this,"writable",s.writable)}get[Symbol.toStringTag](){return"TextDecoderStream"}}
class TextEncoderStream{constructor(){if(!globalThis.TransformStream)throw new Error(je);let e;const t=new TransformStream({transform:(t,n)=>{let s=String(t)
;if(s.length===0)return;if(e){s=e+s;e=null}const r=s.charCodeAt(s.length-1);if((r&64512)===55296){e=s[s.length-1];s=s.slice(0,-1)}
if(s)n.enqueue(utf8fromStringLoose(s))},flush:t=>{if(e)t.enqueue(Uint8Array.of(239,191,189))}});encoding_define(this,"encoding","utf-8")
;encoding_define(this,"readable",t.readable);encoding_define(this,"writable",t.writable)}get[Symbol.toStringTag](){return"TextEncoderStream"}}
function legacyHookDecode(e,t="utf-8"){let n=encoding_api_fromSource(e);const s=getBOMEncoding(n);if(s)n=n.subarray(s==="utf-8"?3:2)
;const r=s??normalizeEncoding(t);if(r==="utf-8")return utf8toStringLoose(n);if(r==="utf-16le"||r==="utf-16be"){let e="";if(n.byteLength%2!==0){e=$e
;n=n.subarray(0,-unfinishedBytes(n,n.byteLength,r))}return utf16toStringLoose(n,r==="utf-16le"?"uint8-le":"uint8-be")+e}
if(!Object.hasOwn(ye,r))throw new RangeError(be);if(isMultibyte(r)){if(!Oe)throw new Error(ke);return Oe(r,true)(n)}
if(r==="replacement")return e.byteLength>0?$e:"";return createSinglebyteDecoder(r,true)(n)}function isomorphicDecode(e){return latin1toString(fromSource(e))}
function isomorphicEncode(e){return latin1fromString(e)}var Me=n(6847);var Te=n(8706);const Ee=2**20;const _e={ENOENT:"it does not exist",
EISDIR:"it is a directory",EACCES:"permission denied"};const decodeText=e=>legacyHookDecode(e);async function readStream(e,t,n){try{const t=[];let s=0
;for await(const r of e){s+=r.length;if(s>n)throw new Error(`it is larger than the limit of ${n/Ee} MB`);t.push(r)}return decodeText(Buffer.concat(t))}catch(e){
const n=_e[(0,Te.$6)(e,"code")]??(0,Me.bD)(e).replace(/, \w+ '.*/s,"");throw new Me.dz(`Cannot read ${t}: ${n}.`)}}function readFile(e,t,n){
return readStream((0,s.createReadStream)(e,{highWaterMark:Ee}),t,n)}},8631:(e,t,n)=>{n.d(t,{eV:()=>parseDocuments,qF:()=>parseJson,hN:()=>parseYaml})
;function getDefaultExportFromCjs(e){return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e["default"]:e}var s={};var r={};var i={};var o
;function requireCommon(){if(o)return i;o=1;function isNothing(e){return typeof e==="undefined"||e===null}function isObject(e){
return typeof e==="object"&&e!==null}function toArray(e){if(Array.isArray(e))return e;else if(isNothing(e))return[];return[e]}function extend(e,t){if(t){
const n=Object.keys(t);for(let s=0,r=n.length;s<r;s+=1){const r=n[s];e[r]=t[r]}}return e}function repeat(e,t){let n="";for(let s=0;s<t;s+=1){n+=e}return n}
function isNegativeZero(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}i.isNothing=isNothing;i.isObject=isObject;i.toArray=toArray;i.repeat=repeat
;i.isNegativeZero=isNegativeZero;i.extend=extend;return i}var a;var c;function requireException(){if(c)return a;c=1;function formatError(e,t){let n=""
;const s=e.reason||"(unknown reason)";if(!e.mark)return s;if(e.mark.name){n+='in "'+e.mark.name+'" '}n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")"
;if(!t&&e.mark.snippet){n+="\n\n"+e.mark.snippet}return s+" "+n}function YAMLException2(e,t){Error.call(this);this.name="YAMLException";this.reason=e
;this.mark=t;this.message=formatError(this,false);if(Error.captureStackTrace){Error.captureStackTrace(this,this.constructor)}else{
this.stack=(new Error).stack||""}}YAMLException2.prototype=Object.create(Error.prototype);YAMLException2.prototype.constructor=YAMLException2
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
throw new e('Unknown kind "'+this.kind+'" is specified for "'+s+'" YAML type.')}}d=Type2;return d}var h;var p;function requireSchema(){if(p)return h;p=1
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
;return i};h=Schema2;return h}var m;var g;function requireStr(){if(g)return m;g=1;const e=requireType();m=new e("tag:yaml.org,2002:str",{kind:"scalar",
construct:function(e){return e!==null?e:""}});return m}var w;var y;function requireSeq(){if(y)return w;y=1;const e=requireType()
;w=new e("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}});return w}var b;var k;function requireMap(){if(k)return b;k=1
;const e=requireType();b=new e("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}});return b}var v;var $
;function requireFailsafe(){if($)return v;$=1;const e=requireSchema();v=new e({explicit:[requireStr(),requireSeq(),requireMap()]});return v}var S;var O
;function require_null(){if(O)return S;O=1;const e=requireType();function resolveYamlNull(e){if(e===null)return true;const t=e.length
;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}function constructYamlNull(){return null}function isNull(e){return e===null}
S=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:resolveYamlNull,construct:constructYamlNull,predicate:isNull,represent:{canonical:function(){return"~"},
lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){return""}},defaultStyle:"lowercase"})
;return S}var C;var A;function requireBool(){if(A)return C;A=1;const e=requireType();function resolveYamlBoolean(e){if(e===null)return false;const t=e.length
;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="false"||e==="False"||e==="FALSE")}function constructYamlBoolean(e){
return e==="true"||e==="True"||e==="TRUE"}function isBoolean(e){return Object.prototype.toString.call(e)==="[object Boolean]"}C=new e("tag:yaml.org,2002:bool",{
kind:"scalar",resolve:resolveYamlBoolean,construct:constructYamlBoolean,predicate:isBoolean,represent:{lowercase:function(e){return e?"true":"false"},
uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"});return C}var x;var j
;function requireInt(){if(j)return x;j=1;const e=requireCommon();const t=requireType();function isHexCode(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}
function isOctCode(e){return e>=48&&e<=55}function isDecCode(e){return e>=48&&e<=57}function resolveYamlInteger(e){if(e===null)return false;const t=e.length
;let n=0;let s=false;if(!t)return false;let r=e[n];if(r==="-"||r==="+"){r=e[++n]}if(r==="0"){if(n+1===t)return true;r=e[++n];if(r==="b"){n++;for(;n<t;n++){
r=e[n];if(r!=="0"&&r!=="1")return false;s=true}return s&&isFinite(parseYamlInteger(e))}if(r==="x"){n++;for(;n<t;n++){if(!isHexCode(e.charCodeAt(n)))return false
;s=true}return s&&isFinite(parseYamlInteger(e))}if(r==="o"){n++;for(;n<t;n++){if(!isOctCode(e.charCodeAt(n)))return false;s=true}
return s&&isFinite(parseYamlInteger(e))}}for(;n<t;n++){if(!isDecCode(e.charCodeAt(n))){return false}s=true}if(!s)return false
;return isFinite(parseYamlInteger(e))}function parseYamlInteger(e){let t=e;let n=1;let s=t[0];if(s==="-"||s==="+"){if(s==="-")n=-1;t=t.slice(1);s=t[0]}
if(t==="0")return 0;if(s==="0"){if(t[1]==="b")return n*parseInt(t.slice(2),2);if(t[1]==="x")return n*parseInt(t.slice(2),16)
;if(t[1]==="o")return n*parseInt(t.slice(2),8)}return n*parseInt(t,10)}function constructYamlInteger(e){return parseYamlInteger(e)}function isInteger(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1===0&&!e.isNegativeZero(t))}x=new t("tag:yaml.org,2002:int",{kind:"scalar",
resolve:resolveYamlInteger,construct:constructYamlInteger,predicate:isInteger,represent:{binary:function(e){
return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},decimal:function(e){
return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}});return x}var M;var T;function requireFloat(){
if(T)return M;T=1;const e=requireCommon();const t=requireType()
;const n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const s=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function resolveYamlFloat(e){if(e===null)return false;if(!n.test(e)){return false}
if(isFinite(parseFloat(e,10))){return true}return s.test(e)}function constructYamlFloat(e){let t=e.toLowerCase();const n=t[0]==="-"?-1:1
;if("+-".indexOf(t[0])>=0){t=t.slice(1)}if(t===".inf"){return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY}else if(t===".nan"){return NaN}
return n*parseFloat(t,10)}const r=/^[-+]?[0-9]+e/;function representYamlFloat(t,n){if(isNaN(t)){switch(n){case"lowercase":return".nan";case"uppercase":
return".NAN";case"camelcase":return".NaN"}}else if(Number.POSITIVE_INFINITY===t){switch(n){case"lowercase":return".inf";case"uppercase":return".INF"
;case"camelcase":return".Inf"}}else if(Number.NEGATIVE_INFINITY===t){switch(n){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":
return"-.Inf"}}else if(e.isNegativeZero(t)){return"-0.0"}const s=t.toString(10);return r.test(s)?s.replace("e",".e"):s}function isFloat(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1!==0||e.isNegativeZero(t))}M=new t("tag:yaml.org,2002:float",{kind:"scalar",
resolve:resolveYamlFloat,construct:constructYamlFloat,predicate:isFloat,represent:representYamlFloat,defaultStyle:"lowercase"});return M}var E;var _
;function requireJson(){if(_)return E;_=1;E=requireFailsafe().extend({implicit:[require_null(),requireBool(),requireInt(),requireFloat()]});return E}var I;var R
;function requireCore(){if(R)return I;R=1;I=requireJson();return I}var P;var N;function requireTimestamp(){if(N)return P;N=1;const e=requireType()
;const t=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$")
;const n=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$")
;function resolveYamlTimestamp(e){if(e===null)return false;if(t.exec(e)!==null)return true;if(n.exec(e)!==null)return true;return false}
function constructYamlTimestamp(e){let s=0;let r=null;let i=t.exec(e);if(i===null)i=n.exec(e);if(i===null)throw new Error("Date resolve error");const o=+i[1]
;const a=+i[2]-1;const c=+i[3];if(!i[4]){return new Date(Date.UTC(o,a,c))}const u=+i[4];const l=+i[5];const d=+i[6];if(i[7]){s=i[7].slice(0,3)
;while(s.length<3){s+="0"}s=+s}if(i[9]){const e=+i[10];const t=+(i[11]||0);r=(e*60+t)*6e4;if(i[9]==="-")r=-r}const f=new Date(Date.UTC(o,a,c,u,l,d,s))
;if(r)f.setTime(f.getTime()-r);return f}function representYamlTimestamp(e){return e.toISOString()}P=new e("tag:yaml.org,2002:timestamp",{kind:"scalar",
resolve:resolveYamlTimestamp,construct:constructYamlTimestamp,instanceOf:Date,represent:representYamlTimestamp});return P}var F;var L;function requireMerge(){
if(L)return F;L=1;const e=requireType();function resolveYamlMerge(e){return e==="<<"||e===null}F=new e("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:resolveYamlMerge});return F}var D;var z;function requireBinary(){if(z)return D;z=1;const e=requireType()
;const t="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";function resolveYamlBinary(e){if(e===null)return false;let n=0;const s=e.length
;const r=t;for(let t=0;t<s;t++){const s=r.indexOf(e.charAt(t));if(s>64)continue;if(s<0)return false;n+=6}return n%8===0}function constructYamlBinary(e){
const n=e.replace(/[\r\n=]/g,"");const s=n.length;const r=t;let i=0;const o=[];for(let e=0;e<s;e++){if(e%4===0&&e){o.push(i>>16&255);o.push(i>>8&255)
;o.push(i&255)}i=i<<6|r.indexOf(n.charAt(e))}const a=s%4*6;if(a===0){o.push(i>>16&255);o.push(i>>8&255);o.push(i&255)}else if(a===18){o.push(i>>10&255)
;o.push(i>>2&255)}else if(a===12){o.push(i>>4&255)}return new Uint8Array(o)}function representYamlBinary(e){let n="";let s=0;const r=e.length;const i=t
;for(let t=0;t<r;t++){if(t%3===0&&t){n+=i[s>>18&63];n+=i[s>>12&63];n+=i[s>>6&63];n+=i[s&63]}s=(s<<8)+e[t]}const o=r%3;if(o===0){n+=i[s>>18&63];n+=i[s>>12&63]
;n+=i[s>>6&63];n+=i[s&63]}else if(o===2){n+=i[s>>10&63];n+=i[s>>4&63];n+=i[s<<2&63];n+=i[64]}else if(o===1){n+=i[s>>2&63];n+=i[s<<4&63];n+=i[64];n+=i[64]}
return n}function isBinary(e){return Object.prototype.toString.call(e)==="[object Uint8Array]"}D=new e("tag:yaml.org,2002:binary",{kind:"scalar",
resolve:resolveYamlBinary,construct:constructYamlBinary,predicate:isBinary,represent:representYamlBinary});return D}var q;var B;function requireOmap(){
if(B)return q;B=1;const e=requireType();const t=Object.prototype.hasOwnProperty;const n=Object.prototype.toString;function resolveYamlOmap(e){
if(e===null)return true;const s={};const r=e;for(let e=0,i=r.length;e<i;e+=1){const i=r[e];let o=false;if(n.call(i)!=="[object Object]")return false;let a
;for(a in i){if(t.call(i,a)){if(!o)o=true;else return false}}if(!o)return false;if(t.call(s,a))return false;Object.defineProperty(s,a,{value:true})}return true}
function constructYamlOmap(e){return e!==null?e:[]}q=new e("tag:yaml.org,2002:omap",{kind:"sequence",resolve:resolveYamlOmap,construct:constructYamlOmap})
;return q}var U;var W;function requirePairs(){if(W)return U;W=1;const e=requireType();const t=Object.prototype.toString;function resolveYamlPairs(e){
if(e===null)return true;const n=e;const s=new Array(n.length);for(let e=0,r=n.length;e<r;e+=1){const r=n[e];if(t.call(r)!=="[object Object]")return false
;const i=Object.keys(r);if(i.length!==1)return false;s[e]=[i[0],r[i[0]]]}return true}function constructYamlPairs(e){if(e===null)return[];const t=e
;const n=new Array(t.length);for(let e=0,s=t.length;e<s;e+=1){const s=t[e];const r=Object.keys(s);n[e]=[r[0],s[r[0]]]}return n}
U=new e("tag:yaml.org,2002:pairs",{kind:"sequence",resolve:resolveYamlPairs,construct:constructYamlPairs});return U}var V;var K;function requireSet(){
if(K)return V;K=1;const e=requireType();const t=Object.prototype.hasOwnProperty;function resolveYamlSet(e){if(e===null)return true;const n=e;for(const e in n){
if(t.call(n,e)){if(n[e]!==null)return false}}return true}function constructYamlSet(e){return e!==null?e:{}}V=new e("tag:yaml.org,2002:set",{kind:"mapping",
resolve:resolveYamlSet,construct:constructYamlSet});return V}var H;var G;function require_default(){if(G)return H;G=1;H=requireCore().extend({
implicit:[requireTimestamp(),requireMerge()],explicit:[requireBinary(),requireOmap(),requirePairs(),requireSet()]});return H}var Y;function requireLoader(){
if(Y)return r;Y=1;const e=requireCommon();const t=requireException();const n=requireSnippet();const s=require_default();const i=Object.prototype.hasOwnProperty
;const o=1;const a=2;const c=3;const u=4;const l=1;const d=2;const f=3;const h=20;const p=256
;const m=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/
;const g=/[\x85\u2028\u2029]/;const w=/[,\[\]{}]/;const y=/^(?:!|!!|![0-9A-Za-z-]+!)$/
;const b=/^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i;function _class(e){return Object.prototype.toString.call(e)}function isEol(e){
return e===10||e===13}function isWhiteSpace(e){return e===9||e===32}function isWsOrEol(e){return e===9||e===32||e===10||e===13}function isFlowIndicator(e){
return e===44||e===91||e===93||e===123||e===125}function fromHexCode(e){if(e>=48&&e<=57){return e-48}const t=e|32;if(t>=97&&t<=102){return t-97+10}return-1}
function escapedHexLen(e){if(e===120){return 2}if(e===117){return 4}if(e===85){return 8}return 0}function fromDecimalCode(e){if(e>=48&&e<=57){return e-48}
return-1}function simpleEscapeSequence(e){switch(e){case 48:return"\0";case 97:return"\x07";case 98:return"\b";case 116:return"\t";case 9:return"\t";case 110:
return"\n";case 118:return"\v";case 102:return"\f";case 114:return"\r";case 101:return"\x1b";case 32:return" ";case 34:return'"';case 47:return"/";case 92:
return"\\";case 78:return"\x85";case 95:return"\xa0";case 76:return"\u2028";case 80:return"\u2029";default:return""}}function charFromCodepoint(e){if(e<=65535){
return String.fromCharCode(e)}return String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function createMapping(){const e={}
;Object.defineProperty(e,0,{configurable:true});delete e[0];return e}function setProperty(e,t,n){if(t==="__proto__"){Object.defineProperty(e,t,{
configurable:true,enumerable:true,writable:true,value:n})}else{e[t]=n}}const k=new Array(256);const v=new Array(256);for(let e=0;e<256;e++){
k[e]=simpleEscapeSequence(e)?1:0;v[e]=simpleEscapeSequence(e)}function State(e,t){this.input=e;this.filename=t["filename"]||null;this.schema=t["schema"]||s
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
;e.lineStart=t.lineStart;e.lineIndent=t.lineIndent;e.firstTabInLine=t.firstTabInLine;e.tag=t.tag;e.anchor=t.anchor;e.kind=t.kind;e.result=t.result}const $={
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
;if(!(n===9||n>=32&&n<=1114111)){throwError(e,"expected valid JSON character")}}}else if(m.test(r)){throwError(e,"the stream contains non-printable characters")
}e.result+=r}}function chargeMergeWork(e){e.totalMergeKeys++;if(e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys){
throwError(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}}function mergeMappings(t,n,s,r){if(!e.isObject(s)){
throwError(t,"cannot merge mappings; the provided source object is unacceptable")}chargeMergeWork(t);const o=Object.keys(s);for(let e=0,a=o.length;e<a;e+=1){
const a=o[e];chargeMergeWork(t);if(!i.call(n,a)){setProperty(n,a,s[a]);r[a]=true}}}function normalizeKey(e){if(Array.isArray(e)){let t=""
;for(let n=0;n<e.length;n++){if(n===h||t.length===p)return t+"...";let s=e[n];if(Array.isArray(s))return null;if(n>0)t+=",";const r=p-t.length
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
captureSegment(e,n,e.position,true);i=e.input.charCodeAt(++e.position);if(isEol(i)){skipSeparationSpace(e,false,t)}else if(i<256&&k[i]){e.result+=v[i]
;e.position++}else if((r=escapedHexLen(i))>0){let t=r;let n=0;for(;t>0;t--){i=e.input.charCodeAt(++e.position);if((r=fromHexCode(i))>=0){n=(n<<4)+r}else{
throwError(e,"expected hexadecimal character")}}e.result+=charFromCodepoint(n);e.position++}else{throwError(e,"unknown escape sequence")}n=s=e.position
}else if(isEol(i)){captureSegment(e,n,s,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=s=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a double quoted scalar")}else{e.position++
;if(!isWhiteSpace(i)){s=e.position}}}throwError(e,"unexpected end of the stream within a double quoted scalar")}function readFlowCollection(e,t){let n=true
;let s;let r;let i;const a=e.tag;let c;const u=e.anchor;let l;let d;let f;let h;const p=Object.create(null);let m;let g;let w
;let y=e.input.charCodeAt(e.position);if(y===91){l=93;h=false;c=[]}else if(y===123){l=125;h=true;c=createMapping()}else{return false}if(e.anchor!==null){
storeAnchor(e,e.anchor,c)}y=e.input.charCodeAt(++e.position);while(y!==0){skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if(y===l){e.position++
;e.tag=a;e.anchor=u;e.kind=h?"mapping":"sequence";e.result=c;return true}else if(!n){throwError(e,"missed comma between flow collection entries")
}else if(y===44){throwError(e,"expected the node content, but found ','")}g=m=w=null;d=f=false;if(y===63){const n=e.input.charCodeAt(e.position+1)
;if(isWsOrEol(n)){d=f=true;e.position++;skipSeparationSpace(e,true,t)}}s=e.line;r=e.lineStart;i=e.position;composeNode(e,t,o,false,true);g=e.tag;m=e.result
;skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if((f||e.line===s)&&y===58){d=true;y=e.input.charCodeAt(++e.position)
;skipSeparationSpace(e,true,t);composeNode(e,t,o,false,true);w=e.result}if(h){storeMappingPair(e,c,p,g,m,w,s,r,i)}else if(d){
c.push(storeMappingPair(e,null,p,g,m,w,s,r,i))}else{c.push(m)}skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if(y===44){n=true
;y=e.input.charCodeAt(++e.position)}else{n=false}}throwError(e,"unexpected end of the stream within a flow collection")}function readBlockScalar(t,n){let s
;let r=l;let i=false;let o=false;let a=n;let c=0;let u=false;let h;let p=t.input.charCodeAt(t.position);if(p===124){s=false}else if(p===62){s=true}else{
return false}t.kind="scalar";t.result="";while(p!==0){p=t.input.charCodeAt(++t.position);if(p===43||p===45){if(l===r){r=p===43?f:d}else{
throwError(t,"repeat of a chomping mode identifier")}}else if((h=fromDecimalCode(p))>=0){if(h===0){
throwError(t,"bad explicit indentation width of a block scalar; it cannot be less than one")}else if(!o){a=n+h-1;o=true}else{
throwError(t,"repeat of an indentation width identifier")}}else{break}}if(isWhiteSpace(p)){do{p=t.input.charCodeAt(++t.position)}while(isWhiteSpace(p))
;if(p===35){do{p=t.input.charCodeAt(++t.position)}while(!isEol(p)&&p!==0)}}while(p!==0){readLineBreak(t);t.lineIndent=0;p=t.input.charCodeAt(t.position)
;while((!o||t.lineIndent<a)&&p===32){t.lineIndent++;p=t.input.charCodeAt(++t.position)}if(!o&&t.lineIndent>a){a=t.lineIndent}if(isEol(p)){c++;continue}
if(!o&&a===0){throwError(t,"missing indentation for block scalar")}if(t.lineIndent<a){if(r===f){t.result+=e.repeat("\n",i?1+c:c)}else if(r===l){if(i){
t.result+="\n"}}break}if(s){if(isWhiteSpace(p)){u=true;t.result+=e.repeat("\n",i?1+c:c)}else if(u){u=false;t.result+=e.repeat("\n",c+1)}else if(c===0){if(i){
t.result+=" "}}else{t.result+=e.repeat("\n",c)}}else{t.result+=e.repeat("\n",i?1+c:c)}i=true;o=true;c=0;const n=t.position;while(!isEol(p)&&p!==0){
p=t.input.charCodeAt(++t.position)}captureSegment(t,n,t.position,false)}return true}function readBlockSequence(e,t){const n=e.tag;const s=e.anchor;const r=[]
;let i=false;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,r)}let o=e.input.charCodeAt(e.position);while(o!==0){
if(e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}if(o!==45){break}
const n=e.input.charCodeAt(e.position+1);if(!isWsOrEol(n)){break}i=true;e.position++;if(skipSeparationSpace(e,true,-1)){if(e.lineIndent<=t){r.push(null)
;o=e.input.charCodeAt(e.position);continue}}const s=e.line;composeNode(e,t,c,false,true);r.push(e.result);skipSeparationSpace(e,true,-1)
;o=e.input.charCodeAt(e.position);if((e.line===s||e.lineIndent>t)&&o!==0){throwError(e,"bad indentation of a sequence entry")}else if(e.lineIndent<t){break}}
if(i){e.tag=n;e.anchor=s;e.kind="sequence";e.result=r;return true}return false}function readBlockMapping(e,t,n){let s;let r;let i;let o;const c=e.tag
;const l=e.anchor;const d=createMapping();const f=Object.create(null);let h=null;let p=null;let m=null;let g=false;let w=false
;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,d)}let y=e.input.charCodeAt(e.position);while(y!==0){
if(!g&&e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}
const b=e.input.charCodeAt(e.position+1);const k=e.line;if((y===63||y===58)&&isWsOrEol(b)){if(y===63){if(g){storeMappingPair(e,d,f,h,p,null,r,i,o);h=p=m=null}
w=true;g=true;s=true}else if(g){g=false;s=true}else{
throwError(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line")}e.position+=1;y=b}else{r=e.line;i=e.lineStart
;o=e.position;if(!composeNode(e,n,a,false,true)){break}if(e.line===k){y=e.input.charCodeAt(e.position);while(isWhiteSpace(y)){y=e.input.charCodeAt(++e.position)
}if(y===58){y=e.input.charCodeAt(++e.position);if(!isWsOrEol(y)){
throwError(e,"a whitespace character is expected after the key-value separator within a block mapping")}if(g){storeMappingPair(e,d,f,h,p,null,r,i,o);h=p=m=null}
w=true;g=false;s=false;h=e.tag;p=e.result}else if(w){throwError(e,"can not read an implicit mapping pair; a colon is missed")}else{e.tag=c;e.anchor=l
;return true}}else if(w){throwError(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}else{e.tag=c;e.anchor=l;return true}}
if(e.line===k||e.lineIndent>t){if(g){r=e.line;i=e.lineStart;o=e.position}if(composeNode(e,t,u,true,s)){if(g){p=e.result}else{m=e.result}}if(!g){
storeMappingPair(e,d,f,h,p,m,r,i,o);h=p=m=null}skipSeparationSpace(e,true,-1);y=e.input.charCodeAt(e.position)}if((e.line===k||e.lineIndent>t)&&y!==0){
throwError(e,"bad indentation of a mapping entry")}else if(e.lineIndent<t){break}}if(g){storeMappingPair(e,d,f,h,p,null,r,i,o)}if(w){e.tag=c;e.anchor=l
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
function composeNode(e,t,n,s,r){let l;let d;let f=1;let h=false;let p=false;let m=null;let g;let w;let y;if(e.depth>=e.maxDepth){
throwError(e,"nesting exceeded maxDepth ("+e.maxDepth+")")}e.depth+=1;if(e.listener!==null){e.listener("open",e)}e.tag=null;e.anchor=null;e.kind=null
;e.result=null;const b=l=d=u===n||c===n;if(s){if(skipSeparationSpace(e,true,-1)){h=true;if(e.lineIndent>t){f=1}else if(e.lineIndent===t){f=0
}else if(e.lineIndent<t){f=-1}}}if(f===1){while(true){const n=e.input.charCodeAt(e.position);const s=snapshotState(e)
;if(h&&(n===33&&e.tag!==null||n===38&&e.anchor!==null)){break}if(!readTagProperty(e)&&!readAnchorProperty(e)){break}if(m===null){m=s}
if(skipSeparationSpace(e,true,-1)){h=true;d=b;if(e.lineIndent>t){f=1}else if(e.lineIndent===t){f=0}else if(e.lineIndent<t){f=-1}}else{d=false}}}if(d){d=h||r}
if(f===1||u===n){if(o===n||a===n){w=t}else{w=t+1}y=e.position-e.lineStart;if(f===1){
if(d&&(readBlockSequence(e,y)||readBlockMapping(e,y,w))||readFlowCollection(e,w)){p=true}else{const t=e.input.charCodeAt(e.position)
;if(m!==null&&b&&!d&&t!==124&&t!==62&&tryReadBlockMappingFromProperty(e,m,m.position-m.lineStart,w)){p=true
}else if(l&&readBlockScalar(e,w)||readSingleQuotedScalar(e,w)||readDoubleQuotedScalar(e,w)){p=true}else if(readAlias(e)){p=true
;if(e.tag!==null||e.anchor!==null){throwError(e,"alias node should not have any properties")}}else if(readPlainScalar(e,w,o===n)){p=true;if(e.tag===null){
e.tag="?"}}if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}else if(f===0){p=d&&readBlockSequence(e,y)}}if(e.tag===null){if(e.anchor!==null){
storeAnchor(e,e.anchor,e.result)}}else if(e.tag==="?"){if(e.result!==null&&e.kind!=="scalar"){
throwError(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')}for(let t=0,n=e.implicitTypes.length;t<n;t+=1){g=e.implicitTypes[t]
;if(g.resolve(e.result)){e.result=g.construct(e.result);e.tag=g.tag;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}break}}}else if(e.tag!=="!"){
if(i.call(e.typeMap[e.kind||"fallback"],e.tag)){g=e.typeMap[e.kind||"fallback"][e.tag]}else{g=null;const t=e.typeMap.multi[e.kind||"fallback"]
;for(let n=0,s=t.length;n<s;n+=1){if(e.tag.slice(0,t[n].tag.length)===t[n].tag){g=t[n];break}}}if(!g){throwError(e,"unknown tag !<"+e.tag+">")}
if(e.result!==null&&g.kind!==e.kind){throwError(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+g.kind+'", not "'+e.kind+'"')}
if(!g.resolve(e.result,e.tag)){throwError(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}else{e.result=g.construct(e.result,e.tag)
;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}if(e.listener!==null){e.listener("close",e)}e.depth-=1;return e.tag!==null||e.anchor!==null||p}
function readDocument(e){const t=e.position;let n=false;let s;e.version=null;e.checkLineBreaks=e.legacy;e.tagMap=Object.create(null)
;e.anchorMap=Object.create(null);while((s=e.input.charCodeAt(e.position))!==0){skipSeparationSpace(e,true,-1);s=e.input.charCodeAt(e.position)
;if(e.lineIndent>0||s!==37){break}n=true;s=e.input.charCodeAt(++e.position);let t=e.position;while(s!==0&&!isWsOrEol(s)){s=e.input.charCodeAt(++e.position)}
const r=e.input.slice(t,e.position);const o=[];if(r.length<1){throwError(e,"directive name must not be less than one character in length")}while(s!==0){
while(isWhiteSpace(s)){s=e.input.charCodeAt(++e.position)}if(s===35){do{s=e.input.charCodeAt(++e.position)}while(s!==0&&!isEol(s));break}if(isEol(s))break
;t=e.position;while(s!==0&&!isWsOrEol(s)){s=e.input.charCodeAt(++e.position)}o.push(e.input.slice(t,e.position))}if(s!==0)readLineBreak(e);if(i.call($,r)){
$[r](e,r,o)}else{throwWarning(e,'unknown document directive "'+r+'"')}}skipSeparationSpace(e,true,-1)
;if(e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45){e.position+=3
;skipSeparationSpace(e,true,-1)}else if(n){throwError(e,"directives end mark is expected")}composeNode(e,e.lineIndent-1,u,false,true)
;skipSeparationSpace(e,true,-1);if(e.checkLineBreaks&&g.test(e.input.slice(t,e.position))){throwWarning(e,"non-ASCII line breaks are interpreted as content")}
e.documents.push(e.result);if(e.position===e.lineStart&&testDocumentSeparator(e)){if(e.input.charCodeAt(e.position)===46){e.position+=3
;skipSeparationSpace(e,true,-1)}return}if(e.position<e.length-1){throwError(e,"end of the stream or a document separator is expected")}}
function loadDocuments(e,t){e=String(e);t=t||{};if(e.length!==0){if(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(e.length-1)!==13){e+="\n"}
if(e.charCodeAt(0)===65279){e=e.slice(1)}}const n=new State(e,t);const s=e.indexOf("\0");if(s!==-1){n.position=s
;throwError(n,"null byte is not allowed in input")}n.input+="\0";while(n.input.charCodeAt(n.position)===32){n.lineIndent+=1;n.position+=1}
while(n.position<n.length-1){readDocument(n)}return n.documents}function loadAll2(e,t,n){if(t!==null&&typeof t==="object"&&typeof n==="undefined"){n=t;t=null}
const s=loadDocuments(e,n);if(typeof t!=="function"){return s}for(let e=0,n=s.length;e<n;e+=1){t(s[e])}}function load2(e,n){const s=loadDocuments(e,n)
;if(s.length===0){return void 0}else if(s.length===1){return s[0]}throw new t("expected a single document in the stream, but found more")}r.loadAll=loadAll2
;r.load=load2;return r}var J={};var Z;function requireDumper(){if(Z)return J;Z=1;const e=requireCommon();const t=requireException();const n=require_default()
;const s=Object.prototype.toString;const r=Object.prototype.hasOwnProperty;const i=65279;const o=9;const a=10;const c=13;const u=32;const l=33;const d=34
;const f=35;const h=37;const p=38;const m=39;const g=42;const w=44;const y=45;const b=58;const k=61;const v=62;const $=63;const S=64;const O=91;const C=93
;const A=96;const x=123;const j=124;const M=125;const T={};T[0]="\\0";T[7]="\\a";T[8]="\\b";T[9]="\\t";T[10]="\\n";T[11]="\\v";T[12]="\\f";T[13]="\\r"
;T[27]="\\e";T[34]='\\"';T[92]="\\\\";T[133]="\\N";T[160]="\\_";T[8232]="\\L";T[8233]="\\P"
;const E=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];const _=/^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/
;function compileStyleMap(e,t){if(t===null)return{};const n={};const s=Object.keys(t);for(let i=0,o=s.length;i<o;i+=1){let o=s[i];let a=String(t[o])
;if(o.slice(0,2)==="!!"){o="tag:yaml.org,2002:"+o.slice(2)}const c=e.compiledTypeMap["fallback"][o];if(c&&r.call(c.styleAliases,a)){a=c.styleAliases[a]}n[o]=a}
return n}function encodeHex(n){let s;let r;const i=n.toString(16).toUpperCase();if(n<=255){s="x";r=2}else if(n<=65535){s="u";r=4}else if(n<=4294967295){s="U"
;r=8}else{throw new t("code point within a string may not be greater than 0xFFFFFFFF")}return"\\"+s+e.repeat("0",r-i.length)+i}const I=1;const R=2
;function State(t){this.schema=t["schema"]||n;this.indent=Math.max(1,t["indent"]||2);this.noArrayIndent=t["noArrayIndent"]||false
;this.skipInvalid=t["skipInvalid"]||false;this.flowLevel=e.isNothing(t["flowLevel"])?-1:t["flowLevel"]
;this.styleMap=compileStyleMap(this.schema,t["styles"]||null);this.sortKeys=t["sortKeys"]||false;this.lineWidth=t["lineWidth"]||80
;this.noRefs=t["noRefs"]||false;this.noCompatMode=t["noCompatMode"]||false;this.condenseFlow=t["condenseFlow"]||false
;this.quotingType=t["quotingType"]==='"'?R:I;this.forceQuotes=t["forceQuotes"]||false;this.replacer=typeof t["replacer"]==="function"?t["replacer"]:null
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
;return(n?s:s&&e!==w&&e!==O&&e!==C&&e!==x&&e!==M)&&e!==f&&!(t===b&&!r)||isNsCharOrWhitespace(t)&&!isWhitespace(t)&&e===f||t===b&&r}function isPlainSafeFirst(e){
return isPrintable(e)&&e!==i&&!isWhitespace(e)&&e!==y&&e!==$&&e!==b&&e!==w&&e!==O&&e!==C&&e!==x&&e!==M&&e!==f&&e!==p&&e!==g&&e!==l&&e!==j&&e!==k&&e!==v&&e!==m&&e!==d&&e!==h&&e!==S&&e!==A
}function isPlainSafeLast(e){return!isWhitespace(e)&&e!==b}function codePointAt(e,t){const n=e.charCodeAt(t);let s;if(n>=55296&&n<=56319&&t+1<e.length){
s=e.charCodeAt(t+1);if(s>=56320&&s<=57343){return(n-55296)*1024+s-56320+65536}}return n}function needIndentIndicator(e){const t=/^\n* /;return t.test(e)}
const P=1;const N=2;const F=3;const L=4;const D=5;function chooseScalarStyle(e,t,n,s,r,i,o,c){let u;let l=0;let d=null;let f=false;let h=false;const p=s!==-1
;let m=-1;let g=isPlainSafeFirst(codePointAt(e,0))&&isPlainSafeLast(codePointAt(e,e.length-1));if(t||o){for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u)
;if(!isPrintable(l)){return D}g=g&&isPlainSafe(l,d,c);d=l}}else{for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u);if(l===a){f=true;if(p){
h=h||u-m-1>s&&e[m+1]!==" ";m=u}}else if(!isPrintable(l)){return D}g=g&&isPlainSafe(l,d,c);d=l}h=h||p&&(u-m-1>s&&e[m+1]!==" ")}if(!f&&!h){if(g&&!o&&!r(e)){
return P}return i===R?D:N}if(n>9&&needIndentIndicator(e)){return D}if(!o){return h?L:F}return i===R?D:N}function writeScalar(e,n,s,r,i){e.dump=function(){
if(n.length===0){return e.quotingType===R?'""':"''"}if(!e.noCompatMode){if(E.indexOf(n)!==-1||_.test(n)){return e.quotingType===R?'"'+n+'"':"'"+n+"'"}}
const o=e.indent*Math.max(1,s);const a=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-o);const c=r||e.flowLevel>-1&&s>=e.flowLevel
;function testAmbiguity(t){return testImplicitResolving(e,t)}switch(chooseScalarStyle(n,c,e.indent,a,testAmbiguity,e.quotingType,e.forceQuotes&&!r,i)){case P:
return n;case N:return"'"+n.replace(/'/g,"''")+"'";case F:return"|"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,n,o));case L:
return">"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,foldString(n,a),o));case D:return'"'+escapeString(n)+'"';default:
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
const d=u==="[object Object]"||u==="[object Array]";let f;let h;if(d){f=e.duplicates.indexOf(r);h=f!==-1}if(e.tag!==null&&e.tag!=="?"||h||e.indent!==2&&n>0){
o=false}if(h&&e.usedDuplicates[f]){e.dump="*ref_"+f}else{if(d){e.depth++;checkDepth(e,e.depth);if(h)e.usedDuplicates[f]=true}if(u==="[object Object]"){
if(i&&Object.keys(e.dump).length!==0){writeBlockMapping(e,n,e.dump,o);if(h){e.dump="&ref_"+f+e.dump}}else{writeFlowMapping(e,n,e.dump);if(h){
e.dump="&ref_"+f+" "+e.dump}}}else if(u==="[object Array]"){if(i&&e.dump.length!==0){if(e.noArrayIndent&&!c&&n>0){writeBlockSequence(e,n-1,e.dump,o)}else{
writeBlockSequence(e,n,e.dump,o)}if(h){e.dump="&ref_"+f+e.dump}}else{writeFlowSequence(e,n,e.dump);if(h){e.dump="&ref_"+f+" "+e.dump}}
}else if(u==="[object String]"){if(e.condenseFlow&&a&&!l){e.dump='"'+escapeString(e.dump)+'"'}else if(e.tag!=="?"){writeScalar(e,e.dump,n,a&&l,l)}
}else if(u==="[object Undefined]"){return false}else{if(e.skipInvalid)return false;throw new t("unacceptable kind of an object to dump "+u)}if(d)e.depth--
;if(e.tag!==null&&e.tag!=="?"){let t=encodeURI(e.tag[0]==="!"?e.tag.slice(1):e.tag).replace(/!/g,"%21");if(e.tag[0]==="!"){t="!"+t
}else if(t.slice(0,18)==="tag:yaml.org,2002:"){t="!!"+t.slice(18)}else{t="!<"+t+">"}e.dump=t+" "+e.dump}}return true}function getDuplicateReferences(e,t){
const n=[];const s=[];inspectNode(t,e,n,s,0);const r=s.length;for(let e=0;e<r;e+=1){t.duplicates.push(n[s[e]])}t.usedDuplicates=new Array(r)}
function inspectNode(e,t,n,s,r){if(t!==null&&typeof t==="object"){const i=n.indexOf(t);if(i!==-1){if(s.indexOf(i)===-1){s.push(i)}}else{checkDepth(e,r)
;n.push(t);if(Array.isArray(t)){for(let i=0,o=t.length;i<o;i+=1){inspectNode(e,t[i],n,s,r+1)}}else{const i=Object.keys(t);for(let o=0,a=i.length;o<a;o+=1){
inspectNode(e,t[i[o]],n,s,r+1)}}}}}function dump2(e,t){t=t||{};const n=new State(t);if(!n.noRefs)getDuplicateReferences(e,n);let s=e;if(n.replacer){
s=n.replacer.call({"":s},"",s)}if(writeNode(n,0,s,true,true)){checkOutputLength(n,n.dump.length+1);return n.dump+"\n"}return""}J.dump=dump2;return J}var Q
;function requireJsYaml(){if(Q)return s;Q=1;const e=requireLoader();const t=requireDumper();function renamed(e,t){return function(){
throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}s.Type=requireType()
;s.Schema=requireSchema();s.FAILSAFE_SCHEMA=requireFailsafe();s.JSON_SCHEMA=requireJson();s.CORE_SCHEMA=requireCore();s.DEFAULT_SCHEMA=require_default()
;s.load=e.load;s.loadAll=e.loadAll;s.dump=t.dump;s.YAMLException=requireException();s.types={binary:requireBinary(),float:requireFloat(),map:requireMap(),
null:require_null(),pairs:requirePairs(),set:requireSet(),timestamp:requireTimestamp(),bool:requireBool(),int:requireInt(),merge:requireMerge(),
omap:requireOmap(),seq:requireSeq(),str:requireStr()};s.safeLoad=renamed("safeLoad","load");s.safeLoadAll=renamed("safeLoadAll","loadAll")
;s.safeDump=renamed("safeDump","dump");return s}var X=requireJsYaml();const ee=getDefaultExportFromCjs(X)
;const{Type:te,Schema:ne,FAILSAFE_SCHEMA:se,JSON_SCHEMA:re,CORE_SCHEMA:ie,DEFAULT_SCHEMA:oe,load:ae,loadAll:ce,dump:ue,YAMLException:le,types:de,safeLoad:fe,safeLoadAll:he,safeDump:pe}=ee
;var me=n(6847);var ge=n(6516);const we=1e4;const ye=32*ge.pg;const be={schema:ie.extend({implicit:[new te("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:e=>e==="<<"})],explicit:["scalar","sequence","mapping"].map(e=>new te("",{kind:e,multi:true}))}),json:true,maxDepth:200,maxTotalMergeKeys:1e5}
;const escapeQuotes=e=>e.replaceAll("\\'","\\uE000'");const restoreQuotes=e=>e.replaceAll("\ue000","").replaceAll("\\uE000","\\");function nodeListener(e){
const t=new Set;return(n,s)=>{if(n!=="close")return;if(!s.kind&&s.result!==null&&t.add(s.position).size>we){
throw new me.dz(`Cannot read ${e}: it has more than the limit of ${we} YAML aliases.`)}if(s.kind&&typeof s.result==="string")Object.assign(s,{
result:restoreQuotes(s.result)})}}function parseYaml(e,t){try{const n=ce(escapeQuotes(e),null,{...be,listener:nodeListener(t)})
;return n.filter(e=>e!==null&&e!==undefined)}catch(e){if(!(e instanceof le))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new me.dz(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}function parseJson(e){try{return JSON.parse(e)}catch{return undefined}}
function parseDocuments(e,t){const n=/^\s*[{[]/.test(e);const s=n&&parseJson(e);if(s)return[s];if(e.length>ye){
throw new me.dz(`Cannot read ${t}: it is not JSON, and YAML is limited to ${ye/ge.pg} MB.`)}return parseYaml(n?e.replace(/\}\s*\n\{/g,"}\n---\n{"):e,t)}},
6847:(e,t,n)=>{n.d(t,{MZ:()=>locating,bD:()=>messageOf,dz:()=>InputError});class InputError extends Error{name="InputError"}function messageOf(e){
return e instanceof Error?e.message:String(e)}function locating(e,t){try{return t()}catch(t){
throw t instanceof InputError?new InputError(`${e}: ${t.message}`):t}}},8706:(e,t,n)=>{n.d(t,{$5:()=>fieldsAt,$6:()=>textAt,Ce:()=>isFields,LU:()=>childrenOf,
at:()=>at,gO:()=>descendantsOf,gT:()=>listAt,i1:()=>textsAt,tk:()=>numberAt});function isFields(e){return typeof e==="object"&&e!==null&&!Array.isArray(e)}
function at(e,...t){let n=e;for(const e of t){if(!isFields(n)||!Object.hasOwn(n,e))return undefined;n=n[e]}return n}function textAt(e,...t){const n=at(e,...t)
;return typeof n==="string"?n:""}function numberAt(e,...t){const n=at(e,...t);if(typeof n==="number")return n
;return typeof n==="string"&&/^-?\d{1,15}$/.test(n)?Number(n):undefined}function listAt(e,...t){const n=at(e,...t);return Array.isArray(n)?n:[]}
const textsAt=(e,...t)=>listAt(e,...t).filter(e=>typeof e==="string");function fieldsAt(e,...t){const n=at(e,...t);return isFields(n)?n:{}}
function childrenOf(e){return typeof e==="object"&&e!==null?Object.values(e):[]}function descendantsOf(e){const t=[];const n=[e];while(n.length>0){
const e=n.pop();t.push(e);for(const t of childrenOf(e).toReversed())n.push(t)}return t}},1687:(e,t,n)=>{n.d(t,{$f:()=>isSecret,F8:()=>groupOf,H8:()=>refOf,
I:()=>kindOf,N6:()=>namespaceOf,Oo:()=>controllerOf,VF:()=>isKind,Vb:()=>nameOf,Wy:()=>labelOf,XF:()=>refKey,_V:()=>kindKey,fy:()=>isTerminating,
gS:()=>generationOf,kz:()=>uidOf,lW:()=>annotationOf,zI:()=>refTo});var s=n(8706);function groupOf(e){return e.slice(0,Math.max(0,e.indexOf("/")))}
function kindOf(e){return{group:groupOf((0,s.$6)(e,"apiVersion")),kind:(0,s.$6)(e,"kind")}}function kindKey({group:e,kind:t}){return e?`${t}.${e}`:t}
function isKind(e,t){const{group:n,kind:s}=kindOf(e);return s===t.kind&&n===t.group}const nameOf=e=>(0,s.$6)(e,"metadata","name");const namespaceOf=e=>(0,
s.$6)(e,"metadata","namespace");const uidOf=e=>(0,s.$6)(e,"metadata","uid");const labelOf=(e,t)=>(0,s.$6)(e,"metadata","labels",t);const annotationOf=(e,t)=>(0,
s.$6)(e,"metadata","annotations",t);const generationOf=e=>(0,s.tk)(e,"metadata","generation");const isSecret=e=>isKind(e,{group:"",kind:"Secret"})
;const isTerminating=e=>Boolean((0,s.at)(e,"metadata","deletionTimestamp"));const refOf=e=>refTo(kindOf(e),namespaceOf(e),nameOf(e))
;function refTo({group:e,kind:t},n,s){return{group:e,kind:t,namespace:n,name:s}}const refKey=e=>`${kindKey(e)} ${e.namespace} ${e.name}`
;function controllerOf(e){const t=(0,s.gT)(e,"metadata","ownerReferences").find(e=>(0,s.at)(e,"controller")===true);if(!t)return undefined;const n={
group:groupOf((0,s.$6)(t,"apiVersion")),kind:(0,s.$6)(t,"kind")};return{...refTo(n,namespaceOf(e),(0,s.$6)(t,"name")),uid:(0,s.$6)(t,"uid")}}},8871:(e,t,n)=>{
n.d(t,{CI:()=>partsOf,JF:()=>masksOf,o0:()=>secretsAmong,pc:()=>redacted});const s=4
;const r="secret|token|password|passphrase|(?:access|account|api|secret|private|storage)[-_]?key";const i=new RegExp(`(?:${r})$`,"i")
;const o=new RegExp(String.raw`(?:${r}|auth|key-data)["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'?([^\s;&,']+))`,"gi");const a=/:\/\/[^\s:/@]*:([^\s/@]+)@/g
;const c=/^[-"'{}[\] ]*([A-Z]?[a-z]+|[A-Z]+|[\d.]+)?["'{}[\]:, ]*$/;function secretsAmong(e,t=[]){const n=t.flatMap((e,n)=>{
const[,s,r=t[n+1]]=/^(--[\w-]+)(?:=(.*))?$/s.exec(e)??[];return s&&!r?.startsWith("--")?[[s,r]]:[]})
;return[...n,...Object.entries(e)].flatMap(([e,t])=>t&&i.test(e)?t:[])}function partsOf(e){
const t=[...e.matchAll(o),...e.matchAll(a)].map(([,e,t=""])=>e===undefined?t:e.replace(/\\(.)/g,(e,t)=>t==="n"?"\n":t))
;const n=[e,...t].flatMap(e=>e.split(/[\r\n]/)).map(e=>e.trim());return[...new Set(n)].filter(e=>e.length>=s&&!/^-----[A-Z ]+-----$/.test(e))}
function masksOf(e){return partsOf(e).filter(e=>e.length>=16||e.length>=6&&!c.test(e))}function redacted(e,t){const n=[...t].sort((e,t)=>t.length-e.length)
;const s=e.split("\u2026");const r=[...s.slice(0,-1).map(e=>withoutLastStart(e,n)),s.at(-1)].join("\u2026");return n.reduce((e,t)=>e.replaceAll(t,"***"),r)}
function withoutLastStart(e,t){let n=e.length;for(const r of t){const t=r.slice(0,s);let i=e.indexOf(t,e.length-r.length)
;while(i>=0&&!r.startsWith(e.slice(i)))i=e.indexOf(t,i+1);if(i>=0)n=Math.min(n,i)}return n<e.length?`${e.slice(0,n)}***`:e}},2923:(e,t,n)=>{n.d(t,{
HM:()=>chained,TL:()=>quoted,TN:()=>oneLine,au:()=>didYouMean,em:()=>sentence,hD:()=>quote,hS:()=>counted,ml:()=>shorten,pA:()=>nearest});var s=n(8232)
;const r=500;function oneLine(e){const t=e.replace(/\s+/g," ").trim();return t.length>r?`${t.slice(0,r)}\u2026`:t}function counted(e,t){
return`${e} ${t}${e===1?"":"s"}`}function chained(...e){return e.filter(Boolean).join(": ")}
const quoted=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'",`'\\''`)}'`;const i=120;function shorten(e){
return(e.length>i?`${e.slice(0,i)}\u2026`:e).replace(/\s+/g," ")}const quote=e=>`"${shorten(e)}"`;function didYouMean(e,t){const n=nearest(e,t)
;return n?` Did you mean ${n}?`:""}function nearest(e,t){const n=e.toLowerCase();let r;let i=Math.max(2,Math.floor(n.length/3))+1;for(const e of t){const t=(0,
s.Io)(n,e.toLowerCase());if(t<i&&t<n.length)[r,i]=[e,t]}return r}function sentence(e){return/[.!?\u2026]$/.test(e)?e:`${e}.`}},9470:(e,t,n)=>{n.d(t,{x:()=>s})
;const s="1.0.0"},624:(e,t,n)=>{n.d(t,{v:()=>Fault});class Fault extends Error{name="Fault";type;retryAfterMs;constructor(e,t,n=0){super(t);this.type=e
;this.retryAfterMs=n}}},9602:(e,t,n)=>{n.d(t,{Mv:()=>s,jo:()=>backoffMs,v7:()=>pause});const s=2**31-1;function pause(e,t){return new Promise(n=>{
const end=()=>{clearTimeout(r);t.removeEventListener("abort",end);n()};const r=setTimeout(end,t.aborted?0:Math.min(e,s));t.addEventListener("abort",end)})}
function backoffMs(e,t){return Math.min(100*2**(e-1),t)*(.5+Math.random()/2)}}};var t={};function __nccwpck_require__(n){var s=t[n];if(s!==undefined){
return s.exports}var r=t[n]={exports:{}};var i=true;try{e[n].call(r.exports,r,r.exports,__nccwpck_require__);i=false}finally{if(i)delete t[n]}return r.exports}
__nccwpck_require__.m=e;if(typeof __nccwpck_require__!=="undefined")__nccwpck_require__.ab=__dirname+"/";(()=>{
var e=Object.getPrototypeOf?e=>Object.getPrototypeOf(e):e=>e.__proto__;var t;__nccwpck_require__.t=function(n,s){if(s&1)n=this(n);if(s&8)return n
;if(typeof n==="object"&&n){if(s&4&&n.__esModule)return n;if(s&16&&typeof n.then==="function")return n}var r=Object.create(null);__nccwpck_require__.r(r)
;var i={};t=t||[null,e({}),e([]),e(e)];for(var o=s&2&&n;typeof o=="object"&&!~t.indexOf(o);o=e(o)){Object.getOwnPropertyNames(o).forEach(e=>i[e]=()=>n[e])}
i["default"]=()=>n;__nccwpck_require__.d(r,i);return r}})();(()=>{__nccwpck_require__.d=(e,t)=>{for(var n in t){
if(__nccwpck_require__.o(t,n)&&!__nccwpck_require__.o(e,n)){Object.defineProperty(e,n,{enumerable:true,get:t[n]})}}}})();(()=>{__nccwpck_require__.f={}
;__nccwpck_require__.e=e=>Promise.all(Object.keys(__nccwpck_require__.f).reduce((t,n)=>{__nccwpck_require__.f[n](e,t);return t},[]))})();(()=>{
__nccwpck_require__.u=e=>""+e+".index.js"})();(()=>{__nccwpck_require__.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t)})();(()=>{__nccwpck_require__.r=e=>{
if(typeof Symbol!=="undefined"&&Symbol.toStringTag){Object.defineProperty(e,Symbol.toStringTag,{value:"Module"})}Object.defineProperty(e,"__esModule",{
value:true})}})();(()=>{var e={792:1};var installChunk=t=>{var n=t.modules,s=t.ids,r=t.runtime;for(var i in n){if(__nccwpck_require__.o(n,i)){
__nccwpck_require__.m[i]=n[i]}}if(r)r(__nccwpck_require__);for(var o=0;o<s.length;o++)e[s[o]]=1};__nccwpck_require__.f.require=(t,n)=>{if(!e[t]){if(true){
installChunk(require("./"+__nccwpck_require__.u(t)))}else e[t]=1}}})();var n={};__nccwpck_require__.r(n);__nccwpck_require__.d(n,{command:()=>i,library:()=>r})
;var s={};__nccwpck_require__.r(s);__nccwpck_require__.d(s,{administrationKinds:()=>ms,argoKinds:()=>rs,autoscaler:()=>sr,certManagerKinds:()=>ds,
cloudKinds:()=>Ks,configurationKinds:()=>ps,cronJob:()=>cr,daemonSet:()=>vs,dataKinds:()=>Gs,deliveryKinds:()=>Ys,deployment:()=>or,fluxSources:()=>xs,
gatewayKinds:()=>qs,helmRelease:()=>Is,ingress:()=>Us,job:()=>ar,kustomization:()=>Ms,managedCertificate:()=>Ls,platformKinds:()=>Zs,pod:()=>ur,
replicaSets:()=>lr,rolloutKinds:()=>os,secretKinds:()=>Qs,service:()=>Ws,statefulSet:()=>dr,statuslessKinds:()=>er,storageKinds:()=>ws,trafficKinds:()=>nr,
webhookKinds:()=>Os});var r={};__nccwpck_require__.r(r);__nccwpck_require__.d(r,{WaitError:()=>WaitError,assess:()=>assess,waitFor:()=>waitFor});var i={}
;__nccwpck_require__.r(i);__nccwpck_require__.d(i,{run:()=>run});var o=__nccwpck_require__(8706);var a=__nccwpck_require__(6847);var c=__nccwpck_require__(624)
;var u=__nccwpck_require__(9602);const l=8e3;const d=32e3;const f=3e4;const h="*";class Remote{pollIntervalMs;readings=new Set;wake=()=>undefined
;following=false;reached=false;constructor(e){this.pollIntervalMs=e}follow(){this.following=true;for(const e of this.readings)e.resume()}stop(){
for(const e of this.readings)e.stop()}}class Reading{remote;readFrom=-Infinity;readUntil=-Infinity;snapshot=-Infinity;newestChange=-Infinity
;failedFrom=-Infinity;fault;faultSince=0;failures=0;uses={required:0,consulted:0,background:0};unusedSince=performance.now();#S=new Map;#O=new AbortController
;#C=-Infinity;#A=false;#x;constructor(e){this.remote=e}isLive=false;keepUp(e){return(0,u.v7)(this.remote.pollIntervalMs,e)}get loaded(){
return this.readUntil>-Infinity}get inOutage(){return this.fault!==undefined&&!["forbidden","backend","fatal"].includes(this.fault.type)}get used(){
return this.#S.size>0}subscribe(e,t){const n=this.#S.get(e);if(n)n.add(t);else this.#S.set(e,new Set([t]));this.uses[t.need]++}unsubscribe(e,t){
const n=this.#S.get(e);if(!n?.delete(t))return;this.uses[t.need]--;if(n.size===0)this.#S.delete(e);if(!this.used)this.unusedSince=performance.now()}
publish(e,t,n){for(const s of this.#S.get(e)??[])s.notify(t,n)}publishAll(){for(const e of this.#S.keys())this.publish(e)}start(){this.remote.readings.add(this)
;void this.#j();return this}refresh(e){if(this.#C<e)this.#M()}resume(){this.#x?.()}stop(){this.#A=true;this.#M()}#M(){this.#O.abort();this.resume()}async#j(){
let e=l;let t=0;while(!this.#A){this.#O=new AbortController;this.#C=performance.now();const{signal:n}=this.#O;const s=Math.min(e*(t%2===1?t+1:1),d);try{
await this.read({signal:n,idleMs:s});if(t>0)e=Math.max(l,1.5*(performance.now()-this.#C));t=0;this.#T()
;if(!this.remote.following&&!n.aborted)await new Promise(e=>this.#x=e);if(!n.aborted)await this.keepUp(n)}catch(e){if(n.aborted)continue
;const r=e instanceof c.v?e:new c.v("fatal",(0,a.bD)(e));if(performance.now()-this.#C>=s)t++;this.#E(r);await(0,u.v7)(this.retryDelayMs(this.failures,r),n)}}}
retryDelayMs(e,t){if(t.type==="unreachable")this.remote.dropIdleSockets();const n=t.type==="forbidden"&&this.uses.required===0
;const s=Math.min(t.retryAfterMs,f);return s+(0,u.jo)(n?Infinity:e,n?8e3:2e3)}#T(){const e=!this.loaded||this.fault!==undefined;this.readFrom=this.#C
;this.readUntil=performance.now();this.fault=undefined;this.failures=0;this.remote.reached=true;if(e)this.publishAll();this.remote.wake()}#E(e){
const t=this.fault;const isUnanswered=e=>e==="unreachable"||e==="server";const n=t?.type===e.type||isUnanswered(t?.type)&&isUnanswered(e.type)
;if(!n)this.faultSince=this.#C;this.fault=e;this.failedFrom=this.#C;this.failures++;if(t?.message!==e.message)this.publishAll();this.remote.wake()}}
const p=400*2**20;class Refusal extends c.v{status;details;constructor(e,t,n){const s=(0,o.$6)(t,"message").slice(0,500);const r=faultType(e,s)
;const i=r==="credential"?"The cluster rejected the credential (HTTP 401). It may have expired or been revoked.":`The API server answered HTTP ${e}${s&&`: ${s}`}`
;super(r,i,n);this.status=e;this.details=t}}function faultType(e,t){if(e===401)return"credential";if(e===403)return"forbidden";if(e===400||e===422)return"fatal"
;return/conversion webhook for|failed calling webhook/.test(t)?"backend":"server"}function isRefusal(e,...t){return e instanceof Refusal&&t.includes(e.status)}
function checkLength(e){if(e>p)throw new c.v("fatal","A reply of the API server is over the limit of 400 MB.")}async function textOf(e){let t=""
;for await(const n of e.body){t+=n;checkLength(t.length)}return t}function tryJson(e){try{const t=JSON.parse(e);return(0,o.Ce)(t)?t:undefined}catch{
return undefined}}function parseJson(e){const t=tryJson(e);if(!t)throw new c.v("server","The server answered with something other than a JSON object.");return t
}async function refusalOf(e){return new Refusal(e.status,tryJson(await textOf(e))??{},e.retryAfterMs)}async function jsonOf(e){
if(e.status!==200)throw await refusalOf(e);return parseJson(await textOf(e))}async function eachEvent(e,t){if(e.status!==200)throw await refusalOf(e);let n=""
;for await(const s of e.body){let e=0;for(let r=s.indexOf("\n");r>=0;r=s.indexOf("\n",e)){const i=n+s.slice(e,r);n="";e=r+1;if(i.trim())t(parseJson(i))}
n+=s.slice(e);checkLength(n.length)}if(n.trim())throw new c.v("server","A watch ended inside an event.")}const m=16;class Client extends Remote{connection;#_=0
;#I=[];constructor(e,t){super(t);this.connection=e}get name(){return this.connection.server}dropIdleSockets(){this.connection.dropIdleSockets()}async json(e,t){
if(this.#_<m)this.#_++;else await new Promise(e=>this.#I.push(e));try{t.signal.throwIfAborted();return await jsonOf(await this.connection.get(e,t))}finally{
const e=this.#I.shift();if(e)e();else this.#_--}}}class ApiReading extends Reading{}
const g=/^\/api\/v1\/(?:namespaces\/([^/]+)\/)?(services|pods|nodes)\/([^/]+)\/proxy(?:[/?]|$)/;function grantFor(e){const[,t="",n,s]=g.exec(e)??[];return n?{
group:"",plural:`${n}/proxy`,namespace:t,name:s}:{url:e.replace(/\?.*/s,"")}}class PathStatus extends ApiReading{grant;#R;status=0;constructor(e,t){super(e)
;this.#R=t;this.grant=grantFor(t)}async read(e){const t=await this.remote.connection.get(this.#R,{...e,accept:"*/*"});if(t.status===401||t.status===403){
const e=await refusalOf(t);if((0,o.$6)(e.details,"kind")==="Status")throw e}else{const e=t.body[Symbol.asyncIterator]();await e.next();await(e.return?.())}
this.newestChange=t.status===this.status?-Infinity:Infinity;if(t.status===this.status)return;this.status=t.status;this.publishAll()}}const w=3e3
;const y=256*1024;async function readLogTail(e,t,n){const s=new URLSearchParams({container:t.container,previous:String(t.previous),tailLines:String(n),
limitBytes:String(y)});const r=`/api/v1/namespaces/${encodeURIComponent(t.namespace)}/pods/${encodeURIComponent(t.pod)}`;const i={accept:"*/*",
signal:AbortSignal.timeout(w),idleMs:w};const unread=e=>({...t,lines:[`(the log could not be read: ${e})`]});try{
const n=await e.get(`${r}/log?${s.toString()}`,i);const o=await textOf(n);if(n.status===403)return unread('it takes "get" on pods/log');return n.status===200?{
...t,lines:o.trimEnd().split(/\r?\n/)}:unread(`HTTP ${n.status}`)}catch{return unread("no answer in time")}}const b=require("node:vm");const k=2e6;const v=4e6
;const $=500;const S=2;const O=1e4;const C=32;const A=4;const x=.5;const j=10;const M=1e3;const T=.25;let E={label:"",steps:0,characters:0,ms:0};let _;let I
;class Budget{#P=M;#N=performance.now();meter(e){const t=(performance.now()-this.#N)*T;this.#P=Math.min(M,Math.max(0,this.#P)+t);_={reserveMs:this.#P,spentMs:0}
;try{return e()}finally{this.#P-=Math.max(0,_.spentMs-x-(_.sizeMs??0));this.#N=performance.now();_=undefined}}}function evaluate(e,t,n){const s=`${(0,
o.$6)(t,"kind")} ${(0,o.$6)(t,"metadata","name")}`.trim();E={label:s?`${s}: ${e}`:e,steps:0,characters:0,ms:0};const r=n();spend(0);if(!_)return r
;_.spentMs+=Math.max(E.ms,E.steps/O);if(_.spentMs<=x)return r;_.sizeMs??=(0,o.gO)(t).reduce((e,t)=>e+stepsFor(t),0)*j/O
;if(_.spentMs<=x+_.sizeMs+_.reserveMs)return r
;throw new a.dz(`${E.label} is too costly for so many objects or changes: the run's expressions have used up their reserve of `+`${M} ms. Simplify it.`)}
function spend(e,t=0){E.steps+=e;E.characters+=t;if(E.steps<=k&&E.characters<=v)return;const n=E.steps>k?`${k} values`:`${v} characters`
;throw new a.dz(`${E.label} needs more than the limit of ${n} on one object. Simplify it.`)}const stepsFor=e=>1+(typeof e==="string"?e.length/C:0)
;function keep(e){for(const t=[e];t.length>0;){const e=t.pop()
;if(typeof e==="string")spend(stepsFor(e),e.length);else if(e instanceof Uint8Array)spend(A,e.length);else if(typeof e==="object"&&e!==null){
const n=Array.isArray(e)?e:(e instanceof Map?[...e]:Object.entries(e)).flat();spend(A+n.length);for(const e of n)t.push(e)}}return e}function timed(e){
const{script:t,context:n}=I??={script:new b.Script("work()"),context:(0,b.createContext)()};const{label:s,steps:r,characters:i}=E;n.work=()=>{E={label:s,
steps:r,characters:i,ms:0};const[t,n]=[performance.now(),process.cpuUsage()];const o=e();const a=performance.now()-t;const c=a>x/10&&process.cpuUsage(n)
;E.ms+=c?Math.min(a,(c.user+c.system)/1e3):a;return o};try{for(let e=0;e<S;e++){try{return t.runInContext(n,{timeout:$,displayErrors:false})}catch(e){if((0,
o.$6)(e,"code")!=="ERR_SCRIPT_EXECUTION_TIMEOUT")throw e}}}finally{n.work=undefined}
throw new a.dz(`${s} takes more than the limit of ${$} ms on one object. Nest fewer loops, or simplify its regular expression.`)}var R=__nccwpck_require__(1687)
;var P=__nccwpck_require__(2923);const N=1e4;const F=65536;function words_checkLength(e,t){
if(e>F)throw new a.dz(`${t}: The line is longer than the limit of ${F} characters.`)}function physicalLines(e,t){
const n=e.trimEnd().split(/\r\n?|\n/,N+1).map(e=>e.trimEnd());if(n.length>N)throw new a.dz(`${t} has more than the limit of ${N} lines.`);let s=0
;for(const[e,r]of n.entries()){words_checkLength(s+r.length,`${t}, line ${e+1}`);s=r.endsWith("\\")?s+r.length:0}return n}function unquote(e){const t=e.trim()
;const[n,s]=[t.charAt(0),t.slice(1,-1)];if(t.length<2||!`"'`.includes(n)||!t.endsWith(n))return t;if(n==="'")return s.includes(n)?t:s.trim()
;return s.replace(/\\./g,"").includes(n)?t:s.replace(/\\(["\\$])/g,"$1").trim()}function endOfBraces(e,t){let n=0;let s=""
;for(let r=t;r<e.length&&e[r]!=="\n";r++){const t=e.charAt(r)
;if(t==="\\"&&e[r+1]!=="\n")r++;else if(s)s=t===s?"":s;else if(t==='"'||t==="'")s=t;else if(t==="{")n++;else if(t==="}"&&--n===0)return r+1}return-1}
const L=/\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/;function refuseVariable(e){const t=L.exec(e)?.[0];if(!t)return;throw new a.dz(`${(0,
P.hD)(t)} was not expanded, since no shell reads this text. `+"Write the value itself, or in a workflow ${{ env.NAME }}.")}
const D=/(?:^|[=<>([{,.]\s*)(['"]?[\u2018-\u201f\xab\xbb])|["'][^"']*([\u2018-\u201f])$/;function refuseCurlyQuotes(e){
const[,t,n]=D.exec(e.replace(/"[^"]*"|'[^']*'/g,"_"))??[];const s=(t??n)?.at(-1);if(s)throw new a.dz(`${s} is a typographic quote. Type it again as " or '.`)}
function splitLines(e){const t=`${e.join("\n")}\n`;const n=[];for(let e=0,s=1;e<t.length;){const r=[];try{const i=readWords(t,e,r);if(r.length>0)n.push({
number:s,words:r});s+=t.slice(e,i).split("\n").length;e=i+1}catch(e){if(e instanceof a.dz)return[...n,{number:s,words:r,fault:e}];throw e}}return n}
const z=new RegExp([/[^\S\n]+|\\[^]/,/'[^'\n]*(?:(?<=\\)\n[^'\n]*)*'/,/"[^\\"\n]*(?:\\[^][^\\"\n]*)*"/,/[^\s\\'"{$`&|;<>]+|[`&|;<>]{1,2}/,L,/./].map(({source:e})=>e).join("|"),"y")
;function readWords(e,t,n){let s=t;for(let t=false;s<e.length&&e[s]!=="\n";){if(!t&&e[s]==="#")return e.indexOf("\n",s);z.lastIndex=s
;const r=e[s]==="{"?bracesAt(e,s):z.exec(e)?.[0]??"";s+=r.length;if(r==="\\\n")continue;const i=!r.trim();if(!i){const e=meaningOf(r)
;n.push(t?`${n.pop()??""}${e}`:e)}t=!i}return s}function bracesAt(e,t){const n=endOfBraces(e,t)
;if(n<0)throw new a.dz('A "{", or a quote inside it, is not closed on its line.');return e.slice(t,n)}function meaningOf(e){
if(/^['"]$/.test(e))throw new a.dz(`A quote (${e}) is not closed. To go on in the next line, end this one with \\.`);if(/^[`&|;<>]/.test(e)){
throw new a.dz(`${(0,P.hD)(e)} needs a shell, and none reads this text. `+"Give each target a line of its own, and put quotes around an expression.")}
if(e.startsWith("\\"))return e.slice(1);if(e.startsWith("'"))return e.slice(1,-1).replaceAll("\\\n","");const t=e.startsWith('"')
;refuseVariable(t?e.replace(/\\[^]/g,"\\"):e);return t?e.slice(1,-1).replace(/\\(?:\n|(["\\$`]))/g,"$1"):e}const q=5;function isEmpty(e){return e===""||(0,
o.gO)(e).every(e=>typeof e==="object")}const matches_textOf=e=>typeof e==="string"?e:JSON.stringify(e);function describeValue(e){
if(typeof e!=="object"||e===null)return(0,P.ml)(JSON.stringify(e));return Array.isArray(e)?`a list of ${e.length}`:"an object"}function exportedValue(e){
if(e.length===0||e.some(isEmpty))return undefined;return matches_textOf(e.length===1?e[0]:e)}function observeMatches(e,t,n,s){
const equals=(e,t=e=>e)=>typeof e!=="object"&&t(matches_textOf(e).trim())===t(s??"");const r=n.length>0&&n.every(e=>s===undefined?!isEmpty(e):equals(e))
;const i=(0,P.ml)(t);if(s===undefined){if(r)return{holds:r,reason:`${i} is set`};const e=n.filter(isEmpty).length
;const t=e<n.length?` in ${e} of ${n.length} matches`:"";return{holds:r,reason:`${i} ${n.length===0?"matches nothing yet":`is empty${t}`}`}}if((0,R.$f)(e)){
const e=r?"has the given value":"does not have the given value";return{holds:r,reason:`${i} ${n.length===0?"matches nothing yet":e}`}}
const o=`expected ${describeValue(s)}`;if(n.length===0)return{holds:r,reason:`${i} matches nothing yet, ${o}`};const a=`${i} is ${describeAll(n)}`;if(r)return{
holds:r,reason:a};const c=n.every(e=>equals(e,e=>e.toLowerCase()));const u=c?" (only the letter case differs)":"";return{holds:r,
reason:`${a}, ${o}${n.length>1?` in all ${n.length} matches`:""}${u}`}}function describeAll(e){const t=new Set;const n=e.some(e=>t.add(describeValue(e)).size>q)
;return[...t].slice(0,q).join(", ")+(n?", \u2026":"")}const B=4096;const U=["all","exists","exists_one","map","filter","bind"];const W=4;const V="_typ";let K
;async function prepareCel(){const e=await __nccwpck_require__.e(973).then(__nccwpck_require__.bind(__nccwpck_require__,4973));K??=new e.Environment({
unlistedVariablesAreDyn:true,enableOptionalTypes:true,homogeneousAggregateLiterals:false})}const compileCel=(e,t)=>compile(e,t).answerFor;function celTest(e){
const{answerFor:t,fields:n}=compile(e,"cel");return s=>{const r=t(s);const i=(0,R.$f)(s)?"the CEL expression":(0,P.ml)(e);if("problem"in r)return{holds:false,
reason:`${i} has no answer yet: ${r.problem}`};const a=((0,R.$f)(s)?[]:n).flatMap(e=>{const t=(0,o.at)(s,...e)
;return typeof t==="object"?[]:`${e.join(".")} is ${t===undefined?"missing":describeValue(t)}`});const c=[...new Set(a)].slice(0,W).join(", ");return{
holds:r.value,reason:`${i} is ${String(r.value)}${c&&` (${c})`}`}}}function compile(e,t){const{program:n,fields:s}=(0,a.MZ)(t,()=>check(e))
;const r=[...new Set(s.map(([e=""])=>e))];const i=!nodesOf(n.ast).some(({op:e,args:t})=>e==="rcall"||e==="call"&&t[0]!=="has");const run=(e,t)=>{try{
const e=n(t);return typeof e==="boolean"?{value:e}:{problem:"the result is not true or false"}}catch(t){return{problem:(0,
R.$f)(e)?"a field is missing or of another type":problemOf(t,e)}}};const answerFor=n=>{const s=r.filter(e=>Object.hasOwn(n,e))
;const o=new Map(s.map(e=>[e==="type"?V:e,toCel(n[e])]));const a=`${t}: ${(0,R.$f)(n)?"The expression":(0,P.hD)(e)}`
;return evaluate(a,n,()=>i?run(n,o):timed(()=>run(n,o)))};return{answerFor:answerFor,fields:s}}function check(e){
if(!K)throw new Error("prepareCel() must finish before an expression is compiled.");const refusal=t=>new a.dz(`${(0,P.hD)(e)} ${t}.`)
;if(e.length>B)throw refusal(`is longer than the limit of ${B} characters`);let t;try{t=referencesOf(K.parse(e).ast)}catch(i){refuseCurlyQuotes(e)
;throw refusal(`is not valid CEL: ${summaryOf(i)}`)}const n=K.parse(e.replace(/type/g,(e,n)=>t.some(({names:t,start:s})=>s===n&&t[0]===e)?V:e))
;const{valid:s,type:r="",error:i}=n.check();if(!s)throw refusal(`is not valid CEL: ${summaryOf(i)}`)
;if(r!=="bool"&&r!=="dyn")throw refusal(`gives ${r}, not true or false`);const o=t.map(({names:e})=>e);const[c]=o.find(([e=""])=>/^[A-Z]/.test(e))??[]
;if(c)throw refusal(`has ${c} without quotes. Write it like 'cel=status.phase == "${c}"'`);for(const e of nodesOf(n.ast)){meter(e)
;const[t]=e.op==="rcall"&&e.args[0]==="matches"?e.args[2]:[];if(t?.op!=="value"||typeof t.args!=="string")continue;try{new RegExp(t.args)}catch{
throw refusal(`has ${(0,P.hD)(t.args)}, which is not a JavaScript regular expression; for (?i), use lowerAscii()`)}}return{program:n,fields:o}}
function referencesOf(e,t=[]){const n=[];let s=e;for(;s.op==="."||s.op===".?";s=s.args[0])n.unshift(s.args[1]);if(s.op==="id")return t.includes(s.args)?[]:[{
names:[s.args,...n],start:s.start}];const[r]=s.op==="rcall"&&U.includes(s.args[0])?s.args[2]:[];const i=r?.op==="id"?[...t,r.args]:t
;return operandsOf(s).flatMap((e,n)=>referencesOf(e,n===0?t:i))}const operandsOf=e=>e.op==="value"?[]:[e.args].flat(3).filter(e=>typeof e!=="string")
;const nodesOf=e=>[e,...operandsOf(e).flatMap(nodesOf)];function meter(e){if(!["+","call","rcall","list","map"].includes(e.op))return;const t=e;let n=t.evaluate
;const metered=(...t)=>keep(n.apply(e,t));Object.defineProperty(e,"evaluate",{get:()=>metered,set:e=>n=e});if(e.op!=="rcall"||e.args[0]!=="join")return
;const s=t.handle;t.handle=(e,...t)=>{spend(0,(e[0]?.length??0)*(e[1]?.length??0));return s(e,...t)}}function toCel(e){
if(typeof e==="number")return Number.isSafeInteger(e)?BigInt(e):e;if(Array.isArray(e))return Array.from(e,toCel);return(0,
o.Ce)(e)?new Map(Object.entries(e).map(([e,t])=>[e,toCel(t)])):e}const summaryOf=e=>(0,P.ml)((0,
a.bD)(e).split("\n",1)[0]??"").replace(new RegExp(`\\b${V}\\b`),"type");function problemOf(e,t){const n=summaryOf(e)
;const s=/^Unknown variable: (\w+)/.exec(n)?.[1];if(!s)return n;const r=/^(?:self|object|obj)$/.test(s)?" Start at a top-level field, such as status.":(0,
P.au)(s,Object.keys(t));return`the object has no ${s}${r&&`.${r}`}`}const H=require("node:util");const G=2048;function compilePath(e,t="kubectl"){
const n=`The path ${(0,P.hD)(e)}`;if(e.length>G)throw new a.dz(`${n} is longer than the limit of ${G} characters.`);const s=new Parser(e.trim(),t==="RFC 9535")
;const r=s.path();return e=>evaluate(n,e,()=>keep(s.hasPattern?timed(()=>r(e,e)):r(e,e)))}const Y=/(?:\\.|[^\s\\.,[\]$@{}()'"=!<>&|*])+/y
;const J=/[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/y;const Z=/'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"/sy
;const Q=/(-?\d{1,16})?\s*:\s*(-?\d{1,16})?(?:\s*:\s*(-?\d{1,16})?)?/y;const X={"count/1":e=>[e.length],"value/1":e=>e.length===1?e:[],"length/1":([e])=>{
const t=typeof e==="string"?Array.from(e):(0,o.LU)(e);spend(t.length);return typeof e==="string"||typeof e==="object"&&e?[t.length]:[]},
"match/2":([e],[t])=>search(e,typeof t==="string"&&`^(?:${t})$`),"search/2":([e],[t])=>search(e,t)};class Parser{hasPattern=false;#F;#L;#D=0;constructor(e,t){
this.#F=e;this.#L=t}path(){const e=this.#z(/\{\s*/y);if(this.#z(/range\s/y))throw this.#q("range is for printing; use [*]")
;const t=this.#z(/[$@]/y)?"":this.#z(Y);const n=[...t?[field(jsonpath_unescape(t))]:[],...this.#B()];if(e)this.#U(/\s*\}/y,'"}"')
;if(this.#D<this.#F.length)throw this.#W("the end of the path");if(n.length===0)throw this.#q("it selects no field");return follow(n)}#B(){const e=[];for(;;){
if(this.#L)this.#z(/\s+(?=[.[])/y);if(this.#z(/\.?\[\s*/y)){const t=this.#V(/\s*,\s*/y,()=>this.#K());e.push(t.length===1?t[0]:(...e)=>t.flatMap(t=>t(...e)))
;this.#U(/\s*\]/y,'"]"')
}else if(this.#z(/\.(?=\.[^.])/y))e.push(each(o.gO));else if(this.#z(/\.\*/y))e.push(each(o.LU));else if(this.#z(/\./y))e.push(field(jsonpath_unescape(this.#U(this.#L?J:Y,"a field name"))));else return e
}}#K(){if(this.#z(/\*/y))return each(o.LU);if(this.#z(this.#L?/\?\s*/y:/\?\(\s*/y)){const e=this.#L?this.#H():this.#G(this.#Y());const t=this.#L?o.LU:itemsOf
;return each((n,s)=>t(n).filter(t=>e(t,s)))}const e=this.#z(Z);if(e){const t=this.#J(e)
;const n=this.#L?[]:(e.slice(1,-1).match(/(?:\\.|[^\\.])+/g)??[]).map(jsonpath_unescape);if(n.length<2)return field(t);return each(e=>[(0,
o.Ce)(e)&&Object.hasOwn(e,t)?e[t]:(0,o.at)(e,...n)])}const t=this.#z(Q);if(t)return this.#Z(t);const n=!this.#L&&this.#F.startsWith("[]",this.#D-1)
;const s=n?0:Number(this.#U(/-?\d{1,16}/y,"an index, *, a 'key' or a ?(filter)"));return each(e=>[itemsOf(e).at(s)])}#Z(e){
const[t,n,s=1]=e.split(":").map(e=>e.trim()?Number(e):undefined);if(s<=0&&!this.#L)throw this.#q("a slice's step must be above 0");return each(e=>{
const r=itemsOf(e);spend(r.length);if(!this.#L&&[t,n].some((e=0)=>Math.abs(e)>r.length))return[];const i=[t,n].map(e=>s<0&&e!==undefined?-e-1:e)
;return(s<0?r.toReversed():r).slice(...i).filter((e,t)=>t%s===0)})}#H(){const e=this.#V(/\s*\|\|\s*/y,()=>this.#V(/\s*&&\s*/y,()=>this.#Y()))
;return(...t)=>e.some(e=>e.every(e=>e(...t)))}#Y(){if(this.#L&&this.#z(/\(\s*/y))return this.#G(this.#H());if(this.#L&&this.#z(/!\s*/y)){const e=this.#Y()
;return(...t)=>!e(...t)}const e=this.#Q();const t=e??this.#X();const n=this.#z(/\s*(?:[=!]=|[<>]=?)\s*/y).trim();if(!n&&e)throw this.#W("a comparison")
;if(!n)return(...e)=>t(...e).length>0;const s=this.#Q()??this.#X();const present=e=>this.#L&&e.length===0?[undefined]:e;return(...e)=>{const r=present(s(...e))
;return present(t(...e)).some(e=>r.some(t=>compare(e,n,t)))}}#G(e){
if(this.#z(/\s*(?:&&|\|\|)/y))throw this.#q('a filter holds one test; for "and" and "or", use cel=');this.#U(/\s*\)/y,'==, !=, <, <=, >, >= or ")"');return e}
#Q(){const e=this.#z(Z);const t=e||this.#z(/(?:[+-]?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.+-])/y);if(!t)return undefined
;const n=[e?this.#J(e):/\d/.test(t)?Number(t):JSON.parse(t)];return()=>n}#X(){if(this.#z(/@/y)||this.#F[this.#D]===".")return follow(this.#B())
;if(this.#L&&this.#z(/\$/y)){const e=follow(this.#B());return(t,n)=>e(n,n)}const e=this.#U(/[\w.+-]+/y,"@.FIELD, a quoted text, a number, true or false")
;const t=this.#L&&this.#z(/\(\s*/y)?this.#V(/\s*,\s*/y,()=>this.#Q()??this.#X()):[];const n=X[`${e}/${t.length}`]
;if(!n)throw this.#q(`${e} needs quotes, as in "${e}". If it had them, put single quotes around the whole path`);this.#U(/\s*\)/y,'")"')
;this.hasPattern||=e==="match"||e==="search";return(e,s)=>n(...t.map(t=>t(e,s)))}#J(e){if(!this.#L)return jsonpath_unescape(e.slice(1,-1))
;const t=e.slice(1,-1).replace(/\\.|"/g,e=>e==="\\'"?"'":e==='"'?'\\"':e);return JSON.parse(`"${t}"`)}#V(e,t){const n=[t()];while(this.#z(e))n.push(t())
;return n}#z(e){e.lastIndex=this.#D;const t=e.exec(this.#F)?.[0]??"";this.#D+=t.length;return t}#U(e,t){const n=this.#z(e);if(!n)throw this.#W(t);return n}
#W(e){return this.#q(`expected ${e} at character ${this.#D+1}`)}#q(e){return new a.dz(`${(0,P.hD)(this.#F)} is not a JSONPath: ${e}.`)}}
const jsonpath_unescape=e=>e.replace(/\\(.)/g,"$1");const itemsOf=e=>Array.isArray(e)?e:[];const field=e=>each(t=>[(0,o.at)(t,e)]);function follow(e){
return(t,n)=>{spend(1+e.length);return e.reduce((e,t)=>t(e,n),[t])}}function each(e){return(t,n)=>{const s=[];spend(1);for(const r of t){const t=e(r,n)
;spend(1+t.length);for(const e of t)if(e!==undefined)s.push(e)}return s}}function compare(e,t,n){spend(stepsFor(e));const s=e===n||typeof e==="object"&&(0,
H.isDeepStrictEqual)(keep(e),keep(n));if(t==="=="||t==="!=")return s===(t==="==");if(s)return t.endsWith("=")
;const r=typeof e===typeof n&&(typeof e==="number"||typeof e==="string");return r&&e<n===t.startsWith("<")}function search(e,t){
if(typeof e!=="string"||typeof t!=="string"||t.length>G)return[];try{const n=t.replace(/\\.|\[(?:\\.|[^\\\]])*\]|\./g,e=>e==="."?"[^\\n\\r]":e)
;return new RegExp(n,"u").test(e)?[true]:[]}catch{return[]}}const ee=["ready","create","delete","address"];const te=["condition=","jsonpath=","cel="]
;const ne=["True","False","Unknown"];const se=/^[A-Za-z0-9][\w./:-]{0,315}$/
;const re=/\s(?:-[nlA]|--(?:all|all-namespaces|namespace|selector|field-selector|timeout|for))(?:[\s=]|$)/;function parseCondition(e,t=compilePath){
const n=unquote(e);const s=ee.find(e=>e===n.toLowerCase());if(s)return{form:s,text:s};const r=n.indexOf("=")
;const[i,o]=r<0?[n,""]:[n.slice(0,r).trim(),n.slice(r+1).trim()];for(const e of[i,unquote(o)])refuseCurlyQuotes(e);const c=i.toLowerCase()
;if(te.includes(`${c}=`)&&!o)throw new a.dz(`Something must follow ${c}=.`);if(c==="condition")return statusCondition(o)
;if(c==="jsonpath")return pathCondition(o,t);if(c==="cel")return{form:c,text:`cel=${unquote(o)}`,test:celTest(unquote(o))};refuseMisspelling(i,r<0?undefined:o)
;return statusCondition(n)}function parseConditions(e){const t=[];let n="";for(const[s,r]of[...physicalLines(e,"conditions"),""].entries()){
const e=withoutComment(r);if(e.endsWith("\\")){n+=e.slice(0,-1);continue}const i=`${n}${e}`.trim().replace(/^-\s+/,"");n="";if(!i)continue
;const o=unquote(i).replace(/^--for(?:=|\s+)/,"");t.push((0,a.MZ)(`conditions, line ${s+1}`,()=>parseLoneCondition(o)))}(0,a.MZ)("conditions",()=>{
checkConsistency(t,[])});return t}function withoutComment(e){for(const{0:t,index:n}of e.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g)){
if(t==="#")return e.slice(0,n)}return e}function parseLoneCondition(e,t){const n=e.replace(/"[^"]*"|'[^']*'/g,"");if(/^jsonpath=/i.test(e)&&re.test(n)){
throw new a.dz("The condition is followed by flags. Move them to a target line, with the condition after --for.")}return parseCondition(e,t)}
function pathCondition(e,t){const{path:n,rest:s}=splitPathTest(unquote(e));const r=t(n);if(/^(?:[!<>]|==)/.test(s)){throw new a.dz(`${(0,
P.hD)(n)} can only be followed by one "=". To compare in other ways, use cel=.`)}
if(s&&!s.startsWith("="))throw new a.dz(`Only "=VALUE" can follow the path ${(0,P.hD)(n)}.`);const i=s?unquote(s.slice(1)):undefined;if(i===""){
throw new a.dz(`No value follows ${(0,P.hD)(`${n}=`)}. Leave out the "=" to wait for any value.`)}if(i!==undefined&&L.exec(i)?.[0]===i)refuseVariable(i);return{
form:"jsonpath",text:`jsonpath=${n}${i===undefined?"":`=${i}`}`,test:e=>observeMatches(e,n,r(e),i)}}function splitPathTest(e){const t=/^['"]/.exec(e)?.[0]??""
;let n=e[t.length]==="{"?endOfBraces(e,t.length):endOfBarePath(e);if(n<0)n=endOfBarePath(e);else if(t&&e[n]===t)n++;const s=e.slice(0,n).trim()
;const r=t&&s.endsWith(t)?s.slice(1,-1):s;return{path:t==='"'?r.replaceAll('\\"','"'):r,rest:e.slice(n).trim()}}function endOfBarePath(e){let t=0
;for(let n=0;n<e.length;n++){const s=e.charAt(n);if(s==="[")t++;else if(s==="]")t--;else if(t<=0&&"=!<>".includes(s))return n}return e.length}
function statusCondition(e){refuseVariable(e);const t=unquote(e);const[,n="",s]=/^(\S+)\s+(\S.*)$/s.exec(t)??[]
;if(s!==undefined&&!n.endsWith("=")&&!/^[=|&,]|^(?:or|and)\s/i.test(s)){
const e=s.includes("--for")?"Give each condition a line of its own.":`As a target line, that is: ${(0,
P.ml)(s.replace(/(--(?:token|password))[=\s]\s*\S*/g,"$1"))} --for=condition=${(0,P.ml)(n)}`
;throw new a.dz(`A condition's type is one word, but more follows ${(0,P.hD)(n)}. ${e}`)}const[r="",i="True",...o]=t.split("=").map(unquote)
;if(!se.test(r)||!se.test(i)||o.length>0){
throw new a.dz(`${(0,P.hD)(t)} is not TYPE or TYPE=STATUS, as in condition=Ready. Repeat --for for "and"; use cel= for "or" and "not".`)}const c=(0,P.pA)(i,ne)
;if(c&&c.toLowerCase()!==i.toLowerCase()){throw new a.dz(`${(0,P.hD)(i)} is not a condition's status. Did you mean ${c}?`)}const u=c??i;return{form:"condition",
text:`condition=${r}${u==="True"?"":`=${u}`}`,type:r,status:u}}function refuseMisspelling(e,t){
if(/^[{.]/.test(e))throw new a.dz(`A path needs its prefix. Did you mean jsonpath=${(0,P.ml)(e)}\u2026?`);if(t===undefined){
const t=/^(?:deleted|deletion|removed|gone)$/.test(e)?"delete":/^(?:exists?|creation)$/.test(e)?"create":e;const n=/^[a-z]/.test(e)?(0,P.au)(t,ee):""
;if(n)throw new a.dz(`Unknown condition ${(0,P.hD)(e)}.${n} For a type of that name, write condition=${(0,P.ml)(e)}.`)
}else if(!ne.some(e=>e.toLowerCase()===unquote(t.split(/\s/,1)[0]??"").toLowerCase())){const t=(0,
P.au)(`${e}=`,te)||` It is one of ${[...ee,...te].join(", ")}.`;throw new a.dz(`Unknown condition ${(0,P.hD)(`${e}=\u2026`)}.${t}`)}}
const ie="All conditions must hold together";function checkConsistency(e,t){if(e.some(({form:e})=>e==="delete")&&e.some(({form:e})=>e!=="delete")){
throw new a.dz(`${ie}, and nothing else can hold with delete.`)}const n=new Map;for(const{subject:t,value:s}of e.flatMap(demandOf)){if((n.get(t)??s)!==s){
throw new a.dz(`${ie}, but ${(0,P.hD)(t)} is given two values. For "or", use cel=.`)}n.set(t,s)}
if(n.get("condition=complete")==="true"&&n.get("condition=failed")==="true"){
throw new a.dz(`${ie}, and condition=complete and condition=failed never do. `+"Plain job/NAME waits until the Job is complete, and fails as soon as it has failed.")
}for(const e of t){if(ee.some(t=>t===e.form)){throw new a.dz(`--fail-when takes condition=, jsonpath= or cel=, not ${e.form}.`)}
const t=demandOf(e).find(({subject:e,value:t})=>n.get(e)===t);if(t)throw new a.dz(`--for and --fail-when ask the same of ${(0,P.hD)(t.subject)}.`)}}
function demandOf(e){if(e.form==="condition"){return[{subject:`condition=${e.type.toLowerCase()}`,value:e.status.toLowerCase()}]}if(e.form!=="jsonpath")return[]
;const{path:t,rest:n}=splitPathTest(e.text.slice("jsonpath=".length));return n?[{subject:t,value:n}]:[]}var oe=__nccwpck_require__(8631);const ready=e=>({
state:"ready",reason:e});const pending=e=>({state:"pending",reason:e});const failed=e=>({state:"failed",reason:e});function worstOf(e){
const isFinal=({state:e,failsAfterMs:t})=>e==="failed"||t!==undefined;return e.find(isFinal)??e.find(({state:e})=>e==="pending")??e[0]}
const ae=["apiVersion","kind","current","failed","inProgress"];const ce="A rule has apiVersion, kind and current, and may have failed and inProgress."
;const ue=/^(?:[a-z\d.-]+\/[a-z\d]+|v\d+)$/i;function parseRules(e){const t=(0,oe.hN)(e,"rules").flatMap(e=>(0,o.at)(e,"healthCheckExprs")??e);const n=new Map
;return t.map((e,t)=>{const s=`rules, rule ${t+1}`;const r=parseRule(e,s);const i=(0,R._V)(r.kind);const o=n.get(i.toLowerCase())
;if(o)throw new a.dz(`${s}: rule ${o} is for ${i} too. Keep one; it covers every version.`);n.set(i.toLowerCase(),t+1);return r})}function parseRule(e,t){
if(!(0,o.Ce)(e))throw new a.dz(`${t}: expected a YAML list of rules. ${ce}`);const n=Object.keys(e).find(e=>!ae.includes(e));if(n!==undefined){const e=(0,
P.pA)(n,ae);throw new a.dz(`${t}: unknown key "${n}". ${e?`Did you mean "${e}"?`:ce}`)}const s=kindIn(e,t);const compile=n=>{
const r=textIn(e,n,`${t} (${s.kind})`);const i=compileCel(r,`${t} (${s.kind}), ${n}`);return{key:n,text:r.replace(/\s+/g," "),evaluate:i}}
;const r=["inProgress","failed"].filter(t=>(e[t]??"")!=="");const i=[...r,"current"].map(compile);return{kind:s,judge:e=>judge(e,i)}}function kindIn(e,t){
const n=textIn(e,"apiVersion",t);if(!ue.test(n)){throw new a.dz(`${t}: apiVersion "${n}" is not GROUP/VERSION, such as example.com/v1.`)}
const s=textIn(e,"kind",t);if(!/^[A-Z][A-Za-z\d-]*$/.test(s)){throw new a.dz(`${t}: kind "${s}" is not a kind as a manifest spells it, such as Database.`)}
return{group:(0,R.F8)(n).toLowerCase(),kind:s}}function textIn(e,t,n){const s=e[t]??"";if(typeof s!=="string"&&typeof s!=="boolean"){
throw new a.dz(`${n}: ${t} must be text. Put it in quotes.`)}const r=String(s).trim();if(!r)throw new a.dz(`${n}: ${t} is missing. ${ce}`);return r}
function judge(e,t){let n;let s="";for(const{key:r,text:i,evaluate:o}of t){const t=o(e);if("problem"in t){
n??=`your rule's ${r} cannot be evaluated yet: ${t.problem}`;continue}s=`your rule's ${r} is ${String(t.value)}: ${i}`;if(!t.value)continue
;if(r==="failed")return failed(s);if(r==="inProgress")return pending(s);if(!n)return ready(s)}return pending(n??s)}var le=__nccwpck_require__(3024)
;var de=__nccwpck_require__(6760);function values_text(e,t){if(e===undefined||e===null)return undefined
;if(typeof e!=="string"&&typeof e!=="number"&&typeof e!=="boolean"){
throw new a.dz(`${t} must be a string. If it is a promise or a Pulumi output, pass its value.`)}const n=String(e).trim();(0,a.MZ)(t,()=>{
refuseCurlyQuotes(n.charAt(0))});return n||undefined}function lines(e,t){const n=Array.isArray(e)?e:[e??""]
;if(n.every(e=>typeof e==="string"))return n.join("\n");throw new a.dz(`${t} must be a string or a list of strings.`)}function onOrOff(e,t){
if(/^(?:true|false)$/i.test(e))return e.toLowerCase()==="true";throw new a.dz(`${t} must be true or false, not "${e.toLowerCase()}".`)}function count(e,t,n){
if(/^\d+$/.test(e)&&Number(e)<=n)return Number(e);throw new a.dz(`${t} must be a whole number from 0 to ${n}, not "${e}".`)}function duration(e,t,n=0){
const s=parseDuration(e,t);if(s>=n)return s;throw new a.dz(`${t} must be at least ${n}ms, not "${e}".`)}function timeLimit(e,t){const n=values_text(e,t)
;if(n===undefined)return undefined;const s=parseDuration(n,t);return s<0?Infinity:s}const fe={ns:1e-6,us:.001,"\xb5s":.001,"\u03bcs":.001,ms:1,s:1e3,m:6e4,
h:36e5};const he=/^(?:\d+(?:\.\d*)?|\.\d+)$/;const pe=/(\d+(?:\.\d*)?|\.\d+)(ns|us|\xb5s|\u03bcs|ms|s|m|h)/gy;const me=2**63/1e6;function parseDuration(e,t){
const n=e.trim().toLowerCase();const s=n.replace(/^[+-]/,"");const r=he.test(s)?`${s}s`:s;let i=0;let o=0;for(const[e,t,n=""]of r.matchAll(pe)){
i+=Number(t)*(fe[n]??0);o+=e.length}if(o===0||o<r.length){throw new a.dz(`${t}: ${(0,
P.hD)(e)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)}if(i>me)throw new a.dz(`${t}: ${(0,
P.hD)(e)} is longer than the limit of 292 years.`);if(i===0)return 0;return Math.max(1,Math.round(i))*(n.startsWith("-")?-1:1)}
function readKubeconfig(e="auto",t){if(isClientConfig(e))return JSON.stringify(exported(e));if((0,o.Ce)(e)&&!("then"in e||"apply"in e))return JSON.stringify(e)
;const n=values_text(e,t)??"";if(n.toLowerCase()==="auto")return"auto";return typeof e==="string"&&n.includes("\n")?e:n}const isClientConfig=e=>(0,
o.Ce)(e)&&"exportConfig"in e;function exported(e){const t=JSON.parse(e.exportConfig());const n=(0,o.gT)(t,"users");if((0,
o.gT)(e,"custom_authenticators").length>0){throw new a.dz("kubeconfig is a KubeConfig with an authenticator of its own. Give its user a token instead.")}
const s=(0,o.$6)(e,"execAuth","policy","credentialPluginPolicy")||"AllowAll";if(s!=="AllowAll"&&n.some(e=>(0,o.at)(e,"user","exec"))){
throw new a.dz("kubeconfig is a KubeConfig that restricts exec plugins. To allow them, pass its exportConfig().")}const withTokenFile=e=>{const t=(0,
o.$6)(e,"user","auth-provider","config","tokenFile");const n={...(0,o.$5)(e,"user"),"auth-provider":undefined,tokenFile:t};return t?{name:(0,o.at)(e,"name"),
user:n}:e};return{...t,users:n.map(withTokenFile)}}const ge=/^[A-Za-z][A-Za-z0-9.-]{0,316}$/;const we=/^(?!\.\.?$)[\w.:@+#~-]{1,253}$/
;const ye=/^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/;const be=/^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/;const ke=/^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/
;function checkKind(e){if(/\.(?:ya?ml|json)$/i.test(e))throw new a.dz(`${(0,P.hD)(e)} is not a kind. For a file, use -f.`)
;if(/^all$/i.test(e))throw new a.dz('"all" is a category, not a kind. List the kinds, as in deploy,sts,svc.');if(ge.test(e))return e
;throw misspelt(e,"a kind","Write it like deploy, Deployment or deployments.apps.")}function checkName(e){if(we.test(e))return e
;if(e.startsWith("("))throw misspelt(e,"a name",`A selector with spaces needs quotes: -l 'env in (a,b)'.`)
;const t=/[*?]/.test(e)?"Names have no wildcards: select by label with -l, or use --all.":"A name has at most 253 letters, digits, dots and dashes."
;throw misspelt(e,"a name",t)}function checkNamespace(e){if(ke.test(e))return e
;throw misspelt(e,"a namespace","That has at most 63 small letters, digits and dashes. For all, use -A.")}function parseReference(e){
const[t="",n="",...s]=e.split("/");if(/^apis?$/.test(t)&&s.length>0)throw misspelt(e,"KIND/NAME","An API path starts with a slash.")
;if(/^\.\.?$/.test(t))throw misspelt(e,"KIND/NAME","For a file, use -f.")
;if(s.length>0)throw misspelt(e,"KIND/NAME","Give a namespace with -n, and a group as KIND.GROUP/NAME.")
;if(!n)throw misspelt(e,"KIND/NAME","The name is missing; if a variable should give it, that is empty.");return{kind:checkKind(t),name:checkName(n)}}
function parseSkip(e){return e.includes("/")?parseReference(e):{kind:checkKind(e)}}function listed(e,t){const n=e.flatMap(e=>e.split(",").map(e=>e.trim()))
;if(n.includes(""))throw new a.dz(`${t} has an empty item. Remove a comma, or set what is missing.`);return[...new Set(n)]}function misspelt(e,t,n){
refuseCurlyQuotes(e);const s=e.indexOf("=");if(s<0)return new a.dz(`${(0,P.hD)(e)} is not ${t}. ${n}`);const r=e.slice(0,s)
;const i=/^(?:condition|jsonpath|cel)$/i.test(r)?"A condition needs --for":"A label needs -l";return new a.dz(`${(0,
P.hD)(`${r}=\u2026`)} is not ${t}. ${i} before it.`)}function checkLabelSelector(e){const t=e.replace(/\([^()]*\)/g,e=>e.replaceAll(",","\0")).split(",")
;for(const n of t.map(e=>e.replaceAll("\0",",").trim())){if(e.includes("\0")||!isRequirement(n)){throw new a.dz(`--selector: ${(0,
P.hD)(n||e)} is not a label selector. `+`Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`)}}}function checkFieldSelector(e){
for(const t of e.replace(/\\[\\,=]/g,"_").split(",")){if(!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(t)){throw new a.dz(`--field-selector: ${(0,
P.hD)(t||e)} is not a field selector. Write it like status.phase!=Succeeded.`)}}}function isRequirement(e){if(e.startsWith("!"))return isKey(e.slice(1).trim())
;const t=/^[\w./-]*/.exec(e)?.[0]??"";const n=e.slice(t.length).trim();if(!isKey(t))return false;if(n===""||/^[<>]\s*\d{1,18}$/.test(n))return true
;const s=/^(?:in|notin)\s*\((.*)\)$/.exec(n)?.[1]?.split(",")??/^(?:==?|!=)(.*)$/.exec(n)?.slice(1);return s?.every(e=>e.trim()===""||ye.test(e.trim()))??false}
function isKey(e){const t=e.indexOf("/");return ye.test(e.slice(t+1))&&(t<0||be.test(e.slice(0,t)))}const ve={resources:{read:lines},conditions:{read:lines,
arity:"many"},timeout:{read:timeLimit,unit:"Ms"},kubeconfig:{read:readKubeconfig},context:{read:values_text},namespace:{read:namespace,aliases:["-n"]},server:{
read:values_text,aliases:["-s"]},token:{read:values_text},caCert:{read:values_text,aliases:["--certificate-authority"]},pulumiStack:{read:values_text,
arity:"line"},workingDirectory:{read:directory,default:"."},stableFor:{read:duration,default:"0s",unit:"Ms"},failFast:{read:onOrOff,default:"true",
arity:"switch"},failureGrace:{read:duration,default:"5m",unit:"Ms"},pollInterval:{read:(e,t)=>duration(e,t,10),default:"1s",unit:"Ms"},rules:{read:lines},
logLines:{read:(e,t)=>count(e,t,1e3),default:"0"}};const $e=Object.entries(ve).map(([e,t])=>{const n=e.replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`);return{...t,
name:e,input:n,flags:[`--${n}`,...t.aliases??[]]}});function readOptions(e){
const t=$e.map(({name:t,unit:n="",input:s,read:r,default:i})=>[t+n,i===undefined?r(e[t],s):r(values_text(e[t],s)??i,s)]);return Object.fromEntries(t)}
function namespace(e,t){const n=values_text(e,t);return n&&(0,a.MZ)(t,()=>checkNamespace(n))}function directory(e,t){if((0,le.statSync)(e,{throwIfNoEntry:false
})?.isDirectory())return(0,de.resolve)(e);throw new a.dz(`${t} "${e}" is not a directory. Is the repository checked out?`)}
const Se=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/;const Oe=600;function checkImage(e){
if(parseImage(e))return e;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026";throw new a.dz(`${(0,
P.hD)(e)} is not an image. ${t}.`)}function satisfies(e,t){const[n,s]=[parseImage(e),parseImage(t)];if(!n||n.repository!==s?.repository)return false
;if(s.digest)return n.digest===s.digest;return(n.tag??(n.digest?undefined:"latest"))===(s.tag??"latest")}function parseImage(e){
const[,t,n,s]=(e.length<=Oe?Se.exec(e):null)??[];if(t===undefined)return undefined
;const r=t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,"");return{repository:r,tag:n,digest:s}}
const Ce=["object","plain","path"];const Ae="Name the object on a line of its own.";const flag_table_all=(e,t=Ae)=>({shapes:e,hint:t});const any=(e,t)=>({
shapes:e,hint:t,oneWillDo:true});const xe=flag_table_all(["set"],"It goes with kinds and no names, as in: deploy,sts -l app=web.")
;const je=flag_table_all(["files","stack"],"It goes with --pulumi-stack, or -f and a stack export.");const Me=["object","set","files","release","stack"]
;const Te="It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image.";const Ee={"--filename":{arity:"many",short:"f",
isFreeText:true},"--helm-release":{arity:"many"},"--pulumi-stack":{arity:"many"},"--recursive":{arity:"switch",short:"R",
scope:flag_table_all(["files"],"It goes with -f DIRECTORY.")},"--component":{arity:"one",scope:je,isFreeText:true},"--all":{arity:"switch",scope:xe},
"--all-namespaces":{arity:"switch",short:"A",scope:xe},"--selector":{arity:"one",short:"l",scope:xe},"--field-selector":{arity:"one",scope:xe},"--min-count":{
arity:"one",scope:xe,needsExistence:true},"--context":{arity:"one"},"--namespace":{arity:"one",short:"n",
scope:any([...Me,"plain"],"A path holds its own namespace.")},"--for":{arity:"many",scope:flag_table_all([...Ce,"set","files"]),isFreeText:true},"--fail-when":{
arity:"many",scope:flag_table_all([...Ce,"set","files"]),isFreeText:true},"--image":{arity:"many",scope:flag_table_all([...Ce,"set"]),needsExistence:true},
"--export":{arity:"many",scope:flag_table_all(Ce),isFreeText:true,needsExistence:true},"--revision":{arity:"one",
scope:any(["object","path","set","release"],Te),needsExistence:true},"--skip":{arity:"many",scope:any(Me,"It leaves out members, and this has none.")},
"--shallow":{arity:"switch"},"--timeout":{arity:"one"},"--watch":{arity:"switch",short:"w"}};const _e=Ee
;const Ie="Use --export NAME=JSONPATH for a value, or the results output.";const Re="It only tunes kubectl itself, so leave it out.";const Pe={
"--cluster --user":"Use --context with a context that names it.",
"--as --as-group --as-uid --as-user-extra":"Set as, as-groups, as-uid or as-user-extra on the user in the kubeconfig.",
"--client-certificate --client-key --username --password":"Set it on the user in the kubeconfig.",
"--insecure-skip-tls-verify":"Use the ca-cert input, or set it on the cluster in the kubeconfig.",
"--tls-server-name":"Set it on the cluster in the kubeconfig.","--request-timeout":"Use --timeout: a slow request is tried again until then.",
"--kustomize -k":"Save the output of kubectl kustomize to a file, and use -f.","--local":"Objects are always read from the cluster, so leave it out.",
"--raw":"Write the path alone on the line.","--output -o --template --allow-missing-template-keys --show-managed-fields":Ie,
"--cache-dir --disable-compression --kuberc --log-flush-frequency --match-server-version":Re,
"--profile --profile-output --v -v --vmodule --warnings-as-errors":Re}
;const Ne=new Map([...$e.flatMap(({flags:e,input:t})=>e.map(e=>[e,`Use the ${t} input, which holds for all lines.`])),...Object.entries(Pe).flatMap(([e,t])=>e.split(" ").map(e=>[e,t]))])
;const Fe=Object.keys(_e);const flags_valueOf=(e,t)=>e.get(t)?.[0]?.trim();const isOn=(e,t)=>flags_valueOf(e,t)==="true";const isFlag=e=>Object.hasOwn(_e,e)
;const shortFlag=e=>Fe.find(t=>_e[t].short===e);const looksLikeFlag=e=>e.length>1&&e.startsWith("-");const flagNameIn=e=>e.split(/[=\s]/,1)[0]??""
;function isLineFlag(e){return usesIn(e)!==undefined}function takesValue(e){const t=usesIn(e)?.at(-1)
;return t!==undefined&&t.value===undefined&&_e[t.flag].arity!=="switch"}function readFlags(e){const t=new Map;const n=[];for(let s=0;s<e.length;s++){
const r=e[s]??"";if(/^[\u2010-\u2015\u2212]/.test(r)){throw new a.dz(`${(0,P.hD)(flagNameIn(r))} starts with a typographic dash. Type it again with - or --.`)}
if(r==="--")continue;if(!looksLikeFlag(r)){refuseCurlyQuotes(r);n.push(r);continue}const i=usesIn(r);if(!i)throw flags_refusalOf(r)??unknownFlag(r)
;for(const{flag:n,value:r}of i){const i=t.get(n)??[];i.push(_e[n].arity==="switch"?switchValue(n,r):r??nextValue(e[++s]));if(!i.at(-1)?.trim()){
throw new a.dz(`${n} needs a value. If a variable or an output should give it, that is empty.`)}refuseCurlyQuotes(i.at(-1)??"")
;if(_e[n].arity!=="many"&&i[0]!==i.at(-1)){const e=n.endsWith("selector")?"Join them with a comma":"Use a line for each"
;throw new a.dz(`${n} has two values, and a flag holds for its whole line. ${e}.`)}t.set(n,i)}}return{flags:t,operands:n}}function flags_refusalOf(e){
const t=e.startsWith("--")?flagNameIn(e):e.slice(0,2);const n=Ne.get(t)
;return n&&!isFlag(t)&&!shortFlag(t.slice(1))?new a.dz(`${t} cannot be used on a target line. ${n}`):undefined}function usesIn(e){
if(!looksLikeFlag(e))return undefined;const t=flagNameIn(e);if(e.startsWith("--")){if(!isFlag(t))return undefined;return[t===e?{flag:t}:{flag:t,
value:e.slice(t.length+1)}]}if(isFlag(`-${t}`))return undefined;const n=[];for(let t=1;t<e.length;t++){const s=shortFlag(e.charAt(t));if(!s)return undefined
;const r=t+1<e.length&&(_e[s].arity!=="switch"||e[t+1]==="=");if(r)return[...n,{flag:s,value:e.slice(t+1).replace(/^=/,"")}];n.push({flag:s})}return n}
function unknownFlag(e){const t=flagNameIn(e);const n=[...Fe,...[...Ne.keys()].filter(e=>e.length>3)];if(e.startsWith("--"))return new a.dz(`Unknown flag ${(0,
P.ml)(t)}.${(0,P.au)(t,n)}`);if(n.includes(`-${t}`))return new a.dz(`Unknown flag ${t}. Did you mean -${t}?`);const s=/^-[ARw]{0,3}./su.exec(e)?.[0]??""
;const r=Fe.flatMap(e=>_e[e].short??[]).sort();return new a.dz(`Unknown flag ${s}. The short flags are -${r.join(", -")}.`)}function nextValue(e=""){
return/^-[^\d.]/.test(e)?"":e}function switchValue(e,t="true"){if(/^(?:true|t|1)$/i.test(t))return"true";if(/^(?:false|f|0)$/i.test(t))return"false"
;throw new a.dz(`${e} is true or false, not ${(0,P.hD)(t)}.`)}const Le=1e4;const De=["--filename","--helm-release","--pulumi-stack"]
;function parseSubjects(e,t){const[n,s]=De.filter(e=>t.has(e));if(!n)return fromOperands(e,t);if(s)throw new a.dz(`${n} and ${s} need a line each.`)
;if(e[0]!==undefined){const t=n==="--filename"?"Repeat -f for each file, and put quotes around a glob":`Repeat ${n}`;throw new a.dz(`${(0,
P.hD)(e[0].replace(/=.*/s,"=\u2026"))} cannot stand beside ${n}. ${t}, or use another line.`)}const r=t.get(n)??[];const i=flags_valueOf(t,"--component")
;const o=i===undefined?{}:{component:i};if(n==="--filename"){return[{type:"files",paths:r.flatMap(filePaths),recursive:isOn(t,"--recursive"),...o}]}
if(n==="--helm-release")return listed(r,n).map(e=>({type:"release",name:checkName(e)}));return listed(r,n).map(e=>({type:"stack",name:checkStack(e),...o}))}
function fromOperands(e,t){const[n,...s]=joinLists(e);if(n===undefined){
throw new a.dz("There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).")}if(n.includes("/"))return[n,...s].flatMap(references)
;const r=listed([n],"The list of kinds").map(checkKind);if(s.length===0)return[setOf(r,t)];const i=s.find(e=>e.includes("/")&&!e.includes("="))
;if(i!==undefined){throw new a.dz(`${isPath(i)?"A path":(0,P.hD)(i)} cannot follow ${(0,
P.hD)(n)}. `+"Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.")}
const o=listed(s,"The list of names").map(checkName);if(r.length*o.length>Le){throw new a.dz(`The line names more than the limit of ${Le} objects.`)}
return r.flatMap(e=>o.map(t=>({type:"object",kind:e,name:t})))}function joinLists(e){const t=[];let n=false;for(const s of e){
if(!s.trim())throw new a.dz("A word is empty. If a variable should give it, that is not set.");t.push(n&&!isPath(s)?`${t.pop()??""}${s}`:s)
;n=s.endsWith(",")&&!isPath(s)}return t}function references(e){if(isPath(e))return[parsePath(e)];return listed([e],"The list of objects").map(e=>{
if(e.includes("/"))return{type:"object",...parseReference(e)};const t=checkName(e);throw new a.dz(`${(0,
P.hD)(t)} has no kind, as others on its line have. Write it as KIND/${t}.`)})}function setOf(e,t){const n=flags_valueOf(t,"--selector")??""
;const s=flags_valueOf(t,"--field-selector")??"";if(n)checkLabelSelector(n);if(s)checkFieldSelector(s);const r=flags_valueOf(t,"--min-count")??"1"
;if(!/^[1-9]\d{0,8}$/.test(r)){throw new a.dz(`--min-count is a whole number from 1 up, not ${(0,P.hD)(r)}: an empty set never passes.`)}
const i=isOn(t,"--all-namespaces");return{type:"set",kinds:e,labelSelector:n,fieldSelector:s,allNamespaces:i,minCount:Number(r)}}function filePaths(e){
if(/^https?:\/\//i.test(e))throw new a.dz("-f cannot read a URL. Download the file in an earlier step.");return e.includes("{")?[e]:listed([e],"--filename")}
function checkStack(e){if(/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(e))return e;throw new a.dz(`--pulumi-stack: ${(0,
P.hD)(e)} is not a stack's name. Write it like prod or org/project/prod.`)}
const ze=/\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/;const isPath=e=>e.startsWith("/")||/^[a-z]{1,10}:\/\//i.test(e)
;function parsePath(e){const t=!e.startsWith("/");if(t&&(!/^https?:/i.test(e)||!URL.canParse(e))){
throw new a.dz("The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/\u2026, or as the path alone.")}const n=t?new URL(e):undefined
;if(n?.username||n?.password)throw new a.dz("A URL cannot hold a credential. Use the token input.");const s=n?n.pathname+n.search:e
;const[r="",i=""]=s.split("?");if(/[^!-~]|[\\#]/.test(s)||/^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(r)||!isDecodable(r)){throw new a.dz(`${(0,
P.hD)(r)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`)}
if(/^(?:true|1)$/i.test(new URLSearchParams(i).get("watch")??"")){throw new a.dz(`${(0,P.hD)(r)}: leave out the watch parameter, since that answer never ends.`)
}return n?{type:"path",path:s,url:n.origin+s}:{type:"path",path:s}}function mayNameObject(e){const[t=""]=e.split("?")
;return ze.test(t.replace(/\/status\/?$/,""))||ze.test(t)}function isDecodable(e){try{decodeURIComponent(e);return true}catch{return false}}
const qe=/^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i
;const Be={object:"a named object",plain:"a named object of this kind",set:"a set",path:"an object's API path",url:"a path that names no object",files:"files",
release:"a Helm release",stack:"a Pulumi stack"};function checkApplicability(e,t){const n=[...new Set(e.subjects.map(shapeOf))];for(const e of t.keys()){
const{arity:s,scope:r}=_e[e];if(!r||s==="switch"&&!isOn(t,e))continue;const i=n.filter(e=>!r.shapes.includes(e));if(i[0]&&(!r.oneWillDo||i.length===n.length)){
throw new a.dz(`${e} does not apply to ${Be[i[0]]}. ${r.hint}`)}}if(t.has("--export")&&e.subjects.length>1){
throw new a.dz(`--export needs one object, and this line names ${e.subjects.length}. ${Ae}`)}
if(n.includes("release")&&e.revision!==undefined&&!/^[1-9]\d{0,8}$/.test(e.revision)){
throw new a.dz(`--revision of a Helm release is a number such as 3, not ${(0,P.hD)(e.revision)}.`)}if(e.shallow&&t.has("--skip")&&n.every(e=>Ce.includes(e))){
throw new a.dz("--skip has nothing to leave out, since --shallow leaves out all members.")}const s=[...t.keys()].find(e=>_e[e].needsExistence)
;if(s&&e.expectation.conditions.some(({form:e})=>e==="delete")){throw new a.dz(`${s} cannot hold together with --for delete.`)}}function shapeOf(e){
if(e.type==="path"&&!mayNameObject(e.path))return"url";return e.type==="object"&&qe.test(e.kind)?"plain":e.type}
const Ue=["ready","outcome","ingress-ip","ingress-hostname","ingress-address","cert-status","domains","results","results-file"]
;const canonical=e=>e.toLowerCase().replaceAll("-","_");function parseExport(e){const[,t,n]=/^([^={]*)=(.+)$/s.exec(e)??[];if(t===undefined||n===undefined){
throw new a.dz(`${(0,P.hD)(e)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`)}if(!/^[A-Za-z_][\w-]{0,99}$/.test(t)||t==="__proto__"){
throw new a.dz(`${(0,P.hD)(t)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`)}
const s=unquote(n.replace(/^jsonpath=/i,""));const r=compilePath(s);return{name:t,path:s,read:e=>exportedValue(r(e))}}function checkExportNames(e,t){
const n=new Map(Ue.map(e=>[canonical(e),`the built-in output ${e}`]));for(const{line:s,expectation:r}of e){for(const{name:e}of r.exports){
const r=n.get(canonical(e));if(r)throw new a.dz(`${t(s)}: --export: ${(0,P.hD)(e)} is taken by ${r}. Choose another name.`)
;n.set(canonical(e),`the export ${e} on line ${s}`)}}}const We=5e4;function parseTargets(e){const placeOf=e=>`resources, line ${e}`
;const t=splitLines(physicalLines(e,"resources"));let n=0;const s=t.map(e=>{const t=(0,a.MZ)(placeOf(e.number),()=>parseLine(e));n+=t.subjects.length
;if(n>We)throw new a.dz(`resources names more than the limit of ${We} objects.`);return t});checkExportNames(s,placeOf);return s}function parseTargetWords(e){
words_checkLength(e.join(" ").length,"Target");const t=(0,a.MZ)("Target",()=>parseLine({number:1,words:e}));checkExportNames([t],()=>"Target");return t}
function parseLine(e){const t=wordsOf(e);const n=t[0]==="-"?t.slice(1):t;const[s,...r]=n
;if(s===undefined||r.length>0||!/^\S+\s+\S/.test(s))return parseWords(n,e.number);const[i,o]=splitLines(physicalLines(s,"The argument"))
;if(o)throw new a.dz("One argument holds several lines. Give them with --resources FILE.");return parseWords(i?wordsOf(i):[],e.number)}
function wordsOf({words:e,fault:t}){if(!t)return e;e.forEach(refuseCurlyQuotes);throw e.map(flags_refusalOf).find(Boolean)??t}function parseWords(e,t){
const n=readFlags(e);const{operands:s,flags:r}=withoutCommand(n.operands,n.flags)
;s.concat([...r].flatMap(([e,t])=>_e[e].isFreeText?[]:t)).forEach(refuseVariable);const i=flags_valueOf(r,"--namespace");const o={line:t,
subjects:parseSubjects(s,r),expectation:parseExpectation(r),namespace:i===undefined||isOn(r,"--all-namespaces")?undefined:checkNamespace(i),
context:flags_valueOf(r,"--context"),timeoutMs:timeLimit(flags_valueOf(r,"--timeout"),"--timeout"),revision:flags_valueOf(r,"--revision"),
skips:listed(r.get("--skip")??[],"--skip").map(e=>(0,a.MZ)("--skip",()=>parseSkip(e))),shallow:isOn(r,"--shallow")};checkApplicability(o,r);return o}
function parseExpectation(e){const each=(t,n)=>(e.get(t)??[]).map(e=>(0,a.MZ)(t,()=>n(e.trim())));const t=each("--for",parseCondition)
;const n=each("--fail-when",parseCondition);checkConsistency(t,n);return{conditions:t,failWhen:n,images:each("--image",checkImage),
exports:each("--export",parseExport)}}const Ve=/^(?:.*[\\/]bin[\\/]|\.[\\/])?(?:kubectl|oc)(?:\.exe)?$/i
;const Ke=/^(?:\$|run:|cd|echo|exit|helm|k3s|microk8s|minikube|sleep|sudo|timeout)$/;function withoutCommand(e,t){const[n=""]=e;if(Ke.test(n)){
throw new a.dz(`${(0,P.hD)(n)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`)}const s=Ve.test(n)
;const r=s||n==="kube-await"?e.slice(1):e;const[i="",o=""]=r.map(e=>e.toLowerCase());const c=new Map(t);if(i==="rollout"&&o==="status"){restateRolloutFlags(c)
;return{operands:r.slice(2),flags:c}}if(c.has("--watch")){throw new a.dz("--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.")}
if(i==="wait"){if(c.has("--filename")&&!c.has("--recursive"))c.set("--recursive",["true"]);return{operands:r.slice(1),flags:c}}if(s){
const e=i==="rollout"?`${i} ${o}`:i;throw new a.dz(`${(0,P.hD)(`kubectl ${e}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.`+(0,
P.au)(e,["wait","rollout status"]))}if(r[1]==="wait"&&(0,P.au)(i,["kubectl"])){throw new a.dz(`${(0,P.hD)(i)} is not a kind. Did you mean kubectl?`)}return{
operands:r,flags:c}}function restateRolloutFlags(e){if((flags_valueOf(e,"--revision")??"0")!=="0"){
throw new a.dz("--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.")}e.delete("--revision")
;if(timeLimit(flags_valueOf(e,"--timeout"),"--timeout")===0)e.set("--timeout",["-1"]);if(flags_valueOf(e,"--watch")==="false")e.set("--timeout",["0"])}
async function readSettings(e,t=[]){const{resources:n,conditions:s,pulumiStack:r,rules:i,...o}=readOptions(e)
;if(i.trim()||/cel/i.test([s,n,...t].join()))await prepareCel()
;const c=[...t.length>0?[parseTargetWords(t)]:[],...parseTargets(n),...r?[parseTargetWords([`--pulumi-stack=${r}`])]:[]];if(c.length===0){
throw new a.dz('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.')}return{...o,
targets:withConditions(c,parseConditions(s)),rules:i.trim()?parseRules(i):[],budget:new Budget}}function takesConditions(e){
return e.type==="object"||e.type==="set"||e.type==="path"&&mayNameObject(e.path)}function withConditions(e,t){if(t.length===0)return e
;const isOpen=e=>e.expectation.conditions.length===0&&e.subjects.some(takesConditions);if(!e.some(isOpen)){
throw new a.dz("conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members "+"of a file, release or stack. Remove it, or name the objects.")
}const asksForMore=({expectation:e})=>e.exports.length+e.images.length>0;const n=t.some(({form:e})=>e==="delete")&&e.filter(isOpen).find(asksForMore);if(n){
throw new a.dz(`resources, line ${n.line}: --export and --image cannot go with the condition "delete".`)}return e.map(e=>isOpen(e)?{...e,expectation:{
...e.expectation,conditions:t}}:e)}var He=__nccwpck_require__(8474);var Ge=__nccwpck_require__(8871);var Ye=__nccwpck_require__(1143)
;var Je=__nccwpck_require__(9606);var Ze=__nccwpck_require__(5114);const Qe=2e4;const Xe=new Map(Object.entries({gcp:"gke-gcloud-auth-plugin",azure:"kubelogin"
}));async function credentialSource(e,t){const{server:n,cluster:s,user:r}=e;if(n.protocol==="http:")return()=>Promise.resolve({});const i=await readStored(r,t)
;if(r.exec&&!i.authorization&&!i.cert){const{pluginSource:e}=await __nccwpck_require__.e(589).then(__nccwpck_require__.bind(__nccwpck_require__,589))
;return e(r.exec,{...t,cluster:s})}if(r.authProvider&&!i.authorization){refuseOtherProviders((0,o.$6)(r.authProvider,"name"))
;const{oidcSource:e}=await __nccwpck_require__.e(799).then(__nccwpck_require__.bind(__nccwpck_require__,8799));const n=await e((0,
o.$5)(r.authProvider,"config"),t);return async e=>({...i,...await n(e)})}if(!(r.tokenFile??r.certFile))return()=>Promise.resolve(i);let a=i;return async()=>{
a=await readStored(r,t).catch(()=>a);return{...a,expiresAt:Date.now()+Qe}}}function originOf({user:e}){
const t=[e.tokenFile,e.keyFile].flatMap(e=>e?`the file ${(0,Je.pS)(e)}`:[]);const n=URL.parse((0,o.$6)(e.authProvider,"config","idp-issuer-url"))
;const s=e.exec&&`the credential plugin ${(0,Ze.NQ)(e.exec)}`;const r=[...t,s,n&&`the OIDC provider ${n.origin}`]
;return r.filter(Boolean).join(" and ")||"what its kubeconfig holds, and no plugin"}function impersonationHeaders(e){
const t=Object.entries(e.impersonateExtra??{})
;const n=[["Impersonate-User",[e.impersonateUser]],["Impersonate-Uid",[e.impersonateUid]],["Impersonate-Group",e.impersonateGroups??[]],...t.map(([e,t])=>[`Impersonate-Extra-${encodeURIComponent(e)}`,t])]
;const encode=e=>e?Buffer.from(e).toString("latin1"):[];const s=n.map(([e,t])=>[e,t.flatMap(encode)]);return Object.fromEntries(s.filter(([,e])=>e.length>0))}
async function readStored(e,{mask:t}){const n=`of user "${e.name}"`;const s=await(0,Je.Je)(`the client certificate ${n}`,e.certData,e.certFile)
;const r=s&&await(0,Je.Je)(`the client key ${n}`,e.keyData,e.keyFile);t(r);const i=s&&r&&(0,Je.h)(s,r)
;if(i)throw new a.dz(`Cannot use the client certificate ${n}: ${i}.`);return{authorization:await readAuthorization(e,t),cert:s,key:r}}
async function readAuthorization(e,t){let n=e.token;if(e.tokenFile){try{n=await(0,Je.nd)(e.tokenFile,`the token file ${(0,Je.pS)(e.tokenFile)}`)
;if(!n.trim())throw new a.dz(`The token file ${e.tokenFile} is empty.`)}catch(t){if(!e.token)throw t;n=e.token}}if(!n){
return e.username&&`Basic ${Buffer.from(`${e.username}:${e.password??""}`).toString("base64")}`}t(n);const s=(0,Ye.CM)(n);if(s)return s
;throw new a.dz("The token has a line break or another character that no token has. Store it as one line.")}function refuseOtherProviders(e){
if(e==="oidc")return;const t=Xe.get(e)??"an exec plugin"
;throw new a.dz(`The kubeconfig uses the auth-provider "${e}", which kubectl does not support either. Use ${t} instead.`)}var et=__nccwpck_require__(8947)
;var tt=__nccwpck_require__(9216);var nt=__nccwpck_require__(7030);const st="/var/run/secrets/kubernetes.io/serviceaccount"
;const rt=/\b(apiVersion|clusters|contexts|users)"?\s?:/;const isAuto=e=>e.trim().toLowerCase()==="auto";async function loadKubeconfig(e){
const t=await(isAuto(e.kubeconfig)?discover(e):readGiven(e));return{currentContext:t.find(e=>e.currentContext)?.currentContext??"",
contexts:t.flatMap(e=>e.contexts),clusters:t.flatMap(e=>e.clusters),users:t.flatMap(e=>e.users)}}const kubeconfigIn=e=>[e,(0,Je.Ey)(e)].find(e=>rt.test(e))
;async function readGiven(e){const t=e.kubeconfig.trim();const n=kubeconfigIn(e.kubeconfig);if(n)return[(0,Ze.DU)(n,"the kubeconfig",e.workingDirectory)]
;const s=(0,Je.Jf)(t,e);const r=s?[s]:existingPaths(t,e);if(r.length>0)return readFiles(r);if(t==="[secret]"){
throw new a.dz('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.')}throw(0,
Je.mX)("kubeconfig","a kubeconfig in YAML, JSON or base64",t,e)}async function discover(e){const t=e.env.KUBECONFIG?.trim();if(t){const n=existingPaths(t,e)
;if(n.length>0)return readFiles(n);const s=(0,Je.nO)(t)?` (${t})`:""
;throw new a.dz(`The KUBECONFIG variable names no file that exists${s}. `+"It takes paths; give the text of a kubeconfig as `kubeconfig`.")}const n=(0,
Je.Jf)("~/.kube/config",e);if(n)return readFiles([n]);const s=await inClusterKubeconfig(e.env);if(s)return[s]
;throw new a.dz("No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a "+"service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.")
}function existingPaths(e,t){return e.split(de.delimiter).flatMap(e=>e?(0,Je.Jf)(e,t)??[]:[])}async function readFiles(e){const t=[];for(const n of e){
const e=`the kubeconfig ${n}`;const s=await(0,Je.nd)(n,e);t.push((0,Ze.DU)(kubeconfigIn(s)??s,e,(0,de.dirname)(n)))}return t}
async function inClusterKubeconfig(e,t=st){const{KUBERNETES_SERVICE_HOST:n,KUBERNETES_SERVICE_PORT:s}=e;if(!n||!s||!(0,le.existsSync)((0,
de.join)(t,"token")))return undefined;const r=(0,de.join)(t,"namespace");const i=e.POD_NAMESPACE??((0,le.existsSync)(r)?await(0,Je.nd)(r,r):"")
;const o="in-cluster";const a=`https://${(0,nt.isIPv6)(n)?`[${n}]`:n}:${s}`;const c={"current-context":o,contexts:[{name:o,context:{cluster:o,user:o,
namespace:i.trim()}}],clusters:[{name:o,cluster:{server:a,"certificate-authority":"ca.crt"}}],users:[{name:o,user:{tokenFile:"token"}}]};return(0,
Ze.DU)(JSON.stringify(c),"the service account",t)}const it=20;const ot=253;function chooseProfile(e,t){const n=[t.context,e.currentContext].find(Boolean)
;if(!n){throw new a.dz(`The kubeconfig has no current context. Set \`context\`. ${known("context",e.contexts)}`)}const s=named("context",n,e.contexts)
;const r=named("cluster",[t.cluster].find(Boolean)??s.cluster,e.clusters);const i=s.user?named("user",s.user,e.users):{name:""}
;const o=parseServer(r.server,`The server of the kubeconfig's cluster "${r.name}"`);refuseConflicts(r,i);return{label:n,namespace:s.namespace??"default",
server:o,cluster:r,user:i}}function directProfile(e){const[t,n,s]=[e.server,e.token,e.caCert].map(e=>e?.trim());if(!t){if(!n&&!s)return undefined
;throw new a.dz(`\`${n?"token":"ca-cert"}\` needs \`server\`: it is never used with the server of a kubeconfig. `+"If `server` comes from a secret, check that the secret is set.")
}if(!isAuto(e.kubeconfig)){throw new a.dz("Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.")}
const r=parseServer(t,"`server`");if(r.protocol==="http:"&&(n||s)){throw new a.dz("`server` must start with https:// when `token` or `ca-cert` is given.")}
const i=r.host;return{label:i,namespace:"default",server:r,cluster:{name:i,server:r.href,skipTLSVerify:false,...s?authority(s,e):{}},user:{name:i,
token:n?.replace(/^Bearer\s+/i,"")}}}function authority(e,t){const n=[e,(0,Je.Ey)(e)].find(e=>e.includes("-----BEGIN "));if(n)return{
caData:Buffer.from(n).toString("base64")};const s=(0,Je.Jf)(e,t);if(s)return{caFile:s};throw(0,Je.mX)("ca-cert","a certificate in PEM or base64 of PEM",e,t)}
function parseServer(e,t){const n=URL.parse(e.includes("://")?e:`https://${e}`)
;if(!n||!["https:","http:"].includes(n.protocol)||n.username||n.password||n.search||n.hash){
throw new a.dz(`${t} must be a URL such as https://host:6443, without a password or a query.`)}return n}function named(e,t,n){const s=n.find(e=>e.name===t)
;if(s)return s;if(t.length>ot||t.includes("\n")){throw new a.dz(`The ${e} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)}
const r=n.map(e=>e.name);const i=(0,P.pA)(t,r);const o={context:", or it names no cluster",cluster:", or it has no server"}[e]??""
;const c=i?` Did you mean "${i}"?`:"";throw new a.dz(`The kubeconfig has no ${e} "${t}"${o}.${c} ${known(e,n)}`)}function known(e,t){
const n=[...new Set(t.map(e=>e.name))];if(n.length===0)return`It has no ${e}s.`;const s=n.length>it?` and ${n.length-it} more`:""
;return`Its ${e}s: ${n.slice(0,it).join(", ")}${s}.`}function refuseConflicts(e,t){const n=`cluster "${e.name}"`;const s=`user "${t.name}"`
;const r=Object.keys(t.impersonateExtra??{})
;const i=[[e.caData&&e.caFile,`${n} has both certificate-authority and certificate-authority-data`],[e.skipTLSVerify&&(e.caData??e.caFile),`${n} has both a certificate authority and insecure-skip-tls-verify`],[t.certData&&t.certFile,`${s} has both client-certificate and client-certificate-data`],[t.keyData&&t.keyFile,`${s} has both client-key and client-key-data`],[(t.certData??t.certFile)&&!(t.keyData??t.keyFile),`${s} has a certificate but no key`],[t.token&&(t.username??t.password),`${s} has both a token and a username or password`],[t.exec&&t.authProvider,`${s} has both exec and auth-provider`],[!t.impersonateUser&&[t.impersonateUid,t.impersonateGroups?.length,r.length].some(Boolean),`${s} has as-groups, as-uid or as-user-extra without as`]]
;const o=i.find(([e])=>e);if(o)throw new a.dz(`The kubeconfig's ${o[1]}.`)}async function loadAccess(e){if(e.kubeconfig.trim()===""){
throw new a.dz("`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for "+"forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.")
}const t=new Set;const mask=(n="")=>{for(const s of(0,Ge.JF)(n)){if(!t.has(s))e.onSecret(s);t.add(s)}};const n={env:e.env,mask:mask};const s=directProfile(e)
;if(s){mask(s.user.token);const e=new a.dz("A context needs a kubeconfig, and none is read when `server` is given. Remove one.");return{
connect:({context:t})=>t?Promise.reject(e):openConnection(s,n)}}const r=await loadKubeconfig(e);const{contexts:i,clusters:o,users:c}=r
;for(const{name:e}of[...i,...o,...c])t.add(e);for(const{namespace:e}of i)t.add(e);for(const e of(0,Ze.VY)(r))mask(e);return{
connect:async e=>openConnection(chooseProfile(r,e),n)}}async function openConnection(e,t){const{server:n,cluster:s,user:r}=e;const i=await(0,
Je.AS)(`the certificate authority of "${s.name}"`,s.caData,s.caFile);const o=(0,et.iJ)(n,s.proxyUrl,t.env);const a=await credentialSource({...e,cluster:{...s,
ca:i}},t);const u={ca:i,skipVerify:s.skipTLSVerify,serverName:s.tlsServerName};const l=new tt.o({server:n,proxy:o,...u});const d=new AbortController
;const f=new Ye.a5(()=>unlessAborted(()=>a(d.signal),d.signal));const h=n.pathname.replace(/\/+$/,"");const p=!s.disableCompression&&(o!==undefined||!(0,
et.U9)(n));const m={...impersonationHeaders(r),...p&&{"Accept-Encoding":"gzip"}};return{server:n.origin+h,description:`${l.where} with ${originOf(e)}`,
label:e.label,namespace:e.namespace,async get(e,{accept:t,signal:n,idleMs:s}){
if(/^[^?]*\/\.\.?([/?]|$)/.test(e))throw new c.v("fatal",'No object can have the name "." or "..".');const send=r=>l.send({path:h+e,headers:{...m,Accept:t},
credential:r,signal:n,idleMs:s});const r=await unlessAborted(()=>f.current(),n);const i=await send(r);if(i.status!==401)return i
;const o=await unlessAborted(()=>f.replace(r),n).catch(e=>{i.discard();throw e});if((0,Ye.cw)(o,r))return i;i.discard();return send(o)},dropIdleSockets(){
l.pool.dropIdleSockets()},close(){d.abort();l.close()}}}
const cancelled=()=>new c.v("credential","The credential had not arrived when the request was cancelled.");function unlessAborted(e,t){
if(t.aborted)return Promise.reject(cancelled());return new Promise((n,s)=>{(0,He.setMaxListeners)(0,t);const r=(0,He.addAbortListener)(t,()=>{s(cancelled())})
;void e().then(n,s).finally(r[Symbol.dispose])})}function apiVersionOf({group:e,version:t}){return e?`${e}/${t}`:t}function groupVersionPath(e){
return`${e.group?"/apis":"/api"}/${apiVersionOf(e)}`}
const ct=/^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/
;class Catalog{resources;unavailableGroups;#ee=new Map;#te=new Map;constructor(e,t){this.resources=e;this.unavailableGroups=t;for(const t of e.toReversed()){
this.#ee.set(`${(0,R._V)(t)}/`,t).set(`${(0,R._V)(t)}/${t.version}`,t)}}find(e,t){return this.#ee.get(`${(0,R._V)(e)}/${t??""}`)??this.#ee.get(`${(0,
R._V)(e)}/`)}candidates(e){const t=this.#te.get(e);if(t)return t;const[n="",...s]=e.toLowerCase().split(".");const r=s.join(".")
;const i=this.resources.filter(({names:e,shortNames:t})=>e.includes(n)||t.includes(n))
;const o=i.filter(({group:e,version:t})=>[e,`${t}.${e}`,e?"":t].includes(r));const a=r===""?i:o.length?o:i.filter(({group:e})=>e.startsWith(r))
;const c=a.filter((e,t)=>a.findIndex(t=>(0,R._V)(t)===(0,R._V)(e))===t);this.#te.set(e,c);return c}resolve(e){const t=this.candidates(e)
;if(t.length===0)this.#ne(e);if(t.length<=1)return t[0];const n=t.find(({group:e})=>ct.test(e));if(n)return n
;const s=t.map(({plural:e,group:t})=>`${e}.${t}`).join(", ");throw new a.dz(`"${e}" names more than one kind on this cluster. Write one of: ${s}.`)}#ne(e){
const t=new Set(this.resources.filter(t=>t.categories.includes(e.toLowerCase())).map(R._V));if(t.size===0)return;const n=[...t].slice(0,5).join(",")
;throw new a.dz(`"${e}" is a category, not a kind. Name the kinds that you mean, such as ${n}.`)}nearestSpelling(e){
const t=this.resources.flatMap(({names:t,shortNames:n,group:s})=>[...t,...n].map(t=>e.includes(".")&&s?`${t}.${s}`:t));return(0,P.pA)(e,t)}}
const ut=["v2","v2beta1"].map(e=>`application/json;g=apidiscovery.k8s.io;v=${e};as=APIGroupDiscoveryList`).concat("application/json").join(",")
;function describe(e,t,n,s){const r=(0,o.$6)(e,"responseKind","kind")||(0,o.$6)(e,"kind");const i=(0,o.$6)(e,"resource")||(0,o.$6)(e,"name");const a=(0,
o.$6)(e,"singularResource")||(0,o.$6)(e,"singularName");return{group:t,version:n,kind:r,plural:i,names:[r.toLowerCase(),i,a].filter(Boolean),shortNames:(0,
o.gT)(e,"shortNames").map(String),categories:(0,o.gT)(e,"categories").map(String),namespaced:(0,o.$6)(e,"scope")==="Namespaced"||(0,
o.at)(e,"namespaced")===true,hasStatusSubresource:s.includes("status")}}function fromAggregated(e){return(0,o.gT)(e,"items").flatMap(e=>(0,
o.gT)(e,"versions").map(t=>{const[n,s]=[(0,o.$6)(e,"metadata","name"),(0,o.$6)(t,"version")];if((0,o.$6)(t,"freshness")==="Stale")return{group:n,version:s}
;const r=(0,o.gT)(t,"resources").map(e=>{const t=(0,o.gT)(e,"subresources").map(e=>(0,o.$6)(e,"subresource"));return describe(e,n,s,t)});return{group:n,
version:s,resources:r}}))}class Discovery extends ApiReading{grant={url:"/apis"};catalog=new Catalog([],[]);#se;async read(e){
const[t,n]=await Promise.all([this.#se??this.#re("/api",e),this.#re("/apis",e)]);this.#se=t;const s=this.catalog;const r=[...t,...n]
;const i=r.flatMap(({group:e,version:t,resources:n})=>n??s.resources.filter(n=>n.group===e&&n.version===t))
;const o=r.filter(({resources:e})=>!e).map(({group:e})=>e);if(this.loaded&&JSON.stringify([i,o])===JSON.stringify([s.resources,s.unavailableGroups]))return
;this.catalog=new Catalog(i,o);this.publishAll()}async keepUp(e){do{await(0,u.v7)(this.remote.pollIntervalMs,e)}while(!e.aborted&&this.uses.required===0)}
async#re(e,t){const n=await this.remote.json(e,{...t,accept:ut});switch((0,o.$6)(n,"kind")){case"APIGroupDiscoveryList":return fromAggregated(n)
;case"APIVersions":return Promise.all((0,o.gT)(n,"versions").map(e=>this.#ie("",String(e),t)));case"APIGroupList":return Promise.all((0,
o.gT)(n,"groups").flatMap(e=>(0,o.gT)(e,"versions").map(n=>this.#ie((0,o.$6)(e,"name"),(0,o.$6)(n,"version"),t))));default:
throw new c.v("server",`${this.remote.connection.server} does not answer as a Kubernetes API server.`)}}async#ie(e,t,n){try{const s=groupVersionPath({group:e,
version:t});const r=(0,o.gT)(await this.remote.json(s,{...n,accept:"application/json"}),"resources");const i=new Set(r.map(e=>(0,o.$6)(e,"name")))
;const a=r.filter(e=>!(0,o.$6)(e,"name").includes("/")).map(n=>describe(n,e,t,i.has(`${(0,o.$6)(n,"name")}/status`)?["status"]:[]));return{group:e,version:t,
resources:a}}catch(n){if(e&&isRefusal(n,403,404,500,502,503,504))return{group:e,version:t};throw n}}}class Schema extends ApiReading{grant;#oe;hasStatus
;constructor(e,t){super(e);this.#oe=t;this.grant={url:`/openapi/v3${groupVersionPath(t)}`}}async read(e){const{group:t,kind:n}=this.#oe
;const s=await this.remote.json(this.grant.url,{...e,accept:"application/json"});const r=Object.values((0,o.$5)(s,"components","schemas")).find(e=>(0,
o.gT)(e,"x-kubernetes-group-version-kind").some(e=>(0,o.$6)(e,"group")===t&&(0,o.$6)(e,"kind")===n));this.hasStatus=r===undefined?undefined:(0,
o.at)(r,"properties","status")!==undefined;this.publishAll()}keepUp(e){return(0,u.v7)(this.hasStatus===undefined?this.remote.pollIntervalMs:Infinity,e)}}
const nameTopic=(e,t)=>`${e}/${t}`;const topicOf=e=>nameTopic((0,R.N6)(e),(0,R.Vb)(e));const labelTopic=(e,t)=>`${e}=${t}`;class ObjectIndex{byName=new Map
;#ae=new Set;#ce=new Map;#ue;put(e,t){const n=this.byName.get(e);if(t)this.byName.set(e,t);else this.byName.delete(e);this.#ue=undefined;const s=[e,h]
;for(const e of this.#ae){if(n)s.push(this.#le(n,e));if(t)s.push(this.#de(t,e))}return s}labelled(e){const t=Object.entries(e);let n=h;let s
;for(const[e,r]of t){if(!this.#ae.has(e))for(const t of this.byName.values())this.#de(t,e);this.#ae.add(e);const t=this.#ce.get(labelTopic(e,r))??new Set
;if(!s||t.size<s.size)[n,s]=[labelTopic(e,r),t]}if(!s)return{topic:n,objects:this.#ue??=[...this.byName.values()]};return{topic:n,
objects:[...s].filter(e=>t.every(([t,n])=>(0,R.Wy)(e,t)===n))}}#de(e,t){const n=labelTopic(t,(0,R.Wy)(e,t));this.#ce.set(n,(this.#ce.get(n)??new Set).add(e))
;return n}#le(e,t){const n=labelTopic(t,(0,R.Wy)(e,t));const s=this.#ce.get(n);s?.delete(e);if(s?.size===0)this.#ce.delete(n);return n}}
function collectionPath({resource:e,namespace:t}){const n=t&&`/namespaces/${encodeURIComponent(t)}`
;return`${groupVersionPath(e)}${n}/${encodeURIComponent(e.plural)}`}function objectPath(e,t){return`${collectionPath(e)}/${encodeURIComponent(t)}`}
function listPath(e,t){const n=e.name&&`metadata.name=${e.name.replace(/[\\,=]/g,"\\$&")}`;const s=Object.entries({labelSelector:e.labelSelector,
fieldSelector:[e.fieldSelector,n].filter(Boolean).join(","),...t}).flatMap(([e,t])=>t?[`${e}=${encodeURIComponent(t)}`]:[])
;return`${collectionPath(e)}?${s.join("&")}`}function acceptFor(e,t){
return e.metadataOnly?`application/json;as=${t};g=meta.k8s.io;v=v1,application/json`:"application/json"}const lt=500;const dt=5;const ft=3e4
;const isForgotten=e=>performance.now()-e>=ft;const versionOf=e=>(0,o.$6)(e,"metadata","resourceVersion");class Feed extends ApiReading{scope;grant
;index=new ObjectIndex;isLive=true;tooWide=false;#fe;#he;#pe="";#me=true;#ge=-Infinity;#we=-Infinity;#ye=0;constructor(e,t,n){super(e)
;const{resource:s,namespace:r,name:i}=t;this.scope=t;this.grant={group:s.group,plural:s.plural,namespace:r,name:i};this.#fe=n;this.#he=apiVersionOf(s)}
async read(e){try{this.#be(await this.#ke(e))}catch(e){throw this.#ve(e)}}#be(e){const t=this.index.byName;const n=[...t.keys()].filter(t=>!e.has(t))
;const s=[...e].filter(([e,n])=>t.get(e)!==n);this.snapshot=this.#me&&Number(this.#pe)||-Infinity
;const r=n.length>0||!this.loaded&&e.size===0&&this.uses.required>0;const i=r?Number.isFinite(this.snapshot)?this.snapshot:Infinity:-Infinity
;this.newestChange=s.reduce((e,[,t])=>Math.max(e,Number(versionOf(t))||Infinity),i);for(const e of n)this.#$e(e,undefined);for(const[e,t]of s)this.#$e(e,t)}
#ve(e){if(isRefusal(e,404)){this.#fe.onUnserved();return new c.v("backend",`the cluster does not serve ${this.scope.resource.plural} of ${this.#he}`)}
if(isRefusal(e,405))return new c.v("fatal",`Objects of kind ${this.scope.resource.kind} cannot be read.`);return e}async#ke(e){const{name:t}=this.scope
;if(t===undefined)return this.#V(e);this.#me||=isForgotten(this.#ge);if(this.#me){try{return await this.#V(e)}catch(e){if(!isRefusal(e,400,403,405))throw e
;this.#ge=performance.now()}}this.#me=true;const n=await this.#Se(t,e);this.#me=false;return n}async#V(e){const t=new Map;const n={...e,
accept:acceptFor(this.scope,"PartialObjectMetadataList")};let s="";do{const e=await this.remote.json(listPath(this.scope,{limit:lt,continue:s}),n)
;if(!Object.hasOwn(e,"items"))throw new c.v("server","The server answered a list without items.");for(const n of(0,o.gT)(e,"items"))if((0,
o.Ce)(n))t.set(topicOf(n),this.#Oe(n));s=(0,o.$6)(e,"metadata","continue");this.#pe=versionOf(e);const r=t.size+((0,o.tk)(e,"metadata","remainingItemCount")??0)
;if(s&&!this.loaded&&r>(this.#fe.maxObjects??Infinity)){this.tooWide=true;this.stop();return new Map}}while(s);return t}async#Se(e,t){try{
const n=acceptFor(this.scope,"PartialObjectMetadata");const s=await this.remote.json(objectPath(this.scope,e),{...t,accept:n});if(!(0,
o.Ce)(s.metadata))throw new c.v("server","The server answered with an object without metadata.");return new Map([[topicOf(s),this.#Oe(s)]])}catch(e){
if(isRefusal(e,404)&&(0,o.at)(e.details,"details","name"))return new Map;throw e}}async keepUp(e){
if(!this.#me||!isForgotten(this.#we)||!this.#pe)return super.keepUp(e);try{while(await this.#Ce(e))this.#ye=0
;throw new c.v("server","A watch ended as soon as it began.")}catch(t){if(e.aborted||!(t instanceof c.v))throw t;if(isRefusal(t,403,405)){
this.#we=performance.now();return super.keepUp(e)}await(0,u.v7)(this.retryDelayMs(++this.#ye,t),e)}}async#Ce(e){const t=performance.now()
;const n=listPath(this.scope,{watch:"true",resourceVersion:this.#pe,allowWatchBookmarks:"true",timeoutSeconds:dt})
;const s=acceptFor(this.scope,"PartialObjectMetadata");await eachEvent(await this.remote.connection.get(n,{accept:s,signal:e,idleMs:l}),e=>{this.#Ae((0,
o.$6)(e,"type"),(0,o.$5)(e,"object"))});return performance.now()-t>1e3}#Ae(e,t){if(e==="ERROR")throw new Refusal((0,o.tk)(t,"code")??500,t)
;if(!versionOf(t))throw new c.v("server","A watch event has no version.");this.#pe=versionOf(t);if(e==="BOOKMARK")return;this.#$e(topicOf(t),this.#Oe(t))
;if(e==="DELETED")this.#$e(topicOf(t),undefined);this.remote.wake()}#Oe(e){const t=this.index.byName.get(topicOf(e))
;if(t&&versionOf(e)&&versionOf(e)===versionOf(t)&&(0,R.kz)(e)===(0,R.kz)(t))return t;Reflect.deleteProperty((0,o.$5)(e,"metadata"),"managedFields")
;return Object.assign(e,{apiVersion:this.#he,kind:this.scope.resource.kind})}#$e(e,t){const n=this.index.byName.get(e);if(n===t)return
;for(const s of this.index.put(e,t))this.publish(s,n,t)}}const ht=3;const pt=50;function selectorOf(e){const t=Object.entries(e??{}).map(([e,t])=>`${e}=${t}`)
;return t.sort().join(",")}const keyOf=({name:e,labels:t})=>e===undefined?selectorOf(t):`/${e}`;class FeedPool{scope;#xe;#je=new Map;#Me=new Map;#Te;#Ee
;constructor(e,t){this.scope=e;this.#xe=t;this.#Ee=e.resource.kind!=="Secret"||e.metadataOnly===true}get whole(){return this.#je.get("")}get isEmpty(){
return this.#je.size===0&&!this.#Te}get#_e(){return[this.#Te,this.whole].find(e=>e?.loaded&&!e.tooWide)}find(e){const t=keyOf(e);if(t==="")return this.whole
;const n=this.#_e??this.#je.get(t);if(n)return n;for(const e of[this.#Te,this.whole]){if(!e)continue
;if(!e.tooWide&&e.fault?.type!=="forbidden"&&e.fault?.type!=="fatal")return e;this.#Ee=false}return undefined}consolidate(){if(!this.#_e)return
;for(const[e,t]of this.#je){if(e==="")continue;this.#je.delete(e);t.publishAll()}}want(e){this.#Me.set(keyOf(e),e);return this}open(){
if(this.#Me.has("")&&!this.whole)this.#je.set("",this.#xe(this.scope));const e=[...this.#Me].filter(([,e])=>!this.find(e));this.#Me.clear()
;const t=this.#je.size+e.length;if(e.length>0&&t>ht&&this.#Ee){this.#Te=this.#xe(this.scope,{maxObjects:t*pt});return}for(const[t,{name:n,labels:s}]of e){
const e=[this.scope.labelSelector,n===undefined&&selectorOf(s)].filter(Boolean).join(",");this.#je.set(t,this.#xe({...this.scope,name:n,labelSelector:e}))}}
forget(e){for(const[t,n]of this.#je)if(e.has(n))this.#je.delete(t);if(e.has(this.#Te))this.#Te=undefined}}const mt=1e4
;const resourceKey=({resource:e,metadataOnly:t})=>`${apiVersionOf(e)}/${e.plural}${t?"/metadata":""}`;class Cluster extends Client{id;#Ie=new Map;#Re=new Map
;#Pe=new Map;#Ne=new Map;#Fe;constructor(e,t,n){super(t,n);this.id=e}get discovery(){return this.#Fe??=new Discovery(this).start()}pathStatus(e){
const t=this.#Pe.get(e)??new PathStatus(this,e).start();this.#Pe.set(e,t);return t}schema(e){const t=resourceKey({resource:e,namespace:""})
;const n=this.#Ne.get(t)??new Schema(this,e).start();this.#Ne.set(t,n);return n}pool(e){const{resource:t,namespace:n,labelSelector:s="",fieldSelector:r=""}=e
;const i=`${resourceKey(e)}\n${n}\n${s}\n${r}`;const o=this.#Ie.get(i);if(o)return o;const onUnserved=()=>{
if(!this.discovery.fault)this.discovery.refresh(performance.now()-this.pollIntervalMs)};const a=new FeedPool(e,(e,t)=>new Feed(this,e,{...t,
onUnserved:onUnserved}).start());this.#Ie.set(i,a);if(s||r||t.namespaced&&!n){this.#Re.set(resourceKey(e),[...this.#Re.get(resourceKey(e))??[],a])}return a}
setHolding(e,t){return this.#Re.get(resourceKey(e))?.find(({whole:e})=>e?.index.byName.has(t))?.whole}closeUnused(e){
for(const e of this.#Ie.values())e.consolidate();const t=new Set([...this.readings].filter(t=>t instanceof Feed&&!t.used&&e-t.unusedSince>mt))
;if(t.size===0)return;for(const e of t){e.stop();this.readings.delete(e)}for(const[e,n]of this.#Ie){n.forget(t);if(n.isEmpty)this.#Ie.delete(e)}
for(const[e,t]of this.#Re)this.#Re.set(e,t.filter(e=>!e.isEmpty))}}
const gt="Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the "+"line to one cluster's objects with --component."
;const wt="If only the job that deployed had what it names, pass `kubeconfig`.";function serverOfUrls(e){
const t=e.flatMap(({subjects:e})=>e).find(e=>e.type==="path"&&e.url);if(t?.type!=="path"||!t.url)return undefined;const{origin:n,pathname:s}=new URL(t.url)
;return n+(/^(.*?)\/apis?\//.exec(s)?.[1]??"")}class Clusters{used=[];#Le;#De;#ze=new Map;#qe=new Map;#Be=new Map;#Ue=new Set;constructor(e,t){this.#Le=e
;this.#De=t}isChosen(e){const{kubeconfig:t,server:n,token:s,context:r}=this.#Le;return t!=="auto"||[n,s,r,e.context].some(e=>e!==undefined)}
async forLine(e,t=[]){const[n]=t;if(!n||this.isChosen(e)){return this.#We(await this.#Ve(this.#Le.kubeconfig,{context:e.context??this.#Le.context}))}
if(await this.#Ke(t)>1){throw new a.dz(`resources, line ${e.line}: the stack spans clusters, so say which one with --context.`)}return this.#He(n)}
async forStack(e,t){const n=this.isChosen(e);if(n&&t.length>1&&await this.#Ke(t)>1){const e=t.map(({label:e})=>e).join(", ")
;throw new a.dz(`The stack spans several clusters (providers ${e}), but one was given. ${gt}`)}const s=new Map;for(const r of t){
s.set(r,await(n?this.forLine(e):this.#He(r)))}return s}names(){const e=this.used.map(({connection:e})=>e);const t=new Map
;if(new Set(e.map(({server:e})=>e)).size<2)return t;for(const n of this.used){const{connection:s}=n;const{label:r,server:i}=s
;const o=e.some(e=>e.label===r&&e.server!==i);const a=o?this.#qe.get(s)??r:r;const c=o&&[...t.values()].includes(a);t.set(n,c?`${a} (${n.id+1})`:a)}return t}
close(){for(const e of this.#Be.values())e.close()}async#Ke(e){const t=new Set;for(const n of e){t.add(await this.#Ge(n).then(({server:e})=>e,()=>n))}
return t.size}async#He(e){const t=await this.#Ge(e);const n=!(e.kubeconfig??e.context??e.cluster);if(!n&&!this.#Ue.has(t)){this.#Ue.add(t)
;this.#De.onNote(`The Pulumi provider "${e.label}" connects to ${t.description}.`)}return this.#We(t)}async#Ge(e){
const{label:t,kubeconfig:n="auto",context:s,cluster:r,unreadable:i}=e;const o=`Cannot tell the cluster of the Pulumi provider "${t}"`
;if(i)throw new a.dz(`${o}: ${i}. Export with --show-secrets, or give a kubeconfig.`);try{const e=await this.#Ve(n,{context:s,cluster:r},false)
;if(!this.#qe.has(e))this.#qe.set(e,t);return e}catch(e){throw new a.dz(`${o}. ${(0,a.bD)(e)} ${wt}`)}}async#Ve(e,t,n=true){
const{workingDirectory:s,token:r,caCert:i,targets:o}=this.#Le;const a=this.#Le.server??(r===undefined?undefined:serverOfUrls(o))
;const c=n&&[a,r,i].some(Boolean)?{server:a,token:r,caCert:i}:undefined;const u=c?"":e;const l=this.#ze.get(u)??loadAccess({kubeconfig:e,...c,
workingDirectory:s,env:process.env,onSecret:this.#De.onSecret});this.#ze.set(u,l);const d=JSON.stringify([u,t.context,t.cluster])
;const f=this.#Be.get(d)??await(await l).connect(t);this.#Be.set(d,f);return f}#We(e){const t=this.used.find(t=>t.connection===e);if(t)return t
;const n=new Cluster(this.used.length,e,this.#Le.pollIntervalMs);this.used.push(n);return n}}const yt={
files:async()=>(await __nccwpck_require__.e(567).then(__nccwpck_require__.bind(__nccwpck_require__,567))).loadFiles,
stack:async()=>(await __nccwpck_require__.e(184).then(__nccwpck_require__.bind(__nccwpck_require__,5184))).loadStack};const isSource=e=>e.type in yt
;async function loadSource(e,t){const n=await yt[e.type]();return n(e,t)}class ClusterView{#Ye;#Je;#Ze;constructor(e,t){this.#Ye=e;this.#Je=t}get(e,t,n){
return this.list(e,t,{name:n})[0]}list(e,t,n={}){return this.#X(e,t,n,true)??[]}peek(e,t,n={}){return this.#X(e,t,n,false)}hasPassed(e){
return this.#Je.hasPassed(e)}hasStatus(e){const t=this.catalog()?.find(e);if(!t||t.hasStatusSubresource)return t?.hasStatusSubresource
;const n=this.#Ye.schema(t);this.#Je.glance(n);return n.hasStatus}catalog(e=true){const{discovery:t}=this.#Ye
;if(t.loaded)this.#Je.glance(t);else this.#Je.use(t,h,e);return t.loaded?t.catalog:undefined}missKind(){this.#Je.use(this.#Ye.discovery,h,true)}status(e){
const t=this.#Ye.pathStatus(e);return this.#Je.use(t,h,true)?t.status:undefined}read(e,t,n=true,s){if(this.#Ze&&this.#Ze!==e.resource&&!s)return undefined
;const r=t.name===undefined?undefined:nameTopic(e.namespace,t.name);const i=(r===undefined?undefined:this.#Ye.setHolding(e,r))??this.#Qe(e,t);let o
;if(i&&r!==undefined){const e=i.index.byName.get(r);if(this.#Je.use(i,r,n))o=e?[e]:[]}else if(i){const{topic:e,objects:r}=i.index.labelled(t.labels??{})
;if(this.#Je.use(i,e,n,s))o=r}if(this.#Je.loading)this.#Ze=e.resource;return o}#X(e,t,n,s){const r=this.catalog(s);const i=r?.find(e);if(!i){
if(r&&s)this.missKind();return r&&[]}const{name:o,labels:a,fields:c,metadataOnly:u}=n;if(o==="")return[];const l={resource:i,namespace:i.namespaced?t:"",
fieldSelector:c,metadataOnly:u};if(o!==undefined&&i.namespaced&&t===""){const e=[c,`metadata.name=${o}`].filter(Boolean).join(",");return this.read({...l,
fieldSelector:e},{labels:a},s)}return this.read(l,{name:o,labels:a},s)}#Qe(e,t){const n=this.#Ye.pool(e);const s=n.find(t);if(!s)this.#Je.demand(()=>n.want(t))
;return s}}const typedKind=(e,t="")=>({group:t,kind:e});const bt=typedKind("ConfigMap");const kt=typedKind("CronJob","batch")
;const vt=typedKind("DaemonSet","apps");const $t=typedKind("Deployment","apps");const St=typedKind("EndpointSlice","discovery.k8s.io")
;const Ot=typedKind("Event");const Ct=typedKind("Ingress","networking.k8s.io");const At=typedKind("Job","batch");const xt=typedKind("Namespace")
;const jt=typedKind("PersistentVolumeClaim");const Mt=typedKind("Pod");const Tt=typedKind("ReplicaSet","apps");const Et=typedKind("Secret")
;const _t=typedKind("Service");const It=typedKind("StatefulSet","apps");const Rt=typedKind("StorageClass","storage.k8s.io");const Pt=4;function kubectl(e,...t){
return["kubectl",...t,...e?["-n",e]:[]].map(P.TL).join(" ")}function kubectlOn(e,...t){const n=(0,R.I)(e);const s=n.group.includes(".")?(0,R._V)(n):n.kind
;return kubectl((0,R.N6)(e),...t,`${s.toLowerCase()}/${(0,R.Vb)(e)}`)}function contextFlag(e,t){
return`${e.startsWith("helm ")?"--kube-context":"--context"} ${(0,P.TL)(t)}`}function describing(e,t="See why"){return{advice:t,command:kubectlOn(e,"describe")}
}function withNextStep(e,t){const{advice:n,command:s}=typeof t==="string"?{advice:t,command:undefined}:t;return{...e,advice:n,command:s,nextStep:(0,
P.HM)(n??"",s??"")||undefined}}function findingOn(e,t,n){return withNextStep({subject:e,path:[],key:`${(0,R.XF)(e)} ${t}`,text:t,cause:t},n)}
function finding(e,t,n){return findingOn((0,R.H8)(e),t,n)}function through(e,t,n){const s=(0,R.H8)(e);return t.map(e=>({...e,path:[s,...e.path],
cause:`${n??`${s.kind} ${s.name}`}: ${e.cause}`}))}function diagnoseAwaited(e,t){
const n=e.filter(({kind:e})=>t.definitionOf(e).stuck!==undefined).flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s
})??[]).filter(e=>t.assess(e).state!=="ready");const s=[];for(const e of n){if(s.length<Pt)s.push(...through(e,t.diagnose(e)))}return s.slice(0,Pt)}const Nt=3
;function nearAmong(e,t){const n=t.toSorted();const s=n.filter(t=>t.startsWith(`${e}-`)||t.endsWith(`-${e}`));const r=(0,P.pA)(e,n)
;return[...new Set(r===undefined?s:[r,...s])].slice(0,Nt)}function namesBeside(e,t){return(t.peek(e,e.namespace,{metadataOnly:true})??[]).map(R.Vb)}
function diagnoseName(e,t){const n=nearAmong(e.name,t);return n[0]?[findingOn(e,`similar names exist: ${n.join(", ")}`,`Did you mean ${n[0]}?`)]:[]}
function isMissingNamespace(e,t){return e!==""&&t.peek(xt,"",{name:e,metadataOnly:true})?.length===0}function diagnoseNamespace(e,t){
if(!isMissingNamespace(e,t))return[];const n=(0,R.zI)(xt,"",e);const[s]=nearAmong(e,namesBeside(n,t))
;const r=s?`Did you mean -n ${s}?`:"Check the namespace, and that this is the right cluster.";return[findingOn(n,`namespace ${e} does not exist`,r)]}
function diagnoseMisplaced(e,t,n=(e.namespace?t.peek(e,"",{name:e.name,metadataOnly:true}):[]),s=e.kind){
const r=[...new Set(n?.map(R.N6))].filter(t=>t&&t!==e.namespace);const i=r.sort().slice(0,Nt);const o=`there is a ${s} ${e.name} in namespace ${i.join(", ")}`
;const a=i[0]?[findingOn(e,o,`If that is the one, use -n ${i[0]}.`)]:[];return[...diagnoseNamespace(e.namespace,t),...a]}function diagnoseMissing(e,t){
return[...diagnoseMisplaced(e,t),...diagnoseName(e,namesBeside(e,t))]}function misspeltAs(e,t){const letters=e=>e.replace(/\d/g,"");return(0,
P.pA)(e.name,namesBeside(e,t).filter(t=>letters(t)!==letters(e.name)))}var Ft=__nccwpck_require__(306);var Lt=__nccwpck_require__(6516)
;const Dt=[[/exceeded quota/,"a quota was exceeded"],[/failed calling webhook/,"an admission webhook could not be called"],[/denied the request|denied request/,"an admission check denied an object"],[/field is immutable|updates to statefulset spec/,"an immutable field was changed"],[/invalid ownership metadata|already exists/,"an object exists already and is not part of the release"],[/conflicts? with "|Apply failed with/,"another field manager owns a field"],[/is forbidden/,"the API server forbade an object"],[/is invalid|failed to create typed patch|cannot be handled as/,"the API server rejected an object as invalid"],[/no matches for kind/,"the cluster does not serve a kind in the chart"],[/namespaces "[^"]{1,63}" not found/,"a namespace does not exist"],[/meet the specifications of the schema/,"the values do not fit the chart's schema"],[/execution error|parse error|template: /,"a template could not be rendered"],[/timed out|deadline exceeded|timeout waiting/i,"Helm timed out waiting for its objects"],[/context canceled/,"Helm was interrupted"],[/(pre|post)-(install|upgrade|rollback)/,"a hook failed"],[/not ready|stalled resources/,"an object did not become ready"]]
;function causeOfHelmFailure(e){return Dt.find(([t])=>t.test(e))?.[1]}const zt=32*Lt.pg;const qt=/^crds\/.*\.(ya?ml|json)$/i;const Bt=new WeakMap
;const fromBase64=e=>Buffer.from(e,"base64");function unpack(e,t){const n=(0,o.$6)(e,"data","release");const s=fromBase64((0,
R.VF)(e,Et)?fromBase64(n).toString():n);try{const e=s[0]===31&&s[1]===139;const{gunzipSync:t}=process.getBuiltinModule("node:zlib");return JSON.parse((e?t(s,{
maxOutputLength:zt}):s).toString())}catch(e){
const n=(0,o.$6)(e,"code")==="ERR_BUFFER_TOO_LARGE"?`it unpacks to more than the limit of ${zt/Lt.pg} MB`:"it is damaged, or was not written by Helm 3 or 4"
;throw new a.dz(`Cannot read ${t}: ${n}.`)}}function definitionsIn(e){if(!qt.test((0,o.$6)(e,"name")))return[];try{return(0,Ft.B2)((0,oe.hN)((0,
Lt.g7)(fromBase64((0,o.$6)(e,"data"))),"crds/")).filter(({kind:e})=>e.group!=="kustomize.config.k8s.io").map(e=>({...e,
mayBeAbsent:"in the chart's crds/ directory, but not installed"}))}catch{return[]}}function membersOfRelease(e,t,n){const s=(0,
o.gT)(e,"chart","files").flatMap(definitionsIn);const r=(0,Ft.B2)((0,oe.hN)((0,o.$6)(e,"manifest"),`the manifest in ${n}`));return[...s,...r].map(e=>({...e,
namespace:e.namespace||t}))}const hooksIn=(e,...t)=>(0,o.gT)(e,"hooks").filter(e=>t.includes((0,o.$6)(e,"last_run","phase")));function hookObject(e,t,n){
const s=(0,o.$5)((0,oe.hN)((0,o.$6)(e,"manifest"),`a hook in ${n}`)[0]);return{type:"object",kind:(0,R.I)(s),name:(0,R.Vb)(s),namespace:(0,R.N6)(s)||t}}
const wasStoppedEarly=e=>hooksIn(e,"Failed").length>0&&/\bpre-(install|upgrade|rollback)\b/.test(descriptionOf(e));const descriptionOf=e=>(0,
o.$6)(e,"info","description");function failureOf(e,t){const[n]=hooksIn(e,"Failed");if(n)return`the hook ${(0,o.$6)(n,"kind")}/${(0,o.$6)(n,"name")} failed`
;const s=descriptionOf(e);const r=causeOfHelmFailure(s)
;const i=t.find(({kind:{kind:e,group:t},namespace:n,name:r})=>[`${e}${t&&`.${t}`} "${r}"`,`"${r}" with kind ${e}:`,`${e}/${n}/${r} `].some(e=>s.includes(e)))
;return r&&i?`${r} (${i.kind.kind}/${i.name})`:r}function decode(e){const t=`the Helm record ${(0,R.Vb)(e)}`;const n=unpack(e,t);const s=(0,
o.$6)(n,"namespace")||(0,R.N6)(e);let r;const members=()=>r??=wasStoppedEarly(n)?[]:membersOfRelease(n,s,t);const i=(0,o.$6)(n,"info","status");return{status:i,
chart:["name","version"].map(e=>(0,o.$6)(n,"chart","metadata",e)).filter(Boolean).join("-"),
isRollback:i==="pending-rollback"||descriptionOf(n).startsWith("Rollback "),failure:()=>failureOf(n,members()),
unfinishedHooks:()=>hooksIn(n,"Running","Failed").map(e=>hookObject(e,s,t)),members:members}}function recordIn(e){const t=Bt.get(e)??decode(e);Bt.set(e,t)
;return t}const Ut={group:"helm.sh",kind:"Release"};const Wt=3e4;const Vt=new Set(["deployed","failed","pending-install"]);const revisionOf=e=>(0,
o.tk)(e,"metadata","labels","version")??0;function pinnedRevision(e){if(e===undefined)return undefined;if(/^[1-9]\d{0,8}$/.test(e))return Number(e)
;throw new a.dz(`--revision of a Helm release is a number, as "helm history" shows it, not "${e}".`)}const recordsOf=e=>({labels:{owner:"helm",name:e},
metadataOnly:true});const latestOf=e=>e.reduce((e,t)=>revisionOf(t)>revisionOf(e)?t:e);function peekStored(e,t,n){for(const s of[Et,bt]){
const r=n.peek(s,t,recordsOf(e));if(r?.length)return[s,r]}return undefined}function peekRecord(e,t,n){const s=t&&n.peek(e,(0,R.N6)(t),{name:(0,R.Vb)(t)})?.[0]
;return s&&recordIn(s)}function peekRelease(e,t,n){const s=peekStored(e,t,n);return s&&peekRecord(s[0],latestOf(s[1]),n)}function absence(e,t){
const n=t===undefined?pending(e):{...pending("uninstalled during the wait"),failsAfterMs:Wt};return{verdict:n,members:[]}}function statusVerdict(e,t,n){
const s=[e.chart,e.isRollback?"a rollback":""].filter(Boolean).join(", ");const r=`revision ${t}${s&&` (${s})`}`
;if(e.status==="deployed")return ready(`${r} is deployed`);if(e.status!=="failed")return pending(`${r} is ${e.status||"without a status"}`);const i=e.failure()
;return{...failed(`${r} failed${i?`: ${i}`:""}; for Helm's message, run: ${n}`),command:n}}function judgeRelease(e,t,n){const{view:s,firstSeen:r}=n
;const i=pinnedRevision(n.revision);const[o,a]=peekStored(e,t,s)??[Et,s.list(Et,t,recordsOf(e))]
;if(a.length===0)return absence(`no such Helm release in namespace ${t}`,r);const c=latestOf(a);const u=revisionOf(c);const alone=e=>({verdict:e,members:[],
revision:u});if(i!==undefined&&u<i)return alone(pending(`at revision ${u}, waiting for ${i}`));const l=s.get(o,t,(0,R.Vb)(c))
;if(!l)return alone(pending(`the record of revision ${u} is gone`));const d=recordIn(l)
;if(d.status.startsWith("uninstall"))return absence(`revision ${u} is ${d.status}`,r);const f=`helm history ${e} -n ${t}`;const h=i??r??u;if(u>h&&d.isRollback){
const e=a.find(e=>revisionOf(e)===u-1);const t=peekRecord(o,e,s)?.failure();const n=(0,P.HM)(`rolled back by revision ${u}`,t??"");return alone({
...failed(`${n}; for ${t?"Helm's message":"the cause"}, run: ${f}`),command:f})}if(i!==undefined&&u>i){
return alone(failed(`revision ${i} was superseded by revision ${u}`))}const p=!n.shallow&&Vt.has(d.status)?d.members():[];return{verdict:statusVerdict(d,u,f),
members:p,revision:u}}function diagnoseRecord({name:e,namespace:t},n){try{const s=peekRelease(e,t,n)
;return s&&diagnoseAwaited([...s.unfinishedHooks(),...s.members()],n)}catch(e){if(e instanceof a.dz)return[];throw e}}function diagnoseRelease(e,t){
const n=diagnoseRecord(e,t);if(n)return n;const s=t.peek(Et,e.namespace,{labels:{owner:"helm"},metadataOnly:true});const r=new Set(s?.map(e=>(0,
R.Wy)(e,"name")));if(r.has(e.name))return[];const i=t.peek(Et,"",recordsOf(e.name))??[];return[...diagnoseMisplaced(e,t,i,"release"),...diagnoseName(e,[...r])]}
function lookupBy(e){const t=new WeakMap;return(n,s)=>{if(!n)return[];let r=t.get(n);if(!r){r=new Map;for(const t of n){for(const n of e(t)){const e=r.get(n)
;if(e)e.push(t);else r.set(n,[t])}}t.set(n,r)}return r.get(s)??[]}}const Kt=2;const Ht=lookupBy(e=>[(0,o.$6)(e,"involvedObject","uid")]);const orderOf=e=>`${(0,
o.$6)(e,"metadata","creationTimestamp")} ${(0,R.Vb)(e)}`;function eventsOf(e,t,n){return Ht(t.peek(Ot,(0,R.N6)(e)||"default",{fields:n}),(0,
R.kz)(e)).toSorted((e,t)=>orderOf(e)<orderOf(t)?1:-1).map(({reason:e="",message:t=""})=>({reason:e,message:(0,
P.TN)(t.replace("(combined from similar events): ",""))}))}const warningsOf=(e,t)=>eventsOf(e,t,"type=Warning");function diagnoseWarnings(e,t,n){const s=new Map
;for(const{reason:r,message:i}of warningsOf(e,t)){if(!s.has(r)&&!n?.test(r))s.set(r,i)}const r=describing(e,"See all of its events")
;return[...s].slice(0,Kt).map(([t,n])=>finding(e,(0,P.HM)(`Warning ${t}`,n),r))}const Gt=["True","False","Unknown"]
;const Yt=["lastTransitionTime","lastUpdateTime","lastHeartbeatTime"];function statusOf(e){const t=(0,o.at)(e,"status")
;const n=typeof t==="boolean"?String(t):(0,o.$6)(e,"status");return Gt.find(e=>e.toLowerCase()===n.toLowerCase())??n}function timeOf(e){
const t=Yt.map(t=>Date.parse((0,o.$6)(e,t))).filter(Number.isFinite);return t.length>0?Math.max(...t):NaN}function conditionsOf(e){
const t=Array.isArray(e)?e:(0,o.gT)(e,"status","conditions");const n=new Map;for(const e of t){const t=(0,o.$6)(e,"type").toLowerCase()
;const s=n.has(t)&&timeOf(e)<timeOf(n.get(t));if(t&&!s)n.set(t,e)}return[...n.values()].map(e=>{const t=(0,o.tk)(e,"observedGeneration");return{type:(0,
o.$6)(e,"type"),status:statusOf(e),reason:(0,o.$6)(e,"reason"),message:(0,o.$6)(e,"message"),...t===undefined?{}:{observedGeneration:t}}})}
function conditionOf(e,t){const n=t.toLowerCase();return conditionsOf(e).find(e=>e.type.toLowerCase()===n)}function trueCondition(e,t){const n=conditionOf(e,t)
;return n?.status==="True"?n:undefined}function explanationOf({reason:e,message:t}){return(0,P.TN)((0,P.HM)(e,t))}function describeCondition(e){return(0,
P.HM)((0,P.TN)(`${e.type} is ${e.status||"not set"}`),explanationOf(e))}function staleCondition({type:e,observedGeneration:t},n=0){
if(t===undefined||t>=n)return undefined;return`the spec is at generation ${n}, but ${(0,P.TN)(e)} is still about generation ${t}`}function judgeCondition(e,t){
const n=conditionOf(e,t);if(!n)return pending(`no ${t} condition yet`);return n.status==="True"?ready(`${t} is True`):pending(describeCondition(n))}
function describePhase(e){const t=(0,o.$6)(e,"status","phase");return t?(0,P.TN)(`phase is ${t}`):"no phase yet"}function staleGeneration(e){const t=(0,R.gS)(e)
;const n=(0,o.tk)(e,"status","observedGeneration");if(t===undefined||n===undefined||n>=t)return undefined
;return pending(`the spec is at generation ${t}, but the status is still about generation ${n}`)}function unobserved(e){const t=(0,
o.tk)(e,"status","observedGeneration")===undefined;return t?pending("its controller has not written a status yet"):staleGeneration(e)}function finalizersOf(e){
return[...(0,o.i1)(e,"metadata","finalizers"),...(0,o.i1)(e,"spec","finalizers")]}function terminating(e){if(!(0,R.fy)(e))return undefined;const t=(0,
P.TN)(finalizersOf(e).join(", "));return pending(t?`being deleted, held by finalizers: ${t}`:"being deleted")}
const Jt=/^(?:last|(?:last|latest)?(?:observed|handled|reconciled|applied|synced|processed|successful))Generation$/i
;const Zt=["paused","pause","suspend","suspended"];const Qt=["crossplane.io/paused","cluster.x-k8s.io/paused","strimzi.io/pause-reconciliation"];const Xt=3e4
;function outdated(e){const t=Zt.find(t=>(0,o.at)(e,"spec",t)===true);if(t)return pending(`spec.${t} is true, so its controller leaves it as it is`)
;const n=Qt.find(t=>(0,R.lW)(e,t)==="true");if(n)return pending(`the annotation ${n} tells its controller to leave it as it is`);return aboutEarlierSpec(e)}
function aboutEarlierSpec(e){const t=(0,o.$5)(e,"status");const n=["observedGeneration",...Object.keys(t)].find(e=>e in t&&Jt.test(e))
;const s=conditionsOf(e).flatMap(({observedGeneration:e})=>e??[]);const r=n?t[n]:s.toSorted((e,t)=>t-e)[0];return staleGeneration({...e,status:{
observedGeneration:r}})}function finalFailure(e,t,n){const s=(0,R.gS)(e)??1;const r=n?.observedGeneration??(0,o.tk)(e,"status","observedGeneration")
;if(r===undefined&&s>1)return{...pending(t),failsAfterMs:Xt};return(r??1)>=s?failed(t):pending(t)}const words=e=>new Set(e.split(/\s+/))
;const en=words(`ready available healthy succeeded succeed success successful successfully complete completed done\n  finished established programmed synced synchronized synchronised insync reconciled deployed installed applied accepted\n  admitted valid bound active activated running operational online connected compliant uptodate provisioned issued\n  exists published released serving stable steady normal ok okay green passed attached enforced reachable alive live\n  functional converged satisfied fulfilled restored promoted advertised ensured realized inuse`)
;const tn=words(`scheduled launched initialized initialised registered created configured approved started generated\n  resolved validated verified bootstrapped updated upgraded submitted allocated assigned found present loaded built\n  processed authenticated authorized enabled imported uploaded recovered balanced`)
;const nn=words(`pending progress inprogress wait awaiting queued enqueued new init initial unknown retry requested\n  needed needs required requires outdated stale outofsync outofdate drifted terminate underway ongoing yellow`)
;const sn=words(`paused suspended stopped halted hibernated hibernating hibernation inactive disabled sleeping\n  ignored shutdown poweredoff`)
;const rn=words(`fail failed failing fails failure failures error errors errored err degraded stalled stuck blocked\n  invalid rejected denied refused forbidden aborted cancelled canceled terminated terminal killed evicted deleted lost\n  missing absent expired exceeded exhausted timeout timedout crash crashed crashing backoff broken corrupt corrupted\n  fatal critical fault faulted faulty problem problems conflict conflicted conflicts mismatch misconfigured orphan\n  orphaned offline down dead red disconnected insufficient incomplete incompatible inconsistent inconclusive\n  inaccessible unable cannot bad violation violations violated pressure partial partially unschedulable unrecoverable\n  irrecoverable recoverable unsupported exception panic revoked abnormal rolledback warn warning warnings`)
;const on=words(`monitoring logging tracing alerting networking routing binding mapping peering setting\n  billing messaging streaming eventing autoscaling sharding archiving signing tagging naming caching balancing polling\n  listening watching working existing matching leading following string ring ping spring thing nothing everything during\n  using replicating protecting reporting collecting forwarding scraping receiving accepting enforcing managing\n  tracking passing`)
;const an=words("not no non never without");const cn=words("waiting awaiting wait pending")
;const un=/\b(up to date|out of date|out of sync|in sync|in progress|in use|timed out|back off|rolled back)\b/g;const ln=200;function vocabulary_wordsOf(e){
return e.slice(0,ln).replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z\d]+/g," ").toLowerCase().replace(un,e=>e.replaceAll(" ","")).split(" ").filter(Boolean)
}function opposite(e){if(e==="unknown")return e;return e==="good"||e==="step"?"bad":"step"}function meaningOfWord(e){if(rn.has(e))return"bad"
;if(sn.has(e))return"idle";if(nn.has(e))return"busy";if(en.has(e))return"good";if(tn.has(e))return"step";const t=/^(?:un|not|non)(.{4,})/.exec(e)?.[1]
;const n=t?opposite(meaningOfWord(t)):"unknown";if(n!=="unknown")return n;return e.endsWith("ing")&&!on.has(e)?"busy":"unknown"}
function vocabulary_meaningOf(e){const t=vocabulary_wordsOf(e);const n=[];let s=false;for(const e of t){const t=meaningOfWord(e)
;if(an.has(e))s=true;else if(t!=="unknown"){n.push(s?opposite(t):t);s=false}}if(n.includes("bad"))return"bad";if(n.includes("idle"))return"idle"
;const r=t.some(e=>cn.has(e))||t.includes("running")&&t.some(isChore);if(r&&!t.some(e=>an.has(e)))return"busy";return n.at(-1)??"unknown"}
const isPositive=e=>e==="good"||e==="step";const isNegative=e=>e==="busy"||e==="idle"||e==="bad"
;const dn=/\b(?:fail|failed|failing|failure|err|error|errored|exceeded|timeout|timedout|aborted)\b/
;const fn=/\b(?:disabled|skipped|as expected|unmanaged|not (?:required|requested|needed|enabled|configured|applicable|used|managed|set))\b/
;const reportsFailure=e=>vocabulary_meaningOf(e)==="bad"&&dn.test(vocabulary_wordsOf(e).join(" "))
;const doesNotApply=e=>fn.test(vocabulary_wordsOf(e).join(" "))
;const hn=words(`workflow backup restore snapshot migration build experiment test scan export import upgrade\n  execution operation`)
;const isChore=e=>hn.has(e.replace(/s$/,""));const isUnderWay=e=>/(?:^| )(?:running|active|started|accepted|admitted|valid)$/i.test(e)
;const pn=words("cron scheduled schedule periodic scaled");function runsOnce(e){const t=vocabulary_wordsOf(e);const n=t.at(-1)??""
;return(["job","run","task"].includes(n)||hn.has(n))&&!t.some(e=>pn.has(e))}const objection=e=>({weight:"objection",reason:e});const doubt=e=>({weight:"doubt",
reason:e});const proof=e=>({weight:"proof",reason:e});const mn=/^(?:.*[./])?(?:ready|available|healthy|succeeded|successful|done|completed?)$/i
;const gn=[/\b(?:warn|warnings?|deprecated|deprecation|recommend\w*|licen[cs]e)\b/,/\b(?:limited|allowed|managed|enabled|disabled|(?:migrat|upgrade?|scal|resiz|evict)able)$/,/^(?:has |new |newer )?(?:updates?|upgrades?|version) available$/,/^(?:able to|can|ready for|ready to|eligible) /]
;const wn=/^(?:last |latest |scheduled )?backups? /;const yn=/^(?:new|pending|creating|initiali[sz]ing|installing|provisioning|starting)$/i
;const bn=/\b(?:failure|error|dead|critical|red|fault|timeout) (?=\w+ )/;const kn=/^(?:.* )?(?:active|activated|running|inuse|started)$/
;const isSummary=({type:e})=>mn.test(e);function withoutPastPhases(e){const t=(0,o.gT)(e,"conditions");const n=t.map(e=>(0,o.$6)(e,"type").toLowerCase())
;const s=((0,o.$6)(e,"phase")||(0,o.$6)(e,"state")).toLowerCase();if(!s||n.at(-1)!==s||t.some(e=>(0,o.at)(e,"status")!=="True"))return t
;const r=new Set(n).size<n.length;return r?t.slice(-1):t.filter(e=>!yn.test((0,o.$6)(e,"type")))}function conditionSignals(e,t,n=false){
const s=withoutPastPhases(e);const r=new Set(s.filter(e=>(0,o.at)(e,"severity")==="Info").map(e=>(0,o.$6)(e,"type")));const i=conditionsOf(s)
;const a=i.some(e=>isSummary(e)&&e.status==="True")
;const c=i.toSorted((e,t)=>Number(isSummary(t))-Number(isSummary(e))).filter(e=>isSummary(e)||!(a&&r.has(e.type))).map(e=>{const s=signalOf(e,n)
;const r=staleCondition(e,t);if(r&&isSummary(e))return objection(r);return r&&s?.weight==="proof"?doubt(r):s});return c.filter(e=>e!==undefined)}
function signalOf(e,t){const n=vocabulary_wordsOf(e.type).join(" ");if(gn.some(e=>e.test(n)))return undefined
;if(t?isUnderWay(n)&&e.status==="True":wn.test(n))return undefined;const s=vocabulary_meaningOf(n.replace(bn,""))
;const r=isPositive(s)?s:vocabulary_meaningOf(n);const i=isNegative(r)?weighTrouble:isPositive(r)?weighHealth:weighUnknown
;return i(e,n,r)?.(describeCondition(e))}function weighHealth(e,t,n){if(e.status!=="True"){if(isSummary(e))return objection
;if(doesNotApply(e.reason))return undefined;if(reportsFailure(e.reason))return objection
;if(kn.test(t))return/^(?:complete|finished|succe|done)/i.test(e.reason)?undefined:doubt;return e.status==="False"?objection:doubt}
if(/(?:Failed|Failure|Error)$/.test(e.reason)&&reportsFailure(e.reason))return objection;if(t==="running")return/^succe/i.test(e.reason)?proof:undefined
;if(t==="synced"&&e.reason==="ReconcileSuccess")return undefined;return n==="good"?proof:undefined}function weighTrouble(e,t,n){
const s=vocabulary_meaningOf(e.reason);if(t.endsWith("progressing")&&e.status==="True"&&s==="good")return undefined
;if(t==="progressing"&&e.status==="Unknown")return s==="unknown"?doubt:objection
;if(e.status==="False")return n==="busy"&&reportsFailure(e.reason)?objection:undefined;return e.status==="True"||e.status===""?objection:undefined}
function weighUnknown(e){return e.status==="False"&&reportsFailure(e.reason)?objection:undefined}const vn=["replicas","replicaCount","instances"]
;const $n=["desiredReplicas","desiredNumberScheduled","replicas","instances","size"]
;const Sn=["readyReplicas","availableReplicas","numberReady","numberAvailable","readyInstances","ready"]
;const On=["updatedReplicas","updatedNumberScheduled","upToDateReplicas"];const Cn=["updatedReadyReplicas","updatedAvailableReplicas"]
;const An=["unavailableReplicas","numberUnavailable"];const xn=/\b(?:replicas|instances|members|nodes|pods|workers|machines?|clusters|shards)\b/
;const jn=["ready","available","healthy","online"];const Mn=["desired","expected","total"];function countsIn(e,t){return t.flatMap(t=>{const n=(0,o.tk)(e,t)
;return n===undefined?[]:[[t,n]]})}function heldBack(e,t){const n=(0,o.at)(e,"updateStrategy");const s=(0,o.at)(n,"rollingUpdate")??n
;const r=/^(\d{1,3})%$/.exec((0,o.$6)(s,"partition"))?.[1];return r?Math.ceil(t*Number(r)/100):(0,o.tk)(s,"partition")??0}function fractionIn(e){
const t=/^(\d{1,9})\/(\d{1,9})$/.exec(e);return t?{have:Number(t[1]),of:Number(t[2])}:undefined}function countSignals(e,t){
return[...replicaSignals(e,t),...pairSignals(e)]}function pairSignals(e){const t=countsIn(e,Object.keys(e)).map(([e,t])=>{const n=vocabulary_wordsOf(e)
;const s=n.filter(e=>!jn.includes(e)&&!Mn.includes(e)).join(" ");const r=n.some(e=>jn.includes(e));return{key:e,count:t,unit:s,
isWanted:!r||n.some(e=>Mn.includes(e))}});const n=new Map;for(const{unit:e,count:s,isWanted:r}of t){if(r&&xn.test(e))n.set(e,Math.max(s,n.get(e)??0))}
return t.flatMap(({key:e,count:t,unit:s,isWanted:r})=>{const i=n.get(s);if(r||!i||Sn.includes(e))return[];return(t>=i?proof:objection)((0,
P.TN)(`${e} is ${t} of ${i}`))})}function replicaSignals(e,t){const n=fractionIn((0,o.$6)(e,"ready")||(0,o.$6)(e,"readyReplicas"));if(n){const{have:e,of:t}=n
;return[(e>=t&&t>0?proof:objection)(`${e} of ${t} ready`)]}const[s]=countsIn(t,vn);const r=(s??countsIn(e,$n)[0])?.[1];if(r===undefined)return[]
;const describe=([e,t])=>`${e} is ${t} of ${r}`;const i=countsIn(e,Sn);const a=countsIn(e,On);const c=countsIn(e,Cn);const u=heldBack(t,r);const l=(0,
o.tk)(e,"replicas");const d=[...i.filter(([,e])=>e<r),...[...a,...c].filter(([,e])=>e<r-u),...countsIn(e,An).filter(([,e])=>e>0)].map(e=>objection(describe(e)))
;const f=a[0]&&l?l-u-a[0][1]:0;if(f>0)d.push(objection(`${(0,P.hS)(f,"old replica")} still running`));const h=[...i,...c].find(([,e])=>e>=r)
;if(r>0&&h)d.push(proof(describe(h)));if(s&&r===0&&l===0)d.push(proof("scaled to zero"));return d}
const Tn=/(?:^| )(?:phase|state|status|health|result)$|^(?:stage|compliant|compliance)$/
;const En=/^(?:(?:current|overall|printable|display) )?(?:phase|stage|state|status|health)(?: status| state)?$/
;const _n=/\b(?:previous|prev|prior|old|history|desired|target|requested|next|initial|spec|events|backup)\b/
;const In=/^(?:is )?(?:ready|ready to use|healthy|available|synced|applied|succeeded|completed?|successful|success|pass|passed|valid|compliant)$/
;const Rn=/^(?:is )?(?:active|bound|connected|deployed|established|installed|provisioned|reconciled)$/
;const Pn=/^(?:is |has )?(?:failed|error|errors|degraded|paused|suspended|abort|aborted)$/
;const Nn=/\b(?:inprogress|progressing|reconciling|rolling|updating|upgrading|restarting|migrating)\b/
;const Fn=/^(?:errors?|problems|(?:err|error|failure) (?:msg|message|reason)|validation errors?)$/;const Ln=/ error(?: message)?$/
;const Dn=/^last scheduled? time$/;const isBesideThePoint=e=>_n.test(vocabulary_wordsOf(e).join(" "))
;const isStateKey=e=>Tn.test(vocabulary_wordsOf(e).join(" "));function fieldSignals(e,t){
const n=Object.entries(e).filter(([e])=>!isBesideThePoint(e)).map(([n,s])=>{const r=vocabulary_wordsOf(n).join(" ");const reason=t=>(0,P.HM)((0,
P.TN)(`${n} is ${t}`),statusMessage(e));if(typeof s==="boolean"||typeof s==="string"&&/^(?:true|false)$/i.test(s)){const e=String(s).toLowerCase()==="true"
;return weighFlag(r,e,t)?.(reason(String(e)))}if(Fn.test(r))return errorSignal(n,s,objection);if(Ln.test(r))return errorSignal(n,s,doubt)
;if(typeof s!=="string"||s==="")return undefined;if(Dn.test(r)&&!t)return proof(reason(s));return Tn.test(r)?weighState(r,s,t)?.(reason(s)):undefined})
;return n.filter(e=>e!==undefined)}const statusMessage=e=>(0,P.TN)((0,o.$6)(e,"message")||(0,o.$6)(e,"reason"));function weighFlag(e,t,n){
if(In.test(e)||En.test(e))return t?proof:objection;if(Pn.test(e))return t?objection:undefined
;if(Nn.test(e))return t&&vocabulary_meaningOf(e)==="busy"?objection:undefined;if(Rn.test(e)&&!n)return t?proof:doubt
;return e.endsWith(" ready")&&!t?doubt:undefined}function weighState(e,t,n){const s=vocabulary_meaningOf(t);if(n&&isUnderWay(t))return objection
;if(s==="good")return proof;if(En.test(e))return isNegative(s)?objection:s==="unknown"?doubt:undefined;if(doesNotApply(t))return undefined
;return s==="bad"?objection:s==="busy"?doubt:undefined}function errorSignal(e,t,n){const s=Array.isArray(t)?t[0]:t;const r=(0,o.Ce)(s)?(0,o.at)(s,"message"):s
;return typeof r==="string"&&r!==""?n?.((0,P.TN)(`${e}: ${r}`)):undefined}const zn=/(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)$/i
;const isPart=e=>!/conditions$/i.test(e)&&!isBesideThePoint(e);function entriesOf(e,t){if(!Array.isArray(t))return[[e,t]];return t.map((t,n)=>[`${e}[${(0,
o.$6)(t,"name")||n}]`,t])}function partsOf(e,t){const n=(0,o.Ce)(t)?Object.entries(t).filter(([e])=>isPart(e)):[]
;return[...entriesOf(e,t),...n.flatMap(([t,n])=>entriesOf(`${e}.${t}`,n))]}function partSignals(e,t,n){const s=runsOnce(n);const r=vocabulary_wordsOf(n).at(-1)
;return Object.entries(e).filter(([e])=>isPart(e)).flatMap(([e,n])=>partsOf(e,n).flatMap(([n,i])=>{if(!(0,o.Ce)(i))return[]
;const a=[...fromConditions(i,t),...fromFields(i,zn.test(e)||n===r,s),...fromCounts(i)];return a.map(({weight:e,reason:t})=>({weight:e,reason:`${(0,
P.TN)(n)}: ${t}`}))}))}function fromConditions(e,t){if((0,o.gT)(e,"conditions").length===0)return[];const n=conditionSignals(e,t);if(n.length===0)return[{
weight:"gap",reason:"no condition says that it is ready"}];return n.map(e=>e.weight==="objection"?doubt(e.reason):e)}function fromCounts(e){
return countSignals(e).flatMap(({weight:e,reason:t})=>e==="objection"?doubt(t):[])}function fromFields(e,t,n){const s=fieldSignals(e,n)
;const r=s.filter(({weight:e})=>e==="objection");if(t)return[...r,...s.filter(({weight:e})=>e==="proof")]
;return"phase"in e||"health"in e?r:r.map(({reason:e})=>doubt(e))}const qn=/^(?:.*\.)?(?:Stalled|Terminal)$/i
;const Bn=/NotFound|NotReady|Missing|Unavailable|Dependenc|Wait|Retrying|^(?:Stalled|Error)$/i;const Un=/^[A-Za-z][\w-]{0,62}$/;const Wn=8
;function judgeByConventions(e){const t=outdated(e);if(t)return t;const n=conditionsOf(e);const s=n.find(({type:e,status:t})=>t==="True"&&qn.test(e));if(s){
const t=Bn.test(s.reason)||trueCondition(e,"Reconciling")!==undefined;return t?pending(describeCondition(s)):finalFailure(e,describeCondition(s),s)}const r=(0,
o.$5)(e,"status");const i=(0,R.gS)(e);const{kind:a}=(0,R.I)(e);const c=runsOnce(a)
;const u=[...conditionSignals(r,i,c),...fieldSignals(r,c),...countSignals(r,e.spec)];const l=partSignals(r,i,a);const first=(e,t)=>e.find(e=>e.weight===t)
;const d=r.ready===true||n.some(e=>isSummary(e)&&e.status==="True");const f=[...u,...l];const h=first(f,"objection")??(d?undefined:first(f,"doubt"))
;if(h)return pending(h.reason);const p=n.length>0?undefined:first(l,"gap")??first(l,"proof");const m=first(u,"proof")??p;if(!m)return lackOfEvidence(e,r)
;return m.weight==="proof"?ready(m.reason):pending(m.reason)}const Vn="no controller has written a status yet";function lackOfEvidence(e,t){
const n=Object.keys(t).filter(e=>isFilled(t[e]));if(n.length===0)return{...pending(`${Vn}; if none ever does, use --for create`),lack:Vn};const s=(0,
P.TN)(n.slice(0,Wn).join(", "))+(n.length>Wn?", \u2026":"");const r=`nothing in its status (${s}) says that it is ready`;return{
...pending(`${r}; if this is all it gets, use --for ${suggestion(e,n)}`),lack:r}}function isFilled(e){if(Array.isArray(e))return e.length>0;return(0,
o.Ce)(e)?Object.keys(e).length>0:e!==null&&e!==""}function suggestion(e,t){const n=conditionsOf(e).findLast(({type:e,status:t})=>t==="True"&&Un.test(e))
;if(n)return`condition=${n.type}`;const s=t.filter(e=>Un.test(e)&&e!=="conditions");for(const t of s.filter(isStateKey)){const n=(0,o.at)(e,"status",t)
;if(typeof n==="string"&&Un.test(n))return`'jsonpath={.status.${t}}=${n}'`}const r=s.find(e=>e!=="observedGeneration")??s[0]
;return r?`'jsonpath={.status.${r}}'`:"create"}const Kn={groups:["*"],judge(e,{view:t}){const n=Object.keys((0,o.$5)(e,"status")).length===0
;const s=n&&t.hasStatus((0,R.I)(e))===false;return s?ready("exists; its kind has no status"):judgeByConventions(e)}};const Hn="traffic";const Gn=36e5;const Yn={
readyAliases:["Ready"]};function defineKind({group:e,kind:t},n){return{...n,groups:[e],kinds:[t]}}function project(e,t,n){
return Object.entries(n).map(([n,s])=>({...s,project:e,groups:t,kinds:n==="*"?undefined:n.split(" ")}))}function lacking(e,t){return(0,
o.at)(e,"status")?pending(`its status has no ${t} yet`):{...pending(Vn),lack:Vn}}const existsWithoutComplaint=e=>{const t=(0,o.$5)(e,"status")
;const n=[...conditionSignals(t),...fieldSignals(t,false)].find(({weight:e})=>e==="objection");return aboutEarlierSpec(e)??(n?pending(n.reason):ready("exists"))
};const observedWithoutComplaint=e=>unobserved(e)??existsWithoutComplaint(e)
;const judgeSchedule=(e,{member:t})=>(t?undefined:outdated(e))??existsWithoutComplaint(e);function judgeCount(e,t,n){if(n===undefined||!(0,
o.at)(e,"status"))return lacking(e,t);const s=(0,o.tk)(e,"status",t)??0;return(s===n?ready:pending)(`${t} is ${s} of ${n}`)}function allOf(e,...t){return n=>{
const s=e(n);return worstOf([s,...t.map(e=>e(n))])??s}}function judgeConditions(e,t,n){const named=(e=[])=>e.flatMap(e=>conditionOf(t,e)??[])
;const s=named(n.all);const r=s.map(t=>staleCondition(t,(0,R.gS)(e))).find(Boolean);if(r)return pending(r)
;const i=[...[...named(n.fatal),...named(n.none)].filter(({status:e})=>e==="True"),...[...s,...named(n.ifPresent)].filter(({status:e})=>e!=="True")]
;const o=i.find(({type:e,reason:t})=>n.fatal?.includes(e)===true||n.finalReasons?.test(t));if(o)return finalFailure(e,describeCondition(o),o)
;if(i[0])return pending(describeCondition(i[0]));const a=n.all.find(e=>!conditionOf(t,e));if(a)return lacking(e,`${a} condition`)
;return ready(s.map(({type:e})=>`${e} is True`).join(", ")||"it reports no problem")}function byConditions(e){return t=>outdated(t)??judgeConditions(t,t,e)}
const needing=(...e)=>allOf(judgeByConventions,byConditions({all:e}));function judgePhase(e,t){const{field:n="phase"}=t;const s=(0,
o.$6)(e,"status",...n.split("."));if(!s)return lacking(e,n);const r=(0,P.TN)(`${n} is ${s}`);if(t.ready.includes(s))return ready(r);const i=(0,
P.HM)(r,statusMessage(e.status));if(!t.failed?.includes(s))return pending(i);return t.runsOnce?failed(i):finalFailure(e,i)}function byPhase(e){
return t=>outdated(t)??judgePhase(t,e)}const Jn=/^[0-9a-f]+$/i;const Zn=7;function hashIn(e){const t=e.split(/[:/]/).at(-1)??""
;return Jn.test(t)?t.toLowerCase():""}function isRevision(e,t){const n=hashIn(t);return e===t||n!==""&&hashIn(e).startsWith(n)}function shortRevision(e){
return e.replace(/[0-9a-f]{40,64}/gi,e=>e.slice(0,Zn))}const offRevision=e=>({...e,offRevision:true});function repositoryAt(e){const t=e.includes("://")
;const[n="",...s]=(t?e.slice(e.indexOf("://")+3):e.replace(":","/")).trim().toLowerCase().split("/")
;const r=n.slice(n.lastIndexOf("@")+1).replace(/^(ssh|www)\.|:\d+$/g,"");return[r,...s.filter(Boolean)].join("/").replace(/\.git$/,"")}function tracks(e,t,n){
if(repositoryAt(t)!==repositoryAt(e.repository))return false;return n==="HEAD"?e.isDefaultBranch:n.replace(/^refs\/heads\//,"")===e.branch}
function precedes(e,t){if(t===e.after)return false;return t===e.before||e.commits.includes(t)?true:undefined}function isBefore(e,t,n=0){const s=Date.parse(t)
;return e.pushedAt===undefined||Number.isNaN(s)?undefined:s<e.pushedAt+n}function awaitingPush(e,t){
return`still at ${shortRevision(t)}, waiting for the pushed commit ${shortRevision(e.after)}`}function withoutValues(e){return(0,
P.TN)(e.replace(/`helm [^`]*`?/g,"helm").replace(/(Invalid value|Unsupported value|Duplicate value|error when applying patch):.*/s,"$1").replace(/(\{\\*"|map\[|&\w{1,20}\.\w{1,40}\{).*/s,"\u2026"))
}function appliedMember(e,t,n){return e.kind&&n?[{type:"object",kind:e,namespace:t,name:n,isApplied:true}]:[]}const Qn={hasRevisions:true,diagnose:()=>[],
messageOf:({message:e})=>withoutValues(e)};const Xn=18e4;function oneOrMany(e,t){const n=(0,o.gT)(e,`${t}s`);return n.length>0?n:[(0,o.at)(e,t)].filter(Boolean)
}const revisionsIn=e=>oneOrMany(e,"revision").map(e=>(0,o.$6)(e));const shownRevisions=e=>[...new Set(revisionsIn((0,
o.at)(e,"status","sync")))].map(shortRevision).join(", ");function withoutEmpties(e,t=false){
if(Array.isArray(e))return e.length>0?e.map(e=>withoutEmpties(e,t)):undefined;if(!(0,o.Ce)(e))return e===null||!t&&!e?undefined:e
;const n=Object.entries(e).map(([e,n])=>[e,withoutEmpties(n,t||e==="valuesObject")]).filter(([,e])=>e!==undefined)
;return n.length>0?Object.fromEntries(n):undefined}function hasCurrentSources(e,t){const[n,s]=[(0,
o.at)(e,"spec"),t].map(e=>withoutEmpties(oneOrMany(e,"source")));return n===undefined||s===undefined||(0,H.isDeepStrictEqual)(n,s)}function isComparedToSpec(e){
const t=(0,o.at)(e,"status","sync","comparedTo");if(!t)return true;const n=["server","name","namespace"].every(n=>{const s=(0,o.$6)(e,"spec","destination",n)
;return!s||!(0,o.at)(t,"destination")||s===(0,o.$6)(t,"destination",n)});return n&&hasCurrentSources(e,t)}function isOlderThanPush(e,t,n){const s=isBefore(n,(0,
o.$6)(e,"status","reconciledAt"),Xn);if(s===false)return false;const r=(0,o.gT)(e,"status","history")
;const indexOf=e=>r.findIndex(t=>revisionsIn(t).includes(e));const[i,a]=[indexOf(t),indexOf(n.before)];if(indexOf(n.after)>=0||a>=0&&(i<0||i>a))return false
;if(a>=0)return true;const c=(0,o.$6)(r[i],"deployStartedAt")||(0,o.$6)(r[i],"deployedAt");return isBefore(n,c)??s??false}
function outdatedApplication(e,{revision:t,push:n}){if(!(0,o.$6)(e,"status","sync","status"))return"Argo CD has not compared it with its source yet"
;const s=`at ${shownRevisions(e)||"no revision"}`;if(!isComparedToSpec(e))return`${s}, but Argo CD has not compared it with its current spec yet`
;const r=revisionsIn((0,o.at)(e,"status","sync"));if(t){const e=r.some(e=>isRevision(e,t));return e?undefined:`${s}, waiting for ${shortRevision(t)}`}
if(!n)return undefined;const i=oneOrMany((0,o.at)(e,"spec"),"source").map((e,t)=>({source:e,commit:r[t]??""})).filter(({source:e})=>!(0,
o.$6)(e,"chart")).filter(({source:e})=>tracks(n,(0,
o.$6)(e,"repoURL"),(0,o.$6)(e,"targetRevision")||"HEAD")).find(({commit:t})=>!t||(precedes(n,t)??isOlderThanPush(e,t,n)))
;return i&&awaitingPush(n,i.commit||"no revision")}const es=/^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/;const ts=["Failed","Error"]
;const ns=3;const ss=15e3;function deploysLocally(e){const t=(0,o.at)(e,"spec","destination");return(0,o.$6)(t,"name")==="in-cluster"||es.test((0,
o.$6)(t,"server"))}function isSyncing(e){const t=(0,o.$6)(e,"status","operationState","phase");return Boolean((0,
o.at)(e,"operation"))||t==="Running"||t==="Terminating"}const isSynced=e=>(0,o.$6)(e,"status","sync","status")==="Synced";function errorOf(e){
const t=conditionsOf(e).find(({type:e})=>e.endsWith("Error")&&e!=="SyncError");return t?(0,P.HM)(t.type,withoutValues(t.message)):""}function hasFailedSync(e){
const t=(0,o.at)(e,"status","operationState");const n=(0,o.at)(t,"syncResult");const s=(0,o.gT)(n,"resources").some(e=>(0,o.$6)(e,"hookType")&&ts.includes((0,
o.$6)(e,"hookPhase")));return ts.includes((0,o.$6)(t,"phase"))&&(0,H.isDeepStrictEqual)(revisionsIn(n),revisionsIn((0,
o.at)(e,"status","sync")))&&hasCurrentSources(e,n)&&(!isSynced(e)||s)}function application_named(e,t){const n=(0,o.gT)(e,"status","resources").filter(t)
;const s=n.slice(0,ns).map(e=>`${(0,o.$6)(e,"kind")}/${(0,o.$6)(e,"name")}${(0,o.at)(e,"requiresPruning")?" (to be pruned)":""}`)
;return s.join(", ")+(n.length>s.length?` and ${n.length-s.length} more`:"")}function judgeApplication(e,t){const n=errorOf(e);const s=outdatedApplication(e,t)
;if(s)return offRevision(pending((0,P.HM)(s,n)));const r=shownRevisions(e);const i=r&&` at ${r}`;const a=withoutValues((0,
o.$6)(e,"status","operationState","message"));if(isSyncing(e)){const t=(0,o.$6)(e,"status","operationState","phase")==="Running";return pending((0,
P.HM)(`a sync is under way${i}`,t?a:""))}if(hasFailedSync(e)){return{...pending((0,P.HM)(`the sync failed${i}`,a)),failsAfterMs:ss}}const c=(0,
o.$6)(e,"status","health","status");const u=`${(0,o.$6)(e,"status","sync","status")} and ${c||"of unknown health"}${i}`;if(n)return pending((0,P.HM)(u,n))
;if(!isSynced(e)){const t=(0,o.at)(e,"spec","syncPolicy","automated")?"":"; automated sync is off";return pending((0,P.HM)(u,application_named(e,e=>(0,
o.$6)(e,"status")==="OutOfSync"))+t)}const l=deploysLocally(e);const d=c==="Suspended"&&l&&!t.shallow&&application_named(e,e=>(0,o.$6)(e,"kind")===kt.kind)
;if(c==="Healthy"||d){return ready(l?u:`${u}; it deploys to another cluster, so its members were not checked`)}return pending((0,
P.HM)(u,application_named(e,e=>(0,o.$6)(e,"health","status")===c&&c!=="")))}function memberOf(e,t){return appliedMember({group:(0,o.$6)(t,"group"),kind:(0,
o.$6)(t,"kind")},(0,o.$6)(t,"namespace")||(0,o.$6)(e,"spec","destination","namespace"),(0,o.$6)(t,"name"))}function membersOfApplication(e,t){
if(!deploysLocally(e)||outdatedApplication(e,t))return[];const n=isSynced(e)&&!isSyncing(e);const isCurrent=e=>n||(0,o.$6)(e,"status")==="Synced"&&(0,
o.$6)(e,"kind")!==At.kind;return(0,o.gT)(e,"status","resources").filter(e=>!(0,o.at)(e,"hook")&&!(0,
o.at)(e,"requiresPruning")&&isCurrent(e)).flatMap(t=>memberOf(e,t))}function unfinishedOfSync(e){if(!deploysLocally(e))return[];return(0,
o.gT)(e,"status","operationState","syncResult","resources").filter(e=>["Running","Failed"].includes((0,o.$6)(e,"hookPhase"))).flatMap(t=>memberOf(e,t))}
const rs=[defineKind({group:"argoproj.io",kind:"Application"},{...Qn,...Yn,judge:judgeApplication,members:membersOfApplication,
diagnose:(e,t)=>diagnoseAwaited(unfinishedOfSync(e),t),images:e=>(0,o.i1)(e,"status","summary","images")}),...project("Argo CD",["argoproj.io"],{
ApplicationSet:{meaning:"Its Applications are generated and up to date, with no error or rollout under way. Their health is not checked.",...Yn,
judge:byConditions({all:["ResourcesUpToDate"],ifPresent:["ParametersGenerated"],none:["ErrorOccurred","RolloutProgressing"]})}})]
;const is=["RolloutAborted","ProgressDeadlineExceeded"];function judgeRollout(e){const t=outdated(e)??staleWorkload(e);if(t)return t;const n=(0,
o.$6)(e,"status","phase");const s=conditionOf(e,"Progressing");if(["Degraded",""].includes(n)&&s?.status==="False"&&is.includes(s.reason)){
return failed(explanationOf(s))}const r=n?judgePhase(e,{ready:["Healthy"]}):judgeByConventions(e);const i=n==="Degraded"&&(0,o.at)(e,"status","abort")===true
;return i?failed(r.reason):r}function staleWorkload(e){const t=Number((0,R.lW)(e,"rollout.argoproj.io/workload-generation"));const n=(0,
o.tk)(e,"status","workloadObservedGeneration");if(!(0,o.at)(e,"spec","workloadRef")||!t||n===t)return undefined
;return pending(`its workload is at generation ${t}, but the status is about generation ${n??"none"}`)}const os=[...project("Argo Rollouts",["argoproj.io"],{
Rollout:{
meaning:"The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort or a missed deadline fails; a pause waits.",...Yn,
judge:judgeRollout},"AnalysisRun Experiment":{meaning:"The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.",...Yn,judge:byPhase({
ready:["Successful"],failed:["Failed","Error","Inconclusive"],runsOnce:true})}})];const addressText=e=>e?e.ip||e.hostname:""
;const as="it did not heal within failure-grace";function isConcrete({type:e}){return e==="object"||e==="release"||e==="path"}const cs=5
;function firstAddress(e){return{ip:e?.find(({ip:e})=>e)?.ip??"",hostname:e?.find(({hostname:e})=>e)?.hostname??""}}
const loadBalancerOf=({status:e})=>firstAddress(e?.loadBalancer?.ingress);const shownAddress=e=>(0,P.TN)(addressText(loadBalancerOf(e)))
;function diagnoseNoAddress(e,t,n){const s=diagnoseWarnings(e,n);const r=`A cloud takes a few minutes. Beyond that, check that the cluster has ${t}`
;return s.length>0?s:[finding(e,"no controller has given it an address",describing(e,r))]}function listedDomains(e){const t=e.length-cs
;return e.slice(0,cs).join(", ")+(t>0?` and ${t} more`:"")}function dnsAdvice(e,t){const n=listedDomains(e)
;if(!t||!shownAddress(t))return`Point DNS for ${n} at the load balancer that serves it.`;const{ip:s}=loadBalancerOf(t)
;const r=!s?"CNAME":s.includes(":")?"AAAA":"A";return`Point the DNS ${r} record of ${n} at ${shownAddress(t)}, the address of Ingress ${(0,R.Vb)(t)}.`}
const us={group:"cert-manager.io",kind:"Certificate"};const ls={group:"acme.cert-manager.io",kind:"Challenge"};function judgeCertificate(e){
const t=judgeConditions(e,e,{all:["Ready"]});const n=conditionOf(e,"Issuing");if(t.state==="ready"||n?.status!=="False"||!(0,
o.at)(e,"status","lastFailureTime"))return t;const s=staleCondition(n,(0,R.gS)(e));if(s)return pending(s)
;const r="cert-manager lets an hour or more pass before it tries again, so fix the cause and run cmctl renew";return finalFailure(e,`${(0,
P.HM)("issuing failed",explanationOf(n))}; ${r}`,n)}function judgeWithChallenges(e,{view:t,shallow:n}){const s=judgeCertificate(e)
;if(s.state!=="pending"||n)return s;const r=domainsOf(e,t).find(({status:e,detail:t})=>t&&e!=="valid");if(!r)return s;return{...s,reason:(0,P.HM)((0,
P.TN)(`the challenge for ${r.domain} is ${r.status}`),r.detail??"")}}function namesOf(e){const t=[...(0,o.i1)(e,"spec","dnsNames"),...(0,
o.i1)(e,"spec","ipAddresses")];const n=(0,o.$6)(e,"spec","commonName");if(/^[\w*.-]+$/.test(n)&&n.includes("."))t.push(n);return[...new Set(t)]}
function challengesFor(e,t){const n=(0,o.$6)(e,"spec","issuerRef","name");const createdAt=e=>(0,o.$6)(e,"metadata","creationTimestamp");const s=(t.peek(ls,(0,
R.N6)(e))??[]).filter(e=>[n,""].includes((0,o.$6)(e,"spec","issuerRef","name"))).toSorted((e,t)=>Date.parse(createdAt(e))-Date.parse(createdAt(t)))
;return new Map(s.map(e=>{const t=(0,o.at)(e,"spec","wildcard")===true?"*.":"";return[t+(0,o.$6)(e,"spec","dnsName").toLowerCase(),e]}))}
function domainsOf(e,t){const{state:n}=judgeCertificate(e);if(n==="ready")return namesOf(e).map(e=>({domain:e,status:"Ready",state:n}))
;const s=challengesFor(e,t);return namesOf(e).map(e=>{const t=s.get(e.toLowerCase());if(!t)return{domain:e,status:n==="failed"?"Failed":"Pending",state:n}
;const r=(0,o.$6)(t,"status","state")||"pending";const i=(0,P.TN)((0,o.$6)(t,"status","reason"))||undefined;return{domain:e,status:r,
state:r==="valid"?"ready":n,detail:i}})}function certificatesIssuedFor(e){const t=new Set(e.spec?.tls?.flatMap(({hosts:e,secretName:t})=>e?.length&&t?t:[]))
;const n=[...t].map(t=>({type:"object",kind:us,namespace:(0,R.N6)(e),name:t}));if((0,R.lW)(e,"cert-manager.io/issuer")||(0,
R.lW)(e,"cert-manager.io/cluster-issuer"))return n;const s="not made: kubernetes.io/tls-acme works only where cert-manager has a default issuer";return(0,
R.lW)(e,"kubernetes.io/tls-acme")==="true"?n.map(e=>({...e,mayBeAbsent:s})):[]}function diagnoseIssuer(e,t){const field=t=>(0,o.$6)(e,"spec","issuerRef",t)
;const n={group:field("group")||us.group,kind:field("kind")||"Issuer"};const s=(0,R.zI)(n,(0,R.N6)(e),field("name"));const r=t.peek(n,s.namespace,{name:s.name})
;if(!r)return[];const[i]=r;const a="Create it, or correct issuerRef. Without a kind, it means an Issuer in the same namespace."
;if(!i)return[findingOn(s,`${s.kind} ${s.name} does not exist`,a)];const c=conditionOf(i,"Ready");if(!c||c.status==="True")return[]
;return through(i,[finding(i,describeCondition(c),describing(i))])}function diagnoseChallenges(e,t){const n=challengesFor(e,t);return namesOf(e).flatMap(s=>{
const r=n.get(s.toLowerCase());if(!r||(0,o.$6)(r,"status","state")==="valid")return[];const[i,a]=[(0,o.$6)(r,"spec","dnsName"),(0,o.$6)(r,"spec","type")]
;const c=(0,P.TN)((0,P.HM)(`${i}: the ${a} challenge has not passed`,(0,o.$6)(r,"status","reason")));if(a.toUpperCase()==="DNS-01"){
return finding(r,c,`Check that the issuer can publish the TXT record _acme-challenge.${i}.`)}const u=t.peek(Ct,(0,
R.N6)(e))?.filter(({spec:e})=>e?.rules?.some(({host:e})=>e===i)).find(e=>shownAddress(e)&&!(0,R.Vb)(e).startsWith("cm-acme-"))
;return finding(r,c,dnsAdvice([i],u))})}const ds=[defineKind(us,{project:"cert-manager",
meaning:"`Ready` is true, also during a renewal. A failed attempt to issue it fails, as the next is an hour or more later.",judge:judgeWithChallenges,
diagnose:(e,t)=>[...diagnoseIssuer(e,t),...diagnoseChallenges(e,t),...diagnoseWarnings(e,t)],supplies:(e,{namespace:t,name:n})=>[Hn,(0,R.XF)((0,R.zI)(Et,t,(0,
o.$6)(e,"spec","secretName")||n))],certificate:(e,t)=>({domains:domainsOf(e,t),expires:(0,o.$6)(e,"status","notAfter")||undefined}),timeoutMs:Gn
}),...project("cert-manager",["cert-manager.io"],{"ClusterIssuer Issuer":{meaning:"`Ready` is true.",judge:byConditions({all:["Ready"]})},CertificateRequest:{
meaning:"`Ready` is true. A request that is denied, invalid or failed fails.",judge:byConditions({all:["Ready"],fatal:["Denied","InvalidRequest"],
finalReasons:/^(?:Failed|Denied)$/})}}),...project("cert-manager",["acme.cert-manager.io"],{"Challenge Order":{
meaning:"The state is `valid`. `invalid`, `expired` and `errored` fail.",judge:byPhase({field:"state",ready:["valid"],failed:["invalid","expired","errored"],
runsOnce:true})}})]
;const fs=new Map([["",["Endpoints","Event","LimitRange","PodTemplate","ResourceQuota","ServiceAccount"]],["admissionregistration.k8s.io",["MutatingAdmissionPolicy","MutatingAdmissionPolicyBinding","ValidatingAdmissionPolicy","ValidatingAdmissionPolicyBinding"]],["apps",["ControllerRevision"]],["certificates.k8s.io",["ClusterTrustBundle"]],["coordination.k8s.io",["Lease","LeaseCandidate"]],["discovery.k8s.io",["EndpointSlice"]],["events.k8s.io",["Event"]],["flowcontrol.apiserver.k8s.io",["FlowSchema","PriorityLevelConfiguration"]],["networking.k8s.io",["IPAddress","IngressClass","NetworkPolicy"]],["node.k8s.io",["RuntimeClass"]],["policy",["PodSecurityPolicy"]],["rbac.authorization.k8s.io",["ClusterRole","ClusterRoleBinding","Role","RoleBinding"]],["resource.k8s.io",["DeviceClass","DeviceTaintRule","ResourceClaim","ResourceClaimTemplate","ResourceSlice"]],["scheduling.k8s.io",["PriorityClass"]],["storage.k8s.io",["CSIDriver","CSINode","CSIStorageCapacity","StorageClass","VolumeAttributesClass"]]])
;const hs={...Yn,judge:()=>ready("exists")};const ps=[{...hs,groups:[""],kinds:["ConfigMap","Secret"],metadataOnly:true},...[...fs].map(([e,t])=>({...hs,
groups:[e],kinds:t}))];const ms=[defineKind(xt,{...Yn,judge:e=>(e.status?.phase==="Active"?ready:pending)(describePhase(e)),
diagnoseDeletion:e=>conditionsOf(e).filter(({status:e})=>e==="True").map(t=>finding(e,explanationOf(t),describing(e,"Release what is left in it")))
}),defineKind(typedKind("Node"),{judge:e=>judgeCondition(e,"Ready")}),defineKind(typedKind("PodDisruptionBudget","policy"),{...Yn,
judge:e=>unobserved(e)??ready(`in force, allowing ${(0,P.hS)(e.status?.disruptionsAllowed??0,"disruption")}`)
}),defineKind(typedKind("CertificateSigningRequest","certificates.k8s.io"),{...Yn,judge(e){const t=trueCondition(e,"Denied")??trueCondition(e,"Failed")
;if(t)return failed(describeCondition(t));if(e.status?.certificate)return ready("issued")
;return pending(trueCondition(e,"Approved")?"approved, but not issued yet":"not approved yet")}})]
;const claimsOf=({spec:e})=>e?.volumes?.flatMap(({persistentVolumeClaim:e})=>e?.claimName??[])??[];const gs=lookupBy(claimsOf);function storageClassOf(e){
return(0,R.lW)(e,"volume.beta.kubernetes.io/storage-class")||(e.spec?.storageClassName??"")}function bindsLate(e,t){const n=storageClassOf(e);if(!n)return false
;const s=t.peek(Rt,"",{name:n});if(s)return s[0]?.volumeBindingMode==="WaitForFirstConsumer";return eventsOf(e,t,"reason=WaitForFirstConsumer").length>0}
function awaitsFirstConsumer(e,t){if((0,R.lW)(e,"volume.kubernetes.io/selected-node")||e.spec?.volumeName)return false;return bindsLate(e,t)&&gs(t.peek(Mt,(0,
R.N6)(e)),(0,R.Vb)(e)).length===0}function judgeClaim(e,{view:t}){if(e.status?.phase==="Bound")return ready("bound")
;if(e.status?.phase==="Lost")return failed("phase is Lost: its volume is gone")
;if(awaitsFirstConsumer(e,t))return ready("will be bound for its first consumer (WaitForFirstConsumer)");return pending(`not bound: ${describePhase(e)}`)}
function diagnoseClaim(e,t){if(e.status?.phase==="Bound")return[];const n=storageClassOf(e);const s={advice:"Set storageClassName to a class that exists",
command:kubectl("","get","storageclass")};if(n&&t.peek(Rt,"",{name:n})?.length===0){return[finding(e,`StorageClass ${n} does not exist`,s)]}
const r=diagnoseWarnings(e,t);if(r.length>0||n||e.spec?.volumeName)return r;return[finding(e,"it has no StorageClass, and no existing volume fits it",s)]}
const protectedBy=(e,t)=>n=>finalizersOf(n).includes(e)?[finding(n,`finalizer ${e} holds the deletion`,t)]:[];const ws=[defineKind(jt,{...Yn,judge:judgeClaim,
diagnose:diagnoseClaim,diagnoseDeletion:protectedBy("kubernetes.io/pvc-protection","Delete the pods that still mount the claim.")
}),defineKind(typedKind("PersistentVolume"),{...Yn,judge(e){const{phase:t,message:n=""}=e.status??{};const s=(0,P.HM)(describePhase(e),(0,P.TN)(n))
;if(t==="Failed")return failed(s);return t==="Available"||t==="Bound"?ready(s):pending(s)},
diagnoseDeletion:protectedBy("kubernetes.io/pv-protection","Delete the claim that is still bound to the volume.")
}),defineKind(typedKind("VolumeAttachment","storage.k8s.io"),{...Yn,judge:({status:e})=>e?.attached?ready("attached"):pending((0,P.HM)("not attached",(0,
P.TN)(e?.attachError?.message??"")))})]
;const ys=new Map([["InvalidImageName","invalid-image"],["ErrImagePull","image-pull"],["ImagePullBackOff","image-pull"],["ErrImageNeverPull","image-pull"],["ImageInspectError","image-pull"],["RegistryUnavailable","image-pull"],["SignatureValidationFailed","image-pull"],["CreateContainerConfigError","configuration"],["CreateContainerError","configuration"],["CrashLoopBackOff","crash-loop"],["RunContainerError","crash-loop"],["PostStartHookError","crash-loop"]])
;function hasRecovered({state:e},t){const n=t.status?.conditions?.find(({type:e})=>e==="Ready")
;return Date.parse(n?.lastTransitionTime??"")>Date.parse(e?.running?.startedAt??"")}function containers_problemOf(e,t){const n=ys.get(e.state?.waiting?.reason)
;if(n)return n;if(e.restartCount&&!hasRecovered(e,t))return"crash-loop";if(e.state?.terminated)return"exited";return e.state?.running?"unready":"starting"}
function unreadyAmong(e,t){const n=t?e.spec?.initContainers:e.spec?.containers;const s=t?e.status?.initContainerStatuses:e.status?.containerStatuses
;return(s??[]).flatMap(s=>{const{name:r="",state:i,lastState:o,restartCount:a=0}=s;const c=n?.find(e=>e.name===r)
;const u=c?.restartPolicy??(t?"OnFailure":e.spec?.restartPolicy)??"Always";if(s.ready||u!=="Always"&&i?.terminated?.exitCode===0)return[]
;const{reason:l="",message:d=""}=i?.waiting??{};const f=i?.terminated??o?.terminated;return{name:r,isInit:t,image:c?.image??s.image??"",
problem:containers_problemOf(s,e),reason:l,message:l==="CrashLoopBackOff"?"":(0,P.TN)(d.replace(/^Back-off pulling image "[^"]*"(: ErrImagePull: )?/,"")),
isRunning:i?.running!==undefined,restarts:a,lastExit:f&&{code:f.exitCode??0,reason:f.reason??""},spec:c}})}
const unreadyContainersOf=e=>[...unreadyAmong(e,true),...unreadyAmong(e,false)];function totalRestartsOf({status:e}){
const t=[...e?.initContainerStatuses??[],...e?.containerStatuses??[]];return t.reduce((e,{restartCount:t=0})=>e+t,0)}function describeExit({lastExit:e}){
if(!e)return"";const t=e.reason==="OOMKilled"?"OOMKilled, out of memory":e.reason;return`exit code ${e.code}${t?` (${t})`:""}`}function describeContainer(e){
const{name:t,isInit:n,image:s,problem:r,reason:i,message:o}=e;const a=["ErrImagePull","ImagePullBackOff"];const c={
"invalid-image":`has an invalid image name, "${s}" (InvalidImageName)`,"image-pull":`cannot pull image ${s} (${a.includes(i)?a.join(", "):i})`,
configuration:`cannot be created (${i})`,"crash-loop":(0,P.HM)("keeps exiting (CrashLoopBackOff)",describeExit(e)),exited:`ended with ${describeExit(e)}`,
unready:n?"is still running":"is running but not ready",starting:"has not started yet"};return(0,P.TN)((0,
P.HM)(`${n?"init container":"container"} ${t} ${c[r]}`,o))}const signatureOf=({problem:e,name:t,image:n,lastExit:s})=>`${e} ${t} ${n} ${s?.code??""}`
;const hasEnded=e=>e.status?.phase==="Succeeded"||e.status?.phase==="Failed"
;const isPodUp=e=>hasEnded(e)?e.status?.phase==="Succeeded":trueCondition(e,"Ready")!==undefined;const evictionOf=({status:e})=>(0,P.TN)((0,
P.HM)(e?.reason??"",e?.message??""));function unscheduledOf(e){const t=conditionOf(e,"PodScheduled");if(t?.status==="False")return(0,
P.HM)("cannot be scheduled",explanationOf(t));return t||e.spec?.nodeName?undefined:"not scheduled to a node yet"}function closedGateOf(e){
const t=e.spec?.readinessGates?.find(({conditionType:t=""})=>!trueCondition(e,t));return t&&(0,P.TN)(`readiness gate ${t.conditionType??""} is not True`)}
function podCauseKey(e,t){return`${(0,R.XF)((0,R.Oo)(e)??(0,R.H8)(e))} pods ${t}`}function isMounting(e){const t=unreadyContainersOf(e)
;return e.status?.phase==="Pending"&&!trueCondition(e,"PodReadyToStartContainers")&&t.length>0&&t.every(({problem:e})=>e==="starting")}
function sourceNamedIn(e,t){const[,n,s]=/\b(secret|configmap)s? (?:"|[^\s/]+\/)([^\s"]+)/i.exec(e)??[];return s?(0,R.zI)(n?.toLowerCase()==="secret"?Et:bt,(0,
R.N6)(t),s):undefined}function missingMountOf(e,t){if(!isMounting(e))return undefined;return warningsOf(e,t).find(({reason:n,message:s})=>{
if(n!=="FailedMount")return false;const r=s.includes('" not found')&&sourceNamedIn(s,e);if(!r)return s.includes("references non-existent")
;return!t.peek(r,r.namespace,{name:r.name,metadataOnly:true})?.length})?.message}const bs=["invalid-image","image-pull","configuration","crash-loop"]
;function troublesIn(e,t){if(hasEnded(e))return[];const n=missingMountOf(e,t);if(n)return[{pod:e,problem:"configuration",text:n}];const s=(0,
R.Oo)(e)?.kind===At.kind;return unreadyContainersOf(e).filter(({problem:e})=>!(s&&e==="crash-loop")).map(t=>({...t,pod:e,text:describeContainer(t),
signature:signatureOf(t)}))}function mountedBy(e){return(e.spec?.volumes??[]).flatMap(({secret:t,configMap:n})=>[...t?.secretName?[(0,R.zI)(Et,(0,
R.N6)(e),t.secretName)]:[],...n?.name?[(0,R.zI)(bt,(0,R.N6)(e),n.name)]:[]])}function needsOf({problem:e,text:t,pod:n}){if(e==="crash-loop")return[Hn]
;const s=sourceNamedIn(t,n);return e==="configuration"?(s?[s]:mountedBy(n)).map(R.XF):[]}function stuckAmong(e,t,n){const s=e.flatMap(e=>troublesIn(e,t))
;const[r]=bs.flatMap(e=>s.find(t=>t.problem===e)??[]);if(!r)return undefined;const i={final:r.problem==="invalid-image",reason:n?`pod ${(0,
R.Vb)(r.pod)}: ${r.text}`:r.text,causeKey:r.signature&&podCauseKey(r.pod,r.signature),pods:e,waitsFor:needsOf(r)};if(r.problem!=="crash-loop")return i
;const o=e.reduce((e,t)=>e+totalRestartsOf(t),0);const a=s.every(({problem:e,isRunning:t})=>e!=="crash-loop"||t);return{...i,restarts:o,isRetrying:a}}
const ks=["invalid-image","image-pull","configuration","crash-loop","exited","claim","scheduling","warning","unready","gate","eviction"]
;function symptom(e,t,n,s=t){return{topic:t,signature:s,finding:{...n,key:podCauseKey(e,s)}}}function withLog(e,{name:t,problem:n,restarts:s},r,i=""){
const o=(0,R.N6)(e);const a=n==="crash-loop"&&s>0&&!hasEnded(e);const c=kubectl(o,"logs",(0,R.Vb)(e),"-c",t,...a?["--previous"]:[]);const u={namespace:o,pod:(0,
R.Vb)(e),container:t,previous:a};return{...finding(e,r,{advice:`${i}Read its log`,command:c}),container:u}}function failingProbe(e,t,n){
const s=warningsOf(e,t).find(({reason:e,message:t})=>e==="Unhealthy"&&n.test(t));return s?.message??""}function describeProbe({spec:e}){
const t=e?.readinessProbe??e?.startupProbe;const n=t?.httpGet?.path;const s=e?.readinessProbe?"readiness":"startup"
;return t?`its ${s} probe${n?` (GET ${n})`:""} has not passed`:""}function pullErrorOf({image:e},t,n){const s=`Failed to pull image "${e}": `
;const r=warningsOf(t,n).find(({message:e})=>e.startsWith(s));return r?.message.slice(s.length)??""}function diagnoseExit(e,t,n){
const{restarts:s,lastExit:r,image:i,spec:o}=e;const a=[describeContainer(e),s>0&&(0,P.hS)(s,"restart"),`image ${i}`]
;const c=failingProbe(t,n,/^(Liveness|Startup)/);const u=o?.resources?.limits?.memory
;const l=u?`Raise its memory limit of ${u}, or use less. `:"Request more memory for it. ";const d=a.filter(Boolean).join(", ")+(c?`; ${c}`:"")
;return withLog(t,e,d,r?.reason==="OOMKilled"?l:"")}function diagnoseContainer(e,t,n){const s=describeContainer(e);switch(e.problem){case"invalid-image":
return finding(t,s,"Correct the image name. An empty tag or an unexpanded variable is a common cause.");case"image-pull":return finding(t,describeContainer({
...e,message:e.message||pullErrorOf(e,t,n)}),"Check that this image and tag were pushed, and that the pod may pull them (imagePullSecrets).")
;case"configuration":return finding(t,s,`Create what is missing in namespace ${(0,R.N6)(t)}, or correct the container's spec.`);case"crash-loop":case"exited":
return diagnoseExit(e,t,n);case"unready":{const r=failingProbe(t,n,/^(Readiness|Startup)/)||describeProbe(e);return withLog(t,e,(0,
P.HM)(s,r),r&&"Check the probe. ")}case"starting":return undefined}}function claimSymptoms(e,t){return claimsOf(e).flatMap(n=>{const s=t.peek(jt,(0,R.N6)(e),{
name:n});const r=s?.[0];if(!s||r?.status?.phase==="Bound")return[];if(!r){const t=`Create it in namespace ${(0,R.N6)(e)}, or correct claimName.`
;return symptom(e,"claim",finding(e,`PersistentVolumeClaim ${n} does not exist`,t))}const[i]=diagnoseClaim(r,t);const o=(0,
P.HM)(`PersistentVolumeClaim ${n} is not bound`,i?.text??"");return symptom(e,i?"claim":"warning",finding(r,o,i??describing(r)))})}
function schedulingSymptoms(e,t,n){const s=claimSymptoms(e,n);if(!conditionOf(e,"PodScheduled"))return s
;const r="Add nodes or let the autoscaler do so, or relax its requests, node selector, affinity or tolerations."
;return[...s,symptom(e,"scheduling",finding(e,t,r))]}function startupSymptoms(e,t){const n=missingMountOf(e,t)
;const s=`Create what is missing in namespace ${(0,R.N6)(e)}, or mark the volume optional.`
;if(n)return[symptom(e,"configuration",finding(e,`FailedMount: ${n}`,s))]
;return diagnoseWarnings(e,t,/^FailedScheduling$/).map(t=>symptom(e,"warning",t,t.text.replace(/:.*/,"")))}function symptomsOf(e,t){if(isPodUp(e))return[]
;const described=(t,n)=>symptom(e,t,finding(e,n,describing(e,"See more")));const n=evictionOf(e);if(n)return[described("eviction",n)]
;const s=unreadyContainersOf(e);const r=s.flatMap(n=>{const s=diagnoseContainer(n,e,t);return s?symptom(e,n.problem,s,signatureOf(n)):[]})
;if(r.length>0)return r;if(s.length>0)return startupSymptoms(e,t);const i=unscheduledOf(e);if(i)return schedulingSymptoms(e,i,t);const o=closedGateOf(e)
;return o?[described("gate",o)]:startupSymptoms(e,t)}const byTopic=(e,t)=>ks.indexOf(e.topic)-ks.indexOf(t.topic);function diagnosePod(e,t){
return symptomsOf(e,t).sort(byTopic).map(e=>e.finding)}function diagnosePods(e,t){const n=new Map;for(const s of e.toSorted((e,t)=>(0,R.Vb)(e)<(0,
R.Vb)(t)?-1:1)){for(const e of symptomsOf(s,t)){const t=n.get(e.signature)??{...e,first:s,all:new Set};n.set(e.signature,t);t.all.add(s)}}
return[...n.values()].sort(byTopic).flatMap(({finding:e,first:t,all:n})=>{const s=n.size>1?`${(0,P.hS)(n.size,"pod")}, such as`:"pod"
;return through(t,[e],`${s} ${(0,R.Vb)(t)}`)})}const replicasOf=e=>(0,o.tk)(e,"spec","replicas")??1;const share=(e,t,n)=>`${e} of ${(0,P.hS)(t,"replica")} ${n}`
;function shortfall(e,t,n){return(e??0)<t?share(e??0,t,n):undefined}function surplus(e,t){const n=(e??0)-t;return n>0?`${(0,
P.hS)(n,"surplus replica")} still to be removed`:undefined}const allUp=(e,t)=>e===0?"scaled to zero":share(e,e,t);function notRunning(e){
const{spec:t,status:n}=e;const s=replicasOf(e)
;return shortfall(n?.readyReplicas,s,"ready")??(t?.minReadySeconds?shortfall(n?.availableReplicas,s,"available"):undefined)??surplus(n?.replicas,s)}
function readyWithOldPods(e,t,n){return ready(t>0?`${e}; ${(0,P.hS)(t,"pod")} of an old revision (${n})`:e)}function ownedBy(e,t,n){const s=Object.entries((0,
o.$5)((0,o.at)(e,"spec","selector","matchLabels")??(0,o.at)(e,"spec","selector")));const r=Object.fromEntries(s.filter(e=>typeof e[1]==="string"))
;return n.peek(t,(0,R.N6)(e),{labels:r})?.filter(t=>(0,R.Oo)(t)?.uid===(0,R.kz)(e))}function podsOf(e,t){return ownedBy(e,Mt,t)?.filter(e=>!(0,
R.fy)(e)).sort((e,t)=>(0,R.Vb)(e)<(0,R.Vb)(t)?-1:1)}function refusedCreation(e,t){return warningsOf(e,t).find(({reason:e})=>e==="FailedCreate")?.message}
function diagnoseRefusal(e,t){if(t===undefined)return[];const n=(0,P.TN)(t.replace(/^Error creating: /,"").replace(/^pods? "[^"]*" is /i,""))
;const s=/(exceeded|failed) quota/.test(n)?{advice:"Raise the quota, or fit the pods' requests and limits to it",command:kubectl((0,R.N6)(e),"describe","quota")
}:"Change the pod template so that it is admitted, or supply what the message asks for.";return[finding(e,`its pods cannot be created: ${n}`,s)]}
function runningPods(e){const{pods:t=podsOf,isCurrentPod:n=()=>true,refusal:s,hold:r,keepsOldPods:i}=e;function diagnose(e,o){const a=t(e,o)
;const c=a?.filter(t=>n(t,e))??[];const u=[r?.(e)??[],diagnoseRefusal(e,s(e,o)),diagnosePods(c,o)];if(u.flat().length>0)return u.flat()
;const l="If the template has been corrected since, delete this pod so that it is made anew.";const d=diagnosePods(a?.filter(t=>!n(t,e))??[],o).map(e=>({...e,
cause:`old revision: ${e.cause}`})).map(t=>i?.(e)?withNextStep(t,l):t)
;const f=`To see causes here, allow list and watch on pods, replicasets and events in namespace ${(0,R.N6)(e)}.`
;const h=a?[]:[finding(e,"its pods could not be read",f)];return[...d,...diagnoseWarnings(e,o,/^FailedCreate$/),...h]}function stuck(e,s){
return stuckAmong(t(e,s)?.filter(t=>n(t,e))??[],s,true)}return{...Yn,diagnose:diagnose,stuck:stuck,isCurrent:n}}
const isOnDelete=({spec:e})=>e?.updateStrategy?.type==="OnDelete";const wantedBy=({status:e})=>e?.desiredNumberScheduled??0
;const runsNowhere=e=>!unobserved(e)&&wantedBy(e)===0;function judgeDaemonSet(e){const t=unobserved(e);if(t)return t;const n=wantedBy(e)
;const{updatedNumberScheduled:s=0,numberAvailable:r=0}=e.status??{};const i=(0,P.hS)(n,"node");if(n===0)return ready("no node is meant to run it")
;if(s<n&&!isOnDelete(e))return pending(`updated on ${s} of ${i}`);const o=`available on ${r} of ${i}`;if(r<n)return pending(o)
;return readyWithOldPods(o,n-s,"the update strategy is OnDelete")}const vs=defineKind(vt,{...runningPods({isCurrentPod:(e,t)=>(0,
R.Wy)(e,"pod-template-generation")===(0,R.lW)(t,"deprecated.daemonset.template.generation"),
refusal:(e,t)=>(e.status?.currentNumberScheduled??0)<wantedBy(e)?refusedCreation(e,t):undefined,keepsOldPods:isOnDelete}),judge:judgeDaemonSet,rollout:e=>({
updated:e.status?.updatedNumberScheduled??0,total:wantedBy(e)})});const isExternalName=({spec:e})=>e?.type==="ExternalName"
;const pairsOf=(e={})=>Object.entries(e).map(e=>e.join("="));const endpoints_selectorOf=e=>isExternalName(e)?[]:pairsOf(e.spec?.selector)
;function podSelectorOf(e){const t=e?.spec?.selector;return t&&endpoints_selectorOf(e).length>0?[{namespace:(0,R.N6)(e),labels:t}]:[]}
function podSelectorsOf(e,t){return e.flatMap(({namespace:e,name:n})=>podSelectorOf(t.peek(_t,e,{name:n})?.[0]))}
const podLabelsOf=({spec:e})=>pairsOf(e?.template?.metadata?.labels);const $s=lookupBy(podLabelsOf);const slicesOf=e=>({labels:{"kubernetes.io/service-name":(0,
R.Vb)(e)}});function countEndpoints(e){const t=e.flatMap(({endpoints:e})=>e??[]).filter(({conditions:e})=>!e?.terminating)
;const distinct=e=>new Set(e.map(e=>e.targetRef?.uid??e)).size;const n=distinct(t.filter(({conditions:e})=>e?.ready!==false&&e?.serving!==false));return{
ready:n,unready:distinct(t)-n}}function endpointsOf(e,t,n){const s=n.list(St,(0,R.N6)(e),slicesOf(e));const r=countEndpoints(s)
;const i=t.map(({targetPort:e})=>e).find(e=>typeof e==="string");if(!i)return r;const o=t.map(({name:e=""})=>e)
;const a=countEndpoints(s.filter(e=>e.ports?.some(({name:e=""})=>o.includes(e))));const c=a.ready+a.unready===0&&r.ready+r.unready>0;return c?{...a,
lack:`no endpoint, as its pods have no port named ${i} (targetPort)`}:a}function podsBehind(e,t){const n=t.peek(Mt,(0,R.N6)(e),{labels:e.spec?.selector})
;return n?.filter(e=>!(0,R.fy)(e)&&!hasEnded(e))}function workloadsBehind(e,t){const n=endpoints_selectorOf(e);return[$t,It,vt].flatMap(s=>{const r=t.peek(s,(0,
R.N6)(e));const[i=[]]=n.map(e=>$s(r,e)).sort((e,t)=>e.length-t.length);return i.filter(e=>n.every(t=>podLabelsOf(e).includes(t)))})}const isScaledToZero=e=>(0,
R.VF)(e,vt)?runsNowhere(e):replicasOf(e)===0;function idlenessOf(e,t){if(endpoints_selectorOf(e).length===0)return undefined;const n=workloadsBehind(e,t)
;if(!n.every(isScaledToZero)||podsBehind(e,t)?.length)return undefined;return n.length>0?"scaled-to-zero":"podless"}function judgeEndpoints(e,t,n,s){
const r=endpointsOf(e,t,n);if(r.lack)return s?ready(`exists, with ${r.lack}`):pending(r.lack);if(r.ready>0)return ready((0,P.hS)(r.ready,"ready endpoint"))
;if(r.unready>0)return pending(`no ready endpoint (${r.unready} not ready)`);const i=idlenessOf(e,n)
;if(i==="scaled-to-zero")return ready("no endpoints, as its workload is scaled to zero");if(i==="podless"&&s)return ready("exists, with no pods behind it")
;return pending("no ready endpoint")}function diagnoseNoPods(e,t){const n=(0,R.N6)(e)
;const s=`its selector ${endpoints_selectorOf(e).join(",")} matches no pod in namespace ${n}`;const r=workloadsBehind(e,t)
;const i=r.find(e=>!isScaledToZero(e))??r[0];if(!i){const t=kubectl(n,"get","pods","--show-labels");return[finding(e,s,{
advice:"Compare it with the pods' labels",command:t})]}const o=isScaledToZero(i)?"is scaled to zero":"has none yet"
;return[...through(i,t.diagnose(i)),finding(e,`${s}: ${(0,R.I)(i).kind} ${(0,R.Vb)(i)} ${o}`,describing(i))]}function diagnoseEndpoints(e,t){
const n=endpoints_selectorOf(e).length>0&&t.peek(St,(0,R.N6)(e),slicesOf(e));const s=n&&countEndpoints(n).ready===0&&podsBehind(e,t);if(!s)return[]
;return s.length>0?diagnosePods(s,t):diagnoseNoPods(e,t)}function diagnoseBackend(e,t){const n=t.peek(_t,e.namespace,{name:e.name});if(!n)return[]
;if(n[0])return through(n[0],diagnoseEndpoints(n[0],t));const s=`Service ${e.name} does not exist in namespace ${e.namespace}`;const[r]=diagnoseMissing(e,t)
;return[findingOn(e,r?`${s}; ${r.text}`:s,r??"Deploy it, or correct the reference to it.")]}const Ss=/\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/
;function calleeOf(e,t,n={},s=false){const{name:r,namespace:i="",port:a=443}=n.service??{};const c=r?{...(0,R.zI)(_t,i,r),port:a}:undefined
;const u=n.caBundle??"";const l=Object.keys((0,o.$5)(t,"metadata","annotations")).some(e=>Ss.test(e))
;const d=(c!==undefined||l||u!=="")&&!n.insecureSkipTLSVerify;const f=d&&!Buffer.from(u,"base64").includes("BEGIN CERTIFICATE");return{label:e,service:c,
lacksCaBundle:f,isOptional:s}}function serviceProblem({namespace:e,name:t,port:n},s){const r=s.get(_t,e,t);if(!r)return"does not exist"
;if(isExternalName(r))return undefined;const i=r.spec?.ports?.filter(e=>e.port===n);if(!i?.length)return`has no port ${n}`;const o=endpointsOf(r,i,s)
;return o.ready>0?undefined:`has ${o.lack??"no ready endpoint"}`}function calleeProblem({label:e,service:t,lacksCaBundle:n},s){const r=t&&serviceProblem(t,s)
;if(r)return`${e} calls Service ${t.namespace}/${t.name}, which ${r}`;return n?`${e} has no CA bundle yet: caBundle is still to be injected`:undefined}
function unreachable(e,{view:t,shallow:n,isAwaited:s}){if(n)return undefined
;const[r]=e.filter(({isOptional:e,service:t})=>!e||t&&s(t)).flatMap(e=>calleeProblem(e,t)??[]);return r?pending(r):undefined}function diagnoseCallees(e,t,n){
const s=t.toSorted((e,t)=>Number(e.isOptional)-Number(t.isOptional));const r=s.flatMap(({service:e})=>e?diagnoseBackend(e,n):[])
;const i=s.find(({lacksCaBundle:e})=>e);if(!i)return r
;const o="Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job."
;return[...r,finding(e,`${i.label} has no certificate in its caBundle`,o)]}function defineCaller(e,t,n){return defineKind(e,{...Yn,
judge:(e,s)=>n(e,()=>unreachable(t(e),s)),diagnose:(e,n)=>diagnoseCallees(e,t(e),n),backends:(e,n)=>podSelectorsOf(t(e).flatMap(({service:e})=>e??[]),n)})}
const Os=[...["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"].map(e=>defineCaller(typedKind(e,"admissionregistration.k8s.io"),e=>(e.webhooks??[]).map(({name:t="",clientConfig:n,failurePolicy:s})=>calleeOf(`webhook ${t}`,e,n,s==="Ignore")),({webhooks:e},t)=>t()??ready(`${(0,
P.hS)(e?.length??0,"webhook")} in place`))),defineCaller(typedKind("CustomResourceDefinition","apiextensions.k8s.io"),e=>{
const{strategy:t,webhook:n}=e.spec?.conversion??{};return t==="Webhook"?[calleeOf("the conversion webhook",e,n?.clientConfig)]:[]},(e,t)=>{
const n=conditionOf(e,"NamesAccepted");if(n?.status==="False")return failed(describeCondition(n));return t()??judgeCondition(e,"Established")
}),defineCaller(typedKind("APIService","apiregistration.k8s.io"),e=>e.spec?.service?[calleeOf("the API",e,e.spec)]:[],(e,t)=>{
const n=judgeCondition(e,"Available");return n.state==="ready"?t()??n:n})];const Cs="source.toolkit.fluxcd.io";function sourceAt(e,t,{view:n}){const[s,r]=[(0,
o.$6)(e,"kind"),(0,o.$6)(e,"name")];if(!s||!r)return undefined;return n.peek({group:Cs,kind:s},(0,o.$6)(e,"namespace")||t,{name:r})?.[0]}
const artifactRevision=e=>(0,o.$6)(e,"status","artifact","revision");function branchOf(e){const field=t=>(0,o.$6)(e,"spec","ref",t);if(field("commit"))return""
;return field("name")||(field("semver")||field("tag")?"":field("branch")||"master")}function lacksPush(e,t,n){const s=hashIn(t);if(!n){
const n=t.replace(/^refs\/heads\//,"").replace(/(@sha\d+:|\/)[0-9a-f]+$/i,"");return n===e.branch&&precedes(e,s)===true}if(!tracks(e,(0,
o.$6)(n,"spec","url"),branchOf(n)))return false;const r=(0,o.$6)(n,"status","artifact","lastUpdateTime")
;return precedes(e,s)??(t!==artifactRevision(n)||(isBefore(e,r)??false))}function troubleOf(e){if((0,
o.at)(e,"spec","suspend"))return"its GitRepository is suspended";const t=conditionOf(e,"Ready");return t?.status==="False"?(0,
P.HM)("its GitRepository is failing",withoutValues(t.message)):""}function behindPush(e,t,n,s){const{push:r}=s;if(!r||!e||(0,
o.$6)(t,"kind")!=="GitRepository")return undefined;const i=sourceAt(t,n,s);return lacksPush(r,e,i)?(0,P.HM)(awaitingPush(r,e),troubleOf(i)):undefined}
const As=byConditions({all:["Ready"],none:["Reconciling"],fatal:["Stalled"]});const xs=[...project("Flux",["source.toolkit.fluxcd.io"],{HelmRepository:{
meaning:"As other Flux sources. One of type `oci` gets no status, and only has to exist.",judge:e=>(0,o.$6)(e,"spec","type")==="oci"?ready("exists"):As(e)}
}),...project("Flux",["image.toolkit.fluxcd.io","source.toolkit.fluxcd.io"],{"*":{
meaning:"`Ready` is true, and it is neither reconciling nor suspended. `Stalled` fails.",judge:As}})];const appliesLocally=e=>!(0,o.at)(e,"spec","kubeConfig")
;function currentCondition(e,t){const n=conditionOf(e,t);const s=n?.observedGeneration??(0,o.tk)(e,"status","observedGeneration")??0;return s>=((0,
R.gS)(e)??0)?n:undefined}const holds=(e,t)=>currentCondition(e,t)?.status==="True";function fluxVerdict(e,{revision:t,outdated:n,explain:s}){const r=(0,
o.at)(e,"spec","suspend")?"; it is suspended":"";const i=t&&` at ${t}`;const waiting=e=>pending(e+r);const a=currentCondition(e,"Ready")
;const c=a?.status==="False"?s(a):"";if(n)return offRevision(waiting((0,P.HM)(n,c)));const u=currentCondition(e,"Stalled");if(u?.status==="True"){
return failed((0,P.HM)(`stalled${i}`,s(u),a?.reason===u.reason?"":c))}if(a&&a.status!=="True")return waiting((0,P.HM)(`not ready${i}`,s(a)))
;const l=staleGeneration(e);if(!a||l){const t=conditionOf(e,"Ready")!==undefined;return waiting(t&&l?l.reason:"Flux has not reconciled its current spec yet")}
if(holds(e,"Reconciling"))return waiting(`reconciling${i}`);const d=appliesLocally(e)?"":"; it deploys to another cluster, so its members were not checked"
;return ready(`Ready${i}${r}${d}`)}const js={group:"kustomize.toolkit.fluxcd.io",kind:"Kustomization"};const appliedRevision=e=>(0,
o.$6)(e,"status","lastAppliedRevision");const attemptedRevision=e=>(0,o.$6)(e,"status","lastAttemptedRevision")||appliedRevision(e)
;function outdatedKustomization(e,t){const n=attemptedRevision(e);const s=`at ${shortRevision(n)||"no revision"}`;const{revision:r}=t;if(r){
const t=n===appliedRevision(e)&&(0,o.$6)(e,"status","lastAppliedOriginRevision");const i=isRevision(n,r)||t&&isRevision(t,r)
;return i?undefined:`${s}, waiting for ${shortRevision(r)}`}const i=(0,o.at)(e,"spec","sourceRef");const a=behindPush(n,i,(0,R.N6)(e),t);if(a||!n||(0,
o.at)(e,"spec","suspend"))return a;const c=artifactRevision(sourceAt(i,(0,R.N6)(e),t));return c&&c!==n?`${s}, but its source has ${shortRevision(c)}`:undefined}
function hasApplied(e){const t=attemptedRevision(e);const n=currentCondition(e,"Ready");if(!n)return false
;if(t===appliedRevision(e)&&!staleGeneration(e))return true;const s=currentCondition(e,"Healthy")
;return n.reason==="HealthCheckFailed"||s?.status==="Unknown"&&s.message.includes(t)}function judgeKustomization(e,t){
const n=shortRevision(attemptedRevision(e));const s=fluxVerdict(e,{revision:n,outdated:outdatedKustomization(e,t),explain:({reason:e,message:t})=>(0,
P.HM)(e,shortRevision(withoutValues(t)))});return s.state==="ready"&&!hasApplied(e)?pending(`applying ${n}`):s}function inventoryMember(e){
const[t="",...n]=e.split("_");const[s="",r=""]=n.splice(-2);return appliedMember({group:s,kind:r},t,n.join("_").replaceAll("__",":"))}
function membersOfKustomization(e,t){const n=hasApplied(e)&&!outdatedKustomization(e,t);if(!n||!appliesLocally(e))return[];return(0,
o.gT)(e,"status","inventory","entries").flatMap(e=>inventoryMember((0,o.$6)(e,"id")))}const Ms=defineKind(js,{...Qn,judge:judgeKustomization,
members:membersOfKustomization});const Ts=53;const Es=/^[1-9]\d{0,5}$/
;const _s=new Set(["AccessDenied","ArtifactFailed","DependencyNotReady","MissingRollbackTarget","Progressing","RetriesExceeded","SourceNotReady"])
;const helm_release_versionOf=e=>(0,o.tk)(e,"version")??0;function latestSnapshot(e){return(0,
o.gT)(e,"status","history").toSorted((e,t)=>helm_release_versionOf(t)-helm_release_versionOf(e))[0]}const chartVersion=e=>(0,
o.$6)(e,"status","lastAttemptedRevision")||(0,o.$6)(latestSnapshot(e),"chartVersion");function shownRevision(e){
const[t,n]=[chartVersion(e),helm_release_versionOf(latestSnapshot(e))];return[t&&`chart ${t}`,n&&`revision ${n}`].filter(Boolean).join(", ")}
function helmChartOf(e,t){const[n,s]=(0,o.$6)(e,"status","helmChart").split("/");const r=(0,o.at)(e,"spec","chartRef")??{kind:"HelmChart",namespace:n,name:s}
;return(0,o.$6)(r,"kind")==="HelmChart"?sourceAt(r,(0,R.N6)(e),t):undefined}function behindItsKustomization(e,t){const label=t=>(0,R.Wy)(e,`${js.group}/${t}`)
;if(!t.push||!label("name"))return undefined;const n=t.view.peek(js,label("namespace"),{name:label("name")})?.[0];if(!n||(0,
o.at)(n,"spec","suspend"))return undefined;const s=outdatedKustomization(n,t)??(hasApplied(n)?undefined:"yet to apply its latest revision")
;return s&&`its Kustomization ${(0,R.Vb)(n)} is ${s}`}function isAtRevision(e,t,n){if(Es.test(t))return helm_release_versionOf(latestSnapshot(e))>=Number(t)
;const s=chartVersion(e);const r=(0,o.$6)(e,"status","lastAttemptedRevisionDigest");const[i="",a=""]=s.split("+");const c=a.length>=12&&isRevision(t,a)
;return c||[s,i,a,r,n].some(e=>isRevision(e,t))}function outdatedHelmRelease(e,t){const n=`at ${shownRevision(e)||"no revision"}`;const s=helmChartOf(e,t)
;const r=artifactRevision(s);const i=r!==""&&chartVersion(e)!==""&&r!==chartVersion(e);const a=(0,o.$6)(s,"status","observedSourceArtifactRevision")
;const{revision:c}=t;if(c){const t=isAtRevision(e,c,i?"":a);return t?undefined:`${n}, waiting for ${shortRevision(c)}`}if(i&&!(0,
o.at)(e,"spec","suspend"))return`${n}, but its source has chart ${r}`;const u=s&&behindPush(a,(0,o.at)(s,"spec","sourceRef"),(0,R.N6)(s),t)
;return u??behindItsKustomization(e,t)}function helmMessageOf({reason:e,message:t}){return _s.has(e)?withoutValues(t):causeOfHelmFailure(t)??""}
function explain(e,t){const{reason:n}=t;const s=conditionOf(e,"Released");const r=!_s.has(n)&&s?.status==="False"&&s.reason!==n;return r?(0,
P.HM)(`${n} after ${s.reason}`,helmMessageOf(s)):(0,P.HM)(n,helmMessageOf(t))}function judgeHelmRelease(e,t){const n=fluxVerdict(e,{revision:shownRevision(e),
outdated:outdatedHelmRelease(e,t),explain:t=>explain(e,t)});const{revision:s=""}=t;const r=helm_release_versionOf(latestSnapshot(e))
;const i=Es.test(s)&&r>Number(s);return i?offRevision(failed(`revision ${s} was superseded by revision ${r}`)):n}function releaseNameOf(e){const t=(0,
o.$6)(latestSnapshot(e),"name")||(0,o.$6)(e,"spec","releaseName")||[(0,o.$6)(e,"spec","targetNamespace"),(0,R.Vb)(e)].filter(Boolean).join("-")
;if(t.length<=Ts)return t;const{createHash:n}=process.getBuiltinModule("node:crypto")
;return`${t.slice(0,40)}-${n("sha256").update(t).digest("hex").slice(0,12)}`}function releaseOf(e){const t=(0,o.$6)(e,"status","storageNamespace")||(0,
o.$6)(e,"spec","storageNamespace")||(0,R.N6)(e);return{type:"release",name:releaseNameOf(e),namespace:t}}function membersOfHelmRelease(e,t){
const n=holds(e,"Ready")||holds(e,"Stalled")&&(0,o.$6)(latestSnapshot(e),"status")==="failed"
;return n&&appliesLocally(e)&&!outdatedHelmRelease(e,t)?[releaseOf(e)]:[]}const Is=defineKind({group:"helm.toolkit.fluxcd.io",kind:"HelmRelease"},{...Qn,
judge:judgeHelmRelease,members:membersOfHelmRelease,diagnose:(e,t)=>appliesLocally(e)?diagnoseRecord(releaseOf(e),t)??[]:[],messageOf:helmMessageOf});const Rs={
group:"networking.gke.io",kind:"ManagedCertificate"};const Ps="networking.gke.io/managed-certificates"
;const Ns=new Map([["FailedNotVisible","point the domain's DNS records at the load balancer's address, and name the certificate in the Ingress; Google keeps trying"],["FailedCaaChecking","Google could not read the domain's CAA record; check its name servers"],["FailedCaaForbidden","let the domain's CAA records allow pki.goog and letsencrypt.org"],["FailedRateLimited","the certificate authority's rate limit was reached; wait, or ask Google Cloud support"]])
;const Fs=["ProvisioningFailedPermanently","RenewalFailed"];const managed_certificate_canonical=e=>e.toLowerCase().replace(/\.$/,"")
;function reportedStatuses(e){const t=(0,o.gT)(e,"status","domainStatus");return new Map(t.map(e=>[managed_certificate_canonical((0,o.$6)(e,"domain")),(0,
o.$6)(e,"status")]))}function managedDomains(e){const t=reportedStatuses(e);const n=(0,o.i1)(e,"spec","domains");const s=Fs.includes((0,
o.$6)(e,"status","certificateStatus"));return(n.length>0?n:[...t.keys()]).map(e=>{const n=t.get(managed_certificate_canonical(e));if(!n)return{domain:e,
status:"Provisioning",state:"pending",detail:"the status does not list this domain yet"};return{domain:e,status:n,
state:n==="Active"?"ready":s?"failed":"pending",detail:Ns.get(n)}})}function judgeManagedCertificate(e){const t=(0,P.TN)((0,
o.$6)(e,"status","certificateStatus"));if(!t)return lacking(e,"certificateStatus");const n=managedDomains(e);const s=n.filter(e=>e.status!=="Active")
;const r=s.find(e=>e.status.startsWith("Failed"))??s[0];const i=s.length>1?` (${s.length} of ${n.length} domains are not Active)`:"";const a=r?(0,
P.TN)(`${r.domain} is ${r.status}${i}`):"";if(Fs.includes(t)){if(hasOtherDomains(e,n))return pending(`${t}, but for other domains than the spec now has`)
;return failed(`${(0,P.HM)(t,a)}; fix the cause, then delete the certificate and create it again`)}if(t==="Active"&&!r)return ready("Active");return pending((0,
P.HM)(t==="Active"?`Active, but ${a}`:(0,P.HM)(t,a),r?.detail??""))}function hasOtherDomains(e,t){const n=reportedStatuses(e);if(n.size===0||((0,
R.gS)(e)??1)<=1)return false;return n.size!==t.length||t.some(({domain:e})=>!n.has(managed_certificate_canonical(e)))}function managedCertificatesOf(e){
const t=new Set((0,R.lW)(e,Ps).split(",").map(e=>e.trim()));return[...t].filter(Boolean).map(t=>({type:"object",kind:Rs,namespace:(0,R.N6)(e),name:t}))}
function diagnoseDomains(e,t){const n=managedDomains(e);const about=(s,r,i)=>{const o=n.filter(e=>e.status===s).map(({domain:e})=>e);if(o.length===0)return[]
;return[finding(e,`${listedDomains(o)}: ${r}`,i??dnsAdvice(o,t))]};const hinted=(e,t)=>about(e,t,asSentence(Ns.get(e)??""))
;return[...about("FailedNotVisible","Google cannot see the load balancer there (FailedNotVisible)"),...hinted("FailedCaaChecking","the CAA check failed (FailedCaaChecking)"),...hinted("FailedCaaForbidden","the CAA check failed (FailedCaaForbidden)"),...hinted("FailedRateLimited","rate-limited by the authority"),...about("Provisioning","not validated yet, which takes up to 60 minutes once DNS is right")]
}const asSentence=e=>`${e.charAt(0).toUpperCase()}${e.slice(1)}.`;function diagnoseManagedCertificate(e,t){const[n,s]=[(0,R.N6)(e),(0,R.Vb)(e)]
;const r=t.peek(Ct,n)?.filter(e=>managedCertificatesOf(e).some(e=>e.name===s));const i=r?.find(shownAddress)??r?.[0]
;const a=[...diagnoseDomains(e,i),...diagnoseWarnings(e,t)];const c=(0,o.$6)(e,"status","certificateStatus");if(Fs.includes(c)){
const t="Correct DNS, then delete the ManagedCertificate and create it again.";a.unshift(finding(e,`Google has given up on this certificate (${c})`,t))}
if(r?.length===0){const t=`Add the annotation "${Ps}: ${s}" to the Ingress.`;a.unshift(finding(e,`no Ingress in namespace ${n} refers to it`,t))
}else if(i&&!shownAddress(i)){a.unshift(finding(i,`Ingress ${(0,R.Vb)(i)}, which uses it, has no address yet`,describing(i)))}return a}const Ls=defineKind(Rs,{
...Yn,project:"GKE",meaning:"The certificate and every domain in the spec are `Active`. `ProvisioningFailedPermanently` and `RenewalFailed` fail.",
judge:judgeManagedCertificate,diagnose:diagnoseManagedCertificate,supplies:()=>[Hn],certificate:e=>({domains:managedDomains(e),expires:(0,
o.$6)(e,"status","expireTime")||undefined}),timeoutMs:Gn});const Ds={all:[],ifPresent:["Accepted","ResolvedRefs","Programmed"],none:["Conflicted"]};const zs={
all:["Accepted","ResolvedRefs"],ifPresent:["Programmed","Reconciled"],none:["PartiallyInvalid"]};function judgePart(e,t,n,s){const r=judgeConditions(e,(0,
o.gT)(n,"conditions"),s);return{...r,reason:`${(0,P.TN)(t)}: ${r.reason}`}}const firstUnready=e=>e.find(({state:e})=>e!=="ready");function judgeGateway(e){
const t=judgeConditions(e,e,{all:["Accepted","Programmed"],ifPresent:["ResolvedRefs"]});const n=(0,
o.gT)(e,"status","listeners").map(t=>judgePart(e,`listener ${(0,o.$6)(t,"name")}`,t,Ds));return firstUnready([t,...n])??t}function parentName(e,t){const n=(0,
o.$6)(t,"kind")||"Gateway";const s=(0,o.$6)(t,"namespace")||(0,R.N6)(e);const r=(0,o.$6)(t,"sectionName");return`${n} ${s}/${(0,
o.$6)(t,"name")}${r&&`, listener ${r}`}`}function judgeRoute(e){const t=(0,o.gT)(e,"status","parents");const n=(0,o.gT)(e,"spec","parentRefs")
;const s=n.length>0?n:t.map(e=>(0,o.at)(e,"parentRef"));if(s.length===0)return pending("it names no parent in spec.parentRefs, so nothing serves it")
;const r=s.flatMap(n=>{const s=parentName(e,n);const r=(0,o.tk)(n,"port");const i=t.filter(t=>parentName(e,(0,o.at)(t,"parentRef"))===s).filter(e=>!r||((0,
o.tk)(e,"parentRef","port")??r)===r);if(i.length===0)return[pending(`${(0,P.TN)(s)} has not answered; check that it exists and has a controller`)]
;const a=i.filter(e=>conditionOf((0,o.gT)(e,"conditions"),"Accepted"));return(a.length>0?a:i).map(t=>judgePart(e,s,t,zs))})
;return firstUnready(r)??ready(s.length>1?`accepted by all ${s.length} parents`:"accepted by its parent")}function gatewayAddress(e){return firstAddress((0,
o.gT)(e,"status","addresses").map(e=>{const[t,n]=[(0,o.$6)(e,"type")||"IPAddress",(0,o.$6)(e,"value")];return{ip:t==="IPAddress"?n:"",
hostname:t==="Hostname"?n:""}}))}const qs=[...project("Gateway API",["gateway.networking.k8s.io"],{Gateway:{
meaning:"`Accepted` and `Programmed` are true, and no listener reports a problem.",...Yn,judge:judgeGateway,supplies:()=>[Hn],address:gatewayAddress},
GatewayClass:{meaning:"`Accepted` is true.",...Yn,judge:byConditions({all:["Accepted"]})},"GRPCRoute HTTPRoute TCPRoute TLSRoute UDPRoute":{
meaning:"Each parent in the spec reports `Accepted` and `ResolvedRefs` as true, and has dropped no rule.",...Yn,judge:judgeRoute,supplies:()=>[Hn]}}),{...Kn,
...Yn,groups:["gateway.networking.k8s.io"]}];const Bs=typedKind("IngressClass","networking.k8s.io");function backendsOf(e){
const t=e.spec?.rules?.flatMap(({http:e})=>e?.paths??[])??[]
;const n=[e.spec?.defaultBackend,...t.map(({backend:e})=>e)].map(e=>e?.service??{}).map(({name:t="",port:n})=>({...(0,R.zI)(_t,(0,R.N6)(e),t),
port:String(n?.name??n?.number)})).filter(({name:e,port:t})=>e&&t!=="use-annotation");return[...new Map(n.map(e=>[`${e.name}:${e.port}`,e])).values()]}
function judgeIngress(e,{view:t,shallow:n}){const s=shownAddress(e);if(!s)return pending("no address yet");if(n)return ready(`address ${s}`)
;const[r]=backendsOf(e).flatMap(({namespace:e,name:n,port:s})=>{const r=t.get(_t,e,n);if(!r)return`backend Service ${n} does not exist`
;if(isExternalName(r))return[];const i=r.spec?.ports?.filter(e=>[e.name,e.port,e.targetPort].map(String).includes(s))
;if(!i?.length)return`backend Service ${n} has no port ${s}`;const{state:o,reason:a}=judgeEndpoints(r,i,t,false)
;return o==="ready"?[]:`backend Service ${n} has ${a}`});return r?pending(`address ${s}, but ${r}`):ready(`address ${s}`)}function diagnoseAddress(e,t){
const n=e.spec?.ingressClassName;if(!n||t.peek(Bs,"",{name:n,metadataOnly:true})?.length!==0){
return diagnoseNoAddress(e,"an ingress controller for its class",t)}const s={advice:"Install its controller, or use a class that exists",
command:kubectl("","get","ingressclass")};return[...diagnoseWarnings(e,t),finding(e,`IngressClass ${n} does not exist`,s)]}const Us=defineKind(Ct,{...Yn,
judge:judgeIngress,diagnose(e,t){const n=backendsOf(e).flatMap(e=>diagnoseBackend(e,t))
;return shownAddress(e)?[...n,...diagnoseWarnings(e,t)]:[...diagnoseAddress(e,t),...n]},members:e=>[...managedCertificatesOf(e),...certificatesIssuedFor(e)],
backends:(e,t)=>podSelectorsOf(backendsOf(e),t),supplies:()=>[Hn],address:loadBalancerOf});const isLoadBalancer=({spec:e})=>e?.type==="LoadBalancer"
;function judgeService(e,{view:t,shallow:n,member:s}){const r=isLoadBalancer(e);const i=shownAddress(e)
;if(r&&!i)return pending("the load balancer has no address yet");const o=!n&&endpoints_selectorOf(e).length>0&&e.spec?.clusterIP!=="None"
;if(!o)return ready(r?`address ${i}`:"exists");const a=judgeEndpoints(e,e.spec?.ports??[],t,s&&!r);return r?{...a,reason:`address ${i}, ${a.reason}`}:a}
const Ws=defineKind(_t,{...Yn,judge:judgeService,
diagnose:(e,t)=>[...isLoadBalancer(e)&&!shownAddress(e)?diagnoseNoAddress(e,"a load balancer controller",t):[],...diagnoseEndpoints(e,t)],
backends:podSelectorOf,supplies:()=>[Hn],address:e=>isLoadBalancer(e)?loadBalancerOf(e):undefined});const Vs=byConditions({all:["Ready","Synced"],
ifPresent:["LastAsyncOperation","AsyncOperation"]});const judgeClusterSummary=e=>needing(conditionOf(e,"Available")?"Available":"Ready")(e)
;const Ks=[...project("ACK",["*.services.k8s.aws"],{"*":{meaning:"`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.",
judge:byConditions({all:["ACK.ResourceSynced"],ifPresent:["Ready"],none:["ACK.Recoverable"],fatal:["ACK.Terminal"]})}
}),...project("Cluster API",["cluster.x-k8s.io"],{Cluster:{
meaning:"The phase is `Provisioned`, `Available` or `Ready` is true, and the conventions agree. `Failed` fails.",judge:allOf(judgeClusterSummary,byPhase({
ready:["Provisioned"],failed:["Failed"]}))},"Machine MachineDeployment MachinePool":{meaning:"The phase is `Running` and the conventions agree.",
judge:allOf(judgeByConventions,byPhase({ready:["Running"]}))},MachineHealthCheck:{meaning:"Every machine that it expects is healthy.",
judge:e=>unobserved(e)??judgeCount(e,"currentHealthy",(0,o.tk)(e,"status","expectedMachines")??0)}}),...project("Config Connector",["*.cnrm.cloud.google.com"],{
"*":{meaning:"`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",judge:e=>((0,
o.at)(e,"status","healthy")===undefined?byConditions({all:["Ready"]}):judgeByConventions)(e)}}),...project("Crossplane",["pkg.crossplane.io"],{
"Configuration Function Provider":{meaning:"`Installed` and `Healthy` are true.",judge:byConditions({all:["Installed","Healthy"]})}
}),...project("Crossplane",["*.crossplane.io","*.upbound.io"],{"ClusterProviderConfig ProviderConfig ProviderConfigUsage StoreConfig":{
meaning:"It exists and reports no error.",judge:existsWithoutComplaint},"*":{
meaning:"A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.",judge:e=>((0,
o.at)(e,"spec","forProvider")?Vs:judgeByConventions)(e)}}),...project("Karpenter",["karpenter.azure.com","karpenter.k8s.aws","karpenter.sh"],{
"AKSNodeClass EC2NodeClass NodeClaim NodePool":{meaning:"`Ready` is true, and a claim is not being disrupted.",judge:byConditions({all:["Ready"],
none:["DisruptionReason","InstanceTerminating"]})}})];const Hs=byConditions({all:["Ready"],none:["NotReady","ReconciliationPaused"]})
;function judgeConnectorTasks(e){const t=(0,o.at)(e,"status","connectorStatus");const n=[(0,o.at)(t,"connector"),...(0,o.gT)(t,"tasks")].some(e=>(0,
o.at)(e,"state")==="FAILED");return n?pending("the connector or one of its tasks is FAILED"):ready("no task has failed")}function judgeElasticsearchNodes(e){
const t=(0,o.gT)(e,"spec","nodeSets").map(e=>(0,o.tk)(e,"count")??0);const n=t.reduce((e,t)=>e+t,0);const s=judgePhase(e,{field:"health",
ready:n===1?["green","yellow"]:["green"]});return s.state==="ready"&&n>0?judgeCount(e,"availableNodes",n):s}
const Gs=[...project("CloudNativePG",["postgresql.cnpg.io"],{Cluster:{
meaning:"The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.",judge:allOf(byPhase({
ready:["Cluster in healthy state"]}),byConditions({all:[],ifPresent:["Ready"],none:["cnpg.io/hibernation"]}),e=>judgeCount(e,"readyInstances",(0,
o.tk)(e,"spec","instances")??1))},Backup:{meaning:"The phase is `completed`. `failed` fails.",judge:byPhase({ready:["completed"],failed:["failed"],runsOnce:true
})},Pooler:{meaning:"It has the instances that the spec asks for. Its status does not tell whether they are ready, so name its Deployment too.",
judge:e=>judgeCount(e,"instances",(0,o.tk)(e,"spec","instances")??1)},ScheduledBackup:{meaning:"It exists. If you name it, it must not be suspended.",
judge:judgeSchedule}}),...project("Elastic",["elasticsearch.k8s.elastic.co"],{Elasticsearch:{
meaning:"The phase is `Ready`, every node is available, and the health is `green`. A single node may be `yellow`.",judge:allOf(byPhase({ready:["Ready"]
}),judgeElasticsearchNodes)}}),...project("Elastic",["*.k8s.elastic.co"],{"Agent ApmServer Beat ElasticMapsServer EnterpriseSearch Kibana Logstash":{
meaning:"The health is `green` and the conventions agree.",judge:allOf(byPhase({field:"health",ready:["green"]}),judgeByConventions)}
}),...project("Strimzi",["kafka.strimzi.io"],{"Kafka KafkaBridge KafkaConnect KafkaMirrorMaker2 KafkaTopic KafkaUser":{
meaning:"`Ready` is true and reconciliation is not paused. Warnings do not block.",judge:Hs},KafkaConnector:{
meaning:"As a Kafka, and neither the connector nor one of its tasks has failed.",judge:allOf(Hs,judgeConnectorTasks)},KafkaNodePool:{
meaning:"Its controller has seen the present generation. Its Kafka tells whether the nodes are ready.",judge:observedWithoutComplaint}}),{...Yn,
groups:["snapshot.storage.k8s.io"],kinds:["VolumeSnapshot","VolumeSnapshotContent"],judge:judgeByConventions},...project("Velero",["velero.io"],{
"Backup Restore":{meaning:"The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.",judge:byPhase({ready:["Completed"],
failed:["Failed","PartiallyFailed","FailedValidation"],runsOnce:true})},Schedule:{meaning:"The phase is `Enabled`.",judge:e=>judgePhase(e,{ready:["Enabled"]})}
})];const Ys=[...project("Argo Workflows",["argoproj.io"],{Workflow:{meaning:"The phase is `Succeeded`. `Failed` and `Error` fail.",...Yn,
judge:e=>judgePhase(e,{ready:["Succeeded"],failed:["Failed","Error"],runsOnce:true})},CronWorkflow:{
meaning:"It exists and reports no error. If you name it, it must not be suspended.",judge:judgeSchedule}}),...project("Flagger",["flagger.app"],{Canary:{
meaning:"The phase is `Initialized` or `Succeeded`, and the target Deployment has not changed since. `Failed` fails.",...Yn,judge:judgeCanary}
}),...project("GitOps Promoter",["promoter.argoproj.io"],{"ChangeTransferPolicy PromotionStrategy":{
meaning:"`Ready` is true, and in every environment the proposed commit is the active one.",judge:allOf(byConditions({all:["Ready"]}),judgePromotions)}
}),...project("Pulumi operator",["pulumi.com"],{Stack:{
meaning:"`Ready` is true and it is not reconciling. It fails if it stalls on its own spec; a missing source waits.",judge:byConditions({all:["Ready"],
none:["Stalled","Reconciling"],finalReasons:/^(?:SpecInvalid|CrossNamespaceRefForbidden)$/})}}),...project("Tekton",["tekton.dev"],{"PipelineRun TaskRun":{
meaning:"`Succeeded` is true. If it is false, the run fails.",judge:e=>{const t=conditionOf(e,"Succeeded")
;return t?.status==="False"?failed(describeCondition(t)):judgeConditions(e,e,{all:["Succeeded"]})}}})];const Js=byPhase({ready:["Initialized","Succeeded"],
failed:["Failed"]});function judgeCanary(e,{view:t,shallow:n}){const s=Js(e);const r=(0,o.$6)(e,"spec","targetRef","name")
;const i=s.state!=="pending"||s.failsAfterMs!==undefined;if(i&&!n&&r&&(0,o.$6)(e,"spec","targetRef","kind")===$t.kind){const[n]=t.peek($t,(0,R.N6)(e),{name:r
})??[];const s=n?.status?.conditions?.find(({type:e})=>e==="Progressing");if(Date.parse(s?.lastUpdateTime??"")>Date.parse((0,
o.$6)(e,"status","lastTransitionTime"))){return pending(`Deployment ${(0,P.TN)(r)} has changed since the last analysis, and the next has not begun`)}}return{
...s,reason:(0,P.HM)(s.reason,(0,P.TN)(conditionOf(e,"Promoted")?.message??""))}}function judgePromotions(e){const t=e.kind==="PromotionStrategy"?(0,
o.gT)(e,"status","environments"):[e.status];if(t.length===0)return lacking(e,"environments");for(const e of t){const[t,n]=["active","proposed"].map(t=>(0,
o.$6)(e,t,"dry","sha"));const s=(0,P.TN)((0,o.$6)(e,"branch"))||"its environment";if(!t||t!==n)return pending(`the proposed commit is not active in ${s} yet`)}
return ready("the proposed commit is active")}const Zs=[...project("Camel K",["camel.apache.org"],{"Integration Pipe":{
meaning:"`Ready` is true. The ways of running that it does not use stay unavailable, and do not block.",judge:byConditions({all:["Ready"]})}
}),...project("OpenShift",["apps.openshift.io"],{DeploymentConfig:{meaning:"It is `Available`, its rollout has finished, and the conventions agree.",
judge:needing("Available","Progressing")}}),...project("OpenTelemetry",["opentelemetry.io"],{OpenTelemetryCollector:{
meaning:"Every replica is ready. A sidecar only has to exist.",judge:judgeCollector}
}),...project("Gatekeeper",["constraints.gatekeeper.sh","mutations.gatekeeper.sh","templates.gatekeeper.sh"],{"*":{
meaning:"Every Gatekeeper pod that reports on it has taken in the present generation, without errors.",judge:judgeByPod}}),...project("KEDA",["keda.sh"],{
"ScaledJob ScaledObject":{meaning:"`Ready` is true, and it is neither paused nor on its fallback. It need not be `Active`.",judge:byConditions({all:["Ready"],
none:["Fallback","Paused"]})}}),...project("Knative",["eventing","flows","messaging","operator","serving","sources"].map(e=>`${e}.knative.dev`),{"*":{
meaning:"`Ready` is true, also when it is scaled to zero.",judge:byConditions({all:["Ready"]})}
}),...project("Operator Lifecycle Manager",["operators.coreos.com"],{Subscription:{
meaning:"The state is `AtLatestKnown`, with no plan pending or failed and no failure to resolve it.",judge:allOf(byConditions({all:[],
none:["ResolutionFailed","InstallPlanFailed","InstallPlanPending","BundleUnpackFailed"]}),byPhase({field:"state",ready:["AtLatestKnown"]}))},
ClusterServiceVersion:{meaning:"The phase is `Succeeded`.",judge:byPhase({ready:["Succeeded"]})},CatalogSource:{meaning:"Its connection is `READY`.",
judge:byPhase({field:"connectionState.lastObservedState",ready:["READY"]})},OperatorGroup:{meaning:"It exists and reports no error.",
judge:existsWithoutComplaint}}),...project("Prometheus Operator",["monitoring.coreos.com"],{"Alertmanager Prometheus PrometheusAgent ThanosRuler":{
meaning:"`Available` and `Reconciled` are true, and every replica is updated.",...Yn,judge:allOf(byConditions({all:["Available"],ifPresent:["Reconciled"]
}),judgeShards)}}),...project("Vertical Pod Autoscaler",["autoscaling.k8s.io"],{VerticalPodAutoscaler:{
meaning:"It exists and its configuration is not refused. It need not have a recommendation.",judge:byConditions({all:[],none:["ConfigUnsupported"]})}})]
;function judgeShards(e){const t=((0,o.tk)(e,"spec","replicas")??1)*((0,o.tk)(e,"spec","shards")??1);return judgeCount(e,"updatedReplicas",Math.max(t,(0,
o.tk)(e,"status","replicas")??0))}function judgeCollector(e){if((0,o.$6)(e,"spec","mode")==="sidecar")return ready("exists");const t=fractionIn((0,
o.$6)(e,"status","scale","statusReplicas"));if(!t)return lacking(e,"count of replicas");const n=(0,o.$6)(e,"spec","mode")==="daemonset"||(0,
o.at)(e,"spec","autoscaler")!==undefined;const s=Math.max(t.of,n?0:(0,o.tk)(e,"spec","replicas")??1)
;return staleGeneration(e)??(t.have>=s?ready:pending)(`${t.have} of ${s} ready`)}function judgeByPod(e){const t=(0,o.gT)(e,"status","byPod")
;if(t.length===0||(0,o.at)(e,"status","created")===false)return lacking(e,"report from Gatekeeper");for(const n of t){const t=staleGeneration({...e,status:n})
;if(t)return t;const[s]=(0,o.gT)(n,"errors");if(s||(0,o.at)(n,"enforced")===false)return pending((0,P.HM)("not enforced",statusMessage(s)))}
return ready("in force")}function judgeExternalSecret(e){const t=conditionOf(e,"Ready")
;if(t&&["SecretMissing","SecretDeleted"].includes(t.reason))return pending(explanationOf(t));const n=judgeConditions(e,e,{all:["Ready"]})
;if(n.state!=="ready"||syncsOnce(e))return n;const[s]=(0,o.$6)(e,"status","syncedResourceVersion").split("-");return staleGeneration({...e,status:{
observedGeneration:s}})??n}function syncsOnce(e){const t=(0,o.$6)(e,"spec","refreshPolicy");return t==="CreatedOnce"||t!=="OnChange"&&/^[0hms]+$/.test((0,
o.$6)(e,"spec","refreshInterval"))}function judgeVaultSecret(e){const t=conditionsOf(e).length===0&&(0,o.tk)(e,"status","lastGeneration")!==undefined
;return(t?existsWithoutComplaint:judgeByConventions)(e)}const Qs=[...project("External Secrets",["external-secrets.io"],{ExternalSecret:{
meaning:"`Ready` is true, the Secret is neither missing nor deleted, and the last sync was of the present generation unless refreshing is off.",
judge:judgeExternalSecret},"ClusterSecretStore PushSecret SecretStore":{meaning:"`Ready` is true.",judge:byConditions({all:["Ready"]})},ClusterExternalSecret:{
meaning:"Its last condition is `Ready`, and true. Older versions keep earlier ones as a history.",judge:e=>judgeConditions(e,(0,
o.gT)(e,"status","conditions").slice(-1),{all:["Ready"],none:["NotReady","PartiallyReady"]})}}),...project("Sealed Secrets",["bitnami.com"],{SealedSecret:{
meaning:"`Synced` is true.",...Yn,judge:byConditions({all:["Synced"]})}}),...project("Vault Secrets Operator",["secrets.hashicorp.com"],{
"VaultDynamicSecret VaultStaticSecret":{meaning:"The present generation is synced. If it has conditions, they follow the conventions.",judge:judgeVaultSecret}
})]
;const Xs=[["Actions Runner Controller","actions.github.com","AutoscalingRunnerSet"],["Argo CD","argoproj.io","AppProject"],["Argo Rollouts","argoproj.io","AnalysisTemplate ClusterAnalysisTemplate"],["Argo Workflows","argoproj.io","WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding"],["AWS Load Balancer Controller","eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws","IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration"],["AWS VPC CNI","crd.k8s.amazonaws.com vpcresources.k8s.aws","ENIConfig SecurityGroupPolicy"],["Azure","aadpodidentity.k8s.io azmonitoring.coreos.com"],["Calico","crd.projectcalico.org projectcalico.org","BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPPool NetworkPolicy NetworkSet Tier"],["Cilium","cilium.io","*Advertisement *Config *Policy CiliumCIDRGroup CiliumPodIPPool"],["CloudNativePG","postgresql.cnpg.io","ClusterImageCatalog ImageCatalog"],["Cluster API","bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io","*Identity *Template"],["Contour","projectcontour.io","TLSCertificateDelegation"],["Crossplane","apiextensions.crossplane.io pkg.crossplane.io","Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig"],["Emissary","getambassador.io","AuthService Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService"],["Envoy Gateway","gateway.envoyproxy.io","EnvoyProxy HTTPRouteFilter"],["External Secrets","generators.external-secrets.io"],["Flagger","flagger.app","AlertProvider MetricTemplate"],["Fluent Operator","fluentbit.fluent.io fluentd.fluent.io","*Filter *FluentBitConfig *Input *Output *Parser"],["Flux","notification.toolkit.fluxcd.io","Alert Provider"],["Gatekeeper","config.gatekeeper.sh syncset.gatekeeper.sh"],["Gateway API","gateway.networking.k8s.io","ReferenceGrant"],["GKE","cloud.google.com networking.gke.io","BackendConfig FrontendConfig"],["Istio","extensions.istio.io networking.istio.io security.istio.io telemetry.istio.io"],["KEDA","keda.sh","ClusterTriggerAuthentication TriggerAuthentication"],["Knative","caching.internal.knative.dev","Image"],["Kong","configuration.konghq.com","KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy"],["KServe","serving.kserve.io","*ServingRuntime ClusterStorageContainer"],["Kyverno","kyverno.io policies.kyverno.io","*CleanupPolicy PolicyException"],["Linkerd","linkerd.io policy.linkerd.io","AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile"],["Longhorn","longhorn.io","RecurringJob"],["MetalLB","metallb.io","BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement"],["Multus","k8s.cni.cncf.io","NetworkAttachmentDefinition"],["Network Policy API","policy.networking.k8s.io"],["Node Feature Discovery","nfd.k8s-sigs.io","NodeFeatureRule"],["OpenShift","build.openshift.io image.openshift.io security.openshift.io template.openshift.io","BuildConfig ImageStream SecurityContextConstraints Template"],["OpenTelemetry","opentelemetry.io","Instrumentation"],["Prometheus Operator","monitoring.coreos.com","AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor"],["Pulumi operator","pulumi.com","Program"],["Secrets Store CSI Driver","secrets-store.csi.x-k8s.io","SecretProviderClass"],["Tekton","tekton.dev triggers.tekton.dev","*Interceptor *Task *TriggerBinding Pipeline StepAction Trigger TriggerTemplate"],["Traefik","traefik.containo.us traefik.io"],["Trivy Operator","aquasecurity.github.io","ClusterComplianceReport"],["Velero","velero.io","VolumeSnapshotLocation"],["VictoriaMetrics","operator.victoriametrics.com","*Config *Scrape VMProbe VMRule VMUser"],["Volume snapshots","snapshot.storage.k8s.io","VolumeSnapshotClass"],["Zalando Postgres Operator","acid.zalan.do","OperatorConfiguration PostgresTeam"]]
;const er=Xs.map(([,e,t])=>({...Yn,groups:e.split(" "),kinds:t?.split(" "),judge:existsWithoutComplaint}));const tr=["Pending","Accepted","Rejected","Warning"]
;function judgeGloo(e){const t=Object.values((0,o.$5)(e,"status","statuses"));const judge=e=>{const t=tr[(0,o.tk)(e,"state")??-1]??(0,o.at)(e,"state")
;return judgePhase({status:e&&{state:t,reason:(0,o.at)(e,"reason")}},{field:"state",ready:["Accepted"]})}
;return t.map(judge).find(({state:e})=>e!=="ready")??judge(t[0]??e.status)}const nr=[...project("AWS Load Balancer Controller",["elbv2.k8s.aws"],{
TargetGroupBinding:{meaning:"Its controller has seen the present generation. The health of the targets is not checked.",judge:observedWithoutComplaint}
}),...project("Cilium",["cilium.io"],{CiliumLoadBalancerIPPool:{meaning:"Its controller has written conditions, and none reports a conflict.",
judge:e=>conditionsOf(e).length>0?existsWithoutComplaint(e):lacking(e,"conditions")}}),...project("Gloo Edge",["gateway.solo.io","gloo.solo.io"],{"*":{
meaning:"The state is `Accepted` for every installation that reports one.",judge:judgeGloo}}),...project("ExternalDNS",["externaldns.k8s.io"],{DNSEndpoint:{
meaning:"Its controller has seen the present generation. DNS itself is not checked.",judge:observedWithoutComplaint}})];function readyReplicasOfTarget(e,t){
const{apiVersion:n="",kind:s="",name:r=""}=e.spec?.scaleTargetRef??{};const i=t.peek({group:(0,R.F8)(n),kind:s},(0,R.N6)(e),{name:r})?.[0];return(0,
o.tk)(i,"status","readyReplicas")??0}function judgeAutoscaler(e,{view:t}){const n=staleGeneration(e)??judgeCondition(e,"AbleToScale")
;if(n.state!=="ready")return n;const s=conditionOf(e,"ScalingActive");const r=e.spec?.minReplicas??1;const i=e.status?.currentReplicas??0
;if(s?.reason==="ScalingDisabled"&&i===0)return ready("idle: its target is scaled to zero");const o=i<r?Math.max(i,readyReplicasOfTarget(e,t)):i;const a=(0,
P.hS)(o,"replica");if(o<r)return pending(`${a}, below the minimum of ${r}`);const c=s?.status==="False"?`, but not scaling yet: ${explanationOf(s)}`:""
;return ready(`able to scale, at ${a}${c}`)}const sr=defineKind(typedKind("HorizontalPodAutoscaler","autoscaling"),{...Yn,judge:judgeAutoscaler,
diagnose:(e,t)=>diagnoseWarnings(e,t,/Metric/)});const rr=1e4;const ir=["NewReplicaSetCreated","FoundNewReplicaSet","ReplicaSetUpdated"]
;const deployment_revisionOf=({metadata:e})=>Number(e?.annotations?.["deployment.kubernetes.io/revision"]);function haveSameTemplate(e,t){
const[n,s]=[e,t].map(({spec:e})=>[{...e?.template?.metadata?.labels,"pod-template-hash":""},e?.template?.metadata?.annotations??{},e?.template?.spec]);return(0,
H.isDeepStrictEqual)(n,s)}function isCurrent(e,t){const n=deployment_revisionOf(t)>0&&!unobserved(t)&&!t.spec?.paused
;return n?deployment_revisionOf(e)===deployment_revisionOf(t):haveSameTemplate(e,t)}function unfinished(e){const t=replicasOf(e)
;const{replicas:n=0,updatedReplicas:s=0,availableReplicas:r}=e.status??{};const i=n-s;if(i>0)return`${share(s,t,"updated")}, ${(0,
P.hS)(i,"old replica")} not yet replaced`;return shortfall(s,t,"updated")??shortfall(r,t,"available")??surplus(n,t)}function judgeDeadline(e,t,n,s){
const r=`the rollout exceeded its progress deadline (ProgressDeadlineExceeded): ${n}`;const i=/^ReplicaSet "([^"]+)"/.exec(t.message)?.[1]
;const o=i&&ownedBy(e,Tt,s)?.find(t=>isCurrent(t,e));if(!o)return{...pending(r),failsAfterMs:rr};return(0,R.Vb)(o)===i?failed(r):pending(n)}
function judgeDeployment(e,{view:t}){const n=unobserved(e);if(n)return n;const s=conditionOf(e,"Progressing");const r=unfinished(e);if(r){
if(e.spec?.paused)return pending(`the rollout is paused: ${r}`);const n=s?.reason==="ProgressDeadlineExceeded";return n?judgeDeadline(e,s,r,t):pending(r)}
const i=conditionOf(e,"Available");if(i&&i.status!=="True")return pending(describeCondition(i));if(s&&ir.includes(s.reason)&&!e.spec?.paused){
return pending("its controller has not yet reported the rollout as complete")}return ready(allUp(replicasOf(e),"available"))}function rolledBack(e,t,n){
if(haveSameTemplate(e,t)){const n=unobserved(e)||e.spec?.paused?1:0
;return deployment_revisionOf(t)>=deployment_revisionOf(e)+n+2?failed("rolled back during the wait: a newer revision was started and then undone"):undefined}
const s=ownedBy(t,Tt,n)?.find(e=>haveSameTemplate(e,t));if(!s)return undefined;const r=(0,R.lW)(s,"deployment.kubernetes.io/revision-history").split(",").at(-1)
;const i=deployment_revisionOf(s);if(!r&&!(i<=deployment_revisionOf(e)||i<deployment_revisionOf(t)))return undefined
;return failed(`rolled back during the wait, to revision ${r?.length?r:i} (ReplicaSet ${(0,R.Vb)(s)})`)}const or=defineKind($t,{...runningPods({pods(e,t){
const n=ownedBy(e,Tt,t);const s=n?.find(t=>isCurrent(t,e));return s?podsOf(s,t):n&&[]},refusal(e){const t=conditionOf(e,"Progressing")
;return(t?.reason==="ReplicaSetCreateError"?t:trueCondition(e,"ReplicaFailure"))?.message},hold:e=>e.spec?.paused?finding(e,"the rollout is paused",{
advice:"Resume it",command:kubectlOn(e,"rollout","resume")}):undefined}),judge:judgeDeployment,compare:rolledBack,isCurrent:isCurrent,
laggingConditions:["Available"],rollout:e=>({updated:e.status?.updatedReplicas??0,total:Math.max(replicasOf(e),e.status?.replicas??0)})});function judgeJob(e){
const t=trueCondition(e,"Failed")??trueCondition(e,"FailureTarget");if(t)return failed((0,P.HM)("the Job has failed",explanationOf(t)))
;if(trueCondition(e,"Complete"))return ready("complete");if(e.spec?.suspend)return pending("suspended");const{succeeded:n=0,active:s=0,failed:r=0}=e.status??{}
;const i=`${n} of ${(0,P.hS)(e.spec?.completions??1,"completion")}, ${(0,P.hS)(s,"pod")} running`;return pending(`not complete: ${i}${r>0?`, ${r} failed`:""}`)}
const ar=defineKind(At,{...runningPods({refusal:(e,t)=>e.status?.active||trueCondition(e,"Complete")?undefined:refusedCreation(e,t),
hold:e=>e.spec?.suspend?finding(e,"the Job is suspended","Set spec.suspend to false, or let its queue admit it."):undefined}),judge:judgeJob,runsOnce:()=>true,
judgeAbsent({ttlSeconds:e,isApplied:t},{member:n}){if(!n)return undefined;if(t)return ready("applied and since removed, as by a TTL; its result is unknown")
;return e===undefined?undefined:ready("gone, as its ttlSecondsAfterFinished allows; its result is unknown")}});const cr=defineKind(kt,{...Yn,
judge:({spec:e})=>ready(e?.suspend?"exists, suspended":"exists")});function judgePod(e){const t=e.status?.phase??"Pending"
;if(t==="Succeeded")return ready("completed");if(isPodUp(e))return staleGeneration(e)??ready("running and ready");const n=unreadyContainersOf(e)
;const s=n.find(({problem:e})=>e!=="starting")??n[0];if(t==="Failed"){const t=(0,P.HM)("the pod has failed",evictionOf(e)||(s?describeContainer(s):""))
;const n=[It.kind,vt.kind].includes((0,R.Oo)(e)?.kind??"");return n?pending(t):failed(t)}if(s)return{...pending(describeContainer(s)),
causeKey:podCauseKey(e,signatureOf(s))};return pending(unscheduledOf(e)??closedGateOf(e)??(0,P.TN)(`not ready, in phase ${t}`))}function isSuperseded(e,t,n=2){
const s=(0,R.Oo)(e);const r=n>0&&s?.group==="apps"&&t.peek(s,s.namespace,{name:s.name})?.[0];if(!r)return false
;return t.definitionOf(s).isCurrent?.(e,r)===false||isSuperseded(r,t,n-1)}function classify(e){if((0,R.fy)(e))return"replaced"
;const t=e.status?.phase==="Failed"?(0,R.Oo)(e):undefined;if(!t)return"member";if((0,R._V)(t)===(0,R._V)(At))return"attempt"
;return t.group==="apps"||e.status?.reason==="Evicted"?"replaced":"member"}function pod_select(e,t){let n;const s=e.filter(e=>{
if(classify(e)!=="attempt")return classify(e)==="member";const s=t.get(At,(0,R.N6)(e),(0,R.Oo)(e)?.name??"");const r=s?judgeJob(s).state:"failed"
;if(r==="pending")n??=pending(`pod ${(0,R.Vb)(e)} failed; its Job tries again`);return r==="failed"});return{members:s,obstacle:n}}const ur=defineKind(Mt,{
judge:judgePod,diagnose:diagnosePod,stuck(e,t){const n=stuckAmong([e],t,false);return n&&!isSuperseded(e,t)?n:undefined},set:{classify:classify,
select:pod_select}});function judgeReplicaSet(e){const t=trueCondition(e,"ReplicaFailure");const n=t?`ReplicaFailure: ${explanationOf(t)}`:notRunning(e)
;return unobserved(e)??(n?pending(n):ready(allUp(replicasOf(e),"ready")))}const lr=[Tt,typedKind("ReplicationController")].map(e=>defineKind(e,{...runningPods({
refusal:e=>trueCondition(e,"ReplicaFailure")?.message}),judge:judgeReplicaSet}));const partitionOf=({spec:e})=>e?.updateStrategy?.rollingUpdate?.partition??0
;function judgeStatefulSet(e){const t=replicasOf(e);const n=e.status?.updatedReplicas??0;const s=e.spec?.updateStrategy?.type==="OnDelete"
;const r=shortfall(n,s?0:t-partitionOf(e),"updated")??notRunning(e);const i=s?"the update strategy is OnDelete":`the partition is ${partitionOf(e)}`
;return unobserved(e)??(r?pending(r):readyWithOldPods(allUp(t,"ready"),t-n,i))}const dr=defineKind(It,{...runningPods({isCurrentPod:(e,t)=>!unobserved(t)&&(0,
R.Wy)(e,"controller-revision-hash")===(t.status?.updateRevision??""),refusal:(e,t)=>(e.status?.replicas??0)<replicasOf(e)?refusedCreation(e,t):undefined,
keepsOldPods:()=>true}),judge:judgeStatefulSet,rollout:e=>({updated:e.status?.updatedReplicas??0,
total:Math.max(replicasOf(e)-partitionOf(e),Math.min(replicasOf(e),1))})});const fr=Object.values(s).flat();const hr="a Service, an Ingress or a Gateway"
;const pr=new Map;function lookUp({group:e,kind:t}){const covers=e=>t=>t.startsWith("*")?e.endsWith(t.slice(1)):e===t
;const n=fr.filter(({groups:t})=>t.some(covers(e)));return n.find(({kinds:e})=>e?.some(covers(t)))??n.find(({kinds:e})=>!e)??Kn}function definitionOf(e){
const t=pr.get((0,R._V)(e))??lookUp(e);pr.set((0,R._V)(e),t);return t}function judgeReadiness(e,t,n=[]){const s=terminating(e);if(s)return s
;const r=definitionOf((0,R.I)(e));const i=n.find(({kind:t})=>(0,R.VF)(e,t));if(!i)return r.judge(e,t);const o=r.hasRevisions?r.judge(e,t):undefined
;return o?.offRevision?o:staleGeneration(e)??i.judge(e)}const mr={view:{get:()=>undefined,list:()=>[],peek:()=>undefined,hasStatus:()=>undefined,
hasPassed:e=>Date.now()>=e},shallow:true,member:false,isAwaited:()=>false};const judgeAlone=e=>judgeReadiness(e,mr);function inspectorOn(e){return{
peek:(t,n,s)=>e.peek(t,n,s),hasPassed:t=>e.hasPassed(t),definitionOf:definitionOf,assess:judgeAlone,diagnose:t=>diagnose(t,e)}}function diagnoseFinalizers(e){
return finalizersOf(e).map(t=>finding(e,(0,
P.TN)(`finalizer ${t} holds the deletion`),t==="foregroundDeletion"?"See which of the objects that it owns are still there.":{
advice:"Check the controller that owns this finalizer. If it is gone for good, remove the finalizer",command:kubectlOn(e,"edit")}))}function findingsOf(e,t){
const n=definitionOf((0,R.I)(e));if(!(0,R.fy)(e))return n.diagnose?.(e,inspectorOn(t))??diagnoseWarnings(e,t);const s=n.diagnoseDeletion?.(e)??[]
;return s.length>0?s:diagnoseFinalizers(e)}function diagnose(e,t){const n=new Map(findingsOf(e,t).map(e=>[e.cause,e]));return[...n.values()].slice(0,Pt)}
function stuckOf(e,t){return(0,R.fy)(e)?undefined:definitionOf((0,R.I)(e)).stuck?.(e,inspectorOn(t))}const gr={ready:"Ready",pending:"Provisioning",
failed:"Failed"};function certificateOf(e,t){const n=definitionOf((0,R.I)(e)).certificate?.(e,t);return n&&{status:gr[judgeAlone(e).state],...n}}const wr={
expectation:{conditions:[],failWhen:[],images:[],exports:[]},shallow:false,key:""};const identityOf=(e,t)=>`${e?.id??""} ${(0,R.XF)(t)}`;let yr=0
;function ofOneLine(e,t,n,s=""){return{key:String(++yr),type:e,ref:{group:"",kind:t,namespace:s,name:n}}}const br=5;function imagesOf(e){
const t=definitionOf((0,R.I)(e)).images?.(e);if(t)return[...new Set(t)];const n=(0,o.gO)([(0,o.at)(e,"spec"),(0,o.at)(e,"template")])
;const s=n.flatMap(e=>[...(0,o.gT)(e,"containers"),...(0,o.gT)(e,"initContainers")]);const r=[...s,(0,o.at)(e,"spec")].map(e=>(0,
o.$6)(e,"image")).filter(Boolean);return r.length>0?[...new Set(r)]:undefined}function missingImage(e,t){if(t.length===0)return undefined;const n=imagesOf(e)
;if(!n)return failed("--image does not apply, since it has no pod template");const s=t.find(e=>!n.some(t=>satisfies(t,e)));if(s===undefined)return undefined
;const r=n.slice(0,br).map(P.hD).join(", ");return pending(`${r?`has the image ${r}`:"reports no image yet"}, expected ${(0,P.hD)(s)}`)}
function outdatedPods(e){const{updated:t=0,total:n=0}=definitionOf((0,R.I)(e)).rollout?.(e)??{}
;return t<n?pending(`only ${t} of ${n} pods are of the template with that image`):undefined}function waitsForDeletion({conditions:e}){
return e.some(({form:e})=>e==="delete")}function wantsReady({conditions:e},t){return e.length===0||e.some(e=>meansReady(e,t))}
function needsBody({conditions:e,failWhen:t,images:n,exports:s}){const readsFields=({form:e})=>e==="jsonpath"||e==="cel"
;return[...e,...t].some(readsFields)||n.length>0||s.length>0}function judgeExpectation(e,t,n){if(waitsForDeletion(t)){
return declaredFailure(e,t)??terminating(e)??pending("still exists")}const s=t.conditions.length>0&&t.conditions.every(({form:e})=>e==="create")
;const r=terminating(e)??missingImage(e,t.images)??(s?undefined:otherRevision(e,n))??declaredFailure(e,t);if(r)return r
;const i=s?ready("exists"):expectation_judgeConditions(e,t,n);if(i.state!=="ready")return i;const o=t.images.length>0&&!s?outdatedPods(e):undefined
;const a=t.exports.find(({read:t})=>t(e)===undefined);return o??(a?pending(`${(0,P.ml)(a.path)} has no value yet for the output ${a.name}`):i)}
function otherRevision(e,t){const n=definitionOf((0,R.I)(e)).hasRevisions?t(true):undefined;return n?.offRevision?n:undefined}
function expectation_judgeConditions(e,t,n){const s=(0,R.I)(e);const r=wantsReady(t,s)?n(false):undefined
;const i=t.conditions.filter(e=>e.form!=="create"&&!meansReady(e,s));if(r&&(r.state!=="ready"||i.length===0))return r;const o=staleGeneration(e);if(o)return o
;const a=i.map(t=>observe(t,e));const c=a.filter(({holds:e})=>!e);if(c.length>0)return explained(reasonsOf(c),r??n(true))
;const u=definitionOf(s).laggingConditions?.find(e=>i.some(t=>isTrue(t,e)));const l=u&&(r??n(true));if(l&&l.state!=="ready"){return{...l,
reason:`${u}, but the rollout is not done: ${l.reason}`}}return ready(reasonsOf(r?[r,...a]:a))}function explained(e,t){
return t.state==="failed"||t.failsAfterMs!==undefined?{...t,reason:`${t.reason}; ${e}`}:pending(e)}function declaredFailure(e,{failWhen:t}){
if(t.length===0||staleGeneration(e))return undefined;const n=t.map(t=>observe(t,e)).find(({holds:e})=>e);return n&&failed(`--fail-when holds: ${n.reason}`)}
function observe(e,t){if(e.form==="condition")return observeStatus(e.type,e.status,t);if("test"in e)return e.test(t);const n=addressText(definitionOf((0,
R.I)(t)).address?.(t));return{holds:n!=="",reason:n?`has the address ${n}`:"has no IP or hostname yet"}}function observeStatus(e,t,n){const s=conditionOf(n,e)
;if(!s){const t=conditionsOf(n).map(e=>e.type);const s=t.length>0?`only ${(0,P.ml)(t.join(", "))}`:"nor any other";const r=(0,P.au)(e,t);return{holds:false,
reason:`has no ${e} condition yet, ${s}${r&&`.${r}`}`}}const r=staleCondition(s,(0,R.gS)(n));if(r)return{holds:false,reason:r}
;const i=s.status.toLowerCase()===t.toLowerCase();const o=describeCondition({...s,message:definitionOf((0,R.I)(n)).messageOf?.(s)??s.message});return{holds:i,
reason:i?o:`expected ${e}=${t}, but ${o}`}}function isTrue(e,t){return e.form==="condition"&&e.type.toLowerCase()===t.toLowerCase()&&e.status==="True"}
function meansReady(e,t){return e.form==="ready"||definitionOf(t).readyAliases?.some(t=>isTrue(e,t))===true}const reasonsOf=e=>e.map(({reason:e})=>e).join("; ")
;const kr=8192;const vr=32;function pulumiConditions(e){return(0,a.MZ)("pulumi.com/waitFor",()=>{
if(e.length>kr)throw new a.dz(`It is longer than the limit of ${kr} characters.`);const t=expressionsIn(e.trim()).map(e=>{
if(/^(?:condition|jsonpath)=/i.test(e))return parseLoneCondition(e,compilePulumiPath);refuseCurlyQuotes(e);throw new a.dz(`${(0,
P.hD)(e.replace(/=.*/s,"=\u2026"))} does not start with condition= or jsonpath=.`)});checkConsistency(t,[]);return t})}function expressionsIn(e){
if(!e.startsWith("["))return[unquote(e)];let t=[];try{t=JSON.parse(e)}catch{refuseCurlyQuotes(e)}
if(t.length>vr)throw new a.dz(`It has more than the limit of ${vr} conditions.`);if(t.length>0&&t.every(e=>typeof e==="string"))return t.map(unquote)
;throw new a.dz('A list must be a JSON array of one or more strings, such as ["condition=Ready"].')}function compilePulumiPath(e){try{
return compilePath(e,"RFC 9535")}catch{return compilePath(e)}}const $r=6*36e5;const Sr="pulumi.com/waitFor";function annotatedExpectation(e,t,n,s){const r=(0,
o.$6)(t,Sr);if(!r||e.conditions.length>0)return e;const i=(0,a.MZ)(`${n.kind} ${n.name}`,()=>unlessSecret(s,()=>pulumiConditions(r)));return{...e,conditions:i}}
function unlessSecret(e,t){try{return t()}catch(t){if(!e||!(t instanceof a.dz))throw t
;throw new a.dz(`${Sr} is not valid, or too costly. It is a secret, so it is not shown.`)}}function annotatedVerdict(e,t,n){if(e.offRevision)return e
;if(t.state==="failed"||t.failsAfterMs!==undefined)return t;const s=n?`its secret ${Sr} ${e.state==="ready"?"holds":"does not hold"}`:e.reason
;const r=e.state==="ready"&&t.state!=="ready"&&!t.lack;const i=r?[`it passes only by its ${Sr} annotation; by its kind's rule: ${t.reason}`]:[];return{...e,
reason:s,warnings:i}}function annotatedTimeoutMs(e){const t=(0,o.$6)(e,"pulumi.com/timeoutSeconds")
;return/^[1-9]\d*$/.test(t)?Math.min(Number(t)*1e3,$r):undefined}function withSkipHint(e,t,{kind:n,name:s}){if(e.state!=="pending")return e
;const{reason:r,lack:i}=e;const a=`--skip ${n.toLowerCase()}/${s}`;if(i)return{...e,reason:`${i}; if that is all it gets, use ${a}, or add a rule for its kind`}
;if((0,o.$6)(t,"pulumi.com/skipAwait")!=="true")return e;return{...e,reason:`${r}; Pulumi did not wait for it, and ${a} does the same`,lack:r}}class History{#Xe
;#et;#tt;#j;constructor(e){this.#Xe=e}get existed(){return this.#et!==undefined}isReplacedBy(e){return this.existed&&(0,R.kz)(e)!==this.#et}note(e,t){
this.#et??=(0,R.kz)(e);if(this.#Xe.runsOnce?.(e)&&(!(0,R.fy)(e)||this.#nt(e)))this.#j=e;if(!this.#Xe.compare)return;const n=this.#tt;const s=!n||(0,
R.kz)(n)!==(0,R.kz)(e)||(0,R.gS)(n)===(0,R.gS)(e);if(s&&!missingImage(e,t))this.#tt=e}compare(e,t){const n=this.#tt;const s=n&&n!==e&&(0,R.kz)(n)===(0,R.kz)(e)
;return s?this.#Xe.compare?.(n,e,t):undefined}departed(e,t){if(e&&!((0,R.fy)(e)&&this.#nt(e)))return undefined;if(!e&&t&&this.#nt(t))this.#j=t;return this.#j&&{
...this.#j,metadata:{...(0,o.$5)(this.#j,"metadata"),deletionTimestamp:null}}}#nt(e){return this.#j!==undefined&&(0,R.kz)(this.#j)===(0,R.kz)(e)}}
var Or=__nccwpck_require__(8232);function pinnedVersion(e,t){return e.toLowerCase().split(".")[1]===t.version?t.version:undefined}
function checkOptionsFit(e,{revision:t,expectation:n}){const[s,r]=[(0,R._V)(e),definitionOf(e)];if(t!==undefined&&!r.hasRevisions){
throw new a.dz(`--revision is for Helm releases and Argo CD and Flux objects, not for ${s}. Try --image.`)}
if(n.conditions.some(({form:e})=>e==="address")&&!r.address){throw new a.dz(`The condition "address" is for ${hr}, not for ${s}.`)}}
function checkRuleKinds(e,t,n){const s=(0,R._V)(e);if(t.some(e=>(0,R._V)(e.kind)===s))return;const isNear=({kind:t})=>t.group===""&&t.kind===e.kind||(0,
Or.Io)((0,R._V)(t).toLowerCase(),s.toLowerCase())<=2;const r=t.find(e=>!n.find(e.kind)&&isNear(e));if(r)throw new a.dz(`rules: the cluster has no kind ${(0,
R._V)(r.kind)}. Did you mean ${s}?`)}function meantBy(e,t){const n=e.replace(/\.v\d\w*(?=\.|$)/i,"");return t.candidates(n).length>0?n:t.nearestSpelling(e)}
function judgeUnserved(e,t,{spelling:n,group:s},{expectation:r}){e.missKind();const i=[...new Set(t.unavailableGroups)].filter(e=>s===undefined||e===s)
;const o=s===undefined?meantBy(n,t):undefined;if(waitsForDeletion(r)&&i.length===0&&!o){
const e=`The cluster has no kind "${n}", so its objects count as deleted. Check the spelling.`;return{verdict:ready("gone, as is its kind"),
warning:s===undefined?e:undefined}}const a=[o?`did you mean "${o}"?`:"is its CRD installed?",...i.length>0?[`The API of ${i.join(", ")} does not answer`]:[]]
;return{verdict:pending(`the cluster does not serve the kind "${n}" yet; ${a.join(" ")}`)}}function metadataWillDo(e,t,{rules:n}){
const isRuled=()=>n.some(t=>(0,R._V)(t.kind)===(0,R._V)(e));return definitionOf(e).metadataOnly===true&&!needsBody(t)&&!isRuled()}
function missingNamespaceWarning(e,t){const n=`The namespace ${t} does not exist, so all in it counts as deleted. Check its name.`
;return isMissingNamespace(t,e)?n:undefined}function exportsOf(e,t,n){const s=(0,R.$f)(e);return t.flatMap(({name:t,read:r})=>{const i=r(e)
;if(i===undefined)return[];if(s){n(i,"export");for(const t of Object.values((0,o.$5)(e,"data"))){if(typeof t!=="string"||!t||!i.includes(t))continue
;if(t!==i)n(t,"export");n(Buffer.from(t,"base64").toString(),"export")}}return[{name:t,value:i,secret:s}]})}class ObjectCheck{type="object";key;identity;cluster
;ref;declaration;#pe;#fe;#st;#rt;#Xe;#it;constructor(e,t,n,s,r,i){this.cluster=e;this.ref=t;this.identity=identityOf(e,t)
;this.key=n.key||r.version?`${this.identity} ${r.version??""} ${n.key}`:this.identity;this.declaration=r.declaration;this.#pe=r.version;this.#fe=n;this.#st=s
;this.#rt=i;this.#Xe=definitionOf(t);this.#it=new History(this.#Xe)}get coversUsual(){return!this.#fe.shallow&&wantsReady(this.#fe.expectation,this.ref)}
get provides(){if(this.#Xe.certificate)return"certificate";return this.#Xe.address&&"address"}judge(e,t){
return this.#st.budget.meter(()=>this.#ot(new ClusterView(this.cluster,e),t))}#ot(e,t){const{ref:n}=this;const s=this.#fe.expectation;const r=e.catalog()
;if(!r)return undefined;const i=r.find(n,this.#pe);const a=t.declarations.find(({annotations:e})=>e)?.annotations??{};if(!i){const s=judgeUnserved(e,r,{
spelling:(0,R._V)(n),group:n.group},this.#fe);const i=r.unavailableGroups.includes(n.group)?undefined:this.#at(t);return{...s,verdict:i??s.verdict,
timeoutMs:this.#ct(a)}}checkRuleKinds(n,this.#st.rules,r);let c=this.#u(e,i,s);const u=c?.[0]?(0,o.$5)(c[0],"metadata","annotations"):a
;const l=annotatedExpectation(s,u,n,hasSecretCondition(t));if(c&&l!==s)c=this.#u(e,i,l);if(!c)return undefined
;const d=waitsForDeletion(s)?this.#ut(c[0],e,t):this.#lt(c[0],l,e,t);const f=t.member?withSkipHint(d.verdict,u,n):d.verdict;return{...d,verdict:f,
timeoutMs:this.#ct(u)}}#u(e,t,n){const{namespace:s,name:r}=this.ref;const i=metadataWillDo(t,n,this.#st);return e.read({resource:t,namespace:t.namespaced?s:"",
metadataOnly:i},{name:r})}#ct(e){return annotatedTimeoutMs(e)??this.#Xe.timeoutMs}#dt(e){return t=>e(new ClusterView(this.cluster,t))}#ut(e,t,{member:n}){
if(!e){if(this.#it.existed)return{verdict:ready("deleted")};const e=missingNamespaceWarning(t,this.ref.namespace);const s=n?undefined:misspeltAs(this.ref,t)
;return{verdict:ready(s?`does not exist, but ${s} does`:"does not exist"),warning:e}}if(this.#it.isReplacedBy(e))return{
verdict:ready("deleted, and another of its name was created")};this.#it.note(e,[]);const s=judgeExpectation(e,this.#fe.expectation,()=>pending("still exists"))
;return(0,R.fy)(e)?{verdict:s,object:e,leads:{diagnose:this.#dt(t=>diagnose(e,t))}}:{verdict:s}}#at({member:e,declarations:t}){
const n=t.every(({mayBeAbsent:e})=>e)?t[0]?.mayBeAbsent:undefined;return e&&n&&!this.#it.existed?ready(n):undefined}#ft(e,t){const{member:n,declarations:s}=t
;const{ref:r}=this;const{existed:i}=this.#it;const o=pending(i?"was deleted during the wait":"does not exist yet");const a={...r,type:"object",kind:r}
;const c=(s.length>0?s:[a]).map(t=>{if(i)return o;return this.#Xe.judgeAbsent?.({...t,namespace:r.namespace},e)??o});const u=s.some(({mayBeMisplaced:e})=>e)
;const l=n?u&&diagnoseMisplaced:diagnoseMissing;const d={diagnose:l?this.#dt(e=>l(r,e)):undefined,supplies:this.#Xe.supplies?.(undefined,r)};return{
verdict:this.#at(t)??worstOf(c)??o,leads:d}}#lt(e,t,n,s){const{rules:r,push:i,onSecret:o,failureGraceMs:a}=this.#st;const{revision:c,shallow:u}=this.#fe
;const l={view:n,shallow:u,member:s.member,revision:c,push:i,isAwaited:s.isAwaited};if(e)this.#it.note(e,t.images);const d=this.#it.departed(e,s.removed)
;const f=d??e;if(!f)return this.#ft(l,s);const readiness=e=>judgeReadiness(f,{...l,shallow:u||e},r);const h=t!==this.#fe.expectation&&hasSecretCondition(s)
;let p=unlessSecret(h,()=>judgeExpectation(f,t,readiness));if(t!==this.#fe.expectation)p=annotatedVerdict(p,readiness(true),h);p=this.#it.compare(f,n)??p
;if(d&&p.state==="pending"){p={...pending("was deleted before it finished, and has not been created again"),failsAfterMs:a}}
const m=!u&&wantsReady(t,this.ref)&&this.#Xe.members?.(f,l);return{verdict:p,object:e,leads:e&&p.state!=="ready"?this.#ht(e,p,t):undefined,
members:m?this.#rt(m,{...this.ref,cluster:this.cluster},wr,this.#st):[],address:this.#Xe.address?.(f),certificate:certificateOf(f,n),
exports:exportsOf(f,t.exports,o)}}#ht(e,{state:t},{images:n}){const s=this.#Xe;const r=s.stuck&&t==="pending"&&!missingImage(e,n);return{
diagnose:this.#dt(t=>diagnose(e,t)),stuck:r?this.#dt(t=>stuckOf(e,t)):undefined,backends:s.backends&&this.#dt(t=>s.backends?.(e,t)??[]),
supplies:s.supplies?.(e,this.ref)}}}const hasSecretCondition=({declarations:e})=>e.some(e=>e.hasSecretCondition);function memberChecks(e,t,n,s){
const{cluster:r}=t;return e.map(e=>{const i=e.namespace||t.namespace;if(e.type==="release")return releaseCheck({cluster:r,namespace:i},e.name,n,s)
;const o=r.discovery.catalog.find(e.kind)?.namespaced===false;const a=(0,R.zI)(e.kind,o?"":i,e.name);return objectCheck(r,a,n,s,{declaration:e})})}
function objectCheck(e,t,n,s,r){return new ObjectCheck(e,t,n,s,r,memberChecks)}function releaseCheck(e,t,n,s){const{cluster:r,namespace:i}=e
;const{revision:o,shallow:c}=n;const u=(0,R.zI)(Ut,i,t);const l=identityOf(r,u);const d={diagnose:e=>diagnoseRelease(u,inspectorOn(new ClusterView(r,e)))};let f
;return{key:n.key?`${l} ${n.key}`:l,identity:l,coversUsual:!c,cluster:r,type:"release",ref:u,judge(u){if(waitsForDeletion(n.expectation)){
throw new a.dz(`--for delete cannot wait for the Helm release ${t}. Add --skip release/${t}.`)}const l=new ClusterView(r,u);const h=judgeRelease(t,i,{view:l,
revision:o,shallow:c,firstSeen:f});f??=h.revision;return{verdict:h.verdict,members:memberChecks(h.members,e,wr,s),leads:d}}}}function sourceCheck(e,t,n,s){
const r=e.members.map(t=>e.type==="stack"?t:{...t,mayBeMisplaced:true});return{...ofOneLine(e.type,e.kind,e.name),cluster:t.cluster,
judge:e=>new ClusterView(t.cluster,e).catalog()&&{verdict:ready((0,P.hS)(r.length,"object")),members:memberChecks(r,t,n,s)}}}
const Cr=/^\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+?)(?:\/status)?\/?$/;function namedCheck(e,t,n,s,r){
const{cluster:i,namespace:o}=e;let a;function judge(e){const c=new ClusterView(i,e);const u=c.catalog();if(!u)return undefined;const l=u.resolve(t)
;if(!l)return judgeUnserved(c,u,{spelling:t},s);checkOptionsFit(l,s);const d=(0,R.zI)(l,l.namespaced?o:"",n);const f=objectCheck(i,d,s,r,{
version:pinnedVersion(t,l)});a={verdict:ready("found"),members:[f],resolved:true};return a}return{...ofOneLine("object",t,n,o),cluster:i,judge:e=>a??judge(e)}}
function pathCheck(e,t,n,s){const{cluster:r}=e;const i=t.replace(/\?.*/s,"");const[,o,c,u=e.namespace,l,d]=Cr.exec(i)??[];if(l&&d){
const e=[l,c,o].filter(Boolean).join(".");const t={...n,shallow:true,key:`${n.key} shallow`};return namedCheck({cluster:r,namespace:u
},e,decodeURIComponent(d),t,s)}if(Object.values(n.expectation).some(e=>e.length>0)||n.revision){
throw new a.dz(`${i} names no object, so it takes no conditions: it is ready when it answers HTTP 200.`)}return{...ofOneLine("path","Path",i),cluster:r,
judge(e){const n=new ClusterView(r,e).status(t);if(n===undefined)return undefined;return{
verdict:n===200?ready("answers HTTP 200"):pending(`answers HTTP ${n}, expected 200`)}}}}function isSkipped(e,{cluster:t,ref:n}){return e.some(e=>{
if(e.name!==undefined&&e.name!==n.name)return false;const[s,r]=[n.kind.toLowerCase(),e.kind.toLowerCase()];const i=[s,`${s}s`,`${s}es`,s.replace(/y$/,"ies")]
;if(i.some(e=>r===e||r===`${e}.${n.group}`))return true;return t?.discovery.catalog.candidates(e.kind).some(e=>(0,R._V)(e)===(0,R._V)(n))})}
function refuseEmptiedLines(e){const isEmptied=({check:e,judgement:t},{skips:n})=>!isConcrete(e)&&e.type!=="set"&&t?.members?.every(e=>isSkipped(n,e))===true
;const t=new Set;const n=new Set;for(const s of e)for(const e of s.lines)(isEmptied(s,e)?t:n).add(e);const s=[...t].find(e=>!n.has(e));if(s){
throw new a.dz(`resources, line ${s.line}: --skip leaves out every object, so nothing is waited for.`)}}function skipWarnings(e,t){
return e.flatMap(({target:e,checks:n})=>e.skips.flatMap(({kind:e})=>{const s=n.flatMap(({cluster:e})=>e?.discovery.catalog??[])
;if(s.some(t=>t.candidates(e).length>0))return[];const r=t.flatMap(({judgement:e})=>e?.members??[]);if(r.some(t=>isSkipped([{kind:e}],t)))return[]
;const i=s[0]?.nearestSpelling(e);const o=i?`Did you mean "${i}"?`:"Check the spelling."
;return`--skip ${e} leaves nothing out so far, and the cluster has no such kind. ${o}`}))}
function set_describe({kinds:e,labelSelector:t,fieldSelector:n,allNamespaces:s}){const r=[t&&`-l ${t}`,n&&`--field-selector ${n}`]
;return[e.join(","),r.filter(Boolean).join(" ")||"--all",...s?["-A"]:[]].join(" ")}function countVerdict(e,{minCount:t},n){
const s=n.length>0?"the selector, the namespace and --skip":"the selector and the namespace";if(e===0)return pending(`nothing matches; check ${s}`)
;const r=e===1?"1 object matches":`${e} objects match`;return e<t?pending(`only ${r}, expected at least ${t}`):ready(r)}function setCheck(e,t,n,s,r){
const{cluster:i}=e;const{labelSelector:o,fieldSelector:a}=t;const c=t.allNamespaces?"":e.namespace;const u=waitsForDeletion(s.expectation);const l=new Map
;const d=new Map;function judgeDeletion(e,n){for(const t of e)d.set(t.key,t);const s=[...d.values()];if(e.length>0)return{
verdict:pending(`still matches ${e.length}`),members:s};if(s.length>0)return{verdict:ready("nothing matches any more"),members:s}
;const r=missingNamespaceWarning(n,c)??`Nothing matched "${set_describe(t)}" from the start.`;return{verdict:ready("nothing matches"),warning:r}}
function select(e,t){const l=u?undefined:definitionOf(e).set;const d=metadataWillDo(e,s.expectation,r);const f={resource:e,namespace:e.namespaced?c:"",
labelSelector:o,fieldSelector:a,metadataOnly:d};const h=t.read(f,{},true,e=>l?.classify(e)??"")??[];const p=h.filter(e=>!isSkipped(n,{cluster:i,ref:(0,R.H8)(e)
}));return l?.select(p,t)??{members:p}}function judge(e){const o=new ClusterView(i,e);const a=o.catalog();if(!a)return undefined;const c=new Map;let d
;for(const e of t.kinds){const t=l.get(e);const n=t?a.find(t,pinnedVersion(e,t)):a.resolve(e);if(!n){const{verdict:n}=judgeUnserved(o,a,{spelling:e,
group:t?.group},s);if(n.state!=="ready")d=n;continue}l.set(e,n);checkOptionsFit(n,s);const u=select(n,o);const f={version:pinnedVersion(e,n)};d??=u.obstacle
;for(const e of u.members){const t=objectCheck(i,(0,R.zI)(n,(0,R.N6)(e),(0,R.Vb)(e)),s,r,f);c.set(t.key,t)}}const f=[...c.values()]
;const h=u?judgeDeletion(f,o):{verdict:countVerdict(c.size,t,n),members:f};return d?{...h,verdict:d}:h}return{...ofOneLine("set","Set",set_describe(t),c),
cluster:i,judge:judge}}const providersOf=e=>[...new Set(e.flatMap(({provider:e})=>e??[]))];function optionsOf({expectation:e,shallow:t,revision:n}){
const{conditions:s,failWhen:r,images:i,exports:o}=e
;const a=[...s.map(({text:e})=>`for ${e}`),...r.map(({text:e})=>`fail ${e}`),...i.map(e=>`image ${e}`),...o.map(({name:e})=>`export ${e}`),...t?["shallow"]:[],...n===undefined?[]:[`revision ${n}`]]
;return{expectation:e,shallow:t,revision:n,key:a.join("\n")}}function pathOn({connection:e},{line:t},n){const s=new URL(e.server)
;const r=s.origin+s.pathname.replace(/\/$/,"");if(n.startsWith(`${r}/`))return n.slice(r.length)
;throw new a.dz(`resources, line ${t}: the URL is on ${new URL(n).origin}, not under the cluster's server, ${r}. `+"Credentials go nowhere else, so give the path alone, or the kubeconfig or token of that server.")
}function checkFor(e,t,n,s,r){switch(e.type){case"object":return namedCheck(n,e.kind,e.name,s,r);case"set":return setCheck(n,e,t.skips,s,r);case"path":
return pathCheck(n,e.url?pathOn(n.cluster,t,e.url):e.path,s,r);case"release":return releaseCheck(n,e.name,s,r)}}async function loadSources(e,t,n){
const s=e.targets.flatMap(e=>e.subjects.filter(isSource));const r=new Map;const{workingDirectory:i}=e;const{onSecret:o,onNote:a}=t;const c={workingDirectory:i,
env:process.env,stdin:()=>process.stdin,signal:n,onSecret:o,onNote:a};for(const e of s)r.set(e,await loadSource(e,c));return r}
async function planLines(e,t,n,s){for(const n of e.targets)if(t.isChosen(n))await t.forLine(n);const r=await loadSources(e,n,s)
;const i=providersOf([...r.values()].flatMap(({members:e})=>e));async function checksOf(s){const o=optionsOf(s);const homeOn=t=>({cluster:t,
namespace:s.namespace??e.namespace??t.connection.namespace});const a=[];for(const e of s.subjects){if(!isSource(e)){
a.push(checkFor(e,s,homeOn(await t.forLine(s,i)),o,n));continue}const c=r.get(e);if(!c)continue;const{members:u}=c;const l=await t.forStack(s,providersOf(u))
;const d=u.some(({provider:e})=>!e)?await t.forLine(s,i):undefined;const clusterOf=({provider:e})=>e?l.get(e):d
;for(const e of new Set(u.flatMap(e=>clusterOf(e)??[]))){const t=u.filter(t=>clusterOf(t)===e);a.push(sourceCheck({...c,members:t},homeOn(e),o,n))}}return a}
const o=[];for(const t of e.targets){const e=await checksOf(t);if(e.length===0)throw new a.dz(`resources, line ${t.line}: there is nothing to wait for.`)
;o.push({target:t,checks:e})}return o}const Ar=1e3;const xr=3;const jr=3;const Mr=5e3;const Tr=3e4;const Er=2e3;function readingsOf(e){
return e.flatMap(e=>[...e.readings])}function isEvidence({uses:e,fault:t,inOutage:n}){return e.required>0||e.consulted>0&&(!t||n)}function showOneMoment(e){
const[t,n]=e.toSorted((e,t)=>e.snapshot-t.snapshot||0);if(!t||!n)return true;const s=e.every(({remote:e})=>e===t.remote)
;return e.every(e=>e.newestChange<=(s?(e===t?n:t).snapshot:-Infinity))}class Confirmation{#pt;#mt;#gt;#wt=0;constructor(e,t,n){this.#pt=e;this.#gt=t;this.#mt=n}
isFresh(e){const t=readingsOf(this.#pt).filter(isEvidence);if(t.every(e=>this.#yt(e))){const n=t.every(({readUntil:t})=>t>=e-Ar*2**this.#wt)
;if(n&&(this.#wt>=xr||showOneMoment(t)))return true;this.#gt=e;this.#wt++}for(const e of t)e.refresh(this.#gt);return false}isOver(e){const t=e-this.#mt
;const n=t<Er;const s=readingsOf(this.#pt).filter(e=>isEvidence(e)||n&&e.isLive&&e.used&&!e.fault);for(const e of s)e.refresh(this.#gt)
;const hasFailed=({failedFrom:e,failures:n,inOutage:s})=>e>=this.#gt&&(!s||n>=jr||t>=Mr);return t>=Tr||s.every(e=>this.#yt(e)||hasFailed(e))}unanswered(){
return readingsOf(this.#pt).filter(e=>isEvidence(e)&&!this.#yt(e)&&e.fault?.type!=="backend")}#yt({readFrom:e,fault:t}){return e>=this.#gt&&!t}}const _r=6e5
;function inheritedTimeoutMs(e){let t=_r;if(e.members.length===0)return t;const n=new Set(e.members);for(const{judgement:e,members:s}of n){
t=Math.max(t,e?.timeoutMs??0);for(const e of s)n.add(e)}return t}class Deadlines{overdue=[];next=Infinity;#bt=new Set;#kt;#ct;#vt=0;#$t;constructor(e,t){
this.#kt=e;this.#ct=t}get last(){return this.#kt+this.#vt}get timedOut(){return this.#bt}confirm(e){for(const t of e)this.#bt.add(t)}note(e){for(const t of e){
for(const e of t.lines)this.#vt=Math.max(this.#vt,this.#St(t,e))}}update(e,t){this.note(e);const n=new Map;const s=[];this.next=Infinity;for(const r of e){
if(this.#bt.has(r))continue;let e=this.last;for(const s of r.lines){const i=this.#St(r,s);const o=this.#$t?this.#$t.get(s)?.get(i)??t:this.#kt
;n.set(s,(n.get(s)??new Map).set(i,o));e=Math.min(e,o+i)}if(e<=t)s.push(r);else this.next=Math.min(this.next,e)}this.overdue=s;this.#$t=n}#St(e,t){
return t.timeoutMs??this.#ct??e.judgement?.timeoutMs??inheritedTimeoutMs(e)}}const Ir=20;const list=e=>`[${[...e].map(e=>JSON.stringify(e)).join(", ")}]`
;function rulesFor(e){const t=new Set;const n=new Map;for(const s of e){if("url"in s){t.add(s.url);continue}const e=`${s.plural}.${s.group}`;const r=n.get(e)??{
...s,names:new Set};n.set(e,r);r.names.add(s.name)}const s=[...n.values()].flatMap(({group:e,plural:t,names:n})=>{const s=[...n].filter(e=>e!==undefined)
;const r=n.has(undefined);const i=!r?["get"]:t==="secrets"?["get","list"]:["list"]
;return[`  - apiGroups: ${list([e])}`,`    resources: ${list([t])}`,...r||s.length>Ir?[]:[`    resourceNames: ${list(s)}`],`    verbs: ${list(i)}`]})
;return t.size>0?[...s,`  - nonResourceURLs: ${list(t)}`,`    verbs: ${list(["get"])}`]:s}function rolesFor(e){const namespaceOf=e=>"url"in e?"":e.namespace
;return[...new Set(e.map(namespaceOf))].map(t=>["apiVersion: rbac.authorization.k8s.io/v1",`kind: ${t?"Role":"ClusterRole"}`,"metadata:","  name: kube-await",...t?[`  namespace: ${JSON.stringify(t)}`]:[],"rules:",...rulesFor(e.filter(e=>namespaceOf(e)===t))].join("\n")).join("\n---\n")
}const Rr={fatal:[0,0],untrusted:[0,3e4],credential:[3e3,8e3],forbidden:[1e4,1e4],unreachable:[6e4,Infinity],server:[6e4,Infinity],backend:[Infinity,Infinity]}
;const Pr=12e4;function isHopeless({fault:e,faultSince:t,remote:n},s){if(!e)return false;const r=n.reached&&e.type==="credential"&&!isRefusal(e,401)
;return s-t>=(r?Pr:Rr[e.type][n.reached?1:0])}function shallowWouldHelp({parent:e,judgement:t}){
return t?.object!==undefined||e?.check.type==="object"||e?.check.type==="release"}function explainFaults(e,t){const n=e.find(({fault:e})=>e)??e[0]
;if(!n?.fault)return`Cannot reach the cluster: ${n?.remote.name??"it"} did not answer in time.`;const{fault:s}=n
;const r=isRefusal(s,400,422)?t.find(({computation:e})=>e.tracker.fault===s)?.lines[0]?.line:undefined
;if(r!==undefined)return`resources, line ${r}: ${s.message}`;if(n.fault.type!=="forbidden")return n.fault.message;if(s.message.includes('"system:anonymous"')){
return`${s.message}\nThe request carried no credential that the server accepts. Check the kubeconfig's user, or token.`}
const i=e.filter(({fault:e,remote:t})=>e?.type==="forbidden"&&t===n.remote);const o=t.filter(({computation:e})=>e.tracker.fault?.type==="forbidden")
;return[n.fault.message,'Bind this to the user. With "list" and "watch" it need not poll.',rolesFor(i.filter(e=>e instanceof ApiReading).map(({grant:e})=>e)),...o.some(shallowWouldHelp)?["Or add --shallow to the line, to judge what it names without members, endpoints or webhooks."]:[]].join("\n")
}const Nr=pending("not read yet");const ownVerdict=({judgement:e})=>e?.verdict??Nr;const Fr=lookupBy(e=>Object.entries((0,
o.$5)(e,"metadata","labels")).map(t=>`${(0,R.N6)(e)} ${t.join("=")}`));function selectsAny({namespace:e,labels:t},n){const s=Object.entries(t)
;const r=Fr(n,`${e} ${s[0]?.join("=")??""}`);return r.some(e=>s.every(([t,n])=>(0,R.Wy)(e,t)===n))}class Grace{#Ot;#Ct;#At=new Map;#xt=new Map;constructor(e,t){
this.#Ot=e;this.#Ct=t}get failures(){return this.#xt}update(e,t,n,s){const isSuspect=e=>this.#Ot.stuck.has(e)||ownVerdict(e).failsAfterMs!==undefined
;const r=t.filter(isSuspect);const i=r.length>0?t.filter(e=>!isSuspect(e)&&n(e)):[];const o=s?()=>true:this.#jt(i);const[a,c]=[new Map,this.#xt]
;this.#xt=new Map;for(const t of r){const n=this.#ot(t,e,o,a);if(n)this.#xt.set(t,n)}this.#At=a
;return[...c.keys(),...this.#xt.keys()].filter(e=>c.get(e)?.reason!==this.#xt.get(e)?.reason)}#jt(e){
const t=e.length>0?[...this.#Ot.stuck.values()].flatMap(({pods:e})=>e):[]
;const n=e.filter(({members:e})=>e.every(e=>ownVerdict(e).state==="ready")).filter(e=>!this.#Ot.backends.get(e)?.some(e=>selectsAny(e,t))).map(({judgement:e})=>e?.leads?.supplies)
;if(n.includes(undefined))return()=>true;const s=new Set(n.flat());return({waitsFor:e})=>e.some(e=>s.has(e))}#ot(e,t,n,s){
const[r,i]=[this.#Ot.stuck.get(e),ownVerdict(e)];if(r?.final)return{...failed(r.reason),causeKey:r.causeKey};const clockFor=n=>{const i=this.#At.get(e)
;const o=i?.subject===n?i:{since:t,subject:n,restarts:r?.restarts};s.set(e,o);return o};if(i.failsAfterMs!==undefined){
return t-clockFor("verdict").since>=i.failsAfterMs?{...i,state:"failed"}:undefined}if(!r||n(r))return undefined
;const{since:o,restarts:a}=clockFor(r.restarts===undefined?"stuck":"crashing");const c=a===undefined||(r.restarts??0)>a;return t-o>=this.#Ct&&c&&!r.isRetrying?{
...failed(`${r.reason}; ${as}`),causeKey:r.causeKey,unhealed:true}:undefined}}class Subscription{need;reading;topic;#Mt;#Tt;constructor(e,t,n,s,r){this.need=s
;this.reading=t;this.topic=n;this.#Mt=e;this.#Tt=r}notify(e,t){if(this.#Tt&&e&&t&&this.#Tt(e)===this.#Tt(t))return;this.#Mt.invalidate(t?undefined:e)}}
class Tracker{loading=false;fault;blind=false;dueAt=Infinity;demands=[];#Mt;#Et=[];constructor(e){this.#Mt=e}use(e,t,n,s){
const r=this.#Mt.background?"background":n?"required":"consulted";this.#_t(e,t,r,s);const{fault:i,loaded:o}=e;if(!i){this.loading||=!o;return o}
if(r!=="required")return o&&e.inOutage;const a=o&&i.type!=="backend";if(!this.blind)this.fault=i;this.blind||=!a;return a}glance(e){
if(!this.#Et.some(t=>t.reading===e))this.#_t(e,h,"background");this.loading||=!e.loaded&&!e.fault}demand(e){this.demands.push(e);this.loading=true}hasPassed(e){
if(e>Date.now())this.dueAt=Math.min(this.dueAt,e);return e<=Date.now()}hasRead(e){return this.#Et.some(t=>t.reading===e&&t.need!=="background")}release(){
for(const e of this.#Et)e.reading.unsubscribe(e.topic,e)}#_t(e,t,n,s){const r=new Subscription(this.#Mt,e,t,n,s);this.#Et.push(r);e.subscribe(t,r)}}
class Computation{tracker=new Tracker(this);removed;#It;#Rt;constructor(e,t){this.#It=e;this.#Rt=t;this.invalidate()}get background(){return this.#It.background
}invalidate(e){this.removed=e??this.removed;this.#It.stale.add(this)}run(){const e=this.tracker;this.#Pt();this.tracker=new Tracker(this);this.#Rt(this.tracker)
;e.release();if(this.tracker.loading)this.#It.loading.add(this);if(this.tracker.dueAt<Infinity)this.#It.timed.add(this)}close(){this.tracker.release()
;this.#Pt()}#Pt(){const{stale:e,loading:t,timed:n}=this.#It;for(const s of[e,t,n])s.delete(this)}}class Scheduler{background;stale=new Set;loading=new Set
;timed=new Set;constructor({background:e}){this.background=e}settle(e,t=Infinity){for(const e of this.timed)if(e.tracker.dueAt<=Date.now())e.invalidate()
;while(this.stale.size>0){for(const e of[...this.stale]){e.run();if(t<Infinity&&this.stale.size>0&&performance.now()>t)return}e?.()
;if(this.stale.size===0)this.#Nt()}}#Nt(){const e=new Set;for(const t of this.loading){for(const n of t.tracker.demands){e.add(n());t.invalidate()}}
for(const t of e)t.open()}}const Lr=500;const Dr=20;class Roster{values=new Map;#It;#Ft;#Lt;#Dt=new Map;constructor(e,t,n){this.#It=e;this.#Ft=t;this.#Lt=n}
prune(e){for(const[t,n]of this.#Dt){if(!e.has(t)){n.computation.close();this.#Dt.delete(t);this.values.delete(t)}else if(n.judgement!==t.judgement){
n.judgement=t.judgement;n.computation.invalidate()}}}admit(e,t=Infinity){if(this.#Dt.size>=t||this.#Dt.has(e)||!this.#Ft(e.judgement?.leads??{}))return
;const n=new Computation(this.#It,t=>{const n=this.#Ft(e.judgement?.leads??{})?.(t);if(t.loading&&this.#Lt)return;if(this.#Lt&&!(0,
H.isDeepStrictEqual)(n??[],this.values.get(e)??[]))this.#Lt(e);if(n===undefined||t.loading)this.values.delete(e);else this.values.set(e,n)});this.#Dt.set(e,{
computation:n,judgement:e.judgement})}}class Inspection{#It=new Scheduler({background:true});#zt=[];#qt=new Roster(this.#It,({stuck:e})=>e)
;#Bt=new Roster(this.#It,({backends:e})=>e);#Ut=new Roster(this.#It,({diagnose:e})=>e,e=>this.#zt.push(e));get loading(){return this.#It.loading.size>0}
get stuck(){return this.#qt.values}get backends(){return this.#Bt.values}get findings(){return this.#Ut.values}update(e){
for(const t of[this.#qt,this.#Bt,this.#Ut])t.prune(e);for(const t of e){this.#qt.admit(t,Lr);if(this.stuck.size>0)this.#Bt.admit(t)
;const e=this.stuck.has(t)||ownVerdict(t).state==="failed";this.#Ut.admit(t,Dr*(e?2:1))}this.#It.settle();return this.#zt.splice(0)}}const zr=2e3;const qr=3e3
;class Decider{#Wt;#Vt;#pt;#Kt;#kt;#Ot=new Inspection;#Ht;#Gt=false;#Yt;#Jt;#Zt=false;#Qt=[];#Xt;constructor(e,t,n,s){this.#Vt=e;this.#pt=t;this.#Kt=n
;this.#kt=s;this.#Wt=new Deadlines(s,n.timeoutMs);this.#Ht=new Grace(this.#Ot,n.failureGraceMs)}get nextDue(){
return Math.min(this.#Wt.next,(this.#Jt??Infinity)+this.#Kt.stableForMs)}statusOf=e=>({verdict:this.#en(e),timedOut:this.#Wt.timedOut.has(e),
findings:this.#Ot.findings.get(e)??[]});outlook(e){const{stableForMs:t}=this.#Kt;const n=Math.min(this.#Wt.next,this.#Wt.last+t)
;const s=(this.#Jt??-Infinity)+t-e;const r=this.#Qt.find(t=>t.inOutage&&e-t.faultSince>=qr);return{
remainingMs:Number.isFinite(n)?Math.max(0,Math.round(n-e)):undefined,holdingMs:s>0?Math.round(s):undefined,outage:r?.fault?.message}}noticeChange(){
if(this.#Jt===undefined||this.#Kt.stableForMs===0)return;this.#Vt.update();if(this.#tn)this.#Jt=undefined}round(e){const t=readingsOf(this.#pt)
;this.#Qt=t.filter(({fault:e,uses:t})=>e&&t.required>0);const n=this.#nn(t,e);return{ending:this.#sn(e),changed:n}}#en(e){
return this.#Ht.failures.get(e)??ownVerdict(e)}#rn(e){return this.#en(e).state==="failed"}#in(e){return!this.#rn(e)&&!this.#Wt.timedOut.has(e)}#sn(e){
const t=this.#Vt;const n=this.#Qt.find(t=>isHopeless(t,e));if(n)return this.#on([n,...this.#Qt]);const s=this.#an(e)
;if(s!==this.#Xt?.leaning)this.#Xt=s&&this.#cn(s,e);const r=!t.loading||[...t.unready].some(({judgement:e})=>e);const i=this.#Qt.length>0
;if(s?s==="ready"&&i:r||i)this.#un();return this.#Xt&&this.#ln(this.#Xt,e)}get#tn(){return this.#Vt.unready.size>0||this.#Vt.loading}#nn(e,t){const n=this.#Vt
;const s=this.#Qt.some(e=>e.inOutage);const r=n.takeChanged();const i=this.#Ot.update(n.unready)
;const o=[...n.unready].filter(e=>ownVerdict(e).state==="pending");const a=s||e.some(e=>e.used&&e.loaded&&e.inOutage)
;const isOnItsWay=e=>!this.#Wt.timedOut.has(e);const c=this.#Ht.update(t,a?[]:o,isOnItsWay,n.loading);this.#Wt.note(r)
;this.#Wt.update(o.filter(e=>!this.#rn(e)),t);if(!n.loading)this.#Yt??=t;if(this.#tn||s&&this.#Kt.stableForMs>0)this.#Jt=undefined;else this.#Jt??=t
;return new Set([...r,...i,...c].filter(({lines:e})=>e.length>0))}get#dn(){const{stableForMs:e}=this.#Kt;return Math.max(this.#Wt.last,e>0?this.#Yt??0:0)+e}
#an(e){const t=[...this.#Vt.unready];const n=t.some(e=>this.#rn(e));const s=this.#Vt.loading||t.some(e=>this.#in(e))
;if(n&&(this.#Kt.failFast||!s))return"failed";if(this.#Wt.overdue.length>0||this.#Zt&&!s)return"timeout"
;const r=this.#Jt!==undefined&&e>=this.#Jt+this.#Kt.stableForMs;if(r&&!s&&e<this.#dn+2*Tr)return"ready";return e>=this.#dn?"timeout":undefined}#cn(e,t){
const n=this.#Gt?t:this.#kt;if(e==="timeout"&&this.#Gt){for(const e of this.#pt)e.dropIdleSockets()}return{leaning:e,since:t,
confirmation:new Confirmation(this.#pt,n,t)}}#ln({leaning:e,since:t,confirmation:n},s){if(e==="ready"){if(n.isFresh(s))return{outcome:"ready"}
;const e=s>=this.#dn&&n.isOver(s)&&n.unanswered().length>0;return e?this.#on(n.unanswered()):undefined}if(!n.isOver(s))return undefined
;if(this.#Vt.loading&&s-t<Tr)return undefined;if(this.#Ot.loading&&s-t<zr)return undefined;return e==="failed"?{outcome:"failed"}:this.#fn(n.unanswered(),s)}
#fn(e,t){const{overdue:n}=this.#Wt;const s=n.filter(({computation:t})=>!e.some(e=>t.tracker.hasRead(e)));if(e.length>0&&s.length===0)return this.#on(e)
;this.#Wt.confirm(n.length>0||this.#Zt?n:this.#hn());this.#Zt=true;const r=[...this.#Vt.unready];const i=r.some(e=>this.#in(e))
;if(this.#Kt.failFast||!i||t>=this.#dn){return{outcome:r.some(e=>this.#rn(e))?"failed":"timeout"}}this.#Xt=undefined;this.#un();return undefined}#hn(){
return this.#Vt.items.toSorted((e,t)=>(t.readyAt??0)-(e.readyAt??0)).slice(0,1)}#on(e){return{outcome:"error",error:explainFaults(e,this.#Vt.items)}}#un(){
if(!this.#Gt)for(const e of this.#pt)e.follow();this.#Gt=true}}const Br=5e4;const Ur=[];function haveSameMembers(e,t){const[n,s]=[e?.members??[],t.members??[]]
;const isSame=(e,t)=>e.key===s[t]?.key&&(0,H.isDeepStrictEqual)(e.declaration,s[t].declaration);return n.length===s.length&&n.every(isSame)}class Graph{#pn
;#It=new Scheduler({background:false});#mn=new Map;#gn=new Set;#zt=new Set;#wn=new Set;#yn=new Set;#bn=[];#kn;#vn=false;#$n=false;#Sn=0;constructor(e){
this.#pn=e;this.#On()}get items(){return this.#bn}get unready(){return this.#gn}get warnings(){return this.#wn}get busy(){return this.#It.stale.size>0}
get loading(){return this.#It.loading.size>0||this.busy}update(e){this.#It.settle(()=>{if(this.#vn)this.#On()},e);if(!this.#$n&&!this.loading)this.#Cn()}
takeChanged(){const e=[...this.#zt];this.#zt.clear();return e}#Cn(){const e=this.#pn.filter(({target:e})=>e.skips.length>0)
;if(e.some(({checks:e})=>e.some(({cluster:e})=>e?.discovery.loaded===false)))return;this.#$n=true;for(const t of skipWarnings(e,this.#bn))this.#wn.add(t)}
#ot(e,t){const{check:n,judgement:s}=e;const r=n.judge(t,{member:e.isMember,removed:e.computation.removed,declarations:e.declarations,isAwaited:t=>{
this.#yn.add(e);this.#kn??=new Set(this.#bn.map(e=>e.check.identity));return this.#kn.has(identityOf(n.cluster,t))}});if(t.blind&&t.fault){
const n=pending(t.fault.message);this.#An(e,{...r??s,members:s?.members,warning:undefined,verdict:n})}else if(r&&!t.loading){this.#An(e,r)}}#An(e,t){
const n=e.judgement;e.judgement=t;this.#vn||=!haveSameMembers(n,t);if(t.warning)this.#wn.add(t.warning);const{state:s,reason:r}=t.verdict
;if(s!==n?.verdict.state||r!==n.verdict.reason)this.#zt.add(e);if(s!=="ready")this.#gn.add(e);else if(this.#gn.delete(e))e.readyAt=performance.now()}#xn=e=>{
const t=this.#mn.get(e.key);if(t)return t;const n={id:++this.#Sn,check:e,computation:new Computation(this.#It,e=>{this.#ot(n,e)}),judgement:undefined,
parent:undefined,members:Ur,lines:[],readyAt:undefined,isMember:true,declarations:Ur};this.#mn.set(e.key,n);this.#gn.add(n);return n};#On(){
for(const e of this.#bn)Object.assign(e,{lines:[],members:Ur,parent:undefined});const{reached:e,named:t,declared:n}=traverse(this.#pn,this.#xn);if(e.size>Br){
throw new a.dz(`More than ${Br} objects are awaited, which is the limit. Split the wait into steps.`)}for(const t of this.#bn)if(!e.has(t))this.#jn(t)
;this.#bn=[...e];refuseEmptiedLines(this.#bn);for(const s of e){const[e,r]=[!t.has(s),n.get(s.check.identity)??Ur];const i=e===s.isMember&&(0,
H.isDeepStrictEqual)(r,s.declarations);if(!i||this.#yn.has(s))s.computation.invalidate();Object.assign(s,{isMember:e,declarations:r})}this.#kn=undefined
;this.#vn=false}#jn(e){e.computation.close();for(const t of[this.#gn,this.#zt,this.#yn])t.delete(e);if(!e.judgement?.resolved)this.#mn.delete(e.check.key)}}
function traverse(e,t){const rootsOf=({checks:e})=>e.map(t).flatMap(e=>e.judgement?.resolved?(e.judgement.members??[]).map(t):e);const n=e.map(e=>({
target:e.target,own:new Set(rootsOf(e))}));const s=new Set(n.flatMap(({own:e})=>[...e]))
;const r=new Map([...s].filter(({check:e})=>e.coversUsual).map(e=>[e.check.identity,e]));const i=new Set(s);const o=new Set;const a=new Map
;function memberFor(e){const{identity:n,declaration:s}=e;if(s&&!a.get(n)?.push(s))a.set(n,[s]);return r.get(e.key)??t(e)}for(const{target:e,own:t}of n){
const n=[...t].reverse();for(let r=n.pop();r;r=n.pop()){if(r.lines.at(-1)===e)continue;r.lines.push(e);if(!s.has(r)||t.has(r))o.add(r)
;const a=r.judgement?.members?.filter(t=>!isSkipped(e.skips,t)).map(memberFor)??Ur;if(a.length>0)r.members=[...new Set([...r.members,...a])]
;for(const e of a.toReversed()){if(!s.has(e)&&e.lines.length===0)e.parent=r;if(r.check.type==="set")i.add(e);n.push(e)}}}return{reached:o,named:i,declared:a}}
function shownVerdict({verdict:e,timedOut:t}){return t&&e.state==="ready"?pending(`${e.reason}, but not in time, or not for all of stable-for`):e}
function onContext(e,{label:t}){const{advice:n,command:s}=e;return s?withNextStep(e,{advice:n,command:`${s} ${contextFlag(s,t)}`}):e}
function rowOf(e,{start:t,clusterNames:n,statusOf:s}){const{check:r,judgement:i,readyAt:o}=e;const a=s(e)
;const{state:c,reason:u,causeKey:l,command:d,lack:f,unhealed:h}=shownVerdict(a);const{cluster:p}=r;const m=p&&n.get(p);return{id:e.id,parent:e.parent?.id,
type:r.type,...r.ref,cluster:m,state:c,reason:u,causeKey:l,command:d,hasRemedy:f===undefined?undefined:true,unhealed:h,relay:i?.leads?.backends&&true,
overdue:a.timedOut||undefined,readyAfterMs:c==="ready"&&o!==undefined?Math.round(o-t):undefined,provides:r.provides,address:i?.address,
certificate:i?.certificate,findings:p&&m?a.findings.map(e=>onContext(e,p.connection)):a.findings}}function closingWarningsOf({check:{ref:e},judgement:t}){
const n=`${e.kind} ${[e.namespace,e.name].filter(Boolean).join("/")}`;return t?.verdict.warnings?.map(e=>(0,P.em)(`${n}: ${e}`))??[]}
function rolledUpStates(e,{statusOf:t}){const n=new Map(e.map(e=>[e,[]]));for(const t of e)for(const e of t.members)n.get(e)?.push(t);const s=new Map
;for(const r of["pending","failed"]){const i=new Set(e.filter(e=>shownVerdict(t(e)).state===r));for(const e of i){s.set(e,r)
;for(const t of n.get(e)??[])i.add(t)}}return s}function withPlaceToLook(e,{judgement:t}){const n=t?.object;const{state:s,reason:r}=shownVerdict(e)
;if(!n||e.findings.length>0||!(e.timedOut||s==="failed"))return e;return{...e,findings:[finding(n,r,{command:kubectlOn(n,"describe")})]}}function rowsOf(e,t){
const n=rolledUpStates(e,t);return e.map(e=>{const s=rowOf(e,{...t,statusOf:e=>withPlaceToLook(t.statusOf(e),e)});const r=n.get(e)
;if(s.state!=="ready"||e.members.length===0)return s;if(!r){const n=e.members.reduce((e,t)=>Math.max(e,t.readyAt??0),e.readyAt??0);return{...s,
readyAfterMs:Math.round(n-t.start)}}const i=e.members.filter(e=>n.has(e)).length;const o=`${s.reason}; ${i} of ${(0,P.hS)(e.members.length,"member")} not ready`
;return{...s,state:r,reason:o,heldByMembers:true,readyAfterMs:undefined}})}const Wr=3e4;const Vr=20;class ProgressReporter{#Vt;#Mn;#Tn;#En;#_n=0;#In
;constructor(e,t,n){this.#Vt=e;this.#Mn=t;this.#Tn=n;this.#En=t.start+Wr}report(e,t,n){const{unready:s,items:r,warnings:i}=this.#Vt;const o=e>=this.#En
;if(!o&&n.outage===this.#In&&t.size===0&&i.size===this.#_n)return;if(o)this.#En=e+Wr;const a=[...i].slice(this.#_n);this.#_n=i.size;this.#In=n.outage
;const c=r.filter(e=>isConcrete(e.check)||s.has(e)).length;const u=[];for(const e of s)if(u.push(rowOf(e,this.#Mn))>=Vr)break;this.#Tn({
elapsedMs:Math.round(e-this.#Mn.start),...n,ready:c-s.size,total:c,changed:[...t].map(e=>rowOf(e,this.#Mn)),waitingFor:u,warnings:a,reminder:o})}}const Kr=200
;const Hr=5;const Gr=50;const Yr=50;const Jr=2e3;function wait(e,{signal:t,onProgress:n}){const{lines:s,remotes:r,clusterNames:i,timing:o,start:c}=e
;const u=new Graph(s);const l=new Decider(u,r,o,c);const d={start:c,clusterNames:i,statusOf:l.statusOf};const f=n&&new ProgressReporter(u,d,n)
;return new Promise(e=>{let cancelRound=()=>undefined;let n=Infinity;let s=0;let i=c;let o=false;function finish(n){o=true;cancelRound()
;t?.removeEventListener("abort",cancel);for(const e of r)e.stop();const{items:s}=u;const i=[...new Set([...u.warnings,...s.flatMap(closingWarningsOf)])]
;const a=s.flatMap(e=>l.statusOf(e).findings.flatMap(({container:t})=>t&&e.check.cluster?[[e.check.cluster,t]]:[]))
;const c=s.flatMap(({judgement:e})=>e?.exports??[]);e({...n,resources:rowsOf(s,d),exports:c,warnings:i,containers:a})}function cancel(){finish({
outcome:"cancelled"})}function guarded(e){try{if(!o)e()}catch(e){finish({outcome:"error",error:(0,a.bD)(e)})}}function round(){n=Infinity
;const e=performance.now();u.update(e+Yr);const t=performance.now();if(u.busy&&t<i+Jr){schedule(t);return}i=t;const{ending:a,changed:c}=l.round(t)
;f?.report(t,c,l.outlook(t));if(o)return;if(a){finish(a);return}for(const e of r)e.closeUnused(t);const d=performance.now();s=d+Math.min((d-e)*Hr,Gr)
;schedule(Math.min(u.busy?t:d+Kr,l.nextDue>t?l.nextDue:Infinity))}function schedule(e){if(e>=n)return;cancelRound();n=e;const t=e-performance.now();if(t>0){
const e=setTimeout(guarded,Math.ceil(t),round);cancelRound=()=>{clearTimeout(e)}}else{const e=setImmediate(guarded,round);cancelRound=()=>{clearImmediate(e)}}}
for(const e of r){e.wake=()=>{guarded(()=>{l.noticeChange();schedule(e.following&&u.unready.size>1?s:0)})}}t?.addEventListener("abort",cancel)
;guarded(t?.aborted?cancel:round)})}const Zr=5;function logsOf(e,t){const n=[...new Map(e.map(e=>[JSON.stringify(e[1]),e])).values()].slice(0,Zr)
;return Promise.all(n.map(([{connection:e},n])=>readLogTail(e,n,t)))}async function runGate(e,t){const n=performance.now()
;const elapsed=()=>Math.round(performance.now()-n);const{signal:s=(new AbortController).signal,onSecret:r=()=>undefined,onNote:i=()=>undefined,push:o}=t;let c
;try{const a=await readSettings(e,t.words);c=new Clusters(a,{onSecret:r,onNote:i});const{rules:u,failureGraceMs:l,budget:d}=a;const f={rules:u,failureGraceMs:l,
budget:d,push:o,onSecret:r,onNote:i};const h=await planLines(a,c,f,s);const p={lines:h,remotes:c.used,clusterNames:c.names(),timing:a,start:n}
;const{containers:m,...g}=await wait(p,t);const w=a.logLines>0&&(g.outcome==="failed"||g.outcome==="timeout");return{...g,elapsedMs:elapsed(),
logs:w?await logsOf(m,a.logLines):[]}}catch(e){const t=s.aborted?{outcome:"cancelled"}:{outcome:"error",error:(0,a.bD)(e)};return{...t,elapsedMs:elapsed(),
resources:[],exports:[],warnings:[],logs:[]}}finally{c?.close()}}const Qr=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\u200b\ufeff]/gu
;const unicodeEscape=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`;function clip(e,t){
return e.length<=t?e:`${e.slice(0,t-1).replace(/\p{Cs}$/u,"")}\u2026`}function plainLine(e){
return e.replace(/[\t\r\n]/g," ").replace(Qr,unicodeEscape).replaceAll("##[","## [").replace(/^(\s*):(?=:)/,"$1: ")}function plainLines(e){
return e.split(/\r\n|[\r\n]/).map(plainLine)}function phrase(e,t=1e3){return clip(plainLine(e.replace(/\s+/g," ").trim()),t)}function plainJson(e,t){
return JSON.stringify(e,undefined,t).replace(Qr,e=>e==="\n"?e:unicodeEscape(e)).replaceAll("##[","##\\u005b")}function timeSpan(e,t=1){
if(e<9950)return`${(Math.max(0,e)/1e3).toFixed(t)}s`;const n=Math.round(e/1e3);if(n<60)return`${n}s`;const s=Math.floor(n/60)
;const rest=(e,t)=>e?String(e).padStart(2,"0")+t:"";return s<60?`${s}m${rest(n%60,"s")}`:`${Math.floor(s/60)}h${rest(s%60,"m")}`}
function titleOf({type:e,kind:t,namespace:n,name:s,cluster:r}){const i=e==="set"&&n?`${s} in ${n}`:[n,s].filter(Boolean).join("/")
;return phrase(`${t} ${i}${r?` (${r})`:""}`,400)}function isCulprit(e){return e.state!=="ready"&&!e.heldByMembers}const Xr=["failed","pending","ready"]
;function byState(e,t){return Xr.indexOf(e.state)-Xr.indexOf(t.state)}function urgency(e){if(e.state==="ready")return 0
;if(e.heldByMembers)return e.state==="failed"?2:1;const t=e.state==="failed"?9:e.overdue?6:3
;const n=e.findings.some(({cause:t,key:n})=>t!==e.reason||n===e.causeKey);if(!n)return t;return t+(e.relay?1:2)}function byUrgency(e){
return e.toSorted((e,t)=>urgency(t)-urgency(e))}function culpritsOf(e){return byUrgency(e.filter(isCulprit))}function listedOf(e){
return e.filter(e=>isConcrete(e)||isCulprit(e))}function distinct(e){
return[...new Map(e.map(e=>[[e.cluster,e.group,e.kind,e.namespace,e.name].join("/"),e])).values()]}const causeIdOf=({cluster:e=""},{key:t})=>`${e} ${t}`
;function likenessOf(e){if(e.causeKey)return[e.cluster,e.kind,e.causeKey].join(" ");const t=e.parent!==undefined&&e.findings.length===0
;return t?`members of ${e.parent} ${e.reason}`:String(e.id)}function rows_troublesOf(e){const t=new Map;for(const n of culpritsOf(e)){const e=likenessOf(n)
;const s=t.get(e);if(s)s.alike++;else t.set(e,{row:n,alike:0})}const n=new Set;return[...t.values()].map(({row:e,alike:t})=>{
const s=e.findings.filter(t=>!n.has(causeIdOf(e,t)));for(const t of s)n.add(causeIdOf(e,t));return{row:{...e,findings:s},alike:t,
isEcho:s.length===0&&e.findings.length>0}})}const ei=1e5;const ti=1e3;const ni=10;const si=["Failed","Provisioning","Ready"];function fittedJson(e,t){const n=[]
;let s=1;for(const r of e){const e=plainJson(t(r));s+=Buffer.byteLength(e)+1;if(s>ei)break;n.push(e)}return`[${n.join(",")}]`}function isNamedEntrance(e){
return e.parent===undefined&&e.provides==="address"&&(e.address!==undefined||e.state!=="ready")}function chooseAddress(e){const t=e.filter(isNamedEntrance)
;if(t.length>0)return{address:t.find(e=>addressText(e.address))?.address};const n=new Map;for(const t of e){const e=addressText(t.address)
;if(e&&!n.has(e))n.set(e,t)}const s=[...n.values()];if(s.length<=1)return{address:s[0]?.address}
;const r=s.slice(0,ni).map(e=>`${addressText(e.address)} (${titleOf(e)})`);if(s.length>r.length)r.push(`and ${s.length-r.length} more`);return{
warning:`The ingress-* outputs are empty, since there are several addresses: ${r.join(", ")}. `+"To choose one, name the object that has it on a line of its own."
}}function worstCertificate(e){const t=new Set(e.map(e=>e.certificate?.status));const n=si.find(e=>t.has(e))??""
;const isAbsent=e=>!e.certificate&&e.state!=="ready"&&e.provides==="certificate";return n==="Ready"&&e.some(isAbsent)?"Provisioning":n}function outputsOf(e){
const{address:t,warning:n}=chooseAddress(e.resources)
;const s=distinct(e.resources.filter(e=>e.certificate)).flatMap(({certificate:e,name:t,namespace:n})=>(e?.domains??[]).map(({domain:e,status:s})=>({domain:e,
status:s,certificate:t,namespace:n})));const r={ready:String(e.outcome==="ready"),outcome:e.outcome,"ingress-ip":t?.ip??"","ingress-hostname":t?.hostname??"",
"ingress-address":addressText(t),"cert-status":worstCertificate(e.resources),domains:fittedJson(s,e=>e),
results:fittedJson(byUrgency(listedOf(e.resources)),e=>({kind:e.kind,namespace:e.namespace,name:e.name,cluster:e.cluster,state:e.state,reason:clip(e.reason,ti),
address:addressText(e.address)||undefined})),...Object.fromEntries(e.exports.map(({name:e,value:t})=>[e,t]))};return{outputs:r,warnings:n?[n]:[]}}
const ri=["domains","results"];function shellQuoted(e){return/^[\w.,:/@%+=-]*$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}function dotenvOf(e){
return Object.entries(e).map(([e,t])=>{const n=ri.includes(e)?t.replaceAll("'","\\u0027"):t;return`${e.toUpperCase().replaceAll("-","_")}=${shellQuoted(n)}\n`
}).join("")}const ii={ready:"Ready",failed:"Failed",timeout:"Timed out",error:"Error",cancelled:"Cancelled"}
;function headlineOf({outcome:e,elapsedMs:t,resources:n}){const s=`${ii[e]} after ${timeSpan(t)}`;const r=listedOf(n);const i=(0,P.hS)(r.length,"resource")
;const o=r.filter(e=>e.state!=="ready").length;if(e==="ready"&&r.length>0)return`${s}: ${i}`;return o===0||e==="error"?s:`${s}: ${o} of ${i} not ready`}
const andAlike=e=>e>0?` and ${e} more like it`:"";function reasonWith({reason:e,causeKey:t,unhealed:n},{cause:s,key:r}){if(e.includes(s))return e
;return r===t?`${s}${n?`; ${as}`:""}`:undefined}function verdict_explain(e,t=0){const[n]=e.findings;const s=n&&reasonWith(e,n)
;const r=[`${titleOf(e)}${andAlike(t)}: ${phrase(s??e.reason)}`];if(n&&!s)r.push(`Cause: ${phrase(n.cause)}`)
;if(n?.nextStep)return`${r.map(P.em).join(" ")} Next: ${phrase(n.nextStep)}`;const i=r.pop()??"";return[...r.map(P.em),e.command&&i.endsWith(e.command)?i:(0,
P.em)(i)].join(" ")}function furtherErrors({resources:e}){
return troublesOf(e).slice(1).filter(({row:e,isEcho:t})=>!t&&(e.state==="failed"||e.overdue)).map(({row:e,alike:t})=>verdict_explain(e,t))}
function messageFor(e){if(e.error)return phrase(e.error,4e3);const[t]=rows_troublesOf(e.resources)
;return`${headlineOf(e)}.${t?` ${verdict_explain(t.row,t.alike)}`:""}`}function closingMessage(e){return e.error?plainLines(e.error).join("\n"):messageFor(e)}
function logTitleOf({namespace:e,pod:t,container:n,previous:s}){return phrase(`Log of container ${n} in pod ${e}/${t}${s?" (previous run)":""}`)}
function logLinesOf(e){return e.lines.map(e=>`  | ${plainLine(e)}`)}function emptyReport(e,t,n){return{outcome:e,error:n,elapsedMs:t,resources:[],exports:[],
warnings:[],logs:[]}}function resultOf(e){const{outcome:t,error:n,elapsedMs:s,resources:r}=e;const{outputs:i,warnings:o}=outputsOf(e);return{ready:t==="ready",
outcome:t,message:messageFor(e),...n===undefined?{}:{error:n},elapsedMs:s,outputs:i,warnings:[...e.warnings,...o],resources:r}}
function withoutSecretExports(e,t){const n=new Set(t.exports.filter(e=>e.secret).map(e=>e.name));return{...e,
outputs:Object.fromEntries(Object.entries(e.outputs).filter(([e])=>!n.has(e)))}}class Secrets{#Rn=new Set;#Pn=new Set;add(e,t){for(const t of(0,
Ge.CI)(e))this.#Rn.add(t).add(JSON.stringify(t).slice(1,-1));if(t)this.#Pn.add(e)}redact(e){return(0,Ge.pc)(e,this.#Rn)}exportMasks(e){
const t=Object.values(outputsOf({...e,exports:[]}).outputs).join("\n");const n=e.exports.flatMap(({value:e,secret:t})=>t?[]:e)
;const s=new Set([...this.#Pn].flatMap(Ge.JF));return[...s].filter(e=>!t.includes(e)&&!n.includes(e))}redactProgress(e){return{...e,
outage:e.outage&&this.redact(e.outage),changed:e.changed.map(e=>this.#Nn(e)),waitingFor:e.waitingFor.map(e=>this.#Nn(e)),
warnings:e.warnings.map(e=>this.redact(e))}}redactReport(e){return{...e,error:e.error&&this.redact(e.error),resources:e.resources.map(e=>this.#Nn(e)),
warnings:e.warnings.map(e=>this.redact(e)),logs:e.logs.map(e=>({...e,lines:e.lines.map(e=>this.redact(e))}))}}#Fn(e,...t){const n={...e};for(const s of t){
const t=e[s];if(typeof t==="string")Object.assign(n,{[s]:this.redact(t)})}return n}#Nn({findings:e,certificate:t,...n}){
const s=t?.domains.map(e=>this.#Fn(e,"detail"));return{...this.#Fn(n,"reason","causeKey","command"),name:n.type==="path"?this.redact(n.name):n.name,
findings:e.map(e=>this.#Fn(e,"cause","nextStep","key","text","advice","command")),...t&&s&&{certificate:{...t,domains:s}}}}}function assess(e){if(!(0,
o.Ce)(e)||!(0,R.I)(e).kind){return pending("not a Kubernetes object: it needs an apiVersion and a kind")}try{const{state:t,reason:n}=judgeAlone(e);return{
state:t,reason:n}}catch(e){if(e instanceof TypeError)return pending("a field is not of the type that its kind gives it");throw e}}class WaitError extends Error{
name="WaitError";constructor(e,t,n){super(e.error??e.message,n);Object.defineProperties(this,{result:{value:e},logs:{value:t}})}}
const oi=["onProgress","onNote"];const ai=[...$e.map(({name:e})=>e),"signal",...oi];function misuseOf(e){if(!(0,
o.Ce)(e))return"waitFor takes an object of options, such as { resources: 'deployment/web' }.";const t=Object.keys(e).find(e=>!ai.includes(e));if(t!==undefined){
const e=(0,P.pA)(t,ai);const n=e?`Did you mean "${e}"?`:`The options are ${ai.join(", ")}.`;return`Unknown option "${t}". ${n}`}const{signal:n}=e
;if(n!==undefined&&!(n instanceof AbortSignal))return'The option "signal" must be an AbortSignal.'
;const s=oi.find(t=>e[t]!==undefined&&typeof e[t]!=="function");return s&&`The option "${s}" must be a function.`}async function waitFor(e){const t=misuseOf(e)
;if(t)throw new WaitError(resultOf(emptyReport("error",0,t)),[]);const{signal:n,onProgress:s,onNote:r,...i}=e;const c=new Secrets;const u=new AbortController
;const tell=(e,t)=>{const failed=t=>{u.abort({name:e,thrown:t})};try{Promise.resolve(t()).catch(failed)}catch(e){failed(e)}};const l=await runGate(i,{
signal:n?AbortSignal.any([n,u.signal]):u.signal,onSecret:e=>{c.add(e)},onNote:e=>{tell("onNote",()=>r?.(c.redact(e)))},onProgress:s&&(e=>{
tell("onProgress",()=>s(c.redactProgress(e)))})});const d=(0,o.at)(u.signal.reason,"thrown");const f=u.signal.aborted?{...l,outcome:"error",error:`${(0,
o.$6)(u.signal.reason,"name")} threw: ${(0,a.bD)(d)}`}:l;const h=c.redactReport(f);const p=resultOf(h)
;if(!p.ready)throw new WaitError(p,h.logs,u.signal.aborted?{cause:d}:undefined);return p}var ci=__nccwpck_require__(7075);var ui=__nccwpck_require__(9470)
;const li=2e3;const di=250;const fi=16*2**20;const uptimeMs=()=>Math.round(process.uptime()*1e3);function supervise(e){process.exitCode=1;capYoungGeneration()
;ignoreStreamErrors();return new Promise(t=>{const n=new AbortController;const cancelled=()=>{t(emptyReport("cancelled",uptimeMs()))};const cancel=()=>{
n.abort();setTimeout(cancelled,li)};const fail=e=>{if(n.signal.aborted)cancelled();const s=e instanceof a.dz?e.message:`kube-await has a bug: ${(0,a.bD)(e)}`
;t(emptyReport("error",uptimeMs(),s));n.abort()};process.on("SIGINT",cancel).on("SIGTERM",cancel).on("uncaughtException",fail).on("unhandledRejection",fail)
;process.once("beforeExit",()=>{fail(new Error("the wait stopped without a verdict."))});e(n.signal).then(t,fail)})}function ignoreStreamErrors(){
for(const e of[process.stdout,process.stderr])e.on("error",()=>undefined)}async function print(e){ignoreStreamErrors();if((0,le.fstatSync)(1).isFile()){(0,
le.writeFileSync)(1,e);return}const t=await new Promise(t=>process.stdout.write(e,t));if(t&&(0,o.$6)(t,"code")!=="EPIPE")throw t}function exit(e){
process.exitCode=e;process.stdout.write("",()=>process.stderr.write("",()=>process.exit()))}function capYoungGeneration(){const e=setInterval(()=>{
void Promise.resolve().then(__nccwpck_require__.t.bind(__nccwpck_require__,8877,19)).then(({getHeapSpaceStatistics:t,setFlagsFromString:n})=>{
const s=t().find(e=>e.space_name==="new_space");if(!s||s.space_size<fi)return;n("--semi-space-growth-factor=1");clearInterval(e)})},di).unref()}const hi=20
;const pi=10;const mi=12;const gi=1e4;const wi=5e3;const yi=30;const bi=3;const entry=(e,t,n)=>`${timeSpan(e).padStart(6)}  ${t.padEnd(7)}  ${n}`
;const hasCause=e=>e.state==="failed"||e.findings.length>0||e.hasRemedy===true;class Journal{#Ln=new Map;#Dn=new Set;#zn=new Map;#qn=new Set;#Bn={withCause:0,
without:0,last:0};#Un={};#Wn={text:"",shownAtMs:-Infinity};linesFor(e){const{elapsedMs:t,total:n,ready:s}=e;const r=n>hi?this.#Vn(e):[]
;const i=n>hi&&n-s<=pi?e.waitingFor:[];for(const s of e.changed.toSorted((e,t)=>Number(e.relay??0)-Number(t.relay??0))){
if(this.#Ln.has(s.id)||this.#Kn(s,n))r.push(...this.#Hn(s,t));if(n>hi&&s.state==="ready")this.#Ln.delete(s.id)}for(const e of i){
if(!isCulprit(e)||this.#Ln.has(e.id))continue;if(this.#Bn.last++<pi)r.push(...this.#Hn(e,t))}r.push(...this.#Gn(e));if(e.reminder){this.#Bn={withCause:0,
without:0,last:0};r.push(reminderOf(e))}return r}closingLines({resources:e,elapsedMs:t}){return rows_troublesOf(e).slice(0,pi).flatMap(({row:e})=>this.#Hn(e,t))
}newWarnings(e){const t=e.filter(e=>!this.#qn.has(e));for(const e of t)this.#qn.add(e);return t.map(e=>phrase(e,4e3))}#Kn(e,t){
if(t<=hi)return isConcrete(e)||isCulprit(e);if(!isCulprit(e))return false;const n=hasCause(e)?"withCause":"without";if(this.#Bn[n]>=pi)return false
;const s=`${e.kind} ${e.state} ${e.reason} ${e.findings[0]?.cause??""}`.replace(/\d+/g,"");if(this.#Dn.has(s))return false;this.#Dn.add(s);this.#Bn[n]++
;return true}#Hn(e,t){const n=this.#Ln.get(e.id)??{reason:"",lines:0,shownAtMs:0,findings:0};this.#Ln.set(e.id,n);const s=[]
;const r=n.lines<mi||t-n.shownAtMs>=gi;if(e.state!==n.state||e.state!=="ready"&&e.reason!==n.reason&&r){
s.push(entry(t,e.state,`${titleOf(e)}: ${phrase(e.reason)}`));Object.assign(n,{state:e.state,reason:e.reason,lines:n.lines+1,shownAtMs:t})}
for(const r of e.findings){const{cause:i,nextStep:o}=r;const a=causeIdOf(e,r);const c=!this.#zn.has(a)||this.#zn.get(a)===true&&!e.relay
;if(!c||n.findings>=yi)continue;this.#zn.set(a,e.relay===true);n.findings++;if(!e.reason.includes(i))s.push(entry(t,"cause",`${titleOf(e)}: ${phrase(i)}`))
;if(o)s.push(entry(t,"next",phrase(o)))}return s}#Gn({elapsedMs:e,holdingMs:t,outage:n}){const s=this.#Un;this.#Un={holdingMs:t,outage:n};const r=[]
;if(n&&!s.outage)r.push(`${(0,P.em)(phrase(n))} Trying again.`);if(s.outage&&!n)r.push("the cluster answers again")
;if(t&&!s.holdingMs)r.push(`all is ready, and has to stay so for ${timeSpan(t)}`);return r.map(t=>entry(e,"waiting",t))}
#Vn({elapsedMs:e,ready:t,total:n,reminder:s}){const r=`${t} of ${n} ready`;const i=r!==this.#Wn.text&&e-this.#Wn.shownAtMs>=wi;if(!i||s||t===n)return[]
;this.#Wn={text:r,shownAtMs:e};return[entry(e,"waiting",r)]}}const noteLine=e=>`note: ${phrase(e)}`;function timeLeftOf(e){
return e===undefined?"no time limit":`${timeSpan(e,0)} left`}function reminderOf(e){const{elapsedMs:t,ready:n,total:s,waitingFor:r}=e
;const i=r.filter(isCulprit).slice(0,bi).map(titleOf);const o=s-n-i.length;const a=s>0&&n===s?"everything to stay ready":"the cluster"
;const c=i.length>0?`${i.join(", ")}${o>0?` and ${o} more`:""}`:a
;return entry(t,"waiting",`still waiting for ${c} (${n} of ${s} ready, ${timeLeftOf(e.remainingMs)})`)}
const ki=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|(?<![\w-])[\da-f]{7,40}\b/i;const vi=/[`|\\]/;const $i=/[^ `|\\]+|[`|\\]/g;function inertWord(e){
if(vi.test(e))return`&#${e.charCodeAt(0)};`;if(ki.test(e))return e.replace(/^(\(?)(.+?)([.,:;)]{0,2})$/,"$1`$2`$3");return e.replace(/[*_~[\]<>&#!]/g,"\\$&")}
function inert(e,t){return phrase(e,t).replace($i,inertWord).replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}function code(e){
const t=phrase(e);return t&&!vi.test(t)?`\`${t}\``:inert(e)}function codeBlock(e){const t=e.map(plainLine).join("\n")
;const n=(t.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2);const s="`".repeat(n+1);return`${s}text\n${t}\n${s}`}function table(e,t){
const n=e.map((e,n)=>t.some(e=>e[n]));const line=e=>`| ${e.filter((e,t)=>n[t]).join(" | ")} |`;return[e,e.map(()=>":--"),...t].map(line).join("\n")}
function folded(e,t){return`<details><summary>${e}</summary>\n\n${t}\n\n</details>`}const Si=25;const Oi=5;const Ci=200
;const Ai=["","Resource","Status","Ready after"];const xi={ready:"\u2705",pending:"\u23f3",failed:"\u274c"};const stateIcon=({state:e})=>xi[e]
;function familiesOf(e){const t=[];const n=new Map;for(const s of e){const e=s.parent===undefined?undefined:n.get(s.parent);if(e)e.push(s);else t.push(s)
;n.set(s.id,e??[])}return t.sort(byState).map(e=>({head:e,members:byUrgency(listedOf(n.get(e.id)??[]))}))}function cellsOf(e,t=inert(titleOf(e)),n=""){
const s=e.state==="ready"&&e.readyAfterMs!==undefined?timeSpan(e.readyAfterMs):"";return[stateIcon(e),t,inert(e.reason,Ci)+n,s]}
const memberCells=e=>cellsOf(e,`\u21b3 ${inert(titleOf(e))}`);function headCells({head:e,members:t}){if(t.length===0)return cellsOf(e)
;const n=t.filter(e=>e.state==="ready").length;const s=` (${n} of ${(0,P.hS)(t.length,"member")} ready)`
;return cellsOf(e,`**${inert(titleOf(e))}**`,e.heldByMembers?"":s)}function resourceTables(e,t){const n=[];const s=[];let r=0;let i=0
;const hasRoom=()=>n.length+r<t;const o=familiesOf(e).map(e=>{if(n.length>=Math.min(t,Si))return{...e,isOpen:false}
;const s=e.members.slice(0,Oi).filter(e=>e.state!=="ready");n.push(headCells(e),...s.map(memberCells));return{head:e.head,members:e.members.slice(s.length),
isOpen:true}});for(const e of o){const t=e.isOpen?e.members:[e.head,...e.members]
;if(e.isOpen&&t.length>0&&hasRoom())s.push(["",`**${inert(titleOf(e.head))}**`,"",""]);for(const n of t){if(!hasRoom()){i++;continue}
s.push(n===e.head?headCells(e):memberCells(n));r++}}return[...n.length>0?[table(Ai,n)]:[],...r>0?[folded((0,
P.hS)(r,"more resource"),table(Ai,s))]:[],...i>0?[`_${(0,P.hS)(i,"more resource")} not shown. The results file has them all._`]:[]]}const ji=9e5;const Mi=512
;const Ti=10;const Ei=5;const _i=20;const Ii={ready:"\u2705",failed:"\u274c",timeout:"\u274c",error:"\u274c",cancelled:"\ud83d\udeab"}
;function summary_summaryOf(e,t=ji){for(let n=Mi;n>=1;n=Math.floor(n/2)){const s=pageOf(e,n);if(Buffer.byteLength(s)<=t)return s}
return`${headingOf(e)}\n\nThe details are too long to show here. See the log.\n`}const headingOf=e=>`### ${Ii[e.outcome]} ${headlineOf(e)}`
;function pageOf(e,t){
const n=[headingOf(e),...e.error?[codeBlock(plainLines(clip(e.error,8e3)))]:[],...diagnosis(e.resources,Math.min(t,Ti)),...logs(e.logs,t),...warnings(e.warnings,Math.min(t,Ti)),...section("Resources",resourceTables(e.resources,t)),...section("Addresses",addresses(e.resources,t)),...section("Domains",domains(e.resources,t))]
;return`${n.join("\n\n")}\n`}const section=(e,t)=>t.length>0?[`#### ${e}`,...t]:[];const leftOut=(e,t)=>e>0?[`_${(0,P.hS)(e,t)} not shown._`]:[]
;function diagnosis(e,t){const n=rows_troublesOf(e);const s=n.filter(({isEcho:e})=>!e).slice(0,t);const r=s.map(({row:e,alike:t})=>{
const n=e.findings.slice(0,Ei);const s=n[0]&&reasonWith(e,n[0]);const next=e=>e.nextStep?`<br>**Next:** ${withCommand(e.nextStep,e.command)}`:""
;const r=n.map((e,t)=>s&&t===0?next(e):`\n- ${inert(e.cause)}${next(e)}`)
;return`${stateIcon(e)} **${inert(titleOf(e))}**${andAlike(t)} \u2014 ${withCommand(s??e.reason,e.command)}${r.join("")}`})
;const countOf=e=>e.reduce((e,{alike:t})=>e+1+t,0);const i=countOf(n)-countOf(s);return i>0?[...r,`_And ${i} more that ${i===1?"is":"are"} not ready._`]:r}
function withCommand(e,t=""){if(!t||!e.endsWith(t))return inert(e);return`${inert(e.slice(0,-t.length))} ${code(t)}`.trim()}function logs(e,t){
const n=e.slice(0,Math.min(t,Ti))
;const s=n.flatMap(e=>[`${inert(logTitleOf(e))}:`,...leftOut(e.lines.length-t,"earlier line"),codeBlock(e.lines.slice(-t).map(e=>clip(e,1e3)))])
;return[...s,...leftOut(e.length-n.length,"more log")]}function warnings(e,t){
return[...e.slice(0,t).map(e=>`\u26a0\ufe0f ${inert(e)}`),...leftOut(e.length-t,"more warning")]}function longTable(e,t,n,s){if(n===0)return[]
;const r=t.slice(_i);return[table(e,t.slice(0,_i)),...r.length>0?[folded(`${r.length} more`,table(e,r))]:[],...leftOut(n-t.length,s)]}function addresses(e,t){
const n=distinct(e.filter(e=>addressText(e.address)));const s=n.slice(0,t).map(e=>[inert(titleOf(e)),code(e.address?.ip??""),code(e.address?.hostname??"")])
;return longTable(["Resource","IP","Hostname"],s,n.length,"more row")}function domains(e,t){
const n=distinct(e.filter(e=>e.certificate)).flatMap(e=>e.certificate?.domains.map(t=>({...t,row:e}))??[]).sort(byState)
;const s=n.slice(0,t).map(({domain:e,status:t,detail:n,row:s,state:r})=>[stateIcon({state:r
}),code(e),inert(t)+(n&&s.findings.length===0?`<br>${inert(n,300)}`:""),inert(titleOf(s)),inert(dayOf(s.certificate?.expires??""))])
;return longTable(["","Domain","Status","Certificate","Expires"],s,n.length,"more domain")}function dayOf(e){return/^\d{4}-\d\d-\d\d/.exec(e)?.[0]??e}
const Ri=["json","env","markdown"];const Pi={name:"output",flags:["--output","-o"],arity:undefined}
;const Ni=new Map([...$e.filter(({arity:e})=>e!=="line"),Pi].flatMap(e=>e.flags.map(t=>[t,e])))
;const Fi=["--summary","--pr-comment","--comment-key","--github-token"];const Li=[...Ni.keys(),"--help","--version"].filter(e=>e.startsWith("--"))
;function splitFlag(e){const t=/^(--[^=]+)=(.*)$/s.exec(e);const n=Ni.has(e.slice(0,2))&&!Li.includes(`-${e.replace(/=.*/s,"")}`)
;const[,s=e,r]=t??(n?/^(-\w)(?=.)=?(.*)$/s.exec(e):null)??[];return{name:s,value:r}}function mistakeIn(e,t){
if(Fi.includes(t))return`${t} is an input of the GitHub Action alone. -o markdown prints the summary.`
;if(!t.startsWith("-")||t.length<4||isLineFlag(e))return undefined;if(Li.includes(`-${t.replace(/=.*/s,"")}`)){
return`Unknown flag ${t.replace(/=.*/s,"")}. Write it with two dashes.`}const n=t.startsWith("--")&&!flags_refusalOf(e)&&(0,P.pA)(t,Li)
;return n?`Unknown flag ${t}. Did you mean ${n}?`:undefined}function parseArguments(e){const t={};const n=[];const s=[];const r=[...e];let i
;for(let e=r.shift();e!==undefined;e=r.shift()){const{name:o,value:a}=splitFlag(e);const{name:c,arity:u}=Ni.get(o)??{}
;if(e==="--help"||e==="-h")i="help";else if(e==="--version")i??="version";else if(c){const e=r[0]??"--"
;const n=u==="switch"?/^(?:true|false)$/i.test(e):!/^--?[a-z]|^--$/i.test(e);const i=a??(n?r.shift():u==="switch"?"true":undefined);const l=t[c]
;if(i===undefined)s.push(`${o} needs a value.`);else if(l===undefined||l===i)t[c]=i;else if(u==="many")t[c]=`${l}\n${i}`;else s.push(`${o} is given twice, with different values.`)
}else{s.push(mistakeIn(e,o));n.push(e,...takesValue(e)?r.splice(0,1):[])}}const{output:o,...a}=t
;if(a.timeout&&/\brollout status\b/i.test(n.join(" ")))n.push(`--timeout=${a.timeout}`);const c=Ri.find(e=>e===o?.toLowerCase());if(o!==undefined&&!c){
s.push(`-o is one of ${Ri.join(", ")}, not "${o}". For one value, use --export NAME=JSONPATH.`)}return{asksFor:i,format:c,settings:a,words:n,
mistake:s.find(Boolean)}}
const Di=`Wait until Kubernetes resources are really ready, and say why when they are not.\n\nUsage:\n  kube-await TARGET... [FLAGS]         one target line, as after "kubectl wait"\n  kube-await --resources FILE [FLAGS]  one line each from FILE, or - for stdin\n\nExamples:\n  kube-await deploy/web job/migrate -n shop\n  kube-await pods -l app=web --min-count 3 --stable-for 30s\n  kube-await svc/gateway --for address -o env > gateway.env\n  kube-await pvc/data --for 'jsonpath={.status.phase}=Bound' --timeout 2m\n  kube-await --helm-release cert-manager -n cert-manager\n  kube-await -f manifests/ -R --skip cronjob\n\nTargets:\n  KIND/NAME, KIND NAME...     objects, which need not exist yet\n  KIND                        a live set, which these flags shape:\n    -l, --selector LABELS     --field-selector FIELDS     --all\n    -A, --all-namespaces      --min-count N (default 1)\n  /PATH, URL                  an object's API path, or any path that must be 200\n  -f, --filename PATH         every object in a file, glob or directory\n    -R, --recursive           and in the directories below\n  --helm-release NAME         a Helm release and every object in it\n  --pulumi-stack NAME         every object in a stack, or in --component NAME\n  --skip KIND[/NAME]          leave members out\n  --shallow                   judge objects without members or endpoints\n\nWhat to wait for:\n  --for CONDITION             ready (default), create, delete, address,\n                              condition=TYPE[=STATUS], jsonpath={PATH}[=VALUE]\n                              or cel=EXPR; if repeated, all must hold\n  --conditions CONDITION      the same, for all lines without --for\n  --fail-when CONDITION       fail as soon as this holds\n  --image REF                 the workload runs this image\n  --revision REV              the Argo CD or Flux commit, or the Helm revision\n  --rules FILE                readiness rules for more kinds\n\nTime:\n  --timeout DURATION          default 10m, certificates 60m; 0 checks once,\n                              and a negative value waits without limit\n  --stable-for DURATION       everything must stay ready this long\n  --fail-fast=false           go on waiting for the rest after a failure\n  --failure-grace DURATION    how long a crash loop or the like may last (5m)\n  --poll-interval DURATION    where watching is not possible (1s)\n\nCluster:\n  --kubeconfig PATH           default: where kubectl looks\n  --context NAME              -n, --namespace NAME\n  -s, --server URL            --token TOKEN     --certificate-authority PATH\n  --working-directory PATH    where paths start and pulumi runs\n\nOutput (progress goes to standard error):\n  -o, --output FORMAT         json, env or markdown\n  --export NAME=JSONPATH      wait for a value and add it to the outputs\n  --log-lines N               show the end of a failing container's log\n  -h, --help                  --version\n\nExit status: 0 ready, 1 failed or timed out, 2 bad input or no access,\n130 cancelled.\n`
;class PlainLog{#Yn;#Jn=new Journal;constructor(e){this.#Yn=e}progress(e){this.#Zn([...this.#Qn(e.warnings),...this.#Jn.linesFor(e)])}finish(e){
this.#Zn([...this.#Qn(e.warnings),...this.#Jn.closingLines(e),...tailLines(e),(e.outcome==="error"?"error: ":"")+closingMessage(e)])}#Qn(e){
return this.#Jn.newWarnings(e).map(e=>`warning: ${e}`)}#Zn(e){if(e.length>0)this.#Yn.write(`${e.join("\n")}\n`)}}function tailLines(e){
return e.logs.flatMap(e=>[`${logTitleOf(e)}:`,...logLinesOf(e)])}const zi=200;const qi=20;const Bi=44;const Ui={ready:"green",pending:"yellow",failed:"red"}
;const Wi="\x1b[?7l";const Vi="\x1b[?7h";const eraseLines=e=>"\r\x1b[A\x1b[K".repeat(e);class LiveTable{#Yn;#Xn=new Map;#Jn=new Journal;#h;#es;#ts=[]
;constructor(e){this.#Yn=e;this.#h=setInterval(()=>{this.#ns()},zi).unref()}progress(e){this.#es={progress:e,atMs:performance.now()};for(const t of e.changed){
if(t.state!=="ready")this.#Xn.delete(t.id);else if(isConcrete(t)&&(this.#Xn.has(t.id)||this.#Xn.size<qi)){this.#Xn.set(t.id,t)}}this.#ss(this.#Qn(e.warnings))}
finish(e){clearInterval(this.#h);const t=e.outcome==="error"?[]:byUrgency(listedOf(e.resources));const n=e.outcome==="ready"
;const s=e.error?`error: ${closingMessage(e)}`:`${headlineOf(e)}.`
;this.#ss([...this.#Qn(e.warnings),...this.#rs(t.slice(0,qi),Infinity),...t.length>qi?[this.#is("dim",`\u2026 and ${t.length-qi} more`)]:[],...tailLines(e),this.#is(n?"green":"red",s)])
}#ns(){if(!this.#es)return;const{progress:e,atMs:t}=this.#es;const n=performance.now()-t;const s=e.remainingMs===undefined?undefined:e.remainingMs-n
;const r=e.holdingMs?`has to stay so for ${timeSpan(e.holdingMs-n,0)}`:timeLeftOf(s);const i=`${timeSpan(e.elapsedMs+n,0)} elapsed, ${r}`
;const o=this.#Yn.columns||80;const a=e.outage?[this.#is("red",clip(phrase(e.outage),o))]:[];const c=[...this.#Xn.values()].reverse().slice(0,e.ready).reverse()
;const u=[...byUrgency(e.waitingFor.filter(isCulprit)),...c].slice(0,qi)
;const l=[...[...a,...this.#rs(u,o)].slice(0,Math.max(0,(this.#Yn.rows||24)-2)),`${this.#is("bold",`${e.ready} of ${e.total} ready`)}  ${this.#is("dim",i)}`]
;if(l.join()===this.#ts.join())return;this.#Yn.write(`${eraseLines(this.#ts.length)}${Wi}${l.join("\n")}\n${Vi}`);this.#ts=l}#rs(e,t){
const n=Math.min(Bi,Math.max(...e.map(e=>titleOf(e).length)));const fitted=e=>clip(e,Math.max(10,t-9));const note=e=>" ".repeat(9)+this.#is("dim",fitted(e))
;return e.flatMap(e=>[`${this.#is(Ui[e.state],e.state.padEnd(7))}  ${fitted(`${titleOf(e).padEnd(n)}  ${phrase(e.reason)}`)}`,...e.findings.flatMap(({cause:e,nextStep:t})=>[note(`cause: ${phrase(e)}`),...t?[note(`next:  ${phrase(t)}`)]:[]])])
}#Qn(e){return this.#Jn.newWarnings(e).map(e=>`${this.#is("yellow","warning:")} ${e}`)}#ss(e){if(e.length===0)return
;this.#Yn.write(`${eraseLines(this.#ts.length)}${e.join("\n")}\n`);this.#ts=[]}#is(e,t){return process.env.NO_COLOR?t:(0,H.styleText)(e,t,{validateStream:false
})}}const Ki=16*Lt.pg;const Hi={ready:0,failed:1,timeout:1,error:2,cancelled:130};const Gi={json:e=>`${plainJson(resultOf(e),2)}\n`,
env:e=>dotenvOf(resultOf(e).outputs),markdown:e=>summary_summaryOf({...e,warnings:resultOf(e).warnings,logs:[]})};async function run(e){
const t=parseArguments(e);if(t.asksFor)return printAndExit(t.asksFor==="version"?`${ui.x}\n`:Di,0);if(e.length===0){process.stderr.write(Di);exit(Hi.error)
;return}const{stderr:n}=process;const s=n.isTTY&&process.env.TERM!=="dumb"?new LiveTable(n):new PlainLog(n);const r=new Secrets;r.add(t.settings.token??"")
;const i=await supervise(async e=>runGate(await run_optionsOf(t,e),{signal:e,words:t.words,onSecret:e=>{r.add(e)},onNote:e=>{
n.write(`${noteLine(r.redact(e))}\n`)},onProgress:e=>{s.progress(r.redactProgress(e))}}));const o=r.redactReport(i);s.finish({...o,warnings:resultOf(o).warnings
});if(t.format)return printAndExit(Gi[t.format](o),Hi[o.outcome]);exit(Hi[o.outcome])}async function printAndExit(e,t){try{await print(e);exit(t)}catch(e){
process.stderr.write(`error: Cannot write to standard output: ${(0,a.bD)(e)}\n`);exit(Hi.error)}}async function run_optionsOf({settings:e,words:t,mistake:n},s){
if(n)throw new a.dz(n);const{resources:r,rules:i,workingDirectory:o=""}=e;if(!r&&t.length===0){
throw new a.dz("There is nothing to wait for. Name a target, such as deploy/web, or see kube-await --help.")}
if(r==="-"&&i==="-")throw new a.dz("--resources and --rules cannot both read standard input.");const read=(e,t)=>t==="-"?(0,Lt.bv)((0,
ci.addAbortSignal)(s,process.stdin),"standard input",Ki):(0,Lt.TA)((0,de.resolve)(o,t),`the ${e} file "${t}"`,Ki);const c=!i||/\n|^- |^\[/.test(i);return{...e,
resources:r&&await read("--resources",r),rules:c?i:await read("--rules",i)}}module.exports=n})();
