(()=>{var e={8232:((e,t)=>{"use strict";t.Io=void 0;var n=new Uint32Array(65536),r=function(e,t){
for(var r=e.length,s=t.length,i=1<<r-1,o=-1,a=0,c=r,u=r;u--;)n[e.charCodeAt(u)]|=1<<u;for(u=0;u<s;u++){var l=n[t.charCodeAt(u)],d=l|a
;(a|=~((l|=(l&o)+o^o)|o))&i&&c++,(o&=l)&i&&c--,o=o<<1|~(d|(a=a<<1|1)),a&=d}for(u=r;u--;)n[e.charCodeAt(u)]=0;return c},s=function(e,t){
for(var r=t.length,s=e.length,i=[],o=[],a=Math.ceil(r/32),c=Math.ceil(s/32),u=0;u<a;u++)o[u]=-1,i[u]=0;for(var l=0;l<c-1;l++){
for(var d=0,h=-1,f=32*l,p=Math.min(32,s)+f,m=f;m<p;m++)n[e.charCodeAt(m)]|=1<<m;for(u=0;u<r;u++){
var g=n[t.charCodeAt(u)],w=o[u/32|0]>>>u&1,y=g|d,b=h&(M=((g|(S=i[u/32|0]>>>u&1))&h)+h^h|g|S);(E=d|~(M|h))>>>31^w&&(o[u/32|0]^=1<<u),b>>>31^S&&(i[u/32|0]^=1<<u),
h=(b=b<<1|S)|~(y|(E=E<<1|w)),d=E&y}for(m=f;m<p;m++)n[e.charCodeAt(m)]=0}var v=0,x=-1,$=32*l,k=Math.min(32,s-$)+$;for(m=$;m<k;m++)n[e.charCodeAt(m)]|=1<<m
;var A=s;for(u=0;u<r;u++){var S,M,E;g=n[t.charCodeAt(u)],w=o[u/32|0]>>>u&1,y=g|v;A+=(E=v|~((M=((g|(S=i[u/32|0]>>>u&1))&x)+x^x|g|S)|x))>>>s-1&1,
A-=(b=x&M)>>>s-1&1,E>>>31^w&&(o[u/32|0]^=1<<u),b>>>31^S&&(i[u/32|0]^=1<<u),x=(b=b<<1|S)|~(y|(E=E<<1|w)),v=E&y}for(m=$;m<k;m++)n[e.charCodeAt(m)]=0;return A
},i=function(e,t){if(e.length<t.length){var n=t;t=e,e=n}return 0===t.length?e.length:e.length<=32?r(e,t):s(e,t)};t.Io=i}),2613:(e=>{"use strict"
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
e.exports=()=>n.e(693).then(n.bind(n,1693))}),3923:((e,t,n)=>{let r;const s=()=>(n(5388)(),n(4071));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),
5388:((e,t,n)=>{e.exports=()=>n.e(552).then(n.bind(n,6552))}),7309:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(3380));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]
})}),6614:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(1727));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7175:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(6954))
;e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),7752:((e,t,n)=>{let r;const s=()=>(n(9011)(),n(6350));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),
9011:((e,t,n)=>{e.exports=()=>n.e(227).then(n.bind(n,3227))}),8376:((e,t,n)=>{let r;const s=()=>(n(6074)(),n(8436));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]
})}),6074:((e,t,n)=>{e.exports=()=>n.e(340).then(n.bind(n,5340))}),3798:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(6322));e.exports=new Proxy({},{
get:(e,t)=>(r??=s())[t]})}),4333:((e,t,n)=>{let r;const s=()=>(n(9997)(),n(1753));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),6906:((e,t,n)=>{let r
;const s=()=>(n(9997)(),n(814));e.exports=new Proxy({},{get:(e,t)=>(r??=s())[t]})}),9997:((e,t,n)=>{e.exports=()=>n.e(203).then(n.bind(n,5203))}),475:((e,t,n)=>{
"use strict";0;var r=n(6706),s=n(8706);const i=32*r.pg,o=/^refs\/(heads|tags)\/(.+)/;async function a(){
const e=process.env.GITHUB_EVENT_PATH;return e?JSON.parse(await(0,r.TA)(e,"GITHUB_EVENT_PATH",i)):void 0}function c(e){const[,t,n]=o.exec((0,
s.$6)(e,"ref"))??[],r="tags"===t&&(0,s.$6)(e,"head_commit","id")||(0,s.$6)(e,"after"),i=(0,s.$6)(e,"repository","html_url");if(!n||!0===(0,
s.at)(e,"deleted")||!r||!i)return;const a=(0,s.tk)(e,"repository","pushed_at");return{repository:i,branch:n,isDefaultBranch:"heads"===t&&n===(0,
s.$6)(e,"repository","default_branch"),before:(0,s.$6)(e,"before"),after:r,commits:(0,s.gT)(e,"commits").map(e=>(0,s.$6)(e,"id")),
pushedAt:void 0===a?void 0:1e3*a}}function u(e){if((0,s.at)(e,"issue","pull_request"))return(0,s.tk)(e,"issue","number");return(0,s.tk)((0,
s.at)(e,"pull_request")??(0,s.gT)(e,"workflow_run","pull_requests").find(t=>(0,s.at)(t,"base","repo","id")===(0,s.at)(e,"repository","id")),"number")};t._n=u,t.j_=a,t.yS=c}),
1143:((e,t,n)=>{"use strict";0;function r(e){return/^[ -~]+$/.test(e.trim())?`Bearer ${e.trim()}`:void 0}
function s(e,t){return e.authorization===t.authorization&&e.cert===t.cert&&e.key===t.key}class CredentialCache{#e;#t;#n=1/0;#r;constructor(e){this.#e=e}
async current(){const e=this.#t;return e&&Date.now()<this.#n?e:!e||Date.now()>=(e.expiresAt??1/0)?this.#s():(this.#s().catch(()=>{this.#i(e)}),e)}replace(e){
return this.#t===e&&(this.#t=void 0),this.current()}#s(){return this.#r??=this.#e().then(e=>(this.#t=e,this.#i(e),e)).finally(()=>{this.#r=void 0}),this.#r}
#i({expiresAt:e=1/0}){const t=e-Date.now();this.#n=Date.now()+Math.max(t-6e4,t/2,1e3)}};t.CM=r,t.a5=CredentialCache,t.cw=s}),4214:((e,t,n)=>{"use strict";0
;var r=n(8474),s=n(7030),i=n(8500),o=n(8947);async function a({server:e},t){return c((0,s.connect)({...(0,o.ci)(e),noDelay:!0,keepAlive:!0,
keepAliveInitialDelay:15e3}),"connect",t)}async function c(e,t,n){e.on("error",()=>{});try{return await(0,r.once)(e,t,{signal:n}),e}catch(t){throw e.destroy(),t
}}async function u(e,t,r){const{proxy:s}=e,u=s?n.e(546).then(n.bind(n,3546)).then(({openTunnel:t})=>t(s,e,r)):a(e,r);if(!t)return u
;const[l,d]=await Promise.all([u,(0,i.setImmediate)().then(t)]).catch(async e=>{throw(await u).destroy(),e});return c((0,o._v)().connect({...d,socket:l
}),"secureConnect",r)};t.z=u}),8947:((e,t,n)=>{"use strict";0;var r=n(7030),s=n(6847)
;const i=()=>process.getBuiltinModule("node:tls"),o=new Map([["http:",80],["https:",443],["socks5:",1080],["socks5h:",1080]]);function a(e){return{
host:e.hostname.replace(/^\[|\]$/g,""),port:Number(e.port||o.get(e.protocol))}}function c(e){return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(e.hostname)}
function u(e,t,n){if(t)return l(t,"The kubeconfig's proxy-url")
;const r=e=>[n[e],n[e.toLowerCase()]].find(Boolean)?.trim()??"",s="https:"===e.protocol?"HTTPS_PROXY":"HTTP_PROXY",i=r(s);if(!i||c(e))return
;return r("NO_PROXY").toLowerCase().split(",").some(t=>d(t.trim(),e))?void 0:l(i,s)}function l(e,t){const n=URL.parse(e.includes("://")?e:`http://${e}`)
;if(n?.hostname&&o.has(n.protocol))return n;throw new s.dz(`${t} must be an http://, https:// or socks5:// URL.`)}function d(e,t){if("*"===e)return!0
;const{host:n,port:s}=a(t),[,i,o]=/^(.+)\/(\d+)$/.exec(e)??[];if(i)return h(n,i,Number(o));const[,c,u,l]=/^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(e)??[],d=c??u??e
;if(!d||l&&Number(l)!==s)return!1;if((0,r.isIP)(d)||(0,r.isIP)(n))return h(n,d);const f=d.replace(/^\*\./,".")
;return f.startsWith(".")?n.endsWith(f):n===f||n.endsWith(`.${f}`)}function h(e,t,n){const s=(0,r.isIP)(t),[i,o]=4===s?["ipv4",32]:["ipv6",128];if(!s||s!==(0,
r.isIP)(e)||(n??0)>o)return!1;const a=new r.BlockList;return a.addSubnet(t,n??o,i),a.check(e,i)}function f(){const{getCACertificates:e}=i()
;return e&&[...new Set([...e("default"),...e("system")])]}function p(e,{cert:t,key:n}){const s=e.serverName??a(e.server).host,o=e.skipVerify?[]:e.ca??f()
;return{secureContext:i().createSecureContext({ca:o,cert:t,key:n,allowPartialTrustChain:!0}),rejectUnauthorized:!e.skipVerify,servername:(0,r.isIP)(s)?"":s,
checkServerIdentity:(e,t)=>i().checkServerIdentity(s,t)}}function m(e,{ca:t="",skipVerify:n}){return p({server:e,ca:[t,...f()??i().rootCertificates].join("\n"),
skipVerify:n},{})};t.YF=p,t._v=i,t.ah=m,t.ci=a,t.iJ=u}),4122:((e,t,n)=>{"use strict";0;var r=n(8474),s=n(7075),i=n(6847),o=n(8706),a=n(9470),c=n(624),u=n(9602),l=n(4214)
;class Unserved extends Error{name="Unserved"}const d=()=>process.getBuiltinModule("node:zlib"),h="the connection was cut";var f=n(8947)
;const p=()=>process.getBuiltinModule("node:http");class Http1{#o;#a=new(p().Agent)({keepAlive:!0,keepAliveMsecs:15e3});#c;constructor(e,t,n){this.#o=e,
this.#c=n,this.#a.createConnection=(e,n)=>{const r=n,s=this.#c;if(this.#c=void 0,s&&!s.destroyed)return s;t(e.opening).then(e=>{r(null,e)},r)}}
request({method:e,path:t,headers:n,body:r,signal:s}){const i=this.#o,a={...(0,f.ci)(i),method:e,path:t,agent:this.#a,opening:s};return new Promise((e,t)=>{
const c=p().request({...a,headers:{...n,Host:i.host}}),u=(e=new Error("the connection was closed without an answer"))=>{
const n=c.reusedSocket&&["ECONNRESET","EPIPE"].includes((0,o.$6)(e,"code"));n&&!s.aborted&&this.dropIdleSockets(),t(n?new Unserved(h):e)}
;s.addEventListener("abort",()=>{c.destroy(),u()}),c.on("error",u).on("close",u),c.on("response",t=>{e({status:t.statusCode??0,headers:t.headers,body:t})}),
c.end(r)})}dropIdleSockets(){for(const e of[this.#c,...Object.values(this.#a.freeSockets).flat()])e?.destroy();this.#c=void 0}retire(){this.dropIdleSockets(),
this.#a.maxFreeSockets=0}}var m=n(9636);const g=2**30,w=1e3,y=()=>process.getBuiltinModule("node:http2");class Session{maxStreams;#u;#l;#d;#h=0;#f=!1;#p=!1
;#m=!1;#g;constructor(e,t,n=100){this.maxStreams=n,this.#u=e.host,this.#l=t,this.#d=y().connect(e.origin,{createConnection:()=>t,settings:{enablePush:!1,
initialWindowSize:4194304},maxSessionMemory:1024}),this.#d.setLocalWindowSize(g),this.#d.on("error",e=>this.#g??=e),
this.#d.on("remoteSettings",({maxConcurrentStreams:e=1/0})=>{this.maxStreams=Math.max(1,e)}),this.#d.on("goaway",()=>{this.retire()}),this.#w()}get isOpen(){
return!this.#p&&!this.#d.closed&&!this.#d.destroyed}get hasRoom(){return this.isOpen&&this.#h<this.maxStreams}
request({method:e,path:t,headers:n,body:r,signal:s}){const{NGHTTP2_CANCEL:i,NGHTTP2_REFUSED_STREAM:a}=y().constants,c=this.#f;return new Promise((u,l)=>{
const d=this.#d.request({...n,":authority":this.#u,":method":e,":path":t}),f=()=>this.#g??new Error(h);let p=!1;this.#h++,s.addEventListener("abort",()=>{
d.close(i),d.destroy()}),d.on("error",e=>{this.#d.destroyed&&"ERR_HTTP2_STREAM_ERROR"!==(0,o.$6)(e,"code")&&(this.#g??=e)}),d.on("close",()=>{
const e=c&&this.#d.destroyed&&!this.#m;this.#h--,this.isOpen||this.retire(),p||l(e||d.rstCode===a?new Unserved(h):f())}),d.on("response",e=>{this.#f=p=!0,u({
status:e[":status"]??0,headers:e,body:d,breakage:()=>d.rstCode?f():void 0})}),void 0!==r&&d.end(r)})}retire(){this.#p=!0,0===this.#h&&this.#y()}#y(e){
this.#d.destroy(e),this.#l.destroy()}#w(){let[e,t]=[-1,0];const n=setInterval(()=>{this.#d.destroyed||(t=this.#l.bytesRead===e?t+w:w,e=this.#l.bytesRead,
3e3===t&&this.#d.ping(()=>{}),t<m.h||(this.#m=!0,this.#y(new Error(`no answer for ${m.h/1e3}s`))))},w).unref();this.#d.on("close",()=>{clearInterval(n)})}}
class Pool{credential;#b;#v;#x;#$;#k=[];#A;#p=!1;constructor(e,t,{mayMultiplex:n,onMultiplexed:r}){this.credential=t,this.#b=e,this.#v=r,
"https:"===e.server.protocol&&n||this.#S()}async request(e){for(;;){e.signal.throwIfAborted();const t=this.#$??this.#k.find(({hasRoom:e})=>e)
;if(t)return setImmediate(d),t.request(e);await this.#M(e.signal)}}async connectAhead(e){this.#$||e.aborted||await this.#M(e)}dropIdleSockets(){
this.#$?.dropIdleSockets();for(const e of this.#k.splice(0))e.retire();this.#A=void 0}retire=()=>{this.#p=!0,this.#$?.retire(),this.dropIdleSockets()};#E(e,t){
return(0,l.z)(this.#b,"https:"===this.#b.server.protocol?()=>(this.#x??=(0,f.YF)(this.#b,this.credential),e.includes("h2")&&setImmediate(y),{...this.#x,
ALPNProtocols:e}):void 0,t)}#S(e){this.#$&&e?.destroy(),this.#$??=new Http1(this.#b.server,e=>this.#E(["http/1.1"],e),e)}async#T(e){
const t=await this.#E(["h2","http/1.1"],e);if(this.#p&&setImmediate(this.retire),!("alpnProtocol"in t)||"h2"!==t.alpnProtocol)return void this.#S(t)
;const n=new Session(this.#b.server,t,this.#k.at(-1)?.maxStreams);this.#k=[...this.#k.filter(({isOpen:e})=>e),n],this.#v()}async#M(e){
const t=new AbortController,n=this.#A??={done:this.#T(t.signal),giveUp:t,waiters:0};n.waiters++;try{await Promise.race([n.done,(0,r.once)(e,"abort")])}finally{
n.waiters--,0===n.waiters&&n.giveUp.abort(),this.#A!==n||0!==n.waiters&&e.aborted||(this.#A=void 0)}}}
const b=new Map([["ECONNREFUSED","connection refused"],["ECONNRESET",h],["EPIPE",h],["ERR_HTTP2_SESSION_ERROR",h],["ERR_STREAM_PREMATURE_CLOSE",h],["ETIMEDOUT","the connection timed out"],["ENOTFOUND","the host name is not known"],["EAI_AGAIN","the host name could not be looked up"],["EHOSTUNREACH","no route to the host"],["ENETUNREACH","no route to the network"]])
;class Transport{where;multiplexed;#b;#C=new AbortController;#I;#j;constructor(e,{mayMultiplex:t=!0}={}){let n=()=>{};this.multiplexed=new Promise(e=>n=e),
this.#I={mayMultiplex:t,onMultiplexed:n},this.#b=e,this.where=e.server.origin+(e.proxy?` through the proxy ${e.proxy.host}`:"")}
async send({path:e,credential:t,form:n,...r}){const s={...r.headers,"User-Agent":`kube-await/${a.x}`};if(t.authorization&&(s.authorization=t.authorization),
n&&(s["Content-Length"]=Buffer.byteLength(n)),
/[^!-\xff]/.test(e)||/[^\t -~\x80-\xff]/.test(Object.values(s).join("")))throw new c.v("fatal",`Cannot send a request to ${this.where}: its path or a header has an invalid character.`)
;for(let i=1;;i++){const o=new Exchange(r.idleMs,[r.signal,this.#C.signal]);try{const r={method:n?"POST":"GET",path:e,headers:s,body:n,signal:o.signal
},i=await this.#O(t).request(r);return o.gotData(),{status:i.status,retryAfterMs:x(i.headers["retry-after"]),body:this.#L(i,o),discard:o.end}}catch(e){
const t=o.stoppedBy??e;if(o.end(),!(t instanceof Unserved)||3===i)throw $(t,this.where)}}}connectAhead(e){
return this.#O(e).connectAhead(AbortSignal.any([this.#C.signal,AbortSignal.timeout(1e3)]))}dropIdleSockets(){this.#j?.dropIdleSockets()}close(){this.#C.abort(),
this.#j?.retire()}#O(e){return this.#j&&this.#j.credential.cert===e.cert?this.#j:(this.#j?.retire(),this.#j=new Pool(this.#b,e,this.#I))}
async*#L({headers:e,body:t,breakage:n},r){try{r.expectData();const s="gzip"===e["content-encoding"]?v(t):t
;for await(const e of s.setEncoding("utf8"))r.gotData(),yield e,r.expectData();const i=r.stoppedBy??n?.();if(i)throw i}catch(e){const t="Z_DATA_ERROR"===(0,
o.$6)(e,"code");throw $(r.stoppedBy??(t?e:n?.()??e),this.where)}finally{r.end()}}}class Exchange{stoppedBy;#z;#R;#F=new AbortController;signal=this.#F.signal;#N
;constructor(e,t){this.#z=Math.min(e,u.Mv),this.#R=t,(0,r.setMaxListeners)(0,...t);for(const e of t)e.addEventListener("abort",this.#U);this.expectData(),
t.some(({aborted:e})=>e)&&this.#U()}expectData(){this.#N=setTimeout(this.#D,this.#z,`no answer for ${Math.round(this.#z/100)/10}s`)}gotData(){
clearTimeout(this.#N)}end=()=>{this.gotData();for(const e of this.#R)e.removeEventListener("abort",this.#U);this.#F.abort(null)};#U=()=>{
this.#D("the request was cancelled")};#D=e=>{this.stoppedBy??=new Error(e),this.end()}}function v(e){return(0,
s.pipeline)(e[Symbol.asyncIterator](),d().createGunzip({chunkSize:262144}),()=>{})}function x(e){if(!e)return
;const t=/^\d+$/.test(e)?1e3*Number(e):Date.parse(e)-Date.now();return Number.isFinite(t)?Math.max(t,0):void 0}function $(e,t){if(e instanceof c.v)return e
;const n=(0,o.$6)(e,"code"),r=(0,i.bD)(e).trim()
;if(/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(n))return new c.v("credential",`${t} rejected the client certificate, or wants one.`)
;if(/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(n)){
const e=n.includes("ALTNAME")?"Use one of its names as the server, or as tls-server-name in the kubeconfig.":"Check the kubeconfig's certificate authority, or `ca-cert`.",s=r.replace(/;.*/s,"")
;return new c.v("untrusted",`The certificate of ${t} is not trusted: ${s}. ${e}`)}
if(/^(HPE_|Z_|ERR_HTTP2_ERROR)/.test(n))return new c.v("server",`${t} sent an answer that cannot be read: ${r}.`)
;if("ERR_INVALID_HTTP_TOKEN"===n)return new c.v("fatal",`Cannot send a request to ${t}: ${r}.`)
;const s=/^(EPROTO|ERR_SSL_)/.test(n)?"the TLS handshake failed":b.get(n);return new c.v("unreachable",`Cannot reach ${t}: ${s??(r||n)}.`)};t.o=Transport}),3322:((e,t,n)=>{
"use strict";0
;var r=n(3024),s=n(8161),i=n(6760),o=n(6706),a=n(6847),c=n(8706),u=n(8947)
;const l=16*o.pg,d=/-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/;function h(e,{workingDirectory:t,env:n}){
const o=/^~[/\\]/.test(e)?(0,i.join)(n.HOME??n.USERPROFILE??(0,s.homedir)(),e.slice(2)):e,a=(0,i.resolve)(t,o);return(0,r.existsSync)(a)?a:void 0}function f(e){
return e.length<260&&/^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(e)&&/^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(e)&&!/[A-Za-z\d]{24}/.test(e)
}function p(e,t,n,r){
return new a.dz(f(n)?`The ${e} file "${n}" does not exist. Relative paths start at ${r.workingDirectory}.`:`\`${e}\` is not ${t}, nor the path of a file that exists. It is not shown, as it may hold a credential. If it comes from a secret, store the whole file there again.`)
}const m=e=>f(e)?e:"at a path that may be the credential itself",g=(e,t)=>(0,o.TA)(e,t,l);function w(e){return/^[\w+/=\s-]+$/.test(e)?(0,
o.g7)(Buffer.from(e,"base64")):""}async function y(e,t,n){if(!t&&!n)return;const r=n?await g(n,`${e} (${m(n)})`):w(t??"")
;if(!r.includes("-----BEGIN "))throw new a.dz(`Cannot read ${e}: it is not ${n?"PEM":"base64 of PEM"}.`);return r.replace(/^[ \t]+/gm,"")}
async function b(e,t,n){const r=await y(e,t,n)
;if(r&&!d.test(r))throw new a.dz(`Cannot read ${e}: it holds no whole certificate. Check that its line breaks were kept.`);return r}function v(e,t){try{
return void(0,u._v)().createSecureContext({cert:e,key:t,ca:e})}catch(e){return(0,
c.$6)(e,"code").includes("MISMATCH")?"its key belongs to another":"it or its key is damaged"}};t.AS=b,t.Ey=w,t.Je=y,t.Jf=h,t.h=v,t.mX=p,t.nO=f,t.nd=g,t.pS=m}),5114:((e,t,n)=>{"use strict";0
;var r=n(6760),s=n(3024);const i={THROW:"throw",FILTER:"filter"};function o(){return{onInvalidEntry:i.THROW}}function a(e,t){if(!Array.isArray(e))return[]
;const n=Object.assign(o(),t||{});return e.map(c(n.onInvalidEntry)).filter(Boolean)}function c(e){return(t,n,r)=>{try{
if(!t.name)throw new Error(`clusters[${n}].name is missing`);if(!t.cluster)throw new Error(`clusters[${n}].cluster is missing`)
;if(!t.cluster.server)throw new Error(`clusters[${n}].cluster.server is missing`);return{caData:t.cluster["certificate-authority-data"],
caFile:t.cluster["certificate-authority"],name:t.name,server:t.cluster.server.replace(/\/$/,""),skipTLSVerify:!0===t.cluster["insecure-skip-tls-verify"],
tlsServerName:t.cluster["tls-server-name"],proxyUrl:t.cluster["proxy-url"]}}catch(t){switch(e){case i.FILTER:return null;default:case i.THROW:throw t}}}}
function u(e,t){if(!Array.isArray(e))return[];const n=Object.assign(o(),t||{});return e.map(l(n.onInvalidEntry)).filter(Boolean)}function l(e){return(t,n,r)=>{
try{if(!t.name)throw new Error(`users[${n}].name is missing`);return{authProvider:t.user?t.user["auth-provider"]:null,
certData:t.user?t.user["client-certificate-data"]:null,certFile:t.user?t.user["client-certificate"]:null,exec:t.user?t.user.exec:null,
keyData:t.user?t.user["client-key-data"]:null,keyFile:t.user?t.user["client-key"]:null,name:t.name,token:d(t.user),password:t.user?t.user.password:null,
username:t.user?t.user.username:null,impersonateUser:t.user?t.user.as:null}}catch(t){switch(e){case i.FILTER:return null;default:case i.THROW:throw t}}}}
function d(e){if(e){if(e.token)return e.token;if(e["token-file"])return s.readFileSync(e["token-file"]).toString()}}function h(e,t){
if(!Array.isArray(e))return[];const n=Object.assign(o(),t||{});return e.map(f(n.onInvalidEntry)).filter(Boolean)}function f(e){return(t,n,r)=>{try{
if(!t.name)throw new Error(`contexts[${n}].name is missing`);if(!t.context)throw new Error(`contexts[${n}].context is missing`)
;if(!t.context.cluster)throw new Error(`contexts[${n}].context.cluster is missing`);return{cluster:t.context.cluster,name:t.name,user:t.context.user||void 0,
namespace:t.context.namespace||void 0}}catch(t){switch(e){case i.FILTER:return null;default:case i.THROW:throw t}}}}
var p=n(724),m=n(6847),g=n(8706),w=n(8871),y=n(3322);function b({command:e}){return`"${e.replace(/\s+-.*/s," \u2026")}"`}const v={onInvalidEntry:i.FILTER}
;function x(e,t,n){const[r={}]=(0,p.h)(e,t);if(!(0,g.Ce)(r)||!["","Config"].includes((0,
g.$6)(r,"kind")))throw new m.dz(`Cannot read ${t}: expected a map with clusters, users and contexts.`);const s=e=>{const n=new Map;for(const s of(0,
g.gT)(r,`${e}s`)){const r=M((0,g.at)(s,"name"));if(n.has(r))throw new m.dz(`Cannot read ${t}: it has two ${e}s named "${r}".`);n.set(r,(0,g.$5)(s,e))}
return[...n]};return{currentContext:M(r["current-context"]),contexts:h(s("context").map(([e,t])=>({name:e,context:E(t)})),v),
clusters:s("cluster").flatMap(([e,t])=>k(e,t,n)),users:s("user").flatMap(([e,t])=>A(e,t,n))}}function $({clusters:e,users:t}){
return[...e.map(({proxyUrl:e})=>URL.parse(e??"")?.password),...t.flatMap(({token:e,password:t,keyData:n,authProvider:r,exec:s})=>[e,t,n,(0,y.Ey)(n??""),...(0,
w.o0)(E((0,g.$5)(r,"config"))),...(0,w.o0)(s?.env??{},s?.args)])]}function k(e,t,n){const s=(0,
g.gT)(t,"extensions").find(e=>"client.authentication.k8s.io/exec"===(0,g.$6)(e,"name"));return a([{name:e,cluster:E(t)}],v).map(e=>({...e,caFile:e.caFile&&(0,
r.resolve)(n,e.caFile),skipTLSVerify:!0===t["insecure-skip-tls-verify"],disableCompression:!0===t["disable-compression"],pluginConfig:(0,g.at)(s,"extension")}))
}function A(e,t,n){const{"token-file":s,tokenFile:i=s,...o}=E(t),a=Object.entries((0,g.$5)(t,"as-user-extra"));return u([{name:e,user:o}],v).map(e=>({...e,
certFile:e.certFile&&(0,r.resolve)(n,e.certFile),keyFile:e.keyFile&&(0,r.resolve)(n,e.keyFile),tokenFile:i&&(0,r.resolve)(n,i),exec:(0,
g.Ce)(t.exec)?S(t.exec,n):void 0,authProvider:(0,g.Ce)(t["auth-provider"])?t["auth-provider"]:void 0,impersonateUid:o["as-uid"],impersonateGroups:(0,
g.gT)(t,"as-groups").map(M),impersonateExtra:Object.fromEntries(a.map(([e,t])=>[e,(0,g.gT)(t).map(M)]))}))}function S(e,t){const n=(0,g.$6)(e,"command");return{
apiVersion:(0,g.$6)(e,"apiVersion"),command:/[/\\]/.test(n)?(0,r.resolve)(t,n):n,args:(0,g.gT)(e,"args").map(M),env:Object.fromEntries((0,
g.gT)(e,"env").map(e=>[(0,g.$6)(e,"name"),M((0,g.at)(e,"value"))])),installHint:(0,g.$6)(e,"installHint"),provideClusterInfo:!0===e.provideClusterInfo,
interactiveMode:(0,g.$6)(e,"interactiveMode")}}function M(e){return"string"==typeof e||"number"==typeof e||"boolean"==typeof e?String(e):""}function E(e){
const t=Object.entries(e).map(([e,t])=>[e,M(t)]);return Object.fromEntries(t.filter(([,e])=>""!==e))};t.DU=x,t.NQ=b,t.VY=$}),6706:((e,t,n)=>{"use strict";0;var r=n(3024),s=n(7975);function i(e){if(!(e&&e instanceof Uint8Array))throw new TypeError("Expected an Uint8Array")}
const{Buffer:o}=globalThis,a=o&&!o.TYPED_ARRAY_SUPPORT,c=(()=>!!globalThis.Deno)(),u=(()=>2===new Uint8Array(Uint16Array.of(258).buffer)[0])()
;let l=e=>e&&(a||`${e}`.includes("[native code]"));!a&&l(()=>{})&&(l=()=>!1);const d=(()=>l(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:!0
}):null)();const h="Input is not well-formed utf16";const f=d?new TextDecoder("utf-16le",{ignoreBOM:!0,fatal:!0}):null,p=d?new TextDecoder("utf-16le",{
ignoreBOM:!0}):null,m=d?new TextDecoder("utf-16be",{ignoreBOM:!0,fatal:!0}):null,g=d?new TextDecoder("utf-16be",{ignoreBOM:!0}):null
;if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:w,toWellFormed:y}=String.prototype;const b=(e,t)=>{
const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(n).swap16():n};const v=c?function(e,t,n){if("uint16"===n){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else{if("uint8-le"!==n&&"uint8-be"!==n)throw new TypeError("Unknown format")
;if(i(e),e.byteLength%2!=0)throw new TypeError("Expected even number of bytes")}return("uint8-le"===n||"uint16"===n&&u?t?p:f:t?g:m).decode(e)
}:function(e,t=!1,n="uint16"){let r;if("uint16"===n){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=b(e,!u)}else{
if("uint8-le"!==n&&"uint8-be"!==n)throw new TypeError("Unknown format");if(i(e),e.byteLength%2!=0)throw new TypeError("Expected even number of bytes")
;r=b(e,"uint8-be"===n)}const s=r.ucs2Slice(0,r.byteLength);if(t)return y.call(s);if(w.call(s))return s;throw new TypeError(h)
},x=(e,t="uint16")=>v(e,!0,t),$="Input is not well-formed utf8",{decodeURIComponent:k,escape:A}=globalThis;var S=n(4573)
;if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let M;const E=new TextDecoder("utf-8",{ignoreBOM:!0
}),{isWellFormed:T}=String.prototype,C=!!globalThis.Deno;try{M=new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0})}catch{}function I(e,t=!1){i(e)
;const n=e.byteLength;if(0===n)return"";if(n>1536&&(!C||!t)&&(0,S.isAscii)(e)){const t=Buffer.from(e.buffer,e.byteOffset,e.byteLength)
;return C?t.toString():t.latin1Slice(0,e.byteLength)}if(t)return E.decode(e);if(M)return M.decode(e);const r=E.decode(e)
;if(r.includes("\ufffd")&&!Buffer.from(r).equals(e))throw new TypeError($);return r}const j=e=>I(e,!0);function O(e){if(e instanceof ArrayBuffer)return!0
;if(globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return!0;if(!e||"number"!=typeof e.byteLength)return!1
;const t=Object.prototype.toString.call(e);return"[object ArrayBuffer]"===t||"[object SharedArrayBuffer]"===t}function L(e){if(e instanceof Uint8Array)return e
;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(O(e)){
if("detached"in e)return!0===e.detached?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}
throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function z(e){const t=L(e)
;return t.length>=3&&239===t[0]&&187===t[1]&&191===t[2]?"utf-8":t.length<2?null:255===t[0]&&254===t[1]?"utf-16le":254===t[0]&&255===t[1]?"utf-16be":null}
function R(e,t,n){switch(n){case"utf-8":{let n=0;for(;n<2&&n<t&&128==(192&e[t-n-1]);)n++;if(n===t)return 0;const r=e[t-n-1];if(r<194||r>244)return 0
;if(0===n)return 1;if(r<224||r<240&&n>=2)return 0;const s=240===r?144:224===r?160:128,i=244===r?143:237===r?159:191,o=e[t-n];return o>=s&&o<=i?n+1:0}
case"utf-16le":case"utf-16be":{const r=t%2;if(t<2)return r;const s=t-r-1,i="utf-16le"===n?e[s]<<8^e[s-1]:e[s-1]<<8^e[s];return i>=55296&&i<56320?r+2:r}}
throw new Error("Unsupported encoding")}
const{createSinglebyteDecoder:F,latin1toString:N,latin1fromString:U}={},D={},_="Unknown encoding",P="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support",q=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"])
;let B,W;function H(e){if("utf-8"===e||"utf8"===e||"UTF-8"===e||"UTF8"===e)return"utf-8";if("windows-1252"===e||"ascii"===e||"latin1"===e)return"windows-1252"
;if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase();if(Object.hasOwn(D,t))return t;if(!W){W=new Map
;for(const[e,t]of Object.entries(D))for(const n of t)W.set(n,e)}const n=W.get(t);return n||null}new Set(["utf","iso","koi","euc","ibm","gbk"])
;const G=e=>q.has(e);Symbol.toStringTag;Symbol.toStringTag;Symbol.toStringTag;Symbol.toStringTag;function Z(e,t="utf-8"){let n=L(e);const r=z(n)
;r&&(n=n.subarray("utf-8"===r?3:2));const s=r??H(t);if("utf-8"===s)return j(n);if("utf-16le"===s||"utf-16be"===s){let e=""
;return n.byteLength%2!=0&&(e="\ufffd",n=n.subarray(0,-R(n,n.byteLength,s))),x(n,"utf-16le"===s?"uint8-le":"uint8-be")+e}
if(!Object.hasOwn(D,s))throw new RangeError(_);if(G(s)){if(!B)throw new Error(P);return B(s,!0)(n)}return"replacement"===s?e.byteLength>0?"\ufffd":"":F(s,!0)(n)
}var Y=n(6847),K=n(8706);const V=2**20,J={ENOENT:"it does not exist",EISDIR:"it is a directory",EACCES:"permission denied"},Q=e=>Z(e);async function X(e,t,n){
try{const t=[];let r=0;for await(const s of e){if(r+=s.length,r>n)throw new Error(`it is larger than the limit of ${n/V} MB`);t.push(s)}
return Q(1===t.length&&t[0]||Buffer.concat(t))}catch(e){const n=J[(0,K.$6)(e,"code")]??(0,Y.bD)(e).replace(/, \w+ '.*/s,"")
;throw new Y.dz(`Cannot read ${t}: ${n}.`)}}async function*ee(e,t){const n=await(0,s.promisify)(r.open)(e,"r");try{for(let e=Math.min((0,
r.fstatSync)(n).size||V,t);;e=V){const{buffer:t,bytesRead:i}=await(0,s.promisify)(r.read)(n,Buffer.allocUnsafe(e),0,e,null);if(0===i)return
;yield t.subarray(0,i)}}finally{(0,r.close)(n)}}function te(e,t,n){return X(ee(e,n),t,n)};t.pg=V,t.g7=Q,t.TA=te,t.bv=X}),724:((e,t,n)=>{"use strict";function r(e){
return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e.default:e}0
;var s,i,o,a,c,u,l,d,h,f,p,m,g,w,y,b,v,x,$,k,A,S,M,E,T,C,I,j,O,L,z={},R={},F={};function N(){if(s)return F;function e(e){return null==e}return s=1,
F.isNothing=e,F.isObject=function(e){return"object"==typeof e&&null!==e},F.toArray=function(t){return Array.isArray(t)?t:e(t)?[]:[t]},F.repeat=function(e,t){
let n="";for(let r=0;r<t;r+=1)n+=e;return n},F.isNegativeZero=function(e){return 0===e&&Number.NEGATIVE_INFINITY===1/e},F.extend=function(e,t){if(t){
const n=Object.keys(t);for(let r=0,s=n.length;r<s;r+=1){const s=n[r];e[s]=t[s]}}return e},F}function U(){if(o)return i;function e(e,t){let n=""
;const r=e.reason||"(unknown reason)";return e.mark?(e.mark.name&&(n+='in "'+e.mark.name+'" '),n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")",
!t&&e.mark.snippet&&(n+="\n\n"+e.mark.snippet),r+" "+n):r}function t(t,n){Error.call(this),this.name="YAMLException",this.reason=t,this.mark=n,
this.message=e(this,!1),Error.captureStackTrace?Error.captureStackTrace(this,this.constructor):this.stack=(new Error).stack||""}return o=1,
t.prototype=Object.create(Error.prototype),t.prototype.constructor=t,t.prototype.toString=function(t){return this.name+": "+e(this,t)},i=t}function D(){
if(c)return a;c=1;const e=N();function t(e,t,n,r,s){let i="",o="";const a=Math.floor(s/2)-1;return r-t>a&&(i=" ... ",t=r-a+i.length),n-r>a&&(o=" ...",
n=r+a-o.length),{str:i+e.slice(t,n).replace(/\t/g,"\u2192")+o,pos:r-t+i.length}}function n(t,n){return e.repeat(" ",n-t.length)+t}return a=function(r,s){
if(s=Object.create(s||null),!r.buffer)return null;s.maxLength||(s.maxLength=79),"number"!=typeof s.indent&&(s.indent=1),
"number"!=typeof s.linesBefore&&(s.linesBefore=3),"number"!=typeof s.linesAfter&&(s.linesAfter=2);const i=/\r?\n|\r|\0/g,o=[0],a=[];let c,u=-1
;for(;c=i.exec(r.buffer);)a.push(c.index),o.push(c.index+c[0].length),r.position<=c.index&&u<0&&(u=o.length-2);u<0&&(u=o.length-1);let l=""
;const d=Math.min(r.line+s.linesAfter,a.length).toString().length,h=s.maxLength-(s.indent+d+3);for(let i=1;i<=s.linesBefore&&!(u-i<0);i++){
const c=t(r.buffer,o[u-i],a[u-i],r.position-(o[u]-o[u-i]),h);l=e.repeat(" ",s.indent)+n((r.line-i+1).toString(),d)+" | "+c.str+"\n"+l}
const f=t(r.buffer,o[u],a[u],r.position,h);l+=e.repeat(" ",s.indent)+n((r.line+1).toString(),d)+" | "+f.str+"\n",l+=e.repeat("-",s.indent+d+3+f.pos)+"^\n"
;for(let i=1;i<=s.linesAfter&&!(u+i>=a.length);i++){const c=t(r.buffer,o[u+i],a[u+i],r.position-(o[u]-o[u+i]),h)
;l+=e.repeat(" ",s.indent)+n((r.line+i+1).toString(),d)+" | "+c.str+"\n"}return l.replace(/\n$/,"")}}function _(){if(l)return u;l=1
;const e=U(),t=["kind","multi","resolve","construct","instanceOf","predicate","represent","representName","defaultStyle","styleAliases"],n=["scalar","sequence","mapping"]
;function r(e){const t={};return null!==e&&Object.keys(e).forEach(function(n){e[n].forEach(function(e){t[String(e)]=n})}),t}return u=function(s,i){if(i=i||{},
Object.keys(i).forEach(function(n){if(-1===t.indexOf(n))throw new e('Unknown option "'+n+'" is met in definition of "'+s+'" YAML type.')}),this.options=i,
this.tag=s,this.kind=i.kind||null,this.resolve=i.resolve||function(){return!0},this.construct=i.construct||function(e){return e},
this.instanceOf=i.instanceOf||null,this.predicate=i.predicate||null,this.represent=i.represent||null,this.representName=i.representName||null,
this.defaultStyle=i.defaultStyle||null,this.multi=i.multi||!1,this.styleAliases=r(i.styleAliases||null),
-1===n.indexOf(this.kind))throw new e('Unknown kind "'+this.kind+'" is specified for "'+s+'" YAML type.')}}function P(){if(h)return d;h=1;const e=U(),t=_()
;function n(e,t){const n=[];return e[t].forEach(function(e){let t=n.length;n.forEach(function(n,r){n.tag===e.tag&&n.kind===e.kind&&n.multi===e.multi&&(t=r)}),
n[t]=e}),n}function r(){const e={scalar:{},sequence:{},mapping:{},fallback:{},multi:{scalar:[],sequence:[],mapping:[],fallback:[]}};function t(t){
t.multi?(e.multi[t.kind].push(t),e.multi.fallback.push(t)):e[t.kind][t.tag]=e.fallback[t.tag]=t}for(let e=0,n=arguments.length;e<n;e+=1)arguments[e].forEach(t)
;return e}function s(e){return this.extend(e)}return s.prototype.extend=function(i){let o=[],a=[]
;if(i instanceof t)a.push(i);else if(Array.isArray(i))a=a.concat(i);else{
if(!i||!Array.isArray(i.implicit)&&!Array.isArray(i.explicit))throw new e("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })")
;i.implicit&&(o=o.concat(i.implicit)),i.explicit&&(a=a.concat(i.explicit))}o.forEach(function(n){
if(!(n instanceof t))throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")
;if(n.loadKind&&"scalar"!==n.loadKind)throw new e("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")
;if(n.multi)throw new e("There is a multi type in the implicit list of a schema. Multi tags can only be listed as explicit.")}),a.forEach(function(n){
if(!(n instanceof t))throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")});const c=Object.create(s.prototype)
;return c.implicit=(this.implicit||[]).concat(o),c.explicit=(this.explicit||[]).concat(a),c.compiledImplicit=n(c,"implicit"),c.compiledExplicit=n(c,"explicit"),
c.compiledTypeMap=r(c.compiledImplicit,c.compiledExplicit),c},d=s}function q(){if(p)return f;p=1;const e=_();return f=new e("tag:yaml.org,2002:str",{
kind:"scalar",construct:function(e){return null!==e?e:""}})}function B(){if(g)return m;g=1;const e=_();return m=new e("tag:yaml.org,2002:seq",{kind:"sequence",
construct:function(e){return null!==e?e:[]}})}function W(){if(y)return w;y=1;const e=_();return w=new e("tag:yaml.org,2002:map",{kind:"mapping",
construct:function(e){return null!==e?e:{}}})}function H(){if(v)return b;v=1;const e=P();return b=new e({explicit:[q(),B(),W()]})}function G(){if($)return x;$=1
;const e=_();return x=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:function(e){if(null===e)return!0;const t=e.length
;return 1===t&&"~"===e||4===t&&("null"===e||"Null"===e||"NULL"===e)},construct:function(){return null},predicate:function(e){return null===e},represent:{
canonical:function(){return"~"},lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){
return""}},defaultStyle:"lowercase"})}function Z(){if(A)return k;A=1;const e=_();return k=new e("tag:yaml.org,2002:bool",{kind:"scalar",resolve:function(e){
if(null===e)return!1;const t=e.length;return 4===t&&("true"===e||"True"===e||"TRUE"===e)||5===t&&("false"===e||"False"===e||"FALSE"===e)},construct:function(e){
return"true"===e||"True"===e||"TRUE"===e},predicate:function(e){return"[object Boolean]"===Object.prototype.toString.call(e)},represent:{lowercase:function(e){
return e?"true":"false"},uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"})}function Y(){
if(M)return S;M=1;const e=N(),t=_();function n(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function r(e){return e>=48&&e<=55}function s(e){
return e>=48&&e<=57}function i(e){let t=e,n=1,r=t[0];if("-"!==r&&"+"!==r||("-"===r&&(n=-1),t=t.slice(1),r=t[0]),"0"===t)return 0;if("0"===r){
if("b"===t[1])return n*parseInt(t.slice(2),2);if("x"===t[1])return n*parseInt(t.slice(2),16);if("o"===t[1])return n*parseInt(t.slice(2),8)}
return n*parseInt(t,10)}return S=new t("tag:yaml.org,2002:int",{kind:"scalar",resolve:function(e){if(null===e)return!1;const t=e.length;let o=0,a=!1
;if(!t)return!1;let c=e[o];if("-"!==c&&"+"!==c||(c=e[++o]),"0"===c){if(o+1===t)return!0;if(c=e[++o],"b"===c){for(o++;o<t;o++){if(c=e[o],
"0"!==c&&"1"!==c)return!1;a=!0}return a&&isFinite(i(e))}if("x"===c){for(o++;o<t;o++){if(!n(e.charCodeAt(o)))return!1;a=!0}return a&&isFinite(i(e))}if("o"===c){
for(o++;o<t;o++){if(!r(e.charCodeAt(o)))return!1;a=!0}return a&&isFinite(i(e))}}for(;o<t;o++){if(!s(e.charCodeAt(o)))return!1;a=!0}return!!a&&isFinite(i(e))},
construct:function(e){return i(e)},predicate:function(t){return"[object Number]"===Object.prototype.toString.call(t)&&t%1==0&&!e.isNegativeZero(t)},represent:{
binary:function(e){return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},
decimal:function(e){return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}})}function K(){if(T)return E;T=1
;const e=N(),t=_(),n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$"),r=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const s=/^[-+]?[0-9]+e/;return E=new t("tag:yaml.org,2002:float",{kind:"scalar",resolve:function(e){
return null!==e&&(!!n.test(e)&&(!!isFinite(parseFloat(e,10))||r.test(e)))},construct:function(e){let t=e.toLowerCase();const n="-"===t[0]?-1:1
;return"+-".indexOf(t[0])>=0&&(t=t.slice(1)),".inf"===t?1===n?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY:".nan"===t?NaN:n*parseFloat(t,10)},
predicate:function(t){return"[object Number]"===Object.prototype.toString.call(t)&&(t%1!=0||e.isNegativeZero(t))},represent:function(t,n){if(isNaN(t))switch(n){
case"lowercase":return".nan";case"uppercase":return".NAN";case"camelcase":return".NaN"}else if(Number.POSITIVE_INFINITY===t)switch(n){case"lowercase":
return".inf";case"uppercase":return".INF";case"camelcase":return".Inf"}else if(Number.NEGATIVE_INFINITY===t)switch(n){case"lowercase":return"-.inf"
;case"uppercase":return"-.INF";case"camelcase":return"-.Inf"}else if(e.isNegativeZero(t))return"-0.0";const r=t.toString(10)
;return s.test(r)?r.replace("e",".e"):r},defaultStyle:"lowercase"})}function V(){return I?C:(I=1,C=H().extend({implicit:[G(),Z(),Y(),K()]}))}function J(){
return O?j:(O=1,j=V())}function Q(){if(L)return R;L=1
;const e=N(),t=U(),n=D(),r=Object.prototype.hasOwnProperty,s=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/,i=/[\x85\u2028\u2029]/,o=/[,\[\]{}]/,a=/^(?:!|!!|![0-9A-Za-z-]+!)$/,c=/^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i
;function u(e){return Object.prototype.toString.call(e)}function l(e){return 10===e||13===e}function d(e){return 9===e||32===e}function h(e){
return 9===e||32===e||10===e||13===e}function f(e){return 44===e||91===e||93===e||123===e||125===e}function p(e){if(e>=48&&e<=57)return e-48;const t=32|e
;return t>=97&&t<=102?t-97+10:-1}function m(e){return 120===e?2:117===e?4:85===e?8:0}function g(e){return e>=48&&e<=57?e-48:-1}function w(e){switch(e){case 48:
return"\0";case 97:return"\x07";case 98:return"\b";case 116:case 9:return"\t";case 110:return"\n";case 118:return"\v";case 102:return"\f";case 114:return"\r"
;case 101:return"\x1b";case 32:return" ";case 34:return'"';case 47:return"/";case 92:return"\\";case 78:return"\x85";case 95:return"\xa0";case 76:return"\u2028"
;case 80:return"\u2029";default:return""}}function y(e){return e<=65535?String.fromCharCode(e):String.fromCharCode(55296+(e-65536>>10),56320+(e-65536&1023))}
function b(){const e={};return Object.defineProperty(e,0,{configurable:!0}),delete e[0],e}function v(e,t,n){"__proto__"===t?Object.defineProperty(e,t,{
configurable:!0,enumerable:!0,writable:!0,value:n}):e[t]=n}const x=new Array(256),$=new Array(256);for(let e=0;e<256;e++)x[e]=w(e)?1:0,$[e]=w(e)
;function k(e,t){this.input=e,this.filename=t.filename||null,this.schema=t.schema||void 0,this.onWarning=t.onWarning||null,this.legacy=t.legacy||!1,
this.json=t.json||!1,this.listener=t.listener||null,this.maxDepth="number"==typeof t.maxDepth?t.maxDepth:100,
this.maxTotalMergeKeys="number"==typeof t.maxTotalMergeKeys?t.maxTotalMergeKeys:1e4,this.implicitTypes=this.schema.compiledImplicit,
this.typeMap=this.schema.compiledTypeMap,this.length=e.length,this.position=0,this.line=0,this.lineStart=0,this.lineIndent=0,this.depth=0,this.totalMergeKeys=0,
this.firstTabInLine=-1,this.documents=[],this.anchorMapTransactions=[]}function A(e,r){const s={name:e.filename,buffer:e.input.slice(0,-1),position:e.position,
line:e.line,column:e.position-e.lineStart};return s.snippet=n(s),new t(r,s)}function S(e,t){throw A(e,t)}function M(e,t){
e.onWarning&&e.onWarning.call(null,A(e,t))}function E(e,t,n){const s=e.anchorMapTransactions;if(0!==s.length){const n=s[s.length-1];r.call(n,t)||(n[t]={
existed:r.call(e.anchorMap,t),value:e.anchorMap[t]})}e.anchorMap[t]=n}function T(e){e.anchorMapTransactions.push(Object.create(null))}function C(e){
const t=e.anchorMapTransactions.pop(),n=e.anchorMapTransactions;if(0===n.length)return;const s=n[n.length-1],i=Object.keys(t);for(let e=0,n=i.length;e<n;e+=1){
const n=i[e];r.call(s,n)||(s[n]=t[n])}}function I(e){const t=e.anchorMapTransactions.pop(),n=Object.keys(t);for(let r=n.length-1;r>=0;r-=1){const s=t[n[r]]
;s.existed?e.anchorMap[n[r]]=s.value:delete e.anchorMap[n[r]]}}function j(e){return{position:e.position,line:e.line,lineStart:e.lineStart,
lineIndent:e.lineIndent,firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,result:e.result}}function O(e,t){e.position=t.position,
e.line=t.line,e.lineStart=t.lineStart,e.lineIndent=t.lineIndent,e.firstTabInLine=t.firstTabInLine,e.tag=t.tag,e.anchor=t.anchor,e.kind=t.kind,e.result=t.result}
const z={YAML:function(e,t,n){null!==e.version&&S(e,"duplication of %YAML directive"),1!==n.length&&S(e,"YAML directive accepts exactly one argument")
;const r=/^([0-9]+)\.([0-9]+)$/.exec(n[0]);null===r&&S(e,"ill-formed argument of the YAML directive");const s=parseInt(r[1],10),i=parseInt(r[2],10)
;1!==s&&S(e,"unacceptable YAML version of the document"),e.version=n[0],e.checkLineBreaks=i<2,1!==i&&2!==i&&M(e,"unsupported YAML version of the document")},
TAG:function(e,t,n){let s;2!==n.length&&S(e,"TAG directive accepts exactly two arguments");const i=n[0];s=n[1],
a.test(i)||S(e,"ill-formed tag handle (first argument) of the TAG directive"),
r.call(e.tagMap,i)&&S(e,'there is a previously declared suffix for "'+i+'" tag handle'),
c.test(s)||S(e,"ill-formed tag prefix (second argument) of the TAG directive");try{s=decodeURIComponent(s)}catch(t){S(e,"tag prefix is malformed: "+s)}
e.tagMap[i]=s}};function F(e,t,n,r){if(t<n){const i=e.input.slice(t,n);if(r)for(let t=0,n=i.length;t<n;t+=1){const n=i.charCodeAt(t)
;9===n||n>=32&&n<=1114111||S(e,"expected valid JSON character")}else s.test(i)&&S(e,"the stream contains non-printable characters");e.result+=i}}function _(e){
e.totalMergeKeys++,-1!==e.maxTotalMergeKeys&&e.totalMergeKeys>e.maxTotalMergeKeys&&S(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}
function P(t,n,s,i){e.isObject(s)||S(t,"cannot merge mappings; the provided source object is unacceptable"),_(t);const o=Object.keys(s)
;for(let e=0,a=o.length;e<a;e+=1){const a=o[e];_(t),r.call(n,a)||(v(n,a,s[a]),i[a]=!0)}}function q(e){if(Array.isArray(e)){let t="";for(let n=0;n<e.length;n++){
if(20===n||256===t.length)return t+"...";let r=e[n];if(Array.isArray(r))return null;n>0&&(t+=",");const s=256-t.length
;if(null==r)r="";else if("object"==typeof r){const e=u(r);"[object Object]"===e?r="[object Object]":"[object Uint8Array]"===e&&(r="[Binary]")}const i=String(r)
;if(i.length>s)return t+i.slice(0,s)+"...";t+=i}return t}if("object"==typeof e&&null!==e){const t=u(e);if("[object Object]"===t)return"[object Object]"
;if("[object Uint8Array]"===t)return null}return String(e)}function B(e,t,n,s,i,o,a,c,u){const l=q(i)
;if(null===l&&S(e,Array.isArray(i)?"nested arrays are not supported inside keys":"binary keys are not supported"),i=l,null===t&&(t=b()),
"tag:yaml.org,2002:merge"===s)if(Array.isArray(o)){o.length>100&&S(e,"abnormal merge sequence size");for(let r=0,s=o.length;r<s;r+=1)P(e,t,o[r],n)
}else P(e,t,o,n);else e.json||r.call(n,i)||!r.call(t,i)||(e.line=a||e.line,e.lineStart=c||e.lineStart,e.position=u||e.position,S(e,"duplicated mapping key")),
v(t,i,o),delete n[i];return t}function W(e){const t=e.input.charCodeAt(e.position);10===t?e.position++:13===t?(e.position++,
10===e.input.charCodeAt(e.position)&&e.position++):S(e,"a line break is expected"),e.line+=1,e.lineStart=e.position,e.firstTabInLine=-1}function H(e,t,n){
let r=0,s=e.input.charCodeAt(e.position);for(;0!==s;){for(;d(s);)9===s&&-1===e.firstTabInLine&&(e.firstTabInLine=e.position),s=e.input.charCodeAt(++e.position)
;if(t&&35===s)do{s=e.input.charCodeAt(++e.position)}while(10!==s&&13!==s&&0!==s);if(!l(s))break;for(W(e),s=e.input.charCodeAt(e.position),r++,
e.lineIndent=0;32===s;)e.lineIndent++,s=e.input.charCodeAt(++e.position)}return-1!==n&&0!==r&&e.lineIndent<n&&M(e,"deficient indentation"),r}function G(e){
let t=e.position,n=e.input.charCodeAt(t);return!(45!==n&&46!==n||n!==e.input.charCodeAt(t+1)||n!==e.input.charCodeAt(t+2)||(t+=3,n=e.input.charCodeAt(t),
0!==n&&!h(n)))}function Z(t,n){1===n?t.result+=" ":n>1&&(t.result+=e.repeat("\n",n-1))}function Y(e,t,n){let r,s,i,o,a,c;const u=e.kind,p=e.result
;let m=e.input.charCodeAt(e.position);if(h(m)||f(m)||35===m||38===m||42===m||33===m||124===m||62===m||39===m||34===m||37===m||64===m||96===m)return!1
;if(63===m||45===m){const t=e.input.charCodeAt(e.position+1);if(h(t)||n&&f(t))return!1}for(e.kind="scalar",e.result="",r=s=e.position,i=!1;0!==m;){if(58===m){
const t=e.input.charCodeAt(e.position+1);if(h(t)||n&&f(t))break}else if(35===m){if(h(e.input.charCodeAt(e.position-1)))break}else{
if(e.position===e.lineStart&&G(e)||n&&f(m))break;if(l(m)){if(o=e.line,a=e.lineStart,c=e.lineIndent,H(e,!1,-1),e.lineIndent>=t){i=!0,
m=e.input.charCodeAt(e.position);continue}e.position=s,e.line=o,e.lineStart=a,e.lineIndent=c;break}}i&&(F(e,r,s,!1),Z(e,e.line-o),r=s=e.position,i=!1),
d(m)||(s=e.position+1),m=e.input.charCodeAt(++e.position)}return F(e,r,s,!1),!!e.result||(e.kind=u,e.result=p,!1)}function K(e,t){
let n,r,s=e.input.charCodeAt(e.position);if(39!==s)return!1;for(e.kind="scalar",e.result="",e.position++,
n=r=e.position;0!==(s=e.input.charCodeAt(e.position));)if(39===s){if(F(e,n,e.position,!0),s=e.input.charCodeAt(++e.position),39!==s)return!0;n=e.position,
e.position++,r=e.position
}else l(s)?(F(e,n,r,!0),Z(e,H(e,!1,t)),n=r=e.position):e.position===e.lineStart&&G(e)?S(e,"unexpected end of the document within a single quoted scalar"):(e.position++,
d(s)||(r=e.position));S(e,"unexpected end of the stream within a single quoted scalar")}function V(e,t){let n,r,s,i=e.input.charCodeAt(e.position)
;if(34!==i)return!1;for(e.kind="scalar",e.result="",e.position++,n=r=e.position;0!==(i=e.input.charCodeAt(e.position));){if(34===i)return F(e,n,e.position,!0),
e.position++,!0;if(92===i){if(F(e,n,e.position,!0),i=e.input.charCodeAt(++e.position),l(i))H(e,!1,t);else if(i<256&&x[i])e.result+=$[i],
e.position++;else if((s=m(i))>0){let t=s,n=0;for(;t>0;t--)i=e.input.charCodeAt(++e.position),(s=p(i))>=0?n=(n<<4)+s:S(e,"expected hexadecimal character")
;e.result+=y(n),e.position++}else S(e,"unknown escape sequence");n=r=e.position}else l(i)?(F(e,n,r,!0),Z(e,H(e,!1,t)),
n=r=e.position):e.position===e.lineStart&&G(e)?S(e,"unexpected end of the document within a double quoted scalar"):(e.position++,d(i)||(r=e.position))}
S(e,"unexpected end of the stream within a double quoted scalar")}function J(e,t){let n,r,s,i=!0;const o=e.tag;let a;const c=e.anchor;let u,l,d,f
;const p=Object.create(null);let m,g,w,y=e.input.charCodeAt(e.position);if(91===y)u=93,f=!1,a=[];else{if(123!==y)return!1;u=125,f=!0,a=b()}
for(null!==e.anchor&&E(e,e.anchor,a),y=e.input.charCodeAt(++e.position);0!==y;){if(H(e,!0,t),y=e.input.charCodeAt(e.position),y===u)return e.position++,e.tag=o,
e.anchor=c,e.kind=f?"mapping":"sequence",e.result=a,!0
;if(i?44===y&&S(e,"expected the node content, but found ','"):S(e,"missed comma between flow collection entries"),g=m=w=null,l=d=!1,63===y){
h(e.input.charCodeAt(e.position+1))&&(l=d=!0,e.position++,H(e,!0,t))}n=e.line,r=e.lineStart,s=e.position,ie(e,t,1,!1,!0),g=e.tag,m=e.result,H(e,!0,t),
y=e.input.charCodeAt(e.position),!d&&e.line!==n||58!==y||(l=!0,y=e.input.charCodeAt(++e.position),H(e,!0,t),ie(e,t,1,!1,!0),w=e.result),
f?B(e,a,p,g,m,w,n,r,s):l?a.push(B(e,null,p,g,m,w,n,r,s)):a.push(m),H(e,!0,t),y=e.input.charCodeAt(e.position),44===y?(i=!0,
y=e.input.charCodeAt(++e.position)):i=!1}S(e,"unexpected end of the stream within a flow collection")}function Q(t,n){
let r,s,i=1,o=!1,a=!1,c=n,u=0,h=!1,f=t.input.charCodeAt(t.position);if(124===f)r=!1;else{if(62!==f)return!1;r=!0}for(t.kind="scalar",
t.result="";0!==f;)if(f=t.input.charCodeAt(++t.position),43===f||45===f)1===i?i=43===f?3:2:S(t,"repeat of a chomping mode identifier");else{
if(!((s=g(f))>=0))break
;0===s?S(t,"bad explicit indentation width of a block scalar; it cannot be less than one"):a?S(t,"repeat of an indentation width identifier"):(c=n+s-1,a=!0)}
if(d(f)){do{f=t.input.charCodeAt(++t.position)}while(d(f));if(35===f)do{f=t.input.charCodeAt(++t.position)}while(!l(f)&&0!==f)}for(;0!==f;){for(W(t),
t.lineIndent=0,f=t.input.charCodeAt(t.position);(!a||t.lineIndent<c)&&32===f;)t.lineIndent++,f=t.input.charCodeAt(++t.position)
;if(!a&&t.lineIndent>c&&(c=t.lineIndent),l(f)){u++;continue}if(a||0!==c||S(t,"missing indentation for block scalar"),t.lineIndent<c){
3===i?t.result+=e.repeat("\n",o?1+u:u):1===i&&o&&(t.result+="\n");break}r?d(f)?(h=!0,t.result+=e.repeat("\n",o?1+u:u)):h?(h=!1,
t.result+=e.repeat("\n",u+1)):0===u?o&&(t.result+=" "):t.result+=e.repeat("\n",u):t.result+=e.repeat("\n",o?1+u:u),o=!0,a=!0,u=0;const n=t.position
;for(;!l(f)&&0!==f;)f=t.input.charCodeAt(++t.position);F(t,n,t.position,!1)}return!0}function X(e,t){const n=e.tag,r=e.anchor,s=[];let i=!1
;if(-1!==e.firstTabInLine)return!1;null!==e.anchor&&E(e,e.anchor,s);let o=e.input.charCodeAt(e.position)
;for(;0!==o&&(-1!==e.firstTabInLine&&(e.position=e.firstTabInLine,S(e,"tab characters must not be used in indentation")),45===o);){
if(!h(e.input.charCodeAt(e.position+1)))break;if(i=!0,e.position++,H(e,!0,-1)&&e.lineIndent<=t){s.push(null),o=e.input.charCodeAt(e.position);continue}
const n=e.line;if(ie(e,t,3,!1,!0),s.push(e.result),H(e,!0,-1),o=e.input.charCodeAt(e.position),
(e.line===n||e.lineIndent>t)&&0!==o)S(e,"bad indentation of a sequence entry");else if(e.lineIndent<t)break}return!!i&&(e.tag=n,e.anchor=r,e.kind="sequence",
e.result=s,!0)}function ee(e,t,n){let r,s,i,o;const a=e.tag,c=e.anchor,u=b(),l=Object.create(null);let f=null,p=null,m=null,g=!1,w=!1
;if(-1!==e.firstTabInLine)return!1;null!==e.anchor&&E(e,e.anchor,u);let y=e.input.charCodeAt(e.position);for(;0!==y;){
g||-1===e.firstTabInLine||(e.position=e.firstTabInLine,S(e,"tab characters must not be used in indentation"));const b=e.input.charCodeAt(e.position+1),v=e.line
;if(63!==y&&58!==y||!h(b)){if(s=e.line,i=e.lineStart,o=e.position,!ie(e,n,2,!1,!0))break;if(e.line===v){
for(y=e.input.charCodeAt(e.position);d(y);)y=e.input.charCodeAt(++e.position);if(58===y)y=e.input.charCodeAt(++e.position),
h(y)||S(e,"a whitespace character is expected after the key-value separator within a block mapping"),g&&(B(e,u,l,f,p,null,s,i,o),f=p=m=null),w=!0,g=!1,r=!1,
f=e.tag,p=e.result;else{if(!w)return e.tag=a,e.anchor=c,!0;S(e,"can not read an implicit mapping pair; a colon is missed")}}else{if(!w)return e.tag=a,
e.anchor=c,!0;S(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}}else 63===y?(g&&(B(e,u,l,f,p,null,s,i,o),f=p=m=null),w=!0,
g=!0,r=!0):g?(g=!1,r=!0):S(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line"),e.position+=1,y=b
;if((e.line===v||e.lineIndent>t)&&(g&&(s=e.line,i=e.lineStart,o=e.position),ie(e,t,4,!0,r)&&(g?p=e.result:m=e.result),g||(B(e,u,l,f,p,m,s,i,o),f=p=m=null),
H(e,!0,-1),y=e.input.charCodeAt(e.position)),(e.line===v||e.lineIndent>t)&&0!==y)S(e,"bad indentation of a mapping entry");else if(e.lineIndent<t)break}
return g&&B(e,u,l,f,p,null,s,i,o),w&&(e.tag=a,e.anchor=c,e.kind="mapping",e.result=u),w}function te(e){let t,n,s=!1,i=!1,u=e.input.charCodeAt(e.position)
;if(33!==u)return!1;null!==e.tag&&S(e,"duplication of a tag property"),u=e.input.charCodeAt(++e.position),60===u?(s=!0,
u=e.input.charCodeAt(++e.position)):33===u?(i=!0,t="!!",u=e.input.charCodeAt(++e.position)):t="!";let l=e.position;if(s){do{u=e.input.charCodeAt(++e.position)
}while(0!==u&&62!==u)
;e.position<e.length?(n=e.input.slice(l,e.position),u=e.input.charCodeAt(++e.position)):S(e,"unexpected end of the stream within a verbatim tag")}else{
for(;0!==u&&!h(u);)33===u&&(i?S(e,"tag suffix cannot contain exclamation marks"):(t=e.input.slice(l-1,e.position+1),
a.test(t)||S(e,"named tag handle cannot contain such characters"),i=!0,l=e.position+1)),u=e.input.charCodeAt(++e.position);n=e.input.slice(l,e.position),
o.test(n)&&S(e,"tag suffix cannot contain flow indicator characters")}n&&!c.test(n)&&S(e,"tag name cannot contain such characters: "+n);try{
n=decodeURIComponent(n)}catch(t){S(e,"tag name is malformed: "+n)}
return s?e.tag=n:r.call(e.tagMap,t)?e.tag=e.tagMap[t]+n:"!"===t?e.tag="!"+n:"!!"===t?e.tag="tag:yaml.org,2002:"+n:S(e,'undeclared tag handle "'+t+'"'),!0}
function ne(e){let t=e.input.charCodeAt(e.position);if(38!==t)return!1;null!==e.anchor&&S(e,"duplication of an anchor property"),
t=e.input.charCodeAt(++e.position);const n=e.position;for(;0!==t&&!h(t)&&!f(t);)t=e.input.charCodeAt(++e.position)
;return e.position===n&&S(e,"name of an anchor node must contain at least one character"),e.anchor=e.input.slice(n,e.position),!0}function re(e){
let t=e.input.charCodeAt(e.position);if(42!==t)return!1;t=e.input.charCodeAt(++e.position);const n=e.position
;for(;0!==t&&!h(t)&&!f(t);)t=e.input.charCodeAt(++e.position);e.position===n&&S(e,"name of an alias node must contain at least one character")
;const s=e.input.slice(n,e.position);return r.call(e.anchorMap,s)||S(e,'unidentified alias "'+s+'"'),e.result=e.anchorMap[s],H(e,!0,-1),!0}function se(e,t,n,r){
const s=j(e);return T(e),O(e,t),e.tag=null,e.anchor=null,e.kind=null,e.result=null,ee(e,n,r)&&"mapping"===e.kind?(C(e),!0):(I(e),O(e,s),!1)}
function ie(e,t,n,s,i){let o,a,c,u,l,d=1,h=!1,f=!1,p=null;e.depth>=e.maxDepth&&S(e,"nesting exceeded maxDepth ("+e.maxDepth+")"),e.depth+=1,
null!==e.listener&&e.listener("open",e),e.tag=null,e.anchor=null,e.kind=null,e.result=null;const m=o=a=4===n||3===n;if(s&&H(e,!0,-1)&&(h=!0,
e.lineIndent>t?d=1:e.lineIndent===t?d=0:e.lineIndent<t&&(d=-1)),1===d)for(;;){const n=e.input.charCodeAt(e.position),r=j(e)
;if(h&&(33===n&&null!==e.tag||38===n&&null!==e.anchor))break;if(!te(e)&&!ne(e))break;null===p&&(p=r),H(e,!0,-1)?(h=!0,a=m,
e.lineIndent>t?d=1:e.lineIndent===t?d=0:e.lineIndent<t&&(d=-1)):a=!1}if(a&&(a=h||i),1===d||4===n)if(u=1===n||2===n?t:t+1,l=e.position-e.lineStart,
1===d)if(a&&(X(e,l)||ee(e,l,u))||J(e,u))f=!0;else{const t=e.input.charCodeAt(e.position)
;null!==p&&m&&!a&&124!==t&&62!==t&&se(e,p,p.position-p.lineStart,u)||o&&Q(e,u)||K(e,u)||V(e,u)?f=!0:re(e)?(f=!0,
null===e.tag&&null===e.anchor||S(e,"alias node should not have any properties")):Y(e,u,1===n)&&(f=!0,null===e.tag&&(e.tag="?")),
null!==e.anchor&&E(e,e.anchor,e.result)}else 0===d&&(f=a&&X(e,l));if(null===e.tag)null!==e.anchor&&E(e,e.anchor,e.result);else if("?"===e.tag){
null!==e.result&&"scalar"!==e.kind&&S(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')
;for(let t=0,n=e.implicitTypes.length;t<n;t+=1)if(c=e.implicitTypes[t],c.resolve(e.result)){e.result=c.construct(e.result),e.tag=c.tag,
null!==e.anchor&&E(e,e.anchor,e.result);break}}else if("!"!==e.tag){if(r.call(e.typeMap[e.kind||"fallback"],e.tag))c=e.typeMap[e.kind||"fallback"][e.tag];else{
c=null;const t=e.typeMap.multi[e.kind||"fallback"];for(let n=0,r=t.length;n<r;n+=1)if(e.tag.slice(0,t[n].tag.length)===t[n].tag){c=t[n];break}}
c||S(e,"unknown tag !<"+e.tag+">"),
null!==e.result&&c.kind!==e.kind&&S(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+c.kind+'", not "'+e.kind+'"'),
c.resolve(e.result,e.tag)?(e.result=c.construct(e.result,e.tag),
null!==e.anchor&&E(e,e.anchor,e.result)):S(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}return null!==e.listener&&e.listener("close",e),e.depth-=1,
null!==e.tag||null!==e.anchor||f}function oe(e){const t=e.position;let n,s=!1;for(e.version=null,e.checkLineBreaks=e.legacy,e.tagMap=Object.create(null),
e.anchorMap=Object.create(null);0!==(n=e.input.charCodeAt(e.position))&&(H(e,!0,-1),n=e.input.charCodeAt(e.position),!(e.lineIndent>0||37!==n));){s=!0,
n=e.input.charCodeAt(++e.position);let t=e.position;for(;0!==n&&!h(n);)n=e.input.charCodeAt(++e.position);const i=e.input.slice(t,e.position),o=[]
;for(i.length<1&&S(e,"directive name must not be less than one character in length");0!==n;){for(;d(n);)n=e.input.charCodeAt(++e.position);if(35===n){do{
n=e.input.charCodeAt(++e.position)}while(0!==n&&!l(n));break}if(l(n))break;for(t=e.position;0!==n&&!h(n);)n=e.input.charCodeAt(++e.position)
;o.push(e.input.slice(t,e.position))}0!==n&&W(e),r.call(z,i)?z[i](e,i,o):M(e,'unknown document directive "'+i+'"')}H(e,!0,-1),
0===e.lineIndent&&45===e.input.charCodeAt(e.position)&&45===e.input.charCodeAt(e.position+1)&&45===e.input.charCodeAt(e.position+2)?(e.position+=3,
H(e,!0,-1)):s&&S(e,"directives end mark is expected"),ie(e,e.lineIndent-1,4,!1,!0),H(e,!0,-1),
e.checkLineBreaks&&i.test(e.input.slice(t,e.position))&&M(e,"non-ASCII line breaks are interpreted as content"),e.documents.push(e.result),
e.position===e.lineStart&&G(e)?46===e.input.charCodeAt(e.position)&&(e.position+=3,
H(e,!0,-1)):e.position<e.length-1&&S(e,"end of the stream or a document separator is expected")}function ae(e,t){t=t||{},
0!==(e=String(e)).length&&(10!==e.charCodeAt(e.length-1)&&13!==e.charCodeAt(e.length-1)&&(e+="\n"),65279===e.charCodeAt(0)&&(e=e.slice(1)))
;const n=new k(e,t),r=e.indexOf("\0");for(-1!==r&&(n.position=r,S(n,"null byte is not allowed in input")),
n.input+="\0";32===n.input.charCodeAt(n.position);)n.lineIndent+=1,n.position+=1;for(;n.position<n.length-1;)oe(n);return n.documents}
return R.loadAll=function(e,t,n){null!==t&&"object"==typeof t&&void 0===n&&(n=t,t=null);const r=ae(e,n);if("function"!=typeof t)return r
;for(let e=0,n=r.length;e<n;e+=1)t(r[e])},R.load=function(e,n){const r=ae(e,n);if(0!==r.length){if(1===r.length)return r[0]
;throw new t("expected a single document in the stream, but found more")}},R}var X;const ee=r(function(){if(X)return z;X=1;const e=Q();function t(e,t){
return function(){throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}return z.Type=_(),
z.Schema=P(),z.FAILSAFE_SCHEMA=H(),z.JSON_SCHEMA=V(),z.CORE_SCHEMA=J(),z.load=e.load,z.loadAll=e.loadAll,z.dump={}.dump,z.YAMLException=U(),
z.safeLoad=t("safeLoad","load"),z.safeLoadAll=t("safeLoadAll","loadAll"),z.safeDump=t("safeDump","dump"),z
}()),{Type:te,Schema:ne,FAILSAFE_SCHEMA:re,JSON_SCHEMA:se,CORE_SCHEMA:ie,DEFAULT_SCHEMA:oe,load:ae,loadAll:ce,dump:ue,YAMLException:le,types:de,safeLoad:he,safeLoadAll:fe,safeDump:pe}=ee
;var me=n(6847),ge=n(8706),we=n(6706);const ye=1e4,be=32*we.pg,ve={schema:ie.extend({implicit:[new te("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:e=>"<<"===e})],explicit:["scalar","sequence","mapping"].map(e=>new te("",{kind:e,multi:!0}))}),json:!0,maxDepth:200,maxTotalMergeKeys:1e5
},xe=e=>e.replaceAll("\\'","\\uE000'"),$e=e=>e.replaceAll("\ue000","").replaceAll("\\uE000","\\"),ke=e=>e.includes("\\'")||e.split("*",ye+2).length>ye+1
;function Ae(e){const t=new Set;return(n,r)=>{if("close"===n){
if(!r.kind&&null!==r.result&&t.add(r.position).size>ye)throw new me.dz(`Cannot read ${e}: it has more than the limit of ${ye} YAML aliases.`)
;r.kind&&"string"==typeof r.result&&Object.assign(r,{result:$e(r.result)})}}}function Se(e,t){try{const n=ke(e)?Ae(t):void 0;return ce(xe(e),null,{...ve,
listener:n}).filter(e=>null!=e)}catch(e){if(!(e instanceof le))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new me.dz(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}function Me(e,t){const n=/^\s*[{[]/.test(e),r=n&&(0,ge.qF)(e)
;if(r)return[r];if(e.length>be)throw new me.dz(`Cannot read ${t}: it is not JSON, and YAML is limited to ${be/we.pg} MB.`)
;return Se(n?e.replace(/\}\s*\n\{/g,"}\n---\n{"):e,t)};t.e=Me,t.h=Se}),6847:((e,t,n)=>{"use strict";0;class InputError extends Error{
name="InputError"}function r(e){return e instanceof Error?e.message:String(e)}function s(e,t){try{return t()}catch(t){
throw t instanceof InputError?new InputError(`${e}: ${t.message}`):t}};t.MZ=s,t.bD=r,t.dz=InputError}),5391:((e,t,n)=>{"use strict";0
;var r=n(6847),s=n(8706),i=n(2923)
;const o=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/,a=600,c=[[],["template","spec"],["jobTemplate","spec","template","spec"]].flatMap(e=>["containers","initContainers"].map(t=>[...e,t])),u=100
;function l(e,t=s.at){const n=t(e,"spec");if(!n)return[];return[...c.map(e=>t(n,...e)).filter(Boolean).flatMap(e=>(0,s.gT)(e).slice(0,u)),n].map(e=>({
container:(0,s.$6)(t(e,"name")),image:(0,s.$6)(t(e,"image"))})).filter(({image:e})=>e)}function d(e){if(m(e))return e
;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026";throw new r.dz(`${(0,
i.hD)(e)} is not an image. ${t}.`)}function h(e,t){const[n,r]=[m(e),m(t)]
;return!(!n||n.repository!==r?.repository)&&(r.digest?n.digest===r.digest:(n.tag??(n.digest?void 0:"latest"))===(r.tag??"latest"))}function f(e,t){
const n=m(e)?.repository;return void 0!==n&&n===m(t)?.repository}function p(e,t){if(e===t)return!0;const[n,r]=[m(e),m(t)]
;return!n||!r||n.repository.split("/").at(-1)===r.repository.split("/").at(-1)&&(r.digest?n.digest===r.digest:void 0!==n.digest&&!n.tag||(n.tag??"latest")===(r.tag??"latest"))
}function m(e){const[,t,n,r]=(e.length<=a?o.exec(e):null)??[];if(void 0===t)return;return{
repository:t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,""),tag:n,digest:r}};t.$E=l,t.cd=d,t.hw=p,t.iI=f,t.ib=h}),8706:((e,t,n)=>{"use strict"
;function r(e){return"object"==typeof e&&null!==e&&!Array.isArray(e)}function s(e){try{return JSON.parse(e)}catch{return}}0;const i=(e,t)=>r(e)&&Object.hasOwn(e,t)?e[t]:void 0,o=(e,...t)=>t.reduce(i,e)
;function a(e,...t){const n=t.reduce(i,e);return"string"==typeof n?n:""}function c(e,...t){const n=t.reduce(i,e)
;return"number"==typeof n?n:"string"==typeof n&&/^-?\d{1,15}$/.test(n)?Number(n):void 0}function u(e,...t){const n=t.reduce(i,e);return Array.isArray(n)?n:[]}
const l=(e,...t)=>u(e,...t).filter(e=>"string"==typeof e);function d(e,...t){const n=t.reduce(i,e);return r(n)?n:{}}function h(e){
return"object"==typeof e&&null!==e?Object.values(e):[]}function f(e){const t=[],n=[e];for(;n.length>0;){const e=n.pop();t.push(e)
;for(const t of h(e).toReversed())n.push(t)}return t};t.$5=d,t.$6=a,t.Ce=r,t.LU=h,t.at=o,t.gO=f,t.gT=u,t.i1=l,t.qF=s,t.tk=c}),533:((e,t,n)=>{"use strict";0
;const r=e=>e?e.ip||e.hostname:"",s="it did not heal within failure-grace";function i({type:e}){return"object"===e||"release"===e||"path"===e||"probe"===e};t.GI=r,t.SL=i,t.Z_=s}),
8871:((e,t,n)=>{"use strict";0
;const r=4,s="secret|token|password|passphrase|(?:access|account|api|secret|private|storage)[-_]?key",i=new RegExp(`(?:${s})$`,"i"),o=new RegExp(String.raw`(?:${s}|auth|key-data)["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'?([^\s;&,']+))`,"gi"),a=/:\/\/[^\s:/@]*:([^\s/@]+)@/g,c=/^[-"'{}[\] ]*([A-Z]?[a-z]+|[A-Z]+|[\d.]+)?["'{}[\]:, ]*$/
;function u(e,t=[]){return[...t.flatMap((e,n)=>{const[,r,s=t[n+1]]=/^(--[\w-]+)(?:=(.*))?$/s.exec(e)??[];return r&&!s?.startsWith("--")?[[r,s]]:[]
}),...Object.entries(e)].flatMap(([e,t])=>t&&i.test(e)?t:[])}function l(e){
const t=[...e.matchAll(o),...e.matchAll(a)].map(([,e,t=""])=>void 0===e?t:e.replace(/\\(.)/g,(e,t)=>"n"===t?"\n":t)),n=[e,...t].flatMap(e=>e.split(/[\r\n]/)).map(e=>e.trim())
;return[...new Set(n)].filter(e=>e.length>=r&&!/^-----[A-Z ]+-----$/.test(e))}function d(e){return l(e).filter(e=>e.length>=16||e.length>=6&&!c.test(e))}
class Redactor{#_=new Map;constructor(e=[]){for(const t of e)this.add(t)}add(e){const t=e.slice(0,r);this.#_.set(t,(this.#_.get(t)??new Set).add(e))}redact(e){
if(0===this.#_.size)return e;let[t,n,s]=["",0,e.indexOf("\u2026")];for(let i=0;i+r<=e.length;i++){const o=this.#_.get(e.slice(i,i+r));if(!o)continue
;s>=0&&s<=i&&(s=e.indexOf("\u2026",i+1));const a=e.slice(i,Math.max(i,s));let c=0
;for(const t of o)c=Math.max(c,e.startsWith(t,i)?t.length:t.startsWith(a)?a.length:0);0!==c&&(i>=n&&(t+=`${e.slice(n,i)}***`),n=Math.max(n,i+c))}
return t+e.slice(n)}};t.CI=l,t.JF=d,t.o0=u,t.pO=Redactor}),5727:((e,t,n)=>{"use strict";0;const r={http:80,https:443
},s=e=>e.trim().toLowerCase().replace(/\.$/,"");function i(e){
return e.length<=253&&e.split(".").every(e=>/^(?!-)[a-z\d_-]{1,63}(?<!-)$/.test(e))&&!/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(e)}
const o=e=>e.replace(/^[^.]+/,"*"),a=(e,t)=>e===t||e===o(t);function c({host:e,scheme:t,ports:[n]}){
if("tcp"!==t&&void 0!==n&&i(e))return`${t}://${e}${n===r[t]?"":`:${n}`}`};t.Gz=o,t.J2=r,t.hU=a,t.rM=i,t.rQ=s,t.rs=c}),3081:((e,t,n)=>{"use strict";0
;const r=e=>"set"===e.type?!0===e.isAll:!["object","path","site"].includes(e.type),s=["true","dns","direct","proxied","false"];t.K=s,t.W=r}),2923:((e,t,n)=>{"use strict"
;0;var r=n(8232);const s=500;function i(e){
const t=e.replace(/\s+/g," ").trim();return t.length>s?`${t.slice(0,s)}\u2026`:t}function o(e,t){return`${e} ${t}${1===e?"":"s"}`}
const a=e=>e.replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`);function c(...e){return e.filter(Boolean).join(": ")}
const u=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`,l=120;function d(e,t=l){return(e.length>t?`${e.slice(0,t)}\u2026`:e).replace(/\s+/g," ")}
const h=e=>`"${d(e.replace(/^(https?:\/\/)[^/?]*@/i,"$1\u2026@").replace(/^(https?:\/\/[^?]*\?).+/is,"$1\u2026"))}"`;function f(e,t){const n=g(e,t)
;return n?` Did you mean ${n}?`:""}const p=e=>e.split("").sort().join("");function m(e,t){const n=(0,r.Io)(e,t);return 2===n&&p(e)===p(t)?1:n}function g(e,t){
const n=e.toLowerCase();let r,s=Math.max(2,Math.floor(n.length/3))+1;for(const e of t){const t=m(n,e.toLowerCase());t<s&&t<n.length&&([r,s]=[e,t])}return r}
function w(e){return/[.!?\u2026]$/.test(e)?e:`${e}.`};t.HM=c,t.TL=u,t.TN=i,t.au=f,t.em=w,t.hD=h,t.hS=o,t.kW=a,t.ml=d,t.pA=g}),9470:((e,t,n)=>{"use strict";0;const r="1.1.0";t.x=r}),4404:((e,t,n)=>{"use strict";n.d(t,{
N4:()=>M,z3:()=>$,V4:()=>b,pq:()=>A,_o:()=>x,uH:()=>v,Pq:()=>y,Oh:()=>S,z:()=>g,$e:()=>k});var r=n(857);function s(e){
return null==e?"":"string"==typeof e||e instanceof String?e:JSON.stringify(e)}function i(e){return Object.keys(e).length?{title:e.title,file:e.file,
line:e.startLine,endLine:e.endLine,col:e.startColumn,endColumn:e.endColumn}:{}}function o(e,t,n){const s=new Command(e,t,n)
;process.stdout.write(s.toString()+r.EOL)}function a(e,t=""){o(e,{},t)}class Command{constructor(e,t,n){e||(e="missing.command"),this.command=e,
this.properties=t,this.message=n}toString(){let e="::"+this.command;if(this.properties&&Object.keys(this.properties).length>0){e+=" ";let t=!0
;for(const n in this.properties)if(this.properties.hasOwnProperty(n)){const r=this.properties[n];r&&(t?t=!1:e+=",",e+=`${n}=${u(r)}`)}}
return e+=`::${c(this.message)}`,e}}function c(e){return s(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function u(e){
return s(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}var l=n(9896);function d(e,t){
const n=process.env[`GITHUB_${e}`];if(!n)throw new Error(`Unable to find environment variable for file command ${e}`)
;if(!l.existsSync(n))throw new Error(`Missing file at path: ${n}`);l.appendFileSync(n,`${s(t)}${r.EOL}`,{encoding:"utf8"})}function h(e,t){
const n=`ghadelimiter_${process.getBuiltinModule("crypto").randomUUID()}`,i=s(t)
;if(e.includes(n))throw new Error(`Unexpected input: name should not contain the delimiter "${n}"`)
;if(i.includes(n))throw new Error(`Unexpected input: value should not contain the delimiter "${n}"`);return`${e}<<${n}${r.EOL}${i}${r.EOL}${n}`}n(6928)
;var f=function(e,t,n,r){function s(e){return e instanceof n?e:new n(function(t){t(e)})}return new(n||(n=Promise))(function(n,i){function o(e){try{c(r.next(e))
}catch(e){i(e)}}function a(e){try{c(r.throw(e))}catch(e){i(e)}}function c(e){e.done?n(e.value):s(e.value).then(o,a)}c((r=r.apply(e,t||[])).next())})}
;const p="GITHUB_STEP_SUMMARY";const m=new class Summary{constructor(){this._buffer=""}filePath(){return f(this,void 0,void 0,function*(){
if(this._filePath)return this._filePath;const e=process.env[p]
;if(!e)throw new Error(`Unable to find environment variable for $${p}. Check if your runtime environment supports job summaries.`);try{yield(0,
l.accessSync)(e,l.constants.R_OK|l.constants.W_OK)}catch(t){
throw new Error(`Unable to access summary file: '${e}'. Check if the file has correct read/write permissions.`)}return this._filePath=e,this._filePath})}
wrap(e,t,n={}){const r=Object.entries(n).map(([e,t])=>` ${e}="${t}"`).join("");return t?`<${e}${r}>${t}</${e}>`:`<${e}${r}>`}write(e){
return f(this,void 0,void 0,function*(){const t=!!(null==e?void 0:e.overwrite),n=yield this.filePath(),r=t?l.writeFileSync:l.appendFileSync
;return yield r(n,this._buffer,{encoding:"utf8"}),this.emptyBuffer()})}clear(){return f(this,void 0,void 0,function*(){return this.emptyBuffer().write({
overwrite:!0})})}stringify(){return this._buffer}isEmptyBuffer(){return 0===this._buffer.length}emptyBuffer(){return this._buffer="",this}addRaw(e,t=!1){
return this._buffer+=e,t?this.addEOL():this}addEOL(){return this.addRaw(r.EOL)}addCodeBlock(e,t){const n=Object.assign({},t&&{lang:t
}),r=this.wrap("pre",this.wrap("code",e),n);return this.addRaw(r).addEOL()}addList(e,t=!1){
const n=t?"ol":"ul",r=e.map(e=>this.wrap("li",e)).join(""),s=this.wrap(n,r);return this.addRaw(s).addEOL()}addTable(e){const t=e.map(e=>{const t=e.map(e=>{
if("string"==typeof e)return this.wrap("td",e);const{header:t,data:n,colspan:r,rowspan:s}=e,i=t?"th":"td",o=Object.assign(Object.assign({},r&&{colspan:r}),s&&{
rowspan:s});return this.wrap(i,n,o)}).join("");return this.wrap("tr",t)}).join(""),n=this.wrap("table",t);return this.addRaw(n).addEOL()}addDetails(e,t){
const n=this.wrap("details",this.wrap("summary",e)+t);return this.addRaw(n).addEOL()}addImage(e,t,n){
const{width:r,height:s}=n||{},i=Object.assign(Object.assign({},r&&{width:r}),s&&{height:s}),o=this.wrap("img",null,Object.assign({src:e,alt:t},i))
;return this.addRaw(o).addEOL()}addHeading(e,t){const n=`h${t}`,r=["h1","h2","h3","h4","h5","h6"].includes(n)?n:"h1",s=this.wrap(r,e)
;return this.addRaw(s).addEOL()}addSeparator(){const e=this.wrap("hr",null);return this.addRaw(e).addEOL()}addBreak(){const e=this.wrap("br",null)
;return this.addRaw(e).addEOL()}addQuote(e,t){const n=Object.assign({},t&&{cite:t}),r=this.wrap("blockquote",e,n);return this.addRaw(r).addEOL()}addLink(e,t){
const n=this.wrap("a",e,{href:t});return this.addRaw(n).addEOL()}},g=m;var w;function y(e){o("add-mask",{},e)}function b(e,t){
const n=process.env[`INPUT_${e.replace(/ /g,"_").toUpperCase()}`]||"";if(t&&t.required&&!n)throw new Error(`Input required and not supplied: ${e}`)
;return t&&!1===t.trimWhitespace?n:n.trim()}function v(e,t){if(process.env.GITHUB_OUTPUT||"")return d("OUTPUT",h(e,t));process.stdout.write(r.EOL),
o("set-output",{name:e},s(t))}function x(){return"1"===process.env.RUNNER_DEBUG}function $(e,t={}){o("error",i(t),e instanceof Error?e.toString():e)}
function k(e,t={}){o("warning",i(t),e instanceof Error?e.toString():e)}function A(e){process.stdout.write(e+r.EOL)}function S(e){a("group",e)}function M(){
a("endgroup")}!function(e){e[e.Success=0]="Success",e[e.Failure=1]="Failure"}(w||(w={}))}),1400:((e,t,n)=>{"use strict";0;var r=n(6847),s=n(8706);const i=2e6,o=4e6,a=500,c=2,u=400,l=1e4,d=4,h=.5,f=10,p=1e3;let m,g,w={label:"",steps:0,characters:0,
ms:0};class Budget{#P=p;#q=1e3*process.uptime();meter(e){const t=.25*(1e3*process.uptime()-this.#q);this.#P=Math.min(p,Math.max(0,this.#P)+t),m={
reserveMs:this.#P,spentMs:0};try{return e()}finally{this.#P-=Math.max(0,m.spentMs-h-(m.sizeMs??0)),this.#q=1e3*process.uptime(),m=void 0}}}function y(e,t,n){
const i=`${(0,s.$6)(t,"kind")} ${(0,s.$6)(t,"metadata","name")}`.trim();w={label:i?`${i}: ${e}`:e,steps:0,characters:0,ms:0};const o=n();if(b(0),!m)return o
;if(m.spentMs+=Math.max(w.ms,w.steps/l),m.spentMs<=h)return o;if(m.sizeMs??=(0,s.gO)(t).reduce((e,t)=>e+v(t),0)*f/l,m.spentMs<=h+m.sizeMs+m.reserveMs)return o
;throw new r.dz(`${w.label} is too costly for so many objects or changes: the run's expressions have used up their reserve of ${p} ms. Simplify it.`)}
function b(e,t=0){if(w.steps+=e,w.characters+=t,w.steps<=i&&w.characters<=o)return;const n=w.steps>i?`${i} values`:`${o} characters`
;throw new r.dz(`${w.label} needs more than the limit of ${n} on one object. Simplify it.`)}const v=e=>1+("string"==typeof e?e.length/32:0);function x(e){
for(const t=[e];t.length>0;){const e=t.pop()
;if("string"==typeof e)b(v(e),e.length);else if(e instanceof Uint8Array)b(d,e.length);else if("object"==typeof e&&null!==e){
const n=Array.isArray(e)?e:(e instanceof Map?[...e]:Object.entries(e)).flat();b(d+n.length);for(const e of n)t.push(e)}}return e}function $(e){
const{user:t,system:n}=process.cpuUsage(e);return(t+n)/1e3}function k(e){const t=process.getBuiltinModule("node:vm"),{script:n,context:i}=g??={
script:new t.Script("work()"),context:t.createContext()},{label:o,steps:l,characters:d}=w;i.work=()=>{w={label:o,steps:l,characters:d,ms:0}
;const[t,n]=[1e3*process.uptime(),process.cpuUsage()],r=e(),s=1e3*process.uptime()-t;return w.ms+=s>h/10?Math.min(s,$(n)):s,r};try{for(let[e,t]=[0,a];e<c;){
const r=process.cpuUsage();try{return n.runInContext(i,{timeout:t,displayErrors:!1})}catch(e){if("ERR_SCRIPT_EXECUTION_TIMEOUT"!==(0,s.$6)(e,"code"))throw e}
$(r)>=u?e++:t*=2}}finally{i.work=void 0}
throw new r.dz(`${o} takes more than the limit of ${a} ms on one object. Nest fewer loops, or simplify its regular expression.`)};t.Rb=v,t.Rf=b,t._3=y,t.__=Budget,t.aC=x,t.ay=k}),2730:((e,t,n)=>{"use strict"
;0;var r=n(6847),s=n(5727),i=n(3081),o=n(2923);function a(e,t){const n=i.K.find(t=>t===e.toLowerCase())
;if(n)return n;throw new r.dz(`${t} is one of ${i.K.join(", ")}, not ${(0,o.hD)(e)}.${(0,o.au)(e,i.K)}`)}
const c=e=>e.flatMap(e=>e.split(/[\s,]+/)).filter(Boolean);function u(e){const t=/[/:@?#*\\]/.test(e)?"":(0,s.rQ)(URL.parse(`https://${e}`)?.hostname??"")
;if((0,s.rM)(t))return t;throw new r.dz("Give a DNS name alone, such as shop.example.com, with no scheme, port, path or wildcard.")}function l(e){
if(/^[1-5](?:\d\d|xx)$/i.test(e))return e.toLowerCase();throw new r.dz(`${(0,o.hD)(e)} is not an HTTP status. Write a list like 200,204 or 2xx.`)}function d(e){
if(e.startsWith("/"))return e;throw new r.dz("A path starts with /, as in /healthz. For a whole URL, use --url on a line of its own.")}function h(e){
if(Object.values(e).every(e=>0===e.length))return;const t=(e,t,n)=>(0,r.MZ)(e,()=>{const e=c(t);if(t.length>0&&0===e.length)throw new r.dz("The list is empty.")
;return[...new Set(e.map(n))]}),[n]=e.mode.map(e=>a(e.trim(),"--probe")),s={mode:n??"true",origin:n?"mode":"flags",hosts:t("--probe-host",e.hosts,u),
path:e.path.map(e=>(0,r.MZ)("--probe-path",()=>d(e.trim())))[0],statuses:t("--expect-status",e.statuses,l),texts:e.texts}
;if(("dns"===n||"false"===n)&&(f(s)||"false"===n&&s.hosts.length>0))throw new r.dz(`--probe=${n} sends no request, so the line's other probe flags would have no effect.`)
;return s}const f=({path:e,statuses:t,texts:n})=>void 0!==e||t.length+n.length>0;function p(e){
const t=/^https?:\/\/\S+$/i.test(e.trim())?URL.parse(e.trim()):null;if(!t)throw new r.dz("--url is not a URL. Write it like https://shop.example.com/healthz.")
;if(t.username||t.password)throw new r.dz("--url cannot hold a credential: a probe sends none.");return{type:"site",url:t.origin+t.pathname+t.search}}
function m(e,t){const{probe:n}=e;return"false"===t||"mode"===n?.origin||n&&"dns"===t&&f(n)?e:{...e,probe:{origin:"input",hosts:[],statuses:[],texts:[],...n,
mode:t}}};t.$_=m,t.Dl=p,t.Ek=a,t.gg=f,t.u5=h}),2340:((e,t,n)=>{"use strict";0;var r=n(6847),s=n(2923)
;const i=1e4,o=65536;function a(e,t){if(e>o)throw new r.dz(`${t}: The line is longer than the limit of ${o} characters.`)}function c(e,t){
const n=e.trimEnd().split(/\r\n?|\n/,i+1).map(e=>e.trimEnd());if(n.length>i)throw new r.dz(`${t} has more than the limit of ${i} lines.`);let s=0
;for(const[e,r]of n.entries())a(s+r.length,`${t}, line ${e+1}`),s=r.endsWith("\\")?s+r.length:0;return n}function u(e){
const t=e.trim(),[n,r]=[t.charAt(0),t.slice(1,-1)]
;return t.length<2||!"\"'".includes(n)||!t.endsWith(n)?t:"'"===n?r.includes(n)?t:r.trim():r.replace(/\\./g,"").includes(n)?t:r.replace(/\\(["\\$])/g,"$1").trim()
}function l(e,t){let n=0,r="";for(let s=t;s<e.length&&"\n"!==e[s];s++){const t=e.charAt(s)
;if("\\"===t&&"\n"!==e[s+1])s++;else if(r)r=t===r?"":r;else if('"'===t||"'"===t)r=t;else if("{"===t)n++;else if("}"===t&&0===--n)return s+1}return-1}
const d=/\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/;function h(e){const t=d.exec(e)?.[0];if(t)throw new r.dz(`${(0,
s.hD)(t)} was not expanded, since no shell reads this text. Write the value itself, or in a workflow \${{ env.NAME }}.`)}
const f=/(?:^|[=<>([{,.]\s*)(['"]?[\u2018-\u201f\xab\xbb])|["'][^"']*([\u2018-\u201f])$/;function p(e){
const[,t,n]=f.exec(e.replace(/"[^"]*"|'[^']*'/g,"_"))??[],s=(t??n)?.at(-1);if(s)throw new r.dz(`${s} is a typographic quote. Type it again as " or '.`)}
function m(e){const t=`${e.join("\n")}\n`,n=[];for(let e=0,s=1;e<t.length;){const i=[];try{const r=w(t,e,i);i.length>0&&n.push({number:s,words:i}),
s+=t.slice(e,r).split("\n").length,e=r+1}catch(e){if(e instanceof r.dz)return[...n,{number:s,words:i,fault:e}];throw e}}return n}
const g=new RegExp([/[^\S\n]+|\\[^]/,/'[^'\n]*(?:(?<=\\)\n[^'\n]*)*'/,/"[^\\"\n]*(?:\\[^][^\\"\n]*)*"/,/[^\s\\'"{$`&|;<>]+|[`&|;<>]{1,2}/,d,/./].map(({source:e})=>e).join("|"),"y")
;function w(e,t,n){let r=t;for(let t=!1;r<e.length&&"\n"!==e[r];){if(!t&&"#"===e[r])return e.indexOf("\n",r);g.lastIndex=r
;const s="{"===e[r]?y(e,r):g.exec(e)?.[0]??"";if(r+=s.length,"\\\n"===s)continue;const i=!s.trim();if(!i){const e=v(s);n.push(t?`${n.pop()??""}${e}`:e)}t=!i}
return r}function y(e,t){const n=l(e,t);if(n<0)throw new r.dz('A "{", or a quote inside it, is not closed on its line.');return e.slice(t,n)}function b(e){
return/[<>]/.test(e)?"Remove the redirection":"||"===e?"Remove it and what follows; to go on after a failure, give the step continue-on-error":e.startsWith("|")?"Remove the pipe and what follows":"Give each target a line of its own"
}function v(e){if(/^['"]$/.test(e))throw new r.dz(`A quote (${e}) is not closed. To go on in the next line, end this one with \\.`)
;if(/^[`&|;<>]/.test(e))throw new r.dz(`${(0,
s.hD)(e)} needs a shell, and none reads this text. ${b(e)}. If it is part of an expression, put quotes around that.`);if(e.startsWith("\\"))return e.slice(1)
;if(e.startsWith("'"))return e.slice(1,-1).replaceAll("\\\n","");const t=e.startsWith('"');return h(t?e.replace(/\\[^]/g,"\\"):e),
t?e.slice(1,-1).replace(/\\(?:\n|(["\\$`]))/g,"$1"):e};t.$Y=p,t.Nv=a,t.TZ=d,t._n=u,t.uz=m,t.v$=h,t.vc=c,t.xH=l}),4670:((e,t,n)=>{"use strict";0;var r=n(5727),s=n(3118);function i(e){const t=new Map
;for(const{state:n,probe:r}of e.toSorted(s.d0)){if(!r)continue;const e=t.get(r.host);if(!e||e.probe.skipped){t.set(r.host,{state:n,probe:r});continue}
const{dns:s=r.dns,tls:i=r.tls,http:o=r.http,expires:a=r.expires}=e.probe;e.probe={...e.probe,dns:s,tls:i,http:o,expires:a}}return t}function o(e){
const t=i(e),n=(0,s.dM)(e.filter(e=>e.certificate)).flatMap(e=>e.certificate?.domains.map(t=>({...t,row:e}))??[]),o=new Set(n.map(({domain:e})=>(0,
r.rQ)(e))),a=n.filter(({domain:e})=>e.startsWith("*"));return[...n.map(e=>{const n=t.get((0,r.rQ)(e.domain)),s="ready"===e.state?n?.state??e.state:e.state
;return{domain:e.domain,state:s,issued:e,probe:n?.probe}}),...[...t].flatMap(([e,t])=>o.has(e)?[]:{domain:e,...t,issued:a.find(t=>(0,r.hU)(t.domain,e))})]};t.j=o}),
3118:((e,t,n)=>{"use strict";0;var r=n(533),s=n(7764)
;function i({type:e,kind:t,namespace:n,name:r,cluster:i}){const o="set"===e&&n?`${r} in ${n}`:[n,r].filter(Boolean).join("/");return(0,
s.MZ)(`${t} ${o}${i?` (${i})`:""}`,400)}function o(e){return"ready"!==e.state&&!e.heldByMembers}function a(e){const t=e.findings.filter(({recent:e})=>!e)
;return e.recent&&e.lack?{...e,findings:t,reason:e.lack,hasRemedy:!1}:{...e,findings:t}}const c=["failed","pending","ready"];function u(e,t){
return c.indexOf(e.state)-c.indexOf(t.state)}function l(e){if("ready"===e.state)return 0;if(e.heldByMembers)return"failed"===e.state?2:1
;const t="failed"===e.state?9:e.overdue?6:3;return e.findings.some(({cause:t,key:n})=>t!==e.reason||n===e.causeKey)?t+(e.relay?1:2):t}function d(e){
return e.toSorted((e,t)=>l(t)-l(e))}function h(e){return d(e.filter(o))}function f(e){return e.filter(e=>(0,r.SL)(e)||o(e))}function p(e){
return[...new Map(e.map(e=>[[e.cluster,e.group,e.kind,e.namespace,e.name].join("/"),e])).values()]}const m=({cluster:e=""},{key:t})=>`${e} ${t}`;function g(e){
if(e.causeKey)return[e.cluster,e.kind,e.causeKey].join(" ");return void 0!==e.parent&&0===e.findings.length?`members of ${e.parent} ${e.reason}`:String(e.id)}
function w(e){const t=new Map;for(const n of h(e)){const e=g(n),r=t.get(e);r?r.alike++:t.set(e,{row:n,alike:0})}const n=new Set
;return[...t.values()].map(({row:e,alike:t})=>{const r=e.findings.filter(t=>!n.has(m(e,t)));for(const t of r)n.add(m(e,t));return{row:{...e,findings:r},alike:t,
isEcho:0===r.length&&e.findings.length>0}})};t.Gg=i,t.I1=a,t.Sm=o,t.d0=u,t.dM=p,t.on=w,t.td=d,t.xM=f,t.y8=m}),7764:((e,t,n)=>{"use strict";0
;const r=/[\0-\t\v-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]/gu,s=/##(\w*)\[/g,i=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`
;function o(e,t){return e.length<=t?e:`${e.slice(0,t-1).replace(/[\ud800-\udfff]$/u,"")}\u2026`}
const a=/ \((?:[A-Z][a-z]+){2,}(?:, (?:[A-Z][a-z]+){2,})*\)/g,c=/(?<=sha256:[\da-f]{7})[\da-f]{57}/g;function u(e,t){
const n=e.length<=t?-1:e.lastIndexOf(" ",t-2);return n>t/2?`${e.slice(0,n)} \u2026`:o(e,t)}function l(e,t){
const n=e.length<=t?e:e.replace(a,"").replace(c,"\u2026");if(n.length<=t)return n;const r=n.slice(-Math.floor(.4*t)).replace(/^\S*(?= )|^[\ud800-\udfff]/u,"")
;return u(n,t-r.length)+r}function d(e){return e.replace(/[\t\r\n]/g," ").replace(r,i).replace(s,"## $1[").replace(/^(\s*):(?=:)/,"$1: ")}function h(e){
return e.split(/\r\n|[\r\n]/).map(d)}function f(e,t=1e3){return o(d(e.replace(/\s+/g," ").trim()),t)}function p(e,t){
return JSON.stringify(e,void 0,t).replace(r,i).replace(s,"##$1\\u005b")}function m(e,t=1){if(e<9950)return`${(Math.max(0,e)/1e3).toFixed(t)}s`
;const n=Math.round(e/1e3);if(n<60)return`${n}s`;const r=Math.floor(n/60),s=(e,t)=>e?String(e).padStart(2,"0")+t:""
;return r<60?`${r}m${s(n%60,"s")}`:`${Math.floor(r/60)}h${s(r%60,"m")}`};t.$Q=o,t.CS=u,t.MZ=f,t.RU=p,t.h0=d,t.pY=l,t.wL=m,t.y1=h}),2322:((e,t,n)=>{"use strict";0;var r=n(533),s=n(2923),i=n(3118),o=n(7764);const a=140,c={ready:"Ready",failed:"Failed",timeout:"Timed out",error:"Error",
cancelled:"Cancelled"};function u({outcome:e,elapsedMs:t,resources:n}){const r=`${c[e]} after ${(0,o.wL)(t)}`,a=(0,i.xM)(n),u=(0,
s.hS)(a.length,"resource"),l=a.filter(e=>"ready"!==e.state).length
;return"ready"===e&&a.length>0?`${r}: ${u}`:0===l||"error"===e?r:`${r}: ${l} of ${u} not ready`}function l({reason:e,findings:[t]}){
const n=t?.path.at(t.isFleeting?-2:-1),r=(0,o.pY)((0,o.MZ)(t?.text??e),a);return n?`${(0,o.MZ)(`${n.kind} ${n.name}`)}: ${r}`:r}function d(e){const t=(0,
i.on)(e.resources)[0]?.row,n=t&&`${(0,i.Gg)(t)}: ${l(t)}`,r=e.error?(0,o.MZ)(e.error.split("\n",1).join(),a):n;return[u(e),r].filter(Boolean).join(". ")}
const h=e=>e>0?` and ${e} more like it`:"";function f({reason:e,causeKey:t,unhealed:n},{cause:s,key:i}){
return e.includes(s)?e:i===t?`${s}${n?`; ${r.Z_}`:""}`:void 0}function p(e,t=0){const[n]=e.findings,r=n&&f(e,n),a=[`${(0,i.Gg)(e)}${h(t)}: ${(0,
o.MZ)(r??e.reason)}`];if(n&&!r&&a.push(`Cause: ${(0,o.MZ)(n.cause)}`),n?.nextStep)return`${a.map(s.em).join(" ")} Next: ${(0,o.MZ)(n.nextStep)}`
;const c=a.pop()??"";return[...a.map(s.em),e.command&&c.endsWith(e.command)?c:(0,s.em)(c)].join(" ")}function m({resources:e}){return(0,
i.on)(e).slice(1).filter(({row:e,isEcho:t})=>!t&&("failed"===e.state||e.overdue)).map(({row:e,alike:t})=>p(e,t))}function g(e){if(e.error)return(0,
o.MZ)(e.error,4e3);const[t]=(0,i.on)(e.resources);return`${u(e)}.${t?` ${p(t.row,t.alike)}`:""}`}function w(e){return e.error?(0,o.y1)(e.error).join("\n"):g(e)}
function y({namespace:e,pod:t,container:n,previous:r}){return(0,o.MZ)(`Log of container ${n} in pod ${e}/${t}${r?" (previous run)":""}`)}function b(e){
return e.lines.map(e=>`  | ${(0,o.h0)(e)}`)};t.Ds=w,t.Pk=d,t.XW=g,t.ex=m,t.fJ=f,t.gD=u,t.kr=y,t.lG=b,t.un=h}),8525:((e,t,n)=>{"use strict";0;const r={
files:async()=>(await Promise.all([n.e(320),n.e(567)]).then(n.bind(n,567))).loadFiles,
kustomization:async()=>(await n.e(310).then(n.bind(n,1310))).loadKustomization,
stack:async()=>(await Promise.all([n.e(320),n.e(184)]).then(n.bind(n,5184))).loadStack},s=e=>e.type in r;async function i(e,t){return(await r[e.type]())(e,t)};t._=s,t.s=i}),
624:((e,t,n)=>{"use strict";0;class Fault extends Error{name="Fault";type;retryAfterMs;constructor(e,t,n=0){super(t),this.type=e,
this.retryAfterMs=n}};t.v=Fault}),9602:((e,t,n)=>{"use strict";0;const r=2**31-1;function s(e,t){return new Promise(n=>{const s=()=>{
clearTimeout(i),t.removeEventListener("abort",s),n()},i=setTimeout(s,t.aborted?0:Math.min(e,r));t.addEventListener("abort",s)})}function i(e,t){
return Math.min(100*2**(e-1),t)*(.5+Math.random()/2)};t.Mv=r,t.jo=i,t.v7=s}),9636:((e,t,n)=>{"use strict";0
;var r=n(6847),s=n(624),i=n(9602);const o=8e3,a="*";class Remote{pollIntervalMs;readings=new Set;wake=()=>{};holding=!1;reached=!1;constructor(e){
this.pollIntervalMs=e}stop(){for(const e of this.readings)e.stop()}}class Reading{remote;readFrom=-1/0;readUntil=-1/0;snapshot=-1/0;newestChange;size=0
;failedFrom=-1/0;fault;faultSince=0;failures=0;uses={required:0,consulted:0,background:0};unusedSince=1e3*process.uptime();#B=new Map;#W=new AbortController
;#H=-1/0;#G=!1;#Z=!1;#Y;constructor(e){this.remote=e}isLive=!1;isPaced=!1;keepUp(e){return(0,i.v7)(this.remote.pollIntervalMs,e)}get loaded(){
return this.readUntil>-1/0}get inOutage(){return void 0!==this.fault&&!["forbidden","backend","fatal"].includes(this.fault.type)}get used(){
return this.#B.size>0}subscribe(e,t){const n=this.#B.get(e);n?n.add(t):this.#B.set(e,new Set([t])),this.uses[t.need]++}unsubscribe(e,t){const n=this.#B.get(e)
;n?.delete(t)&&(this.uses[t.need]--,0===n.size&&this.#B.delete(e),this.used||(this.unusedSince=1e3*process.uptime()))}noteChange(e,t=1e3*process.uptime()){
const n=this.newestChange??{version:e,seenAt:t};this.newestChange={version:Math.max(e,n.version),seenAt:Math.max(t,n.seenAt)}}publish(e,t,n){
for(const r of this.#B.get(e)??[])r.notify(t,n)}publishAll(){for(const e of this.#B.keys())this.publish(e)}start(){return this.remote.readings.add(this),
this.#K(),this}refresh(e){this.#H<e&&this.#V()}follow(e){this.#Z=e,e&&this.#Y?.()}get isResting(){return void 0!==this.#Y}async rest(e){
return this.#Z||e.aborted||await new Promise(e=>this.#Y=e),this.#Y=void 0,!e.aborted}stop(){this.#G=!0,this.#V()}#V(){this.#W.abort(),this.#Y?.()}async#K(){
let e=o,t=0;for(;!this.#G;){this.#W=new AbortController,this.#H=1e3*process.uptime();const{signal:n}=this.#W,a=Math.min(e*(t%2==1?t+1:1),32e3);try{
await this.read({signal:n,idleMs:a,doubtMs:a>e?e:void 0}),t>0&&(e=Math.max(o,1.5*(1e3*process.uptime()-this.#H))),t=0,this.#J(),
await this.rest(n)&&await this.keepUp(n),await this.rest(n)}catch(o){if(n.aborted)continue;const c=o instanceof s.v?o:new s.v("fatal",(0,r.bD)(o))
;1e3*process.uptime()-this.#H>=Math.min(a,e)-2&&t++,this.#Q(c),await(0,i.v7)(this.retryDelayMs(this.failures,c),n)}}}retryDelayMs(e,t){
"unreachable"===t.type&&this.remote.dropIdleSockets();const n="forbidden"===t.type&&0===this.uses.required;return Math.min(t.retryAfterMs,3e4)+(0,
i.jo)(n?1/0:e,n?8e3:2e3)}#J(){const e=!this.loaded||void 0!==this.fault;this.readFrom=this.#H,this.readUntil=1e3*process.uptime(),this.fault=void 0,
this.failures=0,this.remote.reached=!0,e&&this.publishAll(),this.remote.wake()}#Q(e){const t=this.fault,n=e=>"unreachable"===e||"server"===e
;t?.type===e.type||n(t?.type)&&n(e.type)||(this.faultSince=this.#H),this.fault=e,this.failedFrom=this.#H,this.failures++,
t?.message!==e.message&&this.publishAll(),this.remote.wake()}};t.Qz=a,t.V$=Remote,t.h=o,t.zK=Reading})},t={};function n(r){var s=t[r];if(void 0!==s)return s.exports;var i=t[r]={exports:{}},o=!0;try{
e[r].call(i.exports,i,i.exports,n),o=!1}finally{o&&delete t[r]}return i.exports}n.m=e,(()=>{
var e,t=Object.getPrototypeOf?e=>Object.getPrototypeOf(e):e=>e.__proto__;n.t=function(r,s){if(1&s&&(r=this(r)),8&s)return r;if("object"==typeof r&&r){
if(4&s&&r.__esModule)return r;if(16&s&&"function"==typeof r.then)return r}var i=Object.create(null);n.r(i);var o={};e=e||[null,t({}),t([]),t(t)]
;for(var a=2&s&&r;"object"==typeof a&&!~e.indexOf(a);a=t(a))Object.getOwnPropertyNames(a).forEach(e=>o[e]=()=>r[e]);return o.default=()=>r,n.d(i,o),i}})(),
(()=>{n.d=(e,t)=>{for(var r in t)n.o(t,r)&&!n.o(e,r)&&Object.defineProperty(e,r,{enumerable:!0,get:t[r]})}})(),(()=>{n.f={},
n.e=e=>Promise.all(Object.keys(n.f).reduce((t,r)=>(n.f[r](e,t),t),[]))})(),(()=>{n.u=e=>e+".index.js"})(),(()=>{
n.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t)})(),(()=>{n.r=e=>{
"undefined"!=typeof Symbol&&Symbol.toStringTag&&Object.defineProperty(e,Symbol.toStringTag,{value:"Module"}),Object.defineProperty(e,"__esModule",{value:!0})}
})(),(()=>{var e={792:1},t=t=>{var r=t.modules,s=t.ids,i=t.runtime;for(var o in r)n.o(r,o)&&(n.m[o]=r[o]);i&&i(n);for(var a=0;a<s.length;a++)e[s[a]]=1}
;n.f.require=(n,r)=>{e[n]||t({150:(()=>require("./150.index.js")),184:(()=>require("./184.index.js")),203:(()=>require("./203.index.js")),
227:(()=>require("./227.index.js")),269:(()=>require("./269.index.js")),310:(()=>require("./310.index.js")),320:(()=>require("./320.index.js")),
329:(()=>require("./329.index.js")),340:(()=>require("./340.index.js")),348:(()=>require("./348.index.js")),410:(()=>require("./410.index.js")),
481:(()=>require("./481.index.js")),518:(()=>require("./518.index.js")),546:(()=>require("./546.index.js")),552:(()=>require("./552.index.js")),
565:(()=>require("./565.index.js")),567:(()=>require("./567.index.js")),589:(()=>require("./589.index.js")),59:(()=>require("./59.index.js")),
603:(()=>require("./603.index.js")),618:(()=>require("./618.index.js")),693:(()=>require("./693.index.js")),724:(()=>require("./724.index.js")),
799:(()=>require("./799.index.js")),856:(()=>require("./856.index.js")),89:(()=>require("./89.index.js")),938:(()=>require("./938.index.js")),
970:(()=>require("./970.index.js")),973:(()=>require("./973.index.js"))}[n]())}})();(()=>{"use strict"
;var e=n(4404),t=n(3024),r=n(8161),s=n(6760),i=n(6847),o=n(3081),a=n(1400),c=n(7309),u=n(3923),l=n(7752),d=n(2923),h=n(8706),f=n(2340);function p(e,t){
if(null==e)return
;if("string"!=typeof e&&"number"!=typeof e&&"boolean"!=typeof e)throw new i.dz(`${t} must be a string. If it is a promise or a Pulumi output, pass its value.`)
;const n=String(e).trim();return(0,i.MZ)(t,()=>{(0,f.$Y)(n.charAt(0))}),n||void 0}function m(e,t){const n=Array.isArray(e)?e:[e??""]
;if(n.every(e=>"string"==typeof e))return n.join("\n");throw new i.dz(`${t} must be a string or a list of strings.`)}function g(e,t){
if(/^(?:true|false)$/i.test(e))return"true"===e.toLowerCase();throw new i.dz(`${t} must be true or false, not "${e.toLowerCase()}".`)}function w(e,t,n){
if(/^\d+$/.test(e)&&Number(e)<=n)return Number(e);throw new i.dz(`${t} must be a whole number from 0 to ${n}, not "${e}".`)}function y(e,t,n=0){const r=A(e,t)
;if(r>=n)return r;throw new i.dz(`${t} must be at least ${n}ms, not "${e}".`)}function b(e,t){const n=p(e,t);if(void 0===n)return;const r=A(n,t)
;return r<0?1/0:r}const v={ns:1e-6,us:.001,"\xb5s":.001,"\u03bcs":.001,ms:1,s:1e3,m:6e4,h:36e5
},x=/^(?:\d+(?:\.\d*)?|\.\d+)$/,$=/(\d+(?:\.\d*)?|\.\d+)(ns|us|\xb5s|\u03bcs|ms|s|m|h)/gy,k=2**63/1e6;function A(e,t){
const n=e.trim().toLowerCase(),r=n.replace(/^[+-]/,""),s=x.test(r)?`${r}s`:r;let o=0,a=0;for(const[e,t,n=""]of s.matchAll($))o+=Number(t)*(v[n]??0),a+=e.length
;if(0===a||a<s.length)throw new i.dz(`${t}: ${(0,d.hD)(e)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)
;if(o>k)throw new i.dz(`${t}: ${(0,d.hD)(e)} is longer than the limit of 292 years.`);return 0===o?0:Math.max(1,Math.round(o))*(n.startsWith("-")?-1:1)}
const S=e=>(0,h.Ce)(e)&&"exportConfig"in e;function M(e){const t=JSON.parse(e.exportConfig()),n=(0,h.gT)(t,"users");if((0,
h.gT)(e,"custom_authenticators").length>0)throw new i.dz("kubeconfig is a KubeConfig with an authenticator of its own. Give its user a token instead.")
;if("AllowAll"!==((0,h.$6)(e,"execAuth","policy","credentialPluginPolicy")||"AllowAll")&&n.some(e=>(0,
h.at)(e,"user","exec")))throw new i.dz("kubeconfig is a KubeConfig that restricts exec plugins. To allow them, pass its exportConfig().");return{...t,
users:n.map(e=>{const t=(0,h.$6)(e,"user","auth-provider","config","tokenFile"),n={...(0,h.$5)(e,"user"),"auth-provider":void 0,tokenFile:t};return t?{name:(0,
h.at)(e,"name"),user:n}:e})}}
const E=/^[A-Za-z][A-Za-z0-9.-]{0,316}$/,T=/^(?!\.\.?$)[\w.:@+#~-]{1,253}$/,C=/^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/,I=/^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/,j=/^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/
;function O(e){if(/\.(?:ya?ml|json)$/i.test(e))throw new i.dz(`${(0,d.hD)(e)} is not a kind. For a file, use -f.`)
;if(/^all$/i.test(e))throw new i.dz('"all" is a category, not a kind. It stands alone, as in: all -n shop.');if(E.test(e))return e
;throw U(e,"a kind","Write it like deploy, Deployment or deployments.apps.")}function L(e){if(T.test(e))return e
;if(e.startsWith("("))throw U(e,"a name","A selector with spaces needs quotes: -l 'env in (a,b)'.")
;throw U(e,"a name",/[*?]/.test(e)?"Names have no wildcards: select by label with -l, or use --all.":"A name has at most 253 letters, digits, dots and dashes.")
}function z(e){if(j.test(e))return e;throw U(e,"a namespace","That has at most 63 small letters, digits and dashes. For all, use -A.")}function R(e){
const[t="",n="",...r]=e.split("/");if(/^apis?$/.test(t)&&r.length>0)throw U(e,"KIND/NAME","An API path starts with a slash.")
;if(/^\.\.?$/.test(t))throw U(e,"KIND/NAME","For a file, use -f.")
;if(r.length>0)throw U(e,"KIND/NAME","Give a namespace with -n, and a group as KIND.GROUP/NAME.")
;if(!n)throw U(e,"KIND/NAME","The name is missing; if a variable should give it, that is empty.");return{kind:O(t),name:L(n)}}function F(e){
return e.includes("/")?R(e):{kind:O(e)}}function N(e,t){const n=e.flatMap(e=>e.split(",").map(e=>e.trim()))
;if(n.includes(""))throw new i.dz(`${t} has an empty item. Remove a comma, or set what is missing.`);return[...new Set(n)]}function U(e,t,n){(0,f.$Y)(e)
;const r=e.indexOf("=");if(r<0)return new i.dz(`${(0,d.hD)(e)} is not ${t}. ${n}`)
;const s=e.slice(0,r),o=/^(?:condition|jsonpath|cel)$/i.test(s)?"A condition needs --for":"A label needs -l";return new i.dz(`${(0,
d.hD)(`${s}=\u2026`)} is not ${t}. ${o} before it.`)}function D(e){const t=e.replace(/\([^()]*\)/g,e=>e.replaceAll(",","\0")).split(",")
;for(const n of t.map(e=>e.replaceAll("\0",",").trim()))if(e.includes("\0")||!P(n))throw new i.dz(`--selector: ${(0,
d.hD)(n||e)} is not a label selector. Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`)}function _(e){
for(const t of e.replace(/\\[\\,=]/g,"_").split(","))if(!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(t))throw new i.dz(`--field-selector: ${(0,
d.hD)(t||e)} is not a field selector. Write it like status.phase!=Succeeded.`)}function P(e){if(e.startsWith("!"))return q(e.slice(1).trim())
;const t=/^[\w./-]*/.exec(e)?.[0]??"",n=e.slice(t.length).trim();if(!q(t))return!1;if(""===n||/^[<>]\s*\d{1,18}$/.test(n))return!0
;const r=/^(?:in|notin)\s*\((.*)\)$/.exec(n)?.[1]?.split(",")??/^(?:==?|!=)(.*)$/.exec(n)?.slice(1);return r?.every(e=>""===e.trim()||C.test(e.trim()))??!1}
function q(e){const t=e.indexOf("/");return C.test(e.slice(t+1))&&(t<0||I.test(e.slice(0,t)))}var B=n(2730);const W={resources:{read:m},conditions:{read:m,
arity:"many"},timeout:{read:b,unit:"Ms"},kubeconfig:{read:function(e="auto",t){if(S(e))return JSON.stringify(M(e));if((0,
h.Ce)(e)&&!("then"in e)&&!("apply"in e))return JSON.stringify(e);const n=p(e,t)??""
;return"auto"===n.toLowerCase()?"auto":"string"==typeof e&&n.includes("\n")?e:n}},context:{read:p},namespace:{read:function(e,t){const n=p(e,t);return n&&(0,
i.MZ)(t,()=>z(n))},aliases:["-n"]},server:{read:p,aliases:["-s"]},token:{read:p},caCert:{read:p,aliases:["--certificate-authority"]},pulumiStack:{read:p,
arity:"line"},workingDirectory:{read:function(e,n){if((0,t.statSync)(e,{throwIfNoEntry:!1})?.isDirectory())return(0,s.resolve)(e)
;throw new i.dz(`${n} "${e}" is not a directory. Is the repository checked out?`)},default:"."},probe:{read:B.Ek,default:"false",arity:"line"},drain:{read:g,
default:"false",arity:"line"},stableFor:{read:y,default:"0s",unit:"Ms"},failFast:{read:g,default:"true",arity:"switch"},failureGrace:{read:y,default:"5m",
unit:"Ms"},pollInterval:{read:(e,t)=>y(e,t,10),default:"1s",unit:"Ms"},rules:{read:m},logLines:{read:(e,t)=>w(e,t,1e3),default:"0"}
},H=Object.entries(W).map(([e,t])=>{const n=(0,d.kW)(e);return{...t,name:e,input:n,flags:[`--${n}`,...t.aliases??[]]}});function G(e){
const t=H.map(({name:t,unit:n="",input:r,read:s,default:i})=>[t+n,s(void 0===i?e[t]:p(e[t],r)??i,r)]);return Object.fromEntries(t)}var Z=n(5391)
;const Y=["object","plain","path"],K="Name the object on a line of its own.",V=(e,t=K)=>({shapes:e,hint:t}),J=(e,t)=>({shapes:e,hint:t,oneWillDo:!0
}),Q=V(["set","all"],"It goes with kinds and no names, as in: deploy,sts -l app=web."),X=V([...Q.shapes,"releases"],"It goes with a set, as in pods -l app=web or --helm-release 'shop-*'."),ee=["files","kustomization"],te=V(["files","stack"],"It goes with --pulumi-stack, or -f and a stack export."),ne=["object","set","all",...ee,"release","releases","stack"],re="It goes with a Deployment, StatefulSet, DaemonSet or Rollout, a set of pods, or a whole deploy.",se="It goes with Jobs and pods, or a deploy that has some. For a crash in a workload, use log-lines.",ie=J([...Y,...ne],"It goes with an object that has hosts. For any other URL, use --url."),oe=J([...ie.shapes,"site"],ie.hint),ae={
"--filename":{arity:"many",short:"f",isFreeText:!0},"--kustomize":{arity:"many",short:"k",isFreeText:!0},"--helm-release":{arity:"many"},"--pulumi-stack":{
arity:"many"},"--url":{arity:"many",isFreeText:!0},"--recursive":{arity:"switch",short:"R",scope:V(["files"],"It goes with -f DIRECTORY.")},"--component":{
arity:"one",scope:te,isFreeText:!0},"--all":{arity:"switch",scope:Q},"--all-namespaces":{arity:"switch",short:"A",scope:X},"--selector":{arity:"one",short:"l",
scope:Q},"--field-selector":{arity:"one",scope:Q},"--min-count":{arity:"one",scope:X,needsExistence:!0},"--latest":{arity:"switch",scope:V(["set"],Q.hint),
needsExistence:!0},"--context":{arity:"one"},"--namespace":{arity:"one",short:"n",scope:J([...ne,"plain"],"A path holds its own namespace.")},"--for":{
arity:"many",scope:V([...Y,...ne]),isFreeText:!0},"--fail-when":{arity:"many",scope:V([...Y,"set",...ee]),isFreeText:!0},"--image":{arity:"many",
scope:V([...Y,...ne]),needsExistence:!0},"--export":{arity:"many",scope:V(Y),isFreeText:!0,needsExistence:!0},"--revision":{arity:"one",
scope:J(["object","path","set","release"],"It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image."),needsExistence:!0},
"--skip":{arity:"many",scope:J(ne,"It leaves out members, and this has none.")},"--shallow":{arity:"switch"},"--drain":{arity:"switch",scope:J([...Y,...ne],re),
needsExistence:!0},"--ignore-generation":{arity:"switch",scope:V([...Y,"set"]),needsExistence:!0},"--logs":{arity:"switch",scope:J([...Y,...ne],se),
needsExistence:!0},"--probe":{arity:"one",choices:o.K,scope:ie},"--probe-host":{arity:"many",scope:J([...Y,"set"],K),needsExistence:!0},"--probe-path":{
arity:"one",scope:ie,needsExistence:!0},"--expect-status":{arity:"many",scope:oe,needsExistence:!0},"--expect-text":{arity:"many",scope:oe,isFreeText:!0,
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
},le=new Map([...H.flatMap(({flags:e,input:t})=>e.map(e=>[e,`Use the ${t} input, which holds for all lines.`])),...Object.entries(ue).flatMap(([e,t])=>e.split(" ").map(e=>[e,t]))]),de=Object.keys(ae),he=(e,t)=>e.get(t)?.[0]?.trim(),fe=(e,t)=>"true"===he(e,t),pe=e=>Object.hasOwn(ae,e),me=e=>de.find(t=>ae[t].short===e),ge=e=>e.length>1&&e.startsWith("-"),we=e=>e.split(/[=\s]/,1)[0]??""
;function ye(e,t=""){const n=xe(e)?.at(-1);if(!n||void 0!==n.value)return!1;const{arity:r,choices:s}=ae[n.flag]
;return s?s.includes(t.toLowerCase()):"switch"!==r}function be(e){const t=new Map,n=[];for(let r=0;r<e.length;r++){const s=e[r]??""
;if(/^[\u2010-\u2015\u2212]/.test(s))throw new i.dz(`${(0,d.hD)(we(s))} starts with a typographic dash. Type it again with - or --.`);if("--"===s)continue
;if(!ge(s)){(0,f.$Y)(s),n.push(s);continue}const o=xe(s);if(!o)throw ve(s)??$e(s);for(const{flag:n,value:a}of o){const o=t.get(n)??[]
;if("switch"===ae[n].arity?o.push(Ae(n,a)):o.push(a??(ye(s,e[r+1])?ke(e[++r]):"true")),
!o.at(-1)?.trim())throw new i.dz(`${n} needs a value. If a variable or an output should give it, that is empty.`);if((0,f.$Y)(o.at(-1)??""),
"many"!==ae[n].arity&&o[0]!==o.at(-1)){const e=n.endsWith("selector")?"Join them with a comma":"Use a line for each"
;throw new i.dz(`${n} has two values, and a flag holds for its whole line. ${e}.`)}t.set(n,o)}}return{flags:t,operands:n}}function ve(e){
const t=e.startsWith("--")?we(e):e.slice(0,2),n=le.get(t);return!n||pe(t)||me(t.slice(1))?void 0:new i.dz(`${t} cannot be used on a target line. ${n}`)}
function xe(e){if(!ge(e))return;const t=we(e);if(e.startsWith("--")){if(!pe(t))return;return[t===e?{flag:t}:{flag:t,value:e.slice(t.length+1)}]}
if(pe(`-${t}`))return;const n=[];for(let t=1;t<e.length;t++){const r=me(e.charAt(t));if(!r)return
;if(t+1<e.length&&("switch"!==ae[r].arity||"="===e[t+1]))return[...n,{flag:r,value:e.slice(t+1).replace(/^=/,"")}];n.push({flag:r})}return n}function $e(e){
const t=we(e),n=[...de,...[...le.keys()].filter(e=>e.length>3)];if(e.startsWith("--"))return new i.dz(`Unknown flag ${(0,d.ml)(t)}.${(0,d.au)(t,n)}`)
;if(n.includes(`-${t}`))return new i.dz(`Unknown flag ${t}. Did you mean -${t}?`)
;const r=/^-[ARw]{0,3}./su.exec(e)?.[0]??"",s=de.flatMap(e=>ae[e].short??[]).sort();return new i.dz(`Unknown flag ${r}. The short flags are -${s.join(", -")}.`)
}function ke(e=""){return/^-[^\d.]/.test(e)?"":e}function Ae(e,t="true"){if(/^(?:true|t|1)$/i.test(t))return"true";if(/^(?:false|f|0)$/i.test(t))return"false"
;throw new i.dz(`${e} is true or false, not ${(0,d.hD)(t)}.`)}const Se=["--filename","--kustomize","--helm-release","--pulumi-stack","--url"];function Me(e,t){
const[n,r]=Se.filter(e=>t.has(e));if(!n)return Ce(e,t);if(r)throw new i.dz(`${n} and ${r} need a line each.`);if(void 0!==e[0]){
const t="--filename"===n?"Repeat -f for each file, and put quotes around a glob":`Repeat ${n}`;throw new i.dz(`${(0,
d.hD)(e[0].replace(/=.*/s,"=\u2026"))} cannot stand beside ${n}. ${t}, or use another line.`)}const s=t.get(n)??[];if("--url"===n)return s.map(B.Dl)
;if("--kustomize"===n)return[...new Set(s)].map(e=>({type:"kustomization",path:e.trim()}));const o=he(t,"--component"),a=void 0===o?{}:{component:o}
;return"--filename"===n?[{type:"files",paths:s.flatMap(Le),recursive:fe(t,"--recursive"),...a}]:"--helm-release"===n?N(s,n).map(e=>Ee(e,t)):N(s,n).map(e=>({
type:"stack",name:ze(e),...a}))}function Ee(e,t){const n=fe(t,"--all-namespaces");if(!(n||/[*?[]/.test(e)))return{type:"release",name:L(e)}
;if(!/^[\w.*-]{1,253}$/.test(e))throw new i.dz(`--helm-release: ${(0,d.hD)(e)} is not a pattern such as 'shop-*'. The only wildcard is *.`);return{
type:"releases",pattern:e.toLowerCase(),allNamespaces:n,minCount:Te(t)}}function Te(e){const t=he(e,"--min-count")??"1"
;if(/^[1-9]\d{0,8}$/.test(t))return Number(t);throw new i.dz(`--min-count is a whole number from 1 up, not ${(0,d.hD)(t)}: an empty set never passes.`)}
function Ce(e,t){const[n,...r]=Ie(e);if(void 0===n)throw new i.dz("There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).")
;if(n.includes("/"))return[n,...r].flatMap(je);if(/^all$/i.test(n)&&0===r.length)return[{...Oe([],t),isAll:!0}];const s=N([n],"The list of kinds").map(O)
;if(0===r.length)return[Oe(s,t)];const o=r.find(e=>e.includes("/")&&!e.includes("="));if(void 0!==o)throw new i.dz(`${Fe(o)?"A path":(0,
d.hD)(o)} cannot follow ${(0,d.hD)(n)}. Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.`)
;const a=N(r,"The list of names").map(L);if(s.length*a.length>1e4)throw new i.dz("The line names more than the limit of 10000 objects.")
;return s.flatMap(e=>a.map(t=>({type:"object",kind:e,name:t})))}function Ie(e){const t=[];let n=!1;for(const r of e){
if(!r.trim())throw new i.dz("A word is empty. If a variable should give it, that is not set.");t.push(n&&!Fe(r)?`${t.pop()??""}${r}`:r),
n=r.endsWith(",")&&!Fe(r)}return t}function je(e){return Fe(e)?[Ne(e)]:N([e],"The list of objects").map(e=>{if(e.includes("/"))return{type:"object",...R(e)}
;const t=L(e);throw new i.dz(`${(0,d.hD)(t)} has no kind, as others on its line have. Write it as KIND/${t}.`)})}function Oe(e,t){
const n=he(t,"--selector")??"",r=he(t,"--field-selector")??"";n&&D(n),r&&_(r);const s={type:"set",kinds:e,labelSelector:n,fieldSelector:r,
allNamespaces:fe(t,"--all-namespaces"),minCount:Te(t)};if(!fe(t,"--latest"))return s
;if(s.minCount>1)throw new i.dz("--latest leaves one member, so it cannot go with --min-count.");return{...s,latest:!0}}function Le(e){
if(/^https?:\/\//i.test(e))throw new i.dz("-f cannot read a URL. Download the file in an earlier step.");return e.includes("{")?[e]:N([e],"--filename")}
function ze(e){if(/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(e))return e;throw new i.dz(`--pulumi-stack: ${(0,
d.hD)(e)} is not a stack's name. Write it like prod or org/project/prod.`)}
const Re=/\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/,Fe=e=>e.startsWith("/")||/^[a-z]{1,10}:\/\//i.test(e)
;function Ne(e){const t=!e.startsWith("/")
;if(t&&(!/^https?:/i.test(e)||!URL.canParse(e)))throw new i.dz("The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/\u2026, or as the path alone.")
;const n=t?new URL(e):void 0;if(n?.username||n?.password)throw new i.dz("A URL cannot hold a credential. Use the token input.")
;const r=n?n.pathname+n.search:e,[s="",o=""]=r.split("?");if(/[^!-~]|[\\#]/.test(r)||/^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(s)||!De(s))throw new i.dz(`${(0,
d.hD)(s)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`)
;if(/^(?:true|1)$/i.test(new URLSearchParams(o).get("watch")??""))throw new i.dz(`${(0,d.hD)(s)}: leave out the watch parameter, since that answer never ends.`)
;return n?{type:"path",path:r,url:n.origin+r}:{type:"path",path:r}}function Ue(e){const[t=""]=e.split("?")
;return Re.test(t.replace(/\/status\/?$/,""))||Re.test(t)}function De(e){try{return decodeURIComponent(e),!0}catch{return!1}}
const _e=/^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i,Pe=/^(?:svc|ing(?:ress(?:es)?)?|(?:job|cronjob|service|httproute|grpcroute)s?)(?:\.batch)?$/i,qe=/^(?:deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:deployment|statefulset|daemonset|replicaset|cronjob|service)s?)(?:\.apps|\.batch)?$/i,Be={
object:"a named object",plain:"a named object of this kind",set:"a set",path:"an object's API path",url:"a path that names no object",site:"--url",
files:"files",kustomization:"a kustomization",all:'"all"',release:"a Helm release",releases:"a pattern of Helm releases",stack:"a Pulumi stack"},We={
all:["ready","address","delete"],release:["ready","address","delete"],releases:["ready","address","delete"],stack:["ready","address"]}
;function He({expectation:e},t){const n=We[t]
;if(n&&!e.conditions.every(({form:e})=>n.includes(e)))throw new i.dz(`--for on ${Be[t]} takes only ${n.join(", ")}. ${K}`)}function Ge(e,t){
const n=[...new Set(e.subjects.map(Ye))],r=[...t.keys()].filter(e=>"switch"!==ae[e].arity||fe(t,e));for(const e of r){const{scope:t}=ae[e];if(!t)continue
;const r=n.filter(e=>!t.shapes.includes(e));if(r[0]&&(!t.oneWillDo||r.length===n.length))throw new i.dz(`${e} does not apply to ${Be[r[0]]}. ${t.hint}`)}
for(const t of n)He(e,t);if(t.has("--export")&&e.subjects.length>1)throw new i.dz(`--export needs one object, and this line names ${e.subjects.length}. ${K}`)
;if(n.includes("release")&&void 0!==e.revision&&!/^[1-9]\d{0,8}$/.test(e.revision))throw new i.dz(`--revision of a Helm release is a number such as 3, not ${(0,
d.hD)(e.revision)}.`)
;if(e.shallow&&t.has("--skip")&&n.every(e=>Y.includes(e)))throw new i.dz("--skip has nothing to leave out, since --shallow leaves out all members.")
;if(e.drain&&e.subjects.every(e=>Ze(e,Pe)))throw new i.dz(`--drain does not apply to this kind, which has no old pods. ${re}`)
;if(e.showsLogs&&e.subjects.every(e=>Ze(e,qe)))throw new i.dz(`--logs does not apply to this kind. ${se}`)
;const{conditions:s}=e.expectation,o=r.find(e=>"--drain"===e||"--logs"===e)
;if(o&&s.length>0&&s.every(({form:e})=>"address"===e))throw new i.dz(`${o} is about workloads, which --for address leaves out. Add --for ready.`)
;const a=e.probe&&"false"!==e.probe.mode,c=r.find(e=>ae[e].needsExistence??("--probe"===e&&a))
;if(c&&s.some(({form:e})=>"delete"===e))throw new i.dz(`${c} cannot hold together with --for delete.`)}function Ze(e,t){
return"set"===e.type?!e.isAll&&e.kinds.every(e=>t.test(e)):"object"===e.type&&t.test(e.kind)}function Ye(e){
return"path"!==e.type||Ue(e.path)?"set"===e.type&&e.isAll?"all":"object"===e.type&&_e.test(e.kind)?"plain":e.type:"url"}
const Ke=/(?:kubectl(?:[-_.]?v?\d[\d.]{0,9})?|(?:^|[\\/])(?:k|oc|kubecolor))(?:\.exe)?$/i,Ve=/^(?:(?:.*\/)?(?:sudo|env|command|exec|time|microk8s|k3s|k0s|minikube)|-E|--)$/,Je=/^(?:\$|run:|cd|echo|exit|export|helm|k0s|k3s|microk8s|minikube|sleep|sudo|timeout)$/
;function Qe(e){const t=e.find(e=>!Ve.test(e)&&"export"!==e)??"",n=/^([A-Z_][A-Z\d_]*|\w+_proxy)=/.exec(t)?.[1];if(void 0===n)return
;const r="KUBECONFIG"===n?"Use the kubeconfig input":"Set it in the step's env";return new i.dz(`${(0,
d.hD)(`${n}=\u2026`)} needs a shell, and none reads this text. ${r}, and remove it here.`)}function Xe(e){const t=e.replace(/(=|^-\w(?=.)).*/s,"$1\u2026")
;return new i.dz(`${(0,d.hD)(t)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`)}function et(e){const t=Qe(e)
;if(t)throw t;const n=e.map((t,n)=>t.startsWith("-")||ye(e[n-1]??"")?"":t),r=n.findIndex(e=>Ke.test(e)),s=n.slice(r+1).find(Boolean)??""
;if(!n[0]||r<1||!/^(?:wait|rollout)$/i.test(s))return e;const i=e.slice(0,r).find(e=>!Ve.test(e));if(void 0!==i)throw Xe(i);return e.slice(r)}
function tt([e="",t]){return Ke.test(e)&&(!e.includes("/")||!1===t?.includes("/"))}function nt(e,t){const[n=""]=e;if(Je.test(n))throw Xe(n)
;const r=tt(e),s=r||"kube-await"===n?e.slice(1):e,[o="",a="",c]=s.map(e=>e.toLowerCase()),u=new Map(t);if("rollout"===o&&"status"===a)return rt(u),{
operands:s.slice(2),flags:u};const l="wait"===a&&(s.length>3&&u.has("--for")||(0,d.au)(o,["kubectl"]))
;if(!r&&(l||"rollout"===a&&"status"===c))throw new i.dz(`${(0,d.hD)(o.replace(/=.*/s,"=\u2026"))} is not a known command. Did you mean kubectl?`)
;if(u.has("--watch"))throw new i.dz("--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.")
;if("wait"===o)return u.has("--filename")&&!u.has("--recursive")&&u.set("--recursive",["true"]),{operands:s.slice(1),flags:u};if(r){
const e="rollout"===o?`${o} ${a}`:o;throw new i.dz(`${(0,d.hD)(`kubectl ${e}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.`+(0,
d.au)(e,["wait","rollout status"]))}return{operands:s,flags:u}}function rt(e){
if("0"!==(he(e,"--revision")??"0"))throw new i.dz("--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.")
;e.delete("--revision"),0===b(he(e,"--timeout"),"--timeout")&&e.set("--timeout",["-1"]),"false"===he(e,"--watch")&&e.set("--timeout",["0"])}
var st=n(6614),it=n(7175)
;const ot=["ready","outcome","ingress-ip","ingress-hostname","ingress-address","cert-status","domains","results","results-file"],at=e=>e.toLowerCase().replaceAll("-","_")
;function ct(e){const[,t,n]=/^([^={]*)=(.+)$/s.exec(e)??[];if(void 0===t||void 0===n)throw new i.dz(`${(0,
d.hD)(e)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`);if(!/^[A-Za-z_][\w-]{0,99}$/.test(t)||"__proto__"===t)throw new i.dz(`${(0,
d.hD)(t)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`);const r=(0,f._n)(n.replace(/^jsonpath=/i,"")),s=(0,
st.compilePath)(r);return{name:t,path:r,read:e=>(0,it.exportedValue)(s(e))}}function ut(e,t){const n=new Map(ot.map(e=>[at(e),`the built-in output ${e}`]))
;for(const{line:r,expectation:s}of e)for(const{name:e}of s.exports){const s=n.get(at(e));if(s)throw new i.dz(`${t(r)}: --export: ${(0,
d.hD)(e)} is taken by ${s}. Choose another name.`);n.set(at(e),`the export ${e} on line ${r}`)}}function lt(e){const t=e=>`resources, line ${e}`,n=(0,f.uz)((0,
f.vc)(e,"resources"));let r=0;const s=n.map(e=>{const n=(0,i.MZ)(t(e.number),()=>ht(e));if(r+=n.subjects.length,
r>5e4)throw new i.dz("resources names more than the limit of 50000 objects.");return n});return ut(s,t),s}function dt(e){(0,f.Nv)(e.join(" ").length,"Target")
;const t=(0,i.MZ)("Target",()=>ht({number:1,words:e}));return ut([t],()=>"Target"),t}function ht(e){const t=ft(e),[n,...r]=t
;if(void 0===n||r.length>0||!/^\S+\s+\S/.test(n))return pt(t,e.number);const[s,o]=(0,f.uz)((0,f.vc)(n,"The argument"))
;if(o)throw new i.dz("One argument holds several lines. Give them with --resources FILE.");return pt(s?ft(s):[],e.number)}function ft({words:e,fault:t}){
const n="-"===e[0]?e.slice(1):e;if(!t)return n;throw n.forEach(f.$Y),Qe(n)??n.map(ve).find(Boolean)??t}function pt(e,t){
const n=be(et(e)),{operands:r,flags:s}=nt(n.operands,n.flags);r.concat([...s].flatMap(([e,t])=>ae[e].isFreeText?[]:t)).forEach(f.v$)
;const o=he(s,"--namespace"),a={line:t,subjects:Me(r,s),expectation:mt(s),namespace:void 0===o||fe(s,"--all-namespaces")?void 0:z(o),context:he(s,"--context"),
timeoutMs:b(he(s,"--timeout"),"--timeout"),revision:he(s,"--revision"),skips:N(s.get("--skip")??[],"--skip").map(e=>(0,i.MZ)("--skip",()=>F(e))),
shallow:fe(s,"--shallow"),drain:s.has("--drain")?fe(s,"--drain"):void 0,ignoresGeneration:fe(s,"--ignore-generation")||void 0,showsLogs:fe(s,"--logs")||void 0,
probe:(0,B.u5)({mode:s.get("--probe")??[],hosts:s.get("--probe-host")??[],path:s.get("--probe-path")??[],statuses:s.get("--expect-status")??[],
texts:s.get("--expect-text")??[]})};return Ge(a,s),a}function mt(e){const t=(t,n)=>(e.get(t)??[]).map(e=>(0,i.MZ)(t,()=>n(e.trim()))),n=t("--for",e=>(0,
u.parseCondition)(e)),r=t("--fail-when",e=>(0,u.parseCondition)(e));return n.length+r.length>0&&(0,u.checkConsistency)(n,r),{conditions:n,failWhen:r,
images:t("--image",Z.cd),exports:t("--export",ct)}}async function gt(e,t=[]){const{resources:n,conditions:r,pulumiStack:s,rules:o,drain:d,...h}=G(e)
;(o.trim()||/cel/i.test([r,n,...t].join()))&&await(0,c.prepareCel)();const f=[...t.length>0?[dt(t)]:[],...lt(n),...s?[dt([`--pulumi-stack=${s}`])]:[]]
;if(0===f.length)throw new i.dz('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.');return{...h,targets:yt(f,r?(0,
u.parseConditions)(r):[]).map(e=>d?{...e,drain:e.drain??"input"}:e),rules:o.trim()?(0,l.parseRules)(o):[],budget:new a.__}}function wt(e){
return"path"===e.type?Ue(e.path):"site"!==e.type&&!(0,o.W)(e)}function yt(e,t){if(0===t.length)return e
;const n=e=>0===e.expectation.conditions.length&&e.subjects.some(wt)
;if(!e.some(n))throw new i.dz("conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members of a file, release or stack. Remove it, or name the objects.")
;const r=t.some(({form:e})=>"delete"===e)&&e.filter(n).find(({expectation:e})=>e.exports.length+e.images.length>0)
;if(r)throw new i.dz(`resources, line ${r.line}: --export and --image cannot go with the condition "delete".`);return e.map(e=>n(e)?{...e,expectation:{
...e.expectation,conditions:t}}:e)}var bt=n(8474),vt=n(8500),xt=n(8871),$t=n(624),kt=n(1143),At=n(3322),St=n(5114);const Mt=new Map(Object.entries({
gcp:"gke-gcloud-auth-plugin",azure:"kubelogin"}));async function Et(e,t){const{server:r,cluster:s,user:i}=e
;if("http:"===r.protocol)return()=>Promise.resolve({});const o=await It(i,t);if(i.exec&&!o.authorization&&!o.cert){
const{pluginSource:e}=await n.e(589).then(n.bind(n,589));return e(i.exec,{...t,cluster:s})}if(i.authProvider&&!o.authorization){Ot((0,
h.$6)(i.authProvider,"name"));const{oidcSource:e}=await n.e(799).then(n.bind(n,8799)),r=await e((0,h.$5)(i.authProvider,"config"),t);return async e=>({...o,
...await r(e)})}if(!(i.tokenFile??i.certFile))return()=>Promise.resolve(o);let a=o;return async()=>(a=await It(i,t).catch(()=>a),{...a,expiresAt:Date.now()+2e4
})}function Tt({user:e}){const t=[e.tokenFile,e.keyFile].flatMap(e=>e?`the file ${(0,At.pS)(e)}`:[]),n=URL.parse((0,
h.$6)(e.authProvider,"config","idp-issuer-url"));return[...t,e.exec&&`the credential plugin ${(0,
St.NQ)(e.exec)}`,n&&`the OIDC provider ${n.origin}`].filter(Boolean).join(" and ")||"what its kubeconfig holds, and no plugin"}function Ct(e){
const t=Object.entries(e.impersonateExtra??{}),n=[["Impersonate-User",[e.impersonateUser]],["Impersonate-Uid",[e.impersonateUid]],["Impersonate-Group",e.impersonateGroups??[]],...t.map(([e,t])=>[`Impersonate-Extra-${encodeURIComponent(e)}`,t])],r=e=>e?Buffer.from(e).toString("latin1"):[],s=n.map(([e,t])=>[e,t.flatMap(r)])
;return Object.fromEntries(s.filter(([,e])=>e.length>0))}async function It(e,{mask:t}){const n=`of user "${e.name}"`,r=await(0,
At.Je)(`the client certificate ${n}`,e.certData,e.certFile),s=r&&await(0,At.Je)(`the client key ${n}`,e.keyData,e.keyFile);t(s);const o=r&&s&&(0,At.h)(r,s)
;if(o)throw new i.dz(`Cannot use the client certificate ${n}: ${o}.`);return{authorization:await jt(e,t),cert:r,key:s}}async function jt(e,t){let n=e.token
;if(e.tokenFile)try{if(n=await(0,At.nd)(e.tokenFile,`the token file ${(0,At.pS)(e.tokenFile)}`),
!n.trim())throw new i.dz(`The token file ${e.tokenFile} is empty.`)}catch(t){if(!e.token)throw t;n=e.token}
if(!n)return e.username&&`Basic ${Buffer.from(`${e.username}:${e.password??""}`).toString("base64")}`;t(n);const r=(0,kt.CM)(n);if(r)return r
;throw new i.dz("The token has a line break or another character that no token has. Store it as one line.")}function Ot(e){if("oidc"===e)return
;const t=Mt.get(e)??"an exec plugin";throw new i.dz(`The kubeconfig uses the auth-provider "${e}", which kubectl does not support either. Use ${t} instead.`)}
var Lt=n(8947),zt=n(4122),Rt=n(7030);const Ft=/\b(apiVersion|clusters|contexts|users)"?\s?:/,Nt=e=>"auto"===e.trim().toLowerCase();async function Ut(e){
const t=await(Nt(e.kubeconfig)?Pt(e):_t(e));return{currentContext:t.find(e=>e.currentContext)?.currentContext??"",contexts:t.flatMap(e=>e.contexts),
clusters:t.flatMap(e=>e.clusters),users:t.flatMap(e=>e.users)}}const Dt=e=>[e,(0,At.Ey)(e)].find(e=>Ft.test(e));async function _t(e){
const t=e.kubeconfig.trim(),n=Dt(e.kubeconfig);if(n)return[(0,St.DU)(n,"the kubeconfig",e.workingDirectory)];const r=(0,At.Jf)(t,e),s=r?[r]:qt(t,e)
;if(s.length>0)return Bt(s);if("[secret]"===t)throw new i.dz('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.');throw(0,
At.mX)("kubeconfig","a kubeconfig in YAML, JSON or base64",t,e)}async function Pt(e){const t=e.env.KUBECONFIG?.trim();if(t){const n=qt(t,e)
;if(n.length>0)return Bt(n);const r=(0,At.nO)(t)?` (${t})`:""
;throw new i.dz(`The KUBECONFIG variable names no file that exists${r}. It takes paths; give the text of a kubeconfig as \`kubeconfig\`.`)}const n=(0,
At.Jf)("~/.kube/config",e);if(n)return Bt([n]);const r=await Wt(e.env);if(r)return[r]
;throw new i.dz("No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.")
}function qt(e,t){return e.split(s.delimiter).flatMap(e=>e?(0,At.Jf)(e,t)??[]:[])}async function Bt(e){const t=[];for(const n of e){
const e=`the kubeconfig ${n}`,r=await(0,At.nd)(n,e);t.push((0,St.DU)(Dt(r)??r,e,(0,s.dirname)(n)))}return t}
async function Wt(e,n="/var/run/secrets/kubernetes.io/serviceaccount"){const{KUBERNETES_SERVICE_HOST:r,KUBERNETES_SERVICE_PORT:i}=e;if(!r||!i||!(0,
t.existsSync)((0,s.join)(n,"token")))return;const o=(0,s.join)(n,"namespace"),a=e.POD_NAMESPACE??((0,t.existsSync)(o)?await(0,
At.nd)(o,o):""),c="in-cluster",u=`https://${(0,Rt.isIPv6)(r)?`[${r}]`:r}:${i}`,l={"current-context":c,contexts:[{name:c,context:{cluster:c,user:c,
namespace:a.trim()}}],clusters:[{name:c,cluster:{server:u,"certificate-authority":"ca.crt"}}],users:[{name:c,user:{tokenFile:"token"}}]};return(0,
St.DU)(JSON.stringify(l),"the service account",n)}function Ht(e,t){const n=[t.context,e.currentContext].find(Boolean)
;if(!n)throw new i.dz(`The kubeconfig has no current context. Set \`context\`. ${Vt("context",e.contexts)}`)
;const r=Kt("context",n,e.contexts),s=Kt("cluster",[t.cluster].find(Boolean)??r.cluster,e.clusters),o=r.user?Kt("user",r.user,e.users):{name:""
},a=Yt(s.server,`The server of the kubeconfig's cluster "${s.name}"`);return Jt(s,o),{label:n,namespace:r.namespace??"default",server:a,cluster:s,user:o}}
function Gt(e){const[t,n,r]=[e.server,e.token,e.caCert].map(e=>e?.trim());if(!t){if(!n&&!r)return
;throw new i.dz(`\`${n?"token":"ca-cert"}\` needs \`server\`: it is never used with the server of a kubeconfig. If \`server\` comes from a secret, check that the secret is set.`)
}if(!Nt(e.kubeconfig))throw new i.dz("Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.");const s=Yt(t,"`server`")
;if("http:"===s.protocol&&(n||r))throw new i.dz("`server` must start with https:// when `token` or `ca-cert` is given.");const o=s.host;return{label:o,
namespace:"default",server:s,cluster:{name:o,server:s.href,skipTLSVerify:!1,...r?Zt(r,e):{}},user:{name:o,token:n?.replace(/^Bearer\s+/i,"")}}}function Zt(e,t){
const n=[e,(0,At.Ey)(e)].find(e=>e.includes("-----BEGIN "));if(n)return{caData:Buffer.from(n).toString("base64")};const r=(0,At.Jf)(e,t);if(r)return{caFile:r}
;throw(0,At.mX)("ca-cert","a certificate in PEM or base64 of PEM",e,t)}function Yt(e,t){const n=URL.parse(e.includes("://")?e:`https://${e}`)
;if(!n||!["https:","http:"].includes(n.protocol)||n.username||n.password||n.search||n.hash)throw new i.dz(`${t} must be a URL such as https://host:6443, without a password or a query.`)
;return n}function Kt(e,t,n){const r=n.find(e=>e.name===t);if(r)return r
;if(t.length>253||t.includes("\n"))throw new i.dz(`The ${e} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)
;const s=n.map(e=>e.name),o=(0,d.pA)(t,s),a={context:", or it names no cluster",cluster:", or it has no server"}[e]??"",c=o?` Did you mean "${o}"?`:""
;throw new i.dz(`The kubeconfig has no ${e} "${t}"${a}.${c} ${Vt(e,n)}`)}function Vt(e,t){const n=[...new Set(t.map(e=>e.name))]
;if(0===n.length)return`It has no ${e}s.`;const r=n.length>20?` and ${n.length-20} more`:"";return`Its ${e}s: ${n.slice(0,20).join(", ")}${r}.`}
function Jt(e,t){
const n=`cluster "${e.name}"`,r=`user "${t.name}"`,s=Object.keys(t.impersonateExtra??{}),o=[[e.caData&&e.caFile,`${n} has both certificate-authority and certificate-authority-data`],[e.skipTLSVerify&&(e.caData??e.caFile),`${n} has both a certificate authority and insecure-skip-tls-verify`],[t.certData&&t.certFile,`${r} has both client-certificate and client-certificate-data`],[t.keyData&&t.keyFile,`${r} has both client-key and client-key-data`],[(t.certData??t.certFile)&&!(t.keyData??t.keyFile),`${r} has a certificate but no key`],[t.token&&(t.username??t.password),`${r} has both a token and a username or password`],[t.exec&&t.authProvider,`${r} has both exec and auth-provider`],[!t.impersonateUser&&[t.impersonateUid,t.impersonateGroups?.length,s.length].some(Boolean),`${r} has as-groups, as-uid or as-user-extra without as`]].find(([e])=>e)
;if(o)throw new i.dz(`The kubeconfig's ${o[1]}.`)}async function Qt(e){
if(""===e.kubeconfig.trim())throw new i.dz("`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.")
;const t=new Set,n=(n="")=>{for(const r of(0,xt.JF)(n))t.has(r)||e.onSecret(r),t.add(r)},r={env:e.env,mask:n},s=Gt(e);if(s){n(s.user.token)
;const e=new i.dz("A context needs a kubeconfig, and none is read when `server` is given. Remove one.");return{
connect:({context:t})=>t?Promise.reject(e):Xt(s,r)}}const o=await Ut(e),{contexts:a,clusters:c,users:u}=o;for(const{name:e}of[...a,...c,...u])t.add(e)
;for(const{namespace:e}of a)t.add(e);for(const e of(0,St.VY)(o))n(e);return{connect:async e=>Xt(Ht(o,e),r)}}async function Xt(e,t){
const{server:n,cluster:r,user:s}=e,i=await(0,At.AS)(`the certificate authority of "${r.name}"`,r.caData,r.caFile),o=(0,Lt.iJ)(n,r.proxyUrl,t.env),a=await Et({
...e,cluster:{...r,ca:i}},t),c={ca:i,skipVerify:r.skipTLSVerify,serverName:r.tlsServerName},u=new zt.o({server:n,proxy:o,...c},{
mayMultiplex:!t.env.DISABLE_HTTP2}),l=new AbortController,d=new kt.a5(()=>tn(()=>a(l.signal),l.signal)),h=n.pathname.replace(/\/+$/,""),f={...Ct(s),
...!r.disableCompression&&{"Accept-Encoding":"gzip"}};return{server:n.origin+h,description:`${u.where} with ${Tt(e)}`,label:e.label,namespace:e.namespace,
multiplexed:u.multiplexed,connectAhead:()=>(d.current().then(e=>u.connectAhead(e)).catch(()=>{}),(0,vt.setImmediate)()),
async get(e,{accept:t,signal:n,idleMs:r}){if(/^[^?]*\/\.\.?([/?]|$)/.test(e))throw new $t.v("fatal",'No object can have the name "." or "..".')
;const s=s=>u.send({path:h+e,headers:{...f,Accept:t},credential:s,signal:n,idleMs:r}),i=await tn(()=>d.current(),n),o=await s(i);if(401!==o.status)return o
;const a=await tn(()=>d.replace(i),n).catch(e=>{throw o.discard(),e});return(0,kt.cw)(a,i)?o:(o.discard(),s(a))},dropIdleSockets(){u.dropIdleSockets()},close(){
l.abort(),u.close()}}}const en=()=>new $t.v("credential","The credential had not arrived when the request was cancelled.");function tn(e,t){
return t.aborted?Promise.reject(en()):new Promise((n,r)=>{(0,bt.setMaxListeners)(0,t);const s=(0,bt.addAbortListener)(t,()=>{r(en())})
;e().then(n,r).finally(s[Symbol.dispose])})}var nn=n(4333),rn=n(3798),sn=n(8525);function on(e){
const t=e.flatMap(({subjects:e})=>e).find(e=>"path"===e.type&&e.url);if("path"!==t?.type||!t.url)return;const{origin:n,pathname:r}=new URL(t.url)
;return n+(/^(.*?)\/apis?\//.exec(r)?.[1]??"")}class Clusters{used=[];#X;#ee;#te=new Map;#ne=new Map;#re=new Map;#se=new Set;constructor(e,t){this.#X=e,
this.#ee=t}isChosen(e){const{kubeconfig:t,server:n,token:r,context:s}=this.#X;return"auto"!==t||[n,r,s,e.context].some(e=>void 0!==e)}isCertain(e,t){
return this.isChosen(e)||t.every(({kubeconfig:e=""})=>Dt(e))}async connectAhead(){
const{targets:e,kubeconfig:t,context:n}=this.#X,r=e.find(({subjects:e})=>"site"!==e[0]?.type)
;if(!r||e.some(({provider:e,subjects:t})=>void 0!==e||t.some(sn._)))return;const s=await this.#ie(t,{context:r.context??n});await s.connectAhead()}
async forLine(e,t=[]){const[n]=t;if(!n||this.isChosen(e))return this.#oe(await this.#ie(this.#X.kubeconfig,{context:e.context??this.#X.context}))
;if(await this.#ae(t)>1)throw new i.dz(`resources, line ${e.line}: the stack spans clusters, so say which one with --context.`);return this.#ce(n)}
async forStack(e,t){const n=this.isChosen(e);if(n&&t.length>1&&await this.#ae(t)>1){const e=t.map(({label:e})=>e).join(", ")
;throw new i.dz(`The stack spans several clusters (providers ${e}), but one was given. Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the line to one cluster's objects with --component.`)
}const r=new Map;for(const s of t)r.set(s,await(n?this.forLine(e):this.#ce(s)));return r}names(){const e=this.used.map(({connection:e})=>e),t=new Map
;if(new Set(e.map(({server:e})=>e)).size<2)return t;for(const n of this.used){
const{connection:r}=n,{label:s,server:i}=r,o=e.some(e=>e.label===s&&e.server!==i),a=o?this.#ne.get(r)??s:s,c=o&&[...t.values()].includes(a)
;t.set(n,c?`${a} (${n.id+1})`:a)}return t}close(){for(const e of this.#re.values())e.close()}async#ae(e){const t=new Set
;for(const n of e)t.add(await this.#ue(n).then(({server:e})=>e,()=>n));return t.size}async#ce(e){const t=await this.#ue(e)
;return!(e.kubeconfig??e.context??e.cluster)||this.#se.has(t)||(this.#se.add(t),
this.#ee.onNote(`The Pulumi provider "${e.label}" connects to ${t.description}.`)),this.#oe(t)}async#ue(e){
const{label:t,kubeconfig:n="auto",context:r,cluster:s,unreadable:o}=e,a=`Cannot tell the cluster of the Pulumi provider "${t}"`
;if(o)throw new i.dz(`${a}: ${o}. Export with --show-secrets, or give a kubeconfig.`);try{const e=await this.#ie(n,{context:r,cluster:s},!1)
;return this.#ne.has(e)||this.#ne.set(e,t),e}catch(e){throw new i.dz(`${a}. ${(0,
i.bD)(e)} If only the job that deployed had what it names, pass \`kubeconfig\`.`)}}async#ie(e,t,n=!0){
const{workingDirectory:r,token:s,caCert:i,targets:o}=this.#X,a=this.#X.server??(void 0===s?void 0:on(o)),c=n&&[a,s,i].some(Boolean)?{server:a,token:s,caCert:i
}:void 0,u=c?"":e,l=this.#te.get(u)??Qt({kubeconfig:e,...c,workingDirectory:r,env:process.env,onSecret:this.#ee.onSecret});this.#te.set(u,l)
;const d=JSON.stringify([u,t.context,t.cluster]),h=this.#re.get(d)??await(await l).connect(t);return this.#re.set(d,h),h}#oe(e){
const t=this.used.find(t=>t.connection===e);if(t)return t
;const{pollIntervalMs:n,rules:r,targets:s}=this.#X,i=![...r,...s.flatMap(({skips:e})=>e)].every(({kind:e})=>(0,
rn.isBuiltIn)(e)),o=new nn.Cluster(this.used.length,e,n,i);return this.used.push(o),o}}var an=n(6906);async function cn(e,t){
const n=1e3*process.uptime(),{signal:r=(new AbortController).signal,onSecret:s=()=>{},onNote:o=()=>{}}=t;let a;try{
const i=await gt(e,t.words),c=t.amend?.(i)??i,u={...c,targets:c.targets.map(e=>(0,B.$_)(e,c.probe))};return a=new Clusters(u,{onSecret:s,onNote:o}),
r.aborted||await a.connectAhead(),await(0,an.runLines)(u,a,{...t,signal:r,onSecret:s,onNote:o},n)}catch(e){return{...r.aborted?{outcome:"cancelled"}:{
outcome:"error",error:(0,i.bD)(e)},elapsedMs:Math.round(1e3*process.uptime()-n),resources:[],exports:[],warnings:[],logs:[]}}finally{a?.close()}}
var un=n(533),ln=n(5727),dn=n(4670),hn=n(3118),fn=n(7764);const pn=["Failed","Provisioning","Ready"];function mn(e,t){const n=[];let r=1;for(const s of e){
const e=t(s);if(r+=Buffer.byteLength((0,fn.RU)(e))+1,r>1e5)break;n.push(e)}return n}function gn(e){
return void 0===e.parent&&"address"===e.provides&&(void 0!==e.address||"ready"!==e.state)}function wn(e){const t=e.filter(gn);if(t.length>0)return{
address:t.find(e=>(0,un.GI)(e.address))?.address};const n=new Map;for(const t of e){const e=(0,un.GI)(t.address);e&&!n.has(e)&&n.set(e,t)}
const r=[...n.values()];if(r.length<=1)return{address:r[0]?.address};const s=r.slice(0,10).map(e=>`${(0,un.GI)(e.address)} (${(0,hn.Gg)(e)})`)
;return r.length>s.length&&s.push(`and ${r.length-s.length} more`),{
warning:`The ingress-* outputs are empty, since there are several addresses: ${s.join(", ")}. To choose one, name the object that has it on a line of its own.`}
}function yn(e){const t=new Set(e.map(e=>e.certificate?.status)),n=pn.find(e=>t.has(e))??""
;return"Ready"===n&&e.some(e=>!e.certificate&&"ready"!==e.state&&"certificate"===e.provides)?"Provisioning":n}const bn=e=>e.replace("http:","https:")
;function vn(e){const t=new Set(e.flatMap(({urls:e=[]})=>e));return[...t].filter(e=>!(e.startsWith("http:")&&t.has(bn(e)))).sort()}
function xn({domain:e,issued:t,probe:n},r){const{name:s="",namespace:i=""}=t?.row??{},o={domain:e,status:t?.status??"",certificate:s,namespace:i};if(!r)return o
;const a=e=>e?.ok?"ok":e?.text??"",c=n?.statuses?.join(",")??a(n?.http);return{...o,dns:a(n?.dns),tls:a(n?.tls),http:c,skipped:n?.skipped}}function $n(e){
const{address:t,warning:n}=wn(e.resources),r=vn(e.resources),s=e.resources.find(e=>void 0===e.parent&&e.urls)?.urls?.[0],i=e.resources.some(({probe:e})=>e),o=(0,
dn.j)(e.resources).filter(({domain:e,issued:t})=>t??(0,ln.rM)(e.replace(/^\*\./,"")));return{outputs:{ready:"ready"===e.outcome,outcome:e.outcome,
ingressIp:t?.ip??"",ingressHostname:t?.hostname??"",ingressAddress:(0,un.GI)(t),certStatus:yn(e.resources),url:(s&&!r.includes(s)?bn(s):s)??r[0]??"",
urls:mn(r,e=>e),domains:mn(o,e=>xn(e,i)),results:mn((0,hn.td)((0,hn.xM)(e.resources)),e=>({kind:e.kind,namespace:e.namespace,name:e.name,cluster:e.cluster,
state:e.state,reason:(0,fn.$Q)(e.reason,1e3),address:(0,un.GI)(e.address)||void 0}))},warnings:n?[n]:[]}}function kn(e){
const{outputs:t,warnings:n}=$n(e),r=Object.entries(t).map(([e,t])=>[(0,d.kW)(e),"string"==typeof t?t:(0,
fn.RU)(t)]),s=e.exports.map(({name:e,value:t})=>[e,t]),i=e=>s.some(([t])=>t.toLowerCase()===e);return{
outputs:Object.fromEntries([...r.filter(([e])=>!i(e)),...s]),warnings:n}}var An=n(2322);function Sn(e,t,n){return{outcome:e,error:n,elapsedMs:t,resources:[],
exports:[],warnings:[],logs:[]}}function Mn(e){const{outcome:t,error:n,elapsedMs:r,resources:s}=e,{outputs:i,warnings:o}=kn(e);return{ready:"ready"===t,
outcome:t,message:(0,An.XW)(e),...void 0===n?{}:{error:n},elapsedMs:r,outputs:i,warnings:[...e.warnings,...o],resources:s}}function En(e,t){
const n=new Set(t.exports.filter(e=>e.secret).map(e=>e.name));return{...e,outputs:Object.fromEntries(Object.entries(e.outputs).filter(([e])=>!n.has(e)))}}
const Tn=()=>process.getBuiltinModule("node:v8"),Cn=()=>Tn().getHeapSpaceStatistics().find(e=>"new_space"===e.space_name)?.space_size??0;function In(e){
Tn().setFlagsFromString(`--semi-space-growth-factor=${e}`)}let jn=0;function On(){let e=!1;const t=1e3*process.uptime()+150,n=setInterval(()=>{
1e3*process.uptime()<t||Cn()<25165824||(clearInterval(n),e=!0,0===jn++&&In(1))},20).unref();return()=>{clearInterval(n),e&&0===--jn&&In(2)}}
const Ln=()=>Math.round(1e3*process.uptime());function zn(e){return process.exitCode=1,On(),Rn(),new Promise(t=>{const n=new AbortController,r=()=>{
t(Sn("cancelled",Ln()))},s=()=>{n.abort(),setTimeout(r,2e3)},o=e=>{n.signal.aborted&&r();const s=e instanceof i.dz?e.message:`kube-await has a bug: ${(0,
i.bD)(e)}`;t(Sn("error",Ln(),s)),n.abort()};process.on("SIGINT",s).on("SIGTERM",s).on("uncaughtException",o).on("unhandledRejection",o),
process.once("beforeExit",()=>{o(new Error("the wait stopped without a verdict."))}),e(n.signal).then(t,o)})}function Rn(){
for(const e of[process.stdout,process.stderr])e.on("error",()=>{})}function Fn(e){process.exitCode=e,
process.stdout.write("",()=>process.stderr.write("",()=>process.exit()))}class Secrets{#le=new xt.pO;#de=new Set;add(e,t){for(const t of(0,
xt.CI)(e))for(const e of[t,JSON.stringify(t).slice(1,-1)])this.#le.add(e);"export"===t&&this.#de.add(e)}redact(e){return this.#le.redact(e)}exportMasks(e){
if(0===this.#de.size)return[];const t=Object.values(kn({...e,exports:[]}).outputs).join("\n"),n=e.exports.flatMap(({value:e,secret:t})=>t?[]:e)
;return[...new Set([...this.#de].flatMap(xt.JF))].filter(e=>!t.includes(e)&&!n.includes(e))}redactProgress(e){return{...e,
outage:e.outage&&this.redact(e.outage),changed:e.changed.map(e=>this.#he(e)),waitingFor:e.waitingFor.map(e=>this.#he(e)),
warnings:e.warnings.map(e=>this.redact(e))}}redactLog(e){return{...e,lines:e.lines.map(e=>this.redact(e))}}redactReport(e){return{...e,
error:e.error&&this.redact(e.error),resources:e.resources.map(e=>this.#he(e)),warnings:e.warnings.map(e=>this.redact(e)),logs:e.logs.map(e=>this.redactLog(e))}}
#fe(e,...t){let n=e;for(const r of t){const t=e[r],s="string"==typeof t?this.redact(t):t;s!==t&&(n={...n,[r]:s})}return n}#he(e){
const{findings:t,certificate:n,probe:r,changes:s}=e,i=n?.domains.map(e=>this.#fe(e,"detail"));return{...this.#fe(e,"reason","lack","causeKey","command"),
name:"path"===e.type||"URL"===e.kind?this.redact(e.name):e.name,findings:t.map(e=>this.#fe(e,"cause","nextStep","key","text","advice","command")),...s&&{
changes:s.map(e=>({...this.#fe(e,"advice","command"),differences:e.differences.map(e=>this.#fe(e,"field","before","after"))}))},...r&&{probe:r.http?{...r,
http:this.#fe(r.http,"text")}:r},...n&&i&&{certificate:{...n,domains:i}}}}}var Nn=n(8376),Un=n(475);const Dn=183,_n=(e,t,n)=>`${(0,
fn.wL)(e).padStart(6)}  ${t.padEnd(7)}  ${n}`,Pn=e=>"failed"===e.state||e.findings.length>0||!0===e.hasRemedy,qn=e=>!0===e.relay&&"ready"!==e.state
;class Journal{#pe;#me=new Map;#ge=new Set;#we=new Map;#ye=new Set;#be=new Set;#ve={withCause:0,without:0,last:0};#xe={};#$e={text:"",shownAtMs:-1/0}
;constructor({verbose:e=!1}={}){this.#pe=e}linesFor(e){const{elapsedMs:t,total:n,ready:r}=e,s=n>20?this.#ke(e):[],i=n>20&&n-r<=10?e.waitingFor:[]
;for(const r of this.#Ae(e.changed,n).sort((e,t)=>Number(qn(e))-Number(qn(t))))(this.#me.has(r.id)||this.#Se(r,n))&&s.push(...this.#Me(r,t)),
n>20&&"ready"===r.state&&this.#me.delete(r.id);for(const e of this.#Ae(i,n))(0,hn.Sm)(e)&&!this.#me.has(e.id)&&this.#ve.last++<10&&s.push(...this.#Me(e,t))
;return s.push(...this.#Ee(e)),e.reminder&&(this.#ve={withCause:0,without:0,last:0},s.push(this.#Te(e))),s}closingLines({resources:e,elapsedMs:t,error:n}){
return(n?[]:(0,hn.on)(e)).slice(0,10).flatMap(({row:e},n)=>this.#Me(0===n?{...e,findings:e.findings.slice(1)}:e,t))}newWarnings(e){
const t=e.filter(e=>!this.#be.has(e));for(const e of t)this.#be.add(e);return t.map(e=>(0,fn.MZ)(e,4e3))}#Ae(e,t){const n=e.filter(({heldByMembers:e})=>!e)
;return this.#pe?n:n.filter(({recent:e})=>t<=20||!e).map(hn.I1)}#Ce(e){return this.#pe?e:(0,fn.pY)(e,Dn)}#Ie(e,{cause:t,text:n}){const r=`${e}: ${(0,fn.MZ)(t)}`
;if(this.#Ce(r)===r||!t.endsWith(n))return this.#Ce(r);const s=(0,fn.pY)((0,fn.MZ)(n),Math.max(Dn-e.length-4,60)),i=Math.max(Dn-s.length-1,e.length+3)
;return this.#Ce(`${(0,fn.CS)(`${e}: ${(0,fn.MZ)(t.slice(0,-n.length))}`,i)} ${s}`)}#Se(e,t){if(t<=20)return(0,hn.Sm)(e)||(0,un.SL)(e)&&!e.merelyExists;if(!(0,
hn.Sm)(e))return!1;const n=Pn(e)?"withCause":"without";if(this.#ve[n]>=10)return!1
;const r=`${e.kind} ${e.state} ${e.reason} ${e.findings[0]?.cause??""}`.replace(/\d+/g,"");return!this.#ge.has(r)&&(this.#ge.add(r),this.#ve[n]++,!0)}#Me(e,t){
const n=this.#me.get(e.id)??{reason:"",lines:0,shownAtMs:0,findings:0};this.#me.set(e.id,n);const r=[],s=(0,hn.Gg)(e);let i=e.reason
;const o=n.lines<12||t-n.shownAtMs>=1e4;if(e.state!==n.state||"ready"!==e.state&&e.reason!==n.reason&&o){i=this.#je(e);const o=`${s}: ${(0,fn.MZ)(i)}`
;r.push(_n(t,e.state,e.hasRemedy||e.command?o:this.#Ce(o))),Object.assign(n,{state:e.state,reason:e.reason,lines:n.lines+1,shownAtMs:t})}
for(const o of e.findings){const{cause:a,nextStep:c,command:u}=o,l=(0,hn.y8)(e,o)
;!(!this.#we.has(l)||!0===this.#we.get(l)&&!e.relay)||n.findings>=30||(this.#we.set(l,!0===e.relay),n.findings++,
i.includes(a)||r.push(_n(t,"cause",this.#Ie(s,o))),!c||u&&this.#ye.has(u)||(u&&this.#ye.add(u),r.push(_n(t,"next",`${r.length>0?"":`${s}: `}${(0,fn.MZ)(c)}`))))
}return r}#je(e){const t=e.findings.find(({key:t})=>t===e.causeKey);return t?this.#we.has((0,hn.y8)(e,t))?e.unhealed?un.Z_:e.reason:(0,
An.fJ)(e,t)??e.reason:e.reason}#Te(e){const{elapsedMs:t,ready:n,total:r,waitingFor:s,grace:i}=e,o=(0,
hn.td)(s.filter(hn.Sm).map(hn.I1)),a=o.find(({id:e})=>e===i?.id)??o[0],c=s.find(({id:e})=>e===a?.id)?.findings[0]?.text,u=(a&&c?[a]:o.slice(0,3)).map(hn.Gg),l=r-n-u.length,h=r>0&&n===r?"everything to stay ready":"the cluster",f=`still waiting for ${u.length>0?`${u.join(", ")}${l>0?` and ${l} more`:""}`:h} (${n} of ${r} ready, ${Wn(e)})`,p=(0,
fn.MZ)(c??(1===u.length?a?.lack??a?.reason??"":"")),m=Math.max(Dn-f.length-2,60);return _n(t,"waiting",(0,d.HM)(f,(0,fn.pY)(p,m)))}
#Ee({elapsedMs:e,holdingMs:t,outage:n}){const r=this.#xe;this.#xe={holdingMs:t,outage:n};const s=[];return n&&!r.outage&&s.push(`${(0,d.em)((0,
fn.MZ)(n))} Trying again.`),r.outage&&!n&&s.push("the cluster answers again"),t&&!r.holdingMs&&s.push(`all is ready, and has to stay so for ${(0,fn.wL)(t)}`),
s.map(t=>_n(e,"waiting",t))}#ke({elapsedMs:e,ready:t,total:n,reminder:r}){const s=`${t} of ${n} ready`
;return s!==this.#$e.text&&e-this.#$e.shownAtMs>=5e3&&!r&&t!==n?(this.#$e={text:s,shownAtMs:e},[_n(e,"waiting",s)]):[]}}const Bn=e=>`note: ${(0,fn.MZ)(e)}`
;function Wn({remainingMs:e=1/0,grace:t},n=0){return t&&t.remainingMs<e?t.remainingMs>n?`${(0,
fn.wL)(t.remainingMs-n,0)} left to heal`:"on its last try":e===1/0?"no time limit":`${(0,fn.wL)(e-n,0)} left`}function Hn({pod:e,container:t,lines:n}){
return n.map(n=>(0,fn.$Q)((0,fn.h0)(`  ${e}/${t} | ${n.slice(0,2e3)}`),2e3))}class StepLog{#Oe=new Journal({verbose:(0,e._o)()});progress(e){
for(const t of e.warnings)this.warn(t);Zn(this.#Oe.linesFor(e))}log(e){Zn(Hn(e))}note(t){(0,e.pq)(Bn(t))}warn(t){for(const n of this.#Oe.newWarnings([t]))(0,
e.$e)(n)}details(t){for(const e of t.warnings)this.warn(e);Zn(this.#Oe.closingLines(t));for(const n of t.logs)(0,e.Oh)((0,An.kr)(n)),Zn((0,An.lG)(n)),(0,e.N4)()
}verdict(t){if("ready"===t.outcome)return void(0,e.pq)((0,An.Ds)(t));if("failed"===t.outcome||"timeout"===t.outcome)for(const e of(0,An.ex)(t).slice(0,9))Gn(e)
;Gn((0,An.Ds)(t))}}function Gn(t){const n=t.length<=4e3;n||(0,e.pq)(t),(0,e.z3)(n?t:`${(0,
fn.MZ)(t.split("\n",1).join())}\nThe whole message is in the step's log, just above.`)}function Zn(t){t.length>0&&(0,e.pq)(t.join("\n"))}var Yn=n(2734)
;async function Kn(e){if("push"===process.env.GITHUB_EVENT_NAME)try{return(0,Un.yS)(await(0,Un.j_)())}catch(t){
return void e.warn(`The pushed commit is unknown, so only --revision can check one: ${(0,i.bD)(t)}`)}}function Vn({ready:t,outcome:n,...r}){
for(const[s,i]of Object.entries({...r,outcome:n,ready:t}))(0,e.uH)(s,i)}function Jn(e){const n=(0,s.join)((0,t.mkdtempSync)((0,
s.join)(process.env.RUNNER_TEMP??(0,r.tmpdir)(),"kube-await-")),"results.json");return(0,t.writeFileSync)(n,`${(0,fn.RU)(e,2)}\n`),n}!async function(){
const t=new StepLog,n=new Secrets,r={summary:!0,comment:!1},s=await zn(async s=>{for(const t of["token","github-token"])n.add((0,e.V4)(t));r.summary=g((0,
e.V4)("summary")||"true","summary"),r.comment=g((0,e.V4)("pr-comment")||"false","pr-comment")
;return cn(Object.fromEntries(H.map(({name:e,input:t})=>[e,process.env[`INPUT_${t.toUpperCase()}`]])),{signal:s,push:await Kn(t),onSecret:(t,r)=>{n.add(t,r),
r||(0,e.Pq)(t)},onLog:e=>{t.log(n.redactLog(e))},onNote:e=>{t.note(n.redact(e))},onProgress:e=>{t.progress(n.redactProgress(e))}})}),o=async(e,r)=>{try{
await r()}catch(r){t.warn(n.redact(`Cannot ${e}: ${(0,i.bD)(r)}`))}};let a=n.redactReport(s);for(const t of n.exportMasks(a))(0,e.Pq)(t);const c=Mn(a);a={...a,
warnings:c.warnings};try{t.details(a),Vn({...c.outputs,"results-file":Jn(En(c,a))})}catch(e){const t=`Cannot set the step's outputs: ${(0,i.bD)(e)}`;a={...a,
outcome:"error",error:[a.error,t].filter(Boolean).join("\n")},await o("set the outcome",()=>{Vn(Mn(a).outputs)})}
r.summary&&process.env.GITHUB_STEP_SUMMARY&&await o("write the summary",()=>e.z.addRaw((0,Nn.summaryOf)(a)).write()),
r.comment&&await o("comment on the pull request",()=>(0,Yn.commentOnPullRequest)(a)),t.verdict(a),Fn("ready"===a.outcome?0:1)}()})(),module.exports={}})();
