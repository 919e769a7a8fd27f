(()=>{"use strict";var e={8232:((e,t)=>{var n;n=true;t.Io=n=void 0;var s=new Uint32Array(65536);var myers_32=function(e,t){var n=e.length;var r=t.length
;var o=1<<n-1;var i=-1;var a=0;var c=n;var u=n;while(u--){s[e.charCodeAt(u)]|=1<<u}for(u=0;u<r;u++){var l=s[t.charCodeAt(u)];var d=l|a;l|=(l&i)+i^i;a|=~(l|i)
;i&=l;if(a&o){c++}if(i&o){c--}a=a<<1|1;i=i<<1|~(d|a);a&=d}u=n;while(u--){s[e.charCodeAt(u)]=0}return c};var myers_x=function(e,t){var n=t.length;var r=e.length
;var o=[];var i=[];var a=Math.ceil(n/32);var c=Math.ceil(r/32);for(var u=0;u<a;u++){i[u]=-1;o[u]=0}var l=0;for(;l<c-1;l++){var d=0;var f=-1;var p=l*32
;var h=Math.min(32,r)+p;for(var m=p;m<h;m++){s[e.charCodeAt(m)]|=1<<m}for(var u=0;u<n;u++){var g=s[t.charCodeAt(u)];var y=i[u/32|0]>>>u&1;var w=o[u/32|0]>>>u&1
;var b=g|d;var k=((g|w)&f)+f^f|g|w;var v=d|~(k|f);var $=f&k;if(v>>>31^y){i[u/32|0]^=1<<u}if($>>>31^w){o[u/32|0]^=1<<u}v=v<<1|y;$=$<<1|w;f=$|~(b|v);d=v&b}
for(var m=p;m<h;m++){s[e.charCodeAt(m)]=0}}var S=0;var O=-1;var A=l*32;var x=Math.min(32,r-A)+A;for(var m=A;m<x;m++){s[e.charCodeAt(m)]|=1<<m}var C=r
;for(var u=0;u<n;u++){var g=s[t.charCodeAt(u)];var y=i[u/32|0]>>>u&1;var w=o[u/32|0]>>>u&1;var b=g|S;var k=((g|w)&O)+O^O|g|w;var v=S|~(k|O);var $=O&k
;C+=v>>>r-1&1;C-=$>>>r-1&1;if(v>>>31^y){i[u/32|0]^=1<<u}if($>>>31^w){o[u/32|0]^=1<<u}v=v<<1|y;$=$<<1|w;O=$|~(b|v);S=v&b}for(var m=A;m<x;m++){
s[e.charCodeAt(m)]=0}return C};var distance=function(e,t){if(e.length<t.length){var n=t;t=e;e=n}if(t.length===0){return e.length}if(e.length<=32){
return myers_32(e,t)}return myers_x(e,t)};t.Io=distance;var closest=function(e,t){var n=Infinity;var s=0;for(var r=0;r<t.length;r++){var o=distance(e,t[r])
;if(o<n){n=o;s=r}}return t[s]};n=closest}),2613:(e=>{e.exports=require("assert")}),181:(e=>{e.exports=require("buffer")}),4434:(e=>{e.exports=require("events")}),
9896:(e=>{e.exports=require("fs")}),8611:(e=>{e.exports=require("http")}),5692:(e=>{e.exports=require("https")}),3339:(e=>{e.exports=require("module")}),9278:(e=>{
e.exports=require("net")}),4589:(e=>{e.exports=require("node:assert")}),6698:(e=>{e.exports=require("node:async_hooks")}),4573:(e=>{e.exports=require("node:buffer")}),
1421:(e=>{e.exports=require("node:child_process")}),7540:(e=>{e.exports=require("node:console")}),7598:(e=>{e.exports=require("node:crypto")}),3053:(e=>{
e.exports=require("node:diagnostics_channel")}),610:(e=>{e.exports=require("node:dns")}),1553:(e=>{e.exports=require("node:dns/promises")}),8474:(e=>{
e.exports=require("node:events")}),3024:(e=>{e.exports=require("node:fs")}),1455:(e=>{e.exports=require("node:fs/promises")}),7067:(e=>{e.exports=require("node:http")
}),2467:(e=>{e.exports=require("node:http2")}),7030:(e=>{e.exports=require("node:net")}),8161:(e=>{e.exports=require("node:os")}),6760:(e=>{
e.exports=require("node:path")}),643:(e=>{e.exports=require("node:perf_hooks")}),1792:(e=>{e.exports=require("node:querystring")}),7075:(e=>{
e.exports=require("node:stream")}),1692:(e=>{e.exports=require("node:tls")}),3136:(e=>{e.exports=require("node:url")}),7975:(e=>{e.exports=require("node:util")}),
3429:(e=>{e.exports=require("node:util/types")}),5919:(e=>{e.exports=require("node:worker_threads")}),8522:(e=>{e.exports=require("node:zlib")}),857:(e=>{
e.exports=require("os")}),6928:(e=>{e.exports=require("path")}),2203:(e=>{e.exports=require("stream")}),5574:(e=>{e.exports=require("string_decoder")}),4756:(e=>{
e.exports=require("tls")}),7016:(e=>{e.exports=require("url")}),9023:(e=>{e.exports=require("util")}),1143:((e,t,n)=>{n.d(t,{CM:()=>bearer,a5:()=>CredentialCache,
cw:()=>isSameCredential});const s=6e4;const r=1e3;function bearer(e){return/^[ -~]+$/.test(e.trim())?`Bearer ${e.trim()}`:undefined}
function isSameCredential(e,t){return e.authorization===t.authorization&&e.cert===t.cert&&e.key===t.key}class CredentialCache{#e;#t;#n=Infinity;#s
;constructor(e){this.#e=e}async current(){const e=this.#t;if(e&&Date.now()<this.#n)return e;if(!e||Date.now()>=(e.expiresAt??Infinity))return this.#r()
;this.#r().catch(()=>{this.#o(e)});return e}replace(e){if(this.#t===e)this.#t=undefined;return this.current()}#r(){this.#s??=this.#e().then(e=>{this.#t=e
;this.#o(e);return e}).finally(()=>{this.#s=undefined});return this.#s}#o({expiresAt:e=Infinity}){const t=e-Date.now();this.#n=Date.now()+Math.max(t-s,t/2,r)}}
}),2186:((e,t,n)=>{n.d(t,{B:()=>ApiReading,K:()=>Client});var s=n(624);var r=n(9602);var o=n(9636);var i=n(6737);const a=16;const c=100;class Client extends o.V${
connection;#i=0;#a=a;#c=[];constructor(e,t){super(t);this.connection=e;void e.multiplexed.then(()=>{this.#a=c;this.#u()})}get name(){
return this.connection.server}dropIdleSockets(){this.connection.dropIdleSockets()}async json(e,t){
if(this.#i<this.#a)this.#i++;else await new Promise(e=>this.#c.push(e));try{t.signal.throwIfAborted();return await(0,i.o_)(await this.#l(e,t),t.maxLength)
}catch(e){const n=e instanceof s.v&&["server","unreachable"].includes(e.type);if(n&&!t.signal.aborted)this.#a=a;throw e}finally{this.#i--;this.#u()}}#u(){
for(const e of this.#c.splice(0,Math.max(0,this.#a-this.#i))){this.#i++;e()}}async#l(e,t){const{doubtMs:n,signal:s}=t
;if(n===undefined)return this.connection.get(e,t);const[o,i]=[new AbortController,new AbortController];const askAgain=async()=>{for(;;){await(0,
r.v7)(n,o.signal);if(o.signal.aborted)return;this.dropIdleSockets();this.connection.get(e,{...t,signal:o.signal,idleMs:n}).then(({status:e})=>{
if(e!==429)i.abort()},()=>undefined)}};void askAgain();try{return await this.connection.get(e,{...t,signal:AbortSignal.any([s,i.signal])})}finally{o.abort()}}}
class ApiReading extends o.zK{}}),1324:((e,t,n)=>{n.d(t,{z:()=>dial});var s=n(8474);var r=n(7030);const o=require("node:timers/promises");var i=n(8947)
;async function connectDirectly({server:e},t){const n=(0,r.connect)({...(0,i.ci)(e),noDelay:true,keepAlive:true,keepAliveInitialDelay:15e3})
;return awaiting(n,"connect",t)}async function awaiting(e,t,n){e.on("error",()=>undefined);try{await(0,s.once)(e,t,{signal:n});return e}catch(t){e.destroy()
;throw t}}async function dial(e,t,s){const{proxy:r}=e;const a=r?n.e(546).then(n.bind(n,3546)).then(({openTunnel:t})=>t(r,e,s)):connectDirectly(e,s)
;if(!t)return a;const[c,u]=await Promise.all([a,(0,o.setImmediate)().then(t)]).catch(async e=>{const t=await a;t.destroy();throw e});return awaiting((0,
i._v)().connect({...u,socket:c}),"secureConnect",s)}}),8947:((e,t,n)=>{n.d(t,{U9:()=>isLoopback,YF:()=>tlsOptions,_v:()=>loadTls,ah:()=>proxyTlsOptions,
ci:()=>addressOf,iJ:()=>proxyFor});var s=n(7030);var r=n(6847);const loadTls=()=>process.getBuiltinModule("node:tls")
;const o=new Map([["http:",80],["https:",443],["socks5:",1080],["socks5h:",1080]]);function addressOf(e){return{host:e.hostname.replace(/^\[|\]$/g,""),
port:Number(e.port||o.get(e.protocol))}}function isLoopback(e){return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(e.hostname)}function proxyFor(e,t,n){
if(t)return parseProxy(t,"The kubeconfig's proxy-url");const variable=e=>[n[e],n[e.toLowerCase()]].find(Boolean)?.trim()??""
;const s=e.protocol==="https:"?"HTTPS_PROXY":"HTTP_PROXY";const r=variable(s);if(!r||isLoopback(e))return undefined
;const o=variable("NO_PROXY").toLowerCase().split(",");return o.some(t=>exempts(t.trim(),e))?undefined:parseProxy(r,s)}function parseProxy(e,t){
const n=URL.parse(e.includes("://")?e:`http://${e}`);if(n?.hostname&&o.has(n.protocol))return n
;throw new r.dz(`${t} must be an http://, https:// or socks5:// URL.`)}function exempts(e,t){if(e==="*")return true;const{host:n,port:r}=addressOf(t)
;const[,o,i]=/^(.+)\/(\d+)$/.exec(e)??[];if(o)return isInNetwork(n,o,Number(i));const[,a,c,u]=/^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(e)??[];const l=a??c??e
;if(!l||u&&Number(u)!==r)return false;if((0,s.isIP)(l)||(0,s.isIP)(n))return isInNetwork(n,l);const d=l.replace(/^\*\./,".")
;return d.startsWith(".")?n.endsWith(d):n===d||n.endsWith(`.${d}`)}function isInNetwork(e,t,n){const r=(0,s.isIP)(t);const[o,i]=r===4?["ipv4",32]:["ipv6",128]
;if(!r||r!==(0,s.isIP)(e)||(n??0)>i)return false;const a=new s.BlockList;a.addSubnet(t,n??i,o);return a.check(e,o)}function systemAuthorities(){
const{getCACertificates:e}=loadTls();return e&&[...new Set([...e("default"),...e("system")])]}function tlsOptions(e,{cert:t,key:n}){
const r=e.serverName??addressOf(e.server).host;const o=e.skipVerify?[]:e.ca??systemAuthorities();return{secureContext:loadTls().createSecureContext({ca:o,
cert:t,key:n,allowPartialTrustChain:true}),rejectUnauthorized:!e.skipVerify,servername:(0,s.isIP)(r)?"":r,
checkServerIdentity:(e,t)=>loadTls().checkServerIdentity(r,t)}}function proxyTlsOptions(e,{ca:t="",skipVerify:n}){
const s=[t,...systemAuthorities()??loadTls().rootCertificates].join("\n");return tlsOptions({server:e,ca:s,skipVerify:n},{})}}),4122:((e,t,n)=>{n.d(t,{
o:()=>Transport});var s=n(8474);var r=n(7075);var o=n(6847);var i=n(8706);var a=n(9470);var c=n(624);var u=n(9602);var l=n(1324);class Unserved extends Error{
name="Unserved"}const d="the connection was cut";var f=n(8947);const loadHttp=()=>process.getBuiltinModule("node:http");class Http1{#d
;#f=new(loadHttp().Agent)({keepAlive:true,keepAliveMsecs:15e3});#p;constructor(e,t,n){this.#d=e;this.#p=n;this.#f.createConnection=(e,n)=>{const s=n
;const r=this.#p;this.#p=undefined;if(r)return r;t(e.opening).then(e=>{s(null,e)},s);return undefined}}request({method:e,path:t,headers:n,body:s,signal:r}){
const o=this.#d;const a={...(0,f.ci)(o),method:e,path:t,agent:this.#f,opening:r};return new Promise((e,t)=>{const c=loadHttp().request({...a,headers:{...n,
Host:o.host}});const fail=(e=new Error("the connection was closed without an answer"))=>{const n=c.reusedSocket&&["ECONNRESET","EPIPE"].includes((0,
i.$6)(e,"code"));if(n&&!r.aborted)this.dropIdleSockets();t(n?new Unserved(d):e)};r.addEventListener("abort",()=>{c.destroy();fail()})
;c.on("error",fail).on("close",fail);c.on("response",t=>{e({status:t.statusCode??0,headers:t.headers,body:t})});c.end(s)})}dropIdleSockets(){
for(const e of[this.#p,...Object.values(this.#f.freeSockets).flat()])e?.destroy();this.#p=undefined}retire(){this.dropIdleSockets();this.#f.maxFreeSockets=0}}
var p=n(9636);const h=4*2**20;const m=2**30;const g=100;const y=1e3;const w=3e3;const loadHttp2=()=>process.getBuiltinModule("node:http2");class Session{
maxStreams;#h;#m;#g;#y=0;#w=false;#b=false;#k=false;#v;constructor(e,t,n=g){this.maxStreams=n;this.#h=e.host;this.#m=t;this.#g=loadHttp2().connect(e.origin,{
createConnection:()=>t,settings:{enablePush:false,initialWindowSize:h},maxSessionMemory:m/2**20});this.#g.setLocalWindowSize(m)
;this.#g.on("error",e=>this.#v??=e);this.#g.on("remoteSettings",({maxConcurrentStreams:e=Infinity})=>{this.maxStreams=Math.max(1,e)});this.#g.on("goaway",()=>{
this.retire()});this.#$()}get isOpen(){return!this.#b&&!this.#g.closed&&!this.#g.destroyed}get hasRoom(){return this.isOpen&&this.#y<this.maxStreams}
request({method:e,path:t,headers:n,body:s,signal:r}){const{NGHTTP2_CANCEL:o,NGHTTP2_REFUSED_STREAM:a}=loadHttp2().constants;const c=this.#w
;return new Promise((u,l)=>{const f=this.#g.request({...n,":authority":this.#h,":method":e,":path":t});const breakage=()=>this.#v??new Error(d);let p=false
;this.#y++;r.addEventListener("abort",()=>{f.close(o);f.destroy()});f.on("error",e=>{if(this.#g.destroyed&&(0,
i.$6)(e,"code")!=="ERR_HTTP2_STREAM_ERROR")this.#v??=e});f.on("close",()=>{const e=c&&this.#g.destroyed&&!this.#k;this.#y--;if(!this.isOpen)this.retire()
;if(!p)l(e||f.rstCode===a?new Unserved(d):breakage())});f.on("response",e=>{this.#w=p=true;u({status:e[":status"]??0,headers:e,body:f,
breakage:()=>f.rstCode?breakage():undefined})});if(s!==undefined)f.end(s)})}retire(){this.#b=true;if(this.#y===0)this.#S()}#S(e){this.#g.destroy(e)
;this.#m.destroy()}#$(){let[e,t]=[-1,0];const n=setInterval(()=>{if(this.#g.destroyed)return;t=this.#m.bytesRead===e?t+y:y;e=this.#m.bytesRead
;if(t===w)this.#g.ping(()=>undefined);if(t<p.h)return;this.#k=true;this.#S(new Error(`no answer for ${p.h/1e3}s`))},y).unref();this.#g.on("close",()=>{
clearInterval(n)})}}class Pool{credential;#O;#A;#x;#C;#j=[];#_;#b=false;constructor(e,t,{mayMultiplex:n,onMultiplexed:s}){this.credential=t;this.#O=e;this.#A=s
;if(e.server.protocol!=="https:"||!n)this.#M()}async request(e){for(;;){e.signal.throwIfAborted();const t=this.#C??this.#j.find(({hasRoom:e})=>e)
;if(t)return t.request(e);await this.#T(e.signal)}}dropIdleSockets(){this.#C?.dropIdleSockets();for(const e of this.#j.splice(0))e.retire();this.#_=undefined}
retire=()=>{this.#b=true;this.#C?.retire();this.dropIdleSockets()};#R(e,t){const tls=()=>{this.#x??=(0,f.YF)(this.#O,this.credential)
;if(e.includes("h2"))setImmediate(loadHttp2);return{...this.#x,ALPNProtocols:e}};return(0,l.z)(this.#O,this.#O.server.protocol==="https:"?tls:undefined,t)}
#M(e){if(this.#C)e?.destroy();this.#C??=new Http1(this.#O.server,e=>this.#R(["http/1.1"],e),e)}async#I(e){const t=await this.#R(["h2","http/1.1"],e)
;if(this.#b)setImmediate(this.retire);if(!("alpnProtocol"in t)||t.alpnProtocol!=="h2"){this.#M(t);return}
const n=new Session(this.#O.server,t,this.#j.at(-1)?.maxStreams);this.#j=[...this.#j.filter(({isOpen:e})=>e),n];this.#A()}async#T(e){const t=new AbortController
;const n=this.#_??={done:this.#I(t.signal),giveUp:t,waiters:0};n.waiters++;try{await Promise.race([n.done,(0,s.once)(e,"abort")])}finally{n.waiters--
;if(n.waiters===0)n.giveUp.abort();if(this.#_===n&&(n.waiters===0||!e.aborted))this.#_=undefined}}}const b=3
;const k=new Map([["ECONNREFUSED","connection refused"],["ECONNRESET",d],["EPIPE",d],["ERR_HTTP2_SESSION_ERROR",d],["ERR_STREAM_PREMATURE_CLOSE",d],["ETIMEDOUT","the connection timed out"],["ENOTFOUND","the host name is not known"],["EAI_AGAIN","the host name could not be looked up"],["EHOSTUNREACH","no route to the host"],["ENETUNREACH","no route to the network"]])
;class Transport{where;multiplexed;#O;#E=new AbortController;#P;#N;constructor(e,{mayMultiplex:t=true}={}){let onMultiplexed=()=>undefined
;this.multiplexed=new Promise(e=>onMultiplexed=e);this.#P={mayMultiplex:t,onMultiplexed:onMultiplexed};this.#O=e
;this.where=e.server.origin+(e.proxy?` through the proxy ${e.proxy.host}`:"")}async send({path:e,credential:t,form:n,...s}){const r={...s.headers,
"User-Agent":`kube-await/${a.x}`};if(t.authorization)r.authorization=t.authorization;if(n)r["Content-Length"]=Buffer.byteLength(n)
;if(/[^!-\xff]/.test(e)||/[^\t -~\x80-\xff]/.test(Object.values(r).join(""))){
throw new c.v("fatal",`Cannot send a request to ${this.where}: its path or a header has an invalid character.`)}for(let o=1;;o++){
const i=new Exchange(s.idleMs,[s.signal,this.#E.signal]);try{const s={method:n?"POST":"GET",path:e,headers:r,body:n,signal:i.signal}
;const o=await this.#L(t).request(s);i.gotData();return{status:o.status,retryAfterMs:retryAfterMs(o.headers["retry-after"]),body:this.#F(o,i),discard:i.end}
}catch(e){const t=i.stoppedBy??e;i.end();if(!(t instanceof Unserved)||o===b)throw faultOf(t,this.where)}}}dropIdleSockets(){this.#N?.dropIdleSockets()}close(){
this.#E.abort();this.#N?.retire()}#L(e){if(this.#N&&this.#N.credential.cert===e.cert)return this.#N;this.#N?.retire();return this.#N=new Pool(this.#O,e,this.#P)
}async*#F({headers:e,body:t,breakage:n},s){try{s.expectData();const r=e["content-encoding"]==="gzip"?gunzipped(t):t;for await(const e of r.setEncoding("utf8")){
s.gotData();yield e;s.expectData()}const o=s.stoppedBy??n?.();if(o)throw o}catch(e){const t=(0,i.$6)(e,"code")==="Z_DATA_ERROR"
;throw faultOf(s.stoppedBy??(t?e:n?.()??e),this.where)}finally{s.end()}}}class Exchange{stoppedBy;#B;#U;#D=new AbortController;signal=this.#D.signal;#z
;constructor(e,t){this.#B=Math.min(e,u.Mv);this.#U=t;(0,s.setMaxListeners)(0,...t);for(const e of t)e.addEventListener("abort",this.#W);this.expectData()
;if(t.some(({aborted:e})=>e))this.#W()}expectData(){this.#z=setTimeout(this.#q,this.#B,`no answer for ${Math.round(this.#B/100)/10}s`)}gotData(){
clearTimeout(this.#z)}end=()=>{this.gotData();for(const e of this.#U)e.removeEventListener("abort",this.#W);this.#D.abort(null)};#W=()=>{
this.#q("the request was cancelled")};#q=e=>{this.stoppedBy??=new Error(e);this.end()}}function gunzipped(e){return(0,
r.pipeline)(e,process.getBuiltinModule("node:zlib").createGunzip(),()=>undefined)}function retryAfterMs(e){if(!e)return undefined
;const t=/^\d+$/.test(e)?Number(e)*1e3:Date.parse(e)-Date.now();return Number.isFinite(t)?Math.max(t,0):undefined}function faultOf(e,t){
if(e instanceof c.v)return e;const n=(0,i.$6)(e,"code");const s=(0,o.bD)(e).trim();if(/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(n)){
return new c.v("credential",`${t} rejected the client certificate, or wants one.`)}if(/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(n)){
const e=n.includes("ALTNAME")?"Use one of its names as the server, or as tls-server-name in the kubeconfig.":"Check the kubeconfig's certificate authority, or `ca-cert`."
;const r=s.replace(/;.*/s,"");return new c.v("untrusted",`The certificate of ${t} is not trusted: ${r}. ${e}`)}
if(/^(HPE_|Z_|ERR_HTTP2_ERROR)/.test(n))return new c.v("server",`${t} sent an answer that cannot be read: ${s}.`)
;if(n==="ERR_INVALID_HTTP_TOKEN")return new c.v("fatal",`Cannot send a request to ${t}: ${s}.`)
;const r=/^(EPROTO|ERR_SSL_)/.test(n)?"the TLS handshake failed":k.get(n);return new c.v("unreachable",`Cannot reach ${t}: ${r??(s||n)}.`)}}),3322:((e,t,n)=>{
n.d(t,{AS:()=>readAuthority,Ey:()=>fromBase64,Je:()=>readPem,Jf:()=>existingPath,h:()=>flawOfKeyPair,mX:()=>notFound,nO:()=>isPlainlyPath,nd:()=>readAccessFile,
pS:()=>shownPath});var s=n(3024);var r=n(8161);var o=n(6760);var i=n(5533);var a=n(6847);var c=n(8706);var u=n(8947);const l=16*i.pg
;const d=/-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/;function existingPath(e,{workingDirectory:t,env:n}){
const i=/^~[/\\]/.test(e)?(0,o.join)(n.HOME??n.USERPROFILE??(0,r.homedir)(),e.slice(2)):e;const a=(0,o.resolve)(t,i);return(0,s.existsSync)(a)?a:undefined}
function isPlainlyPath(e){
return e.length<260&&/^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(e)&&/^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(e)&&!/[A-Za-z\d]{24}/.test(e)
}function notFound(e,t,n,s){
return new a.dz(isPlainlyPath(n)?`The ${e} file "${n}" does not exist. Relative paths start at ${s.workingDirectory}.`:`\`${e}\` is not ${t}, nor the path of a file that exists. It is not shown, as it may hold a `+"credential. If it comes from a secret, store the whole file there again.")
}const shownPath=e=>isPlainlyPath(e)?e:"at a path that may be the credential itself";const readAccessFile=(e,t)=>(0,i.TA)(e,t,l);function fromBase64(e){
return/^[\w+/=\s-]+$/.test(e)?(0,i.g7)(Buffer.from(e,"base64")):""}async function readPem(e,t,n){if(!t&&!n)return undefined
;const s=n?await readAccessFile(n,`${e} (${shownPath(n)})`):fromBase64(t??"");if(!s.includes("-----BEGIN ")){
throw new a.dz(`Cannot read ${e}: it is not ${n?"PEM":"base64 of PEM"}.`)}return s.replace(/^[ \t]+/gm,"")}async function readAuthority(e,t,n){
const s=await readPem(e,t,n);if(s&&!d.test(s)){throw new a.dz(`Cannot read ${e}: it holds no whole certificate. Check that its line breaks were kept.`)}return s
}function flawOfKeyPair(e,t){try{(0,u._v)().createSecureContext({cert:e,key:t,ca:e});return undefined}catch(e){return(0,
c.$6)(e,"code").includes("MISMATCH")?"its key belongs to another":"it or its key is damaged"}}}),5114:((e,t,n)=>{n.d(t,{DU:()=>parseKubeconfig,NQ:()=>pluginName,
VY:()=>secretsIn});var s=n(6760);var r=n(3024);const o={THROW:"throw",FILTER:"filter"};function defaultNewConfigOptions(){return{onInvalidEntry:o.THROW}}
function newClusters(e,t){if(!Array.isArray(e)){return[]}const n=Object.assign(defaultNewConfigOptions(),t||{})
;return e.map(clusterIterator(n.onInvalidEntry)).filter(Boolean)}function exportCluster(e){return{name:e.name,cluster:{server:e.server,
"certificate-authority-data":e.caData,"certificate-authority":e.caFile,"insecure-skip-tls-verify":e.skipTLSVerify,"tls-server-name":e.tlsServerName,
"proxy-url":e.proxyUrl}}}function clusterIterator(e){return(t,n,s)=>{try{if(!t.name){throw new Error(`clusters[${n}].name is missing`)}if(!t.cluster){
throw new Error(`clusters[${n}].cluster is missing`)}if(!t.cluster.server){throw new Error(`clusters[${n}].cluster.server is missing`)}return{
caData:t.cluster["certificate-authority-data"],caFile:t.cluster["certificate-authority"],name:t.name,server:t.cluster.server.replace(/\/$/,""),
skipTLSVerify:t.cluster["insecure-skip-tls-verify"]===true,tlsServerName:t.cluster["tls-server-name"],proxyUrl:t.cluster["proxy-url"]}}catch(t){switch(e){
case o.FILTER:return null;default:case o.THROW:throw t}}}}function newUsers(e,t){if(!Array.isArray(e)){return[]}
const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(userIterator(n.onInvalidEntry)).filter(Boolean)}function exportUser(e){return{name:e.name,
user:{as:e.impersonateUser,"auth-provider":e.authProvider,"client-certificate-data":e.certData,"client-certificate":e.certFile,exec:e.exec,
"client-key-data":e.keyData,"client-key":e.keyFile,token:e.token,password:e.password,username:e.username}}}function userIterator(e){return(t,n,s)=>{try{
if(!t.name){throw new Error(`users[${n}].name is missing`)}return{authProvider:t.user?t.user["auth-provider"]:null,
certData:t.user?t.user["client-certificate-data"]:null,certFile:t.user?t.user["client-certificate"]:null,exec:t.user?t.user.exec:null,
keyData:t.user?t.user["client-key-data"]:null,keyFile:t.user?t.user["client-key"]:null,name:t.name,token:findToken(t.user),password:t.user?t.user.password:null,
username:t.user?t.user.username:null,impersonateUser:t.user?t.user.as:null}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}
function findToken(e){if(e){if(e.token){return e.token}if(e["token-file"]){return r.readFileSync(e["token-file"]).toString()}}}function newContexts(e,t){
if(!Array.isArray(e)){return[]}const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(contextIterator(n.onInvalidEntry)).filter(Boolean)}
function exportContext(e){return{name:e.name,context:e}}function contextIterator(e){return(t,n,s)=>{try{if(!t.name){
throw new Error(`contexts[${n}].name is missing`)}if(!t.context){throw new Error(`contexts[${n}].context is missing`)}if(!t.context.cluster){
throw new Error(`contexts[${n}].context.cluster is missing`)}return{cluster:t.context.cluster,name:t.name,user:t.context.user||undefined,
namespace:t.context.namespace||undefined}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}var i=n(8631);var a=n(6847);var c=n(8706)
;var u=n(8871);var l=n(3322);function pluginName({command:e}){return`"${e.replace(/\s+-.*/s," \u2026")}"`}const d={onInvalidEntry:o.FILTER}
;function parseKubeconfig(e,t,n){const[s={}]=(0,i.h)(e,t);if(!(0,c.Ce)(s)||!["","Config"].includes((0,c.$6)(s,"kind"))){
throw new a.dz(`Cannot read ${t}: expected a map with clusters, users and contexts.`)}const entries=e=>{const n=new Map;for(const r of(0,c.gT)(s,`${e}s`)){
const s=scalar((0,c.at)(r,"name"));if(n.has(s))throw new a.dz(`Cannot read ${t}: it has two ${e}s named "${s}".`);n.set(s,(0,c.$5)(r,e))}return[...n]};return{
currentContext:scalar(s["current-context"]),contexts:newContexts(entries("context").map(([e,t])=>({name:e,context:scalars(t)})),d),
clusters:entries("cluster").flatMap(([e,t])=>readCluster(e,t,n)),users:entries("user").flatMap(([e,t])=>readUser(e,t,n))}}
function secretsIn({clusters:e,users:t}){
return[...e.map(({proxyUrl:e})=>URL.parse(e??"")?.password),...t.flatMap(({token:e,password:t,keyData:n,authProvider:s,exec:r})=>[...[e,t,n,(0,
l.Ey)(n??"")],...(0,u.o0)(scalars((0,c.$5)(s,"config"))),...(0,u.o0)(r?.env??{},r?.args)])]}function readCluster(e,t,n){const r=(0,
c.gT)(t,"extensions").find(e=>(0,c.$6)(e,"name")==="client.authentication.k8s.io/exec");return newClusters([{name:e,cluster:scalars(t)}],d).map(e=>({...e,
caFile:e.caFile&&(0,s.resolve)(n,e.caFile),skipTLSVerify:t["insecure-skip-tls-verify"]===true,disableCompression:t["disable-compression"]===true,
pluginConfig:(0,c.at)(r,"extension")}))}function readUser(e,t,n){const{"token-file":r,tokenFile:o=r,...i}=scalars(t);const a=Object.entries((0,
c.$5)(t,"as-user-extra"));return newUsers([{name:e,user:i}],d).map(e=>({...e,certFile:e.certFile&&(0,s.resolve)(n,e.certFile),keyFile:e.keyFile&&(0,
s.resolve)(n,e.keyFile),tokenFile:o&&(0,s.resolve)(n,o),exec:(0,c.Ce)(t.exec)?readPlugin(t.exec,n):undefined,authProvider:(0,
c.Ce)(t["auth-provider"])?t["auth-provider"]:undefined,impersonateUid:i["as-uid"],impersonateGroups:(0,c.gT)(t,"as-groups").map(scalar),
impersonateExtra:Object.fromEntries(a.map(([e,t])=>[e,(0,c.gT)(t).map(scalar)]))}))}function readPlugin(e,t){const n=(0,c.$6)(e,"command");return{apiVersion:(0,
c.$6)(e,"apiVersion"),command:/[/\\]/.test(n)?(0,s.resolve)(t,n):n,args:(0,c.gT)(e,"args").map(scalar),env:Object.fromEntries((0,c.gT)(e,"env").map(e=>[(0,
c.$6)(e,"name"),scalar((0,c.at)(e,"value"))])),installHint:(0,c.$6)(e,"installHint"),provideClusterInfo:e.provideClusterInfo===true,interactiveMode:(0,
c.$6)(e,"interactiveMode")}}function scalar(e){return typeof e==="string"||typeof e==="number"||typeof e==="boolean"?String(e):""}function scalars(e){
const t=Object.entries(e).map(([e,t])=>[e,scalar(t)]);return Object.fromEntries(t.filter(([,e])=>e!==""))}}),6049:((e,t,n)=>{n.d(t,{Tw:()=>logPathOf,
Ty:()=>readLogTail,Wm:()=>PathStatus});var s=n(8706);var r=n(2186);var o=n(6737)
;const i=/^\/api\/v1\/(?:namespaces\/([^/]+)\/)?(services|pods|nodes)\/([^/]+)\/proxy(?:[/?]|$)/;function grantFor(e){const[,t="",n,s]=i.exec(e)??[];return n?{
group:"",plural:`${n}/proxy`,namespace:t,name:s}:{url:e.replace(/\?.*/s,"")}}class PathStatus extends r.B{grant;#V;status=0;constructor(e,t){super(e);this.#V=t
;this.grant=grantFor(t)}async read(e){const t=await this.remote.connection.get(this.#V,{...e,accept:"*/*"});if(t.status===401||t.status===403){const e=await(0,
o.Of)(t);if((0,s.$6)(e.details,"kind")==="Status")throw e}else{const e=t.body[Symbol.asyncIterator]();await e.next();await(e.return?.())}
if(t.status===this.status)return;this.noteChange(Infinity);this.status=t.status;this.publishAll()}}const a=3e3;const c=256*1024
;function logPathOf({namespace:e,pod:t,container:n,previous:s},r){const o=new URLSearchParams({container:n,previous:String(s),...r})
;return`/api/v1/namespaces/${encodeURIComponent(e)}/pods/${encodeURIComponent(t)}/log?${o.toString()}`}async function readLogTail(e,t,n){const s=logPathOf(t,{
tailLines:String(n),limitBytes:String(c)});const r={accept:"*/*",signal:AbortSignal.timeout(a),idleMs:a};const unread=e=>({...t,
lines:[`(the log could not be read: ${e})`],isUnread:true});try{const n=await e.get(s,r);const i=await(0,o.b6)(n)
;if(n.status===403)return unread('it takes "get" on pods/log');const a=/^\s*$|^unable to retrieve container logs/.test(i)||undefined;return n.status===200?{
...t,lines:i.trimEnd().split(/\r?\n/),isUnread:a}:unread(`HTTP ${n.status}`)}catch{return unread("no answer in time")}}}),6737:((e,t,n)=>{n.d(t,{E2:()=>Oversize,
Mx:()=>eachEvent,Of:()=>refusalOf,P_:()=>Refusal,b6:()=>textOf,o_:()=>jsonOf,vu:()=>isRefusal});var s=n(8706);var r=n(624);const o=400*2**20
;class Refusal extends r.v{status;details;constructor(e,t,n){const r=(0,s.$6)(t,"message").slice(0,500);const o=faultType(e,r)
;const i=o==="credential"?"The cluster rejected the credential (HTTP 401). It may have expired or been revoked.":`The API server answered HTTP ${e}${r&&`: ${r}`}`
;super(o,i,n);this.status=e;this.details=t}}function faultType(e,t){if(e===401)return"credential";if(e===403)return"forbidden";if(e===400||e===422)return"fatal"
;return/conversion webhook for|failed calling webhook/.test(t)?"backend":"server"}function isRefusal(e,...t){return e instanceof Refusal&&t.includes(e.status)}
function checkLength(e){if(e>o)throw new r.v("fatal","A reply of the API server is over the limit of 400 MB.")}class Oversize extends Error{}
async function textOf(e,t=Infinity){let n="";for await(const s of e.body){n+=s;if(n.length>t)throw new Oversize;checkLength(n.length)}return n}
function objectIn(e){const t=(0,s.qF)(e);if(!(0,s.Ce)(t))throw new r.v("server","The server answered with something other than a JSON object.");return t}
async function refusalOf(e){return new Refusal(e.status,(0,s.$5)((0,s.qF)(await textOf(e))),e.retryAfterMs)}async function jsonOf(e,t){
if(e.status!==200)throw await refusalOf(e);return objectIn(await textOf(e,t))}async function eachEvent(e,t){if(e.status!==200)throw await refusalOf(e);let n=""
;for await(const s of e.body){let e=0;for(let r=s.indexOf("\n");r>=0;r=s.indexOf("\n",e)){const o=n+s.slice(e,r);n="";e=r+1;if(o.trim())t(objectIn(o))}
n+=s.slice(e);checkLength(n.length)}if(n.trim())throw new r.v("server","A watch ended inside an event.")}}),306:((e,t,n)=>{n.d(t,{B2:()=>membersOfInstalled,
JC:()=>traitsOf,WY:()=>isLeftOut,XZ:()=>membersOfManifests,mw:()=>required});var s=n(6847);var r=n(5391);var o=n(8706);var i=n(1687);const a=/\$[{(]|\{\{/
;const hookEventsOf=e=>(0,i.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[];function isLeftOut(e){const t=hookEventsOf(e)
;const n=t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e));return n||(0,i.lW)(e,"config.kubernetes.io/local-config")==="true"}
const required=e=>e.isOptional?{...e,isOptional:undefined,mayBeAbsent:undefined}:e;function traitsOf(e){const t=(0,r.$E)(e);const n=Object.entries((0,
o.$5)(e,"metadata","annotations")).flatMap(([e,t])=>e.startsWith("pulumi.com/")&&(typeof t==="string"||typeof t==="number")?[[e,String(t)]]:[]);const s=(0,
o.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...s!==undefined&&{ttlSeconds:s},...t.length>0&&{images:t},
...hookEventsOf(e).length>0&&{isOptional:true,mayBeAbsent:"a Helm hook that does not exist"}}}function flawOf(e){const t=["apiVersion","kind"].find(t=>!(0,
o.$6)(e,t));if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,o.at)(e,"metadata",t)??"";if((0,
o.Ce)(n)||a.test((0,o.$6)(n))){return`has a placeholder in metadata.${t}; render the template first`}
if(typeof n!=="string")return`has a metadata.${t} that is not a string; put it in quotes`}if(!/^[a-z\d-]{0,63}$/.test((0,i.N6)(e))){
return"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"}if((0,i.Vb)(e))return undefined;return(0,
o.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name"
}function itemsOf(e){if(Array.isArray(e))return e;const t=(0,o.$6)(e,"kind");if(!t.endsWith("List")||(0,i.Vb)((0,o.$5)(e))&&!(0,
o.at)(e,"items"))return undefined;const n=(0,o.at)(e,"items");if(n!==null&&!Array.isArray(n))return undefined;const s={apiVersion:(0,o.$6)(e,"apiVersion"),
kind:t.slice(0,-"List".length)};return(0,o.gT)(e,"items").map(e=>(0,o.Ce)(e)&&!e.kind?{...s,...e}:e)}function*objectsIn(e){const t=new Set
;const n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){const{document:s,where:r}=e;const i=(0,
o.at)(s,"items")??s;if(t.has(i))continue;const a=itemsOf(s);if(a){t.add(i);for(let e=a.length-1;e>=0;e--){n.push({document:a[e],where:`item ${e+1} of ${r}`})}
continue}yield{object:(0,o.$5)(s),where:r}}}function memberOf(e){const t={kind:(0,i.I)(e),name:(0,i.Vb)(e),namespace:(0,i.N6)(e)};return{type:"object",...t,
...traitsOf(e)}}function membersOfManifests(e,t){return[...objectsIn(e)].flatMap(({object:e,where:n})=>{const r=flawOf(e)
;if(isLeftOut(e)||r&&hookEventsOf(e).length>0)return[];if(r)throw new s.dz(`Cannot read ${t}: ${n} ${r}.`);return memberOf(e)})}function membersOfInstalled(e){
return[...objectsIn(e)].flatMap(({object:e})=>{const t=(0,i.lW)(e,"helm.sh/resource-policy").trim().toLowerCase()==="keep";const n={...memberOf(e),...t&&{
isKept:t}};const s=(0,o.$6)(e,"metadata","generateName");if(!n.kind.kind||!(n.name||s))return[];return n.name?n:{...n,generateName:s}})}}),5533:((e,t,n)=>{n.d(t,{
pg:()=>Re,g7:()=>decodeText,TA:()=>readFile,bv:()=>readStream});var s=n(3024);var r=n(7975);const o=(()=>globalThis.Buffer)();function assert(e,t){
if(!e)throw new Error(t)}function _utils_assertU8(e){if(e&&e instanceof Uint8Array)return;throw new TypeError("Expected an Uint8Array")}
const toBuf=e=>e.byteLength<=64&&e.BYTES_PER_ELEMENT===1?o.from(e):o.from(e.buffer,e.byteOffset,e.byteLength);const i="Input is not a string"
;const a="Input is not well-formed Unicode";function fromUint8(e,t){switch(t){case"uint8":if(e.constructor!==Uint8Array)throw new Error("Unexpected");return e
;case"arraybuffer":if(e.byteLength!==e.buffer.byteLength)throw new Error("Unexpected");return e.buffer;case"buffer":if(e.length<=64)return o.from(e)
;return o.from(e.buffer,e.byteOffset,e.byteLength)}throw new TypeError("Unexpected format")}function fromBuffer(e,t){switch(t){case"uint8":
if(e.length<=64||e.byteOffset!==0||e.byteLength!==e.buffer.byteLength){return new Uint8Array(e)}return new Uint8Array(e.buffer,e.byteOffset,e.byteLength)
;case"arraybuffer":return e.buffer.byteLength===e.byteLength?e.buffer:e.buffer.slice(e.byteOffset,e.byteOffset+e.byteLength);case"buffer":
if(e.constructor!==o)throw new Error("Unexpected");return e}throw new TypeError("Unexpected format")}const{Buffer:c}=globalThis
;const u=c&&!c.TYPED_ARRAY_SUPPORT;const l=u?c:null;const d=(()=>!!globalThis.HermesInternal)();const f=(()=>!!globalThis.Deno)()
;const p=(()=>new Uint8Array(Uint16Array.of(258).buffer)[0]===2)();let isNative=e=>e&&(u||`${e}`.includes("[native code]"))
;if(!u&&isNative(()=>{}))isNative=()=>false;const h=null&&(()=>isNative(globalThis.TextEncoder)?new TextEncoder:null)()
;const m=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:true}):null)();const g=(()=>{if(m){try{return new TextDecoder("latin1",{
ignoreBOM:true})}catch{}}return null})();function decodePartAddition(e,t,n,s){let r="";let o=t;for(const t=n-3;o<t;o+=4){const t=e[o];const n=e[o+1]
;const i=e[o+2];const a=e[o+3];r+=s[t];r+=s[n];r+=s[i];r+=s[a]}while(o<n)r+=s[e[o++]];return r}function decodePartTemplates(e,t,n,s){let r="";let o=t
;for(const t=n-15;o<t;o+=16){const t=e[o];const n=e[o+1];const i=e[o+2];const a=e[o+3];const c=e[o+4];const u=e[o+5];const l=e[o+6];const d=e[o+7]
;const f=e[o+8];const p=e[o+9];const h=e[o+10];const m=e[o+11];const g=e[o+12];const y=e[o+13];const w=e[o+14];const b=e[o+15]
;r+=`${s[t]}${s[n]}${s[i]}${s[a]}${s[c]}${s[u]}${s[l]}${s[d]}${s[f]}${s[p]}${s[h]}${s[m]}${s[g]}${s[y]}${s[w]}${s[b]}`}while(o<n)r+=s[e[o++]];return r}
const y=d?decodePartTemplates:decodePartAddition;function decode2string(e,t,n,s){if(n-t>3e4){const r=[];for(let o=t;o<n;){const t=o+500;const i=t>n?n:t
;r.push(y(e,o,i,s));o=i}const o=r.join("");r.length=0;return o}return y(e,t,n,s)}function encodeCharcodesHermes(e,t){const n=e.length;if(n>64){
const s=e.charCodeAt.bind(e);for(let e=0;e<n;e++)t[e]=s(e)}else{for(let s=0;s<n;s++)t[s]=e.charCodeAt(s)}return t}function encodeCharcodesPure(e,t){
const n=e.length;for(let s=0;s<n;s++)t[s]=e.charCodeAt(s);return t}const w=null&&(d?encodeCharcodesHermes:encodeCharcodesPure)
;const b="Input is not well-formed utf16";const k=null&&(()=>String.prototype.isWellFormed)();const v=null&&(()=>String.prototype.toWellFormed)();const $=65533
;const S=65023;const to16=e=>new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2);function encodeApi(e,t,n){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}
if(!t&&k&&!k.call(e))throw new TypeError(E_STRICT_UNICODE);const s=isLE&&n==="uint8-be"||!isLE&&n==="uint8-le";const r=encode(e,t,!t&&k,s)
;return n==="uint16"?r:new Uint8Array(r.buffer,r.byteOffset,r.byteLength)}const O=m?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):null
;const A=m?new TextDecoder("utf-16le",{ignoreBOM:true}):null;const x=m?new TextDecoder("utf-16be",{ignoreBOM:true,fatal:true}):null
;const C=m?new TextDecoder("utf-16be",{ignoreBOM:true}):null;function decodeApiDecoders(e,t,n){if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else{throw new TypeError("Unknown format")}const s=n==="uint8-le"||n==="uint16"&&p
;return(s?t?A:O:t?C:x).decode(e)}function decodeApiJS(e,t,n){let s;switch(n){case"uint16":
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");s=e;break;case"uint8-le":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");s=to16input(e,true);break;case"uint8-be":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");s=to16input(e,false);break;default:throw new TypeError("Unknown format")}
const r=decode(s,t,!t&&k||t&&v);if(!t&&k&&!k.call(r))throw new TypeError(b);if(t&&v)return v.call(r);return r}function to16input(e,t){
if(t===isLE)return to16(e.byteOffset%2===0?e:Uint8Array.from(e));return to16(swap16(Uint8Array.from(e)))}const decode=(e,t=false,n=false)=>{
if(n||isWellFormed(e))return decodeUCS2(e);if(!t)throw new TypeError(b);return decodeUCS2(toWellFormed(Uint16Array.from(e)))}
;function encode(e,t=false,n=false,s=false){const r=new Uint16Array(e.length);if(n)return s?encodeCheckedSwapped(e,r):encodeChecked(e,r)
;return s?encodeUncheckedSwapped(e,r,t):encodeUnchecked(e,r,t)}function swap16(e){let t=0;for(const n=e.length-3;t<n;t+=4){const n=e[t];const s=e[t+1]
;const r=e[t+2];const o=e[t+3];e[t]=s;e[t+1]=n;e[t+2]=o;e[t+3]=r}for(const n=e.length-1;t<n;t+=2){const n=e[t];const s=e[t+1];e[t]=s;e[t+1]=n}return e}
const encodeChecked=(e,t)=>encodeCharcodes(e,t);function encodeCheckedSwapped(e,t){const n=e.length;for(let s=0;s<n;s++){const n=e.charCodeAt(s)
;t[s]=(n&255)<<8|n>>8}return t}function encodeUnchecked(e,t,n=false){const s=e.length;for(let r=0;r<s;r++){const o=e.charCodeAt(r);t[r]=o;if(o>=55296&&o<57344){
if(o>56319||r+1>=s){if(!n)throw new TypeError(E_STRICT_UNICODE);t[r]=$}else{const s=e.charCodeAt(r+1);if(s<56320||s>=57344){
if(!n)throw new TypeError(E_STRICT_UNICODE);t[r]=$}else{r++;t[r]=s}}}}return t}function encodeUncheckedSwapped(e,t,n=false){const s=e.length
;for(let r=0;r<s;r++){const o=e.charCodeAt(r);t[r]=(o&255)<<8|o>>8;if(o>=55296&&o<57344){if(o>56319||r+1>=s){if(!n)throw new TypeError(E_STRICT_UNICODE);t[r]=S
}else{const s=e.charCodeAt(r+1);if(s<56320||s>=57344){if(!n)throw new TypeError(E_STRICT_UNICODE);t[r]=S}else{r++;t[r]=(s&255)<<8|s>>8}}}}return t}
function toWellFormed(e){const t=e.length;for(let n=0;n<t;n++){const s=e[n];if(s>=55296&&s<57344){if(s>56319||n+1>=t){e[n]=$}else{const t=e[n+1]
;if(t<56320||t>=57344){e[n]=$}else{n++}}}}return e}function isWellFormed(e){const t=e.length;let n=0;const s=2147516416;const r=55296;const o=57344
;if(t>32&&e.byteOffset%4===0){const t=e.byteLength/4|0;const r=new Uint32Array(e.buffer,e.byteOffset,t);for(const e=t-3;;n+=4){if(n>=e)break;const t=r[n]
;const o=r[n+1];const i=r[n+2];const a=r[n+3];if(t&s||o&s||i&s||a&s)break}for(;n<t;n++)if(r[n]&s)break;n*=2}for(const s=t-3;;n+=4){if(n>=s)break;const t=e[n]
;const i=e[n+1];const a=e[n+2];const c=e[n+3];if(t>=r&&t<o||i>=r&&i<o||a>=r&&a<o||c>=r&&c<o)break}for(;n<t;n++){const s=e[n];if(s>=r&&s<o){
if(s>=56320||n+1>=t)return false;n++;const r=e[n];if(r<56320||r>=o)return false}}return true}
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:j,toWellFormed:_}=String.prototype
;const to8=e=>new Uint8Array(e.buffer,e.byteOffset,e.byteLength);function utf16_node_encode(e,t=false,n="uint16"){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}if(t){e=_.call(e)
}else if(!j.call(e)){throw new TypeError(E_STRICT_UNICODE)}const s=Buffer.allocUnsafeSlow(e.length*2);s.ucs2Write(e);if(n==="uint8-le")return to8(s)
;if(n==="uint8-be")return to8(s.swap16());if(n==="uint16"){const e=s.byteOffset%2===0?s:Buffer.from(s);if(!isLE)e.swap16()
;return new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2)}throw new Error("Unreachable")}const swapped=(e,t)=>{
const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(n).swap16():n};function decodeNode(e,t=false,n="uint16"){let s;if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");s=swapped(e,!p)}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");s=swapped(e,n==="uint8-be")}else{throw new TypeError("Unknown format")}
const r=s.ucs2Slice(0,s.byteLength);if(t)return _.call(r);if(j.call(r))return r;throw new TypeError(b)}const M=f?decodeApiDecoders:decodeNode
;const utf16fromString=(e,t="uint16")=>utf16_node_encode(e,false,t);const utf16fromStringLoose=(e,t="uint16")=>utf16_node_encode(e,true,t)
;const utf16toString=(e,t="uint16")=>M(e,false,t);const utf16toStringLoose=(e,t="uint16")=>M(e,true,t);const T="Input is not well-formed utf8";const R=65533
;const I=null&&isHermes;const{decodeURIComponent:E,escape:P}=globalThis;function decodeFast(e,t){const n=decodeLatin1(e,0,asciiPrefix(e))
;if(n.length===e.length)return n;if(I&&P&&E){const s=P(decodeLatin1(e,n.length,e.length));try{return n+E(s)}catch{if(!t)throw new TypeError(T)}}
return n+utf8_decode(e,t,n.length)}function utf8_decode(e,t,n=0){n|=0;const s=e.length;let r="";const o=512;const i=Math.min(s-n,o+1)
;const a=new Array(i).fill(0);let c=0;for(let i=n;i<s;i++){if(c>=o){a.length=c;r+=String.fromCharCode.apply(String,a);if(a.length<=o)a.push(0);c=0}const n=e[i]
;if(n<128){a[c++]=n}else if(n<194){if(!t)throw new TypeError(T);a[c++]=R}else if(n<224){if(i+1>=s){if(!t)throw new TypeError(T);a[c++]=R;break}const r=e[i+1]
;if(r<128||r>191){if(!t)throw new TypeError(T);a[c++]=R;continue}i++;a[c++]=(n&31)<<6|r&63}else if(n<240){if(i+1>=s){if(!t)throw new TypeError(T);a[c++]=R;break
}const r=n===224?160:128;const o=n===237?159:191;const u=e[i+1];if(u<r||u>o){if(!t)throw new TypeError(T);a[c++]=R;continue}i++;if(i+1>=s){
if(!t)throw new TypeError(T);a[c++]=R;break}const l=e[i+1];if(l<128||l>191){if(!t)throw new TypeError(T);a[c++]=R;continue}i++;a[c++]=(n&15)<<12|(u&63)<<6|l&63
}else if(n<=244){if(i+1>=s){if(!t)throw new TypeError(T);a[c++]=R;break}const r=n===240?144:128;const o=n===244?143:191;const u=e[i+1];if(u<r||u>o){
if(!t)throw new TypeError(T);a[c++]=R;continue}i++;if(i+1>=s){if(!t)throw new TypeError(T);a[c++]=R;break}const l=e[i+1];if(l<128||l>191){
if(!t)throw new TypeError(T);a[c++]=R;continue}i++;if(i+1>=s){if(!t)throw new TypeError(T);a[c++]=R;break}const d=e[i+1];if(d<128||d>191){
if(!t)throw new TypeError(T);a[c++]=R;continue}i++;const f=(n&15)<<18|(u&63)<<12|(l&63)<<6|d&63;if(f>65535){const e=f-65536;a[c++]=55296+(e>>10&1023)
;a[c++]=56320+(e&1023)}else{a[c++]=f}}else{if(!t)throw new TypeError(T);a[c++]=R}}if(c===0)return r;a.length=c;return r+String.fromCharCode.apply(String,a)}
function utf8_encode(e,t){const n=e.length;let s=true;let r=new Uint8Array(n);let o=encodeAsciiPrefix(r,e);let i=o;for(;o<n;o++){let a=e.charCodeAt(o)
;if(a<128){r[i++]=a;while(true){o++;if(o>=n)break;a=e.charCodeAt(o);if(a>=128)break;r[i++]=a;o++;if(o>=n)break;a=e.charCodeAt(o);if(a>=128)break;r[i++]=a;o++
;if(o>=n)break;a=e.charCodeAt(o);if(a>=128)break;r[i++]=a;o++;if(o>=n)break;a=e.charCodeAt(o);if(a>=128)break;r[i++]=a}if(o>=n)break}if(s){
if(i!==o)throw new Error("Unreachable");const e=new Uint8Array(i+(n-o)*3);e.set(r);r=e;s=false}if(a>=55296&&a<57344){if(a>56319||o+1>=n){
if(!t)throw new TypeError(E_STRICT_UNICODE);r[i++]=239;r[i++]=191;r[i++]=189;continue}const s=e.charCodeAt(o+1);if(s>=56320&&s<57344){
const e=(a-55296<<10|s-56320)+65536;r[i++]=e>>18|240;r[i++]=e>>12&63|128;r[i++]=e>>6&63|128;r[i++]=e&63|128;o++}else{if(!t)throw new TypeError(E_STRICT_UNICODE)
;r[i++]=239;r[i++]=191;r[i++]=189}continue}if(a<2048){r[i++]=a>>6|192;r[i++]=a&63|128}else{r[i++]=a>>12|224;r[i++]=a>>6&63|128;r[i++]=a&63|128}}
return r.length===i?r:r.slice(0,i)}var N=n(4573);if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let L
;const F=new TextDecoder("utf-8",{ignoreBOM:true});const{isWellFormed:B}=String.prototype;const U=!!globalThis.Deno;try{L=new TextDecoder("utf-8",{
ignoreBOM:true,fatal:true})}catch{}function utf8_node_encode(e,t,n){if(typeof e!=="string")throw new TypeError(i);const s=e.length
;if(s===0)return new Uint8Array;let r;if(s>1024&&!U){const t=Buffer.byteLength(e);r=n==="buffer"?Buffer.allocUnsafe(t):Buffer.allocUnsafeSlow(t)
;const o=t===s?r.latin1Write(e):r.utf8Write(e);if(o!==t)throw new Error("Failed to write all bytes")}else{r=Buffer.from(e)}if(!t&&r.length!==s&&!B.call(e)){
throw new TypeError(a)}return fromBuffer(r,n)}function utf8_node_decode(e,t=false){_utils_assertU8(e);const n=e.byteLength;if(n===0)return""
;if(n>1536&&!(U&&t)&&(0,N.isAscii)(e)){const t=Buffer.from(e.buffer,e.byteOffset,e.byteLength);if(U)return t.toString();return t.latin1Slice(0,e.byteLength)}
if(t)return F.decode(e);if(L)return L.decode(e);const s=F.decode(e);if(s.includes("\ufffd")&&!Buffer.from(s).equals(e))throw new TypeError(T);return s}
const utf8fromString=(e,t="uint8")=>utf8_node_encode(e,false,t);const utf8fromStringLoose=(e,t="uint8")=>utf8_node_encode(e,true,t)
;const utf8toString=e=>utf8_node_decode(e,false);const utf8toStringLoose=e=>utf8_node_decode(e,true);const D=(()=>globalThis.atob)()
;const z=(()=>Uint8Array.prototype.toBase64)();const W=8192;const q=z&&D;function latin1_asciiPrefix(e){let t=0;const n=e.length;if(n>64){
const n=(4-(e.byteOffset&3))%4;for(;t<n;t++)if(e[t]>=128)return t;const s=(e.byteLength-n)/4|0;const r=new Uint32Array(e.buffer,e.byteOffset+n,s);let o=0
;for(const e=s-3;;t+=16,o+=4){if(o>=e)break;const t=r[o];const n=r[o+1];const s=r[o+2];const i=r[o+3]
;if(t&2155905152||n&2155905152||s&2155905152||i&2155905152)break}for(;o<s;t+=4,o++)if(r[o]&2155905152)break}for(;t<n;t++)if(e[t]>=128)return t;return n}
function latin1_decodeLatin1(e,t=0,n=e.length){t|=0;n|=0;const s=n-t;if(s===0)return"";if(q&&s>=256&&s<1e8&&e.toBase64===z&&e.BYTES_PER_ELEMENT===1){
const s=t===0&&n===e.length?e:e.subarray(t,n);return D(s.toBase64())}if(s>W){let s="";for(let r=t;r<n;){const t=Math.min(n,r+W)
;s+=String.fromCharCode.apply(String,e.subarray(r,t));r=t}return s}const r=t===0&&n===e.length?e:e.subarray(t,n);return String.fromCharCode.apply(String,r)}
const V=l&&p&&!f?(e,t=e.length)=>{if(t>32)return l.from(e.buffer,e.byteOffset,t*2).ucs2Slice();return latin1_decodeLatin1(e,0,t)
}:(e,t=e.length)=>latin1_decodeLatin1(e,0,t)
;const G=l?e=>e.byteLength>=768&&!f?l.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):m.decode(e):g?e=>g.decode(e):e=>latin1_decodeLatin1(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength))
;function latin1_encodeAsciiPrefix(e,t){let n=0;for(const s=t.length-3;n<s;n+=4){
const s=t.charCodeAt(n),r=t.charCodeAt(n+1),o=t.charCodeAt(n+2),i=t.charCodeAt(n+3);if((s|r|o|i)>=128)break;e[n]=s;e[n+1]=r;e[n+2]=o;e[n+3]=i}return n}
const encodeLatin1=e=>encodeCharcodes(e,new Uint8Array(e.length));const H=null&&(()=>isHermes&&nativeEncoder?.encodeInto)();const K=null&&(H?(e,t)=>{
const n=new Uint8Array(e.length+4);const s=nativeEncoder.encodeInto(e,n);if(s.read!==e.length||s.written!==e.length)throw new SyntaxError(t)
;return n.subarray(0,e.length)}:nativeBuffer?(e,t)=>{const n=nativeBuffer.from(e,"utf8");if(n.length!==e.length)throw new SyntaxError(t)
;return new Uint8Array(n.buffer,n.byteOffset,n.byteLength)}:(e,t)=>{const n=nativeEncoder.encode(e);if(n.length!==e.length)throw new SyntaxError(t);return n})
;const Y=65533
;const J=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474]
;const Z=[[58,3424],[4,Y],[29,3424],[4,Y]];const X=[[47],78,[12],83,128,[17],47,[12],52,97];const Q=[8236,0,8088,0,8090,8097,8090,8090,0,8103]
;const ee=[8236,0,8088,271,8090,8097,8090,8090,574,8103]
;const te=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128]
;const ne=[8071,8071,8073,8073,8077,8061,8061]
;const se=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811]
;const re=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942]
;const oe={
ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(e=>e+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
"koi8-u":[...re,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...se],"koi8-r":[...re,[15,9391],846,[11,9390],...se],
macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
"windows-874":[8236,[4],8097,[11],...ne,[9],...Z]}
;[[...Q,214,8110,206,215,239,234,0,...ne,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...J],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...ne,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...ee,214,8110,198,0,239,0,0,...ne,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...ne,0,8329,0,8095,[5],740,740,[7],Y,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],Y,[44,720],Y],[...ee,214,8110,198,[4],...ne,580,8329,199,8095,183,0,0,217,0,...X],[...ee,0,8110,[5],...ne,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,Y],[27,1264],Y,Y,7953,7953,Y],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...ne,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...Q,0,8110,0,27,569,41,0,...ne,0,8329,0,8095,0,18,573,0,0,Y,[3],Y,0,0,48,0,172,[4],23,[8],...te,474],[...ee,0,8110,198,[4],...ne,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((e,t)=>{
oe[`windows-${t+1250}`]=e})
;[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...J],[133,566,0,0,Y,126,0,0,135,180,115,136,0,Y,204,0,118,[4],111,0,0,120,165,100,121,0,Y,189,[3],Y,0,69,66,[9],Y,[4],75,0,0,68,[4],143,126,[4],Y,0,38,35,[9],Y,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,Y],0,[7,Y],1376,0,[13,Y],1376,[3,Y],1376,Y,[26,1376],[5,Y],[19,1376],[13,Y]],[8055,8055,0,8200,8202,[4],720,[3],Y,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],Y,[44,720],Y],[Y,[8],45,[15],61,[4],[32,Y],7992,[27,1264],Y,Y,7953,7953,Y],X,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],Z,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...te,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((e,t)=>{
if(e)oe[`iso-8859-${t+1}`]=[[33],...e]});const ie=oe;const ae="Input is not well-formed for this encoding";const ce="x-user-defined";const ue="iso-8859-8-i"
;const assertEncoding=e=>{if(Object.hasOwn(ie,e)||e===ce||e===ue)return;throw new RangeError("Unsupported encoding")};const le=65533;function getEncoding(e){
assertEncoding(e);if(e===ce)return Array.from({length:128},(e,t)=>63360+t);if(e===ue)e="iso-8859-8";const t=ie[e]
;const n=t.flatMap(e=>Array.isArray(e)?new Array(e[0]).fill(e[1]??0):e);return n.map((e,t)=>e===le?e:e+128+t)}const de=new Map;const fe=new Map;const pe=new Map
;function encodingMapper(e){const t=de.get(e);if(t)return t;const n=getEncoding(e);const s=n.includes(le);let r;const mapper=(e,t=0)=>{if(!r){
r=new Uint16Array(256).map((e,t)=>t);r.set(Uint16Array.from(n),128)}const s=Uint16Array.from(t===0?e:e.subarray(t));let o=0;for(const e=s.length-7;o<e;o+=8){
s[o]=r[s[o]];s[o+1]=r[s[o+1]];s[o+2]=r[s[o+2]];s[o+3]=r[s[o+3]];s[o+4]=r[s[o+4]];s[o+5]=r[s[o+5]];s[o+6]=r[s[o+6]];s[o+7]=r[s[o+7]]}
for(const e=s.length;o<e;o++)s[o]=r[s[o]];return s};de.set(e,{mapper:mapper,incomplete:s});return{mapper:mapper,incomplete:s}}function encodingDecoder(e){
const t=fe.get(e);if(t)return t;const n=e==="iso-8859-1";if(n&&!m)return(e,t=false)=>latin1_decodeLatin1(e);let s;const r=getEncoding(e);const o=r.includes(le)
;const decoder=(e,t=false)=>{if(!s){const e=Array.from({length:128},(e,t)=>t).concat(r);while(e.length<256)e.push(e.length);s=e.map(e=>String.fromCharCode(e))}
const i=latin1_asciiPrefix(e);if(i===e.length)return G(e);if(n)return latin1_decodeLatin1(e);const a=latin1_decodeLatin1(e,0,i)
;const c=decode2string(e,a.length,e.length,s);if(!t&&o&&c.includes("\ufffd"))throw new TypeError(ae);return a+c};fe.set(e,decoder);return decoder}
function single_byte_encodeMap(e){const t=pe.get(e);if(t)return t;const n=getEncoding(e);let s=128;while(n.length<128)n.push(128+n.length)
;for(const e of n)if(e>s&&e!==le)s=e;const r=new Uint8Array(s+1);for(let e=0;e<128;e++){r[e]=e;if(n[e]!==le)r[n[e]]=128+e}pe.set(e,r);return r}
function latin1Prefix(e,t){let n=t|0;const s=e.length;for(const t=s-3;n<t;n+=4){if((e[n]&224)===128)return n;if((e[n+1]&224)===128)return n+1
;if((e[n+2]&224)===128)return n+2;if((e[n+3]&224)===128)return n+3}for(;n<s;n++){if((e[n]&224)===128)return n}return s}
function createSinglebyteDecoder(e,t=false){if(typeof t!=="boolean")throw new TypeError("loose option should be boolean");if(f){const n=encodingDecoder(e)
;return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if((0,N.isAscii)(e))return toBuf(e).toString();return n(e,t)}}const n=e==="iso-8859-1"
;const s=e==="windows-1252";const{incomplete:r,mapper:o}=encodingMapper(e);return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if(n||(0,
N.isAscii)(e))return toBuf(e).latin1Slice(0,e.byteLength);let i=latin1_asciiPrefix(e);let a="";if(s)i=latin1Prefix(e,i);if(i>64||i===e.length){
a=toBuf(e).latin1Slice(0,i);if(i===e.length)return a}const c=toBuf(o(e,a.length));if(!p)c.swap16();const u=c.ucs2Slice(0,c.byteLength)
;if(!t&&r&&u.includes("\ufffd"))throw new TypeError(ae);return a+u}}const he=/[^\x00-\xFF]/;function single_byte_node_encode(e,t){const n=e.length;let s=0
;const r=Buffer.from(e,"utf-16le");if(!isLE)r.swap16();const o=new Uint16Array(r.buffer,r.byteOffset,r.byteLength/2);for(const e=n-3;s<e;s+=4){
const e=o[s],n=o[s+1],r=o[s+2],i=o[s+3];const a=t[e],c=t[n],u=t[r],l=t[i];if(!(a&&c&&u&&l)&&(!a&&e||!c&&n||!u&&r||!l&&i))return null;o[s]=a;o[s+1]=c;o[s+2]=u
;o[s+3]=l}for(;s<n;s++){const e=o[s];const n=t[e];if(!n&&e)return null;o[s]=n}return new Uint8Array(o)}function single_byte_node_latin1fromString(e){
if(typeof e!=="string")throw new TypeError(E_STRING);if(he.test(e))throw new TypeError(E_STRICT);const t=new ArrayBuffer(e.length);Buffer.from(t).latin1Write(e)
;return new Uint8Array(t)}function createSinglebyteEncoder(e,{mode:t="fatal"}={}){if(t!=="fatal")throw new Error("Unsupported mode")
;if(e==="iso-8859-1")return single_byte_node_latin1fromString;const n=encodeMap(e);return e=>{if(typeof e!=="string")throw new TypeError(E_STRING)
;if(!he.test(e)){const t=Buffer.byteLength(e);if(t===e.length){const n=new ArrayBuffer(t);Buffer.from(n).latin1Write(e);return new Uint8Array(n)}}
const t=single_byte_node_encode(e,n);if(!t)throw new TypeError(E_STRICT);return t}}const me=null&&createSinglebyteDecoder("iso-8859-1")
;const ge=null&&createSinglebyteDecoder("windows-1252");const ye=null&&createSinglebyteEncoder("windows-1252");const we={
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
;we["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6");we["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");const be=we
;function isAnyArrayBuffer(e){if(e instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return true
;if(!e||typeof e.byteLength!=="number")return false;const t=Object.prototype.toString.call(e)
;return t==="[object ArrayBuffer]"||t==="[object SharedArrayBuffer]"}function encoding_api_fromSource(e){if(e instanceof Uint8Array)return e
;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(isAnyArrayBuffer(e)){
if("detached"in e)return e.detached===true?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}
throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(e){const t=encoding_api_fromSource(e)
;if(t.length>=3&&t[0]===239&&t[1]===187&&t[2]===191)return"utf-8";if(t.length<2)return null;if(t[0]===255&&t[1]===254)return"utf-16le"
;if(t[0]===254&&t[1]===255)return"utf-16be";return null}function unfinishedBytes(e,t,n){switch(n){case"utf-8":{let n=0;while(n<2&&n<t&&(e[t-n-1]&192)===128)n++
;if(n===t)return 0;const s=e[t-n-1];if(s<194||s>244)return 0;if(n===0)return 1;if(s<224||s<240&&n>=2)return 0;const r=s===240?144:s===224?160:128
;const o=s===244?143:s===237?159:191;const i=e[t-n];return i>=r&&i<=o?n+1:0}case"utf-16le":case"utf-16be":{const s=t%2;if(t<2)return s;const r=t-s-1
;const o=n==="utf-16le"?e[r]<<8^e[r-1]:e[r-1]<<8^e[r];return o>=55296&&o<56320?s+2:s}}throw new Error("Unsupported encoding")}function mergePrefix(e,t,n){
if(e.length===0)return t;const s=t.length;if(e.length<3){const n=new Uint8Array(s+e.length);n.set(t);n.set(e,s);return n}const r=new Uint8Array(s+3);r.set(t)
;r.set(e.subarray(0,3),s);for(let e=1;e<=3;e++){const o=unfinishedBytes(r,s+e,n);if(o<=e){const n=e-o;return n>0?r.subarray(0,s+n):t}}}
const ke="Unknown encoding";const ve="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support"
;const $e='The "options" argument must be of type object';const Se="\ufffd"
;const Oe=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);let Ae,xe;let Ce;function normalizeEncoding(e){
if(e==="utf-8"||e==="utf8"||e==="UTF-8"||e==="UTF8")return"utf-8";if(e==="windows-1252"||e==="ascii"||e==="latin1")return"windows-1252"
;if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase();if(Object.hasOwn(be,t))return t;if(!Ce){Ce=new Map
;for(const[e,t]of Object.entries(be)){for(const n of t)Ce.set(n,e)}}const n=Ce.get(t);if(n)return n;return null}
const je=new Set(["utf","iso","koi","euc","ibm","gbk"]);function labelToName(e){const t=normalizeEncoding(e);if(t==="utf-8")return"UTF-8";if(!t)return t
;if(je.has(t.slice(0,3)))return t.toUpperCase();if(t==="big5")return"Big5";if(t==="shift_jis")return"Shift_JIS";return t}const isMultibyte=e=>Oe.has(e)
;function setMultibyte(e,t){Ae=e;xe=t}function getMultibyteEncoder(){if(!xe)throw new Error(ve);return xe}
const encoding_define=(e,t,n)=>Object.defineProperty(e,t,{value:n,writable:false});function isAnyUint8Array(e){if(e instanceof Uint8Array)return true
;if(!e||!ArrayBuffer.isView(e)||e.BYTES_PER_ELEMENT!==1)return false;return Object.prototype.toString.call(e)==="[object Uint8Array]"}
function unicodeDecoder(e,t){if(e==="utf-8")return t?utf8toStringLoose:utf8toString;const n=e==="utf-16le"?"uint8-le":"uint8-be"
;return t?e=>utf16toStringLoose(e,n):e=>utf16toString(e,n)}class encoding_TextDecoder{#G;#H;#K;#Y;#J;constructor(e="utf-8",t={}){
if(typeof t!=="object")throw new TypeError($e);const n=normalizeEncoding(e);if(!n||n==="replacement")throw new RangeError(ke);encoding_define(this,"encoding",n)
;encoding_define(this,"fatal",!!t.fatal);encoding_define(this,"ignoreBOM",!!t.ignoreBOM);this.#H=n==="utf-8"||n==="utf-16le"||n==="utf-16be"
;this.#K=!this.#H&&isMultibyte(n);this.#J=this.#H&&!this.ignoreBOM}get[Symbol.toStringTag](){return"TextDecoder"}decode(e,t={}){
if(typeof t!=="object")throw new TypeError($e);const n=!!t.stream;let s=e===undefined?new Uint8Array:encoding_api_fromSource(e);const r=s.length===0
;if(r&&n)return"";if(this.#H){let e;if(this.#Y){const t=mergePrefix(s,this.#Y,this.encoding);if(s.length<3){s=t}else{e=t;const n=e.length-this.#Y.length
;if(n>0)s=s.subarray(n)}this.#Y=null}else if(r){this.#J=!this.ignoreBOM;return""}let t="";if(n||!this.fatal&&this.encoding!=="utf-8"){
const e=unfinishedBytes(s,s.byteLength,this.encoding);if(e>0){if(n){this.#Y=Uint8Array.from(s.subarray(-e))}else{t=Se}s=s.subarray(0,-e)}}let o=false
;if(this.#J){const t=this.#Z(e??s);if(t){o=true;if(e){e=e.subarray(t)}else{s=s.subarray(t)}}}else if(!n&&!this.ignoreBOM){this.#J=true}
if(!this.#G)this.#G=unicodeDecoder(this.encoding,!this.fatal);try{const r=(e?this.#G(e):"")+this.#G(s)+t;if(n&&(o||r.length>0))this.#J=false;return r}catch(e){
this.#Y=null;throw e}}else if(this.#K){if(!Ae)throw new Error(ve);if(!this.#G)this.#G=Ae(this.encoding,!this.fatal);return this.#G(s,n)}else{
if(!this.#G)this.#G=createSinglebyteDecoder(this.encoding,!this.fatal);return this.#G(s)}}#Z(e){switch(this.encoding){case"utf-8":
return e.byteLength>=3&&e[0]===239&&e[1]===187&&e[2]===191?3:0;case"utf-16le":return e.byteLength>=2&&e[0]===255&&e[1]===254?2:0;case"utf-16be":
return e.byteLength>=2&&e[0]===254&&e[1]===255?2:0}throw new Error("Unreachable")}}class encoding_TextEncoder{constructor(){
encoding_define(this,"encoding","utf-8")}get[Symbol.toStringTag](){return"TextEncoder"}encode(e=""){if(typeof e!=="string")e=`${e}`
;return utf8fromStringLoose(e)}encodeInto(e,t){if(typeof e!=="string")e=`${e}`;if(!isAnyUint8Array(t))throw new TypeError("Target must be an Uint8Array")
;if(t.buffer.detached)return{read:0,written:0};const n=t.length;if(n<e.length)e=e.slice(0,n);let s=utf8fromStringLoose(e);let r;if(n>=s.length){r=e.length
}else if(s.length===e.length){if(s.length>n)s=s.subarray(0,n);r=s.length}else{s=s.subarray(0,n);const e=unfinishedBytes(s,s.length,"utf-8")
;if(e>0)s=s.subarray(0,s.length-e);r=utf8toStringLoose(s).length}try{t.set(s)}catch{return{read:0,written:0}}return{read:r,written:s.length}}}
const _e="TransformStream global not present in the environment";class TextDecoderStream{constructor(e="utf-8",t={}){
if(!globalThis.TransformStream)throw new Error(_e);const n=new encoding_TextDecoder(e,t);const s=new TransformStream({transform:(e,t)=>{
const s=n.decode(encoding_api_fromSource(e),{stream:true});if(s)t.enqueue(s)},flush:e=>{const t=n.decode();if(t)e.enqueue(t)}})
;encoding_define(this,"encoding",n.encoding);encoding_define(this,"fatal",n.fatal);encoding_define(this,"ignoreBOM",n.ignoreBOM)
;encoding_define(this,"readable",s.readable);encoding_define(this,"writable",s.writable)}get[Symbol.toStringTag](){return"TextDecoderStream"}}
class TextEncoderStream{constructor(){if(!globalThis.TransformStream)throw new Error(_e);let e;const t=new TransformStream({transform:(t,n)=>{let s=String(t)
;if(s.length===0)return;if(e){s=e+s;e=null}const r=s.charCodeAt(s.length-1);if((r&64512)===55296){e=s[s.length-1];s=s.slice(0,-1)}
if(s)n.enqueue(utf8fromStringLoose(s))},flush:t=>{if(e)t.enqueue(Uint8Array.of(239,191,189))}});encoding_define(this,"encoding","utf-8")
;encoding_define(this,"readable",t.readable);encoding_define(this,"writable",t.writable)}get[Symbol.toStringTag](){return"TextEncoderStream"}}
function legacyHookDecode(e,t="utf-8"){let n=encoding_api_fromSource(e);const s=getBOMEncoding(n);if(s)n=n.subarray(s==="utf-8"?3:2)
;const r=s??normalizeEncoding(t);if(r==="utf-8")return utf8toStringLoose(n);if(r==="utf-16le"||r==="utf-16be"){let e="";if(n.byteLength%2!==0){e=Se
;n=n.subarray(0,-unfinishedBytes(n,n.byteLength,r))}return utf16toStringLoose(n,r==="utf-16le"?"uint8-le":"uint8-be")+e}
if(!Object.hasOwn(be,r))throw new RangeError(ke);if(isMultibyte(r)){if(!Ae)throw new Error(ve);return Ae(r,true)(n)}
if(r==="replacement")return e.byteLength>0?Se:"";return createSinglebyteDecoder(r,true)(n)}function isomorphicDecode(e){return latin1toString(fromSource(e))}
function isomorphicEncode(e){return latin1fromString(e)}var Me=n(6847);var Te=n(8706);const Re=2**20;const Ie={ENOENT:"it does not exist",
EISDIR:"it is a directory",EACCES:"permission denied"};const decodeText=e=>legacyHookDecode(e);async function readStream(e,t,n){try{const t=[];let s=0
;for await(const r of e){s+=r.length;if(s>n)throw new Error(`it is larger than the limit of ${n/Re} MB`);t.push(r)}return decodeText(Buffer.concat(t))}catch(e){
const n=Ie[(0,Te.$6)(e,"code")]??(0,Me.bD)(e).replace(/, \w+ '.*/s,"");throw new Me.dz(`Cannot read ${t}: ${n}.`)}}async function*chunksOf(e){const t=await(0,
r.promisify)(s.open)(e,"r");try{for(;;){const{buffer:e,bytesRead:n}=await(0,r.promisify)(s.read)(t,Buffer.allocUnsafe(Re),0,Re,null);if(n===0)return
;yield e.subarray(0,n)}}finally{(0,s.close)(t)}}function readFile(e,t,n){return readStream(chunksOf(e),t,n)}}),8631:((e,t,n)=>{n.d(t,{e:()=>parseDocuments,
h:()=>parseYaml});function getDefaultExportFromCjs(e){return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e["default"]:e}var s={};var r={}
;var o={};var i;function requireCommon(){if(i)return o;i=1;function isNothing(e){return typeof e==="undefined"||e===null}function isObject(e){
return typeof e==="object"&&e!==null}function toArray(e){if(Array.isArray(e))return e;else if(isNothing(e))return[];return[e]}function extend(e,t){if(t){
const n=Object.keys(t);for(let s=0,r=n.length;s<r;s+=1){const r=n[s];e[r]=t[r]}}return e}function repeat(e,t){let n="";for(let s=0;s<t;s+=1){n+=e}return n}
function isNegativeZero(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}o.isNothing=isNothing;o.isObject=isObject;o.toArray=toArray;o.repeat=repeat
;o.isNegativeZero=isNegativeZero;o.extend=extend;return o}var a;var c;function requireException(){if(c)return a;c=1;function formatError(e,t){let n=""
;const s=e.reason||"(unknown reason)";if(!e.mark)return s;if(e.mark.name){n+='in "'+e.mark.name+'" '}n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")"
;if(!t&&e.mark.snippet){n+="\n\n"+e.mark.snippet}return s+" "+n}function YAMLException2(e,t){Error.call(this);this.name="YAMLException";this.reason=e
;this.mark=t;this.message=formatError(this,false);if(Error.captureStackTrace){Error.captureStackTrace(this,this.constructor)}else{
this.stack=(new Error).stack||""}}YAMLException2.prototype=Object.create(Error.prototype);YAMLException2.prototype.constructor=YAMLException2
;YAMLException2.prototype.toString=function toString(e){return this.name+": "+formatError(this,e)};a=YAMLException2;return a}var u;var l
;function requireSnippet(){if(l)return u;l=1;const e=requireCommon();function getLine(e,t,n,s,r){let o="";let i="";const a=Math.floor(r/2)-1;if(s-t>a){o=" ... "
;t=s-a+o.length}if(n-s>a){i=" ...";n=s+a-i.length}return{str:o+e.slice(t,n).replace(/\t/g,"\u2192")+i,pos:s-t+o.length}}function padStart(t,n){
return e.repeat(" ",n-t.length)+t}function makeSnippet(t,n){n=Object.create(n||null);if(!t.buffer)return null;if(!n.maxLength)n.maxLength=79
;if(typeof n.indent!=="number")n.indent=1;if(typeof n.linesBefore!=="number")n.linesBefore=3;if(typeof n.linesAfter!=="number")n.linesAfter=2
;const s=/\r?\n|\r|\0/g;const r=[0];const o=[];let i;let a=-1;while(i=s.exec(t.buffer)){o.push(i.index);r.push(i.index+i[0].length)
;if(t.position<=i.index&&a<0){a=r.length-2}}if(a<0)a=r.length-1;let c="";const u=Math.min(t.line+n.linesAfter,o.length).toString().length
;const l=n.maxLength-(n.indent+u+3);for(let s=1;s<=n.linesBefore;s++){if(a-s<0)break;const i=getLine(t.buffer,r[a-s],o[a-s],t.position-(r[a]-r[a-s]),l)
;c=e.repeat(" ",n.indent)+padStart((t.line-s+1).toString(),u)+" | "+i.str+"\n"+c}const d=getLine(t.buffer,r[a],o[a],t.position,l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+1).toString(),u)+" | "+d.str+"\n";c+=e.repeat("-",n.indent+u+3+d.pos)+"^\n";for(let s=1;s<=n.linesAfter;s++){
if(a+s>=o.length)break;const i=getLine(t.buffer,r[a+s],o[a+s],t.position-(r[a]-r[a+s]),l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+s+1).toString(),u)+" | "+i.str+"\n"}return c.replace(/\n$/,"")}u=makeSnippet;return u}var d;var f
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
;const o=Object.create(Schema2.prototype);o.implicit=(this.implicit||[]).concat(s);o.explicit=(this.explicit||[]).concat(r)
;o.compiledImplicit=compileList(o,"implicit");o.compiledExplicit=compileList(o,"explicit");o.compiledTypeMap=compileMap(o.compiledImplicit,o.compiledExplicit)
;return o};p=Schema2;return p}var m;var g;function requireStr(){if(g)return m;g=1;const e=requireType();m=new e("tag:yaml.org,2002:str",{kind:"scalar",
construct:function(e){return e!==null?e:""}});return m}var y;var w;function requireSeq(){if(w)return y;w=1;const e=requireType()
;y=new e("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}});return y}var b;var k;function requireMap(){if(k)return b;k=1
;const e=requireType();b=new e("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}});return b}var v;var $
;function requireFailsafe(){if($)return v;$=1;const e=requireSchema();v=new e({explicit:[requireStr(),requireSeq(),requireMap()]});return v}var S;var O
;function require_null(){if(O)return S;O=1;const e=requireType();function resolveYamlNull(e){if(e===null)return true;const t=e.length
;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}function constructYamlNull(){return null}function isNull(e){return e===null}
S=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:resolveYamlNull,construct:constructYamlNull,predicate:isNull,represent:{canonical:function(){return"~"},
lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){return""}},defaultStyle:"lowercase"})
;return S}var A;var x;function requireBool(){if(x)return A;x=1;const e=requireType();function resolveYamlBoolean(e){if(e===null)return false;const t=e.length
;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="false"||e==="False"||e==="FALSE")}function constructYamlBoolean(e){
return e==="true"||e==="True"||e==="TRUE"}function isBoolean(e){return Object.prototype.toString.call(e)==="[object Boolean]"}A=new e("tag:yaml.org,2002:bool",{
kind:"scalar",resolve:resolveYamlBoolean,construct:constructYamlBoolean,predicate:isBoolean,represent:{lowercase:function(e){return e?"true":"false"},
uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"});return A}var C;var j
;function requireInt(){if(j)return C;j=1;const e=requireCommon();const t=requireType();function isHexCode(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}
function isOctCode(e){return e>=48&&e<=55}function isDecCode(e){return e>=48&&e<=57}function resolveYamlInteger(e){if(e===null)return false;const t=e.length
;let n=0;let s=false;if(!t)return false;let r=e[n];if(r==="-"||r==="+"){r=e[++n]}if(r==="0"){if(n+1===t)return true;r=e[++n];if(r==="b"){n++;for(;n<t;n++){
r=e[n];if(r!=="0"&&r!=="1")return false;s=true}return s&&isFinite(parseYamlInteger(e))}if(r==="x"){n++;for(;n<t;n++){if(!isHexCode(e.charCodeAt(n)))return false
;s=true}return s&&isFinite(parseYamlInteger(e))}if(r==="o"){n++;for(;n<t;n++){if(!isOctCode(e.charCodeAt(n)))return false;s=true}
return s&&isFinite(parseYamlInteger(e))}}for(;n<t;n++){if(!isDecCode(e.charCodeAt(n))){return false}s=true}if(!s)return false
;return isFinite(parseYamlInteger(e))}function parseYamlInteger(e){let t=e;let n=1;let s=t[0];if(s==="-"||s==="+"){if(s==="-")n=-1;t=t.slice(1);s=t[0]}
if(t==="0")return 0;if(s==="0"){if(t[1]==="b")return n*parseInt(t.slice(2),2);if(t[1]==="x")return n*parseInt(t.slice(2),16)
;if(t[1]==="o")return n*parseInt(t.slice(2),8)}return n*parseInt(t,10)}function constructYamlInteger(e){return parseYamlInteger(e)}function isInteger(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1===0&&!e.isNegativeZero(t))}C=new t("tag:yaml.org,2002:int",{kind:"scalar",
resolve:resolveYamlInteger,construct:constructYamlInteger,predicate:isInteger,represent:{binary:function(e){
return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},decimal:function(e){
return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}});return C}var _;var M;function requireFloat(){
if(M)return _;M=1;const e=requireCommon();const t=requireType()
;const n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const s=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function resolveYamlFloat(e){if(e===null)return false;if(!n.test(e)){return false}
if(isFinite(parseFloat(e,10))){return true}return s.test(e)}function constructYamlFloat(e){let t=e.toLowerCase();const n=t[0]==="-"?-1:1
;if("+-".indexOf(t[0])>=0){t=t.slice(1)}if(t===".inf"){return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY}else if(t===".nan"){return NaN}
return n*parseFloat(t,10)}const r=/^[-+]?[0-9]+e/;function representYamlFloat(t,n){if(isNaN(t)){switch(n){case"lowercase":return".nan";case"uppercase":
return".NAN";case"camelcase":return".NaN"}}else if(Number.POSITIVE_INFINITY===t){switch(n){case"lowercase":return".inf";case"uppercase":return".INF"
;case"camelcase":return".Inf"}}else if(Number.NEGATIVE_INFINITY===t){switch(n){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":
return"-.Inf"}}else if(e.isNegativeZero(t)){return"-0.0"}const s=t.toString(10);return r.test(s)?s.replace("e",".e"):s}function isFloat(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1!==0||e.isNegativeZero(t))}_=new t("tag:yaml.org,2002:float",{kind:"scalar",
resolve:resolveYamlFloat,construct:constructYamlFloat,predicate:isFloat,represent:representYamlFloat,defaultStyle:"lowercase"});return _}var T;var R
;function requireJson(){if(R)return T;R=1;T=requireFailsafe().extend({implicit:[require_null(),requireBool(),requireInt(),requireFloat()]});return T}var I;var E
;function requireCore(){if(E)return I;E=1;I=requireJson();return I}var P;var N;function requireTimestamp(){if(N)return P;N=1;const e=requireType()
;const t=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$")
;const n=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$")
;function resolveYamlTimestamp(e){if(e===null)return false;if(t.exec(e)!==null)return true;if(n.exec(e)!==null)return true;return false}
function constructYamlTimestamp(e){let s=0;let r=null;let o=t.exec(e);if(o===null)o=n.exec(e);if(o===null)throw new Error("Date resolve error");const i=+o[1]
;const a=+o[2]-1;const c=+o[3];if(!o[4]){return new Date(Date.UTC(i,a,c))}const u=+o[4];const l=+o[5];const d=+o[6];if(o[7]){s=o[7].slice(0,3)
;while(s.length<3){s+="0"}s=+s}if(o[9]){const e=+o[10];const t=+(o[11]||0);r=(e*60+t)*6e4;if(o[9]==="-")r=-r}const f=new Date(Date.UTC(i,a,c,u,l,d,s))
;if(r)f.setTime(f.getTime()-r);return f}function representYamlTimestamp(e){return e.toISOString()}P=new e("tag:yaml.org,2002:timestamp",{kind:"scalar",
resolve:resolveYamlTimestamp,construct:constructYamlTimestamp,instanceOf:Date,represent:representYamlTimestamp});return P}var L;var F;function requireMerge(){
if(F)return L;F=1;const e=requireType();function resolveYamlMerge(e){return e==="<<"||e===null}L=new e("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:resolveYamlMerge});return L}var B;var U;function requireBinary(){if(U)return B;U=1;const e=requireType()
;const t="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";function resolveYamlBinary(e){if(e===null)return false;let n=0;const s=e.length
;const r=t;for(let t=0;t<s;t++){const s=r.indexOf(e.charAt(t));if(s>64)continue;if(s<0)return false;n+=6}return n%8===0}function constructYamlBinary(e){
const n=e.replace(/[\r\n=]/g,"");const s=n.length;const r=t;let o=0;const i=[];for(let e=0;e<s;e++){if(e%4===0&&e){i.push(o>>16&255);i.push(o>>8&255)
;i.push(o&255)}o=o<<6|r.indexOf(n.charAt(e))}const a=s%4*6;if(a===0){i.push(o>>16&255);i.push(o>>8&255);i.push(o&255)}else if(a===18){i.push(o>>10&255)
;i.push(o>>2&255)}else if(a===12){i.push(o>>4&255)}return new Uint8Array(i)}function representYamlBinary(e){let n="";let s=0;const r=e.length;const o=t
;for(let t=0;t<r;t++){if(t%3===0&&t){n+=o[s>>18&63];n+=o[s>>12&63];n+=o[s>>6&63];n+=o[s&63]}s=(s<<8)+e[t]}const i=r%3;if(i===0){n+=o[s>>18&63];n+=o[s>>12&63]
;n+=o[s>>6&63];n+=o[s&63]}else if(i===2){n+=o[s>>10&63];n+=o[s>>4&63];n+=o[s<<2&63];n+=o[64]}else if(i===1){n+=o[s>>2&63];n+=o[s<<4&63];n+=o[64];n+=o[64]}
return n}function isBinary(e){return Object.prototype.toString.call(e)==="[object Uint8Array]"}B=new e("tag:yaml.org,2002:binary",{kind:"scalar",
resolve:resolveYamlBinary,construct:constructYamlBinary,predicate:isBinary,represent:representYamlBinary});return B}var D;var z;function requireOmap(){
if(z)return D;z=1;const e=requireType();const t=Object.prototype.hasOwnProperty;const n=Object.prototype.toString;function resolveYamlOmap(e){
if(e===null)return true;const s={};const r=e;for(let e=0,o=r.length;e<o;e+=1){const o=r[e];let i=false;if(n.call(o)!=="[object Object]")return false;let a
;for(a in o){if(t.call(o,a)){if(!i)i=true;else return false}}if(!i)return false;if(t.call(s,a))return false;Object.defineProperty(s,a,{value:true})}return true}
function constructYamlOmap(e){return e!==null?e:[]}D=new e("tag:yaml.org,2002:omap",{kind:"sequence",resolve:resolveYamlOmap,construct:constructYamlOmap})
;return D}var W;var q;function requirePairs(){if(q)return W;q=1;const e=requireType();const t=Object.prototype.toString;function resolveYamlPairs(e){
if(e===null)return true;const n=e;const s=new Array(n.length);for(let e=0,r=n.length;e<r;e+=1){const r=n[e];if(t.call(r)!=="[object Object]")return false
;const o=Object.keys(r);if(o.length!==1)return false;s[e]=[o[0],r[o[0]]]}return true}function constructYamlPairs(e){if(e===null)return[];const t=e
;const n=new Array(t.length);for(let e=0,s=t.length;e<s;e+=1){const s=t[e];const r=Object.keys(s);n[e]=[r[0],s[r[0]]]}return n}
W=new e("tag:yaml.org,2002:pairs",{kind:"sequence",resolve:resolveYamlPairs,construct:constructYamlPairs});return W}var V;var G;function requireSet(){
if(G)return V;G=1;const e=requireType();const t=Object.prototype.hasOwnProperty;function resolveYamlSet(e){if(e===null)return true;const n=e;for(const e in n){
if(t.call(n,e)){if(n[e]!==null)return false}}return true}function constructYamlSet(e){return e!==null?e:{}}V=new e("tag:yaml.org,2002:set",{kind:"mapping",
resolve:resolveYamlSet,construct:constructYamlSet});return V}var H;var K;function require_default(){if(K)return H;K=1;H=requireCore().extend({
implicit:[requireTimestamp(),requireMerge()],explicit:[requireBinary(),requireOmap(),requirePairs(),requireSet()]});return H}var Y;function requireLoader(){
if(Y)return r;Y=1;const e=requireCommon();const t=requireException();const n=requireSnippet();const s=require_default();const o=Object.prototype.hasOwnProperty
;const i=1;const a=2;const c=3;const u=4;const l=1;const d=2;const f=3;const p=20;const h=256
;const m=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/
;const g=/[\x85\u2028\u2029]/;const y=/[,\[\]{}]/;const w=/^(?:!|!!|![0-9A-Za-z-]+!)$/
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
function storeAnchor(e,t,n){const s=e.anchorMapTransactions;if(s.length!==0){const n=s[s.length-1];if(!o.call(n,t)){n[t]={existed:o.call(e.anchorMap,t),
value:e.anchorMap[t]}}}e.anchorMap[t]=n}function beginAnchorTransaction(e){e.anchorMapTransactions.push(Object.create(null))}
function commitAnchorTransaction(e){const t=e.anchorMapTransactions.pop();const n=e.anchorMapTransactions;if(n.length===0)return;const s=n[n.length-1]
;const r=Object.keys(t);for(let e=0,n=r.length;e<n;e+=1){const n=r[e];if(!o.call(s,n)){s[n]=t[n]}}}function rollbackAnchorTransaction(e){
const t=e.anchorMapTransactions.pop();const n=Object.keys(t);for(let s=n.length-1;s>=0;s-=1){const r=t[n[s]];if(r.existed){e.anchorMap[n[s]]=r.value}else{
delete e.anchorMap[n[s]]}}}function snapshotState(e){return{position:e.position,line:e.line,lineStart:e.lineStart,lineIndent:e.lineIndent,
firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,result:e.result}}function restoreState(e,t){e.position=t.position;e.line=t.line
;e.lineStart=t.lineStart;e.lineIndent=t.lineIndent;e.firstTabInLine=t.firstTabInLine;e.tag=t.tag;e.anchor=t.anchor;e.kind=t.kind;e.result=t.result}const $={
YAML:function handleYamlDirective(e,t,n){if(e.version!==null){throwError(e,"duplication of %YAML directive")}if(n.length!==1){
throwError(e,"YAML directive accepts exactly one argument")}const s=/^([0-9]+)\.([0-9]+)$/.exec(n[0]);if(s===null){
throwError(e,"ill-formed argument of the YAML directive")}const r=parseInt(s[1],10);const o=parseInt(s[2],10);if(r!==1){
throwError(e,"unacceptable YAML version of the document")}e.version=n[0];e.checkLineBreaks=o<2;if(o!==1&&o!==2){
throwWarning(e,"unsupported YAML version of the document")}},TAG:function handleTagDirective(e,t,n){let s;if(n.length!==2){
throwError(e,"TAG directive accepts exactly two arguments")}const r=n[0];s=n[1];if(!w.test(r)){
throwError(e,"ill-formed tag handle (first argument) of the TAG directive")}if(o.call(e.tagMap,r)){
throwError(e,'there is a previously declared suffix for "'+r+'" tag handle')}if(!b.test(s)){
throwError(e,"ill-formed tag prefix (second argument) of the TAG directive")}try{s=decodeURIComponent(s)}catch(t){throwError(e,"tag prefix is malformed: "+s)}
e.tagMap[r]=s}};function captureSegment(e,t,n,s){if(t<n){const r=e.input.slice(t,n);if(s){for(let t=0,n=r.length;t<n;t+=1){const n=r.charCodeAt(t)
;if(!(n===9||n>=32&&n<=1114111)){throwError(e,"expected valid JSON character")}}}else if(m.test(r)){throwError(e,"the stream contains non-printable characters")
}e.result+=r}}function chargeMergeWork(e){e.totalMergeKeys++;if(e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys){
throwError(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}}function mergeMappings(t,n,s,r){if(!e.isObject(s)){
throwError(t,"cannot merge mappings; the provided source object is unacceptable")}chargeMergeWork(t);const i=Object.keys(s);for(let e=0,a=i.length;e<a;e+=1){
const a=i[e];chargeMergeWork(t);if(!o.call(n,a)){setProperty(n,a,s[a]);r[a]=true}}}function normalizeKey(e){if(Array.isArray(e)){let t=""
;for(let n=0;n<e.length;n++){if(n===p||t.length===h)return t+"...";let s=e[n];if(Array.isArray(s))return null;if(n>0)t+=",";const r=h-t.length
;if(s===null||s===void 0){s=""}else if(typeof s==="object"){const e=_class(s)
;if(e==="[object Object]")s="[object Object]";else if(e==="[object Uint8Array]")s="[Binary]"}const o=String(s);if(o.length>r)return t+o.slice(0,r)+"...";t+=o}
return t}if(typeof e==="object"&&e!==null){const t=_class(e);if(t==="[object Object]")return"[object Object]";if(t==="[object Uint8Array]")return null}
return String(e)}function storeMappingPair(e,t,n,s,r,i,a,c,u){const l=normalizeKey(r);if(l===null){
throwError(e,Array.isArray(r)?"nested arrays are not supported inside keys":"binary keys are not supported")}r=l;if(t===null){t=createMapping()}
if(s==="tag:yaml.org,2002:merge"){if(Array.isArray(i)){if(i.length>100){throwError(e,"abnormal merge sequence size")}for(let s=0,r=i.length;s<r;s+=1){
mergeMappings(e,t,i[s],n)}}else{mergeMappings(e,t,i,n)}}else{if(!e.json&&!o.call(n,r)&&o.call(t,r)){e.line=a||e.line;e.lineStart=c||e.lineStart
;e.position=u||e.position;throwError(e,"duplicated mapping key")}setProperty(t,r,i);delete n[r]}return t}function readLineBreak(e){
const t=e.input.charCodeAt(e.position);if(t===10){e.position++}else if(t===13){e.position++;if(e.input.charCodeAt(e.position)===10){e.position++}}else{
throwError(e,"a line break is expected")}e.line+=1;e.lineStart=e.position;e.firstTabInLine=-1}function skipSeparationSpace(e,t,n){let s=0
;let r=e.input.charCodeAt(e.position);while(r!==0){while(isWhiteSpace(r)){if(r===9&&e.firstTabInLine===-1){e.firstTabInLine=e.position}
r=e.input.charCodeAt(++e.position)}if(t&&r===35){do{r=e.input.charCodeAt(++e.position)}while(r!==10&&r!==13&&r!==0)}if(isEol(r)){readLineBreak(e)
;r=e.input.charCodeAt(e.position);s++;e.lineIndent=0;while(r===32){e.lineIndent++;r=e.input.charCodeAt(++e.position)}}else{break}}
if(n!==-1&&s!==0&&e.lineIndent<n){throwWarning(e,"deficient indentation")}return s}function testDocumentSeparator(e){let t=e.position
;let n=e.input.charCodeAt(t);if((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)){t+=3;n=e.input.charCodeAt(t)
;if(n===0||isWsOrEol(n)){return true}}return false}function writeFoldedLines(t,n){if(n===1){t.result+=" "}else if(n>1){t.result+=e.repeat("\n",n-1)}}
function readPlainScalar(e,t,n){let s;let r;let o;let i;let a;let c;const u=e.kind;const l=e.result;let d=e.input.charCodeAt(e.position)
;if(isWsOrEol(d)||isFlowIndicator(d)||d===35||d===38||d===42||d===33||d===124||d===62||d===39||d===34||d===37||d===64||d===96){return false}if(d===63||d===45){
const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){return false}}e.kind="scalar";e.result="";s=r=e.position;o=false;while(d!==0){
if(d===58){const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){break}}else if(d===35){const t=e.input.charCodeAt(e.position-1)
;if(isWsOrEol(t)){break}}else if(e.position===e.lineStart&&testDocumentSeparator(e)||n&&isFlowIndicator(d)){break}else if(isEol(d)){i=e.line;a=e.lineStart
;c=e.lineIndent;skipSeparationSpace(e,false,-1);if(e.lineIndent>=t){o=true;d=e.input.charCodeAt(e.position);continue}else{e.position=r;e.line=i;e.lineStart=a
;e.lineIndent=c;break}}if(o){captureSegment(e,s,r,false);writeFoldedLines(e,e.line-i);s=r=e.position;o=false}if(!isWhiteSpace(d)){r=e.position+1}
d=e.input.charCodeAt(++e.position)}captureSegment(e,s,r,false);if(e.result){return true}e.kind=u;e.result=l;return false}function readSingleQuotedScalar(e,t){
let n;let s;let r=e.input.charCodeAt(e.position);if(r!==39){return false}e.kind="scalar";e.result="";e.position++;n=s=e.position
;while((r=e.input.charCodeAt(e.position))!==0){if(r===39){captureSegment(e,n,e.position,true);r=e.input.charCodeAt(++e.position);if(r===39){n=e.position
;e.position++;s=e.position}else{return true}}else if(isEol(r)){captureSegment(e,n,s,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=s=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a single quoted scalar")}else{e.position++
;if(!isWhiteSpace(r)){s=e.position}}}throwError(e,"unexpected end of the stream within a single quoted scalar")}function readDoubleQuotedScalar(e,t){let n;let s
;let r;let o=e.input.charCodeAt(e.position);if(o!==34){return false}e.kind="scalar";e.result="";e.position++;n=s=e.position
;while((o=e.input.charCodeAt(e.position))!==0){if(o===34){captureSegment(e,n,e.position,true);e.position++;return true}else if(o===92){
captureSegment(e,n,e.position,true);o=e.input.charCodeAt(++e.position);if(isEol(o)){skipSeparationSpace(e,false,t)}else if(o<256&&k[o]){e.result+=v[o]
;e.position++}else if((r=escapedHexLen(o))>0){let t=r;let n=0;for(;t>0;t--){o=e.input.charCodeAt(++e.position);if((r=fromHexCode(o))>=0){n=(n<<4)+r}else{
throwError(e,"expected hexadecimal character")}}e.result+=charFromCodepoint(n);e.position++}else{throwError(e,"unknown escape sequence")}n=s=e.position
}else if(isEol(o)){captureSegment(e,n,s,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=s=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a double quoted scalar")}else{e.position++
;if(!isWhiteSpace(o)){s=e.position}}}throwError(e,"unexpected end of the stream within a double quoted scalar")}function readFlowCollection(e,t){let n=true
;let s;let r;let o;const a=e.tag;let c;const u=e.anchor;let l;let d;let f;let p;const h=Object.create(null);let m;let g;let y
;let w=e.input.charCodeAt(e.position);if(w===91){l=93;p=false;c=[]}else if(w===123){l=125;p=true;c=createMapping()}else{return false}if(e.anchor!==null){
storeAnchor(e,e.anchor,c)}w=e.input.charCodeAt(++e.position);while(w!==0){skipSeparationSpace(e,true,t);w=e.input.charCodeAt(e.position);if(w===l){e.position++
;e.tag=a;e.anchor=u;e.kind=p?"mapping":"sequence";e.result=c;return true}else if(!n){throwError(e,"missed comma between flow collection entries")
}else if(w===44){throwError(e,"expected the node content, but found ','")}g=m=y=null;d=f=false;if(w===63){const n=e.input.charCodeAt(e.position+1)
;if(isWsOrEol(n)){d=f=true;e.position++;skipSeparationSpace(e,true,t)}}s=e.line;r=e.lineStart;o=e.position;composeNode(e,t,i,false,true);g=e.tag;m=e.result
;skipSeparationSpace(e,true,t);w=e.input.charCodeAt(e.position);if((f||e.line===s)&&w===58){d=true;w=e.input.charCodeAt(++e.position)
;skipSeparationSpace(e,true,t);composeNode(e,t,i,false,true);y=e.result}if(p){storeMappingPair(e,c,h,g,m,y,s,r,o)}else if(d){
c.push(storeMappingPair(e,null,h,g,m,y,s,r,o))}else{c.push(m)}skipSeparationSpace(e,true,t);w=e.input.charCodeAt(e.position);if(w===44){n=true
;w=e.input.charCodeAt(++e.position)}else{n=false}}throwError(e,"unexpected end of the stream within a flow collection")}function readBlockScalar(t,n){let s
;let r=l;let o=false;let i=false;let a=n;let c=0;let u=false;let p;let h=t.input.charCodeAt(t.position);if(h===124){s=false}else if(h===62){s=true}else{
return false}t.kind="scalar";t.result="";while(h!==0){h=t.input.charCodeAt(++t.position);if(h===43||h===45){if(l===r){r=h===43?f:d}else{
throwError(t,"repeat of a chomping mode identifier")}}else if((p=fromDecimalCode(h))>=0){if(p===0){
throwError(t,"bad explicit indentation width of a block scalar; it cannot be less than one")}else if(!i){a=n+p-1;i=true}else{
throwError(t,"repeat of an indentation width identifier")}}else{break}}if(isWhiteSpace(h)){do{h=t.input.charCodeAt(++t.position)}while(isWhiteSpace(h))
;if(h===35){do{h=t.input.charCodeAt(++t.position)}while(!isEol(h)&&h!==0)}}while(h!==0){readLineBreak(t);t.lineIndent=0;h=t.input.charCodeAt(t.position)
;while((!i||t.lineIndent<a)&&h===32){t.lineIndent++;h=t.input.charCodeAt(++t.position)}if(!i&&t.lineIndent>a){a=t.lineIndent}if(isEol(h)){c++;continue}
if(!i&&a===0){throwError(t,"missing indentation for block scalar")}if(t.lineIndent<a){if(r===f){t.result+=e.repeat("\n",o?1+c:c)}else if(r===l){if(o){
t.result+="\n"}}break}if(s){if(isWhiteSpace(h)){u=true;t.result+=e.repeat("\n",o?1+c:c)}else if(u){u=false;t.result+=e.repeat("\n",c+1)}else if(c===0){if(o){
t.result+=" "}}else{t.result+=e.repeat("\n",c)}}else{t.result+=e.repeat("\n",o?1+c:c)}o=true;i=true;c=0;const n=t.position;while(!isEol(h)&&h!==0){
h=t.input.charCodeAt(++t.position)}captureSegment(t,n,t.position,false)}return true}function readBlockSequence(e,t){const n=e.tag;const s=e.anchor;const r=[]
;let o=false;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,r)}let i=e.input.charCodeAt(e.position);while(i!==0){
if(e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}if(i!==45){break}
const n=e.input.charCodeAt(e.position+1);if(!isWsOrEol(n)){break}o=true;e.position++;if(skipSeparationSpace(e,true,-1)){if(e.lineIndent<=t){r.push(null)
;i=e.input.charCodeAt(e.position);continue}}const s=e.line;composeNode(e,t,c,false,true);r.push(e.result);skipSeparationSpace(e,true,-1)
;i=e.input.charCodeAt(e.position);if((e.line===s||e.lineIndent>t)&&i!==0){throwError(e,"bad indentation of a sequence entry")}else if(e.lineIndent<t){break}}
if(o){e.tag=n;e.anchor=s;e.kind="sequence";e.result=r;return true}return false}function readBlockMapping(e,t,n){let s;let r;let o;let i;const c=e.tag
;const l=e.anchor;const d=createMapping();const f=Object.create(null);let p=null;let h=null;let m=null;let g=false;let y=false
;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,d)}let w=e.input.charCodeAt(e.position);while(w!==0){
if(!g&&e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}
const b=e.input.charCodeAt(e.position+1);const k=e.line;if((w===63||w===58)&&isWsOrEol(b)){if(w===63){if(g){storeMappingPair(e,d,f,p,h,null,r,o,i);p=h=m=null}
y=true;g=true;s=true}else if(g){g=false;s=true}else{
throwError(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line")}e.position+=1;w=b}else{r=e.line;o=e.lineStart
;i=e.position;if(!composeNode(e,n,a,false,true)){break}if(e.line===k){w=e.input.charCodeAt(e.position);while(isWhiteSpace(w)){w=e.input.charCodeAt(++e.position)
}if(w===58){w=e.input.charCodeAt(++e.position);if(!isWsOrEol(w)){
throwError(e,"a whitespace character is expected after the key-value separator within a block mapping")}if(g){storeMappingPair(e,d,f,p,h,null,r,o,i);p=h=m=null}
y=true;g=false;s=false;p=e.tag;h=e.result}else if(y){throwError(e,"can not read an implicit mapping pair; a colon is missed")}else{e.tag=c;e.anchor=l
;return true}}else if(y){throwError(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}else{e.tag=c;e.anchor=l;return true}}
if(e.line===k||e.lineIndent>t){if(g){r=e.line;o=e.lineStart;i=e.position}if(composeNode(e,t,u,true,s)){if(g){h=e.result}else{m=e.result}}if(!g){
storeMappingPair(e,d,f,p,h,m,r,o,i);p=h=m=null}skipSeparationSpace(e,true,-1);w=e.input.charCodeAt(e.position)}if((e.line===k||e.lineIndent>t)&&w!==0){
throwError(e,"bad indentation of a mapping entry")}else if(e.lineIndent<t){break}}if(g){storeMappingPair(e,d,f,p,h,null,r,o,i)}if(y){e.tag=c;e.anchor=l
;e.kind="mapping";e.result=d}return y}function readTagProperty(e){let t=false;let n=false;let s;let r;let i=e.input.charCodeAt(e.position)
;if(i!==33)return false;if(e.tag!==null){throwError(e,"duplication of a tag property")}i=e.input.charCodeAt(++e.position);if(i===60){t=true
;i=e.input.charCodeAt(++e.position)}else if(i===33){n=true;s="!!";i=e.input.charCodeAt(++e.position)}else{s="!"}let a=e.position;if(t){do{
i=e.input.charCodeAt(++e.position)}while(i!==0&&i!==62);if(e.position<e.length){r=e.input.slice(a,e.position);i=e.input.charCodeAt(++e.position)}else{
throwError(e,"unexpected end of the stream within a verbatim tag")}}else{while(i!==0&&!isWsOrEol(i)){if(i===33){if(!n){s=e.input.slice(a-1,e.position+1)
;if(!w.test(s)){throwError(e,"named tag handle cannot contain such characters")}n=true;a=e.position+1}else{
throwError(e,"tag suffix cannot contain exclamation marks")}}i=e.input.charCodeAt(++e.position)}r=e.input.slice(a,e.position);if(y.test(r)){
throwError(e,"tag suffix cannot contain flow indicator characters")}}if(r&&!b.test(r)){throwError(e,"tag name cannot contain such characters: "+r)}try{
r=decodeURIComponent(r)}catch(t){throwError(e,"tag name is malformed: "+r)}if(t){e.tag=r}else if(o.call(e.tagMap,s)){e.tag=e.tagMap[s]+r}else if(s==="!"){
e.tag="!"+r}else if(s==="!!"){e.tag="tag:yaml.org,2002:"+r}else{throwError(e,'undeclared tag handle "'+s+'"')}return true}function readAnchorProperty(e){
let t=e.input.charCodeAt(e.position);if(t!==38)return false;if(e.anchor!==null){throwError(e,"duplication of an anchor property")}
t=e.input.charCodeAt(++e.position);const n=e.position;while(t!==0&&!isWsOrEol(t)&&!isFlowIndicator(t)){t=e.input.charCodeAt(++e.position)}if(e.position===n){
throwError(e,"name of an anchor node must contain at least one character")}e.anchor=e.input.slice(n,e.position);return true}function readAlias(e){
let t=e.input.charCodeAt(e.position);if(t!==42)return false;t=e.input.charCodeAt(++e.position);const n=e.position
;while(t!==0&&!isWsOrEol(t)&&!isFlowIndicator(t)){t=e.input.charCodeAt(++e.position)}if(e.position===n){
throwError(e,"name of an alias node must contain at least one character")}const s=e.input.slice(n,e.position);if(!o.call(e.anchorMap,s)){
throwError(e,'unidentified alias "'+s+'"')}e.result=e.anchorMap[s];skipSeparationSpace(e,true,-1);return true}function tryReadBlockMappingFromProperty(e,t,n,s){
const r=snapshotState(e);beginAnchorTransaction(e);restoreState(e,t);e.tag=null;e.anchor=null;e.kind=null;e.result=null
;if(readBlockMapping(e,n,s)&&e.kind==="mapping"){commitAnchorTransaction(e);return true}rollbackAnchorTransaction(e);restoreState(e,r);return false}
function composeNode(e,t,n,s,r){let l;let d;let f=1;let p=false;let h=false;let m=null;let g;let y;let w;if(e.depth>=e.maxDepth){
throwError(e,"nesting exceeded maxDepth ("+e.maxDepth+")")}e.depth+=1;if(e.listener!==null){e.listener("open",e)}e.tag=null;e.anchor=null;e.kind=null
;e.result=null;const b=l=d=u===n||c===n;if(s){if(skipSeparationSpace(e,true,-1)){p=true;if(e.lineIndent>t){f=1}else if(e.lineIndent===t){f=0
}else if(e.lineIndent<t){f=-1}}}if(f===1){while(true){const n=e.input.charCodeAt(e.position);const s=snapshotState(e)
;if(p&&(n===33&&e.tag!==null||n===38&&e.anchor!==null)){break}if(!readTagProperty(e)&&!readAnchorProperty(e)){break}if(m===null){m=s}
if(skipSeparationSpace(e,true,-1)){p=true;d=b;if(e.lineIndent>t){f=1}else if(e.lineIndent===t){f=0}else if(e.lineIndent<t){f=-1}}else{d=false}}}if(d){d=p||r}
if(f===1||u===n){if(i===n||a===n){y=t}else{y=t+1}w=e.position-e.lineStart;if(f===1){
if(d&&(readBlockSequence(e,w)||readBlockMapping(e,w,y))||readFlowCollection(e,y)){h=true}else{const t=e.input.charCodeAt(e.position)
;if(m!==null&&b&&!d&&t!==124&&t!==62&&tryReadBlockMappingFromProperty(e,m,m.position-m.lineStart,y)){h=true
}else if(l&&readBlockScalar(e,y)||readSingleQuotedScalar(e,y)||readDoubleQuotedScalar(e,y)){h=true}else if(readAlias(e)){h=true
;if(e.tag!==null||e.anchor!==null){throwError(e,"alias node should not have any properties")}}else if(readPlainScalar(e,y,i===n)){h=true;if(e.tag===null){
e.tag="?"}}if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}else if(f===0){h=d&&readBlockSequence(e,w)}}if(e.tag===null){if(e.anchor!==null){
storeAnchor(e,e.anchor,e.result)}}else if(e.tag==="?"){if(e.result!==null&&e.kind!=="scalar"){
throwError(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')}for(let t=0,n=e.implicitTypes.length;t<n;t+=1){g=e.implicitTypes[t]
;if(g.resolve(e.result)){e.result=g.construct(e.result);e.tag=g.tag;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}break}}}else if(e.tag!=="!"){
if(o.call(e.typeMap[e.kind||"fallback"],e.tag)){g=e.typeMap[e.kind||"fallback"][e.tag]}else{g=null;const t=e.typeMap.multi[e.kind||"fallback"]
;for(let n=0,s=t.length;n<s;n+=1){if(e.tag.slice(0,t[n].tag.length)===t[n].tag){g=t[n];break}}}if(!g){throwError(e,"unknown tag !<"+e.tag+">")}
if(e.result!==null&&g.kind!==e.kind){throwError(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+g.kind+'", not "'+e.kind+'"')}
if(!g.resolve(e.result,e.tag)){throwError(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}else{e.result=g.construct(e.result,e.tag)
;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}if(e.listener!==null){e.listener("close",e)}e.depth-=1;return e.tag!==null||e.anchor!==null||h}
function readDocument(e){const t=e.position;let n=false;let s;e.version=null;e.checkLineBreaks=e.legacy;e.tagMap=Object.create(null)
;e.anchorMap=Object.create(null);while((s=e.input.charCodeAt(e.position))!==0){skipSeparationSpace(e,true,-1);s=e.input.charCodeAt(e.position)
;if(e.lineIndent>0||s!==37){break}n=true;s=e.input.charCodeAt(++e.position);let t=e.position;while(s!==0&&!isWsOrEol(s)){s=e.input.charCodeAt(++e.position)}
const r=e.input.slice(t,e.position);const i=[];if(r.length<1){throwError(e,"directive name must not be less than one character in length")}while(s!==0){
while(isWhiteSpace(s)){s=e.input.charCodeAt(++e.position)}if(s===35){do{s=e.input.charCodeAt(++e.position)}while(s!==0&&!isEol(s));break}if(isEol(s))break
;t=e.position;while(s!==0&&!isWsOrEol(s)){s=e.input.charCodeAt(++e.position)}i.push(e.input.slice(t,e.position))}if(s!==0)readLineBreak(e);if(o.call($,r)){
$[r](e,r,i)}else{throwWarning(e,'unknown document directive "'+r+'"')}}skipSeparationSpace(e,true,-1)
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
;const s=Object.prototype.toString;const r=Object.prototype.hasOwnProperty;const o=65279;const i=9;const a=10;const c=13;const u=32;const l=33;const d=34
;const f=35;const p=37;const h=38;const m=39;const g=42;const y=44;const w=45;const b=58;const k=61;const v=62;const $=63;const S=64;const O=91;const A=93
;const x=96;const C=123;const j=124;const _=125;const M={};M[0]="\\0";M[7]="\\a";M[8]="\\b";M[9]="\\t";M[10]="\\n";M[11]="\\v";M[12]="\\f";M[13]="\\r"
;M[27]="\\e";M[34]='\\"';M[92]="\\\\";M[133]="\\N";M[160]="\\_";M[8232]="\\L";M[8233]="\\P"
;const T=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];const R=/^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/
;function compileStyleMap(e,t){if(t===null)return{};const n={};const s=Object.keys(t);for(let o=0,i=s.length;o<i;o+=1){let i=s[o];let a=String(t[i])
;if(i.slice(0,2)==="!!"){i="tag:yaml.org,2002:"+i.slice(2)}const c=e.compiledTypeMap["fallback"][i];if(c&&r.call(c.styleAliases,a)){a=c.styleAliases[a]}n[i]=a}
return n}function encodeHex(n){let s;let r;const o=n.toString(16).toUpperCase();if(n<=255){s="x";r=2}else if(n<=65535){s="u";r=4}else if(n<=4294967295){s="U"
;r=8}else{throw new t("code point within a string may not be greater than 0xFFFFFFFF")}return"\\"+s+e.repeat("0",r-o.length)+o}const I=1;const E=2
;function State(t){this.schema=t["schema"]||n;this.indent=Math.max(1,t["indent"]||2);this.noArrayIndent=t["noArrayIndent"]||false
;this.skipInvalid=t["skipInvalid"]||false;this.flowLevel=e.isNothing(t["flowLevel"])?-1:t["flowLevel"]
;this.styleMap=compileStyleMap(this.schema,t["styles"]||null);this.sortKeys=t["sortKeys"]||false;this.lineWidth=t["lineWidth"]||80
;this.noRefs=t["noRefs"]||false;this.noCompatMode=t["noCompatMode"]||false;this.condenseFlow=t["condenseFlow"]||false
;this.quotingType=t["quotingType"]==='"'?E:I;this.forceQuotes=t["forceQuotes"]||false;this.replacer=typeof t["replacer"]==="function"?t["replacer"]:null
;this.maxDepth=typeof t["maxDepth"]==="number"?t["maxDepth"]:100;this.maxOutputLength=typeof t["maxOutputLength"]==="number"?t["maxOutputLength"]:2e7
;this.implicitTypes=this.schema.compiledImplicit;this.explicitTypes=this.schema.compiledExplicit;this.tag=null;this.result="";this.depth=0;this.outputLength=0
;this.duplicates=[];this.usedDuplicates=null}function checkDepth(e,n){if(n>e.maxDepth){throw new t("nesting exceeded maxDepth ("+e.maxDepth+")")}}
function checkOutputLength(e,n){if(n>e.maxOutputLength){throw new t("output exceeded maxOutputLength ("+e.maxOutputLength+")")}}
function updateOutputLength(e,t,n){e.outputLength=t+n.length;checkOutputLength(e,e.outputLength)}function indentString(t,n,s){let r;let o=0;let i=""
;const a=n.length;while(o<a){let c;const u=n.indexOf("\n",o);if(u===-1){c=n.slice(o);o=a}else{c=n.slice(o,u+1);o=u+1}if(c.length&&c!=="\n"){if(r===void 0){
checkOutputLength(t,s);r=e.repeat(" ",s)}i+=r}i+=c;checkOutputLength(t,t.outputLength+i.length)}return i}function generateNextLine(t,n){const s=t.indent*n
;checkOutputLength(t,s+1);return"\n"+e.repeat(" ",s)}function testImplicitResolving(e,t){for(let n=0,s=e.implicitTypes.length;n<s;n+=1){
const s=e.implicitTypes[n];if(s.resolve(t)){return true}}return false}function isWhitespace(e){return e===u||e===i}function isPrintable(e){
return e>=32&&e<=126||e>=161&&e<=55295&&e!==8232&&e!==8233||e>=57344&&e<=65533&&e!==o||e>=65536&&e<=1114111}function isNsCharOrWhitespace(e){
return isPrintable(e)&&e!==o&&e!==c&&e!==a}function isPlainSafe(e,t,n){const s=isNsCharOrWhitespace(e);const r=s&&!isWhitespace(e)
;return(n?s:s&&e!==y&&e!==O&&e!==A&&e!==C&&e!==_)&&e!==f&&!(t===b&&!r)||isNsCharOrWhitespace(t)&&!isWhitespace(t)&&e===f||t===b&&r}function isPlainSafeFirst(e){
return isPrintable(e)&&e!==o&&!isWhitespace(e)&&e!==w&&e!==$&&e!==b&&e!==y&&e!==O&&e!==A&&e!==C&&e!==_&&e!==f&&e!==h&&e!==g&&e!==l&&e!==j&&e!==k&&e!==v&&e!==m&&e!==d&&e!==p&&e!==S&&e!==x
}function isPlainSafeLast(e){return!isWhitespace(e)&&e!==b}function codePointAt(e,t){const n=e.charCodeAt(t);let s;if(n>=55296&&n<=56319&&t+1<e.length){
s=e.charCodeAt(t+1);if(s>=56320&&s<=57343){return(n-55296)*1024+s-56320+65536}}return n}function needIndentIndicator(e){const t=/^\n* /;return t.test(e)}
const P=1;const N=2;const L=3;const F=4;const B=5;function chooseScalarStyle(e,t,n,s,r,o,i,c){let u;let l=0;let d=null;let f=false;let p=false;const h=s!==-1
;let m=-1;let g=isPlainSafeFirst(codePointAt(e,0))&&isPlainSafeLast(codePointAt(e,e.length-1));if(t||i){for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u)
;if(!isPrintable(l)){return B}g=g&&isPlainSafe(l,d,c);d=l}}else{for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u);if(l===a){f=true;if(h){
p=p||u-m-1>s&&e[m+1]!==" ";m=u}}else if(!isPrintable(l)){return B}g=g&&isPlainSafe(l,d,c);d=l}p=p||h&&(u-m-1>s&&e[m+1]!==" ")}if(!f&&!p){if(g&&!i&&!r(e)){
return P}return o===E?B:N}if(n>9&&needIndentIndicator(e)){return B}if(!i){return p?F:L}return o===E?B:N}function writeScalar(e,n,s,r,o){e.dump=function(){
if(n.length===0){return e.quotingType===E?'""':"''"}if(!e.noCompatMode){if(T.indexOf(n)!==-1||R.test(n)){return e.quotingType===E?'"'+n+'"':"'"+n+"'"}}
const i=e.indent*Math.max(1,s);const a=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-i);const c=r||e.flowLevel>-1&&s>=e.flowLevel
;function testAmbiguity(t){return testImplicitResolving(e,t)}switch(chooseScalarStyle(n,c,e.indent,a,testAmbiguity,e.quotingType,e.forceQuotes&&!r,o)){case P:
return n;case N:return"'"+n.replace(/'/g,"''")+"'";case L:return"|"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,n,i));case F:
return">"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,foldString(n,a),i));case B:return'"'+escapeString(n)+'"';default:
throw new t("impossible error: invalid scalar style")}}()}function blockHeader(e,t){const n=needIndentIndicator(e)?String(t):"";const s=e[e.length-1]==="\n"
;const r=s&&(e[e.length-2]==="\n"||e==="\n");const o=r?"+":s?"":"-";return n+o+"\n"}function dropEndingNewline(e){return e[e.length-1]==="\n"?e.slice(0,-1):e}
function foldString(e,t){const n=/(\n+)([^\n]*)/g;let s=function(){let s=e.indexOf("\n");s=s!==-1?s:e.length;n.lastIndex=s;return foldLine(e.slice(0,s),t)}()
;let r=e[0]==="\n"||e[0]===" ";let o;let i;while(i=n.exec(e)){const e=i[1];const n=i[2];o=n[0]===" ";s+=e+(!r&&!o&&n!==""?"\n":"")+foldLine(n,t);r=o}return s}
function foldLine(e,t){if(e===""||e[0]===" ")return e;const n=/ [^ ]/g;let s;let r=0;let o;let i=0;let a=0;let c="";while(s=n.exec(e)){a=s.index;if(a-r>t){
o=i>r?i:a;c+="\n"+e.slice(r,o);r=o+1}i=a}c+="\n";if(e.length-r>t&&i>r){c+=e.slice(r,i)+"\n"+e.slice(i+1)}else{c+=e.slice(r)}return c.slice(1)}
function escapeString(e){let t="";let n=0;for(let s=0;s<e.length;n>=65536?s+=2:s++){n=codePointAt(e,s);const r=M[n];if(!r&&isPrintable(n)){t+=e[s]
;if(n>=65536)t+=e[s+1]}else{t+=r||encodeHex(n)}}return t}function writeFlowSequence(e,t,n){const s=e.outputLength;let r="";const o=e.tag
;for(let o=0,i=n.length;o<i;o+=1){let i=n[o];if(e.replacer){i=e.replacer.call(n,String(o),i)}
if(writeNode(e,t,i,false,false)||typeof i==="undefined"&&writeNode(e,t,null,false,false)){if(r!=="")r+=","+(!e.condenseFlow?" ":"");r+=e.dump
;updateOutputLength(e,s,r)}}e.tag=o;e.dump="["+r+"]"}function writeBlockSequence(e,t,n,s){const r=e.outputLength;let o="";const i=e.tag
;for(let i=0,c=n.length;i<c;i+=1){let c=n[i];if(e.replacer){c=e.replacer.call(n,String(i),c)}
if(writeNode(e,t+1,c,true,true,false,true)||typeof c==="undefined"&&writeNode(e,t+1,null,true,true,false,true)){if(!s||o!==""){o+=generateNextLine(e,t)}
if(e.dump&&a===e.dump.charCodeAt(0)){o+="-"}else{o+="- "}o+=e.dump;updateOutputLength(e,r,o)}}e.tag=i;e.dump=o||"[]"}function writeFlowMapping(e,t,n){
const s=e.outputLength;let r="";const o=e.tag;const i=Object.keys(n);for(let o=0,a=i.length;o<a;o+=1){let a="";if(r!=="")a+=", ";const c=i[o];let u=n[c]
;if(e.replacer){u=e.replacer.call(n,c,u)}if(!writeNode(e,t,c,false,false,true)){continue}if(e.dump.length>1024)a+="? ";a+=e.dump+(e.condenseFlow?":":": ")
;if(!writeNode(e,t,u,false,false)){continue}a+=e.dump;r+=a;updateOutputLength(e,s,r)}e.tag=o;e.dump="{"+r+"}"}function writeBlockMapping(e,n,s,r){
const o=e.outputLength;let i="";const c=e.tag;const u=Object.keys(s);if(e.sortKeys===true){u.sort()}else if(typeof e.sortKeys==="function"){u.sort(e.sortKeys)
}else if(e.sortKeys){throw new t("sortKeys must be a boolean or a function")}for(let t=0,c=u.length;t<c;t+=1){let c="";const l=u[t];let d=s[l];if(e.replacer){
d=e.replacer.call(s,l,d)}if(!writeNode(e,n+1,l,true,true,true)){continue}const f=e.tag!==null&&e.tag!=="?"||e.dump&&e.dump.length>1024;if(f){
if(e.dump&&a===e.dump.charCodeAt(0)){c+="?"}else{c+="? "}}c+=e.dump;if(!writeNode(e,n+1,d,true,f)){continue}if(!r||i!==""){i+=generateNextLine(e,n)}if(f){
c+=generateNextLine(e,n)}if(e.dump&&a===e.dump.charCodeAt(0)){c+=":"}else{c+=": "}c+=e.dump;i+=c;updateOutputLength(e,o,i)}e.tag=c;e.dump=i||"{}"}
function detectType(e,n,o){const i=o?e.explicitTypes:e.implicitTypes;for(let a=0,c=i.length;a<c;a+=1){const c=i[a]
;if((c.instanceOf||c.predicate)&&(!c.instanceOf||typeof n==="object"&&n instanceof c.instanceOf)&&(!c.predicate||c.predicate(n))){if(o){
if(c.multi&&c.representName){e.tag=c.representName(n)}else{e.tag=c.tag}}else{e.tag="?"}if(c.represent){const o=e.styleMap[c.tag]||c.defaultStyle;let i
;if(s.call(c.represent)==="[object Function]"){i=c.represent(n,o)}else if(r.call(c.represent,o)){i=c.represent[o](n,o)}else{
throw new t("!<"+c.tag+'> tag resolver accepts not "'+o+'" style')}e.dump=i}return true}}return false}function writeNode(e,n,r,o,i,a,c){e.tag=null;e.dump=r
;if(!detectType(e,r,false)){detectType(e,r,true)}const u=s.call(e.dump);const l=o;if(o){o=e.flowLevel<0||e.flowLevel>n}
const d=u==="[object Object]"||u==="[object Array]";let f;let p;if(d){f=e.duplicates.indexOf(r);p=f!==-1}if(e.tag!==null&&e.tag!=="?"||p||e.indent!==2&&n>0){
i=false}if(p&&e.usedDuplicates[f]){e.dump="*ref_"+f}else{if(d){e.depth++;checkDepth(e,e.depth);if(p)e.usedDuplicates[f]=true}if(u==="[object Object]"){
if(o&&Object.keys(e.dump).length!==0){writeBlockMapping(e,n,e.dump,i);if(p){e.dump="&ref_"+f+e.dump}}else{writeFlowMapping(e,n,e.dump);if(p){
e.dump="&ref_"+f+" "+e.dump}}}else if(u==="[object Array]"){if(o&&e.dump.length!==0){if(e.noArrayIndent&&!c&&n>0){writeBlockSequence(e,n-1,e.dump,i)}else{
writeBlockSequence(e,n,e.dump,i)}if(p){e.dump="&ref_"+f+e.dump}}else{writeFlowSequence(e,n,e.dump);if(p){e.dump="&ref_"+f+" "+e.dump}}
}else if(u==="[object String]"){if(e.condenseFlow&&a&&!l){e.dump='"'+escapeString(e.dump)+'"'}else if(e.tag!=="?"){writeScalar(e,e.dump,n,a&&l,l)}
}else if(u==="[object Undefined]"){return false}else{if(e.skipInvalid)return false;throw new t("unacceptable kind of an object to dump "+u)}if(d)e.depth--
;if(e.tag!==null&&e.tag!=="?"){let t=encodeURI(e.tag[0]==="!"?e.tag.slice(1):e.tag).replace(/!/g,"%21");if(e.tag[0]==="!"){t="!"+t
}else if(t.slice(0,18)==="tag:yaml.org,2002:"){t="!!"+t.slice(18)}else{t="!<"+t+">"}e.dump=t+" "+e.dump}}return true}function getDuplicateReferences(e,t){
const n=[];const s=[];inspectNode(t,e,n,s,0);const r=s.length;for(let e=0;e<r;e+=1){t.duplicates.push(n[s[e]])}t.usedDuplicates=new Array(r)}
function inspectNode(e,t,n,s,r){if(t!==null&&typeof t==="object"){const o=n.indexOf(t);if(o!==-1){if(s.indexOf(o)===-1){s.push(o)}}else{checkDepth(e,r)
;n.push(t);if(Array.isArray(t)){for(let o=0,i=t.length;o<i;o+=1){inspectNode(e,t[o],n,s,r+1)}}else{const o=Object.keys(t);for(let i=0,a=o.length;i<a;i+=1){
inspectNode(e,t[o[i]],n,s,r+1)}}}}}function dump2(e,t){t=t||{};const n=new State(t);if(!n.noRefs)getDuplicateReferences(e,n);let s=e;if(n.replacer){
s=n.replacer.call({"":s},"",s)}if(writeNode(n,0,s,true,true)){checkOutputLength(n,n.dump.length+1);return n.dump+"\n"}return""}J.dump=dump2;return J}var X
;function requireJsYaml(){if(X)return s;X=1;const e=requireLoader();const t=requireDumper();function renamed(e,t){return function(){
throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}s.Type=requireType()
;s.Schema=requireSchema();s.FAILSAFE_SCHEMA=requireFailsafe();s.JSON_SCHEMA=requireJson();s.CORE_SCHEMA=requireCore();s.DEFAULT_SCHEMA=require_default()
;s.load=e.load;s.loadAll=e.loadAll;s.dump=t.dump;s.YAMLException=requireException();s.types={binary:requireBinary(),float:requireFloat(),map:requireMap(),
null:require_null(),pairs:requirePairs(),set:requireSet(),timestamp:requireTimestamp(),bool:requireBool(),int:requireInt(),merge:requireMerge(),
omap:requireOmap(),seq:requireSeq(),str:requireStr()};s.safeLoad=renamed("safeLoad","load");s.safeLoadAll=renamed("safeLoadAll","loadAll")
;s.safeDump=renamed("safeDump","dump");return s}var Q=requireJsYaml();const ee=getDefaultExportFromCjs(Q)
;const{Type:te,Schema:ne,FAILSAFE_SCHEMA:se,JSON_SCHEMA:re,CORE_SCHEMA:oe,DEFAULT_SCHEMA:ie,load:ae,loadAll:ce,dump:ue,YAMLException:le,types:de,safeLoad:fe,safeLoadAll:pe,safeDump:he}=ee
;var me=n(6847);var ge=n(8706);var ye=n(5533);const we=1e4;const be=32*ye.pg;const ke={schema:oe.extend({implicit:[new te("tag:yaml.org,2002:merge",{
kind:"scalar",resolve:e=>e==="<<"})],explicit:["scalar","sequence","mapping"].map(e=>new te("",{kind:e,multi:true}))}),json:true,maxDepth:200,
maxTotalMergeKeys:1e5};const escapeQuotes=e=>e.replaceAll("\\'","\\uE000'");const restoreQuotes=e=>e.replaceAll("\ue000","").replaceAll("\\uE000","\\")
;function nodeListener(e){const t=new Set;return(n,s)=>{if(n!=="close")return;if(!s.kind&&s.result!==null&&t.add(s.position).size>we){
throw new me.dz(`Cannot read ${e}: it has more than the limit of ${we} YAML aliases.`)}if(s.kind&&typeof s.result==="string")Object.assign(s,{
result:restoreQuotes(s.result)})}}function parseYaml(e,t){try{const n=ce(escapeQuotes(e),null,{...ke,listener:nodeListener(t)})
;return n.filter(e=>e!==null&&e!==undefined)}catch(e){if(!(e instanceof le))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new me.dz(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}function parseDocuments(e,t){const n=/^\s*[{[]/.test(e);const s=n&&(0,
ge.qF)(e);if(s)return[s];if(e.length>be){throw new me.dz(`Cannot read ${t}: it is not JSON, and YAML is limited to ${be/ye.pg} MB.`)}
return parseYaml(n?e.replace(/\}\s*\n\{/g,"}\n---\n{"):e,t)}}),436:((e,t,n)=>{n.d(t,{g1:()=>d,iv:()=>isClustersOwn,pX:()=>standsAlone});var s=n(306);var r=n(1687)
;var o=n(2187);var i=n(7810);var a=n(473);var c=n(1406);var u=n(6125);const l={apps:"Deployment StatefulSet DaemonSet ReplicaSet",batch:"Job CronJob",
"argoproj.io":"Rollout","":"Pod Service PersistentVolumeClaim","networking.k8s.io":"Ingress",[a.Yq]:"Gateway HTTPRoute GRPCRoute TCPRoute TLSRoute UDPRoute",
"cert-manager.io":"Certificate","networking.gke.io":"ManagedCertificate"};const d=Object.entries(l).flatMap(([e,t])=>t.split(" ").map(t=>({group:e,kind:t})))
;const f=new Set([...d.map(r._V),"Challenge.acme.cert-manager.io","AnalysisRun.argoproj.io","Experiment.argoproj.io","ScaledJob.keda.sh"])
;const isClustersOwn=e=>(0,r.VF)(e,o.YV)&&(0,r.N6)(e)==="default"&&(0,r.Vb)(e)==="kubernetes";function standsAlone(e){const t=(0,r.Oo)(e);if(!t)return!(0,
s.WY)(e);if((0,r.VF)(e,i.kX))return true;if((0,r._V)(t)===(0,r._V)(o.fx))return!(0,c.lc)(e);return!f.has((0,r._V)(t))&&!((0,r.VF)(e,o.Sm)&&(0,u.hY)(e))}}),
8055:((e,t,n)=>{n.d(t,{Mv:()=>diagnoseAwaited,O9:()=>stuckAwaited,SS:()=>diagnoseAll,d1:()=>stuckInGroup});var s=n(1687);var r=n(3192);function liveAmong(e,t){
for(const{kind:n,namespace:s,name:r}of e)t.prefetch(n,s,{name:r});return e.flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s})??[])}
function runnersAmong(e,t){return liveAmong(e.filter(({kind:e})=>t.definitionOf(e).stuck!==undefined),t)}function diagnoseAll(e,t){const n=[];for(const s of e){
if(n.length>=r.V8)break;if(t.assess(s).state!=="ready")n.push(...(0,r.sc)(s,t.diagnose(s)))}return n.slice(0,r.V8)}
const diagnoseAwaited=(e,t)=>diagnoseAll(runnersAmong(e,t),t);function mayHeal(e,{waitsFor:t},n){const{state:r,inError:o,lack:i}=n.assess(e)
;if(r!=="pending"||o||i!==undefined||n.stuck(e))return false;const a=n.definitionOf((0,s.I)(e)).supplies?.(e,(0,s.H8)(e));return a?.some(e=>t.includes(e))??true
}function stuckInGroup(e,t,n,r=()=>true){const o=e.flatMap(e=>{const t=n.assess(e).state==="pending"&&n.stuck(e);return t?{object:e,stuck:t}:[]})
;const i=o.filter(({stuck:e})=>r(e));const[a]=i.toSorted((e,t)=>e.stuck.waitsFor.length-t.stuck.waitsFor.length)
;if(!a||t().some(e=>mayHeal(e,a.stuck,n)))return undefined;const{kind:c,name:u}=(0,s.H8)(a.object);const l=o.flatMap(({stuck:e})=>e.pods);return{...a.stuck,
final:false,reason:`${c} ${u}: ${a.stuck.reason}`,pods:l}}function stuckAwaited(e,t,n){const s=e.filter(({kind:e})=>!t.definitionOf(e).metadataOnly)
;return stuckInGroup(runnersAmong(e,t),()=>liveAmong(s,t),t,n)}}),2187:((e,t,n)=>{n.d(t,{$t:()=>a,CU:()=>d,E2:()=>o,K5:()=>s,Ph:()=>typedKind,Sm:()=>p,YV:()=>g,
bB:()=>m,cJ:()=>l,cw:()=>y,ew:()=>h,fJ:()=>w,fx:()=>r,kf:()=>u,ll:()=>c,qc:()=>f,uH:()=>i});const typedKind=(e,t="")=>({group:t,kind:e})
;const s=typedKind("ConfigMap");const r=typedKind("CronJob","batch");const o=typedKind("DaemonSet","apps");const i=typedKind("Deployment","apps")
;const a=typedKind("EndpointSlice","discovery.k8s.io");const c=typedKind("Event");const u=typedKind("Ingress","networking.k8s.io")
;const l=typedKind("Job","batch");const d=typedKind("Namespace");const f=typedKind("PersistentVolumeClaim");const p=typedKind("Pod")
;const h=typedKind("ReplicaSet","apps");const m=typedKind("Secret");const g=typedKind("Service");const y=typedKind("StatefulSet","apps")
;const w=typedKind("StorageClass","storage.k8s.io")}),7810:((e,t,n)=>{n.d(t,{f:()=>certificatesIssuedFor,jX:()=>b,kX:()=>g,n4:()=>certificateFor});var s=n(8706)
;var r=n(1687);var o=n(2923);var i=n(107);var a=n(6283);var c=n(2187);var u=n(2267);var l=n(6983);var d=n(3192);var f=n(7101);var p=n(2813);var h=n(473)
;var m=n(9448);const g={group:"cert-manager.io",kind:"Certificate"};const y={group:"acme.cert-manager.io",kind:"Challenge"};function judgeValidity(e,t){
const n=(0,f.U2)(e,e,{all:["Ready"]});const s=n.state==="ready"&&(0,m.p1)(e,"notAfter",t);return s?(0,i.Ub)(`${n.reason}, but ${s}`):n}
function judgeCertificate(e,t){const n=judgeValidity(e,t);const a=(0,m.rI)(e,"Issuing");if(n.state==="ready"||a?.status!=="False"||!(0,
s.at)(e,"status","lastFailureTime"))return n;const c=(0,m.rO)(a,(0,r.gS)(e));if(c)return(0,i.Ub)(c)
;const u="cert-manager lets an hour or more pass before it tries again, so fix the cause and run cmctl renew";return(0,m.Nz)(e,`${(0,o.HM)("issuing failed",(0,
m.pg)(a))}; ${u}`,a)}function judgeWithChallenges(e,{view:t,shallow:n}){const s=judgeCertificate(e,t);if(s.state!=="pending"||n)return s
;const r=domainsOf(e,t).find(({status:e,detail:t})=>t&&e!=="valid");if(!r)return s;return{...s,reason:(0,o.HM)((0,
o.TN)(`the challenge for ${r.domain} is ${r.status}`),r.detail??"")}}function namesOf(e){const t=[...(0,s.i1)(e,"spec","dnsNames"),...(0,
s.i1)(e,"spec","ipAddresses")];const n=(0,s.$6)(e,"spec","commonName");if(/^[\w*.-]+$/.test(n)&&n.includes("."))t.push(n);return[...new Set(t)]}
function challengesFor(e,t){const n=(0,s.$6)(e,"spec","issuerRef","name");const createdAt=e=>(0,s.$6)(e,"metadata","creationTimestamp");const o=(t.peek(y,(0,
r.N6)(e))??[]).filter(e=>[n,""].includes((0,s.$6)(e,"spec","issuerRef","name"))).toSorted((e,t)=>Date.parse(createdAt(e))-Date.parse(createdAt(t)))
;return new Map(o.map(e=>{const t=(0,s.at)(e,"spec","wildcard")===true?"*.":"";return[t+(0,s.$6)(e,"spec","dnsName").toLowerCase(),e]}))}
function domainsOf(e,t){const{state:n}=judgeCertificate(e,t);if(n==="ready")return namesOf(e).map(e=>({domain:e,status:"Ready",state:n}))
;const r=challengesFor(e,t);return namesOf(e).map(e=>{const t=r.get(e.toLowerCase());if(!t)return{domain:e,status:n==="failed"?"Failed":"Pending",state:n}
;const i=(0,s.$6)(t,"status","state")||"pending";const a=(0,o.TN)((0,s.$6)(t,"status","reason"))||undefined;return{domain:e,status:i,
state:i==="valid"?"ready":n,detail:a}})}function certificatesIssuedFor(e){const t=new Set(e.spec?.tls?.flatMap(({hosts:e,secretName:t})=>e?.length&&t?t:[]))
;const n=[...t].map(t=>({type:"object",kind:g,namespace:(0,r.N6)(e),name:t}));if((0,r.lW)(e,"cert-manager.io/issuer")||(0,
r.lW)(e,"cert-manager.io/cluster-issuer"))return n;const s="not made: kubernetes.io/tls-acme works only where cert-manager has a default issuer";return(0,
r.lW)(e,"kubernetes.io/tls-acme")==="true"?n.map(e=>({...e,mayBeAbsent:s})):[]}const w=(0,a.gY)(e=>[(0,s.$6)(e,"spec","secretName")])
;const certificateFor=({namespace:e,name:t},n)=>t?w(n.peek(g,e),t)[0]:undefined;function diagnoseIssuer(e,t){const field=t=>(0,s.$6)(e,"spec","issuerRef",t)
;const n={group:field("group")||g.group,kind:field("kind")||"Issuer"};const o=(0,r.zI)(n,(0,r.N6)(e),field("name"));const i=t.peek(n,o.namespace,{name:o.name})
;if(!i)return[];const[a]=i;const c="Create it, or correct issuerRef. Without a kind, it means an Issuer in the same namespace.";if(!a)return[(0,
d.Vv)(o,`${o.kind} ${o.name} does not exist`,c)];const u=(0,m.rI)(a,"Ready");if(!u||u.status==="True")return[];return(0,d.sc)(a,[(0,d.gk)(a,(0,m.pu)(u),(0,
d.ZX)(a))])}function diagnoseExpiry(e,t){const n=(0,m.UQ)(e,"Ready")&&(0,m.p1)(e,"notAfter",t);const s=(0,
d.ZX)(e,"cert-manager has neither renewed it nor noticed. Check that it runs");return n?[(0,d.gk)(e,n,s)]:[]}function diagnoseChallenges(e,t){
const n=challengesFor(e,t);return namesOf(e).flatMap(i=>{const a=n.get(i.toLowerCase());if(!a||(0,s.$6)(a,"status","state")==="valid")return[];const[u,l]=[(0,
s.$6)(a,"spec","dnsName"),(0,s.$6)(a,"spec","type")];const f=(0,o.TN)((0,o.HM)(`${u}: the ${l} challenge has not passed`,(0,s.$6)(a,"status","reason")))
;if(l.toUpperCase()==="DNS-01"){return(0,d.gk)(a,f,`Check that the issuer can publish the TXT record _acme-challenge.${u}.`)}const h=t.peek(c.kf,(0,
r.N6)(e))?.filter(({spec:e})=>e?.rules?.some(({host:e})=>e===u)).find(e=>(0,p.Uk)(e)&&!(0,r.Vb)(e).startsWith("cm-acme-"));return(0,d.gk)(a,f,(0,p.UV)([u],h))})
}const b=[(0,u.WI)(g,{project:"cert-manager",source:"cert-manager/cert-manager/pkg/controller/certificates/readiness",
meaning:"`Ready` is true, also during a renewal, and it has not expired. A failed attempt to issue it fails, as the next is an hour or more later.",
judge:judgeWithChallenges,diagnose:(e,t)=>[...diagnoseIssuer(e,t),...diagnoseChallenges(e,t),...diagnoseExpiry(e,t),...(0,l.IZ)(e,t)],
supplies:(e,{namespace:t,name:n})=>[u.cW,(0,r.XF)((0,r.zI)(c.bB,t,(0,s.$6)(e,"spec","secretName")||n))],makes:{kinds:[c.bB],name:e=>(0,
s.$6)(e,"spec","secretName")},sites:h.TP,certificate:(e,t)=>({domains:domainsOf(e,t),expires:(0,s.$6)(e,"status","notAfter")||undefined}),timeoutMs:u.VI
}),...(0,u.Cv)("cert-manager",["cert-manager.io"],{"ClusterIssuer Issuer":{source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_issuer.go",
meaning:"`Ready` is true.",judge:(0,f.WR)({all:["Ready"]})},CertificateRequest:{
source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_certificaterequest.go",
meaning:"`Ready` is true. A request that is denied, invalid or failed fails.",judge:(0,f.WR)({all:["Ready"],fatal:["Denied","InvalidRequest"],
finalReasons:/^(?:Failed|Denied)$/})}}),...(0,u.Cv)("cert-manager",["acme.cert-manager.io"],{"Challenge Order":{
source:"cert-manager/cert-manager/pkg/apis/acme/v1/types_order.go",meaning:"The state is `valid`. `invalid`, `expired` and `errored` fail.",judge:(0,f.bq)({
field:"state",ready:["valid"],failed:["invalid","expired","errored"],runsOnce:true})}})]}),2267:((e,t,n)=>{n.d(t,{Cv:()=>project,VI:()=>r,WI:()=>defineKind,
cW:()=>s,gX:()=>o});const s="traffic";const r=36e5;const o={readyAliases:["Ready"]};function defineKind({group:e,kind:t},n){return{...n,groups:[e],kinds:[t]}}
function project(e,t,n){return Object.entries(n).map(([n,s])=>({...s,project:e,groups:t,kinds:n==="*"?undefined:n.split(" ")}))}}),6983:((e,t,n)=>{n.d(t,{
$3:()=>lastOccurrenceOf,IZ:()=>diagnoseWarnings,PR:()=>byLastOccurrence,XL:()=>eventsOf,nZ:()=>warningsOf,zM:()=>prefetchEvents});var s=n(8706);var r=n(1687)
;var o=n(2923);var i=n(6283);var a=n(2187);var c=n(3192);const u=2;const byLastOccurrence=(e,t)=>t.time-e.time||t.version-e.version
;const l=[["series","lastObservedTime"],["lastTimestamp"],["eventTime"],["metadata","creationTimestamp"]];const lastOccurrenceOf=e=>l.map(t=>Date.parse((0,
s.$6)(e,...t))).find(Number.isFinite)??0;const d=(0,i.gY)(e=>[(0,s.$6)(e,"involvedObject","uid")]);const orderOf=e=>`${(0,
s.$6)(e,"metadata","creationTimestamp")} ${(0,r.Vb)(e)}`;function prefetchEvents(e,t,n){t.prefetch(a.ll,e,{fields:n})}function eventsOf(e,t,n){
return d(t.peek(a.ll,(0,r.N6)(e)||"default",{fields:n}),(0,r.kz)(e)).toSorted((e,t)=>orderOf(e)<orderOf(t)?1:-1).map(e=>({reason:e.reason??"",message:(0,
o.TN)((0,s.$6)(e,"message").replace("(combined from similar events): ","")),time:lastOccurrenceOf(e),version:Number(e.metadata?.resourceVersion)||0}))}
const warningsOf=(e,t)=>eventsOf(e,t,"type=Warning");function diagnoseWarnings(e,t,n){const s=new Map;for(const{reason:r,message:o}of warningsOf(e,t)){
if(!s.has(r)&&!n?.test(r))s.set(r,o)}const r=(0,c.ZX)(e,"See all of its events");return[...s].slice(0,u).map(([t,n])=>(0,c.gk)(e,(0,o.HM)(`Warning ${t}`,n),r))}
}),3192:((e,t,n)=>{n.d(t,{Eg:()=>withNextStep,Gs:()=>kubectlOn,Lr:()=>kubectl,V8:()=>i,Vv:()=>findingOn,Yi:()=>contextFlag,ZX:()=>describing,es:()=>rootCause,
gk:()=>finding,sc:()=>through,x3:()=>despite});var s=n(1687);var r=n(2923);var o=n(107);const i=4;function kubectl(e,...t){
return["kubectl",...t,...e?["-n",e]:[]].map(r.TL).join(" ")}function kubectlOn(e,...t){const n=(0,s.I)(e);const r=n.group.includes(".")?(0,s._V)(n):n.kind
;return kubectl((0,s.N6)(e),...t,`${r.toLowerCase()}/${(0,s.Vb)(e)}`)}function contextFlag(e,t){
return`${e.startsWith("helm ")?"--kube-context":"--context"} ${(0,r.TL)(t)}`}function describing(e,t="See why"){return{advice:t,command:kubectlOn(e,"describe")}
}function withNextStep(e,t){const{advice:n,command:s}=typeof t==="string"?{advice:t,command:undefined}:t;return{...e,advice:n,command:s,nextStep:(0,
r.HM)(n??"",s??"")||undefined}}function findingOn(e,t,n){return withNextStep({subject:e,path:[],key:`${(0,s.XF)(e)} ${t}`,text:t,cause:t},n)}
function finding(e,t,n){return findingOn((0,s.H8)(e),t,n)}function rootCause(e,t,[n]){return{...finding(e,n?`${t}; ${n.cause}`:t,n??describing(e)),isRoot:true}}
function despite(e,{text:t,key:n}){return{...(0,o.Ub)(`${e.reason}, but ${t}`),causeKey:n}}function through(e,t,n){const r=(0,s.H8)(e);return t.map(e=>({...e,
path:[r,...e.path],cause:`${n??`${r.kind} ${r.name}`}: ${e.cause}`}))}}),5631:((e,t,n)=>{n.d(t,{P:()=>conditionSignals,R:()=>isSummary});var s=n(8706)
;var r=n(9448);var o=n(5920);const i=/^(?:.*[./])?(?:ready|available|healthy|succeeded|successful|done|completed?)$/i
;const a=[/\b(?:warn|warnings?|deprecated|recommend\w*|license)\b/,/\b(?:limited|allowed|managed|enabled|disabled|(?:migrat|upgrade?|scal)able)$/,/^(?:update|upgrade) available$/,/^(?:able to|ready for|ready to) /]
;const c=/^(?:last )?backups? /;const u=/^(?:new|pending|creating|initiali[sz]ing|installing|provisioning|starting)$/i
;const l=/\b(?:failure domains?|dead letter) /;const d=/^(?:.* )?(?:active|activated|running|inuse|started)$/;const isSummary=({type:e})=>i.test(e)
;function withoutPastPhases(e){const t=(0,s.gT)(e,"conditions");const n=t.map(e=>(0,s.$6)(e,"type").toLowerCase());const r=((0,s.$6)(e,"phase")||(0,
s.$6)(e,"state")).toLowerCase();if(!r||n.at(-1)!==r||t.some(e=>(0,s.at)(e,"status")!=="True"))return t;const o=new Set(n).size<n.length
;return o?t.slice(-1):t.filter(e=>!u.test((0,s.$6)(e,"type")))}function conditionSignals(e,t,n=false){const i=withoutPastPhases(e)
;const a=new Set(i.filter(e=>(0,s.at)(e,"severity")==="Info").map(e=>(0,s.$6)(e,"type")));const c=(0,r.yb)(i);const u=c.some(e=>isSummary(e)&&e.status==="True")
;const l=c.toSorted((e,t)=>Number(isSummary(t))-Number(isSummary(e))).filter(e=>isSummary(e)||!(u&&a.has(e.type))).map(e=>{const s=signalOf(e,n);const i=(0,
r.rO)(e,t);if(i&&isSummary(e))return(0,o.C4)(i);return i&&s?.weight==="proof"?(0,o.B2)(i):s});return l.filter(e=>e!==undefined)}function signalOf(e,t){
const n=(0,o.Z9)(e.type.slice(e.type.lastIndexOf("/")+1)).join(" ");if(a.some(e=>e.test(n)))return undefined;if(t?(0,
o.gn)(n)&&e.status==="True":c.test(n))return undefined;const s=(0,o.Pr)(n.replace(l,""));const i=(0,o.ep)(s)?s:(0,o.Pr)(n);const u=(0,o.cI)(i)?weighTrouble:(0,
o.ep)(i)?weighHealth:weighUnknown;return u(e,n,i)?.((0,r.pu)(e))}function weighHealth(e,t,n){if(e.status!=="True"){if(isSummary(e))return o.C4;if((0,
o.L4)(e.reason))return undefined;if((0,o.WT)(e.reason))return o.C4;if(d.test(t))return/^(?:complete|finished|succe|done)/i.test(e.reason)?undefined:o.B2
;const s=n==="step"&&(0,o.Pr)(e.reason)==="good";return e.status==="False"&&!s?o.C4:o.B2}if(/(?:Failed|Failure|Error)$/.test(e.reason)&&(0,
o.WT)(e.reason))return o.C4;if(t==="running"&&e.message==="Running reconciliation")return o.B2;if(t==="running")return/^succe/i.test(e.reason)?o.n1:undefined
;if(t==="synced"&&e.reason==="ReconcileSuccess")return undefined;return n==="good"?o.n1:undefined}function weighTrouble(e,t,n){const s=(0,o.Pr)(e.reason)
;if(t.endsWith("progressing")&&e.status==="True"&&s==="good")return undefined;if(t==="progressing"&&e.status==="Unknown")return s==="unknown"?o.B2:o.C4
;if(e.status==="False"){if(n==="busy"&&(0,o.WT)(e.reason))return o.C4;return/^(?:progressing|reconciling)$/.test(t)&&s==="good"?o.n1:undefined}
if(e.status==="Unknown"&&(0,o.WT)(t)&&e.message&&s!=="busy"){return(0,o.L4)(e.reason)?undefined:o.B2}return e.status==="True"||e.status===""?o.C4:undefined}
function weighUnknown({status:e,reason:t}){if(e==="True")return(0,o.Pr)(t)==="good"?o.n1:undefined;if(e==="False"&&(0,o.WT)(t))return o.C4;return(0,
o.Pr)(t)==="busy"?o.B2:undefined}}),2230:((e,t,n)=>{n.d(t,{NF:()=>k,_3:()=>hasFacts,fq:()=>judgeByConventions,rF:()=>b});var s=n(8706);var r=n(2305);var o=n(1687)
;var i=n(2923);var a=n(107);var c=n(9448);var u=n(5631);var l=n(7337);var d=n(2398);var f=n(3005);var p=n(5920);const h=/^(?:.*\.)?(?:Stalled|Terminal)$/i
;const m=/NotFound|NotReady|Missing|Unavailable|Dependenc|Wait|Retrying|^(?:Stalled|Error)$/i;const g=/^[A-Za-z][\w-]{0,62}$/;const y=8;const w=6e4
;function judgeByConventions(e){const t=(0,c.nN)(e);if(t)return t;const n=(0,c.yb)(e);const r=n.find(({type:e,status:t})=>t==="True"&&h.test(e));if(r){
const t=m.test(r.reason)||(0,c.UQ)(e,"Reconciling")!==undefined;return t?(0,a.Ub)((0,c.pu)(r)):(0,c.Nz)(e,(0,c.pu)(r),r)}const i=(0,s.$5)(e,"status")
;const g=(0,o.gS)(e);const{kind:y}=(0,o.I)(e);const w=(0,p.Ot)(y);const b=(0,u.P)(i,g,w);const k=b.length>0&&b.every(({weight:e})=>e==="proof")
;const v=Object.entries(i).filter(([e])=>!(k&&(0,d.JH)(e)));const $=[...b,...(0,d.ac)(Object.fromEntries(v),w),...(0,l.B)(i,e.spec)];const S=(0,
f.B)(i,g,y,n.length===0);const first=(e,t)=>e.find(e=>e.weight===t);const O=i.ready===true||n.some(e=>(0,u.R)(e)&&e.status==="True");const A=[...$,...S]
;const x=first(A,"objection")??(O?undefined:first(A,"doubt"));const C=x?.reason??(0,f.T)(i);if(C)return(0,a.Ub)(C)
;const j=first($,"proof")??first(S,"gap")??first(S,"proof");if(!j)return lackOfEvidence(e,i);return j.weight==="proof"?(0,a.Gc)(j.reason):(0,a.Ub)(j.reason)}
const b="no controller has written a status yet";function lackOfEvidence(e,t){const n=Object.keys(t).filter(e=>isFilled(t[e]));if(n.length===0)return{...(0,
a.Ub)(`${b}; if none ever does, use --for create`),lack:b};const s=(0,i.TN)(n.slice(0,y).join(", "))+(n.length>y?", \u2026":"")
;const r=`nothing in its status (${s}) says that it is ready`;return{...(0,a.Ub)(`${r}; if this is all it gets, use --for ${suggestion(e,n)}`),lack:r}}
function isFilled(e){if(Array.isArray(e))return e.length>0;return(0,s.Ce)(e)?Object.keys(e).length>0:e!==null&&e!==""}function suggestion(e,t){const n=(0,
c.yb)(e).findLast(({type:e,status:t})=>t==="True"&&g.test(e));if(n)return`condition=${n.type}`;const r=t.filter(e=>g.test(e)&&e!=="conditions")
;for(const t of r.filter(d.Zw)){const n=(0,s.at)(e,"status",t);if(typeof n==="string"&&g.test(n))return`'jsonpath={.status.${t}}=${n}'`}
const o=r.find(e=>e!=="observedGeneration")??r[0];return o?`'jsonpath={.status.${o}}'`:"create"}const hasFacts=e=>Object.values((0,
s.$5)(e,"status")).some(isFilled);function judgeUnanswered(e,t){const n=Date.parse((0,s.$6)(e,"metadata","creationTimestamp"))||0;if(!t.hasPassed(Math.min(n,(0,
r.ym)(e))+w)){return(0,a.Ub)(`${b}, and its CRD allows one; it counts as ready without one once it is a minute old`)}
const o="it counts as ready because it exists. Its CRD allows a status, but no controller has written one";return{...(0,a.Gc)("exists; it has got no status"),
warnings:[o]}}const k={groups:["*"],judge(e,{view:t}){const n=hasFacts(e)?"declared":t.statusSchema((0,o.I)(e));if(n==="none")return(0,
a.Gc)("exists; its kind has no status");return n==="open"?judgeUnanswered(e,t):judgeByConventions(e)}}}),7337:((e,t,n)=>{n.d(t,{B:()=>countSignals,
i:()=>fractionIn});var s=n(8706);var r=n(2923);var o=n(5920);const i=["replicas","replicaCount","instances"]
;const a=["desiredReplicas","desiredNumberScheduled","desired","replicas","instances","size"]
;const c=["readyReplicas","availableReplicas","numberReady","numberAvailable","readyInstances","ready"]
;const u=["updatedReplicas","updatedNumberScheduled","upToDateReplicas","upToDateNodes","upToDate"];const l=["updatedReadyReplicas","updatedAvailableReplicas"]
;const d=["unavailableReplicas","numberUnavailable"];const f=[...u,...d,"currentReplicas"]
;const p=/\b(?:replicas|instances|members|nodes|pods|workers|machines?|clusters|shards|groups)\b/;const h=["ready","available","healthy","online","reconciled"]
;const m=["desired","expected","total"];function countsIn(e,t){return t.flatMap(t=>{const n=(0,s.tk)(e,t);return n===undefined?[]:[[t,n]]})}
function heldBack(e,t){const n=(0,s.at)(e,"updateStrategy");const r=(0,s.at)(n,"rollingUpdate")??n;const o=/^(\d{1,3})%$/.exec((0,s.$6)(r,"partition"))?.[1]
;return o?Math.ceil(t*Number(o)/100):(0,s.tk)(r,"partition")??0}function fractionIn(e){const t=/^(\d{1,9})\/(\d{1,9})$/.exec(e);return t?{have:Number(t[1]),
of:Number(t[2])}:undefined}function countSignals(e,t){return[...replicaSignals(e,t),...pairSignals(e),...shortOfDesired(e)]}function shortOfDesired(e){
const t=Object.keys(e).filter(e=>/^desired[A-Z]/.test(e)&&!a.includes(e))
;return countsIn(e,t).flatMap(([t,n])=>countsIn(e,[t.replace("desired","ready"),t.replace("desired","updated")]).filter(([,e])=>e<n).map(([e,t])=>(0,o.B2)((0,
r.TN)(`${e} is ${t} of ${n}`))))}function pairSignals(e){const t=countsIn(e,Object.keys(e)).map(([e,t])=>{const n=(0,o.Z9)(e)
;const s=n.filter(e=>!h.includes(e)&&!m.includes(e)).join(" ");const r=n.some(e=>h.includes(e));return{key:e,count:t,unit:s,
isWanted:!r||n.some(e=>m.includes(e))}});const n=new Map;for(const{unit:e,count:s,isWanted:r}of t){if(r&&p.test(e))n.set(e,Math.max(s,n.get(e)??0))}
const s=t.every(({isWanted:e})=>e);return t.flatMap(({key:e,count:t,unit:i,isWanted:u})=>{const l=n.get(i);const d=s&&e.startsWith("desired")&&!a.includes(e)
;if(d&&l)return(0,o.B2)((0,r.TN)(`${e} is ${t}, and none is ready`));if(u||!l||c.includes(e))return[];return(t>=l?o.n1:o.C4)((0,r.TN)(`${e} is ${t} of ${l}`))})
}function replicaSignals(e,t){const n=fractionIn((0,s.$6)(e,"ready")||(0,s.$6)(e,"readyReplicas"));if(n){const{have:e,of:t}=n
;return[(e>=t&&t>0?o.n1:o.C4)(`${e} of ${t} ready`)]}const[p]=countsIn(t,i);const h=(p??countsIn(e,a)[0])?.[1];if(h===undefined)return[]
;const describe=([e,t])=>`${e} is ${t} of ${h}`;const m=countsIn(e,c);const g=countsIn(e,u);const y=countsIn(e,l);const w=heldBack(t,h);const b=(0,
s.tk)(e,"replicas");const k=[...m.filter(([,e])=>e<h),...[...g,...y].filter(([,e])=>e<h-w),...countsIn(e,d).filter(([,e])=>e>0)].map(e=>(0,o.C4)(describe(e)))
;if(h>0&&m.length+y.length===0&&countsIn(e,f).length>0){k.push((0,o.B2)(`0 of ${h} ready`))}const v=g[0]&&b?b-w-g[0][1]:0;if(v>0)k.push((0,o.C4)(`${(0,
r.hS)(v,"old replica")} still running`));const $=[...m,...y].find(([,e])=>e>=h);if(h>0&&$)k.push((0,o.n1)(describe($)));if(p&&h===0&&b===0)k.push((0,
o.n1)("scaled to zero"));return k}}),5355:((e,t,n)=>{n.d(t,{I:()=>isAboutPresentSpec,L:()=>freshEdit});var s=n(8706);var r=n(2305);var o=n(107);var i=n(9448)
;const a=1e4;function namesGeneration(e){const t=(0,s.$5)(e,"status");return Object.keys(t).some(e=>i.pi.test(e))||(0,s.gO)(t).some(e=>(0,
s.at)(e,"observedGeneration")!==undefined)}function freshEdit(e,t){const n=(0,r.q_)(e);if(n===undefined||namesGeneration(e)||t.hasPassed(n+a))return undefined
;return(0,o.Ub)("the spec has just been edited, and its controller gets ten seconds to answer")}const isAboutPresentSpec=(e,t)=>!(0,i.ff)(e)&&!freshEdit(e,t)}),
2398:((e,t,n)=>{n.d(t,{JH:()=>isSideState,Kd:()=>errorIn,Qb:()=>isBesideThePoint,Zw:()=>isStateKey,ac:()=>fieldSignals,tM:()=>isMainState,uP:()=>statusMessage})
;var s=n(8706);var r=n(2923);var o=n(5920);const i=/(?:^| )(?:phase|state|status|health|result)$|^(?:stage|compliant)$/
;const a=/^(?:(?:current|overall|printable|display) )?(?:phase|stage|state|status|health)(?: status| state)?$/
;const c=/\b(?:previous|prior|history|desired|target|requested|next|initial|spec|events|backup)\b/
;const u=/^(?:ready|ready to use|healthy|available|synced|applied|accepted|succeeded|completed?|success(?:ful)?|pass|valid|compliant)$/
;const l=/\b(?:inprogress|progressing|reconciling|rolling|updating|upgrading|restarting)\b/
;const d=/^(?:errors?|problems|(?:err|error|failure) (?:msg|messages?|reason)|validation errors?)$/;const f=/ error(?: message)?$/
;const p=/^(?:|none|<?nil>?|null|n\/a|no errors?)$/i;const h=/^(?:enabled|processed|up)$/i;const m=/^last scheduled? time$/;const isBesideThePoint=e=>c.test((0,
o.Z9)(e).join(" "));const isStateKey=e=>i.test((0,o.Z9)(e).join(" "));const isSideState=e=>isStateKey(e)&&!isMainState(e);const isMainState=e=>a.test((0,
o.Z9)(e).join(" "));function errorIn(e){const t=Object.keys(e).filter(e=>d.test((0,o.Z9)(e).join(" ")))
;return t.map(t=>errorSignal(t,e[t],o.C4)?.reason).find(Boolean)}function fieldSignals(e,t){
const n=Object.entries(e).filter(([e])=>!isBesideThePoint(e)).map(([n,s])=>{const a=(0,o.Z9)(n).join(" ");const reason=t=>(0,r.HM)((0,
r.TN)(`${n} is ${t}`),statusMessage(e));if(typeof s==="boolean"||typeof s==="string"&&/^(?:true|false)$/i.test(s)){const e=String(s).toLowerCase()==="true"
;return weighFlag(a.replace(/^(?:is|has) /,""),e,t)?.(reason(String(e)))}if(d.test(a))return errorSignal(n,s,o.C4);if(f.test(a))return errorSignal(n,s,o.B2)
;if(typeof s!=="string"||s==="")return undefined;if(m.test(a)&&!t)return(0,o.n1)(reason(s));return i.test(a)?weighState(a,s,t)?.(reason(s)):undefined})
;return n.filter(e=>e!==undefined)}const statusMessage=e=>(0,r.TN)((0,s.$6)(e,"message")||(0,s.$6)(e,"reason"));function weighFlag(e,t,n){
if(u.test(e)||a.test(e))return t?o.n1:o.C4;if(l.test(e))return t&&(0,o.Pr)(e)==="busy"?o.C4:undefined
;if(e.includes(" "))return e.endsWith(" ready")&&!t?o.B2:undefined;const s=(0,o.Pr)(e);if(s==="good"&&!(n&&(0,o.gn)(e)))return t?o.n1:o.B2
;return t&&(s==="bad"||s==="idle")?o.C4:undefined}function weighState(e,t,n){const s=(0,o.Pr)(t);if(n&&(0,o.gn)(t))return o.C4
;if(s==="good"||!n&&a.test(e)&&h.test(t))return o.n1;if(a.test(e))return(0,o.cI)(s)?o.C4:s==="unknown"?o.B2:undefined;if((0,o.L4)(t))return undefined
;return s==="bad"?o.C4:s==="busy"?o.B2:undefined}function errorSignal(e,t,n){const o=Array.isArray(t)?t[0]:t;const i=(0,s.Ce)(o)?(0,s.at)(o,"message"):o
;return typeof i==="string"&&!p.test(i)?n?.((0,r.TN)(`${e}: ${i}`)):undefined}}),3005:((e,t,n)=>{n.d(t,{B:()=>partSignals,T:()=>rejectionIn});var s=n(8706)
;var r=n(2923);var o=n(9448);var i=n(5631);var a=n(7337);var c=n(2398);var u=n(5920);const l=/(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)$/i
;const d=/^(?:Accepted|Admitted|ImportSuccess)$/;const isPart=e=>!/conditions$/i.test(e)&&!(0,c.Qb)(e);function entriesOf(e,t,n){if(!Array.isArray(n))return(0,
s.Ce)(n)?[{key:e,path:t,fields:n}]:[];return n.flatMap((n,r)=>(0,s.Ce)(n)?{key:e,path:`${t}[${(0,s.$6)(n,"name")||r}]`,fields:n}:[])}function partsOf(e){
const partsIn=e=>Object.entries((0,s.Ce)(e)?e:{}).filter(([e])=>isPart(e))
;return partsIn(e).flatMap(([e,t])=>[...entriesOf(e,e,t),...partsIn(t).flatMap(([t,n])=>entriesOf(e,`${e}.${t}`,n))])}function rejectionIn(e){
for(const{path:t,fields:n}of partsOf(e)){const e=(0,o.yb)((0,s.gT)(n,"conditions"));const i=e.find(({type:e,status:t})=>t==="False"&&d.test(e));const a=i?(0,
o.pu)(i):(0,c.Kd)({errors:n.errors});if(a)return`${(0,r.TN)(t)}: ${a}`}return undefined}function partSignals(e,t,n,s){const o=(0,u.Z9)(n).at(-1)
;const i=partsOf(e).map(({key:e,path:r,fields:i})=>{const a=[...fromConditions(i,t),...fromFields(i,l.test(e)||r===o,(0,u.Ot)(n))]
;const c=[...i.ready===true?[(0,u.n1)("ready is true")]:[],...fromCounts(i)];const isSilent=({weight:e})=>e==="proof"&&!s||e==="gap"&&c.length>0;return{key:e,
path:r,fields:i,signals:[...c,...a.filter(e=>!isSilent(e))]}});const a=new Set(i.filter(({fields:e})=>e.ready===true).map(({path:e})=>listOf(e)))
;return i.flatMap(({path:e,signals:t})=>{const n=t.length===0&&e.endsWith("]")&&a.has(listOf(e));const s=n?[gap("ready is not set")]:t
;return s.map(({weight:t,reason:n})=>({weight:t,reason:`${(0,r.TN)(e)}: ${n}`}))})}const gap=e=>({weight:"gap",reason:e});const listOf=e=>e.replace(/\[.*/s,"")
;const softened=e=>e.weight==="objection"?(0,u.B2)(e.reason):e;function fromConditions(e,t){if((0,s.gT)(e,"conditions").length===0)return[];const n=(0,i.P)(e,t)
;return n.length>0?n.map(softened):[gap("no condition says that it is ready")]}function fromCounts(e){const t=(0,a.B)(e).map(softened);const n=(0,
s.tk)(e,"replicas");return t.length===0&&n?[gap(`0 of ${n} ready`)]:t}function fromFields(e,t,n){const s=(0,c.ac)(e,n)
;const r=s.filter(({weight:e})=>e==="objection");if(t){const t=Object.fromEntries(Object.entries(e).filter(([e])=>(0,c.tM)(e)));const o=(0,
c.ac)(t,n).filter(({weight:e})=>e==="doubt");return[...r,...o.map(({reason:e})=>gap(e)),...s.filter(({weight:e})=>e==="proof")]}
return"phase"in e||"health"in e?r:r.map(softened)}}),7101:((e,t,n)=>{n.d(t,{$k:()=>judgePhase,GC:()=>byField,No:()=>judgeSchedule,O6:()=>observedWithoutComplaint,
U2:()=>judgeConditions,WR:()=>byConditions,am:()=>existsWithoutComplaint,bn:()=>allOf,bq:()=>byPhase,fI:()=>judgeCount,gP:()=>lacking,hB:()=>needing})
;var s=n(8706);var r=n(1687);var o=n(2923);var i=n(107);var a=n(9448);var c=n(5631);var u=n(2230);var l=n(2398);var d=n(3005);function lacking(e,t){if((0,
u._3)(e))return(0,i.Ub)(`its status has no ${t} yet`);const n=`${u.rF}; check that its controller is running, and watches it`;return{...(0,i.Ub)(n),lack:u.rF,
expectsStatus:true}}const existsWithoutComplaint=e=>{const t=(0,s.$5)(e,"status");const n=[...(0,c.P)(t),...(0,
l.ac)(t,false)].find(({weight:e})=>e==="objection");const r=n?.reason??(0,d.T)(t);return(0,a.ff)(e)??(r?(0,i.Ub)(r):i.f7)};const observedWithoutComplaint=e=>(0,
a.mj)(e)??existsWithoutComplaint(e);const judgeSchedule=(e,{member:t})=>(t?undefined:(0,a.nN)(e))??existsWithoutComplaint(e);function byField(e){return t=>(0,
a.ff)(t)??((0,s.at)(t,"status",e)?(0,i.Gc)(`${e} is set`):lacking(t,e))}function judgeCount(e,t,n){if(n===undefined||!(0,s.at)(e,"status"))return lacking(e,t)
;const r=(0,s.tk)(e,"status",t)??0;return(r===n?i.Gc:i.Ub)(`${t} is ${r} of ${n}`)}function allOf(e,...t){return n=>{const s=e(n);return(0,
i.hm)([s,...t.map(e=>e(n))])??s}}function judgeConditions(e,t,n){const named=(e=[])=>e.flatMap(e=>(0,a.rI)(t,e)??[]);const s=named(n.all);const o=s.map(t=>(0,
a.rO)(t,(0,r.gS)(e))).find(Boolean);if(o)return(0,i.Ub)(o)
;const c=[...[...named(n.fatal),...named(n.none)].filter(({status:e})=>e==="True"),...[...s,...named(n.ifPresent)].filter(({status:e})=>e!=="True")]
;const u=c.find(({type:e,reason:t})=>n.fatal?.includes(e)===true||n.finalReasons?.test(t));if(u)return(0,a.Nz)(e,(0,a.pu)(u),u);if(c[0])return(0,i.Ub)((0,
a.pu)(c[0]));const l=n.all.find(e=>!(0,a.rI)(t,e));if(l)return lacking(e,`${l} condition`);return(0,
i.Gc)(s.map(({type:e})=>`${e} is True`).join(", ")||"it reports no problem")}function byConditions(e){return t=>(0,a.nN)(t)??judgeConditions(t,t,e)}
function needing(...e){const t=byConditions({all:e});return e=>((0,u._3)(e)?allOf(u.fq,t):t)(e)}function judgePhase(e,t){const{field:n="phase"}=t;const r=(0,
s.$6)(e,"status",...n.split("."));if(!r)return lacking(e,n);const c=(0,o.TN)(`${n} is ${r}`);if(t.ready.includes(r))return(0,i.Gc)(c);const u=(0,o.HM)(c,(0,
l.uP)(e.status));if(!t.failed?.includes(r))return(0,i.Ub)(u);return t.runsOnce?(0,i.gz)(u):(0,a.Nz)(e,u)}function byPhase(e){return t=>(0,
a.nN)(t)??judgePhase(t,e)}}),5920:((e,t,n)=>{n.d(t,{B2:()=>doubt,C4:()=>objection,L4:()=>doesNotApply,Ot:()=>runsOnce,Pr:()=>meaningOf,WT:()=>reportsFailure,
Z9:()=>wordsOf,cI:()=>isNegative,ep:()=>isPositive,gn:()=>isUnderWay,n1:()=>proof});const words=e=>new Set(e.split(/\s+/))
;const s=words(`ready available healthy succeeded success successful successfully complete completed done finished\n  established programmed synced synchronized insync reconciled deployed installed applied accepted admitted valid bound\n  active running operational online connected compliant uptodate provisioned issued exists published released serving\n  stable normal ok okay green passed attached reachable live satisfied restored promoted advertised inuse formed`)
;const r=words(`scheduled launched initialized registered created configured approved started generated resolved\n  validated verified bootstrapped updated upgraded allocated assigned found present loaded processed authorized enabled\n  uploaded`)
;const o=words("spec valid validation dependencies prerequisites preflight preliminary startup")
;const i=words(`pending progress inprogress wait awaiting queued new init initial unknown retry requested needs\n  required requires outdated stale outofsync drifted terminate ongoing yellow`)
;const a=words("paused suspended stopped hibernated hibernation inactive disabled ignored shutdown")
;const c=words(`fail failed failing failure failures error errors errored err degraded stalled stuck blocked invalid\n  rejected denied refused forbidden aborted cancelled canceled terminated terminal killed evicted deleted lost missing\n  absent expired exceeded exhausted timeout timedout crash crashed backoff broken corrupted fatal critical fault faulted\n  conflict conflicted conflicts mismatch misconfigured orphan orphaned offline down dead red disconnected insufficient\n  incomplete incompatible inconsistent inconclusive inaccessible unable cannot bad violation violations pressure partial\n  partially unschedulable unrecoverable recoverable unsupported exception revoked rollback rolledback warn warning\n  warnings uncertain`)
;const u=words(`monitoring logging alerting routing binding mapping setting autoscaling archiving signing\n  balancing polling listening watching existing matching string ping during using collecting forwarding enforcing\n  managing tracking`)
;const l=words("not no non never without");const d=words("waiting awaiting wait pending")
;const f=/\b(up to date|out of sync|in sync|in progress|in use|timed out|back off|rolled back)\b/g;const p=/\bready (?:to|for) (?!use|serve|traffic)/
;const h=200;function wordsOf(e){
return e.slice(0,h).replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z\d]+/g," ").toLowerCase().replace(f,e=>e.replaceAll(" ","")).split(" ").filter(Boolean)
}function opposite(e){if(e==="unknown")return e;return e==="good"||e==="step"?"bad":"step"}function meaningOfWord(e){if(c.has(e))return"bad"
;if(a.has(e))return"idle";if(i.has(e))return"busy";if(s.has(e))return"good";if(r.has(e))return"step";const t=/^(?:un|not|non)(.{4,})/.exec(e)?.[1]
;const n=t?opposite(meaningOfWord(t)):"unknown";if(n!=="unknown")return n;return e.endsWith("ing")&&!u.has(e)?"busy":"unknown"}function meaningOf(e){
const t=wordsOf(e);const n=[];let s=false;for(const e of t){const t=meaningOfWord(e);if(l.has(e))s=true;else if(t!=="unknown"){n.push(s?opposite(t):t);s=false}}
if(n.includes("bad"))return"bad";if(n.includes("idle"))return"idle";const r=t.some(e=>d.has(e))||t.includes("running")&&t.some(isChore)
;if(r&&!t.some(e=>l.has(e)))return"busy";if(p.test(t.join(" ")))return"busy";const i=n.at(-1)??"unknown"
;return i==="good"&&t.length>1&&t.some(e=>o.has(e))?"step":i}const isPositive=e=>e==="good"||e==="step";const isNegative=e=>e==="busy"||e==="idle"||e==="bad"
;const m=/\b(?:fail|failed|failing|failure|err|errors?|errored|exceeded|timeout|timedout|aborted)\b/
;const g=/\b(?:disabled|skipped|as expected|unmanaged|not (?:required|requested|needed|enabled|configured|applicable|used|managed|set))\b/
;const reportsFailure=e=>meaningOf(e)==="bad"&&m.test(wordsOf(e).join(" "));const doesNotApply=e=>g.test(wordsOf(e).join(" "))
;const y=words(`workflow backup restore snapshot migration build experiment test scan export import upgrade\n  execution operation`)
;const isChore=e=>y.has(e.replace(/s$/,""));const isUnderWay=e=>/(?:^| )(?:running|active|started|accepted|admitted|valid)$/i.test(e)
;const w=words("cron scheduled schedule scaled");function runsOnce(e){const t=wordsOf(e);const n=t.at(-1)??""
;return(["job","run","task"].includes(n)||y.has(n))&&!t.some(e=>w.has(e))}const objection=e=>({weight:"objection",reason:e});const doubt=e=>({weight:"doubt",
reason:e});const proof=e=>({weight:"proof",reason:e})}),2747:((e,t,n)=>{n.d(t,{l:()=>causeOfHelmFailure})
;const s=[[/exceeded quota/,"a quota was exceeded"],[/failed calling webhook/,"an admission webhook could not be called"],[/denied the request|denied request/,"an admission check denied an object"],[/field is immutable|updates to statefulset spec/,"an immutable field was changed"],[/invalid ownership metadata|already exists/,"an object exists already and is not part of the release"],[/conflicts? with "|Apply failed with/,"another field manager owns a field"],[/is forbidden/,"the API server forbade an object"],[/is invalid|failed to create typed patch|cannot be handled as/,"the API server rejected an object as invalid"],[/no matches for kind/,"the cluster does not serve a kind in the chart"],[/namespaces "[^"]{1,63}" not found/,"a namespace does not exist"],[/meet the specifications of the schema/,"the values do not fit the chart's schema"],[/execution error|parse error|template: /,"a template could not be rendered"],[/timed out|deadline exceeded|timeout waiting/i,"Helm timed out waiting for its objects"],[/context canceled/,"Helm was interrupted"],[/(pre|post)-(install|upgrade|rollback)/,"a hook failed"],[/not ready|stalled resources/,"an object did not become ready"]]
;function causeOfHelmFailure(e){return s.find(([t])=>t.test(e))?.[1]}}),2899:((e,t,n)=>{n.d(t,{Bk:()=>lingeringIn,Fg:()=>markOf,Fu:()=>i,yW:()=>isOf})
;var s=n(1687);var r=n(436);var o=n(2187);const i={labels:{"app.kubernetes.io/managed-by":"Helm"},metadataOnly:true};const a=[...r.g1,o.K5,o.bB]
;const markOf=e=>({name:(0,s.lW)(e,"meta.helm.sh/release-name"),namespace:(0,s.lW)(e,"meta.helm.sh/release-namespace")});function isOf({name:e,namespace:t},n){
const s=markOf(n);return s.name===e&&s.namespace===t}function lingeringIn(e,t){for(const n of a)t.prefetch(n,e,i)
;return a.flatMap(n=>t.peek(n,e,i)?.filter(s.fy)??[])}}),6e3:((e,t,n)=>{n.d(t,{R:()=>recordIn});var s=n(306);var r=n(5533);var o=n(8631);var i=n(6847)
;var a=n(8706);var c=n(1687);var u=n(2187);var l=n(2747);const d=32*r.pg;const f=/^crds\/.*\.(ya?ml|json)$/i;const p=new WeakMap
;const fromBase64=e=>Buffer.from(e,"base64");function unpack(e,t){const n=(0,a.$6)(e,"data","release");const s=fromBase64((0,
c.VF)(e,u.bB)?fromBase64(n).toString():n);try{const e=s[0]===31&&s[1]===139;const{gunzipSync:t}=process.getBuiltinModule("node:zlib");return JSON.parse((e?t(s,{
maxOutputLength:d}):s).toString())}catch(e){
const n=(0,a.$6)(e,"code")==="ERR_BUFFER_TOO_LARGE"?`it unpacks to more than the limit of ${d/r.pg} MB`:"it is damaged, or was not written by Helm 3 or 4"
;throw new i.dz(`Cannot read ${t}: ${n}.`)}}function definitionsIn(e){if(!f.test((0,a.$6)(e,"name")))return[];try{return(0,s.B2)((0,o.h)((0,r.g7)(fromBase64((0,
a.$6)(e,"data"))),"crds/")).filter(({kind:e})=>e.group!=="kustomize.config.k8s.io").map(e=>({...e,
mayBeAbsent:"in the chart's crds/ directory, but not installed"}))}catch{return[]}}function membersOfRelease(e,t){const n=(0,
a.gT)(e,"chart","files").flatMap(definitionsIn);const r=(0,s.B2)((0,o.h)((0,a.$6)(e,"manifest"),`the manifest in ${t}`));return[...n,...r.map(s.mw)]}
function startOf(e,t){const n=[(0,a.$6)(e,"info","last_deployed"),(0,a.$6)(t,"metadata","creationTimestamp")];const s=n.map(e=>Date.parse(e)).filter(e=>e>0)
;return s.length>0?Math.min(...s):undefined}const hooksIn=(e,...t)=>(0,a.gT)(e,"hooks").filter(e=>t.includes((0,a.$6)(e,"last_run","phase")))
;function hookObject(e,t,n){const s=(0,a.$5)((0,o.h)((0,a.$6)(e,"manifest"),`a hook in ${n}`)[0]);return{type:"object",kind:(0,c.I)(s),name:(0,c.Vb)(s),
namespace:(0,c.N6)(s)||t}}const wasStoppedEarly=e=>hooksIn(e,"Failed").length>0&&/\bpre-(install|upgrade|rollback)\b/.test(descriptionOf(e))
;const descriptionOf=e=>(0,a.$6)(e,"info","description");function failureOf(e,t){const[n]=hooksIn(e,"Failed");if(n)return`the hook ${(0,a.$6)(n,"kind")}/${(0,
a.$6)(n,"name")} failed`;const s=descriptionOf(e);const r=(0,l.l)(s)
;const o=t.find(({kind:{kind:e,group:t},namespace:n,name:r})=>[`${e}${t&&`.${t}`} "${r}"`,`"${r}" with kind ${e}:`,`${e}/${n}/${r} `].some(e=>s.includes(e)))
;return r&&o?`${r} (${o.kind.kind}/${o.name})`:r}function decode(e){const t=`the Helm record ${(0,c.Vb)(e)}`;const n=unpack(e,t);const s=(0,
a.$6)(n,"namespace")||(0,c.N6)(e);const r=(0,a.$6)(n,"info","status");const o=startOf(n,e);const placed=e=>({...e,namespace:e.namespace||s,appliedAt:o,
ttlSeconds:r==="deployed"?e.ttlSeconds:undefined});let i;const members=()=>i??=wasStoppedEarly(n)?[]:membersOfRelease(n,t).map(placed);return{status:r,
startedAt:o,chart:["name","version"].map(e=>(0,a.$6)(n,"chart","metadata",e)).filter(Boolean).join("-"),
isRollback:r==="pending-rollback"||descriptionOf(n).startsWith("Rollback ")||Boolean((0,a.tk)(n,"info","rollback_revision")),failure:()=>failureOf(n,members()),
unfinishedHooks:()=>hooksIn(n,"Running","Failed").map(e=>hookObject(e,s,t)),members:members}}function recordIn(e){const t=p.get(e)??decode(e);p.set(e,t)
;return t}}),4815:((e,t,n)=>{n.d(t,{g2:()=>w,M5:()=>diagnoseRecord,OF:()=>diagnoseRelease,fP:()=>judgeRelease,Te:()=>latestOf,M$:()=>recordsOf,DT:()=>revisionOf,
z2:()=>storedOf,Xv:()=>stuckInRelease});var s=n(6847);var r=n(8706);var o=n(1687);var i=n(2923);var a=n(107);var c=n(8055);var u=n(2187);var l=n(3192)
;var d=n(4288);var f=n(7421);var p=n(6983);var h=n(8642);var m=n(2899);const g=58;const keyOf=({kind:e,namespace:t,generateName:n,appliedAt:s})=>`${(0,
o._V)(e)} ${t} ${n??""} ${s??""}`;function namesOf(e,t,n){const{kind:s,namespace:i,generateName:a="",appliedAt:c=0,ttlSeconds:l}=e;const isNew=e=>e>c-1e3
;const d=n.peek(s,i,m.Fu)??[];const y=d.filter(e=>(0,r.$6)(e,"metadata","generateName")===a&&(0,m.yW)(t,e)).filter(e=>isNew((0,f.rL)(e))).sort((e,t)=>(0,
f.rL)(t)-(0,f.rL)(e));if(l===undefined||(0,o._V)(s)!==(0,o._V)(u.cJ))return y.map(o.Vb);const w=new Set(d.map(o.Vb))
;const b=(n.peek(u.ll,i,h.B)??[]).filter(e=>isNew((0,p.$3)(e))).sort((e,t)=>(0,p.$3)(e)-(0,p.$3)(t)).map(e=>(0,
r.$6)(e,"involvedObject","name")).filter(e=>e.slice(0,-5)===a.slice(0,g)&&!w.has(e));return[...y.map(o.Vb),...b]}function withGeneratedNames(e,t,n,s){
const r=new Map;const o=[];const i=e.flatMap(e=>{if(e.name)return e;const i=keyOf(e);const known=()=>n.filter(e=>keyOf(e)===i).map(({name:e})=>e)
;const a=r.get(i)??[...new Set([...known(),...namesOf(e,t,s)])];r.set(i,a);const c=a.shift();if(c)return{...e,name:c}
;o.push(`its ${e.kind.kind} ${e.generateName??""}* is not checked: it has only a generateName, and none `+"of this revision exists or may be listed");return[]})
;return{members:i,warnings:o}}var y=n(6e3);const w={group:"helm.sh",kind:"Release"};const b=3e4;const[k,v,$]=[6e4,36e5,864e5];const S=10*k
;const O=new Set(["deployed","failed","pending-install"]);const revisionOf=e=>(0,r.tk)(e,"metadata","labels","version")??0;function pinnedRevision(e){
if(e===undefined)return undefined;if(/^[1-9]\d{0,8}$/.test(e))return Number(e)
;throw new s.dz(`--revision of a Helm release is a number, as "helm history" shows it, not "${e}".`)}const recordsOf=e=>({labels:{owner:"helm",name:e},
metadataOnly:true});const latestOf=e=>e.reduce((e,t)=>revisionOf(t)>revisionOf(e)?t:e);function peekStored(e,t,n){for(const s of[u.bB,u.K5]){
const r=n.peek(s,t,recordsOf(e));if(r?.length)return[s,r]}return undefined}const deployedOf=e=>({labels:{owner:"helm",name:e,status:"deployed"}})
;function bodyOf(e,t,n){const[s,r]=[(0,o.N6)(t),deployedOf((0,o.Wy)(t,"name"))];const i=(0,o.Wy)(t,"status")==="deployed"?n.peek(e,s,r):[]
;if(!i)return n.list(e,s,r)[0];return i.find(e=>(0,o.Vb)(e)===(0,o.Vb)(t))??n.get(e,s,(0,o.Vb)(t))}
const storedOf=(e,t,n)=>peekStored(e,t,n)??[u.bB,n.list(u.bB,t,recordsOf(e))];function peekRecord(e,t,n){const s=t&&n.peek(e,(0,o.N6)(t),{name:(0,o.Vb)(t)
})?.[0];return s&&(0,y.R)(s)}function peekRelease(e,t,n){const s=peekStored(e,t,n);return s&&peekRecord(s[0],latestOf(s[1]),n)}function absence(e,t){
const n=t===undefined?(0,a.Ub)(e):{...(0,a.Ub)("uninstalled during the wait"),failsAfterMs:b};return{verdict:n,members:[]}}function statusVerdict(e,t,n){
const s=[e.chart,e.isRollback?"a rollback":""].filter(Boolean).join(", ");const r=`revision ${t}${s&&` (${s})`}`;if(e.status==="deployed")return(0,
a.Gc)(`${r} is deployed`);if(e.status!=="failed")return(0,a.Ub)(`${r} is ${e.status||"without a status"}`);const o=e.failure();return{...(0,
a.gz)(`${r} failed${o?`: ${o}`:""}; for Helm's message, run: ${n}`),command:n}}function judgeRelease(e,t,n){const{view:s,firstSeen:r}=n
;const c=pinnedRevision(n.revision);s.prefetch(u.bB,t,deployedOf(e));const[l,d]=n.stored??storedOf(e,t,s)
;if(d.length===0)return absence(`no such Helm release in namespace ${t}`,r);const f=latestOf(d);const p=revisionOf(f);const alone=e=>({verdict:e,members:[],
revision:p});if(c!==undefined&&p<c)return alone({...(0,a.Ub)(`at revision ${p}, waiting for ${c}`),offRevision:true});const h=bodyOf(l,f,s)
;if(!h)return alone((0,a.Ub)(`the record of revision ${p} is gone`));const m=(0,y.R)(h)
;if(m.status.startsWith("uninstall"))return absence(`revision ${p} is ${m.status}`,r);const g=`helm history ${e} -n ${t}`;const w=c??r??p
;const b=m.isRollback?d.find(e=>revisionOf(e)===p-1):undefined;if(p>w&&m.isRollback){const e=peekRecord(l,b,s)?.failure();const t=(0,
i.HM)(`rolled back by revision ${p}`,e??"");return alone({...(0,a.gz)(`${t}; for ${e?"Helm's message":"the cause"}, run: ${g}`),command:g})}
if(c!==undefined&&p>c){return alone((0,a.gz)(`revision ${c} was superseded by revision ${p}`))}const k=!n.shallow&&O.has(m.status)?m.members():[]
;const{members:v,warnings:$}=withGeneratedNames(k,{name:e,namespace:t},n.known??[],s);if(b&&c===undefined&&(0,o.Wy)(b,"status")==="failed"){
const e=`revision ${p-1} failed and was rolled back, so an earlier one's objects run`
;$.push(`${e}. To insist on a revision, add --revision. For the cause, run: ${g}`)}const S=statusVerdict(m,p,g);return{verdict:S.state==="ready"?(0,
a.k9)(S,...$):S,members:v,revision:p}}const isUnderWay=e=>e.startsWith("pending-");const awaitedBy=e=>[...e.unfinishedHooks(),...e.members()]
;function fromRecord({name:e,namespace:t},n,r){try{const s=peekRelease(e,t,n);return s&&r(s)}catch(e){if(e instanceof s.dz)return undefined;throw e}}
const diagnoseRecord=(e,t)=>fromRecord(e,t,e=>(0,c.Mv)(awaitedBy(e),t));function stuckInRelease(e,t,n=false){return fromRecord(e,t,e=>{
const{status:s,startedAt:r=Infinity}=e;if(!isUnderWay(s))return undefined;const isNew=({pod:e})=>(0,f.rL)(e)>r-1e3
;const o=n&&O.has(s)?e.unfinishedHooks():awaitedBy(e);return(0,c.O9)(o,t,isNew)})}function ageOf(e){if(e>=2*$)return(0,i.hS)(Math.floor(e/$),"day")
;return e>=v?(0,i.hS)(Math.floor(e/v),"hour"):`over ${S/k} minutes`}function withInterruption(e,t,n){
const{status:s="",startedAt:r}=peekRelease(t.name,t.namespace,n)??{};if(!isUnderWay(s)||!r||!n.hasPassed(r+S))return e
;const[,i=[]]=peekStored(t.name,t.namespace,n)??[];const a=i.filter(e=>(0,o.Wy)(e,"status")==="deployed");const c=revisionOf(latestOf(a.length>0?a:i))
;const u=`it has been ${s} for ${ageOf(Date.now()-r)}, so Helm may have been interrupted`;const d=(0,l.Vv)(t,u,{
advice:`If no Helm is at work on it any more, ${a.length>0?"go back to the last deployed revision":"apply this revision again"}`,
command:`helm rollback ${t.name} ${c} -n ${t.namespace}`});return n.hasPassed(r+v)?[d,...e]:[...e,d]}function diagnoseRelease(e,t){
const n=fromRecord(e,t,n=>withInterruption((0,c.Mv)(awaitedBy(n),t),e,t));if(n)return n;const s=t.peek(u.bB,e.namespace,{labels:{owner:"helm"},metadataOnly:true
});const r=new Set(s?.map(e=>(0,o.Wy)(e,"name")));if(r.has(e.name))return[];const i=t.peek(u.bB,"",recordsOf(e.name))??[];return[...(0,
d.jL)(e,t,i,"release"),...(0,d.Wx)(e,[...r])]}}),5272:((e,t,n)=>{n.d(t,{Ac:()=>Xt,tq:()=>certificateOf,Fg:()=>definitionOf,h4:()=>diagnose,jI:()=>inspectorOn,
LM:()=>judgeAlone,qs:()=>judgeReadiness,xW:()=>mayBeOffRevision,_H:()=>stuckOf});var s={};n.r(s);n.d(s,{administrationKinds:()=>ge,application:()=>V,
applicationSet:()=>K,autoscaler:()=>Nt,certManagerKinds:()=>le.jX,cloudKinds:()=>vt,configurationKinds:()=>pe,cronJob:()=>Dt.Sw,daemonSet:()=>be,
dataKinds:()=>Ot,deliveryKinds:()=>At,deployment:()=>Ut,fluxSources:()=>Pe,gatewayKinds:()=>st,helmRelease:()=>Ve,ingress:()=>pt,job:()=>Dt.Yl,
kustomization:()=>Ue,managedCertificate:()=>Xe,observabilityKinds:()=>jt,platformKinds:()=>_t,pod:()=>Yt,replicaSets:()=>Jt,rolloutKinds:()=>ue,
routeKinds:()=>yt,secretKinds:()=>Mt,service:()=>bt,statefulSet:()=>Vt,statuslessKinds:()=>Rt,storageKinds:()=>Pt.NA,trafficKinds:()=>Et,webhookKinds:()=>Ae})
;var r=n(1687);var o=n(2923);var i=n(107);var a=n(6283);var c=n(6983);var u=n(3192);var l=n(8706);var d=n(9448);var f=n(5631);var p=n(5355);var h=n(2398)
;var m=n(3005);var g=n(5920);function failedPhase(e){const t=(0,l.$5)(e,"status");const n=Object.keys(t).find(e=>(0,h.tM)(e)&&(0,g.WT)((0,l.$6)(t,e)))
;return n&&(0,o.HM)((0,o.TN)(`${n} is ${(0,l.$6)(t,n)}`),(0,h.uP)(t))}function falseReady(e){const t=(0,d.rI)(e,"Ready");return t?.status==="False"?(0,
d.pu)(t):undefined}function reportsError(e){const t=(0,l.$5)(e,"status");const n=(0,d.yb)(e).some(e=>[e.type,e.reason].some(g.WT)&&(0,f.P)({conditions:[e]
}).some(({weight:e})=>e==="objection"));return n||Boolean(failedPhase(e)??(0,h.Kd)(t)??(0,m.T)(t))}function heedComplaints(e,t,n){
const s=e.state==="ready"?falseReady(t)??failedPhase(t):undefined;const r=s?(0,i.Ub)(s):e;const o=r.state==="pending"&&reportsError(t)&&(0,p.I)(t,n);return o?{
...r,inError:true}:r}var y=n(2267);var w=n(2230);var b=n(2187);const k=[b.uH,b.cw,b.E2];function prefetchWorkloads(e,t){for(const n of k)t.prefetch(n,e,{
owner:""})}function namedJob(e,t){const n=(0,l.$6)(e,"status","jobName");const s=n&&(0,r.N6)(e)?t.peek(b.cJ,(0,r.N6)(e),{name:n}):undefined
;return s?.filter(t=>(0,r.iP)(t).includes((0,r.kz)(e)))??[]}function workloadsOf(e,{view:t,shallow:n}){const[s,o]=[(0,r.N6)(e),(0,r.kz)(e)];if(n||!o)return{
workloads:[],isComplete:false};prefetchWorkloads(s,t);const i=k.map(e=>t.peek(e,s,{owner:o,isSet:true}));const a=[...i.flatMap(e=>e??[]),...namedJob(e,t)]
;const c=a.filter(e=>(0,l.at)(e,"spec","replicas")!==0&&!(0,r.fy)(e));return{workloads:c,isComplete:!i.includes(undefined)}}const v={prefetch({namespace:e},t){
prefetchWorkloads(e,t)},members(e,t){if(t.hasUserRule||!(0,p.I)(e,t.view))return[];return workloadsOf(e,t).workloads.map(e=>({type:"object",kind:(0,r.I)(e),
namespace:(0,r.N6)(e),name:(0,r.Vb)(e)}))}};var $=n(8055);var S=n(6125);const O=5;const A=10;const x=new WeakMap;function unreadyAmong(e=[]){const t=x.get(e)
;if(t)return t;const n=new Map;const s=e.filter(e=>!(0,S.Ln)(e)&&!(0,r.fy)(e)&&(0,r.iP)(e).length>0);for(const e of s.sort((e,t)=>(0,r.Vb)(e)<(0,
r.Vb)(t)?-1:1)){const t=(0,r.iP)(e).join();const s=n.get(t)??{first:e,name:(0,r.Vb)(e),pods:[]};n.set(t,s);s.pods.push(e)}x.set(e,[...n.values()])
;return[...n.values()]}function wayUp(e,t,n){const s=[];let o=e;while(o&&s.push(o)<=O){if((0,r.iP)(o).includes((0,r.kz)(t)))return s;const e=(0,r.Oo)(o)
;if(!e||["",b.fx.group].includes(e.group)&&!n.definitionOf(e).stuck)break;o=n.peek(e,e.namespace,{name:e.name})?.find(t=>(0,r.kz)(t)===e.uid)}return[]}
function runnersOf(e,t){const n=unreadyAmong(t.peek(b.Sm,(0,r.N6)(e),a.dv));const s=(0,r.Vb)(e)
;const o=new Set([...n.filter(e=>e.name.includes(s)),...n.slice(0,A)]);const i=[...o].slice(0,A).flatMap(({first:n,pods:s})=>{const o=wayUp(n,e,t).findLast(e=>{
const n=t.definitionOf((0,r.I)(e));return n.stuck!==undefined&&n.stuck!==C.stuck});if(!o)return[];return o===n?s:[o]});return[...new Map(i.map(e=>[(0,
r.kz)(e),e])).values()]}const C={diagnose:(e,t)=>[...(0,$.SS)(runnersOf(e,t),t),...(0,c.IZ)(e,t)],stuck(e,t){if(!(0,p.I)(e,t))return undefined
;const n=runnersOf(e,t);const counts=({restarts:t})=>t===undefined||!(0,g.Ot)((0,r.I)(e).kind);return(0,$.d1)(n,()=>n,t,counts)}};function withEvidence(e){
return(t,n)=>{const s=e.judge(t,n);if(s.state!=="ready")return s;const r=(0,m.T)((0,l.$5)(t,"status"));if(r)return(0,i.Ub)(r);return e.skipsEditHold?s:(0,
p.L)(t,n.view)??s}}function operator(e,t,n){const s=Object.entries(n).map(([e,t])=>[e,{...t.makes?{}:C,...t,judge:withEvidence(t)}]);return(0,
y.Cv)(e,t,Object.fromEntries(s))}const j={...w.NF,...v,...C,judge(e,t){const n=w.NF.judge(e,t);const{workloads:s,isComplete:o}=workloadsOf(e,t);const a=(0,
w._3)(e);const c=n.lack!==undefined&&a&&o&&!(0,g.Ot)((0,r.I)(e).kind);const u=c&&s.length>0?(0,i.Gc)("its status gives no verdict, so what it owns decides"):n
;const l=u.state==="ready"&&(a||s.length>0);return(l?(0,p.L)(e,t.view):undefined)??u}};const offRevision=e=>({...e,offRevision:true});function withoutValues(e){
return(0,
o.TN)(e.replace(/`helm [^`]*`?/g,"helm").replace(/(Invalid value|Unsupported value|Duplicate value|error when applying patch):.*/s,"$1").replace(/(\{\\*"|map\[|&\w{1,20}\.\w{1,40}\{).*/s,"\u2026"))
}function appliedMember(e,t,n){return e.kind&&n?[{type:"object",kind:e,namespace:t,name:n,isApplied:true}]:[]}const momentOf=e=>Date.parse(e)||undefined
;const _={hasRevisions:true,diagnose:()=>[],messageOf:({message:e})=>withoutValues(e)};const M=/^[0-9a-f]+$/i;const T=7;function hashIn(e){
const t=e.split(/[:/]/).at(-1)??"";return M.test(t)?t.toLowerCase():""}const isCommit=e=>hashIn(e).length>=T;function isSameVersion(e,t){
const[n,s]=[e,t].map(e=>e.replace(/^v(?=\d)/,"").replace("_","+"));return n===s}function isRevision(e,t){const n=hashIn(t)
;return isSameVersion(e,t)||n!==""&&hashIn(e).startsWith(n)}function shortRevision(e){return e.replace(/[0-9a-f]{40,64}/gi,e=>e.slice(0,T))}
function repositoryAt(e){const t=e.includes("://");const[n="",...s]=(t?e.slice(e.indexOf("://")+3):e.replace(":","/")).trim().toLowerCase().split("/")
;const r=n.slice(n.lastIndexOf("@")+1).replace(/^(ssh|www)\.|:\d+$/g,"");return[r,...s.filter(Boolean)].join("/").replace(/\.git$/,"")}
const isPushedTo=(e,t)=>repositoryAt(t)===repositoryAt(e.repository);function nameOfReference(e,t){
return e==="HEAD"&&t?.isDefaultBranch?t.branch:e.replace(/^refs\/(heads|tags)\//,"")}function trackOf(e,t,n){
return`${repositoryAt(e)} ${nameOfReference(t,n&&isPushedTo(n,e)?n:undefined)}`}function pastOf(e,t,{seen:n}){const sourceOf=e=>e.slice(0,e.lastIndexOf("@")+1)
;const s=sourceOf(e);return[...n?.keys()??[],...t].filter(e=>s&&sourceOf(e)===s).map(hashIn)}function isBefore(e,t,n=0){const s=Date.parse(t)
;return e.pushedAt===undefined||Number.isNaN(s)?undefined:s<e.pushedAt+n}const isNamedBy=(e,t)=>[e.before,e.after,...e.commits].includes(t)
;function tracks(e,{url:t,reference:n,revision:s,past:r}){if(nameOfReference(n,e)!==e.branch)return false
;return isPushedTo(e,t)||[hashIn(s),...r].some(t=>isNamedBy(e,t))}function hasPassed({revision:e,past:t},n){const s=t.findIndex(e=>isRevision(e,n))
;return s<0?undefined:!t.slice(0,s).includes(hashIn(e))}function hasPush(e,t){const n=hashIn(e.revision);if(!n||isNamedBy(t,n))return n===t.after
;return hasPassed(e,t.after)??hasPassed(e,t.before)??e.isAfter?.(t)}function hasOvertaken(e,t,n){if(!isCommit(t)||!isCommit(e.revision))return false
;const s=n!==undefined&&isRevision(n.after,t)&&tracks(n,e);return(s?hasPush(e,n):hasPassed(e,t))===true}function distinctPins(e){
return e.filter(({track:t},n)=>e.findIndex(e=>e.track===t)===n)}const withUsualHead=e=>e.replace(/ (main|master)$/," HEAD")
;function pinOf({track:e,askedAt:t},n){const mayBeSame=t=>withUsualHead(t.track)===e||withUsualHead(e)===t.track
;return n.find(t=>t.track===e)??n.find(e=>mayBeSame(e)&&(t??Infinity)<(e.knownAt??0))}function standingOf(e,t,{revision:n,push:s}){
const r=shortRevision(e.revision)||"no revision";const o=pinOf(e,t)?.commits;if(o){const t=o.some(t=>isRevision(e.revision,t)||hasOvertaken(e,t,s));return{
hasIt:t,lag:`at ${r}, waiting for ${shortRevision(o[0])}`}}if(!s||n)return undefined;if(hashIn(e.revision)!==s.after&&!tracks(s,e))return undefined
;const i=`still at ${r}, waiting for the pushed commit ${shortRevision(s.after)}`;return{hasIt:hasPush(e,s),lag:i}}
function follow(e,t,{position:n,isAtRevision:s=false}){const{revision:r,push:i,member:a}=t;let c=distinctPins(t.pins??[]);const u=[];if(r){
const t=e.filter(e=>isRevision(e.revision,r));const a=t.length>0||s?[]:e.filter(e=>hasOvertaken(e,r,i));const l=[...t,...a];if(l.length===0&&!s){
const t=e.find(e=>e.trouble)?.trouble??"";const s=(0,o.HM)(`at ${n||"no revision"}, waiting for ${shortRevision(r)}`,t);return{lag:s,confirmed:[],pins:c,
notes:{}}}c=distinctPins([...l.map(e=>({track:e.track,commits:[r,e.revision],knownAt:e.knownAt})),...c]);if(a[0]){
const[e,t]=[r,a[0].revision].map(shortRevision);u.push(`it has moved on from ${e}, so it was judged at the later commit ${t}`)}}const l=e.flatMap(e=>{
const n=standingOf(e,c,t);return n?[{...n,checkout:e}]:[]});const d=l.find(({hasIt:e})=>e===false);const{owner:f,trouble:p=""}=d?.checkout??{}
;const h=r!==undefined||l.length>0;const m=i&&(h||!a&&e.length>0);return{lag:d&&(0,o.HM)(f?`${f} is ${d.lag}`:d.lag,p),
confirmed:l.filter(({hasIt:e})=>e).map(({checkout:e})=>e),pins:c,notes:{...u.length>0&&{warnings:u},...m&&{isTied:h}}}}var R=n(7975);const I={
group:"argoproj.io",kind:"Application"};const E=18e4;function oneOrMany(e,t){const n=(0,l.gT)(e,`${t}s`);return n.length>0?n:[(0,l.at)(e,t)].filter(Boolean)}
function sourcesIn(e){const t=(0,l.at)(e,"sourceHydrator");if(!t)return oneOrMany(e,"source");const field=e=>(0,l.$6)(t,"syncSource",e)
;const n=field("repoURL")||(0,l.$6)(t,"drySource","repoURL");return[{repoURL:n,path:field("path"),targetRevision:field("targetBranch")}]}const isChart=e=>(0,
l.$6)(e,"chart")!=="";const revisionsIn=e=>oneOrMany(e,"revision").map(e=>(0,l.$6)(e));const shownRevisions=e=>[...new Set(revisionsIn((0,
l.at)(e,"status","sync")))].map(shortRevision).join(", ");function withoutEmpties(e,t=false){
if(Array.isArray(e))return e.length>0?e.map(e=>withoutEmpties(e,t)):undefined;if(!(0,l.Ce)(e))return e===null||!t&&!e?undefined:e
;const n=Object.entries(e).map(([e,n])=>[e,withoutEmpties(n,t||e==="valuesObject")]).filter(([,e])=>e!==undefined)
;return n.length>0?Object.fromEntries(n):undefined}function isCopyOf(e,t){const[n,s]=[withoutEmpties(e),withoutEmpties(t)]
;return n===undefined||s===undefined||(0,R.isDeepStrictEqual)(n,s)}const hasCurrentSources=(e,t)=>isCopyOf(sourcesIn((0,l.at)(e,"spec")),sourcesIn(t))
;const referenceOf=e=>(0,l.$6)(e,"targetRevision")||"HEAD";const sourced=(e,t)=>`${(0,l.$6)(e,"repoURL")} ${referenceOf(e)}@sha1:${t}`
;function syncedRevisions(e){const[t,n]=[(0,l.at)(e,"status","sync"),sourcesIn((0,l.at)(e,"spec"))];return[...(0,l.gT)(e,"status","history"),t].flatMap(e=>{
const s=sourcesIn(e===t?(0,l.at)(t,"comparedTo"):e);return revisionsIn(e).flatMap((e,t)=>{const r=(0,l.$6)(s[t],"repoURL")?s[t]:n[t]
;return hashIn(e)?sourced(r,e):[]})})}function deployTimeOf(e,t){const n=(0,l.gT)(e,"status","history").find(e=>revisionsIn(e).includes(t));return(0,
l.$6)(n,"deployStartedAt")||(0,l.$6)(n,"deployedAt")}function isAfterPush(e,t,n){const s=isBefore(n,(0,l.$6)(e,"status","reconciledAt"),E)
;const r=s===false?false:isBefore(n,deployTimeOf(e,t))??s;return r===undefined?undefined:!r}function checkoutOf(e,t,n,s){const[r,o]=[(0,
l.$6)(t,"repoURL"),referenceOf(t)];const i=momentOf((0,l.$6)(e,"status","reconciledAt"));return{track:trackOf(r,o,s.push),url:r,reference:o,revision:n,
past:pastOf(sourced(t,n),syncedRevisions(e),s),askedAt:i,knownAt:momentOf(deployTimeOf(e,n))??i,isAfter:t=>isAfterPush(e,n,t)}}function syncedCheckouts(e,t){
const n=revisionsIn((0,l.at)(e,"status","sync"));return sourcesIn((0,l.at)(e,"spec")).flatMap((s,r)=>isChart(s)?[]:checkoutOf(e,s,n[r]??"",t))}const P=1e4
;const N=15e3;const hydratorOf=e=>(0,l.at)(e,"spec","sourceHydrator");const statusOf=(e,...t)=>(0,l.$6)(e,"status","sourceHydrator",...t)
;const operationOf=(e,t)=>statusOf(e,"currentOperation",t);const hasFailed=e=>operationOf(e,"phase")==="Failed"
;const resultOf=(e,t)=>statusOf(e,"lastSuccessfulOperation",t)||operationOf(e,t);function dryCommitOf(e){if(!hydratorOf(e))return""
;const t=statusOf(e,"lastComparedDryRevision");if(hasFailed(e))return operationOf(e,"drySHA")||t;return(0,
r.lW)(e,"argocd.argoproj.io/manifest-generate-paths")&&t||resultOf(e,"drySHA")}const dryRevisions=e=>dryCommitOf(e)?[sourced((0,
l.at)(hydratorOf(e),"drySource"),dryCommitOf(e))]:[];const failureOf=e=>hasFailed(e)?withoutValues(operationOf(e,"message")):"";function dryCheckouts(e,t){
const n=(0,l.at)(hydratorOf(e),"drySource");return n?[{...checkoutOf(e,n,dryCommitOf(e),t),trouble:failureOf(e)}]:[]}function unfinishedHydration(e){
if(!hydratorOf(e))return undefined;if(!operationOf(e,"phase")&&!resultOf(e,"drySHA"))return"Argo CD has not hydrated it yet"
;if(operationOf(e,"phase")==="Hydrating")return"its manifests are being hydrated";if((0,
r.lW)(e,"argocd.argoproj.io/hydrate"))return"a hydration has been requested";const t=(0,l.at)(e,"status","sourceHydrator","currentOperation","sourceHydrator")
;return isCopyOf(hydratorOf(e),t)?undefined:"Argo CD has not hydrated its current spec yet"}function failedHydration(e){
if(!hydratorOf(e)||!hasFailed(e))return undefined;const t=shortRevision(operationOf(e,"drySHA"));const n=(0,
o.HM)(`the hydration failed${t&&` at ${t}`}`,failureOf(e));return{...(0,i.Ub)(n),failsAfterMs:N}}function hasFailedSincePush(e,{push:t}){
if(!t||!hasFailed(e)||operationOf(e,"drySHA"))return false;return isBefore(t,operationOf(e,"startedAt"),E)===false}function unsyncedHydration(e,t,n){
if(!hydratorOf(e))return undefined;const s=shortRevision(dryCommitOf(e));const r=n.seen?.get(dryRevisions(e)[0]??"")
;const o=dryCommitOf(e)!==resultOf(e,"drySHA");if(o&&r!==undefined&&!n.view.hasPassed(r+P)){return`Argo CD has noticed ${s}, and may be about to hydrate it`}
const[i,a]=[resultOf(e,"hydratedSHA"),(0,l.$6)(e,"status","sync","revision")];if(!i||i===a)return undefined;const c=Date.parse(operationOf(e,"finishedAt"))
;if(Date.parse(deployTimeOf(e,a))>c)return undefined;const u=`${s} is hydrated as ${shortRevision(i)}`;const d=(0,
l.$6)(hydratorOf(e),"hydrateTo","targetBranch");if(d){const n=(0,l.$6)(hydratorOf(e),"syncSource","targetBranch")
;return t?`${u} on ${d}, waiting for that to be merged into ${n}`:undefined}const f=Date.parse((0,l.$6)(e,"status","reconciledAt"))>=c+E
;return f?undefined:`${u}, but it is still at ${shortRevision(a)}`}const L=/^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/
;const F="argocd.argoproj.io/ignore-healthcheck";const B=["Deployment","StatefulSet","DaemonSet","Rollout","Application","Service"];const U=3
;function managerOf(e){const t=(0,r.lW)(e,"meta.helm.sh/release-name")?"":(0,r.Wy)(e,"app.kubernetes.io/instance");const[n=""]=((0,
r.lW)(e,"argocd.argoproj.io/tracking-id")||t).split(":");const[s="",o=""]=n.split("_").reverse();return{namespace:o,name:s}}function memberOf(e,t){
return appliedMember({group:(0,l.$6)(t,"group"),kind:(0,l.$6)(t,"kind")},(0,l.$6)(t,"namespace")||(0,l.$6)(e,"spec","destination","namespace"),(0,
l.$6)(t,"name"))}const managedBy=e=>(0,l.gT)(e,"status","resources").filter(e=>(0,l.$6)(e,"status")&&!(0,l.at)(e,"hook")&&!(0,l.at)(e,"requiresPruning"))
;function hasLocalDestination(e){const t=(0,l.at)(e,"spec","destination");return(0,l.$6)(t,"name")==="in-cluster"||L.test((0,l.$6)(t,"server"))}
function deploysLocally(e,t){if(hasLocalDestination(e))return true;const n=managedBy(e).flatMap(t=>memberOf(e,t));const s=n.map(({kind:e})=>e.kind)
;const o=B.find(e=>s.includes(e))??s.find(e=>e!=="CustomResourceDefinition")
;return n.filter(({kind:e})=>e.kind===o).slice(0,U).flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s,metadataOnly:true
})??[]).map(managerOf).some(({namespace:t,name:n})=>n===(0,r.Vb)(e)&&[(0,r.N6)(e),""].includes(t))}const leftOutBy=e=>(0,
r.lW)(e,F)==="true"?`left out, as its annotation ${F} asks`:undefined;function lacksOnlyJobs(e,t){const n=(0,l.at)(e,"status","operationState");if((0,
l.$6)(n,"phase")!=="Succeeded"||(0,l.at)(n,"operation","sync","dryRun"))return false;const jobsIn=t=>t.flatMap(t=>memberOf(e,t)).filter(({kind:e})=>(0,
r._V)(e)===(0,r._V)(b.cJ));const pathOf=({namespace:e,name:t})=>`${e}/${t}`;const s=(0,l.gT)(e,"status","resources").filter(e=>(0,
l.$6)(e,"status")==="OutOfSync");const o=new Set(jobsIn((0,l.gT)(n,"syncResult","resources")).map(pathOf));const i=jobsIn(s).filter(e=>o.has(pathOf(e)))
;if(i.length===0||i.length<s.length)return false;return i.map(({namespace:e,name:n})=>t.peek(b.cJ,e,{name:n})).every(e=>e?.length===0)}function syncStartOf(e){
const t=(0,l.at)(e,"status","operationState");const n=(0,l.gT)(t,"operation","sync","resources").length>0;const s=(0,l.gT)(e,"status","history").at(-1)
;return momentOf(!n&&(0,l.$6)(t,"startedAt")||(0,l.$6)(s,"deployStartedAt"))}function resourcesOf(e,t){const n=syncStartOf(e)
;return managedBy(e).filter(e=>t||(0,l.$6)(e,"status")==="Synced"&&(0,l.$6)(e,"kind")!==b.cJ.kind).flatMap(t=>memberOf(e,t)).map(e=>({...e,appliedAt:n,
leftOutBy:leftOutBy}))}function unfinishedOfSync(e){
return(0,l.gT)(e,"status","operationState","syncResult","resources").filter(e=>["Running","Failed"].includes((0,l.$6)(e,"hookPhase"))).flatMap(t=>memberOf(e,t))
}const skipsReconcile=e=>/^(1|t|true)$/i.test((0,r.lW)(e,"argocd.argoproj.io/skip-reconcile"));function isComparedToSpec(e){const t=(0,
l.at)(e,"status","sync","comparedTo");if(!t)return true;const n=["server","name","namespace"].every(n=>{const s=(0,l.$6)(e,"spec","destination",n)
;return!s||!(0,l.at)(t,"destination")||s===(0,l.$6)(t,"destination",n)});return n&&hasCurrentSources(e,t)}function hasTriedCurrent(e){const t=(0,
l.at)(e,"status","operationState","syncResult");return(0,R.isDeepStrictEqual)(revisionsIn(t),revisionsIn((0,l.at)(e,"status","sync")))&&hasCurrentSources(e,t)}
const checkoutsOf=(e,t)=>[...dryCheckouts(e,t),...syncedCheckouts(e,t)];const isAtRevision=(e,t)=>t!==undefined&&revisionsIn((0,
l.at)(e,"status","sync")).some(e=>isRevision(e,t));function uncompared(e){if(!(0,
l.$6)(e,"status","sync","status"))return"Argo CD has not compared it with its source yet";const t=`at ${shownRevisions(e)||"no revision"}`
;if(!isComparedToSpec(e))return`${t}, but Argo CD has not compared it with its current spec yet`;const n=(0,
r.lW)(e,"argocd.argoproj.io/refresh")&&!skipsReconcile(e);return n?`${t}, but the refresh that was requested has not finished`:undefined}
function throughParent(e,t){const n=managerOf(e);const s=n.namespace||(0,l.$6)(e,"status","controllerNamespace")||(0,r.N6)(e);const o=n.name?t.view.peek(I,s,{
name:n.name})?.[0]:undefined;const i=(0,l.gT)(o,"status","resources").find(t=>(0,l.$6)(t,"kind")===I.kind&&(0,l.$6)(t,"name")===(0,r.Vb)(e))
;if(!o||!i||skipsReconcile(o))return undefined;const a=`its parent ${(0,r.Vb)(o)}`;const c=checkoutsOf(o,{...t,seen:undefined}).map(e=>({...e,owner:a}))
;const u=follow(c,t,{position:""});const d=hasTriedCurrent(o)&&(0,l.$6)(o,"status","operationState","phase")==="Succeeded";const f=u.notes.isTied&&(0,
l.$6)(i,"status")==="OutOfSync"&&!d;return{...u,lag:u.lag??(f?`${a} has yet to sync it`:undefined)}}function progress_standingOf(e,t){
const{revision:n,push:s,member:r}=t;const waiting=e=>({obstacle:(0,i.Ub)(e),pins:[],notes:{}});const[o,a]=[dryCheckouts(e,t),syncedCheckouts(e,t)]
;const c=o[0]?.revision.slice(0,7)??shownRevisions(e);const u=follow([...o,...a],t,{position:c,isAtRevision:isAtRevision(e,n)})
;const l=!a.some(e=>u.confirmed.includes(e));const d=l?unfinishedHydration(e):undefined;if(d)return waiting(d);const f=l?failedHydration(e):undefined
;const p=u.notes.isTied===true&&!n;if(f&&(!u.lag||p&&hasFailedSincePush(e,t)))return{...u,obstacle:f}
;const h=s&&!r&&!u.notes.isTied?throughParent(e,t):undefined;const m=uncompared(e)??u.lag??h?.lag??(l?unsyncedHydration(e,u.confirmed.length>0,t):undefined)
;return m?waiting(m):{pins:u.pins,notes:{...u.notes,...h?.notes}}}const D=["Failed","Error"];const z=[b.fx.kind,"Rollout"];const W=3;const q=15e3
;function isSyncing(e){const t=(0,l.$6)(e,"status","operationState","phase");return Boolean((0,l.at)(e,"operation"))||t==="Running"||t==="Terminating"}
const isSynced=e=>(0,l.$6)(e,"status","sync","status")==="Synced";const healthOf=e=>(0,l.$6)(e,"status","health","status")
;function hasOnlyLostJobs(e,{view:t,shallow:n}){const s=(0,l.$6)(e,"status","sync","status")==="OutOfSync"
;return s&&!n&&hasTriedCurrent(e)&&deploysLocally(e,t)&&lacksOnlyJobs(e,t)}function errorOf(e){const t=(0,
d.yb)(e).find(({type:e})=>e.endsWith("Error")&&e!=="SyncError");return t?(0,o.HM)(t.type,withoutValues(t.message)):""}function hasFailedSync(e){const t=(0,
l.at)(e,"status","operationState");const n=(0,l.gT)(t,"syncResult","resources").some(e=>(0,l.$6)(e,"hookType")&&D.includes((0,l.$6)(e,"hookPhase")))
;return D.includes((0,l.$6)(t,"phase"))&&hasTriedCurrent(e)&&(!isSynced(e)||n)}function named(e,t){const n=(0,l.gT)(e,"status","resources").filter(t)
;const s=n.slice(0,W).map(e=>`${(0,l.$6)(e,"kind")}/${(0,l.$6)(e,"name")}${(0,l.at)(e,"requiresPruning")?" (to be pruned)":""}`)
;return s.join(", ")+(n.length>s.length?` and ${n.length-s.length} more`:"")}function whyNoSync(e){const t=(0,l.at)(e,"spec","syncPolicy","automated")
;if(!t)return"automated sync is off";if((0,l.at)(t,"enabled")===false)return"automated sync is off, as syncPolicy.automated.enabled is false";const n=(0,
d.rI)(e,"SyncError");return n?(0,o.HM)(n.type,shortRevision(withoutValues(n.message))):""}function judgeStatus(e,t){const{view:n,shallow:s}=t
;const[r,a]=[shownRevisions(e),shortRevision(dryCommitOf(e))];const c=r&&(a?` at ${a} (hydrated as ${r})`:` at ${r}`);const u=withoutValues((0,
l.$6)(e,"status","operationState","message"));if(isSyncing(e)){const t=(0,l.$6)(e,"status","operationState","phase")==="Running";return(0,i.Ub)((0,
o.HM)(`a sync is under way${c}`,t?u:""))}if(hasFailedSync(e)){return{...(0,i.Ub)((0,o.HM)(`the sync failed${c}`,u)),failsAfterMs:q}}
const[d,f]=[healthOf(e),errorOf(e)];const p=`${(0,l.$6)(e,"status","sync","status")} and ${d||"of unknown health"}${c}`;if(f)return(0,i.Ub)((0,o.HM)(p,f))
;const h=named(e,e=>(0,l.$6)(e,"status")==="OutOfSync");const m=hasOnlyLostJobs(e,t);if(!isSynced(e)&&!m){return(0,i.Ub)([(0,
o.HM)(p,h),whyNoSync(e)].filter(Boolean).join("; "))}const g=s?hasLocalDestination(e):deploysLocally(e,n)
;const y=d==="Missing"?m:d==="Suspended"&&g&&!s&&named(e,e=>z.includes((0,l.$6)(e,"kind")));if(d==="Healthy"||y){if(m)return(0,
i.Gc)(`${p}, only because of what has gone since the sync: ${h}`);return(0,i.Gc)(g?p:`${p}; it deploys to another cluster, so its members were not checked`)}
const w=named(e,e=>(0,l.$6)(e,"health","status")===d&&d!=="");return(0,i.Ub)((0,o.HM)(p,withoutValues((0,l.$6)(e,"status","health","message"))||w))}
function judgeApplication(e,t){const{obstacle:n,notes:s}=progress_standingOf(e,t);const r=n?offRevision({...n,reason:(0,o.HM)(n.reason,errorOf(e))}):{
...judgeStatus(e,t),...s};if(!skipsReconcile(e))return r;return{...r,reason:`${r.reason}; its skip-reconcile annotation tells Argo CD to leave it as it is`}}
function membersOfApplication(e,t){const{obstacle:n,pins:s}=progress_standingOf(e,t);if(n||!deploysLocally(e,t.view))return[];const r=hasOnlyLostJobs(e,t)
;const o=!hasLocalDestination(e)&&healthOf(e)!=="Suspended"&&!r;const i=(isSynced(e)||r)&&!isSyncing(e);return resourcesOf(e,i).map(e=>({...e,pins:s,
mayBeUnreadable:o}))}const V=(0,y.WI)(I,{..._,...y.gX,source:"argoproj/argo-cd/controller/appcontroller.go",judge:judgeApplication,members:membersOfApplication,
diagnose:(e,t)=>deploysLocally(e,t)?(0,$.Mv)(unfinishedOfSync(e),t):[],stuck:(e,t)=>deploysLocally(e,t)&&isSyncing(e)?(0,$.O9)(unfinishedOfSync(e),t):undefined,
images:e=>(0,l.i1)(e,"status","summary","images"),revisions:e=>[...syncedRevisions(e),...dryRevisions(e)]});var G=n(7101);const H=(0,G.WR)({
all:["ResourcesUpToDate"],ifPresent:["ParametersGenerated"],none:["ErrorOccurred","RolloutProgressing"]});function namesOfApps(e,t){const n=(0,
l.gT)(e,"status","resources").map(e=>(0,l.$6)(e,"name"));if(n.length>0&&n.length>=((0,l.tk)(e,"status","resourcesCount")??0))return n;const s=t.peek(I,(0,
r.N6)(e),{metadataOnly:true});return s?.filter(t=>(0,r.iP)(t).includes((0,r.kz)(e))).map(r.Vb)??n}function progressOf(e,t){
const{revision:n,view:s,push:o,member:i}=t;const a=distinctPins(t.pins??[]);if((0,r.lW)(e,"argocd.argoproj.io/application-set-refresh")){return{
lag:"the refresh that was requested has not finished",pins:a,notes:{}}}if(!n){const t=o&&!i&&!sourcesIn((0,l.at)(e,"spec","template","spec")).every(isChart)
;return{pins:a,notes:t?{isTied:false}:{}}}const c=namesOfApps(e,s).map(t=>s.get(I,(0,
r.N6)(e),t)).filter(e=>e!==undefined).filter(isComparedToSpec).map(e=>follow(checkoutsOf(e,t),t,{position:"",isAtRevision:isAtRevision(e,n)
})).filter(({lag:e})=>!e);const[u,...d]=c.toSorted((e,t)=>Number(!e.notes.warnings)-Number(!t.notes.warnings));if(!u)return{
lag:`none of its Applications is at ${shortRevision(n)} yet`,pins:a,notes:{}};return{pins:distinctPins([u,...d].flatMap(e=>e.pins)),notes:u.notes}}
function unreadableApp(e,t){const stateOf=e=>`${(0,l.$6)(e,"status")||"not compared"} and ${(0,l.$6)(e,"health","status")||"of unknown health"}`;const[n]=(0,
l.gT)(e,"status","resources").filter(e=>stateOf(e)!=="Synced and Healthy").filter(n=>!t.peek(I,(0,r.N6)(e),{name:(0,l.$6)(n,"name")}));return n?(0,
i.Ub)(`its Application ${(0,l.$6)(n,"name")} is ${stateOf(n)}`):undefined}function judgeApplicationSet(e,t){const n=H(e);const{lag:s,notes:r}=progressOf(e,t)
;if(s)return offRevision((0,i.Ub)(n.state==="ready"?s:`${s}; ${n.reason}`));if(n.state!=="ready"||t.shallow)return{...n,...r};return{
...unreadableApp(e,t.view)??n,...r}}function membersOfApplicationSet(e,t){const{lag:n,pins:s}=progressOf(e,t);if(n||!(0,d.UQ)(e,"ResourcesUpToDate"))return[]
;return namesOfApps(e,t.view).flatMap(t=>appliedMember(I,(0,r.N6)(e),t)).map(e=>({...e,pins:s,mayBeUnreadable:true}))}const K=(0,y.WI)({group:"argoproj.io",
kind:"ApplicationSet"},{project:"Argo CD",meaning:"Its Applications are generated and up to date, with no error or rollout under way, and each is ready.",
source:"argoproj/argo-cd/applicationset/controllers/applicationset_controller.go",...y.gX,hasRevisions:true,judge:judgeApplicationSet,
members:membersOfApplicationSet});var Y=n(7421);const oneOf=(...e)=>`(${e.join("|")})`
;const J=oneOf("name|image|imagePullPolicy|restartPolicy","resources\\..+","ports\\.(name|protocol)","env\\.(name|valueFrom\\..+)","envFrom\\..+","volumeMounts\\.(name|mountPath|subPath)","\\w+Probe\\.(httpGet|tcpSocket|grpc)\\.(path|port|scheme)","securityContext\\.capabilities\\..+")
;const Z=oneOf(`(containers|initContainers)\\.${J}`,"volumes\\.(name|(secret|configMap|persistentVolumeClaim|projected|emptyDir|hostPath)\\..+)","(imagePullSecrets|nodeSelector|affinity|tolerations|topologySpreadConstraints)\\..+","serviceAccountName|priorityClassName|runtimeClassName|schedulerName|dnsPolicy")
;const X=new RegExp(`^${Z}$`);const join=(e,t)=>e?`${e}.${t}`:t;function keysFor(e){const namesOf=e=>new Set(e.map(e=>(0,l.$6)(e,"name")).filter(Boolean))
;const t=e.every(e=>namesOf(e).size===e.length);return(e,n)=>t?(0,l.$6)(e,"name"):String(n)}function partsOf(e,{field:t,schema:n}){const s=e.some(Array.isArray)
;const r=e.map(e=>Array.isArray(e)?e:[]);const o=keysFor(r);const i=s?r.map(e=>new Map(e.map((e,t)=>[o(e,t),e]))):e.map(e=>new Map(Object.entries((0,l.$5)(e))))
;return[...new Set(i.flatMap(e=>[...e.keys()]))].map(e=>[s?{field:`${t}[${e}]`,schema:n}:{field:join(t,e),schema:join(n,e)},i.map(t=>t.get(e))])}
function shownOf(e,t){if(typeof e==="object")return partsOf([e],t).flatMap(([e,[t]])=>shownOf(t,e))
;if(typeof e==="string"?!X.test(t.schema):e===undefined)return[];const n=typeof e==="string"?e.replace(/\?.*/s,"?\u2026"):JSON.stringify(e)
;return[t.field?`${t.field}=${n}`:n]}function compare(e,t,n){if((0,R.isDeepStrictEqual)(e,t))return[];if([e,t].every(l.Ce)||[e,t].some(Array.isArray)){
return partsOf([e,t],n).flatMap(([e,[t,n]])=>compare(t,n,e))}const show=e=>{const t=shownOf(e,{...n,field:""});const s=n.field.endsWith(`[${(0,
l.$6)(e,"name")}]`)&&`name=${(0,l.$6)(e,"name")}`;return(0,o.ml)(t.filter(e=>e!==s).join(", "),300)||undefined}
;const s=e===undefined?"added":t===undefined?"removed":"changed";return[{field:n.field,type:s,before:show(e),after:show(t)}]}function comparedOf(e){const t=(0,
l.$5)(e,"spec","template");const n=Object.entries((0,l.$5)(t,"metadata","labels"));return{...(0,l.$5)(t,"spec"),serviceAccount:undefined,
labels:Object.fromEntries(n.filter(([e])=>!e.endsWith("pod-template-hash"))),annotations:(0,l.$5)(t,"metadata","annotations")}}function differencesOf(e,t){
const rankOf=({field:e})=>/^(labels|annotations)\./.test(e)?2:Number(!e.endsWith("].image"));return compare(comparedOf(e),comparedOf(t),{field:"",schema:""
}).sort((e,t)=>rankOf(e)-rankOf(t))}var Q=n(2305);function gitOpsToolOf(e){if(["kustomize","helm"].some(t=>(0,
r.Wy)(e,`${t}.toolkit.fluxcd.io/name`)))return"Flux";const t=(0,r.lW)(e,"argocd.argoproj.io/tracking-id")||(0,r.Wy)(e,"argocd.argoproj.io/instance")
;return t||(0,Q.iC)(e).some(e=>e.startsWith("argocd"))?"Argo CD":undefined}const isPulumis=e=>(0,r.Wy)(e,"app.kubernetes.io/managed-by")==="pulumi"||(0,
Q.iC)(e).some(e=>e.startsWith("pulumi-"));function managedWayBack(e){const t=(0,r.Oo)(e);if(t)return{
advice:`Revert the change in ${t.kind} ${t.name}, which would overwrite an undo here.`};const n=gitOpsToolOf(e);if(n)return{
advice:`Revert the change in Git. ${n} manages this, and would overwrite an undo.`};if(isPulumis(e)){return{
advice:"Revert the change and run pulumi up again. An undo would not be in the stack's state."}}const s=(0,r.lW)(e,"meta.helm.sh/release-name")
;if(!s)return undefined;const i=(0,r.lW)(e,"meta.helm.sh/release-namespace")||(0,r.N6)(e);return{
advice:"Helm manages this, and has its own revision numbers. Find the last good one, and give it to helm rollback with the same flags",
command:`helm history ${(0,o.TL)(s)} -n ${(0,o.TL)(i)}`}}var ee=n(5996);const te=30;const ne=2*36e5;const se="controller-revision-hash"
;const rolloutUndo=(e,t="Run")=>n=>({advice:t,command:`${(0,u.Gs)(e,"rollout","undo")} ${n}`});function changeAmong(e,t,n,s){const o=t.find(({isPresent:e})=>e)
;if(!o)return undefined;const i=t.filter(({number:e})=>e<o.number).sort((e,t)=>e.number-t.number)
;const a=i.find(({isStable:e})=>e)??i.find(({hasReadyPod:e})=>e);const c=a??(s.hasPassed(o.createdAt+ne)?undefined:i.at(-1))
;if(!c||c.createdAt>o.createdAt)return undefined;const u=differencesOf(c.holder,o.holder);if(u.length===0)return undefined;return{workload:(0,r.H8)(e),
revision:c.number,wasReady:c===a,differences:u.slice(0,te),omitted:Math.max(0,u.length-te),...managedWayBack(e)??n(`--to-revision=${c.number}`)}}
function changeByReplicaSets(e,t,n){const s=((0,ee.LW)(e,b.ew,n)??[]).map(e=>({number:t.numberOf(e),createdAt:(0,Y.rL)(e),holder:e,isPresent:t.isPresent(e),
hasReadyPod:(e.status?.availableReplicas??0)>0,isStable:t.isStable?.(e)??false}));return changeAmong(e,s,t.undo??rolloutUndo(e),n)}
function changeByRevisions(e,{stable:t,keepsOldPods:n},s){const o=new Set((0,ee.LW)(e,b.Sm,s)?.filter(S.Ln).map(e=>(0,r.Wy)(e,se)));const i=((0,
ee.LW)(e,Y.Fx,s)??[]).map(n=>({number:(0,Y.rl)(n),createdAt:(0,Y.rL)(n),holder:(0,l.$5)(n,"data"),isPresent:(0,Y.LA)(n.data,e),hasReadyPod:[(0,r.Vb)(n),(0,
r.Wy)(n,se)].some(e=>e&&o.has(e)),isStable:(0,r.Vb)(n)===t&&(0,Y.rl)(n)>1}));const a=n?"Run this, and then delete the pods that are not ready":undefined
;return changeAmong(e,i,rolloutUndo(e,a),s)}const re={group:"argoproj.io",kind:"Rollout"};const oe="rollouts-pod-template-hash"
;const ie=["RolloutAborted","ProgressDeadlineExceeded"];const noteOf=(e,t)=>(0,r.lW)(e,`rollout.argoproj.io/${t}`);const hashOf=e=>(0,
l.$6)(e,"status","currentPodHash");const observedWorkload=e=>(0,l.tk)(e,"status","workloadObservedGeneration");function labelsGivenBy(e){const t=[hashOf(e),(0,
l.$6)(e,"status","stableRS")].map(e=>`${oe}=${e}`);return[...(0,l.$6)(e,"status","selector").split(","),...t]}function staleWorkload(e,t){const n=(0,
l.at)(e,"spec","workloadRef");if(!n)return undefined;const s={group:(0,r.F8)((0,l.$6)(n,"apiVersion")),kind:(0,l.$6)(n,"kind")};const[o]=t?.peek(s,(0,r.N6)(e),{
name:(0,l.$6)(n,"name")})??[];const a=(o&&(0,r.gS)(o))??Number(noteOf(e,"workload-generation"));const c=observedWorkload(e);if(!a||c===a)return undefined
;return offRevision((0,i.Ub)(`its workload is at generation ${a}, but the status is about generation ${c??"none"}`))}const pauseCauseOf=e=>(0,l.$6)((0,
l.gT)(e,"status","pauseConditions")[0],"reason");const stepsOf=e=>(0,l.gT)(e,"spec","strategy","canary","steps");const stepIndexOf=e=>(0,
l.tk)(e,"status","currentStepIndex")??0;function isTimedPause(e){const t=pauseCauseOf(e);if((0,l.at)(e,"spec","paused")===true)return false
;return t==="CanaryPauseStep"?(0,l.at)(stepsOf(e)[stepIndexOf(e)],"pause","duration")!==undefined:t==="BlueGreenPause"&&(0,
l.at)(e,"spec","strategy","blueGreen","autoPromotionEnabled")!==false}function judgePause(e,{member:t}){const n=pauseCauseOf(e)
;const s=`step ${stepIndexOf(e)+1} of ${stepsOf(e).length}`;const o=n==="CanaryPauseStep"?`paused at ${s}`:n?`paused (${n})`:"paused"
;if(isTimedPause(e))return(0,i.Ub)(`${o}, and will go on by itself`);const a=n.startsWith("Inconclusive");const c=a?["get","rollout"]:["promote"];const l=(0,
u.Lr)((0,r.N6)(e),"argo","rollouts",...c,(0,r.Vb)(e));if(a)return{...(0,i.Ub)(`${o} until it is promoted or aborted; see why: ${l}`),command:l}
;const d=`${t?`use --skip rollout/${(0,r.Vb)(e)} and give it a line with`:"use"} --for jsonpath={.status.phase}=Paused`
;const f=`${o} until it is promoted; to wait only for the pause, ${d}; to go on, run: ${l}`;return{...(0,i.Ub)(f),command:l}}function judgeRollout(e,t){
const n=(0,l.$6)(e,"status","phase");const s=(n==="Paused"?(0,d.ff)(e):(0,d.nN)(e))??staleWorkload(e,t.view);if(s)return s
;if(n==="Paused")return judgePause(e,t);const r=(0,d.rI)(e,"Progressing");if(["Degraded",""].includes(n)&&r?.status==="False"&&ie.includes(r.reason)){return(0,
i.gz)((0,d.pg)(r))}const o=n?(0,G.$k)(e,{ready:["Healthy"]}):(0,w.fq)(e);const a=n==="Degraded"&&(0,l.at)(e,"status","abort")===true;return a?(0,
i.gz)(o.reason):o}const isUnobserved=e=>Boolean((0,d.ff)(e)??staleWorkload(e));function currentReplicaSets(e,t){if(!hashOf(e)||isUnobserved(e))return[]
;return t.peek(b.ew,(0,r.N6)(e),{labels:{[oe]:hashOf(e)}})?.filter(t=>(0,r.Oo)(t)?.uid===(0,r.kz)(e))}const ae=(0,ee.CG)({pods(e,t){
const n=currentReplicaSets(e,t);return n?.[0]?(0,ee.EB)(n[0],t):n&&[]},refusal:(e,t)=>(0,d.UQ)(currentReplicaSets(e,t)?.[0],"ReplicaFailure")?.message})
;function rolledBack(e,t,n){const s=hashOf(t);if(!s||isUnobserved(t))return undefined;if((0,l.at)(t,"spec","workloadRef")?s===hashOf(e):(0,Y.LA)(e,t)){
const n=Number(noteOf(t,"revision"))-Number(noteOf(e,"revision")||NaN);return n>=(isUnobserved(e)?3:2)?Y.s2:undefined}
const o=currentReplicaSets(t,n)?.map(e=>noteOf(e,"revision-history").split(",").at(-1))[0];if(o)return(0,Y.rt)(`revision ${o} (ReplicaSet ${(0,r.Vb)(t)}-${s})`)
;const i=s===(0,l.$6)(e,"status","stableRS");return i?(0,Y.rt)(`its stable ReplicaSet ${(0,r.Vb)(t)}-${s}`):undefined}function changeOf(e,t){const undo=t=>({
advice:"Run",command:(0,u.Lr)((0,r.N6)(e),"argo","rollouts","undo",(0,r.Vb)(e),t)});const hasHash=e=>t=>(0,r.Wy)(t,oe)===e
;const[n,s]=[hasHash(hashOf(e)),hasHash((0,l.$6)(e,"status","stableRS"))];const numberOf=e=>Number(noteOf(e,"revision"));return changeByReplicaSets(e,{
numberOf:numberOf,isPresent:n,isStable:s,undo:undo},t)}const ce={kind:re,replaces(e,t){if((0,d.ff)(t))return true;const n=(0,
l.$6)(t,"status","phase")==="Paused"&&!isTimedPause(t);return!n&&(0,r.Wy)(e,oe)!==hashOf(t)},wanted:ee.N4};const ue=[...(0,
y.Cv)("Argo Rollouts",["argoproj.io"],{Rollout:{
meaning:"The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort, a missed deadline or a rollback during the wait fails; a pause waits.",
source:"argoproj/argo-rollouts/utils/rollout/rolloututil.go",...ae,judge:judgeRollout,compare:rolledBack,change:changeOf,oldPods:(e,t)=>(0,
ee.GP)(e,t).filter(t=>(0,ee.s7)(t,e,oe)&&(0,r.Wy)(t,oe)!==hashOf(e)),generation(e){
const t=Math.max(Number(noteOf(e,"workload-generation")),observedWorkload(e)??0);return`${(0,r.gS)(e)??0} ${t}`}},"AnalysisRun Experiment":{
meaning:"The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.",source:"argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1/analysis_types.go",
...y.gX,judge:(0,G.bq)({ready:["Successful"],failed:["Failed","Error","Inconclusive"],runsOnce:true})}})];var le=n(7810)
;const de=new Map([["",["Endpoints","Event","LimitRange","PodTemplate","ResourceQuota","ServiceAccount"]],["admissionregistration.k8s.io",["MutatingAdmissionPolicy","MutatingAdmissionPolicyBinding","ValidatingAdmissionPolicy","ValidatingAdmissionPolicyBinding"]],["apps",["ControllerRevision"]],["certificates.k8s.io",["ClusterTrustBundle"]],["coordination.k8s.io",["Lease","LeaseCandidate"]],["discovery.k8s.io",["EndpointSlice"]],["events.k8s.io",["Event"]],["flowcontrol.apiserver.k8s.io",["FlowSchema","PriorityLevelConfiguration"]],["networking.k8s.io",["IPAddress","IngressClass","NetworkPolicy"]],["node.k8s.io",["RuntimeClass"]],["policy",["PodSecurityPolicy"]],["rbac.authorization.k8s.io",["ClusterRole","ClusterRoleBinding","Role","RoleBinding"]],["resource.k8s.io",["DeviceClass","DeviceTaintRule","ResourceClaim","ResourceClaimTemplate","ResourceSlice"]],["scheduling.k8s.io",["PriorityClass"]],["storage.k8s.io",["CSIDriver","CSINode","CSIStorageCapacity","StorageClass","VolumeAttributesClass"]]])
;const fe={...y.gX,judge:()=>i.f7};const pe=[{...fe,groups:[""],kinds:["ConfigMap","Secret"],metadataOnly:true},...[...de].map(([e,t])=>({...fe,groups:[e],
kinds:t}))];function countsIn(e,t){const n=(0,o.TN)((0,d.UQ)(e,t)?.message??"").matchAll(/(\w\S*?)\.? (?:has|in) (\d+) resource/g)
;return[...n].map(([,e="",t=""])=>({name:e,count:t}))}function diagnoseContent(e){const t=countsIn(e,"NamespaceContentRemaining");if(t.length===0)return[]
;const n=countsIn(e,"NamespaceFinalizersRemaining").map(({name:e})=>e);const s=`left in it: ${t.map(({name:e,count:t})=>`${e} (${t})`).join(", ")}`;const o=(0,
u.Lr)((0,r.Vb)(e),"get",t.map(({name:e})=>e).join(","));if(n.length===0)return[(0,u.gk)(e,s,{advice:"They are being deleted. See them",command:o})]
;const i="Their controllers have yet to clean up. Check that those still run, and see what is left";return[(0,
u.gk)(e,`${s}; held by finalizers: ${n.join(", ")}`,{advice:i,command:o})]}const he={NamespaceDeletionDiscoveryFailure:{
advice:"No namespace can be emptied while an API does not answer. Find the one to repair",command:(0,u.Lr)("","get","apiservices")},
NamespaceDeletionContentFailure:"Something refuses the deletion. Check the webhook or API that the message names."};function diagnoseDeletion(e){
const t=Object.entries(he).flatMap(([t,n])=>{const s=(0,d.UQ)(e,t);return s?(0,u.gk)(e,(0,d.pg)(s),n):[]});const n=[...t,...diagnoseContent(e)]
;if(n.length>0||!(0,l.i1)(e,"spec","finalizers").includes("kubernetes"))return n;return[(0,u.gk)(e,"Kubernetes is deleting what is in it",(0,
u.ZX)(e,"See how far it has got"))]}const me=(0,y.WI)(b.CU,{...y.gX,judge:e=>(e.status?.phase==="Active"?i.Gc:i.Ub)((0,d.$8)(e)),
diagnoseDeletion:diagnoseDeletion});const ge=[me,(0,y.WI)((0,b.Ph)("Node"),{judge:e=>(0,d.Xl)(e,"Ready")}),(0,y.WI)((0,b.Ph)("PodDisruptionBudget","policy"),{
...y.gX,judge:e=>(0,d.mj)(e)??(0,i.Gc)(`in force, allowing ${(0,o.hS)(e.status?.disruptionsAllowed??0,"disruption")}`)}),(0,y.WI)((0,
b.Ph)("CertificateSigningRequest","certificates.k8s.io"),{...y.gX,judge(e){const t=(0,d.UQ)(e,"Denied")??(0,d.UQ)(e,"Failed");if(t)return(0,i.gz)((0,d.pu)(t))
;if(e.status?.certificate)return(0,i.Gc)("issued");return(0,i.Ub)((0,d.UQ)(e,"Approved")?"approved, but not issued yet":"not approved yet")}})];var ye=n(4288)
;const isOnDelete=({spec:e})=>e?.updateStrategy?.type==="OnDelete";const wantedBy=({status:e})=>e?.desiredNumberScheduled??0;const runsNowhere=e=>!(0,
d.mj)(e)&&wantedBy(e)===0;function judgeDaemonSet(e){const t=(0,d.mj)(e);if(t)return t;const n=wantedBy(e)
;const{updatedNumberScheduled:s=0,numberAvailable:r=0}=e.status??{};const a=(0,o.hS)(n,"node");if(n===0)return(0,i.Gc)("no node is meant to run it")
;if(s<n&&!isOnDelete(e))return(0,i.Ub)(`updated on ${s} of ${a}`);const c=`available on ${r} of ${a}`;if(r<n)return(0,i.Ub)(c);return(0,ee.HV)(c,n-s)}
const templateGenerationOf=e=>Number((0,r.lW)(e,"deprecated.daemonset.template.generation"));const generationOfPod=e=>Number((0,
r.Wy)(e,"pod-template-generation"));const isUpdated=e=>!(0,d.mj)(e)&&(e.status?.updatedNumberScheduled??0)>=Math.max(wantedBy(e),1)
;const isCurrentPod=(e,t)=>generationOfPod(e)===templateGenerationOf(t)||isUpdated(t);function daemon_set_rolledBack(e,t,n){if((0,Y.LA)(e,t)){
return templateGenerationOf(t)>=templateGenerationOf(e)+2?Y.s2:undefined}const s=(0,Y.Zi)(e,t,n);if(s||!isUpdated(t))return s
;const isFromBefore=t=>generationOfPod(t)<templateGenerationOf(e);return(0,Y.Bk)((0,ee.EB)(t,n),"controller-revision-hash",isFromBefore)}function oldPods(e,t){
if(isOnDelete(e))return[];const n=(0,ee.GP)(e,t).filter(t=>(0,r.Oo)(t)?.uid===(0,r.kz)(e));const hashOf=e=>(0,r.Wy)(e,"controller-revision-hash")
;const s=n.filter(t=>generationOfPod(t)===templateGenerationOf(e));const o=s.length>0?s:n.filter(t=>isCurrentPod(t,e)&&!(0,r.fy)(t))
;const i=new Set(o.map(hashOf));return n.filter(e=>!i.has(hashOf(e)))}const we={kind:b.E2,replaces:(e,t)=>!isOnDelete(t)&&!isCurrentPod(e,t),wanted:wantedBy}
;const be=(0,y.WI)(b.E2,{...(0,ee.CG)({isCurrentPod:isCurrentPod,refusal:(e,t)=>(e.status?.currentNumberScheduled??0)<wantedBy(e)?(0,ee.MW)(e,t):undefined,
keepsOldPods:isOnDelete}),...ee.UJ,judge:judgeDaemonSet,compare:daemon_set_rolledBack,change:(e,t)=>changeByRevisions(e,{keepsOldPods:isOnDelete(e)},t),
oldPods:oldPods,templates:Y.j,rollout:e=>({updated:e.status?.updatedNumberScheduled??0,total:wantedBy(e)})});var ke=n(2173)
;const isExternalName=({spec:e})=>e?.type==="ExternalName";const pairsOf=(e={})=>Object.entries(e).map(e=>e.join("="))
;const selectorOf=e=>isExternalName(e)?[]:pairsOf(e.spec?.selector);function podSelectorOf(e){const t=e?.spec?.selector;return t&&selectorOf(e).length>0?[{
namespace:(0,r.N6)(e),labels:t}]:[]}function podSelectorsOf(e,t){return e.flatMap(({namespace:e,name:n})=>podSelectorOf(t.peek(b.YV,e,{name:n})?.[0]))}
const ve=[b.uH,b.cw,b.E2,re];const podLabelsOf=e=>[...new Set([...pairsOf(e.spec?.template?.metadata?.labels),...(0,r.VF)(e,re)?labelsGivenBy(e):[]])]
;const $e=(0,a.gY)(podLabelsOf);const slicesNamed=e=>({labels:{"kubernetes.io/service-name":e}});const slicesOf=e=>slicesNamed((0,r.Vb)(e))
;function prefetchEndpoints({namespace:e,name:t},n){n.prefetch(b.$t,e,t?slicesNamed(t):a.dv)}function prefetchBackends(e,t){for(const n of e){
t.prefetch(b.YV,n.namespace,{name:n.name});prefetchEndpoints(n,t)}}function countEndpoints(e){
const t=e.flatMap(({endpoints:e})=>e??[]).filter(({conditions:e})=>!e?.terminating);const distinct=e=>new Set(e.map(e=>e.targetRef?.uid??e)).size
;const n=distinct(t.filter(({conditions:e})=>e?.ready!==false&&e?.serving!==false));return{ready:n,unready:distinct(t)-n}}function endpointsOf(e,t,n){
const s=n.list(b.$t,(0,r.N6)(e),slicesOf(e));const o=countEndpoints(s);const i=t.map(({targetPort:e})=>e).find(e=>typeof e==="string");if(!i)return o
;const a=t.map(({name:e=""})=>e);const c=countEndpoints(s.filter(e=>e.ports?.some(({name:e=""})=>a.includes(e))))
;const u=c.ready+c.unready===0&&o.ready+o.unready>0;return u?{...c,lack:`no endpoint, as its pods have no port named ${i} (targetPort)`}:c}
function podsBehind(e,t){const n=t.peek(b.Sm,(0,r.N6)(e),{labels:e.spec?.selector});return n?.filter(e=>!(0,r.fy)(e)&&!(0,S.hY)(e))}function isBehind(e,t){
const n=new Set(podLabelsOf(e));return selectorOf(t).every(e=>n.has(e))}function workloadsBehind(e,t){const n=selectorOf(e);return ve.flatMap(s=>{
const o=t.peek(s,(0,r.N6)(e));const[i=[]]=n.map(e=>$e(o,e)).sort((e,t)=>e.length-t.length);return i.filter(t=>isBehind(t,e))})}const isScaledToZero=e=>(0,
r.VF)(e,b.E2)?runsNowhere(e):(0,ee.N4)(e)===0;function idlenessOf(e,t){if(selectorOf(e).length===0)return undefined;const n=workloadsBehind(e,t)
;if(!n.every(isScaledToZero)||podsBehind(e,t)?.length)return undefined;return n.length>0?"scaled-to-zero":"podless"}function idleNodePortsOf(e,t){
return e.flatMap(({namespace:e,name:n})=>t.peek(b.YV,e,{name:n
})??[]).filter(e=>idlenessOf(e,t)==="scaled-to-zero").flatMap(({spec:e})=>e?.ports?.flatMap(({nodePort:e})=>e??[])??[])}function judgeEndpoints(e,t,n,s){
const r=endpointsOf(e,t,n);if(r.lack)return s?.(r.lack)??(0,i.Ub)(r.lack);if(r.ready>0)return(0,i.Gc)((0,o.hS)(r.ready,"ready endpoint"))
;if(r.unready>0)return(0,i.Ub)(`no ready endpoint (${r.unready} not ready)`);const a=idlenessOf(e,n);if(a==="scaled-to-zero")return(0,
i.Gc)("no endpoints, as its workload is scaled to zero");return(a&&s?.(undefined))??(0,i.Ub)("no ready endpoint")}function namesakeOf(e,{view:t,isAwaited:n}){
const[s,o]=[(0,r.N6)(e),(0,r.Vb)(e)];return ve.filter(e=>n((0,r.zI)(e,s,o))).flatMap(e=>t.peek(e,s,{name:o})??[]).find(e=>!isScaledToZero(e))}
const missesPodsOf=(e,t,n)=>!isBehind(e,t)&&podsBehind(t,n)?.length===0;const Se=(0,a.gY)(e=>[...new Set(["name","port","targetPort"].map(t=>String(e[t])))])
;function judgeBackend({namespace:e,name:t,port:n},s){const r=s.get(b.YV,e,t);if(!r)return(0,i.Ub)("does not exist");if(isExternalName(r))return(0,
i.Gc)("is external");const o=Se(r.spec?.ports,n);if(o.length===0)return(0,i.Ub)(`has no port ${n}`);const a=judgeEndpoints(r,o,s);return{...a,
reason:`has ${a.reason}`}}function peekBackend(e,t){const{namespace:n,name:s}=e;const r=t.peek(b.YV,n,{name:s});const[o]=r??[];if(!o)return r&&(0,
i.Ub)("does not exist");const a=t.peek(b.$t,n,slicesOf(o));if(!a)return undefined;const{ready:c,unready:u}=countEndpoints(a)
;const l=c+u>0||workloadsBehind(o,t).length>0||ve.every(e=>t.peek(e,n));return l?judgeBackend(e,t):undefined}function backendProblemOf(e,t,n=false){
const s=new Map(e.map(e=>[`${(0,r.XF)(e)} ${e.port}`,e]));prefetchBackends(e,t);const[i]=[...s.values()].flatMap(e=>{const s=(n?peekBackend:judgeBackend)(e,t)
;return s?.state==="pending"?(0,o.TN)(`backend Service ${e.name} ${s.reason}`):[]});return i}function diagnoseNoPods(e,t){const n=(0,r.N6)(e)
;const s=`its selector ${selectorOf(e).join(",")} matches no pod in namespace ${n}`;const o=workloadsBehind(e,t);const i=o.find(e=>!isScaledToZero(e))??o[0]
;if(!i){const t=(0,u.Lr)(n,"get","pods","--show-labels");return[(0,u.gk)(e,s,{advice:"Compare it with the pods' labels",command:t})]}
const a=isScaledToZero(i)?"is scaled to zero":"has none yet";return[...(0,u.sc)(i,t.diagnose(i)),(0,u.gk)(e,`${s}: ${(0,r.I)(i).kind} ${(0,r.Vb)(i)} ${a}`,(0,
u.ZX)(i))]}function diagnoseEndpoints(e,t){const n=selectorOf(e).length>0&&t.peek(b.$t,(0,r.N6)(e),slicesOf(e))
;const s=n&&countEndpoints(n).ready===0&&podsBehind(e,t);if(!s)return[];return s.length>0?(0,ke.l)(s,t):diagnoseNoPods(e,t)}function diagnoseAbsent(e,t){
const n=(0,o.TN)(`${e.kind} ${e.name} does not exist in namespace ${e.namespace}`);const[s]=(0,ye.Bl)(e,t);return[(0,
u.Vv)(e,s?`${n}; ${s.text}`:n,s??"Deploy it, or correct the reference to it.")]}function diagnoseBackend(e,t){const n=t.peek(b.YV,e.namespace,{name:e.name})
;if(!n)return[];return n[0]?(0,u.sc)(n[0],diagnoseEndpoints(n[0],t)):diagnoseAbsent(e,t)}const Oe=/\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/
;function calleeOf(e,t,n={},s=false){const{name:o,namespace:i="",port:a=443}=n.service??{};const c=o?{...(0,r.zI)(b.YV,i,o),port:a}:undefined
;const u=n.caBundle??"";const d=Object.keys((0,l.$5)(t,"metadata","annotations")).some(e=>Oe.test(e))
;const f=(c!==undefined||d||u!=="")&&!n.insecureSkipTLSVerify;const p=f?Buffer.from(u,"base64").toString():"";const h=f&&!p.includes("BEGIN CERTIFICATE")
;return{label:e,service:c,lacksCaBundle:h,caBundle:p,isOptional:s}}function hasExpiredCa({caBundle:e},t){
const n=e.split(/(?=-----BEGIN )/).filter(e=>e.startsWith("-----BEGIN CERTIFICATE"));try{
return n.length>0&&n.every(e=>t.hasPassed(Date.parse(new(process.getBuiltinModule("node:crypto").X509Certificate)(e).validTo)))}catch{return false}}
function serviceProblem({namespace:e,name:t,port:n},s){const r=s.get(b.YV,e,t);if(!r)return"does not exist";if(isExternalName(r))return undefined
;const o=r.spec?.ports?.filter(e=>e.port===n);if(!o?.length)return`has no port ${n}`;const i=endpointsOf(r,o,s)
;return i.ready>0?undefined:`has ${i.lack??"no ready endpoint"}`}function trustProblem(e,t){
if(e.lacksCaBundle)return`${e.label} has no CA bundle yet: caBundle is still to be injected`
;return hasExpiredCa(e,t)?`${e.label} has a CA bundle that has expired`:undefined}function calleeProblem(e,t){const{label:n,service:s}=e
;const r=s&&serviceProblem(s,t);if(r)return`${n} calls Service ${s.namespace}/${s.name}, which ${r}`;return trustProblem(e,t)}
function unreachable(e,{view:t,shallow:n,isAwaited:s}){if(n)return undefined
;const[r]=e.filter(({isOptional:e,service:t})=>!e||t&&s(t)).flatMap(e=>calleeProblem(e,t)??[]);return r?(0,i.Ub)(r):undefined}function diagnoseCallees(e,t,n){
const s=t.toSorted((e,t)=>Number(e.isOptional)-Number(t.isOptional));const r=s.flatMap(({service:e})=>e?diagnoseBackend(e,n):[])
;const[o]=s.flatMap(e=>trustProblem(e,n)??[]);if(!o)return r
;const i="Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job.";return[...r,(0,u.gk)(e,o,i)]}
function defineCaller(e,t,n){return(0,y.WI)(e,{...y.gX,judge:(e,s)=>n(e,()=>unreachable(t(e),s)),diagnose:(e,n)=>diagnoseCallees(e,t(e),n),
backends:(e,n)=>podSelectorsOf(t(e).flatMap(({service:e})=>e??[]),n)})}
const Ae=[...["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"].map(e=>defineCaller((0,
b.Ph)(e,"admissionregistration.k8s.io"),e=>(e.webhooks??[]).map(({name:t="",clientConfig:n,failurePolicy:s})=>calleeOf(`webhook ${t}`,e,n,s==="Ignore")),({webhooks:e},t)=>t()??(0,
i.Gc)(`${(0,o.hS)(e?.length??0,"webhook")} in place`))),defineCaller((0,b.Ph)("CustomResourceDefinition","apiextensions.k8s.io"),e=>{
const{strategy:t,webhook:n}=e.spec?.conversion??{};return t==="Webhook"?[calleeOf("the conversion webhook",e,n?.clientConfig)]:[]},(e,t)=>{const n=(0,
d.rI)(e,"NamesAccepted");if(n?.status==="False")return(0,i.gz)((0,d.pu)(n));return t()??(0,d.Xl)(e,"Established")}),defineCaller((0,
b.Ph)("APIService","apiregistration.k8s.io"),e=>e.spec?.service?[calleeOf("the API",e,e.spec)]:[],(e,t)=>{const n=(0,d.Xl)(e,"Available")
;return n.state==="ready"?t()??n:n})];var xe=n(2747);var Ce=n(4815);const appliesLocally=e=>!(0,l.at)(e,"spec","kubeConfig");const isSuspended=e=>(0,
l.at)(e,"spec","suspend")===true;function currentCondition(e,t){const n=(0,d.rI)(e,t);const s=n?.observedGeneration??(0,
l.tk)(e,"status","observedGeneration")??0;return s>=((0,r.gS)(e)??0)?n:undefined}const holds=(e,t)=>currentCondition(e,t)?.status==="True"
;function isRequested(e){const t=(0,r.lW)(e,"reconcile.fluxcd.io/requestedAt");return t!==""&&t!==(0,l.$6)(e,"status","lastHandledReconcileAt")&&!isSuspended(e)
}const je="the reconciliation that was requested has not finished";function asLastReconciled(e){const t=(0,d.rI)(e,"Ready")?.observedGeneration??(0,r.gS)(e)
;return{...e,metadata:{...(0,l.$5)(e,"metadata"),generation:t}}}function withSuspension(e,{member:t,revision:n}){const{object:s,lag:o,pins:i}=e
;if(!isSuspended(s)){const t=currentCondition(s,"Ready")?.status!=="Unknown";return!o&&t&&isRequested(s)?{...e,lag:je}:e}if(!t||n)return e
;const a=asLastReconciled(s);const c=((0,r.gS)(s)??0)>((0,r.gS)(a)??0)+1;const u=o??(c?"its spec has changed since":undefined);const l=u?{
warnings:[`it is suspended, so it was judged as Flux left it: ${u}`]}:{};return{object:a,pins:i,notes:l}}
function status_judgeStatus({object:e,lag:t,failsAfterMs:n},{revision:s,explain:r}){const a=isSuspended(e)?"; it is suspended":"";const c=s&&` at ${s}`
;const waiting=e=>(0,i.Ub)(e+a);const u=currentCondition(e,"Ready");const l=u?.status==="False"?r(u):"";if(t)return offRevision({...waiting((0,o.HM)(t,l)),
failsAfterMs:n});const f=currentCondition(e,"Stalled");if(f?.status==="True"){return(0,i.gz)((0,o.HM)(`stalled${c}`,r(f),u?.reason===f.reason?"":l))}
if(u&&u.status!=="True")return waiting((0,o.HM)(`not ready${c}`,r(u)));const p=(0,d.ec)(e);if(!u||p){const t=(0,d.rI)(e,"Ready")!==undefined
;return waiting(t&&p?p.reason:"Flux has not reconciled its current spec yet")}if(holds(e,"Reconciling"))return waiting(`reconciling${c}`)
;const h=appliesLocally(e)?"":"; it deploys to another cluster, so its members were not checked";return(0,i.Gc)(`Ready${c}${a}${h}`)}const fluxVerdict=(e,t)=>({
...status_judgeStatus(e,t),...!e.lag&&e.notes});const _e="source.toolkit.fluxcd.io";const Me="org.opencontainers.image";const Te=/^v?\d+\.\d+\.\d+([-+_]\S*)?$/
;const sourceOf=(e,t,n,s)=>({kind:e,key:`${e} ${t}/${n}`,object:s});function sourceAt(e,t,{view:n}){const[s,r]=[(0,l.$6)(e,"kind"),(0,l.$6)(e,"name")]
;const o=(0,l.$6)(e,"namespace")||t;const i=s&&r?n.peek({group:_e,kind:s},o,{name:r}):undefined;return sourceOf(s,o,r,i?.[0])}const artifactRevision=e=>(0,
l.$6)(e,"status","artifact","revision");const fetchTimeOf=e=>(0,l.$6)(e,"status","artifact","lastUpdateTime");function originIn(e,t){
const n=artifactRevision(e)===t;return n?(0,l.$6)(e,"status","artifact","metadata",`${Me}.revision`):""}
const referenceIn=e=>/^(.+)(@sha\d+:|\/)[0-9a-f]+$/i.exec(e)?.[1]??"";function source_referenceOf(e){const field=t=>(0,l.$6)(e,"spec","ref",t)
;if(field("commit"))return"";return field("name")||(field("semver")?"":field("tag")||field("branch")||"master")}function isPinned(e,t){const field=t=>(0,
l.$6)(e,"spec","ref",t);const[n,s]=[field("semver")?"":field("tag"),hashIn(t).slice(0,7)];return field("digest")!==""||Te.test(n)||s!==""&&n.includes(s)}
function source_failureOf({kind:e,object:t}){const n=(0,d.rI)(t,"Ready");if(n?.status!=="False")return"";return(0,
o.HM)(`its ${e} is failing`,shortRevision(withoutValues(n.message)))}const withOrigin=(e,t)=>t?[e,`${referenceIn(e)} ${t}`]:[e];function checkoutsFrom(e,t,n){
const{kind:s,key:r,object:o}=e;const{revision:i,origin:a="",recorded:c=[]}=t;const u=isSuspended(o)?`its ${s} is suspended`:source_failureOf(e);const d={
track:r,url:"",reference:"",revision:i,past:[],trouble:u};if(s==="GitRepository"){const e=(0,l.$6)(o,"spec","url")
;const t=o?source_referenceOf(o):referenceIn(i);const s={...d,track:e&&t?trackOf(e,t,n.push):r,url:e,reference:i&&t,past:t?pastOf(i,c,n):[],isAfter(e){
const t=o&&(i!==artifactRevision(o)||isBefore(e,fetchTimeOf(o)));return t===undefined?undefined:!t}};return[s]}if(!a)return[d];const f=isPinned(o,a);const p={
...d,track:`${r} origin`,url:n.member?"":(0,l.$6)(o,"status","artifact","metadata",`${Me}.source`),reference:f?"":referenceIn(a),revision:a,
past:f?[]:pastOf(withOrigin(i,a)[1]??"",c,n),isAfter:e=>isBefore(e,fetchTimeOf(o))?false:undefined};return[d,p]}const isStatic=e=>(0,
r.I)(e).kind==="ExternalArtifact"||(0,l.$6)(e,"spec","type")==="oci";function outdatedSource(e,t=false){const{kind:n,object:s}=e
;if(!s||isStatic(s)||isSuspended(s))return undefined;if((0,d.ec)(s))return source_failureOf(e)||`its ${n} has not fetched its current spec yet`
;if(t)return undefined;if((0,d.rI)(s,"Ready")?.status==="Unknown"||isRequested(s))return`its ${n} is reconciling`;return source_failureOf(e)||undefined}
function behindSource(e,t,n){const s=artifactRevision(e.object);const r=!n&&t&&s&&s!==t;return r?`its source has ${shortRevision(s)}`:outdatedSource(e,n)}
const Re=(0,G.WR)({all:["Ready"],none:["Reconciling"],fatal:["Stalled"]});function judgeFluxObject(e,{member:t}){const n=t&&isSuspended(e)&&(0,d.UQ)(e,"Ready")
;return n?(0,i.Gc)("Ready is True; it is suspended"):Re(e)}function judgeSource(e,t){return isRequested(e)&&!isStatic(e)?offRevision((0,
i.Ub)(je)):judgeFluxObject(e,t)}const takenBy=e=>({revision:artifactRevision(e),origin:originIn(e,artifactRevision(e))});function judgeRepository(e,t){
const n=judgeSource(e,t);const s=takenBy(e);if(!t.revision&&(t.member||!s.revision))return n;const a=sourceOf((0,r.I)(e).kind,(0,r.N6)(e),(0,r.Vb)(e),e)
;const c=checkoutsFrom(a,s,t).map(e=>({...e,trouble:""}));const{lag:u,notes:l}=follow(c,t,{position:shortRevision(s.revision)});if(u)return offRevision((0,
i.Ub)((0,o.HM)(u,n.state==="ready"?"":n.reason)));return l.isTied===false?n:{...n,...l}}
const Ie="`Ready` is true, and it is not reconciling. `Stalled` fails. If you name it, it must not be suspended."
;const Ee="fluxcd/source-controller/internal/controller";const Pe=[...(0,y.Cv)("Flux",[_e],{"GitRepository OCIRepository":{
meaning:"As other Flux sources. If you name it, it must also have the pushed commit, or that of `--revision`.",source:`${Ee}/gitrepository_controller.go`,
hasRevisions:true,judge:judgeRepository,revisions:e=>withOrigin(takenBy(e).revision,takenBy(e).origin)},HelmRepository:{
meaning:"As other Flux sources. One of type `oci` gets no status, and only has to exist.",source:`${Ee}/helmrepository_controller.go`,judge:(e,t)=>(0,
l.at)(e,"spec","type")==="oci"?i.f7:judgeSource(e,t)},"*":{meaning:`${Ie} A reconciliation that was requested has finished.`,
source:"fluxcd/source-controller/internal/reconcile/reconcile.go",judge:judgeSource}}),...(0,y.Cv)("Flux",["image.toolkit.fluxcd.io"],{"*":{meaning:Ie,
source:"fluxcd/image-reflector-controller/internal/controller",judge:judgeFluxObject}})];const Ne={group:"kustomize.toolkit.fluxcd.io",kind:"Kustomization"}
;const Le=Object.entries({reconcile:"disabled",ssa:"ignore"});const Fe=12e4;const Be=15e3;const appliedRevision=e=>(0,l.$6)(e,"status","lastAppliedRevision")
;const attemptedRevision=e=>(0,l.$6)(e,"status","lastAttemptedRevision")||appliedRevision(e);const kustomization_sourceOf=(e,t)=>sourceAt((0,
l.at)(e,"spec","sourceRef"),(0,r.N6)(e),t);function originOf(e,t){const n=attemptedRevision(e);const s=n===appliedRevision(e)&&(0,l.at)(e,"status");return(0,
l.$6)(s,"lastAppliedOriginRevision")||originIn(t,n)}function revisionsOf(e){const t=(0,l.gT)(e,"status","history").toSorted((e,t)=>Date.parse((0,
l.$6)(e,"firstReconciled"))-Date.parse((0,l.$6)(t,"firstReconciled"))).flatMap(e=>withOrigin((0,l.$6)(e,"metadata","revision"),(0,
l.$6)(e,"metadata","originRevision")));return[...t,...withOrigin(attemptedRevision(e),originOf(e))]}function kustomization_checkoutsOf(e,t){
const n=kustomization_sourceOf(e,t);const[s,r]=[attemptedRevision(e),originOf(e,n.object)];return checkoutsFrom(n,{revision:s,origin:r,recorded:revisionsOf(e)
},t)}function hasApplied(e){const t=attemptedRevision(e);const n=currentCondition(e,"Ready");if(!n)return false;if(t===appliedRevision(e)&&!(0,
d.ec)(e))return true;const s=currentCondition(e,"Healthy");return n.reason==="HealthCheckFailed"||s?.status==="Unknown"&&s.message.includes(t)}
function applierOf(e,t){const label=t=>(0,r.Wy)(e,`${Ne.group}/${t}`);const n=label("name");const s=n?t.view.peek(Ne,label("namespace"),{name:n})?.[0]:undefined
;if(!s||isSuspended(s))return{checkouts:[]};const o=`its Kustomization ${(0,r.Vb)(s)}`;const i=kustomization_checkoutsOf(s,{...t,seen:undefined}).map(e=>({...e,
owner:o}));const a=artifactRevision(kustomization_sourceOf(s,t).object);const c=hasApplied(s)&&[attemptedRevision(s),""].includes(a);return{checkouts:i,
lag:c?undefined:`${o} is yet to apply its latest revision`}}function kustomization_standingOf(e,t){const{revision:n,push:s,member:r}=t
;const[o,i]=[attemptedRevision(e),kustomization_checkoutsOf(e,t)];const a=shortRevision(o);const c=follow(i,t,{position:a})
;const u=s&&!r&&!c.notes.isTied?applierOf(e,t):undefined;const{lag:l,pins:d,notes:f}=u?follow([...i,...u.checkouts],t,{position:a}):c
;const p=!n&&!isSuspended(e)&&o;const h=p?behindSource(kustomization_sourceOf(e,t),o,c.confirmed.length>0):undefined
;const m=l??(f.isTied?u?.lag:undefined)??(h&&`at ${a}, but ${h}`);return withSuspension({object:e,lag:m,pins:d,notes:f},t)}function judgeKustomization(e,t){
const n=shortRevision(attemptedRevision(e));const s=kustomization_standingOf(e,t);const r=fluxVerdict(s,{revision:n,explain:({reason:e,message:t})=>(0,
o.HM)(e,shortRevision(withoutValues(t)))});return r.state==="ready"&&!hasApplied(s.object)?(0,i.Ub)(`applying ${n}`):r}function inventoryMember(e){
const[t="",...n]=e.split("_");const[s="",r=""]=n.splice(-2);return appliedMember({group:s,kind:r},t,n.join("_").replaceAll("__",":"))}
function kustomization_leftOutBy(e){for(const[t,n]of Le){const s=`${Ne.group}/${t}`;const o=[(0,r.lW)(e,s),(0,r.Wy)(e,s)].find(e=>e.toLowerCase()===n)
;if(o)return`left out, as Flux does for ${s}: ${o}`}return undefined}function hasJustAppliedAll(e,{seen:t}){const n=(0,
l.gT)(e,"status","conditions").find(e=>(0,l.$6)(e,"type")==="Ready");const s=momentOf((0,l.$6)(n,"lastTransitionTime"));const r=(0,
l.at)(e,"spec","wait")===true&&holds(e,"Healthy");const o=t?.get(attemptedRevision(e))??Infinity;const i=r?Fe:Be;return s!==undefined&&holds(e,"Ready")&&o<s+i}
function applyStartOf(e,t){const[n,s]=[attemptedRevision(e),kustomization_sourceOf(e,t).object];if(artifactRevision(s)===n)return momentOf(fetchTimeOf(s))
;const r=(0,l.gT)(e,"status","history");const o=r.find(e=>(0,l.$6)(e,"metadata","revision")!==n);return momentOf((0,l.$6)(o,"lastReconciled"))}
function membersOfKustomization(e,t){const{object:n,lag:s,pins:r}=kustomization_standingOf(e,t);if(s||!hasApplied(n)||!appliesLocally(n))return[]
;const o=applyStartOf(n,t);const i=hasJustAppliedAll(n,t)?"skipped by Flux, which has just applied all else":undefined;return(0,
l.gT)(n,"status","inventory","entries").flatMap(e=>inventoryMember((0,l.$6)(e,"id"))).map(e=>{const t=[b.cJ.kind,b.Sm.kind].includes(e.kind.kind)?undefined:i
;return{...e,pins:r,appliedAt:o,leftOutBy:kustomization_leftOutBy,mayBeAbsent:t}})}const Ue=(0,y.WI)(Ne,{..._,
source:"fluxcd/kustomize-controller/internal/controller/kustomization_controller.go",judge:judgeKustomization,members:membersOfKustomization,
revisions:revisionsOf});const De=53;const ze=3e4;const We=/^[1-9]\d{0,5}$/
;const qe=new Set(["AccessDenied","ArtifactFailed","DependencyNotReady","MissingRollbackTarget","Progressing","RetriesExceeded","SourceNotReady"])
;const versionOf=e=>(0,l.tk)(e,"version")??0;function latestSnapshot(e){return(0,l.gT)(e,"status","history").toSorted((e,t)=>versionOf(t)-versionOf(e))[0]}
const chartVersion=e=>(0,l.$6)(e,"status","lastAttemptedRevision")||(0,l.$6)(latestSnapshot(e),"chartVersion");function shownRevision(e){
const[t,n]=[chartVersion(e),versionOf(latestSnapshot(e))];return[t&&`chart ${t}`,n&&`revision ${n}`].filter(Boolean).join(", ")}function chartSourceOf(e,t){
const[n,s]=(0,l.$6)(e,"status","helmChart").split("/");const o=(0,l.at)(e,"spec","chartRef")??{kind:"HelmChart",namespace:n,name:s};return sourceAt(o,(0,
r.N6)(e),t)}const chartDigest=e=>(0,l.$6)(e,"status","lastAttemptedRevisionDigest")||(0,l.$6)(latestSnapshot(e),"ociDigest")
;function helm_release_isAtRevision(e,t){if(We.test(t))return versionOf(latestSnapshot(e))>=Number(t);const n=chartVersion(e);const[s="",r=""]=n.split("+")
;const[o=""]=r.split(".");const i=o.length>=12&&(isRevision(t,o)||isRevision(o,t));return i||[n,s,chartDigest(e)].some(e=>isRevision(e,t))}
function behindChart(e,t){const n=artifactRevision(t.object);const[s,r]=[chartDigest(e),chartVersion(e)]
;const o=n.includes(":")?s!==""&&hashIn(n)!==hashIn(s):r!==""&&Te.test(n)&&!isSameVersion(n,r)
;return outdatedSource(t)??(o?`its source has chart ${shortRevision(n)}`:undefined)}function upstreamOf({kind:e,object:t},n){
if(e!=="HelmChart"||!t)return undefined;const s=(0,l.at)(t,"spec","sourceRef");const o=(0,l.$6)(s,"kind")==="HelmRepository"&&Te.test((0,
l.$6)(t,"spec","version"));return o?undefined:sourceAt(s,(0,r.N6)(t),n)}function unbuiltWarnings(e,t){
const n=Date.parse(fetchTimeOf(e))>=Date.parse(fetchTimeOf(t));if(n||(0,l.$6)(e,"spec","reconcileStrategy")==="Revision")return[]
;return[`its chart is built only for a new version in Chart.yaml, so ${artifactRevision(e)} may lack this commit's changes. `+"Give that version as --revision, or set reconcileStrategy: Revision"]
}function helm_release_standingOf(e,t){const{revision:n,push:s}=t;const r=shownRevision(e);const o=n!==undefined&&helm_release_isAtRevision(e,n)
;const i=chartSourceOf(e,t);const a=upstreamOf(i,t);const c=(0,l.$6)(i.object,"status","observedSourceArtifactRevision")
;const u=a&&a.kind!=="HelmRepository"?checkoutsFrom(a,{revision:c},t):[];const d=(n?isCommit(n):s)?applierOf(e,t):{checkouts:[]}
;const f=follow([...u,...d.checkouts],t,{position:r,isAtRevision:o});const confirms=e=>e.some(e=>f.confirmed.includes(e))
;const p=o||isSuspended(e)&&!n?undefined:behindChart(e,i)??(a&&behindSource(a,c,confirms(u)));const h=f.lag??(!n||confirms(d.checkouts)?d.lag:undefined)
;const m=h??(p&&`at ${r||"no revision"}, but ${p}`);const g=p&&!h&&confirms(u)&&i.object&&holds(i.object,"Stalled")
;const y=n&&!o&&confirms(u)?unbuiltWarnings(i.object,a?.object):[];const w=[...f.notes.warnings??[],...y];const b={...f.notes,...w.length>0&&{warnings:w}}
;return withSuspension({object:e,lag:m,failsAfterMs:g?ze:undefined,pins:[],notes:b},t)}function helmMessageOf({reason:e,message:t}){
return qe.has(e)?withoutValues(t):(0,xe.l)(t)??""}function explain(e,t){const{reason:n}=t;const s=(0,d.rI)(e,"Released")
;const r=!qe.has(n)&&s?.status==="False"&&s.reason!==n;return r?(0,o.HM)(`${n} after ${s.reason}`,helmMessageOf(s)):(0,o.HM)(n,helmMessageOf(t))}
function judgeHelmRelease(e,t){const n=fluxVerdict(helm_release_standingOf(e,t),{revision:shownRevision(e),explain:t=>explain(e,t)});const{revision:s=""}=t
;const r=versionOf(latestSnapshot(e));const o=We.test(s)&&r>Number(s);return o?offRevision((0,i.gz)(`revision ${s} was superseded by revision ${r}`)):n}
function releaseNameOf(e){const t=(0,l.$6)(latestSnapshot(e),"name")||(0,l.$6)(e,"spec","releaseName")||[(0,l.$6)(e,"spec","targetNamespace"),(0,
r.Vb)(e)].filter(Boolean).join("-");if(t.length<=De)return t;const{createHash:n}=process.getBuiltinModule("node:crypto")
;return`${t.slice(0,40)}-${n("sha256").update(t).digest("hex").slice(0,12)}`}function releaseOf(e){const t=(0,l.$6)(e,"status","storageNamespace")||(0,
l.$6)(e,"spec","storageNamespace")||(0,r.N6)(e);return{type:"release",name:releaseNameOf(e),namespace:t}}function membersOfHelmRelease(e,t){
const{object:n,lag:s}=helm_release_standingOf(e,t);const r=holds(n,"Ready")||holds(n,"Stalled")&&(0,l.$6)(latestSnapshot(n),"status")==="failed"
;return r&&appliesLocally(n)&&!s?[releaseOf(n)]:[]}const Ve=(0,y.WI)({group:"helm.toolkit.fluxcd.io",kind:"HelmRelease"},{..._,
source:"fluxcd/helm-controller/internal/controller/helmrelease_controller.go",judge:judgeHelmRelease,members:membersOfHelmRelease,
diagnose:(e,t)=>appliesLocally(e)?(0,Ce.M5)(releaseOf(e),t)??[]:[],stuck:(e,t)=>appliesLocally(e)?(0,Ce.Xv)(releaseOf(e),t):undefined,messageOf:helmMessageOf})
;var Ge=n(2813);var He=n(473);const Ke={group:"networking.gke.io",kind:"ManagedCertificate"};const Ye="networking.gke.io/managed-certificates"
;const Je=new Map([["FailedNotVisible","point the domain's DNS records at the load balancer's address, and name the certificate in the Ingress; Google keeps trying"],["FailedCaaChecking","Google could not read the domain's CAA record; check its name servers"],["FailedCaaForbidden","let the domain's CAA records allow pki.goog and letsencrypt.org"],["FailedRateLimited","the certificate authority's rate limit was reached; wait, or ask Google Cloud support"]])
;const Ze=["ProvisioningFailedPermanently","RenewalFailed"]
;const remedyFor=e=>e==="RenewalFailed"?"fix the cause, then add a new certificate to the Ingress, and keep this one until that is Active":"fix the cause, then delete the certificate and create it again"
;const canonical=e=>e.toLowerCase().replace(/\.$/,"");function reportedStatuses(e){const t=(0,l.gT)(e,"status","domainStatus")
;return new Map(t.map(e=>[canonical((0,l.$6)(e,"domain")),(0,l.$6)(e,"status")]))}function managedDomains(e,t){const n=reportedStatuses(e);const s=(0,
l.i1)(e,"spec","domains");const r=Ze.includes((0,l.$6)(e,"status","certificateStatus"));const o=(0,d.p1)(e,"expireTime",t)
;return(s.length>0?s:[...n.keys()]).map(e=>{const t=n.get(canonical(e));if(!t)return{domain:e,status:"Provisioning",state:"pending",
detail:"the status does not list this domain yet"};return{domain:e,status:t,state:t==="Active"&&!o?"ready":r?"failed":"pending",detail:Je.get(t)??o}})}
function judgeManagedCertificate(e,{view:t}){const n=(0,o.TN)((0,l.$6)(e,"status","certificateStatus"));if(!n)return(0,G.gP)(e,"certificateStatus")
;const s=managedDomains(e,t);const r=s.filter(e=>e.status!=="Active");const a=r.find(e=>e.status.startsWith("Failed"))??r[0]
;const c=r.length>1?` (${r.length} of ${s.length} domains are not Active)`:"";const u=a?(0,o.TN)(`${a.domain} is ${a.status}${c}`):"";if(Ze.includes(n)){
if(hasOtherDomains(e,s))return(0,i.Ub)(`${n}, but for other domains than the spec now has`);return(0,i.gz)(`${(0,o.HM)(n,u)}; ${remedyFor(n)}`)}
if(n==="Active"&&!a){const n=(0,d.p1)(e,"expireTime",t);return n?(0,i.Ub)(`Active, but ${n}`):(0,i.Gc)("Active")}return(0,i.Ub)((0,
o.HM)(n==="Active"?`Active, but ${u}`:(0,o.HM)(n,u),a?.detail??""))}function hasOtherDomains(e,t){const n=reportedStatuses(e);if(n.size===0||((0,
r.gS)(e)??1)<=1)return false;return n.size!==t.length||t.some(({domain:e})=>!n.has(canonical(e)))}function managedCertificatesOf(e){const t=new Set((0,
r.lW)(e,Ye).split(",").map(e=>e.trim()));return[...t].filter(Boolean).map(t=>({type:"object",kind:Ke,namespace:(0,r.N6)(e),name:t}))}
function diagnoseDomains(e,t,n){const s=managedDomains(e,n);const about=(n,r,o)=>{const i=s.filter(e=>e.status===n).map(({domain:e})=>e)
;if(i.length===0)return[];return[(0,u.gk)(e,`${(0,Ge.XL)(i)}: ${r}`,o??(0,Ge.UV)(i,t))]};const hinted=(e,t)=>about(e,t,asSentence(Je.get(e)??""))
;return[...about("FailedNotVisible","Google cannot see the load balancer there (FailedNotVisible)"),...hinted("FailedCaaChecking","the CAA check failed (FailedCaaChecking)"),...hinted("FailedCaaForbidden","the CAA check failed (FailedCaaForbidden)"),...hinted("FailedRateLimited","rate-limited by the authority"),...about("Provisioning","not validated yet, which takes up to 60 minutes once DNS is right")]
}const asSentence=e=>`${e.charAt(0).toUpperCase()}${e.slice(1)}.`;function diagnoseManagedCertificate(e,t){const[n,s]=[(0,r.N6)(e),(0,r.Vb)(e)]
;const o=t.peek(b.kf,n)?.filter(e=>managedCertificatesOf(e).some(e=>e.name===s));const i=o?.find(Ge.Uk)??o?.[0];const a=[...diagnoseDomains(e,i,t),...(0,
c.IZ)(e,t)];const d=(0,l.$6)(e,"status","certificateStatus");if(Ze.includes(d)){const t=asSentence(remedyFor(d));a.unshift((0,
u.gk)(e,`Google has given up on this certificate (${d})`,t))}if(o?.length===0){const t=`Add the annotation "${Ye}: ${s}" to the Ingress.`;a.unshift((0,
u.gk)(e,`no Ingress in namespace ${n} refers to it`,t))}else if(i&&!(0,Ge.Uk)(i)){a.unshift((0,u.gk)(i,`Ingress ${(0,
r.Vb)(i)}, which uses it, has no address yet`,(0,u.ZX)(i)))}return a}const Xe=(0,y.WI)(Ke,{...y.gX,project:"GKE",
source:"GoogleCloudPlatform/gke-managed-certs/pkg/controller/certificates",
meaning:"The certificate and every domain in the spec are `Active`, and it has not expired. `ProvisioningFailedPermanently` and `RenewalFailed` fail.",
judge:judgeManagedCertificate,diagnose:diagnoseManagedCertificate,supplies:()=>[y.cW],sites:He.TP,certificate:(e,t)=>({domains:managedDomains(e,t),expires:(0,
l.$6)(e,"status","expireTime")||undefined}),timeoutMs:y.VI});var Qe=n(533);var et=n(5727);const tt={HTTPS:"https",HTTP:"http",TLS:"tcp",TCP:"tcp"}
;function listenersOf(e,t=e){return(0,l.gT)(e,"spec","listeners").flatMap(n=>{const s=tt[(0,l.$6)(n,"protocol")];const[r,o=0]=[(0,et.rQ)((0,
l.$6)(n,"hostname")),(0,l.tk)(n,"port")];return typeof s==="string"?{spec:n,holder:e,gateway:t,hostname:r,scheme:s,port:o}:[]})}
const takes=(e,t)=>!e||e===t||e.startsWith("*.")&&t.endsWith(e.slice(1));const gatewayAddressesOf=e=>(0,He.sO)((0,
l.gT)(e,"status","addresses").filter(e=>["","IPAddress","Hostname"].includes((0,l.$6)(e,"type"))).map(e=>({hostname:(0,l.$6)(e,"value")})))
;function certificatesOf({spec:e,holder:t},{view:n}){return(0,l.gT)(e,"tls","certificateRefs").map(e=>{const s=(0,l.$6)(e,"namespace")||(0,r.N6)(t);return(0,
le.n4)((0,r.zI)(b.bB,s,(0,l.$6)(e,"name")),n)})}function siteOn(e,t,n,s){const rank=({scheme:e,hostname:n})=>(e==="https"?1e3:0)+(n===t?999:n.length)
;const r=e.filter(({scheme:e,hostname:n})=>e!=="tcp"&&takes(n,t));const[o]=r.toSorted((e,t)=>rank(t)-rank(e));if(!o)return[];const{scheme:i,port:a,gateway:c}=o
;const u=new Set(r.filter(e=>e.scheme===i&&e.port===a).map(e=>e.gateway));const d=s.probe&&u.size===1?certificatesOf(o,s):[undefined];const isFor=e=>(0,
l.i1)(e,"spec","dnsNames").some(e=>(0,et.hU)((0,et.rQ)(e),t));return[{...(0,He.MV)(n,c),host:t,addresses:[...new Set([...u].flatMap(gatewayAddressesOf))],
scheme:i,ports:[a],paths:[],certificates:d.every(e=>e!==undefined)?d.filter(isFor):undefined}]}function gatewaySitesOf(e,t){const{probe:n,member:s}=t
;const r=listenersOf(e);if(n?.hosts.length){return n.hosts.flatMap(n=>siteOn(r,n,e,t)).map(e=>({...e,paths:["/"]}))}const hostsOf=e=>{
const{hostname:n,scheme:s}=e;if(s==="tcp")return[];if(n&&!n.startsWith("*"))return[n];const r=certificatesOf(e,t).flatMap(e=>(0,He.g$)((0,
l.i1)(e,"spec","dnsNames")));return[...r.filter(e=>takes(n,e)),n].filter(Boolean)};const o=(0,l.gT)(e,"status","listeners").filter(e=>(0,
l.tk)(e,"attachedRoutes")===0);const isIdle=({spec:e})=>o.some(t=>(0,l.$6)(t,"name")===(0,l.$6)(e,"name"))
;const i=new Set(r.filter(e=>!isIdle(e)).flatMap(hostsOf));const a=[...new Set(r.flatMap(hostsOf))].flatMap(n=>siteOn(r,n,e,t)).map(e=>({...e,paths:s?[]:["/"],
servesAnyHost:true,isIdle:!i.has(e.host)}));if(a.length>0||r.length===0)return a;const c=n?.wantsHttp?r.find(({scheme:e})=>e==="http"):undefined
;const u=c?[c.port]:[...new Set(r.map(({port:e})=>e))];const d=c?{scheme:"http",paths:["/"]}:{scheme:"tcp",paths:[]};return[{...d,host:"",
addresses:gatewayAddressesOf(e),ports:u,servesAnyHost:true}]}const nt={all:[],ifPresent:["Accepted","ResolvedRefs","Programmed"],none:["Conflicted"]}
;function judgePart(e,{label:t,conditions:n},s){const r=(0,G.U2)(e,n,s);return{...r,reason:`${(0,o.TN)(t)}: ${r.reason}`}}function addressesIn(e,t){return(0,
l.gT)(e,t,"addresses").map(e=>{const[t,n]=[(0,l.$6)(e,"type")||"IPAddress",(0,l.$6)(e,"value")];return{ip:t==="IPAddress"?n:"",hostname:t==="Hostname"?n:""}})}
const gatewayAddress=e=>(0,Ge.Vv)(addressesIn(e,"status"));function judgeGatewayAddress(e,t){const n=addressesIn(e,"spec").map(({ip:e})=>e);return(0,
Ge.Ke)(e,addressesIn(e,"status"),n,t)}function judgeGateway(e,t){const n=(0,G.U2)(e,e,{all:["Accepted","Programmed"],ifPresent:["ResolvedRefs"]});const s=(0,
l.gT)(e,"status","listeners").map(t=>{const n={label:`listener ${(0,l.$6)(t,"name")}`,conditions:(0,l.gT)(t,"conditions")};return judgePart(e,n,nt)})
;const r=(0,i.hm)([n,...s])??n;if(r.state!=="ready"||!(0,Qe.GI)(gatewayAddress(e)))return r;const o=judgeGatewayAddress(e,t);return o.state==="ready"?{...o,
reason:n.reason}:o}function diagnoseGateway(e,t){const n=(0,Ge.kQ)(e,t);return n.length>0?n:(0,c.IZ)(e,t)}const ancestorsOf=e=>(0,
l.gT)(e,"status","ancestors").map(e=>({label:`ancestor ${(0,l.$6)(e,"ancestorRef","name")}`,conditions:(0,l.gT)(e,"conditions")}));const st=[...(0,
y.Cv)("Gateway API",[He.Yq],{Gateway:{source:"kubernetes-sigs/gateway-api/apis/v1/gateway_types.go",
meaning:"`Accepted` and `Programmed` are true, no listener reports a problem, and no sync has failed since the last good one.",...y.gX,judge:judgeGateway,
judgeAddress:(e,t)=>({verdict:judgeGatewayAddress(e,t)}),diagnose:diagnoseGateway,supplies:()=>[y.cW],address:gatewayAddress,sites:gatewaySitesOf},
GatewayClass:{source:"kubernetes-sigs/gateway-api/apis/v1/gatewayclass_types.go",meaning:"`Accepted` is true.",...y.gX,judge:(0,G.WR)({all:["Accepted"]})}}),{
...w.NF,...y.gX,conditionParts:ancestorsOf,groups:[He.Yq]}];const rt=20*6e4;function reportedHealth(e){const t=(0,
r.lW)(e,"kubernetes.io/ingress.class")||(e.spec?.ingressClassName??"gce");if(!t.startsWith("gce"))return[];return Object.entries((0,l.$5)((0,l.qF)((0,
r.lW)(e,"ingress.kubernetes.io/backends"))))}function unhealthyBackendOf(e,t){let n;const isIdle=e=>(n??=new Set(t())).has(Number(/-be-(\d+)-/.exec(e)?.[1]))
;const s=reportedHealth(e).filter(([e,t])=>t==="UNHEALTHY"&&!e.includes("-kube-system-default-http-backend-")).find(([e])=>!isIdle(e))?.[0]
;if(s===undefined)return undefined
;const r="Google's health check needs a 200 from its path, which is / unless a BackendConfig or the readiness probe names "+"another. GKE reports it only every 10 minutes; --probe asks the site itself. See its backends"
;return(0,u.gk)(e,(0,o.TN)(`GKE reports backend ${s} as UNHEALTHY`),(0,u.ZX)(e,r))}const ot="alb.ingress.kubernetes.io";const it="nginx.ingress.kubernetes.io"
;const ct=["ingress.gcp.kubernetes.io/pre-shared-cert",`${ot}/certificate-arn`,"appgw.ingress.kubernetes.io/appgw-ssl-certificate"]
;const ut=[`${ot}/inbound-cidrs`,`${ot}/security-group-prefix-lists`,`${it}/allowlist-source-range`,`${it}/whitelist-source-range`]
;const lt=[`${it}/backend-protocol`,`${ot}/backend-protocol-version`];const hasCloudCertificate=e=>ct.some(t=>(0,He.od)((0,
r.lW)(e,t)).some(e=>!e.startsWith("mcrt-")));function albListenerOf(e){const t=[...(0,r.lW)(e,`${ot}/listen-ports`).matchAll(/"(HTTPS?)"\s*:\s*(\d{1,5})/g)]
;const[,n,s]=t.find(e=>e[1]==="HTTPS")??t[0]??[];return n?{scheme:n==="HTTPS"?"https":"http",ports:[Number(s)]}:undefined}const pathsOf=e=>(0,
He.Go)(e.flatMap(({http:e})=>e?.paths??[]).map(({path:e="/",backend:t})=>({path:e,backend:t})));function ingressSitesOf(e,{view:t,probe:n}){
const{rules:s=[],tls:o=[],defaultBackend:i}=e.spec??{};const c=(0,r.N6)(e);const u=managedCertificatesOf(e);const d=u.flatMap(({kind:e,name:n})=>t.peek(e,c,{
name:n})??[]);const domainsOf=e=>(0,l.i1)(e,"spec","domains").map(et.rQ);const f=(0,a.wQ)(d,domainsOf);const p=(0,a.wQ)(o,({hosts:e})=>e?.length?e:[""])
;const issuedTo=e=>[...new Set(e.map(({secretName:e=""})=>n?(0,le.n4)((0,r.zI)(b.bB,c,e),t):undefined))];const h=new Map([...p].map(([e,t])=>[e,issuedTo(t)]))
;const m=new Map([...(0,a.wQ)(s,({host:e=""})=>[e])].map(([e,t])=>[e,pathsOf(t)]));const pathsFor=e=>m.get(e)??m.get((0,et.Gz)(e))??m.get("")
;const g=i!==undefined||m.has("");const isServed=e=>g||pathsFor(e)!==undefined;const y=lt.some(t=>/^grpc/i.test((0,r.lW)(e,t)));const w=hasCloudCertificate(e)
;const k=w||u.length>0||(0,r.lW)(e,"traefik.ingress.kubernetes.io/router.tls")==="true";const v=albListenerOf(e);const $={...(0,He.MV)(e),addresses:(0,
He.sO)(e.status?.loadBalancer?.ingress),isRestricted:ut.some(t=>(0,He.Sp)((0,He.od)((0,r.lW)(e,t)))),servesAnyHost:g};function siteOf(e){
const t=e?[...new Set(["",e,(0,et.Gz)(e)])]:[...h.keys()];const s=t.flatMap(e=>h.get(e)??[]);const r=k||s.length>0?"https":"http"
;const o=!n?.wantsHttp&&(y||!(isServed(e)||n?.hosts.includes(e)));const i=[...f.get(e)??[],...n?s:[]];return{...$,host:e,...v??{scheme:r,ports:[et.J2[r]]},
...o?{paths:[]}:pathsFor(e)??{paths:["/"]},certificates:!w&&i.every(e=>e!==undefined)?i:undefined}}const S=[...o.flatMap(({hosts:e=[]})=>(0,He.g$)(e)),...(0,
He.tR)(e)];const O=[...m.keys(),...d.flatMap(domainsOf),...S.filter(isServed)].filter(Boolean);const A=n?.hosts.length?n.hosts:O
;return A.length>0?[...new Set(A)].map(siteOf):[(0,He.to)(siteOf(""),{probe:n})]}var dt=n(3434);const ft=(0,b.Ph)("IngressClass","networking.k8s.io")
;function backendsOf(e){const t=e.spec?.rules?.flatMap(({http:e})=>e?.paths??[])??[]
;return[e.spec?.defaultBackend,...t.map(({backend:e})=>e)].map(e=>e?.service??{}).map(({name:t="",port:n})=>({...(0,r.zI)(b.YV,(0,r.N6)(e),t),
port:String(n?.name??n?.number)})).filter(({name:e,port:t})=>e&&t!=="use-annotation")}const judgeIngressAddress=(e,t)=>(0,
Ge.Ke)(e,e.status?.loadBalancer?.ingress,[],t);const diagnoseHealth=(e,t)=>unhealthyBackendOf(e,()=>idleNodePortsOf(backendsOf(e),t));function secretNamesOf(e){
const t=new Set((0,le.f)(e).flatMap(({name:e,mayBeAbsent:t})=>t?[]:e));const n=new Set(e.spec?.tls?.map(({secretName:e=""})=>e))
;return[...n].filter(e=>e&&!t.has(e))}const secretNamed=e=>({name:e,fields:`metadata.name=${e}`,metadataOnly:true});function missingSecretsOf(e,t){const n=(0,
r.N6)(e);return secretNamesOf(e).filter(e=>t.peek(b.bB,n,secretNamed(e))?.length===0).filter(e=>!(0,le.n4)((0,
r.zI)(b.bB,n,e),t)).map(e=>`its TLS Secret ${e} does not exist, so its hosts may be served with another certificate, or none`)}function judgeIngress(e,t){
const{view:n,shallow:s}=t;if(!s){prefetchBackends(backendsOf(e),n);for(const t of secretNamesOf(e))n.prefetch(b.bB,(0,r.N6)(e),secretNamed(t))}
const o=judgeIngressAddress(e,t);if(o.state!=="ready"||s)return o;const a=backendProblemOf(backendsOf(e),n);if(a)return(0,i.Ub)(`${o.reason}, but ${a}`)
;const c=(0,i.k9)(o,...missingSecretsOf(e,n));const l=diagnoseHealth(e,n);if(!l)return c;return{...c,...(0,u.x3)(o,l),probeOverrules:true,timeoutMs:rt}}
function diagnoseAddress(e,t){const n=e.spec?.ingressClassName;if(!n||t.peek(ft,"",{name:n,metadataOnly:true})?.length!==0){
const n="A cloud takes a few minutes. Beyond that, check that the cluster has an ingress controller for its class. "+`If that publishes no address, ${(0,
Ge.L1)(e)}`;return(0,Ge.Uy)(e,n,t)}const s={advice:"Install its controller, or use a class that exists",command:(0,u.Lr)("","get","ingressclass")};return[...(0,
c.IZ)(e,t),(0,u.gk)(e,`IngressClass ${n} does not exist`,s)]}const pt=(0,y.WI)(b.kf,{...y.gX,judge:judgeIngress,prefetch:dt.R,judgeAddress:(e,t)=>({
verdict:judgeIngressAddress(e,t)}),diagnose(e,t){const n=backendsOf(e).flatMap(e=>diagnoseBackend(e,t));if(!(0,Ge.Uk)(e))return[...diagnoseAddress(e,t),...n]
;const s=(0,Ge.kQ)(e,t);const r=n.length===0&&diagnoseHealth(e,t);return[...n,...r?[r]:[],...s.length>0?s:(0,c.IZ)(e,t)]},
members:e=>[...managedCertificatesOf(e),...(0,le.f)(e)],backends:(e,t)=>podSelectorsOf(backendsOf(e),t),supplies:()=>[y.cW],address:Ge.Aw,sites:ingressSitesOf})
;const ht={all:["Accepted","ResolvedRefs"],ifPresent:["Programmed","Reconciled"],none:["PartiallyInvalid"]};const mt={...ht,all:["Accepted"],
ifPresent:["ResolvedRefs"]};const gt=["ListenerSet","XListenerSet"];function resolved(e,t,n){const s=(0,l.at)(t,"group")===undefined?n.group:(0,l.$6)(t,"group")
;const o={group:s==="core"?"":s,kind:(0,l.$6)(t,"kind")||n.kind};return(0,r.zI)(o,(0,l.$6)(t,"namespace")||(0,r.N6)(e),(0,l.$6)(t,"name"))}
const titleOf=({kind:e,namespace:t,name:n})=>(0,o.TN)(`${e} ${t}/${n}`);function parentName(e,t){const n=(0,l.$6)(t,"sectionName")
;return titleOf(resolved(e,t,He.fz))+(n&&`, listener ${n}`)}function parentRefsOf(e){const t=(0,l.gT)(e,"spec","parentRefs");return t.length>0?t:(0,
l.gT)(e,"status","parents").map(e=>(0,l.at)(e,"parentRef"))}function answersOf(e){return parentRefsOf(e).flatMap(t=>{const n=parentName(e,t);const s=(0,
l.tk)(t,"port");const r=(0,l.gT)(e,"status","parents").filter(t=>parentName(e,(0,l.at)(t,"parentRef"))===n).filter(e=>!s||((0,
l.tk)(e,"parentRef","port")??s)===s).map(e=>({label:n,conditions:(0,l.gT)(e,"conditions")}));const o=r.filter(({conditions:e})=>(0,d.rI)(e,"Accepted"))
;return o.length>0?o:r[0]??{label:n,conditions:[]}})}const weightedRefsOf=e=>(0,l.gT)(e,"spec","rules").flatMap(e=>(0,l.gT)(e,"backendRefs")).filter(e=>(0,
l.tk)(e,"weight")!==0);function route_backendsOf(e){return weightedRefsOf(e).map(t=>({...resolved(e,t,b.YV),port:String((0,l.tk)(t,"port"))})).filter(e=>(0,
r._V)(e)===(0,r._V)(b.YV))}function unseenBackendProblemOf(e,t){const n=answersOf(e).map(({conditions:e})=>(0,
d.rI)(e,"BackendsAvailable")).find(e=>e?.status==="False");if(!n||(0,l.gO)(e.spec).some(e=>(0,l.at)(e,"requestMirror")))return undefined
;const s=route_backendsOf(e).filter(e=>peekBackend(e,t));return s.length>0&&s.length===weightedRefsOf(e).length?undefined:(0,d.pu)(n)}
function judgeRoute(e,{view:t,shallow:n}){const s=parentRefsOf(e).length;if(s===0)return(0,i.Ub)("it names no parent in spec.parentRefs, so nothing serves it")
;const r=answersOf(e).map(t=>t.conditions.length>0?judgePart(e,t,t.label.startsWith("Server ")?mt:ht):(0,i.Ub)(`${(0,
o.TN)(t.label)} has not answered; check that it exists and has a controller`)).find(({state:e})=>e!=="ready");if(r)return r
;const a=s>1?`accepted by all ${s} parents`:"accepted by its parent"
;const c=n?undefined:backendProblemOf(route_backendsOf(e),t,true)??unseenBackendProblemOf(e,t);return c?(0,i.Ub)(`${a}, but ${c}`):(0,i.Gc)(a)}
function gatewayRefsOf(e,t){return parentRefsOf(e).flatMap(n=>{const s=resolved(e,n,He.fz);if(!gt.includes(s.kind))return(0,r._V)(s)===(0,r._V)(He.fz)?s:[]
;const o=t(s);return o?resolved(o,(0,l.at)(o,"spec","parentRef"),He.fz):s})}function judgeRouteAddress(e,t){const find=e=>t.view.get(e,e.namespace,e.name)
;const n=gatewayRefsOf(e,find).map(e=>{const n=find(e);const s=n?(0,d.B$)(n)??judgeGatewayAddress(n,t):(0,i.Ub)("does not exist")
;const about=t=>`${titleOf(e)}: ${t}`;const r={...s,reason:about(s.reason),warnings:s.warnings?.map(about)};return{verdict:r,address:n&&gatewayAddress(n)}})
;const s=(0,i.hm)(n.map(e=>e.verdict))??(0,i.Ub)("it has no address, as no parent is a Gateway");return{verdict:s,address:n[0]?.address,getsNone:n.length===0}}
function attachedListenersOf(e,t){const n=parentRefsOf(e).map(n=>{const s=resolved(e,n,He.fz);const o=gt.includes(s.kind);if(!o&&(0,r._V)(s)!==(0,
r._V)(He.fz))return[];const i=t(s);const a=i&&o?t(resolved(i,(0,l.at)(i,"spec","parentRef"),He.fz)):i;if(!i||!a)return undefined;const[c,u]=[(0,
l.$6)(n,"sectionName"),(0,l.tk)(n,"port")];const admits=t=>s.namespace===(0,r.N6)(e)||/^(?:All|Selector)$/.test((0,l.$6)(t,"allowedRoutes","namespaces","from"))
;return listenersOf(i,a).filter(({spec:e,port:t})=>(!c||c===(0,l.$6)(e,"name"))&&t===(u??t)&&admits(e))});return n.every(e=>e!==undefined)?n.flat():undefined}
function route_pathsOf(e){const isPlain=e=>(0,l.$6)(e,"path","type")!=="RegularExpression"&&["","GET"].includes((0,l.$6)(e,"method"))&&(0,
l.gT)(e,"headers").length+(0,l.gT)(e,"queryParams").length===0;const t=(0,l.gT)(e,"spec","rules");const n=(0,He.Go)(t.flatMap(e=>{const[t,n]=[(0,
l.gT)(e,"matches"),(0,l.gT)(e,"backendRefs")];return(t.length>0?t.filter(isPlain):[{}]).map(e=>({path:(0,l.$6)(e,"path","value"),backend:n}))}));return{...n,
onlyRedirects:t.every(e=>(0,l.gT)(e,"backendRefs").length===0)}}function routeSitesOf(e,t){const{find:n,probe:s}=t;const r=(0,l.$6)(e,"kind")
;if(r!=="HTTPRoute"&&r!=="GRPCRoute")return[];const o=(0,l.i1)(e,"spec","hostnames").map(et.rQ);const i=r==="HTTPRoute"?route_pathsOf(e):{
paths:s?.wantsHttp?["/"]:[]};const a=s?.hosts.length?s.hosts:undefined;const c=attachedListenersOf(e,n);if(!c){return(a??o).map(e=>({host:e,addresses:[],
scheme:"https",ports:[et.J2.https],...i}))}const u=(o.length>0?o:[""]).flatMap(e=>c.flatMap(({hostname:t})=>takes(t,e)?e:takes(e,t)?t:[]))
;const d=u.some(Boolean)?u.filter(Boolean):u;return[...new Set(a??d)].flatMap(n=>siteOn(c,n,e,t)).map(e=>(0,He.to)({...e,...i,servesAnyHost:u.includes("")},t))}
function diagnoseRoute(e,t){const peek=e=>t.peek(e,e.namespace,{name:e.name});const n=gatewayRefsOf(e,e=>peek(e)?.[0]).flatMap(e=>{const n=peek(e)
;if(!n?.[0])return n?diagnoseAbsent(e,t):[];return(0,u.sc)(n[0],(0,Ge.kQ)(n[0],t))});const s=route_backendsOf(e).flatMap(e=>diagnoseBackend(e,t))
;return[...s,...n,...(0,c.IZ)(e,t)]}const yt=(0,y.Cv)("Gateway API",[He.Yq],{"GRPCRoute HTTPRoute TCPRoute TLSRoute UDPRoute":{
source:"kubernetes-sigs/gateway-api/apis/v1/shared_types.go",
meaning:"Each parent reports `Accepted` and `ResolvedRefs` as true and has dropped no rule, and each backend Service with weight has a ready endpoint.",...y.gX,
judge:judgeRoute,judgeAddress:judgeRouteAddress,diagnose:diagnoseRoute,conditionParts:answersOf,sites:routeSitesOf,
backends:(e,t)=>podSelectorsOf(route_backendsOf(e),t),supplies:()=>[y.cW]}})
;const wt=["load-balancer-source-ranges","aws-load-balancer-security-group-prefix-lists","azure-allowed-ip-ranges","azure-allowed-service-tags"]
;const setting=(e,t)=>(0,He.od)((0,r.lW)(e,`service.beta.kubernetes.io/${t}`))
;const protocolOf=({appProtocol:e,name:t=""})=>(e??t).toLowerCase().replace(/-.*/,"");function schemesOn(e){
const t=new Set(setting(e,"aws-load-balancer-ssl-ports"));const n=setting(e,"aws-load-balancer-ssl-cert").length>0;return e=>{const s=protocolOf(e)
;if(e.port===443||["https","websecure"].includes(s))return"https";if(e.port!==80&&!["http","http2","web"].includes(s))return"tcp"
;const r=t.size===0||t.has(String(e.port))||t.has(e.name??"");return r&&n?"https":"http"}}function serviceSitesOf(e,{probe:t}){
const{type:n,loadBalancerSourceRanges:s=[],ports:r=[]}=e.spec??{};const o=r.filter(({protocol:e="TCP"})=>e==="TCP");if(n!=="LoadBalancer"||o.length===0)return[]
;const i=Boolean(t?.hosts.length);const a=t&&i?t.hosts:(0,He.tR)(e);const c={...(0,He.MV)(e),addresses:(0,He.sO)(e.status?.loadBalancer?.ingress),
isRestricted:[s,...wt.map(t=>setting(e,t))].some(He.Sp),servesAnyHost:!i};const u=a.length>0?["https","http"]:t?.wantsHttp?["http","https"]:[]
;const l=schemesOn(e);const isUsual=({port:e})=>Number(e===443||e===80)
;const[d=(t?.wantsHttp?o[0]:undefined)]=u.flatMap(e=>o.filter(t=>l(t)===e).sort((e,t)=>isUsual(t)-isUsual(e)));const f=d?{scheme:l(d)==="https"?"https":"http",
ports:[d.port??0],paths:/^grpc|^kubernetes\.io\/h2c$/.test(protocolOf(d))&&!t?.wantsHttp?[]:["/"]}:{scheme:"tcp",ports:o.map(({port:e=0})=>e),paths:[]}
;return(a.length>0?a:[""]).map(e=>({...c,...f,host:e}))}const isLoadBalancer=({spec:e})=>e?.type==="LoadBalancer";function judgeLoadBalancer(e,t){
if(!isLoadBalancer(e))return(0,i.Ub)("has no IP or hostname, as its type is not LoadBalancer");if(!(0,Ge.Uk)(e))return(0,
i.Ub)("the load balancer has no address yet");return(0,Ge.Ke)(e,e.status?.loadBalancer?.ingress,[e.spec?.loadBalancerIP??""],t)}const mismatch=e=>(0,
i.Ub)(`its selector matches no pod, although ${(0,r.I)(e).kind} ${(0,r.Vb)(e)} is meant to run some`);function judgeUnusedMember(e,t,n){const s=namesakeOf(e,n)
;if(t)return(0,i.k9)((0,i.Gc)(`exists, with ${t}`),s&&`it has ${t}`);if(s)return mismatch(s);return(0,i.k9)((0,
i.Gc)("exists, with no pods behind it"),`its selector ${selectorOf(e).join(",")} matches no pod`)}function judgeHeadless(e,t){
const n=t.member?namesakeOf(e,t):undefined;return n&&missesPodsOf(n,e,t.view)?mismatch(n):undefined}function judgeService(e,t){
const{view:n,shallow:s,member:r}=t;const o=isLoadBalancer(e);const a=!s&&selectorOf(e).length>0;const c=o?judgeLoadBalancer(e,t):i.f7
;if(c.state!=="ready"||!a)return c;if(e.spec?.clusterIP==="None")return judgeHeadless(e,t)??c
;const u=judgeEndpoints(e,e.spec?.ports??[],n,n=>r&&!o?judgeUnusedMember(e,n,t):undefined);return o?{...c,...u,reason:`${c.reason}, ${u.reason}`}:u}
function diagnoseLoadBalancer(e,t){if(!isLoadBalancer(e))return[];if((0,Ge.Uk)(e))return(0,Ge.kQ)(e,t)
;const n=e.spec?.externalIPs?.length?`spec.externalIPs is not a load balancer's address. If that is all it is to have, ${(0,
Ge.L1)(e)}`:"A cloud takes a few minutes. Beyond that, check that the cluster has a load balancer controller";return(0,Ge.Uy)(e,n,t)}const bt=(0,y.WI)(b.YV,{
...y.gX,judge:judgeService,prefetch:prefetchEndpoints,judgeAddress:(e,t)=>({verdict:judgeLoadBalancer(e,t),getsNone:!isLoadBalancer(e)}),
diagnose:(e,t)=>[...diagnoseLoadBalancer(e,t),...diagnoseEndpoints(e,t)],backends:podSelectorOf,supplies:()=>[y.cW],sites:serviceSitesOf,
address:e=>isLoadBalancer(e)?(0,Ge.Aw)(e):undefined});const kt=(0,G.WR)({all:["Ready","Synced"],ifPresent:["LastAsyncOperation","AsyncOperation"]})
;const judgeClusterSummary=e=>(0,G.hB)((0,d.rI)(e,"Available")?"Available":"Ready")(e);const vt=[...operator("ACK",["*.services.k8s.aws"],{"*":{
source:"aws-controllers-k8s/runtime/apis/core/v1alpha1/conditions.go",meaning:"`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.",
judge:(0,G.WR)({all:["ACK.ResourceSynced"],ifPresent:["Ready"],none:["ACK.Recoverable"],fatal:["ACK.Terminal"]})}
}),...operator("Cluster API",["cluster.x-k8s.io"],{Cluster:{source:"kubernetes-sigs/cluster-api/core/reconcilers/cluster/cluster_controller_status.go",
meaning:"The phase is `Provisioned`, `Available` or `Ready` is true, and the conventions agree. `Failed` fails.",judge:(0,G.bn)(judgeClusterSummary,(0,G.bq)({
ready:["Provisioned"],failed:["Failed"]}))},"Machine MachineDeployment MachinePool":{source:"kubernetes-sigs/cluster-api/core/reconcilers",
meaning:"The phase is `Running` and the conventions agree.",judge:(0,G.bn)(w.fq,(0,G.bq)({ready:["Running"]}))},MachineHealthCheck:{
source:"kubernetes-sigs/cluster-api/core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go",meaning:"Every machine that it expects is healthy.",
judge:e=>(0,d.mj)(e)??(0,G.fI)(e,"currentHealthy",(0,l.tk)(e,"status","expectedMachines")??0)}}),...operator("Config Connector",["*.cnrm.cloud.google.com"],{
"*":{source:"GoogleCloudPlatform/k8s-config-connector/pkg/apis/k8s/v1alpha1/condition_types.go",
meaning:"`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",judge:e=>((0,l.at)(e,"status","healthy")===undefined?(0,G.WR)({
all:["Ready"]}):w.fq)(e)}}),...operator("Crossplane",["pkg.crossplane.io"],{"Configuration Function Provider":{
source:"crossplane/crossplane/apis/pkg/v1/conditions.go",meaning:"`Installed` and `Healthy` are true.",judge:(0,G.WR)({all:["Installed","Healthy"]})}
}),...operator("Crossplane",["*.crossplane.io","*.upbound.io"],{"ClusterProviderConfig ProviderConfig ProviderConfigUsage StoreConfig":{
source:"crossplane/crossplane-runtime/pkg/reconciler/providerconfig/reconciler.go",meaning:"It exists and reports no error.",skipsEditHold:true,judge:G.am},
"*":{source:"crossplane/crossplane-runtime/pkg/reconciler/managed/reconciler.go",
meaning:"A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.",judge:e=>((0,
l.at)(e,"spec","forProvider")?kt:w.fq)(e)}}),...operator("HCP Terraform",["app.terraform.io"],{Module:{
source:"hashicorp/hcp-terraform-operator/internal/controller/module_controller.go",
meaning:"Its run is `applied` or `planned_and_finished`. `errored`, `canceled` and `discarded` fail.",...y.gX,judge:(0,G.bq)({field:"run.status",
ready:["applied","planned_and_finished"],failed:["errored","canceled","discarded"]})},Workspace:{
source:"hashicorp/hcp-terraform-operator/internal/controller/workspace_controller.go",
meaning:"Its controller has reconciled the present generation. Its runs do not count.",...y.gX,judge:G.O6}
}),...operator("Karpenter",["karpenter.azure.com","karpenter.k8s.aws","karpenter.sh"],{"AKSNodeClass EC2NodeClass NodeClaim NodePool":{
source:"kubernetes-sigs/karpenter/pkg/apis/v1",meaning:"`Ready` is true, and a claim is not being disrupted.",judge:(0,G.WR)({all:["Ready"],
none:["DisruptionReason","InstanceTerminating"]})}})];const $t=(0,G.bn)(w.fq,(0,G.bq)({field:"lifecycleState",ready:["STABLE"]}));const St=(0,G.WR)({
all:["Ready"],none:["NotReady","ReconciliationPaused"]});function judgeConnectorTasks(e){const t=(0,l.at)(e,"status","connectorStatus");const n=[(0,
l.at)(t,"connector"),...(0,l.gT)(t,"tasks")].some(e=>(0,l.at)(e,"state")==="FAILED");return n?(0,i.Ub)("the connector or one of its tasks is FAILED"):(0,
i.Gc)("no task has failed")}function judgeElasticsearchNodes(e){const t=(0,l.gT)(e,"spec","nodeSets").map(e=>(0,l.tk)(e,"count")??0)
;const n=t.reduce((e,t)=>e+t,0);const s=(0,G.$k)(e,{field:"health",ready:n===1?["green","yellow"]:["green"]});return s.state==="ready"&&n>0?(0,
G.fI)(e,"availableNodes",n):s}function judgeElasticPods(e){const t=(0,l.tk)(e,"status","count");return t===undefined?(0,i.Gc)("it counts no pods"):(0,
G.fI)(e,"availableNodes",t)}function judgeReplication(e){const t=(0,d.rI)(e,"Synchronizing");if(!t)return(0,G.gP)(e,"Synchronizing condition")
;if(t.reason==="Error")return(0,i.Ub)((0,d.pu)(t));const n=(0,l.$5)(e,"status");if((0,l.$6)(n,"latestMoverStatus","result")==="Failed")return(0,
i.Ub)("its latest mover has failed");const s=(0,l.$6)(e,"spec","trigger","manual");if(s&&s!==n.lastManualSync)return(0,
i.Ub)("the sync of spec.trigger.manual has not finished");if(n.lastSyncTime)return(0,i.Gc)("it has synced");const r=["rsync","rsyncTLS","syncthing"].some(e=>(0,
l.$6)(n,e,"address"));return r?(0,i.Gc)("it has an address for its peer"):(0,i.Ub)("its first sync has not finished")}
const Ot=[...operator("Altinity ClickHouse",["clickhouse.altinity.com"],{ClickHouseInstallation:{
source:"Altinity/clickhouse-operator/pkg/apis/clickhouse.altinity.com/v1/type_status.go",
meaning:"The status is `Completed`, and its StatefulSets are ready. Its `errors` are a history, and do not block.",...y.gX,...v,judge:(0,G.bq)({field:"status",
ready:["Completed"]})}}),...operator("Cass Operator",["cassandra.datastax.com"],{CassandraDatacenter:{
source:"k8ssandra/cass-operator/pkg/reconciliation/constructor.go",
meaning:"`cassandraOperatorProgress` is `Ready`, the conventions agree, and its StatefulSets are ready.",...v,judge:(0,G.bn)(w.fq,(0,G.bq)({
field:"cassandraOperatorProgress",ready:["Ready"]}))}}),...operator("CloudNativePG",["postgresql.cnpg.io"],{Cluster:{
source:"cloudnative-pg/cloudnative-pg/api/v1/cluster_types.go",
meaning:"The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.",judge:(0,G.bn)((0,G.bq)({
ready:["Cluster in healthy state"]}),(0,G.WR)({all:[],ifPresent:["Ready"],none:["cnpg.io/hibernation"]}),e=>(0,G.fI)(e,"readyInstances",(0,
l.tk)(e,"spec","instances")??1))},Backup:{source:"cloudnative-pg/cloudnative-pg/api/v1/backup_types.go",meaning:"The phase is `completed`. `failed` fails.",
judge:(0,G.bq)({ready:["completed"],failed:["failed"],runsOnce:true})},Pooler:{source:"cloudnative-pg/cloudnative-pg/internal/controller/pooler_status.go",
meaning:"It has the instances that the spec asks for, it is neither paused nor inactive, and its Deployment is ready.",...v,judge:(0,G.bn)(e=>(0,
G.fI)(e,"instances",(0,l.tk)(e,"spec","instances")??1),G.am)},ScheduledBackup:{
source:"cloudnative-pg/cloudnative-pg/internal/controller/scheduledbackup_controller.go",meaning:"It exists. If you name it, it must not be suspended.",
skipsEditHold:true,judge:G.No}}),...operator("Elastic",["elasticsearch.k8s.elastic.co"],{Elasticsearch:{
source:"elastic/cloud-on-k8s/pkg/apis/elasticsearch/v1/status.go",
meaning:"The phase is `Ready`, every node is available, and the health is `green`. A single node may be `yellow`.",judge:(0,G.bn)((0,G.bq)({ready:["Ready"]
}),judgeElasticsearchNodes)}}),...operator("Elastic",["*.k8s.elastic.co"],{"Agent ApmServer Beat ElasticMapsServer EnterpriseSearch Kibana Logstash":{
source:"elastic/cloud-on-k8s/pkg/controller/common/status.go",
meaning:"The health is `green`, every pod is available, the conventions agree, and its workloads are ready.",...v,judge:(0,G.bn)((0,G.bq)({field:"health",
ready:["green"]}),w.fq,judgeElasticPods)}}),...operator("EMQX",["apps.emqx.io"],{EMQX:{source:"emqx/emqx-operator/controllers/apps/v2beta1/status_machine.go",
meaning:"`Ready` is true, and its StatefulSets are ready. The conditions of earlier steps do not block.",...v,judge:(0,G.WR)({all:["Ready"]})}
}),...operator("Flink",["flink.apache.org"],{"FlinkDeployment FlinkSessionJob":{
source:"apache/flink-kubernetes-operator/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/lifecycle",
meaning:"The conventions agree, and `lifecycleState`, where there is one, is `STABLE`. `DEPLOYED` only means submitted.",judge:e=>(0,
l.at)(e,"status","lifecycleState")?$t(e):(0,w.fq)(e)}}),...operator("OpenSearch",["opensearch.opster.io","opensearch.org"],{
"*ActionGroup *Policy *Role *RoleBinding *Template *Tenant *User":{source:"opensearch-project/opensearch-k8s-operator/opensearch-operator/pkg/reconcilers",
meaning:"The state is `CREATED`. `IGNORED` means that one of its name was there already, so the spec is not in force.",...y.gX,judge:(0,G.bq)({field:"state",
ready:["CREATED"]})}}),...operator("Spark",["sparkoperator.k8s.io"],{ScheduledSparkApplication:{
source:"kubeflow/spark-operator/internal/controller/scheduledsparkapplication/controller.go",meaning:"`scheduleState` is `Scheduled`. Its runs do not count.",
...y.gX,judge:e=>(0,G.$k)(e,{field:"scheduleState",ready:["Scheduled"]})}}),...operator("Strimzi",["kafka.strimzi.io"],{
"Kafka KafkaBridge KafkaConnect KafkaMirrorMaker2 KafkaTopic KafkaUser":{
source:"strimzi/strimzi-kafka-operator/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java",
meaning:"`Ready` is true and reconciliation is not paused. Warnings do not block.",judge:St},KafkaConnector:{
source:"strimzi/strimzi-kafka-operator/api/src/main/java/io/strimzi/api/kafka/model/connector/KafkaConnectorStatus.java",
meaning:"As a Kafka, and neither the connector nor one of its tasks has failed.",judge:(0,G.bn)(St,judgeConnectorTasks)},KafkaNodePool:{
source:"strimzi/strimzi-kafka-operator/cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaPool.java",
meaning:"Its controller has seen the present generation. Its Kafka tells whether the nodes are ready.",judge:G.O6}}),...operator("VolSync",["volsync.backube"],{
"ReplicationDestination ReplicationSource":{source:"backube/volsync/internal/controller/statemachine/machine.go",
meaning:"It has synced once, or has an address for its peer. A manual trigger has been served, and neither it nor its latest mover reports an error.",...y.gX,
judge:judgeReplication}}),...operator("Volume snapshots",["snapshot.storage.k8s.io"],{"VolumeSnapshot VolumeSnapshotContent":{
source:"kubernetes-csi/external-snapshotter/client/config/crd",meaning:"`readyToUse` is true, and there is no error.",...y.gX,judge:w.fq}
}),...operator("Velero",["velero.io"],{"Backup Restore":{source:"vmware-tanzu/velero/pkg/apis/velero/v1",
meaning:"The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.",judge:(0,G.bq)({ready:["Completed"],
failed:["Failed","PartiallyFailed","FailedValidation"],runsOnce:true})},Schedule:{source:"vmware-tanzu/velero/pkg/apis/velero/v1/schedule_types.go",
meaning:"The phase is `Enabled`.",judge:e=>(0,G.$k)(e,{ready:["Enabled"]})}})];const At=[...operator("Argo Workflows",["argoproj.io"],{Workflow:{
source:"argoproj/argo-workflows/pkg/apis/workflow/v1alpha1/workflow_phase.go",meaning:"The phase is `Succeeded`. `Failed` and `Error` fail.",...y.gX,
judge:e=>(0,G.$k)(e,{ready:["Succeeded"],failed:["Failed","Error"],runsOnce:true})},CronWorkflow:{
source:"argoproj/argo-workflows/pkg/apis/workflow/v1alpha1/cron_workflow_types.go",
meaning:"It exists and reports no error. If you name it, it must not be suspended.",skipsEditHold:true,judge:G.No}}),...operator("Flagger",["flagger.app"],{
Canary:{source:"fluxcd/flagger/pkg/apis/flagger/v1beta1/status.go",
meaning:"The phase is `Initialized` or `Succeeded`, and the target Deployment has not changed since. `Failed` fails.",...y.gX,judge:judgeCanary}
}),...operator("GitOps Promoter",["promoter.argoproj.io"],{"ChangeTransferPolicy PromotionStrategy":{source:"argoproj-labs/gitops-promoter/api/v1alpha1",
meaning:"`Ready` is true, and in every environment the proposed commit is the active one.",judge:(0,G.bn)((0,G.WR)({all:["Ready"]}),judgePromotions)}
}),...operator("Jenkins",["jenkins.io"],{Jenkins:{source:"jenkinsci/kubernetes-operator/internal/controller/jenkins_controller.go",
meaning:"`userConfigurationCompletedTime` is set. The operator clears it when it replaces the pod.",...y.gX,judge:(0,G.GC)("userConfigurationCompletedTime")}
}),...operator("Pulumi operator",["pulumi.com"],{Stack:{source:"pulumi/pulumi-kubernetes-operator/operator/internal/controller/pulumi/stack_controller.go",
meaning:"`Ready` is true and it is not reconciling. It fails if it stalls on its own spec; a missing source waits.",judge:(0,G.WR)({all:["Ready"],
none:["Stalled","Reconciling"],finalReasons:/^(?:SpecInvalid|CrossNamespaceRefForbidden)$/})}}),...operator("Tekton",["tekton.dev"],{"PipelineRun TaskRun":{
source:"tektoncd/pipeline/pkg/apis/pipeline/v1",meaning:"`Succeeded` is true. If it is false, the run fails.",judge:e=>{const t=(0,d.rI)(e,"Succeeded")
;return t?.status==="False"?(0,i.gz)((0,d.pu)(t)):(0,G.U2)(e,e,{all:["Succeeded"]})}}})];const xt=(0,G.bq)({ready:["Initialized","Succeeded"],failed:["Failed"]
});function judgeCanary(e,{view:t,shallow:n}){const s=xt(e);const a=(0,l.$6)(e,"spec","targetRef","name")
;const c=s.state!=="pending"||s.failsAfterMs!==undefined;if(c&&!n&&a&&(0,l.$6)(e,"spec","targetRef","kind")===b.uH.kind){const[n]=t.peek(b.uH,(0,r.N6)(e),{
name:a})??[];const s=n?.status?.conditions?.find(({type:e})=>e==="Progressing");if(Date.parse(s?.lastUpdateTime??"")>Date.parse((0,
l.$6)(e,"status","lastTransitionTime"))){return(0,i.Ub)(`Deployment ${(0,o.TN)(a)} has changed since the last analysis, and the next has not begun`)}}return{
...s,reason:(0,o.HM)(s.reason,(0,o.TN)((0,d.rI)(e,"Promoted")?.message??""))}}function judgePromotions(e){const t=e.kind==="PromotionStrategy"?(0,
l.gT)(e,"status","environments"):[e.status];if(t.length===0)return(0,G.gP)(e,"environments");for(const e of t){const[t,n]=["active","proposed"].map(t=>(0,
l.$6)(e,t,"dry","sha"));const s=(0,o.TN)((0,l.$6)(e,"branch"))||"its environment";if(!t||t!==n)return(0,i.Ub)(`the proposed commit is not active in ${s} yet`)}
return(0,i.Gc)("the proposed commit is active")}var Ct=n(7337);const jt=[...operator("Fluent Operator",["fluentbit.fluent.io"],{"Collector FluentBit":{
source:"fluent/fluent-operator/controllers",meaning:"It exists, and the workload that it owns is ready. It gets no status.",...y.gX,...v,judge(e,t){
const{workloads:n,isComplete:s}=workloadsOf(e,t);return s&&n.length===0?(0,i.Ub)("its controller has not made its workload yet"):i.f7}}
}),...operator("Logging operator",["logging.banzaicloud.io"],{"*Flow *Output":{source:"kube-logging/logging-operator/pkg/resources/model/reconciler.go",
meaning:"Its controller has looked at it and lists no problems. It need not be in use.",...y.gX,judge:e=>(0,l.at)(e,"status","active")===undefined?(0,
G.gP)(e,"active"):(0,G.am)(e)}}),...operator("OpenTelemetry",["opentelemetry.io"],{OpenTelemetryCollector:{
source:"open-telemetry/opentelemetry-operator/internal/status/collector",meaning:"Every replica is ready, and so is its workload. A sidecar only has to exist.",
...v,judge:judgeCollector},"OpAMPBridge TargetAllocator":{source:"open-telemetry/opentelemetry-operator/internal/status",
meaning:"Its controller has written a version, and its Deployment is ready.",...v,judge:(0,G.GC)("version")}
}),...operator("Prometheus Operator",["monitoring.coreos.com"],{"Alertmanager Prometheus PrometheusAgent ThanosRuler":{
source:"prometheus-operator/prometheus-operator/pkg/prometheus/operator.go",meaning:"`Available` and `Reconciled` are true, and every replica is updated.",
...y.gX,judge:(0,G.bn)((0,G.WR)({all:["Available"],ifPresent:["Reconciled"]}),judgeShards)}}),...operator("Pyrra",["pyrra.dev"],{ServiceLevelObjective:{
source:"pyrra-dev/pyrra/kubernetes/controllers/servicelevelobjective.go",meaning:"Its `type` says in which form the rules were written.",...y.gX,judge:(0,
G.GC)("type")}}),...operator("Sloth",["sloth.slok.dev"],{PrometheusServiceLevel:{source:"slok/sloth/internal/storage/k8s/k8s.go",
meaning:"`promOpRulesGenerated` is true.",...y.gX,judge:(0,G.GC)("promOpRulesGenerated")}})];function judgeShards(e){const t=((0,
l.tk)(e,"spec","replicas")??1)*((0,l.tk)(e,"spec","shards")??1);return(0,G.fI)(e,"updatedReplicas",Math.max(t,(0,l.tk)(e,"status","replicas")??0))}
function judgeCollector(e){if((0,l.$6)(e,"spec","mode")==="sidecar")return i.f7;const t=(0,Ct.i)((0,l.$6)(e,"status","scale","statusReplicas"));if(!t)return(0,
G.gP)(e,"count of replicas");const n=(0,l.$6)(e,"spec","mode")==="daemonset"||(0,l.at)(e,"spec","autoscaler")!==undefined;const s=Math.max(t.of,n?0:(0,
l.tk)(e,"spec","replicas")??1);return(0,d.ec)(e)??(t.have>=s?i.Gc:i.Ub)(`${t.have} of ${s} ready`)}const _t=[...operator("Camel K",["camel.apache.org"],{
"Integration Pipe":{source:"apache/camel-k/pkg/apis/camel/v1/integration_types.go",
meaning:"`Ready` is true. The ways of running that it does not use stay unavailable, and do not block.",judge:(0,G.WR)({all:["Ready"]})}
}),...operator("OpenShift",["apps.openshift.io"],{DeploymentConfig:{source:"openshift/api/apps/v1/types.go",
meaning:"It is `Available`, its rollout has finished, and the conventions agree.",judge:(0,G.hB)("Available","Progressing")}
}),...operator("Gatekeeper",["constraints.gatekeeper.sh","expansion.gatekeeper.sh","mutations.gatekeeper.sh","templates.gatekeeper.sh"],{"*":{
source:"open-policy-agent/gatekeeper/apis/status/v1beta1",
meaning:"Every Gatekeeper pod that reports on it has taken in the present generation, without errors.",judge:judgeByPod}}),...operator("KEDA",["keda.sh"],{
"ScaledJob ScaledObject":{source:"kedacore/keda/controllers/keda",
meaning:"`Ready` is true, and it is neither wholly paused nor on its fallback. It need not be `Active`.",judge:e=>(0,G.WR)({all:["Ready"],
none:scalesOneWay(e)?["Fallback"]:["Fallback","Paused"]})(e)}
}),...operator("Knative",["eventing","flows","messaging","operator","serving","sources"].map(e=>`${e}.knative.dev`),{"*":{
source:"knative/serving/pkg/apis/serving/v1",meaning:"`Ready` is true, also when it is scaled to zero.",judge:(0,G.WR)({all:["Ready"]})}
}),...operator("Operator Lifecycle Manager",["operators.coreos.com"],{Subscription:{
source:"operator-framework/api/pkg/operators/v1alpha1/subscription_types.go",
meaning:"The state is `AtLatestKnown`, with no plan pending or failed and no failure to resolve it.",judge:(0,G.bn)((0,G.WR)({all:[],
none:["ResolutionFailed","InstallPlanFailed","InstallPlanPending","BundleUnpackFailed"]}),(0,G.bq)({field:"state",ready:["AtLatestKnown"]}))},
ClusterServiceVersion:{source:"operator-framework/api/pkg/operators/v1alpha1/clusterserviceversion_types.go",meaning:"The phase is `Succeeded`.",judge:(0,
G.bq)({ready:["Succeeded"]})},CatalogSource:{source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go",
meaning:"Its connection is `READY`.",judge:(0,G.bq)({field:"connectionState.lastObservedState",ready:["READY"]})},OperatorGroup:{
source:"operator-framework/api/pkg/operators/v1/operatorgroup_types.go",meaning:"It exists and reports no error.",skipsEditHold:true,judge:G.am}
}),...operator("Vertical Pod Autoscaler",["autoscaling.k8s.io"],{VerticalPodAutoscaler:{
source:"kubernetes/autoscaler/vertical-pod-autoscaler/pkg/apis/autoscaling.k8s.io/v1/types.go",
meaning:"It exists and its configuration is not refused. It need not have a recommendation.",skipsEditHold:true,judge:(0,G.WR)({all:[],
none:["ConfigUnsupported"]})}}),...operator("Volcano",["scheduling.volcano.sh"],{Queue:{source:"volcano-sh/apis/pkg/apis/scheduling/v1beta1/types.go",
meaning:"The state is `Open`.",...y.gX,skipsEditHold:true,judge:(0,G.bq)({field:"state",ready:["Open"]})}})];function scalesOneWay(e){const setting=t=>(0,
r.lW)(e,`autoscaling.keda.sh/${t}`).toLowerCase();const t=setting("paused")==="true"||setting("paused-replicas")!==""
;return!t&&[setting("paused-scale-in"),setting("paused-scale-out")].includes("true")}function judgeByPod(e){const t=(0,l.gT)(e,"status","byPod")
;if(t.length===0||(0,l.at)(e,"status","created")===false)return(0,G.gP)(e,"report from Gatekeeper");for(const n of t){const t=(0,d.ec)({...e,status:n})
;if(t)return t;const[s]=(0,l.gT)(n,"errors");if(s||(0,l.at)(n,"enforced")===false)return(0,i.Ub)((0,o.HM)("not enforced",(0,h.uP)(s)))}return(0,
i.Gc)("in force")}function judgeExternalSecret(e){const t=(0,d.rI)(e,"Ready");if(t&&/^(?:Secret|Resource)(?:Missing|Deleted)$/.test(t.reason))return(0,i.Ub)((0,
d.pg)(t));const n=(0,G.U2)(e,e,{all:["Ready"]});return n.state!=="ready"||syncsOnce(e)?n:syncedEarlier(e)??n}function syncedEarlier(e){const[t]=(0,
l.$6)(e,"status","syncedResourceVersion").split("-");return(0,d.ec)({...e,status:{observedGeneration:t}})}function syncsOnce(e){const t=(0,
l.$6)(e,"spec","refreshPolicy");return t==="CreatedOnce"||t!=="OnChange"&&/^[0hms]+$/.test((0,l.$6)(e,"spec","refreshInterval"))}function judgeVaultSecret(e){
const t=(0,d.yb)(e).length===0&&(0,l.tk)(e,"status","lastGeneration")!==undefined;if(t)return(0,G.am)(e);const n=(0,
d.yb)(e).filter(({type:e})=>e!=="LeaseRenewal");return(0,w.fq)({...e,status:{...(0,l.$5)(e,"status"),conditions:n}})}
const Mt=[...operator("External Secrets",["external-secrets.io"],{ExternalSecret:{
source:"external-secrets/external-secrets/pkg/controllers/externalsecret/externalsecret_controller.go",
meaning:"`Ready` is true, the Secret is neither missing nor deleted, and the last sync was of the present generation unless refreshing is off.",
skipsEditHold:true,judge:judgeExternalSecret,makes:{kinds:[b.bB],name:e=>(0,l.$6)(e,"spec","target","name")||(0,r.Vb)(e)}},PushSecret:{
source:"external-secrets/external-secrets/pkg/controllers/pushsecret",meaning:"`Ready` is true, and the last push was of the present generation.",
skipsEditHold:true,judge(e){const t=(0,G.U2)(e,e,{all:["Ready"]});return t.state==="ready"?syncedEarlier(e)??t:t}},"ClusterSecretStore SecretStore":{
source:"external-secrets/external-secrets/pkg/controllers/secretstore",meaning:"`Ready` is true.",judge:(0,G.WR)({all:["Ready"]})},ClusterExternalSecret:{
source:"external-secrets/external-secrets/pkg/controllers/clusterexternalsecret",
meaning:"Its last condition is `Ready`, and true. Older versions keep earlier ones as a history.",judge:e=>(0,G.U2)(e,(0,
l.gT)(e,"status","conditions").slice(-1),{all:["Ready"],none:["NotReady","PartiallyReady"]})}}),...operator("Sealed Secrets",["bitnami.com"],{SealedSecret:{
source:"bitnami-labs/sealed-secrets/pkg/controller/controller.go",meaning:"`Synced` is true.",...y.gX,judge:(0,G.WR)({all:["Synced"]}),makes:{kinds:[b.bB],
name:r.Vb}}}),...operator("trust-manager",["trust.cert-manager.io"],{Bundle:{source:"cert-manager/trust-manager/pkg/bundle/bundle.go",
meaning:"`Synced` is true.",...y.gX,judge:(0,G.WR)({all:["Synced"]}),makes:{kinds:[b.K5,b.bB],name:r.Vb}}
}),...operator("Vault Secrets Operator",["secrets.hashicorp.com"],{"HCPVaultSecretsApp VaultDynamicSecret VaultPKISecret VaultStaticSecret":{
source:"hashicorp/vault-secrets-operator/controllers",
meaning:"The present generation is synced. If it has conditions, they follow the conventions. A lease that was replaced instead of renewed does not block.",
judge:judgeVaultSecret,makes:{kinds:[b.bB],name:e=>(0,l.$6)(e,"spec","destination","name")}}})]
;const Tt=[["AAD Pod Identity","Azure/aad-pod-identity/deploy/infra","aadpodidentity.k8s.io"],["ACK","aws-controllers-k8s/runtime/pkg/runtime/field_export_reconciler.go","services.k8s.aws","FieldExport"],["Actions Runner Controller","actions/actions-runner-controller/config/crd/bases","actions.github.com actions.summerwind.dev","AutoscalingRunnerSet HorizontalRunnerAutoscaler"],["Argo CD","argoproj/argo-cd/manifests/crds/appproject-crd.yaml","argoproj.io","AppProject"],["Argo Rollouts","argoproj/argo-rollouts/manifests/crds","argoproj.io","AnalysisTemplate ClusterAnalysisTemplate"],["Argo Workflows","argoproj/argo-workflows/manifests/base/crds/full","argoproj.io","WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding"],["AWS Load Balancer Controller","kubernetes-sigs/aws-load-balancer-controller/config/crd","eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws","ALBTargetControlConfig IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration"],["AWS VPC CNI","aws/amazon-vpc-cni-k8s/charts/aws-vpc-cni/crds","crd.k8s.amazonaws.com","ENIConfig"],["AWS VPC Resource Controller","aws/amazon-vpc-resource-controller-k8s/config/crd/bases","vpcresources.k8s.aws","SecurityGroupPolicy"],["Azure Monitor","Azure/prometheus-collector/otelcollector/deploy/addon-chart/azure-monitor-metrics-addon/templates","azmonitoring.coreos.com"],["Barman Cloud","cloudnative-pg/plugin-barman-cloud/internal/cnpgi/instance/recovery_window.go","barmancloud.cnpg.io","ObjectStore"],["Calico","projectcalico/api/pkg/apis/projectcalico/v3","crd.projectcalico.org projectcalico.org","BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPPool NetworkPolicy NetworkSet Tier"],["Cilium","cilium/cilium/pkg/k8s/apis/cilium.io/client/crds","cilium.io","*Advertisement *Config *Policy CiliumCIDRGroup CiliumPodIPPool"],["CloudNativePG","cloudnative-pg/cloudnative-pg/config/crd/bases","postgresql.cnpg.io","ClusterImageCatalog ImageCatalog"],["Cluster API","kubernetes-sigs/cluster-api/api","bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io","*Identity *Template"],["Contour","projectcontour/contour/internal/status","projectcontour.io","ContourConfiguration ContourDeployment TLSCertificateDelegation"],["Crossplane","crossplane/crossplane/cluster/crds","apiextensions.crossplane.io pkg.crossplane.io","Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig"],["Emissary","emissary-ingress/emissary/pkg/api/getambassador.io","getambassador.io","*Resolver AuthService DevPortal Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService"],["Envoy Gateway","envoyproxy/gateway/charts/gateway-crds-helm/templates/generated","gateway.envoyproxy.io","EnvoyProxy HTTPRouteFilter"],["External Secrets","external-secrets/external-secrets/config/crds/bases","generators.external-secrets.io"],["Flagger","fluxcd/flagger/artifacts/flagger","flagger.app","AlertProvider MetricTemplate"],["Fluent Operator","fluent/fluent-operator/config/crd/bases","fluentbit.fluent.io fluentd.fluent.io","*Filter *FluentBitConfig *Input *Output *Parser"],["Flux","fluxcd/notification-controller/api/v1beta3","notification.toolkit.fluxcd.io","Alert Provider"],["Gatekeeper","open-policy-agent/gatekeeper/config/crd/bases","config.gatekeeper.sh syncset.gatekeeper.sh"],["Gateway API","kubernetes-sigs/gateway-api/config/crd/standard","gateway.networking.k8s.io","ReferenceGrant"],["GKE","kubernetes/ingress-gce/pkg/apis","cloud.google.com networking.gke.io","BackendConfig FrontendConfig"],["Grafana Operator","grafana/grafana-operator/controllers/notificationpolicy_controller.go","grafana.integreatly.org","GrafanaNotificationPolicyRoute"],["KEDA","kedacore/keda/config/crd/bases","keda.sh","ClusterTriggerAuthentication TriggerAuthentication"],["Knative","knative/caching/config","caching.internal.knative.dev","Image"],["Kong","Kong/kubernetes-ingress-controller/hack/generators/controllers/networking/main.go","configuration.konghq.com","KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy"],["KServe","kserve/kserve/config/crd/full","serving.kserve.io","*ServingRuntime ClusterStorageContainer"],["Kyverno","kyverno/kyverno/config/crds","kyverno.io policies.kyverno.io","*CleanupPolicy *DeletingPolicy PolicyException"],["Linkerd","linkerd/linkerd2/charts/linkerd-crds/templates","linkerd.io policy.linkerd.io","AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile"],["Longhorn","longhorn/longhorn-manager/k8s/pkg/apis/longhorn/v1beta2/recurringjob.go","longhorn.io","RecurringJob"],["MetalLB","metallb/metallb/config/crd/bases","metallb.io","BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement"],["Multus","k8snetworkplumbingwg/network-attachment-definition-client/artifacts","k8s.cni.cncf.io","NetworkAttachmentDefinition"],["Network Policy API","kubernetes-sigs/network-policy-api/config/crd","policy.networking.k8s.io"],["Node Feature Discovery","kubernetes-sigs/node-feature-discovery/deployment/base/nfd-crds","nfd.k8s-sigs.io","NodeFeatureRule"],["OpenShift","openshift/api","build.openshift.io image.openshift.io security.openshift.io template.openshift.io","BuildConfig ImageStream SecurityContextConstraints Template"],["OpenTelemetry","open-telemetry/opentelemetry-operator/config/crd/bases","opentelemetry.io","Instrumentation"],["Prometheus Operator","prometheus-operator/prometheus-operator/pkg/operator/config_resource.go","monitoring.coreos.com","AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor"],["Pulumi operator","pulumi/pulumi-kubernetes-operator/operator/config/crd/bases","pulumi.com","Program"],["Secrets Store CSI Driver","kubernetes-sigs/secrets-store-csi-driver/config/crd/bases","secrets-store.csi.x-k8s.io","SecretProviderClass"],["Tekton Pipelines","tektoncd/pipeline/config/300-crds","tekton.dev","*Task Pipeline StepAction VerificationPolicy"],["Tekton Triggers","tektoncd/triggers/pkg/apis/triggers","triggers.tekton.dev","*Interceptor *TriggerBinding Trigger TriggerTemplate"],["Traefik","traefik/traefik-helm-chart/traefik/crds","traefik.containo.us traefik.io"],["Trivy Operator","aquasecurity/trivy-operator/deploy/helm/crds","aquasecurity.github.io","ClusterComplianceReport"],["Vault Secrets Operator","hashicorp/vault-secrets-operator/controllers","secrets.hashicorp.com","CSISecrets VaultAuthGlobal"],["Velero","vmware-tanzu/velero/config/crd/v1/bases","velero.io","VolumeSnapshotLocation"],["VictoriaMetrics","VictoriaMetrics/operator/internal/controller/operator/factory/reconcile/status.go","operator.victoriametrics.com","*Config *Scrape VMProbe VMRule VMUser"],["Volume snapshots","kubernetes-csi/external-snapshotter/client/config/crd","snapshot.storage.k8s.io","VolumeSnapshotClass"],["Zalando Postgres Operator","zalando/postgres-operator/manifests","acid.zalan.do","OperatorConfiguration PostgresTeam"]]
;const Rt=Tt.map(([e,t,n,s])=>({...y.gX,project:e,source:t,groups:n.split(" "),kinds:s?.split(" "),judge:G.am}))
;const It=["Pending","Accepted","Rejected","Warning"];function judgeGloo(e){const t=Object.values((0,l.$5)(e,"status","statuses"));const judge=e=>{
const t=It[(0,l.tk)(e,"state")??-1]??(0,l.at)(e,"state");return(0,G.$k)({status:e&&{state:t,reason:(0,l.at)(e,"reason")}},{field:"state",ready:["Accepted"]})}
;return t.map(judge).find(({state:e})=>e!=="ready")??judge(t[0]??e.status)}const Et=[...operator("AWS Load Balancer Controller",["elbv2.k8s.aws"],{
TargetGroupBinding:{source:"kubernetes-sigs/aws-load-balancer-controller/controllers/elbv2/targetgroupbinding_controller.go",
meaning:"Its controller has seen the present generation. The health of the targets is not checked.",judge:G.O6}}),...operator("Cilium",["cilium.io"],{
CiliumLoadBalancerIPPool:{source:"cilium/cilium/operator/pkg/lbipam/lbipam.go",meaning:"Its controller has written conditions, and none reports a conflict.",
judge:e=>(0,d.yb)(e).length>0?(0,G.am)(e):(0,G.gP)(e,"conditions")}}),...operator("GKE",["networking.gke.io"],{MultiClusterIngress:{
source:"GoogleCloudPlatform/gke-networking-recipes/ingress/multi-cluster/mci-basic/README.md",
meaning:"It has a `VIP`. The health of its backends is not checked.",...y.gX,judge:(0,G.GC)("VIP")},ServiceAttachment:{
source:"kubernetes/ingress-gce/pkg/psc/controller.go",meaning:"It has a `serviceAttachmentURL`.",...y.gX,judge:(0,G.GC)("serviceAttachmentURL")}
}),...operator("Gloo Edge",["gateway.solo.io","gloo.solo.io"],{"*":{source:"solo-io/solo-kit/api/v1/status.proto",
meaning:"The state is `Accepted` for every installation that reports one.",judge:judgeGloo}
}),...operator("Istio",["extensions","networking","security","telemetry"].map(e=>`${e}.istio.io`),{"*":{
source:"istio/istio/pkg/config/analysis/incluster/controller.go",meaning:"It exists, and no condition reports a problem or an earlier generation.",...y.gX,
skipsEditHold:true,judge:e=>(0,G.am)({...e,status:{conditions:(0,l.at)(e,"status","conditions")}})}}),...operator("ExternalDNS",["externaldns.k8s.io"],{
DNSEndpoint:{source:"kubernetes-sigs/external-dns/source/crd.go",meaning:"Its controller has seen the present generation. DNS itself is not checked.",judge:G.O6
}})];var Pt=n(5038);function readyReplicasOfTarget(e,t){const{apiVersion:n="",kind:s="",name:o=""}=e.spec?.scaleTargetRef??{};const i=t.peek({group:(0,r.F8)(n),
kind:s},(0,r.N6)(e),{name:o})?.[0];return(0,l.tk)(i,"status","readyReplicas")??0}function judgeAutoscaler(e,{view:t}){const n=(0,d.ec)(e)??(0,
d.Xl)(e,"AbleToScale");if(n.state!=="ready")return n;const s=(0,d.rI)(e,"ScalingActive");const r=e.spec?.minReplicas??1;const a=e.status?.currentReplicas??0
;if(s?.reason==="ScalingDisabled"&&a===0)return(0,i.Gc)("idle: its target is scaled to zero");const c=a<r?Math.max(a,readyReplicasOfTarget(e,t)):a;const u=(0,
o.hS)(c,"replica");if(c<r)return(0,i.Ub)(`${u}, below the minimum of ${r}`);const l=s?.status==="False"?`, but not scaling yet: ${(0,d.pg)(s)}`:"";return(0,
i.Gc)(`able to scale, at ${u}${l}`)}const Nt=(0,y.WI)((0,b.Ph)("HorizontalPodAutoscaler","autoscaling"),{...y.gX,judge:judgeAutoscaler,diagnose:(e,t)=>(0,
c.IZ)(e,t,/Metric/)});const Lt=1e4;const Ft=["NewReplicaSetCreated","FoundNewReplicaSet","ReplicaSetUpdated"]
;const revisionOf=({metadata:e})=>Number(e?.annotations?.["deployment.kubernetes.io/revision"]);function isCurrent(e,t){const n=revisionOf(t)>0&&!(0,
d.mj)(t)&&!t.spec?.paused;return n?revisionOf(e)===revisionOf(t):(0,Y.LA)(e,t)}function unfinished(e){const t=(0,ee.N4)(e)
;const{replicas:n=0,updatedReplicas:s=0,availableReplicas:r}=e.status??{};const i=n-s;if(i>0)return`${(0,ee.uM)(s,t,"updated")}, ${(0,
o.hS)(i,"old replica")} not yet replaced`;return(0,ee.SE)(s,t,"updated")??(0,ee.SE)(r,t,"available")??(0,ee.tI)(n,t)}function judgeDeadline(e,t,n,s){
const o=`the rollout exceeded its progress deadline (ProgressDeadlineExceeded): ${n}`;const a=/^ReplicaSet "([^"]+)"/.exec(t.message)?.[1];const c=a&&(0,
ee.LW)(e,b.ew,s)?.find(t=>isCurrent(t,e));if(!c)return{...(0,i.Ub)(o),failsAfterMs:Lt};return(0,r.Vb)(c)===a?(0,i.gz)(o):(0,i.Ub)(n)}
function judgeDeployment(e,{view:t}){const n=(0,d.mj)(e);if(n)return n;const s=(0,d.rI)(e,"Progressing");const r=unfinished(e);if(r){if(e.spec?.paused)return(0,
i.Ub)(`the rollout is paused: ${r}`);const n=s?.reason==="ProgressDeadlineExceeded";if(n)return judgeDeadline(e,s,r,t);return(0,d.UQ)(e,"ReplicaFailure")?{
...(0,i.Ub)(r),inError:true}:(0,i.Ub)(r)}const a=(0,d.rI)(e,"Available");if(a&&a.status!=="True")return(0,i.Ub)((0,d.pu)(a))
;if(s&&Ft.includes(s.reason)&&!e.spec?.paused){return(0,i.Ub)("its controller has not yet reported the rollout as complete")}
const c=e.status?.terminatingReplicas;const u=c?`; ${(0,o.hS)(c,"pod")} still shutting down`:"";return(0,i.Gc)((0,ee.Hx)((0,ee.N4)(e),"available")+u)}
function deployment_oldPods(e,t){const n=(0,ee.Rs)(e,b.ew,t).filter(t=>(0,r.Oo)(t)?.uid===(0,r.kz)(e));const s=new Map(n.map(t=>[(0,r.kz)(t),isCurrent(t,e)]))
;return(0,ee.GP)(e,t).filter(t=>{const n=s.get((0,r.Oo)(t)?.uid??"");if(n===undefined)return(0,r.fy)(t)&&(0,ee.s7)(t,e,"pod-template-hash");return!n&&((0,
r.fy)(t)||!e.spec?.paused)})}function keptOldPods(e,t,n){if((0,d.mj)(t)||unfinished(t)||(0,ee.N4)(t)===0)return undefined
;const s=Math.max(...(e.status?.conditions??[]).map(e=>Date.parse(e.lastUpdateTime??"")||0));const r=(0,ee.B8)(t,b.Sm,n)?.filter(e=>(0,
ee.s7)(e,t,"pod-template-hash"));return(0,Y.Bk)(r,"pod-template-hash",e=>(0,Y.rL)(e)<s)}function deployment_rolledBack(e,t,n){if((0,Y.LA)(e,t)){if(((0,
r.gS)(t)??0)<((0,r.gS)(e)??0)+2)return undefined;const n=(0,d.mj)(e)||e.spec?.paused?1:0;return revisionOf(t)>=revisionOf(e)+n+2?Y.s2:undefined}const s=(0,
ee.LW)(t,b.ew,n);if(!s)return keptOldPods(e,t,n);const o=s.find(e=>(0,Y.LA)(e,t));if(!o)return undefined;const i=(0,
r.lW)(o,"deployment.kubernetes.io/revision-history").split(",").at(-1);const a=revisionOf(o);if(!i&&!(a<=revisionOf(e)||a<revisionOf(t)))return undefined
;return(0,Y.rt)(`revision ${i?.length?i:a} (ReplicaSet ${(0,r.Vb)(o)})`)}function formerTemplates(e,t){if(e.spec?.revisionHistoryLimit!==0)return[];const n=(0,
ee.LW)(e,b.ew,t);const s=n?.find(t=>(0,Y.LA)(t,e));return s&&n?.filter(e=>revisionOf(e)<revisionOf(s)).map(Y.kW)}const Bt={kind:b.uH,
replaces:(e,t)=>!t.spec?.paused&&!isCurrent(e,t),wanted:ee.N4,isRefused:e=>(0,d.UQ)(e,"ReplicaFailure")!==undefined};const Ut=(0,y.WI)(b.uH,{...(0,ee.CG)({
pods(e,t){const n=(0,ee.LW)(e,b.ew,t);const s=n?.find(t=>isCurrent(t,e));return s?(0,ee.EB)(s,t):n&&[]},refusal(e){const t=(0,d.rI)(e,"Progressing")
;return(t?.reason==="ReplicaSetCreateError"?t:(0,d.UQ)(e,"ReplicaFailure"))?.message},hold:e=>e.spec?.paused?(0,u.gk)(e,"the rollout is paused",{
advice:"Resume it",command:(0,u.Gs)(e,"rollout","resume")}):undefined}),judge:judgeDeployment,compare:deployment_rolledBack,
change:(e,t)=>e.spec?.paused?undefined:changeByReplicaSets(e,{numberOf:revisionOf,isPresent:t=>isCurrent(t,e)},t),oldPods:deployment_oldPods,templates:{
present:Y.kW,former:formerTemplates},set:ee.UJ.set,isCurrent:isCurrent,laggingConditions:["Available"],rollout:e=>({updated:e.status?.updatedReplicas??0,
total:Math.max((0,ee.N4)(e),e.status?.replicas??0)})});var Dt=n(1406);var zt=n(8945);var Wt=n(8642)
;const partitionOf=({spec:e})=>e?.updateStrategy?.rollingUpdate?.partition??0;const stateful_set_isOnDelete=({spec:e})=>e?.updateStrategy?.type==="OnDelete"
;const stateful_set_isCurrentPod=(e,t)=>!(0,d.mj)(t)&&(0,r.Wy)(e,"controller-revision-hash")===(t.status?.updateRevision??"");function judgeStatefulSet(e){
const t=(0,ee.N4)(e);const n=e.status?.updatedReplicas??0;const s=stateful_set_isOnDelete(e)?undefined:partitionOf(e);const r=(0,
ee.SE)(n,t-(s??t),"updated")??(0,ee.pQ)(e);return(0,d.mj)(e)??(r?(0,i.Ub)(r):(0,ee.HV)((0,ee.Hx)(t,"ready"),t-n,s))}function stateful_set_rolledBack(e,t,n){
if((0,Y.LA)(e,t))return(0,Y.x3)(e,t,n);const s=(0,d.mj)(t)?undefined:t.status?.updateRevision
;const r=s&&[e.status?.currentRevision,e.status?.updateRevision].includes(s);return r?(0,Y.rt)(`the revision ${s}`):(0,Y.Zi)(e,t,n)}const qt={kind:b.cw,
replaces(e,t){const n=Number((0,r.Vb)(e).split("-").at(-1))-(t.spec?.ordinals?.start??0)
;return!stateful_set_isOnDelete(t)&&n>=partitionOf(t)&&!stateful_set_isCurrentPod(e,t)},wanted:ee.N4};const Vt=(0,y.WI)(b.cw,{...(0,ee.CG)({
isCurrentPod:stateful_set_isCurrentPod,refusal:(e,t)=>(e.status?.replicas??0)<(0,ee.N4)(e)?(0,ee.MW)(e,t):undefined,keepsOldPods:()=>true}),...ee.UJ,
judge:judgeStatefulSet,compare:stateful_set_rolledBack,change:(e,t)=>changeByRevisions(e,{stable:e.status?.currentRevision,keepsOldPods:true},t),
oldPods:(e,t)=>(0,ee.GP)(e,t).filter(t=>(0,r.Oo)(t)?.uid===(0,r.kz)(e)&&qt.replaces(t,e)),templates:Y.j,rollout:e=>({updated:e.status?.updatedReplicas??0,
total:Math.max((0,ee.N4)(e)-partitionOf(e),Math.min((0,ee.N4)(e),1))})});const Gt=[Bt,qt,we,ce];function isControlledBy(e,t){const n=(0,r.Oo)(e)
;return n!==undefined&&(0,r._V)(n)===(0,r._V)(t)}function isMeantToRun(e){const t=(0,r.Oo)(e);return t?.group==="apps"||t?.kind==="ReplicationController"}
function classify(e){if((0,r.fy)(e))return"leftover";if(!(0,S.hY)(e))return"running"
;if(isControlledBy(e,b.cJ))return e.status?.phase==="Failed"?"attempt":"ended";return isMeantToRun(e)||(0,
r.Oo)(e)&&e.status?.reason==="Evicted"?"leftover":"ended"}function ownersIn(e){const t=new Map;return(n,s)=>{const o=(0,r.Oo)(n)
;if(!o||!isControlledBy(n,s))return undefined;if(!t.has(o.uid)){const n=e.peek(s,o.namespace,{name:o.name})?.filter(e=>(0,r.kz)(e)===o.uid);t.set(o.uid,n)}
return t.get(o.uid)}}function selectCurrent(e,t){const n=new Map;const s=e.filter(e=>{const s=classify(e)!=="leftover";if((0,S.hY)(e))return s
;const r=t(e,b.ew)?.[0]??e;const o=Gt.find(({kind:e})=>isControlledBy(r,e));const i=o&&t(r,o.kind)?.[0];if(!i)return s;const a=n.get(i)??{current:0,
wanted:o.wanted(i),owesPods:o.isRefused?.(i)===true};n.set(i,a);const c=o.replaces(r,i);if(c)a.owesPods=true;else if(s)a.current++;return s&&!c})
;const[a,c]=[...n].find(([,{current:e,wanted:t,owesPods:n}])=>n&&e<t)??[];if(!a||!c)return{members:s};const u=`${c.current} of ${(0,o.hS)(c.wanted,"pod")}`
;const l=`${(0,r.I)(a).kind} ${(0,r.Vb)(a)} has ${u} of its new revision; old pods do not count`;return{members:s,obstacle:(0,i.Ub)(l),blamed:a}}
function withoutRetried({members:e,...t},n){let{obstacle:s}=t;const o=e.filter(e=>{if(classify(e)!=="attempt")return true;const t=n.get(b.cJ,(0,r.N6)(e),(0,
r.Oo)(e)?.name??"");const o=t&&(0,Dt.JB)(t).state;if(o==="pending")s??=(0,i.Ub)(`pod ${(0,r.Vb)(e)} failed; its Job tries again`);return o==="failed"});return{
...t,members:o,obstacle:s}}function pod_set_select(e,t){const n=ownersIn(t);const s=e.filter(e=>n(e,b.cJ)?.length!==0)
;const isScheduled=e=>n(e,b.cJ)?.some(Dt.lc)===true;const among=e=>withoutRetried(selectCurrent(e,n),t);return{...among(s.filter(e=>!isScheduled(e))),
routine:among(s.filter(isScheduled))}}function afterRun(e,t){const n=(0,r.Oo)(e);if(!n||!isControlledBy(e,b.cJ)||e.status?.phase==="Succeeded")return undefined
;const s={type:"object",kind:b.cJ,namespace:n.namespace,name:n.name,appliedAt:(0,Y.rL)(e)};const o=ownersIn(t.view)(e,b.cJ)?.[0]??(0,Wt.k)(s,t,Dt.JB)?.remains
;return o&&(0,Dt.JB)(o).state==="failed"?{...e,status:{phase:"Failed"}}:e}const Ht={classify:e=>`${classify(e)} ${(0,S.hY)(e)}`,select:pod_set_select,
afterRun:afterRun,old:e=>e.filter(e=>!(0,S.hY)(e))};var Kt=n(3559);function judgePod(e){const t=e.status?.phase??"Pending"
;if(t==="Succeeded"&&!isMeantToRun(e))return(0,i.Gc)("completed");if(!(0,S.hY)(e)&&(0,S.Ln)(e))return(0,d.ec)(e)??(0,i.Gc)("running and ready");const n=(0,
zt.gR)(e);const s=n.find(({problem:e})=>e!=="starting")??n[0];if((0,S.hY)(e)){
const n=t==="Failed"?"the pod has failed":"the pod has stopped, though it is meant to keep running";const a=(0,o.HM)(n,(0,S.hM)(e)||(s?(0,zt.rc)(s):""))
;const c=[b.cw.kind,b.E2.kind].includes((0,r.Oo)(e)?.kind??"");return c?(0,i.Ub)(a):(0,i.gz)(a)}if(s)return{...(0,i.Ub)((0,zt.rc)(s)),causeKey:(0,S.wY)(e,(0,
zt.yK)(s))};return(0,i.Ub)((0,S.Sy)(e)??(0,S.XS)(e)??(0,o.TN)(`not ready, in phase ${t}`))}function isSuperseded(e,t,n=2){const s=(0,r.Oo)(e)
;const o=n>0&&s?.group==="apps"&&t.peek(s,s.namespace,{name:s.name})?.[0];if(!o)return false
;return t.definitionOf(s).isCurrent?.(e,o)===false||isSuperseded(o,t,n-1)}const hasRun=e=>(0,S.hY)(e)&&!e.metadata?.deletionGracePeriodSeconds&&(!(0,
r.Oo)(e)||isControlledBy(e,b.cJ));const Yt=(0,y.WI)(b.Sm,{judge:judgePod,diagnose:ke.M,stuck(e,t){const n=(0,S.Zm)([e],t,false)
;return n&&!isSuperseded(e,t)?n:undefined},runsOnce:hasRun,runs:Kt.k,set:Ht});function judgeReplicaSet(e){const t=(0,d.UQ)(e,"ReplicaFailure")
;const n=t?`ReplicaFailure: ${(0,d.pg)(t)}`:(0,ee.pQ)(e);return(0,d.mj)(e)??(n?(0,i.Ub)(n):(0,i.Gc)((0,ee.Hx)((0,ee.N4)(e),"ready")))}const Jt=[b.ew,(0,
b.Ph)("ReplicationController")].map(e=>(0,y.WI)(e,{...(0,ee.CG)({refusal:e=>(0,d.UQ)(e,"ReplicaFailure")?.message}),readyAliases:ee.UJ.readyAliases,
judge:judgeReplicaSet}));const Zt=Object.values(s).flat();const Xt="a Service, an Ingress, a Gateway or a route";const Qt=new Map
;function lookUp({group:e,kind:t}){const covers=e=>t=>t.startsWith("*")?e.endsWith(t.slice(1)):e===t;const n=Zt.filter(({groups:t})=>t.some(covers(e)))
;return n.find(({kinds:e})=>e?.some(covers(t)))??n.find(({kinds:e})=>!e)??j}function definitionOf(e){const t=Qt.get((0,r._V)(e))??lookUp(e);Qt.set((0,
r._V)(e),t);return t}function mayBeOffRevision(e){const t=definitionOf(e);return t.hasRevisions===true||"generation"in t}function judgeReadiness(e,t,n=[]){
const s=(0,d.B$)(e);if(s)return s;const o=definitionOf((0,r.I)(e));const a=n.find(({kind:t})=>(0,r.VF)(e,t));if(!a){const n=o.judge(e,t)
;return o.project||o===j?heedComplaints(n,e,t.view):n}const c=mayBeOffRevision((0,r.I)(e))?o.judge(e,t):undefined;return c?.offRevision?c:(0,i.Cg)(c,(0,
d.ec)(e)??a.judge(e))}const en={view:{get:()=>undefined,list:()=>[],peek:()=>undefined,prefetch:()=>undefined,statusSchema:()=>undefined,
hasPassed:e=>Date.now()>=e},shallow:true,member:false,isAwaited:()=>false};const judgeAlone=e=>judgeReadiness(e,en)
;const tn=Zt.flatMap(({makes:e,groups:t,kinds:n=[]})=>e?t.flatMap(t=>n.map(n=>({kind:{group:t,kind:n},makes:e}))):[]);function makerOf(e,t){
const n=tn.filter(({makes:t})=>t.kinds.some(t=>(0,r._V)(t)===(0,r._V)(e)));for(const{kind:s}of n)t.prefetch(s,e.namespace,a.dv)
;return n.flatMap(({kind:n,makes:s})=>t.peek(n,e.namespace,a.dv)?.find(t=>s.name(t)===e.name)??[])[0]}const nn=6;function inspectorOn(e,t=[]){
const mayEnter=e=>t.length<nn&&!t.some(t=>(0,r.XF)((0,r.H8)(t))===(0,r.XF)((0,r.H8)(e)));return{peek:(t,n,s)=>e.peek(t,n,s),prefetch:(t,n,s)=>{e.prefetch(t,n,s)
},hasPassed:t=>e.hasPassed(t),definitionOf:definitionOf,assess:judgeAlone,diagnose:n=>mayEnter(n)?diagnose(n,e,t):[],
stuck:n=>mayEnter(n)?stuckOf(n,e,t):undefined,makerOf:t=>makerOf(t,e)}}function diagnoseFinalizers(e){return(0,d.xO)(e).map(t=>(0,u.gk)(e,(0,
o.TN)(`finalizer ${t} holds the deletion`),t==="foregroundDeletion"?"See which of the objects that it owns are still there.":(0,
u.ZX)(e,"Its controller has yet to clean up. Check its log, or install it again if it is gone")))}function findingsOf(e,t){const n=definitionOf((0,r.I)(e))
;if(!(0,r.fy)(e))return n.diagnose?.(e,t)??(0,c.IZ)(e,t);const s=n.diagnoseDeletion?.(e,t)??[];return s.length>0?s:diagnoseFinalizers(e)}
function diagnose(e,t,n=[]){const s=new Map(findingsOf(e,inspectorOn(t,[...n,e])).map(e=>[e.cause,e]));return[...s.values()].slice(0,u.V8)}
function stuckOf(e,t,n=[]){return(0,r.fy)(e)?undefined:definitionOf((0,r.I)(e)).stuck?.(e,inspectorOn(t,[...n,e]))}const sn={ready:"Ready",
pending:"Provisioning",failed:"Failed"};function certificateOf(e,t){const n=definitionOf((0,r.I)(e)).certificate?.(e,t);return n&&{
status:sn[judgeAlone(e).state],...n}}}),4288:((e,t,n)=>{n.d(t,{Bl:()=>diagnoseMissing,Wx:()=>diagnoseName,jL:()=>diagnoseMisplaced,ky:()=>misspeltAs,
mJ:()=>isMissingNamespace});var s=n(1687);var r=n(2923);var o=n(6283);var i=n(2187);var a=n(3192);const c=3;function nearAmong(e,t){const n=t.toSorted()
;const s=n.filter(t=>t.startsWith(`${e}-`)||t.endsWith(`-${e}`));const o=(0,r.pA)(e,n);return[...new Set(o===undefined?s:[o,...s])].slice(0,c)}
const mayList=e=>(0,s._V)(e)!==(0,s._V)(i.bB);function namesBeside(e,t){return mayList(e)?(t.peek(e,e.namespace,{...o.dv,metadataOnly:true})??[]).map(s.Vb):[]}
function diagnoseName(e,t){const n=nearAmong(e.name,t);return n[0]?[(0,a.Vv)(e,`similar names exist: ${n.join(", ")}`,`Did you mean ${n[0]}?`)]:[]}
function isMissingNamespace(e,t){return e!==""&&t.peek(i.CU,"",{name:e,metadataOnly:true})?.length===0}function diagnoseNamespace(e,t){
if(!isMissingNamespace(e,t))return[];const n=(0,s.zI)(i.CU,"",e);const[r]=nearAmong(e,namesBeside(n,t))
;const o=r?`Did you mean -n ${r}?`:"Check the namespace, and that this is the right cluster.";return[(0,a.Vv)(n,`namespace ${e} does not exist`,o)]}
function diagnoseMisplaced(e,t,n=(e.namespace&&mayList(e)?t.peek(e,"",{name:e.name,metadataOnly:true}):[]),r=e.kind){
const o=[...new Set(n?.map(s.N6))].filter(t=>t&&t!==e.namespace);const i=o.sort().slice(0,c);const u=`there is a ${r} ${e.name} in namespace ${i.join(", ")}`
;const l=i[0]?[(0,a.Vv)(e,u,`If that is the one, use -n ${i[0]}.`)]:[];return[...diagnoseNamespace(e.namespace,t),...l]}function diagnoseMissing(e,t){
return[...diagnoseMisplaced(e,t),...diagnoseName(e,namesBeside(e,t))]}function misspeltAs(e,t){const letters=e=>e.replace(/\d/g,"");return(0,
r.pA)(e.name,namesBeside(e,t).filter(t=>letters(t)!==letters(e.name)))}}),2813:((e,t,n)=>{n.d(t,{Aw:()=>loadBalancerOf,Ke:()=>judgeAddress,L1:()=>withoutAddress,
UV:()=>dnsAdvice,Uk:()=>shownAddress,Uy:()=>diagnoseNoAddress,Vv:()=>firstAddress,XL:()=>listedDomains,kQ:()=>diagnoseSync});var s=n(2305);var r=n(1687)
;var o=n(533);var i=n(2923);var a=n(107);var c=n(6983);var u=n(3192);var l=n(3434);const d=5;const f=12e4;function firstAddress(e){return{
ip:e?.find(({ip:e})=>e)?.ip??"",hostname:e?.find(({hostname:e})=>e)?.hostname??""}}const loadBalancerOf=({status:e})=>firstAddress(e?.loadBalancer?.ingress)
;const shownAddress=e=>(0,i.TN)((0,o.GI)(loadBalancerOf(e)));const canonicalIp=e=>URL.parse(`http://[${e}]`)?.hostname??e;function unmetIp(e,t){
const n=t.flatMap(({ip:e})=>e?canonicalIp(e):[]);const isUnmet=e=>/^[\da-f.:]+$/i.test(e)&&![...n,"0.0.0.0","[::]"].includes(canonicalIp(e))
;return n.length>0?e.find(isUnmet):undefined}function judgeAddress(e,t=[],n,{view:r,shallow:c}){const d=(0,i.TN)((0,o.GI)(firstAddress(t)));if(!d)return(0,
a.Ub)("no address yet");const p=(0,a.Gc)(`address ${d}`);const h=c?undefined:(0,l.d)(e,r);if(h?.isCurrent)return{...(0,u.x3)(p,h.finding),inError:true}
;const m=unmetIp(n,t);if(m&&!r.hasPassed((0,s.ym)(e)+f)){return(0,a.Ub)(`${p.reason}, but the spec asks for ${m}`)}return(0,
a.k9)(p,h?.finding.text,m&&`its address is ${d}, although the spec asks for ${m}`)}function diagnoseSync(e,t){const n=(0,l.d)(e,t);return n?[n.finding]:[]}
function withoutAddress(e){const t=`${(0,r.I)(e).kind.toLowerCase()}/${(0,r.Vb)(e)}`
;return`wait for ${t} --for create, or leave it out of a deploy with --skip ${t}`}function diagnoseNoAddress(e,t,n){const s=(0,
u.gk)(e,"no controller has given it an address",(0,u.ZX)(e,`${t}. See its state`));return[...(0,c.IZ)(e,n),...(0,l.d)(e,n)?[]:[s]]}function listedDomains(e){
const t=e.length-d;return e.slice(0,d).join(", ")+(t>0?` and ${t} more`:"")}function dnsAdvice(e,t){const n=listedDomains(e)
;if(!t||!shownAddress(t))return`Point DNS for ${n} at the load balancer that serves it.`;const{ip:s}=loadBalancerOf(t)
;const o=!s?"CNAME":s.includes(":")?"AAAA":"A";return`Point the DNS ${o} record of ${n} at ${shownAddress(t)}, the address of Ingress ${(0,r.Vb)(t)}.`}}),
473:((e,t,n)=>{n.d(t,{Go:()=>plainPathsOf,MV:()=>publicationOf,Sp:()=>restricts,TP:()=>sitesServing,Yq:()=>i,fz:()=>a,g$:()=>servedNames,od:()=>commaList,
sO:()=>addressesOf,tR:()=>annotatedHostsOf,to:()=>withoutHost});var s=n(1687);var r=n(5727);var o=n(2187);const i="gateway.networking.k8s.io";const a=(0,
o.Ph)("Gateway",i);const commaList=e=>e.split(",").flatMap(e=>e.trim()||[]);const externalDns=(e,t)=>(0,s.lW)(e,`external-dns.kubernetes.io/${t}`)||(0,
s.lW)(e,`external-dns.alpha.kubernetes.io/${t}`);const annotatedHostsOf=e=>commaList(externalDns(e,"hostname")).map(r.rQ);function publicationOf(e,t=e){
const n=commaList(externalDns(t,"target")).map(r.rQ);return{targets:n.length>0?n:undefined,isProxied:/^(?:true|t|1)$/i.test(externalDns(e,"cloudflare-proxied"))
}}const addressesOf=(e=[])=>e.flatMap(({ip:e,hostname:t=""})=>(0,r.rQ)(e||t)||[]);const restricts=e=>e.length>0&&!e.some(e=>e.trim().endsWith("/0"))
;const servedNames=e=>e.some(e=>e.startsWith("*"))?[]:e.map(r.rQ);const c=/(?:\(\/\|\$\))?(?:\??\(\.\*\)|\.?\*)$/;function plainPathsOf(e){const t=new Map
;for(const n of e){const[e,s]=[n.path.replace(c,"")||"/",JSON.stringify(n.backend)];const r=e.length<(t.get(s)?.length??Infinity)
;if(r&&/^\/[\w./~%@,=-]*$/.test(e))t.set(s,e)}return t.size>0?{paths:[...new Set(t.values())]}:{paths:["/"],isPathGuessed:true}}
const withoutHost=(e,{probe:t})=>!e.host&&e.scheme==="https"&&!t?.wantsHttp?{...e,scheme:"tcp",paths:[]}:e;function sitesServing(e,t){
const{view:n,probe:r,member:i}=t;if(i||!r)return[];return[o.kf,a].flatMap(r=>(n.peek(r,(0,
s.N6)(e))??[]).flatMap(e=>n.definitionOf(r).sites?.(e,t)??[])).filter(({certificates:t})=>t?.some(t=>(0,s.kz)(t)===(0,s.kz)(e)))}}),3434:((e,t,n)=>{n.d(t,{
R:()=>prefetchSync,d:()=>syncFailureOf});var s=n(1687);var r=n(2923);var o=n(6983);var i=n(3192);const a=20*6e4;const c=[{
failed:/^Sync(?:External)?LoadBalancerFailed$/,synced:/^(?:EnsuredLoadBalancer|SyncLoadBalancerSuccessful|AppliedDaemonSet)\b/},{
failed:/^Failed(?:Build|Deploy)Model$/,synced:/^SuccessfullyReconciled\b/},{failed:/^SYNC$/,synced:/^SYNC: .* was a success/}];const u={
failed:/^(?!.*(?:Endpoint|Policy)).*(?:Fail|Error|Rejected)|^(?:Sync|Translate)$/,synced:/^(?:IPChanged|IPAllocated|AddedOrUpdated|UpdatedLoadBalancer)\b/}
;const textOf=({reason:e,message:t})=>(0,r.HM)(e,t);const ofType=(e,{kind:t})=>`involvedObject.kind=${t},type=${e}`;function prefetchSync(e,t){(0,
o.zM)(e.namespace,t,ofType("Warning",e))}function syncFailureOf(e,t){const newest=n=>(0,o.XL)(e,t,ofType(n,(0,s.I)(e))).toSorted(o.PR);const n=newest("Warning")
;const r=[...c,u].flatMap(e=>{const s=n.find(({reason:t})=>e.failed.test(t));if(!s)return[];const[r,i]=[e!==u,!t.hasPassed(s.time+a)];if(!r&&!i)return[]
;const l=r?[e]:[u,...c];const d=newest("Normal").find(e=>l.some(({synced:t})=>t.test(textOf(e))));return d&&(0,o.PR)(d,s)<=0?[]:{failure:s,isCurrent:r&&i}})
;const l=r.find(({isCurrent:e})=>e)??r[0];if(!l)return undefined;const d=(0,i.ZX)(e,"Its load balancer may still be as it was before. See all of its events")
;return{finding:(0,i.gk)(e,`its last known sync failed: ${textOf(l.failure)}`,d),isCurrent:l.isCurrent}}}),9448:((e,t,n)=>{n.d(t,{$8:()=>describePhase,
B$:()=>terminating,Nz:()=>finalFailure,UQ:()=>trueCondition,Xl:()=>judgeCondition,ec:()=>staleGeneration,ff:()=>aboutEarlierSpec,mj:()=>unobserved,
nN:()=>outdated,p1:()=>expiryOf,pg:()=>explanationOf,pi:()=>u,pu:()=>describeCondition,rI:()=>conditionOf,rO:()=>staleCondition,xO:()=>finalizersOf,
yb:()=>conditionsOf});var s=n(8706);var r=n(1687);var o=n(2923);var i=n(107);const a=["True","False","Unknown"]
;const c=["lastTransitionTime","lastUpdateTime","lastHeartbeatTime"];function statusOf(e){const t=(0,s.at)(e,"status")
;const n=typeof t==="boolean"?String(t):(0,s.$6)(e,"status");return a.find(e=>e.toLowerCase()===n.toLowerCase())??n}function timeOf(e){
const t=c.map(t=>Date.parse((0,s.$6)(e,t))).filter(Number.isFinite);return t.length>0?Math.max(...t):NaN}function conditionsOf(e){const t=Array.isArray(e)?e:(0,
s.gT)(e,"status","conditions");const n=new Map;for(const e of t){const t=(0,s.$6)(e,"type").toLowerCase();const r=n.has(t)&&timeOf(e)<timeOf(n.get(t))
;if(t&&!r)n.set(t,e)}return[...n.values()].map(e=>{const t=(0,s.tk)(e,"observedGeneration");return{type:(0,s.$6)(e,"type"),status:statusOf(e),reason:(0,
s.$6)(e,"reason"),message:(0,s.$6)(e,"message"),...t===undefined?{}:{observedGeneration:t}}})}function conditionOf(e,t){const n=t.toLowerCase()
;return conditionsOf(e).find(e=>e.type.toLowerCase()===n)}function trueCondition(e,t){const n=conditionOf(e,t);return n?.status==="True"?n:undefined}
function explanationOf({reason:e,message:t}){return(0,o.TN)((0,o.HM)(e,t))}function describeCondition(e){return(0,o.HM)((0,
o.TN)(`${e.type} is ${e.status||"not set"}`),explanationOf(e))}function staleCondition({type:e,observedGeneration:t},n=0){
if(t===undefined||t>=n)return undefined;return`the spec is at generation ${n}, but ${(0,o.TN)(e)} is still about generation ${t}`}function judgeCondition(e,t){
const n=conditionOf(e,t);if(!n)return(0,i.Ub)(`no ${t} condition yet`);return n.status==="True"?(0,i.Gc)(`${t} is True`):(0,i.Ub)(describeCondition(n))}
function expiryOf(e,t,n){const r=Date.parse((0,s.$6)(e,"status",t))
;return Number.isFinite(r)&&n.hasPassed(r)?`it expired at ${new Date(r).toISOString()}`:undefined}function describePhase(e){const t=(0,s.$6)(e,"status","phase")
;return t?(0,o.TN)(`phase is ${t}`):"no phase yet"}function staleGeneration(e){const t=(0,r.gS)(e);const n=(0,s.tk)(e,"status","observedGeneration")
;if(t===undefined||n===undefined||n>=t)return undefined;return(0,i.Ub)(`the spec is at generation ${t}, but the status is still about generation ${n}`)}
function unobserved(e){const t=(0,s.tk)(e,"status","observedGeneration")===undefined;return t?(0,
i.Ub)("its controller has not written a status yet"):staleGeneration(e)}function finalizersOf(e){const t=(0,
s.i1)(e,"spec","finalizers").filter(e=>e!=="kubernetes");return[...(0,s.i1)(e,"metadata","finalizers"),...t]}function terminating(e){if(!(0,
r.fy)(e))return undefined;const t=(0,o.TN)(finalizersOf(e).join(", "));return(0,i.Ub)(t?`being deleted, held by finalizers: ${t}`:"being deleted")}
const u=/^(?:last|(?:last|latest)?(?:observed|handled|reconciled|applied|synced|processed|successful))Generation$/i
;const l=["paused","pause","suspend","suspended"];const d=["crossplane.io/paused","cluster.x-k8s.io/paused","strimzi.io/pause-reconciliation"];const f=3e4
;function outdated(e){const t=l.find(t=>(0,s.at)(e,"spec",t)===true);if(t)return(0,i.Ub)(`spec.${t} is true, so its controller leaves it as it is`)
;const n=d.find(t=>(0,r.lW)(e,t)==="true");if(n)return(0,i.Ub)(`the annotation ${n} tells its controller to leave it as it is`);return aboutEarlierSpec(e)}
function aboutEarlierSpec(e){const t=(0,s.$5)(e,"status");const n=["observedGeneration",...Object.keys(t)].find(e=>e in t&&u.test(e))
;const r=conditionsOf(e).flatMap(({observedGeneration:e})=>e??[]);const o=n?t[n]:r.toSorted((e,t)=>t-e)[0];return staleGeneration({...e,status:{
observedGeneration:o}})}function finalFailure(e,t,n){const o=(0,r.gS)(e)??1;const a=n?.observedGeneration??(0,s.tk)(e,"status","observedGeneration")
;if(a===undefined&&o>1)return{...(0,i.Ub)(t),failsAfterMs:f};return(a??1)>=o?(0,i.gz)(t):(0,i.Ub)(t)}}),5038:((e,t,n)=>{n.d(t,{ds:()=>claimsOf,
d7:()=>diagnoseClaim,NA:()=>h});var s=n(1687);var r=n(2923);var o=n(107);var i=n(6283);var a=n(2187);var c=n(2267);var u=n(6983);var l=n(3192);var d=n(9448)
;function bytesOf(e=""){const[,t,n,s]=/^(.*?)(?:([mkKMGTPE])(i?))?$/.exec(e)??[];const r=n==="m"?-1:n?"KMGTPE".indexOf(n.toUpperCase())+1:0
;return parseFloat(t??"")*(s?1024:1e3)**r}function growthOf({spec:e,status:t}){const[n,s]=[t?.capacity?.storage,e?.resources?.requests?.storage]
;return bytesOf(n)<bytesOf(s)?(0,r.TN)(`from ${n??""} to ${s??""}`):undefined}const awaitsNode=e=>Boolean((0,d.UQ)(e,"FileSystemResizePending"))
;function resizeErrorOf(e,t){const n=(0,d.UQ)(e,"ControllerResizeError")??(0,d.UQ)(e,"NodeResizeError");if(n)return n.message
;const s=e.status?.allocatedResourceStatuses?.storage??"";if(/(?:Infeasible|Failed)$/.test(s))return s;if(awaitsNode(e))return undefined;return(0,
u.XL)(e,t,"reason=VolumeResizeFailed").toSorted(u.PR)[0]?.message}function failedChangeOf(e,t){const n=(0,
l.ZX)(e,"The volume is as it was. Remove the cause, or ask for what the storage can give");const failure=(t,s)=>(0,l.gk)(e,(0,r.TN)((0,
r.HM)(`${t} failed`,s)),n);const s=growthOf(e);const o=s&&resizeErrorOf(e,t);if(s&&o!==undefined)return failure(`its resize ${s}`,o)
;const{status:i,targetVolumeAttributesClassName:a}=e.status?.modifyVolumeStatus??{};const c=(0,
d.UQ)(e,"ModifyVolumeError")?.message??(i==="Infeasible"?i:undefined);if(!a||a!==e.spec?.volumeAttributesClassName||c===undefined)return undefined
;return failure(`its change to VolumeAttributesClass ${a}`,c)}function describeResize(e){const t=growthOf(e)
;return t&&`its resize ${t} ${awaitsNode(e)?"ends on the node of a pod that mounts it":"is under way"}`}
const claimsOf=({spec:e})=>e?.volumes?.flatMap(({persistentVolumeClaim:e})=>e?.claimName??[])??[];const f={fields:"status.phase=Pending"};const p=(0,
i.gY)(claimsOf);function storageClassOf(e){return(0,s.lW)(e,"volume.beta.kubernetes.io/storage-class")||(e.spec?.storageClassName??"")}function bindsLate(e,t){
const n=storageClassOf(e);if(!n)return false;const s=t.peek(a.fJ,"",{name:n});if(s)return s[0]?.volumeBindingMode==="WaitForFirstConsumer";return(0,
u.XL)(e,t,"reason=WaitForFirstConsumer").length>0}function awaitsFirstConsumer(e,t){if((0,
s.lW)(e,"volume.kubernetes.io/selected-node")||e.spec?.volumeName)return false;t.prefetch(a.Sm,(0,s.N6)(e),f);return bindsLate(e,t)&&p(t.peek(a.Sm,(0,
s.N6)(e),f),(0,s.Vb)(e)).length===0}function judgeBound(e,t){const n=failedChangeOf(e,t);if(n)return{...(0,l.x3)((0,o.Gc)("bound"),n),inError:true};return(0,
o.Gc)(["bound",describeResize(e)].filter(Boolean).join("; "))}function judgeClaim(e,{view:t}){if(e.status?.phase==="Bound")return judgeBound(e,t)
;if(e.status?.phase==="Lost")return(0,o.gz)("phase is Lost: its volume is gone");if(awaitsFirstConsumer(e,t))return(0,
o.Gc)("will be bound for its first consumer (WaitForFirstConsumer)");return(0,o.Ub)(`not bound: ${(0,d.$8)(e)}`)}function diagnoseClaim(e,t){
if(e.status?.phase==="Bound")return[];const n=storageClassOf(e);const s={advice:"Set storageClassName to a class that exists",command:(0,
l.Lr)("","get","storageclass")};if(n&&t.peek(a.fJ,"",{name:n})?.length===0){return[(0,l.gk)(e,`StorageClass ${n} does not exist`,s)]}const r=(0,u.IZ)(e,t)
;if(r.length>0||n||e.spec?.volumeName)return r;return[(0,l.gk)(e,"it has no StorageClass, and no existing volume fits it",s)]}function diagnoseChange(e,t){
const n=failedChangeOf(e,t);return n?[n]:[]}function protectedBy(e,t,n,s){if(!(0,d.xO)(e).includes(t))return[];return[(0,l.gk)(e,(0,
r.TN)(`finalizer ${t} holds the deletion while ${n}`),s)]}function diagnoseClaimDeletion(e,t){const[n]=p(t.peek(a.Sm,(0,s.N6)(e),i.dv),(0,s.Vb)(e))
;const r=`${n?`pod ${(0,s.Vb)(n)}`:"a pod"} mounts it`;const o="The claim goes when its last pod does, and can take its data along. Save what you need first."
;return protectedBy(e,"kubernetes.io/pvc-protection",r,o)}function diagnoseVolumeDeletion(e){const{namespace:t="",name:n=""}=e.spec?.claimRef??{}
;const s=`${n?`claim ${t}/${n}`:"a claim"} is bound to it`;const r="The volume goes when its claim does, and can take its data along. Save what you need first."
;return protectedBy(e,"kubernetes.io/pv-protection",s,r)}const h=[(0,c.WI)(a.qc,{...c.gX,judge:judgeClaim,
diagnose:(e,t)=>[...diagnoseClaim(e,t),...diagnoseChange(e,t)],diagnoseDeletion:diagnoseClaimDeletion,supplies:()=>[c.cW]}),(0,c.WI)((0,
a.Ph)("PersistentVolume"),{...c.gX,judge(e){const{phase:t,message:n=""}=e.status??{};const s=(0,r.HM)((0,d.$8)(e),(0,r.TN)(n));if(t==="Failed")return(0,o.gz)(s)
;return t==="Available"||t==="Bound"?(0,o.Gc)(s):(0,o.Ub)(s)},diagnoseDeletion:diagnoseVolumeDeletion}),(0,c.WI)((0,a.Ph)("VolumeAttachment","storage.k8s.io"),{
...c.gX,judge:({status:e})=>e?.attached?(0,o.Gc)("attached"):(0,o.Ub)((0,r.HM)("not attached",(0,r.TN)(e?.attachError?.message??"")))})]}),8945:((e,t,n)=>{n.d(t,{
Zy:()=>proofTimeOf,gR:()=>unreadyContainersOf,mk:()=>totalRestartsOf,rc:()=>describeContainer,yK:()=>signatureOf});var s=n(2923);const r=1e4;const o=6e4
;const i=new Map([["InvalidImageName","invalid-image"],["ErrImagePull","image-pull"],["ImagePullBackOff","image-pull"],["ErrImageNeverPull","image-pull"],["ImageInspectError","image-pull"],["RegistryUnavailable","image-pull"],["SignatureValidationFailed","image-pull"],["CreateContainerConfigError","configuration"],["CreateContainerError","configuration"],["CrashLoopBackOff","crash-loop"],["RunContainerError","crash-loop"],["PostStartHookError","crash-loop"]])
;function hasRecovered({state:e},t){const n=t.status?.conditions?.find(({type:e})=>e==="Ready")
;return Date.parse(n?.lastTransitionTime??"")>Date.parse(e?.running?.startedAt??"")}function problemOf(e,t){const n=i.get(e.state?.waiting?.reason)
;if(n)return n;if(e.restartCount&&!hasRecovered(e,t))return"crash-loop";if(e.state?.terminated)return"exited";return e.state?.running?"unready":"starting"}
function unreadyAmong(e,t){const n=t?e.spec?.initContainers:e.spec?.containers;const r=t?e.status?.initContainerStatuses:e.status?.containerStatuses
;return(r??[]).flatMap(r=>{const{name:o="",state:i,lastState:a,restartCount:c=0}=r;const u=n?.find(e=>e.name===o)
;const l=u?.restartPolicy??(t?"OnFailure":e.spec?.restartPolicy)??"Always";if(r.ready||l!=="Always"&&i?.terminated?.exitCode===0)return[]
;const{reason:d="",message:f=""}=i?.waiting??{};const p=i?.terminated??a?.terminated;const h=Date.parse(p?.finishedAt??"")-Date.parse(p?.startedAt??"");return{
name:o,isInit:t,image:u?.image??r.image??"",problem:problemOf(r,e),reason:d,message:d==="CrashLoopBackOff"?"":(0,
s.TN)(f.replace(/^Back-off pulling image "[^"]*"(: ErrImagePull: )?/,"")),isRunning:i?.running!==undefined,restarts:c,lastExit:p&&{code:p.exitCode??0,
reason:p.reason??"",afterMs:h>0?h:0},spec:u}})}const unreadyContainersOf=e=>[...unreadyAmong(e,true),...unreadyAmong(e,false)]
;function totalRestartsOf({status:e}){const t=[...e?.initContainerStatuses??[],...e?.containerStatuses??[]];return t.reduce((e,{restartCount:t=0})=>e+t,0)}
function proofTimeOf({spec:e,isInit:t,lastExit:n}){const s=e?.readinessProbe!==undefined||e?.startupProbe!==undefined
;return t||s?undefined:Math.min((n?.afterMs??0)+r,o)}function describeExit({lastExit:e}){if(!e)return""
;const t=e.reason==="OOMKilled"?"OOMKilled, out of memory":e.reason;return`exit code ${e.code}${t?` (${t})`:""}`}function registryAnswer({message:e,image:t}){
const n=e.replace(/^rpc error: code = \w+ desc = /,"").split(": ");const namesImage=e=>[t,`${t}:latest`].some(t=>e.replace(/"$/,"").endsWith(t))
;return n.slice(n.slice(0,-1).findLastIndex(namesImage)+1).join(": ")}function describeContainer(e){const{name:t,isInit:n,image:r,problem:o,reason:i}=e
;const a=o==="image-pull"?registryAnswer(e):e.message;const c=["ErrImagePull","ImagePullBackOff"];const u={
"invalid-image":`has an invalid image name, "${r}" (InvalidImageName)`,"image-pull":`cannot pull image ${r} (${c.includes(i)?c.join(", "):i})`,
configuration:`cannot be created (${i})`,"crash-loop":(0,s.HM)("keeps exiting (CrashLoopBackOff)",describeExit(e)),exited:`ended with ${describeExit(e)}`,
unready:n?"is still running":"is running but not ready",starting:"has not started yet"};return(0,s.TN)((0,
s.HM)(`${n?"init container":"container"} ${t} ${u[o]}`,a))}const signatureOf=({problem:e,name:t,image:n,lastExit:s})=>`${e} ${t} ${n} ${s?.code??""}`}),
8642:((e,t,n)=>{n.d(t,{B:()=>u,k:()=>judgeAbsentJob});var s=n(8706);var r=n(2923);var o=n(107);var i=n(6283);var a=n(2187);var c=n(6983);const u={
fields:"involvedObject.kind=Job"};const l=/^(BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy|MaxFailedIndexesExceeded|FailedIndexes)$/;const d=5*6e4
;const f=1e4;const p="then use its --helm-release or --pulumi-stack, or raise ttlSecondsAfterFinished";const h="events expire after an hour";const m=(0,
i.gY)(e=>[(0,s.$6)(e,"involvedObject","name")]);const versionOf=({metadata:e})=>Number(e?.resourceVersion);function endingIn(e){const t=e.toSorted((e,t)=>(0,
c.$3)(t)-(0,c.$3)(e)||versionOf(t)-versionOf(e));const n=t[0]?.involvedObject?.uid
;return t.find(({involvedObject:e,reason:t=""})=>e?.uid===n&&(t==="Completed"||l.test(t)))}function isOfThisDeploy(e,t,{view:n,push:s}){
if(t.isApplied&&t.appliedAt===undefined)return true;const r=t.appliedAt??s?.pushedAt;if(r!==undefined)return(0,c.$3)(e)>r-1e3
;return t.ttlSeconds!==undefined||!n.hasPassed((0,c.$3)(e)+d)}const remainsOf=({name:e,namespace:t},n)=>({apiVersion:"batch/v1",kind:"Job",metadata:{name:e,
namespace:t},status:n});function judgeEnding({reason:e="",message:t=""},n){const s=e==="Completed"?"Complete":"Failed";const i=remainsOf(n,{conditions:[{type:s,
status:"True",reason:e,message:t}]});if(s==="Complete")return{verdict:(0,o.Gc)("complete, as its event says, and since removed"),remains:i};const a=(0,r.TN)((0,
r.HM)("the Job has failed, as its event says, and is gone",e,t));const c=n.appliedAt===undefined&&n.ttlSeconds===undefined&&!n.isApplied;return{verdict:c?{
...(0,o.Ub)(a),failsAfterMs:f}:(0,o.gz)(a),remains:i}}function judgeWithoutEnding(e,{view:t,member:n},s){const{name:r,ttlSeconds:i,appliedAt:a,isApplied:c}=e
;const u=s?`no event of this deploy says how it ended (${h})`:"its events may not be read";if(!n)return(0,
o.Ub)(`does not exist yet; if a TTL has removed it, ${u}; ${p}`);const unknown=e=>({...(0,o.Gc)(`${e}; its result is unknown`),
warnings:[`it passes with an unknown result: it is gone, and ${u}`]});if(c)return unknown("applied and since removed, as by a TTL")
;if(i===undefined)return undefined;if(a!==undefined&&t.hasPassed(a+i*1e3)){return unknown("gone, as its ttlSecondsAfterFinished allows")}
const l=a===undefined?"does not exist yet, or its TTL has removed it":"gone before its TTL was over";const d=`${l}, and ${u}`;return(0,
o.Ub)(`${d}; if it has run, use --skip job/${r}`)}function judgeAbsentJob(e,t,n){const{view:s}=t
;const{name:r,namespace:o,ttlSeconds:i,appliedAt:c,isApplied:l,isOptional:d,recordedStatus:f}=e;const p=i!==undefined&&c===undefined&&!l&&!d
;const h=p?s.list(a.ll,o,u):s.peek(a.ll,o,u);const g=endingIn(m(h,r));if(g&&isOfThisDeploy(g,e,t))return judgeEnding(g,e);const y=remainsOf(e,f);const w=n(y)
;if(w.state!=="pending"){return{verdict:{...w,reason:`gone, and its stack recorded: ${w.reason}`},remains:y}}const b=judgeWithoutEnding(e,t,h!==undefined)
;return b&&{verdict:b}}}),1406:((e,t,n)=>{n.d(t,{JB:()=>judgeJob,Sw:()=>h,Yl:()=>p,lc:()=>isScheduledRun});var s=n(1687);var r=n(2923);var o=n(107);var i=n(2187)
;var a=n(2267);var c=n(3192);var u=n(9448);var l=n(8642);var d=n(3559);var f=n(5996);function judgeJob(e){const t=(0,u.UQ)(e,"Failed")??(0,
u.UQ)(e,"FailureTarget");if(t)return(0,o.gz)((0,r.HM)("the Job has failed",(0,u.pg)(t)));if((0,u.UQ)(e,"Complete"))return(0,o.Gc)("complete")
;if(e.spec?.suspend)return(0,o.Ub)("suspended");const{succeeded:n=0,active:s=0,failed:i=0}=e.status??{};const a=`${n} of ${(0,
r.hS)(e.spec?.completions??1,"completion")}, ${(0,r.hS)(s,"pod")} running`;return(0,o.Ub)(`not complete: ${a}${i>0?`, ${i} failed`:""}`)}
const isScheduledRun=e=>(0,s.Oo)(e)?.kind===i.fx.kind&&(0,s.lW)(e,"cronjob.kubernetes.io/instantiate")!=="manual";function hasExpired(e){
const t=e.status?.conditions?.find(({type:e,status:t})=>/^(Complete|Failed)$/.test(e??"")&&t==="True")
;const n=Date.parse(t?.lastTransitionTime??"")+(e.spec?.ttlSecondsAfterFinished??NaN)*1e3;return Date.parse(e.metadata?.deletionTimestamp??"")>=n}
const isLeftover=e=>(0,s.fy)(e)&&!hasExpired(e);const p=(0,a.WI)(i.cJ,{...(0,f.CG)({refusal:(e,t)=>e.status?.active||(0,u.UQ)(e,"Complete")?undefined:(0,
f.MW)(e,t),hold:e=>e.spec?.suspend?(0,c.gk)(e,"the Job is suspended","Set spec.suspend to false, or let its queue admit it."):undefined}),judge:judgeJob,
runsOnce:()=>true,runs:(e,t)=>(0,f.LW)(e,i.Sm,t)?.flatMap(d.k),hasExpired:hasExpired,judgeAbsent:(e,t)=>(0,l.k)(e,t,judgeJob),set:{mayReturn:true,
classify:e=>String(isLeftover(e)),select(e){const t=e.filter(e=>!isLeftover(e));const n={members:t.filter(isScheduledRun)};return{
members:t.filter(e=>!isScheduledRun(e)),routine:n}}}});const h=(0,a.WI)(i.fx,{...a.gX,judge:({spec:e})=>(0,o.Gc)(e?.suspend?"exists, suspended":"exists")})}),
2173:((e,t,n)=>{n.d(t,{M:()=>diagnosePod,l:()=>diagnosePods});var s=n(1687);var r=n(2923);var o=n(2187);var i=n(6983);var a=n(3192);function blameMaker(e,t,n){
for(const r of t){const t=n.makerOf(r);const o=t&&n.assess(t);if(!t||!o||o.state==="ready")continue;const{kind:i,name:c}=(0,s.H8)(t)
;const u=`${e}; ${i} ${c} should make ${r.kind} ${r.name}, but: ${o.reason}`;return(0,a.es)(t,u,n.diagnose(t))}return undefined}function adviceOnMade(e,t){
const[n,r]=e;const o=n&&!r&&t.makerOf(n);if(!o)return undefined;const{kind:i,name:a}=(0,s.H8)(o)
;return`${i} ${a} makes ${n.kind} ${n.name}. Supply what is missing there, or correct the pod's spec.`}var c=n(9448);var u=n(5038);var l=n(8945);var d=n(8706)
;var f=n(6125);const p=(0,o.Ph)("Node");const h=3e4;const m="Kubernetes removes the pods of a deleted node within minutes. Wait again then."
;function intendedNodeOf({spec:e}){const[t]=e?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms??[];const n=(0,
d.gT)(t?.matchFields?.[0],"values");return t?.matchFields?.[0]?.operator==="In"&&n.length===1?String(n[0]):""}function looksAbandoned(e,t){
const isLate=n=>t.hasPassed(Date.parse((0,d.$6)(e,"metadata",n))+h);if(!e.spec?.nodeName||(0,f.hY)(e))return false;if((0,
s.fy)(e))return isLate("deletionTimestamp");if((0,f.Ln)(e))return false;const n=(0,l.gR)(e);if(n.length===0&&e.status?.containerStatuses)return!(0,f.XS)(e)
;return n.every(({problem:e})=>e==="starting")&&isLate("creationTimestamp")}function diagnoseNode(e,t){const n=e.spec?.nodeName??"";const r=t.peek(p,"",{name:n
});const o=(0,c.rI)(r?.[0],"Ready");const found=(e,t)=>(0,a.Vv)((0,s.zI)(p,"",n),e,{advice:t,command:(0,a.Lr)("","describe",`node/${n}`)})
;if(r?.length===0)return(0,a.Vv)((0,s.zI)(p,"",n),`its node ${n} no longer exists`,m);if(o&&o.status!=="True"){return found(`its node ${n} is not ready: ${(0,
c.pu)(o)}`,"Repair or replace the node. See why")}const i=!r&&(0,l.gR)(e).length===0
;return i?found(`its node ${n} may have stopped reporting`,"See its state"):undefined}const g=3
;const y=["invalid-image","image-pull","configuration","crash-loop","exited","claim","scheduling","node","warning","unready","gate","eviction"]
;function symptom(e,t,n,s=t){return{topic:t,signature:s,finding:{...n,key:(0,f.wY)(e,s),isFleeting:true}}}
function withLog(e,{name:t,problem:n,restarts:r},o,i=""){const c=(0,s.N6)(e);const u=n==="crash-loop"&&r>0&&!(0,f.hY)(e);const l=(0,a.Lr)(c,"logs",(0,
s.Vb)(e),"-c",t,...u?["--previous"]:[]);const d={namespace:c,pod:(0,s.Vb)(e),container:t,previous:u};return{...(0,a.gk)(e,o,{advice:`${i}Read its log`,command:l
}),container:d}}function failingProbe(e,t,n){const s=(0,i.nZ)(e,t).find(({reason:e,message:t})=>e==="Unhealthy"&&n.test(t));return s?.message??""}
function describeProbe({spec:e}){const t=e?.readinessProbe??e?.startupProbe;const n=t?.httpGet?.path;const s=e?.readinessProbe?"readiness":"startup"
;return t?`its ${s} probe${n?` (GET ${n})`:""} has not passed`:""}function pullErrorOf({image:e},t,n){const s=`Failed to pull image "${e}": `;const r=(0,
i.nZ)(t,n).find(({message:e})=>e.startsWith(s));return r?.message.slice(s.length)??""}function diagnoseExit(e,t,n){const{restarts:s,lastExit:o,image:i,spec:a}=e
;const c=[(0,l.rc)(e),s>0&&(0,r.hS)(s,"restart"),`image ${i}`];const u=failingProbe(t,n,/^(Liveness|Startup)/);const d=a?.resources?.limits?.memory
;const f=d?`Raise its memory limit of ${d}, or use less. `:"Request more memory for it. ";const p=c.filter(Boolean).join(", ")+(u?`; ${u}`:"");return{
...withLog(t,e,p,o?.reason==="OOMKilled"?f:""),isCrash:true}}function diagnosePull(e,t,n){const r=(0,l.rc)({...e,message:e.message||pullErrorOf(e,t,n)})
;const i=t.spec?.imagePullSecrets?.map(({name:e=""})=>(0,s.zI)(o.bB,(0,s.N6)(t),e))??[]
;const c="Check that this image and tag were pushed, and that the pod may pull them (imagePullSecrets).";return blameMaker(r,i,n)??(0,a.gk)(t,r,c)}
function diagnoseSource(e,t,n,r){const o=(0,f.BI)(t,e);if(o.length===0)return(0,a.gk)(e,t,"Correct the container's spec, or its image.")
;const i=`Create what is missing in namespace ${(0,s.N6)(e)}, or ${n}.`;return blameMaker(t,o,r)??(0,a.gk)(e,t,adviceOnMade(o,r)??i)}
function diagnoseContainer(e,t,n){const s=(0,l.rc)(e);switch(e.problem){case"invalid-image":return(0,
a.gk)(t,s,"Correct the image name. An empty tag or an unexpanded variable is a common cause.");case"image-pull":return diagnosePull(e,t,n);case"configuration":
return diagnoseSource(t,s,"correct the container's spec",n);case"crash-loop":case"exited":return diagnoseExit(e,t,n);case"unready":{
const o=failingProbe(t,n,/^(Readiness|Startup)/)||describeProbe(e);return withLog(t,e,(0,r.HM)(s,o),o&&"Check the probe. ")}case"starting":return undefined}}
function claimSymptoms(e,t){return(0,u.ds)(e).flatMap(n=>{const i=t.peek(o.qc,(0,s.N6)(e),{name:n});const c=i?.[0];if(!i||c?.status?.phase==="Bound")return[]
;if(!c){const t=`Create it in namespace ${(0,s.N6)(e)}, or correct claimName.`;return symptom(e,"claim",(0,
a.gk)(e,`PersistentVolumeClaim ${n} does not exist`,t))}const[l]=(0,u.d7)(c,t);const d=(0,r.HM)(`PersistentVolumeClaim ${n} is not bound`,l?.text??"")
;return symptom(e,l?"claim":"warning",(0,a.gk)(c,d,l??(0,a.ZX)(c)))})}function roomFor(e){const t=intendedNodeOf(e);return t?{
advice:`It can run only on node ${t}. See what is in its way`,command:(0,a.Lr)("","describe",`node/${t}`)
}:"Add nodes or let the autoscaler do so, or relax its requests, node selector, affinity or tolerations."}function schedulingSymptoms(e,t,n){
const r=claimSymptoms(e,n);const o=/persistentvolumeclaim/i.test(t);const i=r.some(({topic:e})=>o||e==="claim");if(i||!(0,c.rI)(e,"PodScheduled"))return r
;const l=o?{advice:"See why its claims are not bound",command:(0,a.Lr)((0,s.N6)(e),"describe","pvc",...(0,u.ds)(e))}:roomFor(e)
;return[...r,symptom(e,"scheduling",(0,a.gk)(e,t,l))]}function startupSymptoms(e,t){const n=(0,f.bR)(e,t)
;if(n)return[symptom(e,"configuration",diagnoseSource(e,`FailedMount: ${n}`,"correct the volume",t))];return(0,
i.IZ)(e,t,/^FailedScheduling$/).map(t=>symptom(e,"warning",t,t.text.replace(/:.*/,"")))}function symptomsOf(e,t){if((0,f.Ln)(e)||(0,s.fy)(e))return[]
;const described=(t,n)=>symptom(e,t,(0,a.gk)(e,n,(0,a.ZX)(e,"See more")));const n=(0,f.hM)(e);if(n)return[described("eviction",n)];const r=(0,l.gR)(e)
;const o=r.flatMap(n=>{const s=diagnoseContainer(n,e,t);return s?symptom(e,n.problem,s,(0,l.yK)(n)):[]});if(o.length>0)return o
;if(r.length>0)return startupSymptoms(e,t);const i=(0,f.Sy)(e);if(i)return schedulingSymptoms(e,i,t);const c=(0,f.XS)(e)
;return c?[described("gate",c)]:startupSymptoms(e,t)}function nodeSymptoms(e,t){const n=diagnoseNode(e,t)
;return n?[symptom(e,"node",n,`node ${n.subject.name}`)]:[]}const byTopic=(e,t)=>y.indexOf(e.topic)-y.indexOf(t.topic);function diagnosePod(e,t){
return[...symptomsOf(e,t),...looksAbandoned(e,t)?nodeSymptoms(e,t):[]].sort(byTopic).map(e=>e.finding)}function diagnosePods(e,t){const n=new Map
;const o=new Set;for(const r of e.toSorted((e,t)=>(0,s.Vb)(e)<(0,s.Vb)(t)?-1:1)){const e=looksAbandoned(r,t)&&(o.size<g||o.has(r.spec?.nodeName))
;if(e)o.add(r.spec?.nodeName);for(const s of[...symptomsOf(r,t),...e?nodeSymptoms(r,t):[]]){const e=n.get(s.signature)??{...s,first:r,all:new Set}
;n.set(s.signature,e);e.all.add(r)}}return[...n.values()].sort(byTopic).flatMap(({finding:e,first:t,all:n})=>{const o=n.size>1?`${(0,
r.hS)(n.size,"pod")}, such as`:"pod";return(0,a.sc)(t,[e],`${o} ${(0,s.Vb)(t)}`)})}}),6125:((e,t,n)=>{n.d(t,{BI:()=>sourcesBehind,Ln:()=>isPodUp,
Sy:()=>unscheduledOf,XS:()=>closedGateOf,Zm:()=>stuckAmong,bR:()=>missingMountOf,hM:()=>evictionOf,hY:()=>hasEnded,wY:()=>podCauseKey});var s=n(1687)
;var r=n(2923);var o=n(2187);var i=n(2267);var a=n(6983);var c=n(9448);var u=n(8945);const l="references non-existent"
;const hasEnded=e=>e.status?.phase==="Succeeded"||e.status?.phase==="Failed";const isPodUp=e=>hasEnded(e)?e.status?.phase==="Succeeded":(0,
c.UQ)(e,"Ready")!==undefined;const evictionOf=({status:e})=>(0,r.TN)((0,r.HM)(e?.reason??"",e?.message??""));function unscheduledOf(e){const t=(0,
c.rI)(e,"PodScheduled");if(t?.status==="False")return(0,r.HM)("cannot be scheduled",(0,c.pg)(t))
;return t||e.spec?.nodeName?undefined:"not scheduled to a node yet"}function closedGateOf(e){const t=e.spec?.readinessGates?.find(({conditionType:t=""})=>!(0,
c.UQ)(e,t));return t&&(0,r.TN)(`readiness gate ${t.conditionType??""} is not True`)}function podCauseKey(e,t){return`${(0,s.XF)((0,s.Oo)(e)??(0,
s.H8)(e))} pods ${t}`}function isMounting(e){const t=(0,u.gR)(e);return e.status?.phase==="Pending"&&!(0,
c.UQ)(e,"PodReadyToStartContainers")&&t.length>0&&t.every(({problem:e})=>e==="starting")}function sourceNamedIn(e,t){
const[,n,r]=/\b(secret|configmap)s? (?:"|[^\s/]+\/)([^\s"]+)/i.exec(e)??[];return r?(0,s.zI)(n?.toLowerCase()==="secret"?o.bB:o.K5,(0,s.N6)(t),r):undefined}
function missingMountOf(e,t){if(!isMounting(e))return undefined;return(0,a.nZ)(e,t).find(({reason:n,message:s})=>{if(n!=="FailedMount")return false
;const r=s.includes('" not found')&&sourceNamedIn(s,e);if(!r)return s.includes(l);const{namespace:i,name:a}=r
;const c=r.kind===o.bB.kind?`metadata.name=${a}`:undefined;return!t.peek(r,i,{name:a,fields:c,metadataOnly:true})?.length})?.message}
const d=["invalid-image","image-pull","configuration","crash-loop"];function troublesIn(e,t){if(hasEnded(e))return[];const n=missingMountOf(e,t);if(n)return[{
pod:e,problem:"configuration",text:n,signature:"configuration"}];const r=(0,s.Oo)(e)?.kind===o.cJ.kind;return(0,
u.gR)(e).filter(({problem:e})=>!(r&&e==="crash-loop")).map(t=>({...t,pod:e,text:(0,u.rc)(t),signature:(0,u.yK)(t),provenAfterMs:(0,u.Zy)(t)}))}
function mountedBy(e){return(e.spec?.volumes??[]).flatMap(({secret:t,configMap:n})=>[...t?.secretName?[(0,s.zI)(o.bB,(0,
s.N6)(e),t.secretName)]:[],...n?.name?[(0,s.zI)(o.K5,(0,s.N6)(e),n.name)]:[]])}function sourcesBehind(e,t){const n=sourceNamedIn(e,t);if(n)return[n]
;return e.includes(l)?mountedBy(t):[]}function needsOf({problem:e,text:t,pod:n}){if(e==="crash-loop")return[i.cW]
;return e==="configuration"?sourcesBehind(t,n).map(s.XF):[]}function stuckAmong(e,t,n){const r=e.flatMap(e=>troublesIn(e,t))
;const[o]=d.flatMap(e=>r.find(t=>t.problem===e)??[]);if(!o)return undefined;const i={final:o.problem==="invalid-image",reason:n?`pod ${(0,
s.Vb)(o.pod)}: ${o.text}`:o.text,causeKey:podCauseKey(o.pod,o.signature),pod:o.pod,pods:e,waitsFor:needsOf(o)};if(o.problem!=="crash-loop")return i
;const a=e.reduce((e,t)=>e+(0,u.mk)(t),0);const c=r.every(({problem:e,isRunning:t})=>e!=="crash-loop"||t);return{...i,restarts:a,isRetrying:c,
provenAfterMs:o.provenAfterMs}}}),7421:((e,t,n)=>{n.d(t,{Bk:()=>rolledBackByPods,Fx:()=>d,LA:()=>haveSameTemplate,Zi:()=>rolledBackByRevisions,j:()=>p,
kW:()=>templateOf,rL:()=>creationOf,rl:()=>numberOf,rt:()=>rolledBackTo,s2:()=>f,x3:()=>undoneByRevisions});var s=n(7975);var r=n(8706);var o=n(1687)
;var i=n(107);var a=n(2187);var c=n(9448);var u=n(6125);var l=n(5996);const d=(0,a.Ph)("ControllerRevision","apps");const f=(0,
i.gz)("rolled back during the wait: a newer revision was started and then undone");const rolledBackTo=e=>(0,i.gz)(`rolled back during the wait, to ${e}`)
;function templateOf(e){const t=(0,r.$5)(e,"spec","template");const n={...(0,r.$5)(t,"metadata","labels"),"pod-template-hash":""};return[n,(0,
r.$5)(t,"metadata","annotations"),t.spec]}const haveSameTemplate=(e,t)=>(0,s.isDeepStrictEqual)(templateOf(e),templateOf(t));const creationOf=e=>Date.parse((0,
r.$6)(e,"metadata","creationTimestamp"));const numberOf=({revision:e=0})=>e;const versionOf=e=>Number((0,r.$6)(e,"metadata","resourceVersion"))
;const revisionWith=(e,t)=>e?.find(({data:e})=>haveSameTemplate(e,t));const p={present:templateOf,former(e,t){const n=(0,l.LW)(e,d,t);const s=revisionWith(n,e)
;return s&&n?.filter(e=>numberOf(e)<numberOf(s)).map(({data:e})=>templateOf(e))}};function rolledBackByRevisions(e,t,n){const s=(0,l.LW)(t,d,n)??[]
;const[r,i]=[revisionWith(s,e),revisionWith(s,t)];if(!r||!i)return undefined;const a=s.some(e=>numberOf(e)>s.length);const c=creationOf(r)-creationOf(i)
;const u=numberOf(i)<numberOf(r)||c>0||c===0&&a;return u?rolledBackTo(`the revision ${(0,o.Vb)(i)}`):undefined}function undoneByRevisions(e,t,n){if((0,
c.mj)(e)||((0,o.gS)(t)??0)<((0,o.gS)(e)??0)+2)return undefined;const s=revisionWith((0,l.LW)(t,d,n),t)
;return s&&numberOf(s)>=3&&versionOf(s)>versionOf(e)?f:undefined}function rolledBackByPods(e=[],t,n){const s=e.filter(e=>!(0,o.fy)(e)&&!(0,u.hY)(e))
;const r=new Set(s.map(e=>(0,o.Wy)(e,t))).size===1?s.find(n):undefined;return r&&rolledBackTo(`the revision of its old pod ${(0,o.Vb)(r)}`)}}),3559:((e,t,n)=>{
n.d(t,{k:()=>runsOf});var s=n(1687);function runsOf(e){const{initContainerStatuses:t=[],containerStatuses:n=[]}=e.status??{}
;return[...t,...n].filter(({state:e,lastState:t})=>e?.running??e?.terminated??t?.terminated).map(({name:t="",restartCount:n=0,state:r})=>({id:`${(0,
s.kz)(e)} ${t} ${n}`,container:{namespace:(0,s.N6)(e),pod:(0,s.Vb)(e),container:t,previous:false},hasEnded:!r?.running}))}}),5996:((e,t,n)=>{n.d(t,{
B8:()=>selectedBy,CG:()=>runningPods,EB:()=>podsOf,GP:()=>livePodsOf,HV:()=>readyWithOldPods,Hx:()=>allUp,LW:()=>ownedBy,MW:()=>refusedCreation,
N4:()=>replicasOf,Rs:()=>listSelectedBy,SE:()=>shortfall,UJ:()=>p,pQ:()=>notRunning,s7:()=>isNamedAfter,tI:()=>surplus,uM:()=>share});var s=n(8706)
;var r=n(1687);var o=n(2923);var i=n(107);var a=n(2187);var c=n(2267);var u=n(6983);var l=n(3192);var d=n(2173);var f=n(6125);const replicasOf=e=>(0,
s.tk)(e,"spec","replicas")??1;const share=(e,t,n)=>`${e} of ${(0,o.hS)(t,"replica")} ${n}`;function shortfall(e,t,n){return(e??0)<t?share(e??0,t,n):undefined}
function surplus(e,t){const n=(e??0)-t;return n>0?`${(0,o.hS)(n,"surplus replica")} still to be removed`:undefined}
const allUp=(e,t)=>e===0?"scaled to zero":share(e,e,t);function notRunning(e){const{spec:t,status:n}=e;const s=replicasOf(e)
;return shortfall(n?.readyReplicas,s,"ready")??(t?.minReadySeconds?shortfall(n?.availableReplicas,s,"available"):undefined)??surplus(n?.replicas,s)}
function readyWithOldPods(e,t,n){if(t<=0)return(0,i.Gc)(e);const s=n===undefined?"the update strategy is OnDelete":`the partition is ${n}`;const r=`${(0,
o.hS)(t,"pod")} of an old revision (${s})`;const a=`it still runs ${r}. Delete old pods to update them, and add --image to wait for that`;return(0,i.k9)((0,
i.Gc)(`${e}; ${r}`),n===undefined?a:undefined)}const p={readyAliases:["Ready","Available"],set:{mayReturn:true}};function selectorOf(e){
const t=Object.entries((0,s.$5)((0,s.at)(e,"spec","selector","matchLabels")??(0,s.at)(e,"spec","selector")));return{
labels:Object.fromEntries(t.filter(e=>typeof e[1]==="string"))}}function selectedBy(e,t,n){return n.peek(t,(0,r.N6)(e),selectorOf(e))}
function listSelectedBy(e,t,n){n.prefetch(a.Sm,(0,r.N6)(e),selectorOf(e));return n.list(t,(0,r.N6)(e),selectorOf(e))}
const livePodsOf=(e,t)=>listSelectedBy(e,a.Sm,t).filter(e=>!(0,f.hY)(e));const isNamedAfter=(e,t,n)=>(0,r.Oo)(e)?.name===`${(0,r.Vb)(t)}-${(0,r.Wy)(e,n)}`
;function ownedBy(e,t,n){return selectedBy(e,t,n)?.filter(t=>(0,r.Oo)(t)?.uid===(0,r.kz)(e))}function podsOf(e,t){return ownedBy(e,a.Sm,t)?.filter(e=>!(0,
r.fy)(e)).sort((e,t)=>(0,r.Vb)(e)<(0,r.Vb)(t)?-1:1)}function refusedCreation(e,t){return(0,u.nZ)(e,t).find(({reason:e})=>e==="FailedCreate")?.message}
function diagnoseRefusal(e,t){if(t===undefined)return[];const n=(0,o.TN)(t.replace(/^Error creating: /,"").replace(/^pods? "[^"]*" is /i,""))
;const s=/(exceeded|failed) quota/.test(n)?{advice:"Raise the quota, or fit the pods' requests and limits to it",command:(0,l.Lr)((0,
r.N6)(e),"describe","quota")}:"Change the pod template so that it is admitted, or supply what the message asks for.";return[(0,
l.gk)(e,`its pods cannot be created: ${n}`,s)]}function runningPods(e){const{pods:t=podsOf,isCurrentPod:n=()=>true,refusal:s,hold:o,keepsOldPods:i}=e
;function diagnose(c,f){const p=t(c,f);const h=p?.filter(e=>n(e,c))??[];const m=[o?.(c)??[],diagnoseRefusal(c,s(c,f)),(0,d.l)(h,f)]
;if(m.flat().length>0)return m.flat();const g="If the template has been corrected since, delete this pod so that it is made anew.";const y=(0,
d.l)(p?.filter(e=>!n(e,c))??[],f).map(e=>({...e,cause:`old revision: ${e.cause}`})).map(e=>i?.(c)?(0,l.Eg)(e,g):e)
;const w=`To see causes here, allow list and watch on pods, replicasets and events in namespace ${(0,r.N6)(c)}.`;const b=p?[]:[(0,
l.gk)(c,"its pods could not be read",w)];const k=e.pods?[]:(0,d.l)(ownedBy(c,a.Sm,f)?.filter(r.fy)??[],f);return[...y,...k,...(0,
u.IZ)(c,f,/^FailedCreate$/),...b]}function stuck(e,s){return(0,f.Zm)(t(e,s)?.filter(t=>n(t,e))??[],s,true)}return{...c.gX,diagnose:diagnose,stuck:stuck,
isCurrent:n}}}),6847:((e,t,n)=>{n.d(t,{MZ:()=>locating,bD:()=>messageOf,dz:()=>InputError});class InputError extends Error{name="InputError"}
function messageOf(e){return e instanceof Error?e.message:String(e)}function locating(e,t){try{return t()}catch(t){
throw t instanceof InputError?new InputError(`${e}: ${t.message}`):t}}}),5391:((e,t,n)=>{n.d(t,{$E:()=>containerImagesOf,cd:()=>checkImage,hw:()=>resembles,
iI:()=>isOfRepository,ib:()=>satisfies});var s=n(6847);var r=n(8706);var o=n(2923)
;const i=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/;const a=600
;const c=[["spec"],["spec","template","spec"],["spec","jobTemplate","spec","template","spec"]];const u=100;function containerImagesOf(e,t=r.at){
const n=c.flatMap(n=>["containers","initContainers"].map(s=>t(e,...n,s)));return[...n.flatMap(e=>(0,r.gT)(e).slice(0,u)),t(e,"spec")].map(e=>({container:(0,
r.$6)(t(e,"name")),image:(0,r.$6)(t(e,"image"))})).filter(({image:e})=>e)}function checkImage(e){if(parseImage(e))return e
;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026";throw new s.dz(`${(0,
o.hD)(e)} is not an image. ${t}.`)}function satisfies(e,t){const[n,s]=[parseImage(e),parseImage(t)];if(!n||n.repository!==s?.repository)return false
;if(s.digest)return n.digest===s.digest;return(n.tag??(n.digest?undefined:"latest"))===(s.tag??"latest")}function isOfRepository(e,t){
const n=parseImage(e)?.repository;return n!==undefined&&n===parseImage(t)?.repository}function resembles(e,t){const[n,s]=[parseImage(e),parseImage(t)]
;if(!n||!s)return true;if(n.repository.split("/").at(-1)!==s.repository.split("/").at(-1))return false;if(s.digest)return n.digest===s.digest
;return n.digest!==undefined&&!n.tag||(n.tag??"latest")===(s.tag??"latest")}function parseImage(e){const[,t,n,s]=(e.length<=a?i.exec(e):null)??[]
;if(t===undefined)return undefined;const r=t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,"");return{
repository:r,tag:n,digest:s}}}),8706:((e,t,n)=>{n.d(t,{$5:()=>fieldsAt,$6:()=>textAt,Ce:()=>isFields,LU:()=>childrenOf,at:()=>at,gO:()=>descendantsOf,
gT:()=>listAt,i1:()=>textsAt,qF:()=>parseJson,tk:()=>numberAt});function isFields(e){return typeof e==="object"&&e!==null&&!Array.isArray(e)}
function parseJson(e){try{return JSON.parse(e)}catch{return undefined}}function at(e,...t){let n=e;for(const e of t){
if(!isFields(n)||!Object.hasOwn(n,e))return undefined;n=n[e]}return n}function textAt(e,...t){const n=at(e,...t);return typeof n==="string"?n:""}
function numberAt(e,...t){const n=at(e,...t);if(typeof n==="number")return n;return typeof n==="string"&&/^-?\d{1,15}$/.test(n)?Number(n):undefined}
function listAt(e,...t){const n=at(e,...t);return Array.isArray(n)?n:[]}const textsAt=(e,...t)=>listAt(e,...t).filter(e=>typeof e==="string")
;function fieldsAt(e,...t){const n=at(e,...t);return isFields(n)?n:{}}function childrenOf(e){return typeof e==="object"&&e!==null?Object.values(e):[]}
function descendantsOf(e){const t=[];const n=[e];while(n.length>0){const e=n.pop();t.push(e);for(const t of childrenOf(e).toReversed())n.push(t)}return t}}),
2305:((e,t,n)=>{n.d(t,{IB:()=>dropManagedFields,iC:()=>managersOf,q_:()=>unansweredEditOf,ym:()=>lastEditOf});var s=n(8706);var r=n(1687);const o=new WeakMap
;function readWrites(e){let[t,n]=[-Infinity,-Infinity];const r=[];for(const o of(0,s.gT)(e,"metadata","managedFields")){const e=Date.parse((0,
s.$6)(o,"time"))||-Infinity;const i=Object.keys((0,s.$5)(o,"fieldsV1"));if(i.includes("f:spec"))r.push((0,s.$6)(o,"manager"))
;if(i.includes("f:status"))n=Math.max(n,e);else if(i.some(e=>e!=="f:metadata"))t=Math.max(t,e)}return{spec:t,isAnswered:n>t,managers:r}}
const writesOf=e=>o.get((0,s.$5)(e,"metadata"))??readWrites(e);const managersOf=e=>writesOf(e).managers;function unansweredEditOf(e){
const{spec:t,isAnswered:n}=writesOf(e);return((0,r.gS)(e)??1)>1&&t>-Infinity&&!n?t:undefined}function lastEditOf(e){const{spec:t}=writesOf(e)
;return t>-Infinity?t:Date.parse((0,s.$6)(e,"metadata","creationTimestamp"))||0}function dropManagedFields(e){
const{spec:t,isAnswered:n,managers:r}=readWrites(e);const i=Object.fromEntries(Object.entries((0,s.$5)(e,"metadata")).filter(([e])=>e!=="managedFields"))
;o.set(i,{spec:Math.min(t,Date.now()),isAnswered:n,managers:r.slice()});Object.assign(e,{metadata:i})}}),1687:((e,t,n)=>{n.d(t,{$f:()=>isSecret,F8:()=>groupOf,
H8:()=>refOf,I:()=>kindOf,N6:()=>namespaceOf,Oo:()=>controllerOf,VF:()=>isKind,Vb:()=>nameOf,Wy:()=>labelOf,XF:()=>refKey,_V:()=>kindKey,fy:()=>isTerminating,
gS:()=>generationOf,iP:()=>ownerUidsOf,kz:()=>uidOf,lW:()=>annotationOf,zI:()=>refTo});var s=n(8706);function groupOf(e){
return e.slice(0,Math.max(0,e.indexOf("/")))}function kindOf(e){return{group:groupOf((0,s.$6)(e,"apiVersion")),kind:(0,s.$6)(e,"kind")}}
function kindKey({group:e,kind:t}){return e?`${t}.${e}`:t}function isKind(e,t){const{group:n,kind:s}=kindOf(e);return s===t.kind&&n===t.group}
const nameOf=e=>(0,s.$6)(e,"metadata","name");const namespaceOf=e=>(0,s.$6)(e,"metadata","namespace");const uidOf=e=>(0,s.$6)(e,"metadata","uid")
;const labelOf=(e,t)=>(0,s.$6)(e,"metadata","labels",t);const annotationOf=(e,t)=>(0,s.$6)(e,"metadata","annotations",t);const generationOf=e=>(0,
s.tk)(e,"metadata","generation");const isSecret=e=>isKind(e,{group:"",kind:"Secret"});const isTerminating=e=>Boolean((0,s.at)(e,"metadata","deletionTimestamp"))
;const refOf=e=>refTo(kindOf(e),namespaceOf(e),nameOf(e));function refTo({group:e,kind:t},n,s){return{group:e,kind:t,namespace:n,name:s}}
const refKey=e=>`${kindKey(e)} ${e.namespace} ${e.name}`;const ownerUidsOf=e=>(0,s.gT)(e,"metadata","ownerReferences").map(e=>(0,s.$6)(e,"uid"))
;function controllerOf(e){const t=(0,s.gT)(e,"metadata","ownerReferences").find(e=>(0,s.at)(e,"controller")===true);if(!t)return undefined;const n={
group:groupOf((0,s.$6)(t,"apiVersion")),kind:(0,s.$6)(t,"kind")};return{...refTo(n,namespaceOf(e),(0,s.$6)(t,"name")),uid:(0,s.$6)(t,"uid")}}}),533:((e,t,n)=>{
n.d(t,{GI:()=>addressText,SL:()=>isConcrete,Z_:()=>s});const addressText=e=>e?e.ip||e.hostname:"";const s="it did not heal within failure-grace"
;function isConcrete({type:e}){return e==="object"||e==="release"||e==="path"||e==="probe"}}),8871:((e,t,n)=>{n.d(t,{CI:()=>partsOf,JF:()=>masksOf,
o0:()=>secretsAmong,pO:()=>Redactor});const s=4;const r="secret|token|password|passphrase|(?:access|account|api|secret|private|storage)[-_]?key"
;const o=new RegExp(`(?:${r})$`,"i");const i=new RegExp(String.raw`(?:${r}|auth|key-data)["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'?([^\s;&,']+))`,"gi")
;const a=/:\/\/[^\s:/@]*:([^\s/@]+)@/g;const c=/^[-"'{}[\] ]*([A-Z]?[a-z]+|[A-Z]+|[\d.]+)?["'{}[\]:, ]*$/;function secretsAmong(e,t=[]){
const n=t.flatMap((e,n)=>{const[,s,r=t[n+1]]=/^(--[\w-]+)(?:=(.*))?$/s.exec(e)??[];return s&&!r?.startsWith("--")?[[s,r]]:[]})
;return[...n,...Object.entries(e)].flatMap(([e,t])=>t&&o.test(e)?t:[])}function partsOf(e){
const t=[...e.matchAll(i),...e.matchAll(a)].map(([,e,t=""])=>e===undefined?t:e.replace(/\\(.)/g,(e,t)=>t==="n"?"\n":t))
;const n=[e,...t].flatMap(e=>e.split(/[\r\n]/)).map(e=>e.trim());return[...new Set(n)].filter(e=>e.length>=s&&!/^-----[A-Z ]+-----$/.test(e))}
function masksOf(e){return partsOf(e).filter(e=>e.length>=16||e.length>=6&&!c.test(e))}class Redactor{#X=new Map;constructor(e=[]){for(const t of e)this.add(t)}
add(e){const t=e.slice(0,s);this.#X.set(t,(this.#X.get(t)??new Set).add(e))}redact(e){if(this.#X.size===0)return e;let[t,n,r]=["",0,e.indexOf("\u2026")]
;for(let o=0;o+s<=e.length;o++){const i=this.#X.get(e.slice(o,o+s));if(!i)continue;if(r>=0&&r<=o)r=e.indexOf("\u2026",o+1);const a=e.slice(o,Math.max(o,r))
;let c=0;for(const t of i){c=Math.max(c,e.startsWith(t,o)?t.length:t.startsWith(a)?a.length:0)}if(c===0)continue;if(o>=n)t+=`${e.slice(n,o)}***`
;n=Math.max(n,o+c)}return t+e.slice(n)}}}),5727:((e,t,n)=>{n.d(t,{Gz:()=>wildcardOf,J2:()=>s,hU:()=>covers,rM:()=>isDnsName,rQ:()=>canonicalHost,rs:()=>urlOf})
;const s={http:80,https:443};const canonicalHost=e=>e.trim().toLowerCase().replace(/\.$/,"");function isDnsName(e){
const isLabel=e=>/^(?!-)[a-z\d_-]{1,63}(?<!-)$/.test(e);return e.length<=253&&e.split(".").every(isLabel)&&!/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(e)}
const wildcardOf=e=>e.replace(/^[^.]+/,"*");const covers=(e,t)=>e===t||e===wildcardOf(t);function urlOf({host:e,scheme:t,ports:[n]}){
if(t==="tcp"||n===undefined||!isDnsName(e))return undefined;return`${t}://${e}${n===s[t]?"":`:${n}`}`}}),2923:((e,t,n)=>{n.d(t,{HM:()=>chained,TL:()=>quoted,
TN:()=>oneLine,au:()=>didYouMean,em:()=>sentence,hD:()=>quote,hS:()=>counted,kW:()=>kebabCase,ml:()=>shorten,pA:()=>nearest});var s=n(8232);const r=500
;function oneLine(e){const t=e.replace(/\s+/g," ").trim();return t.length>r?`${t.slice(0,r)}\u2026`:t}function counted(e,t){return`${e} ${t}${e===1?"":"s"}`}
const kebabCase=e=>e.replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`);function chained(...e){return e.filter(Boolean).join(": ")}
const quoted=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'",`'\\''`)}'`;const o=120;function shorten(e,t=o){
return(e.length>t?`${e.slice(0,t)}\u2026`:e).replace(/\s+/g," ")}
const quote=e=>`"${shorten(e.replace(/^(https?:\/\/)[^/?]*@/i,"$1\u2026@").replace(/^(https?:\/\/[^?]*\?).+/is,"$1\u2026"))}"`;function didYouMean(e,t){
const n=nearest(e,t);return n?` Did you mean ${n}?`:""}const lettersOf=e=>e.split("").sort().join("");function editsBetween(e,t){const n=(0,s.Io)(e,t)
;return n===2&&lettersOf(e)===lettersOf(t)?1:n}function nearest(e,t){const n=e.toLowerCase();let s;let r=Math.max(2,Math.floor(n.length/3))+1;for(const e of t){
const t=editsBetween(n,e.toLowerCase());if(t<r&&t<n.length)[s,r]=[e,t]}return s}function sentence(e){return/[.!?\u2026]$/.test(e)?e:`${e}.`}}),107:((e,t,n)=>{
n.d(t,{Cg:()=>atRevisionOf,Gc:()=>ready,Ub:()=>pending,f7:()=>s,gz:()=>failed,hm:()=>worstOf,k9:()=>warned});const ready=e=>({state:"ready",reason:e})
;const pending=e=>({state:"pending",reason:e});const failed=e=>({state:"failed",reason:e});const s=ready("exists");function warned(e,...t){
const n=[...e.warnings??[],...t].flatMap(e=>e?[e]:[]);return n.length>0?{...e,warnings:n}:e}function atRevisionOf(e,t){const n=e?.isTied===undefined?t:{...t,
isTied:e.isTied};return warned(n,...(e?.warnings??[]).filter(e=>!t.warnings?.includes(e)))}function worstOf(e){
const isFinal=({state:e,failsAfterMs:t})=>e==="failed"||t!==undefined;return e.find(isFinal)??e.find(({state:e})=>e==="pending")??e[0]}}),9470:((e,t,n)=>{n.d(t,{
x:()=>s});const s="1.1.0"}),624:((e,t,n)=>{n.d(t,{v:()=>Fault});class Fault extends Error{name="Fault";type;retryAfterMs;constructor(e,t,n=0){super(t);this.type=e
;this.retryAfterMs=n}}}),9602:((e,t,n)=>{n.d(t,{Mv:()=>s,jo:()=>backoffMs,v7:()=>pause});const s=2**31-1;function pause(e,t){return new Promise(n=>{
const end=()=>{clearTimeout(r);t.removeEventListener("abort",end);n()};const r=setTimeout(end,t.aborted?0:Math.min(e,s));t.addEventListener("abort",end)})}
function backoffMs(e,t){return Math.min(100*2**(e-1),t)*(.5+Math.random()/2)}}),9636:((e,t,n)=>{n.d(t,{Qz:()=>u,V$:()=>Remote,h:()=>i,zK:()=>Reading})
;var s=n(6847);var r=n(624);var o=n(9602);const i=8e3;const a=32e3;const c=3e4;const u="*";class Remote{pollIntervalMs;readings=new Set;wake=()=>undefined
;holding=false;reached=false;constructor(e){this.pollIntervalMs=e}stop(){for(const e of this.readings)e.stop()}}class Reading{remote;readFrom=-Infinity
;readUntil=-Infinity;snapshot=-Infinity;newestChange;size=0;failedFrom=-Infinity;fault;faultSince=0;failures=0;uses={required:0,consulted:0,background:0}
;unusedSince=performance.now();#Q=new Map;#ee=new AbortController;#te=-Infinity;#ne=false;#se=false;#re;constructor(e){this.remote=e}isLive=false;isPaced=false
;keepUp(e){return(0,o.v7)(this.remote.pollIntervalMs,e)}get loaded(){return this.readUntil>-Infinity}get inOutage(){
return this.fault!==undefined&&!["forbidden","backend","fatal"].includes(this.fault.type)}get used(){return this.#Q.size>0}subscribe(e,t){const n=this.#Q.get(e)
;if(n)n.add(t);else this.#Q.set(e,new Set([t]));this.uses[t.need]++}unsubscribe(e,t){const n=this.#Q.get(e);if(!n?.delete(t))return;this.uses[t.need]--
;if(n.size===0)this.#Q.delete(e);if(!this.used)this.unusedSince=performance.now()}noteChange(e,t=performance.now()){const n=this.newestChange??{version:e,
seenAt:t};this.newestChange={version:Math.max(e,n.version),seenAt:Math.max(t,n.seenAt)}}publish(e,t,n){for(const s of this.#Q.get(e)??[])s.notify(t,n)}
publishAll(){for(const e of this.#Q.keys())this.publish(e)}start(){this.remote.readings.add(this);void this.#oe();return this}refresh(e){
if(this.#te<e)this.#ie()}follow(e){this.#se=e;if(e)this.#re?.()}get isResting(){return this.#re!==undefined}async rest(e){
if(!this.#se&&!e.aborted)await new Promise(e=>this.#re=e);this.#re=undefined;return!e.aborted}stop(){this.#ne=true;this.#ie()}#ie(){this.#ee.abort()
;this.#re?.()}async#oe(){let e=i;let t=0;while(!this.#ne){this.#ee=new AbortController;this.#te=performance.now();const{signal:n}=this.#ee
;const c=Math.min(e*(t%2===1?t+1:1),a);try{await this.read({signal:n,idleMs:c,doubtMs:c>e?e:undefined});if(t>0)e=Math.max(i,1.5*(performance.now()-this.#te))
;t=0;this.#ae();if(await this.rest(n))await this.keepUp(n);await this.rest(n)}catch(i){if(n.aborted)continue;const a=i instanceof r.v?i:new r.v("fatal",(0,
s.bD)(i));if(performance.now()-this.#te>=Math.min(c,e))t++;this.#ce(a);await(0,o.v7)(this.retryDelayMs(this.failures,a),n)}}}retryDelayMs(e,t){
if(t.type==="unreachable")this.remote.dropIdleSockets();const n=t.type==="forbidden"&&this.uses.required===0;const s=Math.min(t.retryAfterMs,c);return s+(0,
o.jo)(n?Infinity:e,n?8e3:2e3)}#ae(){const e=!this.loaded||this.fault!==undefined;this.readFrom=this.#te;this.readUntil=performance.now();this.fault=undefined
;this.failures=0;this.remote.reached=true;if(e)this.publishAll();this.remote.wake()}#ce(e){const t=this.fault
;const isUnanswered=e=>e==="unreachable"||e==="server";const n=t?.type===e.type||isUnanswered(t?.type)&&isUnanswered(e.type);if(!n)this.faultSince=this.#te
;this.fault=e;this.failedFrom=this.#te;this.failures++;if(t?.message!==e.message)this.publishAll();this.remote.wake()}}}),6283:((e,t,n)=>{n.d(t,{dv:()=>s,
gY:()=>lookupBy,wQ:()=>indexBy});const s={owner:"*"};function lookupBy(e){const t=new WeakMap;return(n,s)=>{if(!n)return[];const r=t.get(n)??indexBy(n,e)
;t.set(n,r);return r.get(s)??[]}}function indexBy(e,t){const n=new Map;for(const s of e){for(const e of t(s)){const t=n.get(e);if(t)t.push(s);else n.set(e,[s])}
}return n}})};var t={};function __nccwpck_require__(n){var s=t[n];if(s!==undefined){return s.exports}var r=t[n]={exports:{}};var o=true;try{
e[n].call(r.exports,r,r.exports,__nccwpck_require__);o=false}finally{if(o)delete t[n]}return r.exports}__nccwpck_require__.m=e
;if(typeof __nccwpck_require__!=="undefined")__nccwpck_require__.ab=__dirname+"/";(()=>{var e=Object.getPrototypeOf?e=>Object.getPrototypeOf(e):e=>e.__proto__
;var t;__nccwpck_require__.t=function(n,s){if(s&1)n=this(n);if(s&8)return n;if(typeof n==="object"&&n){if(s&4&&n.__esModule)return n
;if(s&16&&typeof n.then==="function")return n}var r=Object.create(null);__nccwpck_require__.r(r);var o={};t=t||[null,e({}),e([]),e(e)]
;for(var i=s&2&&n;typeof i=="object"&&!~t.indexOf(i);i=e(i)){Object.getOwnPropertyNames(i).forEach(e=>o[e]=()=>n[e])}o["default"]=()=>n
;__nccwpck_require__.d(r,o);return r}})();(()=>{__nccwpck_require__.d=(e,t)=>{for(var n in t){if(__nccwpck_require__.o(t,n)&&!__nccwpck_require__.o(e,n)){
Object.defineProperty(e,n,{enumerable:true,get:t[n]})}}}})();(()=>{__nccwpck_require__.f={}
;__nccwpck_require__.e=e=>Promise.all(Object.keys(__nccwpck_require__.f).reduce((t,n)=>{__nccwpck_require__.f[n](e,t);return t},[]))})();(()=>{
__nccwpck_require__.u=e=>""+e+".index.js"})();(()=>{__nccwpck_require__.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t)})();(()=>{__nccwpck_require__.r=e=>{
if(typeof Symbol!=="undefined"&&Symbol.toStringTag){Object.defineProperty(e,Symbol.toStringTag,{value:"Module"})}Object.defineProperty(e,"__esModule",{
value:true})}})();(()=>{var e={792:1};var installChunk=t=>{var n=t.modules,s=t.ids,r=t.runtime;for(var o in n){if(__nccwpck_require__.o(n,o)){
__nccwpck_require__.m[o]=n[o]}}if(r)r(__nccwpck_require__);for(var i=0;i<s.length;i++)e[s[i]]=1};__nccwpck_require__.f.require=(t,n)=>{if(!e[t]){if(true){
installChunk(require("./"+__nccwpck_require__.u(t)))}else e[t]=1}}})();var n={};var s=__nccwpck_require__(857);function utils_toCommandValue(e){
if(e===null||e===undefined){return""}else if(typeof e==="string"||e instanceof String){return e}return JSON.stringify(e)}function utils_toCommandProperties(e){
if(!Object.keys(e).length){return{}}return{title:e.title,file:e.file,line:e.startLine,endLine:e.endLine,col:e.startColumn,endColumn:e.endColumn}}
function command_issueCommand(e,t,n){const r=new Command(e,t,n);process.stdout.write(r.toString()+s.EOL)}function command_issue(e,t=""){
command_issueCommand(e,{},t)}const r="::";class Command{constructor(e,t,n){if(!e){e="missing.command"}this.command=e;this.properties=t;this.message=n}
toString(){let e=r+this.command;if(this.properties&&Object.keys(this.properties).length>0){e+=" ";let t=true;for(const n in this.properties){
if(this.properties.hasOwnProperty(n)){const s=this.properties[n];if(s){if(t){t=false}else{e+=","}e+=`${n}=${escapeProperty(s)}`}}}}
e+=`${r}${escapeData(this.message)}`;return e}}function escapeData(e){
return utils_toCommandValue(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function escapeProperty(e){
return utils_toCommandValue(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}const o=require("crypto")
;var i=__nccwpck_require__(9896);function file_command_issueFileCommand(e,t){const n=process.env[`GITHUB_${e}`];if(!n){
throw new Error(`Unable to find environment variable for file command ${e}`)}if(!i.existsSync(n)){throw new Error(`Missing file at path: ${n}`)}
i.appendFileSync(n,`${utils_toCommandValue(t)}${s.EOL}`,{encoding:"utf8"})}function file_command_prepareKeyValueMessage(e,t){
const n=`ghadelimiter_${o.randomUUID()}`;const r=utils_toCommandValue(t);if(e.includes(n)){
throw new Error(`Unexpected input: name should not contain the delimiter "${n}"`)}if(r.includes(n)){
throw new Error(`Unexpected input: value should not contain the delimiter "${n}"`)}return`${e}<<${n}${s.EOL}${r}${s.EOL}${n}`}var a=__nccwpck_require__(6928)
;var c=undefined&&undefined.__awaiter||function(e,t,n,s){function adopt(e){return e instanceof n?e:new n(function(t){t(e)})}
return new(n||(n=Promise))(function(n,r){function fulfilled(e){try{step(s.next(e))}catch(e){r(e)}}function rejected(e){try{step(s["throw"](e))}catch(e){r(e)}}
function step(e){e.done?n(e.value):adopt(e.value).then(fulfilled,rejected)}step((s=s.apply(e,t||[])).next())})}
;const{access:u,appendFile:l,writeFile:d}=i.promises;const f="GITHUB_STEP_SUMMARY"
;const p="https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary";class Summary{constructor(){this._buffer=""
}filePath(){return c(this,void 0,void 0,function*(){if(this._filePath){return this._filePath}const e=process.env[f];if(!e){
throw new Error(`Unable to find environment variable for $${f}. Check if your runtime environment supports job summaries.`)}try{
yield u(e,i.constants.R_OK|i.constants.W_OK)}catch(t){
throw new Error(`Unable to access summary file: '${e}'. Check if the file has correct read/write permissions.`)}this._filePath=e;return this._filePath})}
wrap(e,t,n={}){const s=Object.entries(n).map(([e,t])=>` ${e}="${t}"`).join("");if(!t){return`<${e}${s}>`}return`<${e}${s}>${t}</${e}>`}write(e){
return c(this,void 0,void 0,function*(){const t=!!(e===null||e===void 0?void 0:e.overwrite);const n=yield this.filePath();const s=t?d:l;yield s(n,this._buffer,{
encoding:"utf8"});return this.emptyBuffer()})}clear(){return c(this,void 0,void 0,function*(){return this.emptyBuffer().write({overwrite:true})})}stringify(){
return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){this._buffer="";return this}addRaw(e,t=false){this._buffer+=e
;return t?this.addEOL():this}addEOL(){return this.addRaw(s.EOL)}addCodeBlock(e,t){const n=Object.assign({},t&&{lang:t})
;const s=this.wrap("pre",this.wrap("code",e),n);return this.addRaw(s).addEOL()}addList(e,t=false){const n=t?"ol":"ul"
;const s=e.map(e=>this.wrap("li",e)).join("");const r=this.wrap(n,s);return this.addRaw(r).addEOL()}addTable(e){const t=e.map(e=>{const t=e.map(e=>{
if(typeof e==="string"){return this.wrap("td",e)}const{header:t,data:n,colspan:s,rowspan:r}=e;const o=t?"th":"td";const i=Object.assign(Object.assign({},s&&{
colspan:s}),r&&{rowspan:r});return this.wrap(o,n,i)}).join("");return this.wrap("tr",t)}).join("");const n=this.wrap("table",t);return this.addRaw(n).addEOL()}
addDetails(e,t){const n=this.wrap("details",this.wrap("summary",e)+t);return this.addRaw(n).addEOL()}addImage(e,t,n){const{width:s,height:r}=n||{}
;const o=Object.assign(Object.assign({},s&&{width:s}),r&&{height:r});const i=this.wrap("img",null,Object.assign({src:e,alt:t},o));return this.addRaw(i).addEOL()
}addHeading(e,t){const n=`h${t}`;const s=["h1","h2","h3","h4","h5","h6"].includes(n)?n:"h1";const r=this.wrap(s,e);return this.addRaw(r).addEOL()}
addSeparator(){const e=this.wrap("hr",null);return this.addRaw(e).addEOL()}addBreak(){const e=this.wrap("br",null);return this.addRaw(e).addEOL()}addQuote(e,t){
const n=Object.assign({},t&&{cite:t});const s=this.wrap("blockquote",e,n);return this.addRaw(s).addEOL()}addLink(e,t){const n=this.wrap("a",e,{href:t})
;return this.addRaw(n).addEOL()}}const h=new Summary;const m=null&&h;const g=h;function toPosixPath(e){return e.replace(/[\\]/g,"/")}function toWin32Path(e){
return e.replace(/[/]/g,"\\")}function toPlatformPath(e){return e.replace(/[/\\]/g,path.sep)}var y=undefined&&undefined.__awaiter||function(e,t,n,s){
function adopt(e){return e instanceof n?e:new n(function(t){t(e)})}return new(n||(n=Promise))(function(n,r){function fulfilled(e){try{step(s.next(e))}catch(e){
r(e)}}function rejected(e){try{step(s["throw"](e))}catch(e){r(e)}}function step(e){e.done?n(e.value):adopt(e.value).then(fulfilled,rejected)}
step((s=s.apply(e,t||[])).next())})};var w;(function(e){e[e["Success"]=0]="Success";e[e["Failure"]=1]="Failure"})(w||(w={}));function exportVariable(e,t){
const n=toCommandValue(t);process.env[e]=n;const s=process.env["GITHUB_ENV"]||"";if(s){return issueFileCommand("ENV",prepareKeyValueMessage(e,t))}
issueCommand("set-env",{name:e},n)}function setSecret(e){command_issueCommand("add-mask",{},e)}function addPath(e){const t=process.env["GITHUB_PATH"]||"";if(t){
issueFileCommand("PATH",e)}else{issueCommand("add-path",{},e)}process.env["PATH"]=`${e}${path.delimiter}${process.env["PATH"]}`}function getInput(e,t){
const n=process.env[`INPUT_${e.replace(/ /g,"_").toUpperCase()}`]||"";if(t&&t.required&&!n){throw new Error(`Input required and not supplied: ${e}`)}
if(t&&t.trimWhitespace===false){return n}return n.trim()}function getMultilineInput(e,t){const n=getInput(e,t).split("\n").filter(e=>e!=="")
;if(t&&t.trimWhitespace===false){return n}return n.map(e=>e.trim())}function getBooleanInput(e,t){const n=["true","True","TRUE"]
;const s=["false","False","FALSE"];const r=getInput(e,t);if(n.includes(r))return true;if(s.includes(r))return false
;throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${e}\n`+`Support boolean input list: \`true | True | TRUE | false | False | FALSE\``)
}function setOutput(e,t){const n=process.env["GITHUB_OUTPUT"]||"";if(n){return file_command_issueFileCommand("OUTPUT",file_command_prepareKeyValueMessage(e,t))}
process.stdout.write(s.EOL);command_issueCommand("set-output",{name:e},utils_toCommandValue(t))}function setCommandEcho(e){issue("echo",e?"on":"off")}
function setFailed(e){process.exitCode=w.Failure;error(e)}function isDebug(){return process.env["RUNNER_DEBUG"]==="1"}function debug(e){
issueCommand("debug",{},e)}function error(e,t={}){command_issueCommand("error",utils_toCommandProperties(t),e instanceof Error?e.toString():e)}
function warning(e,t={}){command_issueCommand("warning",utils_toCommandProperties(t),e instanceof Error?e.toString():e)}function notice(e,t={}){
issueCommand("notice",toCommandProperties(t),e instanceof Error?e.toString():e)}function info(e){process.stdout.write(e+s.EOL)}function startGroup(e){
command_issue("group",e)}function endGroup(){command_issue("endgroup")}function group(e,t){return y(this,void 0,void 0,function*(){startGroup(e);let n;try{
n=yield t()}finally{endGroup()}return n})}function saveState(e,t){const n=process.env["GITHUB_STATE"]||"";if(n){
return issueFileCommand("STATE",prepareKeyValueMessage(e,t))}issueCommand("save-state",{name:e},toCommandValue(t))}function getState(e){
return process.env[`STATE_${e}`]||""}function getIDToken(e){return y(this,void 0,void 0,function*(){return yield OidcClient.getIDToken(e)})}
var b=__nccwpck_require__(3024);var k=__nccwpck_require__(8161);var v=__nccwpck_require__(6760);var $=__nccwpck_require__(6847)
;const isDeploy=e=>e.type==="set"?e.isAll===true:!["object","path","site"].includes(e.type);const S=["true","dns","direct","proxied","false"]
;const O=require("node:vm");var A=__nccwpck_require__(8706);const x=2e6;const C=4e6;const j=500;const _=2;const M=400;const T=1e4;const R=32;const I=4
;const E=.5;const P=10;const N=1e3;const L=.25;let F={label:"",steps:0,characters:0,ms:0};let B;let U;class Budget{#ue=N;#le=performance.now();meter(e){
const t=(performance.now()-this.#le)*L;this.#ue=Math.min(N,Math.max(0,this.#ue)+t);B={reserveMs:this.#ue,spentMs:0};try{return e()}finally{
this.#ue-=Math.max(0,B.spentMs-E-(B.sizeMs??0));this.#le=performance.now();B=undefined}}}function evaluate(e,t,n){const s=`${(0,A.$6)(t,"kind")} ${(0,
A.$6)(t,"metadata","name")}`.trim();F={label:s?`${s}: ${e}`:e,steps:0,characters:0,ms:0};const r=n();spend(0);if(!B)return r;B.spentMs+=Math.max(F.ms,F.steps/T)
;if(B.spentMs<=E)return r;B.sizeMs??=(0,A.gO)(t).reduce((e,t)=>e+stepsFor(t),0)*P/T;if(B.spentMs<=E+B.sizeMs+B.reserveMs)return r
;throw new $.dz(`${F.label} is too costly for so many objects or changes: the run's expressions have used up their reserve of `+`${N} ms. Simplify it.`)}
function spend(e,t=0){F.steps+=e;F.characters+=t;if(F.steps<=x&&F.characters<=C)return;const n=F.steps>x?`${x} values`:`${C} characters`
;throw new $.dz(`${F.label} needs more than the limit of ${n} on one object. Simplify it.`)}const stepsFor=e=>1+(typeof e==="string"?e.length/R:0)
;function keep(e){for(const t=[e];t.length>0;){const e=t.pop()
;if(typeof e==="string")spend(stepsFor(e),e.length);else if(e instanceof Uint8Array)spend(I,e.length);else if(typeof e==="object"&&e!==null){
const n=Array.isArray(e)?e:(e instanceof Map?[...e]:Object.entries(e)).flat();spend(I+n.length);for(const e of n)t.push(e)}}return e}
function processorMsSince(e){const{user:t,system:n}=process.cpuUsage(e);return(t+n)/1e3}function timed(e){const{script:t,context:n}=U??={
script:new O.Script("work()"),context:(0,O.createContext)()};const{label:s,steps:r,characters:o}=F;n.work=()=>{F={label:s,steps:r,characters:o,ms:0}
;const[t,n]=[performance.now(),process.cpuUsage()];const i=e();const a=performance.now()-t;F.ms+=a>E/10?Math.min(a,processorMsSince(n)):a;return i};try{
for(let[e,s]=[0,j];e<_;){const r=process.cpuUsage();try{return t.runInContext(n,{timeout:s,displayErrors:false})}catch(e){if((0,
A.$6)(e,"code")!=="ERR_SCRIPT_EXECUTION_TIMEOUT")throw e}if(processorMsSince(r)>=M)e++;else s*=2}}finally{n.work=undefined}
throw new $.dz(`${s} takes more than the limit of ${j} ms on one object. Nest fewer loops, or simplify its regular expression.`)}var D=__nccwpck_require__(1687)
;var z=__nccwpck_require__(2923);const W=1e4;const q=65536;function checkLength(e,t){
if(e>q)throw new $.dz(`${t}: The line is longer than the limit of ${q} characters.`)}function physicalLines(e,t){
const n=e.trimEnd().split(/\r\n?|\n/,W+1).map(e=>e.trimEnd());if(n.length>W)throw new $.dz(`${t} has more than the limit of ${W} lines.`);let s=0
;for(const[e,r]of n.entries()){checkLength(s+r.length,`${t}, line ${e+1}`);s=r.endsWith("\\")?s+r.length:0}return n}function unquote(e){const t=e.trim()
;const[n,s]=[t.charAt(0),t.slice(1,-1)];if(t.length<2||!`"'`.includes(n)||!t.endsWith(n))return t;if(n==="'")return s.includes(n)?t:s.trim()
;return s.replace(/\\./g,"").includes(n)?t:s.replace(/\\(["\\$])/g,"$1").trim()}function endOfBraces(e,t){let n=0;let s=""
;for(let r=t;r<e.length&&e[r]!=="\n";r++){const t=e.charAt(r)
;if(t==="\\"&&e[r+1]!=="\n")r++;else if(s)s=t===s?"":s;else if(t==='"'||t==="'")s=t;else if(t==="{")n++;else if(t==="}"&&--n===0)return r+1}return-1}
const V=/\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/;function refuseVariable(e){const t=V.exec(e)?.[0];if(!t)return;throw new $.dz(`${(0,
z.hD)(t)} was not expanded, since no shell reads this text. `+"Write the value itself, or in a workflow ${{ env.NAME }}.")}
const G=/(?:^|[=<>([{,.]\s*)(['"]?[\u2018-\u201f\xab\xbb])|["'][^"']*([\u2018-\u201f])$/;function refuseCurlyQuotes(e){
const[,t,n]=G.exec(e.replace(/"[^"]*"|'[^']*'/g,"_"))??[];const s=(t??n)?.at(-1);if(s)throw new $.dz(`${s} is a typographic quote. Type it again as " or '.`)}
function splitLines(e){const t=`${e.join("\n")}\n`;const n=[];for(let e=0,s=1;e<t.length;){const r=[];try{const o=readWords(t,e,r);if(r.length>0)n.push({
number:s,words:r});s+=t.slice(e,o).split("\n").length;e=o+1}catch(e){if(e instanceof $.dz)return[...n,{number:s,words:r,fault:e}];throw e}}return n}
const H=new RegExp([/[^\S\n]+|\\[^]/,/'[^'\n]*(?:(?<=\\)\n[^'\n]*)*'/,/"[^\\"\n]*(?:\\[^][^\\"\n]*)*"/,/[^\s\\'"{$`&|;<>]+|[`&|;<>]{1,2}/,V,/./].map(({source:e})=>e).join("|"),"y")
;function readWords(e,t,n){let s=t;for(let t=false;s<e.length&&e[s]!=="\n";){if(!t&&e[s]==="#")return e.indexOf("\n",s);H.lastIndex=s
;const r=e[s]==="{"?bracesAt(e,s):H.exec(e)?.[0]??"";s+=r.length;if(r==="\\\n")continue;const o=!r.trim();if(!o){const e=meaningOf(r)
;n.push(t?`${n.pop()??""}${e}`:e)}t=!o}return s}function bracesAt(e,t){const n=endOfBraces(e,t)
;if(n<0)throw new $.dz('A "{", or a quote inside it, is not closed on its line.');return e.slice(t,n)}function insteadOf(e){
if(/[<>]/.test(e))return"Remove the redirection";if(e==="||")return"Remove it and what follows; to go on after a failure, give the step continue-on-error"
;return e.startsWith("|")?"Remove the pipe and what follows":"Give each target a line of its own"}function meaningOf(e){
if(/^['"]$/.test(e))throw new $.dz(`A quote (${e}) is not closed. To go on in the next line, end this one with \\.`);if(/^[`&|;<>]/.test(e)){
throw new $.dz(`${(0,z.hD)(e)} needs a shell, and none reads this text. ${insteadOf(e)}. If it is part of an expression, `+"put quotes around that.")}
if(e.startsWith("\\"))return e.slice(1);if(e.startsWith("'"))return e.slice(1,-1).replaceAll("\\\n","");const t=e.startsWith('"')
;refuseVariable(t?e.replace(/\\[^]/g,"\\"):e);return t?e.slice(1,-1).replace(/\\(?:\n|(["\\$`]))/g,"$1"):e}const K=5;function isEmpty(e){return e===""||(0,
A.gO)(e).every(e=>typeof e==="object")}const textOf=e=>typeof e==="string"?e:JSON.stringify(e);function describeValue(e){
if(typeof e!=="object"||e===null)return(0,z.ml)(JSON.stringify(e));return Array.isArray(e)?`a list of ${e.length}`:"an object"}function exportedValue(e){
if(e.length===0||e.some(isEmpty))return undefined;return textOf(e.length===1?e[0]:e)}function observeMatches(e,t,n,s){
const equals=(e,t=e=>e)=>typeof e!=="object"&&t(textOf(e).trim())===t(s??"");const r=n.length>0&&n.every(e=>s===undefined?!isEmpty(e):equals(e));const o=(0,
z.ml)(t);if(s===undefined){if(r)return{holds:r,reason:`${o} is set`};const e=n.filter(isEmpty).length;const t=e<n.length?` in ${e} of ${n.length} matches`:""
;return{holds:r,reason:`${o} ${n.length===0?"matches nothing yet":`is empty${t}`}`}}if((0,D.$f)(e)){
const e=r?"has the given value":"does not have the given value";return{holds:r,reason:`${o} ${n.length===0?"matches nothing yet":e}`}}
const i=`expected ${describeValue(s)}`;if(n.length===0)return{holds:r,reason:`${o} matches nothing yet, ${i}`};const a=`${o} is ${describeAll(n)}`;if(r)return{
holds:r,reason:a};const c=n.every(e=>equals(e,e=>e.toLowerCase()));const u=c?" (only the letter case differs)":"";return{holds:r,
reason:`${a}, ${i}${n.length>1?` in all ${n.length} matches`:""}${u}`}}function describeAll(e){const t=new Set;const n=e.some(e=>t.add(describeValue(e)).size>K)
;return[...t].slice(0,K).join(", ")+(n?", \u2026":"")}const Y=4096;const J=["all","exists","exists_one","map","filter","bind"];const Z=4;const X="_typ";let Q
;async function prepareCel(){const e=await __nccwpck_require__.e(973).then(__nccwpck_require__.bind(__nccwpck_require__,4973));Q??=new e.Environment({
unlistedVariablesAreDyn:true,enableOptionalTypes:true,homogeneousAggregateLiterals:false})}const compileCel=(e,t)=>compile(e,t).answerFor;function celTest(e){
const{answerFor:t,fields:n}=compile(e,"cel");return s=>{const r=t(s);const o=(0,D.$f)(s)?"the CEL expression":(0,z.ml)(e);if("problem"in r)return{holds:false,
reason:`${o} has no answer yet: ${r.problem}`};const i=((0,D.$f)(s)?[]:n).flatMap(e=>{const t=(0,A.at)(s,...e)
;return typeof t==="object"?[]:`${e.join(".")} is ${t===undefined?"missing":describeValue(t)}`});const a=[...new Set(i)].slice(0,Z).join(", ");return{
holds:r.value,reason:`${o} is ${String(r.value)}${a&&` (${a})`}`}}}function compile(e,t){const{program:n,fields:s}=(0,$.MZ)(t,()=>check(e))
;const r=[...new Set(s.map(([e=""])=>e))];const o=!nodesOf(n.ast).some(({op:e,args:t})=>e==="rcall"||e==="call"&&t[0]!=="has");const run=(e,t)=>{try{
const e=n(t);return typeof e==="boolean"?{value:e}:{problem:"the result is not true or false"}}catch(t){return{problem:(0,
D.$f)(e)?"a field is missing or of another type":problemOf(t,e)}}};const answerFor=n=>{const s=r.filter(e=>Object.hasOwn(n,e))
;const i=new Map(s.map(e=>[e==="type"?X:e,toCel(n[e])]));const a=`${t}: ${(0,D.$f)(n)?"The expression":(0,z.hD)(e)}`
;return evaluate(a,n,()=>o?run(n,i):timed(()=>run(n,i)))};return{answerFor:answerFor,fields:s}}function check(e){
if(!Q)throw new Error("prepareCel() must finish before an expression is compiled.");const refusal=t=>new $.dz(`${(0,z.hD)(e)} ${t}.`)
;if(e.length>Y)throw refusal(`is longer than the limit of ${Y} characters`);let t;try{t=referencesOf(Q.parse(e).ast)}catch(o){refuseCurlyQuotes(e)
;if(/[^\S -~\t\r\n]/.test(e))throw refusal("has a non-breaking space or the like. Type its spaces again");throw refusal(`is not valid CEL: ${summaryOf(o)}`)}
const n=Q.parse(e.replace(/type/g,(e,n)=>t.some(({names:t,start:s})=>s===n&&t[0]===e)?X:e));const{valid:s,type:r="",error:o}=n.check()
;if(!s)throw refusal(`is not valid CEL: ${summaryOf(o)}`);if(r!=="bool"&&r!=="dyn")throw refusal(`gives ${r}, not true or false`);const i=t.map(({names:e})=>e)
;const[a]=i.find(([e=""])=>/^[A-Z]/.test(e))??[];if(a)throw refusal(`has ${a} without quotes. Write it like 'cel=status.phase == "${a}"'`)
;for(const e of nodesOf(n.ast)){meter(e);const[t]=e.op==="rcall"&&e.args[0]==="matches"?e.args[2]:[];if(t?.op!=="value"||typeof t.args!=="string")continue;try{
new RegExp(t.args)}catch{throw refusal(`has ${(0,z.hD)(t.args)}, which is not a JavaScript regular expression; for (?i), use lowerAscii()`)}}return{program:n,
fields:i}}function referencesOf(e,t=[]){const n=[];let s=e;for(;s.op==="."||s.op===".?";s=s.args[0])n.unshift(s.args[1])
;if(s.op==="id")return t.includes(s.args)?[]:[{names:[s.args,...n],start:s.start}];const[r]=s.op==="rcall"&&J.includes(s.args[0])?s.args[2]:[]
;const o=r?.op==="id"?[...t,r.args]:t;return operandsOf(s).flatMap((e,n)=>referencesOf(e,n===0?t:o))}
const operandsOf=e=>e.op==="value"?[]:[e.args].flat(3).filter(e=>typeof e!=="string");const nodesOf=e=>[e,...operandsOf(e).flatMap(nodesOf)];function meter(e){
if(!["+","call","rcall","list","map"].includes(e.op))return;const t=e;let n=t.evaluate;const metered=(...t)=>keep(n.apply(e,t))
;Object.defineProperty(e,"evaluate",{get:()=>metered,set:e=>n=e});if(e.op!=="rcall"||e.args[0]!=="join")return;const s=t.handle;t.handle=(e,...t)=>{
spend(0,(e[0]?.length??0)*(e[1]?.length??0));return s(e,...t)}}function toCel(e){if(typeof e==="number")return Number.isSafeInteger(e)?BigInt(e):e
;if(Array.isArray(e))return Array.from(e,toCel);return(0,A.Ce)(e)?new Map(Object.entries(e).map(([e,t])=>[e,toCel(t)])):e}const summaryOf=e=>(0,z.ml)((0,
$.bD)(e).split("\n",1)[0]??"").replace(new RegExp(`\\b${X}\\b`),"type");function problemOf(e,t){const n=summaryOf(e)
;const s=/^Unknown variable: (\w+)/.exec(n)?.[1];if(!s)return n;const r=/^(?:self|object|obj)$/.test(s)?" Start at a top-level field, such as status.":(0,
z.au)(s,Object.keys(t));return`the object has no ${s}${r&&`.${r}`}`}var ee=__nccwpck_require__(7975);const te=2048;function compilePath(e,t="kubectl"){
const n=`The path ${(0,z.hD)(e)}`;if(e.length>te)throw new $.dz(`${n} is longer than the limit of ${te} characters.`)
;const s=new Parser(e.trim(),t==="RFC 9535");const r=s.path();return e=>evaluate(n,e,()=>keep(s.hasPattern?timed(()=>r(e,e)):r(e,e)))}
const ne=/(?:\\.|[^\s\\.,[\]$@{}()'"=!<>&|*])+/y;const se=/[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/y;const re=/'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"/sy
;const oe=/(-?\d{1,16})?\s*:\s*(-?\d{1,16})?(?:\s*:\s*(-?\d{1,16})?)?/y;const ie={"count/1":e=>[e.length],"value/1":e=>e.length===1?e:[],"length/1":([e])=>{
const t=typeof e==="string"?Array.from(e):(0,A.LU)(e);spend(t.length);return typeof e==="string"||typeof e==="object"&&e?[t.length]:[]},
"match/2":([e],[t])=>search(e,typeof t==="string"&&`^(?:${t})$`),"search/2":([e],[t])=>search(e,t)};class Parser{hasPattern=false;#de;#fe;#pe=0
;constructor(e,t){this.#de=e;this.#fe=t}path(){const e=this.#he(/\{\s*/y);if(this.#he(/range\s/y))throw this.#me("range is for printing; use [*]")
;const t=this.#he(/[$@]/y)?"":this.#he(ne);const n=[...t?[field(jsonpath_unescape(t))]:[],...this.#ge()];if(e)this.#ye(/\s*\}/y,'"}"')
;if(this.#pe<this.#de.length)throw this.#we("the end of the path");if(n.length===0)throw this.#me("it selects no field");return follow(n)}#ge(){const e=[]
;for(;;){if(this.#fe)this.#he(/\s+(?=[.[])/y);if(this.#he(/\.?\[\s*/y)){const t=this.#be(/\s*,\s*/y,()=>this.#ke())
;e.push(t.length===1?t[0]:(...e)=>t.flatMap(t=>t(...e)));this.#ye(/\s*\]/y,'"]"')
}else if(this.#he(/\.(?=\.[^.])/y))e.push(each(A.gO));else if(this.#he(/\.\*/y))e.push(each(A.LU));else if(this.#he(/\./y))e.push(field(jsonpath_unescape(this.#ye(this.#fe?se:ne,"a field name"))));else return e
}}#ke(){if(this.#he(/\*/y))return each(A.LU);if(this.#he(this.#fe?/\?\s*/y:/\?\(\s*/y)){const e=this.#fe?this.#ve():this.#$e(this.#Se())
;const t=this.#fe?A.LU:itemsOf;return each((n,s)=>t(n).filter(t=>e(t,s)))}const e=this.#he(re);if(e){const t=this.#Oe(e)
;const n=this.#fe?[]:(e.slice(1,-1).match(/(?:\\.|[^\\.])+/g)??[]).map(jsonpath_unescape);if(n.length<2)return field(t);return each(e=>[(0,
A.Ce)(e)&&Object.hasOwn(e,t)?e[t]:(0,A.at)(e,...n)])}const t=this.#he(oe);if(t)return this.#Ae(t);const n=!this.#fe&&this.#de.startsWith("[]",this.#pe-1)
;const s=n?0:Number(this.#ye(/-?\d{1,16}/y,"an index, *, a 'key' or a ?(filter)"));return each(e=>[itemsOf(e).at(s)])}#Ae(e){
const[t,n,s=1]=e.split(":").map(e=>e.trim()?Number(e):undefined);if(s<=0&&!this.#fe)throw this.#me("a slice's step must be above 0");return each(e=>{
const r=itemsOf(e);spend(r.length);if(!this.#fe&&[t,n].some((e=0)=>Math.abs(e)>r.length))return[];const o=[t,n].map(e=>s<0&&e!==undefined?-e-1:e)
;return(s<0?r.toReversed():r).slice(...o).filter((e,t)=>t%s===0)})}#ve(){const e=this.#be(/\s*\|\|\s*/y,()=>this.#be(/\s*&&\s*/y,()=>this.#Se()))
;return(...t)=>e.some(e=>e.every(e=>e(...t)))}#Se(){if(this.#fe&&this.#he(/\(\s*/y))return this.#$e(this.#ve());if(this.#fe&&this.#he(/!\s*/y)){
const e=this.#Se();return(...t)=>!e(...t)}const e=this.#xe();const t=e??this.#Ce();const n=this.#he(/\s*(?:[=!]=|[<>]=?)\s*/y).trim()
;if(!n&&e)throw this.#we("a comparison");if(!n)return(...e)=>t(...e).length>0;const s=this.#xe()??this.#Ce()
;const present=e=>this.#fe&&e.length===0?[undefined]:e;return(...e)=>{const r=present(s(...e));return present(t(...e)).some(e=>r.some(t=>compare(e,n,t)))}}
#$e(e){if(this.#he(/\s*(?:&&|\|\|)/y))throw this.#me('a filter holds one test; for "and" and "or", use cel=');this.#ye(/\s*\)/y,'==, !=, <, <=, >, >= or ")"')
;return e}#xe(){const e=this.#he(re);const t=e||this.#he(/(?:[+-]?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.+-])/y);if(!t)return undefined
;const n=[e?this.#Oe(e):/\d/.test(t)?Number(t):JSON.parse(t)];return()=>n}#Ce(){if(this.#he(/@/y)||this.#de[this.#pe]===".")return follow(this.#ge())
;if(this.#fe&&this.#he(/\$/y)){const e=follow(this.#ge());return(t,n)=>e(n,n)}const e=this.#ye(/[\w.+-]+/y,"@.FIELD, a quoted text, a number, true or false")
;const t=this.#fe&&this.#he(/\(\s*/y)?this.#be(/\s*,\s*/y,()=>this.#xe()??this.#Ce()):[];const n=ie[`${e}/${t.length}`]
;if(!n)throw this.#me(`${e} needs quotes, as in "${e}". If it had them, put single quotes around the whole path`);this.#ye(/\s*\)/y,'")"')
;this.hasPattern||=e==="match"||e==="search";return(e,s)=>n(...t.map(t=>t(e,s)))}#Oe(e){if(!this.#fe)return jsonpath_unescape(e.slice(1,-1))
;const t=e.slice(1,-1).replace(/\\.|"/g,e=>e==="\\'"?"'":e==='"'?'\\"':e);return JSON.parse(`"${t}"`)}#be(e,t){const n=[t()];while(this.#he(e))n.push(t())
;return n}#he(e){e.lastIndex=this.#pe;const t=e.exec(this.#de)?.[0]??"";this.#pe+=t.length;return t}#ye(e,t){const n=this.#he(e);if(!n)throw this.#we(t)
;return n}#we(e){return this.#me(`expected ${e} at character ${this.#pe+1}`)}#me(e){return new $.dz(`${(0,z.hD)(this.#de)} is not a JSONPath: ${e}.`)}}
const jsonpath_unescape=e=>e.replace(/\\(.)/g,"$1");const itemsOf=e=>Array.isArray(e)?e:[];const field=e=>each(t=>[(0,A.at)(t,e)]);function follow(e){
return(t,n)=>{spend(1+e.length);return e.reduce((e,t)=>t(e,n),[t])}}function each(e){return(t,n)=>{const s=[];spend(1);for(const r of t){const t=e(r,n)
;spend(1+t.length);for(const e of t)if(e!==undefined)s.push(e)}return s}}function compare(e,t,n){spend(stepsFor(e));const s=e===n||typeof e==="object"&&(0,
ee.isDeepStrictEqual)(keep(e),keep(n));if(t==="=="||t==="!=")return s===(t==="==");if(s)return t.endsWith("=")
;const r=typeof e===typeof n&&(typeof e==="number"||typeof e==="string");return r&&e<n===t.startsWith("<")}function search(e,t){
if(typeof e!=="string"||typeof t!=="string"||t.length>te)return[];try{const n=t.replace(/\\.|\[(?:\\.|[^\\\]])*\]|\./g,e=>e==="."?"[^\\n\\r]":e)
;return new RegExp(n,"u").test(e)?[true]:[]}catch{return[]}}const ae=["ready","create","delete","address"];const ce=["condition=","jsonpath=","cel="]
;const ue=["True","False","Unknown"];const le=/^[A-Za-z0-9][\w./:-]{0,315}$/
;const de=/\s(?:-[nlA]|--(?:all|all-namespaces|namespace|selector|field-selector|timeout|for))(?:[\s=]|$)/;function parseCondition(e,t=compilePath){
const n=unquote(e);const s=ae.find(e=>e===n.toLowerCase());if(s)return{form:s,text:s};const r=n.indexOf("=")
;const[o,i]=r<0?[n,""]:[n.slice(0,r).trim(),n.slice(r+1).trim()];for(const e of[o,unquote(i)])refuseCurlyQuotes(e);const a=o.toLowerCase()
;if(ce.includes(`${a}=`)&&!i)throw new $.dz(`Something must follow ${a}=.`);if(a==="condition")return statusCondition(i)
;if(a==="jsonpath")return pathCondition(i,t);if(a==="cel")return{form:a,text:`cel=${unquote(i)}`,test:celTest(unquote(i))};refuseMisspelling(o,r<0?undefined:i)
;return statusCondition(n)}function parseConditions(e){const t=[];let n="";for(const[s,r]of[...physicalLines(e,"conditions"),""].entries()){
const e=withoutComment(r);if(e.endsWith("\\")){n+=e.slice(0,-1);continue}const o=`${n}${e}`.trim().replace(/^-\s+/,"");n="";if(!o)continue
;const i=unquote(o).replace(/^--for(?:=|\s+)/,"");t.push((0,$.MZ)(`conditions, line ${s+1}`,()=>parseLoneCondition(i)))}(0,$.MZ)("conditions",()=>{
checkConsistency(t,[])});return t}function withoutComment(e){for(const{0:t,index:n}of e.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g)){
if(t==="#")return e.slice(0,n)}return e}function parseLoneCondition(e,t){const n=e.replace(/"[^"]*"|'[^']*'/g,"");if(/^jsonpath=/i.test(e)&&de.test(n)){
throw new $.dz("The condition is followed by flags. Move them to a target line, with the condition after --for.")}return parseCondition(e,t)}
function pathCondition(e,t){const{path:n,rest:s}=splitPathTest(unquote(e));const r=t(n);if(/^(?:[!<>]|==)/.test(s)){throw new $.dz(`${(0,
z.hD)(n)} can only be followed by one "=". To compare in other ways, use cel=.`)}
if(s&&!s.startsWith("="))throw new $.dz(`Only "=VALUE" can follow the path ${(0,z.hD)(n)}.`);const o=s?unquote(s.slice(1)):undefined;if(o===""){
throw new $.dz(`No value follows ${(0,z.hD)(`${n}=`)}. Leave out the "=" to wait for any value.`)}if(o!==undefined&&V.exec(o)?.[0]===o)refuseVariable(o);return{
form:"jsonpath",text:`jsonpath=${n}${o===undefined?"":`=${o}`}`,test:e=>observeMatches(e,n,r(e),o)}}function splitPathTest(e){const t=/^['"]/.exec(e)?.[0]??""
;let n=e[t.length]==="{"?endOfBraces(e,t.length):endOfBarePath(e);if(n<0)n=endOfBarePath(e);else if(t&&e[n]===t)n++;const s=e.slice(0,n).trim()
;const r=t&&s.endsWith(t)?s.slice(1,-1):s;return{path:t==='"'?r.replaceAll('\\"','"'):r,rest:e.slice(n).trim()}}function endOfBarePath(e){let t=0
;for(let n=0;n<e.length;n++){const s=e.charAt(n);if(s==="[")t++;else if(s==="]")t--;else if(t<=0&&"=!<>".includes(s))return n}return e.length}
function statusCondition(e){refuseVariable(e);const t=unquote(e);const[,n="",s]=/^(\S+)\s+(\S.*)$/s.exec(t)??[]
;if(s!==undefined&&!n.endsWith("=")&&!/^[=|&,]|^(?:or|and)\s/i.test(s)){
const e=s.includes("--for")?"Give each condition a line of its own.":`As a target line, that is: ${(0,
z.ml)(s.replace(/(--(?:token|password))[=\s]\s*\S*/g,"$1"))} --for=condition=${(0,z.ml)(n)}`
;throw new $.dz(`A condition's type is one word, but more follows ${(0,z.hD)(n)}. ${e}`)}const[r="",o="True",...i]=t.split("=").map(unquote)
;if(!le.test(r)||!le.test(o)||i.length>0){
throw new $.dz(`${(0,z.hD)(t)} is not TYPE or TYPE=STATUS, as in condition=Ready. Repeat --for for "and"; use cel= for "or" and "not".`)}const a=(0,z.pA)(o,ue)
;if(a&&a.toLowerCase()!==o.toLowerCase()){throw new $.dz(`${(0,z.hD)(o)} is not a condition's status. Did you mean ${a}?`)}const c=a??o;return{form:"condition",
text:`condition=${r}${c==="True"?"":`=${c}`}`,type:r,status:c}}function refuseMisspelling(e,t){
if(/^[{.]/.test(e))throw new $.dz(`A path needs its prefix. Did you mean jsonpath=${(0,z.ml)(e)}\u2026?`);if(t===undefined){
const t=/^(?:deleted|deletion|removed|gone)$/.test(e)?"delete":/^(?:exists?|creation)$/.test(e)?"create":e;const n=/^[a-z]/.test(e)?(0,z.au)(t,ae):""
;if(n)throw new $.dz(`Unknown condition ${(0,z.hD)(e)}.${n} For a type of that name, write condition=${(0,z.ml)(e)}.`)
}else if(!ue.some(e=>e.toLowerCase()===unquote(t.split(/\s/,1)[0]??"").toLowerCase())){const t=(0,
z.au)(`${e}=`,ce)||` It is one of ${[...ae,...ce].join(", ")}.`;throw new $.dz(`Unknown condition ${(0,z.hD)(`${e}=\u2026`)}.${t}`)}}
const fe="All conditions must hold together";function checkConsistency(e,t){if(e.some(({form:e})=>e==="delete")&&e.some(({form:e})=>e!=="delete")){
throw new $.dz(`${fe}, and nothing else can hold with delete.`)}const n=new Map;for(const{subject:t,value:s}of e.flatMap(demandOf)){if((n.get(t)??s)!==s){
throw new $.dz(`${fe}, but ${(0,z.hD)(t)} is given two values. For "or", use cel=.`)}n.set(t,s)}
if(n.get("condition=complete")==="true"&&n.get("condition=failed")==="true"){
throw new $.dz(`${fe}, and condition=complete and condition=failed never do. `+"Plain job/NAME waits until the Job is complete, and fails as soon as it has failed.")
}for(const e of t){if(ae.some(t=>t===e.form)){throw new $.dz(`--fail-when takes condition=, jsonpath= or cel=, not ${e.form}.`)}
const t=demandOf(e).find(({subject:e,value:t})=>n.get(e)===t);if(t)throw new $.dz(`--for and --fail-when ask the same of ${(0,z.hD)(t.subject)}.`)}}
function demandOf(e){if(e.form==="condition"){return[{subject:`condition=${e.type.toLowerCase()}`,value:e.status.toLowerCase()}]}if(e.form!=="jsonpath")return[]
;const{path:t,rest:n}=splitPathTest(e.text.slice("jsonpath=".length));return n?[{subject:t,value:n}]:[]}var pe=__nccwpck_require__(8631)
;var he=__nccwpck_require__(107);const me=["apiVersion","kind","current","failed","inProgress"]
;const ge="A rule has apiVersion, kind and current, and may have failed and inProgress.";const ye=/^(?:[a-z\d.-]+\/[a-z\d]+|v\d+)$/i;function parseRules(e){
const t=(0,pe.h)(e,"rules").flatMap(e=>(0,A.at)(e,"healthCheckExprs")??e);const n=new Map;return t.map((e,t)=>{const s=`rules, rule ${t+1}`
;const r=parseRule(e,s);const o=(0,D._V)(r.kind);const i=n.get(o.toLowerCase())
;if(i)throw new $.dz(`${s}: rule ${i} is for ${o} too. Keep one; it covers every version.`);n.set(o.toLowerCase(),t+1);return r})}function parseRule(e,t){
if(!(0,A.Ce)(e))throw new $.dz(`${t}: expected a YAML list of rules. ${ge}`);const n=Object.keys(e).find(e=>!me.includes(e));if(n!==undefined){const e=(0,
z.pA)(n,me);throw new $.dz(`${t}: unknown key "${n}". ${e?`Did you mean "${e}"?`:ge}`)}const s=kindIn(e,t);const compile=n=>{
const r=textIn(e,n,`${t} (${s.kind})`);const o=compileCel(r,`${t} (${s.kind}), ${n}`);return{key:n,text:r.replace(/\s+/g," "),evaluate:o}}
;const r=["inProgress","failed"].filter(t=>(e[t]??"")!=="");const o=[...r,"current"].map(compile);return{kind:s,judge:e=>judge(e,o)}}function kindIn(e,t){
const n=textIn(e,"apiVersion",t);if(!ye.test(n)){throw new $.dz(`${t}: apiVersion "${n}" is not GROUP/VERSION, such as example.com/v1.`)}
const s=textIn(e,"kind",t);if(!/^[A-Z][A-Za-z\d-]*$/.test(s)){throw new $.dz(`${t}: kind "${s}" is not a kind as a manifest spells it, such as Database.`)}
return{group:(0,D.F8)(n).toLowerCase(),kind:s}}function textIn(e,t,n){const s=e[t]??"";if(typeof s!=="string"&&typeof s!=="boolean"){
throw new $.dz(`${n}: ${t} must be text. Put it in quotes.`)}const r=String(s).trim();if(!r)throw new $.dz(`${n}: ${t} is missing. ${ge}`);return r}
function judge(e,t){let n;let s="";for(const{key:r,text:o,evaluate:i}of t){const t=i(e);if("problem"in t){
n??=`your rule's ${r} cannot be evaluated yet: ${t.problem}`;continue}s=`your rule's ${r} is ${String(t.value)}: ${o}`;if(!t.value)continue
;if(r==="failed")return(0,he.gz)(s);if(r==="inProgress")return(0,he.Ub)(s);if(!n)return(0,he.Gc)(s)}return(0,he.Ub)(n??s)}function values_text(e,t){
if(e===undefined||e===null)return undefined;if(typeof e!=="string"&&typeof e!=="number"&&typeof e!=="boolean"){
throw new $.dz(`${t} must be a string. If it is a promise or a Pulumi output, pass its value.`)}const n=String(e).trim();(0,$.MZ)(t,()=>{
refuseCurlyQuotes(n.charAt(0))});return n||undefined}function lines(e,t){const n=Array.isArray(e)?e:[e??""]
;if(n.every(e=>typeof e==="string"))return n.join("\n");throw new $.dz(`${t} must be a string or a list of strings.`)}function onOrOff(e,t){
if(/^(?:true|false)$/i.test(e))return e.toLowerCase()==="true";throw new $.dz(`${t} must be true or false, not "${e.toLowerCase()}".`)}function count(e,t,n){
if(/^\d+$/.test(e)&&Number(e)<=n)return Number(e);throw new $.dz(`${t} must be a whole number from 0 to ${n}, not "${e}".`)}function duration(e,t,n=0){
const s=parseDuration(e,t);if(s>=n)return s;throw new $.dz(`${t} must be at least ${n}ms, not "${e}".`)}function timeLimit(e,t){const n=values_text(e,t)
;if(n===undefined)return undefined;const s=parseDuration(n,t);return s<0?Infinity:s}const we={ns:1e-6,us:.001,"\xb5s":.001,"\u03bcs":.001,ms:1,s:1e3,m:6e4,
h:36e5};const be=/^(?:\d+(?:\.\d*)?|\.\d+)$/;const ke=/(\d+(?:\.\d*)?|\.\d+)(ns|us|\xb5s|\u03bcs|ms|s|m|h)/gy;const ve=2**63/1e6;function parseDuration(e,t){
const n=e.trim().toLowerCase();const s=n.replace(/^[+-]/,"");const r=be.test(s)?`${s}s`:s;let o=0;let i=0;for(const[e,t,n=""]of r.matchAll(ke)){
o+=Number(t)*(we[n]??0);i+=e.length}if(i===0||i<r.length){throw new $.dz(`${t}: ${(0,
z.hD)(e)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)}if(o>ve)throw new $.dz(`${t}: ${(0,
z.hD)(e)} is longer than the limit of 292 years.`);if(o===0)return 0;return Math.max(1,Math.round(o))*(n.startsWith("-")?-1:1)}
function readKubeconfig(e="auto",t){if(isClientConfig(e))return JSON.stringify(exported(e));if((0,A.Ce)(e)&&!("then"in e||"apply"in e))return JSON.stringify(e)
;const n=values_text(e,t)??"";if(n.toLowerCase()==="auto")return"auto";return typeof e==="string"&&n.includes("\n")?e:n}const isClientConfig=e=>(0,
A.Ce)(e)&&"exportConfig"in e;function exported(e){const t=JSON.parse(e.exportConfig());const n=(0,A.gT)(t,"users");if((0,
A.gT)(e,"custom_authenticators").length>0){throw new $.dz("kubeconfig is a KubeConfig with an authenticator of its own. Give its user a token instead.")}
const s=(0,A.$6)(e,"execAuth","policy","credentialPluginPolicy")||"AllowAll";if(s!=="AllowAll"&&n.some(e=>(0,A.at)(e,"user","exec"))){
throw new $.dz("kubeconfig is a KubeConfig that restricts exec plugins. To allow them, pass its exportConfig().")}const withTokenFile=e=>{const t=(0,
A.$6)(e,"user","auth-provider","config","tokenFile");const n={...(0,A.$5)(e,"user"),"auth-provider":undefined,tokenFile:t};return t?{name:(0,A.at)(e,"name"),
user:n}:e};return{...t,users:n.map(withTokenFile)}}const $e=/^[A-Za-z][A-Za-z0-9.-]{0,316}$/;const Se=/^(?!\.\.?$)[\w.:@+#~-]{1,253}$/
;const Oe=/^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/;const Ae=/^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/;const xe=/^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/
;function checkKind(e){if(/\.(?:ya?ml|json)$/i.test(e))throw new $.dz(`${(0,z.hD)(e)} is not a kind. For a file, use -f.`)
;if(/^all$/i.test(e))throw new $.dz('"all" is a category, not a kind. It stands alone, as in: all -n shop.');if($e.test(e))return e
;throw misspelt(e,"a kind","Write it like deploy, Deployment or deployments.apps.")}function checkName(e){if(Se.test(e))return e
;if(e.startsWith("("))throw misspelt(e,"a name",`A selector with spaces needs quotes: -l 'env in (a,b)'.`)
;const t=/[*?]/.test(e)?"Names have no wildcards: select by label with -l, or use --all.":"A name has at most 253 letters, digits, dots and dashes."
;throw misspelt(e,"a name",t)}function checkNamespace(e){if(xe.test(e))return e
;throw misspelt(e,"a namespace","That has at most 63 small letters, digits and dashes. For all, use -A.")}function parseReference(e){
const[t="",n="",...s]=e.split("/");if(/^apis?$/.test(t)&&s.length>0)throw misspelt(e,"KIND/NAME","An API path starts with a slash.")
;if(/^\.\.?$/.test(t))throw misspelt(e,"KIND/NAME","For a file, use -f.")
;if(s.length>0)throw misspelt(e,"KIND/NAME","Give a namespace with -n, and a group as KIND.GROUP/NAME.")
;if(!n)throw misspelt(e,"KIND/NAME","The name is missing; if a variable should give it, that is empty.");return{kind:checkKind(t),name:checkName(n)}}
function parseSkip(e){return e.includes("/")?parseReference(e):{kind:checkKind(e)}}function listed(e,t){const n=e.flatMap(e=>e.split(",").map(e=>e.trim()))
;if(n.includes(""))throw new $.dz(`${t} has an empty item. Remove a comma, or set what is missing.`);return[...new Set(n)]}function misspelt(e,t,n){
refuseCurlyQuotes(e);const s=e.indexOf("=");if(s<0)return new $.dz(`${(0,z.hD)(e)} is not ${t}. ${n}`);const r=e.slice(0,s)
;const o=/^(?:condition|jsonpath|cel)$/i.test(r)?"A condition needs --for":"A label needs -l";return new $.dz(`${(0,
z.hD)(`${r}=\u2026`)} is not ${t}. ${o} before it.`)}function checkLabelSelector(e){const t=e.replace(/\([^()]*\)/g,e=>e.replaceAll(",","\0")).split(",")
;for(const n of t.map(e=>e.replaceAll("\0",",").trim())){if(e.includes("\0")||!isRequirement(n)){throw new $.dz(`--selector: ${(0,
z.hD)(n||e)} is not a label selector. `+`Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`)}}}function checkFieldSelector(e){
for(const t of e.replace(/\\[\\,=]/g,"_").split(",")){if(!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(t)){throw new $.dz(`--field-selector: ${(0,
z.hD)(t||e)} is not a field selector. Write it like status.phase!=Succeeded.`)}}}function isRequirement(e){if(e.startsWith("!"))return isKey(e.slice(1).trim())
;const t=/^[\w./-]*/.exec(e)?.[0]??"";const n=e.slice(t.length).trim();if(!isKey(t))return false;if(n===""||/^[<>]\s*\d{1,18}$/.test(n))return true
;const s=/^(?:in|notin)\s*\((.*)\)$/.exec(n)?.[1]?.split(",")??/^(?:==?|!=)(.*)$/.exec(n)?.slice(1);return s?.every(e=>e.trim()===""||Oe.test(e.trim()))??false}
function isKey(e){const t=e.indexOf("/");return Oe.test(e.slice(t+1))&&(t<0||Ae.test(e.slice(0,t)))}var Ce=__nccwpck_require__(5727);function probeMode(e,t){
const n=S.find(t=>t===e.toLowerCase());if(n)return n;throw new $.dz(`${t} is one of ${S.join(", ")}, not ${(0,z.hD)(e)}.${(0,z.au)(e,S)}`)}
const itemsIn=e=>e.flatMap(e=>e.split(/[\s,]+/)).filter(Boolean);function parseHost(e){const t=/[/:@?#*\\]/.test(e)?"":(0,
Ce.rQ)(URL.parse(`https://${e}`)?.hostname??"");if((0,Ce.rM)(t))return t
;throw new $.dz("Give a DNS name alone, such as shop.example.com, with no scheme, port, path or wildcard.")}function parseStatus(e){
if(/^[1-5](?:\d\d|xx)$/i.test(e))return e.toLowerCase();throw new $.dz(`${(0,z.hD)(e)} is not an HTTP status. Write a list like 200,204 or 2xx.`)}
function parsePath(e){if(e.startsWith("/"))return e;throw new $.dz("A path starts with /, as in /healthz. For a whole URL, use --url on a line of its own.")}
function parseProbe(e){if(Object.values(e).every(e=>e.length===0))return undefined;const each=(e,t,n)=>(0,$.MZ)(e,()=>{const e=itemsIn(t)
;if(t.length>0&&e.length===0)throw new $.dz("The list is empty.");return[...new Set(e.map(n))]});const[t]=e.mode.map(e=>probeMode(e.trim(),"--probe"));const n={
mode:t??"true",origin:t?"mode":"flags",hosts:each("--probe-host",e.hosts,parseHost),path:e.path.map(e=>(0,$.MZ)("--probe-path",()=>parsePath(e.trim())))[0],
statuses:each("--expect-status",e.statuses,parseStatus),texts:e.texts};if((t==="dns"||t==="false")&&(asksForHttp(n)||t==="false"&&n.hosts.length>0)){
throw new $.dz(`--probe=${t} sends no request, so the line's other probe flags would have no effect.`)}return n}
const asksForHttp=({path:e,statuses:t,texts:n})=>e!==undefined||t.length+n.length>0;function parseUrl(e){
const t=/^https?:\/\/\S+$/i.test(e.trim())?URL.parse(e.trim()):null;if(!t)throw new $.dz("--url is not a URL. Write it like https://shop.example.com/healthz.")
;if(t.username||t.password)throw new $.dz("--url cannot hold a credential: a probe sends none.");return{type:"site",url:t.origin+t.pathname+t.search}}
function withProbeInput(e,t){const{probe:n}=e;if(t==="false"||n?.origin==="mode"||n&&t==="dns"&&asksForHttp(n))return e;return{...e,probe:{origin:"input",
hosts:[],statuses:[],texts:[],...n,mode:t}}}const je={resources:{read:lines},conditions:{read:lines,arity:"many"},timeout:{read:timeLimit,unit:"Ms"},
kubeconfig:{read:readKubeconfig},context:{read:values_text},namespace:{read:namespace,aliases:["-n"]},server:{read:values_text,aliases:["-s"]},token:{
read:values_text},caCert:{read:values_text,aliases:["--certificate-authority"]},pulumiStack:{read:values_text,arity:"line"},workingDirectory:{read:directory,
default:"."},probe:{read:probeMode,default:"false",arity:"line"},drain:{read:onOrOff,default:"false",arity:"line"},stableFor:{read:duration,default:"0s",
unit:"Ms"},failFast:{read:onOrOff,default:"true",arity:"switch"},failureGrace:{read:duration,default:"5m",unit:"Ms"},pollInterval:{read:(e,t)=>duration(e,t,10),
default:"1s",unit:"Ms"},rules:{read:lines},logLines:{read:(e,t)=>count(e,t,1e3),default:"0"}};const _e=Object.entries(je).map(([e,t])=>{const n=(0,z.kW)(e)
;return{...t,name:e,input:n,flags:[`--${n}`,...t.aliases??[]]}});function readOptions(e){
const t=_e.map(({name:t,unit:n="",input:s,read:r,default:o})=>[t+n,o===undefined?r(e[t],s):r(values_text(e[t],s)??o,s)]);return Object.fromEntries(t)}
function namespace(e,t){const n=values_text(e,t);return n&&(0,$.MZ)(t,()=>checkNamespace(n))}function directory(e,t){if((0,b.statSync)(e,{throwIfNoEntry:false
})?.isDirectory())return(0,v.resolve)(e);throw new $.dz(`${t} "${e}" is not a directory. Is the repository checked out?`)}var Me=__nccwpck_require__(5391)
;const Te=["object","plain","path"];const Re="Name the object on a line of its own.";const flag_table_all=(e,t=Re)=>({shapes:e,hint:t});const any=(e,t)=>({
shapes:e,hint:t,oneWillDo:true});const Ie=flag_table_all(["set","all"],"It goes with kinds and no names, as in: deploy,sts -l app=web.")
;const Ee=flag_table_all([...Ie.shapes,"releases"],"It goes with a set, as in pods -l app=web or --helm-release 'shop-*'.");const Pe=["files","kustomization"]
;const Ne=flag_table_all(["files","stack"],"It goes with --pulumi-stack, or -f and a stack export.")
;const Le=["object","set","all",...Pe,"release","releases","stack"]
;const Fe="It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image."
;const Be="It goes with a Deployment, StatefulSet, DaemonSet or Rollout, a set of pods, or a whole deploy."
;const Ue="It goes with Jobs and pods, or a deploy that has some. For a crash in a workload, use log-lines."
;const De=any([...Te,...Le],"It goes with an object that has hosts. For any other URL, use --url.");const ze=any([...De.shapes,"site"],De.hint);const We={
"--filename":{arity:"many",short:"f",isFreeText:true},"--kustomize":{arity:"many",short:"k",isFreeText:true},"--helm-release":{arity:"many"},"--pulumi-stack":{
arity:"many"},"--url":{arity:"many",isFreeText:true},"--recursive":{arity:"switch",short:"R",scope:flag_table_all(["files"],"It goes with -f DIRECTORY.")},
"--component":{arity:"one",scope:Ne,isFreeText:true},"--all":{arity:"switch",scope:Ie},"--all-namespaces":{arity:"switch",short:"A",scope:Ee},"--selector":{
arity:"one",short:"l",scope:Ie},"--field-selector":{arity:"one",scope:Ie},"--min-count":{arity:"one",scope:Ee,needsExistence:true},"--latest":{arity:"switch",
scope:flag_table_all(["set"],Ie.hint),needsExistence:true},"--context":{arity:"one"},"--namespace":{arity:"one",short:"n",
scope:any([...Le,"plain"],"A path holds its own namespace.")},"--for":{arity:"many",scope:flag_table_all([...Te,...Le]),isFreeText:true},"--fail-when":{
arity:"many",scope:flag_table_all([...Te,"set",...Pe]),isFreeText:true},"--image":{arity:"many",scope:flag_table_all([...Te,...Le]),needsExistence:true},
"--export":{arity:"many",scope:flag_table_all(Te),isFreeText:true,needsExistence:true},"--revision":{arity:"one",
scope:any(["object","path","set","release"],Fe),needsExistence:true},"--skip":{arity:"many",scope:any(Le,"It leaves out members, and this has none.")},
"--shallow":{arity:"switch"},"--drain":{arity:"switch",scope:any([...Te,...Le],Be),needsExistence:true},"--ignore-generation":{arity:"switch",
scope:flag_table_all([...Te,"set"]),needsExistence:true},"--logs":{arity:"switch",scope:any([...Te,...Le],Ue),needsExistence:true},"--probe":{arity:"one",
choices:S,scope:De},"--probe-host":{arity:"many",scope:any([...Te,"set"],Re),needsExistence:true},"--probe-path":{arity:"one",scope:De,needsExistence:true},
"--expect-status":{arity:"many",scope:ze,needsExistence:true},"--expect-text":{arity:"many",scope:ze,isFreeText:true,needsExistence:true},"--timeout":{
arity:"one"},"--watch":{arity:"switch",short:"w"}};const qe=We;const Ve="Use --export NAME=JSONPATH for a value, or the results output."
;const Ge="It only tunes kubectl itself, so leave it out.";const He={"--cluster --user":"Use --context with a context that names it.",
"--as --as-group --as-uid --as-user-extra":"Set as, as-groups, as-uid or as-user-extra on the user in the kubeconfig.",
"--client-certificate --client-key --username --password":"Set it on the user in the kubeconfig.",
"--insecure-skip-tls-verify":"Use the ca-cert input, or set it on the cluster in the kubeconfig.",
"--tls-server-name":"Set it on the cluster in the kubeconfig.","--request-timeout":"Use --timeout: a slow request is tried again until then.",
"--local":"Objects are always read from the cluster, so leave it out.","--raw":"Write the path alone on the line.",
"--output -o --template --allow-missing-template-keys --show-managed-fields":Ve,
"--cache-dir --disable-compression --kuberc --log-flush-frequency --match-server-version":Ge,
"--profile --profile-output --v -v --vmodule --warnings-as-errors":Ge}
;const Ke=new Map([..._e.flatMap(({flags:e,input:t})=>e.map(e=>[e,`Use the ${t} input, which holds for all lines.`])),...Object.entries(He).flatMap(([e,t])=>e.split(" ").map(e=>[e,t]))])
;const Ye=Object.keys(qe);const flags_valueOf=(e,t)=>e.get(t)?.[0]?.trim();const isOn=(e,t)=>flags_valueOf(e,t)==="true";const isFlag=e=>Object.hasOwn(qe,e)
;const shortFlag=e=>Ye.find(t=>qe[t].short===e);const looksLikeFlag=e=>e.length>1&&e.startsWith("-");const flagNameIn=e=>e.split(/[=\s]/,1)[0]??""
;function isLineFlag(e){return usesIn(e)!==undefined}function takesValue(e,t=""){const n=usesIn(e)?.at(-1);if(!n||n.value!==undefined)return false
;const{arity:s,choices:r}=qe[n.flag];return r?r.includes(t.toLowerCase()):s!=="switch"}function readFlags(e){const t=new Map;const n=[]
;for(let s=0;s<e.length;s++){const r=e[s]??"";if(/^[\u2010-\u2015\u2212]/.test(r)){throw new $.dz(`${(0,
z.hD)(flagNameIn(r))} starts with a typographic dash. Type it again with - or --.`)}if(r==="--")continue;if(!looksLikeFlag(r)){refuseCurlyQuotes(r);n.push(r)
;continue}const o=usesIn(r);if(!o)throw refusalOf(r)??unknownFlag(r);for(const{flag:n,value:i}of o){const o=t.get(n)??[]
;if(qe[n].arity==="switch")o.push(switchValue(n,i));else o.push(i??(takesValue(r,e[s+1])?nextValue(e[++s]):"true"));if(!o.at(-1)?.trim()){
throw new $.dz(`${n} needs a value. If a variable or an output should give it, that is empty.`)}refuseCurlyQuotes(o.at(-1)??"")
;if(qe[n].arity!=="many"&&o[0]!==o.at(-1)){const e=n.endsWith("selector")?"Join them with a comma":"Use a line for each"
;throw new $.dz(`${n} has two values, and a flag holds for its whole line. ${e}.`)}t.set(n,o)}}return{flags:t,operands:n}}function refusalOf(e){
const t=e.startsWith("--")?flagNameIn(e):e.slice(0,2);const n=Ke.get(t)
;return n&&!isFlag(t)&&!shortFlag(t.slice(1))?new $.dz(`${t} cannot be used on a target line. ${n}`):undefined}function usesIn(e){
if(!looksLikeFlag(e))return undefined;const t=flagNameIn(e);if(e.startsWith("--")){if(!isFlag(t))return undefined;return[t===e?{flag:t}:{flag:t,
value:e.slice(t.length+1)}]}if(isFlag(`-${t}`))return undefined;const n=[];for(let t=1;t<e.length;t++){const s=shortFlag(e.charAt(t));if(!s)return undefined
;const r=t+1<e.length&&(qe[s].arity!=="switch"||e[t+1]==="=");if(r)return[...n,{flag:s,value:e.slice(t+1).replace(/^=/,"")}];n.push({flag:s})}return n}
function unknownFlag(e){const t=flagNameIn(e);const n=[...Ye,...[...Ke.keys()].filter(e=>e.length>3)];if(e.startsWith("--"))return new $.dz(`Unknown flag ${(0,
z.ml)(t)}.${(0,z.au)(t,n)}`);if(n.includes(`-${t}`))return new $.dz(`Unknown flag ${t}. Did you mean -${t}?`);const s=/^-[ARw]{0,3}./su.exec(e)?.[0]??""
;const r=Ye.flatMap(e=>qe[e].short??[]).sort();return new $.dz(`Unknown flag ${s}. The short flags are -${r.join(", -")}.`)}function nextValue(e=""){
return/^-[^\d.]/.test(e)?"":e}function switchValue(e,t="true"){if(/^(?:true|t|1)$/i.test(t))return"true";if(/^(?:false|f|0)$/i.test(t))return"false"
;throw new $.dz(`${e} is true or false, not ${(0,z.hD)(t)}.`)}const Je=1e4;const Ze=["--filename","--kustomize","--helm-release","--pulumi-stack","--url"]
;function parseSubjects(e,t){const[n,s]=Ze.filter(e=>t.has(e));if(!n)return fromOperands(e,t);if(s)throw new $.dz(`${n} and ${s} need a line each.`)
;if(e[0]!==undefined){const t=n==="--filename"?"Repeat -f for each file, and put quotes around a glob":`Repeat ${n}`;throw new $.dz(`${(0,
z.hD)(e[0].replace(/=.*/s,"=\u2026"))} cannot stand beside ${n}. ${t}, or use another line.`)}const r=t.get(n)??[];if(n==="--url")return r.map(parseUrl)
;if(n==="--kustomize")return[...new Set(r)].map(e=>({type:"kustomization",path:e.trim()}));const o=flags_valueOf(t,"--component");const i=o===undefined?{}:{
component:o};if(n==="--filename"){return[{type:"files",paths:r.flatMap(filePaths),recursive:isOn(t,"--recursive"),...i}]}
if(n==="--helm-release")return listed(r,n).map(e=>releasesNamed(e,t));return listed(r,n).map(e=>({type:"stack",name:checkStack(e),...i}))}
function releasesNamed(e,t){const n=isOn(t,"--all-namespaces");const s=n||/[*?[]/.test(e);if(!s)return{type:"release",name:checkName(e)}
;if(!/^[\w.*-]{1,253}$/.test(e)){throw new $.dz(`--helm-release: ${(0,z.hD)(e)} is not a pattern such as 'shop-*'. The only wildcard is *.`)}return{
type:"releases",pattern:e.toLowerCase(),allNamespaces:n,minCount:minCountOf(t)}}function minCountOf(e){const t=flags_valueOf(e,"--min-count")??"1"
;if(/^[1-9]\d{0,8}$/.test(t))return Number(t);throw new $.dz(`--min-count is a whole number from 1 up, not ${(0,z.hD)(t)}: an empty set never passes.`)}
function fromOperands(e,t){const[n,...s]=joinLists(e);if(n===undefined){
throw new $.dz("There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).")}if(n.includes("/"))return[n,...s].flatMap(references)
;if(/^all$/i.test(n)&&s.length===0)return[{...setOf([],t),isAll:true}];const r=listed([n],"The list of kinds").map(checkKind);if(s.length===0)return[setOf(r,t)]
;const o=s.find(e=>e.includes("/")&&!e.includes("="));if(o!==undefined){throw new $.dz(`${isPath(o)?"A path":(0,z.hD)(o)} cannot follow ${(0,
z.hD)(n)}. `+"Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.")}
const i=listed(s,"The list of names").map(checkName);if(r.length*i.length>Je){throw new $.dz(`The line names more than the limit of ${Je} objects.`)}
return r.flatMap(e=>i.map(t=>({type:"object",kind:e,name:t})))}function joinLists(e){const t=[];let n=false;for(const s of e){
if(!s.trim())throw new $.dz("A word is empty. If a variable should give it, that is not set.");t.push(n&&!isPath(s)?`${t.pop()??""}${s}`:s)
;n=s.endsWith(",")&&!isPath(s)}return t}function references(e){if(isPath(e))return[subjects_parsePath(e)];return listed([e],"The list of objects").map(e=>{
if(e.includes("/"))return{type:"object",...parseReference(e)};const t=checkName(e);throw new $.dz(`${(0,
z.hD)(t)} has no kind, as others on its line have. Write it as KIND/${t}.`)})}function setOf(e,t){const n=flags_valueOf(t,"--selector")??""
;const s=flags_valueOf(t,"--field-selector")??"";if(n)checkLabelSelector(n);if(s)checkFieldSelector(s);const r=isOn(t,"--all-namespaces");const o={type:"set",
kinds:e,labelSelector:n,fieldSelector:s,allNamespaces:r,minCount:minCountOf(t)};if(!isOn(t,"--latest"))return o
;if(o.minCount>1)throw new $.dz("--latest leaves one member, so it cannot go with --min-count.");return{...o,latest:true}}function filePaths(e){
if(/^https?:\/\//i.test(e))throw new $.dz("-f cannot read a URL. Download the file in an earlier step.");return e.includes("{")?[e]:listed([e],"--filename")}
function checkStack(e){if(/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(e))return e;throw new $.dz(`--pulumi-stack: ${(0,
z.hD)(e)} is not a stack's name. Write it like prod or org/project/prod.`)}
const Xe=/\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/;const isPath=e=>e.startsWith("/")||/^[a-z]{1,10}:\/\//i.test(e)
;function subjects_parsePath(e){const t=!e.startsWith("/");if(t&&(!/^https?:/i.test(e)||!URL.canParse(e))){
throw new $.dz("The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/\u2026, or as the path alone.")}const n=t?new URL(e):undefined
;if(n?.username||n?.password)throw new $.dz("A URL cannot hold a credential. Use the token input.");const s=n?n.pathname+n.search:e
;const[r="",o=""]=s.split("?");if(/[^!-~]|[\\#]/.test(s)||/^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(r)||!isDecodable(r)){throw new $.dz(`${(0,
z.hD)(r)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`)}
if(/^(?:true|1)$/i.test(new URLSearchParams(o).get("watch")??"")){throw new $.dz(`${(0,z.hD)(r)}: leave out the watch parameter, since that answer never ends.`)
}return n?{type:"path",path:s,url:n.origin+s}:{type:"path",path:s}}function mayNameObject(e){const[t=""]=e.split("?")
;return Xe.test(t.replace(/\/status\/?$/,""))||Xe.test(t)}function isDecodable(e){try{decodeURIComponent(e);return true}catch{return false}}
const Qe=/^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i
;const et=/^(?:svc|ing(?:ress(?:es)?)?|(?:job|cronjob|service|httproute|grpcroute)s?)(?:\.batch)?$/i
;const tt=/^(?:deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:deployment|statefulset|daemonset|replicaset|cronjob|service)s?)(?:\.apps|\.batch)?$/i;const nt={
object:"a named object",plain:"a named object of this kind",set:"a set",path:"an object's API path",url:"a path that names no object",site:"--url",
files:"files",kustomization:"a kustomization",all:'"all"',release:"a Helm release",releases:"a pattern of Helm releases",stack:"a Pulumi stack"};const st={
all:["ready","address","delete"],release:["ready","address","delete"],releases:["ready","address","delete"],stack:["ready","address"]}
;function checkConditions({expectation:e},t){const n=st[t];if(!n||e.conditions.every(({form:e})=>n.includes(e)))return
;throw new $.dz(`--for on ${nt[t]} takes only ${n.join(", ")}. ${Re}`)}function checkApplicability(e,t){const n=[...new Set(e.subjects.map(shapeOf))]
;const s=[...t.keys()].filter(e=>qe[e].arity!=="switch"||isOn(t,e));for(const e of s){const{scope:t}=qe[e];if(!t)continue
;const s=n.filter(e=>!t.shapes.includes(e));if(s[0]&&(!t.oneWillDo||s.length===n.length)){throw new $.dz(`${e} does not apply to ${nt[s[0]]}. ${t.hint}`)}}
for(const t of n)checkConditions(e,t);if(t.has("--export")&&e.subjects.length>1){
throw new $.dz(`--export needs one object, and this line names ${e.subjects.length}. ${Re}`)}
if(n.includes("release")&&e.revision!==undefined&&!/^[1-9]\d{0,8}$/.test(e.revision)){
throw new $.dz(`--revision of a Helm release is a number such as 3, not ${(0,z.hD)(e.revision)}.`)}if(e.shallow&&t.has("--skip")&&n.every(e=>Te.includes(e))){
throw new $.dz("--skip has nothing to leave out, since --shallow leaves out all members.")}if(e.drain&&e.subjects.every(e=>namesOnly(e,et))){
throw new $.dz(`--drain does not apply to this kind, which has no old pods. ${Be}`)}if(e.showsLogs&&e.subjects.every(e=>namesOnly(e,tt))){
throw new $.dz(`--logs does not apply to this kind. ${Ue}`)}const{conditions:r}=e.expectation;const o=s.find(e=>e==="--drain"||e==="--logs")
;if(o&&r.length>0&&r.every(({form:e})=>e==="address")){throw new $.dz(`${o} is about workloads, which --for address leaves out. Add --for ready.`)}
const i=e.probe&&e.probe.mode!=="false";const a=s.find(e=>qe[e].needsExistence??(e==="--probe"&&i));if(a&&r.some(({form:e})=>e==="delete")){
throw new $.dz(`${a} cannot hold together with --for delete.`)}}function namesOnly(e,t){if(e.type==="set")return!e.isAll&&e.kinds.every(e=>t.test(e))
;return e.type==="object"&&t.test(e.kind)}function shapeOf(e){if(e.type==="path"&&!mayNameObject(e.path))return"url";if(e.type==="set"&&e.isAll)return"all"
;return e.type==="object"&&Qe.test(e.kind)?"plain":e.type}const rt=/(?:kubectl(?:[-_.]?v?\d[\d.]{0,9})?|(?:^|[\\/])(?:k|oc|kubecolor))(?:\.exe)?$/i
;const ot=/^(?:(?:.*\/)?(?:sudo|env|command|exec|time|microk8s|k3s|k0s|minikube)|-E|--)$/
;const it=/^(?:\$|run:|cd|echo|exit|export|helm|k0s|k3s|microk8s|minikube|sleep|sudo|timeout)$/;function assignmentIn(e){
const t=e.find(e=>!ot.test(e)&&e!=="export")??"";const n=/^([A-Z_][A-Z\d_]*|\w+_proxy)=/.exec(t)?.[1];if(n===undefined)return undefined
;const s=n==="KUBECONFIG"?"Use the kubeconfig input":"Set it in the step's env";return new $.dz(`${(0,
z.hD)(`${n}=\u2026`)} needs a shell, and none reads this text. ${s}, and remove it here.`)}function ofScript(e){const t=e.replace(/(=|^-\w(?=.)).*/s,"$1\u2026")
;return new $.dz(`${(0,z.hD)(t)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`)}function withoutLaunchers(e){
const t=assignmentIn(e);if(t)throw t;const n=e.map((t,n)=>t.startsWith("-")||takesValue(e[n-1]??"")?"":t);const s=n.findIndex(e=>rt.test(e))
;const r=n.slice(s+1).find(Boolean)??"";if(!n[0]||s<1||!/^(?:wait|rollout)$/i.test(r))return e;const o=e.slice(0,s).find(e=>!ot.test(e))
;if(o!==undefined)throw ofScript(o);return e.slice(s)}function startsWithKubectl([e="",t]){return rt.test(e)&&(!e.includes("/")||t?.includes("/")===false)}
function withoutCommand(e,t){const[n=""]=e;if(it.test(n))throw ofScript(n);const s=startsWithKubectl(e);const r=s||n==="kube-await"?e.slice(1):e
;const[o="",i="",a]=r.map(e=>e.toLowerCase());const c=new Map(t);if(o==="rollout"&&i==="status"){restateRolloutFlags(c);return{operands:r.slice(2),flags:c}}
const u=i==="wait"&&(r.length>3&&c.has("--for")||(0,z.au)(o,["kubectl"]));if(!s&&(u||i==="rollout"&&a==="status")){throw new $.dz(`${(0,
z.hD)(o.replace(/=.*/s,"=\u2026"))} is not a known command. Did you mean kubectl?`)}if(c.has("--watch")){
throw new $.dz("--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.")}if(o==="wait"){
if(c.has("--filename")&&!c.has("--recursive"))c.set("--recursive",["true"]);return{operands:r.slice(1),flags:c}}if(s){const e=o==="rollout"?`${o} ${i}`:o
;throw new $.dz(`${(0,z.hD)(`kubectl ${e}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.`+(0,z.au)(e,["wait","rollout status"]))}
return{operands:r,flags:c}}function restateRolloutFlags(e){if((flags_valueOf(e,"--revision")??"0")!=="0"){
throw new $.dz("--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.")}e.delete("--revision")
;if(timeLimit(flags_valueOf(e,"--timeout"),"--timeout")===0)e.set("--timeout",["-1"]);if(flags_valueOf(e,"--watch")==="false")e.set("--timeout",["0"])}
const ct=["ready","outcome","ingress-ip","ingress-hostname","ingress-address","cert-status","domains","results","results-file"]
;const canonical=e=>e.toLowerCase().replaceAll("-","_");function parseExport(e){const[,t,n]=/^([^={]*)=(.+)$/s.exec(e)??[];if(t===undefined||n===undefined){
throw new $.dz(`${(0,z.hD)(e)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`)}if(!/^[A-Za-z_][\w-]{0,99}$/.test(t)||t==="__proto__"){
throw new $.dz(`${(0,z.hD)(t)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`)}
const s=unquote(n.replace(/^jsonpath=/i,""));const r=compilePath(s);return{name:t,path:s,read:e=>exportedValue(r(e))}}function checkExportNames(e,t){
const n=new Map(ct.map(e=>[canonical(e),`the built-in output ${e}`]));for(const{line:s,expectation:r}of e){for(const{name:e}of r.exports){
const r=n.get(canonical(e));if(r)throw new $.dz(`${t(s)}: --export: ${(0,z.hD)(e)} is taken by ${r}. Choose another name.`)
;n.set(canonical(e),`the export ${e} on line ${s}`)}}}const ut=5e4;function parseTargets(e){const placeOf=e=>`resources, line ${e}`
;const t=splitLines(physicalLines(e,"resources"));let n=0;const s=t.map(e=>{const t=(0,$.MZ)(placeOf(e.number),()=>parseLine(e));n+=t.subjects.length
;if(n>ut)throw new $.dz(`resources names more than the limit of ${ut} objects.`);return t});checkExportNames(s,placeOf);return s}function parseTargetWords(e){
checkLength(e.join(" ").length,"Target");const t=(0,$.MZ)("Target",()=>parseLine({number:1,words:e}));checkExportNames([t],()=>"Target");return t}
function parseLine(e){const t=wordsOf(e);const[n,...s]=t;if(n===undefined||s.length>0||!/^\S+\s+\S/.test(n))return parseWords(t,e.number)
;const[r,o]=splitLines(physicalLines(n,"The argument"));if(o)throw new $.dz("One argument holds several lines. Give them with --resources FILE.")
;return parseWords(r?wordsOf(r):[],e.number)}function wordsOf({words:e,fault:t}){const n=e[0]==="-"?e.slice(1):e;if(!t)return n;n.forEach(refuseCurlyQuotes)
;throw assignmentIn(n)??n.map(refusalOf).find(Boolean)??t}function parseWords(e,t){const n=readFlags(withoutLaunchers(e))
;const{operands:s,flags:r}=withoutCommand(n.operands,n.flags);s.concat([...r].flatMap(([e,t])=>qe[e].isFreeText?[]:t)).forEach(refuseVariable)
;const o=flags_valueOf(r,"--namespace");const i={line:t,subjects:parseSubjects(s,r),expectation:parseExpectation(r),
namespace:o===undefined||isOn(r,"--all-namespaces")?undefined:checkNamespace(o),context:flags_valueOf(r,"--context"),
timeoutMs:timeLimit(flags_valueOf(r,"--timeout"),"--timeout"),revision:flags_valueOf(r,"--revision"),skips:listed(r.get("--skip")??[],"--skip").map(e=>(0,
$.MZ)("--skip",()=>parseSkip(e))),shallow:isOn(r,"--shallow"),drain:r.has("--drain")?isOn(r,"--drain"):undefined,
ignoresGeneration:isOn(r,"--ignore-generation")||undefined,showsLogs:isOn(r,"--logs")||undefined,probe:parseProbe({mode:r.get("--probe")??[],
hosts:r.get("--probe-host")??[],path:r.get("--probe-path")??[],statuses:r.get("--expect-status")??[],texts:r.get("--expect-text")??[]})};checkApplicability(i,r)
;return i}function parseExpectation(e){const each=(t,n)=>(e.get(t)??[]).map(e=>(0,$.MZ)(t,()=>n(e.trim())));const t=each("--for",parseCondition)
;const n=each("--fail-when",parseCondition);checkConsistency(t,n);return{conditions:t,failWhen:n,images:each("--image",Me.cd),
exports:each("--export",parseExport)}}async function readSettings(e,t=[]){const{resources:n,conditions:s,pulumiStack:r,rules:o,drain:i,...a}=readOptions(e)
;if(o.trim()||/cel/i.test([s,n,...t].join()))await prepareCel()
;const c=[...t.length>0?[parseTargetWords(t)]:[],...parseTargets(n),...r?[parseTargetWords([`--pulumi-stack=${r}`])]:[]];if(c.length===0){
throw new $.dz('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.')}return{...a,
targets:withConditions(c,parseConditions(s)).map(e=>i?{...e,drain:e.drain??"input"}:e),rules:o.trim()?parseRules(o):[],budget:new Budget}}
function takesConditions(e){return e.type==="path"?mayNameObject(e.path):e.type!=="site"&&!isDeploy(e)}function withConditions(e,t){if(t.length===0)return e
;const isOpen=e=>e.expectation.conditions.length===0&&e.subjects.some(takesConditions);if(!e.some(isOpen)){
throw new $.dz("conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members "+"of a file, release or stack. Remove it, or name the objects.")
}const asksForMore=({expectation:e})=>e.exports.length+e.images.length>0;const n=t.some(({form:e})=>e==="delete")&&e.filter(isOpen).find(asksForMore);if(n){
throw new $.dz(`resources, line ${n.line}: --export and --image cannot go with the condition "delete".`)}return e.map(e=>isOpen(e)?{...e,expectation:{
...e.expectation,conditions:t}}:e)}var lt=__nccwpck_require__(8474);var dt=__nccwpck_require__(8871);var ft=__nccwpck_require__(624)
;var pt=__nccwpck_require__(1143);var ht=__nccwpck_require__(3322);var mt=__nccwpck_require__(5114);const gt=2e4;const yt=new Map(Object.entries({
gcp:"gke-gcloud-auth-plugin",azure:"kubelogin"}));async function credentialSource(e,t){const{server:n,cluster:s,user:r}=e
;if(n.protocol==="http:")return()=>Promise.resolve({});const o=await readStored(r,t);if(r.exec&&!o.authorization&&!o.cert){
const{pluginSource:e}=await __nccwpck_require__.e(589).then(__nccwpck_require__.bind(__nccwpck_require__,589));return e(r.exec,{...t,cluster:s})}
if(r.authProvider&&!o.authorization){refuseOtherProviders((0,A.$6)(r.authProvider,"name"))
;const{oidcSource:e}=await __nccwpck_require__.e(799).then(__nccwpck_require__.bind(__nccwpck_require__,8799));const n=await e((0,
A.$5)(r.authProvider,"config"),t);return async e=>({...o,...await n(e)})}if(!(r.tokenFile??r.certFile))return()=>Promise.resolve(o);let i=o;return async()=>{
i=await readStored(r,t).catch(()=>i);return{...i,expiresAt:Date.now()+gt}}}function originOf({user:e}){
const t=[e.tokenFile,e.keyFile].flatMap(e=>e?`the file ${(0,ht.pS)(e)}`:[]);const n=URL.parse((0,A.$6)(e.authProvider,"config","idp-issuer-url"))
;const s=e.exec&&`the credential plugin ${(0,mt.NQ)(e.exec)}`;const r=[...t,s,n&&`the OIDC provider ${n.origin}`]
;return r.filter(Boolean).join(" and ")||"what its kubeconfig holds, and no plugin"}function impersonationHeaders(e){
const t=Object.entries(e.impersonateExtra??{})
;const n=[["Impersonate-User",[e.impersonateUser]],["Impersonate-Uid",[e.impersonateUid]],["Impersonate-Group",e.impersonateGroups??[]],...t.map(([e,t])=>[`Impersonate-Extra-${encodeURIComponent(e)}`,t])]
;const encode=e=>e?Buffer.from(e).toString("latin1"):[];const s=n.map(([e,t])=>[e,t.flatMap(encode)]);return Object.fromEntries(s.filter(([,e])=>e.length>0))}
async function readStored(e,{mask:t}){const n=`of user "${e.name}"`;const s=await(0,ht.Je)(`the client certificate ${n}`,e.certData,e.certFile)
;const r=s&&await(0,ht.Je)(`the client key ${n}`,e.keyData,e.keyFile);t(r);const o=s&&r&&(0,ht.h)(s,r)
;if(o)throw new $.dz(`Cannot use the client certificate ${n}: ${o}.`);return{authorization:await readAuthorization(e,t),cert:s,key:r}}
async function readAuthorization(e,t){let n=e.token;if(e.tokenFile){try{n=await(0,ht.nd)(e.tokenFile,`the token file ${(0,ht.pS)(e.tokenFile)}`)
;if(!n.trim())throw new $.dz(`The token file ${e.tokenFile} is empty.`)}catch(t){if(!e.token)throw t;n=e.token}}if(!n){
return e.username&&`Basic ${Buffer.from(`${e.username}:${e.password??""}`).toString("base64")}`}t(n);const s=(0,pt.CM)(n);if(s)return s
;throw new $.dz("The token has a line break or another character that no token has. Store it as one line.")}function refuseOtherProviders(e){
if(e==="oidc")return;const t=yt.get(e)??"an exec plugin"
;throw new $.dz(`The kubeconfig uses the auth-provider "${e}", which kubectl does not support either. Use ${t} instead.`)}var wt=__nccwpck_require__(8947)
;var bt=__nccwpck_require__(4122);var kt=__nccwpck_require__(7030);const vt="/var/run/secrets/kubernetes.io/serviceaccount"
;const $t=/\b(apiVersion|clusters|contexts|users)"?\s?:/;const isAuto=e=>e.trim().toLowerCase()==="auto";async function loadKubeconfig(e){
const t=await(isAuto(e.kubeconfig)?discover(e):readGiven(e));return{currentContext:t.find(e=>e.currentContext)?.currentContext??"",
contexts:t.flatMap(e=>e.contexts),clusters:t.flatMap(e=>e.clusters),users:t.flatMap(e=>e.users)}}const kubeconfigIn=e=>[e,(0,ht.Ey)(e)].find(e=>$t.test(e))
;async function readGiven(e){const t=e.kubeconfig.trim();const n=kubeconfigIn(e.kubeconfig);if(n)return[(0,mt.DU)(n,"the kubeconfig",e.workingDirectory)]
;const s=(0,ht.Jf)(t,e);const r=s?[s]:existingPaths(t,e);if(r.length>0)return readFiles(r);if(t==="[secret]"){
throw new $.dz('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.')}throw(0,
ht.mX)("kubeconfig","a kubeconfig in YAML, JSON or base64",t,e)}async function discover(e){const t=e.env.KUBECONFIG?.trim();if(t){const n=existingPaths(t,e)
;if(n.length>0)return readFiles(n);const s=(0,ht.nO)(t)?` (${t})`:""
;throw new $.dz(`The KUBECONFIG variable names no file that exists${s}. `+"It takes paths; give the text of a kubeconfig as `kubeconfig`.")}const n=(0,
ht.Jf)("~/.kube/config",e);if(n)return readFiles([n]);const s=await inClusterKubeconfig(e.env);if(s)return[s]
;throw new $.dz("No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a "+"service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.")
}function existingPaths(e,t){return e.split(v.delimiter).flatMap(e=>e?(0,ht.Jf)(e,t)??[]:[])}async function readFiles(e){const t=[];for(const n of e){
const e=`the kubeconfig ${n}`;const s=await(0,ht.nd)(n,e);t.push((0,mt.DU)(kubeconfigIn(s)??s,e,(0,v.dirname)(n)))}return t}
async function inClusterKubeconfig(e,t=vt){const{KUBERNETES_SERVICE_HOST:n,KUBERNETES_SERVICE_PORT:s}=e;if(!n||!s||!(0,b.existsSync)((0,
v.join)(t,"token")))return undefined;const r=(0,v.join)(t,"namespace");const o=e.POD_NAMESPACE??((0,b.existsSync)(r)?await(0,ht.nd)(r,r):"")
;const i="in-cluster";const a=`https://${(0,kt.isIPv6)(n)?`[${n}]`:n}:${s}`;const c={"current-context":i,contexts:[{name:i,context:{cluster:i,user:i,
namespace:o.trim()}}],clusters:[{name:i,cluster:{server:a,"certificate-authority":"ca.crt"}}],users:[{name:i,user:{tokenFile:"token"}}]};return(0,
mt.DU)(JSON.stringify(c),"the service account",t)}const St=20;const Ot=253;function chooseProfile(e,t){const n=[t.context,e.currentContext].find(Boolean)
;if(!n){throw new $.dz(`The kubeconfig has no current context. Set \`context\`. ${known("context",e.contexts)}`)}const s=named("context",n,e.contexts)
;const r=named("cluster",[t.cluster].find(Boolean)??s.cluster,e.clusters);const o=s.user?named("user",s.user,e.users):{name:""}
;const i=parseServer(r.server,`The server of the kubeconfig's cluster "${r.name}"`);refuseConflicts(r,o);return{label:n,namespace:s.namespace??"default",
server:i,cluster:r,user:o}}function directProfile(e){const[t,n,s]=[e.server,e.token,e.caCert].map(e=>e?.trim());if(!t){if(!n&&!s)return undefined
;throw new $.dz(`\`${n?"token":"ca-cert"}\` needs \`server\`: it is never used with the server of a kubeconfig. `+"If `server` comes from a secret, check that the secret is set.")
}if(!isAuto(e.kubeconfig)){throw new $.dz("Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.")}
const r=parseServer(t,"`server`");if(r.protocol==="http:"&&(n||s)){throw new $.dz("`server` must start with https:// when `token` or `ca-cert` is given.")}
const o=r.host;return{label:o,namespace:"default",server:r,cluster:{name:o,server:r.href,skipTLSVerify:false,...s?authority(s,e):{}},user:{name:o,
token:n?.replace(/^Bearer\s+/i,"")}}}function authority(e,t){const n=[e,(0,ht.Ey)(e)].find(e=>e.includes("-----BEGIN "));if(n)return{
caData:Buffer.from(n).toString("base64")};const s=(0,ht.Jf)(e,t);if(s)return{caFile:s};throw(0,ht.mX)("ca-cert","a certificate in PEM or base64 of PEM",e,t)}
function parseServer(e,t){const n=URL.parse(e.includes("://")?e:`https://${e}`)
;if(!n||!["https:","http:"].includes(n.protocol)||n.username||n.password||n.search||n.hash){
throw new $.dz(`${t} must be a URL such as https://host:6443, without a password or a query.`)}return n}function named(e,t,n){const s=n.find(e=>e.name===t)
;if(s)return s;if(t.length>Ot||t.includes("\n")){throw new $.dz(`The ${e} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)}
const r=n.map(e=>e.name);const o=(0,z.pA)(t,r);const i={context:", or it names no cluster",cluster:", or it has no server"}[e]??""
;const a=o?` Did you mean "${o}"?`:"";throw new $.dz(`The kubeconfig has no ${e} "${t}"${i}.${a} ${known(e,n)}`)}function known(e,t){
const n=[...new Set(t.map(e=>e.name))];if(n.length===0)return`It has no ${e}s.`;const s=n.length>St?` and ${n.length-St} more`:""
;return`Its ${e}s: ${n.slice(0,St).join(", ")}${s}.`}function refuseConflicts(e,t){const n=`cluster "${e.name}"`;const s=`user "${t.name}"`
;const r=Object.keys(t.impersonateExtra??{})
;const o=[[e.caData&&e.caFile,`${n} has both certificate-authority and certificate-authority-data`],[e.skipTLSVerify&&(e.caData??e.caFile),`${n} has both a certificate authority and insecure-skip-tls-verify`],[t.certData&&t.certFile,`${s} has both client-certificate and client-certificate-data`],[t.keyData&&t.keyFile,`${s} has both client-key and client-key-data`],[(t.certData??t.certFile)&&!(t.keyData??t.keyFile),`${s} has a certificate but no key`],[t.token&&(t.username??t.password),`${s} has both a token and a username or password`],[t.exec&&t.authProvider,`${s} has both exec and auth-provider`],[!t.impersonateUser&&[t.impersonateUid,t.impersonateGroups?.length,r.length].some(Boolean),`${s} has as-groups, as-uid or as-user-extra without as`]]
;const i=o.find(([e])=>e);if(i)throw new $.dz(`The kubeconfig's ${i[1]}.`)}async function loadAccess(e){if(e.kubeconfig.trim()===""){
throw new $.dz("`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for "+"forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.")
}const t=new Set;const mask=(n="")=>{for(const s of(0,dt.JF)(n)){if(!t.has(s))e.onSecret(s);t.add(s)}};const n={env:e.env,mask:mask};const s=directProfile(e)
;if(s){mask(s.user.token);const e=new $.dz("A context needs a kubeconfig, and none is read when `server` is given. Remove one.");return{
connect:({context:t})=>t?Promise.reject(e):openConnection(s,n)}}const r=await loadKubeconfig(e);const{contexts:o,clusters:i,users:a}=r
;for(const{name:e}of[...o,...i,...a])t.add(e);for(const{namespace:e}of o)t.add(e);for(const e of(0,mt.VY)(r))mask(e);return{
connect:async e=>openConnection(chooseProfile(r,e),n)}}async function openConnection(e,t){const{server:n,cluster:s,user:r}=e;const o=await(0,
ht.AS)(`the certificate authority of "${s.name}"`,s.caData,s.caFile);const i=(0,wt.iJ)(n,s.proxyUrl,t.env);const a=await credentialSource({...e,cluster:{...s,
ca:o}},t);const c={ca:o,skipVerify:s.skipTLSVerify,serverName:s.tlsServerName};const u=new bt.o({server:n,proxy:i,...c},{mayMultiplex:!t.env.DISABLE_HTTP2})
;const l=new AbortController;const d=new pt.a5(()=>unlessAborted(()=>a(l.signal),l.signal));const f=n.pathname.replace(/\/+$/,"")
;const p=!s.disableCompression&&(i!==undefined||!(0,wt.U9)(n));const h={...impersonationHeaders(r),...p&&{"Accept-Encoding":"gzip"}};return{server:n.origin+f,
description:`${u.where} with ${originOf(e)}`,label:e.label,namespace:e.namespace,multiplexed:u.multiplexed,async get(e,{accept:t,signal:n,idleMs:s}){
if(/^[^?]*\/\.\.?([/?]|$)/.test(e))throw new ft.v("fatal",'No object can have the name "." or "..".');const send=r=>u.send({path:f+e,headers:{...h,Accept:t},
credential:r,signal:n,idleMs:s});const r=await unlessAborted(()=>d.current(),n);const o=await send(r);if(o.status!==401)return o
;const i=await unlessAborted(()=>d.replace(r),n).catch(e=>{o.discard();throw e});if((0,pt.cw)(i,r))return o;o.discard();return send(i)},dropIdleSockets(){
u.dropIdleSockets()},close(){l.abort();u.close()}}}const cancelled=()=>new ft.v("credential","The credential had not arrived when the request was cancelled.")
;function unlessAborted(e,t){if(t.aborted)return Promise.reject(cancelled());return new Promise((n,s)=>{(0,lt.setMaxListeners)(0,t);const r=(0,
lt.addAbortListener)(t,()=>{s(cancelled())});void e().then(n,s).finally(r[Symbol.dispose])})}var At=__nccwpck_require__(9636);var xt=__nccwpck_require__(6283)
;var Ct=__nccwpck_require__(2186);function apiVersionOf({group:e,version:t}){return e?`${e}/${t}`:t}function groupVersionPath(e){
return`${e.group?"/apis":"/api"}/${apiVersionOf(e)}`}
const jt=/^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/
;class Catalog{resources;unavailableGroups;#je=new Map;#_e=new Map;constructor(e,t){this.resources=e;this.unavailableGroups=t;for(const t of e.toReversed()){
this.#je.set(`${(0,D._V)(t)}/`,t).set(`${(0,D._V)(t)}/${t.version}`,t)}}find(e,t){return this.#je.get(`${(0,D._V)(e)}/${t??""}`)??this.#je.get(`${(0,
D._V)(e)}/`)}candidates(e){const t=this.#_e.get(e);if(t)return t;const[n="",...s]=e.toLowerCase().split(".");const r=s.join(".")
;const o=this.resources.filter(({names:e,shortNames:t})=>e.includes(n)||t.includes(n))
;const i=o.filter(({group:e,version:t})=>[e,`${t}.${e}`,e?"":t].includes(r));const a=r===""?o:i.length?i:o.filter(({group:e})=>e.startsWith(r))
;const c=a.filter((e,t)=>a.findIndex(t=>(0,D._V)(t)===(0,D._V)(e))===t);this.#_e.set(e,c);return c}resolve(e){const t=this.candidates(e)
;if(t.length===0)this.#Me(e);if(t.length<=1)return t[0];const n=t.find(({group:e})=>jt.test(e));if(n)return n
;const s=t.map(({plural:e,group:t})=>`${e}.${t}`).join(", ");throw new $.dz(`"${e}" names more than one kind on this cluster. Write one of: ${s}.`)}#Me(e){
const t=new Set(this.resources.filter(t=>t.categories.includes(e.toLowerCase())).map(D._V));if(t.size===0)return;const n=[...t].slice(0,5).join(",")
;throw new $.dz(`"${e}" is a category, not a kind. Name the kinds that you mean, such as ${n}.`)}nearestSpelling(e){
const t=this.resources.flatMap(({names:t,shortNames:n,group:s})=>[...t,...n].map(t=>e.includes(".")&&s?`${t}.${s}`:t));return(0,z.pA)(e,t)}}
var _t=__nccwpck_require__(9602);var Mt=__nccwpck_require__(6737);const Tt={"/v1":{
namespaced:"ConfigMap:cm Event:ev LimitRange:limits PersistentVolumeClaim:pvc Pod:po ReplicationController:rc "+"ResourceQuota:quota Secret Service:svc ServiceAccount:sa",
global:"Namespace:ns Node:no PersistentVolume:pv"},"admissionregistration.k8s.io/v1":{global:"MutatingWebhookConfiguration ValidatingWebhookConfiguration"},
"apiextensions.k8s.io/v1":{global:"CustomResourceDefinition:crd,crds"},"apiregistration.k8s.io/v1":{global:"APIService"},"apps/v1":{
namespaced:"ControllerRevision DaemonSet:ds Deployment:deploy ReplicaSet:rs StatefulSet:sts"},"autoscaling/v2":{namespaced:"HorizontalPodAutoscaler:hpa"},
"batch/v1":{namespaced:"CronJob:cj Job"},"discovery.k8s.io/v1":{namespaced:"EndpointSlice"},"networking.k8s.io/v1":{
namespaced:"Ingress:ing NetworkPolicy:netpol",global:"IngressClass"},"policy/v1":{namespaced:"PodDisruptionBudget:pdb"},"rbac.authorization.k8s.io/v1":{
namespaced:"Role RoleBinding",global:"ClusterRole ClusterRoleBinding"},"scheduling.k8s.io/v1":{global:"PriorityClass:pc"},"storage.k8s.io/v1":{
global:"StorageClass:sc"}};function describe(e,t,n){const[s="",r=""]=e.split("/");const[o="",...i]=t.split(/[:,]/);const a=o.toLowerCase()
;const c=`${a.replace(/s$/,"se").replace(/y$/,"ie")}s`;return{group:s,version:r,kind:o,plural:c,names:[a,c],shortNames:i,categories:[],namespaced:n}}
const Rt=new Catalog(Object.entries(Tt).flatMap(([e,{namespaced:t,global:n}])=>[...(t?.split(" ")??[]).map(t=>describe(e,t,true)),...(n?.split(" ")??[]).map(t=>describe(e,t,false))]),[])
;function isBuiltIn(e){if(typeof e!=="string")return Rt.find(e)!==undefined;const isExact=({group:t,version:n})=>e.toLowerCase().endsWith(`.${t||n}`)
;return Rt.candidates(e).some(t=>!e.includes(".")||isExact(t))}
const It=["v2","v2beta1"].map(e=>`application/json;g=apidiscovery.k8s.io;v=${e};as=APIGroupDiscoveryList`).concat("application/json").join(",")
;function discovery_describe(e,t,n,s){const r=(0,A.$6)(e,"responseKind","kind")||(0,A.$6)(e,"kind");const o=(0,A.$6)(e,"resource")||(0,A.$6)(e,"name")
;const i=(0,A.$6)(e,"singularResource")||(0,A.$6)(e,"singularName");return{group:t,version:n,kind:r,plural:o,names:[r.toLowerCase(),o,i].filter(Boolean),
shortNames:(0,A.gT)(e,"shortNames").map(String),categories:(0,A.gT)(e,"categories").map(String),namespaced:(0,A.$6)(e,"scope")==="Namespaced"||(0,
A.at)(e,"namespaced")===true,hasStatusSubresource:s.includes("status")}}function fromAggregated(e){return(0,A.gT)(e,"items").flatMap(e=>(0,
A.gT)(e,"versions").map(t=>{const[n,s]=[(0,A.$6)(e,"metadata","name"),(0,A.$6)(t,"version")];if((0,A.$6)(t,"freshness")==="Stale")return{group:n,version:s}
;const r=(0,A.gT)(t,"resources").map(e=>{const t=(0,A.gT)(e,"subresources").map(e=>(0,A.$6)(e,"subresource"));return discovery_describe(e,n,s,t)});return{
group:n,version:s,resources:r}}))}class Discovery extends Ct.B{grant={url:"/apis"};catalog=Rt;#Te;async read(e){
const[t,n]=await Promise.all([this.#Te??this.#Re("/api",e),this.#Re("/apis",e)]);this.#Te=t;const s=this.catalog;const r=[...t,...n]
;const o=r.flatMap(({group:e,version:t,resources:n})=>n??s.resources.filter(n=>n.group===e&&n.version===t))
;const i=r.filter(({resources:e})=>!e).map(({group:e})=>e);if(this.loaded&&JSON.stringify([o,i])===JSON.stringify([s.resources,s.unavailableGroups]))return
;this.catalog=new Catalog(o,i);this.publishAll()}async keepUp(e){do{await(0,_t.v7)(this.remote.pollIntervalMs,e)}while(!e.aborted&&this.uses.required===0)}
async#Re(e,t){const n=await this.remote.json(e,{...t,accept:It});switch((0,A.$6)(n,"kind")){case"APIGroupDiscoveryList":return fromAggregated(n)
;case"APIVersions":return Promise.all((0,A.gT)(n,"versions").map(e=>this.#Ie("",String(e),t)));case"APIGroupList":return Promise.all((0,
A.gT)(n,"groups").flatMap(e=>(0,A.gT)(e,"versions").map(n=>this.#Ie((0,A.$6)(e,"name"),(0,A.$6)(n,"version"),t))));default:
throw new ft.v("server",`${this.remote.connection.server} does not answer as a Kubernetes API server.`)}}async#Ie(e,t,n){try{const s=groupVersionPath({group:e,
version:t});const r=(0,A.gT)(await this.remote.json(s,{...n,accept:"application/json"}),"resources");const o=new Set(r.map(e=>(0,A.$6)(e,"name")))
;const i=r.filter(e=>!(0,A.$6)(e,"name").includes("/")).map(n=>discovery_describe(n,e,t,o.has(`${(0,A.$6)(n,"name")}/status`)?["status"]:[]));return{group:e,
version:t,resources:i}}catch(n){if(e&&(0,Mt.vu)(n,403,404,500,502,503,504))return{group:e,version:t};throw n}}}const keepsUnknownFields=e=>(0,
A.at)(e,"x-kubernetes-preserve-unknown-fields")===true;function holdsNothing(e){const t=Object.keys((0,A.$5)(e,"properties")).length>0||(0,
A.at)(e,"additionalProperties");return(0,A.$6)(e,"type")==="object"&&!t&&!keepsUnknownFields(e)}function statusSchemaOf(e){const t=(0,
A.at)(e,"properties","status");if(t!==undefined)return holdsNothing(t)?"none":"declared";return keepsUnknownFields(e)||(0,
A.at)(e,"properties")===undefined?"open":"none"}class Schema extends Ct.B{grant;#Ee=new Map;#Pe=new Set;constructor(e,t){super(e);this.grant={
url:`/openapi/v3${t}`}}statusOf({group:e,kind:t,hasStatusSubresource:n}){this.#Pe.add(`${e}/${t}`);const s=this.#Ee.get(`${e}/${t}`)
;return s==="open"&&n?"declared":s}async read(e){const t=await this.remote.json(this.grant.url,{...e,accept:"application/json"})
;for(const e of Object.values((0,A.$5)(t,"components","schemas"))){for(const t of(0,A.gT)(e,"x-kubernetes-group-version-kind")){this.#Ee.set(`${(0,
A.$6)(t,"group")}/${(0,A.$6)(t,"kind")}`,statusSchemaOf(e))}}this.publishAll()}async keepUp(e){do{await(0,_t.v7)(this.remote.pollIntervalMs,e)
}while(!e.aborted&&[...this.#Pe].every(e=>this.#Ee.has(e)))}}var Et=__nccwpck_require__(2305);const nameTopic=(e,t)=>`${e}/${t}`;const topicOf=e=>nameTopic((0,
D.N6)(e),(0,D.Vb)(e));const labelTopic=(e,t)=>`${e}=${t}`;const ownerTopic=e=>`owner ${e}`;const Pt=(0,xt.gY)(D.iP);const Nt=8;class ObjectIndex{byName=new Map
;#Ne=new Set;#Le=new Map;#Fe;#Be=false;put(e,t){const n=this.byName.get(e);if(t)this.byName.set(e,t);else this.byName.delete(e);this.#Fe=undefined
;const s=[e,At.Qz];for(const e of this.#Ne){if(n)s.push(this.#Ue(n,e));if(t)s.push(this.#De(t,e))}if(!this.#Be)return s;return[...s,...[n,t].flatMap(e=>e?(0,
D.iP)(e).map(ownerTopic):[])]}ownedBy(e){if(e===xt.dv.owner)return this.labelled({});this.#Be=true;return{topic:ownerTopic(e),
objects:Pt(this.labelled({}).objects,e)}}labelled(e){const t=Object.entries(e);let n=At.Qz;let s;for(const[e,r]of t.slice(0,Nt)){
if(!this.#Ne.has(e))for(const t of this.byName.values())this.#De(t,e);this.#Ne.add(e);const t=this.#Le.get(labelTopic(e,r))??new Set
;if(!s||t.size<s.size)[n,s]=[labelTopic(e,r),t]}if(!s)return{topic:n,objects:this.#Fe??=[...this.byName.values()]};return{topic:n,
objects:[...s].filter(e=>t.every(([t,n])=>(0,D.Wy)(e,t)===n))}}#De(e,t){const n=labelTopic(t,(0,D.Wy)(e,t));this.#Le.set(n,(this.#Le.get(n)??new Set).add(e))
;return n}#Ue(e,t){const n=labelTopic(t,(0,D.Wy)(e,t));const s=this.#Le.get(n);s?.delete(e);if(s?.size===0)this.#Le.delete(n);return n}}
const Lt=/^(?:[a-z\d](?:[\w.-]{0,61}[a-z\d])?)?$/i;const Ft=/^(?=.{1,253}\/)[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*\//
;function canBeLabels(e={}){return Object.entries(e).every(([e,t])=>{const n=e.replace(Ft,"");return n!==""&&Lt.test(n)&&Lt.test(t)})}
const nameSelector=e=>`metadata.name=${e.replace(/[\\,=]/g,"\\$&")}`;function collectionPath({resource:e,namespace:t}){
const n=t&&`/namespaces/${encodeURIComponent(t)}`;return`${groupVersionPath(e)}${n}/${encodeURIComponent(e.plural)}`}function objectPath(e,t){
return`${collectionPath(e)}/${encodeURIComponent(t)}`}function listPath(e,t){const n=e.name&&nameSelector(e.name);const s=Object.entries({
labelSelector:e.labelSelector,fieldSelector:[e.fieldSelector,n].filter(Boolean).join(","),...t}).flatMap(([e,t])=>t?[`${e}=${encodeURIComponent(t)}`]:[])
;return`${collectionPath(e)}?${s.join("&")}`}function acceptFor(e,t){
return e.metadataOnly?`application/json;as=${t};g=meta.k8s.io;v=v1,application/json`:"application/json"}const Bt=500;const Ut=5;const Dt=3e4
;const isForgotten=e=>performance.now()-e>=Dt;const versionOf=e=>(0,A.$6)(e,"metadata","resourceVersion");class Feed extends Ct.B{scope;grant
;index=new ObjectIndex;isLive=true;tooWide=false;#P;#ze;#We="";#qe;#Ve=true;#Ge=-Infinity;#He=-Infinity;#Ke=0;constructor(e,t,n){super(e)
;const{resource:s,namespace:r,name:o}=t;this.scope=t;this.grant={group:s.group,plural:s.plural,namespace:r,name:o};this.#P=n;this.#ze=apiVersionOf(s)}
relyOnAbsence(){if(this.#qe)this.noteChange(this.#qe.version,this.#qe.seenAt)}async read(e){try{this.#Ye(await this.#Je(e))}catch(e){
if(!(e instanceof Mt.E2))throw this.#Ze(e);this.tooWide=true;this.stop()}}#Ye(e){const t=this.index.byName;const n=[...t.keys()].filter(t=>!e.has(t))
;const s=[...e].filter(([e,n])=>t.get(e)!==n);this.size=e.size;this.snapshot=this.#Ve&&Number(this.#We)||-Infinity;const r={
version:Number.isFinite(this.snapshot)?this.snapshot:Infinity,seenAt:performance.now()};this.#qe??=r;if(n.length>0)this.noteChange(r.version)
;const o=s.reduce((e,[,t])=>Math.max(e,Number(versionOf(t))||Infinity),0);if(s.length>0)this.noteChange(o);for(const e of n)this.#Xe(e,undefined)
;for(const[e,t]of s)this.#Xe(e,t)}#Ze(e){if((0,Mt.vu)(e,404)){this.#P.onUnserved()
;return new ft.v("backend",`the cluster does not serve ${this.scope.resource.plural} of ${this.#ze}`)}if((0,
Mt.vu)(e,405))return new ft.v("fatal",`Objects of kind ${this.scope.resource.kind} cannot be read.`);return e}async#Je(e){const{name:t}=this.scope
;if(t===undefined)return this.#be(e);this.#Ve||=isForgotten(this.#Ge);if(this.#Ve){try{return await this.#be(e)}catch(e){if(!(0,Mt.vu)(e,400,403,405))throw e
;this.#Ge=performance.now()}}this.#Ve=true;const n=await this.#l(t,e);this.#Ve=false;return n}async#be(e){const t=new Map
;const{maxObjects:n=Infinity,maxLength:s}=this.loaded?{}:this.#P;const r={...e,accept:acceptFor(this.scope,"PartialObjectMetadataList"),maxLength:s};let o=""
;do{const e=await this.remote.json(listPath(this.scope,{limit:Bt,continue:o}),r)
;if(!Object.hasOwn(e,"items"))throw new ft.v("server","The server answered a list without items.");for(const n of(0,A.gT)(e,"items"))if((0,
A.Ce)(n))t.set(topicOf(n),this.#Qe(n));o=(0,A.$6)(e,"metadata","continue");this.#We=versionOf(e);const s=t.size+((0,A.tk)(e,"metadata","remainingItemCount")??0)
;if(o&&s>n)throw new Mt.E2}while(o);return t}async#l(e,t){try{const n=acceptFor(this.scope,"PartialObjectMetadata")
;const s=await this.remote.json(objectPath(this.scope,e),{...t,accept:n});if(!(0,
A.Ce)(s.metadata))throw new ft.v("server","The server answered with an object without metadata.");return new Map([[topicOf(s),this.#Qe(s)]])}catch(e){if((0,
Mt.vu)(e,404)&&(0,A.at)(e.details,"details","name"))return new Map;throw e}}async keepUp(e){
if(!this.#Ve||!isForgotten(this.#He)||!this.#We)return super.keepUp(e);try{while(await this.#et(e)){this.#Ke=0;if(!await this.rest(e))return}
throw new ft.v("server","A watch ended as soon as it began.")}catch(t){if(e.aborted||!(t instanceof ft.v))throw t;if((0,Mt.vu)(t,403,405)){
this.#He=performance.now();return super.keepUp(e)}await(0,_t.v7)(this.retryDelayMs(++this.#Ke,t),e)}}async#et(e){const t=performance.now()
;const n=listPath(this.scope,{watch:"true",resourceVersion:this.#We,allowWatchBookmarks:"true",timeoutSeconds:Ut})
;const s=acceptFor(this.scope,"PartialObjectMetadata");await(0,Mt.Mx)(await this.remote.connection.get(n,{accept:s,signal:e,idleMs:At.h}),e=>{this.#tt((0,
A.$6)(e,"type"),(0,A.$5)(e,"object"))});return performance.now()-t>1e3}#tt(e,t){if(e==="ERROR")throw new Mt.P_((0,A.tk)(t,"code")??500,t)
;if(!versionOf(t))throw new ft.v("server","A watch event has no version.");this.#We=versionOf(t);if(e==="BOOKMARK")return;this.#Xe(topicOf(t),this.#Qe(t))
;if(e==="DELETED")this.#Xe(topicOf(t),undefined);this.remote.wake()}#Qe(e){const t=this.index.byName.get(topicOf(e))
;if(t&&versionOf(e)&&versionOf(e)===versionOf(t)&&(0,D.kz)(e)===(0,D.kz)(t))return t;(0,Et.IB)(e);return Object.assign(e,{apiVersion:this.#ze,
kind:this.scope.resource.kind})}#Xe(e,t){const n=this.index.byName.get(e);if(n===t)return;for(const s of this.index.put(e,t))this.publish(s,n,t)}}const zt=3
;const Wt=50;const qt=1e5;const Vt=2e6;const Gt=500;const Ht="^";const Kt=["CustomResourceDefinition","Secret"];function selectorOf(e){
const t=Object.entries(e??{}).map(([e,t])=>`${e}=${t}`);return t.sort().join(",")}function keyOf({name:e,labels:t,owner:n}){if(n!==undefined)return Ht
;return e===undefined?selectorOf(t):`/${e}`}class FeedPool{scope;#nt;#st=new Map;#rt=new Map;#ot;#it;#at;constructor(e,t){this.scope=e;this.#nt=t
;this.#at=!Kt.includes(e.resource.kind)||e.metadataOnly===true}get whole(){return this.#st.get("")}get widest(){return this.whole??this.#it}get isEmpty(){
return this.#st.size===0&&!this.#ot&&!this.#it}get#ct(){return[this.#ot,this.whole,this.#it].find(e=>e?.loaded&&!e.tooWide)}find(e){const t=keyOf(e)
;if(t==="")return this.whole;if(t===Ht)return this.#ct??this.widest;const n=this.#ct??this.#st.get(t);if(n)return n;for(const e of[this.#ot,this.whole]){
if(!e)continue;if(!e.tooWide&&e.fault?.type!=="forbidden"&&e.fault?.type!=="fatal")return e;this.#at=false}return undefined}consolidate(){if(!this.#ct)return
;for(const[e,t]of this.#st){if(e==="")continue;this.#st.delete(e);t.publishAll()}}want(e){this.#rt.set(keyOf(e),e);return this}open(){
if(this.#rt.has("")&&!this.whole)this.#st.set("",this.#nt(this.scope));if(this.#rt.has(Ht)&&!this.find(xt.dv)){const e=this.scope.metadataOnly?Vt:undefined
;this.#it=this.#nt(this.scope,{maxObjects:Gt,maxLength:e})}const e=[...this.#rt].filter(([,e])=>!this.find(e));this.#rt.clear();const t=this.#st.size+e.length
;if(e.length>0&&t>zt&&this.#at){const e=Math.max(Vt,t*qt);this.#ot=this.#nt(this.scope,{maxObjects:t*Wt,maxLength:e});return}
for(const[t,{name:n,labels:s}]of e){const e=[this.scope.labelSelector,n===undefined&&selectorOf(s)].filter(Boolean).join(",");this.#st.set(t,this.#nt({
...this.scope,name:n,labelSelector:e}))}}forget(e){for(const[t,n]of this.#st)if(e.has(n))this.#st.delete(t);if(e.has(this.#ot))this.#ot=undefined
;if(e.has(this.#it)&&!this.#it?.tooWide)this.#it=undefined}}var Yt=__nccwpck_require__(6049);const Jt=1e4
;const resourceKey=({resource:e,metadataOnly:t})=>`${apiVersionOf(e)}/${e.plural}${t?"/metadata":""}`;class Cluster extends Ct.K{id;needsAllKinds
;discovery=new Discovery(this);#ut=new Map;#lt=new Map;#dt=new Map;#ft=new Map;#pt=new Map;constructor(e,t,n,s){super(t,n);this.id=e;this.needsAllKinds=s}
discover(){return this.readings.has(this.discovery)?this.discovery:this.discovery.start()}pathStatus(e){const t=this.#ft.get(e)??new Yt.Wm(this,e).start()
;this.#ft.set(e,t);return t}schema(e){const t=groupVersionPath(e);const n=this.#pt.get(t)??new Schema(this,t).start();this.#pt.set(t,n);return n}pool(e){
const{resource:t,namespace:n,labelSelector:s="",fieldSelector:r=""}=e;const o=`${resourceKey(e)}\n${n}\n${s}\n${r}`;const i=this.#ut.get(o);if(i)return i
;const onUnserved=()=>{if(!this.discovery.fault)this.discover().refresh(performance.now()-this.pollIntervalMs)};const a=new FeedPool(e,(e,t)=>new Feed(this,e,{
...t,onUnserved:onUnserved}).start());this.#ut.set(o,a);if(s||r||t.namespaced&&!n){this.#lt.set(resourceKey(e),[...this.#lt.get(resourceKey(e))??[],a])}return a
}setHolding(e,t){return this.#lt.get(resourceKey(e))?.find(({widest:e})=>e?.index.byName.has(t))?.widest}#ht(){
const e=[...this.readings].filter(e=>e instanceof Feed).filter(({scope:e})=>e.namespace);const feedsOf=t=>e.filter(({scope:e})=>resourceKey(e)===t)
;for(const{scope:t,fault:n}of e){const{resource:e,metadataOnly:s}=t;if(!(0,Mt.vu)(n,429)||e.kind==="Secret"||this.#dt.has(resourceKey(t)))continue
;if(new Set(feedsOf(resourceKey(t)).map(e=>e.scope.namespace)).size<=zt)continue;const r=this.pool({resource:e,namespace:"",metadataOnly:s}).want(xt.dv)
;r.open();this.#dt.set(resourceKey(t),r)}for(const[e,t]of this.#dt){if(!t?.widest?.loaded)continue;this.#dt.set(e,undefined)
;for(const t of feedsOf(e))t.publishAll()}}#mt(e){if(this.reached)return;if([...this.readings].some(t=>t.inOutage&&e-t.faultSince>=At.h))this.discover()}
closeUnused(e){this.#mt(e);this.#ht();for(const e of this.#ut.values())e.consolidate()
;const t=new Set([...this.readings].filter(t=>t instanceof Feed&&!t.used&&e-t.unusedSince>Jt));if(t.size===0)return;for(const e of t){e.stop()
;this.readings.delete(e)}for(const[e,n]of this.#ut){n.forget(t);if(n.isEmpty)this.#ut.delete(e)}
for(const[e,t]of this.#lt)this.#lt.set(e,t.filter(e=>!e.isEmpty))}}
const Zt="Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the "+"line to one cluster's objects with --component."
;const Xt="If only the job that deployed had what it names, pass `kubeconfig`.";function serverOfUrls(e){
const t=e.flatMap(({subjects:e})=>e).find(e=>e.type==="path"&&e.url);if(t?.type!=="path"||!t.url)return undefined;const{origin:n,pathname:s}=new URL(t.url)
;return n+(/^(.*?)\/apis?\//.exec(s)?.[1]??"")}class Clusters{used=[];#gt;#yt;#wt=new Map;#bt=new Map;#kt=new Map;#vt=new Set;constructor(e,t){this.#gt=e
;this.#yt=t}isChosen(e){const{kubeconfig:t,server:n,token:s,context:r}=this.#gt;return t!=="auto"||[n,s,r,e.context].some(e=>e!==undefined)}isCertain(e,t){
return this.isChosen(e)||t.every(({kubeconfig:e=""})=>kubeconfigIn(e))}async forLine(e,t=[]){const[n]=t;if(!n||this.isChosen(e)){
return this.#$t(await this.#St(this.#gt.kubeconfig,{context:e.context??this.#gt.context}))}if(await this.#Ot(t)>1){
throw new $.dz(`resources, line ${e.line}: the stack spans clusters, so say which one with --context.`)}return this.#At(n)}async forStack(e,t){
const n=this.isChosen(e);if(n&&t.length>1&&await this.#Ot(t)>1){const e=t.map(({label:e})=>e).join(", ")
;throw new $.dz(`The stack spans several clusters (providers ${e}), but one was given. ${Zt}`)}const s=new Map;for(const r of t){
s.set(r,await(n?this.forLine(e):this.#At(r)))}return s}names(){const e=this.used.map(({connection:e})=>e);const t=new Map
;if(new Set(e.map(({server:e})=>e)).size<2)return t;for(const n of this.used){const{connection:s}=n;const{label:r,server:o}=s
;const i=e.some(e=>e.label===r&&e.server!==o);const a=i?this.#bt.get(s)??r:r;const c=i&&[...t.values()].includes(a);t.set(n,c?`${a} (${n.id+1})`:a)}return t}
close(){for(const e of this.#kt.values())e.close()}async#Ot(e){const t=new Set;for(const n of e){t.add(await this.#xt(n).then(({server:e})=>e,()=>n))}
return t.size}async#At(e){const t=await this.#xt(e);const n=!(e.kubeconfig??e.context??e.cluster);if(!n&&!this.#vt.has(t)){this.#vt.add(t)
;this.#yt.onNote(`The Pulumi provider "${e.label}" connects to ${t.description}.`)}return this.#$t(t)}async#xt(e){
const{label:t,kubeconfig:n="auto",context:s,cluster:r,unreadable:o}=e;const i=`Cannot tell the cluster of the Pulumi provider "${t}"`
;if(o)throw new $.dz(`${i}: ${o}. Export with --show-secrets, or give a kubeconfig.`);try{const e=await this.#St(n,{context:s,cluster:r},false)
;if(!this.#bt.has(e))this.#bt.set(e,t);return e}catch(e){throw new $.dz(`${i}. ${(0,$.bD)(e)} ${Xt}`)}}async#St(e,t,n=true){
const{workingDirectory:s,token:r,caCert:o,targets:i}=this.#gt;const a=this.#gt.server??(r===undefined?undefined:serverOfUrls(i))
;const c=n&&[a,r,o].some(Boolean)?{server:a,token:r,caCert:o}:undefined;const u=c?"":e;const l=this.#wt.get(u)??loadAccess({kubeconfig:e,...c,
workingDirectory:s,env:process.env,onSecret:this.#yt.onSecret});this.#wt.set(u,l);const d=JSON.stringify([u,t.context,t.cluster])
;const f=this.#kt.get(d)??await(await l).connect(t);this.#kt.set(d,f);return f}#$t(e){const t=this.used.find(t=>t.connection===e);if(t)return t
;const{pollIntervalMs:n,rules:s,targets:r}=this.#gt;const o=![...s,...r.flatMap(({skips:e})=>e)].every(({kind:e})=>isBuiltIn(e))
;const i=new Cluster(this.used.length,e,n,o);this.used.push(i);return i}}const Qt=5;const en=40;const logs_keyOf=(e,t)=>`${e.id} ${JSON.stringify(t)}`
;class LogTails{#Ct;#jt=new Map;constructor(e){this.#Ct=e}note({check:{cluster:e}},t){for(const{container:n,isCrash:s,text:r}of t){if(!e||!n||!s)continue
;const t=logs_keyOf(e,n);const o=this.#jt.get(t);if(o?.text===r)continue;const i=this.#F(e,n).then(e=>e.isUnread&&o?o.tail:e);this.#jt.delete(t)
;this.#jt.set(t,{text:r,tail:i})}for(const e of[...this.#jt.keys()].slice(0,-en))this.#jt.delete(e)}of(e){
const t=[...new Map(e.map(e=>[logs_keyOf(...e),e]))].slice(0,Qt);return Promise.all(t.map(async([e,[t,n]])=>{const s=await(this.#jt.get(e)?.tail)
;return s&&!s.isUnread?s:this.#F(t,n)}))}#F({connection:e},t){return(0,Yt.Ty)(e,t,this.#Ct)}}const tn={
files:async()=>(await __nccwpck_require__.e(567).then(__nccwpck_require__.bind(__nccwpck_require__,567))).loadFiles,
kustomization:async()=>(await __nccwpck_require__.e(310).then(__nccwpck_require__.bind(__nccwpck_require__,1310))).loadKustomization,
stack:async()=>(await __nccwpck_require__.e(184).then(__nccwpck_require__.bind(__nccwpck_require__,5184))).loadStack};const isSource=e=>e.type in tn
;async function loadSource(e,t){const n=await tn[e.type]();return n(e,t)}var nn=__nccwpck_require__(533);const sn={expectation:{conditions:[],failWhen:[],
images:[],exports:[]},shallow:false,key:""};const identityOf=(e,t)=>`${e?.id??""} ${(0,D.XF)(t)}`;let rn=0;function ofOneLine(e,t,n,s=""){return{
key:String(++rn),type:e,ref:{group:"",kind:t,namespace:s,name:n}}}const addressVerdict=({verdict:e,getsNone:t},{sharesAddress:n})=>n&&t?(0,
he.Gc)("needs no address"):e;function someAddressCheck(){return{...ofOneLine("set","Address","of the deploy"),judge(e,t){const n=t.peers()
;const s=n.find(({judgement:e})=>(0,nn.GI)(e?.address))?.check.ref;if(s)return{verdict:(0,he.Gc)(`${s.kind} ${s.name} has one`)}
;if(n.some(({judgement:e})=>!e))return undefined;const r=n.some(({check:e,judgement:t})=>e.cluster&&t?.verdict.state!=="ready");if(r)return{verdict:(0,
he.Gc)("is up to its objects")};const o=(0,he.Ub)("nothing in it gets one: it has no load balancer, and no route to one");return{verdict:o,leads:{supplies:[]}}}
}}var on=__nccwpck_require__(5272);const withoutDeletion=e=>({...e,metadata:{...(0,A.$5)(e,"metadata"),deletionTimestamp:null}});const isFinished=e=>(0,
on.Fg)((0,D.I)(e)).runsOnce?.(e)===true&&(0,on.LM)(withoutDeletion(e)).state!=="pending";const isSameObject=(e,t)=>e!==undefined&&(0,D.kz)(e)===(0,D.kz)(t)
;const an=new Map;class History{#_t;#Mt;#Tt;#p;#oe;#Rt=[];#It=false;#Et=false;#Pt;#Nt;constructor(e){this.#_t=e}get existed(){return this.#Mt!==undefined}
get last(){return this.#Tt}get revisions(){return this.#Nt??an}isReplacedBy(e){return this.existed&&(0,D.kz)(e)!==this.#Mt}note(e,t=true){
if(e===this.#Tt||this.#Lt(e))return;const n=isSameObject(this.#Tt,e)?this.#Tt:undefined;this.#Mt??=(0,D.kz)(e);this.#Tt=e
;if(!n)[this.#p,this.#oe,this.#Rt,this.#It,this.#Et]=[undefined,undefined,[],false,false];const s=(0,D.fy)(e)&&!this.#_t.hasExpired?.(e)
;const r=s&&!this.#oe&&(!n||(0,D.fy)(n));if(!r&&this.#_t.runsOnce?.(e))this.#oe=e;if(n&&(0,D.gS)(n)!==(0,D.gS)(e))this.#Ft(n,e)
;const specOf=e=>this.#_t.generation?.(e)??(0,D.gS)(e);if(t&&(!this.#p||specOf(this.#p)===specOf(e)))this.#p=e;for(const t of this.#_t.revisions?.(e)??[]){
this.#Nt??=new Map;if(!this.#Nt.has(t))this.#Nt.set(t,Date.now())}}noteRemoved(e){for(const t of e)if(isSameObject(this.#Tt,t))this.note(t,false)}#Lt(e){
const t=this.#Tt;return t!==undefined&&isSameObject(t,e)&&((0,D.gS)(e)??0)<((0,D.gS)(t)??0)}#Ft(e,t){const[n,s]=[e,t].map(e=>this.#_t.templates?.present(e))
;if((0,ee.isDeepStrictEqual)(n,s))return;const r=this.#Rt.some(e=>(0,ee.isDeepStrictEqual)(e,s));this.#Et=r&&this.#p!==undefined;this.#Rt.push(n)}
compare(e,t,n){const s=this.#p;if(!s||!isSameObject(s,e)||this.#Lt(e))return undefined;if(n?.state==="pending"&&!this.#It){
const n=this.#_t.templates?.former(e,t);this.#It=n!==undefined;this.#Rt=[...this.#Rt,...n??[]]}const r=s===e?undefined:this.#_t.compare?.(s,e,t)
;return r??(this.#Et?(0,he.gz)("rolled back during the wait, to a pod template that it had before"):undefined)}departed(e){return this.#oe&&(!e||(0,
D.fy)(e))?withoutDeletion(this.#oe):undefined}recall(e){const t=this.#oe;if(!t||isFinished(t))return;const n=(0,D.H8)(t);const s=Date.parse((0,
A.$6)(t,"metadata","creationTimestamp"))||undefined;const r=this.#_t.judgeAbsent?.({...n,type:"object",kind:n,appliedAt:s},e)?.remains;if(r)this.#oe={...t,
status:r.status}}absence(e,t){const n=this.#_t.judgeAbsent?.(e,t);if(n?.remains)(this.#Pt??=new Map).set(e.appliedAt,n);return this.#Pt?.get(e.appliedAt)??n}}
const cn=5;const images_listed=e=>e.slice(0,cn).map(z.hD).join(", ");const isAmong=(e,t)=>e.some(e=>(0,Me.ib)(e,t));function imagesOf(e){const t=(0,on.Fg)((0,
D.I)(e)).images?.(e);if(t)return[...new Set(t)];const n=(0,A.gO)([(0,A.at)(e,"spec"),(0,A.at)(e,"template")]);const s=n.flatMap(e=>[...(0,
A.gT)(e,"containers"),...(0,A.gT)(e,"initContainers")]);const r=[...s,(0,A.at)(e,"spec")].map(e=>(0,A.$6)(e,"image")).filter(Boolean)
;return r.length>0?[...new Set(r)]:undefined}function sharedImagesOf(e,{images:t,sharesImages:n}){if(!n||isFinished(e))return undefined
;return imagesOf(e)?.filter(e=>t.some(t=>(0,Me.iI)(e,t)))}function missingImage(e,t){const{images:n,sharesImages:s}=t;if(n.length===0)return undefined;if(s){
const s=sharedImagesOf(e,t)?.find(e=>!n.some(t=>(0,Me.ib)(e,t)));if(!s)return undefined;return(0,he.Ub)(`has the image ${(0,
z.hD)(s)}, expected ${images_listed(n.filter(e=>(0,Me.iI)(s,e)))}`)}const r=imagesOf(e);if(!r)return(0,
he.gz)("--image does not apply, since it has no pod template");const o=n.find(e=>!isAmong(r,e));if(o===undefined)return undefined
;const i=r.length>0?`has the image ${images_listed(r)}`:"reports no image yet";return(0,he.Ub)(`${i}, expected ${(0,z.hD)(o)}`)}function outdatedPods(e,t){
if((t.sharesImages?sharedImagesOf(e,t)??[]:t.images).length===0)return undefined;const{updated:n=0,total:s=0}=(0,on.Fg)((0,D.I)(e)).rollout?.(e)??{}
;return n<s?(0,he.Ub)(`only ${n} of ${s} pods are of the template with that image`):undefined}class ImageHistory{#Bt=new Set;lost(e,t,n){if((0,
on.Fg)(e).images)return undefined;for(const e of n)if(isAmong(t,e))this.#Bt.add(e);return[...this.#Bt].find(e=>!n.some(n=>(0,Me.iI)(n,e)&&isAmong(t,n)))}
overtaken(e,{images:t,sharesImages:n}){const s=t.length>0&&!n?imagesOf(e):undefined;const r=s&&this.lost((0,D.I)(e),s,t);return r?(0,
he.gz)(`overtaken: another deploy has replaced ${(0,z.hD)(r)}, and it now has ${images_listed(s)}`):undefined}}function imageWarnings(e,{images:t=[]}){
const n=(0,Me.$E)(e);return t.flatMap(({container:e,image:t,isSecret:s})=>{const r=n.find(t=>t.container===e)?.image;if(r===undefined||(0,Me.hw)(r,t))return[]
;return s?"it does not run an image that its stack names as a secret. To insist on that, add --image":`it runs ${(0,z.hD)(r)}, but its manifest names ${(0,
z.hD)(t)}. To insist on that, add --image ${(0,z.TL)(t)}`})}function withDeclaredImages(e,t,n,s){const r=s.filter(({images:e,isOptional:t})=>e&&!t)
;if(n.sharesImages&&missingImage(t,n)?.reason===e.reason){const t=r.some(({images:e})=>e?.some(e=>e.isSecret));return t?(0,
he.Ub)("has another tag than --image names; its stack keeps its image secret"):e}if(n.images.length>0&&sharedImagesOf(t,n)?.length!==0)return e
;const o=r.map(e=>imageWarnings(t,e));const[i]=o.every(({length:e})=>e>0)?o:[];return(0,he.k9)(e,...i??[])}function sharedImagesCheck(e){const t=new Map
;function judgeLoss({check:{key:n,ref:s},judgement:r}){if(!r?.images)return[];const o=t.get(n)??new ImageHistory;t.set(n,o);const i=o.lost(s,r.images,e)
;return i?[(0,he.gz)(`overtaken: another deploy has replaced ${(0,z.hD)(i)} in ${s.kind} ${s.name}`)]:[]}function judgeImage(e,t){
const n=t.find(({judgement:t})=>isAmong(t?.images??[],e))?.check.ref;return n?(0,he.Gc)(`${n.kind} ${n.name} runs ${(0,z.hD)(e)}`):(0,
he.Ub)(`no workload runs ${(0,z.hD)(e)}; finished Jobs do not count`)}return{...ofOneLine("set","Image",e.join(", ")),judge(t,n){const s=n.peers();const r=(0,
he.hm)([...s.flatMap(judgeLoss),...e.map(e=>judgeImage(e,s))]);const o=r?.state==="pending"&&s.some(({judgement:e})=>!e);return r&&!o?{verdict:r,leads:{
supplies:[]}}:undefined}}}function locate(e,t,n){const{name:s,labels:r,owner:o,fields:i,metadataOnly:a,isSet:c}=n;const u={resource:e,
namespace:e.namespaced?t:"",fieldSelector:i,metadataOnly:a};if(s===undefined||!e.namespaced||t!=="")return[u,{name:s,labels:r,owner:o,isSet:c}];return[{...u,
fieldSelector:[i,nameSelector(s)].filter(Boolean).join(",")},{labels:r}]}const matchesNothing=({name:e,labels:t})=>e===""||!canBeLabels(t);class ClusterView{#Ut
;#Dt;#zt;constructor(e,t){this.#Ut=e;this.#Dt=t}get(e,t,n){return this.list(e,t,{name:n})[0]}list(e,t,n={}){return this.#Ce(e,t,n,true)??[]}peek(e,t,n={}){
return this.#Ce(e,t,n,false)}prefetch(e,t,n={}){const s=(isBuiltIn(e)?this.#Ut.discovery:this.#Ut.discover()).catalog.find(e)
;if(!s||matchesNothing(n)||this.#Wt(s))return;const[r,o]=locate(s,t,n);if(o.name!==undefined&&this.#Ut.setHolding(r,nameTopic(r.namespace,o.name)))return
;if(!this.#Ut.pool(r).find(o))this.#Dt.anticipate(()=>this.#Ut.pool(r).want(o))}hasPassed(e){return this.#Dt.hasPassed(e)}statusSchema(e){
const t=this.catalog()?.find(e);if(!t)return undefined;const n=this.#Ut.schema(t);this.#Dt.glance(n);return n.statusOf(t)}catalog(e=true){
const t=this.#Ut.discover();if(t.loaded)this.#Dt.glance(t);else this.#Dt.use(t,At.Qz,e);return t.loaded?t.catalog:undefined}catalogFor(e,t=true){
const{discovery:n,needsAllKinds:s}=this.#Ut;return!s&&e.every(isBuiltIn)?n.catalog:this.catalog(t)}missKind(){this.#Dt.use(this.#Ut.discover(),At.Qz,true)}
status(e){const t=this.#Ut.pathStatus(e);return this.#Dt.use(t,At.Qz,true)?t.status:undefined}read(e,t,n=true,s){if(this.#Wt(e.resource)&&!s)return undefined
;const r=t.name===undefined?undefined:nameTopic(e.namespace,t.name);const o=(r===undefined?undefined:this.#Ut.setHolding(e,r))??this.#qt(e,t);let i
;if(o&&r!==undefined){const e=o.index.byName.get(r);if(this.#Dt.use(o,r,n))i=e?[e]:[]}else if(o&&!o.tooWide){
const{topic:e,objects:r}=t.owner===undefined?o.index.labelled(t.labels??{}):o.index.ownedBy(t.owner);if(this.#Dt.use(o,e,n,s))i=r
}else if(o&&t.owner!==undefined&&t.isSet){i=this.#Vt(e,t.owner)}if(o?.fault?.type==="backend")this.catalog(n)
;if(n&&(s||t.isSet||i?.length===0))o?.relyOnAbsence();if(this.#Dt.loading)this.#zt=e.resource;return i}#Ce(e,t,n,s){if(this.#Wt(e))return undefined
;const r=this.catalogFor([e],s);if(!r&&this.#Dt.loading)this.#zt=e;const o=r?.find(e);if(!o){if(r&&s)this.missKind();return r&&[]}
return matchesNothing(n)?[]:this.read(...locate(o,t,n),s)}#Vt(e,t){const n=this.#qt({...e,metadataOnly:true},{});if(!n)return undefined
;const{topic:s,objects:r}=n.index.ownedBy(t);if(!this.#Dt.use(n,s,false))return undefined;const o=r.map(t=>this.read({...e,namespace:(0,D.N6)(t)},{name:(0,
D.Vb)(t)},false));return o.every(e=>e!==undefined)?o.flat():undefined}#Wt(e){return this.#zt!==undefined&&(0,D._V)(this.#zt)!==(0,D._V)(e)}#qt(e,t){
const n=this.#Ut.pool(e);const s=n.find(t);if(!s)this.#Dt.demand(()=>n.want(t));return s}}var un=__nccwpck_require__(4815);var ln=__nccwpck_require__(2899)
;var dn=__nccwpck_require__(6e3);const isRemoved=({isKept:e,mayBeAbsent:t,name:n})=>!e&&!t&&n!=="";class Removal{#Gt;#t=new Map;#Ht;#Kt=false;#Yt=false
;constructor(e){this.#Gt=e}get existed(){return this.#Ht!==undefined}members(e){const{namespace:t}=this.#Gt;for(const n of this.#Kt?(0,ln.Bk)(t,e):[]){if((0,
ln.yW)(this.#Gt,n))this.#Jt({type:"object",kind:(0,D.I)(n),namespace:t,name:(0,D.Vb)(n)})}return[...this.#t.values()].filter(isRemoved)}judge(e,t){
const{name:n,namespace:s}=this.#Gt;const r=this.#Ht;const[o,i]=t??(r?[r,e.list(r,s,(0,un.M$)(n))]:(0,un.z2)(n,s,e));this.#Kt=i.length===0&&!this.#Yt
;if(i.length===0)return(0,he.Gc)(r?"uninstalled":`no such Helm release in namespace ${s}`);this.#Ht=o;const a=(0,un.Te)(i);const c=e.get(o,s,(0,D.Vb)(a))
;if(!c)return(0,he.Ub)("its records are being removed");const u=(0,dn.R)(c);this.#Yt=true;for(const e of u.members())this.#Jt(e)
;if(u.status==="uninstalled")return(0,he.Gc)("uninstalled");return(0,he.Ub)(`still installed: revision ${(0,un.DT)(a)} is ${u.status||"without a status"}`)}
#Jt(e){this.#t.set(`${(0,D._V)(e.kind)} ${e.namespace} ${e.name}`,e)}}var fn=__nccwpck_require__(4288);var pn=__nccwpck_require__(9448)
;function waitsForDeletion({conditions:e}){return e.some(({form:e})=>e==="delete")}const wantsAddress=({conditions:e})=>e.some(({form:e})=>e==="address")
;function wantsReady({conditions:e},t){return e.length===0||e.some(e=>meansReady(e,t))}function wantsRollout(e,t){
return wantsReady(e,t)||laggingIn(e.conditions,t)!==undefined}const laggingIn=(e,t)=>(0,on.Fg)(t).laggingConditions?.find(t=>e.some(e=>isTrue(e,t)))
;function needsBody({conditions:e,failWhen:t,images:n,exports:s}){const readsFields=({form:e})=>e==="jsonpath"||e==="cel"
;return[...e,...t].some(readsFields)||n.length>0||s.length>0}function judgeExpectation(e,t,n,s){if(waitsForDeletion(t)){return declaredFailure(e,t)??(0,
pn.B$)(e)??(0,he.Ub)("still exists")}const r=t.conditions.length>0&&t.conditions.every(({form:e})=>e==="create");const o=!r&&(0,on.xW)((0,
D.I)(e))?n(true):undefined;const i=(0,pn.B$)(e)??missingImage(e,t)??(o?.offRevision?o:undefined)??declaredFailure(e,t);if(i)return i;const a=r?he.f7:(0,
he.Cg)(o,judgeConditions(e,t,n,s));if(a.probeOverrules){const n=judgeExpectation(e,t,()=>(0,he.Gc)(a.reason),s);return n.state==="ready"?a:n}
if(a.state!=="ready")return a;const c=r?undefined:outdatedPods(e,t);const u=t.exports.find(({read:t})=>t(e)===undefined);if(c||!u)return c??a;return(0,
he.Ub)(`${(0,z.ml)(u.path)} has no value yet for the output ${u.name}${otherAddress(e,u.path)}`)}function exportsOf(e,t,n){const s=(0,D.$f)(e)
;return t.flatMap(({name:t,read:r})=>{const o=r(e);if(o===undefined)return[];if(s){n(o,"export");for(const t of Object.values((0,A.$5)(e,"data"))){
if(typeof t!=="string"||!t||!o.includes(t))continue;if(t!==o)n(t,"export");n(Buffer.from(t,"base64").toString(),"export")}}return[{name:t,value:o,secret:s}]})}
function otherAddress(e,t){const n=(0,on.Fg)((0,D.I)(e)).address?.(e);const lacks=e=>new RegExp(`\\.${e}\\b`).test(t)&&!n?.[e];if(!(0,
nn.GI)(n)||!(lacks("ip")||lacks("hostname")))return"";return`; its address is ${(0,z.ml)((0,nn.GI)(n))}, so use --for address and the output ingress-address`}
function judgeConditions(e,t,n,s){const r=(0,D.I)(e);const o=wantsReady(t,r)?n(false):undefined
;const i=t.conditions.filter(e=>e.form!=="create"&&!meansReady(e,r));if(o&&(o.state!=="ready"||i.length===0))return o;const a=(0,pn.ec)(e);if(a)return a
;if(s&&s.state!=="ready")return s;const c=i.flatMap(t=>observe(t,e)??[]);const u=c.filter(({holds:e})=>!e)
;if(u.length>0)return explained(reasonsOf(u),o??n(true));const l=laggingIn(i,r);const d=l&&(o??n(true));if(d&&d.state!=="ready"){return{...d,
reason:`${l}, but the rollout is not done: ${d.reason}`}}const f=o??s;return(0,he.k9)((0,he.Gc)(reasonsOf(f?[f,...c]:c)),...f?.warnings??[])}
function explained(e,t){return t.state==="failed"||t.failsAfterMs!==undefined?{...t,reason:`${t.reason}; ${e}`}:(0,he.Ub)(e)}
function declaredFailure(e,{failWhen:t}){if(t.length===0||(0,pn.ec)(e))return undefined;const n=t.flatMap(t=>observe(t,e,true)??[]).find(({holds:e})=>e)
;return n&&(0,he.gz)(`--fail-when holds: ${n.reason}`)}function observe(e,t,n=false){if("test"in e){const{holds:n,reason:s}=e.test(t);return{holds:n,
reason:n?s:s+otherAddress(t,e.text)}}if(e.form!=="condition")return undefined;const{type:s,status:r}=e;const o=(0,on.Fg)((0,D.I)(t)).conditionParts?.(t)??[]
;const i=o.map(({label:e,conditions:n})=>{const{holds:o,reason:i}=observeStatus(s,r,t,n);return{holds:o,reason:`${(0,z.TN)(e)}: ${i}`}})
;const a=i.find(({holds:e})=>e===n);return a??i[0]??observeStatus(s,r,t,t)}function observeStatus(e,t,n,s){const r=(0,pn.rI)(s,e);if(!r){const t=(0,
pn.yb)(s).map(e=>e.type);const n=t.length>0?`only ${(0,z.ml)(t.join(", "))}`:"nor any other";const r=(0,z.au)(e,t);return{holds:false,
reason:`has no ${e} condition yet, ${n}${r&&`.${r}`}`}}const o=(0,pn.rO)(r,(0,D.gS)(n));if(o)return{holds:false,reason:o}
;const i=r.status.toLowerCase()===t.toLowerCase();const a=(0,pn.pu)({...r,message:(0,on.Fg)((0,D.I)(n)).messageOf?.(r)??r.message});return{holds:i,
reason:i?a:`expected ${e}=${t}, but ${a}`}}function isTrue(e,t){return e.form==="condition"&&e.type.toLowerCase()===t.toLowerCase()&&e.status==="True"}
function meansReady(e,t){return e.form==="ready"||(0,on.Fg)(t).readyAliases?.some(t=>isTrue(e,t))===true}const reasonsOf=e=>e.map(({reason:e})=>e).join("; ")
;function later(e,t){return n=>t(new ClusterView(e,n))}function backendsOf({cluster:e,ref:t},n){const s=(0,on.Fg)(t)
;return s.backends&&later(e,e=>s.backends?.(n,e)??[])}function leadsOf(e,t,{state:n,offRevision:s},r){const{cluster:o,ref:i}=e;const a=(0,on.Fg)(i)
;const c=a.stuck&&n==="pending"&&!s&&!missingImage(t,r);return{diagnose:later(o,e=>(0,on.h4)(t,e)),stuck:c?later(o,e=>(0,on._H)(t,e)):undefined,
backends:backendsOf(e,t),supplies:a.supplies?.(t,i)}}const isOptional=({member:e,declarations:t})=>e&&t.length>0&&t.every(e=>e.isOptional)
;function missingNamespaceWarning(e,t){const n=`The namespace ${t} does not exist, so all in it counts as deleted. Check its name.`;return(0,
fn.mJ)(t,e)?n:undefined}function judgeDeletion({cluster:e,ref:t,expectation:n,history:s},r,o,{member:i}){if(!r){if(s.existed)return{verdict:(0,he.Gc)("deleted")
};const e=missingNamespaceWarning(o,t.namespace);const n=i?undefined:(0,fn.ky)(t,o);return{verdict:(0,
he.Gc)(n?`does not exist, but ${n} does`:"does not exist"),warning:e}}if(s.isReplacedBy(r))return{verdict:(0,
he.Gc)("deleted, and another of its name was created")};s.note(r,false);const a=judgeExpectation(r,n,()=>(0,he.Ub)("still exists"));return(0,D.fy)(r)?{
verdict:a,object:r,leads:{diagnose:later(e,e=>(0,on.h4)(r,e))}}:{verdict:a}}function excuseOf({history:e},t){const{member:n,declarations:s}=t
;const r=s.every(({mayBeAbsent:e})=>e)?s[0]?.mayBeAbsent:undefined;return n&&r&&(!e.existed||isOptional(t))?(0,he.Gc)(r):undefined}function judgeAbsence(e,t,n){
const{member:s,declarations:r}=n;const{cluster:o,ref:i,expectation:a,history:c}=e;const{existed:u}=c;const l=(0,
he.Ub)(u?"was deleted during the wait":"does not exist yet");const d={...i,type:"object",kind:i}
;const f=needsBody(a)||a.conditions.some(({form:e})=>e==="create");const p=(r.length>0?r:[d]).map(e=>{if(u||f&&!s)return l
;const{verdict:n=l,remains:r}=c.absence({...e,namespace:i.namespace},t)??{};return r&&!f?judgeExpectation(r,a,()=>n):n});const h=(0,he.hm)(p)??l
;const m=r.some(({mayBeMisplaced:e})=>e);const g=s?m&&fn.jL:fn.Bl;const y={diagnose:g?later(o,e=>g(i,e)):undefined,supplies:(0,on.Fg)(i).supplies?.(undefined,i)
};return{verdict:h.state==="failed"||h.failsAfterMs!==undefined?h:excuseOf(e,n)??h,leads:y}}var hn=__nccwpck_require__(5355);function withSeen(e,t){
if(Array.isArray(e))return e.map(e=>withSeen(e,t));if(!(0,A.Ce)(e))return e;const seen=e=>typeof e==="string"?String(t):t;const n=Object.entries(e)
;return Object.fromEntries(n.map(([e,n])=>[e,pn.pi.test(e)?seen(n):withSeen(n,t)]))}function asObserved(e){const t=(0,D.gS)(e)
;if(t===undefined||!e.status)return e;return{...e,status:withSeen((0,A.$5)(e,"status"),t)}}function unansweredEdit(e,t){return(0,pn.ff)(e)&&(0,hn.L)({...e,
status:undefined},t)}const mn=8192;const gn=32;function pulumiConditions(e){return(0,$.MZ)("pulumi.com/waitFor",()=>{
if(e.length>mn)throw new $.dz(`It is longer than the limit of ${mn} characters.`);const t=expressionsIn(e.trim()).map(e=>{
if(/^(?:condition|jsonpath)=/i.test(e))return parseLoneCondition(e,compilePulumiPath);refuseCurlyQuotes(e);throw new $.dz(`${(0,
z.hD)(e.replace(/=.*/s,"=\u2026"))} does not start with condition= or jsonpath=.`)});checkConsistency(t,[]);return t})}function expressionsIn(e){
if(!e.startsWith("["))return[unquote(e)];let t=[];try{t=JSON.parse(e)}catch{refuseCurlyQuotes(e)}
if(t.length>gn)throw new $.dz(`It has more than the limit of ${gn} conditions.`);if(t.length>0&&t.every(e=>typeof e==="string"))return t.map(unquote)
;throw new $.dz('A list must be a JSON array of one or more strings, such as ["condition=Ready"].')}function compilePulumiPath(e){try{
return compilePath(e,"RFC 9535")}catch{return compilePath(e)}}const yn=6*36e5;const wn="pulumi.com/waitFor";function annotatedExpectation(e,t,n,s){const r=(0,
A.$6)(t,wn);if(!r||e.conditions.length>0)return e;const o=(0,$.MZ)(`${n.kind} ${n.name}`,()=>unlessSecret(s,()=>pulumiConditions(r)));return{...e,conditions:o}}
function unlessSecret(e,t){try{return t()}catch(t){if(!e||!(t instanceof $.dz))throw t
;throw new $.dz(`${wn} is not valid, or too costly. It is a secret, so it is not shown.`)}}function annotatedVerdict(e,t,n){if(e.offRevision)return e
;if(t.state==="failed"||t.failsAfterMs!==undefined)return t;const s=n?`its secret ${wn} ${e.state==="ready"?"holds":"does not hold"}`:e.reason
;const r=e.state==="ready"&&t.state!=="ready"&&!t.lack;const o=`it passes only by its ${wn} annotation; by its kind's rule: ${t.reason}`;return(0,he.k9)({...e,
reason:s},r?o:undefined)}function annotatedTimeoutMs(e){const t=(0,A.$6)(e,"pulumi.com/timeoutSeconds")
;return/^[1-9]\d*$/.test(t)?Math.min(Number(t)*1e3,yn):undefined}function withSkipHint(e,t,{kind:n,name:s}){if(e.state!=="pending")return e
;const{reason:r,lack:o,expectsStatus:i}=e;const a=`--skip ${n.toLowerCase()}/${s}`;if(o&&!i){return{...e,
reason:`${o}; if that is all it gets, use ${a}, or add a rule for its kind`}}if((0,A.$6)(t,"pulumi.com/skipAwait")!=="true")return e;return{...e,
reason:`${r}; Pulumi did not wait for it, and ${a} does the same`,lack:r}}function drainFrom(e,t){const has=(e,t)=>e.some(({drain:e})=>e===t)
;if(has(e,true))return true;return has(e,"input")&&!has(t,false)&&"input"}const wantsDrain=(e,t,n)=>e==="input"?wantsRollout(t,(0,D.I)(n)):e===true
;function heldByOldPods(e,t){const[n]=t.toSorted((e,t)=>(0,D.Vb)(e)<(0,D.Vb)(t)?-1:1);if(e.state!=="ready"||!n)return e;const s=(0,pn.xO)(n).join(", ")
;const r=(0,D.fy)(n)?"is shutting down":"has not been told to stop yet";const o=(0,D.fy)(n)&&s?`, with the finalizers ${s}`:"";return(0,he.Ub)((0,z.TN)(`${(0,
z.hS)(t.length,"old pod")} left: ${(0,D.Vb)(n)} ${r}${o}`))}function drained(e,t,n){if(e.state!=="ready")return e;return heldByOldPods(e,(0,on.Fg)((0,
D.I)(t)).oldPods?.(t,n)??[])}var bn=__nccwpck_require__(8232);function pinnedVersion(e,{version:t}){return e.toLowerCase().split(".")[1]===t?t:undefined}
function checkOptionsFit(e,{revision:t,expectation:n}){const[s,r]=[(0,D._V)(e),(0,on.Fg)(e)];if(t!==undefined&&!r.hasRevisions){
throw new $.dz(`--revision is for Helm releases and Argo CD and Flux objects, not for ${s}. Try --image.`)}if(wantsAddress(n)&&!r.judgeAddress){
throw new $.dz(`The condition "address" is for ${on.Ac}, not for ${s}.`)}}function checkRuleKinds(e,t,n){const s=(0,D._V)(e);if(t.some(e=>(0,
D._V)(e.kind)===s))return;const isNear=({kind:t})=>t.group===""&&t.kind===e.kind||(0,bn.Io)((0,D._V)(t).toLowerCase(),s.toLowerCase())<=2
;const r=t.find(e=>!n.find(e.kind)&&isNear(e));if(r)throw new $.dz(`rules: the cluster has no kind ${(0,D._V)(r.kind)}. Did you mean ${s}?`)}
function meantBy(e,t,n){if(t!==undefined)return n.candidates(e).find(e=>e.group===t)?.kind;const s=e.replace(/\.v\d\w*(?=\.|$)/i,"")
;return n.candidates(s).length>0?s:n.nearestSpelling(e)}function judgeUnserved(e,t,{spelling:n,group:s},{expectation:r}){e.missKind()
;const o=[...new Set(t.unavailableGroups)].filter(e=>s===undefined||e===s);const i=meantBy(n,s,t);if(waitsForDeletion(r)&&o.length===0&&!i){
const e=`The cluster has no kind "${n}", so its objects count as deleted. Check the spelling.`;return{verdict:(0,he.Gc)("gone, as is its kind"),
warning:s===undefined?e:undefined}}const a=[i?`did you mean "${i}"?`:"is its CRD installed?",...o.length>0?[`The API of ${o.join(", ")} does not answer`]:[]]
;return{verdict:(0,he.Ub)(`the cluster does not serve the kind "${n}" yet; ${a.join(" ")}`)}}function withRuns(e,t){const{object:n}=e;const s=n&&(0,on.Fg)((0,
D.I)(n));if(!n||!s?.runs)return e;const r=s.runs(n,t);const o=`--logs cannot find the pods. Allow list and watch on pods in namespace ${(0,D.N6)(n)}.`
;return r?{...e,runs:r}:{...e,warning:o}}function sitesOf({object:e,definition:t,view:n,member:s,shallow:r},o){const i=(0,on.jI)(n);if(!o){
const o=r?()=>undefined:(...e)=>n.peek(...e);const find=e=>o(e,e.namespace,{name:e.name})?.[0];return t.sites?.(e,{view:{...i,peek:o},member:s,find:find})??[]}
const a={hosts:o.hosts,wantsHttp:!s&&asksForHttp(o)};const find=e=>n.get(e,e.namespace,e.name);return t.sites?.(e,{view:i,member:s,find:find,probe:a})??[]}
function withSites(e,t,n,s){const r=n.map(e=>({options:e,sites:sitesOf(t,e)}));const o=r.length>0?r.flatMap(e=>e.sites):sitesOf(t)
;const i=[...new Set(o.flatMap(e=>(0,Ce.rs)(e)??[]))];const a=i.length>0?{...e,urls:i}:e;return s&&r.length>0&&!t.tracker.loading?s.extend(a,t,r):a}const kn=(0,
he.k9)((0,he.Gc)("not checked"),"it is not checked, since it may not be read");const hasUserRule=(e,{rules:t})=>t.some(t=>(0,D._V)(t.kind)===(0,D._V)(e))
;function metadataWillDo(e,t,n){return(0,on.Fg)(e).metadataOnly===true&&!needsBody(t)&&!hasUserRule(e,n)}class ObjectCheck{type="object";key;identity;cluster
;ref;declaration;#We;#P;#Zt;#Xt;#_t;#Qt;#en=new ImageHistory;constructor(e,t,n,s,r,o){this.cluster=e;this.ref=t;this.identity=identityOf(e,t)
;this.key=n.key||r.version?`${this.identity} ${r.version??""} ${n.key}`:this.identity;this.declaration=r.declaration;this.#We=r.version;this.#P=n;this.#Zt=s
;this.#Xt=o;this.#_t=(0,on.Fg)(t);this.#Qt=new History(this.#_t);if(r.lastSeen)this.#Qt.note(r.lastSeen)}get coversUsual(){
return!this.#P.shallow&&wantsReady(this.#P.expectation,this.ref)}get#tn(){return{cluster:this.cluster,ref:this.ref,expectation:this.#P.expectation,
history:this.#Qt}}get provides(){if(this.#_t.certificate)return"certificate";return this.#_t.address||wantsAddress(this.#P.expectation)?"address":undefined}
judge(e,t){this.#Qt.noteRemoved(t.removed);const n=new ClusterView(this.cluster,e);const s=this.#Zt.budget.meter(()=>this.#nn(n,t));if(!s)return undefined
;return this.#sn(t.showsLogs?withRuns(s,n):s,n,e,t)}#sn(e,t,n,{member:s,probes:r}){const[{object:o},{expectation:i,shallow:a},c]=[e,this.#P,this.#_t]
;if(!o||!c.sites||waitsForDeletion(i))return e;const u=r.filter(({origin:e})=>e!=="input"||wantsReady(i,this.ref));const l=backendsOf(this,o);const d={object:o,
definition:c,view:t,tracker:n,member:s,shallow:a,backends:l};return withSites(e,d,u,this.#Zt.probing)}#nn(e,t){const{ref:n}=this;const s=this.#P.expectation
;const r=e.catalogFor([n]);if(!r)return undefined;const o=r.find(n,this.#We);const i=t.declarations.find(({annotations:e})=>e)?.annotations??{};if(!o){
const s=judgeUnserved(e,r,{spelling:(0,D._V)(n),group:n.group},this.#P);const o=r.unavailableGroups.includes(n.group)?undefined:excuseOf(this.#tn,t);return{
...s,verdict:o??s.verdict,timeoutMs:this.#rn(i)}}checkRuleKinds(n,this.#Zt.rules,r);if(this.coversUsual&&!hasUserRule(n,this.#Zt))this.#_t.prefetch?.(n,e)
;let a=this.#F(e,o,s,t);const c=a?.[0]?(0,A.$5)(a[0],"metadata","annotations"):i;const u=annotatedExpectation(s,c,n,hasSecretCondition(t))
;if(a&&u!==s)a=this.#F(e,o,u,t);if(!a)return isOptional(t)?{verdict:kn}:undefined;const l=a[0]&&leftOutReason(a[0],t);if(l)return{verdict:(0,he.Gc)(l)}
;const d=waitsForDeletion(s)?judgeDeletion(this.#tn,a[0],e,t):this.#on(a[0],u,e,t);const f=t.member?withSkipHint(d.verdict,c,n):d.verdict;return{...d,verdict:f,
timeoutMs:this.#rn(c,f)}}#F(e,t,n,s){const{namespace:r,name:o}=this.ref;const i=metadataWillDo(t,n,this.#Zt);return e.read({resource:t,
namespace:t.namespaced?r:"",metadataOnly:i},{name:o},!isOptional(s))}#rn(e,t){return annotatedTimeoutMs(e)??t?.timeoutMs??this.#_t.timeoutMs}#on(e,t,n,s){
const{rules:r,push:o,onSecret:i,failureGraceMs:a}=this.#Zt;const[{revision:c,shallow:u},{ignoresGeneration:l}]=[this.#P,s];const d={view:n,
shallow:u||isOptional(s),member:s.member,hasUserRule:hasUserRule(this.ref,this.#Zt),revision:c,pins:s.declarations.flatMap(({pins:e})=>e??[]),
seen:this.#Qt.revisions,push:o,isAwaited:s.isAwaited};if(e)this.#Qt.note(e,!missingImage(e,t));else this.#Qt.recall(d);const f=this.#Qt.departed(e);const p=f??e
;if(!p)return judgeAbsence(this.#tn,d,s);const h=l?asObserved(p):p;const readiness=e=>(0,on.qs)(h,{...d,shallow:d.shallow||e},r)
;const m=t!==this.#P.expectation&&hasSecretCondition(s);const g=wantsAddress(t)?this.#_t.judgeAddress?.(h,d):undefined;const y=g&&addressVerdict(g,t)
;let w=unlessSecret(m,()=>judgeExpectation(h,t,readiness,y));if(t!==this.#P.expectation)w=annotatedVerdict(w,readiness(true),m);if(l)w=unansweredEdit(p,n)??w
;w=withDeclaredImages(w,h,t,s.declarations);w=this.#Qt.compare(p,n,w)??this.#en.overtaken(h,t)??w;if(wantsDrain(s.drain,this.#P.expectation,h))w=drained(w,h,n)
;const b=t.conditions.some(({form:e})=>e!=="create");const k=f&&w.state==="ready"&&b&&!isFinished(f);if(k||f&&w.state==="pending"){w={...(0,
he.Ub)("was deleted before it finished, and has not been created again"),failsAfterMs:a}}const v=!u&&wantsReady(t,this.ref)&&this.#_t.members?.(h,d);return{
verdict:w,object:e,images:e&&sharedImagesOf(e,t),leads:e&&w.state!=="ready"?leadsOf(this,e,w,t):undefined,members:v?this.#Xt(n,v,{...this.ref,
cluster:this.cluster},sn,this.#Zt):[],address:g?.address??this.#_t.address?.(h),certificate:(0,on.tq)(h,n),exports:exportsOf(p,t.exports,i)}}}
function leftOutReason(e,{member:t,declarations:n}){const s=n.map(({leftOutBy:t})=>t?.(e));return t&&s.every(Boolean)?s[0]:undefined}
const hasSecretCondition=({declarations:e})=>e.some(e=>e.hasSecretCondition);const vn=["metadataOnly","address","certificate","sites"];function keyed(e){
const{expectation:t,shallow:n,revision:s}=e;const{conditions:r,failWhen:o,images:i,exports:a,sharesImages:c,sharesAddress:u}=t
;const l=[...r.map(({text:e})=>`for ${e}`),...o.map(({text:e})=>`fail ${e}`),...i.map(e=>`${c?"shared image":"image"} ${e}`),...a.map(({name:e})=>`export ${e}`),...u?["shared address"]:[],...n?["shallow"]:[],...s===undefined?[]:[`revision ${s}`]]
;return{...e,key:l.join("\n")}}const asking=(e,t)=>keyed({...e,expectation:{...e.expectation,...t}})
;function optionsOf({expectation:e,shallow:t,revision:n,subjects:s}){const r=s.some(isDeploy);const o=r&&e.images.length>0;const i=r&&wantsAddress(e)
;return keyed({expectation:{...e,sharesImages:o,sharesAddress:i},shallow:t,revision:n})}function passedOn({expectation:e}){
const{conditions:t,images:n,sharesImages:s,sharesAddress:r}=e;return asking(sn,{...s&&{images:n,sharesImages:s},...(r===true||waitsForDeletion(e))&&{
conditions:t,sharesAddress:r}})}function optionsOfKind(e,t){const{conditions:n,failWhen:s,sharesAddress:r,sharesImages:o}=t.expectation;if(!r||(0,
on.Fg)(e).judgeAddress)return t;const i=n.filter(({form:e})=>e!=="address");if(i.length===0&&s.length===0&&!o)return undefined;return asking(t,{conditions:i,
sharesAddress:false})}function optionsOfMember(e,t){const n=(0,on.Fg)(e.kind);const s=!t.expectation.sharesImages||!vn.some(e=>e in n)
;return optionsOfKind(e.kind,s?t:asking(t,{images:[],sharesImages:false}))}function memberChecks(e,t,n,s,r){const{cluster:o}=n
;const i=e.catalogFor(t.flatMap(e=>e.type==="object"?e.kind:[]));if(!i)return[];return t.flatMap(e=>{const t=e.namespace||n.namespace
;if(e.type==="release")return releaseCheck({cluster:o,namespace:t},e,s,r);const a=i.find(e.kind)?.namespaced===false;const c=(0,D.zI)(e.kind,a?"":t,e.name)
;const u=optionsOfMember(e,s);return u?objectCheck(o,c,u,r,{declaration:e}):[]})}function objectCheck(e,t,n,s,r){return new ObjectCheck(e,t,n,s,r,memberChecks)}
const withSecrets=e=>({...e,images:e.images?.map(e=>({...e,isSecret:true})),hasSecretCondition:true})
;function releaseCheck(e,{name:t,hasSecretValues:n,stored:s},r,o){const{cluster:i,namespace:a}=e;const{revision:c,shallow:u}=r;const l=(0,D.zI)(un.g2,a,t)
;const d=identityOf(i,l);const inspector=e=>(0,on.jI)(new ClusterView(i,e));const diagnose=e=>(0,un.OF)(l,inspector(e));const stuck=e=>(0,
un.Xv)(l,inspector(e),!u);const{expectation:f}=r;const p=waitsForDeletion(f)?new Removal(l):undefined;let h;let m=[];return{key:r.key?`${d} ${r.key}`:d,
identity:d,coversUsual:!u&&!p&&(!f.sharesAddress||wantsReady(f,l)),cluster:i,type:"release",ref:l,judge(l){if(u&&(f.sharesImages||f.sharesAddress)){
const e=f.sharesImages?"--image":"--for address";throw new $.dz(`${e} needs the objects of the Helm release ${t}, which --shallow leaves out.`)}
const d=new ClusterView(i,l);if(!u)i.discover();if(p){const t=p.judge(d,s?.(d));const n=p.existed?undefined:missingNamespaceWarning(d,a)
;const i=u?[]:p.members(d);return{verdict:t,warning:n,members:memberChecks(d,i,e,passedOn(r),o)}}const g=(0,un.fP)(t,a,{view:d,stored:s?.(d),revision:c,
shallow:u,firstSeen:h,known:m});h??=g.revision;if(!l.loading)m=g.members;const y=n?g.members.map(withSecrets):g.members;return{verdict:g.verdict,
members:memberChecks(d,y,e,passedOn(r),o),leads:{diagnose:diagnose,stuck:g.verdict.state==="pending"&&!g.verdict.offRevision?stuck:undefined}}}}}
function sourceCheck(e,t,n,s){const r=e.members.map(t=>e.type==="stack"?t:{...t,mayBeMisplaced:true});return{...ofOneLine(e.type,e.kind,e.name),
cluster:t.cluster,judge:o=>({verdict:(0,he.Gc)((0,z.hS)(r.length,"object")),members:memberChecks(new ClusterView(t.cluster,o),r,t,n,s),
warning:e.warnings?.join(" ")})}}const $n=/^\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+?)(?:\/status)?\/?$/
;function namedCheck(e,t,n,s,r){const{cluster:o,namespace:i}=e;let a;function judge(e){const c=new ClusterView(o,e);const u=c.catalogFor([t])
;if(!u)return undefined;const l=u.resolve(t);if(!l)return judgeUnserved(c,u,{spelling:t},s);checkOptionsFit(l,s);const d=(0,D.zI)(l,l.namespaced?i:"",n)
;const f=objectCheck(o,d,s,r,{version:pinnedVersion(t,l)});a={verdict:(0,he.Gc)("found"),members:[f],resolved:true};return a}return{
...ofOneLine("object",t,n,i),cluster:o,judge:e=>a??judge(e)}}function pathCheck(e,t,n,s){const{cluster:r}=e;const o=t.replace(/\?.*/s,"")
;const[,i,a,c=e.namespace,u,l]=$n.exec(o)??[];if(u&&l){const e=[u,a,i].filter(Boolean).join(".");const t={...n,shallow:true,key:`${n.key} shallow`}
;return namedCheck({cluster:r,namespace:c},e,decodeURIComponent(l),t,s)}if(Object.values(n.expectation).some(e=>e.length>0)||n.revision){
throw new $.dz(`${o} names no object, so it takes no conditions: it is ready when it answers HTTP 200.`)}return{...ofOneLine("path","Path",o),cluster:r,
judge(e){const n=new ClusterView(r,e).status(t);if(n===undefined)return undefined;return{verdict:n===200?(0,he.Gc)("answers HTTP 200"):(0,
he.Ub)(`answers HTTP ${n}, expected 200`)}}}}var Sn=__nccwpck_require__(2187);const On={labels:{owner:"helm"},metadataOnly:true,isSet:true}
;const releaseOf=e=>(0,D.zI)(un.g2,(0,D.N6)(e),(0,D.Wy)(e,"name"));const An=(0,xt.gY)(e=>[(0,D.XF)(releaseOf(e))]);function matchesPattern(e,t){
const[n="",...s]=t.split("*");const r=s.pop();if(r===undefined)return e===t;let o=n.length;for(const t of s){const n=e.indexOf(t,o);if(n<0)return false
;o=n+t.length}return e.startsWith(n)&&e.slice(o).endsWith(r)}function stateOf(e){const t=(0,D.Wy)((0,un.Te)(e),"status")
;if(t.startsWith("uninstall"))return"uninstalled";return t==="deployed"?t:"unsettled"}class ReleaseListing{#in;#an;#cn=Sn.bB;constructor(e,t){this.#in=e
;this.#an=t}read(e){const t=this.#an;const matches=e=>matchesPattern((0,D.Wy)(e,"name"),this.#in);e.prefetch(Sn.bB,t,On)
;if(e.peek(Sn.K5,t,On)?.some(matches))this.#cn=Sn.K5;return[Sn.K5,Sn.bB].flatMap(n=>{const s=n===this.#cn?e.list(n,t,On):e.peek(n,t,On)
;const r=new Map(s?.filter(matches).map(e=>[(0,D.XF)(releaseOf(e)),releaseOf(e)]));return[...r].map(([e,t])=>({ref:t,state:stateOf(An(s,e)),stored:this.#un(n,t)
}))})}lingering(e){return(0,ln.Bk)(this.#an,e).flatMap(e=>{const{name:t,namespace:n}=(0,ln.Fg)(e);if(n!==(0,D.N6)(e)||!matchesPattern(t,this.#in))return[]
;const s=(0,D.zI)(un.g2,n,t);return{ref:s,state:"uninstalled",stored:this.#un(this.#cn,s)}})}#un(e,t){return n=>[e,An(n.list(e,this.#an,On),(0,D.XF)(t))]}}
function isSkipped(e,{cluster:t,ref:n}){return e.some(e=>{if(e.name!==undefined&&e.name!==n.name)return false
;const[s,r]=[n.kind.toLowerCase(),e.kind.toLowerCase()];const o=[s,`${s}s`,`${s}es`,s.replace(/y$/,"ies")]
;if(o.some(e=>r===e||r===`${e}.${n.group}`))return true;return t?.discovery.catalog.candidates(e.kind).some(e=>(0,D._V)(e)===(0,D._V)(n))})}
function refuseEmptiedLines(e){const isEmptied=({check:e,judgement:t},{skips:n})=>!(0,
nn.SL)(e)&&e.type!=="set"&&t?.members?.every(e=>isSkipped(n,e)||e.declaration?.isOptional)===true;const t=new Set;const n=new Set
;for(const s of e)for(const e of s.lines)(isEmptied(s,e)?t:n).add(e);const s=[...t].find(e=>!n.has(e));if(s){
throw new $.dz(`resources, line ${s.line}: --skip leaves out every object, so nothing is waited for.`)}}function skipWarnings(e,t){
return e.flatMap(({target:e,checks:n})=>e.skips.flatMap(({kind:e})=>{const s=n.flatMap(({cluster:e})=>e?.discovery.catalog??[])
;if(s.some(t=>t.candidates(e).length>0))return[];const r=t.flatMap(({judgement:e})=>e?.members??[]);if(r.some(t=>isSkipped([{kind:e}],t)))return[]
;const o=s[0]?.nearestSpelling(e);const i=o?`Did you mean "${o}"?`:"Check the spelling."
;return`--skip ${e} leaves nothing out so far, and the cluster has no such kind. ${i}`}))}function countVerdict(e,t){if(e===0)return(0,
he.Ub)("no Helm release matches; check the pattern and the namespace");const n=`${(0,z.hS)(e,"release")} ${e===1?"matches":"match"}`;return e<t?(0,
he.Ub)(`only ${n}, expected at least ${t}`):(0,he.Gc)(n)}function releasesCheck({cluster:e,namespace:t},{pattern:n,allNamespaces:s,minCount:r},o,i,a){
const c=s?"":t;const u=`--helm-release ${n}${s?" -A":""}`;const l=waitsForDeletion(i.expectation);const d=new ReleaseListing(n,c);const f=new Map
;function judge(t){const n=new ClusterView(e,t);const s=d.read(n);const p=l&&!i.shallow?d.lingering(n):[];const h=[...p,...s].filter(({ref:t})=>!isSkipped(o,{
cluster:e,ref:t}));if(t.loading||t.blind)return undefined;for(const[e,{state:t}]of f)if(t==="deployed"&&!l)f.delete(e)
;for(const e of h)if(l||e.state!=="uninstalled")f.set((0,D.XF)(e.ref),e);const m=[...f].sort(([e],[t])=>e<t?-1:1).map(([,{ref:t,stored:n}])=>releaseCheck({...t,
cluster:e},{...t,stored:n},i,a));if(!l)return{verdict:countVerdict(m.length,r),members:m};if(m.length>0)return{verdict:(0,he.Gc)(`${(0,
z.hS)(m.length,"release")} matched`),members:m};const g=missingNamespaceWarning(n,c)??`Nothing matched "${u}" from the start.`;return{verdict:(0,
he.Gc)("nothing matches"),warning:g}}return{...ofOneLine("set","Set",u,c),cluster:e,judge:judge}}var xn=__nccwpck_require__(436)
;var Cn=__nccwpck_require__(3192);var jn=__nccwpck_require__(7421);class Latest{#ln=-Infinity;#dn=new Set;#fn=new Set;note(e){
const t=e.filter(e=>!this.#fn.has((0,D.kz)(e)));const n=t.reduce((e,t)=>Math.max(e,(0,jn.rL)(t)),this.#ln);const s=t.filter(e=>(0,jn.rL)(e)===n)
;for(const e of t)this.#fn.add((0,D.kz)(e));if(s.length>0)[this.#ln,this.#dn]=[n,new Set(s.map(D.kz))]}get exists(){return this.#dn.size>0}is(e){
return this.#dn.has((0,D.kz)(e))}}const _n=1e4;const departures_keyOf=e=>(0,D.XF)((0,D.H8)(e));const byKey=e=>new Map(e.map(e=>[departures_keyOf(e),e]))
;class Departures{#pn=new Map;noteRemoved(e){for(const t of e)this.#pn.get(departures_keyOf(t))?.history.noteRemoved([t])}update(e,t,n){
const s=new Set(e.map(e=>this.#hn(e)));const r={finished:[],held:[],warnings:[]};let o;for(const[e,i]of this.#pn){if(s.has(e))continue;o??=byKey(t)
;if(!departures_follow(i,o.get(e),n,r))this.#pn.delete(e)}return r}#hn(e){const{object:t}=e;const[n,s]=[departures_keyOf(t),(0,on.Fg)((0,D.I)(t))]
;if(!s.runsOnce&&!s.set?.mayReturn)return n;const r=this.#pn.get(n)?.history??new History(s);r.note(t,false);this.#pn.set(n,{history:r,entrant:e});return n}}
function departures_follow(e,t,n,s){const{history:r,entrant:o}=e;const{context:i,judge:a,admits:c}=n;const u=(0,D.H8)(o.object);if(t)r.note(t,false)
;const l=withoutDeletion(r.last??o.object);const d=(0,on.Fg)(u).set;const f=d?.mayReturn;const runOf=()=>r.departed(undefined);if(f&&!isFinished(l)){
if(!runOf()&&a(l).state==="ready")return false;const e=t??i.view.peek(u,u.namespace,{name:u.name})?.[0];if(e&&!(0,D.fy)(e))return true;if(!e)r.recall(i)}
const p=runOf();const h=p!==undefined&&isFinished(p);if(h&&a(p).state!=="pending"&&(isFinished(o.object)||c(p))){s.finished.push({...o,object:p});return true}
const m=t&&!(0,D.fy)(t)?undefined:d?.afterRun?.(l,i);if(m&&m!==l&&a(m).state==="failed"){const{kind:e="",name:t=""}=(0,D.Oo)(l)??{};s.held.push({...o,
verdict:(0,he.gz)(`${u.kind} ${u.name} is gone, and its ${e} ${t} has failed`)})}if(h||!f)return h||m!==undefined;const g=`${u.kind} ${(0,
D.Vb)(l)} was deleted before it ${p?"finished":"was ready"}`;e.leftAt??=Date.now();const y=i.view.hasPassed(e.leftAt+_n);if(!y)s.held.push({...o,verdict:(0,
he.Ub)(`${g}, and may be created again`)});else if(!o.isRoutine)s.warnings.push(`${g}, so the set went on without it`);return true}const Mn=(0,
he.Ub)("the one that was created last has left the set, and no earlier one counts")
;function set_describe({kinds:e,labelSelector:t,fieldSelector:n,allNamespaces:s,latest:r,isAll:o}){const i=[t&&`-l ${t}`,n&&`--field-selector ${n}`]
;return[o?"all":e.join(","),i.filter(Boolean).join(" ")||!o&&"--all",s&&"-A",r&&"--latest"].filter(Boolean).join(" ")}
function set_countVerdict(e,{minCount:t},n,s){const r=n.length>0?"the selector, the namespace and --skip":"the selector and the namespace";if(e===0&&s)return(0,
he.Ub)("nothing matches but scheduled runs, which count only by name or label");if(e===0)return(0,he.Ub)(`nothing matches; check ${r}`)
;const o=e===1?"1 object matches":`${e} objects match`;return e<t?(0,he.Ub)(`only ${o}, expected at least ${t}`):(0,he.Gc)(o)}function set_select(e,t,n){
return(0,on.Fg)(e).set?.select?.(t,n)??{members:t}}const entrantsOf=({members:e,routine:t})=>[...e.map(e=>({object:e,isRoutine:false
})),...(t?.members??[]).map(e=>({object:e,isRoutine:true}))];function oldAmong(e,t){const n=new Set(t.map(({object:e})=>e));return[...e].flatMap(([e,t])=>(0,
on.Fg)(e).set?.old?.(t.filter(e=>!n.has(e)))??[])}function setCheck(e,t,n,s,r){const{cluster:o}=e;const{labelSelector:i,fieldSelector:a}=t
;const c=t.allNamespaces?"":e.namespace;const u=waitsForDeletion(s.expectation);const l=c!==""&&!i&&!a&&!u&&!s.shallow
;const d=i!==""||/(^|,)\s*metadata\.name=/.test(a);const f=new Map;const p=new Map;const h=new Map;const m=new Departures;const[g,y]=[new Latest,new Latest]
;function checkOf(e,t){const n=(0,D.H8)(e);return objectCheck(o,n,optionsOfKind(n,s)??s,r,{version:p.get((0,D._V)(n)),lastSeen:t})}function judgeDeletion(e,n){
for(const t of e.map(e=>checkOf(e)))h.set(t.key,t);const s=[...h.values()];if(e.length>0)return{verdict:(0,he.Ub)(`still matches ${e.length}`),members:s}
;if(s.length>0)return{verdict:(0,he.Gc)("nothing matches any more"),members:s}
;const r=missingNamespaceWarning(n,c)??`Nothing matched "${set_describe(t)}" from the start.`;return{verdict:(0,he.Gc)("nothing matches"),warning:r}}
function departedFrom(e,t,n){return m.update(e,t,{context:{view:n,shallow:true,member:false,isAwaited:()=>false},
judge:e=>r.budget.meter(()=>judgeExpectation(e,s.expectation,()=>(0,on.LM)(e))),admits:e=>entrantsOf(set_select((0,D.I)(e),[e],n)).length>0})}
function judgePresence(e,s,r){const{finished:i,held:a,warnings:c}=r;const u=d&&[...s,...i,...a].every(({isRoutine:e})=>e)&&!e.some(({obstacle:e})=>e)
;const l=t.latest&&(u?y:g);l?.note(s.filter(({isRoutine:e})=>e===u).map(({object:e})=>e));const counts=e=>e.isRoutine===u&&(!l||l.is(e.object))
;const f=[...s.filter(counts).map(({object:e})=>checkOf(e)),...i.filter(counts).map(({object:e})=>checkOf(e,e))]
;const{obstacle:p,blamed:h}=e.map(e=>u?e.routine:e).find(e=>e?.obstacle)??{};const m=l?.exists&&f.length===0?Mn:undefined
;const w=p??a.find(counts)?.verdict??m??set_countVerdict(f.length,t,n,s.length>0);const b=h&&{diagnose:e=>(0,Cn.sc)(h,(0,on.h4)(h,new ClusterView(o,e)))}
;return{verdict:(0,he.k9)(w,...c),members:f,leads:b}}function read(e,t){const l=u?undefined:(0,on.Fg)(e).set;const d=metadataWillDo(e,s.expectation,r);const f={
resource:e,namespace:e.namespaced?c:"",labelSelector:i,fieldSelector:a,metadataOnly:d};const classify=e=>`${(0,D.kz)(e)} ${belongs(e)} ${l?.classify?.(e)??""}`
;const p=t.read(f,{},true,classify)??[];return p.filter(e=>belongs(e)&&!isSkipped(n,{cluster:o,ref:(0,D.H8)(e)}))}function belongs(e){return!t.isAll||!(0,
xn.iv)(e)&&(u||(0,xn.pX)(e))}function kindsOfAll(e){const isWanted=e=>optionsOfKind(e,s)!==undefined&&!isSkipped(n,{cluster:o,ref:(0,D.zI)(e,c,"")})
;return xn.g1.filter(t=>isWanted(t)&&(e.find(t)??e.unavailableGroups.includes(t.group)))}function judge(e,{removed:n,drain:r}){m.noteRemoved(n)
;const i=new ClusterView(o,e);const a=i.catalogFor(t.isAll?xn.g1:t.kinds);if(!a)return undefined;const d=new Set;let h;const g=t.isAll?kindsOfAll(a):[]
;for(const e of g)f.set((0,D._V)(e),e);for(const e of[...t.kinds,...g.map(D._V)]){const n=f.get(e);const r=n?a.find(n,pinnedVersion(e,n)):a.resolve(e);if(!r){
const{verdict:t}=judgeUnserved(i,a,{spelling:e,group:n?.group},s);if(t.state!=="ready")h=t;continue}f.set(e,r);p.set((0,D._V)(r),pinnedVersion(e,r))
;if(!t.isAll)checkOptionsFit(r,s);d.add(r)}if(l)for(const e of d)(0,on.Fg)(e).prefetch?.((0,D.zI)(e,c,""),i);const y=new Map([...d].map(e=>[e,read(e,i)]))
;const w=[...y.values()].flat();const b=u?[]:[...y].map(([e,t])=>set_select(e,t,i));if(e.loading||e.blind)return undefined;const k=b.flatMap(entrantsOf)
;const v=u?judgeDeletion(w,i):judgePresence(b,k,departedFrom(k,w,i));const $=r?oldAmong(y,k).filter(e=>wantsDrain(r,s.expectation,e)):[];return{...v,
verdict:h??heldByOldPods(v.verdict,$)}}return{...ofOneLine("set","Set",set_describe(t),c),cluster:o,namesMembers:!t.isAll,judge:judge}}
const Tn='If the cluster is right and they were all created anew, run "pulumi refresh"';function onStackCluster(e,t){let n=false;return{...e,judge(s,r){
const o=e.judge(s,r);if(!o||n)return o;const i=new Map(o.members?.map(({identity:e,declaration:t})=>[e,t?.uid]))
;const a=r.peers().filter(e=>i.get(e.check.identity));const c=a.flatMap(({check:{identity:e},judgement:{object:t}={}})=>t?(0,D.kz)(t)===i.get(e):[])
;n=c.includes(true)||![...i.values()].some(Boolean);if(n||c.length===0||a.some(e=>!e.judgement))return o;const u=`it has ${(0,
z.hS)(c.length,"object")} of the stack's by name, but none with the uid in the state`;const l=e.cluster?.connection.server??"";if(!t){
throw new $.dz(`${l} is not the cluster that Pulumi deployed to: ${u}. The provider records no kubeconfig of `+`its own, as under Pulumi ESC, so pass the stack's as \`kubeconfig\`. ${Tn}.`)
}const d=`${l} may not be the cluster that Pulumi deployed to: ${u}. ${Tn}`;return{...o,verdict:(0,he.k9)(o.verdict,d)}}}}
const providersOf=e=>[...new Set(e.flatMap(({provider:e})=>e??[]))];function pathOn({connection:e},{line:t},n){const s=new URL(e.server)
;const r=s.origin+s.pathname.replace(/\/$/,"");if(n.startsWith(`${r}/`))return n.slice(r.length)
;throw new $.dz(`resources, line ${t}: the URL is on ${new URL(n).origin}, not under the cluster's server, ${r}. `+"Credentials go nowhere else, so give the path alone, or the kubeconfig or token of that server.")
}function checkFor(e,t,n,s,r){switch(e.type){case"object":return namedCheck(n,e.kind,e.name,s,r);case"set":return setCheck(n,e,t.skips,s,r);case"path":
return pathCheck(n,e.url?pathOn(n.cluster,t,e.url):e.path,s,r);case"release":return releaseCheck(n,e,s,r);case"releases":return releasesCheck(n,e,t.skips,s,r)}}
async function loadSources(e,t,n){const s=e.targets.flatMap(e=>e.subjects.filter(isSource));const r=new Map;const{workingDirectory:o}=e
;const{onSecret:i,onNote:a}=t;const c={workingDirectory:o,env:process.env,stdin:()=>process.stdin,signal:n,onSecret:i,onNote:a}
;for(const e of s)r.set(e,await loadSource(e,c));return r}async function planLines(e,t,n,s){for(const n of e.targets){
if(t.isChosen(n)&&n.subjects[0]?.type!=="site")await t.forLine(n)}const r=await loadSources(e,n,s)
;const o=providersOf([...[...r.values()].flatMap(({members:e})=>e),...e.targets]);const clusterOfLine=e=>t.forLine(e,e.provider?[e.provider]:o)
;const i=e.targets.filter(({provider:e,context:t})=>e&&t===undefined);if(i[0])await t.forStack(i[0],providersOf(i));async function checksOf(s){
const o=optionsOf(s);const homeOn=t=>({cluster:t,namespace:s.namespace??e.namespace??t.connection.namespace});const i=[];for(const e of s.subjects){
if(e.type==="site"){if(n.probing)i.push(n.probing.urlCheck(e.url,s.probe));continue}if(!isSource(e)){i.push(checkFor(e,s,homeOn(await clusterOfLine(s)),o,n))
;continue}const a=r.get(e);if(!a)continue;const{members:c}=a;const u=await t.forStack(s,providersOf(c))
;const l=c.some(({provider:e})=>!e)?await clusterOfLine(s):undefined;const clusterOf=({provider:e})=>e?u.get(e):l
;for(const e of new Set(c.flatMap(e=>clusterOf(e)??[]))){const r=c.filter(t=>clusterOf(t)===e);const u=sourceCheck({...a,members:r},homeOn(e),o,n)
;const l=providersOf(r);i.push(l.length>0?onStackCluster(u,t.isCertain(s,l)):u)}}const{images:a,sharesImages:c,sharesAddress:u}=o.expectation
;if(c)i.push(sharedImagesCheck(a));if(u)i.push(someAddressCheck());return i}const a=[];for(const t of e.targets){const e=await checksOf(t)
;if(e.length===0)throw new $.dz(`resources, line ${t.line}: there is nothing to wait for.`);a.push({target:t,checks:e})}return a}const Rn=(0,
he.Ub)("not read yet");const ownVerdict=({judgement:e})=>e?.verdict??Rn;const In="A probe needs an object that has hosts or a load balancer"
;const probed_lines_isOn=e=>e!==undefined&&e.mode!=="false";const asksForProbes=({probe:e})=>probed_lines_isOn(e)&&e.origin!=="input"
;const needsProbes=({probe:e,subjects:t})=>probed_lines_isOn(e)||t.some(({type:e})=>e==="site");function probesFrom(e,t){
const n=t.some(({probe:e})=>e&&e.origin!=="input");const s=n?t.filter(({probe:e})=>e?.origin!=="input"):e
;return s.flatMap(e=>probed_lines_isOn(e.probe)&&(!e.probe.hosts[0]||t.includes(e))?e.probe:[])}function mayYetHaveHosts(e){
if(ownVerdict(e).state==="ready")return false;const{identity:t,type:n,ref:s}=e.check;const r=(0,on.Fg)(s)
;return n!=="object"||t===undefined||"sites"in r||"members"in r}function checkProbedLines(e,t){return e.filter(e=>{const n=t.filter(t=>t.lines.includes(e))
;const s=n.flatMap(({judgement:e,parent:t})=>e?.probe?{...e.probe,parent:t}:[]);const r=e.probe?.hosts.find(e=>!s.some(t=>t.host===e))
;const isEnough=({skipped:e,parent:t})=>!e||t?.isMember===true;if(!r&&s.some(isEnough))return false;if(n.some(mayYetHaveHosts))return true;const[o]=s
;const i=r?`Nothing that the line names can serve ${r}. --probe-host needs an object with an address, and a listener for that host`:o?.skipped?`${o.host} is left out, as ${o.skipped}`:`${In}. For any other URL, use --url`
;throw new $.dz(`resources, line ${e.line}: there is nothing to probe. ${i}.`)})}function unprobedWarning(e,t){const n=t.flatMap(({judgement:e})=>e?.probe??[])
;if(!e.some(({target:e})=>probed_lines_isOn(e.probe))||n.some(({skipped:e})=>!e))return[]
;const s=n[0]?`${n[0].host} was left out, as ${n[0].skipped??""}`:`${In}, on a line that waits for ready`;return[`The run had nothing to probe. ${s}.`]}
class Subscription{need;reading;topic;#mn;#gn;constructor(e,t,n,s,r){this.need=s;this.reading=t;this.topic=n;this.#mn=e;this.#gn=r}notify(e,t){
if(this.#gn&&e&&t&&this.#gn(e)===this.#gn(t))return;this.#mn.invalidate(t?undefined:e)}}class Tracker{loading=false;fault;blind=false;acceptsRefusal=false
;refused=false;dueAt=Infinity;demands=[];#mn;#yn=[];constructor(e){this.#mn=e}use(e,t,n,s){
const r=n&&this.acceptsRefusal&&!e.loaded&&e.fault?.type==="forbidden";this.refused||=r;const o=this.#mn.background?"background":n&&!r?"required":"consulted"
;this.#wn(e,t,o,s);const{fault:i,loaded:a}=e;if(!i){this.loading||=!a;return a}if(o!=="required")return a&&e.inOutage;const c=a&&i.type!=="backend"
;if(!this.blind)this.fault=i;this.blind||=!c;return c}glance(e){if(!this.#yn.some(t=>t.reading===e))this.#wn(e,At.Qz,"background")
;this.loading||=!e.loaded&&!e.fault}demand(e){this.demands.push(e);this.loading=true}anticipate(e){this.demands.push(e)}hasPassed(e){
if(e>Date.now())this.dueAt=Math.min(this.dueAt,e);return e<=Date.now()}get readings(){return this.#yn.map(({reading:e})=>e)}hasRead(e){
return this.#yn.some(t=>t.reading===e&&t.need!=="background")}release(){for(const e of this.#yn)e.reading.unsubscribe(e.topic,e)}#wn(e,t,n,s){
const r=new Subscription(this.#mn,e,t,n,s);this.#yn.push(r);e.subscribe(t,r)}}class Computation{tracker=new Tracker(this);removed=[];#bn;#kn;constructor(e,t){
this.#bn=e;this.#kn=t;this.invalidate()}get background(){return this.#bn.background}invalidate(e){if(e)this.removed.push(e);this.#bn.stale.add(this)}run(){
const e=this.tracker;this.#vn();this.tracker=new Tracker(this);this.#kn(this.tracker);this.removed=[];e.release()
;if(this.tracker.loading)this.#bn.loading.add(this);if(this.tracker.dueAt<Infinity)this.#bn.timed.add(this)}close(){this.tracker.release();this.#vn()}#vn(){
const{stale:e,loading:t,timed:n}=this.#bn;for(const s of[e,t,n])s.delete(this)}}class Scheduler{background;stale=new Set;loading=new Set;timed=new Set
;constructor({background:e}){this.background=e}settle(e,t=Infinity){for(const e of this.timed)if(e.tracker.dueAt<=Date.now())e.invalidate()
;while(this.stale.size>0){for(const e of[...this.stale]){e.run();if(t<Infinity&&this.stale.size>0&&performance.now()>t)return}e?.()
;if(this.stale.size===0)this.#$n()}}#$n(){const e=new Set;for(const t of this.loading){for(const n of t.tracker.demands){e.add(n());t.invalidate()}}
for(const t of e)t.open()}}const En=10;const Pn=2e3;function blamedAmong(e,{statusOf:t}){const n=e.filter(e=>t(e).timedOut||t(e).verdict.state==="failed")
;const s=n.flatMap(e=>e.check.type==="object"?{item:e,ref:e.check.ref}:[]);const r=n.flatMap(e=>t(e).findings.flatMap(({path:t,subject:n})=>[...t,n].map(t=>({
item:e,ref:t}))));const o=new Set;return[...s,...r].filter(({item:e,ref:t})=>{const n=identityOf(e.check.cluster,t);return(0,
on.Fg)(t).change&&!o.has(n)&&o.add(n)})}function onContextOf(e,{label:t,server:n}){const{command:s}=e;const r=t!==new URL(n).host;return s&&r?{...e,
command:`${s} ${(0,Cn.Yi)(s,t)}`}:e}async function readChanges(e,t,n){const s=new Scheduler({background:true});const r=new Map
;for(const{item:n,ref:o}of blamedAmong(e,t).slice(0,En)){const{cluster:e}=n.check;if(!e)continue;const t=new Computation(s,s=>{const i=new ClusterView(e,s)
;const[a]=i.peek(o,o.namespace,{name:o.name})??[];const c=a&&!(0,D.fy)(a)&&(0,on.LM)(a).state!=="ready";const u=c&&(0,on.Fg)(o).change?.(a,i)
;if(u&&!s.loading)r.set(t,[n,onContextOf(u,e.connection)])})}const o=AbortSignal.timeout(Pn);s.settle();while(s.loading.size>0&&!o.aborted){
await new Promise(e=>{for(const t of n)t.wake=e;o.onabort=()=>{e()}});s.settle()}const i=new Map;for(const[{id:e},t]of r.values())i.set(e,[...i.get(e)??[],t])
;return i}const Nn=5e3;const Ln=100;const Fn=3e3;const revisitAt=({readUntil:e,size:t})=>e+Nn+t*Ln;class Attention{#Sn;#On=new Set;#An=-Infinity;constructor(e){
this.#Sn=e}note(e){for(const t of e){const{check:e,judgement:n}=t;if(e.type==="set"||n?.object&&(0,on.Fg)(e.ref).runsOnce)this.#On.add(t)}}update(e){
const t=new Set;for(const{computation:e}of this.#tn())for(const n of e.tracker.readings)t.add(n)
;for(const n of e)n.follow(t.has(n)||n.uses.background>0||n.isPaced)}revisit(e,t){if(t<this.#An+Fn||e.some(e=>e.used&&e.inOutage))return
;const n=e.filter(e=>e.isResting&&e.used&&t>=revisitAt(e));if(n.length===0)return;n.reduce((e,t)=>t.readUntil<e.readUntil?t:e).refresh(t);this.#An=t}#tn(){
const{items:e,unready:t}=this.#Sn;const n=new Set([...t].filter(({judgement:e,computation:t})=>e??!t.tracker.loading))
;const s=[...t].filter(({check:e})=>e.type==="set"&&!e.cluster);const r=new Set(s.flatMap(({lines:e})=>e))
;if(r.size>0)for(const t of e)if(t.lines.some(e=>r.has(e)))n.add(t);const o=e.filter(({members:e,check:t})=>e.length>0&&t.type!=="set").reverse()
;for(let e=0;e<n.size;){e=n.size;for(const e of o)if(e.members.some(e=>n.has(e)))n.add(e)}for(const e of this.#On){
if(e.lines.length>0)n.add(e);else this.#On.delete(e)}return n}}const Bn=1e3;const Un=10;const Dn=3;const zn=3;const Wn=5e3;const qn=3e4;const Vn=2e3
;function readingsOf(e){return e.flatMap(e=>[...e.readings])}const pacedOf=e=>readingsOf(e).filter(e=>e.isPaced&&e.used)
;function isEvidence({uses:e,fault:t,inOutage:n,isPaced:s}){return!s&&(e.required>0||e.consulted>0&&(!t||n))}function outdatedAmong(e){
const t=e.flatMap(e=>e.newestChange?{reading:e,...e.newestChange}:[]);const n=t.toSorted((e,t)=>t.seenAt-e.seenAt);return e.filter(e=>{
for(const{reading:t,version:s,seenAt:r}of n){if(r<=e.readFrom)return false;if(t!==e&&(t.remote!==e.remote||s>e.snapshot))return true}return false})}
class Confirmation{#xn;#Cn;#jn;#_n=new Map;#Mn=0;constructor(e,t,n){this.#xn=e;this.#jn=t;this.#Cn=n}isFresh(e){const t=readingsOf(this.#xn).filter(isEvidence)
;const n=pacedOf(this.#xn).filter(({readFrom:e})=>e<this.#jn);for(const e of n)e.refresh(this.#jn);if(n.length===0&&t.every(e=>this.#Tn(e))){
const n=Math.max(Bn,t.length*Un);const endedBefore=e=>t.filter(({readUntil:t})=>t<e);const s=this.#Mn<Dn?outdatedAmong(t):[]
;if(s.length===0&&endedBefore(e-n*2**this.#Mn).length===0)return true;for(const t of[...s,...endedBefore(e-n)])this.#_n.set(t,e);this.#Mn++}
for(const e of t)e.refresh(this.#Rn(e));return false}isOver(e){const t=e-this.#Cn;const n=t<Vn
;const s=readingsOf(this.#xn).filter(e=>isEvidence(e)||n&&e.isLive&&e.used&&!e.fault);for(const e of s)e.refresh(this.#Rn(e))
;const hasFailed=e=>e.failedFrom>=this.#Rn(e)&&(!e.inOutage||e.failures>=zn||t>=Wn);return t>=qn||s.every(e=>this.#Tn(e)||hasFailed(e))}get lacksFirstAnswer(){
return pacedOf(this.#xn).some(({readUntil:e})=>e===-Infinity)}unanswered(){
return readingsOf(this.#xn).filter(e=>isEvidence(e)&&!this.#Tn(e)&&e.fault?.type!=="backend")}#Rn(e){return this.#_n.get(e)??this.#jn}#Tn(e){
return e.readFrom>=this.#Rn(e)&&!e.fault}}const Gn=6e5;function inheritedTimeoutMs(e){let t=Gn;if(e.members.length===0)return t;const n=new Set(e.members)
;for(const{judgement:e,members:s}of n){t=Math.max(t,e?.timeoutMs??0);for(const e of s)n.add(e)}return t}class Deadlines{overdue=[];overdueSince=-Infinity
;next=Infinity;#In=new Set;#En;#rn;#Pn=0;#Nn;constructor(e,t){this.#En=e;this.#rn=t}get last(){return this.#En+this.#Pn}get timedOut(){return this.#In}
confirm(e){for(const t of e)this.#In.add(t)}note(e){for(const t of e){for(const e of t.lines)this.#Pn=Math.max(this.#Pn,this.#Ln(t,e))}}update(e,t){this.note(e)
;const n=new Map;const s=[];this.next=Infinity;this.overdueSince=-Infinity;for(const r of e){if(this.#In.has(r))continue;let e=this.last
;for(const s of r.lines){const o=this.#Ln(r,s);const i=this.#Nn?this.#Nn.get(s)?.get(o)??t:this.#En;n.set(s,(n.get(s)??new Map).set(o,i));e=Math.min(e,i+o)}
if(e<=t){s.push(r);this.overdueSince=Math.max(this.overdueSince,e)}else this.next=Math.min(this.next,e)}this.overdue=s;this.#Nn=n}#Ln(e,t){
return t.timeoutMs??this.#rn??e.judgement?.timeoutMs??inheritedTimeoutMs(e)}}const Hn=20;const list=e=>`[${[...e].map(e=>JSON.stringify(e)).join(", ")}]`
;function rulesFor(e){const t=new Set;const n=new Map;for(const s of e){if("url"in s){t.add(s.url);continue}const e=`${s.plural}.${s.group}`;const r=n.get(e)??{
...s,names:new Set};n.set(e,r);r.names.add(s.name)}const s=[...n.values()].flatMap(({group:e,plural:t,names:n})=>{const s=[...n].filter(e=>e!==undefined)
;const r=n.has(undefined);const o=!r?["get"]:t==="secrets"?["get","list"]:["list"]
;return[`  - apiGroups: ${list([e])}`,`    resources: ${list([t])}`,...r||s.length>Hn?[]:[`    resourceNames: ${list(s)}`],`    verbs: ${list(o)}`]})
;return t.size>0?[...s,`  - nonResourceURLs: ${list(t)}`,`    verbs: ${list(["get"])}`]:s}function rolesFor(e){const namespaceOf=e=>"url"in e?"":e.namespace
;return[...new Set(e.map(namespaceOf))].map(t=>["apiVersion: rbac.authorization.k8s.io/v1",`kind: ${t?"Role":"ClusterRole"}`,"metadata:","  name: kube-await",...t?[`  namespace: ${JSON.stringify(t)}`]:[],"rules:",...rulesFor(e.filter(e=>namespaceOf(e)===t))].join("\n")).join("\n---\n")
}const Kn={fatal:[0,0],untrusted:[0,3e4],credential:[3e3,8e3],forbidden:[1e4,1e4],unreachable:[6e4,Infinity],server:[6e4,Infinity],backend:[Infinity,Infinity]}
;const Yn=12e4;function isHopeless({fault:e,faultSince:t,remote:n},s){if(!e)return false;const r=n.reached&&e.type==="credential"&&!(0,Mt.vu)(e,401)
;return s-t>=(r?Yn:Kn[e.type][n.reached?1:0])}function shallowWouldHelp({parent:e,judgement:t}){
return t?.object!==undefined||e?.check.type==="object"||e?.check.type==="release"}function explainFaults(e,t){const n=e.find(({fault:e})=>e)??e[0]
;if(!n?.fault)return`Cannot reach the cluster: ${n?.remote.name??"it"} did not answer in time.`;const{fault:s}=n;const r=(0,
Mt.vu)(s,400,422)?t.find(({computation:e})=>e.tracker.fault===s)?.lines[0]?.line:undefined;if(r!==undefined)return`resources, line ${r}: ${s.message}`
;if(n.fault.type!=="forbidden")return n.fault.message;if(s.message.includes('"system:anonymous"')){
return`${s.message}\nThe request carried no credential that the server accepts. Check the kubeconfig's user, or token.`}
const o=e.filter(({fault:e,remote:t})=>e?.type==="forbidden"&&t===n.remote);const i=t.filter(({computation:e})=>e.tracker.fault?.type==="forbidden")
;return[n.fault.message,'Bind this to the user. With "list" and "watch" it need not poll.',rolesFor(o.filter(e=>e instanceof Ct.B).map(({grant:e})=>e)),...i.some(shallowWouldHelp)?["Or add --shallow to the line, to judge what it names without members, endpoints or webhooks."]:[]].join("\n")
}const Jn=(0,xt.gY)(e=>Object.entries((0,A.$5)(e,"metadata","labels")).map(t=>`${(0,D.N6)(e)} ${t.join("=")}`));function selectsAny({namespace:e,labels:t},n){
const s=Object.entries(t);const r=Jn(n,`${e} ${s[0]?.join("=")??""}`);return r.some(e=>s.every(([t,n])=>(0,D.Wy)(e,t)===n))}
const couldSupply=({judgement:e},{waitsFor:t})=>t.some(t=>e?.leads?.supplies?.includes(t)??true);function healingBy(e){
const t=e.map(({judgement:e})=>e?.leads?.supplies);if(t.includes(undefined))return()=>true;const n=new Set(t.flat());return({waitsFor:e})=>e.some(e=>n.has(e))}
class Grace{#Fn;#Bn;#Un=new Map;#Dn=new Map;#zn=[];constructor(e,t){this.#Fn=e;this.#Bn=t}get failures(){return this.#Dn}get next(){
const e=[...this.#Un].flatMap(([e,{endsAt:t}])=>this.#Dn.has(e)?[]:{item:e,endsAt:t});return e.sort((e,t)=>e.endsAt-t.endsAt)[0]}withRootCause(e,t){
const n=this.#Dn.get(e)?.unhealed&&!t[0]?.isRoot&&this.#Fn.stuck.get(e);const s=n?this.#zn.find(e=>couldSupply(e,n)):undefined;const r=s?.judgement?.object
;if(!s||!r)return t;const o=(0,Cn.es)(r,ownVerdict(s).reason,this.#Fn.findingsOf(s))
;const i=`it may be waiting for ${s.check.ref.kind} ${s.check.ref.name}, which reports an error`;return[...(0,Cn.sc)(r,[o],i),...t]}update(e,t,n,s){
const isSuspect=e=>this.#Fn.stuck.has(e)||ownVerdict(e).failsAfterMs!==undefined;const r=t.filter(isSuspect)
;const o=r.length>0?t.filter(e=>!isSuspect(e)&&n(e)):[];const i=this.#Wn(o);this.#zn=i.filter(e=>ownVerdict(e).inError)
;const a=healingBy(i.filter(e=>!ownVerdict(e).inError));const[c,u]=[new Map,this.#Dn];this.#Dn=new Map;for(const t of r){const n=this.#nn(t,e,a,c)
;const r=this.#Fn.isUnsure(t)||s&&n?.unhealed===true;if(n&&!r)this.#Dn.set(t,n)}for(const[t,n]of this.#Un){const{provenAfterMs:s=0,wellSince:r=e}=n
;if(!c.has(t)&&e<r+s)c.set(t,{...n,wellSince:r})}this.#Un=c;return[...u.keys(),...this.#Dn.keys()].filter(e=>u.get(e)?.reason!==this.#Dn.get(e)?.reason)}#Wn(e){
const{stuck:t,backends:n}=this.#Fn;const s=e.length>0?[...t.values()].flatMap(({pods:e})=>e):[]
;return e.filter(({judgement:e,parent:n})=>e&&(e.object??!(n&&t.has(n)))).filter(({members:e})=>e.every(e=>ownVerdict(e).state==="ready")).filter(e=>!n.get(e)?.some(e=>selectsAny(e,s)))
}#nn(e,t,n,s){const[r,o]=[this.#Fn.stuck.get(e),ownVerdict(e)];if(r?.final)return{...(0,he.gz)(r.reason),causeKey:r.causeKey};const clockFor=(n,o=this.#Bn)=>{
const i=this.#Un.get(e);const{since:a,restarts:c}=i?.subject===n?i:{since:t,restarts:r?.restarts};const u={since:a,endsAt:a+o,subject:n,restarts:c,
provenAfterMs:r?.provenAfterMs};s.set(e,u);return u};if(o.failsAfterMs!==undefined){const{endsAt:e}=clockFor("verdict",o.failsAfterMs);return t>=e?{...o,
state:"failed"}:undefined}if(!r||n(r))return undefined;const{endsAt:i,restarts:a}=clockFor(r.restarts===undefined?"stuck":"crashing")
;const c=a===undefined||(r.restarts??0)>a;return t>=i&&c&&!r.isRetrying?{...(0,he.gz)(`${r.reason}; ${nn.Z_}`),causeKey:r.causeKey,unhealed:true}:undefined}}
const Zn=500;const Xn=20;const Qn=6e4;class Roster{values=new Map;#bn;#qn;#Vn;#pn=new Map;constructor(e,t,n){this.#bn=e;this.#qn=t;this.#Vn=n}prune(e){
for(const[t,n]of this.#pn){if(!e.has(t)){n.computation.close();this.#pn.delete(t);this.values.delete(t)}else if(n.judgement!==t.judgement){
n.judgement=t.judgement;n.computation.invalidate()}}}isLoading(e){return this.#pn.get(e)?.computation.tracker.loading===true}admit(e,t=Infinity){
if(this.#pn.size>=t||this.#pn.has(e)||!this.#qn(e.judgement?.leads??{}))return;const n=new Computation(this.#bn,t=>{
const n=this.#qn(e.judgement?.leads??{})?.(t);if(t.loading)return;if(this.#Vn&&!(0,ee.isDeepStrictEqual)(n??[],this.values.get(e)??[]))this.#Vn(e)
;if(n===undefined)this.values.delete(e);else this.values.set(e,n)});this.#pn.set(e,{computation:n,judgement:e.judgement})}}function asEarlier(e){
const{cause:t,container:n,command:s}=e;const r={...e,cause:`earlier: ${t}`};return n?(0,Cn.Eg)(r,{
advice:"The pod may be gone, and then only log-lines has its log. To try",command:s}):r}class Inspection{#bn=new Scheduler({background:true});#Gn=[];#Hn=new Map
;#Kn=new Roster(this.#bn,({stuck:e})=>e);#Yn=new Roster(this.#bn,({backends:e})=>e);#Jn=new Roster(this.#bn,({diagnose:e})=>e,e=>this.#Gn.push(e))
;get loading(){return this.#bn.loading.size>0}get stuck(){return this.#Kn.values}get backends(){return this.#Yn.values}isUnsure(e){return this.#Kn.isLoading(e)}
findingsOf(e,t){const n=this.#Jn.values.get(e)??[];if(!t)return n;const{findings:s=[],goneAt:r=Infinity}=this.#Hn.get(e)??{}
;const o=s.filter(({key:e,isCrash:s})=>(s??t==="failed")&&!n.some(t=>t.key===e));const i=o.map(asEarlier);return performance.now()-r<Qn?[...i,...n]:[...n,...i]}
#Zn(e){const t=this.#Jn.values.get(e)?.filter(({isFleeting:e})=>e)??[];const n=this.#Hn.get(e)
;const s=n&&ownVerdict(e).state==="failed"&&!t.some(({isCrash:e})=>e);if(t.length>0&&!s)this.#Hn.set(e,{findings:t});else if(n)n.goneAt??=performance.now()}
update(e){for(const t of[this.#Kn,this.#Yn,this.#Jn])t.prune(e);for(const t of this.#Hn.keys())if(!e.has(t))this.#Hn.delete(t)
;const t=[...e].filter(e=>this.stuck.has(e)||ownVerdict(e).inError);for(const n of e){this.#Kn.admit(n,Zn+t.length);if(this.stuck.size>0)this.#Yn.admit(n)
;const e=this.stuck.has(n)||ownVerdict(n).state==="failed";this.#Jn.admit(n,Xn*(e?2:1))}this.#bn.settle();for(const e of this.#Gn)this.#Zn(e)
;return this.#Gn.splice(0)}}const es=2e3;const ts=3e3;class Decider{#Xn;#Sn;#xn;#Qn;#En;#Fn=new Inspection;#es;#ts;following=false;#ns;#ss;#rs;#os=false;#is=[]
;#as;constructor(e,t,n,s){this.#Sn=e;this.#ts=new Attention(e);this.#xn=t;this.#Qn=n;this.#ss=n.stableForMs;this.#En=s;this.#Xn=new Deadlines(s,n.timeoutMs)
;this.#es=new Grace(this.#Fn,n.failureGraceMs)}get nextDue(){return Math.min(this.#Xn.next,(this.#rs??Infinity)+this.#ss)}statusOf=e=>{
const[t,n]=[this.#cs(e),this.#Xn.timedOut.has(e)];const s=t.state==="failed"?"failed":n?"late":undefined;return{verdict:t,timedOut:n,
findings:this.#es.withRootCause(e,this.#Fn.findingsOf(e,s))}};outlook(e){const t=this.#ss;const n=Math.min(this.#Xn.next,this.#Xn.last+t)
;const s=(this.#rs??-Infinity)+t-e;const r=this.#is.find(t=>t.inOutage&&e-t.faultSince>=ts);const o=this.#es.next;return{grace:o&&{id:o.item.id,
remainingMs:Math.max(0,Math.round(o.endsAt-e))},remainingMs:Number.isFinite(n)?Math.max(0,Math.round(n-e)):undefined,holdingMs:s>0?Math.round(s):undefined,
outage:r?.fault?.message}}noticeChange(){if(this.#rs===undefined||this.#ss===0)return;this.#Sn.update();if(this.#us)this.#rs=undefined}round(e){
const t=readingsOf(this.#xn);this.#is=t.filter(({fault:e,uses:t})=>e&&t.required>0);const n=this.#ls(t,e);const s=this.#ds(e)
;if(this.following&&this.#ss>0)for(const e of t)e.follow(true);else if(this.following)this.#ts.update(t);if(this.following&&!this.#as)this.#ts.revisit(t,e)
;return{ending:s,changed:n}}#cs(e){return this.#es.failures.get(e)??ownVerdict(e)}#fs(e){return this.#cs(e).state==="failed"}#ps(e){
return!this.#fs(e)&&!this.#Xn.timedOut.has(e)}#ds(e){const t=this.#is.find(t=>isHopeless(t,e));if(t)return this.#v([t,...this.#is]);const n=this.#hs(e)
;if(n!==this.#as?.leaning)this.#as=n&&this.#ms(n,e);const s=this.#is.some(({faultSince:t})=>e-t>=At.h);this.following||=n?n==="ready"&&s:s||this.#gs
;return this.#as&&this.#ys(this.#as,e)}get#gs(){const{unready:e,loading:t}=this.#Sn;if(e.size===0)return!t
;return[...e].some(({judgement:e,computation:n})=>!n.tracker.blind&&(e??!t))}get#us(){return this.#Sn.unready.size>0||this.#Sn.loading}#ls(e,t){const n=this.#Sn
;const s=this.#is.some(e=>e.inOutage);const r=n.takeChanged();const o=this.#Fn.update(n.unready);for(const{provenAfterMs:e=0}of this.#Fn.stuck.values()){
this.#ss=Math.max(this.#ss,e)}const i=[...n.unready].filter(e=>ownVerdict(e).state==="pending");const a=s||e.some(e=>e.used&&e.loaded&&e.inOutage)
;const isOnItsWay=e=>!this.#Xn.timedOut.has(e);const c=this.#es.update(t,a?[]:i,isOnItsWay,n.loading);this.#Xn.note(r);this.#ts.note(r)
;this.#Xn.update(i.filter(e=>!this.#fs(e)),t);if(!n.loading)this.#ns??=t;if(this.#us||s&&this.#ss>0)this.#rs=undefined;else this.#rs??=t
;const u=t<(this.#rs??-Infinity)+this.#ss;for(const e of this.#xn)e.holding=u;return new Set([...r,...o,...c].filter(({lines:e})=>e.length>0))}get#ws(){
const e=this.#ss;return Math.max(this.#Xn.last,e>0?this.#ns??0:0)+e}#hs(e){const t=[...this.#Sn.unready];const n=t.some(e=>this.#fs(e))
;const s=this.#Sn.loading||t.some(e=>this.#ps(e));if(n&&(this.#Qn.failFast||!s))return"failed";if(this.#Xn.overdue.length>0||this.#os&&!s)return"timeout"
;const r=this.#rs!==undefined&&e>=this.#rs+this.#ss;if(r&&!s&&e<this.#ws+2*qn)return"ready";return e>=this.#ws?"timeout":undefined}#ms(e,t){
if(e==="timeout"&&(this.following||this.#is.length>0)){for(const e of this.#xn)e.dropIdleSockets()}return{leaning:e,since:t,
confirmation:new Confirmation(this.#xn,this.#bs(e,t),t)}}#bs(e,t){if(this.following)return t;if(e==="ready")return this.#En
;return Math.max(this.#En,t-Bn,e==="timeout"?this.#Xn.overdueSince:0)}#ys({leaning:e,since:t,confirmation:n},s){if(e==="ready"){if(n.isFresh(s))return{
outcome:"ready"};const e=s>=this.#ws&&n.isOver(s)&&n.unanswered().length>0;return e?this.#v(n.unanswered()):undefined}if(!n.isOver(s))return undefined
;const r=this.#Sn.loading||e==="timeout"&&n.lacksFirstAnswer;if(r&&s-t<qn)return undefined;if(this.#Fn.loading&&s-t<es)return undefined;return e==="failed"?{
outcome:"failed"}:this.#ks(n.unanswered(),s)}#ks(e,t){const{overdue:n}=this.#Xn;const s=n.filter(({computation:t})=>!e.some(e=>t.tracker.hasRead(e)))
;if(e.length>0&&s.length===0)return this.#v(e);this.#Xn.confirm(n.length>0||this.#os?n:this.#vs());this.#os=true;const r=[...this.#Sn.unready]
;const o=r.some(e=>this.#ps(e));if(this.#Qn.failFast||!o||t>=this.#ws){return{outcome:r.some(e=>this.#fs(e))?"failed":"timeout"}}this.#as=undefined
;this.following=true;return undefined}#vs(){return this.#Sn.items.toSorted((e,t)=>(t.readyAt??0)-(e.readyAt??0)).slice(0,1)}#v(e){return{outcome:"error",
error:explainFaults(e,this.#Sn.items)}}}const ns=5e4;const ss=[];const rs={verdict:(0,he.Gc)("not checked, since the Role does not allow it")}
;function haveSameMembers(e,t){const[n,s]=[e?.members??[],t.members??[]];const isSame=(e,t)=>e.key===s[t]?.key&&(0,
ee.isDeepStrictEqual)(e.declaration,s[t].declaration);return n.length===s.length&&n.every(isSame)}class Graph{#Ct;#bn=new Scheduler({background:false})
;#$s=new Map;#Ss=new Set;#Gn=new Set;#Os=new Set;#As=new Set;#xs=new Set;#Cs=[];#js;#_s=false;#Ms=false;#Ts;#Rs=0;constructor(e){this.#Ct=e
;this.#Ts=e.flatMap(({target:e})=>asksForProbes(e)?e:[]);this.#Is()}get items(){return this.#Cs}get unready(){return this.#Ss}get warnings(){return this.#Os}
get busy(){return this.#bn.stale.size>0}get loading(){return this.#bn.loading.size>0||this.busy}update(e){this.#bn.settle(()=>{if(this.#_s)this.#Is()},e)
;if(!this.#Ms&&!this.loading)this.#Es();if(!this.loading)this.#Ts=checkProbedLines(this.#Ts,this.#Cs)}takeChanged(){const e=[...this.#Gn];this.#Gn.clear()
;return e}#Es(){const e=this.#Ct.filter(({target:e})=>e.skips.length>0);if(e.some(({checks:e})=>e.some(({cluster:e})=>e?.discovery.loaded===false)))return
;this.#Ms=true;for(const t of skipWarnings(e,this.#Cs))this.#Os.add(t)}#nn(e,t){const{check:n,judgement:s}=e;this.#xs.delete(e)
;t.acceptsRefusal=e.mayBeUnreadable;const r=n.judge(t,{member:e.isMember,removed:e.computation.removed,declarations:e.declarations,probes:e.probes,
drain:e.drain,showsLogs:e.showsLogs,ignoresGeneration:e.ignoresGeneration,peers:()=>this.#Ps(e),isAwaited:t=>{this.#As.add(e)
;this.#js??=new Set(this.#Cs.map(e=>e.check.identity));return this.#js.has(identityOf(n.cluster,t))}});if(t.blind&&t.fault){const n=(0,he.Ub)(t.fault.message)
;this.#Ns(e,{...r??s,members:s?.members,warning:undefined,verdict:n})}else if(t.refused&&!t.loading){this.#Ns(e,rs)}else if(r&&!t.loading){this.#Ns(e,r)}}
#Ps(e){this.#xs.add(e);return this.#Cs.filter(t=>t!==e&&t.lines.some(t=>e.lines.includes(t))).map(({check:e,judgement:t,computation:n})=>({check:e,
judgement:n.tracker.blind||this.#_s?undefined:t}))}#Ns(e,t){if(!this.#xs.has(e))for(const{computation:e}of this.#xs)e.invalidate();const n=e.judgement
;e.judgement=t;this.#_s||=!haveSameMembers(n,t);if(t.warning)this.#Os.add(t.warning);const{state:s,reason:r}=t.verdict
;if(s!==n?.verdict.state||r!==n.verdict.reason)this.#Gn.add(e);if(s!=="ready")this.#Ss.add(e);else if(this.#Ss.delete(e))e.readyAt=performance.now()}#Ls=e=>{
const t=this.#$s.get(e.key);if(t)return t;const n={id:++this.#Rs,check:e,computation:new Computation(this.#bn,e=>{this.#nn(n,e)}),judgement:undefined,
parent:undefined,members:ss,lines:[],readyAt:undefined,isMember:true,mayBeUnreadable:false,declarations:ss,probes:ss,drain:false,showsLogs:false,
ignoresGeneration:false};this.#$s.set(e.key,n);this.#Ss.add(n);return n};#Is(){for(const e of this.#Cs)Object.assign(e,{lines:[],members:ss,parent:undefined})
;const{reached:e,named:t,declared:n,needed:s}=traverse(this.#Ct,this.#Ls);if(e.size>ns){
throw new $.dz(`More than ${ns} objects are awaited, which is the limit. Split the wait into steps.`)}for(const t of this.#Cs)if(!e.has(t))this.#Fs(t)
;this.#Cs=[...e];refuseEmptiedLines(this.#Cs);const r=new Set;for(const[{check:e},n]of t)if(n.some(e=>e.ignoresGeneration))r.add(e.identity);for(const o of e){
const[e,i]=[!t.has(o),n.get(o.check.identity)??ss];const a=probesFrom(o.lines,t.get(o)??ss);const c=drainFrom(o.lines,t.get(o)??ss)
;const u=o.lines.some(e=>e.showsLogs);const l=r.has(o.check.identity);const d=!s.has(o)
;const f=e===o.isMember&&c===o.drain&&u===o.showsLogs&&l===o.ignoresGeneration&&d===o.mayBeUnreadable&&(0,ee.isDeepStrictEqual)([i,a],[o.declarations,o.probes])
;if(!f||this.#As.has(o)||this.#xs.has(o))o.computation.invalidate();Object.assign(o,{isMember:e,mayBeUnreadable:d,declarations:i,probes:a,drain:c,showsLogs:u,
ignoresGeneration:l})}this.#js=undefined;this.#_s=false}#Fs(e){e.computation.close();for(const t of[this.#Ss,this.#Gn,this.#As,this.#xs])t.delete(e)
;if(!e.judgement?.resolved)this.#$s.delete(e.check.key)}}function traverse(e,t){
const rootsOf=({checks:e})=>e.map(t).flatMap(e=>e.judgement?.resolved?(e.judgement.members??[]).map(t):e);const n=e.map(e=>({target:e.target,
own:new Set(rootsOf(e))}));const s=new Set(n.flatMap(({own:e})=>[...e]));const r=new Map([...s].filter(({check:e})=>e.coversUsual).map(e=>[e.check.identity,e]))
;const o=new Map;const name=(e,t)=>o.get(e)?.push(t)??o.set(e,[t]);const i=new Set;const a=new Map;const c=new Map;function memberFor(e,n){
const{identity:s,declaration:o}=e;if(o&&!a.get(s)?.push(o))a.set(s,[o]);const i=r.get(e.key)??t(e);if(!o?.mayBeUnreadable&&!c.get(n)?.push(i))c.set(n,[i])
;return i}for(const{target:e,own:t}of n){const n=[...t].reverse();for(const n of t)name(n,e);for(let r=n.pop();r;r=n.pop()){if(r.lines.at(-1)===e)continue
;r.lines.push(e);if(!s.has(r)||t.has(r))i.add(r);const o=r.judgement?.members?.filter(t=>!isSkipped(e.skips,t)).map(e=>memberFor(e,r))??ss
;if(o.length>0)r.members=[...new Set([...r.members,...o])];for(const t of o.toReversed()){if(!s.has(t)&&t.lines.length===0)t.parent=r
;if(r.check.namesMembers)name(t,e);n.push(t)}}}const u=new Set(s);for(const e of u)for(const t of c.get(e)??ss)u.add(t);return{reached:i,named:o,declared:a,
needed:u}}function shownVerdict({verdict:e,timedOut:t}){return t&&e.state==="ready"?(0,he.Ub)(`${e.reason}, but not in time, or not for all of stable-for`):e}
function onContext(e,{label:t}){const{advice:n,command:s}=e;return s?(0,Cn.Eg)(e,{advice:n,command:`${s} ${(0,Cn.Yi)(s,t)}`}):e}
function rowOf(e,{start:t,clusterNames:n,statusOf:s}){const{check:r,judgement:o,readyAt:i}=e;const a=s(e)
;const{state:c,reason:u,causeKey:l,command:d,lack:f,unhealed:p}=shownVerdict(a);const{cluster:h}=r;const m=h&&n.get(h);return{id:e.id,parent:e.parent?.id,
type:r.type,...r.ref,cluster:m,state:c,reason:u,causeKey:l,command:d,hasRemedy:f===undefined?undefined:true,lack:f,
merelyExists:c==="ready"&&u===he.f7.reason||undefined,unhealed:p,relay:o?.leads?.backends&&true,overdue:a.timedOut||undefined,
readyAfterMs:c==="ready"&&i!==undefined?Math.round(i-t):undefined,provides:r.provides,address:o?.address,certificate:o?.certificate,urls:o?.urls,probe:o?.probe,
findings:h&&m?a.findings.map(e=>onContext(e,h.connection)):a.findings}}const warningOn=({check:{ref:e}},t)=>(0,
z.em)(`${e.kind} ${[e.namespace,e.name].filter(Boolean).join("/")}: ${t}`)
;const os="nothing ties the verdict to this push, as it follows another repository, branch or tag, so it may be about the "+"last deploy. Give --revision with the commit that it should have, or --image"
;function untiedWarnings(e){if(e.some(({lines:e})=>e.some(({expectation:e})=>e.images.length>0)))return[]
;const t=new Set(e.filter(e=>ownVerdict(e).isTied).flatMap(({lines:e})=>e));return e.flatMap(e=>{const{state:n,isTied:s}=ownVerdict(e)
;if(n!=="ready"||s!==false||e.lines.some(e=>t.has(e)))return[];for(const n of e.lines)t.add(n);return warningOn(e,os)})}function closingWarningsOf(e){
const t=e.flatMap(e=>ownVerdict(e).warnings?.map(t=>warningOn(e,t))??[]);return[...t,...untiedWarnings(e)]}function rolledUpStates(e,{statusOf:t}){
const n=new Map(e.map(e=>[e,[]]));for(const t of e)for(const e of t.members)n.get(e)?.push(t);const s=new Map;for(const r of["pending","failed"]){
const o=new Set(e.filter(e=>shownVerdict(t(e)).state===r));for(const e of o){s.set(e,r);for(const t of n.get(e)??[])o.add(t)}}return s}
function withPlaceToLook(e,{judgement:t}){const n=t?.object;const{state:s,reason:r}=shownVerdict(e)
;if(!n||e.findings.length>0||!(e.timedOut||s==="failed"))return e;return{...e,findings:[(0,Cn.gk)(n,r,{command:(0,Cn.Gs)(n,"describe")})]}}
function withDnsFindings(e,{judgement:t},n){const s=t?.certificate?.domains.filter(({state:e})=>e!=="ready")??[];const r=s.flatMap(({domain:e})=>n.get((0,
Ce.rQ)(e))??[]).slice(0,Cn.V8);return r.length>0?{...e,findings:[...r,...e.findings]}:e}function rowsOf(e,t){const n=rolledUpStates(e,t)
;const s=new Map(e.flatMap(({judgement:e})=>e?.probe&&e.dnsFinding?[[e.probe.host,e.dnsFinding]]:[]))
;const statusOf=e=>withPlaceToLook(withDnsFindings(t.statusOf(e),e,s),e);return e.map(e=>{const s=rowOf(e,{...t,statusOf:statusOf});const r=n.get(e)
;if(s.state!=="ready"||e.members.length===0)return s;if(!r){const n=e.members.reduce((e,t)=>Math.max(e,t.readyAt??0),e.readyAt??0);return{...s,
readyAfterMs:Math.round(n-t.start)}}const o=e.members.filter(e=>n.has(e)).length;const i=`${s.reason}; ${o} of ${(0,z.hS)(e.members.length,"member")} not ready`
;return{...s,state:r,reason:i,heldByMembers:true,readyAfterMs:undefined}})}const is=3e4;const as=2e4;const cs=20;const gistOf=({key:e})=>e.replace(/\d+/g,"")
;class ProgressReporter{#Sn;#Bs;#Us;#Ds=new Map;#zs=new Map;#Ws=new Map;#t=new Set;#qs;#Vs=0;#Gs;constructor(e,t,n){this.#Sn=e;this.#Bs=t;this.#Us=n
;this.#qs=t.start+is}report(e,t,n){const{unready:s,items:r,warnings:o}=this.#Sn;const i=this.#Hs(t,e);const a=e>=this.#qs
;if(!a&&n.outage===this.#Gs&&i.length===0&&o.size===this.#Vs)return;if(a)this.#qs=e+is;const c=[...o].slice(this.#Vs);this.#Vs=o.size;this.#Gs=n.outage
;const u=r.filter(e=>(0,nn.SL)(e.check)||s.has(e)).length;this.#Us({elapsedMs:Math.round(e-this.#Bs.start),...n,ready:u-s.size,total:u,
changed:i.map(t=>this.#Ks(t,e)),waitingFor:this.#Ys(n).map(t=>this.#Ks(t,e)),warnings:c,reminder:a})}#Hs(e,t){const n=new Set(e)
;for(const[e,s]of this.#Ws)if(s<=t)n.add(e);for(const e of n)this.#Js(e,t);const s=[...this.#t,...n].filter(e=>this.#t.has(e)||e.members.length>0)
;for(const e of new Set(s.toReversed())){if(ownVerdict(e).state==="ready"&&this.#Zs(e))this.#t.add(e);else if(this.#t.delete(e)||n.delete(e))n.add(e)}
return[...n].filter(({lines:e})=>e.length>0)}#Zs(e){const t=new Set(e.members);for(const e of t){if(this.#Sn.unready.has(e))return true
;for(const n of e.members)t.add(n)}return false}#Js(e,t){const{verdict:n,findings:s}=this.#Bs.statusOf(e);const r=this.#Ds.get(e)??t+as
;const ageOf=e=>[...this.#zs.values()].find(t=>t.has(e))?.get(e)??t+as;const o=new Map(s.map(gistOf).map(e=>[e,ageOf(e)]))
;for(const t of[this.#Ds,this.#zs,this.#Ws])t.delete(e);if(n.state!=="pending"||e.lines.length===0)return;this.#Ds.set(e,r);if(o.size>0)this.#zs.set(e,o)
;const i=[r,...o.values()].filter(e=>e>t);if(i.length>0)this.#Ws.set(e,Math.min(...i))}#Ks(e,t){const n=rowOf(e,this.#Bs);if(this.#t.has(e))return{...n,
heldByMembers:true};const s=this.#Ds.get(e);if(s===undefined||n.overdue)return n;const isRecent=n=>(this.#zs.get(e)?.get(gistOf(n))??Infinity)>t;return{...n,
recent:s>t||undefined,findings:n.findings.map(e=>isRecent(e)?{...e,recent:true}:e)}}#Ys({grace:e}){const rankOf=t=>t.id===e?.id?2:Number(this.#zs.has(t))
;return[...this.#Sn.unready].filter(({judgement:e})=>e).sort((e,t)=>rankOf(t)-rankOf(e)).slice(0,cs)}}const us=200;const ls=5;const ds=50;const fs=50
;const ps=2e3;function wait(e,{signal:t,onProgress:n}){const{lines:s,remotes:r,clusterNames:o,timing:i,start:a}=e;const c=new Graph(s)
;const u=new Decider(c,r,i,a);const l={start:a,clusterNames:o,statusOf:u.statusOf};const d=n&&new ProgressReporter(c,l,n);return new Promise(n=>{
let cancelRound=()=>undefined;let o=Infinity;let i=0;let f=a;let p=false;function finish(e){p=true;cancelRound();t?.removeEventListener("abort",cancel)
;const{items:o}=c;const i=e.outcome==="ready"?unprobedWarning(s,o):[];const a=[...new Set([...c.warnings,...closingWarningsOf(o),...i])]
;const d=o.flatMap(e=>u.statusOf(e).findings.flatMap(({container:t})=>t&&e.check.cluster?[[e.check.cluster,t]]:[]))
;const f=o.flatMap(({judgement:e})=>e?.exports??[]);const h=rowsOf(o,l);const m=e.outcome==="failed"||e.outcome==="timeout";const conclude=t=>{
for(const e of r)e.stop();const s=h.map(e=>t?.has(e.id)?{...e,changes:t.get(e.id)}:e);n({...e,resources:s,exports:f,warnings:a,containers:d})}
;if(m)readChanges(o,l,r).then(conclude,()=>{conclude()});else conclude()}function cancel(){finish({outcome:"cancelled"})}function guarded(e){try{if(!p)e()
}catch(e){finish({outcome:"error",error:(0,$.bD)(e)})}}function round(){o=Infinity;const t=performance.now();c.update(t+fs);const n=performance.now()
;if(c.busy&&n<f+ps){schedule(n);return}f=n;const{ending:s,changed:a}=u.round(n);for(const t of a)e.logs?.note(t,u.statusOf(t).findings)
;d?.report(n,a,u.outlook(n));if(p)return;e.liveLogs?.update(c.items);if(s){finish(s);return}for(const e of r)e.closeUnused(n);const l=performance.now()
;i=l+Math.min((l-t)*ls,ds);schedule(Math.min(c.busy?n:l+us,u.nextDue>n?u.nextDue:Infinity))}function schedule(e){if(e>=o)return;cancelRound();o=e
;const t=e-performance.now();if(t>0){const e=setTimeout(guarded,Math.ceil(t),round);cancelRound=()=>{clearTimeout(e)}}else{const e=setImmediate(guarded,round)
;cancelRound=()=>{clearImmediate(e)}}}for(const e of r){e.wake=()=>{guarded(()=>{u.noticeChange();schedule(u.following&&c.unready.size>1?i:0)})}}
t?.addEventListener("abort",cancel);guarded(t?.aborted?cancel:round)})}async function runGate(e,t){const n=performance.now()
;const elapsed=()=>Math.round(performance.now()-n);const{signal:s=(new AbortController).signal,onSecret:r=()=>undefined,onNote:o=()=>undefined,push:i}=t;let a
;try{const c=await readSettings(e,t.words);const u=t.amend?.(c)??c;const l={...u,targets:u.targets.map(e=>withProbeInput(e,u.probe))}
;const d=l.targets.some(needsProbes)?new((await Promise.all([__nccwpck_require__.e(724),__nccwpck_require__.e(269)]).then(__nccwpck_require__.bind(__nccwpck_require__,5269))).ProbeChecks):undefined
;a=new Clusters(l,{onSecret:r,onNote:o});const{rules:f,failureGraceMs:p,budget:h}=l;const m={rules:f,failureGraceMs:p,budget:h,push:i,probing:d,onSecret:r,
onNote:o};const g=await planLines(l,a,m,s);const y=[...a.used,...d?[d.prober]:[]];const w=l.logLines>0?new LogTails(l.logLines):undefined
;const b=l.targets.some(({showsLogs:e})=>e)&&t.onLog?new((await __nccwpck_require__.e(856).then(__nccwpck_require__.bind(__nccwpck_require__,5856))).LiveLogs)(t.onLog,o):undefined
;const k={lines:g,remotes:y,clusterNames:a.names(),timing:l,start:n,logs:w,liveLogs:b};const{containers:v,...$}=await wait(k,t);await(b?.close(s))
;const S=w&&($.outcome==="failed"||$.outcome==="timeout");return{...$,elapsedMs:elapsed(),logs:S?await w.of(v):[]}}catch(e){const t=s.aborted?{
outcome:"cancelled"}:{outcome:"error",error:(0,$.bD)(e)};return{...t,elapsedMs:elapsed(),resources:[],exports:[],warnings:[],logs:[]}}finally{a?.close()}}
const hs=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\u200b\ufeff]/gu;const ms=/##(\w*)\[/g
;const unicodeEscape=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`;function clip(e,t){
return e.length<=t?e:`${e.slice(0,t-1).replace(/\p{Cs}$/u,"")}\u2026`}const gs=/ \((?:[A-Z][a-z]+){2,}(?:, (?:[A-Z][a-z]+){2,})*\)/g
;const ys=/(?<=sha256:[\da-f]{7})[\da-f]{57}/g;function clipWords(e,t){const n=e.length<=t?-1:e.lastIndexOf(" ",t-2)
;return n>t/2?`${e.slice(0,n)} \u2026`:clip(e,t)}function abridge(e,t){const n=e.length<=t?e:e.replace(gs,"").replace(ys,"\u2026");if(n.length<=t)return n
;const s=n.slice(-Math.floor(t*.4)).replace(/^\S*(?= )|^\p{Cs}/u,"");return clipWords(n,t-s.length)+s}function plainLine(e){
return e.replace(/[\t\r\n]/g," ").replace(hs,unicodeEscape).replace(ms,"## $1[").replace(/^(\s*):(?=:)/,"$1: ")}function plainLines(e){
return e.split(/\r\n|[\r\n]/).map(plainLine)}function phrase(e,t=1e3){return clip(plainLine(e.replace(/\s+/g," ").trim()),t)}function plainJson(e,t){
return JSON.stringify(e,undefined,t).replace(hs,e=>e==="\n"?e:unicodeEscape(e)).replace(ms,"##$1\\u005b")}function timeSpan(e,t=1){
if(e<9950)return`${(Math.max(0,e)/1e3).toFixed(t)}s`;const n=Math.round(e/1e3);if(n<60)return`${n}s`;const s=Math.floor(n/60)
;const rest=(e,t)=>e?String(e).padStart(2,"0")+t:"";return s<60?`${s}m${rest(n%60,"s")}`:`${Math.floor(s/60)}h${rest(s%60,"m")}`}
function titleOf({type:e,kind:t,namespace:n,name:s,cluster:r}){const o=e==="set"&&n?`${s} in ${n}`:[n,s].filter(Boolean).join("/")
;return phrase(`${t} ${o}${r?` (${r})`:""}`,400)}function isCulprit(e){return e.state!=="ready"&&!e.heldByMembers}function withoutRecent(e){
const t=e.findings.filter(({recent:e})=>!e);return e.recent&&e.lack?{...e,findings:t,reason:e.lack,hasRemedy:false}:{...e,findings:t}}
const ws=["failed","pending","ready"];function byState(e,t){return ws.indexOf(e.state)-ws.indexOf(t.state)}function urgency(e){if(e.state==="ready")return 0
;if(e.heldByMembers)return e.state==="failed"?2:1;const t=e.state==="failed"?9:e.overdue?6:3
;const n=e.findings.some(({cause:t,key:n})=>t!==e.reason||n===e.causeKey);if(!n)return t;return t+(e.relay?1:2)}function byUrgency(e){
return e.toSorted((e,t)=>urgency(t)-urgency(e))}function culpritsOf(e){return byUrgency(e.filter(isCulprit))}function listedOf(e){return e.filter(e=>(0,
nn.SL)(e)||isCulprit(e))}function distinct(e){return[...new Map(e.map(e=>[[e.cluster,e.group,e.kind,e.namespace,e.name].join("/"),e])).values()]}
const causeIdOf=({cluster:e=""},{key:t})=>`${e} ${t}`;function likenessOf(e){if(e.causeKey)return[e.cluster,e.kind,e.causeKey].join(" ")
;const t=e.parent!==undefined&&e.findings.length===0;return t?`members of ${e.parent} ${e.reason}`:String(e.id)}function troublesOf(e){const t=new Map
;for(const n of culpritsOf(e)){const e=likenessOf(n);const s=t.get(e);if(s)s.alike++;else t.set(e,{row:n,alike:0})}const n=new Set
;return[...t.values()].map(({row:e,alike:t})=>{const s=e.findings.filter(t=>!n.has(causeIdOf(e,t)));for(const t of s)n.add(causeIdOf(e,t));return{row:{...e,
findings:s},alike:t,isEcho:s.length===0&&e.findings.length>0}})}function probesByHost(e){const t=new Map;for(const{state:n,probe:s}of e.toSorted(byState)){
if(!s)continue;const e=t.get(s.host);if(!e||e.probe.skipped){t.set(s.host,{state:n,probe:s});continue}
const{dns:r=s.dns,tls:o=s.tls,http:i=s.http,expires:a=s.expires}=e.probe;e.probe={...e.probe,dns:r,tls:o,http:i,expires:a}}return t}function domainRowsOf(e){
const t=probesByHost(e);const n=distinct(e.filter(e=>e.certificate)).flatMap(e=>e.certificate?.domains.map(t=>({...t,row:e}))??[])
;const s=new Set(n.map(({domain:e})=>(0,Ce.rQ)(e)));const r=n.filter(({domain:e})=>e.startsWith("*"));const o=n.map(e=>{const n=t.get((0,Ce.rQ)(e.domain))
;const s=e.state==="ready"?n?.state??e.state:e.state;return{domain:e.domain,state:s,issued:e,probe:n?.probe}});const i=[...t].flatMap(([e,t])=>s.has(e)?[]:{
domain:e,...t,issued:r.find(t=>(0,Ce.hU)(t.domain,e))});return[...o,...i]}const bs=1e5;const ks=1e3;const vs=10;const $s=["Failed","Provisioning","Ready"]
;function fitted(e,t){const n=[];let s=1;for(const r of e){const e=t(r);s+=Buffer.byteLength(plainJson(e))+1;if(s>bs)break;n.push(e)}return n}
function isNamedEntrance(e){return e.parent===undefined&&e.provides==="address"&&(e.address!==undefined||e.state!=="ready")}function chooseAddress(e){
const t=e.filter(isNamedEntrance);if(t.length>0)return{address:t.find(e=>(0,nn.GI)(e.address))?.address};const n=new Map;for(const t of e){const e=(0,
nn.GI)(t.address);if(e&&!n.has(e))n.set(e,t)}const s=[...n.values()];if(s.length<=1)return{address:s[0]?.address};const r=s.slice(0,vs).map(e=>`${(0,
nn.GI)(e.address)} (${titleOf(e)})`);if(s.length>r.length)r.push(`and ${s.length-r.length} more`);return{
warning:`The ingress-* outputs are empty, since there are several addresses: ${r.join(", ")}. `+"To choose one, name the object that has it on a line of its own."
}}function worstCertificate(e){const t=new Set(e.map(e=>e.certificate?.status));const n=$s.find(e=>t.has(e))??""
;const isAbsent=e=>!e.certificate&&e.state!=="ready"&&e.provides==="certificate";return n==="Ready"&&e.some(isAbsent)?"Provisioning":n}
const secured=e=>e.replace("http:","https:");function urlsOf(e){const t=new Set(e.flatMap(({urls:e=[]})=>e))
;return[...t].filter(e=>!(e.startsWith("http:")&&t.has(secured(e)))).sort()}function domainOutputOf({domain:e,issued:t,probe:n},s){
const{name:r="",namespace:o=""}=t?.row??{};const i={domain:e,status:t?.status??"",certificate:r,namespace:o};if(!s)return i;const word=e=>e?.ok?"ok":e?.text??""
;const a=n?.statuses?.join(",")??word(n?.http);return{...i,dns:word(n?.dns),tls:word(n?.tls),http:a,skipped:n?.skipped}}function typedOutputsOf(e){
const{address:t,warning:n}=chooseAddress(e.resources);const s=urlsOf(e.resources);const r=e.resources.find(e=>e.parent===undefined&&e.urls)?.urls?.[0]
;const o=e.resources.some(({probe:e})=>e);const i=domainRowsOf(e.resources).filter(({domain:e,issued:t})=>t??(0,Ce.rM)(e.replace(/^\*\./,"")));const a={
ready:e.outcome==="ready",outcome:e.outcome,ingressIp:t?.ip??"",ingressHostname:t?.hostname??"",ingressAddress:(0,nn.GI)(t),
certStatus:worstCertificate(e.resources),url:(r&&!s.includes(r)?secured(r):r)??s[0]??"",urls:fitted(s,e=>e),domains:fitted(i,e=>domainOutputOf(e,o)),
results:fitted(byUrgency(listedOf(e.resources)),e=>({kind:e.kind,namespace:e.namespace,name:e.name,cluster:e.cluster,state:e.state,reason:clip(e.reason,ks),
address:(0,nn.GI)(e.address)||undefined}))};return{outputs:a,warnings:n?[n]:[]}}function outputsOf(e){const{outputs:t,warnings:n}=typedOutputsOf(e)
;const s=Object.entries(t).map(([e,t])=>[(0,z.kW)(e),typeof t==="string"?t:plainJson(t)]);const r=e.exports.map(({name:e,value:t})=>[e,t])
;const isTaken=e=>r.some(([t])=>t.toLowerCase()===e);return{outputs:Object.fromEntries([...s.filter(([e])=>!isTaken(e)),...r]),warnings:n}}
const Ss=null&&["domains","results"];function shellQuoted(e){return/^[\w.,:/@%+=-]*$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}function dotenvOf(e){
return Object.entries(e).map(([e,t])=>{const n=Ss.includes(e)?t.replaceAll("'","\\u0027"):t;return`${e.toUpperCase().replaceAll("-","_")}=${shellQuoted(n)}\n`
}).join("")}const Os=140;const As={ready:"Ready",failed:"Failed",timeout:"Timed out",error:"Error",cancelled:"Cancelled"}
;function headlineOf({outcome:e,elapsedMs:t,resources:n}){const s=`${As[e]} after ${timeSpan(t)}`;const r=listedOf(n);const o=(0,z.hS)(r.length,"resource")
;const i=r.filter(e=>e.state!=="ready").length;if(e==="ready"&&r.length>0)return`${s}: ${o}`;return i===0||e==="error"?s:`${s}: ${i} of ${o} not ready`}
function verdict_gistOf({reason:e,findings:[t]}){const n=t?.path.at(t.isFleeting?-2:-1);const s=abridge(phrase(t?.text??e),Os)
;return n?`${phrase(`${n.kind} ${n.name}`)}: ${s}`:s}function shortVerdictOf(e){const t=troublesOf(e.resources)[0]?.row
;const n=t&&`${titleOf(t)}: ${verdict_gistOf(t)}`;const s=e.error?phrase(e.error.split("\n",1).join(),Os):n;return[headlineOf(e),s].filter(Boolean).join(". ")}
const andAlike=e=>e>0?` and ${e} more like it`:"";function reasonWith({reason:e,causeKey:t,unhealed:n},{cause:s,key:r}){if(e.includes(s))return e
;return r===t?`${s}${n?`; ${nn.Z_}`:""}`:undefined}function explain(e,t=0){const[n]=e.findings;const s=n&&reasonWith(e,n)
;const r=[`${titleOf(e)}${andAlike(t)}: ${phrase(s??e.reason)}`];if(n&&!s)r.push(`Cause: ${phrase(n.cause)}`)
;if(n?.nextStep)return`${r.map(z.em).join(" ")} Next: ${phrase(n.nextStep)}`;const o=r.pop()??"";return[...r.map(z.em),e.command&&o.endsWith(e.command)?o:(0,
z.em)(o)].join(" ")}function furtherErrors({resources:e}){
return troublesOf(e).slice(1).filter(({row:e,isEcho:t})=>!t&&(e.state==="failed"||e.overdue)).map(({row:e,alike:t})=>explain(e,t))}function messageFor(e){
if(e.error)return phrase(e.error,4e3);const[t]=troublesOf(e.resources);return`${headlineOf(e)}.${t?` ${explain(t.row,t.alike)}`:""}`}function closingMessage(e){
return e.error?plainLines(e.error).join("\n"):messageFor(e)}function logTitleOf({namespace:e,pod:t,container:n,previous:s}){
return phrase(`Log of container ${n} in pod ${e}/${t}${s?" (previous run)":""}`)}function logLinesOf(e){return e.lines.map(e=>`  | ${plainLine(e)}`)}
function emptyReport(e,t,n){return{outcome:e,error:n,elapsedMs:t,resources:[],exports:[],warnings:[],logs:[]}}function resultOf(e){
const{outcome:t,error:n,elapsedMs:s,resources:r}=e;const{outputs:o,warnings:i}=outputsOf(e);return{ready:t==="ready",outcome:t,message:messageFor(e),
...n===undefined?{}:{error:n},elapsedMs:s,outputs:o,warnings:[...e.warnings,...i],resources:r}}function withoutSecretExports(e,t){
const n=new Set(t.exports.filter(e=>e.secret).map(e=>e.name));return{...e,outputs:Object.fromEntries(Object.entries(e.outputs).filter(([e])=>!n.has(e)))}}
const xs=250;const Cs=16*2**20;const js=2;const v8=()=>process.getBuiltinModule("node:v8")
;const youngBytes=()=>v8().getHeapSpaceStatistics().find(e=>e.space_name==="new_space")?.space_size??0;function growBy(e){
v8().setFlagsFromString(`--semi-space-growth-factor=${e}`)}let _s=0;function capYoungGeneration(){let e=false;const t=setInterval(()=>{if(youngBytes()<Cs)return
;clearInterval(t);e=true;if(_s++===0)growBy(1)},xs).unref();return()=>{clearInterval(t);if(e&&--_s===0)growBy(js)}}const Ms=2e3
;const uptimeMs=()=>Math.round(process.uptime()*1e3);function supervise(e){process.exitCode=1;capYoungGeneration();ignoreStreamErrors();return new Promise(t=>{
const n=new AbortController;const cancelled=()=>{t(emptyReport("cancelled",uptimeMs()))};const cancel=()=>{n.abort();setTimeout(cancelled,Ms)};const fail=e=>{
if(n.signal.aborted)cancelled();const s=e instanceof $.dz?e.message:`kube-await has a bug: ${(0,$.bD)(e)}`;t(emptyReport("error",uptimeMs(),s));n.abort()}
;process.on("SIGINT",cancel).on("SIGTERM",cancel).on("uncaughtException",fail).on("unhandledRejection",fail);process.once("beforeExit",()=>{
fail(new Error("the wait stopped without a verdict."))});e(n.signal).then(t,fail)})}function ignoreStreamErrors(){
for(const e of[process.stdout,process.stderr])e.on("error",()=>undefined)}async function print(e){ignoreStreamErrors();if(fstatSync(1).isFile()){
writeFileSync(1,e);return}const t=await new Promise(t=>process.stdout.write(e,t));if(t&&textAt(t,"code")!=="EPIPE")throw t}function exit(e){process.exitCode=e
;process.stdout.write("",()=>process.stderr.write("",()=>process.exit()))}class Secrets{#Xs=new dt.pO;#Qs=new Set;add(e,t){for(const t of(0,
dt.CI)(e))for(const e of[t,JSON.stringify(t).slice(1,-1)])this.#Xs.add(e);if(t==="export")this.#Qs.add(e)}redact(e){return this.#Xs.redact(e)}exportMasks(e){
const t=Object.values(outputsOf({...e,exports:[]}).outputs).join("\n");const n=e.exports.flatMap(({value:e,secret:t})=>t?[]:e)
;const s=new Set([...this.#Qs].flatMap(dt.JF));return[...s].filter(e=>!t.includes(e)&&!n.includes(e))}redactProgress(e){return{...e,
outage:e.outage&&this.redact(e.outage),changed:e.changed.map(e=>this.#er(e)),waitingFor:e.waitingFor.map(e=>this.#er(e)),
warnings:e.warnings.map(e=>this.redact(e))}}redactLog(e){return{...e,lines:e.lines.map(e=>this.redact(e))}}redactReport(e){return{...e,
error:e.error&&this.redact(e.error),resources:e.resources.map(e=>this.#er(e)),warnings:e.warnings.map(e=>this.redact(e)),logs:e.logs.map(e=>this.redactLog(e))}}
#tr(e,...t){const n={...e};for(const s of t){const t=e[s];if(typeof t==="string")Object.assign(n,{[s]:this.redact(t)})}return n}
#er({findings:e,certificate:t,probe:n,changes:s,...r}){const o=t?.domains.map(e=>this.#tr(e,"detail"));return{
...this.#tr(r,"reason","lack","causeKey","command"),name:r.type==="path"||r.kind==="URL"?this.redact(r.name):r.name,
findings:e.map(e=>this.#tr(e,"cause","nextStep","key","text","advice","command")),...s&&{changes:s.map(e=>({...this.#tr(e,"advice","command"),
differences:e.differences.map(e=>this.#tr(e,"field","before","after"))}))},...n&&{probe:n.http?{...n,http:this.#tr(n.http,"text")}:n},...t&&o&&{certificate:{
...t,domains:o}}}}}const Ts=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|(?<![\w-])[\da-f]{7,40}\b/i;const Rs=/[`|\\]/;const Is=/[^ `|\\]+|[`|\\]/g
;function inertWord(e){if(Rs.test(e))return`&#${e.charCodeAt(0)};`;if(Ts.test(e))return e.replace(/^(\(?)(.+?)([.,:;)]{0,2})$/,"$1`$2`$3")
;return e.replace(/[*_~[\]<>&#!]/g,"\\$&")}function inert(e,t){
return phrase(e,t).replace(Is,inertWord).replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}function code(e){const t=phrase(e)
;return t&&!Rs.test(t)?`\`${t}\``:inert(e)}function withCommand(e,t=""){if(!t||!e.endsWith(t))return inert(e)
;return`${inert(e.slice(0,-t.length))} ${code(t)}`.trim()}function codeBlock(e){const t=e.map(plainLine).join("\n")
;const n=(t.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2);const s="`".repeat(n+1);return`${s}text\n${t}\n${s}`}function table(e,t){
const n=e.map((e,n)=>t.some(e=>e[n]));const line=e=>`| ${e.filter((e,t)=>n[t]).join(" | ")} |`;return[e,e.map(()=>":--"),...t].map(line).join("\n")}
function folded(e,t){return`<details><summary>${e}</summary>\n\n${t}\n\n</details>`}const Es="\u2014";function cellsOf({field:e,type:t,before:n,after:s}){
const shown=(e,t)=>e===undefined?`_${t}_`:code(e);return[code(e),t==="added"?Es:shown(n,"not shown"),t==="removed"?Es:shown(s,t)]}function blocksOf(e,t,n){
const{workload:s,revision:r,wasReady:o,differences:i,advice:a,command:c}=t;const u=inert(titleOf({...e,type:"object",...s}))
;const l=o?"the last that was ready":"the one before; check that it was good";const d=t.omitted+Math.max(0,i.length-n)
;return[`**${u}**, since revision ${r} (${l}):`,table(["Field",`Revision ${r}`,"Now"],i.slice(0,n).map(cellsOf)),...d>0?[`_${(0,
z.hS)(d,"more difference")} not shown._`]:[],`**To roll back:** ${withCommand((0,z.HM)(a,c??""),c)}`]}function changeBlocks(e,t){
return byUrgency(e.filter(({changes:e})=>e)).flatMap(e=>e.changes?.map(n=>blocksOf(e,n,t))??[]).flat()}const Ps=25;const Ns=5;const Ls=200
;const Fs=["","Resource","Status","Ready after"];const Bs={ready:"\u2705",pending:"\u23f3",failed:"\u274c"};const stateIcon=({state:e})=>Bs[e]
;function familiesOf(e){const t=[];const n=new Map;for(const s of e){const e=s.parent===undefined?undefined:n.get(s.parent);if(e)e.push(s);else t.push(s)
;n.set(s.id,e??[])}return t.sort(byState).map(e=>({head:e,members:byUrgency(listedOf(n.get(e.id)??[]))}))}
function resource_table_cellsOf(e,t=inert(titleOf(e)),n=""){const s=e.state==="ready"&&e.readyAfterMs!==undefined?timeSpan(e.readyAfterMs):""
;return[stateIcon(e),t,inert(abridge(phrase(e.reason),Ls))+n,s]}const memberCells=e=>resource_table_cellsOf(e,`\u21b3 ${inert(titleOf(e))}`)
;function headCells({head:e,members:t}){if(t.length===0)return resource_table_cellsOf(e);const n=t.filter(e=>e.state==="ready").length;const s=` (${n} of ${(0,
z.hS)(t.length,"member")} ready)`;return resource_table_cellsOf(e,`**${inert(titleOf(e))}**`,e.heldByMembers?"":s)}function resourceTables(e,t){const n=[]
;const s=[];let r=0;let o=0;const hasRoom=()=>n.length+r<t;const i=familiesOf(e).map(e=>{if(n.length>=Math.min(t,Ps))return{...e,isOpen:false}
;const s=e.members.slice(0,Ns).filter(e=>e.state!=="ready");n.push(headCells(e),...s.map(memberCells));return{head:e.head,members:e.members.slice(s.length),
isOpen:true}});for(const e of i){const t=e.isOpen?e.members:[e.head,...e.members]
;if(e.isOpen&&t.length>0&&hasRoom())s.push(["",`**${inert(titleOf(e.head))}**`,"",""]);for(const n of t){if(!hasRoom()){o++;continue}
s.push(n===e.head?headCells(e):memberCells(n));r++}}return[...n.length>0?[table(Fs,n)]:[],...r>0?[folded((0,
z.hS)(r,"more resource"),table(Fs,s))]:[],...o>0?[`_${(0,z.hS)(o,"more resource")} not shown. The results file has them all._`]:[]]}const Us=9e5;const Ds=512
;const zs=10;const Ws=5;const qs=20;const Vs={ready:"\u2705",failed:"\u274c",timeout:"\u274c",error:"\u274c",cancelled:"\ud83d\udeab"}
;function summary_summaryOf(e,t=Us){for(let n=Ds;n>=1;n=Math.floor(n/2)){const s=pageOf(e,n);if(Buffer.byteLength(s)<=t)return s}
return`${headingOf(e,headlineOf(e))}\n\nThe details are too long to show here. See the log.\n`}const headingOf=({outcome:e},t)=>`### ${Vs[e]} ${inert(t)}`
;function pageOf(e,t){const n=e.resources.some(({probe:e})=>e)
;const s=[headingOf(e,shortVerdictOf(e)),...e.error?[codeBlock(plainLines(clip(e.error,8e3)))]:[],...diagnosis(e.resources,Math.min(t,zs)),...logs(e.logs,t),...section("What changed",changeBlocks(e.resources,t)),...warnings(e.warnings,Math.min(t,zs)),...n?section("Domains",probedDomains(e.resources,t)):[],...section("Resources",resourceTables(e.resources,t)),...section("Addresses",addresses(e.resources,t)),...n?[]:section("Domains",domains(e.resources,t))]
;return`${s.join("\n\n")}\n`}const section=(e,t)=>t.length>0?[`#### ${e}`,...t]:[];const leftOut=(e,t)=>e>0?[`_${(0,z.hS)(e,t)} not shown._`]:[]
;function diagnosis(e,t){const n=troublesOf(e);const s=n.filter(({isEcho:e})=>!e).slice(0,t);const r=s.map(({row:e,alike:t})=>{const n=e.findings.slice(0,Ws)
;const s=n[0]&&reasonWith(e,n[0]);const next=e=>e.nextStep?`<br>**Next:** ${withCommand(e.nextStep,e.command)}`:""
;const r=n.map((e,t)=>s&&t===0?next(e):`\n- ${inert(e.cause)}${next(e)}`)
;return`${stateIcon(e)} **${inert(titleOf(e))}**${andAlike(t)} \u2014 ${withCommand(s??e.reason,e.command)}${r.join("")}`})
;const countOf=e=>e.reduce((e,{alike:t})=>e+1+t,0);const o=countOf(n)-countOf(s);return o>0?[...r,`_And ${o} more that ${o===1?"is":"are"} not ready._`]:r}
function logs(e,t){const n=e.slice(0,Math.min(t,zs))
;const s=n.flatMap(e=>[`${inert(logTitleOf(e))}:`,...leftOut(e.lines.length-t,"earlier line"),codeBlock(e.lines.slice(-t).map(e=>clip(e,1e3)))])
;return[...s,...leftOut(e.length-n.length,"more log")]}function warnings(e,t){
return[...e.slice(0,t).map(e=>`\u26a0\ufe0f ${inert(e)}`),...leftOut(e.length-t,"more warning")]}function longTable(e,t,n,s){if(n===0)return[]
;const r=t.slice(qs);return[table(e,t.slice(0,qs)),...r.length>0?[folded(`${r.length} more`,table(e,r))]:[],...leftOut(n-t.length,s)]}function addresses(e,t){
const n=distinct(e.filter(e=>(0,nn.GI)(e.address)));const s=n.slice(0,t).map(e=>[inert(titleOf(e)),code(e.address?.ip??""),code(e.address?.hostname??"")])
;return longTable(["Resource","IP","Hostname"],s,n.length,"more row")}function domains(e,t){const n=domainRowsOf(e).sort(byState)
;const s=n.slice(0,t).map(({domain:e,issued:t,state:n})=>[stateIcon({state:n
}),code(e),statusOf(t),t?inert(titleOf(t.row)):"",inert(dayOf(t?.row.certificate?.expires??""))])
;return longTable(["","Domain","Status","Certificate","Expires"],s,n.length,"more domain")}
const statusOf=e=>inert(e?.status??"")+(e?.detail&&e.row.findings.length===0?`<br>${inert(e.detail,300)}`:"")
;const layerCell=(e,t=e?.text??"")=>e?`${e.ok?"\u2705":"\u274c"} ${inert(t,300)}`:"";function certificateCell({probe:e,issued:t}){
const until=e=>e?`until ${dayOf(e)}`:"";const n=layerCell(e?.tls,e?.tls?.ok?until(e.expires):undefined);if(!t||n&&t.state==="ready")return n
;const s=t.state==="ready"?inert(until(t.row.certificate?.expires)):"";return[`${stateIcon(t)} ${statusOf(t)} ${s}`.trim(),n].filter(Boolean).join("<br>")}
function probedDomains(e,t){const isProbed=({probe:e})=>Number(e!==undefined&&!e.skipped)
;const n=domainRowsOf(e).sort((e,t)=>byState(e,t)||isProbed(t)-isProbed(e));const s=n.slice(0,t).map(e=>{const{domain:t,probe:n,state:s}=e
;const r=s==="ready"&&!isProbed(e)?"\u2796":stateIcon(e);const o=n?.skipped?inert(`not probed: ${n.skipped}`):layerCell(n?.http)
;return[r,code(t),layerCell(n?.dns),certificateCell(e),o]});return longTable(["","Domain","DNS","Certificate","HTTP"],s,n.length,"more domain")}
function dayOf(e){return/^\d{4}-\d\d-\d\d/.exec(e)?.[0]??e}var Gs=__nccwpck_require__(5533);const Hs=32*Gs.pg;const Ks=/^refs\/(heads|tags)\/(.+)/
;async function readEvent(){const e=process.env.GITHUB_EVENT_PATH;return e?JSON.parse(await(0,Gs.TA)(e,"GITHUB_EVENT_PATH",Hs)):undefined}function pushOf(e){
const[,t,n]=Ks.exec((0,A.$6)(e,"ref"))??[];const s=t==="tags"&&(0,A.$6)(e,"head_commit","id")||(0,A.$6)(e,"after");const r=(0,A.$6)(e,"repository","html_url")
;if(!n||(0,A.at)(e,"deleted")===true||!s||!r)return undefined;const o=(0,A.tk)(e,"repository","pushed_at");return{repository:r,branch:n,
isDefaultBranch:t==="heads"&&n===(0,A.$6)(e,"repository","default_branch"),before:(0,A.$6)(e,"before"),after:s,commits:(0,A.gT)(e,"commits").map(e=>(0,
A.$6)(e,"id")),pushedAt:o===undefined?undefined:o*1e3}}function pullRequestOf(e){if((0,A.at)(e,"issue","pull_request"))return(0,A.tk)(e,"issue","number")
;const isOurs=t=>(0,A.at)(t,"base","repo","id")===(0,A.at)(e,"repository","id");return(0,A.tk)((0,A.at)(e,"pull_request")??(0,
A.gT)(e,"workflow_run","pull_requests").find(isOurs),"number")}const Ys=20;const Js=10;const Zs=12;const Xs=1e4;const Qs=5e3;const er=30;const tr=3;const nr=183
;const sr=60;const entry=(e,t,n)=>`${timeSpan(e).padStart(6)}  ${t.padEnd(7)}  ${n}`
;const hasCause=e=>e.state==="failed"||e.findings.length>0||e.hasRemedy===true;const isRelaying=e=>e.relay===true&&e.state!=="ready";class Journal{#nr
;#tn=new Map;#sr=new Set;#zs=new Map;#rr=new Set;#or=new Set;#ir={withCause:0,without:0,last:0};#ar={};#cr={text:"",shownAtMs:-Infinity}
;constructor({verbose:e=false}={}){this.#nr=e}linesFor(e){const{elapsedMs:t,total:n,ready:s}=e;const r=n>Ys?this.#ur(e):[];const o=n>Ys&&n-s<=Js?e.waitingFor:[]
;for(const s of this.#lr(e.changed,n).sort((e,t)=>Number(isRelaying(e))-Number(isRelaying(t)))){if(this.#tn.has(s.id)||this.#dr(s,n))r.push(...this.#fr(s,t))
;if(n>Ys&&s.state==="ready")this.#tn.delete(s.id)}for(const e of this.#lr(o,n)){if(!isCulprit(e)||this.#tn.has(e.id))continue
;if(this.#ir.last++<Js)r.push(...this.#fr(e,t))}r.push(...this.#pr(e));if(e.reminder){this.#ir={withCause:0,without:0,last:0};r.push(this.#hr(e))}return r}
closingLines({resources:e,elapsedMs:t,error:n}){return(n?[]:troublesOf(e)).slice(0,Js).flatMap(({row:e},n)=>this.#fr(n===0?{...e,findings:e.findings.slice(1)
}:e,t))}newWarnings(e){const t=e.filter(e=>!this.#or.has(e));for(const e of t)this.#or.add(e);return t.map(e=>phrase(e,4e3))}#lr(e,t){
const n=e.filter(({heldByMembers:e})=>!e);return this.#nr?n:n.filter(({recent:e})=>t<=Ys||!e).map(withoutRecent)}#mr(e){return this.#nr?e:abridge(e,nr)}
#gr(e,{cause:t,text:n}){const s=`${e}: ${phrase(t)}`;if(this.#mr(s)===s||!t.endsWith(n))return this.#mr(s);const r=abridge(phrase(n),Math.max(nr-e.length-4,sr))
;const o=Math.max(nr-r.length-1,e.length+3);return this.#mr(`${clipWords(`${e}: ${phrase(t.slice(0,-n.length))}`,o)} ${r}`)}#dr(e,t){
if(t<=Ys)return isCulprit(e)||(0,nn.SL)(e)&&!e.merelyExists;if(!isCulprit(e))return false;const n=hasCause(e)?"withCause":"without"
;if(this.#ir[n]>=Js)return false;const s=`${e.kind} ${e.state} ${e.reason} ${e.findings[0]?.cause??""}`.replace(/\d+/g,"");if(this.#sr.has(s))return false
;this.#sr.add(s);this.#ir[n]++;return true}#fr(e,t){const n=this.#tn.get(e.id)??{reason:"",lines:0,shownAtMs:0,findings:0};this.#tn.set(e.id,n);const s=[]
;const r=titleOf(e);let o=e.reason;const i=n.lines<Zs||t-n.shownAtMs>=Xs;if(e.state!==n.state||e.state!=="ready"&&e.reason!==n.reason&&i){o=this.#yr(e)
;const i=`${r}: ${phrase(o)}`;s.push(entry(t,e.state,e.hasRemedy||e.command?i:this.#mr(i)));Object.assign(n,{state:e.state,reason:e.reason,lines:n.lines+1,
shownAtMs:t})}for(const i of e.findings){const{cause:a,nextStep:c,command:u}=i;const l=causeIdOf(e,i);const d=!this.#zs.has(l)||this.#zs.get(l)===true&&!e.relay
;if(!d||n.findings>=er)continue;this.#zs.set(l,e.relay===true);n.findings++;if(!o.includes(a))s.push(entry(t,"cause",this.#gr(r,i)))
;if(!c||u&&this.#rr.has(u))continue;if(u)this.#rr.add(u);s.push(entry(t,"next",`${s.length>0?"":`${r}: `}${phrase(c)}`))}return s}#yr(e){
const t=e.findings.find(({key:t})=>t===e.causeKey);if(!t)return e.reason;if(!this.#zs.has(causeIdOf(e,t)))return reasonWith(e,t)??e.reason
;return e.unhealed?nn.Z_:e.reason}#hr(e){const{elapsedMs:t,ready:n,total:s,waitingFor:r,grace:o}=e;const i=byUrgency(r.filter(isCulprit).map(withoutRecent))
;const a=i.find(({id:e})=>e===o?.id)??i[0];const c=r.find(({id:e})=>e===a?.id)?.findings[0]?.text;const u=(a&&c?[a]:i.slice(0,tr)).map(titleOf)
;const l=s-n-u.length;const d=s>0&&n===s?"everything to stay ready":"the cluster";const f=u.length>0?`${u.join(", ")}${l>0?` and ${l} more`:""}`:d
;const p=`still waiting for ${f} (${n} of ${s} ready, ${timeLeftOf(e)})`;const h=phrase(c??(u.length===1?a?.lack??a?.reason??"":""))
;const m=Math.max(nr-p.length-2,sr);return entry(t,"waiting",(0,z.HM)(p,abridge(h,m)))}#pr({elapsedMs:e,holdingMs:t,outage:n}){const s=this.#ar;this.#ar={
holdingMs:t,outage:n};const r=[];if(n&&!s.outage)r.push(`${(0,z.em)(phrase(n))} Trying again.`);if(s.outage&&!n)r.push("the cluster answers again")
;if(t&&!s.holdingMs)r.push(`all is ready, and has to stay so for ${timeSpan(t)}`);return r.map(t=>entry(e,"waiting",t))}
#ur({elapsedMs:e,ready:t,total:n,reminder:s}){const r=`${t} of ${n} ready`;const o=r!==this.#cr.text&&e-this.#cr.shownAtMs>=Qs;if(!o||s||t===n)return[]
;this.#cr={text:r,shownAtMs:e};return[entry(e,"waiting",r)]}}const noteLine=e=>`note: ${phrase(e)}`;function timeLeftOf({remainingMs:e=Infinity,grace:t},n=0){
if(t&&t.remainingMs<e){return t.remainingMs>n?`${timeSpan(t.remainingMs-n,0)} left to heal`:"on its last try"}
return e===Infinity?"no time limit":`${timeSpan(e-n,0)} left`}const rr=2e3;function liveLinesOf({pod:e,container:t,lines:n}){
return n.map(n=>clip(plainLine(`  ${e}/${t} | ${n.slice(0,rr)}`),rr))}const or=10;const ir=4e3;class StepLog{#wr=new Journal({verbose:isDebug()});progress(e){
for(const t of e.warnings)this.warn(t);log_print(this.#wr.linesFor(e))}log(e){log_print(liveLinesOf(e))}note(e){info(noteLine(e))}warn(e){
for(const t of this.#wr.newWarnings([e]))warning(t)}details(e){for(const t of e.warnings)this.warn(t);log_print(this.#wr.closingLines(e))
;for(const t of e.logs){startGroup(logTitleOf(t));log_print(logLinesOf(t));endGroup()}}verdict(e){if(e.outcome==="ready"){info(closingMessage(e));return}
const t=e.outcome==="failed"||e.outcome==="timeout";if(t)for(const t of furtherErrors(e).slice(0,or-1))annotate(t);annotate(closingMessage(e))}}
function annotate(e){const t=e.length<=ir;if(!t)info(e);error(t?e:`${phrase(e.split("\n",1).join())}\nThe whole message is in the step's log, just above.`)}
function log_print(e){if(e.length>0)info(e.join("\n"))}var ar=__nccwpck_require__(7598);const cr=6e4;const ur=15e3;const lr=4e3
;const variable=e=>process.env[e]??"";function markerOf(e){const t=variable("GITHUB_WORKFLOW_REF").replace(/@.*/s,"")||variable("GITHUB_WORKFLOW")
;const n=JSON.stringify([t,variable("GITHUB_JOB"),variable("GITHUB_ACTION"),e]);return`\x3c!-- kube-await ${(0,
ar.createHash)("sha256").update(n).digest("hex").slice(0,32)} --\x3e`}function footerOf(e){const t=e==="null"?"":e.replace(/[{}"]/g,"")
;const n=[variable("GITHUB_WORKFLOW"),variable("GITHUB_JOB"),t].filter(e=>e.trim())
;const s=`${variable("GITHUB_SERVER_URL")}/${variable("GITHUB_REPOSITORY")}/actions/runs/${variable("GITHUB_RUN_ID")}`
;return`<sub>${["kube-await",...n.map(e=>inert(e,200)),`[run](${s})`].join(" \xb7 ")}</sub>`}async function commentOnPullRequest(e){
const t=pullRequestOf(await readEvent());if(t===undefined){info("No comment was written, since this run is not about a pull request.");return}
const n=getInput("github-token");if(!n)throw new Error("github-token is empty. Leave it out to use the job's own token.");const s=getInput("comment-key")
;const{keepComment:r}=await Promise.all([__nccwpck_require__.e(329),__nccwpck_require__.e(938)]).then(__nccwpck_require__.bind(__nccwpck_require__,6938))
;await r({token:n,pullRequest:t,marker:markerOf(s),text:`${summary_summaryOf({...e,logs:[]},cr)}\n${footerOf(s)}`,timeLimitMs:e.outcome==="cancelled"?lr:ur})}
async function run(){const e=new StepLog;const t=new Secrets;const n={summary:true,comment:false};const s=await supervise(async s=>{
for(const e of["token","github-token"])t.add(getInput(e));n.summary=onOrOff(getInput("summary")||"true","summary")
;n.comment=onOrOff(getInput("pr-comment")||"false","pr-comment")
;const r=Object.fromEntries(_e.map(({name:e,input:t})=>[e,process.env[`INPUT_${t.toUpperCase()}`]]));return runGate(r,{signal:s,push:await readPush(e),
onSecret:(e,n)=>{t.add(e,n);if(!n)setSecret(e)},onLog:n=>{e.log(t.redactLog(n))},onNote:n=>{e.note(t.redact(n))},onProgress:n=>{e.progress(t.redactProgress(n))}
})});const attempt=async(n,s)=>{try{await s()}catch(s){e.warn(t.redact(`Cannot ${n}: ${(0,$.bD)(s)}`))}};let r=t.redactReport(s)
;for(const e of t.exportMasks(r))setSecret(e);const o=resultOf(r);r={...r,warnings:o.warnings};try{e.details(r);setOutputs({...o.outputs,
"results-file":writeResultsFile(withoutSecretExports(o,r))})}catch(e){const t=`Cannot set the step's outputs: ${(0,$.bD)(e)}`;r={...r,outcome:"error",
error:[r.error,t].filter(Boolean).join("\n")};await attempt("set the outcome",()=>{setOutputs(resultOf(r).outputs)})}
if(n.summary&&process.env.GITHUB_STEP_SUMMARY)await attempt("write the summary",()=>g.addRaw(summary_summaryOf(r)).write())
;if(n.comment)await attempt("comment on the pull request",()=>commentOnPullRequest(r));e.verdict(r);exit(r.outcome==="ready"?0:1)}async function readPush(e){
if(process.env.GITHUB_EVENT_NAME!=="push")return undefined;try{return pushOf(await readEvent())}catch(t){
e.warn(`The pushed commit is unknown, so only --revision can check one: ${(0,$.bD)(t)}`);return undefined}}function setOutputs({ready:e,outcome:t,...n}){
for(const[s,r]of Object.entries({...n,outcome:t,ready:e}))setOutput(s,r)}function writeResultsFile(e){const t=(0,v.join)((0,b.mkdtempSync)((0,
v.join)(process.env.RUNNER_TEMP??(0,k.tmpdir)(),"kube-await-")),"results.json");(0,b.writeFileSync)(t,`${plainJson(e,2)}\n`);return t}void run()
;module.exports=n})();
