exports.id=348,exports.ids=[348],exports.modules={8611:((e,t,n)=>{let s;const r=()=>(n(8353)(),n(7101));e.exports=new Proxy({},{get:(e,t)=>(s??=r())[t]})}),
5648:((e,t,n)=>{let s;const r=()=>(n(8353)(),n(2813));e.exports=new Proxy({},{get:(e,t)=>(s??=r())[t]})}),7385:((e,t,n)=>{let s;const r=()=>(n(8353)(),n(473))
;e.exports=new Proxy({},{get:(e,t)=>(s??=r())[t]})}),6079:((e,t,n)=>{let s;const r=()=>(n(8353)(),n(6619));e.exports=new Proxy({},{get:(e,t)=>(s??=r())[t]})}),
6348:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(9123),r=n(5355),i=n(5631),a=n(17),o=n(3005),c=n(5082),d=n(9436),u=n(5955),l=n(9718),p=n(7112),f=n(8651),g=n(48);t.module0=s,t.module1=r,t.module10=f,t.module11=g,t.module2=i,t.module3=a,t.module4=o,t.module5=c,t.module6=d,t.module7=u,t.module8=l,t.module9=p}),8055:((e,t,n)=>{"use strict";0;var s=n(1687),r=n(3192);function i(e,t){for(const{kind:n,namespace:s,name:r}of e)t.prefetch(n,s,{name:r})
;return e.flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s})??[])}function a(e,t){return i(e.filter(({kind:e})=>void 0!==t.definitionOf(e).stuck),t)}
function o(e,t){const n=[];for(const s of e){if(n.length>=r.V8)break;"ready"!==t.assess(s).state&&n.push(...(0,r.sc)(s,t.diagnose(s)))}return n.slice(0,r.V8)}
const c=(e,t)=>o(a(e,t),t);function d(e,{waitsFor:t},n){const{state:r,inError:i,lack:a}=n.assess(e);if("pending"!==r||i||void 0!==a||n.stuck(e))return!1
;const o=n.definitionOf((0,s.I)(e)).supplies?.(e,(0,s.H8)(e));return o?.some(e=>t.includes(e))??!0}function u(e,t,n,r=()=>!0){const i=e.flatMap(e=>{
const t="pending"===n.assess(e).state&&n.stuck(e);return t?{object:e,stuck:t}:[]
}),a=i.filter(({stuck:e})=>r(e)),[o]=a.toSorted((e,t)=>e.stuck.waitsFor.length-t.stuck.waitsFor.length);if(!o||t().some(e=>d(e,o.stuck,n)))return
;const{kind:c,name:u}=(0,s.H8)(o.object),l=i.flatMap(({stuck:e})=>e.pods);return{...o.stuck,final:!1,reason:`${c} ${u}: ${o.stuck.reason}`,pods:l}}
function l(e,t,n){const s=e.filter(({kind:e})=>!t.definitionOf(e).metadataOnly);return u(a(e,t),()=>i(s,t),t,n)};t.Mv=c,t.O9=l,t.SS=o,t.d1=u}),5082:((e,t,n)=>{"use strict";n.r(t),0;var s=n(8706),r=n(2923),i=n(107),a=n(9448),o=n(5631),c=n(5355),d=n(17),u=n(3005),l=n(5920);function p(e){const t=(0,
s.$5)(e,"status"),n=Object.keys(t).find(e=>(0,d.isMainState)(e)&&(0,l.WT)((0,s.$6)(t,e)));return n&&(0,r.HM)((0,r.TN)(`${n} is ${(0,s.$6)(t,n)}`),(0,
d.statusMessage)(t))}function f(e){const t=(0,a.rI)(e,"Ready");return"False"===t?.status?(0,a.pu)(t):void 0}function g(e){const t=(0,s.$5)(e,"status");return(0,
a.yb)(e).some(e=>[e.type,e.reason].some(l.WT)&&(0,o.conditionSignals)({conditions:[e]}).some(({weight:e})=>"objection"===e))||Boolean(p(e)??(0,
d.errorIn)(t)??(0,u.rejectionIn)(t))}function h(e,t,n){const s="ready"===e.state?f(t)??p(t):void 0,r=s?(0,i.Ub)(s):e;return"pending"===r.state&&g(t)&&(0,
c.isAboutPresentSpec)(t,n)?{...r,inError:!0}:r};t.heedComplaints=h}),5631:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(8706),r=n(9448),i=n(5920)
;const a=/^(?:.*[./])?(?:ready|available|healthy|succeeded|successful|done|completed?)$/i,o=[/\b(?:warn|warnings?|deprecated|recommend\w*|license)\b/,/\b(?:limited|allowed|managed|enabled|disabled|(?:migrat|upgrade?|scal)able)$/,/^(?:update|upgrade) available$/,/^(?:pod )?(?:able to|ready for|ready to) /],c=/.(?:Success(?:ful)?|Succeeded|Completed?)$/,d=/\b(?:inprogress|rolling|upgrading|updating|restarting)\b/,u=/^(?!.*\b(?:next|schedule)\b).*\b(?:inprogress|pending|queued|waiting|awaiting|starting)\b/,l=/^(?:new|pending|creating|initiali[sz]ing|installing|provisioning|starting)$/i,p=/\b(?:failure domains?|dead letter) /,f=/^(?:.* )?(?:active|activated|running|inuse|started)$/,g=({type:e})=>a.test(e)
;function h(e){const t=(0,s.gT)(e,"conditions"),n=t.map(e=>(0,s.$6)(e,"type").toLowerCase()),r=((0,s.$6)(e,"phase")||(0,s.$6)(e,"state")).toLowerCase()
;if(!r||n.at(-1)!==r||t.some(e=>"True"!==(0,s.at)(e,"status")))return t;return new Set(n).size<n.length?t.slice(-1):t.filter(e=>!l.test((0,s.$6)(e,"type")))}
function m(e){if(!e.every(e=>"True"===(0,s.at)(e,"status")||(0,i.WT)((0,s.$6)(e,"type"))))return e;const t=e=>(0,i.et)((0,
s.$6)(e,"type")),n=new Map(e.filter(e=>c.test((0,s.$6)(e,"type"))).map(e=>[t(e),e])),a=e=>(0,s.tk)(e,"observedGeneration")??NaN;return e.filter(e=>{
const o=n.get(t(e));return!((a(o)-a(e)||(0,r.nR)(o)-(0,r.nR)(e))>0&&"idle"!==(0,i.Pr)((0,s.$6)(e,"type")))})}function b(e,t,n=""){
const a=m(h(e)),o=new Set(a.filter(e=>"Info"===(0,s.at)(e,"severity")).map(e=>(0,s.$6)(e,"type"))),c=(0,r.yb)(a),d=c.some(e=>g(e)&&"True"===e.status)
;return c.toSorted((e,t)=>Number(g(t))-Number(g(e))).filter(e=>g(e)||!(d&&o.has(e.type))).map(e=>{const s=y(e,n),a=(0,r.rO)(e,t);return a&&g(e)?(0,
i.C4)(a):a&&"proof"===s?.weight?(0,i.B2)(a):s}).filter(e=>void 0!==e)}function y(e,t){const n=(0,i.Z9)(e.type.slice(e.type.lastIndexOf("/")+1)).join(" ")
;if(o.some(e=>e.test(n)))return;if((0,i.Ot)(t)&&(0,i.gn)(n)&&"True"===e.status)return;if(v(n,t))return;const s=(0,i.Pr)(n.replace(p,"")),a=(0,i.ep)(s)?s:(0,
i.Pr)(n),c=(0,i.cI)(a)?w:(0,i.ep)(a)?$:T;return c(e,n,a)?.((0,r.pu)(e))}function v(e,t){return!(!/^(?:last )?backups? /.test(e)||(0,
i.Ot)(t))&&(!/backup/i.test(t)||e.startsWith("last ")||(0,i.t5)(t)&&/^backups? (?!schedule)\w+$/.test(e))}function $(e,t,n){if("True"!==e.status){
if(g(e))return i.C4;if((0,i.L4)(e.reason))return;if((0,i.WT)(e.reason))return i.C4
;if(f.test(t))return/^(?:complete|finished|succe|done)/i.test(e.reason)?void 0:i.B2;const s="step"===n&&"good"===(0,
i.Pr)(e.reason),r=e.reason.endsWith("Removed")&&("step"===n||(0,i.et)(e.reason)===(0,i.et)(t));return"False"!==e.status||s||r?i.B2:i.C4}const s=k(e,t,n)
;if(s)return s;const r=(0,i.Pr)(e.reason)
;return f.test(t)&&(0,i.cI)(r)?"busy"===r?void 0:i.B2:"running"===t&&"Running reconciliation"===e.message?i.B2:"running"===t&&"Running"===e.reason||"synced"===t&&"ReconcileSuccess"===e.reason?void 0:"good"===n?i.n1:void 0
}function k(e,t,n){const s=(0,i.Z9)(e.reason).join(" "),r="busy"===(0,i.Pr)(e.reason),a=(0,i.WT)(e.reason)
;return a&&/(?:Failed|Failure|Error|BackOff)$/.test(e.reason)||r&&"good"===n&&d.test(s)||r&&(0,
i.b0)(t)&&s.includes("inprogress")?i.C4:!g(e)&&(a||r&&u.test(s))?i.B2:void 0}function w(e,t,n){const s=(0,i.Pr)(e.reason)
;if(!t.endsWith("progressing")||"True"!==e.status||"good"!==s)return"progressing"===t&&"Unknown"===e.status?"unknown"===s?i.B2:i.C4:"False"===e.status?"busy"===n&&(0,
i.WT)(e.reason)?i.C4:[e.reason,e.message].every(i.WT)?i.B2:/^(?:progressing|reconciling)$/.test(t)&&"good"===s?i.n1:void 0:"Unknown"===e.status&&(0,
i.WT)(t)&&e.message&&"busy"!==s?(0,i.L4)(e.reason)?void 0:i.B2:"True"===e.status||""===e.status?i.C4:void 0}function T({status:e,reason:t}){
if("True"===e)return"good"===(0,i.Pr)(t)?i.n1:void 0;if("False"===e&&(0,i.WT)(t))return i.C4;return"False"===e&&"bad"===(0,i.Pr)(t)&&!/^No[A-Z]/.test(t)&&!(0,
i.L4)(t)||"busy"===(0,i.Pr)(t)?i.B2:void 0};t.conditionSignals=b,t.isSummary=g}),9123:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(8706),r=n(2305),i=n(1687),a=n(2923),o=n(107),c=n(9448),d=n(5631),u=n(9718),l=n(17),p=n(5920)
;const f=/^(?:next|last)(?:Scheduled?|Run|Execution|Backup)(?:Time|At)?$/;function g(e){const[t,{kind:n}]=[(0,s.$5)(e,"status"),(0,i.I)(e)],[r,o]=(0,
c.yb)(e),d=Object.keys(t).find(l.isMainState);if(o||d&&r)return;const u=e=>(0,p.u4)(n)&&/^created$/i.test(e);if(d)return u((0,s.$6)(t,d))?(0,p.n1)((0,
a.TN)(`${d} is ${(0,s.$6)(t,d)}`)):void 0;if(!r)return h(t,n);const f=""===(0,p.et)(r.type)||(0,p.s7)(n,r.type);return"True"===r.status&&f&&((0,
p.b0)(r.type)||u(r.type))&&!(0,p.Ot)(n)&&!(0,c.rO)(r,(0,i.gS)(e))?(0,p.n1)((0,c.pu)(r)):void 0}function h(e,t){const n=(0,s.$6)(e,"reason")||(0,
s.$6)(e,"message");if((0,p.WT)(n))return(0,p.C4)((0,l.statusMessage)(e));const r=e=>"good"===(0,p.Pr)(e)&&!((0,p.Ot)(t)&&(0,
p.gn)(e)),i=e=>/(?:^r|R)esult$/.test(e)&&!(0,l.isBesideThePoint)(e)&&!(0,p.cI)((0,p.Pr)(e))&&!(0,p.Ot)(t),o=Object.keys(e).find(n=>!0===e[n]&&(i(n)||(0,
p.s7)(t,n)&&r(n)));if(o)return(0,p.n1)((0,a.TN)(`${o} is true`));const c=Object.keys(e).find(t=>f.test(t)&&Date.parse((0,s.$6)(e,t))>0);return c&&(0,
p.t5)(t)&&(0,l.mayBeOnSchedule)(e)?(0,p.n1)((0,a.TN)(`${c} is ${(0,s.$6)(e,c)}`)):/^[a-z]+$/i.test(n)&&r(n)?(0,p.n1)((0,a.TN)(`its status says ${n}`)):void 0}
var m=n(3005)
;const b=/^(?:.*\.)?(?:Stalled|Terminal)$/i,y=/NotFound|NotReady|Missing|Unavailable|Dependenc|Wait|Retrying|^(?:Stalled|Error)$/i,v=/^[A-Za-z][\w-]{0,62}$/,$=8
;function k(e){const t=(0,c.nN)(e);if(t)return t;const n=(0,c.yb)(e),r=n.find(({type:e,status:t})=>"True"===t&&b.test(e));if(r){
return y.test(r.reason)||void 0!==(0,c.UQ)(e,"Reconciling")?(0,o.Ub)((0,c.pu)(r)):(0,c.Nz)(e,(0,c.pu)(r),r)}const a=(0,s.$5)(e,"status"),f=(0,
i.gS)(e),{kind:h}=(0,
i.I)(e),v=(0,p.Ot)(h),$=(0,d.conditionSignals)(a,f,h),k=$.length>0&&$.every(({weight:e})=>"proof"===e),T=Object.entries(a).filter(([e])=>!(k&&(0,
l.isSideState)(e,h))),j=[...$,...(0,l.fieldSignals)(Object.fromEntries(T),v),...(0,u.countSignals)(a,e.spec)],A=(0,
m.partSignals)(a,f,h,0===n.length),P=(e,t)=>e.find(e=>e.weight===t),O=[...j,...A],R=P(O,"objection")??(w(e)?void 0:P(O,"doubt")),N=R?.reason??(0,
m.rejectionIn)(a);if(N)return(0,o.Ub)(N);const C=P(j,"proof")??P(A,"gap")??P(A,"proof")??g(e);return C?"proof"===C.weight?(0,o.Gc)(C.reason):(0,
o.Ub)(C.reason):S(e,a)}function w(e){const t=(0,c.yb)(e);if(!0===(0,s.at)(e,"status","ready"))return!0;if(t.some(e=>(0,
d.isSummary)(e)&&"True"===e.status))return!0;const n=t.filter(({type:e})=>e.endsWith("Ready"));return n.every(t=>"True"===t.status&&!(0,c.rO)(t,(0,
i.gS)(e)))&&n.some(({type:t})=>(0,p.s7)((0,i.I)(e).kind,t))}const T="no controller has written a status yet";function S(e,t){
const n=Object.keys(t).filter(e=>j(t[e]));if(0===n.length)return{...(0,o.Ub)(`${T}; if none ever does, use --for create`),lack:T}
;const s=`nothing in its status (${(0,a.TN)(n.slice(0,$).join(", "))+(n.length>$?", \u2026":"")}) says that it is ready`;return{...(0,
o.Ub)(`${s}; if this is all it gets, use --for ${A(e,n)}`),lack:s}}function j(e){return Array.isArray(e)?e.length>0:(0,
s.Ce)(e)?Object.keys(e).length>0:null!==e&&""!==e}function A(e,t){const n=(0,c.yb)(e).findLast(({type:e,status:t})=>"True"===t&&v.test(e))
;if(n)return`condition=${n.type}`;const r=t.filter(e=>v.test(e)&&"conditions"!==e);for(const t of r.filter(l.isStateKey)){const n=(0,s.at)(e,"status",t)
;if("string"==typeof n&&v.test(n))return`'jsonpath={.status.${t}}=${n}'`}const i=r.find(e=>"observedGeneration"!==e)??r[0]
;return i?`'jsonpath={.status.${i}}'`:"create"}const P=e=>Object.values((0,s.$5)(e,"status")).some(j);function O(e,t){const n=Date.parse((0,
s.$6)(e,"metadata","creationTimestamp"))||0;if(!t.hasPassed(Math.min(n,(0,r.ym)(e))+6e4))return(0,
o.Ub)(`${T}, and its CRD allows one; it counts as ready without one once it is a minute old`);return{...(0,o.Gc)("exists; it has got no status"),
warnings:["it counts as ready because it exists. Its CRD allows a status, but no controller has written one"]}}const R={groups:["*"],judge(e,{view:t}){
const n=P(e)?"declared":t.statusSchema((0,i.I)(e));return"none"===n?(0,o.Gc)("exists; its kind has no status"):"open"===n?O(e,t):k(e)}};t.NO_STATUS=T,t.anyKind=R,t.hasFacts=P,t.judgeByConventions=k}),9718:((e,t,n)=>{
"use strict";n.r(t),0;var s=n(8706),r=n(2923),i=n(5920)
;const a=["replicas","replicaCount","instances"],o=["desiredReplicas","desiredNumberScheduled","desired","replicas","instances","size","total","all"],c=["readyReplicas","availableReplicas","numberReady","numberAvailable","readyInstances","ready"],d=["updatedReplicas","updatedNumberScheduled","upToDateReplicas","upToDateNodes","upToDate"],u=["updatedReadyReplicas","updatedAvailableReplicas"],l=["unavailableReplicas","numberUnavailable"],p=[...d,...l,"currentReplicas"],f=/^(?:desired|matched)(?=[A-Z])/,g=/\b(?:replicas|instances|members|nodes|pods|workers|machines?|clusters|shards|groups)\b|^number$/,h=["ready","available","healthy","online","reconciled"],m=["desired","expected","total","matched","matching"]
;function b(e,t){return t.flatMap(t=>{const n=(0,s.tk)(e,t);return void 0===n?[]:[[t,n]]})}function y(e,t){const n=(0,s.at)(e,"updateStrategy"),r=(0,
s.at)(n,"rollingUpdate")??n,i=/^(\d{1,3})%$/.exec((0,s.$6)(r,"partition"))?.[1];return i?Math.ceil(t*Number(i)/100):(0,s.tk)(r,"partition")??0}function v(e){
const t=/^(\d{1,9})\/(\d{1,9})$/.exec(e);return t?{have:Number(t[1]),of:Number(t[2])}:void 0}function $(e,t){return[...S(e,t),...T(e),...w(e),...k(e)]}
function k(e){const[t,n]=[(0,s.tk)(e,"succeeded"),(0,s.tk)(e,"desired")]
;return void 0===t||!n||b(e,c).length>0?[]:[(t>=n?i.n1:i.C4)(`succeeded is ${t} of ${n}`)]}function w(e){
const t=Object.keys(e).filter(e=>f.test(e)&&!o.includes(e))
;return b(e,t).flatMap(([t,n])=>b(e,[t.replace(f,"ready"),t.replace(f,"updated")]).filter(([,e])=>e<n).map(([e,t])=>(0,i.B2)((0,r.TN)(`${e} is ${t} of ${n}`))))
}function T(e){const t=b(e,Object.keys(e)).map(([e,t])=>{const n=(0,i.Z9)(e);return{key:e,count:t,unit:n.filter(e=>!h.includes(e)&&!m.includes(e)).join(" "),
isWanted:!n.some(e=>h.includes(e))||n.some(e=>m.includes(e))}}),n=new Map
;for(const{unit:e,count:s,isWanted:r}of t)r&&g.test(e)&&n.set(e,Math.max(s,n.get(e)??0));const s=t.every(({isWanted:e})=>e)
;return t.flatMap(({key:e,count:t,unit:a,isWanted:d})=>{const u=n.get(a);return s&&e.startsWith("desired")&&!o.includes(e)&&u?(0,i.B2)((0,
r.TN)(`${e} is ${t}, and none is ready`)):d||!u||c.includes(e)?[]:(t>=u?i.n1:i.C4)((0,r.TN)(`${e} is ${t} of ${u}`))})}function S(e,t){const n=v((0,
s.$6)(e,"ready")||(0,s.$6)(e,"readyReplicas"));if(n){const{have:e,of:t}=n;return[(e>=t&&t>0?i.n1:i.C4)(`${e} of ${t} ready`)]}
const[f]=b(t,a),g=(f??b(e,o)[0])?.[1];if(void 0===g)return[];const h=([e,t])=>`${e} is ${t} of ${g}`,m=b(e,c),$=b(e,d),k=b(e,u),w=y(t,g),T=(0,
s.tk)(e,"replicas"),S=[...m.filter(([,e])=>e<g),...[...$,...k].filter(([,e])=>e<g-w),...b(e,l).filter(([,e])=>e>0)].map(e=>(0,
i.C4)(h(e))),j=b(e,p).length>0&&!(0,s.at)(t,"scaleTargetRef");g>0&&m.length+k.length===0&&j&&S.push((0,i.B2)(`0 of ${g} ready`));const A=$[0]&&T?T-w-$[0][1]:0
;A>0&&S.push((0,i.C4)(`${(0,r.hS)(A,"old replica")} still running`));const P=!$[0]&&m[0]&&T?T-Math.max(g,m[0][1]):0;P>0&&S.push((0,i.B2)(`${(0,
r.hS)(P,"extra replica")} not ready`));const O=[...m,...k].find(([,e])=>e>=g);return g>0&&O&&S.push((0,i.n1)(h(O))),f&&0===g&&0===T&&S.push((0,
i.n1)("scaled to zero")),S};t.countSignals=$,t.fractionIn=v,t.heldBack=y}),5355:((e,t,n)=>{"use strict";n.r(t),0;var s=n(8706),r=n(2305),i=n(107),a=n(9448)
;const o=1e4;function c(e){const t=(0,s.$5)(e,"status");return Object.keys(t).some(e=>a.pi.test(e))||(0,s.gO)(t).some(e=>void 0!==(0,
s.at)(e,"observedGeneration"))}function d(e,t){const n=(0,r.q_)(e);if(void 0!==n&&!c(e)&&!t.hasPassed(n+o))return(0,
i.Ub)("the spec has just been edited, and its controller gets ten seconds to answer")}const u=(e,t)=>!(0,a.ff)(e)&&!d(e,t);t.freshEdit=d,t.isAboutPresentSpec=u}),9436:((e,t,n)=>{"use strict";n.r(t),
0
;var s=n(8706),r=n(1687),i=n(107),a=n(2267),o=n(9123),c=n(5355),d=n(5955),u=n(6283),l=n(8055),p=n(2187),f=n(6983),g=n(4154),h=n(5920);const m=new WeakMap
;function b(e=[]){const t=m.get(e);if(t)return t;const n=new Map,s=e.filter(e=>!(0,g.isPodUp)(e)&&!(0,r.fy)(e)&&(0,r.iP)(e).length>0)
;for(const e of s.sort((e,t)=>(0,r.Vb)(e)<(0,r.Vb)(t)?-1:1)){const t=(0,r.iP)(e).join(),s=n.get(t)??{first:e,name:(0,r.Vb)(e),pods:[]};n.set(t,s),s.pods.push(e)
}return m.set(e,[...n.values()]),[...n.values()]}function y(e,t,n){const s=[];let i=e;for(;i&&s.push(i)<=5;){if((0,r.iP)(i).includes((0,r.kz)(t)))return s
;const e=(0,r.Oo)(i);if(!e||["",p.fx.group].includes(e.group)&&!n.definitionOf(e).stuck)break;i=n.peek(e,e.namespace,{name:e.name})?.find(t=>(0,
r.kz)(t)===e.uid)}return[]}function v(e,t){const n=b(t.peek(p.Sm,(0,r.N6)(e),u.dv)),s=(0,
r.Vb)(e),i=[...new Set([...n.filter(e=>e.name.includes(s)),...n.slice(0,10)])].slice(0,10).flatMap(({first:n,pods:s})=>{const i=y(n,e,t).findLast(e=>{
const n=t.definitionOf((0,r.I)(e));return void 0!==n.stuck&&n.stuck!==$.stuck});return i?i===n?s:[i]:[]});return[...new Map(i.map(e=>[(0,r.kz)(e),e])).values()]
}const $={diagnose:(e,t)=>[...(0,l.SS)(v(e,t),t),...(0,f.IZ)(e,t)],stuck(e,t){if(!(0,c.isAboutPresentSpec)(e,t))return;const n=v(e,t);return(0,
l.d1)(n,()=>n,t,({restarts:t})=>void 0===t||!(0,h.Ot)((0,r.I)(e).kind))}};var k=n(3005);function w(e){return(t,n)=>{const r=e.judge(t,n)
;if("ready"!==r.state)return r;const a=(0,k.rejectionIn)((0,s.$5)(t,"status"));return a?(0,i.Ub)(a):e.skipsEditHold?r:(0,c.freshEdit)(t,n.view)??r}}
function T(e,t,n){const s=Object.entries(n).map(([e,t])=>[e,{...t.makes?{}:$,...t,judge:w(t)}]);return(0,a.Cv)(e,t,Object.fromEntries(s))}const S={...o.anyKind,
...d.OWNS_WORKLOADS,...$,prefetch(e,t){d.OWNS_WORKLOADS.prefetch?.(e,t),t.prefetchSchema(e)},judge(e,t){
const n=o.anyKind.judge(e,t),{workloads:s,isComplete:a}=(0,d.workloadsOf)(e,t),u=(0,o.hasFacts)(e),l=void 0!==n.lack&&u&&a&&!(0,h.Ot)((0,
r.I)(e).kind)&&s.length>0?(0,i.Gc)("its status gives no verdict, so what it owns decides"):n;return("ready"===l.state&&(u||s.length>0)?(0,
c.freshEdit)(e,t.view):void 0)??l}};t.operator=T,t.unknownKind=S}),17:((e,t,n)=>{"use strict";n.r(t),0;var s=n(8706),r=n(2923),i=n(5920)
;const a=/(?:^| )(?:phase|state|status|health|result)$|^(?:stage|compliant)$/,o=/^(?:(?:current|overall|printable|display) )?(?:phase|stage|state|status|health)(?: status| state)?$/,c=/\b(?:previous|prior|history|desired|target|requested|next|initial|spec|events|backup)\b/,d=/^(?:ready|ready to use|healthy|available|synced|applied|accepted|succeeded|completed?|success(?:ful)?|pass|valid|compliant)$/,u=/\b(?:inprogress|progressing|reconciling|rolling|updating|upgrading|restarting)\b/,l=/^(?:errors?|problems|(?:err|error|failure) (?:msg|messages?|reason)|validation errors?)$/,p=/ error(?: message)?$/,f=/^(?:|none|<?nil>?|null|n\/a|no errors?)$/i,g=/^last scheduled? time$/,h=e=>c.test((0,
i.Z9)(e).join(" ")),m=e=>a.test((0,i.Z9)(e).join(" ")),b=(e,t)=>m(e)&&!y(e)&&!(e.endsWith("Phase")&&(0,i.s7)(t,e)),y=e=>o.test((0,i.Z9)(e).join(" "))
;function v(e){return Object.keys(e).filter(e=>l.test((0,i.Z9)(e).join(" "))).map(t=>j(t,e[t],i.C4)?.reason).find(Boolean)}function $(e,t){
return Object.entries(e).filter(([e])=>!h(e)).map(([n,s])=>{const o=(0,i.Z9)(n).join(" "),c=t=>(0,r.HM)((0,r.TN)(`${n} is ${t}`),k(e))
;if("boolean"==typeof s||"string"==typeof s&&/^(?:true|false)$/i.test(s)){const e="true"===String(s).toLowerCase()
;return T(o.replace(/^(?:is|has) /,""),e,t)?.(c(String(e)))}return l.test(o)?j(n,s,i.C4):p.test(o)?j(n,s,i.B2):"string"==typeof s&&""!==s?"reason"===o?(0,
i.WT)(s)?(0,i.B2)(c(s)):void 0:g.test(o)&&!t?w(e)?(0,i.n1)(c(s)):void 0:a.test(o)?S(o,s,t)?.(c(s)):void 0:void 0}).filter(e=>void 0!==e)}const k=e=>(0,r.TN)((0,
s.$6)(e,"message")||(0,s.$6)(e,"reason"));function w(e){return[(0,s.$6)(e,"message"),(0,s.$6)(e,"reason")].every(e=>{const t=(0,i.Pr)(e);return""===e||(0,
i.ep)(t)||"bad"!==t&&"idle"!==t&&(0,i.Z9)(e).includes("next")})}function T(e,t,n){if(d.test(e)||o.test(e))return t?i.n1:i.C4;if(u.test(e))return t&&"busy"===(0,
i.Pr)(e)?i.C4:void 0;if(e.includes(" "))return/ (?:ready|result)$/.test(e)&&!t?i.B2:void 0;const s=(0,i.Pr)(e);return"good"!==s||n&&(0,
i.gn)(e)?!t||"bad"!==s&&"idle"!==s?void 0:i.C4:t?i.n1:i.B2}function S(e,t,n){const s=(0,i.Pr)(t),r=/^up$/i.test(t)||1===(0,i.Z9)(t).length&&(0,i.b0)(t)
;return n&&(0,i.gn)(t)?i.C4:"good"===s||!n&&o.test(e)&&r?i.n1:o.test(e)?(0,i.cI)(s)?i.C4:"unknown"===s?i.B2:void 0:(0,
i.L4)(t)?void 0:"bad"===s?i.C4:"busy"===s?i.B2:void 0}function j(e,t,n){const i=Array.isArray(t)?t[0]:t,a=(0,s.Ce)(i)?(0,s.at)(i,"message"):i
;return"string"!=typeof a||f.test(a)?void 0:n?.((0,r.TN)(`${e}: ${a}`))};t.errorIn=v,t.fieldSignals=$,t.isBesideThePoint=h,t.isMainState=y,t.isSideState=b,t.isStateKey=m,t.mayBeOnSchedule=w,t.statusMessage=k}),5955:((e,t,n)=>{"use strict";n.r(t),0;var s=n(8706),r=n(1687),i=n(2187),a=n(5355);const o=[i.uH,i.cw,i.E2],c=(e,{shallow:t})=>t?"":(0,
r.kz)(e);function d(e,t,n){const s=c(e,n);return s?n.view.peek(t,(0,r.N6)(e),{owner:s,isSet:!0}):void 0}function u(...e){return({namespace:t},n)=>{
for(const s of e)n.prefetch(s,t,{owner:""})}}const l=u(...o);function p(e,t){const n=(0,s.$6)(e,"status","jobName"),a=n&&(0,r.N6)(e)?t.peek(i.cJ,(0,r.N6)(e),{
name:n}):void 0;return a?.filter(t=>(0,r.iP)(t).includes((0,r.kz)(e)))??[]}function f(e,t){if(!c(e,t))return{workloads:[],isComplete:!1};l({namespace:(0,
r.N6)(e)},t.view);const n=o.map(n=>d(e,n,t));return{workloads:[...n.flatMap(e=>e??[]),...p(e,t.view)].filter(e=>0!==(0,s.at)(e,"spec","replicas")&&!(0,
r.fy)(e)),isComplete:!n.includes(void 0)}}function g(e){return(t,n)=>n.hasUserRule||!(0,a.isAboutPresentSpec)(t,n.view)?[]:(e(t,n)??[]).filter(e=>!(0,
r.fy)(e)).map(e=>({type:"object",kind:(0,r.I)(e),namespace:(0,r.N6)(e),name:(0,r.Vb)(e)}))}const h={prefetch:l,members:g((e,t)=>f(e,t).workloads)};t.OWNS_WORKLOADS=h,t.ownedBy=d,t.ownedMembers=g,t.prefetchOwned=u,t.workloadsOf=f}),
3005:((e,t,n)=>{"use strict";n.r(t),0;var s=n(8706),r=n(2923),i=n(9448),a=n(5631),o=n(9718),c=n(17),d=n(5920)
;const u=/(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)(?:map)?$/i,l=/^(?:Accepted|Admitted|ImportSuccess)$/,p=e=>!/conditions$/i.test(e)&&!(0,
c.isBesideThePoint)(e);function f(e,t,n){return Array.isArray(n)?n.flatMap((n,r)=>(0,s.Ce)(n)?{key:e,path:`${t}[${(0,s.$6)(n,"name")||r}]`,fields:n}:[]):(0,
s.Ce)(n)?[{key:e,path:t,fields:n}]:[]}function g(e){const t=e=>Object.entries((0,s.Ce)(e)?e:{}).filter(([e])=>p(e))
;return t(e).flatMap(([e,n])=>[...f(e,e,n),...t(n).flatMap(([t,n])=>f(e,`${e}.${t}`,n))])}function h(e){for(const{path:t,fields:n}of g(e)){const e=(0,i.yb)((0,
s.gT)(n,"conditions")).find(({type:e,status:t})=>"False"===t&&l.test(e)),a=e?(0,i.pu)(e):(0,c.errorIn)({errors:n.errors});if(a)return`${(0,r.TN)(t)}: ${a}`}}
function m(e,t,n,s){const i=(0,d.Z9)(n).at(-1),a=g(e).map(({key:e,path:r,fields:a})=>{const o=[...$(a,t),...w(a,u.test(e)||r===i,(0,
d.Ot)(n))],c=[...!0===a.ready?[(0,d.n1)("ready is true")]:[],...k(a)],l=({weight:e})=>"proof"===e&&!s||"gap"===e&&c.length>0;return{key:e,path:r,fields:a,
signals:[...c,...o.filter(e=>!l(e))]}}),o=new Set(a.filter(({fields:e})=>!0===e.ready).map(({path:e})=>y(e)))
;return a.flatMap(({path:e,signals:t})=>(0===t.length&&e.endsWith("]")&&o.has(y(e))?[b("ready is not set")]:t).map(({weight:t,reason:n})=>({weight:t,
reason:`${(0,r.TN)(e)}: ${n}`})))}const b=e=>({weight:"gap",reason:e}),y=e=>e.replace(/\[.*/s,""),v=e=>"objection"===e.weight?(0,d.B2)(e.reason):e
;function $(e,t){if(0===(0,s.gT)(e,"conditions").length)return[];const n=(0,a.conditionSignals)(e,t)
;return n.length>0?n.map(v):[b("no condition says that it is ready")]}function k(e){const t=(0,o.countSignals)(e).map(v),n=(0,s.tk)(e,"replicas")
;return 0===t.length&&n?[b(`0 of ${n} ready`)]:t}function w(e,t,n){const s=(0,c.fieldSignals)(e,n),r=s.filter(({weight:e})=>"objection"===e);if(t){
const t=Object.fromEntries(Object.entries(e).filter(([e])=>(0,c.isMainState)(e))),i=(0,
c.fieldSignals)(t,n).filter(({weight:e})=>"doubt"===e),a=Object.fromEntries(Object.entries(e).filter(([,e])=>!1===e));return[...r,...(0,
c.fieldSignals)(a,n).filter(({weight:e})=>"doubt"===e),...i.map(({reason:e})=>b(e)),...s.filter(({weight:e})=>"proof"===e)]}
return"phase"in e||"health"in e?r:r.map(v)};t.partSignals=m,t.rejectionIn=h}),7112:((e,t,n)=>{"use strict";n.r(t),0;var s=n(8706);function r(e){
const t=(0,s.$5)(e,"matchLabels");return Object.fromEntries(Object.keys(t).map(e=>[e,(0,s.$6)(t,e)]))}function i(e,t){const n=e=>(0,
s.at)(t,"metadata","labels",e);return Object.entries(r(e)).every(([e,t])=>n(e)===t)&&(0,s.gT)(e,"matchExpressions").every(e=>{const[t,r]=[(0,
s.$6)(e,"operator"),n((0,s.$6)(e,"key"))];return"Exists"===t||"DoesNotExist"===t?void 0!==r==("Exists"===t):(0,s.i1)(e,"values").some(e=>e===r)===("In"===t)})}
;t.requiredLabels=r,t.selects=i}),5920:((e,t,n)=>{"use strict";0
;const s=e=>new Set(e.split(/\s+/)),r=s("ready available healthy succeeded success successful successfully complete completed done finished\n  established programmed synced synchronized insync reconciled deployed installed applied accepted admitted valid bound\n  active running operational online connected compliant uptodate provisioned issued exists published released serving\n  stable normal ok okay green passed attached reachable live satisfied restored promoted advertised inuse formed granted\n  realized propagated"),i=s("scheduled launched initialized registered created configured approved started generated resolved\n  validated verified bootstrapped updated upgraded allocated assigned found present loaded processed authorized enabled\n  uploaded enforced matched matching"),a=s("spec valid validation dependencies prerequisites preflight preliminary startup"),o=s("pending progress inprogress wait awaiting queued new init initial unknown retry requested needs\n  required requires outdated stale outofsync drifted terminate ongoing yellow"),c=s("paused suspended stopped hibernated hibernation inactive disabled ignored shutdown"),d=s("fail failed failing failure failures error errors errored err degraded stalled stuck blocked invalid\n  rejected denied refused forbidden aborted cancelled canceled terminated terminal killed evicted deleted lost missing\n  absent expired exceeded exhausted timeout timedout crash crashed backoff broken corrupted fatal critical fault faulted\n  conflict conflicted conflicts mismatch misconfigured orphan orphaned offline down dead red disconnected insufficient\n  incomplete incompatible inconsistent inconclusive inaccessible unable cannot bad violation violations pressure partial\n  partially unschedulable unrecoverable recoverable unsupported exception revoked rollback rolledback warn warning\n  warnings uncertain"),u=s("monitoring logging alerting routing binding mapping setting autoscaling archiving signing\n  balancing polling listening watching existing string ping during using collecting forwarding enforcing\n  managing tracking"),l=s("not no non never without"),p=s("waiting awaiting wait pending"),f=/\b(up to date|out of sync|in sync|in progress|in use|timed out|back off|rolled back)\b/g,g=/\bready (?:to|for) (?!use|serve|traffic)/,h=200
;function m(e){
return e.slice(0,h).replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z\d]+/g," ").toLowerCase().replace(f,e=>e.replaceAll(" ","")).split(" ").filter(Boolean)
}function b(e){return"unknown"===e?e:"good"===e||"step"===e?"bad":"step"}function y(e){if(d.has(e))return"bad";if(c.has(e))return"idle";if(o.has(e))return"busy"
;if(r.has(e))return"good";if(i.has(e))return"step";const t=/^(?:un|not|non)(.{4,})/.exec(e)?.[1],n=t?b(y(t)):"unknown"
;return"unknown"!==n?n:e.endsWith("ing")&&!u.has(e)?"busy":"unknown"}function v(e){const t=m(e),n=[];let s=!1;for(const e of t){const t=y(e)
;l.has(e)?s=!0:"unknown"!==t&&(n.push(s?b(t):t),s=!1)}if(n.includes("bad"))return"bad";if(n.includes("idle"))return"idle"
;if((t.some(e=>p.has(e))||t.includes("running")&&t.some(C))&&!t.some(e=>l.has(e)))return"busy";if(g.test(t.join(" ")))return"busy";const r=n.at(-1)??"unknown"
;return"good"===r&&t.length>1&&t.some(e=>a.has(e))?"step":r}
const $=e=>"good"===e||"step"===e,k=e=>"busy"===e||"idle"===e||"bad"===e,w=e=>"step"===v(e)&&!m(e).some(e=>a.has(e))&&/\b(?:configured|registered|updated|loaded|processed|enabled|enforced)$/.test(m(e).join(" ")),T=e=>m(e).slice(0,-1).join(""),S=s("claim cluster instance server set")
;function j(e,t){const n=m(e),s=S.has(n.at(-1)??"")?[n,n.slice(0,-1)]:[n],r=n.map(e=>e.charAt(0)).join(""),i=T(t)
;return i===r||s.some(e=>e.some((t,n)=>e.slice(n).join("")===i))}
const A=/\b(?:fail|failed|failing|failure|err|errors?|errored|exceeded|timeout|timedout|aborted|invalid|denied|forbidden|rejected|refused|unable|cannot|unrecoverable|backoff)\b/,P=/^(?:component |feature )?removed$|\b(?:disabled|skipped|as expected|unmanaged|not (?:required|requested|needed|enabled|configured|applicable|used|managed|set))\b/,O=e=>"bad"===v(e)&&A.test(m(e).join(" ")),R=e=>P.test(m(e).join(" ")),N=s("workflow backup restore snapshot migration build experiment test scan export import upgrade\n  execution operation"),C=e=>N.has(e.replace(/s$/,"")),M=e=>/(?:^| )(?:running|active|started|accepted|admitted|valid)$/.test(m(e).join(" ")),I=s("cron scheduled schedule scaled"),W=e=>m(e).some(e=>I.has(e))
;function x(e){const t=m(e).at(-1)??"";return(["job","run","task"].includes(t)||N.has(t))&&!W(e)}
const B=s("user role account grant permission acl topic queue exchange binding bucket secret key token\n  policy rule record dashboard folder alert project"),E=e=>B.has(m(e).at(-1)??""),G=e=>({
weight:"objection",reason:e}),U=e=>({weight:"doubt",reason:e}),z=e=>({weight:"proof",reason:e});t.B2=U,t.C4=G,t.L4=R,t.Ot=x,t.Pr=v,t.WT=O,t.Z9=m,t.b0=w,t.cI=k,t.ep=$,t.et=T,t.gn=M,t.n1=z,t.s7=j,t.t5=W,t.u4=E}),8651:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(8706),r=n(533),i=n(2923),a=n(107),o=n(2267),c=n(6983),d=n(9123),u=n(8611),l=n(5648),p=n(4484),f=n(7385);const g={all:[],
ifPresent:["Accepted","ResolvedRefs","Programmed"],none:["Conflicted"]};function h(e,{label:t,conditions:n},s){const r=(0,u.judgeConditions)(e,n,s);return{...r,
reason:`${(0,i.TN)(t)}: ${r.reason}`}}function m(e,t){return(0,s.gT)(e,t,"addresses").map(e=>{const[t,n]=[(0,s.$6)(e,"type")||"IPAddress",(0,s.$6)(e,"value")]
;return{ip:"IPAddress"===t?n:"",hostname:"Hostname"===t?n:""}})}const b=e=>(0,l.firstAddress)(m(e,"status"));function y(e,t){
const n=m(e,"spec").map(({ip:e})=>e);return(0,l.judgeAddress)(e,m(e,"status"),n,t)}const v=[...(0,o.Cv)("Gateway API",[f.GATEWAY_API],{Gateway:{
source:"kubernetes-sigs/gateway-api/apis/v1/gateway_types.go",
meaning:"`Accepted` and `Programmed` are true, no listener reports a problem, and no sync has failed since the last good one.",...o.gX,judge:function(e,t){
const n=(0,u.judgeConditions)(e,e,{all:["Accepted","Programmed"],ifPresent:["ResolvedRefs"]}),i=(0,s.gT)(e,"status","listeners").map(t=>{const n={
label:`listener ${(0,s.$6)(t,"name")}`,conditions:(0,s.gT)(t,"conditions")};return h(e,n,g)}),o=(0,a.hm)([n,...i])??n;if("ready"!==o.state||!(0,
r.GI)(b(e)))return o;const c=y(e,t);return"ready"===c.state?{...c,reason:n.reason}:c},judgeAddress:(e,t)=>({verdict:y(e,t)}),diagnose:function(e,t){const n=(0,
l.diagnoseSync)(e,t);return n.length>0?n:(0,c.IZ)(e,t)},supplies:()=>[o.cW],address:b,sites:p.IG},GatewayClass:{
source:"kubernetes-sigs/gateway-api/apis/v1/gatewayclass_types.go",meaning:"`Accepted` is true.",...o.gX,judge:(0,u.byConditions)({all:["Accepted"]})}}),{
...d.anyKind,...o.gX,conditionParts:e=>(0,s.gT)(e,"status","ancestors").map(e=>({label:`ancestor ${(0,s.$6)(e,"ancestorRef","name")}`,conditions:(0,
s.gT)(e,"conditions")})),groups:[f.GATEWAY_API]}];t.gatewayAddress=b,t.gatewayKinds=v,t.judgeGatewayAddress=y,t.judgePart=h}),4484:((e,t,n)=>{"use strict";0
;var s=n(8706),r=n(1687),i=n(5727),a=n(2187),o=n(4734),c=n(7385);const d={HTTPS:"https",HTTP:"http",TLS:"tcp",TCP:"tcp"};function u(e,t=e){return(0,
s.gT)(e,"spec","listeners").flatMap(n=>{const r=d[(0,s.$6)(n,"protocol")],[a,o=0]=[(0,i.rQ)((0,s.$6)(n,"hostname")),(0,s.tk)(n,"port")]
;return"string"==typeof r?{spec:n,holder:e,gateway:t,hostname:a,scheme:r,port:o}:[]})}
const l=(e,t)=>!e||e===t||e.startsWith("*.")&&t.endsWith(e.slice(1)),p=e=>(0,c.addressesOf)((0,
s.gT)(e,"status","addresses").filter(e=>["","IPAddress","Hostname"].includes((0,s.$6)(e,"type"))).map(e=>({hostname:(0,s.$6)(e,"value")})))
;function f({spec:e,holder:t},{view:n}){return(0,s.gT)(e,"tls","certificateRefs").map(e=>{const i=(0,s.$6)(e,"namespace")||(0,r.N6)(t);return(0,
o.certificateFor)((0,r.zI)(a.bB,i,(0,s.$6)(e,"name")),n)})}function g(e,t,n,r){
const a=({scheme:e,hostname:n})=>("https"===e?1e3:0)+(n===t?999:n.length),o=e.filter(({scheme:e,hostname:n})=>"tcp"!==e&&l(n,t)),[d]=o.toSorted((e,t)=>a(t)-a(e))
;if(!d)return[];const{scheme:u,port:g,gateway:h}=d,m=new Set(o.filter(e=>e.scheme===u&&e.port===g).map(e=>e.gateway)),b=r.probe&&1===m.size?f(d,r):[void 0]
;return[{...(0,c.publicationOf)(n,h),host:t,addresses:[...new Set([...m].flatMap(p))],scheme:u,ports:[g],paths:[],
certificates:b.every(e=>void 0!==e)?b.filter(e=>(0,s.i1)(e,"spec","dnsNames").some(e=>(0,i.hU)((0,i.rQ)(e),t))):void 0}]}function h(e,t){
const{probe:n,member:r}=t,i=u(e);if(n?.hosts.length)return n.hosts.flatMap(n=>g(i,n,e,t)).map(e=>({...e,paths:["/"]}));const a=e=>{const{hostname:n,scheme:r}=e
;if("tcp"===r)return[];if(n&&!n.startsWith("*"))return[n];return[...f(e,t).flatMap(e=>(0,c.servedNames)((0,
s.i1)(e,"spec","dnsNames"))).filter(e=>l(n,e)),n].filter(Boolean)},o=(0,s.gT)(e,"status","listeners").filter(e=>0===(0,
s.tk)(e,"attachedRoutes")),d=({spec:e})=>o.some(t=>(0,
s.$6)(t,"name")===(0,s.$6)(e,"name")),h=new Set(i.filter(e=>!d(e)).flatMap(a)),m=[...new Set(i.flatMap(a))].flatMap(n=>g(i,n,e,t)).map(e=>({...e,
paths:r?[]:["/"],servesAnyHost:!0,isIdle:!h.has(e.host)}));if(m.length>0||0===i.length)return m
;const b=n?.wantsHttp?i.find(({scheme:e})=>"http"===e):void 0,y=b?[b.port]:[...new Set(i.map(({port:e})=>e))];return[{...b?{scheme:"http",paths:["/"]}:{
scheme:"tcp",paths:[]},host:"",addresses:p(e),ports:y,servesAnyHost:!0}]};t.IG=h,t.N1=g,t.bg=u,t.ny=l}),48:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(8706),r=n(1687),i=n(5727),a=n(2923),o=n(107),c=n(2187),d=n(2267),u=n(6983),l=n(3192),p=n(9448),f=n(5648),g=n(6079),h=n(8651),m=n(4484),b=n(7385)
;const y={all:["Accepted","ResolvedRefs"],ifPresent:["Programmed","Reconciled"],none:["PartiallyInvalid"]},v={...y,all:["Accepted"],ifPresent:["ResolvedRefs"]
},$=["ListenerSet","XListenerSet"];function k(e,t,n){const i=void 0===(0,s.at)(t,"group")?n.group:(0,s.$6)(t,"group"),a={group:"core"===i?"":i,kind:(0,
s.$6)(t,"kind")||n.kind};return(0,r.zI)(a,(0,s.$6)(t,"namespace")||(0,r.N6)(e),(0,s.$6)(t,"name"))}const w=({kind:e,namespace:t,name:n})=>(0,
a.TN)(`${e} ${t}/${n}`);function T(e,t){const n=(0,s.$6)(t,"sectionName");return w(k(e,t,b.GATEWAY))+(n&&`, listener ${n}`)}function S(e){const t=(0,
s.gT)(e,"spec","parentRefs");return t.length>0?t:(0,s.gT)(e,"status","parents").map(e=>(0,s.at)(e,"parentRef"))}function j(e){return S(e).flatMap(t=>{
const n=T(e,t),r=(0,s.tk)(t,"port"),i=(0,s.gT)(e,"status","parents").filter(t=>T(e,(0,s.at)(t,"parentRef"))===n).filter(e=>!r||((0,
s.tk)(e,"parentRef","port")??r)===r).map(e=>({label:n,conditions:(0,s.gT)(e,"conditions")})),a=i.filter(({conditions:e})=>(0,p.rI)(e,"Accepted"))
;return a.length>0?a:i[0]??{label:n,conditions:[]}})}const A=e=>(0,s.gT)(e,"spec","rules").flatMap(e=>(0,s.gT)(e,"backendRefs")).filter(e=>0!==(0,
s.tk)(e,"weight"));function P(e){return A(e).map(t=>({...k(e,t,c.YV),port:String((0,s.tk)(t,"port"))})).filter(e=>(0,r._V)(e)===(0,r._V)(c.YV))}function O(e,t){
const n=j(e).map(({conditions:e})=>(0,p.rI)(e,"BackendsAvailable")).find(e=>"False"===e?.status);if(!n||(0,s.gO)(e.spec).some(e=>(0,
s.at)(e,"requestMirror")))return;const r=P(e).filter(e=>(0,g.peekBackend)(e,t));return r.length>0&&r.length===A(e).length?void 0:(0,p.pu)(n)}function R(e,t){
return S(e).flatMap(n=>{const i=k(e,n,b.GATEWAY);if(!$.includes(i.kind))return(0,r._V)(i)===(0,r._V)(b.GATEWAY)?i:[];const a=t(i);return a?k(a,(0,
s.at)(a,"spec","parentRef"),b.GATEWAY):i})}function N(e,t){const n=S(e).map(n=>{const i=k(e,n,b.GATEWAY),a=$.includes(i.kind);if(!a&&(0,r._V)(i)!==(0,
r._V)(b.GATEWAY))return[];const o=t(i),c=o&&a?t(k(o,(0,s.at)(o,"spec","parentRef"),b.GATEWAY)):o;if(!o||!c)return;const[d,u]=[(0,s.$6)(n,"sectionName"),(0,
s.tk)(n,"port")],l=t=>i.namespace===(0,r.N6)(e)||/^(?:All|Selector)$/.test((0,s.$6)(t,"allowedRoutes","namespaces","from"));return(0,
m.bg)(o,c).filter(({spec:e,port:t})=>(!d||d===(0,s.$6)(e,"name"))&&t===(u??t)&&l(e))});return n.every(e=>void 0!==e)?n.flat():void 0}function C(e){
const t=e=>"RegularExpression"!==(0,s.$6)(e,"path","type")&&["","GET"].includes((0,s.$6)(e,"method"))&&(0,s.gT)(e,"headers").length+(0,
s.gT)(e,"queryParams").length===0,n=(0,s.gT)(e,"spec","rules");return{...(0,b.plainPathsOf)(n.flatMap(e=>{const[n,r]=[(0,s.gT)(e,"matches"),(0,
s.gT)(e,"backendRefs")];return(n.length>0?n.filter(t):[{}]).map(e=>({path:(0,s.$6)(e,"path","value"),backend:r}))})),onlyRedirects:n.every(e=>0===(0,
s.gT)(e,"backendRefs").length)}}const M=(0,d.Cv)("Gateway API",[b.GATEWAY_API],{"GRPCRoute HTTPRoute TCPRoute TLSRoute UDPRoute":{
source:"kubernetes-sigs/gateway-api/apis/v1/shared_types.go",
meaning:"Each parent reports `Accepted` and `ResolvedRefs` as true and has dropped no rule, and each backend Service with weight has a ready endpoint.",...d.gX,
judge:function(e,{view:t,shallow:n}){const s=S(e).length;if(0===s)return(0,o.Ub)("it names no parent in spec.parentRefs, so nothing serves it")
;const r=j(e).map(t=>t.conditions.length>0?(0,h.judgePart)(e,t,t.label.startsWith("Server ")?v:y):(0,o.Ub)(`${(0,
a.TN)(t.label)} has not answered; check that it exists and has a controller`)).find(({state:e})=>"ready"!==e);if(r)return r
;const i=s>1?`accepted by all ${s} parents`:"accepted by its parent",c=n?void 0:(0,g.backendProblemOf)(P(e),t,!0)??O(e,t);return c?(0,
o.Ub)(`${i}, but ${c}`):(0,o.Gc)(i)},prefetch:g.guessBackends,judgeAddress:function(e,t){const n=e=>t.view.get(e,e.namespace,e.name),s=R(e,n).map(e=>{
const s=n(e),r=s?(0,p.B$)(s)??(0,h.judgeGatewayAddress)(s,t):(0,o.Ub)("does not exist"),i=t=>`${w(e)}: ${t}`;return{verdict:{...r,reason:i(r.reason),
warnings:r.warnings?.map(i)},address:s&&(0,h.gatewayAddress)(s)}});return{verdict:(0,o.hm)(s.map(e=>e.verdict))??(0,
o.Ub)("it has no address, as no parent is a Gateway"),address:s[0]?.address,getsNone:0===s.length}},diagnose:function(e,t){const n=e=>t.peek(e,e.namespace,{
name:e.name}),s=R(e,e=>n(e)?.[0]).flatMap(e=>{const s=n(e);return s?.[0]?(0,l.sc)(s[0],(0,f.diagnoseSync)(s[0],t)):s?(0,g.diagnoseAbsent)(e,t):[]})
;return[...P(e).flatMap(e=>(0,g.diagnoseBackend)(e,t)),...s,...(0,u.IZ)(e,t)]},conditionParts:j,sites:function(e,t){const{find:n,probe:r}=t,a=(0,s.$6)(e,"kind")
;if("HTTPRoute"!==a&&"GRPCRoute"!==a)return[];const o=(0,s.i1)(e,"spec","hostnames").map(i.rQ),c="HTTPRoute"===a?C(e):{paths:r?.wantsHttp?["/"]:[]
},d=r?.hosts.length?r.hosts:void 0,u=N(e,n);if(!u)return(d??o).map(e=>({host:e,addresses:[],scheme:"https",ports:[i.J2.https],...c}))
;const l=(o.length>0?o:[""]).flatMap(e=>u.flatMap(({hostname:t})=>(0,m.ny)(t,e)?e:(0,m.ny)(e,t)?t:[])),p=l.some(Boolean)?l.filter(Boolean):l
;return[...new Set(d??p)].flatMap(n=>(0,m.N1)(u,n,e,t)).map(e=>(0,b.withoutHost)({...e,...c,servesAnyHost:l.includes("")},t))},backends:(e,t)=>(0,
g.podSelectorsOf)(P(e),t),supplies:()=>[d.cW]}});t.routeKinds=M})};
