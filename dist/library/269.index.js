"use strict";exports.id=269,exports.ids=[269],exports.modules={5269:((e,t,s)=>{s.r(t),0
;var r=s(7598),o=s(3192),n=s(7884),a=s(2267),i=s(6847),c=s(1687),h=s(5727),l=s(2923),d=s(107),u=s(7030),p=s(4724)
;const f=["169.254.0.0/16","fe80::/10","fd00:ec2::/32","fd20:ce::254/128","fd00:c1::a9fe:a9fe/128","192.0.0.192/32","100.100.100.200/32","168.63.129.16/32"].map(e=>p.parseCIDR(e)),m=["private","carrierGradeNat","uniqueLocal","loopback","unspecified"],w={
ipv4Mapped:12,rfc6145:12,rfc6052:12,"6to4":2};function v(e){const t=p.parse(e),s=w[t.range()];return void 0===s?t:p.fromByteArray(t.toByteArray().slice(s,s+4))}
const g=e=>(0,u.isIP)(e)>0,b=e=>v(e).toString();function y(e){if(!p.isValid(e))return!0;const t=v(e);return f.some(e=>e[0].kind()===t.kind()&&t.match(e))}
const P=e=>m.includes(v(e).range()),$=e=>"loopback"===v(e).range(),k=e=>e.includes(":")?`[${e}]`:e
;var S=s(8474),x=s(9602),A=s(9636),T=s(1553),N=s(1455),M=s(6760),C=s(8706);class Problem extends Error{name="Problem";layer;subject;text;advice;cause
;constructor(e,t,s,{advice:r,cause:o}){super(`${e}: ${t} ${s}`),this.layer=e,this.subject=t,this.text=s,this.advice=r,this.cause=o}}async function D(e){try{
return await e}catch(e){if(e instanceof Problem)return e;throw e}}function U(e){const t=[...new Set(e)].sort(),s=t.length-4
;return t.slice(0,4).join(", ")+(s>0?` and ${s} more`:"")}class NameServer{#e;#t;#s;constructor(e,t){this.#e=e,this.#t=t}async records(e){
const[t,...s]=await Promise.all([this.ask(t=>t.resolveCname(e)),this.ask(t=>t.resolve4(e,{ttl:!0})),this.ask(t=>t.resolve6(e,{ttl:!0
}))]),r=s.flatMap(e=>"object"==typeof e?e:[]),o="object"==typeof t?t[0]:void 0;if(o||s[0])return{exists:void 0!==o||r.length>0||"missing"!==s[0],alias:o&&(0,
h.rQ)(o),addresses:r.map(({address:e})=>e),ttl:Math.max(0,...r.map(({ttl:e})=>e))}}async ask(e){if(this.#t.aborted)return;const t=this.#r(),s=()=>{t.cancel()}
;this.#t.addEventListener("abort",s);try{return await e(t)}catch(e){const t=(0,C.$6)(e,"code");return"ENODATA"===t?[]:"ENOTFOUND"===t?"missing":void 0}finally{
this.#t.removeEventListener("abort",s)}}#r(){const e=1e3*process.uptime();if(!this.#s||e-this.#s.since>500){const t=new T.Resolver({timeout:this.#e?600:2e3,
tries:2});this.#e&&t.setServers([this.#e]),this.#s={resolver:t,since:e}}return this.#s.resolver}}class Authority{server;#o=-1/0;#n=-1/0;constructor(e){
this.server=e}async statementOn(e){if(1e3*process.uptime()<this.#n)return[];const t=await this.server.records(e),s=1e3*process.uptime()
;if(t)this.#o=s;else if(s-this.#o>1e4)return this.#n=s+6e4,[];return[{records:t}]}}const O=e=>e.replace(/^[^.]*\.?/,"");async function R(e,t){
return(await Promise.all(t?.authorities.map(t=>t.statementOn(e))??[])).flat()}const j=({records:e})=>!0===e?.exists&&!e.alias&&0===e.addresses.length
;class Zones{#r;#t;#a=new Map;#i=new Map;constructor(e,t){this.#r=e,this.#t=t}of(e){if(!e)return Promise.resolve(void 0);const t=this.#a.get(e)
;if(t&&1e3*process.uptime()<t.until)return t.zone;const s={zone:this.#c(e),until:1/0};return this.#a.set(e,s),
s.zone.then(t=>s.until=t&&t.name!==e?0:1e3*process.uptime()+6e4),s.zone}async#c(e){const t=await this.of(O(e));if(!(await R(e,t)).every(j))return t
;const s=await this.#r.ask(t=>t.resolveNs(e));if(!s)return;if("missing"===s||0===s.length)return t
;const r=O(e)?12:2,o=await Promise.all(s.slice(0,r).map(e=>this.#h(e))),n=[...new Set(o.flat())].filter(e=>!y(e));return{name:e,
authorities:n.slice(0,r).map(t=>this.#l(e,t))}}async#h(e){for(const t of["resolve4","resolve6"]){const s=await this.#r.ask(s=>s[t](e))
;if("object"==typeof s&&s.length>0)return s}return[]}#l(e,t){const s=`${e} ${t}`,r=this.#i.get(s)??new Authority(new NameServer(t,this.#t))
;return this.#i.set(s,r),r}}const E="win32"===process.platform?(0,M.join)(process.env.SystemRoot??"","System32/drivers/etc/hosts"):"/etc/hosts"
;async function H(){const e=await(0,N.readFile)(E,"utf8").catch(()=>"")
;return new Set(e.split("\n").flatMap(e=>e.replace(/#.*/s,"").trim().split(/\s+/).slice(1)).map(h.rQ))}class Names{hosts=new Set;#r;#a;#d=H();#u=new Map
;constructor(e){this.#r=new NameServer(void 0,e),this.#a=new Zones(this.#r,e)}async destinationOf(e){
const t=(await Promise.all(e.map(e=>this.#p(e)))).flat(),s=t.filter(e=>!P(e));return{targets:e,addresses:s.length>0?s:t,isPrivate:t.length>0&&0===s.length,
has:s=>"::1"===s&&t.some($)||e.some(e=>this.#u.get(e)?.seen.has(b(s)))}}async resolve(e,t={}){return(await this.#f(e,t)).addresses}#p(e){
const t=this.#u.get(e)??{seen:new Set};return this.#u.set(e,t),t.lookup??=this.#f(e,{}).then(({addresses:e,published:s})=>{
for(const r of[...e,...s])t.seen.add(b(r));return e},t=>{if(!(t instanceof Problem))throw t;throw new Problem("DNS",`the load balancer's name ${(0,
l.ml)(e)}`,t.text,{advice:"A new load balancer takes a few minutes to get its name."})}).finally(()=>t.lookup=void 0),t.lookup}async#f(e,t){if((0,
u.isIP)(e))return{addresses:[e],published:[]};if(!(0,h.rM)(e))throw new Problem("DNS",(0,l.ml)(e),"is not a DNS name",{advice:"Correct it."})
;const{destination:s}=t,r=!0===t.isPrivate||(await this.#d).has(e)?void 0:await this.#m([e],t),o=r?.ways??[{aliases:[],addresses:await this.#w(e,s)
}],n=o.flatMap(({addresses:e})=>e);return s&&G(e,o,s),{addresses:r?await this.#v(e,r,s):n,published:n}}async#m(e,t){const s=e.at(-1)??""
;let r=await this.#a.of(O(s)),o=await R(s,r);if(o.length>0&&o.every(j)&&(r=await this.#a.of(s),r?.name===s&&(o=await R(s,r))),!r||0===o.length)return
;const n=o.flatMap(({records:e})=>e&&I(e)?e:[]);if(0===n.length&&void 0===t.isPrivate&&await this.#g(s,r))return
;if(n.length<o.length)throw _(e,o,n.length,t.destination);const a=new Set(n.flatMap(({alias:e})=>e??[])),i=await Promise.all([...a].map(s=>this.#b([...e,s],t)))
;return{zone:r,ways:[...n.flatMap(({alias:t,addresses:s})=>t?[]:{aliases:e.slice(1),addresses:s}),...i.flat()]}}async#b(e,t){const[s="",...r]=e,o=r.at(-1)??""
;if(t.destination?.targets.includes(o))return[{aliases:r,addresses:[]}];if(r.length>8)throw new Problem("DNS",s,"has CNAME records that do not end",{
advice:"Look for a loop among them."});const n=await this.#m(e,t);return n?.ways??[{aliases:r,addresses:await this.#w(o,t.destination,s)}]}async#g(e,t){
for(let s=O(e.replace(/^www\./,""));s.length>t.name.length;s=O(s)){if(this.hosts.has(s))continue;const e=await this.#r.ask(async e=>[await e.resolveSoa(s)])
;if("object"==typeof e&&e.length>0)return!0}return!1}async#w(e,t,s=e){try{return(await(0,T.lookup)(e,{all:!0})).map(({address:e})=>e)}catch(r){
const o=/^(?:ENOTFOUND|ENODATA)$/.test((0,C.$6)(r,"code"))?"is not known to":"gets no answer from"
;throw new Problem("DNS",s,`${s===e?"":`is a CNAME for ${e}, which `}${o} the runner's resolver`,{advice:F(s,t),cause:"route"})}}async#v(e,{zone:t},s){
const r=await this.#r.records(e),o=(t,s)=>new Problem("DNS",e,`is right at its name servers, but the runner's resolver ${t}`,{advice:s})
;if(!r)throw o("gives no answer","Check the zone's delegation and DNSSEC.");const n="Wait, or give the line a longer timeout. --probe=direct does without DNS."
;if(0===r.addresses.length){const e=await(t.authorities[0]?.server.ask(async e=>[await e.resolveSoa(t.name)])),s="object"==typeof e?e[0]?.minttl:void 0
;throw o(`still has "no such name"${s?`, for up to ${(0,l.hS)(L(s),"minute")}`:""}`,`Something asked for the name before it existed. ${n}`)}const a=s?B(r,s):[]
;if(0===a.length)return r.addresses;const i=a.every(P)?" With split-horizon DNS, waiting does not help.":"";throw o(`has the old answer for ${(0,
l.hS)(L(r.ttl),"more minute")}: ${U(a)}`,n+i)}}const I=({alias:e,addresses:t})=>void 0!==e||t.length>0,L=e=>Math.max(1,Math.ceil(e/60))
;function z({aliases:e,addresses:t},s){return e.some(e=>s.targets.includes(e))?[]:t.filter(e=>!s.has(e))}function B({alias:e,addresses:t},s){
const r=void 0!==e&&s.targets.some(e=>!(0,u.isIP)(e)),o=t.filter(e=>s.has(e));return t.filter(e=>!o.some(t=>r?(0,u.isIP)(t)===(0,u.isIP)(e):t===e))}
function F(e,t){const s=t?.targets[0];if(!s)return"Create its DNS record, or check its spelling.";return`Point the ${{4:"A",6:"AAAA"}[(0,
u.isIP)(s)]??"CNAME or alias"} record of ${e} at ${s}.`}function _(e,t,s,r){const[o="",...n]=e,a=n.length>0?`is a CNAME for ${(0,
l.ml)(n.at(-1)??"")}, which `:"";if(0===s&&t.some(({records:e})=>e))return new Problem("DNS",o,`${a}has no DNS record`,{advice:F(o,r)})
;const i=`${a}has a record at only ${s} of ${(0,l.hS)(t.length,"name server")}`;return new Problem("DNS",o,i,{
advice:"A new record takes a minute or two to reach all of them."})}function G(e,t,s){const r=t.find(e=>z(e,s).length>0);if(!r)return
;const o=t.flatMap(e=>z(e,s)),[n,a]=[U(s.targets),r.aliases.at(-1)],i=U(o)+(a?` (through ${(0,l.ml)(a)})`:"")
;if(t.every(e=>e.addresses.length>0&&!e.addresses.some(e=>s.has(e)))){const t=`${F(e,s)} Behind a CDN or NAT, use --probe=proxied.`
;throw new Problem("DNS",e,`points at ${i}, not at ${n}`,{advice:t})}const c=U(o.map(e=>6===(0,u.isIP)(e)?"AAAA":"A")).replace(", "," and ")
;throw new Problem("DNS",e,`has an ${c} record for ${i}, besides ${n}`,{advice:"Remove that record: it sends some users elsewhere."})}var Q=s(643)
;const W=()=>Q.performance.eventLoopUtilization().idle;async function q(e,t){const s=W()+e;do{await(0,x.v7)(Math.max(Math.ceil(s-W()),20),t)
}while(W()<s&&!t.aborted)}class Places{#y=[];#P;#$;constructor(e,t=x.Mv){this.#$=e,this.#P=t}async inTurn(e){
this.#$>0?this.#$--:await new Promise(e=>this.#y.push(e));const t=new AbortController;q(this.#P,t.signal).then(()=>{const e=this.#y.shift();e?e():this.#$++})
;try{return await e()}finally{t.abort()}}}var Z=s(1692),J=s(4214),V=s(8947);const X=e=>new Date(e).toISOString().replace(".000",""),Y=e=>(0,
l.ml)([e?.CN??e?.O].flat().join());function K({subjectaltname:e="",subject:t}){const s=e.split(", ").flatMap(e=>/^(?:DNS|IP Address):(.+)/.exec(e)?.[1]??[])
;return(0,l.ml)(U(s))||Y(t)||"no name"}function ee({address:e,host:t,certificate:s,distrust:r,issuedUntil:o}){const n=(t,s)=>new Problem("TLS",e,`serves ${t}`,{
advice:s}),a=Date.parse(s.valid_to);if((0,Z.checkServerIdentity)(t,s)){const e=(0,
u.isIP)(t)?"Use a name that the certificate has.":"Check that the host's certificate or TLS Secret exists, and that it has the host's name."
;throw n("DEPTH_ZERO_SELF_SIGNED_CERT"===r?`the controller's default certificate (${Y(s.subject)||"self-signed"})`:`a certificate for another name: ${K(s)}`,e)}
if(a<=Date.now())throw n(`a certificate that expired at ${X(a)}`,"Renew it.")
;if(r)throw n(`a certificate that is not trusted, from ${Y(s.issuer)||"an unknown issuer"} (${r})`,"Serve the whole chain, from an issuer that browsers trust. For a private authority, set NODE_EXTRA_CA_CERTS.")
;if(void 0!==o&&a+1e3<=o)throw n(`an older certificate: it expires at ${X(a)}, and the new one at ${X(o)}`,"The load balancer has yet to load the new one. If that lasts, see its controller's log.")
;return X(a)}const te=/^(?:ENETUNREACH|EADDRNOTAVAIL|EAFNOSUPPORT)$/,se={DNS:"",
TCP:"A new load balancer takes a few minutes. Beyond that, check that firewalls let the runner in.",
TLS:"A load balancer does so until it has a certificate for the host. Check that this port serves TLS.",
HTTP:"Check the backends' logs, and that this port serves HTTP."};let re;function oe({scheme:e,host:t,port:s,address:r=t}){const[o,n]=[t,r].map(t=>(0,
V.iJ)(new URL(`${"http"===e?e:"https"}://${k(t)}:${s}`),void 0,process.env));return o&&n}function ne(e,t,s){const r=(0,
C.$6)(e,"code"),o=(e,r)=>new Problem(t,s,e,{advice:se[t],cause:r})
;return te.test(r)||"EHOSTUNREACH"===r&&s.includes(":")?o("has no route from the runner","route"):"ECONNREFUSED"===r?o("refuses the connection","refusal"):o("TCP"===t?`cannot be reached (${r})`:"TLS"===t?`breaks off the handshake (${r})`:r.startsWith("HPE_")?`gets an answer that is not HTTP (${r})`:"is cut off without an answer")
}function ae(e,t,s){const{host:r,port:o,address:n=r}=e;return(0,J.z)({server:new URL(`https://${k(n)}:${o}`),proxy:t},void 0,s)}function ie(e,t,s){
return re??=(0,V.YF)({server:new URL(`https://${k(t)}`)},{}).secureContext,(0,Z.connect)({socket:e,secureContext:re,servername:(0,u.isIP)(t)?"":t,
rejectUnauthorized:!1,checkServerIdentity:(e,t)=>{s(t)}})}async function ce(e,{signal:t,patienceMs:s},r){t.throwIfAborted()
;const{scheme:o,host:n,port:a,address:c=n,issuedUntil:h}=e,l=oe(e);if((void 0!==e.address||!l)&&y(c)){
throw new Problem("TCP",c,"is a link-local or cloud metadata address",{advice:"A probe never goes there. Point the name at the site."})}
const d=new AbortController;let p;const f=()=>{p?.destroy(),d.abort()},m=setTimeout(f,s);t.addEventListener("abort",f);const w=e=>p=e.on("error",()=>{})
;let v="TCP";try{let t,s=w(await ae(e,l,d.signal));if("https"===o){let r;v="TLS";const o=s=w(ie(s,n,e=>r=e));await(0,S.once)(o,"secureConnect",{signal:d.signal
});const a=o.authorized?void 0:String(o.authorizationError),i=r??o.getPeerCertificate();e.isUnchecked||(t=ee({address:c,host:n,certificate:i,distrust:a,
issuedUntil:h}))}return v="HTTP",await r({socket:s,expires:t})}catch(e){if(t.throwIfAborted(),e instanceof Problem)throw e
;const s=`${"HTTP"===v?"a request to ":""}${c}${"TCP"===v?` port ${a}`:""}`;if(d.signal.aborted){
throw new Problem(v,s,"HTTP"===v?"gets no reply":"does not answer",{advice:se[v],cause:"silence"})}if(!l||"TCP"!==v)throw ne(e,v,s)
;throw new Problem(v,s,`cannot be reached through the proxy: ${(0,C.$6)(e,"code")||(0,i.bD)(e)}`,{
advice:"The proxy has to allow a tunnel to that address and port. Or add the host to NO_PROXY.",cause:6===(0,u.isIP)(c)?"route":void 0})}finally{
clearTimeout(m),t.removeEventListener("abort",f),p?.destroy()}}var he=s(7067),le=s(9470);const de=1e6;async function ue(e,t){let s=Buffer.alloc(0),r=0;try{
for await(const o of e){const e=r;if(r+o.length>s.length&&(s=Buffer.concat([s],Math.min(2*(r+o.length),de))),r+=o.copy(s,r),t(s.subarray(0,r),e)||r===de)break}
}catch{}return s.subarray(0,r)}function pe(e,t){const s=e.toString("latin1").replaceAll(t,"").replace(/[\w-]+/g,e=>/\d/.test(e)?"0":e);return(0,
r.createHash)("sha256").update(s).digest("hex")}function fe(e,t,s,r){return ce(t,r,async({socket:t,expires:r})=>{const o={Host:e.host,
"User-Agent":`kube-await/${le.x}`,Accept:"*/*",Connection:"close"},n=(0,he.request)({path:e.pathname+e.search,headers:o,maxHeaderSize:65536,
createConnection:()=>t}),a=await new Promise((e,t)=>{n.on("response",e).on("upgrade",e).on("error",t).end()
}),{statusCode:i=0,rawHeaders:c}=a,h=Buffer.from(c.map((e,t)=>e+(t%2?"\n":": ")).join(""),"latin1");let l=s.filter(e=>!h.includes(e))
;const d=l.length>0||404===i?await ue(a,(e,t)=>(l=l.filter(s=>!e.includes(s,Math.max(0,t-Buffer.byteLength(s)))),
0===l.length&&404!==i)):void 0,u=d&&404===i?pe(d,e.hostname):void 0;return{status:i,location:a.headers.location,lacking:l[0],digest:u,expires:r}})}
function me({cause:e},t,s){return"route"===e||"refusal"===e&&s.includes("::1")&&$(t)}async function we(e,t){
const s=[...new Set(e)].sort(),r=await Promise.all(s.map(e=>D(t(e)))),o=r.filter((e,t)=>!(e instanceof Problem&&me(e,s[t]??"",s)));return ve(o.length>0?o:r)}
function ve(e){return e.map(e=>{if(e instanceof Problem)throw e;return e})}const ge=[301,302,303,307,308],be=`kube-await-${(0,
r.randomBytes)(6).toString("hex")}.invalid`,ye=(e,t)=>t.includes(String(e))||t.includes(`${Math.floor(e/100)}xx`);class Page{expires;#k;#e;#S;#x;#A;#T;#N
;constructor(e,t,s,r,o){this.#k=e,this.#e=t,this.#S=new URL(`${e.scheme}://${k(e.host)}:${e.ports[0]??""}${s}`),this.#x=`GET ${(0,
l.ml)(this.#S.pathname)}${t?` at ${t}`:""}`,this.#A=r,this.#T=o}async load(){let e=await this.#M(this.#S,this.#e);this.expires=e.answer.expires
;for(let t=0;;t++){const s=this.#C(e);if(!s)return this.#D(e,t>0);if(10===t){
const e="Look for a loop, as between HTTP and HTTPS. If it ends only with cookies, use --expect-status 3xx.";throw this.#U("redirects more than 10 times",e)}
e=await this.#b(s,e)}}#U(e,t){return new Problem("HTTP",this.#x,e,{advice:t})}async#M(e,t){const{host:s,port:r}=(0,
V.ci)(e),o=e.origin===this.#S.origin?this.#k.issuedUntil:void 0,n={scheme:"https:"===e.protocol?"https":"http",host:(0,h.rQ)(s),port:r,address:t,issuedUntil:o}
;return{url:e,endpoint:n,answer:await fe(e,n,this.#k.texts,this.#T)}}#C({url:e,answer:{status:t,location:s}}){const{statuses:r,ownHosts:o,ports:n}=this.#k
;if(!ge.includes(t)||void 0===s||ye(t,r))return;const a=URL.parse(s,e.href);if(!a||!/^https?:$/.test(a.protocol))return;const{host:i,port:c}=(0,
V.ci)(a),l=o?.has((0,h.rQ)(i))&&[...n,...Object.values(h.J2)].includes(c);return!o||l?a:void 0}async#b(e,t){const s=(0,h.rQ)((0,
V.ci)(e).host),r="proxied"!==this.#k.mode||s===t.endpoint.host,o=await D(r?this.#M(e,t.endpoint.address):this.#O(e,s));if(!(o instanceof Problem))return o
;const n=s===this.#k.host||this.#k.ownHosts?`${e.protocol}//${s}`:"another host",a="silence"===o.cause?o.cause:void 0
;throw new Problem("HTTP",this.#x,`redirects to ${n}, which ${o.text}`,{advice:o.advice,cause:a})}async#O(e,t){const s=[...await this.#A.resolve(t)].sort()
;for(const t of s.slice(0,-1)){const r=await D(this.#M(e,t));if(!(r instanceof Problem))return r;if(!me(r,t,s))throw r}return this.#M(e,s.at(-1)??"")}
async#D(e,t){
const{status:s,lacking:r,digest:o}=e.answer,{statuses:n,texts:a,takesAny404:i,onlyRedirects:c,ownHosts:h}=this.#k,d=`answers ${s}${t?" after a redirect":""}`
;if(n.length>0?!ye(s,n):s>=500){
const e=s>=500?"Check the backends' logs, their Service's targetPort, and the load balancer's health check.":"Check the path, or allow the status with --expect-status."
;throw this.#U(n.length>0?`${d}, expected ${n.join(" or ")}`:d,e)}if(void 0!==r){
const e=`An old version or a cache may still answer. Or the text is on another path${h?": see --probe-path":""}.`;throw this.#U(`${d}, without ${(0,
l.hD)(r)}`,e)}const u=!(i||c&&t)
;if(404===s&&n.length+a.length===0&&u&&o===await(this.#N??=this.#R(e)))throw this.#U(`${d}, as for a made-up host. If that is the app's own 404, use --probe-path or --expect-status 404`,"Otherwise the load balancer does not know this host or path yet. Check the class, and the log of its controller.")
;return s}async#R({url:e,endpoint:t}){const s=Object.assign(new URL(e),{hostname:be});for(const e of[t,{...t,host:be,isUnchecked:!0}]){
const t=await D(fe(s,e,[],this.#T));if(t instanceof Problem){if("silence"===t.cause)throw t;break}if(421!==t.status)return t.digest}}}const Pe={DNS:"dns",
TCP:"http",TLS:"tls",HTTP:"http"},$e=e=>({ok:!0,text:e});function ke(e,t,{host:s}){const{layer:r,subject:o,text:n}=t,a={ok:!1,
text:"TCP"===r||"DNS"===r&&o!==s?`${o} ${n}`:n};return{...e,[Pe[r]]:a,problems:[...e.problems,t]}}async function Se(e,t,s){
const{host:r,mode:o,targets:n,isOptional:a}=e,{names:i}=t,c=n.length>0?await D(i.destinationOf(n)):void 0;if(c instanceof Problem&&"proxied"!==o)return ke({
problems:[]},c,e);const h=c instanceof Problem?void 0:c,l=a&&h?.isPrivate&&!await Ae(e,h,t,s),d={problems:[],
skipped:`its private address ${U(n)} does not answer`};if(l&&"proxied"!==o)return d
;const u=await(async()=>"direct"===o?h?.addresses??[]:D("proxied"!==o?i.resolve(r,{destination:h,isPrivate:h?.isPrivate}):i.resolve(r,{
isPrivate:h?.isPrivate||void 0})))();if(l&&(u instanceof Problem||u.every(P)))return d;if(u instanceof Problem){const{scheme:t,ports:n,ownHosts:a}=e
;if(!a&&"route"===u.cause&&oe({scheme:t,host:r,port:n[0]??0}))return Te(e,void 0,{problems:[]},i,s);const c=ke({problems:[]},u,e)
;return"true"===o?Te(e,h?.addresses,c,i,s):c}const p={problems:[],dns:"direct"===o?void 0:$e(xe(u,e))};return"dns"===o?p:Te(e,u,p,i,s)}
function xe(e,{mode:t,targets:s}){return U("proxied"!==t&&s.some(e=>!(0,u.isIP)(e))?s:e)}
async function Ae({host:e,scheme:t,ports:[s=0]},{addresses:r},{reached:o},{signal:n}){return r.some(e=>o.has(e))||await Promise.all(r.map(async r=>{const a={
signal:n,patienceMs:2e3},i={scheme:"https"===t?"tcp":t,host:e,port:s,address:r},c=await D(ce(i,a,()=>{}));c&&"refusal"!==c.cause||o.add(r)})),
r.some(e=>o.has(e))}async function Te(e,t,s,r,o){const{scheme:n,host:a,ports:i,paths:c,issuedUntil:h}=e,l=[],d=[];const u=c.length>0?async function(t){
const n=c.map(s=>new Page(e,t,s,r,o));l.push(...n);const a=[]
;for(let e=0;e<(s.problems.length>0?1:3);e++)a.push(...ve(await Promise.all(n.map(e=>D(e.load())))));return a}:async function(e){
return d.push(...ve(await Promise.all(i.map(t=>D(ce({scheme:n,host:a,port:t,address:e,issuedUntil:h},o,({expires:e})=>e)))))),[]
},p=await D(t?we(t,u).then(e=>e.flat()):u()),[f]=[...d,...l.map(e=>e.expires)].filter(Boolean).sort(),m={...s,expires:f,tls:f?$e("valid"):void 0}
;if(p instanceof Problem)return ke(m,p,e);if(c.length>0)return{...m,statuses:[...new Set(p)].sort(),http:$e(U(p.map(String)))}
;const w=i.length>1?`ports ${i.join(", ")} are open`:`port ${i.join()} is open`;return"https"===n?m:{...m,http:$e(w)}}const Ne=1e3,Me={problems:[]
},Ce=e=>!0===e?.problems.some(({cause:e})=>"silence"===e);class HostReading extends A.zK{isPaced=!0;outcome;#k;#j=-1/0;#E=5e3;constructor(e,t){super(e),
this.#k=t}get loaded(){return void 0!==this.outcome}show(e){this.loaded||this.remote.watchForStall(),this.outcome=e,this.publishAll()}async read({signal:e}){
this.outcome?.skipped||(Ce(this.outcome)&&(this.#E=2e4),this.show(await this.#H(e)))}async keepUp(e){for(;this.outcome?.skipped;)await(0,x.v7)(5e3,e),
this.show(await this.#I(e,5e3,this.remote.places)),this.remote.wake();const t=()=>this.used&&(0!==this.outcome?.problems.length||this.remote.holding);do{
await this.#L(e,t()?0:Ne)}while(!t()&&!e.aborted)}#L(e,t=0){return(0,x.v7)(Math.max(t,Math.ceil(this.#j+Ne-1e3*process.uptime())),e)}async#I(e,t,s,r){return(0,
S.setMaxListeners)(0,e),1e3*process.uptime()<this.#j+Ne&&await this.#L(e),s.inTurn(()=>(e.throwIfAborted(),this.#j=1e3*process.uptime(),r?.(),
Se(this.#k,this.remote.surroundings,{signal:e,patienceMs:t})))}#H(e){
const{places:t,sparePlaces:s}=this.remote,r=new AbortController,o=AbortSignal.any([e,r.signal]);return new Promise((e,r)=>{const n=t=>{Ce(t)||e(t)},a=()=>{
this.#I(o,3e3,s,a).then(n,r)};this.#I(o,this.#E,t,()=>{q(1500,o).then(()=>{o.aborted||a()})}).then(e,r)}).finally(()=>{r.abort()})}}class Prober extends A.V${
name="the sites";surroundings;places=new Places(48,400);sparePlaces=new Places(48);#z=new AbortController;#B=new Map;#F;constructor(){super(Ne),(0,
S.setMaxListeners)(0,this.#z.signal),this.surroundings={names:new Names(this.#z.signal),reached:new Set}}outcomeOf(e,t,s){let r=this.#B.get(e)
;return r||(this.surroundings.names.hosts.add(t.host),r=new HostReading(this,t).start(),this.#B.set(e,r),this.watchForStall()),s.use(r,A.Qz,!0)?r.outcome:void 0
}watchForStall(){if(this.#F?.abort(),this.#z.signal.aborted)return;const{signal:e}=this.#F=new AbortController;q(2500,e).then(()=>{if(!e.aborted){
for(const e of this.#B.values())e.loaded||e.show(Me);this.wake()}})}dropIdleSockets(){}closeUnused(e){
for(const[t,s]of this.#B)s.used||e-s.unusedSince<1e4||(s.stop(),this.readings.delete(s),this.#B.delete(t))}stop(){super.stop(),this.#z.abort(),this.#F?.abort()}
}const De=(e,t)=>({group:"",kind:e,namespace:"",name:t}),Ue=e=>(0,r.createHash)("sha256").update(JSON.stringify(e)).digest("base64");function Oe(e){
const{skipped:t,problems:s,dns:r,tls:o,http:n,statuses:a}=e;if(e===Me)return(0,d.Ub)("has not answered yet");if(t)return(0,d.Gc)(`not probed: ${t}`)
;if(s[0])return(0,d.Ub)(s[0].message);const i=n&&(a?`HTTP ${n.text}`:n.text);return(0,
d.Gc)([r&&`DNS ${r.text}`,o&&"a good certificate",i].filter(Boolean).join("; "))}function Re(e,t,s,{timeoutMs:r,backends:n}){
const{problems:i,...c}=e,h=({message:e,advice:s})=>(0,o.Vv)(t,e,s),l=i.find(({layer:e})=>"DNS"===e),d="HTTP"===i[0]?.layer?[]:[a.cW];return{verdict:Oe(e),
probe:{host:s,...c},dnsFinding:l&&h(l),leads:{diagnose:()=>i.map(h),supplies:d,backends:n},timeoutMs:r}}function je({host:e,isRestricted:t,isIdle:s},r,o){
if(e.startsWith("*"))return"it is a wildcard; name a host with --probe-host";if(e&&!(0,h.rM)(e))return"it is not a DNS name"
;if(!e&&(o||"dns"===r))return"it has no host; name one with --probe-host";if(o&&s)return"no route is attached to its listener"
;return o&&t&&("true"===r||"direct"===r)?"its load balancer restricts its sources":void 0}function Ee({host:e,isProxied:t},{mode:s}){
return"dns"===s||"direct"===s?s:e?t||"proxied"===s?"proxied":"true":"direct"}function He(e,{origin:t}){const[s]=e
;return s&&"input"===t&&e.every(({host:e})=>e.startsWith("*"))?[...e,{...s,host:"",scheme:"tcp",paths:[]}]:e}class ProbeChecks{prober=new Prober;#_=new Map
;extend(e,t,s){const{verdict:r,members:o=[]}=e,n=s.flatMap(({options:s,sites:o})=>{const n=t.member?o:He(o,s),a=this.#G(n,s,t,e.timeoutMs)
;return n.filter(({addresses:e})=>e.length>0||"ready"===r.state).map(a)}),a={...e,members:[...o,...n]};if(!r.probeOverrules)return a
;const i=n.map(e=>e.judge(t.tracker));if(!i.some(e=>e?.probe?.statuses)||!i.every(e=>"ready"===e?.verdict.state))return a;const{warnings:c}=r;return{...a,
verdict:{...(0,d.Gc)(`${r.reason}; its hosts answer all the same`),warnings:c}}}urlCheck(e,t){const s=new URL(e),r=(0,h.rQ)(s.hostname.replace(/^\[|\]$/g,""))
;if(g(r)&&y(r))throw new i.dz(`--url: ${r} is a link-local or cloud metadata address, which is never probed.`);const o="https:"===s.protocol?"https":"http",n={
host:r,scheme:o,ports:[Number(s.port)||h.J2[o]],paths:[s.pathname+s.search],mode:"proxied",targets:[],statuses:t?.statuses.length?t.statuses:["2xx"],
texts:t?.texts??[]};return this.#Q(De("URL",s.origin+s.pathname),Ue(n),n,{backends:void 0})}#Q(e,t,s,r){return{type:"probe",key:`${t} ${r.timeoutMs??""}`,ref:e,
judge:o=>{const n=this.prober.outcomeOf(t,s,o);return n&&Re(n,e,s.host,r)}}}#G(e,t,s,r=0){const{member:o,view:i,backends:h}=s,u=new Map
;for(const{host:t,addresses:s}of e)u.set(s.join(),{hosts:(u.get(s.join())?.hosts??new Set).add(t)});return e=>{
const{addresses:s,scheme:p,ports:f,servesAnyHost:m,isPathGuessed:w,onlyRedirects:v}=e,b=Ee(e,t),y=e.host||(s[0]??""),P=De("Host",(0,
l.ml)(y)||"without a name"),$=je(e,b,o);if($||0===s.length&&"proxied"!==b){const e=$?(0,d.Gc)(`not probed: ${$}`):(0,
d.Ub)("its load balancer has no address yet"),t={verdict:e,probe:{host:P.name,skipped:$},leads:{supplies:[a.cW]}};return{type:"probe",key:`${y} ${e.reason}`,
ref:P,judge:()=>t}}const k=(e.certificates??[]).map(e=>({object:e,...(0,n.certificateOf)(e,i)})),S=k.map(({object:e,status:t})=>"Ready"===t?0:(0,
n.definitionOf)((0,c.I)(e)).timeoutMs),x=Math.max(this.#_.get(y)??0,r,...S.map((e=0)=>e));this.#_.set(y,x)
;const A="direct"===b?s:e.isProxied?[]:e.targets??s,T="proxied"!==b&&(A===s||A.every(g))?k.map(({expires:e=""})=>Date.parse(e)).filter(Number.isFinite):[],N=u.get(s.join())??{
hosts:new Set};N.digest??=Ue([...N.hosts]);const M={host:y,scheme:p,ports:f,paths:0===e.paths.length||void 0===t.path?e.paths:[t.path],
takesAny404:!0===m||w&&void 0===t.path,onlyRedirects:v,mode:b,targets:A,statuses:t.statuses,texts:t.texts,issuedUntil:T.length>0?Math.min(...T):void 0,
isOptional:o},C={timeoutMs:x||void 0,backends:h};return this.#Q(P,Ue([M,N.digest]),{...M,ownHosts:N.hosts},C)}}};t.ProbeChecks=ProbeChecks})};
