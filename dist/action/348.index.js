exports.id=348,exports.ids=[348],exports.modules={8611:((e,t,n)=>{let s;const r=()=>(n(8353)(),n(2813));e.exports=new Proxy({},{get:(e,t)=>(s??=r())[t]})}),
5648:((e,t,n)=>{let s;const r=()=>(n(8353)(),n(473));e.exports=new Proxy({},{get:(e,t)=>(s??=r())[t]})}),7385:((e,t,n)=>{let s;const r=()=>(n(8353)(),n(6619))
;e.exports=new Proxy({},{get:(e,t)=>(s??=r())[t]})}),6348:((e,t,n)=>{"use strict";n.r(t),n.d(t,{module0:()=>s,module1:()=>r,module10:()=>f,module11:()=>g,
module12:()=>m,module2:()=>a,module3:()=>i,module4:()=>o,module5:()=>c,module6:()=>d,module7:()=>u,module8:()=>l,module9:()=>p})
;var s=n(7810),r=n(7101),a=n(9123),i=n(5355),o=n(5082),c=n(9436),d=n(3141),u=n(2293),l=n(5955),p=n(17),f=n(9718),g=n(8651),m=n(48)}),8055:((e,t,n)=>{"use strict"
;n.d(t,{Mv:()=>c,O9:()=>l,SS:()=>o,d1:()=>u});var s=n(1687),r=n(3192);function a(e,t){for(const{kind:n,namespace:s,name:r}of e)t.prefetch(n,s,{name:r})
;return e.flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s})??[])}function i(e,t){return a(e.filter(({kind:e})=>void 0!==t.definitionOf(e).stuck),t)}
function o(e,t){const n=[];for(const s of e){if(n.length>=r.V8)break;"ready"!==t.assess(s).state&&n.push(...(0,r.sc)(s,t.diagnose(s)))}return n.slice(0,r.V8)}
const c=(e,t)=>o(i(e,t),t);function d(e,{waitsFor:t},n){const{state:r,inError:a,lack:i}=n.assess(e);if("pending"!==r||a||void 0!==i||n.stuck(e))return!1
;const o=n.definitionOf((0,s.I)(e)).supplies?.(e,(0,s.H8)(e));return o?.some(e=>t.includes(e))??!0}function u(e,t,n,r=()=>!0){const a=e.flatMap(e=>{
const t="pending"===n.assess(e).state&&n.stuck(e);return t?{object:e,stuck:t}:[]
}),i=a.filter(({stuck:e})=>r(e)),[o]=i.toSorted((e,t)=>e.stuck.waitsFor.length-t.stuck.waitsFor.length);if(!o||t().some(e=>d(e,o.stuck,n)))return
;const{kind:c,name:u}=(0,s.H8)(o.object),l=a.flatMap(({stuck:e})=>e.pods);return{...o.stuck,final:!1,reason:`${c} ${u}: ${o.stuck.reason}`,pods:l}}
function l(e,t,n){const s=e.filter(({kind:e})=>!t.definitionOf(e).metadataOnly);return u(i(e,t),()=>a(s,t),t,n)}}),7810:((e,t,n)=>{"use strict";n.r(t),n.d(t,{
CERTIFICATE:()=>h,certManagerKinds:()=>R,certificateFor:()=>S,certificatesIssuedFor:()=>T})
;var s=n(8706),r=n(1687),a=n(2923),i=n(107),o=n(6283),c=n(2187),d=n(2267),u=n(6983),l=n(3192),p=n(7101),f=n(8611),g=n(5648),m=n(9448);const h={
group:"cert-manager.io",kind:"Certificate"},b={group:"acme.cert-manager.io",kind:"Challenge"};function y(e,t){const n=(0,p.judgeConditions)(e,e,{all:["Ready"]
}),s="ready"===n.state&&(0,m.p1)(e,"notAfter",t);return s?(0,i.Ub)(`${n.reason}, but ${s}`):n}function v(e,t){const n=y(e,t),o=(0,m.rI)(e,"Issuing")
;if("ready"===n.state||"False"!==o?.status||!(0,s.at)(e,"status","lastFailureTime"))return n;const c=(0,m.rO)(o,(0,r.gS)(e));if(c)return(0,i.Ub)(c);return(0,
m.Nz)(e,`${(0,a.HM)("issuing failed",(0,m.pg)(o))}; cert-manager lets an hour or more pass before it tries again, so fix the cause and run cmctl renew`,o)}
function $(e){const t=[...(0,s.i1)(e,"spec","dnsNames"),...(0,s.i1)(e,"spec","ipAddresses")],n=(0,s.$6)(e,"spec","commonName")
;return/^[\w*.-]+$/.test(n)&&n.includes(".")&&t.push(n),[...new Set(t)]}function k(e,t){const n=(0,s.$6)(e,"spec","issuerRef","name"),a=e=>(0,
s.$6)(e,"metadata","creationTimestamp"),i=(t.peek(b,(0,r.N6)(e))??[]).filter(e=>[n,""].includes((0,
s.$6)(e,"spec","issuerRef","name"))).toSorted((e,t)=>Date.parse(a(e))-Date.parse(a(t)));return new Map(i.map(e=>[(!0===(0,
s.at)(e,"spec","wildcard")?"*.":"")+(0,s.$6)(e,"spec","dnsName").toLowerCase(),e]))}function w(e,t){const{state:n}=v(e,t);if("ready"===n)return $(e).map(e=>({
domain:e,status:"Ready",state:n}));const r=k(e,t);return $(e).map(e=>{const t=r.get(e.toLowerCase());if(!t)return{domain:e,
status:"failed"===n?"Failed":"Pending",state:n};const i=(0,s.$6)(t,"status","state")||"pending",o=(0,a.TN)((0,s.$6)(t,"status","reason"))||void 0;return{
domain:e,status:i,state:"valid"===i?"ready":n,detail:o}})}function T(e){
const t=[...new Set(e.spec?.tls?.flatMap(({hosts:e,secretName:t})=>e?.length&&t?t:[]))].map(t=>({type:"object",kind:h,namespace:(0,r.N6)(e),name:t}));if((0,
r.lW)(e,"cert-manager.io/issuer")||(0,r.lW)(e,"cert-manager.io/cluster-issuer"))return t;return"true"===(0,r.lW)(e,"kubernetes.io/tls-acme")?t.map(e=>({...e,
mayBeAbsent:"not made: kubernetes.io/tls-acme works only where cert-manager has a default issuer"})):[]}const A=(0,o.gY)(e=>[(0,
s.$6)(e,"spec","secretName")]),S=({namespace:e,name:t},n)=>t?A(n.peek(h,e),t)[0]:void 0;function C(e,t){const n=t=>(0,s.$6)(e,"spec","issuerRef",t),a={
group:n("group")||h.group,kind:n("kind")||"Issuer"},i=(0,r.zI)(a,(0,r.N6)(e),n("name")),o=t.peek(a,i.namespace,{name:i.name});if(!o)return[];const[c]=o
;if(!c)return[(0,l.Vv)(i,`${i.kind} ${i.name} does not exist`,"Create it, or correct issuerRef. Without a kind, it means an Issuer in the same namespace.")]
;const d=(0,m.rI)(c,"Ready");return d&&"True"!==d.status?(0,l.sc)(c,[(0,l.gk)(c,(0,m.pu)(d),(0,l.ZX)(c))]):[]}function j(e,t){const n=(0,m.UQ)(e,"Ready")&&(0,
m.p1)(e,"notAfter",t),s=(0,l.ZX)(e,"cert-manager has neither renewed it nor noticed. Check that it runs");return n?[(0,l.gk)(e,n,s)]:[]}function N(e,t){
const n=k(e,t);return $(e).flatMap(i=>{const o=n.get(i.toLowerCase());if(!o||"valid"===(0,s.$6)(o,"status","state"))return[];const[d,u]=[(0,
s.$6)(o,"spec","dnsName"),(0,s.$6)(o,"spec","type")],p=(0,a.TN)((0,a.HM)(`${d}: the ${u} challenge has not passed`,(0,s.$6)(o,"status","reason")))
;if("DNS-01"===u.toUpperCase())return(0,l.gk)(o,p,`Check that the issuer can publish the TXT record _acme-challenge.${d}.`);const g=t.peek(c.kf,(0,
r.N6)(e))?.filter(({spec:e})=>e?.rules?.some(({host:e})=>e===d)).find(e=>(0,f.shownAddress)(e)&&!(0,r.Vb)(e).startsWith("cm-acme-"));return(0,l.gk)(o,p,(0,
f.dnsAdvice)([d],g))})}const R=[(0,d.WI)(h,{project:"cert-manager",source:"cert-manager/cert-manager/pkg/controller/certificates/readiness",
meaning:"`Ready` is true, also during a renewal, and it has not expired. A failed attempt to issue it fails, as the next is an hour or more later.",
judge:function(e,{view:t,shallow:n}){const s=v(e,t);if("pending"!==s.state||n)return s;const r=w(e,t).find(({status:e,detail:t})=>t&&"valid"!==e);return r?{
...s,reason:(0,a.HM)((0,a.TN)(`the challenge for ${r.domain} is ${r.status}`),r.detail??"")}:s},diagnose:(e,t)=>[...C(e,t),...N(e,t),...j(e,t),...(0,
u.IZ)(e,t)],supplies:(e,{namespace:t,name:n})=>[d.cW,(0,r.XF)((0,r.zI)(c.bB,t,(0,s.$6)(e,"spec","secretName")||n))],makes:{kinds:[c.bB],name:e=>(0,
s.$6)(e,"spec","secretName")},sites:g.sitesServing,certificate:(e,t)=>({domains:w(e,t),expires:(0,s.$6)(e,"status","notAfter")||void 0}),timeoutMs:d.VI}),...(0,
d.Cv)("cert-manager",["cert-manager.io"],{"ClusterIssuer Issuer":{source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_issuer.go",
meaning:"`Ready` is true.",judge:(0,p.byConditions)({all:["Ready"]})},CertificateRequest:{
source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_certificaterequest.go",
meaning:"`Ready` is true. A request that is denied, invalid or failed fails.",judge:(0,p.byConditions)({all:["Ready"],fatal:["Denied","InvalidRequest"],
finalReasons:/^(?:Failed|Denied)$/})}}),...(0,d.Cv)("cert-manager",["acme.cert-manager.io"],{"Challenge Order":{
source:"cert-manager/cert-manager/pkg/apis/acme/v1/types_order.go",meaning:"The state is `valid`. `invalid`, `expired` and `errored` fail.",judge:(0,
p.byPhase)({field:"state",ready:["valid"],failed:["invalid","expired","errored"],runsOnce:!0})}})]}),5082:((e,t,n)=>{"use strict";n.r(t),n.d(t,{
heedComplaints:()=>m});var s=n(8706),r=n(2923),a=n(107),i=n(9448),o=n(5631),c=n(5355),d=n(17),u=n(3005),l=n(5920);function p(e){const t=(0,
s.$5)(e,"status"),n=Object.keys(t).find(e=>(0,d.isMainState)(e)&&(0,l.WT)((0,s.$6)(t,e)));return n&&(0,r.HM)((0,r.TN)(`${n} is ${(0,s.$6)(t,n)}`),(0,
d.statusMessage)(t))}function f(e){const t=(0,i.rI)(e,"Ready");return"False"===t?.status?(0,i.pu)(t):void 0}function g(e){const t=(0,s.$5)(e,"status");return(0,
i.yb)(e).some(e=>[e.type,e.reason].some(l.WT)&&(0,o.P)({conditions:[e]}).some(({weight:e})=>"objection"===e))||Boolean(p(e)??(0,d.errorIn)(t)??(0,u.T)(t))}
function m(e,t,n){const s="ready"===e.state?f(t)??p(t):void 0,r=s?(0,a.Ub)(s):e;return"pending"===r.state&&g(t)&&(0,c.isAboutPresentSpec)(t,n)?{...r,inError:!0
}:r}}),5631:((e,t,n)=>{"use strict";n.d(t,{P:()=>h,R:()=>f});var s=n(8706),r=n(9448),a=n(5920)
;const i=/^(?:.*[./])?(?:ready|available|healthy|succeeded|successful|done|completed?)$/i,o=[/\b(?:warn|warnings?|deprecated|recommend\w*|license)\b/,/\b(?:limited|allowed|managed|enabled|disabled|(?:migrat|upgrade?|scal)able)$/,/^(?:update|upgrade) available$/,/^(?:pod )?(?:able to|ready for|ready to) /],c=/.(?:Success(?:ful)?|Succeeded|Completed?)$/,d=/\b(?:inprogress|rolling|upgrading|updating|restarting)\b/,u=/^(?:new|pending|creating|initiali[sz]ing|installing|provisioning|starting)$/i,l=/\b(?:failure domains?|dead letter) /,p=/^(?:.* )?(?:active|activated|running|inuse|started)$/,f=({type:e})=>i.test(e)
;function g(e){const t=(0,s.gT)(e,"conditions"),n=t.map(e=>(0,s.$6)(e,"type").toLowerCase()),r=((0,s.$6)(e,"phase")||(0,s.$6)(e,"state")).toLowerCase()
;if(!r||n.at(-1)!==r||t.some(e=>"True"!==(0,s.at)(e,"status")))return t;return new Set(n).size<n.length?t.slice(-1):t.filter(e=>!u.test((0,s.$6)(e,"type")))}
function m(e){if(!e.every(e=>"True"===(0,s.at)(e,"status")||(0,a.WT)((0,s.$6)(e,"type"))))return e;const t=e=>(0,a.et)((0,
s.$6)(e,"type")),n=new Map(e.filter(e=>c.test((0,s.$6)(e,"type"))).map(e=>[t(e),e])),i=e=>(0,s.tk)(e,"observedGeneration")??NaN;return e.filter(e=>{
const o=n.get(t(e));return!((i(o)-i(e)||(0,r.nR)(o)-(0,r.nR)(e))>0&&"idle"!==(0,a.Pr)((0,s.$6)(e,"type")))})}function h(e,t,n=""){
const i=m(g(e)),o=new Set(i.filter(e=>"Info"===(0,s.at)(e,"severity")).map(e=>(0,s.$6)(e,"type"))),c=(0,r.yb)(i),d=c.some(e=>f(e)&&"True"===e.status)
;return c.toSorted((e,t)=>Number(f(t))-Number(f(e))).filter(e=>f(e)||!(d&&o.has(e.type))).map(e=>{const s=b(e,n),i=(0,r.rO)(e,t);return i&&f(e)?(0,
a.C4)(i):i&&"proof"===s?.weight?(0,a.B2)(i):s}).filter(e=>void 0!==e)}function b(e,t){const n=(0,a.Z9)(e.type.slice(e.type.lastIndexOf("/")+1)).join(" ")
;if(o.some(e=>e.test(n)))return;if((0,a.Ot)(t)&&(0,a.gn)(n)&&"True"===e.status)return;if(y(n,t))return;const s=(0,a.Pr)(n.replace(l,"")),i=(0,a.ep)(s)?s:(0,
a.Pr)(n),c=(0,a.cI)(i)?$:(0,a.ep)(i)?v:k;return c(e,n,i)?.((0,r.pu)(e))}function y(e,t){return!(!/^(?:last )?backups? /.test(e)||(0,
a.Ot)(t))&&(!/backup/i.test(t)||e.startsWith("last ")||(0,a.t5)(t)&&/^backups? (?!schedule)\w+$/.test(e))}function v(e,t,n){if("True"!==e.status){
if(f(e))return a.C4;if((0,a.L4)(e.reason))return;if((0,a.WT)(e.reason))return a.C4
;if(p.test(t))return/^(?:complete|finished|succe|done)/i.test(e.reason)?void 0:a.B2;const s="step"===n&&"good"===(0,a.Pr)(e.reason)
;return"False"!==e.status||s?a.B2:a.C4}if(/(?:Failed|Failure|Error)$/.test(e.reason)&&(0,a.WT)(e.reason))return a.C4;return"busy"===(0,
a.Pr)(e.reason)&&d.test((0,
a.Z9)(e.reason).join(" "))&&"good"===n?a.C4:"running"===t&&"Running reconciliation"===e.message?a.B2:"running"===t&&"Running"===e.reason||"synced"===t&&"ReconcileSuccess"===e.reason?void 0:"good"===n?a.n1:void 0
}function $(e,t,n){const s=(0,a.Pr)(e.reason)
;if(!t.endsWith("progressing")||"True"!==e.status||"good"!==s)return"progressing"===t&&"Unknown"===e.status?"unknown"===s?a.B2:a.C4:"False"===e.status?"busy"===n&&(0,
a.WT)(e.reason)?a.C4:[e.reason,e.message].every(a.WT)?a.B2:/^(?:progressing|reconciling)$/.test(t)&&"good"===s?a.n1:void 0:"Unknown"===e.status&&(0,
a.WT)(t)&&e.message&&"busy"!==s?(0,a.L4)(e.reason)?void 0:a.B2:"True"===e.status||""===e.status?a.C4:void 0}function k({status:e,reason:t}){
if("True"===e)return"good"===(0,a.Pr)(t)?a.n1:void 0;if("False"===e&&(0,a.WT)(t))return a.C4;return"False"===e&&"bad"===(0,a.Pr)(t)&&!/^No[A-Z]/.test(t)&&!(0,
a.L4)(t)||"busy"===(0,a.Pr)(t)?a.B2:void 0}}),9123:((e,t,n)=>{"use strict";n.r(t),n.d(t,{NO_STATUS:()=>T,anyKind:()=>R,hasFacts:()=>j,judgeByConventions:()=>k})
;var s=n(8706),r=n(2305),a=n(1687),i=n(2923),o=n(107),c=n(9448),d=n(5631),u=n(9718),l=n(17),p=n(5920)
;const f=/^(?:next|last)(?:Scheduled?|Run|Execution|Backup)(?:Time|At)?$/;function g(e){const[t,{kind:n}]=[(0,s.$5)(e,"status"),(0,a.I)(e)],[r,o]=(0,
c.yb)(e),d=Object.keys(t).find(l.isMainState);if(o||d&&r)return;const u=e=>(0,p.u4)(n)&&/^created$/i.test(e);if(d)return u((0,s.$6)(t,d))?(0,p.n1)((0,
i.TN)(`${d} is ${(0,s.$6)(t,d)}`)):void 0;if(!r)return m(t,n);const f=""===(0,p.et)(r.type)||(0,p.s7)(n,r.type);return"True"===r.status&&f&&((0,
p.b0)(r.type)||u(r.type))&&!(0,p.Ot)(n)&&!(0,c.rO)(r,(0,a.gS)(e))?(0,p.n1)((0,c.pu)(r)):void 0}function m(e,t){const n=(0,s.$6)(e,"reason")||(0,
s.$6)(e,"message");if((0,p.WT)(n))return(0,p.C4)((0,l.statusMessage)(e));const r=e=>"good"===(0,p.Pr)(e)&&!((0,p.Ot)(t)&&(0,
p.gn)(e)),a=e=>/(?:^r|R)esult$/.test(e)&&!(0,l.isBesideThePoint)(e)&&!(0,p.cI)((0,p.Pr)(e))&&!(0,p.Ot)(t),o=Object.keys(e).find(n=>!0===e[n]&&(a(n)||(0,
p.s7)(t,n)&&r(n)));if(o)return(0,p.n1)((0,i.TN)(`${o} is true`));const c=Object.keys(e).find(t=>f.test(t)&&Date.parse((0,s.$6)(e,t))>0);return c&&(0,
p.t5)(t)?(0,p.n1)((0,i.TN)(`${c} is ${(0,s.$6)(e,c)}`)):/^[a-z]+$/i.test(n)&&r(n)?(0,p.n1)((0,i.TN)(`its status says ${n}`)):void 0}var h=n(3005)
;const b=/^(?:.*\.)?(?:Stalled|Terminal)$/i,y=/NotFound|NotReady|Missing|Unavailable|Dependenc|Wait|Retrying|^(?:Stalled|Error)$/i,v=/^[A-Za-z][\w-]{0,62}$/,$=8
;function k(e){const t=(0,c.nN)(e);if(t)return t;const n=(0,c.yb)(e),r=n.find(({type:e,status:t})=>"True"===t&&b.test(e));if(r){
return y.test(r.reason)||void 0!==(0,c.UQ)(e,"Reconciling")?(0,o.Ub)((0,c.pu)(r)):(0,c.Nz)(e,(0,c.pu)(r),r)}const i=(0,s.$5)(e,"status"),f=(0,
a.gS)(e),{kind:m}=(0,a.I)(e),v=(0,p.Ot)(m),$=(0,d.P)(i,f,m),k=$.length>0&&$.every(({weight:e})=>"proof"===e),T=Object.entries(i).filter(([e])=>!(k&&(0,
l.isSideState)(e,m))),S=[...$,...(0,l.fieldSignals)(Object.fromEntries(T),v),...(0,u.countSignals)(i,e.spec)],C=(0,
h.B)(i,f,m,0===n.length),j=(e,t)=>e.find(e=>e.weight===t),N=[...S,...C],R=j(N,"objection")??(w(e)?void 0:j(N,"doubt")),P=R?.reason??(0,h.T)(i);if(P)return(0,
o.Ub)(P);const O=j(S,"proof")??j(C,"gap")??j(C,"proof")??g(e);return O?"proof"===O.weight?(0,o.Gc)(O.reason):(0,o.Ub)(O.reason):A(e,i)}function w(e){const t=(0,
c.yb)(e);if(!0===(0,s.at)(e,"status","ready"))return!0;if(t.some(e=>(0,d.R)(e)&&"True"===e.status))return!0;const n=t.filter(({type:e})=>e.endsWith("Ready"))
;return n.every(t=>"True"===t.status&&!(0,c.rO)(t,(0,a.gS)(e)))&&n.some(({type:t})=>(0,p.s7)((0,a.I)(e).kind,t))}
const T="no controller has written a status yet";function A(e,t){const n=Object.keys(t).filter(e=>S(t[e]));if(0===n.length)return{...(0,
o.Ub)(`${T}; if none ever does, use --for create`),lack:T};const s=`nothing in its status (${(0,
i.TN)(n.slice(0,$).join(", "))+(n.length>$?", \u2026":"")}) says that it is ready`;return{...(0,o.Ub)(`${s}; if this is all it gets, use --for ${C(e,n)}`),
lack:s}}function S(e){return Array.isArray(e)?e.length>0:(0,s.Ce)(e)?Object.keys(e).length>0:null!==e&&""!==e}function C(e,t){const n=(0,
c.yb)(e).findLast(({type:e,status:t})=>"True"===t&&v.test(e));if(n)return`condition=${n.type}`;const r=t.filter(e=>v.test(e)&&"conditions"!==e)
;for(const t of r.filter(l.isStateKey)){const n=(0,s.at)(e,"status",t);if("string"==typeof n&&v.test(n))return`'jsonpath={.status.${t}}=${n}'`}
const a=r.find(e=>"observedGeneration"!==e)??r[0];return a?`'jsonpath={.status.${a}}'`:"create"}const j=e=>Object.values((0,s.$5)(e,"status")).some(S)
;function N(e,t){const n=Date.parse((0,s.$6)(e,"metadata","creationTimestamp"))||0;if(!t.hasPassed(Math.min(n,(0,r.ym)(e))+6e4))return(0,
o.Ub)(`${T}, and its CRD allows one; it counts as ready without one once it is a minute old`);return{...(0,o.Gc)("exists; it has got no status"),
warnings:["it counts as ready because it exists. Its CRD allows a status, but no controller has written one"]}}const R={groups:["*"],judge(e,{view:t}){
const n=j(e)?"declared":t.statusSchema((0,a.I)(e));return"none"===n?(0,o.Gc)("exists; its kind has no status"):"open"===n?N(e,t):k(e)}}}),9718:((e,t,n)=>{
"use strict";n.r(t),n.d(t,{countSignals:()=>$,fractionIn:()=>v});var s=n(8706),r=n(2923),a=n(5920)
;const i=["replicas","replicaCount","instances"],o=["desiredReplicas","desiredNumberScheduled","desired","replicas","instances","size","total","all"],c=["readyReplicas","availableReplicas","numberReady","numberAvailable","readyInstances","ready"],d=["updatedReplicas","updatedNumberScheduled","upToDateReplicas","upToDateNodes","upToDate"],u=["updatedReadyReplicas","updatedAvailableReplicas"],l=["unavailableReplicas","numberUnavailable"],p=[...d,...l,"currentReplicas"],f=/^(?:desired|matched)(?=[A-Z])/,g=/\b(?:replicas|instances|members|nodes|pods|workers|machines?|clusters|shards|groups)\b|^number$/,m=["ready","available","healthy","online","reconciled"],h=["desired","expected","total","matched","matching"]
;function b(e,t){return t.flatMap(t=>{const n=(0,s.tk)(e,t);return void 0===n?[]:[[t,n]]})}function y(e,t){const n=(0,s.at)(e,"updateStrategy"),r=(0,
s.at)(n,"rollingUpdate")??n,a=/^(\d{1,3})%$/.exec((0,s.$6)(r,"partition"))?.[1];return a?Math.ceil(t*Number(a)/100):(0,s.tk)(r,"partition")??0}function v(e){
const t=/^(\d{1,9})\/(\d{1,9})$/.exec(e);return t?{have:Number(t[1]),of:Number(t[2])}:void 0}function $(e,t){return[...A(e,t),...T(e),...w(e),...k(e)]}
function k(e){const[t,n]=[(0,s.tk)(e,"succeeded"),(0,s.tk)(e,"desired")]
;return void 0===t||!n||b(e,c).length>0?[]:[(t>=n?a.n1:a.C4)(`succeeded is ${t} of ${n}`)]}function w(e){
const t=Object.keys(e).filter(e=>f.test(e)&&!o.includes(e))
;return b(e,t).flatMap(([t,n])=>b(e,[t.replace(f,"ready"),t.replace(f,"updated")]).filter(([,e])=>e<n).map(([e,t])=>(0,a.B2)((0,r.TN)(`${e} is ${t} of ${n}`))))
}function T(e){const t=b(e,Object.keys(e)).map(([e,t])=>{const n=(0,a.Z9)(e);return{key:e,count:t,unit:n.filter(e=>!m.includes(e)&&!h.includes(e)).join(" "),
isWanted:!n.some(e=>m.includes(e))||n.some(e=>h.includes(e))}}),n=new Map
;for(const{unit:e,count:s,isWanted:r}of t)r&&g.test(e)&&n.set(e,Math.max(s,n.get(e)??0));const s=t.every(({isWanted:e})=>e)
;return t.flatMap(({key:e,count:t,unit:i,isWanted:d})=>{const u=n.get(i);return s&&e.startsWith("desired")&&!o.includes(e)&&u?(0,a.B2)((0,
r.TN)(`${e} is ${t}, and none is ready`)):d||!u||c.includes(e)?[]:(t>=u?a.n1:a.C4)((0,r.TN)(`${e} is ${t} of ${u}`))})}function A(e,t){const n=v((0,
s.$6)(e,"ready")||(0,s.$6)(e,"readyReplicas"));if(n){const{have:e,of:t}=n;return[(e>=t&&t>0?a.n1:a.C4)(`${e} of ${t} ready`)]}
const[f]=b(t,i),g=(f??b(e,o)[0])?.[1];if(void 0===g)return[];const m=([e,t])=>`${e} is ${t} of ${g}`,h=b(e,c),$=b(e,d),k=b(e,u),w=y(t,g),T=(0,
s.tk)(e,"replicas"),A=[...h.filter(([,e])=>e<g),...[...$,...k].filter(([,e])=>e<g-w),...b(e,l).filter(([,e])=>e>0)].map(e=>(0,
a.C4)(m(e))),S=b(e,p).length>0&&!(0,s.at)(t,"scaleTargetRef");g>0&&h.length+k.length===0&&S&&A.push((0,a.B2)(`0 of ${g} ready`));const C=$[0]&&T?T-w-$[0][1]:0
;C>0&&A.push((0,a.C4)(`${(0,r.hS)(C,"old replica")} still running`));const j=!$[0]&&h[0]&&T?T-Math.max(g,h[0][1]):0;j>0&&A.push((0,a.B2)(`${(0,
r.hS)(j,"extra replica")} not ready`));const N=[...h,...k].find(([,e])=>e>=g);return g>0&&N&&A.push((0,a.n1)(m(N))),f&&0===g&&0===T&&A.push((0,
a.n1)("scaled to zero")),A}}),5355:((e,t,n)=>{"use strict";n.r(t),n.d(t,{freshEdit:()=>d,isAboutPresentSpec:()=>u});var s=n(8706),r=n(2305),a=n(107),i=n(9448)
;const o=1e4;function c(e){const t=(0,s.$5)(e,"status");return Object.keys(t).some(e=>i.pi.test(e))||(0,s.gO)(t).some(e=>void 0!==(0,
s.at)(e,"observedGeneration"))}function d(e,t){const n=(0,r.q_)(e);if(void 0!==n&&!c(e)&&!t.hasPassed(n+o))return(0,
a.Ub)("the spec has just been edited, and its controller gets ten seconds to answer")}const u=(e,t)=>!(0,i.ff)(e)&&!d(e,t)}),9436:((e,t,n)=>{"use strict";n.r(t),
n.d(t,{operator:()=>T,unknownKind:()=>A})
;var s=n(8706),r=n(1687),a=n(107),i=n(2267),o=n(9123),c=n(5355),d=n(5955),u=n(6283),l=n(8055),p=n(2187),f=n(6983),g=n(6125),m=n(5920);const h=new WeakMap
;function b(e=[]){const t=h.get(e);if(t)return t;const n=new Map,s=e.filter(e=>!(0,g.Ln)(e)&&!(0,r.fy)(e)&&(0,r.iP)(e).length>0)
;for(const e of s.sort((e,t)=>(0,r.Vb)(e)<(0,r.Vb)(t)?-1:1)){const t=(0,r.iP)(e).join(),s=n.get(t)??{first:e,name:(0,r.Vb)(e),pods:[]};n.set(t,s),s.pods.push(e)
}return h.set(e,[...n.values()]),[...n.values()]}function y(e,t,n){const s=[];let a=e;for(;a&&s.push(a)<=5;){if((0,r.iP)(a).includes((0,r.kz)(t)))return s
;const e=(0,r.Oo)(a);if(!e||["",p.fx.group].includes(e.group)&&!n.definitionOf(e).stuck)break;a=n.peek(e,e.namespace,{name:e.name})?.find(t=>(0,
r.kz)(t)===e.uid)}return[]}function v(e,t){const n=b(t.peek(p.Sm,(0,r.N6)(e),u.dv)),s=(0,
r.Vb)(e),a=[...new Set([...n.filter(e=>e.name.includes(s)),...n.slice(0,10)])].slice(0,10).flatMap(({first:n,pods:s})=>{const a=y(n,e,t).findLast(e=>{
const n=t.definitionOf((0,r.I)(e));return void 0!==n.stuck&&n.stuck!==$.stuck});return a?a===n?s:[a]:[]});return[...new Map(a.map(e=>[(0,r.kz)(e),e])).values()]
}const $={diagnose:(e,t)=>[...(0,l.SS)(v(e,t),t),...(0,f.IZ)(e,t)],stuck(e,t){if(!(0,c.isAboutPresentSpec)(e,t))return;const n=v(e,t);return(0,
l.d1)(n,()=>n,t,({restarts:t})=>void 0===t||!(0,m.Ot)((0,r.I)(e).kind))}};var k=n(3005);function w(e){return(t,n)=>{const r=e.judge(t,n)
;if("ready"!==r.state)return r;const i=(0,k.T)((0,s.$5)(t,"status"));return i?(0,a.Ub)(i):e.skipsEditHold?r:(0,c.freshEdit)(t,n.view)??r}}function T(e,t,n){
const s=Object.entries(n).map(([e,t])=>[e,{...t.makes?{}:$,...t,judge:w(t)}]);return(0,i.Cv)(e,t,Object.fromEntries(s))}const A={...o.anyKind,
...d.OWNS_WORKLOADS,...$,judge(e,t){const n=o.anyKind.judge(e,t),{workloads:s,isComplete:i}=(0,d.workloadsOf)(e,t),u=(0,
o.hasFacts)(e),l=void 0!==n.lack&&u&&i&&!(0,m.Ot)((0,r.I)(e).kind)&&s.length>0?(0,a.Gc)("its status gives no verdict, so what it owns decides"):n
;return("ready"===l.state&&(u||s.length>0)?(0,c.freshEdit)(e,t.view):void 0)??l}}}),17:((e,t,n)=>{"use strict";n.r(t),n.d(t,{errorIn:()=>v,fieldSignals:()=>$,
isBesideThePoint:()=>m,isMainState:()=>y,isSideState:()=>b,isStateKey:()=>h,statusMessage:()=>k});var s=n(8706),r=n(2923),a=n(5920)
;const i=/(?:^| )(?:phase|state|status|health|result)$|^(?:stage|compliant)$/,o=/^(?:(?:current|overall|printable|display) )?(?:phase|stage|state|status|health)(?: status| state)?$/,c=/\b(?:previous|prior|history|desired|target|requested|next|initial|spec|events|backup)\b/,d=/^(?:ready|ready to use|healthy|available|synced|applied|accepted|succeeded|completed?|success(?:ful)?|pass|valid|compliant)$/,u=/\b(?:inprogress|progressing|reconciling|rolling|updating|upgrading|restarting)\b/,l=/^(?:errors?|problems|(?:err|error|failure) (?:msg|messages?|reason)|validation errors?)$/,p=/ error(?: message)?$/,f=/^(?:|none|<?nil>?|null|n\/a|no errors?)$/i,g=/^last scheduled? time$/,m=e=>c.test((0,
a.Z9)(e).join(" ")),h=e=>i.test((0,a.Z9)(e).join(" ")),b=(e,t)=>h(e)&&!y(e)&&!(e.endsWith("Phase")&&(0,a.s7)(t,e)),y=e=>o.test((0,a.Z9)(e).join(" "))
;function v(e){return Object.keys(e).filter(e=>l.test((0,a.Z9)(e).join(" "))).map(t=>A(t,e[t],a.C4)?.reason).find(Boolean)}function $(e,t){
return Object.entries(e).filter(([e])=>!m(e)).map(([n,s])=>{const o=(0,a.Z9)(n).join(" "),c=t=>(0,r.HM)((0,r.TN)(`${n} is ${t}`),k(e))
;if("boolean"==typeof s||"string"==typeof s&&/^(?:true|false)$/i.test(s)){const e="true"===String(s).toLowerCase()
;return w(o.replace(/^(?:is|has) /,""),e,t)?.(c(String(e)))}return l.test(o)?A(n,s,a.C4):p.test(o)?A(n,s,a.B2):"string"==typeof s&&""!==s?"reason"===o?(0,
a.WT)(s)?(0,a.B2)(c(s)):void 0:g.test(o)&&!t?(0,a.n1)(c(s)):i.test(o)?T(o,s,t)?.(c(s)):void 0:void 0}).filter(e=>void 0!==e)}const k=e=>(0,r.TN)((0,
s.$6)(e,"message")||(0,s.$6)(e,"reason"));function w(e,t,n){if(d.test(e)||o.test(e))return t?a.n1:a.C4;if(u.test(e))return t&&"busy"===(0,a.Pr)(e)?a.C4:void 0
;if(e.includes(" "))return/ (?:ready|result)$/.test(e)&&!t?a.B2:void 0;const s=(0,a.Pr)(e);return"good"!==s||n&&(0,
a.gn)(e)?!t||"bad"!==s&&"idle"!==s?void 0:a.C4:t?a.n1:a.B2}function T(e,t,n){const s=(0,a.Pr)(t),r=/^up$/i.test(t)||1===(0,a.Z9)(t).length&&(0,a.b0)(t)
;return n&&(0,a.gn)(t)?a.C4:"good"===s||!n&&o.test(e)&&r?a.n1:o.test(e)?(0,a.cI)(s)?a.C4:"unknown"===s?a.B2:void 0:(0,
a.L4)(t)?void 0:"bad"===s?a.C4:"busy"===s?a.B2:void 0}function A(e,t,n){const a=Array.isArray(t)?t[0]:t,i=(0,s.Ce)(a)?(0,s.at)(a,"message"):a
;return"string"!=typeof i||f.test(i)?void 0:n?.((0,r.TN)(`${e}: ${i}`))}}),5955:((e,t,n)=>{"use strict";n.r(t),n.d(t,{OWNS_WORKLOADS:()=>p,ownedMembers:()=>l,
workloadsOf:()=>u});var s=n(8706),r=n(1687),a=n(2187),i=n(5355);const o=[a.uH,a.cw,a.E2];function c(e,t){for(const n of o)t.prefetch(n,e,{owner:""})}
function d(e,t){const n=(0,s.$6)(e,"status","jobName"),i=n&&(0,r.N6)(e)?t.peek(a.cJ,(0,r.N6)(e),{name:n}):void 0;return i?.filter(t=>(0,r.iP)(t).includes((0,
r.kz)(e)))??[]}function u(e,{view:t,shallow:n}){const[a,i]=[(0,r.N6)(e),(0,r.kz)(e)];if(n||!i)return{workloads:[],isComplete:!1};c(a,t)
;const u=o.map(e=>t.peek(e,a,{owner:i,isSet:!0}));return{workloads:[...u.flatMap(e=>e??[]),...d(e,t)].filter(e=>0!==(0,s.at)(e,"spec","replicas")&&!(0,
r.fy)(e)),isComplete:!u.includes(void 0)}}function l(e){return(t,n)=>n.hasUserRule||!(0,i.isAboutPresentSpec)(t,n.view)?[]:(e(t,n)??[]).filter(e=>!(0,
r.fy)(e)).map(e=>({type:"object",kind:(0,r.I)(e),namespace:(0,r.N6)(e),name:(0,r.Vb)(e)}))}const p={prefetch({namespace:e},t){c(e,t)},
members:l((e,t)=>u(e,t).workloads)}}),3005:((e,t,n)=>{"use strict";n.d(t,{B:()=>h,T:()=>m})
;var s=n(8706),r=n(2923),a=n(9448),i=n(5631),o=n(9718),c=n(17),d=n(5920)
;const u=/(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)(?:map)?$/i,l=/^(?:Accepted|Admitted|ImportSuccess)$/,p=e=>!/conditions$/i.test(e)&&!(0,
c.isBesideThePoint)(e);function f(e,t,n){return Array.isArray(n)?n.flatMap((n,r)=>(0,s.Ce)(n)?{key:e,path:`${t}[${(0,s.$6)(n,"name")||r}]`,fields:n}:[]):(0,
s.Ce)(n)?[{key:e,path:t,fields:n}]:[]}function g(e){const t=e=>Object.entries((0,s.Ce)(e)?e:{}).filter(([e])=>p(e))
;return t(e).flatMap(([e,n])=>[...f(e,e,n),...t(n).flatMap(([t,n])=>f(e,`${e}.${t}`,n))])}function m(e){for(const{path:t,fields:n}of g(e)){const e=(0,a.yb)((0,
s.gT)(n,"conditions")).find(({type:e,status:t})=>"False"===t&&l.test(e)),i=e?(0,a.pu)(e):(0,c.errorIn)({errors:n.errors});if(i)return`${(0,r.TN)(t)}: ${i}`}}
function h(e,t,n,s){const a=(0,d.Z9)(n).at(-1),i=g(e).map(({key:e,path:r,fields:i})=>{const o=[...$(i,t),...w(i,u.test(e)||r===a,(0,
d.Ot)(n))],c=[...!0===i.ready?[(0,d.n1)("ready is true")]:[],...k(i)],l=({weight:e})=>"proof"===e&&!s||"gap"===e&&c.length>0;return{key:e,path:r,fields:i,
signals:[...c,...o.filter(e=>!l(e))]}}),o=new Set(i.filter(({fields:e})=>!0===e.ready).map(({path:e})=>y(e)))
;return i.flatMap(({path:e,signals:t})=>(0===t.length&&e.endsWith("]")&&o.has(y(e))?[b("ready is not set")]:t).map(({weight:t,reason:n})=>({weight:t,
reason:`${(0,r.TN)(e)}: ${n}`})))}const b=e=>({weight:"gap",reason:e}),y=e=>e.replace(/\[.*/s,""),v=e=>"objection"===e.weight?(0,d.B2)(e.reason):e
;function $(e,t){if(0===(0,s.gT)(e,"conditions").length)return[];const n=(0,i.P)(e,t);return n.length>0?n.map(v):[b("no condition says that it is ready")]}
function k(e){const t=(0,o.countSignals)(e).map(v),n=(0,s.tk)(e,"replicas");return 0===t.length&&n?[b(`0 of ${n} ready`)]:t}function w(e,t,n){const s=(0,
c.fieldSignals)(e,n),r=s.filter(({weight:e})=>"objection"===e);if(t){const t=Object.fromEntries(Object.entries(e).filter(([e])=>(0,c.isMainState)(e))),a=(0,
c.fieldSignals)(t,n).filter(({weight:e})=>"doubt"===e),i=Object.fromEntries(Object.entries(e).filter(([,e])=>!1===e));return[...r,...(0,
c.fieldSignals)(i,n).filter(({weight:e})=>"doubt"===e),...a.map(({reason:e})=>b(e)),...s.filter(({weight:e})=>"proof"===e)]}
return"phase"in e||"health"in e?r:r.map(v)}}),7101:((e,t,n)=>{"use strict";n.r(t),n.d(t,{allOf:()=>y,byConditions:()=>$,byField:()=>h,byPhase:()=>T,
existsWithoutComplaint:()=>f,judgeConditions:()=>v,judgeCount:()=>b,judgePhase:()=>w,judgeSchedule:()=>m,lacking:()=>p,needing:()=>k,
observedWithoutComplaint:()=>g});var s=n(8706),r=n(1687),a=n(2923),i=n(107),o=n(9448),c=n(5631),d=n(9123),u=n(17),l=n(3005);function p(e,t){if((0,
d.hasFacts)(e))return(0,i.Ub)(`its status has no ${t} yet`);const n=`${d.NO_STATUS}; check that its controller is running, and watches it`;return{...(0,
i.Ub)(n),lack:d.NO_STATUS,expectsStatus:!0}}const f=e=>{const t=(0,s.$5)(e,"status"),n=[...(0,c.P)(t),...(0,
u.fieldSignals)(t,!1)].find(({weight:e})=>"objection"===e),r=n?.reason??(0,l.T)(t);return(0,o.ff)(e)??(r?(0,i.Ub)(r):i.f7)},g=e=>(0,
o.mj)(e)??f(e),m=(e,{member:t})=>(t?void 0:(0,o.nN)(e))??f(e);function h(e){return t=>(0,o.ff)(t)??((0,s.at)(t,"status",e)?(0,i.Gc)(`${e} is set`):p(t,e))}
function b(e,t,n){if(void 0===n||!(0,s.at)(e,"status"))return p(e,t);const r=(0,s.tk)(e,"status",t)??0;return(r===n?i.Gc:i.Ub)(`${t} is ${r} of ${n}`)}
function y(e,...t){return n=>{const s=e(n);return(0,i.hm)([s,...t.map(e=>e(n))])??s}}function v(e,t,n){const s=(e=[])=>e.flatMap(e=>(0,
o.rI)(t,e)??[]),a=s(n.all),c=a.map(t=>(0,o.rO)(t,(0,r.gS)(e))).find(Boolean);if(c)return(0,i.Ub)(c)
;const d=[...[...s(n.fatal),...s(n.none)].filter(({status:e})=>"True"===e),...[...a,...s(n.ifPresent)].filter(({status:e})=>"True"!==e)],u=d.find(({type:e,reason:t})=>!0===n.fatal?.includes(e)||n.finalReasons?.test(t))
;if(u)return(0,o.Nz)(e,(0,o.pu)(u),u);if(d[0])return(0,i.Ub)((0,o.pu)(d[0]));const l=n.all.find(e=>!(0,o.rI)(t,e));return l?p(e,`${l} condition`):(0,
i.Gc)(a.map(({type:e})=>`${e} is True`).join(", ")||"it reports no problem")}function $(e){return t=>(0,o.nN)(t)??v(t,t,e)}function k(...e){const t=$({all:e})
;return e=>((0,d.hasFacts)(e)?y(d.judgeByConventions,t):t)(e)}function w(e,t){const{field:n="phase"}=t,r=(0,s.$6)(e,"status",...n.split("."))
;if(!r)return p(e,n);const c=(0,a.TN)(`${n} is ${r}`);if(t.ready.includes(r))return(0,i.Gc)(c);const d=(0,a.HM)(c,(0,u.statusMessage)(e.status))
;return t.failed?.includes(r)?t.runsOnce?(0,i.gz)(d):(0,o.Nz)(e,d):(0,i.Ub)(d)}function T(e){return t=>(0,o.nN)(t)??w(t,e)}}),5920:((e,t,n)=>{"use strict";n.d(t,{
B2:()=>U,C4:()=>G,L4:()=>R,Ot:()=>x,Pr:()=>v,WT:()=>N,Z9:()=>h,b0:()=>w,cI:()=>k,ep:()=>$,et:()=>T,gn:()=>I,n1:()=>E,s7:()=>S,t5:()=>W,u4:()=>B})
;const s=e=>new Set(e.split(/\s+/)),r=s("ready available healthy succeeded success successful successfully complete completed done finished\n  established programmed synced synchronized insync reconciled deployed installed applied accepted admitted valid bound\n  active running operational online connected compliant uptodate provisioned issued exists published released serving\n  stable normal ok okay green passed attached reachable live satisfied restored promoted advertised inuse formed granted\n  realized propagated"),a=s("scheduled launched initialized registered created configured approved started generated resolved\n  validated verified bootstrapped updated upgraded allocated assigned found present loaded processed authorized enabled\n  uploaded enforced matched matching"),i=s("spec valid validation dependencies prerequisites preflight preliminary startup"),o=s("pending progress inprogress wait awaiting queued new init initial unknown retry requested needs\n  required requires outdated stale outofsync drifted terminate ongoing yellow"),c=s("paused suspended stopped hibernated hibernation inactive disabled ignored shutdown"),d=s("fail failed failing failure failures error errors errored err degraded stalled stuck blocked invalid\n  rejected denied refused forbidden aborted cancelled canceled terminated terminal killed evicted deleted lost missing\n  absent expired exceeded exhausted timeout timedout crash crashed backoff broken corrupted fatal critical fault faulted\n  conflict conflicted conflicts mismatch misconfigured orphan orphaned offline down dead red disconnected insufficient\n  incomplete incompatible inconsistent inconclusive inaccessible unable cannot bad violation violations pressure partial\n  partially unschedulable unrecoverable recoverable unsupported exception revoked rollback rolledback warn warning\n  warnings uncertain"),u=s("monitoring logging alerting routing binding mapping setting autoscaling archiving signing\n  balancing polling listening watching existing string ping during using collecting forwarding enforcing\n  managing tracking"),l=s("not no non never without"),p=s("waiting awaiting wait pending"),f=/\b(up to date|out of sync|in sync|in progress|in use|timed out|back off|rolled back)\b/g,g=/\bready (?:to|for) (?!use|serve|traffic)/,m=200
;function h(e){
return e.slice(0,m).replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z\d]+/g," ").toLowerCase().replace(f,e=>e.replaceAll(" ","")).split(" ").filter(Boolean)
}function b(e){return"unknown"===e?e:"good"===e||"step"===e?"bad":"step"}function y(e){if(d.has(e))return"bad";if(c.has(e))return"idle";if(o.has(e))return"busy"
;if(r.has(e))return"good";if(a.has(e))return"step";const t=/^(?:un|not|non)(.{4,})/.exec(e)?.[1],n=t?b(y(t)):"unknown"
;return"unknown"!==n?n:e.endsWith("ing")&&!u.has(e)?"busy":"unknown"}function v(e){const t=h(e),n=[];let s=!1;for(const e of t){const t=y(e)
;l.has(e)?s=!0:"unknown"!==t&&(n.push(s?b(t):t),s=!1)}if(n.includes("bad"))return"bad";if(n.includes("idle"))return"idle"
;if((t.some(e=>p.has(e))||t.includes("running")&&t.some(O))&&!t.some(e=>l.has(e)))return"busy";if(g.test(t.join(" ")))return"busy";const r=n.at(-1)??"unknown"
;return"good"===r&&t.length>1&&t.some(e=>i.has(e))?"step":r}
const $=e=>"good"===e||"step"===e,k=e=>"busy"===e||"idle"===e||"bad"===e,w=e=>"step"===v(e)&&!h(e).some(e=>i.has(e))&&/\b(?:configured|registered|updated|loaded|processed|enabled|enforced)$/.test(h(e).join(" ")),T=e=>h(e).slice(0,-1).join(""),A=s("claim cluster instance server set")
;function S(e,t){const n=h(e),s=A.has(n.at(-1)??"")?[n,n.slice(0,-1)]:[n],r=n.map(e=>e.charAt(0)).join(""),a=T(t)
;return a===r||s.some(e=>e.some((t,n)=>e.slice(n).join("")===a))}
const C=/\b(?:fail|failed|failing|failure|err|errors?|errored|exceeded|timeout|timedout|aborted|invalid|denied|forbidden|rejected|refused|unable|unrecoverable)\b/,j=/\b(?:disabled|removed|skipped|as expected|unmanaged|not (?:required|requested|needed|enabled|configured|applicable|used|managed|set))\b/,N=e=>"bad"===v(e)&&C.test(h(e).join(" ")),R=e=>j.test(h(e).join(" ")),P=s("workflow backup restore snapshot migration build experiment test scan export import upgrade\n  execution operation"),O=e=>P.has(e.replace(/s$/,"")),I=e=>/(?:^| )(?:running|active|started|accepted|admitted|valid)$/.test(h(e).join(" ")),M=s("cron scheduled schedule scaled"),W=e=>h(e).some(e=>M.has(e))
;function x(e){const t=h(e).at(-1)??"";return(["job","run","task"].includes(t)||P.has(t))&&!W(e)}
const F=s("user role account grant permission acl topic queue exchange binding bucket secret key token\n  policy rule record dashboard folder alert project"),B=e=>F.has(h(e).at(-1)??""),G=e=>({
weight:"objection",reason:e}),U=e=>({weight:"doubt",reason:e}),E=e=>({weight:"proof",reason:e})}),2293:((e,t,n)=>{"use strict";n.r(t),n.d(t,{
BACKEND_HEALTH_TIMEOUT_MS:()=>o,unhealthyBackendOf:()=>d});var s=n(8706),r=n(1687),a=n(2923),i=n(3192);const o=12e5;function c(e){return((0,
r.lW)(e,"kubernetes.io/ingress.class")||(e.spec?.ingressClassName??"gce")).startsWith("gce")?Object.entries((0,s.$5)((0,s.qF)((0,
r.lW)(e,"ingress.kubernetes.io/backends")))):[]}function d(e,t){let n
;const s=e=>(n??=new Set(t())).has(Number(/-be-(\d+)-/.exec(e)?.[1])),r=c(e).filter(([e,t])=>"UNHEALTHY"===t&&!e.includes("-kube-system-default-http-backend-")).find(([e])=>!s(e))?.[0]
;if(void 0===r)return;return(0,i.gk)(e,(0,a.TN)(`GKE reports backend ${r} as UNHEALTHY`),(0,
i.ZX)(e,"Google's health check needs a 200 from its path, which is / unless a BackendConfig or the readiness probe names another. GKE reports it only every 10 minutes; --probe asks the site itself. See its backends"))
}}),3141:((e,t,n)=>{"use strict";n.r(t),n.d(t,{managedCertificate:()=>j,managedCertificatesOf:()=>A})
;var s=n(8706),r=n(1687),a=n(2923),i=n(107),o=n(2187),c=n(2267),d=n(6983),u=n(3192),l=n(7101),p=n(8611),f=n(5648),g=n(9448);const m={group:"networking.gke.io",
kind:"ManagedCertificate"
},h="networking.gke.io/managed-certificates",b=new Map([["FailedNotVisible","point the domain's DNS records at the load balancer's address, and name the certificate in the Ingress; Google keeps trying"],["FailedCaaChecking","Google could not read the domain's CAA record; check its name servers"],["FailedCaaForbidden","let the domain's CAA records allow pki.goog and letsencrypt.org"],["FailedRateLimited","the certificate authority's rate limit was reached; wait, or ask Google Cloud support"]]),y=["ProvisioningFailedPermanently","RenewalFailed"],v=e=>"RenewalFailed"===e?"fix the cause, then add a new certificate to the Ingress, and keep this one until that is Active":"fix the cause, then delete the certificate and create it again",$=e=>e.toLowerCase().replace(/\.$/,"")
;function k(e){const t=(0,s.gT)(e,"status","domainStatus");return new Map(t.map(e=>[$((0,s.$6)(e,"domain")),(0,s.$6)(e,"status")]))}function w(e,t){
const n=k(e),r=(0,s.i1)(e,"spec","domains"),a=y.includes((0,s.$6)(e,"status","certificateStatus")),i=(0,g.p1)(e,"expireTime",t)
;return(r.length>0?r:[...n.keys()]).map(e=>{const t=n.get($(e));return t?{domain:e,status:t,state:"Active"!==t||i?a?"failed":"pending":"ready",
detail:b.get(t)??i}:{domain:e,status:"Provisioning",state:"pending",detail:"the status does not list this domain yet"}})}function T(e,t){const n=k(e)
;return!(0===n.size||((0,r.gS)(e)??1)<=1)&&(n.size!==t.length||t.some(({domain:e})=>!n.has($(e))))}function A(e){return[...new Set((0,
r.lW)(e,h).split(",").map(e=>e.trim()))].filter(Boolean).map(t=>({type:"object",kind:m,namespace:(0,r.N6)(e),name:t}))}function S(e,t,n){
const s=w(e,n),r=(n,r,a)=>{const i=s.filter(e=>e.status===n).map(({domain:e})=>e);return 0===i.length?[]:[(0,u.gk)(e,`${(0,p.listedDomains)(i)}: ${r}`,a??(0,
p.dnsAdvice)(i,t))]},a=(e,t)=>r(e,t,C(b.get(e)??""))
;return[...r("FailedNotVisible","Google cannot see the load balancer there (FailedNotVisible)"),...a("FailedCaaChecking","the CAA check failed (FailedCaaChecking)"),...a("FailedCaaForbidden","the CAA check failed (FailedCaaForbidden)"),...a("FailedRateLimited","rate-limited by the authority"),...r("Provisioning","not validated yet, which takes up to 60 minutes once DNS is right")]
}const C=e=>`${e.charAt(0).toUpperCase()}${e.slice(1)}.`;const j=(0,c.WI)(m,{...c.gX,project:"GKE",
source:"GoogleCloudPlatform/gke-managed-certs/pkg/controller/certificates",
meaning:"The certificate and every domain in the spec are `Active`, and it has not expired. `ProvisioningFailedPermanently` and `RenewalFailed` fail.",
judge:function(e,{view:t}){const n=(0,a.TN)((0,s.$6)(e,"status","certificateStatus"));if(!n)return(0,l.lacking)(e,"certificateStatus")
;const r=w(e,t),o=r.filter(e=>"Active"!==e.status),c=o.find(e=>e.status.startsWith("Failed"))??o[0],d=o.length>1?` (${o.length} of ${r.length} domains are not Active)`:"",u=c?(0,
a.TN)(`${c.domain} is ${c.status}${d}`):"";if(y.includes(n))return T(e,r)?(0,i.Ub)(`${n}, but for other domains than the spec now has`):(0,i.gz)(`${(0,
a.HM)(n,u)}; ${v(n)}`);if("Active"===n&&!c){const n=(0,g.p1)(e,"expireTime",t);return n?(0,i.Ub)(`Active, but ${n}`):(0,i.Gc)("Active")}return(0,i.Ub)((0,
a.HM)("Active"===n?`Active, but ${u}`:(0,a.HM)(n,u),c?.detail??""))},diagnose:function(e,t){const[n,a]=[(0,r.N6)(e),(0,
r.Vb)(e)],i=t.peek(o.kf,n)?.filter(e=>A(e).some(e=>e.name===a)),c=i?.find(p.shownAddress)??i?.[0],l=[...S(e,c,t),...(0,d.IZ)(e,t)],f=(0,
s.$6)(e,"status","certificateStatus");if(y.includes(f)){const t=C(v(f));l.unshift((0,u.gk)(e,`Google has given up on this certificate (${f})`,t))}
if(0===i?.length){const t=`Add the annotation "${h}: ${a}" to the Ingress.`;l.unshift((0,u.gk)(e,`no Ingress in namespace ${n} refers to it`,t))}else c&&!(0,
p.shownAddress)(c)&&l.unshift((0,u.gk)(c,`Ingress ${(0,r.Vb)(c)}, which uses it, has no address yet`,(0,u.ZX)(c)));return l},supplies:()=>[c.cW],
sites:f.sitesServing,certificate:(e,t)=>({domains:w(e,t),expires:(0,s.$6)(e,"status","expireTime")||void 0}),timeoutMs:c.VI})}),8651:((e,t,n)=>{"use strict"
;n.r(t),n.d(t,{gatewayAddress:()=>b,gatewayKinds:()=>v,judgeGatewayAddress:()=>y,judgePart:()=>m})
;var s=n(8706),r=n(533),a=n(2923),i=n(107),o=n(2267),c=n(6983),d=n(9123),u=n(7101),l=n(8611),p=n(4484),f=n(5648);const g={all:[],
ifPresent:["Accepted","ResolvedRefs","Programmed"],none:["Conflicted"]};function m(e,{label:t,conditions:n},s){const r=(0,u.judgeConditions)(e,n,s);return{...r,
reason:`${(0,a.TN)(t)}: ${r.reason}`}}function h(e,t){return(0,s.gT)(e,t,"addresses").map(e=>{const[t,n]=[(0,s.$6)(e,"type")||"IPAddress",(0,s.$6)(e,"value")]
;return{ip:"IPAddress"===t?n:"",hostname:"Hostname"===t?n:""}})}const b=e=>(0,l.firstAddress)(h(e,"status"));function y(e,t){
const n=h(e,"spec").map(({ip:e})=>e);return(0,l.judgeAddress)(e,h(e,"status"),n,t)}const v=[...(0,o.Cv)("Gateway API",[f.GATEWAY_API],{Gateway:{
source:"kubernetes-sigs/gateway-api/apis/v1/gateway_types.go",
meaning:"`Accepted` and `Programmed` are true, no listener reports a problem, and no sync has failed since the last good one.",...o.gX,judge:function(e,t){
const n=(0,u.judgeConditions)(e,e,{all:["Accepted","Programmed"],ifPresent:["ResolvedRefs"]}),a=(0,s.gT)(e,"status","listeners").map(t=>{const n={
label:`listener ${(0,s.$6)(t,"name")}`,conditions:(0,s.gT)(t,"conditions")};return m(e,n,g)}),o=(0,i.hm)([n,...a])??n;if("ready"!==o.state||!(0,
r.GI)(b(e)))return o;const c=y(e,t);return"ready"===c.state?{...c,reason:n.reason}:c},judgeAddress:(e,t)=>({verdict:y(e,t)}),diagnose:function(e,t){const n=(0,
l.diagnoseSync)(e,t);return n.length>0?n:(0,c.IZ)(e,t)},supplies:()=>[o.cW],address:b,sites:p.IG},GatewayClass:{
source:"kubernetes-sigs/gateway-api/apis/v1/gatewayclass_types.go",meaning:"`Accepted` is true.",...o.gX,judge:(0,u.byConditions)({all:["Accepted"]})}}),{
...d.anyKind,...o.gX,conditionParts:e=>(0,s.gT)(e,"status","ancestors").map(e=>({label:`ancestor ${(0,s.$6)(e,"ancestorRef","name")}`,conditions:(0,
s.gT)(e,"conditions")})),groups:[f.GATEWAY_API]}]}),4484:((e,t,n)=>{"use strict";n.d(t,{IG:()=>m,N1:()=>g,bg:()=>u,ny:()=>l})
;var s=n(8706),r=n(1687),a=n(5727),i=n(2187),o=n(7810),c=n(5648);const d={HTTPS:"https",HTTP:"http",TLS:"tcp",TCP:"tcp"};function u(e,t=e){return(0,
s.gT)(e,"spec","listeners").flatMap(n=>{const r=d[(0,s.$6)(n,"protocol")],[i,o=0]=[(0,a.rQ)((0,s.$6)(n,"hostname")),(0,s.tk)(n,"port")]
;return"string"==typeof r?{spec:n,holder:e,gateway:t,hostname:i,scheme:r,port:o}:[]})}
const l=(e,t)=>!e||e===t||e.startsWith("*.")&&t.endsWith(e.slice(1)),p=e=>(0,c.addressesOf)((0,
s.gT)(e,"status","addresses").filter(e=>["","IPAddress","Hostname"].includes((0,s.$6)(e,"type"))).map(e=>({hostname:(0,s.$6)(e,"value")})))
;function f({spec:e,holder:t},{view:n}){return(0,s.gT)(e,"tls","certificateRefs").map(e=>{const a=(0,s.$6)(e,"namespace")||(0,r.N6)(t);return(0,
o.certificateFor)((0,r.zI)(i.bB,a,(0,s.$6)(e,"name")),n)})}function g(e,t,n,r){
const i=({scheme:e,hostname:n})=>("https"===e?1e3:0)+(n===t?999:n.length),o=e.filter(({scheme:e,hostname:n})=>"tcp"!==e&&l(n,t)),[d]=o.toSorted((e,t)=>i(t)-i(e))
;if(!d)return[];const{scheme:u,port:g,gateway:m}=d,h=new Set(o.filter(e=>e.scheme===u&&e.port===g).map(e=>e.gateway)),b=r.probe&&1===h.size?f(d,r):[void 0]
;return[{...(0,c.publicationOf)(n,m),host:t,addresses:[...new Set([...h].flatMap(p))],scheme:u,ports:[g],paths:[],
certificates:b.every(e=>void 0!==e)?b.filter(e=>(0,s.i1)(e,"spec","dnsNames").some(e=>(0,a.hU)((0,a.rQ)(e),t))):void 0}]}function m(e,t){
const{probe:n,member:r}=t,a=u(e);if(n?.hosts.length)return n.hosts.flatMap(n=>g(a,n,e,t)).map(e=>({...e,paths:["/"]}));const i=e=>{const{hostname:n,scheme:r}=e
;if("tcp"===r)return[];if(n&&!n.startsWith("*"))return[n];return[...f(e,t).flatMap(e=>(0,c.servedNames)((0,
s.i1)(e,"spec","dnsNames"))).filter(e=>l(n,e)),n].filter(Boolean)},o=(0,s.gT)(e,"status","listeners").filter(e=>0===(0,
s.tk)(e,"attachedRoutes")),d=({spec:e})=>o.some(t=>(0,
s.$6)(t,"name")===(0,s.$6)(e,"name")),m=new Set(a.filter(e=>!d(e)).flatMap(i)),h=[...new Set(a.flatMap(i))].flatMap(n=>g(a,n,e,t)).map(e=>({...e,
paths:r?[]:["/"],servesAnyHost:!0,isIdle:!m.has(e.host)}));if(h.length>0||0===a.length)return h
;const b=n?.wantsHttp?a.find(({scheme:e})=>"http"===e):void 0,y=b?[b.port]:[...new Set(a.map(({port:e})=>e))];return[{...b?{scheme:"http",paths:["/"]}:{
scheme:"tcp",paths:[]},host:"",addresses:p(e),ports:y,servesAnyHost:!0}]}}),48:((e,t,n)=>{"use strict";n.r(t),n.d(t,{routeKinds:()=>I})
;var s=n(8706),r=n(1687),a=n(5727),i=n(2923),o=n(107),c=n(2187),d=n(2267),u=n(6983),l=n(3192),p=n(9448),f=n(8611),g=n(7385),m=n(8651),h=n(4484),b=n(5648)
;const y={all:["Accepted","ResolvedRefs"],ifPresent:["Programmed","Reconciled"],none:["PartiallyInvalid"]},v={...y,all:["Accepted"],ifPresent:["ResolvedRefs"]
},$=["ListenerSet","XListenerSet"];function k(e,t,n){const a=void 0===(0,s.at)(t,"group")?n.group:(0,s.$6)(t,"group"),i={group:"core"===a?"":a,kind:(0,
s.$6)(t,"kind")||n.kind};return(0,r.zI)(i,(0,s.$6)(t,"namespace")||(0,r.N6)(e),(0,s.$6)(t,"name"))}const w=({kind:e,namespace:t,name:n})=>(0,
i.TN)(`${e} ${t}/${n}`);function T(e,t){const n=(0,s.$6)(t,"sectionName");return w(k(e,t,b.GATEWAY))+(n&&`, listener ${n}`)}function A(e){const t=(0,
s.gT)(e,"spec","parentRefs");return t.length>0?t:(0,s.gT)(e,"status","parents").map(e=>(0,s.at)(e,"parentRef"))}function S(e){return A(e).flatMap(t=>{
const n=T(e,t),r=(0,s.tk)(t,"port"),a=(0,s.gT)(e,"status","parents").filter(t=>T(e,(0,s.at)(t,"parentRef"))===n).filter(e=>!r||((0,
s.tk)(e,"parentRef","port")??r)===r).map(e=>({label:n,conditions:(0,s.gT)(e,"conditions")})),i=a.filter(({conditions:e})=>(0,p.rI)(e,"Accepted"))
;return i.length>0?i:a[0]??{label:n,conditions:[]}})}const C=e=>(0,s.gT)(e,"spec","rules").flatMap(e=>(0,s.gT)(e,"backendRefs")).filter(e=>0!==(0,
s.tk)(e,"weight"));function j(e){return C(e).map(t=>({...k(e,t,c.YV),port:String((0,s.tk)(t,"port"))})).filter(e=>(0,r._V)(e)===(0,r._V)(c.YV))}function N(e,t){
const n=S(e).map(({conditions:e})=>(0,p.rI)(e,"BackendsAvailable")).find(e=>"False"===e?.status);if(!n||(0,s.gO)(e.spec).some(e=>(0,
s.at)(e,"requestMirror")))return;const r=j(e).filter(e=>(0,g.peekBackend)(e,t));return r.length>0&&r.length===C(e).length?void 0:(0,p.pu)(n)}function R(e,t){
return A(e).flatMap(n=>{const a=k(e,n,b.GATEWAY);if(!$.includes(a.kind))return(0,r._V)(a)===(0,r._V)(b.GATEWAY)?a:[];const i=t(a);return i?k(i,(0,
s.at)(i,"spec","parentRef"),b.GATEWAY):a})}function P(e,t){const n=A(e).map(n=>{const a=k(e,n,b.GATEWAY),i=$.includes(a.kind);if(!i&&(0,r._V)(a)!==(0,
r._V)(b.GATEWAY))return[];const o=t(a),c=o&&i?t(k(o,(0,s.at)(o,"spec","parentRef"),b.GATEWAY)):o;if(!o||!c)return;const[d,u]=[(0,s.$6)(n,"sectionName"),(0,
s.tk)(n,"port")],l=t=>a.namespace===(0,r.N6)(e)||/^(?:All|Selector)$/.test((0,s.$6)(t,"allowedRoutes","namespaces","from"));return(0,
h.bg)(o,c).filter(({spec:e,port:t})=>(!d||d===(0,s.$6)(e,"name"))&&t===(u??t)&&l(e))});return n.every(e=>void 0!==e)?n.flat():void 0}function O(e){
const t=e=>"RegularExpression"!==(0,s.$6)(e,"path","type")&&["","GET"].includes((0,s.$6)(e,"method"))&&(0,s.gT)(e,"headers").length+(0,
s.gT)(e,"queryParams").length===0,n=(0,s.gT)(e,"spec","rules");return{...(0,b.plainPathsOf)(n.flatMap(e=>{const[n,r]=[(0,s.gT)(e,"matches"),(0,
s.gT)(e,"backendRefs")];return(n.length>0?n.filter(t):[{}]).map(e=>({path:(0,s.$6)(e,"path","value"),backend:r}))})),onlyRedirects:n.every(e=>0===(0,
s.gT)(e,"backendRefs").length)}}const I=(0,d.Cv)("Gateway API",[b.GATEWAY_API],{"GRPCRoute HTTPRoute TCPRoute TLSRoute UDPRoute":{
source:"kubernetes-sigs/gateway-api/apis/v1/shared_types.go",
meaning:"Each parent reports `Accepted` and `ResolvedRefs` as true and has dropped no rule, and each backend Service with weight has a ready endpoint.",...d.gX,
judge:function(e,{view:t,shallow:n}){const s=A(e).length;if(0===s)return(0,o.Ub)("it names no parent in spec.parentRefs, so nothing serves it")
;const r=S(e).map(t=>t.conditions.length>0?(0,m.judgePart)(e,t,t.label.startsWith("Server ")?v:y):(0,o.Ub)(`${(0,
i.TN)(t.label)} has not answered; check that it exists and has a controller`)).find(({state:e})=>"ready"!==e);if(r)return r
;const a=s>1?`accepted by all ${s} parents`:"accepted by its parent",c=n?void 0:(0,g.backendProblemOf)(j(e),t,!0)??N(e,t);return c?(0,
o.Ub)(`${a}, but ${c}`):(0,o.Gc)(a)},judgeAddress:function(e,t){const n=e=>t.view.get(e,e.namespace,e.name),s=R(e,n).map(e=>{const s=n(e),r=s?(0,p.B$)(s)??(0,
m.judgeGatewayAddress)(s,t):(0,o.Ub)("does not exist"),a=t=>`${w(e)}: ${t}`;return{verdict:{...r,reason:a(r.reason),warnings:r.warnings?.map(a)},address:s&&(0,
m.gatewayAddress)(s)}});return{verdict:(0,o.hm)(s.map(e=>e.verdict))??(0,o.Ub)("it has no address, as no parent is a Gateway"),address:s[0]?.address,
getsNone:0===s.length}},diagnose:function(e,t){const n=e=>t.peek(e,e.namespace,{name:e.name}),s=R(e,e=>n(e)?.[0]).flatMap(e=>{const s=n(e);return s?.[0]?(0,
l.sc)(s[0],(0,f.diagnoseSync)(s[0],t)):s?(0,g.diagnoseAbsent)(e,t):[]});return[...j(e).flatMap(e=>(0,g.diagnoseBackend)(e,t)),...s,...(0,u.IZ)(e,t)]},
conditionParts:S,sites:function(e,t){const{find:n,probe:r}=t,i=(0,s.$6)(e,"kind");if("HTTPRoute"!==i&&"GRPCRoute"!==i)return[];const o=(0,
s.i1)(e,"spec","hostnames").map(a.rQ),c="HTTPRoute"===i?O(e):{paths:r?.wantsHttp?["/"]:[]},d=r?.hosts.length?r.hosts:void 0,u=P(e,n)
;if(!u)return(d??o).map(e=>({host:e,addresses:[],scheme:"https",ports:[a.J2.https],...c}));const l=(o.length>0?o:[""]).flatMap(e=>u.flatMap(({hostname:t})=>(0,
h.ny)(t,e)?e:(0,h.ny)(e,t)?t:[])),p=l.some(Boolean)?l.filter(Boolean):l;return[...new Set(d??p)].flatMap(n=>(0,h.N1)(u,n,e,t)).map(e=>(0,b.withoutHost)({...e,
...c,servesAnyHost:l.includes("")},t))},backends:(e,t)=>(0,g.podSelectorsOf)(j(e),t),supplies:()=>[d.cW]}})})};
