(()=>{var e={8232:((e,t)=>{"use strict";t.Io=void 0;var n=new Uint32Array(65536),r=function(e,t){
for(var r=e.length,s=t.length,o=1<<r-1,i=-1,a=0,c=r,u=r;u--;)n[e.charCodeAt(u)]|=1<<u;for(u=0;u<s;u++){var l=n[t.charCodeAt(u)],d=l|a
;(a|=~((l|=(l&i)+i^i)|i))&o&&c++,(i&=l)&o&&c--,i=i<<1|~(d|(a=a<<1|1)),a&=d}for(u=r;u--;)n[e.charCodeAt(u)]=0;return c},s=function(e,t){
for(var r=t.length,s=e.length,o=[],i=[],a=Math.ceil(r/32),c=Math.ceil(s/32),u=0;u<a;u++)i[u]=-1,o[u]=0;for(var l=0;l<c-1;l++){
for(var d=0,h=-1,f=32*l,p=Math.min(32,s)+f,m=f;m<p;m++)n[e.charCodeAt(m)]|=1<<m;for(u=0;u<r;u++){
var g=n[t.charCodeAt(u)],w=i[u/32|0]>>>u&1,y=g|d,b=h&(S=((g|(M=o[u/32|0]>>>u&1))&h)+h^h|g|M);(E=d|~(S|h))>>>31^w&&(i[u/32|0]^=1<<u),b>>>31^M&&(o[u/32|0]^=1<<u),
h=(b=b<<1|M)|~(y|(E=E<<1|w)),d=E&y}for(m=f;m<p;m++)n[e.charCodeAt(m)]=0}var v=0,$=-1,k=32*l,x=Math.min(32,s-k)+k;for(m=k;m<x;m++)n[e.charCodeAt(m)]|=1<<m
;var A=s;for(u=0;u<r;u++){var M,S,E;g=n[t.charCodeAt(u)],w=i[u/32|0]>>>u&1,y=g|v;A+=(E=v|~((S=((g|(M=o[u/32|0]>>>u&1))&$)+$^$|g|M)|$))>>>s-1&1,
A-=(b=$&S)>>>s-1&1,E>>>31^w&&(i[u/32|0]^=1<<u),b>>>31^M&&(o[u/32|0]^=1<<u),$=(b=b<<1|M)|~(y|(E=E<<1|w)),v=E&y}for(m=k;m<x;m++)n[e.charCodeAt(m)]=0;return A
},o=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return 0===t.length?e.length:e.length<=32?r(e,t):s(e,t)};t.Io=o}),181:(e=>{"use strict"
;e.exports=require("buffer")}),4434:(e=>{"use strict";e.exports=require("events")}),9896:(e=>{"use strict";e.exports=require("fs")}),3339:(e=>{"use strict"
;e.exports=require("module")}),9278:(e=>{"use strict";e.exports=require("net")}),1421:(e=>{"use strict";e.exports=require("node:child_process")}),7598:(e=>{
"use strict";e.exports=require("node:crypto")}),1553:(e=>{"use strict";e.exports=require("node:dns/promises")}),8474:(e=>{"use strict"
;e.exports=require("node:events")}),3024:(e=>{"use strict";e.exports=require("node:fs")}),1455:(e=>{"use strict";e.exports=require("node:fs/promises")}),7067:(e=>{
"use strict";e.exports=require("node:http")}),7030:(e=>{"use strict";e.exports=require("node:net")}),6760:(e=>{"use strict";e.exports=require("node:path")}),643:(e=>{
"use strict";e.exports=require("node:perf_hooks")}),1792:(e=>{"use strict";e.exports=require("node:querystring")}),7075:(e=>{"use strict"
;e.exports=require("node:stream")}),8500:(e=>{"use strict";e.exports=require("node:timers/promises")}),1692:(e=>{"use strict";e.exports=require("node:tls")}),
7975:(e=>{"use strict";e.exports=require("node:util")}),6928:(e=>{"use strict";e.exports=require("path")}),2203:(e=>{"use strict";e.exports=require("stream")}),
7016:(e=>{"use strict";e.exports=require("url")}),3260:((e,t,n)=>{let r;const s=()=>(n(7531)(),n(4970));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),
2165:((e,t,n)=>{let r;const s=()=>(n(7531)(),n(6075));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),686:((e,t,n)=>{let r;const s=()=>(n(7531)(),n(7006))
;e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7531:((e,t,n)=>{e.exports=()=>n.e(995).then(n.bind(n,6995))}),3923:((e,t,n)=>{let r;const s=()=>(n(5388)(),
n(4071));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),5388:((e,t,n)=>{e.exports=()=>n.e(552).then(n.bind(n,6552))}),7309:((e,t,n)=>{let r
;const s=()=>(n(9011)(),n(3380));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),6614:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(1727))
;e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7175:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(4573));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),
7752:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(6350));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),9011:((e,t,n)=>{
e.exports=()=>n.e(227).then(n.bind(n,3227))}),6923:((e,t,n)=>{t.load=e=>(t.sdk=e,n(1239))}),2729:((e,t,n)=>{e.exports=n(6923).sdk}),8376:((e,t,n)=>{let r
;const s=()=>(n(6074)(),n(8436));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),6074:((e,t,n)=>{e.exports=()=>n.e(340).then(n.bind(n,5340))}),9605:((e,t,n)=>{
let r;const s=()=>(n(3190)(),n(6746));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7836:((e,t,n)=>{let r;const s=()=>(n(3190)(),n(5358))
;e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),3190:((e,t,n)=>{e.exports=()=>n.e(886).then(n.bind(n,5886))}),3798:((e,t,n)=>{let r;const s=()=>(n(9997)(),
n(6322));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),4333:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(1753));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]
})}),6906:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(814));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),5947:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(7884))
;e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),9997:((e,t,n)=>{e.exports=()=>n.e(203).then(n.bind(n,5203))}),882:((e,t,n)=>{"use strict";0;var r=n(4372),s=n(3521),o=n(2322);class PlainLog{#e;#t=new r.CQ;constructor(e){this.#e=e}progress(e){
this.#n([...this.#r(e.warnings),...this.#t.linesFor(e)])}log(e){this.#n((0,s.d)(e))}note(e){this.#n([(0,r.rk)(e)])}finish(e){
this.#n([...this.#r(e.warnings),...this.#t.closingLines(e),...i(e),("error"===e.outcome?"error: ":"")+(0,o.Ds)(e)])}#r(e){
return this.#t.newWarnings(e).map(e=>`warning: ${e}`)}#n(e){e.length>0&&this.#e.write(`${e.join("\n")}\n`)}}function i(e){return e.logs.flatMap(e=>[`${(0,
o.kr)(e)}:`,...(0,o.lG)(e)])};t.f=PlainLog,t.o=i}),1143:((e,t,n)=>{"use strict";0;function r(e){
return/^[ -~]+$/.test(e.trim())?`Bearer ${e.trim()}`:void 0}function s(e,t){return e.authorization===t.authorization&&e.cert===t.cert&&e.key===t.key}
class CredentialCache{#s;#o;#i=1/0;#a;constructor(e){this.#s=e}async current(){const e=this.#o
;return e&&Date.now()<this.#i?e:!e||Date.now()>=(e.expiresAt??1/0)?this.#c():(this.#c().catch(()=>{this.#u(e)}),e)}replace(e){
return this.#o===e&&(this.#o=void 0),this.current()}#c(){return this.#a??=this.#s().then(e=>(this.#o=e,this.#u(e),e)).finally(()=>{this.#a=void 0}),this.#a}
#u({expiresAt:e=1/0}){const t=e-Date.now();this.#i=Date.now()+Math.max(t-6e4,t/2,1e3)}};t.CM=r,t.a5=CredentialCache,t.cw=s}),4214:((e,t,n)=>{"use strict";0
;var r=n(8474),s=n(7030),o=n(8500),i=n(8947);async function a({server:e},t){return c((0,s.connect)({...(0,i.ci)(e),noDelay:!0,keepAlive:!0,
keepAliveInitialDelay:15e3}),"connect",t)}async function c(e,t,n){e.on("error",()=>{});try{return await(0,r.once)(e,t,{signal:n}),e}catch(t){throw e.destroy(),t
}}async function u(e,t,r){const{proxy:s}=e,u=s?n.e(546).then(n.bind(n,3546)).then(({openTunnel:t})=>t(s,e,r)):a(e,r);if(!t)return u
;const[l,d]=await Promise.all([u,(0,o.setImmediate)().then(t)]).catch(async e=>{throw(await u).destroy(),e});return c((0,i._v)().connect({...d,socket:l
}),"secureConnect",r)};t.z=u}),8947:((e,t,n)=>{"use strict";0;var r=n(7030),s=n(6847)
;const o=()=>process.getBuiltinModule("node:tls"),i=new Map([["http:",80],["https:",443],["socks5:",1080],["socks5h:",1080]]);function a(e){return{
host:e.hostname.replace(/^\[|\]$/g,""),port:Number(e.port||i.get(e.protocol))}}function c(e){return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(e.hostname)}
function u(e,t,n){if(t)return l(t,"The kubeconfig's proxy-url")
;const r=e=>[n[e],n[e.toLowerCase()]].find(Boolean)?.trim()??"",s="https:"===e.protocol?"HTTPS_PROXY":"HTTP_PROXY",o=r(s);if(!o||c(e))return
;return r("NO_PROXY").toLowerCase().split(",").some(t=>d(t.trim(),e))?void 0:l(o,s)}function l(e,t){const n=URL.parse(e.includes("://")?e:`http://${e}`)
;if(n?.hostname&&i.has(n.protocol))return n;throw new s.dz(`${t} must be an http://, https:// or socks5:// URL.`)}function d(e,t){if("*"===e)return!0
;const{host:n,port:s}=a(t),[,o,i]=/^(.+)\/(\d+)$/.exec(e)??[];if(o)return h(n,o,Number(i));const[,c,u,l]=/^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(e)??[],d=c??u??e
;if(!d||l&&Number(l)!==s)return!1;if((0,r.isIP)(d)||(0,r.isIP)(n))return h(n,d);const f=d.replace(/^\*\./,".")
;return f.startsWith(".")?n.endsWith(f):n===f||n.endsWith(`.${f}`)}function h(e,t,n){const s=(0,r.isIP)(t),[o,i]=4===s?["ipv4",32]:["ipv6",128];if(!s||s!==(0,
r.isIP)(e)||(n??0)>i)return!1;const a=new r.BlockList;return a.addSubnet(t,n??i,o),a.check(e,o)}function f(){const{getCACertificates:e}=o()
;return e&&[...new Set([...e("default"),...e("system")])]}function p(e,{cert:t,key:n}){const s=e.serverName??a(e.server).host,i=e.skipVerify?[]:e.ca??f()
;return{secureContext:o().createSecureContext({ca:i,cert:t,key:n,allowPartialTrustChain:!0}),rejectUnauthorized:!e.skipVerify,servername:(0,r.isIP)(s)?"":s,
checkServerIdentity:(e,t)=>o().checkServerIdentity(s,t)}}function m(e,{ca:t="",skipVerify:n}){return p({server:e,ca:[t,...f()??o().rootCertificates].join("\n"),
skipVerify:n},{})};t.YF=p,t._v=o,t.ah=m,t.ci=a,t.iJ=u}),4122:((e,t,n)=>{"use strict";0;var r=n(8474),s=n(7075),o=n(6847),i=n(8706),a=n(9470),c=n(624),u=n(9602),l=n(4214)
;class Unserved extends Error{name="Unserved"}const d=()=>process.getBuiltinModule("node:zlib"),h="the connection was cut";var f=n(8947)
;const p=()=>process.getBuiltinModule("node:http");class Http1{#l;#d=new(p().Agent)({keepAlive:!0,keepAliveMsecs:15e3});#h;constructor(e,t,n){this.#l=e,
this.#h=n,this.#d.createConnection=(e,n)=>{const r=n,s=this.#h;if(this.#h=void 0,s&&!s.destroyed)return s;t(e.opening).then(e=>{r(null,e)},r)}}
request({method:e,path:t,headers:n,body:r,signal:s}){const o=this.#l,a={...(0,f.ci)(o),method:e,path:t,agent:this.#d,opening:s};return new Promise((e,t)=>{
const c=p().request({...a,headers:{...n,Host:o.host}}),u=(e=new Error("the connection was closed without an answer"))=>{
const n=c.reusedSocket&&["ECONNRESET","EPIPE"].includes((0,i.$6)(e,"code"));n&&!s.aborted&&this.dropIdleSockets(),t(n?new Unserved(h):e)}
;s.addEventListener("abort",()=>{c.destroy(),u()}),c.on("error",u).on("close",u),c.on("response",t=>{e({status:t.statusCode??0,headers:t.headers,body:t})}),
c.end(r)})}dropIdleSockets(){for(const e of[this.#h,...Object.values(this.#d.freeSockets).flat()])e?.destroy();this.#h=void 0}retire(){this.dropIdleSockets(),
this.#d.maxFreeSockets=0}}var m=n(9636);const g=2**30,w=1e3,y=()=>process.getBuiltinModule("node:http2");class Session{maxStreams;#f;#p;#m;#g=0;#w=!1;#y=!1
;#b=!1;#v;constructor(e,t,n=100){this.maxStreams=n,this.#f=e.host,this.#p=t,this.#m=y().connect(e.origin,{createConnection:()=>t,settings:{enablePush:!1,
initialWindowSize:4194304},maxSessionMemory:1024}),this.#m.setLocalWindowSize(g),this.#m.on("error",e=>this.#v??=e),
this.#m.on("remoteSettings",({maxConcurrentStreams:e=1/0})=>{this.maxStreams=Math.max(1,e)}),this.#m.on("goaway",()=>{this.retire()}),this.#$()}get isOpen(){
return!this.#y&&!this.#m.closed&&!this.#m.destroyed}get hasRoom(){return this.isOpen&&this.#g<this.maxStreams}
request({method:e,path:t,headers:n,body:r,signal:s}){const{NGHTTP2_CANCEL:o,NGHTTP2_REFUSED_STREAM:a}=y().constants,c=this.#w;return new Promise((u,l)=>{
const d=this.#m.request({...n,":authority":this.#f,":method":e,":path":t}),f=()=>this.#v??new Error(h);let p=!1;this.#g++,s.addEventListener("abort",()=>{
d.close(o),d.destroy()}),d.on("error",e=>{this.#m.destroyed&&"ERR_HTTP2_STREAM_ERROR"!==(0,i.$6)(e,"code")&&(this.#v??=e)}),d.on("close",()=>{
const e=c&&this.#m.destroyed&&!this.#b;this.#g--,this.isOpen||this.retire(),p||l(e||d.rstCode===a?new Unserved(h):f())}),d.on("response",e=>{this.#w=p=!0,u({
status:e[":status"]??0,headers:e,body:d,breakage:()=>d.rstCode?f():void 0})}),void 0!==r&&d.end(r)})}retire(){this.#y=!0,0===this.#g&&this.#k()}#k(e){
this.#m.destroy(e),this.#p.destroy()}#$(){let[e,t]=[-1,0];const n=setInterval(()=>{this.#m.destroyed||(t=this.#p.bytesRead===e?t+w:w,e=this.#p.bytesRead,
3e3===t&&this.#m.ping(()=>{}),t<m.h||(this.#b=!0,this.#k(new Error(`no answer for ${m.h/1e3}s`))))},w).unref();this.#m.on("close",()=>{clearInterval(n)})}}
class Pool{credential;#x;#A;#M;#S;#E=[];#C;#y=!1;constructor(e,t,{mayMultiplex:n,onMultiplexed:r}){this.credential=t,this.#x=e,this.#A=r,
"https:"===e.server.protocol&&n||this.#T()}async request(e){for(;;){e.signal.throwIfAborted();const t=this.#S??this.#E.find(({hasRoom:e})=>e)
;if(t)return setImmediate(d),t.request(e);await this.#I(e.signal)}}async connectAhead(e){this.#S||e.aborted||await this.#I(e)}dropIdleSockets(){
this.#S?.dropIdleSockets();for(const e of this.#E.splice(0))e.retire();this.#C=void 0}retire=()=>{this.#y=!0,this.#S?.retire(),this.dropIdleSockets()};#j(e,t){
return(0,l.z)(this.#x,"https:"===this.#x.server.protocol?()=>(this.#M??=(0,f.YF)(this.#x,this.credential),e.includes("h2")&&setImmediate(y),{...this.#M,
ALPNProtocols:e}):void 0,t)}#T(e){this.#S&&e?.destroy(),this.#S??=new Http1(this.#x.server,e=>this.#j(["http/1.1"],e),e)}async#O(e){
const t=await this.#j(["h2","http/1.1"],e);if(this.#y&&setImmediate(this.retire),!("alpnProtocol"in t)||"h2"!==t.alpnProtocol)return void this.#T(t)
;const n=new Session(this.#x.server,t,this.#E.at(-1)?.maxStreams);this.#E=[...this.#E.filter(({isOpen:e})=>e),n],this.#A()}async#I(e){
const t=new AbortController,n=this.#C??={done:this.#O(t.signal),giveUp:t,waiters:0};n.waiters++;try{await Promise.race([n.done,(0,r.once)(e,"abort")])}finally{
n.waiters--,0===n.waiters&&n.giveUp.abort(),this.#C!==n||0!==n.waiters&&e.aborted||(this.#C=void 0)}}}
const b=new Map([["ECONNREFUSED","connection refused"],["ECONNRESET",h],["EPIPE",h],["ERR_HTTP2_SESSION_ERROR",h],["ERR_STREAM_PREMATURE_CLOSE",h],["ETIMEDOUT","the connection timed out"],["ENOTFOUND","the host name is not known"],["EAI_AGAIN","the host name could not be looked up"],["EHOSTUNREACH","no route to the host"],["ENETUNREACH","no route to the network"]])
;class Transport{where;multiplexed;#x;#z=new AbortController;#R;#F;constructor(e,{mayMultiplex:t=!0}={}){let n=()=>{};this.multiplexed=new Promise(e=>n=e),
this.#R={mayMultiplex:t,onMultiplexed:n},this.#x=e,this.where=e.server.origin+(e.proxy?` through the proxy ${e.proxy.host}`:"")}
async send({path:e,credential:t,form:n,...r}){const s={...r.headers,"User-Agent":`kube-await/${a.x}`};if(t.authorization&&(s.authorization=t.authorization),
n&&(s["Content-Length"]=Buffer.byteLength(n)),
/[^!-\xff]/.test(e)||/[^\t -~\x80-\xff]/.test(Object.values(s).join("")))throw new c.v("fatal",`Cannot send a request to ${this.where}: its path or a header has an invalid character.`)
;for(let o=1;;o++){const i=new Exchange(r.idleMs,[r.signal,this.#z.signal]);try{const r={method:n?"POST":"GET",path:e,headers:s,body:n,signal:i.signal
},o=await this.#L(t).request(r);return i.gotData(),{status:o.status,retryAfterMs:$(o.headers["retry-after"]),body:this.#N(o,i),discard:i.end}}catch(e){
const t=i.stoppedBy??e;if(i.end(),!(t instanceof Unserved)||3===o)throw k(t,this.where)}}}connectAhead(e){
return this.#L(e).connectAhead(AbortSignal.any([this.#z.signal,AbortSignal.timeout(1e3)]))}dropIdleSockets(){this.#F?.dropIdleSockets()}close(){this.#z.abort(),
this.#F?.retire()}#L(e){return this.#F&&this.#F.credential.cert===e.cert?this.#F:(this.#F?.retire(),this.#F=new Pool(this.#x,e,this.#R))}
async*#N({headers:e,body:t,breakage:n},r){try{r.expectData();const s="gzip"===e["content-encoding"]?v(t):t
;for await(const e of s.setEncoding("utf8"))r.gotData(),yield e,r.expectData();const o=r.stoppedBy??n?.();if(o)throw o}catch(e){const t="Z_DATA_ERROR"===(0,
i.$6)(e,"code");throw k(r.stoppedBy??(t?e:n?.()??e),this.where)}finally{r.end()}}}class Exchange{stoppedBy;#P;#D;#U=new AbortController;signal=this.#U.signal;#_
;constructor(e,t){this.#P=Math.min(e,u.Mv),this.#D=t,(0,r.setMaxListeners)(0,...t);for(const e of t)e.addEventListener("abort",this.#q);this.expectData(),
t.some(({aborted:e})=>e)&&this.#q()}expectData(){this.#_=setTimeout(this.#B,this.#P,`no answer for ${Math.round(this.#P/100)/10}s`)}gotData(){
clearTimeout(this.#_)}end=()=>{this.gotData();for(const e of this.#D)e.removeEventListener("abort",this.#q);this.#U.abort(null)};#q=()=>{
this.#B("the request was cancelled")};#B=e=>{this.stoppedBy??=new Error(e),this.end()}}function v(e){return(0,
s.pipeline)(e[Symbol.asyncIterator](),d().createGunzip({chunkSize:262144}),()=>{})}function $(e){if(!e)return
;const t=/^\d+$/.test(e)?1e3*Number(e):Date.parse(e)-Date.now();return Number.isFinite(t)?Math.max(t,0):void 0}function k(e,t){if(e instanceof c.v)return e
;const n=(0,i.$6)(e,"code"),r=(0,o.bD)(e).trim()
;if(/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(n))return new c.v("credential",`${t} rejected the client certificate, or wants one.`)
;if(/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(n)){
const e=n.includes("ALTNAME")?"Use one of its names as the server, or as tls-server-name in the kubeconfig.":"Check the kubeconfig's certificate authority, or `ca-cert`.",s=r.replace(/;.*/s,"")
;return new c.v("untrusted",`The certificate of ${t} is not trusted: ${s}. ${e}`)}
if(/^(HPE_|Z_|ERR_HTTP2_ERROR)/.test(n))return new c.v("server",`${t} sent an answer that cannot be read: ${r}.`)
;if("ERR_INVALID_HTTP_TOKEN"===n)return new c.v("fatal",`Cannot send a request to ${t}: ${r}.`)
;const s=/^(EPROTO|ERR_SSL_)/.test(n)?"the TLS handshake failed":b.get(n);return new c.v("unreachable",`Cannot reach ${t}: ${s??(r||n)}.`)};t.o=Transport}),9606:((e,t,n)=>{
"use strict";0;var r=n(3024);const s=require("node:os")
;var o=n(6760),i=n(4872),a=n(6847),c=n(8706),u=n(8947);const l=16*i.pg,d=/-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/
;function h(e,{workingDirectory:t,env:n}){const i=/^~[/\\]/.test(e)?(0,o.join)(n.HOME??n.USERPROFILE??(0,s.homedir)(),e.slice(2)):e,a=(0,o.resolve)(t,i)
;return(0,r.existsSync)(a)?a:void 0}function f(e){
return e.length<260&&/^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(e)&&/^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(e)&&!/[A-Za-z\d]{24}/.test(e)
}function p(e,t,n,r){
return new a.dz(f(n)?`The ${e} file "${n}" does not exist. Relative paths start at ${r.workingDirectory}.`:`\`${e}\` is not ${t}, nor the path of a file that exists. It is not shown, as it may hold a credential. If it comes from a secret, store the whole file there again.`)
}const m=e=>f(e)?e:"at a path that may be the credential itself",g=(e,t)=>(0,i.TA)(e,t,l);function w(e){return/^[\w+/=\s-]+$/.test(e)?(0,
i.g7)(Buffer.from(e,"base64")):""}async function y(e,t,n){if(!t&&!n)return;const r=n?await g(n,`${e} (${m(n)})`):w(t??"")
;if(!r.includes("-----BEGIN "))throw new a.dz(`Cannot read ${e}: it is not ${n?"PEM":"base64 of PEM"}.`);return r.replace(/^[ \t]+/gm,"")}
async function b(e,t,n){const r=await y(e,t,n)
;if(r&&!d.test(r))throw new a.dz(`Cannot read ${e}: it holds no whole certificate. Check that its line breaks were kept.`);return r}function v(e,t){try{
return void(0,u._v)().createSecureContext({cert:e,key:t,ca:e})}catch(e){return(0,
c.$6)(e,"code").includes("MISMATCH")?"its key belongs to another":"it or its key is damaged"}};t.Jf=h,t.h=v,t.Ey=w,t.nO=f,t.mX=p,t.nd=g,t.AS=b,t.Je=y,t.pS=m}),5114:((e,t,n)=>{"use strict";0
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
function d(e){if(e){if(e.token)return e.token;if(e["token-file"])return s.readFileSync(e["token-file"]).toString()}}function h(e,t){
if(!Array.isArray(e))return[];const n=Object.assign(i(),t||{});return e.map(f(n.onInvalidEntry)).filter(Boolean)}function f(e){return(t,n,r)=>{try{
if(!t.name)throw new Error(`contexts[${n}].name is missing`);if(!t.context)throw new Error(`contexts[${n}].context is missing`)
;if(!t.context.cluster)throw new Error(`contexts[${n}].context.cluster is missing`);return{cluster:t.context.cluster,name:t.name,user:t.context.user||void 0,
namespace:t.context.namespace||void 0}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}
var p=n(724),m=n(6847),g=n(8706),w=n(8871),y=n(9606);function b({command:e}){return`"${e.replace(/\s+-.*/s," \u2026")}"`}const v={onInvalidEntry:o.FILTER}
;function $(e,t,n){const[r={}]=(0,p.h)(e,t);if(!(0,g.Ce)(r)||!["","Config"].includes((0,
g.$6)(r,"kind")))throw new m.dz(`Cannot read ${t}: expected a map with clusters, users and contexts.`);const s=e=>{const n=new Map;for(const s of(0,
g.gT)(r,`${e}s`)){const r=S((0,g.at)(s,"name"));if(n.has(r))throw new m.dz(`Cannot read ${t}: it has two ${e}s named "${r}".`);n.set(r,(0,g.$5)(s,e))}
return[...n]};return{currentContext:S(r["current-context"]),contexts:h(s("context").map(([e,t])=>({name:e,context:E(t)})),v),
clusters:s("cluster").flatMap(([e,t])=>x(e,t,n)),users:s("user").flatMap(([e,t])=>A(e,t,n))}}function k({clusters:e,users:t}){
return[...e.map(({proxyUrl:e})=>URL.parse(e??"")?.password),...t.flatMap(({token:e,password:t,keyData:n,authProvider:r,exec:s})=>[e,t,n,(0,y.Ey)(n??""),...(0,
w.o0)(E((0,g.$5)(r,"config"))),...(0,w.o0)(s?.env??{},s?.args)])]}function x(e,t,n){const s=(0,
g.gT)(t,"extensions").find(e=>"client.authentication.k8s.io/exec"===(0,g.$6)(e,"name"));return a([{name:e,cluster:E(t)}],v).map(e=>({...e,caFile:e.caFile&&(0,
r.resolve)(n,e.caFile),skipTLSVerify:!0===t["insecure-skip-tls-verify"],disableCompression:!0===t["disable-compression"],pluginConfig:(0,g.at)(s,"extension")}))
}function A(e,t,n){const{"token-file":s,tokenFile:o=s,...i}=E(t),a=Object.entries((0,g.$5)(t,"as-user-extra"));return u([{name:e,user:i}],v).map(e=>({...e,
certFile:e.certFile&&(0,r.resolve)(n,e.certFile),keyFile:e.keyFile&&(0,r.resolve)(n,e.keyFile),tokenFile:o&&(0,r.resolve)(n,o),exec:(0,
g.Ce)(t.exec)?M(t.exec,n):void 0,authProvider:(0,g.Ce)(t["auth-provider"])?t["auth-provider"]:void 0,impersonateUid:i["as-uid"],impersonateGroups:(0,
g.gT)(t,"as-groups").map(S),impersonateExtra:Object.fromEntries(a.map(([e,t])=>[e,(0,g.gT)(t).map(S)]))}))}function M(e,t){const n=(0,g.$6)(e,"command");return{
apiVersion:(0,g.$6)(e,"apiVersion"),command:/[/\\]/.test(n)?(0,r.resolve)(t,n):n,args:(0,g.gT)(e,"args").map(S),env:Object.fromEntries((0,
g.gT)(e,"env").map(e=>[(0,g.$6)(e,"name"),S((0,g.at)(e,"value"))])),installHint:(0,g.$6)(e,"installHint"),provideClusterInfo:!0===e.provideClusterInfo,
interactiveMode:(0,g.$6)(e,"interactiveMode")}}function S(e){return"string"==typeof e||"number"==typeof e||"boolean"==typeof e?String(e):""}function E(e){
const t=Object.entries(e).map(([e,t])=>[e,S(t)]);return Object.fromEntries(t.filter(([,e])=>""!==e))};t.DU=$,t.NQ=b,t.VY=k}),4872:((e,t,n)=>{"use strict";0;var r=n(3024),s=n(7975);function o(e){if(!(e&&e instanceof Uint8Array))throw new TypeError("Expected an Uint8Array")}
const{Buffer:i}=globalThis,a=i&&!i.TYPED_ARRAY_SUPPORT,c=(()=>!!globalThis.Deno)(),u=(()=>2===new Uint8Array(Uint16Array.of(258).buffer)[0])()
;let l=e=>e&&(a||`${e}`.includes("[native code]"));!a&&l(()=>{})&&(l=()=>!1);const d=(()=>l(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:!0
}):null)();const h="Input is not well-formed utf16";const f=d?new TextDecoder("utf-16le",{ignoreBOM:!0,fatal:!0}):null,p=d?new TextDecoder("utf-16le",{
ignoreBOM:!0}):null,m=d?new TextDecoder("utf-16be",{ignoreBOM:!0,fatal:!0}):null,g=d?new TextDecoder("utf-16be",{ignoreBOM:!0}):null
;if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:w,toWellFormed:y}=String.prototype;const b=(e,t)=>{
const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(n).swap16():n};const v=c?function(e,t,n){if("uint16"===n){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else{if("uint8-le"!==n&&"uint8-be"!==n)throw new TypeError("Unknown format")
;if(o(e),e.byteLength%2!=0)throw new TypeError("Expected even number of bytes")}return("uint8-le"===n||"uint16"===n&&u?t?p:f:t?g:m).decode(e)
}:function(e,t=!1,n="uint16"){let r;if("uint16"===n){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=b(e,!u)}else{
if("uint8-le"!==n&&"uint8-be"!==n)throw new TypeError("Unknown format");if(o(e),e.byteLength%2!=0)throw new TypeError("Expected even number of bytes")
;r=b(e,"uint8-be"===n)}const s=r.ucs2Slice(0,r.byteLength);if(t)return y.call(s);if(w.call(s))return s;throw new TypeError(h)
},$=(e,t="uint16")=>v(e,!0,t),k="Input is not well-formed utf8",{decodeURIComponent:x,escape:A}=globalThis;const M=require("node:buffer")
;if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let S;const E=new TextDecoder("utf-8",{ignoreBOM:!0
}),{isWellFormed:C}=String.prototype,T=!!globalThis.Deno;try{S=new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0})}catch{}function I(e,t=!1){o(e)
;const n=e.byteLength;if(0===n)return"";if(n>1536&&(!T||!t)&&(0,M.isAscii)(e)){const t=Buffer.from(e.buffer,e.byteOffset,e.byteLength)
;return T?t.toString():t.latin1Slice(0,e.byteLength)}if(t)return E.decode(e);if(S)return S.decode(e);const r=E.decode(e)
;if(r.includes("\ufffd")&&!Buffer.from(r).equals(e))throw new TypeError(k);return r}const j=e=>I(e,!0);function O(e){if(e instanceof ArrayBuffer)return!0
;if(globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return!0;if(!e||"number"!=typeof e.byteLength)return!1
;const t=Object.prototype.toString.call(e);return"[object ArrayBuffer]"===t||"[object SharedArrayBuffer]"===t}function z(e){if(e instanceof Uint8Array)return e
;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(O(e)){
if("detached"in e)return!0===e.detached?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}
throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function R(e){const t=z(e)
;return t.length>=3&&239===t[0]&&187===t[1]&&191===t[2]?"utf-8":t.length<2?null:255===t[0]&&254===t[1]?"utf-16le":254===t[0]&&255===t[1]?"utf-16be":null}
function F(e,t,n){switch(n){case"utf-8":{let n=0;for(;n<2&&n<t&&128==(192&e[t-n-1]);)n++;if(n===t)return 0;const r=e[t-n-1];if(r<194||r>244)return 0
;if(0===n)return 1;if(r<224||r<240&&n>=2)return 0;const s=240===r?144:224===r?160:128,o=244===r?143:237===r?159:191,i=e[t-n];return i>=s&&i<=o?n+1:0}
case"utf-16le":case"utf-16be":{const r=t%2;if(t<2)return r;const s=t-r-1,o="utf-16le"===n?e[s]<<8^e[s-1]:e[s-1]<<8^e[s];return o>=55296&&o<56320?r+2:r}}
throw new Error("Unsupported encoding")}
const{createSinglebyteDecoder:L,latin1toString:N,latin1fromString:P}={},D={},U="Unknown encoding",_="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support",q=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"])
;let B,W;function G(e){if("utf-8"===e||"utf8"===e||"UTF-8"===e||"UTF8"===e)return"utf-8";if("windows-1252"===e||"ascii"===e||"latin1"===e)return"windows-1252"
;if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase();if(Object.hasOwn(D,t))return t;if(!W){W=new Map
;for(const[e,t]of Object.entries(D))for(const n of t)W.set(n,e)}const n=W.get(t);return n||null}new Set(["utf","iso","koi","euc","ibm","gbk"])
;const H=e=>q.has(e);Symbol.toStringTag;Symbol.toStringTag;Symbol.toStringTag;Symbol.toStringTag;function K(e,t="utf-8"){let n=z(e);const r=R(n)
;r&&(n=n.subarray("utf-8"===r?3:2));const s=r??G(t);if("utf-8"===s)return j(n);if("utf-16le"===s||"utf-16be"===s){let e=""
;return n.byteLength%2!=0&&(e="\ufffd",n=n.subarray(0,-F(n,n.byteLength,s))),$(n,"utf-16le"===s?"uint8-le":"uint8-be")+e}
if(!Object.hasOwn(D,s))throw new RangeError(U);if(H(s)){if(!B)throw new Error(_);return B(s,!0)(n)}return"replacement"===s?e.byteLength>0?"\ufffd":"":L(s,!0)(n)
}var Z=n(6847),Y=n(8706);const V=2**20,J={ENOENT:"it does not exist",EISDIR:"it is a directory",EACCES:"permission denied"},Q=e=>K(e);async function X(e,t,n){
try{const t=[];let r=0;for await(const s of e){if(r+=s.length,r>n)throw new Error(`it is larger than the limit of ${n/V} MB`);t.push(s)}
return Q(1===t.length&&t[0]||Buffer.concat(t))}catch(e){const n=J[(0,Y.$6)(e,"code")]??(0,Z.bD)(e).replace(/, \w+ '.*/s,"")
;throw new Z.dz(`Cannot read ${t}: ${n}.`)}}async function*ee(e,t){const n=await(0,s.promisify)(r.open)(e,"r");try{for(let e=Math.min((0,
r.fstatSync)(n).size||V,t);;e=V){const{buffer:t,bytesRead:o}=await(0,s.promisify)(r.read)(n,Buffer.allocUnsafe(e),0,e,null);if(0===o)return
;yield t.subarray(0,o)}}finally{(0,r.close)(n)}}function te(e,t,n){return X(ee(e,n),t,n)};t.pg=V,t.g7=Q,t.TA=te,t.bv=X}),724:((e,t,n)=>{"use strict";function r(e){
return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e.default:e}0
;var s,o,i,a,c,u,l,d,h,f,p,m,g,w,y,b,v,$,k,x,A,M,S,E,C,T,I,j,O,z,R={},F={},L={};function N(){if(s)return L;function e(e){return null==e}return s=1,
L.isNothing=e,L.isObject=function(e){return"object"==typeof e&&null!==e},L.toArray=function(t){return Array.isArray(t)?t:e(t)?[]:[t]},L.repeat=function(e,t){
let n="";for(let r=0;r<t;r+=1)n+=e;return n},L.isNegativeZero=function(e){return 0===e&&Number.NEGATIVE_INFINITY===1/e},L.extend=function(e,t){if(t){
const n=Object.keys(t);for(let r=0,s=n.length;r<s;r+=1){const s=n[r];e[s]=t[s]}}return e},L}function P(){if(i)return o;function e(e,t){let n=""
;const r=e.reason||"(unknown reason)";return e.mark?(e.mark.name&&(n+='in "'+e.mark.name+'" '),n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")",
!t&&e.mark.snippet&&(n+="\n\n"+e.mark.snippet),r+" "+n):r}function t(t,n){Error.call(this),this.name="YAMLException",this.reason=t,this.mark=n,
this.message=e(this,!1),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=(new Error).stack||""}return i=1,
t.prototype=Object.create(Error.prototype),t.prototype.constructor=t,t.prototype.toString=function(t){return this.name+": "+e(this,t)},o=t}function D(){
if(c)return a;c=1;const e=N();function t(e,t,n,r,s){let o="",i="";const a=Math.floor(s/2)-1;return r-t>a&&(o=" ... ",t=r-a+o.length),n-r>a&&(i=" ...",
n=r+a-i.length),{str:o+e.slice(t,n).replace(/\t/g,"\u2192")+i,pos:r-t+o.length}}function n(t,n){return e.repeat(" ",n-t.length)+t}return a=function(r,s){
if(s=Object.create(s||null),!r.buffer)return null;s.maxLength||(s.maxLength=79),"number"!=typeof s.indent&&(s.indent=1),
"number"!=typeof s.linesBefore&&(s.linesBefore=3),"number"!=typeof s.linesAfter&&(s.linesAfter=2);const o=/\r?\n|\r|\0/g,i=[0],a=[];let c,u=-1
;for(;c=o.exec(r.buffer);)a.push(c.index),i.push(c.index+c[0].length),r.position<=c.index&&u<0&&(u=i.length-2);u<0&&(u=i.length-1);let l=""
;const d=Math.min(r.line+s.linesAfter,a.length).toString().length,h=s.maxLength-(s.indent+d+3);for(let o=1;o<=s.linesBefore&&!(u-o<0);o++){
const c=t(r.buffer,i[u-o],a[u-o],r.position-(i[u]-i[u-o]),h);l=e.repeat(" ",s.indent)+n((r.line-o+1).toString(),d)+" | "+c.str+"\n"+l}
const f=t(r.buffer,i[u],a[u],r.position,h);l+=e.repeat(" ",s.indent)+n((r.line+1).toString(),d)+" | "+f.str+"\n",l+=e.repeat("-",s.indent+d+3+f.pos)+"^\n"
;for(let o=1;o<=s.linesAfter&&!(u+o>=a.length);o++){const c=t(r.buffer,i[u+o],a[u+o],r.position-(i[u]-i[u+o]),h)
;l+=e.repeat(" ",s.indent)+n((r.line+o+1).toString(),d)+" | "+c.str+"\n"}return l.replace(/\n$/,"")}}function U(){if(l)return u;l=1
;const e=P(),t=["kind","multi","resolve","construct","instanceOf","predicate","represent","representName","defaultStyle","styleAliases"],n=["scalar","sequence","mapping"]
;function r(e){const t={};return null!==e&&Object.keys(e).forEach(function(n){e[n].forEach(function(e){t[String(e)]=n})}),t}return u=function(s,o){if(o=o||{},
Object.keys(o).forEach(function(n){if(-1===t.indexOf(n))throw new e('Unknown option "'+n+'" is met in definition of "'+s+'" YAML type.')}),this.options=o,
this.tag=s,this.kind=o.kind||null,this.resolve=o.resolve||function(){return!0},this.construct=o.construct||function(e){return e},
this.instanceOf=o.instanceOf||null,this.predicate=o.predicate||null,this.represent=o.represent||null,this.representName=o.representName||null,
this.defaultStyle=o.defaultStyle||null,this.multi=o.multi||!1,this.styleAliases=r(o.styleAliases||null),
-1===n.indexOf(this.kind))throw new e('Unknown kind "'+this.kind+'" is specified for "'+s+'" YAML type.')}}function _(){if(h)return d;h=1;const e=P(),t=U()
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
c.compiledTypeMap=r(c.compiledImplicit,c.compiledExplicit),c},d=s}function q(){if(p)return f;p=1;const e=U();return f=new e("tag:yaml.org,2002:str",{
kind:"scalar",construct:function(e){return null!==e?e:""}})}function B(){if(g)return m;g=1;const e=U();return m=new e("tag:yaml.org,2002:seq",{kind:"sequence",
construct:function(e){return null!==e?e:[]}})}function W(){if(y)return w;y=1;const e=U();return w=new e("tag:yaml.org,2002:map",{kind:"mapping",
construct:function(e){return null!==e?e:{}}})}function G(){if(v)return b;v=1;const e=_();return b=new e({explicit:[q(),B(),W()]})}function H(){if(k)return $;k=1
;const e=U();return $=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:function(e){if(null===e)return!0;const t=e.length
;return 1===t&&"~"===e||4===t&&("null"===e||"Null"===e||"NULL"===e)},construct:function(){return null},predicate:function(e){return null===e},represent:{
canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){
return""}},defaultStyle:"lowercase"})}function K(){if(A)return x;A=1;const e=U();return x=new e("tag:yaml.org,2002:bool",{kind:"scalar",resolve:function(e){
if(null===e)return!1;const t=e.length;return 4===t&&("true"===e||"True"===e||"TRUE"===e)||5===t&&("false"===e||"False"===e||"FALSE"===e)},construct:function(e){
return"true"===e||"True"===e||"TRUE"===e},predicate:function(e){return"[object Boolean]"===Object.prototype.toString.call(e)},represent:{lowercase:function(e){
return e?"true":"false"},uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})}function Z(){
if(S)return M;S=1;const e=N(),t=U();function n(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function r(e){return e>=48&&e<=55}function s(e){
return e>=48&&e<=57}function o(e){let t=e,n=1,r=t[0];if("-"!==r&&"+"!==r||("-"===r&&(n=-1),t=t.slice(1),r=t[0]),"0"===t)return 0;if("0"===r){
if("b"===t[1])return n*parseInt(t.slice(2),2);if("x"===t[1])return n*parseInt(t.slice(2),16);if("o"===t[1])return n*parseInt(t.slice(2),8)}
return n*parseInt(t,10)}return M=new t("tag:yaml.org,2002:int",{kind:"scalar",resolve:function(e){if(null===e)return!1;const t=e.length;let i=0,a=!1
;if(!t)return!1;let c=e[i];if("-"!==c&&"+"!==c||(c=e[++i]),"0"===c){if(i+1===t)return!0;if(c=e[++i],"b"===c){for(i++;i<t;i++){if(c=e[i],
"0"!==c&&"1"!==c)return!1;a=!0}return a&&isFinite(o(e))}if("x"===c){for(i++;i<t;i++){if(!n(e.charCodeAt(i)))return!1;a=!0}return a&&isFinite(o(e))}if("o"===c){
for(i++;i<t;i++){if(!r(e.charCodeAt(i)))return!1;a=!0}return a&&isFinite(o(e))}}for(;i<t;i++){if(!s(e.charCodeAt(i)))return!1;a=!0}return!!a&&isFinite(o(e))},
construct:function(e){return o(e)},predicate:function(t){return"[object Number]"===Object.prototype.toString.call(t)&&t%1==0&&!e.isNegativeZero(t)},represent:{
binary:function(e){return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},
decimal:function(e){return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}})}function Y(){if(C)return E;C=1
;const e=N(),t=U(),n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),r=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const s=/^[-+]?[0-9]+e/;return E=new t("tag:yaml.org,2002:float",{kind:"scalar",resolve:function(e){
return null!==e&&(!!n.test(e)&&(!!isFinite(parseFloat(e,10))||r.test(e)))},construct:function(e){let t=e.toLowerCase();const n="-"===t[0]?-1:1
;return"+-".indexOf(t[0])>=0&&(t=t.slice(1)),".inf"===t?1===n?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY:".nan"===t?NaN:n*parseFloat(t,10)},
predicate:function(t){return"[object Number]"===Object.prototype.toString.call(t)&&(t%1!=0||e.isNegativeZero(t))},represent:function(t,n){if(isNaN(t))switch(n){
case"lowercase":return".nan";case"uppercase":return".NAN";case"camelcase":return".NaN"}else if(Number.POSITIVE_INFINITY===t)switch(n){case"lowercase":
return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.NEGATIVE_INFINITY===t)switch(n){case"lowercase":return"-.inf"
;case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(e.isNegativeZero(t))return"-0.0";const r=t.toString(10)
;return s.test(r)?r.replace("e",".e"):r},defaultStyle:"lowercase"})}function V(){return I?T:(I=1,T=G().extend({implicit:[H(),K(),Z(),Y()]}))}function J(){
return O?j:(O=1,j=V())}function Q(){if(z)return F;z=1
;const e=N(),t=P(),n=D(),r=Object.prototype.hasOwnProperty,s=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,o=/[\x85\u2028\u2029]/,i=/[,\[\]{}]/,a=/^(?:!|!!|![0-9A-Za-z-]+!)$/,c=/^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i
;function u(e){return Object.prototype.toString.call(e)}function l(e){return 10===e||13===e}function d(e){return 9===e||32===e}function h(e){
return 9===e||32===e||10===e||13===e}function f(e){return 44===e||91===e||93===e||123===e||125===e}function p(e){if(e>=48&&e<=57)return e-48;const t=32|e
;return t>=97&&t<=102?t-97+10:-1}function m(e){return 120===e?2:117===e?4:85===e?8:0}function g(e){return e>=48&&e<=57?e-48:-1}function w(e){switch(e){case 48:
return"\0";case 97:return"\x07";case 98:return"\b";case 116:case 9:return"\t";case 110:return"\n";case 118:return"\v";case 102:return"\f";case 114:return"\r"
;case 101:return"\x1b";case 32:return" ";case 34:return'"';case 47:return"/";case 92:return"\\";case 78:return"\x85";case 95:return"\xa0";case 76:return"\u2028"
;case 80:return"\u2029";default:return""}}function y(e){return e<=65535?String.fromCharCode(e):String.fromCharCode(55296+(e-65536>>10),56320+(e-65536&1023))}
function b(){const e={};return Object.defineProperty(e,0,{configurable:!0}),delete e[0],e}function v(e,t,n){"__proto__"===t?Object.defineProperty(e,t,{
configurable:!0,enumerable:!0,writable:!0,value:n}):e[t]=n}const $=new Array(256),k=new Array(256);for(let e=0;e<256;e++)$[e]=w(e)?1:0,k[e]=w(e)
;function x(e,t){this.input=e,this.filename=t.filename||null,this.schema=t.schema||void 0,this.onWarning=t.onWarning||null,this.legacy=t.legacy||!1,
this.json=t.json||!1,this.listener=t.listener||null,this.maxDepth="number"==typeof t.maxDepth?t.maxDepth:100,
this.maxTotalMergeKeys="number"==typeof t.maxTotalMergeKeys?t.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.compiledImplicit,
this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.depth=0,this.totalMergeKeys=0,
this.firstTabInLine=-1,this.documents=[],this.anchorMapTransactions=[]}function A(e,r){const s={name:e.filename,buffer:e.input.slice(0,-1),position:e.position,
line:e.line,column:e.position-e.lineStart};return s.snippet=n(s),new t(r,s)}function M(e,t){throw A(e,t)}function S(e,t){
e.onWarning&&e.onWarning.call(null,A(e,t))}function E(e,t,n){const s=e.anchorMapTransactions;if(0!==s.length){const n=s[s.length-1];r.call(n,t)||(n[t]={
existed:r.call(e.anchorMap,t),value:e.anchorMap[t]})}e.anchorMap[t]=n}function C(e){e.anchorMapTransactions.push(Object.create(null))}function T(e){
const t=e.anchorMapTransactions.pop(),n=e.anchorMapTransactions;if(0===n.length)return;const s=n[n.length-1],o=Object.keys(t);for(let e=0,n=o.length;e<n;e+=1){
const n=o[e];r.call(s,n)||(s[n]=t[n])}}function I(e){const t=e.anchorMapTransactions.pop(),n=Object.keys(t);for(let r=n.length-1;r>=0;r-=1){const s=t[n[r]]
;s.existed?e.anchorMap[n[r]]=s.value:delete e.anchorMap[n[r]]}}function j(e){return{position:e.position,line:e.line,lineStart:e.lineStart,
lineIndent:e.lineIndent,firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,result:e.result}}function O(e,t){e.position=t.position,
e.line=t.line,e.lineStart=t.lineStart,e.lineIndent=t.lineIndent,e.firstTabInLine=t.firstTabInLine,e.tag=t.tag,e.anchor=t.anchor,e.kind=t.kind,e.result=t.result}
const R={YAML:function(e,t,n){null!==e.version&&M(e,"duplication of %YAML directive"),1!==n.length&&M(e,"YAML directive accepts exactly one argument")
;const r=/^([0-9]+)\.([0-9]+)$/.exec(n[0]);null===r&&M(e,"ill-formed argument of the YAML directive");const s=parseInt(r[1],10),o=parseInt(r[2],10)
;1!==s&&M(e,"unacceptable YAML version of the document"),e.version=n[0],e.checkLineBreaks=o<2,1!==o&&2!==o&&S(e,"unsupported YAML version of the document")},
TAG:function(e,t,n){let s;2!==n.length&&M(e,"TAG directive accepts exactly two arguments");const o=n[0];s=n[1],
a.test(o)||M(e,"ill-formed tag handle (first argument) of the TAG directive"),
r.call(e.tagMap,o)&&M(e,'there is a previously declared suffix for "'+o+'" tag handle'),
c.test(s)||M(e,"ill-formed tag prefix (second argument) of the TAG directive");try{s=decodeURIComponent(s)}catch(t){M(e,"tag prefix is malformed: "+s)}
e.tagMap[o]=s}};function L(e,t,n,r){if(t<n){const o=e.input.slice(t,n);if(r)for(let t=0,n=o.length;t<n;t+=1){const n=o.charCodeAt(t)
;9===n||n>=32&&n<=1114111||M(e,"expected valid JSON character")}else s.test(o)&&M(e,"the stream contains non-printable characters");e.result+=o}}function U(e){
e.totalMergeKeys++,-1!==e.maxTotalMergeKeys&&e.totalMergeKeys>e.maxTotalMergeKeys&&M(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}
function _(t,n,s,o){e.isObject(s)||M(t,"cannot merge mappings; the provided source object is unacceptable"),U(t);const i=Object.keys(s)
;for(let e=0,a=i.length;e<a;e+=1){const a=i[e];U(t),r.call(n,a)||(v(n,a,s[a]),o[a]=!0)}}function q(e){if(Array.isArray(e)){let t="";for(let n=0;n<e.length;n++){
if(20===n||256===t.length)return t+"...";let r=e[n];if(Array.isArray(r))return null;n>0&&(t+=",");const s=256-t.length
;if(null==r)r="";else if("object"==typeof r){const e=u(r);"[object Object]"===e?r="[object Object]":"[object Uint8Array]"===e&&(r="[Binary]")}const o=String(r)
;if(o.length>s)return t+o.slice(0,s)+"...";t+=o}return t}if("object"==typeof e&&null!==e){const t=u(e);if("[object Object]"===t)return"[object Object]"
;if("[object Uint8Array]"===t)return null}return String(e)}function B(e,t,n,s,o,i,a,c,u){const l=q(o)
;if(null===l&&M(e,Array.isArray(o)?"nested arrays are not supported inside keys":"binary keys are not supported"),o=l,null===t&&(t=b()),
"tag:yaml.org,2002:merge"===s)if(Array.isArray(i)){i.length>100&&M(e,"abnormal merge sequence size");for(let r=0,s=i.length;r<s;r+=1)_(e,t,i[r],n)
}else _(e,t,i,n);else e.json||r.call(n,o)||!r.call(t,o)||(e.line=a||e.line,e.lineStart=c||e.lineStart,e.position=u||e.position,M(e,"duplicated mapping key")),
v(t,o,i),delete n[o];return t}function W(e){const t=e.input.charCodeAt(e.position);10===t?e.position++:13===t?(e.position++,
10===e.input.charCodeAt(e.position)&&e.position++):M(e,"a line break is expected"),e.line+=1,e.lineStart=e.position,e.firstTabInLine=-1}function G(e,t,n){
let r=0,s=e.input.charCodeAt(e.position);for(;0!==s;){for(;d(s);)9===s&&-1===e.firstTabInLine&&(e.firstTabInLine=e.position),s=e.input.charCodeAt(++e.position)
;if(t&&35===s)do{s=e.input.charCodeAt(++e.position)}while(10!==s&&13!==s&&0!==s);if(!l(s))break;for(W(e),s=e.input.charCodeAt(e.position),r++,
e.lineIndent=0;32===s;)e.lineIndent++,s=e.input.charCodeAt(++e.position)}return-1!==n&&0!==r&&e.lineIndent<n&&S(e,"deficient indentation"),r}function H(e){
let t=e.position,n=e.input.charCodeAt(t);return!(45!==n&&46!==n||n!==e.input.charCodeAt(t+1)||n!==e.input.charCodeAt(t+2)||(t+=3,n=e.input.charCodeAt(t),
0!==n&&!h(n)))}function K(t,n){1===n?t.result+=" ":n>1&&(t.result+=e.repeat("\n",n-1))}function Z(e,t,n){let r,s,o,i,a,c;const u=e.kind,p=e.result
;let m=e.input.charCodeAt(e.position);if(h(m)||f(m)||35===m||38===m||42===m||33===m||124===m||62===m||39===m||34===m||37===m||64===m||96===m)return!1
;if(63===m||45===m){const t=e.input.charCodeAt(e.position+1);if(h(t)||n&&f(t))return!1}for(e.kind="scalar",e.result="",r=s=e.position,o=!1;0!==m;){if(58===m){
const t=e.input.charCodeAt(e.position+1);if(h(t)||n&&f(t))break}else if(35===m){if(h(e.input.charCodeAt(e.position-1)))break}else{
if(e.position===e.lineStart&&H(e)||n&&f(m))break;if(l(m)){if(i=e.line,a=e.lineStart,c=e.lineIndent,G(e,!1,-1),e.lineIndent>=t){o=!0,
m=e.input.charCodeAt(e.position);continue}e.position=s,e.line=i,e.lineStart=a,e.lineIndent=c;break}}o&&(L(e,r,s,!1),K(e,e.line-i),r=s=e.position,o=!1),
d(m)||(s=e.position+1),m=e.input.charCodeAt(++e.position)}return L(e,r,s,!1),!!e.result||(e.kind=u,e.result=p,!1)}function Y(e,t){
let n,r,s=e.input.charCodeAt(e.position);if(39!==s)return!1;for(e.kind="scalar",e.result="",e.position++,
n=r=e.position;0!==(s=e.input.charCodeAt(e.position));)if(39===s){if(L(e,n,e.position,!0),s=e.input.charCodeAt(++e.position),39!==s)return!0;n=e.position,
e.position++,r=e.position
}else l(s)?(L(e,n,r,!0),K(e,G(e,!1,t)),n=r=e.position):e.position===e.lineStart&&H(e)?M(e,"unexpected end of the document within a single quoted scalar"):(e.position++,
d(s)||(r=e.position));M(e,"unexpected end of the stream within a single quoted scalar")}function V(e,t){let n,r,s,o=e.input.charCodeAt(e.position)
;if(34!==o)return!1;for(e.kind="scalar",e.result="",e.position++,n=r=e.position;0!==(o=e.input.charCodeAt(e.position));){if(34===o)return L(e,n,e.position,!0),
e.position++,!0;if(92===o){if(L(e,n,e.position,!0),o=e.input.charCodeAt(++e.position),l(o))G(e,!1,t);else if(o<256&&$[o])e.result+=k[o],
e.position++;else if((s=m(o))>0){let t=s,n=0;for(;t>0;t--)o=e.input.charCodeAt(++e.position),(s=p(o))>=0?n=(n<<4)+s:M(e,"expected hexadecimal character")
;e.result+=y(n),e.position++}else M(e,"unknown escape sequence");n=r=e.position}else l(o)?(L(e,n,r,!0),K(e,G(e,!1,t)),
n=r=e.position):e.position===e.lineStart&&H(e)?M(e,"unexpected end of the document within a double quoted scalar"):(e.position++,d(o)||(r=e.position))}
M(e,"unexpected end of the stream within a double quoted scalar")}function J(e,t){let n,r,s,o=!0;const i=e.tag;let a;const c=e.anchor;let u,l,d,f
;const p=Object.create(null);let m,g,w,y=e.input.charCodeAt(e.position);if(91===y)u=93,f=!1,a=[];else{if(123!==y)return!1;u=125,f=!0,a=b()}
for(null!==e.anchor&&E(e,e.anchor,a),y=e.input.charCodeAt(++e.position);0!==y;){if(G(e,!0,t),y=e.input.charCodeAt(e.position),y===u)return e.position++,e.tag=i,
e.anchor=c,e.kind=f?"mapping":"sequence",e.result=a,!0
;if(o?44===y&&M(e,"expected the node content, but found ','"):M(e,"missed comma between flow collection entries"),g=m=w=null,l=d=!1,63===y){
h(e.input.charCodeAt(e.position+1))&&(l=d=!0,e.position++,G(e,!0,t))}n=e.line,r=e.lineStart,s=e.position,oe(e,t,1,!1,!0),g=e.tag,m=e.result,G(e,!0,t),
y=e.input.charCodeAt(e.position),!d&&e.line!==n||58!==y||(l=!0,y=e.input.charCodeAt(++e.position),G(e,!0,t),oe(e,t,1,!1,!0),w=e.result),
f?B(e,a,p,g,m,w,n,r,s):l?a.push(B(e,null,p,g,m,w,n,r,s)):a.push(m),G(e,!0,t),y=e.input.charCodeAt(e.position),44===y?(o=!0,
y=e.input.charCodeAt(++e.position)):o=!1}M(e,"unexpected end of the stream within a flow collection")}function Q(t,n){
let r,s,o=1,i=!1,a=!1,c=n,u=0,h=!1,f=t.input.charCodeAt(t.position);if(124===f)r=!1;else{if(62!==f)return!1;r=!0}for(t.kind="scalar",
t.result="";0!==f;)if(f=t.input.charCodeAt(++t.position),43===f||45===f)1===o?o=43===f?3:2:M(t,"repeat of a chomping mode identifier");else{
if(!((s=g(f))>=0))break
;0===s?M(t,"bad explicit indentation width of a block scalar; it cannot be less than one"):a?M(t,"repeat of an indentation width identifier"):(c=n+s-1,a=!0)}
if(d(f)){do{f=t.input.charCodeAt(++t.position)}while(d(f));if(35===f)do{f=t.input.charCodeAt(++t.position)}while(!l(f)&&0!==f)}for(;0!==f;){for(W(t),
t.lineIndent=0,f=t.input.charCodeAt(t.position);(!a||t.lineIndent<c)&&32===f;)t.lineIndent++,f=t.input.charCodeAt(++t.position)
;if(!a&&t.lineIndent>c&&(c=t.lineIndent),l(f)){u++;continue}if(a||0!==c||M(t,"missing indentation for block scalar"),t.lineIndent<c){
3===o?t.result+=e.repeat("\n",i?1+u:u):1===o&&i&&(t.result+="\n");break}r?d(f)?(h=!0,t.result+=e.repeat("\n",i?1+u:u)):h?(h=!1,
t.result+=e.repeat("\n",u+1)):0===u?i&&(t.result+=" "):t.result+=e.repeat("\n",u):t.result+=e.repeat("\n",i?1+u:u),i=!0,a=!0,u=0;const n=t.position
;for(;!l(f)&&0!==f;)f=t.input.charCodeAt(++t.position);L(t,n,t.position,!1)}return!0}function X(e,t){const n=e.tag,r=e.anchor,s=[];let o=!1
;if(-1!==e.firstTabInLine)return!1;null!==e.anchor&&E(e,e.anchor,s);let i=e.input.charCodeAt(e.position)
;for(;0!==i&&(-1!==e.firstTabInLine&&(e.position=e.firstTabInLine,M(e,"tab characters must not be used in indentation")),45===i);){
if(!h(e.input.charCodeAt(e.position+1)))break;if(o=!0,e.position++,G(e,!0,-1)&&e.lineIndent<=t){s.push(null),i=e.input.charCodeAt(e.position);continue}
const n=e.line;if(oe(e,t,3,!1,!0),s.push(e.result),G(e,!0,-1),i=e.input.charCodeAt(e.position),
(e.line===n||e.lineIndent>t)&&0!==i)M(e,"bad indentation of a sequence entry");else if(e.lineIndent<t)break}return!!o&&(e.tag=n,e.anchor=r,e.kind="sequence",
e.result=s,!0)}function ee(e,t,n){let r,s,o,i;const a=e.tag,c=e.anchor,u=b(),l=Object.create(null);let f=null,p=null,m=null,g=!1,w=!1
;if(-1!==e.firstTabInLine)return!1;null!==e.anchor&&E(e,e.anchor,u);let y=e.input.charCodeAt(e.position);for(;0!==y;){
g||-1===e.firstTabInLine||(e.position=e.firstTabInLine,M(e,"tab characters must not be used in indentation"));const b=e.input.charCodeAt(e.position+1),v=e.line
;if(63!==y&&58!==y||!h(b)){if(s=e.line,o=e.lineStart,i=e.position,!oe(e,n,2,!1,!0))break;if(e.line===v){
for(y=e.input.charCodeAt(e.position);d(y);)y=e.input.charCodeAt(++e.position);if(58===y)y=e.input.charCodeAt(++e.position),
h(y)||M(e,"a whitespace character is expected after the key-value separator within a block mapping"),g&&(B(e,u,l,f,p,null,s,o,i),f=p=m=null),w=!0,g=!1,r=!1,
f=e.tag,p=e.result;else{if(!w)return e.tag=a,e.anchor=c,!0;M(e,"can not read an implicit mapping pair; a colon is missed")}}else{if(!w)return e.tag=a,
e.anchor=c,!0;M(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}}else 63===y?(g&&(B(e,u,l,f,p,null,s,o,i),f=p=m=null),w=!0,
g=!0,r=!0):g?(g=!1,r=!0):M(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=1,y=b
;if((e.line===v||e.lineIndent>t)&&(g&&(s=e.line,o=e.lineStart,i=e.position),oe(e,t,4,!0,r)&&(g?p=e.result:m=e.result),g||(B(e,u,l,f,p,m,s,o,i),f=p=m=null),
G(e,!0,-1),y=e.input.charCodeAt(e.position)),(e.line===v||e.lineIndent>t)&&0!==y)M(e,"bad indentation of a mapping entry");else if(e.lineIndent<t)break}
return g&&B(e,u,l,f,p,null,s,o,i),w&&(e.tag=a,e.anchor=c,e.kind="mapping",e.result=u),w}function te(e){let t,n,s=!1,o=!1,u=e.input.charCodeAt(e.position)
;if(33!==u)return!1;null!==e.tag&&M(e,"duplication of a tag property"),u=e.input.charCodeAt(++e.position),60===u?(s=!0,
u=e.input.charCodeAt(++e.position)):33===u?(o=!0,t="!!",u=e.input.charCodeAt(++e.position)):t="!";let l=e.position;if(s){do{u=e.input.charCodeAt(++e.position)
}while(0!==u&&62!==u)
;e.position<e.length?(n=e.input.slice(l,e.position),u=e.input.charCodeAt(++e.position)):M(e,"unexpected end of the stream within a verbatim tag")}else{
for(;0!==u&&!h(u);)33===u&&(o?M(e,"tag suffix cannot contain exclamation marks"):(t=e.input.slice(l-1,e.position+1),
a.test(t)||M(e,"named tag handle cannot contain such characters"),o=!0,l=e.position+1)),u=e.input.charCodeAt(++e.position);n=e.input.slice(l,e.position),
i.test(n)&&M(e,"tag suffix cannot contain flow indicator characters")}n&&!c.test(n)&&M(e,"tag name cannot contain such characters: "+n);try{
n=decodeURIComponent(n)}catch(t){M(e,"tag name is malformed: "+n)}
return s?e.tag=n:r.call(e.tagMap,t)?e.tag=e.tagMap[t]+n:"!"===t?e.tag="!"+n:"!!"===t?e.tag="tag:yaml.org,2002:"+n:M(e,'undeclared tag handle "'+t+'"'),!0}
function ne(e){let t=e.input.charCodeAt(e.position);if(38!==t)return!1;null!==e.anchor&&M(e,"duplication of an anchor property"),
t=e.input.charCodeAt(++e.position);const n=e.position;for(;0!==t&&!h(t)&&!f(t);)t=e.input.charCodeAt(++e.position)
;return e.position===n&&M(e,"name of an anchor node must contain at least one character"),e.anchor=e.input.slice(n,e.position),!0}function re(e){
let t=e.input.charCodeAt(e.position);if(42!==t)return!1;t=e.input.charCodeAt(++e.position);const n=e.position
;for(;0!==t&&!h(t)&&!f(t);)t=e.input.charCodeAt(++e.position);e.position===n&&M(e,"name of an alias node must contain at least one character")
;const s=e.input.slice(n,e.position);return r.call(e.anchorMap,s)||M(e,'unidentified alias "'+s+'"'),e.result=e.anchorMap[s],G(e,!0,-1),!0}function se(e,t,n,r){
const s=j(e);return C(e),O(e,t),e.tag=null,e.anchor=null,e.kind=null,e.result=null,ee(e,n,r)&&"mapping"===e.kind?(T(e),!0):(I(e),O(e,s),!1)}
function oe(e,t,n,s,o){let i,a,c,u,l,d=1,h=!1,f=!1,p=null;e.depth>=e.maxDepth&&M(e,"nesting exceeded maxDepth ("+e.maxDepth+")"),e.depth+=1,
null!==e.listener&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=null,e.result=null;const m=i=a=4===n||3===n;if(s&&G(e,!0,-1)&&(h=!0,
e.lineIndent>t?d=1:e.lineIndent===t?d=0:e.lineIndent<t&&(d=-1)),1===d)for(;;){const n=e.input.charCodeAt(e.position),r=j(e)
;if(h&&(33===n&&null!==e.tag||38===n&&null!==e.anchor))break;if(!te(e)&&!ne(e))break;null===p&&(p=r),G(e,!0,-1)?(h=!0,a=m,
e.lineIndent>t?d=1:e.lineIndent===t?d=0:e.lineIndent<t&&(d=-1)):a=!1}if(a&&(a=h||o),1===d||4===n)if(u=1===n||2===n?t:t+1,l=e.position-e.lineStart,
1===d)if(a&&(X(e,l)||ee(e,l,u))||J(e,u))f=!0;else{const t=e.input.charCodeAt(e.position)
;null!==p&&m&&!a&&124!==t&&62!==t&&se(e,p,p.position-p.lineStart,u)||i&&Q(e,u)||Y(e,u)||V(e,u)?f=!0:re(e)?(f=!0,
null===e.tag&&null===e.anchor||M(e,"alias node should not have any properties")):Z(e,u,1===n)&&(f=!0,null===e.tag&&(e.tag="?")),
null!==e.anchor&&E(e,e.anchor,e.result)}else 0===d&&(f=a&&X(e,l));if(null===e.tag)null!==e.anchor&&E(e,e.anchor,e.result);else if("?"===e.tag){
null!==e.result&&"scalar"!==e.kind&&M(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')
;for(let t=0,n=e.implicitTypes.length;t<n;t+=1)if(c=e.implicitTypes[t],c.resolve(e.result)){e.result=c.construct(e.result),e.tag=c.tag,
null!==e.anchor&&E(e,e.anchor,e.result);break}}else if("!"!==e.tag){if(r.call(e.typeMap[e.kind||"fallback"],e.tag))c=e.typeMap[e.kind||"fallback"][e.tag];else{
c=null;const t=e.typeMap.multi[e.kind||"fallback"];for(let n=0,r=t.length;n<r;n+=1)if(e.tag.slice(0,t[n].tag.length)===t[n].tag){c=t[n];break}}
c||M(e,"unknown tag !<"+e.tag+">"),
null!==e.result&&c.kind!==e.kind&&M(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+c.kind+'", not "'+e.kind+'"'),
c.resolve(e.result,e.tag)?(e.result=c.construct(e.result,e.tag),
null!==e.anchor&&E(e,e.anchor,e.result)):M(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}return null!==e.listener&&e.listener("close",e),e.depth-=1,
null!==e.tag||null!==e.anchor||f}function ie(e){const t=e.position;let n,s=!1;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap=Object.create(null),
e.anchorMap=Object.create(null);0!==(n=e.input.charCodeAt(e.position))&&(G(e,!0,-1),n=e.input.charCodeAt(e.position),!(e.lineIndent>0||37!==n));){s=!0,
n=e.input.charCodeAt(++e.position);let t=e.position;for(;0!==n&&!h(n);)n=e.input.charCodeAt(++e.position);const o=e.input.slice(t,e.position),i=[]
;for(o.length<1&&M(e,"directive name must not be less than one character in length");0!==n;){for(;d(n);)n=e.input.charCodeAt(++e.position);if(35===n){do{
n=e.input.charCodeAt(++e.position)}while(0!==n&&!l(n));break}if(l(n))break;for(t=e.position;0!==n&&!h(n);)n=e.input.charCodeAt(++e.position)
;i.push(e.input.slice(t,e.position))}0!==n&&W(e),r.call(R,o)?R[o](e,o,i):S(e,'unknown document directive "'+o+'"')}G(e,!0,-1),
0===e.lineIndent&&45===e.input.charCodeAt(e.position)&&45===e.input.charCodeAt(e.position+1)&&45===e.input.charCodeAt(e.position+2)?(e.position+=3,
G(e,!0,-1)):s&&M(e,"directives end mark is expected"),oe(e,e.lineIndent-1,4,!1,!0),G(e,!0,-1),
e.checkLineBreaks&&o.test(e.input.slice(t,e.position))&&S(e,"non-ASCII line breaks are interpreted as content"),e.documents.push(e.result),
e.position===e.lineStart&&H(e)?46===e.input.charCodeAt(e.position)&&(e.position+=3,
G(e,!0,-1)):e.position<e.length-1&&M(e,"end of the stream or a document separator is expected")}function ae(e,t){t=t||{},
0!==(e=String(e)).length&&(10!==e.charCodeAt(e.length-1)&&13!==e.charCodeAt(e.length-1)&&(e+="\n"),65279===e.charCodeAt(0)&&(e=e.slice(1)))
;const n=new x(e,t),r=e.indexOf("\0");for(-1!==r&&(n.position=r,M(n,"null byte is not allowed in input")),
n.input+="\0";32===n.input.charCodeAt(n.position);)n.lineIndent+=1,n.position+=1;for(;n.position<n.length-1;)ie(n);return n.documents}
return F.loadAll=function(e,t,n){null!==t&&"object"==typeof t&&void 0===n&&(n=t,t=null);const r=ae(e,n);if("function"!=typeof t)return r
;for(let e=0,n=r.length;e<n;e+=1)t(r[e])},F.load=function(e,n){const r=ae(e,n);if(0!==r.length){if(1===r.length)return r[0]
;throw new t("expected a single document in the stream, but found more")}},F}var X;const ee=r(function(){if(X)return R;X=1;const e=Q();function t(e,t){
return function(){throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}return R.Type=U(),
R.Schema=_(),R.FAILSAFE_SCHEMA=G(),R.JSON_SCHEMA=V(),R.CORE_SCHEMA=J(),R.load=e.load,R.loadAll=e.loadAll,R.dump={}.dump,R.YAMLException=P(),
R.safeLoad=t("safeLoad","load"),R.safeLoadAll=t("safeLoadAll","loadAll"),R.safeDump=t("safeDump","dump"),R
}()),{Type:te,Schema:ne,FAILSAFE_SCHEMA:re,JSON_SCHEMA:se,CORE_SCHEMA:oe,DEFAULT_SCHEMA:ie,load:ae,loadAll:ce,dump:ue,YAMLException:le,types:de,safeLoad:he,safeLoadAll:fe,safeDump:pe}=ee
;var me=n(6847),ge=n(8706),we=n(4872);const ye=1e4,be=32*we.pg,ve={schema:oe.extend({implicit:[new te("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:e=>"<<"===e})],explicit:["scalar","sequence","mapping"].map(e=>new te("",{kind:e,multi:!0}))}),json:!0,maxDepth:200,maxTotalMergeKeys:1e5
},$e=e=>e.replaceAll("\\'","\\uE000'"),ke=e=>e.replaceAll("\ue000","").replaceAll("\\uE000","\\"),xe=e=>e.includes("\\'")||e.split("*",ye+2).length>ye+1
;function Ae(e){const t=new Set;return(n,r)=>{if("close"===n){
if(!r.kind&&null!==r.result&&t.add(r.position).size>ye)throw new me.dz(`Cannot read ${e}: it has more than the limit of ${ye} YAML aliases.`)
;r.kind&&"string"==typeof r.result&&Object.assign(r,{result:ke(r.result)})}}}function Me(e,t){try{const n=xe(e)?Ae(t):void 0;return ce($e(e),null,{...ve,
listener:n}).filter(e=>null!=e)}catch(e){if(!(e instanceof le))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new me.dz(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}function Se(e,t){const n=/^\s*[{[]/.test(e),r=n&&(0,ge.qF)(e)
;if(r)return[r];if(e.length>be)throw new me.dz(`Cannot read ${t}: it is not JSON, and YAML is limited to ${be/we.pg} MB.`)
;return Me(n?e.replace(/\}\s*\n\{/g,"}\n---\n{"):e,t)};t.e=Se,t.h=Me}),9024:((e,t,n)=>{"use strict";0
;var r=n(6847),s=n(3081),o=n(1400),i=n(7309),a=n(3923),c=n(7752),u=n(1740),l=n(5391),d=n(5839),h=n(2340),f=n(2923),p=n(9237),m=n(6875),g=n(7844),w=n(2730)
;const y=1e4,b=["--filename","--kustomize","--helm-release","--pulumi-stack","--url"];function v(e,t){const[n,s]=b.filter(e=>t.has(e));if(!n)return x(e,t)
;if(s)throw new r.dz(`${n} and ${s} need a line each.`);if(void 0!==e[0]){
const t="--filename"===n?"Repeat -f for each file, and put quotes around a glob":`Repeat ${n}`;throw new r.dz(`${(0,
f.hD)(e[0].replace(/=.*/s,"=\u2026"))} cannot stand beside ${n}. ${t}, or use another line.`)}const o=t.get(n)??[];if("--url"===n)return o.map(w.Dl)
;if("--kustomize"===n)return[...new Set(o)].map(e=>({type:"kustomization",path:e.trim()}));const i=(0,m.RP)(t,"--component"),a=void 0===i?{}:{component:i}
;return"--filename"===n?[{type:"files",paths:o.flatMap(E),recursive:(0,m.Mp)(t,"--recursive"),...a}]:"--helm-release"===n?(0,g.KE)(o,n).map(e=>$(e,t)):(0,
g.KE)(o,n).map(e=>({type:"stack",name:C(e),...a}))}function $(e,t){const n=(0,m.Mp)(t,"--all-namespaces");if(!(n||/[*?[]/.test(e)))return{type:"release",
name:(0,g.I3)(e)};if(!/^[\w.*-]{1,253}$/.test(e))throw new r.dz(`--helm-release: ${(0,f.hD)(e)} is not a pattern such as 'shop-*'. The only wildcard is *.`)
;return{type:"releases",pattern:e.toLowerCase(),allNamespaces:n,minCount:k(t)}}function k(e){const t=(0,m.RP)(e,"--min-count")??"1"
;if(/^[1-9]\d{0,8}$/.test(t))return Number(t);throw new r.dz(`--min-count is a whole number from 1 up, not ${(0,f.hD)(t)}: an empty set never passes.`)}
function x(e,t){const[n,...s]=A(e);if(void 0===n)throw new r.dz("There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).")
;if(n.includes("/"))return[n,...s].flatMap(M);if(/^all$/i.test(n)&&0===s.length)return[{...S([],t),isAll:!0}];const o=(0,
g.KE)([n],"The list of kinds").map(g.pK);if(0===s.length)return[S(o,t)];const i=s.find(e=>e.includes("/")&&!e.includes("="))
;if(void 0!==i)throw new r.dz(`${I(i)?"A path":(0,
f.hD)(i)} cannot follow ${(0,f.hD)(n)}. Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.`);const a=(0,
g.KE)(s,"The list of names").map(g.I3);if(o.length*a.length>y)throw new r.dz(`The line names more than the limit of ${y} objects.`)
;return o.flatMap(e=>a.map(t=>({type:"object",kind:e,name:t})))}function A(e){const t=[];let n=!1;for(const s of e){
if(!s.trim())throw new r.dz("A word is empty. If a variable should give it, that is not set.");t.push(n&&!I(s)?`${t.pop()??""}${s}`:s),n=s.endsWith(",")&&!I(s)}
return t}function M(e){return I(e)?[j(e)]:(0,g.KE)([e],"The list of objects").map(e=>{if(e.includes("/"))return{type:"object",...(0,g.F2)(e)};const t=(0,
g.I3)(e);throw new r.dz(`${(0,f.hD)(t)} has no kind, as others on its line have. Write it as KIND/${t}.`)})}function S(e,t){const n=(0,
m.RP)(t,"--selector")??"",s=(0,m.RP)(t,"--field-selector")??"";n&&(0,g.iF)(n),s&&(0,g.aC)(s);const o={type:"set",kinds:e,labelSelector:n,fieldSelector:s,
allNamespaces:(0,m.Mp)(t,"--all-namespaces"),minCount:k(t)};if(!(0,m.Mp)(t,"--latest"))return o
;if(o.minCount>1)throw new r.dz("--latest leaves one member, so it cannot go with --min-count.");return{...o,latest:!0}}function E(e){
if(/^https?:\/\//i.test(e))throw new r.dz("-f cannot read a URL. Download the file in an earlier step.");return e.includes("{")?[e]:(0,g.KE)([e],"--filename")}
function C(e){if(/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(e))return e;throw new r.dz(`--pulumi-stack: ${(0,
f.hD)(e)} is not a stack's name. Write it like prod or org/project/prod.`)}
const T=/\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/,I=e=>e.startsWith("/")||/^[a-z]{1,10}:\/\//i.test(e);function j(e){
const t=!e.startsWith("/")
;if(t&&(!/^https?:/i.test(e)||!URL.canParse(e)))throw new r.dz("The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/\u2026, or as the path alone.")
;const n=t?new URL(e):void 0;if(n?.username||n?.password)throw new r.dz("A URL cannot hold a credential. Use the token input.")
;const s=n?n.pathname+n.search:e,[o="",i=""]=s.split("?");if(/[^!-~]|[\\#]/.test(s)||/^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(o)||!z(o))throw new r.dz(`${(0,
f.hD)(o)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`)
;if(/^(?:true|1)$/i.test(new URLSearchParams(i).get("watch")??""))throw new r.dz(`${(0,f.hD)(o)}: leave out the watch parameter, since that answer never ends.`)
;return n?{type:"path",path:s,url:n.origin+s}:{type:"path",path:s}}function O(e){const[t=""]=e.split("?");return T.test(t.replace(/\/status\/?$/,""))||T.test(t)
}function z(e){try{return decodeURIComponent(e),!0}catch{return!1}}
const R=/^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i,F=/^(?:svc|ing(?:ress(?:es)?)?|(?:job|cronjob|service|httproute|grpcroute)s?)(?:\.batch)?$/i,L=/^(?:deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:deployment|statefulset|daemonset|replicaset|cronjob|service)s?)(?:\.apps|\.batch)?$/i,N={
object:"a named object",plain:"a named object of this kind",set:"a set",path:"an object's API path",url:"a path that names no object",site:"--url",
files:"files",kustomization:"a kustomization",all:'"all"',release:"a Helm release",releases:"a pattern of Helm releases",stack:"a Pulumi stack"},P={
all:["ready","address","delete"],release:["ready","address","delete"],releases:["ready","address","delete"],stack:["ready","address"]}
;function D({expectation:e},t){const n=P[t]
;if(n&&!e.conditions.every(({form:e})=>n.includes(e)))throw new r.dz(`--for on ${N[t]} takes only ${n.join(", ")}. ${p.A2}`)}function U(e,t){
const n=[...new Set(e.subjects.map(q))],s=[...t.keys()].filter(e=>"switch"!==p.Wg[e].arity||(0,m.Mp)(t,e));for(const e of s){const{scope:t}=p.Wg[e]
;if(!t)continue;const s=n.filter(e=>!t.shapes.includes(e))
;if(s[0]&&(!t.oneWillDo||s.length===n.length))throw new r.dz(`${e} does not apply to ${N[s[0]]}. ${t.hint}`)}for(const t of n)D(e,t)
;if(t.has("--export")&&e.subjects.length>1)throw new r.dz(`--export needs one object, and this line names ${e.subjects.length}. ${p.A2}`)
;if(n.includes("release")&&void 0!==e.revision&&!/^[1-9]\d{0,8}$/.test(e.revision))throw new r.dz(`--revision of a Helm release is a number such as 3, not ${(0,
f.hD)(e.revision)}.`)
;if(e.shallow&&t.has("--skip")&&n.every(e=>p.qB.includes(e)))throw new r.dz("--skip has nothing to leave out, since --shallow leaves out all members.")
;if(e.drain&&e.subjects.every(e=>_(e,F)))throw new r.dz(`--drain does not apply to this kind, which has no old pods. ${p._c}`)
;if(e.showsLogs&&e.subjects.every(e=>_(e,L)))throw new r.dz(`--logs does not apply to this kind. ${p.j4}`)
;const{conditions:o}=e.expectation,i=s.find(e=>"--drain"===e||"--logs"===e)
;if(i&&o.length>0&&o.every(({form:e})=>"address"===e))throw new r.dz(`${i} is about workloads, which --for address leaves out. Add --for ready.`)
;const a=e.probe&&"false"!==e.probe.mode,c=s.find(e=>p.Wg[e].needsExistence??("--probe"===e&&a))
;if(c&&o.some(({form:e})=>"delete"===e))throw new r.dz(`${c} cannot hold together with --for delete.`)}function _(e,t){
return"set"===e.type?!e.isAll&&e.kinds.every(e=>t.test(e)):"object"===e.type&&t.test(e.kind)}function q(e){
return"path"!==e.type||O(e.path)?"set"===e.type&&e.isAll?"all":"object"===e.type&&R.test(e.kind)?"plain":e.type:"url"}
const B=/(?:kubectl(?:[-_.]?v?\d[\d.]{0,9})?|(?:^|[\\/])(?:k|oc|kubecolor))(?:\.exe)?$/i,W=/^(?:(?:.*\/)?(?:sudo|env|command|exec|time|microk8s|k3s|k0s|minikube)|-E|--)$/,G=/^(?:\$|run:|cd|echo|exit|export|helm|k0s|k3s|microk8s|minikube|sleep|sudo|timeout)$/
;function H(e){const t=e.find(e=>!W.test(e)&&"export"!==e)??"",n=/^([A-Z_][A-Z\d_]*|\w+_proxy)=/.exec(t)?.[1];if(void 0===n)return
;const s="KUBECONFIG"===n?"Use the kubeconfig input":"Set it in the step's env";return new r.dz(`${(0,
f.hD)(`${n}=\u2026`)} needs a shell, and none reads this text. ${s}, and remove it here.`)}function K(e){const t=e.replace(/(=|^-\w(?=.)).*/s,"$1\u2026")
;return new r.dz(`${(0,f.hD)(t)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`)}function Z(e){const t=H(e)
;if(t)throw t;const n=e.map((t,n)=>t.startsWith("-")||(0,m.ac)(e[n-1]??"")?"":t),r=n.findIndex(e=>B.test(e)),s=n.slice(r+1).find(Boolean)??""
;if(!n[0]||r<1||!/^(?:wait|rollout)$/i.test(s))return e;const o=e.slice(0,r).find(e=>!W.test(e));if(void 0!==o)throw K(o);return e.slice(r)}
function Y([e="",t]){return B.test(e)&&(!e.includes("/")||!1===t?.includes("/"))}function V(e,t){const[n=""]=e;if(G.test(n))throw K(n)
;const s=Y(e),o=s||"kube-await"===n?e.slice(1):e,[i="",a="",c]=o.map(e=>e.toLowerCase()),u=new Map(t);if("rollout"===i&&"status"===a)return J(u),{
operands:o.slice(2),flags:u};const l="wait"===a&&(o.length>3&&u.has("--for")||(0,f.au)(i,["kubectl"]))
;if(!s&&(l||"rollout"===a&&"status"===c))throw new r.dz(`${(0,f.hD)(i.replace(/=.*/s,"=\u2026"))} is not a known command. Did you mean kubectl?`)
;if(u.has("--watch"))throw new r.dz("--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.")
;if("wait"===i)return u.has("--filename")&&!u.has("--recursive")&&u.set("--recursive",["true"]),{operands:o.slice(1),flags:u};if(s){
const e="rollout"===i?`${i} ${a}`:i;throw new r.dz(`${(0,f.hD)(`kubectl ${e}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.`+(0,
f.au)(e,["wait","rollout status"]))}return{operands:o,flags:u}}function J(e){if("0"!==((0,
m.RP)(e,"--revision")??"0"))throw new r.dz("--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.")
;e.delete("--revision"),0===(0,d.zc)((0,m.RP)(e,"--timeout"),"--timeout")&&e.set("--timeout",["-1"]),"false"===(0,m.RP)(e,"--watch")&&e.set("--timeout",["0"])}
var Q=n(6614),X=n(7175)
;const ee=["ready","outcome","ingress-ip","ingress-hostname","ingress-address","cert-status","domains","results","results-file"],te=e=>e.toLowerCase().replaceAll("-","_")
;function ne(e){const[,t,n]=/^([^={]*)=(.+)$/s.exec(e)??[];if(void 0===t||void 0===n)throw new r.dz(`${(0,
f.hD)(e)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`);if(!/^[A-Za-z_][\w-]{0,99}$/.test(t)||"__proto__"===t)throw new r.dz(`${(0,
f.hD)(t)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`);const s=(0,h._n)(n.replace(/^jsonpath=/i,"")),o=(0,
Q.compilePath)(s);return{name:t,path:s,read:e=>(0,X.exportedValue)(o(e))}}function re(e,t){const n=new Map(ee.map(e=>[te(e),`the built-in output ${e}`]))
;for(const{line:s,expectation:o}of e)for(const{name:e}of o.exports){const o=n.get(te(e));if(o)throw new r.dz(`${t(s)}: --export: ${(0,
f.hD)(e)} is taken by ${o}. Choose another name.`);n.set(te(e),`the export ${e} on line ${s}`)}}const se=5e4;function oe(e){
const t=e=>`resources, line ${e}`,n=(0,h.uz)((0,h.vc)(e,"resources"));let s=0;const o=n.map(e=>{const n=(0,r.MZ)(t(e.number),()=>ae(e));if(s+=n.subjects.length,
s>se)throw new r.dz(`resources names more than the limit of ${se} objects.`);return n});return re(o,t),o}function ie(e){(0,h.Nv)(e.join(" ").length,"Target")
;const t=(0,r.MZ)("Target",()=>ae({number:1,words:e}));return re([t],()=>"Target"),t}function ae(e){const t=ce(e),[n,...s]=t
;if(void 0===n||s.length>0||!/^\S+\s+\S/.test(n))return ue(t,e.number);const[o,i]=(0,h.uz)((0,h.vc)(n,"The argument"))
;if(i)throw new r.dz("One argument holds several lines. Give them with --resources FILE.");return ue(o?ce(o):[],e.number)}function ce({words:e,fault:t}){
const n="-"===e[0]?e.slice(1):e;if(!t)return n;throw n.forEach(h.$Y),H(n)??n.map(m.Of).find(Boolean)??t}function ue(e,t){const n=(0,
m.uW)(Z(e)),{operands:s,flags:o}=V(n.operands,n.flags);s.concat([...o].flatMap(([e,t])=>p.Wg[e].isFreeText?[]:t)).forEach(h.v$);const i=(0,
m.RP)(o,"--namespace"),a={line:t,subjects:v(s,o),expectation:le(o),namespace:void 0===i||(0,m.Mp)(o,"--all-namespaces")?void 0:(0,g.oO)(i),context:(0,
m.RP)(o,"--context"),timeoutMs:(0,d.zc)((0,m.RP)(o,"--timeout"),"--timeout"),revision:(0,m.RP)(o,"--revision"),skips:(0,
g.KE)(o.get("--skip")??[],"--skip").map(e=>(0,r.MZ)("--skip",()=>(0,g.l9)(e))),shallow:(0,m.Mp)(o,"--shallow"),drain:o.has("--drain")?(0,
m.Mp)(o,"--drain"):void 0,ignoresGeneration:(0,m.Mp)(o,"--ignore-generation")||void 0,showsLogs:(0,m.Mp)(o,"--logs")||void 0,probe:(0,w.u5)({
mode:o.get("--probe")??[],hosts:o.get("--probe-host")??[],path:o.get("--probe-path")??[],statuses:o.get("--expect-status")??[],texts:o.get("--expect-text")??[]
})};return U(a,o),a}function le(e){const t=(t,n)=>(e.get(t)??[]).map(e=>(0,r.MZ)(t,()=>n(e.trim()))),n=t("--for",e=>(0,
a.parseCondition)(e)),s=t("--fail-when",e=>(0,a.parseCondition)(e));return n.length+s.length>0&&(0,a.checkConsistency)(n,s),{conditions:n,failWhen:s,
images:t("--image",l.cd),exports:t("--export",ne)}}async function de(e,t=[]){const{resources:n,conditions:s,pulumiStack:l,rules:d,drain:h,...f}=(0,u.T)(e)
;(d.trim()||/cel/i.test([s,n,...t].join()))&&await(0,i.prepareCel)();const p=[...t.length>0?[ie(t)]:[],...oe(n),...l?[ie([`--pulumi-stack=${l}`])]:[]]
;if(0===p.length)throw new r.dz('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.');return{...f,targets:fe(p,s?(0,
a.parseConditions)(s):[]).map(e=>h?{...e,drain:e.drain??"input"}:e),rules:d.trim()?(0,c.parseRules)(d):[],budget:new o.__}}function he(e){
return"path"===e.type?O(e.path):"site"!==e.type&&!(0,s.W)(e)}function fe(e,t){if(0===t.length)return e
;const n=e=>0===e.expectation.conditions.length&&e.subjects.some(he)
;if(!e.some(n))throw new r.dz("conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members of a file, release or stack. Remove it, or name the objects.")
;const s=t.some(({form:e})=>"delete"===e)&&e.filter(n).find(({expectation:e})=>e.exports.length+e.images.length>0)
;if(s)throw new r.dz(`resources, line ${s.line}: --export and --image cannot go with the condition "delete".`);return e.map(e=>n(e)?{...e,expectation:{
...e.expectation,conditions:t}}:e)}var pe=n(8474),me=n(8500),ge=n(8871),we=n(624),ye=n(1143),be=n(8706),ve=n(9606),$e=n(5114);const ke=new Map(Object.entries({
gcp:"gke-gcloud-auth-plugin",azure:"kubelogin"}));async function xe(e,t){const{server:r,cluster:s,user:o}=e
;if("http:"===r.protocol)return()=>Promise.resolve({});const i=await Se(o,t);if(o.exec&&!i.authorization&&!i.cert){
const{pluginSource:e}=await n.e(589).then(n.bind(n,589));return e(o.exec,{...t,cluster:s})}if(o.authProvider&&!i.authorization){Ce((0,
be.$6)(o.authProvider,"name"));const{oidcSource:e}=await n.e(799).then(n.bind(n,8799)),r=await e((0,be.$5)(o.authProvider,"config"),t);return async e=>({...i,
...await r(e)})}if(!(o.tokenFile??o.certFile))return()=>Promise.resolve(i);let a=i;return async()=>(a=await Se(o,t).catch(()=>a),{...a,expiresAt:Date.now()+2e4
})}function Ae({user:e}){const t=[e.tokenFile,e.keyFile].flatMap(e=>e?`the file ${(0,ve.pS)(e)}`:[]),n=URL.parse((0,
be.$6)(e.authProvider,"config","idp-issuer-url"));return[...t,e.exec&&`the credential plugin ${(0,
$e.NQ)(e.exec)}`,n&&`the OIDC provider ${n.origin}`].filter(Boolean).join(" and ")||"what its kubeconfig holds, and no plugin"}function Me(e){
const t=Object.entries(e.impersonateExtra??{}),n=[["Impersonate-User",[e.impersonateUser]],["Impersonate-Uid",[e.impersonateUid]],["Impersonate-Group",e.impersonateGroups??[]],...t.map(([e,t])=>[`Impersonate-Extra-${encodeURIComponent(e)}`,t])],r=e=>e?Buffer.from(e).toString("latin1"):[],s=n.map(([e,t])=>[e,t.flatMap(r)])
;return Object.fromEntries(s.filter(([,e])=>e.length>0))}async function Se(e,{mask:t}){const n=`of user "${e.name}"`,s=await(0,
ve.Je)(`the client certificate ${n}`,e.certData,e.certFile),o=s&&await(0,ve.Je)(`the client key ${n}`,e.keyData,e.keyFile);t(o);const i=s&&o&&(0,ve.h)(s,o)
;if(i)throw new r.dz(`Cannot use the client certificate ${n}: ${i}.`);return{authorization:await Ee(e,t),cert:s,key:o}}async function Ee(e,t){let n=e.token
;if(e.tokenFile)try{if(n=await(0,ve.nd)(e.tokenFile,`the token file ${(0,ve.pS)(e.tokenFile)}`),
!n.trim())throw new r.dz(`The token file ${e.tokenFile} is empty.`)}catch(t){if(!e.token)throw t;n=e.token}
if(!n)return e.username&&`Basic ${Buffer.from(`${e.username}:${e.password??""}`).toString("base64")}`;t(n);const s=(0,ye.CM)(n);if(s)return s
;throw new r.dz("The token has a line break or another character that no token has. Store it as one line.")}function Ce(e){if("oidc"===e)return
;const t=ke.get(e)??"an exec plugin";throw new r.dz(`The kubeconfig uses the auth-provider "${e}", which kubectl does not support either. Use ${t} instead.`)}
var Te=n(8947),Ie=n(4122),je=n(3024),Oe=n(7030),ze=n(6760);const Re=/\b(apiVersion|clusters|contexts|users)"?\s?:/,Fe=e=>"auto"===e.trim().toLowerCase()
;async function Le(e){const t=await(Fe(e.kubeconfig)?De(e):Pe(e));return{currentContext:t.find(e=>e.currentContext)?.currentContext??"",
contexts:t.flatMap(e=>e.contexts),clusters:t.flatMap(e=>e.clusters),users:t.flatMap(e=>e.users)}}const Ne=e=>[e,(0,ve.Ey)(e)].find(e=>Re.test(e))
;async function Pe(e){const t=e.kubeconfig.trim(),n=Ne(e.kubeconfig);if(n)return[(0,$e.DU)(n,"the kubeconfig",e.workingDirectory)];const s=(0,
ve.Jf)(t,e),o=s?[s]:Ue(t,e);if(o.length>0)return _e(o)
;if("[secret]"===t)throw new r.dz('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.');throw(0,
ve.mX)("kubeconfig","a kubeconfig in YAML, JSON or base64",t,e)}async function De(e){const t=e.env.KUBECONFIG?.trim();if(t){const n=Ue(t,e)
;if(n.length>0)return _e(n);const s=(0,ve.nO)(t)?` (${t})`:""
;throw new r.dz(`The KUBECONFIG variable names no file that exists${s}. It takes paths; give the text of a kubeconfig as \`kubeconfig\`.`)}const n=(0,
ve.Jf)("~/.kube/config",e);if(n)return _e([n]);const s=await qe(e.env);if(s)return[s]
;throw new r.dz("No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.")
}function Ue(e,t){return e.split(ze.delimiter).flatMap(e=>e?(0,ve.Jf)(e,t)??[]:[])}async function _e(e){const t=[];for(const n of e){
const e=`the kubeconfig ${n}`,r=await(0,ve.nd)(n,e);t.push((0,$e.DU)(Ne(r)??r,e,(0,ze.dirname)(n)))}return t}
async function qe(e,t="/var/run/secrets/kubernetes.io/serviceaccount"){const{KUBERNETES_SERVICE_HOST:n,KUBERNETES_SERVICE_PORT:r}=e;if(!n||!r||!(0,
je.existsSync)((0,ze.join)(t,"token")))return;const s=(0,ze.join)(t,"namespace"),o=e.POD_NAMESPACE??((0,je.existsSync)(s)?await(0,
ve.nd)(s,s):""),i="in-cluster",a=`https://${(0,Oe.isIPv6)(n)?`[${n}]`:n}:${r}`,c={"current-context":i,contexts:[{name:i,context:{cluster:i,user:i,
namespace:o.trim()}}],clusters:[{name:i,cluster:{server:a,"certificate-authority":"ca.crt"}}],users:[{name:i,user:{tokenFile:"token"}}]};return(0,
$e.DU)(JSON.stringify(c),"the service account",t)}function Be(e,t){const n=[t.context,e.currentContext].find(Boolean)
;if(!n)throw new r.dz(`The kubeconfig has no current context. Set \`context\`. ${Ze("context",e.contexts)}`)
;const s=Ke("context",n,e.contexts),o=Ke("cluster",[t.cluster].find(Boolean)??s.cluster,e.clusters),i=s.user?Ke("user",s.user,e.users):{name:""
},a=He(o.server,`The server of the kubeconfig's cluster "${o.name}"`);return Ye(o,i),{label:n,namespace:s.namespace??"default",server:a,cluster:o,user:i}}
function We(e){const[t,n,s]=[e.server,e.token,e.caCert].map(e=>e?.trim());if(!t){if(!n&&!s)return
;throw new r.dz(`\`${n?"token":"ca-cert"}\` needs \`server\`: it is never used with the server of a kubeconfig. If \`server\` comes from a secret, check that the secret is set.`)
}if(!Fe(e.kubeconfig))throw new r.dz("Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.");const o=He(t,"`server`")
;if("http:"===o.protocol&&(n||s))throw new r.dz("`server` must start with https:// when `token` or `ca-cert` is given.");const i=o.host;return{label:i,
namespace:"default",server:o,cluster:{name:i,server:o.href,skipTLSVerify:!1,...s?Ge(s,e):{}},user:{name:i,token:n?.replace(/^Bearer\s+/i,"")}}}function Ge(e,t){
const n=[e,(0,ve.Ey)(e)].find(e=>e.includes("-----BEGIN "));if(n)return{caData:Buffer.from(n).toString("base64")};const r=(0,ve.Jf)(e,t);if(r)return{caFile:r}
;throw(0,ve.mX)("ca-cert","a certificate in PEM or base64 of PEM",e,t)}function He(e,t){const n=URL.parse(e.includes("://")?e:`https://${e}`)
;if(!n||!["https:","http:"].includes(n.protocol)||n.username||n.password||n.search||n.hash)throw new r.dz(`${t} must be a URL such as https://host:6443, without a password or a query.`)
;return n}function Ke(e,t,n){const s=n.find(e=>e.name===t);if(s)return s
;if(t.length>253||t.includes("\n"))throw new r.dz(`The ${e} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)
;const o=n.map(e=>e.name),i=(0,f.pA)(t,o),a={context:", or it names no cluster",cluster:", or it has no server"}[e]??"",c=i?` Did you mean "${i}"?`:""
;throw new r.dz(`The kubeconfig has no ${e} "${t}"${a}.${c} ${Ze(e,n)}`)}function Ze(e,t){const n=[...new Set(t.map(e=>e.name))]
;if(0===n.length)return`It has no ${e}s.`;const r=n.length>20?` and ${n.length-20} more`:"";return`Its ${e}s: ${n.slice(0,20).join(", ")}${r}.`}
function Ye(e,t){
const n=`cluster "${e.name}"`,s=`user "${t.name}"`,o=Object.keys(t.impersonateExtra??{}),i=[[e.caData&&e.caFile,`${n} has both certificate-authority and certificate-authority-data`],[e.skipTLSVerify&&(e.caData??e.caFile),`${n} has both a certificate authority and insecure-skip-tls-verify`],[t.certData&&t.certFile,`${s} has both client-certificate and client-certificate-data`],[t.keyData&&t.keyFile,`${s} has both client-key and client-key-data`],[(t.certData??t.certFile)&&!(t.keyData??t.keyFile),`${s} has a certificate but no key`],[t.token&&(t.username??t.password),`${s} has both a token and a username or password`],[t.exec&&t.authProvider,`${s} has both exec and auth-provider`],[!t.impersonateUser&&[t.impersonateUid,t.impersonateGroups?.length,o.length].some(Boolean),`${s} has as-groups, as-uid or as-user-extra without as`]].find(([e])=>e)
;if(i)throw new r.dz(`The kubeconfig's ${i[1]}.`)}async function Ve(e){
if(""===e.kubeconfig.trim())throw new r.dz("`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.")
;const t=new Set,n=(n="")=>{for(const r of(0,ge.JF)(n))t.has(r)||e.onSecret(r),t.add(r)},s={env:e.env,mask:n},o=We(e);if(o){n(o.user.token)
;const e=new r.dz("A context needs a kubeconfig, and none is read when `server` is given. Remove one.");return{
connect:({context:t})=>t?Promise.reject(e):Je(o,s)}}const i=await Le(e),{contexts:a,clusters:c,users:u}=i;for(const{name:e}of[...a,...c,...u])t.add(e)
;for(const{namespace:e}of a)t.add(e);for(const e of(0,$e.VY)(i))n(e);return{connect:async e=>Je(Be(i,e),s)}}async function Je(e,t){
const{server:n,cluster:r,user:s}=e,o=await(0,ve.AS)(`the certificate authority of "${r.name}"`,r.caData,r.caFile),i=(0,Te.iJ)(n,r.proxyUrl,t.env),a=await xe({
...e,cluster:{...r,ca:o}},t),c={ca:o,skipVerify:r.skipTLSVerify,serverName:r.tlsServerName},u=new Ie.o({server:n,proxy:i,...c},{
mayMultiplex:!t.env.DISABLE_HTTP2}),l=new AbortController,d=new ye.a5(()=>Xe(()=>a(l.signal),l.signal)),h=n.pathname.replace(/\/+$/,""),f={...Me(s),
...!r.disableCompression&&{"Accept-Encoding":"gzip"}};return{server:n.origin+h,description:`${u.where} with ${Ae(e)}`,label:e.label,namespace:e.namespace,
multiplexed:u.multiplexed,connectAhead:()=>(d.current().then(e=>u.connectAhead(e)).catch(()=>{}),(0,me.setImmediate)()),
async get(e,{accept:t,signal:n,idleMs:r}){if(/^[^?]*\/\.\.?([/?]|$)/.test(e))throw new we.v("fatal",'No object can have the name "." or "..".')
;const s=s=>u.send({path:h+e,headers:{...f,Accept:t},credential:s,signal:n,idleMs:r}),o=await Xe(()=>d.current(),n),i=await s(o);if(401!==i.status)return i
;const a=await Xe(()=>d.replace(o),n).catch(e=>{throw i.discard(),e});return(0,ye.cw)(a,o)?i:(i.discard(),s(a))},dropIdleSockets(){u.dropIdleSockets()},close(){
l.abort(),u.close()}}}const Qe=()=>new we.v("credential","The credential had not arrived when the request was cancelled.");function Xe(e,t){
return t.aborted?Promise.reject(Qe()):new Promise((n,r)=>{(0,pe.setMaxListeners)(0,t);const s=(0,pe.addAbortListener)(t,()=>{r(Qe())})
;e().then(n,r).finally(s[Symbol.dispose])})}var et=n(4333),tt=n(3798),nt=n(8525);function rt(e){
const t=e.flatMap(({subjects:e})=>e).find(e=>"path"===e.type&&e.url);if("path"!==t?.type||!t.url)return;const{origin:n,pathname:r}=new URL(t.url)
;return n+(/^(.*?)\/apis?\//.exec(r)?.[1]??"")}class Clusters{used=[];#W;#G;#H=new Map;#K=new Map;#Z=new Map;#Y=new Set;constructor(e,t){this.#W=e,this.#G=t}
isChosen(e){const{kubeconfig:t,server:n,token:r,context:s}=this.#W;return"auto"!==t||[n,r,s,e.context].some(e=>void 0!==e)}isCertain(e,t){
return this.isChosen(e)||t.every(({kubeconfig:e=""})=>Ne(e))}async connectAhead(){
const{targets:e,kubeconfig:t,context:n}=this.#W,r=e.find(({subjects:e})=>"site"!==e[0]?.type)
;if(!r||e.some(({provider:e,subjects:t})=>void 0!==e||t.some(nt._)))return;const s=await this.#V(t,{context:r.context??n});await s.connectAhead()}
async forLine(e,t=[]){const[n]=t;if(!n||this.isChosen(e))return this.#J(await this.#V(this.#W.kubeconfig,{context:e.context??this.#W.context}))
;if(await this.#Q(t)>1)throw new r.dz(`resources, line ${e.line}: the stack spans clusters, so say which one with --context.`);return this.#X(n)}
async forStack(e,t){const n=this.isChosen(e);if(n&&t.length>1&&await this.#Q(t)>1){const e=t.map(({label:e})=>e).join(", ")
;throw new r.dz(`The stack spans several clusters (providers ${e}), but one was given. Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the line to one cluster's objects with --component.`)
}const s=new Map;for(const r of t)s.set(r,await(n?this.forLine(e):this.#X(r)));return s}names(){const e=this.used.map(({connection:e})=>e),t=new Map
;if(new Set(e.map(({server:e})=>e)).size<2)return t;for(const n of this.used){
const{connection:r}=n,{label:s,server:o}=r,i=e.some(e=>e.label===s&&e.server!==o),a=i?this.#K.get(r)??s:s,c=i&&[...t.values()].includes(a)
;t.set(n,c?`${a} (${n.id+1})`:a)}return t}close(){for(const e of this.#Z.values())e.close()}async#Q(e){const t=new Set
;for(const n of e)t.add(await this.#ee(n).then(({server:e})=>e,()=>n));return t.size}async#X(e){const t=await this.#ee(e)
;return!(e.kubeconfig??e.context??e.cluster)||this.#Y.has(t)||(this.#Y.add(t),this.#G.onNote(`The Pulumi provider "${e.label}" connects to ${t.description}.`)),
this.#J(t)}async#ee(e){const{label:t,kubeconfig:n="auto",context:s,cluster:o,unreadable:i}=e,a=`Cannot tell the cluster of the Pulumi provider "${t}"`
;if(i)throw new r.dz(`${a}: ${i}. Export with --show-secrets, or give a kubeconfig.`);try{const e=await this.#V(n,{context:s,cluster:o},!1)
;return this.#K.has(e)||this.#K.set(e,t),e}catch(e){throw new r.dz(`${a}. ${(0,r.bD)(e)} If only the job that deployed had what it names, pass \`kubeconfig\`.`)
}}async#V(e,t,n=!0){const{workingDirectory:r,token:s,caCert:o,targets:i}=this.#W,a=this.#W.server??(void 0===s?void 0:rt(i)),c=n&&[a,s,o].some(Boolean)?{
server:a,token:s,caCert:o}:void 0,u=c?"":e,l=this.#H.get(u)??Ve({kubeconfig:e,...c,workingDirectory:r,env:process.env,onSecret:this.#G.onSecret})
;this.#H.set(u,l);const d=JSON.stringify([u,t.context,t.cluster]),h=this.#Z.get(d)??await(await l).connect(t);return this.#Z.set(d,h),h}#J(e){
const t=this.used.find(t=>t.connection===e);if(t)return t
;const{pollIntervalMs:n,rules:r,targets:s}=this.#W,o=![...r,...s.flatMap(({skips:e})=>e)].every(({kind:e})=>(0,
tt.isBuiltIn)(e)),i=new et.Cluster(this.used.length,e,n,o);return this.used.push(i),i}}var st=n(6906);async function ot(e,t){
const n=1e3*process.uptime(),{signal:s=(new AbortController).signal,onSecret:o=()=>{},onNote:i=()=>{}}=t;let a;try{
const r=await de(e,t.words),c=t.amend?.(r)??r,u={...c,targets:c.targets.map(e=>(0,w.$_)(e,c.probe))};return a=new Clusters(u,{onSecret:o,onNote:i}),
s.aborted||await a.connectAhead(),await(0,st.runLines)(u,a,{...t,signal:s,onSecret:o,onNote:i},n)}catch(e){return{...s.aborted?{outcome:"cancelled"}:{
outcome:"error",error:(0,r.bD)(e)},elapsedMs:Math.round(1e3*process.uptime()-n),resources:[],exports:[],warnings:[],logs:[]}}finally{a?.close()}};t.R=ot}),
9826:((e,t,n)=>{"use strict";0;var r=n(8706),s=n(2923),o=n(1740)
;const i=["onProgress","onNote","onLog"],a=[...o.l.map(({name:e})=>e),"signal",...i];function c(e){if(!(0,
r.Ce)(e))return"waitFor takes an object of options, such as { resources: 'deployment/web' }.";const t=Object.keys(e).find(e=>!a.includes(e));if(void 0!==t){
const e=(0,s.pA)(t,a);return`Unknown option "${t}". ${e?`Did you mean "${e}"?`:`The options are ${a.join(", ")}.`}`}const{signal:n}=e
;if(void 0!==n&&!(n instanceof AbortSignal))return'The option "signal" must be an AbortSignal.';const o=i.find(t=>void 0!==e[t]&&"function"!=typeof e[t])
;return o&&`The option "${o}" must be a function.`};t.S=c}),8025:((e,t,n)=>{"use strict";0
;var r=n(9024),s=n(6847),o=n(8706),i=n(9958),a=n(362),c=n(7878),u=n(9826);async function l(e,t={},n=new c.S){const l=(0,u.S)(e);if(l)return{report:(0,
a._O)("error",0,l)};const{signal:d,onProgress:h,onNote:f,onLog:p,...m}=e,g=new AbortController,w=(e,t)=>{const n=t=>{g.abort({name:e,thrown:t})};try{
Promise.resolve(t()).catch(n)}catch(e){n(e)}},y=(0,i.H)(),b=await(0,r.R)(m,{...t,signal:d?AbortSignal.any([d,g.signal]):g.signal,onSecret:e=>{n.add(e)},
onNote:e=>{w("onNote",()=>f?.(n.redact(e)))},onLog:p&&(e=>{w("onLog",()=>p(n.redactLog(e)))}),onProgress:h&&(e=>{w("onProgress",()=>h(n.redactProgress(e)))})})
;y();const v=(0,o.at)(g.signal.reason,"thrown"),$=g.signal.aborted?{...b,outcome:"error",error:`${(0,o.$6)(g.signal.reason,"name")} threw: ${(0,s.bD)(v)}`}:b
;return{report:n.redactReport($),thrown:g.signal.aborted?{cause:v}:void 0}};t.p=l}),6847:((e,t,n)=>{"use strict";0
;class InputError extends Error{name="InputError"}function r(e){return e instanceof Error?e.message:String(e)}function s(e,t){try{return t()}catch(t){
throw t instanceof InputError?new InputError(`${e}: ${t.message}`):t}};t.MZ=s,t.bD=r,t.dz=InputError}),5391:((e,t,n)=>{"use strict";0
;var r=n(6847),s=n(8706),o=n(2923)
;const i=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/,a=600,c=[[],["template","spec"],["jobTemplate","spec","template","spec"]].flatMap(e=>["containers","initContainers"].map(t=>[...e,t])),u=100
;function l(e,t=s.at){const n=t(e,"spec");if(!n)return[];return[...c.map(e=>t(n,...e)).filter(Boolean).flatMap(e=>(0,s.gT)(e).slice(0,u)),n].map(e=>({
container:(0,s.$6)(t(e,"name")),image:(0,s.$6)(t(e,"image"))})).filter(({image:e})=>e)}function d(e){if(m(e))return e
;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026";throw new r.dz(`${(0,
o.hD)(e)} is not an image. ${t}.`)}function h(e,t){const[n,r]=[m(e),m(t)]
;return!(!n||n.repository!==r?.repository)&&(r.digest?n.digest===r.digest:(n.tag??(n.digest?void 0:"latest"))===(r.tag??"latest"))}function f(e,t){
const n=m(e)?.repository;return void 0!==n&&n===m(t)?.repository}function p(e,t){if(e===t)return!0;const[n,r]=[m(e),m(t)]
;return!n||!r||n.repository.split("/").at(-1)===r.repository.split("/").at(-1)&&(r.digest?n.digest===r.digest:void 0!==n.digest&&!n.tag||(n.tag??"latest")===(r.tag??"latest"))
}function m(e){const[,t,n,r]=(e.length<=a?i.exec(e):null)??[];if(void 0===t)return;return{
repository:t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,""),tag:n,digest:r}};t.$E=l,t.cd=d,t.hw=p,t.iI=f,t.ib=h}),8706:((e,t,n)=>{"use strict"
;function r(e){return"object"==typeof e&&null!==e&&!Array.isArray(e)}function s(e){try{return JSON.parse(e)}catch{return}}0;const o=(e,t)=>r(e)&&Object.hasOwn(e,t)?e[t]:void 0,i=(e,...t)=>t.reduce(o,e)
;function a(e,...t){const n=t.reduce(o,e);return"string"==typeof n?n:""}function c(e,...t){const n=t.reduce(o,e)
;return"number"==typeof n?n:"string"==typeof n&&/^-?\d{1,15}$/.test(n)?Number(n):void 0}function u(e,...t){const n=t.reduce(o,e);return Array.isArray(n)?n:[]}
const l=(e,...t)=>u(e,...t).filter(e=>"string"==typeof e);function d(e,...t){const n=t.reduce(o,e);return r(n)?n:{}}function h(e){
return"object"==typeof e&&null!==e?Object.values(e):[]}function f(e){const t=[],n=[e];for(;n.length>0;){const e=n.pop();t.push(e)
;for(const t of h(e).toReversed())n.push(t)}return t};t.$5=d,t.$6=a,t.Ce=r,t.LU=h,t.at=i,t.gO=f,t.gT=u,t.i1=l,t.qF=s,t.tk=c}),1687:((e,t,n)=>{"use strict";0;var r=n(8706);function s(e){
return e.slice(0,Math.max(0,e.indexOf("/")))}function o(e){return{group:s((0,r.$6)(e,"apiVersion")),kind:(0,r.$6)(e,"kind")}}function i({group:e,kind:t}){
return e?`${t}.${e}`:t}class KindMap{#te=new Map;get({group:e,kind:t}){return this.#te.get(e)?.get(t)}set({group:e,kind:t},n){
return this.#te.set(e,(this.#te.get(e)??new Map).set(t,n)),n}}function a(e,t){const{group:n,kind:r}=o(e);return r===t.kind&&n===t.group}const c=e=>(0,
r.$6)(e,"metadata","name"),u=e=>(0,r.$6)(e,"metadata","namespace"),l=e=>(0,r.$6)(e,"metadata","uid"),d=(e,t)=>(0,r.$6)(e,"metadata","labels",t),h=(e,t)=>(0,
r.$6)(e,"metadata","annotations",t),f=e=>(0,r.tk)(e,"metadata","generation"),p=e=>a(e,{group:"",kind:"Secret"}),m=e=>Boolean((0,
r.at)(e,"metadata","deletionTimestamp")),g=e=>w(o(e),u(e),c(e));function w({group:e,kind:t},n,r){return{group:e,kind:t,namespace:n,name:r}}
const y=e=>`${i(e)} ${e.namespace} ${e.name}`,b=e=>(0,r.gT)(e,"metadata","ownerReferences").map(e=>(0,r.$6)(e,"uid"));function v(e){const t=(0,
r.gT)(e,"metadata","ownerReferences").find(e=>!0===(0,r.at)(e,"controller"));if(!t)return;return{...w({group:s((0,r.$6)(t,"apiVersion")),kind:(0,r.$6)(t,"kind")
},u(e),(0,r.$6)(t,"name")),uid:(0,r.$6)(t,"uid")}};t.$f=p,t.F8=s,t.H8=g,t.I=o,t.N6=u,t.Oo=v,t.P4=KindMap,t.VF=a,t.Vb=c,t.Wy=d,t.XF=y,t._V=i,t.fy=m,t.gS=f,t.iP=b,t.kz=l,t.lW=h,t.zI=w}),533:((e,t,n)=>{"use strict";0
;const r=e=>e?e.ip||e.hostname:"",s="it did not heal within failure-grace";function o({type:e}){return"object"===e||"release"===e||"path"===e||"probe"===e};t.GI=r,t.SL=o,t.Z_=s}),
8871:((e,t,n)=>{"use strict";0
;const r=4,s="secret|token|password|passphrase|(?:access|account|api|secret|private|storage)[-_]?key",o=new RegExp(`(?:${s})$`,"i"),i=new RegExp(String.raw`(?:${s}|auth|key-data)["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'?([^\s;&,']+))`,"gi"),a=/:\/\/[^\s:/@]*:([^\s/@]+)@/g,c=/^[-"'{}[\] ]*([A-Z]?[a-z]+|[A-Z]+|[\d.]+)?["'{}[\]:, ]*$/
;function u(e,t=[]){return[...t.flatMap((e,n)=>{const[,r,s=t[n+1]]=/^(--[\w-]+)(?:=(.*))?$/s.exec(e)??[];return r&&!s?.startsWith("--")?[[r,s]]:[]
}),...Object.entries(e)].flatMap(([e,t])=>t&&o.test(e)?t:[])}function l(e){
const t=[...e.matchAll(i),...e.matchAll(a)].map(([,e,t=""])=>void 0===e?t:e.replace(/\\(.)/g,(e,t)=>"n"===t?"\n":t)),n=[e,...t].flatMap(e=>e.split(/[\r\n]/)).map(e=>e.trim())
;return[...new Set(n)].filter(e=>e.length>=r&&!/^-----[A-Z ]+-----$/.test(e))}function d(e){return l(e).filter(e=>e.length>=16||e.length>=6&&!c.test(e))}
class Redactor{#ne=new Map;constructor(e=[]){for(const t of e)this.add(t)}add(e){const t=e.slice(0,r);this.#ne.set(t,(this.#ne.get(t)??new Set).add(e))}
redact(e){if(0===this.#ne.size)return e;let[t,n,s]=["",0,e.indexOf("\u2026")];for(let o=0;o+r<=e.length;o++){const i=this.#ne.get(e.slice(o,o+r));if(!i)continue
;s>=0&&s<=o&&(s=e.indexOf("\u2026",o+1));const a=e.slice(o,Math.max(o,s));let c=0
;for(const t of i)c=Math.max(c,e.startsWith(t,o)?t.length:t.startsWith(a)?a.length:0);0!==c&&(o>=n&&(t+=`${e.slice(n,o)}***`),n=Math.max(n,o+c))}
return t+e.slice(n)}};t.CI=l,t.JF=d,t.o0=u,t.pO=Redactor}),5727:((e,t,n)=>{"use strict";0;const r={http:80,https:443
},s=e=>e.trim().toLowerCase().replace(/\.$/,"");function o(e){
return e.length<=253&&e.split(".").every(e=>/^(?!-)[a-z\d_-]{1,63}(?<!-)$/.test(e))&&!/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(e)}
const i=e=>e.replace(/^[^.]+/,"*"),a=(e,t)=>e===t||e===i(t);function c({host:e,scheme:t,ports:[n]}){
if("tcp"!==t&&void 0!==n&&o(e))return`${t}://${e}${n===r[t]?"":`:${n}`}`};t.Gz=i,t.J2=r,t.hU=a,t.rM=o,t.rQ=s,t.rs=c}),3081:((e,t,n)=>{"use strict";0
;const r=e=>"set"===e.type?!0===e.isAll:!["object","path","site"].includes(e.type),s=["true","dns","direct","proxied","false"];t.K=s,t.W=r}),2923:((e,t,n)=>{"use strict"
;0;var r=n(8232);const s=500;function o(e){
const t=e.replace(/\s+/g," ").trim();return t.length>s?`${t.slice(0,s)}\u2026`:t}function i(e,t){return`${e} ${t}${1===e?"":"s"}`}
const a=e=>e.replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`);function c(...e){return e.filter(Boolean).join(": ")}
const u=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`,l=120;function d(e,t=l){return(e.length>t?`${e.slice(0,t)}\u2026`:e).replace(/\s+/g," ")}
const h=e=>`"${d(e.replace(/^(https?:\/\/)[^/?]*@/i,"$1\u2026@").replace(/^(https?:\/\/[^?]*\?).+/is,"$1\u2026"))}"`;function f(e,t){const n=g(e,t)
;return n?` Did you mean ${n}?`:""}const p=e=>e.split("").sort().join("");function m(e,t){const n=(0,r.Io)(e,t);return 2===n&&p(e)===p(t)?1:n}function g(e,t){
const n=e.toLowerCase();let r,s=Math.max(2,Math.floor(n.length/3))+1;for(const e of t){const t=m(n,e.toLowerCase());t<s&&t<n.length&&([r,s]=[e,t])}return r}
function w(e){return/[.!?\u2026]$/.test(e)?e:`${e}.`};t.HM=c,t.TL=u,t.TN=o,t.au=f,t.em=w,t.hD=h,t.hS=i,t.kW=a,t.ml=d,t.pA=g}),107:((e,t,n)=>{"use strict";0
;const r=e=>({state:"ready",reason:e}),s=e=>({state:"pending",reason:e}),o=e=>({state:"failed",reason:e}),i=r("exists");function a(e,...t){
const n=[...e.warnings??[],...t].flatMap(e=>e?[e]:[]);return n.length>0?{...e,warnings:n}:e}function c(e,t){return a(void 0===e?.isTied?t:{...t,isTied:e.isTied
},...(e?.warnings??[]).filter(e=>!t.warnings?.includes(e)))}function u(e){
return e.find(({state:e,failsAfterMs:t})=>"failed"===e||void 0!==t)??e.find(({state:e})=>"pending"===e)??e[0]};t.Cg=c,t.Gc=r,t.Ub=s,t.f7=i,t.gz=o,t.hm=u,t.k9=a}),9470:((e,t,n)=>{"use strict";0
;const r="1.1.0";t.x=r}),1400:((e,t,n)=>{"use strict";0;var r=n(6847),s=n(8706)
;const o=2e6,i=4e6,a=500,c=2,u=400,l=1e4,d=4,h=.5,f=10,p=1e3;let m,g,w={label:"",steps:0,characters:0,ms:0};class Budget{#re=p;#se=1e3*process.uptime()
;meter(e){const t=.25*(1e3*process.uptime()-this.#se);this.#re=Math.min(p,Math.max(0,this.#re)+t),m={reserveMs:this.#re,spentMs:0};try{return e()}finally{
this.#re-=Math.max(0,m.spentMs-h-(m.sizeMs??0)),this.#se=1e3*process.uptime(),m=void 0}}}function y(e,t,n){const o=`${(0,s.$6)(t,"kind")} ${(0,
s.$6)(t,"metadata","name")}`.trim();w={label:o?`${o}: ${e}`:e,steps:0,characters:0,ms:0};const i=n();if(b(0),!m)return i;if(m.spentMs+=Math.max(w.ms,w.steps/l),
m.spentMs<=h)return i;if(m.sizeMs??=(0,s.gO)(t).reduce((e,t)=>e+v(t),0)*f/l,m.spentMs<=h+m.sizeMs+m.reserveMs)return i
;throw new r.dz(`${w.label} is too costly for so many objects or changes: the run's expressions have used up their reserve of ${p} ms. Simplify it.`)}
function b(e,t=0){if(w.steps+=e,w.characters+=t,w.steps<=o&&w.characters<=i)return;const n=w.steps>o?`${o} values`:`${i} characters`
;throw new r.dz(`${w.label} needs more than the limit of ${n} on one object. Simplify it.`)}const v=e=>1+("string"==typeof e?e.length/32:0);function $(e){
for(const t=[e];t.length>0;){const e=t.pop()
;if("string"==typeof e)b(v(e),e.length);else if(e instanceof Uint8Array)b(d,e.length);else if("object"==typeof e&&null!==e){
const n=Array.isArray(e)?e:(e instanceof Map?[...e]:Object.entries(e)).flat();b(d+n.length);for(const e of n)t.push(e)}}return e}function k(e){
const{user:t,system:n}=process.cpuUsage(e);return(t+n)/1e3}function x(e){const t=process.getBuiltinModule("node:vm"),{script:n,context:o}=g??={
script:new t.Script("work()"),context:t.createContext()},{label:i,steps:l,characters:d}=w;o.work=()=>{w={label:i,steps:l,characters:d,ms:0}
;const[t,n]=[1e3*process.uptime(),process.cpuUsage()],r=e(),s=1e3*process.uptime()-t;return w.ms+=s>h/10?Math.min(s,k(n)):s,r};try{for(let[e,t]=[0,a];e<c;){
const r=process.cpuUsage();try{return n.runInContext(o,{timeout:t,displayErrors:!1})}catch(e){if("ERR_SCRIPT_EXECUTION_TIMEOUT"!==(0,s.$6)(e,"code"))throw e}
k(r)>=u?e++:t*=2}}finally{o.work=void 0}
throw new r.dz(`${i} takes more than the limit of ${a} ms on one object. Nest fewer loops, or simplify its regular expression.`)};t.Rb=v,t.Rf=b,t._3=y,t.__=Budget,t.aC=$,t.ay=x}),1740:((e,t,n)=>{"use strict"
;0;var r=n(3024),s=n(6760),o=n(6847),i=n(2923),a=n(8706),c=n(5839);const u=e=>(0,a.Ce)(e)&&"exportConfig"in e;function l(e){
const t=JSON.parse(e.exportConfig()),n=(0,a.gT)(t,"users")
;if((0,a.gT)(e,"custom_authenticators").length>0)throw new o.dz("kubeconfig is a KubeConfig with an authenticator of its own. Give its user a token instead.")
;if("AllowAll"!==((0,a.$6)(e,"execAuth","policy","credentialPluginPolicy")||"AllowAll")&&n.some(e=>(0,
a.at)(e,"user","exec")))throw new o.dz("kubeconfig is a KubeConfig that restricts exec plugins. To allow them, pass its exportConfig().");return{...t,
users:n.map(e=>{const t=(0,a.$6)(e,"user","auth-provider","config","tokenFile"),n={...(0,a.$5)(e,"user"),"auth-provider":void 0,tokenFile:t};return t?{name:(0,
a.at)(e,"name"),user:n}:e})}}var d=n(7844),h=n(2730);const f={resources:{read:c.Mn},conditions:{read:c.Mn,arity:"many"},timeout:{read:c.zc,unit:"Ms"},
kubeconfig:{read:function(e="auto",t){if(u(e))return JSON.stringify(l(e));if((0,a.Ce)(e)&&!("then"in e)&&!("apply"in e))return JSON.stringify(e);const n=(0,
c.Qq)(e,t)??"";return"auto"===n.toLowerCase()?"auto":"string"==typeof e&&n.includes("\n")?e:n}},context:{read:c.Qq},namespace:{read:function(e,t){const n=(0,
c.Qq)(e,t);return n&&(0,o.MZ)(t,()=>(0,d.oO)(n))},aliases:["-n"]},server:{read:c.Qq,aliases:["-s"]},token:{read:c.Qq},caCert:{read:c.Qq,
aliases:["--certificate-authority"]},pulumiStack:{read:c.Qq,arity:"line"},workingDirectory:{read:function(e,t){if((0,r.statSync)(e,{throwIfNoEntry:!1
})?.isDirectory())return(0,s.resolve)(e);throw new o.dz(`${t} "${e}" is not a directory. Is the repository checked out?`)},default:"."},probe:{read:h.Ek,
default:"false",arity:"line"},drain:{read:c.Wb,default:"false",arity:"line"},stableFor:{read:c.p0,default:"0s",unit:"Ms"},failFast:{read:c.Wb,default:"true",
arity:"switch"},failureGrace:{read:c.p0,default:"5m",unit:"Ms"},pollInterval:{read:(e,t)=>(0,c.p0)(e,t,10),default:"1s",unit:"Ms"},rules:{read:c.Mn},logLines:{
read:(e,t)=>(0,c.U9)(e,t,1e3),default:"0"}},p=Object.entries(f).map(([e,t])=>{const n=(0,i.kW)(e);return{...t,name:e,input:n,flags:[`--${n}`,...t.aliases??[]]}
});function m(e){const t=p.map(({name:t,unit:n="",input:r,read:s,default:o})=>[t+n,s(void 0===o?e[t]:(0,c.Qq)(e[t],r)??o,r)]);return Object.fromEntries(t)};t.l=p,t.T=m}),
9237:((e,t,n)=>{"use strict";0;var r=n(3081),s=n(1740)
;const o=["object","plain","path"],i="Name the object on a line of its own.",a=(e,t=i)=>({shapes:e,hint:t}),c=(e,t)=>({shapes:e,hint:t,oneWillDo:!0
}),u=a(["set","all"],"It goes with kinds and no names, as in: deploy,sts -l app=web."),l=a([...u.shapes,"releases"],"It goes with a set, as in pods -l app=web or --helm-release 'shop-*'."),d=["files","kustomization"],h=a(["files","stack"],"It goes with --pulumi-stack, or -f and a stack export."),f=["object","set","all",...d,"release","releases","stack"],p="It goes with a Deployment, StatefulSet, DaemonSet or Rollout, a set of pods, or a whole deploy.",m="It goes with Jobs and pods, or a deploy that has some. For a crash in a workload, use log-lines.",g=c([...o,...f],"It goes with an object that has hosts. For any other URL, use --url."),w=c([...g.shapes,"site"],g.hint),y={
"--filename":{arity:"many",short:"f",isFreeText:!0},"--kustomize":{arity:"many",short:"k",isFreeText:!0},"--helm-release":{arity:"many"},"--pulumi-stack":{
arity:"many"},"--url":{arity:"many",isFreeText:!0},"--recursive":{arity:"switch",short:"R",scope:a(["files"],"It goes with -f DIRECTORY.")},"--component":{
arity:"one",scope:h,isFreeText:!0},"--all":{arity:"switch",scope:u},"--all-namespaces":{arity:"switch",short:"A",scope:l},"--selector":{arity:"one",short:"l",
scope:u},"--field-selector":{arity:"one",scope:u},"--min-count":{arity:"one",scope:l,needsExistence:!0},"--latest":{arity:"switch",scope:a(["set"],u.hint),
needsExistence:!0},"--context":{arity:"one"},"--namespace":{arity:"one",short:"n",scope:c([...f,"plain"],"A path holds its own namespace.")},"--for":{
arity:"many",scope:a([...o,...f]),isFreeText:!0},"--fail-when":{arity:"many",scope:a([...o,"set",...d]),isFreeText:!0},"--image":{arity:"many",
scope:a([...o,...f]),needsExistence:!0},"--export":{arity:"many",scope:a(o),isFreeText:!0,needsExistence:!0},"--revision":{arity:"one",
scope:c(["object","path","set","release"],"It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image."),needsExistence:!0},
"--skip":{arity:"many",scope:c(f,"It leaves out members, and this has none.")},"--shallow":{arity:"switch"},"--drain":{arity:"switch",scope:c([...o,...f],p),
needsExistence:!0},"--ignore-generation":{arity:"switch",scope:a([...o,"set"]),needsExistence:!0},"--logs":{arity:"switch",scope:c([...o,...f],m),
needsExistence:!0},"--probe":{arity:"one",choices:r.K,scope:g},"--probe-host":{arity:"many",scope:c([...o,"set"],i),needsExistence:!0},"--probe-path":{
arity:"one",scope:g,needsExistence:!0},"--expect-status":{arity:"many",scope:w,needsExistence:!0},"--expect-text":{arity:"many",scope:w,isFreeText:!0,
needsExistence:!0},"--timeout":{arity:"one"},"--watch":{arity:"switch",short:"w"}},b="It only tunes kubectl itself, so leave it out.",v={
"--cluster --user":"Use --context with a context that names it.",
"--as --as-group --as-uid --as-user-extra":"Set as, as-groups, as-uid or as-user-extra on the user in the kubeconfig.",
"--client-certificate --client-key --username --password":"Set it on the user in the kubeconfig.",
"--insecure-skip-tls-verify":"Use the ca-cert input, or set it on the cluster in the kubeconfig.",
"--tls-server-name":"Set it on the cluster in the kubeconfig.","--request-timeout":"Use --timeout: a slow request is tried again until then.",
"--local":"Objects are always read from the cluster, so leave it out.","--raw":"Write the path alone on the line.",
"--output -o --template --allow-missing-template-keys --show-managed-fields":"Use --export NAME=JSONPATH for a value, or the results output.",
"--cache-dir --disable-compression --kuberc --log-flush-frequency --match-server-version":b,"--profile --profile-output --v -v --vmodule --warnings-as-errors":b
},$=new Map([...s.l.flatMap(({flags:e,input:t})=>e.map(e=>[e,`Use the ${t} input, which holds for all lines.`])),...Object.entries(v).flatMap(([e,t])=>e.split(" ").map(e=>[e,t]))])
;t.A2=i,t.DK=$,t.Wg=y,t._c=p,t.j4=m,t.qB=o}),6875:((e,t,n)=>{"use strict";0;var r=n(6847),s=n(2923),o=n(2340),i=n(9237)
;const a=Object.keys(i.Wg),c=(e,t)=>e.get(t)?.[0]?.trim(),u=(e,t)=>"true"===c(e,t),l=e=>Object.hasOwn(i.Wg,e),d=e=>a.find(t=>i.Wg[t].short===e),h=e=>e.length>1&&e.startsWith("-"),f=e=>e.split(/[=\s]/,1)[0]??""
;function p(e){return void 0!==y(e)}function m(e,t=""){const n=y(e)?.at(-1);if(!n||void 0!==n.value)return!1;const{arity:r,choices:s}=i.Wg[n.flag]
;return s?s.includes(t.toLowerCase()):"switch"!==r}function g(e){const t=new Map,n=[];for(let a=0;a<e.length;a++){const c=e[a]??""
;if(/^[\u2010-\u2015\u2212]/.test(c))throw new r.dz(`${(0,s.hD)(f(c))} starts with a typographic dash. Type it again with - or --.`);if("--"===c)continue
;if(!h(c)){(0,o.$Y)(c),n.push(c);continue}const u=y(c);if(!u)throw w(c)??b(c);for(const{flag:n,value:s}of u){const u=t.get(n)??[]
;if("switch"===i.Wg[n].arity?u.push($(n,s)):u.push(s??(m(c,e[a+1])?v(e[++a]):"true")),
!u.at(-1)?.trim())throw new r.dz(`${n} needs a value. If a variable or an output should give it, that is empty.`);if((0,o.$Y)(u.at(-1)??""),
"many"!==i.Wg[n].arity&&u[0]!==u.at(-1)){const e=n.endsWith("selector")?"Join them with a comma":"Use a line for each"
;throw new r.dz(`${n} has two values, and a flag holds for its whole line. ${e}.`)}t.set(n,u)}}return{flags:t,operands:n}}function w(e){
const t=e.startsWith("--")?f(e):e.slice(0,2),n=i.DK.get(t);return!n||l(t)||d(t.slice(1))?void 0:new r.dz(`${t} cannot be used on a target line. ${n}`)}
function y(e){if(!h(e))return;const t=f(e);if(e.startsWith("--")){if(!l(t))return;return[t===e?{flag:t}:{flag:t,value:e.slice(t.length+1)}]}if(l(`-${t}`))return
;const n=[];for(let t=1;t<e.length;t++){const r=d(e.charAt(t));if(!r)return;if(t+1<e.length&&("switch"!==i.Wg[r].arity||"="===e[t+1]))return[...n,{flag:r,
value:e.slice(t+1).replace(/^=/,"")}];n.push({flag:r})}return n}function b(e){const t=f(e),n=[...a,...[...i.DK.keys()].filter(e=>e.length>3)]
;if(e.startsWith("--"))return new r.dz(`Unknown flag ${(0,s.ml)(t)}.${(0,s.au)(t,n)}`)
;if(n.includes(`-${t}`))return new r.dz(`Unknown flag ${t}. Did you mean -${t}?`)
;const o=/^-[ARw]{0,3}./su.exec(e)?.[0]??"",c=a.flatMap(e=>i.Wg[e].short??[]).sort()
;return new r.dz(`Unknown flag ${o}. The short flags are -${c.join(", -")}.`)}function v(e=""){return/^-[^\d.]/.test(e)?"":e}function $(e,t="true"){
if(/^(?:true|t|1)$/i.test(t))return"true";if(/^(?:false|f|0)$/i.test(t))return"false";throw new r.dz(`${e} is true or false, not ${(0,s.hD)(t)}.`)};t.Mp=u,t.Of=w,t.RP=c,t.ac=m,t.rp=p,t.uW=g}),
7844:((e,t,n)=>{"use strict";0;var r=n(6847),s=n(2923),o=n(2340)
;const i=/^[A-Za-z][A-Za-z0-9.-]{0,316}$/,a=/^(?!\.\.?$)[\w.:@+#~-]{1,253}$/,c=/^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/,u=/^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/,l=/^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/
;function d(e){if(/\.(?:ya?ml|json)$/i.test(e))throw new r.dz(`${(0,s.hD)(e)} is not a kind. For a file, use -f.`)
;if(/^all$/i.test(e))throw new r.dz('"all" is a category, not a kind. It stands alone, as in: all -n shop.');if(i.test(e))return e
;throw w(e,"a kind","Write it like deploy, Deployment or deployments.apps.")}function h(e){if(a.test(e))return e
;if(e.startsWith("("))throw w(e,"a name","A selector with spaces needs quotes: -l 'env in (a,b)'.")
;throw w(e,"a name",/[*?]/.test(e)?"Names have no wildcards: select by label with -l, or use --all.":"A name has at most 253 letters, digits, dots and dashes.")
}function f(e){if(l.test(e))return e;throw w(e,"a namespace","That has at most 63 small letters, digits and dashes. For all, use -A.")}function p(e){
const[t="",n="",...r]=e.split("/");if(/^apis?$/.test(t)&&r.length>0)throw w(e,"KIND/NAME","An API path starts with a slash.")
;if(/^\.\.?$/.test(t))throw w(e,"KIND/NAME","For a file, use -f.")
;if(r.length>0)throw w(e,"KIND/NAME","Give a namespace with -n, and a group as KIND.GROUP/NAME.")
;if(!n)throw w(e,"KIND/NAME","The name is missing; if a variable should give it, that is empty.");return{kind:d(t),name:h(n)}}function m(e){
return e.includes("/")?p(e):{kind:d(e)}}function g(e,t){const n=e.flatMap(e=>e.split(",").map(e=>e.trim()))
;if(n.includes(""))throw new r.dz(`${t} has an empty item. Remove a comma, or set what is missing.`);return[...new Set(n)]}function w(e,t,n){(0,o.$Y)(e)
;const i=e.indexOf("=");if(i<0)return new r.dz(`${(0,s.hD)(e)} is not ${t}. ${n}`)
;const a=e.slice(0,i),c=/^(?:condition|jsonpath|cel)$/i.test(a)?"A condition needs --for":"A label needs -l";return new r.dz(`${(0,
s.hD)(`${a}=\u2026`)} is not ${t}. ${c} before it.`)}function y(e){const t=e.replace(/\([^()]*\)/g,e=>e.replaceAll(",","\0")).split(",")
;for(const n of t.map(e=>e.replaceAll("\0",",").trim()))if(e.includes("\0")||!v(n))throw new r.dz(`--selector: ${(0,
s.hD)(n||e)} is not a label selector. Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`)}function b(e){
for(const t of e.replace(/\\[\\,=]/g,"_").split(","))if(!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(t))throw new r.dz(`--field-selector: ${(0,
s.hD)(t||e)} is not a field selector. Write it like status.phase!=Succeeded.`)}function v(e){if(e.startsWith("!"))return $(e.slice(1).trim())
;const t=/^[\w./-]*/.exec(e)?.[0]??"",n=e.slice(t.length).trim();if(!$(t))return!1;if(""===n||/^[<>]\s*\d{1,18}$/.test(n))return!0
;const r=/^(?:in|notin)\s*\((.*)\)$/.exec(n)?.[1]?.split(",")??/^(?:==?|!=)(.*)$/.exec(n)?.slice(1);return r?.every(e=>""===e.trim()||c.test(e.trim()))??!1}
function $(e){const t=e.indexOf("/");return c.test(e.slice(t+1))&&(t<0||u.test(e.slice(0,t)))};t.F2=p,t.I3=h,t.KE=g,t.aC=b,t.iF=y,t.l9=m,t.oO=f,t.pK=d}),2730:((e,t,n)=>{"use strict";0;var r=n(6847),s=n(5727),o=n(3081),i=n(2923);function a(e,t){const n=o.K.find(t=>t===e.toLowerCase());if(n)return n
;throw new r.dz(`${t} is one of ${o.K.join(", ")}, not ${(0,i.hD)(e)}.${(0,i.au)(e,o.K)}`)}const c=e=>e.flatMap(e=>e.split(/[\s,]+/)).filter(Boolean)
;function u(e){const t=/[/:@?#*\\]/.test(e)?"":(0,s.rQ)(URL.parse(`https://${e}`)?.hostname??"");if((0,s.rM)(t))return t
;throw new r.dz("Give a DNS name alone, such as shop.example.com, with no scheme, port, path or wildcard.")}function l(e){
if(/^[1-5](?:\d\d|xx)$/i.test(e))return e.toLowerCase();throw new r.dz(`${(0,i.hD)(e)} is not an HTTP status. Write a list like 200,204 or 2xx.`)}function d(e){
if(e.startsWith("/"))return e;throw new r.dz("A path starts with /, as in /healthz. For a whole URL, use --url on a line of its own.")}function h(e){
if(Object.values(e).every(e=>0===e.length))return;const t=(e,t,n)=>(0,r.MZ)(e,()=>{const e=c(t);if(t.length>0&&0===e.length)throw new r.dz("The list is empty.")
;return[...new Set(e.map(n))]}),[n]=e.mode.map(e=>a(e.trim(),"--probe")),s={mode:n??"true",origin:n?"mode":"flags",hosts:t("--probe-host",e.hosts,u),
path:e.path.map(e=>(0,r.MZ)("--probe-path",()=>d(e.trim())))[0],statuses:t("--expect-status",e.statuses,l),texts:e.texts}
;if(("dns"===n||"false"===n)&&(f(s)||"false"===n&&s.hosts.length>0))throw new r.dz(`--probe=${n} sends no request, so the line's other probe flags would have no effect.`)
;return s}const f=({path:e,statuses:t,texts:n})=>void 0!==e||t.length+n.length>0;function p(e){
const t=/^https?:\/\/\S+$/i.test(e.trim())?URL.parse(e.trim()):null;if(!t)throw new r.dz("--url is not a URL. Write it like https://shop.example.com/healthz.")
;if(t.username||t.password)throw new r.dz("--url cannot hold a credential: a probe sends none.");return{type:"site",url:t.origin+t.pathname+t.search}}
function m(e,t){const{probe:n}=e;return"false"===t||"mode"===n?.origin||n&&"dns"===t&&f(n)?e:{...e,probe:{origin:"input",hosts:[],statuses:[],texts:[],...n,
mode:t}}};t.$_=m,t.Dl=p,t.Ek=a,t.gg=f,t.u5=h}),5839:((e,t,n)=>{"use strict";0;var r=n(6847),s=n(2923),o=n(2340);function i(e,t){
if(null==e)return
;if("string"!=typeof e&&"number"!=typeof e&&"boolean"!=typeof e)throw new r.dz(`${t} must be a string. If it is a promise or a Pulumi output, pass its value.`)
;const n=String(e).trim();return(0,r.MZ)(t,()=>{(0,o.$Y)(n.charAt(0))}),n||void 0}function a(e,t){const n=Array.isArray(e)?e:[e??""]
;if(n.every(e=>"string"==typeof e))return n.join("\n");throw new r.dz(`${t} must be a string or a list of strings.`)}function c(e,t){
if(/^(?:true|false)$/i.test(e))return"true"===e.toLowerCase();throw new r.dz(`${t} must be true or false, not "${e.toLowerCase()}".`)}function u(e,t,n){
if(/^\d+$/.test(e)&&Number(e)<=n)return Number(e);throw new r.dz(`${t} must be a whole number from 0 to ${n}, not "${e}".`)}function l(e,t,n=0){const s=g(e,t)
;if(s>=n)return s;throw new r.dz(`${t} must be at least ${n}ms, not "${e}".`)}function d(e,t){const n=i(e,t);if(void 0===n)return;const r=g(n,t)
;return r<0?1/0:r}const h={ns:1e-6,us:.001,"\xb5s":.001,"\u03bcs":.001,ms:1,s:1e3,m:6e4,h:36e5
},f=/^(?:\d+(?:\.\d*)?|\.\d+)$/,p=/(\d+(?:\.\d*)?|\.\d+)(ns|us|\xb5s|\u03bcs|ms|s|m|h)/gy,m=2**63/1e6;function g(e,t){
const n=e.trim().toLowerCase(),o=n.replace(/^[+-]/,""),i=f.test(o)?`${o}s`:o;let a=0,c=0;for(const[e,t,n=""]of i.matchAll(p))a+=Number(t)*(h[n]??0),c+=e.length
;if(0===c||c<i.length)throw new r.dz(`${t}: ${(0,s.hD)(e)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)
;if(a>m)throw new r.dz(`${t}: ${(0,s.hD)(e)} is longer than the limit of 292 years.`);return 0===a?0:Math.max(1,Math.round(a))*(n.startsWith("-")?-1:1)};t.Mn=a,t.Qq=i,t.U9=u,t.Wb=c,t.p0=l,t.zc=d}),
2340:((e,t,n)=>{"use strict";0;var r=n(6847),s=n(2923);const o=1e4,i=65536
;function a(e,t){if(e>i)throw new r.dz(`${t}: The line is longer than the limit of ${i} characters.`)}function c(e,t){
const n=e.trimEnd().split(/\r\n?|\n/,o+1).map(e=>e.trimEnd());if(n.length>o)throw new r.dz(`${t} has more than the limit of ${o} lines.`);let s=0
;for(const[e,r]of n.entries())a(s+r.length,`${t}, line ${e+1}`),s=r.endsWith("\\")?s+r.length:0;return n}function u(e){
const t=e.trim(),[n,r]=[t.charAt(0),t.slice(1,-1)]
;return t.length<2||!"\"'".includes(n)||!t.endsWith(n)?t:"'"===n?r.includes(n)?t:r.trim():r.replace(/\\./g,"").includes(n)?t:r.replace(/\\(["\\$])/g,"$1").trim()
}function l(e,t){let n=0,r="";for(let s=t;s<e.length&&"\n"!==e[s];s++){const t=e.charAt(s)
;if("\\"===t&&"\n"!==e[s+1])s++;else if(r)r=t===r?"":r;else if('"'===t||"'"===t)r=t;else if("{"===t)n++;else if("}"===t&&0===--n)return s+1}return-1}
const d=/\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/;function h(e){const t=d.exec(e)?.[0];if(t)throw new r.dz(`${(0,
s.hD)(t)} was not expanded, since no shell reads this text. Write the value itself, or in a workflow \${{ env.NAME }}.`)}
const f=/(?:^|[=<>([{,.]\s*)(['"]?[\u2018-\u201f\xab\xbb])|["'][^"']*([\u2018-\u201f])$/;function p(e){
const[,t,n]=f.exec(e.replace(/"[^"]*"|'[^']*'/g,"_"))??[],s=(t??n)?.at(-1);if(s)throw new r.dz(`${s} is a typographic quote. Type it again as " or '.`)}
function m(e){const t=`${e.join("\n")}\n`,n=[];for(let e=0,s=1;e<t.length;){const o=[];try{const r=w(t,e,o);o.length>0&&n.push({number:s,words:o}),
s+=t.slice(e,r).split("\n").length,e=r+1}catch(e){if(e instanceof r.dz)return[...n,{number:s,words:o,fault:e}];throw e}}return n}
const g=new RegExp([/[^\S\n]+|\\[^]/,/'[^'\n]*(?:(?<=\\)\n[^'\n]*)*'/,/"[^\\"\n]*(?:\\[^][^\\"\n]*)*"/,/[^\s\\'"{$`&|;<>]+|[`&|;<>]{1,2}/,d,/./].map(({source:e})=>e).join("|"),"y")
;function w(e,t,n){let r=t;for(let t=!1;r<e.length&&"\n"!==e[r];){if(!t&&"#"===e[r])return e.indexOf("\n",r);g.lastIndex=r
;const s="{"===e[r]?y(e,r):g.exec(e)?.[0]??"";if(r+=s.length,"\\\n"===s)continue;const o=!s.trim();if(!o){const e=v(s);n.push(t?`${n.pop()??""}${e}`:e)}t=!o}
return r}function y(e,t){const n=l(e,t);if(n<0)throw new r.dz('A "{", or a quote inside it, is not closed on its line.');return e.slice(t,n)}function b(e){
return/[<>]/.test(e)?"Remove the redirection":"||"===e?"Remove it and what follows; to go on after a failure, give the step continue-on-error":e.startsWith("|")?"Remove the pipe and what follows":"Give each target a line of its own"
}function v(e){if(/^['"]$/.test(e))throw new r.dz(`A quote (${e}) is not closed. To go on in the next line, end this one with \\.`)
;if(/^[`&|;<>]/.test(e))throw new r.dz(`${(0,
s.hD)(e)} needs a shell, and none reads this text. ${b(e)}. If it is part of an expression, put quotes around that.`);if(e.startsWith("\\"))return e.slice(1)
;if(e.startsWith("'"))return e.slice(1,-1).replaceAll("\\\n","");const t=e.startsWith('"');return h(t?e.replace(/\\[^]/g,"\\"):e),
t?e.slice(1,-1).replace(/\\(?:\n|(["\\$`]))/g,"$1"):e};t.$Y=p,t.Nv=a,t.TZ=d,t._n=u,t.uz=m,t.v$=h,t.vc=c,t.xH=l}),9958:((e,t,n)=>{"use strict";0
;const r=150,s=20,o=25165824,i=2,a=()=>process.getBuiltinModule("node:v8"),c=()=>a().getHeapSpaceStatistics().find(e=>"new_space"===e.space_name)?.space_size??0
;function u(e){a().setFlagsFromString(`--semi-space-growth-factor=${e}`)}let l=0;function d(){let e=!1;const t=1e3*process.uptime()+r,n=setInterval(()=>{
1e3*process.uptime()<t||c()<o||(clearInterval(n),e=!0,0===l++&&u(1))},s).unref();return()=>{clearInterval(n),e&&0===--l&&u(i)}};t.H=d}),1239:((e,t,n)=>{"use strict"
;n.r(t),0;var r=n(2729),s=n(9826),o=n(6847),i=n(8706),a=n(2923),c=n(3045),u=n(362),l=n(3260),d=n(2165),h=n(686);const f=Object.keys((0,
c.Gb)((0,u._O)("ready",0)).outputs),p=new WeakMap;function m(e,t){const n={get:()=>(0,h.plain)(e),set:()=>{}}
;return Object.defineProperties(new r.ResourceError(e,t,!0),{message:n,stack:n})}async function g(e,t,n){const a=new l.Inputs,c=(e,t=()=>!1)=>({report:e,
isSecret:t,dependencies:[...a.dependencies]});try{if(!(0,i.Ce)(t))throw new o.dz("Ready takes a name and options, such as { resources: [service] }.")
;const u=(0,s.S)(t);if(u)throw new o.dz(u);await a.settle(e.urn);const{value:l}=await a.settle(n?.dependsOn);a.dependencies.delete(e)
;for(const e of[l].flat())r.Resource.isInstance(e)&&a.dependencies.add(e);const f=await(0,d.readRequest)(e,t,a);return c(await(0,h.waitOrCheck)(f,e),e=>(0,
d.mayQuoteSecret)(e,f))}catch(t){const n=t instanceof l.UnknownInput;if(n&&r.runtime.isDryRun())return c();if(!(n||t instanceof o.dz))throw t
;throw m(n?`Cannot wait, since ${t.message} is unknown: a resource has failed, or --target has left it out.`:t.message,e)}}function w(e,t){
const n=p.get(e)?.then(({report:e,isSecret:n,dependencies:s})=>r.all(s.map(({urn:e})=>e)).apply(()=>{const s=e?t(e):r.unknown
;return!r.Output.isInstance(s)&&n(s)?r.secret(s):s}));return r.output(n)}class Ready extends r.ComponentResource{exports;constructor(e,t,n){
super("kube-await:index:Ready",e,{},n),p.set(this,g(this,t,n));for(const e of f)Object.assign(this,{[e]:w(this,t=>(0,c.Gb)(t).outputs[e])})
;this.exports=w(this,({exports:e})=>{const t=Object.fromEntries(e.map(e=>[e.name,e.value]));return e.some(({secret:e})=>e)?r.secret(t):t})}getExport(e){
return w(this,({exports:t})=>{const n=t.find(t=>t.name===e);if(n)return n.secret?r.secret(n.value):n.value;const s=(0,a.au)(e,t.map(e=>e.name))
;throw m(`No line has --export ${e}=\u2026.${s}`,this)})}async initialize(){await Promise.resolve(),await p.get(this)}};t.Ready=Ready}),4670:((e,t,n)=>{"use strict";0;var r=n(5727),s=n(3118);function o(e){const t=new Map;for(const{state:n,probe:r}of e.toSorted(s.d0)){if(!r)continue;const e=t.get(r.host)
;if(!e||e.probe.skipped){t.set(r.host,{state:n,probe:r});continue}const{dns:s=r.dns,tls:o=r.tls,http:i=r.http,expires:a=r.expires}=e.probe;e.probe={...e.probe,
dns:s,tls:o,http:i,expires:a}}return t}function i(e){const t=o(e),n=(0,s.dM)(e.filter(e=>e.certificate)).flatMap(e=>e.certificate?.domains.map(t=>({...t,row:e
}))??[]),i=new Set(n.map(({domain:e})=>(0,r.rQ)(e))),a=n.filter(({domain:e})=>e.startsWith("*"));return[...n.map(e=>{const n=t.get((0,
r.rQ)(e.domain)),s="ready"===e.state?n?.state??e.state:e.state;return{domain:e.domain,state:s,issued:e,probe:n?.probe}
}),...[...t].flatMap(([e,t])=>i.has(e)?[]:{domain:e,...t,issued:a.find(t=>(0,r.hU)(t.domain,e))})]};t.j=i}),4372:((e,t,n)=>{"use strict";0;var r=n(533),s=n(2923),o=n(3118),i=n(7764),a=n(2322);const c=183,u=(e,t,n)=>`${(0,
i.wL)(e).padStart(6)}  ${t.padEnd(7)}  ${n}`,l=e=>"failed"===e.state||e.findings.length>0||!0===e.hasRemedy,d=e=>!0===e.relay&&"ready"!==e.state;class Journal{
#oe;#ie=new Map;#ae=new Set;#ce=new Map;#ue=new Set;#le=new Set;#de={withCause:0,without:0,last:0};#he={};#fe={text:"",shownAtMs:-1/0}
;constructor({verbose:e=!1}={}){this.#oe=e}linesFor(e){const{elapsedMs:t,total:n,ready:r}=e,s=n>20?this.#pe(e):[],i=n>20&&n-r<=10?e.waitingFor:[]
;for(const r of this.#me(e.changed,n).sort((e,t)=>Number(d(e))-Number(d(t))))(this.#ie.has(r.id)||this.#ge(r,n))&&s.push(...this.#we(r,t)),
n>20&&"ready"===r.state&&this.#ie.delete(r.id);for(const e of this.#me(i,n))(0,o.Sm)(e)&&!this.#ie.has(e.id)&&this.#de.last++<10&&s.push(...this.#we(e,t))
;return s.push(...this.#ye(e)),e.reminder&&(this.#de={withCause:0,without:0,last:0},s.push(this.#be(e))),s}closingLines({resources:e,elapsedMs:t,error:n}){
return(n?[]:(0,o.on)(e)).slice(0,10).flatMap(({row:e},n)=>this.#we(0===n?{...e,findings:e.findings.slice(1)}:e,t))}newWarnings(e){
const t=e.filter(e=>!this.#le.has(e));for(const e of t)this.#le.add(e);return t.map(e=>(0,i.MZ)(e,4e3))}#me(e,t){const n=e.filter(({heldByMembers:e})=>!e)
;return this.#oe?n:n.filter(({recent:e})=>t<=20||!e).map(o.I1)}#ve(e){return this.#oe?e:(0,i.pY)(e,c)}#$e(e,{cause:t,text:n}){const r=`${e}: ${(0,i.MZ)(t)}`
;if(this.#ve(r)===r||!t.endsWith(n))return this.#ve(r);const s=(0,i.pY)((0,i.MZ)(n),Math.max(c-e.length-4,60)),o=Math.max(c-s.length-1,e.length+3)
;return this.#ve(`${(0,i.CS)(`${e}: ${(0,i.MZ)(t.slice(0,-n.length))}`,o)} ${s}`)}#ge(e,t){if(t<=20)return(0,o.Sm)(e)||(0,r.SL)(e)&&!e.merelyExists;if(!(0,
o.Sm)(e))return!1;const n=l(e)?"withCause":"without";if(this.#de[n]>=10)return!1
;const s=`${e.kind} ${e.state} ${e.reason} ${e.findings[0]?.cause??""}`.replace(/\d+/g,"");return!this.#ae.has(s)&&(this.#ae.add(s),this.#de[n]++,!0)}#we(e,t){
const n=this.#ie.get(e.id)??{reason:"",lines:0,shownAtMs:0,findings:0};this.#ie.set(e.id,n);const r=[],s=(0,o.Gg)(e);let a=e.reason
;const c=n.lines<12||t-n.shownAtMs>=1e4;if(e.state!==n.state||"ready"!==e.state&&e.reason!==n.reason&&c){a=this.#ke(e);const o=`${s}: ${(0,i.MZ)(a)}`
;r.push(u(t,e.state,e.hasRemedy||e.command?o:this.#ve(o))),Object.assign(n,{state:e.state,reason:e.reason,lines:n.lines+1,shownAtMs:t})}
for(const c of e.findings){const{cause:l,nextStep:d,command:h}=c,f=(0,o.y8)(e,c)
;!(!this.#ce.has(f)||!0===this.#ce.get(f)&&!e.relay)||n.findings>=30||(this.#ce.set(f,!0===e.relay),n.findings++,
a.includes(l)||r.push(u(t,"cause",this.#$e(s,c))),!d||h&&this.#ue.has(h)||(h&&this.#ue.add(h),r.push(u(t,"next",`${r.length>0?"":`${s}: `}${(0,i.MZ)(d)}`))))}
return r}#ke(e){const t=e.findings.find(({key:t})=>t===e.causeKey);return t?this.#ce.has((0,o.y8)(e,t))?e.unhealed?r.Z_:e.reason:(0,
a.fJ)(e,t)??e.reason:e.reason}#be(e){const{elapsedMs:t,ready:n,total:r,waitingFor:a,grace:l}=e,d=(0,
o.td)(a.filter(o.Sm).map(o.I1)),h=d.find(({id:e})=>e===l?.id)??d[0],p=a.find(({id:e})=>e===h?.id)?.findings[0]?.text,m=(h&&p?[h]:d.slice(0,3)).map(o.Gg),g=r-n-m.length,w=r>0&&n===r?"everything to stay ready":"the cluster",y=`still waiting for ${m.length>0?`${m.join(", ")}${g>0?` and ${g} more`:""}`:w} (${n} of ${r} ready, ${f(e)})`,b=(0,
i.MZ)(p??(1===m.length?h?.lack??h?.reason??"":"")),v=Math.max(c-y.length-2,60);return u(t,"waiting",(0,s.HM)(y,(0,i.pY)(b,v)))}
#ye({elapsedMs:e,holdingMs:t,outage:n}){const r=this.#he;this.#he={holdingMs:t,outage:n};const o=[];return n&&!r.outage&&o.push(`${(0,s.em)((0,
i.MZ)(n))} Trying again.`),r.outage&&!n&&o.push("the cluster answers again"),t&&!r.holdingMs&&o.push(`all is ready, and has to stay so for ${(0,i.wL)(t)}`),
o.map(t=>u(e,"waiting",t))}#pe({elapsedMs:e,ready:t,total:n,reminder:r}){const s=`${t} of ${n} ready`
;return s!==this.#fe.text&&e-this.#fe.shownAtMs>=5e3&&!r&&t!==n?(this.#fe={text:s,shownAtMs:e},[u(e,"waiting",s)]):[]}}const h=e=>`note: ${(0,i.MZ)(e)}`
;function f({remainingMs:e=1/0,grace:t},n=0){return t&&t.remainingMs<e?t.remainingMs>n?`${(0,
i.wL)(t.remainingMs-n,0)} left to heal`:"on its last try":e===1/0?"no time limit":`${(0,i.wL)(e-n,0)} left`};t.CQ=Journal,t.mA=f,t.rk=h}),3521:((e,t,n)=>{"use strict";0
;var r=n(7764);const s=2e3;function o({pod:e,container:t,lines:n}){return n.map(n=>(0,r.$Q)((0,r.h0)(`  ${e}/${t} | ${n.slice(0,s)}`),s))};t.d=o}),3045:((e,t,n)=>{
"use strict";0;var r=n(533),s=n(5727),o=n(2923),i=n(4670),a=n(3118),c=n(7764)
;const u=1e5,l=1e3,d=10,h=["Failed","Provisioning","Ready"];function f(e,t){const n=[];let r=1;for(const s of e){const e=t(s);if(r+=Buffer.byteLength((0,
c.RU)(e))+1,r>u)break;n.push(e)}return n}function p(e){return void 0===e.parent&&"address"===e.provides&&(void 0!==e.address||"ready"!==e.state)}function m(e){
const t=e.filter(p);if(t.length>0)return{address:t.find(e=>(0,r.GI)(e.address))?.address};const n=new Map;for(const t of e){const e=(0,r.GI)(t.address)
;e&&!n.has(e)&&n.set(e,t)}const s=[...n.values()];if(s.length<=1)return{address:s[0]?.address};const o=s.slice(0,d).map(e=>`${(0,r.GI)(e.address)} (${(0,
a.Gg)(e)})`);return s.length>o.length&&o.push(`and ${s.length-o.length} more`),{
warning:`The ingress-* outputs are empty, since there are several addresses: ${o.join(", ")}. To choose one, name the object that has it on a line of its own.`}
}function g(e){const t=new Set(e.map(e=>e.certificate?.status)),n=h.find(e=>t.has(e))??""
;return"Ready"===n&&e.some(e=>!e.certificate&&"ready"!==e.state&&"certificate"===e.provides)?"Provisioning":n}const w=e=>e.replace("http:","https:")
;function y(e){const t=new Set(e.flatMap(({urls:e=[]})=>e));return[...t].filter(e=>!(e.startsWith("http:")&&t.has(w(e)))).sort()}
function b({domain:e,issued:t,probe:n},r){const{name:s="",namespace:o=""}=t?.row??{},i={domain:e,status:t?.status??"",certificate:s,namespace:o};if(!r)return i
;const a=e=>e?.ok?"ok":e?.text??"",c=n?.statuses?.join(",")??a(n?.http);return{...i,dns:a(n?.dns),tls:a(n?.tls),http:c,skipped:n?.skipped}}function v(e){
const{address:t,warning:n}=m(e.resources),o=y(e.resources),u=e.resources.find(e=>void 0===e.parent&&e.urls)?.urls?.[0],d=e.resources.some(({probe:e})=>e),h=(0,
i.j)(e.resources).filter(({domain:e,issued:t})=>t??(0,s.rM)(e.replace(/^\*\./,"")));return{outputs:{ready:"ready"===e.outcome,outcome:e.outcome,
ingressIp:t?.ip??"",ingressHostname:t?.hostname??"",ingressAddress:(0,r.GI)(t),certStatus:g(e.resources),url:(u&&!o.includes(u)?w(u):u)??o[0]??"",
urls:f(o,e=>e),domains:f(h,e=>b(e,d)),results:f((0,a.td)((0,a.xM)(e.resources)),e=>({kind:e.kind,namespace:e.namespace,name:e.name,cluster:e.cluster,
state:e.state,reason:(0,c.$Q)(e.reason,l),address:(0,r.GI)(e.address)||void 0}))},warnings:n?[n]:[]}}function $(e){
const{outputs:t,warnings:n}=v(e),r=Object.entries(t).map(([e,t])=>[(0,o.kW)(e),"string"==typeof t?t:(0,
c.RU)(t)]),s=e.exports.map(({name:e,value:t})=>[e,t]),i=e=>s.some(([t])=>t.toLowerCase()===e);return{
outputs:Object.fromEntries([...r.filter(([e])=>!i(e)),...s]),warnings:n}}const k=["domains","results"];function x(e){
return/^[\w.,:/@%+=-]*$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}function A(e){return Object.entries(e).map(([e,t])=>{
const n=k.includes(e)?t.replaceAll("'","\\u0027"):t;return`${e.toUpperCase().replaceAll("-","_")}=${x(n)}\n`}).join("")};t.Gb=v,t.Yz=$,t.y1=A}),362:((e,t,n)=>{"use strict";0;var r=n(3045),s=n(2322);function o(e,t,n){return{outcome:e,error:n,elapsedMs:t,resources:[],exports:[],warnings:[],logs:[]}}function i(e){
const{outcome:t,error:n,elapsedMs:o,resources:i}=e,{outputs:a,warnings:c}=(0,r.Yz)(e);return{ready:"ready"===t,outcome:t,message:(0,s.XW)(e),...void 0===n?{}:{
error:n},elapsedMs:o,outputs:a,warnings:[...e.warnings,...c],resources:i}};t.Bg=i,t._O=o}),3118:((e,t,n)=>{"use strict";0;var r=n(533),s=n(7764);function o({type:e,kind:t,namespace:n,name:r,cluster:o}){
const i="set"===e&&n?`${r} in ${n}`:[n,r].filter(Boolean).join("/");return(0,s.MZ)(`${t} ${i}${o?` (${o})`:""}`,400)}function i(e){
return"ready"!==e.state&&!e.heldByMembers}function a(e){const t=e.findings.filter(({recent:e})=>!e);return e.recent&&e.lack?{...e,findings:t,reason:e.lack,
hasRemedy:!1}:{...e,findings:t}}const c=["failed","pending","ready"];function u(e,t){return c.indexOf(e.state)-c.indexOf(t.state)}function l(e){
if("ready"===e.state)return 0;if(e.heldByMembers)return"failed"===e.state?2:1;const t="failed"===e.state?9:e.overdue?6:3
;return e.findings.some(({cause:t,key:n})=>t!==e.reason||n===e.causeKey)?t+(e.relay?1:2):t}function d(e){return e.toSorted((e,t)=>l(t)-l(e))}function h(e){
return d(e.filter(i))}function f(e){return e.filter(e=>(0,r.SL)(e)||i(e))}function p(e){
return[...new Map(e.map(e=>[[e.cluster,e.group,e.kind,e.namespace,e.name].join("/"),e])).values()]}const m=({cluster:e=""},{key:t})=>`${e} ${t}`;function g(e){
if(e.causeKey)return[e.cluster,e.kind,e.causeKey].join(" ");return void 0!==e.parent&&0===e.findings.length?`members of ${e.parent} ${e.reason}`:String(e.id)}
function w(e){const t=new Map;for(const n of h(e)){const e=g(n),r=t.get(e);r?r.alike++:t.set(e,{row:n,alike:0})}const n=new Set
;return[...t.values()].map(({row:e,alike:t})=>{const r=e.findings.filter(t=>!n.has(m(e,t)));for(const t of r)n.add(m(e,t));return{row:{...e,findings:r},alike:t,
isEcho:0===r.length&&e.findings.length>0}})};t.Gg=o,t.I1=a,t.Sm=i,t.d0=u,t.dM=p,t.on=w,t.td=d,t.xM=f,t.y8=m}),7878:((e,t,n)=>{"use strict";0;var r=n(8871),s=n(3045);class Secrets{#xe=new r.pO;#Ae=new Set
;add(e,t){for(const t of(0,r.CI)(e))for(const e of[t,JSON.stringify(t).slice(1,-1)])this.#xe.add(e);"export"===t&&this.#Ae.add(e)}redact(e){
return this.#xe.redact(e)}exportMasks(e){if(0===this.#Ae.size)return[];const t=Object.values((0,s.Yz)({...e,exports:[]
}).outputs).join("\n"),n=e.exports.flatMap(({value:e,secret:t})=>t?[]:e)
;return[...new Set([...this.#Ae].flatMap(r.JF))].filter(e=>!t.includes(e)&&!n.includes(e))}redactProgress(e){return{...e,outage:e.outage&&this.redact(e.outage),
changed:e.changed.map(e=>this.#Me(e)),waitingFor:e.waitingFor.map(e=>this.#Me(e)),warnings:e.warnings.map(e=>this.redact(e))}}redactLog(e){return{...e,
lines:e.lines.map(e=>this.redact(e))}}redactReport(e){return{...e,error:e.error&&this.redact(e.error),resources:e.resources.map(e=>this.#Me(e)),
warnings:e.warnings.map(e=>this.redact(e)),logs:e.logs.map(e=>this.redactLog(e))}}#Se(e,...t){let n=e;for(const r of t){
const t=e[r],s="string"==typeof t?this.redact(t):t;s!==t&&(n={...n,[r]:s})}return n}#Me(e){
const{findings:t,certificate:n,probe:r,changes:s}=e,o=n?.domains.map(e=>this.#Se(e,"detail"));return{...this.#Se(e,"reason","lack","causeKey","command"),
name:"path"===e.type||"URL"===e.kind?this.redact(e.name):e.name,findings:t.map(e=>this.#Se(e,"cause","nextStep","key","text","advice","command")),...s&&{
changes:s.map(e=>({...this.#Se(e,"advice","command"),differences:e.differences.map(e=>this.#Se(e,"field","before","after"))}))},...r&&{probe:r.http?{...r,
http:this.#Se(r.http,"text")}:r},...n&&o&&{certificate:{...n,domains:o}}}}};t.S=Secrets}),7764:((e,t,n)=>{"use strict";0
;const r=/[\0-\t\v-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]/gu,s=/##(\w*)\[/g,o=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`
;function i(e,t){return e.length<=t?e:`${e.slice(0,t-1).replace(/[\ud800-\udfff]$/u,"")}\u2026`}
const a=/ \((?:[A-Z][a-z]+){2,}(?:, (?:[A-Z][a-z]+){2,})*\)/g,c=/(?<=sha256:[\da-f]{7})[\da-f]{57}/g;function u(e,t){
const n=e.length<=t?-1:e.lastIndexOf(" ",t-2);return n>t/2?`${e.slice(0,n)} \u2026`:i(e,t)}function l(e,t){
const n=e.length<=t?e:e.replace(a,"").replace(c,"\u2026");if(n.length<=t)return n;const r=n.slice(-Math.floor(.4*t)).replace(/^\S*(?= )|^[\ud800-\udfff]/u,"")
;return u(n,t-r.length)+r}function d(e){return e.replace(/[\t\r\n]/g," ").replace(r,o).replace(s,"## $1[").replace(/^(\s*):(?=:)/,"$1: ")}function h(e){
return e.split(/\r\n|[\r\n]/).map(d)}function f(e,t=1e3){return i(d(e.replace(/\s+/g," ").trim()),t)}function p(e,t){
return JSON.stringify(e,void 0,t).replace(r,o).replace(s,"##$1\\u005b")}function m(e,t=1){if(e<9950)return`${(Math.max(0,e)/1e3).toFixed(t)}s`
;const n=Math.round(e/1e3);if(n<60)return`${n}s`;const r=Math.floor(n/60),s=(e,t)=>e?String(e).padStart(2,"0")+t:""
;return r<60?`${r}m${s(n%60,"s")}`:`${Math.floor(r/60)}h${s(r%60,"m")}`};t.$Q=i,t.CS=u,t.MZ=f,t.RU=p,t.h0=d,t.pY=l,t.wL=m,t.y1=h}),2322:((e,t,n)=>{"use strict";0;var r=n(533),s=n(2923),o=n(3118),i=n(7764);const a=140,c={ready:"Ready",failed:"Failed",timeout:"Timed out",error:"Error",
cancelled:"Cancelled"};function u({outcome:e,elapsedMs:t,resources:n}){const r=`${c[e]} after ${(0,i.wL)(t)}`,a=(0,o.xM)(n),u=(0,
s.hS)(a.length,"resource"),l=a.filter(e=>"ready"!==e.state).length
;return"ready"===e&&a.length>0?`${r}: ${u}`:0===l||"error"===e?r:`${r}: ${l} of ${u} not ready`}function l({reason:e,findings:[t]}){
const n=t?.path.at(t.isFleeting?-2:-1),r=(0,i.pY)((0,i.MZ)(t?.text??e),a);return n?`${(0,i.MZ)(`${n.kind} ${n.name}`)}: ${r}`:r}function d(e){const t=(0,
o.on)(e.resources)[0]?.row,n=t&&`${(0,o.Gg)(t)}: ${l(t)}`,r=e.error?(0,i.MZ)(e.error.split("\n",1).join(),a):n;return[u(e),r].filter(Boolean).join(". ")}
const h=e=>e>0?` and ${e} more like it`:"";function f({reason:e,causeKey:t,unhealed:n},{cause:s,key:o}){
return e.includes(s)?e:o===t?`${s}${n?`; ${r.Z_}`:""}`:void 0}function p(e,t=0){const[n]=e.findings,r=n&&f(e,n),a=[`${(0,o.Gg)(e)}${h(t)}: ${(0,
i.MZ)(r??e.reason)}`];if(n&&!r&&a.push(`Cause: ${(0,i.MZ)(n.cause)}`),n?.nextStep)return`${a.map(s.em).join(" ")} Next: ${(0,i.MZ)(n.nextStep)}`
;const c=a.pop()??"";return[...a.map(s.em),e.command&&c.endsWith(e.command)?c:(0,s.em)(c)].join(" ")}function m({resources:e}){return(0,
o.on)(e).slice(1).filter(({row:e,isEcho:t})=>!t&&("failed"===e.state||e.overdue)).map(({row:e,alike:t})=>p(e,t))}function g(e){if(e.error)return(0,
i.MZ)(e.error,4e3);const[t]=(0,o.on)(e.resources);return`${u(e)}.${t?` ${p(t.row,t.alike)}`:""}`}function w(e){return e.error?(0,i.y1)(e.error).join("\n"):g(e)}
function y({namespace:e,pod:t,container:n,previous:r}){return(0,i.MZ)(`Log of container ${n} in pod ${e}/${t}${r?" (previous run)":""}`)}function b(e){
return e.lines.map(e=>`  | ${(0,i.h0)(e)}`)};t.Ds=w,t.Pk=d,t.XW=g,t.ex=m,t.fJ=f,t.gD=u,t.kr=y,t.lG=b,t.un=h}),8525:((e,t,n)=>{"use strict";0;const r={
files:async()=>(await Promise.all([n.e(676),n.e(567)]).then(n.bind(n,567))).loadFiles,
kustomization:async()=>(await n.e(310).then(n.bind(n,1310))).loadKustomization,
stack:async()=>(await Promise.all([n.e(676),n.e(184)]).then(n.bind(n,5184))).loadStack},s=e=>e.type in r;async function o(e,t){return(await r[e.type]())(e,t)};t._=s,t.s=o}),
624:((e,t,n)=>{"use strict";0;class Fault extends Error{name="Fault";type;retryAfterMs;constructor(e,t,n=0){super(t),this.type=e,
this.retryAfterMs=n}};t.v=Fault}),9602:((e,t,n)=>{"use strict";0;const r=2**31-1;function s(e,t){return new Promise(n=>{const s=()=>{
clearTimeout(o),t.removeEventListener("abort",s),n()},o=setTimeout(s,t.aborted?0:Math.min(e,r));t.addEventListener("abort",s)})}function o(e,t){
return Math.min(100*2**(e-1),t)*(.5+Math.random()/2)};t.Mv=r,t.jo=o,t.v7=s}),9636:((e,t,n)=>{"use strict";0
;var r=n(6847),s=n(624),o=n(9602);const i=8e3,a="*";class Remote{pollIntervalMs;readings=new Set;wake=()=>{};holding=!1;reached=!1;constructor(e){
this.pollIntervalMs=e}stop(){for(const e of this.readings)e.stop()}}class Reading{remote;readFrom=-1/0;readUntil=-1/0;snapshot=-1/0;newestChange;size=0
;failedFrom=-1/0;fault;faultSince=0;failures=0;uses={required:0,consulted:0,background:0};unusedSince=1e3*process.uptime();#Ee=new Map;#Ce=new AbortController
;#Te=-1/0;#Ie=!1;#je=!1;#Oe;constructor(e){this.remote=e}isLive=!1;isPaced=!1;keepUp(e){return(0,o.v7)(this.remote.pollIntervalMs,e)}get loaded(){
return this.readUntil>-1/0}get inOutage(){return void 0!==this.fault&&!["forbidden","backend","fatal"].includes(this.fault.type)}get used(){
return this.#Ee.size>0}subscribe(e,t){const n=this.#Ee.get(e);n?n.add(t):this.#Ee.set(e,new Set([t])),this.uses[t.need]++}unsubscribe(e,t){
const n=this.#Ee.get(e);n?.delete(t)&&(this.uses[t.need]--,0===n.size&&this.#Ee.delete(e),this.used||(this.unusedSince=1e3*process.uptime()))}
noteChange(e,t=1e3*process.uptime()){const n=this.newestChange??{version:e,seenAt:t};this.newestChange={version:Math.max(e,n.version),
seenAt:Math.max(t,n.seenAt)}}publish(e,t,n){for(const r of this.#Ee.get(e)??[])r.notify(t,n)}publishAll(){for(const e of this.#Ee.keys())this.publish(e)}
start(){return this.remote.readings.add(this),this.#ze(),this}refresh(e){this.#Te<e&&this.#Re()}follow(e){this.#je=e,e&&this.#Oe?.()}get isResting(){
return void 0!==this.#Oe}async rest(e){return this.#je||e.aborted||await new Promise(e=>this.#Oe=e),this.#Oe=void 0,!e.aborted}stop(){this.#Ie=!0,this.#Re()}
#Re(){this.#Ce.abort(),this.#Oe?.()}async#ze(){let e=i,t=0;for(;!this.#Ie;){this.#Ce=new AbortController,this.#Te=1e3*process.uptime()
;const{signal:n}=this.#Ce,a=Math.min(e*(t%2==1?t+1:1),32e3);try{await this.read({signal:n,idleMs:a,doubtMs:a>e?e:void 0}),
t>0&&(e=Math.max(i,1.5*(1e3*process.uptime()-this.#Te))),t=0,this.#Fe(),await this.rest(n)&&await this.keepUp(n),await this.rest(n)}catch(i){
if(n.aborted)continue;const c=i instanceof s.v?i:new s.v("fatal",(0,r.bD)(i));1e3*process.uptime()-this.#Te>=Math.min(a,e)-2&&t++,this.#Le(c),await(0,
o.v7)(this.retryDelayMs(this.failures,c),n)}}}retryDelayMs(e,t){"unreachable"===t.type&&this.remote.dropIdleSockets()
;const n="forbidden"===t.type&&0===this.uses.required;return Math.min(t.retryAfterMs,3e4)+(0,o.jo)(n?1/0:e,n?8e3:2e3)}#Fe(){
const e=!this.loaded||void 0!==this.fault;this.readFrom=this.#Te,this.readUntil=1e3*process.uptime(),this.fault=void 0,this.failures=0,this.remote.reached=!0,
e&&this.publishAll(),this.remote.wake()}#Le(e){const t=this.fault,n=e=>"unreachable"===e||"server"===e
;t?.type===e.type||n(t?.type)&&n(e.type)||(this.faultSince=this.#Te),this.fault=e,this.failedFrom=this.#Te,this.failures++,
t?.message!==e.message&&this.publishAll(),this.remote.wake()}};t.Qz=a,t.V$=Remote,t.h=i,t.zK=Reading})},t={};function n(r){var s=t[r];if(void 0!==s)return s.exports;var o=t[r]={exports:{}},i=!0;try{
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
227:(()=>require("./227.index.js")),269:(()=>require("./269.index.js")),310:(()=>require("./310.index.js")),340:(()=>require("./340.index.js")),
348:(()=>require("./348.index.js")),410:(()=>require("./410.index.js")),481:(()=>require("./481.index.js")),518:(()=>require("./518.index.js")),
546:(()=>require("./546.index.js")),552:(()=>require("./552.index.js")),565:(()=>require("./565.index.js")),567:(()=>require("./567.index.js")),
589:(()=>require("./589.index.js")),59:(()=>require("./59.index.js")),603:(()=>require("./603.index.js")),618:(()=>require("./618.index.js")),
676:(()=>require("./676.index.js")),724:(()=>require("./724.index.js")),799:(()=>require("./799.index.js")),856:(()=>require("./856.index.js")),
886:(()=>require("./886.index.js")),89:(()=>require("./89.index.js")),970:(()=>require("./970.index.js")),973:(()=>require("./973.index.js")),
995:(()=>require("./995.index.js"))}[n]())}})();var r={};(()=>{"use strict";n.r(r),n.d(r,{command:()=>t,component:()=>Q,library:()=>e});var e={};n.r(e),n.d(e,{
WaitError:()=>WaitError,assess:()=>l,waitFor:()=>d});var t={};n.r(t),n.d(t,{run:()=>Z});var s=n(8025),o=n(362),i=n(8706),a=n(1687),c=n(107),u=n(5947)
;function l(e){if(!(0,i.Ce)(e)||!(0,a.I)(e).kind)return(0,c.Ub)("not a Kubernetes object: it needs an apiVersion and a kind");try{const{state:t,reason:n}=(0,
u.judgeAlone)(e);return{state:t,reason:n}}catch(e){if(e instanceof TypeError)return(0,c.Ub)("a field is not of the type that its kind gives it");throw e}}
class WaitError extends Error{name="WaitError";constructor(e,t,n){super(e.error??e.message,n),Object.defineProperties(this,{result:{value:e},logs:{value:t}})}}
async function d(e){const{report:t,thrown:n}=await(0,s.p)(e),r=(0,o.Bg)(t);if(!r.ready)throw new WaitError(r,t.logs,n);return r}
var h=n(6760),f=n(7075),p=n(4872),m=n(9024),g=n(6847),w=n(9470),y=n(3024),b=n(9958);const v=2e3,$=()=>Math.round(1e3*process.uptime());function k(e){
return process.exitCode=1,(0,b.H)(),x(),new Promise(t=>{const n=new AbortController,r=()=>{t((0,o._O)("cancelled",$()))},s=()=>{n.abort(),setTimeout(r,v)
},i=e=>{n.signal.aborted&&r();const s=e instanceof g.dz?e.message:`kube-await has a bug: ${(0,g.bD)(e)}`;t((0,o._O)("error",$(),s)),n.abort()}
;process.on("SIGINT",s).on("SIGTERM",s).on("uncaughtException",i).on("unhandledRejection",i),process.once("beforeExit",()=>{
i(new Error("the wait stopped without a verdict."))}),e(n.signal).then(t,i)})}function x(){for(const e of[process.stdout,process.stderr])e.on("error",()=>{})}
async function A(e){if(x(),(0,y.fstatSync)(1).isFile())return void(0,y.writeFileSync)(1,e);const t=await new Promise(t=>process.stdout.write(e,t))
;if(t&&"EPIPE"!==(0,i.$6)(t,"code"))throw t}function M(e){process.exitCode=e,process.stdout.write("",()=>process.stderr.write("",()=>process.exit()))}
var S=n(3045),E=n(7878),C=n(8376),T=n(7764),I=n(2923),j=n(1740),O=n(6875);const z=["json","env","markdown"],R={name:"output",flags:["--output","-o"],
arity:void 0
},F=new Map([...j.l.filter(({arity:e})=>"line"!==e),R].flatMap(e=>e.flags.map(t=>[t,e]))),L=["--summary","--pr-comment","--comment-key","--github-token"],N=[...F.keys(),"--help","--version"].filter(e=>e.startsWith("--"))
;function P(e){
const t=/^(--[^=]+)=(.*)$/s.exec(e),n=F.has(e.slice(0,2))&&!N.includes(`-${e.replace(/=.*/s,"")}`),[,r=e,s]=t??(n?/^(-\w)(?=.)=?(.*)$/s.exec(e):null)??[]
;return{name:r,value:s}}function D(e,t){if(L.includes(t))return`${t} is an input of the GitHub Action alone. -o markdown prints the summary.`
;if(!t.startsWith("-")||t.length<4||(0,O.rp)(e))return
;if(N.includes(`-${t.replace(/=.*/s,"")}`))return`Unknown flag ${t.replace(/=.*/s,"")}. Write it with two dashes.`;const n=t.startsWith("--")&&!(0,O.Of)(e)&&(0,
I.pA)(t,N);return n?`Unknown flag ${t}. Did you mean ${n}?`:void 0}function U(e,t){const n=e.findIndex(e=>P(e).name===t),[r,s=""]=[e[n],e[n+1]]
;if(void 0!==r)return(0,O.ac)(r,s)?{value:s,length:2}:{value:P(r).value??"true",length:1}}function _(e){const t={},n=[],r=[],s=[...e];let o
;for(let e=s.shift();void 0!==e;e=s.shift()){const{name:i,value:a}=P(e),{name:c,arity:u}=F.get(i)??{}
;if("--help"===e||"-h"===e)o="help";else if("--version"===e)o??="version";else if(c){
const e=s[0]??"--",n="switch"===u?/^(?:true|false)$/i.test(e):!/^--?[a-z]|^--$/i.test(e),o=a??(n?s.shift():"switch"===u?"true":void 0),l=t[c]
;void 0===o?r.push(`${i} needs a value.`):void 0===l||l===o?t[c]=o:"many"===u?t[c]=`${l}\n${o}`:r.push(`${i} is given twice, with different values.`)
}else r.push(D(e,i)),n.push(e,...(0,O.ac)(e,s[0])?s.splice(0,1):[])}const{output:i,...a}=t;let c=0;for(const e of["probe","drain"]){
const t=void 0===a.resources?void 0:U(n,`--${e}`);t&&(a[e]=t.value),c+=t?.length??0}c===n.length&&(n.length=0),
a.timeout&&/\brollout status\b/i.test(n.join(" "))&&n.push(`--timeout=${a.timeout}`);const u=z.find(e=>e===i?.toLowerCase())
;return void 0===i||u||r.push(`-o is one of ${z.join(", ")}, not "${i}". For one value, use --export NAME=JSONPATH.`),{asksFor:o,format:u,settings:a,words:n,
mistake:r.find(Boolean)}}var q=n(9605),B=n(7836),W=n(882);const G=16*p.pg,H={ready:0,failed:1,timeout:1,error:2,cancelled:130},K={json:e=>`${(0,T.RU)((0,
o.Bg)(e),2)}\n`,env:e=>(0,S.y1)((0,o.Bg)(e).outputs),markdown:e=>(0,C.summaryOf)({...e,warnings:(0,o.Bg)(e).warnings,logs:[]})};async function Z(e){const t=_(e)
;if(t.asksFor)return Y("version"===t.asksFor?`${w.x}\n`:q.HELP,0);if(0===e.length)return process.stderr.write(q.HELP),void M(H.error)
;const{stderr:n}=process,r=n.isTTY&&"dumb"!==process.env.TERM?new B.LiveTable(n):new W.f(n),s=new E.S;s.add(t.settings.token??"");const i=await k(async e=>(0,
m.R)(await V(t,e),{signal:e,words:t.words,onSecret:e=>{s.add(e)},onLog:e=>{r.log(s.redactLog(e))},onNote:e=>{r.note(s.redact(e))},onProgress:e=>{
r.progress(s.redactProgress(e))}})),a=s.redactReport(i);if(r.finish({...a,warnings:(0,o.Bg)(a).warnings}),t.format)return Y(K[t.format](a),H[a.outcome])
;M(H[a.outcome])}async function Y(e,t){try{await A(e),M(t)}catch(e){process.stderr.write(`error: Cannot write to standard output: ${(0,g.bD)(e)}\n`),M(H.error)}
}async function V({settings:e,words:t,mistake:n},r){if(n)throw new g.dz(n);const{resources:s,rules:o,workingDirectory:i=""}=e
;if(!s&&0===t.length)throw new g.dz("There is nothing to wait for. Name a target, such as deploy/web, or see kube-await --help.")
;if("-"===s&&"-"===o)throw new g.dz("--resources and --rules cannot both read standard input.");const a=(e,t)=>"-"===t?(0,p.bv)((0,
f.addAbortSignal)(r,process.stdin),"standard input",G):(0,p.TA)((0,h.resolve)(i,t),`the ${e} file "${t}"`,G),c=!o||/\n|^- |^\[/.test(o);return{...e,
resources:s&&await a("--resources",s),rules:c?o:await a("--rules",o)}}var J=n(6923),Q=n.t(J,2)})(),module.exports=r})();
