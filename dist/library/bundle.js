(()=>{var e={8232:((e,t)=>{"use strict";t.Io=void 0;var n=new Uint32Array(65536),r=function(e,t){
for(var r=e.length,s=t.length,o=1<<r-1,i=-1,a=0,c=r,u=r;u--;)n[e.charCodeAt(u)]|=1<<u;for(u=0;u<s;u++){var l=n[t.charCodeAt(u)],d=l|a
;(a|=~((l|=(l&i)+i^i)|i))&o&&c++,(i&=l)&o&&c--,i=i<<1|~(d|(a=a<<1|1)),a&=d}for(u=r;u--;)n[e.charCodeAt(u)]=0;return c},s=function(e,t){
for(var r=t.length,s=e.length,o=[],i=[],a=Math.ceil(r/32),c=Math.ceil(s/32),u=0;u<a;u++)i[u]=-1,o[u]=0;for(var l=0;l<c-1;l++){
for(var d=0,f=-1,h=32*l,p=Math.min(32,s)+h,m=h;m<p;m++)n[e.charCodeAt(m)]|=1<<m;for(u=0;u<r;u++){
var g=n[t.charCodeAt(u)],w=i[u/32|0]>>>u&1,y=g|d,b=f&(S=((g|(M=o[u/32|0]>>>u&1))&f)+f^f|g|M);(E=d|~(S|f))>>>31^w&&(i[u/32|0]^=1<<u),b>>>31^M&&(o[u/32|0]^=1<<u),
f=(b=b<<1|M)|~(y|(E=E<<1|w)),d=E&y}for(m=h;m<p;m++)n[e.charCodeAt(m)]=0}var $=0,v=-1,k=32*l,x=Math.min(32,s-k)+k;for(m=k;m<x;m++)n[e.charCodeAt(m)]|=1<<m
;var A=s;for(u=0;u<r;u++){var M,S,E;g=n[t.charCodeAt(u)],w=i[u/32|0]>>>u&1,y=g|$;A+=(E=$|~((S=((g|(M=o[u/32|0]>>>u&1))&v)+v^v|g|M)|v))>>>s-1&1,
A-=(b=v&S)>>>s-1&1,E>>>31^w&&(i[u/32|0]^=1<<u),b>>>31^M&&(o[u/32|0]^=1<<u),v=(b=b<<1|M)|~(y|(E=E<<1|w)),$=E&y}for(m=k;m<x;m++)n[e.charCodeAt(m)]=0;return A
},o=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return 0===t.length?e.length:e.length<=32?r(e,t):s(e,t)};t.Io=o}),181:(e=>{"use strict"
;e.exports=require("buffer")}),4434:(e=>{"use strict";e.exports=require("events")}),9896:(e=>{"use strict";e.exports=require("fs")}),3339:(e=>{"use strict"
;e.exports=require("module")}),9278:(e=>{"use strict";e.exports=require("net")}),1421:(e=>{"use strict";e.exports=require("node:child_process")}),7598:(e=>{
"use strict";e.exports=require("node:crypto")}),1553:(e=>{"use strict";e.exports=require("node:dns/promises")}),8474:(e=>{"use strict"
;e.exports=require("node:events")}),3024:(e=>{"use strict";e.exports=require("node:fs")}),1455:(e=>{"use strict";e.exports=require("node:fs/promises")}),7067:(e=>{
"use strict";e.exports=require("node:http")}),7030:(e=>{"use strict";e.exports=require("node:net")}),6760:(e=>{"use strict";e.exports=require("node:path")}),643:(e=>{
"use strict";e.exports=require("node:perf_hooks")}),1792:(e=>{"use strict";e.exports=require("node:querystring")}),7075:(e=>{"use strict"
;e.exports=require("node:stream")}),8500:(e=>{"use strict";e.exports=require("node:timers/promises")}),1692:(e=>{"use strict";e.exports=require("node:tls")}),
7975:(e=>{"use strict";e.exports=require("node:util")}),6928:(e=>{"use strict";e.exports=require("path")}),2203:(e=>{"use strict";e.exports=require("stream")}),
7016:(e=>{"use strict";e.exports=require("url")}),7309:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(3380));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),
6614:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(1727));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7175:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(4573))
;e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7752:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(6350));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),
9011:((e,t,n)=>{e.exports=()=>n.e(227).then(n.bind(n,3227))}),6923:((e,t,n)=>{t.load=e=>(t.sdk=e,n(5426))}),2729:((e,t,n)=>{e.exports=n(6923).sdk}),3798:((e,t,n)=>{
let r;const s=()=>(n(9997)(),n(6322));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),4333:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(1753))
;e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),6906:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(8091));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),
5947:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(5350));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),9997:((e,t,n)=>{
e.exports=()=>n.e(203).then(n.bind(n,5203))}),1143:((e,t,n)=>{"use strict";n.d(t,{CM:()=>r,a5:()=>CredentialCache,cw:()=>s});function r(e){
return/^[ -~]+$/.test(e.trim())?`Bearer ${e.trim()}`:void 0}function s(e,t){return e.authorization===t.authorization&&e.cert===t.cert&&e.key===t.key}
class CredentialCache{#e;#t;#n=1/0;#r;constructor(e){this.#e=e}async current(){const e=this.#t
;return e&&Date.now()<this.#n?e:!e||Date.now()>=(e.expiresAt??1/0)?this.#s():(this.#s().catch(()=>{this.#o(e)}),e)}replace(e){
return this.#t===e&&(this.#t=void 0),this.current()}#s(){return this.#r??=this.#e().then(e=>(this.#t=e,this.#o(e),e)).finally(()=>{this.#r=void 0}),this.#r}
#o({expiresAt:e=1/0}){const t=e-Date.now();this.#n=Date.now()+Math.max(t-6e4,t/2,1e3)}}}),4214:((e,t,n)=>{"use strict";n.d(t,{z:()=>u})
;var r=n(8474),s=n(7030),o=n(8500),i=n(8947);async function a({server:e},t){return c((0,s.connect)({...(0,i.ci)(e),noDelay:!0,keepAlive:!0,
keepAliveInitialDelay:15e3}),"connect",t)}async function c(e,t,n){e.on("error",()=>{});try{return await(0,r.once)(e,t,{signal:n}),e}catch(t){throw e.destroy(),t
}}async function u(e,t,r){const{proxy:s}=e,u=s?n.e(546).then(n.bind(n,3546)).then(({openTunnel:t})=>t(s,e,r)):a(e,r);if(!t)return u
;const[l,d]=await Promise.all([u,(0,o.setImmediate)().then(t)]).catch(async e=>{throw(await u).destroy(),e});return c((0,i._v)().connect({...d,socket:l
}),"secureConnect",r)}}),8947:((e,t,n)=>{"use strict";n.d(t,{YF:()=>p,_v:()=>o,ah:()=>m,ci:()=>a,iJ:()=>u});var r=n(7030),s=n(6847)
;const o=()=>process.getBuiltinModule("node:tls"),i=new Map([["http:",80],["https:",443],["socks5:",1080],["socks5h:",1080]]);function a(e){return{
host:e.hostname.replace(/^\[|\]$/g,""),port:Number(e.port||i.get(e.protocol))}}function c(e){return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(e.hostname)}
function u(e,t,n){if(t)return l(t,"The kubeconfig's proxy-url")
;const r=e=>[n[e],n[e.toLowerCase()]].find(Boolean)?.trim()??"",s="https:"===e.protocol?"HTTPS_PROXY":"HTTP_PROXY",o=r(s);if(!o||c(e))return
;return r("NO_PROXY").toLowerCase().split(",").some(t=>d(t.trim(),e))?void 0:l(o,s)}function l(e,t){const n=URL.parse(e.includes("://")?e:`http://${e}`)
;if(n?.hostname&&i.has(n.protocol))return n;throw new s.dz(`${t} must be an http://, https:// or socks5:// URL.`)}function d(e,t){if("*"===e)return!0
;const{host:n,port:s}=a(t),[,o,i]=/^(.+)\/(\d+)$/.exec(e)??[];if(o)return f(n,o,Number(i));const[,c,u,l]=/^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(e)??[],d=c??u??e
;if(!d||l&&Number(l)!==s)return!1;if((0,r.isIP)(d)||(0,r.isIP)(n))return f(n,d);const h=d.replace(/^\*\./,".")
;return h.startsWith(".")?n.endsWith(h):n===h||n.endsWith(`.${h}`)}function f(e,t,n){const s=(0,r.isIP)(t),[o,i]=4===s?["ipv4",32]:["ipv6",128];if(!s||s!==(0,
r.isIP)(e)||(n??0)>i)return!1;const a=new r.BlockList;return a.addSubnet(t,n??i,o),a.check(e,o)}function h(){const{getCACertificates:e}=o()
;return e&&[...new Set([...e("default"),...e("system")])]}function p(e,{cert:t,key:n}){const s=e.serverName??a(e.server).host,i=e.skipVerify?[]:e.ca??h()
;return{secureContext:o().createSecureContext({ca:i,cert:t,key:n,allowPartialTrustChain:!0}),rejectUnauthorized:!e.skipVerify,servername:(0,r.isIP)(s)?"":s,
checkServerIdentity:(e,t)=>o().checkServerIdentity(s,t)}}function m(e,{ca:t="",skipVerify:n}){return p({server:e,ca:[t,...h()??o().rootCertificates].join("\n"),
skipVerify:n},{})}}),4122:((e,t,n)=>{"use strict";n.d(t,{o:()=>Transport});var r=n(8474),s=n(7075),o=n(6847),i=n(8706),a=n(9470),c=n(624),u=n(9602),l=n(4214)
;class Unserved extends Error{name="Unserved"}const d="the connection was cut";var f=n(8947);const h=()=>process.getBuiltinModule("node:http");class Http1{#i
;#a=new(h().Agent)({keepAlive:!0,keepAliveMsecs:15e3});#c;constructor(e,t,n){this.#i=e,this.#c=n,this.#a.createConnection=(e,n)=>{const r=n,s=this.#c
;if(this.#c=void 0,s&&!s.destroyed)return s;t(e.opening).then(e=>{r(null,e)},r)}}request({method:e,path:t,headers:n,body:r,signal:s}){const o=this.#i,a={...(0,
f.ci)(o),method:e,path:t,agent:this.#a,opening:s};return new Promise((e,t)=>{const c=h().request({...a,headers:{...n,Host:o.host}
}),u=(e=new Error("the connection was closed without an answer"))=>{const n=c.reusedSocket&&["ECONNRESET","EPIPE"].includes((0,i.$6)(e,"code"))
;n&&!s.aborted&&this.dropIdleSockets(),t(n?new Unserved(d):e)};s.addEventListener("abort",()=>{c.destroy(),u()}),c.on("error",u).on("close",u),
c.on("response",t=>{e({status:t.statusCode??0,headers:t.headers,body:t})}),c.end(r)})}dropIdleSockets(){
for(const e of[this.#c,...Object.values(this.#a.freeSockets).flat()])e?.destroy();this.#c=void 0}retire(){this.dropIdleSockets(),this.#a.maxFreeSockets=0}}
var p=n(9636);const m=2**30,g=1e3,w=()=>process.getBuiltinModule("node:http2");class Session{maxStreams;#u;#l;#d;#f=0;#h=!1;#p=!1;#m=!1;#g
;constructor(e,t,n=100){this.maxStreams=n,this.#u=e.host,this.#l=t,this.#d=w().connect(e.origin,{createConnection:()=>t,settings:{enablePush:!1,
initialWindowSize:4194304},maxSessionMemory:1024}),this.#d.setLocalWindowSize(m),this.#d.on("error",e=>this.#g??=e),
this.#d.on("remoteSettings",({maxConcurrentStreams:e=1/0})=>{this.maxStreams=Math.max(1,e)}),this.#d.on("goaway",()=>{this.retire()}),this.#w()}get isOpen(){
return!this.#p&&!this.#d.closed&&!this.#d.destroyed}get hasRoom(){return this.isOpen&&this.#f<this.maxStreams}
request({method:e,path:t,headers:n,body:r,signal:s}){const{NGHTTP2_CANCEL:o,NGHTTP2_REFUSED_STREAM:a}=w().constants,c=this.#h;return new Promise((u,l)=>{
const f=this.#d.request({...n,":authority":this.#u,":method":e,":path":t}),h=()=>this.#g??new Error(d);let p=!1;this.#f++,s.addEventListener("abort",()=>{
f.close(o),f.destroy()}),f.on("error",e=>{this.#d.destroyed&&"ERR_HTTP2_STREAM_ERROR"!==(0,i.$6)(e,"code")&&(this.#g??=e)}),f.on("close",()=>{
const e=c&&this.#d.destroyed&&!this.#m;this.#f--,this.isOpen||this.retire(),p||l(e||f.rstCode===a?new Unserved(d):h())}),f.on("response",e=>{this.#h=p=!0,u({
status:e[":status"]??0,headers:e,body:f,breakage:()=>f.rstCode?h():void 0})}),void 0!==r&&f.end(r)})}retire(){this.#p=!0,0===this.#f&&this.#y()}#y(e){
this.#d.destroy(e),this.#l.destroy()}#w(){let[e,t]=[-1,0];const n=setInterval(()=>{this.#d.destroyed||(t=this.#l.bytesRead===e?t+g:g,e=this.#l.bytesRead,
3e3===t&&this.#d.ping(()=>{}),t<p.h||(this.#m=!0,this.#y(new Error(`no answer for ${p.h/1e3}s`))))},g).unref();this.#d.on("close",()=>{clearInterval(n)})}}
class Pool{credential;#b;#$;#v;#k;#x=[];#A;#p=!1;constructor(e,t,{mayMultiplex:n,onMultiplexed:r}){this.credential=t,this.#b=e,this.#$=r,
"https:"===e.server.protocol&&n||this.#M()}async request(e){for(;;){e.signal.throwIfAborted();const t=this.#k??this.#x.find(({hasRoom:e})=>e)
;if(t)return t.request(e);await this.#S(e.signal)}}async connectAhead(e){this.#k||e.aborted||await this.#S(e)}dropIdleSockets(){this.#k?.dropIdleSockets()
;for(const e of this.#x.splice(0))e.retire();this.#A=void 0}retire=()=>{this.#p=!0,this.#k?.retire(),this.dropIdleSockets()};#E(e,t){return(0,
l.z)(this.#b,"https:"===this.#b.server.protocol?()=>(this.#v??=(0,f.YF)(this.#b,this.credential),e.includes("h2")&&setImmediate(w),{...this.#v,ALPNProtocols:e
}):void 0,t)}#M(e){this.#k&&e?.destroy(),this.#k??=new Http1(this.#b.server,e=>this.#E(["http/1.1"],e),e)}async#T(e){const t=await this.#E(["h2","http/1.1"],e)
;if(this.#p&&setImmediate(this.retire),!("alpnProtocol"in t)||"h2"!==t.alpnProtocol)return void this.#M(t)
;const n=new Session(this.#b.server,t,this.#x.at(-1)?.maxStreams);this.#x=[...this.#x.filter(({isOpen:e})=>e),n],this.#$()}async#S(e){
const t=new AbortController,n=this.#A??={done:this.#T(t.signal),giveUp:t,waiters:0};n.waiters++;try{await Promise.race([n.done,(0,r.once)(e,"abort")])}finally{
n.waiters--,0===n.waiters&&n.giveUp.abort(),this.#A!==n||0!==n.waiters&&e.aborted||(this.#A=void 0)}}}
const y=new Map([["ECONNREFUSED","connection refused"],["ECONNRESET",d],["EPIPE",d],["ERR_HTTP2_SESSION_ERROR",d],["ERR_STREAM_PREMATURE_CLOSE",d],["ETIMEDOUT","the connection timed out"],["ENOTFOUND","the host name is not known"],["EAI_AGAIN","the host name could not be looked up"],["EHOSTUNREACH","no route to the host"],["ENETUNREACH","no route to the network"]])
;class Transport{where;multiplexed;#b;#C=new AbortController;#j;#I;constructor(e,{mayMultiplex:t=!0}={}){let n=()=>{};this.multiplexed=new Promise(e=>n=e),
this.#j={mayMultiplex:t,onMultiplexed:n},this.#b=e,this.where=e.server.origin+(e.proxy?` through the proxy ${e.proxy.host}`:"")}
async send({path:e,credential:t,form:n,...r}){const s={...r.headers,"User-Agent":`kube-await/${a.x}`};if(t.authorization&&(s.authorization=t.authorization),
n&&(s["Content-Length"]=Buffer.byteLength(n)),
/[^!-\xff]/.test(e)||/[^\t -~\x80-\xff]/.test(Object.values(s).join("")))throw new c.v("fatal",`Cannot send a request to ${this.where}: its path or a header has an invalid character.`)
;for(let o=1;;o++){const i=new Exchange(r.idleMs,[r.signal,this.#C.signal]);try{const r={method:n?"POST":"GET",path:e,headers:s,body:n,signal:i.signal
},o=await this.#O(t).request(r);return i.gotData(),{status:o.status,retryAfterMs:$(o.headers["retry-after"]),body:this.#L(o,i),discard:i.end}}catch(e){
const t=i.stoppedBy??e;if(i.end(),!(t instanceof Unserved)||3===o)throw v(t,this.where)}}}connectAhead(e){
return this.#O(e).connectAhead(AbortSignal.any([this.#C.signal,AbortSignal.timeout(1e3)]))}dropIdleSockets(){this.#I?.dropIdleSockets()}close(){this.#C.abort(),
this.#I?.retire()}#O(e){return this.#I&&this.#I.credential.cert===e.cert?this.#I:(this.#I?.retire(),this.#I=new Pool(this.#b,e,this.#j))}
async*#L({headers:e,body:t,breakage:n},r){try{r.expectData();const s="gzip"===e["content-encoding"]?b(t):t
;for await(const e of s.setEncoding("utf8"))r.gotData(),yield e,r.expectData();const o=r.stoppedBy??n?.();if(o)throw o}catch(e){const t="Z_DATA_ERROR"===(0,
i.$6)(e,"code");throw v(r.stoppedBy??(t?e:n?.()??e),this.where)}finally{r.end()}}}class Exchange{stoppedBy;#z;#R;#N=new AbortController;signal=this.#N.signal;#F
;constructor(e,t){this.#z=Math.min(e,u.Mv),this.#R=t,(0,r.setMaxListeners)(0,...t);for(const e of t)e.addEventListener("abort",this.#D);this.expectData(),
t.some(({aborted:e})=>e)&&this.#D()}expectData(){this.#F=setTimeout(this.#P,this.#z,`no answer for ${Math.round(this.#z/100)/10}s`)}gotData(){
clearTimeout(this.#F)}end=()=>{this.gotData();for(const e of this.#R)e.removeEventListener("abort",this.#D);this.#N.abort(null)};#D=()=>{
this.#P("the request was cancelled")};#P=e=>{this.stoppedBy??=new Error(e),this.end()}}function b(e){return(0,
s.pipeline)(e[Symbol.asyncIterator](),process.getBuiltinModule("node:zlib").createGunzip({chunkSize:262144}),()=>{})}function $(e){if(!e)return
;const t=/^\d+$/.test(e)?1e3*Number(e):Date.parse(e)-Date.now();return Number.isFinite(t)?Math.max(t,0):void 0}function v(e,t){if(e instanceof c.v)return e
;const n=(0,i.$6)(e,"code"),r=(0,o.bD)(e).trim()
;if(/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(n))return new c.v("credential",`${t} rejected the client certificate, or wants one.`)
;if(/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(n)){
const e=n.includes("ALTNAME")?"Use one of its names as the server, or as tls-server-name in the kubeconfig.":"Check the kubeconfig's certificate authority, or `ca-cert`.",s=r.replace(/;.*/s,"")
;return new c.v("untrusted",`The certificate of ${t} is not trusted: ${s}. ${e}`)}
if(/^(HPE_|Z_|ERR_HTTP2_ERROR)/.test(n))return new c.v("server",`${t} sent an answer that cannot be read: ${r}.`)
;if("ERR_INVALID_HTTP_TOKEN"===n)return new c.v("fatal",`Cannot send a request to ${t}: ${r}.`)
;const s=/^(EPROTO|ERR_SSL_)/.test(n)?"the TLS handshake failed":y.get(n);return new c.v("unreachable",`Cannot reach ${t}: ${s??(r||n)}.`)}}),9606:((e,t,n)=>{
"use strict";n.d(t,{Jf:()=>f,h:()=>$,Ey:()=>w,nO:()=>h,mX:()=>p,nd:()=>g,AS:()=>b,Je:()=>y,pS:()=>m});var r=n(3024);const s=require("node:os")
;var o=n(6760),i=n(6516),a=n(6847),c=n(8706),u=n(8947);const l=16*i.pg,d=/-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/
;function f(e,{workingDirectory:t,env:n}){const i=/^~[/\\]/.test(e)?(0,o.join)(n.HOME??n.USERPROFILE??(0,s.homedir)(),e.slice(2)):e,a=(0,o.resolve)(t,i)
;return(0,r.existsSync)(a)?a:void 0}function h(e){
return e.length<260&&/^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(e)&&/^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(e)&&!/[A-Za-z\d]{24}/.test(e)
}function p(e,t,n,r){
return new a.dz(h(n)?`The ${e} file "${n}" does not exist. Relative paths start at ${r.workingDirectory}.`:`\`${e}\` is not ${t}, nor the path of a file that exists. It is not shown, as it may hold a credential. If it comes from a secret, store the whole file there again.`)
}const m=e=>h(e)?e:"at a path that may be the credential itself",g=(e,t)=>(0,i.TA)(e,t,l);function w(e){return/^[\w+/=\s-]+$/.test(e)?(0,
i.g7)(Buffer.from(e,"base64")):""}async function y(e,t,n){if(!t&&!n)return;const r=n?await g(n,`${e} (${m(n)})`):w(t??"")
;if(!r.includes("-----BEGIN "))throw new a.dz(`Cannot read ${e}: it is not ${n?"PEM":"base64 of PEM"}.`);return r.replace(/^[ \t]+/gm,"")}
async function b(e,t,n){const r=await y(e,t,n)
;if(r&&!d.test(r))throw new a.dz(`Cannot read ${e}: it holds no whole certificate. Check that its line breaks were kept.`);return r}function $(e,t){try{
return void(0,u._v)().createSecureContext({cert:e,key:t,ca:e})}catch(e){return(0,
c.$6)(e,"code").includes("MISMATCH")?"its key belongs to another":"it or its key is damaged"}}}),5114:((e,t,n)=>{"use strict";n.d(t,{DU:()=>v,NQ:()=>b,VY:()=>k})
;var r=n(6760),s=n(3024);const o={THROW:"throw",FILTER:"filter"};function i(){return{onInvalidEntry:o.THROW}}function a(e,t){if(!Array.isArray(e))return[]
;const n=Object.assign(i(),t||{});return e.map(c(n.onInvalidEntry)).filter(Boolean)}function c(e){return(t,n,r)=>{try{
if(!t.name)throw new Error(`clusters[${n}].name is missing`);if(!t.cluster)throw new Error(`clusters[${n}].cluster is missing`)
;if(!t.cluster.server)throw new Error(`clusters[${n}].cluster.server is missing`);return{caData:t.cluster["certificate-authority-data"],
caFile:t.cluster["certificate-authority"],name:t.name,server:t.cluster.server.replace(/\/$/,""),skipTLSVerify:!0===t.cluster["insecure-skip-tls-verify"],
tlsServerName:t.cluster["tls-server-name"],proxyUrl:t.cluster["proxy-url"]}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}
function u(e,t){if(!Array.isArray(e))return[];const n=Object.assign(i(),t||{});return e.map(l(n.onInvalidEntry)).filter(Boolean)}function l(e){return(t,n,r)=>{
try{if(!t.name)throw new Error(`users[${n}].name is missing`);return{authProvider:t.user?t.user["auth-provider"]:null,
certData:t.user?t.user["client-certificate-data"]:null,certFile:t.user?t.user["client-certificate"]:null,exec:t.user?t.user.exec:null,
keyData:t.user?t.user["client-key-data"]:null,keyFile:t.user?t.user["client-key"]:null,name:t.name,token:d(t.user),password:t.user?t.user.password:null,
username:t.user?t.user.username:null,impersonateUser:t.user?t.user.as:null}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}
function d(e){if(e){if(e.token)return e.token;if(e["token-file"])return s.readFileSync(e["token-file"]).toString()}}function f(e,t){
if(!Array.isArray(e))return[];const n=Object.assign(i(),t||{});return e.map(h(n.onInvalidEntry)).filter(Boolean)}function h(e){return(t,n,r)=>{try{
if(!t.name)throw new Error(`contexts[${n}].name is missing`);if(!t.context)throw new Error(`contexts[${n}].context is missing`)
;if(!t.context.cluster)throw new Error(`contexts[${n}].context.cluster is missing`);return{cluster:t.context.cluster,name:t.name,user:t.context.user||void 0,
namespace:t.context.namespace||void 0}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}
var p=n(724),m=n(6847),g=n(8706),w=n(8871),y=n(9606);function b({command:e}){return`"${e.replace(/\s+-.*/s," \u2026")}"`}const $={onInvalidEntry:o.FILTER}
;function v(e,t,n){const[r={}]=(0,p.h)(e,t);if(!(0,g.Ce)(r)||!["","Config"].includes((0,
g.$6)(r,"kind")))throw new m.dz(`Cannot read ${t}: expected a map with clusters, users and contexts.`);const s=e=>{const n=new Map;for(const s of(0,
g.gT)(r,`${e}s`)){const r=S((0,g.at)(s,"name"));if(n.has(r))throw new m.dz(`Cannot read ${t}: it has two ${e}s named "${r}".`);n.set(r,(0,g.$5)(s,e))}
return[...n]};return{currentContext:S(r["current-context"]),contexts:f(s("context").map(([e,t])=>({name:e,context:E(t)})),$),
clusters:s("cluster").flatMap(([e,t])=>x(e,t,n)),users:s("user").flatMap(([e,t])=>A(e,t,n))}}function k({clusters:e,users:t}){
return[...e.map(({proxyUrl:e})=>URL.parse(e??"")?.password),...t.flatMap(({token:e,password:t,keyData:n,authProvider:r,exec:s})=>[e,t,n,(0,y.Ey)(n??""),...(0,
w.o0)(E((0,g.$5)(r,"config"))),...(0,w.o0)(s?.env??{},s?.args)])]}function x(e,t,n){const s=(0,
g.gT)(t,"extensions").find(e=>"client.authentication.k8s.io/exec"===(0,g.$6)(e,"name"));return a([{name:e,cluster:E(t)}],$).map(e=>({...e,caFile:e.caFile&&(0,
r.resolve)(n,e.caFile),skipTLSVerify:!0===t["insecure-skip-tls-verify"],disableCompression:!0===t["disable-compression"],pluginConfig:(0,g.at)(s,"extension")}))
}function A(e,t,n){const{"token-file":s,tokenFile:o=s,...i}=E(t),a=Object.entries((0,g.$5)(t,"as-user-extra"));return u([{name:e,user:i}],$).map(e=>({...e,
certFile:e.certFile&&(0,r.resolve)(n,e.certFile),keyFile:e.keyFile&&(0,r.resolve)(n,e.keyFile),tokenFile:o&&(0,r.resolve)(n,o),exec:(0,
g.Ce)(t.exec)?M(t.exec,n):void 0,authProvider:(0,g.Ce)(t["auth-provider"])?t["auth-provider"]:void 0,impersonateUid:i["as-uid"],impersonateGroups:(0,
g.gT)(t,"as-groups").map(S),impersonateExtra:Object.fromEntries(a.map(([e,t])=>[e,(0,g.gT)(t).map(S)]))}))}function M(e,t){const n=(0,g.$6)(e,"command");return{
apiVersion:(0,g.$6)(e,"apiVersion"),command:/[/\\]/.test(n)?(0,r.resolve)(t,n):n,args:(0,g.gT)(e,"args").map(S),env:Object.fromEntries((0,
g.gT)(e,"env").map(e=>[(0,g.$6)(e,"name"),S((0,g.at)(e,"value"))])),installHint:(0,g.$6)(e,"installHint"),provideClusterInfo:!0===e.provideClusterInfo,
interactiveMode:(0,g.$6)(e,"interactiveMode")}}function S(e){return"string"==typeof e||"number"==typeof e||"boolean"==typeof e?String(e):""}function E(e){
const t=Object.entries(e).map(([e,t])=>[e,S(t)]);return Object.fromEntries(t.filter(([,e])=>""!==e))}}),306:((e,t,n)=>{"use strict";n.d(t,{B2:()=>w,JC:()=>d,
WY:()=>u,XZ:()=>g,mw:()=>l});var r=n(6847),s=n(5391),o=n(8706),i=n(1687);const a=/\$[{(]|\{\{/,c=e=>(0,i.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[]
;function u(e){const t=c(e);return t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e))||"true"===(0,i.lW)(e,"config.kubernetes.io/local-config")}
const l=e=>e.isOptional?{...e,isOptional:void 0,mayBeAbsent:void 0}:e;function d(e){const t=(0,s.$E)(e),n=Object.entries((0,
o.$5)(e,"metadata","annotations")).flatMap(([e,t])=>!e.startsWith("pulumi.com/")||"string"!=typeof t&&"number"!=typeof t?[]:[[e,String(t)]]),r=(0,
o.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...void 0!==r&&{ttlSeconds:r},...t.length>0&&{images:t},
...c(e).length>0&&{isOptional:!0,mayBeAbsent:"a Helm hook that does not exist"}}}function f(e){const t=["apiVersion","kind"].find(t=>!(0,o.$6)(e,t))
;if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,o.at)(e,"metadata",t)??"";if((0,o.Ce)(n)||a.test((0,
o.$6)(n)))return`has a placeholder in metadata.${t}; render the template first`
;if("string"!=typeof n)return`has a metadata.${t} that is not a string; put it in quotes`}return/^[a-z\d-]{0,63}$/.test((0,i.N6)(e))?(0,i.Vb)(e)?void 0:(0,
o.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name":"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"
}function h(e){if(Array.isArray(e))return e;const t=(0,o.$6)(e,"kind");if(!t.endsWith("List")||(0,i.Vb)((0,o.$5)(e))&&!(0,o.at)(e,"items"))return;const n=(0,
o.at)(e,"items");if(null!==n&&!Array.isArray(n))return;const r={apiVersion:(0,o.$6)(e,"apiVersion"),kind:t.slice(0,-4)};return(0,o.gT)(e,"items").map(e=>(0,
o.Ce)(e)&&!e.kind?{...r,...e}:e)}function*p(e){const t=new Set,n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){
const{document:r,where:s}=e,i=(0,o.at)(r,"items")??r;if(t.has(i))continue;const a=h(r);if(a){t.add(i);for(let e=a.length-1;e>=0;e--)n.push({document:a[e],
where:`item ${e+1} of ${s}`})}else yield{object:(0,o.$5)(r),where:s}}}function m(e){return{type:"object",...{kind:(0,i.I)(e),name:(0,i.Vb)(e),namespace:(0,
i.N6)(e)},...d(e)}}function g(e,t){return[...p(e)].flatMap(({object:e,where:n})=>{const s=f(e);if(u(e)||s&&c(e).length>0)return[]
;if(s)throw new r.dz(`Cannot read ${t}: ${n} ${s}.`);return m(e)})}function w(e){return[...p(e)].flatMap(({object:e})=>{const t="keep"===(0,
i.lW)(e,"helm.sh/resource-policy").trim().toLowerCase(),n={...m(e),...t&&{isKept:t}},r=(0,o.$6)(e,"metadata","generateName")
;return n.kind.kind&&(n.name||r)?n.name?n:{...n,generateName:r}:[]})}}),6516:((e,t,n)=>{"use strict";n.d(t,{pg:()=>Ie,g7:()=>Le,TA:()=>Ne,bv:()=>ze})
;var r=n(3024),s=n(7975);const o=(()=>globalThis.Buffer)();function i(e){if(!(e&&e instanceof Uint8Array))throw new TypeError("Expected an Uint8Array")}
const a=e=>e.byteLength<=64&&1===e.BYTES_PER_ELEMENT?o.from(e):o.from(e.buffer,e.byteOffset,e.byteLength)
;const{Buffer:c}=globalThis,u=c&&!c.TYPED_ARRAY_SUPPORT,l=u?c:null,d=(()=>!!globalThis.HermesInternal)(),f=(()=>!!globalThis.Deno)(),h=(()=>2===new Uint8Array(Uint16Array.of(258).buffer)[0])()
;let p=e=>e&&(u||`${e}`.includes("[native code]"));!u&&p(()=>{})&&(p=()=>!1);const m=(()=>p(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:!0
}):null)(),g=(()=>{if(m)try{return new TextDecoder("latin1",{ignoreBOM:!0})}catch{}return null})();const w=d?function(e,t,n,r){let s="",o=t
;for(const t=n-15;o<t;o+=16){
const t=e[o],n=e[o+1],i=e[o+2],a=e[o+3],c=e[o+4],u=e[o+5],l=e[o+6],d=e[o+7],f=e[o+8],h=e[o+9],p=e[o+10],m=e[o+11],g=e[o+12],w=e[o+13],y=e[o+14],b=e[o+15]
;s+=`${r[t]}${r[n]}${r[i]}${r[a]}${r[c]}${r[u]}${r[l]}${r[d]}${r[f]}${r[h]}${r[p]}${r[m]}${r[g]}${r[w]}${r[y]}${r[b]}`}for(;o<n;)s+=r[e[o++]];return s
}:function(e,t,n,r){let s="",o=t;for(const t=n-3;o<t;o+=4){const t=e[o],n=e[o+1],i=e[o+2],a=e[o+3];s+=r[t],s+=r[n],s+=r[i],s+=r[a]}for(;o<n;)s+=r[e[o++]]
;return s};function y(e,t,n,r){if(n-t>3e4){const s=[];for(let o=t;o<n;){const t=o+500,i=t>n?n:t;s.push(w(e,o,i,r)),o=i}const o=s.join("");return s.length=0,o}
return w(e,t,n,r)}const b="Input is not well-formed utf16";const $=m?new TextDecoder("utf-16le",{ignoreBOM:!0,fatal:!0}):null,v=m?new TextDecoder("utf-16le",{
ignoreBOM:!0}):null,k=m?new TextDecoder("utf-16be",{ignoreBOM:!0,fatal:!0}):null,x=m?new TextDecoder("utf-16be",{ignoreBOM:!0}):null
;if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:A,toWellFormed:M}=String.prototype;const S=(e,t)=>{
const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(n).swap16():n};const E=f?function(e,t,n){if("uint16"===n){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else{if("uint8-le"!==n&&"uint8-be"!==n)throw new TypeError("Unknown format")
;if(i(e),e.byteLength%2!=0)throw new TypeError("Expected even number of bytes")}return("uint8-le"===n||"uint16"===n&&h?t?v:$:t?x:k).decode(e)
}:function(e,t=!1,n="uint16"){let r;if("uint16"===n){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=S(e,!h)}else{
if("uint8-le"!==n&&"uint8-be"!==n)throw new TypeError("Unknown format");if(i(e),e.byteLength%2!=0)throw new TypeError("Expected even number of bytes")
;r=S(e,"uint8-be"===n)}const s=r.ucs2Slice(0,r.byteLength);if(t)return M.call(s);if(A.call(s))return s;throw new TypeError(b)
},T=(e,t="uint16")=>E(e,!0,t),C="Input is not well-formed utf8",{decodeURIComponent:j,escape:I}=globalThis;const O=require("node:buffer")
;if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let L;const z=new TextDecoder("utf-8",{ignoreBOM:!0
}),{isWellFormed:R}=String.prototype,N=!!globalThis.Deno;try{L=new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0})}catch{}function F(e,t=!1){i(e)
;const n=e.byteLength;if(0===n)return"";if(n>1536&&(!N||!t)&&(0,O.isAscii)(e)){const t=Buffer.from(e.buffer,e.byteOffset,e.byteLength)
;return N?t.toString():t.latin1Slice(0,e.byteLength)}if(t)return z.decode(e);if(L)return L.decode(e);const r=z.decode(e)
;if(r.includes("\ufffd")&&!Buffer.from(r).equals(e))throw new TypeError(C);return r}
const D=e=>F(e,!0),P=(()=>globalThis.atob)(),U=(()=>Uint8Array.prototype.toBase64)(),_=U&&P;function B(e){let t=0;const n=e.length;if(n>64){
const n=(4-(3&e.byteOffset))%4;for(;t<n;t++)if(e[t]>=128)return t;const r=(e.byteLength-n)/4|0,s=new Uint32Array(e.buffer,e.byteOffset+n,r);let o=0
;for(const e=r-3;!(o>=e);t+=16,o+=4){const e=s[o],t=s[o+1],n=s[o+2],r=s[o+3];if(2155905152&e||2155905152&t||2155905152&n||2155905152&r)break}
for(;o<r&&!(2155905152&s[o]);t+=4,o++);}for(;t<n;t++)if(e[t]>=128)return t;return n}function W(e,t=0,n=e.length){const r=(n|=0)-(t|=0);if(0===r)return""
;if(_&&r>=256&&r<1e8&&e.toBase64===U&&1===e.BYTES_PER_ELEMENT){const r=0===t&&n===e.length?e:e.subarray(t,n);return P(r.toBase64())}if(r>8192){let r=""
;for(let s=t;s<n;){const t=Math.min(n,s+8192);r+=String.fromCharCode.apply(String,e.subarray(s,t)),s=t}return r}const s=0===t&&n===e.length?e:e.subarray(t,n)
;return String.fromCharCode.apply(String,s)}
const q=l?e=>e.byteLength>=768&&!f?l.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):m.decode(e):g?e=>g.decode(e):e=>W(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength))
;const G=65533,H=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474],K=[[58,3424],[4,G],[29,3424],[4,G]],Z=[[47],78,[12],83,128,[17],47,[12],52,97],Y=[8236,0,8088,0,8090,8097,8090,8090,0,8103],V=[8236,0,8088,271,8090,8097,8090,8090,574,8103],J=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128],Q=[8071,8071,8073,8073,8077,8061,8061],X=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811],ee=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942],te={
ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(e=>e+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
"koi8-u":[...ee,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...X],"koi8-r":[...ee,[15,9391],846,[11,9390],...X],
macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
"windows-874":[8236,[4],8097,[11],...Q,[9],...K]}
;[[...Y,214,8110,206,215,239,234,0,...Q,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...H],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...Q,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...V,214,8110,198,0,239,0,0,...Q,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...Q,0,8329,0,8095,[5],740,740,[7],G,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],G,[44,720],G],[...V,214,8110,198,[4],...Q,580,8329,199,8095,183,0,0,217,0,...Z],[...V,0,8110,[5],...Q,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,G],[27,1264],G,G,7953,7953,G],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...Q,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...Y,0,8110,0,27,569,41,0,...Q,0,8329,0,8095,0,18,573,0,0,G,[3],G,0,0,48,0,172,[4],23,[8],...J,474],[...V,0,8110,198,[4],...Q,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((e,t)=>{
te[`windows-${t+1250}`]=e
}),[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...H],[133,566,0,0,G,126,0,0,135,180,115,136,0,G,204,0,118,[4],111,0,0,120,165,100,121,0,G,189,[3],G,0,69,66,[9],G,[4],75,0,0,68,[4],143,126,[4],G,0,38,35,[9],G,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,G],0,[7,G],1376,0,[13,G],1376,[3,G],1376,G,[26,1376],[5,G],[19,1376],[13,G]],[8055,8055,0,8200,8202,[4],720,[3],G,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],G,[44,720],G],[G,[8],45,[15],61,[4],[32,G],7992,[27,1264],G,G,7953,7953,G],Z,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],K,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...J,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((e,t)=>{
e&&(te[`iso-8859-${t+1}`]=[[33],...e])});const ne=te,re="Input is not well-formed for this encoding",se="x-user-defined",oe="iso-8859-8-i",ie=e=>{
if(!Object.hasOwn(ne,e)&&e!==se&&e!==oe)throw new RangeError("Unsupported encoding")},ae=65533;function ce(e){if(ie(e),e===se)return Array.from({length:128
},(e,t)=>63360+t);e===oe&&(e="iso-8859-8");return ne[e].flatMap(e=>Array.isArray(e)?new Array(e[0]).fill(e[1]??0):e).map((e,t)=>e===ae?e:e+128+t)}
const ue=new Map,le=new Map;new Map;function de(e){const t=ue.get(e);if(t)return t;const n=ce(e),r=n.includes(ae);let s;const o=(e,t=0)=>{
s||(s=new Uint16Array(256).map((e,t)=>t),s.set(Uint16Array.from(n),128));const r=Uint16Array.from(0===t?e:e.subarray(t));let o=0
;for(const e=r.length-7;o<e;o+=8)r[o]=s[r[o]],r[o+1]=s[r[o+1]],r[o+2]=s[r[o+2]],r[o+3]=s[r[o+3]],r[o+4]=s[r[o+4]],r[o+5]=s[r[o+5]],r[o+6]=s[r[o+6]],
r[o+7]=s[r[o+7]];for(const e=r.length;o<e;o++)r[o]=s[r[o]];return r};return ue.set(e,{mapper:o,incomplete:r}),{mapper:o,incomplete:r}}function fe(e){
const t=le.get(e);if(t)return t;const n="iso-8859-1"===e;if(n&&!m)return(e,t=!1)=>W(e);let r;const s=ce(e),o=s.includes(ae),i=(e,t=!1)=>{if(!r){
const e=Array.from({length:128},(e,t)=>t).concat(s);for(;e.length<256;)e.push(e.length);r=e.map(e=>String.fromCharCode(e))}const i=B(e)
;if(i===e.length)return q(e);if(n)return W(e);const a=W(e,0,i),c=y(e,a.length,e.length,r);if(!t&&o&&c.includes("\ufffd"))throw new TypeError(re);return a+c}
;return le.set(e,i),i}function he(e,t){let n=0|t;const r=e.length;for(const t=r-3;n<t;n+=4){if(128==(224&e[n]))return n;if(128==(224&e[n+1]))return n+1
;if(128==(224&e[n+2]))return n+2;if(128==(224&e[n+3]))return n+3}for(;n<r;n++)if(128==(224&e[n]))return n;return r}function pe(e,t=!1){
if("boolean"!=typeof t)throw new TypeError("loose option should be boolean");if(f){const n=fe(e);return e=>(i(e),0===e.byteLength?"":(0,
O.isAscii)(e)?a(e).toString():n(e,t))}const n="iso-8859-1"===e,r="windows-1252"===e,{incomplete:s,mapper:o}=de(e);return e=>{if(i(e),0===e.byteLength)return""
;if(n||(0,O.isAscii)(e))return a(e).latin1Slice(0,e.byteLength);let c=B(e),u="";if(r&&(c=he(e,c)),(c>64||c===e.length)&&(u=a(e).latin1Slice(0,c),
c===e.length))return u;const l=a(o(e,u.length));h||l.swap16();const d=l.ucs2Slice(0,l.byteLength);if(!t&&s&&d.includes("\ufffd"))throw new TypeError(re)
;return u+d}}const me={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodefffe"],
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
;for(const e of[10,13,14,15])me[`iso-8859-${e}`]=[`iso8859-${e}`,`iso8859${e}`];for(const e of[2,6,7])me[`iso-8859-${e}`].push(`iso_8859-${e}:1987`)
;for(const e of[3,4,5,8])me[`iso-8859-${e}`].push(`iso_8859-${e}:1988`)
;for(let e=2;e<9;e++)me[`iso-8859-${e}`].push(`iso8859-${e}`,`iso8859${e}`,`iso_8859-${e}`)
;for(let e=2;e<5;e++)me[`iso-8859-${e}`].push(`csisolatin${e}`,`l${e}`,`latin${e}`);for(let e=0;e<9;e++)me[`windows-125${e}`]=[`cp125${e}`,`x-cp125${e}`]
;me["windows-1252"].push("ansi_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_8859-1:1987","l1","latin1","us-ascii"),
me["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","iso88599","iso_8859-9","iso_8859-9:1989","l5","latin5"),
me["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6"),me["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");const ge=me;function we(e){
if(e instanceof ArrayBuffer)return!0;if(globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return!0;if(!e||"number"!=typeof e.byteLength)return!1
;const t=Object.prototype.toString.call(e);return"[object ArrayBuffer]"===t||"[object SharedArrayBuffer]"===t}function ye(e){if(e instanceof Uint8Array)return e
;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(we(e)){
if("detached"in e)return!0===e.detached?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}
throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function be(e){const t=ye(e)
;return t.length>=3&&239===t[0]&&187===t[1]&&191===t[2]?"utf-8":t.length<2?null:255===t[0]&&254===t[1]?"utf-16le":254===t[0]&&255===t[1]?"utf-16be":null}
function $e(e,t,n){switch(n){case"utf-8":{let n=0;for(;n<2&&n<t&&128==(192&e[t-n-1]);)n++;if(n===t)return 0;const r=e[t-n-1];if(r<194||r>244)return 0
;if(0===n)return 1;if(r<224||r<240&&n>=2)return 0;const s=240===r?144:224===r?160:128,o=244===r?143:237===r?159:191,i=e[t-n];return i>=s&&i<=o?n+1:0}
case"utf-16le":case"utf-16be":{const r=t%2;if(t<2)return r;const s=t-r-1,o="utf-16le"===n?e[s]<<8^e[s-1]:e[s-1]<<8^e[s];return o>=55296&&o<56320?r+2:r}}
throw new Error("Unsupported encoding")}
const ve="Unknown encoding",ke="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support",xe=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"])
;let Ae,Me;function Se(e){if("utf-8"===e||"utf8"===e||"UTF-8"===e||"UTF8"===e)return"utf-8"
;if("windows-1252"===e||"ascii"===e||"latin1"===e)return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase()
;if(Object.hasOwn(ge,t))return t;if(!Me){Me=new Map;for(const[e,t]of Object.entries(ge))for(const n of t)Me.set(n,e)}const n=Me.get(t);return n||null}
new Set(["utf","iso","koi","euc","ibm","gbk"]);const Ee=e=>xe.has(e);Symbol.toStringTag;Symbol.toStringTag;Symbol.toStringTag;Symbol.toStringTag
;function Te(e,t="utf-8"){let n=ye(e);const r=be(n);r&&(n=n.subarray("utf-8"===r?3:2));const s=r??Se(t);if("utf-8"===s)return D(n)
;if("utf-16le"===s||"utf-16be"===s){let e="";return n.byteLength%2!=0&&(e="\ufffd",n=n.subarray(0,-$e(n,n.byteLength,s))),
T(n,"utf-16le"===s?"uint8-le":"uint8-be")+e}if(!Object.hasOwn(ge,s))throw new RangeError(ve);if(Ee(s)){if(!Ae)throw new Error(ke);return Ae(s,!0)(n)}
return"replacement"===s?e.byteLength>0?"\ufffd":"":pe(s,!0)(n)}var Ce=n(6847),je=n(8706);const Ie=2**20,Oe={ENOENT:"it does not exist",
EISDIR:"it is a directory",EACCES:"permission denied"},Le=e=>Te(e);async function ze(e,t,n){try{const t=[];let r=0;for await(const s of e){if(r+=s.length,
r>n)throw new Error(`it is larger than the limit of ${n/Ie} MB`);t.push(s)}return Le(1===t.length&&t[0]||Buffer.concat(t))}catch(e){const n=Oe[(0,
je.$6)(e,"code")]??(0,Ce.bD)(e).replace(/, \w+ '.*/s,"");throw new Ce.dz(`Cannot read ${t}: ${n}.`)}}async function*Re(e,t){const n=await(0,
s.promisify)(r.open)(e,"r");try{for(let e=Math.min((0,r.fstatSync)(n).size||Ie,t);;e=Ie){const{buffer:t,bytesRead:o}=await(0,
s.promisify)(r.read)(n,Buffer.allocUnsafe(e),0,e,null);if(0===o)return;yield t.subarray(0,o)}}finally{(0,r.close)(n)}}function Ne(e,t,n){return ze(Re(e,n),t,n)}
}),724:((e,t,n)=>{"use strict";function r(e){return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e.default:e}n.d(t,{e:()=>He,h:()=>Ge})
;var s,o,i,a,c,u,l,d,f,h,p,m,g,w,y,b,$,v,k,x,A,M,S,E,T,C,j,I,O,L,z,R,N,F,D,P,U,_,B,W,q,G,H,K,Z={},Y={},V={};function J(){if(s)return V;function e(e){
return null==e}return s=1,V.isNothing=e,V.isObject=function(e){return"object"==typeof e&&null!==e},V.toArray=function(t){return Array.isArray(t)?t:e(t)?[]:[t]},
V.repeat=function(e,t){let n="";for(let r=0;r<t;r+=1)n+=e;return n},V.isNegativeZero=function(e){return 0===e&&Number.NEGATIVE_INFINITY===1/e},
V.extend=function(e,t){if(t){const n=Object.keys(t);for(let r=0,s=n.length;r<s;r+=1){const s=n[r];e[s]=t[s]}}return e},V}function Q(){if(i)return o
;function e(e,t){let n="";const r=e.reason||"(unknown reason)";return e.mark?(e.mark.name&&(n+='in "'+e.mark.name+'" '),
n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")",!t&&e.mark.snippet&&(n+="\n\n"+e.mark.snippet),r+" "+n):r}function t(t,n){Error.call(this),
this.name="YAMLException",
this.reason=t,this.mark=n,this.message=e(this,!1),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=(new Error).stack||""}
return i=1,t.prototype=Object.create(Error.prototype),t.prototype.constructor=t,t.prototype.toString=function(t){return this.name+": "+e(this,t)},o=t}
function X(){if(c)return a;c=1;const e=J();function t(e,t,n,r,s){let o="",i="";const a=Math.floor(s/2)-1;return r-t>a&&(o=" ... ",t=r-a+o.length),
n-r>a&&(i=" ...",n=r+a-i.length),{str:o+e.slice(t,n).replace(/\t/g,"\u2192")+i,pos:r-t+o.length}}function n(t,n){return e.repeat(" ",n-t.length)+t}
return a=function(r,s){if(s=Object.create(s||null),!r.buffer)return null;s.maxLength||(s.maxLength=79),"number"!=typeof s.indent&&(s.indent=1),
"number"!=typeof s.linesBefore&&(s.linesBefore=3),"number"!=typeof s.linesAfter&&(s.linesAfter=2);const o=/\r?\n|\r|\0/g,i=[0],a=[];let c,u=-1
;for(;c=o.exec(r.buffer);)a.push(c.index),i.push(c.index+c[0].length),r.position<=c.index&&u<0&&(u=i.length-2);u<0&&(u=i.length-1);let l=""
;const d=Math.min(r.line+s.linesAfter,a.length).toString().length,f=s.maxLength-(s.indent+d+3);for(let o=1;o<=s.linesBefore&&!(u-o<0);o++){
const c=t(r.buffer,i[u-o],a[u-o],r.position-(i[u]-i[u-o]),f);l=e.repeat(" ",s.indent)+n((r.line-o+1).toString(),d)+" | "+c.str+"\n"+l}
const h=t(r.buffer,i[u],a[u],r.position,f);l+=e.repeat(" ",s.indent)+n((r.line+1).toString(),d)+" | "+h.str+"\n",l+=e.repeat("-",s.indent+d+3+h.pos)+"^\n"
;for(let o=1;o<=s.linesAfter&&!(u+o>=a.length);o++){const c=t(r.buffer,i[u+o],a[u+o],r.position-(i[u]-i[u+o]),f)
;l+=e.repeat(" ",s.indent)+n((r.line+o+1).toString(),d)+" | "+c.str+"\n"}return l.replace(/\n$/,"")}}function ee(){if(l)return u;l=1
;const e=Q(),t=["kind","multi","resolve","construct","instanceOf","predicate","represent","representName","defaultStyle","styleAliases"],n=["scalar","sequence","mapping"]
;function r(e){const t={};return null!==e&&Object.keys(e).forEach(function(n){e[n].forEach(function(e){t[String(e)]=n})}),t}return u=function(s,o){if(o=o||{},
Object.keys(o).forEach(function(n){if(-1===t.indexOf(n))throw new e('Unknown option "'+n+'" is met in definition of "'+s+'" YAML type.')}),this.options=o,
this.tag=s,this.kind=o.kind||null,this.resolve=o.resolve||function(){return!0},this.construct=o.construct||function(e){return e},
this.instanceOf=o.instanceOf||null,this.predicate=o.predicate||null,this.represent=o.represent||null,this.representName=o.representName||null,
this.defaultStyle=o.defaultStyle||null,this.multi=o.multi||!1,this.styleAliases=r(o.styleAliases||null),
-1===n.indexOf(this.kind))throw new e('Unknown kind "'+this.kind+'" is specified for "'+s+'" YAML type.')}}function te(){if(f)return d;f=1;const e=Q(),t=ee()
;function n(e,t){const n=[];return e[t].forEach(function(e){let t=n.length;n.forEach(function(n,r){n.tag===e.tag&&n.kind===e.kind&&n.multi===e.multi&&(t=r)}),
n[t]=e}),n}function r(){const e={scalar:{},sequence:{},mapping:{},fallback:{},multi:{scalar:[],sequence:[],mapping:[],fallback:[]}};function t(t){
t.multi?(e.multi[t.kind].push(t),e.multi.fallback.push(t)):e[t.kind][t.tag]=e.fallback[t.tag]=t}for(let e=0,n=arguments.length;e<n;e+=1)arguments[e].forEach(t)
;return e}function s(e){return this.extend(e)}return s.prototype.extend=function(o){let i=[],a=[]
;if(o instanceof t)a.push(o);else if(Array.isArray(o))a=a.concat(o);else{
if(!o||!Array.isArray(o.implicit)&&!Array.isArray(o.explicit))throw new e("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })")
;o.implicit&&(i=i.concat(o.implicit)),o.explicit&&(a=a.concat(o.explicit))}i.forEach(function(n){
if(!(n instanceof t))throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")
;if(n.loadKind&&"scalar"!==n.loadKind)throw new e("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")
;if(n.multi)throw new e("There is a multi type in the implicit list of a schema. Multi tags can only be listed as explicit.")}),a.forEach(function(n){
if(!(n instanceof t))throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")});const c=Object.create(s.prototype)
;return c.implicit=(this.implicit||[]).concat(i),c.explicit=(this.explicit||[]).concat(a),c.compiledImplicit=n(c,"implicit"),c.compiledExplicit=n(c,"explicit"),
c.compiledTypeMap=r(c.compiledImplicit,c.compiledExplicit),c},d=s}function ne(){if(p)return h;p=1;const e=ee();return h=new e("tag:yaml.org,2002:str",{
kind:"scalar",construct:function(e){return null!==e?e:""}})}function re(){if(g)return m;g=1;const e=ee();return m=new e("tag:yaml.org,2002:seq",{
kind:"sequence",construct:function(e){return null!==e?e:[]}})}function se(){if(y)return w;y=1;const e=ee();return w=new e("tag:yaml.org,2002:map",{
kind:"mapping",construct:function(e){return null!==e?e:{}}})}function oe(){if($)return b;$=1;const e=te();return b=new e({explicit:[ne(),re(),se()]})}
function ie(){if(k)return v;k=1;const e=ee();return v=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:function(e){if(null===e)return!0;const t=e.length
;return 1===t&&"~"===e||4===t&&("null"===e||"Null"===e||"NULL"===e)},construct:function(){return null},predicate:function(e){return null===e},represent:{
canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){
return""}},defaultStyle:"lowercase"})}function ae(){if(A)return x;A=1;const e=ee();return x=new e("tag:yaml.org,2002:bool",{kind:"scalar",resolve:function(e){
if(null===e)return!1;const t=e.length;return 4===t&&("true"===e||"True"===e||"TRUE"===e)||5===t&&("false"===e||"False"===e||"FALSE"===e)},construct:function(e){
return"true"===e||"True"===e||"TRUE"===e},predicate:function(e){return"[object Boolean]"===Object.prototype.toString.call(e)},represent:{lowercase:function(e){
return e?"true":"false"},uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})}
function ce(){if(S)return M;S=1;const e=J(),t=ee();function n(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function r(e){return e>=48&&e<=55}
function s(e){return e>=48&&e<=57}function o(e){let t=e,n=1,r=t[0];if("-"!==r&&"+"!==r||("-"===r&&(n=-1),t=t.slice(1),r=t[0]),"0"===t)return 0;if("0"===r){
if("b"===t[1])return n*parseInt(t.slice(2),2);if("x"===t[1])return n*parseInt(t.slice(2),16);if("o"===t[1])return n*parseInt(t.slice(2),8)}
return n*parseInt(t,10)}return M=new t("tag:yaml.org,2002:int",{kind:"scalar",resolve:function(e){if(null===e)return!1;const t=e.length;let i=0,a=!1
;if(!t)return!1;let c=e[i];if("-"!==c&&"+"!==c||(c=e[++i]),"0"===c){if(i+1===t)return!0;if(c=e[++i],"b"===c){for(i++;i<t;i++){if(c=e[i],
"0"!==c&&"1"!==c)return!1;a=!0}return a&&isFinite(o(e))}if("x"===c){for(i++;i<t;i++){if(!n(e.charCodeAt(i)))return!1;a=!0}return a&&isFinite(o(e))}if("o"===c){
for(i++;i<t;i++){if(!r(e.charCodeAt(i)))return!1;a=!0}return a&&isFinite(o(e))}}for(;i<t;i++){if(!s(e.charCodeAt(i)))return!1;a=!0}return!!a&&isFinite(o(e))},
construct:function(e){return o(e)},predicate:function(t){return"[object Number]"===Object.prototype.toString.call(t)&&t%1==0&&!e.isNegativeZero(t)},represent:{
binary:function(e){return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},
decimal:function(e){return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}})}function ue(){if(T)return E;T=1
;const e=J(),t=ee(),n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),r=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const s=/^[-+]?[0-9]+e/;return E=new t("tag:yaml.org,2002:float",{kind:"scalar",resolve:function(e){
return null!==e&&(!!n.test(e)&&(!!isFinite(parseFloat(e,10))||r.test(e)))},construct:function(e){let t=e.toLowerCase();const n="-"===t[0]?-1:1
;return"+-".indexOf(t[0])>=0&&(t=t.slice(1)),".inf"===t?1===n?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY:".nan"===t?NaN:n*parseFloat(t,10)},
predicate:function(t){return"[object Number]"===Object.prototype.toString.call(t)&&(t%1!=0||e.isNegativeZero(t))},represent:function(t,n){if(isNaN(t))switch(n){
case"lowercase":return".nan";case"uppercase":return".NAN";case"camelcase":return".NaN"}else if(Number.POSITIVE_INFINITY===t)switch(n){case"lowercase":
return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.NEGATIVE_INFINITY===t)switch(n){case"lowercase":return"-.inf"
;case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(e.isNegativeZero(t))return"-0.0";const r=t.toString(10)
;return s.test(r)?r.replace("e",".e"):r},defaultStyle:"lowercase"})}function le(){return j?C:(j=1,C=oe().extend({implicit:[ie(),ae(),ce(),ue()]}))}
function de(){return O?I:(O=1,I=le())}function fe(){if(z)return L;z=1
;const e=ee(),t=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),n=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$")
;return L=new e("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:function(e){return null!==e&&(null!==t.exec(e)||null!==n.exec(e))},construct:function(e){
let r=0,s=null,o=t.exec(e);if(null===o&&(o=n.exec(e)),null===o)throw new Error("Date resolve error");const i=+o[1],a=+o[2]-1,c=+o[3]
;if(!o[4])return new Date(Date.UTC(i,a,c));const u=+o[4],l=+o[5],d=+o[6];if(o[7]){for(r=o[7].slice(0,3);r.length<3;)r+="0";r=+r}if(o[9]){
s=6e4*(60*+o[10]+ +(o[11]||0)),"-"===o[9]&&(s=-s)}const f=new Date(Date.UTC(i,a,c,u,l,d,r));return s&&f.setTime(f.getTime()-s),f},instanceOf:Date,
represent:function(e){return e.toISOString()}})}function he(){if(N)return R;N=1;const e=ee();return R=new e("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:function(e){return"<<"===e||null===e}})}function pe(){if(D)return F;D=1
;const e=ee(),t="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";return F=new e("tag:yaml.org,2002:binary",{kind:"scalar",
resolve:function(e){if(null===e)return!1;let n=0;const r=e.length,s=t;for(let t=0;t<r;t++){const r=s.indexOf(e.charAt(t));if(!(r>64)){if(r<0)return!1;n+=6}}
return n%8==0},construct:function(e){const n=e.replace(/[\r\n=]/g,""),r=n.length,s=t;let o=0;const i=[];for(let e=0;e<r;e++)e%4==0&&e&&(i.push(o>>16&255),
i.push(o>>8&255),i.push(255&o)),o=o<<6|s.indexOf(n.charAt(e));const a=r%4*6;return 0===a?(i.push(o>>16&255),i.push(o>>8&255),
i.push(255&o)):18===a?(i.push(o>>10&255),i.push(o>>2&255)):12===a&&i.push(o>>4&255),new Uint8Array(i)},predicate:function(e){
return"[object Uint8Array]"===Object.prototype.toString.call(e)},represent:function(e){let n="",r=0;const s=e.length,o=t
;for(let t=0;t<s;t++)t%3==0&&t&&(n+=o[r>>18&63],n+=o[r>>12&63],n+=o[r>>6&63],n+=o[63&r]),r=(r<<8)+e[t];const i=s%3;return 0===i?(n+=o[r>>18&63],n+=o[r>>12&63],
n+=o[r>>6&63],n+=o[63&r]):2===i?(n+=o[r>>10&63],n+=o[r>>4&63],n+=o[r<<2&63],n+=o[64]):1===i&&(n+=o[r>>2&63],n+=o[r<<4&63],n+=o[64],n+=o[64]),n}})}function me(){
if(U)return P;U=1;const e=ee(),t=Object.prototype.hasOwnProperty,n=Object.prototype.toString;return P=new e("tag:yaml.org,2002:omap",{kind:"sequence",
resolve:function(e){if(null===e)return!0;const r={},s=e;for(let e=0,o=s.length;e<o;e+=1){const o=s[e];let i,a=!1;if("[object Object]"!==n.call(o))return!1
;for(i in o)if(t.call(o,i)){if(a)return!1;a=!0}if(!a)return!1;if(t.call(r,i))return!1;Object.defineProperty(r,i,{value:!0})}return!0},construct:function(e){
return null!==e?e:[]}})}function ge(){if(B)return _;B=1;const e=ee(),t=Object.prototype.toString;return _=new e("tag:yaml.org,2002:pairs",{kind:"sequence",
resolve:function(e){if(null===e)return!0;const n=e,r=new Array(n.length);for(let e=0,s=n.length;e<s;e+=1){const s=n[e];if("[object Object]"!==t.call(s))return!1
;const o=Object.keys(s);if(1!==o.length)return!1;r[e]=[o[0],s[o[0]]]}return!0},construct:function(e){if(null===e)return[];const t=e,n=new Array(t.length)
;for(let e=0,r=t.length;e<r;e+=1){const r=t[e],s=Object.keys(r);n[e]=[s[0],r[s[0]]]}return n}})}function we(){if(q)return W;q=1
;const e=ee(),t=Object.prototype.hasOwnProperty;return W=new e("tag:yaml.org,2002:set",{kind:"mapping",resolve:function(e){if(null===e)return!0;const n=e
;for(const e in n)if(t.call(n,e)&&null!==n[e])return!1;return!0},construct:function(e){return null!==e?e:{}}})}function ye(){return H?G:(H=1,G=de().extend({
implicit:[fe(),he()],explicit:[pe(),me(),ge(),we()]}))}function be(){if(K)return Y;K=1
;const e=J(),t=Q(),n=X(),r=ye(),s=Object.prototype.hasOwnProperty,o=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,i=/[\x85\u2028\u2029]/,a=/[,\[\]{}]/,c=/^(?:!|!!|![0-9A-Za-z-]+!)$/,u=/^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i
;function l(e){return Object.prototype.toString.call(e)}function d(e){return 10===e||13===e}function f(e){return 9===e||32===e}function h(e){
return 9===e||32===e||10===e||13===e}function p(e){return 44===e||91===e||93===e||123===e||125===e}function m(e){if(e>=48&&e<=57)return e-48;const t=32|e
;return t>=97&&t<=102?t-97+10:-1}function g(e){return 120===e?2:117===e?4:85===e?8:0}function w(e){return e>=48&&e<=57?e-48:-1}function y(e){switch(e){case 48:
return"\0";case 97:return"\x07";case 98:return"\b";case 116:case 9:return"\t";case 110:return"\n";case 118:return"\v";case 102:return"\f";case 114:return"\r"
;case 101:return"\x1b";case 32:return" ";case 34:return'"';case 47:return"/";case 92:return"\\";case 78:return"\x85";case 95:return"\xa0";case 76:return"\u2028"
;case 80:return"\u2029";default:return""}}function b(e){return e<=65535?String.fromCharCode(e):String.fromCharCode(55296+(e-65536>>10),56320+(e-65536&1023))}
function $(){const e={};return Object.defineProperty(e,0,{configurable:!0}),delete e[0],e}function v(e,t,n){"__proto__"===t?Object.defineProperty(e,t,{
configurable:!0,enumerable:!0,writable:!0,value:n}):e[t]=n}const k=new Array(256),x=new Array(256);for(let e=0;e<256;e++)k[e]=y(e)?1:0,x[e]=y(e)
;function A(e,t){this.input=e,this.filename=t.filename||null,this.schema=t.schema||r,this.onWarning=t.onWarning||null,this.legacy=t.legacy||!1,
this.json=t.json||!1,this.listener=t.listener||null,this.maxDepth="number"==typeof t.maxDepth?t.maxDepth:100,
this.maxTotalMergeKeys="number"==typeof t.maxTotalMergeKeys?t.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.compiledImplicit,
this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.depth=0,this.totalMergeKeys=0,
this.firstTabInLine=-1,this.documents=[],this.anchorMapTransactions=[]}function M(e,r){const s={name:e.filename,buffer:e.input.slice(0,-1),position:e.position,
line:e.line,column:e.position-e.lineStart};return s.snippet=n(s),new t(r,s)}function S(e,t){throw M(e,t)}function E(e,t){
e.onWarning&&e.onWarning.call(null,M(e,t))}function T(e,t,n){const r=e.anchorMapTransactions;if(0!==r.length){const n=r[r.length-1];s.call(n,t)||(n[t]={
existed:s.call(e.anchorMap,t),value:e.anchorMap[t]})}e.anchorMap[t]=n}function C(e){e.anchorMapTransactions.push(Object.create(null))}function j(e){
const t=e.anchorMapTransactions.pop(),n=e.anchorMapTransactions;if(0===n.length)return;const r=n[n.length-1],o=Object.keys(t);for(let e=0,n=o.length;e<n;e+=1){
const n=o[e];s.call(r,n)||(r[n]=t[n])}}function I(e){const t=e.anchorMapTransactions.pop(),n=Object.keys(t);for(let r=n.length-1;r>=0;r-=1){const s=t[n[r]]
;s.existed?e.anchorMap[n[r]]=s.value:delete e.anchorMap[n[r]]}}function O(e){return{position:e.position,line:e.line,lineStart:e.lineStart,
lineIndent:e.lineIndent,firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,result:e.result}}function L(e,t){e.position=t.position,
e.line=t.line,e.lineStart=t.lineStart,e.lineIndent=t.lineIndent,e.firstTabInLine=t.firstTabInLine,e.tag=t.tag,e.anchor=t.anchor,e.kind=t.kind,e.result=t.result}
const z={YAML:function(e,t,n){null!==e.version&&S(e,"duplication of %YAML directive"),1!==n.length&&S(e,"YAML directive accepts exactly one argument")
;const r=/^([0-9]+)\.([0-9]+)$/.exec(n[0]);null===r&&S(e,"ill-formed argument of the YAML directive");const s=parseInt(r[1],10),o=parseInt(r[2],10)
;1!==s&&S(e,"unacceptable YAML version of the document"),e.version=n[0],e.checkLineBreaks=o<2,1!==o&&2!==o&&E(e,"unsupported YAML version of the document")},
TAG:function(e,t,n){let r;2!==n.length&&S(e,"TAG directive accepts exactly two arguments");const o=n[0];r=n[1],
c.test(o)||S(e,"ill-formed tag handle (first argument) of the TAG directive"),
s.call(e.tagMap,o)&&S(e,'there is a previously declared suffix for "'+o+'" tag handle'),
u.test(r)||S(e,"ill-formed tag prefix (second argument) of the TAG directive");try{r=decodeURIComponent(r)}catch(t){S(e,"tag prefix is malformed: "+r)}
e.tagMap[o]=r}};function R(e,t,n,r){if(t<n){const s=e.input.slice(t,n);if(r)for(let t=0,n=s.length;t<n;t+=1){const n=s.charCodeAt(t)
;9===n||n>=32&&n<=1114111||S(e,"expected valid JSON character")}else o.test(s)&&S(e,"the stream contains non-printable characters");e.result+=s}}function N(e){
e.totalMergeKeys++,-1!==e.maxTotalMergeKeys&&e.totalMergeKeys>e.maxTotalMergeKeys&&S(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}
function F(t,n,r,o){e.isObject(r)||S(t,"cannot merge mappings; the provided source object is unacceptable"),N(t);const i=Object.keys(r)
;for(let e=0,a=i.length;e<a;e+=1){const a=i[e];N(t),s.call(n,a)||(v(n,a,r[a]),o[a]=!0)}}function D(e){if(Array.isArray(e)){let t="";for(let n=0;n<e.length;n++){
if(20===n||256===t.length)return t+"...";let r=e[n];if(Array.isArray(r))return null;n>0&&(t+=",");const s=256-t.length
;if(null==r)r="";else if("object"==typeof r){const e=l(r);"[object Object]"===e?r="[object Object]":"[object Uint8Array]"===e&&(r="[Binary]")}const o=String(r)
;if(o.length>s)return t+o.slice(0,s)+"...";t+=o}return t}if("object"==typeof e&&null!==e){const t=l(e);if("[object Object]"===t)return"[object Object]"
;if("[object Uint8Array]"===t)return null}return String(e)}function P(e,t,n,r,o,i,a,c,u){const l=D(o)
;if(null===l&&S(e,Array.isArray(o)?"nested arrays are not supported inside keys":"binary keys are not supported"),o=l,null===t&&(t=$()),
"tag:yaml.org,2002:merge"===r)if(Array.isArray(i)){i.length>100&&S(e,"abnormal merge sequence size");for(let r=0,s=i.length;r<s;r+=1)F(e,t,i[r],n)
}else F(e,t,i,n);else e.json||s.call(n,o)||!s.call(t,o)||(e.line=a||e.line,e.lineStart=c||e.lineStart,e.position=u||e.position,S(e,"duplicated mapping key")),
v(t,o,i),delete n[o];return t}function U(e){const t=e.input.charCodeAt(e.position);10===t?e.position++:13===t?(e.position++,
10===e.input.charCodeAt(e.position)&&e.position++):S(e,"a line break is expected"),e.line+=1,e.lineStart=e.position,e.firstTabInLine=-1}function _(e,t,n){
let r=0,s=e.input.charCodeAt(e.position);for(;0!==s;){for(;f(s);)9===s&&-1===e.firstTabInLine&&(e.firstTabInLine=e.position),s=e.input.charCodeAt(++e.position)
;if(t&&35===s)do{s=e.input.charCodeAt(++e.position)}while(10!==s&&13!==s&&0!==s);if(!d(s))break;for(U(e),s=e.input.charCodeAt(e.position),r++,
e.lineIndent=0;32===s;)e.lineIndent++,s=e.input.charCodeAt(++e.position)}return-1!==n&&0!==r&&e.lineIndent<n&&E(e,"deficient indentation"),r}function B(e){
let t=e.position,n=e.input.charCodeAt(t);return!(45!==n&&46!==n||n!==e.input.charCodeAt(t+1)||n!==e.input.charCodeAt(t+2)||(t+=3,n=e.input.charCodeAt(t),
0!==n&&!h(n)))}function W(t,n){1===n?t.result+=" ":n>1&&(t.result+=e.repeat("\n",n-1))}function q(e,t,n){let r,s,o,i,a,c;const u=e.kind,l=e.result
;let m=e.input.charCodeAt(e.position);if(h(m)||p(m)||35===m||38===m||42===m||33===m||124===m||62===m||39===m||34===m||37===m||64===m||96===m)return!1
;if(63===m||45===m){const t=e.input.charCodeAt(e.position+1);if(h(t)||n&&p(t))return!1}for(e.kind="scalar",e.result="",r=s=e.position,o=!1;0!==m;){if(58===m){
const t=e.input.charCodeAt(e.position+1);if(h(t)||n&&p(t))break}else if(35===m){if(h(e.input.charCodeAt(e.position-1)))break}else{
if(e.position===e.lineStart&&B(e)||n&&p(m))break;if(d(m)){if(i=e.line,a=e.lineStart,c=e.lineIndent,_(e,!1,-1),e.lineIndent>=t){o=!0,
m=e.input.charCodeAt(e.position);continue}e.position=s,e.line=i,e.lineStart=a,e.lineIndent=c;break}}o&&(R(e,r,s,!1),W(e,e.line-i),r=s=e.position,o=!1),
f(m)||(s=e.position+1),m=e.input.charCodeAt(++e.position)}return R(e,r,s,!1),!!e.result||(e.kind=u,e.result=l,!1)}function G(e,t){
let n,r,s=e.input.charCodeAt(e.position);if(39!==s)return!1;for(e.kind="scalar",e.result="",e.position++,
n=r=e.position;0!==(s=e.input.charCodeAt(e.position));)if(39===s){if(R(e,n,e.position,!0),s=e.input.charCodeAt(++e.position),39!==s)return!0;n=e.position,
e.position++,r=e.position
}else d(s)?(R(e,n,r,!0),W(e,_(e,!1,t)),n=r=e.position):e.position===e.lineStart&&B(e)?S(e,"unexpected end of the document within a single quoted scalar"):(e.position++,
f(s)||(r=e.position));S(e,"unexpected end of the stream within a single quoted scalar")}function H(e,t){let n,r,s,o=e.input.charCodeAt(e.position)
;if(34!==o)return!1;for(e.kind="scalar",e.result="",e.position++,n=r=e.position;0!==(o=e.input.charCodeAt(e.position));){if(34===o)return R(e,n,e.position,!0),
e.position++,!0;if(92===o){if(R(e,n,e.position,!0),o=e.input.charCodeAt(++e.position),d(o))_(e,!1,t);else if(o<256&&k[o])e.result+=x[o],
e.position++;else if((s=g(o))>0){let t=s,n=0;for(;t>0;t--)o=e.input.charCodeAt(++e.position),(s=m(o))>=0?n=(n<<4)+s:S(e,"expected hexadecimal character")
;e.result+=b(n),e.position++}else S(e,"unknown escape sequence");n=r=e.position}else d(o)?(R(e,n,r,!0),W(e,_(e,!1,t)),
n=r=e.position):e.position===e.lineStart&&B(e)?S(e,"unexpected end of the document within a double quoted scalar"):(e.position++,f(o)||(r=e.position))}
S(e,"unexpected end of the stream within a double quoted scalar")}function Z(e,t){let n,r,s,o=!0;const i=e.tag;let a;const c=e.anchor;let u,l,d,f
;const p=Object.create(null);let m,g,w,y=e.input.charCodeAt(e.position);if(91===y)u=93,f=!1,a=[];else{if(123!==y)return!1;u=125,f=!0,a=$()}
for(null!==e.anchor&&T(e,e.anchor,a),y=e.input.charCodeAt(++e.position);0!==y;){if(_(e,!0,t),y=e.input.charCodeAt(e.position),y===u)return e.position++,e.tag=i,
e.anchor=c,e.kind=f?"mapping":"sequence",e.result=a,!0
;if(o?44===y&&S(e,"expected the node content, but found ','"):S(e,"missed comma between flow collection entries"),g=m=w=null,l=d=!1,63===y){
h(e.input.charCodeAt(e.position+1))&&(l=d=!0,e.position++,_(e,!0,t))}n=e.line,r=e.lineStart,s=e.position,ie(e,t,1,!1,!0),g=e.tag,m=e.result,_(e,!0,t),
y=e.input.charCodeAt(e.position),!d&&e.line!==n||58!==y||(l=!0,y=e.input.charCodeAt(++e.position),_(e,!0,t),ie(e,t,1,!1,!0),w=e.result),
f?P(e,a,p,g,m,w,n,r,s):l?a.push(P(e,null,p,g,m,w,n,r,s)):a.push(m),_(e,!0,t),y=e.input.charCodeAt(e.position),44===y?(o=!0,
y=e.input.charCodeAt(++e.position)):o=!1}S(e,"unexpected end of the stream within a flow collection")}function V(t,n){
let r,s,o=1,i=!1,a=!1,c=n,u=0,l=!1,h=t.input.charCodeAt(t.position);if(124===h)r=!1;else{if(62!==h)return!1;r=!0}for(t.kind="scalar",
t.result="";0!==h;)if(h=t.input.charCodeAt(++t.position),43===h||45===h)1===o?o=43===h?3:2:S(t,"repeat of a chomping mode identifier");else{
if(!((s=w(h))>=0))break
;0===s?S(t,"bad explicit indentation width of a block scalar; it cannot be less than one"):a?S(t,"repeat of an indentation width identifier"):(c=n+s-1,a=!0)}
if(f(h)){do{h=t.input.charCodeAt(++t.position)}while(f(h));if(35===h)do{h=t.input.charCodeAt(++t.position)}while(!d(h)&&0!==h)}for(;0!==h;){for(U(t),
t.lineIndent=0,h=t.input.charCodeAt(t.position);(!a||t.lineIndent<c)&&32===h;)t.lineIndent++,h=t.input.charCodeAt(++t.position)
;if(!a&&t.lineIndent>c&&(c=t.lineIndent),d(h)){u++;continue}if(a||0!==c||S(t,"missing indentation for block scalar"),t.lineIndent<c){
3===o?t.result+=e.repeat("\n",i?1+u:u):1===o&&i&&(t.result+="\n");break}r?f(h)?(l=!0,t.result+=e.repeat("\n",i?1+u:u)):l?(l=!1,
t.result+=e.repeat("\n",u+1)):0===u?i&&(t.result+=" "):t.result+=e.repeat("\n",u):t.result+=e.repeat("\n",i?1+u:u),i=!0,a=!0,u=0;const n=t.position
;for(;!d(h)&&0!==h;)h=t.input.charCodeAt(++t.position);R(t,n,t.position,!1)}return!0}function ee(e,t){const n=e.tag,r=e.anchor,s=[];let o=!1
;if(-1!==e.firstTabInLine)return!1;null!==e.anchor&&T(e,e.anchor,s);let i=e.input.charCodeAt(e.position)
;for(;0!==i&&(-1!==e.firstTabInLine&&(e.position=e.firstTabInLine,S(e,"tab characters must not be used in indentation")),45===i);){
if(!h(e.input.charCodeAt(e.position+1)))break;if(o=!0,e.position++,_(e,!0,-1)&&e.lineIndent<=t){s.push(null),i=e.input.charCodeAt(e.position);continue}
const n=e.line;if(ie(e,t,3,!1,!0),s.push(e.result),_(e,!0,-1),i=e.input.charCodeAt(e.position),
(e.line===n||e.lineIndent>t)&&0!==i)S(e,"bad indentation of a sequence entry");else if(e.lineIndent<t)break}return!!o&&(e.tag=n,e.anchor=r,e.kind="sequence",
e.result=s,!0)}function te(e,t,n){let r,s,o,i;const a=e.tag,c=e.anchor,u=$(),l=Object.create(null);let d=null,p=null,m=null,g=!1,w=!1
;if(-1!==e.firstTabInLine)return!1;null!==e.anchor&&T(e,e.anchor,u);let y=e.input.charCodeAt(e.position);for(;0!==y;){
g||-1===e.firstTabInLine||(e.position=e.firstTabInLine,S(e,"tab characters must not be used in indentation"));const b=e.input.charCodeAt(e.position+1),$=e.line
;if(63!==y&&58!==y||!h(b)){if(s=e.line,o=e.lineStart,i=e.position,!ie(e,n,2,!1,!0))break;if(e.line===$){
for(y=e.input.charCodeAt(e.position);f(y);)y=e.input.charCodeAt(++e.position);if(58===y)y=e.input.charCodeAt(++e.position),
h(y)||S(e,"a whitespace character is expected after the key-value separator within a block mapping"),g&&(P(e,u,l,d,p,null,s,o,i),d=p=m=null),w=!0,g=!1,r=!1,
d=e.tag,p=e.result;else{if(!w)return e.tag=a,e.anchor=c,!0;S(e,"can not read an implicit mapping pair; a colon is missed")}}else{if(!w)return e.tag=a,
e.anchor=c,!0;S(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}}else 63===y?(g&&(P(e,u,l,d,p,null,s,o,i),d=p=m=null),w=!0,
g=!0,r=!0):g?(g=!1,r=!0):S(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=1,y=b
;if((e.line===$||e.lineIndent>t)&&(g&&(s=e.line,o=e.lineStart,i=e.position),ie(e,t,4,!0,r)&&(g?p=e.result:m=e.result),g||(P(e,u,l,d,p,m,s,o,i),d=p=m=null),
_(e,!0,-1),y=e.input.charCodeAt(e.position)),(e.line===$||e.lineIndent>t)&&0!==y)S(e,"bad indentation of a mapping entry");else if(e.lineIndent<t)break}
return g&&P(e,u,l,d,p,null,s,o,i),w&&(e.tag=a,e.anchor=c,e.kind="mapping",e.result=u),w}function ne(e){let t,n,r=!1,o=!1,i=e.input.charCodeAt(e.position)
;if(33!==i)return!1;null!==e.tag&&S(e,"duplication of a tag property"),i=e.input.charCodeAt(++e.position),60===i?(r=!0,
i=e.input.charCodeAt(++e.position)):33===i?(o=!0,t="!!",i=e.input.charCodeAt(++e.position)):t="!";let l=e.position;if(r){do{i=e.input.charCodeAt(++e.position)
}while(0!==i&&62!==i)
;e.position<e.length?(n=e.input.slice(l,e.position),i=e.input.charCodeAt(++e.position)):S(e,"unexpected end of the stream within a verbatim tag")}else{
for(;0!==i&&!h(i);)33===i&&(o?S(e,"tag suffix cannot contain exclamation marks"):(t=e.input.slice(l-1,e.position+1),
c.test(t)||S(e,"named tag handle cannot contain such characters"),o=!0,l=e.position+1)),i=e.input.charCodeAt(++e.position);n=e.input.slice(l,e.position),
a.test(n)&&S(e,"tag suffix cannot contain flow indicator characters")}n&&!u.test(n)&&S(e,"tag name cannot contain such characters: "+n);try{
n=decodeURIComponent(n)}catch(t){S(e,"tag name is malformed: "+n)}
return r?e.tag=n:s.call(e.tagMap,t)?e.tag=e.tagMap[t]+n:"!"===t?e.tag="!"+n:"!!"===t?e.tag="tag:yaml.org,2002:"+n:S(e,'undeclared tag handle "'+t+'"'),!0}
function re(e){let t=e.input.charCodeAt(e.position);if(38!==t)return!1;null!==e.anchor&&S(e,"duplication of an anchor property"),
t=e.input.charCodeAt(++e.position);const n=e.position;for(;0!==t&&!h(t)&&!p(t);)t=e.input.charCodeAt(++e.position)
;return e.position===n&&S(e,"name of an anchor node must contain at least one character"),e.anchor=e.input.slice(n,e.position),!0}function se(e){
let t=e.input.charCodeAt(e.position);if(42!==t)return!1;t=e.input.charCodeAt(++e.position);const n=e.position
;for(;0!==t&&!h(t)&&!p(t);)t=e.input.charCodeAt(++e.position);e.position===n&&S(e,"name of an alias node must contain at least one character")
;const r=e.input.slice(n,e.position);return s.call(e.anchorMap,r)||S(e,'unidentified alias "'+r+'"'),e.result=e.anchorMap[r],_(e,!0,-1),!0}function oe(e,t,n,r){
const s=O(e);return C(e),L(e,t),e.tag=null,e.anchor=null,e.kind=null,e.result=null,te(e,n,r)&&"mapping"===e.kind?(j(e),!0):(I(e),L(e,s),!1)}
function ie(e,t,n,r,o){let i,a,c,u,l,d=1,f=!1,h=!1,p=null;e.depth>=e.maxDepth&&S(e,"nesting exceeded maxDepth ("+e.maxDepth+")"),e.depth+=1,
null!==e.listener&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=null,e.result=null;const m=i=a=4===n||3===n;if(r&&_(e,!0,-1)&&(f=!0,
e.lineIndent>t?d=1:e.lineIndent===t?d=0:e.lineIndent<t&&(d=-1)),1===d)for(;;){const n=e.input.charCodeAt(e.position),r=O(e)
;if(f&&(33===n&&null!==e.tag||38===n&&null!==e.anchor))break;if(!ne(e)&&!re(e))break;null===p&&(p=r),_(e,!0,-1)?(f=!0,a=m,
e.lineIndent>t?d=1:e.lineIndent===t?d=0:e.lineIndent<t&&(d=-1)):a=!1}if(a&&(a=f||o),1===d||4===n)if(u=1===n||2===n?t:t+1,l=e.position-e.lineStart,
1===d)if(a&&(ee(e,l)||te(e,l,u))||Z(e,u))h=!0;else{const t=e.input.charCodeAt(e.position)
;null!==p&&m&&!a&&124!==t&&62!==t&&oe(e,p,p.position-p.lineStart,u)||i&&V(e,u)||G(e,u)||H(e,u)?h=!0:se(e)?(h=!0,
null===e.tag&&null===e.anchor||S(e,"alias node should not have any properties")):q(e,u,1===n)&&(h=!0,null===e.tag&&(e.tag="?")),
null!==e.anchor&&T(e,e.anchor,e.result)}else 0===d&&(h=a&&ee(e,l));if(null===e.tag)null!==e.anchor&&T(e,e.anchor,e.result);else if("?"===e.tag){
null!==e.result&&"scalar"!==e.kind&&S(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')
;for(let t=0,n=e.implicitTypes.length;t<n;t+=1)if(c=e.implicitTypes[t],c.resolve(e.result)){e.result=c.construct(e.result),e.tag=c.tag,
null!==e.anchor&&T(e,e.anchor,e.result);break}}else if("!"!==e.tag){if(s.call(e.typeMap[e.kind||"fallback"],e.tag))c=e.typeMap[e.kind||"fallback"][e.tag];else{
c=null;const t=e.typeMap.multi[e.kind||"fallback"];for(let n=0,r=t.length;n<r;n+=1)if(e.tag.slice(0,t[n].tag.length)===t[n].tag){c=t[n];break}}
c||S(e,"unknown tag !<"+e.tag+">"),
null!==e.result&&c.kind!==e.kind&&S(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+c.kind+'", not "'+e.kind+'"'),
c.resolve(e.result,e.tag)?(e.result=c.construct(e.result,e.tag),
null!==e.anchor&&T(e,e.anchor,e.result)):S(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}return null!==e.listener&&e.listener("close",e),e.depth-=1,
null!==e.tag||null!==e.anchor||h}function ae(e){const t=e.position;let n,r=!1;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap=Object.create(null),
e.anchorMap=Object.create(null);0!==(n=e.input.charCodeAt(e.position))&&(_(e,!0,-1),n=e.input.charCodeAt(e.position),!(e.lineIndent>0||37!==n));){r=!0,
n=e.input.charCodeAt(++e.position);let t=e.position;for(;0!==n&&!h(n);)n=e.input.charCodeAt(++e.position);const o=e.input.slice(t,e.position),i=[]
;for(o.length<1&&S(e,"directive name must not be less than one character in length");0!==n;){for(;f(n);)n=e.input.charCodeAt(++e.position);if(35===n){do{
n=e.input.charCodeAt(++e.position)}while(0!==n&&!d(n));break}if(d(n))break;for(t=e.position;0!==n&&!h(n);)n=e.input.charCodeAt(++e.position)
;i.push(e.input.slice(t,e.position))}0!==n&&U(e),s.call(z,o)?z[o](e,o,i):E(e,'unknown document directive "'+o+'"')}_(e,!0,-1),
0===e.lineIndent&&45===e.input.charCodeAt(e.position)&&45===e.input.charCodeAt(e.position+1)&&45===e.input.charCodeAt(e.position+2)?(e.position+=3,
_(e,!0,-1)):r&&S(e,"directives end mark is expected"),ie(e,e.lineIndent-1,4,!1,!0),_(e,!0,-1),
e.checkLineBreaks&&i.test(e.input.slice(t,e.position))&&E(e,"non-ASCII line breaks are interpreted as content"),e.documents.push(e.result),
e.position===e.lineStart&&B(e)?46===e.input.charCodeAt(e.position)&&(e.position+=3,
_(e,!0,-1)):e.position<e.length-1&&S(e,"end of the stream or a document separator is expected")}function ce(e,t){t=t||{},
0!==(e=String(e)).length&&(10!==e.charCodeAt(e.length-1)&&13!==e.charCodeAt(e.length-1)&&(e+="\n"),65279===e.charCodeAt(0)&&(e=e.slice(1)))
;const n=new A(e,t),r=e.indexOf("\0");for(-1!==r&&(n.position=r,S(n,"null byte is not allowed in input")),
n.input+="\0";32===n.input.charCodeAt(n.position);)n.lineIndent+=1,n.position+=1;for(;n.position<n.length-1;)ae(n);return n.documents}
return Y.loadAll=function(e,t,n){null!==t&&"object"==typeof t&&void 0===n&&(n=t,t=null);const r=ce(e,n);if("function"!=typeof t)return r
;for(let e=0,n=r.length;e<n;e+=1)t(r[e])},Y.load=function(e,n){const r=ce(e,n);if(0!==r.length){if(1===r.length)return r[0]
;throw new t("expected a single document in the stream, but found more")}},Y}var $e;const ve=r(function(){if($e)return Z;$e=1;const e=be();function t(e,t){
return function(){throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}return Z.Type=ee(),
Z.Schema=te(),Z.FAILSAFE_SCHEMA=oe(),Z.JSON_SCHEMA=le(),Z.CORE_SCHEMA=de(),Z.DEFAULT_SCHEMA=ye(),Z.load=e.load,Z.loadAll=e.loadAll,Z.dump={}.dump,
Z.YAMLException=Q(),Z.types={binary:pe(),float:ue(),map:se(),null:ie(),pairs:ge(),set:we(),timestamp:fe(),bool:ae(),int:ce(),merge:he(),omap:me(),seq:re(),
str:ne()},Z.safeLoad=t("safeLoad","load"),Z.safeLoadAll=t("safeLoadAll","loadAll"),Z.safeDump=t("safeDump","dump"),Z
}()),{Type:ke,Schema:xe,FAILSAFE_SCHEMA:Ae,JSON_SCHEMA:Me,CORE_SCHEMA:Se,DEFAULT_SCHEMA:Ee,load:Te,loadAll:Ce,dump:je,YAMLException:Ie,types:Oe,safeLoad:Le,safeLoadAll:ze,safeDump:Re}=ve
;var Ne=n(6847),Fe=n(8706),De=n(6516);const Pe=1e4,Ue=32*De.pg,_e={schema:Se.extend({implicit:[new ke("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:e=>"<<"===e})],explicit:["scalar","sequence","mapping"].map(e=>new ke("",{kind:e,multi:!0}))}),json:!0,maxDepth:200,maxTotalMergeKeys:1e5
},Be=e=>e.replaceAll("\\'","\\uE000'"),We=e=>e.replaceAll("\ue000","").replaceAll("\\uE000","\\");function qe(e){const t=new Set;return(n,r)=>{if("close"===n){
if(!r.kind&&null!==r.result&&t.add(r.position).size>Pe)throw new Ne.dz(`Cannot read ${e}: it has more than the limit of ${Pe} YAML aliases.`)
;r.kind&&"string"==typeof r.result&&Object.assign(r,{result:We(r.result)})}}}function Ge(e,t){try{return Ce(Be(e),null,{..._e,listener:qe(t)
}).filter(e=>null!=e)}catch(e){if(!(e instanceof Ie))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new Ne.dz(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}function He(e,t){const n=/^\s*[{[]/.test(e),r=n&&(0,Fe.qF)(e)
;if(r)return[r];if(e.length>Ue)throw new Ne.dz(`Cannot read ${t}: it is not JSON, and YAML is limited to ${Ue/De.pg} MB.`)
;return Ge(n?e.replace(/\}\s*\n\{/g,"}\n---\n{"):e,t)}}),9024:((e,t,n)=>{"use strict";n.d(t,{R:()=>ot})
;var r=n(6847),s=n(3081),o=n(4990),i=n(7309),a=n(4071),c=n(7752),u=n(1740),l=n(5391),d=n(5839),f=n(2340),h=n(2923),p=n(9237),m=n(6875),g=n(7844),w=n(2730)
;const y=1e4,b=["--filename","--kustomize","--helm-release","--pulumi-stack","--url"];function $(e,t){const[n,s]=b.filter(e=>t.has(e));if(!n)return x(e,t)
;if(s)throw new r.dz(`${n} and ${s} need a line each.`);if(void 0!==e[0]){
const t="--filename"===n?"Repeat -f for each file, and put quotes around a glob":`Repeat ${n}`;throw new r.dz(`${(0,
h.hD)(e[0].replace(/=.*/s,"=\u2026"))} cannot stand beside ${n}. ${t}, or use another line.`)}const o=t.get(n)??[];if("--url"===n)return o.map(w.Dl)
;if("--kustomize"===n)return[...new Set(o)].map(e=>({type:"kustomization",path:e.trim()}));const i=(0,m.RP)(t,"--component"),a=void 0===i?{}:{component:i}
;return"--filename"===n?[{type:"files",paths:o.flatMap(E),recursive:(0,m.Mp)(t,"--recursive"),...a}]:"--helm-release"===n?(0,g.KE)(o,n).map(e=>v(e,t)):(0,
g.KE)(o,n).map(e=>({type:"stack",name:T(e),...a}))}function v(e,t){const n=(0,m.Mp)(t,"--all-namespaces");if(!(n||/[*?[]/.test(e)))return{type:"release",
name:(0,g.I3)(e)};if(!/^[\w.*-]{1,253}$/.test(e))throw new r.dz(`--helm-release: ${(0,h.hD)(e)} is not a pattern such as 'shop-*'. The only wildcard is *.`)
;return{type:"releases",pattern:e.toLowerCase(),allNamespaces:n,minCount:k(t)}}function k(e){const t=(0,m.RP)(e,"--min-count")??"1"
;if(/^[1-9]\d{0,8}$/.test(t))return Number(t);throw new r.dz(`--min-count is a whole number from 1 up, not ${(0,h.hD)(t)}: an empty set never passes.`)}
function x(e,t){const[n,...s]=A(e);if(void 0===n)throw new r.dz("There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).")
;if(n.includes("/"))return[n,...s].flatMap(M);if(/^all$/i.test(n)&&0===s.length)return[{...S([],t),isAll:!0}];const o=(0,
g.KE)([n],"The list of kinds").map(g.pK);if(0===s.length)return[S(o,t)];const i=s.find(e=>e.includes("/")&&!e.includes("="))
;if(void 0!==i)throw new r.dz(`${j(i)?"A path":(0,
h.hD)(i)} cannot follow ${(0,h.hD)(n)}. Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.`);const a=(0,
g.KE)(s,"The list of names").map(g.I3);if(o.length*a.length>y)throw new r.dz(`The line names more than the limit of ${y} objects.`)
;return o.flatMap(e=>a.map(t=>({type:"object",kind:e,name:t})))}function A(e){const t=[];let n=!1;for(const s of e){
if(!s.trim())throw new r.dz("A word is empty. If a variable should give it, that is not set.");t.push(n&&!j(s)?`${t.pop()??""}${s}`:s),n=s.endsWith(",")&&!j(s)}
return t}function M(e){return j(e)?[I(e)]:(0,g.KE)([e],"The list of objects").map(e=>{if(e.includes("/"))return{type:"object",...(0,g.F2)(e)};const t=(0,
g.I3)(e);throw new r.dz(`${(0,h.hD)(t)} has no kind, as others on its line have. Write it as KIND/${t}.`)})}function S(e,t){const n=(0,
m.RP)(t,"--selector")??"",s=(0,m.RP)(t,"--field-selector")??"";n&&(0,g.iF)(n),s&&(0,g.aC)(s);const o={type:"set",kinds:e,labelSelector:n,fieldSelector:s,
allNamespaces:(0,m.Mp)(t,"--all-namespaces"),minCount:k(t)};if(!(0,m.Mp)(t,"--latest"))return o
;if(o.minCount>1)throw new r.dz("--latest leaves one member, so it cannot go with --min-count.");return{...o,latest:!0}}function E(e){
if(/^https?:\/\//i.test(e))throw new r.dz("-f cannot read a URL. Download the file in an earlier step.");return e.includes("{")?[e]:(0,g.KE)([e],"--filename")}
function T(e){if(/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(e))return e;throw new r.dz(`--pulumi-stack: ${(0,
h.hD)(e)} is not a stack's name. Write it like prod or org/project/prod.`)}
const C=/\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/,j=e=>e.startsWith("/")||/^[a-z]{1,10}:\/\//i.test(e);function I(e){
const t=!e.startsWith("/")
;if(t&&(!/^https?:/i.test(e)||!URL.canParse(e)))throw new r.dz("The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/\u2026, or as the path alone.")
;const n=t?new URL(e):void 0;if(n?.username||n?.password)throw new r.dz("A URL cannot hold a credential. Use the token input.")
;const s=n?n.pathname+n.search:e,[o="",i=""]=s.split("?");if(/[^!-~]|[\\#]/.test(s)||/^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(o)||!L(o))throw new r.dz(`${(0,
h.hD)(o)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`)
;if(/^(?:true|1)$/i.test(new URLSearchParams(i).get("watch")??""))throw new r.dz(`${(0,h.hD)(o)}: leave out the watch parameter, since that answer never ends.`)
;return n?{type:"path",path:s,url:n.origin+s}:{type:"path",path:s}}function O(e){const[t=""]=e.split("?");return C.test(t.replace(/\/status\/?$/,""))||C.test(t)
}function L(e){try{return decodeURIComponent(e),!0}catch{return!1}}
const z=/^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i,R=/^(?:svc|ing(?:ress(?:es)?)?|(?:job|cronjob|service|httproute|grpcroute)s?)(?:\.batch)?$/i,N=/^(?:deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:deployment|statefulset|daemonset|replicaset|cronjob|service)s?)(?:\.apps|\.batch)?$/i,F={
object:"a named object",plain:"a named object of this kind",set:"a set",path:"an object's API path",url:"a path that names no object",site:"--url",
files:"files",kustomization:"a kustomization",all:'"all"',release:"a Helm release",releases:"a pattern of Helm releases",stack:"a Pulumi stack"},D={
all:["ready","address","delete"],release:["ready","address","delete"],releases:["ready","address","delete"],stack:["ready","address"]}
;function P({expectation:e},t){const n=D[t]
;if(n&&!e.conditions.every(({form:e})=>n.includes(e)))throw new r.dz(`--for on ${F[t]} takes only ${n.join(", ")}. ${p.A2}`)}function U(e,t){
const n=[...new Set(e.subjects.map(B))],s=[...t.keys()].filter(e=>"switch"!==p.Wg[e].arity||(0,m.Mp)(t,e));for(const e of s){const{scope:t}=p.Wg[e]
;if(!t)continue;const s=n.filter(e=>!t.shapes.includes(e))
;if(s[0]&&(!t.oneWillDo||s.length===n.length))throw new r.dz(`${e} does not apply to ${F[s[0]]}. ${t.hint}`)}for(const t of n)P(e,t)
;if(t.has("--export")&&e.subjects.length>1)throw new r.dz(`--export needs one object, and this line names ${e.subjects.length}. ${p.A2}`)
;if(n.includes("release")&&void 0!==e.revision&&!/^[1-9]\d{0,8}$/.test(e.revision))throw new r.dz(`--revision of a Helm release is a number such as 3, not ${(0,
h.hD)(e.revision)}.`)
;if(e.shallow&&t.has("--skip")&&n.every(e=>p.qB.includes(e)))throw new r.dz("--skip has nothing to leave out, since --shallow leaves out all members.")
;if(e.drain&&e.subjects.every(e=>_(e,R)))throw new r.dz(`--drain does not apply to this kind, which has no old pods. ${p._c}`)
;if(e.showsLogs&&e.subjects.every(e=>_(e,N)))throw new r.dz(`--logs does not apply to this kind. ${p.j4}`)
;const{conditions:o}=e.expectation,i=s.find(e=>"--drain"===e||"--logs"===e)
;if(i&&o.length>0&&o.every(({form:e})=>"address"===e))throw new r.dz(`${i} is about workloads, which --for address leaves out. Add --for ready.`)
;const a=e.probe&&"false"!==e.probe.mode,c=s.find(e=>p.Wg[e].needsExistence??("--probe"===e&&a))
;if(c&&o.some(({form:e})=>"delete"===e))throw new r.dz(`${c} cannot hold together with --for delete.`)}function _(e,t){
return"set"===e.type?!e.isAll&&e.kinds.every(e=>t.test(e)):"object"===e.type&&t.test(e.kind)}function B(e){
return"path"!==e.type||O(e.path)?"set"===e.type&&e.isAll?"all":"object"===e.type&&z.test(e.kind)?"plain":e.type:"url"}
const W=/(?:kubectl(?:[-_.]?v?\d[\d.]{0,9})?|(?:^|[\\/])(?:k|oc|kubecolor))(?:\.exe)?$/i,q=/^(?:(?:.*\/)?(?:sudo|env|command|exec|time|microk8s|k3s|k0s|minikube)|-E|--)$/,G=/^(?:\$|run:|cd|echo|exit|export|helm|k0s|k3s|microk8s|minikube|sleep|sudo|timeout)$/
;function H(e){const t=e.find(e=>!q.test(e)&&"export"!==e)??"",n=/^([A-Z_][A-Z\d_]*|\w+_proxy)=/.exec(t)?.[1];if(void 0===n)return
;const s="KUBECONFIG"===n?"Use the kubeconfig input":"Set it in the step's env";return new r.dz(`${(0,
h.hD)(`${n}=\u2026`)} needs a shell, and none reads this text. ${s}, and remove it here.`)}function K(e){const t=e.replace(/(=|^-\w(?=.)).*/s,"$1\u2026")
;return new r.dz(`${(0,h.hD)(t)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`)}function Z(e){const t=H(e)
;if(t)throw t;const n=e.map((t,n)=>t.startsWith("-")||(0,m.ac)(e[n-1]??"")?"":t),r=n.findIndex(e=>W.test(e)),s=n.slice(r+1).find(Boolean)??""
;if(!n[0]||r<1||!/^(?:wait|rollout)$/i.test(s))return e;const o=e.slice(0,r).find(e=>!q.test(e));if(void 0!==o)throw K(o);return e.slice(r)}
function Y([e="",t]){return W.test(e)&&(!e.includes("/")||!1===t?.includes("/"))}function V(e,t){const[n=""]=e;if(G.test(n))throw K(n)
;const s=Y(e),o=s||"kube-await"===n?e.slice(1):e,[i="",a="",c]=o.map(e=>e.toLowerCase()),u=new Map(t);if("rollout"===i&&"status"===a)return J(u),{
operands:o.slice(2),flags:u};const l="wait"===a&&(o.length>3&&u.has("--for")||(0,h.au)(i,["kubectl"]))
;if(!s&&(l||"rollout"===a&&"status"===c))throw new r.dz(`${(0,h.hD)(i.replace(/=.*/s,"=\u2026"))} is not a known command. Did you mean kubectl?`)
;if(u.has("--watch"))throw new r.dz("--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.")
;if("wait"===i)return u.has("--filename")&&!u.has("--recursive")&&u.set("--recursive",["true"]),{operands:o.slice(1),flags:u};if(s){
const e="rollout"===i?`${i} ${a}`:i;throw new r.dz(`${(0,h.hD)(`kubectl ${e}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.`+(0,
h.au)(e,["wait","rollout status"]))}return{operands:o,flags:u}}function J(e){if("0"!==((0,
m.RP)(e,"--revision")??"0"))throw new r.dz("--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.")
;e.delete("--revision"),0===(0,d.zc)((0,m.RP)(e,"--timeout"),"--timeout")&&e.set("--timeout",["-1"]),"false"===(0,m.RP)(e,"--watch")&&e.set("--timeout",["0"])}
var Q=n(6614),X=n(7175)
;const ee=["ready","outcome","ingress-ip","ingress-hostname","ingress-address","cert-status","domains","results","results-file"],te=e=>e.toLowerCase().replaceAll("-","_")
;function ne(e){const[,t,n]=/^([^={]*)=(.+)$/s.exec(e)??[];if(void 0===t||void 0===n)throw new r.dz(`${(0,
h.hD)(e)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`);if(!/^[A-Za-z_][\w-]{0,99}$/.test(t)||"__proto__"===t)throw new r.dz(`${(0,
h.hD)(t)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`);const s=(0,f._n)(n.replace(/^jsonpath=/i,"")),o=(0,
Q.compilePath)(s);return{name:t,path:s,read:e=>(0,X.exportedValue)(o(e))}}function re(e,t){const n=new Map(ee.map(e=>[te(e),`the built-in output ${e}`]))
;for(const{line:s,expectation:o}of e)for(const{name:e}of o.exports){const o=n.get(te(e));if(o)throw new r.dz(`${t(s)}: --export: ${(0,
h.hD)(e)} is taken by ${o}. Choose another name.`);n.set(te(e),`the export ${e} on line ${s}`)}}const se=5e4;function oe(e){
const t=e=>`resources, line ${e}`,n=(0,f.uz)((0,f.vc)(e,"resources"));let s=0;const o=n.map(e=>{const n=(0,r.MZ)(t(e.number),()=>ae(e));if(s+=n.subjects.length,
s>se)throw new r.dz(`resources names more than the limit of ${se} objects.`);return n});return re(o,t),o}function ie(e){(0,f.Nv)(e.join(" ").length,"Target")
;const t=(0,r.MZ)("Target",()=>ae({number:1,words:e}));return re([t],()=>"Target"),t}function ae(e){const t=ce(e),[n,...s]=t
;if(void 0===n||s.length>0||!/^\S+\s+\S/.test(n))return ue(t,e.number);const[o,i]=(0,f.uz)((0,f.vc)(n,"The argument"))
;if(i)throw new r.dz("One argument holds several lines. Give them with --resources FILE.");return ue(o?ce(o):[],e.number)}function ce({words:e,fault:t}){
const n="-"===e[0]?e.slice(1):e;if(!t)return n;throw n.forEach(f.$Y),H(n)??n.map(m.Of).find(Boolean)??t}function ue(e,t){const n=(0,
m.uW)(Z(e)),{operands:s,flags:o}=V(n.operands,n.flags);s.concat([...o].flatMap(([e,t])=>p.Wg[e].isFreeText?[]:t)).forEach(f.v$);const i=(0,
m.RP)(o,"--namespace"),a={line:t,subjects:$(s,o),expectation:le(o),namespace:void 0===i||(0,m.Mp)(o,"--all-namespaces")?void 0:(0,g.oO)(i),context:(0,
m.RP)(o,"--context"),timeoutMs:(0,d.zc)((0,m.RP)(o,"--timeout"),"--timeout"),revision:(0,m.RP)(o,"--revision"),skips:(0,
g.KE)(o.get("--skip")??[],"--skip").map(e=>(0,r.MZ)("--skip",()=>(0,g.l9)(e))),shallow:(0,m.Mp)(o,"--shallow"),drain:o.has("--drain")?(0,
m.Mp)(o,"--drain"):void 0,ignoresGeneration:(0,m.Mp)(o,"--ignore-generation")||void 0,showsLogs:(0,m.Mp)(o,"--logs")||void 0,probe:(0,w.u5)({
mode:o.get("--probe")??[],hosts:o.get("--probe-host")??[],path:o.get("--probe-path")??[],statuses:o.get("--expect-status")??[],texts:o.get("--expect-text")??[]
})};return U(a,o),a}function le(e){const t=(t,n)=>(e.get(t)??[]).map(e=>(0,r.MZ)(t,()=>n(e.trim()))),n=t("--for",a.zB),s=t("--fail-when",a.zB);return(0,
a.zV)(n,s),{conditions:n,failWhen:s,images:t("--image",l.cd),exports:t("--export",ne)}}async function de(e,t=[]){
const{resources:n,conditions:s,pulumiStack:l,rules:d,drain:f,...h}=(0,u.T)(e);(d.trim()||/cel/i.test([s,n,...t].join()))&&await(0,i.prepareCel)()
;const p=[...t.length>0?[ie(t)]:[],...oe(n),...l?[ie([`--pulumi-stack=${l}`])]:[]]
;if(0===p.length)throw new r.dz('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.');return{...h,targets:he(p,(0,
a.WN)(s)).map(e=>f?{...e,drain:e.drain??"input"}:e),rules:d.trim()?(0,c.parseRules)(d):[],budget:new o.__}}function fe(e){
return"path"===e.type?O(e.path):"site"!==e.type&&!(0,s.W)(e)}function he(e,t){if(0===t.length)return e
;const n=e=>0===e.expectation.conditions.length&&e.subjects.some(fe)
;if(!e.some(n))throw new r.dz("conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members of a file, release or stack. Remove it, or name the objects.")
;const s=t.some(({form:e})=>"delete"===e)&&e.filter(n).find(({expectation:e})=>e.exports.length+e.images.length>0)
;if(s)throw new r.dz(`resources, line ${s.line}: --export and --image cannot go with the condition "delete".`);return e.map(e=>n(e)?{...e,expectation:{
...e.expectation,conditions:t}}:e)}var pe=n(8474),me=n(8500),ge=n(8871),we=n(624),ye=n(1143),be=n(8706),$e=n(9606),ve=n(5114);const ke=new Map(Object.entries({
gcp:"gke-gcloud-auth-plugin",azure:"kubelogin"}));async function xe(e,t){const{server:r,cluster:s,user:o}=e
;if("http:"===r.protocol)return()=>Promise.resolve({});const i=await Se(o,t);if(o.exec&&!i.authorization&&!i.cert){
const{pluginSource:e}=await n.e(589).then(n.bind(n,589));return e(o.exec,{...t,cluster:s})}if(o.authProvider&&!i.authorization){Te((0,
be.$6)(o.authProvider,"name"));const{oidcSource:e}=await n.e(799).then(n.bind(n,8799)),r=await e((0,be.$5)(o.authProvider,"config"),t);return async e=>({...i,
...await r(e)})}if(!(o.tokenFile??o.certFile))return()=>Promise.resolve(i);let a=i;return async()=>(a=await Se(o,t).catch(()=>a),{...a,expiresAt:Date.now()+2e4
})}function Ae({user:e}){const t=[e.tokenFile,e.keyFile].flatMap(e=>e?`the file ${(0,$e.pS)(e)}`:[]),n=URL.parse((0,
be.$6)(e.authProvider,"config","idp-issuer-url"));return[...t,e.exec&&`the credential plugin ${(0,
ve.NQ)(e.exec)}`,n&&`the OIDC provider ${n.origin}`].filter(Boolean).join(" and ")||"what its kubeconfig holds, and no plugin"}function Me(e){
const t=Object.entries(e.impersonateExtra??{}),n=[["Impersonate-User",[e.impersonateUser]],["Impersonate-Uid",[e.impersonateUid]],["Impersonate-Group",e.impersonateGroups??[]],...t.map(([e,t])=>[`Impersonate-Extra-${encodeURIComponent(e)}`,t])],r=e=>e?Buffer.from(e).toString("latin1"):[],s=n.map(([e,t])=>[e,t.flatMap(r)])
;return Object.fromEntries(s.filter(([,e])=>e.length>0))}async function Se(e,{mask:t}){const n=`of user "${e.name}"`,s=await(0,
$e.Je)(`the client certificate ${n}`,e.certData,e.certFile),o=s&&await(0,$e.Je)(`the client key ${n}`,e.keyData,e.keyFile);t(o);const i=s&&o&&(0,$e.h)(s,o)
;if(i)throw new r.dz(`Cannot use the client certificate ${n}: ${i}.`);return{authorization:await Ee(e,t),cert:s,key:o}}async function Ee(e,t){let n=e.token
;if(e.tokenFile)try{if(n=await(0,$e.nd)(e.tokenFile,`the token file ${(0,$e.pS)(e.tokenFile)}`),
!n.trim())throw new r.dz(`The token file ${e.tokenFile} is empty.`)}catch(t){if(!e.token)throw t;n=e.token}
if(!n)return e.username&&`Basic ${Buffer.from(`${e.username}:${e.password??""}`).toString("base64")}`;t(n);const s=(0,ye.CM)(n);if(s)return s
;throw new r.dz("The token has a line break or another character that no token has. Store it as one line.")}function Te(e){if("oidc"===e)return
;const t=ke.get(e)??"an exec plugin";throw new r.dz(`The kubeconfig uses the auth-provider "${e}", which kubectl does not support either. Use ${t} instead.`)}
var Ce=n(8947),je=n(4122),Ie=n(3024),Oe=n(7030),Le=n(6760);const ze=/\b(apiVersion|clusters|contexts|users)"?\s?:/,Re=e=>"auto"===e.trim().toLowerCase()
;async function Ne(e){const t=await(Re(e.kubeconfig)?Pe(e):De(e));return{currentContext:t.find(e=>e.currentContext)?.currentContext??"",
contexts:t.flatMap(e=>e.contexts),clusters:t.flatMap(e=>e.clusters),users:t.flatMap(e=>e.users)}}const Fe=e=>[e,(0,$e.Ey)(e)].find(e=>ze.test(e))
;async function De(e){const t=e.kubeconfig.trim(),n=Fe(e.kubeconfig);if(n)return[(0,ve.DU)(n,"the kubeconfig",e.workingDirectory)];const s=(0,
$e.Jf)(t,e),o=s?[s]:Ue(t,e);if(o.length>0)return _e(o)
;if("[secret]"===t)throw new r.dz('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.');throw(0,
$e.mX)("kubeconfig","a kubeconfig in YAML, JSON or base64",t,e)}async function Pe(e){const t=e.env.KUBECONFIG?.trim();if(t){const n=Ue(t,e)
;if(n.length>0)return _e(n);const s=(0,$e.nO)(t)?` (${t})`:""
;throw new r.dz(`The KUBECONFIG variable names no file that exists${s}. It takes paths; give the text of a kubeconfig as \`kubeconfig\`.`)}const n=(0,
$e.Jf)("~/.kube/config",e);if(n)return _e([n]);const s=await Be(e.env);if(s)return[s]
;throw new r.dz("No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.")
}function Ue(e,t){return e.split(Le.delimiter).flatMap(e=>e?(0,$e.Jf)(e,t)??[]:[])}async function _e(e){const t=[];for(const n of e){
const e=`the kubeconfig ${n}`,r=await(0,$e.nd)(n,e);t.push((0,ve.DU)(Fe(r)??r,e,(0,Le.dirname)(n)))}return t}
async function Be(e,t="/var/run/secrets/kubernetes.io/serviceaccount"){const{KUBERNETES_SERVICE_HOST:n,KUBERNETES_SERVICE_PORT:r}=e;if(!n||!r||!(0,
Ie.existsSync)((0,Le.join)(t,"token")))return;const s=(0,Le.join)(t,"namespace"),o=e.POD_NAMESPACE??((0,Ie.existsSync)(s)?await(0,
$e.nd)(s,s):""),i="in-cluster",a=`https://${(0,Oe.isIPv6)(n)?`[${n}]`:n}:${r}`,c={"current-context":i,contexts:[{name:i,context:{cluster:i,user:i,
namespace:o.trim()}}],clusters:[{name:i,cluster:{server:a,"certificate-authority":"ca.crt"}}],users:[{name:i,user:{tokenFile:"token"}}]};return(0,
ve.DU)(JSON.stringify(c),"the service account",t)}function We(e,t){const n=[t.context,e.currentContext].find(Boolean)
;if(!n)throw new r.dz(`The kubeconfig has no current context. Set \`context\`. ${Ze("context",e.contexts)}`)
;const s=Ke("context",n,e.contexts),o=Ke("cluster",[t.cluster].find(Boolean)??s.cluster,e.clusters),i=s.user?Ke("user",s.user,e.users):{name:""
},a=He(o.server,`The server of the kubeconfig's cluster "${o.name}"`);return Ye(o,i),{label:n,namespace:s.namespace??"default",server:a,cluster:o,user:i}}
function qe(e){const[t,n,s]=[e.server,e.token,e.caCert].map(e=>e?.trim());if(!t){if(!n&&!s)return
;throw new r.dz(`\`${n?"token":"ca-cert"}\` needs \`server\`: it is never used with the server of a kubeconfig. If \`server\` comes from a secret, check that the secret is set.`)
}if(!Re(e.kubeconfig))throw new r.dz("Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.");const o=He(t,"`server`")
;if("http:"===o.protocol&&(n||s))throw new r.dz("`server` must start with https:// when `token` or `ca-cert` is given.");const i=o.host;return{label:i,
namespace:"default",server:o,cluster:{name:i,server:o.href,skipTLSVerify:!1,...s?Ge(s,e):{}},user:{name:i,token:n?.replace(/^Bearer\s+/i,"")}}}function Ge(e,t){
const n=[e,(0,$e.Ey)(e)].find(e=>e.includes("-----BEGIN "));if(n)return{caData:Buffer.from(n).toString("base64")};const r=(0,$e.Jf)(e,t);if(r)return{caFile:r}
;throw(0,$e.mX)("ca-cert","a certificate in PEM or base64 of PEM",e,t)}function He(e,t){const n=URL.parse(e.includes("://")?e:`https://${e}`)
;if(!n||!["https:","http:"].includes(n.protocol)||n.username||n.password||n.search||n.hash)throw new r.dz(`${t} must be a URL such as https://host:6443, without a password or a query.`)
;return n}function Ke(e,t,n){const s=n.find(e=>e.name===t);if(s)return s
;if(t.length>253||t.includes("\n"))throw new r.dz(`The ${e} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)
;const o=n.map(e=>e.name),i=(0,h.pA)(t,o),a={context:", or it names no cluster",cluster:", or it has no server"}[e]??"",c=i?` Did you mean "${i}"?`:""
;throw new r.dz(`The kubeconfig has no ${e} "${t}"${a}.${c} ${Ze(e,n)}`)}function Ze(e,t){const n=[...new Set(t.map(e=>e.name))]
;if(0===n.length)return`It has no ${e}s.`;const r=n.length>20?` and ${n.length-20} more`:"";return`Its ${e}s: ${n.slice(0,20).join(", ")}${r}.`}
function Ye(e,t){
const n=`cluster "${e.name}"`,s=`user "${t.name}"`,o=Object.keys(t.impersonateExtra??{}),i=[[e.caData&&e.caFile,`${n} has both certificate-authority and certificate-authority-data`],[e.skipTLSVerify&&(e.caData??e.caFile),`${n} has both a certificate authority and insecure-skip-tls-verify`],[t.certData&&t.certFile,`${s} has both client-certificate and client-certificate-data`],[t.keyData&&t.keyFile,`${s} has both client-key and client-key-data`],[(t.certData??t.certFile)&&!(t.keyData??t.keyFile),`${s} has a certificate but no key`],[t.token&&(t.username??t.password),`${s} has both a token and a username or password`],[t.exec&&t.authProvider,`${s} has both exec and auth-provider`],[!t.impersonateUser&&[t.impersonateUid,t.impersonateGroups?.length,o.length].some(Boolean),`${s} has as-groups, as-uid or as-user-extra without as`]].find(([e])=>e)
;if(i)throw new r.dz(`The kubeconfig's ${i[1]}.`)}async function Ve(e){
if(""===e.kubeconfig.trim())throw new r.dz("`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.")
;const t=new Set,n=(n="")=>{for(const r of(0,ge.JF)(n))t.has(r)||e.onSecret(r),t.add(r)},s={env:e.env,mask:n},o=qe(e);if(o){n(o.user.token)
;const e=new r.dz("A context needs a kubeconfig, and none is read when `server` is given. Remove one.");return{
connect:({context:t})=>t?Promise.reject(e):Je(o,s)}}const i=await Ne(e),{contexts:a,clusters:c,users:u}=i;for(const{name:e}of[...a,...c,...u])t.add(e)
;for(const{namespace:e}of a)t.add(e);for(const e of(0,ve.VY)(i))n(e);return{connect:async e=>Je(We(i,e),s)}}async function Je(e,t){
const{server:n,cluster:r,user:s}=e,o=await(0,$e.AS)(`the certificate authority of "${r.name}"`,r.caData,r.caFile),i=(0,Ce.iJ)(n,r.proxyUrl,t.env),a=await xe({
...e,cluster:{...r,ca:o}},t),c={ca:o,skipVerify:r.skipTLSVerify,serverName:r.tlsServerName},u=new je.o({server:n,proxy:i,...c},{
mayMultiplex:!t.env.DISABLE_HTTP2}),l=new AbortController,d=new ye.a5(()=>Xe(()=>a(l.signal),l.signal)),f=n.pathname.replace(/\/+$/,""),h={...Me(s),
...!r.disableCompression&&{"Accept-Encoding":"gzip"}};return{server:n.origin+f,description:`${u.where} with ${Ae(e)}`,label:e.label,namespace:e.namespace,
multiplexed:u.multiplexed,connectAhead:()=>(d.current().then(e=>u.connectAhead(e)).catch(()=>{}),(0,me.setImmediate)()),
async get(e,{accept:t,signal:n,idleMs:r}){if(/^[^?]*\/\.\.?([/?]|$)/.test(e))throw new we.v("fatal",'No object can have the name "." or "..".')
;const s=s=>u.send({path:f+e,headers:{...h,Accept:t},credential:s,signal:n,idleMs:r}),o=await Xe(()=>d.current(),n),i=await s(o);if(401!==i.status)return i
;const a=await Xe(()=>d.replace(o),n).catch(e=>{throw i.discard(),e});return(0,ye.cw)(a,o)?i:(i.discard(),s(a))},dropIdleSockets(){u.dropIdleSockets()},close(){
l.abort(),u.close()}}}const Qe=()=>new we.v("credential","The credential had not arrived when the request was cancelled.");function Xe(e,t){
return t.aborted?Promise.reject(Qe()):new Promise((n,r)=>{(0,pe.setMaxListeners)(0,t);const s=(0,pe.addAbortListener)(t,()=>{r(Qe())})
;e().then(n,r).finally(s[Symbol.dispose])})}var et=n(4333),tt=n(3798),nt=n(8525);function rt(e){
const t=e.flatMap(({subjects:e})=>e).find(e=>"path"===e.type&&e.url);if("path"!==t?.type||!t.url)return;const{origin:n,pathname:r}=new URL(t.url)
;return n+(/^(.*?)\/apis?\//.exec(r)?.[1]??"")}class Clusters{used=[];#U;#_;#B=new Map;#W=new Map;#q=new Map;#G=new Set;constructor(e,t){this.#U=e,this.#_=t}
isChosen(e){const{kubeconfig:t,server:n,token:r,context:s}=this.#U;return"auto"!==t||[n,r,s,e.context].some(e=>void 0!==e)}isCertain(e,t){
return this.isChosen(e)||t.every(({kubeconfig:e=""})=>Fe(e))}async connectAhead(){
const{targets:e,kubeconfig:t,context:n}=this.#U,r=e.find(({subjects:e})=>"site"!==e[0]?.type)
;if(!r||e.some(({provider:e,subjects:t})=>void 0!==e||t.some(nt._)))return;const s=await this.#H(t,{context:r.context??n});await s.connectAhead()}
async forLine(e,t=[]){const[n]=t;if(!n||this.isChosen(e))return this.#K(await this.#H(this.#U.kubeconfig,{context:e.context??this.#U.context}))
;if(await this.#Z(t)>1)throw new r.dz(`resources, line ${e.line}: the stack spans clusters, so say which one with --context.`);return this.#Y(n)}
async forStack(e,t){const n=this.isChosen(e);if(n&&t.length>1&&await this.#Z(t)>1){const e=t.map(({label:e})=>e).join(", ")
;throw new r.dz(`The stack spans several clusters (providers ${e}), but one was given. Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the line to one cluster's objects with --component.`)
}const s=new Map;for(const r of t)s.set(r,await(n?this.forLine(e):this.#Y(r)));return s}names(){const e=this.used.map(({connection:e})=>e),t=new Map
;if(new Set(e.map(({server:e})=>e)).size<2)return t;for(const n of this.used){
const{connection:r}=n,{label:s,server:o}=r,i=e.some(e=>e.label===s&&e.server!==o),a=i?this.#W.get(r)??s:s,c=i&&[...t.values()].includes(a)
;t.set(n,c?`${a} (${n.id+1})`:a)}return t}close(){for(const e of this.#q.values())e.close()}async#Z(e){const t=new Set
;for(const n of e)t.add(await this.#V(n).then(({server:e})=>e,()=>n));return t.size}async#Y(e){const t=await this.#V(e)
;return!(e.kubeconfig??e.context??e.cluster)||this.#G.has(t)||(this.#G.add(t),this.#_.onNote(`The Pulumi provider "${e.label}" connects to ${t.description}.`)),
this.#K(t)}async#V(e){const{label:t,kubeconfig:n="auto",context:s,cluster:o,unreadable:i}=e,a=`Cannot tell the cluster of the Pulumi provider "${t}"`
;if(i)throw new r.dz(`${a}: ${i}. Export with --show-secrets, or give a kubeconfig.`);try{const e=await this.#H(n,{context:s,cluster:o},!1)
;return this.#W.has(e)||this.#W.set(e,t),e}catch(e){throw new r.dz(`${a}. ${(0,r.bD)(e)} If only the job that deployed had what it names, pass \`kubeconfig\`.`)
}}async#H(e,t,n=!0){const{workingDirectory:r,token:s,caCert:o,targets:i}=this.#U,a=this.#U.server??(void 0===s?void 0:rt(i)),c=n&&[a,s,o].some(Boolean)?{
server:a,token:s,caCert:o}:void 0,u=c?"":e,l=this.#B.get(u)??Ve({kubeconfig:e,...c,workingDirectory:r,env:process.env,onSecret:this.#_.onSecret})
;this.#B.set(u,l);const d=JSON.stringify([u,t.context,t.cluster]),f=this.#q.get(d)??await(await l).connect(t);return this.#q.set(d,f),f}#K(e){
const t=this.used.find(t=>t.connection===e);if(t)return t
;const{pollIntervalMs:n,rules:r,targets:s}=this.#U,o=![...r,...s.flatMap(({skips:e})=>e)].every(({kind:e})=>(0,
tt.isBuiltIn)(e)),i=new et.Cluster(this.used.length,e,n,o);return this.used.push(i),i}}var st=n(6906);async function ot(e,t){
const n=performance.now(),{signal:s=(new AbortController).signal,onSecret:o=()=>{},onNote:i=()=>{}}=t;let a;try{
const r=await de(e,t.words),c=t.amend?.(r)??r,u={...c,targets:c.targets.map(e=>(0,w.$_)(e,c.probe))};return a=new Clusters(u,{onSecret:o,onNote:i}),
s.aborted||await a.connectAhead(),await(0,st.runLines)(u,a,{...t,signal:s,onSecret:o,onNote:i},n)}catch(e){return{...s.aborted?{outcome:"cancelled"}:{
outcome:"error",error:(0,r.bD)(e)},elapsedMs:Math.round(performance.now()-n),resources:[],exports:[],warnings:[],logs:[]}}finally{a?.close()}}}),9826:((e,t,n)=>{
"use strict";n.d(t,{S:()=>c});var r=n(8706),s=n(2923),o=n(1740);const i=["onProgress","onNote","onLog"],a=[...o.l.map(({name:e})=>e),"signal",...i]
;function c(e){if(!(0,r.Ce)(e))return"waitFor takes an object of options, such as { resources: 'deployment/web' }."
;const t=Object.keys(e).find(e=>!a.includes(e));if(void 0!==t){const e=(0,s.pA)(t,a)
;return`Unknown option "${t}". ${e?`Did you mean "${e}"?`:`The options are ${a.join(", ")}.`}`}const{signal:n}=e
;if(void 0!==n&&!(n instanceof AbortSignal))return'The option "signal" must be an AbortSignal.';const o=i.find(t=>void 0!==e[t]&&"function"!=typeof e[t])
;return o&&`The option "${o}" must be a function.`}}),8025:((e,t,n)=>{"use strict";n.d(t,{p:()=>l})
;var r=n(9024),s=n(6847),o=n(8706),i=n(9958),a=n(362),c=n(7878),u=n(9826);async function l(e,t={},n=new c.S){const l=(0,u.S)(e);if(l)return{report:(0,
a._O)("error",0,l)};const{signal:d,onProgress:f,onNote:h,onLog:p,...m}=e,g=new AbortController,w=(e,t)=>{const n=t=>{g.abort({name:e,thrown:t})};try{
Promise.resolve(t()).catch(n)}catch(e){n(e)}},y=(0,i.H)(),b=await(0,r.R)(m,{...t,signal:d?AbortSignal.any([d,g.signal]):g.signal,onSecret:e=>{n.add(e)},
onNote:e=>{w("onNote",()=>h?.(n.redact(e)))},onLog:p&&(e=>{w("onLog",()=>p(n.redactLog(e)))}),onProgress:f&&(e=>{w("onProgress",()=>f(n.redactProgress(e)))})})
;y();const $=(0,o.at)(g.signal.reason,"thrown"),v=g.signal.aborted?{...b,outcome:"error",error:`${(0,o.$6)(g.signal.reason,"name")} threw: ${(0,s.bD)($)}`}:b
;return{report:n.redactReport(v),thrown:g.signal.aborted?{cause:$}:void 0}}}),6847:((e,t,n)=>{"use strict";n.d(t,{MZ:()=>s,bD:()=>r,dz:()=>InputError})
;class InputError extends Error{name="InputError"}function r(e){return e instanceof Error?e.message:String(e)}function s(e,t){try{return t()}catch(t){
throw t instanceof InputError?new InputError(`${e}: ${t.message}`):t}}}),5391:((e,t,n)=>{"use strict";n.d(t,{$E:()=>l,cd:()=>d,hw:()=>p,iI:()=>h,ib:()=>f})
;var r=n(6847),s=n(8706),o=n(2923)
;const i=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/,a=600,c=[["spec"],["spec","template","spec"],["spec","jobTemplate","spec","template","spec"]],u=100
;function l(e,t=s.at){return[...c.flatMap(n=>["containers","initContainers"].map(r=>t(e,...n,r))).flatMap(e=>(0,s.gT)(e).slice(0,u)),t(e,"spec")].map(e=>({
container:(0,s.$6)(t(e,"name")),image:(0,s.$6)(t(e,"image"))})).filter(({image:e})=>e)}function d(e){if(m(e))return e
;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026";throw new r.dz(`${(0,
o.hD)(e)} is not an image. ${t}.`)}function f(e,t){const[n,r]=[m(e),m(t)]
;return!(!n||n.repository!==r?.repository)&&(r.digest?n.digest===r.digest:(n.tag??(n.digest?void 0:"latest"))===(r.tag??"latest"))}function h(e,t){
const n=m(e)?.repository;return void 0!==n&&n===m(t)?.repository}function p(e,t){const[n,r]=[m(e),m(t)]
;return!n||!r||n.repository.split("/").at(-1)===r.repository.split("/").at(-1)&&(r.digest?n.digest===r.digest:void 0!==n.digest&&!n.tag||(n.tag??"latest")===(r.tag??"latest"))
}function m(e){const[,t,n,r]=(e.length<=a?i.exec(e):null)??[];if(void 0===t)return;return{
repository:t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,""),tag:n,digest:r}}}),8706:((e,t,n)=>{"use strict"
;function r(e){return"object"==typeof e&&null!==e&&!Array.isArray(e)}function s(e){try{return JSON.parse(e)}catch{return}}function o(e,...t){let n=e
;for(const e of t){if(!r(n)||!Object.hasOwn(n,e))return;n=n[e]}return n}function i(e,...t){const n=o(e,...t);return"string"==typeof n?n:""}function a(e,...t){
const n=o(e,...t);return"number"==typeof n?n:"string"==typeof n&&/^-?\d{1,15}$/.test(n)?Number(n):void 0}function c(e,...t){const n=o(e,...t)
;return Array.isArray(n)?n:[]}n.d(t,{$5:()=>l,$6:()=>i,Ce:()=>r,LU:()=>d,at:()=>o,gO:()=>f,gT:()=>c,i1:()=>u,qF:()=>s,tk:()=>a})
;const u=(e,...t)=>c(e,...t).filter(e=>"string"==typeof e);function l(e,...t){const n=o(e,...t);return r(n)?n:{}}function d(e){
return"object"==typeof e&&null!==e?Object.values(e):[]}function f(e){const t=[],n=[e];for(;n.length>0;){const e=n.pop();t.push(e)
;for(const t of d(e).toReversed())n.push(t)}return t}}),1687:((e,t,n)=>{"use strict";n.d(t,{$f:()=>p,F8:()=>s,H8:()=>g,I:()=>o,N6:()=>u,Oo:()=>$,VF:()=>a,
Vb:()=>c,Wy:()=>d,XF:()=>y,_V:()=>i,fy:()=>m,gS:()=>h,iP:()=>b,kz:()=>l,lW:()=>f,zI:()=>w});var r=n(8706);function s(e){
return e.slice(0,Math.max(0,e.indexOf("/")))}function o(e){return{group:s((0,r.$6)(e,"apiVersion")),kind:(0,r.$6)(e,"kind")}}function i({group:e,kind:t}){
return e?`${t}.${e}`:t}function a(e,t){const{group:n,kind:r}=o(e);return r===t.kind&&n===t.group}const c=e=>(0,r.$6)(e,"metadata","name"),u=e=>(0,
r.$6)(e,"metadata","namespace"),l=e=>(0,r.$6)(e,"metadata","uid"),d=(e,t)=>(0,r.$6)(e,"metadata","labels",t),f=(e,t)=>(0,
r.$6)(e,"metadata","annotations",t),h=e=>(0,r.tk)(e,"metadata","generation"),p=e=>a(e,{group:"",kind:"Secret"}),m=e=>Boolean((0,
r.at)(e,"metadata","deletionTimestamp")),g=e=>w(o(e),u(e),c(e));function w({group:e,kind:t},n,r){return{group:e,kind:t,namespace:n,name:r}}
const y=e=>`${i(e)} ${e.namespace} ${e.name}`,b=e=>(0,r.gT)(e,"metadata","ownerReferences").map(e=>(0,r.$6)(e,"uid"));function $(e){const t=(0,
r.gT)(e,"metadata","ownerReferences").find(e=>!0===(0,r.at)(e,"controller"));if(!t)return;return{...w({group:s((0,r.$6)(t,"apiVersion")),kind:(0,r.$6)(t,"kind")
},u(e),(0,r.$6)(t,"name")),uid:(0,r.$6)(t,"uid")}}}),533:((e,t,n)=>{"use strict";n.d(t,{GI:()=>r,SL:()=>o,Z_:()=>s})
;const r=e=>e?e.ip||e.hostname:"",s="it did not heal within failure-grace";function o({type:e}){return"object"===e||"release"===e||"path"===e||"probe"===e}}),
8871:((e,t,n)=>{"use strict";n.d(t,{CI:()=>l,JF:()=>d,o0:()=>u,pO:()=>Redactor})
;const r=4,s="secret|token|password|passphrase|(?:access|account|api|secret|private|storage)[-_]?key",o=new RegExp(`(?:${s})$`,"i"),i=new RegExp(String.raw`(?:${s}|auth|key-data)["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'?([^\s;&,']+))`,"gi"),a=/:\/\/[^\s:/@]*:([^\s/@]+)@/g,c=/^[-"'{}[\] ]*([A-Z]?[a-z]+|[A-Z]+|[\d.]+)?["'{}[\]:, ]*$/
;function u(e,t=[]){return[...t.flatMap((e,n)=>{const[,r,s=t[n+1]]=/^(--[\w-]+)(?:=(.*))?$/s.exec(e)??[];return r&&!s?.startsWith("--")?[[r,s]]:[]
}),...Object.entries(e)].flatMap(([e,t])=>t&&o.test(e)?t:[])}function l(e){
const t=[...e.matchAll(i),...e.matchAll(a)].map(([,e,t=""])=>void 0===e?t:e.replace(/\\(.)/g,(e,t)=>"n"===t?"\n":t)),n=[e,...t].flatMap(e=>e.split(/[\r\n]/)).map(e=>e.trim())
;return[...new Set(n)].filter(e=>e.length>=r&&!/^-----[A-Z ]+-----$/.test(e))}function d(e){return l(e).filter(e=>e.length>=16||e.length>=6&&!c.test(e))}
class Redactor{#J=new Map;constructor(e=[]){for(const t of e)this.add(t)}add(e){const t=e.slice(0,r);this.#J.set(t,(this.#J.get(t)??new Set).add(e))}redact(e){
if(0===this.#J.size)return e;let[t,n,s]=["",0,e.indexOf("\u2026")];for(let o=0;o+r<=e.length;o++){const i=this.#J.get(e.slice(o,o+r));if(!i)continue
;s>=0&&s<=o&&(s=e.indexOf("\u2026",o+1));const a=e.slice(o,Math.max(o,s));let c=0
;for(const t of i)c=Math.max(c,e.startsWith(t,o)?t.length:t.startsWith(a)?a.length:0);0!==c&&(o>=n&&(t+=`${e.slice(n,o)}***`),n=Math.max(n,o+c))}
return t+e.slice(n)}}}),5727:((e,t,n)=>{"use strict";n.d(t,{Gz:()=>i,J2:()=>r,hU:()=>a,rM:()=>o,rQ:()=>s,rs:()=>c});const r={http:80,https:443
},s=e=>e.trim().toLowerCase().replace(/\.$/,"");function o(e){
return e.length<=253&&e.split(".").every(e=>/^(?!-)[a-z\d_-]{1,63}(?<!-)$/.test(e))&&!/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(e)}
const i=e=>e.replace(/^[^.]+/,"*"),a=(e,t)=>e===t||e===i(t);function c({host:e,scheme:t,ports:[n]}){
if("tcp"!==t&&void 0!==n&&o(e))return`${t}://${e}${n===r[t]?"":`:${n}`}`}}),3081:((e,t,n)=>{"use strict";n.d(t,{K:()=>s,W:()=>r})
;const r=e=>"set"===e.type?!0===e.isAll:!["object","path","site"].includes(e.type),s=["true","dns","direct","proxied","false"]}),2923:((e,t,n)=>{"use strict"
;n.d(t,{HM:()=>c,TL:()=>u,TN:()=>o,au:()=>h,em:()=>w,hD:()=>f,hS:()=>i,kW:()=>a,ml:()=>d,pA:()=>g});var r=n(8232);const s=500;function o(e){
const t=e.replace(/\s+/g," ").trim();return t.length>s?`${t.slice(0,s)}\u2026`:t}function i(e,t){return`${e} ${t}${1===e?"":"s"}`}
const a=e=>e.replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`);function c(...e){return e.filter(Boolean).join(": ")}
const u=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`,l=120;function d(e,t=l){return(e.length>t?`${e.slice(0,t)}\u2026`:e).replace(/\s+/g," ")}
const f=e=>`"${d(e.replace(/^(https?:\/\/)[^/?]*@/i,"$1\u2026@").replace(/^(https?:\/\/[^?]*\?).+/is,"$1\u2026"))}"`;function h(e,t){const n=g(e,t)
;return n?` Did you mean ${n}?`:""}const p=e=>e.split("").sort().join("");function m(e,t){const n=(0,r.Io)(e,t);return 2===n&&p(e)===p(t)?1:n}function g(e,t){
const n=e.toLowerCase();let r,s=Math.max(2,Math.floor(n.length/3))+1;for(const e of t){const t=m(n,e.toLowerCase());t<s&&t<n.length&&([r,s]=[e,t])}return r}
function w(e){return/[.!?\u2026]$/.test(e)?e:`${e}.`}}),107:((e,t,n)=>{"use strict";n.d(t,{Cg:()=>c,Gc:()=>r,Ub:()=>s,f7:()=>i,gz:()=>o,hm:()=>u,k9:()=>a})
;const r=e=>({state:"ready",reason:e}),s=e=>({state:"pending",reason:e}),o=e=>({state:"failed",reason:e}),i=r("exists");function a(e,...t){
const n=[...e.warnings??[],...t].flatMap(e=>e?[e]:[]);return n.length>0?{...e,warnings:n}:e}function c(e,t){return a(void 0===e?.isTied?t:{...t,isTied:e.isTied
},...(e?.warnings??[]).filter(e=>!t.warnings?.includes(e)))}function u(e){
return e.find(({state:e,failsAfterMs:t})=>"failed"===e||void 0!==t)??e.find(({state:e})=>"pending"===e)??e[0]}}),9470:((e,t,n)=>{"use strict";n.d(t,{x:()=>r})
;const r="1.1.0"}),4990:((e,t,n)=>{"use strict";n.d(t,{__:()=>Budget,_3:()=>b,aC:()=>k,Rf:()=>$,Rb:()=>v,ay:()=>A});const r=require("node:vm")
;var s=n(6847),o=n(8706);const i=2e6,a=4e6,c=500,u=2,l=400,d=1e4,f=4,h=.5,p=10,m=1e3;let g,w,y={label:"",steps:0,characters:0,ms:0};class Budget{#Q=m
;#X=performance.now();meter(e){const t=.25*(performance.now()-this.#X);this.#Q=Math.min(m,Math.max(0,this.#Q)+t),g={reserveMs:this.#Q,spentMs:0};try{return e()
}finally{this.#Q-=Math.max(0,g.spentMs-h-(g.sizeMs??0)),this.#X=performance.now(),g=void 0}}}function b(e,t,n){const r=`${(0,o.$6)(t,"kind")} ${(0,
o.$6)(t,"metadata","name")}`.trim();y={label:r?`${r}: ${e}`:e,steps:0,characters:0,ms:0};const i=n();if($(0),!g)return i;if(g.spentMs+=Math.max(y.ms,y.steps/d),
g.spentMs<=h)return i;if(g.sizeMs??=(0,o.gO)(t).reduce((e,t)=>e+v(t),0)*p/d,g.spentMs<=h+g.sizeMs+g.reserveMs)return i
;throw new s.dz(`${y.label} is too costly for so many objects or changes: the run's expressions have used up their reserve of ${m} ms. Simplify it.`)}
function $(e,t=0){if(y.steps+=e,y.characters+=t,y.steps<=i&&y.characters<=a)return;const n=y.steps>i?`${i} values`:`${a} characters`
;throw new s.dz(`${y.label} needs more than the limit of ${n} on one object. Simplify it.`)}const v=e=>1+("string"==typeof e?e.length/32:0);function k(e){
for(const t=[e];t.length>0;){const e=t.pop()
;if("string"==typeof e)$(v(e),e.length);else if(e instanceof Uint8Array)$(f,e.length);else if("object"==typeof e&&null!==e){
const n=Array.isArray(e)?e:(e instanceof Map?[...e]:Object.entries(e)).flat();$(f+n.length);for(const e of n)t.push(e)}}return e}function x(e){
const{user:t,system:n}=process.cpuUsage(e);return(t+n)/1e3}function A(e){const{script:t,context:n}=w??={script:new r.Script("work()"),context:(0,
r.createContext)()},{label:i,steps:a,characters:d}=y;n.work=()=>{y={label:i,steps:a,characters:d,ms:0}
;const[t,n]=[performance.now(),process.cpuUsage()],r=e(),s=performance.now()-t;return y.ms+=s>h/10?Math.min(s,x(n)):s,r};try{for(let[e,r]=[0,c];e<u;){
const s=process.cpuUsage();try{return t.runInContext(n,{timeout:r,displayErrors:!1})}catch(e){if("ERR_SCRIPT_EXECUTION_TIMEOUT"!==(0,o.$6)(e,"code"))throw e}
x(s)>=l?e++:r*=2}}finally{n.work=void 0}
throw new s.dz(`${i} takes more than the limit of ${c} ms on one object. Nest fewer loops, or simplify its regular expression.`)}}),4071:((e,t,n)=>{"use strict"
;n.d(t,{D5:()=>w,WN:()=>m,zB:()=>p,zV:()=>A});var r=n(6847),s=n(2923),o=n(2340),i=n(7309),a=n(6614),c=n(7175)
;const u=["ready","create","delete","address"],l=["condition=","jsonpath=","cel="],d=["True","False","Unknown"],f=/^[A-Za-z0-9][\w./:-]{0,315}$/,h=/\s(?:-[nlA]|--(?:all|all-namespaces|namespace|selector|field-selector|timeout|for))(?:[\s=]|$)/
;function p(e,t=a.compilePath){const n=(0,o._n)(e),s=u.find(e=>e===n.toLowerCase());if(s)return{form:s,text:s}
;const c=n.indexOf("="),[d,f]=c<0?[n,""]:[n.slice(0,c).trim(),n.slice(c+1).trim()];for(const e of[d,(0,o._n)(f)])(0,o.$Y)(e);const h=d.toLowerCase()
;if(l.includes(`${h}=`)&&!f)throw new r.dz(`Something must follow ${h}=.`);return"condition"===h?v(f):"jsonpath"===h?y(f,t):"cel"===h?{form:h,text:`cel=${(0,
o._n)(f)}`,test:(0,i.celTest)((0,o._n)(f))}:(k(d,c<0?void 0:f),v(n))}function m(e){const t=[];let n="";for(const[s,i]of[...(0,
o.vc)(e,"conditions"),""].entries()){const e=g(i);if(e.endsWith("\\")){n+=e.slice(0,-1);continue}const a=`${n}${e}`.trim().replace(/^-\s+/,"");if(n="",
!a)continue;const c=(0,o._n)(a).replace(/^--for(?:=|\s+)/,"");t.push((0,r.MZ)(`conditions, line ${s+1}`,()=>w(c)))}return(0,r.MZ)("conditions",()=>{A(t,[])}),t}
function g(e){for(const{0:t,index:n}of e.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g))if("#"===t)return e.slice(0,n);return e}function w(e,t){
const n=e.replace(/"[^"]*"|'[^']*'/g,"")
;if(/^jsonpath=/i.test(e)&&h.test(n))throw new r.dz("The condition is followed by flags. Move them to a target line, with the condition after --for.")
;return p(e,t)}function y(e,t){const{path:n,rest:i}=b((0,o._n)(e)),a=t(n);if(/^(?:[!<>]|==)/.test(i))throw new r.dz(`${(0,
s.hD)(n)} can only be followed by one "=". To compare in other ways, use cel=.`)
;if(i&&!i.startsWith("="))throw new r.dz(`Only "=VALUE" can follow the path ${(0,s.hD)(n)}.`);const u=i?(0,o._n)(i.slice(1)):void 0
;if(""===u)throw new r.dz(`No value follows ${(0,s.hD)(`${n}=`)}. Leave out the "=" to wait for any value.`);return void 0!==u&&o.TZ.exec(u)?.[0]===u&&(0,
o.v$)(u),{form:"jsonpath",text:`jsonpath=${n}${void 0===u?"":`=${u}`}`,test:e=>(0,c.observeMatches)(e,n,a(e),u)}}function b(e){const t=/^['"]/.exec(e)?.[0]??""
;let n="{"===e[t.length]?(0,o.xH)(e,t.length):$(e);n<0?n=$(e):t&&e[n]===t&&n++;const r=e.slice(0,n).trim(),s=t&&r.endsWith(t)?r.slice(1,-1):r;return{
path:'"'===t?s.replaceAll('\\"','"'):s,rest:e.slice(n).trim()}}function $(e){let t=0;for(let n=0;n<e.length;n++){const r=e.charAt(n)
;if("["===r)t++;else if("]"===r)t--;else if(t<=0&&"=!<>".includes(r))return n}return e.length}function v(e){(0,o.v$)(e);const t=(0,
o._n)(e),[,n="",i]=/^(\S+)\s+(\S.*)$/s.exec(t)??[];if(void 0!==i&&!n.endsWith("=")&&!/^[=|&,]|^(?:or|and)\s/i.test(i)){
const e=i.includes("--for")?"Give each condition a line of its own.":`As a target line, that is: ${(0,
s.ml)(i.replace(/(--(?:token|password))[=\s]\s*\S*/g,"$1"))} --for=condition=${(0,s.ml)(n)}`
;throw new r.dz(`A condition's type is one word, but more follows ${(0,s.hD)(n)}. ${e}`)}const[a="",c="True",...u]=t.split("=").map(o._n)
;if(!f.test(a)||!f.test(c)||u.length>0)throw new r.dz(`${(0,
s.hD)(t)} is not TYPE or TYPE=STATUS, as in condition=Ready. Repeat --for for "and"; use cel= for "or" and "not".`);const l=(0,s.pA)(c,d)
;if(l&&l.toLowerCase()!==c.toLowerCase())throw new r.dz(`${(0,s.hD)(c)} is not a condition's status. Did you mean ${l}?`);const h=l??c;return{form:"condition",
text:`condition=${a}${"True"===h?"":`=${h}`}`,type:a,status:h}}function k(e,t){
if(/^[{.]/.test(e))throw new r.dz(`A path needs its prefix. Did you mean jsonpath=${(0,s.ml)(e)}\u2026?`);if(void 0===t){
const t=/^(?:deleted|deletion|removed|gone)$/.test(e)?"delete":/^(?:exists?|creation)$/.test(e)?"create":e,n=/^[a-z]/.test(e)?(0,s.au)(t,u):""
;if(n)throw new r.dz(`Unknown condition ${(0,s.hD)(e)}.${n} For a type of that name, write condition=${(0,s.ml)(e)}.`)}else if(!d.some(e=>e.toLowerCase()===(0,
o._n)(t.split(/\s/,1)[0]??"").toLowerCase())){const t=(0,s.au)(`${e}=`,l)||` It is one of ${[...u,...l].join(", ")}.`;throw new r.dz(`Unknown condition ${(0,
s.hD)(`${e}=\u2026`)}.${t}`)}}const x="All conditions must hold together";function A(e,t){
if(e.some(({form:e})=>"delete"===e)&&e.some(({form:e})=>"delete"!==e))throw new r.dz(`${x}, and nothing else can hold with delete.`);const n=new Map
;for(const{subject:t,value:o}of e.flatMap(M)){if((n.get(t)??o)!==o)throw new r.dz(`${x}, but ${(0,s.hD)(t)} is given two values. For "or", use cel=.`)
;n.set(t,o)}
if("true"===n.get("condition=complete")&&"true"===n.get("condition=failed"))throw new r.dz(`${x}, and condition=complete and condition=failed never do. Plain job/NAME waits until the Job is complete, and fails as soon as it has failed.`)
;for(const e of t){if(u.some(t=>t===e.form))throw new r.dz(`--fail-when takes condition=, jsonpath= or cel=, not ${e.form}.`)
;const t=M(e).find(({subject:e,value:t})=>n.get(e)===t);if(t)throw new r.dz(`--for and --fail-when ask the same of ${(0,s.hD)(t.subject)}.`)}}function M(e){
if("condition"===e.form)return[{subject:`condition=${e.type.toLowerCase()}`,value:e.status.toLowerCase()}];if("jsonpath"!==e.form)return[]
;const{path:t,rest:n}=b(e.text.slice(9));return n?[{subject:t,value:n}]:[]}}),1740:((e,t,n)=>{"use strict";n.d(t,{l:()=>p,T:()=>m})
;var r=n(3024),s=n(6760),o=n(6847),i=n(2923),a=n(8706),c=n(5839);const u=e=>(0,a.Ce)(e)&&"exportConfig"in e;function l(e){
const t=JSON.parse(e.exportConfig()),n=(0,a.gT)(t,"users")
;if((0,a.gT)(e,"custom_authenticators").length>0)throw new o.dz("kubeconfig is a KubeConfig with an authenticator of its own. Give its user a token instead.")
;if("AllowAll"!==((0,a.$6)(e,"execAuth","policy","credentialPluginPolicy")||"AllowAll")&&n.some(e=>(0,
a.at)(e,"user","exec")))throw new o.dz("kubeconfig is a KubeConfig that restricts exec plugins. To allow them, pass its exportConfig().");return{...t,
users:n.map(e=>{const t=(0,a.$6)(e,"user","auth-provider","config","tokenFile"),n={...(0,a.$5)(e,"user"),"auth-provider":void 0,tokenFile:t};return t?{name:(0,
a.at)(e,"name"),user:n}:e})}}var d=n(7844),f=n(2730);const h={resources:{read:c.Mn},conditions:{read:c.Mn,arity:"many"},timeout:{read:c.zc,unit:"Ms"},
kubeconfig:{read:function(e="auto",t){if(u(e))return JSON.stringify(l(e));if((0,a.Ce)(e)&&!("then"in e)&&!("apply"in e))return JSON.stringify(e);const n=(0,
c.Qq)(e,t)??"";return"auto"===n.toLowerCase()?"auto":"string"==typeof e&&n.includes("\n")?e:n}},context:{read:c.Qq},namespace:{read:function(e,t){const n=(0,
c.Qq)(e,t);return n&&(0,o.MZ)(t,()=>(0,d.oO)(n))},aliases:["-n"]},server:{read:c.Qq,aliases:["-s"]},token:{read:c.Qq},caCert:{read:c.Qq,
aliases:["--certificate-authority"]},pulumiStack:{read:c.Qq,arity:"line"},workingDirectory:{read:function(e,t){if((0,r.statSync)(e,{throwIfNoEntry:!1
})?.isDirectory())return(0,s.resolve)(e);throw new o.dz(`${t} "${e}" is not a directory. Is the repository checked out?`)},default:"."},probe:{read:f.Ek,
default:"false",arity:"line"},drain:{read:c.Wb,default:"false",arity:"line"},stableFor:{read:c.p0,default:"0s",unit:"Ms"},failFast:{read:c.Wb,default:"true",
arity:"switch"},failureGrace:{read:c.p0,default:"5m",unit:"Ms"},pollInterval:{read:(e,t)=>(0,c.p0)(e,t,10),default:"1s",unit:"Ms"},rules:{read:c.Mn},logLines:{
read:(e,t)=>(0,c.U9)(e,t,1e3),default:"0"}},p=Object.entries(h).map(([e,t])=>{const n=(0,i.kW)(e);return{...t,name:e,input:n,flags:[`--${n}`,...t.aliases??[]]}
});function m(e){const t=p.map(({name:t,unit:n="",input:r,read:s,default:o})=>[t+n,s(void 0===o?e[t]:(0,c.Qq)(e[t],r)??o,r)]);return Object.fromEntries(t)}}),
9237:((e,t,n)=>{"use strict";n.d(t,{A2:()=>i,DK:()=>v,Wg:()=>y,_c:()=>p,j4:()=>m,qB:()=>o});var r=n(3081),s=n(1740)
;const o=["object","plain","path"],i="Name the object on a line of its own.",a=(e,t=i)=>({shapes:e,hint:t}),c=(e,t)=>({shapes:e,hint:t,oneWillDo:!0
}),u=a(["set","all"],"It goes with kinds and no names, as in: deploy,sts -l app=web."),l=a([...u.shapes,"releases"],"It goes with a set, as in pods -l app=web or --helm-release 'shop-*'."),d=["files","kustomization"],f=a(["files","stack"],"It goes with --pulumi-stack, or -f and a stack export."),h=["object","set","all",...d,"release","releases","stack"],p="It goes with a Deployment, StatefulSet, DaemonSet or Rollout, a set of pods, or a whole deploy.",m="It goes with Jobs and pods, or a deploy that has some. For a crash in a workload, use log-lines.",g=c([...o,...h],"It goes with an object that has hosts. For any other URL, use --url."),w=c([...g.shapes,"site"],g.hint),y={
"--filename":{arity:"many",short:"f",isFreeText:!0},"--kustomize":{arity:"many",short:"k",isFreeText:!0},"--helm-release":{arity:"many"},"--pulumi-stack":{
arity:"many"},"--url":{arity:"many",isFreeText:!0},"--recursive":{arity:"switch",short:"R",scope:a(["files"],"It goes with -f DIRECTORY.")},"--component":{
arity:"one",scope:f,isFreeText:!0},"--all":{arity:"switch",scope:u},"--all-namespaces":{arity:"switch",short:"A",scope:l},"--selector":{arity:"one",short:"l",
scope:u},"--field-selector":{arity:"one",scope:u},"--min-count":{arity:"one",scope:l,needsExistence:!0},"--latest":{arity:"switch",scope:a(["set"],u.hint),
needsExistence:!0},"--context":{arity:"one"},"--namespace":{arity:"one",short:"n",scope:c([...h,"plain"],"A path holds its own namespace.")},"--for":{
arity:"many",scope:a([...o,...h]),isFreeText:!0},"--fail-when":{arity:"many",scope:a([...o,"set",...d]),isFreeText:!0},"--image":{arity:"many",
scope:a([...o,...h]),needsExistence:!0},"--export":{arity:"many",scope:a(o),isFreeText:!0,needsExistence:!0},"--revision":{arity:"one",
scope:c(["object","path","set","release"],"It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image."),needsExistence:!0},
"--skip":{arity:"many",scope:c(h,"It leaves out members, and this has none.")},"--shallow":{arity:"switch"},"--drain":{arity:"switch",scope:c([...o,...h],p),
needsExistence:!0},"--ignore-generation":{arity:"switch",scope:a([...o,"set"]),needsExistence:!0},"--logs":{arity:"switch",scope:c([...o,...h],m),
needsExistence:!0},"--probe":{arity:"one",choices:r.K,scope:g},"--probe-host":{arity:"many",scope:c([...o,"set"],i),needsExistence:!0},"--probe-path":{
arity:"one",scope:g,needsExistence:!0},"--expect-status":{arity:"many",scope:w,needsExistence:!0},"--expect-text":{arity:"many",scope:w,isFreeText:!0,
needsExistence:!0},"--timeout":{arity:"one"},"--watch":{arity:"switch",short:"w"}},b="It only tunes kubectl itself, so leave it out.",$={
"--cluster --user":"Use --context with a context that names it.",
"--as --as-group --as-uid --as-user-extra":"Set as, as-groups, as-uid or as-user-extra on the user in the kubeconfig.",
"--client-certificate --client-key --username --password":"Set it on the user in the kubeconfig.",
"--insecure-skip-tls-verify":"Use the ca-cert input, or set it on the cluster in the kubeconfig.",
"--tls-server-name":"Set it on the cluster in the kubeconfig.","--request-timeout":"Use --timeout: a slow request is tried again until then.",
"--local":"Objects are always read from the cluster, so leave it out.","--raw":"Write the path alone on the line.",
"--output -o --template --allow-missing-template-keys --show-managed-fields":"Use --export NAME=JSONPATH for a value, or the results output.",
"--cache-dir --disable-compression --kuberc --log-flush-frequency --match-server-version":b,"--profile --profile-output --v -v --vmodule --warnings-as-errors":b
},v=new Map([...s.l.flatMap(({flags:e,input:t})=>e.map(e=>[e,`Use the ${t} input, which holds for all lines.`])),...Object.entries($).flatMap(([e,t])=>e.split(" ").map(e=>[e,t]))])
}),6875:((e,t,n)=>{"use strict";n.d(t,{Mp:()=>u,Of:()=>w,RP:()=>c,ac:()=>m,rp:()=>p,uW:()=>g});var r=n(6847),s=n(2923),o=n(2340),i=n(9237)
;const a=Object.keys(i.Wg),c=(e,t)=>e.get(t)?.[0]?.trim(),u=(e,t)=>"true"===c(e,t),l=e=>Object.hasOwn(i.Wg,e),d=e=>a.find(t=>i.Wg[t].short===e),f=e=>e.length>1&&e.startsWith("-"),h=e=>e.split(/[=\s]/,1)[0]??""
;function p(e){return void 0!==y(e)}function m(e,t=""){const n=y(e)?.at(-1);if(!n||void 0!==n.value)return!1;const{arity:r,choices:s}=i.Wg[n.flag]
;return s?s.includes(t.toLowerCase()):"switch"!==r}function g(e){const t=new Map,n=[];for(let a=0;a<e.length;a++){const c=e[a]??""
;if(/^[\u2010-\u2015\u2212]/.test(c))throw new r.dz(`${(0,s.hD)(h(c))} starts with a typographic dash. Type it again with - or --.`);if("--"===c)continue
;if(!f(c)){(0,o.$Y)(c),n.push(c);continue}const u=y(c);if(!u)throw w(c)??b(c);for(const{flag:n,value:s}of u){const u=t.get(n)??[]
;if("switch"===i.Wg[n].arity?u.push(v(n,s)):u.push(s??(m(c,e[a+1])?$(e[++a]):"true")),
!u.at(-1)?.trim())throw new r.dz(`${n} needs a value. If a variable or an output should give it, that is empty.`);if((0,o.$Y)(u.at(-1)??""),
"many"!==i.Wg[n].arity&&u[0]!==u.at(-1)){const e=n.endsWith("selector")?"Join them with a comma":"Use a line for each"
;throw new r.dz(`${n} has two values, and a flag holds for its whole line. ${e}.`)}t.set(n,u)}}return{flags:t,operands:n}}function w(e){
const t=e.startsWith("--")?h(e):e.slice(0,2),n=i.DK.get(t);return!n||l(t)||d(t.slice(1))?void 0:new r.dz(`${t} cannot be used on a target line. ${n}`)}
function y(e){if(!f(e))return;const t=h(e);if(e.startsWith("--")){if(!l(t))return;return[t===e?{flag:t}:{flag:t,value:e.slice(t.length+1)}]}if(l(`-${t}`))return
;const n=[];for(let t=1;t<e.length;t++){const r=d(e.charAt(t));if(!r)return;if(t+1<e.length&&("switch"!==i.Wg[r].arity||"="===e[t+1]))return[...n,{flag:r,
value:e.slice(t+1).replace(/^=/,"")}];n.push({flag:r})}return n}function b(e){const t=h(e),n=[...a,...[...i.DK.keys()].filter(e=>e.length>3)]
;if(e.startsWith("--"))return new r.dz(`Unknown flag ${(0,s.ml)(t)}.${(0,s.au)(t,n)}`)
;if(n.includes(`-${t}`))return new r.dz(`Unknown flag ${t}. Did you mean -${t}?`)
;const o=/^-[ARw]{0,3}./su.exec(e)?.[0]??"",c=a.flatMap(e=>i.Wg[e].short??[]).sort()
;return new r.dz(`Unknown flag ${o}. The short flags are -${c.join(", -")}.`)}function $(e=""){return/^-[^\d.]/.test(e)?"":e}function v(e,t="true"){
if(/^(?:true|t|1)$/i.test(t))return"true";if(/^(?:false|f|0)$/i.test(t))return"false";throw new r.dz(`${e} is true or false, not ${(0,s.hD)(t)}.`)}}),
7844:((e,t,n)=>{"use strict";n.d(t,{F2:()=>p,I3:()=>f,KE:()=>g,aC:()=>b,iF:()=>y,l9:()=>m,oO:()=>h,pK:()=>d});var r=n(6847),s=n(2923),o=n(2340)
;const i=/^[A-Za-z][A-Za-z0-9.-]{0,316}$/,a=/^(?!\.\.?$)[\w.:@+#~-]{1,253}$/,c=/^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/,u=/^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/,l=/^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/
;function d(e){if(/\.(?:ya?ml|json)$/i.test(e))throw new r.dz(`${(0,s.hD)(e)} is not a kind. For a file, use -f.`)
;if(/^all$/i.test(e))throw new r.dz('"all" is a category, not a kind. It stands alone, as in: all -n shop.');if(i.test(e))return e
;throw w(e,"a kind","Write it like deploy, Deployment or deployments.apps.")}function f(e){if(a.test(e))return e
;if(e.startsWith("("))throw w(e,"a name","A selector with spaces needs quotes: -l 'env in (a,b)'.")
;throw w(e,"a name",/[*?]/.test(e)?"Names have no wildcards: select by label with -l, or use --all.":"A name has at most 253 letters, digits, dots and dashes.")
}function h(e){if(l.test(e))return e;throw w(e,"a namespace","That has at most 63 small letters, digits and dashes. For all, use -A.")}function p(e){
const[t="",n="",...r]=e.split("/");if(/^apis?$/.test(t)&&r.length>0)throw w(e,"KIND/NAME","An API path starts with a slash.")
;if(/^\.\.?$/.test(t))throw w(e,"KIND/NAME","For a file, use -f.")
;if(r.length>0)throw w(e,"KIND/NAME","Give a namespace with -n, and a group as KIND.GROUP/NAME.")
;if(!n)throw w(e,"KIND/NAME","The name is missing; if a variable should give it, that is empty.");return{kind:d(t),name:f(n)}}function m(e){
return e.includes("/")?p(e):{kind:d(e)}}function g(e,t){const n=e.flatMap(e=>e.split(",").map(e=>e.trim()))
;if(n.includes(""))throw new r.dz(`${t} has an empty item. Remove a comma, or set what is missing.`);return[...new Set(n)]}function w(e,t,n){(0,o.$Y)(e)
;const i=e.indexOf("=");if(i<0)return new r.dz(`${(0,s.hD)(e)} is not ${t}. ${n}`)
;const a=e.slice(0,i),c=/^(?:condition|jsonpath|cel)$/i.test(a)?"A condition needs --for":"A label needs -l";return new r.dz(`${(0,
s.hD)(`${a}=\u2026`)} is not ${t}. ${c} before it.`)}function y(e){const t=e.replace(/\([^()]*\)/g,e=>e.replaceAll(",","\0")).split(",")
;for(const n of t.map(e=>e.replaceAll("\0",",").trim()))if(e.includes("\0")||!$(n))throw new r.dz(`--selector: ${(0,
s.hD)(n||e)} is not a label selector. Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`)}function b(e){
for(const t of e.replace(/\\[\\,=]/g,"_").split(","))if(!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(t))throw new r.dz(`--field-selector: ${(0,
s.hD)(t||e)} is not a field selector. Write it like status.phase!=Succeeded.`)}function $(e){if(e.startsWith("!"))return v(e.slice(1).trim())
;const t=/^[\w./-]*/.exec(e)?.[0]??"",n=e.slice(t.length).trim();if(!v(t))return!1;if(""===n||/^[<>]\s*\d{1,18}$/.test(n))return!0
;const r=/^(?:in|notin)\s*\((.*)\)$/.exec(n)?.[1]?.split(",")??/^(?:==?|!=)(.*)$/.exec(n)?.slice(1);return r?.every(e=>""===e.trim()||c.test(e.trim()))??!1}
function v(e){const t=e.indexOf("/");return c.test(e.slice(t+1))&&(t<0||u.test(e.slice(0,t)))}}),2730:((e,t,n)=>{"use strict";n.d(t,{$_:()=>m,Dl:()=>p,Ek:()=>a,
gg:()=>h,u5:()=>f});var r=n(6847),s=n(5727),o=n(3081),i=n(2923);function a(e,t){const n=o.K.find(t=>t===e.toLowerCase());if(n)return n
;throw new r.dz(`${t} is one of ${o.K.join(", ")}, not ${(0,i.hD)(e)}.${(0,i.au)(e,o.K)}`)}const c=e=>e.flatMap(e=>e.split(/[\s,]+/)).filter(Boolean)
;function u(e){const t=/[/:@?#*\\]/.test(e)?"":(0,s.rQ)(URL.parse(`https://${e}`)?.hostname??"");if((0,s.rM)(t))return t
;throw new r.dz("Give a DNS name alone, such as shop.example.com, with no scheme, port, path or wildcard.")}function l(e){
if(/^[1-5](?:\d\d|xx)$/i.test(e))return e.toLowerCase();throw new r.dz(`${(0,i.hD)(e)} is not an HTTP status. Write a list like 200,204 or 2xx.`)}function d(e){
if(e.startsWith("/"))return e;throw new r.dz("A path starts with /, as in /healthz. For a whole URL, use --url on a line of its own.")}function f(e){
if(Object.values(e).every(e=>0===e.length))return;const t=(e,t,n)=>(0,r.MZ)(e,()=>{const e=c(t);if(t.length>0&&0===e.length)throw new r.dz("The list is empty.")
;return[...new Set(e.map(n))]}),[n]=e.mode.map(e=>a(e.trim(),"--probe")),s={mode:n??"true",origin:n?"mode":"flags",hosts:t("--probe-host",e.hosts,u),
path:e.path.map(e=>(0,r.MZ)("--probe-path",()=>d(e.trim())))[0],statuses:t("--expect-status",e.statuses,l),texts:e.texts}
;if(("dns"===n||"false"===n)&&(h(s)||"false"===n&&s.hosts.length>0))throw new r.dz(`--probe=${n} sends no request, so the line's other probe flags would have no effect.`)
;return s}const h=({path:e,statuses:t,texts:n})=>void 0!==e||t.length+n.length>0;function p(e){
const t=/^https?:\/\/\S+$/i.test(e.trim())?URL.parse(e.trim()):null;if(!t)throw new r.dz("--url is not a URL. Write it like https://shop.example.com/healthz.")
;if(t.username||t.password)throw new r.dz("--url cannot hold a credential: a probe sends none.");return{type:"site",url:t.origin+t.pathname+t.search}}
function m(e,t){const{probe:n}=e;return"false"===t||"mode"===n?.origin||n&&"dns"===t&&h(n)?e:{...e,probe:{origin:"input",hosts:[],statuses:[],texts:[],...n,
mode:t}}}}),5839:((e,t,n)=>{"use strict";n.d(t,{Mn:()=>a,Qq:()=>i,U9:()=>u,Wb:()=>c,p0:()=>l,zc:()=>d});var r=n(6847),s=n(2923),o=n(2340);function i(e,t){
if(null==e)return
;if("string"!=typeof e&&"number"!=typeof e&&"boolean"!=typeof e)throw new r.dz(`${t} must be a string. If it is a promise or a Pulumi output, pass its value.`)
;const n=String(e).trim();return(0,r.MZ)(t,()=>{(0,o.$Y)(n.charAt(0))}),n||void 0}function a(e,t){const n=Array.isArray(e)?e:[e??""]
;if(n.every(e=>"string"==typeof e))return n.join("\n");throw new r.dz(`${t} must be a string or a list of strings.`)}function c(e,t){
if(/^(?:true|false)$/i.test(e))return"true"===e.toLowerCase();throw new r.dz(`${t} must be true or false, not "${e.toLowerCase()}".`)}function u(e,t,n){
if(/^\d+$/.test(e)&&Number(e)<=n)return Number(e);throw new r.dz(`${t} must be a whole number from 0 to ${n}, not "${e}".`)}function l(e,t,n=0){const s=g(e,t)
;if(s>=n)return s;throw new r.dz(`${t} must be at least ${n}ms, not "${e}".`)}function d(e,t){const n=i(e,t);if(void 0===n)return;const r=g(n,t)
;return r<0?1/0:r}const f={ns:1e-6,us:.001,"\xb5s":.001,"\u03bcs":.001,ms:1,s:1e3,m:6e4,h:36e5
},h=/^(?:\d+(?:\.\d*)?|\.\d+)$/,p=/(\d+(?:\.\d*)?|\.\d+)(ns|us|\xb5s|\u03bcs|ms|s|m|h)/gy,m=2**63/1e6;function g(e,t){
const n=e.trim().toLowerCase(),o=n.replace(/^[+-]/,""),i=h.test(o)?`${o}s`:o;let a=0,c=0;for(const[e,t,n=""]of i.matchAll(p))a+=Number(t)*(f[n]??0),c+=e.length
;if(0===c||c<i.length)throw new r.dz(`${t}: ${(0,s.hD)(e)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)
;if(a>m)throw new r.dz(`${t}: ${(0,s.hD)(e)} is longer than the limit of 292 years.`);return 0===a?0:Math.max(1,Math.round(a))*(n.startsWith("-")?-1:1)}}),
2340:((e,t,n)=>{"use strict";n.d(t,{$Y:()=>p,Nv:()=>a,TZ:()=>d,_n:()=>u,uz:()=>m,v$:()=>f,vc:()=>c,xH:()=>l});var r=n(6847),s=n(2923);const o=1e4,i=65536
;function a(e,t){if(e>i)throw new r.dz(`${t}: The line is longer than the limit of ${i} characters.`)}function c(e,t){
const n=e.trimEnd().split(/\r\n?|\n/,o+1).map(e=>e.trimEnd());if(n.length>o)throw new r.dz(`${t} has more than the limit of ${o} lines.`);let s=0
;for(const[e,r]of n.entries())a(s+r.length,`${t}, line ${e+1}`),s=r.endsWith("\\")?s+r.length:0;return n}function u(e){
const t=e.trim(),[n,r]=[t.charAt(0),t.slice(1,-1)]
;return t.length<2||!"\"'".includes(n)||!t.endsWith(n)?t:"'"===n?r.includes(n)?t:r.trim():r.replace(/\\./g,"").includes(n)?t:r.replace(/\\(["\\$])/g,"$1").trim()
}function l(e,t){let n=0,r="";for(let s=t;s<e.length&&"\n"!==e[s];s++){const t=e.charAt(s)
;if("\\"===t&&"\n"!==e[s+1])s++;else if(r)r=t===r?"":r;else if('"'===t||"'"===t)r=t;else if("{"===t)n++;else if("}"===t&&0===--n)return s+1}return-1}
const d=/\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/;function f(e){const t=d.exec(e)?.[0];if(t)throw new r.dz(`${(0,
s.hD)(t)} was not expanded, since no shell reads this text. Write the value itself, or in a workflow \${{ env.NAME }}.`)}
const h=/(?:^|[=<>([{,.]\s*)(['"]?[\u2018-\u201f\xab\xbb])|["'][^"']*([\u2018-\u201f])$/;function p(e){
const[,t,n]=h.exec(e.replace(/"[^"]*"|'[^']*'/g,"_"))??[],s=(t??n)?.at(-1);if(s)throw new r.dz(`${s} is a typographic quote. Type it again as " or '.`)}
function m(e){const t=`${e.join("\n")}\n`,n=[];for(let e=0,s=1;e<t.length;){const o=[];try{const r=w(t,e,o);o.length>0&&n.push({number:s,words:o}),
s+=t.slice(e,r).split("\n").length,e=r+1}catch(e){if(e instanceof r.dz)return[...n,{number:s,words:o,fault:e}];throw e}}return n}
const g=new RegExp([/[^\S\n]+|\\[^]/,/'[^'\n]*(?:(?<=\\)\n[^'\n]*)*'/,/"[^\\"\n]*(?:\\[^][^\\"\n]*)*"/,/[^\s\\'"{$`&|;<>]+|[`&|;<>]{1,2}/,d,/./].map(({source:e})=>e).join("|"),"y")
;function w(e,t,n){let r=t;for(let t=!1;r<e.length&&"\n"!==e[r];){if(!t&&"#"===e[r])return e.indexOf("\n",r);g.lastIndex=r
;const s="{"===e[r]?y(e,r):g.exec(e)?.[0]??"";if(r+=s.length,"\\\n"===s)continue;const o=!s.trim();if(!o){const e=$(s);n.push(t?`${n.pop()??""}${e}`:e)}t=!o}
return r}function y(e,t){const n=l(e,t);if(n<0)throw new r.dz('A "{", or a quote inside it, is not closed on its line.');return e.slice(t,n)}function b(e){
return/[<>]/.test(e)?"Remove the redirection":"||"===e?"Remove it and what follows; to go on after a failure, give the step continue-on-error":e.startsWith("|")?"Remove the pipe and what follows":"Give each target a line of its own"
}function $(e){if(/^['"]$/.test(e))throw new r.dz(`A quote (${e}) is not closed. To go on in the next line, end this one with \\.`)
;if(/^[`&|;<>]/.test(e))throw new r.dz(`${(0,
s.hD)(e)} needs a shell, and none reads this text. ${b(e)}. If it is part of an expression, put quotes around that.`);if(e.startsWith("\\"))return e.slice(1)
;if(e.startsWith("'"))return e.slice(1,-1).replaceAll("\\\n","");const t=e.startsWith('"');return f(t?e.replace(/\\[^]/g,"\\"):e),
t?e.slice(1,-1).replace(/\\(?:\n|(["\\$`]))/g,"$1"):e}}),9958:((e,t,n)=>{"use strict";n.d(t,{H:()=>l})
;const r=250,s=25165824,o=2,i=()=>process.getBuiltinModule("node:v8"),a=()=>i().getHeapSpaceStatistics().find(e=>"new_space"===e.space_name)?.space_size??0
;function c(e){i().setFlagsFromString(`--semi-space-growth-factor=${e}`)}let u=0;function l(){let e=!1;const t=setInterval(()=>{a()<s||(clearInterval(t),e=!0,
0===u++&&c(1))},r).unref();return()=>{clearInterval(t),e&&0===--u&&c(o)}}}),5426:((e,t,n)=>{"use strict";n.r(t),n.d(t,{Ready:()=>Ready})
;var r=n(2729),s=n(9826),o=n(6847),i=n(8706),a=n(2923),c=n(3045),u=n(362);class UnknownInput extends Error{}function l(e){return e.promise(!0)}
const d=e=>e instanceof AbortSignal||(0,i.Ce)(e)&&"exportConfig"in e;class Inputs{dependencies=new Set;async settle(e){if(d(e))return{value:e,isKnown:!0,
isSecret:!1};const t=r.output(e),[n,s,o]=await Promise.all([l(t),r.isSecret(t),r.getAllResources(t)]);for(const e of o)this.dependencies.add(e);return{value:n,
isKnown:!r.containsUnknowns(n),isSecret:s}}async read(e,t){const n=await this.settle(e);if(!n.isKnown)throw new UnknownInput(t);return n}}
var f=n(1687),h=n(7844),p=n(7878),m=n(7692)
;const g=["kubeconfig","context","cluster","namespace","renderYamlToDirectory"],w=e=>(e.split("::")[2]??"").split("$"),y=e=>w(e).at(-1)??"",b=e=>y(e).split(":").at(-1)??"",$=e=>`the ${b(e)} "${(0,
m.Yh)(e)}"`,v=async e=>(0,i.$6)(await l(e.urn)),k=e=>Object.keys(e).filter(t=>r.Output.isInstance((0,i.at)(e,t))),x=(e,t="::::::default")=>(0,m.Ou)([{urn:t,
id:"id",type:m.Lf,inputs:e}])(`${t}::id`);function A(e,t){const n=w(t).at(-2)??"pulumi:pulumi:Stack";return"pulumi:pulumi:Stack"!==n&&n!==(0,
i.$6)(e,"__parentResource","__pulumiType")}class Resources{#ee=[];#te=[];#ne;#re;#se=new Map;constructor(e,t){this.#ne=e,this.#re=t}get secretTexts(){return(0,
m.aW)(this.#ee,this.#te)}async list(e){const t=await v(e);if(this.#ne.dependencies.add(e),
!y(t).startsWith("kubernetes:"))throw new o.dz(`resources cannot take ${$(t)}, which is not from @pulumi/kubernetes. List the Kubernetes resources in it, or put it in dependsOn if the wait only has to start after it.`)
;A(e,t)&&this.#oe($(t),"List the Chart or group that it is in, or give");const n=await this.providerOf(e),s=await this.#ie(e,n)
;if(!r.CustomResource.isInstance(e))return{members:s,provider:n,group:{kind:b(t),name:(0,m.Yh)(t)}};return{members:s,provider:n,
holdsSecret:(await Promise.all(k(e).map(t=>this.#ne.settle((0,i.at)(e,t))))).some(({isSecret:e})=>e)}}providerOf(e){const t=M(e),n=this.#se.get(t)??this.#ae(t)
;return this.#se.set(t,n),n}#oe(e,t){if(!this.#re)throw new o.dz(`Cannot tell the cluster of ${e}, since another program made it. ${t} a kubeconfig.`)}
async#ae(e){if(!e){const e=new r.Config("kubernetes");return x(Object.fromEntries(g.map(t=>[t,e.get(t)])))}const t=await v(e),n=`the provider "${(0,m.Yh)(t)}"`
;(0,i.at)(e,"kubeconfig")||this.#oe(n,"Give");const s={};for(const t of g){const n=(0,i.at)(e,t);s[t]=r.Output.isInstance(n)?await l(n):void 0}
if(r.containsUnknowns(s))throw new UnknownInput(n);return Object.values(s).some(Boolean)||await this.#ne.read(e.id,n),x(s,t)}async#ie(e,t){const n=await v(e)
;if(r.CustomResource.isInstance(e))return[await this.#ce(e,n,t)];const s=(0,i.at)(e,"resources"),a=(0,
i.LU)((await this.#ne.read(s,$(n))).value),c=a.filter(e=>"string"==typeof e)
;if(r.runtime.isDryRun()&&(0===a.length||c.some(e=>e.startsWith("urn:pulumi:"))))throw new UnknownInput($(n))
;if(0===a.length)throw new o.dz(`There is no Kubernetes object to wait for in ${$(n)}.`)
;const u=a.filter(e=>r.Resource.isInstance(e)),l=await Promise.all(u.map(v)),d=await E(c,s,new Set([n,...l]))
;if(!d||u.length+c.length<a.length)throw new o.dz(`Cannot tell the kinds of all that is in ${$(n)}, such as "${c[0]??""}". Name its objects in target lines, or select them by label, and put it in dependsOn.`)
;const f=u.map(async(e,n)=>this.#ie(e,A(e,l[n]??"")?t:await this.providerOf(e)));return[...(await Promise.all(f)).flat(),...d.map(e=>S(e,t))]}async#ce(e,t,n){
const{value:r}=await this.#ne.read(e.id,$(t)),s=t=>this.#ne.settle((0,i.at)(e,t)),[o,a,c]=await Promise.all([s("kind"),s("metadata"),s("spec")])
;this.#te.push((0,i.$6)(r));const u=k(e).filter(e=>"metadata"!==e&&"status"!==e);for(const{value:e,isSecret:t}of await Promise.all(u.map(s)))t&&this.#ee.push(e)
;a.isSecret&&this.#ee.push((0,i.at)(a.value,"annotations"),(0,i.at)(a.value,"labels"));const l={...(0,i.$5)(a.value,"annotations"),"helm.sh/hook":void 0},d={
kind:o.value,metadata:{annotations:l},spec:c.value},f=S({urn:t,id:(0,i.$6)(r),inputs:d},n),h=!a.isKnown||void 0!==(0,i.at)(l,"pulumi.com/waitFor")
;return"object"===f.type&&a.isSecret&&h?{...f,hasSecretCondition:!0}:f}}const M=e=>e.getProvider("kubernetes:core/v1:Namespace");function S(e,t){
const n=$(e.urn),r=(0,m._b)({...e,type:y(e.urn),custom:!0},t,n);if(r)return r
;throw new o.dz(`There is nothing to wait for in ${n}, since it is only rendered and never deployed.`)}async function E(e,t,n){if(0===e.length||!(0,
i.Ce)(t))return[];const s=await Promise.all([...await r.getAllResources(r.output(t))].map(v)),o=new Set(e),a=[...new Set(s)].flatMap(e=>{
if(n.has(e)||!y(e).startsWith("kubernetes:"))return[];const t=(0,m.Yh)(e).split(":"),r=t.map((e,n)=>t.slice(n).join(":")).find(e=>o.has(e))
;return void 0===r?[]:{urn:e,id:r}}),c=e=>e.toSorted().join("\n");return c(a.map(({id:e})=>e))===c(e)?a:void 0}
const T=["kubeconfig","server","token","context"],C=[...T,"caCert"];function j(e,{secretInput:t,secrets:n}){return void 0!==t||(0,
i.gO)(e).some(e=>"string"==typeof e&&n.redact(e)!==e)}async function I(e){
return Array.isArray(e)?Promise.all(e.map(I)):r.Output.isInstance(e)?[...await r.getAllResources(e)].find(t=>(0,i.at)(t,"resources")===e)??e:e}
function O({group:e,members:[t]}){if(e||!t)return"--pulumi-stack part";const n=`${(0,h.I3)(t.name)}${t.namespace&&` -n ${t.namespace}`}`
;return"release"===t.type?`--helm-release ${n}`:`${(0,f._V)(t.kind)}/${n}`}async function L(e,t,n){if("string"==typeof e)return{text:e}
;const{resource:s,flags:a="",...c}=(0,i.Ce)(e)&&"resource"in e?e:{resource:e}
;if(!r.Resource.isInstance(s)||"string"!=typeof a||Object.keys(c).length>0)throw new o.dz(`resources, item ${t+1} is not a target line, a resource or { resource, flags }.`)
;const u=await n.list(s);return{text:`${O(u)} ${a}`,listing:u}}function z(e,{group:t,members:n,provider:r}){const[s,...i]=e.subjects;if(!t)return{...e,
provider:r.cluster};if("stack"!==s?.type||void 0!==s.component)throw new o.dz(`resources, line ${e.line}: --component does not apply to a ${t.kind}.`);const a={
type:"stack",name:t.name,part:{kind:t.kind,members:n}};return{...e,subjects:[a,...i],provider:r.cluster}}function R(e){const t=new Map;let n=1
;for(const{text:r,listing:s}of e)s&&t.set(n,s),n+=`${r}\n`.split(/\r\n?|\n/).length-1;return t}function N(e,t,n){const r=new Map(t),s=e.targets.map(e=>{
const t=r.get(e.line);return r.delete(e.line),t?z(e,t):{...e,provider:n.cluster}}),[i]=r.keys()
;if(i)throw new o.dz(`resources, line ${i-1} ends with a backslash before a resource.`);return{...e,targets:s,namespace:e.namespace??(n.namespace||void 0)}}
async function F(e,t,n){const r=[...new Set(t.flatMap(({listing:e})=>e?.provider??[]))],s=void 0!==M(e);if(!s&&r.length>0)return 1===r.length?{...r[0]}:{}
;const o=await n.providerOf(e),{kubeconfig:i,context:a,cluster:c}=o.cluster;return s||(i??a??c)?o:{namespace:o.namespace}}async function D(e,t,n){
const s={},o=new p.S;let a;for(const[e,c]of Object.entries(t)){if(void 0===c)continue;const{value:t,isSecret:u}=await n.read("resources"===e?await I(c):c,e)
;s[e]="kubeconfig"===e?t??"":t,u&&![t].flat().every(e=>r.Resource.isInstance(e))&&(C.includes(e)?"kubeconfig"!==e&&o.add((0,i.$6)(t)):a??=e)}
const c=T.some(e=>s[e]&&"auto"!==s[e]),u=new Resources(n,c),l="resources"in s?[s.resources].flat():[],d=await Promise.all(l.map((e,t)=>L(e,t,u)))
;for(const e of u.secretTexts)o.add(e)
;const f=c?{}:await F(e,d,u),h=R(d),m=d.flatMap(({listing:e})=>e&&!e.group?e.members:[]).find(e=>"object"===e.type&&e.hasSecretCondition);return{options:{...s,
resources:d.map(({text:e})=>e)},complete:e=>N(e,h,f),hasSecretExports:({line:e})=>!0===h.get(e)?.holdsSecret,secrets:o,
secretInput:a??(m&&`the metadata of ${m.name}`)}}var P=n(8025),U=n(4372),_=n(3521),B=n(2322);const W=e=>e.replaceAll("<{%","<{ %");function q(e){
const t=e.targets.map(e=>({...e,timeoutMs:0,showsLogs:!1}));return{...e,targets:t,timeoutMs:0,stableForMs:0,logLines:0}}
const G=(e,t)=>`${e} is not shown, since ${t} is secret and it could quote that. If it holds no secret, pass it through pulumi.unsecret().`
;function H(e,{secretInput:t}){if(t)return`${(0,B.gD)(e)}. ${G("The reason",t)}`;const n=e.logs.flatMap(e=>[`${(0,B.kr)(e)}:`,...(0,B.lG)(e)]);return[(0,
B.Ds)(e),...(0,B.ex)(e),...n].join("\n")}async function K(e,t){const{options:n,secretInput:s}=e,i=r.runtime.isDryRun(),a=new U.CQ,c=e=>{
r.log.info(W(e),t,void 0,!0)},l=e=>{for(const n of s?[]:a.newWarnings(e))r.log.warn(W(n),t)},d=new AbortController,f=setInterval(()=>{
r.log.hasErrors()&&d.abort()},1e3),h=AbortSignal.any([d.signal,...n.signal?[n.signal]:[]]),p=[],{report:m}=await(0,P.p)({...n,signal:h,onProgress:e=>{
if(l(e.warnings),!i){const t=`${e.ready} of ${e.total} ready`;for(const n of s?[t]:a.linesFor(e))c(n.trim())}return n.onProgress?.(e)},onLog:e=>{
const o=s?a.newWarnings([G("The log",s)]):(0,_.d)(e);return o.length>0&&r.log.info(W(o.join("\n")),t),n.onLog?.(e)}},{amend:t=>{const n=e.complete(t)
;return p.push(...n.targets),i?q(n):n}},e.secrets).finally(()=>{clearInterval(f)});if(l((0,u.Bg)(m).warnings),"ready"===m.outcome){c((0,B.gD)(m))
;const t=p.filter(e.hasSecretExports).flatMap(({expectation:e})=>e.exports),n=e=>t.some(t=>t.name===e);return{...m,exports:m.exports.map(e=>({...e,
secret:e.secret||n(e.name)}))}}const g=d.signal.aborted?"Stopped waiting, since the program has failed.":H(m,e);if(!i||0===p.length)throw new o.dz(g)
;("error"===m.outcome?r.log.warn:r.log.info)(W(`The update will wait for this, so its outputs are unknown. ${g}`),t)}const Z=Object.keys((0,c.Gb)((0,
u._O)("ready",0)).outputs),Y=new WeakMap;function V(e,t){const n={get:()=>W(e),set:()=>{}};return Object.defineProperties(new r.ResourceError(e,t,!0),{
message:n,stack:n})}async function J(e,t,n){const a=new Inputs,c=(e,t=()=>!1)=>({report:e,isSecret:t,dependencies:[...a.dependencies]});try{if(!(0,
i.Ce)(t))throw new o.dz("Ready takes a name and options, such as { resources: [service] }.");const u=(0,s.S)(t);if(u)throw new o.dz(u);await a.settle(e.urn)
;const{value:l}=await a.settle(n?.dependsOn);a.dependencies.delete(e);for(const e of[l].flat())r.Resource.isInstance(e)&&a.dependencies.add(e)
;const d=await D(e,t,a);return c(await K(d,e),e=>j(e,d))}catch(t){const n=t instanceof UnknownInput;if(n&&r.runtime.isDryRun())return c()
;if(!(n||t instanceof o.dz))throw t;throw V(n?`Cannot wait, since ${t.message} is unknown: a resource has failed, or --target has left it out.`:t.message,e)}}
function Q(e,t){const n=Y.get(e)?.then(({report:e,isSecret:n,dependencies:s})=>r.all(s.map(({urn:e})=>e)).apply(()=>{const s=e?t(e):r.unknown
;return!r.Output.isInstance(s)&&n(s)?r.secret(s):s}));return r.output(n)}class Ready extends r.ComponentResource{exports;constructor(e,t,n){
super("kube-await:index:Ready",e,{},n),Y.set(this,J(this,t,n));for(const e of Z)Object.assign(this,{[e]:Q(this,t=>(0,c.Gb)(t).outputs[e])})
;this.exports=Q(this,({exports:e})=>{const t=Object.fromEntries(e.map(e=>[e.name,e.value]));return e.some(({secret:e})=>e)?r.secret(t):t})}getExport(e){
return Q(this,({exports:t})=>{const n=t.find(t=>t.name===e);if(n)return n.secret?r.secret(n.value):n.value;const s=(0,a.au)(e,t.map(e=>e.name))
;throw V(`No line has --export ${e}=\u2026.${s}`,this)})}async initialize(){await Promise.resolve(),await Y.get(this)}}}),4670:((e,t,n)=>{"use strict";n.d(t,{
j:()=>i});var r=n(5727),s=n(3118);function o(e){const t=new Map;for(const{state:n,probe:r}of e.toSorted(s.d0)){if(!r)continue;const e=t.get(r.host)
;if(!e||e.probe.skipped){t.set(r.host,{state:n,probe:r});continue}const{dns:s=r.dns,tls:o=r.tls,http:i=r.http,expires:a=r.expires}=e.probe;e.probe={...e.probe,
dns:s,tls:o,http:i,expires:a}}return t}function i(e){const t=o(e),n=(0,s.dM)(e.filter(e=>e.certificate)).flatMap(e=>e.certificate?.domains.map(t=>({...t,row:e
}))??[]),i=new Set(n.map(({domain:e})=>(0,r.rQ)(e))),a=n.filter(({domain:e})=>e.startsWith("*"));return[...n.map(e=>{const n=t.get((0,
r.rQ)(e.domain)),s="ready"===e.state?n?.state??e.state:e.state;return{domain:e.domain,state:s,issued:e,probe:n?.probe}
}),...[...t].flatMap(([e,t])=>i.has(e)?[]:{domain:e,...t,issued:a.find(t=>(0,r.hU)(t.domain,e))})]}}),4372:((e,t,n)=>{"use strict";n.d(t,{CQ:()=>Journal,mA:()=>h,
rk:()=>f});var r=n(533),s=n(2923),o=n(3118),i=n(7764),a=n(2322);const c=183,u=(e,t,n)=>`${(0,
i.wL)(e).padStart(6)}  ${t.padEnd(7)}  ${n}`,l=e=>"failed"===e.state||e.findings.length>0||!0===e.hasRemedy,d=e=>!0===e.relay&&"ready"!==e.state;class Journal{
#ue;#le=new Map;#de=new Set;#fe=new Map;#he=new Set;#pe=new Set;#me={withCause:0,without:0,last:0};#ge={};#we={text:"",shownAtMs:-1/0}
;constructor({verbose:e=!1}={}){this.#ue=e}linesFor(e){const{elapsedMs:t,total:n,ready:r}=e,s=n>20?this.#ye(e):[],i=n>20&&n-r<=10?e.waitingFor:[]
;for(const r of this.#be(e.changed,n).sort((e,t)=>Number(d(e))-Number(d(t))))(this.#le.has(r.id)||this.#$e(r,n))&&s.push(...this.#ve(r,t)),
n>20&&"ready"===r.state&&this.#le.delete(r.id);for(const e of this.#be(i,n))(0,o.Sm)(e)&&!this.#le.has(e.id)&&this.#me.last++<10&&s.push(...this.#ve(e,t))
;return s.push(...this.#ke(e)),e.reminder&&(this.#me={withCause:0,without:0,last:0},s.push(this.#xe(e))),s}closingLines({resources:e,elapsedMs:t,error:n}){
return(n?[]:(0,o.on)(e)).slice(0,10).flatMap(({row:e},n)=>this.#ve(0===n?{...e,findings:e.findings.slice(1)}:e,t))}newWarnings(e){
const t=e.filter(e=>!this.#pe.has(e));for(const e of t)this.#pe.add(e);return t.map(e=>(0,i.MZ)(e,4e3))}#be(e,t){const n=e.filter(({heldByMembers:e})=>!e)
;return this.#ue?n:n.filter(({recent:e})=>t<=20||!e).map(o.I1)}#Ae(e){return this.#ue?e:(0,i.pY)(e,c)}#Me(e,{cause:t,text:n}){const r=`${e}: ${(0,i.MZ)(t)}`
;if(this.#Ae(r)===r||!t.endsWith(n))return this.#Ae(r);const s=(0,i.pY)((0,i.MZ)(n),Math.max(c-e.length-4,60)),o=Math.max(c-s.length-1,e.length+3)
;return this.#Ae(`${(0,i.CS)(`${e}: ${(0,i.MZ)(t.slice(0,-n.length))}`,o)} ${s}`)}#$e(e,t){if(t<=20)return(0,o.Sm)(e)||(0,r.SL)(e)&&!e.merelyExists;if(!(0,
o.Sm)(e))return!1;const n=l(e)?"withCause":"without";if(this.#me[n]>=10)return!1
;const s=`${e.kind} ${e.state} ${e.reason} ${e.findings[0]?.cause??""}`.replace(/\d+/g,"");return!this.#de.has(s)&&(this.#de.add(s),this.#me[n]++,!0)}#ve(e,t){
const n=this.#le.get(e.id)??{reason:"",lines:0,shownAtMs:0,findings:0};this.#le.set(e.id,n);const r=[],s=(0,o.Gg)(e);let a=e.reason
;const c=n.lines<12||t-n.shownAtMs>=1e4;if(e.state!==n.state||"ready"!==e.state&&e.reason!==n.reason&&c){a=this.#Se(e);const o=`${s}: ${(0,i.MZ)(a)}`
;r.push(u(t,e.state,e.hasRemedy||e.command?o:this.#Ae(o))),Object.assign(n,{state:e.state,reason:e.reason,lines:n.lines+1,shownAtMs:t})}
for(const c of e.findings){const{cause:l,nextStep:d,command:f}=c,h=(0,o.y8)(e,c)
;!(!this.#fe.has(h)||!0===this.#fe.get(h)&&!e.relay)||n.findings>=30||(this.#fe.set(h,!0===e.relay),n.findings++,
a.includes(l)||r.push(u(t,"cause",this.#Me(s,c))),!d||f&&this.#he.has(f)||(f&&this.#he.add(f),r.push(u(t,"next",`${r.length>0?"":`${s}: `}${(0,i.MZ)(d)}`))))}
return r}#Se(e){const t=e.findings.find(({key:t})=>t===e.causeKey);return t?this.#fe.has((0,o.y8)(e,t))?e.unhealed?r.Z_:e.reason:(0,
a.fJ)(e,t)??e.reason:e.reason}#xe(e){const{elapsedMs:t,ready:n,total:r,waitingFor:a,grace:l}=e,d=(0,
o.td)(a.filter(o.Sm).map(o.I1)),f=d.find(({id:e})=>e===l?.id)??d[0],p=a.find(({id:e})=>e===f?.id)?.findings[0]?.text,m=(f&&p?[f]:d.slice(0,3)).map(o.Gg),g=r-n-m.length,w=r>0&&n===r?"everything to stay ready":"the cluster",y=`still waiting for ${m.length>0?`${m.join(", ")}${g>0?` and ${g} more`:""}`:w} (${n} of ${r} ready, ${h(e)})`,b=(0,
i.MZ)(p??(1===m.length?f?.lack??f?.reason??"":"")),$=Math.max(c-y.length-2,60);return u(t,"waiting",(0,s.HM)(y,(0,i.pY)(b,$)))}
#ke({elapsedMs:e,holdingMs:t,outage:n}){const r=this.#ge;this.#ge={holdingMs:t,outage:n};const o=[];return n&&!r.outage&&o.push(`${(0,s.em)((0,
i.MZ)(n))} Trying again.`),r.outage&&!n&&o.push("the cluster answers again"),t&&!r.holdingMs&&o.push(`all is ready, and has to stay so for ${(0,i.wL)(t)}`),
o.map(t=>u(e,"waiting",t))}#ye({elapsedMs:e,ready:t,total:n,reminder:r}){const s=`${t} of ${n} ready`
;return s!==this.#we.text&&e-this.#we.shownAtMs>=5e3&&!r&&t!==n?(this.#we={text:s,shownAtMs:e},[u(e,"waiting",s)]):[]}}const f=e=>`note: ${(0,i.MZ)(e)}`
;function h({remainingMs:e=1/0,grace:t},n=0){return t&&t.remainingMs<e?t.remainingMs>n?`${(0,
i.wL)(t.remainingMs-n,0)} left to heal`:"on its last try":e===1/0?"no time limit":`${(0,i.wL)(e-n,0)} left`}}),3521:((e,t,n)=>{"use strict";n.d(t,{d:()=>o})
;var r=n(7764);const s=2e3;function o({pod:e,container:t,lines:n}){return n.map(n=>(0,r.$Q)((0,r.h0)(`  ${e}/${t} | ${n.slice(0,s)}`),s))}}),3045:((e,t,n)=>{
"use strict";n.d(t,{Gb:()=>$,Yz:()=>v,y1:()=>A});var r=n(533),s=n(5727),o=n(2923),i=n(4670),a=n(3118),c=n(7764)
;const u=1e5,l=1e3,d=10,f=["Failed","Provisioning","Ready"];function h(e,t){const n=[];let r=1;for(const s of e){const e=t(s);if(r+=Buffer.byteLength((0,
c.RU)(e))+1,r>u)break;n.push(e)}return n}function p(e){return void 0===e.parent&&"address"===e.provides&&(void 0!==e.address||"ready"!==e.state)}function m(e){
const t=e.filter(p);if(t.length>0)return{address:t.find(e=>(0,r.GI)(e.address))?.address};const n=new Map;for(const t of e){const e=(0,r.GI)(t.address)
;e&&!n.has(e)&&n.set(e,t)}const s=[...n.values()];if(s.length<=1)return{address:s[0]?.address};const o=s.slice(0,d).map(e=>`${(0,r.GI)(e.address)} (${(0,
a.Gg)(e)})`);return s.length>o.length&&o.push(`and ${s.length-o.length} more`),{
warning:`The ingress-* outputs are empty, since there are several addresses: ${o.join(", ")}. To choose one, name the object that has it on a line of its own.`}
}function g(e){const t=new Set(e.map(e=>e.certificate?.status)),n=f.find(e=>t.has(e))??""
;return"Ready"===n&&e.some(e=>!e.certificate&&"ready"!==e.state&&"certificate"===e.provides)?"Provisioning":n}const w=e=>e.replace("http:","https:")
;function y(e){const t=new Set(e.flatMap(({urls:e=[]})=>e));return[...t].filter(e=>!(e.startsWith("http:")&&t.has(w(e)))).sort()}
function b({domain:e,issued:t,probe:n},r){const{name:s="",namespace:o=""}=t?.row??{},i={domain:e,status:t?.status??"",certificate:s,namespace:o};if(!r)return i
;const a=e=>e?.ok?"ok":e?.text??"",c=n?.statuses?.join(",")??a(n?.http);return{...i,dns:a(n?.dns),tls:a(n?.tls),http:c,skipped:n?.skipped}}function $(e){
const{address:t,warning:n}=m(e.resources),o=y(e.resources),u=e.resources.find(e=>void 0===e.parent&&e.urls)?.urls?.[0],d=e.resources.some(({probe:e})=>e),f=(0,
i.j)(e.resources).filter(({domain:e,issued:t})=>t??(0,s.rM)(e.replace(/^\*\./,"")));return{outputs:{ready:"ready"===e.outcome,outcome:e.outcome,
ingressIp:t?.ip??"",ingressHostname:t?.hostname??"",ingressAddress:(0,r.GI)(t),certStatus:g(e.resources),url:(u&&!o.includes(u)?w(u):u)??o[0]??"",
urls:h(o,e=>e),domains:h(f,e=>b(e,d)),results:h((0,a.td)((0,a.xM)(e.resources)),e=>({kind:e.kind,namespace:e.namespace,name:e.name,cluster:e.cluster,
state:e.state,reason:(0,c.$Q)(e.reason,l),address:(0,r.GI)(e.address)||void 0}))},warnings:n?[n]:[]}}function v(e){
const{outputs:t,warnings:n}=$(e),r=Object.entries(t).map(([e,t])=>[(0,o.kW)(e),"string"==typeof t?t:(0,
c.RU)(t)]),s=e.exports.map(({name:e,value:t})=>[e,t]),i=e=>s.some(([t])=>t.toLowerCase()===e);return{
outputs:Object.fromEntries([...r.filter(([e])=>!i(e)),...s]),warnings:n}}const k=["domains","results"];function x(e){
return/^[\w.,:/@%+=-]*$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}function A(e){return Object.entries(e).map(([e,t])=>{
const n=k.includes(e)?t.replaceAll("'","\\u0027"):t;return`${e.toUpperCase().replaceAll("-","_")}=${x(n)}\n`}).join("")}}),362:((e,t,n)=>{"use strict";n.d(t,{
Bg:()=>i,_O:()=>o});var r=n(3045),s=n(2322);function o(e,t,n){return{outcome:e,error:n,elapsedMs:t,resources:[],exports:[],warnings:[],logs:[]}}function i(e){
const{outcome:t,error:n,elapsedMs:o,resources:i}=e,{outputs:a,warnings:c}=(0,r.Yz)(e);return{ready:"ready"===t,outcome:t,message:(0,s.XW)(e),...void 0===n?{}:{
error:n},elapsedMs:o,outputs:a,warnings:[...e.warnings,...c],resources:i}}}),3118:((e,t,n)=>{"use strict";n.d(t,{Gg:()=>o,I1:()=>a,Sm:()=>i,d0:()=>u,dM:()=>p,
on:()=>w,td:()=>d,xM:()=>h,y8:()=>m});var r=n(533),s=n(7764);function o({type:e,kind:t,namespace:n,name:r,cluster:o}){
const i="set"===e&&n?`${r} in ${n}`:[n,r].filter(Boolean).join("/");return(0,s.MZ)(`${t} ${i}${o?` (${o})`:""}`,400)}function i(e){
return"ready"!==e.state&&!e.heldByMembers}function a(e){const t=e.findings.filter(({recent:e})=>!e);return e.recent&&e.lack?{...e,findings:t,reason:e.lack,
hasRemedy:!1}:{...e,findings:t}}const c=["failed","pending","ready"];function u(e,t){return c.indexOf(e.state)-c.indexOf(t.state)}function l(e){
if("ready"===e.state)return 0;if(e.heldByMembers)return"failed"===e.state?2:1;const t="failed"===e.state?9:e.overdue?6:3
;return e.findings.some(({cause:t,key:n})=>t!==e.reason||n===e.causeKey)?t+(e.relay?1:2):t}function d(e){return e.toSorted((e,t)=>l(t)-l(e))}function f(e){
return d(e.filter(i))}function h(e){return e.filter(e=>(0,r.SL)(e)||i(e))}function p(e){
return[...new Map(e.map(e=>[[e.cluster,e.group,e.kind,e.namespace,e.name].join("/"),e])).values()]}const m=({cluster:e=""},{key:t})=>`${e} ${t}`;function g(e){
if(e.causeKey)return[e.cluster,e.kind,e.causeKey].join(" ");return void 0!==e.parent&&0===e.findings.length?`members of ${e.parent} ${e.reason}`:String(e.id)}
function w(e){const t=new Map;for(const n of f(e)){const e=g(n),r=t.get(e);r?r.alike++:t.set(e,{row:n,alike:0})}const n=new Set
;return[...t.values()].map(({row:e,alike:t})=>{const r=e.findings.filter(t=>!n.has(m(e,t)));for(const t of r)n.add(m(e,t));return{row:{...e,findings:r},alike:t,
isEcho:0===r.length&&e.findings.length>0}})}}),7878:((e,t,n)=>{"use strict";n.d(t,{S:()=>Secrets});var r=n(8871),s=n(3045);class Secrets{#Ee=new r.pO;#Te=new Set
;add(e,t){for(const t of(0,r.CI)(e))for(const e of[t,JSON.stringify(t).slice(1,-1)])this.#Ee.add(e);"export"===t&&this.#Te.add(e)}redact(e){
return this.#Ee.redact(e)}exportMasks(e){if(0===this.#Te.size)return[];const t=Object.values((0,s.Yz)({...e,exports:[]
}).outputs).join("\n"),n=e.exports.flatMap(({value:e,secret:t})=>t?[]:e)
;return[...new Set([...this.#Te].flatMap(r.JF))].filter(e=>!t.includes(e)&&!n.includes(e))}redactProgress(e){return{...e,outage:e.outage&&this.redact(e.outage),
changed:e.changed.map(e=>this.#Ce(e)),waitingFor:e.waitingFor.map(e=>this.#Ce(e)),warnings:e.warnings.map(e=>this.redact(e))}}redactLog(e){return{...e,
lines:e.lines.map(e=>this.redact(e))}}redactReport(e){return{...e,error:e.error&&this.redact(e.error),resources:e.resources.map(e=>this.#Ce(e)),
warnings:e.warnings.map(e=>this.redact(e)),logs:e.logs.map(e=>this.redactLog(e))}}#je(e,...t){let n=e;for(const r of t){
const t=e[r],s="string"==typeof t?this.redact(t):t;s!==t&&(n={...n,[r]:s})}return n}#Ce(e){
const{findings:t,certificate:n,probe:r,changes:s}=e,o=n?.domains.map(e=>this.#je(e,"detail"));return{...this.#je(e,"reason","lack","causeKey","command"),
name:"path"===e.type||"URL"===e.kind?this.redact(e.name):e.name,findings:t.map(e=>this.#je(e,"cause","nextStep","key","text","advice","command")),...s&&{
changes:s.map(e=>({...this.#je(e,"advice","command"),differences:e.differences.map(e=>this.#je(e,"field","before","after"))}))},...r&&{probe:r.http?{...r,
http:this.#je(r.http,"text")}:r},...n&&o&&{certificate:{...n,domains:o}}}}}}),7764:((e,t,n)=>{"use strict";n.d(t,{$Q:()=>i,CS:()=>u,MZ:()=>h,RU:()=>p,h0:()=>d,
pY:()=>l,wL:()=>m,y1:()=>f})
;const r=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\u200b\ufeff]/gu,s=/##(\w*)\[/g,o=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`;function i(e,t){
return e.length<=t?e:`${e.slice(0,t-1).replace(/\p{Cs}$/u,"")}\u2026`}
const a=/ \((?:[A-Z][a-z]+){2,}(?:, (?:[A-Z][a-z]+){2,})*\)/g,c=/(?<=sha256:[\da-f]{7})[\da-f]{57}/g;function u(e,t){
const n=e.length<=t?-1:e.lastIndexOf(" ",t-2);return n>t/2?`${e.slice(0,n)} \u2026`:i(e,t)}function l(e,t){
const n=e.length<=t?e:e.replace(a,"").replace(c,"\u2026");if(n.length<=t)return n;const r=n.slice(-Math.floor(.4*t)).replace(/^\S*(?= )|^\p{Cs}/u,"")
;return u(n,t-r.length)+r}function d(e){return e.replace(/[\t\r\n]/g," ").replace(r,o).replace(s,"## $1[").replace(/^(\s*):(?=:)/,"$1: ")}function f(e){
return e.split(/\r\n|[\r\n]/).map(d)}function h(e,t=1e3){return i(d(e.replace(/\s+/g," ").trim()),t)}function p(e,t){
return JSON.stringify(e,void 0,t).replace(r,e=>"\n"===e?e:o(e)).replace(s,"##$1\\u005b")}function m(e,t=1){if(e<9950)return`${(Math.max(0,e)/1e3).toFixed(t)}s`
;const n=Math.round(e/1e3);if(n<60)return`${n}s`;const r=Math.floor(n/60),s=(e,t)=>e?String(e).padStart(2,"0")+t:""
;return r<60?`${r}m${s(n%60,"s")}`:`${Math.floor(r/60)}h${s(r%60,"m")}`}}),2322:((e,t,n)=>{"use strict";n.d(t,{Ds:()=>w,Pk:()=>d,XW:()=>g,ex:()=>m,fJ:()=>h,
gD:()=>u,kr:()=>y,lG:()=>b,un:()=>f});var r=n(533),s=n(2923),o=n(3118),i=n(7764);const a=140,c={ready:"Ready",failed:"Failed",timeout:"Timed out",error:"Error",
cancelled:"Cancelled"};function u({outcome:e,elapsedMs:t,resources:n}){const r=`${c[e]} after ${(0,i.wL)(t)}`,a=(0,o.xM)(n),u=(0,
s.hS)(a.length,"resource"),l=a.filter(e=>"ready"!==e.state).length
;return"ready"===e&&a.length>0?`${r}: ${u}`:0===l||"error"===e?r:`${r}: ${l} of ${u} not ready`}function l({reason:e,findings:[t]}){
const n=t?.path.at(t.isFleeting?-2:-1),r=(0,i.pY)((0,i.MZ)(t?.text??e),a);return n?`${(0,i.MZ)(`${n.kind} ${n.name}`)}: ${r}`:r}function d(e){const t=(0,
o.on)(e.resources)[0]?.row,n=t&&`${(0,o.Gg)(t)}: ${l(t)}`,r=e.error?(0,i.MZ)(e.error.split("\n",1).join(),a):n;return[u(e),r].filter(Boolean).join(". ")}
const f=e=>e>0?` and ${e} more like it`:"";function h({reason:e,causeKey:t,unhealed:n},{cause:s,key:o}){
return e.includes(s)?e:o===t?`${s}${n?`; ${r.Z_}`:""}`:void 0}function p(e,t=0){const[n]=e.findings,r=n&&h(e,n),a=[`${(0,o.Gg)(e)}${f(t)}: ${(0,
i.MZ)(r??e.reason)}`];if(n&&!r&&a.push(`Cause: ${(0,i.MZ)(n.cause)}`),n?.nextStep)return`${a.map(s.em).join(" ")} Next: ${(0,i.MZ)(n.nextStep)}`
;const c=a.pop()??"";return[...a.map(s.em),e.command&&c.endsWith(e.command)?c:(0,s.em)(c)].join(" ")}function m({resources:e}){return(0,
o.on)(e).slice(1).filter(({row:e,isEcho:t})=>!t&&("failed"===e.state||e.overdue)).map(({row:e,alike:t})=>p(e,t))}function g(e){if(e.error)return(0,
i.MZ)(e.error,4e3);const[t]=(0,o.on)(e.resources);return`${u(e)}.${t?` ${p(t.row,t.alike)}`:""}`}function w(e){return e.error?(0,i.y1)(e.error).join("\n"):g(e)}
function y({namespace:e,pod:t,container:n,previous:r}){return(0,i.MZ)(`Log of container ${n} in pod ${e}/${t}${r?" (previous run)":""}`)}function b(e){
return e.lines.map(e=>`  | ${(0,i.h0)(e)}`)}}),8525:((e,t,n)=>{"use strict";n.d(t,{_:()=>s,s:()=>o});const r={
files:async()=>(await n.e(567).then(n.bind(n,567))).loadFiles,kustomization:async()=>(await n.e(310).then(n.bind(n,1310))).loadKustomization,
stack:async()=>(await n.e(184).then(n.bind(n,5184))).loadStack},s=e=>e.type in r;async function o(e,t){return(await r[e.type]())(e,t)}}),7692:((e,t,n)=>{
"use strict";n.d(t,{EL:()=>d,Lf:()=>u,Ou:()=>A,WD:()=>b,Yh:()=>k,_b:()=>j,aW:()=>$,lH:()=>l,vP:()=>p,yF:()=>C})
;var r=n(306),s=n(6847),o=n(5391),i=n(8706),a=n(1687),c=n(8871)
;const u="pulumi:providers:kubernetes",l=/^kubernetes:helm\.sh\/v\d+:Release$/,d="pulumi refresh --clear-pending-creates",f=["inputs","metadata","annotations","pulumi.com/waitFor"],h=Symbol("encrypted"),p=e=>(0,
i.$6)(e,"urn"),m=e=>"1b47061264138c4ac30d75fd1eb44270"===(0,i.$6)(e,"4dabf18193072939515e22adb298388d");function g(e,...t){if(m(e)){const n=(0,i.qF)((0,
i.$6)(e,"plaintext"));return void 0===n?h:g(n,...t)}const[n,...r]=t;return void 0===n?e:g((0,i.at)(e,n),...r)}const w=(e,...t)=>(0,i.$6)(g(e,...t))
;function y(e,...t){return t.some((n,r)=>m((0,i.at)(e,...t.slice(0,r+1))))&&void 0!==g(e,...t)}function b(e){const t=new Set(e.map(e=>(0,i.at)(e,"inputs")))
;for(const e of t)for(const n of(0,i.LU)(e))"object"==typeof n&&t.add(n);return[...t].filter(m).map(e=>g(e))}function $(e,t){const n=(0,
i.gO)(e).filter(e=>"string"==typeof e),r=t.join("\n"),s=e=>/^[a-z]{1,15}$/i.test(e)||/^[a-z\d.-]+$/.test(e)&&r.includes(e)
;return[...new Set(n.flatMap(c.JF))].filter(e=>!s(e))}const v=["kubeconfig","context","cluster"],k=e=>e.split("::").slice(3).join("::");function x(e){
if(!e)return{unreadable:"it is missing from the state"};const t={};for(const n of v){const r=g(e,"inputs",n);if(r===h)return{
unreadable:"its settings are encrypted"};const s=(0,i.Ce)(r)?JSON.stringify(r):(0,i.$6)(r);s&&(t[n]=s)}return t}function A(e){const t=new Map;function n(e,n){
const r=e?x(n):{},s=r.unreadable?e:JSON.stringify(r),o=k(e.slice(0,e.lastIndexOf("::")))||"default",i=t.get(s)??{label:o,...r};t.set(s,i)
;const a=Boolean(g(n,"inputs","renderYamlToDirectory"));return{cluster:i,namespace:w(n,"inputs","namespace"),rendersOnly:a}}const r=e.filter(e=>(0,
i.$6)(e,"type")===u),s=new Map(r.map(e=>[`${p(e)}::${(0,i.$6)(e,"id")}`,e])),o=new Map;return e=>{const t=o.get(e)??n(e,s.get(e));return o.set(e,t),t}}
const M=e=>""!==(0,i.$6)(e,"id")&&!(0,i.at)(e,"pendingReplacement");function S(e,t){const n=(0,i.at)(e,"inputs"),r=new Set((0,
o.$E)(n).map(({image:e})=>e)),s=(0,o.$E)(n,g).map(e=>r.has(e.image)?e:{...e,isSecret:!0}),a=t=>M(e)?w(e,"outputs","metadata",t):"";return{uid:a("uid")||void 0,
appliedAt:Date.parse(a("creationTimestamp")||(0,i.$6)(e,"created"))||void 0,recordedStatus:t?(0,i.$5)(e,"outputs","status"):void 0,images:s.length>0?s:void 0}}
function E(e){const t=t=>w(e,"outputs",t)||w(e,"inputs",t),[,n="",r=""]=(0,i.$6)(e,"type").split(":"),s=(0,i.$5)(g(e,"inputs","metadata","annotations"));return{
apiVersion:t("apiVersion")||n.replace(/^core\//,""),kind:t("kind")||r.replace(/Patch$/,""),metadata:{
annotations:Object.fromEntries(Object.keys(s).map(e=>[e,g(s,e)]))},spec:M(e)&&{ttlSecondsAfterFinished:g(e,"inputs","spec","ttlSecondsAfterFinished")}}}
function T(e,t,n,...r){const o=(0,i.$6)(e,"id"),a=o.indexOf("/"),c=o.slice(a+1)||w(e,"inputs",...r,"name")
;if(!c)throw new s.dz(`Cannot read ${n}: ${k(p(e))} was still being created and its name is unknown. Let "pulumi up" finish, or run "${d}".`);return{name:c,
namespace:o.slice(0,Math.max(0,a))||w(e,"inputs",...r,"namespace")||t.namespace,provider:t.cluster}}const C=e=>(0,
i.$6)(e,"type").startsWith("kubernetes:")&&Boolean((0,i.at)(e,"custom"))&&!(0,i.at)(e,"external");function j(e,t,n){if(!C(e)||t.rendersOnly)return;if(l.test((0,
i.$6)(e,"type"))){const r=b([e]).length>0||void 0;return{type:"release",...T(e,t,n),hasSecretValues:r}}const s=E(e);if((0,r.WY)(s))return
;const o=T(e,t,n,"metadata"),c=(0,r.JC)(s),u=S(e,void 0!==c.ttlSeconds),d={type:"object",kind:(0,a.I)(s),...o,...c,...u};return y(e,...f)?{...d,
hasSecretCondition:!0}:d}}),624:((e,t,n)=>{"use strict";n.d(t,{v:()=>Fault});class Fault extends Error{name="Fault";type;retryAfterMs;constructor(e,t,n=0){
super(t),this.type=e,this.retryAfterMs=n}}}),9602:((e,t,n)=>{"use strict";n.d(t,{Mv:()=>r,jo:()=>o,v7:()=>s});const r=2**31-1;function s(e,t){
return new Promise(n=>{const s=()=>{clearTimeout(o),t.removeEventListener("abort",s),n()},o=setTimeout(s,t.aborted?0:Math.min(e,r))
;t.addEventListener("abort",s)})}function o(e,t){return Math.min(100*2**(e-1),t)*(.5+Math.random()/2)}}),9636:((e,t,n)=>{"use strict";n.d(t,{Qz:()=>a,
V$:()=>Remote,h:()=>i,zK:()=>Reading});var r=n(6847),s=n(624),o=n(9602);const i=8e3,a="*";class Remote{pollIntervalMs;readings=new Set;wake=()=>{};holding=!1
;reached=!1;constructor(e){this.pollIntervalMs=e}stop(){for(const e of this.readings)e.stop()}}class Reading{remote;readFrom=-1/0;readUntil=-1/0;snapshot=-1/0
;newestChange;size=0;failedFrom=-1/0;fault;faultSince=0;failures=0;uses={required:0,consulted:0,background:0};unusedSince=performance.now();#Ie=new Map
;#Oe=new AbortController;#Le=-1/0;#ze=!1;#Re=!1;#Ne;constructor(e){this.remote=e}isLive=!1;isPaced=!1;keepUp(e){return(0,o.v7)(this.remote.pollIntervalMs,e)}
get loaded(){return this.readUntil>-1/0}get inOutage(){return void 0!==this.fault&&!["forbidden","backend","fatal"].includes(this.fault.type)}get used(){
return this.#Ie.size>0}subscribe(e,t){const n=this.#Ie.get(e);n?n.add(t):this.#Ie.set(e,new Set([t])),this.uses[t.need]++}unsubscribe(e,t){
const n=this.#Ie.get(e);n?.delete(t)&&(this.uses[t.need]--,0===n.size&&this.#Ie.delete(e),this.used||(this.unusedSince=performance.now()))}
noteChange(e,t=performance.now()){const n=this.newestChange??{version:e,seenAt:t};this.newestChange={version:Math.max(e,n.version),seenAt:Math.max(t,n.seenAt)}}
publish(e,t,n){for(const r of this.#Ie.get(e)??[])r.notify(t,n)}publishAll(){for(const e of this.#Ie.keys())this.publish(e)}start(){
return this.remote.readings.add(this),this.#Fe(),this}refresh(e){this.#Le<e&&this.#De()}follow(e){this.#Re=e,e&&this.#Ne?.()}get isResting(){
return void 0!==this.#Ne}async rest(e){return this.#Re||e.aborted||await new Promise(e=>this.#Ne=e),this.#Ne=void 0,!e.aborted}stop(){this.#ze=!0,this.#De()}
#De(){this.#Oe.abort(),this.#Ne?.()}async#Fe(){let e=i,t=0;for(;!this.#ze;){this.#Oe=new AbortController,this.#Le=performance.now()
;const{signal:n}=this.#Oe,a=Math.min(e*(t%2==1?t+1:1),32e3);try{await this.read({signal:n,idleMs:a,doubtMs:a>e?e:void 0}),
t>0&&(e=Math.max(i,1.5*(performance.now()-this.#Le))),t=0,this.#Pe(),await this.rest(n)&&await this.keepUp(n),await this.rest(n)}catch(i){if(n.aborted)continue
;const c=i instanceof s.v?i:new s.v("fatal",(0,r.bD)(i));performance.now()-this.#Le>=Math.min(a,e)-2&&t++,this.#Ue(c),await(0,
o.v7)(this.retryDelayMs(this.failures,c),n)}}}retryDelayMs(e,t){"unreachable"===t.type&&this.remote.dropIdleSockets()
;const n="forbidden"===t.type&&0===this.uses.required;return Math.min(t.retryAfterMs,3e4)+(0,o.jo)(n?1/0:e,n?8e3:2e3)}#Pe(){
const e=!this.loaded||void 0!==this.fault;this.readFrom=this.#Le,this.readUntil=performance.now(),this.fault=void 0,this.failures=0,this.remote.reached=!0,
e&&this.publishAll(),this.remote.wake()}#Ue(e){const t=this.fault,n=e=>"unreachable"===e||"server"===e
;t?.type===e.type||n(t?.type)&&n(e.type)||(this.faultSince=this.#Le),this.fault=e,this.failedFrom=this.#Le,this.failures++,
t?.message!==e.message&&this.publishAll(),this.remote.wake()}}})},t={};function n(r){var s=t[r];if(void 0!==s)return s.exports;var o=t[r]={exports:{}},i=!0;try{
e[r].call(o.exports,o,o.exports,n),i=!1}finally{i&&delete t[r]}return o.exports}n.m=e,(()=>{
var e,t=Object.getPrototypeOf?e=>Object.getPrototypeOf(e):e=>e.__proto__;n.t=function(r,s){if(1&s&&(r=this(r)),8&s)return r;if("object"==typeof r&&r){
if(4&s&&r.__esModule)return r;if(16&s&&"function"==typeof r.then)return r}var o=Object.create(null);n.r(o);var i={};e=e||[null,t({}),t([]),t(t)]
;for(var a=2&s&&r;"object"==typeof a&&!~e.indexOf(a);a=t(a))Object.getOwnPropertyNames(a).forEach(e=>i[e]=()=>r[e]);return i.default=()=>r,n.d(o,i),o}})(),
(()=>{n.d=(e,t)=>{for(var r in t)n.o(t,r)&&!n.o(e,r)&&Object.defineProperty(e,r,{enumerable:!0,get:t[r]})}})(),(()=>{n.f={},
n.e=e=>Promise.all(Object.keys(n.f).reduce((t,r)=>(n.f[r](e,t),t),[]))})(),(()=>{n.u=e=>e+".index.js"})(),(()=>{
n.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t)})(),(()=>{n.r=e=>{
"undefined"!=typeof Symbol&&Symbol.toStringTag&&Object.defineProperty(e,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(e,"__esModule",{value:!0})}
})(),(()=>{var e={792:1},t=t=>{var r=t.modules,s=t.ids,o=t.runtime;for(var i in r)n.o(r,i)&&(n.m[i]=r[i]);o&&o(n);for(var a=0;a<s.length;a++)e[s[a]]=1}
;n.f.require=(n,r)=>{e[n]||t({150:(()=>require("./150.index.js")),184:(()=>require("./184.index.js")),203:(()=>require("./203.index.js")),
227:(()=>require("./227.index.js")),269:(()=>require("./269.index.js")),310:(()=>require("./310.index.js")),348:(()=>require("./348.index.js")),
481:(()=>require("./481.index.js")),518:(()=>require("./518.index.js")),546:(()=>require("./546.index.js")),565:(()=>require("./565.index.js")),
567:(()=>require("./567.index.js")),589:(()=>require("./589.index.js")),603:(()=>require("./603.index.js")),724:(()=>require("./724.index.js")),
799:(()=>require("./799.index.js")),856:(()=>require("./856.index.js")),89:(()=>require("./89.index.js")),970:(()=>require("./970.index.js")),
973:(()=>require("./973.index.js"))}[n]())}})();var r={};(()=>{"use strict";n.r(r),n.d(r,{command:()=>t,component:()=>We,library:()=>e});var e={};n.r(e),n.d(e,{
WaitError:()=>WaitError,assess:()=>l,waitFor:()=>d});var t={};n.r(t),n.d(t,{run:()=>Pe});var s=n(8025),o=n(362),i=n(8706),a=n(1687),c=n(107),u=n(5947)
;function l(e){if(!(0,i.Ce)(e)||!(0,a.I)(e).kind)return(0,c.Ub)("not a Kubernetes object: it needs an apiVersion and a kind");try{const{state:t,reason:n}=(0,
u.judgeAlone)(e);return{state:t,reason:n}}catch(e){if(e instanceof TypeError)return(0,c.Ub)("a field is not of the type that its kind gives it");throw e}}
class WaitError extends Error{name="WaitError";constructor(e,t,n){super(e.error??e.message,n),Object.defineProperties(this,{result:{value:e},logs:{value:t}})}}
async function d(e){const{report:t,thrown:n}=await(0,s.p)(e),r=(0,o.Bg)(t);if(!r.ready)throw new WaitError(r,t.logs,n);return r}
var f=n(6760),h=n(7075),p=n(6516),m=n(9024),g=n(6847),w=n(9470),y=n(3024),b=n(9958);const $=2e3,v=()=>Math.round(1e3*process.uptime());function k(e){
return process.exitCode=1,(0,b.H)(),x(),new Promise(t=>{const n=new AbortController,r=()=>{t((0,o._O)("cancelled",v()))},s=()=>{n.abort(),setTimeout(r,$)
},i=e=>{n.signal.aborted&&r();const s=e instanceof g.dz?e.message:`kube-await has a bug: ${(0,g.bD)(e)}`;t((0,o._O)("error",v(),s)),n.abort()}
;process.on("SIGINT",s).on("SIGTERM",s).on("uncaughtException",i).on("unhandledRejection",i),process.once("beforeExit",()=>{
i(new Error("the wait stopped without a verdict."))}),e(n.signal).then(t,i)})}function x(){for(const e of[process.stdout,process.stderr])e.on("error",()=>{})}
async function A(e){if(x(),(0,y.fstatSync)(1).isFile())return void(0,y.writeFileSync)(1,e);const t=await new Promise(t=>process.stdout.write(e,t))
;if(t&&"EPIPE"!==(0,i.$6)(t,"code"))throw t}function M(e){process.exitCode=e,process.stdout.write("",()=>process.stderr.write("",()=>process.exit()))}
var S=n(3045),E=n(7878),T=n(533),C=n(2923),j=n(7764);const I=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|(?<![\w-])[\da-f]{7,40}\b/i,O=/[`|\\]/,L=/[^ `|\\]+|[`|\\]/g
;function z(e){return O.test(e)?`&#${e.charCodeAt(0)};`:I.test(e)?e.replace(/^(\(?)(.+?)([.,:;)]{0,2})$/,"$1`$2`$3"):e.replace(/[*_~[\]<>&#!]/g,"\\$&")}
function R(e,t){return(0,j.MZ)(e,t).replace(L,z).replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}function N(e){const t=(0,j.MZ)(e)
;return t&&!O.test(t)?`\`${t}\``:R(e)}function F(e,t=""){return t&&e.endsWith(t)?`${R(e.slice(0,-t.length))} ${N(t)}`.trim():R(e)}function D(e){
const t=e.map(j.h0).join("\n"),n=(t.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2),r="`".repeat(n+1);return`${r}text\n${t}\n${r}`}function P(e,t){
const n=e.map((e,n)=>t.some(e=>e[n]));return[e,e.map(()=>":--"),...t].map(e=>`| ${e.filter((e,t)=>n[t]).join(" | ")} |`).join("\n")}function U(e,t){
return`<details><summary>${e}</summary>\n\n${t}\n\n</details>`}var _=n(3118);function B({field:e,type:t,before:n,after:r}){
const s=(e,t)=>void 0===e?`_${t}_`:N(e);return[N(e),"added"===t?"\u2014":s(n,"not shown"),"removed"===t?"\u2014":s(r,t)]}function W(e,t,n){
const{workload:r,revision:s,wasReady:o,differences:i,advice:a,command:c}=t,u=R((0,_.Gg)({...e,type:"object",...r
})),l=o?"the last that was ready":"the one before; check that it was good",d=t.omitted+Math.max(0,i.length-n)
;return[`**${u}**, since revision ${s} (${l}):`,P(["Field",`Revision ${s}`,"Now"],i.slice(0,n).map(B)),...d>0?[`_${(0,
C.hS)(d,"more difference")} not shown._`]:[],`**To roll back:** ${F((0,C.HM)(a,c??""),c)}`]}function q(e,t){return(0,
_.td)(e.filter(({changes:e})=>e)).flatMap(e=>e.changes?.map(n=>W(e,n,t))??[]).flat()}var G=n(4670);const H=["","Resource","Status","Ready after"],K={
ready:"\u2705",pending:"\u23f3",failed:"\u274c"},Z=({state:e})=>K[e];function Y(e){const t=[],n=new Map;for(const r of e){
const e=void 0===r.parent?void 0:n.get(r.parent);e?e.push(r):t.push(r),n.set(r.id,e??[])}return t.sort(_.d0).map(e=>({head:e,members:(0,_.td)((0,
_.xM)(n.get(e.id)??[]))}))}function V(e,t=R((0,_.Gg)(e)),n=""){const r="ready"===e.state&&void 0!==e.readyAfterMs?(0,j.wL)(e.readyAfterMs):""
;return[Z(e),t,R((0,j.pY)((0,j.MZ)(e.reason),200))+n,r]}const J=e=>V(e,`\u21b3 ${R((0,_.Gg)(e))}`);function Q({head:e,members:t}){if(0===t.length)return V(e)
;const n=` (${t.filter(e=>"ready"===e.state).length} of ${(0,C.hS)(t.length,"member")} ready)`;return V(e,`**${R((0,_.Gg)(e))}**`,e.heldByMembers?"":n)}
function X(e,t){const n=[],r=[];let s=0,o=0;const i=()=>n.length+s<t,a=Y(e).map(e=>{if(n.length>=Math.min(t,25))return{...e,isOpen:!1}
;const r=e.members.slice(0,5).filter(e=>"ready"!==e.state);return n.push(Q(e),...r.map(J)),{head:e.head,members:e.members.slice(r.length),isOpen:!0}})
;for(const e of a){const t=e.isOpen?e.members:[e.head,...e.members];e.isOpen&&t.length>0&&i()&&r.push(["",`**${R((0,_.Gg)(e.head))}**`,"",""])
;for(const n of t)i()?(r.push(n===e.head?Q(e):J(n)),s++):o++}return[...n.length>0?[P(H,n)]:[],...s>0?[U((0,C.hS)(s,"more resource"),P(H,r))]:[],...o>0?[`_${(0,
C.hS)(o,"more resource")} not shown. The results file has them all._`]:[]]}var ee=n(2322);const te={ready:"\u2705",failed:"\u274c",timeout:"\u274c",
error:"\u274c",cancelled:"\ud83d\udeab"};function ne(e,t=9e5){for(let n=512;n>=1;n=Math.floor(n/2)){const r=se(e,n);if(Buffer.byteLength(r)<=t)return r}
return`${re(e,(0,ee.gD)(e))}\n\nThe details are too long to show here. See the log.\n`}const re=({outcome:e},t)=>`### ${te[e]} ${R(t)}`;function se(e,t){
const n=e.resources.some(({probe:e})=>e);return`${[re(e,(0,ee.Pk)(e)),...e.error?[D((0,j.y1)((0,
j.$Q)(e.error,8e3)))]:[],...ae(e.resources,Math.min(t,10)),...ce(e.logs,t),...oe("What changed",q(e.resources,t)),...ue(e.warnings,Math.min(t,10)),...n?oe("Domains",ge(e.resources,t)):[],...oe("Resources",X(e.resources,t)),...oe("Addresses",de(e.resources,t)),...n?[]:oe("Domains",fe(e.resources,t))].join("\n\n")}\n`
}const oe=(e,t)=>t.length>0?[`#### ${e}`,...t]:[],ie=(e,t)=>e>0?[`_${(0,C.hS)(e,t)} not shown._`]:[];function ae(e,t){const n=(0,
_.on)(e),r=n.filter(({isEcho:e})=>!e).slice(0,t),s=r.map(({row:e,alike:t})=>{const n=e.findings.slice(0,5),r=n[0]&&(0,
ee.fJ)(e,n[0]),s=e=>e.nextStep?`<br>**Next:** ${F(e.nextStep,e.command)}`:"",o=n.map((e,t)=>r&&0===t?s(e):`\n- ${R(e.cause)}${s(e)}`);return`${Z(e)} **${R((0,
_.Gg)(e))}**${(0,ee.un)(t)} \u2014 ${F(r??e.reason,e.command)}${o.join("")}`}),o=e=>e.reduce((e,{alike:t})=>e+1+t,0),i=o(n)-o(r)
;return i>0?[...s,`_And ${i} more that ${1===i?"is":"are"} not ready._`]:s}function ce(e,t){const n=e.slice(0,Math.min(t,10));return[...n.flatMap(e=>[`${R((0,
ee.kr)(e))}:`,...ie(e.lines.length-t,"earlier line"),D(e.lines.slice(-t).map(e=>(0,j.$Q)(e,1e3)))]),...ie(e.length-n.length,"more log")]}function ue(e,t){
return[...e.slice(0,t).map(e=>`\u26a0\ufe0f ${R(e)}`),...ie(e.length-t,"more warning")]}function le(e,t,n,r){if(0===n)return[];const s=t.slice(20)
;return[P(e,t.slice(0,20)),...s.length>0?[U(`${s.length} more`,P(e,s))]:[],...ie(n-t.length,r)]}function de(e,t){const n=(0,_.dM)(e.filter(e=>(0,
T.GI)(e.address)));return le(["Resource","IP","Hostname"],n.slice(0,t).map(e=>[R((0,
_.Gg)(e)),N(e.address?.ip??""),N(e.address?.hostname??"")]),n.length,"more row")}function fe(e,t){const n=(0,G.j)(e).sort(_.d0)
;return le(["","Domain","Status","Certificate","Expires"],n.slice(0,t).map(({domain:e,issued:t,state:n})=>[Z({state:n}),N(e),he(t),t?R((0,
_.Gg)(t.row)):"",R(we(t?.row.certificate?.expires??""))]),n.length,"more domain")}
const he=e=>R(e?.status??"")+(e?.detail&&0===e.row.findings.length?`<br>${R(e.detail,300)}`:""),pe=(e,t=e?.text??"")=>e?`${e.ok?"\u2705":"\u274c"} ${R(t,300)}`:""
;function me({probe:e,issued:t}){const n=e=>e?`until ${we(e)}`:"",r=pe(e?.tls,e?.tls?.ok?n(e.expires):void 0);if(!t||r&&"ready"===t.state)return r
;const s="ready"===t.state?R(n(t.row.certificate?.expires)):"";return[`${Z(t)} ${he(t)} ${s}`.trim(),r].filter(Boolean).join("<br>")}function ge(e,t){
const n=({probe:e})=>Number(void 0!==e&&!e.skipped),r=(0,G.j)(e).sort((e,t)=>(0,_.d0)(e,t)||n(t)-n(e))
;return le(["","Domain","DNS","Certificate","HTTP"],r.slice(0,t).map(e=>{
const{domain:t,probe:r,state:s}=e,o="ready"!==s||n(e)?Z(e):"\u2796",i=r?.skipped?R(`not probed: ${r.skipped}`):pe(r?.http);return[o,N(t),pe(r?.dns),me(e),i]
}),r.length,"more domain")}function we(e){return/^\d{4}-\d\d-\d\d/.exec(e)?.[0]??e}var ye=n(1740),be=n(6875);const $e=["json","env","markdown"],ve={
name:"output",flags:["--output","-o"],arity:void 0
},ke=new Map([...ye.l.filter(({arity:e})=>"line"!==e),ve].flatMap(e=>e.flags.map(t=>[t,e]))),xe=["--summary","--pr-comment","--comment-key","--github-token"],Ae=[...ke.keys(),"--help","--version"].filter(e=>e.startsWith("--"))
;function Me(e){
const t=/^(--[^=]+)=(.*)$/s.exec(e),n=ke.has(e.slice(0,2))&&!Ae.includes(`-${e.replace(/=.*/s,"")}`),[,r=e,s]=t??(n?/^(-\w)(?=.)=?(.*)$/s.exec(e):null)??[]
;return{name:r,value:s}}function Se(e,t){if(xe.includes(t))return`${t} is an input of the GitHub Action alone. -o markdown prints the summary.`
;if(!t.startsWith("-")||t.length<4||(0,be.rp)(e))return
;if(Ae.includes(`-${t.replace(/=.*/s,"")}`))return`Unknown flag ${t.replace(/=.*/s,"")}. Write it with two dashes.`;const n=t.startsWith("--")&&!(0,
be.Of)(e)&&(0,C.pA)(t,Ae);return n?`Unknown flag ${t}. Did you mean ${n}?`:void 0}function Ee(e,t){const n=e.findIndex(e=>Me(e).name===t),[r,s=""]=[e[n],e[n+1]]
;if(void 0!==r)return(0,be.ac)(r,s)?{value:s,length:2}:{value:Me(r).value??"true",length:1}}function Te(e){const t={},n=[],r=[],s=[...e];let o
;for(let e=s.shift();void 0!==e;e=s.shift()){const{name:i,value:a}=Me(e),{name:c,arity:u}=ke.get(i)??{}
;if("--help"===e||"-h"===e)o="help";else if("--version"===e)o??="version";else if(c){
const e=s[0]??"--",n="switch"===u?/^(?:true|false)$/i.test(e):!/^--?[a-z]|^--$/i.test(e),o=a??(n?s.shift():"switch"===u?"true":void 0),l=t[c]
;void 0===o?r.push(`${i} needs a value.`):void 0===l||l===o?t[c]=o:"many"===u?t[c]=`${l}\n${o}`:r.push(`${i} is given twice, with different values.`)
}else r.push(Se(e,i)),n.push(e,...(0,be.ac)(e,s[0])?s.splice(0,1):[])}const{output:i,...a}=t;let c=0;for(const e of["probe","drain"]){
const t=void 0===a.resources?void 0:Ee(n,`--${e}`);t&&(a[e]=t.value),c+=t?.length??0}c===n.length&&(n.length=0),
a.timeout&&/\brollout status\b/i.test(n.join(" "))&&n.push(`--timeout=${a.timeout}`);const u=$e.find(e=>e===i?.toLowerCase())
;return void 0===i||u||r.push(`-o is one of ${$e.join(", ")}, not "${i}". For one value, use --export NAME=JSONPATH.`),{asksFor:o,format:u,settings:a,words:n,
mistake:r.find(Boolean)}}
const Ce="Wait until Kubernetes resources are really ready, and say why when they are not.\n\nUsage:\n  kube-await TARGET... [FLAGS]         one target line, as after \"kubectl wait\"\n  kube-await --resources FILE [FLAGS]  one line each from FILE, or - for stdin\n\nExamples:\n  kube-await deploy/web job/migrate -n shop\n  kube-await pods -l app=web --min-count 3 --stable-for 30s\n  kube-await svc/gateway --for address -o env > gateway.env\n  kube-await pvc/data --for 'jsonpath={.status.phase}=Bound' --timeout 2m\n  kube-await ingress/web --probe --expect-text 3f2c1ab\n  kube-await --helm-release cert-manager -n cert-manager\n  kube-await -f manifests/ -R --skip cronjob\n\nTargets:\n  KIND/NAME, KIND NAME...     objects, which need not exist yet\n  KIND                        a live set, which these flags shape:\n    -l, --selector LABELS     --field-selector FIELDS     --all\n    -A, --all-namespaces      --min-count N (default 1)\n    --latest                  only the member that was created last\n  all                         a namespace's workloads, Services, Ingresses,\n                              routes, Gateways, claims and certificates\n  /PATH, URL                  an object's API path, or any path that must be 200\n  -f, --filename PATH         every object in a file, glob or directory\n    -R, --recursive           and in the directories below\n  -k, --kustomize DIR         every object that kubectl or kustomize renders\n  --helm-release NAME         a Helm release and every object in it; 'shop-*'\n                              is a set of them, and takes -A and --min-count\n  --pulumi-stack NAME         every object in a stack, or in --component NAME\n  --skip KIND[/NAME]          leave members out\n  --shallow                   judge objects without members or endpoints\n\nWhat to wait for:\n  --for CONDITION             ready (default), create, delete, address,\n                              condition=TYPE[=STATUS], jsonpath={PATH}[=VALUE]\n                              or cel=EXPR; if repeated, all must hold\n  --conditions CONDITION      the same, for all lines without --for\n  --fail-when CONDITION       fail as soon as this holds\n  --image REF                 the workload runs this image\n  --revision REV              the Argo CD or Flux commit, or the Helm revision\n  --drain                     no old pod is left, not even a terminating one\n  --ignore-generation         its controller never updates observedGeneration\n  --rules FILE                readiness rules for more kinds\n\nProbes (they contact the site itself):\n  --probe[=MODE]              each host's DNS, certificate and HTTP must be\n                              right; or dns, direct, proxied or false\n  --probe-host NAME           a host to probe in place of the object's own\n  --probe-path PATH           default: one path for each backend, or /\n  --expect-status LIST        such as 200,204 or 2xx; default: under 500\n  --expect-text TEXT          the body or a response header contains it\n  --url URL                   a target of its own: this URL answers with 2xx\n\nTime:\n  --timeout DURATION          default 10m, certificates 60m; 0 checks once,\n                              and a negative value waits without limit\n  --stable-for DURATION       everything must stay ready this long\n  --fail-fast=false           go on waiting for the rest after a failure\n  --failure-grace DURATION    how long a crash loop or the like may last (5m)\n  --poll-interval DURATION    where watching is not possible (1s)\n\nCluster:\n  --kubeconfig PATH           default: where kubectl looks\n  --context NAME              -n, --namespace NAME\n  -s, --server URL            --token TOKEN     --certificate-authority PATH\n  --working-directory PATH    where paths start and pulumi runs\n\nOutput (progress goes to standard error):\n  -o, --output FORMAT         json, env or markdown\n  --export NAME=JSONPATH      wait for a value and add it to the outputs\n  --logs                      show the logs of Jobs and pods as they run\n  --log-lines N               show the end of a failing container's log\n  -h, --help                  --version\n\nExit status: 0 ready, 1 failed or timed out, 2 bad input or no access,\n130 cancelled.\n"
;var je=n(7975),Ie=n(4372),Oe=n(3521);class PlainLog{#_e;#Be=new Ie.CQ;constructor(e){this.#_e=e}progress(e){
this.#We([...this.#qe(e.warnings),...this.#Be.linesFor(e)])}log(e){this.#We((0,Oe.d)(e))}note(e){this.#We([(0,Ie.rk)(e)])}finish(e){
this.#We([...this.#qe(e.warnings),...this.#Be.closingLines(e),...Le(e),("error"===e.outcome?"error: ":"")+(0,ee.Ds)(e)])}#qe(e){
return this.#Be.newWarnings(e).map(e=>`warning: ${e}`)}#We(e){e.length>0&&this.#_e.write(`${e.join("\n")}\n`)}}function Le(e){return e.logs.flatMap(e=>[`${(0,
ee.kr)(e)}:`,...(0,ee.lG)(e)])}const ze={ready:"green",pending:"yellow",failed:"red"},Re=e=>"\r\x1b[A\x1b[K".repeat(e);class LiveTable{#_e;#Ge=new Map
;#Be=new Ie.CQ;#F;#He;#Ke=[];constructor(e){this.#_e=e,this.#F=setInterval(()=>{this.#Ze()},200).unref()}progress(e){this.#He={progress:e,atMs:performance.now()
};for(const t of e.changed)"ready"!==t.state||t.heldByMembers||t.merelyExists?this.#Ge.delete(t.id):(0,
T.SL)(t)&&(this.#Ge.has(t.id)||this.#Ge.size<20)&&this.#Ge.set(t.id,t);this.#Ye(this.#qe(e.warnings))}log(e){this.#Ye((0,Oe.d)(e))}note(e){this.#Ye([(0,
Ie.rk)(e)])}finish(e){clearInterval(this.#F);const t="error"===e.outcome?[]:(0,_.td)((0,_.xM)(e.resources)),n=new Map((0,
_.on)(e.resources).map(({row:e})=>[e.id,e.findings])),r=t.filter(e=>!e.merelyExists).map(e=>({...e,findings:n.get(e.id)??[]
})),s="ready"===e.outcome,o=e.error?`error: ${(0,ee.Ds)(e)}`:(0,C.em)((0,ee.Pk)(e))
;this.#Ye([...this.#qe(e.warnings),...this.#Ve(r.slice(0,20),1/0),...r.length>20?[this.#Je("dim",`\u2026 and ${r.length-20} more`)]:[],...this.#Qe(t.filter(e=>e.merelyExists)),...Le(e),this.#Je(s?"green":"red",o)])
}#Ze(){if(!this.#He)return;const{progress:e,atMs:t}=this.#He,n=performance.now()-t,r=e.holdingMs?`has to stay so for ${(0,j.wL)(e.holdingMs-n,0)}`:(0,
Ie.mA)(e,n),s=`${(0,j.wL)(e.elapsedMs+n,0)} elapsed, ${r}`,o=this.#_e.columns||80,i=e.outage?[this.#Je("red",(0,j.$Q)((0,
j.MZ)(e.outage),o))]:[],a=[...this.#Ge.values()].reverse().slice(0,e.ready).reverse(),c=[...(0,
_.td)(e.waitingFor.filter(_.Sm).map(_.I1)),...a].slice(0,20),u=[...[...i,...this.#Ve(c,o)].slice(0,Math.max(0,(this.#_e.rows||24)-2)),`${this.#Je("bold",`${e.ready} of ${e.total} ready`)}  ${this.#Je("dim",s)}`]
;u.join()!==this.#Ke.join()&&(this.#_e.write(`${Re(this.#Ke.length)}\x1b[?7l${u.join("\n")}\n\x1b[?7h`),this.#Ke=u)}#Ve(e,t){const n=e.map(e=>(0,j.pY)((0,
_.Gg)(e),t===1/0?t:44)),r=Math.max(...n.map(({length:e})=>e)),s=e=>(0,j.$Q)(e,Math.max(10,t-9)),o=e=>" ".repeat(9)+this.#Je("dim",s(e))
;return e.flatMap((e,i)=>{const a=t===1/0&&e.findings[0]?(0,ee.fJ)(e,e.findings[0]):void 0,c=`${(n[i]??"").padEnd(r)}  ${(0,j.MZ)(a??e.reason)}`
;return[`${this.#Je(ze[e.state],e.state.padEnd(7))}  ${s(c)}`,...e.findings.flatMap(({cause:e,nextStep:t})=>[...a?.includes(e)?[]:[o(`cause: ${(0,
j.MZ)(e)}`)],...t?[o(`next:  ${(0,j.MZ)(t)}`)]:[]])]})}#Qe(e){if(0===e.length)return[];const t=[...new Set(e.map(({kind:e})=>e))].join(", "),n=`${(0,
C.hS)(e.length,"object")} that only ${1===e.length?"has":"have"} to exist: ${t}`;return[`${this.#Je("green","ready  ")}  ${this.#Je("dim",(0,
j.MZ)(n,(this.#_e.columns||80)-9))}`]}#qe(e){return this.#Be.newWarnings(e).map(e=>`${this.#Je("yellow","warning:")} ${e}`)}#Ye(e){
0!==e.length&&(this.#_e.write(`${Re(this.#Ke.length)}${e.join("\n")}\n`),this.#Ke=[])}#Je(e,t){return process.env.NO_COLOR?t:(0,je.styleText)(e,t,{
validateStream:!1})}}const Ne=16*p.pg,Fe={ready:0,failed:1,timeout:1,error:2,cancelled:130},De={json:e=>`${(0,j.RU)((0,o.Bg)(e),2)}\n`,env:e=>(0,S.y1)((0,
o.Bg)(e).outputs),markdown:e=>ne({...e,warnings:(0,o.Bg)(e).warnings,logs:[]})};async function Pe(e){const t=Te(e)
;if(t.asksFor)return Ue("version"===t.asksFor?`${w.x}\n`:Ce,0);if(0===e.length)return process.stderr.write(Ce),void M(Fe.error)
;const{stderr:n}=process,r=n.isTTY&&"dumb"!==process.env.TERM?new LiveTable(n):new PlainLog(n),s=new E.S;s.add(t.settings.token??"")
;const i=await k(async e=>(0,m.R)(await _e(t,e),{signal:e,words:t.words,onSecret:e=>{s.add(e)},onLog:e=>{r.log(s.redactLog(e))},onNote:e=>{r.note(s.redact(e))},
onProgress:e=>{r.progress(s.redactProgress(e))}})),a=s.redactReport(i);if(r.finish({...a,warnings:(0,o.Bg)(a).warnings}),
t.format)return Ue(De[t.format](a),Fe[a.outcome]);M(Fe[a.outcome])}async function Ue(e,t){try{await A(e),M(t)}catch(e){
process.stderr.write(`error: Cannot write to standard output: ${(0,g.bD)(e)}\n`),M(Fe.error)}}async function _e({settings:e,words:t,mistake:n},r){
if(n)throw new g.dz(n);const{resources:s,rules:o,workingDirectory:i=""}=e
;if(!s&&0===t.length)throw new g.dz("There is nothing to wait for. Name a target, such as deploy/web, or see kube-await --help.")
;if("-"===s&&"-"===o)throw new g.dz("--resources and --rules cannot both read standard input.");const a=(e,t)=>"-"===t?(0,p.bv)((0,
h.addAbortSignal)(r,process.stdin),"standard input",Ne):(0,p.TA)((0,f.resolve)(i,t),`the ${e} file "${t}"`,Ne),c=!o||/\n|^- |^\[/.test(o);return{...e,
resources:s&&await a("--resources",s),rules:c?o:await a("--rules",o)}}var Be=n(6923),We=n.t(Be,2)})(),module.exports=r})();
