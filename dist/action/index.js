(()=>{"use strict";var e={8232:((e,t)=>{var n;n=true;t.Io=n=void 0;var r=new Uint32Array(65536);var myers_32=function(e,t){var n=e.length;var s=t.length
;var o=1<<n-1;var i=-1;var a=0;var c=n;var u=n;while(u--){r[e.charCodeAt(u)]|=1<<u}for(u=0;u<s;u++){var l=r[t.charCodeAt(u)];var f=l|a;l|=(l&i)+i^i;a|=~(l|i)
;i&=l;if(a&o){c++}if(i&o){c--}a=a<<1|1;i=i<<1|~(f|a);a&=f}u=n;while(u--){r[e.charCodeAt(u)]=0}return c};var myers_x=function(e,t){var n=t.length;var s=e.length
;var o=[];var i=[];var a=Math.ceil(n/32);var c=Math.ceil(s/32);for(var u=0;u<a;u++){i[u]=-1;o[u]=0}var l=0;for(;l<c-1;l++){var f=0;var d=-1;var h=l*32
;var p=Math.min(32,s)+h;for(var m=h;m<p;m++){r[e.charCodeAt(m)]|=1<<m}for(var u=0;u<n;u++){var g=r[t.charCodeAt(u)];var w=i[u/32|0]>>>u&1;var y=o[u/32|0]>>>u&1
;var b=g|f;var v=((g|y)&d)+d^d|g|y;var k=f|~(v|d);var $=d&v;if(k>>>31^w){i[u/32|0]^=1<<u}if($>>>31^y){o[u/32|0]^=1<<u}k=k<<1|w;$=$<<1|y;d=$|~(b|k);f=k&b}
for(var m=h;m<p;m++){r[e.charCodeAt(m)]=0}}var _=0;var x=-1;var S=l*32;var O=Math.min(32,s-S)+S;for(var m=S;m<O;m++){r[e.charCodeAt(m)]|=1<<m}var A=s
;for(var u=0;u<n;u++){var g=r[t.charCodeAt(u)];var w=i[u/32|0]>>>u&1;var y=o[u/32|0]>>>u&1;var b=g|_;var v=((g|y)&x)+x^x|g|y;var k=_|~(v|x);var $=x&v
;A+=k>>>s-1&1;A-=$>>>s-1&1;if(k>>>31^w){i[u/32|0]^=1<<u}if($>>>31^y){o[u/32|0]^=1<<u}k=k<<1|w;$=$<<1|y;x=$|~(b|k);_=k&b}for(var m=S;m<O;m++){
r[e.charCodeAt(m)]=0}return A};var distance=function(e,t){if(e.length<t.length){var n=t;t=e;e=n}if(t.length===0){return e.length}if(e.length<=32){
return myers_32(e,t)}return myers_x(e,t)};t.Io=distance;var closest=function(e,t){var n=Infinity;var r=0;for(var s=0;s<t.length;s++){var o=distance(e,t[s])
;if(o<n){n=o;r=s}}return t[r]};n=closest}),2613:(e=>{e.exports=require("assert")}),181:(e=>{e.exports=require("buffer")}),4434:(e=>{e.exports=require("events")}),
9896:(e=>{e.exports=require("fs")}),8611:(e=>{e.exports=require("http")}),5692:(e=>{e.exports=require("https")}),3339:(e=>{e.exports=require("module")}),9278:(e=>{
e.exports=require("net")}),4589:(e=>{e.exports=require("node:assert")}),6698:(e=>{e.exports=require("node:async_hooks")}),6954:(e=>{e.exports=require("node:buffer")}),
1421:(e=>{e.exports=require("node:child_process")}),7540:(e=>{e.exports=require("node:console")}),7598:(e=>{e.exports=require("node:crypto")}),3053:(e=>{
e.exports=require("node:diagnostics_channel")}),610:(e=>{e.exports=require("node:dns")}),1553:(e=>{e.exports=require("node:dns/promises")}),8474:(e=>{
e.exports=require("node:events")}),3024:(e=>{e.exports=require("node:fs")}),1455:(e=>{e.exports=require("node:fs/promises")}),7067:(e=>{e.exports=require("node:http")
}),2467:(e=>{e.exports=require("node:http2")}),7030:(e=>{e.exports=require("node:net")}),8161:(e=>{e.exports=require("node:os")}),6760:(e=>{
e.exports=require("node:path")}),643:(e=>{e.exports=require("node:perf_hooks")}),1792:(e=>{e.exports=require("node:querystring")}),7075:(e=>{
e.exports=require("node:stream")}),8500:(e=>{e.exports=require("node:timers/promises")}),1692:(e=>{e.exports=require("node:tls")}),3136:(e=>{
e.exports=require("node:url")}),7975:(e=>{e.exports=require("node:util")}),3429:(e=>{e.exports=require("node:util/types")}),5919:(e=>{
e.exports=require("node:worker_threads")}),8522:(e=>{e.exports=require("node:zlib")}),857:(e=>{e.exports=require("os")}),6928:(e=>{e.exports=require("path")}),
2203:(e=>{e.exports=require("stream")}),5574:(e=>{e.exports=require("string_decoder")}),4756:(e=>{e.exports=require("tls")}),7016:(e=>{e.exports=require("url")}),
9023:(e=>{e.exports=require("util")}),1143:((e,t,n)=>{n.d(t,{CM:()=>bearer,a5:()=>CredentialCache,cw:()=>isSameCredential});const r=6e4;const s=1e3
;function bearer(e){return/^[ -~]+$/.test(e.trim())?`Bearer ${e.trim()}`:undefined}function isSameCredential(e,t){
return e.authorization===t.authorization&&e.cert===t.cert&&e.key===t.key}class CredentialCache{#e;#t;#n=Infinity;#r;constructor(e){this.#e=e}async current(){
const e=this.#t;if(e&&Date.now()<this.#n)return e;if(!e||Date.now()>=(e.expiresAt??Infinity))return this.#s();this.#s().catch(()=>{this.#o(e)});return e}
replace(e){if(this.#t===e)this.#t=undefined;return this.current()}#s(){this.#r??=this.#e().then(e=>{this.#t=e;this.#o(e);return e}).finally(()=>{
this.#r=undefined});return this.#r}#o({expiresAt:e=Infinity}){const t=e-Date.now();this.#n=Date.now()+Math.max(t-r,t/2,s)}}}),2186:((e,t,n)=>{n.d(t,{
B:()=>ApiReading,K:()=>Client});var r=n(624);var s=n(9602);var o=n(9636);var i=n(6737);const a=16;const c=100;class Client extends o.V${connection;#i=0;#a=a
;#c=[];constructor(e,t){super(t);this.connection=e;void e.multiplexed.then(()=>{this.#a=c;this.#u()})}get name(){return this.connection.server}
dropIdleSockets(){this.connection.dropIdleSockets()}async json(e,t){if(this.#i<this.#a)this.#i++;else await new Promise(e=>this.#c.push(e));try{
t.signal.throwIfAborted();return await(0,i.o_)(await this.#l(e,t),t.maxLength)}catch(e){const n=e instanceof r.v&&["server","unreachable"].includes(e.type)
;if(n&&!t.signal.aborted)this.#a=a;throw e}finally{this.#i--;this.#u()}}#u(){for(const e of this.#c.splice(0,Math.max(0,this.#a-this.#i))){this.#i++;e()}}
async#l(e,t){const{doubtMs:n,signal:r}=t;if(n===undefined)return this.connection.get(e,t);const[o,i]=[new AbortController,new AbortController]
;const askAgain=async()=>{for(;;){await(0,s.v7)(n,o.signal);if(o.signal.aborted)return;this.dropIdleSockets();this.connection.get(e,{...t,signal:o.signal,
idleMs:n}).then(({status:e})=>{if(e!==429)i.abort()},()=>undefined)}};void askAgain();try{return await this.connection.get(e,{...t,
signal:AbortSignal.any([r,i.signal])})}finally{o.abort()}}}class ApiReading extends o.zK{}}),6322:((e,t,n)=>{n.d(t,{$:()=>o,q:()=>isBuiltIn});var r=n(5763)
;const s={"/v1":{
namespaced:"ConfigMap:cm Event:ev LimitRange:limits PersistentVolumeClaim:pvc Pod:po ReplicationController:rc "+"ResourceQuota:quota Secret Service:svc ServiceAccount:sa",
global:"Namespace:ns Node:no PersistentVolume:pv"},"admissionregistration.k8s.io/v1":{global:"MutatingWebhookConfiguration ValidatingWebhookConfiguration"},
"apiextensions.k8s.io/v1":{global:"CustomResourceDefinition:crd,crds"},"apiregistration.k8s.io/v1":{global:"APIService"},"apps/v1":{
namespaced:"ControllerRevision DaemonSet:ds Deployment:deploy ReplicaSet:rs StatefulSet:sts"},"autoscaling/v2":{namespaced:"HorizontalPodAutoscaler:hpa"},
"batch/v1":{namespaced:"CronJob:cj Job"},"discovery.k8s.io/v1":{namespaced:"EndpointSlice"},"networking.k8s.io/v1":{
namespaced:"Ingress:ing NetworkPolicy:netpol",global:"IngressClass"},"policy/v1":{namespaced:"PodDisruptionBudget:pdb"},"rbac.authorization.k8s.io/v1":{
namespaced:"Role RoleBinding",global:"ClusterRole ClusterRoleBinding"},"scheduling.k8s.io/v1":{global:"PriorityClass:pc"},"storage.k8s.io/v1":{
global:"StorageClass:sc"}};function describe(e,t,n){const[r="",s=""]=e.split("/");const[o="",...i]=t.split(/[:,]/);const a=o.toLowerCase()
;const c=`${a.replace(/s$/,"se").replace(/y$/,"ie")}s`;return{group:r,version:s,kind:o,plural:c,names:[a,c],shortNames:i,categories:[],namespaced:n}}
const o=new r.WC(Object.entries(s).flatMap(([e,{namespaced:t,global:n}])=>[...(t?.split(" ")??[]).map(t=>describe(e,t,true)),...(n?.split(" ")??[]).map(t=>describe(e,t,false))]),[])
;function isBuiltIn(e){if(typeof e!=="string")return o.find(e)!==undefined;const isExact=({group:t,version:n})=>e.toLowerCase().endsWith(`.${t||n}`)
;return o.candidates(e).some(t=>!e.includes(".")||isExact(t))}}),5763:((e,t,n)=>{n.d(t,{WC:()=>Catalog,lV:()=>groupVersionPath,uO:()=>apiVersionOf});var r=n(6847)
;var s=n(1687);var o=n(2923);function apiVersionOf({group:e,version:t}){return e?`${e}/${t}`:t}function groupVersionPath(e){
return`${e.group?"/apis":"/api"}/${apiVersionOf(e)}`}
const i=/^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/
;class Catalog{resources;unavailableGroups;#f=new Map;#d=new Map;constructor(e,t){this.resources=e;this.unavailableGroups=t;for(const t of e.toReversed()){
this.#f.set(`${(0,s._V)(t)}/`,t).set(`${(0,s._V)(t)}/${t.version}`,t)}}find(e,t){return this.#f.get(`${(0,s._V)(e)}/${t??""}`)??this.#f.get(`${(0,s._V)(e)}/`)}
candidates(e){const t=this.#d.get(e);if(t)return t;const[n="",...r]=e.toLowerCase().split(".");const o=r.join(".")
;const i=this.resources.filter(({names:e,shortNames:t})=>e.includes(n)||t.includes(n))
;const a=i.filter(({group:e,version:t})=>[e,`${t}.${e}`,e?"":t].includes(o));const c=o===""?i:a.length?a:i.filter(({group:e})=>e.startsWith(o))
;const u=c.filter((e,t)=>c.findIndex(t=>(0,s._V)(t)===(0,s._V)(e))===t);this.#d.set(e,u);return u}resolve(e){const t=this.candidates(e)
;if(t.length===0)this.#h(e);if(t.length<=1)return t[0];const n=t.find(({group:e})=>i.test(e));if(n)return n
;const s=t.map(({plural:e,group:t})=>`${e}.${t}`).join(", ");throw new r.dz(`"${e}" names more than one kind on this cluster. Write one of: ${s}.`)}#h(e){
const t=new Set(this.resources.filter(t=>t.categories.includes(e.toLowerCase())).map(s._V));if(t.size===0)return;const n=[...t].slice(0,5).join(",")
;throw new r.dz(`"${e}" is a category, not a kind. Name the kinds that you mean, such as ${n}.`)}nearestSpelling(e){
const t=this.resources.flatMap(({names:t,shortNames:n,group:r})=>[...t,...n].map(t=>e.includes(".")&&r?`${t}.${r}`:t));return(0,o.pA)(e,t)}}}),8465:((e,t,n)=>{
n.d(t,{FW:()=>topicOf,pM:()=>nameTopic,uj:()=>ObjectIndex});var r=n(1687);var s=n(9636);var o=n(6283);const nameTopic=(e,t)=>`${e}/${t}`
;const topicOf=e=>nameTopic((0,r.N6)(e),(0,r.Vb)(e));const labelTopic=(e,t)=>`${e}=${t}`;const ownerTopic=e=>`owner ${e}`;const i=(0,o.gY)(r.iP);const a=8
;class ObjectIndex{byName=new Map;#p=new Set;#m=new Map;#g;#w=false;put(e,t){const n=this.byName.get(e);if(t)this.byName.set(e,t);else this.byName.delete(e)
;this.#g=undefined;const o=[e,s.Qz];for(const e of this.#p){if(n)o.push(this.#y(n,e));if(t)o.push(this.#b(t,e))}if(!this.#w)return o
;return[...o,...[n,t].flatMap(e=>e?(0,r.iP)(e).map(ownerTopic):[])]}ownedBy(e){if(e===o.dv.owner)return this.labelled({});this.#w=true;return{
topic:ownerTopic(e),objects:i(this.labelled({}).objects,e)}}labelled(e){const t=Object.entries(e);let n=s.Qz;let o;for(const[e,r]of t.slice(0,a)){
if(!this.#p.has(e))for(const t of this.byName.values())this.#b(t,e);this.#p.add(e);const t=this.#m.get(labelTopic(e,r))??new Set
;if(!o||t.size<o.size)[n,o]=[labelTopic(e,r),t]}if(!o)return{topic:n,objects:this.#g??=[...this.byName.values()]};return{topic:n,
objects:[...o].filter(e=>t.every(([t,n])=>(0,r.Wy)(e,t)===n))}}#b(e,t){const n=labelTopic(t,(0,r.Wy)(e,t));this.#m.set(n,(this.#m.get(n)??new Set).add(e))
;return n}#y(e,t){const n=labelTopic(t,(0,r.Wy)(e,t));const s=this.#m.get(n);s?.delete(e);if(s?.size===0)this.#m.delete(n);return n}}}),3239:((e,t,n)=>{n.d(t,{
Kx:()=>listPath,du:()=>objectPath,pr:()=>canBeLabels,r0:()=>nameSelector,uG:()=>acceptFor});var r=n(5763);const s=/^(?:[a-z\d](?:[\w.-]{0,61}[a-z\d])?)?$/i
;const o=/^(?=.{1,253}\/)[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*\//;function canBeLabels(e={}){return Object.entries(e).every(([e,t])=>{
const n=e.replace(o,"");return n!==""&&s.test(n)&&s.test(t)})}const nameSelector=e=>`metadata.name=${e.replace(/[\\,=]/g,"\\$&")}`
;function collectionPath({resource:e,namespace:t}){const n=t&&`/namespaces/${encodeURIComponent(t)}`;return`${(0,r.lV)(e)}${n}/${encodeURIComponent(e.plural)}`}
function objectPath(e,t){return`${collectionPath(e)}/${encodeURIComponent(t)}`}function listPath(e,t){const n=e.name&&nameSelector(e.name)
;const r=Object.entries({labelSelector:e.labelSelector,fieldSelector:[e.fieldSelector,n].filter(Boolean).join(","),...t
}).flatMap(([e,t])=>t?[`${e}=${encodeURIComponent(t)}`]:[]);return`${collectionPath(e)}?${r.join("&")}`}function acceptFor(e,t){
return e.metadataOnly?`application/json;as=${t};g=meta.k8s.io;v=v1,application/json`:"application/json"}}),4214:((e,t,n)=>{n.d(t,{z:()=>dial});var r=n(8474)
;var s=n(7030);var o=n(8500);var i=n(8947);async function connectDirectly({server:e},t){const n=(0,s.connect)({...(0,i.ci)(e),noDelay:true,keepAlive:true,
keepAliveInitialDelay:15e3});return awaiting(n,"connect",t)}async function awaiting(e,t,n){e.on("error",()=>undefined);try{await(0,r.once)(e,t,{signal:n})
;return e}catch(t){e.destroy();throw t}}async function dial(e,t,r){const{proxy:s}=e
;const a=s?n.e(546).then(n.bind(n,3546)).then(({openTunnel:t})=>t(s,e,r)):connectDirectly(e,r);if(!t)return a;const[c,u]=await Promise.all([a,(0,
o.setImmediate)().then(t)]).catch(async e=>{const t=await a;t.destroy();throw e});return awaiting((0,i._v)().connect({...u,socket:c}),"secureConnect",r)}}),
8947:((e,t,n)=>{n.d(t,{U9:()=>isLoopback,YF:()=>tlsOptions,_v:()=>loadTls,ah:()=>proxyTlsOptions,ci:()=>addressOf,iJ:()=>proxyFor});var r=n(7030);var s=n(6847)
;const loadTls=()=>process.getBuiltinModule("node:tls");const o=new Map([["http:",80],["https:",443],["socks5:",1080],["socks5h:",1080]]);function addressOf(e){
return{host:e.hostname.replace(/^\[|\]$/g,""),port:Number(e.port||o.get(e.protocol))}}function isLoopback(e){
return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(e.hostname)}function proxyFor(e,t,n){if(t)return parseProxy(t,"The kubeconfig's proxy-url")
;const variable=e=>[n[e],n[e.toLowerCase()]].find(Boolean)?.trim()??"";const r=e.protocol==="https:"?"HTTPS_PROXY":"HTTP_PROXY";const s=variable(r)
;if(!s||isLoopback(e))return undefined;const o=variable("NO_PROXY").toLowerCase().split(",");return o.some(t=>exempts(t.trim(),e))?undefined:parseProxy(s,r)}
function parseProxy(e,t){const n=URL.parse(e.includes("://")?e:`http://${e}`);if(n?.hostname&&o.has(n.protocol))return n
;throw new s.dz(`${t} must be an http://, https:// or socks5:// URL.`)}function exempts(e,t){if(e==="*")return true;const{host:n,port:s}=addressOf(t)
;const[,o,i]=/^(.+)\/(\d+)$/.exec(e)??[];if(o)return isInNetwork(n,o,Number(i));const[,a,c,u]=/^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(e)??[];const l=a??c??e
;if(!l||u&&Number(u)!==s)return false;if((0,r.isIP)(l)||(0,r.isIP)(n))return isInNetwork(n,l);const f=l.replace(/^\*\./,".")
;return f.startsWith(".")?n.endsWith(f):n===f||n.endsWith(`.${f}`)}function isInNetwork(e,t,n){const s=(0,r.isIP)(t);const[o,i]=s===4?["ipv4",32]:["ipv6",128]
;if(!s||s!==(0,r.isIP)(e)||(n??0)>i)return false;const a=new r.BlockList;a.addSubnet(t,n??i,o);return a.check(e,o)}function systemAuthorities(){
const{getCACertificates:e}=loadTls();return e&&[...new Set([...e("default"),...e("system")])]}function tlsOptions(e,{cert:t,key:n}){
const s=e.serverName??addressOf(e.server).host;const o=e.skipVerify?[]:e.ca??systemAuthorities();return{secureContext:loadTls().createSecureContext({ca:o,
cert:t,key:n,allowPartialTrustChain:true}),rejectUnauthorized:!e.skipVerify,servername:(0,r.isIP)(s)?"":s,
checkServerIdentity:(e,t)=>loadTls().checkServerIdentity(s,t)}}function proxyTlsOptions(e,{ca:t="",skipVerify:n}){
const r=[t,...systemAuthorities()??loadTls().rootCertificates].join("\n");return tlsOptions({server:e,ca:r,skipVerify:n},{})}}),4122:((e,t,n)=>{n.d(t,{
o:()=>Transport});var r=n(8474);var s=n(7075);var o=n(6847);var i=n(8706);var a=n(9470);var c=n(624);var u=n(9602);var l=n(4214);class Unserved extends Error{
name="Unserved"}const f="the connection was cut";var d=n(8947);const loadHttp=()=>process.getBuiltinModule("node:http");class Http1{#v
;#k=new(loadHttp().Agent)({keepAlive:true,keepAliveMsecs:15e3});#$;constructor(e,t,n){this.#v=e;this.#$=n;this.#k.createConnection=(e,n)=>{const r=n
;const s=this.#$;this.#$=undefined;if(s&&!s.destroyed)return s;t(e.opening).then(e=>{r(null,e)},r);return undefined}}
request({method:e,path:t,headers:n,body:r,signal:s}){const o=this.#v;const a={...(0,d.ci)(o),method:e,path:t,agent:this.#k,opening:s}
;return new Promise((e,t)=>{const c=loadHttp().request({...a,headers:{...n,Host:o.host}})
;const fail=(e=new Error("the connection was closed without an answer"))=>{const n=c.reusedSocket&&["ECONNRESET","EPIPE"].includes((0,i.$6)(e,"code"))
;if(n&&!s.aborted)this.dropIdleSockets();t(n?new Unserved(f):e)};s.addEventListener("abort",()=>{c.destroy();fail()});c.on("error",fail).on("close",fail)
;c.on("response",t=>{e({status:t.statusCode??0,headers:t.headers,body:t})});c.end(r)})}dropIdleSockets(){
for(const e of[this.#$,...Object.values(this.#k.freeSockets).flat()])e?.destroy();this.#$=undefined}retire(){this.dropIdleSockets();this.#k.maxFreeSockets=0}}
var h=n(9636);const p=4*2**20;const m=2**30;const g=100;const w=1e3;const y=3e3;const loadHttp2=()=>process.getBuiltinModule("node:http2");class Session{
maxStreams;#_;#x;#S;#O=0;#A=false;#E=false;#C=false;#T;constructor(e,t,n=g){this.maxStreams=n;this.#_=e.host;this.#x=t;this.#S=loadHttp2().connect(e.origin,{
createConnection:()=>t,settings:{enablePush:false,initialWindowSize:p},maxSessionMemory:m/2**20});this.#S.setLocalWindowSize(m)
;this.#S.on("error",e=>this.#T??=e);this.#S.on("remoteSettings",({maxConcurrentStreams:e=Infinity})=>{this.maxStreams=Math.max(1,e)});this.#S.on("goaway",()=>{
this.retire()});this.#M()}get isOpen(){return!this.#E&&!this.#S.closed&&!this.#S.destroyed}get hasRoom(){return this.isOpen&&this.#O<this.maxStreams}
request({method:e,path:t,headers:n,body:r,signal:s}){const{NGHTTP2_CANCEL:o,NGHTTP2_REFUSED_STREAM:a}=loadHttp2().constants;const c=this.#A
;return new Promise((u,l)=>{const d=this.#S.request({...n,":authority":this.#_,":method":e,":path":t});const breakage=()=>this.#T??new Error(f);let h=false
;this.#O++;s.addEventListener("abort",()=>{d.close(o);d.destroy()});d.on("error",e=>{if(this.#S.destroyed&&(0,
i.$6)(e,"code")!=="ERR_HTTP2_STREAM_ERROR")this.#T??=e});d.on("close",()=>{const e=c&&this.#S.destroyed&&!this.#C;this.#O--;if(!this.isOpen)this.retire()
;if(!h)l(e||d.rstCode===a?new Unserved(f):breakage())});d.on("response",e=>{this.#A=h=true;u({status:e[":status"]??0,headers:e,body:d,
breakage:()=>d.rstCode?breakage():undefined})});if(r!==undefined)d.end(r)})}retire(){this.#E=true;if(this.#O===0)this.#I()}#I(e){this.#S.destroy(e)
;this.#x.destroy()}#M(){let[e,t]=[-1,0];const n=setInterval(()=>{if(this.#S.destroyed)return;t=this.#x.bytesRead===e?t+w:w;e=this.#x.bytesRead
;if(t===y)this.#S.ping(()=>undefined);if(t<h.h)return;this.#C=true;this.#I(new Error(`no answer for ${h.h/1e3}s`))},w).unref();this.#S.on("close",()=>{
clearInterval(n)})}}class Pool{credential;#L;#j;#R;#F;#P=[];#q;#E=false;constructor(e,t,{mayMultiplex:n,onMultiplexed:r}){this.credential=t;this.#L=e;this.#j=r
;if(e.server.protocol!=="https:"||!n)this.#N()}async request(e){for(;;){e.signal.throwIfAborted();const t=this.#F??this.#P.find(({hasRoom:e})=>e)
;if(t)return t.request(e);await this.#U(e.signal)}}async connectAhead(e){if(!this.#F&&!e.aborted)await this.#U(e)}dropIdleSockets(){this.#F?.dropIdleSockets()
;for(const e of this.#P.splice(0))e.retire();this.#q=undefined}retire=()=>{this.#E=true;this.#F?.retire();this.dropIdleSockets()};#D(e,t){const tls=()=>{
this.#R??=(0,d.YF)(this.#L,this.credential);if(e.includes("h2"))setImmediate(loadHttp2);return{...this.#R,ALPNProtocols:e}};return(0,
l.z)(this.#L,this.#L.server.protocol==="https:"?tls:undefined,t)}#N(e){if(this.#F)e?.destroy();this.#F??=new Http1(this.#L.server,e=>this.#D(["http/1.1"],e),e)}
async#z(e){const t=await this.#D(["h2","http/1.1"],e);if(this.#E)setImmediate(this.retire);if(!("alpnProtocol"in t)||t.alpnProtocol!=="h2"){this.#N(t);return}
const n=new Session(this.#L.server,t,this.#P.at(-1)?.maxStreams);this.#P=[...this.#P.filter(({isOpen:e})=>e),n];this.#j()}async#U(e){const t=new AbortController
;const n=this.#q??={done:this.#z(t.signal),giveUp:t,waiters:0};n.waiters++;try{await Promise.race([n.done,(0,r.once)(e,"abort")])}finally{n.waiters--
;if(n.waiters===0)n.giveUp.abort();if(this.#q===n&&(n.waiters===0||!e.aborted))this.#q=undefined}}}const b=1e3;const v=3
;const k=new Map([["ECONNREFUSED","connection refused"],["ECONNRESET",f],["EPIPE",f],["ERR_HTTP2_SESSION_ERROR",f],["ERR_STREAM_PREMATURE_CLOSE",f],["ETIMEDOUT","the connection timed out"],["ENOTFOUND","the host name is not known"],["EAI_AGAIN","the host name could not be looked up"],["EHOSTUNREACH","no route to the host"],["ENETUNREACH","no route to the network"]])
;class Transport{where;multiplexed;#L;#B=new AbortController;#W;#Y;constructor(e,{mayMultiplex:t=true}={}){let onMultiplexed=()=>undefined
;this.multiplexed=new Promise(e=>onMultiplexed=e);this.#W={mayMultiplex:t,onMultiplexed:onMultiplexed};this.#L=e
;this.where=e.server.origin+(e.proxy?` through the proxy ${e.proxy.host}`:"")}async send({path:e,credential:t,form:n,...r}){const s={...r.headers,
"User-Agent":`kube-await/${a.x}`};if(t.authorization)s.authorization=t.authorization;if(n)s["Content-Length"]=Buffer.byteLength(n)
;if(/[^!-\xff]/.test(e)||/[^\t -~\x80-\xff]/.test(Object.values(s).join(""))){
throw new c.v("fatal",`Cannot send a request to ${this.where}: its path or a header has an invalid character.`)}for(let o=1;;o++){
const i=new Exchange(r.idleMs,[r.signal,this.#B.signal]);try{const r={method:n?"POST":"GET",path:e,headers:s,body:n,signal:i.signal}
;const o=await this.#H(t).request(r);i.gotData();return{status:o.status,retryAfterMs:retryAfterMs(o.headers["retry-after"]),body:this.#V(o,i),discard:i.end}
}catch(e){const t=i.stoppedBy??e;i.end();if(!(t instanceof Unserved)||o===v)throw faultOf(t,this.where)}}}connectAhead(e){
return this.#H(e).connectAhead(AbortSignal.any([this.#B.signal,AbortSignal.timeout(b)]))}dropIdleSockets(){this.#Y?.dropIdleSockets()}close(){this.#B.abort()
;this.#Y?.retire()}#H(e){if(this.#Y&&this.#Y.credential.cert===e.cert)return this.#Y;this.#Y?.retire();return this.#Y=new Pool(this.#L,e,this.#W)}
async*#V({headers:e,body:t,breakage:n},r){try{r.expectData();const s=e["content-encoding"]==="gzip"?gunzipped(t):t;for await(const e of s.setEncoding("utf8")){
r.gotData();yield e;r.expectData()}const o=r.stoppedBy??n?.();if(o)throw o}catch(e){const t=(0,i.$6)(e,"code")==="Z_DATA_ERROR"
;throw faultOf(r.stoppedBy??(t?e:n?.()??e),this.where)}finally{r.end()}}}class Exchange{stoppedBy;#K;#G;#J=new AbortController;signal=this.#J.signal;#Z
;constructor(e,t){this.#K=Math.min(e,u.Mv);this.#G=t;(0,r.setMaxListeners)(0,...t);for(const e of t)e.addEventListener("abort",this.#Q);this.expectData()
;if(t.some(({aborted:e})=>e))this.#Q()}expectData(){this.#Z=setTimeout(this.#X,this.#K,`no answer for ${Math.round(this.#K/100)/10}s`)}gotData(){
clearTimeout(this.#Z)}end=()=>{this.gotData();for(const e of this.#G)e.removeEventListener("abort",this.#Q);this.#J.abort(null)};#Q=()=>{
this.#X("the request was cancelled")};#X=e=>{this.stoppedBy??=new Error(e);this.end()}}function gunzipped(e){return(0,
s.pipeline)(e,process.getBuiltinModule("node:zlib").createGunzip(),()=>undefined)}function retryAfterMs(e){if(!e)return undefined
;const t=/^\d+$/.test(e)?Number(e)*1e3:Date.parse(e)-Date.now();return Number.isFinite(t)?Math.max(t,0):undefined}function faultOf(e,t){
if(e instanceof c.v)return e;const n=(0,i.$6)(e,"code");const r=(0,o.bD)(e).trim();if(/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(n)){
return new c.v("credential",`${t} rejected the client certificate, or wants one.`)}if(/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(n)){
const e=n.includes("ALTNAME")?"Use one of its names as the server, or as tls-server-name in the kubeconfig.":"Check the kubeconfig's certificate authority, or `ca-cert`."
;const s=r.replace(/;.*/s,"");return new c.v("untrusted",`The certificate of ${t} is not trusted: ${s}. ${e}`)}
if(/^(HPE_|Z_|ERR_HTTP2_ERROR)/.test(n))return new c.v("server",`${t} sent an answer that cannot be read: ${r}.`)
;if(n==="ERR_INVALID_HTTP_TOKEN")return new c.v("fatal",`Cannot send a request to ${t}: ${r}.`)
;const s=/^(EPROTO|ERR_SSL_)/.test(n)?"the TLS handshake failed":k.get(n);return new c.v("unreachable",`Cannot reach ${t}: ${s??(r||n)}.`)}}),3322:((e,t,n)=>{
n.d(t,{AS:()=>readAuthority,Ey:()=>fromBase64,Je:()=>readPem,Jf:()=>existingPath,h:()=>flawOfKeyPair,mX:()=>notFound,nO:()=>isPlainlyPath,nd:()=>readAccessFile,
pS:()=>shownPath});var r=n(3024);var s=n(8161);var o=n(6760);var i=n(5533);var a=n(6847);var c=n(8706);var u=n(8947);const l=16*i.pg
;const f=/-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/;function existingPath(e,{workingDirectory:t,env:n}){
const i=/^~[/\\]/.test(e)?(0,o.join)(n.HOME??n.USERPROFILE??(0,s.homedir)(),e.slice(2)):e;const a=(0,o.resolve)(t,i);return(0,r.existsSync)(a)?a:undefined}
function isPlainlyPath(e){
return e.length<260&&/^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(e)&&/^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(e)&&!/[A-Za-z\d]{24}/.test(e)
}function notFound(e,t,n,r){
return new a.dz(isPlainlyPath(n)?`The ${e} file "${n}" does not exist. Relative paths start at ${r.workingDirectory}.`:`\`${e}\` is not ${t}, nor the path of a file that exists. It is not shown, as it may hold a `+"credential. If it comes from a secret, store the whole file there again.")
}const shownPath=e=>isPlainlyPath(e)?e:"at a path that may be the credential itself";const readAccessFile=(e,t)=>(0,i.TA)(e,t,l);function fromBase64(e){
return/^[\w+/=\s-]+$/.test(e)?(0,i.g7)(Buffer.from(e,"base64")):""}async function readPem(e,t,n){if(!t&&!n)return undefined
;const r=n?await readAccessFile(n,`${e} (${shownPath(n)})`):fromBase64(t??"");if(!r.includes("-----BEGIN ")){
throw new a.dz(`Cannot read ${e}: it is not ${n?"PEM":"base64 of PEM"}.`)}return r.replace(/^[ \t]+/gm,"")}async function readAuthority(e,t,n){
const r=await readPem(e,t,n);if(r&&!f.test(r)){throw new a.dz(`Cannot read ${e}: it holds no whole certificate. Check that its line breaks were kept.`)}return r
}function flawOfKeyPair(e,t){try{(0,u._v)().createSecureContext({cert:e,key:t,ca:e});return undefined}catch(e){return(0,
c.$6)(e,"code").includes("MISMATCH")?"its key belongs to another":"it or its key is damaged"}}}),5114:((e,t,n)=>{n.d(t,{DU:()=>parseKubeconfig,NQ:()=>pluginName,
VY:()=>secretsIn});var r=n(6760);var s=n(3024);const o={THROW:"throw",FILTER:"filter"};function defaultNewConfigOptions(){return{onInvalidEntry:o.THROW}}
function newClusters(e,t){if(!Array.isArray(e)){return[]}const n=Object.assign(defaultNewConfigOptions(),t||{})
;return e.map(clusterIterator(n.onInvalidEntry)).filter(Boolean)}function exportCluster(e){return{name:e.name,cluster:{server:e.server,
"certificate-authority-data":e.caData,"certificate-authority":e.caFile,"insecure-skip-tls-verify":e.skipTLSVerify,"tls-server-name":e.tlsServerName,
"proxy-url":e.proxyUrl}}}function clusterIterator(e){return(t,n,r)=>{try{if(!t.name){throw new Error(`clusters[${n}].name is missing`)}if(!t.cluster){
throw new Error(`clusters[${n}].cluster is missing`)}if(!t.cluster.server){throw new Error(`clusters[${n}].cluster.server is missing`)}return{
caData:t.cluster["certificate-authority-data"],caFile:t.cluster["certificate-authority"],name:t.name,server:t.cluster.server.replace(/\/$/,""),
skipTLSVerify:t.cluster["insecure-skip-tls-verify"]===true,tlsServerName:t.cluster["tls-server-name"],proxyUrl:t.cluster["proxy-url"]}}catch(t){switch(e){
case o.FILTER:return null;default:case o.THROW:throw t}}}}function newUsers(e,t){if(!Array.isArray(e)){return[]}
const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(userIterator(n.onInvalidEntry)).filter(Boolean)}function exportUser(e){return{name:e.name,
user:{as:e.impersonateUser,"auth-provider":e.authProvider,"client-certificate-data":e.certData,"client-certificate":e.certFile,exec:e.exec,
"client-key-data":e.keyData,"client-key":e.keyFile,token:e.token,password:e.password,username:e.username}}}function userIterator(e){return(t,n,r)=>{try{
if(!t.name){throw new Error(`users[${n}].name is missing`)}return{authProvider:t.user?t.user["auth-provider"]:null,
certData:t.user?t.user["client-certificate-data"]:null,certFile:t.user?t.user["client-certificate"]:null,exec:t.user?t.user.exec:null,
keyData:t.user?t.user["client-key-data"]:null,keyFile:t.user?t.user["client-key"]:null,name:t.name,token:findToken(t.user),password:t.user?t.user.password:null,
username:t.user?t.user.username:null,impersonateUser:t.user?t.user.as:null}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}
function findToken(e){if(e){if(e.token){return e.token}if(e["token-file"]){return s.readFileSync(e["token-file"]).toString()}}}function newContexts(e,t){
if(!Array.isArray(e)){return[]}const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(contextIterator(n.onInvalidEntry)).filter(Boolean)}
function exportContext(e){return{name:e.name,context:e}}function contextIterator(e){return(t,n,r)=>{try{if(!t.name){
throw new Error(`contexts[${n}].name is missing`)}if(!t.context){throw new Error(`contexts[${n}].context is missing`)}if(!t.context.cluster){
throw new Error(`contexts[${n}].context.cluster is missing`)}return{cluster:t.context.cluster,name:t.name,user:t.context.user||undefined,
namespace:t.context.namespace||undefined}}catch(t){switch(e){case o.FILTER:return null;default:case o.THROW:throw t}}}}var i=n(8631);var a=n(6847);var c=n(8706)
;var u=n(8871);var l=n(3322);function pluginName({command:e}){return`"${e.replace(/\s+-.*/s," \u2026")}"`}const f={onInvalidEntry:o.FILTER}
;function parseKubeconfig(e,t,n){const[r={}]=(0,i.h)(e,t);if(!(0,c.Ce)(r)||!["","Config"].includes((0,c.$6)(r,"kind"))){
throw new a.dz(`Cannot read ${t}: expected a map with clusters, users and contexts.`)}const entries=e=>{const n=new Map;for(const s of(0,c.gT)(r,`${e}s`)){
const r=scalar((0,c.at)(s,"name"));if(n.has(r))throw new a.dz(`Cannot read ${t}: it has two ${e}s named "${r}".`);n.set(r,(0,c.$5)(s,e))}return[...n]};return{
currentContext:scalar(r["current-context"]),contexts:newContexts(entries("context").map(([e,t])=>({name:e,context:scalars(t)})),f),
clusters:entries("cluster").flatMap(([e,t])=>readCluster(e,t,n)),users:entries("user").flatMap(([e,t])=>readUser(e,t,n))}}
function secretsIn({clusters:e,users:t}){
return[...e.map(({proxyUrl:e})=>URL.parse(e??"")?.password),...t.flatMap(({token:e,password:t,keyData:n,authProvider:r,exec:s})=>[...[e,t,n,(0,
l.Ey)(n??"")],...(0,u.o0)(scalars((0,c.$5)(r,"config"))),...(0,u.o0)(s?.env??{},s?.args)])]}function readCluster(e,t,n){const s=(0,
c.gT)(t,"extensions").find(e=>(0,c.$6)(e,"name")==="client.authentication.k8s.io/exec");return newClusters([{name:e,cluster:scalars(t)}],f).map(e=>({...e,
caFile:e.caFile&&(0,r.resolve)(n,e.caFile),skipTLSVerify:t["insecure-skip-tls-verify"]===true,disableCompression:t["disable-compression"]===true,
pluginConfig:(0,c.at)(s,"extension")}))}function readUser(e,t,n){const{"token-file":s,tokenFile:o=s,...i}=scalars(t);const a=Object.entries((0,
c.$5)(t,"as-user-extra"));return newUsers([{name:e,user:i}],f).map(e=>({...e,certFile:e.certFile&&(0,r.resolve)(n,e.certFile),keyFile:e.keyFile&&(0,
r.resolve)(n,e.keyFile),tokenFile:o&&(0,r.resolve)(n,o),exec:(0,c.Ce)(t.exec)?readPlugin(t.exec,n):undefined,authProvider:(0,
c.Ce)(t["auth-provider"])?t["auth-provider"]:undefined,impersonateUid:i["as-uid"],impersonateGroups:(0,c.gT)(t,"as-groups").map(scalar),
impersonateExtra:Object.fromEntries(a.map(([e,t])=>[e,(0,c.gT)(t).map(scalar)]))}))}function readPlugin(e,t){const n=(0,c.$6)(e,"command");return{apiVersion:(0,
c.$6)(e,"apiVersion"),command:/[/\\]/.test(n)?(0,r.resolve)(t,n):n,args:(0,c.gT)(e,"args").map(scalar),env:Object.fromEntries((0,c.gT)(e,"env").map(e=>[(0,
c.$6)(e,"name"),scalar((0,c.at)(e,"value"))])),installHint:(0,c.$6)(e,"installHint"),provideClusterInfo:e.provideClusterInfo===true,interactiveMode:(0,
c.$6)(e,"interactiveMode")}}function scalar(e){return typeof e==="string"||typeof e==="number"||typeof e==="boolean"?String(e):""}function scalars(e){
const t=Object.entries(e).map(([e,t])=>[e,scalar(t)]);return Object.fromEntries(t.filter(([,e])=>e!==""))}}),6049:((e,t,n)=>{n.d(t,{Tw:()=>logPathOf,
Ty:()=>readLogTail,Wm:()=>PathStatus});var r=n(8706);var s=n(2186);var o=n(6737)
;const i=/^\/api\/v1\/(?:namespaces\/([^/]+)\/)?(services|pods|nodes)\/([^/]+)\/proxy(?:[/?]|$)/;function grantFor(e){const[,t="",n,r]=i.exec(e)??[];return n?{
group:"",plural:`${n}/proxy`,namespace:t,name:r}:{url:e.replace(/\?.*/s,"")}}class PathStatus extends s.B{grant;#ee;status=0;constructor(e,t){super(e)
;this.#ee=t;this.grant=grantFor(t)}async read(e){const t=await this.remote.connection.get(this.#ee,{...e,accept:"*/*"});if(t.status===401||t.status===403){
const e=await(0,o.Of)(t);if((0,r.$6)(e.details,"kind")==="Status")throw e}else{const e=t.body[Symbol.asyncIterator]();await e.next();await(e.return?.())}
if(t.status===this.status)return;this.noteChange(Infinity);this.status=t.status;this.publishAll()}}const a=3e3;const c=256*1024
;function logPathOf({namespace:e,pod:t,container:n,previous:r},s){const o=new URLSearchParams({container:n,previous:String(r),...s})
;return`/api/v1/namespaces/${encodeURIComponent(e)}/pods/${encodeURIComponent(t)}/log?${o.toString()}`}async function readLogTail(e,t,n){const r=logPathOf(t,{
tailLines:String(n),limitBytes:String(c)});const s={accept:"*/*",signal:AbortSignal.timeout(a),idleMs:a};const unread=e=>({...t,
lines:[`(the log could not be read: ${e})`],isUnread:true});try{const n=await e.get(r,s);const i=await(0,o.b6)(n)
;if(n.status===403)return unread('it takes "get" on pods/log');const a=/^\s*$|^unable to retrieve container logs/.test(i)||undefined;return n.status===200?{
...t,lines:i.trimEnd().split(/\r?\n/),isUnread:a}:unread(`HTTP ${n.status}`)}catch{return unread("no answer in time")}}}),6737:((e,t,n)=>{n.d(t,{E2:()=>Oversize,
Mx:()=>eachEvent,Of:()=>refusalOf,P_:()=>Refusal,b6:()=>textOf,o_:()=>jsonOf,vu:()=>isRefusal});var r=n(8706);var s=n(624);const o=400*2**20
;class Refusal extends s.v{status;details;constructor(e,t,n){const s=(0,r.$6)(t,"message").slice(0,500);const o=faultType(e,s)
;const i=o==="credential"?"The cluster rejected the credential (HTTP 401). It may have expired or been revoked.":`The API server answered HTTP ${e}${s&&`: ${s}`}`
;super(o,i,n);this.status=e;this.details=t}}function faultType(e,t){if(e===401)return"credential";if(e===403)return"forbidden";if(e===400||e===422)return"fatal"
;return/conversion webhook for|failed calling webhook/.test(t)?"backend":"server"}function isRefusal(e,...t){return e instanceof Refusal&&t.includes(e.status)}
function checkLength(e){if(e>o)throw new s.v("fatal","A reply of the API server is over the limit of 400 MB.")}class Oversize extends Error{}
async function textOf(e,t=Infinity){let n="";for await(const r of e.body){n+=r;if(n.length>t)throw new Oversize;checkLength(n.length)}return n}
function objectIn(e){const t=(0,r.qF)(e);if(!(0,r.Ce)(t))throw new s.v("server","The server answered with something other than a JSON object.");return t}
async function refusalOf(e){return new Refusal(e.status,(0,r.$5)((0,r.qF)(await textOf(e))),e.retryAfterMs)}async function jsonOf(e,t){
if(e.status!==200)throw await refusalOf(e);return objectIn(await textOf(e,t))}async function eachEvent(e,t){if(e.status!==200)throw await refusalOf(e);let n=""
;for await(const r of e.body){let e=0;for(let s=r.indexOf("\n");s>=0;s=r.indexOf("\n",e)){const o=n+r.slice(e,s);n="";e=s+1;if(o.trim())t(objectIn(o))}
n+=r.slice(e);checkLength(n.length)}if(n.trim())throw new s.v("server","A watch ended inside an event.")}}),5533:((e,t,n)=>{n.d(t,{pg:()=>Ie,g7:()=>decodeText,
TA:()=>readFile,bv:()=>readStream});var r=n(3024);var s=n(7975);const o=(()=>globalThis.Buffer)();function assert(e,t){if(!e)throw new Error(t)}
function _utils_assertU8(e){if(e&&e instanceof Uint8Array)return;throw new TypeError("Expected an Uint8Array")}
const toBuf=e=>e.byteLength<=64&&e.BYTES_PER_ELEMENT===1?o.from(e):o.from(e.buffer,e.byteOffset,e.byteLength);const i="Input is not a string"
;const a="Input is not well-formed Unicode";function fromUint8(e,t){switch(t){case"uint8":if(e.constructor!==Uint8Array)throw new Error("Unexpected");return e
;case"arraybuffer":if(e.byteLength!==e.buffer.byteLength)throw new Error("Unexpected");return e.buffer;case"buffer":if(e.length<=64)return o.from(e)
;return o.from(e.buffer,e.byteOffset,e.byteLength)}throw new TypeError("Unexpected format")}function fromBuffer(e,t){switch(t){case"uint8":
if(e.length<=64||e.byteOffset!==0||e.byteLength!==e.buffer.byteLength){return new Uint8Array(e)}return new Uint8Array(e.buffer,e.byteOffset,e.byteLength)
;case"arraybuffer":return e.buffer.byteLength===e.byteLength?e.buffer:e.buffer.slice(e.byteOffset,e.byteOffset+e.byteLength);case"buffer":
if(e.constructor!==o)throw new Error("Unexpected");return e}throw new TypeError("Unexpected format")}const{Buffer:c}=globalThis
;const u=c&&!c.TYPED_ARRAY_SUPPORT;const l=u?c:null;const f=(()=>!!globalThis.HermesInternal)();const d=(()=>!!globalThis.Deno)()
;const h=(()=>new Uint8Array(Uint16Array.of(258).buffer)[0]===2)();let isNative=e=>e&&(u||`${e}`.includes("[native code]"))
;if(!u&&isNative(()=>{}))isNative=()=>false;const p=null&&(()=>isNative(globalThis.TextEncoder)?new TextEncoder:null)()
;const m=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:true}):null)();const g=(()=>{if(m){try{return new TextDecoder("latin1",{
ignoreBOM:true})}catch{}}return null})();function decodePartAddition(e,t,n,r){let s="";let o=t;for(const t=n-3;o<t;o+=4){const t=e[o];const n=e[o+1]
;const i=e[o+2];const a=e[o+3];s+=r[t];s+=r[n];s+=r[i];s+=r[a]}while(o<n)s+=r[e[o++]];return s}function decodePartTemplates(e,t,n,r){let s="";let o=t
;for(const t=n-15;o<t;o+=16){const t=e[o];const n=e[o+1];const i=e[o+2];const a=e[o+3];const c=e[o+4];const u=e[o+5];const l=e[o+6];const f=e[o+7]
;const d=e[o+8];const h=e[o+9];const p=e[o+10];const m=e[o+11];const g=e[o+12];const w=e[o+13];const y=e[o+14];const b=e[o+15]
;s+=`${r[t]}${r[n]}${r[i]}${r[a]}${r[c]}${r[u]}${r[l]}${r[f]}${r[d]}${r[h]}${r[p]}${r[m]}${r[g]}${r[w]}${r[y]}${r[b]}`}while(o<n)s+=r[e[o++]];return s}
const w=f?decodePartTemplates:decodePartAddition;function decode2string(e,t,n,r){if(n-t>3e4){const s=[];for(let o=t;o<n;){const t=o+500;const i=t>n?n:t
;s.push(w(e,o,i,r));o=i}const o=s.join("");s.length=0;return o}return w(e,t,n,r)}function encodeCharcodesHermes(e,t){const n=e.length;if(n>64){
const r=e.charCodeAt.bind(e);for(let e=0;e<n;e++)t[e]=r(e)}else{for(let r=0;r<n;r++)t[r]=e.charCodeAt(r)}return t}function encodeCharcodesPure(e,t){
const n=e.length;for(let r=0;r<n;r++)t[r]=e.charCodeAt(r);return t}const y=null&&(f?encodeCharcodesHermes:encodeCharcodesPure)
;const b="Input is not well-formed utf16";const v=null&&(()=>String.prototype.isWellFormed)();const k=null&&(()=>String.prototype.toWellFormed)();const $=65533
;const _=65023;const to16=e=>new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2);function encodeApi(e,t,n){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}
if(!t&&v&&!v.call(e))throw new TypeError(E_STRICT_UNICODE);const r=isLE&&n==="uint8-be"||!isLE&&n==="uint8-le";const s=encode(e,t,!t&&v,r)
;return n==="uint16"?s:new Uint8Array(s.buffer,s.byteOffset,s.byteLength)}const x=m?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):null
;const S=m?new TextDecoder("utf-16le",{ignoreBOM:true}):null;const O=m?new TextDecoder("utf-16be",{ignoreBOM:true,fatal:true}):null
;const A=m?new TextDecoder("utf-16be",{ignoreBOM:true}):null;function decodeApiDecoders(e,t,n){if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else{throw new TypeError("Unknown format")}const r=n==="uint8-le"||n==="uint16"&&h
;return(r?t?S:x:t?A:O).decode(e)}function decodeApiJS(e,t,n){let r;switch(n){case"uint16":
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=e;break;case"uint8-le":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");r=to16input(e,true);break;case"uint8-be":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");r=to16input(e,false);break;default:throw new TypeError("Unknown format")}
const s=decode(r,t,!t&&v||t&&k);if(!t&&v&&!v.call(s))throw new TypeError(b);if(t&&k)return k.call(s);return s}function to16input(e,t){
if(t===isLE)return to16(e.byteOffset%2===0?e:Uint8Array.from(e));return to16(swap16(Uint8Array.from(e)))}const decode=(e,t=false,n=false)=>{
if(n||isWellFormed(e))return decodeUCS2(e);if(!t)throw new TypeError(b);return decodeUCS2(toWellFormed(Uint16Array.from(e)))}
;function encode(e,t=false,n=false,r=false){const s=new Uint16Array(e.length);if(n)return r?encodeCheckedSwapped(e,s):encodeChecked(e,s)
;return r?encodeUncheckedSwapped(e,s,t):encodeUnchecked(e,s,t)}function swap16(e){let t=0;for(const n=e.length-3;t<n;t+=4){const n=e[t];const r=e[t+1]
;const s=e[t+2];const o=e[t+3];e[t]=r;e[t+1]=n;e[t+2]=o;e[t+3]=s}for(const n=e.length-1;t<n;t+=2){const n=e[t];const r=e[t+1];e[t]=r;e[t+1]=n}return e}
const encodeChecked=(e,t)=>encodeCharcodes(e,t);function encodeCheckedSwapped(e,t){const n=e.length;for(let r=0;r<n;r++){const n=e.charCodeAt(r)
;t[r]=(n&255)<<8|n>>8}return t}function encodeUnchecked(e,t,n=false){const r=e.length;for(let s=0;s<r;s++){const o=e.charCodeAt(s);t[s]=o;if(o>=55296&&o<57344){
if(o>56319||s+1>=r){if(!n)throw new TypeError(E_STRICT_UNICODE);t[s]=$}else{const r=e.charCodeAt(s+1);if(r<56320||r>=57344){
if(!n)throw new TypeError(E_STRICT_UNICODE);t[s]=$}else{s++;t[s]=r}}}}return t}function encodeUncheckedSwapped(e,t,n=false){const r=e.length
;for(let s=0;s<r;s++){const o=e.charCodeAt(s);t[s]=(o&255)<<8|o>>8;if(o>=55296&&o<57344){if(o>56319||s+1>=r){if(!n)throw new TypeError(E_STRICT_UNICODE);t[s]=_
}else{const r=e.charCodeAt(s+1);if(r<56320||r>=57344){if(!n)throw new TypeError(E_STRICT_UNICODE);t[s]=_}else{s++;t[s]=(r&255)<<8|r>>8}}}}return t}
function toWellFormed(e){const t=e.length;for(let n=0;n<t;n++){const r=e[n];if(r>=55296&&r<57344){if(r>56319||n+1>=t){e[n]=$}else{const t=e[n+1]
;if(t<56320||t>=57344){e[n]=$}else{n++}}}}return e}function isWellFormed(e){const t=e.length;let n=0;const r=2147516416;const s=55296;const o=57344
;if(t>32&&e.byteOffset%4===0){const t=e.byteLength/4|0;const s=new Uint32Array(e.buffer,e.byteOffset,t);for(const e=t-3;;n+=4){if(n>=e)break;const t=s[n]
;const o=s[n+1];const i=s[n+2];const a=s[n+3];if(t&r||o&r||i&r||a&r)break}for(;n<t;n++)if(s[n]&r)break;n*=2}for(const r=t-3;;n+=4){if(n>=r)break;const t=e[n]
;const i=e[n+1];const a=e[n+2];const c=e[n+3];if(t>=s&&t<o||i>=s&&i<o||a>=s&&a<o||c>=s&&c<o)break}for(;n<t;n++){const r=e[n];if(r>=s&&r<o){
if(r>=56320||n+1>=t)return false;n++;const s=e[n];if(s<56320||s>=o)return false}}return true}
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:E,toWellFormed:C}=String.prototype
;const to8=e=>new Uint8Array(e.buffer,e.byteOffset,e.byteLength);function utf16_node_encode(e,t=false,n="uint16"){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}if(t){e=C.call(e)
}else if(!E.call(e)){throw new TypeError(E_STRICT_UNICODE)}const r=Buffer.allocUnsafeSlow(e.length*2);r.ucs2Write(e);if(n==="uint8-le")return to8(r)
;if(n==="uint8-be")return to8(r.swap16());if(n==="uint16"){const e=r.byteOffset%2===0?r:Buffer.from(r);if(!isLE)e.swap16()
;return new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2)}throw new Error("Unreachable")}const swapped=(e,t)=>{
const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(n).swap16():n};function decodeNode(e,t=false,n="uint16"){let r;if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=swapped(e,!h)}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");r=swapped(e,n==="uint8-be")}else{throw new TypeError("Unknown format")}
const s=r.ucs2Slice(0,r.byteLength);if(t)return C.call(s);if(E.call(s))return s;throw new TypeError(b)}const T=d?decodeApiDecoders:decodeNode
;const utf16fromString=(e,t="uint16")=>utf16_node_encode(e,false,t);const utf16fromStringLoose=(e,t="uint16")=>utf16_node_encode(e,true,t)
;const utf16toString=(e,t="uint16")=>T(e,false,t);const utf16toStringLoose=(e,t="uint16")=>T(e,true,t);const M="Input is not well-formed utf8";const I=65533
;const L=null&&isHermes;const{decodeURIComponent:j,escape:R}=globalThis;function decodeFast(e,t){const n=decodeLatin1(e,0,asciiPrefix(e))
;if(n.length===e.length)return n;if(L&&R&&j){const r=R(decodeLatin1(e,n.length,e.length));try{return n+j(r)}catch{if(!t)throw new TypeError(M)}}
return n+utf8_decode(e,t,n.length)}function utf8_decode(e,t,n=0){n|=0;const r=e.length;let s="";const o=512;const i=Math.min(r-n,o+1)
;const a=new Array(i).fill(0);let c=0;for(let i=n;i<r;i++){if(c>=o){a.length=c;s+=String.fromCharCode.apply(String,a);if(a.length<=o)a.push(0);c=0}const n=e[i]
;if(n<128){a[c++]=n}else if(n<194){if(!t)throw new TypeError(M);a[c++]=I}else if(n<224){if(i+1>=r){if(!t)throw new TypeError(M);a[c++]=I;break}const s=e[i+1]
;if(s<128||s>191){if(!t)throw new TypeError(M);a[c++]=I;continue}i++;a[c++]=(n&31)<<6|s&63}else if(n<240){if(i+1>=r){if(!t)throw new TypeError(M);a[c++]=I;break
}const s=n===224?160:128;const o=n===237?159:191;const u=e[i+1];if(u<s||u>o){if(!t)throw new TypeError(M);a[c++]=I;continue}i++;if(i+1>=r){
if(!t)throw new TypeError(M);a[c++]=I;break}const l=e[i+1];if(l<128||l>191){if(!t)throw new TypeError(M);a[c++]=I;continue}i++;a[c++]=(n&15)<<12|(u&63)<<6|l&63
}else if(n<=244){if(i+1>=r){if(!t)throw new TypeError(M);a[c++]=I;break}const s=n===240?144:128;const o=n===244?143:191;const u=e[i+1];if(u<s||u>o){
if(!t)throw new TypeError(M);a[c++]=I;continue}i++;if(i+1>=r){if(!t)throw new TypeError(M);a[c++]=I;break}const l=e[i+1];if(l<128||l>191){
if(!t)throw new TypeError(M);a[c++]=I;continue}i++;if(i+1>=r){if(!t)throw new TypeError(M);a[c++]=I;break}const f=e[i+1];if(f<128||f>191){
if(!t)throw new TypeError(M);a[c++]=I;continue}i++;const d=(n&15)<<18|(u&63)<<12|(l&63)<<6|f&63;if(d>65535){const e=d-65536;a[c++]=55296+(e>>10&1023)
;a[c++]=56320+(e&1023)}else{a[c++]=d}}else{if(!t)throw new TypeError(M);a[c++]=I}}if(c===0)return s;a.length=c;return s+String.fromCharCode.apply(String,a)}
function utf8_encode(e,t){const n=e.length;let r=true;let s=new Uint8Array(n);let o=encodeAsciiPrefix(s,e);let i=o;for(;o<n;o++){let a=e.charCodeAt(o)
;if(a<128){s[i++]=a;while(true){o++;if(o>=n)break;a=e.charCodeAt(o);if(a>=128)break;s[i++]=a;o++;if(o>=n)break;a=e.charCodeAt(o);if(a>=128)break;s[i++]=a;o++
;if(o>=n)break;a=e.charCodeAt(o);if(a>=128)break;s[i++]=a;o++;if(o>=n)break;a=e.charCodeAt(o);if(a>=128)break;s[i++]=a}if(o>=n)break}if(r){
if(i!==o)throw new Error("Unreachable");const e=new Uint8Array(i+(n-o)*3);e.set(s);s=e;r=false}if(a>=55296&&a<57344){if(a>56319||o+1>=n){
if(!t)throw new TypeError(E_STRICT_UNICODE);s[i++]=239;s[i++]=191;s[i++]=189;continue}const r=e.charCodeAt(o+1);if(r>=56320&&r<57344){
const e=(a-55296<<10|r-56320)+65536;s[i++]=e>>18|240;s[i++]=e>>12&63|128;s[i++]=e>>6&63|128;s[i++]=e&63|128;o++}else{if(!t)throw new TypeError(E_STRICT_UNICODE)
;s[i++]=239;s[i++]=191;s[i++]=189}continue}if(a<2048){s[i++]=a>>6|192;s[i++]=a&63|128}else{s[i++]=a>>12|224;s[i++]=a>>6&63|128;s[i++]=a&63|128}}
return s.length===i?s:s.slice(0,i)}var F=n(6954);if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let P
;const q=new TextDecoder("utf-8",{ignoreBOM:true});const{isWellFormed:N}=String.prototype;const U=!!globalThis.Deno;try{P=new TextDecoder("utf-8",{
ignoreBOM:true,fatal:true})}catch{}function utf8_node_encode(e,t,n){if(typeof e!=="string")throw new TypeError(i);const r=e.length
;if(r===0)return new Uint8Array;let s;if(r>1024&&!U){const t=Buffer.byteLength(e);s=n==="buffer"?Buffer.allocUnsafe(t):Buffer.allocUnsafeSlow(t)
;const o=t===r?s.latin1Write(e):s.utf8Write(e);if(o!==t)throw new Error("Failed to write all bytes")}else{s=Buffer.from(e)}if(!t&&s.length!==r&&!N.call(e)){
throw new TypeError(a)}return fromBuffer(s,n)}function utf8_node_decode(e,t=false){_utils_assertU8(e);const n=e.byteLength;if(n===0)return""
;if(n>1536&&!(U&&t)&&(0,F.isAscii)(e)){const t=Buffer.from(e.buffer,e.byteOffset,e.byteLength);if(U)return t.toString();return t.latin1Slice(0,e.byteLength)}
if(t)return q.decode(e);if(P)return P.decode(e);const r=q.decode(e);if(r.includes("\ufffd")&&!Buffer.from(r).equals(e))throw new TypeError(M);return r}
const utf8fromString=(e,t="uint8")=>utf8_node_encode(e,false,t);const utf8fromStringLoose=(e,t="uint8")=>utf8_node_encode(e,true,t)
;const utf8toString=e=>utf8_node_decode(e,false);const utf8toStringLoose=e=>utf8_node_decode(e,true);const D=(()=>globalThis.atob)()
;const z=(()=>Uint8Array.prototype.toBase64)();const B=8192;const W=z&&D;function latin1_asciiPrefix(e){let t=0;const n=e.length;if(n>64){
const n=(4-(e.byteOffset&3))%4;for(;t<n;t++)if(e[t]>=128)return t;const r=(e.byteLength-n)/4|0;const s=new Uint32Array(e.buffer,e.byteOffset+n,r);let o=0
;for(const e=r-3;;t+=16,o+=4){if(o>=e)break;const t=s[o];const n=s[o+1];const r=s[o+2];const i=s[o+3]
;if(t&2155905152||n&2155905152||r&2155905152||i&2155905152)break}for(;o<r;t+=4,o++)if(s[o]&2155905152)break}for(;t<n;t++)if(e[t]>=128)return t;return n}
function latin1_decodeLatin1(e,t=0,n=e.length){t|=0;n|=0;const r=n-t;if(r===0)return"";if(W&&r>=256&&r<1e8&&e.toBase64===z&&e.BYTES_PER_ELEMENT===1){
const r=t===0&&n===e.length?e:e.subarray(t,n);return D(r.toBase64())}if(r>B){let r="";for(let s=t;s<n;){const t=Math.min(n,s+B)
;r+=String.fromCharCode.apply(String,e.subarray(s,t));s=t}return r}const s=t===0&&n===e.length?e:e.subarray(t,n);return String.fromCharCode.apply(String,s)}
const Y=l&&h&&!d?(e,t=e.length)=>{if(t>32)return l.from(e.buffer,e.byteOffset,t*2).ucs2Slice();return latin1_decodeLatin1(e,0,t)
}:(e,t=e.length)=>latin1_decodeLatin1(e,0,t)
;const H=l?e=>e.byteLength>=768&&!d?l.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):m.decode(e):g?e=>g.decode(e):e=>latin1_decodeLatin1(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength))
;function latin1_encodeAsciiPrefix(e,t){let n=0;for(const r=t.length-3;n<r;n+=4){
const r=t.charCodeAt(n),s=t.charCodeAt(n+1),o=t.charCodeAt(n+2),i=t.charCodeAt(n+3);if((r|s|o|i)>=128)break;e[n]=r;e[n+1]=s;e[n+2]=o;e[n+3]=i}return n}
const encodeLatin1=e=>encodeCharcodes(e,new Uint8Array(e.length));const V=null&&(()=>isHermes&&nativeEncoder?.encodeInto)();const K=null&&(V?(e,t)=>{
const n=new Uint8Array(e.length+4);const r=nativeEncoder.encodeInto(e,n);if(r.read!==e.length||r.written!==e.length)throw new SyntaxError(t)
;return n.subarray(0,e.length)}:nativeBuffer?(e,t)=>{const n=nativeBuffer.from(e,"utf8");if(n.length!==e.length)throw new SyntaxError(t)
;return new Uint8Array(n.buffer,n.byteOffset,n.byteLength)}:(e,t)=>{const n=nativeEncoder.encode(e);if(n.length!==e.length)throw new SyntaxError(t);return n})
;const G=65533
;const J=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474]
;const Z=[[58,3424],[4,G],[29,3424],[4,G]];const Q=[[47],78,[12],83,128,[17],47,[12],52,97];const X=[8236,0,8088,0,8090,8097,8090,8090,0,8103]
;const ee=[8236,0,8088,271,8090,8097,8090,8090,574,8103]
;const te=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128]
;const ne=[8071,8071,8073,8073,8077,8061,8061]
;const re=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811]
;const se=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942]
;const oe={
ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(e=>e+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
"koi8-u":[...se,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...re],"koi8-r":[...se,[15,9391],846,[11,9390],...re],
macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
"windows-874":[8236,[4],8097,[11],...ne,[9],...Z]}
;[[...X,214,8110,206,215,239,234,0,...ne,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...J],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...ne,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...ee,214,8110,198,0,239,0,0,...ne,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...ne,0,8329,0,8095,[5],740,740,[7],G,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],G,[44,720],G],[...ee,214,8110,198,[4],...ne,580,8329,199,8095,183,0,0,217,0,...Q],[...ee,0,8110,[5],...ne,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,G],[27,1264],G,G,7953,7953,G],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...ne,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...X,0,8110,0,27,569,41,0,...ne,0,8329,0,8095,0,18,573,0,0,G,[3],G,0,0,48,0,172,[4],23,[8],...te,474],[...ee,0,8110,198,[4],...ne,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((e,t)=>{
oe[`windows-${t+1250}`]=e})
;[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...J],[133,566,0,0,G,126,0,0,135,180,115,136,0,G,204,0,118,[4],111,0,0,120,165,100,121,0,G,189,[3],G,0,69,66,[9],G,[4],75,0,0,68,[4],143,126,[4],G,0,38,35,[9],G,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,G],0,[7,G],1376,0,[13,G],1376,[3,G],1376,G,[26,1376],[5,G],[19,1376],[13,G]],[8055,8055,0,8200,8202,[4],720,[3],G,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],G,[44,720],G],[G,[8],45,[15],61,[4],[32,G],7992,[27,1264],G,G,7953,7953,G],Q,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],Z,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...te,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((e,t)=>{
if(e)oe[`iso-8859-${t+1}`]=[[33],...e]});const ie=oe;const ae="Input is not well-formed for this encoding";const ce="x-user-defined";const ue="iso-8859-8-i"
;const assertEncoding=e=>{if(Object.hasOwn(ie,e)||e===ce||e===ue)return;throw new RangeError("Unsupported encoding")};const le=65533;function getEncoding(e){
assertEncoding(e);if(e===ce)return Array.from({length:128},(e,t)=>63360+t);if(e===ue)e="iso-8859-8";const t=ie[e]
;const n=t.flatMap(e=>Array.isArray(e)?new Array(e[0]).fill(e[1]??0):e);return n.map((e,t)=>e===le?e:e+128+t)}const fe=new Map;const de=new Map;const he=new Map
;function encodingMapper(e){const t=fe.get(e);if(t)return t;const n=getEncoding(e);const r=n.includes(le);let s;const mapper=(e,t=0)=>{if(!s){
s=new Uint16Array(256).map((e,t)=>t);s.set(Uint16Array.from(n),128)}const r=Uint16Array.from(t===0?e:e.subarray(t));let o=0;for(const e=r.length-7;o<e;o+=8){
r[o]=s[r[o]];r[o+1]=s[r[o+1]];r[o+2]=s[r[o+2]];r[o+3]=s[r[o+3]];r[o+4]=s[r[o+4]];r[o+5]=s[r[o+5]];r[o+6]=s[r[o+6]];r[o+7]=s[r[o+7]]}
for(const e=r.length;o<e;o++)r[o]=s[r[o]];return r};fe.set(e,{mapper:mapper,incomplete:r});return{mapper:mapper,incomplete:r}}function encodingDecoder(e){
const t=de.get(e);if(t)return t;const n=e==="iso-8859-1";if(n&&!m)return(e,t=false)=>latin1_decodeLatin1(e);let r;const s=getEncoding(e);const o=s.includes(le)
;const decoder=(e,t=false)=>{if(!r){const e=Array.from({length:128},(e,t)=>t).concat(s);while(e.length<256)e.push(e.length);r=e.map(e=>String.fromCharCode(e))}
const i=latin1_asciiPrefix(e);if(i===e.length)return H(e);if(n)return latin1_decodeLatin1(e);const a=latin1_decodeLatin1(e,0,i)
;const c=decode2string(e,a.length,e.length,r);if(!t&&o&&c.includes("\ufffd"))throw new TypeError(ae);return a+c};de.set(e,decoder);return decoder}
function single_byte_encodeMap(e){const t=he.get(e);if(t)return t;const n=getEncoding(e);let r=128;while(n.length<128)n.push(128+n.length)
;for(const e of n)if(e>r&&e!==le)r=e;const s=new Uint8Array(r+1);for(let e=0;e<128;e++){s[e]=e;if(n[e]!==le)s[n[e]]=128+e}he.set(e,s);return s}
function latin1Prefix(e,t){let n=t|0;const r=e.length;for(const t=r-3;n<t;n+=4){if((e[n]&224)===128)return n;if((e[n+1]&224)===128)return n+1
;if((e[n+2]&224)===128)return n+2;if((e[n+3]&224)===128)return n+3}for(;n<r;n++){if((e[n]&224)===128)return n}return r}
function createSinglebyteDecoder(e,t=false){if(typeof t!=="boolean")throw new TypeError("loose option should be boolean");if(d){const n=encodingDecoder(e)
;return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if((0,F.isAscii)(e))return toBuf(e).toString();return n(e,t)}}const n=e==="iso-8859-1"
;const r=e==="windows-1252";const{incomplete:s,mapper:o}=encodingMapper(e);return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if(n||(0,
F.isAscii)(e))return toBuf(e).latin1Slice(0,e.byteLength);let i=latin1_asciiPrefix(e);let a="";if(r)i=latin1Prefix(e,i);if(i>64||i===e.length){
a=toBuf(e).latin1Slice(0,i);if(i===e.length)return a}const c=toBuf(o(e,a.length));if(!h)c.swap16();const u=c.ucs2Slice(0,c.byteLength)
;if(!t&&s&&u.includes("\ufffd"))throw new TypeError(ae);return a+u}}const pe=/[^\x00-\xFF]/;function single_byte_node_encode(e,t){const n=e.length;let r=0
;const s=Buffer.from(e,"utf-16le");if(!isLE)s.swap16();const o=new Uint16Array(s.buffer,s.byteOffset,s.byteLength/2);for(const e=n-3;r<e;r+=4){
const e=o[r],n=o[r+1],s=o[r+2],i=o[r+3];const a=t[e],c=t[n],u=t[s],l=t[i];if(!(a&&c&&u&&l)&&(!a&&e||!c&&n||!u&&s||!l&&i))return null;o[r]=a;o[r+1]=c;o[r+2]=u
;o[r+3]=l}for(;r<n;r++){const e=o[r];const n=t[e];if(!n&&e)return null;o[r]=n}return new Uint8Array(o)}function single_byte_node_latin1fromString(e){
if(typeof e!=="string")throw new TypeError(E_STRING);if(pe.test(e))throw new TypeError(E_STRICT);const t=new ArrayBuffer(e.length);Buffer.from(t).latin1Write(e)
;return new Uint8Array(t)}function createSinglebyteEncoder(e,{mode:t="fatal"}={}){if(t!=="fatal")throw new Error("Unsupported mode")
;if(e==="iso-8859-1")return single_byte_node_latin1fromString;const n=encodeMap(e);return e=>{if(typeof e!=="string")throw new TypeError(E_STRING)
;if(!pe.test(e)){const t=Buffer.byteLength(e);if(t===e.length){const n=new ArrayBuffer(t);Buffer.from(n).latin1Write(e);return new Uint8Array(n)}}
const t=single_byte_node_encode(e,n);if(!t)throw new TypeError(E_STRICT);return t}}const me=null&&createSinglebyteDecoder("iso-8859-1")
;const ge=null&&createSinglebyteDecoder("windows-1252");const we=null&&createSinglebyteEncoder("windows-1252");const ye={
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
;for(const e of[10,13,14,15])ye[`iso-8859-${e}`]=[`iso8859-${e}`,`iso8859${e}`];for(const e of[2,6,7])ye[`iso-8859-${e}`].push(`iso_8859-${e}:1987`)
;for(const e of[3,4,5,8])ye[`iso-8859-${e}`].push(`iso_8859-${e}:1988`)
;for(let e=2;e<9;e++)ye[`iso-8859-${e}`].push(`iso8859-${e}`,`iso8859${e}`,`iso_8859-${e}`)
;for(let e=2;e<5;e++)ye[`iso-8859-${e}`].push(`csisolatin${e}`,`l${e}`,`latin${e}`);for(let e=0;e<9;e++)ye[`windows-125${e}`]=[`cp125${e}`,`x-cp125${e}`]
;ye["windows-1252"].push("ansi_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_8859-1:1987","l1","latin1","us-ascii")
;ye["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","iso88599","iso_8859-9","iso_8859-9:1989","l5","latin5")
;ye["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6");ye["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");const be=ye
;function isAnyArrayBuffer(e){if(e instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return true
;if(!e||typeof e.byteLength!=="number")return false;const t=Object.prototype.toString.call(e)
;return t==="[object ArrayBuffer]"||t==="[object SharedArrayBuffer]"}function encoding_api_fromSource(e){if(e instanceof Uint8Array)return e
;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(isAnyArrayBuffer(e)){
if("detached"in e)return e.detached===true?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}
throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(e){const t=encoding_api_fromSource(e)
;if(t.length>=3&&t[0]===239&&t[1]===187&&t[2]===191)return"utf-8";if(t.length<2)return null;if(t[0]===255&&t[1]===254)return"utf-16le"
;if(t[0]===254&&t[1]===255)return"utf-16be";return null}function unfinishedBytes(e,t,n){switch(n){case"utf-8":{let n=0;while(n<2&&n<t&&(e[t-n-1]&192)===128)n++
;if(n===t)return 0;const r=e[t-n-1];if(r<194||r>244)return 0;if(n===0)return 1;if(r<224||r<240&&n>=2)return 0;const s=r===240?144:r===224?160:128
;const o=r===244?143:r===237?159:191;const i=e[t-n];return i>=s&&i<=o?n+1:0}case"utf-16le":case"utf-16be":{const r=t%2;if(t<2)return r;const s=t-r-1
;const o=n==="utf-16le"?e[s]<<8^e[s-1]:e[s-1]<<8^e[s];return o>=55296&&o<56320?r+2:r}}throw new Error("Unsupported encoding")}function mergePrefix(e,t,n){
if(e.length===0)return t;const r=t.length;if(e.length<3){const n=new Uint8Array(r+e.length);n.set(t);n.set(e,r);return n}const s=new Uint8Array(r+3);s.set(t)
;s.set(e.subarray(0,3),r);for(let e=1;e<=3;e++){const o=unfinishedBytes(s,r+e,n);if(o<=e){const n=e-o;return n>0?s.subarray(0,r+n):t}}}
const ve="Unknown encoding";const ke="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support"
;const $e='The "options" argument must be of type object';const _e="\ufffd"
;const xe=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);let Se,Oe;let Ae;function normalizeEncoding(e){
if(e==="utf-8"||e==="utf8"||e==="UTF-8"||e==="UTF8")return"utf-8";if(e==="windows-1252"||e==="ascii"||e==="latin1")return"windows-1252"
;if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase();if(Object.hasOwn(be,t))return t;if(!Ae){Ae=new Map
;for(const[e,t]of Object.entries(be)){for(const n of t)Ae.set(n,e)}}const n=Ae.get(t);if(n)return n;return null}
const Ee=new Set(["utf","iso","koi","euc","ibm","gbk"]);function labelToName(e){const t=normalizeEncoding(e);if(t==="utf-8")return"UTF-8";if(!t)return t
;if(Ee.has(t.slice(0,3)))return t.toUpperCase();if(t==="big5")return"Big5";if(t==="shift_jis")return"Shift_JIS";return t}const isMultibyte=e=>xe.has(e)
;function setMultibyte(e,t){Se=e;Oe=t}function getMultibyteEncoder(){if(!Oe)throw new Error(ke);return Oe}
const encoding_define=(e,t,n)=>Object.defineProperty(e,t,{value:n,writable:false});function isAnyUint8Array(e){if(e instanceof Uint8Array)return true
;if(!e||!ArrayBuffer.isView(e)||e.BYTES_PER_ELEMENT!==1)return false;return Object.prototype.toString.call(e)==="[object Uint8Array]"}
function unicodeDecoder(e,t){if(e==="utf-8")return t?utf8toStringLoose:utf8toString;const n=e==="utf-16le"?"uint8-le":"uint8-be"
;return t?e=>utf16toStringLoose(e,n):e=>utf16toString(e,n)}class encoding_TextDecoder{#te;#ne;#re;#se;#oe;constructor(e="utf-8",t={}){
if(typeof t!=="object")throw new TypeError($e);const n=normalizeEncoding(e);if(!n||n==="replacement")throw new RangeError(ve);encoding_define(this,"encoding",n)
;encoding_define(this,"fatal",!!t.fatal);encoding_define(this,"ignoreBOM",!!t.ignoreBOM);this.#ne=n==="utf-8"||n==="utf-16le"||n==="utf-16be"
;this.#re=!this.#ne&&isMultibyte(n);this.#oe=this.#ne&&!this.ignoreBOM}get[Symbol.toStringTag](){return"TextDecoder"}decode(e,t={}){
if(typeof t!=="object")throw new TypeError($e);const n=!!t.stream;let r=e===undefined?new Uint8Array:encoding_api_fromSource(e);const s=r.length===0
;if(s&&n)return"";if(this.#ne){let e;if(this.#se){const t=mergePrefix(r,this.#se,this.encoding);if(r.length<3){r=t}else{e=t;const n=e.length-this.#se.length
;if(n>0)r=r.subarray(n)}this.#se=null}else if(s){this.#oe=!this.ignoreBOM;return""}let t="";if(n||!this.fatal&&this.encoding!=="utf-8"){
const e=unfinishedBytes(r,r.byteLength,this.encoding);if(e>0){if(n){this.#se=Uint8Array.from(r.subarray(-e))}else{t=_e}r=r.subarray(0,-e)}}let o=false
;if(this.#oe){const t=this.#ie(e??r);if(t){o=true;if(e){e=e.subarray(t)}else{r=r.subarray(t)}}}else if(!n&&!this.ignoreBOM){this.#oe=true}
if(!this.#te)this.#te=unicodeDecoder(this.encoding,!this.fatal);try{const s=(e?this.#te(e):"")+this.#te(r)+t;if(n&&(o||s.length>0))this.#oe=false;return s
}catch(e){this.#se=null;throw e}}else if(this.#re){if(!Se)throw new Error(ke);if(!this.#te)this.#te=Se(this.encoding,!this.fatal);return this.#te(r,n)}else{
if(!this.#te)this.#te=createSinglebyteDecoder(this.encoding,!this.fatal);return this.#te(r)}}#ie(e){switch(this.encoding){case"utf-8":
return e.byteLength>=3&&e[0]===239&&e[1]===187&&e[2]===191?3:0;case"utf-16le":return e.byteLength>=2&&e[0]===255&&e[1]===254?2:0;case"utf-16be":
return e.byteLength>=2&&e[0]===254&&e[1]===255?2:0}throw new Error("Unreachable")}}class encoding_TextEncoder{constructor(){
encoding_define(this,"encoding","utf-8")}get[Symbol.toStringTag](){return"TextEncoder"}encode(e=""){if(typeof e!=="string")e=`${e}`
;return utf8fromStringLoose(e)}encodeInto(e,t){if(typeof e!=="string")e=`${e}`;if(!isAnyUint8Array(t))throw new TypeError("Target must be an Uint8Array")
;if(t.buffer.detached)return{read:0,written:0};const n=t.length;if(n<e.length)e=e.slice(0,n);let r=utf8fromStringLoose(e);let s;if(n>=r.length){s=e.length
}else if(r.length===e.length){if(r.length>n)r=r.subarray(0,n);s=r.length}else{r=r.subarray(0,n);const e=unfinishedBytes(r,r.length,"utf-8")
;if(e>0)r=r.subarray(0,r.length-e);s=utf8toStringLoose(r).length}try{t.set(r)}catch{return{read:0,written:0}}return{read:s,written:r.length}}}
const Ce="TransformStream global not present in the environment";class TextDecoderStream{constructor(e="utf-8",t={}){
if(!globalThis.TransformStream)throw new Error(Ce);const n=new encoding_TextDecoder(e,t);const r=new TransformStream({transform:(e,t)=>{
const r=n.decode(encoding_api_fromSource(e),{stream:true});if(r)t.enqueue(r)},flush:e=>{const t=n.decode();if(t)e.enqueue(t)}})
;encoding_define(this,"encoding",n.encoding);encoding_define(this,"fatal",n.fatal);encoding_define(this,"ignoreBOM",n.ignoreBOM)
;encoding_define(this,"readable",r.readable);encoding_define(this,"writable",r.writable)}get[Symbol.toStringTag](){return"TextDecoderStream"}}
class TextEncoderStream{constructor(){if(!globalThis.TransformStream)throw new Error(Ce);let e;const t=new TransformStream({transform:(t,n)=>{let r=String(t)
;if(r.length===0)return;if(e){r=e+r;e=null}const s=r.charCodeAt(r.length-1);if((s&64512)===55296){e=r[r.length-1];r=r.slice(0,-1)}
if(r)n.enqueue(utf8fromStringLoose(r))},flush:t=>{if(e)t.enqueue(Uint8Array.of(239,191,189))}});encoding_define(this,"encoding","utf-8")
;encoding_define(this,"readable",t.readable);encoding_define(this,"writable",t.writable)}get[Symbol.toStringTag](){return"TextEncoderStream"}}
function legacyHookDecode(e,t="utf-8"){let n=encoding_api_fromSource(e);const r=getBOMEncoding(n);if(r)n=n.subarray(r==="utf-8"?3:2)
;const s=r??normalizeEncoding(t);if(s==="utf-8")return utf8toStringLoose(n);if(s==="utf-16le"||s==="utf-16be"){let e="";if(n.byteLength%2!==0){e=_e
;n=n.subarray(0,-unfinishedBytes(n,n.byteLength,s))}return utf16toStringLoose(n,s==="utf-16le"?"uint8-le":"uint8-be")+e}
if(!Object.hasOwn(be,s))throw new RangeError(ve);if(isMultibyte(s)){if(!Se)throw new Error(ke);return Se(s,true)(n)}
if(s==="replacement")return e.byteLength>0?_e:"";return createSinglebyteDecoder(s,true)(n)}function isomorphicDecode(e){return latin1toString(fromSource(e))}
function isomorphicEncode(e){return latin1fromString(e)}var Te=n(6847);var Me=n(8706);const Ie=2**20;const Le={ENOENT:"it does not exist",
EISDIR:"it is a directory",EACCES:"permission denied"};const decodeText=e=>legacyHookDecode(e);async function readStream(e,t,n){try{const t=[];let r=0
;for await(const s of e){r+=s.length;if(r>n)throw new Error(`it is larger than the limit of ${n/Ie} MB`);t.push(s)}return decodeText(Buffer.concat(t))}catch(e){
const n=Le[(0,Me.$6)(e,"code")]??(0,Te.bD)(e).replace(/, \w+ '.*/s,"");throw new Te.dz(`Cannot read ${t}: ${n}.`)}}async function*chunksOf(e){const t=await(0,
s.promisify)(r.open)(e,"r");try{for(;;){const{buffer:e,bytesRead:n}=await(0,s.promisify)(r.read)(t,Buffer.allocUnsafe(Ie),0,Ie,null);if(n===0)return
;yield e.subarray(0,n)}}finally{(0,r.close)(t)}}function readFile(e,t,n){return readStream(chunksOf(e),t,n)}}),8631:((e,t,n)=>{n.d(t,{e:()=>parseDocuments,
h:()=>parseYaml});function getDefaultExportFromCjs(e){return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e["default"]:e}var r={};var s={}
;var o={};var i;function requireCommon(){if(i)return o;i=1;function isNothing(e){return typeof e==="undefined"||e===null}function isObject(e){
return typeof e==="object"&&e!==null}function toArray(e){if(Array.isArray(e))return e;else if(isNothing(e))return[];return[e]}function extend(e,t){if(t){
const n=Object.keys(t);for(let r=0,s=n.length;r<s;r+=1){const s=n[r];e[s]=t[s]}}return e}function repeat(e,t){let n="";for(let r=0;r<t;r+=1){n+=e}return n}
function isNegativeZero(e){return e===0&&Number.NEGATIVE_INFINITY===1/e}o.isNothing=isNothing;o.isObject=isObject;o.toArray=toArray;o.repeat=repeat
;o.isNegativeZero=isNegativeZero;o.extend=extend;return o}var a;var c;function requireException(){if(c)return a;c=1;function formatError(e,t){let n=""
;const r=e.reason||"(unknown reason)";if(!e.mark)return r;if(e.mark.name){n+='in "'+e.mark.name+'" '}n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")"
;if(!t&&e.mark.snippet){n+="\n\n"+e.mark.snippet}return r+" "+n}function YAMLException2(e,t){Error.call(this);this.name="YAMLException";this.reason=e
;this.mark=t;this.message=formatError(this,false);if(Error.captureStackTrace){Error.captureStackTrace(this,this.constructor)}else{
this.stack=(new Error).stack||""}}YAMLException2.prototype=Object.create(Error.prototype);YAMLException2.prototype.constructor=YAMLException2
;YAMLException2.prototype.toString=function toString(e){return this.name+": "+formatError(this,e)};a=YAMLException2;return a}var u;var l
;function requireSnippet(){if(l)return u;l=1;const e=requireCommon();function getLine(e,t,n,r,s){let o="";let i="";const a=Math.floor(s/2)-1;if(r-t>a){o=" ... "
;t=r-a+o.length}if(n-r>a){i=" ...";n=r+a-i.length}return{str:o+e.slice(t,n).replace(/\t/g,"\u2192")+i,pos:r-t+o.length}}function padStart(t,n){
return e.repeat(" ",n-t.length)+t}function makeSnippet(t,n){n=Object.create(n||null);if(!t.buffer)return null;if(!n.maxLength)n.maxLength=79
;if(typeof n.indent!=="number")n.indent=1;if(typeof n.linesBefore!=="number")n.linesBefore=3;if(typeof n.linesAfter!=="number")n.linesAfter=2
;const r=/\r?\n|\r|\0/g;const s=[0];const o=[];let i;let a=-1;while(i=r.exec(t.buffer)){o.push(i.index);s.push(i.index+i[0].length)
;if(t.position<=i.index&&a<0){a=s.length-2}}if(a<0)a=s.length-1;let c="";const u=Math.min(t.line+n.linesAfter,o.length).toString().length
;const l=n.maxLength-(n.indent+u+3);for(let r=1;r<=n.linesBefore;r++){if(a-r<0)break;const i=getLine(t.buffer,s[a-r],o[a-r],t.position-(s[a]-s[a-r]),l)
;c=e.repeat(" ",n.indent)+padStart((t.line-r+1).toString(),u)+" | "+i.str+"\n"+c}const f=getLine(t.buffer,s[a],o[a],t.position,l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+1).toString(),u)+" | "+f.str+"\n";c+=e.repeat("-",n.indent+u+3+f.pos)+"^\n";for(let r=1;r<=n.linesAfter;r++){
if(a+r>=o.length)break;const i=getLine(t.buffer,s[a+r],o[a+r],t.position-(s[a]-s[a+r]),l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+r+1).toString(),u)+" | "+i.str+"\n"}return c.replace(/\n$/,"")}u=makeSnippet;return u}var f;var d
;function requireType(){if(d)return f;d=1;const e=requireException()
;const t=["kind","multi","resolve","construct","instanceOf","predicate","represent","representName","defaultStyle","styleAliases"]
;const n=["scalar","sequence","mapping"];function compileStyleAliases(e){const t={};if(e!==null){Object.keys(e).forEach(function(n){e[n].forEach(function(e){
t[String(e)]=n})})}return t}function Type2(r,s){s=s||{};Object.keys(s).forEach(function(n){if(t.indexOf(n)===-1){
throw new e('Unknown option "'+n+'" is met in definition of "'+r+'" YAML type.')}});this.options=s;this.tag=r;this.kind=s["kind"]||null
;this.resolve=s["resolve"]||function(){return true};this.construct=s["construct"]||function(e){return e};this.instanceOf=s["instanceOf"]||null
;this.predicate=s["predicate"]||null;this.represent=s["represent"]||null;this.representName=s["representName"]||null;this.defaultStyle=s["defaultStyle"]||null
;this.multi=s["multi"]||false;this.styleAliases=compileStyleAliases(s["styleAliases"]||null);if(n.indexOf(this.kind)===-1){
throw new e('Unknown kind "'+this.kind+'" is specified for "'+r+'" YAML type.')}}f=Type2;return f}var h;var p;function requireSchema(){if(p)return h;p=1
;const e=requireException();const t=requireType();function compileList(e,t){const n=[];e[t].forEach(function(e){let t=n.length;n.forEach(function(n,r){
if(n.tag===e.tag&&n.kind===e.kind&&n.multi===e.multi){t=r}});n[t]=e});return n}function compileMap(){const e={scalar:{},sequence:{},mapping:{},fallback:{},
multi:{scalar:[],sequence:[],mapping:[],fallback:[]}};function collectType(t){if(t.multi){e.multi[t.kind].push(t);e.multi["fallback"].push(t)}else{
e[t.kind][t.tag]=e["fallback"][t.tag]=t}}for(let e=0,t=arguments.length;e<t;e+=1){arguments[e].forEach(collectType)}return e}function Schema2(e){
return this.extend(e)}Schema2.prototype.extend=function extend(n){let r=[];let s=[];if(n instanceof t){s.push(n)}else if(Array.isArray(n)){s=s.concat(n)
}else if(n&&(Array.isArray(n.implicit)||Array.isArray(n.explicit))){if(n.implicit)r=r.concat(n.implicit);if(n.explicit)s=s.concat(n.explicit)}else{
throw new e("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })")}r.forEach(function(n){
if(!(n instanceof t)){throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")}if(n.loadKind&&n.loadKind!=="scalar"){
throw new e("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}if(n.multi){
throw new e("There is a multi type in the implicit list of a schema. Multi tags can only be listed as explicit.")}});s.forEach(function(n){
if(!(n instanceof t)){throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")}})
;const o=Object.create(Schema2.prototype);o.implicit=(this.implicit||[]).concat(r);o.explicit=(this.explicit||[]).concat(s)
;o.compiledImplicit=compileList(o,"implicit");o.compiledExplicit=compileList(o,"explicit");o.compiledTypeMap=compileMap(o.compiledImplicit,o.compiledExplicit)
;return o};h=Schema2;return h}var m;var g;function requireStr(){if(g)return m;g=1;const e=requireType();m=new e("tag:yaml.org,2002:str",{kind:"scalar",
construct:function(e){return e!==null?e:""}});return m}var w;var y;function requireSeq(){if(y)return w;y=1;const e=requireType()
;w=new e("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}});return w}var b;var v;function requireMap(){if(v)return b;v=1
;const e=requireType();b=new e("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}});return b}var k;var $
;function requireFailsafe(){if($)return k;$=1;const e=requireSchema();k=new e({explicit:[requireStr(),requireSeq(),requireMap()]});return k}var _;var x
;function require_null(){if(x)return _;x=1;const e=requireType();function resolveYamlNull(e){if(e===null)return true;const t=e.length
;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}function constructYamlNull(){return null}function isNull(e){return e===null}
_=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:resolveYamlNull,construct:constructYamlNull,predicate:isNull,represent:{canonical:function(){return"~"},
lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){return""}},defaultStyle:"lowercase"})
;return _}var S;var O;function requireBool(){if(O)return S;O=1;const e=requireType();function resolveYamlBoolean(e){if(e===null)return false;const t=e.length
;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="false"||e==="False"||e==="FALSE")}function constructYamlBoolean(e){
return e==="true"||e==="True"||e==="TRUE"}function isBoolean(e){return Object.prototype.toString.call(e)==="[object Boolean]"}S=new e("tag:yaml.org,2002:bool",{
kind:"scalar",resolve:resolveYamlBoolean,construct:constructYamlBoolean,predicate:isBoolean,represent:{lowercase:function(e){return e?"true":"false"},
uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"});return S}var A;var E
;function requireInt(){if(E)return A;E=1;const e=requireCommon();const t=requireType();function isHexCode(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}
function isOctCode(e){return e>=48&&e<=55}function isDecCode(e){return e>=48&&e<=57}function resolveYamlInteger(e){if(e===null)return false;const t=e.length
;let n=0;let r=false;if(!t)return false;let s=e[n];if(s==="-"||s==="+"){s=e[++n]}if(s==="0"){if(n+1===t)return true;s=e[++n];if(s==="b"){n++;for(;n<t;n++){
s=e[n];if(s!=="0"&&s!=="1")return false;r=true}return r&&isFinite(parseYamlInteger(e))}if(s==="x"){n++;for(;n<t;n++){if(!isHexCode(e.charCodeAt(n)))return false
;r=true}return r&&isFinite(parseYamlInteger(e))}if(s==="o"){n++;for(;n<t;n++){if(!isOctCode(e.charCodeAt(n)))return false;r=true}
return r&&isFinite(parseYamlInteger(e))}}for(;n<t;n++){if(!isDecCode(e.charCodeAt(n))){return false}r=true}if(!r)return false
;return isFinite(parseYamlInteger(e))}function parseYamlInteger(e){let t=e;let n=1;let r=t[0];if(r==="-"||r==="+"){if(r==="-")n=-1;t=t.slice(1);r=t[0]}
if(t==="0")return 0;if(r==="0"){if(t[1]==="b")return n*parseInt(t.slice(2),2);if(t[1]==="x")return n*parseInt(t.slice(2),16)
;if(t[1]==="o")return n*parseInt(t.slice(2),8)}return n*parseInt(t,10)}function constructYamlInteger(e){return parseYamlInteger(e)}function isInteger(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1===0&&!e.isNegativeZero(t))}A=new t("tag:yaml.org,2002:int",{kind:"scalar",
resolve:resolveYamlInteger,construct:constructYamlInteger,predicate:isInteger,represent:{binary:function(e){
return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},decimal:function(e){
return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}});return A}var C;var T;function requireFloat(){
if(T)return C;T=1;const e=requireCommon();const t=requireType()
;const n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const r=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function resolveYamlFloat(e){if(e===null)return false;if(!n.test(e)){return false}
if(isFinite(parseFloat(e,10))){return true}return r.test(e)}function constructYamlFloat(e){let t=e.toLowerCase();const n=t[0]==="-"?-1:1
;if("+-".indexOf(t[0])>=0){t=t.slice(1)}if(t===".inf"){return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY}else if(t===".nan"){return NaN}
return n*parseFloat(t,10)}const s=/^[-+]?[0-9]+e/;function representYamlFloat(t,n){if(isNaN(t)){switch(n){case"lowercase":return".nan";case"uppercase":
return".NAN";case"camelcase":return".NaN"}}else if(Number.POSITIVE_INFINITY===t){switch(n){case"lowercase":return".inf";case"uppercase":return".INF"
;case"camelcase":return".Inf"}}else if(Number.NEGATIVE_INFINITY===t){switch(n){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":
return"-.Inf"}}else if(e.isNegativeZero(t)){return"-0.0"}const r=t.toString(10);return s.test(r)?r.replace("e",".e"):r}function isFloat(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1!==0||e.isNegativeZero(t))}C=new t("tag:yaml.org,2002:float",{kind:"scalar",
resolve:resolveYamlFloat,construct:constructYamlFloat,predicate:isFloat,represent:representYamlFloat,defaultStyle:"lowercase"});return C}var M;var I
;function requireJson(){if(I)return M;I=1;M=requireFailsafe().extend({implicit:[require_null(),requireBool(),requireInt(),requireFloat()]});return M}var L;var j
;function requireCore(){if(j)return L;j=1;L=requireJson();return L}var R;var F;function requireTimestamp(){if(F)return R;F=1;const e=requireType()
;const t=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$")
;const n=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$")
;function resolveYamlTimestamp(e){if(e===null)return false;if(t.exec(e)!==null)return true;if(n.exec(e)!==null)return true;return false}
function constructYamlTimestamp(e){let r=0;let s=null;let o=t.exec(e);if(o===null)o=n.exec(e);if(o===null)throw new Error("Date resolve error");const i=+o[1]
;const a=+o[2]-1;const c=+o[3];if(!o[4]){return new Date(Date.UTC(i,a,c))}const u=+o[4];const l=+o[5];const f=+o[6];if(o[7]){r=o[7].slice(0,3)
;while(r.length<3){r+="0"}r=+r}if(o[9]){const e=+o[10];const t=+(o[11]||0);s=(e*60+t)*6e4;if(o[9]==="-")s=-s}const d=new Date(Date.UTC(i,a,c,u,l,f,r))
;if(s)d.setTime(d.getTime()-s);return d}function representYamlTimestamp(e){return e.toISOString()}R=new e("tag:yaml.org,2002:timestamp",{kind:"scalar",
resolve:resolveYamlTimestamp,construct:constructYamlTimestamp,instanceOf:Date,represent:representYamlTimestamp});return R}var P;var q;function requireMerge(){
if(q)return P;q=1;const e=requireType();function resolveYamlMerge(e){return e==="<<"||e===null}P=new e("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:resolveYamlMerge});return P}var N;var U;function requireBinary(){if(U)return N;U=1;const e=requireType()
;const t="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";function resolveYamlBinary(e){if(e===null)return false;let n=0;const r=e.length
;const s=t;for(let t=0;t<r;t++){const r=s.indexOf(e.charAt(t));if(r>64)continue;if(r<0)return false;n+=6}return n%8===0}function constructYamlBinary(e){
const n=e.replace(/[\r\n=]/g,"");const r=n.length;const s=t;let o=0;const i=[];for(let e=0;e<r;e++){if(e%4===0&&e){i.push(o>>16&255);i.push(o>>8&255)
;i.push(o&255)}o=o<<6|s.indexOf(n.charAt(e))}const a=r%4*6;if(a===0){i.push(o>>16&255);i.push(o>>8&255);i.push(o&255)}else if(a===18){i.push(o>>10&255)
;i.push(o>>2&255)}else if(a===12){i.push(o>>4&255)}return new Uint8Array(i)}function representYamlBinary(e){let n="";let r=0;const s=e.length;const o=t
;for(let t=0;t<s;t++){if(t%3===0&&t){n+=o[r>>18&63];n+=o[r>>12&63];n+=o[r>>6&63];n+=o[r&63]}r=(r<<8)+e[t]}const i=s%3;if(i===0){n+=o[r>>18&63];n+=o[r>>12&63]
;n+=o[r>>6&63];n+=o[r&63]}else if(i===2){n+=o[r>>10&63];n+=o[r>>4&63];n+=o[r<<2&63];n+=o[64]}else if(i===1){n+=o[r>>2&63];n+=o[r<<4&63];n+=o[64];n+=o[64]}
return n}function isBinary(e){return Object.prototype.toString.call(e)==="[object Uint8Array]"}N=new e("tag:yaml.org,2002:binary",{kind:"scalar",
resolve:resolveYamlBinary,construct:constructYamlBinary,predicate:isBinary,represent:representYamlBinary});return N}var D;var z;function requireOmap(){
if(z)return D;z=1;const e=requireType();const t=Object.prototype.hasOwnProperty;const n=Object.prototype.toString;function resolveYamlOmap(e){
if(e===null)return true;const r={};const s=e;for(let e=0,o=s.length;e<o;e+=1){const o=s[e];let i=false;if(n.call(o)!=="[object Object]")return false;let a
;for(a in o){if(t.call(o,a)){if(!i)i=true;else return false}}if(!i)return false;if(t.call(r,a))return false;Object.defineProperty(r,a,{value:true})}return true}
function constructYamlOmap(e){return e!==null?e:[]}D=new e("tag:yaml.org,2002:omap",{kind:"sequence",resolve:resolveYamlOmap,construct:constructYamlOmap})
;return D}var B;var W;function requirePairs(){if(W)return B;W=1;const e=requireType();const t=Object.prototype.toString;function resolveYamlPairs(e){
if(e===null)return true;const n=e;const r=new Array(n.length);for(let e=0,s=n.length;e<s;e+=1){const s=n[e];if(t.call(s)!=="[object Object]")return false
;const o=Object.keys(s);if(o.length!==1)return false;r[e]=[o[0],s[o[0]]]}return true}function constructYamlPairs(e){if(e===null)return[];const t=e
;const n=new Array(t.length);for(let e=0,r=t.length;e<r;e+=1){const r=t[e];const s=Object.keys(r);n[e]=[s[0],r[s[0]]]}return n}
B=new e("tag:yaml.org,2002:pairs",{kind:"sequence",resolve:resolveYamlPairs,construct:constructYamlPairs});return B}var Y;var H;function requireSet(){
if(H)return Y;H=1;const e=requireType();const t=Object.prototype.hasOwnProperty;function resolveYamlSet(e){if(e===null)return true;const n=e;for(const e in n){
if(t.call(n,e)){if(n[e]!==null)return false}}return true}function constructYamlSet(e){return e!==null?e:{}}Y=new e("tag:yaml.org,2002:set",{kind:"mapping",
resolve:resolveYamlSet,construct:constructYamlSet});return Y}var V;var K;function require_default(){if(K)return V;K=1;V=requireCore().extend({
implicit:[requireTimestamp(),requireMerge()],explicit:[requireBinary(),requireOmap(),requirePairs(),requireSet()]});return V}var G;function requireLoader(){
if(G)return s;G=1;const e=requireCommon();const t=requireException();const n=requireSnippet();const r=require_default();const o=Object.prototype.hasOwnProperty
;const i=1;const a=2;const c=3;const u=4;const l=1;const f=2;const d=3;const h=20;const p=256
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
configurable:true,enumerable:true,writable:true,value:n})}else{e[t]=n}}const v=new Array(256);const k=new Array(256);for(let e=0;e<256;e++){
v[e]=simpleEscapeSequence(e)?1:0;k[e]=simpleEscapeSequence(e)}function State(e,t){this.input=e;this.filename=t["filename"]||null;this.schema=t["schema"]||r
;this.onWarning=t["onWarning"]||null;this.legacy=t["legacy"]||false;this.json=t["json"]||false;this.listener=t["listener"]||null
;this.maxDepth=typeof t["maxDepth"]==="number"?t["maxDepth"]:100;this.maxTotalMergeKeys=typeof t["maxTotalMergeKeys"]==="number"?t["maxTotalMergeKeys"]:1e4
;this.implicitTypes=this.schema.compiledImplicit;this.typeMap=this.schema.compiledTypeMap;this.length=e.length;this.position=0;this.line=0;this.lineStart=0
;this.lineIndent=0;this.depth=0;this.totalMergeKeys=0;this.firstTabInLine=-1;this.documents=[];this.anchorMapTransactions=[]}function generateError(e,r){
const s={name:e.filename,buffer:e.input.slice(0,-1),position:e.position,line:e.line,column:e.position-e.lineStart};s.snippet=n(s);return new t(r,s)}
function throwError(e,t){throw generateError(e,t)}function throwWarning(e,t){if(e.onWarning){e.onWarning.call(null,generateError(e,t))}}
function storeAnchor(e,t,n){const r=e.anchorMapTransactions;if(r.length!==0){const n=r[r.length-1];if(!o.call(n,t)){n[t]={existed:o.call(e.anchorMap,t),
value:e.anchorMap[t]}}}e.anchorMap[t]=n}function beginAnchorTransaction(e){e.anchorMapTransactions.push(Object.create(null))}
function commitAnchorTransaction(e){const t=e.anchorMapTransactions.pop();const n=e.anchorMapTransactions;if(n.length===0)return;const r=n[n.length-1]
;const s=Object.keys(t);for(let e=0,n=s.length;e<n;e+=1){const n=s[e];if(!o.call(r,n)){r[n]=t[n]}}}function rollbackAnchorTransaction(e){
const t=e.anchorMapTransactions.pop();const n=Object.keys(t);for(let r=n.length-1;r>=0;r-=1){const s=t[n[r]];if(s.existed){e.anchorMap[n[r]]=s.value}else{
delete e.anchorMap[n[r]]}}}function snapshotState(e){return{position:e.position,line:e.line,lineStart:e.lineStart,lineIndent:e.lineIndent,
firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,result:e.result}}function restoreState(e,t){e.position=t.position;e.line=t.line
;e.lineStart=t.lineStart;e.lineIndent=t.lineIndent;e.firstTabInLine=t.firstTabInLine;e.tag=t.tag;e.anchor=t.anchor;e.kind=t.kind;e.result=t.result}const $={
YAML:function handleYamlDirective(e,t,n){if(e.version!==null){throwError(e,"duplication of %YAML directive")}if(n.length!==1){
throwError(e,"YAML directive accepts exactly one argument")}const r=/^([0-9]+)\.([0-9]+)$/.exec(n[0]);if(r===null){
throwError(e,"ill-formed argument of the YAML directive")}const s=parseInt(r[1],10);const o=parseInt(r[2],10);if(s!==1){
throwError(e,"unacceptable YAML version of the document")}e.version=n[0];e.checkLineBreaks=o<2;if(o!==1&&o!==2){
throwWarning(e,"unsupported YAML version of the document")}},TAG:function handleTagDirective(e,t,n){let r;if(n.length!==2){
throwError(e,"TAG directive accepts exactly two arguments")}const s=n[0];r=n[1];if(!y.test(s)){
throwError(e,"ill-formed tag handle (first argument) of the TAG directive")}if(o.call(e.tagMap,s)){
throwError(e,'there is a previously declared suffix for "'+s+'" tag handle')}if(!b.test(r)){
throwError(e,"ill-formed tag prefix (second argument) of the TAG directive")}try{r=decodeURIComponent(r)}catch(t){throwError(e,"tag prefix is malformed: "+r)}
e.tagMap[s]=r}};function captureSegment(e,t,n,r){if(t<n){const s=e.input.slice(t,n);if(r){for(let t=0,n=s.length;t<n;t+=1){const n=s.charCodeAt(t)
;if(!(n===9||n>=32&&n<=1114111)){throwError(e,"expected valid JSON character")}}}else if(m.test(s)){throwError(e,"the stream contains non-printable characters")
}e.result+=s}}function chargeMergeWork(e){e.totalMergeKeys++;if(e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys){
throwError(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}}function mergeMappings(t,n,r,s){if(!e.isObject(r)){
throwError(t,"cannot merge mappings; the provided source object is unacceptable")}chargeMergeWork(t);const i=Object.keys(r);for(let e=0,a=i.length;e<a;e+=1){
const a=i[e];chargeMergeWork(t);if(!o.call(n,a)){setProperty(n,a,r[a]);s[a]=true}}}function normalizeKey(e){if(Array.isArray(e)){let t=""
;for(let n=0;n<e.length;n++){if(n===h||t.length===p)return t+"...";let r=e[n];if(Array.isArray(r))return null;if(n>0)t+=",";const s=p-t.length
;if(r===null||r===void 0){r=""}else if(typeof r==="object"){const e=_class(r)
;if(e==="[object Object]")r="[object Object]";else if(e==="[object Uint8Array]")r="[Binary]"}const o=String(r);if(o.length>s)return t+o.slice(0,s)+"...";t+=o}
return t}if(typeof e==="object"&&e!==null){const t=_class(e);if(t==="[object Object]")return"[object Object]";if(t==="[object Uint8Array]")return null}
return String(e)}function storeMappingPair(e,t,n,r,s,i,a,c,u){const l=normalizeKey(s);if(l===null){
throwError(e,Array.isArray(s)?"nested arrays are not supported inside keys":"binary keys are not supported")}s=l;if(t===null){t=createMapping()}
if(r==="tag:yaml.org,2002:merge"){if(Array.isArray(i)){if(i.length>100){throwError(e,"abnormal merge sequence size")}for(let r=0,s=i.length;r<s;r+=1){
mergeMappings(e,t,i[r],n)}}else{mergeMappings(e,t,i,n)}}else{if(!e.json&&!o.call(n,s)&&o.call(t,s)){e.line=a||e.line;e.lineStart=c||e.lineStart
;e.position=u||e.position;throwError(e,"duplicated mapping key")}setProperty(t,s,i);delete n[s]}return t}function readLineBreak(e){
const t=e.input.charCodeAt(e.position);if(t===10){e.position++}else if(t===13){e.position++;if(e.input.charCodeAt(e.position)===10){e.position++}}else{
throwError(e,"a line break is expected")}e.line+=1;e.lineStart=e.position;e.firstTabInLine=-1}function skipSeparationSpace(e,t,n){let r=0
;let s=e.input.charCodeAt(e.position);while(s!==0){while(isWhiteSpace(s)){if(s===9&&e.firstTabInLine===-1){e.firstTabInLine=e.position}
s=e.input.charCodeAt(++e.position)}if(t&&s===35){do{s=e.input.charCodeAt(++e.position)}while(s!==10&&s!==13&&s!==0)}if(isEol(s)){readLineBreak(e)
;s=e.input.charCodeAt(e.position);r++;e.lineIndent=0;while(s===32){e.lineIndent++;s=e.input.charCodeAt(++e.position)}}else{break}}
if(n!==-1&&r!==0&&e.lineIndent<n){throwWarning(e,"deficient indentation")}return r}function testDocumentSeparator(e){let t=e.position
;let n=e.input.charCodeAt(t);if((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)){t+=3;n=e.input.charCodeAt(t)
;if(n===0||isWsOrEol(n)){return true}}return false}function writeFoldedLines(t,n){if(n===1){t.result+=" "}else if(n>1){t.result+=e.repeat("\n",n-1)}}
function readPlainScalar(e,t,n){let r;let s;let o;let i;let a;let c;const u=e.kind;const l=e.result;let f=e.input.charCodeAt(e.position)
;if(isWsOrEol(f)||isFlowIndicator(f)||f===35||f===38||f===42||f===33||f===124||f===62||f===39||f===34||f===37||f===64||f===96){return false}if(f===63||f===45){
const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){return false}}e.kind="scalar";e.result="";r=s=e.position;o=false;while(f!==0){
if(f===58){const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){break}}else if(f===35){const t=e.input.charCodeAt(e.position-1)
;if(isWsOrEol(t)){break}}else if(e.position===e.lineStart&&testDocumentSeparator(e)||n&&isFlowIndicator(f)){break}else if(isEol(f)){i=e.line;a=e.lineStart
;c=e.lineIndent;skipSeparationSpace(e,false,-1);if(e.lineIndent>=t){o=true;f=e.input.charCodeAt(e.position);continue}else{e.position=s;e.line=i;e.lineStart=a
;e.lineIndent=c;break}}if(o){captureSegment(e,r,s,false);writeFoldedLines(e,e.line-i);r=s=e.position;o=false}if(!isWhiteSpace(f)){s=e.position+1}
f=e.input.charCodeAt(++e.position)}captureSegment(e,r,s,false);if(e.result){return true}e.kind=u;e.result=l;return false}function readSingleQuotedScalar(e,t){
let n;let r;let s=e.input.charCodeAt(e.position);if(s!==39){return false}e.kind="scalar";e.result="";e.position++;n=r=e.position
;while((s=e.input.charCodeAt(e.position))!==0){if(s===39){captureSegment(e,n,e.position,true);s=e.input.charCodeAt(++e.position);if(s===39){n=e.position
;e.position++;r=e.position}else{return true}}else if(isEol(s)){captureSegment(e,n,r,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=r=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a single quoted scalar")}else{e.position++
;if(!isWhiteSpace(s)){r=e.position}}}throwError(e,"unexpected end of the stream within a single quoted scalar")}function readDoubleQuotedScalar(e,t){let n;let r
;let s;let o=e.input.charCodeAt(e.position);if(o!==34){return false}e.kind="scalar";e.result="";e.position++;n=r=e.position
;while((o=e.input.charCodeAt(e.position))!==0){if(o===34){captureSegment(e,n,e.position,true);e.position++;return true}else if(o===92){
captureSegment(e,n,e.position,true);o=e.input.charCodeAt(++e.position);if(isEol(o)){skipSeparationSpace(e,false,t)}else if(o<256&&v[o]){e.result+=k[o]
;e.position++}else if((s=escapedHexLen(o))>0){let t=s;let n=0;for(;t>0;t--){o=e.input.charCodeAt(++e.position);if((s=fromHexCode(o))>=0){n=(n<<4)+s}else{
throwError(e,"expected hexadecimal character")}}e.result+=charFromCodepoint(n);e.position++}else{throwError(e,"unknown escape sequence")}n=r=e.position
}else if(isEol(o)){captureSegment(e,n,r,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=r=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a double quoted scalar")}else{e.position++
;if(!isWhiteSpace(o)){r=e.position}}}throwError(e,"unexpected end of the stream within a double quoted scalar")}function readFlowCollection(e,t){let n=true
;let r;let s;let o;const a=e.tag;let c;const u=e.anchor;let l;let f;let d;let h;const p=Object.create(null);let m;let g;let w
;let y=e.input.charCodeAt(e.position);if(y===91){l=93;h=false;c=[]}else if(y===123){l=125;h=true;c=createMapping()}else{return false}if(e.anchor!==null){
storeAnchor(e,e.anchor,c)}y=e.input.charCodeAt(++e.position);while(y!==0){skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if(y===l){e.position++
;e.tag=a;e.anchor=u;e.kind=h?"mapping":"sequence";e.result=c;return true}else if(!n){throwError(e,"missed comma between flow collection entries")
}else if(y===44){throwError(e,"expected the node content, but found ','")}g=m=w=null;f=d=false;if(y===63){const n=e.input.charCodeAt(e.position+1)
;if(isWsOrEol(n)){f=d=true;e.position++;skipSeparationSpace(e,true,t)}}r=e.line;s=e.lineStart;o=e.position;composeNode(e,t,i,false,true);g=e.tag;m=e.result
;skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if((d||e.line===r)&&y===58){f=true;y=e.input.charCodeAt(++e.position)
;skipSeparationSpace(e,true,t);composeNode(e,t,i,false,true);w=e.result}if(h){storeMappingPair(e,c,p,g,m,w,r,s,o)}else if(f){
c.push(storeMappingPair(e,null,p,g,m,w,r,s,o))}else{c.push(m)}skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if(y===44){n=true
;y=e.input.charCodeAt(++e.position)}else{n=false}}throwError(e,"unexpected end of the stream within a flow collection")}function readBlockScalar(t,n){let r
;let s=l;let o=false;let i=false;let a=n;let c=0;let u=false;let h;let p=t.input.charCodeAt(t.position);if(p===124){r=false}else if(p===62){r=true}else{
return false}t.kind="scalar";t.result="";while(p!==0){p=t.input.charCodeAt(++t.position);if(p===43||p===45){if(l===s){s=p===43?d:f}else{
throwError(t,"repeat of a chomping mode identifier")}}else if((h=fromDecimalCode(p))>=0){if(h===0){
throwError(t,"bad explicit indentation width of a block scalar; it cannot be less than one")}else if(!i){a=n+h-1;i=true}else{
throwError(t,"repeat of an indentation width identifier")}}else{break}}if(isWhiteSpace(p)){do{p=t.input.charCodeAt(++t.position)}while(isWhiteSpace(p))
;if(p===35){do{p=t.input.charCodeAt(++t.position)}while(!isEol(p)&&p!==0)}}while(p!==0){readLineBreak(t);t.lineIndent=0;p=t.input.charCodeAt(t.position)
;while((!i||t.lineIndent<a)&&p===32){t.lineIndent++;p=t.input.charCodeAt(++t.position)}if(!i&&t.lineIndent>a){a=t.lineIndent}if(isEol(p)){c++;continue}
if(!i&&a===0){throwError(t,"missing indentation for block scalar")}if(t.lineIndent<a){if(s===d){t.result+=e.repeat("\n",o?1+c:c)}else if(s===l){if(o){
t.result+="\n"}}break}if(r){if(isWhiteSpace(p)){u=true;t.result+=e.repeat("\n",o?1+c:c)}else if(u){u=false;t.result+=e.repeat("\n",c+1)}else if(c===0){if(o){
t.result+=" "}}else{t.result+=e.repeat("\n",c)}}else{t.result+=e.repeat("\n",o?1+c:c)}o=true;i=true;c=0;const n=t.position;while(!isEol(p)&&p!==0){
p=t.input.charCodeAt(++t.position)}captureSegment(t,n,t.position,false)}return true}function readBlockSequence(e,t){const n=e.tag;const r=e.anchor;const s=[]
;let o=false;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,s)}let i=e.input.charCodeAt(e.position);while(i!==0){
if(e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}if(i!==45){break}
const n=e.input.charCodeAt(e.position+1);if(!isWsOrEol(n)){break}o=true;e.position++;if(skipSeparationSpace(e,true,-1)){if(e.lineIndent<=t){s.push(null)
;i=e.input.charCodeAt(e.position);continue}}const r=e.line;composeNode(e,t,c,false,true);s.push(e.result);skipSeparationSpace(e,true,-1)
;i=e.input.charCodeAt(e.position);if((e.line===r||e.lineIndent>t)&&i!==0){throwError(e,"bad indentation of a sequence entry")}else if(e.lineIndent<t){break}}
if(o){e.tag=n;e.anchor=r;e.kind="sequence";e.result=s;return true}return false}function readBlockMapping(e,t,n){let r;let s;let o;let i;const c=e.tag
;const l=e.anchor;const f=createMapping();const d=Object.create(null);let h=null;let p=null;let m=null;let g=false;let w=false
;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,f)}let y=e.input.charCodeAt(e.position);while(y!==0){
if(!g&&e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}
const b=e.input.charCodeAt(e.position+1);const v=e.line;if((y===63||y===58)&&isWsOrEol(b)){if(y===63){if(g){storeMappingPair(e,f,d,h,p,null,s,o,i);h=p=m=null}
w=true;g=true;r=true}else if(g){g=false;r=true}else{
throwError(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line")}e.position+=1;y=b}else{s=e.line;o=e.lineStart
;i=e.position;if(!composeNode(e,n,a,false,true)){break}if(e.line===v){y=e.input.charCodeAt(e.position);while(isWhiteSpace(y)){y=e.input.charCodeAt(++e.position)
}if(y===58){y=e.input.charCodeAt(++e.position);if(!isWsOrEol(y)){
throwError(e,"a whitespace character is expected after the key-value separator within a block mapping")}if(g){storeMappingPair(e,f,d,h,p,null,s,o,i);h=p=m=null}
w=true;g=false;r=false;h=e.tag;p=e.result}else if(w){throwError(e,"can not read an implicit mapping pair; a colon is missed")}else{e.tag=c;e.anchor=l
;return true}}else if(w){throwError(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}else{e.tag=c;e.anchor=l;return true}}
if(e.line===v||e.lineIndent>t){if(g){s=e.line;o=e.lineStart;i=e.position}if(composeNode(e,t,u,true,r)){if(g){p=e.result}else{m=e.result}}if(!g){
storeMappingPair(e,f,d,h,p,m,s,o,i);h=p=m=null}skipSeparationSpace(e,true,-1);y=e.input.charCodeAt(e.position)}if((e.line===v||e.lineIndent>t)&&y!==0){
throwError(e,"bad indentation of a mapping entry")}else if(e.lineIndent<t){break}}if(g){storeMappingPair(e,f,d,h,p,null,s,o,i)}if(w){e.tag=c;e.anchor=l
;e.kind="mapping";e.result=f}return w}function readTagProperty(e){let t=false;let n=false;let r;let s;let i=e.input.charCodeAt(e.position)
;if(i!==33)return false;if(e.tag!==null){throwError(e,"duplication of a tag property")}i=e.input.charCodeAt(++e.position);if(i===60){t=true
;i=e.input.charCodeAt(++e.position)}else if(i===33){n=true;r="!!";i=e.input.charCodeAt(++e.position)}else{r="!"}let a=e.position;if(t){do{
i=e.input.charCodeAt(++e.position)}while(i!==0&&i!==62);if(e.position<e.length){s=e.input.slice(a,e.position);i=e.input.charCodeAt(++e.position)}else{
throwError(e,"unexpected end of the stream within a verbatim tag")}}else{while(i!==0&&!isWsOrEol(i)){if(i===33){if(!n){r=e.input.slice(a-1,e.position+1)
;if(!y.test(r)){throwError(e,"named tag handle cannot contain such characters")}n=true;a=e.position+1}else{
throwError(e,"tag suffix cannot contain exclamation marks")}}i=e.input.charCodeAt(++e.position)}s=e.input.slice(a,e.position);if(w.test(s)){
throwError(e,"tag suffix cannot contain flow indicator characters")}}if(s&&!b.test(s)){throwError(e,"tag name cannot contain such characters: "+s)}try{
s=decodeURIComponent(s)}catch(t){throwError(e,"tag name is malformed: "+s)}if(t){e.tag=s}else if(o.call(e.tagMap,r)){e.tag=e.tagMap[r]+s}else if(r==="!"){
e.tag="!"+s}else if(r==="!!"){e.tag="tag:yaml.org,2002:"+s}else{throwError(e,'undeclared tag handle "'+r+'"')}return true}function readAnchorProperty(e){
let t=e.input.charCodeAt(e.position);if(t!==38)return false;if(e.anchor!==null){throwError(e,"duplication of an anchor property")}
t=e.input.charCodeAt(++e.position);const n=e.position;while(t!==0&&!isWsOrEol(t)&&!isFlowIndicator(t)){t=e.input.charCodeAt(++e.position)}if(e.position===n){
throwError(e,"name of an anchor node must contain at least one character")}e.anchor=e.input.slice(n,e.position);return true}function readAlias(e){
let t=e.input.charCodeAt(e.position);if(t!==42)return false;t=e.input.charCodeAt(++e.position);const n=e.position
;while(t!==0&&!isWsOrEol(t)&&!isFlowIndicator(t)){t=e.input.charCodeAt(++e.position)}if(e.position===n){
throwError(e,"name of an alias node must contain at least one character")}const r=e.input.slice(n,e.position);if(!o.call(e.anchorMap,r)){
throwError(e,'unidentified alias "'+r+'"')}e.result=e.anchorMap[r];skipSeparationSpace(e,true,-1);return true}function tryReadBlockMappingFromProperty(e,t,n,r){
const s=snapshotState(e);beginAnchorTransaction(e);restoreState(e,t);e.tag=null;e.anchor=null;e.kind=null;e.result=null
;if(readBlockMapping(e,n,r)&&e.kind==="mapping"){commitAnchorTransaction(e);return true}rollbackAnchorTransaction(e);restoreState(e,s);return false}
function composeNode(e,t,n,r,s){let l;let f;let d=1;let h=false;let p=false;let m=null;let g;let w;let y;if(e.depth>=e.maxDepth){
throwError(e,"nesting exceeded maxDepth ("+e.maxDepth+")")}e.depth+=1;if(e.listener!==null){e.listener("open",e)}e.tag=null;e.anchor=null;e.kind=null
;e.result=null;const b=l=f=u===n||c===n;if(r){if(skipSeparationSpace(e,true,-1)){h=true;if(e.lineIndent>t){d=1}else if(e.lineIndent===t){d=0
}else if(e.lineIndent<t){d=-1}}}if(d===1){while(true){const n=e.input.charCodeAt(e.position);const r=snapshotState(e)
;if(h&&(n===33&&e.tag!==null||n===38&&e.anchor!==null)){break}if(!readTagProperty(e)&&!readAnchorProperty(e)){break}if(m===null){m=r}
if(skipSeparationSpace(e,true,-1)){h=true;f=b;if(e.lineIndent>t){d=1}else if(e.lineIndent===t){d=0}else if(e.lineIndent<t){d=-1}}else{f=false}}}if(f){f=h||s}
if(d===1||u===n){if(i===n||a===n){w=t}else{w=t+1}y=e.position-e.lineStart;if(d===1){
if(f&&(readBlockSequence(e,y)||readBlockMapping(e,y,w))||readFlowCollection(e,w)){p=true}else{const t=e.input.charCodeAt(e.position)
;if(m!==null&&b&&!f&&t!==124&&t!==62&&tryReadBlockMappingFromProperty(e,m,m.position-m.lineStart,w)){p=true
}else if(l&&readBlockScalar(e,w)||readSingleQuotedScalar(e,w)||readDoubleQuotedScalar(e,w)){p=true}else if(readAlias(e)){p=true
;if(e.tag!==null||e.anchor!==null){throwError(e,"alias node should not have any properties")}}else if(readPlainScalar(e,w,i===n)){p=true;if(e.tag===null){
e.tag="?"}}if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}else if(d===0){p=f&&readBlockSequence(e,y)}}if(e.tag===null){if(e.anchor!==null){
storeAnchor(e,e.anchor,e.result)}}else if(e.tag==="?"){if(e.result!==null&&e.kind!=="scalar"){
throwError(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')}for(let t=0,n=e.implicitTypes.length;t<n;t+=1){g=e.implicitTypes[t]
;if(g.resolve(e.result)){e.result=g.construct(e.result);e.tag=g.tag;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}break}}}else if(e.tag!=="!"){
if(o.call(e.typeMap[e.kind||"fallback"],e.tag)){g=e.typeMap[e.kind||"fallback"][e.tag]}else{g=null;const t=e.typeMap.multi[e.kind||"fallback"]
;for(let n=0,r=t.length;n<r;n+=1){if(e.tag.slice(0,t[n].tag.length)===t[n].tag){g=t[n];break}}}if(!g){throwError(e,"unknown tag !<"+e.tag+">")}
if(e.result!==null&&g.kind!==e.kind){throwError(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+g.kind+'", not "'+e.kind+'"')}
if(!g.resolve(e.result,e.tag)){throwError(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}else{e.result=g.construct(e.result,e.tag)
;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}if(e.listener!==null){e.listener("close",e)}e.depth-=1;return e.tag!==null||e.anchor!==null||p}
function readDocument(e){const t=e.position;let n=false;let r;e.version=null;e.checkLineBreaks=e.legacy;e.tagMap=Object.create(null)
;e.anchorMap=Object.create(null);while((r=e.input.charCodeAt(e.position))!==0){skipSeparationSpace(e,true,-1);r=e.input.charCodeAt(e.position)
;if(e.lineIndent>0||r!==37){break}n=true;r=e.input.charCodeAt(++e.position);let t=e.position;while(r!==0&&!isWsOrEol(r)){r=e.input.charCodeAt(++e.position)}
const s=e.input.slice(t,e.position);const i=[];if(s.length<1){throwError(e,"directive name must not be less than one character in length")}while(r!==0){
while(isWhiteSpace(r)){r=e.input.charCodeAt(++e.position)}if(r===35){do{r=e.input.charCodeAt(++e.position)}while(r!==0&&!isEol(r));break}if(isEol(r))break
;t=e.position;while(r!==0&&!isWsOrEol(r)){r=e.input.charCodeAt(++e.position)}i.push(e.input.slice(t,e.position))}if(r!==0)readLineBreak(e);if(o.call($,s)){
$[s](e,s,i)}else{throwWarning(e,'unknown document directive "'+s+'"')}}skipSeparationSpace(e,true,-1)
;if(e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45){e.position+=3
;skipSeparationSpace(e,true,-1)}else if(n){throwError(e,"directives end mark is expected")}composeNode(e,e.lineIndent-1,u,false,true)
;skipSeparationSpace(e,true,-1);if(e.checkLineBreaks&&g.test(e.input.slice(t,e.position))){throwWarning(e,"non-ASCII line breaks are interpreted as content")}
e.documents.push(e.result);if(e.position===e.lineStart&&testDocumentSeparator(e)){if(e.input.charCodeAt(e.position)===46){e.position+=3
;skipSeparationSpace(e,true,-1)}return}if(e.position<e.length-1){throwError(e,"end of the stream or a document separator is expected")}}
function loadDocuments(e,t){e=String(e);t=t||{};if(e.length!==0){if(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(e.length-1)!==13){e+="\n"}
if(e.charCodeAt(0)===65279){e=e.slice(1)}}const n=new State(e,t);const r=e.indexOf("\0");if(r!==-1){n.position=r
;throwError(n,"null byte is not allowed in input")}n.input+="\0";while(n.input.charCodeAt(n.position)===32){n.lineIndent+=1;n.position+=1}
while(n.position<n.length-1){readDocument(n)}return n.documents}function loadAll2(e,t,n){if(t!==null&&typeof t==="object"&&typeof n==="undefined"){n=t;t=null}
const r=loadDocuments(e,n);if(typeof t!=="function"){return r}for(let e=0,n=r.length;e<n;e+=1){t(r[e])}}function load2(e,n){const r=loadDocuments(e,n)
;if(r.length===0){return void 0}else if(r.length===1){return r[0]}throw new t("expected a single document in the stream, but found more")}s.loadAll=loadAll2
;s.load=load2;return s}var J={};var Z;function requireDumper(){if(Z)return J;Z=1;const e=requireCommon();const t=requireException();const n=require_default()
;const r=Object.prototype.toString;const s=Object.prototype.hasOwnProperty;const o=65279;const i=9;const a=10;const c=13;const u=32;const l=33;const f=34
;const d=35;const h=37;const p=38;const m=39;const g=42;const w=44;const y=45;const b=58;const v=61;const k=62;const $=63;const _=64;const x=91;const S=93
;const O=96;const A=123;const E=124;const C=125;const T={};T[0]="\\0";T[7]="\\a";T[8]="\\b";T[9]="\\t";T[10]="\\n";T[11]="\\v";T[12]="\\f";T[13]="\\r"
;T[27]="\\e";T[34]='\\"';T[92]="\\\\";T[133]="\\N";T[160]="\\_";T[8232]="\\L";T[8233]="\\P"
;const M=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];const I=/^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/
;function compileStyleMap(e,t){if(t===null)return{};const n={};const r=Object.keys(t);for(let o=0,i=r.length;o<i;o+=1){let i=r[o];let a=String(t[i])
;if(i.slice(0,2)==="!!"){i="tag:yaml.org,2002:"+i.slice(2)}const c=e.compiledTypeMap["fallback"][i];if(c&&s.call(c.styleAliases,a)){a=c.styleAliases[a]}n[i]=a}
return n}function encodeHex(n){let r;let s;const o=n.toString(16).toUpperCase();if(n<=255){r="x";s=2}else if(n<=65535){r="u";s=4}else if(n<=4294967295){r="U"
;s=8}else{throw new t("code point within a string may not be greater than 0xFFFFFFFF")}return"\\"+r+e.repeat("0",s-o.length)+o}const L=1;const j=2
;function State(t){this.schema=t["schema"]||n;this.indent=Math.max(1,t["indent"]||2);this.noArrayIndent=t["noArrayIndent"]||false
;this.skipInvalid=t["skipInvalid"]||false;this.flowLevel=e.isNothing(t["flowLevel"])?-1:t["flowLevel"]
;this.styleMap=compileStyleMap(this.schema,t["styles"]||null);this.sortKeys=t["sortKeys"]||false;this.lineWidth=t["lineWidth"]||80
;this.noRefs=t["noRefs"]||false;this.noCompatMode=t["noCompatMode"]||false;this.condenseFlow=t["condenseFlow"]||false
;this.quotingType=t["quotingType"]==='"'?j:L;this.forceQuotes=t["forceQuotes"]||false;this.replacer=typeof t["replacer"]==="function"?t["replacer"]:null
;this.maxDepth=typeof t["maxDepth"]==="number"?t["maxDepth"]:100;this.maxOutputLength=typeof t["maxOutputLength"]==="number"?t["maxOutputLength"]:2e7
;this.implicitTypes=this.schema.compiledImplicit;this.explicitTypes=this.schema.compiledExplicit;this.tag=null;this.result="";this.depth=0;this.outputLength=0
;this.duplicates=[];this.usedDuplicates=null}function checkDepth(e,n){if(n>e.maxDepth){throw new t("nesting exceeded maxDepth ("+e.maxDepth+")")}}
function checkOutputLength(e,n){if(n>e.maxOutputLength){throw new t("output exceeded maxOutputLength ("+e.maxOutputLength+")")}}
function updateOutputLength(e,t,n){e.outputLength=t+n.length;checkOutputLength(e,e.outputLength)}function indentString(t,n,r){let s;let o=0;let i=""
;const a=n.length;while(o<a){let c;const u=n.indexOf("\n",o);if(u===-1){c=n.slice(o);o=a}else{c=n.slice(o,u+1);o=u+1}if(c.length&&c!=="\n"){if(s===void 0){
checkOutputLength(t,r);s=e.repeat(" ",r)}i+=s}i+=c;checkOutputLength(t,t.outputLength+i.length)}return i}function generateNextLine(t,n){const r=t.indent*n
;checkOutputLength(t,r+1);return"\n"+e.repeat(" ",r)}function testImplicitResolving(e,t){for(let n=0,r=e.implicitTypes.length;n<r;n+=1){
const r=e.implicitTypes[n];if(r.resolve(t)){return true}}return false}function isWhitespace(e){return e===u||e===i}function isPrintable(e){
return e>=32&&e<=126||e>=161&&e<=55295&&e!==8232&&e!==8233||e>=57344&&e<=65533&&e!==o||e>=65536&&e<=1114111}function isNsCharOrWhitespace(e){
return isPrintable(e)&&e!==o&&e!==c&&e!==a}function isPlainSafe(e,t,n){const r=isNsCharOrWhitespace(e);const s=r&&!isWhitespace(e)
;return(n?r:r&&e!==w&&e!==x&&e!==S&&e!==A&&e!==C)&&e!==d&&!(t===b&&!s)||isNsCharOrWhitespace(t)&&!isWhitespace(t)&&e===d||t===b&&s}function isPlainSafeFirst(e){
return isPrintable(e)&&e!==o&&!isWhitespace(e)&&e!==y&&e!==$&&e!==b&&e!==w&&e!==x&&e!==S&&e!==A&&e!==C&&e!==d&&e!==p&&e!==g&&e!==l&&e!==E&&e!==v&&e!==k&&e!==m&&e!==f&&e!==h&&e!==_&&e!==O
}function isPlainSafeLast(e){return!isWhitespace(e)&&e!==b}function codePointAt(e,t){const n=e.charCodeAt(t);let r;if(n>=55296&&n<=56319&&t+1<e.length){
r=e.charCodeAt(t+1);if(r>=56320&&r<=57343){return(n-55296)*1024+r-56320+65536}}return n}function needIndentIndicator(e){const t=/^\n* /;return t.test(e)}
const R=1;const F=2;const P=3;const q=4;const N=5;function chooseScalarStyle(e,t,n,r,s,o,i,c){let u;let l=0;let f=null;let d=false;let h=false;const p=r!==-1
;let m=-1;let g=isPlainSafeFirst(codePointAt(e,0))&&isPlainSafeLast(codePointAt(e,e.length-1));if(t||i){for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u)
;if(!isPrintable(l)){return N}g=g&&isPlainSafe(l,f,c);f=l}}else{for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u);if(l===a){d=true;if(p){
h=h||u-m-1>r&&e[m+1]!==" ";m=u}}else if(!isPrintable(l)){return N}g=g&&isPlainSafe(l,f,c);f=l}h=h||p&&(u-m-1>r&&e[m+1]!==" ")}if(!d&&!h){if(g&&!i&&!s(e)){
return R}return o===j?N:F}if(n>9&&needIndentIndicator(e)){return N}if(!i){return h?q:P}return o===j?N:F}function writeScalar(e,n,r,s,o){e.dump=function(){
if(n.length===0){return e.quotingType===j?'""':"''"}if(!e.noCompatMode){if(M.indexOf(n)!==-1||I.test(n)){return e.quotingType===j?'"'+n+'"':"'"+n+"'"}}
const i=e.indent*Math.max(1,r);const a=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-i);const c=s||e.flowLevel>-1&&r>=e.flowLevel
;function testAmbiguity(t){return testImplicitResolving(e,t)}switch(chooseScalarStyle(n,c,e.indent,a,testAmbiguity,e.quotingType,e.forceQuotes&&!s,o)){case R:
return n;case F:return"'"+n.replace(/'/g,"''")+"'";case P:return"|"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,n,i));case q:
return">"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,foldString(n,a),i));case N:return'"'+escapeString(n)+'"';default:
throw new t("impossible error: invalid scalar style")}}()}function blockHeader(e,t){const n=needIndentIndicator(e)?String(t):"";const r=e[e.length-1]==="\n"
;const s=r&&(e[e.length-2]==="\n"||e==="\n");const o=s?"+":r?"":"-";return n+o+"\n"}function dropEndingNewline(e){return e[e.length-1]==="\n"?e.slice(0,-1):e}
function foldString(e,t){const n=/(\n+)([^\n]*)/g;let r=function(){let r=e.indexOf("\n");r=r!==-1?r:e.length;n.lastIndex=r;return foldLine(e.slice(0,r),t)}()
;let s=e[0]==="\n"||e[0]===" ";let o;let i;while(i=n.exec(e)){const e=i[1];const n=i[2];o=n[0]===" ";r+=e+(!s&&!o&&n!==""?"\n":"")+foldLine(n,t);s=o}return r}
function foldLine(e,t){if(e===""||e[0]===" ")return e;const n=/ [^ ]/g;let r;let s=0;let o;let i=0;let a=0;let c="";while(r=n.exec(e)){a=r.index;if(a-s>t){
o=i>s?i:a;c+="\n"+e.slice(s,o);s=o+1}i=a}c+="\n";if(e.length-s>t&&i>s){c+=e.slice(s,i)+"\n"+e.slice(i+1)}else{c+=e.slice(s)}return c.slice(1)}
function escapeString(e){let t="";let n=0;for(let r=0;r<e.length;n>=65536?r+=2:r++){n=codePointAt(e,r);const s=T[n];if(!s&&isPrintable(n)){t+=e[r]
;if(n>=65536)t+=e[r+1]}else{t+=s||encodeHex(n)}}return t}function writeFlowSequence(e,t,n){const r=e.outputLength;let s="";const o=e.tag
;for(let o=0,i=n.length;o<i;o+=1){let i=n[o];if(e.replacer){i=e.replacer.call(n,String(o),i)}
if(writeNode(e,t,i,false,false)||typeof i==="undefined"&&writeNode(e,t,null,false,false)){if(s!=="")s+=","+(!e.condenseFlow?" ":"");s+=e.dump
;updateOutputLength(e,r,s)}}e.tag=o;e.dump="["+s+"]"}function writeBlockSequence(e,t,n,r){const s=e.outputLength;let o="";const i=e.tag
;for(let i=0,c=n.length;i<c;i+=1){let c=n[i];if(e.replacer){c=e.replacer.call(n,String(i),c)}
if(writeNode(e,t+1,c,true,true,false,true)||typeof c==="undefined"&&writeNode(e,t+1,null,true,true,false,true)){if(!r||o!==""){o+=generateNextLine(e,t)}
if(e.dump&&a===e.dump.charCodeAt(0)){o+="-"}else{o+="- "}o+=e.dump;updateOutputLength(e,s,o)}}e.tag=i;e.dump=o||"[]"}function writeFlowMapping(e,t,n){
const r=e.outputLength;let s="";const o=e.tag;const i=Object.keys(n);for(let o=0,a=i.length;o<a;o+=1){let a="";if(s!=="")a+=", ";const c=i[o];let u=n[c]
;if(e.replacer){u=e.replacer.call(n,c,u)}if(!writeNode(e,t,c,false,false,true)){continue}if(e.dump.length>1024)a+="? ";a+=e.dump+(e.condenseFlow?":":": ")
;if(!writeNode(e,t,u,false,false)){continue}a+=e.dump;s+=a;updateOutputLength(e,r,s)}e.tag=o;e.dump="{"+s+"}"}function writeBlockMapping(e,n,r,s){
const o=e.outputLength;let i="";const c=e.tag;const u=Object.keys(r);if(e.sortKeys===true){u.sort()}else if(typeof e.sortKeys==="function"){u.sort(e.sortKeys)
}else if(e.sortKeys){throw new t("sortKeys must be a boolean or a function")}for(let t=0,c=u.length;t<c;t+=1){let c="";const l=u[t];let f=r[l];if(e.replacer){
f=e.replacer.call(r,l,f)}if(!writeNode(e,n+1,l,true,true,true)){continue}const d=e.tag!==null&&e.tag!=="?"||e.dump&&e.dump.length>1024;if(d){
if(e.dump&&a===e.dump.charCodeAt(0)){c+="?"}else{c+="? "}}c+=e.dump;if(!writeNode(e,n+1,f,true,d)){continue}if(!s||i!==""){i+=generateNextLine(e,n)}if(d){
c+=generateNextLine(e,n)}if(e.dump&&a===e.dump.charCodeAt(0)){c+=":"}else{c+=": "}c+=e.dump;i+=c;updateOutputLength(e,o,i)}e.tag=c;e.dump=i||"{}"}
function detectType(e,n,o){const i=o?e.explicitTypes:e.implicitTypes;for(let a=0,c=i.length;a<c;a+=1){const c=i[a]
;if((c.instanceOf||c.predicate)&&(!c.instanceOf||typeof n==="object"&&n instanceof c.instanceOf)&&(!c.predicate||c.predicate(n))){if(o){
if(c.multi&&c.representName){e.tag=c.representName(n)}else{e.tag=c.tag}}else{e.tag="?"}if(c.represent){const o=e.styleMap[c.tag]||c.defaultStyle;let i
;if(r.call(c.represent)==="[object Function]"){i=c.represent(n,o)}else if(s.call(c.represent,o)){i=c.represent[o](n,o)}else{
throw new t("!<"+c.tag+'> tag resolver accepts not "'+o+'" style')}e.dump=i}return true}}return false}function writeNode(e,n,s,o,i,a,c){e.tag=null;e.dump=s
;if(!detectType(e,s,false)){detectType(e,s,true)}const u=r.call(e.dump);const l=o;if(o){o=e.flowLevel<0||e.flowLevel>n}
const f=u==="[object Object]"||u==="[object Array]";let d;let h;if(f){d=e.duplicates.indexOf(s);h=d!==-1}if(e.tag!==null&&e.tag!=="?"||h||e.indent!==2&&n>0){
i=false}if(h&&e.usedDuplicates[d]){e.dump="*ref_"+d}else{if(f){e.depth++;checkDepth(e,e.depth);if(h)e.usedDuplicates[d]=true}if(u==="[object Object]"){
if(o&&Object.keys(e.dump).length!==0){writeBlockMapping(e,n,e.dump,i);if(h){e.dump="&ref_"+d+e.dump}}else{writeFlowMapping(e,n,e.dump);if(h){
e.dump="&ref_"+d+" "+e.dump}}}else if(u==="[object Array]"){if(o&&e.dump.length!==0){if(e.noArrayIndent&&!c&&n>0){writeBlockSequence(e,n-1,e.dump,i)}else{
writeBlockSequence(e,n,e.dump,i)}if(h){e.dump="&ref_"+d+e.dump}}else{writeFlowSequence(e,n,e.dump);if(h){e.dump="&ref_"+d+" "+e.dump}}
}else if(u==="[object String]"){if(e.condenseFlow&&a&&!l){e.dump='"'+escapeString(e.dump)+'"'}else if(e.tag!=="?"){writeScalar(e,e.dump,n,a&&l,l)}
}else if(u==="[object Undefined]"){return false}else{if(e.skipInvalid)return false;throw new t("unacceptable kind of an object to dump "+u)}if(f)e.depth--
;if(e.tag!==null&&e.tag!=="?"){let t=encodeURI(e.tag[0]==="!"?e.tag.slice(1):e.tag).replace(/!/g,"%21");if(e.tag[0]==="!"){t="!"+t
}else if(t.slice(0,18)==="tag:yaml.org,2002:"){t="!!"+t.slice(18)}else{t="!<"+t+">"}e.dump=t+" "+e.dump}}return true}function getDuplicateReferences(e,t){
const n=[];const r=[];inspectNode(t,e,n,r,0);const s=r.length;for(let e=0;e<s;e+=1){t.duplicates.push(n[r[e]])}t.usedDuplicates=new Array(s)}
function inspectNode(e,t,n,r,s){if(t!==null&&typeof t==="object"){const o=n.indexOf(t);if(o!==-1){if(r.indexOf(o)===-1){r.push(o)}}else{checkDepth(e,s)
;n.push(t);if(Array.isArray(t)){for(let o=0,i=t.length;o<i;o+=1){inspectNode(e,t[o],n,r,s+1)}}else{const o=Object.keys(t);for(let i=0,a=o.length;i<a;i+=1){
inspectNode(e,t[o[i]],n,r,s+1)}}}}}function dump2(e,t){t=t||{};const n=new State(t);if(!n.noRefs)getDuplicateReferences(e,n);let r=e;if(n.replacer){
r=n.replacer.call({"":r},"",r)}if(writeNode(n,0,r,true,true)){checkOutputLength(n,n.dump.length+1);return n.dump+"\n"}return""}J.dump=dump2;return J}var Q
;function requireJsYaml(){if(Q)return r;Q=1;const e=requireLoader();const t=requireDumper();function renamed(e,t){return function(){
throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}r.Type=requireType()
;r.Schema=requireSchema();r.FAILSAFE_SCHEMA=requireFailsafe();r.JSON_SCHEMA=requireJson();r.CORE_SCHEMA=requireCore();r.DEFAULT_SCHEMA=require_default()
;r.load=e.load;r.loadAll=e.loadAll;r.dump=t.dump;r.YAMLException=requireException();r.types={binary:requireBinary(),float:requireFloat(),map:requireMap(),
null:require_null(),pairs:requirePairs(),set:requireSet(),timestamp:requireTimestamp(),bool:requireBool(),int:requireInt(),merge:requireMerge(),
omap:requireOmap(),seq:requireSeq(),str:requireStr()};r.safeLoad=renamed("safeLoad","load");r.safeLoadAll=renamed("safeLoadAll","loadAll")
;r.safeDump=renamed("safeDump","dump");return r}var X=requireJsYaml();const ee=getDefaultExportFromCjs(X)
;const{Type:te,Schema:ne,FAILSAFE_SCHEMA:re,JSON_SCHEMA:se,CORE_SCHEMA:oe,DEFAULT_SCHEMA:ie,load:ae,loadAll:ce,dump:ue,YAMLException:le,types:fe,safeLoad:de,safeLoadAll:he,safeDump:pe}=ee
;var me=n(6847);var ge=n(8706);var we=n(5533);const ye=1e4;const be=32*we.pg;const ve={schema:oe.extend({implicit:[new te("tag:yaml.org,2002:merge",{
kind:"scalar",resolve:e=>e==="<<"})],explicit:["scalar","sequence","mapping"].map(e=>new te("",{kind:e,multi:true}))}),json:true,maxDepth:200,
maxTotalMergeKeys:1e5};const escapeQuotes=e=>e.replaceAll("\\'","\\uE000'");const restoreQuotes=e=>e.replaceAll("\ue000","").replaceAll("\\uE000","\\")
;function nodeListener(e){const t=new Set;return(n,r)=>{if(n!=="close")return;if(!r.kind&&r.result!==null&&t.add(r.position).size>ye){
throw new me.dz(`Cannot read ${e}: it has more than the limit of ${ye} YAML aliases.`)}if(r.kind&&typeof r.result==="string")Object.assign(r,{
result:restoreQuotes(r.result)})}}function parseYaml(e,t){try{const n=ce(escapeQuotes(e),null,{...ve,listener:nodeListener(t)})
;return n.filter(e=>e!==null&&e!==undefined)}catch(e){if(!(e instanceof le))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new me.dz(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}function parseDocuments(e,t){const n=/^\s*[{[]/.test(e);const r=n&&(0,
ge.qF)(e);if(r)return[r];if(e.length>be){throw new me.dz(`Cannot read ${t}: it is not JSON, and YAML is limited to ${be/we.pg} MB.`)}
return parseYaml(n?e.replace(/\}\s*\n\{/g,"}\n---\n{"):e,t)}}),6847:((e,t,n)=>{n.d(t,{MZ:()=>locating,bD:()=>messageOf,dz:()=>InputError})
;class InputError extends Error{name="InputError"}function messageOf(e){return e instanceof Error?e.message:String(e)}function locating(e,t){try{return t()
}catch(t){throw t instanceof InputError?new InputError(`${e}: ${t.message}`):t}}}),5391:((e,t,n)=>{n.d(t,{$E:()=>containerImagesOf,cd:()=>checkImage,
hw:()=>resembles,iI:()=>isOfRepository,ib:()=>satisfies});var r=n(6847);var s=n(8706);var o=n(2923)
;const i=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/;const a=600
;const c=[["spec"],["spec","template","spec"],["spec","jobTemplate","spec","template","spec"]];const u=100;function containerImagesOf(e,t=s.at){
const n=c.flatMap(n=>["containers","initContainers"].map(r=>t(e,...n,r)));return[...n.flatMap(e=>(0,s.gT)(e).slice(0,u)),t(e,"spec")].map(e=>({container:(0,
s.$6)(t(e,"name")),image:(0,s.$6)(t(e,"image"))})).filter(({image:e})=>e)}function checkImage(e){if(parseImage(e))return e
;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026";throw new r.dz(`${(0,
o.hD)(e)} is not an image. ${t}.`)}function satisfies(e,t){const[n,r]=[parseImage(e),parseImage(t)];if(!n||n.repository!==r?.repository)return false
;if(r.digest)return n.digest===r.digest;return(n.tag??(n.digest?undefined:"latest"))===(r.tag??"latest")}function isOfRepository(e,t){
const n=parseImage(e)?.repository;return n!==undefined&&n===parseImage(t)?.repository}function resembles(e,t){const[n,r]=[parseImage(e),parseImage(t)]
;if(!n||!r)return true;if(n.repository.split("/").at(-1)!==r.repository.split("/").at(-1))return false;if(r.digest)return n.digest===r.digest
;return n.digest!==undefined&&!n.tag||(n.tag??"latest")===(r.tag??"latest")}function parseImage(e){const[,t,n,r]=(e.length<=a?i.exec(e):null)??[]
;if(t===undefined)return undefined;const s=t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,"");return{
repository:s,tag:n,digest:r}}}),8706:((e,t,n)=>{n.d(t,{$5:()=>fieldsAt,$6:()=>textAt,Ce:()=>isFields,LU:()=>childrenOf,at:()=>at,gO:()=>descendantsOf,
gT:()=>listAt,i1:()=>textsAt,qF:()=>parseJson,tk:()=>numberAt});function isFields(e){return typeof e==="object"&&e!==null&&!Array.isArray(e)}
function parseJson(e){try{return JSON.parse(e)}catch{return undefined}}function at(e,...t){let n=e;for(const e of t){
if(!isFields(n)||!Object.hasOwn(n,e))return undefined;n=n[e]}return n}function textAt(e,...t){const n=at(e,...t);return typeof n==="string"?n:""}
function numberAt(e,...t){const n=at(e,...t);if(typeof n==="number")return n;return typeof n==="string"&&/^-?\d{1,15}$/.test(n)?Number(n):undefined}
function listAt(e,...t){const n=at(e,...t);return Array.isArray(n)?n:[]}const textsAt=(e,...t)=>listAt(e,...t).filter(e=>typeof e==="string")
;function fieldsAt(e,...t){const n=at(e,...t);return isFields(n)?n:{}}function childrenOf(e){return typeof e==="object"&&e!==null?Object.values(e):[]}
function descendantsOf(e){const t=[];const n=[e];while(n.length>0){const e=n.pop();t.push(e);for(const t of childrenOf(e).toReversed())n.push(t)}return t}}),
2305:((e,t,n)=>{n.d(t,{IB:()=>dropManagedFields,iC:()=>managersOf,q_:()=>unansweredEditOf,ym:()=>lastEditOf});var r=n(8706);var s=n(1687);const o=new WeakMap
;function readWrites(e){let[t,n]=[-Infinity,-Infinity];const s=[];for(const o of(0,r.gT)(e,"metadata","managedFields")){const e=Date.parse((0,
r.$6)(o,"time"))||-Infinity;const i=Object.keys((0,r.$5)(o,"fieldsV1"));if(i.includes("f:spec"))s.push((0,r.$6)(o,"manager"))
;if(i.includes("f:status"))n=Math.max(n,e);else if(i.some(e=>e!=="f:metadata"))t=Math.max(t,e)}return{spec:t,isAnswered:n>t,managers:s}}
const writesOf=e=>o.get((0,r.$5)(e,"metadata"))??readWrites(e);const managersOf=e=>writesOf(e).managers;function unansweredEditOf(e){
const{spec:t,isAnswered:n}=writesOf(e);return((0,s.gS)(e)??1)>1&&t>-Infinity&&!n?t:undefined}function lastEditOf(e){const{spec:t}=writesOf(e)
;return t>-Infinity?t:Date.parse((0,r.$6)(e,"metadata","creationTimestamp"))||0}function dropManagedFields(e){
const{spec:t,isAnswered:n,managers:s}=readWrites(e);const i=Object.fromEntries(Object.entries((0,r.$5)(e,"metadata")).filter(([e])=>e!=="managedFields"))
;o.set(i,{spec:Math.min(t,Date.now()),isAnswered:n,managers:s.slice()});Object.assign(e,{metadata:i})}}),1687:((e,t,n)=>{n.d(t,{$f:()=>isSecret,F8:()=>groupOf,
H8:()=>refOf,I:()=>kindOf,N6:()=>namespaceOf,Oo:()=>controllerOf,VF:()=>isKind,Vb:()=>nameOf,Wy:()=>labelOf,XF:()=>refKey,_V:()=>kindKey,fy:()=>isTerminating,
gS:()=>generationOf,iP:()=>ownerUidsOf,kz:()=>uidOf,lW:()=>annotationOf,zI:()=>refTo});var r=n(8706);function groupOf(e){
return e.slice(0,Math.max(0,e.indexOf("/")))}function kindOf(e){return{group:groupOf((0,r.$6)(e,"apiVersion")),kind:(0,r.$6)(e,"kind")}}
function kindKey({group:e,kind:t}){return e?`${t}.${e}`:t}function isKind(e,t){const{group:n,kind:r}=kindOf(e);return r===t.kind&&n===t.group}
const nameOf=e=>(0,r.$6)(e,"metadata","name");const namespaceOf=e=>(0,r.$6)(e,"metadata","namespace");const uidOf=e=>(0,r.$6)(e,"metadata","uid")
;const labelOf=(e,t)=>(0,r.$6)(e,"metadata","labels",t);const annotationOf=(e,t)=>(0,r.$6)(e,"metadata","annotations",t);const generationOf=e=>(0,
r.tk)(e,"metadata","generation");const isSecret=e=>isKind(e,{group:"",kind:"Secret"});const isTerminating=e=>Boolean((0,r.at)(e,"metadata","deletionTimestamp"))
;const refOf=e=>refTo(kindOf(e),namespaceOf(e),nameOf(e));function refTo({group:e,kind:t},n,r){return{group:e,kind:t,namespace:n,name:r}}
const refKey=e=>`${kindKey(e)} ${e.namespace} ${e.name}`;const ownerUidsOf=e=>(0,r.gT)(e,"metadata","ownerReferences").map(e=>(0,r.$6)(e,"uid"))
;function controllerOf(e){const t=(0,r.gT)(e,"metadata","ownerReferences").find(e=>(0,r.at)(e,"controller")===true);if(!t)return undefined;const n={
group:groupOf((0,r.$6)(t,"apiVersion")),kind:(0,r.$6)(t,"kind")};return{...refTo(n,namespaceOf(e),(0,r.$6)(t,"name")),uid:(0,r.$6)(t,"uid")}}}),533:((e,t,n)=>{
n.d(t,{GI:()=>addressText,SL:()=>isConcrete,Z_:()=>r});const addressText=e=>e?e.ip||e.hostname:"";const r="it did not heal within failure-grace"
;function isConcrete({type:e}){return e==="object"||e==="release"||e==="path"||e==="probe"}}),8871:((e,t,n)=>{n.d(t,{CI:()=>partsOf,JF:()=>masksOf,
o0:()=>secretsAmong,pO:()=>Redactor});const r=4;const s="secret|token|password|passphrase|(?:access|account|api|secret|private|storage)[-_]?key"
;const o=new RegExp(`(?:${s})$`,"i");const i=new RegExp(String.raw`(?:${s}|auth|key-data)["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'?([^\s;&,']+))`,"gi")
;const a=/:\/\/[^\s:/@]*:([^\s/@]+)@/g;const c=/^[-"'{}[\] ]*([A-Z]?[a-z]+|[A-Z]+|[\d.]+)?["'{}[\]:, ]*$/;function secretsAmong(e,t=[]){
const n=t.flatMap((e,n)=>{const[,r,s=t[n+1]]=/^(--[\w-]+)(?:=(.*))?$/s.exec(e)??[];return r&&!s?.startsWith("--")?[[r,s]]:[]})
;return[...n,...Object.entries(e)].flatMap(([e,t])=>t&&o.test(e)?t:[])}function partsOf(e){
const t=[...e.matchAll(i),...e.matchAll(a)].map(([,e,t=""])=>e===undefined?t:e.replace(/\\(.)/g,(e,t)=>t==="n"?"\n":t))
;const n=[e,...t].flatMap(e=>e.split(/[\r\n]/)).map(e=>e.trim());return[...new Set(n)].filter(e=>e.length>=r&&!/^-----[A-Z ]+-----$/.test(e))}
function masksOf(e){return partsOf(e).filter(e=>e.length>=16||e.length>=6&&!c.test(e))}class Redactor{#ae=new Map;constructor(e=[]){for(const t of e)this.add(t)
}add(e){const t=e.slice(0,r);this.#ae.set(t,(this.#ae.get(t)??new Set).add(e))}redact(e){if(this.#ae.size===0)return e;let[t,n,s]=["",0,e.indexOf("\u2026")]
;for(let o=0;o+r<=e.length;o++){const i=this.#ae.get(e.slice(o,o+r));if(!i)continue;if(s>=0&&s<=o)s=e.indexOf("\u2026",o+1);const a=e.slice(o,Math.max(o,s))
;let c=0;for(const t of i){c=Math.max(c,e.startsWith(t,o)?t.length:t.startsWith(a)?a.length:0)}if(c===0)continue;if(o>=n)t+=`${e.slice(n,o)}***`
;n=Math.max(n,o+c)}return t+e.slice(n)}}}),5727:((e,t,n)=>{n.d(t,{Gz:()=>wildcardOf,J2:()=>r,hU:()=>covers,rM:()=>isDnsName,rQ:()=>canonicalHost,rs:()=>urlOf})
;const r={http:80,https:443};const canonicalHost=e=>e.trim().toLowerCase().replace(/\.$/,"");function isDnsName(e){
const isLabel=e=>/^(?!-)[a-z\d_-]{1,63}(?<!-)$/.test(e);return e.length<=253&&e.split(".").every(isLabel)&&!/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(e)}
const wildcardOf=e=>e.replace(/^[^.]+/,"*");const covers=(e,t)=>e===t||e===wildcardOf(t);function urlOf({host:e,scheme:t,ports:[n]}){
if(t==="tcp"||n===undefined||!isDnsName(e))return undefined;return`${t}://${e}${n===r[t]?"":`:${n}`}`}}),3081:((e,t,n)=>{n.d(t,{K:()=>r,W:()=>isDeploy})
;const isDeploy=e=>e.type==="set"?e.isAll===true:!["object","path","site"].includes(e.type);const r=["true","dns","direct","proxied","false"]}),2923:((e,t,n)=>{
n.d(t,{HM:()=>chained,TL:()=>quoted,TN:()=>oneLine,au:()=>didYouMean,em:()=>sentence,hD:()=>quote,hS:()=>counted,kW:()=>kebabCase,ml:()=>shorten,pA:()=>nearest
});var r=n(8232);const s=500;function oneLine(e){const t=e.replace(/\s+/g," ").trim();return t.length>s?`${t.slice(0,s)}\u2026`:t}function counted(e,t){
return`${e} ${t}${e===1?"":"s"}`}const kebabCase=e=>e.replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`);function chained(...e){return e.filter(Boolean).join(": ")}
const quoted=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'",`'\\''`)}'`;const o=120;function shorten(e,t=o){
return(e.length>t?`${e.slice(0,t)}\u2026`:e).replace(/\s+/g," ")}
const quote=e=>`"${shorten(e.replace(/^(https?:\/\/)[^/?]*@/i,"$1\u2026@").replace(/^(https?:\/\/[^?]*\?).+/is,"$1\u2026"))}"`;function didYouMean(e,t){
const n=nearest(e,t);return n?` Did you mean ${n}?`:""}const lettersOf=e=>e.split("").sort().join("");function editsBetween(e,t){const n=(0,r.Io)(e,t)
;return n===2&&lettersOf(e)===lettersOf(t)?1:n}function nearest(e,t){const n=e.toLowerCase();let r;let s=Math.max(2,Math.floor(n.length/3))+1;for(const e of t){
const t=editsBetween(n,e.toLowerCase());if(t<s&&t<n.length)[r,s]=[e,t]}return r}function sentence(e){return/[.!?\u2026]$/.test(e)?e:`${e}.`}}),107:((e,t,n)=>{
n.d(t,{Cg:()=>atRevisionOf,Gc:()=>ready,Ub:()=>pending,f7:()=>r,gz:()=>failed,hm:()=>worstOf,k9:()=>warned});const ready=e=>({state:"ready",reason:e})
;const pending=e=>({state:"pending",reason:e});const failed=e=>({state:"failed",reason:e});const r=ready("exists");function warned(e,...t){
const n=[...e.warnings??[],...t].flatMap(e=>e?[e]:[]);return n.length>0?{...e,warnings:n}:e}function atRevisionOf(e,t){const n=e?.isTied===undefined?t:{...t,
isTied:e.isTied};return warned(n,...(e?.warnings??[]).filter(e=>!t.warnings?.includes(e)))}function worstOf(e){
const isFinal=({state:e,failsAfterMs:t})=>e==="failed"||t!==undefined;return e.find(isFinal)??e.find(({state:e})=>e==="pending")??e[0]}}),9470:((e,t,n)=>{n.d(t,{
x:()=>r});const r="1.1.0"}),4990:((e,t,n)=>{n.d(t,{__:()=>Budget,_3:()=>evaluate,aC:()=>keep,Rf:()=>spend,Rb:()=>stepsFor,ay:()=>timed})
;const r=require("node:vm");var s=n(6847);var o=n(8706);const i=2e6;const a=4e6;const c=500;const u=2;const l=400;const f=1e4;const d=32;const h=4;const p=.5
;const m=10;const g=1e3;const w=.25;let y={label:"",steps:0,characters:0,ms:0};let b;let v;class Budget{#ce=g;#ue=performance.now();meter(e){
const t=(performance.now()-this.#ue)*w;this.#ce=Math.min(g,Math.max(0,this.#ce)+t);b={reserveMs:this.#ce,spentMs:0};try{return e()}finally{
this.#ce-=Math.max(0,b.spentMs-p-(b.sizeMs??0));this.#ue=performance.now();b=undefined}}}function evaluate(e,t,n){const r=`${(0,o.$6)(t,"kind")} ${(0,
o.$6)(t,"metadata","name")}`.trim();y={label:r?`${r}: ${e}`:e,steps:0,characters:0,ms:0};const i=n();spend(0);if(!b)return i;b.spentMs+=Math.max(y.ms,y.steps/f)
;if(b.spentMs<=p)return i;b.sizeMs??=(0,o.gO)(t).reduce((e,t)=>e+stepsFor(t),0)*m/f;if(b.spentMs<=p+b.sizeMs+b.reserveMs)return i
;throw new s.dz(`${y.label} is too costly for so many objects or changes: the run's expressions have used up their reserve of `+`${g} ms. Simplify it.`)}
function spend(e,t=0){y.steps+=e;y.characters+=t;if(y.steps<=i&&y.characters<=a)return;const n=y.steps>i?`${i} values`:`${a} characters`
;throw new s.dz(`${y.label} needs more than the limit of ${n} on one object. Simplify it.`)}const stepsFor=e=>1+(typeof e==="string"?e.length/d:0)
;function keep(e){for(const t=[e];t.length>0;){const e=t.pop()
;if(typeof e==="string")spend(stepsFor(e),e.length);else if(e instanceof Uint8Array)spend(h,e.length);else if(typeof e==="object"&&e!==null){
const n=Array.isArray(e)?e:(e instanceof Map?[...e]:Object.entries(e)).flat();spend(h+n.length);for(const e of n)t.push(e)}}return e}
function processorMsSince(e){const{user:t,system:n}=process.cpuUsage(e);return(t+n)/1e3}function timed(e){const{script:t,context:n}=v??={
script:new r.Script("work()"),context:(0,r.createContext)()};const{label:i,steps:a,characters:f}=y;n.work=()=>{y={label:i,steps:a,characters:f,ms:0}
;const[t,n]=[performance.now(),process.cpuUsage()];const r=e();const s=performance.now()-t;y.ms+=s>p/10?Math.min(s,processorMsSince(n)):s;return r};try{
for(let[e,r]=[0,c];e<u;){const s=process.cpuUsage();try{return t.runInContext(n,{timeout:r,displayErrors:false})}catch(e){if((0,
o.$6)(e,"code")!=="ERR_SCRIPT_EXECUTION_TIMEOUT")throw e}if(processorMsSince(s)>=l)e++;else r*=2}}finally{n.work=undefined}
throw new s.dz(`${i} takes more than the limit of ${c} ms on one object. Nest fewer loops, or simplify its regular expression.`)}}),3380:((e,t,n)=>{n.d(t,{
K:()=>prepareCel,SD:()=>compileCel,pD:()=>celTest});var r=n(6847);var s=n(8706);var o=n(1687);var i=n(2923);var a=n(4990);var c=n(2340);var u=n(4573)
;const l=4096;const f=["all","exists","exists_one","map","filter","bind"];const d=4;const h="_typ";let p;async function prepareCel(){
const e=await n.e(973).then(n.bind(n,4973));p??=new e.Environment({unlistedVariablesAreDyn:true,enableOptionalTypes:true,homogeneousAggregateLiterals:false})}
const compileCel=(e,t)=>compile(e,t).answerFor;function celTest(e){const{answerFor:t,fields:n}=compile(e,"cel");return r=>{const a=t(r);const c=(0,
o.$f)(r)?"the CEL expression":(0,i.ml)(e);if("problem"in a)return{holds:false,reason:`${c} has no answer yet: ${a.problem}`};const l=((0,
o.$f)(r)?[]:n).flatMap(e=>{const t=(0,s.at)(r,...e);return typeof t==="object"?[]:`${e.join(".")} is ${t===undefined?"missing":(0,u.bp)(t)}`})
;const f=[...new Set(l)].slice(0,d).join(", ");return{holds:a.value,reason:`${c} is ${String(a.value)}${f&&` (${f})`}`}}}function compile(e,t){
const{program:n,fields:s}=(0,r.MZ)(t,()=>check(e));const c=[...new Set(s.map(([e=""])=>e))]
;const u=!nodesOf(n.ast).some(({op:e,args:t})=>e==="rcall"||e==="call"&&t[0]!=="has");const run=(e,t)=>{try{const e=n(t);return typeof e==="boolean"?{value:e}:{
problem:"the result is not true or false"}}catch(t){return{problem:(0,o.$f)(e)?"a field is missing or of another type":problemOf(t,e)}}};const answerFor=n=>{
const r=c.filter(e=>Object.hasOwn(n,e));const s=new Map(r.map(e=>[e==="type"?h:e,toCel(n[e])]));const l=`${t}: ${(0,o.$f)(n)?"The expression":(0,i.hD)(e)}`
;return(0,a._3)(l,n,()=>u?run(n,s):(0,a.ay)(()=>run(n,s)))};return{answerFor:answerFor,fields:s}}function check(e){
if(!p)throw new Error("prepareCel() must finish before an expression is compiled.");const refusal=t=>new r.dz(`${(0,i.hD)(e)} ${t}.`)
;if(e.length>l)throw refusal(`is longer than the limit of ${l} characters`);let t;try{t=referencesOf(p.parse(e).ast)}catch(a){(0,c.$Y)(e)
;if(/[^\S -~\t\r\n]/.test(e))throw refusal("has a non-breaking space or the like. Type its spaces again");throw refusal(`is not valid CEL: ${summaryOf(a)}`)}
const n=p.parse(e.replace(/type/g,(e,n)=>t.some(({names:t,start:r})=>r===n&&t[0]===e)?h:e));const{valid:s,type:o="",error:a}=n.check()
;if(!s)throw refusal(`is not valid CEL: ${summaryOf(a)}`);if(o!=="bool"&&o!=="dyn")throw refusal(`gives ${o}, not true or false`);const u=t.map(({names:e})=>e)
;const[f]=u.find(([e=""])=>/^[A-Z]/.test(e))??[];if(f)throw refusal(`has ${f} without quotes. Write it like 'cel=status.phase == "${f}"'`)
;for(const e of nodesOf(n.ast)){meter(e);const[t]=e.op==="rcall"&&e.args[0]==="matches"?e.args[2]:[];if(t?.op!=="value"||typeof t.args!=="string")continue;try{
new RegExp(t.args)}catch{throw refusal(`has ${(0,i.hD)(t.args)}, which is not a JavaScript regular expression; for (?i), use lowerAscii()`)}}return{program:n,
fields:u}}function referencesOf(e,t=[]){const n=[];let r=e;for(;r.op==="."||r.op===".?";r=r.args[0])n.unshift(r.args[1])
;if(r.op==="id")return t.includes(r.args)?[]:[{names:[r.args,...n],start:r.start}];const[s]=r.op==="rcall"&&f.includes(r.args[0])?r.args[2]:[]
;const o=s?.op==="id"?[...t,s.args]:t;return operandsOf(r).flatMap((e,n)=>referencesOf(e,n===0?t:o))}
const operandsOf=e=>e.op==="value"?[]:[e.args].flat(3).filter(e=>typeof e!=="string");const nodesOf=e=>[e,...operandsOf(e).flatMap(nodesOf)];function meter(e){
if(!["+","call","rcall","list","map"].includes(e.op))return;const t=e;let n=t.evaluate;const metered=(...t)=>(0,a.aC)(n.apply(e,t))
;Object.defineProperty(e,"evaluate",{get:()=>metered,set:e=>n=e});if(e.op!=="rcall"||e.args[0]!=="join")return;const r=t.handle;t.handle=(e,...t)=>{(0,
a.Rf)(0,(e[0]?.length??0)*(e[1]?.length??0));return r(e,...t)}}function toCel(e){if(typeof e==="number")return Number.isSafeInteger(e)?BigInt(e):e
;if(Array.isArray(e))return Array.from(e,toCel);return(0,s.Ce)(e)?new Map(Object.entries(e).map(([e,t])=>[e,toCel(t)])):e}const summaryOf=e=>(0,i.ml)((0,
r.bD)(e).split("\n",1)[0]??"").replace(new RegExp(`\\b${h}\\b`),"type");function problemOf(e,t){const n=summaryOf(e)
;const r=/^Unknown variable: (\w+)/.exec(n)?.[1];if(!r)return n;const s=/^(?:self|object|obj)$/.test(r)?" Start at a top-level field, such as status.":(0,
i.au)(r,Object.keys(t));return`the object has no ${r}${s&&`.${s}`}`}}),1727:((e,t,n)=>{n.d(t,{H:()=>compilePath});var r=n(7975);var s=n(6847);var o=n(8706)
;var i=n(2923);var a=n(4990);const c=2048;function compilePath(e,t="kubectl"){const n=`The path ${(0,i.hD)(e)}`
;if(e.length>c)throw new s.dz(`${n} is longer than the limit of ${c} characters.`);const r=new Parser(e.trim(),t==="RFC 9535");const o=r.path();return e=>(0,
a._3)(n,e,()=>(0,a.aC)(r.hasPattern?(0,a.ay)(()=>o(e,e)):o(e,e)))}const u=/(?:\\.|[^\s\\.,[\]$@{}()'"=!<>&|*])+/y
;const l=/[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/y;const f=/'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"/sy
;const d=/(-?\d{1,16})?\s*:\s*(-?\d{1,16})?(?:\s*:\s*(-?\d{1,16})?)?/y;const h={"count/1":e=>[e.length],"value/1":e=>e.length===1?e:[],"length/1":([e])=>{
const t=typeof e==="string"?Array.from(e):(0,o.LU)(e);(0,a.Rf)(t.length);return typeof e==="string"||typeof e==="object"&&e?[t.length]:[]},
"match/2":([e],[t])=>search(e,typeof t==="string"&&`^(?:${t})$`),"search/2":([e],[t])=>search(e,t)};class Parser{hasPattern=false;#le;#fe;#de=0
;constructor(e,t){this.#le=e;this.#fe=t}path(){const e=this.#he(/\{\s*/y);if(this.#he(/range\s/y))throw this.#pe("range is for printing; use [*]")
;const t=this.#he(/[$@]/y)?"":this.#he(u);const n=[...t?[field(unescape(t))]:[],...this.#me()];if(e)this.#ge(/\s*\}/y,'"}"')
;if(this.#de<this.#le.length)throw this.#we("the end of the path");if(n.length===0)throw this.#pe("it selects no field");return follow(n)}#me(){const e=[]
;for(;;){if(this.#fe)this.#he(/\s+(?=[.[])/y);if(this.#he(/\.?\[\s*/y)){const t=this.#ye(/\s*,\s*/y,()=>this.#be())
;e.push(t.length===1?t[0]:(...e)=>t.flatMap(t=>t(...e)));this.#ge(/\s*\]/y,'"]"')
}else if(this.#he(/\.(?=\.[^.])/y))e.push(each(o.gO));else if(this.#he(/\.\*/y))e.push(each(o.LU));else if(this.#he(/\./y))e.push(field(unescape(this.#ge(this.#fe?l:u,"a field name"))));else return e
}}#be(){if(this.#he(/\*/y))return each(o.LU);if(this.#he(this.#fe?/\?\s*/y:/\?\(\s*/y)){const e=this.#fe?this.#ve():this.#ke(this.#$e())
;const t=this.#fe?o.LU:itemsOf;return each((n,r)=>t(n).filter(t=>e(t,r)))}const e=this.#he(f);if(e){const t=this.#_e(e)
;const n=this.#fe?[]:(e.slice(1,-1).match(/(?:\\.|[^\\.])+/g)??[]).map(unescape);if(n.length<2)return field(t);return each(e=>[(0,
o.Ce)(e)&&Object.hasOwn(e,t)?e[t]:(0,o.at)(e,...n)])}const t=this.#he(d);if(t)return this.#xe(t);const n=!this.#fe&&this.#le.startsWith("[]",this.#de-1)
;const r=n?0:Number(this.#ge(/-?\d{1,16}/y,"an index, *, a 'key' or a ?(filter)"));return each(e=>[itemsOf(e).at(r)])}#xe(e){
const[t,n,r=1]=e.split(":").map(e=>e.trim()?Number(e):undefined);if(r<=0&&!this.#fe)throw this.#pe("a slice's step must be above 0");return each(e=>{
const s=itemsOf(e);(0,a.Rf)(s.length);if(!this.#fe&&[t,n].some((e=0)=>Math.abs(e)>s.length))return[];const o=[t,n].map(e=>r<0&&e!==undefined?-e-1:e)
;return(r<0?s.toReversed():s).slice(...o).filter((e,t)=>t%r===0)})}#ve(){const e=this.#ye(/\s*\|\|\s*/y,()=>this.#ye(/\s*&&\s*/y,()=>this.#$e()))
;return(...t)=>e.some(e=>e.every(e=>e(...t)))}#$e(){if(this.#fe&&this.#he(/\(\s*/y))return this.#ke(this.#ve());if(this.#fe&&this.#he(/!\s*/y)){
const e=this.#$e();return(...t)=>!e(...t)}const e=this.#Se();const t=e??this.#Oe();const n=this.#he(/\s*(?:[=!]=|[<>]=?)\s*/y).trim()
;if(!n&&e)throw this.#we("a comparison");if(!n)return(...e)=>t(...e).length>0;const r=this.#Se()??this.#Oe()
;const present=e=>this.#fe&&e.length===0?[undefined]:e;return(...e)=>{const s=present(r(...e));return present(t(...e)).some(e=>s.some(t=>compare(e,n,t)))}}
#ke(e){if(this.#he(/\s*(?:&&|\|\|)/y))throw this.#pe('a filter holds one test; for "and" and "or", use cel=');this.#ge(/\s*\)/y,'==, !=, <, <=, >, >= or ")"')
;return e}#Se(){const e=this.#he(f);const t=e||this.#he(/(?:[+-]?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.+-])/y);if(!t)return undefined
;const n=[e?this.#_e(e):/\d/.test(t)?Number(t):JSON.parse(t)];return()=>n}#Oe(){if(this.#he(/@/y)||this.#le[this.#de]===".")return follow(this.#me())
;if(this.#fe&&this.#he(/\$/y)){const e=follow(this.#me());return(t,n)=>e(n,n)}const e=this.#ge(/[\w.+-]+/y,"@.FIELD, a quoted text, a number, true or false")
;const t=this.#fe&&this.#he(/\(\s*/y)?this.#ye(/\s*,\s*/y,()=>this.#Se()??this.#Oe()):[];const n=h[`${e}/${t.length}`]
;if(!n)throw this.#pe(`${e} needs quotes, as in "${e}". If it had them, put single quotes around the whole path`);this.#ge(/\s*\)/y,'")"')
;this.hasPattern||=e==="match"||e==="search";return(e,r)=>n(...t.map(t=>t(e,r)))}#_e(e){if(!this.#fe)return unescape(e.slice(1,-1))
;const t=e.slice(1,-1).replace(/\\.|"/g,e=>e==="\\'"?"'":e==='"'?'\\"':e);return JSON.parse(`"${t}"`)}#ye(e,t){const n=[t()];while(this.#he(e))n.push(t())
;return n}#he(e){e.lastIndex=this.#de;const t=e.exec(this.#le)?.[0]??"";this.#de+=t.length;return t}#ge(e,t){const n=this.#he(e);if(!n)throw this.#we(t)
;return n}#we(e){return this.#pe(`expected ${e} at character ${this.#de+1}`)}#pe(e){return new s.dz(`${(0,i.hD)(this.#le)} is not a JSONPath: ${e}.`)}}
const unescape=e=>e.replace(/\\(.)/g,"$1");const itemsOf=e=>Array.isArray(e)?e:[];const field=e=>each(t=>[(0,o.at)(t,e)]);function follow(e){return(t,n)=>{(0,
a.Rf)(1+e.length);return e.reduce((e,t)=>t(e,n),[t])}}function each(e){return(t,n)=>{const r=[];(0,a.Rf)(1);for(const s of t){const t=e(s,n);(0,
a.Rf)(1+t.length);for(const e of t)if(e!==undefined)r.push(e)}return r}}function compare(e,t,n){(0,a.Rf)((0,a.Rb)(e));const s=e===n||typeof e==="object"&&(0,
r.isDeepStrictEqual)((0,a.aC)(e),(0,a.aC)(n));if(t==="=="||t==="!=")return s===(t==="==");if(s)return t.endsWith("=")
;const o=typeof e===typeof n&&(typeof e==="number"||typeof e==="string");return o&&e<n===t.startsWith("<")}function search(e,t){
if(typeof e!=="string"||typeof t!=="string"||t.length>c)return[];try{const n=t.replace(/\\.|\[(?:\\.|[^\\\]])*\]|\./g,e=>e==="."?"[^\\n\\r]":e)
;return new RegExp(n,"u").test(e)?[true]:[]}catch{return[]}}}),4573:((e,t,n)=>{n.d(t,{bp:()=>describeValue,pZ:()=>exportedValue,qM:()=>observeMatches})
;var r=n(8706);var s=n(1687);var o=n(2923);const i=5;function isEmpty(e){return e===""||(0,r.gO)(e).every(e=>typeof e==="object")}
const textOf=e=>typeof e==="string"?e:JSON.stringify(e);function describeValue(e){if(typeof e!=="object"||e===null)return(0,o.ml)(JSON.stringify(e))
;return Array.isArray(e)?`a list of ${e.length}`:"an object"}function exportedValue(e){if(e.length===0||e.some(isEmpty))return undefined
;return textOf(e.length===1?e[0]:e)}function observeMatches(e,t,n,r){const equals=(e,t=e=>e)=>typeof e!=="object"&&t(textOf(e).trim())===t(r??"")
;const i=n.length>0&&n.every(e=>r===undefined?!isEmpty(e):equals(e));const a=(0,o.ml)(t);if(r===undefined){if(i)return{holds:i,reason:`${a} is set`}
;const e=n.filter(isEmpty).length;const t=e<n.length?` in ${e} of ${n.length} matches`:"";return{holds:i,
reason:`${a} ${n.length===0?"matches nothing yet":`is empty${t}`}`}}if((0,s.$f)(e)){const e=i?"has the given value":"does not have the given value";return{
holds:i,reason:`${a} ${n.length===0?"matches nothing yet":e}`}}const c=`expected ${describeValue(r)}`;if(n.length===0)return{holds:i,
reason:`${a} matches nothing yet, ${c}`};const u=`${a} is ${describeAll(n)}`;if(i)return{holds:i,reason:u};const l=n.every(e=>equals(e,e=>e.toLowerCase()))
;const f=l?" (only the letter case differs)":"";return{holds:i,reason:`${u}, ${c}${n.length>1?` in all ${n.length} matches`:""}${f}`}}function describeAll(e){
const t=new Set;const n=e.some(e=>t.add(describeValue(e)).size>i);return[...t].slice(0,i).join(", ")+(n?", \u2026":"")}}),4071:((e,t,n)=>{n.d(t,{
D5:()=>parseLoneCondition,WN:()=>parseConditions,zB:()=>parseCondition,zV:()=>checkConsistency});var r=n(6847);var s=n(2923);var o=n(2340);var i=n(3380)
;var a=n(1727);var c=n(4573);const u=["ready","create","delete","address"];const l=["condition=","jsonpath=","cel="];const f=["True","False","Unknown"]
;const d=/^[A-Za-z0-9][\w./:-]{0,315}$/;const h=/\s(?:-[nlA]|--(?:all|all-namespaces|namespace|selector|field-selector|timeout|for))(?:[\s=]|$)/
;function parseCondition(e,t=a.H){const n=(0,o._n)(e);const s=u.find(e=>e===n.toLowerCase());if(s)return{form:s,text:s};const c=n.indexOf("=")
;const[f,d]=c<0?[n,""]:[n.slice(0,c).trim(),n.slice(c+1).trim()];for(const e of[f,(0,o._n)(d)])(0,o.$Y)(e);const h=f.toLowerCase()
;if(l.includes(`${h}=`)&&!d)throw new r.dz(`Something must follow ${h}=.`);if(h==="condition")return statusCondition(d)
;if(h==="jsonpath")return pathCondition(d,t);if(h==="cel")return{form:h,text:`cel=${(0,o._n)(d)}`,test:(0,i.pD)((0,o._n)(d))}
;refuseMisspelling(f,c<0?undefined:d);return statusCondition(n)}function parseConditions(e){const t=[];let n="";for(const[s,i]of[...(0,
o.vc)(e,"conditions"),""].entries()){const e=withoutComment(i);if(e.endsWith("\\")){n+=e.slice(0,-1);continue}const a=`${n}${e}`.trim().replace(/^-\s+/,"");n=""
;if(!a)continue;const c=(0,o._n)(a).replace(/^--for(?:=|\s+)/,"");t.push((0,r.MZ)(`conditions, line ${s+1}`,()=>parseLoneCondition(c)))}(0,
r.MZ)("conditions",()=>{checkConsistency(t,[])});return t}function withoutComment(e){
for(const{0:t,index:n}of e.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g)){if(t==="#")return e.slice(0,n)}return e}function parseLoneCondition(e,t){
const n=e.replace(/"[^"]*"|'[^']*'/g,"");if(/^jsonpath=/i.test(e)&&h.test(n)){
throw new r.dz("The condition is followed by flags. Move them to a target line, with the condition after --for.")}return parseCondition(e,t)}
function pathCondition(e,t){const{path:n,rest:i}=splitPathTest((0,o._n)(e));const a=t(n);if(/^(?:[!<>]|==)/.test(i)){throw new r.dz(`${(0,
s.hD)(n)} can only be followed by one "=". To compare in other ways, use cel=.`)}
if(i&&!i.startsWith("="))throw new r.dz(`Only "=VALUE" can follow the path ${(0,s.hD)(n)}.`);const u=i?(0,o._n)(i.slice(1)):undefined;if(u===""){
throw new r.dz(`No value follows ${(0,s.hD)(`${n}=`)}. Leave out the "=" to wait for any value.`)}if(u!==undefined&&o.TZ.exec(u)?.[0]===u)(0,o.v$)(u);return{
form:"jsonpath",text:`jsonpath=${n}${u===undefined?"":`=${u}`}`,test:e=>(0,c.qM)(e,n,a(e),u)}}function splitPathTest(e){const t=/^['"]/.exec(e)?.[0]??""
;let n=e[t.length]==="{"?(0,o.xH)(e,t.length):endOfBarePath(e);if(n<0)n=endOfBarePath(e);else if(t&&e[n]===t)n++;const r=e.slice(0,n).trim()
;const s=t&&r.endsWith(t)?r.slice(1,-1):r;return{path:t==='"'?s.replaceAll('\\"','"'):s,rest:e.slice(n).trim()}}function endOfBarePath(e){let t=0
;for(let n=0;n<e.length;n++){const r=e.charAt(n);if(r==="[")t++;else if(r==="]")t--;else if(t<=0&&"=!<>".includes(r))return n}return e.length}
function statusCondition(e){(0,o.v$)(e);const t=(0,o._n)(e);const[,n="",i]=/^(\S+)\s+(\S.*)$/s.exec(t)??[]
;if(i!==undefined&&!n.endsWith("=")&&!/^[=|&,]|^(?:or|and)\s/i.test(i)){
const e=i.includes("--for")?"Give each condition a line of its own.":`As a target line, that is: ${(0,
s.ml)(i.replace(/(--(?:token|password))[=\s]\s*\S*/g,"$1"))} --for=condition=${(0,s.ml)(n)}`
;throw new r.dz(`A condition's type is one word, but more follows ${(0,s.hD)(n)}. ${e}`)}const[a="",c="True",...u]=t.split("=").map(o._n)
;if(!d.test(a)||!d.test(c)||u.length>0){
throw new r.dz(`${(0,s.hD)(t)} is not TYPE or TYPE=STATUS, as in condition=Ready. Repeat --for for "and"; use cel= for "or" and "not".`)}const l=(0,s.pA)(c,f)
;if(l&&l.toLowerCase()!==c.toLowerCase()){throw new r.dz(`${(0,s.hD)(c)} is not a condition's status. Did you mean ${l}?`)}const h=l??c;return{form:"condition",
text:`condition=${a}${h==="True"?"":`=${h}`}`,type:a,status:h}}function refuseMisspelling(e,t){
if(/^[{.]/.test(e))throw new r.dz(`A path needs its prefix. Did you mean jsonpath=${(0,s.ml)(e)}\u2026?`);if(t===undefined){
const t=/^(?:deleted|deletion|removed|gone)$/.test(e)?"delete":/^(?:exists?|creation)$/.test(e)?"create":e;const n=/^[a-z]/.test(e)?(0,s.au)(t,u):""
;if(n)throw new r.dz(`Unknown condition ${(0,s.hD)(e)}.${n} For a type of that name, write condition=${(0,s.ml)(e)}.`)}else if(!f.some(e=>e.toLowerCase()===(0,
o._n)(t.split(/\s/,1)[0]??"").toLowerCase())){const t=(0,s.au)(`${e}=`,l)||` It is one of ${[...u,...l].join(", ")}.`;throw new r.dz(`Unknown condition ${(0,
s.hD)(`${e}=\u2026`)}.${t}`)}}const p="All conditions must hold together";function checkConsistency(e,t){
if(e.some(({form:e})=>e==="delete")&&e.some(({form:e})=>e!=="delete")){throw new r.dz(`${p}, and nothing else can hold with delete.`)}const n=new Map
;for(const{subject:t,value:o}of e.flatMap(demandOf)){if((n.get(t)??o)!==o){throw new r.dz(`${p}, but ${(0,s.hD)(t)} is given two values. For "or", use cel=.`)}
n.set(t,o)}if(n.get("condition=complete")==="true"&&n.get("condition=failed")==="true"){
throw new r.dz(`${p}, and condition=complete and condition=failed never do. `+"Plain job/NAME waits until the Job is complete, and fails as soon as it has failed.")
}for(const e of t){if(u.some(t=>t===e.form)){throw new r.dz(`--fail-when takes condition=, jsonpath= or cel=, not ${e.form}.`)}
const t=demandOf(e).find(({subject:e,value:t})=>n.get(e)===t);if(t)throw new r.dz(`--for and --fail-when ask the same of ${(0,s.hD)(t.subject)}.`)}}
function demandOf(e){if(e.form==="condition"){return[{subject:`condition=${e.type.toLowerCase()}`,value:e.status.toLowerCase()}]}if(e.form!=="jsonpath")return[]
;const{path:t,rest:n}=splitPathTest(e.text.slice("jsonpath=".length));return n?[{subject:t,value:n}]:[]}}),2730:((e,t,n)=>{n.d(t,{$_:()=>withProbeInput,
Dl:()=>parseUrl,Ek:()=>probeMode,gg:()=>asksForHttp,u5:()=>parseProbe});var r=n(6847);var s=n(5727);var o=n(3081);var i=n(2923);function probeMode(e,t){
const n=o.K.find(t=>t===e.toLowerCase());if(n)return n;throw new r.dz(`${t} is one of ${o.K.join(", ")}, not ${(0,i.hD)(e)}.${(0,i.au)(e,o.K)}`)}
const itemsIn=e=>e.flatMap(e=>e.split(/[\s,]+/)).filter(Boolean);function parseHost(e){const t=/[/:@?#*\\]/.test(e)?"":(0,
s.rQ)(URL.parse(`https://${e}`)?.hostname??"");if((0,s.rM)(t))return t
;throw new r.dz("Give a DNS name alone, such as shop.example.com, with no scheme, port, path or wildcard.")}function parseStatus(e){
if(/^[1-5](?:\d\d|xx)$/i.test(e))return e.toLowerCase();throw new r.dz(`${(0,i.hD)(e)} is not an HTTP status. Write a list like 200,204 or 2xx.`)}
function parsePath(e){if(e.startsWith("/"))return e;throw new r.dz("A path starts with /, as in /healthz. For a whole URL, use --url on a line of its own.")}
function parseProbe(e){if(Object.values(e).every(e=>e.length===0))return undefined;const each=(e,t,n)=>(0,r.MZ)(e,()=>{const e=itemsIn(t)
;if(t.length>0&&e.length===0)throw new r.dz("The list is empty.");return[...new Set(e.map(n))]});const[t]=e.mode.map(e=>probeMode(e.trim(),"--probe"));const n={
mode:t??"true",origin:t?"mode":"flags",hosts:each("--probe-host",e.hosts,parseHost),path:e.path.map(e=>(0,r.MZ)("--probe-path",()=>parsePath(e.trim())))[0],
statuses:each("--expect-status",e.statuses,parseStatus),texts:e.texts};if((t==="dns"||t==="false")&&(asksForHttp(n)||t==="false"&&n.hosts.length>0)){
throw new r.dz(`--probe=${t} sends no request, so the line's other probe flags would have no effect.`)}return n}
const asksForHttp=({path:e,statuses:t,texts:n})=>e!==undefined||t.length+n.length>0;function parseUrl(e){
const t=/^https?:\/\/\S+$/i.test(e.trim())?URL.parse(e.trim()):null;if(!t)throw new r.dz("--url is not a URL. Write it like https://shop.example.com/healthz.")
;if(t.username||t.password)throw new r.dz("--url cannot hold a credential: a probe sends none.");return{type:"site",url:t.origin+t.pathname+t.search}}
function withProbeInput(e,t){const{probe:n}=e;if(t==="false"||n?.origin==="mode"||n&&t==="dns"&&asksForHttp(n))return e;return{...e,probe:{origin:"input",
hosts:[],statuses:[],texts:[],...n,mode:t}}}}),2340:((e,t,n)=>{n.d(t,{$Y:()=>refuseCurlyQuotes,Nv:()=>checkLength,TZ:()=>a,_n:()=>unquote,uz:()=>splitLines,
v$:()=>refuseVariable,vc:()=>physicalLines,xH:()=>endOfBraces});var r=n(6847);var s=n(2923);const o=1e4;const i=65536;function checkLength(e,t){
if(e>i)throw new r.dz(`${t}: The line is longer than the limit of ${i} characters.`)}function physicalLines(e,t){
const n=e.trimEnd().split(/\r\n?|\n/,o+1).map(e=>e.trimEnd());if(n.length>o)throw new r.dz(`${t} has more than the limit of ${o} lines.`);let s=0
;for(const[e,r]of n.entries()){checkLength(s+r.length,`${t}, line ${e+1}`);s=r.endsWith("\\")?s+r.length:0}return n}function unquote(e){const t=e.trim()
;const[n,r]=[t.charAt(0),t.slice(1,-1)];if(t.length<2||!`"'`.includes(n)||!t.endsWith(n))return t;if(n==="'")return r.includes(n)?t:r.trim()
;return r.replace(/\\./g,"").includes(n)?t:r.replace(/\\(["\\$])/g,"$1").trim()}function endOfBraces(e,t){let n=0;let r=""
;for(let s=t;s<e.length&&e[s]!=="\n";s++){const t=e.charAt(s)
;if(t==="\\"&&e[s+1]!=="\n")s++;else if(r)r=t===r?"":r;else if(t==='"'||t==="'")r=t;else if(t==="{")n++;else if(t==="}"&&--n===0)return s+1}return-1}
const a=/\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/;function refuseVariable(e){const t=a.exec(e)?.[0];if(!t)return;throw new r.dz(`${(0,
s.hD)(t)} was not expanded, since no shell reads this text. `+"Write the value itself, or in a workflow ${{ env.NAME }}.")}
const c=/(?:^|[=<>([{,.]\s*)(['"]?[\u2018-\u201f\xab\xbb])|["'][^"']*([\u2018-\u201f])$/;function refuseCurlyQuotes(e){
const[,t,n]=c.exec(e.replace(/"[^"]*"|'[^']*'/g,"_"))??[];const s=(t??n)?.at(-1);if(s)throw new r.dz(`${s} is a typographic quote. Type it again as " or '.`)}
function splitLines(e){const t=`${e.join("\n")}\n`;const n=[];for(let e=0,s=1;e<t.length;){const o=[];try{const r=readWords(t,e,o);if(o.length>0)n.push({
number:s,words:o});s+=t.slice(e,r).split("\n").length;e=r+1}catch(e){if(e instanceof r.dz)return[...n,{number:s,words:o,fault:e}];throw e}}return n}
const u=new RegExp([/[^\S\n]+|\\[^]/,/'[^'\n]*(?:(?<=\\)\n[^'\n]*)*'/,/"[^\\"\n]*(?:\\[^][^\\"\n]*)*"/,/[^\s\\'"{$`&|;<>]+|[`&|;<>]{1,2}/,a,/./].map(({source:e})=>e).join("|"),"y")
;function readWords(e,t,n){let r=t;for(let t=false;r<e.length&&e[r]!=="\n";){if(!t&&e[r]==="#")return e.indexOf("\n",r);u.lastIndex=r
;const s=e[r]==="{"?bracesAt(e,r):u.exec(e)?.[0]??"";r+=s.length;if(s==="\\\n")continue;const o=!s.trim();if(!o){const e=meaningOf(s)
;n.push(t?`${n.pop()??""}${e}`:e)}t=!o}return r}function bracesAt(e,t){const n=endOfBraces(e,t)
;if(n<0)throw new r.dz('A "{", or a quote inside it, is not closed on its line.');return e.slice(t,n)}function insteadOf(e){
if(/[<>]/.test(e))return"Remove the redirection";if(e==="||")return"Remove it and what follows; to go on after a failure, give the step continue-on-error"
;return e.startsWith("|")?"Remove the pipe and what follows":"Give each target a line of its own"}function meaningOf(e){
if(/^['"]$/.test(e))throw new r.dz(`A quote (${e}) is not closed. To go on in the next line, end this one with \\.`);if(/^[`&|;<>]/.test(e)){
throw new r.dz(`${(0,s.hD)(e)} needs a shell, and none reads this text. ${insteadOf(e)}. If it is part of an expression, `+"put quotes around that.")}
if(e.startsWith("\\"))return e.slice(1);if(e.startsWith("'"))return e.slice(1,-1).replaceAll("\\\n","");const t=e.startsWith('"')
;refuseVariable(t?e.replace(/\\[^]/g,"\\"):e);return t?e.slice(1,-1).replace(/\\(?:\n|(["\\$`]))/g,"$1"):e}}),8525:((e,t,n)=>{n.d(t,{_:()=>isSource,
s:()=>loadSource});const r={files:async()=>(await Promise.all([n.e(320),n.e(567)]).then(n.bind(n,567))).loadFiles,
kustomization:async()=>(await n.e(310).then(n.bind(n,1310))).loadKustomization,
stack:async()=>(await Promise.all([n.e(320),n.e(184)]).then(n.bind(n,5184))).loadStack};const isSource=e=>e.type in r;async function loadSource(e,t){
const n=await r[e.type]();return n(e,t)}}),624:((e,t,n)=>{n.d(t,{v:()=>Fault});class Fault extends Error{name="Fault";type;retryAfterMs;constructor(e,t,n=0){
super(t);this.type=e;this.retryAfterMs=n}}}),9602:((e,t,n)=>{n.d(t,{Mv:()=>r,jo:()=>backoffMs,v7:()=>pause});const r=2**31-1;function pause(e,t){
return new Promise(n=>{const end=()=>{clearTimeout(s);t.removeEventListener("abort",end);n()};const s=setTimeout(end,t.aborted?0:Math.min(e,r))
;t.addEventListener("abort",end)})}function backoffMs(e,t){return Math.min(100*2**(e-1),t)*(.5+Math.random()/2)}}),9636:((e,t,n)=>{n.d(t,{Qz:()=>u,V$:()=>Remote,
h:()=>i,zK:()=>Reading});var r=n(6847);var s=n(624);var o=n(9602);const i=8e3;const a=32e3;const c=3e4;const u="*";class Remote{pollIntervalMs;readings=new Set
;wake=()=>undefined;holding=false;reached=false;constructor(e){this.pollIntervalMs=e}stop(){for(const e of this.readings)e.stop()}}class Reading{remote
;readFrom=-Infinity;readUntil=-Infinity;snapshot=-Infinity;newestChange;size=0;failedFrom=-Infinity;fault;faultSince=0;failures=0;uses={required:0,consulted:0,
background:0};unusedSince=performance.now();#Ae=new Map;#Ee=new AbortController;#Ce=-Infinity;#Te=false;#Me=false;#Ie;constructor(e){this.remote=e}isLive=false
;isPaced=false;keepUp(e){return(0,o.v7)(this.remote.pollIntervalMs,e)}get loaded(){return this.readUntil>-Infinity}get inOutage(){
return this.fault!==undefined&&!["forbidden","backend","fatal"].includes(this.fault.type)}get used(){return this.#Ae.size>0}subscribe(e,t){
const n=this.#Ae.get(e);if(n)n.add(t);else this.#Ae.set(e,new Set([t]));this.uses[t.need]++}unsubscribe(e,t){const n=this.#Ae.get(e);if(!n?.delete(t))return
;this.uses[t.need]--;if(n.size===0)this.#Ae.delete(e);if(!this.used)this.unusedSince=performance.now()}noteChange(e,t=performance.now()){
const n=this.newestChange??{version:e,seenAt:t};this.newestChange={version:Math.max(e,n.version),seenAt:Math.max(t,n.seenAt)}}publish(e,t,n){
for(const r of this.#Ae.get(e)??[])r.notify(t,n)}publishAll(){for(const e of this.#Ae.keys())this.publish(e)}start(){this.remote.readings.add(this)
;void this.#Le();return this}refresh(e){if(this.#Ce<e)this.#je()}follow(e){this.#Me=e;if(e)this.#Ie?.()}get isResting(){return this.#Ie!==undefined}
async rest(e){if(!this.#Me&&!e.aborted)await new Promise(e=>this.#Ie=e);this.#Ie=undefined;return!e.aborted}stop(){this.#Te=true;this.#je()}#je(){
this.#Ee.abort();this.#Ie?.()}async#Le(){let e=i;let t=0;while(!this.#Te){this.#Ee=new AbortController;this.#Ce=performance.now();const{signal:n}=this.#Ee
;const c=Math.min(e*(t%2===1?t+1:1),a);try{await this.read({signal:n,idleMs:c,doubtMs:c>e?e:undefined});if(t>0)e=Math.max(i,1.5*(performance.now()-this.#Ce))
;t=0;this.#Re();if(await this.rest(n))await this.keepUp(n);await this.rest(n)}catch(i){if(n.aborted)continue;const a=i instanceof s.v?i:new s.v("fatal",(0,
r.bD)(i));if(performance.now()-this.#Ce>=Math.min(c,e))t++;this.#Fe(a);await(0,o.v7)(this.retryDelayMs(this.failures,a),n)}}}retryDelayMs(e,t){
if(t.type==="unreachable")this.remote.dropIdleSockets();const n=t.type==="forbidden"&&this.uses.required===0;const r=Math.min(t.retryAfterMs,c);return r+(0,
o.jo)(n?Infinity:e,n?8e3:2e3)}#Re(){const e=!this.loaded||this.fault!==undefined;this.readFrom=this.#Ce;this.readUntil=performance.now();this.fault=undefined
;this.failures=0;this.remote.reached=true;if(e)this.publishAll();this.remote.wake()}#Fe(e){const t=this.fault
;const isUnanswered=e=>e==="unreachable"||e==="server";const n=t?.type===e.type||isUnanswered(t?.type)&&isUnanswered(e.type);if(!n)this.faultSince=this.#Ce
;this.fault=e;this.failedFrom=this.#Ce;this.failures++;if(t?.message!==e.message)this.publishAll();this.remote.wake()}}}),6283:((e,t,n)=>{n.d(t,{dv:()=>r,
gY:()=>lookupBy,wQ:()=>indexBy});const r={owner:"*"};function lookupBy(e){const t=new WeakMap;return(n,r)=>{if(!n)return[];const s=t.get(n)??indexBy(n,e)
;t.set(n,s);return s.get(r)??[]}}function indexBy(e,t){const n=new Map;for(const r of e){for(const e of t(r)){const t=n.get(e);if(t)t.push(r);else n.set(e,[r])}
}return n}})};var t={};function __nccwpck_require__(n){var r=t[n];if(r!==undefined){return r.exports}var s=t[n]={exports:{}};var o=true;try{
e[n].call(s.exports,s,s.exports,__nccwpck_require__);o=false}finally{if(o)delete t[n]}return s.exports}__nccwpck_require__.m=e
;if(typeof __nccwpck_require__!=="undefined")__nccwpck_require__.ab=__dirname+"/";(()=>{var e=Object.getPrototypeOf?e=>Object.getPrototypeOf(e):e=>e.__proto__
;var t;__nccwpck_require__.t=function(n,r){if(r&1)n=this(n);if(r&8)return n;if(typeof n==="object"&&n){if(r&4&&n.__esModule)return n
;if(r&16&&typeof n.then==="function")return n}var s=Object.create(null);__nccwpck_require__.r(s);var o={};t=t||[null,e({}),e([]),e(e)]
;for(var i=r&2&&n;typeof i=="object"&&!~t.indexOf(i);i=e(i)){Object.getOwnPropertyNames(i).forEach(e=>o[e]=()=>n[e])}o["default"]=()=>n
;__nccwpck_require__.d(s,o);return s}})();(()=>{__nccwpck_require__.d=(e,t)=>{for(var n in t){if(__nccwpck_require__.o(t,n)&&!__nccwpck_require__.o(e,n)){
Object.defineProperty(e,n,{enumerable:true,get:t[n]})}}}})();(()=>{__nccwpck_require__.f={}
;__nccwpck_require__.e=e=>Promise.all(Object.keys(__nccwpck_require__.f).reduce((t,n)=>{__nccwpck_require__.f[n](e,t);return t},[]))})();(()=>{
__nccwpck_require__.u=e=>""+e+".index.js"})();(()=>{__nccwpck_require__.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t)})();(()=>{__nccwpck_require__.r=e=>{
if(typeof Symbol!=="undefined"&&Symbol.toStringTag){Object.defineProperty(e,Symbol.toStringTag,{value:"Module"})}Object.defineProperty(e,"__esModule",{
value:true})}})();(()=>{var e={792:1};var installChunk=t=>{var n=t.modules,r=t.ids,s=t.runtime;for(var o in n){if(__nccwpck_require__.o(n,o)){
__nccwpck_require__.m[o]=n[o]}}if(s)s(__nccwpck_require__);for(var i=0;i<r.length;i++)e[r[i]]=1};__nccwpck_require__.f.require=(t,n)=>{if(!e[t]){if(true){
installChunk(require("./"+__nccwpck_require__.u(t)))}else e[t]=1}}})();var n={};var r=__nccwpck_require__(857);function utils_toCommandValue(e){
if(e===null||e===undefined){return""}else if(typeof e==="string"||e instanceof String){return e}return JSON.stringify(e)}function utils_toCommandProperties(e){
if(!Object.keys(e).length){return{}}return{title:e.title,file:e.file,line:e.startLine,endLine:e.endLine,col:e.startColumn,endColumn:e.endColumn}}
function command_issueCommand(e,t,n){const s=new Command(e,t,n);process.stdout.write(s.toString()+r.EOL)}function command_issue(e,t=""){
command_issueCommand(e,{},t)}const s="::";class Command{constructor(e,t,n){if(!e){e="missing.command"}this.command=e;this.properties=t;this.message=n}
toString(){let e=s+this.command;if(this.properties&&Object.keys(this.properties).length>0){e+=" ";let t=true;for(const n in this.properties){
if(this.properties.hasOwnProperty(n)){const r=this.properties[n];if(r){if(t){t=false}else{e+=","}e+=`${n}=${escapeProperty(r)}`}}}}
e+=`${s}${escapeData(this.message)}`;return e}}function escapeData(e){
return utils_toCommandValue(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A")}function escapeProperty(e){
return utils_toCommandValue(e).replace(/%/g,"%25").replace(/\r/g,"%0D").replace(/\n/g,"%0A").replace(/:/g,"%3A").replace(/,/g,"%2C")}const o=require("crypto")
;var i=__nccwpck_require__(9896);function file_command_issueFileCommand(e,t){const n=process.env[`GITHUB_${e}`];if(!n){
throw new Error(`Unable to find environment variable for file command ${e}`)}if(!i.existsSync(n)){throw new Error(`Missing file at path: ${n}`)}
i.appendFileSync(n,`${utils_toCommandValue(t)}${r.EOL}`,{encoding:"utf8"})}function file_command_prepareKeyValueMessage(e,t){
const n=`ghadelimiter_${o.randomUUID()}`;const s=utils_toCommandValue(t);if(e.includes(n)){
throw new Error(`Unexpected input: name should not contain the delimiter "${n}"`)}if(s.includes(n)){
throw new Error(`Unexpected input: value should not contain the delimiter "${n}"`)}return`${e}<<${n}${r.EOL}${s}${r.EOL}${n}`}var a=__nccwpck_require__(6928)
;var c=undefined&&undefined.__awaiter||function(e,t,n,r){function adopt(e){return e instanceof n?e:new n(function(t){t(e)})}
return new(n||(n=Promise))(function(n,s){function fulfilled(e){try{step(r.next(e))}catch(e){s(e)}}function rejected(e){try{step(r["throw"](e))}catch(e){s(e)}}
function step(e){e.done?n(e.value):adopt(e.value).then(fulfilled,rejected)}step((r=r.apply(e,t||[])).next())})}
;const{access:u,appendFile:l,writeFile:f}=i.promises;const d="GITHUB_STEP_SUMMARY"
;const h="https://docs.github.com/actions/using-workflows/workflow-commands-for-github-actions#adding-a-job-summary";class Summary{constructor(){this._buffer=""
}filePath(){return c(this,void 0,void 0,function*(){if(this._filePath){return this._filePath}const e=process.env[d];if(!e){
throw new Error(`Unable to find environment variable for $${d}. Check if your runtime environment supports job summaries.`)}try{
yield u(e,i.constants.R_OK|i.constants.W_OK)}catch(t){
throw new Error(`Unable to access summary file: '${e}'. Check if the file has correct read/write permissions.`)}this._filePath=e;return this._filePath})}
wrap(e,t,n={}){const r=Object.entries(n).map(([e,t])=>` ${e}="${t}"`).join("");if(!t){return`<${e}${r}>`}return`<${e}${r}>${t}</${e}>`}write(e){
return c(this,void 0,void 0,function*(){const t=!!(e===null||e===void 0?void 0:e.overwrite);const n=yield this.filePath();const r=t?f:l;yield r(n,this._buffer,{
encoding:"utf8"});return this.emptyBuffer()})}clear(){return c(this,void 0,void 0,function*(){return this.emptyBuffer().write({overwrite:true})})}stringify(){
return this._buffer}isEmptyBuffer(){return this._buffer.length===0}emptyBuffer(){this._buffer="";return this}addRaw(e,t=false){this._buffer+=e
;return t?this.addEOL():this}addEOL(){return this.addRaw(r.EOL)}addCodeBlock(e,t){const n=Object.assign({},t&&{lang:t})
;const r=this.wrap("pre",this.wrap("code",e),n);return this.addRaw(r).addEOL()}addList(e,t=false){const n=t?"ol":"ul"
;const r=e.map(e=>this.wrap("li",e)).join("");const s=this.wrap(n,r);return this.addRaw(s).addEOL()}addTable(e){const t=e.map(e=>{const t=e.map(e=>{
if(typeof e==="string"){return this.wrap("td",e)}const{header:t,data:n,colspan:r,rowspan:s}=e;const o=t?"th":"td";const i=Object.assign(Object.assign({},r&&{
colspan:r}),s&&{rowspan:s});return this.wrap(o,n,i)}).join("");return this.wrap("tr",t)}).join("");const n=this.wrap("table",t);return this.addRaw(n).addEOL()}
addDetails(e,t){const n=this.wrap("details",this.wrap("summary",e)+t);return this.addRaw(n).addEOL()}addImage(e,t,n){const{width:r,height:s}=n||{}
;const o=Object.assign(Object.assign({},r&&{width:r}),s&&{height:s});const i=this.wrap("img",null,Object.assign({src:e,alt:t},o));return this.addRaw(i).addEOL()
}addHeading(e,t){const n=`h${t}`;const r=["h1","h2","h3","h4","h5","h6"].includes(n)?n:"h1";const s=this.wrap(r,e);return this.addRaw(s).addEOL()}
addSeparator(){const e=this.wrap("hr",null);return this.addRaw(e).addEOL()}addBreak(){const e=this.wrap("br",null);return this.addRaw(e).addEOL()}addQuote(e,t){
const n=Object.assign({},t&&{cite:t});const r=this.wrap("blockquote",e,n);return this.addRaw(r).addEOL()}addLink(e,t){const n=this.wrap("a",e,{href:t})
;return this.addRaw(n).addEOL()}}const p=new Summary;const m=null&&p;const g=p;function toPosixPath(e){return e.replace(/[\\]/g,"/")}function toWin32Path(e){
return e.replace(/[/]/g,"\\")}function toPlatformPath(e){return e.replace(/[/\\]/g,path.sep)}var w=undefined&&undefined.__awaiter||function(e,t,n,r){
function adopt(e){return e instanceof n?e:new n(function(t){t(e)})}return new(n||(n=Promise))(function(n,s){function fulfilled(e){try{step(r.next(e))}catch(e){
s(e)}}function rejected(e){try{step(r["throw"](e))}catch(e){s(e)}}function step(e){e.done?n(e.value):adopt(e.value).then(fulfilled,rejected)}
step((r=r.apply(e,t||[])).next())})};var y;(function(e){e[e["Success"]=0]="Success";e[e["Failure"]=1]="Failure"})(y||(y={}));function exportVariable(e,t){
const n=toCommandValue(t);process.env[e]=n;const r=process.env["GITHUB_ENV"]||"";if(r){return issueFileCommand("ENV",prepareKeyValueMessage(e,t))}
issueCommand("set-env",{name:e},n)}function setSecret(e){command_issueCommand("add-mask",{},e)}function addPath(e){const t=process.env["GITHUB_PATH"]||"";if(t){
issueFileCommand("PATH",e)}else{issueCommand("add-path",{},e)}process.env["PATH"]=`${e}${path.delimiter}${process.env["PATH"]}`}function getInput(e,t){
const n=process.env[`INPUT_${e.replace(/ /g,"_").toUpperCase()}`]||"";if(t&&t.required&&!n){throw new Error(`Input required and not supplied: ${e}`)}
if(t&&t.trimWhitespace===false){return n}return n.trim()}function getMultilineInput(e,t){const n=getInput(e,t).split("\n").filter(e=>e!=="")
;if(t&&t.trimWhitespace===false){return n}return n.map(e=>e.trim())}function getBooleanInput(e,t){const n=["true","True","TRUE"]
;const r=["false","False","FALSE"];const s=getInput(e,t);if(n.includes(s))return true;if(r.includes(s))return false
;throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${e}\n`+`Support boolean input list: \`true | True | TRUE | false | False | FALSE\``)
}function setOutput(e,t){const n=process.env["GITHUB_OUTPUT"]||"";if(n){return file_command_issueFileCommand("OUTPUT",file_command_prepareKeyValueMessage(e,t))}
process.stdout.write(r.EOL);command_issueCommand("set-output",{name:e},utils_toCommandValue(t))}function setCommandEcho(e){issue("echo",e?"on":"off")}
function setFailed(e){process.exitCode=y.Failure;error(e)}function isDebug(){return process.env["RUNNER_DEBUG"]==="1"}function debug(e){
issueCommand("debug",{},e)}function error(e,t={}){command_issueCommand("error",utils_toCommandProperties(t),e instanceof Error?e.toString():e)}
function warning(e,t={}){command_issueCommand("warning",utils_toCommandProperties(t),e instanceof Error?e.toString():e)}function notice(e,t={}){
issueCommand("notice",toCommandProperties(t),e instanceof Error?e.toString():e)}function info(e){process.stdout.write(e+r.EOL)}function startGroup(e){
command_issue("group",e)}function endGroup(){command_issue("endgroup")}function group(e,t){return w(this,void 0,void 0,function*(){startGroup(e);let n;try{
n=yield t()}finally{endGroup()}return n})}function saveState(e,t){const n=process.env["GITHUB_STATE"]||"";if(n){
return issueFileCommand("STATE",prepareKeyValueMessage(e,t))}issueCommand("save-state",{name:e},toCommandValue(t))}function getState(e){
return process.env[`STATE_${e}`]||""}function getIDToken(e){return w(this,void 0,void 0,function*(){return yield OidcClient.getIDToken(e)})}
var b=__nccwpck_require__(3024);var v=__nccwpck_require__(8161);var k=__nccwpck_require__(6760);var $=__nccwpck_require__(6847);var _=__nccwpck_require__(3081)
;var x=__nccwpck_require__(4990);var S=__nccwpck_require__(3380);var O=__nccwpck_require__(4071);var A=__nccwpck_require__(8631);var E=__nccwpck_require__(8706)
;var C=__nccwpck_require__(1687);var T=__nccwpck_require__(2923);var M=__nccwpck_require__(107);const I=["apiVersion","kind","current","failed","inProgress"]
;const L="A rule has apiVersion, kind and current, and may have failed and inProgress.";const j=/^(?:[a-z\d.-]+\/[a-z\d]+|v\d+)$/i;function parseRules(e){
const t=(0,A.h)(e,"rules").flatMap(e=>(0,E.at)(e,"healthCheckExprs")??e);const n=new Map;return t.map((e,t)=>{const r=`rules, rule ${t+1}`
;const s=parseRule(e,r);const o=(0,C._V)(s.kind);const i=n.get(o.toLowerCase())
;if(i)throw new $.dz(`${r}: rule ${i} is for ${o} too. Keep one; it covers every version.`);n.set(o.toLowerCase(),t+1);return s})}function parseRule(e,t){
if(!(0,E.Ce)(e))throw new $.dz(`${t}: expected a YAML list of rules. ${L}`);const n=Object.keys(e).find(e=>!I.includes(e));if(n!==undefined){const e=(0,
T.pA)(n,I);throw new $.dz(`${t}: unknown key "${n}". ${e?`Did you mean "${e}"?`:L}`)}const r=kindIn(e,t);const compile=n=>{
const s=textIn(e,n,`${t} (${r.kind})`);const o=(0,S.SD)(s,`${t} (${r.kind}), ${n}`);return{key:n,text:s.replace(/\s+/g," "),evaluate:o}}
;const s=["inProgress","failed"].filter(t=>(e[t]??"")!=="");const o=[...s,"current"].map(compile);return{kind:r,judge:e=>judge(e,o)}}function kindIn(e,t){
const n=textIn(e,"apiVersion",t);if(!j.test(n)){throw new $.dz(`${t}: apiVersion "${n}" is not GROUP/VERSION, such as example.com/v1.`)}
const r=textIn(e,"kind",t);if(!/^[A-Z][A-Za-z\d-]*$/.test(r)){throw new $.dz(`${t}: kind "${r}" is not a kind as a manifest spells it, such as Database.`)}
return{group:(0,C.F8)(n).toLowerCase(),kind:r}}function textIn(e,t,n){const r=e[t]??"";if(typeof r!=="string"&&typeof r!=="boolean"){
throw new $.dz(`${n}: ${t} must be text. Put it in quotes.`)}const s=String(r).trim();if(!s)throw new $.dz(`${n}: ${t} is missing. ${L}`);return s}
function judge(e,t){let n;let r="";for(const{key:s,text:o,evaluate:i}of t){const t=i(e);if("problem"in t){
n??=`your rule's ${s} cannot be evaluated yet: ${t.problem}`;continue}r=`your rule's ${s} is ${String(t.value)}: ${o}`;if(!t.value)continue
;if(s==="failed")return(0,M.gz)(r);if(s==="inProgress")return(0,M.Ub)(r);if(!n)return(0,M.Gc)(r)}return(0,M.Ub)(n??r)}var R=__nccwpck_require__(2340)
;function values_text(e,t){if(e===undefined||e===null)return undefined;if(typeof e!=="string"&&typeof e!=="number"&&typeof e!=="boolean"){
throw new $.dz(`${t} must be a string. If it is a promise or a Pulumi output, pass its value.`)}const n=String(e).trim();(0,$.MZ)(t,()=>{(0,R.$Y)(n.charAt(0))})
;return n||undefined}function lines(e,t){const n=Array.isArray(e)?e:[e??""];if(n.every(e=>typeof e==="string"))return n.join("\n")
;throw new $.dz(`${t} must be a string or a list of strings.`)}function onOrOff(e,t){if(/^(?:true|false)$/i.test(e))return e.toLowerCase()==="true"
;throw new $.dz(`${t} must be true or false, not "${e.toLowerCase()}".`)}function count(e,t,n){if(/^\d+$/.test(e)&&Number(e)<=n)return Number(e)
;throw new $.dz(`${t} must be a whole number from 0 to ${n}, not "${e}".`)}function duration(e,t,n=0){const r=parseDuration(e,t);if(r>=n)return r
;throw new $.dz(`${t} must be at least ${n}ms, not "${e}".`)}function timeLimit(e,t){const n=values_text(e,t);if(n===undefined)return undefined
;const r=parseDuration(n,t);return r<0?Infinity:r}const F={ns:1e-6,us:.001,"\xb5s":.001,"\u03bcs":.001,ms:1,s:1e3,m:6e4,h:36e5}
;const P=/^(?:\d+(?:\.\d*)?|\.\d+)$/;const q=/(\d+(?:\.\d*)?|\.\d+)(ns|us|\xb5s|\u03bcs|ms|s|m|h)/gy;const N=2**63/1e6;function parseDuration(e,t){
const n=e.trim().toLowerCase();const r=n.replace(/^[+-]/,"");const s=P.test(r)?`${r}s`:r;let o=0;let i=0;for(const[e,t,n=""]of s.matchAll(q)){
o+=Number(t)*(F[n]??0);i+=e.length}if(i===0||i<s.length){throw new $.dz(`${t}: ${(0,
T.hD)(e)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)}if(o>N)throw new $.dz(`${t}: ${(0,
T.hD)(e)} is longer than the limit of 292 years.`);if(o===0)return 0;return Math.max(1,Math.round(o))*(n.startsWith("-")?-1:1)}
function readKubeconfig(e="auto",t){if(isClientConfig(e))return JSON.stringify(exported(e));if((0,E.Ce)(e)&&!("then"in e||"apply"in e))return JSON.stringify(e)
;const n=values_text(e,t)??"";if(n.toLowerCase()==="auto")return"auto";return typeof e==="string"&&n.includes("\n")?e:n}const isClientConfig=e=>(0,
E.Ce)(e)&&"exportConfig"in e;function exported(e){const t=JSON.parse(e.exportConfig());const n=(0,E.gT)(t,"users");if((0,
E.gT)(e,"custom_authenticators").length>0){throw new $.dz("kubeconfig is a KubeConfig with an authenticator of its own. Give its user a token instead.")}
const r=(0,E.$6)(e,"execAuth","policy","credentialPluginPolicy")||"AllowAll";if(r!=="AllowAll"&&n.some(e=>(0,E.at)(e,"user","exec"))){
throw new $.dz("kubeconfig is a KubeConfig that restricts exec plugins. To allow them, pass its exportConfig().")}const withTokenFile=e=>{const t=(0,
E.$6)(e,"user","auth-provider","config","tokenFile");const n={...(0,E.$5)(e,"user"),"auth-provider":undefined,tokenFile:t};return t?{name:(0,E.at)(e,"name"),
user:n}:e};return{...t,users:n.map(withTokenFile)}}const U=/^[A-Za-z][A-Za-z0-9.-]{0,316}$/;const D=/^(?!\.\.?$)[\w.:@+#~-]{1,253}$/
;const z=/^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/;const B=/^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/;const W=/^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/
;function checkKind(e){if(/\.(?:ya?ml|json)$/i.test(e))throw new $.dz(`${(0,T.hD)(e)} is not a kind. For a file, use -f.`)
;if(/^all$/i.test(e))throw new $.dz('"all" is a category, not a kind. It stands alone, as in: all -n shop.');if(U.test(e))return e
;throw misspelt(e,"a kind","Write it like deploy, Deployment or deployments.apps.")}function checkName(e){if(D.test(e))return e
;if(e.startsWith("("))throw misspelt(e,"a name",`A selector with spaces needs quotes: -l 'env in (a,b)'.`)
;const t=/[*?]/.test(e)?"Names have no wildcards: select by label with -l, or use --all.":"A name has at most 253 letters, digits, dots and dashes."
;throw misspelt(e,"a name",t)}function checkNamespace(e){if(W.test(e))return e
;throw misspelt(e,"a namespace","That has at most 63 small letters, digits and dashes. For all, use -A.")}function parseReference(e){
const[t="",n="",...r]=e.split("/");if(/^apis?$/.test(t)&&r.length>0)throw misspelt(e,"KIND/NAME","An API path starts with a slash.")
;if(/^\.\.?$/.test(t))throw misspelt(e,"KIND/NAME","For a file, use -f.")
;if(r.length>0)throw misspelt(e,"KIND/NAME","Give a namespace with -n, and a group as KIND.GROUP/NAME.")
;if(!n)throw misspelt(e,"KIND/NAME","The name is missing; if a variable should give it, that is empty.");return{kind:checkKind(t),name:checkName(n)}}
function parseSkip(e){return e.includes("/")?parseReference(e):{kind:checkKind(e)}}function listed(e,t){const n=e.flatMap(e=>e.split(",").map(e=>e.trim()))
;if(n.includes(""))throw new $.dz(`${t} has an empty item. Remove a comma, or set what is missing.`);return[...new Set(n)]}function misspelt(e,t,n){(0,R.$Y)(e)
;const r=e.indexOf("=");if(r<0)return new $.dz(`${(0,T.hD)(e)} is not ${t}. ${n}`);const s=e.slice(0,r)
;const o=/^(?:condition|jsonpath|cel)$/i.test(s)?"A condition needs --for":"A label needs -l";return new $.dz(`${(0,
T.hD)(`${s}=\u2026`)} is not ${t}. ${o} before it.`)}function checkLabelSelector(e){const t=e.replace(/\([^()]*\)/g,e=>e.replaceAll(",","\0")).split(",")
;for(const n of t.map(e=>e.replaceAll("\0",",").trim())){if(e.includes("\0")||!isRequirement(n)){throw new $.dz(`--selector: ${(0,
T.hD)(n||e)} is not a label selector. `+`Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`)}}}function checkFieldSelector(e){
for(const t of e.replace(/\\[\\,=]/g,"_").split(",")){if(!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(t)){throw new $.dz(`--field-selector: ${(0,
T.hD)(t||e)} is not a field selector. Write it like status.phase!=Succeeded.`)}}}function isRequirement(e){if(e.startsWith("!"))return isKey(e.slice(1).trim())
;const t=/^[\w./-]*/.exec(e)?.[0]??"";const n=e.slice(t.length).trim();if(!isKey(t))return false;if(n===""||/^[<>]\s*\d{1,18}$/.test(n))return true
;const r=/^(?:in|notin)\s*\((.*)\)$/.exec(n)?.[1]?.split(",")??/^(?:==?|!=)(.*)$/.exec(n)?.slice(1);return r?.every(e=>e.trim()===""||z.test(e.trim()))??false}
function isKey(e){const t=e.indexOf("/");return z.test(e.slice(t+1))&&(t<0||B.test(e.slice(0,t)))}var Y=__nccwpck_require__(2730);const H={resources:{read:lines
},conditions:{read:lines,arity:"many"},timeout:{read:timeLimit,unit:"Ms"},kubeconfig:{read:readKubeconfig},context:{read:values_text},namespace:{read:namespace,
aliases:["-n"]},server:{read:values_text,aliases:["-s"]},token:{read:values_text},caCert:{read:values_text,aliases:["--certificate-authority"]},pulumiStack:{
read:values_text,arity:"line"},workingDirectory:{read:directory,default:"."},probe:{read:Y.Ek,default:"false",arity:"line"},drain:{read:onOrOff,default:"false",
arity:"line"},stableFor:{read:duration,default:"0s",unit:"Ms"},failFast:{read:onOrOff,default:"true",arity:"switch"},failureGrace:{read:duration,default:"5m",
unit:"Ms"},pollInterval:{read:(e,t)=>duration(e,t,10),default:"1s",unit:"Ms"},rules:{read:lines},logLines:{read:(e,t)=>count(e,t,1e3),default:"0"}}
;const V=Object.entries(H).map(([e,t])=>{const n=(0,T.kW)(e);return{...t,name:e,input:n,flags:[`--${n}`,...t.aliases??[]]}});function readOptions(e){
const t=V.map(({name:t,unit:n="",input:r,read:s,default:o})=>[t+n,o===undefined?s(e[t],r):s(values_text(e[t],r)??o,r)]);return Object.fromEntries(t)}
function namespace(e,t){const n=values_text(e,t);return n&&(0,$.MZ)(t,()=>checkNamespace(n))}function directory(e,t){if((0,b.statSync)(e,{throwIfNoEntry:false
})?.isDirectory())return(0,k.resolve)(e);throw new $.dz(`${t} "${e}" is not a directory. Is the repository checked out?`)}var K=__nccwpck_require__(5391)
;const G=["object","plain","path"];const J="Name the object on a line of its own.";const flag_table_all=(e,t=J)=>({shapes:e,hint:t});const any=(e,t)=>({
shapes:e,hint:t,oneWillDo:true});const Z=flag_table_all(["set","all"],"It goes with kinds and no names, as in: deploy,sts -l app=web.")
;const Q=flag_table_all([...Z.shapes,"releases"],"It goes with a set, as in pods -l app=web or --helm-release 'shop-*'.");const X=["files","kustomization"]
;const ee=flag_table_all(["files","stack"],"It goes with --pulumi-stack, or -f and a stack export.")
;const te=["object","set","all",...X,"release","releases","stack"]
;const ne="It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image."
;const re="It goes with a Deployment, StatefulSet, DaemonSet or Rollout, a set of pods, or a whole deploy."
;const se="It goes with Jobs and pods, or a deploy that has some. For a crash in a workload, use log-lines."
;const oe=any([...G,...te],"It goes with an object that has hosts. For any other URL, use --url.");const ie=any([...oe.shapes,"site"],oe.hint);const ae={
"--filename":{arity:"many",short:"f",isFreeText:true},"--kustomize":{arity:"many",short:"k",isFreeText:true},"--helm-release":{arity:"many"},"--pulumi-stack":{
arity:"many"},"--url":{arity:"many",isFreeText:true},"--recursive":{arity:"switch",short:"R",scope:flag_table_all(["files"],"It goes with -f DIRECTORY.")},
"--component":{arity:"one",scope:ee,isFreeText:true},"--all":{arity:"switch",scope:Z},"--all-namespaces":{arity:"switch",short:"A",scope:Q},"--selector":{
arity:"one",short:"l",scope:Z},"--field-selector":{arity:"one",scope:Z},"--min-count":{arity:"one",scope:Q,needsExistence:true},"--latest":{arity:"switch",
scope:flag_table_all(["set"],Z.hint),needsExistence:true},"--context":{arity:"one"},"--namespace":{arity:"one",short:"n",
scope:any([...te,"plain"],"A path holds its own namespace.")},"--for":{arity:"many",scope:flag_table_all([...G,...te]),isFreeText:true},"--fail-when":{
arity:"many",scope:flag_table_all([...G,"set",...X]),isFreeText:true},"--image":{arity:"many",scope:flag_table_all([...G,...te]),needsExistence:true},
"--export":{arity:"many",scope:flag_table_all(G),isFreeText:true,needsExistence:true},"--revision":{arity:"one",scope:any(["object","path","set","release"],ne),
needsExistence:true},"--skip":{arity:"many",scope:any(te,"It leaves out members, and this has none.")},"--shallow":{arity:"switch"},"--drain":{arity:"switch",
scope:any([...G,...te],re),needsExistence:true},"--ignore-generation":{arity:"switch",scope:flag_table_all([...G,"set"]),needsExistence:true},"--logs":{
arity:"switch",scope:any([...G,...te],se),needsExistence:true},"--probe":{arity:"one",choices:_.K,scope:oe},"--probe-host":{arity:"many",
scope:any([...G,"set"],J),needsExistence:true},"--probe-path":{arity:"one",scope:oe,needsExistence:true},"--expect-status":{arity:"many",scope:ie,
needsExistence:true},"--expect-text":{arity:"many",scope:ie,isFreeText:true,needsExistence:true},"--timeout":{arity:"one"},"--watch":{arity:"switch",short:"w"}}
;const ce=ae;const ue="Use --export NAME=JSONPATH for a value, or the results output.";const le="It only tunes kubectl itself, so leave it out.";const fe={
"--cluster --user":"Use --context with a context that names it.",
"--as --as-group --as-uid --as-user-extra":"Set as, as-groups, as-uid or as-user-extra on the user in the kubeconfig.",
"--client-certificate --client-key --username --password":"Set it on the user in the kubeconfig.",
"--insecure-skip-tls-verify":"Use the ca-cert input, or set it on the cluster in the kubeconfig.",
"--tls-server-name":"Set it on the cluster in the kubeconfig.","--request-timeout":"Use --timeout: a slow request is tried again until then.",
"--local":"Objects are always read from the cluster, so leave it out.","--raw":"Write the path alone on the line.",
"--output -o --template --allow-missing-template-keys --show-managed-fields":ue,
"--cache-dir --disable-compression --kuberc --log-flush-frequency --match-server-version":le,
"--profile --profile-output --v -v --vmodule --warnings-as-errors":le}
;const de=new Map([...V.flatMap(({flags:e,input:t})=>e.map(e=>[e,`Use the ${t} input, which holds for all lines.`])),...Object.entries(fe).flatMap(([e,t])=>e.split(" ").map(e=>[e,t]))])
;const he=Object.keys(ce);const flags_valueOf=(e,t)=>e.get(t)?.[0]?.trim();const isOn=(e,t)=>flags_valueOf(e,t)==="true";const isFlag=e=>Object.hasOwn(ce,e)
;const shortFlag=e=>he.find(t=>ce[t].short===e);const looksLikeFlag=e=>e.length>1&&e.startsWith("-");const flagNameIn=e=>e.split(/[=\s]/,1)[0]??""
;function isLineFlag(e){return usesIn(e)!==undefined}function takesValue(e,t=""){const n=usesIn(e)?.at(-1);if(!n||n.value!==undefined)return false
;const{arity:r,choices:s}=ce[n.flag];return s?s.includes(t.toLowerCase()):r!=="switch"}function readFlags(e){const t=new Map;const n=[]
;for(let r=0;r<e.length;r++){const s=e[r]??"";if(/^[\u2010-\u2015\u2212]/.test(s)){throw new $.dz(`${(0,
T.hD)(flagNameIn(s))} starts with a typographic dash. Type it again with - or --.`)}if(s==="--")continue;if(!looksLikeFlag(s)){(0,R.$Y)(s);n.push(s);continue}
const o=usesIn(s);if(!o)throw refusalOf(s)??unknownFlag(s);for(const{flag:n,value:i}of o){const o=t.get(n)??[]
;if(ce[n].arity==="switch")o.push(switchValue(n,i));else o.push(i??(takesValue(s,e[r+1])?nextValue(e[++r]):"true"));if(!o.at(-1)?.trim()){
throw new $.dz(`${n} needs a value. If a variable or an output should give it, that is empty.`)}(0,R.$Y)(o.at(-1)??"")
;if(ce[n].arity!=="many"&&o[0]!==o.at(-1)){const e=n.endsWith("selector")?"Join them with a comma":"Use a line for each"
;throw new $.dz(`${n} has two values, and a flag holds for its whole line. ${e}.`)}t.set(n,o)}}return{flags:t,operands:n}}function refusalOf(e){
const t=e.startsWith("--")?flagNameIn(e):e.slice(0,2);const n=de.get(t)
;return n&&!isFlag(t)&&!shortFlag(t.slice(1))?new $.dz(`${t} cannot be used on a target line. ${n}`):undefined}function usesIn(e){
if(!looksLikeFlag(e))return undefined;const t=flagNameIn(e);if(e.startsWith("--")){if(!isFlag(t))return undefined;return[t===e?{flag:t}:{flag:t,
value:e.slice(t.length+1)}]}if(isFlag(`-${t}`))return undefined;const n=[];for(let t=1;t<e.length;t++){const r=shortFlag(e.charAt(t));if(!r)return undefined
;const s=t+1<e.length&&(ce[r].arity!=="switch"||e[t+1]==="=");if(s)return[...n,{flag:r,value:e.slice(t+1).replace(/^=/,"")}];n.push({flag:r})}return n}
function unknownFlag(e){const t=flagNameIn(e);const n=[...he,...[...de.keys()].filter(e=>e.length>3)];if(e.startsWith("--"))return new $.dz(`Unknown flag ${(0,
T.ml)(t)}.${(0,T.au)(t,n)}`);if(n.includes(`-${t}`))return new $.dz(`Unknown flag ${t}. Did you mean -${t}?`);const r=/^-[ARw]{0,3}./su.exec(e)?.[0]??""
;const s=he.flatMap(e=>ce[e].short??[]).sort();return new $.dz(`Unknown flag ${r}. The short flags are -${s.join(", -")}.`)}function nextValue(e=""){
return/^-[^\d.]/.test(e)?"":e}function switchValue(e,t="true"){if(/^(?:true|t|1)$/i.test(t))return"true";if(/^(?:false|f|0)$/i.test(t))return"false"
;throw new $.dz(`${e} is true or false, not ${(0,T.hD)(t)}.`)}const pe=1e4;const me=["--filename","--kustomize","--helm-release","--pulumi-stack","--url"]
;function parseSubjects(e,t){const[n,r]=me.filter(e=>t.has(e));if(!n)return fromOperands(e,t);if(r)throw new $.dz(`${n} and ${r} need a line each.`)
;if(e[0]!==undefined){const t=n==="--filename"?"Repeat -f for each file, and put quotes around a glob":`Repeat ${n}`;throw new $.dz(`${(0,
T.hD)(e[0].replace(/=.*/s,"=\u2026"))} cannot stand beside ${n}. ${t}, or use another line.`)}const s=t.get(n)??[];if(n==="--url")return s.map(Y.Dl)
;if(n==="--kustomize")return[...new Set(s)].map(e=>({type:"kustomization",path:e.trim()}));const o=flags_valueOf(t,"--component");const i=o===undefined?{}:{
component:o};if(n==="--filename"){return[{type:"files",paths:s.flatMap(filePaths),recursive:isOn(t,"--recursive"),...i}]}
if(n==="--helm-release")return listed(s,n).map(e=>releasesNamed(e,t));return listed(s,n).map(e=>({type:"stack",name:checkStack(e),...i}))}
function releasesNamed(e,t){const n=isOn(t,"--all-namespaces");const r=n||/[*?[]/.test(e);if(!r)return{type:"release",name:checkName(e)}
;if(!/^[\w.*-]{1,253}$/.test(e)){throw new $.dz(`--helm-release: ${(0,T.hD)(e)} is not a pattern such as 'shop-*'. The only wildcard is *.`)}return{
type:"releases",pattern:e.toLowerCase(),allNamespaces:n,minCount:minCountOf(t)}}function minCountOf(e){const t=flags_valueOf(e,"--min-count")??"1"
;if(/^[1-9]\d{0,8}$/.test(t))return Number(t);throw new $.dz(`--min-count is a whole number from 1 up, not ${(0,T.hD)(t)}: an empty set never passes.`)}
function fromOperands(e,t){const[n,...r]=joinLists(e);if(n===undefined){
throw new $.dz("There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).")}if(n.includes("/"))return[n,...r].flatMap(references)
;if(/^all$/i.test(n)&&r.length===0)return[{...setOf([],t),isAll:true}];const s=listed([n],"The list of kinds").map(checkKind);if(r.length===0)return[setOf(s,t)]
;const o=r.find(e=>e.includes("/")&&!e.includes("="));if(o!==undefined){throw new $.dz(`${isPath(o)?"A path":(0,T.hD)(o)} cannot follow ${(0,
T.hD)(n)}. `+"Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.")}
const i=listed(r,"The list of names").map(checkName);if(s.length*i.length>pe){throw new $.dz(`The line names more than the limit of ${pe} objects.`)}
return s.flatMap(e=>i.map(t=>({type:"object",kind:e,name:t})))}function joinLists(e){const t=[];let n=false;for(const r of e){
if(!r.trim())throw new $.dz("A word is empty. If a variable should give it, that is not set.");t.push(n&&!isPath(r)?`${t.pop()??""}${r}`:r)
;n=r.endsWith(",")&&!isPath(r)}return t}function references(e){if(isPath(e))return[parsePath(e)];return listed([e],"The list of objects").map(e=>{
if(e.includes("/"))return{type:"object",...parseReference(e)};const t=checkName(e);throw new $.dz(`${(0,
T.hD)(t)} has no kind, as others on its line have. Write it as KIND/${t}.`)})}function setOf(e,t){const n=flags_valueOf(t,"--selector")??""
;const r=flags_valueOf(t,"--field-selector")??"";if(n)checkLabelSelector(n);if(r)checkFieldSelector(r);const s=isOn(t,"--all-namespaces");const o={type:"set",
kinds:e,labelSelector:n,fieldSelector:r,allNamespaces:s,minCount:minCountOf(t)};if(!isOn(t,"--latest"))return o
;if(o.minCount>1)throw new $.dz("--latest leaves one member, so it cannot go with --min-count.");return{...o,latest:true}}function filePaths(e){
if(/^https?:\/\//i.test(e))throw new $.dz("-f cannot read a URL. Download the file in an earlier step.");return e.includes("{")?[e]:listed([e],"--filename")}
function checkStack(e){if(/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(e))return e;throw new $.dz(`--pulumi-stack: ${(0,
T.hD)(e)} is not a stack's name. Write it like prod or org/project/prod.`)}
const ge=/\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/;const isPath=e=>e.startsWith("/")||/^[a-z]{1,10}:\/\//i.test(e)
;function parsePath(e){const t=!e.startsWith("/");if(t&&(!/^https?:/i.test(e)||!URL.canParse(e))){
throw new $.dz("The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/\u2026, or as the path alone.")}const n=t?new URL(e):undefined
;if(n?.username||n?.password)throw new $.dz("A URL cannot hold a credential. Use the token input.");const r=n?n.pathname+n.search:e
;const[s="",o=""]=r.split("?");if(/[^!-~]|[\\#]/.test(r)||/^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(s)||!isDecodable(s)){throw new $.dz(`${(0,
T.hD)(s)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`)}
if(/^(?:true|1)$/i.test(new URLSearchParams(o).get("watch")??"")){throw new $.dz(`${(0,T.hD)(s)}: leave out the watch parameter, since that answer never ends.`)
}return n?{type:"path",path:r,url:n.origin+r}:{type:"path",path:r}}function mayNameObject(e){const[t=""]=e.split("?")
;return ge.test(t.replace(/\/status\/?$/,""))||ge.test(t)}function isDecodable(e){try{decodeURIComponent(e);return true}catch{return false}}
const we=/^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i
;const ye=/^(?:svc|ing(?:ress(?:es)?)?|(?:job|cronjob|service|httproute|grpcroute)s?)(?:\.batch)?$/i
;const be=/^(?:deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:deployment|statefulset|daemonset|replicaset|cronjob|service)s?)(?:\.apps|\.batch)?$/i;const ve={
object:"a named object",plain:"a named object of this kind",set:"a set",path:"an object's API path",url:"a path that names no object",site:"--url",
files:"files",kustomization:"a kustomization",all:'"all"',release:"a Helm release",releases:"a pattern of Helm releases",stack:"a Pulumi stack"};const ke={
all:["ready","address","delete"],release:["ready","address","delete"],releases:["ready","address","delete"],stack:["ready","address"]}
;function checkConditions({expectation:e},t){const n=ke[t];if(!n||e.conditions.every(({form:e})=>n.includes(e)))return
;throw new $.dz(`--for on ${ve[t]} takes only ${n.join(", ")}. ${J}`)}function checkApplicability(e,t){const n=[...new Set(e.subjects.map(shapeOf))]
;const r=[...t.keys()].filter(e=>ce[e].arity!=="switch"||isOn(t,e));for(const e of r){const{scope:t}=ce[e];if(!t)continue
;const r=n.filter(e=>!t.shapes.includes(e));if(r[0]&&(!t.oneWillDo||r.length===n.length)){throw new $.dz(`${e} does not apply to ${ve[r[0]]}. ${t.hint}`)}}
for(const t of n)checkConditions(e,t);if(t.has("--export")&&e.subjects.length>1){
throw new $.dz(`--export needs one object, and this line names ${e.subjects.length}. ${J}`)}
if(n.includes("release")&&e.revision!==undefined&&!/^[1-9]\d{0,8}$/.test(e.revision)){
throw new $.dz(`--revision of a Helm release is a number such as 3, not ${(0,T.hD)(e.revision)}.`)}if(e.shallow&&t.has("--skip")&&n.every(e=>G.includes(e))){
throw new $.dz("--skip has nothing to leave out, since --shallow leaves out all members.")}if(e.drain&&e.subjects.every(e=>namesOnly(e,ye))){
throw new $.dz(`--drain does not apply to this kind, which has no old pods. ${re}`)}if(e.showsLogs&&e.subjects.every(e=>namesOnly(e,be))){
throw new $.dz(`--logs does not apply to this kind. ${se}`)}const{conditions:s}=e.expectation;const o=r.find(e=>e==="--drain"||e==="--logs")
;if(o&&s.length>0&&s.every(({form:e})=>e==="address")){throw new $.dz(`${o} is about workloads, which --for address leaves out. Add --for ready.`)}
const i=e.probe&&e.probe.mode!=="false";const a=r.find(e=>ce[e].needsExistence??(e==="--probe"&&i));if(a&&s.some(({form:e})=>e==="delete")){
throw new $.dz(`${a} cannot hold together with --for delete.`)}}function namesOnly(e,t){if(e.type==="set")return!e.isAll&&e.kinds.every(e=>t.test(e))
;return e.type==="object"&&t.test(e.kind)}function shapeOf(e){if(e.type==="path"&&!mayNameObject(e.path))return"url";if(e.type==="set"&&e.isAll)return"all"
;return e.type==="object"&&we.test(e.kind)?"plain":e.type}const $e=/(?:kubectl(?:[-_.]?v?\d[\d.]{0,9})?|(?:^|[\\/])(?:k|oc|kubecolor))(?:\.exe)?$/i
;const _e=/^(?:(?:.*\/)?(?:sudo|env|command|exec|time|microk8s|k3s|k0s|minikube)|-E|--)$/
;const xe=/^(?:\$|run:|cd|echo|exit|export|helm|k0s|k3s|microk8s|minikube|sleep|sudo|timeout)$/;function assignmentIn(e){
const t=e.find(e=>!_e.test(e)&&e!=="export")??"";const n=/^([A-Z_][A-Z\d_]*|\w+_proxy)=/.exec(t)?.[1];if(n===undefined)return undefined
;const r=n==="KUBECONFIG"?"Use the kubeconfig input":"Set it in the step's env";return new $.dz(`${(0,
T.hD)(`${n}=\u2026`)} needs a shell, and none reads this text. ${r}, and remove it here.`)}function ofScript(e){const t=e.replace(/(=|^-\w(?=.)).*/s,"$1\u2026")
;return new $.dz(`${(0,T.hD)(t)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`)}function withoutLaunchers(e){
const t=assignmentIn(e);if(t)throw t;const n=e.map((t,n)=>t.startsWith("-")||takesValue(e[n-1]??"")?"":t);const r=n.findIndex(e=>$e.test(e))
;const s=n.slice(r+1).find(Boolean)??"";if(!n[0]||r<1||!/^(?:wait|rollout)$/i.test(s))return e;const o=e.slice(0,r).find(e=>!_e.test(e))
;if(o!==undefined)throw ofScript(o);return e.slice(r)}function startsWithKubectl([e="",t]){return $e.test(e)&&(!e.includes("/")||t?.includes("/")===false)}
function withoutCommand(e,t){const[n=""]=e;if(xe.test(n))throw ofScript(n);const r=startsWithKubectl(e);const s=r||n==="kube-await"?e.slice(1):e
;const[o="",i="",a]=s.map(e=>e.toLowerCase());const c=new Map(t);if(o==="rollout"&&i==="status"){restateRolloutFlags(c);return{operands:s.slice(2),flags:c}}
const u=i==="wait"&&(s.length>3&&c.has("--for")||(0,T.au)(o,["kubectl"]));if(!r&&(u||i==="rollout"&&a==="status")){throw new $.dz(`${(0,
T.hD)(o.replace(/=.*/s,"=\u2026"))} is not a known command. Did you mean kubectl?`)}if(c.has("--watch")){
throw new $.dz("--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.")}if(o==="wait"){
if(c.has("--filename")&&!c.has("--recursive"))c.set("--recursive",["true"]);return{operands:s.slice(1),flags:c}}if(r){const e=o==="rollout"?`${o} ${i}`:o
;throw new $.dz(`${(0,T.hD)(`kubectl ${e}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.`+(0,T.au)(e,["wait","rollout status"]))}
return{operands:s,flags:c}}function restateRolloutFlags(e){if((flags_valueOf(e,"--revision")??"0")!=="0"){
throw new $.dz("--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.")}e.delete("--revision")
;if(timeLimit(flags_valueOf(e,"--timeout"),"--timeout")===0)e.set("--timeout",["-1"]);if(flags_valueOf(e,"--watch")==="false")e.set("--timeout",["0"])}
var Se=__nccwpck_require__(1727);var Oe=__nccwpck_require__(4573)
;const Ae=["ready","outcome","ingress-ip","ingress-hostname","ingress-address","cert-status","domains","results","results-file"]
;const canonical=e=>e.toLowerCase().replaceAll("-","_");function parseExport(e){const[,t,n]=/^([^={]*)=(.+)$/s.exec(e)??[];if(t===undefined||n===undefined){
throw new $.dz(`${(0,T.hD)(e)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`)}if(!/^[A-Za-z_][\w-]{0,99}$/.test(t)||t==="__proto__"){
throw new $.dz(`${(0,T.hD)(t)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`)}const r=(0,
R._n)(n.replace(/^jsonpath=/i,""));const s=(0,Se.H)(r);return{name:t,path:r,read:e=>(0,Oe.pZ)(s(e))}}function checkExportNames(e,t){
const n=new Map(Ae.map(e=>[canonical(e),`the built-in output ${e}`]));for(const{line:r,expectation:s}of e){for(const{name:e}of s.exports){
const s=n.get(canonical(e));if(s)throw new $.dz(`${t(r)}: --export: ${(0,T.hD)(e)} is taken by ${s}. Choose another name.`)
;n.set(canonical(e),`the export ${e} on line ${r}`)}}}const Ee=5e4;function parseTargets(e){const placeOf=e=>`resources, line ${e}`;const t=(0,R.uz)((0,
R.vc)(e,"resources"));let n=0;const r=t.map(e=>{const t=(0,$.MZ)(placeOf(e.number),()=>parseLine(e));n+=t.subjects.length
;if(n>Ee)throw new $.dz(`resources names more than the limit of ${Ee} objects.`);return t});checkExportNames(r,placeOf);return r}function parseTargetWords(e){
(0,R.Nv)(e.join(" ").length,"Target");const t=(0,$.MZ)("Target",()=>parseLine({number:1,words:e}));checkExportNames([t],()=>"Target");return t}
function parseLine(e){const t=wordsOf(e);const[n,...r]=t;if(n===undefined||r.length>0||!/^\S+\s+\S/.test(n))return parseWords(t,e.number);const[s,o]=(0,
R.uz)((0,R.vc)(n,"The argument"));if(o)throw new $.dz("One argument holds several lines. Give them with --resources FILE.")
;return parseWords(s?wordsOf(s):[],e.number)}function wordsOf({words:e,fault:t}){const n=e[0]==="-"?e.slice(1):e;if(!t)return n;n.forEach(R.$Y)
;throw assignmentIn(n)??n.map(refusalOf).find(Boolean)??t}function parseWords(e,t){const n=readFlags(withoutLaunchers(e))
;const{operands:r,flags:s}=withoutCommand(n.operands,n.flags);r.concat([...s].flatMap(([e,t])=>ce[e].isFreeText?[]:t)).forEach(R.v$)
;const o=flags_valueOf(s,"--namespace");const i={line:t,subjects:parseSubjects(r,s),expectation:parseExpectation(s),
namespace:o===undefined||isOn(s,"--all-namespaces")?undefined:checkNamespace(o),context:flags_valueOf(s,"--context"),
timeoutMs:timeLimit(flags_valueOf(s,"--timeout"),"--timeout"),revision:flags_valueOf(s,"--revision"),skips:listed(s.get("--skip")??[],"--skip").map(e=>(0,
$.MZ)("--skip",()=>parseSkip(e))),shallow:isOn(s,"--shallow"),drain:s.has("--drain")?isOn(s,"--drain"):undefined,
ignoresGeneration:isOn(s,"--ignore-generation")||undefined,showsLogs:isOn(s,"--logs")||undefined,probe:(0,Y.u5)({mode:s.get("--probe")??[],
hosts:s.get("--probe-host")??[],path:s.get("--probe-path")??[],statuses:s.get("--expect-status")??[],texts:s.get("--expect-text")??[]})};checkApplicability(i,s)
;return i}function parseExpectation(e){const each=(t,n)=>(e.get(t)??[]).map(e=>(0,$.MZ)(t,()=>n(e.trim())));const t=each("--for",O.zB)
;const n=each("--fail-when",O.zB);(0,O.zV)(t,n);return{conditions:t,failWhen:n,images:each("--image",K.cd),exports:each("--export",parseExport)}}
async function readSettings(e,t=[]){const{resources:n,conditions:r,pulumiStack:s,rules:o,drain:i,...a}=readOptions(e)
;if(o.trim()||/cel/i.test([r,n,...t].join()))await(0,S.K)()
;const c=[...t.length>0?[parseTargetWords(t)]:[],...parseTargets(n),...s?[parseTargetWords([`--pulumi-stack=${s}`])]:[]];if(c.length===0){
throw new $.dz('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.')}return{...a,targets:withConditions(c,(0,
O.WN)(r)).map(e=>i?{...e,drain:e.drain??"input"}:e),rules:o.trim()?parseRules(o):[],budget:new x.__}}function takesConditions(e){
return e.type==="path"?mayNameObject(e.path):e.type!=="site"&&!(0,_.W)(e)}function withConditions(e,t){if(t.length===0)return e
;const isOpen=e=>e.expectation.conditions.length===0&&e.subjects.some(takesConditions);if(!e.some(isOpen)){
throw new $.dz("conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members "+"of a file, release or stack. Remove it, or name the objects.")
}const asksForMore=({expectation:e})=>e.exports.length+e.images.length>0;const n=t.some(({form:e})=>e==="delete")&&e.filter(isOpen).find(asksForMore);if(n){
throw new $.dz(`resources, line ${n.line}: --export and --image cannot go with the condition "delete".`)}return e.map(e=>isOpen(e)?{...e,expectation:{
...e.expectation,conditions:t}}:e)}var Ce=__nccwpck_require__(8474);var Te=__nccwpck_require__(8500);var Me=__nccwpck_require__(8871)
;var Ie=__nccwpck_require__(624);var Le=__nccwpck_require__(1143);var je=__nccwpck_require__(3322);var Re=__nccwpck_require__(5114);const Fe=2e4
;const Pe=new Map(Object.entries({gcp:"gke-gcloud-auth-plugin",azure:"kubelogin"}));async function credentialSource(e,t){const{server:n,cluster:r,user:s}=e
;if(n.protocol==="http:")return()=>Promise.resolve({});const o=await readStored(s,t);if(s.exec&&!o.authorization&&!o.cert){
const{pluginSource:e}=await __nccwpck_require__.e(589).then(__nccwpck_require__.bind(__nccwpck_require__,589));return e(s.exec,{...t,cluster:r})}
if(s.authProvider&&!o.authorization){refuseOtherProviders((0,E.$6)(s.authProvider,"name"))
;const{oidcSource:e}=await __nccwpck_require__.e(799).then(__nccwpck_require__.bind(__nccwpck_require__,8799));const n=await e((0,
E.$5)(s.authProvider,"config"),t);return async e=>({...o,...await n(e)})}if(!(s.tokenFile??s.certFile))return()=>Promise.resolve(o);let i=o;return async()=>{
i=await readStored(s,t).catch(()=>i);return{...i,expiresAt:Date.now()+Fe}}}function originOf({user:e}){
const t=[e.tokenFile,e.keyFile].flatMap(e=>e?`the file ${(0,je.pS)(e)}`:[]);const n=URL.parse((0,E.$6)(e.authProvider,"config","idp-issuer-url"))
;const r=e.exec&&`the credential plugin ${(0,Re.NQ)(e.exec)}`;const s=[...t,r,n&&`the OIDC provider ${n.origin}`]
;return s.filter(Boolean).join(" and ")||"what its kubeconfig holds, and no plugin"}function impersonationHeaders(e){
const t=Object.entries(e.impersonateExtra??{})
;const n=[["Impersonate-User",[e.impersonateUser]],["Impersonate-Uid",[e.impersonateUid]],["Impersonate-Group",e.impersonateGroups??[]],...t.map(([e,t])=>[`Impersonate-Extra-${encodeURIComponent(e)}`,t])]
;const encode=e=>e?Buffer.from(e).toString("latin1"):[];const r=n.map(([e,t])=>[e,t.flatMap(encode)]);return Object.fromEntries(r.filter(([,e])=>e.length>0))}
async function readStored(e,{mask:t}){const n=`of user "${e.name}"`;const r=await(0,je.Je)(`the client certificate ${n}`,e.certData,e.certFile)
;const s=r&&await(0,je.Je)(`the client key ${n}`,e.keyData,e.keyFile);t(s);const o=r&&s&&(0,je.h)(r,s)
;if(o)throw new $.dz(`Cannot use the client certificate ${n}: ${o}.`);return{authorization:await readAuthorization(e,t),cert:r,key:s}}
async function readAuthorization(e,t){let n=e.token;if(e.tokenFile){try{n=await(0,je.nd)(e.tokenFile,`the token file ${(0,je.pS)(e.tokenFile)}`)
;if(!n.trim())throw new $.dz(`The token file ${e.tokenFile} is empty.`)}catch(t){if(!e.token)throw t;n=e.token}}if(!n){
return e.username&&`Basic ${Buffer.from(`${e.username}:${e.password??""}`).toString("base64")}`}t(n);const r=(0,Le.CM)(n);if(r)return r
;throw new $.dz("The token has a line break or another character that no token has. Store it as one line.")}function refuseOtherProviders(e){
if(e==="oidc")return;const t=Pe.get(e)??"an exec plugin"
;throw new $.dz(`The kubeconfig uses the auth-provider "${e}", which kubectl does not support either. Use ${t} instead.`)}var qe=__nccwpck_require__(8947)
;var Ne=__nccwpck_require__(4122);var Ue=__nccwpck_require__(7030);const De="/var/run/secrets/kubernetes.io/serviceaccount"
;const ze=/\b(apiVersion|clusters|contexts|users)"?\s?:/;const isAuto=e=>e.trim().toLowerCase()==="auto";async function loadKubeconfig(e){
const t=await(isAuto(e.kubeconfig)?discover(e):readGiven(e));return{currentContext:t.find(e=>e.currentContext)?.currentContext??"",
contexts:t.flatMap(e=>e.contexts),clusters:t.flatMap(e=>e.clusters),users:t.flatMap(e=>e.users)}}const kubeconfigIn=e=>[e,(0,je.Ey)(e)].find(e=>ze.test(e))
;async function readGiven(e){const t=e.kubeconfig.trim();const n=kubeconfigIn(e.kubeconfig);if(n)return[(0,Re.DU)(n,"the kubeconfig",e.workingDirectory)]
;const r=(0,je.Jf)(t,e);const s=r?[r]:existingPaths(t,e);if(s.length>0)return readFiles(s);if(t==="[secret]"){
throw new $.dz('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.')}throw(0,
je.mX)("kubeconfig","a kubeconfig in YAML, JSON or base64",t,e)}async function discover(e){const t=e.env.KUBECONFIG?.trim();if(t){const n=existingPaths(t,e)
;if(n.length>0)return readFiles(n);const r=(0,je.nO)(t)?` (${t})`:""
;throw new $.dz(`The KUBECONFIG variable names no file that exists${r}. `+"It takes paths; give the text of a kubeconfig as `kubeconfig`.")}const n=(0,
je.Jf)("~/.kube/config",e);if(n)return readFiles([n]);const r=await inClusterKubeconfig(e.env);if(r)return[r]
;throw new $.dz("No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a "+"service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.")
}function existingPaths(e,t){return e.split(k.delimiter).flatMap(e=>e?(0,je.Jf)(e,t)??[]:[])}async function readFiles(e){const t=[];for(const n of e){
const e=`the kubeconfig ${n}`;const r=await(0,je.nd)(n,e);t.push((0,Re.DU)(kubeconfigIn(r)??r,e,(0,k.dirname)(n)))}return t}
async function inClusterKubeconfig(e,t=De){const{KUBERNETES_SERVICE_HOST:n,KUBERNETES_SERVICE_PORT:r}=e;if(!n||!r||!(0,b.existsSync)((0,
k.join)(t,"token")))return undefined;const s=(0,k.join)(t,"namespace");const o=e.POD_NAMESPACE??((0,b.existsSync)(s)?await(0,je.nd)(s,s):"")
;const i="in-cluster";const a=`https://${(0,Ue.isIPv6)(n)?`[${n}]`:n}:${r}`;const c={"current-context":i,contexts:[{name:i,context:{cluster:i,user:i,
namespace:o.trim()}}],clusters:[{name:i,cluster:{server:a,"certificate-authority":"ca.crt"}}],users:[{name:i,user:{tokenFile:"token"}}]};return(0,
Re.DU)(JSON.stringify(c),"the service account",t)}const Be=20;const We=253;function chooseProfile(e,t){const n=[t.context,e.currentContext].find(Boolean)
;if(!n){throw new $.dz(`The kubeconfig has no current context. Set \`context\`. ${known("context",e.contexts)}`)}const r=named("context",n,e.contexts)
;const s=named("cluster",[t.cluster].find(Boolean)??r.cluster,e.clusters);const o=r.user?named("user",r.user,e.users):{name:""}
;const i=parseServer(s.server,`The server of the kubeconfig's cluster "${s.name}"`);refuseConflicts(s,o);return{label:n,namespace:r.namespace??"default",
server:i,cluster:s,user:o}}function directProfile(e){const[t,n,r]=[e.server,e.token,e.caCert].map(e=>e?.trim());if(!t){if(!n&&!r)return undefined
;throw new $.dz(`\`${n?"token":"ca-cert"}\` needs \`server\`: it is never used with the server of a kubeconfig. `+"If `server` comes from a secret, check that the secret is set.")
}if(!isAuto(e.kubeconfig)){throw new $.dz("Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.")}
const s=parseServer(t,"`server`");if(s.protocol==="http:"&&(n||r)){throw new $.dz("`server` must start with https:// when `token` or `ca-cert` is given.")}
const o=s.host;return{label:o,namespace:"default",server:s,cluster:{name:o,server:s.href,skipTLSVerify:false,...r?authority(r,e):{}},user:{name:o,
token:n?.replace(/^Bearer\s+/i,"")}}}function authority(e,t){const n=[e,(0,je.Ey)(e)].find(e=>e.includes("-----BEGIN "));if(n)return{
caData:Buffer.from(n).toString("base64")};const r=(0,je.Jf)(e,t);if(r)return{caFile:r};throw(0,je.mX)("ca-cert","a certificate in PEM or base64 of PEM",e,t)}
function parseServer(e,t){const n=URL.parse(e.includes("://")?e:`https://${e}`)
;if(!n||!["https:","http:"].includes(n.protocol)||n.username||n.password||n.search||n.hash){
throw new $.dz(`${t} must be a URL such as https://host:6443, without a password or a query.`)}return n}function named(e,t,n){const r=n.find(e=>e.name===t)
;if(r)return r;if(t.length>We||t.includes("\n")){throw new $.dz(`The ${e} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)}
const s=n.map(e=>e.name);const o=(0,T.pA)(t,s);const i={context:", or it names no cluster",cluster:", or it has no server"}[e]??""
;const a=o?` Did you mean "${o}"?`:"";throw new $.dz(`The kubeconfig has no ${e} "${t}"${i}.${a} ${known(e,n)}`)}function known(e,t){
const n=[...new Set(t.map(e=>e.name))];if(n.length===0)return`It has no ${e}s.`;const r=n.length>Be?` and ${n.length-Be} more`:""
;return`Its ${e}s: ${n.slice(0,Be).join(", ")}${r}.`}function refuseConflicts(e,t){const n=`cluster "${e.name}"`;const r=`user "${t.name}"`
;const s=Object.keys(t.impersonateExtra??{})
;const o=[[e.caData&&e.caFile,`${n} has both certificate-authority and certificate-authority-data`],[e.skipTLSVerify&&(e.caData??e.caFile),`${n} has both a certificate authority and insecure-skip-tls-verify`],[t.certData&&t.certFile,`${r} has both client-certificate and client-certificate-data`],[t.keyData&&t.keyFile,`${r} has both client-key and client-key-data`],[(t.certData??t.certFile)&&!(t.keyData??t.keyFile),`${r} has a certificate but no key`],[t.token&&(t.username??t.password),`${r} has both a token and a username or password`],[t.exec&&t.authProvider,`${r} has both exec and auth-provider`],[!t.impersonateUser&&[t.impersonateUid,t.impersonateGroups?.length,s.length].some(Boolean),`${r} has as-groups, as-uid or as-user-extra without as`]]
;const i=o.find(([e])=>e);if(i)throw new $.dz(`The kubeconfig's ${i[1]}.`)}async function loadAccess(e){if(e.kubeconfig.trim()===""){
throw new $.dz("`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for "+"forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.")
}const t=new Set;const mask=(n="")=>{for(const r of(0,Me.JF)(n)){if(!t.has(r))e.onSecret(r);t.add(r)}};const n={env:e.env,mask:mask};const r=directProfile(e)
;if(r){mask(r.user.token);const e=new $.dz("A context needs a kubeconfig, and none is read when `server` is given. Remove one.");return{
connect:({context:t})=>t?Promise.reject(e):openConnection(r,n)}}const s=await loadKubeconfig(e);const{contexts:o,clusters:i,users:a}=s
;for(const{name:e}of[...o,...i,...a])t.add(e);for(const{namespace:e}of o)t.add(e);for(const e of(0,Re.VY)(s))mask(e);return{
connect:async e=>openConnection(chooseProfile(s,e),n)}}async function openConnection(e,t){const{server:n,cluster:r,user:s}=e;const o=await(0,
je.AS)(`the certificate authority of "${r.name}"`,r.caData,r.caFile);const i=(0,qe.iJ)(n,r.proxyUrl,t.env);const a=await credentialSource({...e,cluster:{...r,
ca:o}},t);const c={ca:o,skipVerify:r.skipTLSVerify,serverName:r.tlsServerName};const u=new Ne.o({server:n,proxy:i,...c},{mayMultiplex:!t.env.DISABLE_HTTP2})
;const l=new AbortController;const f=new Le.a5(()=>unlessAborted(()=>a(l.signal),l.signal));const d=n.pathname.replace(/\/+$/,"")
;const h=!r.disableCompression&&(i!==undefined||!(0,qe.U9)(n));const p={...impersonationHeaders(s),...h&&{"Accept-Encoding":"gzip"}};return{server:n.origin+d,
description:`${u.where} with ${originOf(e)}`,label:e.label,namespace:e.namespace,multiplexed:u.multiplexed,connectAhead(){
f.current().then(e=>u.connectAhead(e)).catch(()=>undefined);return(0,Te.setImmediate)()},async get(e,{accept:t,signal:n,idleMs:r}){
if(/^[^?]*\/\.\.?([/?]|$)/.test(e))throw new Ie.v("fatal",'No object can have the name "." or "..".');const send=s=>u.send({path:d+e,headers:{...p,Accept:t},
credential:s,signal:n,idleMs:r});const s=await unlessAborted(()=>f.current(),n);const o=await send(s);if(o.status!==401)return o
;const i=await unlessAborted(()=>f.replace(s),n).catch(e=>{o.discard();throw e});if((0,Le.cw)(i,s))return o;o.discard();return send(i)},dropIdleSockets(){
u.dropIdleSockets()},close(){l.abort();u.close()}}}const cancelled=()=>new Ie.v("credential","The credential had not arrived when the request was cancelled.")
;function unlessAborted(e,t){if(t.aborted)return Promise.reject(cancelled());return new Promise((n,r)=>{(0,Ce.setMaxListeners)(0,t);const s=(0,
Ce.addAbortListener)(t,()=>{r(cancelled())});void e().then(n,r).finally(s[Symbol.dispose])})}var Ye=__nccwpck_require__(9636);var He=__nccwpck_require__(6283)
;var Ve=__nccwpck_require__(2186);var Ke=__nccwpck_require__(5763);var Ge=__nccwpck_require__(9602);var Je=__nccwpck_require__(6737)
;var Ze=__nccwpck_require__(6322)
;const Qe=["v2","v2beta1"].map(e=>`application/json;g=apidiscovery.k8s.io;v=${e};as=APIGroupDiscoveryList`).concat("application/json").join(",")
;function describe(e,t,n,r){const s=(0,E.$6)(e,"responseKind","kind")||(0,E.$6)(e,"kind");const o=(0,E.$6)(e,"resource")||(0,E.$6)(e,"name");const i=(0,
E.$6)(e,"singularResource")||(0,E.$6)(e,"singularName");return{group:t,version:n,kind:s,plural:o,names:[s.toLowerCase(),o,i].filter(Boolean),shortNames:(0,
E.gT)(e,"shortNames").map(String),categories:(0,E.gT)(e,"categories").map(String),namespaced:(0,E.$6)(e,"scope")==="Namespaced"||(0,
E.at)(e,"namespaced")===true,hasStatusSubresource:r.includes("status")}}function fromAggregated(e){return(0,E.gT)(e,"items").flatMap(e=>(0,
E.gT)(e,"versions").map(t=>{const[n,r]=[(0,E.$6)(e,"metadata","name"),(0,E.$6)(t,"version")];if((0,E.$6)(t,"freshness")==="Stale")return{group:n,version:r}
;const s=(0,E.gT)(t,"resources").map(e=>{const t=(0,E.gT)(e,"subresources").map(e=>(0,E.$6)(e,"subresource"));return describe(e,n,r,t)});return{group:n,
version:r,resources:s}}))}class Discovery extends Ve.B{grant={url:"/apis"};catalog=Ze.$;#Pe;async read(e){
const[t,n]=await Promise.all([this.#Pe??this.#qe("/api",e),this.#qe("/apis",e)]);this.#Pe=t;const r=this.catalog;const s=[...t,...n]
;const o=s.flatMap(({group:e,version:t,resources:n})=>n??r.resources.filter(n=>n.group===e&&n.version===t))
;const i=s.filter(({resources:e})=>!e).map(({group:e})=>e);if(this.loaded&&JSON.stringify([o,i])===JSON.stringify([r.resources,r.unavailableGroups]))return
;this.catalog=new Ke.WC(o,i);this.publishAll()}async keepUp(e){do{await(0,Ge.v7)(this.remote.pollIntervalMs,e)}while(!e.aborted&&this.uses.required===0)}
async#qe(e,t){const n=await this.remote.json(e,{...t,accept:Qe});switch((0,E.$6)(n,"kind")){case"APIGroupDiscoveryList":return fromAggregated(n)
;case"APIVersions":return Promise.all((0,E.gT)(n,"versions").map(e=>this.#Ne("",String(e),t)));case"APIGroupList":return Promise.all((0,
E.gT)(n,"groups").flatMap(e=>(0,E.gT)(e,"versions").map(n=>this.#Ne((0,E.$6)(e,"name"),(0,E.$6)(n,"version"),t))));default:
throw new Ie.v("server",`${this.remote.connection.server} does not answer as a Kubernetes API server.`)}}async#Ne(e,t,n){try{const r=(0,Ke.lV)({group:e,
version:t});const s=(0,E.gT)(await this.remote.json(r,{...n,accept:"application/json"}),"resources");const o=new Set(s.map(e=>(0,E.$6)(e,"name")))
;const i=s.filter(e=>!(0,E.$6)(e,"name").includes("/")).map(n=>describe(n,e,t,o.has(`${(0,E.$6)(n,"name")}/status`)?["status"]:[]));return{group:e,version:t,
resources:i}}catch(n){if(e&&(0,Je.vu)(n,403,404,500,502,503,504))return{group:e,version:t};throw n}}}const keepsUnknownFields=e=>(0,
E.at)(e,"x-kubernetes-preserve-unknown-fields")===true;function holdsNothing(e){const t=Object.keys((0,E.$5)(e,"properties")).length>0||(0,
E.at)(e,"additionalProperties");return(0,E.$6)(e,"type")==="object"&&!t&&!keepsUnknownFields(e)}function statusSchemaOf(e){const t=(0,
E.at)(e,"properties","status");if(t!==undefined)return holdsNothing(t)?"none":"declared";return keepsUnknownFields(e)||(0,
E.at)(e,"properties")===undefined?"open":"none"}class Schema extends Ve.B{grant;#Ue=new Map;#De=new Set;constructor(e,t){super(e);this.grant={
url:`/openapi/v3${t}`}}statusOf({group:e,kind:t,hasStatusSubresource:n}){this.#De.add(`${e}/${t}`);const r=this.#Ue.get(`${e}/${t}`)
;return r==="open"&&n?"declared":r}async read(e){const t=await this.remote.json(this.grant.url,{...e,accept:"application/json"})
;for(const e of Object.values((0,E.$5)(t,"components","schemas"))){for(const t of(0,E.gT)(e,"x-kubernetes-group-version-kind")){this.#Ue.set(`${(0,
E.$6)(t,"group")}/${(0,E.$6)(t,"kind")}`,statusSchemaOf(e))}}this.publishAll()}async keepUp(e){do{await(0,Ge.v7)(this.remote.pollIntervalMs,e)
}while(!e.aborted&&[...this.#De].every(e=>this.#Ue.has(e)))}}var Xe=__nccwpck_require__(2305);var et=__nccwpck_require__(8465);var tt=__nccwpck_require__(3239)
;const nt=500;const rt=5;const st=3e4;const isForgotten=e=>performance.now()-e>=st;const versionOf=e=>(0,E.$6)(e,"metadata","resourceVersion")
;class Feed extends Ve.B{scope;grant;index=new et.uj;isLive=true;tooWide=false;#W;#ze;#Be="";#We;#Ye=true;#He=-Infinity;#Ve=-Infinity;#Ke=0;constructor(e,t,n){
super(e);const{resource:r,namespace:s,name:o}=t;this.scope=t;this.grant={group:r.group,plural:r.plural,namespace:s,name:o};this.#W=n;this.#ze=(0,Ke.uO)(r)}
relyOnAbsence(){if(this.#We)this.noteChange(this.#We.version,this.#We.seenAt)}async read(e){try{this.#Ge(await this.#Je(e))}catch(e){
if(!(e instanceof Je.E2))throw this.#Ze(e);this.tooWide=true;this.stop()}}#Ge(e){const t=this.index.byName;const n=[...t.keys()].filter(t=>!e.has(t))
;const r=[...e].filter(([e,n])=>t.get(e)!==n);this.size=e.size;this.snapshot=this.#Ye&&Number(this.#Be)||-Infinity;const s={
version:Number.isFinite(this.snapshot)?this.snapshot:Infinity,seenAt:performance.now()};this.#We??=s;if(n.length>0)this.noteChange(s.version)
;const o=r.reduce((e,[,t])=>Math.max(e,Number(versionOf(t))||Infinity),0);if(r.length>0)this.noteChange(o);for(const e of n)this.#Qe(e,undefined)
;for(const[e,t]of r)this.#Qe(e,t)}#Ze(e){if((0,Je.vu)(e,404)){this.#W.onUnserved()
;return new Ie.v("backend",`the cluster does not serve ${this.scope.resource.plural} of ${this.#ze}`)}if((0,
Je.vu)(e,405))return new Ie.v("fatal",`Objects of kind ${this.scope.resource.kind} cannot be read.`);return e}async#Je(e){const{name:t}=this.scope
;if(t===undefined)return this.#ye(e);this.#Ye||=isForgotten(this.#He);if(this.#Ye){try{return await this.#ye(e)}catch(e){if(!(0,Je.vu)(e,400,403,405))throw e
;this.#He=performance.now()}}this.#Ye=true;const n=await this.#l(t,e);this.#Ye=false;return n}async#ye(e){const t=new Map
;const{maxObjects:n=Infinity,maxLength:r}=this.loaded?{}:this.#W;const s={...e,accept:(0,tt.uG)(this.scope,"PartialObjectMetadataList"),maxLength:r};let o=""
;do{const e=await this.remote.json((0,tt.Kx)(this.scope,{limit:nt,continue:o}),s)
;if(!Object.hasOwn(e,"items"))throw new Ie.v("server","The server answered a list without items.");for(const n of(0,E.gT)(e,"items"))if((0,E.Ce)(n))t.set((0,
et.FW)(n),this.#Xe(n));o=(0,E.$6)(e,"metadata","continue");this.#Be=versionOf(e);const r=t.size+((0,E.tk)(e,"metadata","remainingItemCount")??0)
;if(o&&r>n)throw new Je.E2}while(o);return t}async#l(e,t){try{const n=(0,tt.uG)(this.scope,"PartialObjectMetadata");const r=await this.remote.json((0,
tt.du)(this.scope,e),{...t,accept:n});if(!(0,E.Ce)(r.metadata))throw new Ie.v("server","The server answered with an object without metadata.")
;return new Map([[(0,et.FW)(r),this.#Xe(r)]])}catch(e){if((0,Je.vu)(e,404)&&(0,E.at)(e.details,"details","name"))return new Map;throw e}}async keepUp(e){
if(!this.#Ye||!isForgotten(this.#Ve)||!this.#Be)return super.keepUp(e);try{while(await this.#et(e)){this.#Ke=0;if(!await this.rest(e))return}
throw new Ie.v("server","A watch ended as soon as it began.")}catch(t){if(e.aborted||!(t instanceof Ie.v))throw t;if((0,Je.vu)(t,403,405)){
this.#Ve=performance.now();return super.keepUp(e)}await(0,Ge.v7)(this.retryDelayMs(++this.#Ke,t),e)}}async#et(e){const t=performance.now();const n=(0,
tt.Kx)(this.scope,{watch:"true",resourceVersion:this.#Be,allowWatchBookmarks:"true",timeoutSeconds:rt});const r=(0,tt.uG)(this.scope,"PartialObjectMetadata")
;await(0,Je.Mx)(await this.remote.connection.get(n,{accept:r,signal:e,idleMs:Ye.h}),e=>{this.#tt((0,E.$6)(e,"type"),(0,E.$5)(e,"object"))})
;return performance.now()-t>1e3}#tt(e,t){if(e==="ERROR")throw new Je.P_((0,E.tk)(t,"code")??500,t)
;if(!versionOf(t))throw new Ie.v("server","A watch event has no version.");this.#Be=versionOf(t);if(e==="BOOKMARK")return;this.#Qe((0,et.FW)(t),this.#Xe(t))
;if(e==="DELETED")this.#Qe((0,et.FW)(t),undefined);this.remote.wake()}#Xe(e){const t=this.index.byName.get((0,et.FW)(e))
;if(t&&versionOf(e)&&versionOf(e)===versionOf(t)&&(0,C.kz)(e)===(0,C.kz)(t))return t;(0,Xe.IB)(e);return Object.assign(e,{apiVersion:this.#ze,
kind:this.scope.resource.kind})}#Qe(e,t){const n=this.index.byName.get(e);if(n===t)return;for(const r of this.index.put(e,t))this.publish(r,n,t)}}const ot=3
;const it=50;const ct=1e5;const ut=2e6;const lt=500;const ft="^";const dt=["CustomResourceDefinition","Secret"];function selectorOf(e){
const t=Object.entries(e??{}).map(([e,t])=>`${e}=${t}`);return t.sort().join(",")}function keyOf({name:e,labels:t,owner:n}){if(n!==undefined)return ft
;return e===undefined?selectorOf(t):`/${e}`}class FeedPool{scope;#nt;#rt=new Map;#st=new Map;#ot;#it;#at;constructor(e,t){this.scope=e;this.#nt=t
;this.#at=!dt.includes(e.resource.kind)||e.metadataOnly===true}get whole(){return this.#rt.get("")}get widest(){return this.whole??this.#it}get isEmpty(){
return this.#rt.size===0&&!this.#ot&&!this.#it}get#ct(){return[this.#ot,this.whole,this.#it].find(e=>e?.loaded&&!e.tooWide)}find(e){const t=keyOf(e)
;if(t==="")return this.whole;if(t===ft)return this.#ct??this.widest;const n=this.#ct??this.#rt.get(t);if(n)return n;for(const e of[this.#ot,this.whole]){
if(!e)continue;if(!e.tooWide&&e.fault?.type!=="forbidden"&&e.fault?.type!=="fatal")return e;this.#at=false}return undefined}consolidate(){if(!this.#ct)return
;for(const[e,t]of this.#rt){if(e==="")continue;this.#rt.delete(e);t.publishAll()}}want(e){this.#st.set(keyOf(e),e);return this}open(){
if(this.#st.has("")&&!this.whole)this.#rt.set("",this.#nt(this.scope));if(this.#st.has(ft)&&!this.find(He.dv)){const e=this.scope.metadataOnly?ut:undefined
;this.#it=this.#nt(this.scope,{maxObjects:lt,maxLength:e})}const e=[...this.#st].filter(([,e])=>!this.find(e));this.#st.clear();const t=this.#rt.size+e.length
;if(e.length>0&&t>ot&&this.#at){const e=Math.max(ut,t*ct);this.#ot=this.#nt(this.scope,{maxObjects:t*it,maxLength:e});return}
for(const[t,{name:n,labels:r}]of e){const e=[this.scope.labelSelector,n===undefined&&selectorOf(r)].filter(Boolean).join(",");this.#rt.set(t,this.#nt({
...this.scope,name:n,labelSelector:e}))}}forget(e){for(const[t,n]of this.#rt)if(e.has(n))this.#rt.delete(t);if(e.has(this.#ot))this.#ot=undefined
;if(e.has(this.#it)&&!this.#it?.tooWide)this.#it=undefined}}var ht=__nccwpck_require__(6049);const pt=1e4
;const resourceKey=({resource:e,metadataOnly:t})=>`${(0,Ke.uO)(e)}/${e.plural}${t?"/metadata":""}`;class Cluster extends Ve.K{id;needsAllKinds
;discovery=new Discovery(this);#ut=new Map;#lt=new Map;#ft=new Map;#dt=new Map;#ht=new Map;constructor(e,t,n,r){super(t,n);this.id=e;this.needsAllKinds=r}
discover(){return this.readings.has(this.discovery)?this.discovery:this.discovery.start()}pathStatus(e){const t=this.#dt.get(e)??new ht.Wm(this,e).start()
;this.#dt.set(e,t);return t}schema(e){const t=(0,Ke.lV)(e);const n=this.#ht.get(t)??new Schema(this,t).start();this.#ht.set(t,n);return n}pool(e){
const{resource:t,namespace:n,labelSelector:r="",fieldSelector:s=""}=e;const o=`${resourceKey(e)}\n${n}\n${r}\n${s}`;const i=this.#ut.get(o);if(i)return i
;const onUnserved=()=>{if(!this.discovery.fault)this.discover().refresh(performance.now()-this.pollIntervalMs)};const a=new FeedPool(e,(e,t)=>new Feed(this,e,{
...t,onUnserved:onUnserved}).start());this.#ut.set(o,a);if(r||s||t.namespaced&&!n){this.#lt.set(resourceKey(e),[...this.#lt.get(resourceKey(e))??[],a])}return a
}setHolding(e,t){return this.#lt.get(resourceKey(e))?.find(({widest:e})=>e?.index.byName.has(t))?.widest}#pt(){
const e=[...this.readings].filter(e=>e instanceof Feed).filter(({scope:e})=>e.namespace);const feedsOf=t=>e.filter(({scope:e})=>resourceKey(e)===t)
;for(const{scope:t,fault:n}of e){const{resource:e,metadataOnly:r}=t;if(!(0,Je.vu)(n,429)||e.kind==="Secret"||this.#ft.has(resourceKey(t)))continue
;if(new Set(feedsOf(resourceKey(t)).map(e=>e.scope.namespace)).size<=ot)continue;const s=this.pool({resource:e,namespace:"",metadataOnly:r}).want(He.dv)
;s.open();this.#ft.set(resourceKey(t),s)}for(const[e,t]of this.#ft){if(!t?.widest?.loaded)continue;this.#ft.set(e,undefined)
;for(const t of feedsOf(e))t.publishAll()}}#mt(e){if(this.reached)return;if([...this.readings].some(t=>t.inOutage&&e-t.faultSince>=Ye.h))this.discover()}
closeUnused(e){this.#mt(e);this.#pt();for(const e of this.#ut.values())e.consolidate()
;const t=new Set([...this.readings].filter(t=>t instanceof Feed&&!t.used&&e-t.unusedSince>pt));if(t.size===0)return;for(const e of t){e.stop()
;this.readings.delete(e)}for(const[e,n]of this.#ut){n.forget(t);if(n.isEmpty)this.#ut.delete(e)}
for(const[e,t]of this.#lt)this.#lt.set(e,t.filter(e=>!e.isEmpty))}}var mt=__nccwpck_require__(8525)
;const gt="Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the "+"line to one cluster's objects with --component."
;const wt="If only the job that deployed had what it names, pass `kubeconfig`.";function serverOfUrls(e){
const t=e.flatMap(({subjects:e})=>e).find(e=>e.type==="path"&&e.url);if(t?.type!=="path"||!t.url)return undefined;const{origin:n,pathname:r}=new URL(t.url)
;return n+(/^(.*?)\/apis?\//.exec(r)?.[1]??"")}class Clusters{used=[];#gt;#wt;#yt=new Map;#bt=new Map;#vt=new Map;#kt=new Set;constructor(e,t){this.#gt=e
;this.#wt=t}isChosen(e){const{kubeconfig:t,server:n,token:r,context:s}=this.#gt;return t!=="auto"||[n,r,s,e.context].some(e=>e!==undefined)}isCertain(e,t){
return this.isChosen(e)||t.every(({kubeconfig:e=""})=>kubeconfigIn(e))}async connectAhead(){const{targets:e,kubeconfig:t,context:n}=this.#gt
;const r=e.find(({subjects:e})=>e[0]?.type!=="site");if(!r||e.some(({provider:e,subjects:t})=>e!==undefined||t.some(mt._)))return;const s=await this.#$t(t,{
context:r.context??n});await s.connectAhead()}async forLine(e,t=[]){const[n]=t;if(!n||this.isChosen(e)){return this.#_t(await this.#$t(this.#gt.kubeconfig,{
context:e.context??this.#gt.context}))}if(await this.#xt(t)>1){
throw new $.dz(`resources, line ${e.line}: the stack spans clusters, so say which one with --context.`)}return this.#St(n)}async forStack(e,t){
const n=this.isChosen(e);if(n&&t.length>1&&await this.#xt(t)>1){const e=t.map(({label:e})=>e).join(", ")
;throw new $.dz(`The stack spans several clusters (providers ${e}), but one was given. ${gt}`)}const r=new Map;for(const s of t){
r.set(s,await(n?this.forLine(e):this.#St(s)))}return r}names(){const e=this.used.map(({connection:e})=>e);const t=new Map
;if(new Set(e.map(({server:e})=>e)).size<2)return t;for(const n of this.used){const{connection:r}=n;const{label:s,server:o}=r
;const i=e.some(e=>e.label===s&&e.server!==o);const a=i?this.#bt.get(r)??s:s;const c=i&&[...t.values()].includes(a);t.set(n,c?`${a} (${n.id+1})`:a)}return t}
close(){for(const e of this.#vt.values())e.close()}async#xt(e){const t=new Set;for(const n of e){t.add(await this.#Ot(n).then(({server:e})=>e,()=>n))}
return t.size}async#St(e){const t=await this.#Ot(e);const n=!(e.kubeconfig??e.context??e.cluster);if(!n&&!this.#kt.has(t)){this.#kt.add(t)
;this.#wt.onNote(`The Pulumi provider "${e.label}" connects to ${t.description}.`)}return this.#_t(t)}async#Ot(e){
const{label:t,kubeconfig:n="auto",context:r,cluster:s,unreadable:o}=e;const i=`Cannot tell the cluster of the Pulumi provider "${t}"`
;if(o)throw new $.dz(`${i}: ${o}. Export with --show-secrets, or give a kubeconfig.`);try{const e=await this.#$t(n,{context:r,cluster:s},false)
;if(!this.#bt.has(e))this.#bt.set(e,t);return e}catch(e){throw new $.dz(`${i}. ${(0,$.bD)(e)} ${wt}`)}}async#$t(e,t,n=true){
const{workingDirectory:r,token:s,caCert:o,targets:i}=this.#gt;const a=this.#gt.server??(s===undefined?undefined:serverOfUrls(i))
;const c=n&&[a,s,o].some(Boolean)?{server:a,token:s,caCert:o}:undefined;const u=c?"":e;const l=this.#yt.get(u)??loadAccess({kubeconfig:e,...c,
workingDirectory:r,env:process.env,onSecret:this.#wt.onSecret});this.#yt.set(u,l);const f=JSON.stringify([u,t.context,t.cluster])
;const d=this.#vt.get(f)??await(await l).connect(t);this.#vt.set(f,d);return d}#_t(e){const t=this.used.find(t=>t.connection===e);if(t)return t
;const{pollIntervalMs:n,rules:r,targets:s}=this.#gt;const o=![...r,...s.flatMap(({skips:e})=>e)].every(({kind:e})=>(0,Ze.q)(e))
;const i=new Cluster(this.used.length,e,n,o);this.used.push(i);return i}}async function runGate(e,t){const n=performance.now()
;const{signal:r=(new AbortController).signal,onSecret:s=()=>undefined,onNote:o=()=>undefined}=t;let i;try{const a=await readSettings(e,t.words)
;const c=t.amend?.(a)??a;const u={...c,targets:c.targets.map(e=>(0,Y.$_)(e,c.probe))};i=new Clusters(u,{onSecret:s,onNote:o})
;if(!r.aborted)await i.connectAhead();const{runLines:l}=await __nccwpck_require__.e(636).then(__nccwpck_require__.bind(__nccwpck_require__,7255))
;return await l(u,i,{...t,signal:r,onSecret:s,onNote:o},n)}catch(e){const t=r.aborted?{outcome:"cancelled"}:{outcome:"error",error:(0,$.bD)(e)}
;const s=Math.round(performance.now()-n);return{...t,elapsedMs:s,resources:[],exports:[],warnings:[],logs:[]}}finally{i?.close()}}
var yt=__nccwpck_require__(533);var bt=__nccwpck_require__(5727);const vt=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\u200b\ufeff]/gu;const kt=/##(\w*)\[/g
;const unicodeEscape=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`;function clip(e,t){
return e.length<=t?e:`${e.slice(0,t-1).replace(/\p{Cs}$/u,"")}\u2026`}const $t=/ \((?:[A-Z][a-z]+){2,}(?:, (?:[A-Z][a-z]+){2,})*\)/g
;const _t=/(?<=sha256:[\da-f]{7})[\da-f]{57}/g;function clipWords(e,t){const n=e.length<=t?-1:e.lastIndexOf(" ",t-2)
;return n>t/2?`${e.slice(0,n)} \u2026`:clip(e,t)}function abridge(e,t){const n=e.length<=t?e:e.replace($t,"").replace(_t,"\u2026");if(n.length<=t)return n
;const r=n.slice(-Math.floor(t*.4)).replace(/^\S*(?= )|^\p{Cs}/u,"");return clipWords(n,t-r.length)+r}function plainLine(e){
return e.replace(/[\t\r\n]/g," ").replace(vt,unicodeEscape).replace(kt,"## $1[").replace(/^(\s*):(?=:)/,"$1: ")}function plainLines(e){
return e.split(/\r\n|[\r\n]/).map(plainLine)}function phrase(e,t=1e3){return clip(plainLine(e.replace(/\s+/g," ").trim()),t)}function plainJson(e,t){
return JSON.stringify(e,undefined,t).replace(vt,e=>e==="\n"?e:unicodeEscape(e)).replace(kt,"##$1\\u005b")}function timeSpan(e,t=1){
if(e<9950)return`${(Math.max(0,e)/1e3).toFixed(t)}s`;const n=Math.round(e/1e3);if(n<60)return`${n}s`;const r=Math.floor(n/60)
;const rest=(e,t)=>e?String(e).padStart(2,"0")+t:"";return r<60?`${r}m${rest(n%60,"s")}`:`${Math.floor(r/60)}h${rest(r%60,"m")}`}
function titleOf({type:e,kind:t,namespace:n,name:r,cluster:s}){const o=e==="set"&&n?`${r} in ${n}`:[n,r].filter(Boolean).join("/")
;return phrase(`${t} ${o}${s?` (${s})`:""}`,400)}function isCulprit(e){return e.state!=="ready"&&!e.heldByMembers}function withoutRecent(e){
const t=e.findings.filter(({recent:e})=>!e);return e.recent&&e.lack?{...e,findings:t,reason:e.lack,hasRemedy:false}:{...e,findings:t}}
const xt=["failed","pending","ready"];function byState(e,t){return xt.indexOf(e.state)-xt.indexOf(t.state)}function urgency(e){if(e.state==="ready")return 0
;if(e.heldByMembers)return e.state==="failed"?2:1;const t=e.state==="failed"?9:e.overdue?6:3
;const n=e.findings.some(({cause:t,key:n})=>t!==e.reason||n===e.causeKey);if(!n)return t;return t+(e.relay?1:2)}function byUrgency(e){
return e.toSorted((e,t)=>urgency(t)-urgency(e))}function culpritsOf(e){return byUrgency(e.filter(isCulprit))}function listedOf(e){return e.filter(e=>(0,
yt.SL)(e)||isCulprit(e))}function distinct(e){return[...new Map(e.map(e=>[[e.cluster,e.group,e.kind,e.namespace,e.name].join("/"),e])).values()]}
const causeIdOf=({cluster:e=""},{key:t})=>`${e} ${t}`;function likenessOf(e){if(e.causeKey)return[e.cluster,e.kind,e.causeKey].join(" ")
;const t=e.parent!==undefined&&e.findings.length===0;return t?`members of ${e.parent} ${e.reason}`:String(e.id)}function troublesOf(e){const t=new Map
;for(const n of culpritsOf(e)){const e=likenessOf(n);const r=t.get(e);if(r)r.alike++;else t.set(e,{row:n,alike:0})}const n=new Set
;return[...t.values()].map(({row:e,alike:t})=>{const r=e.findings.filter(t=>!n.has(causeIdOf(e,t)));for(const t of r)n.add(causeIdOf(e,t));return{row:{...e,
findings:r},alike:t,isEcho:r.length===0&&e.findings.length>0}})}function probesByHost(e){const t=new Map;for(const{state:n,probe:r}of e.toSorted(byState)){
if(!r)continue;const e=t.get(r.host);if(!e||e.probe.skipped){t.set(r.host,{state:n,probe:r});continue}
const{dns:s=r.dns,tls:o=r.tls,http:i=r.http,expires:a=r.expires}=e.probe;e.probe={...e.probe,dns:s,tls:o,http:i,expires:a}}return t}function domainRowsOf(e){
const t=probesByHost(e);const n=distinct(e.filter(e=>e.certificate)).flatMap(e=>e.certificate?.domains.map(t=>({...t,row:e}))??[])
;const r=new Set(n.map(({domain:e})=>(0,bt.rQ)(e)));const s=n.filter(({domain:e})=>e.startsWith("*"));const o=n.map(e=>{const n=t.get((0,bt.rQ)(e.domain))
;const r=e.state==="ready"?n?.state??e.state:e.state;return{domain:e.domain,state:r,issued:e,probe:n?.probe}});const i=[...t].flatMap(([e,t])=>r.has(e)?[]:{
domain:e,...t,issued:s.find(t=>(0,bt.hU)(t.domain,e))});return[...o,...i]}const St=1e5;const Ot=1e3;const At=10;const Et=["Failed","Provisioning","Ready"]
;function fitted(e,t){const n=[];let r=1;for(const s of e){const e=t(s);r+=Buffer.byteLength(plainJson(e))+1;if(r>St)break;n.push(e)}return n}
function isNamedEntrance(e){return e.parent===undefined&&e.provides==="address"&&(e.address!==undefined||e.state!=="ready")}function chooseAddress(e){
const t=e.filter(isNamedEntrance);if(t.length>0)return{address:t.find(e=>(0,yt.GI)(e.address))?.address};const n=new Map;for(const t of e){const e=(0,
yt.GI)(t.address);if(e&&!n.has(e))n.set(e,t)}const r=[...n.values()];if(r.length<=1)return{address:r[0]?.address};const s=r.slice(0,At).map(e=>`${(0,
yt.GI)(e.address)} (${titleOf(e)})`);if(r.length>s.length)s.push(`and ${r.length-s.length} more`);return{
warning:`The ingress-* outputs are empty, since there are several addresses: ${s.join(", ")}. `+"To choose one, name the object that has it on a line of its own."
}}function worstCertificate(e){const t=new Set(e.map(e=>e.certificate?.status));const n=Et.find(e=>t.has(e))??""
;const isAbsent=e=>!e.certificate&&e.state!=="ready"&&e.provides==="certificate";return n==="Ready"&&e.some(isAbsent)?"Provisioning":n}
const secured=e=>e.replace("http:","https:");function urlsOf(e){const t=new Set(e.flatMap(({urls:e=[]})=>e))
;return[...t].filter(e=>!(e.startsWith("http:")&&t.has(secured(e)))).sort()}function domainOutputOf({domain:e,issued:t,probe:n},r){
const{name:s="",namespace:o=""}=t?.row??{};const i={domain:e,status:t?.status??"",certificate:s,namespace:o};if(!r)return i;const word=e=>e?.ok?"ok":e?.text??""
;const a=n?.statuses?.join(",")??word(n?.http);return{...i,dns:word(n?.dns),tls:word(n?.tls),http:a,skipped:n?.skipped}}function typedOutputsOf(e){
const{address:t,warning:n}=chooseAddress(e.resources);const r=urlsOf(e.resources);const s=e.resources.find(e=>e.parent===undefined&&e.urls)?.urls?.[0]
;const o=e.resources.some(({probe:e})=>e);const i=domainRowsOf(e.resources).filter(({domain:e,issued:t})=>t??(0,bt.rM)(e.replace(/^\*\./,"")));const a={
ready:e.outcome==="ready",outcome:e.outcome,ingressIp:t?.ip??"",ingressHostname:t?.hostname??"",ingressAddress:(0,yt.GI)(t),
certStatus:worstCertificate(e.resources),url:(s&&!r.includes(s)?secured(s):s)??r[0]??"",urls:fitted(r,e=>e),domains:fitted(i,e=>domainOutputOf(e,o)),
results:fitted(byUrgency(listedOf(e.resources)),e=>({kind:e.kind,namespace:e.namespace,name:e.name,cluster:e.cluster,state:e.state,reason:clip(e.reason,Ot),
address:(0,yt.GI)(e.address)||undefined}))};return{outputs:a,warnings:n?[n]:[]}}function outputsOf(e){const{outputs:t,warnings:n}=typedOutputsOf(e)
;const r=Object.entries(t).map(([e,t])=>[(0,T.kW)(e),typeof t==="string"?t:plainJson(t)]);const s=e.exports.map(({name:e,value:t})=>[e,t])
;const isTaken=e=>s.some(([t])=>t.toLowerCase()===e);return{outputs:Object.fromEntries([...r.filter(([e])=>!isTaken(e)),...s]),warnings:n}}
const Ct=null&&["domains","results"];function shellQuoted(e){return/^[\w.,:/@%+=-]*$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}function dotenvOf(e){
return Object.entries(e).map(([e,t])=>{const n=Ct.includes(e)?t.replaceAll("'","\\u0027"):t;return`${e.toUpperCase().replaceAll("-","_")}=${shellQuoted(n)}\n`
}).join("")}const Tt=140;const Mt={ready:"Ready",failed:"Failed",timeout:"Timed out",error:"Error",cancelled:"Cancelled"}
;function headlineOf({outcome:e,elapsedMs:t,resources:n}){const r=`${Mt[e]} after ${timeSpan(t)}`;const s=listedOf(n);const o=(0,T.hS)(s.length,"resource")
;const i=s.filter(e=>e.state!=="ready").length;if(e==="ready"&&s.length>0)return`${r}: ${o}`;return i===0||e==="error"?r:`${r}: ${i} of ${o} not ready`}
function gistOf({reason:e,findings:[t]}){const n=t?.path.at(t.isFleeting?-2:-1);const r=abridge(phrase(t?.text??e),Tt)
;return n?`${phrase(`${n.kind} ${n.name}`)}: ${r}`:r}function shortVerdictOf(e){const t=troublesOf(e.resources)[0]?.row;const n=t&&`${titleOf(t)}: ${gistOf(t)}`
;const r=e.error?phrase(e.error.split("\n",1).join(),Tt):n;return[headlineOf(e),r].filter(Boolean).join(". ")}const andAlike=e=>e>0?` and ${e} more like it`:""
;function reasonWith({reason:e,causeKey:t,unhealed:n},{cause:r,key:s}){if(e.includes(r))return e;return s===t?`${r}${n?`; ${yt.Z_}`:""}`:undefined}
function explain(e,t=0){const[n]=e.findings;const r=n&&reasonWith(e,n);const s=[`${titleOf(e)}${andAlike(t)}: ${phrase(r??e.reason)}`]
;if(n&&!r)s.push(`Cause: ${phrase(n.cause)}`);if(n?.nextStep)return`${s.map(T.em).join(" ")} Next: ${phrase(n.nextStep)}`;const o=s.pop()??""
;return[...s.map(T.em),e.command&&o.endsWith(e.command)?o:(0,T.em)(o)].join(" ")}function furtherErrors({resources:e}){
return troublesOf(e).slice(1).filter(({row:e,isEcho:t})=>!t&&(e.state==="failed"||e.overdue)).map(({row:e,alike:t})=>explain(e,t))}function messageFor(e){
if(e.error)return phrase(e.error,4e3);const[t]=troublesOf(e.resources);return`${headlineOf(e)}.${t?` ${explain(t.row,t.alike)}`:""}`}function closingMessage(e){
return e.error?plainLines(e.error).join("\n"):messageFor(e)}function logTitleOf({namespace:e,pod:t,container:n,previous:r}){
return phrase(`Log of container ${n} in pod ${e}/${t}${r?" (previous run)":""}`)}function logLinesOf(e){return e.lines.map(e=>`  | ${plainLine(e)}`)}
function emptyReport(e,t,n){return{outcome:e,error:n,elapsedMs:t,resources:[],exports:[],warnings:[],logs:[]}}function resultOf(e){
const{outcome:t,error:n,elapsedMs:r,resources:s}=e;const{outputs:o,warnings:i}=outputsOf(e);return{ready:t==="ready",outcome:t,message:messageFor(e),
...n===undefined?{}:{error:n},elapsedMs:r,outputs:o,warnings:[...e.warnings,...i],resources:s}}function withoutSecretExports(e,t){
const n=new Set(t.exports.filter(e=>e.secret).map(e=>e.name));return{...e,outputs:Object.fromEntries(Object.entries(e.outputs).filter(([e])=>!n.has(e)))}}
const It=250;const Lt=8*2**20;const jt=2;const v8=()=>process.getBuiltinModule("node:v8")
;const youngBytes=()=>v8().getHeapSpaceStatistics().find(e=>e.space_name==="new_space")?.space_size??0;function growBy(e){
v8().setFlagsFromString(`--semi-space-growth-factor=${e}`)}let Rt=0;function capYoungGeneration(){let e=false;const t=setInterval(()=>{if(youngBytes()<Lt)return
;clearInterval(t);e=true;if(Rt++===0)growBy(1)},It).unref();return()=>{clearInterval(t);if(e&&--Rt===0)growBy(jt)}}const Ft=2e3
;const uptimeMs=()=>Math.round(process.uptime()*1e3);function supervise(e){process.exitCode=1;capYoungGeneration();ignoreStreamErrors();return new Promise(t=>{
const n=new AbortController;const cancelled=()=>{t(emptyReport("cancelled",uptimeMs()))};const cancel=()=>{n.abort();setTimeout(cancelled,Ft)};const fail=e=>{
if(n.signal.aborted)cancelled();const r=e instanceof $.dz?e.message:`kube-await has a bug: ${(0,$.bD)(e)}`;t(emptyReport("error",uptimeMs(),r));n.abort()}
;process.on("SIGINT",cancel).on("SIGTERM",cancel).on("uncaughtException",fail).on("unhandledRejection",fail);process.once("beforeExit",()=>{
fail(new Error("the wait stopped without a verdict."))});e(n.signal).then(t,fail)})}function ignoreStreamErrors(){
for(const e of[process.stdout,process.stderr])e.on("error",()=>undefined)}async function print(e){ignoreStreamErrors();if(fstatSync(1).isFile()){
writeFileSync(1,e);return}const t=await new Promise(t=>process.stdout.write(e,t));if(t&&textAt(t,"code")!=="EPIPE")throw t}function exit(e){process.exitCode=e
;process.stdout.write("",()=>process.stderr.write("",()=>process.exit()))}class Secrets{#At=new Me.pO;#Et=new Set;add(e,t){for(const t of(0,
Me.CI)(e))for(const e of[t,JSON.stringify(t).slice(1,-1)])this.#At.add(e);if(t==="export")this.#Et.add(e)}redact(e){return this.#At.redact(e)}exportMasks(e){
const t=Object.values(outputsOf({...e,exports:[]}).outputs).join("\n");const n=e.exports.flatMap(({value:e,secret:t})=>t?[]:e)
;const r=new Set([...this.#Et].flatMap(Me.JF));return[...r].filter(e=>!t.includes(e)&&!n.includes(e))}redactProgress(e){return{...e,
outage:e.outage&&this.redact(e.outage),changed:e.changed.map(e=>this.#Ct(e)),waitingFor:e.waitingFor.map(e=>this.#Ct(e)),
warnings:e.warnings.map(e=>this.redact(e))}}redactLog(e){return{...e,lines:e.lines.map(e=>this.redact(e))}}redactReport(e){return{...e,
error:e.error&&this.redact(e.error),resources:e.resources.map(e=>this.#Ct(e)),warnings:e.warnings.map(e=>this.redact(e)),logs:e.logs.map(e=>this.redactLog(e))}}
#Tt(e,...t){const n={...e};for(const r of t){const t=e[r];if(typeof t==="string")Object.assign(n,{[r]:this.redact(t)})}return n}
#Ct({findings:e,certificate:t,probe:n,changes:r,...s}){const o=t?.domains.map(e=>this.#Tt(e,"detail"));return{
...this.#Tt(s,"reason","lack","causeKey","command"),name:s.type==="path"||s.kind==="URL"?this.redact(s.name):s.name,
findings:e.map(e=>this.#Tt(e,"cause","nextStep","key","text","advice","command")),...r&&{changes:r.map(e=>({...this.#Tt(e,"advice","command"),
differences:e.differences.map(e=>this.#Tt(e,"field","before","after"))}))},...n&&{probe:n.http?{...n,http:this.#Tt(n.http,"text")}:n},...t&&o&&{certificate:{
...t,domains:o}}}}}const Pt=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|(?<![\w-])[\da-f]{7,40}\b/i;const qt=/[`|\\]/;const Nt=/[^ `|\\]+|[`|\\]/g
;function inertWord(e){if(qt.test(e))return`&#${e.charCodeAt(0)};`;if(Pt.test(e))return e.replace(/^(\(?)(.+?)([.,:;)]{0,2})$/,"$1`$2`$3")
;return e.replace(/[*_~[\]<>&#!]/g,"\\$&")}function inert(e,t){
return phrase(e,t).replace(Nt,inertWord).replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}function code(e){const t=phrase(e)
;return t&&!qt.test(t)?`\`${t}\``:inert(e)}function withCommand(e,t=""){if(!t||!e.endsWith(t))return inert(e)
;return`${inert(e.slice(0,-t.length))} ${code(t)}`.trim()}function codeBlock(e){const t=e.map(plainLine).join("\n")
;const n=(t.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2);const r="`".repeat(n+1);return`${r}text\n${t}\n${r}`}function table(e,t){
const n=e.map((e,n)=>t.some(e=>e[n]));const line=e=>`| ${e.filter((e,t)=>n[t]).join(" | ")} |`;return[e,e.map(()=>":--"),...t].map(line).join("\n")}
function folded(e,t){return`<details><summary>${e}</summary>\n\n${t}\n\n</details>`}const Ut="\u2014";function cellsOf({field:e,type:t,before:n,after:r}){
const shown=(e,t)=>e===undefined?`_${t}_`:code(e);return[code(e),t==="added"?Ut:shown(n,"not shown"),t==="removed"?Ut:shown(r,t)]}function blocksOf(e,t,n){
const{workload:r,revision:s,wasReady:o,differences:i,advice:a,command:c}=t;const u=inert(titleOf({...e,type:"object",...r}))
;const l=o?"the last that was ready":"the one before; check that it was good";const f=t.omitted+Math.max(0,i.length-n)
;return[`**${u}**, since revision ${s} (${l}):`,table(["Field",`Revision ${s}`,"Now"],i.slice(0,n).map(cellsOf)),...f>0?[`_${(0,
T.hS)(f,"more difference")} not shown._`]:[],`**To roll back:** ${withCommand((0,T.HM)(a,c??""),c)}`]}function changeBlocks(e,t){
return byUrgency(e.filter(({changes:e})=>e)).flatMap(e=>e.changes?.map(n=>blocksOf(e,n,t))??[]).flat()}const Dt=25;const zt=5;const Bt=200
;const Wt=["","Resource","Status","Ready after"];const Yt={ready:"\u2705",pending:"\u23f3",failed:"\u274c"};const stateIcon=({state:e})=>Yt[e]
;function familiesOf(e){const t=[];const n=new Map;for(const r of e){const e=r.parent===undefined?undefined:n.get(r.parent);if(e)e.push(r);else t.push(r)
;n.set(r.id,e??[])}return t.sort(byState).map(e=>({head:e,members:byUrgency(listedOf(n.get(e.id)??[]))}))}
function resource_table_cellsOf(e,t=inert(titleOf(e)),n=""){const r=e.state==="ready"&&e.readyAfterMs!==undefined?timeSpan(e.readyAfterMs):""
;return[stateIcon(e),t,inert(abridge(phrase(e.reason),Bt))+n,r]}const memberCells=e=>resource_table_cellsOf(e,`\u21b3 ${inert(titleOf(e))}`)
;function headCells({head:e,members:t}){if(t.length===0)return resource_table_cellsOf(e);const n=t.filter(e=>e.state==="ready").length;const r=` (${n} of ${(0,
T.hS)(t.length,"member")} ready)`;return resource_table_cellsOf(e,`**${inert(titleOf(e))}**`,e.heldByMembers?"":r)}function resourceTables(e,t){const n=[]
;const r=[];let s=0;let o=0;const hasRoom=()=>n.length+s<t;const i=familiesOf(e).map(e=>{if(n.length>=Math.min(t,Dt))return{...e,isOpen:false}
;const r=e.members.slice(0,zt).filter(e=>e.state!=="ready");n.push(headCells(e),...r.map(memberCells));return{head:e.head,members:e.members.slice(r.length),
isOpen:true}});for(const e of i){const t=e.isOpen?e.members:[e.head,...e.members]
;if(e.isOpen&&t.length>0&&hasRoom())r.push(["",`**${inert(titleOf(e.head))}**`,"",""]);for(const n of t){if(!hasRoom()){o++;continue}
r.push(n===e.head?headCells(e):memberCells(n));s++}}return[...n.length>0?[table(Wt,n)]:[],...s>0?[folded((0,
T.hS)(s,"more resource"),table(Wt,r))]:[],...o>0?[`_${(0,T.hS)(o,"more resource")} not shown. The results file has them all._`]:[]]}const Ht=9e5;const Vt=512
;const Kt=10;const Gt=5;const Jt=20;const Zt={ready:"\u2705",failed:"\u274c",timeout:"\u274c",error:"\u274c",cancelled:"\ud83d\udeab"}
;function summaryOf(e,t=Ht){for(let n=Vt;n>=1;n=Math.floor(n/2)){const r=pageOf(e,n);if(Buffer.byteLength(r)<=t)return r}
return`${headingOf(e,headlineOf(e))}\n\nThe details are too long to show here. See the log.\n`}const headingOf=({outcome:e},t)=>`### ${Zt[e]} ${inert(t)}`
;function pageOf(e,t){const n=e.resources.some(({probe:e})=>e)
;const r=[headingOf(e,shortVerdictOf(e)),...e.error?[codeBlock(plainLines(clip(e.error,8e3)))]:[],...diagnosis(e.resources,Math.min(t,Kt)),...logs(e.logs,t),...section("What changed",changeBlocks(e.resources,t)),...warnings(e.warnings,Math.min(t,Kt)),...n?section("Domains",probedDomains(e.resources,t)):[],...section("Resources",resourceTables(e.resources,t)),...section("Addresses",addresses(e.resources,t)),...n?[]:section("Domains",domains(e.resources,t))]
;return`${r.join("\n\n")}\n`}const section=(e,t)=>t.length>0?[`#### ${e}`,...t]:[];const leftOut=(e,t)=>e>0?[`_${(0,T.hS)(e,t)} not shown._`]:[]
;function diagnosis(e,t){const n=troublesOf(e);const r=n.filter(({isEcho:e})=>!e).slice(0,t);const s=r.map(({row:e,alike:t})=>{const n=e.findings.slice(0,Gt)
;const r=n[0]&&reasonWith(e,n[0]);const next=e=>e.nextStep?`<br>**Next:** ${withCommand(e.nextStep,e.command)}`:""
;const s=n.map((e,t)=>r&&t===0?next(e):`\n- ${inert(e.cause)}${next(e)}`)
;return`${stateIcon(e)} **${inert(titleOf(e))}**${andAlike(t)} \u2014 ${withCommand(r??e.reason,e.command)}${s.join("")}`})
;const countOf=e=>e.reduce((e,{alike:t})=>e+1+t,0);const o=countOf(n)-countOf(r);return o>0?[...s,`_And ${o} more that ${o===1?"is":"are"} not ready._`]:s}
function logs(e,t){const n=e.slice(0,Math.min(t,Kt))
;const r=n.flatMap(e=>[`${inert(logTitleOf(e))}:`,...leftOut(e.lines.length-t,"earlier line"),codeBlock(e.lines.slice(-t).map(e=>clip(e,1e3)))])
;return[...r,...leftOut(e.length-n.length,"more log")]}function warnings(e,t){
return[...e.slice(0,t).map(e=>`\u26a0\ufe0f ${inert(e)}`),...leftOut(e.length-t,"more warning")]}function longTable(e,t,n,r){if(n===0)return[]
;const s=t.slice(Jt);return[table(e,t.slice(0,Jt)),...s.length>0?[folded(`${s.length} more`,table(e,s))]:[],...leftOut(n-t.length,r)]}function addresses(e,t){
const n=distinct(e.filter(e=>(0,yt.GI)(e.address)));const r=n.slice(0,t).map(e=>[inert(titleOf(e)),code(e.address?.ip??""),code(e.address?.hostname??"")])
;return longTable(["Resource","IP","Hostname"],r,n.length,"more row")}function domains(e,t){const n=domainRowsOf(e).sort(byState)
;const r=n.slice(0,t).map(({domain:e,issued:t,state:n})=>[stateIcon({state:n
}),code(e),statusOf(t),t?inert(titleOf(t.row)):"",inert(dayOf(t?.row.certificate?.expires??""))])
;return longTable(["","Domain","Status","Certificate","Expires"],r,n.length,"more domain")}
const statusOf=e=>inert(e?.status??"")+(e?.detail&&e.row.findings.length===0?`<br>${inert(e.detail,300)}`:"")
;const layerCell=(e,t=e?.text??"")=>e?`${e.ok?"\u2705":"\u274c"} ${inert(t,300)}`:"";function certificateCell({probe:e,issued:t}){
const until=e=>e?`until ${dayOf(e)}`:"";const n=layerCell(e?.tls,e?.tls?.ok?until(e.expires):undefined);if(!t||n&&t.state==="ready")return n
;const r=t.state==="ready"?inert(until(t.row.certificate?.expires)):"";return[`${stateIcon(t)} ${statusOf(t)} ${r}`.trim(),n].filter(Boolean).join("<br>")}
function probedDomains(e,t){const isProbed=({probe:e})=>Number(e!==undefined&&!e.skipped)
;const n=domainRowsOf(e).sort((e,t)=>byState(e,t)||isProbed(t)-isProbed(e));const r=n.slice(0,t).map(e=>{const{domain:t,probe:n,state:r}=e
;const s=r==="ready"&&!isProbed(e)?"\u2796":stateIcon(e);const o=n?.skipped?inert(`not probed: ${n.skipped}`):layerCell(n?.http)
;return[s,code(t),layerCell(n?.dns),certificateCell(e),o]});return longTable(["","Domain","DNS","Certificate","HTTP"],r,n.length,"more domain")}
function dayOf(e){return/^\d{4}-\d\d-\d\d/.exec(e)?.[0]??e}var Qt=__nccwpck_require__(5533);const Xt=32*Qt.pg;const en=/^refs\/(heads|tags)\/(.+)/
;async function readEvent(){const e=process.env.GITHUB_EVENT_PATH;return e?JSON.parse(await(0,Qt.TA)(e,"GITHUB_EVENT_PATH",Xt)):undefined}function pushOf(e){
const[,t,n]=en.exec((0,E.$6)(e,"ref"))??[];const r=t==="tags"&&(0,E.$6)(e,"head_commit","id")||(0,E.$6)(e,"after");const s=(0,E.$6)(e,"repository","html_url")
;if(!n||(0,E.at)(e,"deleted")===true||!r||!s)return undefined;const o=(0,E.tk)(e,"repository","pushed_at");return{repository:s,branch:n,
isDefaultBranch:t==="heads"&&n===(0,E.$6)(e,"repository","default_branch"),before:(0,E.$6)(e,"before"),after:r,commits:(0,E.gT)(e,"commits").map(e=>(0,
E.$6)(e,"id")),pushedAt:o===undefined?undefined:o*1e3}}function pullRequestOf(e){if((0,E.at)(e,"issue","pull_request"))return(0,E.tk)(e,"issue","number")
;const isOurs=t=>(0,E.at)(t,"base","repo","id")===(0,E.at)(e,"repository","id");return(0,E.tk)((0,E.at)(e,"pull_request")??(0,
E.gT)(e,"workflow_run","pull_requests").find(isOurs),"number")}const tn=20;const nn=10;const rn=12;const sn=1e4;const on=5e3;const an=30;const cn=3;const un=183
;const ln=60;const entry=(e,t,n)=>`${timeSpan(e).padStart(6)}  ${t.padEnd(7)}  ${n}`
;const hasCause=e=>e.state==="failed"||e.findings.length>0||e.hasRemedy===true;const isRelaying=e=>e.relay===true&&e.state!=="ready";class Journal{#Mt
;#It=new Map;#Lt=new Set;#jt=new Map;#Rt=new Set;#Ft=new Set;#Pt={withCause:0,without:0,last:0};#qt={};#Nt={text:"",shownAtMs:-Infinity}
;constructor({verbose:e=false}={}){this.#Mt=e}linesFor(e){const{elapsedMs:t,total:n,ready:r}=e;const s=n>tn?this.#Ut(e):[];const o=n>tn&&n-r<=nn?e.waitingFor:[]
;for(const r of this.#Dt(e.changed,n).sort((e,t)=>Number(isRelaying(e))-Number(isRelaying(t)))){if(this.#It.has(r.id)||this.#zt(r,n))s.push(...this.#Bt(r,t))
;if(n>tn&&r.state==="ready")this.#It.delete(r.id)}for(const e of this.#Dt(o,n)){if(!isCulprit(e)||this.#It.has(e.id))continue
;if(this.#Pt.last++<nn)s.push(...this.#Bt(e,t))}s.push(...this.#Wt(e));if(e.reminder){this.#Pt={withCause:0,without:0,last:0};s.push(this.#Yt(e))}return s}
closingLines({resources:e,elapsedMs:t,error:n}){return(n?[]:troublesOf(e)).slice(0,nn).flatMap(({row:e},n)=>this.#Bt(n===0?{...e,findings:e.findings.slice(1)
}:e,t))}newWarnings(e){const t=e.filter(e=>!this.#Ft.has(e));for(const e of t)this.#Ft.add(e);return t.map(e=>phrase(e,4e3))}#Dt(e,t){
const n=e.filter(({heldByMembers:e})=>!e);return this.#Mt?n:n.filter(({recent:e})=>t<=tn||!e).map(withoutRecent)}#Ht(e){return this.#Mt?e:abridge(e,un)}
#Vt(e,{cause:t,text:n}){const r=`${e}: ${phrase(t)}`;if(this.#Ht(r)===r||!t.endsWith(n))return this.#Ht(r);const s=abridge(phrase(n),Math.max(un-e.length-4,ln))
;const o=Math.max(un-s.length-1,e.length+3);return this.#Ht(`${clipWords(`${e}: ${phrase(t.slice(0,-n.length))}`,o)} ${s}`)}#zt(e,t){
if(t<=tn)return isCulprit(e)||(0,yt.SL)(e)&&!e.merelyExists;if(!isCulprit(e))return false;const n=hasCause(e)?"withCause":"without"
;if(this.#Pt[n]>=nn)return false;const r=`${e.kind} ${e.state} ${e.reason} ${e.findings[0]?.cause??""}`.replace(/\d+/g,"");if(this.#Lt.has(r))return false
;this.#Lt.add(r);this.#Pt[n]++;return true}#Bt(e,t){const n=this.#It.get(e.id)??{reason:"",lines:0,shownAtMs:0,findings:0};this.#It.set(e.id,n);const r=[]
;const s=titleOf(e);let o=e.reason;const i=n.lines<rn||t-n.shownAtMs>=sn;if(e.state!==n.state||e.state!=="ready"&&e.reason!==n.reason&&i){o=this.#Kt(e)
;const i=`${s}: ${phrase(o)}`;r.push(entry(t,e.state,e.hasRemedy||e.command?i:this.#Ht(i)));Object.assign(n,{state:e.state,reason:e.reason,lines:n.lines+1,
shownAtMs:t})}for(const i of e.findings){const{cause:a,nextStep:c,command:u}=i;const l=causeIdOf(e,i);const f=!this.#jt.has(l)||this.#jt.get(l)===true&&!e.relay
;if(!f||n.findings>=an)continue;this.#jt.set(l,e.relay===true);n.findings++;if(!o.includes(a))r.push(entry(t,"cause",this.#Vt(s,i)))
;if(!c||u&&this.#Rt.has(u))continue;if(u)this.#Rt.add(u);r.push(entry(t,"next",`${r.length>0?"":`${s}: `}${phrase(c)}`))}return r}#Kt(e){
const t=e.findings.find(({key:t})=>t===e.causeKey);if(!t)return e.reason;if(!this.#jt.has(causeIdOf(e,t)))return reasonWith(e,t)??e.reason
;return e.unhealed?yt.Z_:e.reason}#Yt(e){const{elapsedMs:t,ready:n,total:r,waitingFor:s,grace:o}=e;const i=byUrgency(s.filter(isCulprit).map(withoutRecent))
;const a=i.find(({id:e})=>e===o?.id)??i[0];const c=s.find(({id:e})=>e===a?.id)?.findings[0]?.text;const u=(a&&c?[a]:i.slice(0,cn)).map(titleOf)
;const l=r-n-u.length;const f=r>0&&n===r?"everything to stay ready":"the cluster";const d=u.length>0?`${u.join(", ")}${l>0?` and ${l} more`:""}`:f
;const h=`still waiting for ${d} (${n} of ${r} ready, ${timeLeftOf(e)})`;const p=phrase(c??(u.length===1?a?.lack??a?.reason??"":""))
;const m=Math.max(un-h.length-2,ln);return entry(t,"waiting",(0,T.HM)(h,abridge(p,m)))}#Wt({elapsedMs:e,holdingMs:t,outage:n}){const r=this.#qt;this.#qt={
holdingMs:t,outage:n};const s=[];if(n&&!r.outage)s.push(`${(0,T.em)(phrase(n))} Trying again.`);if(r.outage&&!n)s.push("the cluster answers again")
;if(t&&!r.holdingMs)s.push(`all is ready, and has to stay so for ${timeSpan(t)}`);return s.map(t=>entry(e,"waiting",t))}
#Ut({elapsedMs:e,ready:t,total:n,reminder:r}){const s=`${t} of ${n} ready`;const o=s!==this.#Nt.text&&e-this.#Nt.shownAtMs>=on;if(!o||r||t===n)return[]
;this.#Nt={text:s,shownAtMs:e};return[entry(e,"waiting",s)]}}const noteLine=e=>`note: ${phrase(e)}`;function timeLeftOf({remainingMs:e=Infinity,grace:t},n=0){
if(t&&t.remainingMs<e){return t.remainingMs>n?`${timeSpan(t.remainingMs-n,0)} left to heal`:"on its last try"}
return e===Infinity?"no time limit":`${timeSpan(e-n,0)} left`}const fn=2e3;function liveLinesOf({pod:e,container:t,lines:n}){
return n.map(n=>clip(plainLine(`  ${e}/${t} | ${n.slice(0,fn)}`),fn))}const dn=10;const hn=4e3;class StepLog{#Gt=new Journal({verbose:isDebug()});progress(e){
for(const t of e.warnings)this.warn(t);log_print(this.#Gt.linesFor(e))}log(e){log_print(liveLinesOf(e))}note(e){info(noteLine(e))}warn(e){
for(const t of this.#Gt.newWarnings([e]))warning(t)}details(e){for(const t of e.warnings)this.warn(t);log_print(this.#Gt.closingLines(e))
;for(const t of e.logs){startGroup(logTitleOf(t));log_print(logLinesOf(t));endGroup()}}verdict(e){if(e.outcome==="ready"){info(closingMessage(e));return}
const t=e.outcome==="failed"||e.outcome==="timeout";if(t)for(const t of furtherErrors(e).slice(0,dn-1))annotate(t);annotate(closingMessage(e))}}
function annotate(e){const t=e.length<=hn;if(!t)info(e);error(t?e:`${phrase(e.split("\n",1).join())}\nThe whole message is in the step's log, just above.`)}
function log_print(e){if(e.length>0)info(e.join("\n"))}var pn=__nccwpck_require__(7598);const mn=6e4;const gn=15e3;const wn=4e3
;const variable=e=>process.env[e]??"";function markerOf(e){const t=variable("GITHUB_WORKFLOW_REF").replace(/@.*/s,"")||variable("GITHUB_WORKFLOW")
;const n=JSON.stringify([t,variable("GITHUB_JOB"),variable("GITHUB_ACTION"),e]);return`\x3c!-- kube-await ${(0,
pn.createHash)("sha256").update(n).digest("hex").slice(0,32)} --\x3e`}function footerOf(e){const t=e==="null"?"":e.replace(/[{}"]/g,"")
;const n=[variable("GITHUB_WORKFLOW"),variable("GITHUB_JOB"),t].filter(e=>e.trim())
;const r=`${variable("GITHUB_SERVER_URL")}/${variable("GITHUB_REPOSITORY")}/actions/runs/${variable("GITHUB_RUN_ID")}`
;return`<sub>${["kube-await",...n.map(e=>inert(e,200)),`[run](${r})`].join(" \xb7 ")}</sub>`}async function commentOnPullRequest(e){
const t=pullRequestOf(await readEvent());if(t===undefined){info("No comment was written, since this run is not about a pull request.");return}
const n=getInput("github-token");if(!n)throw new Error("github-token is empty. Leave it out to use the job's own token.");const r=getInput("comment-key")
;const{keepComment:s}=await Promise.all([__nccwpck_require__.e(329),__nccwpck_require__.e(938)]).then(__nccwpck_require__.bind(__nccwpck_require__,6938))
;await s({token:n,pullRequest:t,marker:markerOf(r),text:`${summaryOf({...e,logs:[]},mn)}\n${footerOf(r)}`,timeLimitMs:e.outcome==="cancelled"?wn:gn})}
async function run(){const e=new StepLog;const t=new Secrets;const n={summary:true,comment:false};const r=await supervise(async r=>{
for(const e of["token","github-token"])t.add(getInput(e));n.summary=onOrOff(getInput("summary")||"true","summary")
;n.comment=onOrOff(getInput("pr-comment")||"false","pr-comment")
;const s=Object.fromEntries(V.map(({name:e,input:t})=>[e,process.env[`INPUT_${t.toUpperCase()}`]]));return runGate(s,{signal:r,push:await readPush(e),
onSecret:(e,n)=>{t.add(e,n);if(!n)setSecret(e)},onLog:n=>{e.log(t.redactLog(n))},onNote:n=>{e.note(t.redact(n))},onProgress:n=>{e.progress(t.redactProgress(n))}
})});const attempt=async(n,r)=>{try{await r()}catch(r){e.warn(t.redact(`Cannot ${n}: ${(0,$.bD)(r)}`))}};let s=t.redactReport(r)
;for(const e of t.exportMasks(s))setSecret(e);const o=resultOf(s);s={...s,warnings:o.warnings};try{e.details(s);setOutputs({...o.outputs,
"results-file":writeResultsFile(withoutSecretExports(o,s))})}catch(e){const t=`Cannot set the step's outputs: ${(0,$.bD)(e)}`;s={...s,outcome:"error",
error:[s.error,t].filter(Boolean).join("\n")};await attempt("set the outcome",()=>{setOutputs(resultOf(s).outputs)})}
if(n.summary&&process.env.GITHUB_STEP_SUMMARY)await attempt("write the summary",()=>g.addRaw(summaryOf(s)).write())
;if(n.comment)await attempt("comment on the pull request",()=>commentOnPullRequest(s));e.verdict(s);exit(s.outcome==="ready"?0:1)}async function readPush(e){
if(process.env.GITHUB_EVENT_NAME!=="push")return undefined;try{return pushOf(await readEvent())}catch(t){
e.warn(`The pushed commit is unknown, so only --revision can check one: ${(0,$.bD)(t)}`);return undefined}}function setOutputs({ready:e,outcome:t,...n}){
for(const[r,s]of Object.entries({...n,outcome:t,ready:e}))setOutput(r,s)}function writeResultsFile(e){const t=(0,k.join)((0,b.mkdtempSync)((0,
k.join)(process.env.RUNNER_TEMP??(0,v.tmpdir)(),"kube-await-")),"results.json");(0,b.writeFileSync)(t,`${plainJson(e,2)}\n`);return t}void run()
;module.exports=n})();
