(()=>{var e={8232:((e,t)=>{"use strict";t.Io=void 0;var n=new Uint32Array(65536),r=function(e,t){
for(var r=e.length,s=t.length,o=1<<r-1,i=-1,a=0,c=r,u=r;u--;)n[e.charCodeAt(u)]|=1<<u;for(u=0;u<s;u++){var l=n[t.charCodeAt(u)],f=l|a
;(a|=~((l|=(l&i)+i^i)|i))&o&&c++,(i&=l)&o&&c--,i=i<<1|~(f|(a=a<<1|1)),a&=f}for(u=r;u--;)n[e.charCodeAt(u)]=0;return c},s=function(e,t){
for(var r=t.length,s=e.length,o=[],i=[],a=Math.ceil(r/32),c=Math.ceil(s/32),u=0;u<a;u++)i[u]=-1,o[u]=0;for(var l=0;l<c-1;l++){
for(var f=0,h=-1,d=32*l,p=Math.min(32,s)+d,m=d;m<p;m++)n[e.charCodeAt(m)]|=1<<m;for(u=0;u<r;u++){
var g=n[t.charCodeAt(u)],w=i[u/32|0]>>>u&1,y=g|f,b=h&(M=((g|(S=o[u/32|0]>>>u&1))&h)+h^h|g|S);(E=f|~(M|h))>>>31^w&&(i[u/32|0]^=1<<u),b>>>31^S&&(o[u/32|0]^=1<<u),
h=(b=b<<1|S)|~(y|(E=E<<1|w)),f=E&y}for(m=d;m<p;m++)n[e.charCodeAt(m)]=0}var $=0,v=-1,x=32*l,k=Math.min(32,s-x)+x;for(m=x;m<k;m++)n[e.charCodeAt(m)]|=1<<m
;var A=s;for(u=0;u<r;u++){var S,M,E;g=n[t.charCodeAt(u)],w=i[u/32|0]>>>u&1,y=g|$;A+=(E=$|~((M=((g|(S=o[u/32|0]>>>u&1))&v)+v^v|g|S)|v))>>>s-1&1,
A-=(b=v&M)>>>s-1&1,E>>>31^w&&(i[u/32|0]^=1<<u),b>>>31^S&&(o[u/32|0]^=1<<u),v=(b=b<<1|S)|~(y|(E=E<<1|w)),$=E&y}for(m=x;m<k;m++)n[e.charCodeAt(m)]=0;return A
},o=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return 0===t.length?e.length:e.length<=32?r(e,t):s(e,t)};t.Io=o}),2613:(e=>{"use strict"
;e.exports=require("assert")}),181:(e=>{"use strict";e.exports=require("buffer")}),4434:(e=>{"use strict";e.exports=require("events")}),9896:(e=>{"use strict"
;e.exports=require("fs")}),992:(e=>{"use strict";e.exports=require("http")}),3311:(e=>{"use strict";e.exports=require("https")}),3339:(e=>{"use strict"
;e.exports=require("module")}),9278:(e=>{"use strict";e.exports=require("net")}),4589:(e=>{"use strict";e.exports=require("node:assert")}),6698:(e=>{"use strict"
;e.exports=require("node:async_hooks")}),4573:(e=>{"use strict";e.exports=require("node:buffer")}),1421:(e=>{"use strict";e.exports=require("node:child_process")}),
7540:(e=>{"use strict";e.exports=require("node:console")}),7598:(e=>{"use strict";e.exports=require("node:crypto")}),3053:(e=>{"use strict"
;e.exports=require("node:diagnostics_channel")}),8229:(e=>{"use strict";e.exports=require("node:dns")}),1553:(e=>{"use strict"
;e.exports=require("node:dns/promises")}),8474:(e=>{"use strict";e.exports=require("node:events")}),3024:(e=>{"use strict";e.exports=require("node:fs")}),1455:(e=>{
"use strict";e.exports=require("node:fs/promises")}),7067:(e=>{"use strict";e.exports=require("node:http")}),2467:(e=>{"use strict";e.exports=require("node:http2")
}),7030:(e=>{"use strict";e.exports=require("node:net")}),8161:(e=>{"use strict";e.exports=require("node:os")}),6760:(e=>{"use strict";e.exports=require("node:path")
}),643:(e=>{"use strict";e.exports=require("node:perf_hooks")}),1792:(e=>{"use strict";e.exports=require("node:querystring")}),7075:(e=>{"use strict"
;e.exports=require("node:stream")}),8500:(e=>{"use strict";e.exports=require("node:timers/promises")}),1692:(e=>{"use strict";e.exports=require("node:tls")}),
3136:(e=>{"use strict";e.exports=require("node:url")}),7975:(e=>{"use strict";e.exports=require("node:util")}),3429:(e=>{"use strict"
;e.exports=require("node:util/types")}),5919:(e=>{"use strict";e.exports=require("node:worker_threads")}),8522:(e=>{"use strict";e.exports=require("node:zlib")}),
857:(e=>{"use strict";e.exports=require("os")}),6928:(e=>{"use strict";e.exports=require("path")}),2203:(e=>{"use strict";e.exports=require("stream")}),5574:(e=>{
"use strict";e.exports=require("string_decoder")}),4756:(e=>{"use strict";e.exports=require("tls")}),7016:(e=>{"use strict";e.exports=require("url")}),9023:(e=>{
"use strict";e.exports=require("util")}),2734:((e,t,n)=>{let r;const s=()=>(n(7365)(),n(5332));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7365:((e,t,n)=>{
e.exports=()=>n.e(693).then(n.bind(n,1693))}),7309:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(3380));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),
6614:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(1727));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7175:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(6954))
;e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7752:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(6350));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),
9011:((e,t,n)=>{e.exports=()=>n.e(227).then(n.bind(n,3227))}),3798:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(6322));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]
})}),4333:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(1753));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),6906:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(8091))
;e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),9997:((e,t,n)=>{e.exports=()=>n.e(203).then(n.bind(n,5203))}),475:((e,t,n)=>{"use strict";n.d(t,{_n:()=>u,
j_:()=>a,yS:()=>c});var r=n(5533),s=n(8706);const o=32*r.pg,i=/^refs\/(heads|tags)\/(.+)/;async function a(){const e=process.env.GITHUB_EVENT_PATH
;return e?JSON.parse(await(0,r.TA)(e,"GITHUB_EVENT_PATH",o)):void 0}function c(e){const[,t,n]=i.exec((0,s.$6)(e,"ref"))??[],r="tags"===t&&(0,
s.$6)(e,"head_commit","id")||(0,s.$6)(e,"after"),o=(0,s.$6)(e,"repository","html_url");if(!n||!0===(0,s.at)(e,"deleted")||!r||!o)return;const a=(0,
s.tk)(e,"repository","pushed_at");return{repository:o,branch:n,isDefaultBranch:"heads"===t&&n===(0,s.$6)(e,"repository","default_branch"),before:(0,
s.$6)(e,"before"),after:r,commits:(0,s.gT)(e,"commits").map(e=>(0,s.$6)(e,"id")),pushedAt:void 0===a?void 0:1e3*a}}function u(e){if((0,
s.at)(e,"issue","pull_request"))return(0,s.tk)(e,"issue","number");return(0,s.tk)((0,s.at)(e,"pull_request")??(0,
s.gT)(e,"workflow_run","pull_requests").find(t=>(0,s.at)(t,"base","repo","id")===(0,s.at)(e,"repository","id")),"number")}}),1143:((e,t,n)=>{"use strict";n.d(t,{
CM:()=>r,a5:()=>CredentialCache,cw:()=>s});function r(e){return/^[ -~]+$/.test(e.trim())?`Bearer ${e.trim()}`:void 0}function s(e,t){
return e.authorization===t.authorization&&e.cert===t.cert&&e.key===t.key}class CredentialCache{#e;#t;#n=1/0;#r;constructor(e){this.#e=e}async current(){
const e=this.#t;return e&&Date.now()<this.#n?e:!e||Date.now()>=(e.expiresAt??1/0)?this.#s():(this.#s().catch(()=>{this.#o(e)}),e)}replace(e){
return this.#t===e&&(this.#t=void 0),this.current()}#s(){return this.#r??=this.#e().then(e=>(this.#t=e,this.#o(e),e)).finally(()=>{this.#r=void 0}),this.#r}
#o({expiresAt:e=1/0}){const t=e-Date.now();this.#n=Date.now()+Math.max(t-6e4,t/2,1e3)}}}),4214:((e,t,n)=>{"use strict";n.d(t,{z:()=>u})
;var r=n(8474),s=n(7030),o=n(8500),i=n(8947);async function a({server:e},t){return c((0,s.connect)({...(0,i.ci)(e),noDelay:!0,keepAlive:!0,
keepAliveInitialDelay:15e3}),"connect",t)}async function c(e,t,n){e.on("error",()=>{});try{return await(0,r.once)(e,t,{signal:n}),e}catch(t){throw e.destroy(),t
}}async function u(e,t,r){const{proxy:s}=e,u=s?n.e(546).then(n.bind(n,3546)).then(({openTunnel:t})=>t(s,e,r)):a(e,r);if(!t)return u
;const[l,f]=await Promise.all([u,(0,o.setImmediate)().then(t)]).catch(async e=>{throw(await u).destroy(),e});return c((0,i._v)().connect({...f,socket:l
}),"secureConnect",r)}}),8947:((e,t,n)=>{"use strict";n.d(t,{YF:()=>p,_v:()=>o,ah:()=>m,ci:()=>a,iJ:()=>u});var r=n(7030),s=n(6847)
;const o=()=>process.getBuiltinModule("node:tls"),i=new Map([["http:",80],["https:",443],["socks5:",1080],["socks5h:",1080]]);function a(e){return{
host:e.hostname.replace(/^\[|\]$/g,""),port:Number(e.port||i.get(e.protocol))}}function c(e){return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(e.hostname)}
function u(e,t,n){if(t)return l(t,"The kubeconfig's proxy-url")
;const r=e=>[n[e],n[e.toLowerCase()]].find(Boolean)?.trim()??"",s="https:"===e.protocol?"HTTPS_PROXY":"HTTP_PROXY",o=r(s);if(!o||c(e))return
;return r("NO_PROXY").toLowerCase().split(",").some(t=>f(t.trim(),e))?void 0:l(o,s)}function l(e,t){const n=URL.parse(e.includes("://")?e:`http://${e}`)
;if(n?.hostname&&i.has(n.protocol))return n;throw new s.dz(`${t} must be an http://, https:// or socks5:// URL.`)}function f(e,t){if("*"===e)return!0
;const{host:n,port:s}=a(t),[,o,i]=/^(.+)\/(\d+)$/.exec(e)??[];if(o)return h(n,o,Number(i));const[,c,u,l]=/^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(e)??[],f=c??u??e
;if(!f||l&&Number(l)!==s)return!1;if((0,r.isIP)(f)||(0,r.isIP)(n))return h(n,f);const d=f.replace(/^\*\./,".")
;return d.startsWith(".")?n.endsWith(d):n===d||n.endsWith(`.${d}`)}function h(e,t,n){const s=(0,r.isIP)(t),[o,i]=4===s?["ipv4",32]:["ipv6",128];if(!s||s!==(0,
r.isIP)(e)||(n??0)>i)return!1;const a=new r.BlockList;return a.addSubnet(t,n??i,o),a.check(e,o)}function d(){const{getCACertificates:e}=o()
;return e&&[...new Set([...e("default"),...e("system")])]}function p(e,{cert:t,key:n}){const s=e.serverName??a(e.server).host,i=e.skipVerify?[]:e.ca??d()
;return{secureContext:o().createSecureContext({ca:i,cert:t,key:n,allowPartialTrustChain:!0}),rejectUnauthorized:!e.skipVerify,servername:(0,r.isIP)(s)?"":s,
checkServerIdentity:(e,t)=>o().checkServerIdentity(s,t)}}function m(e,{ca:t="",skipVerify:n}){return p({server:e,ca:[t,...d()??o().rootCertificates].join("\n"),
skipVerify:n},{})}}),4122:((e,t,n)=>{"use strict";n.d(t,{o:()=>Transport});var r=n(8474),s=n(7075),o=n(6847),i=n(8706),a=n(9470),c=n(624),u=n(9602),l=n(4214)
;class Unserved extends Error{name="Unserved"}const f="the connection was cut";var h=n(8947);const d=()=>process.getBuiltinModule("node:http");class Http1{#i
;#a=new(d().Agent)({keepAlive:!0,keepAliveMsecs:15e3});#c;constructor(e,t,n){this.#i=e,this.#c=n,this.#a.createConnection=(e,n)=>{const r=n,s=this.#c
;if(this.#c=void 0,s&&!s.destroyed)return s;t(e.opening).then(e=>{r(null,e)},r)}}request({method:e,path:t,headers:n,body:r,signal:s}){const o=this.#i,a={...(0,
h.ci)(o),method:e,path:t,agent:this.#a,opening:s};return new Promise((e,t)=>{const c=d().request({...a,headers:{...n,Host:o.host}
}),u=(e=new Error("the connection was closed without an answer"))=>{const n=c.reusedSocket&&["ECONNRESET","EPIPE"].includes((0,i.$6)(e,"code"))
;n&&!s.aborted&&this.dropIdleSockets(),t(n?new Unserved(f):e)};s.addEventListener("abort",()=>{c.destroy(),u()}),c.on("error",u).on("close",u),
c.on("response",t=>{e({status:t.statusCode??0,headers:t.headers,body:t})}),c.end(r)})}dropIdleSockets(){
for(const e of[this.#c,...Object.values(this.#a.freeSockets).flat()])e?.destroy();this.#c=void 0}retire(){this.dropIdleSockets(),this.#a.maxFreeSockets=0}}
var p=n(9636);const m=2**30,g=1e3,w=()=>process.getBuiltinModule("node:http2");class Session{maxStreams;#u;#l;#f;#h=0;#d=!1;#p=!1;#m=!1;#g
;constructor(e,t,n=100){this.maxStreams=n,this.#u=e.host,this.#l=t,this.#f=w().connect(e.origin,{createConnection:()=>t,settings:{enablePush:!1,
initialWindowSize:4194304},maxSessionMemory:1024}),this.#f.setLocalWindowSize(m),this.#f.on("error",e=>this.#g??=e),
this.#f.on("remoteSettings",({maxConcurrentStreams:e=1/0})=>{this.maxStreams=Math.max(1,e)}),this.#f.on("goaway",()=>{this.retire()}),this.#w()}get isOpen(){
return!this.#p&&!this.#f.closed&&!this.#f.destroyed}get hasRoom(){return this.isOpen&&this.#h<this.maxStreams}
request({method:e,path:t,headers:n,body:r,signal:s}){const{NGHTTP2_CANCEL:o,NGHTTP2_REFUSED_STREAM:a}=w().constants,c=this.#d;return new Promise((u,l)=>{
const h=this.#f.request({...n,":authority":this.#u,":method":e,":path":t}),d=()=>this.#g??new Error(f);let p=!1;this.#h++,s.addEventListener("abort",()=>{
h.close(o),h.destroy()}),h.on("error",e=>{this.#f.destroyed&&"ERR_HTTP2_STREAM_ERROR"!==(0,i.$6)(e,"code")&&(this.#g??=e)}),h.on("close",()=>{
const e=c&&this.#f.destroyed&&!this.#m;this.#h--,this.isOpen||this.retire(),p||l(e||h.rstCode===a?new Unserved(f):d())}),h.on("response",e=>{this.#d=p=!0,u({
status:e[":status"]??0,headers:e,body:h,breakage:()=>h.rstCode?d():void 0})}),void 0!==r&&h.end(r)})}retire(){this.#p=!0,0===this.#h&&this.#y()}#y(e){
this.#f.destroy(e),this.#l.destroy()}#w(){let[e,t]=[-1,0];const n=setInterval(()=>{this.#f.destroyed||(t=this.#l.bytesRead===e?t+g:g,e=this.#l.bytesRead,
3e3===t&&this.#f.ping(()=>{}),t<p.h||(this.#m=!0,this.#y(new Error(`no answer for ${p.h/1e3}s`))))},g).unref();this.#f.on("close",()=>{clearInterval(n)})}}
class Pool{credential;#b;#$;#v;#x;#k=[];#A;#p=!1;constructor(e,t,{mayMultiplex:n,onMultiplexed:r}){this.credential=t,this.#b=e,this.#$=r,
"https:"===e.server.protocol&&n||this.#S()}async request(e){for(;;){e.signal.throwIfAborted();const t=this.#x??this.#k.find(({hasRoom:e})=>e)
;if(t)return t.request(e);await this.#M(e.signal)}}async connectAhead(e){this.#x||e.aborted||await this.#M(e)}dropIdleSockets(){this.#x?.dropIdleSockets()
;for(const e of this.#k.splice(0))e.retire();this.#A=void 0}retire=()=>{this.#p=!0,this.#x?.retire(),this.dropIdleSockets()};#E(e,t){return(0,
l.z)(this.#b,"https:"===this.#b.server.protocol?()=>(this.#v??=(0,h.YF)(this.#b,this.credential),e.includes("h2")&&setImmediate(w),{...this.#v,ALPNProtocols:e
}):void 0,t)}#S(e){this.#x&&e?.destroy(),this.#x??=new Http1(this.#b.server,e=>this.#E(["http/1.1"],e),e)}async#T(e){const t=await this.#E(["h2","http/1.1"],e)
;if(this.#p&&setImmediate(this.retire),!("alpnProtocol"in t)||"h2"!==t.alpnProtocol)return void this.#S(t)
;const n=new Session(this.#b.server,t,this.#k.at(-1)?.maxStreams);this.#k=[...this.#k.filter(({isOpen:e})=>e),n],this.#$()}async#M(e){
const t=new AbortController,n=this.#A??={done:this.#T(t.signal),giveUp:t,waiters:0};n.waiters++;try{await Promise.race([n.done,(0,r.once)(e,"abort")])}finally{
n.waiters--,0===n.waiters&&n.giveUp.abort(),this.#A!==n||0!==n.waiters&&e.aborted||(this.#A=void 0)}}}
const y=new Map([["ECONNREFUSED","connection refused"],["ECONNRESET",f],["EPIPE",f],["ERR_HTTP2_SESSION_ERROR",f],["ERR_STREAM_PREMATURE_CLOSE",f],["ETIMEDOUT","the connection timed out"],["ENOTFOUND","the host name is not known"],["EAI_AGAIN","the host name could not be looked up"],["EHOSTUNREACH","no route to the host"],["ENETUNREACH","no route to the network"]])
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
i.$6)(e,"code");throw v(r.stoppedBy??(t?e:n?.()??e),this.where)}finally{r.end()}}}class Exchange{stoppedBy;#z;#_;#R=new AbortController;signal=this.#R.signal;#D
;constructor(e,t){this.#z=Math.min(e,u.Mv),this.#_=t,(0,r.setMaxListeners)(0,...t);for(const e of t)e.addEventListener("abort",this.#F);this.expectData(),
t.some(({aborted:e})=>e)&&this.#F()}expectData(){this.#D=setTimeout(this.#N,this.#z,`no answer for ${Math.round(this.#z/100)/10}s`)}gotData(){
clearTimeout(this.#D)}end=()=>{this.gotData();for(const e of this.#_)e.removeEventListener("abort",this.#F);this.#R.abort(null)};#F=()=>{
this.#N("the request was cancelled")};#N=e=>{this.stoppedBy??=new Error(e),this.end()}}function b(e){return(0,
s.pipeline)(e[Symbol.asyncIterator](),process.getBuiltinModule("node:zlib").createGunzip({chunkSize:262144}),()=>{})}function $(e){if(!e)return
;const t=/^\d+$/.test(e)?1e3*Number(e):Date.parse(e)-Date.now();return Number.isFinite(t)?Math.max(t,0):void 0}function v(e,t){if(e instanceof c.v)return e
;const n=(0,i.$6)(e,"code"),r=(0,o.bD)(e).trim()
;if(/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(n))return new c.v("credential",`${t} rejected the client certificate, or wants one.`)
;if(/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(n)){
const e=n.includes("ALTNAME")?"Use one of its names as the server, or as tls-server-name in the kubeconfig.":"Check the kubeconfig's certificate authority, or `ca-cert`.",s=r.replace(/;.*/s,"")
;return new c.v("untrusted",`The certificate of ${t} is not trusted: ${s}. ${e}`)}
if(/^(HPE_|Z_|ERR_HTTP2_ERROR)/.test(n))return new c.v("server",`${t} sent an answer that cannot be read: ${r}.`)
;if("ERR_INVALID_HTTP_TOKEN"===n)return new c.v("fatal",`Cannot send a request to ${t}: ${r}.`)
;const s=/^(EPROTO|ERR_SSL_)/.test(n)?"the TLS handshake failed":y.get(n);return new c.v("unreachable",`Cannot reach ${t}: ${s??(r||n)}.`)}}),3322:((e,t,n)=>{
"use strict";n.d(t,{AS:()=>b,Ey:()=>w,Je:()=>y,Jf:()=>h,h:()=>$,mX:()=>p,nO:()=>d,nd:()=>g,pS:()=>m})
;var r=n(3024),s=n(8161),o=n(6760),i=n(5533),a=n(6847),c=n(8706),u=n(8947)
;const l=16*i.pg,f=/-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/;function h(e,{workingDirectory:t,env:n}){
const i=/^~[/\\]/.test(e)?(0,o.join)(n.HOME??n.USERPROFILE??(0,s.homedir)(),e.slice(2)):e,a=(0,o.resolve)(t,i);return(0,r.existsSync)(a)?a:void 0}function d(e){
return e.length<260&&/^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(e)&&/^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(e)&&!/[A-Za-z\d]{24}/.test(e)
}function p(e,t,n,r){
return new a.dz(d(n)?`The ${e} file "${n}" does not exist. Relative paths start at ${r.workingDirectory}.`:`\`${e}\` is not ${t}, nor the path of a file that exists. It is not shown, as it may hold a credential. If it comes from a secret, store the whole file there again.`)
}const m=e=>d(e)?e:"at a path that may be the credential itself",g=(e,t)=>(0,i.TA)(e,t,l);function w(e){return/^[\w+/=\s-]+$/.test(e)?(0,
i.g7)(Buffer.from(e,"base64")):""}async function y(e,t,n){if(!t&&!n)return;const r=n?await g(n,`${e} (${m(n)})`):w(t??"")
;if(!r.includes("-----BEGIN "))throw new a.dz(`Cannot read ${e}: it is not ${n?"PEM":"base64 of PEM"}.`);return r.replace(/^[ \t]+/gm,"")}
async function b(e,t,n){const r=await y(e,t,n)
;if(r&&!f.test(r))throw new a.dz(`Cannot read ${e}: it holds no whole certificate. Check that its line breaks were kept.`);return r}function $(e,t){try{
return void(0,u._v)().createSecureContext({cert:e,key:t,ca:e})}catch(e){return(0,
c.$6)(e,"code").includes("MISMATCH")?"its key belongs to another":"it or its key is damaged"}}}),5114:((e,t,n)=>{"use strict";n.d(t,{DU:()=>v,NQ:()=>b,VY:()=>x})
;var r=n(6760),s=n(3024);const o={THROW:"throw",FILTER:"filter"};function i(){return{onInvalidEntry:o.THROW}}function a(e,t){if(!Array.isArray(e))return[]
;const n=Object.assign(i(),t||{});return e.map(c(n.onInvalidEntry)).filter(Boolean)}function c(e){return(t,n,r)=>{try{
if(!t.name)throw new Error(`clusters[${n}].name is missing`);if(!t.cluster)throw new Error(`clusters[${n}].cluster is missing`)
;if(!t.cluster.server)throw new Error(`clusters[${n}].cluster.server is missing`);return{caData:t.cluster["certificate-authority-data"],
caFile:t.cluster["certificate-authority"],name:t.name,server:t.cluster.server.replace(/\/$/,""),skipTLSVerify:!0===t.cluster["insecure-skip-tls-verify"],
tlsServerName:t.cluster["tls-server-name"],proxyUrl:t.cluster["proxy-url"]}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}
function u(e,t){if(!Array.isArray(e))return[];const n=Object.assign(i(),t||{});return e.map(l(n.onInvalidEntry)).filter(Boolean)}function l(e){return(t,n,r)=>{
try{if(!t.name)throw new Error(`users[${n}].name is missing`);return{authProvider:t.user?t.user["auth-provider"]:null,
certData:t.user?t.user["client-certificate-data"]:null,certFile:t.user?t.user["client-certificate"]:null,exec:t.user?t.user.exec:null,
keyData:t.user?t.user["client-key-data"]:null,keyFile:t.user?t.user["client-key"]:null,name:t.name,token:f(t.user),password:t.user?t.user.password:null,
username:t.user?t.user.username:null,impersonateUser:t.user?t.user.as:null}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}
function f(e){if(e){if(e.token)return e.token;if(e["token-file"])return s.readFileSync(e["token-file"]).toString()}}function h(e,t){
if(!Array.isArray(e))return[];const n=Object.assign(i(),t||{});return e.map(d(n.onInvalidEntry)).filter(Boolean)}function d(e){return(t,n,r)=>{try{
if(!t.name)throw new Error(`contexts[${n}].name is missing`);if(!t.context)throw new Error(`contexts[${n}].context is missing`)
;if(!t.context.cluster)throw new Error(`contexts[${n}].context.cluster is missing`);return{cluster:t.context.cluster,name:t.name,user:t.context.user||void 0,
namespace:t.context.namespace||void 0}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}
var p=n(724),m=n(6847),g=n(8706),w=n(8871),y=n(3322);function b({command:e}){return`"${e.replace(/\s+-.*/s," \u2026")}"`}const $={onInvalidEntry:o.FILTER}
;function v(e,t,n){const[r={}]=(0,p.h)(e,t);if(!(0,g.Ce)(r)||!["","Config"].includes((0,
g.$6)(r,"kind")))throw new m.dz(`Cannot read ${t}: expected a map with clusters, users and contexts.`);const s=e=>{const n=new Map;for(const s of(0,
g.gT)(r,`${e}s`)){const r=M((0,g.at)(s,"name"));if(n.has(r))throw new m.dz(`Cannot read ${t}: it has two ${e}s named "${r}".`);n.set(r,(0,g.$5)(s,e))}
return[...n]};return{currentContext:M(r["current-context"]),contexts:h(s("context").map(([e,t])=>({name:e,context:E(t)})),$),
clusters:s("cluster").flatMap(([e,t])=>k(e,t,n)),users:s("user").flatMap(([e,t])=>A(e,t,n))}}function x({clusters:e,users:t}){
return[...e.map(({proxyUrl:e})=>URL.parse(e??"")?.password),...t.flatMap(({token:e,password:t,keyData:n,authProvider:r,exec:s})=>[e,t,n,(0,y.Ey)(n??""),...(0,
w.o0)(E((0,g.$5)(r,"config"))),...(0,w.o0)(s?.env??{},s?.args)])]}function k(e,t,n){const s=(0,
g.gT)(t,"extensions").find(e=>"client.authentication.k8s.io/exec"===(0,g.$6)(e,"name"));return a([{name:e,cluster:E(t)}],$).map(e=>({...e,caFile:e.caFile&&(0,
r.resolve)(n,e.caFile),skipTLSVerify:!0===t["insecure-skip-tls-verify"],disableCompression:!0===t["disable-compression"],pluginConfig:(0,g.at)(s,"extension")}))
}function A(e,t,n){const{"token-file":s,tokenFile:o=s,...i}=E(t),a=Object.entries((0,g.$5)(t,"as-user-extra"));return u([{name:e,user:i}],$).map(e=>({...e,
certFile:e.certFile&&(0,r.resolve)(n,e.certFile),keyFile:e.keyFile&&(0,r.resolve)(n,e.keyFile),tokenFile:o&&(0,r.resolve)(n,o),exec:(0,
g.Ce)(t.exec)?S(t.exec,n):void 0,authProvider:(0,g.Ce)(t["auth-provider"])?t["auth-provider"]:void 0,impersonateUid:i["as-uid"],impersonateGroups:(0,
g.gT)(t,"as-groups").map(M),impersonateExtra:Object.fromEntries(a.map(([e,t])=>[e,(0,g.gT)(t).map(M)]))}))}function S(e,t){const n=(0,g.$6)(e,"command");return{
apiVersion:(0,g.$6)(e,"apiVersion"),command:/[/\\]/.test(n)?(0,r.resolve)(t,n):n,args:(0,g.gT)(e,"args").map(M),env:Object.fromEntries((0,
g.gT)(e,"env").map(e=>[(0,g.$6)(e,"name"),M((0,g.at)(e,"value"))])),installHint:(0,g.$6)(e,"installHint"),provideClusterInfo:!0===e.provideClusterInfo,
interactiveMode:(0,g.$6)(e,"interactiveMode")}}function M(e){return"string"==typeof e||"number"==typeof e||"boolean"==typeof e?String(e):""}function E(e){
const t=Object.entries(e).map(([e,t])=>[e,M(t)]);return Object.fromEntries(t.filter(([,e])=>""!==e))}}),5533:((e,t,n)=>{"use strict";n.d(t,{pg:()=>Ie,g7:()=>Le,
TA:()=>Re,bv:()=>ze});var r=n(3024),s=n(7975);const o=(()=>globalThis.Buffer)();function i(e){
if(!(e&&e instanceof Uint8Array))throw new TypeError("Expected an Uint8Array")}
const a=e=>e.byteLength<=64&&1===e.BYTES_PER_ELEMENT?o.from(e):o.from(e.buffer,e.byteOffset,e.byteLength)
;const{Buffer:c}=globalThis,u=c&&!c.TYPED_ARRAY_SUPPORT,l=u?c:null,f=(()=>!!globalThis.HermesInternal)(),h=(()=>!!globalThis.Deno)(),d=(()=>2===new Uint8Array(Uint16Array.of(258).buffer)[0])()
;let p=e=>e&&(u||`${e}`.includes("[native code]"));!u&&p(()=>{})&&(p=()=>!1);const m=(()=>p(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:!0
}):null)(),g=(()=>{if(m)try{return new TextDecoder("latin1",{ignoreBOM:!0})}catch{}return null})();const w=f?function(e,t,n,r){let s="",o=t
;for(const t=n-15;o<t;o+=16){
const t=e[o],n=e[o+1],i=e[o+2],a=e[o+3],c=e[o+4],u=e[o+5],l=e[o+6],f=e[o+7],h=e[o+8],d=e[o+9],p=e[o+10],m=e[o+11],g=e[o+12],w=e[o+13],y=e[o+14],b=e[o+15]
;s+=`${r[t]}${r[n]}${r[i]}${r[a]}${r[c]}${r[u]}${r[l]}${r[f]}${r[h]}${r[d]}${r[p]}${r[m]}${r[g]}${r[w]}${r[y]}${r[b]}`}for(;o<n;)s+=r[e[o++]];return s
}:function(e,t,n,r){let s="",o=t;for(const t=n-3;o<t;o+=4){const t=e[o],n=e[o+1],i=e[o+2],a=e[o+3];s+=r[t],s+=r[n],s+=r[i],s+=r[a]}for(;o<n;)s+=r[e[o++]]
;return s};function y(e,t,n,r){if(n-t>3e4){const s=[];for(let o=t;o<n;){const t=o+500,i=t>n?n:t;s.push(w(e,o,i,r)),o=i}const o=s.join("");return s.length=0,o}
return w(e,t,n,r)}const b="Input is not well-formed utf16";const $=m?new TextDecoder("utf-16le",{ignoreBOM:!0,fatal:!0}):null,v=m?new TextDecoder("utf-16le",{
ignoreBOM:!0}):null,x=m?new TextDecoder("utf-16be",{ignoreBOM:!0,fatal:!0}):null,k=m?new TextDecoder("utf-16be",{ignoreBOM:!0}):null
;if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:A,toWellFormed:S}=String.prototype;const M=(e,t)=>{
const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(n).swap16():n};const E=h?function(e,t,n){if("uint16"===n){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else{if("uint8-le"!==n&&"uint8-be"!==n)throw new TypeError("Unknown format")
;if(i(e),e.byteLength%2!=0)throw new TypeError("Expected even number of bytes")}return("uint8-le"===n||"uint16"===n&&d?t?v:$:t?k:x).decode(e)
}:function(e,t=!1,n="uint16"){let r;if("uint16"===n){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=M(e,!d)}else{
if("uint8-le"!==n&&"uint8-be"!==n)throw new TypeError("Unknown format");if(i(e),e.byteLength%2!=0)throw new TypeError("Expected even number of bytes")
;r=M(e,"uint8-be"===n)}const s=r.ucs2Slice(0,r.byteLength);if(t)return S.call(s);if(A.call(s))return s;throw new TypeError(b)
},T=(e,t="uint16")=>E(e,!0,t),C="Input is not well-formed utf8",{decodeURIComponent:j,escape:I}=globalThis;var O=n(4573)
;if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let L;const z=new TextDecoder("utf-8",{ignoreBOM:!0
}),{isWellFormed:_}=String.prototype,R=!!globalThis.Deno;try{L=new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0})}catch{}function D(e,t=!1){i(e)
;const n=e.byteLength;if(0===n)return"";if(n>1536&&(!R||!t)&&(0,O.isAscii)(e)){const t=Buffer.from(e.buffer,e.byteOffset,e.byteLength)
;return R?t.toString():t.latin1Slice(0,e.byteLength)}if(t)return z.decode(e);if(L)return L.decode(e);const r=z.decode(e)
;if(r.includes("\ufffd")&&!Buffer.from(r).equals(e))throw new TypeError(C);return r}
const F=e=>D(e,!0),N=(()=>globalThis.atob)(),U=(()=>Uint8Array.prototype.toBase64)(),P=U&&N;function q(e){let t=0;const n=e.length;if(n>64){
const n=(4-(3&e.byteOffset))%4;for(;t<n;t++)if(e[t]>=128)return t;const r=(e.byteLength-n)/4|0,s=new Uint32Array(e.buffer,e.byteOffset+n,r);let o=0
;for(const e=r-3;!(o>=e);t+=16,o+=4){const e=s[o],t=s[o+1],n=s[o+2],r=s[o+3];if(2155905152&e||2155905152&t||2155905152&n||2155905152&r)break}
for(;o<r&&!(2155905152&s[o]);t+=4,o++);}for(;t<n;t++)if(e[t]>=128)return t;return n}function B(e,t=0,n=e.length){const r=(n|=0)-(t|=0);if(0===r)return""
;if(P&&r>=256&&r<1e8&&e.toBase64===U&&1===e.BYTES_PER_ELEMENT){const r=0===t&&n===e.length?e:e.subarray(t,n);return N(r.toBase64())}if(r>8192){let r=""
;for(let s=t;s<n;){const t=Math.min(n,s+8192);r+=String.fromCharCode.apply(String,e.subarray(s,t)),s=t}return r}const s=0===t&&n===e.length?e:e.subarray(t,n)
;return String.fromCharCode.apply(String,s)}
const W=l?e=>e.byteLength>=768&&!h?l.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):m.decode(e):g?e=>g.decode(e):e=>B(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength))
;const H=65533,G=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474],Z=[[58,3424],[4,H],[29,3424],[4,H]],Y=[[47],78,[12],83,128,[17],47,[12],52,97],J=[8236,0,8088,0,8090,8097,8090,8090,0,8103],K=[8236,0,8088,271,8090,8097,8090,8090,574,8103],V=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128],Q=[8071,8071,8073,8073,8077,8061,8061],X=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811],ee=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942],te={
ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(e=>e+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
"koi8-u":[...ee,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...X],"koi8-r":[...ee,[15,9391],846,[11,9390],...X],
macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
"windows-874":[8236,[4],8097,[11],...Q,[9],...Z]}
;[[...J,214,8110,206,215,239,234,0,...Q,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...G],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...Q,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...K,214,8110,198,0,239,0,0,...Q,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...Q,0,8329,0,8095,[5],740,740,[7],H,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],H,[44,720],H],[...K,214,8110,198,[4],...Q,580,8329,199,8095,183,0,0,217,0,...Y],[...K,0,8110,[5],...Q,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,H],[27,1264],H,H,7953,7953,H],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...Q,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...J,0,8110,0,27,569,41,0,...Q,0,8329,0,8095,0,18,573,0,0,H,[3],H,0,0,48,0,172,[4],23,[8],...V,474],[...K,0,8110,198,[4],...Q,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((e,t)=>{
te[`windows-${t+1250}`]=e
}),[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...G],[133,566,0,0,H,126,0,0,135,180,115,136,0,H,204,0,118,[4],111,0,0,120,165,100,121,0,H,189,[3],H,0,69,66,[9],H,[4],75,0,0,68,[4],143,126,[4],H,0,38,35,[9],H,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,H],0,[7,H],1376,0,[13,H],1376,[3,H],1376,H,[26,1376],[5,H],[19,1376],[13,H]],[8055,8055,0,8200,8202,[4],720,[3],H,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],H,[44,720],H],[H,[8],45,[15],61,[4],[32,H],7992,[27,1264],H,H,7953,7953,H],Y,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],Z,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...V,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((e,t)=>{
e&&(te[`iso-8859-${t+1}`]=[[33],...e])});const ne=te,re="Input is not well-formed for this encoding",se="x-user-defined",oe="iso-8859-8-i",ie=e=>{
if(!Object.hasOwn(ne,e)&&e!==se&&e!==oe)throw new RangeError("Unsupported encoding")},ae=65533;function ce(e){if(ie(e),e===se)return Array.from({length:128
},(e,t)=>63360+t);e===oe&&(e="iso-8859-8");return ne[e].flatMap(e=>Array.isArray(e)?new Array(e[0]).fill(e[1]??0):e).map((e,t)=>e===ae?e:e+128+t)}
const ue=new Map,le=new Map;new Map;function fe(e){const t=ue.get(e);if(t)return t;const n=ce(e),r=n.includes(ae);let s;const o=(e,t=0)=>{
s||(s=new Uint16Array(256).map((e,t)=>t),s.set(Uint16Array.from(n),128));const r=Uint16Array.from(0===t?e:e.subarray(t));let o=0
;for(const e=r.length-7;o<e;o+=8)r[o]=s[r[o]],r[o+1]=s[r[o+1]],r[o+2]=s[r[o+2]],r[o+3]=s[r[o+3]],r[o+4]=s[r[o+4]],r[o+5]=s[r[o+5]],r[o+6]=s[r[o+6]],
r[o+7]=s[r[o+7]];for(const e=r.length;o<e;o++)r[o]=s[r[o]];return r};return ue.set(e,{mapper:o,incomplete:r}),{mapper:o,incomplete:r}}function he(e){
const t=le.get(e);if(t)return t;const n="iso-8859-1"===e;if(n&&!m)return(e,t=!1)=>B(e);let r;const s=ce(e),o=s.includes(ae),i=(e,t=!1)=>{if(!r){
const e=Array.from({length:128},(e,t)=>t).concat(s);for(;e.length<256;)e.push(e.length);r=e.map(e=>String.fromCharCode(e))}const i=q(e)
;if(i===e.length)return W(e);if(n)return B(e);const a=B(e,0,i),c=y(e,a.length,e.length,r);if(!t&&o&&c.includes("\ufffd"))throw new TypeError(re);return a+c}
;return le.set(e,i),i}function de(e,t){let n=0|t;const r=e.length;for(const t=r-3;n<t;n+=4){if(128==(224&e[n]))return n;if(128==(224&e[n+1]))return n+1
;if(128==(224&e[n+2]))return n+2;if(128==(224&e[n+3]))return n+3}for(;n<r;n++)if(128==(224&e[n]))return n;return r}function pe(e,t=!1){
if("boolean"!=typeof t)throw new TypeError("loose option should be boolean");if(h){const n=he(e);return e=>(i(e),0===e.byteLength?"":(0,
O.isAscii)(e)?a(e).toString():n(e,t))}const n="iso-8859-1"===e,r="windows-1252"===e,{incomplete:s,mapper:o}=fe(e);return e=>{if(i(e),0===e.byteLength)return""
;if(n||(0,O.isAscii)(e))return a(e).latin1Slice(0,e.byteLength);let c=q(e),u="";if(r&&(c=de(e,c)),(c>64||c===e.length)&&(u=a(e).latin1Slice(0,c),
c===e.length))return u;const l=a(o(e,u.length));d||l.swap16();const f=l.ucs2Slice(0,l.byteLength);if(!t&&s&&f.includes("\ufffd"))throw new TypeError(re)
;return u+f}}const me={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodefffe"],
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
const ve="Unknown encoding",xe="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support",ke=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"])
;let Ae,Se;function Me(e){if("utf-8"===e||"utf8"===e||"UTF-8"===e||"UTF8"===e)return"utf-8"
;if("windows-1252"===e||"ascii"===e||"latin1"===e)return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase()
;if(Object.hasOwn(ge,t))return t;if(!Se){Se=new Map;for(const[e,t]of Object.entries(ge))for(const n of t)Se.set(n,e)}const n=Se.get(t);return n||null}
new Set(["utf","iso","koi","euc","ibm","gbk"]);const Ee=e=>ke.has(e);Symbol.toStringTag;Symbol.toStringTag;Symbol.toStringTag;Symbol.toStringTag
;function Te(e,t="utf-8"){let n=ye(e);const r=be(n);r&&(n=n.subarray("utf-8"===r?3:2));const s=r??Me(t);if("utf-8"===s)return F(n)
;if("utf-16le"===s||"utf-16be"===s){let e="";return n.byteLength%2!=0&&(e="\ufffd",n=n.subarray(0,-$e(n,n.byteLength,s))),
T(n,"utf-16le"===s?"uint8-le":"uint8-be")+e}if(!Object.hasOwn(ge,s))throw new RangeError(ve);if(Ee(s)){if(!Ae)throw new Error(xe);return Ae(s,!0)(n)}
return"replacement"===s?e.byteLength>0?"\ufffd":"":pe(s,!0)(n)}var Ce=n(6847),je=n(8706);const Ie=2**20,Oe={ENOENT:"it does not exist",
EISDIR:"it is a directory",EACCES:"permission denied"},Le=e=>Te(e);async function ze(e,t,n){try{const t=[];let r=0;for await(const s of e){if(r+=s.length,
r>n)throw new Error(`it is larger than the limit of ${n/Ie} MB`);t.push(s)}return Le(1===t.length&&t[0]||Buffer.concat(t))}catch(e){const n=Oe[(0,
je.$6)(e,"code")]??(0,Ce.bD)(e).replace(/, \w+ '.*/s,"");throw new Ce.dz(`Cannot read ${t}: ${n}.`)}}async function*_e(e,t){const n=await(0,
s.promisify)(r.open)(e,"r");try{for(let e=Math.min((0,r.fstatSync)(n).size||Ie,t);;e=Ie){const{buffer:t,bytesRead:o}=await(0,
s.promisify)(r.read)(n,Buffer.allocUnsafe(e),0,e,null);if(0===o)return;yield t.subarray(0,o)}}finally{(0,r.close)(n)}}function Re(e,t,n){return ze(_e(e,n),t,n)}
}),724:((e,t,n)=>{"use strict";function r(e){return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e.default:e}n.d(t,{e:()=>Ge,h:()=>He})
;var s,o,i,a,c,u,l,f,h,d,p,m,g,w,y,b,$,v,x,k,A,S,M,E,T,C,j,I,O,L,z,_,R,D,F,N,U,P,q,B,W,H,G,Z,Y={},J={},K={};function V(){if(s)return K;function e(e){
return null==e}return s=1,K.isNothing=e,K.isObject=function(e){return"object"==typeof e&&null!==e},K.toArray=function(t){return Array.isArray(t)?t:e(t)?[]:[t]},
K.repeat=function(e,t){let n="";for(let r=0;r<t;r+=1)n+=e;return n},K.isNegativeZero=function(e){return 0===e&&Number.NEGATIVE_INFINITY===1/e},
K.extend=function(e,t){if(t){const n=Object.keys(t);for(let r=0,s=n.length;r<s;r+=1){const s=n[r];e[s]=t[s]}}return e},K}function Q(){if(i)return o
;function e(e,t){let n="";const r=e.reason||"(unknown reason)";return e.mark?(e.mark.name&&(n+='in "'+e.mark.name+'" '),
n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")",!t&&e.mark.snippet&&(n+="\n\n"+e.mark.snippet),r+" "+n):r}function t(t,n){Error.call(this),
this.name="YAMLException",
this.reason=t,this.mark=n,this.message=e(this,!1),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=(new Error).stack||""}
return i=1,t.prototype=Object.create(Error.prototype),t.prototype.constructor=t,t.prototype.toString=function(t){return this.name+": "+e(this,t)},o=t}
function X(){if(c)return a;c=1;const e=V();function t(e,t,n,r,s){let o="",i="";const a=Math.floor(s/2)-1;return r-t>a&&(o=" ... ",t=r-a+o.length),
n-r>a&&(i=" ...",n=r+a-i.length),{str:o+e.slice(t,n).replace(/\t/g,"\u2192")+i,pos:r-t+o.length}}function n(t,n){return e.repeat(" ",n-t.length)+t}
return a=function(r,s){if(s=Object.create(s||null),!r.buffer)return null;s.maxLength||(s.maxLength=79),"number"!=typeof s.indent&&(s.indent=1),
"number"!=typeof s.linesBefore&&(s.linesBefore=3),"number"!=typeof s.linesAfter&&(s.linesAfter=2);const o=/\r?\n|\r|\0/g,i=[0],a=[];let c,u=-1
;for(;c=o.exec(r.buffer);)a.push(c.index),i.push(c.index+c[0].length),r.position<=c.index&&u<0&&(u=i.length-2);u<0&&(u=i.length-1);let l=""
;const f=Math.min(r.line+s.linesAfter,a.length).toString().length,h=s.maxLength-(s.indent+f+3);for(let o=1;o<=s.linesBefore&&!(u-o<0);o++){
const c=t(r.buffer,i[u-o],a[u-o],r.position-(i[u]-i[u-o]),h);l=e.repeat(" ",s.indent)+n((r.line-o+1).toString(),f)+" | "+c.str+"\n"+l}
const d=t(r.buffer,i[u],a[u],r.position,h);l+=e.repeat(" ",s.indent)+n((r.line+1).toString(),f)+" | "+d.str+"\n",l+=e.repeat("-",s.indent+f+3+d.pos)+"^\n"
;for(let o=1;o<=s.linesAfter&&!(u+o>=a.length);o++){const c=t(r.buffer,i[u+o],a[u+o],r.position-(i[u]-i[u+o]),h)
;l+=e.repeat(" ",s.indent)+n((r.line+o+1).toString(),f)+" | "+c.str+"\n"}return l.replace(/\n$/,"")}}function ee(){if(l)return u;l=1
;const e=Q(),t=["kind","multi","resolve","construct","instanceOf","predicate","represent","representName","defaultStyle","styleAliases"],n=["scalar","sequence","mapping"]
;function r(e){const t={};return null!==e&&Object.keys(e).forEach(function(n){e[n].forEach(function(e){t[String(e)]=n})}),t}return u=function(s,o){if(o=o||{},
Object.keys(o).forEach(function(n){if(-1===t.indexOf(n))throw new e('Unknown option "'+n+'" is met in definition of "'+s+'" YAML type.')}),this.options=o,
this.tag=s,this.kind=o.kind||null,this.resolve=o.resolve||function(){return!0},this.construct=o.construct||function(e){return e},
this.instanceOf=o.instanceOf||null,this.predicate=o.predicate||null,this.represent=o.represent||null,this.representName=o.representName||null,
this.defaultStyle=o.defaultStyle||null,this.multi=o.multi||!1,this.styleAliases=r(o.styleAliases||null),
-1===n.indexOf(this.kind))throw new e('Unknown kind "'+this.kind+'" is specified for "'+s+'" YAML type.')}}function te(){if(h)return f;h=1;const e=Q(),t=ee()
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
c.compiledTypeMap=r(c.compiledImplicit,c.compiledExplicit),c},f=s}function ne(){if(p)return d;p=1;const e=ee();return d=new e("tag:yaml.org,2002:str",{
kind:"scalar",construct:function(e){return null!==e?e:""}})}function re(){if(g)return m;g=1;const e=ee();return m=new e("tag:yaml.org,2002:seq",{
kind:"sequence",construct:function(e){return null!==e?e:[]}})}function se(){if(y)return w;y=1;const e=ee();return w=new e("tag:yaml.org,2002:map",{
kind:"mapping",construct:function(e){return null!==e?e:{}}})}function oe(){if($)return b;$=1;const e=te();return b=new e({explicit:[ne(),re(),se()]})}
function ie(){if(x)return v;x=1;const e=ee();return v=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:function(e){if(null===e)return!0;const t=e.length
;return 1===t&&"~"===e||4===t&&("null"===e||"Null"===e||"NULL"===e)},construct:function(){return null},predicate:function(e){return null===e},represent:{
canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){
return""}},defaultStyle:"lowercase"})}function ae(){if(A)return k;A=1;const e=ee();return k=new e("tag:yaml.org,2002:bool",{kind:"scalar",resolve:function(e){
if(null===e)return!1;const t=e.length;return 4===t&&("true"===e||"True"===e||"TRUE"===e)||5===t&&("false"===e||"False"===e||"FALSE"===e)},construct:function(e){
return"true"===e||"True"===e||"TRUE"===e},predicate:function(e){return"[object Boolean]"===Object.prototype.toString.call(e)},represent:{lowercase:function(e){
return e?"true":"false"},uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})}
function ce(){if(M)return S;M=1;const e=V(),t=ee();function n(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function r(e){return e>=48&&e<=55}
function s(e){return e>=48&&e<=57}function o(e){let t=e,n=1,r=t[0];if("-"!==r&&"+"!==r||("-"===r&&(n=-1),t=t.slice(1),r=t[0]),"0"===t)return 0;if("0"===r){
if("b"===t[1])return n*parseInt(t.slice(2),2);if("x"===t[1])return n*parseInt(t.slice(2),16);if("o"===t[1])return n*parseInt(t.slice(2),8)}
return n*parseInt(t,10)}return S=new t("tag:yaml.org,2002:int",{kind:"scalar",resolve:function(e){if(null===e)return!1;const t=e.length;let i=0,a=!1
;if(!t)return!1;let c=e[i];if("-"!==c&&"+"!==c||(c=e[++i]),"0"===c){if(i+1===t)return!0;if(c=e[++i],"b"===c){for(i++;i<t;i++){if(c=e[i],
"0"!==c&&"1"!==c)return!1;a=!0}return a&&isFinite(o(e))}if("x"===c){for(i++;i<t;i++){if(!n(e.charCodeAt(i)))return!1;a=!0}return a&&isFinite(o(e))}if("o"===c){
for(i++;i<t;i++){if(!r(e.charCodeAt(i)))return!1;a=!0}return a&&isFinite(o(e))}}for(;i<t;i++){if(!s(e.charCodeAt(i)))return!1;a=!0}return!!a&&isFinite(o(e))},
construct:function(e){return o(e)},predicate:function(t){return"[object Number]"===Object.prototype.toString.call(t)&&t%1==0&&!e.isNegativeZero(t)},represent:{
binary:function(e){return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},
decimal:function(e){return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}})}function ue(){if(T)return E;T=1
;const e=V(),t=ee(),n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),r=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const s=/^[-+]?[0-9]+e/;return E=new t("tag:yaml.org,2002:float",{kind:"scalar",resolve:function(e){
return null!==e&&(!!n.test(e)&&(!!isFinite(parseFloat(e,10))||r.test(e)))},construct:function(e){let t=e.toLowerCase();const n="-"===t[0]?-1:1
;return"+-".indexOf(t[0])>=0&&(t=t.slice(1)),".inf"===t?1===n?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY:".nan"===t?NaN:n*parseFloat(t,10)},
predicate:function(t){return"[object Number]"===Object.prototype.toString.call(t)&&(t%1!=0||e.isNegativeZero(t))},represent:function(t,n){if(isNaN(t))switch(n){
case"lowercase":return".nan";case"uppercase":return".NAN";case"camelcase":return".NaN"}else if(Number.POSITIVE_INFINITY===t)switch(n){case"lowercase":
return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.NEGATIVE_INFINITY===t)switch(n){case"lowercase":return"-.inf"
;case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(e.isNegativeZero(t))return"-0.0";const r=t.toString(10)
;return s.test(r)?r.replace("e",".e"):r},defaultStyle:"lowercase"})}function le(){return j?C:(j=1,C=oe().extend({implicit:[ie(),ae(),ce(),ue()]}))}
function fe(){return O?I:(O=1,I=le())}function he(){if(z)return L;z=1
;const e=ee(),t=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$"),n=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$")
;return L=new e("tag:yaml.org,2002:timestamp",{kind:"scalar",resolve:function(e){return null!==e&&(null!==t.exec(e)||null!==n.exec(e))},construct:function(e){
let r=0,s=null,o=t.exec(e);if(null===o&&(o=n.exec(e)),null===o)throw new Error("Date resolve error");const i=+o[1],a=+o[2]-1,c=+o[3]
;if(!o[4])return new Date(Date.UTC(i,a,c));const u=+o[4],l=+o[5],f=+o[6];if(o[7]){for(r=o[7].slice(0,3);r.length<3;)r+="0";r=+r}if(o[9]){
s=6e4*(60*+o[10]+ +(o[11]||0)),"-"===o[9]&&(s=-s)}const h=new Date(Date.UTC(i,a,c,u,l,f,r));return s&&h.setTime(h.getTime()-s),h},instanceOf:Date,
represent:function(e){return e.toISOString()}})}function de(){if(R)return _;R=1;const e=ee();return _=new e("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:function(e){return"<<"===e||null===e}})}function pe(){if(F)return D;F=1
;const e=ee(),t="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";return D=new e("tag:yaml.org,2002:binary",{kind:"scalar",
resolve:function(e){if(null===e)return!1;let n=0;const r=e.length,s=t;for(let t=0;t<r;t++){const r=s.indexOf(e.charAt(t));if(!(r>64)){if(r<0)return!1;n+=6}}
return n%8==0},construct:function(e){const n=e.replace(/[\r\n=]/g,""),r=n.length,s=t;let o=0;const i=[];for(let e=0;e<r;e++)e%4==0&&e&&(i.push(o>>16&255),
i.push(o>>8&255),i.push(255&o)),o=o<<6|s.indexOf(n.charAt(e));const a=r%4*6;return 0===a?(i.push(o>>16&255),i.push(o>>8&255),
i.push(255&o)):18===a?(i.push(o>>10&255),i.push(o>>2&255)):12===a&&i.push(o>>4&255),new Uint8Array(i)},predicate:function(e){
return"[object Uint8Array]"===Object.prototype.toString.call(e)},represent:function(e){let n="",r=0;const s=e.length,o=t
;for(let t=0;t<s;t++)t%3==0&&t&&(n+=o[r>>18&63],n+=o[r>>12&63],n+=o[r>>6&63],n+=o[63&r]),r=(r<<8)+e[t];const i=s%3;return 0===i?(n+=o[r>>18&63],n+=o[r>>12&63],
n+=o[r>>6&63],n+=o[63&r]):2===i?(n+=o[r>>10&63],n+=o[r>>4&63],n+=o[r<<2&63],n+=o[64]):1===i&&(n+=o[r>>2&63],n+=o[r<<4&63],n+=o[64],n+=o[64]),n}})}function me(){
if(U)return N;U=1;const e=ee(),t=Object.prototype.hasOwnProperty,n=Object.prototype.toString;return N=new e("tag:yaml.org,2002:omap",{kind:"sequence",
resolve:function(e){if(null===e)return!0;const r={},s=e;for(let e=0,o=s.length;e<o;e+=1){const o=s[e];let i,a=!1;if("[object Object]"!==n.call(o))return!1
;for(i in o)if(t.call(o,i)){if(a)return!1;a=!0}if(!a)return!1;if(t.call(r,i))return!1;Object.defineProperty(r,i,{value:!0})}return!0},construct:function(e){
return null!==e?e:[]}})}function ge(){if(q)return P;q=1;const e=ee(),t=Object.prototype.toString;return P=new e("tag:yaml.org,2002:pairs",{kind:"sequence",
resolve:function(e){if(null===e)return!0;const n=e,r=new Array(n.length);for(let e=0,s=n.length;e<s;e+=1){const s=n[e];if("[object Object]"!==t.call(s))return!1
;const o=Object.keys(s);if(1!==o.length)return!1;r[e]=[o[0],s[o[0]]]}return!0},construct:function(e){if(null===e)return[];const t=e,n=new Array(t.length)
;for(let e=0,r=t.length;e<r;e+=1){const r=t[e],s=Object.keys(r);n[e]=[s[0],r[s[0]]]}return n}})}function we(){if(W)return B;W=1
;const e=ee(),t=Object.prototype.hasOwnProperty;return B=new e("tag:yaml.org,2002:set",{kind:"mapping",resolve:function(e){if(null===e)return!0;const n=e
;for(const e in n)if(t.call(n,e)&&null!==n[e])return!1;return!0},construct:function(e){return null!==e?e:{}}})}function ye(){return G?H:(G=1,H=fe().extend({
implicit:[he(),de()],explicit:[pe(),me(),ge(),we()]}))}function be(){if(Z)return J;Z=1
;const e=V(),t=Q(),n=X(),r=ye(),s=Object.prototype.hasOwnProperty,o=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,i=/[\x85\u2028\u2029]/,a=/[,\[\]{}]/,c=/^(?:!|!!|![0-9A-Za-z-]+!)$/,u=/^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i
;function l(e){return Object.prototype.toString.call(e)}function f(e){return 10===e||13===e}function h(e){return 9===e||32===e}function d(e){
return 9===e||32===e||10===e||13===e}function p(e){return 44===e||91===e||93===e||123===e||125===e}function m(e){if(e>=48&&e<=57)return e-48;const t=32|e
;return t>=97&&t<=102?t-97+10:-1}function g(e){return 120===e?2:117===e?4:85===e?8:0}function w(e){return e>=48&&e<=57?e-48:-1}function y(e){switch(e){case 48:
return"\0";case 97:return"\x07";case 98:return"\b";case 116:case 9:return"\t";case 110:return"\n";case 118:return"\v";case 102:return"\f";case 114:return"\r"
;case 101:return"\x1b";case 32:return" ";case 34:return'"';case 47:return"/";case 92:return"\\";case 78:return"\x85";case 95:return"\xa0";case 76:return"\u2028"
;case 80:return"\u2029";default:return""}}function b(e){return e<=65535?String.fromCharCode(e):String.fromCharCode(55296+(e-65536>>10),56320+(e-65536&1023))}
function $(){const e={};return Object.defineProperty(e,0,{configurable:!0}),delete e[0],e}function v(e,t,n){"__proto__"===t?Object.defineProperty(e,t,{
configurable:!0,enumerable:!0,writable:!0,value:n}):e[t]=n}const x=new Array(256),k=new Array(256);for(let e=0;e<256;e++)x[e]=y(e)?1:0,k[e]=y(e)
;function A(e,t){this.input=e,this.filename=t.filename||null,this.schema=t.schema||r,this.onWarning=t.onWarning||null,this.legacy=t.legacy||!1,
this.json=t.json||!1,this.listener=t.listener||null,this.maxDepth="number"==typeof t.maxDepth?t.maxDepth:100,
this.maxTotalMergeKeys="number"==typeof t.maxTotalMergeKeys?t.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.compiledImplicit,
this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.depth=0,this.totalMergeKeys=0,
this.firstTabInLine=-1,this.documents=[],this.anchorMapTransactions=[]}function S(e,r){const s={name:e.filename,buffer:e.input.slice(0,-1),position:e.position,
line:e.line,column:e.position-e.lineStart};return s.snippet=n(s),new t(r,s)}function M(e,t){throw S(e,t)}function E(e,t){
e.onWarning&&e.onWarning.call(null,S(e,t))}function T(e,t,n){const r=e.anchorMapTransactions;if(0!==r.length){const n=r[r.length-1];s.call(n,t)||(n[t]={
existed:s.call(e.anchorMap,t),value:e.anchorMap[t]})}e.anchorMap[t]=n}function C(e){e.anchorMapTransactions.push(Object.create(null))}function j(e){
const t=e.anchorMapTransactions.pop(),n=e.anchorMapTransactions;if(0===n.length)return;const r=n[n.length-1],o=Object.keys(t);for(let e=0,n=o.length;e<n;e+=1){
const n=o[e];s.call(r,n)||(r[n]=t[n])}}function I(e){const t=e.anchorMapTransactions.pop(),n=Object.keys(t);for(let r=n.length-1;r>=0;r-=1){const s=t[n[r]]
;s.existed?e.anchorMap[n[r]]=s.value:delete e.anchorMap[n[r]]}}function O(e){return{position:e.position,line:e.line,lineStart:e.lineStart,
lineIndent:e.lineIndent,firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,result:e.result}}function L(e,t){e.position=t.position,
e.line=t.line,e.lineStart=t.lineStart,e.lineIndent=t.lineIndent,e.firstTabInLine=t.firstTabInLine,e.tag=t.tag,e.anchor=t.anchor,e.kind=t.kind,e.result=t.result}
const z={YAML:function(e,t,n){null!==e.version&&M(e,"duplication of %YAML directive"),1!==n.length&&M(e,"YAML directive accepts exactly one argument")
;const r=/^([0-9]+)\.([0-9]+)$/.exec(n[0]);null===r&&M(e,"ill-formed argument of the YAML directive");const s=parseInt(r[1],10),o=parseInt(r[2],10)
;1!==s&&M(e,"unacceptable YAML version of the document"),e.version=n[0],e.checkLineBreaks=o<2,1!==o&&2!==o&&E(e,"unsupported YAML version of the document")},
TAG:function(e,t,n){let r;2!==n.length&&M(e,"TAG directive accepts exactly two arguments");const o=n[0];r=n[1],
c.test(o)||M(e,"ill-formed tag handle (first argument) of the TAG directive"),
s.call(e.tagMap,o)&&M(e,'there is a previously declared suffix for "'+o+'" tag handle'),
u.test(r)||M(e,"ill-formed tag prefix (second argument) of the TAG directive");try{r=decodeURIComponent(r)}catch(t){M(e,"tag prefix is malformed: "+r)}
e.tagMap[o]=r}};function _(e,t,n,r){if(t<n){const s=e.input.slice(t,n);if(r)for(let t=0,n=s.length;t<n;t+=1){const n=s.charCodeAt(t)
;9===n||n>=32&&n<=1114111||M(e,"expected valid JSON character")}else o.test(s)&&M(e,"the stream contains non-printable characters");e.result+=s}}function R(e){
e.totalMergeKeys++,-1!==e.maxTotalMergeKeys&&e.totalMergeKeys>e.maxTotalMergeKeys&&M(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}
function D(t,n,r,o){e.isObject(r)||M(t,"cannot merge mappings; the provided source object is unacceptable"),R(t);const i=Object.keys(r)
;for(let e=0,a=i.length;e<a;e+=1){const a=i[e];R(t),s.call(n,a)||(v(n,a,r[a]),o[a]=!0)}}function F(e){if(Array.isArray(e)){let t="";for(let n=0;n<e.length;n++){
if(20===n||256===t.length)return t+"...";let r=e[n];if(Array.isArray(r))return null;n>0&&(t+=",");const s=256-t.length
;if(null==r)r="";else if("object"==typeof r){const e=l(r);"[object Object]"===e?r="[object Object]":"[object Uint8Array]"===e&&(r="[Binary]")}const o=String(r)
;if(o.length>s)return t+o.slice(0,s)+"...";t+=o}return t}if("object"==typeof e&&null!==e){const t=l(e);if("[object Object]"===t)return"[object Object]"
;if("[object Uint8Array]"===t)return null}return String(e)}function N(e,t,n,r,o,i,a,c,u){const l=F(o)
;if(null===l&&M(e,Array.isArray(o)?"nested arrays are not supported inside keys":"binary keys are not supported"),o=l,null===t&&(t=$()),
"tag:yaml.org,2002:merge"===r)if(Array.isArray(i)){i.length>100&&M(e,"abnormal merge sequence size");for(let r=0,s=i.length;r<s;r+=1)D(e,t,i[r],n)
}else D(e,t,i,n);else e.json||s.call(n,o)||!s.call(t,o)||(e.line=a||e.line,e.lineStart=c||e.lineStart,e.position=u||e.position,M(e,"duplicated mapping key")),
v(t,o,i),delete n[o];return t}function U(e){const t=e.input.charCodeAt(e.position);10===t?e.position++:13===t?(e.position++,
10===e.input.charCodeAt(e.position)&&e.position++):M(e,"a line break is expected"),e.line+=1,e.lineStart=e.position,e.firstTabInLine=-1}function P(e,t,n){
let r=0,s=e.input.charCodeAt(e.position);for(;0!==s;){for(;h(s);)9===s&&-1===e.firstTabInLine&&(e.firstTabInLine=e.position),s=e.input.charCodeAt(++e.position)
;if(t&&35===s)do{s=e.input.charCodeAt(++e.position)}while(10!==s&&13!==s&&0!==s);if(!f(s))break;for(U(e),s=e.input.charCodeAt(e.position),r++,
e.lineIndent=0;32===s;)e.lineIndent++,s=e.input.charCodeAt(++e.position)}return-1!==n&&0!==r&&e.lineIndent<n&&E(e,"deficient indentation"),r}function q(e){
let t=e.position,n=e.input.charCodeAt(t);return!(45!==n&&46!==n||n!==e.input.charCodeAt(t+1)||n!==e.input.charCodeAt(t+2)||(t+=3,n=e.input.charCodeAt(t),
0!==n&&!d(n)))}function B(t,n){1===n?t.result+=" ":n>1&&(t.result+=e.repeat("\n",n-1))}function W(e,t,n){let r,s,o,i,a,c;const u=e.kind,l=e.result
;let m=e.input.charCodeAt(e.position);if(d(m)||p(m)||35===m||38===m||42===m||33===m||124===m||62===m||39===m||34===m||37===m||64===m||96===m)return!1
;if(63===m||45===m){const t=e.input.charCodeAt(e.position+1);if(d(t)||n&&p(t))return!1}for(e.kind="scalar",e.result="",r=s=e.position,o=!1;0!==m;){if(58===m){
const t=e.input.charCodeAt(e.position+1);if(d(t)||n&&p(t))break}else if(35===m){if(d(e.input.charCodeAt(e.position-1)))break}else{
if(e.position===e.lineStart&&q(e)||n&&p(m))break;if(f(m)){if(i=e.line,a=e.lineStart,c=e.lineIndent,P(e,!1,-1),e.lineIndent>=t){o=!0,
m=e.input.charCodeAt(e.position);continue}e.position=s,e.line=i,e.lineStart=a,e.lineIndent=c;break}}o&&(_(e,r,s,!1),B(e,e.line-i),r=s=e.position,o=!1),
h(m)||(s=e.position+1),m=e.input.charCodeAt(++e.position)}return _(e,r,s,!1),!!e.result||(e.kind=u,e.result=l,!1)}function H(e,t){
let n,r,s=e.input.charCodeAt(e.position);if(39!==s)return!1;for(e.kind="scalar",e.result="",e.position++,
n=r=e.position;0!==(s=e.input.charCodeAt(e.position));)if(39===s){if(_(e,n,e.position,!0),s=e.input.charCodeAt(++e.position),39!==s)return!0;n=e.position,
e.position++,r=e.position
}else f(s)?(_(e,n,r,!0),B(e,P(e,!1,t)),n=r=e.position):e.position===e.lineStart&&q(e)?M(e,"unexpected end of the document within a single quoted scalar"):(e.position++,
h(s)||(r=e.position));M(e,"unexpected end of the stream within a single quoted scalar")}function G(e,t){let n,r,s,o=e.input.charCodeAt(e.position)
;if(34!==o)return!1;for(e.kind="scalar",e.result="",e.position++,n=r=e.position;0!==(o=e.input.charCodeAt(e.position));){if(34===o)return _(e,n,e.position,!0),
e.position++,!0;if(92===o){if(_(e,n,e.position,!0),o=e.input.charCodeAt(++e.position),f(o))P(e,!1,t);else if(o<256&&x[o])e.result+=k[o],
e.position++;else if((s=g(o))>0){let t=s,n=0;for(;t>0;t--)o=e.input.charCodeAt(++e.position),(s=m(o))>=0?n=(n<<4)+s:M(e,"expected hexadecimal character")
;e.result+=b(n),e.position++}else M(e,"unknown escape sequence");n=r=e.position}else f(o)?(_(e,n,r,!0),B(e,P(e,!1,t)),
n=r=e.position):e.position===e.lineStart&&q(e)?M(e,"unexpected end of the document within a double quoted scalar"):(e.position++,h(o)||(r=e.position))}
M(e,"unexpected end of the stream within a double quoted scalar")}function Y(e,t){let n,r,s,o=!0;const i=e.tag;let a;const c=e.anchor;let u,l,f,h
;const p=Object.create(null);let m,g,w,y=e.input.charCodeAt(e.position);if(91===y)u=93,h=!1,a=[];else{if(123!==y)return!1;u=125,h=!0,a=$()}
for(null!==e.anchor&&T(e,e.anchor,a),y=e.input.charCodeAt(++e.position);0!==y;){if(P(e,!0,t),y=e.input.charCodeAt(e.position),y===u)return e.position++,e.tag=i,
e.anchor=c,e.kind=h?"mapping":"sequence",e.result=a,!0
;if(o?44===y&&M(e,"expected the node content, but found ','"):M(e,"missed comma between flow collection entries"),g=m=w=null,l=f=!1,63===y){
d(e.input.charCodeAt(e.position+1))&&(l=f=!0,e.position++,P(e,!0,t))}n=e.line,r=e.lineStart,s=e.position,ie(e,t,1,!1,!0),g=e.tag,m=e.result,P(e,!0,t),
y=e.input.charCodeAt(e.position),!f&&e.line!==n||58!==y||(l=!0,y=e.input.charCodeAt(++e.position),P(e,!0,t),ie(e,t,1,!1,!0),w=e.result),
h?N(e,a,p,g,m,w,n,r,s):l?a.push(N(e,null,p,g,m,w,n,r,s)):a.push(m),P(e,!0,t),y=e.input.charCodeAt(e.position),44===y?(o=!0,
y=e.input.charCodeAt(++e.position)):o=!1}M(e,"unexpected end of the stream within a flow collection")}function K(t,n){
let r,s,o=1,i=!1,a=!1,c=n,u=0,l=!1,d=t.input.charCodeAt(t.position);if(124===d)r=!1;else{if(62!==d)return!1;r=!0}for(t.kind="scalar",
t.result="";0!==d;)if(d=t.input.charCodeAt(++t.position),43===d||45===d)1===o?o=43===d?3:2:M(t,"repeat of a chomping mode identifier");else{
if(!((s=w(d))>=0))break
;0===s?M(t,"bad explicit indentation width of a block scalar; it cannot be less than one"):a?M(t,"repeat of an indentation width identifier"):(c=n+s-1,a=!0)}
if(h(d)){do{d=t.input.charCodeAt(++t.position)}while(h(d));if(35===d)do{d=t.input.charCodeAt(++t.position)}while(!f(d)&&0!==d)}for(;0!==d;){for(U(t),
t.lineIndent=0,d=t.input.charCodeAt(t.position);(!a||t.lineIndent<c)&&32===d;)t.lineIndent++,d=t.input.charCodeAt(++t.position)
;if(!a&&t.lineIndent>c&&(c=t.lineIndent),f(d)){u++;continue}if(a||0!==c||M(t,"missing indentation for block scalar"),t.lineIndent<c){
3===o?t.result+=e.repeat("\n",i?1+u:u):1===o&&i&&(t.result+="\n");break}r?h(d)?(l=!0,t.result+=e.repeat("\n",i?1+u:u)):l?(l=!1,
t.result+=e.repeat("\n",u+1)):0===u?i&&(t.result+=" "):t.result+=e.repeat("\n",u):t.result+=e.repeat("\n",i?1+u:u),i=!0,a=!0,u=0;const n=t.position
;for(;!f(d)&&0!==d;)d=t.input.charCodeAt(++t.position);_(t,n,t.position,!1)}return!0}function ee(e,t){const n=e.tag,r=e.anchor,s=[];let o=!1
;if(-1!==e.firstTabInLine)return!1;null!==e.anchor&&T(e,e.anchor,s);let i=e.input.charCodeAt(e.position)
;for(;0!==i&&(-1!==e.firstTabInLine&&(e.position=e.firstTabInLine,M(e,"tab characters must not be used in indentation")),45===i);){
if(!d(e.input.charCodeAt(e.position+1)))break;if(o=!0,e.position++,P(e,!0,-1)&&e.lineIndent<=t){s.push(null),i=e.input.charCodeAt(e.position);continue}
const n=e.line;if(ie(e,t,3,!1,!0),s.push(e.result),P(e,!0,-1),i=e.input.charCodeAt(e.position),
(e.line===n||e.lineIndent>t)&&0!==i)M(e,"bad indentation of a sequence entry");else if(e.lineIndent<t)break}return!!o&&(e.tag=n,e.anchor=r,e.kind="sequence",
e.result=s,!0)}function te(e,t,n){let r,s,o,i;const a=e.tag,c=e.anchor,u=$(),l=Object.create(null);let f=null,p=null,m=null,g=!1,w=!1
;if(-1!==e.firstTabInLine)return!1;null!==e.anchor&&T(e,e.anchor,u);let y=e.input.charCodeAt(e.position);for(;0!==y;){
g||-1===e.firstTabInLine||(e.position=e.firstTabInLine,M(e,"tab characters must not be used in indentation"));const b=e.input.charCodeAt(e.position+1),$=e.line
;if(63!==y&&58!==y||!d(b)){if(s=e.line,o=e.lineStart,i=e.position,!ie(e,n,2,!1,!0))break;if(e.line===$){
for(y=e.input.charCodeAt(e.position);h(y);)y=e.input.charCodeAt(++e.position);if(58===y)y=e.input.charCodeAt(++e.position),
d(y)||M(e,"a whitespace character is expected after the key-value separator within a block mapping"),g&&(N(e,u,l,f,p,null,s,o,i),f=p=m=null),w=!0,g=!1,r=!1,
f=e.tag,p=e.result;else{if(!w)return e.tag=a,e.anchor=c,!0;M(e,"can not read an implicit mapping pair; a colon is missed")}}else{if(!w)return e.tag=a,
e.anchor=c,!0;M(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}}else 63===y?(g&&(N(e,u,l,f,p,null,s,o,i),f=p=m=null),w=!0,
g=!0,r=!0):g?(g=!1,r=!0):M(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=1,y=b
;if((e.line===$||e.lineIndent>t)&&(g&&(s=e.line,o=e.lineStart,i=e.position),ie(e,t,4,!0,r)&&(g?p=e.result:m=e.result),g||(N(e,u,l,f,p,m,s,o,i),f=p=m=null),
P(e,!0,-1),y=e.input.charCodeAt(e.position)),(e.line===$||e.lineIndent>t)&&0!==y)M(e,"bad indentation of a mapping entry");else if(e.lineIndent<t)break}
return g&&N(e,u,l,f,p,null,s,o,i),w&&(e.tag=a,e.anchor=c,e.kind="mapping",e.result=u),w}function ne(e){let t,n,r=!1,o=!1,i=e.input.charCodeAt(e.position)
;if(33!==i)return!1;null!==e.tag&&M(e,"duplication of a tag property"),i=e.input.charCodeAt(++e.position),60===i?(r=!0,
i=e.input.charCodeAt(++e.position)):33===i?(o=!0,t="!!",i=e.input.charCodeAt(++e.position)):t="!";let l=e.position;if(r){do{i=e.input.charCodeAt(++e.position)
}while(0!==i&&62!==i)
;e.position<e.length?(n=e.input.slice(l,e.position),i=e.input.charCodeAt(++e.position)):M(e,"unexpected end of the stream within a verbatim tag")}else{
for(;0!==i&&!d(i);)33===i&&(o?M(e,"tag suffix cannot contain exclamation marks"):(t=e.input.slice(l-1,e.position+1),
c.test(t)||M(e,"named tag handle cannot contain such characters"),o=!0,l=e.position+1)),i=e.input.charCodeAt(++e.position);n=e.input.slice(l,e.position),
a.test(n)&&M(e,"tag suffix cannot contain flow indicator characters")}n&&!u.test(n)&&M(e,"tag name cannot contain such characters: "+n);try{
n=decodeURIComponent(n)}catch(t){M(e,"tag name is malformed: "+n)}
return r?e.tag=n:s.call(e.tagMap,t)?e.tag=e.tagMap[t]+n:"!"===t?e.tag="!"+n:"!!"===t?e.tag="tag:yaml.org,2002:"+n:M(e,'undeclared tag handle "'+t+'"'),!0}
function re(e){let t=e.input.charCodeAt(e.position);if(38!==t)return!1;null!==e.anchor&&M(e,"duplication of an anchor property"),
t=e.input.charCodeAt(++e.position);const n=e.position;for(;0!==t&&!d(t)&&!p(t);)t=e.input.charCodeAt(++e.position)
;return e.position===n&&M(e,"name of an anchor node must contain at least one character"),e.anchor=e.input.slice(n,e.position),!0}function se(e){
let t=e.input.charCodeAt(e.position);if(42!==t)return!1;t=e.input.charCodeAt(++e.position);const n=e.position
;for(;0!==t&&!d(t)&&!p(t);)t=e.input.charCodeAt(++e.position);e.position===n&&M(e,"name of an alias node must contain at least one character")
;const r=e.input.slice(n,e.position);return s.call(e.anchorMap,r)||M(e,'unidentified alias "'+r+'"'),e.result=e.anchorMap[r],P(e,!0,-1),!0}function oe(e,t,n,r){
const s=O(e);return C(e),L(e,t),e.tag=null,e.anchor=null,e.kind=null,e.result=null,te(e,n,r)&&"mapping"===e.kind?(j(e),!0):(I(e),L(e,s),!1)}
function ie(e,t,n,r,o){let i,a,c,u,l,f=1,h=!1,d=!1,p=null;e.depth>=e.maxDepth&&M(e,"nesting exceeded maxDepth ("+e.maxDepth+")"),e.depth+=1,
null!==e.listener&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=null,e.result=null;const m=i=a=4===n||3===n;if(r&&P(e,!0,-1)&&(h=!0,
e.lineIndent>t?f=1:e.lineIndent===t?f=0:e.lineIndent<t&&(f=-1)),1===f)for(;;){const n=e.input.charCodeAt(e.position),r=O(e)
;if(h&&(33===n&&null!==e.tag||38===n&&null!==e.anchor))break;if(!ne(e)&&!re(e))break;null===p&&(p=r),P(e,!0,-1)?(h=!0,a=m,
e.lineIndent>t?f=1:e.lineIndent===t?f=0:e.lineIndent<t&&(f=-1)):a=!1}if(a&&(a=h||o),1===f||4===n)if(u=1===n||2===n?t:t+1,l=e.position-e.lineStart,
1===f)if(a&&(ee(e,l)||te(e,l,u))||Y(e,u))d=!0;else{const t=e.input.charCodeAt(e.position)
;null!==p&&m&&!a&&124!==t&&62!==t&&oe(e,p,p.position-p.lineStart,u)||i&&K(e,u)||H(e,u)||G(e,u)?d=!0:se(e)?(d=!0,
null===e.tag&&null===e.anchor||M(e,"alias node should not have any properties")):W(e,u,1===n)&&(d=!0,null===e.tag&&(e.tag="?")),
null!==e.anchor&&T(e,e.anchor,e.result)}else 0===f&&(d=a&&ee(e,l));if(null===e.tag)null!==e.anchor&&T(e,e.anchor,e.result);else if("?"===e.tag){
null!==e.result&&"scalar"!==e.kind&&M(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')
;for(let t=0,n=e.implicitTypes.length;t<n;t+=1)if(c=e.implicitTypes[t],c.resolve(e.result)){e.result=c.construct(e.result),e.tag=c.tag,
null!==e.anchor&&T(e,e.anchor,e.result);break}}else if("!"!==e.tag){if(s.call(e.typeMap[e.kind||"fallback"],e.tag))c=e.typeMap[e.kind||"fallback"][e.tag];else{
c=null;const t=e.typeMap.multi[e.kind||"fallback"];for(let n=0,r=t.length;n<r;n+=1)if(e.tag.slice(0,t[n].tag.length)===t[n].tag){c=t[n];break}}
c||M(e,"unknown tag !<"+e.tag+">"),
null!==e.result&&c.kind!==e.kind&&M(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+c.kind+'", not "'+e.kind+'"'),
c.resolve(e.result,e.tag)?(e.result=c.construct(e.result,e.tag),
null!==e.anchor&&T(e,e.anchor,e.result)):M(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}return null!==e.listener&&e.listener("close",e),e.depth-=1,
null!==e.tag||null!==e.anchor||d}function ae(e){const t=e.position;let n,r=!1;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap=Object.create(null),
e.anchorMap=Object.create(null);0!==(n=e.input.charCodeAt(e.position))&&(P(e,!0,-1),n=e.input.charCodeAt(e.position),!(e.lineIndent>0||37!==n));){r=!0,
n=e.input.charCodeAt(++e.position);let t=e.position;for(;0!==n&&!d(n);)n=e.input.charCodeAt(++e.position);const o=e.input.slice(t,e.position),i=[]
;for(o.length<1&&M(e,"directive name must not be less than one character in length");0!==n;){for(;h(n);)n=e.input.charCodeAt(++e.position);if(35===n){do{
n=e.input.charCodeAt(++e.position)}while(0!==n&&!f(n));break}if(f(n))break;for(t=e.position;0!==n&&!d(n);)n=e.input.charCodeAt(++e.position)
;i.push(e.input.slice(t,e.position))}0!==n&&U(e),s.call(z,o)?z[o](e,o,i):E(e,'unknown document directive "'+o+'"')}P(e,!0,-1),
0===e.lineIndent&&45===e.input.charCodeAt(e.position)&&45===e.input.charCodeAt(e.position+1)&&45===e.input.charCodeAt(e.position+2)?(e.position+=3,
P(e,!0,-1)):r&&M(e,"directives end mark is expected"),ie(e,e.lineIndent-1,4,!1,!0),P(e,!0,-1),
e.checkLineBreaks&&i.test(e.input.slice(t,e.position))&&E(e,"non-ASCII line breaks are interpreted as content"),e.documents.push(e.result),
e.position===e.lineStart&&q(e)?46===e.input.charCodeAt(e.position)&&(e.position+=3,
P(e,!0,-1)):e.position<e.length-1&&M(e,"end of the stream or a document separator is expected")}function ce(e,t){t=t||{},
0!==(e=String(e)).length&&(10!==e.charCodeAt(e.length-1)&&13!==e.charCodeAt(e.length-1)&&(e+="\n"),65279===e.charCodeAt(0)&&(e=e.slice(1)))
;const n=new A(e,t),r=e.indexOf("\0");for(-1!==r&&(n.position=r,M(n,"null byte is not allowed in input")),
n.input+="\0";32===n.input.charCodeAt(n.position);)n.lineIndent+=1,n.position+=1;for(;n.position<n.length-1;)ae(n);return n.documents}
return J.loadAll=function(e,t,n){null!==t&&"object"==typeof t&&void 0===n&&(n=t,t=null);const r=ce(e,n);if("function"!=typeof t)return r
;for(let e=0,n=r.length;e<n;e+=1)t(r[e])},J.load=function(e,n){const r=ce(e,n);if(0!==r.length){if(1===r.length)return r[0]
;throw new t("expected a single document in the stream, but found more")}},J}var $e;const ve=r(function(){if($e)return Y;$e=1;const e=be();function t(e,t){
return function(){throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}return Y.Type=ee(),
Y.Schema=te(),Y.FAILSAFE_SCHEMA=oe(),Y.JSON_SCHEMA=le(),Y.CORE_SCHEMA=fe(),Y.DEFAULT_SCHEMA=ye(),Y.load=e.load,Y.loadAll=e.loadAll,Y.dump={}.dump,
Y.YAMLException=Q(),Y.types={binary:pe(),float:ue(),map:se(),null:ie(),pairs:ge(),set:we(),timestamp:he(),bool:ae(),int:ce(),merge:de(),omap:me(),seq:re(),
str:ne()},Y.safeLoad=t("safeLoad","load"),Y.safeLoadAll=t("safeLoadAll","loadAll"),Y.safeDump=t("safeDump","dump"),Y
}()),{Type:xe,Schema:ke,FAILSAFE_SCHEMA:Ae,JSON_SCHEMA:Se,CORE_SCHEMA:Me,DEFAULT_SCHEMA:Ee,load:Te,loadAll:Ce,dump:je,YAMLException:Ie,types:Oe,safeLoad:Le,safeLoadAll:ze,safeDump:_e}=ve
;var Re=n(6847),De=n(8706),Fe=n(5533);const Ne=1e4,Ue=32*Fe.pg,Pe={schema:Me.extend({implicit:[new xe("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:e=>"<<"===e})],explicit:["scalar","sequence","mapping"].map(e=>new xe("",{kind:e,multi:!0}))}),json:!0,maxDepth:200,maxTotalMergeKeys:1e5
},qe=e=>e.replaceAll("\\'","\\uE000'"),Be=e=>e.replaceAll("\ue000","").replaceAll("\\uE000","\\");function We(e){const t=new Set;return(n,r)=>{if("close"===n){
if(!r.kind&&null!==r.result&&t.add(r.position).size>Ne)throw new Re.dz(`Cannot read ${e}: it has more than the limit of ${Ne} YAML aliases.`)
;r.kind&&"string"==typeof r.result&&Object.assign(r,{result:Be(r.result)})}}}function He(e,t){try{return Ce(qe(e),null,{...Pe,listener:We(t)
}).filter(e=>null!=e)}catch(e){if(!(e instanceof Ie))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new Re.dz(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}function Ge(e,t){const n=/^\s*[{[]/.test(e),r=n&&(0,De.qF)(e)
;if(r)return[r];if(e.length>Ue)throw new Re.dz(`Cannot read ${t}: it is not JSON, and YAML is limited to ${Ue/Fe.pg} MB.`)
;return He(n?e.replace(/\}\s*\n\{/g,"}\n---\n{"):e,t)}}),6847:((e,t,n)=>{"use strict";n.d(t,{MZ:()=>s,bD:()=>r,dz:()=>InputError});class InputError extends Error{
name="InputError"}function r(e){return e instanceof Error?e.message:String(e)}function s(e,t){try{return t()}catch(t){
throw t instanceof InputError?new InputError(`${e}: ${t.message}`):t}}}),5391:((e,t,n)=>{"use strict";n.d(t,{$E:()=>l,cd:()=>f,hw:()=>p,iI:()=>d,ib:()=>h})
;var r=n(6847),s=n(8706),o=n(2923)
;const i=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/,a=600,c=[["spec"],["spec","template","spec"],["spec","jobTemplate","spec","template","spec"]],u=100
;function l(e,t=s.at){return[...c.flatMap(n=>["containers","initContainers"].map(r=>t(e,...n,r))).flatMap(e=>(0,s.gT)(e).slice(0,u)),t(e,"spec")].map(e=>({
container:(0,s.$6)(t(e,"name")),image:(0,s.$6)(t(e,"image"))})).filter(({image:e})=>e)}function f(e){if(m(e))return e
;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026";throw new r.dz(`${(0,
o.hD)(e)} is not an image. ${t}.`)}function h(e,t){const[n,r]=[m(e),m(t)]
;return!(!n||n.repository!==r?.repository)&&(r.digest?n.digest===r.digest:(n.tag??(n.digest?void 0:"latest"))===(r.tag??"latest"))}function d(e,t){
const n=m(e)?.repository;return void 0!==n&&n===m(t)?.repository}function p(e,t){const[n,r]=[m(e),m(t)]
;return!n||!r||n.repository.split("/").at(-1)===r.repository.split("/").at(-1)&&(r.digest?n.digest===r.digest:void 0!==n.digest&&!n.tag||(n.tag??"latest")===(r.tag??"latest"))
}function m(e){const[,t,n,r]=(e.length<=a?i.exec(e):null)??[];if(void 0===t)return;return{
repository:t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,""),tag:n,digest:r}}}),8706:((e,t,n)=>{"use strict"
;function r(e){return"object"==typeof e&&null!==e&&!Array.isArray(e)}function s(e){try{return JSON.parse(e)}catch{return}}function o(e,...t){let n=e
;for(const e of t){if(!r(n)||!Object.hasOwn(n,e))return;n=n[e]}return n}function i(e,...t){const n=o(e,...t);return"string"==typeof n?n:""}function a(e,...t){
const n=o(e,...t);return"number"==typeof n?n:"string"==typeof n&&/^-?\d{1,15}$/.test(n)?Number(n):void 0}function c(e,...t){const n=o(e,...t)
;return Array.isArray(n)?n:[]}n.d(t,{$5:()=>l,$6:()=>i,Ce:()=>r,LU:()=>f,at:()=>o,gO:()=>h,gT:()=>c,i1:()=>u,qF:()=>s,tk:()=>a})
;const u=(e,...t)=>c(e,...t).filter(e=>"string"==typeof e);function l(e,...t){const n=o(e,...t);return r(n)?n:{}}function f(e){
return"object"==typeof e&&null!==e?Object.values(e):[]}function h(e){const t=[],n=[e];for(;n.length>0;){const e=n.pop();t.push(e)
;for(const t of f(e).toReversed())n.push(t)}return t}}),533:((e,t,n)=>{"use strict";n.d(t,{GI:()=>r,SL:()=>o,Z_:()=>s})
;const r=e=>e?e.ip||e.hostname:"",s="it did not heal within failure-grace";function o({type:e}){return"object"===e||"release"===e||"path"===e||"probe"===e}}),
8871:((e,t,n)=>{"use strict";n.d(t,{CI:()=>l,JF:()=>f,o0:()=>u,pO:()=>Redactor})
;const r=4,s="secret|token|password|passphrase|(?:access|account|api|secret|private|storage)[-_]?key",o=new RegExp(`(?:${s})$`,"i"),i=new RegExp(String.raw`(?:${s}|auth|key-data)["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'?([^\s;&,']+))`,"gi"),a=/:\/\/[^\s:/@]*:([^\s/@]+)@/g,c=/^[-"'{}[\] ]*([A-Z]?[a-z]+|[A-Z]+|[\d.]+)?["'{}[\]:, ]*$/
;function u(e,t=[]){return[...t.flatMap((e,n)=>{const[,r,s=t[n+1]]=/^(--[\w-]+)(?:=(.*))?$/s.exec(e)??[];return r&&!s?.startsWith("--")?[[r,s]]:[]
}),...Object.entries(e)].flatMap(([e,t])=>t&&o.test(e)?t:[])}function l(e){
const t=[...e.matchAll(i),...e.matchAll(a)].map(([,e,t=""])=>void 0===e?t:e.replace(/\\(.)/g,(e,t)=>"n"===t?"\n":t)),n=[e,...t].flatMap(e=>e.split(/[\r\n]/)).map(e=>e.trim())
;return[...new Set(n)].filter(e=>e.length>=r&&!/^-----[A-Z ]+-----$/.test(e))}function f(e){return l(e).filter(e=>e.length>=16||e.length>=6&&!c.test(e))}
class Redactor{#U=new Map;constructor(e=[]){for(const t of e)this.add(t)}add(e){const t=e.slice(0,r);this.#U.set(t,(this.#U.get(t)??new Set).add(e))}redact(e){
if(0===this.#U.size)return e;let[t,n,s]=["",0,e.indexOf("\u2026")];for(let o=0;o+r<=e.length;o++){const i=this.#U.get(e.slice(o,o+r));if(!i)continue
;s>=0&&s<=o&&(s=e.indexOf("\u2026",o+1));const a=e.slice(o,Math.max(o,s));let c=0
;for(const t of i)c=Math.max(c,e.startsWith(t,o)?t.length:t.startsWith(a)?a.length:0);0!==c&&(o>=n&&(t+=`${e.slice(n,o)}***`),n=Math.max(n,o+c))}
return t+e.slice(n)}}}),5727:((e,t,n)=>{"use strict";n.d(t,{Gz:()=>i,J2:()=>r,hU:()=>a,rM:()=>o,rQ:()=>s,rs:()=>c});const r={http:80,https:443
},s=e=>e.trim().toLowerCase().replace(/\.$/,"");function o(e){
return e.length<=253&&e.split(".").every(e=>/^(?!-)[a-z\d_-]{1,63}(?<!-)$/.test(e))&&!/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(e)}
const i=e=>e.replace(/^[^.]+/,"*"),a=(e,t)=>e===t||e===i(t);function c({host:e,scheme:t,ports:[n]}){
if("tcp"!==t&&void 0!==n&&o(e))return`${t}://${e}${n===r[t]?"":`:${n}`}`}}),3081:((e,t,n)=>{"use strict";n.d(t,{K:()=>s,W:()=>r})
;const r=e=>"set"===e.type?!0===e.isAll:!["object","path","site"].includes(e.type),s=["true","dns","direct","proxied","false"]}),2923:((e,t,n)=>{"use strict"
;n.d(t,{HM:()=>c,TL:()=>u,TN:()=>o,au:()=>d,em:()=>w,hD:()=>h,hS:()=>i,kW:()=>a,ml:()=>f,pA:()=>g});var r=n(8232);const s=500;function o(e){
const t=e.replace(/\s+/g," ").trim();return t.length>s?`${t.slice(0,s)}\u2026`:t}function i(e,t){return`${e} ${t}${1===e?"":"s"}`}
const a=e=>e.replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`);function c(...e){return e.filter(Boolean).join(": ")}
const u=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`,l=120;function f(e,t=l){return(e.length>t?`${e.slice(0,t)}\u2026`:e).replace(/\s+/g," ")}
const h=e=>`"${f(e.replace(/^(https?:\/\/)[^/?]*@/i,"$1\u2026@").replace(/^(https?:\/\/[^?]*\?).+/is,"$1\u2026"))}"`;function d(e,t){const n=g(e,t)
;return n?` Did you mean ${n}?`:""}const p=e=>e.split("").sort().join("");function m(e,t){const n=(0,r.Io)(e,t);return 2===n&&p(e)===p(t)?1:n}function g(e,t){
const n=e.toLowerCase();let r,s=Math.max(2,Math.floor(n.length/3))+1;for(const e of t){const t=m(n,e.toLowerCase());t<s&&t<n.length&&([r,s]=[e,t])}return r}
function w(e){return/[.!?\u2026]$/.test(e)?e:`${e}.`}}),9470:((e,t,n)=>{"use strict";n.d(t,{x:()=>r});const r="1.1.0"}),4404:((e,t,n)=>{"use strict";n.d(t,{
N4:()=>M,z3:()=>x,V4:()=>b,pq:()=>A,_o:()=>v,uH:()=>$,Pq:()=>y,Oh:()=>S,z:()=>g,$e:()=>k});var r=n(857);function s(e){
return null==e?"":"string"==typeof e||e instanceof String?e:JSON.stringify(e)}function o(e){return Object.keys(e).length?{title:e.title,file:e.file,
line:e.startLine,endLine:e.endLine,col:e.startColumn,endColumn:e.endColumn}:{}}function i(e,t,n){const s=new Command(e,t,n)
;process.stdout.write(s.toString()+r.EOL)}function a(e,t=""){i(e,{},t)}class Command{constructor(e,t,n){e||(e="missing.command"),this.command=e,
this.properties=t,this.message=n}toString(){let e="::"+this.command;if(this.properties&&Object.keys(this.properties).length>0){e+=" ";let t=!0
;for(const n in this.properties)if(this.properties.hasOwnProperty(n)){const r=this.properties[n];r&&(t?t=!1:e+=",",e+=`${n}=${u(r)}`)}}
return e+=`::${c(this.message)}`,e}}function c(e){return s(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function u(e){
return s(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}var l=n(9896);function f(e,t){
const n=process.env[`GITHUB_${e}`];if(!n)throw new Error(`Unable to find environment variable for file command ${e}`)
;if(!l.existsSync(n))throw new Error(`Missing file at path: ${n}`);l.appendFileSync(n,`${s(t)}${r.EOL}`,{encoding:"utf8"})}function h(e,t){
const n=`ghadelimiter_${process.getBuiltinModule("crypto").randomUUID()}`,o=s(t)
;if(e.includes(n))throw new Error(`Unexpected input: name should not contain the delimiter "${n}"`)
;if(o.includes(n))throw new Error(`Unexpected input: value should not contain the delimiter "${n}"`);return`${e}<<${n}${r.EOL}${o}${r.EOL}${n}`}n(6928)
;var d=function(e,t,n,r){function s(e){return e instanceof n?e:new n(function(t){t(e)})}return new(n||(n=Promise))(function(n,o){function i(e){try{c(r.next(e))
}catch(e){o(e)}}function a(e){try{c(r.throw(e))}catch(e){o(e)}}function c(e){e.done?n(e.value):s(e.value).then(i,a)}c((r=r.apply(e,t||[])).next())})}
;const p="GITHUB_STEP_SUMMARY";const m=new class Summary{constructor(){this._buffer=""}filePath(){return d(this,void 0,void 0,function*(){
if(this._filePath)return this._filePath;const e=process.env[p]
;if(!e)throw new Error(`Unable to find environment variable for $${p}. Check if your runtime environment supports job summaries.`);try{yield(0,
l.accessSync)(e,l.constants.R_OK|l.constants.W_OK)}catch(t){
throw new Error(`Unable to access summary file: '${e}'. Check if the file has correct read/write permissions.`)}return this._filePath=e,this._filePath})}
wrap(e,t,n={}){const r=Object.entries(n).map(([e,t])=>` ${e}="${t}"`).join("");return t?`<${e}${r}>${t}</${e}>`:`<${e}${r}>`}write(e){
return d(this,void 0,void 0,function*(){const t=!!(null==e?void 0:e.overwrite),n=yield this.filePath(),r=t?l.writeFileSync:l.appendFileSync
;return yield r(n,this._buffer,{encoding:"utf8"}),this.emptyBuffer()})}clear(){return d(this,void 0,void 0,function*(){return this.emptyBuffer().write({
overwrite:!0})})}stringify(){return this._buffer}isEmptyBuffer(){return 0===this._buffer.length}emptyBuffer(){return this._buffer="",this}addRaw(e,t=!1){
return this._buffer+=e,t?this.addEOL():this}addEOL(){return this.addRaw(r.EOL)}addCodeBlock(e,t){const n=Object.assign({},t&&{lang:t
}),r=this.wrap("pre",this.wrap("code",e),n);return this.addRaw(r).addEOL()}addList(e,t=!1){
const n=t?"ol":"ul",r=e.map(e=>this.wrap("li",e)).join(""),s=this.wrap(n,r);return this.addRaw(s).addEOL()}addTable(e){const t=e.map(e=>{const t=e.map(e=>{
if("string"==typeof e)return this.wrap("td",e);const{header:t,data:n,colspan:r,rowspan:s}=e,o=t?"th":"td",i=Object.assign(Object.assign({},r&&{colspan:r}),s&&{
rowspan:s});return this.wrap(o,n,i)}).join("");return this.wrap("tr",t)}).join(""),n=this.wrap("table",t);return this.addRaw(n).addEOL()}addDetails(e,t){
const n=this.wrap("details",this.wrap("summary",e)+t);return this.addRaw(n).addEOL()}addImage(e,t,n){
const{width:r,height:s}=n||{},o=Object.assign(Object.assign({},r&&{width:r}),s&&{height:s}),i=this.wrap("img",null,Object.assign({src:e,alt:t},o))
;return this.addRaw(i).addEOL()}addHeading(e,t){const n=`h${t}`,r=["h1","h2","h3","h4","h5","h6"].includes(n)?n:"h1",s=this.wrap(r,e)
;return this.addRaw(s).addEOL()}addSeparator(){const e=this.wrap("hr",null);return this.addRaw(e).addEOL()}addBreak(){const e=this.wrap("br",null)
;return this.addRaw(e).addEOL()}addQuote(e,t){const n=Object.assign({},t&&{cite:t}),r=this.wrap("blockquote",e,n);return this.addRaw(r).addEOL()}addLink(e,t){
const n=this.wrap("a",e,{href:t});return this.addRaw(n).addEOL()}},g=m;var w;function y(e){i("add-mask",{},e)}function b(e,t){
const n=process.env[`INPUT_${e.replace(/ /g,"_").toUpperCase()}`]||"";if(t&&t.required&&!n)throw new Error(`Input required and not supplied: ${e}`)
;return t&&!1===t.trimWhitespace?n:n.trim()}function $(e,t){if(process.env.GITHUB_OUTPUT||"")return f("OUTPUT",h(e,t));process.stdout.write(r.EOL),
i("set-output",{name:e},s(t))}function v(){return"1"===process.env.RUNNER_DEBUG}function x(e,t={}){i("error",o(t),e instanceof Error?e.toString():e)}
function k(e,t={}){i("warning",o(t),e instanceof Error?e.toString():e)}function A(e){process.stdout.write(e+r.EOL)}function S(e){a("group",e)}function M(){
a("endgroup")}!function(e){e[e.Success=0]="Success",e[e.Failure=1]="Failure"}(w||(w={}))}),4990:((e,t,n)=>{"use strict";n.d(t,{__:()=>Budget,_3:()=>b,aC:()=>x,
Rf:()=>$,Rb:()=>v,ay:()=>A});const r=require("node:vm");var s=n(6847),o=n(8706);const i=2e6,a=4e6,c=500,u=2,l=400,f=1e4,h=4,d=.5,p=10,m=1e3;let g,w,y={label:"",
steps:0,characters:0,ms:0};class Budget{#P=m;#q=performance.now();meter(e){const t=.25*(performance.now()-this.#q);this.#P=Math.min(m,Math.max(0,this.#P)+t),g={
reserveMs:this.#P,spentMs:0};try{return e()}finally{this.#P-=Math.max(0,g.spentMs-d-(g.sizeMs??0)),this.#q=performance.now(),g=void 0}}}function b(e,t,n){
const r=`${(0,o.$6)(t,"kind")} ${(0,o.$6)(t,"metadata","name")}`.trim();y={label:r?`${r}: ${e}`:e,steps:0,characters:0,ms:0};const i=n();if($(0),!g)return i
;if(g.spentMs+=Math.max(y.ms,y.steps/f),g.spentMs<=d)return i;if(g.sizeMs??=(0,o.gO)(t).reduce((e,t)=>e+v(t),0)*p/f,g.spentMs<=d+g.sizeMs+g.reserveMs)return i
;throw new s.dz(`${y.label} is too costly for so many objects or changes: the run's expressions have used up their reserve of ${m} ms. Simplify it.`)}
function $(e,t=0){if(y.steps+=e,y.characters+=t,y.steps<=i&&y.characters<=a)return;const n=y.steps>i?`${i} values`:`${a} characters`
;throw new s.dz(`${y.label} needs more than the limit of ${n} on one object. Simplify it.`)}const v=e=>1+("string"==typeof e?e.length/32:0);function x(e){
for(const t=[e];t.length>0;){const e=t.pop()
;if("string"==typeof e)$(v(e),e.length);else if(e instanceof Uint8Array)$(h,e.length);else if("object"==typeof e&&null!==e){
const n=Array.isArray(e)?e:(e instanceof Map?[...e]:Object.entries(e)).flat();$(h+n.length);for(const e of n)t.push(e)}}return e}function k(e){
const{user:t,system:n}=process.cpuUsage(e);return(t+n)/1e3}function A(e){const{script:t,context:n}=w??={script:new r.Script("work()"),context:(0,
r.createContext)()},{label:i,steps:a,characters:f}=y;n.work=()=>{y={label:i,steps:a,characters:f,ms:0}
;const[t,n]=[performance.now(),process.cpuUsage()],r=e(),s=performance.now()-t;return y.ms+=s>d/10?Math.min(s,k(n)):s,r};try{for(let[e,r]=[0,c];e<u;){
const s=process.cpuUsage();try{return t.runInContext(n,{timeout:r,displayErrors:!1})}catch(e){if("ERR_SCRIPT_EXECUTION_TIMEOUT"!==(0,o.$6)(e,"code"))throw e}
k(s)>=l?e++:r*=2}}finally{n.work=void 0}
throw new s.dz(`${i} takes more than the limit of ${c} ms on one object. Nest fewer loops, or simplify its regular expression.`)}}),4071:((e,t,n)=>{"use strict"
;n.d(t,{D5:()=>w,WN:()=>m,zB:()=>p,zV:()=>A});var r=n(6847),s=n(2923),o=n(2340),i=n(7309),a=n(6614),c=n(7175)
;const u=["ready","create","delete","address"],l=["condition=","jsonpath=","cel="],f=["True","False","Unknown"],h=/^[A-Za-z0-9][\w./:-]{0,315}$/,d=/\s(?:-[nlA]|--(?:all|all-namespaces|namespace|selector|field-selector|timeout|for))(?:[\s=]|$)/
;function p(e,t=a.compilePath){const n=(0,o._n)(e),s=u.find(e=>e===n.toLowerCase());if(s)return{form:s,text:s}
;const c=n.indexOf("="),[f,h]=c<0?[n,""]:[n.slice(0,c).trim(),n.slice(c+1).trim()];for(const e of[f,(0,o._n)(h)])(0,o.$Y)(e);const d=f.toLowerCase()
;if(l.includes(`${d}=`)&&!h)throw new r.dz(`Something must follow ${d}=.`);return"condition"===d?v(h):"jsonpath"===d?y(h,t):"cel"===d?{form:d,text:`cel=${(0,
o._n)(h)}`,test:(0,i.celTest)((0,o._n)(h))}:(x(f,c<0?void 0:h),v(n))}function m(e){const t=[];let n="";for(const[s,i]of[...(0,
o.vc)(e,"conditions"),""].entries()){const e=g(i);if(e.endsWith("\\")){n+=e.slice(0,-1);continue}const a=`${n}${e}`.trim().replace(/^-\s+/,"");if(n="",
!a)continue;const c=(0,o._n)(a).replace(/^--for(?:=|\s+)/,"");t.push((0,r.MZ)(`conditions, line ${s+1}`,()=>w(c)))}return(0,r.MZ)("conditions",()=>{A(t,[])}),t}
function g(e){for(const{0:t,index:n}of e.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g))if("#"===t)return e.slice(0,n);return e}function w(e,t){
const n=e.replace(/"[^"]*"|'[^']*'/g,"")
;if(/^jsonpath=/i.test(e)&&d.test(n))throw new r.dz("The condition is followed by flags. Move them to a target line, with the condition after --for.")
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
;if(!h.test(a)||!h.test(c)||u.length>0)throw new r.dz(`${(0,
s.hD)(t)} is not TYPE or TYPE=STATUS, as in condition=Ready. Repeat --for for "and"; use cel= for "or" and "not".`);const l=(0,s.pA)(c,f)
;if(l&&l.toLowerCase()!==c.toLowerCase())throw new r.dz(`${(0,s.hD)(c)} is not a condition's status. Did you mean ${l}?`);const d=l??c;return{form:"condition",
text:`condition=${a}${"True"===d?"":`=${d}`}`,type:a,status:d}}function x(e,t){
if(/^[{.]/.test(e))throw new r.dz(`A path needs its prefix. Did you mean jsonpath=${(0,s.ml)(e)}\u2026?`);if(void 0===t){
const t=/^(?:deleted|deletion|removed|gone)$/.test(e)?"delete":/^(?:exists?|creation)$/.test(e)?"create":e,n=/^[a-z]/.test(e)?(0,s.au)(t,u):""
;if(n)throw new r.dz(`Unknown condition ${(0,s.hD)(e)}.${n} For a type of that name, write condition=${(0,s.ml)(e)}.`)}else if(!f.some(e=>e.toLowerCase()===(0,
o._n)(t.split(/\s/,1)[0]??"").toLowerCase())){const t=(0,s.au)(`${e}=`,l)||` It is one of ${[...u,...l].join(", ")}.`;throw new r.dz(`Unknown condition ${(0,
s.hD)(`${e}=\u2026`)}.${t}`)}}const k="All conditions must hold together";function A(e,t){
if(e.some(({form:e})=>"delete"===e)&&e.some(({form:e})=>"delete"!==e))throw new r.dz(`${k}, and nothing else can hold with delete.`);const n=new Map
;for(const{subject:t,value:o}of e.flatMap(S)){if((n.get(t)??o)!==o)throw new r.dz(`${k}, but ${(0,s.hD)(t)} is given two values. For "or", use cel=.`)
;n.set(t,o)}
if("true"===n.get("condition=complete")&&"true"===n.get("condition=failed"))throw new r.dz(`${k}, and condition=complete and condition=failed never do. Plain job/NAME waits until the Job is complete, and fails as soon as it has failed.`)
;for(const e of t){if(u.some(t=>t===e.form))throw new r.dz(`--fail-when takes condition=, jsonpath= or cel=, not ${e.form}.`)
;const t=S(e).find(({subject:e,value:t})=>n.get(e)===t);if(t)throw new r.dz(`--for and --fail-when ask the same of ${(0,s.hD)(t.subject)}.`)}}function S(e){
if("condition"===e.form)return[{subject:`condition=${e.type.toLowerCase()}`,value:e.status.toLowerCase()}];if("jsonpath"!==e.form)return[]
;const{path:t,rest:n}=b(e.text.slice(9));return n?[{subject:t,value:n}]:[]}}),2730:((e,t,n)=>{"use strict";n.d(t,{$_:()=>m,Dl:()=>p,Ek:()=>a,gg:()=>d,u5:()=>h})
;var r=n(6847),s=n(5727),o=n(3081),i=n(2923);function a(e,t){const n=o.K.find(t=>t===e.toLowerCase());if(n)return n
;throw new r.dz(`${t} is one of ${o.K.join(", ")}, not ${(0,i.hD)(e)}.${(0,i.au)(e,o.K)}`)}const c=e=>e.flatMap(e=>e.split(/[\s,]+/)).filter(Boolean)
;function u(e){const t=/[/:@?#*\\]/.test(e)?"":(0,s.rQ)(URL.parse(`https://${e}`)?.hostname??"");if((0,s.rM)(t))return t
;throw new r.dz("Give a DNS name alone, such as shop.example.com, with no scheme, port, path or wildcard.")}function l(e){
if(/^[1-5](?:\d\d|xx)$/i.test(e))return e.toLowerCase();throw new r.dz(`${(0,i.hD)(e)} is not an HTTP status. Write a list like 200,204 or 2xx.`)}function f(e){
if(e.startsWith("/"))return e;throw new r.dz("A path starts with /, as in /healthz. For a whole URL, use --url on a line of its own.")}function h(e){
if(Object.values(e).every(e=>0===e.length))return;const t=(e,t,n)=>(0,r.MZ)(e,()=>{const e=c(t);if(t.length>0&&0===e.length)throw new r.dz("The list is empty.")
;return[...new Set(e.map(n))]}),[n]=e.mode.map(e=>a(e.trim(),"--probe")),s={mode:n??"true",origin:n?"mode":"flags",hosts:t("--probe-host",e.hosts,u),
path:e.path.map(e=>(0,r.MZ)("--probe-path",()=>f(e.trim())))[0],statuses:t("--expect-status",e.statuses,l),texts:e.texts}
;if(("dns"===n||"false"===n)&&(d(s)||"false"===n&&s.hosts.length>0))throw new r.dz(`--probe=${n} sends no request, so the line's other probe flags would have no effect.`)
;return s}const d=({path:e,statuses:t,texts:n})=>void 0!==e||t.length+n.length>0;function p(e){
const t=/^https?:\/\/\S+$/i.test(e.trim())?URL.parse(e.trim()):null;if(!t)throw new r.dz("--url is not a URL. Write it like https://shop.example.com/healthz.")
;if(t.username||t.password)throw new r.dz("--url cannot hold a credential: a probe sends none.");return{type:"site",url:t.origin+t.pathname+t.search}}
function m(e,t){const{probe:n}=e;return"false"===t||"mode"===n?.origin||n&&"dns"===t&&d(n)?e:{...e,probe:{origin:"input",hosts:[],statuses:[],texts:[],...n,
mode:t}}}}),2340:((e,t,n)=>{"use strict";n.d(t,{$Y:()=>p,Nv:()=>a,TZ:()=>f,_n:()=>u,uz:()=>m,v$:()=>h,vc:()=>c,xH:()=>l});var r=n(6847),s=n(2923)
;const o=1e4,i=65536;function a(e,t){if(e>i)throw new r.dz(`${t}: The line is longer than the limit of ${i} characters.`)}function c(e,t){
const n=e.trimEnd().split(/\r\n?|\n/,o+1).map(e=>e.trimEnd());if(n.length>o)throw new r.dz(`${t} has more than the limit of ${o} lines.`);let s=0
;for(const[e,r]of n.entries())a(s+r.length,`${t}, line ${e+1}`),s=r.endsWith("\\")?s+r.length:0;return n}function u(e){
const t=e.trim(),[n,r]=[t.charAt(0),t.slice(1,-1)]
;return t.length<2||!"\"'".includes(n)||!t.endsWith(n)?t:"'"===n?r.includes(n)?t:r.trim():r.replace(/\\./g,"").includes(n)?t:r.replace(/\\(["\\$])/g,"$1").trim()
}function l(e,t){let n=0,r="";for(let s=t;s<e.length&&"\n"!==e[s];s++){const t=e.charAt(s)
;if("\\"===t&&"\n"!==e[s+1])s++;else if(r)r=t===r?"":r;else if('"'===t||"'"===t)r=t;else if("{"===t)n++;else if("}"===t&&0===--n)return s+1}return-1}
const f=/\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/;function h(e){const t=f.exec(e)?.[0];if(t)throw new r.dz(`${(0,
s.hD)(t)} was not expanded, since no shell reads this text. Write the value itself, or in a workflow \${{ env.NAME }}.`)}
const d=/(?:^|[=<>([{,.]\s*)(['"]?[\u2018-\u201f\xab\xbb])|["'][^"']*([\u2018-\u201f])$/;function p(e){
const[,t,n]=d.exec(e.replace(/"[^"]*"|'[^']*'/g,"_"))??[],s=(t??n)?.at(-1);if(s)throw new r.dz(`${s} is a typographic quote. Type it again as " or '.`)}
function m(e){const t=`${e.join("\n")}\n`,n=[];for(let e=0,s=1;e<t.length;){const o=[];try{const r=w(t,e,o);o.length>0&&n.push({number:s,words:o}),
s+=t.slice(e,r).split("\n").length,e=r+1}catch(e){if(e instanceof r.dz)return[...n,{number:s,words:o,fault:e}];throw e}}return n}
const g=new RegExp([/[^\S\n]+|\\[^]/,/'[^'\n]*(?:(?<=\\)\n[^'\n]*)*'/,/"[^\\"\n]*(?:\\[^][^\\"\n]*)*"/,/[^\s\\'"{$`&|;<>]+|[`&|;<>]{1,2}/,f,/./].map(({source:e})=>e).join("|"),"y")
;function w(e,t,n){let r=t;for(let t=!1;r<e.length&&"\n"!==e[r];){if(!t&&"#"===e[r])return e.indexOf("\n",r);g.lastIndex=r
;const s="{"===e[r]?y(e,r):g.exec(e)?.[0]??"";if(r+=s.length,"\\\n"===s)continue;const o=!s.trim();if(!o){const e=$(s);n.push(t?`${n.pop()??""}${e}`:e)}t=!o}
return r}function y(e,t){const n=l(e,t);if(n<0)throw new r.dz('A "{", or a quote inside it, is not closed on its line.');return e.slice(t,n)}function b(e){
return/[<>]/.test(e)?"Remove the redirection":"||"===e?"Remove it and what follows; to go on after a failure, give the step continue-on-error":e.startsWith("|")?"Remove the pipe and what follows":"Give each target a line of its own"
}function $(e){if(/^['"]$/.test(e))throw new r.dz(`A quote (${e}) is not closed. To go on in the next line, end this one with \\.`)
;if(/^[`&|;<>]/.test(e))throw new r.dz(`${(0,
s.hD)(e)} needs a shell, and none reads this text. ${b(e)}. If it is part of an expression, put quotes around that.`);if(e.startsWith("\\"))return e.slice(1)
;if(e.startsWith("'"))return e.slice(1,-1).replaceAll("\\\n","");const t=e.startsWith('"');return h(t?e.replace(/\\[^]/g,"\\"):e),
t?e.slice(1,-1).replace(/\\(?:\n|(["\\$`]))/g,"$1"):e}}),4670:((e,t,n)=>{"use strict";n.d(t,{j:()=>i});var r=n(5727),s=n(3118);function o(e){const t=new Map
;for(const{state:n,probe:r}of e.toSorted(s.d0)){if(!r)continue;const e=t.get(r.host);if(!e||e.probe.skipped){t.set(r.host,{state:n,probe:r});continue}
const{dns:s=r.dns,tls:o=r.tls,http:i=r.http,expires:a=r.expires}=e.probe;e.probe={...e.probe,dns:s,tls:o,http:i,expires:a}}return t}function i(e){
const t=o(e),n=(0,s.dM)(e.filter(e=>e.certificate)).flatMap(e=>e.certificate?.domains.map(t=>({...t,row:e}))??[]),i=new Set(n.map(({domain:e})=>(0,
r.rQ)(e))),a=n.filter(({domain:e})=>e.startsWith("*"));return[...n.map(e=>{const n=t.get((0,r.rQ)(e.domain)),s="ready"===e.state?n?.state??e.state:e.state
;return{domain:e.domain,state:s,issued:e,probe:n?.probe}}),...[...t].flatMap(([e,t])=>i.has(e)?[]:{domain:e,...t,issued:a.find(t=>(0,r.hU)(t.domain,e))})]}}),
8186:((e,t,n)=>{"use strict";n.d(t,{DV:()=>f,TM:()=>d,UE:()=>l,aY:()=>u,tJ:()=>c,tp:()=>h});var r=n(7764)
;const s=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|(?<![\w-])[\da-f]{7,40}\b/i,o=/[`|\\]/,i=/[^ `|\\]+|[`|\\]/g;function a(e){
return o.test(e)?`&#${e.charCodeAt(0)};`:s.test(e)?e.replace(/^(\(?)(.+?)([.,:;)]{0,2})$/,"$1`$2`$3"):e.replace(/[*_~[\]<>&#!]/g,"\\$&")}function c(e,t){
return(0,r.MZ)(e,t).replace(i,a).replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}function u(e){const t=(0,r.MZ)(e)
;return t&&!o.test(t)?`\`${t}\``:c(e)}function l(e,t=""){return t&&e.endsWith(t)?`${c(e.slice(0,-t.length))} ${u(t)}`.trim():c(e)}function f(e){
const t=e.map(r.h0).join("\n"),n=(t.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2),s="`".repeat(n+1);return`${s}text\n${t}\n${s}`}function h(e,t){
const n=e.map((e,n)=>t.some(e=>e[n]));return[e,e.map(()=>":--"),...t].map(e=>`| ${e.filter((e,t)=>n[t]).join(" | ")} |`).join("\n")}function d(e,t){
return`<details><summary>${e}</summary>\n\n${t}\n\n</details>`}}),3118:((e,t,n)=>{"use strict";n.d(t,{Gg:()=>o,I1:()=>a,Sm:()=>i,d0:()=>u,dM:()=>p,on:()=>w,
td:()=>f,xM:()=>d,y8:()=>m});var r=n(533),s=n(7764);function o({type:e,kind:t,namespace:n,name:r,cluster:o}){
const i="set"===e&&n?`${r} in ${n}`:[n,r].filter(Boolean).join("/");return(0,s.MZ)(`${t} ${i}${o?` (${o})`:""}`,400)}function i(e){
return"ready"!==e.state&&!e.heldByMembers}function a(e){const t=e.findings.filter(({recent:e})=>!e);return e.recent&&e.lack?{...e,findings:t,reason:e.lack,
hasRemedy:!1}:{...e,findings:t}}const c=["failed","pending","ready"];function u(e,t){return c.indexOf(e.state)-c.indexOf(t.state)}function l(e){
if("ready"===e.state)return 0;if(e.heldByMembers)return"failed"===e.state?2:1;const t="failed"===e.state?9:e.overdue?6:3
;return e.findings.some(({cause:t,key:n})=>t!==e.reason||n===e.causeKey)?t+(e.relay?1:2):t}function f(e){return e.toSorted((e,t)=>l(t)-l(e))}function h(e){
return f(e.filter(i))}function d(e){return e.filter(e=>(0,r.SL)(e)||i(e))}function p(e){
return[...new Map(e.map(e=>[[e.cluster,e.group,e.kind,e.namespace,e.name].join("/"),e])).values()]}const m=({cluster:e=""},{key:t})=>`${e} ${t}`;function g(e){
if(e.causeKey)return[e.cluster,e.kind,e.causeKey].join(" ");return void 0!==e.parent&&0===e.findings.length?`members of ${e.parent} ${e.reason}`:String(e.id)}
function w(e){const t=new Map;for(const n of h(e)){const e=g(n),r=t.get(e);r?r.alike++:t.set(e,{row:n,alike:0})}const n=new Set
;return[...t.values()].map(({row:e,alike:t})=>{const r=e.findings.filter(t=>!n.has(m(e,t)));for(const t of r)n.add(m(e,t));return{row:{...e,findings:r},alike:t,
isEcho:0===r.length&&e.findings.length>0}})}}),8436:((e,t,n)=>{"use strict";n.d(t,{Y:()=>I});var r=n(533),s=n(2923),o=n(8186),i=n(3118);const a="\u2014"
;function c({field:e,type:t,before:n,after:r}){const s=(e,t)=>void 0===e?`_${t}_`:(0,o.aY)(e);return[(0,
o.aY)(e),"added"===t?a:s(n,"not shown"),"removed"===t?a:s(r,t)]}function u(e,t,n){
const{workload:r,revision:a,wasReady:u,differences:l,advice:f,command:h}=t,d=(0,o.tJ)((0,i.Gg)({...e,type:"object",...r
})),p=u?"the last that was ready":"the one before; check that it was good",m=t.omitted+Math.max(0,l.length-n);return[`**${d}**, since revision ${a} (${p}):`,(0,
o.tp)(["Field",`Revision ${a}`,"Now"],l.slice(0,n).map(c)),...m>0?[`_${(0,s.hS)(m,"more difference")} not shown._`]:[],`**To roll back:** ${(0,o.UE)((0,
s.HM)(f,h??""),h)}`]}function l(e,t){return(0,i.td)(e.filter(({changes:e})=>e)).flatMap(e=>e.changes?.map(n=>u(e,n,t))??[]).flat()}var f=n(4670),h=n(7764)
;const d=25,p=5,m=200,g=["","Resource","Status","Ready after"],w={ready:"\u2705",pending:"\u23f3",failed:"\u274c"},y=({state:e})=>w[e];function b(e){
const t=[],n=new Map;for(const r of e){const e=void 0===r.parent?void 0:n.get(r.parent);e?e.push(r):t.push(r),n.set(r.id,e??[])}return t.sort(i.d0).map(e=>({
head:e,members:(0,i.td)((0,i.xM)(n.get(e.id)??[]))}))}function $(e,t=(0,o.tJ)((0,i.Gg)(e)),n=""){const r="ready"===e.state&&void 0!==e.readyAfterMs?(0,
h.wL)(e.readyAfterMs):"";return[y(e),t,(0,o.tJ)((0,h.pY)((0,h.MZ)(e.reason),m))+n,r]}const v=e=>$(e,`\u21b3 ${(0,o.tJ)((0,i.Gg)(e))}`)
;function x({head:e,members:t}){if(0===t.length)return $(e);const n=` (${t.filter(e=>"ready"===e.state).length} of ${(0,s.hS)(t.length,"member")} ready)`
;return $(e,`**${(0,o.tJ)((0,i.Gg)(e))}**`,e.heldByMembers?"":n)}function k(e,t){const n=[],r=[];let a=0,c=0;const u=()=>n.length+a<t,l=b(e).map(e=>{
if(n.length>=Math.min(t,d))return{...e,isOpen:!1};const r=e.members.slice(0,p).filter(e=>"ready"!==e.state);return n.push(x(e),...r.map(v)),{head:e.head,
members:e.members.slice(r.length),isOpen:!0}});for(const e of l){const t=e.isOpen?e.members:[e.head,...e.members];e.isOpen&&t.length>0&&u()&&r.push(["",`**${(0,
o.tJ)((0,i.Gg)(e.head))}**`,"",""]);for(const n of t)u()?(r.push(n===e.head?x(e):v(n)),a++):c++}return[...n.length>0?[(0,o.tp)(g,n)]:[],...a>0?[(0,o.TM)((0,
s.hS)(a,"more resource"),(0,o.tp)(g,r))]:[],...c>0?[`_${(0,s.hS)(c,"more resource")} not shown. The results file has them all._`]:[]]}var A=n(2322)
;const S=9e5,M=512,E=10,T=5,C=20,j={ready:"\u2705",failed:"\u274c",timeout:"\u274c",error:"\u274c",cancelled:"\ud83d\udeab"};function I(e,t=S){
for(let n=M;n>=1;n=Math.floor(n/2)){const r=L(e,n);if(Buffer.byteLength(r)<=t)return r}return`${O(e,(0,
A.gD)(e))}\n\nThe details are too long to show here. See the log.\n`}const O=({outcome:e},t)=>`### ${j[e]} ${(0,o.tJ)(t)}`;function L(e,t){
const n=e.resources.some(({probe:e})=>e);return`${[O(e,(0,A.Pk)(e)),...e.error?[(0,o.DV)((0,h.y1)((0,
h.$Q)(e.error,8e3)))]:[],...R(e.resources,Math.min(t,E)),...D(e.logs,t),...z("What changed",l(e.resources,t)),...F(e.warnings,Math.min(t,E)),...n?z("Domains",H(e.resources,t)):[],...z("Resources",k(e.resources,t)),...z("Addresses",U(e.resources,t)),...n?[]:z("Domains",P(e.resources,t))].join("\n\n")}\n`
}const z=(e,t)=>t.length>0?[`#### ${e}`,...t]:[],_=(e,t)=>e>0?[`_${(0,s.hS)(e,t)} not shown._`]:[];function R(e,t){const n=(0,
i.on)(e),r=n.filter(({isEcho:e})=>!e).slice(0,t),s=r.map(({row:e,alike:t})=>{const n=e.findings.slice(0,T),r=n[0]&&(0,
A.fJ)(e,n[0]),s=e=>e.nextStep?`<br>**Next:** ${(0,o.UE)(e.nextStep,e.command)}`:"",a=n.map((e,t)=>r&&0===t?s(e):`\n- ${(0,o.tJ)(e.cause)}${s(e)}`)
;return`${y(e)} **${(0,o.tJ)((0,i.Gg)(e))}**${(0,A.un)(t)} \u2014 ${(0,o.UE)(r??e.reason,e.command)}${a.join("")}`
}),a=e=>e.reduce((e,{alike:t})=>e+1+t,0),c=a(n)-a(r);return c>0?[...s,`_And ${c} more that ${1===c?"is":"are"} not ready._`]:s}function D(e,t){
const n=e.slice(0,Math.min(t,E));return[...n.flatMap(e=>[`${(0,o.tJ)((0,A.kr)(e))}:`,..._(e.lines.length-t,"earlier line"),(0,o.DV)(e.lines.slice(-t).map(e=>(0,
h.$Q)(e,1e3)))]),..._(e.length-n.length,"more log")]}function F(e,t){return[...e.slice(0,t).map(e=>`\u26a0\ufe0f ${(0,
o.tJ)(e)}`),..._(e.length-t,"more warning")]}function N(e,t,n,r){if(0===n)return[];const s=t.slice(C);return[(0,o.tp)(e,t.slice(0,C)),...s.length>0?[(0,
o.TM)(`${s.length} more`,(0,o.tp)(e,s))]:[],..._(n-t.length,r)]}function U(e,t){const n=(0,i.dM)(e.filter(e=>(0,r.GI)(e.address)))
;return N(["Resource","IP","Hostname"],n.slice(0,t).map(e=>[(0,o.tJ)((0,i.Gg)(e)),(0,o.aY)(e.address?.ip??""),(0,
o.aY)(e.address?.hostname??"")]),n.length,"more row")}function P(e,t){const n=(0,f.j)(e).sort(i.d0)
;return N(["","Domain","Status","Certificate","Expires"],n.slice(0,t).map(({domain:e,issued:t,state:n})=>[y({state:n}),(0,o.aY)(e),q(t),t?(0,o.tJ)((0,
i.Gg)(t.row)):"",(0,o.tJ)(G(t?.row.certificate?.expires??""))]),n.length,"more domain")}const q=e=>(0,
o.tJ)(e?.status??"")+(e?.detail&&0===e.row.findings.length?`<br>${(0,o.tJ)(e.detail,300)}`:""),B=(e,t=e?.text??"")=>e?`${e.ok?"\u2705":"\u274c"} ${(0,
o.tJ)(t,300)}`:"";function W({probe:e,issued:t}){const n=e=>e?`until ${G(e)}`:"",r=B(e?.tls,e?.tls?.ok?n(e.expires):void 0);if(!t||r&&"ready"===t.state)return r
;const s="ready"===t.state?(0,o.tJ)(n(t.row.certificate?.expires)):"";return[`${y(t)} ${q(t)} ${s}`.trim(),r].filter(Boolean).join("<br>")}function H(e,t){
const n=({probe:e})=>Number(void 0!==e&&!e.skipped),r=(0,f.j)(e).sort((e,t)=>(0,i.d0)(e,t)||n(t)-n(e))
;return N(["","Domain","DNS","Certificate","HTTP"],r.slice(0,t).map(e=>{const{domain:t,probe:r,state:s}=e,i="ready"!==s||n(e)?y(e):"\u2796",a=r?.skipped?(0,
o.tJ)(`not probed: ${r.skipped}`):B(r?.http);return[i,(0,o.aY)(t),B(r?.dns),W(e),a]}),r.length,"more domain")}function G(e){
return/^\d{4}-\d\d-\d\d/.exec(e)?.[0]??e}}),7764:((e,t,n)=>{"use strict";n.d(t,{$Q:()=>i,CS:()=>u,MZ:()=>d,RU:()=>p,h0:()=>f,pY:()=>l,wL:()=>m,y1:()=>h})
;const r=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\u200b\ufeff]/gu,s=/##(\w*)\[/g,o=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`;function i(e,t){
return e.length<=t?e:`${e.slice(0,t-1).replace(/\p{Cs}$/u,"")}\u2026`}
const a=/ \((?:[A-Z][a-z]+){2,}(?:, (?:[A-Z][a-z]+){2,})*\)/g,c=/(?<=sha256:[\da-f]{7})[\da-f]{57}/g;function u(e,t){
const n=e.length<=t?-1:e.lastIndexOf(" ",t-2);return n>t/2?`${e.slice(0,n)} \u2026`:i(e,t)}function l(e,t){
const n=e.length<=t?e:e.replace(a,"").replace(c,"\u2026");if(n.length<=t)return n;const r=n.slice(-Math.floor(.4*t)).replace(/^\S*(?= )|^\p{Cs}/u,"")
;return u(n,t-r.length)+r}function f(e){return e.replace(/[\t\r\n]/g," ").replace(r,o).replace(s,"## $1[").replace(/^(\s*):(?=:)/,"$1: ")}function h(e){
return e.split(/\r\n|[\r\n]/).map(f)}function d(e,t=1e3){return i(f(e.replace(/\s+/g," ").trim()),t)}function p(e,t){
return JSON.stringify(e,void 0,t).replace(r,e=>"\n"===e?e:o(e)).replace(s,"##$1\\u005b")}function m(e,t=1){if(e<9950)return`${(Math.max(0,e)/1e3).toFixed(t)}s`
;const n=Math.round(e/1e3);if(n<60)return`${n}s`;const r=Math.floor(n/60),s=(e,t)=>e?String(e).padStart(2,"0")+t:""
;return r<60?`${r}m${s(n%60,"s")}`:`${Math.floor(r/60)}h${s(r%60,"m")}`}}),2322:((e,t,n)=>{"use strict";n.d(t,{Ds:()=>w,Pk:()=>f,XW:()=>g,ex:()=>m,fJ:()=>d,
gD:()=>u,kr:()=>y,lG:()=>b,un:()=>h});var r=n(533),s=n(2923),o=n(3118),i=n(7764);const a=140,c={ready:"Ready",failed:"Failed",timeout:"Timed out",error:"Error",
cancelled:"Cancelled"};function u({outcome:e,elapsedMs:t,resources:n}){const r=`${c[e]} after ${(0,i.wL)(t)}`,a=(0,o.xM)(n),u=(0,
s.hS)(a.length,"resource"),l=a.filter(e=>"ready"!==e.state).length
;return"ready"===e&&a.length>0?`${r}: ${u}`:0===l||"error"===e?r:`${r}: ${l} of ${u} not ready`}function l({reason:e,findings:[t]}){
const n=t?.path.at(t.isFleeting?-2:-1),r=(0,i.pY)((0,i.MZ)(t?.text??e),a);return n?`${(0,i.MZ)(`${n.kind} ${n.name}`)}: ${r}`:r}function f(e){const t=(0,
o.on)(e.resources)[0]?.row,n=t&&`${(0,o.Gg)(t)}: ${l(t)}`,r=e.error?(0,i.MZ)(e.error.split("\n",1).join(),a):n;return[u(e),r].filter(Boolean).join(". ")}
const h=e=>e>0?` and ${e} more like it`:"";function d({reason:e,causeKey:t,unhealed:n},{cause:s,key:o}){
return e.includes(s)?e:o===t?`${s}${n?`; ${r.Z_}`:""}`:void 0}function p(e,t=0){const[n]=e.findings,r=n&&d(e,n),a=[`${(0,o.Gg)(e)}${h(t)}: ${(0,
i.MZ)(r??e.reason)}`];if(n&&!r&&a.push(`Cause: ${(0,i.MZ)(n.cause)}`),n?.nextStep)return`${a.map(s.em).join(" ")} Next: ${(0,i.MZ)(n.nextStep)}`
;const c=a.pop()??"";return[...a.map(s.em),e.command&&c.endsWith(e.command)?c:(0,s.em)(c)].join(" ")}function m({resources:e}){return(0,
o.on)(e).slice(1).filter(({row:e,isEcho:t})=>!t&&("failed"===e.state||e.overdue)).map(({row:e,alike:t})=>p(e,t))}function g(e){if(e.error)return(0,
i.MZ)(e.error,4e3);const[t]=(0,o.on)(e.resources);return`${u(e)}.${t?` ${p(t.row,t.alike)}`:""}`}function w(e){return e.error?(0,i.y1)(e.error).join("\n"):g(e)}
function y({namespace:e,pod:t,container:n,previous:r}){return(0,i.MZ)(`Log of container ${n} in pod ${e}/${t}${r?" (previous run)":""}`)}function b(e){
return e.lines.map(e=>`  | ${(0,i.h0)(e)}`)}}),8525:((e,t,n)=>{"use strict";n.d(t,{_:()=>s,s:()=>o});const r={
files:async()=>(await Promise.all([n.e(320),n.e(567)]).then(n.bind(n,567))).loadFiles,
kustomization:async()=>(await n.e(310).then(n.bind(n,1310))).loadKustomization,
stack:async()=>(await Promise.all([n.e(320),n.e(184)]).then(n.bind(n,5184))).loadStack},s=e=>e.type in r;async function o(e,t){return(await r[e.type]())(e,t)}}),
624:((e,t,n)=>{"use strict";n.d(t,{v:()=>Fault});class Fault extends Error{name="Fault";type;retryAfterMs;constructor(e,t,n=0){super(t),this.type=e,
this.retryAfterMs=n}}}),9602:((e,t,n)=>{"use strict";n.d(t,{Mv:()=>r,jo:()=>o,v7:()=>s});const r=2**31-1;function s(e,t){return new Promise(n=>{const s=()=>{
clearTimeout(o),t.removeEventListener("abort",s),n()},o=setTimeout(s,t.aborted?0:Math.min(e,r));t.addEventListener("abort",s)})}function o(e,t){
return Math.min(100*2**(e-1),t)*(.5+Math.random()/2)}}),9636:((e,t,n)=>{"use strict";n.d(t,{Qz:()=>a,V$:()=>Remote,h:()=>i,zK:()=>Reading})
;var r=n(6847),s=n(624),o=n(9602);const i=8e3,a="*";class Remote{pollIntervalMs;readings=new Set;wake=()=>{};holding=!1;reached=!1;constructor(e){
this.pollIntervalMs=e}stop(){for(const e of this.readings)e.stop()}}class Reading{remote;readFrom=-1/0;readUntil=-1/0;snapshot=-1/0;newestChange;size=0
;failedFrom=-1/0;fault;faultSince=0;failures=0;uses={required:0,consulted:0,background:0};unusedSince=performance.now();#B=new Map;#W=new AbortController
;#H=-1/0;#G=!1;#Z=!1;#Y;constructor(e){this.remote=e}isLive=!1;isPaced=!1;keepUp(e){return(0,o.v7)(this.remote.pollIntervalMs,e)}get loaded(){
return this.readUntil>-1/0}get inOutage(){return void 0!==this.fault&&!["forbidden","backend","fatal"].includes(this.fault.type)}get used(){
return this.#B.size>0}subscribe(e,t){const n=this.#B.get(e);n?n.add(t):this.#B.set(e,new Set([t])),this.uses[t.need]++}unsubscribe(e,t){const n=this.#B.get(e)
;n?.delete(t)&&(this.uses[t.need]--,0===n.size&&this.#B.delete(e),this.used||(this.unusedSince=performance.now()))}noteChange(e,t=performance.now()){
const n=this.newestChange??{version:e,seenAt:t};this.newestChange={version:Math.max(e,n.version),seenAt:Math.max(t,n.seenAt)}}publish(e,t,n){
for(const r of this.#B.get(e)??[])r.notify(t,n)}publishAll(){for(const e of this.#B.keys())this.publish(e)}start(){return this.remote.readings.add(this),
this.#J(),this}refresh(e){this.#H<e&&this.#K()}follow(e){this.#Z=e,e&&this.#Y?.()}get isResting(){return void 0!==this.#Y}async rest(e){
return this.#Z||e.aborted||await new Promise(e=>this.#Y=e),this.#Y=void 0,!e.aborted}stop(){this.#G=!0,this.#K()}#K(){this.#W.abort(),this.#Y?.()}async#J(){
let e=i,t=0;for(;!this.#G;){this.#W=new AbortController,this.#H=performance.now();const{signal:n}=this.#W,a=Math.min(e*(t%2==1?t+1:1),32e3);try{
await this.read({signal:n,idleMs:a,doubtMs:a>e?e:void 0}),t>0&&(e=Math.max(i,1.5*(performance.now()-this.#H))),t=0,this.#V(),
await this.rest(n)&&await this.keepUp(n),await this.rest(n)}catch(i){if(n.aborted)continue;const c=i instanceof s.v?i:new s.v("fatal",(0,r.bD)(i))
;performance.now()-this.#H>=Math.min(a,e)-2&&t++,this.#Q(c),await(0,o.v7)(this.retryDelayMs(this.failures,c),n)}}}retryDelayMs(e,t){
"unreachable"===t.type&&this.remote.dropIdleSockets();const n="forbidden"===t.type&&0===this.uses.required;return Math.min(t.retryAfterMs,3e4)+(0,
o.jo)(n?1/0:e,n?8e3:2e3)}#V(){const e=!this.loaded||void 0!==this.fault;this.readFrom=this.#H,this.readUntil=performance.now(),this.fault=void 0,
this.failures=0,this.remote.reached=!0,e&&this.publishAll(),this.remote.wake()}#Q(e){const t=this.fault,n=e=>"unreachable"===e||"server"===e
;t?.type===e.type||n(t?.type)&&n(e.type)||(this.faultSince=this.#H),this.fault=e,this.failedFrom=this.#H,this.failures++,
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
227:(()=>require("./227.index.js")),269:(()=>require("./269.index.js")),310:(()=>require("./310.index.js")),320:(()=>require("./320.index.js")),
329:(()=>require("./329.index.js")),348:(()=>require("./348.index.js")),481:(()=>require("./481.index.js")),518:(()=>require("./518.index.js")),
546:(()=>require("./546.index.js")),565:(()=>require("./565.index.js")),567:(()=>require("./567.index.js")),589:(()=>require("./589.index.js")),
603:(()=>require("./603.index.js")),693:(()=>require("./693.index.js")),724:(()=>require("./724.index.js")),799:(()=>require("./799.index.js")),
856:(()=>require("./856.index.js")),89:(()=>require("./89.index.js")),938:(()=>require("./938.index.js")),970:(()=>require("./970.index.js")),
973:(()=>require("./973.index.js"))}[n]())}})();(()=>{"use strict"
;var e=n(4404),t=n(3024),r=n(8161),s=n(6760),o=n(6847),i=n(3081),a=n(4990),c=n(7309),u=n(4071),l=n(7752),f=n(2923),h=n(8706),d=n(2340);function p(e,t){
if(null==e)return
;if("string"!=typeof e&&"number"!=typeof e&&"boolean"!=typeof e)throw new o.dz(`${t} must be a string. If it is a promise or a Pulumi output, pass its value.`)
;const n=String(e).trim();return(0,o.MZ)(t,()=>{(0,d.$Y)(n.charAt(0))}),n||void 0}function m(e,t){const n=Array.isArray(e)?e:[e??""]
;if(n.every(e=>"string"==typeof e))return n.join("\n");throw new o.dz(`${t} must be a string or a list of strings.`)}function g(e,t){
if(/^(?:true|false)$/i.test(e))return"true"===e.toLowerCase();throw new o.dz(`${t} must be true or false, not "${e.toLowerCase()}".`)}function w(e,t,n){
if(/^\d+$/.test(e)&&Number(e)<=n)return Number(e);throw new o.dz(`${t} must be a whole number from 0 to ${n}, not "${e}".`)}function y(e,t,n=0){const r=A(e,t)
;if(r>=n)return r;throw new o.dz(`${t} must be at least ${n}ms, not "${e}".`)}function b(e,t){const n=p(e,t);if(void 0===n)return;const r=A(n,t)
;return r<0?1/0:r}const $={ns:1e-6,us:.001,"\xb5s":.001,"\u03bcs":.001,ms:1,s:1e3,m:6e4,h:36e5
},v=/^(?:\d+(?:\.\d*)?|\.\d+)$/,x=/(\d+(?:\.\d*)?|\.\d+)(ns|us|\xb5s|\u03bcs|ms|s|m|h)/gy,k=2**63/1e6;function A(e,t){
const n=e.trim().toLowerCase(),r=n.replace(/^[+-]/,""),s=v.test(r)?`${r}s`:r;let i=0,a=0;for(const[e,t,n=""]of s.matchAll(x))i+=Number(t)*($[n]??0),a+=e.length
;if(0===a||a<s.length)throw new o.dz(`${t}: ${(0,f.hD)(e)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)
;if(i>k)throw new o.dz(`${t}: ${(0,f.hD)(e)} is longer than the limit of 292 years.`);return 0===i?0:Math.max(1,Math.round(i))*(n.startsWith("-")?-1:1)}
const S=e=>(0,h.Ce)(e)&&"exportConfig"in e;function M(e){const t=JSON.parse(e.exportConfig()),n=(0,h.gT)(t,"users");if((0,
h.gT)(e,"custom_authenticators").length>0)throw new o.dz("kubeconfig is a KubeConfig with an authenticator of its own. Give its user a token instead.")
;if("AllowAll"!==((0,h.$6)(e,"execAuth","policy","credentialPluginPolicy")||"AllowAll")&&n.some(e=>(0,
h.at)(e,"user","exec")))throw new o.dz("kubeconfig is a KubeConfig that restricts exec plugins. To allow them, pass its exportConfig().");return{...t,
users:n.map(e=>{const t=(0,h.$6)(e,"user","auth-provider","config","tokenFile"),n={...(0,h.$5)(e,"user"),"auth-provider":void 0,tokenFile:t};return t?{name:(0,
h.at)(e,"name"),user:n}:e})}}
const E=/^[A-Za-z][A-Za-z0-9.-]{0,316}$/,T=/^(?!\.\.?$)[\w.:@+#~-]{1,253}$/,C=/^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/,j=/^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/,I=/^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/
;function O(e){if(/\.(?:ya?ml|json)$/i.test(e))throw new o.dz(`${(0,f.hD)(e)} is not a kind. For a file, use -f.`)
;if(/^all$/i.test(e))throw new o.dz('"all" is a category, not a kind. It stands alone, as in: all -n shop.');if(E.test(e))return e
;throw F(e,"a kind","Write it like deploy, Deployment or deployments.apps.")}function L(e){if(T.test(e))return e
;if(e.startsWith("("))throw F(e,"a name","A selector with spaces needs quotes: -l 'env in (a,b)'.")
;throw F(e,"a name",/[*?]/.test(e)?"Names have no wildcards: select by label with -l, or use --all.":"A name has at most 253 letters, digits, dots and dashes.")
}function z(e){if(I.test(e))return e;throw F(e,"a namespace","That has at most 63 small letters, digits and dashes. For all, use -A.")}function _(e){
const[t="",n="",...r]=e.split("/");if(/^apis?$/.test(t)&&r.length>0)throw F(e,"KIND/NAME","An API path starts with a slash.")
;if(/^\.\.?$/.test(t))throw F(e,"KIND/NAME","For a file, use -f.")
;if(r.length>0)throw F(e,"KIND/NAME","Give a namespace with -n, and a group as KIND.GROUP/NAME.")
;if(!n)throw F(e,"KIND/NAME","The name is missing; if a variable should give it, that is empty.");return{kind:O(t),name:L(n)}}function R(e){
return e.includes("/")?_(e):{kind:O(e)}}function D(e,t){const n=e.flatMap(e=>e.split(",").map(e=>e.trim()))
;if(n.includes(""))throw new o.dz(`${t} has an empty item. Remove a comma, or set what is missing.`);return[...new Set(n)]}function F(e,t,n){(0,d.$Y)(e)
;const r=e.indexOf("=");if(r<0)return new o.dz(`${(0,f.hD)(e)} is not ${t}. ${n}`)
;const s=e.slice(0,r),i=/^(?:condition|jsonpath|cel)$/i.test(s)?"A condition needs --for":"A label needs -l";return new o.dz(`${(0,
f.hD)(`${s}=\u2026`)} is not ${t}. ${i} before it.`)}function N(e){const t=e.replace(/\([^()]*\)/g,e=>e.replaceAll(",","\0")).split(",")
;for(const n of t.map(e=>e.replaceAll("\0",",").trim()))if(e.includes("\0")||!P(n))throw new o.dz(`--selector: ${(0,
f.hD)(n||e)} is not a label selector. Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`)}function U(e){
for(const t of e.replace(/\\[\\,=]/g,"_").split(","))if(!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(t))throw new o.dz(`--field-selector: ${(0,
f.hD)(t||e)} is not a field selector. Write it like status.phase!=Succeeded.`)}function P(e){if(e.startsWith("!"))return q(e.slice(1).trim())
;const t=/^[\w./-]*/.exec(e)?.[0]??"",n=e.slice(t.length).trim();if(!q(t))return!1;if(""===n||/^[<>]\s*\d{1,18}$/.test(n))return!0
;const r=/^(?:in|notin)\s*\((.*)\)$/.exec(n)?.[1]?.split(",")??/^(?:==?|!=)(.*)$/.exec(n)?.slice(1);return r?.every(e=>""===e.trim()||C.test(e.trim()))??!1}
function q(e){const t=e.indexOf("/");return C.test(e.slice(t+1))&&(t<0||j.test(e.slice(0,t)))}var B=n(2730);const W={resources:{read:m},conditions:{read:m,
arity:"many"},timeout:{read:b,unit:"Ms"},kubeconfig:{read:function(e="auto",t){if(S(e))return JSON.stringify(M(e));if((0,
h.Ce)(e)&&!("then"in e)&&!("apply"in e))return JSON.stringify(e);const n=p(e,t)??""
;return"auto"===n.toLowerCase()?"auto":"string"==typeof e&&n.includes("\n")?e:n}},context:{read:p},namespace:{read:function(e,t){const n=p(e,t);return n&&(0,
o.MZ)(t,()=>z(n))},aliases:["-n"]},server:{read:p,aliases:["-s"]},token:{read:p},caCert:{read:p,aliases:["--certificate-authority"]},pulumiStack:{read:p,
arity:"line"},workingDirectory:{read:function(e,n){if((0,t.statSync)(e,{throwIfNoEntry:!1})?.isDirectory())return(0,s.resolve)(e)
;throw new o.dz(`${n} "${e}" is not a directory. Is the repository checked out?`)},default:"."},probe:{read:B.Ek,default:"false",arity:"line"},drain:{read:g,
default:"false",arity:"line"},stableFor:{read:y,default:"0s",unit:"Ms"},failFast:{read:g,default:"true",arity:"switch"},failureGrace:{read:y,default:"5m",
unit:"Ms"},pollInterval:{read:(e,t)=>y(e,t,10),default:"1s",unit:"Ms"},rules:{read:m},logLines:{read:(e,t)=>w(e,t,1e3),default:"0"}
},H=Object.entries(W).map(([e,t])=>{const n=(0,f.kW)(e);return{...t,name:e,input:n,flags:[`--${n}`,...t.aliases??[]]}});function G(e){
const t=H.map(({name:t,unit:n="",input:r,read:s,default:o})=>[t+n,s(void 0===o?e[t]:p(e[t],r)??o,r)]);return Object.fromEntries(t)}var Z=n(5391)
;const Y=["object","plain","path"],J="Name the object on a line of its own.",K=(e,t=J)=>({shapes:e,hint:t}),V=(e,t)=>({shapes:e,hint:t,oneWillDo:!0
}),Q=K(["set","all"],"It goes with kinds and no names, as in: deploy,sts -l app=web."),X=K([...Q.shapes,"releases"],"It goes with a set, as in pods -l app=web or --helm-release 'shop-*'."),ee=["files","kustomization"],te=K(["files","stack"],"It goes with --pulumi-stack, or -f and a stack export."),ne=["object","set","all",...ee,"release","releases","stack"],re="It goes with a Deployment, StatefulSet, DaemonSet or Rollout, a set of pods, or a whole deploy.",se="It goes with Jobs and pods, or a deploy that has some. For a crash in a workload, use log-lines.",oe=V([...Y,...ne],"It goes with an object that has hosts. For any other URL, use --url."),ie=V([...oe.shapes,"site"],oe.hint),ae={
"--filename":{arity:"many",short:"f",isFreeText:!0},"--kustomize":{arity:"many",short:"k",isFreeText:!0},"--helm-release":{arity:"many"},"--pulumi-stack":{
arity:"many"},"--url":{arity:"many",isFreeText:!0},"--recursive":{arity:"switch",short:"R",scope:K(["files"],"It goes with -f DIRECTORY.")},"--component":{
arity:"one",scope:te,isFreeText:!0},"--all":{arity:"switch",scope:Q},"--all-namespaces":{arity:"switch",short:"A",scope:X},"--selector":{arity:"one",short:"l",
scope:Q},"--field-selector":{arity:"one",scope:Q},"--min-count":{arity:"one",scope:X,needsExistence:!0},"--latest":{arity:"switch",scope:K(["set"],Q.hint),
needsExistence:!0},"--context":{arity:"one"},"--namespace":{arity:"one",short:"n",scope:V([...ne,"plain"],"A path holds its own namespace.")},"--for":{
arity:"many",scope:K([...Y,...ne]),isFreeText:!0},"--fail-when":{arity:"many",scope:K([...Y,"set",...ee]),isFreeText:!0},"--image":{arity:"many",
scope:K([...Y,...ne]),needsExistence:!0},"--export":{arity:"many",scope:K(Y),isFreeText:!0,needsExistence:!0},"--revision":{arity:"one",
scope:V(["object","path","set","release"],"It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image."),needsExistence:!0},
"--skip":{arity:"many",scope:V(ne,"It leaves out members, and this has none.")},"--shallow":{arity:"switch"},"--drain":{arity:"switch",scope:V([...Y,...ne],re),
needsExistence:!0},"--ignore-generation":{arity:"switch",scope:K([...Y,"set"]),needsExistence:!0},"--logs":{arity:"switch",scope:V([...Y,...ne],se),
needsExistence:!0},"--probe":{arity:"one",choices:i.K,scope:oe},"--probe-host":{arity:"many",scope:V([...Y,"set"],J),needsExistence:!0},"--probe-path":{
arity:"one",scope:oe,needsExistence:!0},"--expect-status":{arity:"many",scope:ie,needsExistence:!0},"--expect-text":{arity:"many",scope:ie,isFreeText:!0,
needsExistence:!0},"--timeout":{arity:"one"},"--watch":{arity:"switch",short:"w"}},ce="It only tunes kubectl itself, so leave it out.",ue={
"--cluster --user":"Use --context with a context that names it.",
"--as --as-group --as-uid --as-user-extra":"Set as, as-groups, as-uid or as-user-extra on the user in the kubeconfig.",
"--client-certificate --client-key --username --password":"Set it on the user in the kubeconfig.",
"--insecure-skip-tls-verify":"Use the ca-cert input, or set it on the cluster in the kubeconfig.",
"--tls-server-name":"Set it on the cluster in the kubeconfig.","--request-timeout":"Use --timeout: a slow request is tried again until then.",
"--local":"Objects are always read from the cluster, so leave it out.","--raw":"Write the path alone on the line.",
"--output -o --template --allow-missing-template-keys --show-managed-fields":"Use --export NAME=JSONPATH for a value, or the results output.",
"--cache-dir --disable-compression --kuberc --log-flush-frequency --match-server-version":ce,
"--profile --profile-output --v -v --vmodule --warnings-as-errors":ce
},le=new Map([...H.flatMap(({flags:e,input:t})=>e.map(e=>[e,`Use the ${t} input, which holds for all lines.`])),...Object.entries(ue).flatMap(([e,t])=>e.split(" ").map(e=>[e,t]))]),fe=Object.keys(ae),he=(e,t)=>e.get(t)?.[0]?.trim(),de=(e,t)=>"true"===he(e,t),pe=e=>Object.hasOwn(ae,e),me=e=>fe.find(t=>ae[t].short===e),ge=e=>e.length>1&&e.startsWith("-"),we=e=>e.split(/[=\s]/,1)[0]??""
;function ye(e,t=""){const n=ve(e)?.at(-1);if(!n||void 0!==n.value)return!1;const{arity:r,choices:s}=ae[n.flag]
;return s?s.includes(t.toLowerCase()):"switch"!==r}function be(e){const t=new Map,n=[];for(let r=0;r<e.length;r++){const s=e[r]??""
;if(/^[\u2010-\u2015\u2212]/.test(s))throw new o.dz(`${(0,f.hD)(we(s))} starts with a typographic dash. Type it again with - or --.`);if("--"===s)continue
;if(!ge(s)){(0,d.$Y)(s),n.push(s);continue}const i=ve(s);if(!i)throw $e(s)??xe(s);for(const{flag:n,value:a}of i){const i=t.get(n)??[]
;if("switch"===ae[n].arity?i.push(Ae(n,a)):i.push(a??(ye(s,e[r+1])?ke(e[++r]):"true")),
!i.at(-1)?.trim())throw new o.dz(`${n} needs a value. If a variable or an output should give it, that is empty.`);if((0,d.$Y)(i.at(-1)??""),
"many"!==ae[n].arity&&i[0]!==i.at(-1)){const e=n.endsWith("selector")?"Join them with a comma":"Use a line for each"
;throw new o.dz(`${n} has two values, and a flag holds for its whole line. ${e}.`)}t.set(n,i)}}return{flags:t,operands:n}}function $e(e){
const t=e.startsWith("--")?we(e):e.slice(0,2),n=le.get(t);return!n||pe(t)||me(t.slice(1))?void 0:new o.dz(`${t} cannot be used on a target line. ${n}`)}
function ve(e){if(!ge(e))return;const t=we(e);if(e.startsWith("--")){if(!pe(t))return;return[t===e?{flag:t}:{flag:t,value:e.slice(t.length+1)}]}
if(pe(`-${t}`))return;const n=[];for(let t=1;t<e.length;t++){const r=me(e.charAt(t));if(!r)return
;if(t+1<e.length&&("switch"!==ae[r].arity||"="===e[t+1]))return[...n,{flag:r,value:e.slice(t+1).replace(/^=/,"")}];n.push({flag:r})}return n}function xe(e){
const t=we(e),n=[...fe,...[...le.keys()].filter(e=>e.length>3)];if(e.startsWith("--"))return new o.dz(`Unknown flag ${(0,f.ml)(t)}.${(0,f.au)(t,n)}`)
;if(n.includes(`-${t}`))return new o.dz(`Unknown flag ${t}. Did you mean -${t}?`)
;const r=/^-[ARw]{0,3}./su.exec(e)?.[0]??"",s=fe.flatMap(e=>ae[e].short??[]).sort();return new o.dz(`Unknown flag ${r}. The short flags are -${s.join(", -")}.`)
}function ke(e=""){return/^-[^\d.]/.test(e)?"":e}function Ae(e,t="true"){if(/^(?:true|t|1)$/i.test(t))return"true";if(/^(?:false|f|0)$/i.test(t))return"false"
;throw new o.dz(`${e} is true or false, not ${(0,f.hD)(t)}.`)}const Se=["--filename","--kustomize","--helm-release","--pulumi-stack","--url"];function Me(e,t){
const[n,r]=Se.filter(e=>t.has(e));if(!n)return Ce(e,t);if(r)throw new o.dz(`${n} and ${r} need a line each.`);if(void 0!==e[0]){
const t="--filename"===n?"Repeat -f for each file, and put quotes around a glob":`Repeat ${n}`;throw new o.dz(`${(0,
f.hD)(e[0].replace(/=.*/s,"=\u2026"))} cannot stand beside ${n}. ${t}, or use another line.`)}const s=t.get(n)??[];if("--url"===n)return s.map(B.Dl)
;if("--kustomize"===n)return[...new Set(s)].map(e=>({type:"kustomization",path:e.trim()}));const i=he(t,"--component"),a=void 0===i?{}:{component:i}
;return"--filename"===n?[{type:"files",paths:s.flatMap(Le),recursive:de(t,"--recursive"),...a}]:"--helm-release"===n?D(s,n).map(e=>Ee(e,t)):D(s,n).map(e=>({
type:"stack",name:ze(e),...a}))}function Ee(e,t){const n=de(t,"--all-namespaces");if(!(n||/[*?[]/.test(e)))return{type:"release",name:L(e)}
;if(!/^[\w.*-]{1,253}$/.test(e))throw new o.dz(`--helm-release: ${(0,f.hD)(e)} is not a pattern such as 'shop-*'. The only wildcard is *.`);return{
type:"releases",pattern:e.toLowerCase(),allNamespaces:n,minCount:Te(t)}}function Te(e){const t=he(e,"--min-count")??"1"
;if(/^[1-9]\d{0,8}$/.test(t))return Number(t);throw new o.dz(`--min-count is a whole number from 1 up, not ${(0,f.hD)(t)}: an empty set never passes.`)}
function Ce(e,t){const[n,...r]=je(e);if(void 0===n)throw new o.dz("There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).")
;if(n.includes("/"))return[n,...r].flatMap(Ie);if(/^all$/i.test(n)&&0===r.length)return[{...Oe([],t),isAll:!0}];const s=D([n],"The list of kinds").map(O)
;if(0===r.length)return[Oe(s,t)];const i=r.find(e=>e.includes("/")&&!e.includes("="));if(void 0!==i)throw new o.dz(`${Re(i)?"A path":(0,
f.hD)(i)} cannot follow ${(0,f.hD)(n)}. Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.`)
;const a=D(r,"The list of names").map(L);if(s.length*a.length>1e4)throw new o.dz("The line names more than the limit of 10000 objects.")
;return s.flatMap(e=>a.map(t=>({type:"object",kind:e,name:t})))}function je(e){const t=[];let n=!1;for(const r of e){
if(!r.trim())throw new o.dz("A word is empty. If a variable should give it, that is not set.");t.push(n&&!Re(r)?`${t.pop()??""}${r}`:r),
n=r.endsWith(",")&&!Re(r)}return t}function Ie(e){return Re(e)?[De(e)]:D([e],"The list of objects").map(e=>{if(e.includes("/"))return{type:"object",..._(e)}
;const t=L(e);throw new o.dz(`${(0,f.hD)(t)} has no kind, as others on its line have. Write it as KIND/${t}.`)})}function Oe(e,t){
const n=he(t,"--selector")??"",r=he(t,"--field-selector")??"";n&&N(n),r&&U(r);const s={type:"set",kinds:e,labelSelector:n,fieldSelector:r,
allNamespaces:de(t,"--all-namespaces"),minCount:Te(t)};if(!de(t,"--latest"))return s
;if(s.minCount>1)throw new o.dz("--latest leaves one member, so it cannot go with --min-count.");return{...s,latest:!0}}function Le(e){
if(/^https?:\/\//i.test(e))throw new o.dz("-f cannot read a URL. Download the file in an earlier step.");return e.includes("{")?[e]:D([e],"--filename")}
function ze(e){if(/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(e))return e;throw new o.dz(`--pulumi-stack: ${(0,
f.hD)(e)} is not a stack's name. Write it like prod or org/project/prod.`)}
const _e=/\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/,Re=e=>e.startsWith("/")||/^[a-z]{1,10}:\/\//i.test(e)
;function De(e){const t=!e.startsWith("/")
;if(t&&(!/^https?:/i.test(e)||!URL.canParse(e)))throw new o.dz("The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/\u2026, or as the path alone.")
;const n=t?new URL(e):void 0;if(n?.username||n?.password)throw new o.dz("A URL cannot hold a credential. Use the token input.")
;const r=n?n.pathname+n.search:e,[s="",i=""]=r.split("?");if(/[^!-~]|[\\#]/.test(r)||/^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(s)||!Ne(s))throw new o.dz(`${(0,
f.hD)(s)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`)
;if(/^(?:true|1)$/i.test(new URLSearchParams(i).get("watch")??""))throw new o.dz(`${(0,f.hD)(s)}: leave out the watch parameter, since that answer never ends.`)
;return n?{type:"path",path:r,url:n.origin+r}:{type:"path",path:r}}function Fe(e){const[t=""]=e.split("?")
;return _e.test(t.replace(/\/status\/?$/,""))||_e.test(t)}function Ne(e){try{return decodeURIComponent(e),!0}catch{return!1}}
const Ue=/^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i,Pe=/^(?:svc|ing(?:ress(?:es)?)?|(?:job|cronjob|service|httproute|grpcroute)s?)(?:\.batch)?$/i,qe=/^(?:deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:deployment|statefulset|daemonset|replicaset|cronjob|service)s?)(?:\.apps|\.batch)?$/i,Be={
object:"a named object",plain:"a named object of this kind",set:"a set",path:"an object's API path",url:"a path that names no object",site:"--url",
files:"files",kustomization:"a kustomization",all:'"all"',release:"a Helm release",releases:"a pattern of Helm releases",stack:"a Pulumi stack"},We={
all:["ready","address","delete"],release:["ready","address","delete"],releases:["ready","address","delete"],stack:["ready","address"]}
;function He({expectation:e},t){const n=We[t]
;if(n&&!e.conditions.every(({form:e})=>n.includes(e)))throw new o.dz(`--for on ${Be[t]} takes only ${n.join(", ")}. ${J}`)}function Ge(e,t){
const n=[...new Set(e.subjects.map(Ye))],r=[...t.keys()].filter(e=>"switch"!==ae[e].arity||de(t,e));for(const e of r){const{scope:t}=ae[e];if(!t)continue
;const r=n.filter(e=>!t.shapes.includes(e));if(r[0]&&(!t.oneWillDo||r.length===n.length))throw new o.dz(`${e} does not apply to ${Be[r[0]]}. ${t.hint}`)}
for(const t of n)He(e,t);if(t.has("--export")&&e.subjects.length>1)throw new o.dz(`--export needs one object, and this line names ${e.subjects.length}. ${J}`)
;if(n.includes("release")&&void 0!==e.revision&&!/^[1-9]\d{0,8}$/.test(e.revision))throw new o.dz(`--revision of a Helm release is a number such as 3, not ${(0,
f.hD)(e.revision)}.`)
;if(e.shallow&&t.has("--skip")&&n.every(e=>Y.includes(e)))throw new o.dz("--skip has nothing to leave out, since --shallow leaves out all members.")
;if(e.drain&&e.subjects.every(e=>Ze(e,Pe)))throw new o.dz(`--drain does not apply to this kind, which has no old pods. ${re}`)
;if(e.showsLogs&&e.subjects.every(e=>Ze(e,qe)))throw new o.dz(`--logs does not apply to this kind. ${se}`)
;const{conditions:s}=e.expectation,i=r.find(e=>"--drain"===e||"--logs"===e)
;if(i&&s.length>0&&s.every(({form:e})=>"address"===e))throw new o.dz(`${i} is about workloads, which --for address leaves out. Add --for ready.`)
;const a=e.probe&&"false"!==e.probe.mode,c=r.find(e=>ae[e].needsExistence??("--probe"===e&&a))
;if(c&&s.some(({form:e})=>"delete"===e))throw new o.dz(`${c} cannot hold together with --for delete.`)}function Ze(e,t){
return"set"===e.type?!e.isAll&&e.kinds.every(e=>t.test(e)):"object"===e.type&&t.test(e.kind)}function Ye(e){
return"path"!==e.type||Fe(e.path)?"set"===e.type&&e.isAll?"all":"object"===e.type&&Ue.test(e.kind)?"plain":e.type:"url"}
const Je=/(?:kubectl(?:[-_.]?v?\d[\d.]{0,9})?|(?:^|[\\/])(?:k|oc|kubecolor))(?:\.exe)?$/i,Ke=/^(?:(?:.*\/)?(?:sudo|env|command|exec|time|microk8s|k3s|k0s|minikube)|-E|--)$/,Ve=/^(?:\$|run:|cd|echo|exit|export|helm|k0s|k3s|microk8s|minikube|sleep|sudo|timeout)$/
;function Qe(e){const t=e.find(e=>!Ke.test(e)&&"export"!==e)??"",n=/^([A-Z_][A-Z\d_]*|\w+_proxy)=/.exec(t)?.[1];if(void 0===n)return
;const r="KUBECONFIG"===n?"Use the kubeconfig input":"Set it in the step's env";return new o.dz(`${(0,
f.hD)(`${n}=\u2026`)} needs a shell, and none reads this text. ${r}, and remove it here.`)}function Xe(e){const t=e.replace(/(=|^-\w(?=.)).*/s,"$1\u2026")
;return new o.dz(`${(0,f.hD)(t)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`)}function et(e){const t=Qe(e)
;if(t)throw t;const n=e.map((t,n)=>t.startsWith("-")||ye(e[n-1]??"")?"":t),r=n.findIndex(e=>Je.test(e)),s=n.slice(r+1).find(Boolean)??""
;if(!n[0]||r<1||!/^(?:wait|rollout)$/i.test(s))return e;const o=e.slice(0,r).find(e=>!Ke.test(e));if(void 0!==o)throw Xe(o);return e.slice(r)}
function tt([e="",t]){return Je.test(e)&&(!e.includes("/")||!1===t?.includes("/"))}function nt(e,t){const[n=""]=e;if(Ve.test(n))throw Xe(n)
;const r=tt(e),s=r||"kube-await"===n?e.slice(1):e,[i="",a="",c]=s.map(e=>e.toLowerCase()),u=new Map(t);if("rollout"===i&&"status"===a)return rt(u),{
operands:s.slice(2),flags:u};const l="wait"===a&&(s.length>3&&u.has("--for")||(0,f.au)(i,["kubectl"]))
;if(!r&&(l||"rollout"===a&&"status"===c))throw new o.dz(`${(0,f.hD)(i.replace(/=.*/s,"=\u2026"))} is not a known command. Did you mean kubectl?`)
;if(u.has("--watch"))throw new o.dz("--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.")
;if("wait"===i)return u.has("--filename")&&!u.has("--recursive")&&u.set("--recursive",["true"]),{operands:s.slice(1),flags:u};if(r){
const e="rollout"===i?`${i} ${a}`:i;throw new o.dz(`${(0,f.hD)(`kubectl ${e}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.`+(0,
f.au)(e,["wait","rollout status"]))}return{operands:s,flags:u}}function rt(e){
if("0"!==(he(e,"--revision")??"0"))throw new o.dz("--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.")
;e.delete("--revision"),0===b(he(e,"--timeout"),"--timeout")&&e.set("--timeout",["-1"]),"false"===he(e,"--watch")&&e.set("--timeout",["0"])}
var st=n(6614),ot=n(7175)
;const it=["ready","outcome","ingress-ip","ingress-hostname","ingress-address","cert-status","domains","results","results-file"],at=e=>e.toLowerCase().replaceAll("-","_")
;function ct(e){const[,t,n]=/^([^={]*)=(.+)$/s.exec(e)??[];if(void 0===t||void 0===n)throw new o.dz(`${(0,
f.hD)(e)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`);if(!/^[A-Za-z_][\w-]{0,99}$/.test(t)||"__proto__"===t)throw new o.dz(`${(0,
f.hD)(t)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`);const r=(0,d._n)(n.replace(/^jsonpath=/i,"")),s=(0,
st.compilePath)(r);return{name:t,path:r,read:e=>(0,ot.exportedValue)(s(e))}}function ut(e,t){const n=new Map(it.map(e=>[at(e),`the built-in output ${e}`]))
;for(const{line:r,expectation:s}of e)for(const{name:e}of s.exports){const s=n.get(at(e));if(s)throw new o.dz(`${t(r)}: --export: ${(0,
f.hD)(e)} is taken by ${s}. Choose another name.`);n.set(at(e),`the export ${e} on line ${r}`)}}function lt(e){const t=e=>`resources, line ${e}`,n=(0,d.uz)((0,
d.vc)(e,"resources"));let r=0;const s=n.map(e=>{const n=(0,o.MZ)(t(e.number),()=>ht(e));if(r+=n.subjects.length,
r>5e4)throw new o.dz("resources names more than the limit of 50000 objects.");return n});return ut(s,t),s}function ft(e){(0,d.Nv)(e.join(" ").length,"Target")
;const t=(0,o.MZ)("Target",()=>ht({number:1,words:e}));return ut([t],()=>"Target"),t}function ht(e){const t=dt(e),[n,...r]=t
;if(void 0===n||r.length>0||!/^\S+\s+\S/.test(n))return pt(t,e.number);const[s,i]=(0,d.uz)((0,d.vc)(n,"The argument"))
;if(i)throw new o.dz("One argument holds several lines. Give them with --resources FILE.");return pt(s?dt(s):[],e.number)}function dt({words:e,fault:t}){
const n="-"===e[0]?e.slice(1):e;if(!t)return n;throw n.forEach(d.$Y),Qe(n)??n.map($e).find(Boolean)??t}function pt(e,t){
const n=be(et(e)),{operands:r,flags:s}=nt(n.operands,n.flags);r.concat([...s].flatMap(([e,t])=>ae[e].isFreeText?[]:t)).forEach(d.v$)
;const i=he(s,"--namespace"),a={line:t,subjects:Me(r,s),expectation:mt(s),namespace:void 0===i||de(s,"--all-namespaces")?void 0:z(i),context:he(s,"--context"),
timeoutMs:b(he(s,"--timeout"),"--timeout"),revision:he(s,"--revision"),skips:D(s.get("--skip")??[],"--skip").map(e=>(0,o.MZ)("--skip",()=>R(e))),
shallow:de(s,"--shallow"),drain:s.has("--drain")?de(s,"--drain"):void 0,ignoresGeneration:de(s,"--ignore-generation")||void 0,showsLogs:de(s,"--logs")||void 0,
probe:(0,B.u5)({mode:s.get("--probe")??[],hosts:s.get("--probe-host")??[],path:s.get("--probe-path")??[],statuses:s.get("--expect-status")??[],
texts:s.get("--expect-text")??[]})};return Ge(a,s),a}function mt(e){const t=(t,n)=>(e.get(t)??[]).map(e=>(0,
o.MZ)(t,()=>n(e.trim()))),n=t("--for",u.zB),r=t("--fail-when",u.zB);return(0,u.zV)(n,r),{conditions:n,failWhen:r,images:t("--image",Z.cd),
exports:t("--export",ct)}}async function gt(e,t=[]){const{resources:n,conditions:r,pulumiStack:s,rules:i,drain:f,...h}=G(e)
;(i.trim()||/cel/i.test([r,n,...t].join()))&&await(0,c.prepareCel)();const d=[...t.length>0?[ft(t)]:[],...lt(n),...s?[ft([`--pulumi-stack=${s}`])]:[]]
;if(0===d.length)throw new o.dz('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.');return{...h,targets:yt(d,(0,
u.WN)(r)).map(e=>f?{...e,drain:e.drain??"input"}:e),rules:i.trim()?(0,l.parseRules)(i):[],budget:new a.__}}function wt(e){
return"path"===e.type?Fe(e.path):"site"!==e.type&&!(0,i.W)(e)}function yt(e,t){if(0===t.length)return e
;const n=e=>0===e.expectation.conditions.length&&e.subjects.some(wt)
;if(!e.some(n))throw new o.dz("conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members of a file, release or stack. Remove it, or name the objects.")
;const r=t.some(({form:e})=>"delete"===e)&&e.filter(n).find(({expectation:e})=>e.exports.length+e.images.length>0)
;if(r)throw new o.dz(`resources, line ${r.line}: --export and --image cannot go with the condition "delete".`);return e.map(e=>n(e)?{...e,expectation:{
...e.expectation,conditions:t}}:e)}var bt=n(8474),$t=n(8500),vt=n(8871),xt=n(624),kt=n(1143),At=n(3322),St=n(5114);const Mt=new Map(Object.entries({
gcp:"gke-gcloud-auth-plugin",azure:"kubelogin"}));async function Et(e,t){const{server:r,cluster:s,user:o}=e
;if("http:"===r.protocol)return()=>Promise.resolve({});const i=await jt(o,t);if(o.exec&&!i.authorization&&!i.cert){
const{pluginSource:e}=await n.e(589).then(n.bind(n,589));return e(o.exec,{...t,cluster:s})}if(o.authProvider&&!i.authorization){Ot((0,
h.$6)(o.authProvider,"name"));const{oidcSource:e}=await n.e(799).then(n.bind(n,8799)),r=await e((0,h.$5)(o.authProvider,"config"),t);return async e=>({...i,
...await r(e)})}if(!(o.tokenFile??o.certFile))return()=>Promise.resolve(i);let a=i;return async()=>(a=await jt(o,t).catch(()=>a),{...a,expiresAt:Date.now()+2e4
})}function Tt({user:e}){const t=[e.tokenFile,e.keyFile].flatMap(e=>e?`the file ${(0,At.pS)(e)}`:[]),n=URL.parse((0,
h.$6)(e.authProvider,"config","idp-issuer-url"));return[...t,e.exec&&`the credential plugin ${(0,
St.NQ)(e.exec)}`,n&&`the OIDC provider ${n.origin}`].filter(Boolean).join(" and ")||"what its kubeconfig holds, and no plugin"}function Ct(e){
const t=Object.entries(e.impersonateExtra??{}),n=[["Impersonate-User",[e.impersonateUser]],["Impersonate-Uid",[e.impersonateUid]],["Impersonate-Group",e.impersonateGroups??[]],...t.map(([e,t])=>[`Impersonate-Extra-${encodeURIComponent(e)}`,t])],r=e=>e?Buffer.from(e).toString("latin1"):[],s=n.map(([e,t])=>[e,t.flatMap(r)])
;return Object.fromEntries(s.filter(([,e])=>e.length>0))}async function jt(e,{mask:t}){const n=`of user "${e.name}"`,r=await(0,
At.Je)(`the client certificate ${n}`,e.certData,e.certFile),s=r&&await(0,At.Je)(`the client key ${n}`,e.keyData,e.keyFile);t(s);const i=r&&s&&(0,At.h)(r,s)
;if(i)throw new o.dz(`Cannot use the client certificate ${n}: ${i}.`);return{authorization:await It(e,t),cert:r,key:s}}async function It(e,t){let n=e.token
;if(e.tokenFile)try{if(n=await(0,At.nd)(e.tokenFile,`the token file ${(0,At.pS)(e.tokenFile)}`),
!n.trim())throw new o.dz(`The token file ${e.tokenFile} is empty.`)}catch(t){if(!e.token)throw t;n=e.token}
if(!n)return e.username&&`Basic ${Buffer.from(`${e.username}:${e.password??""}`).toString("base64")}`;t(n);const r=(0,kt.CM)(n);if(r)return r
;throw new o.dz("The token has a line break or another character that no token has. Store it as one line.")}function Ot(e){if("oidc"===e)return
;const t=Mt.get(e)??"an exec plugin";throw new o.dz(`The kubeconfig uses the auth-provider "${e}", which kubectl does not support either. Use ${t} instead.`)}
var Lt=n(8947),zt=n(4122),_t=n(7030);const Rt=/\b(apiVersion|clusters|contexts|users)"?\s?:/,Dt=e=>"auto"===e.trim().toLowerCase();async function Ft(e){
const t=await(Dt(e.kubeconfig)?Pt(e):Ut(e));return{currentContext:t.find(e=>e.currentContext)?.currentContext??"",contexts:t.flatMap(e=>e.contexts),
clusters:t.flatMap(e=>e.clusters),users:t.flatMap(e=>e.users)}}const Nt=e=>[e,(0,At.Ey)(e)].find(e=>Rt.test(e));async function Ut(e){
const t=e.kubeconfig.trim(),n=Nt(e.kubeconfig);if(n)return[(0,St.DU)(n,"the kubeconfig",e.workingDirectory)];const r=(0,At.Jf)(t,e),s=r?[r]:qt(t,e)
;if(s.length>0)return Bt(s);if("[secret]"===t)throw new o.dz('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.');throw(0,
At.mX)("kubeconfig","a kubeconfig in YAML, JSON or base64",t,e)}async function Pt(e){const t=e.env.KUBECONFIG?.trim();if(t){const n=qt(t,e)
;if(n.length>0)return Bt(n);const r=(0,At.nO)(t)?` (${t})`:""
;throw new o.dz(`The KUBECONFIG variable names no file that exists${r}. It takes paths; give the text of a kubeconfig as \`kubeconfig\`.`)}const n=(0,
At.Jf)("~/.kube/config",e);if(n)return Bt([n]);const r=await Wt(e.env);if(r)return[r]
;throw new o.dz("No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.")
}function qt(e,t){return e.split(s.delimiter).flatMap(e=>e?(0,At.Jf)(e,t)??[]:[])}async function Bt(e){const t=[];for(const n of e){
const e=`the kubeconfig ${n}`,r=await(0,At.nd)(n,e);t.push((0,St.DU)(Nt(r)??r,e,(0,s.dirname)(n)))}return t}
async function Wt(e,n="/var/run/secrets/kubernetes.io/serviceaccount"){const{KUBERNETES_SERVICE_HOST:r,KUBERNETES_SERVICE_PORT:o}=e;if(!r||!o||!(0,
t.existsSync)((0,s.join)(n,"token")))return;const i=(0,s.join)(n,"namespace"),a=e.POD_NAMESPACE??((0,t.existsSync)(i)?await(0,
At.nd)(i,i):""),c="in-cluster",u=`https://${(0,_t.isIPv6)(r)?`[${r}]`:r}:${o}`,l={"current-context":c,contexts:[{name:c,context:{cluster:c,user:c,
namespace:a.trim()}}],clusters:[{name:c,cluster:{server:u,"certificate-authority":"ca.crt"}}],users:[{name:c,user:{tokenFile:"token"}}]};return(0,
St.DU)(JSON.stringify(l),"the service account",n)}function Ht(e,t){const n=[t.context,e.currentContext].find(Boolean)
;if(!n)throw new o.dz(`The kubeconfig has no current context. Set \`context\`. ${Kt("context",e.contexts)}`)
;const r=Jt("context",n,e.contexts),s=Jt("cluster",[t.cluster].find(Boolean)??r.cluster,e.clusters),i=r.user?Jt("user",r.user,e.users):{name:""
},a=Yt(s.server,`The server of the kubeconfig's cluster "${s.name}"`);return Vt(s,i),{label:n,namespace:r.namespace??"default",server:a,cluster:s,user:i}}
function Gt(e){const[t,n,r]=[e.server,e.token,e.caCert].map(e=>e?.trim());if(!t){if(!n&&!r)return
;throw new o.dz(`\`${n?"token":"ca-cert"}\` needs \`server\`: it is never used with the server of a kubeconfig. If \`server\` comes from a secret, check that the secret is set.`)
}if(!Dt(e.kubeconfig))throw new o.dz("Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.");const s=Yt(t,"`server`")
;if("http:"===s.protocol&&(n||r))throw new o.dz("`server` must start with https:// when `token` or `ca-cert` is given.");const i=s.host;return{label:i,
namespace:"default",server:s,cluster:{name:i,server:s.href,skipTLSVerify:!1,...r?Zt(r,e):{}},user:{name:i,token:n?.replace(/^Bearer\s+/i,"")}}}function Zt(e,t){
const n=[e,(0,At.Ey)(e)].find(e=>e.includes("-----BEGIN "));if(n)return{caData:Buffer.from(n).toString("base64")};const r=(0,At.Jf)(e,t);if(r)return{caFile:r}
;throw(0,At.mX)("ca-cert","a certificate in PEM or base64 of PEM",e,t)}function Yt(e,t){const n=URL.parse(e.includes("://")?e:`https://${e}`)
;if(!n||!["https:","http:"].includes(n.protocol)||n.username||n.password||n.search||n.hash)throw new o.dz(`${t} must be a URL such as https://host:6443, without a password or a query.`)
;return n}function Jt(e,t,n){const r=n.find(e=>e.name===t);if(r)return r
;if(t.length>253||t.includes("\n"))throw new o.dz(`The ${e} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)
;const s=n.map(e=>e.name),i=(0,f.pA)(t,s),a={context:", or it names no cluster",cluster:", or it has no server"}[e]??"",c=i?` Did you mean "${i}"?`:""
;throw new o.dz(`The kubeconfig has no ${e} "${t}"${a}.${c} ${Kt(e,n)}`)}function Kt(e,t){const n=[...new Set(t.map(e=>e.name))]
;if(0===n.length)return`It has no ${e}s.`;const r=n.length>20?` and ${n.length-20} more`:"";return`Its ${e}s: ${n.slice(0,20).join(", ")}${r}.`}
function Vt(e,t){
const n=`cluster "${e.name}"`,r=`user "${t.name}"`,s=Object.keys(t.impersonateExtra??{}),i=[[e.caData&&e.caFile,`${n} has both certificate-authority and certificate-authority-data`],[e.skipTLSVerify&&(e.caData??e.caFile),`${n} has both a certificate authority and insecure-skip-tls-verify`],[t.certData&&t.certFile,`${r} has both client-certificate and client-certificate-data`],[t.keyData&&t.keyFile,`${r} has both client-key and client-key-data`],[(t.certData??t.certFile)&&!(t.keyData??t.keyFile),`${r} has a certificate but no key`],[t.token&&(t.username??t.password),`${r} has both a token and a username or password`],[t.exec&&t.authProvider,`${r} has both exec and auth-provider`],[!t.impersonateUser&&[t.impersonateUid,t.impersonateGroups?.length,s.length].some(Boolean),`${r} has as-groups, as-uid or as-user-extra without as`]].find(([e])=>e)
;if(i)throw new o.dz(`The kubeconfig's ${i[1]}.`)}async function Qt(e){
if(""===e.kubeconfig.trim())throw new o.dz("`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.")
;const t=new Set,n=(n="")=>{for(const r of(0,vt.JF)(n))t.has(r)||e.onSecret(r),t.add(r)},r={env:e.env,mask:n},s=Gt(e);if(s){n(s.user.token)
;const e=new o.dz("A context needs a kubeconfig, and none is read when `server` is given. Remove one.");return{
connect:({context:t})=>t?Promise.reject(e):Xt(s,r)}}const i=await Ft(e),{contexts:a,clusters:c,users:u}=i;for(const{name:e}of[...a,...c,...u])t.add(e)
;for(const{namespace:e}of a)t.add(e);for(const e of(0,St.VY)(i))n(e);return{connect:async e=>Xt(Ht(i,e),r)}}async function Xt(e,t){
const{server:n,cluster:r,user:s}=e,o=await(0,At.AS)(`the certificate authority of "${r.name}"`,r.caData,r.caFile),i=(0,Lt.iJ)(n,r.proxyUrl,t.env),a=await Et({
...e,cluster:{...r,ca:o}},t),c={ca:o,skipVerify:r.skipTLSVerify,serverName:r.tlsServerName},u=new zt.o({server:n,proxy:i,...c},{
mayMultiplex:!t.env.DISABLE_HTTP2}),l=new AbortController,f=new kt.a5(()=>tn(()=>a(l.signal),l.signal)),h=n.pathname.replace(/\/+$/,""),d={...Ct(s),
...!r.disableCompression&&{"Accept-Encoding":"gzip"}};return{server:n.origin+h,description:`${u.where} with ${Tt(e)}`,label:e.label,namespace:e.namespace,
multiplexed:u.multiplexed,connectAhead:()=>(f.current().then(e=>u.connectAhead(e)).catch(()=>{}),(0,$t.setImmediate)()),
async get(e,{accept:t,signal:n,idleMs:r}){if(/^[^?]*\/\.\.?([/?]|$)/.test(e))throw new xt.v("fatal",'No object can have the name "." or "..".')
;const s=s=>u.send({path:h+e,headers:{...d,Accept:t},credential:s,signal:n,idleMs:r}),o=await tn(()=>f.current(),n),i=await s(o);if(401!==i.status)return i
;const a=await tn(()=>f.replace(o),n).catch(e=>{throw i.discard(),e});return(0,kt.cw)(a,o)?i:(i.discard(),s(a))},dropIdleSockets(){u.dropIdleSockets()},close(){
l.abort(),u.close()}}}const en=()=>new xt.v("credential","The credential had not arrived when the request was cancelled.");function tn(e,t){
return t.aborted?Promise.reject(en()):new Promise((n,r)=>{(0,bt.setMaxListeners)(0,t);const s=(0,bt.addAbortListener)(t,()=>{r(en())})
;e().then(n,r).finally(s[Symbol.dispose])})}var nn=n(4333),rn=n(3798),sn=n(8525);function on(e){
const t=e.flatMap(({subjects:e})=>e).find(e=>"path"===e.type&&e.url);if("path"!==t?.type||!t.url)return;const{origin:n,pathname:r}=new URL(t.url)
;return n+(/^(.*?)\/apis?\//.exec(r)?.[1]??"")}class Clusters{used=[];#X;#ee;#te=new Map;#ne=new Map;#re=new Map;#se=new Set;constructor(e,t){this.#X=e,
this.#ee=t}isChosen(e){const{kubeconfig:t,server:n,token:r,context:s}=this.#X;return"auto"!==t||[n,r,s,e.context].some(e=>void 0!==e)}isCertain(e,t){
return this.isChosen(e)||t.every(({kubeconfig:e=""})=>Nt(e))}async connectAhead(){
const{targets:e,kubeconfig:t,context:n}=this.#X,r=e.find(({subjects:e})=>"site"!==e[0]?.type)
;if(!r||e.some(({provider:e,subjects:t})=>void 0!==e||t.some(sn._)))return;const s=await this.#oe(t,{context:r.context??n});await s.connectAhead()}
async forLine(e,t=[]){const[n]=t;if(!n||this.isChosen(e))return this.#ie(await this.#oe(this.#X.kubeconfig,{context:e.context??this.#X.context}))
;if(await this.#ae(t)>1)throw new o.dz(`resources, line ${e.line}: the stack spans clusters, so say which one with --context.`);return this.#ce(n)}
async forStack(e,t){const n=this.isChosen(e);if(n&&t.length>1&&await this.#ae(t)>1){const e=t.map(({label:e})=>e).join(", ")
;throw new o.dz(`The stack spans several clusters (providers ${e}), but one was given. Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the line to one cluster's objects with --component.`)
}const r=new Map;for(const s of t)r.set(s,await(n?this.forLine(e):this.#ce(s)));return r}names(){const e=this.used.map(({connection:e})=>e),t=new Map
;if(new Set(e.map(({server:e})=>e)).size<2)return t;for(const n of this.used){
const{connection:r}=n,{label:s,server:o}=r,i=e.some(e=>e.label===s&&e.server!==o),a=i?this.#ne.get(r)??s:s,c=i&&[...t.values()].includes(a)
;t.set(n,c?`${a} (${n.id+1})`:a)}return t}close(){for(const e of this.#re.values())e.close()}async#ae(e){const t=new Set
;for(const n of e)t.add(await this.#ue(n).then(({server:e})=>e,()=>n));return t.size}async#ce(e){const t=await this.#ue(e)
;return!(e.kubeconfig??e.context??e.cluster)||this.#se.has(t)||(this.#se.add(t),
this.#ee.onNote(`The Pulumi provider "${e.label}" connects to ${t.description}.`)),this.#ie(t)}async#ue(e){
const{label:t,kubeconfig:n="auto",context:r,cluster:s,unreadable:i}=e,a=`Cannot tell the cluster of the Pulumi provider "${t}"`
;if(i)throw new o.dz(`${a}: ${i}. Export with --show-secrets, or give a kubeconfig.`);try{const e=await this.#oe(n,{context:r,cluster:s},!1)
;return this.#ne.has(e)||this.#ne.set(e,t),e}catch(e){throw new o.dz(`${a}. ${(0,
o.bD)(e)} If only the job that deployed had what it names, pass \`kubeconfig\`.`)}}async#oe(e,t,n=!0){
const{workingDirectory:r,token:s,caCert:o,targets:i}=this.#X,a=this.#X.server??(void 0===s?void 0:on(i)),c=n&&[a,s,o].some(Boolean)?{server:a,token:s,caCert:o
}:void 0,u=c?"":e,l=this.#te.get(u)??Qt({kubeconfig:e,...c,workingDirectory:r,env:process.env,onSecret:this.#ee.onSecret});this.#te.set(u,l)
;const f=JSON.stringify([u,t.context,t.cluster]),h=this.#re.get(f)??await(await l).connect(t);return this.#re.set(f,h),h}#ie(e){
const t=this.used.find(t=>t.connection===e);if(t)return t
;const{pollIntervalMs:n,rules:r,targets:s}=this.#X,o=![...r,...s.flatMap(({skips:e})=>e)].every(({kind:e})=>(0,
rn.isBuiltIn)(e)),i=new nn.Cluster(this.used.length,e,n,o);return this.used.push(i),i}}var an=n(6906);async function cn(e,t){
const n=performance.now(),{signal:r=(new AbortController).signal,onSecret:s=()=>{},onNote:i=()=>{}}=t;let a;try{
const o=await gt(e,t.words),c=t.amend?.(o)??o,u={...c,targets:c.targets.map(e=>(0,B.$_)(e,c.probe))};return a=new Clusters(u,{onSecret:s,onNote:i}),
r.aborted||await a.connectAhead(),await(0,an.runLines)(u,a,{...t,signal:r,onSecret:s,onNote:i},n)}catch(e){return{...r.aborted?{outcome:"cancelled"}:{
outcome:"error",error:(0,o.bD)(e)},elapsedMs:Math.round(performance.now()-n),resources:[],exports:[],warnings:[],logs:[]}}finally{a?.close()}}
var un=n(533),ln=n(5727),fn=n(4670),hn=n(3118),dn=n(7764);const pn=["Failed","Provisioning","Ready"];function mn(e,t){const n=[];let r=1;for(const s of e){
const e=t(s);if(r+=Buffer.byteLength((0,dn.RU)(e))+1,r>1e5)break;n.push(e)}return n}function gn(e){
return void 0===e.parent&&"address"===e.provides&&(void 0!==e.address||"ready"!==e.state)}function wn(e){const t=e.filter(gn);if(t.length>0)return{
address:t.find(e=>(0,un.GI)(e.address))?.address};const n=new Map;for(const t of e){const e=(0,un.GI)(t.address);e&&!n.has(e)&&n.set(e,t)}
const r=[...n.values()];if(r.length<=1)return{address:r[0]?.address};const s=r.slice(0,10).map(e=>`${(0,un.GI)(e.address)} (${(0,hn.Gg)(e)})`)
;return r.length>s.length&&s.push(`and ${r.length-s.length} more`),{
warning:`The ingress-* outputs are empty, since there are several addresses: ${s.join(", ")}. To choose one, name the object that has it on a line of its own.`}
}function yn(e){const t=new Set(e.map(e=>e.certificate?.status)),n=pn.find(e=>t.has(e))??""
;return"Ready"===n&&e.some(e=>!e.certificate&&"ready"!==e.state&&"certificate"===e.provides)?"Provisioning":n}const bn=e=>e.replace("http:","https:")
;function $n(e){const t=new Set(e.flatMap(({urls:e=[]})=>e));return[...t].filter(e=>!(e.startsWith("http:")&&t.has(bn(e)))).sort()}
function vn({domain:e,issued:t,probe:n},r){const{name:s="",namespace:o=""}=t?.row??{},i={domain:e,status:t?.status??"",certificate:s,namespace:o};if(!r)return i
;const a=e=>e?.ok?"ok":e?.text??"",c=n?.statuses?.join(",")??a(n?.http);return{...i,dns:a(n?.dns),tls:a(n?.tls),http:c,skipped:n?.skipped}}function xn(e){
const{address:t,warning:n}=wn(e.resources),r=$n(e.resources),s=e.resources.find(e=>void 0===e.parent&&e.urls)?.urls?.[0],o=e.resources.some(({probe:e})=>e),i=(0,
fn.j)(e.resources).filter(({domain:e,issued:t})=>t??(0,ln.rM)(e.replace(/^\*\./,"")));return{outputs:{ready:"ready"===e.outcome,outcome:e.outcome,
ingressIp:t?.ip??"",ingressHostname:t?.hostname??"",ingressAddress:(0,un.GI)(t),certStatus:yn(e.resources),url:(s&&!r.includes(s)?bn(s):s)??r[0]??"",
urls:mn(r,e=>e),domains:mn(i,e=>vn(e,o)),results:mn((0,hn.td)((0,hn.xM)(e.resources)),e=>({kind:e.kind,namespace:e.namespace,name:e.name,cluster:e.cluster,
state:e.state,reason:(0,dn.$Q)(e.reason,1e3),address:(0,un.GI)(e.address)||void 0}))},warnings:n?[n]:[]}}function kn(e){
const{outputs:t,warnings:n}=xn(e),r=Object.entries(t).map(([e,t])=>[(0,f.kW)(e),"string"==typeof t?t:(0,
dn.RU)(t)]),s=e.exports.map(({name:e,value:t})=>[e,t]),o=e=>s.some(([t])=>t.toLowerCase()===e);return{
outputs:Object.fromEntries([...r.filter(([e])=>!o(e)),...s]),warnings:n}}var An=n(2322);function Sn(e,t,n){return{outcome:e,error:n,elapsedMs:t,resources:[],
exports:[],warnings:[],logs:[]}}function Mn(e){const{outcome:t,error:n,elapsedMs:r,resources:s}=e,{outputs:o,warnings:i}=kn(e);return{ready:"ready"===t,
outcome:t,message:(0,An.XW)(e),...void 0===n?{}:{error:n},elapsedMs:r,outputs:o,warnings:[...e.warnings,...i],resources:s}}function En(e,t){
const n=new Set(t.exports.filter(e=>e.secret).map(e=>e.name));return{...e,outputs:Object.fromEntries(Object.entries(e.outputs).filter(([e])=>!n.has(e)))}}
const Tn=()=>process.getBuiltinModule("node:v8"),Cn=()=>Tn().getHeapSpaceStatistics().find(e=>"new_space"===e.space_name)?.space_size??0;function jn(e){
Tn().setFlagsFromString(`--semi-space-growth-factor=${e}`)}let In=0;function On(){let e=!1;const t=setInterval(()=>{Cn()<25165824||(clearInterval(t),e=!0,
0===In++&&jn(1))},250).unref();return()=>{clearInterval(t),e&&0===--In&&jn(2)}}const Ln=()=>Math.round(1e3*process.uptime());function zn(e){
return process.exitCode=1,On(),_n(),new Promise(t=>{const n=new AbortController,r=()=>{t(Sn("cancelled",Ln()))},s=()=>{n.abort(),setTimeout(r,2e3)},i=e=>{
n.signal.aborted&&r();const s=e instanceof o.dz?e.message:`kube-await has a bug: ${(0,o.bD)(e)}`;t(Sn("error",Ln(),s)),n.abort()}
;process.on("SIGINT",s).on("SIGTERM",s).on("uncaughtException",i).on("unhandledRejection",i),process.once("beforeExit",()=>{
i(new Error("the wait stopped without a verdict."))}),e(n.signal).then(t,i)})}function _n(){for(const e of[process.stdout,process.stderr])e.on("error",()=>{})}
function Rn(e){process.exitCode=e,process.stdout.write("",()=>process.stderr.write("",()=>process.exit()))}class Secrets{#le=new vt.pO;#fe=new Set;add(e,t){
for(const t of(0,vt.CI)(e))for(const e of[t,JSON.stringify(t).slice(1,-1)])this.#le.add(e);"export"===t&&this.#fe.add(e)}redact(e){return this.#le.redact(e)}
exportMasks(e){if(0===this.#fe.size)return[];const t=Object.values(kn({...e,exports:[]}).outputs).join("\n"),n=e.exports.flatMap(({value:e,secret:t})=>t?[]:e)
;return[...new Set([...this.#fe].flatMap(vt.JF))].filter(e=>!t.includes(e)&&!n.includes(e))}redactProgress(e){return{...e,
outage:e.outage&&this.redact(e.outage),changed:e.changed.map(e=>this.#he(e)),waitingFor:e.waitingFor.map(e=>this.#he(e)),
warnings:e.warnings.map(e=>this.redact(e))}}redactLog(e){return{...e,lines:e.lines.map(e=>this.redact(e))}}redactReport(e){return{...e,
error:e.error&&this.redact(e.error),resources:e.resources.map(e=>this.#he(e)),warnings:e.warnings.map(e=>this.redact(e)),logs:e.logs.map(e=>this.redactLog(e))}}
#de(e,...t){let n=e;for(const r of t){const t=e[r],s="string"==typeof t?this.redact(t):t;s!==t&&(n={...n,[r]:s})}return n}#he(e){
const{findings:t,certificate:n,probe:r,changes:s}=e,o=n?.domains.map(e=>this.#de(e,"detail"));return{...this.#de(e,"reason","lack","causeKey","command"),
name:"path"===e.type||"URL"===e.kind?this.redact(e.name):e.name,findings:t.map(e=>this.#de(e,"cause","nextStep","key","text","advice","command")),...s&&{
changes:s.map(e=>({...this.#de(e,"advice","command"),differences:e.differences.map(e=>this.#de(e,"field","before","after"))}))},...r&&{probe:r.http?{...r,
http:this.#de(r.http,"text")}:r},...n&&o&&{certificate:{...n,domains:o}}}}}var Dn=n(8436),Fn=n(475);const Nn=183,Un=(e,t,n)=>`${(0,
dn.wL)(e).padStart(6)}  ${t.padEnd(7)}  ${n}`,Pn=e=>"failed"===e.state||e.findings.length>0||!0===e.hasRemedy,qn=e=>!0===e.relay&&"ready"!==e.state
;class Journal{#pe;#me=new Map;#ge=new Set;#we=new Map;#ye=new Set;#be=new Set;#$e={withCause:0,without:0,last:0};#ve={};#xe={text:"",shownAtMs:-1/0}
;constructor({verbose:e=!1}={}){this.#pe=e}linesFor(e){const{elapsedMs:t,total:n,ready:r}=e,s=n>20?this.#ke(e):[],o=n>20&&n-r<=10?e.waitingFor:[]
;for(const r of this.#Ae(e.changed,n).sort((e,t)=>Number(qn(e))-Number(qn(t))))(this.#me.has(r.id)||this.#Se(r,n))&&s.push(...this.#Me(r,t)),
n>20&&"ready"===r.state&&this.#me.delete(r.id);for(const e of this.#Ae(o,n))(0,hn.Sm)(e)&&!this.#me.has(e.id)&&this.#$e.last++<10&&s.push(...this.#Me(e,t))
;return s.push(...this.#Ee(e)),e.reminder&&(this.#$e={withCause:0,without:0,last:0},s.push(this.#Te(e))),s}closingLines({resources:e,elapsedMs:t,error:n}){
return(n?[]:(0,hn.on)(e)).slice(0,10).flatMap(({row:e},n)=>this.#Me(0===n?{...e,findings:e.findings.slice(1)}:e,t))}newWarnings(e){
const t=e.filter(e=>!this.#be.has(e));for(const e of t)this.#be.add(e);return t.map(e=>(0,dn.MZ)(e,4e3))}#Ae(e,t){const n=e.filter(({heldByMembers:e})=>!e)
;return this.#pe?n:n.filter(({recent:e})=>t<=20||!e).map(hn.I1)}#Ce(e){return this.#pe?e:(0,dn.pY)(e,Nn)}#je(e,{cause:t,text:n}){const r=`${e}: ${(0,dn.MZ)(t)}`
;if(this.#Ce(r)===r||!t.endsWith(n))return this.#Ce(r);const s=(0,dn.pY)((0,dn.MZ)(n),Math.max(Nn-e.length-4,60)),o=Math.max(Nn-s.length-1,e.length+3)
;return this.#Ce(`${(0,dn.CS)(`${e}: ${(0,dn.MZ)(t.slice(0,-n.length))}`,o)} ${s}`)}#Se(e,t){if(t<=20)return(0,hn.Sm)(e)||(0,un.SL)(e)&&!e.merelyExists;if(!(0,
hn.Sm)(e))return!1;const n=Pn(e)?"withCause":"without";if(this.#$e[n]>=10)return!1
;const r=`${e.kind} ${e.state} ${e.reason} ${e.findings[0]?.cause??""}`.replace(/\d+/g,"");return!this.#ge.has(r)&&(this.#ge.add(r),this.#$e[n]++,!0)}#Me(e,t){
const n=this.#me.get(e.id)??{reason:"",lines:0,shownAtMs:0,findings:0};this.#me.set(e.id,n);const r=[],s=(0,hn.Gg)(e);let o=e.reason
;const i=n.lines<12||t-n.shownAtMs>=1e4;if(e.state!==n.state||"ready"!==e.state&&e.reason!==n.reason&&i){o=this.#Ie(e);const i=`${s}: ${(0,dn.MZ)(o)}`
;r.push(Un(t,e.state,e.hasRemedy||e.command?i:this.#Ce(i))),Object.assign(n,{state:e.state,reason:e.reason,lines:n.lines+1,shownAtMs:t})}
for(const i of e.findings){const{cause:a,nextStep:c,command:u}=i,l=(0,hn.y8)(e,i)
;!(!this.#we.has(l)||!0===this.#we.get(l)&&!e.relay)||n.findings>=30||(this.#we.set(l,!0===e.relay),n.findings++,
o.includes(a)||r.push(Un(t,"cause",this.#je(s,i))),!c||u&&this.#ye.has(u)||(u&&this.#ye.add(u),r.push(Un(t,"next",`${r.length>0?"":`${s}: `}${(0,dn.MZ)(c)}`))))
}return r}#Ie(e){const t=e.findings.find(({key:t})=>t===e.causeKey);return t?this.#we.has((0,hn.y8)(e,t))?e.unhealed?un.Z_:e.reason:(0,
An.fJ)(e,t)??e.reason:e.reason}#Te(e){const{elapsedMs:t,ready:n,total:r,waitingFor:s,grace:o}=e,i=(0,
hn.td)(s.filter(hn.Sm).map(hn.I1)),a=i.find(({id:e})=>e===o?.id)??i[0],c=s.find(({id:e})=>e===a?.id)?.findings[0]?.text,u=(a&&c?[a]:i.slice(0,3)).map(hn.Gg),l=r-n-u.length,h=r>0&&n===r?"everything to stay ready":"the cluster",d=`still waiting for ${u.length>0?`${u.join(", ")}${l>0?` and ${l} more`:""}`:h} (${n} of ${r} ready, ${Wn(e)})`,p=(0,
dn.MZ)(c??(1===u.length?a?.lack??a?.reason??"":"")),m=Math.max(Nn-d.length-2,60);return Un(t,"waiting",(0,f.HM)(d,(0,dn.pY)(p,m)))}
#Ee({elapsedMs:e,holdingMs:t,outage:n}){const r=this.#ve;this.#ve={holdingMs:t,outage:n};const s=[];return n&&!r.outage&&s.push(`${(0,f.em)((0,
dn.MZ)(n))} Trying again.`),r.outage&&!n&&s.push("the cluster answers again"),t&&!r.holdingMs&&s.push(`all is ready, and has to stay so for ${(0,dn.wL)(t)}`),
s.map(t=>Un(e,"waiting",t))}#ke({elapsedMs:e,ready:t,total:n,reminder:r}){const s=`${t} of ${n} ready`
;return s!==this.#xe.text&&e-this.#xe.shownAtMs>=5e3&&!r&&t!==n?(this.#xe={text:s,shownAtMs:e},[Un(e,"waiting",s)]):[]}}const Bn=e=>`note: ${(0,dn.MZ)(e)}`
;function Wn({remainingMs:e=1/0,grace:t},n=0){return t&&t.remainingMs<e?t.remainingMs>n?`${(0,
dn.wL)(t.remainingMs-n,0)} left to heal`:"on its last try":e===1/0?"no time limit":`${(0,dn.wL)(e-n,0)} left`}function Hn({pod:e,container:t,lines:n}){
return n.map(n=>(0,dn.$Q)((0,dn.h0)(`  ${e}/${t} | ${n.slice(0,2e3)}`),2e3))}class StepLog{#Oe=new Journal({verbose:(0,e._o)()});progress(e){
for(const t of e.warnings)this.warn(t);Zn(this.#Oe.linesFor(e))}log(e){Zn(Hn(e))}note(t){(0,e.pq)(Bn(t))}warn(t){for(const n of this.#Oe.newWarnings([t]))(0,
e.$e)(n)}details(t){for(const e of t.warnings)this.warn(e);Zn(this.#Oe.closingLines(t));for(const n of t.logs)(0,e.Oh)((0,An.kr)(n)),Zn((0,An.lG)(n)),(0,e.N4)()
}verdict(t){if("ready"===t.outcome)return void(0,e.pq)((0,An.Ds)(t));if("failed"===t.outcome||"timeout"===t.outcome)for(const e of(0,An.ex)(t).slice(0,9))Gn(e)
;Gn((0,An.Ds)(t))}}function Gn(t){const n=t.length<=4e3;n||(0,e.pq)(t),(0,e.z3)(n?t:`${(0,
dn.MZ)(t.split("\n",1).join())}\nThe whole message is in the step's log, just above.`)}function Zn(t){t.length>0&&(0,e.pq)(t.join("\n"))}var Yn=n(2734)
;async function Jn(e){if("push"===process.env.GITHUB_EVENT_NAME)try{return(0,Fn.yS)(await(0,Fn.j_)())}catch(t){
return void e.warn(`The pushed commit is unknown, so only --revision can check one: ${(0,o.bD)(t)}`)}}function Kn({ready:t,outcome:n,...r}){
for(const[s,o]of Object.entries({...r,outcome:n,ready:t}))(0,e.uH)(s,o)}function Vn(e){const n=(0,s.join)((0,t.mkdtempSync)((0,
s.join)(process.env.RUNNER_TEMP??(0,r.tmpdir)(),"kube-await-")),"results.json");return(0,t.writeFileSync)(n,`${(0,dn.RU)(e,2)}\n`),n}!async function(){
const t=new StepLog,n=new Secrets,r={summary:!0,comment:!1},s=await zn(async s=>{for(const t of["token","github-token"])n.add((0,e.V4)(t));r.summary=g((0,
e.V4)("summary")||"true","summary"),r.comment=g((0,e.V4)("pr-comment")||"false","pr-comment")
;return cn(Object.fromEntries(H.map(({name:e,input:t})=>[e,process.env[`INPUT_${t.toUpperCase()}`]])),{signal:s,push:await Jn(t),onSecret:(t,r)=>{n.add(t,r),
r||(0,e.Pq)(t)},onLog:e=>{t.log(n.redactLog(e))},onNote:e=>{t.note(n.redact(e))},onProgress:e=>{t.progress(n.redactProgress(e))}})}),i=async(e,r)=>{try{
await r()}catch(r){t.warn(n.redact(`Cannot ${e}: ${(0,o.bD)(r)}`))}};let a=n.redactReport(s);for(const t of n.exportMasks(a))(0,e.Pq)(t);const c=Mn(a);a={...a,
warnings:c.warnings};try{t.details(a),Kn({...c.outputs,"results-file":Vn(En(c,a))})}catch(e){const t=`Cannot set the step's outputs: ${(0,o.bD)(e)}`;a={...a,
outcome:"error",error:[a.error,t].filter(Boolean).join("\n")},await i("set the outcome",()=>{Kn(Mn(a).outputs)})}
r.summary&&process.env.GITHUB_STEP_SUMMARY&&await i("write the summary",()=>e.z.addRaw((0,Dn.Y)(a)).write()),
r.comment&&await i("comment on the pull request",()=>(0,Yn.commentOnPullRequest)(a)),t.verdict(a),Rn("ready"===a.outcome?0:1)}()})(),module.exports={}})();
