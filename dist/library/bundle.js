(()=>{var e={8232:((e,t)=>{"use strict";var n;n=true;t.Io=n=void 0;var r=new Uint32Array(65536);var myers_32=function(e,t){var n=e.length;var s=t.length
;var i=1<<n-1;var o=-1;var a=0;var c=n;var u=n;while(u--){r[e.charCodeAt(u)]|=1<<u}for(u=0;u<s;u++){var l=r[t.charCodeAt(u)];var f=l|a;l|=(l&o)+o^o;a|=~(l|o)
;o&=l;if(a&i){c++}if(o&i){c--}a=a<<1|1;o=o<<1|~(f|a);a&=f}u=n;while(u--){r[e.charCodeAt(u)]=0}return c};var myers_x=function(e,t){var n=t.length;var s=e.length
;var i=[];var o=[];var a=Math.ceil(n/32);var c=Math.ceil(s/32);for(var u=0;u<a;u++){o[u]=-1;i[u]=0}var l=0;for(;l<c-1;l++){var f=0;var d=-1;var h=l*32
;var p=Math.min(32,s)+h;for(var m=h;m<p;m++){r[e.charCodeAt(m)]|=1<<m}for(var u=0;u<n;u++){var g=r[t.charCodeAt(u)];var w=o[u/32|0]>>>u&1;var y=i[u/32|0]>>>u&1
;var b=g|f;var v=((g|y)&d)+d^d|g|y;var k=f|~(v|d);var $=d&v;if(k>>>31^w){o[u/32|0]^=1<<u}if($>>>31^y){i[u/32|0]^=1<<u}k=k<<1|w;$=$<<1|y;d=$|~(b|k);f=k&b}
for(var m=h;m<p;m++){r[e.charCodeAt(m)]=0}}var x=0;var S=-1;var A=l*32;var O=Math.min(32,s-A)+A;for(var m=A;m<O;m++){r[e.charCodeAt(m)]|=1<<m}var E=s
;for(var u=0;u<n;u++){var g=r[t.charCodeAt(u)];var w=o[u/32|0]>>>u&1;var y=i[u/32|0]>>>u&1;var b=g|x;var v=((g|y)&S)+S^S|g|y;var k=x|~(v|S);var $=S&v
;E+=k>>>s-1&1;E-=$>>>s-1&1;if(k>>>31^w){o[u/32|0]^=1<<u}if($>>>31^y){i[u/32|0]^=1<<u}k=k<<1|w;$=$<<1|y;S=$|~(b|k);x=k&b}for(var m=A;m<O;m++){
r[e.charCodeAt(m)]=0}return E};var distance=function(e,t){if(e.length<t.length){var n=t;t=e;e=n}if(t.length===0){return e.length}if(e.length<=32){
return myers_32(e,t)}return myers_x(e,t)};t.Io=distance;var closest=function(e,t){var n=Infinity;var r=0;for(var s=0;s<t.length;s++){var i=distance(e,t[s])
;if(i<n){n=i;r=s}}return t[r]};n=closest}),181:(e=>{"use strict";e.exports=require("buffer")}),4434:(e=>{"use strict";e.exports=require("events")}),9896:(e=>{
"use strict";e.exports=require("fs")}),3339:(e=>{"use strict";e.exports=require("module")}),9278:(e=>{"use strict";e.exports=require("net")}),1421:(e=>{"use strict"
;e.exports=require("node:child_process")}),7598:(e=>{"use strict";e.exports=require("node:crypto")}),1553:(e=>{"use strict";e.exports=require("node:dns/promises")}),
8474:(e=>{"use strict";e.exports=require("node:events")}),3024:(e=>{"use strict";e.exports=require("node:fs")}),1455:(e=>{"use strict"
;e.exports=require("node:fs/promises")}),7067:(e=>{"use strict";e.exports=require("node:http")}),7030:(e=>{"use strict";e.exports=require("node:net")}),6760:(e=>{
"use strict";e.exports=require("node:path")}),643:(e=>{"use strict";e.exports=require("node:perf_hooks")}),1792:(e=>{"use strict"
;e.exports=require("node:querystring")}),7075:(e=>{"use strict";e.exports=require("node:stream")}),8500:(e=>{"use strict";e.exports=require("node:timers/promises")
}),1692:(e=>{"use strict";e.exports=require("node:tls")}),7975:(e=>{"use strict";e.exports=require("node:util")}),6928:(e=>{"use strict";e.exports=require("path")}),
2203:(e=>{"use strict";e.exports=require("stream")}),7016:(e=>{"use strict";e.exports=require("url")}),6923:((e,t,n)=>{t.load=e=>{t.sdk=e;return n(5426)}}),
2729:((e,t,n)=>{e.exports=n(6923).sdk}),1143:((e,t,n)=>{"use strict";n.d(t,{CM:()=>bearer,a5:()=>CredentialCache,cw:()=>isSameCredential});const r=6e4;const s=1e3
;function bearer(e){return/^[ -~]+$/.test(e.trim())?`Bearer ${e.trim()}`:undefined}function isSameCredential(e,t){
return e.authorization===t.authorization&&e.cert===t.cert&&e.key===t.key}class CredentialCache{#e;#t;#n=Infinity;#r;constructor(e){this.#e=e}async current(){
const e=this.#t;if(e&&Date.now()<this.#n)return e;if(!e||Date.now()>=(e.expiresAt??Infinity))return this.#s();this.#s().catch(()=>{this.#i(e)});return e}
replace(e){if(this.#t===e)this.#t=undefined;return this.current()}#s(){this.#r??=this.#e().then(e=>{this.#t=e;this.#i(e);return e}).finally(()=>{
this.#r=undefined});return this.#r}#i({expiresAt:e=Infinity}){const t=e-Date.now();this.#n=Date.now()+Math.max(t-r,t/2,s)}}}),2186:((e,t,n)=>{"use strict";n.d(t,{
B:()=>ApiReading,K:()=>Client});var r=n(624);var s=n(9602);var i=n(9636);var o=n(6737);const a=16;const c=100;class Client extends i.V${connection;#o=0;#a=a
;#c=[];constructor(e,t){super(t);this.connection=e;void e.multiplexed.then(()=>{this.#a=c;this.#u()})}get name(){return this.connection.server}
dropIdleSockets(){this.connection.dropIdleSockets()}async json(e,t){if(this.#o<this.#a)this.#o++;else await new Promise(e=>this.#c.push(e));try{
t.signal.throwIfAborted();return await(0,o.o_)(await this.#l(e,t),t.maxLength)}catch(e){const n=e instanceof r.v&&["server","unreachable"].includes(e.type)
;if(n&&!t.signal.aborted)this.#a=a;throw e}finally{this.#o--;this.#u()}}#u(){for(const e of this.#c.splice(0,Math.max(0,this.#a-this.#o))){this.#o++;e()}}
async#l(e,t){const{doubtMs:n,signal:r}=t;if(n===undefined)return this.connection.get(e,t);const[i,o]=[new AbortController,new AbortController]
;const askAgain=async()=>{for(;;){await(0,s.v7)(n,i.signal);if(i.signal.aborted)return;this.dropIdleSockets();this.connection.get(e,{...t,signal:i.signal,
idleMs:n}).then(({status:e})=>{if(e!==429)o.abort()},()=>undefined)}};void askAgain();try{return await this.connection.get(e,{...t,
signal:AbortSignal.any([r,o.signal])})}finally{i.abort()}}}class ApiReading extends i.zK{}}),6322:((e,t,n)=>{"use strict";n.d(t,{$:()=>i,q:()=>isBuiltIn})
;var r=n(5763);const s={"/v1":{
namespaced:"ConfigMap:cm Event:ev LimitRange:limits PersistentVolumeClaim:pvc Pod:po ReplicationController:rc "+"ResourceQuota:quota Secret Service:svc ServiceAccount:sa",
global:"Namespace:ns Node:no PersistentVolume:pv"},"admissionregistration.k8s.io/v1":{global:"MutatingWebhookConfiguration ValidatingWebhookConfiguration"},
"apiextensions.k8s.io/v1":{global:"CustomResourceDefinition:crd,crds"},"apiregistration.k8s.io/v1":{global:"APIService"},"apps/v1":{
namespaced:"ControllerRevision DaemonSet:ds Deployment:deploy ReplicaSet:rs StatefulSet:sts"},"autoscaling/v2":{namespaced:"HorizontalPodAutoscaler:hpa"},
"batch/v1":{namespaced:"CronJob:cj Job"},"discovery.k8s.io/v1":{namespaced:"EndpointSlice"},"networking.k8s.io/v1":{
namespaced:"Ingress:ing NetworkPolicy:netpol",global:"IngressClass"},"policy/v1":{namespaced:"PodDisruptionBudget:pdb"},"rbac.authorization.k8s.io/v1":{
namespaced:"Role RoleBinding",global:"ClusterRole ClusterRoleBinding"},"scheduling.k8s.io/v1":{global:"PriorityClass:pc"},"storage.k8s.io/v1":{
global:"StorageClass:sc"}};function describe(e,t,n){const[r="",s=""]=e.split("/");const[i="",...o]=t.split(/[:,]/);const a=i.toLowerCase()
;const c=`${a.replace(/s$/,"se").replace(/y$/,"ie")}s`;return{group:r,version:s,kind:i,plural:c,names:[a,c],shortNames:o,categories:[],namespaced:n}}
const i=new r.WC(Object.entries(s).flatMap(([e,{namespaced:t,global:n}])=>[...(t?.split(" ")??[]).map(t=>describe(e,t,true)),...(n?.split(" ")??[]).map(t=>describe(e,t,false))]),[])
;function isBuiltIn(e){if(typeof e!=="string")return i.find(e)!==undefined;const isExact=({group:t,version:n})=>e.toLowerCase().endsWith(`.${t||n}`)
;return i.candidates(e).some(t=>!e.includes(".")||isExact(t))}}),5763:((e,t,n)=>{"use strict";n.d(t,{WC:()=>Catalog,lV:()=>groupVersionPath,uO:()=>apiVersionOf})
;var r=n(6847);var s=n(1687);var i=n(2923);function apiVersionOf({group:e,version:t}){return e?`${e}/${t}`:t}function groupVersionPath(e){
return`${e.group?"/apis":"/api"}/${apiVersionOf(e)}`}
const o=/^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/
;class Catalog{resources;unavailableGroups;#f=new Map;#d=new Map;constructor(e,t){this.resources=e;this.unavailableGroups=t;for(const t of e.toReversed()){
this.#f.set(`${(0,s._V)(t)}/`,t).set(`${(0,s._V)(t)}/${t.version}`,t)}}find(e,t){return this.#f.get(`${(0,s._V)(e)}/${t??""}`)??this.#f.get(`${(0,s._V)(e)}/`)}
candidates(e){const t=this.#d.get(e);if(t)return t;const[n="",...r]=e.toLowerCase().split(".");const i=r.join(".")
;const o=this.resources.filter(({names:e,shortNames:t})=>e.includes(n)||t.includes(n))
;const a=o.filter(({group:e,version:t})=>[e,`${t}.${e}`,e?"":t].includes(i));const c=i===""?o:a.length?a:o.filter(({group:e})=>e.startsWith(i))
;const u=c.filter((e,t)=>c.findIndex(t=>(0,s._V)(t)===(0,s._V)(e))===t);this.#d.set(e,u);return u}resolve(e){const t=this.candidates(e)
;if(t.length===0)this.#h(e);if(t.length<=1)return t[0];const n=t.find(({group:e})=>o.test(e));if(n)return n
;const s=t.map(({plural:e,group:t})=>`${e}.${t}`).join(", ");throw new r.dz(`"${e}" names more than one kind on this cluster. Write one of: ${s}.`)}#h(e){
const t=new Set(this.resources.filter(t=>t.categories.includes(e.toLowerCase())).map(s._V));if(t.size===0)return;const n=[...t].slice(0,5).join(",")
;throw new r.dz(`"${e}" is a category, not a kind. Name the kinds that you mean, such as ${n}.`)}nearestSpelling(e){
const t=this.resources.flatMap(({names:t,shortNames:n,group:r})=>[...t,...n].map(t=>e.includes(".")&&r?`${t}.${r}`:t));return(0,i.pA)(e,t)}}}),8465:((e,t,n)=>{
"use strict";n.d(t,{FW:()=>topicOf,pM:()=>nameTopic,uj:()=>ObjectIndex});var r=n(1687);var s=n(9636);var i=n(6283);const nameTopic=(e,t)=>`${e}/${t}`
;const topicOf=e=>nameTopic((0,r.N6)(e),(0,r.Vb)(e));const labelTopic=(e,t)=>`${e}=${t}`;const ownerTopic=e=>`owner ${e}`;const o=(0,i.gY)(r.iP);const a=8
;class ObjectIndex{byName=new Map;#p=new Set;#m=new Map;#g;#w=false;put(e,t){const n=this.byName.get(e);if(t)this.byName.set(e,t);else this.byName.delete(e)
;this.#g=undefined;const i=[e,s.Qz];for(const e of this.#p){if(n)i.push(this.#y(n,e));if(t)i.push(this.#b(t,e))}if(!this.#w)return i
;return[...i,...[n,t].flatMap(e=>e?(0,r.iP)(e).map(ownerTopic):[])]}ownedBy(e){if(e===i.dv.owner)return this.labelled({});this.#w=true;return{
topic:ownerTopic(e),objects:o(this.labelled({}).objects,e)}}labelled(e){const t=Object.entries(e);let n=s.Qz;let i;for(const[e,r]of t.slice(0,a)){
if(!this.#p.has(e))for(const t of this.byName.values())this.#b(t,e);this.#p.add(e);const t=this.#m.get(labelTopic(e,r))??new Set
;if(!i||t.size<i.size)[n,i]=[labelTopic(e,r),t]}if(!i)return{topic:n,objects:this.#g??=[...this.byName.values()]};return{topic:n,
objects:[...i].filter(e=>t.every(([t,n])=>(0,r.Wy)(e,t)===n))}}#b(e,t){const n=labelTopic(t,(0,r.Wy)(e,t));this.#m.set(n,(this.#m.get(n)??new Set).add(e))
;return n}#y(e,t){const n=labelTopic(t,(0,r.Wy)(e,t));const s=this.#m.get(n);s?.delete(e);if(s?.size===0)this.#m.delete(n);return n}}}),3239:((e,t,n)=>{
"use strict";n.d(t,{Kx:()=>listPath,du:()=>objectPath,pr:()=>canBeLabels,r0:()=>nameSelector,uG:()=>acceptFor});var r=n(5763)
;const s=/^(?:[a-z\d](?:[\w.-]{0,61}[a-z\d])?)?$/i;const i=/^(?=.{1,253}\/)[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*\//
;function canBeLabels(e={}){return Object.entries(e).every(([e,t])=>{const n=e.replace(i,"");return n!==""&&s.test(n)&&s.test(t)})}
const nameSelector=e=>`metadata.name=${e.replace(/[\\,=]/g,"\\$&")}`;function collectionPath({resource:e,namespace:t}){
const n=t&&`/namespaces/${encodeURIComponent(t)}`;return`${(0,r.lV)(e)}${n}/${encodeURIComponent(e.plural)}`}function objectPath(e,t){
return`${collectionPath(e)}/${encodeURIComponent(t)}`}function listPath(e,t){const n=e.name&&nameSelector(e.name);const r=Object.entries({
labelSelector:e.labelSelector,fieldSelector:[e.fieldSelector,n].filter(Boolean).join(","),...t}).flatMap(([e,t])=>t?[`${e}=${encodeURIComponent(t)}`]:[])
;return`${collectionPath(e)}?${r.join("&")}`}function acceptFor(e,t){
return e.metadataOnly?`application/json;as=${t};g=meta.k8s.io;v=v1,application/json`:"application/json"}}),4214:((e,t,n)=>{"use strict";n.d(t,{z:()=>dial})
;var r=n(8474);var s=n(7030);var i=n(8500);var o=n(8947);async function connectDirectly({server:e},t){const n=(0,s.connect)({...(0,o.ci)(e),noDelay:true,
keepAlive:true,keepAliveInitialDelay:15e3});return awaiting(n,"connect",t)}async function awaiting(e,t,n){e.on("error",()=>undefined);try{await(0,r.once)(e,t,{
signal:n});return e}catch(t){e.destroy();throw t}}async function dial(e,t,r){const{proxy:s}=e
;const a=s?n.e(546).then(n.bind(n,3546)).then(({openTunnel:t})=>t(s,e,r)):connectDirectly(e,r);if(!t)return a;const[c,u]=await Promise.all([a,(0,
i.setImmediate)().then(t)]).catch(async e=>{const t=await a;t.destroy();throw e});return awaiting((0,o._v)().connect({...u,socket:c}),"secureConnect",r)}}),
8947:((e,t,n)=>{"use strict";n.d(t,{U9:()=>isLoopback,YF:()=>tlsOptions,_v:()=>loadTls,ah:()=>proxyTlsOptions,ci:()=>addressOf,iJ:()=>proxyFor});var r=n(7030)
;var s=n(6847);const loadTls=()=>process.getBuiltinModule("node:tls");const i=new Map([["http:",80],["https:",443],["socks5:",1080],["socks5h:",1080]])
;function addressOf(e){return{host:e.hostname.replace(/^\[|\]$/g,""),port:Number(e.port||i.get(e.protocol))}}function isLoopback(e){
return/^(localhost|127(\.\d+){3}|\[::1\])$/.test(e.hostname)}function proxyFor(e,t,n){if(t)return parseProxy(t,"The kubeconfig's proxy-url")
;const variable=e=>[n[e],n[e.toLowerCase()]].find(Boolean)?.trim()??"";const r=e.protocol==="https:"?"HTTPS_PROXY":"HTTP_PROXY";const s=variable(r)
;if(!s||isLoopback(e))return undefined;const i=variable("NO_PROXY").toLowerCase().split(",");return i.some(t=>exempts(t.trim(),e))?undefined:parseProxy(s,r)}
function parseProxy(e,t){const n=URL.parse(e.includes("://")?e:`http://${e}`);if(n?.hostname&&i.has(n.protocol))return n
;throw new s.dz(`${t} must be an http://, https:// or socks5:// URL.`)}function exempts(e,t){if(e==="*")return true;const{host:n,port:s}=addressOf(t)
;const[,i,o]=/^(.+)\/(\d+)$/.exec(e)??[];if(i)return isInNetwork(n,i,Number(o));const[,a,c,u]=/^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(e)??[];const l=a??c??e
;if(!l||u&&Number(u)!==s)return false;if((0,r.isIP)(l)||(0,r.isIP)(n))return isInNetwork(n,l);const f=l.replace(/^\*\./,".")
;return f.startsWith(".")?n.endsWith(f):n===f||n.endsWith(`.${f}`)}function isInNetwork(e,t,n){const s=(0,r.isIP)(t);const[i,o]=s===4?["ipv4",32]:["ipv6",128]
;if(!s||s!==(0,r.isIP)(e)||(n??0)>o)return false;const a=new r.BlockList;a.addSubnet(t,n??o,i);return a.check(e,i)}function systemAuthorities(){
const{getCACertificates:e}=loadTls();return e&&[...new Set([...e("default"),...e("system")])]}function tlsOptions(e,{cert:t,key:n}){
const s=e.serverName??addressOf(e.server).host;const i=e.skipVerify?[]:e.ca??systemAuthorities();return{secureContext:loadTls().createSecureContext({ca:i,
cert:t,key:n,allowPartialTrustChain:true}),rejectUnauthorized:!e.skipVerify,servername:(0,r.isIP)(s)?"":s,
checkServerIdentity:(e,t)=>loadTls().checkServerIdentity(s,t)}}function proxyTlsOptions(e,{ca:t="",skipVerify:n}){
const r=[t,...systemAuthorities()??loadTls().rootCertificates].join("\n");return tlsOptions({server:e,ca:r,skipVerify:n},{})}}),4122:((e,t,n)=>{"use strict"
;n.d(t,{o:()=>Transport});var r=n(8474);var s=n(7075);var i=n(6847);var o=n(8706);var a=n(9470);var c=n(624);var u=n(9602);var l=n(4214)
;class Unserved extends Error{name="Unserved"}const f="the connection was cut";var d=n(8947);const loadHttp=()=>process.getBuiltinModule("node:http")
;class Http1{#v;#k=new(loadHttp().Agent)({keepAlive:true,keepAliveMsecs:15e3});#$;constructor(e,t,n){this.#v=e;this.#$=n;this.#k.createConnection=(e,n)=>{
const r=n;const s=this.#$;this.#$=undefined;if(s&&!s.destroyed)return s;t(e.opening).then(e=>{r(null,e)},r);return undefined}}
request({method:e,path:t,headers:n,body:r,signal:s}){const i=this.#v;const a={...(0,d.ci)(i),method:e,path:t,agent:this.#k,opening:s}
;return new Promise((e,t)=>{const c=loadHttp().request({...a,headers:{...n,Host:i.host}})
;const fail=(e=new Error("the connection was closed without an answer"))=>{const n=c.reusedSocket&&["ECONNRESET","EPIPE"].includes((0,o.$6)(e,"code"))
;if(n&&!s.aborted)this.dropIdleSockets();t(n?new Unserved(f):e)};s.addEventListener("abort",()=>{c.destroy();fail()});c.on("error",fail).on("close",fail)
;c.on("response",t=>{e({status:t.statusCode??0,headers:t.headers,body:t})});c.end(r)})}dropIdleSockets(){
for(const e of[this.#$,...Object.values(this.#k.freeSockets).flat()])e?.destroy();this.#$=undefined}retire(){this.dropIdleSockets();this.#k.maxFreeSockets=0}}
var h=n(9636);const p=4*2**20;const m=2**30;const g=100;const w=1e3;const y=3e3;const loadHttp2=()=>process.getBuiltinModule("node:http2");class Session{
maxStreams;#x;#S;#A;#O=0;#E=false;#_=false;#M=false;#C;constructor(e,t,n=g){this.maxStreams=n;this.#x=e.host;this.#S=t;this.#A=loadHttp2().connect(e.origin,{
createConnection:()=>t,settings:{enablePush:false,initialWindowSize:p},maxSessionMemory:m/2**20});this.#A.setLocalWindowSize(m)
;this.#A.on("error",e=>this.#C??=e);this.#A.on("remoteSettings",({maxConcurrentStreams:e=Infinity})=>{this.maxStreams=Math.max(1,e)});this.#A.on("goaway",()=>{
this.retire()});this.#T()}get isOpen(){return!this.#_&&!this.#A.closed&&!this.#A.destroyed}get hasRoom(){return this.isOpen&&this.#O<this.maxStreams}
request({method:e,path:t,headers:n,body:r,signal:s}){const{NGHTTP2_CANCEL:i,NGHTTP2_REFUSED_STREAM:a}=loadHttp2().constants;const c=this.#E
;return new Promise((u,l)=>{const d=this.#A.request({...n,":authority":this.#x,":method":e,":path":t});const breakage=()=>this.#C??new Error(f);let h=false
;this.#O++;s.addEventListener("abort",()=>{d.close(i);d.destroy()});d.on("error",e=>{if(this.#A.destroyed&&(0,
o.$6)(e,"code")!=="ERR_HTTP2_STREAM_ERROR")this.#C??=e});d.on("close",()=>{const e=c&&this.#A.destroyed&&!this.#M;this.#O--;if(!this.isOpen)this.retire()
;if(!h)l(e||d.rstCode===a?new Unserved(f):breakage())});d.on("response",e=>{this.#E=h=true;u({status:e[":status"]??0,headers:e,body:d,
breakage:()=>d.rstCode?breakage():undefined})});if(r!==undefined)d.end(r)})}retire(){this.#_=true;if(this.#O===0)this.#I()}#I(e){this.#A.destroy(e)
;this.#S.destroy()}#T(){let[e,t]=[-1,0];const n=setInterval(()=>{if(this.#A.destroyed)return;t=this.#S.bytesRead===e?t+w:w;e=this.#S.bytesRead
;if(t===y)this.#A.ping(()=>undefined);if(t<h.h)return;this.#M=true;this.#I(new Error(`no answer for ${h.h/1e3}s`))},w).unref();this.#A.on("close",()=>{
clearInterval(n)})}}class Pool{credential;#L;#j;#R;#F;#N=[];#P;#_=false;constructor(e,t,{mayMultiplex:n,onMultiplexed:r}){this.credential=t;this.#L=e;this.#j=r
;if(e.server.protocol!=="https:"||!n)this.#D()}async request(e){for(;;){e.signal.throwIfAborted();const t=this.#F??this.#N.find(({hasRoom:e})=>e)
;if(t)return t.request(e);await this.#U(e.signal)}}async connectAhead(e){if(!this.#F&&!e.aborted)await this.#U(e)}dropIdleSockets(){this.#F?.dropIdleSockets()
;for(const e of this.#N.splice(0))e.retire();this.#P=undefined}retire=()=>{this.#_=true;this.#F?.retire();this.dropIdleSockets()};#z(e,t){const tls=()=>{
this.#R??=(0,d.YF)(this.#L,this.credential);if(e.includes("h2"))setImmediate(loadHttp2);return{...this.#R,ALPNProtocols:e}};return(0,
l.z)(this.#L,this.#L.server.protocol==="https:"?tls:undefined,t)}#D(e){if(this.#F)e?.destroy();this.#F??=new Http1(this.#L.server,e=>this.#z(["http/1.1"],e),e)}
async#q(e){const t=await this.#z(["h2","http/1.1"],e);if(this.#_)setImmediate(this.retire);if(!("alpnProtocol"in t)||t.alpnProtocol!=="h2"){this.#D(t);return}
const n=new Session(this.#L.server,t,this.#N.at(-1)?.maxStreams);this.#N=[...this.#N.filter(({isOpen:e})=>e),n];this.#j()}async#U(e){const t=new AbortController
;const n=this.#P??={done:this.#q(t.signal),giveUp:t,waiters:0};n.waiters++;try{await Promise.race([n.done,(0,r.once)(e,"abort")])}finally{n.waiters--
;if(n.waiters===0)n.giveUp.abort();if(this.#P===n&&(n.waiters===0||!e.aborted))this.#P=undefined}}}const b=1e3;const v=3
;const k=new Map([["ECONNREFUSED","connection refused"],["ECONNRESET",f],["EPIPE",f],["ERR_HTTP2_SESSION_ERROR",f],["ERR_STREAM_PREMATURE_CLOSE",f],["ETIMEDOUT","the connection timed out"],["ENOTFOUND","the host name is not known"],["EAI_AGAIN","the host name could not be looked up"],["EHOSTUNREACH","no route to the host"],["ENETUNREACH","no route to the network"]])
;class Transport{where;multiplexed;#L;#B=new AbortController;#W;#Y;constructor(e,{mayMultiplex:t=true}={}){let onMultiplexed=()=>undefined
;this.multiplexed=new Promise(e=>onMultiplexed=e);this.#W={mayMultiplex:t,onMultiplexed:onMultiplexed};this.#L=e
;this.where=e.server.origin+(e.proxy?` through the proxy ${e.proxy.host}`:"")}async send({path:e,credential:t,form:n,...r}){const s={...r.headers,
"User-Agent":`kube-await/${a.x}`};if(t.authorization)s.authorization=t.authorization;if(n)s["Content-Length"]=Buffer.byteLength(n)
;if(/[^!-\xff]/.test(e)||/[^\t -~\x80-\xff]/.test(Object.values(s).join(""))){
throw new c.v("fatal",`Cannot send a request to ${this.where}: its path or a header has an invalid character.`)}for(let i=1;;i++){
const o=new Exchange(r.idleMs,[r.signal,this.#B.signal]);try{const r={method:n?"POST":"GET",path:e,headers:s,body:n,signal:o.signal}
;const i=await this.#K(t).request(r);o.gotData();return{status:i.status,retryAfterMs:retryAfterMs(i.headers["retry-after"]),body:this.#V(i,o),discard:o.end}
}catch(e){const t=o.stoppedBy??e;o.end();if(!(t instanceof Unserved)||i===v)throw faultOf(t,this.where)}}}connectAhead(e){
return this.#K(e).connectAhead(AbortSignal.any([this.#B.signal,AbortSignal.timeout(b)]))}dropIdleSockets(){this.#Y?.dropIdleSockets()}close(){this.#B.abort()
;this.#Y?.retire()}#K(e){if(this.#Y&&this.#Y.credential.cert===e.cert)return this.#Y;this.#Y?.retire();return this.#Y=new Pool(this.#L,e,this.#W)}
async*#V({headers:e,body:t,breakage:n},r){try{r.expectData();const s=e["content-encoding"]==="gzip"?gunzipped(t):t;for await(const e of s.setEncoding("utf8")){
r.gotData();yield e;r.expectData()}const i=r.stoppedBy??n?.();if(i)throw i}catch(e){const t=(0,o.$6)(e,"code")==="Z_DATA_ERROR"
;throw faultOf(r.stoppedBy??(t?e:n?.()??e),this.where)}finally{r.end()}}}class Exchange{stoppedBy;#H;#G;#Z=new AbortController;signal=this.#Z.signal;#J
;constructor(e,t){this.#H=Math.min(e,u.Mv);this.#G=t;(0,r.setMaxListeners)(0,...t);for(const e of t)e.addEventListener("abort",this.#Q);this.expectData()
;if(t.some(({aborted:e})=>e))this.#Q()}expectData(){this.#J=setTimeout(this.#X,this.#H,`no answer for ${Math.round(this.#H/100)/10}s`)}gotData(){
clearTimeout(this.#J)}end=()=>{this.gotData();for(const e of this.#G)e.removeEventListener("abort",this.#Q);this.#Z.abort(null)};#Q=()=>{
this.#X("the request was cancelled")};#X=e=>{this.stoppedBy??=new Error(e);this.end()}}function gunzipped(e){return(0,
s.pipeline)(e,process.getBuiltinModule("node:zlib").createGunzip(),()=>undefined)}function retryAfterMs(e){if(!e)return undefined
;const t=/^\d+$/.test(e)?Number(e)*1e3:Date.parse(e)-Date.now();return Number.isFinite(t)?Math.max(t,0):undefined}function faultOf(e,t){
if(e instanceof c.v)return e;const n=(0,o.$6)(e,"code");const r=(0,i.bD)(e).trim();if(/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(n)){
return new c.v("credential",`${t} rejected the client certificate, or wants one.`)}if(/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(n)){
const e=n.includes("ALTNAME")?"Use one of its names as the server, or as tls-server-name in the kubeconfig.":"Check the kubeconfig's certificate authority, or `ca-cert`."
;const s=r.replace(/;.*/s,"");return new c.v("untrusted",`The certificate of ${t} is not trusted: ${s}. ${e}`)}
if(/^(HPE_|Z_|ERR_HTTP2_ERROR)/.test(n))return new c.v("server",`${t} sent an answer that cannot be read: ${r}.`)
;if(n==="ERR_INVALID_HTTP_TOKEN")return new c.v("fatal",`Cannot send a request to ${t}: ${r}.`)
;const s=/^(EPROTO|ERR_SSL_)/.test(n)?"the TLS handshake failed":k.get(n);return new c.v("unreachable",`Cannot reach ${t}: ${s??(r||n)}.`)}}),9606:((e,t,n)=>{
"use strict";n.d(t,{Jf:()=>existingPath,h:()=>flawOfKeyPair,Ey:()=>fromBase64,nO:()=>isPlainlyPath,mX:()=>notFound,nd:()=>readAccessFile,AS:()=>readAuthority,
Je:()=>readPem,pS:()=>shownPath});var r=n(3024);const s=require("node:os");var i=n(6760);var o=n(6516);var a=n(6847);var c=n(8706);var u=n(8947);const l=16*o.pg
;const f=/-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/;function existingPath(e,{workingDirectory:t,env:n}){
const o=/^~[/\\]/.test(e)?(0,i.join)(n.HOME??n.USERPROFILE??(0,s.homedir)(),e.slice(2)):e;const a=(0,i.resolve)(t,o);return(0,r.existsSync)(a)?a:undefined}
function isPlainlyPath(e){
return e.length<260&&/^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(e)&&/^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(e)&&!/[A-Za-z\d]{24}/.test(e)
}function notFound(e,t,n,r){
return new a.dz(isPlainlyPath(n)?`The ${e} file "${n}" does not exist. Relative paths start at ${r.workingDirectory}.`:`\`${e}\` is not ${t}, nor the path of a file that exists. It is not shown, as it may hold a `+"credential. If it comes from a secret, store the whole file there again.")
}const shownPath=e=>isPlainlyPath(e)?e:"at a path that may be the credential itself";const readAccessFile=(e,t)=>(0,o.TA)(e,t,l);function fromBase64(e){
return/^[\w+/=\s-]+$/.test(e)?(0,o.g7)(Buffer.from(e,"base64")):""}async function readPem(e,t,n){if(!t&&!n)return undefined
;const r=n?await readAccessFile(n,`${e} (${shownPath(n)})`):fromBase64(t??"");if(!r.includes("-----BEGIN ")){
throw new a.dz(`Cannot read ${e}: it is not ${n?"PEM":"base64 of PEM"}.`)}return r.replace(/^[ \t]+/gm,"")}async function readAuthority(e,t,n){
const r=await readPem(e,t,n);if(r&&!f.test(r)){throw new a.dz(`Cannot read ${e}: it holds no whole certificate. Check that its line breaks were kept.`)}return r
}function flawOfKeyPair(e,t){try{(0,u._v)().createSecureContext({cert:e,key:t,ca:e});return undefined}catch(e){return(0,
c.$6)(e,"code").includes("MISMATCH")?"its key belongs to another":"it or its key is damaged"}}}),5114:((e,t,n)=>{"use strict";n.d(t,{DU:()=>parseKubeconfig,
NQ:()=>pluginName,VY:()=>secretsIn});var r=n(6760);var s=n(3024);const i={THROW:"throw",FILTER:"filter"};function defaultNewConfigOptions(){return{
onInvalidEntry:i.THROW}}function newClusters(e,t){if(!Array.isArray(e)){return[]}const n=Object.assign(defaultNewConfigOptions(),t||{})
;return e.map(clusterIterator(n.onInvalidEntry)).filter(Boolean)}function exportCluster(e){return{name:e.name,cluster:{server:e.server,
"certificate-authority-data":e.caData,"certificate-authority":e.caFile,"insecure-skip-tls-verify":e.skipTLSVerify,"tls-server-name":e.tlsServerName,
"proxy-url":e.proxyUrl}}}function clusterIterator(e){return(t,n,r)=>{try{if(!t.name){throw new Error(`clusters[${n}].name is missing`)}if(!t.cluster){
throw new Error(`clusters[${n}].cluster is missing`)}if(!t.cluster.server){throw new Error(`clusters[${n}].cluster.server is missing`)}return{
caData:t.cluster["certificate-authority-data"],caFile:t.cluster["certificate-authority"],name:t.name,server:t.cluster.server.replace(/\/$/,""),
skipTLSVerify:t.cluster["insecure-skip-tls-verify"]===true,tlsServerName:t.cluster["tls-server-name"],proxyUrl:t.cluster["proxy-url"]}}catch(t){switch(e){
case i.FILTER:return null;default:case i.THROW:throw t}}}}function newUsers(e,t){if(!Array.isArray(e)){return[]}
const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(userIterator(n.onInvalidEntry)).filter(Boolean)}function exportUser(e){return{name:e.name,
user:{as:e.impersonateUser,"auth-provider":e.authProvider,"client-certificate-data":e.certData,"client-certificate":e.certFile,exec:e.exec,
"client-key-data":e.keyData,"client-key":e.keyFile,token:e.token,password:e.password,username:e.username}}}function userIterator(e){return(t,n,r)=>{try{
if(!t.name){throw new Error(`users[${n}].name is missing`)}return{authProvider:t.user?t.user["auth-provider"]:null,
certData:t.user?t.user["client-certificate-data"]:null,certFile:t.user?t.user["client-certificate"]:null,exec:t.user?t.user.exec:null,
keyData:t.user?t.user["client-key-data"]:null,keyFile:t.user?t.user["client-key"]:null,name:t.name,token:findToken(t.user),password:t.user?t.user.password:null,
username:t.user?t.user.username:null,impersonateUser:t.user?t.user.as:null}}catch(t){switch(e){case i.FILTER:return null;default:case i.THROW:throw t}}}}
function findToken(e){if(e){if(e.token){return e.token}if(e["token-file"]){return s.readFileSync(e["token-file"]).toString()}}}function newContexts(e,t){
if(!Array.isArray(e)){return[]}const n=Object.assign(defaultNewConfigOptions(),t||{});return e.map(contextIterator(n.onInvalidEntry)).filter(Boolean)}
function exportContext(e){return{name:e.name,context:e}}function contextIterator(e){return(t,n,r)=>{try{if(!t.name){
throw new Error(`contexts[${n}].name is missing`)}if(!t.context){throw new Error(`contexts[${n}].context is missing`)}if(!t.context.cluster){
throw new Error(`contexts[${n}].context.cluster is missing`)}return{cluster:t.context.cluster,name:t.name,user:t.context.user||undefined,
namespace:t.context.namespace||undefined}}catch(t){switch(e){case i.FILTER:return null;default:case i.THROW:throw t}}}}var o=n(8631);var a=n(6847);var c=n(8706)
;var u=n(8871);var l=n(9606);function pluginName({command:e}){return`"${e.replace(/\s+-.*/s," \u2026")}"`}const f={onInvalidEntry:i.FILTER}
;function parseKubeconfig(e,t,n){const[r={}]=(0,o.h)(e,t);if(!(0,c.Ce)(r)||!["","Config"].includes((0,c.$6)(r,"kind"))){
throw new a.dz(`Cannot read ${t}: expected a map with clusters, users and contexts.`)}const entries=e=>{const n=new Map;for(const s of(0,c.gT)(r,`${e}s`)){
const r=scalar((0,c.at)(s,"name"));if(n.has(r))throw new a.dz(`Cannot read ${t}: it has two ${e}s named "${r}".`);n.set(r,(0,c.$5)(s,e))}return[...n]};return{
currentContext:scalar(r["current-context"]),contexts:newContexts(entries("context").map(([e,t])=>({name:e,context:scalars(t)})),f),
clusters:entries("cluster").flatMap(([e,t])=>readCluster(e,t,n)),users:entries("user").flatMap(([e,t])=>readUser(e,t,n))}}
function secretsIn({clusters:e,users:t}){
return[...e.map(({proxyUrl:e})=>URL.parse(e??"")?.password),...t.flatMap(({token:e,password:t,keyData:n,authProvider:r,exec:s})=>[...[e,t,n,(0,
l.Ey)(n??"")],...(0,u.o0)(scalars((0,c.$5)(r,"config"))),...(0,u.o0)(s?.env??{},s?.args)])]}function readCluster(e,t,n){const s=(0,
c.gT)(t,"extensions").find(e=>(0,c.$6)(e,"name")==="client.authentication.k8s.io/exec");return newClusters([{name:e,cluster:scalars(t)}],f).map(e=>({...e,
caFile:e.caFile&&(0,r.resolve)(n,e.caFile),skipTLSVerify:t["insecure-skip-tls-verify"]===true,disableCompression:t["disable-compression"]===true,
pluginConfig:(0,c.at)(s,"extension")}))}function readUser(e,t,n){const{"token-file":s,tokenFile:i=s,...o}=scalars(t);const a=Object.entries((0,
c.$5)(t,"as-user-extra"));return newUsers([{name:e,user:o}],f).map(e=>({...e,certFile:e.certFile&&(0,r.resolve)(n,e.certFile),keyFile:e.keyFile&&(0,
r.resolve)(n,e.keyFile),tokenFile:i&&(0,r.resolve)(n,i),exec:(0,c.Ce)(t.exec)?readPlugin(t.exec,n):undefined,authProvider:(0,
c.Ce)(t["auth-provider"])?t["auth-provider"]:undefined,impersonateUid:o["as-uid"],impersonateGroups:(0,c.gT)(t,"as-groups").map(scalar),
impersonateExtra:Object.fromEntries(a.map(([e,t])=>[e,(0,c.gT)(t).map(scalar)]))}))}function readPlugin(e,t){const n=(0,c.$6)(e,"command");return{apiVersion:(0,
c.$6)(e,"apiVersion"),command:/[/\\]/.test(n)?(0,r.resolve)(t,n):n,args:(0,c.gT)(e,"args").map(scalar),env:Object.fromEntries((0,c.gT)(e,"env").map(e=>[(0,
c.$6)(e,"name"),scalar((0,c.at)(e,"value"))])),installHint:(0,c.$6)(e,"installHint"),provideClusterInfo:e.provideClusterInfo===true,interactiveMode:(0,
c.$6)(e,"interactiveMode")}}function scalar(e){return typeof e==="string"||typeof e==="number"||typeof e==="boolean"?String(e):""}function scalars(e){
const t=Object.entries(e).map(([e,t])=>[e,scalar(t)]);return Object.fromEntries(t.filter(([,e])=>e!==""))}}),6049:((e,t,n)=>{"use strict";n.d(t,{Tw:()=>logPathOf,
Ty:()=>readLogTail,Wm:()=>PathStatus});var r=n(8706);var s=n(2186);var i=n(6737)
;const o=/^\/api\/v1\/(?:namespaces\/([^/]+)\/)?(services|pods|nodes)\/([^/]+)\/proxy(?:[/?]|$)/;function grantFor(e){const[,t="",n,r]=o.exec(e)??[];return n?{
group:"",plural:`${n}/proxy`,namespace:t,name:r}:{url:e.replace(/\?.*/s,"")}}class PathStatus extends s.B{grant;#ee;status=0;constructor(e,t){super(e)
;this.#ee=t;this.grant=grantFor(t)}async read(e){const t=await this.remote.connection.get(this.#ee,{...e,accept:"*/*"});if(t.status===401||t.status===403){
const e=await(0,i.Of)(t);if((0,r.$6)(e.details,"kind")==="Status")throw e}else{const e=t.body[Symbol.asyncIterator]();await e.next();await(e.return?.())}
if(t.status===this.status)return;this.noteChange(Infinity);this.status=t.status;this.publishAll()}}const a=3e3;const c=256*1024
;function logPathOf({namespace:e,pod:t,container:n,previous:r},s){const i=new URLSearchParams({container:n,previous:String(r),...s})
;return`/api/v1/namespaces/${encodeURIComponent(e)}/pods/${encodeURIComponent(t)}/log?${i.toString()}`}async function readLogTail(e,t,n){const r=logPathOf(t,{
tailLines:String(n),limitBytes:String(c)});const s={accept:"*/*",signal:AbortSignal.timeout(a),idleMs:a};const unread=e=>({...t,
lines:[`(the log could not be read: ${e})`],isUnread:true});try{const n=await e.get(r,s);const o=await(0,i.b6)(n)
;if(n.status===403)return unread('it takes "get" on pods/log');const a=/^\s*$|^unable to retrieve container logs/.test(o)||undefined;return n.status===200?{
...t,lines:o.trimEnd().split(/\r?\n/),isUnread:a}:unread(`HTTP ${n.status}`)}catch{return unread("no answer in time")}}}),6737:((e,t,n)=>{"use strict";n.d(t,{
E2:()=>Oversize,Mx:()=>eachEvent,Of:()=>refusalOf,P_:()=>Refusal,b6:()=>textOf,o_:()=>jsonOf,vu:()=>isRefusal});var r=n(8706);var s=n(624);const i=400*2**20
;class Refusal extends s.v{status;details;constructor(e,t,n){const s=(0,r.$6)(t,"message").slice(0,500);const i=faultType(e,s)
;const o=i==="credential"?"The cluster rejected the credential (HTTP 401). It may have expired or been revoked.":`The API server answered HTTP ${e}${s&&`: ${s}`}`
;super(i,o,n);this.status=e;this.details=t}}function faultType(e,t){if(e===401)return"credential";if(e===403)return"forbidden";if(e===400||e===422)return"fatal"
;return/conversion webhook for|failed calling webhook/.test(t)?"backend":"server"}function isRefusal(e,...t){return e instanceof Refusal&&t.includes(e.status)}
function checkLength(e){if(e>i)throw new s.v("fatal","A reply of the API server is over the limit of 400 MB.")}class Oversize extends Error{}
async function textOf(e,t=Infinity){let n="";for await(const r of e.body){n+=r;if(n.length>t)throw new Oversize;checkLength(n.length)}return n}
function objectIn(e){const t=(0,r.qF)(e);if(!(0,r.Ce)(t))throw new s.v("server","The server answered with something other than a JSON object.");return t}
async function refusalOf(e){return new Refusal(e.status,(0,r.$5)((0,r.qF)(await textOf(e))),e.retryAfterMs)}async function jsonOf(e,t){
if(e.status!==200)throw await refusalOf(e);return objectIn(await textOf(e,t))}async function eachEvent(e,t){if(e.status!==200)throw await refusalOf(e);let n=""
;for await(const r of e.body){let e=0;for(let s=r.indexOf("\n");s>=0;s=r.indexOf("\n",e)){const i=n+r.slice(e,s);n="";e=s+1;if(i.trim())t(objectIn(i))}
n+=r.slice(e);checkLength(n.length)}if(n.trim())throw new s.v("server","A watch ended inside an event.")}}),306:((e,t,n)=>{"use strict";n.d(t,{
B2:()=>membersOfInstalled,JC:()=>traitsOf,WY:()=>isLeftOut,XZ:()=>membersOfManifests,mw:()=>required});var r=n(6847);var s=n(5391);var i=n(8706);var o=n(1687)
;const a=/\$[{(]|\{\{/;const hookEventsOf=e=>(0,o.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[];function isLeftOut(e){const t=hookEventsOf(e)
;const n=t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e));return n||(0,o.lW)(e,"config.kubernetes.io/local-config")==="true"}
const required=e=>e.isOptional?{...e,isOptional:undefined,mayBeAbsent:undefined}:e;function traitsOf(e){const t=(0,s.$E)(e);const n=Object.entries((0,
i.$5)(e,"metadata","annotations")).flatMap(([e,t])=>e.startsWith("pulumi.com/")&&(typeof t==="string"||typeof t==="number")?[[e,String(t)]]:[]);const r=(0,
i.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...r!==undefined&&{ttlSeconds:r},...t.length>0&&{images:t},
...hookEventsOf(e).length>0&&{isOptional:true,mayBeAbsent:"a Helm hook that does not exist"}}}function flawOf(e){const t=["apiVersion","kind"].find(t=>!(0,
i.$6)(e,t));if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,i.at)(e,"metadata",t)??"";if((0,
i.Ce)(n)||a.test((0,i.$6)(n))){return`has a placeholder in metadata.${t}; render the template first`}
if(typeof n!=="string")return`has a metadata.${t} that is not a string; put it in quotes`}if(!/^[a-z\d-]{0,63}$/.test((0,o.N6)(e))){
return"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"}if((0,o.Vb)(e))return undefined;return(0,
i.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name"
}function itemsOf(e){if(Array.isArray(e))return e;const t=(0,i.$6)(e,"kind");if(!t.endsWith("List")||(0,o.Vb)((0,i.$5)(e))&&!(0,
i.at)(e,"items"))return undefined;const n=(0,i.at)(e,"items");if(n!==null&&!Array.isArray(n))return undefined;const r={apiVersion:(0,i.$6)(e,"apiVersion"),
kind:t.slice(0,-"List".length)};return(0,i.gT)(e,"items").map(e=>(0,i.Ce)(e)&&!e.kind?{...r,...e}:e)}function*objectsIn(e){const t=new Set
;const n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){const{document:r,where:s}=e;const o=(0,
i.at)(r,"items")??r;if(t.has(o))continue;const a=itemsOf(r);if(a){t.add(o);for(let e=a.length-1;e>=0;e--){n.push({document:a[e],where:`item ${e+1} of ${s}`})}
continue}yield{object:(0,i.$5)(r),where:s}}}function memberOf(e){const t={kind:(0,o.I)(e),name:(0,o.Vb)(e),namespace:(0,o.N6)(e)};return{type:"object",...t,
...traitsOf(e)}}function membersOfManifests(e,t){return[...objectsIn(e)].flatMap(({object:e,where:n})=>{const s=flawOf(e)
;if(isLeftOut(e)||s&&hookEventsOf(e).length>0)return[];if(s)throw new r.dz(`Cannot read ${t}: ${n} ${s}.`);return memberOf(e)})}function membersOfInstalled(e){
return[...objectsIn(e)].flatMap(({object:e})=>{const t=(0,o.lW)(e,"helm.sh/resource-policy").trim().toLowerCase()==="keep";const n={...memberOf(e),...t&&{
isKept:t}};const r=(0,i.$6)(e,"metadata","generateName");if(!n.kind.kind||!(n.name||r))return[];return n.name?n:{...n,generateName:r}})}}),6516:((e,t,n)=>{
"use strict";n.d(t,{pg:()=>Ie,g7:()=>decodeText,TA:()=>readFile,bv:()=>readStream});var r=n(3024);var s=n(7975);const i=(()=>globalThis.Buffer)()
;function assert(e,t){if(!e)throw new Error(t)}function _utils_assertU8(e){if(e&&e instanceof Uint8Array)return;throw new TypeError("Expected an Uint8Array")}
const toBuf=e=>e.byteLength<=64&&e.BYTES_PER_ELEMENT===1?i.from(e):i.from(e.buffer,e.byteOffset,e.byteLength);const o="Input is not a string"
;const a="Input is not well-formed Unicode";function fromUint8(e,t){switch(t){case"uint8":if(e.constructor!==Uint8Array)throw new Error("Unexpected");return e
;case"arraybuffer":if(e.byteLength!==e.buffer.byteLength)throw new Error("Unexpected");return e.buffer;case"buffer":if(e.length<=64)return i.from(e)
;return i.from(e.buffer,e.byteOffset,e.byteLength)}throw new TypeError("Unexpected format")}function fromBuffer(e,t){switch(t){case"uint8":
if(e.length<=64||e.byteOffset!==0||e.byteLength!==e.buffer.byteLength){return new Uint8Array(e)}return new Uint8Array(e.buffer,e.byteOffset,e.byteLength)
;case"arraybuffer":return e.buffer.byteLength===e.byteLength?e.buffer:e.buffer.slice(e.byteOffset,e.byteOffset+e.byteLength);case"buffer":
if(e.constructor!==i)throw new Error("Unexpected");return e}throw new TypeError("Unexpected format")}const{Buffer:c}=globalThis
;const u=c&&!c.TYPED_ARRAY_SUPPORT;const l=u?c:null;const f=(()=>!!globalThis.HermesInternal)();const d=(()=>!!globalThis.Deno)()
;const h=(()=>new Uint8Array(Uint16Array.of(258).buffer)[0]===2)();let isNative=e=>e&&(u||`${e}`.includes("[native code]"))
;if(!u&&isNative(()=>{}))isNative=()=>false;const p=null&&(()=>isNative(globalThis.TextEncoder)?new TextEncoder:null)()
;const m=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:true}):null)();const g=(()=>{if(m){try{return new TextDecoder("latin1",{
ignoreBOM:true})}catch{}}return null})();function decodePartAddition(e,t,n,r){let s="";let i=t;for(const t=n-3;i<t;i+=4){const t=e[i];const n=e[i+1]
;const o=e[i+2];const a=e[i+3];s+=r[t];s+=r[n];s+=r[o];s+=r[a]}while(i<n)s+=r[e[i++]];return s}function decodePartTemplates(e,t,n,r){let s="";let i=t
;for(const t=n-15;i<t;i+=16){const t=e[i];const n=e[i+1];const o=e[i+2];const a=e[i+3];const c=e[i+4];const u=e[i+5];const l=e[i+6];const f=e[i+7]
;const d=e[i+8];const h=e[i+9];const p=e[i+10];const m=e[i+11];const g=e[i+12];const w=e[i+13];const y=e[i+14];const b=e[i+15]
;s+=`${r[t]}${r[n]}${r[o]}${r[a]}${r[c]}${r[u]}${r[l]}${r[f]}${r[d]}${r[h]}${r[p]}${r[m]}${r[g]}${r[w]}${r[y]}${r[b]}`}while(i<n)s+=r[e[i++]];return s}
const w=f?decodePartTemplates:decodePartAddition;function decode2string(e,t,n,r){if(n-t>3e4){const s=[];for(let i=t;i<n;){const t=i+500;const o=t>n?n:t
;s.push(w(e,i,o,r));i=o}const i=s.join("");s.length=0;return i}return w(e,t,n,r)}function encodeCharcodesHermes(e,t){const n=e.length;if(n>64){
const r=e.charCodeAt.bind(e);for(let e=0;e<n;e++)t[e]=r(e)}else{for(let r=0;r<n;r++)t[r]=e.charCodeAt(r)}return t}function encodeCharcodesPure(e,t){
const n=e.length;for(let r=0;r<n;r++)t[r]=e.charCodeAt(r);return t}const y=null&&(f?encodeCharcodesHermes:encodeCharcodesPure)
;const b="Input is not well-formed utf16";const v=null&&(()=>String.prototype.isWellFormed)();const k=null&&(()=>String.prototype.toWellFormed)();const $=65533
;const x=65023;const to16=e=>new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2);function encodeApi(e,t,n){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}
if(!t&&v&&!v.call(e))throw new TypeError(E_STRICT_UNICODE);const r=isLE&&n==="uint8-be"||!isLE&&n==="uint8-le";const s=encode(e,t,!t&&v,r)
;return n==="uint16"?s:new Uint8Array(s.buffer,s.byteOffset,s.byteLength)}const S=m?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):null
;const A=m?new TextDecoder("utf-16le",{ignoreBOM:true}):null;const O=m?new TextDecoder("utf-16be",{ignoreBOM:true,fatal:true}):null
;const E=m?new TextDecoder("utf-16be",{ignoreBOM:true}):null;function decodeApiDecoders(e,t,n){if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else{throw new TypeError("Unknown format")}const r=n==="uint8-le"||n==="uint16"&&h
;return(r?t?A:S:t?E:O).decode(e)}function decodeApiJS(e,t,n){let r;switch(n){case"uint16":
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=e;break;case"uint8-le":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");r=to16input(e,true);break;case"uint8-be":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");r=to16input(e,false);break;default:throw new TypeError("Unknown format")}
const s=decode(r,t,!t&&v||t&&k);if(!t&&v&&!v.call(s))throw new TypeError(b);if(t&&k)return k.call(s);return s}function to16input(e,t){
if(t===isLE)return to16(e.byteOffset%2===0?e:Uint8Array.from(e));return to16(swap16(Uint8Array.from(e)))}const decode=(e,t=false,n=false)=>{
if(n||isWellFormed(e))return decodeUCS2(e);if(!t)throw new TypeError(b);return decodeUCS2(toWellFormed(Uint16Array.from(e)))}
;function encode(e,t=false,n=false,r=false){const s=new Uint16Array(e.length);if(n)return r?encodeCheckedSwapped(e,s):encodeChecked(e,s)
;return r?encodeUncheckedSwapped(e,s,t):encodeUnchecked(e,s,t)}function swap16(e){let t=0;for(const n=e.length-3;t<n;t+=4){const n=e[t];const r=e[t+1]
;const s=e[t+2];const i=e[t+3];e[t]=r;e[t+1]=n;e[t+2]=i;e[t+3]=s}for(const n=e.length-1;t<n;t+=2){const n=e[t];const r=e[t+1];e[t]=r;e[t+1]=n}return e}
const encodeChecked=(e,t)=>encodeCharcodes(e,t);function encodeCheckedSwapped(e,t){const n=e.length;for(let r=0;r<n;r++){const n=e.charCodeAt(r)
;t[r]=(n&255)<<8|n>>8}return t}function encodeUnchecked(e,t,n=false){const r=e.length;for(let s=0;s<r;s++){const i=e.charCodeAt(s);t[s]=i;if(i>=55296&&i<57344){
if(i>56319||s+1>=r){if(!n)throw new TypeError(E_STRICT_UNICODE);t[s]=$}else{const r=e.charCodeAt(s+1);if(r<56320||r>=57344){
if(!n)throw new TypeError(E_STRICT_UNICODE);t[s]=$}else{s++;t[s]=r}}}}return t}function encodeUncheckedSwapped(e,t,n=false){const r=e.length
;for(let s=0;s<r;s++){const i=e.charCodeAt(s);t[s]=(i&255)<<8|i>>8;if(i>=55296&&i<57344){if(i>56319||s+1>=r){if(!n)throw new TypeError(E_STRICT_UNICODE);t[s]=x
}else{const r=e.charCodeAt(s+1);if(r<56320||r>=57344){if(!n)throw new TypeError(E_STRICT_UNICODE);t[s]=x}else{s++;t[s]=(r&255)<<8|r>>8}}}}return t}
function toWellFormed(e){const t=e.length;for(let n=0;n<t;n++){const r=e[n];if(r>=55296&&r<57344){if(r>56319||n+1>=t){e[n]=$}else{const t=e[n+1]
;if(t<56320||t>=57344){e[n]=$}else{n++}}}}return e}function isWellFormed(e){const t=e.length;let n=0;const r=2147516416;const s=55296;const i=57344
;if(t>32&&e.byteOffset%4===0){const t=e.byteLength/4|0;const s=new Uint32Array(e.buffer,e.byteOffset,t);for(const e=t-3;;n+=4){if(n>=e)break;const t=s[n]
;const i=s[n+1];const o=s[n+2];const a=s[n+3];if(t&r||i&r||o&r||a&r)break}for(;n<t;n++)if(s[n]&r)break;n*=2}for(const r=t-3;;n+=4){if(n>=r)break;const t=e[n]
;const o=e[n+1];const a=e[n+2];const c=e[n+3];if(t>=s&&t<i||o>=s&&o<i||a>=s&&a<i||c>=s&&c<i)break}for(;n<t;n++){const r=e[n];if(r>=s&&r<i){
if(r>=56320||n+1>=t)return false;n++;const s=e[n];if(s<56320||s>=i)return false}}return true}
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:_,toWellFormed:M}=String.prototype
;const to8=e=>new Uint8Array(e.buffer,e.byteOffset,e.byteLength);function utf16_node_encode(e,t=false,n="uint16"){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}if(t){e=M.call(e)
}else if(!_.call(e)){throw new TypeError(E_STRICT_UNICODE)}const r=Buffer.allocUnsafeSlow(e.length*2);r.ucs2Write(e);if(n==="uint8-le")return to8(r)
;if(n==="uint8-be")return to8(r.swap16());if(n==="uint16"){const e=r.byteOffset%2===0?r:Buffer.from(r);if(!isLE)e.swap16()
;return new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2)}throw new Error("Unreachable")}const swapped=(e,t)=>{
const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(n).swap16():n};function decodeNode(e,t=false,n="uint16"){let r;if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");r=swapped(e,!h)}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");r=swapped(e,n==="uint8-be")}else{throw new TypeError("Unknown format")}
const s=r.ucs2Slice(0,r.byteLength);if(t)return M.call(s);if(_.call(s))return s;throw new TypeError(b)}const C=d?decodeApiDecoders:decodeNode
;const utf16fromString=(e,t="uint16")=>utf16_node_encode(e,false,t);const utf16fromStringLoose=(e,t="uint16")=>utf16_node_encode(e,true,t)
;const utf16toString=(e,t="uint16")=>C(e,false,t);const utf16toStringLoose=(e,t="uint16")=>C(e,true,t);const T="Input is not well-formed utf8";const I=65533
;const L=null&&isHermes;const{decodeURIComponent:j,escape:R}=globalThis;function decodeFast(e,t){const n=decodeLatin1(e,0,asciiPrefix(e))
;if(n.length===e.length)return n;if(L&&R&&j){const r=R(decodeLatin1(e,n.length,e.length));try{return n+j(r)}catch{if(!t)throw new TypeError(T)}}
return n+utf8_decode(e,t,n.length)}function utf8_decode(e,t,n=0){n|=0;const r=e.length;let s="";const i=512;const o=Math.min(r-n,i+1)
;const a=new Array(o).fill(0);let c=0;for(let o=n;o<r;o++){if(c>=i){a.length=c;s+=String.fromCharCode.apply(String,a);if(a.length<=i)a.push(0);c=0}const n=e[o]
;if(n<128){a[c++]=n}else if(n<194){if(!t)throw new TypeError(T);a[c++]=I}else if(n<224){if(o+1>=r){if(!t)throw new TypeError(T);a[c++]=I;break}const s=e[o+1]
;if(s<128||s>191){if(!t)throw new TypeError(T);a[c++]=I;continue}o++;a[c++]=(n&31)<<6|s&63}else if(n<240){if(o+1>=r){if(!t)throw new TypeError(T);a[c++]=I;break
}const s=n===224?160:128;const i=n===237?159:191;const u=e[o+1];if(u<s||u>i){if(!t)throw new TypeError(T);a[c++]=I;continue}o++;if(o+1>=r){
if(!t)throw new TypeError(T);a[c++]=I;break}const l=e[o+1];if(l<128||l>191){if(!t)throw new TypeError(T);a[c++]=I;continue}o++;a[c++]=(n&15)<<12|(u&63)<<6|l&63
}else if(n<=244){if(o+1>=r){if(!t)throw new TypeError(T);a[c++]=I;break}const s=n===240?144:128;const i=n===244?143:191;const u=e[o+1];if(u<s||u>i){
if(!t)throw new TypeError(T);a[c++]=I;continue}o++;if(o+1>=r){if(!t)throw new TypeError(T);a[c++]=I;break}const l=e[o+1];if(l<128||l>191){
if(!t)throw new TypeError(T);a[c++]=I;continue}o++;if(o+1>=r){if(!t)throw new TypeError(T);a[c++]=I;break}const f=e[o+1];if(f<128||f>191){
if(!t)throw new TypeError(T);a[c++]=I;continue}o++;const d=(n&15)<<18|(u&63)<<12|(l&63)<<6|f&63;if(d>65535){const e=d-65536;a[c++]=55296+(e>>10&1023)
;a[c++]=56320+(e&1023)}else{a[c++]=d}}else{if(!t)throw new TypeError(T);a[c++]=I}}if(c===0)return s;a.length=c;return s+String.fromCharCode.apply(String,a)}
function utf8_encode(e,t){const n=e.length;let r=true;let s=new Uint8Array(n);let i=encodeAsciiPrefix(s,e);let o=i;for(;i<n;i++){let a=e.charCodeAt(i)
;if(a<128){s[o++]=a;while(true){i++;if(i>=n)break;a=e.charCodeAt(i);if(a>=128)break;s[o++]=a;i++;if(i>=n)break;a=e.charCodeAt(i);if(a>=128)break;s[o++]=a;i++
;if(i>=n)break;a=e.charCodeAt(i);if(a>=128)break;s[o++]=a;i++;if(i>=n)break;a=e.charCodeAt(i);if(a>=128)break;s[o++]=a}if(i>=n)break}if(r){
if(o!==i)throw new Error("Unreachable");const e=new Uint8Array(o+(n-i)*3);e.set(s);s=e;r=false}if(a>=55296&&a<57344){if(a>56319||i+1>=n){
if(!t)throw new TypeError(E_STRICT_UNICODE);s[o++]=239;s[o++]=191;s[o++]=189;continue}const r=e.charCodeAt(i+1);if(r>=56320&&r<57344){
const e=(a-55296<<10|r-56320)+65536;s[o++]=e>>18|240;s[o++]=e>>12&63|128;s[o++]=e>>6&63|128;s[o++]=e&63|128;i++}else{if(!t)throw new TypeError(E_STRICT_UNICODE)
;s[o++]=239;s[o++]=191;s[o++]=189}continue}if(a<2048){s[o++]=a>>6|192;s[o++]=a&63|128}else{s[o++]=a>>12|224;s[o++]=a>>6&63|128;s[o++]=a&63|128}}
return s.length===o?s:s.slice(0,o)}const F=require("node:buffer");if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let N
;const P=new TextDecoder("utf-8",{ignoreBOM:true});const{isWellFormed:D}=String.prototype;const U=!!globalThis.Deno;try{N=new TextDecoder("utf-8",{
ignoreBOM:true,fatal:true})}catch{}function utf8_node_encode(e,t,n){if(typeof e!=="string")throw new TypeError(o);const r=e.length
;if(r===0)return new Uint8Array;let s;if(r>1024&&!U){const t=Buffer.byteLength(e);s=n==="buffer"?Buffer.allocUnsafe(t):Buffer.allocUnsafeSlow(t)
;const i=t===r?s.latin1Write(e):s.utf8Write(e);if(i!==t)throw new Error("Failed to write all bytes")}else{s=Buffer.from(e)}if(!t&&s.length!==r&&!D.call(e)){
throw new TypeError(a)}return fromBuffer(s,n)}function utf8_node_decode(e,t=false){_utils_assertU8(e);const n=e.byteLength;if(n===0)return""
;if(n>1536&&!(U&&t)&&(0,F.isAscii)(e)){const t=Buffer.from(e.buffer,e.byteOffset,e.byteLength);if(U)return t.toString();return t.latin1Slice(0,e.byteLength)}
if(t)return P.decode(e);if(N)return N.decode(e);const r=P.decode(e);if(r.includes("\ufffd")&&!Buffer.from(r).equals(e))throw new TypeError(T);return r}
const utf8fromString=(e,t="uint8")=>utf8_node_encode(e,false,t);const utf8fromStringLoose=(e,t="uint8")=>utf8_node_encode(e,true,t)
;const utf8toString=e=>utf8_node_decode(e,false);const utf8toStringLoose=e=>utf8_node_decode(e,true);const z=(()=>globalThis.atob)()
;const q=(()=>Uint8Array.prototype.toBase64)();const B=8192;const W=q&&z;function latin1_asciiPrefix(e){let t=0;const n=e.length;if(n>64){
const n=(4-(e.byteOffset&3))%4;for(;t<n;t++)if(e[t]>=128)return t;const r=(e.byteLength-n)/4|0;const s=new Uint32Array(e.buffer,e.byteOffset+n,r);let i=0
;for(const e=r-3;;t+=16,i+=4){if(i>=e)break;const t=s[i];const n=s[i+1];const r=s[i+2];const o=s[i+3]
;if(t&2155905152||n&2155905152||r&2155905152||o&2155905152)break}for(;i<r;t+=4,i++)if(s[i]&2155905152)break}for(;t<n;t++)if(e[t]>=128)return t;return n}
function latin1_decodeLatin1(e,t=0,n=e.length){t|=0;n|=0;const r=n-t;if(r===0)return"";if(W&&r>=256&&r<1e8&&e.toBase64===q&&e.BYTES_PER_ELEMENT===1){
const r=t===0&&n===e.length?e:e.subarray(t,n);return z(r.toBase64())}if(r>B){let r="";for(let s=t;s<n;){const t=Math.min(n,s+B)
;r+=String.fromCharCode.apply(String,e.subarray(s,t));s=t}return r}const s=t===0&&n===e.length?e:e.subarray(t,n);return String.fromCharCode.apply(String,s)}
const Y=l&&h&&!d?(e,t=e.length)=>{if(t>32)return l.from(e.buffer,e.byteOffset,t*2).ucs2Slice();return latin1_decodeLatin1(e,0,t)
}:(e,t=e.length)=>latin1_decodeLatin1(e,0,t)
;const K=l?e=>e.byteLength>=768&&!d?l.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):m.decode(e):g?e=>g.decode(e):e=>latin1_decodeLatin1(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength))
;function latin1_encodeAsciiPrefix(e,t){let n=0;for(const r=t.length-3;n<r;n+=4){
const r=t.charCodeAt(n),s=t.charCodeAt(n+1),i=t.charCodeAt(n+2),o=t.charCodeAt(n+3);if((r|s|i|o)>=128)break;e[n]=r;e[n+1]=s;e[n+2]=i;e[n+3]=o}return n}
const encodeLatin1=e=>encodeCharcodes(e,new Uint8Array(e.length));const V=null&&(()=>isHermes&&nativeEncoder?.encodeInto)();const H=null&&(V?(e,t)=>{
const n=new Uint8Array(e.length+4);const r=nativeEncoder.encodeInto(e,n);if(r.read!==e.length||r.written!==e.length)throw new SyntaxError(t)
;return n.subarray(0,e.length)}:nativeBuffer?(e,t)=>{const n=nativeBuffer.from(e,"utf8");if(n.length!==e.length)throw new SyntaxError(t)
;return new Uint8Array(n.buffer,n.byteOffset,n.byteLength)}:(e,t)=>{const n=nativeEncoder.encode(e);if(n.length!==e.length)throw new SyntaxError(t);return n})
;const G=65533
;const Z=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474]
;const J=[[58,3424],[4,G],[29,3424],[4,G]];const Q=[[47],78,[12],83,128,[17],47,[12],52,97];const X=[8236,0,8088,0,8090,8097,8090,8090,0,8103]
;const ee=[8236,0,8088,271,8090,8097,8090,8090,574,8103]
;const te=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128]
;const ne=[8071,8071,8073,8073,8077,8061,8061]
;const re=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811]
;const se=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942]
;const ie={
ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(e=>e+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
"koi8-u":[...se,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...re],"koi8-r":[...se,[15,9391],846,[11,9390],...re],
macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
"windows-874":[8236,[4],8097,[11],...ne,[9],...J]}
;[[...X,214,8110,206,215,239,234,0,...ne,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...Z],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...ne,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...ee,214,8110,198,0,239,0,0,...ne,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...ne,0,8329,0,8095,[5],740,740,[7],G,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],G,[44,720],G],[...ee,214,8110,198,[4],...ne,580,8329,199,8095,183,0,0,217,0,...Q],[...ee,0,8110,[5],...ne,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,G],[27,1264],G,G,7953,7953,G],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...ne,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...X,0,8110,0,27,569,41,0,...ne,0,8329,0,8095,0,18,573,0,0,G,[3],G,0,0,48,0,172,[4],23,[8],...te,474],[...ee,0,8110,198,[4],...ne,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((e,t)=>{
ie[`windows-${t+1250}`]=e})
;[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...Z],[133,566,0,0,G,126,0,0,135,180,115,136,0,G,204,0,118,[4],111,0,0,120,165,100,121,0,G,189,[3],G,0,69,66,[9],G,[4],75,0,0,68,[4],143,126,[4],G,0,38,35,[9],G,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,G],0,[7,G],1376,0,[13,G],1376,[3,G],1376,G,[26,1376],[5,G],[19,1376],[13,G]],[8055,8055,0,8200,8202,[4],720,[3],G,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],G,[44,720],G],[G,[8],45,[15],61,[4],[32,G],7992,[27,1264],G,G,7953,7953,G],Q,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],J,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...te,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((e,t)=>{
if(e)ie[`iso-8859-${t+1}`]=[[33],...e]});const oe=ie;const ae="Input is not well-formed for this encoding";const ce="x-user-defined";const ue="iso-8859-8-i"
;const assertEncoding=e=>{if(Object.hasOwn(oe,e)||e===ce||e===ue)return;throw new RangeError("Unsupported encoding")};const le=65533;function getEncoding(e){
assertEncoding(e);if(e===ce)return Array.from({length:128},(e,t)=>63360+t);if(e===ue)e="iso-8859-8";const t=oe[e]
;const n=t.flatMap(e=>Array.isArray(e)?new Array(e[0]).fill(e[1]??0):e);return n.map((e,t)=>e===le?e:e+128+t)}const fe=new Map;const de=new Map;const he=new Map
;function encodingMapper(e){const t=fe.get(e);if(t)return t;const n=getEncoding(e);const r=n.includes(le);let s;const mapper=(e,t=0)=>{if(!s){
s=new Uint16Array(256).map((e,t)=>t);s.set(Uint16Array.from(n),128)}const r=Uint16Array.from(t===0?e:e.subarray(t));let i=0;for(const e=r.length-7;i<e;i+=8){
r[i]=s[r[i]];r[i+1]=s[r[i+1]];r[i+2]=s[r[i+2]];r[i+3]=s[r[i+3]];r[i+4]=s[r[i+4]];r[i+5]=s[r[i+5]];r[i+6]=s[r[i+6]];r[i+7]=s[r[i+7]]}
for(const e=r.length;i<e;i++)r[i]=s[r[i]];return r};fe.set(e,{mapper:mapper,incomplete:r});return{mapper:mapper,incomplete:r}}function encodingDecoder(e){
const t=de.get(e);if(t)return t;const n=e==="iso-8859-1";if(n&&!m)return(e,t=false)=>latin1_decodeLatin1(e);let r;const s=getEncoding(e);const i=s.includes(le)
;const decoder=(e,t=false)=>{if(!r){const e=Array.from({length:128},(e,t)=>t).concat(s);while(e.length<256)e.push(e.length);r=e.map(e=>String.fromCharCode(e))}
const o=latin1_asciiPrefix(e);if(o===e.length)return K(e);if(n)return latin1_decodeLatin1(e);const a=latin1_decodeLatin1(e,0,o)
;const c=decode2string(e,a.length,e.length,r);if(!t&&i&&c.includes("\ufffd"))throw new TypeError(ae);return a+c};de.set(e,decoder);return decoder}
function single_byte_encodeMap(e){const t=he.get(e);if(t)return t;const n=getEncoding(e);let r=128;while(n.length<128)n.push(128+n.length)
;for(const e of n)if(e>r&&e!==le)r=e;const s=new Uint8Array(r+1);for(let e=0;e<128;e++){s[e]=e;if(n[e]!==le)s[n[e]]=128+e}he.set(e,s);return s}
function latin1Prefix(e,t){let n=t|0;const r=e.length;for(const t=r-3;n<t;n+=4){if((e[n]&224)===128)return n;if((e[n+1]&224)===128)return n+1
;if((e[n+2]&224)===128)return n+2;if((e[n+3]&224)===128)return n+3}for(;n<r;n++){if((e[n]&224)===128)return n}return r}
function createSinglebyteDecoder(e,t=false){if(typeof t!=="boolean")throw new TypeError("loose option should be boolean");if(d){const n=encodingDecoder(e)
;return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if((0,F.isAscii)(e))return toBuf(e).toString();return n(e,t)}}const n=e==="iso-8859-1"
;const r=e==="windows-1252";const{incomplete:s,mapper:i}=encodingMapper(e);return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if(n||(0,
F.isAscii)(e))return toBuf(e).latin1Slice(0,e.byteLength);let o=latin1_asciiPrefix(e);let a="";if(r)o=latin1Prefix(e,o);if(o>64||o===e.length){
a=toBuf(e).latin1Slice(0,o);if(o===e.length)return a}const c=toBuf(i(e,a.length));if(!h)c.swap16();const u=c.ucs2Slice(0,c.byteLength)
;if(!t&&s&&u.includes("\ufffd"))throw new TypeError(ae);return a+u}}const pe=/[^\x00-\xFF]/;function single_byte_node_encode(e,t){const n=e.length;let r=0
;const s=Buffer.from(e,"utf-16le");if(!isLE)s.swap16();const i=new Uint16Array(s.buffer,s.byteOffset,s.byteLength/2);for(const e=n-3;r<e;r+=4){
const e=i[r],n=i[r+1],s=i[r+2],o=i[r+3];const a=t[e],c=t[n],u=t[s],l=t[o];if(!(a&&c&&u&&l)&&(!a&&e||!c&&n||!u&&s||!l&&o))return null;i[r]=a;i[r+1]=c;i[r+2]=u
;i[r+3]=l}for(;r<n;r++){const e=i[r];const n=t[e];if(!n&&e)return null;i[r]=n}return new Uint8Array(i)}function single_byte_node_latin1fromString(e){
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
;const i=r===244?143:r===237?159:191;const o=e[t-n];return o>=s&&o<=i?n+1:0}case"utf-16le":case"utf-16be":{const r=t%2;if(t<2)return r;const s=t-r-1
;const i=n==="utf-16le"?e[s]<<8^e[s-1]:e[s-1]<<8^e[s];return i>=55296&&i<56320?r+2:r}}throw new Error("Unsupported encoding")}function mergePrefix(e,t,n){
if(e.length===0)return t;const r=t.length;if(e.length<3){const n=new Uint8Array(r+e.length);n.set(t);n.set(e,r);return n}const s=new Uint8Array(r+3);s.set(t)
;s.set(e.subarray(0,3),r);for(let e=1;e<=3;e++){const i=unfinishedBytes(s,r+e,n);if(i<=e){const n=e-i;return n>0?s.subarray(0,r+n):t}}}
const ve="Unknown encoding";const ke="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support"
;const $e='The "options" argument must be of type object';const xe="\ufffd"
;const Se=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);let Ae,Oe;let Ee;function normalizeEncoding(e){
if(e==="utf-8"||e==="utf8"||e==="UTF-8"||e==="UTF8")return"utf-8";if(e==="windows-1252"||e==="ascii"||e==="latin1")return"windows-1252"
;if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase();if(Object.hasOwn(be,t))return t;if(!Ee){Ee=new Map
;for(const[e,t]of Object.entries(be)){for(const n of t)Ee.set(n,e)}}const n=Ee.get(t);if(n)return n;return null}
const _e=new Set(["utf","iso","koi","euc","ibm","gbk"]);function labelToName(e){const t=normalizeEncoding(e);if(t==="utf-8")return"UTF-8";if(!t)return t
;if(_e.has(t.slice(0,3)))return t.toUpperCase();if(t==="big5")return"Big5";if(t==="shift_jis")return"Shift_JIS";return t}const isMultibyte=e=>Se.has(e)
;function setMultibyte(e,t){Ae=e;Oe=t}function getMultibyteEncoder(){if(!Oe)throw new Error(ke);return Oe}
const encoding_define=(e,t,n)=>Object.defineProperty(e,t,{value:n,writable:false});function isAnyUint8Array(e){if(e instanceof Uint8Array)return true
;if(!e||!ArrayBuffer.isView(e)||e.BYTES_PER_ELEMENT!==1)return false;return Object.prototype.toString.call(e)==="[object Uint8Array]"}
function unicodeDecoder(e,t){if(e==="utf-8")return t?utf8toStringLoose:utf8toString;const n=e==="utf-16le"?"uint8-le":"uint8-be"
;return t?e=>utf16toStringLoose(e,n):e=>utf16toString(e,n)}class encoding_TextDecoder{#te;#ne;#re;#se;#ie;constructor(e="utf-8",t={}){
if(typeof t!=="object")throw new TypeError($e);const n=normalizeEncoding(e);if(!n||n==="replacement")throw new RangeError(ve);encoding_define(this,"encoding",n)
;encoding_define(this,"fatal",!!t.fatal);encoding_define(this,"ignoreBOM",!!t.ignoreBOM);this.#ne=n==="utf-8"||n==="utf-16le"||n==="utf-16be"
;this.#re=!this.#ne&&isMultibyte(n);this.#ie=this.#ne&&!this.ignoreBOM}get[Symbol.toStringTag](){return"TextDecoder"}decode(e,t={}){
if(typeof t!=="object")throw new TypeError($e);const n=!!t.stream;let r=e===undefined?new Uint8Array:encoding_api_fromSource(e);const s=r.length===0
;if(s&&n)return"";if(this.#ne){let e;if(this.#se){const t=mergePrefix(r,this.#se,this.encoding);if(r.length<3){r=t}else{e=t;const n=e.length-this.#se.length
;if(n>0)r=r.subarray(n)}this.#se=null}else if(s){this.#ie=!this.ignoreBOM;return""}let t="";if(n||!this.fatal&&this.encoding!=="utf-8"){
const e=unfinishedBytes(r,r.byteLength,this.encoding);if(e>0){if(n){this.#se=Uint8Array.from(r.subarray(-e))}else{t=xe}r=r.subarray(0,-e)}}let i=false
;if(this.#ie){const t=this.#oe(e??r);if(t){i=true;if(e){e=e.subarray(t)}else{r=r.subarray(t)}}}else if(!n&&!this.ignoreBOM){this.#ie=true}
if(!this.#te)this.#te=unicodeDecoder(this.encoding,!this.fatal);try{const s=(e?this.#te(e):"")+this.#te(r)+t;if(n&&(i||s.length>0))this.#ie=false;return s
}catch(e){this.#se=null;throw e}}else if(this.#re){if(!Ae)throw new Error(ke);if(!this.#te)this.#te=Ae(this.encoding,!this.fatal);return this.#te(r,n)}else{
if(!this.#te)this.#te=createSinglebyteDecoder(this.encoding,!this.fatal);return this.#te(r)}}#oe(e){switch(this.encoding){case"utf-8":
return e.byteLength>=3&&e[0]===239&&e[1]===187&&e[2]===191?3:0;case"utf-16le":return e.byteLength>=2&&e[0]===255&&e[1]===254?2:0;case"utf-16be":
return e.byteLength>=2&&e[0]===254&&e[1]===255?2:0}throw new Error("Unreachable")}}class encoding_TextEncoder{constructor(){
encoding_define(this,"encoding","utf-8")}get[Symbol.toStringTag](){return"TextEncoder"}encode(e=""){if(typeof e!=="string")e=`${e}`
;return utf8fromStringLoose(e)}encodeInto(e,t){if(typeof e!=="string")e=`${e}`;if(!isAnyUint8Array(t))throw new TypeError("Target must be an Uint8Array")
;if(t.buffer.detached)return{read:0,written:0};const n=t.length;if(n<e.length)e=e.slice(0,n);let r=utf8fromStringLoose(e);let s;if(n>=r.length){s=e.length
}else if(r.length===e.length){if(r.length>n)r=r.subarray(0,n);s=r.length}else{r=r.subarray(0,n);const e=unfinishedBytes(r,r.length,"utf-8")
;if(e>0)r=r.subarray(0,r.length-e);s=utf8toStringLoose(r).length}try{t.set(r)}catch{return{read:0,written:0}}return{read:s,written:r.length}}}
const Me="TransformStream global not present in the environment";class TextDecoderStream{constructor(e="utf-8",t={}){
if(!globalThis.TransformStream)throw new Error(Me);const n=new encoding_TextDecoder(e,t);const r=new TransformStream({transform:(e,t)=>{
const r=n.decode(encoding_api_fromSource(e),{stream:true});if(r)t.enqueue(r)},flush:e=>{const t=n.decode();if(t)e.enqueue(t)}})
;encoding_define(this,"encoding",n.encoding);encoding_define(this,"fatal",n.fatal);encoding_define(this,"ignoreBOM",n.ignoreBOM)
;encoding_define(this,"readable",r.readable);encoding_define(this,"writable",r.writable)}get[Symbol.toStringTag](){return"TextDecoderStream"}}
class TextEncoderStream{constructor(){if(!globalThis.TransformStream)throw new Error(Me);let e;const t=new TransformStream({transform:(t,n)=>{let r=String(t)
;if(r.length===0)return;if(e){r=e+r;e=null}const s=r.charCodeAt(r.length-1);if((s&64512)===55296){e=r[r.length-1];r=r.slice(0,-1)}
if(r)n.enqueue(utf8fromStringLoose(r))},flush:t=>{if(e)t.enqueue(Uint8Array.of(239,191,189))}});encoding_define(this,"encoding","utf-8")
;encoding_define(this,"readable",t.readable);encoding_define(this,"writable",t.writable)}get[Symbol.toStringTag](){return"TextEncoderStream"}}
function legacyHookDecode(e,t="utf-8"){let n=encoding_api_fromSource(e);const r=getBOMEncoding(n);if(r)n=n.subarray(r==="utf-8"?3:2)
;const s=r??normalizeEncoding(t);if(s==="utf-8")return utf8toStringLoose(n);if(s==="utf-16le"||s==="utf-16be"){let e="";if(n.byteLength%2!==0){e=xe
;n=n.subarray(0,-unfinishedBytes(n,n.byteLength,s))}return utf16toStringLoose(n,s==="utf-16le"?"uint8-le":"uint8-be")+e}
if(!Object.hasOwn(be,s))throw new RangeError(ve);if(isMultibyte(s)){if(!Ae)throw new Error(ke);return Ae(s,true)(n)}
if(s==="replacement")return e.byteLength>0?xe:"";return createSinglebyteDecoder(s,true)(n)}function isomorphicDecode(e){return latin1toString(fromSource(e))}
function isomorphicEncode(e){return latin1fromString(e)}var Ce=n(6847);var Te=n(8706);const Ie=2**20;const Le={ENOENT:"it does not exist",
EISDIR:"it is a directory",EACCES:"permission denied"};const decodeText=e=>legacyHookDecode(e);async function readStream(e,t,n){try{const t=[];let r=0
;for await(const s of e){r+=s.length;if(r>n)throw new Error(`it is larger than the limit of ${n/Ie} MB`);t.push(s)}return decodeText(Buffer.concat(t))}catch(e){
const n=Le[(0,Te.$6)(e,"code")]??(0,Ce.bD)(e).replace(/, \w+ '.*/s,"");throw new Ce.dz(`Cannot read ${t}: ${n}.`)}}async function*chunksOf(e){const t=await(0,
s.promisify)(r.open)(e,"r");try{for(;;){const{buffer:e,bytesRead:n}=await(0,s.promisify)(r.read)(t,Buffer.allocUnsafe(Ie),0,Ie,null);if(n===0)return
;yield e.subarray(0,n)}}finally{(0,r.close)(t)}}function readFile(e,t,n){return readStream(chunksOf(e),t,n)}}),8631:((e,t,n)=>{"use strict";n.d(t,{
e:()=>parseDocuments,h:()=>parseYaml});function getDefaultExportFromCjs(e){
return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e["default"]:e}var r={};var s={};var i={};var o;function requireCommon(){if(o)return i
;o=1;function isNothing(e){return typeof e==="undefined"||e===null}function isObject(e){return typeof e==="object"&&e!==null}function toArray(e){
if(Array.isArray(e))return e;else if(isNothing(e))return[];return[e]}function extend(e,t){if(t){const n=Object.keys(t);for(let r=0,s=n.length;r<s;r+=1){
const s=n[r];e[s]=t[s]}}return e}function repeat(e,t){let n="";for(let r=0;r<t;r+=1){n+=e}return n}function isNegativeZero(e){
return e===0&&Number.NEGATIVE_INFINITY===1/e}i.isNothing=isNothing;i.isObject=isObject;i.toArray=toArray;i.repeat=repeat;i.isNegativeZero=isNegativeZero
;i.extend=extend;return i}var a;var c;function requireException(){if(c)return a;c=1;function formatError(e,t){let n="";const r=e.reason||"(unknown reason)"
;if(!e.mark)return r;if(e.mark.name){n+='in "'+e.mark.name+'" '}n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")";if(!t&&e.mark.snippet){n+="\n\n"+e.mark.snippet
}return r+" "+n}function YAMLException2(e,t){Error.call(this);this.name="YAMLException";this.reason=e;this.mark=t;this.message=formatError(this,false)
;if(Error.captureStackTrace){Error.captureStackTrace(this,this.constructor)}else{this.stack=(new Error).stack||""}}
YAMLException2.prototype=Object.create(Error.prototype);YAMLException2.prototype.constructor=YAMLException2
;YAMLException2.prototype.toString=function toString(e){return this.name+": "+formatError(this,e)};a=YAMLException2;return a}var u;var l
;function requireSnippet(){if(l)return u;l=1;const e=requireCommon();function getLine(e,t,n,r,s){let i="";let o="";const a=Math.floor(s/2)-1;if(r-t>a){i=" ... "
;t=r-a+i.length}if(n-r>a){o=" ...";n=r+a-o.length}return{str:i+e.slice(t,n).replace(/\t/g,"\u2192")+o,pos:r-t+i.length}}function padStart(t,n){
return e.repeat(" ",n-t.length)+t}function makeSnippet(t,n){n=Object.create(n||null);if(!t.buffer)return null;if(!n.maxLength)n.maxLength=79
;if(typeof n.indent!=="number")n.indent=1;if(typeof n.linesBefore!=="number")n.linesBefore=3;if(typeof n.linesAfter!=="number")n.linesAfter=2
;const r=/\r?\n|\r|\0/g;const s=[0];const i=[];let o;let a=-1;while(o=r.exec(t.buffer)){i.push(o.index);s.push(o.index+o[0].length)
;if(t.position<=o.index&&a<0){a=s.length-2}}if(a<0)a=s.length-1;let c="";const u=Math.min(t.line+n.linesAfter,i.length).toString().length
;const l=n.maxLength-(n.indent+u+3);for(let r=1;r<=n.linesBefore;r++){if(a-r<0)break;const o=getLine(t.buffer,s[a-r],i[a-r],t.position-(s[a]-s[a-r]),l)
;c=e.repeat(" ",n.indent)+padStart((t.line-r+1).toString(),u)+" | "+o.str+"\n"+c}const f=getLine(t.buffer,s[a],i[a],t.position,l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+1).toString(),u)+" | "+f.str+"\n";c+=e.repeat("-",n.indent+u+3+f.pos)+"^\n";for(let r=1;r<=n.linesAfter;r++){
if(a+r>=i.length)break;const o=getLine(t.buffer,s[a+r],i[a+r],t.position-(s[a]-s[a+r]),l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+r+1).toString(),u)+" | "+o.str+"\n"}return c.replace(/\n$/,"")}u=makeSnippet;return u}var f;var d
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
;const i=Object.create(Schema2.prototype);i.implicit=(this.implicit||[]).concat(r);i.explicit=(this.explicit||[]).concat(s)
;i.compiledImplicit=compileList(i,"implicit");i.compiledExplicit=compileList(i,"explicit");i.compiledTypeMap=compileMap(i.compiledImplicit,i.compiledExplicit)
;return i};h=Schema2;return h}var m;var g;function requireStr(){if(g)return m;g=1;const e=requireType();m=new e("tag:yaml.org,2002:str",{kind:"scalar",
construct:function(e){return e!==null?e:""}});return m}var w;var y;function requireSeq(){if(y)return w;y=1;const e=requireType()
;w=new e("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}});return w}var b;var v;function requireMap(){if(v)return b;v=1
;const e=requireType();b=new e("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}});return b}var k;var $
;function requireFailsafe(){if($)return k;$=1;const e=requireSchema();k=new e({explicit:[requireStr(),requireSeq(),requireMap()]});return k}var x;var S
;function require_null(){if(S)return x;S=1;const e=requireType();function resolveYamlNull(e){if(e===null)return true;const t=e.length
;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}function constructYamlNull(){return null}function isNull(e){return e===null}
x=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:resolveYamlNull,construct:constructYamlNull,predicate:isNull,represent:{canonical:function(){return"~"},
lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){return""}},defaultStyle:"lowercase"})
;return x}var A;var O;function requireBool(){if(O)return A;O=1;const e=requireType();function resolveYamlBoolean(e){if(e===null)return false;const t=e.length
;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="false"||e==="False"||e==="FALSE")}function constructYamlBoolean(e){
return e==="true"||e==="True"||e==="TRUE"}function isBoolean(e){return Object.prototype.toString.call(e)==="[object Boolean]"}A=new e("tag:yaml.org,2002:bool",{
kind:"scalar",resolve:resolveYamlBoolean,construct:constructYamlBoolean,predicate:isBoolean,represent:{lowercase:function(e){return e?"true":"false"},
uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"});return A}var E;var _
;function requireInt(){if(_)return E;_=1;const e=requireCommon();const t=requireType();function isHexCode(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}
function isOctCode(e){return e>=48&&e<=55}function isDecCode(e){return e>=48&&e<=57}function resolveYamlInteger(e){if(e===null)return false;const t=e.length
;let n=0;let r=false;if(!t)return false;let s=e[n];if(s==="-"||s==="+"){s=e[++n]}if(s==="0"){if(n+1===t)return true;s=e[++n];if(s==="b"){n++;for(;n<t;n++){
s=e[n];if(s!=="0"&&s!=="1")return false;r=true}return r&&isFinite(parseYamlInteger(e))}if(s==="x"){n++;for(;n<t;n++){if(!isHexCode(e.charCodeAt(n)))return false
;r=true}return r&&isFinite(parseYamlInteger(e))}if(s==="o"){n++;for(;n<t;n++){if(!isOctCode(e.charCodeAt(n)))return false;r=true}
return r&&isFinite(parseYamlInteger(e))}}for(;n<t;n++){if(!isDecCode(e.charCodeAt(n))){return false}r=true}if(!r)return false
;return isFinite(parseYamlInteger(e))}function parseYamlInteger(e){let t=e;let n=1;let r=t[0];if(r==="-"||r==="+"){if(r==="-")n=-1;t=t.slice(1);r=t[0]}
if(t==="0")return 0;if(r==="0"){if(t[1]==="b")return n*parseInt(t.slice(2),2);if(t[1]==="x")return n*parseInt(t.slice(2),16)
;if(t[1]==="o")return n*parseInt(t.slice(2),8)}return n*parseInt(t,10)}function constructYamlInteger(e){return parseYamlInteger(e)}function isInteger(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1===0&&!e.isNegativeZero(t))}E=new t("tag:yaml.org,2002:int",{kind:"scalar",
resolve:resolveYamlInteger,construct:constructYamlInteger,predicate:isInteger,represent:{binary:function(e){
return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},decimal:function(e){
return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}});return E}var M;var C;function requireFloat(){
if(C)return M;C=1;const e=requireCommon();const t=requireType()
;const n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const r=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function resolveYamlFloat(e){if(e===null)return false;if(!n.test(e)){return false}
if(isFinite(parseFloat(e,10))){return true}return r.test(e)}function constructYamlFloat(e){let t=e.toLowerCase();const n=t[0]==="-"?-1:1
;if("+-".indexOf(t[0])>=0){t=t.slice(1)}if(t===".inf"){return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY}else if(t===".nan"){return NaN}
return n*parseFloat(t,10)}const s=/^[-+]?[0-9]+e/;function representYamlFloat(t,n){if(isNaN(t)){switch(n){case"lowercase":return".nan";case"uppercase":
return".NAN";case"camelcase":return".NaN"}}else if(Number.POSITIVE_INFINITY===t){switch(n){case"lowercase":return".inf";case"uppercase":return".INF"
;case"camelcase":return".Inf"}}else if(Number.NEGATIVE_INFINITY===t){switch(n){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":
return"-.Inf"}}else if(e.isNegativeZero(t)){return"-0.0"}const r=t.toString(10);return s.test(r)?r.replace("e",".e"):r}function isFloat(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1!==0||e.isNegativeZero(t))}M=new t("tag:yaml.org,2002:float",{kind:"scalar",
resolve:resolveYamlFloat,construct:constructYamlFloat,predicate:isFloat,represent:representYamlFloat,defaultStyle:"lowercase"});return M}var T;var I
;function requireJson(){if(I)return T;I=1;T=requireFailsafe().extend({implicit:[require_null(),requireBool(),requireInt(),requireFloat()]});return T}var L;var j
;function requireCore(){if(j)return L;j=1;L=requireJson();return L}var R;var F;function requireTimestamp(){if(F)return R;F=1;const e=requireType()
;const t=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$")
;const n=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$")
;function resolveYamlTimestamp(e){if(e===null)return false;if(t.exec(e)!==null)return true;if(n.exec(e)!==null)return true;return false}
function constructYamlTimestamp(e){let r=0;let s=null;let i=t.exec(e);if(i===null)i=n.exec(e);if(i===null)throw new Error("Date resolve error");const o=+i[1]
;const a=+i[2]-1;const c=+i[3];if(!i[4]){return new Date(Date.UTC(o,a,c))}const u=+i[4];const l=+i[5];const f=+i[6];if(i[7]){r=i[7].slice(0,3)
;while(r.length<3){r+="0"}r=+r}if(i[9]){const e=+i[10];const t=+(i[11]||0);s=(e*60+t)*6e4;if(i[9]==="-")s=-s}const d=new Date(Date.UTC(o,a,c,u,l,f,r))
;if(s)d.setTime(d.getTime()-s);return d}function representYamlTimestamp(e){return e.toISOString()}R=new e("tag:yaml.org,2002:timestamp",{kind:"scalar",
resolve:resolveYamlTimestamp,construct:constructYamlTimestamp,instanceOf:Date,represent:representYamlTimestamp});return R}var N;var P;function requireMerge(){
if(P)return N;P=1;const e=requireType();function resolveYamlMerge(e){return e==="<<"||e===null}N=new e("tag:yaml.org,2002:merge",{kind:"scalar",
resolve:resolveYamlMerge});return N}var D;var U;function requireBinary(){if(U)return D;U=1;const e=requireType()
;const t="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";function resolveYamlBinary(e){if(e===null)return false;let n=0;const r=e.length
;const s=t;for(let t=0;t<r;t++){const r=s.indexOf(e.charAt(t));if(r>64)continue;if(r<0)return false;n+=6}return n%8===0}function constructYamlBinary(e){
const n=e.replace(/[\r\n=]/g,"");const r=n.length;const s=t;let i=0;const o=[];for(let e=0;e<r;e++){if(e%4===0&&e){o.push(i>>16&255);o.push(i>>8&255)
;o.push(i&255)}i=i<<6|s.indexOf(n.charAt(e))}const a=r%4*6;if(a===0){o.push(i>>16&255);o.push(i>>8&255);o.push(i&255)}else if(a===18){o.push(i>>10&255)
;o.push(i>>2&255)}else if(a===12){o.push(i>>4&255)}return new Uint8Array(o)}function representYamlBinary(e){let n="";let r=0;const s=e.length;const i=t
;for(let t=0;t<s;t++){if(t%3===0&&t){n+=i[r>>18&63];n+=i[r>>12&63];n+=i[r>>6&63];n+=i[r&63]}r=(r<<8)+e[t]}const o=s%3;if(o===0){n+=i[r>>18&63];n+=i[r>>12&63]
;n+=i[r>>6&63];n+=i[r&63]}else if(o===2){n+=i[r>>10&63];n+=i[r>>4&63];n+=i[r<<2&63];n+=i[64]}else if(o===1){n+=i[r>>2&63];n+=i[r<<4&63];n+=i[64];n+=i[64]}
return n}function isBinary(e){return Object.prototype.toString.call(e)==="[object Uint8Array]"}D=new e("tag:yaml.org,2002:binary",{kind:"scalar",
resolve:resolveYamlBinary,construct:constructYamlBinary,predicate:isBinary,represent:representYamlBinary});return D}var z;var q;function requireOmap(){
if(q)return z;q=1;const e=requireType();const t=Object.prototype.hasOwnProperty;const n=Object.prototype.toString;function resolveYamlOmap(e){
if(e===null)return true;const r={};const s=e;for(let e=0,i=s.length;e<i;e+=1){const i=s[e];let o=false;if(n.call(i)!=="[object Object]")return false;let a
;for(a in i){if(t.call(i,a)){if(!o)o=true;else return false}}if(!o)return false;if(t.call(r,a))return false;Object.defineProperty(r,a,{value:true})}return true}
function constructYamlOmap(e){return e!==null?e:[]}z=new e("tag:yaml.org,2002:omap",{kind:"sequence",resolve:resolveYamlOmap,construct:constructYamlOmap})
;return z}var B;var W;function requirePairs(){if(W)return B;W=1;const e=requireType();const t=Object.prototype.toString;function resolveYamlPairs(e){
if(e===null)return true;const n=e;const r=new Array(n.length);for(let e=0,s=n.length;e<s;e+=1){const s=n[e];if(t.call(s)!=="[object Object]")return false
;const i=Object.keys(s);if(i.length!==1)return false;r[e]=[i[0],s[i[0]]]}return true}function constructYamlPairs(e){if(e===null)return[];const t=e
;const n=new Array(t.length);for(let e=0,r=t.length;e<r;e+=1){const r=t[e];const s=Object.keys(r);n[e]=[s[0],r[s[0]]]}return n}
B=new e("tag:yaml.org,2002:pairs",{kind:"sequence",resolve:resolveYamlPairs,construct:constructYamlPairs});return B}var Y;var K;function requireSet(){
if(K)return Y;K=1;const e=requireType();const t=Object.prototype.hasOwnProperty;function resolveYamlSet(e){if(e===null)return true;const n=e;for(const e in n){
if(t.call(n,e)){if(n[e]!==null)return false}}return true}function constructYamlSet(e){return e!==null?e:{}}Y=new e("tag:yaml.org,2002:set",{kind:"mapping",
resolve:resolveYamlSet,construct:constructYamlSet});return Y}var V;var H;function require_default(){if(H)return V;H=1;V=requireCore().extend({
implicit:[requireTimestamp(),requireMerge()],explicit:[requireBinary(),requireOmap(),requirePairs(),requireSet()]});return V}var G;function requireLoader(){
if(G)return s;G=1;const e=requireCommon();const t=requireException();const n=requireSnippet();const r=require_default();const i=Object.prototype.hasOwnProperty
;const o=1;const a=2;const c=3;const u=4;const l=1;const f=2;const d=3;const h=20;const p=256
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
function storeAnchor(e,t,n){const r=e.anchorMapTransactions;if(r.length!==0){const n=r[r.length-1];if(!i.call(n,t)){n[t]={existed:i.call(e.anchorMap,t),
value:e.anchorMap[t]}}}e.anchorMap[t]=n}function beginAnchorTransaction(e){e.anchorMapTransactions.push(Object.create(null))}
function commitAnchorTransaction(e){const t=e.anchorMapTransactions.pop();const n=e.anchorMapTransactions;if(n.length===0)return;const r=n[n.length-1]
;const s=Object.keys(t);for(let e=0,n=s.length;e<n;e+=1){const n=s[e];if(!i.call(r,n)){r[n]=t[n]}}}function rollbackAnchorTransaction(e){
const t=e.anchorMapTransactions.pop();const n=Object.keys(t);for(let r=n.length-1;r>=0;r-=1){const s=t[n[r]];if(s.existed){e.anchorMap[n[r]]=s.value}else{
delete e.anchorMap[n[r]]}}}function snapshotState(e){return{position:e.position,line:e.line,lineStart:e.lineStart,lineIndent:e.lineIndent,
firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,result:e.result}}function restoreState(e,t){e.position=t.position;e.line=t.line
;e.lineStart=t.lineStart;e.lineIndent=t.lineIndent;e.firstTabInLine=t.firstTabInLine;e.tag=t.tag;e.anchor=t.anchor;e.kind=t.kind;e.result=t.result}const $={
YAML:function handleYamlDirective(e,t,n){if(e.version!==null){throwError(e,"duplication of %YAML directive")}if(n.length!==1){
throwError(e,"YAML directive accepts exactly one argument")}const r=/^([0-9]+)\.([0-9]+)$/.exec(n[0]);if(r===null){
throwError(e,"ill-formed argument of the YAML directive")}const s=parseInt(r[1],10);const i=parseInt(r[2],10);if(s!==1){
throwError(e,"unacceptable YAML version of the document")}e.version=n[0];e.checkLineBreaks=i<2;if(i!==1&&i!==2){
throwWarning(e,"unsupported YAML version of the document")}},TAG:function handleTagDirective(e,t,n){let r;if(n.length!==2){
throwError(e,"TAG directive accepts exactly two arguments")}const s=n[0];r=n[1];if(!y.test(s)){
throwError(e,"ill-formed tag handle (first argument) of the TAG directive")}if(i.call(e.tagMap,s)){
throwError(e,'there is a previously declared suffix for "'+s+'" tag handle')}if(!b.test(r)){
throwError(e,"ill-formed tag prefix (second argument) of the TAG directive")}try{r=decodeURIComponent(r)}catch(t){throwError(e,"tag prefix is malformed: "+r)}
e.tagMap[s]=r}};function captureSegment(e,t,n,r){if(t<n){const s=e.input.slice(t,n);if(r){for(let t=0,n=s.length;t<n;t+=1){const n=s.charCodeAt(t)
;if(!(n===9||n>=32&&n<=1114111)){throwError(e,"expected valid JSON character")}}}else if(m.test(s)){throwError(e,"the stream contains non-printable characters")
}e.result+=s}}function chargeMergeWork(e){e.totalMergeKeys++;if(e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys){
throwError(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}}function mergeMappings(t,n,r,s){if(!e.isObject(r)){
throwError(t,"cannot merge mappings; the provided source object is unacceptable")}chargeMergeWork(t);const o=Object.keys(r);for(let e=0,a=o.length;e<a;e+=1){
const a=o[e];chargeMergeWork(t);if(!i.call(n,a)){setProperty(n,a,r[a]);s[a]=true}}}function normalizeKey(e){if(Array.isArray(e)){let t=""
;for(let n=0;n<e.length;n++){if(n===h||t.length===p)return t+"...";let r=e[n];if(Array.isArray(r))return null;if(n>0)t+=",";const s=p-t.length
;if(r===null||r===void 0){r=""}else if(typeof r==="object"){const e=_class(r)
;if(e==="[object Object]")r="[object Object]";else if(e==="[object Uint8Array]")r="[Binary]"}const i=String(r);if(i.length>s)return t+i.slice(0,s)+"...";t+=i}
return t}if(typeof e==="object"&&e!==null){const t=_class(e);if(t==="[object Object]")return"[object Object]";if(t==="[object Uint8Array]")return null}
return String(e)}function storeMappingPair(e,t,n,r,s,o,a,c,u){const l=normalizeKey(s);if(l===null){
throwError(e,Array.isArray(s)?"nested arrays are not supported inside keys":"binary keys are not supported")}s=l;if(t===null){t=createMapping()}
if(r==="tag:yaml.org,2002:merge"){if(Array.isArray(o)){if(o.length>100){throwError(e,"abnormal merge sequence size")}for(let r=0,s=o.length;r<s;r+=1){
mergeMappings(e,t,o[r],n)}}else{mergeMappings(e,t,o,n)}}else{if(!e.json&&!i.call(n,s)&&i.call(t,s)){e.line=a||e.line;e.lineStart=c||e.lineStart
;e.position=u||e.position;throwError(e,"duplicated mapping key")}setProperty(t,s,o);delete n[s]}return t}function readLineBreak(e){
const t=e.input.charCodeAt(e.position);if(t===10){e.position++}else if(t===13){e.position++;if(e.input.charCodeAt(e.position)===10){e.position++}}else{
throwError(e,"a line break is expected")}e.line+=1;e.lineStart=e.position;e.firstTabInLine=-1}function skipSeparationSpace(e,t,n){let r=0
;let s=e.input.charCodeAt(e.position);while(s!==0){while(isWhiteSpace(s)){if(s===9&&e.firstTabInLine===-1){e.firstTabInLine=e.position}
s=e.input.charCodeAt(++e.position)}if(t&&s===35){do{s=e.input.charCodeAt(++e.position)}while(s!==10&&s!==13&&s!==0)}if(isEol(s)){readLineBreak(e)
;s=e.input.charCodeAt(e.position);r++;e.lineIndent=0;while(s===32){e.lineIndent++;s=e.input.charCodeAt(++e.position)}}else{break}}
if(n!==-1&&r!==0&&e.lineIndent<n){throwWarning(e,"deficient indentation")}return r}function testDocumentSeparator(e){let t=e.position
;let n=e.input.charCodeAt(t);if((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)){t+=3;n=e.input.charCodeAt(t)
;if(n===0||isWsOrEol(n)){return true}}return false}function writeFoldedLines(t,n){if(n===1){t.result+=" "}else if(n>1){t.result+=e.repeat("\n",n-1)}}
function readPlainScalar(e,t,n){let r;let s;let i;let o;let a;let c;const u=e.kind;const l=e.result;let f=e.input.charCodeAt(e.position)
;if(isWsOrEol(f)||isFlowIndicator(f)||f===35||f===38||f===42||f===33||f===124||f===62||f===39||f===34||f===37||f===64||f===96){return false}if(f===63||f===45){
const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){return false}}e.kind="scalar";e.result="";r=s=e.position;i=false;while(f!==0){
if(f===58){const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){break}}else if(f===35){const t=e.input.charCodeAt(e.position-1)
;if(isWsOrEol(t)){break}}else if(e.position===e.lineStart&&testDocumentSeparator(e)||n&&isFlowIndicator(f)){break}else if(isEol(f)){o=e.line;a=e.lineStart
;c=e.lineIndent;skipSeparationSpace(e,false,-1);if(e.lineIndent>=t){i=true;f=e.input.charCodeAt(e.position);continue}else{e.position=s;e.line=o;e.lineStart=a
;e.lineIndent=c;break}}if(i){captureSegment(e,r,s,false);writeFoldedLines(e,e.line-o);r=s=e.position;i=false}if(!isWhiteSpace(f)){s=e.position+1}
f=e.input.charCodeAt(++e.position)}captureSegment(e,r,s,false);if(e.result){return true}e.kind=u;e.result=l;return false}function readSingleQuotedScalar(e,t){
let n;let r;let s=e.input.charCodeAt(e.position);if(s!==39){return false}e.kind="scalar";e.result="";e.position++;n=r=e.position
;while((s=e.input.charCodeAt(e.position))!==0){if(s===39){captureSegment(e,n,e.position,true);s=e.input.charCodeAt(++e.position);if(s===39){n=e.position
;e.position++;r=e.position}else{return true}}else if(isEol(s)){captureSegment(e,n,r,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=r=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a single quoted scalar")}else{e.position++
;if(!isWhiteSpace(s)){r=e.position}}}throwError(e,"unexpected end of the stream within a single quoted scalar")}function readDoubleQuotedScalar(e,t){let n;let r
;let s;let i=e.input.charCodeAt(e.position);if(i!==34){return false}e.kind="scalar";e.result="";e.position++;n=r=e.position
;while((i=e.input.charCodeAt(e.position))!==0){if(i===34){captureSegment(e,n,e.position,true);e.position++;return true}else if(i===92){
captureSegment(e,n,e.position,true);i=e.input.charCodeAt(++e.position);if(isEol(i)){skipSeparationSpace(e,false,t)}else if(i<256&&v[i]){e.result+=k[i]
;e.position++}else if((s=escapedHexLen(i))>0){let t=s;let n=0;for(;t>0;t--){i=e.input.charCodeAt(++e.position);if((s=fromHexCode(i))>=0){n=(n<<4)+s}else{
throwError(e,"expected hexadecimal character")}}e.result+=charFromCodepoint(n);e.position++}else{throwError(e,"unknown escape sequence")}n=r=e.position
}else if(isEol(i)){captureSegment(e,n,r,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=r=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a double quoted scalar")}else{e.position++
;if(!isWhiteSpace(i)){r=e.position}}}throwError(e,"unexpected end of the stream within a double quoted scalar")}function readFlowCollection(e,t){let n=true
;let r;let s;let i;const a=e.tag;let c;const u=e.anchor;let l;let f;let d;let h;const p=Object.create(null);let m;let g;let w
;let y=e.input.charCodeAt(e.position);if(y===91){l=93;h=false;c=[]}else if(y===123){l=125;h=true;c=createMapping()}else{return false}if(e.anchor!==null){
storeAnchor(e,e.anchor,c)}y=e.input.charCodeAt(++e.position);while(y!==0){skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if(y===l){e.position++
;e.tag=a;e.anchor=u;e.kind=h?"mapping":"sequence";e.result=c;return true}else if(!n){throwError(e,"missed comma between flow collection entries")
}else if(y===44){throwError(e,"expected the node content, but found ','")}g=m=w=null;f=d=false;if(y===63){const n=e.input.charCodeAt(e.position+1)
;if(isWsOrEol(n)){f=d=true;e.position++;skipSeparationSpace(e,true,t)}}r=e.line;s=e.lineStart;i=e.position;composeNode(e,t,o,false,true);g=e.tag;m=e.result
;skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if((d||e.line===r)&&y===58){f=true;y=e.input.charCodeAt(++e.position)
;skipSeparationSpace(e,true,t);composeNode(e,t,o,false,true);w=e.result}if(h){storeMappingPair(e,c,p,g,m,w,r,s,i)}else if(f){
c.push(storeMappingPair(e,null,p,g,m,w,r,s,i))}else{c.push(m)}skipSeparationSpace(e,true,t);y=e.input.charCodeAt(e.position);if(y===44){n=true
;y=e.input.charCodeAt(++e.position)}else{n=false}}throwError(e,"unexpected end of the stream within a flow collection")}function readBlockScalar(t,n){let r
;let s=l;let i=false;let o=false;let a=n;let c=0;let u=false;let h;let p=t.input.charCodeAt(t.position);if(p===124){r=false}else if(p===62){r=true}else{
return false}t.kind="scalar";t.result="";while(p!==0){p=t.input.charCodeAt(++t.position);if(p===43||p===45){if(l===s){s=p===43?d:f}else{
throwError(t,"repeat of a chomping mode identifier")}}else if((h=fromDecimalCode(p))>=0){if(h===0){
throwError(t,"bad explicit indentation width of a block scalar; it cannot be less than one")}else if(!o){a=n+h-1;o=true}else{
throwError(t,"repeat of an indentation width identifier")}}else{break}}if(isWhiteSpace(p)){do{p=t.input.charCodeAt(++t.position)}while(isWhiteSpace(p))
;if(p===35){do{p=t.input.charCodeAt(++t.position)}while(!isEol(p)&&p!==0)}}while(p!==0){readLineBreak(t);t.lineIndent=0;p=t.input.charCodeAt(t.position)
;while((!o||t.lineIndent<a)&&p===32){t.lineIndent++;p=t.input.charCodeAt(++t.position)}if(!o&&t.lineIndent>a){a=t.lineIndent}if(isEol(p)){c++;continue}
if(!o&&a===0){throwError(t,"missing indentation for block scalar")}if(t.lineIndent<a){if(s===d){t.result+=e.repeat("\n",i?1+c:c)}else if(s===l){if(i){
t.result+="\n"}}break}if(r){if(isWhiteSpace(p)){u=true;t.result+=e.repeat("\n",i?1+c:c)}else if(u){u=false;t.result+=e.repeat("\n",c+1)}else if(c===0){if(i){
t.result+=" "}}else{t.result+=e.repeat("\n",c)}}else{t.result+=e.repeat("\n",i?1+c:c)}i=true;o=true;c=0;const n=t.position;while(!isEol(p)&&p!==0){
p=t.input.charCodeAt(++t.position)}captureSegment(t,n,t.position,false)}return true}function readBlockSequence(e,t){const n=e.tag;const r=e.anchor;const s=[]
;let i=false;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,s)}let o=e.input.charCodeAt(e.position);while(o!==0){
if(e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}if(o!==45){break}
const n=e.input.charCodeAt(e.position+1);if(!isWsOrEol(n)){break}i=true;e.position++;if(skipSeparationSpace(e,true,-1)){if(e.lineIndent<=t){s.push(null)
;o=e.input.charCodeAt(e.position);continue}}const r=e.line;composeNode(e,t,c,false,true);s.push(e.result);skipSeparationSpace(e,true,-1)
;o=e.input.charCodeAt(e.position);if((e.line===r||e.lineIndent>t)&&o!==0){throwError(e,"bad indentation of a sequence entry")}else if(e.lineIndent<t){break}}
if(i){e.tag=n;e.anchor=r;e.kind="sequence";e.result=s;return true}return false}function readBlockMapping(e,t,n){let r;let s;let i;let o;const c=e.tag
;const l=e.anchor;const f=createMapping();const d=Object.create(null);let h=null;let p=null;let m=null;let g=false;let w=false
;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,f)}let y=e.input.charCodeAt(e.position);while(y!==0){
if(!g&&e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}
const b=e.input.charCodeAt(e.position+1);const v=e.line;if((y===63||y===58)&&isWsOrEol(b)){if(y===63){if(g){storeMappingPair(e,f,d,h,p,null,s,i,o);h=p=m=null}
w=true;g=true;r=true}else if(g){g=false;r=true}else{
throwError(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line")}e.position+=1;y=b}else{s=e.line;i=e.lineStart
;o=e.position;if(!composeNode(e,n,a,false,true)){break}if(e.line===v){y=e.input.charCodeAt(e.position);while(isWhiteSpace(y)){y=e.input.charCodeAt(++e.position)
}if(y===58){y=e.input.charCodeAt(++e.position);if(!isWsOrEol(y)){
throwError(e,"a whitespace character is expected after the key-value separator within a block mapping")}if(g){storeMappingPair(e,f,d,h,p,null,s,i,o);h=p=m=null}
w=true;g=false;r=false;h=e.tag;p=e.result}else if(w){throwError(e,"can not read an implicit mapping pair; a colon is missed")}else{e.tag=c;e.anchor=l
;return true}}else if(w){throwError(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}else{e.tag=c;e.anchor=l;return true}}
if(e.line===v||e.lineIndent>t){if(g){s=e.line;i=e.lineStart;o=e.position}if(composeNode(e,t,u,true,r)){if(g){p=e.result}else{m=e.result}}if(!g){
storeMappingPair(e,f,d,h,p,m,s,i,o);h=p=m=null}skipSeparationSpace(e,true,-1);y=e.input.charCodeAt(e.position)}if((e.line===v||e.lineIndent>t)&&y!==0){
throwError(e,"bad indentation of a mapping entry")}else if(e.lineIndent<t){break}}if(g){storeMappingPair(e,f,d,h,p,null,s,i,o)}if(w){e.tag=c;e.anchor=l
;e.kind="mapping";e.result=f}return w}function readTagProperty(e){let t=false;let n=false;let r;let s;let o=e.input.charCodeAt(e.position)
;if(o!==33)return false;if(e.tag!==null){throwError(e,"duplication of a tag property")}o=e.input.charCodeAt(++e.position);if(o===60){t=true
;o=e.input.charCodeAt(++e.position)}else if(o===33){n=true;r="!!";o=e.input.charCodeAt(++e.position)}else{r="!"}let a=e.position;if(t){do{
o=e.input.charCodeAt(++e.position)}while(o!==0&&o!==62);if(e.position<e.length){s=e.input.slice(a,e.position);o=e.input.charCodeAt(++e.position)}else{
throwError(e,"unexpected end of the stream within a verbatim tag")}}else{while(o!==0&&!isWsOrEol(o)){if(o===33){if(!n){r=e.input.slice(a-1,e.position+1)
;if(!y.test(r)){throwError(e,"named tag handle cannot contain such characters")}n=true;a=e.position+1}else{
throwError(e,"tag suffix cannot contain exclamation marks")}}o=e.input.charCodeAt(++e.position)}s=e.input.slice(a,e.position);if(w.test(s)){
throwError(e,"tag suffix cannot contain flow indicator characters")}}if(s&&!b.test(s)){throwError(e,"tag name cannot contain such characters: "+s)}try{
s=decodeURIComponent(s)}catch(t){throwError(e,"tag name is malformed: "+s)}if(t){e.tag=s}else if(i.call(e.tagMap,r)){e.tag=e.tagMap[r]+s}else if(r==="!"){
e.tag="!"+s}else if(r==="!!"){e.tag="tag:yaml.org,2002:"+s}else{throwError(e,'undeclared tag handle "'+r+'"')}return true}function readAnchorProperty(e){
let t=e.input.charCodeAt(e.position);if(t!==38)return false;if(e.anchor!==null){throwError(e,"duplication of an anchor property")}
t=e.input.charCodeAt(++e.position);const n=e.position;while(t!==0&&!isWsOrEol(t)&&!isFlowIndicator(t)){t=e.input.charCodeAt(++e.position)}if(e.position===n){
throwError(e,"name of an anchor node must contain at least one character")}e.anchor=e.input.slice(n,e.position);return true}function readAlias(e){
let t=e.input.charCodeAt(e.position);if(t!==42)return false;t=e.input.charCodeAt(++e.position);const n=e.position
;while(t!==0&&!isWsOrEol(t)&&!isFlowIndicator(t)){t=e.input.charCodeAt(++e.position)}if(e.position===n){
throwError(e,"name of an alias node must contain at least one character")}const r=e.input.slice(n,e.position);if(!i.call(e.anchorMap,r)){
throwError(e,'unidentified alias "'+r+'"')}e.result=e.anchorMap[r];skipSeparationSpace(e,true,-1);return true}function tryReadBlockMappingFromProperty(e,t,n,r){
const s=snapshotState(e);beginAnchorTransaction(e);restoreState(e,t);e.tag=null;e.anchor=null;e.kind=null;e.result=null
;if(readBlockMapping(e,n,r)&&e.kind==="mapping"){commitAnchorTransaction(e);return true}rollbackAnchorTransaction(e);restoreState(e,s);return false}
function composeNode(e,t,n,r,s){let l;let f;let d=1;let h=false;let p=false;let m=null;let g;let w;let y;if(e.depth>=e.maxDepth){
throwError(e,"nesting exceeded maxDepth ("+e.maxDepth+")")}e.depth+=1;if(e.listener!==null){e.listener("open",e)}e.tag=null;e.anchor=null;e.kind=null
;e.result=null;const b=l=f=u===n||c===n;if(r){if(skipSeparationSpace(e,true,-1)){h=true;if(e.lineIndent>t){d=1}else if(e.lineIndent===t){d=0
}else if(e.lineIndent<t){d=-1}}}if(d===1){while(true){const n=e.input.charCodeAt(e.position);const r=snapshotState(e)
;if(h&&(n===33&&e.tag!==null||n===38&&e.anchor!==null)){break}if(!readTagProperty(e)&&!readAnchorProperty(e)){break}if(m===null){m=r}
if(skipSeparationSpace(e,true,-1)){h=true;f=b;if(e.lineIndent>t){d=1}else if(e.lineIndent===t){d=0}else if(e.lineIndent<t){d=-1}}else{f=false}}}if(f){f=h||s}
if(d===1||u===n){if(o===n||a===n){w=t}else{w=t+1}y=e.position-e.lineStart;if(d===1){
if(f&&(readBlockSequence(e,y)||readBlockMapping(e,y,w))||readFlowCollection(e,w)){p=true}else{const t=e.input.charCodeAt(e.position)
;if(m!==null&&b&&!f&&t!==124&&t!==62&&tryReadBlockMappingFromProperty(e,m,m.position-m.lineStart,w)){p=true
}else if(l&&readBlockScalar(e,w)||readSingleQuotedScalar(e,w)||readDoubleQuotedScalar(e,w)){p=true}else if(readAlias(e)){p=true
;if(e.tag!==null||e.anchor!==null){throwError(e,"alias node should not have any properties")}}else if(readPlainScalar(e,w,o===n)){p=true;if(e.tag===null){
e.tag="?"}}if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}else if(d===0){p=f&&readBlockSequence(e,y)}}if(e.tag===null){if(e.anchor!==null){
storeAnchor(e,e.anchor,e.result)}}else if(e.tag==="?"){if(e.result!==null&&e.kind!=="scalar"){
throwError(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')}for(let t=0,n=e.implicitTypes.length;t<n;t+=1){g=e.implicitTypes[t]
;if(g.resolve(e.result)){e.result=g.construct(e.result);e.tag=g.tag;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}break}}}else if(e.tag!=="!"){
if(i.call(e.typeMap[e.kind||"fallback"],e.tag)){g=e.typeMap[e.kind||"fallback"][e.tag]}else{g=null;const t=e.typeMap.multi[e.kind||"fallback"]
;for(let n=0,r=t.length;n<r;n+=1){if(e.tag.slice(0,t[n].tag.length)===t[n].tag){g=t[n];break}}}if(!g){throwError(e,"unknown tag !<"+e.tag+">")}
if(e.result!==null&&g.kind!==e.kind){throwError(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+g.kind+'", not "'+e.kind+'"')}
if(!g.resolve(e.result,e.tag)){throwError(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}else{e.result=g.construct(e.result,e.tag)
;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}if(e.listener!==null){e.listener("close",e)}e.depth-=1;return e.tag!==null||e.anchor!==null||p}
function readDocument(e){const t=e.position;let n=false;let r;e.version=null;e.checkLineBreaks=e.legacy;e.tagMap=Object.create(null)
;e.anchorMap=Object.create(null);while((r=e.input.charCodeAt(e.position))!==0){skipSeparationSpace(e,true,-1);r=e.input.charCodeAt(e.position)
;if(e.lineIndent>0||r!==37){break}n=true;r=e.input.charCodeAt(++e.position);let t=e.position;while(r!==0&&!isWsOrEol(r)){r=e.input.charCodeAt(++e.position)}
const s=e.input.slice(t,e.position);const o=[];if(s.length<1){throwError(e,"directive name must not be less than one character in length")}while(r!==0){
while(isWhiteSpace(r)){r=e.input.charCodeAt(++e.position)}if(r===35){do{r=e.input.charCodeAt(++e.position)}while(r!==0&&!isEol(r));break}if(isEol(r))break
;t=e.position;while(r!==0&&!isWsOrEol(r)){r=e.input.charCodeAt(++e.position)}o.push(e.input.slice(t,e.position))}if(r!==0)readLineBreak(e);if(i.call($,s)){
$[s](e,s,o)}else{throwWarning(e,'unknown document directive "'+s+'"')}}skipSeparationSpace(e,true,-1)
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
;s.load=load2;return s}var Z={};var J;function requireDumper(){if(J)return Z;J=1;const e=requireCommon();const t=requireException();const n=require_default()
;const r=Object.prototype.toString;const s=Object.prototype.hasOwnProperty;const i=65279;const o=9;const a=10;const c=13;const u=32;const l=33;const f=34
;const d=35;const h=37;const p=38;const m=39;const g=42;const w=44;const y=45;const b=58;const v=61;const k=62;const $=63;const x=64;const S=91;const A=93
;const O=96;const E=123;const _=124;const M=125;const C={};C[0]="\\0";C[7]="\\a";C[8]="\\b";C[9]="\\t";C[10]="\\n";C[11]="\\v";C[12]="\\f";C[13]="\\r"
;C[27]="\\e";C[34]='\\"';C[92]="\\\\";C[133]="\\N";C[160]="\\_";C[8232]="\\L";C[8233]="\\P"
;const T=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];const I=/^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/
;function compileStyleMap(e,t){if(t===null)return{};const n={};const r=Object.keys(t);for(let i=0,o=r.length;i<o;i+=1){let o=r[i];let a=String(t[o])
;if(o.slice(0,2)==="!!"){o="tag:yaml.org,2002:"+o.slice(2)}const c=e.compiledTypeMap["fallback"][o];if(c&&s.call(c.styleAliases,a)){a=c.styleAliases[a]}n[o]=a}
return n}function encodeHex(n){let r;let s;const i=n.toString(16).toUpperCase();if(n<=255){r="x";s=2}else if(n<=65535){r="u";s=4}else if(n<=4294967295){r="U"
;s=8}else{throw new t("code point within a string may not be greater than 0xFFFFFFFF")}return"\\"+r+e.repeat("0",s-i.length)+i}const L=1;const j=2
;function State(t){this.schema=t["schema"]||n;this.indent=Math.max(1,t["indent"]||2);this.noArrayIndent=t["noArrayIndent"]||false
;this.skipInvalid=t["skipInvalid"]||false;this.flowLevel=e.isNothing(t["flowLevel"])?-1:t["flowLevel"]
;this.styleMap=compileStyleMap(this.schema,t["styles"]||null);this.sortKeys=t["sortKeys"]||false;this.lineWidth=t["lineWidth"]||80
;this.noRefs=t["noRefs"]||false;this.noCompatMode=t["noCompatMode"]||false;this.condenseFlow=t["condenseFlow"]||false
;this.quotingType=t["quotingType"]==='"'?j:L;this.forceQuotes=t["forceQuotes"]||false;this.replacer=typeof t["replacer"]==="function"?t["replacer"]:null
;this.maxDepth=typeof t["maxDepth"]==="number"?t["maxDepth"]:100;this.maxOutputLength=typeof t["maxOutputLength"]==="number"?t["maxOutputLength"]:2e7
;this.implicitTypes=this.schema.compiledImplicit;this.explicitTypes=this.schema.compiledExplicit;this.tag=null;this.result="";this.depth=0;this.outputLength=0
;this.duplicates=[];this.usedDuplicates=null}function checkDepth(e,n){if(n>e.maxDepth){throw new t("nesting exceeded maxDepth ("+e.maxDepth+")")}}
function checkOutputLength(e,n){if(n>e.maxOutputLength){throw new t("output exceeded maxOutputLength ("+e.maxOutputLength+")")}}
function updateOutputLength(e,t,n){e.outputLength=t+n.length;checkOutputLength(e,e.outputLength)}function indentString(t,n,r){let s;let i=0;let o=""
;const a=n.length;while(i<a){let c;const u=n.indexOf("\n",i);if(u===-1){c=n.slice(i);i=a}else{c=n.slice(i,u+1);i=u+1}if(c.length&&c!=="\n"){if(s===void 0){
checkOutputLength(t,r);s=e.repeat(" ",r)}o+=s}o+=c;checkOutputLength(t,t.outputLength+o.length)}return o}function generateNextLine(t,n){const r=t.indent*n
;checkOutputLength(t,r+1);return"\n"+e.repeat(" ",r)}function testImplicitResolving(e,t){for(let n=0,r=e.implicitTypes.length;n<r;n+=1){
const r=e.implicitTypes[n];if(r.resolve(t)){return true}}return false}function isWhitespace(e){return e===u||e===o}function isPrintable(e){
return e>=32&&e<=126||e>=161&&e<=55295&&e!==8232&&e!==8233||e>=57344&&e<=65533&&e!==i||e>=65536&&e<=1114111}function isNsCharOrWhitespace(e){
return isPrintable(e)&&e!==i&&e!==c&&e!==a}function isPlainSafe(e,t,n){const r=isNsCharOrWhitespace(e);const s=r&&!isWhitespace(e)
;return(n?r:r&&e!==w&&e!==S&&e!==A&&e!==E&&e!==M)&&e!==d&&!(t===b&&!s)||isNsCharOrWhitespace(t)&&!isWhitespace(t)&&e===d||t===b&&s}function isPlainSafeFirst(e){
return isPrintable(e)&&e!==i&&!isWhitespace(e)&&e!==y&&e!==$&&e!==b&&e!==w&&e!==S&&e!==A&&e!==E&&e!==M&&e!==d&&e!==p&&e!==g&&e!==l&&e!==_&&e!==v&&e!==k&&e!==m&&e!==f&&e!==h&&e!==x&&e!==O
}function isPlainSafeLast(e){return!isWhitespace(e)&&e!==b}function codePointAt(e,t){const n=e.charCodeAt(t);let r;if(n>=55296&&n<=56319&&t+1<e.length){
r=e.charCodeAt(t+1);if(r>=56320&&r<=57343){return(n-55296)*1024+r-56320+65536}}return n}function needIndentIndicator(e){const t=/^\n* /;return t.test(e)}
const R=1;const F=2;const N=3;const P=4;const D=5;function chooseScalarStyle(e,t,n,r,s,i,o,c){let u;let l=0;let f=null;let d=false;let h=false;const p=r!==-1
;let m=-1;let g=isPlainSafeFirst(codePointAt(e,0))&&isPlainSafeLast(codePointAt(e,e.length-1));if(t||o){for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u)
;if(!isPrintable(l)){return D}g=g&&isPlainSafe(l,f,c);f=l}}else{for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u);if(l===a){d=true;if(p){
h=h||u-m-1>r&&e[m+1]!==" ";m=u}}else if(!isPrintable(l)){return D}g=g&&isPlainSafe(l,f,c);f=l}h=h||p&&(u-m-1>r&&e[m+1]!==" ")}if(!d&&!h){if(g&&!o&&!s(e)){
return R}return i===j?D:F}if(n>9&&needIndentIndicator(e)){return D}if(!o){return h?P:N}return i===j?D:F}function writeScalar(e,n,r,s,i){e.dump=function(){
if(n.length===0){return e.quotingType===j?'""':"''"}if(!e.noCompatMode){if(T.indexOf(n)!==-1||I.test(n)){return e.quotingType===j?'"'+n+'"':"'"+n+"'"}}
const o=e.indent*Math.max(1,r);const a=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-o);const c=s||e.flowLevel>-1&&r>=e.flowLevel
;function testAmbiguity(t){return testImplicitResolving(e,t)}switch(chooseScalarStyle(n,c,e.indent,a,testAmbiguity,e.quotingType,e.forceQuotes&&!s,i)){case R:
return n;case F:return"'"+n.replace(/'/g,"''")+"'";case N:return"|"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,n,o));case P:
return">"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,foldString(n,a),o));case D:return'"'+escapeString(n)+'"';default:
throw new t("impossible error: invalid scalar style")}}()}function blockHeader(e,t){const n=needIndentIndicator(e)?String(t):"";const r=e[e.length-1]==="\n"
;const s=r&&(e[e.length-2]==="\n"||e==="\n");const i=s?"+":r?"":"-";return n+i+"\n"}function dropEndingNewline(e){return e[e.length-1]==="\n"?e.slice(0,-1):e}
function foldString(e,t){const n=/(\n+)([^\n]*)/g;let r=function(){let r=e.indexOf("\n");r=r!==-1?r:e.length;n.lastIndex=r;return foldLine(e.slice(0,r),t)}()
;let s=e[0]==="\n"||e[0]===" ";let i;let o;while(o=n.exec(e)){const e=o[1];const n=o[2];i=n[0]===" ";r+=e+(!s&&!i&&n!==""?"\n":"")+foldLine(n,t);s=i}return r}
function foldLine(e,t){if(e===""||e[0]===" ")return e;const n=/ [^ ]/g;let r;let s=0;let i;let o=0;let a=0;let c="";while(r=n.exec(e)){a=r.index;if(a-s>t){
i=o>s?o:a;c+="\n"+e.slice(s,i);s=i+1}o=a}c+="\n";if(e.length-s>t&&o>s){c+=e.slice(s,o)+"\n"+e.slice(o+1)}else{c+=e.slice(s)}return c.slice(1)}
function escapeString(e){let t="";let n=0;for(let r=0;r<e.length;n>=65536?r+=2:r++){n=codePointAt(e,r);const s=C[n];if(!s&&isPrintable(n)){t+=e[r]
;if(n>=65536)t+=e[r+1]}else{t+=s||encodeHex(n)}}return t}function writeFlowSequence(e,t,n){const r=e.outputLength;let s="";const i=e.tag
;for(let i=0,o=n.length;i<o;i+=1){let o=n[i];if(e.replacer){o=e.replacer.call(n,String(i),o)}
if(writeNode(e,t,o,false,false)||typeof o==="undefined"&&writeNode(e,t,null,false,false)){if(s!=="")s+=","+(!e.condenseFlow?" ":"");s+=e.dump
;updateOutputLength(e,r,s)}}e.tag=i;e.dump="["+s+"]"}function writeBlockSequence(e,t,n,r){const s=e.outputLength;let i="";const o=e.tag
;for(let o=0,c=n.length;o<c;o+=1){let c=n[o];if(e.replacer){c=e.replacer.call(n,String(o),c)}
if(writeNode(e,t+1,c,true,true,false,true)||typeof c==="undefined"&&writeNode(e,t+1,null,true,true,false,true)){if(!r||i!==""){i+=generateNextLine(e,t)}
if(e.dump&&a===e.dump.charCodeAt(0)){i+="-"}else{i+="- "}i+=e.dump;updateOutputLength(e,s,i)}}e.tag=o;e.dump=i||"[]"}function writeFlowMapping(e,t,n){
const r=e.outputLength;let s="";const i=e.tag;const o=Object.keys(n);for(let i=0,a=o.length;i<a;i+=1){let a="";if(s!=="")a+=", ";const c=o[i];let u=n[c]
;if(e.replacer){u=e.replacer.call(n,c,u)}if(!writeNode(e,t,c,false,false,true)){continue}if(e.dump.length>1024)a+="? ";a+=e.dump+(e.condenseFlow?":":": ")
;if(!writeNode(e,t,u,false,false)){continue}a+=e.dump;s+=a;updateOutputLength(e,r,s)}e.tag=i;e.dump="{"+s+"}"}function writeBlockMapping(e,n,r,s){
const i=e.outputLength;let o="";const c=e.tag;const u=Object.keys(r);if(e.sortKeys===true){u.sort()}else if(typeof e.sortKeys==="function"){u.sort(e.sortKeys)
}else if(e.sortKeys){throw new t("sortKeys must be a boolean or a function")}for(let t=0,c=u.length;t<c;t+=1){let c="";const l=u[t];let f=r[l];if(e.replacer){
f=e.replacer.call(r,l,f)}if(!writeNode(e,n+1,l,true,true,true)){continue}const d=e.tag!==null&&e.tag!=="?"||e.dump&&e.dump.length>1024;if(d){
if(e.dump&&a===e.dump.charCodeAt(0)){c+="?"}else{c+="? "}}c+=e.dump;if(!writeNode(e,n+1,f,true,d)){continue}if(!s||o!==""){o+=generateNextLine(e,n)}if(d){
c+=generateNextLine(e,n)}if(e.dump&&a===e.dump.charCodeAt(0)){c+=":"}else{c+=": "}c+=e.dump;o+=c;updateOutputLength(e,i,o)}e.tag=c;e.dump=o||"{}"}
function detectType(e,n,i){const o=i?e.explicitTypes:e.implicitTypes;for(let a=0,c=o.length;a<c;a+=1){const c=o[a]
;if((c.instanceOf||c.predicate)&&(!c.instanceOf||typeof n==="object"&&n instanceof c.instanceOf)&&(!c.predicate||c.predicate(n))){if(i){
if(c.multi&&c.representName){e.tag=c.representName(n)}else{e.tag=c.tag}}else{e.tag="?"}if(c.represent){const i=e.styleMap[c.tag]||c.defaultStyle;let o
;if(r.call(c.represent)==="[object Function]"){o=c.represent(n,i)}else if(s.call(c.represent,i)){o=c.represent[i](n,i)}else{
throw new t("!<"+c.tag+'> tag resolver accepts not "'+i+'" style')}e.dump=o}return true}}return false}function writeNode(e,n,s,i,o,a,c){e.tag=null;e.dump=s
;if(!detectType(e,s,false)){detectType(e,s,true)}const u=r.call(e.dump);const l=i;if(i){i=e.flowLevel<0||e.flowLevel>n}
const f=u==="[object Object]"||u==="[object Array]";let d;let h;if(f){d=e.duplicates.indexOf(s);h=d!==-1}if(e.tag!==null&&e.tag!=="?"||h||e.indent!==2&&n>0){
o=false}if(h&&e.usedDuplicates[d]){e.dump="*ref_"+d}else{if(f){e.depth++;checkDepth(e,e.depth);if(h)e.usedDuplicates[d]=true}if(u==="[object Object]"){
if(i&&Object.keys(e.dump).length!==0){writeBlockMapping(e,n,e.dump,o);if(h){e.dump="&ref_"+d+e.dump}}else{writeFlowMapping(e,n,e.dump);if(h){
e.dump="&ref_"+d+" "+e.dump}}}else if(u==="[object Array]"){if(i&&e.dump.length!==0){if(e.noArrayIndent&&!c&&n>0){writeBlockSequence(e,n-1,e.dump,o)}else{
writeBlockSequence(e,n,e.dump,o)}if(h){e.dump="&ref_"+d+e.dump}}else{writeFlowSequence(e,n,e.dump);if(h){e.dump="&ref_"+d+" "+e.dump}}
}else if(u==="[object String]"){if(e.condenseFlow&&a&&!l){e.dump='"'+escapeString(e.dump)+'"'}else if(e.tag!=="?"){writeScalar(e,e.dump,n,a&&l,l)}
}else if(u==="[object Undefined]"){return false}else{if(e.skipInvalid)return false;throw new t("unacceptable kind of an object to dump "+u)}if(f)e.depth--
;if(e.tag!==null&&e.tag!=="?"){let t=encodeURI(e.tag[0]==="!"?e.tag.slice(1):e.tag).replace(/!/g,"%21");if(e.tag[0]==="!"){t="!"+t
}else if(t.slice(0,18)==="tag:yaml.org,2002:"){t="!!"+t.slice(18)}else{t="!<"+t+">"}e.dump=t+" "+e.dump}}return true}function getDuplicateReferences(e,t){
const n=[];const r=[];inspectNode(t,e,n,r,0);const s=r.length;for(let e=0;e<s;e+=1){t.duplicates.push(n[r[e]])}t.usedDuplicates=new Array(s)}
function inspectNode(e,t,n,r,s){if(t!==null&&typeof t==="object"){const i=n.indexOf(t);if(i!==-1){if(r.indexOf(i)===-1){r.push(i)}}else{checkDepth(e,s)
;n.push(t);if(Array.isArray(t)){for(let i=0,o=t.length;i<o;i+=1){inspectNode(e,t[i],n,r,s+1)}}else{const i=Object.keys(t);for(let o=0,a=i.length;o<a;o+=1){
inspectNode(e,t[i[o]],n,r,s+1)}}}}}function dump2(e,t){t=t||{};const n=new State(t);if(!n.noRefs)getDuplicateReferences(e,n);let r=e;if(n.replacer){
r=n.replacer.call({"":r},"",r)}if(writeNode(n,0,r,true,true)){checkOutputLength(n,n.dump.length+1);return n.dump+"\n"}return""}Z.dump=dump2;return Z}var Q
;function requireJsYaml(){if(Q)return r;Q=1;const e=requireLoader();const t=requireDumper();function renamed(e,t){return function(){
throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}r.Type=requireType()
;r.Schema=requireSchema();r.FAILSAFE_SCHEMA=requireFailsafe();r.JSON_SCHEMA=requireJson();r.CORE_SCHEMA=requireCore();r.DEFAULT_SCHEMA=require_default()
;r.load=e.load;r.loadAll=e.loadAll;r.dump=t.dump;r.YAMLException=requireException();r.types={binary:requireBinary(),float:requireFloat(),map:requireMap(),
null:require_null(),pairs:requirePairs(),set:requireSet(),timestamp:requireTimestamp(),bool:requireBool(),int:requireInt(),merge:requireMerge(),
omap:requireOmap(),seq:requireSeq(),str:requireStr()};r.safeLoad=renamed("safeLoad","load");r.safeLoadAll=renamed("safeLoadAll","loadAll")
;r.safeDump=renamed("safeDump","dump");return r}var X=requireJsYaml();const ee=getDefaultExportFromCjs(X)
;const{Type:te,Schema:ne,FAILSAFE_SCHEMA:re,JSON_SCHEMA:se,CORE_SCHEMA:ie,DEFAULT_SCHEMA:oe,load:ae,loadAll:ce,dump:ue,YAMLException:le,types:fe,safeLoad:de,safeLoadAll:he,safeDump:pe}=ee
;var me=n(6847);var ge=n(8706);var we=n(6516);const ye=1e4;const be=32*we.pg;const ve={schema:ie.extend({implicit:[new te("tag:yaml.org,2002:merge",{
kind:"scalar",resolve:e=>e==="<<"})],explicit:["scalar","sequence","mapping"].map(e=>new te("",{kind:e,multi:true}))}),json:true,maxDepth:200,
maxTotalMergeKeys:1e5};const escapeQuotes=e=>e.replaceAll("\\'","\\uE000'");const restoreQuotes=e=>e.replaceAll("\ue000","").replaceAll("\\uE000","\\")
;function nodeListener(e){const t=new Set;return(n,r)=>{if(n!=="close")return;if(!r.kind&&r.result!==null&&t.add(r.position).size>ye){
throw new me.dz(`Cannot read ${e}: it has more than the limit of ${ye} YAML aliases.`)}if(r.kind&&typeof r.result==="string")Object.assign(r,{
result:restoreQuotes(r.result)})}}function parseYaml(e,t){try{const n=ce(escapeQuotes(e),null,{...ve,listener:nodeListener(t)})
;return n.filter(e=>e!==null&&e!==undefined)}catch(e){if(!(e instanceof le))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new me.dz(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}function parseDocuments(e,t){const n=/^\s*[{[]/.test(e);const r=n&&(0,
ge.qF)(e);if(r)return[r];if(e.length>be){throw new me.dz(`Cannot read ${t}: it is not JSON, and YAML is limited to ${be/we.pg} MB.`)}
return parseYaml(n?e.replace(/\}\s*\n\{/g,"}\n---\n{"):e,t)}}),7015:((e,t,n)=>{"use strict";n.d(t,{R:()=>runGate});var r=n(6847);var s=n(3081);var i=n(4990)
;var o=n(3380);var a=n(4071);var c=n(8631);var u=n(8706);var l=n(1687);var f=n(2923);var d=n(107);const h=["apiVersion","kind","current","failed","inProgress"]
;const p="A rule has apiVersion, kind and current, and may have failed and inProgress.";const m=/^(?:[a-z\d.-]+\/[a-z\d]+|v\d+)$/i;function parseRules(e){
const t=(0,c.h)(e,"rules").flatMap(e=>(0,u.at)(e,"healthCheckExprs")??e);const n=new Map;return t.map((e,t)=>{const s=`rules, rule ${t+1}`
;const i=parseRule(e,s);const o=(0,l._V)(i.kind);const a=n.get(o.toLowerCase())
;if(a)throw new r.dz(`${s}: rule ${a} is for ${o} too. Keep one; it covers every version.`);n.set(o.toLowerCase(),t+1);return i})}function parseRule(e,t){
if(!(0,u.Ce)(e))throw new r.dz(`${t}: expected a YAML list of rules. ${p}`);const n=Object.keys(e).find(e=>!h.includes(e));if(n!==undefined){const e=(0,
f.pA)(n,h);throw new r.dz(`${t}: unknown key "${n}". ${e?`Did you mean "${e}"?`:p}`)}const s=kindIn(e,t);const compile=n=>{
const r=textIn(e,n,`${t} (${s.kind})`);const i=(0,o.SD)(r,`${t} (${s.kind}), ${n}`);return{key:n,text:r.replace(/\s+/g," "),evaluate:i}}
;const i=["inProgress","failed"].filter(t=>(e[t]??"")!=="");const a=[...i,"current"].map(compile);return{kind:s,judge:e=>judge(e,a)}}function kindIn(e,t){
const n=textIn(e,"apiVersion",t);if(!m.test(n)){throw new r.dz(`${t}: apiVersion "${n}" is not GROUP/VERSION, such as example.com/v1.`)}
const s=textIn(e,"kind",t);if(!/^[A-Z][A-Za-z\d-]*$/.test(s)){throw new r.dz(`${t}: kind "${s}" is not a kind as a manifest spells it, such as Database.`)}
return{group:(0,l.F8)(n).toLowerCase(),kind:s}}function textIn(e,t,n){const s=e[t]??"";if(typeof s!=="string"&&typeof s!=="boolean"){
throw new r.dz(`${n}: ${t} must be text. Put it in quotes.`)}const i=String(s).trim();if(!i)throw new r.dz(`${n}: ${t} is missing. ${p}`);return i}
function judge(e,t){let n;let r="";for(const{key:s,text:i,evaluate:o}of t){const t=o(e);if("problem"in t){
n??=`your rule's ${s} cannot be evaluated yet: ${t.problem}`;continue}r=`your rule's ${s} is ${String(t.value)}: ${i}`;if(!t.value)continue
;if(s==="failed")return(0,d.gz)(r);if(s==="inProgress")return(0,d.Ub)(r);if(!n)return(0,d.Gc)(r)}return(0,d.Ub)(n??r)}var g=n(1740);var w=n(5391);var y=n(5839)
;var b=n(2340);var v=n(9237);var k=n(6875);var $=n(7844);var x=n(2730);const S=1e4
;const A=["--filename","--kustomize","--helm-release","--pulumi-stack","--url"];function parseSubjects(e,t){const[n,s]=A.filter(e=>t.has(e))
;if(!n)return fromOperands(e,t);if(s)throw new r.dz(`${n} and ${s} need a line each.`);if(e[0]!==undefined){
const t=n==="--filename"?"Repeat -f for each file, and put quotes around a glob":`Repeat ${n}`;throw new r.dz(`${(0,
f.hD)(e[0].replace(/=.*/s,"=\u2026"))} cannot stand beside ${n}. ${t}, or use another line.`)}const i=t.get(n)??[];if(n==="--url")return i.map(x.Dl)
;if(n==="--kustomize")return[...new Set(i)].map(e=>({type:"kustomization",path:e.trim()}));const o=(0,k.RP)(t,"--component");const a=o===undefined?{}:{
component:o};if(n==="--filename"){return[{type:"files",paths:i.flatMap(filePaths),recursive:(0,k.Mp)(t,"--recursive"),...a}]}if(n==="--helm-release")return(0,
$.KE)(i,n).map(e=>releasesNamed(e,t));return(0,$.KE)(i,n).map(e=>({type:"stack",name:checkStack(e),...a}))}function releasesNamed(e,t){const n=(0,
k.Mp)(t,"--all-namespaces");const s=n||/[*?[]/.test(e);if(!s)return{type:"release",name:(0,$.I3)(e)};if(!/^[\w.*-]{1,253}$/.test(e)){
throw new r.dz(`--helm-release: ${(0,f.hD)(e)} is not a pattern such as 'shop-*'. The only wildcard is *.`)}return{type:"releases",pattern:e.toLowerCase(),
allNamespaces:n,minCount:minCountOf(t)}}function minCountOf(e){const t=(0,k.RP)(e,"--min-count")??"1";if(/^[1-9]\d{0,8}$/.test(t))return Number(t)
;throw new r.dz(`--min-count is a whole number from 1 up, not ${(0,f.hD)(t)}: an empty set never passes.`)}function fromOperands(e,t){const[n,...s]=joinLists(e)
;if(n===undefined){throw new r.dz("There is nothing to wait for. Name an object (deploy/web) or a kind (pods -l app=web).")}
if(n.includes("/"))return[n,...s].flatMap(references);if(/^all$/i.test(n)&&s.length===0)return[{...setOf([],t),isAll:true}];const i=(0,
$.KE)([n],"The list of kinds").map($.pK);if(s.length===0)return[setOf(i,t)];const o=s.find(e=>e.includes("/")&&!e.includes("="));if(o!==undefined){
throw new r.dz(`${isPath(o)?"A path":(0,
f.hD)(o)} cannot follow ${(0,f.hD)(n)}. `+"Write every object as KIND/NAME, with no command before them but kubectl wait or kubectl rollout status.")}
const a=(0,$.KE)(s,"The list of names").map($.I3);if(i.length*a.length>S){throw new r.dz(`The line names more than the limit of ${S} objects.`)}
return i.flatMap(e=>a.map(t=>({type:"object",kind:e,name:t})))}function joinLists(e){const t=[];let n=false;for(const s of e){
if(!s.trim())throw new r.dz("A word is empty. If a variable should give it, that is not set.");t.push(n&&!isPath(s)?`${t.pop()??""}${s}`:s)
;n=s.endsWith(",")&&!isPath(s)}return t}function references(e){if(isPath(e))return[parsePath(e)];return(0,$.KE)([e],"The list of objects").map(e=>{
if(e.includes("/"))return{type:"object",...(0,$.F2)(e)};const t=(0,$.I3)(e);throw new r.dz(`${(0,
f.hD)(t)} has no kind, as others on its line have. Write it as KIND/${t}.`)})}function setOf(e,t){const n=(0,k.RP)(t,"--selector")??"";const s=(0,
k.RP)(t,"--field-selector")??"";if(n)(0,$.iF)(n);if(s)(0,$.aC)(s);const i=(0,k.Mp)(t,"--all-namespaces");const o={type:"set",kinds:e,labelSelector:n,
fieldSelector:s,allNamespaces:i,minCount:minCountOf(t)};if(!(0,k.Mp)(t,"--latest"))return o
;if(o.minCount>1)throw new r.dz("--latest leaves one member, so it cannot go with --min-count.");return{...o,latest:true}}function filePaths(e){
if(/^https?:\/\//i.test(e))throw new r.dz("-f cannot read a URL. Download the file in an earlier step.");return e.includes("{")?[e]:(0,$.KE)([e],"--filename")}
function checkStack(e){if(/^\w[\w.-]*(?:\/[\w.-]+){0,2}$/.test(e))return e;throw new r.dz(`--pulumi-stack: ${(0,
f.hD)(e)} is not a stack's name. Write it like prod or org/project/prod.`)}
const O=/\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/;const isPath=e=>e.startsWith("/")||/^[a-z]{1,10}:\/\//i.test(e)
;function parsePath(e){const t=!e.startsWith("/");if(t&&(!/^https?:/i.test(e)||!URL.canParse(e))){
throw new r.dz("The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/\u2026, or as the path alone.")}const n=t?new URL(e):undefined
;if(n?.username||n?.password)throw new r.dz("A URL cannot hold a credential. Use the token input.");const s=n?n.pathname+n.search:e
;const[i="",o=""]=s.split("?");if(/[^!-~]|[\\#]/.test(s)||/^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(i)||!isDecodable(i)){throw new r.dz(`${(0,
f.hD)(i)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`)}
if(/^(?:true|1)$/i.test(new URLSearchParams(o).get("watch")??"")){throw new r.dz(`${(0,f.hD)(i)}: leave out the watch parameter, since that answer never ends.`)
}return n?{type:"path",path:s,url:n.origin+s}:{type:"path",path:s}}function mayNameObject(e){const[t=""]=e.split("?")
;return O.test(t.replace(/\/status\/?$/,""))||O.test(t)}function isDecodable(e){try{decodeURIComponent(e);return true}catch{return false}}
const E=/^(?:po|deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:pod|deployment|statefulset|daemonset|replicaset|job|cronjob|service)s?)(?:\.apps|\.batch)?$/i
;const _=/^(?:svc|ing(?:ress(?:es)?)?|(?:job|cronjob|service|httproute|grpcroute)s?)(?:\.batch)?$/i
;const M=/^(?:deploy|sts|ds|rs|svc|ing(?:ress(?:es)?)?|(?:deployment|statefulset|daemonset|replicaset|cronjob|service)s?)(?:\.apps|\.batch)?$/i;const C={
object:"a named object",plain:"a named object of this kind",set:"a set",path:"an object's API path",url:"a path that names no object",site:"--url",
files:"files",kustomization:"a kustomization",all:'"all"',release:"a Helm release",releases:"a pattern of Helm releases",stack:"a Pulumi stack"};const T={
all:["ready","address","delete"],release:["ready","address","delete"],releases:["ready","address","delete"],stack:["ready","address"]}
;function checkConditions({expectation:e},t){const n=T[t];if(!n||e.conditions.every(({form:e})=>n.includes(e)))return
;throw new r.dz(`--for on ${C[t]} takes only ${n.join(", ")}. ${v.A2}`)}function checkApplicability(e,t){const n=[...new Set(e.subjects.map(shapeOf))]
;const s=[...t.keys()].filter(e=>v.Wg[e].arity!=="switch"||(0,k.Mp)(t,e));for(const e of s){const{scope:t}=v.Wg[e];if(!t)continue
;const s=n.filter(e=>!t.shapes.includes(e));if(s[0]&&(!t.oneWillDo||s.length===n.length)){throw new r.dz(`${e} does not apply to ${C[s[0]]}. ${t.hint}`)}}
for(const t of n)checkConditions(e,t);if(t.has("--export")&&e.subjects.length>1){
throw new r.dz(`--export needs one object, and this line names ${e.subjects.length}. ${v.A2}`)}
if(n.includes("release")&&e.revision!==undefined&&!/^[1-9]\d{0,8}$/.test(e.revision)){
throw new r.dz(`--revision of a Helm release is a number such as 3, not ${(0,f.hD)(e.revision)}.`)}if(e.shallow&&t.has("--skip")&&n.every(e=>v.qB.includes(e))){
throw new r.dz("--skip has nothing to leave out, since --shallow leaves out all members.")}if(e.drain&&e.subjects.every(e=>namesOnly(e,_))){
throw new r.dz(`--drain does not apply to this kind, which has no old pods. ${v._c}`)}if(e.showsLogs&&e.subjects.every(e=>namesOnly(e,M))){
throw new r.dz(`--logs does not apply to this kind. ${v.j4}`)}const{conditions:i}=e.expectation;const o=s.find(e=>e==="--drain"||e==="--logs")
;if(o&&i.length>0&&i.every(({form:e})=>e==="address")){throw new r.dz(`${o} is about workloads, which --for address leaves out. Add --for ready.`)}
const a=e.probe&&e.probe.mode!=="false";const c=s.find(e=>v.Wg[e].needsExistence??(e==="--probe"&&a));if(c&&i.some(({form:e})=>e==="delete")){
throw new r.dz(`${c} cannot hold together with --for delete.`)}}function namesOnly(e,t){if(e.type==="set")return!e.isAll&&e.kinds.every(e=>t.test(e))
;return e.type==="object"&&t.test(e.kind)}function shapeOf(e){if(e.type==="path"&&!mayNameObject(e.path))return"url";if(e.type==="set"&&e.isAll)return"all"
;return e.type==="object"&&E.test(e.kind)?"plain":e.type}const I=/(?:kubectl(?:[-_.]?v?\d[\d.]{0,9})?|(?:^|[\\/])(?:k|oc|kubecolor))(?:\.exe)?$/i
;const L=/^(?:(?:.*\/)?(?:sudo|env|command|exec|time|microk8s|k3s|k0s|minikube)|-E|--)$/
;const j=/^(?:\$|run:|cd|echo|exit|export|helm|k0s|k3s|microk8s|minikube|sleep|sudo|timeout)$/;function assignmentIn(e){
const t=e.find(e=>!L.test(e)&&e!=="export")??"";const n=/^([A-Z_][A-Z\d_]*|\w+_proxy)=/.exec(t)?.[1];if(n===undefined)return undefined
;const s=n==="KUBECONFIG"?"Use the kubeconfig input":"Set it in the step's env";return new r.dz(`${(0,
f.hD)(`${n}=\u2026`)} needs a shell, and none reads this text. ${s}, and remove it here.`)}function ofScript(e){const t=e.replace(/(=|^-\w(?=.)).*/s,"$1\u2026")
;return new r.dz(`${(0,f.hD)(t)} belongs to a script. Start the line with a target, kubectl wait or kubectl rollout status.`)}function withoutLaunchers(e){
const t=assignmentIn(e);if(t)throw t;const n=e.map((t,n)=>t.startsWith("-")||(0,k.ac)(e[n-1]??"")?"":t);const r=n.findIndex(e=>I.test(e))
;const s=n.slice(r+1).find(Boolean)??"";if(!n[0]||r<1||!/^(?:wait|rollout)$/i.test(s))return e;const i=e.slice(0,r).find(e=>!L.test(e))
;if(i!==undefined)throw ofScript(i);return e.slice(r)}function startsWithKubectl([e="",t]){return I.test(e)&&(!e.includes("/")||t?.includes("/")===false)}
function withoutCommand(e,t){const[n=""]=e;if(j.test(n))throw ofScript(n);const s=startsWithKubectl(e);const i=s||n==="kube-await"?e.slice(1):e
;const[o="",a="",c]=i.map(e=>e.toLowerCase());const u=new Map(t);if(o==="rollout"&&a==="status"){restateRolloutFlags(u);return{operands:i.slice(2),flags:u}}
const l=a==="wait"&&(i.length>3&&u.has("--for")||(0,f.au)(o,["kubectl"]));if(!s&&(l||a==="rollout"&&c==="status")){throw new r.dz(`${(0,
f.hD)(o.replace(/=.*/s,"=\u2026"))} is not a known command. Did you mean kubectl?`)}if(u.has("--watch")){
throw new r.dz("--watch belongs to kubectl rollout status. Leave it out; --timeout 0 checks once.")}if(o==="wait"){
if(u.has("--filename")&&!u.has("--recursive"))u.set("--recursive",["true"]);return{operands:i.slice(1),flags:u}}if(s){const e=o==="rollout"?`${o} ${a}`:o
;throw new r.dz(`${(0,f.hD)(`kubectl ${e}`.trim())} cannot be pasted; only kubectl wait and kubectl rollout status can.`+(0,f.au)(e,["wait","rollout status"]))}
return{operands:i,flags:u}}function restateRolloutFlags(e){if(((0,k.RP)(e,"--revision")??"0")!=="0"){
throw new r.dz("--revision of kubectl rollout status is not supported. Use --image REF to pin what must run.")}e.delete("--revision");if((0,y.zc)((0,
k.RP)(e,"--timeout"),"--timeout")===0)e.set("--timeout",["-1"]);if((0,k.RP)(e,"--watch")==="false")e.set("--timeout",["0"])}var R=n(1727);var F=n(4573)
;const N=["ready","outcome","ingress-ip","ingress-hostname","ingress-address","cert-status","domains","results","results-file"]
;const canonical=e=>e.toLowerCase().replaceAll("-","_");function parseExport(e){const[,t,n]=/^([^={]*)=(.+)$/s.exec(e)??[];if(t===undefined||n===undefined){
throw new r.dz(`${(0,f.hD)(e)} is not NAME=JSONPATH. Write it like ip={.spec.clusterIP}.`)}if(!/^[A-Za-z_][\w-]{0,99}$/.test(t)||t==="__proto__"){
throw new r.dz(`${(0,f.hD)(t)} cannot name an output. Start with a letter or _, and go on with letters, digits, - and _.`)}const s=(0,
b._n)(n.replace(/^jsonpath=/i,""));const i=(0,R.H)(s);return{name:t,path:s,read:e=>(0,F.pZ)(i(e))}}function checkExportNames(e,t){
const n=new Map(N.map(e=>[canonical(e),`the built-in output ${e}`]));for(const{line:s,expectation:i}of e){for(const{name:e}of i.exports){
const i=n.get(canonical(e));if(i)throw new r.dz(`${t(s)}: --export: ${(0,f.hD)(e)} is taken by ${i}. Choose another name.`)
;n.set(canonical(e),`the export ${e} on line ${s}`)}}}const P=5e4;function parseTargets(e){const placeOf=e=>`resources, line ${e}`;const t=(0,b.uz)((0,
b.vc)(e,"resources"));let n=0;const s=t.map(e=>{const t=(0,r.MZ)(placeOf(e.number),()=>parseLine(e));n+=t.subjects.length
;if(n>P)throw new r.dz(`resources names more than the limit of ${P} objects.`);return t});checkExportNames(s,placeOf);return s}function parseTargetWords(e){(0,
b.Nv)(e.join(" ").length,"Target");const t=(0,r.MZ)("Target",()=>parseLine({number:1,words:e}));checkExportNames([t],()=>"Target");return t}
function parseLine(e){const t=wordsOf(e);const[n,...s]=t;if(n===undefined||s.length>0||!/^\S+\s+\S/.test(n))return parseWords(t,e.number);const[i,o]=(0,
b.uz)((0,b.vc)(n,"The argument"));if(o)throw new r.dz("One argument holds several lines. Give them with --resources FILE.")
;return parseWords(i?wordsOf(i):[],e.number)}function wordsOf({words:e,fault:t}){const n=e[0]==="-"?e.slice(1):e;if(!t)return n;n.forEach(b.$Y)
;throw assignmentIn(n)??n.map(k.Of).find(Boolean)??t}function parseWords(e,t){const n=(0,k.uW)(withoutLaunchers(e))
;const{operands:s,flags:i}=withoutCommand(n.operands,n.flags);s.concat([...i].flatMap(([e,t])=>v.Wg[e].isFreeText?[]:t)).forEach(b.v$);const o=(0,
k.RP)(i,"--namespace");const a={line:t,subjects:parseSubjects(s,i),expectation:parseExpectation(i),namespace:o===undefined||(0,
k.Mp)(i,"--all-namespaces")?undefined:(0,$.oO)(o),context:(0,k.RP)(i,"--context"),timeoutMs:(0,y.zc)((0,k.RP)(i,"--timeout"),"--timeout"),revision:(0,
k.RP)(i,"--revision"),skips:(0,$.KE)(i.get("--skip")??[],"--skip").map(e=>(0,r.MZ)("--skip",()=>(0,$.l9)(e))),shallow:(0,k.Mp)(i,"--shallow"),
drain:i.has("--drain")?(0,k.Mp)(i,"--drain"):undefined,ignoresGeneration:(0,k.Mp)(i,"--ignore-generation")||undefined,showsLogs:(0,k.Mp)(i,"--logs")||undefined,
probe:(0,x.u5)({mode:i.get("--probe")??[],hosts:i.get("--probe-host")??[],path:i.get("--probe-path")??[],statuses:i.get("--expect-status")??[],
texts:i.get("--expect-text")??[]})};checkApplicability(a,i);return a}function parseExpectation(e){const each=(t,n)=>(e.get(t)??[]).map(e=>(0,
r.MZ)(t,()=>n(e.trim())));const t=each("--for",a.zB);const n=each("--fail-when",a.zB);(0,a.zV)(t,n);return{conditions:t,failWhen:n,images:each("--image",w.cd),
exports:each("--export",parseExport)}}async function readSettings(e,t=[]){const{resources:n,conditions:s,pulumiStack:c,rules:u,drain:l,...f}=(0,g.T)(e)
;if(u.trim()||/cel/i.test([s,n,...t].join()))await(0,o.K)()
;const d=[...t.length>0?[parseTargetWords(t)]:[],...parseTargets(n),...c?[parseTargetWords([`--pulumi-stack=${c}`])]:[]];if(d.length===0){
throw new r.dz('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.')}return{...f,targets:withConditions(d,(0,
a.WN)(s)).map(e=>l?{...e,drain:e.drain??"input"}:e),rules:u.trim()?parseRules(u):[],budget:new i.__}}function takesConditions(e){
return e.type==="path"?mayNameObject(e.path):e.type!=="site"&&!(0,s.W)(e)}function withConditions(e,t){if(t.length===0)return e
;const isOpen=e=>e.expectation.conditions.length===0&&e.subjects.some(takesConditions);if(!e.some(isOpen)){
throw new r.dz("conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members "+"of a file, release or stack. Remove it, or name the objects.")
}const asksForMore=({expectation:e})=>e.exports.length+e.images.length>0;const n=t.some(({form:e})=>e==="delete")&&e.filter(isOpen).find(asksForMore);if(n){
throw new r.dz(`resources, line ${n.line}: --export and --image cannot go with the condition "delete".`)}return e.map(e=>isOpen(e)?{...e,expectation:{
...e.expectation,conditions:t}}:e)}var D=n(8474);var U=n(8500);var z=n(8871);var q=n(624);var B=n(1143);var W=n(9606);var Y=n(5114);const K=2e4
;const V=new Map(Object.entries({gcp:"gke-gcloud-auth-plugin",azure:"kubelogin"}));async function credentialSource(e,t){const{server:r,cluster:s,user:i}=e
;if(r.protocol==="http:")return()=>Promise.resolve({});const o=await readStored(i,t);if(i.exec&&!o.authorization&&!o.cert){
const{pluginSource:e}=await n.e(589).then(n.bind(n,589));return e(i.exec,{...t,cluster:s})}if(i.authProvider&&!o.authorization){refuseOtherProviders((0,
u.$6)(i.authProvider,"name"));const{oidcSource:e}=await n.e(799).then(n.bind(n,8799));const r=await e((0,u.$5)(i.authProvider,"config"),t);return async e=>({
...o,...await r(e)})}if(!(i.tokenFile??i.certFile))return()=>Promise.resolve(o);let a=o;return async()=>{a=await readStored(i,t).catch(()=>a);return{...a,
expiresAt:Date.now()+K}}}function originOf({user:e}){const t=[e.tokenFile,e.keyFile].flatMap(e=>e?`the file ${(0,W.pS)(e)}`:[]);const n=URL.parse((0,
u.$6)(e.authProvider,"config","idp-issuer-url"));const r=e.exec&&`the credential plugin ${(0,Y.NQ)(e.exec)}`;const s=[...t,r,n&&`the OIDC provider ${n.origin}`]
;return s.filter(Boolean).join(" and ")||"what its kubeconfig holds, and no plugin"}function impersonationHeaders(e){
const t=Object.entries(e.impersonateExtra??{})
;const n=[["Impersonate-User",[e.impersonateUser]],["Impersonate-Uid",[e.impersonateUid]],["Impersonate-Group",e.impersonateGroups??[]],...t.map(([e,t])=>[`Impersonate-Extra-${encodeURIComponent(e)}`,t])]
;const encode=e=>e?Buffer.from(e).toString("latin1"):[];const r=n.map(([e,t])=>[e,t.flatMap(encode)]);return Object.fromEntries(r.filter(([,e])=>e.length>0))}
async function readStored(e,{mask:t}){const n=`of user "${e.name}"`;const s=await(0,W.Je)(`the client certificate ${n}`,e.certData,e.certFile)
;const i=s&&await(0,W.Je)(`the client key ${n}`,e.keyData,e.keyFile);t(i);const o=s&&i&&(0,W.h)(s,i)
;if(o)throw new r.dz(`Cannot use the client certificate ${n}: ${o}.`);return{authorization:await readAuthorization(e,t),cert:s,key:i}}
async function readAuthorization(e,t){let n=e.token;if(e.tokenFile){try{n=await(0,W.nd)(e.tokenFile,`the token file ${(0,W.pS)(e.tokenFile)}`)
;if(!n.trim())throw new r.dz(`The token file ${e.tokenFile} is empty.`)}catch(t){if(!e.token)throw t;n=e.token}}if(!n){
return e.username&&`Basic ${Buffer.from(`${e.username}:${e.password??""}`).toString("base64")}`}t(n);const s=(0,B.CM)(n);if(s)return s
;throw new r.dz("The token has a line break or another character that no token has. Store it as one line.")}function refuseOtherProviders(e){
if(e==="oidc")return;const t=V.get(e)??"an exec plugin"
;throw new r.dz(`The kubeconfig uses the auth-provider "${e}", which kubectl does not support either. Use ${t} instead.`)}var H=n(8947);var G=n(4122)
;var Z=n(3024);var J=n(7030);var Q=n(6760);const X="/var/run/secrets/kubernetes.io/serviceaccount";const ee=/\b(apiVersion|clusters|contexts|users)"?\s?:/
;const isAuto=e=>e.trim().toLowerCase()==="auto";async function loadKubeconfig(e){const t=await(isAuto(e.kubeconfig)?discover(e):readGiven(e));return{
currentContext:t.find(e=>e.currentContext)?.currentContext??"",contexts:t.flatMap(e=>e.contexts),clusters:t.flatMap(e=>e.clusters),users:t.flatMap(e=>e.users)}}
const kubeconfigIn=e=>[e,(0,W.Ey)(e)].find(e=>ee.test(e));async function readGiven(e){const t=e.kubeconfig.trim();const n=kubeconfigIn(e.kubeconfig)
;if(n)return[(0,Y.DU)(n,"the kubeconfig",e.workingDirectory)];const s=(0,W.Jf)(t,e);const i=s?[s]:existingPaths(t,e);if(i.length>0)return readFiles(i)
;if(t==="[secret]"){throw new r.dz('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.')}throw(0,
W.mX)("kubeconfig","a kubeconfig in YAML, JSON or base64",t,e)}async function discover(e){const t=e.env.KUBECONFIG?.trim();if(t){const n=existingPaths(t,e)
;if(n.length>0)return readFiles(n);const s=(0,W.nO)(t)?` (${t})`:""
;throw new r.dz(`The KUBECONFIG variable names no file that exists${s}. `+"It takes paths; give the text of a kubeconfig as `kubeconfig`.")}const n=(0,
W.Jf)("~/.kube/config",e);if(n)return readFiles([n]);const s=await inClusterKubeconfig(e.env);if(s)return[s]
;throw new r.dz("No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a "+"service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.")
}function existingPaths(e,t){return e.split(Q.delimiter).flatMap(e=>e?(0,W.Jf)(e,t)??[]:[])}async function readFiles(e){const t=[];for(const n of e){
const e=`the kubeconfig ${n}`;const r=await(0,W.nd)(n,e);t.push((0,Y.DU)(kubeconfigIn(r)??r,e,(0,Q.dirname)(n)))}return t}
async function inClusterKubeconfig(e,t=X){const{KUBERNETES_SERVICE_HOST:n,KUBERNETES_SERVICE_PORT:r}=e;if(!n||!r||!(0,Z.existsSync)((0,
Q.join)(t,"token")))return undefined;const s=(0,Q.join)(t,"namespace");const i=e.POD_NAMESPACE??((0,Z.existsSync)(s)?await(0,W.nd)(s,s):"");const o="in-cluster"
;const a=`https://${(0,J.isIPv6)(n)?`[${n}]`:n}:${r}`;const c={"current-context":o,contexts:[{name:o,context:{cluster:o,user:o,namespace:i.trim()}}],clusters:[{
name:o,cluster:{server:a,"certificate-authority":"ca.crt"}}],users:[{name:o,user:{tokenFile:"token"}}]};return(0,
Y.DU)(JSON.stringify(c),"the service account",t)}const te=20;const ne=253;function chooseProfile(e,t){const n=[t.context,e.currentContext].find(Boolean);if(!n){
throw new r.dz(`The kubeconfig has no current context. Set \`context\`. ${known("context",e.contexts)}`)}const s=named("context",n,e.contexts)
;const i=named("cluster",[t.cluster].find(Boolean)??s.cluster,e.clusters);const o=s.user?named("user",s.user,e.users):{name:""}
;const a=parseServer(i.server,`The server of the kubeconfig's cluster "${i.name}"`);refuseConflicts(i,o);return{label:n,namespace:s.namespace??"default",
server:a,cluster:i,user:o}}function directProfile(e){const[t,n,s]=[e.server,e.token,e.caCert].map(e=>e?.trim());if(!t){if(!n&&!s)return undefined
;throw new r.dz(`\`${n?"token":"ca-cert"}\` needs \`server\`: it is never used with the server of a kubeconfig. `+"If `server` comes from a secret, check that the secret is set.")
}if(!isAuto(e.kubeconfig)){throw new r.dz("Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.")}
const i=parseServer(t,"`server`");if(i.protocol==="http:"&&(n||s)){throw new r.dz("`server` must start with https:// when `token` or `ca-cert` is given.")}
const o=i.host;return{label:o,namespace:"default",server:i,cluster:{name:o,server:i.href,skipTLSVerify:false,...s?authority(s,e):{}},user:{name:o,
token:n?.replace(/^Bearer\s+/i,"")}}}function authority(e,t){const n=[e,(0,W.Ey)(e)].find(e=>e.includes("-----BEGIN "));if(n)return{
caData:Buffer.from(n).toString("base64")};const r=(0,W.Jf)(e,t);if(r)return{caFile:r};throw(0,W.mX)("ca-cert","a certificate in PEM or base64 of PEM",e,t)}
function parseServer(e,t){const n=URL.parse(e.includes("://")?e:`https://${e}`)
;if(!n||!["https:","http:"].includes(n.protocol)||n.username||n.password||n.search||n.hash){
throw new r.dz(`${t} must be a URL such as https://host:6443, without a password or a query.`)}return n}function named(e,t,n){const s=n.find(e=>e.name===t)
;if(s)return s;if(t.length>ne||t.includes("\n")){throw new r.dz(`The ${e} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)}
const i=n.map(e=>e.name);const o=(0,f.pA)(t,i);const a={context:", or it names no cluster",cluster:", or it has no server"}[e]??""
;const c=o?` Did you mean "${o}"?`:"";throw new r.dz(`The kubeconfig has no ${e} "${t}"${a}.${c} ${known(e,n)}`)}function known(e,t){
const n=[...new Set(t.map(e=>e.name))];if(n.length===0)return`It has no ${e}s.`;const r=n.length>te?` and ${n.length-te} more`:""
;return`Its ${e}s: ${n.slice(0,te).join(", ")}${r}.`}function refuseConflicts(e,t){const n=`cluster "${e.name}"`;const s=`user "${t.name}"`
;const i=Object.keys(t.impersonateExtra??{})
;const o=[[e.caData&&e.caFile,`${n} has both certificate-authority and certificate-authority-data`],[e.skipTLSVerify&&(e.caData??e.caFile),`${n} has both a certificate authority and insecure-skip-tls-verify`],[t.certData&&t.certFile,`${s} has both client-certificate and client-certificate-data`],[t.keyData&&t.keyFile,`${s} has both client-key and client-key-data`],[(t.certData??t.certFile)&&!(t.keyData??t.keyFile),`${s} has a certificate but no key`],[t.token&&(t.username??t.password),`${s} has both a token and a username or password`],[t.exec&&t.authProvider,`${s} has both exec and auth-provider`],[!t.impersonateUser&&[t.impersonateUid,t.impersonateGroups?.length,i.length].some(Boolean),`${s} has as-groups, as-uid or as-user-extra without as`]]
;const a=o.find(([e])=>e);if(a)throw new r.dz(`The kubeconfig's ${a[1]}.`)}async function loadAccess(e){if(e.kubeconfig.trim()===""){
throw new r.dz("`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for "+"forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.")
}const t=new Set;const mask=(n="")=>{for(const r of(0,z.JF)(n)){if(!t.has(r))e.onSecret(r);t.add(r)}};const n={env:e.env,mask:mask};const s=directProfile(e)
;if(s){mask(s.user.token);const e=new r.dz("A context needs a kubeconfig, and none is read when `server` is given. Remove one.");return{
connect:({context:t})=>t?Promise.reject(e):openConnection(s,n)}}const i=await loadKubeconfig(e);const{contexts:o,clusters:a,users:c}=i
;for(const{name:e}of[...o,...a,...c])t.add(e);for(const{namespace:e}of o)t.add(e);for(const e of(0,Y.VY)(i))mask(e);return{
connect:async e=>openConnection(chooseProfile(i,e),n)}}async function openConnection(e,t){const{server:n,cluster:r,user:s}=e;const i=await(0,
W.AS)(`the certificate authority of "${r.name}"`,r.caData,r.caFile);const o=(0,H.iJ)(n,r.proxyUrl,t.env);const a=await credentialSource({...e,cluster:{...r,ca:i
}},t);const c={ca:i,skipVerify:r.skipTLSVerify,serverName:r.tlsServerName};const u=new G.o({server:n,proxy:o,...c},{mayMultiplex:!t.env.DISABLE_HTTP2})
;const l=new AbortController;const f=new B.a5(()=>unlessAborted(()=>a(l.signal),l.signal));const d=n.pathname.replace(/\/+$/,"")
;const h=!r.disableCompression&&(o!==undefined||!(0,H.U9)(n));const p={...impersonationHeaders(s),...h&&{"Accept-Encoding":"gzip"}};return{server:n.origin+d,
description:`${u.where} with ${originOf(e)}`,label:e.label,namespace:e.namespace,multiplexed:u.multiplexed,connectAhead(){
f.current().then(e=>u.connectAhead(e)).catch(()=>undefined);return(0,U.setImmediate)()},async get(e,{accept:t,signal:n,idleMs:r}){
if(/^[^?]*\/\.\.?([/?]|$)/.test(e))throw new q.v("fatal",'No object can have the name "." or "..".');const send=s=>u.send({path:d+e,headers:{...p,Accept:t},
credential:s,signal:n,idleMs:r});const s=await unlessAborted(()=>f.current(),n);const i=await send(s);if(i.status!==401)return i
;const o=await unlessAborted(()=>f.replace(s),n).catch(e=>{i.discard();throw e});if((0,B.cw)(o,s))return i;i.discard();return send(o)},dropIdleSockets(){
u.dropIdleSockets()},close(){l.abort();u.close()}}}const cancelled=()=>new q.v("credential","The credential had not arrived when the request was cancelled.")
;function unlessAborted(e,t){if(t.aborted)return Promise.reject(cancelled());return new Promise((n,r)=>{(0,D.setMaxListeners)(0,t);const s=(0,
D.addAbortListener)(t,()=>{r(cancelled())});void e().then(n,r).finally(s[Symbol.dispose])})}var re=n(9636);var se=n(6283);var ie=n(2186);var oe=n(5763)
;var ae=n(9602);var ce=n(6737);var ue=n(6322)
;const le=["v2","v2beta1"].map(e=>`application/json;g=apidiscovery.k8s.io;v=${e};as=APIGroupDiscoveryList`).concat("application/json").join(",")
;function describe(e,t,n,r){const s=(0,u.$6)(e,"responseKind","kind")||(0,u.$6)(e,"kind");const i=(0,u.$6)(e,"resource")||(0,u.$6)(e,"name");const o=(0,
u.$6)(e,"singularResource")||(0,u.$6)(e,"singularName");return{group:t,version:n,kind:s,plural:i,names:[s.toLowerCase(),i,o].filter(Boolean),shortNames:(0,
u.gT)(e,"shortNames").map(String),categories:(0,u.gT)(e,"categories").map(String),namespaced:(0,u.$6)(e,"scope")==="Namespaced"||(0,
u.at)(e,"namespaced")===true,hasStatusSubresource:r.includes("status")}}function fromAggregated(e){return(0,u.gT)(e,"items").flatMap(e=>(0,
u.gT)(e,"versions").map(t=>{const[n,r]=[(0,u.$6)(e,"metadata","name"),(0,u.$6)(t,"version")];if((0,u.$6)(t,"freshness")==="Stale")return{group:n,version:r}
;const s=(0,u.gT)(t,"resources").map(e=>{const t=(0,u.gT)(e,"subresources").map(e=>(0,u.$6)(e,"subresource"));return describe(e,n,r,t)});return{group:n,
version:r,resources:s}}))}class Discovery extends ie.B{grant={url:"/apis"};catalog=ue.$;#ae;async read(e){
const[t,n]=await Promise.all([this.#ae??this.#ce("/api",e),this.#ce("/apis",e)]);this.#ae=t;const r=this.catalog;const s=[...t,...n]
;const i=s.flatMap(({group:e,version:t,resources:n})=>n??r.resources.filter(n=>n.group===e&&n.version===t))
;const o=s.filter(({resources:e})=>!e).map(({group:e})=>e);if(this.loaded&&JSON.stringify([i,o])===JSON.stringify([r.resources,r.unavailableGroups]))return
;this.catalog=new oe.WC(i,o);this.publishAll()}async keepUp(e){do{await(0,ae.v7)(this.remote.pollIntervalMs,e)}while(!e.aborted&&this.uses.required===0)}
async#ce(e,t){const n=await this.remote.json(e,{...t,accept:le});switch((0,u.$6)(n,"kind")){case"APIGroupDiscoveryList":return fromAggregated(n)
;case"APIVersions":return Promise.all((0,u.gT)(n,"versions").map(e=>this.#ue("",String(e),t)));case"APIGroupList":return Promise.all((0,
u.gT)(n,"groups").flatMap(e=>(0,u.gT)(e,"versions").map(n=>this.#ue((0,u.$6)(e,"name"),(0,u.$6)(n,"version"),t))));default:
throw new q.v("server",`${this.remote.connection.server} does not answer as a Kubernetes API server.`)}}async#ue(e,t,n){try{const r=(0,oe.lV)({group:e,version:t
});const s=(0,u.gT)(await this.remote.json(r,{...n,accept:"application/json"}),"resources");const i=new Set(s.map(e=>(0,u.$6)(e,"name")))
;const o=s.filter(e=>!(0,u.$6)(e,"name").includes("/")).map(n=>describe(n,e,t,i.has(`${(0,u.$6)(n,"name")}/status`)?["status"]:[]));return{group:e,version:t,
resources:o}}catch(n){if(e&&(0,ce.vu)(n,403,404,500,502,503,504))return{group:e,version:t};throw n}}}const keepsUnknownFields=e=>(0,
u.at)(e,"x-kubernetes-preserve-unknown-fields")===true;function holdsNothing(e){const t=Object.keys((0,u.$5)(e,"properties")).length>0||(0,
u.at)(e,"additionalProperties");return(0,u.$6)(e,"type")==="object"&&!t&&!keepsUnknownFields(e)}function statusSchemaOf(e){const t=(0,
u.at)(e,"properties","status");if(t!==undefined)return holdsNothing(t)?"none":"declared";return keepsUnknownFields(e)||(0,
u.at)(e,"properties")===undefined?"open":"none"}class Schema extends ie.B{grant;#le=new Map;#fe=new Set;constructor(e,t){super(e);this.grant={
url:`/openapi/v3${t}`}}statusOf({group:e,kind:t,hasStatusSubresource:n}){this.#fe.add(`${e}/${t}`);const r=this.#le.get(`${e}/${t}`)
;return r==="open"&&n?"declared":r}async read(e){const t=await this.remote.json(this.grant.url,{...e,accept:"application/json"})
;for(const e of Object.values((0,u.$5)(t,"components","schemas"))){for(const t of(0,u.gT)(e,"x-kubernetes-group-version-kind")){this.#le.set(`${(0,
u.$6)(t,"group")}/${(0,u.$6)(t,"kind")}`,statusSchemaOf(e))}}this.publishAll()}async keepUp(e){do{await(0,ae.v7)(this.remote.pollIntervalMs,e)
}while(!e.aborted&&[...this.#fe].every(e=>this.#le.has(e)))}}var fe=n(2305);var de=n(8465);var he=n(3239);const pe=500;const me=5;const ge=3e4
;const isForgotten=e=>performance.now()-e>=ge;const versionOf=e=>(0,u.$6)(e,"metadata","resourceVersion");class Feed extends ie.B{scope;grant;index=new de.uj
;isLive=true;tooWide=false;#W;#de;#he="";#pe;#me=true;#ge=-Infinity;#we=-Infinity;#ye=0;constructor(e,t,n){super(e);const{resource:r,namespace:s,name:i}=t
;this.scope=t;this.grant={group:r.group,plural:r.plural,namespace:s,name:i};this.#W=n;this.#de=(0,oe.uO)(r)}relyOnAbsence(){
if(this.#pe)this.noteChange(this.#pe.version,this.#pe.seenAt)}async read(e){try{this.#be(await this.#ve(e))}catch(e){if(!(e instanceof ce.E2))throw this.#ke(e)
;this.tooWide=true;this.stop()}}#be(e){const t=this.index.byName;const n=[...t.keys()].filter(t=>!e.has(t));const r=[...e].filter(([e,n])=>t.get(e)!==n)
;this.size=e.size;this.snapshot=this.#me&&Number(this.#he)||-Infinity;const s={version:Number.isFinite(this.snapshot)?this.snapshot:Infinity,
seenAt:performance.now()};this.#pe??=s;if(n.length>0)this.noteChange(s.version);const i=r.reduce((e,[,t])=>Math.max(e,Number(versionOf(t))||Infinity),0)
;if(r.length>0)this.noteChange(i);for(const e of n)this.#$e(e,undefined);for(const[e,t]of r)this.#$e(e,t)}#ke(e){if((0,ce.vu)(e,404)){this.#W.onUnserved()
;return new q.v("backend",`the cluster does not serve ${this.scope.resource.plural} of ${this.#de}`)}if((0,
ce.vu)(e,405))return new q.v("fatal",`Objects of kind ${this.scope.resource.kind} cannot be read.`);return e}async#ve(e){const{name:t}=this.scope
;if(t===undefined)return this.#xe(e);this.#me||=isForgotten(this.#ge);if(this.#me){try{return await this.#xe(e)}catch(e){if(!(0,ce.vu)(e,400,403,405))throw e
;this.#ge=performance.now()}}this.#me=true;const n=await this.#l(t,e);this.#me=false;return n}async#xe(e){const t=new Map
;const{maxObjects:n=Infinity,maxLength:r}=this.loaded?{}:this.#W;const s={...e,accept:(0,he.uG)(this.scope,"PartialObjectMetadataList"),maxLength:r};let i=""
;do{const e=await this.remote.json((0,he.Kx)(this.scope,{limit:pe,continue:i}),s)
;if(!Object.hasOwn(e,"items"))throw new q.v("server","The server answered a list without items.");for(const n of(0,u.gT)(e,"items"))if((0,u.Ce)(n))t.set((0,
de.FW)(n),this.#Se(n));i=(0,u.$6)(e,"metadata","continue");this.#he=versionOf(e);const r=t.size+((0,u.tk)(e,"metadata","remainingItemCount")??0)
;if(i&&r>n)throw new ce.E2}while(i);return t}async#l(e,t){try{const n=(0,he.uG)(this.scope,"PartialObjectMetadata");const r=await this.remote.json((0,
he.du)(this.scope,e),{...t,accept:n});if(!(0,u.Ce)(r.metadata))throw new q.v("server","The server answered with an object without metadata.")
;return new Map([[(0,de.FW)(r),this.#Se(r)]])}catch(e){if((0,ce.vu)(e,404)&&(0,u.at)(e.details,"details","name"))return new Map;throw e}}async keepUp(e){
if(!this.#me||!isForgotten(this.#we)||!this.#he)return super.keepUp(e);try{while(await this.#Ae(e)){this.#ye=0;if(!await this.rest(e))return}
throw new q.v("server","A watch ended as soon as it began.")}catch(t){if(e.aborted||!(t instanceof q.v))throw t;if((0,ce.vu)(t,403,405)){
this.#we=performance.now();return super.keepUp(e)}await(0,ae.v7)(this.retryDelayMs(++this.#ye,t),e)}}async#Ae(e){const t=performance.now();const n=(0,
he.Kx)(this.scope,{watch:"true",resourceVersion:this.#he,allowWatchBookmarks:"true",timeoutSeconds:me});const r=(0,he.uG)(this.scope,"PartialObjectMetadata")
;await(0,ce.Mx)(await this.remote.connection.get(n,{accept:r,signal:e,idleMs:re.h}),e=>{this.#Oe((0,u.$6)(e,"type"),(0,u.$5)(e,"object"))})
;return performance.now()-t>1e3}#Oe(e,t){if(e==="ERROR")throw new ce.P_((0,u.tk)(t,"code")??500,t)
;if(!versionOf(t))throw new q.v("server","A watch event has no version.");this.#he=versionOf(t);if(e==="BOOKMARK")return;this.#$e((0,de.FW)(t),this.#Se(t))
;if(e==="DELETED")this.#$e((0,de.FW)(t),undefined);this.remote.wake()}#Se(e){const t=this.index.byName.get((0,de.FW)(e))
;if(t&&versionOf(e)&&versionOf(e)===versionOf(t)&&(0,l.kz)(e)===(0,l.kz)(t))return t;(0,fe.IB)(e);return Object.assign(e,{apiVersion:this.#de,
kind:this.scope.resource.kind})}#$e(e,t){const n=this.index.byName.get(e);if(n===t)return;for(const r of this.index.put(e,t))this.publish(r,n,t)}}const we=3
;const ye=50;const be=1e5;const ve=2e6;const ke=500;const $e="^";const xe=["CustomResourceDefinition","Secret"];function selectorOf(e){
const t=Object.entries(e??{}).map(([e,t])=>`${e}=${t}`);return t.sort().join(",")}function keyOf({name:e,labels:t,owner:n}){if(n!==undefined)return $e
;return e===undefined?selectorOf(t):`/${e}`}class FeedPool{scope;#Ee;#_e=new Map;#Me=new Map;#Ce;#Te;#Ie;constructor(e,t){this.scope=e;this.#Ee=t
;this.#Ie=!xe.includes(e.resource.kind)||e.metadataOnly===true}get whole(){return this.#_e.get("")}get widest(){return this.whole??this.#Te}get isEmpty(){
return this.#_e.size===0&&!this.#Ce&&!this.#Te}get#Le(){return[this.#Ce,this.whole,this.#Te].find(e=>e?.loaded&&!e.tooWide)}find(e){const t=keyOf(e)
;if(t==="")return this.whole;if(t===$e)return this.#Le??this.widest;const n=this.#Le??this.#_e.get(t);if(n)return n;for(const e of[this.#Ce,this.whole]){
if(!e)continue;if(!e.tooWide&&e.fault?.type!=="forbidden"&&e.fault?.type!=="fatal")return e;this.#Ie=false}return undefined}consolidate(){if(!this.#Le)return
;for(const[e,t]of this.#_e){if(e==="")continue;this.#_e.delete(e);t.publishAll()}}want(e){this.#Me.set(keyOf(e),e);return this}open(){
if(this.#Me.has("")&&!this.whole)this.#_e.set("",this.#Ee(this.scope));if(this.#Me.has($e)&&!this.find(se.dv)){const e=this.scope.metadataOnly?ve:undefined
;this.#Te=this.#Ee(this.scope,{maxObjects:ke,maxLength:e})}const e=[...this.#Me].filter(([,e])=>!this.find(e));this.#Me.clear();const t=this.#_e.size+e.length
;if(e.length>0&&t>we&&this.#Ie){const e=Math.max(ve,t*be);this.#Ce=this.#Ee(this.scope,{maxObjects:t*ye,maxLength:e});return}
for(const[t,{name:n,labels:r}]of e){const e=[this.scope.labelSelector,n===undefined&&selectorOf(r)].filter(Boolean).join(",");this.#_e.set(t,this.#Ee({
...this.scope,name:n,labelSelector:e}))}}forget(e){for(const[t,n]of this.#_e)if(e.has(n))this.#_e.delete(t);if(e.has(this.#Ce))this.#Ce=undefined
;if(e.has(this.#Te)&&!this.#Te?.tooWide)this.#Te=undefined}}var Se=n(6049);const Ae=1e4;const resourceKey=({resource:e,metadataOnly:t})=>`${(0,
oe.uO)(e)}/${e.plural}${t?"/metadata":""}`;class Cluster extends ie.K{id;needsAllKinds;discovery=new Discovery(this);#je=new Map;#Re=new Map;#Fe=new Map
;#Ne=new Map;#Pe=new Map;constructor(e,t,n,r){super(t,n);this.id=e;this.needsAllKinds=r}discover(){
return this.readings.has(this.discovery)?this.discovery:this.discovery.start()}pathStatus(e){const t=this.#Ne.get(e)??new Se.Wm(this,e).start()
;this.#Ne.set(e,t);return t}schema(e){const t=(0,oe.lV)(e);const n=this.#Pe.get(t)??new Schema(this,t).start();this.#Pe.set(t,n);return n}pool(e){
const{resource:t,namespace:n,labelSelector:r="",fieldSelector:s=""}=e;const i=`${resourceKey(e)}\n${n}\n${r}\n${s}`;const o=this.#je.get(i);if(o)return o
;const onUnserved=()=>{if(!this.discovery.fault)this.discover().refresh(performance.now()-this.pollIntervalMs)};const a=new FeedPool(e,(e,t)=>new Feed(this,e,{
...t,onUnserved:onUnserved}).start());this.#je.set(i,a);if(r||s||t.namespaced&&!n){this.#Re.set(resourceKey(e),[...this.#Re.get(resourceKey(e))??[],a])}return a
}setHolding(e,t){return this.#Re.get(resourceKey(e))?.find(({widest:e})=>e?.index.byName.has(t))?.widest}#De(){
const e=[...this.readings].filter(e=>e instanceof Feed).filter(({scope:e})=>e.namespace);const feedsOf=t=>e.filter(({scope:e})=>resourceKey(e)===t)
;for(const{scope:t,fault:n}of e){const{resource:e,metadataOnly:r}=t;if(!(0,ce.vu)(n,429)||e.kind==="Secret"||this.#Fe.has(resourceKey(t)))continue
;if(new Set(feedsOf(resourceKey(t)).map(e=>e.scope.namespace)).size<=we)continue;const s=this.pool({resource:e,namespace:"",metadataOnly:r}).want(se.dv)
;s.open();this.#Fe.set(resourceKey(t),s)}for(const[e,t]of this.#Fe){if(!t?.widest?.loaded)continue;this.#Fe.set(e,undefined)
;for(const t of feedsOf(e))t.publishAll()}}#Ue(e){if(this.reached)return;if([...this.readings].some(t=>t.inOutage&&e-t.faultSince>=re.h))this.discover()}
closeUnused(e){this.#Ue(e);this.#De();for(const e of this.#je.values())e.consolidate()
;const t=new Set([...this.readings].filter(t=>t instanceof Feed&&!t.used&&e-t.unusedSince>Ae));if(t.size===0)return;for(const e of t){e.stop()
;this.readings.delete(e)}for(const[e,n]of this.#je){n.forget(t);if(n.isEmpty)this.#je.delete(e)}
for(const[e,t]of this.#Re)this.#Re.set(e,t.filter(e=>!e.isEmpty))}}var Oe=n(8525)
;const Ee="Leave out kubeconfig, server and context, so that each object is checked through its own provider, or narrow the "+"line to one cluster's objects with --component."
;const _e="If only the job that deployed had what it names, pass `kubeconfig`.";function serverOfUrls(e){
const t=e.flatMap(({subjects:e})=>e).find(e=>e.type==="path"&&e.url);if(t?.type!=="path"||!t.url)return undefined;const{origin:n,pathname:r}=new URL(t.url)
;return n+(/^(.*?)\/apis?\//.exec(r)?.[1]??"")}class Clusters{used=[];#ze;#qe;#Be=new Map;#We=new Map;#Ye=new Map;#Ke=new Set;constructor(e,t){this.#ze=e
;this.#qe=t}isChosen(e){const{kubeconfig:t,server:n,token:r,context:s}=this.#ze;return t!=="auto"||[n,r,s,e.context].some(e=>e!==undefined)}isCertain(e,t){
return this.isChosen(e)||t.every(({kubeconfig:e=""})=>kubeconfigIn(e))}async connectAhead(){const{targets:e,kubeconfig:t,context:n}=this.#ze
;const r=e.find(({subjects:e})=>e[0]?.type!=="site");if(!r||e.some(({provider:e,subjects:t})=>e!==undefined||t.some(Oe._)))return;const s=await this.#Ve(t,{
context:r.context??n});await s.connectAhead()}async forLine(e,t=[]){const[n]=t;if(!n||this.isChosen(e)){return this.#He(await this.#Ve(this.#ze.kubeconfig,{
context:e.context??this.#ze.context}))}if(await this.#Ge(t)>1){
throw new r.dz(`resources, line ${e.line}: the stack spans clusters, so say which one with --context.`)}return this.#Ze(n)}async forStack(e,t){
const n=this.isChosen(e);if(n&&t.length>1&&await this.#Ge(t)>1){const e=t.map(({label:e})=>e).join(", ")
;throw new r.dz(`The stack spans several clusters (providers ${e}), but one was given. ${Ee}`)}const s=new Map;for(const r of t){
s.set(r,await(n?this.forLine(e):this.#Ze(r)))}return s}names(){const e=this.used.map(({connection:e})=>e);const t=new Map
;if(new Set(e.map(({server:e})=>e)).size<2)return t;for(const n of this.used){const{connection:r}=n;const{label:s,server:i}=r
;const o=e.some(e=>e.label===s&&e.server!==i);const a=o?this.#We.get(r)??s:s;const c=o&&[...t.values()].includes(a);t.set(n,c?`${a} (${n.id+1})`:a)}return t}
close(){for(const e of this.#Ye.values())e.close()}async#Ge(e){const t=new Set;for(const n of e){t.add(await this.#Je(n).then(({server:e})=>e,()=>n))}
return t.size}async#Ze(e){const t=await this.#Je(e);const n=!(e.kubeconfig??e.context??e.cluster);if(!n&&!this.#Ke.has(t)){this.#Ke.add(t)
;this.#qe.onNote(`The Pulumi provider "${e.label}" connects to ${t.description}.`)}return this.#He(t)}async#Je(e){
const{label:t,kubeconfig:n="auto",context:s,cluster:i,unreadable:o}=e;const a=`Cannot tell the cluster of the Pulumi provider "${t}"`
;if(o)throw new r.dz(`${a}: ${o}. Export with --show-secrets, or give a kubeconfig.`);try{const e=await this.#Ve(n,{context:s,cluster:i},false)
;if(!this.#We.has(e))this.#We.set(e,t);return e}catch(e){throw new r.dz(`${a}. ${(0,r.bD)(e)} ${_e}`)}}async#Ve(e,t,n=true){
const{workingDirectory:r,token:s,caCert:i,targets:o}=this.#ze;const a=this.#ze.server??(s===undefined?undefined:serverOfUrls(o))
;const c=n&&[a,s,i].some(Boolean)?{server:a,token:s,caCert:i}:undefined;const u=c?"":e;const l=this.#Be.get(u)??loadAccess({kubeconfig:e,...c,
workingDirectory:r,env:process.env,onSecret:this.#qe.onSecret});this.#Be.set(u,l);const f=JSON.stringify([u,t.context,t.cluster])
;const d=this.#Ye.get(f)??await(await l).connect(t);this.#Ye.set(f,d);return d}#He(e){const t=this.used.find(t=>t.connection===e);if(t)return t
;const{pollIntervalMs:n,rules:r,targets:s}=this.#ze;const i=![...r,...s.flatMap(({skips:e})=>e)].every(({kind:e})=>(0,ue.q)(e))
;const o=new Cluster(this.used.length,e,n,i);this.used.push(o);return o}}async function runGate(e,t){const s=performance.now()
;const{signal:i=(new AbortController).signal,onSecret:o=()=>undefined,onNote:a=()=>undefined}=t;let c;try{const r=await readSettings(e,t.words)
;const u=t.amend?.(r)??r;const l={...u,targets:u.targets.map(e=>(0,x.$_)(e,u.probe))};c=new Clusters(l,{onSecret:o,onNote:a})
;if(!i.aborted)await c.connectAhead();const{runLines:f}=await n.e(636).then(n.bind(n,7255));return await f(l,c,{...t,signal:i,onSecret:o,onNote:a},s)}catch(e){
const t=i.aborted?{outcome:"cancelled"}:{outcome:"error",error:(0,r.bD)(e)};const n=Math.round(performance.now()-s);return{...t,elapsedMs:n,resources:[],
exports:[],warnings:[],logs:[]}}finally{c?.close()}}}),9826:((e,t,n)=>{"use strict";n.d(t,{S:()=>misuseOf});var r=n(8706);var s=n(2923);var i=n(1740)
;const o=["onProgress","onNote","onLog"];const a=[...i.l.map(({name:e})=>e),"signal",...o];function misuseOf(e){if(!(0,
r.Ce)(e))return"waitFor takes an object of options, such as { resources: 'deployment/web' }.";const t=Object.keys(e).find(e=>!a.includes(e));if(t!==undefined){
const e=(0,s.pA)(t,a);const n=e?`Did you mean "${e}"?`:`The options are ${a.join(", ")}.`;return`Unknown option "${t}". ${n}`}const{signal:n}=e
;if(n!==undefined&&!(n instanceof AbortSignal))return'The option "signal" must be an AbortSignal.';const i=o.find(t=>e[t]!==undefined&&typeof e[t]!=="function")
;return i&&`The option "${i}" must be a function.`}}),8025:((e,t,n)=>{"use strict";n.d(t,{p:()=>runWait});var r=n(7015);var s=n(6847);var i=n(8706);var o=n(9958)
;var a=n(362);var c=n(7878);var u=n(9826);async function runWait(e,t={},n=new c.S){const l=(0,u.S)(e);if(l)return{report:(0,a._O)("error",0,l)}
;const{signal:f,onProgress:d,onNote:h,onLog:p,...m}=e;const g=new AbortController;const tell=(e,t)=>{const failed=t=>{g.abort({name:e,thrown:t})};try{
Promise.resolve(t()).catch(failed)}catch(e){failed(e)}};const w=(0,o.H)();const y=await(0,r.R)(m,{...t,signal:f?AbortSignal.any([f,g.signal]):g.signal,
onSecret:e=>{n.add(e)},onNote:e=>{tell("onNote",()=>h?.(n.redact(e)))},onLog:p&&(e=>{tell("onLog",()=>p(n.redactLog(e)))}),onProgress:d&&(e=>{
tell("onProgress",()=>d(n.redactProgress(e)))})});w();const b=(0,i.at)(g.signal.reason,"thrown");const v=g.signal.aborted?{...y,outcome:"error",error:`${(0,
i.$6)(g.signal.reason,"name")} threw: ${(0,s.bD)(b)}`}:y;return{report:n.redactReport(v),thrown:g.signal.aborted?{cause:b}:undefined}}}),6847:((e,t,n)=>{
"use strict";n.d(t,{MZ:()=>locating,bD:()=>messageOf,dz:()=>InputError});class InputError extends Error{name="InputError"}function messageOf(e){
return e instanceof Error?e.message:String(e)}function locating(e,t){try{return t()}catch(t){
throw t instanceof InputError?new InputError(`${e}: ${t.message}`):t}}}),5391:((e,t,n)=>{"use strict";n.d(t,{$E:()=>containerImagesOf,cd:()=>checkImage,
hw:()=>resembles,iI:()=>isOfRepository,ib:()=>satisfies});var r=n(6847);var s=n(8706);var i=n(2923)
;const o=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/;const a=600
;const c=[["spec"],["spec","template","spec"],["spec","jobTemplate","spec","template","spec"]];const u=100;function containerImagesOf(e,t=s.at){
const n=c.flatMap(n=>["containers","initContainers"].map(r=>t(e,...n,r)));return[...n.flatMap(e=>(0,s.gT)(e).slice(0,u)),t(e,"spec")].map(e=>({container:(0,
s.$6)(t(e,"name")),image:(0,s.$6)(t(e,"image"))})).filter(({image:e})=>e)}function checkImage(e){if(parseImage(e))return e
;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026";throw new r.dz(`${(0,
i.hD)(e)} is not an image. ${t}.`)}function satisfies(e,t){const[n,r]=[parseImage(e),parseImage(t)];if(!n||n.repository!==r?.repository)return false
;if(r.digest)return n.digest===r.digest;return(n.tag??(n.digest?undefined:"latest"))===(r.tag??"latest")}function isOfRepository(e,t){
const n=parseImage(e)?.repository;return n!==undefined&&n===parseImage(t)?.repository}function resembles(e,t){const[n,r]=[parseImage(e),parseImage(t)]
;if(!n||!r)return true;if(n.repository.split("/").at(-1)!==r.repository.split("/").at(-1))return false;if(r.digest)return n.digest===r.digest
;return n.digest!==undefined&&!n.tag||(n.tag??"latest")===(r.tag??"latest")}function parseImage(e){const[,t,n,r]=(e.length<=a?o.exec(e):null)??[]
;if(t===undefined)return undefined;const s=t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,"");return{
repository:s,tag:n,digest:r}}}),8706:((e,t,n)=>{"use strict";n.d(t,{$5:()=>fieldsAt,$6:()=>textAt,Ce:()=>isFields,LU:()=>childrenOf,at:()=>at,
gO:()=>descendantsOf,gT:()=>listAt,i1:()=>textsAt,qF:()=>parseJson,tk:()=>numberAt});function isFields(e){
return typeof e==="object"&&e!==null&&!Array.isArray(e)}function parseJson(e){try{return JSON.parse(e)}catch{return undefined}}function at(e,...t){let n=e
;for(const e of t){if(!isFields(n)||!Object.hasOwn(n,e))return undefined;n=n[e]}return n}function textAt(e,...t){const n=at(e,...t)
;return typeof n==="string"?n:""}function numberAt(e,...t){const n=at(e,...t);if(typeof n==="number")return n
;return typeof n==="string"&&/^-?\d{1,15}$/.test(n)?Number(n):undefined}function listAt(e,...t){const n=at(e,...t);return Array.isArray(n)?n:[]}
const textsAt=(e,...t)=>listAt(e,...t).filter(e=>typeof e==="string");function fieldsAt(e,...t){const n=at(e,...t);return isFields(n)?n:{}}
function childrenOf(e){return typeof e==="object"&&e!==null?Object.values(e):[]}function descendantsOf(e){const t=[];const n=[e];while(n.length>0){
const e=n.pop();t.push(e);for(const t of childrenOf(e).toReversed())n.push(t)}return t}}),2305:((e,t,n)=>{"use strict";n.d(t,{IB:()=>dropManagedFields,
iC:()=>managersOf,q_:()=>unansweredEditOf,ym:()=>lastEditOf});var r=n(8706);var s=n(1687);const i=new WeakMap;function readWrites(e){
let[t,n]=[-Infinity,-Infinity];const s=[];for(const i of(0,r.gT)(e,"metadata","managedFields")){const e=Date.parse((0,r.$6)(i,"time"))||-Infinity
;const o=Object.keys((0,r.$5)(i,"fieldsV1"));if(o.includes("f:spec"))s.push((0,r.$6)(i,"manager"))
;if(o.includes("f:status"))n=Math.max(n,e);else if(o.some(e=>e!=="f:metadata"))t=Math.max(t,e)}return{spec:t,isAnswered:n>t,managers:s}}
const writesOf=e=>i.get((0,r.$5)(e,"metadata"))??readWrites(e);const managersOf=e=>writesOf(e).managers;function unansweredEditOf(e){
const{spec:t,isAnswered:n}=writesOf(e);return((0,s.gS)(e)??1)>1&&t>-Infinity&&!n?t:undefined}function lastEditOf(e){const{spec:t}=writesOf(e)
;return t>-Infinity?t:Date.parse((0,r.$6)(e,"metadata","creationTimestamp"))||0}function dropManagedFields(e){
const{spec:t,isAnswered:n,managers:s}=readWrites(e);const o=Object.fromEntries(Object.entries((0,r.$5)(e,"metadata")).filter(([e])=>e!=="managedFields"))
;i.set(o,{spec:Math.min(t,Date.now()),isAnswered:n,managers:s.slice()});Object.assign(e,{metadata:o})}}),1687:((e,t,n)=>{"use strict";n.d(t,{$f:()=>isSecret,
F8:()=>groupOf,H8:()=>refOf,I:()=>kindOf,N6:()=>namespaceOf,Oo:()=>controllerOf,VF:()=>isKind,Vb:()=>nameOf,Wy:()=>labelOf,XF:()=>refKey,_V:()=>kindKey,
fy:()=>isTerminating,gS:()=>generationOf,iP:()=>ownerUidsOf,kz:()=>uidOf,lW:()=>annotationOf,zI:()=>refTo});var r=n(8706);function groupOf(e){
return e.slice(0,Math.max(0,e.indexOf("/")))}function kindOf(e){return{group:groupOf((0,r.$6)(e,"apiVersion")),kind:(0,r.$6)(e,"kind")}}
function kindKey({group:e,kind:t}){return e?`${t}.${e}`:t}function isKind(e,t){const{group:n,kind:r}=kindOf(e);return r===t.kind&&n===t.group}
const nameOf=e=>(0,r.$6)(e,"metadata","name");const namespaceOf=e=>(0,r.$6)(e,"metadata","namespace");const uidOf=e=>(0,r.$6)(e,"metadata","uid")
;const labelOf=(e,t)=>(0,r.$6)(e,"metadata","labels",t);const annotationOf=(e,t)=>(0,r.$6)(e,"metadata","annotations",t);const generationOf=e=>(0,
r.tk)(e,"metadata","generation");const isSecret=e=>isKind(e,{group:"",kind:"Secret"});const isTerminating=e=>Boolean((0,r.at)(e,"metadata","deletionTimestamp"))
;const refOf=e=>refTo(kindOf(e),namespaceOf(e),nameOf(e));function refTo({group:e,kind:t},n,r){return{group:e,kind:t,namespace:n,name:r}}
const refKey=e=>`${kindKey(e)} ${e.namespace} ${e.name}`;const ownerUidsOf=e=>(0,r.gT)(e,"metadata","ownerReferences").map(e=>(0,r.$6)(e,"uid"))
;function controllerOf(e){const t=(0,r.gT)(e,"metadata","ownerReferences").find(e=>(0,r.at)(e,"controller")===true);if(!t)return undefined;const n={
group:groupOf((0,r.$6)(t,"apiVersion")),kind:(0,r.$6)(t,"kind")};return{...refTo(n,namespaceOf(e),(0,r.$6)(t,"name")),uid:(0,r.$6)(t,"uid")}}}),533:((e,t,n)=>{
"use strict";n.d(t,{GI:()=>addressText,SL:()=>isConcrete,Z_:()=>r});const addressText=e=>e?e.ip||e.hostname:"";const r="it did not heal within failure-grace"
;function isConcrete({type:e}){return e==="object"||e==="release"||e==="path"||e==="probe"}}),8871:((e,t,n)=>{"use strict";n.d(t,{CI:()=>partsOf,JF:()=>masksOf,
o0:()=>secretsAmong,pO:()=>Redactor});const r=4;const s="secret|token|password|passphrase|(?:access|account|api|secret|private|storage)[-_]?key"
;const i=new RegExp(`(?:${s})$`,"i");const o=new RegExp(String.raw`(?:${s}|auth|key-data)["']? ?[:=] ?(?:"((?:[^"\\]|\\.)*)"|'?([^\s;&,']+))`,"gi")
;const a=/:\/\/[^\s:/@]*:([^\s/@]+)@/g;const c=/^[-"'{}[\] ]*([A-Z]?[a-z]+|[A-Z]+|[\d.]+)?["'{}[\]:, ]*$/;function secretsAmong(e,t=[]){
const n=t.flatMap((e,n)=>{const[,r,s=t[n+1]]=/^(--[\w-]+)(?:=(.*))?$/s.exec(e)??[];return r&&!s?.startsWith("--")?[[r,s]]:[]})
;return[...n,...Object.entries(e)].flatMap(([e,t])=>t&&i.test(e)?t:[])}function partsOf(e){
const t=[...e.matchAll(o),...e.matchAll(a)].map(([,e,t=""])=>e===undefined?t:e.replace(/\\(.)/g,(e,t)=>t==="n"?"\n":t))
;const n=[e,...t].flatMap(e=>e.split(/[\r\n]/)).map(e=>e.trim());return[...new Set(n)].filter(e=>e.length>=r&&!/^-----[A-Z ]+-----$/.test(e))}
function masksOf(e){return partsOf(e).filter(e=>e.length>=16||e.length>=6&&!c.test(e))}class Redactor{#Qe=new Map;constructor(e=[]){for(const t of e)this.add(t)
}add(e){const t=e.slice(0,r);this.#Qe.set(t,(this.#Qe.get(t)??new Set).add(e))}redact(e){if(this.#Qe.size===0)return e;let[t,n,s]=["",0,e.indexOf("\u2026")]
;for(let i=0;i+r<=e.length;i++){const o=this.#Qe.get(e.slice(i,i+r));if(!o)continue;if(s>=0&&s<=i)s=e.indexOf("\u2026",i+1);const a=e.slice(i,Math.max(i,s))
;let c=0;for(const t of o){c=Math.max(c,e.startsWith(t,i)?t.length:t.startsWith(a)?a.length:0)}if(c===0)continue;if(i>=n)t+=`${e.slice(n,i)}***`
;n=Math.max(n,i+c)}return t+e.slice(n)}}}),5727:((e,t,n)=>{"use strict";n.d(t,{Gz:()=>wildcardOf,J2:()=>r,hU:()=>covers,rM:()=>isDnsName,rQ:()=>canonicalHost,
rs:()=>urlOf});const r={http:80,https:443};const canonicalHost=e=>e.trim().toLowerCase().replace(/\.$/,"");function isDnsName(e){
const isLabel=e=>/^(?!-)[a-z\d_-]{1,63}(?<!-)$/.test(e);return e.length<=253&&e.split(".").every(isLabel)&&!/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(e)}
const wildcardOf=e=>e.replace(/^[^.]+/,"*");const covers=(e,t)=>e===t||e===wildcardOf(t);function urlOf({host:e,scheme:t,ports:[n]}){
if(t==="tcp"||n===undefined||!isDnsName(e))return undefined;return`${t}://${e}${n===r[t]?"":`:${n}`}`}}),3081:((e,t,n)=>{"use strict";n.d(t,{K:()=>r,
W:()=>isDeploy});const isDeploy=e=>e.type==="set"?e.isAll===true:!["object","path","site"].includes(e.type);const r=["true","dns","direct","proxied","false"]}),
2923:((e,t,n)=>{"use strict";n.d(t,{HM:()=>chained,TL:()=>quoted,TN:()=>oneLine,au:()=>didYouMean,em:()=>sentence,hD:()=>quote,hS:()=>counted,kW:()=>kebabCase,
ml:()=>shorten,pA:()=>nearest});var r=n(8232);const s=500;function oneLine(e){const t=e.replace(/\s+/g," ").trim();return t.length>s?`${t.slice(0,s)}\u2026`:t}
function counted(e,t){return`${e} ${t}${e===1?"":"s"}`}const kebabCase=e=>e.replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`);function chained(...e){
return e.filter(Boolean).join(": ")}const quoted=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'",`'\\''`)}'`;const i=120;function shorten(e,t=i){
return(e.length>t?`${e.slice(0,t)}\u2026`:e).replace(/\s+/g," ")}
const quote=e=>`"${shorten(e.replace(/^(https?:\/\/)[^/?]*@/i,"$1\u2026@").replace(/^(https?:\/\/[^?]*\?).+/is,"$1\u2026"))}"`;function didYouMean(e,t){
const n=nearest(e,t);return n?` Did you mean ${n}?`:""}const lettersOf=e=>e.split("").sort().join("");function editsBetween(e,t){const n=(0,r.Io)(e,t)
;return n===2&&lettersOf(e)===lettersOf(t)?1:n}function nearest(e,t){const n=e.toLowerCase();let r;let s=Math.max(2,Math.floor(n.length/3))+1;for(const e of t){
const t=editsBetween(n,e.toLowerCase());if(t<s&&t<n.length)[r,s]=[e,t]}return r}function sentence(e){return/[.!?\u2026]$/.test(e)?e:`${e}.`}}),107:((e,t,n)=>{
"use strict";n.d(t,{Cg:()=>atRevisionOf,Gc:()=>ready,Ub:()=>pending,f7:()=>r,gz:()=>failed,hm:()=>worstOf,k9:()=>warned});const ready=e=>({state:"ready",
reason:e});const pending=e=>({state:"pending",reason:e});const failed=e=>({state:"failed",reason:e});const r=ready("exists");function warned(e,...t){
const n=[...e.warnings??[],...t].flatMap(e=>e?[e]:[]);return n.length>0?{...e,warnings:n}:e}function atRevisionOf(e,t){const n=e?.isTied===undefined?t:{...t,
isTied:e.isTied};return warned(n,...(e?.warnings??[]).filter(e=>!t.warnings?.includes(e)))}function worstOf(e){
const isFinal=({state:e,failsAfterMs:t})=>e==="failed"||t!==undefined;return e.find(isFinal)??e.find(({state:e})=>e==="pending")??e[0]}}),9470:((e,t,n)=>{
"use strict";n.d(t,{x:()=>r});const r="1.1.0"}),4990:((e,t,n)=>{"use strict";n.d(t,{__:()=>Budget,_3:()=>evaluate,aC:()=>keep,Rf:()=>spend,Rb:()=>stepsFor,
ay:()=>timed});const r=require("node:vm");var s=n(6847);var i=n(8706);const o=2e6;const a=4e6;const c=500;const u=2;const l=400;const f=1e4;const d=32;const h=4
;const p=.5;const m=10;const g=1e3;const w=.25;let y={label:"",steps:0,characters:0,ms:0};let b;let v;class Budget{#Xe=g;#et=performance.now();meter(e){
const t=(performance.now()-this.#et)*w;this.#Xe=Math.min(g,Math.max(0,this.#Xe)+t);b={reserveMs:this.#Xe,spentMs:0};try{return e()}finally{
this.#Xe-=Math.max(0,b.spentMs-p-(b.sizeMs??0));this.#et=performance.now();b=undefined}}}function evaluate(e,t,n){const r=`${(0,i.$6)(t,"kind")} ${(0,
i.$6)(t,"metadata","name")}`.trim();y={label:r?`${r}: ${e}`:e,steps:0,characters:0,ms:0};const o=n();spend(0);if(!b)return o;b.spentMs+=Math.max(y.ms,y.steps/f)
;if(b.spentMs<=p)return o;b.sizeMs??=(0,i.gO)(t).reduce((e,t)=>e+stepsFor(t),0)*m/f;if(b.spentMs<=p+b.sizeMs+b.reserveMs)return o
;throw new s.dz(`${y.label} is too costly for so many objects or changes: the run's expressions have used up their reserve of `+`${g} ms. Simplify it.`)}
function spend(e,t=0){y.steps+=e;y.characters+=t;if(y.steps<=o&&y.characters<=a)return;const n=y.steps>o?`${o} values`:`${a} characters`
;throw new s.dz(`${y.label} needs more than the limit of ${n} on one object. Simplify it.`)}const stepsFor=e=>1+(typeof e==="string"?e.length/d:0)
;function keep(e){for(const t=[e];t.length>0;){const e=t.pop()
;if(typeof e==="string")spend(stepsFor(e),e.length);else if(e instanceof Uint8Array)spend(h,e.length);else if(typeof e==="object"&&e!==null){
const n=Array.isArray(e)?e:(e instanceof Map?[...e]:Object.entries(e)).flat();spend(h+n.length);for(const e of n)t.push(e)}}return e}
function processorMsSince(e){const{user:t,system:n}=process.cpuUsage(e);return(t+n)/1e3}function timed(e){const{script:t,context:n}=v??={
script:new r.Script("work()"),context:(0,r.createContext)()};const{label:o,steps:a,characters:f}=y;n.work=()=>{y={label:o,steps:a,characters:f,ms:0}
;const[t,n]=[performance.now(),process.cpuUsage()];const r=e();const s=performance.now()-t;y.ms+=s>p/10?Math.min(s,processorMsSince(n)):s;return r};try{
for(let[e,r]=[0,c];e<u;){const s=process.cpuUsage();try{return t.runInContext(n,{timeout:r,displayErrors:false})}catch(e){if((0,
i.$6)(e,"code")!=="ERR_SCRIPT_EXECUTION_TIMEOUT")throw e}if(processorMsSince(s)>=l)e++;else r*=2}}finally{n.work=undefined}
throw new s.dz(`${o} takes more than the limit of ${c} ms on one object. Nest fewer loops, or simplify its regular expression.`)}}),3380:((e,t,n)=>{"use strict"
;n.d(t,{K:()=>prepareCel,SD:()=>compileCel,pD:()=>celTest});var r=n(6847);var s=n(8706);var i=n(1687);var o=n(2923);var a=n(4990);var c=n(2340);var u=n(4573)
;const l=4096;const f=["all","exists","exists_one","map","filter","bind"];const d=4;const h="_typ";let p;async function prepareCel(){
const e=await n.e(973).then(n.bind(n,4973));p??=new e.Environment({unlistedVariablesAreDyn:true,enableOptionalTypes:true,homogeneousAggregateLiterals:false})}
const compileCel=(e,t)=>compile(e,t).answerFor;function celTest(e){const{answerFor:t,fields:n}=compile(e,"cel");return r=>{const a=t(r);const c=(0,
i.$f)(r)?"the CEL expression":(0,o.ml)(e);if("problem"in a)return{holds:false,reason:`${c} has no answer yet: ${a.problem}`};const l=((0,
i.$f)(r)?[]:n).flatMap(e=>{const t=(0,s.at)(r,...e);return typeof t==="object"?[]:`${e.join(".")} is ${t===undefined?"missing":(0,u.bp)(t)}`})
;const f=[...new Set(l)].slice(0,d).join(", ");return{holds:a.value,reason:`${c} is ${String(a.value)}${f&&` (${f})`}`}}}function compile(e,t){
const{program:n,fields:s}=(0,r.MZ)(t,()=>check(e));const c=[...new Set(s.map(([e=""])=>e))]
;const u=!nodesOf(n.ast).some(({op:e,args:t})=>e==="rcall"||e==="call"&&t[0]!=="has");const run=(e,t)=>{try{const e=n(t);return typeof e==="boolean"?{value:e}:{
problem:"the result is not true or false"}}catch(t){return{problem:(0,i.$f)(e)?"a field is missing or of another type":problemOf(t,e)}}};const answerFor=n=>{
const r=c.filter(e=>Object.hasOwn(n,e));const s=new Map(r.map(e=>[e==="type"?h:e,toCel(n[e])]));const l=`${t}: ${(0,i.$f)(n)?"The expression":(0,o.hD)(e)}`
;return(0,a._3)(l,n,()=>u?run(n,s):(0,a.ay)(()=>run(n,s)))};return{answerFor:answerFor,fields:s}}function check(e){
if(!p)throw new Error("prepareCel() must finish before an expression is compiled.");const refusal=t=>new r.dz(`${(0,o.hD)(e)} ${t}.`)
;if(e.length>l)throw refusal(`is longer than the limit of ${l} characters`);let t;try{t=referencesOf(p.parse(e).ast)}catch(a){(0,c.$Y)(e)
;if(/[^\S -~\t\r\n]/.test(e))throw refusal("has a non-breaking space or the like. Type its spaces again");throw refusal(`is not valid CEL: ${summaryOf(a)}`)}
const n=p.parse(e.replace(/type/g,(e,n)=>t.some(({names:t,start:r})=>r===n&&t[0]===e)?h:e));const{valid:s,type:i="",error:a}=n.check()
;if(!s)throw refusal(`is not valid CEL: ${summaryOf(a)}`);if(i!=="bool"&&i!=="dyn")throw refusal(`gives ${i}, not true or false`);const u=t.map(({names:e})=>e)
;const[f]=u.find(([e=""])=>/^[A-Z]/.test(e))??[];if(f)throw refusal(`has ${f} without quotes. Write it like 'cel=status.phase == "${f}"'`)
;for(const e of nodesOf(n.ast)){meter(e);const[t]=e.op==="rcall"&&e.args[0]==="matches"?e.args[2]:[];if(t?.op!=="value"||typeof t.args!=="string")continue;try{
new RegExp(t.args)}catch{throw refusal(`has ${(0,o.hD)(t.args)}, which is not a JavaScript regular expression; for (?i), use lowerAscii()`)}}return{program:n,
fields:u}}function referencesOf(e,t=[]){const n=[];let r=e;for(;r.op==="."||r.op===".?";r=r.args[0])n.unshift(r.args[1])
;if(r.op==="id")return t.includes(r.args)?[]:[{names:[r.args,...n],start:r.start}];const[s]=r.op==="rcall"&&f.includes(r.args[0])?r.args[2]:[]
;const i=s?.op==="id"?[...t,s.args]:t;return operandsOf(r).flatMap((e,n)=>referencesOf(e,n===0?t:i))}
const operandsOf=e=>e.op==="value"?[]:[e.args].flat(3).filter(e=>typeof e!=="string");const nodesOf=e=>[e,...operandsOf(e).flatMap(nodesOf)];function meter(e){
if(!["+","call","rcall","list","map"].includes(e.op))return;const t=e;let n=t.evaluate;const metered=(...t)=>(0,a.aC)(n.apply(e,t))
;Object.defineProperty(e,"evaluate",{get:()=>metered,set:e=>n=e});if(e.op!=="rcall"||e.args[0]!=="join")return;const r=t.handle;t.handle=(e,...t)=>{(0,
a.Rf)(0,(e[0]?.length??0)*(e[1]?.length??0));return r(e,...t)}}function toCel(e){if(typeof e==="number")return Number.isSafeInteger(e)?BigInt(e):e
;if(Array.isArray(e))return Array.from(e,toCel);return(0,s.Ce)(e)?new Map(Object.entries(e).map(([e,t])=>[e,toCel(t)])):e}const summaryOf=e=>(0,o.ml)((0,
r.bD)(e).split("\n",1)[0]??"").replace(new RegExp(`\\b${h}\\b`),"type");function problemOf(e,t){const n=summaryOf(e)
;const r=/^Unknown variable: (\w+)/.exec(n)?.[1];if(!r)return n;const s=/^(?:self|object|obj)$/.test(r)?" Start at a top-level field, such as status.":(0,
o.au)(r,Object.keys(t));return`the object has no ${r}${s&&`.${s}`}`}}),1727:((e,t,n)=>{"use strict";n.d(t,{H:()=>compilePath});var r=n(7975);var s=n(6847)
;var i=n(8706);var o=n(2923);var a=n(4990);const c=2048;function compilePath(e,t="kubectl"){const n=`The path ${(0,o.hD)(e)}`
;if(e.length>c)throw new s.dz(`${n} is longer than the limit of ${c} characters.`);const r=new Parser(e.trim(),t==="RFC 9535");const i=r.path();return e=>(0,
a._3)(n,e,()=>(0,a.aC)(r.hasPattern?(0,a.ay)(()=>i(e,e)):i(e,e)))}const u=/(?:\\.|[^\s\\.,[\]$@{}()'"=!<>&|*])+/y
;const l=/[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/y;const f=/'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"/sy
;const d=/(-?\d{1,16})?\s*:\s*(-?\d{1,16})?(?:\s*:\s*(-?\d{1,16})?)?/y;const h={"count/1":e=>[e.length],"value/1":e=>e.length===1?e:[],"length/1":([e])=>{
const t=typeof e==="string"?Array.from(e):(0,i.LU)(e);(0,a.Rf)(t.length);return typeof e==="string"||typeof e==="object"&&e?[t.length]:[]},
"match/2":([e],[t])=>search(e,typeof t==="string"&&`^(?:${t})$`),"search/2":([e],[t])=>search(e,t)};class Parser{hasPattern=false;#tt;#nt;#rt=0
;constructor(e,t){this.#tt=e;this.#nt=t}path(){const e=this.#st(/\{\s*/y);if(this.#st(/range\s/y))throw this.#it("range is for printing; use [*]")
;const t=this.#st(/[$@]/y)?"":this.#st(u);const n=[...t?[field(unescape(t))]:[],...this.#ot()];if(e)this.#at(/\s*\}/y,'"}"')
;if(this.#rt<this.#tt.length)throw this.#ct("the end of the path");if(n.length===0)throw this.#it("it selects no field");return follow(n)}#ot(){const e=[]
;for(;;){if(this.#nt)this.#st(/\s+(?=[.[])/y);if(this.#st(/\.?\[\s*/y)){const t=this.#xe(/\s*,\s*/y,()=>this.#ut())
;e.push(t.length===1?t[0]:(...e)=>t.flatMap(t=>t(...e)));this.#at(/\s*\]/y,'"]"')
}else if(this.#st(/\.(?=\.[^.])/y))e.push(each(i.gO));else if(this.#st(/\.\*/y))e.push(each(i.LU));else if(this.#st(/\./y))e.push(field(unescape(this.#at(this.#nt?l:u,"a field name"))));else return e
}}#ut(){if(this.#st(/\*/y))return each(i.LU);if(this.#st(this.#nt?/\?\s*/y:/\?\(\s*/y)){const e=this.#nt?this.#lt():this.#ft(this.#dt())
;const t=this.#nt?i.LU:itemsOf;return each((n,r)=>t(n).filter(t=>e(t,r)))}const e=this.#st(f);if(e){const t=this.#ht(e)
;const n=this.#nt?[]:(e.slice(1,-1).match(/(?:\\.|[^\\.])+/g)??[]).map(unescape);if(n.length<2)return field(t);return each(e=>[(0,
i.Ce)(e)&&Object.hasOwn(e,t)?e[t]:(0,i.at)(e,...n)])}const t=this.#st(d);if(t)return this.#pt(t);const n=!this.#nt&&this.#tt.startsWith("[]",this.#rt-1)
;const r=n?0:Number(this.#at(/-?\d{1,16}/y,"an index, *, a 'key' or a ?(filter)"));return each(e=>[itemsOf(e).at(r)])}#pt(e){
const[t,n,r=1]=e.split(":").map(e=>e.trim()?Number(e):undefined);if(r<=0&&!this.#nt)throw this.#it("a slice's step must be above 0");return each(e=>{
const s=itemsOf(e);(0,a.Rf)(s.length);if(!this.#nt&&[t,n].some((e=0)=>Math.abs(e)>s.length))return[];const i=[t,n].map(e=>r<0&&e!==undefined?-e-1:e)
;return(r<0?s.toReversed():s).slice(...i).filter((e,t)=>t%r===0)})}#lt(){const e=this.#xe(/\s*\|\|\s*/y,()=>this.#xe(/\s*&&\s*/y,()=>this.#dt()))
;return(...t)=>e.some(e=>e.every(e=>e(...t)))}#dt(){if(this.#nt&&this.#st(/\(\s*/y))return this.#ft(this.#lt());if(this.#nt&&this.#st(/!\s*/y)){
const e=this.#dt();return(...t)=>!e(...t)}const e=this.#mt();const t=e??this.#gt();const n=this.#st(/\s*(?:[=!]=|[<>]=?)\s*/y).trim()
;if(!n&&e)throw this.#ct("a comparison");if(!n)return(...e)=>t(...e).length>0;const r=this.#mt()??this.#gt()
;const present=e=>this.#nt&&e.length===0?[undefined]:e;return(...e)=>{const s=present(r(...e));return present(t(...e)).some(e=>s.some(t=>compare(e,n,t)))}}
#ft(e){if(this.#st(/\s*(?:&&|\|\|)/y))throw this.#it('a filter holds one test; for "and" and "or", use cel=');this.#at(/\s*\)/y,'==, !=, <, <=, >, >= or ")"')
;return e}#mt(){const e=this.#st(f);const t=e||this.#st(/(?:[+-]?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.+-])/y);if(!t)return undefined
;const n=[e?this.#ht(e):/\d/.test(t)?Number(t):JSON.parse(t)];return()=>n}#gt(){if(this.#st(/@/y)||this.#tt[this.#rt]===".")return follow(this.#ot())
;if(this.#nt&&this.#st(/\$/y)){const e=follow(this.#ot());return(t,n)=>e(n,n)}const e=this.#at(/[\w.+-]+/y,"@.FIELD, a quoted text, a number, true or false")
;const t=this.#nt&&this.#st(/\(\s*/y)?this.#xe(/\s*,\s*/y,()=>this.#mt()??this.#gt()):[];const n=h[`${e}/${t.length}`]
;if(!n)throw this.#it(`${e} needs quotes, as in "${e}". If it had them, put single quotes around the whole path`);this.#at(/\s*\)/y,'")"')
;this.hasPattern||=e==="match"||e==="search";return(e,r)=>n(...t.map(t=>t(e,r)))}#ht(e){if(!this.#nt)return unescape(e.slice(1,-1))
;const t=e.slice(1,-1).replace(/\\.|"/g,e=>e==="\\'"?"'":e==='"'?'\\"':e);return JSON.parse(`"${t}"`)}#xe(e,t){const n=[t()];while(this.#st(e))n.push(t())
;return n}#st(e){e.lastIndex=this.#rt;const t=e.exec(this.#tt)?.[0]??"";this.#rt+=t.length;return t}#at(e,t){const n=this.#st(e);if(!n)throw this.#ct(t)
;return n}#ct(e){return this.#it(`expected ${e} at character ${this.#rt+1}`)}#it(e){return new s.dz(`${(0,o.hD)(this.#tt)} is not a JSONPath: ${e}.`)}}
const unescape=e=>e.replace(/\\(.)/g,"$1");const itemsOf=e=>Array.isArray(e)?e:[];const field=e=>each(t=>[(0,i.at)(t,e)]);function follow(e){return(t,n)=>{(0,
a.Rf)(1+e.length);return e.reduce((e,t)=>t(e,n),[t])}}function each(e){return(t,n)=>{const r=[];(0,a.Rf)(1);for(const s of t){const t=e(s,n);(0,
a.Rf)(1+t.length);for(const e of t)if(e!==undefined)r.push(e)}return r}}function compare(e,t,n){(0,a.Rf)((0,a.Rb)(e));const s=e===n||typeof e==="object"&&(0,
r.isDeepStrictEqual)((0,a.aC)(e),(0,a.aC)(n));if(t==="=="||t==="!=")return s===(t==="==");if(s)return t.endsWith("=")
;const i=typeof e===typeof n&&(typeof e==="number"||typeof e==="string");return i&&e<n===t.startsWith("<")}function search(e,t){
if(typeof e!=="string"||typeof t!=="string"||t.length>c)return[];try{const n=t.replace(/\\.|\[(?:\\.|[^\\\]])*\]|\./g,e=>e==="."?"[^\\n\\r]":e)
;return new RegExp(n,"u").test(e)?[true]:[]}catch{return[]}}}),4573:((e,t,n)=>{"use strict";n.d(t,{bp:()=>describeValue,pZ:()=>exportedValue,qM:()=>observeMatches
});var r=n(8706);var s=n(1687);var i=n(2923);const o=5;function isEmpty(e){return e===""||(0,r.gO)(e).every(e=>typeof e==="object")}
const textOf=e=>typeof e==="string"?e:JSON.stringify(e);function describeValue(e){if(typeof e!=="object"||e===null)return(0,i.ml)(JSON.stringify(e))
;return Array.isArray(e)?`a list of ${e.length}`:"an object"}function exportedValue(e){if(e.length===0||e.some(isEmpty))return undefined
;return textOf(e.length===1?e[0]:e)}function observeMatches(e,t,n,r){const equals=(e,t=e=>e)=>typeof e!=="object"&&t(textOf(e).trim())===t(r??"")
;const o=n.length>0&&n.every(e=>r===undefined?!isEmpty(e):equals(e));const a=(0,i.ml)(t);if(r===undefined){if(o)return{holds:o,reason:`${a} is set`}
;const e=n.filter(isEmpty).length;const t=e<n.length?` in ${e} of ${n.length} matches`:"";return{holds:o,
reason:`${a} ${n.length===0?"matches nothing yet":`is empty${t}`}`}}if((0,s.$f)(e)){const e=o?"has the given value":"does not have the given value";return{
holds:o,reason:`${a} ${n.length===0?"matches nothing yet":e}`}}const c=`expected ${describeValue(r)}`;if(n.length===0)return{holds:o,
reason:`${a} matches nothing yet, ${c}`};const u=`${a} is ${describeAll(n)}`;if(o)return{holds:o,reason:u};const l=n.every(e=>equals(e,e=>e.toLowerCase()))
;const f=l?" (only the letter case differs)":"";return{holds:o,reason:`${u}, ${c}${n.length>1?` in all ${n.length} matches`:""}${f}`}}function describeAll(e){
const t=new Set;const n=e.some(e=>t.add(describeValue(e)).size>o);return[...t].slice(0,o).join(", ")+(n?", \u2026":"")}}),4071:((e,t,n)=>{"use strict";n.d(t,{
D5:()=>parseLoneCondition,WN:()=>parseConditions,zB:()=>parseCondition,zV:()=>checkConsistency});var r=n(6847);var s=n(2923);var i=n(2340);var o=n(3380)
;var a=n(1727);var c=n(4573);const u=["ready","create","delete","address"];const l=["condition=","jsonpath=","cel="];const f=["True","False","Unknown"]
;const d=/^[A-Za-z0-9][\w./:-]{0,315}$/;const h=/\s(?:-[nlA]|--(?:all|all-namespaces|namespace|selector|field-selector|timeout|for))(?:[\s=]|$)/
;function parseCondition(e,t=a.H){const n=(0,i._n)(e);const s=u.find(e=>e===n.toLowerCase());if(s)return{form:s,text:s};const c=n.indexOf("=")
;const[f,d]=c<0?[n,""]:[n.slice(0,c).trim(),n.slice(c+1).trim()];for(const e of[f,(0,i._n)(d)])(0,i.$Y)(e);const h=f.toLowerCase()
;if(l.includes(`${h}=`)&&!d)throw new r.dz(`Something must follow ${h}=.`);if(h==="condition")return statusCondition(d)
;if(h==="jsonpath")return pathCondition(d,t);if(h==="cel")return{form:h,text:`cel=${(0,i._n)(d)}`,test:(0,o.pD)((0,i._n)(d))}
;refuseMisspelling(f,c<0?undefined:d);return statusCondition(n)}function parseConditions(e){const t=[];let n="";for(const[s,o]of[...(0,
i.vc)(e,"conditions"),""].entries()){const e=withoutComment(o);if(e.endsWith("\\")){n+=e.slice(0,-1);continue}const a=`${n}${e}`.trim().replace(/^-\s+/,"");n=""
;if(!a)continue;const c=(0,i._n)(a).replace(/^--for(?:=|\s+)/,"");t.push((0,r.MZ)(`conditions, line ${s+1}`,()=>parseLoneCondition(c)))}(0,
r.MZ)("conditions",()=>{checkConsistency(t,[])});return t}function withoutComment(e){
for(const{0:t,index:n}of e.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g)){if(t==="#")return e.slice(0,n)}return e}function parseLoneCondition(e,t){
const n=e.replace(/"[^"]*"|'[^']*'/g,"");if(/^jsonpath=/i.test(e)&&h.test(n)){
throw new r.dz("The condition is followed by flags. Move them to a target line, with the condition after --for.")}return parseCondition(e,t)}
function pathCondition(e,t){const{path:n,rest:o}=splitPathTest((0,i._n)(e));const a=t(n);if(/^(?:[!<>]|==)/.test(o)){throw new r.dz(`${(0,
s.hD)(n)} can only be followed by one "=". To compare in other ways, use cel=.`)}
if(o&&!o.startsWith("="))throw new r.dz(`Only "=VALUE" can follow the path ${(0,s.hD)(n)}.`);const u=o?(0,i._n)(o.slice(1)):undefined;if(u===""){
throw new r.dz(`No value follows ${(0,s.hD)(`${n}=`)}. Leave out the "=" to wait for any value.`)}if(u!==undefined&&i.TZ.exec(u)?.[0]===u)(0,i.v$)(u);return{
form:"jsonpath",text:`jsonpath=${n}${u===undefined?"":`=${u}`}`,test:e=>(0,c.qM)(e,n,a(e),u)}}function splitPathTest(e){const t=/^['"]/.exec(e)?.[0]??""
;let n=e[t.length]==="{"?(0,i.xH)(e,t.length):endOfBarePath(e);if(n<0)n=endOfBarePath(e);else if(t&&e[n]===t)n++;const r=e.slice(0,n).trim()
;const s=t&&r.endsWith(t)?r.slice(1,-1):r;return{path:t==='"'?s.replaceAll('\\"','"'):s,rest:e.slice(n).trim()}}function endOfBarePath(e){let t=0
;for(let n=0;n<e.length;n++){const r=e.charAt(n);if(r==="[")t++;else if(r==="]")t--;else if(t<=0&&"=!<>".includes(r))return n}return e.length}
function statusCondition(e){(0,i.v$)(e);const t=(0,i._n)(e);const[,n="",o]=/^(\S+)\s+(\S.*)$/s.exec(t)??[]
;if(o!==undefined&&!n.endsWith("=")&&!/^[=|&,]|^(?:or|and)\s/i.test(o)){
const e=o.includes("--for")?"Give each condition a line of its own.":`As a target line, that is: ${(0,
s.ml)(o.replace(/(--(?:token|password))[=\s]\s*\S*/g,"$1"))} --for=condition=${(0,s.ml)(n)}`
;throw new r.dz(`A condition's type is one word, but more follows ${(0,s.hD)(n)}. ${e}`)}const[a="",c="True",...u]=t.split("=").map(i._n)
;if(!d.test(a)||!d.test(c)||u.length>0){
throw new r.dz(`${(0,s.hD)(t)} is not TYPE or TYPE=STATUS, as in condition=Ready. Repeat --for for "and"; use cel= for "or" and "not".`)}const l=(0,s.pA)(c,f)
;if(l&&l.toLowerCase()!==c.toLowerCase()){throw new r.dz(`${(0,s.hD)(c)} is not a condition's status. Did you mean ${l}?`)}const h=l??c;return{form:"condition",
text:`condition=${a}${h==="True"?"":`=${h}`}`,type:a,status:h}}function refuseMisspelling(e,t){
if(/^[{.]/.test(e))throw new r.dz(`A path needs its prefix. Did you mean jsonpath=${(0,s.ml)(e)}\u2026?`);if(t===undefined){
const t=/^(?:deleted|deletion|removed|gone)$/.test(e)?"delete":/^(?:exists?|creation)$/.test(e)?"create":e;const n=/^[a-z]/.test(e)?(0,s.au)(t,u):""
;if(n)throw new r.dz(`Unknown condition ${(0,s.hD)(e)}.${n} For a type of that name, write condition=${(0,s.ml)(e)}.`)}else if(!f.some(e=>e.toLowerCase()===(0,
i._n)(t.split(/\s/,1)[0]??"").toLowerCase())){const t=(0,s.au)(`${e}=`,l)||` It is one of ${[...u,...l].join(", ")}.`;throw new r.dz(`Unknown condition ${(0,
s.hD)(`${e}=\u2026`)}.${t}`)}}const p="All conditions must hold together";function checkConsistency(e,t){
if(e.some(({form:e})=>e==="delete")&&e.some(({form:e})=>e!=="delete")){throw new r.dz(`${p}, and nothing else can hold with delete.`)}const n=new Map
;for(const{subject:t,value:i}of e.flatMap(demandOf)){if((n.get(t)??i)!==i){throw new r.dz(`${p}, but ${(0,s.hD)(t)} is given two values. For "or", use cel=.`)}
n.set(t,i)}if(n.get("condition=complete")==="true"&&n.get("condition=failed")==="true"){
throw new r.dz(`${p}, and condition=complete and condition=failed never do. `+"Plain job/NAME waits until the Job is complete, and fails as soon as it has failed.")
}for(const e of t){if(u.some(t=>t===e.form)){throw new r.dz(`--fail-when takes condition=, jsonpath= or cel=, not ${e.form}.`)}
const t=demandOf(e).find(({subject:e,value:t})=>n.get(e)===t);if(t)throw new r.dz(`--for and --fail-when ask the same of ${(0,s.hD)(t.subject)}.`)}}
function demandOf(e){if(e.form==="condition"){return[{subject:`condition=${e.type.toLowerCase()}`,value:e.status.toLowerCase()}]}if(e.form!=="jsonpath")return[]
;const{path:t,rest:n}=splitPathTest(e.text.slice("jsonpath=".length));return n?[{subject:t,value:n}]:[]}}),1740:((e,t,n)=>{"use strict";n.d(t,{l:()=>d,
T:()=>readOptions});var r=n(3024);var s=n(6760);var i=n(6847);var o=n(2923);var a=n(8706);var c=n(5839);function readKubeconfig(e="auto",t){
if(isClientConfig(e))return JSON.stringify(exported(e));if((0,a.Ce)(e)&&!("then"in e||"apply"in e))return JSON.stringify(e);const n=(0,c.Qq)(e,t)??""
;if(n.toLowerCase()==="auto")return"auto";return typeof e==="string"&&n.includes("\n")?e:n}const isClientConfig=e=>(0,a.Ce)(e)&&"exportConfig"in e
;function exported(e){const t=JSON.parse(e.exportConfig());const n=(0,a.gT)(t,"users");if((0,a.gT)(e,"custom_authenticators").length>0){
throw new i.dz("kubeconfig is a KubeConfig with an authenticator of its own. Give its user a token instead.")}const r=(0,
a.$6)(e,"execAuth","policy","credentialPluginPolicy")||"AllowAll";if(r!=="AllowAll"&&n.some(e=>(0,a.at)(e,"user","exec"))){
throw new i.dz("kubeconfig is a KubeConfig that restricts exec plugins. To allow them, pass its exportConfig().")}const withTokenFile=e=>{const t=(0,
a.$6)(e,"user","auth-provider","config","tokenFile");const n={...(0,a.$5)(e,"user"),"auth-provider":undefined,tokenFile:t};return t?{name:(0,a.at)(e,"name"),
user:n}:e};return{...t,users:n.map(withTokenFile)}}var u=n(7844);var l=n(2730);const f={resources:{read:c.Mn},conditions:{read:c.Mn,arity:"many"},timeout:{
read:c.zc,unit:"Ms"},kubeconfig:{read:readKubeconfig},context:{read:c.Qq},namespace:{read:namespace,aliases:["-n"]},server:{read:c.Qq,aliases:["-s"]},token:{
read:c.Qq},caCert:{read:c.Qq,aliases:["--certificate-authority"]},pulumiStack:{read:c.Qq,arity:"line"},workingDirectory:{read:directory,default:"."},probe:{
read:l.Ek,default:"false",arity:"line"},drain:{read:c.Wb,default:"false",arity:"line"},stableFor:{read:c.p0,default:"0s",unit:"Ms"},failFast:{read:c.Wb,
default:"true",arity:"switch"},failureGrace:{read:c.p0,default:"5m",unit:"Ms"},pollInterval:{read:(e,t)=>(0,c.p0)(e,t,10),default:"1s",unit:"Ms"},rules:{
read:c.Mn},logLines:{read:(e,t)=>(0,c.U9)(e,t,1e3),default:"0"}};const d=Object.entries(f).map(([e,t])=>{const n=(0,o.kW)(e);return{...t,name:e,input:n,
flags:[`--${n}`,...t.aliases??[]]}});function readOptions(e){const t=d.map(({name:t,unit:n="",input:r,read:s,default:i})=>[t+n,i===undefined?s(e[t],r):s((0,
c.Qq)(e[t],r)??i,r)]);return Object.fromEntries(t)}function namespace(e,t){const n=(0,c.Qq)(e,t);return n&&(0,i.MZ)(t,()=>(0,u.oO)(n))}function directory(e,t){
if((0,r.statSync)(e,{throwIfNoEntry:false})?.isDirectory())return(0,s.resolve)(e)
;throw new i.dz(`${t} "${e}" is not a directory. Is the repository checked out?`)}}),9237:((e,t,n)=>{"use strict";n.d(t,{A2:()=>o,DK:()=>$,Wg:()=>y,_c:()=>h,
j4:()=>p,qB:()=>i});var r=n(3081);var s=n(1740);const i=["object","plain","path"];const o="Name the object on a line of its own.";const all=(e,t=o)=>({shapes:e,
hint:t});const any=(e,t)=>({shapes:e,hint:t,oneWillDo:true});const a=all(["set","all"],"It goes with kinds and no names, as in: deploy,sts -l app=web.")
;const c=all([...a.shapes,"releases"],"It goes with a set, as in pods -l app=web or --helm-release 'shop-*'.");const u=["files","kustomization"]
;const l=all(["files","stack"],"It goes with --pulumi-stack, or -f and a stack export.");const f=["object","set","all",...u,"release","releases","stack"]
;const d="It goes with an Argo CD or Flux object, or a Helm release. For a workload, use --image."
;const h="It goes with a Deployment, StatefulSet, DaemonSet or Rollout, a set of pods, or a whole deploy."
;const p="It goes with Jobs and pods, or a deploy that has some. For a crash in a workload, use log-lines."
;const m=any([...i,...f],"It goes with an object that has hosts. For any other URL, use --url.");const g=any([...m.shapes,"site"],m.hint);const w={
"--filename":{arity:"many",short:"f",isFreeText:true},"--kustomize":{arity:"many",short:"k",isFreeText:true},"--helm-release":{arity:"many"},"--pulumi-stack":{
arity:"many"},"--url":{arity:"many",isFreeText:true},"--recursive":{arity:"switch",short:"R",scope:all(["files"],"It goes with -f DIRECTORY.")},"--component":{
arity:"one",scope:l,isFreeText:true},"--all":{arity:"switch",scope:a},"--all-namespaces":{arity:"switch",short:"A",scope:c},"--selector":{arity:"one",short:"l",
scope:a},"--field-selector":{arity:"one",scope:a},"--min-count":{arity:"one",scope:c,needsExistence:true},"--latest":{arity:"switch",scope:all(["set"],a.hint),
needsExistence:true},"--context":{arity:"one"},"--namespace":{arity:"one",short:"n",scope:any([...f,"plain"],"A path holds its own namespace.")},"--for":{
arity:"many",scope:all([...i,...f]),isFreeText:true},"--fail-when":{arity:"many",scope:all([...i,"set",...u]),isFreeText:true},"--image":{arity:"many",
scope:all([...i,...f]),needsExistence:true},"--export":{arity:"many",scope:all(i),isFreeText:true,needsExistence:true},"--revision":{arity:"one",
scope:any(["object","path","set","release"],d),needsExistence:true},"--skip":{arity:"many",scope:any(f,"It leaves out members, and this has none.")},
"--shallow":{arity:"switch"},"--drain":{arity:"switch",scope:any([...i,...f],h),needsExistence:true},"--ignore-generation":{arity:"switch",
scope:all([...i,"set"]),needsExistence:true},"--logs":{arity:"switch",scope:any([...i,...f],p),needsExistence:true},"--probe":{arity:"one",choices:r.K,scope:m},
"--probe-host":{arity:"many",scope:any([...i,"set"],o),needsExistence:true},"--probe-path":{arity:"one",scope:m,needsExistence:true},"--expect-status":{
arity:"many",scope:g,needsExistence:true},"--expect-text":{arity:"many",scope:g,isFreeText:true,needsExistence:true},"--timeout":{arity:"one"},"--watch":{
arity:"switch",short:"w"}};const y=w;const b="Use --export NAME=JSONPATH for a value, or the results output."
;const v="It only tunes kubectl itself, so leave it out.";const k={"--cluster --user":"Use --context with a context that names it.",
"--as --as-group --as-uid --as-user-extra":"Set as, as-groups, as-uid or as-user-extra on the user in the kubeconfig.",
"--client-certificate --client-key --username --password":"Set it on the user in the kubeconfig.",
"--insecure-skip-tls-verify":"Use the ca-cert input, or set it on the cluster in the kubeconfig.",
"--tls-server-name":"Set it on the cluster in the kubeconfig.","--request-timeout":"Use --timeout: a slow request is tried again until then.",
"--local":"Objects are always read from the cluster, so leave it out.","--raw":"Write the path alone on the line.",
"--output -o --template --allow-missing-template-keys --show-managed-fields":b,
"--cache-dir --disable-compression --kuberc --log-flush-frequency --match-server-version":v,"--profile --profile-output --v -v --vmodule --warnings-as-errors":v
}
;const $=new Map([...s.l.flatMap(({flags:e,input:t})=>e.map(e=>[e,`Use the ${t} input, which holds for all lines.`])),...Object.entries(k).flatMap(([e,t])=>e.split(" ").map(e=>[e,t]))])
}),6875:((e,t,n)=>{"use strict";n.d(t,{Mp:()=>isOn,Of:()=>refusalOf,RP:()=>valueOf,ac:()=>takesValue,rp:()=>isLineFlag,uW:()=>readFlags});var r=n(6847)
;var s=n(2923);var i=n(2340);var o=n(9237);const a=Object.keys(o.Wg);const valueOf=(e,t)=>e.get(t)?.[0]?.trim();const isOn=(e,t)=>valueOf(e,t)==="true"
;const isFlag=e=>Object.hasOwn(o.Wg,e);const shortFlag=e=>a.find(t=>o.Wg[t].short===e);const looksLikeFlag=e=>e.length>1&&e.startsWith("-")
;const flagNameIn=e=>e.split(/[=\s]/,1)[0]??"";function isLineFlag(e){return usesIn(e)!==undefined}function takesValue(e,t=""){const n=usesIn(e)?.at(-1)
;if(!n||n.value!==undefined)return false;const{arity:r,choices:s}=o.Wg[n.flag];return s?s.includes(t.toLowerCase()):r!=="switch"}function readFlags(e){
const t=new Map;const n=[];for(let a=0;a<e.length;a++){const c=e[a]??"";if(/^[\u2010-\u2015\u2212]/.test(c)){throw new r.dz(`${(0,
s.hD)(flagNameIn(c))} starts with a typographic dash. Type it again with - or --.`)}if(c==="--")continue;if(!looksLikeFlag(c)){(0,i.$Y)(c);n.push(c);continue}
const u=usesIn(c);if(!u)throw refusalOf(c)??unknownFlag(c);for(const{flag:n,value:s}of u){const u=t.get(n)??[]
;if(o.Wg[n].arity==="switch")u.push(switchValue(n,s));else u.push(s??(takesValue(c,e[a+1])?nextValue(e[++a]):"true"));if(!u.at(-1)?.trim()){
throw new r.dz(`${n} needs a value. If a variable or an output should give it, that is empty.`)}(0,i.$Y)(u.at(-1)??"")
;if(o.Wg[n].arity!=="many"&&u[0]!==u.at(-1)){const e=n.endsWith("selector")?"Join them with a comma":"Use a line for each"
;throw new r.dz(`${n} has two values, and a flag holds for its whole line. ${e}.`)}t.set(n,u)}}return{flags:t,operands:n}}function refusalOf(e){
const t=e.startsWith("--")?flagNameIn(e):e.slice(0,2);const n=o.DK.get(t)
;return n&&!isFlag(t)&&!shortFlag(t.slice(1))?new r.dz(`${t} cannot be used on a target line. ${n}`):undefined}function usesIn(e){
if(!looksLikeFlag(e))return undefined;const t=flagNameIn(e);if(e.startsWith("--")){if(!isFlag(t))return undefined;return[t===e?{flag:t}:{flag:t,
value:e.slice(t.length+1)}]}if(isFlag(`-${t}`))return undefined;const n=[];for(let t=1;t<e.length;t++){const r=shortFlag(e.charAt(t));if(!r)return undefined
;const s=t+1<e.length&&(o.Wg[r].arity!=="switch"||e[t+1]==="=");if(s)return[...n,{flag:r,value:e.slice(t+1).replace(/^=/,"")}];n.push({flag:r})}return n}
function unknownFlag(e){const t=flagNameIn(e);const n=[...a,...[...o.DK.keys()].filter(e=>e.length>3)];if(e.startsWith("--"))return new r.dz(`Unknown flag ${(0,
s.ml)(t)}.${(0,s.au)(t,n)}`);if(n.includes(`-${t}`))return new r.dz(`Unknown flag ${t}. Did you mean -${t}?`);const i=/^-[ARw]{0,3}./su.exec(e)?.[0]??""
;const c=a.flatMap(e=>o.Wg[e].short??[]).sort();return new r.dz(`Unknown flag ${i}. The short flags are -${c.join(", -")}.`)}function nextValue(e=""){
return/^-[^\d.]/.test(e)?"":e}function switchValue(e,t="true"){if(/^(?:true|t|1)$/i.test(t))return"true";if(/^(?:false|f|0)$/i.test(t))return"false"
;throw new r.dz(`${e} is true or false, not ${(0,s.hD)(t)}.`)}}),7844:((e,t,n)=>{"use strict";n.d(t,{F2:()=>parseReference,I3:()=>checkName,KE:()=>listed,
aC:()=>checkFieldSelector,iF:()=>checkLabelSelector,l9:()=>parseSkip,oO:()=>checkNamespace,pK:()=>checkKind});var r=n(6847);var s=n(2923);var i=n(2340)
;const o=/^[A-Za-z][A-Za-z0-9.-]{0,316}$/;const a=/^(?!\.\.?$)[\w.:@+#~-]{1,253}$/;const c=/^[A-Za-z0-9](?:[\w.-]{0,61}[A-Za-z0-9])?$/
;const u=/^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/;const l=/^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/;function checkKind(e){
if(/\.(?:ya?ml|json)$/i.test(e))throw new r.dz(`${(0,s.hD)(e)} is not a kind. For a file, use -f.`)
;if(/^all$/i.test(e))throw new r.dz('"all" is a category, not a kind. It stands alone, as in: all -n shop.');if(o.test(e))return e
;throw misspelt(e,"a kind","Write it like deploy, Deployment or deployments.apps.")}function checkName(e){if(a.test(e))return e
;if(e.startsWith("("))throw misspelt(e,"a name",`A selector with spaces needs quotes: -l 'env in (a,b)'.`)
;const t=/[*?]/.test(e)?"Names have no wildcards: select by label with -l, or use --all.":"A name has at most 253 letters, digits, dots and dashes."
;throw misspelt(e,"a name",t)}function checkNamespace(e){if(l.test(e))return e
;throw misspelt(e,"a namespace","That has at most 63 small letters, digits and dashes. For all, use -A.")}function parseReference(e){
const[t="",n="",...r]=e.split("/");if(/^apis?$/.test(t)&&r.length>0)throw misspelt(e,"KIND/NAME","An API path starts with a slash.")
;if(/^\.\.?$/.test(t))throw misspelt(e,"KIND/NAME","For a file, use -f.")
;if(r.length>0)throw misspelt(e,"KIND/NAME","Give a namespace with -n, and a group as KIND.GROUP/NAME.")
;if(!n)throw misspelt(e,"KIND/NAME","The name is missing; if a variable should give it, that is empty.");return{kind:checkKind(t),name:checkName(n)}}
function parseSkip(e){return e.includes("/")?parseReference(e):{kind:checkKind(e)}}function listed(e,t){const n=e.flatMap(e=>e.split(",").map(e=>e.trim()))
;if(n.includes(""))throw new r.dz(`${t} has an empty item. Remove a comma, or set what is missing.`);return[...new Set(n)]}function misspelt(e,t,n){(0,i.$Y)(e)
;const o=e.indexOf("=");if(o<0)return new r.dz(`${(0,s.hD)(e)} is not ${t}. ${n}`);const a=e.slice(0,o)
;const c=/^(?:condition|jsonpath|cel)$/i.test(a)?"A condition needs --for":"A label needs -l";return new r.dz(`${(0,
s.hD)(`${a}=\u2026`)} is not ${t}. ${c} before it.`)}function checkLabelSelector(e){const t=e.replace(/\([^()]*\)/g,e=>e.replaceAll(",","\0")).split(",")
;for(const n of t.map(e=>e.replaceAll("\0",",").trim())){if(e.includes("\0")||!isRequirement(n)){throw new r.dz(`--selector: ${(0,
s.hD)(n||e)} is not a label selector. `+`Write it like app=web, tier!=db, '!job-name' or 'env in (a,b)'.`)}}}function checkFieldSelector(e){
for(const t of e.replace(/\\[\\,=]/g,"_").split(",")){if(!/^[\w./-]+(?:==?|!=)[^=\\]*$/.test(t)){throw new r.dz(`--field-selector: ${(0,
s.hD)(t||e)} is not a field selector. Write it like status.phase!=Succeeded.`)}}}function isRequirement(e){if(e.startsWith("!"))return isKey(e.slice(1).trim())
;const t=/^[\w./-]*/.exec(e)?.[0]??"";const n=e.slice(t.length).trim();if(!isKey(t))return false;if(n===""||/^[<>]\s*\d{1,18}$/.test(n))return true
;const r=/^(?:in|notin)\s*\((.*)\)$/.exec(n)?.[1]?.split(",")??/^(?:==?|!=)(.*)$/.exec(n)?.slice(1);return r?.every(e=>e.trim()===""||c.test(e.trim()))??false}
function isKey(e){const t=e.indexOf("/");return c.test(e.slice(t+1))&&(t<0||u.test(e.slice(0,t)))}}),2730:((e,t,n)=>{"use strict";n.d(t,{$_:()=>withProbeInput,
Dl:()=>parseUrl,Ek:()=>probeMode,gg:()=>asksForHttp,u5:()=>parseProbe});var r=n(6847);var s=n(5727);var i=n(3081);var o=n(2923);function probeMode(e,t){
const n=i.K.find(t=>t===e.toLowerCase());if(n)return n;throw new r.dz(`${t} is one of ${i.K.join(", ")}, not ${(0,o.hD)(e)}.${(0,o.au)(e,i.K)}`)}
const itemsIn=e=>e.flatMap(e=>e.split(/[\s,]+/)).filter(Boolean);function parseHost(e){const t=/[/:@?#*\\]/.test(e)?"":(0,
s.rQ)(URL.parse(`https://${e}`)?.hostname??"");if((0,s.rM)(t))return t
;throw new r.dz("Give a DNS name alone, such as shop.example.com, with no scheme, port, path or wildcard.")}function parseStatus(e){
if(/^[1-5](?:\d\d|xx)$/i.test(e))return e.toLowerCase();throw new r.dz(`${(0,o.hD)(e)} is not an HTTP status. Write a list like 200,204 or 2xx.`)}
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
hosts:[],statuses:[],texts:[],...n,mode:t}}}}),5839:((e,t,n)=>{"use strict";n.d(t,{Mn:()=>lines,Qq:()=>text,U9:()=>count,Wb:()=>onOrOff,p0:()=>duration,
zc:()=>timeLimit});var r=n(6847);var s=n(2923);var i=n(2340);function text(e,t){if(e===undefined||e===null)return undefined
;if(typeof e!=="string"&&typeof e!=="number"&&typeof e!=="boolean"){
throw new r.dz(`${t} must be a string. If it is a promise or a Pulumi output, pass its value.`)}const n=String(e).trim();(0,r.MZ)(t,()=>{(0,i.$Y)(n.charAt(0))})
;return n||undefined}function lines(e,t){const n=Array.isArray(e)?e:[e??""];if(n.every(e=>typeof e==="string"))return n.join("\n")
;throw new r.dz(`${t} must be a string or a list of strings.`)}function onOrOff(e,t){if(/^(?:true|false)$/i.test(e))return e.toLowerCase()==="true"
;throw new r.dz(`${t} must be true or false, not "${e.toLowerCase()}".`)}function count(e,t,n){if(/^\d+$/.test(e)&&Number(e)<=n)return Number(e)
;throw new r.dz(`${t} must be a whole number from 0 to ${n}, not "${e}".`)}function duration(e,t,n=0){const s=parseDuration(e,t);if(s>=n)return s
;throw new r.dz(`${t} must be at least ${n}ms, not "${e}".`)}function timeLimit(e,t){const n=text(e,t);if(n===undefined)return undefined
;const r=parseDuration(n,t);return r<0?Infinity:r}const o={ns:1e-6,us:.001,"\xb5s":.001,"\u03bcs":.001,ms:1,s:1e3,m:6e4,h:36e5}
;const a=/^(?:\d+(?:\.\d*)?|\.\d+)$/;const c=/(\d+(?:\.\d*)?|\.\d+)(ns|us|\xb5s|\u03bcs|ms|s|m|h)/gy;const u=2**63/1e6;function parseDuration(e,t){
const n=e.trim().toLowerCase();const i=n.replace(/^[+-]/,"");const l=a.test(i)?`${i}s`:i;let f=0;let d=0;for(const[e,t,n=""]of l.matchAll(c)){
f+=Number(t)*(o[n]??0);d+=e.length}if(d===0||d<l.length){throw new r.dz(`${t}: ${(0,
s.hD)(e)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)}if(f>u)throw new r.dz(`${t}: ${(0,
s.hD)(e)} is longer than the limit of 292 years.`);if(f===0)return 0;return Math.max(1,Math.round(f))*(n.startsWith("-")?-1:1)}}),2340:((e,t,n)=>{"use strict"
;n.d(t,{$Y:()=>refuseCurlyQuotes,Nv:()=>checkLength,TZ:()=>a,_n:()=>unquote,uz:()=>splitLines,v$:()=>refuseVariable,vc:()=>physicalLines,xH:()=>endOfBraces})
;var r=n(6847);var s=n(2923);const i=1e4;const o=65536;function checkLength(e,t){
if(e>o)throw new r.dz(`${t}: The line is longer than the limit of ${o} characters.`)}function physicalLines(e,t){
const n=e.trimEnd().split(/\r\n?|\n/,i+1).map(e=>e.trimEnd());if(n.length>i)throw new r.dz(`${t} has more than the limit of ${i} lines.`);let s=0
;for(const[e,r]of n.entries()){checkLength(s+r.length,`${t}, line ${e+1}`);s=r.endsWith("\\")?s+r.length:0}return n}function unquote(e){const t=e.trim()
;const[n,r]=[t.charAt(0),t.slice(1,-1)];if(t.length<2||!`"'`.includes(n)||!t.endsWith(n))return t;if(n==="'")return r.includes(n)?t:r.trim()
;return r.replace(/\\./g,"").includes(n)?t:r.replace(/\\(["\\$])/g,"$1").trim()}function endOfBraces(e,t){let n=0;let r=""
;for(let s=t;s<e.length&&e[s]!=="\n";s++){const t=e.charAt(s)
;if(t==="\\"&&e[s+1]!=="\n")s++;else if(r)r=t===r?"":r;else if(t==='"'||t==="'")r=t;else if(t==="{")n++;else if(t==="}"&&--n===0)return s+1}return-1}
const a=/\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/;function refuseVariable(e){const t=a.exec(e)?.[0];if(!t)return;throw new r.dz(`${(0,
s.hD)(t)} was not expanded, since no shell reads this text. `+"Write the value itself, or in a workflow ${{ env.NAME }}.")}
const c=/(?:^|[=<>([{,.]\s*)(['"]?[\u2018-\u201f\xab\xbb])|["'][^"']*([\u2018-\u201f])$/;function refuseCurlyQuotes(e){
const[,t,n]=c.exec(e.replace(/"[^"]*"|'[^']*'/g,"_"))??[];const s=(t??n)?.at(-1);if(s)throw new r.dz(`${s} is a typographic quote. Type it again as " or '.`)}
function splitLines(e){const t=`${e.join("\n")}\n`;const n=[];for(let e=0,s=1;e<t.length;){const i=[];try{const r=readWords(t,e,i);if(i.length>0)n.push({
number:s,words:i});s+=t.slice(e,r).split("\n").length;e=r+1}catch(e){if(e instanceof r.dz)return[...n,{number:s,words:i,fault:e}];throw e}}return n}
const u=new RegExp([/[^\S\n]+|\\[^]/,/'[^'\n]*(?:(?<=\\)\n[^'\n]*)*'/,/"[^\\"\n]*(?:\\[^][^\\"\n]*)*"/,/[^\s\\'"{$`&|;<>]+|[`&|;<>]{1,2}/,a,/./].map(({source:e})=>e).join("|"),"y")
;function readWords(e,t,n){let r=t;for(let t=false;r<e.length&&e[r]!=="\n";){if(!t&&e[r]==="#")return e.indexOf("\n",r);u.lastIndex=r
;const s=e[r]==="{"?bracesAt(e,r):u.exec(e)?.[0]??"";r+=s.length;if(s==="\\\n")continue;const i=!s.trim();if(!i){const e=meaningOf(s)
;n.push(t?`${n.pop()??""}${e}`:e)}t=!i}return r}function bracesAt(e,t){const n=endOfBraces(e,t)
;if(n<0)throw new r.dz('A "{", or a quote inside it, is not closed on its line.');return e.slice(t,n)}function insteadOf(e){
if(/[<>]/.test(e))return"Remove the redirection";if(e==="||")return"Remove it and what follows; to go on after a failure, give the step continue-on-error"
;return e.startsWith("|")?"Remove the pipe and what follows":"Give each target a line of its own"}function meaningOf(e){
if(/^['"]$/.test(e))throw new r.dz(`A quote (${e}) is not closed. To go on in the next line, end this one with \\.`);if(/^[`&|;<>]/.test(e)){
throw new r.dz(`${(0,s.hD)(e)} needs a shell, and none reads this text. ${insteadOf(e)}. If it is part of an expression, `+"put quotes around that.")}
if(e.startsWith("\\"))return e.slice(1);if(e.startsWith("'"))return e.slice(1,-1).replaceAll("\\\n","");const t=e.startsWith('"')
;refuseVariable(t?e.replace(/\\[^]/g,"\\"):e);return t?e.slice(1,-1).replace(/\\(?:\n|(["\\$`]))/g,"$1"):e}}),9958:((e,t,n)=>{"use strict";n.d(t,{
H:()=>capYoungGeneration});const r=250;const s=8*2**20;const i=2;const v8=()=>process.getBuiltinModule("node:v8")
;const youngBytes=()=>v8().getHeapSpaceStatistics().find(e=>e.space_name==="new_space")?.space_size??0;function growBy(e){
v8().setFlagsFromString(`--semi-space-growth-factor=${e}`)}let o=0;function capYoungGeneration(){let e=false;const t=setInterval(()=>{if(youngBytes()<s)return
;clearInterval(t);e=true;if(o++===0)growBy(1)},r).unref();return()=>{clearInterval(t);if(e&&--o===0)growBy(i)}}}),5426:((e,t,n)=>{"use strict";n.r(t);n.d(t,{
Ready:()=>Ready});var r=n(2729);var s=n(9826);var i=n(6847);var o=n(8706);var a=n(2923);var c=n(3045);var u=n(362);class UnknownInput extends Error{}
function contentOf(e){return e.promise(true)}const isOpaque=e=>e instanceof AbortSignal||(0,o.Ce)(e)&&"exportConfig"in e;class Inputs{dependencies=new Set
;async settle(e){if(isOpaque(e))return{value:e,isKnown:true,isSecret:false};const t=r.output(e)
;const[n,s,i]=await Promise.all([contentOf(t),r.isSecret(t),r.getAllResources(t)]);for(const e of i)this.dependencies.add(e);return{value:n,
isKnown:!r.containsUnknowns(n),isSecret:s}}async read(e,t){const n=await this.settle(e);if(!n.isKnown)throw new UnknownInput(t);return n}}var l=n(1687)
;var f=n(7844);var d=n(7878);var h=n(7692);const p=["kubeconfig","context","cluster","namespace","renderYamlToDirectory"];const m="pulumi.com/waitFor"
;const typesInUrn=e=>(e.split("::")[2]??"").split("$");const typeInUrn=e=>typesInUrn(e).at(-1)??"";const kindInUrn=e=>typeInUrn(e).split(":").at(-1)??""
;const titleOf=e=>`the ${kindInUrn(e)} "${(0,h.Yh)(e)}"`;const urnOf=async e=>(0,o.$6)(await contentOf(e.urn))
;const outputNamesOf=e=>Object.keys(e).filter(t=>r.Output.isInstance((0,o.at)(e,t)));const providerWith=(e,t="::::::default")=>(0,h.Ou)([{urn:t,id:"id",
type:h.Lf,inputs:e}])(`${t}::id`);function isCopy(e,t){const n=typesInUrn(t).at(-2)??"pulumi:pulumi:Stack";return n!=="pulumi:pulumi:Stack"&&n!==(0,
o.$6)(e,"__parentResource","__pulumiType")}class Resources{#wt=[];#yt=[];#bt;#vt;#kt=new Map;constructor(e,t){this.#bt=e;this.#vt=t}get secretTexts(){return(0,
h.aW)(this.#wt,this.#yt)}async list(e){const t=await urnOf(e);this.#bt.dependencies.add(e);if(!typeInUrn(t).startsWith("kubernetes:")){
throw new i.dz(`resources cannot take ${titleOf(t)}, which is not from @pulumi/kubernetes. List the Kubernetes resources `+"in it, or put it in dependsOn if the wait only has to start after it.")
}if(isCopy(e,t))this.#$t(titleOf(t),"List the Chart or group that it is in, or give");const n=await this.providerOf(e);const s=await this.#xt(e,n)
;if(!r.CustomResource.isInstance(e)){return{members:s,provider:n,group:{kind:kindInUrn(t),name:(0,h.Yh)(t)}}}
const a=await Promise.all(outputNamesOf(e).map(t=>this.#bt.settle((0,o.at)(e,t))));return{members:s,provider:n,holdsSecret:a.some(({isSecret:e})=>e)}}
providerOf(e){const t=explicitProviderOf(e);const n=this.#kt.get(t)??this.#St(t);this.#kt.set(t,n);return n}#$t(e,t){if(this.#vt)return
;throw new i.dz(`Cannot tell the cluster of ${e}, since another program made it. ${t} a kubeconfig.`)}async#St(e){if(!e){const e=new r.Config("kubernetes")
;return providerWith(Object.fromEntries(p.map(t=>[t,e.get(t)])))}const t=await urnOf(e);const n=`the provider "${(0,h.Yh)(t)}"`;if(!(0,
o.at)(e,"kubeconfig"))this.#$t(n,"Give");const s={};for(const t of p){const n=(0,o.at)(e,t);s[t]=r.Output.isInstance(n)?await contentOf(n):undefined}
if(r.containsUnknowns(s))throw new UnknownInput(n);if(!Object.values(s).some(Boolean))await this.#bt.read(e.id,n);return providerWith(s,t)}async#xt(e,t){
const n=await urnOf(e);if(r.CustomResource.isInstance(e))return[await this.#At(e,n,t)];const s=(0,o.at)(e,"resources");const a=(0,
o.LU)((await this.#bt.read(s,titleOf(n))).value);const c=a.filter(e=>typeof e==="string")
;if(r.runtime.isDryRun()&&(a.length===0||c.some(e=>e.startsWith("urn:pulumi:")))){throw new UnknownInput(titleOf(n))}
if(a.length===0)throw new i.dz(`There is no Kubernetes object to wait for in ${titleOf(n)}.`);const u=a.filter(e=>r.Resource.isInstance(e))
;const l=await Promise.all(u.map(urnOf));const f=await urnsOfIds(c,s,new Set([n,...l]));if(!f||u.length+c.length<a.length){
throw new i.dz(`Cannot tell the kinds of all that is in ${titleOf(n)}, such as "${c[0]??""}". Name its objects in target `+"lines, or select them by label, and put it in dependsOn.")
}const d=u.map(async(e,n)=>this.#xt(e,isCopy(e,l[n]??"")?t:await this.providerOf(e)));return[...(await Promise.all(d)).flat(),...f.map(e=>memberFrom(e,t))]}
async#At(e,t,n){const{value:r}=await this.#bt.read(e.id,titleOf(t));const field=t=>this.#bt.settle((0,o.at)(e,t))
;const[s,i,a]=await Promise.all([field("kind"),field("metadata"),field("spec")]);this.#yt.push((0,o.$6)(r))
;const c=outputNamesOf(e).filter(e=>e!=="metadata"&&e!=="status");for(const{value:e,isSecret:t}of await Promise.all(c.map(field)))if(t)this.#wt.push(e)
;if(i.isSecret)this.#wt.push((0,o.at)(i.value,"annotations"),(0,o.at)(i.value,"labels"));const u={...(0,o.$5)(i.value,"annotations"),"helm.sh/hook":undefined}
;const l={kind:s.value,metadata:{annotations:u},spec:a.value};const f=memberFrom({urn:t,id:(0,o.$6)(r),inputs:l},n);const d=!i.isKnown||(0,
o.at)(u,m)!==undefined;return f.type==="object"&&i.isSecret&&d?{...f,hasSecretCondition:true}:f}}
const explicitProviderOf=e=>e.getProvider("kubernetes:core/v1:Namespace");function memberFrom(e,t){const n=titleOf(e.urn);const r=(0,h._b)({...e,
type:typeInUrn(e.urn),custom:true},t,n);if(r)return r;throw new i.dz(`There is nothing to wait for in ${n}, since it is only rendered and never deployed.`)}
async function urnsOfIds(e,t,n){if(e.length===0||!(0,o.Ce)(t))return[];const s=await Promise.all([...await r.getAllResources(r.output(t))].map(urnOf))
;const i=new Set(e);const a=[...new Set(s)].flatMap(e=>{if(n.has(e)||!typeInUrn(e).startsWith("kubernetes:"))return[];const t=(0,h.Yh)(e).split(":")
;const r=t.map((e,n)=>t.slice(n).join(":")).find(e=>i.has(e));return r===undefined?[]:{urn:e,id:r}});const sorted=e=>e.toSorted().join("\n")
;return sorted(a.map(({id:e})=>e))===sorted(e)?a:undefined}const g=["kubeconfig","server","token","context"];const w=[...g,"caCert"]
;function mayQuoteSecret(e,{secretInput:t,secrets:n}){return t!==undefined||(0,o.gO)(e).some(e=>typeof e==="string"&&n.redact(e)!==e)}
async function ownerOrSelf(e){if(Array.isArray(e))return Promise.all(e.map(ownerOrSelf));if(!r.Output.isInstance(e))return e
;return[...await r.getAllResources(e)].find(t=>(0,o.at)(t,"resources")===e)??e}function lineFor({group:e,members:[t]}){if(e||!t)return"--pulumi-stack part"
;const n=`${(0,f.I3)(t.name)}${t.namespace&&` -n ${t.namespace}`}`;return t.type==="release"?`--helm-release ${n}`:`${(0,l._V)(t.kind)}/${n}`}
async function itemOf(e,t,n){if(typeof e==="string")return{text:e};const{resource:s,flags:a="",...c}=(0,o.Ce)(e)&&"resource"in e?e:{resource:e}
;if(!r.Resource.isInstance(s)||typeof a!=="string"||Object.keys(c).length>0){
throw new i.dz(`resources, item ${t+1} is not a target line, a resource or { resource, flags }.`)}const u=await n.list(s);return{text:`${lineFor(u)} ${a}`,
listing:u}}function withListing(e,{group:t,members:n,provider:r}){const[s,...o]=e.subjects;if(!t)return{...e,provider:r.cluster}
;if(s?.type!=="stack"||s.component!==undefined){throw new i.dz(`resources, line ${e.line}: --component does not apply to a ${t.kind}.`)}const a={type:"stack",
name:t.name,part:{kind:t.kind,members:n}};return{...e,subjects:[a,...o],provider:r.cluster}}function listingsByLine(e){const t=new Map;let n=1
;for(const{text:r,listing:s}of e){if(s)t.set(n,s);n+=`${r}\n`.split(/\r\n?|\n/).length-1}return t}function completed(e,t,n){const r=new Map(t)
;const s=e.targets.map(e=>{const t=r.get(e.line);r.delete(e.line);return t?withListing(e,t):{...e,provider:n.cluster}});const[o]=r.keys()
;if(o)throw new i.dz(`resources, line ${o-1} ends with a backslash before a resource.`);return{...e,targets:s,namespace:e.namespace??(n.namespace||undefined)}}
async function homeOf(e,t,n){const r=[...new Set(t.flatMap(({listing:e})=>e?.provider??[]))];const s=explicitProviderOf(e)!==undefined
;if(!s&&r.length>0)return r.length===1?{...r[0]}:{};const i=await n.providerOf(e);const{kubeconfig:o,context:a,cluster:c}=i.cluster;return s||(o??a??c)?i:{
namespace:i.namespace}}async function readRequest(e,t,n){const s={};const i=new d.S;let a;for(const[e,c]of Object.entries(t)){if(c===undefined)continue
;const{value:t,isSecret:u}=await n.read(e==="resources"?await ownerOrSelf(c):c,e);s[e]=e==="kubeconfig"?t??"":t
;if(!u||[t].flat().every(e=>r.Resource.isInstance(e)))continue;if(!w.includes(e))a??=e;else if(e!=="kubeconfig")i.add((0,o.$6)(t))}
const c=g.some(e=>s[e]&&s[e]!=="auto");const u=new Resources(n,c);const l="resources"in s?[s.resources].flat():[]
;const f=await Promise.all(l.map((e,t)=>itemOf(e,t,u)));for(const e of u.secretTexts)i.add(e);const h=c?{}:await homeOf(e,f,u);const p=listingsByLine(f)
;const m=f.flatMap(({listing:e})=>e&&!e.group?e.members:[]);const y=m.find(e=>e.type==="object"&&e.hasSecretCondition);return{options:{...s,
resources:f.map(({text:e})=>e)},complete:e=>completed(e,p,h),hasSecretExports:({line:e})=>p.get(e)?.holdsSecret===true,secrets:i,
secretInput:a??(y&&`the metadata of ${y.name}`)}}var y=n(8025);var b=n(4372);var v=n(3521);var k=n(2322);const $=1e3;const plain=e=>e.replaceAll("<{%","<{ %")
;function checkedOnce(e){const t=e.targets.map(e=>({...e,timeoutMs:0,showsLogs:false}));return{...e,targets:t,timeoutMs:0,stableForMs:0,logLines:0}}
const withheld=(e,t)=>`${e} is not shown, since ${t} is secret and it could quote that. `+"If it holds no secret, pass it through pulumi.unsecret()."
;function explanationOf(e,{secretInput:t}){if(t)return`${(0,k.gD)(e)}. ${withheld("The reason",t)}`;const n=e.logs.flatMap(e=>[`${(0,k.kr)(e)}:`,...(0,
k.lG)(e)]);return[(0,k.Ds)(e),...(0,k.ex)(e),...n].join("\n")}async function waitOrCheck(e,t){const{options:n,secretInput:s}=e;const o=r.runtime.isDryRun()
;const a=new b.CQ;const status=e=>void r.log.info(plain(e),t,undefined,true);const warn=e=>{for(const n of s?[]:a.newWarnings(e))void r.log.warn(plain(n),t)}
;const onProgress=e=>{warn(e.warnings);if(!o){const t=`${e.ready} of ${e.total} ready`;for(const n of s?[t]:a.linesFor(e))status(n.trim())}
return n.onProgress?.(e)};const onLog=e=>{const i=s?a.newWarnings([withheld("The log",s)]):(0,v.d)(e);if(i.length>0)void r.log.info(plain(i.join("\n")),t)
;return n.onLog?.(e)};const c=new AbortController;const l=setInterval(()=>{if(r.log.hasErrors())c.abort()},$)
;const f=AbortSignal.any([c.signal,...n.signal?[n.signal]:[]]);const d=[];const amend=t=>{const n=e.complete(t);d.push(...n.targets);return o?checkedOnce(n):n}
;const{report:h}=await(0,y.p)({...n,signal:f,onProgress:onProgress,onLog:onLog},{amend:amend},e.secrets).finally(()=>{clearInterval(l)});warn((0,
u.Bg)(h).warnings);if(h.outcome==="ready"){status((0,k.gD)(h));const t=d.filter(e.hasSecretExports).flatMap(({expectation:e})=>e.exports)
;const isHidden=e=>t.some(t=>t.name===e);return{...h,exports:h.exports.map(e=>({...e,secret:e.secret||isHidden(e.name)}))}}
const p=c.signal.aborted?"Stopped waiting, since the program has failed.":explanationOf(h,e);if(!o||d.length===0)throw new i.dz(p)
;const m=h.outcome==="error"?r.log.warn:r.log.info;void m(plain(`The update will wait for this, so its outputs are unknown. ${p}`),t);return undefined}
const x=Object.keys((0,c.Gb)((0,u._O)("ready",0)).outputs);const S=new WeakMap;function failureOf(e,t){const n={get:()=>plain(e),set:()=>undefined}
;return Object.defineProperties(new r.ResourceError(e,t,true),{message:n,stack:n})}async function pulumi_run(e,t,n){const a=new Inputs
;const ending=(e,t=()=>false)=>({report:e,isSecret:t,dependencies:[...a.dependencies]});try{if(!(0,
o.Ce)(t))throw new i.dz("Ready takes a name and options, such as { resources: [service] }.");const c=(0,s.S)(t);if(c)throw new i.dz(c);await a.settle(e.urn)
;const{value:u}=await a.settle(n?.dependsOn);a.dependencies.delete(e);for(const e of[u].flat())if(r.Resource.isInstance(e))a.dependencies.add(e)
;const l=await readRequest(e,t,a);return ending(await waitOrCheck(l,e),e=>mayQuoteSecret(e,l))}catch(t){const n=t instanceof UnknownInput
;if(n&&r.runtime.isDryRun())return ending();if(!n&&!(t instanceof i.dz))throw t
;const s=n?`Cannot wait, since ${t.message} is unknown: a resource has failed, or --target has left it out.`:t.message;throw failureOf(s,e)}}
function outputOf(e,t){const n=S.get(e)?.then(({report:e,isSecret:n,dependencies:s})=>r.all(s.map(({urn:e})=>e)).apply(()=>{const s=e?t(e):r.unknown
;return!r.Output.isInstance(s)&&n(s)?r.secret(s):s}));return r.output(n)}class Ready extends r.ComponentResource{exports;constructor(e,t,n){
super("kube-await:index:Ready",e,{},n);S.set(this,pulumi_run(this,t,n));for(const e of x){Object.assign(this,{[e]:outputOf(this,t=>(0,c.Gb)(t).outputs[e])})}
this.exports=outputOf(this,({exports:e})=>{const t=Object.fromEntries(e.map(e=>[e.name,e.value]));return e.some(({secret:e})=>e)?r.secret(t):t})}getExport(e){
return outputOf(this,({exports:t})=>{const n=t.find(t=>t.name===e);if(n)return n.secret?r.secret(n.value):n.value;const s=(0,a.au)(e,t.map(e=>e.name))
;throw failureOf(`No line has --export ${e}=\u2026.${s}`,this)})}async initialize(){await Promise.resolve();await S.get(this)}}}),4670:((e,t,n)=>{"use strict"
;n.d(t,{j:()=>domainRowsOf});var r=n(5727);var s=n(3118);function probesByHost(e){const t=new Map;for(const{state:n,probe:r}of e.toSorted(s.d0)){if(!r)continue
;const e=t.get(r.host);if(!e||e.probe.skipped){t.set(r.host,{state:n,probe:r});continue}const{dns:s=r.dns,tls:i=r.tls,http:o=r.http,expires:a=r.expires}=e.probe
;e.probe={...e.probe,dns:s,tls:i,http:o,expires:a}}return t}function domainRowsOf(e){const t=probesByHost(e);const n=(0,
s.dM)(e.filter(e=>e.certificate)).flatMap(e=>e.certificate?.domains.map(t=>({...t,row:e}))??[]);const i=new Set(n.map(({domain:e})=>(0,r.rQ)(e)))
;const o=n.filter(({domain:e})=>e.startsWith("*"));const a=n.map(e=>{const n=t.get((0,r.rQ)(e.domain));const s=e.state==="ready"?n?.state??e.state:e.state
;return{domain:e.domain,state:s,issued:e,probe:n?.probe}});const c=[...t].flatMap(([e,t])=>i.has(e)?[]:{domain:e,...t,issued:o.find(t=>(0,r.hU)(t.domain,e))})
;return[...a,...c]}}),4372:((e,t,n)=>{"use strict";n.d(t,{CQ:()=>Journal,mA:()=>timeLeftOf,rk:()=>noteLine});var r=n(533);var s=n(2923);var i=n(3118)
;var o=n(7764);var a=n(2322);const c=20;const u=10;const l=12;const f=1e4;const d=5e3;const h=30;const p=3;const m=183;const g=60;const entry=(e,t,n)=>`${(0,
o.wL)(e).padStart(6)}  ${t.padEnd(7)}  ${n}`;const hasCause=e=>e.state==="failed"||e.findings.length>0||e.hasRemedy===true
;const isRelaying=e=>e.relay===true&&e.state!=="ready";class Journal{#Ot;#Et=new Map;#_t=new Set;#Mt=new Map;#Ct=new Set;#Tt=new Set;#It={withCause:0,without:0,
last:0};#Lt={};#jt={text:"",shownAtMs:-Infinity};constructor({verbose:e=false}={}){this.#Ot=e}linesFor(e){const{elapsedMs:t,total:n,ready:r}=e
;const s=n>c?this.#Rt(e):[];const o=n>c&&n-r<=u?e.waitingFor:[];for(const r of this.#Ft(e.changed,n).sort((e,t)=>Number(isRelaying(e))-Number(isRelaying(t)))){
if(this.#Et.has(r.id)||this.#Nt(r,n))s.push(...this.#Pt(r,t));if(n>c&&r.state==="ready")this.#Et.delete(r.id)}for(const e of this.#Ft(o,n)){if(!(0,
i.Sm)(e)||this.#Et.has(e.id))continue;if(this.#It.last++<u)s.push(...this.#Pt(e,t))}s.push(...this.#Dt(e));if(e.reminder){this.#It={withCause:0,without:0,last:0
};s.push(this.#Ut(e))}return s}closingLines({resources:e,elapsedMs:t,error:n}){return(n?[]:(0,i.on)(e)).slice(0,u).flatMap(({row:e},n)=>this.#Pt(n===0?{...e,
findings:e.findings.slice(1)}:e,t))}newWarnings(e){const t=e.filter(e=>!this.#Tt.has(e));for(const e of t)this.#Tt.add(e);return t.map(e=>(0,o.MZ)(e,4e3))}
#Ft(e,t){const n=e.filter(({heldByMembers:e})=>!e);return this.#Ot?n:n.filter(({recent:e})=>t<=c||!e).map(i.I1)}#zt(e){return this.#Ot?e:(0,o.pY)(e,m)}
#qt(e,{cause:t,text:n}){const r=`${e}: ${(0,o.MZ)(t)}`;if(this.#zt(r)===r||!t.endsWith(n))return this.#zt(r);const s=(0,o.pY)((0,
o.MZ)(n),Math.max(m-e.length-4,g));const i=Math.max(m-s.length-1,e.length+3);return this.#zt(`${(0,o.CS)(`${e}: ${(0,o.MZ)(t.slice(0,-n.length))}`,i)} ${s}`)}
#Nt(e,t){if(t<=c)return(0,i.Sm)(e)||(0,r.SL)(e)&&!e.merelyExists;if(!(0,i.Sm)(e))return false;const n=hasCause(e)?"withCause":"without"
;if(this.#It[n]>=u)return false;const s=`${e.kind} ${e.state} ${e.reason} ${e.findings[0]?.cause??""}`.replace(/\d+/g,"");if(this.#_t.has(s))return false
;this.#_t.add(s);this.#It[n]++;return true}#Pt(e,t){const n=this.#Et.get(e.id)??{reason:"",lines:0,shownAtMs:0,findings:0};this.#Et.set(e.id,n);const r=[]
;const s=(0,i.Gg)(e);let a=e.reason;const c=n.lines<l||t-n.shownAtMs>=f;if(e.state!==n.state||e.state!=="ready"&&e.reason!==n.reason&&c){a=this.#Bt(e)
;const i=`${s}: ${(0,o.MZ)(a)}`;r.push(entry(t,e.state,e.hasRemedy||e.command?i:this.#zt(i)));Object.assign(n,{state:e.state,reason:e.reason,lines:n.lines+1,
shownAtMs:t})}for(const c of e.findings){const{cause:u,nextStep:l,command:f}=c;const d=(0,i.y8)(e,c);const p=!this.#Mt.has(d)||this.#Mt.get(d)===true&&!e.relay
;if(!p||n.findings>=h)continue;this.#Mt.set(d,e.relay===true);n.findings++;if(!a.includes(u))r.push(entry(t,"cause",this.#qt(s,c)))
;if(!l||f&&this.#Ct.has(f))continue;if(f)this.#Ct.add(f);r.push(entry(t,"next",`${r.length>0?"":`${s}: `}${(0,o.MZ)(l)}`))}return r}#Bt(e){
const t=e.findings.find(({key:t})=>t===e.causeKey);if(!t)return e.reason;if(!this.#Mt.has((0,i.y8)(e,t)))return(0,a.fJ)(e,t)??e.reason
;return e.unhealed?r.Z_:e.reason}#Ut(e){const{elapsedMs:t,ready:n,total:r,waitingFor:a,grace:c}=e;const u=(0,i.td)(a.filter(i.Sm).map(i.I1))
;const l=u.find(({id:e})=>e===c?.id)??u[0];const f=a.find(({id:e})=>e===l?.id)?.findings[0]?.text;const d=(l&&f?[l]:u.slice(0,p)).map(i.Gg);const h=r-n-d.length
;const w=r>0&&n===r?"everything to stay ready":"the cluster";const y=d.length>0?`${d.join(", ")}${h>0?` and ${h} more`:""}`:w
;const b=`still waiting for ${y} (${n} of ${r} ready, ${timeLeftOf(e)})`;const v=(0,o.MZ)(f??(d.length===1?l?.lack??l?.reason??"":""))
;const k=Math.max(m-b.length-2,g);return entry(t,"waiting",(0,s.HM)(b,(0,o.pY)(v,k)))}#Dt({elapsedMs:e,holdingMs:t,outage:n}){const r=this.#Lt;this.#Lt={
holdingMs:t,outage:n};const i=[];if(n&&!r.outage)i.push(`${(0,s.em)((0,o.MZ)(n))} Trying again.`);if(r.outage&&!n)i.push("the cluster answers again")
;if(t&&!r.holdingMs)i.push(`all is ready, and has to stay so for ${(0,o.wL)(t)}`);return i.map(t=>entry(e,"waiting",t))}
#Rt({elapsedMs:e,ready:t,total:n,reminder:r}){const s=`${t} of ${n} ready`;const i=s!==this.#jt.text&&e-this.#jt.shownAtMs>=d;if(!i||r||t===n)return[]
;this.#jt={text:s,shownAtMs:e};return[entry(e,"waiting",s)]}}const noteLine=e=>`note: ${(0,o.MZ)(e)}`;function timeLeftOf({remainingMs:e=Infinity,grace:t},n=0){
if(t&&t.remainingMs<e){return t.remainingMs>n?`${(0,o.wL)(t.remainingMs-n,0)} left to heal`:"on its last try"}return e===Infinity?"no time limit":`${(0,
o.wL)(e-n,0)} left`}}),3521:((e,t,n)=>{"use strict";n.d(t,{d:()=>liveLinesOf});var r=n(7764);const s=2e3;function liveLinesOf({pod:e,container:t,lines:n}){
return n.map(n=>(0,r.$Q)((0,r.h0)(`  ${e}/${t} | ${n.slice(0,s)}`),s))}}),3045:((e,t,n)=>{"use strict";n.d(t,{Gb:()=>typedOutputsOf,Yz:()=>outputsOf,
y1:()=>dotenvOf});var r=n(533);var s=n(5727);var i=n(2923);var o=n(4670);var a=n(3118);var c=n(7764);const u=1e5;const l=1e3;const f=10
;const d=["Failed","Provisioning","Ready"];function fitted(e,t){const n=[];let r=1;for(const s of e){const e=t(s);r+=Buffer.byteLength((0,c.RU)(e))+1
;if(r>u)break;n.push(e)}return n}function isNamedEntrance(e){return e.parent===undefined&&e.provides==="address"&&(e.address!==undefined||e.state!=="ready")}
function chooseAddress(e){const t=e.filter(isNamedEntrance);if(t.length>0)return{address:t.find(e=>(0,r.GI)(e.address))?.address};const n=new Map
;for(const t of e){const e=(0,r.GI)(t.address);if(e&&!n.has(e))n.set(e,t)}const s=[...n.values()];if(s.length<=1)return{address:s[0]?.address}
;const i=s.slice(0,f).map(e=>`${(0,r.GI)(e.address)} (${(0,a.Gg)(e)})`);if(s.length>i.length)i.push(`and ${s.length-i.length} more`);return{
warning:`The ingress-* outputs are empty, since there are several addresses: ${i.join(", ")}. `+"To choose one, name the object that has it on a line of its own."
}}function worstCertificate(e){const t=new Set(e.map(e=>e.certificate?.status));const n=d.find(e=>t.has(e))??""
;const isAbsent=e=>!e.certificate&&e.state!=="ready"&&e.provides==="certificate";return n==="Ready"&&e.some(isAbsent)?"Provisioning":n}
const secured=e=>e.replace("http:","https:");function urlsOf(e){const t=new Set(e.flatMap(({urls:e=[]})=>e))
;return[...t].filter(e=>!(e.startsWith("http:")&&t.has(secured(e)))).sort()}function domainOutputOf({domain:e,issued:t,probe:n},r){
const{name:s="",namespace:i=""}=t?.row??{};const o={domain:e,status:t?.status??"",certificate:s,namespace:i};if(!r)return o;const word=e=>e?.ok?"ok":e?.text??""
;const a=n?.statuses?.join(",")??word(n?.http);return{...o,dns:word(n?.dns),tls:word(n?.tls),http:a,skipped:n?.skipped}}function typedOutputsOf(e){
const{address:t,warning:n}=chooseAddress(e.resources);const i=urlsOf(e.resources);const u=e.resources.find(e=>e.parent===undefined&&e.urls)?.urls?.[0]
;const f=e.resources.some(({probe:e})=>e);const d=(0,o.j)(e.resources).filter(({domain:e,issued:t})=>t??(0,s.rM)(e.replace(/^\*\./,"")));const h={
ready:e.outcome==="ready",outcome:e.outcome,ingressIp:t?.ip??"",ingressHostname:t?.hostname??"",ingressAddress:(0,r.GI)(t),
certStatus:worstCertificate(e.resources),url:(u&&!i.includes(u)?secured(u):u)??i[0]??"",urls:fitted(i,e=>e),domains:fitted(d,e=>domainOutputOf(e,f)),
results:fitted((0,a.td)((0,a.xM)(e.resources)),e=>({kind:e.kind,namespace:e.namespace,name:e.name,cluster:e.cluster,state:e.state,reason:(0,c.$Q)(e.reason,l),
address:(0,r.GI)(e.address)||undefined}))};return{outputs:h,warnings:n?[n]:[]}}function outputsOf(e){const{outputs:t,warnings:n}=typedOutputsOf(e)
;const r=Object.entries(t).map(([e,t])=>[(0,i.kW)(e),typeof t==="string"?t:(0,c.RU)(t)]);const s=e.exports.map(({name:e,value:t})=>[e,t])
;const isTaken=e=>s.some(([t])=>t.toLowerCase()===e);return{outputs:Object.fromEntries([...r.filter(([e])=>!isTaken(e)),...s]),warnings:n}}
const h=["domains","results"];function shellQuoted(e){return/^[\w.,:/@%+=-]*$/.test(e)?e:`'${e.replaceAll("'","'\\''")}'`}function dotenvOf(e){
return Object.entries(e).map(([e,t])=>{const n=h.includes(e)?t.replaceAll("'","\\u0027"):t;return`${e.toUpperCase().replaceAll("-","_")}=${shellQuoted(n)}\n`
}).join("")}}),362:((e,t,n)=>{"use strict";n.d(t,{Bg:()=>resultOf,_O:()=>emptyReport});var r=n(3045);var s=n(2322);function emptyReport(e,t,n){return{outcome:e,
error:n,elapsedMs:t,resources:[],exports:[],warnings:[],logs:[]}}function resultOf(e){const{outcome:t,error:n,elapsedMs:i,resources:o}=e
;const{outputs:a,warnings:c}=(0,r.Yz)(e);return{ready:t==="ready",outcome:t,message:(0,s.XW)(e),...n===undefined?{}:{error:n},elapsedMs:i,outputs:a,
warnings:[...e.warnings,...c],resources:o}}function withoutSecretExports(e,t){const n=new Set(t.exports.filter(e=>e.secret).map(e=>e.name));return{...e,
outputs:Object.fromEntries(Object.entries(e.outputs).filter(([e])=>!n.has(e)))}}}),3118:((e,t,n)=>{"use strict";n.d(t,{Gg:()=>titleOf,I1:()=>withoutRecent,
Sm:()=>isCulprit,d0:()=>byState,dM:()=>distinct,on:()=>troublesOf,td:()=>byUrgency,xM:()=>listedOf,y8:()=>causeIdOf});var r=n(533);var s=n(7764)
;function titleOf({type:e,kind:t,namespace:n,name:r,cluster:i}){const o=e==="set"&&n?`${r} in ${n}`:[n,r].filter(Boolean).join("/");return(0,
s.MZ)(`${t} ${o}${i?` (${i})`:""}`,400)}function isCulprit(e){return e.state!=="ready"&&!e.heldByMembers}function withoutRecent(e){
const t=e.findings.filter(({recent:e})=>!e);return e.recent&&e.lack?{...e,findings:t,reason:e.lack,hasRemedy:false}:{...e,findings:t}}
const i=["failed","pending","ready"];function byState(e,t){return i.indexOf(e.state)-i.indexOf(t.state)}function urgency(e){if(e.state==="ready")return 0
;if(e.heldByMembers)return e.state==="failed"?2:1;const t=e.state==="failed"?9:e.overdue?6:3
;const n=e.findings.some(({cause:t,key:n})=>t!==e.reason||n===e.causeKey);if(!n)return t;return t+(e.relay?1:2)}function byUrgency(e){
return e.toSorted((e,t)=>urgency(t)-urgency(e))}function culpritsOf(e){return byUrgency(e.filter(isCulprit))}function listedOf(e){return e.filter(e=>(0,
r.SL)(e)||isCulprit(e))}function distinct(e){return[...new Map(e.map(e=>[[e.cluster,e.group,e.kind,e.namespace,e.name].join("/"),e])).values()]}
const causeIdOf=({cluster:e=""},{key:t})=>`${e} ${t}`;function likenessOf(e){if(e.causeKey)return[e.cluster,e.kind,e.causeKey].join(" ")
;const t=e.parent!==undefined&&e.findings.length===0;return t?`members of ${e.parent} ${e.reason}`:String(e.id)}function troublesOf(e){const t=new Map
;for(const n of culpritsOf(e)){const e=likenessOf(n);const r=t.get(e);if(r)r.alike++;else t.set(e,{row:n,alike:0})}const n=new Set
;return[...t.values()].map(({row:e,alike:t})=>{const r=e.findings.filter(t=>!n.has(causeIdOf(e,t)));for(const t of r)n.add(causeIdOf(e,t));return{row:{...e,
findings:r},alike:t,isEcho:r.length===0&&e.findings.length>0}})}}),7878:((e,t,n)=>{"use strict";n.d(t,{S:()=>Secrets});var r=n(8871);var s=n(3045);class Secrets{
#Wt=new r.pO;#Yt=new Set;add(e,t){for(const t of(0,r.CI)(e))for(const e of[t,JSON.stringify(t).slice(1,-1)])this.#Wt.add(e);if(t==="export")this.#Yt.add(e)}
redact(e){return this.#Wt.redact(e)}exportMasks(e){const t=Object.values((0,s.Yz)({...e,exports:[]}).outputs).join("\n")
;const n=e.exports.flatMap(({value:e,secret:t})=>t?[]:e);const i=new Set([...this.#Yt].flatMap(r.JF));return[...i].filter(e=>!t.includes(e)&&!n.includes(e))}
redactProgress(e){return{...e,outage:e.outage&&this.redact(e.outage),changed:e.changed.map(e=>this.#Kt(e)),waitingFor:e.waitingFor.map(e=>this.#Kt(e)),
warnings:e.warnings.map(e=>this.redact(e))}}redactLog(e){return{...e,lines:e.lines.map(e=>this.redact(e))}}redactReport(e){return{...e,
error:e.error&&this.redact(e.error),resources:e.resources.map(e=>this.#Kt(e)),warnings:e.warnings.map(e=>this.redact(e)),logs:e.logs.map(e=>this.redactLog(e))}}
#Vt(e,...t){const n={...e};for(const r of t){const t=e[r];if(typeof t==="string")Object.assign(n,{[r]:this.redact(t)})}return n}
#Kt({findings:e,certificate:t,probe:n,changes:r,...s}){const i=t?.domains.map(e=>this.#Vt(e,"detail"));return{
...this.#Vt(s,"reason","lack","causeKey","command"),name:s.type==="path"||s.kind==="URL"?this.redact(s.name):s.name,
findings:e.map(e=>this.#Vt(e,"cause","nextStep","key","text","advice","command")),...r&&{changes:r.map(e=>({...this.#Vt(e,"advice","command"),
differences:e.differences.map(e=>this.#Vt(e,"field","before","after"))}))},...n&&{probe:n.http?{...n,http:this.#Vt(n.http,"text")}:n},...t&&i&&{certificate:{
...t,domains:i}}}}}}),7764:((e,t,n)=>{"use strict";n.d(t,{$Q:()=>clip,CS:()=>clipWords,MZ:()=>phrase,RU:()=>plainJson,h0:()=>plainLine,pY:()=>abridge,
wL:()=>timeSpan,y1:()=>plainLines});const r=/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\u200b\ufeff]/gu;const s=/##(\w*)\[/g
;const unicodeEscape=e=>`\\u${e.charCodeAt(0).toString(16).padStart(4,"0")}`;function clip(e,t){
return e.length<=t?e:`${e.slice(0,t-1).replace(/\p{Cs}$/u,"")}\u2026`}const i=/ \((?:[A-Z][a-z]+){2,}(?:, (?:[A-Z][a-z]+){2,})*\)/g
;const o=/(?<=sha256:[\da-f]{7})[\da-f]{57}/g;function clipWords(e,t){const n=e.length<=t?-1:e.lastIndexOf(" ",t-2)
;return n>t/2?`${e.slice(0,n)} \u2026`:clip(e,t)}function abridge(e,t){const n=e.length<=t?e:e.replace(i,"").replace(o,"\u2026");if(n.length<=t)return n
;const r=n.slice(-Math.floor(t*.4)).replace(/^\S*(?= )|^\p{Cs}/u,"");return clipWords(n,t-r.length)+r}function plainLine(e){
return e.replace(/[\t\r\n]/g," ").replace(r,unicodeEscape).replace(s,"## $1[").replace(/^(\s*):(?=:)/,"$1: ")}function plainLines(e){
return e.split(/\r\n|[\r\n]/).map(plainLine)}function phrase(e,t=1e3){return clip(plainLine(e.replace(/\s+/g," ").trim()),t)}function plainJson(e,t){
return JSON.stringify(e,undefined,t).replace(r,e=>e==="\n"?e:unicodeEscape(e)).replace(s,"##$1\\u005b")}function timeSpan(e,t=1){
if(e<9950)return`${(Math.max(0,e)/1e3).toFixed(t)}s`;const n=Math.round(e/1e3);if(n<60)return`${n}s`;const r=Math.floor(n/60)
;const rest=(e,t)=>e?String(e).padStart(2,"0")+t:"";return r<60?`${r}m${rest(n%60,"s")}`:`${Math.floor(r/60)}h${rest(r%60,"m")}`}}),2322:((e,t,n)=>{"use strict"
;n.d(t,{Ds:()=>closingMessage,Pk:()=>shortVerdictOf,XW:()=>messageFor,ex:()=>furtherErrors,fJ:()=>reasonWith,gD:()=>headlineOf,kr:()=>logTitleOf,
lG:()=>logLinesOf,un:()=>andAlike});var r=n(533);var s=n(2923);var i=n(3118);var o=n(7764);const a=140;const c={ready:"Ready",failed:"Failed",
timeout:"Timed out",error:"Error",cancelled:"Cancelled"};function headlineOf({outcome:e,elapsedMs:t,resources:n}){const r=`${c[e]} after ${(0,o.wL)(t)}`
;const a=(0,i.xM)(n);const u=(0,s.hS)(a.length,"resource");const l=a.filter(e=>e.state!=="ready").length;if(e==="ready"&&a.length>0)return`${r}: ${u}`
;return l===0||e==="error"?r:`${r}: ${l} of ${u} not ready`}function gistOf({reason:e,findings:[t]}){const n=t?.path.at(t.isFleeting?-2:-1);const r=(0,o.pY)((0,
o.MZ)(t?.text??e),a);return n?`${(0,o.MZ)(`${n.kind} ${n.name}`)}: ${r}`:r}function shortVerdictOf(e){const t=(0,i.on)(e.resources)[0]?.row;const n=t&&`${(0,
i.Gg)(t)}: ${gistOf(t)}`;const r=e.error?(0,o.MZ)(e.error.split("\n",1).join(),a):n;return[headlineOf(e),r].filter(Boolean).join(". ")}
const andAlike=e=>e>0?` and ${e} more like it`:"";function reasonWith({reason:e,causeKey:t,unhealed:n},{cause:s,key:i}){if(e.includes(s))return e
;return i===t?`${s}${n?`; ${r.Z_}`:""}`:undefined}function explain(e,t=0){const[n]=e.findings;const r=n&&reasonWith(e,n);const a=[`${(0,
i.Gg)(e)}${andAlike(t)}: ${(0,o.MZ)(r??e.reason)}`];if(n&&!r)a.push(`Cause: ${(0,o.MZ)(n.cause)}`);if(n?.nextStep)return`${a.map(s.em).join(" ")} Next: ${(0,
o.MZ)(n.nextStep)}`;const c=a.pop()??"";return[...a.map(s.em),e.command&&c.endsWith(e.command)?c:(0,s.em)(c)].join(" ")}function furtherErrors({resources:e}){
return(0,i.on)(e).slice(1).filter(({row:e,isEcho:t})=>!t&&(e.state==="failed"||e.overdue)).map(({row:e,alike:t})=>explain(e,t))}function messageFor(e){
if(e.error)return(0,o.MZ)(e.error,4e3);const[t]=(0,i.on)(e.resources);return`${headlineOf(e)}.${t?` ${explain(t.row,t.alike)}`:""}`}function closingMessage(e){
return e.error?(0,o.y1)(e.error).join("\n"):messageFor(e)}function logTitleOf({namespace:e,pod:t,container:n,previous:r}){return(0,
o.MZ)(`Log of container ${n} in pod ${e}/${t}${r?" (previous run)":""}`)}function logLinesOf(e){return e.lines.map(e=>`  | ${(0,o.h0)(e)}`)}}),8525:((e,t,n)=>{
"use strict";n.d(t,{_:()=>isSource,s:()=>loadSource});const r={files:async()=>(await n.e(567).then(n.bind(n,567))).loadFiles,
kustomization:async()=>(await n.e(310).then(n.bind(n,1310))).loadKustomization,stack:async()=>(await n.e(184).then(n.bind(n,5184))).loadStack}
;const isSource=e=>e.type in r;async function loadSource(e,t){const n=await r[e.type]();return n(e,t)}}),7692:((e,t,n)=>{"use strict";n.d(t,{EL:()=>f,Lf:()=>u,
Ou:()=>providersOf,WD:()=>secretValuesOf,Yh:()=>nameInUrn,_b:()=>memberOfEntry,aW:()=>secretTextsIn,lH:()=>l,vP:()=>urnOf,yF:()=>isManaged});var r=n(306)
;var s=n(6847);var i=n(5391);var o=n(8706);var a=n(1687);var c=n(8871);const u="pulumi:providers:kubernetes";const l=/^kubernetes:helm\.sh\/v\d+:Release$/
;const f="pulumi refresh --clear-pending-creates";const d=["inputs","metadata","annotations","pulumi.com/waitFor"];const h="4dabf18193072939515e22adb298388d"
;const p="1b47061264138c4ac30d75fd1eb44270";const m=Symbol("encrypted");const urnOf=e=>(0,o.$6)(e,"urn");const isSecret=e=>(0,o.$6)(e,h)===p
;function revealAt(e,...t){if(isSecret(e)){const n=(0,o.qF)((0,o.$6)(e,"plaintext"));return n===undefined?m:revealAt(n,...t)}const[n,...r]=t
;return n===undefined?e:revealAt((0,o.at)(e,n),...r)}const revealTextAt=(e,...t)=>(0,o.$6)(revealAt(e,...t));function isSecretAt(e,...t){
const n=t.some((n,r)=>isSecret((0,o.at)(e,...t.slice(0,r+1))));return n&&revealAt(e,...t)!==undefined}function secretValuesOf(e){const t=new Set(e.map(e=>(0,
o.at)(e,"inputs")));for(const e of t)for(const n of(0,o.LU)(e))if(typeof n==="object")t.add(n);return[...t].filter(isSecret).map(e=>revealAt(e))}
function secretTextsIn(e,t){const n=(0,o.gO)(e).filter(e=>typeof e==="string");const r=t.join("\n")
;const isPublic=e=>/^[a-z]{1,15}$/i.test(e)||/^[a-z\d.-]+$/.test(e)&&r.includes(e);return[...new Set(n.flatMap(c.JF))].filter(e=>!isPublic(e))}
const g=["kubeconfig","context","cluster"];const nameInUrn=e=>e.split("::").slice(3).join("::");function settingsOf(e){if(!e)return{
unreadable:"it is missing from the state"};const t={};for(const n of g){const r=revealAt(e,"inputs",n);if(r===m)return{unreadable:"its settings are encrypted"}
;const s=(0,o.Ce)(r)?JSON.stringify(r):(0,o.$6)(r);if(s)t[n]=s}return t}function providersOf(e){const t=new Map;function read(e,n){const r=e?settingsOf(n):{}
;const s=r.unreadable?e:JSON.stringify(r);const i=nameInUrn(e.slice(0,e.lastIndexOf("::")))||"default";const o=t.get(s)??{label:i,...r};t.set(s,o)
;const a=Boolean(revealAt(n,"inputs","renderYamlToDirectory"));return{cluster:o,namespace:revealTextAt(n,"inputs","namespace"),rendersOnly:a}}
const n=e.filter(e=>(0,o.$6)(e,"type")===u);const r=new Map(n.map(e=>[`${urnOf(e)}::${(0,o.$6)(e,"id")}`,e]));const s=new Map;return e=>{
const t=s.get(e)??read(e,r.get(e));s.set(e,t);return t}}const wasCreated=e=>(0,o.$6)(e,"id")!==""&&!(0,o.at)(e,"pendingReplacement");function recordOf(e,t){
const n=(0,o.at)(e,"inputs");const r=new Set((0,i.$E)(n).map(({image:e})=>e));const s=(0,i.$E)(n,revealAt).map(e=>r.has(e.image)?e:{...e,isSecret:true})
;const live=t=>wasCreated(e)?revealTextAt(e,"outputs","metadata",t):"";return{uid:live("uid")||undefined,appliedAt:Date.parse(live("creationTimestamp")||(0,
o.$6)(e,"created"))||undefined,recordedStatus:t?(0,o.$5)(e,"outputs","status"):undefined,images:s.length>0?s:undefined}}function outlineOf(e){
const field=t=>revealTextAt(e,"outputs",t)||revealTextAt(e,"inputs",t);const[,t="",n=""]=(0,o.$6)(e,"type").split(":");const r=(0,
o.$5)(revealAt(e,"inputs","metadata","annotations"));return{apiVersion:field("apiVersion")||t.replace(/^core\//,""),kind:field("kind")||n.replace(/Patch$/,""),
metadata:{annotations:Object.fromEntries(Object.keys(r).map(e=>[e,revealAt(r,e)]))},spec:wasCreated(e)&&{
ttlSecondsAfterFinished:revealAt(e,"inputs","spec","ttlSecondsAfterFinished")}}}function placeOf(e,t,n,...r){const i=(0,o.$6)(e,"id");const a=i.indexOf("/")
;const c=i.slice(a+1)||revealTextAt(e,"inputs",...r,"name");if(!c){
throw new s.dz(`Cannot read ${n}: ${nameInUrn(urnOf(e))} was still being created and its name is unknown. `+`Let "pulumi up" finish, or run "${f}".`)}
const u=i.slice(0,Math.max(0,a))||revealTextAt(e,"inputs",...r,"namespace")||t.namespace;return{name:c,namespace:u,provider:t.cluster}}const isManaged=e=>(0,
o.$6)(e,"type").startsWith("kubernetes:")&&Boolean((0,o.at)(e,"custom"))&&!(0,o.at)(e,"external");function memberOfEntry(e,t,n){
if(!isManaged(e)||t.rendersOnly)return undefined;if(l.test((0,o.$6)(e,"type"))){const r=secretValuesOf([e]).length>0||undefined;return{type:"release",
...placeOf(e,t,n),hasSecretValues:r}}const s=outlineOf(e);if((0,r.WY)(s))return undefined;const i=placeOf(e,t,n,"metadata");const c=(0,r.JC)(s)
;const u=recordOf(e,c.ttlSeconds!==undefined);const f={type:"object",kind:(0,a.I)(s),...i,...c,...u};return isSecretAt(e,...d)?{...f,hasSecretCondition:true}:f}
}),624:((e,t,n)=>{"use strict";n.d(t,{v:()=>Fault});class Fault extends Error{name="Fault";type;retryAfterMs;constructor(e,t,n=0){super(t);this.type=e
;this.retryAfterMs=n}}}),9602:((e,t,n)=>{"use strict";n.d(t,{Mv:()=>r,jo:()=>backoffMs,v7:()=>pause});const r=2**31-1;function pause(e,t){return new Promise(n=>{
const end=()=>{clearTimeout(s);t.removeEventListener("abort",end);n()};const s=setTimeout(end,t.aborted?0:Math.min(e,r));t.addEventListener("abort",end)})}
function backoffMs(e,t){return Math.min(100*2**(e-1),t)*(.5+Math.random()/2)}}),9636:((e,t,n)=>{"use strict";n.d(t,{Qz:()=>u,V$:()=>Remote,h:()=>o,zK:()=>Reading
});var r=n(6847);var s=n(624);var i=n(9602);const o=8e3;const a=32e3;const c=3e4;const u="*";class Remote{pollIntervalMs;readings=new Set;wake=()=>undefined
;holding=false;reached=false;constructor(e){this.pollIntervalMs=e}stop(){for(const e of this.readings)e.stop()}}class Reading{remote;readFrom=-Infinity
;readUntil=-Infinity;snapshot=-Infinity;newestChange;size=0;failedFrom=-Infinity;fault;faultSince=0;failures=0;uses={required:0,consulted:0,background:0}
;unusedSince=performance.now();#Ht=new Map;#Gt=new AbortController;#Zt=-Infinity;#Jt=false;#Qt=false;#Xt;constructor(e){this.remote=e}isLive=false;isPaced=false
;keepUp(e){return(0,i.v7)(this.remote.pollIntervalMs,e)}get loaded(){return this.readUntil>-Infinity}get inOutage(){
return this.fault!==undefined&&!["forbidden","backend","fatal"].includes(this.fault.type)}get used(){return this.#Ht.size>0}subscribe(e,t){
const n=this.#Ht.get(e);if(n)n.add(t);else this.#Ht.set(e,new Set([t]));this.uses[t.need]++}unsubscribe(e,t){const n=this.#Ht.get(e);if(!n?.delete(t))return
;this.uses[t.need]--;if(n.size===0)this.#Ht.delete(e);if(!this.used)this.unusedSince=performance.now()}noteChange(e,t=performance.now()){
const n=this.newestChange??{version:e,seenAt:t};this.newestChange={version:Math.max(e,n.version),seenAt:Math.max(t,n.seenAt)}}publish(e,t,n){
for(const r of this.#Ht.get(e)??[])r.notify(t,n)}publishAll(){for(const e of this.#Ht.keys())this.publish(e)}start(){this.remote.readings.add(this)
;void this.#en();return this}refresh(e){if(this.#Zt<e)this.#tn()}follow(e){this.#Qt=e;if(e)this.#Xt?.()}get isResting(){return this.#Xt!==undefined}
async rest(e){if(!this.#Qt&&!e.aborted)await new Promise(e=>this.#Xt=e);this.#Xt=undefined;return!e.aborted}stop(){this.#Jt=true;this.#tn()}#tn(){
this.#Gt.abort();this.#Xt?.()}async#en(){let e=o;let t=0;while(!this.#Jt){this.#Gt=new AbortController;this.#Zt=performance.now();const{signal:n}=this.#Gt
;const c=Math.min(e*(t%2===1?t+1:1),a);try{await this.read({signal:n,idleMs:c,doubtMs:c>e?e:undefined});if(t>0)e=Math.max(o,1.5*(performance.now()-this.#Zt))
;t=0;this.#nn();if(await this.rest(n))await this.keepUp(n);await this.rest(n)}catch(o){if(n.aborted)continue;const a=o instanceof s.v?o:new s.v("fatal",(0,
r.bD)(o));if(performance.now()-this.#Zt>=Math.min(c,e))t++;this.#rn(a);await(0,i.v7)(this.retryDelayMs(this.failures,a),n)}}}retryDelayMs(e,t){
if(t.type==="unreachable")this.remote.dropIdleSockets();const n=t.type==="forbidden"&&this.uses.required===0;const r=Math.min(t.retryAfterMs,c);return r+(0,
i.jo)(n?Infinity:e,n?8e3:2e3)}#nn(){const e=!this.loaded||this.fault!==undefined;this.readFrom=this.#Zt;this.readUntil=performance.now();this.fault=undefined
;this.failures=0;this.remote.reached=true;if(e)this.publishAll();this.remote.wake()}#rn(e){const t=this.fault
;const isUnanswered=e=>e==="unreachable"||e==="server";const n=t?.type===e.type||isUnanswered(t?.type)&&isUnanswered(e.type);if(!n)this.faultSince=this.#Zt
;this.fault=e;this.failedFrom=this.#Zt;this.failures++;if(t?.message!==e.message)this.publishAll();this.remote.wake()}}}),6283:((e,t,n)=>{"use strict";n.d(t,{
dv:()=>r,gY:()=>lookupBy,wQ:()=>indexBy});const r={owner:"*"};function lookupBy(e){const t=new WeakMap;return(n,r)=>{if(!n)return[]
;const s=t.get(n)??indexBy(n,e);t.set(n,s);return s.get(r)??[]}}function indexBy(e,t){const n=new Map;for(const r of e){for(const e of t(r)){const t=n.get(e)
;if(t)t.push(r);else n.set(e,[r])}}return n}})};var t={};function __nccwpck_require__(n){var r=t[n];if(r!==undefined){return r.exports}var s=t[n]={exports:{}}
;var i=true;try{e[n].call(s.exports,s,s.exports,__nccwpck_require__);i=false}finally{if(i)delete t[n]}return s.exports}__nccwpck_require__.m=e
;if(typeof __nccwpck_require__!=="undefined")__nccwpck_require__.ab=__dirname+"/";(()=>{var e=Object.getPrototypeOf?e=>Object.getPrototypeOf(e):e=>e.__proto__
;var t;__nccwpck_require__.t=function(n,r){if(r&1)n=this(n);if(r&8)return n;if(typeof n==="object"&&n){if(r&4&&n.__esModule)return n
;if(r&16&&typeof n.then==="function")return n}var s=Object.create(null);__nccwpck_require__.r(s);var i={};t=t||[null,e({}),e([]),e(e)]
;for(var o=r&2&&n;typeof o=="object"&&!~t.indexOf(o);o=e(o)){Object.getOwnPropertyNames(o).forEach(e=>i[e]=()=>n[e])}i["default"]=()=>n
;__nccwpck_require__.d(s,i);return s}})();(()=>{__nccwpck_require__.d=(e,t)=>{for(var n in t){if(__nccwpck_require__.o(t,n)&&!__nccwpck_require__.o(e,n)){
Object.defineProperty(e,n,{enumerable:true,get:t[n]})}}}})();(()=>{__nccwpck_require__.f={}
;__nccwpck_require__.e=e=>Promise.all(Object.keys(__nccwpck_require__.f).reduce((t,n)=>{__nccwpck_require__.f[n](e,t);return t},[]))})();(()=>{
__nccwpck_require__.u=e=>""+e+".index.js"})();(()=>{__nccwpck_require__.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t)})();(()=>{__nccwpck_require__.r=e=>{
if(typeof Symbol!=="undefined"&&Symbol.toStringTag){Object.defineProperty(e,Symbol.toStringTag,{value:"Module"})}Object.defineProperty(e,"__esModule",{
value:true})}})();(()=>{var e={792:1};var installChunk=t=>{var n=t.modules,r=t.ids,s=t.runtime;for(var i in n){if(__nccwpck_require__.o(n,i)){
__nccwpck_require__.m[i]=n[i]}}if(s)s(__nccwpck_require__);for(var o=0;o<r.length;o++)e[r[o]]=1};__nccwpck_require__.f.require=(t,n)=>{if(!e[t]){if(true){
installChunk(require("./"+__nccwpck_require__.u(t)))}else e[t]=1}}})();var n={};(()=>{"use strict";__nccwpck_require__.r(n);__nccwpck_require__.d(n,{
command:()=>t,component:()=>ie,library:()=>e});var e={};__nccwpck_require__.r(e);__nccwpck_require__.d(e,{WaitError:()=>WaitError,waitFor:()=>waitFor});var t={}
;__nccwpck_require__.r(t);__nccwpck_require__.d(t,{run:()=>run_run});var r=__nccwpck_require__(8025);var s=__nccwpck_require__(362)
;class WaitError extends Error{name="WaitError";constructor(e,t,n){super(e.error??e.message,n);Object.defineProperties(this,{result:{value:e},logs:{value:t}})}}
async function waitFor(e){const{report:t,thrown:n}=await(0,r.p)(e);const i=(0,s.Bg)(t);if(!i.ready)throw new WaitError(i,t.logs,n);return i}
var i=__nccwpck_require__(6760);var o=__nccwpck_require__(7075);var a=__nccwpck_require__(6516);var c=__nccwpck_require__(7015);var u=__nccwpck_require__(6847)
;var l=__nccwpck_require__(9470);var f=__nccwpck_require__(3024);var d=__nccwpck_require__(8706);var h=__nccwpck_require__(9958);const p=2e3
;const uptimeMs=()=>Math.round(process.uptime()*1e3);function supervise(e){process.exitCode=1;(0,h.H)();ignoreStreamErrors();return new Promise(t=>{
const n=new AbortController;const cancelled=()=>{t((0,s._O)("cancelled",uptimeMs()))};const cancel=()=>{n.abort();setTimeout(cancelled,p)};const fail=e=>{
if(n.signal.aborted)cancelled();const r=e instanceof u.dz?e.message:`kube-await has a bug: ${(0,u.bD)(e)}`;t((0,s._O)("error",uptimeMs(),r));n.abort()}
;process.on("SIGINT",cancel).on("SIGTERM",cancel).on("uncaughtException",fail).on("unhandledRejection",fail);process.once("beforeExit",()=>{
fail(new Error("the wait stopped without a verdict."))});e(n.signal).then(t,fail)})}function ignoreStreamErrors(){
for(const e of[process.stdout,process.stderr])e.on("error",()=>undefined)}async function print(e){ignoreStreamErrors();if((0,f.fstatSync)(1).isFile()){(0,
f.writeFileSync)(1,e);return}const t=await new Promise(t=>process.stdout.write(e,t));if(t&&(0,d.$6)(t,"code")!=="EPIPE")throw t}function exit(e){
process.exitCode=e;process.stdout.write("",()=>process.stderr.write("",()=>process.exit()))}var m=__nccwpck_require__(3045);var g=__nccwpck_require__(7878)
;var w=__nccwpck_require__(533);var y=__nccwpck_require__(2923);var b=__nccwpck_require__(7764)
;const v=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|(?<![\w-])[\da-f]{7,40}\b/i;const k=/[`|\\]/;const $=/[^ `|\\]+|[`|\\]/g;function inertWord(e){
if(k.test(e))return`&#${e.charCodeAt(0)};`;if(v.test(e))return e.replace(/^(\(?)(.+?)([.,:;)]{0,2})$/,"$1`$2`$3");return e.replace(/[*_~[\]<>&#!]/g,"\\$&")}
function inert(e,t){return(0,b.MZ)(e,t).replace($,inertWord).replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}function code(e){const t=(0,
b.MZ)(e);return t&&!k.test(t)?`\`${t}\``:inert(e)}function withCommand(e,t=""){if(!t||!e.endsWith(t))return inert(e)
;return`${inert(e.slice(0,-t.length))} ${code(t)}`.trim()}function codeBlock(e){const t=e.map(b.h0).join("\n")
;const n=(t.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2);const r="`".repeat(n+1);return`${r}text\n${t}\n${r}`}function table(e,t){
const n=e.map((e,n)=>t.some(e=>e[n]));const line=e=>`| ${e.filter((e,t)=>n[t]).join(" | ")} |`;return[e,e.map(()=>":--"),...t].map(line).join("\n")}
function folded(e,t){return`<details><summary>${e}</summary>\n\n${t}\n\n</details>`}var x=__nccwpck_require__(3118);const S="\u2014"
;function cellsOf({field:e,type:t,before:n,after:r}){const shown=(e,t)=>e===undefined?`_${t}_`:code(e)
;return[code(e),t==="added"?S:shown(n,"not shown"),t==="removed"?S:shown(r,t)]}function blocksOf(e,t,n){
const{workload:r,revision:s,wasReady:i,differences:o,advice:a,command:c}=t;const u=inert((0,x.Gg)({...e,type:"object",...r}))
;const l=i?"the last that was ready":"the one before; check that it was good";const f=t.omitted+Math.max(0,o.length-n)
;return[`**${u}**, since revision ${s} (${l}):`,table(["Field",`Revision ${s}`,"Now"],o.slice(0,n).map(cellsOf)),...f>0?[`_${(0,
y.hS)(f,"more difference")} not shown._`]:[],`**To roll back:** ${withCommand((0,y.HM)(a,c??""),c)}`]}function changeBlocks(e,t){return(0,
x.td)(e.filter(({changes:e})=>e)).flatMap(e=>e.changes?.map(n=>blocksOf(e,n,t))??[]).flat()}var A=__nccwpck_require__(4670);const O=25;const E=5;const _=200
;const M=["","Resource","Status","Ready after"];const C={ready:"\u2705",pending:"\u23f3",failed:"\u274c"};const stateIcon=({state:e})=>C[e]
;function familiesOf(e){const t=[];const n=new Map;for(const r of e){const e=r.parent===undefined?undefined:n.get(r.parent);if(e)e.push(r);else t.push(r)
;n.set(r.id,e??[])}return t.sort(x.d0).map(e=>({head:e,members:(0,x.td)((0,x.xM)(n.get(e.id)??[]))}))}function resource_table_cellsOf(e,t=inert((0,
x.Gg)(e)),n=""){const r=e.state==="ready"&&e.readyAfterMs!==undefined?(0,b.wL)(e.readyAfterMs):"";return[stateIcon(e),t,inert((0,b.pY)((0,
b.MZ)(e.reason),_))+n,r]}const memberCells=e=>resource_table_cellsOf(e,`\u21b3 ${inert((0,x.Gg)(e))}`);function headCells({head:e,members:t}){
if(t.length===0)return resource_table_cellsOf(e);const n=t.filter(e=>e.state==="ready").length;const r=` (${n} of ${(0,y.hS)(t.length,"member")} ready)`
;return resource_table_cellsOf(e,`**${inert((0,x.Gg)(e))}**`,e.heldByMembers?"":r)}function resourceTables(e,t){const n=[];const r=[];let s=0;let i=0
;const hasRoom=()=>n.length+s<t;const o=familiesOf(e).map(e=>{if(n.length>=Math.min(t,O))return{...e,isOpen:false}
;const r=e.members.slice(0,E).filter(e=>e.state!=="ready");n.push(headCells(e),...r.map(memberCells));return{head:e.head,members:e.members.slice(r.length),
isOpen:true}});for(const e of o){const t=e.isOpen?e.members:[e.head,...e.members];if(e.isOpen&&t.length>0&&hasRoom())r.push(["",`**${inert((0,
x.Gg)(e.head))}**`,"",""]);for(const n of t){if(!hasRoom()){i++;continue}r.push(n===e.head?headCells(e):memberCells(n));s++}}
return[...n.length>0?[table(M,n)]:[],...s>0?[folded((0,y.hS)(s,"more resource"),table(M,r))]:[],...i>0?[`_${(0,
y.hS)(i,"more resource")} not shown. The results file has them all._`]:[]]}var T=__nccwpck_require__(2322);const I=9e5;const L=512;const j=10;const R=5
;const F=20;const N={ready:"\u2705",failed:"\u274c",timeout:"\u274c",error:"\u274c",cancelled:"\ud83d\udeab"};function summaryOf(e,t=I){
for(let n=L;n>=1;n=Math.floor(n/2)){const r=pageOf(e,n);if(Buffer.byteLength(r)<=t)return r}return`${headingOf(e,(0,
T.gD)(e))}\n\nThe details are too long to show here. See the log.\n`}const headingOf=({outcome:e},t)=>`### ${N[e]} ${inert(t)}`;function pageOf(e,t){
const n=e.resources.some(({probe:e})=>e);const r=[headingOf(e,(0,T.Pk)(e)),...e.error?[codeBlock((0,b.y1)((0,
b.$Q)(e.error,8e3)))]:[],...diagnosis(e.resources,Math.min(t,j)),...logs(e.logs,t),...section("What changed",changeBlocks(e.resources,t)),...warnings(e.warnings,Math.min(t,j)),...n?section("Domains",probedDomains(e.resources,t)):[],...section("Resources",resourceTables(e.resources,t)),...section("Addresses",addresses(e.resources,t)),...n?[]:section("Domains",summary_domains(e.resources,t))]
;return`${r.join("\n\n")}\n`}const section=(e,t)=>t.length>0?[`#### ${e}`,...t]:[];const leftOut=(e,t)=>e>0?[`_${(0,y.hS)(e,t)} not shown._`]:[]
;function diagnosis(e,t){const n=(0,x.on)(e);const r=n.filter(({isEcho:e})=>!e).slice(0,t);const s=r.map(({row:e,alike:t})=>{const n=e.findings.slice(0,R)
;const r=n[0]&&(0,T.fJ)(e,n[0]);const next=e=>e.nextStep?`<br>**Next:** ${withCommand(e.nextStep,e.command)}`:""
;const s=n.map((e,t)=>r&&t===0?next(e):`\n- ${inert(e.cause)}${next(e)}`);return`${stateIcon(e)} **${inert((0,x.Gg)(e))}**${(0,
T.un)(t)} \u2014 ${withCommand(r??e.reason,e.command)}${s.join("")}`});const countOf=e=>e.reduce((e,{alike:t})=>e+1+t,0);const i=countOf(n)-countOf(r)
;return i>0?[...s,`_And ${i} more that ${i===1?"is":"are"} not ready._`]:s}function logs(e,t){const n=e.slice(0,Math.min(t,j))
;const r=n.flatMap(e=>[`${inert((0,T.kr)(e))}:`,...leftOut(e.lines.length-t,"earlier line"),codeBlock(e.lines.slice(-t).map(e=>(0,b.$Q)(e,1e3)))])
;return[...r,...leftOut(e.length-n.length,"more log")]}function warnings(e,t){
return[...e.slice(0,t).map(e=>`\u26a0\ufe0f ${inert(e)}`),...leftOut(e.length-t,"more warning")]}function longTable(e,t,n,r){if(n===0)return[]
;const s=t.slice(F);return[table(e,t.slice(0,F)),...s.length>0?[folded(`${s.length} more`,table(e,s))]:[],...leftOut(n-t.length,r)]}function addresses(e,t){
const n=(0,x.dM)(e.filter(e=>(0,w.GI)(e.address)));const r=n.slice(0,t).map(e=>[inert((0,x.Gg)(e)),code(e.address?.ip??""),code(e.address?.hostname??"")])
;return longTable(["Resource","IP","Hostname"],r,n.length,"more row")}function summary_domains(e,t){const n=(0,A.j)(e).sort(x.d0)
;const r=n.slice(0,t).map(({domain:e,issued:t,state:n})=>[stateIcon({state:n}),code(e),statusOf(t),t?inert((0,
x.Gg)(t.row)):"",inert(dayOf(t?.row.certificate?.expires??""))]);return longTable(["","Domain","Status","Certificate","Expires"],r,n.length,"more domain")}
const statusOf=e=>inert(e?.status??"")+(e?.detail&&e.row.findings.length===0?`<br>${inert(e.detail,300)}`:"")
;const layerCell=(e,t=e?.text??"")=>e?`${e.ok?"\u2705":"\u274c"} ${inert(t,300)}`:"";function certificateCell({probe:e,issued:t}){
const until=e=>e?`until ${dayOf(e)}`:"";const n=layerCell(e?.tls,e?.tls?.ok?until(e.expires):undefined);if(!t||n&&t.state==="ready")return n
;const r=t.state==="ready"?inert(until(t.row.certificate?.expires)):"";return[`${stateIcon(t)} ${statusOf(t)} ${r}`.trim(),n].filter(Boolean).join("<br>")}
function probedDomains(e,t){const isProbed=({probe:e})=>Number(e!==undefined&&!e.skipped);const n=(0,A.j)(e).sort((e,t)=>(0,x.d0)(e,t)||isProbed(t)-isProbed(e))
;const r=n.slice(0,t).map(e=>{const{domain:t,probe:n,state:r}=e;const s=r==="ready"&&!isProbed(e)?"\u2796":stateIcon(e)
;const i=n?.skipped?inert(`not probed: ${n.skipped}`):layerCell(n?.http);return[s,code(t),layerCell(n?.dns),certificateCell(e),i]})
;return longTable(["","Domain","DNS","Certificate","HTTP"],r,n.length,"more domain")}function dayOf(e){return/^\d{4}-\d\d-\d\d/.exec(e)?.[0]??e}
var P=__nccwpck_require__(1740);var D=__nccwpck_require__(6875);const U=["json","env","markdown"];const z={name:"output",flags:["--output","-o"],arity:undefined
};const q=new Map([...P.l.filter(({arity:e})=>e!=="line"),z].flatMap(e=>e.flags.map(t=>[t,e])))
;const B=["--summary","--pr-comment","--comment-key","--github-token"];const W=[...q.keys(),"--help","--version"].filter(e=>e.startsWith("--"))
;function splitFlag(e){const t=/^(--[^=]+)=(.*)$/s.exec(e);const n=q.has(e.slice(0,2))&&!W.includes(`-${e.replace(/=.*/s,"")}`)
;const[,r=e,s]=t??(n?/^(-\w)(?=.)=?(.*)$/s.exec(e):null)??[];return{name:r,value:s}}function mistakeIn(e,t){
if(B.includes(t))return`${t} is an input of the GitHub Action alone. -o markdown prints the summary.`;if(!t.startsWith("-")||t.length<4||(0,
D.rp)(e))return undefined;if(W.includes(`-${t.replace(/=.*/s,"")}`)){return`Unknown flag ${t.replace(/=.*/s,"")}. Write it with two dashes.`}
const n=t.startsWith("--")&&!(0,D.Of)(e)&&(0,y.pA)(t,W);return n?`Unknown flag ${t}. Did you mean ${n}?`:undefined}function flagIn(e,t){
const n=e.findIndex(e=>splitFlag(e).name===t);const[r,s=""]=[e[n],e[n+1]];if(r===undefined)return undefined;return(0,D.ac)(r,s)?{value:s,length:2}:{
value:splitFlag(r).value??"true",length:1}}function parseArguments(e){const t={};const n=[];const r=[];const s=[...e];let i
;for(let e=s.shift();e!==undefined;e=s.shift()){const{name:o,value:a}=splitFlag(e);const{name:c,arity:u}=q.get(o)??{}
;if(e==="--help"||e==="-h")i="help";else if(e==="--version")i??="version";else if(c){const e=s[0]??"--"
;const n=u==="switch"?/^(?:true|false)$/i.test(e):!/^--?[a-z]|^--$/i.test(e);const i=a??(n?s.shift():u==="switch"?"true":undefined);const l=t[c]
;if(i===undefined)r.push(`${o} needs a value.`);else if(l===undefined||l===i)t[c]=i;else if(u==="many")t[c]=`${l}\n${i}`;else r.push(`${o} is given twice, with different values.`)
}else{r.push(mistakeIn(e,o));n.push(e,...(0,D.ac)(e,s[0])?s.splice(0,1):[])}}const{output:o,...a}=t;let c=0;for(const e of["probe","drain"]){
const t=a.resources===undefined?undefined:flagIn(n,`--${e}`);if(t)a[e]=t.value;c+=t?.length??0}if(c===n.length)n.length=0
;if(a.timeout&&/\brollout status\b/i.test(n.join(" ")))n.push(`--timeout=${a.timeout}`);const u=U.find(e=>e===o?.toLowerCase());if(o!==undefined&&!u){
r.push(`-o is one of ${U.join(", ")}, not "${o}". For one value, use --export NAME=JSONPATH.`)}return{asksFor:i,format:u,settings:a,words:n,
mistake:r.find(Boolean)}}
const Y=`Wait until Kubernetes resources are really ready, and say why when they are not.\n\nUsage:\n  kube-await TARGET... [FLAGS]         one target line, as after "kubectl wait"\n  kube-await --resources FILE [FLAGS]  one line each from FILE, or - for stdin\n\nExamples:\n  kube-await deploy/web job/migrate -n shop\n  kube-await pods -l app=web --min-count 3 --stable-for 30s\n  kube-await svc/gateway --for address -o env > gateway.env\n  kube-await pvc/data --for 'jsonpath={.status.phase}=Bound' --timeout 2m\n  kube-await ingress/web --probe --expect-text 3f2c1ab\n  kube-await --helm-release cert-manager -n cert-manager\n  kube-await -f manifests/ -R --skip cronjob\n\nTargets:\n  KIND/NAME, KIND NAME...     objects, which need not exist yet\n  KIND                        a live set, which these flags shape:\n    -l, --selector LABELS     --field-selector FIELDS     --all\n    -A, --all-namespaces      --min-count N (default 1)\n    --latest                  only the member that was created last\n  all                         a namespace's workloads, Services, Ingresses,\n                              routes, Gateways, claims and certificates\n  /PATH, URL                  an object's API path, or any path that must be 200\n  -f, --filename PATH         every object in a file, glob or directory\n    -R, --recursive           and in the directories below\n  -k, --kustomize DIR         every object that kubectl or kustomize renders\n  --helm-release NAME         a Helm release and every object in it; 'shop-*'\n                              is a set of them, and takes -A and --min-count\n  --pulumi-stack NAME         every object in a stack, or in --component NAME\n  --skip KIND[/NAME]          leave members out\n  --shallow                   judge objects without members or endpoints\n\nWhat to wait for:\n  --for CONDITION             ready (default), create, delete, address,\n                              condition=TYPE[=STATUS], jsonpath={PATH}[=VALUE]\n                              or cel=EXPR; if repeated, all must hold\n  --conditions CONDITION      the same, for all lines without --for\n  --fail-when CONDITION       fail as soon as this holds\n  --image REF                 the workload runs this image\n  --revision REV              the Argo CD or Flux commit, or the Helm revision\n  --drain                     no old pod is left, not even a terminating one\n  --ignore-generation         its controller never updates observedGeneration\n  --rules FILE                readiness rules for more kinds\n\nProbes (they contact the site itself):\n  --probe[=MODE]              each host's DNS, certificate and HTTP must be\n                              right; or dns, direct, proxied or false\n  --probe-host NAME           a host to probe in place of the object's own\n  --probe-path PATH           default: one path for each backend, or /\n  --expect-status LIST        such as 200,204 or 2xx; default: under 500\n  --expect-text TEXT          the body or a response header contains it\n  --url URL                   a target of its own: this URL answers with 2xx\n\nTime:\n  --timeout DURATION          default 10m, certificates 60m; 0 checks once,\n                              and a negative value waits without limit\n  --stable-for DURATION       everything must stay ready this long\n  --fail-fast=false           go on waiting for the rest after a failure\n  --failure-grace DURATION    how long a crash loop or the like may last (5m)\n  --poll-interval DURATION    where watching is not possible (1s)\n\nCluster:\n  --kubeconfig PATH           default: where kubectl looks\n  --context NAME              -n, --namespace NAME\n  -s, --server URL            --token TOKEN     --certificate-authority PATH\n  --working-directory PATH    where paths start and pulumi runs\n\nOutput (progress goes to standard error):\n  -o, --output FORMAT         json, env or markdown\n  --export NAME=JSONPATH      wait for a value and add it to the outputs\n  --logs                      show the logs of Jobs and pods as they run\n  --log-lines N               show the end of a failing container's log\n  -h, --help                  --version\n\nExit status: 0 ready, 1 failed or timed out, 2 bad input or no access,\n130 cancelled.\n`
;var K=__nccwpck_require__(7975);var V=__nccwpck_require__(4372);var H=__nccwpck_require__(3521);class PlainLog{#sn;#in=new V.CQ;constructor(e){this.#sn=e}
progress(e){this.#on([...this.#an(e.warnings),...this.#in.linesFor(e)])}log(e){this.#on((0,H.d)(e))}note(e){this.#on([(0,V.rk)(e)])}finish(e){
this.#on([...this.#an(e.warnings),...this.#in.closingLines(e),...tailLines(e),(e.outcome==="error"?"error: ":"")+(0,T.Ds)(e)])}#an(e){
return this.#in.newWarnings(e).map(e=>`warning: ${e}`)}#on(e){if(e.length>0)this.#sn.write(`${e.join("\n")}\n`)}}function tailLines(e){
return e.logs.flatMap(e=>[`${(0,T.kr)(e)}:`,...(0,T.lG)(e)])}const G=200;const Z=20;const J=44;const Q={ready:"green",pending:"yellow",failed:"red"}
;const X="\x1b[?7l";const ee="\x1b[?7h";const eraseLines=e=>"\r\x1b[A\x1b[K".repeat(e);class LiveTable{#sn;#cn=new Map;#in=new V.CQ;#J;#un;#ln=[]
;constructor(e){this.#sn=e;this.#J=setInterval(()=>{this.#fn()},G).unref()}progress(e){this.#un={progress:e,atMs:performance.now()};for(const t of e.changed){
if(t.state!=="ready"||t.heldByMembers||t.merelyExists)this.#cn.delete(t.id);else if((0,w.SL)(t)&&(this.#cn.has(t.id)||this.#cn.size<Z)){this.#cn.set(t.id,t)}}
this.#dn(this.#an(e.warnings))}log(e){this.#dn((0,H.d)(e))}note(e){this.#dn([(0,V.rk)(e)])}finish(e){clearInterval(this.#J);const t=e.outcome==="error"?[]:(0,
x.td)((0,x.xM)(e.resources));const n=new Map((0,x.on)(e.resources).map(({row:e})=>[e.id,e.findings]));const r=t.filter(e=>!e.merelyExists).map(e=>({...e,
findings:n.get(e.id)??[]}));const s=e.outcome==="ready";const i=e.error?`error: ${(0,T.Ds)(e)}`:(0,y.em)((0,T.Pk)(e))
;this.#dn([...this.#an(e.warnings),...this.#hn(r.slice(0,Z),Infinity),...r.length>Z?[this.#pn("dim",`\u2026 and ${r.length-Z} more`)]:[],...this.#mn(t.filter(e=>e.merelyExists)),...tailLines(e),this.#pn(s?"green":"red",i)])
}#fn(){if(!this.#un)return;const{progress:e,atMs:t}=this.#un;const n=performance.now()-t;const r=e.holdingMs?`has to stay so for ${(0,
b.wL)(e.holdingMs-n,0)}`:(0,V.mA)(e,n);const s=`${(0,b.wL)(e.elapsedMs+n,0)} elapsed, ${r}`;const i=this.#sn.columns||80;const o=e.outage?[this.#pn("red",(0,
b.$Q)((0,b.MZ)(e.outage),i))]:[];const a=[...this.#cn.values()].reverse().slice(0,e.ready).reverse();const c=[...(0,
x.td)(e.waitingFor.filter(x.Sm).map(x.I1)),...a].slice(0,Z)
;const u=[...[...o,...this.#hn(c,i)].slice(0,Math.max(0,(this.#sn.rows||24)-2)),`${this.#pn("bold",`${e.ready} of ${e.total} ready`)}  ${this.#pn("dim",s)}`]
;if(u.join()===this.#ln.join())return;this.#sn.write(`${eraseLines(this.#ln.length)}${X}${u.join("\n")}\n${ee}`);this.#ln=u}#hn(e,t){const n=e.map(e=>(0,
b.pY)((0,x.Gg)(e),t===Infinity?t:J));const r=Math.max(...n.map(({length:e})=>e));const fitted=e=>(0,b.$Q)(e,Math.max(10,t-9))
;const note=e=>" ".repeat(9)+this.#pn("dim",fitted(e));return e.flatMap((e,s)=>{const i=t===Infinity&&e.findings[0]?(0,T.fJ)(e,e.findings[0]):undefined
;const o=`${(n[s]??"").padEnd(r)}  ${(0,b.MZ)(i??e.reason)}`
;return[`${this.#pn(Q[e.state],e.state.padEnd(7))}  ${fitted(o)}`,...e.findings.flatMap(({cause:e,nextStep:t})=>[...i?.includes(e)?[]:[note(`cause: ${(0,
b.MZ)(e)}`)],...t?[note(`next:  ${(0,b.MZ)(t)}`)]:[]])]})}#mn(e){if(e.length===0)return[];const t=[...new Set(e.map(({kind:e})=>e))].join(", ");const n=`${(0,
y.hS)(e.length,"object")} that only ${e.length===1?"has":"have"} to exist: ${t}`;return[`${this.#pn("green","ready  ")}  ${this.#pn("dim",(0,
b.MZ)(n,(this.#sn.columns||80)-9))}`]}#an(e){return this.#in.newWarnings(e).map(e=>`${this.#pn("yellow","warning:")} ${e}`)}#dn(e){if(e.length===0)return
;this.#sn.write(`${eraseLines(this.#ln.length)}${e.join("\n")}\n`);this.#ln=[]}#pn(e,t){return process.env.NO_COLOR?t:(0,K.styleText)(e,t,{validateStream:false
})}}const te=16*a.pg;const ne={ready:0,failed:1,timeout:1,error:2,cancelled:130};const re={json:e=>`${(0,b.RU)((0,s.Bg)(e),2)}\n`,env:e=>(0,m.y1)((0,
s.Bg)(e).outputs),markdown:e=>summaryOf({...e,warnings:(0,s.Bg)(e).warnings,logs:[]})};async function run_run(e){const t=parseArguments(e)
;if(t.asksFor)return printAndExit(t.asksFor==="version"?`${l.x}\n`:Y,0);if(e.length===0){process.stderr.write(Y);exit(ne.error);return}const{stderr:n}=process
;const r=n.isTTY&&process.env.TERM!=="dumb"?new LiveTable(n):new PlainLog(n);const i=new g.S;i.add(t.settings.token??"");const o=await supervise(async e=>(0,
c.R)(await optionsOf(t,e),{signal:e,words:t.words,onSecret:e=>{i.add(e)},onLog:e=>{r.log(i.redactLog(e))},onNote:e=>{r.note(i.redact(e))},onProgress:e=>{
r.progress(i.redactProgress(e))}}));const a=i.redactReport(o);r.finish({...a,warnings:(0,s.Bg)(a).warnings})
;if(t.format)return printAndExit(re[t.format](a),ne[a.outcome]);exit(ne[a.outcome])}async function printAndExit(e,t){try{await print(e);exit(t)}catch(e){
process.stderr.write(`error: Cannot write to standard output: ${(0,u.bD)(e)}\n`);exit(ne.error)}}async function optionsOf({settings:e,words:t,mistake:n},r){
if(n)throw new u.dz(n);const{resources:s,rules:c,workingDirectory:l=""}=e;if(!s&&t.length===0){
throw new u.dz("There is nothing to wait for. Name a target, such as deploy/web, or see kube-await --help.")}
if(s==="-"&&c==="-")throw new u.dz("--resources and --rules cannot both read standard input.");const read=(e,t)=>t==="-"?(0,a.bv)((0,
o.addAbortSignal)(r,process.stdin),"standard input",te):(0,a.TA)((0,i.resolve)(l,t),`the ${e} file "${t}"`,te);const f=!c||/\n|^- |^\[/.test(c);return{...e,
resources:s&&await read("--resources",s),rules:f?c:await read("--rules",c)}}var se=__nccwpck_require__(6923);var ie=__nccwpck_require__.t(se,2)})()
;module.exports=n})();
