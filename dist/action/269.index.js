"use strict";exports.id=269;exports.ids=[269];exports.modules={5269:((e,t,s)=>{s.r(t);s.d(t,{ProbeChecks:()=>ProbeChecks});var n=s(7598);var r=s(3192)
;var o=s(5272);var i=s(2267);var a=s(6847);var c=s(1687);var h=s(5727);var d=s(2923);var l=s(107);var u=s(7030);var f=s(4724)
;const p=["169.254.0.0/16","fe80::/10","fd00:ec2::/32","fd20:ce::254/128","fd00:c1::a9fe:a9fe/128","192.0.0.192/32","100.100.100.200/32","168.63.129.16/32"].map(e=>f.parseCIDR(e))
;const m=["private","carrierGradeNat","uniqueLocal","loopback","unspecified"];const w={ipv4Mapped:12,rfc6145:12,rfc6052:12,"6to4":2};function parse(e){
const t=f.parse(e);const s=w[t.range()];return s===undefined?t:f.fromByteArray(t.toByteArray().slice(s,s+4))}const isIp=e=>(0,u.isIP)(e)>0
;const canonicalIp=e=>parse(e).toString();function isForbidden(e){if(!f.isValid(e))return true;const t=parse(e)
;return p.some(e=>e[0].kind()===t.kind()&&t.match(e))}const isPrivate=e=>m.includes(parse(e).range());const isLoopbackIp=e=>parse(e).range()==="loopback"
;const bracketed=e=>e.includes(":")?`[${e}]`:e;var g=s(8474);var b=s(9602);var v=s(9636);var y=s(1553);var P=s(1455);var $=s(6760);var k=s(8706)
;class Problem extends Error{name="Problem";layer;subject;text;advice;cause;constructor(e,t,s,{advice:n,cause:r}){super(`${e}: ${t} ${s}`);this.layer=e
;this.subject=t;this.text=s;this.advice=n;this.cause=r}}async function settled(e){try{return await e}catch(e){if(e instanceof Problem)return e;throw e}}
const x=4;function listed(e){const t=[...new Set(e)].sort();const s=t.length-x;return t.slice(0,x).join(", ")+(s>0?` and ${s} more`:"")}const S=500
;class NameServer{#e;#t;#s;constructor(e,t){this.#e=e;this.#t=t}async records(e){
const[t,...s]=await Promise.all([this.ask(t=>t.resolveCname(e)),this.ask(t=>t.resolve4(e,{ttl:true})),this.ask(t=>t.resolve6(e,{ttl:true}))])
;const n=s.flatMap(e=>typeof e==="object"?e:[]);const r=typeof t==="object"?t[0]:undefined;if(!r&&!s[0])return undefined;return{
exists:r!==undefined||n.length>0||s[0]!=="missing",alias:r&&(0,h.rQ)(r),addresses:n.map(({address:e})=>e),ttl:Math.max(0,...n.map(({ttl:e})=>e))}}async ask(e){
if(this.#t.aborted)return undefined;const t=this.#n();const cancel=()=>{t.cancel()};this.#t.addEventListener("abort",cancel);try{return await e(t)}catch(e){
const t=(0,k.$6)(e,"code");return t==="ENODATA"?[]:t==="ENOTFOUND"?"missing":undefined}finally{this.#t.removeEventListener("abort",cancel)}}#n(){
const e=performance.now();if(!this.#s||e-this.#s.since>S){const t=new y.Resolver({timeout:this.#e?600:2e3,tries:2});if(this.#e)t.setServers([this.#e]);this.#s={
resolver:t,since:e}}return this.#s.resolver}}const A=12;const O=2;const T=6e4;const N=1e4;class Authority{server;#r=-Infinity;#o=-Infinity;constructor(e){
this.server=e}async statementOn(e){if(performance.now()<this.#o)return[];const t=await this.server.records(e);const s=performance.now()
;if(t)this.#r=s;else if(s-this.#r>N){this.#o=s+T;return[]}return[{records:t}]}}const parentOf=e=>e.replace(/^[^.]*\.?/,"");async function statementsOn(e,t){
return(await Promise.all(t?.authorities.map(t=>t.statementOn(e))??[])).flat()}
const mayBeReferral=({records:e})=>e?.exists===true&&!e.alias&&e.addresses.length===0;class Zones{#n;#t;#i=new Map;#a=new Map;constructor(e,t){this.#n=e
;this.#t=t}of(e){if(!e)return Promise.resolve(undefined);const t=this.#i.get(e);if(t&&performance.now()<t.until)return t.zone;const s={zone:this.#c(e),
until:Infinity};this.#i.set(e,s);void s.zone.then(t=>s.until=t&&t.name!==e?0:performance.now()+T);return s.zone}async#c(e){const t=await this.of(parentOf(e))
;if(!(await statementsOn(e,t)).every(mayBeReferral))return t;const s=await this.#n.ask(t=>t.resolveNs(e));if(!s)return undefined
;if(s==="missing"||s.length===0)return t;const n=parentOf(e)?A:O;const r=await Promise.all(s.slice(0,n).map(e=>this.#h(e)))
;const o=[...new Set(r.flat())].filter(e=>!isForbidden(e));return{name:e,authorities:o.slice(0,n).map(t=>this.#d(e,t))}}async#h(e){
for(const t of["resolve4","resolve6"]){const s=await this.#n.ask(s=>s[t](e));if(typeof s==="object"&&s.length>0)return s}return[]}#d(e,t){const s=`${e} ${t}`
;const n=this.#a.get(s)??new Authority(new NameServer(t,this.#t));this.#a.set(s,n);return n}}const C=8;const M=process.platform==="win32"?(0,
$.join)(process.env.SystemRoot??"","System32/drivers/etc/hosts"):"/etc/hosts";async function namesInHostsFile(){const e=await(0,
P.readFile)(M,"utf8").catch(()=>"");const namesIn=e=>e.replace(/#.*/s,"").trim().split(/\s+/).slice(1);return new Set(e.split("\n").flatMap(namesIn).map(h.rQ))}
class Names{hosts=new Set;#n;#i;#l=namesInHostsFile();#u=new Map;constructor(e){this.#n=new NameServer(undefined,e);this.#i=new Zones(this.#n,e)}
async destinationOf(e){const t=(await Promise.all(e.map(e=>this.#f(e)))).flat();const s=t.filter(e=>!isPrivate(e))
;const has=s=>s==="::1"&&t.some(isLoopbackIp)||e.some(e=>this.#u.get(e)?.seen.has(canonicalIp(s)));return{targets:e,addresses:s.length>0?s:t,
isPrivate:t.length>0&&s.length===0,has:has}}async resolve(e,t={}){return(await this.#p(e,t)).addresses}#f(e){const t=this.#u.get(e)??{seen:new Set}
;this.#u.set(e,t);t.lookup??=this.#p(e,{}).then(({addresses:e,published:s})=>{for(const n of[...e,...s])t.seen.add(canonicalIp(n));return e},t=>{
if(!(t instanceof Problem))throw t;const s="A new load balancer takes a few minutes to get its name.";throw new Problem("DNS",`the load balancer's name ${(0,
d.ml)(e)}`,t.text,{advice:s})}).finally(()=>t.lookup=undefined);return t.lookup}async#p(e,t){if((0,u.isIP)(e))return{addresses:[e],published:[]};if(!(0,
h.rM)(e))throw new Problem("DNS",(0,d.ml)(e),"is not a DNS name",{advice:"Correct it."});const{destination:s}=t
;const n=t.isPrivate===true||(await this.#l).has(e);const r=n?undefined:await this.#m([e],t);const o=r?.ways??[{aliases:[],addresses:await this.#w(e,s)}]
;const i=o.flatMap(({addresses:e})=>e);if(s)refuseStrays(e,o,s);return{addresses:r?await this.#g(e,r,s):i,published:i}}async#m(e,t){const s=e.at(-1)??""
;let n=await this.#i.of(parentOf(s));let r=await statementsOn(s,n);if(r.length>0&&r.every(mayBeReferral)){n=await this.#i.of(s)
;if(n?.name===s)r=await statementsOn(s,n)}if(!n||r.length===0)return undefined;const o=r.flatMap(({records:e})=>e&&hasRecord(e)?e:[])
;if(o.length===0&&t.isPrivate===undefined&&await this.#b(s,n)){return undefined}if(o.length<r.length)throw unpublished(e,r,o.length,t.destination)
;const i=new Set(o.flatMap(({alias:e})=>e??[]));const a=await Promise.all([...i].map(s=>this.#v([...e,s],t)));const c=o.flatMap(({alias:t,addresses:s})=>t?[]:{
aliases:e.slice(1),addresses:s});return{zone:n,ways:[...c,...a.flat()]}}async#v(e,t){const[s="",...n]=e;const r=n.at(-1)??""
;if(t.destination?.targets.includes(r))return[{aliases:n,addresses:[]}];if(n.length>C){throw new Problem("DNS",s,"has CNAME records that do not end",{
advice:"Look for a loop among them."})}const o=await this.#m(e,t);return o?.ways??[{aliases:n,addresses:await this.#w(r,t.destination,s)}]}async#b(e,t){
for(let s=parentOf(e.replace(/^www\./,""));s.length>t.name.length;s=parentOf(s)){if(this.hosts.has(s))continue
;const e=await this.#n.ask(async e=>[await e.resolveSoa(s)]);if(typeof e==="object"&&e.length>0)return true}return false}async#w(e,t,s=e){try{return(await(0,
y.lookup)(e,{all:true})).map(({address:e})=>e)}catch(n){const r=/^(?:ENOTFOUND|ENODATA)$/.test((0,k.$6)(n,"code"))?"is not known to":"gets no answer from"
;const o=`${s===e?"":`is a CNAME for ${e}, which `}${r} the runner's resolver`;throw new Problem("DNS",s,o,{advice:recordAdvice(s,t),cause:"route"})}}
async#g(e,{zone:t},s){const n=await this.#n.records(e);const stale=(t,s)=>new Problem("DNS",e,`is right at its name servers, but the runner's resolver ${t}`,{
advice:s});if(!n)throw stale("gives no answer","Check the zone's delegation and DNSSEC.")
;const r="Wait, or give the line a longer timeout. --probe=direct does without DNS.";if(n.addresses.length===0){
const e=await(t.authorities[0]?.server.ask(async e=>[await e.resolveSoa(t.name)]));const s=typeof e==="object"?e[0]?.minttl:undefined
;const n=s?`, for up to ${(0,d.hS)(minutesIn(s),"minute")}`:""
;throw stale(`still has "no such name"${n}`,`Something asked for the name before it existed. ${r}`)}const o=s?straysAmong(n,s):[]
;if(o.length===0)return n.addresses;const i=o.every(isPrivate)?" With split-horizon DNS, waiting does not help.":"";const a=(0,
d.hS)(minutesIn(n.ttl),"more minute");throw stale(`has the old answer for ${a}: ${listed(o)}`,r+i)}}
const hasRecord=({alias:e,addresses:t})=>e!==undefined||t.length>0;const minutesIn=e=>Math.max(1,Math.ceil(e/60));function straysOn({aliases:e,addresses:t},s){
const n=e.some(e=>s.targets.includes(e));return n?[]:t.filter(e=>!s.has(e))}function straysAmong({alias:e,addresses:t},s){
const n=e!==undefined&&s.targets.some(e=>!(0,u.isIP)(e));const r=t.filter(e=>s.has(e));return t.filter(e=>!r.some(t=>n?(0,u.isIP)(t)===(0,u.isIP)(e):t===e))}
function recordAdvice(e,t){const s=t?.targets[0];if(!s)return"Create its DNS record, or check its spelling.";const n={4:"A",6:"AAAA"}[(0,
u.isIP)(s)]??"CNAME or alias";return`Point the ${n} record of ${e} at ${s}.`}function unpublished(e,t,s,n){const[r="",...o]=e
;const i=o.length>0?`is a CNAME for ${(0,d.ml)(o.at(-1)??"")}, which `:"";if(s===0&&t.some(({records:e})=>e)){
return new Problem("DNS",r,`${i}has no DNS record`,{advice:recordAdvice(r,n)})}const a=`${i}has a record at only ${s} of ${(0,d.hS)(t.length,"name server")}`
;return new Problem("DNS",r,a,{advice:"A new record takes a minute or two to reach all of them."})}function refuseStrays(e,t,s){
const n=t.find(e=>straysOn(e,s).length>0);if(!n)return;const r=t.flatMap(e=>straysOn(e,s));const[o,i]=[listed(s.targets),n.aliases.at(-1)]
;const a=listed(r)+(i?` (through ${(0,d.ml)(i)})`:"");const c=t.every(e=>e.addresses.length>0&&!e.addresses.some(e=>s.has(e)));if(c){
const t=`${recordAdvice(e,s)} Behind a CDN or NAT, use --probe=proxied.`;throw new Problem("DNS",e,`points at ${a}, not at ${o}`,{advice:t})}
const h=listed(r.map(e=>(0,u.isIP)(e)===6?"AAAA":"A")).replace(", "," and ");throw new Problem("DNS",e,`has an ${h} record for ${a}, besides ${o}`,{
advice:"Remove that record: it sends some users elsewhere."})}var R=s(643);const idleMs=()=>R.performance.eventLoopUtilization().idle
;async function pauseIdle(e,t){const s=idleMs()+e;do{await(0,b.v7)(Math.max(Math.ceil(s-idleMs()),20),t)}while(idleMs()<s&&!t.aborted)}class Places{#y=[];#P;#$
;constructor(e,t=b.Mv){this.#$=e;this.#P=t}async inTurn(e){if(this.#$>0)this.#$--;else await new Promise(e=>this.#y.push(e));const t=new AbortController
;void pauseIdle(this.#P,t.signal).then(()=>{const e=this.#y.shift();if(e)e();else this.#$++});try{return await e()}finally{t.abort()}}}var D=s(1692)
;var U=s(4214);var I=s(8947);const stamp=e=>new Date(e).toISOString().replace(".000","");const nameIn=e=>(0,d.ml)([e?.CN??e?.O].flat().join())
;function namesOn({subjectaltname:e="",subject:t}){const s=e.split(", ").flatMap(e=>/^(?:DNS|IP Address):(.+)/.exec(e)?.[1]??[]);return(0,
d.ml)(listed(s))||nameIn(t)||"no name"}function checkCertificate({address:e,host:t,certificate:s,distrust:n,issuedUntil:r}){
const problem=(t,s)=>new Problem("TLS",e,`serves ${t}`,{advice:s});const o=Date.parse(s.valid_to);if((0,D.checkServerIdentity)(t,s)){const e=(0,
u.isIP)(t)?"Use a name that the certificate has.":"Check that the host's certificate or TLS Secret exists, and that it has the host's name."
;throw n==="DEPTH_ZERO_SELF_SIGNED_CERT"?problem(`the controller's default certificate (${nameIn(s.subject)||"self-signed"})`,e):problem(`a certificate for another name: ${namesOn(s)}`,e)
}if(o<=Date.now())throw problem(`a certificate that expired at ${stamp(o)}`,"Renew it.");if(n){
throw problem(`a certificate that is not trusted, from ${nameIn(s.issuer)||"an unknown issuer"} (${n})`,"Serve the whole chain, from an issuer that browsers trust. For a private authority, set NODE_EXTRA_CA_CERTS.")
}if(r!==undefined&&o+1e3<=r){
throw problem(`an older certificate: it expires at ${stamp(o)}, and the new one at ${stamp(r)}`,"The load balancer has yet to load the new one. If that lasts, see its controller's log.")
}return stamp(o)}const j=/^(?:ENETUNREACH|EADDRNOTAVAIL|EAFNOSUPPORT)$/
;const E="A new load balancer takes a few minutes. Beyond that, check that firewalls let the runner in.";const H={DNS:"",TCP:E,
TLS:"A load balancer does so until it has a certificate for the host. Check that this port serves TLS.",
HTTP:"Check the backends' logs, and that this port serves HTTP."};let L;function proxyOf({scheme:e,host:t,port:s,address:n=t}){const[r,o]=[t,n].map(t=>(0,
I.iJ)(new URL(`${e==="http"?e:"https"}://${bracketed(t)}:${s}`),undefined,process.env));return r&&o}function problemOf(e,t,s){const n=(0,k.$6)(e,"code")
;const problem=(e,n)=>new Problem(t,s,e,{advice:H[t],cause:n});if(j.test(n)||n==="EHOSTUNREACH"&&s.includes(":")){
return problem("has no route from the runner","route")}if(n==="ECONNREFUSED")return problem("refuses the connection","refusal")
;if(t==="TCP")return problem(`cannot be reached (${n})`);if(t==="TLS")return problem(`breaks off the handshake (${n})`)
;return problem(n.startsWith("HPE_")?`gets an answer that is not HTTP (${n})`:"is cut off without an answer")}function connect_open(e,t,s){
const{host:n,port:r,address:o=n}=e;return(0,U.z)({server:new URL(`https://${bracketed(o)}:${r}`),proxy:t},undefined,s)}function connect_secure(e,t,s){L??=(0,
I.YF)({server:new URL(`https://${bracketed(t)}`)},{}).secureContext;return(0,D.connect)({socket:e,secureContext:L,servername:(0,u.isIP)(t)?"":t,
rejectUnauthorized:false,checkServerIdentity:(e,t)=>{s(t);return undefined}})}async function withConnection(e,{signal:t,patienceMs:s},n){t.throwIfAborted()
;const{scheme:r,host:o,port:i,address:c=o,issuedUntil:h}=e;const d=proxyOf(e);if((e.address!==undefined||!d)&&isForbidden(c)){
const e="A probe never goes there. Point the name at the site.";throw new Problem("TCP",c,"is a link-local or cloud metadata address",{advice:e})}
const l=new AbortController;let f;const end=()=>{f?.destroy();l.abort()};const p=setTimeout(end,s);t.addEventListener("abort",end)
;const owned=e=>f=e.on("error",()=>undefined);let m="TCP";try{let t=owned(await connect_open(e,d,l.signal));let s;if(r==="https"){m="TLS";let n
;const r=t=owned(connect_secure(t,o,e=>n=e));await(0,g.once)(r,"secureConnect",{signal:l.signal});const i=r.authorized?undefined:String(r.authorizationError)
;const a=n??r.getPeerCertificate();if(!e.isUnchecked)s=checkCertificate({address:c,host:o,certificate:a,distrust:i,issuedUntil:h})}m="HTTP";return await n({
socket:t,expires:s})}catch(e){t.throwIfAborted();if(e instanceof Problem)throw e;const s=`${m==="HTTP"?"a request to ":""}${c}${m==="TCP"?` port ${i}`:""}`
;if(l.signal.aborted){const e=m==="HTTP"?"gets no reply":"does not answer";throw new Problem(m,s,e,{advice:H[m],cause:"silence"})}
if(!d||m!=="TCP")throw problemOf(e,m,s);throw new Problem(m,s,`cannot be reached through the proxy: ${(0,k.$6)(e,"code")||(0,a.bD)(e)}`,{
advice:"The proxy has to allow a tunnel to that address and port. Or add the host to NO_PROXY.",cause:(0,u.isIP)(c)===6?"route":undefined})}finally{
clearTimeout(p);t.removeEventListener("abort",end);f?.destroy()}}var z=s(7067);var F=s(9470);const B=1e6;async function readBody(e,t){let s=Buffer.alloc(0)
;let n=0;try{for await(const r of e){const e=n;if(n+r.length>s.length)s=Buffer.concat([s],Math.min(2*(n+r.length),B));n+=r.copy(s,n)
;if(t(s.subarray(0,n),e)||n===B)break}}catch{}return s.subarray(0,n)}function digestOf(e,t){const s=e.toString("latin1").replaceAll(t,"")
;const r=s.replace(/[\w-]+/g,e=>/\d/.test(e)?"0":e);return(0,n.createHash)("sha256").update(r).digest("hex")}function get(e,t,s,n){
return withConnection(t,n,async({socket:t,expires:n})=>{const r={Host:e.host,"User-Agent":`kube-await/${F.x}`,Accept:"*/*",Connection:"close"};const o=(0,
z.request)({path:e.pathname+e.search,headers:r,maxHeaderSize:65536,createConnection:()=>t});const i=await new Promise((e,t)=>{
o.on("response",e).on("upgrade",e).on("error",t).end()});const{statusCode:a=0,rawHeaders:c}=i
;const h=Buffer.from(c.map((e,t)=>e+(t%2?"\n":": ")).join(""),"latin1");let d=s.filter(e=>!h.includes(e));const isEnough=(e,t)=>{
d=d.filter(s=>!e.includes(s,Math.max(0,t-Buffer.byteLength(s))));return d.length===0&&a!==404};const l=d.length>0||a===404?await readBody(i,isEnough):undefined
;const u=l&&a===404?digestOf(l,e.hostname):undefined;return{status:a,location:i.headers.location,lacking:d[0],digest:u,expires:n}})}
function isOutOfReach({cause:e},t,s){return e==="route"||e==="refusal"&&s.includes("::1")&&isLoopbackIp(t)}async function atEach(e,t){
const s=[...new Set(e)].sort();const n=await Promise.all(s.map(e=>settled(t(e))));const r=n.filter((e,t)=>!(e instanceof Problem&&isOutOfReach(e,s[t]??"",s)))
;return valuesOf(r.length>0?r:n)}function valuesOf(e){return e.map(e=>{if(e instanceof Problem)throw e;return e})}const _=10;const G=[301,302,303,307,308]
;const q=421;const Q=`kube-await-${(0,n.randomBytes)(6).toString("hex")}.invalid`
;const isAmong=(e,t)=>t.includes(String(e))||t.includes(`${Math.floor(e/100)}xx`);class Page{expires;#k;#e;#x;#S;#A;#O;#T;constructor(e,t,s,n,r){this.#k=e
;this.#e=t;this.#x=new URL(`${e.scheme}://${bracketed(e.host)}:${e.ports[0]??""}${s}`);this.#S=`GET ${(0,d.ml)(this.#x.pathname)}${t?` at ${t}`:""}`;this.#A=n
;this.#O=r}async load(){let e=await this.#N(this.#x,this.#e);this.expires=e.answer.expires;for(let t=0;;t++){const s=this.#C(e);if(!s)return this.#M(e,t>0)
;if(t===_){const e="Look for a loop, as between HTTP and HTTPS. If it ends only with cookies, use --expect-status 3xx."
;throw this.#R(`redirects more than ${_} times`,e)}e=await this.#v(s,e)}}#R(e,t){return new Problem("HTTP",this.#S,e,{advice:t})}async#N(e,t){
const{host:s,port:n}=(0,I.ci)(e);const r=e.origin===this.#x.origin?this.#k.issuedUntil:undefined;const o=e.protocol==="https:"?"https":"http";const i={scheme:o,
host:(0,h.rQ)(s),port:n,address:t,issuedUntil:r};return{url:e,endpoint:i,answer:await get(e,i,this.#k.texts,this.#O)}}#C({url:e,answer:{status:t,location:s}}){
const{statuses:n,ownHosts:r,ports:o}=this.#k;if(!G.includes(t)||s===undefined||isAmong(t,n))return undefined;const i=URL.parse(s,e.href)
;if(!i||!/^https?:$/.test(i.protocol))return undefined;const{host:a,port:c}=(0,I.ci)(i);const d=r?.has((0,h.rQ)(a))&&[...o,...Object.values(h.J2)].includes(c)
;return!r||d?i:undefined}async#v(e,t){const s=(0,h.rQ)((0,I.ci)(e).host);const n=this.#k.mode!=="proxied"||s===t.endpoint.host
;const r=await settled(n?this.#N(e,t.endpoint.address):this.#D(e,s));if(!(r instanceof Problem))return r
;const o=s===this.#k.host||this.#k.ownHosts?`${e.protocol}//${s}`:"another host";const i=r.cause==="silence"?r.cause:undefined
;throw new Problem("HTTP",this.#S,`redirects to ${o}, which ${r.text}`,{advice:r.advice,cause:i})}async#D(e,t){const s=[...await this.#A.resolve(t)].sort()
;for(const t of s.slice(0,-1)){const n=await settled(this.#N(e,t));if(!(n instanceof Problem))return n;if(!isOutOfReach(n,t,s))throw n}
return this.#N(e,s.at(-1)??"")}async#M(e,t){const{status:s,lacking:n,digest:r}=e.answer
;const{statuses:o,texts:i,takesAny404:a,onlyRedirects:c,ownHosts:h}=this.#k;const l=`answers ${s}${t?" after a redirect":""}`
;if(o.length>0?!isAmong(s,o):s>=500){
const e=s>=500?"Check the backends' logs, their Service's targetPort, and the load balancer's health check.":`Check the path, or allow the status with --expect-status.`
;throw this.#R(o.length>0?`${l}, expected ${o.join(" or ")}`:l,e)}if(n!==undefined){
const e=`An old version or a cache may still answer. Or the text is on another path${h?": see --probe-path":""}.`;throw this.#R(`${l}, without ${(0,
d.hD)(n)}`,e)}const u=!a&&!(c&&t);const f=s===404&&o.length+i.length===0&&u;if(f&&r===await(this.#T??=this.#U(e))){
throw this.#R(`${l}, as for a made-up host. If that is the app's own 404, use --probe-path or --expect-status 404`,"Otherwise the load balancer does not know this host or path yet. Check the class, and the log of its controller.")
}return s}async#U({url:e,endpoint:t}){const s=Object.assign(new URL(e),{hostname:Q});for(const e of[t,{...t,host:Q,isUnchecked:true}]){
const t=await settled(get(s,e,[],this.#O));if(t instanceof Problem){if(t.cause==="silence")throw t;break}if(t.status!==q)return t.digest}return undefined}}
const W=3;const Z=2e3;const J={DNS:"dns",TCP:"http",TLS:"tls",HTTP:"http"};const good=e=>({ok:true,text:e});function withProblem(e,t,{host:s}){
const{layer:n,subject:r,text:o}=t;const i=n==="TCP"||n==="DNS"&&r!==s;const a={ok:false,text:i?`${r} ${o}`:o};return{...e,[J[n]]:a,problems:[...e.problems,t]}}
async function runRound(e,t,s){const{host:n,mode:r,targets:o,isOptional:i}=e;const{names:a}=t;const c=o.length>0?await settled(a.destinationOf(o)):undefined
;if(c instanceof Problem&&r!=="proxied")return withProblem({problems:[]},c,e);const h=c instanceof Problem?undefined:c;const lookUp=async()=>{
if(r==="direct")return h?.addresses??[];if(r!=="proxied")return settled(a.resolve(n,{destination:h,isPrivate:h?.isPrivate}));return settled(a.resolve(n,{
isPrivate:h?.isPrivate||undefined}))};const d=i&&h?.isPrivate&&!await answers(e,h,t,s);const l={problems:[],
skipped:`its private address ${listed(o)} does not answer`};if(d&&r!=="proxied")return l;const u=await lookUp()
;if(d&&(u instanceof Problem||u.every(isPrivate)))return l;if(u instanceof Problem){const{scheme:t,ports:o,ownHosts:i}=e
;const c=!i&&u.cause==="route"&&proxyOf({scheme:t,host:n,port:o[0]??0});if(c)return reach(e,undefined,{problems:[]},a,s);const d=withProblem({problems:[]},u,e)
;return r==="true"?reach(e,h?.addresses,d,a,s):d}const f={problems:[],dns:r==="direct"?undefined:good(shownAddresses(u,e))};return r==="dns"?f:reach(e,u,f,a,s)}
function shownAddresses(e,{mode:t,targets:s}){const n=t!=="proxied"&&s.some(e=>!(0,u.isIP)(e));return listed(n?s:e)}
async function answers({host:e,scheme:t,ports:[s=0]},{addresses:n},{reached:r},{signal:o}){const knock=async n=>{const i={signal:o,patienceMs:Z};const a={
scheme:t==="https"?"tcp":t,host:e,port:s,address:n};const c=await settled(withConnection(a,i,()=>undefined));if(!c||c.cause==="refusal")r.add(n)}
;if(!n.some(e=>r.has(e)))await Promise.all(n.map(knock));return n.some(e=>r.has(e))}async function reach(e,t,s,n,r){
const{scheme:o,host:i,ports:a,paths:c,issuedUntil:h}=e;const d=[];const l=[];async function connect(e){const open=t=>settled(withConnection({scheme:o,host:i,
port:t,address:e,issuedUntil:h},r,({expires:e})=>e));l.push(...valuesOf(await Promise.all(a.map(open))));return[]}async function browse(t){
const o=c.map(s=>new Page(e,t,s,n,r));d.push(...o);const i=[];for(let e=0;e<(s.problems.length>0?1:W);e++){
i.push(...valuesOf(await Promise.all(o.map(e=>settled(e.load())))))}return i}const u=c.length>0?browse:connect
;const f=await settled(t?atEach(t,u).then(e=>e.flat()):u());const[p]=[...l,...d.map(e=>e.expires)].filter(Boolean).sort();const m={...s,expires:p,
tls:p?good("valid"):undefined};if(f instanceof Problem)return withProblem(m,f,e);if(c.length>0)return{...m,statuses:[...new Set(f)].sort(),
http:good(listed(f.map(String)))};const w=a.length>1?`ports ${a.join(", ")} are open`:`port ${a.join()} is open`;return o==="https"?m:{...m,http:good(w)}}
const V=1e3;const X=5e3;const Y=2e4;const K=1500;const ee=3e3;const te=5e3;const se=2500;const ne=48;const re=400;const oe=1e4;const ie={problems:[]}
;const isSilent=e=>e?.problems.some(({cause:e})=>e==="silence")===true;class HostReading extends v.zK{isPaced=true;outcome;#k;#I=-Infinity;#j=X
;constructor(e,t){super(e);this.#k=t}get loaded(){return this.outcome!==undefined}show(e){if(!this.loaded)this.remote.watchForStall();this.outcome=e
;this.publishAll()}async read({signal:e}){if(this.outcome?.skipped)return;if(isSilent(this.outcome))this.#j=Y;this.show(await this.#E(e))}async keepUp(e){
while(this.outcome?.skipped){await(0,b.v7)(te,e);this.show(await this.#H(e,X,this.remote.places));this.remote.wake()}
const isDue=()=>this.used&&(this.outcome?.problems.length!==0||this.remote.holding);do{await this.#L(e,isDue()?0:V)}while(!isDue()&&!e.aborted)}#L(e,t=0){
return(0,b.v7)(Math.max(t,Math.ceil(this.#I+V-performance.now())),e)}async#H(e,t,s,n){(0,g.setMaxListeners)(0,e);if(performance.now()<this.#I+V)await this.#L(e)
;return s.inTurn(()=>{e.throwIfAborted();this.#I=performance.now();n?.();return runRound(this.#k,this.remote.surroundings,{signal:e,patienceMs:t})})}#E(e){
const{places:t,sparePlaces:s}=this.remote;const n=new AbortController;const r=AbortSignal.any([e,n.signal]);return new Promise((e,n)=>{const unlessSilent=t=>{
if(!isSilent(t))e(t)};const overlap=()=>{this.#H(r,ee,s,overlap).then(unlessSilent,n)};const overlapLater=()=>{void pauseIdle(K,r).then(()=>{
if(!r.aborted)overlap()})};this.#H(r,this.#j,t,overlapLater).then(e,n)}).finally(()=>{n.abort()})}}class Prober extends v.V${name="the sites";surroundings
;places=new Places(ne,re);sparePlaces=new Places(ne);#z=new AbortController;#F=new Map;#B;constructor(){super(V);(0,g.setMaxListeners)(0,this.#z.signal)
;this.surroundings={names:new Names(this.#z.signal),reached:new Set}}outcomeOf(e,t,s){let n=this.#F.get(e);if(!n){this.surroundings.names.hosts.add(t.host)
;n=new HostReading(this,t).start();this.#F.set(e,n);this.watchForStall()}return s.use(n,v.Qz,true)?n.outcome:undefined}watchForStall(){this.#B?.abort()
;if(this.#z.signal.aborted)return;const{signal:e}=this.#B=new AbortController;void pauseIdle(se,e).then(()=>{if(e.aborted)return
;for(const e of this.#F.values())if(!e.loaded)e.show(ie);this.wake()})}dropIdleSockets(){}closeUnused(e){for(const[t,s]of this.#F){
if(s.used||e-s.unusedSince<oe)continue;s.stop();this.readings.delete(s);this.#F.delete(t)}}stop(){super.stop();this.#z.abort();this.#B?.abort()}}
const refOfProbe=(e,t)=>({group:"",kind:e,namespace:"",name:t});const probe_digestOf=e=>(0,n.createHash)("sha256").update(JSON.stringify(e)).digest("base64")
;function verdictOf(e){const{skipped:t,problems:s,dns:n,tls:r,http:o,statuses:i}=e;if(e===ie)return(0,l.Ub)("has not answered yet");if(t)return(0,
l.Gc)(`not probed: ${t}`);if(s[0])return(0,l.Ub)(s[0].message);const a=o&&(i?`HTTP ${o.text}`:o.text);return(0,
l.Gc)([n&&`DNS ${n.text}`,r&&"a good certificate",a].filter(Boolean).join("; "))}function judgementOf(e,t,s,{timeoutMs:n,backends:o}){const{problems:a,...c}=e
;const findingOf=({message:e,advice:s})=>(0,r.Vv)(t,e,s);const h=a.find(({layer:e})=>e==="DNS");const d=a[0]?.layer==="HTTP"?[]:[i.cW];return{
verdict:verdictOf(e),probe:{host:s,...c},dnsFinding:h&&findingOf(h),leads:{diagnose:()=>a.map(findingOf),supplies:d,backends:o},timeoutMs:n}}
function excuseOf({host:e,isRestricted:t,isIdle:s},n,r){if(e.startsWith("*"))return"it is a wildcard; name a host with --probe-host";if(e&&!(0,
h.rM)(e))return"it is not a DNS name";if(!e&&(r||n==="dns"))return"it has no host; name one with --probe-host"
;if(r&&s)return"no route is attached to its listener";const o=n==="true"||n==="direct";return r&&t&&o?"its load balancer restricts its sources":undefined}
function modeOf({host:e,isProxied:t},{mode:s}){if(s==="dns"||s==="direct")return s;if(!e)return"direct";return t||s==="proxied"?"proxied":"true"}
function withPlainConnection(e,{origin:t}){const[s]=e;const n=s&&t==="input"&&e.every(({host:e})=>e.startsWith("*"));return n?[...e,{...s,host:"",scheme:"tcp",
paths:[]}]:e}class ProbeChecks{prober=new Prober;#_=new Map;extend(e,t,s){const{verdict:n,members:r=[]}=e;const o=s.flatMap(({options:s,sites:r})=>{
const o=t.member?r:withPlainConnection(r,s);const i=this.#G(o,s,t,e.timeoutMs);return o.filter(({addresses:e})=>e.length>0||n.state==="ready").map(i)})
;const i={...e,members:[...r,...o]};if(!n.probeOverrules)return i;const a=o.map(e=>e.judge(t.tracker));const c=a.some(e=>e?.probe?.statuses)
;if(!c||!a.every(e=>e?.verdict.state==="ready"))return i;const{warnings:h}=n;return{...i,verdict:{...(0,l.Gc)(`${n.reason}; its hosts answer all the same`),
warnings:h}}}urlCheck(e,t){const s=new URL(e);const n=(0,h.rQ)(s.hostname.replace(/^\[|\]$/g,""));if(isIp(n)&&isForbidden(n)){
throw new a.dz(`--url: ${n} is a link-local or cloud metadata address, which is never probed.`)}const r=s.protocol==="https:"?"https":"http";const o={host:n,
scheme:r,ports:[Number(s.port)||h.J2[r]],paths:[s.pathname+s.search],mode:"proxied",targets:[],statuses:t?.statuses.length?t.statuses:["2xx"],texts:t?.texts??[]
};return this.#q(refOfProbe("URL",s.origin+s.pathname),probe_digestOf(o),o,{backends:undefined})}#q(e,t,s,n){return{type:"probe",key:`${t} ${n.timeoutMs??""}`,
ref:e,judge:r=>{const o=this.prober.outcomeOf(t,s,r);return o&&judgementOf(o,e,s.host,n)}}}#G(e,t,s,n=0){const{member:r,view:a,backends:h}=s;const u=new Map
;for(const{host:t,addresses:s}of e){u.set(s.join(),{hosts:(u.get(s.join())?.hosts??new Set).add(t)})}return e=>{
const{addresses:s,scheme:f,ports:p,servesAnyHost:m,isPathGuessed:w,onlyRedirects:g}=e;const b=modeOf(e,t);const v=e.host||(s[0]??"")
;const y=refOfProbe("Host",(0,d.ml)(v)||"without a name");const P=excuseOf(e,b,r);if(P||s.length===0&&b!=="proxied"){const e=P?(0,l.Gc)(`not probed: ${P}`):(0,
l.Ub)("its load balancer has no address yet");const t={verdict:e,probe:{host:y.name,skipped:P},leads:{supplies:[i.cW]}};return{type:"probe",
key:`${v} ${e.reason}`,ref:y,judge:()=>t}}const $=(e.certificates??[]).map(e=>({object:e,...(0,o.tq)(e,a)}))
;const k=$.map(({object:e,status:t})=>t==="Ready"?0:(0,o.Fg)((0,c.I)(e)).timeoutMs);const x=Math.max(this.#_.get(v)??0,n,...k.map((e=0)=>e));this.#_.set(v,x)
;const S=b==="direct"?s:e.isProxied?[]:e.targets??s;const A=b!=="proxied"&&(S===s||S.every(isIp))
;const O=A?$.map(({expires:e=""})=>Date.parse(e)).filter(Number.isFinite):[];const T=u.get(s.join())??{hosts:new Set};T.digest??=probe_digestOf([...T.hosts])
;const N={host:v,scheme:f,ports:p,paths:e.paths.length===0||t.path===undefined?e.paths:[t.path],takesAny404:m===true||w&&t.path===undefined,onlyRedirects:g,
mode:b,targets:S,statuses:t.statuses,texts:t.texts,issuedUntil:O.length>0?Math.min(...O):undefined,isOptional:r};const C={timeoutMs:x||undefined,backends:h}
;return this.#q(y,probe_digestOf([N,T.digest]),{...N,ownHosts:T.hosts},C)}}}})};
