(()=>{"use strict";var e={232:((e,t)=>{var n;n=true;t.Io=n=void 0;var s=new Uint32Array(65536);var myers_32=function(e,t){var n=e.length;var o=t.length
;var r=1<<n-1;var i=-1;var a=0;var c=n;var u=n;while(u--){s[e.charCodeAt(u)]|=1<<u}for(u=0;u<o;u++){var l=s[t.charCodeAt(u)];var d=l|a;l|=(l&i)+i^i;a|=~(l|i)
;i&=l;if(a&r){c++}if(i&r){c--}a=a<<1|1;i=i<<1|~(d|a);a&=d}u=n;while(u--){s[e.charCodeAt(u)]=0}return c};var myers_x=function(e,t){var n=t.length;var o=e.length
;var r=[];var i=[];var a=Math.ceil(n/32);var c=Math.ceil(o/32);for(var u=0;u<a;u++){i[u]=-1;r[u]=0}var l=0;for(;l<c-1;l++){var d=0;var f=-1;var p=l*32
;var g=Math.min(32,o)+p;for(var h=p;h<g;h++){s[e.charCodeAt(h)]|=1<<h}for(var u=0;u<n;u++){var m=s[t.charCodeAt(u)];var y=i[u/32|0]>>>u&1;var b=r[u/32|0]>>>u&1
;var k=m|d;var w=((m|b)&f)+f^f|m|b;var A=d|~(w|f);var v=f&w;if(A>>>31^y){i[u/32|0]^=1<<u}if(v>>>31^b){r[u/32|0]^=1<<u}A=A<<1|y;v=v<<1|b;f=v|~(k|A);d=A&k}
for(var h=p;h<g;h++){s[e.charCodeAt(h)]=0}}var j=0;var _=-1;var O=l*32;var S=Math.min(32,o-O)+O;for(var h=O;h<S;h++){s[e.charCodeAt(h)]|=1<<h}var x=o
;for(var u=0;u<n;u++){var m=s[t.charCodeAt(u)];var y=i[u/32|0]>>>u&1;var b=r[u/32|0]>>>u&1;var k=m|j;var w=((m|b)&_)+_^_|m|b;var A=j|~(w|_);var v=_&w
;x+=A>>>o-1&1;x-=v>>>o-1&1;if(A>>>31^y){i[u/32|0]^=1<<u}if(v>>>31^b){r[u/32|0]^=1<<u}A=A<<1|y;v=v<<1|b;_=v|~(k|A);j=A&k}for(var h=O;h<S;h++){
s[e.charCodeAt(h)]=0}return x};var distance=function(e,t){if(e.length<t.length){var n=t;t=e;e=n}if(t.length===0){return e.length}if(e.length<=32){
return myers_32(e,t)}return myers_x(e,t)};t.Io=distance;var closest=function(e,t){var n=Infinity;var s=0;for(var o=0;o<t.length;o++){var r=distance(e,t[o])
;if(r<n){n=r;s=o}}return t[s]};n=closest})};var t={};function __nccwpck_require__(n){var s=t[n];if(s!==undefined){return s.exports}var o=t[n]={exports:{}}
;var r=true;try{e[n](o,o.exports,__nccwpck_require__);r=false}finally{if(r)delete t[n]}return o.exports}
if(typeof __nccwpck_require__!=="undefined")__nccwpck_require__.ab=__dirname+"/";(()=>{__nccwpck_require__.d=(e,t)=>{for(var n in t){
if(__nccwpck_require__.o(t,n)&&!__nccwpck_require__.o(e,n)){Object.defineProperty(e,n,{enumerable:true,get:t[n]})}}}})();(()=>{
__nccwpck_require__.o=(e,t)=>Object.prototype.hasOwnProperty.call(e,t)})();(()=>{__nccwpck_require__.r=e=>{if(typeof Symbol!=="undefined"&&Symbol.toStringTag){
Object.defineProperty(e,Symbol.toStringTag,{value:"Module"})}Object.defineProperty(e,"__esModule",{value:true})}})();var n={};__nccwpck_require__.r(n)
;__nccwpck_require__.d(n,{assess:()=>assess});var s={};__nccwpck_require__.r(s);__nccwpck_require__.d(s,{administrationKinds:()=>on,application:()=>ft,
applicationSet:()=>gt,autoscaler:()=>Mi,certManagerKinds:()=>Qt,cloudKinds:()=>vi,configurationKinds:()=>tn,cronJob:()=>Cn,daemonSet:()=>cn,dataKinds:()=>Oi,
deliveryKinds:()=>Si,deployment:()=>Ni,fluxSources:()=>Ur,gatewayKinds:()=>ii,helmRelease:()=>Qr,ingress:()=>gi,job:()=>xn,kustomization:()=>zr,
managedCertificate:()=>si,observabilityKinds:()=>Ci,platformKinds:()=>$i,pod:()=>Ki,replicaSets:()=>Hi,rolloutKinds:()=>Ft,routeKinds:()=>bi,secretKinds:()=>Ei,
service:()=>wi,statefulSet:()=>qi,statuslessKinds:()=>Ti,storageKinds:()=>yt,trafficKinds:()=>Ii,webhookKinds:()=>pn});function json_isFields(e){
return typeof e==="object"&&e!==null&&!Array.isArray(e)}function json_parseJson(e){try{return JSON.parse(e)}catch{return undefined}}function json_at(e,...t){
let n=e;for(const e of t){if(!json_isFields(n)||!Object.hasOwn(n,e))return undefined;n=n[e]}return n}function json_textAt(e,...t){const n=json_at(e,...t)
;return typeof n==="string"?n:""}function numberAt(e,...t){const n=json_at(e,...t);if(typeof n==="number")return n
;return typeof n==="string"&&/^-?\d{1,15}$/.test(n)?Number(n):undefined}function listAt(e,...t){const n=json_at(e,...t);return Array.isArray(n)?n:[]}
const textsAt=(e,...t)=>listAt(e,...t).filter(e=>typeof e==="string");function json_fieldsAt(e,...t){const n=json_at(e,...t);return json_isFields(n)?n:{}}
function childrenOf(e){return typeof e==="object"&&e!==null?Object.values(e):[]}function descendantsOf(e){const t=[];const n=[e];while(n.length>0){
const e=n.pop();t.push(e);for(const t of childrenOf(e).toReversed())n.push(t)}return t}function groupOf(e){return e.slice(0,Math.max(0,e.indexOf("/")))}
function object_kindOf(e){return{group:groupOf(json_textAt(e,"apiVersion")),kind:json_textAt(e,"kind")}}function object_kindKey({group:e,kind:t}){
return e?`${t}.${e}`:t}function object_isKind(e,t){const{group:n,kind:s}=object_kindOf(e);return s===t.kind&&n===t.group}
const object_nameOf=e=>json_textAt(e,"metadata","name");const object_namespaceOf=e=>json_textAt(e,"metadata","namespace")
;const uidOf=e=>json_textAt(e,"metadata","uid");const object_labelOf=(e,t)=>json_textAt(e,"metadata","labels",t)
;const object_annotationOf=(e,t)=>json_textAt(e,"metadata","annotations",t);const generationOf=e=>numberAt(e,"metadata","generation")
;const isSecret=e=>object_isKind(e,{group:"",kind:"Secret"});const object_isTerminating=e=>Boolean(json_at(e,"metadata","deletionTimestamp"))
;const object_refOf=e=>refTo(object_kindOf(e),object_namespaceOf(e),object_nameOf(e));function refTo({group:e,kind:t},n,s){return{group:e,kind:t,namespace:n,
name:s}}const object_refKey=e=>`${object_kindKey(e)} ${e.namespace} ${e.name}`
;const ownerUidsOf=e=>listAt(e,"metadata","ownerReferences").map(e=>json_textAt(e,"uid"));function object_controllerOf(e){
const t=listAt(e,"metadata","ownerReferences").find(e=>json_at(e,"controller")===true);if(!t)return undefined;const n={
group:groupOf(json_textAt(t,"apiVersion")),kind:json_textAt(t,"kind")};return{...refTo(n,object_namespaceOf(e),json_textAt(t,"name")),uid:json_textAt(t,"uid")}}
const verdict_ready=e=>({state:"ready",reason:e});const verdict_pending=e=>({state:"pending",reason:e});const verdict_failed=e=>({state:"failed",reason:e})
;const o=verdict_ready("exists");function verdict_warned(e,...t){const n=[...e.warnings??[],...t].flatMap(e=>e?[e]:[]);return n.length>0?{...e,warnings:n}:e}
function atRevisionOf(e,t){const n=e?.isTied===undefined?t:{...t,isTied:e.isTied}
;return verdict_warned(n,...(e?.warnings??[]).filter(e=>!t.warnings?.includes(e)))}function worstOf(e){
const isFinal=({state:e,failsAfterMs:t})=>e==="failed"||t!==undefined;return e.find(isFinal)??e.find(({state:e})=>e==="pending")??e[0]}
var r=__nccwpck_require__(232);const i=500;function text_oneLine(e){const t=e.replace(/\s+/g," ").trim();return t.length>i?`${t.slice(0,i)}\u2026`:t}
function text_counted(e,t){return`${e} ${t}${e===1?"":"s"}`}const kebabCase=e=>e.replace(/[A-Z]/g,e=>`-${e.toLowerCase()}`);function text_chained(...e){
return e.filter(Boolean).join(": ")}const text_quoted=e=>/^[\w./:=,@-]+$/.test(e)?e:`'${e.replaceAll("'",`'\\''`)}'`;const a=120;function shorten(e,t=a){
return(e.length>t?`${e.slice(0,t)}\u2026`:e).replace(/\s+/g," ")}
const text_quote=e=>`"${shorten(e.replace(/^(https?:\/\/)[^/?]*@/i,"$1\u2026@").replace(/^(https?:\/\/[^?]*\?).+/is,"$1\u2026"))}"`;function didYouMean(e,t){
const n=text_nearest(e,t);return n?` Did you mean ${n}?`:""}const lettersOf=e=>e.split("").sort().join("");function editsBetween(e,t){const n=(0,r.Io)(e,t)
;return n===2&&lettersOf(e)===lettersOf(t)?1:n}function text_nearest(e,t){const n=e.toLowerCase();let s;let o=Math.max(2,Math.floor(n.length/3))+1
;for(const e of t){const t=editsBetween(n,e.toLowerCase());if(t<o&&t<n.length)[s,o]=[e,t]}return s}function sentence(e){return/[.!?\u2026]$/.test(e)?e:`${e}.`}
const c={owner:"*"};function lookupBy(e){const t=new WeakMap;return(n,s)=>{if(!n)return[];const o=t.get(n)??indexBy(n,e);t.set(n,o);return o.get(s)??[]}}
function indexBy(e,t){const n=new Map;for(const s of e){for(const e of t(s)){const t=n.get(e);if(t)t.push(s);else n.set(e,[s])}}return n}
const typedKind=(e,t="")=>({group:t,kind:e});const u=typedKind("ConfigMap");const l=typedKind("CronJob","batch");const d=typedKind("DaemonSet","apps")
;const f=typedKind("Deployment","apps");const p=typedKind("EndpointSlice","discovery.k8s.io");const g=typedKind("Event")
;const h=typedKind("Ingress","networking.k8s.io");const m=typedKind("Job","batch");const y=typedKind("Namespace");const b=typedKind("PersistentVolumeClaim")
;const k=typedKind("Pod");const w=typedKind("ReplicaSet","apps");const A=typedKind("Secret");const v=typedKind("Service")
;const j=typedKind("StatefulSet","apps");const _=typedKind("StorageClass","storage.k8s.io");const O=4;function kubectl(e,...t){
return["kubectl",...t,...e?["-n",e]:[]].map(text_quoted).join(" ")}function kubectlOn(e,...t){const n=object_kindOf(e)
;const s=n.group.includes(".")?object_kindKey(n):n.kind;return kubectl(object_namespaceOf(e),...t,`${s.toLowerCase()}/${object_nameOf(e)}`)}
function contextFlag(e,t){return`${e.startsWith("helm ")?"--kube-context":"--context"} ${quoted(t)}`}function findings_describing(e,t="See why"){return{
advice:t,command:kubectlOn(e,"describe")}}function withNextStep(e,t){const{advice:n,command:s}=typeof t==="string"?{advice:t,command:undefined}:t;return{...e,
advice:n,command:s,nextStep:text_chained(n??"",s??"")||undefined}}function findings_findingOn(e,t,n){return withNextStep({subject:e,path:[],
key:`${object_refKey(e)} ${t}`,text:t,cause:t},n)}function findings_finding(e,t,n){return findings_findingOn(object_refOf(e),t,n)}function rootCause(e,t,[n]){
return{...findings_finding(e,n?`${t}; ${n.cause}`:t,n??findings_describing(e)),isRoot:true}}function despite(e,{text:t,key:n}){return{
...verdict_pending(`${e.reason}, but ${t}`),causeKey:n}}function through(e,t,n){const s=object_refOf(e);return t.map(e=>({...e,path:[s,...e.path],
cause:`${n??`${s.kind} ${s.name}`}: ${e.cause}`}))}const S=2;const byLastOccurrence=(e,t)=>t.time-e.time||t.version-e.version
;const x=[["series","lastObservedTime"],["lastTimestamp"],["eventTime"],["metadata","creationTimestamp"]]
;const events_lastOccurrenceOf=e=>x.map(t=>Date.parse(json_textAt(e,...t))).find(Number.isFinite)??0
;const C=lookupBy(e=>[json_textAt(e,"involvedObject","uid")]);const orderOf=e=>`${json_textAt(e,"metadata","creationTimestamp")} ${object_nameOf(e)}`
;function prefetchEvents(e,t,n){t.prefetch(g,e,{fields:n})}function eventsOf(e,t,n){return C(t.peek(g,object_namespaceOf(e)||"default",{fields:n
}),uidOf(e)).toSorted((e,t)=>orderOf(e)<orderOf(t)?1:-1).map(e=>({reason:e.reason??"",
message:text_oneLine(json_textAt(e,"message").replace("(combined from similar events): ","")),time:events_lastOccurrenceOf(e),
version:Number(e.metadata?.resourceVersion)||0}))}const warningsOf=(e,t)=>eventsOf(e,t,"type=Warning");function events_diagnoseWarnings(e,t,n){const s=new Map
;for(const{reason:o,message:r}of warningsOf(e,t)){if(!s.has(o)&&!n?.test(o))s.set(o,r)}const o=findings_describing(e,"See all of its events")
;return[...s].slice(0,S).map(([t,n])=>findings_finding(e,text_chained(`Warning ${t}`,n),o))}const $=["True","False","Unknown"]
;const E=["lastTransitionTime","lastUpdateTime","lastHeartbeatTime"];function statusOf(e){const t=json_at(e,"status")
;const n=typeof t==="boolean"?String(t):json_textAt(e,"status");return $.find(e=>e.toLowerCase()===n.toLowerCase())??n}function timeOf(e){
const t=E.map(t=>Date.parse(json_textAt(e,t))).filter(Number.isFinite);return t.length>0?Math.max(...t):NaN}function conditionsOf(e){
const t=Array.isArray(e)?e:listAt(e,"status","conditions");const n=new Map;for(const e of t){const t=json_textAt(e,"type").toLowerCase()
;const s=n.has(t)&&timeOf(e)<timeOf(n.get(t));if(t&&!s)n.set(t,e)}return[...n.values()].map(e=>{const t=numberAt(e,"observedGeneration");return{
type:json_textAt(e,"type"),status:statusOf(e),reason:json_textAt(e,"reason"),message:json_textAt(e,"message"),...t===undefined?{}:{observedGeneration:t}}})}
function conditionOf(e,t){const n=t.toLowerCase();return conditionsOf(e).find(e=>e.type.toLowerCase()===n)}function trueCondition(e,t){const n=conditionOf(e,t)
;return n?.status==="True"?n:undefined}function explanationOf({reason:e,message:t}){return text_oneLine(text_chained(e,t))}function describeCondition(e){
return text_chained(text_oneLine(`${e.type} is ${e.status||"not set"}`),explanationOf(e))}function staleCondition({type:e,observedGeneration:t},n=0){
if(t===undefined||t>=n)return undefined;return`the spec is at generation ${n}, but ${text_oneLine(e)} is still about generation ${t}`}
function judgeCondition(e,t){const n=conditionOf(e,t);if(!n)return verdict_pending(`no ${t} condition yet`)
;return n.status==="True"?verdict_ready(`${t} is True`):verdict_pending(describeCondition(n))}function expiryOf(e,t,n){
const s=Date.parse(json_textAt(e,"status",t));return Number.isFinite(s)&&n.hasPassed(s)?`it expired at ${new Date(s).toISOString()}`:undefined}
function describePhase(e){const t=json_textAt(e,"status","phase");return t?text_oneLine(`phase is ${t}`):"no phase yet"}function staleGeneration(e){
const t=generationOf(e);const n=numberAt(e,"status","observedGeneration");if(t===undefined||n===undefined||n>=t)return undefined
;return verdict_pending(`the spec is at generation ${t}, but the status is still about generation ${n}`)}function unobserved(e){
const t=numberAt(e,"status","observedGeneration")===undefined;return t?verdict_pending("its controller has not written a status yet"):staleGeneration(e)}
function status_finalizersOf(e){const t=textsAt(e,"spec","finalizers").filter(e=>e!=="kubernetes");return[...textsAt(e,"metadata","finalizers"),...t]}
function terminating(e){if(!object_isTerminating(e))return undefined;const t=text_oneLine(status_finalizersOf(e).join(", "))
;return verdict_pending(t?`being deleted, held by finalizers: ${t}`:"being deleted")}
const R=/^(?:last|(?:last|latest)?(?:observed|handled|reconciled|applied|synced|processed|successful))Generation$/i
;const T=["paused","pause","suspend","suspended"];const P=["crossplane.io/paused","cluster.x-k8s.io/paused","strimzi.io/pause-reconciliation"];const I=3e4
;function outdated(e){const t=T.find(t=>json_at(e,"spec",t)===true);if(t)return verdict_pending(`spec.${t} is true, so its controller leaves it as it is`)
;const n=P.find(t=>object_annotationOf(e,t)==="true");if(n)return verdict_pending(`the annotation ${n} tells its controller to leave it as it is`)
;return aboutEarlierSpec(e)}function aboutEarlierSpec(e){const t=json_fieldsAt(e,"status")
;const n=["observedGeneration",...Object.keys(t)].find(e=>e in t&&R.test(e));const s=conditionsOf(e).flatMap(({observedGeneration:e})=>e??[])
;const o=n?t[n]:s.toSorted((e,t)=>t-e)[0];return staleGeneration({...e,status:{observedGeneration:o}})}function finalFailure(e,t,n){const s=generationOf(e)??1
;const o=n?.observedGeneration??numberAt(e,"status","observedGeneration");if(o===undefined&&s>1)return{...verdict_pending(t),failsAfterMs:I}
;return(o??1)>=s?verdict_failed(t):verdict_pending(t)}const words=e=>new Set(e.split(/\s+/))
;const M=words(`ready available healthy succeeded success successful successfully complete completed done finished\n  established programmed synced synchronized insync reconciled deployed installed applied accepted admitted valid bound\n  active running operational online connected compliant uptodate provisioned issued exists published released serving\n  stable normal ok okay green passed attached reachable live satisfied restored promoted advertised inuse formed`)
;const B=words(`scheduled launched initialized registered created configured approved started generated resolved\n  validated verified bootstrapped updated upgraded allocated assigned found present loaded processed authorized enabled\n  uploaded`)
;const L=words("spec valid validation dependencies prerequisites preflight preliminary startup")
;const F=words(`pending progress inprogress wait awaiting queued new init initial unknown retry requested needs\n  required requires outdated stale outofsync drifted terminate ongoing yellow`)
;const N=words("paused suspended stopped hibernated hibernation inactive disabled ignored shutdown")
;const D=words(`fail failed failing failure failures error errors errored err degraded stalled stuck blocked invalid\n  rejected denied refused forbidden aborted cancelled canceled terminated terminal killed evicted deleted lost missing\n  absent expired exceeded exhausted timeout timedout crash crashed backoff broken corrupted fatal critical fault faulted\n  conflict conflicted conflicts mismatch misconfigured orphan orphaned offline down dead red disconnected insufficient\n  incomplete incompatible inconsistent inconclusive inaccessible unable cannot bad violation violations pressure partial\n  partially unschedulable unrecoverable recoverable unsupported exception revoked rollback rolledback warn warning\n  warnings uncertain`)
;const q=words(`monitoring logging alerting routing binding mapping setting autoscaling archiving signing\n  balancing polling listening watching existing matching string ping during using collecting forwarding enforcing\n  managing tracking`)
;const U=words("not no non never without");const W=words("waiting awaiting wait pending")
;const K=/\b(up to date|out of sync|in sync|in progress|in use|timed out|back off|rolled back)\b/g;const H=/\bready (?:to|for) (?!use|serve|traffic)/
;const G=200;function wordsOf(e){
return e.slice(0,G).replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z\d]+/g," ").toLowerCase().replace(K,e=>e.replaceAll(" ","")).split(" ").filter(Boolean)
}function opposite(e){if(e==="unknown")return e;return e==="good"||e==="step"?"bad":"step"}function meaningOfWord(e){if(D.has(e))return"bad"
;if(N.has(e))return"idle";if(F.has(e))return"busy";if(M.has(e))return"good";if(B.has(e))return"step";const t=/^(?:un|not|non)(.{4,})/.exec(e)?.[1]
;const n=t?opposite(meaningOfWord(t)):"unknown";if(n!=="unknown")return n;return e.endsWith("ing")&&!q.has(e)?"busy":"unknown"}function meaningOf(e){
const t=wordsOf(e);const n=[];let s=false;for(const e of t){const t=meaningOfWord(e);if(U.has(e))s=true;else if(t!=="unknown"){n.push(s?opposite(t):t);s=false}}
if(n.includes("bad"))return"bad";if(n.includes("idle"))return"idle";const o=t.some(e=>W.has(e))||t.includes("running")&&t.some(isChore)
;if(o&&!t.some(e=>U.has(e)))return"busy";if(H.test(t.join(" ")))return"busy";const r=n.at(-1)??"unknown"
;return r==="good"&&t.length>1&&t.some(e=>L.has(e))?"step":r}const isPositive=e=>e==="good"||e==="step";const isNegative=e=>e==="busy"||e==="idle"||e==="bad"
;const z=/\b(?:fail|failed|failing|failure|err|errors?|errored|exceeded|timeout|timedout|aborted)\b/
;const Y=/\b(?:disabled|skipped|as expected|unmanaged|not (?:required|requested|needed|enabled|configured|applicable|used|managed|set))\b/
;const reportsFailure=e=>meaningOf(e)==="bad"&&z.test(wordsOf(e).join(" "));const doesNotApply=e=>Y.test(wordsOf(e).join(" "))
;const V=words(`workflow backup restore snapshot migration build experiment test scan export import upgrade\n  execution operation`)
;const isChore=e=>V.has(e.replace(/s$/,""));const isUnderWay=e=>/(?:^| )(?:running|active|started|accepted|admitted|valid)$/i.test(e)
;const J=words("cron scheduled schedule scaled");function runsOnce(e){const t=wordsOf(e);const n=t.at(-1)??""
;return(["job","run","task"].includes(n)||V.has(n))&&!t.some(e=>J.has(e))}const objection=e=>({weight:"objection",reason:e});const doubt=e=>({weight:"doubt",
reason:e});const proof=e=>({weight:"proof",reason:e});const Z=/^(?:.*[./])?(?:ready|available|healthy|succeeded|successful|done|completed?)$/i
;const Q=[/\b(?:warn|warnings?|deprecated|recommend\w*|license)\b/,/\b(?:limited|allowed|managed|enabled|disabled|(?:migrat|upgrade?|scal)able)$/,/^(?:update|upgrade) available$/,/^(?:able to|ready for|ready to) /]
;const X=/^(?:last )?backups? /;const ee=/^(?:new|pending|creating|initiali[sz]ing|installing|provisioning|starting)$/i
;const te=/\b(?:failure domains?|dead letter) /;const ne=/^(?:.* )?(?:active|activated|running|inuse|started)$/;const isSummary=({type:e})=>Z.test(e)
;function withoutPastPhases(e){const t=listAt(e,"conditions");const n=t.map(e=>json_textAt(e,"type").toLowerCase())
;const s=(json_textAt(e,"phase")||json_textAt(e,"state")).toLowerCase();if(!s||n.at(-1)!==s||t.some(e=>json_at(e,"status")!=="True"))return t
;const o=new Set(n).size<n.length;return o?t.slice(-1):t.filter(e=>!ee.test(json_textAt(e,"type")))}function conditionSignals(e,t,n=false){
const s=withoutPastPhases(e);const o=new Set(s.filter(e=>json_at(e,"severity")==="Info").map(e=>json_textAt(e,"type")));const r=conditionsOf(s)
;const i=r.some(e=>isSummary(e)&&e.status==="True")
;const a=r.toSorted((e,t)=>Number(isSummary(t))-Number(isSummary(e))).filter(e=>isSummary(e)||!(i&&o.has(e.type))).map(e=>{const s=signalOf(e,n)
;const o=staleCondition(e,t);if(o&&isSummary(e))return objection(o);return o&&s?.weight==="proof"?doubt(o):s});return a.filter(e=>e!==undefined)}
function signalOf(e,t){const n=wordsOf(e.type.slice(e.type.lastIndexOf("/")+1)).join(" ");if(Q.some(e=>e.test(n)))return undefined
;if(t?isUnderWay(n)&&e.status==="True":X.test(n))return undefined;const s=meaningOf(n.replace(te,""));const o=isPositive(s)?s:meaningOf(n)
;const r=isNegative(o)?weighTrouble:isPositive(o)?weighHealth:weighUnknown;return r(e,n,o)?.(describeCondition(e))}function weighHealth(e,t,n){
if(e.status!=="True"){if(isSummary(e))return objection;if(doesNotApply(e.reason))return undefined;if(reportsFailure(e.reason))return objection
;if(ne.test(t))return/^(?:complete|finished|succe|done)/i.test(e.reason)?undefined:doubt;const s=n==="step"&&meaningOf(e.reason)==="good"
;return e.status==="False"&&!s?objection:doubt}if(/(?:Failed|Failure|Error)$/.test(e.reason)&&reportsFailure(e.reason))return objection
;if(t==="running"&&e.message==="Running reconciliation")return doubt;if(t==="running")return/^succe/i.test(e.reason)?proof:undefined
;if(t==="synced"&&e.reason==="ReconcileSuccess")return undefined;return n==="good"?proof:undefined}function weighTrouble(e,t,n){const s=meaningOf(e.reason)
;if(t.endsWith("progressing")&&e.status==="True"&&s==="good")return undefined;if(t==="progressing"&&e.status==="Unknown")return s==="unknown"?doubt:objection
;if(e.status==="False"){if(n==="busy"&&reportsFailure(e.reason))return objection;return/^(?:progressing|reconciling)$/.test(t)&&s==="good"?proof:undefined}
if(e.status==="Unknown"&&reportsFailure(t)&&e.message&&s!=="busy"){return doesNotApply(e.reason)?undefined:doubt}
return e.status==="True"||e.status===""?objection:undefined}function weighUnknown({status:e,reason:t}){
if(e==="True")return meaningOf(t)==="good"?proof:undefined;if(e==="False"&&reportsFailure(t))return objection;return meaningOf(t)==="busy"?doubt:undefined}
const se=new WeakMap;function readWrites(e){let[t,n]=[-Infinity,-Infinity];const s=[];for(const o of listAt(e,"metadata","managedFields")){
const e=Date.parse(json_textAt(o,"time"))||-Infinity;const r=Object.keys(json_fieldsAt(o,"fieldsV1"));if(r.includes("f:spec"))s.push(json_textAt(o,"manager"))
;if(r.includes("f:status"))n=Math.max(n,e);else if(r.some(e=>e!=="f:metadata"))t=Math.max(t,e)}return{spec:t,isAnswered:n>t,managers:s}}
const writesOf=e=>se.get(json_fieldsAt(e,"metadata"))??readWrites(e);const managersOf=e=>writesOf(e).managers;function unansweredEditOf(e){
const{spec:t,isAnswered:n}=writesOf(e);return(generationOf(e)??1)>1&&t>-Infinity&&!n?t:undefined}function lastEditOf(e){const{spec:t}=writesOf(e)
;return t>-Infinity?t:Date.parse(json_textAt(e,"metadata","creationTimestamp"))||0}function dropManagedFields(e){
const{spec:t,isAnswered:n,managers:s}=readWrites(e);const o=Object.fromEntries(Object.entries(fieldsAt(e,"metadata")).filter(([e])=>e!=="managedFields"))
;se.set(o,{spec:Math.min(t,Date.now()),isAnswered:n,managers:s.slice()});Object.assign(e,{metadata:o})}const oe=1e4;function namesGeneration(e){
const t=json_fieldsAt(e,"status");return Object.keys(t).some(e=>R.test(e))||descendantsOf(t).some(e=>json_at(e,"observedGeneration")!==undefined)}
function freshEdit(e,t){const n=unansweredEditOf(e);if(n===undefined||namesGeneration(e)||t.hasPassed(n+oe))return undefined
;return verdict_pending("the spec has just been edited, and its controller gets ten seconds to answer")}
const isAboutPresentSpec=(e,t)=>!aboutEarlierSpec(e)&&!freshEdit(e,t);const re=/(?:^| )(?:phase|state|status|health|result)$|^(?:stage|compliant)$/
;const ie=/^(?:(?:current|overall|printable|display) )?(?:phase|stage|state|status|health)(?: status| state)?$/
;const ae=/\b(?:previous|prior|history|desired|target|requested|next|initial|spec|events|backup)\b/
;const ce=/^(?:ready|ready to use|healthy|available|synced|applied|accepted|succeeded|completed?|success(?:ful)?|pass|valid|compliant)$/
;const ue=/\b(?:inprogress|progressing|reconciling|rolling|updating|upgrading|restarting)\b/
;const le=/^(?:errors?|problems|(?:err|error|failure) (?:msg|messages?|reason)|validation errors?)$/;const de=/ error(?: message)?$/
;const fe=/^(?:|none|<?nil>?|null|n\/a|no errors?)$/i;const pe=/^(?:enabled|processed|up)$/i;const ge=/^last scheduled? time$/
;const isBesideThePoint=e=>ae.test(wordsOf(e).join(" "));const isStateKey=e=>re.test(wordsOf(e).join(" "));const isSideState=e=>isStateKey(e)&&!isMainState(e)
;const isMainState=e=>ie.test(wordsOf(e).join(" "));function errorIn(e){const t=Object.keys(e).filter(e=>le.test(wordsOf(e).join(" ")))
;return t.map(t=>errorSignal(t,e[t],objection)?.reason).find(Boolean)}function fieldSignals(e,t){
const n=Object.entries(e).filter(([e])=>!isBesideThePoint(e)).map(([n,s])=>{const o=wordsOf(n).join(" ")
;const reason=t=>text_chained(text_oneLine(`${n} is ${t}`),statusMessage(e));if(typeof s==="boolean"||typeof s==="string"&&/^(?:true|false)$/i.test(s)){
const e=String(s).toLowerCase()==="true";return weighFlag(o.replace(/^(?:is|has) /,""),e,t)?.(reason(String(e)))}if(le.test(o))return errorSignal(n,s,objection)
;if(de.test(o))return errorSignal(n,s,doubt);if(typeof s!=="string"||s==="")return undefined;if(ge.test(o)&&!t)return proof(reason(s))
;return re.test(o)?weighState(o,s,t)?.(reason(s)):undefined});return n.filter(e=>e!==undefined)}
const statusMessage=e=>text_oneLine(json_textAt(e,"message")||json_textAt(e,"reason"));function weighFlag(e,t,n){
if(ce.test(e)||ie.test(e))return t?proof:objection;if(ue.test(e))return t&&meaningOf(e)==="busy"?objection:undefined
;if(e.includes(" "))return e.endsWith(" ready")&&!t?doubt:undefined;const s=meaningOf(e);if(s==="good"&&!(n&&isUnderWay(e)))return t?proof:doubt
;return t&&(s==="bad"||s==="idle")?objection:undefined}function weighState(e,t,n){const s=meaningOf(t);if(n&&isUnderWay(t))return objection
;if(s==="good"||!n&&ie.test(e)&&pe.test(t))return proof;if(ie.test(e))return isNegative(s)?objection:s==="unknown"?doubt:undefined
;if(doesNotApply(t))return undefined;return s==="bad"?objection:s==="busy"?doubt:undefined}function errorSignal(e,t,n){const s=Array.isArray(t)?t[0]:t
;const o=json_isFields(s)?json_at(s,"message"):s;return typeof o==="string"&&!fe.test(o)?n?.(text_oneLine(`${e}: ${o}`)):undefined}
const he=["replicas","replicaCount","instances"];const me=["desiredReplicas","desiredNumberScheduled","desired","replicas","instances","size"]
;const ye=["readyReplicas","availableReplicas","numberReady","numberAvailable","readyInstances","ready"]
;const be=["updatedReplicas","updatedNumberScheduled","upToDateReplicas","upToDateNodes","upToDate"]
;const ke=["updatedReadyReplicas","updatedAvailableReplicas"];const we=["unavailableReplicas","numberUnavailable"];const Ae=[...be,...we,"currentReplicas"]
;const ve=/\b(?:replicas|instances|members|nodes|pods|workers|machines?|clusters|shards|groups)\b/
;const je=["ready","available","healthy","online","reconciled"];const _e=["desired","expected","total"];function countsIn(e,t){return t.flatMap(t=>{
const n=numberAt(e,t);return n===undefined?[]:[[t,n]]})}function heldBack(e,t){const n=json_at(e,"updateStrategy");const s=json_at(n,"rollingUpdate")??n
;const o=/^(\d{1,3})%$/.exec(json_textAt(s,"partition"))?.[1];return o?Math.ceil(t*Number(o)/100):numberAt(s,"partition")??0}function fractionIn(e){
const t=/^(\d{1,9})\/(\d{1,9})$/.exec(e);return t?{have:Number(t[1]),of:Number(t[2])}:undefined}function countSignals(e,t){
return[...replicaSignals(e,t),...pairSignals(e),...shortOfDesired(e)]}function shortOfDesired(e){
const t=Object.keys(e).filter(e=>/^desired[A-Z]/.test(e)&&!me.includes(e))
;return countsIn(e,t).flatMap(([t,n])=>countsIn(e,[t.replace("desired","ready"),t.replace("desired","updated")]).filter(([,e])=>e<n).map(([e,t])=>doubt(text_oneLine(`${e} is ${t} of ${n}`))))
}function pairSignals(e){const t=countsIn(e,Object.keys(e)).map(([e,t])=>{const n=wordsOf(e);const s=n.filter(e=>!je.includes(e)&&!_e.includes(e)).join(" ")
;const o=n.some(e=>je.includes(e));return{key:e,count:t,unit:s,isWanted:!o||n.some(e=>_e.includes(e))}});const n=new Map
;for(const{unit:e,count:s,isWanted:o}of t){if(o&&ve.test(e))n.set(e,Math.max(s,n.get(e)??0))}const s=t.every(({isWanted:e})=>e)
;return t.flatMap(({key:e,count:t,unit:o,isWanted:r})=>{const i=n.get(o);const a=s&&e.startsWith("desired")&&!me.includes(e)
;if(a&&i)return doubt(text_oneLine(`${e} is ${t}, and none is ready`));if(r||!i||ye.includes(e))return[]
;return(t>=i?proof:objection)(text_oneLine(`${e} is ${t} of ${i}`))})}function replicaSignals(e,t){
const n=fractionIn(json_textAt(e,"ready")||json_textAt(e,"readyReplicas"));if(n){const{have:e,of:t}=n;return[(e>=t&&t>0?proof:objection)(`${e} of ${t} ready`)]}
const[s]=countsIn(t,he);const o=(s??countsIn(e,me)[0])?.[1];if(o===undefined)return[];const describe=([e,t])=>`${e} is ${t} of ${o}`;const r=countsIn(e,ye)
;const i=countsIn(e,be);const a=countsIn(e,ke);const c=heldBack(t,o);const u=numberAt(e,"replicas")
;const l=[...r.filter(([,e])=>e<o),...[...i,...a].filter(([,e])=>e<o-c),...countsIn(e,we).filter(([,e])=>e>0)].map(e=>objection(describe(e)))
;if(o>0&&r.length+a.length===0&&countsIn(e,Ae).length>0){l.push(doubt(`0 of ${o} ready`))}const d=i[0]&&u?u-c-i[0][1]:0
;if(d>0)l.push(objection(`${text_counted(d,"old replica")} still running`));const f=[...r,...a].find(([,e])=>e>=o);if(o>0&&f)l.push(proof(describe(f)))
;if(s&&o===0&&u===0)l.push(proof("scaled to zero"));return l}const Oe=/(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)$/i
;const Se=/^(?:Accepted|Admitted|ImportSuccess)$/;const isPart=e=>!/conditions$/i.test(e)&&!isBesideThePoint(e);function entriesOf(e,t,n){
if(!Array.isArray(n))return json_isFields(n)?[{key:e,path:t,fields:n}]:[];return n.flatMap((n,s)=>json_isFields(n)?{key:e,
path:`${t}[${json_textAt(n,"name")||s}]`,fields:n}:[])}function partsOf(e){const partsIn=e=>Object.entries(json_isFields(e)?e:{}).filter(([e])=>isPart(e))
;return partsIn(e).flatMap(([e,t])=>[...entriesOf(e,e,t),...partsIn(t).flatMap(([t,n])=>entriesOf(e,`${e}.${t}`,n))])}function rejectionIn(e){
for(const{path:t,fields:n}of partsOf(e)){const e=conditionsOf(listAt(n,"conditions"));const s=e.find(({type:e,status:t})=>t==="False"&&Se.test(e))
;const o=s?describeCondition(s):errorIn({errors:n.errors});if(o)return`${text_oneLine(t)}: ${o}`}return undefined}function partSignals(e,t,n,s){
const o=wordsOf(n).at(-1);const r=partsOf(e).map(({key:e,path:r,fields:i})=>{const a=[...fromConditions(i,t),...fromFields(i,Oe.test(e)||r===o,runsOnce(n))]
;const c=[...i.ready===true?[proof("ready is true")]:[],...fromCounts(i)];const isSilent=({weight:e})=>e==="proof"&&!s||e==="gap"&&c.length>0;return{key:e,
path:r,fields:i,signals:[...c,...a.filter(e=>!isSilent(e))]}});const i=new Set(r.filter(({fields:e})=>e.ready===true).map(({path:e})=>listOf(e)))
;return r.flatMap(({path:e,signals:t})=>{const n=t.length===0&&e.endsWith("]")&&i.has(listOf(e));const s=n?[gap("ready is not set")]:t
;return s.map(({weight:t,reason:n})=>({weight:t,reason:`${text_oneLine(e)}: ${n}`}))})}const gap=e=>({weight:"gap",reason:e})
;const listOf=e=>e.replace(/\[.*/s,"");const softened=e=>e.weight==="objection"?doubt(e.reason):e;function fromConditions(e,t){
if(listAt(e,"conditions").length===0)return[];const n=conditionSignals(e,t);return n.length>0?n.map(softened):[gap("no condition says that it is ready")]}
function fromCounts(e){const t=countSignals(e).map(softened);const n=numberAt(e,"replicas");return t.length===0&&n?[gap(`0 of ${n} ready`)]:t}
function fromFields(e,t,n){const s=fieldSignals(e,n);const o=s.filter(({weight:e})=>e==="objection");if(t){
const t=Object.fromEntries(Object.entries(e).filter(([e])=>isMainState(e)));const r=fieldSignals(t,n).filter(({weight:e})=>e==="doubt")
;return[...o,...r.map(({reason:e})=>gap(e)),...s.filter(({weight:e})=>e==="proof")]}return"phase"in e||"health"in e?o:o.map(softened)}function failedPhase(e){
const t=json_fieldsAt(e,"status");const n=Object.keys(t).find(e=>isMainState(e)&&reportsFailure(json_textAt(t,e)))
;return n&&text_chained(text_oneLine(`${n} is ${json_textAt(t,n)}`),statusMessage(t))}function falseReady(e){const t=conditionOf(e,"Ready")
;return t?.status==="False"?describeCondition(t):undefined}function reportsError(e){const t=json_fieldsAt(e,"status")
;const n=conditionsOf(e).some(e=>[e.type,e.reason].some(reportsFailure)&&conditionSignals({conditions:[e]}).some(({weight:e})=>e==="objection"))
;return n||Boolean(failedPhase(e)??errorIn(t)??rejectionIn(t))}function heedComplaints(e,t,n){const s=e.state==="ready"?falseReady(t)??failedPhase(t):undefined
;const o=s?verdict_pending(s):e;const r=o.state==="pending"&&reportsError(t)&&isAboutPresentSpec(t,n);return r?{...o,inError:true}:o}const xe="traffic"
;const Ce=36e5;const $e={readyAliases:["Ready"]};function defineKind({group:e,kind:t},n){return{...n,groups:[e],kinds:[t]}}function project(e,t,n){
return Object.entries(n).map(([n,s])=>({...s,project:e,groups:t,kinds:n==="*"?undefined:n.split(" ")}))}const Ee=/^(?:.*\.)?(?:Stalled|Terminal)$/i
;const Re=/NotFound|NotReady|Missing|Unavailable|Dependenc|Wait|Retrying|^(?:Stalled|Error)$/i;const Te=/^[A-Za-z][\w-]{0,62}$/;const Pe=8;const Ie=6e4
;function judgeByConventions(e){const t=outdated(e);if(t)return t;const n=conditionsOf(e);const s=n.find(({type:e,status:t})=>t==="True"&&Ee.test(e));if(s){
const t=Re.test(s.reason)||trueCondition(e,"Reconciling")!==undefined;return t?verdict_pending(describeCondition(s)):finalFailure(e,describeCondition(s),s)}
const o=json_fieldsAt(e,"status");const r=generationOf(e);const{kind:i}=object_kindOf(e);const a=runsOnce(i);const c=conditionSignals(o,r,a)
;const u=c.length>0&&c.every(({weight:e})=>e==="proof");const l=Object.entries(o).filter(([e])=>!(u&&isSideState(e)))
;const d=[...c,...fieldSignals(Object.fromEntries(l),a),...countSignals(o,e.spec)];const f=partSignals(o,r,i,n.length===0)
;const first=(e,t)=>e.find(e=>e.weight===t);const p=o.ready===true||n.some(e=>isSummary(e)&&e.status==="True");const g=[...d,...f]
;const h=first(g,"objection")??(p?undefined:first(g,"doubt"));const m=h?.reason??rejectionIn(o);if(m)return verdict_pending(m)
;const y=first(d,"proof")??first(f,"gap")??first(f,"proof");if(!y)return lackOfEvidence(e,o)
;return y.weight==="proof"?verdict_ready(y.reason):verdict_pending(y.reason)}const Me="no controller has written a status yet";function lackOfEvidence(e,t){
const n=Object.keys(t).filter(e=>isFilled(t[e]));if(n.length===0)return{...verdict_pending(`${Me}; if none ever does, use --for create`),lack:Me}
;const s=text_oneLine(n.slice(0,Pe).join(", "))+(n.length>Pe?", \u2026":"");const o=`nothing in its status (${s}) says that it is ready`;return{
...verdict_pending(`${o}; if this is all it gets, use --for ${suggestion(e,n)}`),lack:o}}function isFilled(e){if(Array.isArray(e))return e.length>0
;return json_isFields(e)?Object.keys(e).length>0:e!==null&&e!==""}function suggestion(e,t){
const n=conditionsOf(e).findLast(({type:e,status:t})=>t==="True"&&Te.test(e));if(n)return`condition=${n.type}`;const s=t.filter(e=>Te.test(e)&&e!=="conditions")
;for(const t of s.filter(isStateKey)){const n=json_at(e,"status",t);if(typeof n==="string"&&Te.test(n))return`'jsonpath={.status.${t}}=${n}'`}
const o=s.find(e=>e!=="observedGeneration")??s[0];return o?`'jsonpath={.status.${o}}'`:"create"}
const hasFacts=e=>Object.values(json_fieldsAt(e,"status")).some(isFilled);function judgeUnanswered(e,t){
const n=Date.parse(json_textAt(e,"metadata","creationTimestamp"))||0;if(!t.hasPassed(Math.min(n,lastEditOf(e))+Ie)){
return verdict_pending(`${Me}, and its CRD allows one; it counts as ready without one once it is a minute old`)}
const s="it counts as ready because it exists. Its CRD allows a status, but no controller has written one";return{
...verdict_ready("exists; it has got no status"),warnings:[s]}}const Be={groups:["*"],judge(e,{view:t}){
const n=hasFacts(e)?"declared":t.statusSchema(object_kindOf(e));if(n==="none")return verdict_ready("exists; its kind has no status")
;return n==="open"?judgeUnanswered(e,t):judgeByConventions(e)}};const Le=[f,j,d];function prefetchWorkloads(e,t){for(const n of Le)t.prefetch(n,e,{owner:""})}
function namedJob(e,t){const n=json_textAt(e,"status","jobName");const s=n&&object_namespaceOf(e)?t.peek(m,object_namespaceOf(e),{name:n}):undefined
;return s?.filter(t=>ownerUidsOf(t).includes(uidOf(e)))??[]}function workloadsOf(e,{view:t,shallow:n}){const[s,o]=[object_namespaceOf(e),uidOf(e)]
;if(n||!o)return{workloads:[],isComplete:false};prefetchWorkloads(s,t);const r=Le.map(e=>t.peek(e,s,{owner:o,isSet:true}))
;const i=[...r.flatMap(e=>e??[]),...namedJob(e,t)];const a=i.filter(e=>json_at(e,"spec","replicas")!==0&&!object_isTerminating(e));return{workloads:a,
isComplete:!r.includes(undefined)}}const Fe={prefetch({namespace:e},t){prefetchWorkloads(e,t)},members(e,t){
if(t.hasUserRule||!isAboutPresentSpec(e,t.view))return[];return workloadsOf(e,t).workloads.map(e=>({type:"object",kind:object_kindOf(e),
namespace:object_namespaceOf(e),name:object_nameOf(e)}))}};function liveAmong(e,t){for(const{kind:n,namespace:s,name:o}of e)t.prefetch(n,s,{name:o})
;return e.flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s})??[])}function runnersAmong(e,t){
return liveAmong(e.filter(({kind:e})=>t.definitionOf(e).stuck!==undefined),t)}function diagnoseAll(e,t){const n=[];for(const s of e){if(n.length>=O)break
;if(t.assess(s).state!=="ready")n.push(...through(s,t.diagnose(s)))}return n.slice(0,O)}const awaited_diagnoseAwaited=(e,t)=>diagnoseAll(runnersAmong(e,t),t)
;function mayHeal(e,{waitsFor:t},n){const{state:s,inError:o,lack:r}=n.assess(e);if(s!=="pending"||o||r!==undefined||n.stuck(e))return false
;const i=n.definitionOf(object_kindOf(e)).supplies?.(e,object_refOf(e));return i?.some(e=>t.includes(e))??true}function stuckInGroup(e,t,n,s=()=>true){
const o=e.flatMap(e=>{const t=n.assess(e).state==="pending"&&n.stuck(e);return t?{object:e,stuck:t}:[]});const r=o.filter(({stuck:e})=>s(e))
;const[i]=r.toSorted((e,t)=>e.stuck.waitsFor.length-t.stuck.waitsFor.length);if(!i||t().some(e=>mayHeal(e,i.stuck,n)))return undefined
;const{kind:a,name:c}=object_refOf(i.object);const u=o.flatMap(({stuck:e})=>e.pods);return{...i.stuck,final:false,reason:`${a} ${c}: ${i.stuck.reason}`,pods:u}}
function stuckAwaited(e,t,n){const s=e.filter(({kind:e})=>!t.definitionOf(e).metadataOnly);return stuckInGroup(runnersAmong(e,t),()=>liveAmong(s,t),t,n)}
const Ne=1e4;const De=6e4
;const qe=new Map([["InvalidImageName","invalid-image"],["ErrImagePull","image-pull"],["ImagePullBackOff","image-pull"],["ErrImageNeverPull","image-pull"],["ImageInspectError","image-pull"],["RegistryUnavailable","image-pull"],["SignatureValidationFailed","image-pull"],["CreateContainerConfigError","configuration"],["CreateContainerError","configuration"],["CrashLoopBackOff","crash-loop"],["RunContainerError","crash-loop"],["PostStartHookError","crash-loop"]])
;function hasRecovered({state:e},t){const n=t.status?.conditions?.find(({type:e})=>e==="Ready")
;return Date.parse(n?.lastTransitionTime??"")>Date.parse(e?.running?.startedAt??"")}function problemOf(e,t){const n=qe.get(e.state?.waiting?.reason)
;if(n)return n;if(e.restartCount&&!hasRecovered(e,t))return"crash-loop";if(e.state?.terminated)return"exited";return e.state?.running?"unready":"starting"}
function unreadyAmong(e,t){const n=t?e.spec?.initContainers:e.spec?.containers;const s=t?e.status?.initContainerStatuses:e.status?.containerStatuses
;return(s??[]).flatMap(s=>{const{name:o="",state:r,lastState:i,restartCount:a=0}=s;const c=n?.find(e=>e.name===o)
;const u=c?.restartPolicy??(t?"OnFailure":e.spec?.restartPolicy)??"Always";if(s.ready||u!=="Always"&&r?.terminated?.exitCode===0)return[]
;const{reason:l="",message:d=""}=r?.waiting??{};const f=r?.terminated??i?.terminated;const p=Date.parse(f?.finishedAt??"")-Date.parse(f?.startedAt??"");return{
name:o,isInit:t,image:c?.image??s.image??"",problem:problemOf(s,e),reason:l,
message:l==="CrashLoopBackOff"?"":text_oneLine(d.replace(/^Back-off pulling image "[^"]*"(: ErrImagePull: )?/,"")),isRunning:r?.running!==undefined,restarts:a,
lastExit:f&&{code:f.exitCode??0,reason:f.reason??"",afterMs:p>0?p:0},spec:c}})}const unreadyContainersOf=e=>[...unreadyAmong(e,true),...unreadyAmong(e,false)]
;function totalRestartsOf({status:e}){const t=[...e?.initContainerStatuses??[],...e?.containerStatuses??[]];return t.reduce((e,{restartCount:t=0})=>e+t,0)}
function proofTimeOf({spec:e,isInit:t,lastExit:n}){const s=e?.readinessProbe!==undefined||e?.startupProbe!==undefined
;return t||s?undefined:Math.min((n?.afterMs??0)+Ne,De)}function describeExit({lastExit:e}){if(!e)return""
;const t=e.reason==="OOMKilled"?"OOMKilled, out of memory":e.reason;return`exit code ${e.code}${t?` (${t})`:""}`}function registryAnswer({message:e,image:t}){
const n=e.replace(/^rpc error: code = \w+ desc = /,"").split(": ");const namesImage=e=>[t,`${t}:latest`].some(t=>e.replace(/"$/,"").endsWith(t))
;return n.slice(n.slice(0,-1).findLastIndex(namesImage)+1).join(": ")}function describeContainer(e){const{name:t,isInit:n,image:s,problem:o,reason:r}=e
;const i=o==="image-pull"?registryAnswer(e):e.message;const a=["ErrImagePull","ImagePullBackOff"];const c={
"invalid-image":`has an invalid image name, "${s}" (InvalidImageName)`,"image-pull":`cannot pull image ${s} (${a.includes(r)?a.join(", "):r})`,
configuration:`cannot be created (${r})`,"crash-loop":text_chained("keeps exiting (CrashLoopBackOff)",describeExit(e)),exited:`ended with ${describeExit(e)}`,
unready:n?"is still running":"is running but not ready",starting:"has not started yet"}
;return text_oneLine(text_chained(`${n?"init container":"container"} ${t} ${c[o]}`,i))}
const signatureOf=({problem:e,name:t,image:n,lastExit:s})=>`${e} ${t} ${n} ${s?.code??""}`;const Ue="references non-existent"
;const pod_status_hasEnded=e=>e.status?.phase==="Succeeded"||e.status?.phase==="Failed"
;const isPodUp=e=>pod_status_hasEnded(e)?e.status?.phase==="Succeeded":trueCondition(e,"Ready")!==undefined
;const evictionOf=({status:e})=>text_oneLine(text_chained(e?.reason??"",e?.message??""));function unscheduledOf(e){const t=conditionOf(e,"PodScheduled")
;if(t?.status==="False")return text_chained("cannot be scheduled",explanationOf(t));return t||e.spec?.nodeName?undefined:"not scheduled to a node yet"}
function closedGateOf(e){const t=e.spec?.readinessGates?.find(({conditionType:t=""})=>!trueCondition(e,t))
;return t&&text_oneLine(`readiness gate ${t.conditionType??""} is not True`)}function podCauseKey(e,t){
return`${object_refKey(object_controllerOf(e)??object_refOf(e))} pods ${t}`}function isMounting(e){const t=unreadyContainersOf(e)
;return e.status?.phase==="Pending"&&!trueCondition(e,"PodReadyToStartContainers")&&t.length>0&&t.every(({problem:e})=>e==="starting")}
function sourceNamedIn(e,t){const[,n,s]=/\b(secret|configmap)s? (?:"|[^\s/]+\/)([^\s"]+)/i.exec(e)??[]
;return s?refTo(n?.toLowerCase()==="secret"?A:u,object_namespaceOf(t),s):undefined}function missingMountOf(e,t){if(!isMounting(e))return undefined
;return warningsOf(e,t).find(({reason:n,message:s})=>{if(n!=="FailedMount")return false;const o=s.includes('" not found')&&sourceNamedIn(s,e)
;if(!o)return s.includes(Ue);const{namespace:r,name:i}=o;const a=o.kind===A.kind?`metadata.name=${i}`:undefined;return!t.peek(o,r,{name:i,fields:a,
metadataOnly:true})?.length})?.message}const We=["invalid-image","image-pull","configuration","crash-loop"];function troublesIn(e,t){
if(pod_status_hasEnded(e))return[];const n=missingMountOf(e,t);if(n)return[{pod:e,problem:"configuration",text:n,signature:"configuration"}]
;const s=object_controllerOf(e)?.kind===m.kind;return unreadyContainersOf(e).filter(({problem:e})=>!(s&&e==="crash-loop")).map(t=>({...t,pod:e,
text:describeContainer(t),signature:signatureOf(t),provenAfterMs:proofTimeOf(t)}))}function mountedBy(e){
return(e.spec?.volumes??[]).flatMap(({secret:t,configMap:n})=>[...t?.secretName?[refTo(A,object_namespaceOf(e),t.secretName)]:[],...n?.name?[refTo(u,object_namespaceOf(e),n.name)]:[]])
}function sourcesBehind(e,t){const n=sourceNamedIn(e,t);if(n)return[n];return e.includes(Ue)?mountedBy(t):[]}function needsOf({problem:e,text:t,pod:n}){
if(e==="crash-loop")return[xe];return e==="configuration"?sourcesBehind(t,n).map(object_refKey):[]}function stuckAmong(e,t,n){
const s=e.flatMap(e=>troublesIn(e,t));const[o]=We.flatMap(e=>s.find(t=>t.problem===e)??[]);if(!o)return undefined;const r={final:o.problem==="invalid-image",
reason:n?`pod ${object_nameOf(o.pod)}: ${o.text}`:o.text,causeKey:podCauseKey(o.pod,o.signature),pod:o.pod,pods:e,waitsFor:needsOf(o)}
;if(o.problem!=="crash-loop")return r;const i=e.reduce((e,t)=>e+totalRestartsOf(t),0);const a=s.every(({problem:e,isRunning:t})=>e!=="crash-loop"||t);return{
...r,restarts:i,isRetrying:a,provenAfterMs:o.provenAfterMs}}const Ke=5;const He=10;const Ge=new WeakMap;function owned_pods_unreadyAmong(e=[]){const t=Ge.get(e)
;if(t)return t;const n=new Map;const s=e.filter(e=>!isPodUp(e)&&!object_isTerminating(e)&&ownerUidsOf(e).length>0)
;for(const e of s.sort((e,t)=>object_nameOf(e)<object_nameOf(t)?-1:1)){const t=ownerUidsOf(e).join();const s=n.get(t)??{first:e,name:object_nameOf(e),pods:[]}
;n.set(t,s);s.pods.push(e)}Ge.set(e,[...n.values()]);return[...n.values()]}function wayUp(e,t,n){const s=[];let o=e;while(o&&s.push(o)<=Ke){
if(ownerUidsOf(o).includes(uidOf(t)))return s;const e=object_controllerOf(o);if(!e||["",l.group].includes(e.group)&&!n.definitionOf(e).stuck)break
;o=n.peek(e,e.namespace,{name:e.name})?.find(t=>uidOf(t)===e.uid)}return[]}function runnersOf(e,t){
const n=owned_pods_unreadyAmong(t.peek(k,object_namespaceOf(e),c));const s=object_nameOf(e)
;const o=new Set([...n.filter(e=>e.name.includes(s)),...n.slice(0,He)]);const r=[...o].slice(0,He).flatMap(({first:n,pods:s})=>{
const o=wayUp(n,e,t).findLast(e=>{const n=t.definitionOf(object_kindOf(e));return n.stuck!==undefined&&n.stuck!==ze.stuck});if(!o)return[];return o===n?s:[o]})
;return[...new Map(r.map(e=>[uidOf(e),e])).values()]}const ze={diagnose:(e,t)=>[...diagnoseAll(runnersOf(e,t),t),...events_diagnoseWarnings(e,t)],stuck(e,t){
if(!isAboutPresentSpec(e,t))return undefined;const n=runnersOf(e,t);const counts=({restarts:t})=>t===undefined||!runsOnce(object_kindOf(e).kind)
;return stuckInGroup(n,()=>n,t,counts)}};function withEvidence(e){return(t,n)=>{const s=e.judge(t,n);if(s.state!=="ready")return s
;const o=rejectionIn(json_fieldsAt(t,"status"));if(o)return verdict_pending(o);return e.skipsEditHold?s:freshEdit(t,n.view)??s}}function operator(e,t,n){
const s=Object.entries(n).map(([e,t])=>[e,{...t.makes?{}:ze,...t,judge:withEvidence(t)}]);return project(e,t,Object.fromEntries(s))}const Ye={...Be,...Fe,...ze,
judge(e,t){const n=Be.judge(e,t);const{workloads:s,isComplete:o}=workloadsOf(e,t);const r=hasFacts(e)
;const i=n.lack!==undefined&&r&&o&&!runsOnce(object_kindOf(e).kind)
;const a=i&&s.length>0?verdict_ready("its status gives no verdict, so what it owns decides"):n;const c=a.state==="ready"&&(r||s.length>0)
;return(c?freshEdit(e,t.view):undefined)??a}};const offRevision=e=>({...e,offRevision:true});function withoutValues(e){
return text_oneLine(e.replace(/`helm [^`]*`?/g,"helm").replace(/(Invalid value|Unsupported value|Duplicate value|error when applying patch):.*/s,"$1").replace(/(\{\\*"|map\[|&\w{1,20}\.\w{1,40}\{).*/s,"\u2026"))
}function appliedMember(e,t,n){return e.kind&&n?[{type:"object",kind:e,namespace:t,name:n,isApplied:true}]:[]}const momentOf=e=>Date.parse(e)||undefined
;const Ve={hasRevisions:true,diagnose:()=>[],messageOf:({message:e})=>withoutValues(e)};const Je=/^[0-9a-f]+$/i;const Ze=7;function hashIn(e){
const t=e.split(/[:/]/).at(-1)??"";return Je.test(t)?t.toLowerCase():""}const isCommit=e=>hashIn(e).length>=Ze;function isSameVersion(e,t){
const[n,s]=[e,t].map(e=>e.replace(/^v(?=\d)/,"").replace("_","+"));return n===s}function isRevision(e,t){const n=hashIn(t)
;return isSameVersion(e,t)||n!==""&&hashIn(e).startsWith(n)}function shortRevision(e){return e.replace(/[0-9a-f]{40,64}/gi,e=>e.slice(0,Ze))}
function repositoryAt(e){const t=e.includes("://");const[n="",...s]=(t?e.slice(e.indexOf("://")+3):e.replace(":","/")).trim().toLowerCase().split("/")
;const o=n.slice(n.lastIndexOf("@")+1).replace(/^(ssh|www)\.|:\d+$/g,"");return[o,...s.filter(Boolean)].join("/").replace(/\.git$/,"")}
const isPushedTo=(e,t)=>repositoryAt(t)===repositoryAt(e.repository);function nameOfReference(e,t){
return e==="HEAD"&&t?.isDefaultBranch?t.branch:e.replace(/^refs\/(heads|tags)\//,"")}function trackOf(e,t,n){
return`${repositoryAt(e)} ${nameOfReference(t,n&&isPushedTo(n,e)?n:undefined)}`}function pastOf(e,t,{seen:n}){const sourceOf=e=>e.slice(0,e.lastIndexOf("@")+1)
;const s=sourceOf(e);return[...n?.keys()??[],...t].filter(e=>s&&sourceOf(e)===s).map(hashIn)}function isBefore(e,t,n=0){const s=Date.parse(t)
;return e.pushedAt===undefined||Number.isNaN(s)?undefined:s<e.pushedAt+n}const isNamedBy=(e,t)=>[e.before,e.after,...e.commits].includes(t)
;function tracks(e,{url:t,reference:n,revision:s,past:o}){if(nameOfReference(n,e)!==e.branch)return false
;return isPushedTo(e,t)||[hashIn(s),...o].some(t=>isNamedBy(e,t))}function hasPassed({revision:e,past:t},n){const s=t.findIndex(e=>isRevision(e,n))
;return s<0?undefined:!t.slice(0,s).includes(hashIn(e))}function hasPush(e,t){const n=hashIn(e.revision);if(!n||isNamedBy(t,n))return n===t.after
;return hasPassed(e,t.after)??hasPassed(e,t.before)??e.isAfter?.(t)}function hasOvertaken(e,t,n){if(!isCommit(t)||!isCommit(e.revision))return false
;const s=n!==undefined&&isRevision(n.after,t)&&tracks(n,e);return(s?hasPush(e,n):hasPassed(e,t))===true}function distinctPins(e){
return e.filter(({track:t},n)=>e.findIndex(e=>e.track===t)===n)}const withUsualHead=e=>e.replace(/ (main|master)$/," HEAD")
;function pinOf({track:e,askedAt:t},n){const mayBeSame=t=>withUsualHead(t.track)===e||withUsualHead(e)===t.track
;return n.find(t=>t.track===e)??n.find(e=>mayBeSame(e)&&(t??Infinity)<(e.knownAt??0))}function standingOf(e,t,{revision:n,push:s}){
const o=shortRevision(e.revision)||"no revision";const r=pinOf(e,t)?.commits;if(r){const t=r.some(t=>isRevision(e.revision,t)||hasOvertaken(e,t,s));return{
hasIt:t,lag:`at ${o}, waiting for ${shortRevision(r[0])}`}}if(!s||n)return undefined;if(hashIn(e.revision)!==s.after&&!tracks(s,e))return undefined
;const i=`still at ${o}, waiting for the pushed commit ${shortRevision(s.after)}`;return{hasIt:hasPush(e,s),lag:i}}
function follow(e,t,{position:n,isAtRevision:s=false}){const{revision:o,push:r,member:i}=t;let a=distinctPins(t.pins??[]);const c=[];if(o){
const t=e.filter(e=>isRevision(e.revision,o));const i=t.length>0||s?[]:e.filter(e=>hasOvertaken(e,o,r));const u=[...t,...i];if(u.length===0&&!s){
const t=e.find(e=>e.trouble)?.trouble??"";const s=text_chained(`at ${n||"no revision"}, waiting for ${shortRevision(o)}`,t);return{lag:s,confirmed:[],pins:a,
notes:{}}}a=distinctPins([...u.map(e=>({track:e.track,commits:[o,e.revision],knownAt:e.knownAt})),...a]);if(i[0]){
const[e,t]=[o,i[0].revision].map(shortRevision);c.push(`it has moved on from ${e}, so it was judged at the later commit ${t}`)}}const u=e.flatMap(e=>{
const n=standingOf(e,a,t);return n?[{...n,checkout:e}]:[]});const l=u.find(({hasIt:e})=>e===false);const{owner:d,trouble:f=""}=l?.checkout??{}
;const p=o!==undefined||u.length>0;const g=r&&(p||!i&&e.length>0);return{lag:l&&text_chained(d?`${d} is ${l.lag}`:l.lag,f),
confirmed:u.filter(({hasIt:e})=>e).map(({checkout:e})=>e),pins:a,notes:{...c.length>0&&{warnings:c},...g&&{isTied:p}}}}const Qe=require("node:util");const Xe={
group:"argoproj.io",kind:"Application"};const et=18e4;function oneOrMany(e,t){const n=listAt(e,`${t}s`);return n.length>0?n:[json_at(e,t)].filter(Boolean)}
function sourcesIn(e){const t=json_at(e,"sourceHydrator");if(!t)return oneOrMany(e,"source");const field=e=>json_textAt(t,"syncSource",e)
;const n=field("repoURL")||json_textAt(t,"drySource","repoURL");return[{repoURL:n,path:field("path"),targetRevision:field("targetBranch")}]}
const isChart=e=>json_textAt(e,"chart")!=="";const revisionsIn=e=>oneOrMany(e,"revision").map(e=>json_textAt(e))
;const shownRevisions=e=>[...new Set(revisionsIn(json_at(e,"status","sync")))].map(shortRevision).join(", ");function withoutEmpties(e,t=false){
if(Array.isArray(e))return e.length>0?e.map(e=>withoutEmpties(e,t)):undefined;if(!json_isFields(e))return e===null||!t&&!e?undefined:e
;const n=Object.entries(e).map(([e,n])=>[e,withoutEmpties(n,t||e==="valuesObject")]).filter(([,e])=>e!==undefined)
;return n.length>0?Object.fromEntries(n):undefined}function isCopyOf(e,t){const[n,s]=[withoutEmpties(e),withoutEmpties(t)]
;return n===undefined||s===undefined||(0,Qe.isDeepStrictEqual)(n,s)}const hasCurrentSources=(e,t)=>isCopyOf(sourcesIn(json_at(e,"spec")),sourcesIn(t))
;const referenceOf=e=>json_textAt(e,"targetRevision")||"HEAD";const sourced=(e,t)=>`${json_textAt(e,"repoURL")} ${referenceOf(e)}@sha1:${t}`
;function syncedRevisions(e){const[t,n]=[json_at(e,"status","sync"),sourcesIn(json_at(e,"spec"))];return[...listAt(e,"status","history"),t].flatMap(e=>{
const s=sourcesIn(e===t?json_at(t,"comparedTo"):e);return revisionsIn(e).flatMap((e,t)=>{const o=json_textAt(s[t],"repoURL")?s[t]:n[t]
;return hashIn(e)?sourced(o,e):[]})})}function deployTimeOf(e,t){const n=listAt(e,"status","history").find(e=>revisionsIn(e).includes(t))
;return json_textAt(n,"deployStartedAt")||json_textAt(n,"deployedAt")}function isAfterPush(e,t,n){const s=isBefore(n,json_textAt(e,"status","reconciledAt"),et)
;const o=s===false?false:isBefore(n,deployTimeOf(e,t))??s;return o===undefined?undefined:!o}function checkoutOf(e,t,n,s){
const[o,r]=[json_textAt(t,"repoURL"),referenceOf(t)];const i=momentOf(json_textAt(e,"status","reconciledAt"));return{track:trackOf(o,r,s.push),url:o,
reference:r,revision:n,past:pastOf(sourced(t,n),syncedRevisions(e),s),askedAt:i,knownAt:momentOf(deployTimeOf(e,n))??i,isAfter:t=>isAfterPush(e,n,t)}}
function syncedCheckouts(e,t){const n=revisionsIn(json_at(e,"status","sync"))
;return sourcesIn(json_at(e,"spec")).flatMap((s,o)=>isChart(s)?[]:checkoutOf(e,s,n[o]??"",t))}const tt=1e4;const nt=15e3
;const hydratorOf=e=>json_at(e,"spec","sourceHydrator");const hydration_statusOf=(e,...t)=>json_textAt(e,"status","sourceHydrator",...t)
;const operationOf=(e,t)=>hydration_statusOf(e,"currentOperation",t);const hasFailed=e=>operationOf(e,"phase")==="Failed"
;const resultOf=(e,t)=>hydration_statusOf(e,"lastSuccessfulOperation",t)||operationOf(e,t);function dryCommitOf(e){if(!hydratorOf(e))return""
;const t=hydration_statusOf(e,"lastComparedDryRevision");if(hasFailed(e))return operationOf(e,"drySHA")||t
;return object_annotationOf(e,"argocd.argoproj.io/manifest-generate-paths")&&t||resultOf(e,"drySHA")}
const dryRevisions=e=>dryCommitOf(e)?[sourced(json_at(hydratorOf(e),"drySource"),dryCommitOf(e))]:[]
;const failureOf=e=>hasFailed(e)?withoutValues(operationOf(e,"message")):"";function dryCheckouts(e,t){const n=json_at(hydratorOf(e),"drySource");return n?[{
...checkoutOf(e,n,dryCommitOf(e),t),trouble:failureOf(e)}]:[]}function unfinishedHydration(e){if(!hydratorOf(e))return undefined
;if(!operationOf(e,"phase")&&!resultOf(e,"drySHA"))return"Argo CD has not hydrated it yet"
;if(operationOf(e,"phase")==="Hydrating")return"its manifests are being hydrated"
;if(object_annotationOf(e,"argocd.argoproj.io/hydrate"))return"a hydration has been requested"
;const t=json_at(e,"status","sourceHydrator","currentOperation","sourceHydrator")
;return isCopyOf(hydratorOf(e),t)?undefined:"Argo CD has not hydrated its current spec yet"}function failedHydration(e){
if(!hydratorOf(e)||!hasFailed(e))return undefined;const t=shortRevision(operationOf(e,"drySHA"))
;const n=text_chained(`the hydration failed${t&&` at ${t}`}`,failureOf(e));return{...verdict_pending(n),failsAfterMs:nt}}
function hasFailedSincePush(e,{push:t}){if(!t||!hasFailed(e)||operationOf(e,"drySHA"))return false;return isBefore(t,operationOf(e,"startedAt"),et)===false}
function unsyncedHydration(e,t,n){if(!hydratorOf(e))return undefined;const s=shortRevision(dryCommitOf(e));const o=n.seen?.get(dryRevisions(e)[0]??"")
;const r=dryCommitOf(e)!==resultOf(e,"drySHA");if(r&&o!==undefined&&!n.view.hasPassed(o+tt)){return`Argo CD has noticed ${s}, and may be about to hydrate it`}
const[i,a]=[resultOf(e,"hydratedSHA"),json_textAt(e,"status","sync","revision")];if(!i||i===a)return undefined;const c=Date.parse(operationOf(e,"finishedAt"))
;if(Date.parse(deployTimeOf(e,a))>c)return undefined;const u=`${s} is hydrated as ${shortRevision(i)}`
;const l=json_textAt(hydratorOf(e),"hydrateTo","targetBranch");if(l){const n=json_textAt(hydratorOf(e),"syncSource","targetBranch")
;return t?`${u} on ${l}, waiting for that to be merged into ${n}`:undefined}const d=Date.parse(json_textAt(e,"status","reconciledAt"))>=c+et
;return d?undefined:`${u}, but it is still at ${shortRevision(a)}`}const st=/^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/
;const ot="argocd.argoproj.io/ignore-healthcheck";const rt=["Deployment","StatefulSet","DaemonSet","Rollout","Application","Service"];const it=3
;function managerOf(e){const t=object_annotationOf(e,"meta.helm.sh/release-name")?"":object_labelOf(e,"app.kubernetes.io/instance")
;const[n=""]=(object_annotationOf(e,"argocd.argoproj.io/tracking-id")||t).split(":");const[s="",o=""]=n.split("_").reverse();return{namespace:o,name:s}}
function memberOf(e,t){return appliedMember({group:json_textAt(t,"group"),kind:json_textAt(t,"kind")
},json_textAt(t,"namespace")||json_textAt(e,"spec","destination","namespace"),json_textAt(t,"name"))}
const managedBy=e=>listAt(e,"status","resources").filter(e=>json_textAt(e,"status")&&!json_at(e,"hook")&&!json_at(e,"requiresPruning"))
;function hasLocalDestination(e){const t=json_at(e,"spec","destination");return json_textAt(t,"name")==="in-cluster"||st.test(json_textAt(t,"server"))}
function deploysLocally(e,t){if(hasLocalDestination(e))return true;const n=managedBy(e).flatMap(t=>memberOf(e,t));const s=n.map(({kind:e})=>e.kind)
;const o=rt.find(e=>s.includes(e))??s.find(e=>e!=="CustomResourceDefinition")
;return n.filter(({kind:e})=>e.kind===o).slice(0,it).flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s,metadataOnly:true
})??[]).map(managerOf).some(({namespace:t,name:n})=>n===object_nameOf(e)&&[object_namespaceOf(e),""].includes(t))}
const leftOutBy=e=>object_annotationOf(e,ot)==="true"?`left out, as its annotation ${ot} asks`:undefined;function lacksOnlyJobs(e,t){
const n=json_at(e,"status","operationState");if(json_textAt(n,"phase")!=="Succeeded"||json_at(n,"operation","sync","dryRun"))return false
;const jobsIn=t=>t.flatMap(t=>memberOf(e,t)).filter(({kind:e})=>object_kindKey(e)===object_kindKey(m));const pathOf=({namespace:e,name:t})=>`${e}/${t}`
;const s=listAt(e,"status","resources").filter(e=>json_textAt(e,"status")==="OutOfSync");const o=new Set(jobsIn(listAt(n,"syncResult","resources")).map(pathOf))
;const r=jobsIn(s).filter(e=>o.has(pathOf(e)));if(r.length===0||r.length<s.length)return false;return r.map(({namespace:e,name:n})=>t.peek(m,e,{name:n
})).every(e=>e?.length===0)}function syncStartOf(e){const t=json_at(e,"status","operationState");const n=listAt(t,"operation","sync","resources").length>0
;const s=listAt(e,"status","history").at(-1);return momentOf(!n&&json_textAt(t,"startedAt")||json_textAt(s,"deployStartedAt"))}function resourcesOf(e,t){
const n=syncStartOf(e);return managedBy(e).filter(e=>t||json_textAt(e,"status")==="Synced"&&json_textAt(e,"kind")!==m.kind).flatMap(t=>memberOf(e,t)).map(e=>({
...e,appliedAt:n,leftOutBy:leftOutBy}))}function unfinishedOfSync(e){
return listAt(e,"status","operationState","syncResult","resources").filter(e=>["Running","Failed"].includes(json_textAt(e,"hookPhase"))).flatMap(t=>memberOf(e,t))
}const skipsReconcile=e=>/^(1|t|true)$/i.test(object_annotationOf(e,"argocd.argoproj.io/skip-reconcile"));function isComparedToSpec(e){
const t=json_at(e,"status","sync","comparedTo");if(!t)return true;const n=["server","name","namespace"].every(n=>{const s=json_textAt(e,"spec","destination",n)
;return!s||!json_at(t,"destination")||s===json_textAt(t,"destination",n)});return n&&hasCurrentSources(e,t)}function hasTriedCurrent(e){
const t=json_at(e,"status","operationState","syncResult")
;return(0,Qe.isDeepStrictEqual)(revisionsIn(t),revisionsIn(json_at(e,"status","sync")))&&hasCurrentSources(e,t)}
const checkoutsOf=(e,t)=>[...dryCheckouts(e,t),...syncedCheckouts(e,t)]
;const isAtRevision=(e,t)=>t!==undefined&&revisionsIn(json_at(e,"status","sync")).some(e=>isRevision(e,t));function uncompared(e){
if(!json_textAt(e,"status","sync","status"))return"Argo CD has not compared it with its source yet";const t=`at ${shownRevisions(e)||"no revision"}`
;if(!isComparedToSpec(e))return`${t}, but Argo CD has not compared it with its current spec yet`
;const n=object_annotationOf(e,"argocd.argoproj.io/refresh")&&!skipsReconcile(e);return n?`${t}, but the refresh that was requested has not finished`:undefined}
function throughParent(e,t){const n=managerOf(e);const s=n.namespace||json_textAt(e,"status","controllerNamespace")||object_namespaceOf(e)
;const o=n.name?t.view.peek(Xe,s,{name:n.name})?.[0]:undefined
;const r=listAt(o,"status","resources").find(t=>json_textAt(t,"kind")===Xe.kind&&json_textAt(t,"name")===object_nameOf(e))
;if(!o||!r||skipsReconcile(o))return undefined;const i=`its parent ${object_nameOf(o)}`;const a=checkoutsOf(o,{...t,seen:undefined}).map(e=>({...e,owner:i}))
;const c=follow(a,t,{position:""});const u=hasTriedCurrent(o)&&json_textAt(o,"status","operationState","phase")==="Succeeded"
;const l=c.notes.isTied&&json_textAt(r,"status")==="OutOfSync"&&!u;return{...c,lag:c.lag??(l?`${i} has yet to sync it`:undefined)}}
function progress_standingOf(e,t){const{revision:n,push:s,member:o}=t;const waiting=e=>({obstacle:verdict_pending(e),pins:[],notes:{}})
;const[r,i]=[dryCheckouts(e,t),syncedCheckouts(e,t)];const a=r[0]?.revision.slice(0,7)??shownRevisions(e);const c=follow([...r,...i],t,{position:a,
isAtRevision:isAtRevision(e,n)});const u=!i.some(e=>c.confirmed.includes(e));const l=u?unfinishedHydration(e):undefined;if(l)return waiting(l)
;const d=u?failedHydration(e):undefined;const f=c.notes.isTied===true&&!n;if(d&&(!c.lag||f&&hasFailedSincePush(e,t)))return{...c,obstacle:d}
;const p=s&&!o&&!c.notes.isTied?throughParent(e,t):undefined;const g=uncompared(e)??c.lag??p?.lag??(u?unsyncedHydration(e,c.confirmed.length>0,t):undefined)
;return g?waiting(g):{pins:c.pins,notes:{...c.notes,...p?.notes}}}const ct=["Failed","Error"];const ut=[l.kind,"Rollout"];const lt=3;const dt=15e3
;function isSyncing(e){const t=json_textAt(e,"status","operationState","phase");return Boolean(json_at(e,"operation"))||t==="Running"||t==="Terminating"}
const isSynced=e=>json_textAt(e,"status","sync","status")==="Synced";const healthOf=e=>json_textAt(e,"status","health","status")
;function hasOnlyLostJobs(e,{view:t,shallow:n}){const s=json_textAt(e,"status","sync","status")==="OutOfSync"
;return s&&!n&&hasTriedCurrent(e)&&deploysLocally(e,t)&&lacksOnlyJobs(e,t)}function errorOf(e){
const t=conditionsOf(e).find(({type:e})=>e.endsWith("Error")&&e!=="SyncError");return t?text_chained(t.type,withoutValues(t.message)):""}
function hasFailedSync(e){const t=json_at(e,"status","operationState")
;const n=listAt(t,"syncResult","resources").some(e=>json_textAt(e,"hookType")&&ct.includes(json_textAt(e,"hookPhase")))
;return ct.includes(json_textAt(t,"phase"))&&hasTriedCurrent(e)&&(!isSynced(e)||n)}function named(e,t){const n=listAt(e,"status","resources").filter(t)
;const s=n.slice(0,lt).map(e=>`${json_textAt(e,"kind")}/${json_textAt(e,"name")}${json_at(e,"requiresPruning")?" (to be pruned)":""}`)
;return s.join(", ")+(n.length>s.length?` and ${n.length-s.length} more`:"")}function whyNoSync(e){const t=json_at(e,"spec","syncPolicy","automated")
;if(!t)return"automated sync is off";if(json_at(t,"enabled")===false)return"automated sync is off, as syncPolicy.automated.enabled is false"
;const n=conditionOf(e,"SyncError");return n?text_chained(n.type,shortRevision(withoutValues(n.message))):""}function judgeStatus(e,t){const{view:n,shallow:s}=t
;const[o,r]=[shownRevisions(e),shortRevision(dryCommitOf(e))];const i=o&&(r?` at ${r} (hydrated as ${o})`:` at ${o}`)
;const a=withoutValues(json_textAt(e,"status","operationState","message"));if(isSyncing(e)){const t=json_textAt(e,"status","operationState","phase")==="Running"
;return verdict_pending(text_chained(`a sync is under way${i}`,t?a:""))}if(hasFailedSync(e)){return{...verdict_pending(text_chained(`the sync failed${i}`,a)),
failsAfterMs:dt}}const[c,u]=[healthOf(e),errorOf(e)];const l=`${json_textAt(e,"status","sync","status")} and ${c||"of unknown health"}${i}`
;if(u)return verdict_pending(text_chained(l,u));const d=named(e,e=>json_textAt(e,"status")==="OutOfSync");const f=hasOnlyLostJobs(e,t);if(!isSynced(e)&&!f){
return verdict_pending([text_chained(l,d),whyNoSync(e)].filter(Boolean).join("; "))}const p=s?hasLocalDestination(e):deploysLocally(e,n)
;const g=c==="Missing"?f:c==="Suspended"&&p&&!s&&named(e,e=>ut.includes(json_textAt(e,"kind")));if(c==="Healthy"||g){
if(f)return verdict_ready(`${l}, only because of what has gone since the sync: ${d}`)
;return verdict_ready(p?l:`${l}; it deploys to another cluster, so its members were not checked`)}
const h=named(e,e=>json_textAt(e,"health","status")===c&&c!=="")
;return verdict_pending(text_chained(l,withoutValues(json_textAt(e,"status","health","message"))||h))}function judgeApplication(e,t){
const{obstacle:n,notes:s}=progress_standingOf(e,t);const o=n?offRevision({...n,reason:text_chained(n.reason,errorOf(e))}):{...judgeStatus(e,t),...s}
;if(!skipsReconcile(e))return o;return{...o,reason:`${o.reason}; its skip-reconcile annotation tells Argo CD to leave it as it is`}}
function membersOfApplication(e,t){const{obstacle:n,pins:s}=progress_standingOf(e,t);if(n||!deploysLocally(e,t.view))return[];const o=hasOnlyLostJobs(e,t)
;const r=!hasLocalDestination(e)&&healthOf(e)!=="Suspended"&&!o;const i=(isSynced(e)||o)&&!isSyncing(e);return resourcesOf(e,i).map(e=>({...e,pins:s,
mayBeUnreadable:r}))}const ft=defineKind(Xe,{...Ve,...$e,source:"argoproj/argo-cd/controller/appcontroller.go",judge:judgeApplication,
members:membersOfApplication,diagnose:(e,t)=>deploysLocally(e,t)?awaited_diagnoseAwaited(unfinishedOfSync(e),t):[],
stuck:(e,t)=>deploysLocally(e,t)&&isSyncing(e)?stuckAwaited(unfinishedOfSync(e),t):undefined,images:e=>textsAt(e,"status","summary","images"),
revisions:e=>[...syncedRevisions(e),...dryRevisions(e)]});function lacking(e,t){if(hasFacts(e))return verdict_pending(`its status has no ${t} yet`)
;const n=`${Me}; check that its controller is running, and watches it`;return{...verdict_pending(n),lack:Me,expectsStatus:true}}
const existsWithoutComplaint=e=>{const t=json_fieldsAt(e,"status");const n=[...conditionSignals(t),...fieldSignals(t,false)].find(({weight:e})=>e==="objection")
;const s=n?.reason??rejectionIn(t);return aboutEarlierSpec(e)??(s?verdict_pending(s):o)}
;const observedWithoutComplaint=e=>unobserved(e)??existsWithoutComplaint(e)
;const judgeSchedule=(e,{member:t})=>(t?undefined:outdated(e))??existsWithoutComplaint(e);function byField(e){
return t=>aboutEarlierSpec(t)??(json_at(t,"status",e)?verdict_ready(`${e} is set`):lacking(t,e))}function judgeCount(e,t,n){
if(n===undefined||!json_at(e,"status"))return lacking(e,t);const s=numberAt(e,"status",t)??0;return(s===n?verdict_ready:verdict_pending)(`${t} is ${s} of ${n}`)
}function allOf(e,...t){return n=>{const s=e(n);return worstOf([s,...t.map(e=>e(n))])??s}}function judgeConditions(e,t,n){
const named=(e=[])=>e.flatMap(e=>conditionOf(t,e)??[]);const s=named(n.all);const o=s.map(t=>staleCondition(t,generationOf(e))).find(Boolean)
;if(o)return verdict_pending(o)
;const r=[...[...named(n.fatal),...named(n.none)].filter(({status:e})=>e==="True"),...[...s,...named(n.ifPresent)].filter(({status:e})=>e!=="True")]
;const i=r.find(({type:e,reason:t})=>n.fatal?.includes(e)===true||n.finalReasons?.test(t));if(i)return finalFailure(e,describeCondition(i),i)
;if(r[0])return verdict_pending(describeCondition(r[0]));const a=n.all.find(e=>!conditionOf(t,e));if(a)return lacking(e,`${a} condition`)
;return verdict_ready(s.map(({type:e})=>`${e} is True`).join(", ")||"it reports no problem")}function byConditions(e){
return t=>outdated(t)??judgeConditions(t,t,e)}function needing(...e){const t=byConditions({all:e});return e=>(hasFacts(e)?allOf(judgeByConventions,t):t)(e)}
function judgePhase(e,t){const{field:n="phase"}=t;const s=json_textAt(e,"status",...n.split("."));if(!s)return lacking(e,n);const o=text_oneLine(`${n} is ${s}`)
;if(t.ready.includes(s))return verdict_ready(o);const r=text_chained(o,statusMessage(e.status));if(!t.failed?.includes(s))return verdict_pending(r)
;return t.runsOnce?verdict_failed(r):finalFailure(e,r)}function byPhase(e){return t=>outdated(t)??judgePhase(t,e)}const pt=byConditions({
all:["ResourcesUpToDate"],ifPresent:["ParametersGenerated"],none:["ErrorOccurred","RolloutProgressing"]});function namesOfApps(e,t){
const n=listAt(e,"status","resources").map(e=>json_textAt(e,"name"));if(n.length>0&&n.length>=(numberAt(e,"status","resourcesCount")??0))return n
;const s=t.peek(Xe,object_namespaceOf(e),{metadataOnly:true});return s?.filter(t=>ownerUidsOf(t).includes(uidOf(e))).map(object_nameOf)??n}
function progressOf(e,t){const{revision:n,view:s,push:o,member:r}=t;const i=distinctPins(t.pins??[])
;if(object_annotationOf(e,"argocd.argoproj.io/application-set-refresh")){return{lag:"the refresh that was requested has not finished",pins:i,notes:{}}}if(!n){
const t=o&&!r&&!sourcesIn(json_at(e,"spec","template","spec")).every(isChart);return{pins:i,notes:t?{isTied:false}:{}}}
const a=namesOfApps(e,s).map(t=>s.get(Xe,object_namespaceOf(e),t)).filter(e=>e!==undefined).filter(isComparedToSpec).map(e=>follow(checkoutsOf(e,t),t,{
position:"",isAtRevision:isAtRevision(e,n)})).filter(({lag:e})=>!e);const[c,...u]=a.toSorted((e,t)=>Number(!e.notes.warnings)-Number(!t.notes.warnings))
;if(!c)return{lag:`none of its Applications is at ${shortRevision(n)} yet`,pins:i,notes:{}};return{pins:distinctPins([c,...u].flatMap(e=>e.pins)),notes:c.notes}
}function unreadableApp(e,t){const stateOf=e=>`${json_textAt(e,"status")||"not compared"} and ${json_textAt(e,"health","status")||"of unknown health"}`
;const[n]=listAt(e,"status","resources").filter(e=>stateOf(e)!=="Synced and Healthy").filter(n=>!t.peek(Xe,object_namespaceOf(e),{name:json_textAt(n,"name")}))
;return n?verdict_pending(`its Application ${json_textAt(n,"name")} is ${stateOf(n)}`):undefined}function judgeApplicationSet(e,t){const n=pt(e)
;const{lag:s,notes:o}=progressOf(e,t);if(s)return offRevision(verdict_pending(n.state==="ready"?s:`${s}; ${n.reason}`));if(n.state!=="ready"||t.shallow)return{
...n,...o};return{...unreadableApp(e,t.view)??n,...o}}function membersOfApplicationSet(e,t){const{lag:n,pins:s}=progressOf(e,t)
;if(n||!trueCondition(e,"ResourcesUpToDate"))return[];return namesOfApps(e,t.view).flatMap(t=>appliedMember(Xe,object_namespaceOf(e),t)).map(e=>({...e,pins:s,
mayBeUnreadable:true}))}const gt=defineKind({group:"argoproj.io",kind:"ApplicationSet"},{project:"Argo CD",
meaning:"Its Applications are generated and up to date, with no error or rollout under way, and each is ready.",
source:"argoproj/argo-cd/applicationset/controllers/applicationset_controller.go",...$e,hasRevisions:true,judge:judgeApplicationSet,
members:membersOfApplicationSet});function blameMaker(e,t,n){for(const s of t){const t=n.makerOf(s);const o=t&&n.assess(t);if(!t||!o||o.state==="ready")continue
;const{kind:r,name:i}=object_refOf(t);const a=`${e}; ${r} ${i} should make ${s.kind} ${s.name}, but: ${o.reason}`;return rootCause(t,a,n.diagnose(t))}
return undefined}function adviceOnMade(e,t){const[n,s]=e;const o=n&&!s&&t.makerOf(n);if(!o)return undefined;const{kind:r,name:i}=object_refOf(o)
;return`${r} ${i} makes ${n.kind} ${n.name}. Supply what is missing there, or correct the pod's spec.`}function bytesOf(e=""){
const[,t,n,s]=/^(.*?)(?:([mkKMGTPE])(i?))?$/.exec(e)??[];const o=n==="m"?-1:n?"KMGTPE".indexOf(n.toUpperCase())+1:0;return parseFloat(t??"")*(s?1024:1e3)**o}
function growthOf({spec:e,status:t}){const[n,s]=[t?.capacity?.storage,e?.resources?.requests?.storage]
;return bytesOf(n)<bytesOf(s)?text_oneLine(`from ${n??""} to ${s??""}`):undefined}const awaitsNode=e=>Boolean(trueCondition(e,"FileSystemResizePending"))
;function resizeErrorOf(e,t){const n=trueCondition(e,"ControllerResizeError")??trueCondition(e,"NodeResizeError");if(n)return n.message
;const s=e.status?.allocatedResourceStatuses?.storage??"";if(/(?:Infeasible|Failed)$/.test(s))return s;if(awaitsNode(e))return undefined
;return eventsOf(e,t,"reason=VolumeResizeFailed").toSorted(byLastOccurrence)[0]?.message}function failedChangeOf(e,t){
const n=findings_describing(e,"The volume is as it was. Remove the cause, or ask for what the storage can give")
;const failure=(t,s)=>findings_finding(e,text_oneLine(text_chained(`${t} failed`,s)),n);const s=growthOf(e);const o=s&&resizeErrorOf(e,t)
;if(s&&o!==undefined)return failure(`its resize ${s}`,o);const{status:r,targetVolumeAttributesClassName:i}=e.status?.modifyVolumeStatus??{}
;const a=trueCondition(e,"ModifyVolumeError")?.message??(r==="Infeasible"?r:undefined)
;if(!i||i!==e.spec?.volumeAttributesClassName||a===undefined)return undefined;return failure(`its change to VolumeAttributesClass ${i}`,a)}
function describeResize(e){const t=growthOf(e);return t&&`its resize ${t} ${awaitsNode(e)?"ends on the node of a pod that mounts it":"is under way"}`}
const claimsOf=({spec:e})=>e?.volumes?.flatMap(({persistentVolumeClaim:e})=>e?.claimName??[])??[];const ht={fields:"status.phase=Pending"}
;const mt=lookupBy(claimsOf);function storageClassOf(e){return object_annotationOf(e,"volume.beta.kubernetes.io/storage-class")||(e.spec?.storageClassName??"")}
function bindsLate(e,t){const n=storageClassOf(e);if(!n)return false;const s=t.peek(_,"",{name:n});if(s)return s[0]?.volumeBindingMode==="WaitForFirstConsumer"
;return eventsOf(e,t,"reason=WaitForFirstConsumer").length>0}function awaitsFirstConsumer(e,t){
if(object_annotationOf(e,"volume.kubernetes.io/selected-node")||e.spec?.volumeName)return false;t.prefetch(k,object_namespaceOf(e),ht)
;return bindsLate(e,t)&&mt(t.peek(k,object_namespaceOf(e),ht),object_nameOf(e)).length===0}function judgeBound(e,t){const n=failedChangeOf(e,t);if(n)return{
...despite(verdict_ready("bound"),n),inError:true};return verdict_ready(["bound",describeResize(e)].filter(Boolean).join("; "))}function judgeClaim(e,{view:t}){
if(e.status?.phase==="Bound")return judgeBound(e,t);if(e.status?.phase==="Lost")return verdict_failed("phase is Lost: its volume is gone")
;if(awaitsFirstConsumer(e,t))return verdict_ready("will be bound for its first consumer (WaitForFirstConsumer)")
;return verdict_pending(`not bound: ${describePhase(e)}`)}function diagnoseClaim(e,t){if(e.status?.phase==="Bound")return[];const n=storageClassOf(e);const s={
advice:"Set storageClassName to a class that exists",command:kubectl("","get","storageclass")};if(n&&t.peek(_,"",{name:n})?.length===0){
return[findings_finding(e,`StorageClass ${n} does not exist`,s)]}const o=events_diagnoseWarnings(e,t);if(o.length>0||n||e.spec?.volumeName)return o
;return[findings_finding(e,"it has no StorageClass, and no existing volume fits it",s)]}function diagnoseChange(e,t){const n=failedChangeOf(e,t);return n?[n]:[]
}function protectedBy(e,t,n,s){if(!status_finalizersOf(e).includes(t))return[]
;return[findings_finding(e,text_oneLine(`finalizer ${t} holds the deletion while ${n}`),s)]}function diagnoseClaimDeletion(e,t){
const[n]=mt(t.peek(k,object_namespaceOf(e),c),object_nameOf(e));const s=`${n?`pod ${object_nameOf(n)}`:"a pod"} mounts it`
;const o="The claim goes when its last pod does, and can take its data along. Save what you need first."
;return protectedBy(e,"kubernetes.io/pvc-protection",s,o)}function diagnoseVolumeDeletion(e){const{namespace:t="",name:n=""}=e.spec?.claimRef??{}
;const s=`${n?`claim ${t}/${n}`:"a claim"} is bound to it`;const o="The volume goes when its claim does, and can take its data along. Save what you need first."
;return protectedBy(e,"kubernetes.io/pv-protection",s,o)}const yt=[defineKind(b,{...$e,judge:judgeClaim,
diagnose:(e,t)=>[...diagnoseClaim(e,t),...diagnoseChange(e,t)],diagnoseDeletion:diagnoseClaimDeletion,supplies:()=>[xe]
}),defineKind(typedKind("PersistentVolume"),{...$e,judge(e){const{phase:t,message:n=""}=e.status??{};const s=text_chained(describePhase(e),text_oneLine(n))
;if(t==="Failed")return verdict_failed(s);return t==="Available"||t==="Bound"?verdict_ready(s):verdict_pending(s)},diagnoseDeletion:diagnoseVolumeDeletion
}),defineKind(typedKind("VolumeAttachment","storage.k8s.io"),{...$e,
judge:({status:e})=>e?.attached?verdict_ready("attached"):verdict_pending(text_chained("not attached",text_oneLine(e?.attachError?.message??"")))})]
;const bt=typedKind("Node");const kt=3e4;const wt="Kubernetes removes the pods of a deleted node within minutes. Wait again then."
;function intendedNodeOf({spec:e}){const[t]=e?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms??[]
;const n=listAt(t?.matchFields?.[0],"values");return t?.matchFields?.[0]?.operator==="In"&&n.length===1?String(n[0]):""}function looksAbandoned(e,t){
const isLate=n=>t.hasPassed(Date.parse(json_textAt(e,"metadata",n))+kt);if(!e.spec?.nodeName||pod_status_hasEnded(e))return false
;if(object_isTerminating(e))return isLate("deletionTimestamp");if(isPodUp(e))return false;const n=unreadyContainersOf(e)
;if(n.length===0&&e.status?.containerStatuses)return!closedGateOf(e);return n.every(({problem:e})=>e==="starting")&&isLate("creationTimestamp")}
function diagnoseNode(e,t){const n=e.spec?.nodeName??"";const s=t.peek(bt,"",{name:n});const o=conditionOf(s?.[0],"Ready")
;const found=(e,t)=>findings_findingOn(refTo(bt,"",n),e,{advice:t,command:kubectl("","describe",`node/${n}`)})
;if(s?.length===0)return findings_findingOn(refTo(bt,"",n),`its node ${n} no longer exists`,wt);if(o&&o.status!=="True"){
return found(`its node ${n} is not ready: ${describeCondition(o)}`,"Repair or replace the node. See why")}const r=!s&&unreadyContainersOf(e).length===0
;return r?found(`its node ${n} may have stopped reporting`,"See its state"):undefined}const At=3
;const vt=["invalid-image","image-pull","configuration","crash-loop","exited","claim","scheduling","node","warning","unready","gate","eviction"]
;function symptom(e,t,n,s=t){return{topic:t,signature:s,finding:{...n,key:podCauseKey(e,s),isFleeting:true}}}
function withLog(e,{name:t,problem:n,restarts:s},o,r=""){const i=object_namespaceOf(e);const a=n==="crash-loop"&&s>0&&!pod_status_hasEnded(e)
;const c=kubectl(i,"logs",object_nameOf(e),"-c",t,...a?["--previous"]:[]);const u={namespace:i,pod:object_nameOf(e),container:t,previous:a};return{
...findings_finding(e,o,{advice:`${r}Read its log`,command:c}),container:u}}function failingProbe(e,t,n){
const s=warningsOf(e,t).find(({reason:e,message:t})=>e==="Unhealthy"&&n.test(t));return s?.message??""}function describeProbe({spec:e}){
const t=e?.readinessProbe??e?.startupProbe;const n=t?.httpGet?.path;const s=e?.readinessProbe?"readiness":"startup"
;return t?`its ${s} probe${n?` (GET ${n})`:""} has not passed`:""}function pullErrorOf({image:e},t,n){const s=`Failed to pull image "${e}": `
;const o=warningsOf(t,n).find(({message:e})=>e.startsWith(s));return o?.message.slice(s.length)??""}function diagnoseExit(e,t,n){
const{restarts:s,lastExit:o,image:r,spec:i}=e;const a=[describeContainer(e),s>0&&text_counted(s,"restart"),`image ${r}`]
;const c=failingProbe(t,n,/^(Liveness|Startup)/);const u=i?.resources?.limits?.memory
;const l=u?`Raise its memory limit of ${u}, or use less. `:"Request more memory for it. ";const d=a.filter(Boolean).join(", ")+(c?`; ${c}`:"");return{
...withLog(t,e,d,o?.reason==="OOMKilled"?l:""),isCrash:true}}function diagnosePull(e,t,n){const s=describeContainer({...e,message:e.message||pullErrorOf(e,t,n)
});const o=t.spec?.imagePullSecrets?.map(({name:e=""})=>refTo(A,object_namespaceOf(t),e))??[]
;const r="Check that this image and tag were pushed, and that the pod may pull them (imagePullSecrets).";return blameMaker(s,o,n)??findings_finding(t,s,r)}
function diagnoseSource(e,t,n,s){const o=sourcesBehind(t,e);if(o.length===0)return findings_finding(e,t,"Correct the container's spec, or its image.")
;const r=`Create what is missing in namespace ${object_namespaceOf(e)}, or ${n}.`;return blameMaker(t,o,s)??findings_finding(e,t,adviceOnMade(o,s)??r)}
function diagnoseContainer(e,t,n){const s=describeContainer(e);switch(e.problem){case"invalid-image":
return findings_finding(t,s,"Correct the image name. An empty tag or an unexpanded variable is a common cause.");case"image-pull":return diagnosePull(e,t,n)
;case"configuration":return diagnoseSource(t,s,"correct the container's spec",n);case"crash-loop":case"exited":return diagnoseExit(e,t,n);case"unready":{
const o=failingProbe(t,n,/^(Readiness|Startup)/)||describeProbe(e);return withLog(t,e,text_chained(s,o),o&&"Check the probe. ")}case"starting":return undefined}
}function claimSymptoms(e,t){return claimsOf(e).flatMap(n=>{const s=t.peek(b,object_namespaceOf(e),{name:n});const o=s?.[0]
;if(!s||o?.status?.phase==="Bound")return[];if(!o){const t=`Create it in namespace ${object_namespaceOf(e)}, or correct claimName.`
;return symptom(e,"claim",findings_finding(e,`PersistentVolumeClaim ${n} does not exist`,t))}const[r]=diagnoseClaim(o,t)
;const i=text_chained(`PersistentVolumeClaim ${n} is not bound`,r?.text??"")
;return symptom(e,r?"claim":"warning",findings_finding(o,i,r??findings_describing(o)))})}function roomFor(e){const t=intendedNodeOf(e);return t?{
advice:`It can run only on node ${t}. See what is in its way`,command:kubectl("","describe",`node/${t}`)
}:"Add nodes or let the autoscaler do so, or relax its requests, node selector, affinity or tolerations."}function schedulingSymptoms(e,t,n){
const s=claimSymptoms(e,n);const o=/persistentvolumeclaim/i.test(t);const r=s.some(({topic:e})=>o||e==="claim");if(r||!conditionOf(e,"PodScheduled"))return s
;const i=o?{advice:"See why its claims are not bound",command:kubectl(object_namespaceOf(e),"describe","pvc",...claimsOf(e))}:roomFor(e)
;return[...s,symptom(e,"scheduling",findings_finding(e,t,i))]}function startupSymptoms(e,t){const n=missingMountOf(e,t)
;if(n)return[symptom(e,"configuration",diagnoseSource(e,`FailedMount: ${n}`,"correct the volume",t))]
;return events_diagnoseWarnings(e,t,/^FailedScheduling$/).map(t=>symptom(e,"warning",t,t.text.replace(/:.*/,"")))}function symptomsOf(e,t){
if(isPodUp(e)||object_isTerminating(e))return[];const described=(t,n)=>symptom(e,t,findings_finding(e,n,findings_describing(e,"See more")))
;const n=evictionOf(e);if(n)return[described("eviction",n)];const s=unreadyContainersOf(e);const o=s.flatMap(n=>{const s=diagnoseContainer(n,e,t)
;return s?symptom(e,n.problem,s,signatureOf(n)):[]});if(o.length>0)return o;if(s.length>0)return startupSymptoms(e,t);const r=unscheduledOf(e)
;if(r)return schedulingSymptoms(e,r,t);const i=closedGateOf(e);return i?[described("gate",i)]:startupSymptoms(e,t)}function nodeSymptoms(e,t){
const n=diagnoseNode(e,t);return n?[symptom(e,"node",n,`node ${n.subject.name}`)]:[]}const byTopic=(e,t)=>vt.indexOf(e.topic)-vt.indexOf(t.topic)
;function diagnosePod(e,t){return[...symptomsOf(e,t),...looksAbandoned(e,t)?nodeSymptoms(e,t):[]].sort(byTopic).map(e=>e.finding)}function diagnosePods(e,t){
const n=new Map;const s=new Set;for(const o of e.toSorted((e,t)=>object_nameOf(e)<object_nameOf(t)?-1:1)){
const e=looksAbandoned(o,t)&&(s.size<At||s.has(o.spec?.nodeName));if(e)s.add(o.spec?.nodeName);for(const s of[...symptomsOf(o,t),...e?nodeSymptoms(o,t):[]]){
const e=n.get(s.signature)??{...s,first:o,all:new Set};n.set(s.signature,e);e.all.add(o)}}
return[...n.values()].sort(byTopic).flatMap(({finding:e,first:t,all:n})=>{const s=n.size>1?`${text_counted(n.size,"pod")}, such as`:"pod"
;return through(t,[e],`${s} ${object_nameOf(t)}`)})}const replicasOf=e=>numberAt(e,"spec","replicas")??1
;const share=(e,t,n)=>`${e} of ${text_counted(t,"replica")} ${n}`;function shortfall(e,t,n){return(e??0)<t?share(e??0,t,n):undefined}function surplus(e,t){
const n=(e??0)-t;return n>0?`${text_counted(n,"surplus replica")} still to be removed`:undefined}const allUp=(e,t)=>e===0?"scaled to zero":share(e,e,t)
;function notRunning(e){const{spec:t,status:n}=e;const s=replicasOf(e)
;return shortfall(n?.readyReplicas,s,"ready")??(t?.minReadySeconds?shortfall(n?.availableReplicas,s,"available"):undefined)??surplus(n?.replicas,s)}
function readyWithOldPods(e,t,n){if(t<=0)return verdict_ready(e);const s=n===undefined?"the update strategy is OnDelete":`the partition is ${n}`
;const o=`${text_counted(t,"pod")} of an old revision (${s})`;const r=`it still runs ${o}. Delete old pods to update them, and add --image to wait for that`
;return verdict_warned(verdict_ready(`${e}; ${o}`),n===undefined?r:undefined)}const jt={readyAliases:["Ready","Available"],set:{mayReturn:true}}
;function selectorOf(e){const t=Object.entries(json_fieldsAt(json_at(e,"spec","selector","matchLabels")??json_at(e,"spec","selector")));return{
labels:Object.fromEntries(t.filter(e=>typeof e[1]==="string"))}}function selectedBy(e,t,n){return n.peek(t,object_namespaceOf(e),selectorOf(e))}
function listSelectedBy(e,t,n){n.prefetch(k,object_namespaceOf(e),selectorOf(e));return n.list(t,object_namespaceOf(e),selectorOf(e))}
const livePodsOf=(e,t)=>listSelectedBy(e,k,t).filter(e=>!pod_status_hasEnded(e))
;const isNamedAfter=(e,t,n)=>object_controllerOf(e)?.name===`${object_nameOf(t)}-${object_labelOf(e,n)}`;function ownedBy(e,t,n){
return selectedBy(e,t,n)?.filter(t=>object_controllerOf(t)?.uid===uidOf(e))}function podsOf(e,t){
return ownedBy(e,k,t)?.filter(e=>!object_isTerminating(e)).sort((e,t)=>object_nameOf(e)<object_nameOf(t)?-1:1)}function refusedCreation(e,t){
return warningsOf(e,t).find(({reason:e})=>e==="FailedCreate")?.message}function diagnoseRefusal(e,t){if(t===undefined)return[]
;const n=text_oneLine(t.replace(/^Error creating: /,"").replace(/^pods? "[^"]*" is /i,""));const s=/(exceeded|failed) quota/.test(n)?{
advice:"Raise the quota, or fit the pods' requests and limits to it",command:kubectl(object_namespaceOf(e),"describe","quota")
}:"Change the pod template so that it is admitted, or supply what the message asks for.";return[findings_finding(e,`its pods cannot be created: ${n}`,s)]}
function runningPods(e){const{pods:t=podsOf,isCurrentPod:n=()=>true,refusal:s,hold:o,keepsOldPods:r}=e;function diagnose(i,a){const c=t(i,a)
;const u=c?.filter(e=>n(e,i))??[];const l=[o?.(i)??[],diagnoseRefusal(i,s(i,a)),diagnosePods(u,a)];if(l.flat().length>0)return l.flat()
;const d="If the template has been corrected since, delete this pod so that it is made anew.";const f=diagnosePods(c?.filter(e=>!n(e,i))??[],a).map(e=>({...e,
cause:`old revision: ${e.cause}`})).map(e=>r?.(i)?withNextStep(e,d):e)
;const p=`To see causes here, allow list and watch on pods, replicasets and events in namespace ${object_namespaceOf(i)}.`
;const g=c?[]:[findings_finding(i,"its pods could not be read",p)];const h=e.pods?[]:diagnosePods(ownedBy(i,k,a)?.filter(object_isTerminating)??[],a)
;return[...f,...h,...events_diagnoseWarnings(i,a,/^FailedCreate$/),...g]}function stuck(e,s){return stuckAmong(t(e,s)?.filter(t=>n(t,e))??[],s,true)}return{
...$e,diagnose:diagnose,stuck:stuck,isCurrent:n}}const _t=typedKind("ControllerRevision","apps")
;const Ot=verdict_failed("rolled back during the wait: a newer revision was started and then undone")
;const rolledBackTo=e=>verdict_failed(`rolled back during the wait, to ${e}`);function templateOf(e){const t=json_fieldsAt(e,"spec","template");const n={
...json_fieldsAt(t,"metadata","labels"),"pod-template-hash":""};return[n,json_fieldsAt(t,"metadata","annotations"),t.spec]}const haveSameTemplate=(e,t)=>(0,
Qe.isDeepStrictEqual)(templateOf(e),templateOf(t));const rollback_creationOf=e=>Date.parse(json_textAt(e,"metadata","creationTimestamp"))
;const numberOf=({revision:e=0})=>e;const versionOf=e=>Number(json_textAt(e,"metadata","resourceVersion"))
;const revisionWith=(e,t)=>e?.find(({data:e})=>haveSameTemplate(e,t));const St={present:templateOf,former(e,t){const n=ownedBy(e,_t,t);const s=revisionWith(n,e)
;return s&&n?.filter(e=>numberOf(e)<numberOf(s)).map(({data:e})=>templateOf(e))}};function rolledBackByRevisions(e,t,n){const s=ownedBy(t,_t,n)??[]
;const[o,r]=[revisionWith(s,e),revisionWith(s,t)];if(!o||!r)return undefined;const i=s.some(e=>numberOf(e)>s.length)
;const a=rollback_creationOf(o)-rollback_creationOf(r);const c=numberOf(r)<numberOf(o)||a>0||a===0&&i
;return c?rolledBackTo(`the revision ${object_nameOf(r)}`):undefined}function undoneByRevisions(e,t,n){
if(unobserved(e)||(generationOf(t)??0)<(generationOf(e)??0)+2)return undefined;const s=revisionWith(ownedBy(t,_t,n),t)
;return s&&numberOf(s)>=3&&versionOf(s)>versionOf(e)?Ot:undefined}function rolledBackByPods(e=[],t,n){
const s=e.filter(e=>!object_isTerminating(e)&&!pod_status_hasEnded(e));const o=new Set(s.map(e=>object_labelOf(e,t))).size===1?s.find(n):undefined
;return o&&rolledBackTo(`the revision of its old pod ${object_nameOf(o)}`)}const oneOf=(...e)=>`(${e.join("|")})`
;const xt=oneOf("name|image|imagePullPolicy|restartPolicy","resources\\..+","ports\\.(name|protocol)","env\\.(name|valueFrom\\..+)","envFrom\\..+","volumeMounts\\.(name|mountPath|subPath)","\\w+Probe\\.(httpGet|tcpSocket|grpc)\\.(path|port|scheme)","securityContext\\.capabilities\\..+")
;const Ct=oneOf(`(containers|initContainers)\\.${xt}`,"volumes\\.(name|(secret|configMap|persistentVolumeClaim|projected|emptyDir|hostPath)\\..+)","(imagePullSecrets|nodeSelector|affinity|tolerations|topologySpreadConstraints)\\..+","serviceAccountName|priorityClassName|runtimeClassName|schedulerName|dnsPolicy")
;const $t=new RegExp(`^${Ct}$`);const join=(e,t)=>e?`${e}.${t}`:t;function keysFor(e){const namesOf=e=>new Set(e.map(e=>json_textAt(e,"name")).filter(Boolean))
;const t=e.every(e=>namesOf(e).size===e.length);return(e,n)=>t?json_textAt(e,"name"):String(n)}function template_diff_partsOf(e,{field:t,schema:n}){
const s=e.some(Array.isArray);const o=e.map(e=>Array.isArray(e)?e:[]);const r=keysFor(o)
;const i=s?o.map(e=>new Map(e.map((e,t)=>[r(e,t),e]))):e.map(e=>new Map(Object.entries(json_fieldsAt(e))))
;return[...new Set(i.flatMap(e=>[...e.keys()]))].map(e=>[s?{field:`${t}[${e}]`,schema:n}:{field:join(t,e),schema:join(n,e)},i.map(t=>t.get(e))])}
function shownOf(e,t){if(typeof e==="object")return template_diff_partsOf([e],t).flatMap(([e,[t]])=>shownOf(t,e))
;if(typeof e==="string"?!$t.test(t.schema):e===undefined)return[];const n=typeof e==="string"?e.replace(/\?.*/s,"?\u2026"):JSON.stringify(e)
;return[t.field?`${t.field}=${n}`:n]}function compare(e,t,n){if((0,Qe.isDeepStrictEqual)(e,t))return[]
;if([e,t].every(json_isFields)||[e,t].some(Array.isArray)){return template_diff_partsOf([e,t],n).flatMap(([e,[t,n]])=>compare(t,n,e))}const show=e=>{
const t=shownOf(e,{...n,field:""});const s=n.field.endsWith(`[${json_textAt(e,"name")}]`)&&`name=${json_textAt(e,"name")}`
;return shorten(t.filter(e=>e!==s).join(", "),300)||undefined};const s=e===undefined?"added":t===undefined?"removed":"changed";return[{field:n.field,type:s,
before:show(e),after:show(t)}]}function comparedOf(e){const t=json_fieldsAt(e,"spec","template");const n=Object.entries(json_fieldsAt(t,"metadata","labels"))
;return{...json_fieldsAt(t,"spec"),serviceAccount:undefined,labels:Object.fromEntries(n.filter(([e])=>!e.endsWith("pod-template-hash"))),
annotations:json_fieldsAt(t,"metadata","annotations")}}function differencesOf(e,t){
const rankOf=({field:e})=>/^(labels|annotations)\./.test(e)?2:Number(!e.endsWith("].image"));return compare(comparedOf(e),comparedOf(t),{field:"",schema:""
}).sort((e,t)=>rankOf(e)-rankOf(t))}function gitOpsToolOf(e){if(["kustomize","helm"].some(t=>object_labelOf(e,`${t}.toolkit.fluxcd.io/name`)))return"Flux"
;const t=object_annotationOf(e,"argocd.argoproj.io/tracking-id")||object_labelOf(e,"argocd.argoproj.io/instance")
;return t||managersOf(e).some(e=>e.startsWith("argocd"))?"Argo CD":undefined}
const isPulumis=e=>object_labelOf(e,"app.kubernetes.io/managed-by")==="pulumi"||managersOf(e).some(e=>e.startsWith("pulumi-"));function managedWayBack(e){
const t=object_controllerOf(e);if(t)return{advice:`Revert the change in ${t.kind} ${t.name}, which would overwrite an undo here.`};const n=gitOpsToolOf(e)
;if(n)return{advice:`Revert the change in Git. ${n} manages this, and would overwrite an undo.`};if(isPulumis(e)){return{
advice:"Revert the change and run pulumi up again. An undo would not be in the stack's state."}}const s=object_annotationOf(e,"meta.helm.sh/release-name")
;if(!s)return undefined;const o=object_annotationOf(e,"meta.helm.sh/release-namespace")||object_namespaceOf(e);return{
advice:"Helm manages this, and has its own revision numbers. Find the last good one, and give it to helm rollback with the same flags",
command:`helm history ${text_quoted(s)} -n ${text_quoted(o)}`}}const Et=30;const Rt=2*36e5;const Tt="controller-revision-hash"
;const rolloutUndo=(e,t="Run")=>n=>({advice:t,command:`${kubectlOn(e,"rollout","undo")} ${n}`});function changeAmong(e,t,n,s){const o=t.find(({isPresent:e})=>e)
;if(!o)return undefined;const r=t.filter(({number:e})=>e<o.number).sort((e,t)=>e.number-t.number)
;const i=r.find(({isStable:e})=>e)??r.find(({hasReadyPod:e})=>e);const a=i??(s.hasPassed(o.createdAt+Rt)?undefined:r.at(-1))
;if(!a||a.createdAt>o.createdAt)return undefined;const c=differencesOf(a.holder,o.holder);if(c.length===0)return undefined;return{workload:object_refOf(e),
revision:a.number,wasReady:a===i,differences:c.slice(0,Et),omitted:Math.max(0,c.length-Et),...managedWayBack(e)??n(`--to-revision=${a.number}`)}}
function changeByReplicaSets(e,t,n){const s=(ownedBy(e,w,n)??[]).map(e=>({number:t.numberOf(e),createdAt:rollback_creationOf(e),holder:e,
isPresent:t.isPresent(e),hasReadyPod:(e.status?.availableReplicas??0)>0,isStable:t.isStable?.(e)??false}));return changeAmong(e,s,t.undo??rolloutUndo(e),n)}
function changeByRevisions(e,{stable:t,keepsOldPods:n},s){const o=new Set(ownedBy(e,k,s)?.filter(isPodUp).map(e=>object_labelOf(e,Tt)))
;const r=(ownedBy(e,_t,s)??[]).map(n=>({number:numberOf(n),createdAt:rollback_creationOf(n),holder:json_fieldsAt(n,"data"),isPresent:haveSameTemplate(n.data,e),
hasReadyPod:[object_nameOf(n),object_labelOf(n,Tt)].some(e=>e&&o.has(e)),isStable:object_nameOf(n)===t&&numberOf(n)>1}))
;const i=n?"Run this, and then delete the pods that are not ready":undefined;return changeAmong(e,r,rolloutUndo(e,i),s)}const Pt={group:"argoproj.io",
kind:"Rollout"};const It="rollouts-pod-template-hash";const Mt=["RolloutAborted","ProgressDeadlineExceeded"]
;const noteOf=(e,t)=>object_annotationOf(e,`rollout.argoproj.io/${t}`);const hashOf=e=>json_textAt(e,"status","currentPodHash")
;const observedWorkload=e=>numberAt(e,"status","workloadObservedGeneration");function labelsGivenBy(e){
const t=[hashOf(e),json_textAt(e,"status","stableRS")].map(e=>`${It}=${e}`);return[...json_textAt(e,"status","selector").split(","),...t]}
function staleWorkload(e,t){const n=json_at(e,"spec","workloadRef");if(!n)return undefined;const s={group:groupOf(json_textAt(n,"apiVersion")),
kind:json_textAt(n,"kind")};const[o]=t?.peek(s,object_namespaceOf(e),{name:json_textAt(n,"name")})??[]
;const r=(o&&generationOf(o))??Number(noteOf(e,"workload-generation"));const i=observedWorkload(e);if(!r||i===r)return undefined
;return offRevision(verdict_pending(`its workload is at generation ${r}, but the status is about generation ${i??"none"}`))}
const pauseCauseOf=e=>json_textAt(listAt(e,"status","pauseConditions")[0],"reason");const stepsOf=e=>listAt(e,"spec","strategy","canary","steps")
;const stepIndexOf=e=>numberAt(e,"status","currentStepIndex")??0;function isTimedPause(e){const t=pauseCauseOf(e)
;if(json_at(e,"spec","paused")===true)return false
;return t==="CanaryPauseStep"?json_at(stepsOf(e)[stepIndexOf(e)],"pause","duration")!==undefined:t==="BlueGreenPause"&&json_at(e,"spec","strategy","blueGreen","autoPromotionEnabled")!==false
}function judgePause(e,{member:t}){const n=pauseCauseOf(e);const s=`step ${stepIndexOf(e)+1} of ${stepsOf(e).length}`
;const o=n==="CanaryPauseStep"?`paused at ${s}`:n?`paused (${n})`:"paused";if(isTimedPause(e))return verdict_pending(`${o}, and will go on by itself`)
;const r=n.startsWith("Inconclusive");const i=r?["get","rollout"]:["promote"];const a=kubectl(object_namespaceOf(e),"argo","rollouts",...i,object_nameOf(e))
;if(r)return{...verdict_pending(`${o} until it is promoted or aborted; see why: ${a}`),command:a}
;const c=`${t?`use --skip rollout/${object_nameOf(e)} and give it a line with`:"use"} --for jsonpath={.status.phase}=Paused`
;const u=`${o} until it is promoted; to wait only for the pause, ${c}; to go on, run: ${a}`;return{...verdict_pending(u),command:a}}function judgeRollout(e,t){
const n=json_textAt(e,"status","phase");const s=(n==="Paused"?aboutEarlierSpec(e):outdated(e))??staleWorkload(e,t.view);if(s)return s
;if(n==="Paused")return judgePause(e,t);const o=conditionOf(e,"Progressing");if(["Degraded",""].includes(n)&&o?.status==="False"&&Mt.includes(o.reason)){
return verdict_failed(explanationOf(o))}const r=n?judgePhase(e,{ready:["Healthy"]}):judgeByConventions(e)
;const i=n==="Degraded"&&json_at(e,"status","abort")===true;return i?verdict_failed(r.reason):r}
const isUnobserved=e=>Boolean(aboutEarlierSpec(e)??staleWorkload(e));function currentReplicaSets(e,t){if(!hashOf(e)||isUnobserved(e))return[]
;return t.peek(w,object_namespaceOf(e),{labels:{[It]:hashOf(e)}})?.filter(t=>object_controllerOf(t)?.uid===uidOf(e))}const Bt=runningPods({pods(e,t){
const n=currentReplicaSets(e,t);return n?.[0]?podsOf(n[0],t):n&&[]},refusal:(e,t)=>trueCondition(currentReplicaSets(e,t)?.[0],"ReplicaFailure")?.message})
;function rolledBack(e,t,n){const s=hashOf(t);if(!s||isUnobserved(t))return undefined;if(json_at(t,"spec","workloadRef")?s===hashOf(e):haveSameTemplate(e,t)){
const n=Number(noteOf(t,"revision"))-Number(noteOf(e,"revision")||NaN);return n>=(isUnobserved(e)?3:2)?Ot:undefined}
const o=currentReplicaSets(t,n)?.map(e=>noteOf(e,"revision-history").split(",").at(-1))[0]
;if(o)return rolledBackTo(`revision ${o} (ReplicaSet ${object_nameOf(t)}-${s})`);const r=s===json_textAt(e,"status","stableRS")
;return r?rolledBackTo(`its stable ReplicaSet ${object_nameOf(t)}-${s}`):undefined}function changeOf(e,t){const undo=t=>({advice:"Run",
command:kubectl(object_namespaceOf(e),"argo","rollouts","undo",object_nameOf(e),t)});const hasHash=e=>t=>object_labelOf(t,It)===e
;const[n,s]=[hasHash(hashOf(e)),hasHash(json_textAt(e,"status","stableRS"))];const numberOf=e=>Number(noteOf(e,"revision"));return changeByReplicaSets(e,{
numberOf:numberOf,isPresent:n,isStable:s,undo:undo},t)}const Lt={kind:Pt,replaces(e,t){if(aboutEarlierSpec(t))return true
;const n=json_textAt(t,"status","phase")==="Paused"&&!isTimedPause(t);return!n&&object_labelOf(e,It)!==hashOf(t)},wanted:replicasOf}
;const Ft=[...project("Argo Rollouts",["argoproj.io"],{Rollout:{
meaning:"The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort, a missed deadline or a rollback during the wait fails; a pause waits.",
source:"argoproj/argo-rollouts/utils/rollout/rolloututil.go",...Bt,judge:judgeRollout,compare:rolledBack,change:changeOf,
oldPods:(e,t)=>livePodsOf(e,t).filter(t=>isNamedAfter(t,e,It)&&object_labelOf(t,It)!==hashOf(e)),generation(e){
const t=Math.max(Number(noteOf(e,"workload-generation")),observedWorkload(e)??0);return`${generationOf(e)??0} ${t}`}},"AnalysisRun Experiment":{
meaning:"The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.",source:"argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1/analysis_types.go",
...$e,judge:byPhase({ready:["Successful"],failed:["Failed","Error","Inconclusive"],runsOnce:true})}})];const addressText=e=>e?e.ip||e.hostname:""
;const Nt="it did not heal within failure-grace";function isConcrete({type:e}){return e==="object"||e==="release"||e==="path"||e==="probe"}const Dt=20*6e4
;const qt=[{failed:/^Sync(?:External)?LoadBalancerFailed$/,synced:/^(?:EnsuredLoadBalancer|SyncLoadBalancerSuccessful|AppliedDaemonSet)\b/},{
failed:/^Failed(?:Build|Deploy)Model$/,synced:/^SuccessfullyReconciled\b/},{failed:/^SYNC$/,synced:/^SYNC: .* was a success/}];const Ut={
failed:/^(?!.*(?:Endpoint|Policy)).*(?:Fail|Error|Rejected)|^(?:Sync|Translate)$/,synced:/^(?:IPChanged|IPAllocated|AddedOrUpdated|UpdatedLoadBalancer)\b/}
;const textOf=({reason:e,message:t})=>text_chained(e,t);const ofType=(e,{kind:t})=>`involvedObject.kind=${t},type=${e}`;function prefetchSync(e,t){
prefetchEvents(e.namespace,t,ofType("Warning",e))}function syncFailureOf(e,t){
const newest=n=>eventsOf(e,t,ofType(n,object_kindOf(e))).toSorted(byLastOccurrence);const n=newest("Warning");const s=[...qt,Ut].flatMap(e=>{
const s=n.find(({reason:t})=>e.failed.test(t));if(!s)return[];const[o,r]=[e!==Ut,!t.hasPassed(s.time+Dt)];if(!o&&!r)return[];const i=o?[e]:[Ut,...qt]
;const a=newest("Normal").find(e=>i.some(({synced:t})=>t.test(textOf(e))));return a&&byLastOccurrence(a,s)<=0?[]:{failure:s,isCurrent:o&&r}})
;const o=s.find(({isCurrent:e})=>e)??s[0];if(!o)return undefined
;const r=findings_describing(e,"Its load balancer may still be as it was before. See all of its events");return{
finding:findings_finding(e,`its last known sync failed: ${textOf(o.failure)}`,r),isCurrent:o.isCurrent}}const Wt=5;const Kt=12e4;function firstAddress(e){
return{ip:e?.find(({ip:e})=>e)?.ip??"",hostname:e?.find(({hostname:e})=>e)?.hostname??""}}
const loadBalancerOf=({status:e})=>firstAddress(e?.loadBalancer?.ingress);const shownAddress=e=>text_oneLine(addressText(loadBalancerOf(e)))
;const canonicalIp=e=>URL.parse(`http://[${e}]`)?.hostname??e;function unmetIp(e,t){const n=t.flatMap(({ip:e})=>e?canonicalIp(e):[])
;const isUnmet=e=>/^[\da-f.:]+$/i.test(e)&&![...n,"0.0.0.0","[::]"].includes(canonicalIp(e));return n.length>0?e.find(isUnmet):undefined}
function judgeAddress(e,t=[],n,{view:s,shallow:o}){const r=text_oneLine(addressText(firstAddress(t)));if(!r)return verdict_pending("no address yet")
;const i=verdict_ready(`address ${r}`);const a=o?undefined:syncFailureOf(e,s);if(a?.isCurrent)return{...despite(i,a.finding),inError:true};const c=unmetIp(n,t)
;if(c&&!s.hasPassed(lastEditOf(e)+Kt)){return verdict_pending(`${i.reason}, but the spec asks for ${c}`)}
return verdict_warned(i,a?.finding.text,c&&`its address is ${r}, although the spec asks for ${c}`)}function diagnoseSync(e,t){const n=syncFailureOf(e,t)
;return n?[n.finding]:[]}function withoutAddress(e){const t=`${object_kindOf(e).kind.toLowerCase()}/${object_nameOf(e)}`
;return`wait for ${t} --for create, or leave it out of a deploy with --skip ${t}`}function diagnoseNoAddress(e,t,n){
const s=findings_finding(e,"no controller has given it an address",findings_describing(e,`${t}. See its state`))
;return[...events_diagnoseWarnings(e,n),...syncFailureOf(e,n)?[]:[s]]}function listedDomains(e){const t=e.length-Wt
;return e.slice(0,Wt).join(", ")+(t>0?` and ${t} more`:"")}function dnsAdvice(e,t){const n=listedDomains(e)
;if(!t||!shownAddress(t))return`Point DNS for ${n} at the load balancer that serves it.`;const{ip:s}=loadBalancerOf(t)
;const o=!s?"CNAME":s.includes(":")?"AAAA":"A";return`Point the DNS ${o} record of ${n} at ${shownAddress(t)}, the address of Ingress ${object_nameOf(t)}.`}
const Ht={http:80,https:443};const canonicalHost=e=>e.trim().toLowerCase().replace(/\.$/,"");function isDnsName(e){
const isLabel=e=>/^(?!-)[a-z\d_-]{1,63}(?<!-)$/.test(e);return e.length<=253&&e.split(".").every(isLabel)&&!/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(e)}
const wildcardOf=e=>e.replace(/^[^.]+/,"*");const covers=(e,t)=>e===t||e===wildcardOf(t);function urlOf({host:e,scheme:t,ports:[n]}){
if(t==="tcp"||n===undefined||!isDnsName(e))return undefined;return`${t}://${e}${n===Ht[t]?"":`:${n}`}`}const Gt="gateway.networking.k8s.io"
;const zt=typedKind("Gateway",Gt);const commaList=e=>e.split(",").flatMap(e=>e.trim()||[])
;const externalDns=(e,t)=>object_annotationOf(e,`external-dns.kubernetes.io/${t}`)||object_annotationOf(e,`external-dns.alpha.kubernetes.io/${t}`)
;const annotatedHostsOf=e=>commaList(externalDns(e,"hostname")).map(canonicalHost);function publicationOf(e,t=e){
const n=commaList(externalDns(t,"target")).map(canonicalHost);return{targets:n.length>0?n:undefined,
isProxied:/^(?:true|t|1)$/i.test(externalDns(e,"cloudflare-proxied"))}}const addressesOf=(e=[])=>e.flatMap(({ip:e,hostname:t=""})=>canonicalHost(e||t)||[])
;const restricts=e=>e.length>0&&!e.some(e=>e.trim().endsWith("/0"));const servedNames=e=>e.some(e=>e.startsWith("*"))?[]:e.map(canonicalHost)
;const Yt=/(?:\(\/\|\$\))?(?:\??\(\.\*\)|\.?\*)$/;function plainPathsOf(e){const t=new Map;for(const n of e){
const[e,s]=[n.path.replace(Yt,"")||"/",JSON.stringify(n.backend)];const o=e.length<(t.get(s)?.length??Infinity);if(o&&/^\/[\w./~%@,=-]*$/.test(e))t.set(s,e)}
return t.size>0?{paths:[...new Set(t.values())]}:{paths:["/"],isPathGuessed:true}}const withoutHost=(e,{probe:t})=>!e.host&&e.scheme==="https"&&!t?.wantsHttp?{
...e,scheme:"tcp",paths:[]}:e;function sitesServing(e,t){const{view:n,probe:s,member:o}=t;if(o||!s)return[]
;return[h,zt].flatMap(s=>(n.peek(s,object_namespaceOf(e))??[]).flatMap(e=>n.definitionOf(s).sites?.(e,t)??[])).filter(({certificates:t})=>t?.some(t=>uidOf(t)===uidOf(e)))
}const Vt={group:"cert-manager.io",kind:"Certificate"};const Jt={group:"acme.cert-manager.io",kind:"Challenge"};function judgeValidity(e,t){
const n=judgeConditions(e,e,{all:["Ready"]});const s=n.state==="ready"&&expiryOf(e,"notAfter",t);return s?verdict_pending(`${n.reason}, but ${s}`):n}
function judgeCertificate(e,t){const n=judgeValidity(e,t);const s=conditionOf(e,"Issuing")
;if(n.state==="ready"||s?.status!=="False"||!json_at(e,"status","lastFailureTime"))return n;const o=staleCondition(s,generationOf(e))
;if(o)return verdict_pending(o);const r="cert-manager lets an hour or more pass before it tries again, so fix the cause and run cmctl renew"
;return finalFailure(e,`${text_chained("issuing failed",explanationOf(s))}; ${r}`,s)}function judgeWithChallenges(e,{view:t,shallow:n}){
const s=judgeCertificate(e,t);if(s.state!=="pending"||n)return s;const o=domainsOf(e,t).find(({status:e,detail:t})=>t&&e!=="valid");if(!o)return s;return{...s,
reason:text_chained(text_oneLine(`the challenge for ${o.domain} is ${o.status}`),o.detail??"")}}function namesOf(e){
const t=[...textsAt(e,"spec","dnsNames"),...textsAt(e,"spec","ipAddresses")];const n=json_textAt(e,"spec","commonName")
;if(/^[\w*.-]+$/.test(n)&&n.includes("."))t.push(n);return[...new Set(t)]}function challengesFor(e,t){const n=json_textAt(e,"spec","issuerRef","name")
;const createdAt=e=>json_textAt(e,"metadata","creationTimestamp")
;const s=(t.peek(Jt,object_namespaceOf(e))??[]).filter(e=>[n,""].includes(json_textAt(e,"spec","issuerRef","name"))).toSorted((e,t)=>Date.parse(createdAt(e))-Date.parse(createdAt(t)))
;return new Map(s.map(e=>{const t=json_at(e,"spec","wildcard")===true?"*.":"";return[t+json_textAt(e,"spec","dnsName").toLowerCase(),e]}))}
function domainsOf(e,t){const{state:n}=judgeCertificate(e,t);if(n==="ready")return namesOf(e).map(e=>({domain:e,status:"Ready",state:n}))
;const s=challengesFor(e,t);return namesOf(e).map(e=>{const t=s.get(e.toLowerCase());if(!t)return{domain:e,status:n==="failed"?"Failed":"Pending",state:n}
;const o=json_textAt(t,"status","state")||"pending";const r=text_oneLine(json_textAt(t,"status","reason"))||undefined;return{domain:e,status:o,
state:o==="valid"?"ready":n,detail:r}})}function certificatesIssuedFor(e){const t=new Set(e.spec?.tls?.flatMap(({hosts:e,secretName:t})=>e?.length&&t?t:[]))
;const n=[...t].map(t=>({type:"object",kind:Vt,namespace:object_namespaceOf(e),name:t}))
;if(object_annotationOf(e,"cert-manager.io/issuer")||object_annotationOf(e,"cert-manager.io/cluster-issuer"))return n
;const s="not made: kubernetes.io/tls-acme works only where cert-manager has a default issuer"
;return object_annotationOf(e,"kubernetes.io/tls-acme")==="true"?n.map(e=>({...e,mayBeAbsent:s})):[]}const Zt=lookupBy(e=>[json_textAt(e,"spec","secretName")])
;const certificateFor=({namespace:e,name:t},n)=>t?Zt(n.peek(Vt,e),t)[0]:undefined;function diagnoseIssuer(e,t){
const field=t=>json_textAt(e,"spec","issuerRef",t);const n={group:field("group")||Vt.group,kind:field("kind")||"Issuer"}
;const s=refTo(n,object_namespaceOf(e),field("name"));const o=t.peek(n,s.namespace,{name:s.name});if(!o)return[];const[r]=o
;const i="Create it, or correct issuerRef. Without a kind, it means an Issuer in the same namespace."
;if(!r)return[findings_findingOn(s,`${s.kind} ${s.name} does not exist`,i)];const a=conditionOf(r,"Ready");if(!a||a.status==="True")return[]
;return through(r,[findings_finding(r,describeCondition(a),findings_describing(r))])}function diagnoseExpiry(e,t){
const n=trueCondition(e,"Ready")&&expiryOf(e,"notAfter",t);const s=findings_describing(e,"cert-manager has neither renewed it nor noticed. Check that it runs")
;return n?[findings_finding(e,n,s)]:[]}function diagnoseChallenges(e,t){const n=challengesFor(e,t);return namesOf(e).flatMap(s=>{const o=n.get(s.toLowerCase())
;if(!o||json_textAt(o,"status","state")==="valid")return[];const[r,i]=[json_textAt(o,"spec","dnsName"),json_textAt(o,"spec","type")]
;const a=text_oneLine(text_chained(`${r}: the ${i} challenge has not passed`,json_textAt(o,"status","reason")));if(i.toUpperCase()==="DNS-01"){
return findings_finding(o,a,`Check that the issuer can publish the TXT record _acme-challenge.${r}.`)}
const c=t.peek(h,object_namespaceOf(e))?.filter(({spec:e})=>e?.rules?.some(({host:e})=>e===r)).find(e=>shownAddress(e)&&!object_nameOf(e).startsWith("cm-acme-"))
;return findings_finding(o,a,dnsAdvice([r],c))})}const Qt=[defineKind(Vt,{project:"cert-manager",
source:"cert-manager/cert-manager/pkg/controller/certificates/readiness",
meaning:"`Ready` is true, also during a renewal, and it has not expired. A failed attempt to issue it fails, as the next is an hour or more later.",
judge:judgeWithChallenges,diagnose:(e,t)=>[...diagnoseIssuer(e,t),...diagnoseChallenges(e,t),...diagnoseExpiry(e,t),...events_diagnoseWarnings(e,t)],
supplies:(e,{namespace:t,name:n})=>[xe,object_refKey(refTo(A,t,json_textAt(e,"spec","secretName")||n))],makes:{kinds:[A],
name:e=>json_textAt(e,"spec","secretName")},sites:sitesServing,certificate:(e,t)=>({domains:domainsOf(e,t),expires:json_textAt(e,"status","notAfter")||undefined
}),timeoutMs:Ce}),...project("cert-manager",["cert-manager.io"],{"ClusterIssuer Issuer":{
source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_issuer.go",meaning:"`Ready` is true.",judge:byConditions({all:["Ready"]})},CertificateRequest:{
source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_certificaterequest.go",
meaning:"`Ready` is true. A request that is denied, invalid or failed fails.",judge:byConditions({all:["Ready"],fatal:["Denied","InvalidRequest"],
finalReasons:/^(?:Failed|Denied)$/})}}),...project("cert-manager",["acme.cert-manager.io"],{"Challenge Order":{
source:"cert-manager/cert-manager/pkg/apis/acme/v1/types_order.go",meaning:"The state is `valid`. `invalid`, `expired` and `errored` fail.",judge:byPhase({
field:"state",ready:["valid"],failed:["invalid","expired","errored"],runsOnce:true})}})]
;const Xt=new Map([["",["Endpoints","Event","LimitRange","PodTemplate","ResourceQuota","ServiceAccount"]],["admissionregistration.k8s.io",["MutatingAdmissionPolicy","MutatingAdmissionPolicyBinding","ValidatingAdmissionPolicy","ValidatingAdmissionPolicyBinding"]],["apps",["ControllerRevision"]],["certificates.k8s.io",["ClusterTrustBundle"]],["coordination.k8s.io",["Lease","LeaseCandidate"]],["discovery.k8s.io",["EndpointSlice"]],["events.k8s.io",["Event"]],["flowcontrol.apiserver.k8s.io",["FlowSchema","PriorityLevelConfiguration"]],["networking.k8s.io",["IPAddress","IngressClass","NetworkPolicy"]],["node.k8s.io",["RuntimeClass"]],["policy",["PodSecurityPolicy"]],["rbac.authorization.k8s.io",["ClusterRole","ClusterRoleBinding","Role","RoleBinding"]],["resource.k8s.io",["DeviceClass","DeviceTaintRule","ResourceClaim","ResourceClaimTemplate","ResourceSlice"]],["scheduling.k8s.io",["PriorityClass"]],["storage.k8s.io",["CSIDriver","CSINode","CSIStorageCapacity","StorageClass","VolumeAttributesClass"]]])
;const en={...$e,judge:()=>o};const tn=[{...en,groups:[""],kinds:["ConfigMap","Secret"],metadataOnly:true},...[...Xt].map(([e,t])=>({...en,groups:[e],kinds:t
}))];function namespace_countsIn(e,t){const n=text_oneLine(trueCondition(e,t)?.message??"").matchAll(/(\w\S*?)\.? (?:has|in) (\d+) resource/g)
;return[...n].map(([,e="",t=""])=>({name:e,count:t}))}function diagnoseContent(e){const t=namespace_countsIn(e,"NamespaceContentRemaining")
;if(t.length===0)return[];const n=namespace_countsIn(e,"NamespaceFinalizersRemaining").map(({name:e})=>e)
;const s=`left in it: ${t.map(({name:e,count:t})=>`${e} (${t})`).join(", ")}`;const o=kubectl(object_nameOf(e),"get",t.map(({name:e})=>e).join(","))
;if(n.length===0)return[findings_finding(e,s,{advice:"They are being deleted. See them",command:o})]
;const r="Their controllers have yet to clean up. Check that those still run, and see what is left"
;return[findings_finding(e,`${s}; held by finalizers: ${n.join(", ")}`,{advice:r,command:o})]}const nn={NamespaceDeletionDiscoveryFailure:{
advice:"No namespace can be emptied while an API does not answer. Find the one to repair",command:kubectl("","get","apiservices")},
NamespaceDeletionContentFailure:"Something refuses the deletion. Check the webhook or API that the message names."};function diagnoseDeletion(e){
const t=Object.entries(nn).flatMap(([t,n])=>{const s=trueCondition(e,t);return s?findings_finding(e,explanationOf(s),n):[]})
;const n=[...t,...diagnoseContent(e)];if(n.length>0||!textsAt(e,"spec","finalizers").includes("kubernetes"))return n
;return[findings_finding(e,"Kubernetes is deleting what is in it",findings_describing(e,"See how far it has got"))]}const sn=defineKind(y,{...$e,
judge:e=>(e.status?.phase==="Active"?verdict_ready:verdict_pending)(describePhase(e)),diagnoseDeletion:diagnoseDeletion})
;const on=[sn,defineKind(typedKind("Node"),{judge:e=>judgeCondition(e,"Ready")}),defineKind(typedKind("PodDisruptionBudget","policy"),{...$e,
judge:e=>unobserved(e)??verdict_ready(`in force, allowing ${text_counted(e.status?.disruptionsAllowed??0,"disruption")}`)
}),defineKind(typedKind("CertificateSigningRequest","certificates.k8s.io"),{...$e,judge(e){const t=trueCondition(e,"Denied")??trueCondition(e,"Failed")
;if(t)return verdict_failed(describeCondition(t));if(e.status?.certificate)return verdict_ready("issued")
;return verdict_pending(trueCondition(e,"Approved")?"approved, but not issued yet":"not approved yet")}})];const rn=3;function nearAmong(e,t){
const n=t.toSorted();const s=n.filter(t=>t.startsWith(`${e}-`)||t.endsWith(`-${e}`));const o=text_nearest(e,n)
;return[...new Set(o===undefined?s:[o,...s])].slice(0,rn)}const mayList=e=>object_kindKey(e)!==object_kindKey(A);function namesBeside(e,t){
return mayList(e)?(t.peek(e,e.namespace,{...c,metadataOnly:true})??[]).map(object_nameOf):[]}function diagnoseName(e,t){const n=nearAmong(e.name,t)
;return n[0]?[findings_findingOn(e,`similar names exist: ${n.join(", ")}`,`Did you mean ${n[0]}?`)]:[]}function isMissingNamespace(e,t){
return e!==""&&t.peek(y,"",{name:e,metadataOnly:true})?.length===0}function missing_diagnoseNamespace(e,t){if(!isMissingNamespace(e,t))return[]
;const n=refTo(y,"",e);const[s]=nearAmong(e,namesBeside(n,t));const o=s?`Did you mean -n ${s}?`:"Check the namespace, and that this is the right cluster."
;return[findings_findingOn(n,`namespace ${e} does not exist`,o)]}function diagnoseMisplaced(e,t){const n=e.namespace&&mayList(e)?t.peek(e,"",{name:e.name,
metadataOnly:true}):[];const s=[...new Set(n?.map(object_namespaceOf))].filter(t=>t&&t!==e.namespace);const o=s.sort().slice(0,rn)
;const r=`there is a ${e.kind} ${e.name} in namespace ${o.join(", ")}`;const i=o[0]?[findings_findingOn(e,r,`If that is the one, use -n ${o[0]}.`)]:[]
;return[...missing_diagnoseNamespace(e.namespace,t),...i]}function diagnoseMissing(e,t){return[...diagnoseMisplaced(e,t),...diagnoseName(e,namesBeside(e,t))]}
function misspeltAs(e,t){const letters=e=>e.replace(/\d/g,"");return nearest(e.name,namesBeside(e,t).filter(t=>letters(t)!==letters(e.name)))}
const isOnDelete=({spec:e})=>e?.updateStrategy?.type==="OnDelete";const wantedBy=({status:e})=>e?.desiredNumberScheduled??0
;const runsNowhere=e=>!unobserved(e)&&wantedBy(e)===0;function judgeDaemonSet(e){const t=unobserved(e);if(t)return t;const n=wantedBy(e)
;const{updatedNumberScheduled:s=0,numberAvailable:o=0}=e.status??{};const r=text_counted(n,"node");if(n===0)return verdict_ready("no node is meant to run it")
;if(s<n&&!isOnDelete(e))return verdict_pending(`updated on ${s} of ${r}`);const i=`available on ${o} of ${r}`;if(o<n)return verdict_pending(i)
;return readyWithOldPods(i,n-s)}const templateGenerationOf=e=>Number(object_annotationOf(e,"deprecated.daemonset.template.generation"))
;const generationOfPod=e=>Number(object_labelOf(e,"pod-template-generation"))
;const isUpdated=e=>!unobserved(e)&&(e.status?.updatedNumberScheduled??0)>=Math.max(wantedBy(e),1)
;const isCurrentPod=(e,t)=>generationOfPod(e)===templateGenerationOf(t)||isUpdated(t);function daemon_set_rolledBack(e,t,n){if(haveSameTemplate(e,t)){
return templateGenerationOf(t)>=templateGenerationOf(e)+2?Ot:undefined}const s=rolledBackByRevisions(e,t,n);if(s||!isUpdated(t))return s
;const isFromBefore=t=>generationOfPod(t)<templateGenerationOf(e);return rolledBackByPods(podsOf(t,n),"controller-revision-hash",isFromBefore)}
function oldPods(e,t){if(isOnDelete(e))return[];const n=livePodsOf(e,t).filter(t=>object_controllerOf(t)?.uid===uidOf(e))
;const hashOf=e=>object_labelOf(e,"controller-revision-hash");const s=n.filter(t=>generationOfPod(t)===templateGenerationOf(e))
;const o=s.length>0?s:n.filter(t=>isCurrentPod(t,e)&&!object_isTerminating(t));const r=new Set(o.map(hashOf));return n.filter(e=>!r.has(hashOf(e)))}const an={
kind:d,replaces:(e,t)=>!isOnDelete(t)&&!isCurrentPod(e,t),wanted:wantedBy};const cn=defineKind(d,{...runningPods({isCurrentPod:isCurrentPod,
refusal:(e,t)=>(e.status?.currentNumberScheduled??0)<wantedBy(e)?refusedCreation(e,t):undefined,keepsOldPods:isOnDelete}),...jt,judge:judgeDaemonSet,
compare:daemon_set_rolledBack,change:(e,t)=>changeByRevisions(e,{keepsOldPods:isOnDelete(e)},t),oldPods:oldPods,templates:St,rollout:e=>({
updated:e.status?.updatedNumberScheduled??0,total:wantedBy(e)})});const isExternalName=({spec:e})=>e?.type==="ExternalName"
;const pairsOf=(e={})=>Object.entries(e).map(e=>e.join("="));const endpoints_selectorOf=e=>isExternalName(e)?[]:pairsOf(e.spec?.selector)
;function podSelectorOf(e){const t=e?.spec?.selector;return t&&endpoints_selectorOf(e).length>0?[{namespace:object_namespaceOf(e),labels:t}]:[]}
function podSelectorsOf(e,t){return e.flatMap(({namespace:e,name:n})=>podSelectorOf(t.peek(v,e,{name:n})?.[0]))}const un=[f,j,d,Pt]
;const podLabelsOf=e=>[...new Set([...pairsOf(e.spec?.template?.metadata?.labels),...object_isKind(e,Pt)?labelsGivenBy(e):[]])];const ln=lookupBy(podLabelsOf)
;const slicesNamed=e=>({labels:{"kubernetes.io/service-name":e}});const slicesOf=e=>slicesNamed(object_nameOf(e))
;function prefetchEndpoints({namespace:e,name:t},n){n.prefetch(p,e,t?slicesNamed(t):c)}function prefetchBackends(e,t){for(const n of e){
t.prefetch(v,n.namespace,{name:n.name});prefetchEndpoints(n,t)}}function countEndpoints(e){
const t=e.flatMap(({endpoints:e})=>e??[]).filter(({conditions:e})=>!e?.terminating);const distinct=e=>new Set(e.map(e=>e.targetRef?.uid??e)).size
;const n=distinct(t.filter(({conditions:e})=>e?.ready!==false&&e?.serving!==false));return{ready:n,unready:distinct(t)-n}}function endpointsOf(e,t,n){
const s=n.list(p,object_namespaceOf(e),slicesOf(e));const o=countEndpoints(s);const r=t.map(({targetPort:e})=>e).find(e=>typeof e==="string");if(!r)return o
;const i=t.map(({name:e=""})=>e);const a=countEndpoints(s.filter(e=>e.ports?.some(({name:e=""})=>i.includes(e))))
;const c=a.ready+a.unready===0&&o.ready+o.unready>0;return c?{...a,lack:`no endpoint, as its pods have no port named ${r} (targetPort)`}:a}
function podsBehind(e,t){const n=t.peek(k,object_namespaceOf(e),{labels:e.spec?.selector})
;return n?.filter(e=>!object_isTerminating(e)&&!pod_status_hasEnded(e))}function isBehind(e,t){const n=new Set(podLabelsOf(e))
;return endpoints_selectorOf(t).every(e=>n.has(e))}function workloadsBehind(e,t){const n=endpoints_selectorOf(e);return un.flatMap(s=>{
const o=t.peek(s,object_namespaceOf(e));const[r=[]]=n.map(e=>ln(o,e)).sort((e,t)=>e.length-t.length);return r.filter(t=>isBehind(t,e))})}
const isScaledToZero=e=>object_isKind(e,d)?runsNowhere(e):replicasOf(e)===0;function idlenessOf(e,t){if(endpoints_selectorOf(e).length===0)return undefined
;const n=workloadsBehind(e,t);if(!n.every(isScaledToZero)||podsBehind(e,t)?.length)return undefined;return n.length>0?"scaled-to-zero":"podless"}
function idleNodePortsOf(e,t){return e.flatMap(({namespace:e,name:n})=>t.peek(v,e,{name:n
})??[]).filter(e=>idlenessOf(e,t)==="scaled-to-zero").flatMap(({spec:e})=>e?.ports?.flatMap(({nodePort:e})=>e??[])??[])}function judgeEndpoints(e,t,n,s){
const o=endpointsOf(e,t,n);if(o.lack)return s?.(o.lack)??verdict_pending(o.lack);if(o.ready>0)return verdict_ready(text_counted(o.ready,"ready endpoint"))
;if(o.unready>0)return verdict_pending(`no ready endpoint (${o.unready} not ready)`);const r=idlenessOf(e,n)
;if(r==="scaled-to-zero")return verdict_ready("no endpoints, as its workload is scaled to zero");return(r&&s?.(undefined))??verdict_pending("no ready endpoint")
}function namesakeOf(e,{view:t,isAwaited:n}){const[s,o]=[object_namespaceOf(e),object_nameOf(e)];return un.filter(e=>n(refTo(e,s,o))).flatMap(e=>t.peek(e,s,{
name:o})??[]).find(e=>!isScaledToZero(e))}const missesPodsOf=(e,t,n)=>!isBehind(e,t)&&podsBehind(t,n)?.length===0
;const dn=lookupBy(e=>[...new Set(["name","port","targetPort"].map(t=>String(e[t])))]);function judgeBackend({namespace:e,name:t,port:n},s){const o=s.get(v,e,t)
;if(!o)return verdict_pending("does not exist");if(isExternalName(o))return verdict_ready("is external");const r=dn(o.spec?.ports,n)
;if(r.length===0)return verdict_pending(`has no port ${n}`);const i=judgeEndpoints(o,r,s);return{...i,reason:`has ${i.reason}`}}function peekBackend(e,t){
const{namespace:n,name:s}=e;const o=t.peek(v,n,{name:s});const[r]=o??[];if(!r)return o&&verdict_pending("does not exist");const i=t.peek(p,n,slicesOf(r))
;if(!i)return undefined;const{ready:a,unready:c}=countEndpoints(i);const u=a+c>0||workloadsBehind(r,t).length>0||un.every(e=>t.peek(e,n))
;return u?judgeBackend(e,t):undefined}function backendProblemOf(e,t,n=false){const s=new Map(e.map(e=>[`${object_refKey(e)} ${e.port}`,e]))
;prefetchBackends(e,t);const[o]=[...s.values()].flatMap(e=>{const s=(n?peekBackend:judgeBackend)(e,t)
;return s?.state==="pending"?text_oneLine(`backend Service ${e.name} ${s.reason}`):[]});return o}function diagnoseNoPods(e,t){const n=object_namespaceOf(e)
;const s=`its selector ${endpoints_selectorOf(e).join(",")} matches no pod in namespace ${n}`;const o=workloadsBehind(e,t)
;const r=o.find(e=>!isScaledToZero(e))??o[0];if(!r){const t=kubectl(n,"get","pods","--show-labels");return[findings_finding(e,s,{
advice:"Compare it with the pods' labels",command:t})]}const i=isScaledToZero(r)?"is scaled to zero":"has none yet"
;return[...through(r,t.diagnose(r)),findings_finding(e,`${s}: ${object_kindOf(r).kind} ${object_nameOf(r)} ${i}`,findings_describing(r))]}
function diagnoseEndpoints(e,t){const n=endpoints_selectorOf(e).length>0&&t.peek(p,object_namespaceOf(e),slicesOf(e))
;const s=n&&countEndpoints(n).ready===0&&podsBehind(e,t);if(!s)return[];return s.length>0?diagnosePods(s,t):diagnoseNoPods(e,t)}function diagnoseAbsent(e,t){
const n=text_oneLine(`${e.kind} ${e.name} does not exist in namespace ${e.namespace}`);const[s]=diagnoseMissing(e,t)
;return[findings_findingOn(e,s?`${n}; ${s.text}`:n,s??"Deploy it, or correct the reference to it.")]}function diagnoseBackend(e,t){
const n=t.peek(v,e.namespace,{name:e.name});if(!n)return[];return n[0]?through(n[0],diagnoseEndpoints(n[0],t)):diagnoseAbsent(e,t)}
const fn=/\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/;function calleeOf(e,t,n={},s=false){const{name:o,namespace:r="",port:i=443}=n.service??{}
;const a=o?{...refTo(v,r,o),port:i}:undefined;const c=n.caBundle??"";const u=Object.keys(json_fieldsAt(t,"metadata","annotations")).some(e=>fn.test(e))
;const l=(a!==undefined||u||c!=="")&&!n.insecureSkipTLSVerify;const d=l?Buffer.from(c,"base64").toString():"";const f=l&&!d.includes("BEGIN CERTIFICATE")
;return{label:e,service:a,lacksCaBundle:f,caBundle:d,isOptional:s}}function hasExpiredCa({caBundle:e},t){
const n=e.split(/(?=-----BEGIN )/).filter(e=>e.startsWith("-----BEGIN CERTIFICATE"));try{
return n.length>0&&n.every(e=>t.hasPassed(Date.parse(new(process.getBuiltinModule("node:crypto").X509Certificate)(e).validTo)))}catch{return false}}
function serviceProblem({namespace:e,name:t,port:n},s){const o=s.get(v,e,t);if(!o)return"does not exist";if(isExternalName(o))return undefined
;const r=o.spec?.ports?.filter(e=>e.port===n);if(!r?.length)return`has no port ${n}`;const i=endpointsOf(o,r,s)
;return i.ready>0?undefined:`has ${i.lack??"no ready endpoint"}`}function trustProblem(e,t){
if(e.lacksCaBundle)return`${e.label} has no CA bundle yet: caBundle is still to be injected`
;return hasExpiredCa(e,t)?`${e.label} has a CA bundle that has expired`:undefined}function calleeProblem(e,t){const{label:n,service:s}=e
;const o=s&&serviceProblem(s,t);if(o)return`${n} calls Service ${s.namespace}/${s.name}, which ${o}`;return trustProblem(e,t)}
function unreachable(e,{view:t,shallow:n,isAwaited:s}){if(n)return undefined
;const[o]=e.filter(({isOptional:e,service:t})=>!e||t&&s(t)).flatMap(e=>calleeProblem(e,t)??[]);return o?verdict_pending(o):undefined}
function diagnoseCallees(e,t,n){const s=t.toSorted((e,t)=>Number(e.isOptional)-Number(t.isOptional));const o=s.flatMap(({service:e})=>e?diagnoseBackend(e,n):[])
;const[r]=s.flatMap(e=>trustProblem(e,n)??[]);if(!r)return o
;const i="Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job.";return[...o,findings_finding(e,r,i)]}
function defineCaller(e,t,n){return defineKind(e,{...$e,judge:(e,s)=>n(e,()=>unreachable(t(e),s)),diagnose:(e,n)=>diagnoseCallees(e,t(e),n),
backends:(e,n)=>podSelectorsOf(t(e).flatMap(({service:e})=>e??[]),n)})}
const pn=[...["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"].map(e=>defineCaller(typedKind(e,"admissionregistration.k8s.io"),e=>(e.webhooks??[]).map(({name:t="",clientConfig:n,failurePolicy:s})=>calleeOf(`webhook ${t}`,e,n,s==="Ignore")),({webhooks:e},t)=>t()??verdict_ready(`${text_counted(e?.length??0,"webhook")} in place`))),defineCaller(typedKind("CustomResourceDefinition","apiextensions.k8s.io"),e=>{
const{strategy:t,webhook:n}=e.spec?.conversion??{};return t==="Webhook"?[calleeOf("the conversion webhook",e,n?.clientConfig)]:[]},(e,t)=>{
const n=conditionOf(e,"NamesAccepted");if(n?.status==="False")return verdict_failed(describeCondition(n));return t()??judgeCondition(e,"Established")
}),defineCaller(typedKind("APIService","apiregistration.k8s.io"),e=>e.spec?.service?[calleeOf("the API",e,e.spec)]:[],(e,t)=>{
const n=judgeCondition(e,"Available");return n.state==="ready"?t()??n:n})]
;const gn=[[/exceeded quota/,"a quota was exceeded"],[/failed calling webhook/,"an admission webhook could not be called"],[/denied the request|denied request/,"an admission check denied an object"],[/field is immutable|updates to statefulset spec/,"an immutable field was changed"],[/invalid ownership metadata|already exists/,"an object exists already and is not part of the release"],[/conflicts? with "|Apply failed with/,"another field manager owns a field"],[/is forbidden/,"the API server forbade an object"],[/is invalid|failed to create typed patch|cannot be handled as/,"the API server rejected an object as invalid"],[/no matches for kind/,"the cluster does not serve a kind in the chart"],[/namespaces "[^"]{1,63}" not found/,"a namespace does not exist"],[/meet the specifications of the schema/,"the values do not fit the chart's schema"],[/execution error|parse error|template: /,"a template could not be rendered"],[/timed out|deadline exceeded|timeout waiting/i,"Helm timed out waiting for its objects"],[/context canceled/,"Helm was interrupted"],[/(pre|post)-(install|upgrade|rollback)/,"a hook failed"],[/not ready|stalled resources/,"an object did not become ready"]]
;function causeOfHelmFailure(e){return gn.find(([t])=>t.test(e))?.[1]}class errors_InputError extends Error{name="InputError"}function errors_messageOf(e){
return e instanceof Error?e.message:String(e)}function locating(e,t){try{return t()}catch(t){
throw t instanceof errors_InputError?new errors_InputError(`${e}: ${t.message}`):t}}const hn={fields:"involvedObject.kind=Job"}
;const mn=/^(BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy|MaxFailedIndexesExceeded|FailedIndexes)$/;const yn=5*6e4;const bn=1e4
;const kn="then use its --helm-release or --pulumi-stack, or raise ttlSecondsAfterFinished";const wn="events expire after an hour"
;const An=lookupBy(e=>[json_textAt(e,"involvedObject","name")]);const job_events_versionOf=({metadata:e})=>Number(e?.resourceVersion);function endingIn(e){
const t=e.toSorted((e,t)=>events_lastOccurrenceOf(t)-events_lastOccurrenceOf(e)||job_events_versionOf(t)-job_events_versionOf(e))
;const n=t[0]?.involvedObject?.uid;return t.find(({involvedObject:e,reason:t=""})=>e?.uid===n&&(t==="Completed"||mn.test(t)))}
function isOfThisDeploy(e,t,{view:n,push:s}){if(t.isApplied&&t.appliedAt===undefined)return true;const o=t.appliedAt??s?.pushedAt
;if(o!==undefined)return events_lastOccurrenceOf(e)>o-1e3;return t.ttlSeconds!==undefined||!n.hasPassed(events_lastOccurrenceOf(e)+yn)}
const remainsOf=({name:e,namespace:t},n)=>({apiVersion:"batch/v1",kind:"Job",metadata:{name:e,namespace:t},status:n})
;function judgeEnding({reason:e="",message:t=""},n){const s=e==="Completed"?"Complete":"Failed";const o=remainsOf(n,{conditions:[{type:s,status:"True",reason:e,
message:t}]});if(s==="Complete")return{verdict:verdict_ready("complete, as its event says, and since removed"),remains:o}
;const r=text_oneLine(text_chained("the Job has failed, as its event says, and is gone",e,t))
;const i=n.appliedAt===undefined&&n.ttlSeconds===undefined&&!n.isApplied;return{verdict:i?{...verdict_pending(r),failsAfterMs:bn}:verdict_failed(r),remains:o}}
function judgeWithoutEnding(e,{view:t,member:n},s){const{name:o,ttlSeconds:r,appliedAt:i,isApplied:a}=e
;const c=s?`no event of this deploy says how it ended (${wn})`:"its events may not be read"
;if(!n)return verdict_pending(`does not exist yet; if a TTL has removed it, ${c}; ${kn}`);const unknown=e=>({...verdict_ready(`${e}; its result is unknown`),
warnings:[`it passes with an unknown result: it is gone, and ${c}`]});if(a)return unknown("applied and since removed, as by a TTL")
;if(r===undefined)return undefined;if(i!==undefined&&t.hasPassed(i+r*1e3)){return unknown("gone, as its ttlSecondsAfterFinished allows")}
const u=i===undefined?"does not exist yet, or its TTL has removed it":"gone before its TTL was over";const l=`${u}, and ${c}`
;return verdict_pending(`${l}; if it has run, use --skip job/${o}`)}function judgeAbsentJob(e,t,n){const{view:s}=t
;const{name:o,namespace:r,ttlSeconds:i,appliedAt:a,isApplied:c,isOptional:u,recordedStatus:l}=e;const d=i!==undefined&&a===undefined&&!c&&!u
;const f=d?s.list(g,r,hn):s.peek(g,r,hn);const p=endingIn(An(f,o));if(p&&isOfThisDeploy(p,e,t))return judgeEnding(p,e);const h=remainsOf(e,l);const m=n(h)
;if(m.state!=="pending"){return{verdict:{...m,reason:`gone, and its stack recorded: ${m.reason}`},remains:h}}const y=judgeWithoutEnding(e,t,f!==undefined)
;return y&&{verdict:y}}const vn=/^((?:[\w.-]+(?::\d+)?\/)?[a-z0-9][a-z0-9._/-]*)(?::(\w[\w.-]{0,127}))?(?:@([a-z0-9]+:[\da-f]{32,}))?$/;const jn=600
;const _n=[["spec"],["spec","template","spec"],["spec","jobTemplate","spec","template","spec"]];const On=100;function containerImagesOf(e,t=json_at){
const n=_n.flatMap(n=>["containers","initContainers"].map(s=>t(e,...n,s)));return[...n.flatMap(e=>listAt(e).slice(0,On)),t(e,"spec")].map(e=>({
container:json_textAt(t(e,"name")),image:json_textAt(t(e,"image"))})).filter(({image:e})=>e)}function checkImage(e){if(parseImage(e))return e
;const t=/[:@]$/.test(e)?"Its tag or digest is empty":"Write it like shop/web:1.2 or shop/web@sha256:\u2026"
;throw new InputError(`${quote(e)} is not an image. ${t}.`)}function satisfies(e,t){const[n,s]=[parseImage(e),parseImage(t)]
;if(!n||n.repository!==s?.repository)return false;if(s.digest)return n.digest===s.digest;return(n.tag??(n.digest?undefined:"latest"))===(s.tag??"latest")}
function isOfRepository(e,t){const n=parseImage(e)?.repository;return n!==undefined&&n===parseImage(t)?.repository}function resembles(e,t){
const[n,s]=[parseImage(e),parseImage(t)];if(!n||!s)return true;if(n.repository.split("/").at(-1)!==s.repository.split("/").at(-1))return false
;if(s.digest)return n.digest===s.digest;return n.digest!==undefined&&!n.tag||(n.tag??"latest")===(s.tag??"latest")}function parseImage(e){
const[,t,n,s]=(e.length<=jn?vn.exec(e):null)??[];if(t===undefined)return undefined
;const o=t.toLowerCase().replace(/^(?:(?:index\.|registry-1\.)?docker\.io\/)?(?:library\/(?=[^/]+$))?/,"");return{repository:o,tag:n,digest:s}}
const Sn=/\$[{(]|\{\{/;const hookEventsOf=e=>object_annotationOf(e,"helm.sh/hook").match(/[^\s,]+/g)??[];function manifests_isLeftOut(e){const t=hookEventsOf(e)
;const n=t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e));return n||annotationOf(e,"config.kubernetes.io/local-config")==="true"}
const required=e=>e.isOptional?{...e,isOptional:undefined,mayBeAbsent:undefined}:e;function traitsOf(e){const t=containerImagesOf(e)
;const n=Object.entries(json_fieldsAt(e,"metadata","annotations")).flatMap(([e,t])=>e.startsWith("pulumi.com/")&&(typeof t==="string"||typeof t==="number")?[[e,String(t)]]:[])
;const s=numberAt(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...s!==undefined&&{ttlSeconds:s},
...t.length>0&&{images:t},...hookEventsOf(e).length>0&&{isOptional:true,mayBeAbsent:"a Helm hook that does not exist"}}}function flawOf(e){
const t=["apiVersion","kind"].find(t=>!textAt(e,t));if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){
const n=at(e,"metadata",t)??"";if(isFields(n)||Sn.test(textAt(n))){return`has a placeholder in metadata.${t}; render the template first`}
if(typeof n!=="string")return`has a metadata.${t} that is not a string; put it in quotes`}if(!/^[a-z\d-]{0,63}$/.test(namespaceOf(e))){
return"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"}if(nameOf(e))return undefined
;return textAt(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name"
}function itemsOf(e){if(Array.isArray(e))return e;const t=json_textAt(e,"kind")
;if(!t.endsWith("List")||object_nameOf(json_fieldsAt(e))&&!json_at(e,"items"))return undefined;const n=json_at(e,"items")
;if(n!==null&&!Array.isArray(n))return undefined;const s={apiVersion:json_textAt(e,"apiVersion"),kind:t.slice(0,-"List".length)}
;return listAt(e,"items").map(e=>json_isFields(e)&&!e.kind?{...s,...e}:e)}function*objectsIn(e){const t=new Set;const n=e.map((e,t)=>({document:e,
where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){const{document:s,where:o}=e;const r=json_at(s,"items")??s;if(t.has(r))continue
;const i=itemsOf(s);if(i){t.add(r);for(let e=i.length-1;e>=0;e--){n.push({document:i[e],where:`item ${e+1} of ${o}`})}continue}yield{object:json_fieldsAt(s),
where:o}}}function manifests_memberOf(e){const t={kind:object_kindOf(e),name:object_nameOf(e),namespace:object_namespaceOf(e)};return{type:"object",...t,
...traitsOf(e)}}function membersOfManifests(e,t){return[...objectsIn(e)].flatMap(({object:e,where:n})=>{const s=flawOf(e)
;if(manifests_isLeftOut(e)||s&&hookEventsOf(e).length>0)return[];if(s)throw new InputError(`Cannot read ${t}: ${n} ${s}.`);return manifests_memberOf(e)})}
function membersOfInstalled(e){return[...objectsIn(e)].flatMap(({object:e})=>{
const t=object_annotationOf(e,"helm.sh/resource-policy").trim().toLowerCase()==="keep";const n={...manifests_memberOf(e),...t&&{isKept:t}}
;const s=json_textAt(e,"metadata","generateName");if(!n.kind.kind||!(n.name||s))return[];return n.name?n:{...n,generateName:s}})}function runsOf(e){
const{initContainerStatuses:t=[],containerStatuses:n=[]}=e.status??{}
;return[...t,...n].filter(({state:e,lastState:t})=>e?.running??e?.terminated??t?.terminated).map(({name:t="",restartCount:n=0,state:s})=>({
id:`${uidOf(e)} ${t} ${n}`,container:{namespace:object_namespaceOf(e),pod:object_nameOf(e),container:t,previous:false},hasEnded:!s?.running}))}
function judgeJob(e){const t=trueCondition(e,"Failed")??trueCondition(e,"FailureTarget")
;if(t)return verdict_failed(text_chained("the Job has failed",explanationOf(t)));if(trueCondition(e,"Complete"))return verdict_ready("complete")
;if(e.spec?.suspend)return verdict_pending("suspended");const{succeeded:n=0,active:s=0,failed:o=0}=e.status??{}
;const r=`${n} of ${text_counted(e.spec?.completions??1,"completion")}, ${text_counted(s,"pod")} running`
;return verdict_pending(`not complete: ${r}${o>0?`, ${o} failed`:""}`)}
const job_isScheduledRun=e=>object_controllerOf(e)?.kind===l.kind&&object_annotationOf(e,"cronjob.kubernetes.io/instantiate")!=="manual";function hasExpired(e){
const t=e.status?.conditions?.find(({type:e,status:t})=>/^(Complete|Failed)$/.test(e??"")&&t==="True")
;const n=Date.parse(t?.lastTransitionTime??"")+(e.spec?.ttlSecondsAfterFinished??NaN)*1e3;return Date.parse(e.metadata?.deletionTimestamp??"")>=n}
const isLeftover=e=>object_isTerminating(e)&&!hasExpired(e);const xn=defineKind(m,{...runningPods({
refusal:(e,t)=>e.status?.active||trueCondition(e,"Complete")?undefined:refusedCreation(e,t),
hold:e=>e.spec?.suspend?findings_finding(e,"the Job is suspended","Set spec.suspend to false, or let its queue admit it."):undefined}),judge:judgeJob,
runsOnce:()=>true,runs:(e,t)=>ownedBy(e,k,t)?.flatMap(runsOf),hasExpired:hasExpired,judgeAbsent:(e,t)=>judgeAbsentJob(e,t,judgeJob),set:{mayReturn:true,
classify:e=>String(isLeftover(e)),select(e){const t=e.filter(e=>!isLeftover(e));const n={members:t.filter(job_isScheduledRun)};return{
members:t.filter(e=>!job_isScheduledRun(e)),routine:n}}}});const Cn=defineKind(l,{...$e,judge:({spec:e})=>verdict_ready(e?.suspend?"exists, suspended":"exists")
});const $n={apps:"Deployment StatefulSet DaemonSet ReplicaSet",batch:"Job CronJob","argoproj.io":"Rollout","":"Pod Service PersistentVolumeClaim",
"networking.k8s.io":"Ingress",[Gt]:"Gateway HTTPRoute GRPCRoute TCPRoute TLSRoute UDPRoute","cert-manager.io":"Certificate",
"networking.gke.io":"ManagedCertificate"};const En=Object.entries($n).flatMap(([e,t])=>t.split(" ").map(t=>({group:e,kind:t})))
;const Rn=new Set([...En.map(object_kindKey),"Challenge.acme.cert-manager.io","AnalysisRun.argoproj.io","Experiment.argoproj.io","ScaledJob.keda.sh"])
;const isClustersOwn=e=>isKind(e,SERVICE)&&namespaceOf(e)==="default"&&nameOf(e)==="kubernetes";function standsAlone(e){const t=controllerOf(e)
;if(!t)return!isLeftOut(e);if(isKind(e,CERTIFICATE))return true;if(kindKey(t)===kindKey(CRON_JOB))return!isScheduledRun(e)
;return!Rn.has(kindKey(t))&&!(isKind(e,POD)&&hasEnded(e))}const Tn={labels:{"app.kubernetes.io/managed-by":"Helm"},metadataOnly:true};const Pn=[...En,u,A]
;const markOf=e=>({name:annotationOf(e,"meta.helm.sh/release-name"),namespace:annotationOf(e,"meta.helm.sh/release-namespace")})
;function marks_isOf({name:e,namespace:t},n){const s=markOf(n);return s.name===e&&s.namespace===t}function lingeringIn(e,t){for(const n of Pn)t.prefetch(n,e,Tn)
;return Pn.flatMap(n=>t.peek(n,e,Tn)?.filter(isTerminating)??[])}const In=58
;const keyOf=({kind:e,namespace:t,generateName:n,appliedAt:s})=>`${kindKey(e)} ${t} ${n??""} ${s??""}`;function generated_namesOf(e,t,n){
const{kind:s,namespace:o,generateName:r="",appliedAt:i=0,ttlSeconds:a}=e;const isNew=e=>e>i-1e3;const c=n.peek(s,o,BY_HELM)??[]
;const u=c.filter(e=>textAt(e,"metadata","generateName")===r&&isOf(t,e)).filter(e=>isNew(creationOf(e))).sort((e,t)=>creationOf(t)-creationOf(e))
;if(a===undefined||kindKey(s)!==kindKey(JOB))return u.map(nameOf);const l=new Set(c.map(nameOf))
;const d=(n.peek(EVENT,o,ABOUT_JOBS)??[]).filter(e=>isNew(lastOccurrenceOf(e))).sort((e,t)=>lastOccurrenceOf(e)-lastOccurrenceOf(t)).map(e=>textAt(e,"involvedObject","name")).filter(e=>e.slice(0,-5)===r.slice(0,In)&&!l.has(e))
;return[...u.map(nameOf),...d]}function generated_withGeneratedNames(e,t,n,s){const o=new Map;const r=[];const i=e.flatMap(e=>{if(e.name)return e
;const i=keyOf(e);const known=()=>n.filter(e=>keyOf(e)===i).map(({name:e})=>e);const a=o.get(i)??[...new Set([...known(),...generated_namesOf(e,t,s)])]
;o.set(i,a);const c=a.shift();if(c)return{...e,name:c}
;r.push(`its ${e.kind.kind} ${e.generateName??""}* is not checked: it has only a generateName, and none `+"of this revision exists or may be listed");return[]})
;return{members:i,warnings:r}}const Mn=require("node:fs");const Bn=(()=>globalThis.Buffer)();function assert(e,t){if(!e)throw new Error(t)}
function _utils_assertU8(e){if(e&&e instanceof Uint8Array)return;throw new TypeError("Expected an Uint8Array")}
const toBuf=e=>e.byteLength<=64&&e.BYTES_PER_ELEMENT===1?Bn.from(e):Bn.from(e.buffer,e.byteOffset,e.byteLength);const Ln="Input is not a string"
;const Fn="Input is not well-formed Unicode";function fromUint8(e,t){switch(t){case"uint8":if(e.constructor!==Uint8Array)throw new Error("Unexpected");return e
;case"arraybuffer":if(e.byteLength!==e.buffer.byteLength)throw new Error("Unexpected");return e.buffer;case"buffer":if(e.length<=64)return Bn.from(e)
;return Bn.from(e.buffer,e.byteOffset,e.byteLength)}throw new TypeError("Unexpected format")}function fromBuffer(e,t){switch(t){case"uint8":
if(e.length<=64||e.byteOffset!==0||e.byteLength!==e.buffer.byteLength){return new Uint8Array(e)}return new Uint8Array(e.buffer,e.byteOffset,e.byteLength)
;case"arraybuffer":return e.buffer.byteLength===e.byteLength?e.buffer:e.buffer.slice(e.byteOffset,e.byteOffset+e.byteLength);case"buffer":
if(e.constructor!==Bn)throw new Error("Unexpected");return e}throw new TypeError("Unexpected format")}const{Buffer:Nn}=globalThis
;const Dn=Nn&&!Nn.TYPED_ARRAY_SUPPORT;const qn=Dn?Nn:null;const Un=(()=>!!globalThis.HermesInternal)();const Wn=(()=>!!globalThis.Deno)()
;const Kn=(()=>new Uint8Array(Uint16Array.of(258).buffer)[0]===2)();let isNative=e=>e&&(Dn||`${e}`.includes("[native code]"))
;if(!Dn&&isNative(()=>{}))isNative=()=>false;const Hn=null&&(()=>isNative(globalThis.TextEncoder)?new TextEncoder:null)()
;const Gn=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:true}):null)();const zn=(()=>{if(Gn){try{return new TextDecoder("latin1",{
ignoreBOM:true})}catch{}}return null})();function decodePartAddition(e,t,n,s){let o="";let r=t;for(const t=n-3;r<t;r+=4){const t=e[r];const n=e[r+1]
;const i=e[r+2];const a=e[r+3];o+=s[t];o+=s[n];o+=s[i];o+=s[a]}while(r<n)o+=s[e[r++]];return o}function decodePartTemplates(e,t,n,s){let o="";let r=t
;for(const t=n-15;r<t;r+=16){const t=e[r];const n=e[r+1];const i=e[r+2];const a=e[r+3];const c=e[r+4];const u=e[r+5];const l=e[r+6];const d=e[r+7]
;const f=e[r+8];const p=e[r+9];const g=e[r+10];const h=e[r+11];const m=e[r+12];const y=e[r+13];const b=e[r+14];const k=e[r+15]
;o+=`${s[t]}${s[n]}${s[i]}${s[a]}${s[c]}${s[u]}${s[l]}${s[d]}${s[f]}${s[p]}${s[g]}${s[h]}${s[m]}${s[y]}${s[b]}${s[k]}`}while(r<n)o+=s[e[r++]];return o}
const Yn=Un?decodePartTemplates:decodePartAddition;function decode2string(e,t,n,s){if(n-t>3e4){const o=[];for(let r=t;r<n;){const t=r+500;const i=t>n?n:t
;o.push(Yn(e,r,i,s));r=i}const r=o.join("");o.length=0;return r}return Yn(e,t,n,s)}function encodeCharcodesHermes(e,t){const n=e.length;if(n>64){
const s=e.charCodeAt.bind(e);for(let e=0;e<n;e++)t[e]=s(e)}else{for(let s=0;s<n;s++)t[s]=e.charCodeAt(s)}return t}function encodeCharcodesPure(e,t){
const n=e.length;for(let s=0;s<n;s++)t[s]=e.charCodeAt(s);return t}const Vn=null&&(Un?encodeCharcodesHermes:encodeCharcodesPure)
;const Jn="Input is not well-formed utf16";const Zn=null&&(()=>String.prototype.isWellFormed)();const Qn=null&&(()=>String.prototype.toWellFormed)()
;const Xn=65533;const es=65023;const to16=e=>new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2);function encodeApi(e,t,n){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}
if(!t&&Zn&&!Zn.call(e))throw new TypeError(E_STRICT_UNICODE);const s=isLE&&n==="uint8-be"||!isLE&&n==="uint8-le";const o=encode(e,t,!t&&Zn,s)
;return n==="uint16"?o:new Uint8Array(o.buffer,o.byteOffset,o.byteLength)}const ts=Gn?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):null
;const ns=Gn?new TextDecoder("utf-16le",{ignoreBOM:true}):null;const ss=Gn?new TextDecoder("utf-16be",{ignoreBOM:true,fatal:true}):null
;const os=Gn?new TextDecoder("utf-16be",{ignoreBOM:true}):null;function decodeApiDecoders(e,t,n){if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else{throw new TypeError("Unknown format")}const s=n==="uint8-le"||n==="uint16"&&Kn
;return(s?t?ns:ts:t?os:ss).decode(e)}function decodeApiJS(e,t,n){let s;switch(n){case"uint16":
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");s=e;break;case"uint8-le":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");s=to16input(e,true);break;case"uint8-be":assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");s=to16input(e,false);break;default:throw new TypeError("Unknown format")}
const o=decode(s,t,!t&&Zn||t&&Qn);if(!t&&Zn&&!Zn.call(o))throw new TypeError(Jn);if(t&&Qn)return Qn.call(o);return o}function to16input(e,t){
if(t===isLE)return to16(e.byteOffset%2===0?e:Uint8Array.from(e));return to16(swap16(Uint8Array.from(e)))}const decode=(e,t=false,n=false)=>{
if(n||isWellFormed(e))return decodeUCS2(e);if(!t)throw new TypeError(Jn);return decodeUCS2(toWellFormed(Uint16Array.from(e)))}
;function encode(e,t=false,n=false,s=false){const o=new Uint16Array(e.length);if(n)return s?encodeCheckedSwapped(e,o):encodeChecked(e,o)
;return s?encodeUncheckedSwapped(e,o,t):encodeUnchecked(e,o,t)}function swap16(e){let t=0;for(const n=e.length-3;t<n;t+=4){const n=e[t];const s=e[t+1]
;const o=e[t+2];const r=e[t+3];e[t]=s;e[t+1]=n;e[t+2]=r;e[t+3]=o}for(const n=e.length-1;t<n;t+=2){const n=e[t];const s=e[t+1];e[t]=s;e[t+1]=n}return e}
const encodeChecked=(e,t)=>encodeCharcodes(e,t);function encodeCheckedSwapped(e,t){const n=e.length;for(let s=0;s<n;s++){const n=e.charCodeAt(s)
;t[s]=(n&255)<<8|n>>8}return t}function encodeUnchecked(e,t,n=false){const s=e.length;for(let o=0;o<s;o++){const r=e.charCodeAt(o);t[o]=r;if(r>=55296&&r<57344){
if(r>56319||o+1>=s){if(!n)throw new TypeError(E_STRICT_UNICODE);t[o]=Xn}else{const s=e.charCodeAt(o+1);if(s<56320||s>=57344){
if(!n)throw new TypeError(E_STRICT_UNICODE);t[o]=Xn}else{o++;t[o]=s}}}}return t}function encodeUncheckedSwapped(e,t,n=false){const s=e.length
;for(let o=0;o<s;o++){const r=e.charCodeAt(o);t[o]=(r&255)<<8|r>>8;if(r>=55296&&r<57344){if(r>56319||o+1>=s){if(!n)throw new TypeError(E_STRICT_UNICODE);t[o]=es
}else{const s=e.charCodeAt(o+1);if(s<56320||s>=57344){if(!n)throw new TypeError(E_STRICT_UNICODE);t[o]=es}else{o++;t[o]=(s&255)<<8|s>>8}}}}return t}
function toWellFormed(e){const t=e.length;for(let n=0;n<t;n++){const s=e[n];if(s>=55296&&s<57344){if(s>56319||n+1>=t){e[n]=Xn}else{const t=e[n+1]
;if(t<56320||t>=57344){e[n]=Xn}else{n++}}}}return e}function isWellFormed(e){const t=e.length;let n=0;const s=2147516416;const o=55296;const r=57344
;if(t>32&&e.byteOffset%4===0){const t=e.byteLength/4|0;const o=new Uint32Array(e.buffer,e.byteOffset,t);for(const e=t-3;;n+=4){if(n>=e)break;const t=o[n]
;const r=o[n+1];const i=o[n+2];const a=o[n+3];if(t&s||r&s||i&s||a&s)break}for(;n<t;n++)if(o[n]&s)break;n*=2}for(const s=t-3;;n+=4){if(n>=s)break;const t=e[n]
;const i=e[n+1];const a=e[n+2];const c=e[n+3];if(t>=o&&t<r||i>=o&&i<r||a>=o&&a<r||c>=o&&c<r)break}for(;n<t;n++){const s=e[n];if(s>=o&&s<r){
if(s>=56320||n+1>=t)return false;n++;const o=e[n];if(o<56320||o>=r)return false}}return true}
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");const{isWellFormed:rs,toWellFormed:is}=String.prototype
;const to8=e=>new Uint8Array(e.buffer,e.byteOffset,e.byteLength);function utf16_node_encode(e,t=false,n="uint16"){
if(typeof e!=="string")throw new TypeError(E_STRING);if(n!=="uint16"&&n!=="uint8-le"&&n!=="uint8-be"){throw new TypeError("Unknown format")}if(t){e=is.call(e)
}else if(!rs.call(e)){throw new TypeError(E_STRICT_UNICODE)}const s=Buffer.allocUnsafeSlow(e.length*2);s.ucs2Write(e);if(n==="uint8-le")return to8(s)
;if(n==="uint8-be")return to8(s.swap16());if(n==="uint16"){const e=s.byteOffset%2===0?s:Buffer.from(s);if(!isLE)e.swap16()
;return new Uint16Array(e.buffer,e.byteOffset,e.byteLength/2)}throw new Error("Unreachable")}const swapped=(e,t)=>{
const n=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(n).swap16():n};function decodeNode(e,t=false,n="uint16"){let s;if(n==="uint16"){
if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");s=swapped(e,!Kn)}else if(n==="uint8-le"||n==="uint8-be"){_utils_assertU8(e)
;if(e.byteLength%2!==0)throw new TypeError("Expected even number of bytes");s=swapped(e,n==="uint8-be")}else{throw new TypeError("Unknown format")}
const o=s.ucs2Slice(0,s.byteLength);if(t)return is.call(o);if(rs.call(o))return o;throw new TypeError(Jn)}const as=Wn?decodeApiDecoders:decodeNode
;const utf16fromString=(e,t="uint16")=>utf16_node_encode(e,false,t);const utf16fromStringLoose=(e,t="uint16")=>utf16_node_encode(e,true,t)
;const utf16toString=(e,t="uint16")=>as(e,false,t);const utf16toStringLoose=(e,t="uint16")=>as(e,true,t);const cs="Input is not well-formed utf8";const us=65533
;const ls=null&&isHermes;const{decodeURIComponent:ds,escape:fs}=globalThis;function decodeFast(e,t){const n=decodeLatin1(e,0,asciiPrefix(e))
;if(n.length===e.length)return n;if(ls&&fs&&ds){const s=fs(decodeLatin1(e,n.length,e.length));try{return n+ds(s)}catch{if(!t)throw new TypeError(cs)}}
return n+utf8_decode(e,t,n.length)}function utf8_decode(e,t,n=0){n|=0;const s=e.length;let o="";const r=512;const i=Math.min(s-n,r+1)
;const a=new Array(i).fill(0);let c=0;for(let i=n;i<s;i++){if(c>=r){a.length=c;o+=String.fromCharCode.apply(String,a);if(a.length<=r)a.push(0);c=0}const n=e[i]
;if(n<128){a[c++]=n}else if(n<194){if(!t)throw new TypeError(cs);a[c++]=us}else if(n<224){if(i+1>=s){if(!t)throw new TypeError(cs);a[c++]=us;break}
const o=e[i+1];if(o<128||o>191){if(!t)throw new TypeError(cs);a[c++]=us;continue}i++;a[c++]=(n&31)<<6|o&63}else if(n<240){if(i+1>=s){
if(!t)throw new TypeError(cs);a[c++]=us;break}const o=n===224?160:128;const r=n===237?159:191;const u=e[i+1];if(u<o||u>r){if(!t)throw new TypeError(cs)
;a[c++]=us;continue}i++;if(i+1>=s){if(!t)throw new TypeError(cs);a[c++]=us;break}const l=e[i+1];if(l<128||l>191){if(!t)throw new TypeError(cs);a[c++]=us
;continue}i++;a[c++]=(n&15)<<12|(u&63)<<6|l&63}else if(n<=244){if(i+1>=s){if(!t)throw new TypeError(cs);a[c++]=us;break}const o=n===240?144:128
;const r=n===244?143:191;const u=e[i+1];if(u<o||u>r){if(!t)throw new TypeError(cs);a[c++]=us;continue}i++;if(i+1>=s){if(!t)throw new TypeError(cs);a[c++]=us
;break}const l=e[i+1];if(l<128||l>191){if(!t)throw new TypeError(cs);a[c++]=us;continue}i++;if(i+1>=s){if(!t)throw new TypeError(cs);a[c++]=us;break}
const d=e[i+1];if(d<128||d>191){if(!t)throw new TypeError(cs);a[c++]=us;continue}i++;const f=(n&15)<<18|(u&63)<<12|(l&63)<<6|d&63;if(f>65535){const e=f-65536
;a[c++]=55296+(e>>10&1023);a[c++]=56320+(e&1023)}else{a[c++]=f}}else{if(!t)throw new TypeError(cs);a[c++]=us}}if(c===0)return o;a.length=c
;return o+String.fromCharCode.apply(String,a)}function utf8_encode(e,t){const n=e.length;let s=true;let o=new Uint8Array(n);let r=encodeAsciiPrefix(o,e);let i=r
;for(;r<n;r++){let a=e.charCodeAt(r);if(a<128){o[i++]=a;while(true){r++;if(r>=n)break;a=e.charCodeAt(r);if(a>=128)break;o[i++]=a;r++;if(r>=n)break
;a=e.charCodeAt(r);if(a>=128)break;o[i++]=a;r++;if(r>=n)break;a=e.charCodeAt(r);if(a>=128)break;o[i++]=a;r++;if(r>=n)break;a=e.charCodeAt(r);if(a>=128)break
;o[i++]=a}if(r>=n)break}if(s){if(i!==r)throw new Error("Unreachable");const e=new Uint8Array(i+(n-r)*3);e.set(o);o=e;s=false}if(a>=55296&&a<57344){
if(a>56319||r+1>=n){if(!t)throw new TypeError(E_STRICT_UNICODE);o[i++]=239;o[i++]=191;o[i++]=189;continue}const s=e.charCodeAt(r+1);if(s>=56320&&s<57344){
const e=(a-55296<<10|s-56320)+65536;o[i++]=e>>18|240;o[i++]=e>>12&63|128;o[i++]=e>>6&63|128;o[i++]=e&63|128;r++}else{if(!t)throw new TypeError(E_STRICT_UNICODE)
;o[i++]=239;o[i++]=191;o[i++]=189}continue}if(a<2048){o[i++]=a>>6|192;o[i++]=a&63|128}else{o[i++]=a>>12|224;o[i++]=a>>6&63|128;o[i++]=a&63|128}}
return o.length===i?o:o.slice(0,i)}const ps=require("node:buffer");if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");let gs
;const hs=new TextDecoder("utf-8",{ignoreBOM:true});const{isWellFormed:ms}=String.prototype;const ys=!!globalThis.Deno;try{gs=new TextDecoder("utf-8",{
ignoreBOM:true,fatal:true})}catch{}function utf8_node_encode(e,t,n){if(typeof e!=="string")throw new TypeError(Ln);const s=e.length
;if(s===0)return new Uint8Array;let o;if(s>1024&&!ys){const t=Buffer.byteLength(e);o=n==="buffer"?Buffer.allocUnsafe(t):Buffer.allocUnsafeSlow(t)
;const r=t===s?o.latin1Write(e):o.utf8Write(e);if(r!==t)throw new Error("Failed to write all bytes")}else{o=Buffer.from(e)}if(!t&&o.length!==s&&!ms.call(e)){
throw new TypeError(Fn)}return fromBuffer(o,n)}function utf8_node_decode(e,t=false){_utils_assertU8(e);const n=e.byteLength;if(n===0)return""
;if(n>1536&&!(ys&&t)&&(0,ps.isAscii)(e)){const t=Buffer.from(e.buffer,e.byteOffset,e.byteLength);if(ys)return t.toString();return t.latin1Slice(0,e.byteLength)}
if(t)return hs.decode(e);if(gs)return gs.decode(e);const s=hs.decode(e);if(s.includes("\ufffd")&&!Buffer.from(s).equals(e))throw new TypeError(cs);return s}
const utf8fromString=(e,t="uint8")=>utf8_node_encode(e,false,t);const utf8fromStringLoose=(e,t="uint8")=>utf8_node_encode(e,true,t)
;const utf8toString=e=>utf8_node_decode(e,false);const utf8toStringLoose=e=>utf8_node_decode(e,true);const bs=(()=>globalThis.atob)()
;const ks=(()=>Uint8Array.prototype.toBase64)();const ws=8192;const As=ks&&bs;function latin1_asciiPrefix(e){let t=0;const n=e.length;if(n>64){
const n=(4-(e.byteOffset&3))%4;for(;t<n;t++)if(e[t]>=128)return t;const s=(e.byteLength-n)/4|0;const o=new Uint32Array(e.buffer,e.byteOffset+n,s);let r=0
;for(const e=s-3;;t+=16,r+=4){if(r>=e)break;const t=o[r];const n=o[r+1];const s=o[r+2];const i=o[r+3]
;if(t&2155905152||n&2155905152||s&2155905152||i&2155905152)break}for(;r<s;t+=4,r++)if(o[r]&2155905152)break}for(;t<n;t++)if(e[t]>=128)return t;return n}
function latin1_decodeLatin1(e,t=0,n=e.length){t|=0;n|=0;const s=n-t;if(s===0)return"";if(As&&s>=256&&s<1e8&&e.toBase64===ks&&e.BYTES_PER_ELEMENT===1){
const s=t===0&&n===e.length?e:e.subarray(t,n);return bs(s.toBase64())}if(s>ws){let s="";for(let o=t;o<n;){const t=Math.min(n,o+ws)
;s+=String.fromCharCode.apply(String,e.subarray(o,t));o=t}return s}const o=t===0&&n===e.length?e:e.subarray(t,n);return String.fromCharCode.apply(String,o)}
const vs=qn&&Kn&&!Wn?(e,t=e.length)=>{if(t>32)return qn.from(e.buffer,e.byteOffset,t*2).ucs2Slice();return latin1_decodeLatin1(e,0,t)
}:(e,t=e.length)=>latin1_decodeLatin1(e,0,t)
;const js=qn?e=>e.byteLength>=768&&!Wn?qn.from(e.buffer,e.byteOffset,e.byteLength).latin1Slice(0,e.byteLength):Gn.decode(e):zn?e=>zn.decode(e):e=>latin1_decodeLatin1(e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength))
;function latin1_encodeAsciiPrefix(e,t){let n=0;for(const s=t.length-3;n<s;n+=4){
const s=t.charCodeAt(n),o=t.charCodeAt(n+1),r=t.charCodeAt(n+2),i=t.charCodeAt(n+3);if((s|o|r|i)>=128)break;e[n]=s;e[n+1]=o;e[n+2]=r;e[n+3]=i}return n}
const encodeLatin1=e=>encodeCharcodes(e,new Uint8Array(e.length));const _s=null&&(()=>isHermes&&nativeEncoder?.encodeInto)();const Os=null&&(_s?(e,t)=>{
const n=new Uint8Array(e.length+4);const s=nativeEncoder.encodeInto(e,n);if(s.read!==e.length||s.written!==e.length)throw new SyntaxError(t)
;return n.subarray(0,e.length)}:nativeBuffer?(e,t)=>{const n=nativeBuffer.from(e,"utf8");if(n.length!==e.length)throw new SyntaxError(t)
;return new Uint8Array(n.buffer,n.byteOffset,n.byteLength)}:(e,t)=>{const n=nativeEncoder.encode(e);if(n.length!==e.length)throw new SyntaxError(t);return n})
;const Ss=65533
;const xs=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474]
;const Cs=[[58,3424],[4,Ss],[29,3424],[4,Ss]];const $s=[[47],78,[12],83,128,[17],47,[12],52,97];const Es=[8236,0,8088,0,8090,8097,8090,8090,0,8103]
;const Rs=[8236,0,8088,271,8090,8097,8090,8090,574,8103]
;const Ts=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128]
;const Ps=[8071,8071,8073,8073,8077,8061,8061]
;const Is=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811]
;const Ms=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942]
;const Bs={
ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(e=>e+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],
"koi8-u":[...Ms,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...Is],"koi8-r":[...Ms,[15,9391],846,[11,9390],...Is],
macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],
"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],
"windows-874":[8236,[4],8097,[11],...Ps,[9],...Cs]}
;[[...Es,214,8110,206,215,239,234,0,...Ps,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...xs],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...Ps,0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...Rs,214,8110,198,0,239,0,0,...Ps,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...Ps,0,8329,0,8095,[5],740,740,[7],Ss,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],Ss,[44,720],Ss],[...Rs,214,8110,198,[4],...Ps,580,8329,199,8095,183,0,0,217,0,...$s],[...Rs,0,8110,[5],...Ps,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,Ss],[27,1264],Ss,Ss,7953,7953,Ss],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...Ps,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...Es,0,8110,0,27,569,41,0,...Ps,0,8329,0,8095,0,18,573,0,0,Ss,[3],Ss,0,0,48,0,172,[4],23,[8],...Ts,474],[...Rs,0,8110,198,[4],...Ps,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((e,t)=>{
Bs[`windows-${t+1250}`]=e})
;[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...xs],[133,566,0,0,Ss,126,0,0,135,180,115,136,0,Ss,204,0,118,[4],111,0,0,120,165,100,121,0,Ss,189,[3],Ss,0,69,66,[9],Ss,[4],75,0,0,68,[4],143,126,[4],Ss,0,38,35,[9],Ss,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,Ss],0,[7,Ss],1376,0,[13,Ss],1376,[3,Ss],1376,Ss,[26,1376],[5,Ss],[19,1376],[13,Ss]],[8055,8055,0,8200,8202,[4],720,[3],Ss,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],Ss,[44,720],Ss],[Ss,[8],45,[15],61,[4],[32,Ss],7992,[27,1264],Ss,Ss,7953,7953,Ss],$s,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],Cs,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...Ts,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].forEach((e,t)=>{
if(e)Bs[`iso-8859-${t+1}`]=[[33],...e]});const Ls=Bs;const Fs="Input is not well-formed for this encoding";const Ns="x-user-defined";const Ds="iso-8859-8-i"
;const assertEncoding=e=>{if(Object.hasOwn(Ls,e)||e===Ns||e===Ds)return;throw new RangeError("Unsupported encoding")};const qs=65533;function getEncoding(e){
assertEncoding(e);if(e===Ns)return Array.from({length:128},(e,t)=>63360+t);if(e===Ds)e="iso-8859-8";const t=Ls[e]
;const n=t.flatMap(e=>Array.isArray(e)?new Array(e[0]).fill(e[1]??0):e);return n.map((e,t)=>e===qs?e:e+128+t)}const Us=new Map;const Ws=new Map;const Ks=new Map
;function encodingMapper(e){const t=Us.get(e);if(t)return t;const n=getEncoding(e);const s=n.includes(qs);let o;const mapper=(e,t=0)=>{if(!o){
o=new Uint16Array(256).map((e,t)=>t);o.set(Uint16Array.from(n),128)}const s=Uint16Array.from(t===0?e:e.subarray(t));let r=0;for(const e=s.length-7;r<e;r+=8){
s[r]=o[s[r]];s[r+1]=o[s[r+1]];s[r+2]=o[s[r+2]];s[r+3]=o[s[r+3]];s[r+4]=o[s[r+4]];s[r+5]=o[s[r+5]];s[r+6]=o[s[r+6]];s[r+7]=o[s[r+7]]}
for(const e=s.length;r<e;r++)s[r]=o[s[r]];return s};Us.set(e,{mapper:mapper,incomplete:s});return{mapper:mapper,incomplete:s}}function encodingDecoder(e){
const t=Ws.get(e);if(t)return t;const n=e==="iso-8859-1";if(n&&!Gn)return(e,t=false)=>latin1_decodeLatin1(e);let s;const o=getEncoding(e);const r=o.includes(qs)
;const decoder=(e,t=false)=>{if(!s){const e=Array.from({length:128},(e,t)=>t).concat(o);while(e.length<256)e.push(e.length);s=e.map(e=>String.fromCharCode(e))}
const i=latin1_asciiPrefix(e);if(i===e.length)return js(e);if(n)return latin1_decodeLatin1(e);const a=latin1_decodeLatin1(e,0,i)
;const c=decode2string(e,a.length,e.length,s);if(!t&&r&&c.includes("\ufffd"))throw new TypeError(Fs);return a+c};Ws.set(e,decoder);return decoder}
function single_byte_encodeMap(e){const t=Ks.get(e);if(t)return t;const n=getEncoding(e);let s=128;while(n.length<128)n.push(128+n.length)
;for(const e of n)if(e>s&&e!==qs)s=e;const o=new Uint8Array(s+1);for(let e=0;e<128;e++){o[e]=e;if(n[e]!==qs)o[n[e]]=128+e}Ks.set(e,o);return o}
function latin1Prefix(e,t){let n=t|0;const s=e.length;for(const t=s-3;n<t;n+=4){if((e[n]&224)===128)return n;if((e[n+1]&224)===128)return n+1
;if((e[n+2]&224)===128)return n+2;if((e[n+3]&224)===128)return n+3}for(;n<s;n++){if((e[n]&224)===128)return n}return s}
function createSinglebyteDecoder(e,t=false){if(typeof t!=="boolean")throw new TypeError("loose option should be boolean");if(Wn){const n=encodingDecoder(e)
;return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if((0,ps.isAscii)(e))return toBuf(e).toString();return n(e,t)}}const n=e==="iso-8859-1"
;const s=e==="windows-1252";const{incomplete:o,mapper:r}=encodingMapper(e);return e=>{_utils_assertU8(e);if(e.byteLength===0)return"";if(n||(0,
ps.isAscii)(e))return toBuf(e).latin1Slice(0,e.byteLength);let i=latin1_asciiPrefix(e);let a="";if(s)i=latin1Prefix(e,i);if(i>64||i===e.length){
a=toBuf(e).latin1Slice(0,i);if(i===e.length)return a}const c=toBuf(r(e,a.length));if(!Kn)c.swap16();const u=c.ucs2Slice(0,c.byteLength)
;if(!t&&o&&u.includes("\ufffd"))throw new TypeError(Fs);return a+u}}const Hs=/[^\x00-\xFF]/;function single_byte_node_encode(e,t){const n=e.length;let s=0
;const o=Buffer.from(e,"utf-16le");if(!isLE)o.swap16();const r=new Uint16Array(o.buffer,o.byteOffset,o.byteLength/2);for(const e=n-3;s<e;s+=4){
const e=r[s],n=r[s+1],o=r[s+2],i=r[s+3];const a=t[e],c=t[n],u=t[o],l=t[i];if(!(a&&c&&u&&l)&&(!a&&e||!c&&n||!u&&o||!l&&i))return null;r[s]=a;r[s+1]=c;r[s+2]=u
;r[s+3]=l}for(;s<n;s++){const e=r[s];const n=t[e];if(!n&&e)return null;r[s]=n}return new Uint8Array(r)}function single_byte_node_latin1fromString(e){
if(typeof e!=="string")throw new TypeError(E_STRING);if(Hs.test(e))throw new TypeError(E_STRICT);const t=new ArrayBuffer(e.length);Buffer.from(t).latin1Write(e)
;return new Uint8Array(t)}function createSinglebyteEncoder(e,{mode:t="fatal"}={}){if(t!=="fatal")throw new Error("Unsupported mode")
;if(e==="iso-8859-1")return single_byte_node_latin1fromString;const n=encodeMap(e);return e=>{if(typeof e!=="string")throw new TypeError(E_STRING)
;if(!Hs.test(e)){const t=Buffer.byteLength(e);if(t===e.length){const n=new ArrayBuffer(t);Buffer.from(n).latin1Write(e);return new Uint8Array(n)}}
const t=single_byte_node_encode(e,n);if(!t)throw new TypeError(E_STRICT);return t}}const Gs=null&&createSinglebyteDecoder("iso-8859-1")
;const zs=null&&createSinglebyteDecoder("windows-1252");const Ys=null&&createSinglebyteEncoder("windows-1252");const Vs={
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
;for(const e of[10,13,14,15])Vs[`iso-8859-${e}`]=[`iso8859-${e}`,`iso8859${e}`];for(const e of[2,6,7])Vs[`iso-8859-${e}`].push(`iso_8859-${e}:1987`)
;for(const e of[3,4,5,8])Vs[`iso-8859-${e}`].push(`iso_8859-${e}:1988`)
;for(let e=2;e<9;e++)Vs[`iso-8859-${e}`].push(`iso8859-${e}`,`iso8859${e}`,`iso_8859-${e}`)
;for(let e=2;e<5;e++)Vs[`iso-8859-${e}`].push(`csisolatin${e}`,`l${e}`,`latin${e}`);for(let e=0;e<9;e++)Vs[`windows-125${e}`]=[`cp125${e}`,`x-cp125${e}`]
;Vs["windows-1252"].push("ansi_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_8859-1:1987","l1","latin1","us-ascii")
;Vs["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","iso88599","iso_8859-9","iso_8859-9:1989","l5","latin5")
;Vs["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6");Vs["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");const Js=Vs
;function isAnyArrayBuffer(e){if(e instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&e instanceof SharedArrayBuffer)return true
;if(!e||typeof e.byteLength!=="number")return false;const t=Object.prototype.toString.call(e)
;return t==="[object ArrayBuffer]"||t==="[object SharedArrayBuffer]"}function encoding_api_fromSource(e){if(e instanceof Uint8Array)return e
;if(ArrayBuffer.isView(e))return new Uint8Array(e.buffer,e.byteOffset,e.byteLength);if(isAnyArrayBuffer(e)){
if("detached"in e)return e.detached===true?new Uint8Array:new Uint8Array(e);try{return new Uint8Array(e)}catch{return new Uint8Array}}
throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(e){const t=encoding_api_fromSource(e)
;if(t.length>=3&&t[0]===239&&t[1]===187&&t[2]===191)return"utf-8";if(t.length<2)return null;if(t[0]===255&&t[1]===254)return"utf-16le"
;if(t[0]===254&&t[1]===255)return"utf-16be";return null}function unfinishedBytes(e,t,n){switch(n){case"utf-8":{let n=0;while(n<2&&n<t&&(e[t-n-1]&192)===128)n++
;if(n===t)return 0;const s=e[t-n-1];if(s<194||s>244)return 0;if(n===0)return 1;if(s<224||s<240&&n>=2)return 0;const o=s===240?144:s===224?160:128
;const r=s===244?143:s===237?159:191;const i=e[t-n];return i>=o&&i<=r?n+1:0}case"utf-16le":case"utf-16be":{const s=t%2;if(t<2)return s;const o=t-s-1
;const r=n==="utf-16le"?e[o]<<8^e[o-1]:e[o-1]<<8^e[o];return r>=55296&&r<56320?s+2:s}}throw new Error("Unsupported encoding")}function mergePrefix(e,t,n){
if(e.length===0)return t;const s=t.length;if(e.length<3){const n=new Uint8Array(s+e.length);n.set(t);n.set(e,s);return n}const o=new Uint8Array(s+3);o.set(t)
;o.set(e.subarray(0,3),s);for(let e=1;e<=3;e++){const r=unfinishedBytes(o,s+e,n);if(r<=e){const n=e-r;return n>0?o.subarray(0,s+n):t}}}
const Zs="Unknown encoding";const Qs="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support"
;const Xs='The "options" argument must be of type object';const eo="\ufffd"
;const to=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);let no,so;let oo;function normalizeEncoding(e){
if(e==="utf-8"||e==="utf8"||e==="UTF-8"||e==="UTF8")return"utf-8";if(e==="windows-1252"||e==="ascii"||e==="latin1")return"windows-1252"
;if(/[^\w\t\n\f\r .:-]/i.test(e))return null;const t=`${e}`.trim().toLowerCase();if(Object.hasOwn(Js,t))return t;if(!oo){oo=new Map
;for(const[e,t]of Object.entries(Js)){for(const n of t)oo.set(n,e)}}const n=oo.get(t);if(n)return n;return null}
const ro=new Set(["utf","iso","koi","euc","ibm","gbk"]);function labelToName(e){const t=normalizeEncoding(e);if(t==="utf-8")return"UTF-8";if(!t)return t
;if(ro.has(t.slice(0,3)))return t.toUpperCase();if(t==="big5")return"Big5";if(t==="shift_jis")return"Shift_JIS";return t}const isMultibyte=e=>to.has(e)
;function setMultibyte(e,t){no=e;so=t}function getMultibyteEncoder(){if(!so)throw new Error(Qs);return so}
const encoding_define=(e,t,n)=>Object.defineProperty(e,t,{value:n,writable:false});function isAnyUint8Array(e){if(e instanceof Uint8Array)return true
;if(!e||!ArrayBuffer.isView(e)||e.BYTES_PER_ELEMENT!==1)return false;return Object.prototype.toString.call(e)==="[object Uint8Array]"}
function unicodeDecoder(e,t){if(e==="utf-8")return t?utf8toStringLoose:utf8toString;const n=e==="utf-16le"?"uint8-le":"uint8-be"
;return t?e=>utf16toStringLoose(e,n):e=>utf16toString(e,n)}class encoding_TextDecoder{#e;#t;#n;#s;#o;constructor(e="utf-8",t={}){
if(typeof t!=="object")throw new TypeError(Xs);const n=normalizeEncoding(e);if(!n||n==="replacement")throw new RangeError(Zs);encoding_define(this,"encoding",n)
;encoding_define(this,"fatal",!!t.fatal);encoding_define(this,"ignoreBOM",!!t.ignoreBOM);this.#t=n==="utf-8"||n==="utf-16le"||n==="utf-16be"
;this.#n=!this.#t&&isMultibyte(n);this.#o=this.#t&&!this.ignoreBOM}get[Symbol.toStringTag](){return"TextDecoder"}decode(e,t={}){
if(typeof t!=="object")throw new TypeError(Xs);const n=!!t.stream;let s=e===undefined?new Uint8Array:encoding_api_fromSource(e);const o=s.length===0
;if(o&&n)return"";if(this.#t){let e;if(this.#s){const t=mergePrefix(s,this.#s,this.encoding);if(s.length<3){s=t}else{e=t;const n=e.length-this.#s.length
;if(n>0)s=s.subarray(n)}this.#s=null}else if(o){this.#o=!this.ignoreBOM;return""}let t="";if(n||!this.fatal&&this.encoding!=="utf-8"){
const e=unfinishedBytes(s,s.byteLength,this.encoding);if(e>0){if(n){this.#s=Uint8Array.from(s.subarray(-e))}else{t=eo}s=s.subarray(0,-e)}}let r=false
;if(this.#o){const t=this.#r(e??s);if(t){r=true;if(e){e=e.subarray(t)}else{s=s.subarray(t)}}}else if(!n&&!this.ignoreBOM){this.#o=true}
if(!this.#e)this.#e=unicodeDecoder(this.encoding,!this.fatal);try{const o=(e?this.#e(e):"")+this.#e(s)+t;if(n&&(r||o.length>0))this.#o=false;return o}catch(e){
this.#s=null;throw e}}else if(this.#n){if(!no)throw new Error(Qs);if(!this.#e)this.#e=no(this.encoding,!this.fatal);return this.#e(s,n)}else{
if(!this.#e)this.#e=createSinglebyteDecoder(this.encoding,!this.fatal);return this.#e(s)}}#r(e){switch(this.encoding){case"utf-8":
return e.byteLength>=3&&e[0]===239&&e[1]===187&&e[2]===191?3:0;case"utf-16le":return e.byteLength>=2&&e[0]===255&&e[1]===254?2:0;case"utf-16be":
return e.byteLength>=2&&e[0]===254&&e[1]===255?2:0}throw new Error("Unreachable")}}class encoding_TextEncoder{constructor(){
encoding_define(this,"encoding","utf-8")}get[Symbol.toStringTag](){return"TextEncoder"}encode(e=""){if(typeof e!=="string")e=`${e}`
;return utf8fromStringLoose(e)}encodeInto(e,t){if(typeof e!=="string")e=`${e}`;if(!isAnyUint8Array(t))throw new TypeError("Target must be an Uint8Array")
;if(t.buffer.detached)return{read:0,written:0};const n=t.length;if(n<e.length)e=e.slice(0,n);let s=utf8fromStringLoose(e);let o;if(n>=s.length){o=e.length
}else if(s.length===e.length){if(s.length>n)s=s.subarray(0,n);o=s.length}else{s=s.subarray(0,n);const e=unfinishedBytes(s,s.length,"utf-8")
;if(e>0)s=s.subarray(0,s.length-e);o=utf8toStringLoose(s).length}try{t.set(s)}catch{return{read:0,written:0}}return{read:o,written:s.length}}}
const io="TransformStream global not present in the environment";class TextDecoderStream{constructor(e="utf-8",t={}){
if(!globalThis.TransformStream)throw new Error(io);const n=new encoding_TextDecoder(e,t);const s=new TransformStream({transform:(e,t)=>{
const s=n.decode(encoding_api_fromSource(e),{stream:true});if(s)t.enqueue(s)},flush:e=>{const t=n.decode();if(t)e.enqueue(t)}})
;encoding_define(this,"encoding",n.encoding);encoding_define(this,"fatal",n.fatal);encoding_define(this,"ignoreBOM",n.ignoreBOM)
;encoding_define(this,"readable",s.readable);encoding_define(this,"writable",s.writable)}get[Symbol.toStringTag](){return"TextDecoderStream"}}
class TextEncoderStream{constructor(){if(!globalThis.TransformStream)throw new Error(io);let e;const t=new TransformStream({transform:(t,n)=>{let s=String(t)
;if(s.length===0)return;if(e){s=e+s;e=null}const o=s.charCodeAt(s.length-1);if((o&64512)===55296){e=s[s.length-1];s=s.slice(0,-1)}
if(s)n.enqueue(utf8fromStringLoose(s))},flush:t=>{if(e)t.enqueue(Uint8Array.of(239,191,189))}});encoding_define(this,"encoding","utf-8")
;encoding_define(this,"readable",t.readable);encoding_define(this,"writable",t.writable)}get[Symbol.toStringTag](){return"TextEncoderStream"}}
function legacyHookDecode(e,t="utf-8"){let n=encoding_api_fromSource(e);const s=getBOMEncoding(n);if(s)n=n.subarray(s==="utf-8"?3:2)
;const o=s??normalizeEncoding(t);if(o==="utf-8")return utf8toStringLoose(n);if(o==="utf-16le"||o==="utf-16be"){let e="";if(n.byteLength%2!==0){e=eo
;n=n.subarray(0,-unfinishedBytes(n,n.byteLength,o))}return utf16toStringLoose(n,o==="utf-16le"?"uint8-le":"uint8-be")+e}
if(!Object.hasOwn(Js,o))throw new RangeError(Zs);if(isMultibyte(o)){if(!no)throw new Error(Qs);return no(o,true)(n)}
if(o==="replacement")return e.byteLength>0?eo:"";return createSinglebyteDecoder(o,true)(n)}function isomorphicDecode(e){return latin1toString(fromSource(e))}
function isomorphicEncode(e){return latin1fromString(e)}const ao=2**20;const co={ENOENT:"it does not exist",EISDIR:"it is a directory",
EACCES:"permission denied"};const decodeText=e=>legacyHookDecode(e);async function readStream(e,t,n){try{const t=[];let s=0;for await(const o of e){s+=o.length
;if(s>n)throw new Error(`it is larger than the limit of ${n/ao} MB`);t.push(o)}return decodeText(Buffer.concat(t))}catch(e){
const n=co[textAt(e,"code")]??messageOf(e).replace(/, \w+ '.*/s,"");throw new InputError(`Cannot read ${t}: ${n}.`)}}async function*chunksOf(e){
const t=await promisify(open)(e,"r");try{for(;;){const{buffer:e,bytesRead:n}=await promisify(read)(t,Buffer.allocUnsafe(ao),0,ao,null);if(n===0)return
;yield e.subarray(0,n)}}finally{close(t)}}function readFile(e,t,n){return readStream(chunksOf(e),t,n)}function getDefaultExportFromCjs(e){
return e&&e.__esModule&&Object.prototype.hasOwnProperty.call(e,"default")?e["default"]:e}var uo={};var lo={};var fo={};var po;function requireCommon(){
if(po)return fo;po=1;function isNothing(e){return typeof e==="undefined"||e===null}function isObject(e){return typeof e==="object"&&e!==null}
function toArray(e){if(Array.isArray(e))return e;else if(isNothing(e))return[];return[e]}function extend(e,t){if(t){const n=Object.keys(t)
;for(let s=0,o=n.length;s<o;s+=1){const o=n[s];e[o]=t[o]}}return e}function repeat(e,t){let n="";for(let s=0;s<t;s+=1){n+=e}return n}function isNegativeZero(e){
return e===0&&Number.NEGATIVE_INFINITY===1/e}fo.isNothing=isNothing;fo.isObject=isObject;fo.toArray=toArray;fo.repeat=repeat;fo.isNegativeZero=isNegativeZero
;fo.extend=extend;return fo}var go;var ho;function requireException(){if(ho)return go;ho=1;function formatError(e,t){let n=""
;const s=e.reason||"(unknown reason)";if(!e.mark)return s;if(e.mark.name){n+='in "'+e.mark.name+'" '}n+="("+(e.mark.line+1)+":"+(e.mark.column+1)+")"
;if(!t&&e.mark.snippet){n+="\n\n"+e.mark.snippet}return s+" "+n}function YAMLException2(e,t){Error.call(this);this.name="YAMLException";this.reason=e
;this.mark=t;this.message=formatError(this,false);if(Error.captureStackTrace){Error.captureStackTrace(this,this.constructor)}else{
this.stack=(new Error).stack||""}}YAMLException2.prototype=Object.create(Error.prototype);YAMLException2.prototype.constructor=YAMLException2
;YAMLException2.prototype.toString=function toString(e){return this.name+": "+formatError(this,e)};go=YAMLException2;return go}var mo;var yo
;function requireSnippet(){if(yo)return mo;yo=1;const e=requireCommon();function getLine(e,t,n,s,o){let r="";let i="";const a=Math.floor(o/2)-1;if(s-t>a){
r=" ... ";t=s-a+r.length}if(n-s>a){i=" ...";n=s+a-i.length}return{str:r+e.slice(t,n).replace(/\t/g,"\u2192")+i,pos:s-t+r.length}}function padStart(t,n){
return e.repeat(" ",n-t.length)+t}function makeSnippet(t,n){n=Object.create(n||null);if(!t.buffer)return null;if(!n.maxLength)n.maxLength=79
;if(typeof n.indent!=="number")n.indent=1;if(typeof n.linesBefore!=="number")n.linesBefore=3;if(typeof n.linesAfter!=="number")n.linesAfter=2
;const s=/\r?\n|\r|\0/g;const o=[0];const r=[];let i;let a=-1;while(i=s.exec(t.buffer)){r.push(i.index);o.push(i.index+i[0].length)
;if(t.position<=i.index&&a<0){a=o.length-2}}if(a<0)a=o.length-1;let c="";const u=Math.min(t.line+n.linesAfter,r.length).toString().length
;const l=n.maxLength-(n.indent+u+3);for(let s=1;s<=n.linesBefore;s++){if(a-s<0)break;const i=getLine(t.buffer,o[a-s],r[a-s],t.position-(o[a]-o[a-s]),l)
;c=e.repeat(" ",n.indent)+padStart((t.line-s+1).toString(),u)+" | "+i.str+"\n"+c}const d=getLine(t.buffer,o[a],r[a],t.position,l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+1).toString(),u)+" | "+d.str+"\n";c+=e.repeat("-",n.indent+u+3+d.pos)+"^\n";for(let s=1;s<=n.linesAfter;s++){
if(a+s>=r.length)break;const i=getLine(t.buffer,o[a+s],r[a+s],t.position-(o[a]-o[a+s]),l)
;c+=e.repeat(" ",n.indent)+padStart((t.line+s+1).toString(),u)+" | "+i.str+"\n"}return c.replace(/\n$/,"")}mo=makeSnippet;return mo}var bo;var ko
;function requireType(){if(ko)return bo;ko=1;const e=requireException()
;const t=["kind","multi","resolve","construct","instanceOf","predicate","represent","representName","defaultStyle","styleAliases"]
;const n=["scalar","sequence","mapping"];function compileStyleAliases(e){const t={};if(e!==null){Object.keys(e).forEach(function(n){e[n].forEach(function(e){
t[String(e)]=n})})}return t}function Type2(s,o){o=o||{};Object.keys(o).forEach(function(n){if(t.indexOf(n)===-1){
throw new e('Unknown option "'+n+'" is met in definition of "'+s+'" YAML type.')}});this.options=o;this.tag=s;this.kind=o["kind"]||null
;this.resolve=o["resolve"]||function(){return true};this.construct=o["construct"]||function(e){return e};this.instanceOf=o["instanceOf"]||null
;this.predicate=o["predicate"]||null;this.represent=o["represent"]||null;this.representName=o["representName"]||null;this.defaultStyle=o["defaultStyle"]||null
;this.multi=o["multi"]||false;this.styleAliases=compileStyleAliases(o["styleAliases"]||null);if(n.indexOf(this.kind)===-1){
throw new e('Unknown kind "'+this.kind+'" is specified for "'+s+'" YAML type.')}}bo=Type2;return bo}var wo;var Ao;function requireSchema(){if(Ao)return wo;Ao=1
;const e=requireException();const t=requireType();function compileList(e,t){const n=[];e[t].forEach(function(e){let t=n.length;n.forEach(function(n,s){
if(n.tag===e.tag&&n.kind===e.kind&&n.multi===e.multi){t=s}});n[t]=e});return n}function compileMap(){const e={scalar:{},sequence:{},mapping:{},fallback:{},
multi:{scalar:[],sequence:[],mapping:[],fallback:[]}};function collectType(t){if(t.multi){e.multi[t.kind].push(t);e.multi["fallback"].push(t)}else{
e[t.kind][t.tag]=e["fallback"][t.tag]=t}}for(let e=0,t=arguments.length;e<t;e+=1){arguments[e].forEach(collectType)}return e}function Schema2(e){
return this.extend(e)}Schema2.prototype.extend=function extend(n){let s=[];let o=[];if(n instanceof t){o.push(n)}else if(Array.isArray(n)){o=o.concat(n)
}else if(n&&(Array.isArray(n.implicit)||Array.isArray(n.explicit))){if(n.implicit)s=s.concat(n.implicit);if(n.explicit)o=o.concat(n.explicit)}else{
throw new e("Schema.extend argument should be a Type, [ Type ], or a schema definition ({ implicit: [...], explicit: [...] })")}s.forEach(function(n){
if(!(n instanceof t)){throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")}if(n.loadKind&&n.loadKind!=="scalar"){
throw new e("There is a non-scalar type in the implicit list of a schema. Implicit resolving of such types is not supported.")}if(n.multi){
throw new e("There is a multi type in the implicit list of a schema. Multi tags can only be listed as explicit.")}});o.forEach(function(n){
if(!(n instanceof t)){throw new e("Specified list of YAML types (or a single Type object) contains a non-Type object.")}})
;const r=Object.create(Schema2.prototype);r.implicit=(this.implicit||[]).concat(s);r.explicit=(this.explicit||[]).concat(o)
;r.compiledImplicit=compileList(r,"implicit");r.compiledExplicit=compileList(r,"explicit");r.compiledTypeMap=compileMap(r.compiledImplicit,r.compiledExplicit)
;return r};wo=Schema2;return wo}var vo;var jo;function requireStr(){if(jo)return vo;jo=1;const e=requireType();vo=new e("tag:yaml.org,2002:str",{kind:"scalar",
construct:function(e){return e!==null?e:""}});return vo}var _o;var Oo;function requireSeq(){if(Oo)return _o;Oo=1;const e=requireType()
;_o=new e("tag:yaml.org,2002:seq",{kind:"sequence",construct:function(e){return e!==null?e:[]}});return _o}var So;var xo;function requireMap(){if(xo)return So
;xo=1;const e=requireType();So=new e("tag:yaml.org,2002:map",{kind:"mapping",construct:function(e){return e!==null?e:{}}});return So}var Co;var $o
;function requireFailsafe(){if($o)return Co;$o=1;const e=requireSchema();Co=new e({explicit:[requireStr(),requireSeq(),requireMap()]});return Co}var Eo;var Ro
;function require_null(){if(Ro)return Eo;Ro=1;const e=requireType();function resolveYamlNull(e){if(e===null)return true;const t=e.length
;return t===1&&e==="~"||t===4&&(e==="null"||e==="Null"||e==="NULL")}function constructYamlNull(){return null}function isNull(e){return e===null}
Eo=new e("tag:yaml.org,2002:null",{kind:"scalar",resolve:resolveYamlNull,construct:constructYamlNull,predicate:isNull,represent:{canonical:function(){return"~"
},lowercase:function(){return"null"},uppercase:function(){return"NULL"},camelcase:function(){return"Null"},empty:function(){return""}},defaultStyle:"lowercase"
});return Eo}var To;var Po;function requireBool(){if(Po)return To;Po=1;const e=requireType();function resolveYamlBoolean(e){if(e===null)return false
;const t=e.length;return t===4&&(e==="true"||e==="True"||e==="TRUE")||t===5&&(e==="false"||e==="False"||e==="FALSE")}function constructYamlBoolean(e){
return e==="true"||e==="True"||e==="TRUE"}function isBoolean(e){return Object.prototype.toString.call(e)==="[object Boolean]"}
To=new e("tag:yaml.org,2002:bool",{kind:"scalar",resolve:resolveYamlBoolean,construct:constructYamlBoolean,predicate:isBoolean,represent:{lowercase:function(e){
return e?"true":"false"},uppercase:function(e){return e?"TRUE":"FALSE"},camelcase:function(e){return e?"True":"False"}},defaultStyle:"lowercase"});return To}
var Io;var Mo;function requireInt(){if(Mo)return Io;Mo=1;const e=requireCommon();const t=requireType();function isHexCode(e){
return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function isOctCode(e){return e>=48&&e<=55}function isDecCode(e){return e>=48&&e<=57}
function resolveYamlInteger(e){if(e===null)return false;const t=e.length;let n=0;let s=false;if(!t)return false;let o=e[n];if(o==="-"||o==="+"){o=e[++n]}
if(o==="0"){if(n+1===t)return true;o=e[++n];if(o==="b"){n++;for(;n<t;n++){o=e[n];if(o!=="0"&&o!=="1")return false;s=true}return s&&isFinite(parseYamlInteger(e))
}if(o==="x"){n++;for(;n<t;n++){if(!isHexCode(e.charCodeAt(n)))return false;s=true}return s&&isFinite(parseYamlInteger(e))}if(o==="o"){n++;for(;n<t;n++){
if(!isOctCode(e.charCodeAt(n)))return false;s=true}return s&&isFinite(parseYamlInteger(e))}}for(;n<t;n++){if(!isDecCode(e.charCodeAt(n))){return false}s=true}
if(!s)return false;return isFinite(parseYamlInteger(e))}function parseYamlInteger(e){let t=e;let n=1;let s=t[0];if(s==="-"||s==="+"){if(s==="-")n=-1
;t=t.slice(1);s=t[0]}if(t==="0")return 0;if(s==="0"){if(t[1]==="b")return n*parseInt(t.slice(2),2);if(t[1]==="x")return n*parseInt(t.slice(2),16)
;if(t[1]==="o")return n*parseInt(t.slice(2),8)}return n*parseInt(t,10)}function constructYamlInteger(e){return parseYamlInteger(e)}function isInteger(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1===0&&!e.isNegativeZero(t))}Io=new t("tag:yaml.org,2002:int",{kind:"scalar",
resolve:resolveYamlInteger,construct:constructYamlInteger,predicate:isInteger,represent:{binary:function(e){
return e>=0?"0b"+e.toString(2):"-0b"+e.toString(2).slice(1)},octal:function(e){return e>=0?"0o"+e.toString(8):"-0o"+e.toString(8).slice(1)},decimal:function(e){
return e.toString(10)},hexadecimal:function(e){return e>=0?"0x"+e.toString(16).toUpperCase():"-0x"+e.toString(16).toUpperCase().slice(1)}},
defaultStyle:"decimal",styleAliases:{binary:[2,"bin"],octal:[8,"oct"],decimal:[10,"dec"],hexadecimal:[16,"hex"]}});return Io}var Bo;var Lo
;function requireFloat(){if(Lo)return Bo;Lo=1;const e=requireCommon();const t=requireType()
;const n=new RegExp("^(?:[-+]?(?:[0-9]+)(?:\\.[0-9]*)?(?:[eE][-+]?[0-9]+)?|\\.[0-9]+(?:[eE][-+]?[0-9]+)?|[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$")
;const s=new RegExp("^(?:[-+]?\\.(?:inf|Inf|INF)|\\.(?:nan|NaN|NAN))$");function resolveYamlFloat(e){if(e===null)return false;if(!n.test(e)){return false}
if(isFinite(parseFloat(e,10))){return true}return s.test(e)}function constructYamlFloat(e){let t=e.toLowerCase();const n=t[0]==="-"?-1:1
;if("+-".indexOf(t[0])>=0){t=t.slice(1)}if(t===".inf"){return n===1?Number.POSITIVE_INFINITY:Number.NEGATIVE_INFINITY}else if(t===".nan"){return NaN}
return n*parseFloat(t,10)}const o=/^[-+]?[0-9]+e/;function representYamlFloat(t,n){if(isNaN(t)){switch(n){case"lowercase":return".nan";case"uppercase":
return".NAN";case"camelcase":return".NaN"}}else if(Number.POSITIVE_INFINITY===t){switch(n){case"lowercase":return".inf";case"uppercase":return".INF"
;case"camelcase":return".Inf"}}else if(Number.NEGATIVE_INFINITY===t){switch(n){case"lowercase":return"-.inf";case"uppercase":return"-.INF";case"camelcase":
return"-.Inf"}}else if(e.isNegativeZero(t)){return"-0.0"}const s=t.toString(10);return o.test(s)?s.replace("e",".e"):s}function isFloat(t){
return Object.prototype.toString.call(t)==="[object Number]"&&(t%1!==0||e.isNegativeZero(t))}Bo=new t("tag:yaml.org,2002:float",{kind:"scalar",
resolve:resolveYamlFloat,construct:constructYamlFloat,predicate:isFloat,represent:representYamlFloat,defaultStyle:"lowercase"});return Bo}var Fo;var No
;function requireJson(){if(No)return Fo;No=1;Fo=requireFailsafe().extend({implicit:[require_null(),requireBool(),requireInt(),requireFloat()]});return Fo}var Do
;var qo;function requireCore(){if(qo)return Do;qo=1;Do=requireJson();return Do}var Uo;var Wo;function requireTimestamp(){if(Wo)return Uo;Wo=1
;const e=requireType();const t=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9])-([0-9][0-9])$")
;const n=new RegExp("^([0-9][0-9][0-9][0-9])-([0-9][0-9]?)-([0-9][0-9]?)(?:[Tt]|[ \\t]+)([0-9][0-9]?):([0-9][0-9]):([0-9][0-9])(?:\\.([0-9]*))?(?:[ \\t]*(Z|([-+])([0-9][0-9]?)(?::([0-9][0-9]))?))?$")
;function resolveYamlTimestamp(e){if(e===null)return false;if(t.exec(e)!==null)return true;if(n.exec(e)!==null)return true;return false}
function constructYamlTimestamp(e){let s=0;let o=null;let r=t.exec(e);if(r===null)r=n.exec(e);if(r===null)throw new Error("Date resolve error");const i=+r[1]
;const a=+r[2]-1;const c=+r[3];if(!r[4]){return new Date(Date.UTC(i,a,c))}const u=+r[4];const l=+r[5];const d=+r[6];if(r[7]){s=r[7].slice(0,3)
;while(s.length<3){s+="0"}s=+s}if(r[9]){const e=+r[10];const t=+(r[11]||0);o=(e*60+t)*6e4;if(r[9]==="-")o=-o}const f=new Date(Date.UTC(i,a,c,u,l,d,s))
;if(o)f.setTime(f.getTime()-o);return f}function representYamlTimestamp(e){return e.toISOString()}Uo=new e("tag:yaml.org,2002:timestamp",{kind:"scalar",
resolve:resolveYamlTimestamp,construct:constructYamlTimestamp,instanceOf:Date,represent:representYamlTimestamp});return Uo}var Ko;var Ho
;function requireMerge(){if(Ho)return Ko;Ho=1;const e=requireType();function resolveYamlMerge(e){return e==="<<"||e===null}Ko=new e("tag:yaml.org,2002:merge",{
kind:"scalar",resolve:resolveYamlMerge});return Ko}var Go;var zo;function requireBinary(){if(zo)return Go;zo=1;const e=requireType()
;const t="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=\n\r";function resolveYamlBinary(e){if(e===null)return false;let n=0;const s=e.length
;const o=t;for(let t=0;t<s;t++){const s=o.indexOf(e.charAt(t));if(s>64)continue;if(s<0)return false;n+=6}return n%8===0}function constructYamlBinary(e){
const n=e.replace(/[\r\n=]/g,"");const s=n.length;const o=t;let r=0;const i=[];for(let e=0;e<s;e++){if(e%4===0&&e){i.push(r>>16&255);i.push(r>>8&255)
;i.push(r&255)}r=r<<6|o.indexOf(n.charAt(e))}const a=s%4*6;if(a===0){i.push(r>>16&255);i.push(r>>8&255);i.push(r&255)}else if(a===18){i.push(r>>10&255)
;i.push(r>>2&255)}else if(a===12){i.push(r>>4&255)}return new Uint8Array(i)}function representYamlBinary(e){let n="";let s=0;const o=e.length;const r=t
;for(let t=0;t<o;t++){if(t%3===0&&t){n+=r[s>>18&63];n+=r[s>>12&63];n+=r[s>>6&63];n+=r[s&63]}s=(s<<8)+e[t]}const i=o%3;if(i===0){n+=r[s>>18&63];n+=r[s>>12&63]
;n+=r[s>>6&63];n+=r[s&63]}else if(i===2){n+=r[s>>10&63];n+=r[s>>4&63];n+=r[s<<2&63];n+=r[64]}else if(i===1){n+=r[s>>2&63];n+=r[s<<4&63];n+=r[64];n+=r[64]}
return n}function isBinary(e){return Object.prototype.toString.call(e)==="[object Uint8Array]"}Go=new e("tag:yaml.org,2002:binary",{kind:"scalar",
resolve:resolveYamlBinary,construct:constructYamlBinary,predicate:isBinary,represent:representYamlBinary});return Go}var Yo;var Vo;function requireOmap(){
if(Vo)return Yo;Vo=1;const e=requireType();const t=Object.prototype.hasOwnProperty;const n=Object.prototype.toString;function resolveYamlOmap(e){
if(e===null)return true;const s={};const o=e;for(let e=0,r=o.length;e<r;e+=1){const r=o[e];let i=false;if(n.call(r)!=="[object Object]")return false;let a
;for(a in r){if(t.call(r,a)){if(!i)i=true;else return false}}if(!i)return false;if(t.call(s,a))return false;Object.defineProperty(s,a,{value:true})}return true}
function constructYamlOmap(e){return e!==null?e:[]}Yo=new e("tag:yaml.org,2002:omap",{kind:"sequence",resolve:resolveYamlOmap,construct:constructYamlOmap})
;return Yo}var Jo;var Zo;function requirePairs(){if(Zo)return Jo;Zo=1;const e=requireType();const t=Object.prototype.toString;function resolveYamlPairs(e){
if(e===null)return true;const n=e;const s=new Array(n.length);for(let e=0,o=n.length;e<o;e+=1){const o=n[e];if(t.call(o)!=="[object Object]")return false
;const r=Object.keys(o);if(r.length!==1)return false;s[e]=[r[0],o[r[0]]]}return true}function constructYamlPairs(e){if(e===null)return[];const t=e
;const n=new Array(t.length);for(let e=0,s=t.length;e<s;e+=1){const s=t[e];const o=Object.keys(s);n[e]=[o[0],s[o[0]]]}return n}
Jo=new e("tag:yaml.org,2002:pairs",{kind:"sequence",resolve:resolveYamlPairs,construct:constructYamlPairs});return Jo}var Qo;var Xo;function requireSet(){
if(Xo)return Qo;Xo=1;const e=requireType();const t=Object.prototype.hasOwnProperty;function resolveYamlSet(e){if(e===null)return true;const n=e
;for(const e in n){if(t.call(n,e)){if(n[e]!==null)return false}}return true}function constructYamlSet(e){return e!==null?e:{}}Qo=new e("tag:yaml.org,2002:set",{
kind:"mapping",resolve:resolveYamlSet,construct:constructYamlSet});return Qo}var er;var tr;function require_default(){if(tr)return er;tr=1
;er=requireCore().extend({implicit:[requireTimestamp(),requireMerge()],explicit:[requireBinary(),requireOmap(),requirePairs(),requireSet()]});return er}var nr
;function requireLoader(){if(nr)return lo;nr=1;const e=requireCommon();const t=requireException();const n=requireSnippet();const s=require_default()
;const o=Object.prototype.hasOwnProperty;const r=1;const i=2;const a=3;const c=4;const u=1;const l=2;const d=3;const f=20;const p=256
;const g=/[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/
;const h=/[\x85\u2028\u2029]/;const m=/[,\[\]{}]/;const y=/^(?:!|!!|![0-9A-Za-z-]+!)$/
;const b=/^(?:!|[^,\[\]{}])(?:%[0-9a-f]{2}|[0-9a-z\-#;/?:@&=+$,_.!~*'()\[\]])*$/i;function _class(e){return Object.prototype.toString.call(e)}function isEol(e){
return e===10||e===13}function isWhiteSpace(e){return e===9||e===32}function isWsOrEol(e){return e===9||e===32||e===10||e===13}function isFlowIndicator(e){
return e===44||e===91||e===93||e===123||e===125}function fromHexCode(e){if(e>=48&&e<=57){return e-48}const t=e|32;if(t>=97&&t<=102){return t-97+10}return-1}
function escapedHexLen(e){if(e===120){return 2}if(e===117){return 4}if(e===85){return 8}return 0}function fromDecimalCode(e){if(e>=48&&e<=57){return e-48}
return-1}function simpleEscapeSequence(e){switch(e){case 48:return"\0";case 97:return"\x07";case 98:return"\b";case 116:return"\t";case 9:return"\t";case 110:
return"\n";case 118:return"\v";case 102:return"\f";case 114:return"\r";case 101:return"\x1b";case 32:return" ";case 34:return'"';case 47:return"/";case 92:
return"\\";case 78:return"\x85";case 95:return"\xa0";case 76:return"\u2028";case 80:return"\u2029";default:return""}}function charFromCodepoint(e){if(e<=65535){
return String.fromCharCode(e)}return String.fromCharCode((e-65536>>10)+55296,(e-65536&1023)+56320)}function createMapping(){const e={}
;Object.defineProperty(e,0,{configurable:true});delete e[0];return e}function setProperty(e,t,n){if(t==="__proto__"){Object.defineProperty(e,t,{
configurable:true,enumerable:true,writable:true,value:n})}else{e[t]=n}}const k=new Array(256);const w=new Array(256);for(let e=0;e<256;e++){
k[e]=simpleEscapeSequence(e)?1:0;w[e]=simpleEscapeSequence(e)}function State(e,t){this.input=e;this.filename=t["filename"]||null;this.schema=t["schema"]||s
;this.onWarning=t["onWarning"]||null;this.legacy=t["legacy"]||false;this.json=t["json"]||false;this.listener=t["listener"]||null
;this.maxDepth=typeof t["maxDepth"]==="number"?t["maxDepth"]:100;this.maxTotalMergeKeys=typeof t["maxTotalMergeKeys"]==="number"?t["maxTotalMergeKeys"]:1e4
;this.implicitTypes=this.schema.compiledImplicit;this.typeMap=this.schema.compiledTypeMap;this.length=e.length;this.position=0;this.line=0;this.lineStart=0
;this.lineIndent=0;this.depth=0;this.totalMergeKeys=0;this.firstTabInLine=-1;this.documents=[];this.anchorMapTransactions=[]}function generateError(e,s){
const o={name:e.filename,buffer:e.input.slice(0,-1),position:e.position,line:e.line,column:e.position-e.lineStart};o.snippet=n(o);return new t(s,o)}
function throwError(e,t){throw generateError(e,t)}function throwWarning(e,t){if(e.onWarning){e.onWarning.call(null,generateError(e,t))}}
function storeAnchor(e,t,n){const s=e.anchorMapTransactions;if(s.length!==0){const n=s[s.length-1];if(!o.call(n,t)){n[t]={existed:o.call(e.anchorMap,t),
value:e.anchorMap[t]}}}e.anchorMap[t]=n}function beginAnchorTransaction(e){e.anchorMapTransactions.push(Object.create(null))}
function commitAnchorTransaction(e){const t=e.anchorMapTransactions.pop();const n=e.anchorMapTransactions;if(n.length===0)return;const s=n[n.length-1]
;const r=Object.keys(t);for(let e=0,n=r.length;e<n;e+=1){const n=r[e];if(!o.call(s,n)){s[n]=t[n]}}}function rollbackAnchorTransaction(e){
const t=e.anchorMapTransactions.pop();const n=Object.keys(t);for(let s=n.length-1;s>=0;s-=1){const o=t[n[s]];if(o.existed){e.anchorMap[n[s]]=o.value}else{
delete e.anchorMap[n[s]]}}}function snapshotState(e){return{position:e.position,line:e.line,lineStart:e.lineStart,lineIndent:e.lineIndent,
firstTabInLine:e.firstTabInLine,tag:e.tag,anchor:e.anchor,kind:e.kind,result:e.result}}function restoreState(e,t){e.position=t.position;e.line=t.line
;e.lineStart=t.lineStart;e.lineIndent=t.lineIndent;e.firstTabInLine=t.firstTabInLine;e.tag=t.tag;e.anchor=t.anchor;e.kind=t.kind;e.result=t.result}const A={
YAML:function handleYamlDirective(e,t,n){if(e.version!==null){throwError(e,"duplication of %YAML directive")}if(n.length!==1){
throwError(e,"YAML directive accepts exactly one argument")}const s=/^([0-9]+)\.([0-9]+)$/.exec(n[0]);if(s===null){
throwError(e,"ill-formed argument of the YAML directive")}const o=parseInt(s[1],10);const r=parseInt(s[2],10);if(o!==1){
throwError(e,"unacceptable YAML version of the document")}e.version=n[0];e.checkLineBreaks=r<2;if(r!==1&&r!==2){
throwWarning(e,"unsupported YAML version of the document")}},TAG:function handleTagDirective(e,t,n){let s;if(n.length!==2){
throwError(e,"TAG directive accepts exactly two arguments")}const r=n[0];s=n[1];if(!y.test(r)){
throwError(e,"ill-formed tag handle (first argument) of the TAG directive")}if(o.call(e.tagMap,r)){
throwError(e,'there is a previously declared suffix for "'+r+'" tag handle')}if(!b.test(s)){
throwError(e,"ill-formed tag prefix (second argument) of the TAG directive")}try{s=decodeURIComponent(s)}catch(t){throwError(e,"tag prefix is malformed: "+s)}
e.tagMap[r]=s}};function captureSegment(e,t,n,s){if(t<n){const o=e.input.slice(t,n);if(s){for(let t=0,n=o.length;t<n;t+=1){const n=o.charCodeAt(t)
;if(!(n===9||n>=32&&n<=1114111)){throwError(e,"expected valid JSON character")}}}else if(g.test(o)){throwError(e,"the stream contains non-printable characters")
}e.result+=o}}function chargeMergeWork(e){e.totalMergeKeys++;if(e.maxTotalMergeKeys!==-1&&e.totalMergeKeys>e.maxTotalMergeKeys){
throwError(e,"merge keys exceeded maxTotalMergeKeys ("+e.maxTotalMergeKeys+")")}}function mergeMappings(t,n,s,r){if(!e.isObject(s)){
throwError(t,"cannot merge mappings; the provided source object is unacceptable")}chargeMergeWork(t);const i=Object.keys(s);for(let e=0,a=i.length;e<a;e+=1){
const a=i[e];chargeMergeWork(t);if(!o.call(n,a)){setProperty(n,a,s[a]);r[a]=true}}}function normalizeKey(e){if(Array.isArray(e)){let t=""
;for(let n=0;n<e.length;n++){if(n===f||t.length===p)return t+"...";let s=e[n];if(Array.isArray(s))return null;if(n>0)t+=",";const o=p-t.length
;if(s===null||s===void 0){s=""}else if(typeof s==="object"){const e=_class(s)
;if(e==="[object Object]")s="[object Object]";else if(e==="[object Uint8Array]")s="[Binary]"}const r=String(s);if(r.length>o)return t+r.slice(0,o)+"...";t+=r}
return t}if(typeof e==="object"&&e!==null){const t=_class(e);if(t==="[object Object]")return"[object Object]";if(t==="[object Uint8Array]")return null}
return String(e)}function storeMappingPair(e,t,n,s,r,i,a,c,u){const l=normalizeKey(r);if(l===null){
throwError(e,Array.isArray(r)?"nested arrays are not supported inside keys":"binary keys are not supported")}r=l;if(t===null){t=createMapping()}
if(s==="tag:yaml.org,2002:merge"){if(Array.isArray(i)){if(i.length>100){throwError(e,"abnormal merge sequence size")}for(let s=0,o=i.length;s<o;s+=1){
mergeMappings(e,t,i[s],n)}}else{mergeMappings(e,t,i,n)}}else{if(!e.json&&!o.call(n,r)&&o.call(t,r)){e.line=a||e.line;e.lineStart=c||e.lineStart
;e.position=u||e.position;throwError(e,"duplicated mapping key")}setProperty(t,r,i);delete n[r]}return t}function readLineBreak(e){
const t=e.input.charCodeAt(e.position);if(t===10){e.position++}else if(t===13){e.position++;if(e.input.charCodeAt(e.position)===10){e.position++}}else{
throwError(e,"a line break is expected")}e.line+=1;e.lineStart=e.position;e.firstTabInLine=-1}function skipSeparationSpace(e,t,n){let s=0
;let o=e.input.charCodeAt(e.position);while(o!==0){while(isWhiteSpace(o)){if(o===9&&e.firstTabInLine===-1){e.firstTabInLine=e.position}
o=e.input.charCodeAt(++e.position)}if(t&&o===35){do{o=e.input.charCodeAt(++e.position)}while(o!==10&&o!==13&&o!==0)}if(isEol(o)){readLineBreak(e)
;o=e.input.charCodeAt(e.position);s++;e.lineIndent=0;while(o===32){e.lineIndent++;o=e.input.charCodeAt(++e.position)}}else{break}}
if(n!==-1&&s!==0&&e.lineIndent<n){throwWarning(e,"deficient indentation")}return s}function testDocumentSeparator(e){let t=e.position
;let n=e.input.charCodeAt(t);if((n===45||n===46)&&n===e.input.charCodeAt(t+1)&&n===e.input.charCodeAt(t+2)){t+=3;n=e.input.charCodeAt(t)
;if(n===0||isWsOrEol(n)){return true}}return false}function writeFoldedLines(t,n){if(n===1){t.result+=" "}else if(n>1){t.result+=e.repeat("\n",n-1)}}
function readPlainScalar(e,t,n){let s;let o;let r;let i;let a;let c;const u=e.kind;const l=e.result;let d=e.input.charCodeAt(e.position)
;if(isWsOrEol(d)||isFlowIndicator(d)||d===35||d===38||d===42||d===33||d===124||d===62||d===39||d===34||d===37||d===64||d===96){return false}if(d===63||d===45){
const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){return false}}e.kind="scalar";e.result="";s=o=e.position;r=false;while(d!==0){
if(d===58){const t=e.input.charCodeAt(e.position+1);if(isWsOrEol(t)||n&&isFlowIndicator(t)){break}}else if(d===35){const t=e.input.charCodeAt(e.position-1)
;if(isWsOrEol(t)){break}}else if(e.position===e.lineStart&&testDocumentSeparator(e)||n&&isFlowIndicator(d)){break}else if(isEol(d)){i=e.line;a=e.lineStart
;c=e.lineIndent;skipSeparationSpace(e,false,-1);if(e.lineIndent>=t){r=true;d=e.input.charCodeAt(e.position);continue}else{e.position=o;e.line=i;e.lineStart=a
;e.lineIndent=c;break}}if(r){captureSegment(e,s,o,false);writeFoldedLines(e,e.line-i);s=o=e.position;r=false}if(!isWhiteSpace(d)){o=e.position+1}
d=e.input.charCodeAt(++e.position)}captureSegment(e,s,o,false);if(e.result){return true}e.kind=u;e.result=l;return false}function readSingleQuotedScalar(e,t){
let n;let s;let o=e.input.charCodeAt(e.position);if(o!==39){return false}e.kind="scalar";e.result="";e.position++;n=s=e.position
;while((o=e.input.charCodeAt(e.position))!==0){if(o===39){captureSegment(e,n,e.position,true);o=e.input.charCodeAt(++e.position);if(o===39){n=e.position
;e.position++;s=e.position}else{return true}}else if(isEol(o)){captureSegment(e,n,s,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=s=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a single quoted scalar")}else{e.position++
;if(!isWhiteSpace(o)){s=e.position}}}throwError(e,"unexpected end of the stream within a single quoted scalar")}function readDoubleQuotedScalar(e,t){let n;let s
;let o;let r=e.input.charCodeAt(e.position);if(r!==34){return false}e.kind="scalar";e.result="";e.position++;n=s=e.position
;while((r=e.input.charCodeAt(e.position))!==0){if(r===34){captureSegment(e,n,e.position,true);e.position++;return true}else if(r===92){
captureSegment(e,n,e.position,true);r=e.input.charCodeAt(++e.position);if(isEol(r)){skipSeparationSpace(e,false,t)}else if(r<256&&k[r]){e.result+=w[r]
;e.position++}else if((o=escapedHexLen(r))>0){let t=o;let n=0;for(;t>0;t--){r=e.input.charCodeAt(++e.position);if((o=fromHexCode(r))>=0){n=(n<<4)+o}else{
throwError(e,"expected hexadecimal character")}}e.result+=charFromCodepoint(n);e.position++}else{throwError(e,"unknown escape sequence")}n=s=e.position
}else if(isEol(r)){captureSegment(e,n,s,true);writeFoldedLines(e,skipSeparationSpace(e,false,t));n=s=e.position
}else if(e.position===e.lineStart&&testDocumentSeparator(e)){throwError(e,"unexpected end of the document within a double quoted scalar")}else{e.position++
;if(!isWhiteSpace(r)){s=e.position}}}throwError(e,"unexpected end of the stream within a double quoted scalar")}function readFlowCollection(e,t){let n=true
;let s;let o;let i;const a=e.tag;let c;const u=e.anchor;let l;let d;let f;let p;const g=Object.create(null);let h;let m;let y
;let b=e.input.charCodeAt(e.position);if(b===91){l=93;p=false;c=[]}else if(b===123){l=125;p=true;c=createMapping()}else{return false}if(e.anchor!==null){
storeAnchor(e,e.anchor,c)}b=e.input.charCodeAt(++e.position);while(b!==0){skipSeparationSpace(e,true,t);b=e.input.charCodeAt(e.position);if(b===l){e.position++
;e.tag=a;e.anchor=u;e.kind=p?"mapping":"sequence";e.result=c;return true}else if(!n){throwError(e,"missed comma between flow collection entries")
}else if(b===44){throwError(e,"expected the node content, but found ','")}m=h=y=null;d=f=false;if(b===63){const n=e.input.charCodeAt(e.position+1)
;if(isWsOrEol(n)){d=f=true;e.position++;skipSeparationSpace(e,true,t)}}s=e.line;o=e.lineStart;i=e.position;composeNode(e,t,r,false,true);m=e.tag;h=e.result
;skipSeparationSpace(e,true,t);b=e.input.charCodeAt(e.position);if((f||e.line===s)&&b===58){d=true;b=e.input.charCodeAt(++e.position)
;skipSeparationSpace(e,true,t);composeNode(e,t,r,false,true);y=e.result}if(p){storeMappingPair(e,c,g,m,h,y,s,o,i)}else if(d){
c.push(storeMappingPair(e,null,g,m,h,y,s,o,i))}else{c.push(h)}skipSeparationSpace(e,true,t);b=e.input.charCodeAt(e.position);if(b===44){n=true
;b=e.input.charCodeAt(++e.position)}else{n=false}}throwError(e,"unexpected end of the stream within a flow collection")}function readBlockScalar(t,n){let s
;let o=u;let r=false;let i=false;let a=n;let c=0;let f=false;let p;let g=t.input.charCodeAt(t.position);if(g===124){s=false}else if(g===62){s=true}else{
return false}t.kind="scalar";t.result="";while(g!==0){g=t.input.charCodeAt(++t.position);if(g===43||g===45){if(u===o){o=g===43?d:l}else{
throwError(t,"repeat of a chomping mode identifier")}}else if((p=fromDecimalCode(g))>=0){if(p===0){
throwError(t,"bad explicit indentation width of a block scalar; it cannot be less than one")}else if(!i){a=n+p-1;i=true}else{
throwError(t,"repeat of an indentation width identifier")}}else{break}}if(isWhiteSpace(g)){do{g=t.input.charCodeAt(++t.position)}while(isWhiteSpace(g))
;if(g===35){do{g=t.input.charCodeAt(++t.position)}while(!isEol(g)&&g!==0)}}while(g!==0){readLineBreak(t);t.lineIndent=0;g=t.input.charCodeAt(t.position)
;while((!i||t.lineIndent<a)&&g===32){t.lineIndent++;g=t.input.charCodeAt(++t.position)}if(!i&&t.lineIndent>a){a=t.lineIndent}if(isEol(g)){c++;continue}
if(!i&&a===0){throwError(t,"missing indentation for block scalar")}if(t.lineIndent<a){if(o===d){t.result+=e.repeat("\n",r?1+c:c)}else if(o===u){if(r){
t.result+="\n"}}break}if(s){if(isWhiteSpace(g)){f=true;t.result+=e.repeat("\n",r?1+c:c)}else if(f){f=false;t.result+=e.repeat("\n",c+1)}else if(c===0){if(r){
t.result+=" "}}else{t.result+=e.repeat("\n",c)}}else{t.result+=e.repeat("\n",r?1+c:c)}r=true;i=true;c=0;const n=t.position;while(!isEol(g)&&g!==0){
g=t.input.charCodeAt(++t.position)}captureSegment(t,n,t.position,false)}return true}function readBlockSequence(e,t){const n=e.tag;const s=e.anchor;const o=[]
;let r=false;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,o)}let i=e.input.charCodeAt(e.position);while(i!==0){
if(e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}if(i!==45){break}
const n=e.input.charCodeAt(e.position+1);if(!isWsOrEol(n)){break}r=true;e.position++;if(skipSeparationSpace(e,true,-1)){if(e.lineIndent<=t){o.push(null)
;i=e.input.charCodeAt(e.position);continue}}const s=e.line;composeNode(e,t,a,false,true);o.push(e.result);skipSeparationSpace(e,true,-1)
;i=e.input.charCodeAt(e.position);if((e.line===s||e.lineIndent>t)&&i!==0){throwError(e,"bad indentation of a sequence entry")}else if(e.lineIndent<t){break}}
if(r){e.tag=n;e.anchor=s;e.kind="sequence";e.result=o;return true}return false}function readBlockMapping(e,t,n){let s;let o;let r;let a;const u=e.tag
;const l=e.anchor;const d=createMapping();const f=Object.create(null);let p=null;let g=null;let h=null;let m=false;let y=false
;if(e.firstTabInLine!==-1)return false;if(e.anchor!==null){storeAnchor(e,e.anchor,d)}let b=e.input.charCodeAt(e.position);while(b!==0){
if(!m&&e.firstTabInLine!==-1){e.position=e.firstTabInLine;throwError(e,"tab characters must not be used in indentation")}
const k=e.input.charCodeAt(e.position+1);const w=e.line;if((b===63||b===58)&&isWsOrEol(k)){if(b===63){if(m){storeMappingPair(e,d,f,p,g,null,o,r,a);p=g=h=null}
y=true;m=true;s=true}else if(m){m=false;s=true}else{
throwError(e,"incomplete explicit mapping pair; a key node is missed; or followed by a non-tabulated empty line")}e.position+=1;b=k}else{o=e.line;r=e.lineStart
;a=e.position;if(!composeNode(e,n,i,false,true)){break}if(e.line===w){b=e.input.charCodeAt(e.position);while(isWhiteSpace(b)){b=e.input.charCodeAt(++e.position)
}if(b===58){b=e.input.charCodeAt(++e.position);if(!isWsOrEol(b)){
throwError(e,"a whitespace character is expected after the key-value separator within a block mapping")}if(m){storeMappingPair(e,d,f,p,g,null,o,r,a);p=g=h=null}
y=true;m=false;s=false;p=e.tag;g=e.result}else if(y){throwError(e,"can not read an implicit mapping pair; a colon is missed")}else{e.tag=u;e.anchor=l
;return true}}else if(y){throwError(e,"can not read a block mapping entry; a multiline key may not be an implicit key")}else{e.tag=u;e.anchor=l;return true}}
if(e.line===w||e.lineIndent>t){if(m){o=e.line;r=e.lineStart;a=e.position}if(composeNode(e,t,c,true,s)){if(m){g=e.result}else{h=e.result}}if(!m){
storeMappingPair(e,d,f,p,g,h,o,r,a);p=g=h=null}skipSeparationSpace(e,true,-1);b=e.input.charCodeAt(e.position)}if((e.line===w||e.lineIndent>t)&&b!==0){
throwError(e,"bad indentation of a mapping entry")}else if(e.lineIndent<t){break}}if(m){storeMappingPair(e,d,f,p,g,null,o,r,a)}if(y){e.tag=u;e.anchor=l
;e.kind="mapping";e.result=d}return y}function readTagProperty(e){let t=false;let n=false;let s;let r;let i=e.input.charCodeAt(e.position)
;if(i!==33)return false;if(e.tag!==null){throwError(e,"duplication of a tag property")}i=e.input.charCodeAt(++e.position);if(i===60){t=true
;i=e.input.charCodeAt(++e.position)}else if(i===33){n=true;s="!!";i=e.input.charCodeAt(++e.position)}else{s="!"}let a=e.position;if(t){do{
i=e.input.charCodeAt(++e.position)}while(i!==0&&i!==62);if(e.position<e.length){r=e.input.slice(a,e.position);i=e.input.charCodeAt(++e.position)}else{
throwError(e,"unexpected end of the stream within a verbatim tag")}}else{while(i!==0&&!isWsOrEol(i)){if(i===33){if(!n){s=e.input.slice(a-1,e.position+1)
;if(!y.test(s)){throwError(e,"named tag handle cannot contain such characters")}n=true;a=e.position+1}else{
throwError(e,"tag suffix cannot contain exclamation marks")}}i=e.input.charCodeAt(++e.position)}r=e.input.slice(a,e.position);if(m.test(r)){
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
const o=snapshotState(e);beginAnchorTransaction(e);restoreState(e,t);e.tag=null;e.anchor=null;e.kind=null;e.result=null
;if(readBlockMapping(e,n,s)&&e.kind==="mapping"){commitAnchorTransaction(e);return true}rollbackAnchorTransaction(e);restoreState(e,o);return false}
function composeNode(e,t,n,s,u){let l;let d;let f=1;let p=false;let g=false;let h=null;let m;let y;let b;if(e.depth>=e.maxDepth){
throwError(e,"nesting exceeded maxDepth ("+e.maxDepth+")")}e.depth+=1;if(e.listener!==null){e.listener("open",e)}e.tag=null;e.anchor=null;e.kind=null
;e.result=null;const k=l=d=c===n||a===n;if(s){if(skipSeparationSpace(e,true,-1)){p=true;if(e.lineIndent>t){f=1}else if(e.lineIndent===t){f=0
}else if(e.lineIndent<t){f=-1}}}if(f===1){while(true){const n=e.input.charCodeAt(e.position);const s=snapshotState(e)
;if(p&&(n===33&&e.tag!==null||n===38&&e.anchor!==null)){break}if(!readTagProperty(e)&&!readAnchorProperty(e)){break}if(h===null){h=s}
if(skipSeparationSpace(e,true,-1)){p=true;d=k;if(e.lineIndent>t){f=1}else if(e.lineIndent===t){f=0}else if(e.lineIndent<t){f=-1}}else{d=false}}}if(d){d=p||u}
if(f===1||c===n){if(r===n||i===n){y=t}else{y=t+1}b=e.position-e.lineStart;if(f===1){
if(d&&(readBlockSequence(e,b)||readBlockMapping(e,b,y))||readFlowCollection(e,y)){g=true}else{const t=e.input.charCodeAt(e.position)
;if(h!==null&&k&&!d&&t!==124&&t!==62&&tryReadBlockMappingFromProperty(e,h,h.position-h.lineStart,y)){g=true
}else if(l&&readBlockScalar(e,y)||readSingleQuotedScalar(e,y)||readDoubleQuotedScalar(e,y)){g=true}else if(readAlias(e)){g=true
;if(e.tag!==null||e.anchor!==null){throwError(e,"alias node should not have any properties")}}else if(readPlainScalar(e,y,r===n)){g=true;if(e.tag===null){
e.tag="?"}}if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}else if(f===0){g=d&&readBlockSequence(e,b)}}if(e.tag===null){if(e.anchor!==null){
storeAnchor(e,e.anchor,e.result)}}else if(e.tag==="?"){if(e.result!==null&&e.kind!=="scalar"){
throwError(e,'unacceptable node kind for !<?> tag; it should be "scalar", not "'+e.kind+'"')}for(let t=0,n=e.implicitTypes.length;t<n;t+=1){m=e.implicitTypes[t]
;if(m.resolve(e.result)){e.result=m.construct(e.result);e.tag=m.tag;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}break}}}else if(e.tag!=="!"){
if(o.call(e.typeMap[e.kind||"fallback"],e.tag)){m=e.typeMap[e.kind||"fallback"][e.tag]}else{m=null;const t=e.typeMap.multi[e.kind||"fallback"]
;for(let n=0,s=t.length;n<s;n+=1){if(e.tag.slice(0,t[n].tag.length)===t[n].tag){m=t[n];break}}}if(!m){throwError(e,"unknown tag !<"+e.tag+">")}
if(e.result!==null&&m.kind!==e.kind){throwError(e,"unacceptable node kind for !<"+e.tag+'> tag; it should be "'+m.kind+'", not "'+e.kind+'"')}
if(!m.resolve(e.result,e.tag)){throwError(e,"cannot resolve a node with !<"+e.tag+"> explicit tag")}else{e.result=m.construct(e.result,e.tag)
;if(e.anchor!==null){storeAnchor(e,e.anchor,e.result)}}}if(e.listener!==null){e.listener("close",e)}e.depth-=1;return e.tag!==null||e.anchor!==null||g}
function readDocument(e){const t=e.position;let n=false;let s;e.version=null;e.checkLineBreaks=e.legacy;e.tagMap=Object.create(null)
;e.anchorMap=Object.create(null);while((s=e.input.charCodeAt(e.position))!==0){skipSeparationSpace(e,true,-1);s=e.input.charCodeAt(e.position)
;if(e.lineIndent>0||s!==37){break}n=true;s=e.input.charCodeAt(++e.position);let t=e.position;while(s!==0&&!isWsOrEol(s)){s=e.input.charCodeAt(++e.position)}
const r=e.input.slice(t,e.position);const i=[];if(r.length<1){throwError(e,"directive name must not be less than one character in length")}while(s!==0){
while(isWhiteSpace(s)){s=e.input.charCodeAt(++e.position)}if(s===35){do{s=e.input.charCodeAt(++e.position)}while(s!==0&&!isEol(s));break}if(isEol(s))break
;t=e.position;while(s!==0&&!isWsOrEol(s)){s=e.input.charCodeAt(++e.position)}i.push(e.input.slice(t,e.position))}if(s!==0)readLineBreak(e);if(o.call(A,r)){
A[r](e,r,i)}else{throwWarning(e,'unknown document directive "'+r+'"')}}skipSeparationSpace(e,true,-1)
;if(e.lineIndent===0&&e.input.charCodeAt(e.position)===45&&e.input.charCodeAt(e.position+1)===45&&e.input.charCodeAt(e.position+2)===45){e.position+=3
;skipSeparationSpace(e,true,-1)}else if(n){throwError(e,"directives end mark is expected")}composeNode(e,e.lineIndent-1,c,false,true)
;skipSeparationSpace(e,true,-1);if(e.checkLineBreaks&&h.test(e.input.slice(t,e.position))){throwWarning(e,"non-ASCII line breaks are interpreted as content")}
e.documents.push(e.result);if(e.position===e.lineStart&&testDocumentSeparator(e)){if(e.input.charCodeAt(e.position)===46){e.position+=3
;skipSeparationSpace(e,true,-1)}return}if(e.position<e.length-1){throwError(e,"end of the stream or a document separator is expected")}}
function loadDocuments(e,t){e=String(e);t=t||{};if(e.length!==0){if(e.charCodeAt(e.length-1)!==10&&e.charCodeAt(e.length-1)!==13){e+="\n"}
if(e.charCodeAt(0)===65279){e=e.slice(1)}}const n=new State(e,t);const s=e.indexOf("\0");if(s!==-1){n.position=s
;throwError(n,"null byte is not allowed in input")}n.input+="\0";while(n.input.charCodeAt(n.position)===32){n.lineIndent+=1;n.position+=1}
while(n.position<n.length-1){readDocument(n)}return n.documents}function loadAll2(e,t,n){if(t!==null&&typeof t==="object"&&typeof n==="undefined"){n=t;t=null}
const s=loadDocuments(e,n);if(typeof t!=="function"){return s}for(let e=0,n=s.length;e<n;e+=1){t(s[e])}}function load2(e,n){const s=loadDocuments(e,n)
;if(s.length===0){return void 0}else if(s.length===1){return s[0]}throw new t("expected a single document in the stream, but found more")}lo.loadAll=loadAll2
;lo.load=load2;return lo}var sr={};var or;function requireDumper(){if(or)return sr;or=1;const e=requireCommon();const t=requireException()
;const n=require_default();const s=Object.prototype.toString;const o=Object.prototype.hasOwnProperty;const r=65279;const i=9;const a=10;const c=13;const u=32
;const l=33;const d=34;const f=35;const p=37;const g=38;const h=39;const m=42;const y=44;const b=45;const k=58;const w=61;const A=62;const v=63;const j=64
;const _=91;const O=93;const S=96;const x=123;const C=124;const $=125;const E={};E[0]="\\0";E[7]="\\a";E[8]="\\b";E[9]="\\t";E[10]="\\n";E[11]="\\v";E[12]="\\f"
;E[13]="\\r";E[27]="\\e";E[34]='\\"';E[92]="\\\\";E[133]="\\N";E[160]="\\_";E[8232]="\\L";E[8233]="\\P"
;const R=["y","Y","yes","Yes","YES","on","On","ON","n","N","no","No","NO","off","Off","OFF"];const T=/^[-+]?[0-9_]+(?::[0-9_]+)+(?:\.[0-9_]*)?$/
;function compileStyleMap(e,t){if(t===null)return{};const n={};const s=Object.keys(t);for(let r=0,i=s.length;r<i;r+=1){let i=s[r];let a=String(t[i])
;if(i.slice(0,2)==="!!"){i="tag:yaml.org,2002:"+i.slice(2)}const c=e.compiledTypeMap["fallback"][i];if(c&&o.call(c.styleAliases,a)){a=c.styleAliases[a]}n[i]=a}
return n}function encodeHex(n){let s;let o;const r=n.toString(16).toUpperCase();if(n<=255){s="x";o=2}else if(n<=65535){s="u";o=4}else if(n<=4294967295){s="U"
;o=8}else{throw new t("code point within a string may not be greater than 0xFFFFFFFF")}return"\\"+s+e.repeat("0",o-r.length)+r}const P=1;const I=2
;function State(t){this.schema=t["schema"]||n;this.indent=Math.max(1,t["indent"]||2);this.noArrayIndent=t["noArrayIndent"]||false
;this.skipInvalid=t["skipInvalid"]||false;this.flowLevel=e.isNothing(t["flowLevel"])?-1:t["flowLevel"]
;this.styleMap=compileStyleMap(this.schema,t["styles"]||null);this.sortKeys=t["sortKeys"]||false;this.lineWidth=t["lineWidth"]||80
;this.noRefs=t["noRefs"]||false;this.noCompatMode=t["noCompatMode"]||false;this.condenseFlow=t["condenseFlow"]||false
;this.quotingType=t["quotingType"]==='"'?I:P;this.forceQuotes=t["forceQuotes"]||false;this.replacer=typeof t["replacer"]==="function"?t["replacer"]:null
;this.maxDepth=typeof t["maxDepth"]==="number"?t["maxDepth"]:100;this.maxOutputLength=typeof t["maxOutputLength"]==="number"?t["maxOutputLength"]:2e7
;this.implicitTypes=this.schema.compiledImplicit;this.explicitTypes=this.schema.compiledExplicit;this.tag=null;this.result="";this.depth=0;this.outputLength=0
;this.duplicates=[];this.usedDuplicates=null}function checkDepth(e,n){if(n>e.maxDepth){throw new t("nesting exceeded maxDepth ("+e.maxDepth+")")}}
function checkOutputLength(e,n){if(n>e.maxOutputLength){throw new t("output exceeded maxOutputLength ("+e.maxOutputLength+")")}}
function updateOutputLength(e,t,n){e.outputLength=t+n.length;checkOutputLength(e,e.outputLength)}function indentString(t,n,s){let o;let r=0;let i=""
;const a=n.length;while(r<a){let c;const u=n.indexOf("\n",r);if(u===-1){c=n.slice(r);r=a}else{c=n.slice(r,u+1);r=u+1}if(c.length&&c!=="\n"){if(o===void 0){
checkOutputLength(t,s);o=e.repeat(" ",s)}i+=o}i+=c;checkOutputLength(t,t.outputLength+i.length)}return i}function generateNextLine(t,n){const s=t.indent*n
;checkOutputLength(t,s+1);return"\n"+e.repeat(" ",s)}function testImplicitResolving(e,t){for(let n=0,s=e.implicitTypes.length;n<s;n+=1){
const s=e.implicitTypes[n];if(s.resolve(t)){return true}}return false}function isWhitespace(e){return e===u||e===i}function isPrintable(e){
return e>=32&&e<=126||e>=161&&e<=55295&&e!==8232&&e!==8233||e>=57344&&e<=65533&&e!==r||e>=65536&&e<=1114111}function isNsCharOrWhitespace(e){
return isPrintable(e)&&e!==r&&e!==c&&e!==a}function isPlainSafe(e,t,n){const s=isNsCharOrWhitespace(e);const o=s&&!isWhitespace(e)
;return(n?s:s&&e!==y&&e!==_&&e!==O&&e!==x&&e!==$)&&e!==f&&!(t===k&&!o)||isNsCharOrWhitespace(t)&&!isWhitespace(t)&&e===f||t===k&&o}function isPlainSafeFirst(e){
return isPrintable(e)&&e!==r&&!isWhitespace(e)&&e!==b&&e!==v&&e!==k&&e!==y&&e!==_&&e!==O&&e!==x&&e!==$&&e!==f&&e!==g&&e!==m&&e!==l&&e!==C&&e!==w&&e!==A&&e!==h&&e!==d&&e!==p&&e!==j&&e!==S
}function isPlainSafeLast(e){return!isWhitespace(e)&&e!==k}function codePointAt(e,t){const n=e.charCodeAt(t);let s;if(n>=55296&&n<=56319&&t+1<e.length){
s=e.charCodeAt(t+1);if(s>=56320&&s<=57343){return(n-55296)*1024+s-56320+65536}}return n}function needIndentIndicator(e){const t=/^\n* /;return t.test(e)}
const M=1;const B=2;const L=3;const F=4;const N=5;function chooseScalarStyle(e,t,n,s,o,r,i,c){let u;let l=0;let d=null;let f=false;let p=false;const g=s!==-1
;let h=-1;let m=isPlainSafeFirst(codePointAt(e,0))&&isPlainSafeLast(codePointAt(e,e.length-1));if(t||i){for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u)
;if(!isPrintable(l)){return N}m=m&&isPlainSafe(l,d,c);d=l}}else{for(u=0;u<e.length;l>=65536?u+=2:u++){l=codePointAt(e,u);if(l===a){f=true;if(g){
p=p||u-h-1>s&&e[h+1]!==" ";h=u}}else if(!isPrintable(l)){return N}m=m&&isPlainSafe(l,d,c);d=l}p=p||g&&(u-h-1>s&&e[h+1]!==" ")}if(!f&&!p){if(m&&!i&&!o(e)){
return M}return r===I?N:B}if(n>9&&needIndentIndicator(e)){return N}if(!i){return p?F:L}return r===I?N:B}function writeScalar(e,n,s,o,r){e.dump=function(){
if(n.length===0){return e.quotingType===I?'""':"''"}if(!e.noCompatMode){if(R.indexOf(n)!==-1||T.test(n)){return e.quotingType===I?'"'+n+'"':"'"+n+"'"}}
const i=e.indent*Math.max(1,s);const a=e.lineWidth===-1?-1:Math.max(Math.min(e.lineWidth,40),e.lineWidth-i);const c=o||e.flowLevel>-1&&s>=e.flowLevel
;function testAmbiguity(t){return testImplicitResolving(e,t)}switch(chooseScalarStyle(n,c,e.indent,a,testAmbiguity,e.quotingType,e.forceQuotes&&!o,r)){case M:
return n;case B:return"'"+n.replace(/'/g,"''")+"'";case L:return"|"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,n,i));case F:
return">"+blockHeader(n,e.indent)+dropEndingNewline(indentString(e,foldString(n,a),i));case N:return'"'+escapeString(n)+'"';default:
throw new t("impossible error: invalid scalar style")}}()}function blockHeader(e,t){const n=needIndentIndicator(e)?String(t):"";const s=e[e.length-1]==="\n"
;const o=s&&(e[e.length-2]==="\n"||e==="\n");const r=o?"+":s?"":"-";return n+r+"\n"}function dropEndingNewline(e){return e[e.length-1]==="\n"?e.slice(0,-1):e}
function foldString(e,t){const n=/(\n+)([^\n]*)/g;let s=function(){let s=e.indexOf("\n");s=s!==-1?s:e.length;n.lastIndex=s;return foldLine(e.slice(0,s),t)}()
;let o=e[0]==="\n"||e[0]===" ";let r;let i;while(i=n.exec(e)){const e=i[1];const n=i[2];r=n[0]===" ";s+=e+(!o&&!r&&n!==""?"\n":"")+foldLine(n,t);o=r}return s}
function foldLine(e,t){if(e===""||e[0]===" ")return e;const n=/ [^ ]/g;let s;let o=0;let r;let i=0;let a=0;let c="";while(s=n.exec(e)){a=s.index;if(a-o>t){
r=i>o?i:a;c+="\n"+e.slice(o,r);o=r+1}i=a}c+="\n";if(e.length-o>t&&i>o){c+=e.slice(o,i)+"\n"+e.slice(i+1)}else{c+=e.slice(o)}return c.slice(1)}
function escapeString(e){let t="";let n=0;for(let s=0;s<e.length;n>=65536?s+=2:s++){n=codePointAt(e,s);const o=E[n];if(!o&&isPrintable(n)){t+=e[s]
;if(n>=65536)t+=e[s+1]}else{t+=o||encodeHex(n)}}return t}function writeFlowSequence(e,t,n){const s=e.outputLength;let o="";const r=e.tag
;for(let r=0,i=n.length;r<i;r+=1){let i=n[r];if(e.replacer){i=e.replacer.call(n,String(r),i)}
if(writeNode(e,t,i,false,false)||typeof i==="undefined"&&writeNode(e,t,null,false,false)){if(o!=="")o+=","+(!e.condenseFlow?" ":"");o+=e.dump
;updateOutputLength(e,s,o)}}e.tag=r;e.dump="["+o+"]"}function writeBlockSequence(e,t,n,s){const o=e.outputLength;let r="";const i=e.tag
;for(let i=0,c=n.length;i<c;i+=1){let c=n[i];if(e.replacer){c=e.replacer.call(n,String(i),c)}
if(writeNode(e,t+1,c,true,true,false,true)||typeof c==="undefined"&&writeNode(e,t+1,null,true,true,false,true)){if(!s||r!==""){r+=generateNextLine(e,t)}
if(e.dump&&a===e.dump.charCodeAt(0)){r+="-"}else{r+="- "}r+=e.dump;updateOutputLength(e,o,r)}}e.tag=i;e.dump=r||"[]"}function writeFlowMapping(e,t,n){
const s=e.outputLength;let o="";const r=e.tag;const i=Object.keys(n);for(let r=0,a=i.length;r<a;r+=1){let a="";if(o!=="")a+=", ";const c=i[r];let u=n[c]
;if(e.replacer){u=e.replacer.call(n,c,u)}if(!writeNode(e,t,c,false,false,true)){continue}if(e.dump.length>1024)a+="? ";a+=e.dump+(e.condenseFlow?":":": ")
;if(!writeNode(e,t,u,false,false)){continue}a+=e.dump;o+=a;updateOutputLength(e,s,o)}e.tag=r;e.dump="{"+o+"}"}function writeBlockMapping(e,n,s,o){
const r=e.outputLength;let i="";const c=e.tag;const u=Object.keys(s);if(e.sortKeys===true){u.sort()}else if(typeof e.sortKeys==="function"){u.sort(e.sortKeys)
}else if(e.sortKeys){throw new t("sortKeys must be a boolean or a function")}for(let t=0,c=u.length;t<c;t+=1){let c="";const l=u[t];let d=s[l];if(e.replacer){
d=e.replacer.call(s,l,d)}if(!writeNode(e,n+1,l,true,true,true)){continue}const f=e.tag!==null&&e.tag!=="?"||e.dump&&e.dump.length>1024;if(f){
if(e.dump&&a===e.dump.charCodeAt(0)){c+="?"}else{c+="? "}}c+=e.dump;if(!writeNode(e,n+1,d,true,f)){continue}if(!o||i!==""){i+=generateNextLine(e,n)}if(f){
c+=generateNextLine(e,n)}if(e.dump&&a===e.dump.charCodeAt(0)){c+=":"}else{c+=": "}c+=e.dump;i+=c;updateOutputLength(e,r,i)}e.tag=c;e.dump=i||"{}"}
function detectType(e,n,r){const i=r?e.explicitTypes:e.implicitTypes;for(let a=0,c=i.length;a<c;a+=1){const c=i[a]
;if((c.instanceOf||c.predicate)&&(!c.instanceOf||typeof n==="object"&&n instanceof c.instanceOf)&&(!c.predicate||c.predicate(n))){if(r){
if(c.multi&&c.representName){e.tag=c.representName(n)}else{e.tag=c.tag}}else{e.tag="?"}if(c.represent){const r=e.styleMap[c.tag]||c.defaultStyle;let i
;if(s.call(c.represent)==="[object Function]"){i=c.represent(n,r)}else if(o.call(c.represent,r)){i=c.represent[r](n,r)}else{
throw new t("!<"+c.tag+'> tag resolver accepts not "'+r+'" style')}e.dump=i}return true}}return false}function writeNode(e,n,o,r,i,a,c){e.tag=null;e.dump=o
;if(!detectType(e,o,false)){detectType(e,o,true)}const u=s.call(e.dump);const l=r;if(r){r=e.flowLevel<0||e.flowLevel>n}
const d=u==="[object Object]"||u==="[object Array]";let f;let p;if(d){f=e.duplicates.indexOf(o);p=f!==-1}if(e.tag!==null&&e.tag!=="?"||p||e.indent!==2&&n>0){
i=false}if(p&&e.usedDuplicates[f]){e.dump="*ref_"+f}else{if(d){e.depth++;checkDepth(e,e.depth);if(p)e.usedDuplicates[f]=true}if(u==="[object Object]"){
if(r&&Object.keys(e.dump).length!==0){writeBlockMapping(e,n,e.dump,i);if(p){e.dump="&ref_"+f+e.dump}}else{writeFlowMapping(e,n,e.dump);if(p){
e.dump="&ref_"+f+" "+e.dump}}}else if(u==="[object Array]"){if(r&&e.dump.length!==0){if(e.noArrayIndent&&!c&&n>0){writeBlockSequence(e,n-1,e.dump,i)}else{
writeBlockSequence(e,n,e.dump,i)}if(p){e.dump="&ref_"+f+e.dump}}else{writeFlowSequence(e,n,e.dump);if(p){e.dump="&ref_"+f+" "+e.dump}}
}else if(u==="[object String]"){if(e.condenseFlow&&a&&!l){e.dump='"'+escapeString(e.dump)+'"'}else if(e.tag!=="?"){writeScalar(e,e.dump,n,a&&l,l)}
}else if(u==="[object Undefined]"){return false}else{if(e.skipInvalid)return false;throw new t("unacceptable kind of an object to dump "+u)}if(d)e.depth--
;if(e.tag!==null&&e.tag!=="?"){let t=encodeURI(e.tag[0]==="!"?e.tag.slice(1):e.tag).replace(/!/g,"%21");if(e.tag[0]==="!"){t="!"+t
}else if(t.slice(0,18)==="tag:yaml.org,2002:"){t="!!"+t.slice(18)}else{t="!<"+t+">"}e.dump=t+" "+e.dump}}return true}function getDuplicateReferences(e,t){
const n=[];const s=[];inspectNode(t,e,n,s,0);const o=s.length;for(let e=0;e<o;e+=1){t.duplicates.push(n[s[e]])}t.usedDuplicates=new Array(o)}
function inspectNode(e,t,n,s,o){if(t!==null&&typeof t==="object"){const r=n.indexOf(t);if(r!==-1){if(s.indexOf(r)===-1){s.push(r)}}else{checkDepth(e,o)
;n.push(t);if(Array.isArray(t)){for(let r=0,i=t.length;r<i;r+=1){inspectNode(e,t[r],n,s,o+1)}}else{const r=Object.keys(t);for(let i=0,a=r.length;i<a;i+=1){
inspectNode(e,t[r[i]],n,s,o+1)}}}}}function dump2(e,t){t=t||{};const n=new State(t);if(!n.noRefs)getDuplicateReferences(e,n);let s=e;if(n.replacer){
s=n.replacer.call({"":s},"",s)}if(writeNode(n,0,s,true,true)){checkOutputLength(n,n.dump.length+1);return n.dump+"\n"}return""}sr.dump=dump2;return sr}var rr
;function requireJsYaml(){if(rr)return uo;rr=1;const e=requireLoader();const t=requireDumper();function renamed(e,t){return function(){
throw new Error("Function yaml."+e+" is removed in js-yaml 4. Use yaml."+t+" instead, which is now safe by default.")}}uo.Type=requireType()
;uo.Schema=requireSchema();uo.FAILSAFE_SCHEMA=requireFailsafe();uo.JSON_SCHEMA=requireJson();uo.CORE_SCHEMA=requireCore();uo.DEFAULT_SCHEMA=require_default()
;uo.load=e.load;uo.loadAll=e.loadAll;uo.dump=t.dump;uo.YAMLException=requireException();uo.types={binary:requireBinary(),float:requireFloat(),map:requireMap(),
null:require_null(),pairs:requirePairs(),set:requireSet(),timestamp:requireTimestamp(),bool:requireBool(),int:requireInt(),merge:requireMerge(),
omap:requireOmap(),seq:requireSeq(),str:requireStr()};uo.safeLoad=renamed("safeLoad","load");uo.safeLoadAll=renamed("safeLoadAll","loadAll")
;uo.safeDump=renamed("safeDump","dump");return uo}var ir=requireJsYaml();const ar=getDefaultExportFromCjs(ir)
;const{Type:cr,Schema:ur,FAILSAFE_SCHEMA:lr,JSON_SCHEMA:dr,CORE_SCHEMA:fr,DEFAULT_SCHEMA:pr,load:gr,loadAll:hr,dump:mr,YAMLException:yr,types:br,safeLoad:kr,safeLoadAll:wr,safeDump:Ar}=ar
;const vr=1e4;const jr=32*ao;const _r={schema:fr.extend({implicit:[new cr("tag:yaml.org,2002:merge",{kind:"scalar",resolve:e=>e==="<<"})],
explicit:["scalar","sequence","mapping"].map(e=>new cr("",{kind:e,multi:true}))}),json:true,maxDepth:200,maxTotalMergeKeys:1e5}
;const escapeQuotes=e=>e.replaceAll("\\'","\\uE000'");const restoreQuotes=e=>e.replaceAll("\ue000","").replaceAll("\\uE000","\\");function nodeListener(e){
const t=new Set;return(n,s)=>{if(n!=="close")return;if(!s.kind&&s.result!==null&&t.add(s.position).size>vr){
throw new errors_InputError(`Cannot read ${e}: it has more than the limit of ${vr} YAML aliases.`)}if(s.kind&&typeof s.result==="string")Object.assign(s,{
result:restoreQuotes(s.result)})}}function parseYaml(e,t){try{const n=hr(escapeQuotes(e),null,{..._r,listener:nodeListener(t)})
;return n.filter(e=>e!==null&&e!==undefined)}catch(e){if(!(e instanceof yr))throw e;const n=e.reason.replace(/\s*(["!]|:\s).*/s,"")
;throw new errors_InputError(`Cannot read ${t}: invalid YAML at line ${e.mark.line+1} (${n}).`)}}function parseDocuments(e,t){const n=/^\s*[{[]/.test(e)
;const s=n&&parseJson(e);if(s)return[s];if(e.length>jr){throw new InputError(`Cannot read ${t}: it is not JSON, and YAML is limited to ${jr/MEGABYTE} MB.`)}
return parseYaml(n?e.replace(/\}\s*\n\{/g,"}\n---\n{"):e,t)}const Or=32*ao;const Sr=/^crds\/.*\.(ya?ml|json)$/i;const xr=new WeakMap
;const fromBase64=e=>Buffer.from(e,"base64");function unpack(e,t){const n=json_textAt(e,"data","release")
;const s=fromBase64(object_isKind(e,A)?fromBase64(n).toString():n);try{const e=s[0]===31&&s[1]===139;const{gunzipSync:t}=process.getBuiltinModule("node:zlib")
;return JSON.parse((e?t(s,{maxOutputLength:Or}):s).toString())}catch(e){
const n=json_textAt(e,"code")==="ERR_BUFFER_TOO_LARGE"?`it unpacks to more than the limit of ${Or/ao} MB`:"it is damaged, or was not written by Helm 3 or 4"
;throw new errors_InputError(`Cannot read ${t}: ${n}.`)}}function definitionsIn(e){if(!Sr.test(json_textAt(e,"name")))return[];try{
return membersOfInstalled(parseYaml(decodeText(fromBase64(json_textAt(e,"data"))),"crds/")).filter(({kind:e})=>e.group!=="kustomize.config.k8s.io").map(e=>({
...e,mayBeAbsent:"in the chart's crds/ directory, but not installed"}))}catch{return[]}}function membersOfRelease(e,t){
const n=listAt(e,"chart","files").flatMap(definitionsIn);const s=membersOfInstalled(parseYaml(json_textAt(e,"manifest"),`the manifest in ${t}`))
;return[...n,...s.map(required)]}function startOf(e,t){const n=[json_textAt(e,"info","last_deployed"),json_textAt(t,"metadata","creationTimestamp")]
;const s=n.map(e=>Date.parse(e)).filter(e=>e>0);return s.length>0?Math.min(...s):undefined}
const hooksIn=(e,...t)=>listAt(e,"hooks").filter(e=>t.includes(json_textAt(e,"last_run","phase")));function hookObject(e,t,n){
const s=json_fieldsAt(parseYaml(json_textAt(e,"manifest"),`a hook in ${n}`)[0]);return{type:"object",kind:object_kindOf(s),name:object_nameOf(s),
namespace:object_namespaceOf(s)||t}}const wasStoppedEarly=e=>hooksIn(e,"Failed").length>0&&/\bpre-(install|upgrade|rollback)\b/.test(descriptionOf(e))
;const descriptionOf=e=>json_textAt(e,"info","description");function record_failureOf(e,t){const[n]=hooksIn(e,"Failed")
;if(n)return`the hook ${json_textAt(n,"kind")}/${json_textAt(n,"name")} failed`;const s=descriptionOf(e);const o=causeOfHelmFailure(s)
;const r=t.find(({kind:{kind:e,group:t},namespace:n,name:o})=>[`${e}${t&&`.${t}`} "${o}"`,`"${o}" with kind ${e}:`,`${e}/${n}/${o} `].some(e=>s.includes(e)))
;return o&&r?`${o} (${r.kind.kind}/${r.name})`:o}function record_decode(e){const t=`the Helm record ${object_nameOf(e)}`;const n=unpack(e,t)
;const s=json_textAt(n,"namespace")||object_namespaceOf(e);const o=json_textAt(n,"info","status");const r=startOf(n,e);const placed=e=>({...e,
namespace:e.namespace||s,appliedAt:r,ttlSeconds:o==="deployed"?e.ttlSeconds:undefined});let i
;const members=()=>i??=wasStoppedEarly(n)?[]:membersOfRelease(n,t).map(placed);return{status:o,startedAt:r,
chart:["name","version"].map(e=>json_textAt(n,"chart","metadata",e)).filter(Boolean).join("-"),
isRollback:o==="pending-rollback"||descriptionOf(n).startsWith("Rollback ")||Boolean(numberAt(n,"info","rollback_revision")),
failure:()=>record_failureOf(n,members()),unfinishedHooks:()=>hooksIn(n,"Running","Failed").map(e=>hookObject(e,s,t)),members:members}}
function record_recordIn(e){const t=xr.get(e)??record_decode(e);xr.set(e,t);return t}const Cr={group:"helm.sh",kind:"Release"};const $r=3e4
;const[Er,Rr,Tr]=[6e4,36e5,864e5];const Pr=10*Er;const Ir=new Set(["deployed","failed","pending-install"])
;const revisionOf=e=>numberAt(e,"metadata","labels","version")??0;function pinnedRevision(e){if(e===undefined)return undefined
;if(/^[1-9]\d{0,8}$/.test(e))return Number(e);throw new InputError(`--revision of a Helm release is a number, as "helm history" shows it, not "${e}".`)}
const recordsOf=e=>({labels:{owner:"helm",name:e},metadataOnly:true});const latestOf=e=>e.reduce((e,t)=>revisionOf(t)>revisionOf(e)?t:e)
;function peekStored(e,t,n){for(const s of[A,u]){const o=n.peek(s,t,recordsOf(e));if(o?.length)return[s,o]}return undefined}const deployedOf=e=>({labels:{
owner:"helm",name:e,status:"deployed"}});function bodyOf(e,t,n){const[s,o]=[namespaceOf(t),deployedOf(labelOf(t,"name"))]
;const r=labelOf(t,"status")==="deployed"?n.peek(e,s,o):[];if(!r)return n.list(e,s,o)[0];return r.find(e=>nameOf(e)===nameOf(t))??n.get(e,s,nameOf(t))}
const storedOf=(e,t,n)=>peekStored(e,t,n)??[SECRET,n.list(SECRET,t,recordsOf(e))];function peekRecord(e,t,n){const s=t&&n.peek(e,object_namespaceOf(t),{
name:object_nameOf(t)})?.[0];return s&&record_recordIn(s)}function peekRelease(e,t,n){const s=peekStored(e,t,n);return s&&peekRecord(s[0],latestOf(s[1]),n)}
function absence(e,t){const n=t===undefined?pending(e):{...pending("uninstalled during the wait"),failsAfterMs:$r};return{verdict:n,members:[]}}
function statusVerdict(e,t,n){const s=[e.chart,e.isRollback?"a rollback":""].filter(Boolean).join(", ");const o=`revision ${t}${s&&` (${s})`}`
;if(e.status==="deployed")return ready(`${o} is deployed`);if(e.status!=="failed")return pending(`${o} is ${e.status||"without a status"}`);const r=e.failure()
;return{...failed(`${o} failed${r?`: ${r}`:""}; for Helm's message, run: ${n}`),command:n}}function judgeRelease(e,t,n){const{view:s,firstSeen:o}=n
;const r=pinnedRevision(n.revision);s.prefetch(SECRET,t,deployedOf(e));const[i,a]=n.stored??storedOf(e,t,s)
;if(a.length===0)return absence(`no such Helm release in namespace ${t}`,o);const c=latestOf(a);const u=revisionOf(c);const alone=e=>({verdict:e,members:[],
revision:u});if(r!==undefined&&u<r)return alone({...pending(`at revision ${u}, waiting for ${r}`),offRevision:true});const l=bodyOf(i,c,s)
;if(!l)return alone(pending(`the record of revision ${u} is gone`));const d=recordIn(l)
;if(d.status.startsWith("uninstall"))return absence(`revision ${u} is ${d.status}`,o);const f=`helm history ${e} -n ${t}`;const p=r??o??u
;const g=d.isRollback?a.find(e=>revisionOf(e)===u-1):undefined;if(u>p&&d.isRollback){const e=peekRecord(i,g,s)?.failure()
;const t=chained(`rolled back by revision ${u}`,e??"");return alone({...failed(`${t}; for ${e?"Helm's message":"the cause"}, run: ${f}`),command:f})}
if(r!==undefined&&u>r){return alone(failed(`revision ${r} was superseded by revision ${u}`))}const h=!n.shallow&&Ir.has(d.status)?d.members():[]
;const{members:m,warnings:y}=withGeneratedNames(h,{name:e,namespace:t},n.known??[],s);if(g&&r===undefined&&labelOf(g,"status")==="failed"){
const e=`revision ${u-1} failed and was rolled back, so an earlier one's objects run`
;y.push(`${e}. To insist on a revision, add --revision. For the cause, run: ${f}`)}const b=statusVerdict(d,u,f);return{
verdict:b.state==="ready"?warned(b,...y):b,members:m,revision:u}}const release_isUnderWay=e=>e.startsWith("pending-")
;const awaitedBy=e=>[...e.unfinishedHooks(),...e.members()];function fromRecord({name:e,namespace:t},n,s){try{const o=peekRelease(e,t,n);return o&&s(o)
}catch(e){if(e instanceof errors_InputError)return undefined;throw e}}const diagnoseRecord=(e,t)=>fromRecord(e,t,e=>awaited_diagnoseAwaited(awaitedBy(e),t))
;function stuckInRelease(e,t,n=false){return fromRecord(e,t,e=>{const{status:s,startedAt:o=Infinity}=e;if(!release_isUnderWay(s))return undefined
;const isNew=({pod:e})=>rollback_creationOf(e)>o-1e3;const r=n&&Ir.has(s)?e.unfinishedHooks():awaitedBy(e);return stuckAwaited(r,t,isNew)})}function ageOf(e){
if(e>=2*Tr)return counted(Math.floor(e/Tr),"day");return e>=Rr?counted(Math.floor(e/Rr),"hour"):`over ${Pr/Er} minutes`}function withInterruption(e,t,n){
const{status:s="",startedAt:o}=peekRelease(t.name,t.namespace,n)??{};if(!release_isUnderWay(s)||!o||!n.hasPassed(o+Pr))return e
;const[,r=[]]=peekStored(t.name,t.namespace,n)??[];const i=r.filter(e=>labelOf(e,"status")==="deployed");const a=revisionOf(latestOf(i.length>0?i:r))
;const c=`it has been ${s} for ${ageOf(Date.now()-o)}, so Helm may have been interrupted`;const u=findingOn(t,c,{
advice:`If no Helm is at work on it any more, ${i.length>0?"go back to the last deployed revision":"apply this revision again"}`,
command:`helm rollback ${t.name} ${a} -n ${t.namespace}`});return n.hasPassed(o+Rr)?[u,...e]:[...e,u]}function diagnoseRelease(e,t){
const n=fromRecord(e,t,n=>withInterruption(diagnoseAwaited(awaitedBy(n),t),e,t));if(n)return n
;if(t.peek(SECRET,e.namespace,recordsOf(e.name))?.length!==0)return[];const s={advice:"Check its name and namespace against the installed releases",
command:"helm list -A"};const[o=findingOn(e,"Helm has no record of it",s)]=diagnoseNamespace(e.namespace,t);return[o]}
const appliesLocally=e=>!json_at(e,"spec","kubeConfig");const isSuspended=e=>json_at(e,"spec","suspend")===true;function currentCondition(e,t){
const n=conditionOf(e,t);const s=n?.observedGeneration??numberAt(e,"status","observedGeneration")??0;return s>=(generationOf(e)??0)?n:undefined}
const holds=(e,t)=>currentCondition(e,t)?.status==="True";function isRequested(e){const t=object_annotationOf(e,"reconcile.fluxcd.io/requestedAt")
;return t!==""&&t!==json_textAt(e,"status","lastHandledReconcileAt")&&!isSuspended(e)}const Mr="the reconciliation that was requested has not finished"
;function asLastReconciled(e){const t=conditionOf(e,"Ready")?.observedGeneration??generationOf(e);return{...e,metadata:{...json_fieldsAt(e,"metadata"),
generation:t}}}function withSuspension(e,{member:t,revision:n}){const{object:s,lag:o,pins:r}=e;if(!isSuspended(s)){
const t=currentCondition(s,"Ready")?.status!=="Unknown";return!o&&t&&isRequested(s)?{...e,lag:Mr}:e}if(!t||n)return e;const i=asLastReconciled(s)
;const a=(generationOf(s)??0)>(generationOf(i)??0)+1;const c=o??(a?"its spec has changed since":undefined);const u=c?{
warnings:[`it is suspended, so it was judged as Flux left it: ${c}`]}:{};return{object:i,pins:r,notes:u}}
function status_judgeStatus({object:e,lag:t,failsAfterMs:n},{revision:s,explain:o}){const r=isSuspended(e)?"; it is suspended":"";const i=s&&` at ${s}`
;const waiting=e=>verdict_pending(e+r);const a=currentCondition(e,"Ready");const c=a?.status==="False"?o(a):"";if(t)return offRevision({
...waiting(text_chained(t,c)),failsAfterMs:n});const u=currentCondition(e,"Stalled");if(u?.status==="True"){
return verdict_failed(text_chained(`stalled${i}`,o(u),a?.reason===u.reason?"":c))}if(a&&a.status!=="True")return waiting(text_chained(`not ready${i}`,o(a)))
;const l=staleGeneration(e);if(!a||l){const t=conditionOf(e,"Ready")!==undefined;return waiting(t&&l?l.reason:"Flux has not reconciled its current spec yet")}
if(holds(e,"Reconciling"))return waiting(`reconciling${i}`);const d=appliesLocally(e)?"":"; it deploys to another cluster, so its members were not checked"
;return verdict_ready(`Ready${i}${r}${d}`)}const fluxVerdict=(e,t)=>({...status_judgeStatus(e,t),...!e.lag&&e.notes});const Br="source.toolkit.fluxcd.io"
;const Lr="org.opencontainers.image";const Fr=/^v?\d+\.\d+\.\d+([-+_]\S*)?$/;const sourceOf=(e,t,n,s)=>({kind:e,key:`${e} ${t}/${n}`,object:s})
;function sourceAt(e,t,{view:n}){const[s,o]=[json_textAt(e,"kind"),json_textAt(e,"name")];const r=json_textAt(e,"namespace")||t;const i=s&&o?n.peek({group:Br,
kind:s},r,{name:o}):undefined;return sourceOf(s,r,o,i?.[0])}const artifactRevision=e=>json_textAt(e,"status","artifact","revision")
;const fetchTimeOf=e=>json_textAt(e,"status","artifact","lastUpdateTime");function originIn(e,t){const n=artifactRevision(e)===t
;return n?json_textAt(e,"status","artifact","metadata",`${Lr}.revision`):""}const referenceIn=e=>/^(.+)(@sha\d+:|\/)[0-9a-f]+$/i.exec(e)?.[1]??""
;function source_referenceOf(e){const field=t=>json_textAt(e,"spec","ref",t);if(field("commit"))return""
;return field("name")||(field("semver")?"":field("tag")||field("branch")||"master")}function isPinned(e,t){const field=t=>json_textAt(e,"spec","ref",t)
;const[n,s]=[field("semver")?"":field("tag"),hashIn(t).slice(0,7)];return field("digest")!==""||Fr.test(n)||s!==""&&n.includes(s)}
function source_failureOf({kind:e,object:t}){const n=conditionOf(t,"Ready");if(n?.status!=="False")return""
;return text_chained(`its ${e} is failing`,shortRevision(withoutValues(n.message)))}const withOrigin=(e,t)=>t?[e,`${referenceIn(e)} ${t}`]:[e]
;function checkoutsFrom(e,t,n){const{kind:s,key:o,object:r}=e;const{revision:i,origin:a="",recorded:c=[]}=t
;const u=isSuspended(r)?`its ${s} is suspended`:source_failureOf(e);const l={track:o,url:"",reference:"",revision:i,past:[],trouble:u};if(s==="GitRepository"){
const e=json_textAt(r,"spec","url");const t=r?source_referenceOf(r):referenceIn(i);const s={...l,track:e&&t?trackOf(e,t,n.push):o,url:e,reference:i&&t,
past:t?pastOf(i,c,n):[],isAfter(e){const t=r&&(i!==artifactRevision(r)||isBefore(e,fetchTimeOf(r)));return t===undefined?undefined:!t}};return[s]}
if(!a)return[l];const d=isPinned(r,a);const f={...l,track:`${o} origin`,url:n.member?"":json_textAt(r,"status","artifact","metadata",`${Lr}.source`),
reference:d?"":referenceIn(a),revision:a,past:d?[]:pastOf(withOrigin(i,a)[1]??"",c,n),isAfter:e=>isBefore(e,fetchTimeOf(r))?false:undefined};return[l,f]}
const isStatic=e=>object_kindOf(e).kind==="ExternalArtifact"||json_textAt(e,"spec","type")==="oci";function outdatedSource(e,t=false){const{kind:n,object:s}=e
;if(!s||isStatic(s)||isSuspended(s))return undefined;if(staleGeneration(s))return source_failureOf(e)||`its ${n} has not fetched its current spec yet`
;if(t)return undefined;if(conditionOf(s,"Ready")?.status==="Unknown"||isRequested(s))return`its ${n} is reconciling`;return source_failureOf(e)||undefined}
function behindSource(e,t,n){const s=artifactRevision(e.object);const o=!n&&t&&s&&s!==t;return o?`its source has ${shortRevision(s)}`:outdatedSource(e,n)}
const Nr=byConditions({all:["Ready"],none:["Reconciling"],fatal:["Stalled"]});function judgeFluxObject(e,{member:t}){
const n=t&&isSuspended(e)&&trueCondition(e,"Ready");return n?verdict_ready("Ready is True; it is suspended"):Nr(e)}function judgeSource(e,t){
return isRequested(e)&&!isStatic(e)?offRevision(verdict_pending(Mr)):judgeFluxObject(e,t)}const takenBy=e=>({revision:artifactRevision(e),
origin:originIn(e,artifactRevision(e))});function judgeRepository(e,t){const n=judgeSource(e,t);const s=takenBy(e)
;if(!t.revision&&(t.member||!s.revision))return n;const o=sourceOf(object_kindOf(e).kind,object_namespaceOf(e),object_nameOf(e),e)
;const r=checkoutsFrom(o,s,t).map(e=>({...e,trouble:""}));const{lag:i,notes:a}=follow(r,t,{position:shortRevision(s.revision)})
;if(i)return offRevision(verdict_pending(text_chained(i,n.state==="ready"?"":n.reason)));return a.isTied===false?n:{...n,...a}}
const Dr="`Ready` is true, and it is not reconciling. `Stalled` fails. If you name it, it must not be suspended."
;const qr="fluxcd/source-controller/internal/controller";const Ur=[...project("Flux",[Br],{"GitRepository OCIRepository":{
meaning:"As other Flux sources. If you name it, it must also have the pushed commit, or that of `--revision`.",source:`${qr}/gitrepository_controller.go`,
hasRevisions:true,judge:judgeRepository,revisions:e=>withOrigin(takenBy(e).revision,takenBy(e).origin)},HelmRepository:{
meaning:"As other Flux sources. One of type `oci` gets no status, and only has to exist.",source:`${qr}/helmrepository_controller.go`,
judge:(e,t)=>json_at(e,"spec","type")==="oci"?o:judgeSource(e,t)},"*":{meaning:`${Dr} A reconciliation that was requested has finished.`,
source:"fluxcd/source-controller/internal/reconcile/reconcile.go",judge:judgeSource}}),...project("Flux",["image.toolkit.fluxcd.io"],{"*":{meaning:Dr,
source:"fluxcd/image-reflector-controller/internal/controller",judge:judgeFluxObject}})];const Wr={group:"kustomize.toolkit.fluxcd.io",kind:"Kustomization"}
;const Kr=Object.entries({reconcile:"disabled",ssa:"ignore"});const Hr=12e4;const Gr=15e3;const appliedRevision=e=>json_textAt(e,"status","lastAppliedRevision")
;const attemptedRevision=e=>json_textAt(e,"status","lastAttemptedRevision")||appliedRevision(e)
;const kustomization_sourceOf=(e,t)=>sourceAt(json_at(e,"spec","sourceRef"),object_namespaceOf(e),t);function originOf(e,t){const n=attemptedRevision(e)
;const s=n===appliedRevision(e)&&json_at(e,"status");return json_textAt(s,"lastAppliedOriginRevision")||originIn(t,n)}function revisionsOf(e){
const t=listAt(e,"status","history").toSorted((e,t)=>Date.parse(json_textAt(e,"firstReconciled"))-Date.parse(json_textAt(t,"firstReconciled"))).flatMap(e=>withOrigin(json_textAt(e,"metadata","revision"),json_textAt(e,"metadata","originRevision")))
;return[...t,...withOrigin(attemptedRevision(e),originOf(e))]}function kustomization_checkoutsOf(e,t){const n=kustomization_sourceOf(e,t)
;const[s,o]=[attemptedRevision(e),originOf(e,n.object)];return checkoutsFrom(n,{revision:s,origin:o,recorded:revisionsOf(e)},t)}function hasApplied(e){
const t=attemptedRevision(e);const n=currentCondition(e,"Ready");if(!n)return false;if(t===appliedRevision(e)&&!staleGeneration(e))return true
;const s=currentCondition(e,"Healthy");return n.reason==="HealthCheckFailed"||s?.status==="Unknown"&&s.message.includes(t)}function applierOf(e,t){
const label=t=>object_labelOf(e,`${Wr.group}/${t}`);const n=label("name");const s=n?t.view.peek(Wr,label("namespace"),{name:n})?.[0]:undefined
;if(!s||isSuspended(s))return{checkouts:[]};const o=`its Kustomization ${object_nameOf(s)}`;const r=kustomization_checkoutsOf(s,{...t,seen:undefined}).map(e=>({
...e,owner:o}));const i=artifactRevision(kustomization_sourceOf(s,t).object);const a=hasApplied(s)&&[attemptedRevision(s),""].includes(i);return{checkouts:r,
lag:a?undefined:`${o} is yet to apply its latest revision`}}function kustomization_standingOf(e,t){const{revision:n,push:s,member:o}=t
;const[r,i]=[attemptedRevision(e),kustomization_checkoutsOf(e,t)];const a=shortRevision(r);const c=follow(i,t,{position:a})
;const u=s&&!o&&!c.notes.isTied?applierOf(e,t):undefined;const{lag:l,pins:d,notes:f}=u?follow([...i,...u.checkouts],t,{position:a}):c
;const p=!n&&!isSuspended(e)&&r;const g=p?behindSource(kustomization_sourceOf(e,t),r,c.confirmed.length>0):undefined
;const h=l??(f.isTied?u?.lag:undefined)??(g&&`at ${a}, but ${g}`);return withSuspension({object:e,lag:h,pins:d,notes:f},t)}function judgeKustomization(e,t){
const n=shortRevision(attemptedRevision(e));const s=kustomization_standingOf(e,t);const o=fluxVerdict(s,{revision:n,
explain:({reason:e,message:t})=>text_chained(e,shortRevision(withoutValues(t)))})
;return o.state==="ready"&&!hasApplied(s.object)?verdict_pending(`applying ${n}`):o}function inventoryMember(e){const[t="",...n]=e.split("_")
;const[s="",o=""]=n.splice(-2);return appliedMember({group:s,kind:o},t,n.join("_").replaceAll("__",":"))}function kustomization_leftOutBy(e){
for(const[t,n]of Kr){const s=`${Wr.group}/${t}`;const o=[object_annotationOf(e,s),object_labelOf(e,s)].find(e=>e.toLowerCase()===n)
;if(o)return`left out, as Flux does for ${s}: ${o}`}return undefined}function hasJustAppliedAll(e,{seen:t}){
const n=listAt(e,"status","conditions").find(e=>json_textAt(e,"type")==="Ready");const s=momentOf(json_textAt(n,"lastTransitionTime"))
;const o=json_at(e,"spec","wait")===true&&holds(e,"Healthy");const r=t?.get(attemptedRevision(e))??Infinity;const i=o?Hr:Gr
;return s!==undefined&&holds(e,"Ready")&&r<s+i}function applyStartOf(e,t){const[n,s]=[attemptedRevision(e),kustomization_sourceOf(e,t).object]
;if(artifactRevision(s)===n)return momentOf(fetchTimeOf(s));const o=listAt(e,"status","history");const r=o.find(e=>json_textAt(e,"metadata","revision")!==n)
;return momentOf(json_textAt(r,"lastReconciled"))}function membersOfKustomization(e,t){const{object:n,lag:s,pins:o}=kustomization_standingOf(e,t)
;if(s||!hasApplied(n)||!appliesLocally(n))return[];const r=applyStartOf(n,t)
;const i=hasJustAppliedAll(n,t)?"skipped by Flux, which has just applied all else":undefined
;return listAt(n,"status","inventory","entries").flatMap(e=>inventoryMember(json_textAt(e,"id"))).map(e=>{
const t=[m.kind,k.kind].includes(e.kind.kind)?undefined:i;return{...e,pins:o,appliedAt:r,leftOutBy:kustomization_leftOutBy,mayBeAbsent:t}})}
const zr=defineKind(Wr,{...Ve,source:"fluxcd/kustomize-controller/internal/controller/kustomization_controller.go",judge:judgeKustomization,
members:membersOfKustomization,revisions:revisionsOf});const Yr=53;const Vr=3e4;const Jr=/^[1-9]\d{0,5}$/
;const Zr=new Set(["AccessDenied","ArtifactFailed","DependencyNotReady","MissingRollbackTarget","Progressing","RetriesExceeded","SourceNotReady"])
;const helm_release_versionOf=e=>numberAt(e,"version")??0;function latestSnapshot(e){
return listAt(e,"status","history").toSorted((e,t)=>helm_release_versionOf(t)-helm_release_versionOf(e))[0]}
const chartVersion=e=>json_textAt(e,"status","lastAttemptedRevision")||json_textAt(latestSnapshot(e),"chartVersion");function shownRevision(e){
const[t,n]=[chartVersion(e),helm_release_versionOf(latestSnapshot(e))];return[t&&`chart ${t}`,n&&`revision ${n}`].filter(Boolean).join(", ")}
function chartSourceOf(e,t){const[n,s]=json_textAt(e,"status","helmChart").split("/");const o=json_at(e,"spec","chartRef")??{kind:"HelmChart",namespace:n,name:s
};return sourceAt(o,object_namespaceOf(e),t)}
const chartDigest=e=>json_textAt(e,"status","lastAttemptedRevisionDigest")||json_textAt(latestSnapshot(e),"ociDigest");function helm_release_isAtRevision(e,t){
if(Jr.test(t))return helm_release_versionOf(latestSnapshot(e))>=Number(t);const n=chartVersion(e);const[s="",o=""]=n.split("+");const[r=""]=o.split(".")
;const i=r.length>=12&&(isRevision(t,r)||isRevision(r,t));return i||[n,s,chartDigest(e)].some(e=>isRevision(e,t))}function behindChart(e,t){
const n=artifactRevision(t.object);const[s,o]=[chartDigest(e),chartVersion(e)]
;const r=n.includes(":")?s!==""&&hashIn(n)!==hashIn(s):o!==""&&Fr.test(n)&&!isSameVersion(n,o)
;return outdatedSource(t)??(r?`its source has chart ${shortRevision(n)}`:undefined)}function upstreamOf({kind:e,object:t},n){
if(e!=="HelmChart"||!t)return undefined;const s=json_at(t,"spec","sourceRef")
;const o=json_textAt(s,"kind")==="HelmRepository"&&Fr.test(json_textAt(t,"spec","version"));return o?undefined:sourceAt(s,object_namespaceOf(t),n)}
function unbuiltWarnings(e,t){const n=Date.parse(fetchTimeOf(e))>=Date.parse(fetchTimeOf(t))
;if(n||json_textAt(e,"spec","reconcileStrategy")==="Revision")return[]
;return[`its chart is built only for a new version in Chart.yaml, so ${artifactRevision(e)} may lack this commit's changes. `+"Give that version as --revision, or set reconcileStrategy: Revision"]
}function helm_release_standingOf(e,t){const{revision:n,push:s}=t;const o=shownRevision(e);const r=n!==undefined&&helm_release_isAtRevision(e,n)
;const i=chartSourceOf(e,t);const a=upstreamOf(i,t);const c=json_textAt(i.object,"status","observedSourceArtifactRevision")
;const u=a&&a.kind!=="HelmRepository"?checkoutsFrom(a,{revision:c},t):[];const l=(n?isCommit(n):s)?applierOf(e,t):{checkouts:[]}
;const d=follow([...u,...l.checkouts],t,{position:o,isAtRevision:r});const confirms=e=>e.some(e=>d.confirmed.includes(e))
;const f=r||isSuspended(e)&&!n?undefined:behindChart(e,i)??(a&&behindSource(a,c,confirms(u)));const p=d.lag??(!n||confirms(l.checkouts)?l.lag:undefined)
;const g=p??(f&&`at ${o||"no revision"}, but ${f}`);const h=f&&!p&&confirms(u)&&i.object&&holds(i.object,"Stalled")
;const m=n&&!r&&confirms(u)?unbuiltWarnings(i.object,a?.object):[];const y=[...d.notes.warnings??[],...m];const b={...d.notes,...y.length>0&&{warnings:y}}
;return withSuspension({object:e,lag:g,failsAfterMs:h?Vr:undefined,pins:[],notes:b},t)}function helmMessageOf({reason:e,message:t}){
return Zr.has(e)?withoutValues(t):causeOfHelmFailure(t)??""}function explain(e,t){const{reason:n}=t;const s=conditionOf(e,"Released")
;const o=!Zr.has(n)&&s?.status==="False"&&s.reason!==n;return o?text_chained(`${n} after ${s.reason}`,helmMessageOf(s)):text_chained(n,helmMessageOf(t))}
function judgeHelmRelease(e,t){const n=fluxVerdict(helm_release_standingOf(e,t),{revision:shownRevision(e),explain:t=>explain(e,t)});const{revision:s=""}=t
;const o=helm_release_versionOf(latestSnapshot(e));const r=Jr.test(s)&&o>Number(s)
;return r?offRevision(verdict_failed(`revision ${s} was superseded by revision ${o}`)):n}function releaseNameOf(e){
const t=json_textAt(latestSnapshot(e),"name")||json_textAt(e,"spec","releaseName")||[json_textAt(e,"spec","targetNamespace"),object_nameOf(e)].filter(Boolean).join("-")
;if(t.length<=Yr)return t;const{createHash:n}=process.getBuiltinModule("node:crypto")
;return`${t.slice(0,40)}-${n("sha256").update(t).digest("hex").slice(0,12)}`}function releaseOf(e){
const t=json_textAt(e,"status","storageNamespace")||json_textAt(e,"spec","storageNamespace")||object_namespaceOf(e);return{type:"release",name:releaseNameOf(e),
namespace:t}}function membersOfHelmRelease(e,t){const{object:n,lag:s}=helm_release_standingOf(e,t)
;const o=holds(n,"Ready")||holds(n,"Stalled")&&json_textAt(latestSnapshot(n),"status")==="failed";return o&&appliesLocally(n)&&!s?[releaseOf(n)]:[]}
const Qr=defineKind({group:"helm.toolkit.fluxcd.io",kind:"HelmRelease"},{...Ve,source:"fluxcd/helm-controller/internal/controller/helmrelease_controller.go",
judge:judgeHelmRelease,members:membersOfHelmRelease,diagnose:(e,t)=>appliesLocally(e)?diagnoseRecord(releaseOf(e),t)??[]:[],
stuck:(e,t)=>appliesLocally(e)?stuckInRelease(releaseOf(e),t):undefined,messageOf:helmMessageOf});const Xr={group:"networking.gke.io",kind:"ManagedCertificate"}
;const ei="networking.gke.io/managed-certificates"
;const ti=new Map([["FailedNotVisible","point the domain's DNS records at the load balancer's address, and name the certificate in the Ingress; Google keeps trying"],["FailedCaaChecking","Google could not read the domain's CAA record; check its name servers"],["FailedCaaForbidden","let the domain's CAA records allow pki.goog and letsencrypt.org"],["FailedRateLimited","the certificate authority's rate limit was reached; wait, or ask Google Cloud support"]])
;const ni=["ProvisioningFailedPermanently","RenewalFailed"]
;const remedyFor=e=>e==="RenewalFailed"?"fix the cause, then add a new certificate to the Ingress, and keep this one until that is Active":"fix the cause, then delete the certificate and create it again"
;const canonical=e=>e.toLowerCase().replace(/\.$/,"");function reportedStatuses(e){const t=listAt(e,"status","domainStatus")
;return new Map(t.map(e=>[canonical(json_textAt(e,"domain")),json_textAt(e,"status")]))}function managedDomains(e,t){const n=reportedStatuses(e)
;const s=textsAt(e,"spec","domains");const o=ni.includes(json_textAt(e,"status","certificateStatus"));const r=expiryOf(e,"expireTime",t)
;return(s.length>0?s:[...n.keys()]).map(e=>{const t=n.get(canonical(e));if(!t)return{domain:e,status:"Provisioning",state:"pending",
detail:"the status does not list this domain yet"};return{domain:e,status:t,state:t==="Active"&&!r?"ready":o?"failed":"pending",detail:ti.get(t)??r}})}
function judgeManagedCertificate(e,{view:t}){const n=text_oneLine(json_textAt(e,"status","certificateStatus"));if(!n)return lacking(e,"certificateStatus")
;const s=managedDomains(e,t);const o=s.filter(e=>e.status!=="Active");const r=o.find(e=>e.status.startsWith("Failed"))??o[0]
;const i=o.length>1?` (${o.length} of ${s.length} domains are not Active)`:"";const a=r?text_oneLine(`${r.domain} is ${r.status}${i}`):"";if(ni.includes(n)){
if(hasOtherDomains(e,s))return verdict_pending(`${n}, but for other domains than the spec now has`)
;return verdict_failed(`${text_chained(n,a)}; ${remedyFor(n)}`)}if(n==="Active"&&!r){const n=expiryOf(e,"expireTime",t)
;return n?verdict_pending(`Active, but ${n}`):verdict_ready("Active")}
return verdict_pending(text_chained(n==="Active"?`Active, but ${a}`:text_chained(n,a),r?.detail??""))}function hasOtherDomains(e,t){const n=reportedStatuses(e)
;if(n.size===0||(generationOf(e)??1)<=1)return false;return n.size!==t.length||t.some(({domain:e})=>!n.has(canonical(e)))}function managedCertificatesOf(e){
const t=new Set(object_annotationOf(e,ei).split(",").map(e=>e.trim()));return[...t].filter(Boolean).map(t=>({type:"object",kind:Xr,
namespace:object_namespaceOf(e),name:t}))}function diagnoseDomains(e,t,n){const s=managedDomains(e,n);const about=(n,o,r)=>{
const i=s.filter(e=>e.status===n).map(({domain:e})=>e);if(i.length===0)return[];return[findings_finding(e,`${listedDomains(i)}: ${o}`,r??dnsAdvice(i,t))]}
;const hinted=(e,t)=>about(e,t,asSentence(ti.get(e)??""))
;return[...about("FailedNotVisible","Google cannot see the load balancer there (FailedNotVisible)"),...hinted("FailedCaaChecking","the CAA check failed (FailedCaaChecking)"),...hinted("FailedCaaForbidden","the CAA check failed (FailedCaaForbidden)"),...hinted("FailedRateLimited","rate-limited by the authority"),...about("Provisioning","not validated yet, which takes up to 60 minutes once DNS is right")]
}const asSentence=e=>`${e.charAt(0).toUpperCase()}${e.slice(1)}.`;function diagnoseManagedCertificate(e,t){const[n,s]=[object_namespaceOf(e),object_nameOf(e)]
;const o=t.peek(h,n)?.filter(e=>managedCertificatesOf(e).some(e=>e.name===s));const r=o?.find(shownAddress)??o?.[0]
;const i=[...diagnoseDomains(e,r,t),...events_diagnoseWarnings(e,t)];const a=json_textAt(e,"status","certificateStatus");if(ni.includes(a)){
const t=asSentence(remedyFor(a));i.unshift(findings_finding(e,`Google has given up on this certificate (${a})`,t))}if(o?.length===0){
const t=`Add the annotation "${ei}: ${s}" to the Ingress.`;i.unshift(findings_finding(e,`no Ingress in namespace ${n} refers to it`,t))
}else if(r&&!shownAddress(r)){i.unshift(findings_finding(r,`Ingress ${object_nameOf(r)}, which uses it, has no address yet`,findings_describing(r)))}return i}
const si=defineKind(Xr,{...$e,project:"GKE",source:"GoogleCloudPlatform/gke-managed-certs/pkg/controller/certificates",
meaning:"The certificate and every domain in the spec are `Active`, and it has not expired. `ProvisioningFailedPermanently` and `RenewalFailed` fail.",
judge:judgeManagedCertificate,diagnose:diagnoseManagedCertificate,supplies:()=>[xe],sites:sitesServing,certificate:(e,t)=>({domains:managedDomains(e,t),
expires:json_textAt(e,"status","expireTime")||undefined}),timeoutMs:Ce});const oi={HTTPS:"https",HTTP:"http",TLS:"tcp",TCP:"tcp"};function listenersOf(e,t=e){
return listAt(e,"spec","listeners").flatMap(n=>{const s=oi[json_textAt(n,"protocol")];const[o,r=0]=[canonicalHost(json_textAt(n,"hostname")),numberAt(n,"port")]
;return typeof s==="string"?{spec:n,holder:e,gateway:t,hostname:o,scheme:s,port:r}:[]})}const takes=(e,t)=>!e||e===t||e.startsWith("*.")&&t.endsWith(e.slice(1))
;const gatewayAddressesOf=e=>addressesOf(listAt(e,"status","addresses").filter(e=>["","IPAddress","Hostname"].includes(json_textAt(e,"type"))).map(e=>({
hostname:json_textAt(e,"value")})));function certificatesOf({spec:e,holder:t},{view:n}){return listAt(e,"tls","certificateRefs").map(e=>{
const s=json_textAt(e,"namespace")||object_namespaceOf(t);return certificateFor(refTo(A,s,json_textAt(e,"name")),n)})}function siteOn(e,t,n,s){
const rank=({scheme:e,hostname:n})=>(e==="https"?1e3:0)+(n===t?999:n.length);const o=e.filter(({scheme:e,hostname:n})=>e!=="tcp"&&takes(n,t))
;const[r]=o.toSorted((e,t)=>rank(t)-rank(e));if(!r)return[];const{scheme:i,port:a,gateway:c}=r
;const u=new Set(o.filter(e=>e.scheme===i&&e.port===a).map(e=>e.gateway));const l=s.probe&&u.size===1?certificatesOf(r,s):[undefined]
;const isFor=e=>textsAt(e,"spec","dnsNames").some(e=>covers(canonicalHost(e),t));return[{...publicationOf(n,c),host:t,
addresses:[...new Set([...u].flatMap(gatewayAddressesOf))],scheme:i,ports:[a],paths:[],certificates:l.every(e=>e!==undefined)?l.filter(isFor):undefined}]}
function gatewaySitesOf(e,t){const{probe:n,member:s}=t;const o=listenersOf(e);if(n?.hosts.length){return n.hosts.flatMap(n=>siteOn(o,n,e,t)).map(e=>({...e,
paths:["/"]}))}const hostsOf=e=>{const{hostname:n,scheme:s}=e;if(s==="tcp")return[];if(n&&!n.startsWith("*"))return[n]
;const o=certificatesOf(e,t).flatMap(e=>servedNames(textsAt(e,"spec","dnsNames")));return[...o.filter(e=>takes(n,e)),n].filter(Boolean)}
;const r=listAt(e,"status","listeners").filter(e=>numberAt(e,"attachedRoutes")===0)
;const isIdle=({spec:e})=>r.some(t=>json_textAt(t,"name")===json_textAt(e,"name"));const i=new Set(o.filter(e=>!isIdle(e)).flatMap(hostsOf))
;const a=[...new Set(o.flatMap(hostsOf))].flatMap(n=>siteOn(o,n,e,t)).map(e=>({...e,paths:s?[]:["/"],servesAnyHost:true,isIdle:!i.has(e.host)}))
;if(a.length>0||o.length===0)return a;const c=n?.wantsHttp?o.find(({scheme:e})=>e==="http"):undefined;const u=c?[c.port]:[...new Set(o.map(({port:e})=>e))]
;const l=c?{scheme:"http",paths:["/"]}:{scheme:"tcp",paths:[]};return[{...l,host:"",addresses:gatewayAddressesOf(e),ports:u,servesAnyHost:true}]}const ri={
all:[],ifPresent:["Accepted","ResolvedRefs","Programmed"],none:["Conflicted"]};function judgePart(e,{label:t,conditions:n},s){const o=judgeConditions(e,n,s)
;return{...o,reason:`${text_oneLine(t)}: ${o.reason}`}}function addressesIn(e,t){return listAt(e,t,"addresses").map(e=>{
const[t,n]=[json_textAt(e,"type")||"IPAddress",json_textAt(e,"value")];return{ip:t==="IPAddress"?n:"",hostname:t==="Hostname"?n:""}})}
const gatewayAddress=e=>firstAddress(addressesIn(e,"status"));function judgeGatewayAddress(e,t){const n=addressesIn(e,"spec").map(({ip:e})=>e)
;return judgeAddress(e,addressesIn(e,"status"),n,t)}function judgeGateway(e,t){const n=judgeConditions(e,e,{all:["Accepted","Programmed"],
ifPresent:["ResolvedRefs"]});const s=listAt(e,"status","listeners").map(t=>{const n={label:`listener ${json_textAt(t,"name")}`,conditions:listAt(t,"conditions")
};return judgePart(e,n,ri)});const o=worstOf([n,...s])??n;if(o.state!=="ready"||!addressText(gatewayAddress(e)))return o;const r=judgeGatewayAddress(e,t)
;return r.state==="ready"?{...r,reason:n.reason}:r}function diagnoseGateway(e,t){const n=diagnoseSync(e,t);return n.length>0?n:events_diagnoseWarnings(e,t)}
const ancestorsOf=e=>listAt(e,"status","ancestors").map(e=>({label:`ancestor ${json_textAt(e,"ancestorRef","name")}`,conditions:listAt(e,"conditions")}))
;const ii=[...project("Gateway API",[Gt],{Gateway:{source:"kubernetes-sigs/gateway-api/apis/v1/gateway_types.go",
meaning:"`Accepted` and `Programmed` are true, no listener reports a problem, and no sync has failed since the last good one.",...$e,judge:judgeGateway,
judgeAddress:(e,t)=>({verdict:judgeGatewayAddress(e,t)}),diagnose:diagnoseGateway,supplies:()=>[xe],address:gatewayAddress,sites:gatewaySitesOf},GatewayClass:{
source:"kubernetes-sigs/gateway-api/apis/v1/gatewayclass_types.go",meaning:"`Accepted` is true.",...$e,judge:byConditions({all:["Accepted"]})}}),{...Be,...$e,
conditionParts:ancestorsOf,groups:[Gt]}];const ai=20*6e4;function reportedHealth(e){
const t=object_annotationOf(e,"kubernetes.io/ingress.class")||(e.spec?.ingressClassName??"gce");if(!t.startsWith("gce"))return[]
;return Object.entries(json_fieldsAt(json_parseJson(object_annotationOf(e,"ingress.kubernetes.io/backends"))))}function unhealthyBackendOf(e,t){let n
;const isIdle=e=>(n??=new Set(t())).has(Number(/-be-(\d+)-/.exec(e)?.[1]))
;const s=reportedHealth(e).filter(([e,t])=>t==="UNHEALTHY"&&!e.includes("-kube-system-default-http-backend-")).find(([e])=>!isIdle(e))?.[0]
;if(s===undefined)return undefined
;const o="Google's health check needs a 200 from its path, which is / unless a BackendConfig or the readiness probe names "+"another. GKE reports it only every 10 minutes; --probe asks the site itself. See its backends"
;return findings_finding(e,text_oneLine(`GKE reports backend ${s} as UNHEALTHY`),findings_describing(e,o))}const ci="alb.ingress.kubernetes.io"
;const ui="nginx.ingress.kubernetes.io"
;const li=["ingress.gcp.kubernetes.io/pre-shared-cert",`${ci}/certificate-arn`,"appgw.ingress.kubernetes.io/appgw-ssl-certificate"]
;const di=[`${ci}/inbound-cidrs`,`${ci}/security-group-prefix-lists`,`${ui}/allowlist-source-range`,`${ui}/whitelist-source-range`]
;const fi=[`${ui}/backend-protocol`,`${ci}/backend-protocol-version`]
;const hasCloudCertificate=e=>li.some(t=>commaList(object_annotationOf(e,t)).some(e=>!e.startsWith("mcrt-")));function albListenerOf(e){
const t=[...object_annotationOf(e,`${ci}/listen-ports`).matchAll(/"(HTTPS?)"\s*:\s*(\d{1,5})/g)];const[,n,s]=t.find(e=>e[1]==="HTTPS")??t[0]??[];return n?{
scheme:n==="HTTPS"?"https":"http",ports:[Number(s)]}:undefined}
const pathsOf=e=>plainPathsOf(e.flatMap(({http:e})=>e?.paths??[]).map(({path:e="/",backend:t})=>({path:e,backend:t})))
;function ingressSitesOf(e,{view:t,probe:n}){const{rules:s=[],tls:o=[],defaultBackend:r}=e.spec??{};const i=object_namespaceOf(e)
;const a=managedCertificatesOf(e);const c=a.flatMap(({kind:e,name:n})=>t.peek(e,i,{name:n})??[])
;const domainsOf=e=>textsAt(e,"spec","domains").map(canonicalHost);const u=indexBy(c,domainsOf);const l=indexBy(o,({hosts:e})=>e?.length?e:[""])
;const issuedTo=e=>[...new Set(e.map(({secretName:e=""})=>n?certificateFor(refTo(A,i,e),t):undefined))];const d=new Map([...l].map(([e,t])=>[e,issuedTo(t)]))
;const f=new Map([...indexBy(s,({host:e=""})=>[e])].map(([e,t])=>[e,pathsOf(t)]));const pathsFor=e=>f.get(e)??f.get(wildcardOf(e))??f.get("")
;const p=r!==undefined||f.has("");const isServed=e=>p||pathsFor(e)!==undefined;const g=fi.some(t=>/^grpc/i.test(object_annotationOf(e,t)))
;const h=hasCloudCertificate(e);const m=h||a.length>0||object_annotationOf(e,"traefik.ingress.kubernetes.io/router.tls")==="true";const y=albListenerOf(e)
;const b={...publicationOf(e),addresses:addressesOf(e.status?.loadBalancer?.ingress),isRestricted:di.some(t=>restricts(commaList(object_annotationOf(e,t)))),
servesAnyHost:p};function siteOf(e){const t=e?[...new Set(["",e,wildcardOf(e)])]:[...d.keys()];const s=t.flatMap(e=>d.get(e)??[])
;const o=m||s.length>0?"https":"http";const r=!n?.wantsHttp&&(g||!(isServed(e)||n?.hosts.includes(e)));const i=[...u.get(e)??[],...n?s:[]];return{...b,host:e,
...y??{scheme:o,ports:[Ht[o]]},...r?{paths:[]}:pathsFor(e)??{paths:["/"]},certificates:!h&&i.every(e=>e!==undefined)?i:undefined}}
const k=[...o.flatMap(({hosts:e=[]})=>servedNames(e)),...annotatedHostsOf(e)]
;const w=[...f.keys(),...c.flatMap(domainsOf),...k.filter(isServed)].filter(Boolean);const v=n?.hosts.length?n.hosts:w
;return v.length>0?[...new Set(v)].map(siteOf):[withoutHost(siteOf(""),{probe:n})]}const pi=typedKind("IngressClass","networking.k8s.io")
;function backendsOf(e){const t=e.spec?.rules?.flatMap(({http:e})=>e?.paths??[])??[]
;return[e.spec?.defaultBackend,...t.map(({backend:e})=>e)].map(e=>e?.service??{}).map(({name:t="",port:n})=>({...refTo(v,object_namespaceOf(e),t),
port:String(n?.name??n?.number)})).filter(({name:e,port:t})=>e&&t!=="use-annotation")}
const judgeIngressAddress=(e,t)=>judgeAddress(e,e.status?.loadBalancer?.ingress,[],t)
;const diagnoseHealth=(e,t)=>unhealthyBackendOf(e,()=>idleNodePortsOf(backendsOf(e),t));function secretNamesOf(e){
const t=new Set(certificatesIssuedFor(e).flatMap(({name:e,mayBeAbsent:t})=>t?[]:e));const n=new Set(e.spec?.tls?.map(({secretName:e=""})=>e))
;return[...n].filter(e=>e&&!t.has(e))}const secretNamed=e=>({name:e,fields:`metadata.name=${e}`,metadataOnly:true});function missingSecretsOf(e,t){
const n=object_namespaceOf(e)
;return secretNamesOf(e).filter(e=>t.peek(A,n,secretNamed(e))?.length===0).filter(e=>!certificateFor(refTo(A,n,e),t)).map(e=>`its TLS Secret ${e} does not exist, so its hosts may be served with another certificate, or none`)
}function judgeIngress(e,t){const{view:n,shallow:s}=t;if(!s){prefetchBackends(backendsOf(e),n)
;for(const t of secretNamesOf(e))n.prefetch(A,object_namespaceOf(e),secretNamed(t))}const o=judgeIngressAddress(e,t);if(o.state!=="ready"||s)return o
;const r=backendProblemOf(backendsOf(e),n);if(r)return verdict_pending(`${o.reason}, but ${r}`);const i=verdict_warned(o,...missingSecretsOf(e,n))
;const a=diagnoseHealth(e,n);if(!a)return i;return{...i,...despite(o,a),probeOverrules:true,timeoutMs:ai}}function diagnoseAddress(e,t){
const n=e.spec?.ingressClassName;if(!n||t.peek(pi,"",{name:n,metadataOnly:true})?.length!==0){
const n="A cloud takes a few minutes. Beyond that, check that the cluster has an ingress controller for its class. "+`If that publishes no address, ${withoutAddress(e)}`
;return diagnoseNoAddress(e,n,t)}const s={advice:"Install its controller, or use a class that exists",command:kubectl("","get","ingressclass")}
;return[...events_diagnoseWarnings(e,t),findings_finding(e,`IngressClass ${n} does not exist`,s)]}const gi=defineKind(h,{...$e,judge:judgeIngress,
prefetch:prefetchSync,judgeAddress:(e,t)=>({verdict:judgeIngressAddress(e,t)}),diagnose(e,t){const n=backendsOf(e).flatMap(e=>diagnoseBackend(e,t))
;if(!shownAddress(e))return[...diagnoseAddress(e,t),...n];const s=diagnoseSync(e,t);const o=n.length===0&&diagnoseHealth(e,t)
;return[...n,...o?[o]:[],...s.length>0?s:events_diagnoseWarnings(e,t)]},members:e=>[...managedCertificatesOf(e),...certificatesIssuedFor(e)],
backends:(e,t)=>podSelectorsOf(backendsOf(e),t),supplies:()=>[xe],address:loadBalancerOf,sites:ingressSitesOf});const hi={all:["Accepted","ResolvedRefs"],
ifPresent:["Programmed","Reconciled"],none:["PartiallyInvalid"]};const mi={...hi,all:["Accepted"],ifPresent:["ResolvedRefs"]}
;const yi=["ListenerSet","XListenerSet"];function resolved(e,t,n){const s=json_at(t,"group")===undefined?n.group:json_textAt(t,"group");const o={
group:s==="core"?"":s,kind:json_textAt(t,"kind")||n.kind};return refTo(o,json_textAt(t,"namespace")||object_namespaceOf(e),json_textAt(t,"name"))}
const titleOf=({kind:e,namespace:t,name:n})=>text_oneLine(`${e} ${t}/${n}`);function parentName(e,t){const n=json_textAt(t,"sectionName")
;return titleOf(resolved(e,t,zt))+(n&&`, listener ${n}`)}function parentRefsOf(e){const t=listAt(e,"spec","parentRefs")
;return t.length>0?t:listAt(e,"status","parents").map(e=>json_at(e,"parentRef"))}function answersOf(e){return parentRefsOf(e).flatMap(t=>{
const n=parentName(e,t);const s=numberAt(t,"port")
;const o=listAt(e,"status","parents").filter(t=>parentName(e,json_at(t,"parentRef"))===n).filter(e=>!s||(numberAt(e,"parentRef","port")??s)===s).map(e=>({
label:n,conditions:listAt(e,"conditions")}));const r=o.filter(({conditions:e})=>conditionOf(e,"Accepted"));return r.length>0?r:o[0]??{label:n,conditions:[]}})}
const weightedRefsOf=e=>listAt(e,"spec","rules").flatMap(e=>listAt(e,"backendRefs")).filter(e=>numberAt(e,"weight")!==0);function route_backendsOf(e){
return weightedRefsOf(e).map(t=>({...resolved(e,t,v),port:String(numberAt(t,"port"))})).filter(e=>object_kindKey(e)===object_kindKey(v))}
function unseenBackendProblemOf(e,t){const n=answersOf(e).map(({conditions:e})=>conditionOf(e,"BackendsAvailable")).find(e=>e?.status==="False")
;if(!n||descendantsOf(e.spec).some(e=>json_at(e,"requestMirror")))return undefined;const s=route_backendsOf(e).filter(e=>peekBackend(e,t))
;return s.length>0&&s.length===weightedRefsOf(e).length?undefined:describeCondition(n)}function judgeRoute(e,{view:t,shallow:n}){const s=parentRefsOf(e).length
;if(s===0)return verdict_pending("it names no parent in spec.parentRefs, so nothing serves it")
;const o=answersOf(e).map(t=>t.conditions.length>0?judgePart(e,t,t.label.startsWith("Server ")?mi:hi):verdict_pending(`${text_oneLine(t.label)} has not answered; check that it exists and has a controller`)).find(({state:e})=>e!=="ready")
;if(o)return o;const r=s>1?`accepted by all ${s} parents`:"accepted by its parent"
;const i=n?undefined:backendProblemOf(route_backendsOf(e),t,true)??unseenBackendProblemOf(e,t);return i?verdict_pending(`${r}, but ${i}`):verdict_ready(r)}
function gatewayRefsOf(e,t){return parentRefsOf(e).flatMap(n=>{const s=resolved(e,n,zt)
;if(!yi.includes(s.kind))return object_kindKey(s)===object_kindKey(zt)?s:[];const o=t(s);return o?resolved(o,json_at(o,"spec","parentRef"),zt):s})}
function judgeRouteAddress(e,t){const find=e=>t.view.get(e,e.namespace,e.name);const n=gatewayRefsOf(e,find).map(e=>{const n=find(e)
;const s=n?terminating(n)??judgeGatewayAddress(n,t):verdict_pending("does not exist");const about=t=>`${titleOf(e)}: ${t}`;const o={...s,reason:about(s.reason),
warnings:s.warnings?.map(about)};return{verdict:o,address:n&&gatewayAddress(n)}})
;const s=worstOf(n.map(e=>e.verdict))??verdict_pending("it has no address, as no parent is a Gateway");return{verdict:s,address:n[0]?.address,
getsNone:n.length===0}}function attachedListenersOf(e,t){const n=parentRefsOf(e).map(n=>{const s=resolved(e,n,zt);const o=yi.includes(s.kind)
;if(!o&&object_kindKey(s)!==object_kindKey(zt))return[];const r=t(s);const i=r&&o?t(resolved(r,json_at(r,"spec","parentRef"),zt)):r;if(!r||!i)return undefined
;const[a,c]=[json_textAt(n,"sectionName"),numberAt(n,"port")]
;const admits=t=>s.namespace===object_namespaceOf(e)||/^(?:All|Selector)$/.test(json_textAt(t,"allowedRoutes","namespaces","from"))
;return listenersOf(r,i).filter(({spec:e,port:t})=>(!a||a===json_textAt(e,"name"))&&t===(c??t)&&admits(e))});return n.every(e=>e!==undefined)?n.flat():undefined
}function route_pathsOf(e){
const isPlain=e=>json_textAt(e,"path","type")!=="RegularExpression"&&["","GET"].includes(json_textAt(e,"method"))&&listAt(e,"headers").length+listAt(e,"queryParams").length===0
;const t=listAt(e,"spec","rules");const n=plainPathsOf(t.flatMap(e=>{const[t,n]=[listAt(e,"matches"),listAt(e,"backendRefs")]
;return(t.length>0?t.filter(isPlain):[{}]).map(e=>({path:json_textAt(e,"path","value"),backend:n}))}));return{...n,
onlyRedirects:t.every(e=>listAt(e,"backendRefs").length===0)}}function routeSitesOf(e,t){const{find:n,probe:s}=t;const o=json_textAt(e,"kind")
;if(o!=="HTTPRoute"&&o!=="GRPCRoute")return[];const r=textsAt(e,"spec","hostnames").map(canonicalHost);const i=o==="HTTPRoute"?route_pathsOf(e):{
paths:s?.wantsHttp?["/"]:[]};const a=s?.hosts.length?s.hosts:undefined;const c=attachedListenersOf(e,n);if(!c){return(a??r).map(e=>({host:e,addresses:[],
scheme:"https",ports:[Ht.https],...i}))}const u=(r.length>0?r:[""]).flatMap(e=>c.flatMap(({hostname:t})=>takes(t,e)?e:takes(e,t)?t:[]))
;const l=u.some(Boolean)?u.filter(Boolean):u;return[...new Set(a??l)].flatMap(n=>siteOn(c,n,e,t)).map(e=>withoutHost({...e,...i,servesAnyHost:u.includes("")
},t))}function diagnoseRoute(e,t){const peek=e=>t.peek(e,e.namespace,{name:e.name});const n=gatewayRefsOf(e,e=>peek(e)?.[0]).flatMap(e=>{const n=peek(e)
;if(!n?.[0])return n?diagnoseAbsent(e,t):[];return through(n[0],diagnoseSync(n[0],t))});const s=route_backendsOf(e).flatMap(e=>diagnoseBackend(e,t))
;return[...s,...n,...events_diagnoseWarnings(e,t)]}const bi=project("Gateway API",[Gt],{"GRPCRoute HTTPRoute TCPRoute TLSRoute UDPRoute":{
source:"kubernetes-sigs/gateway-api/apis/v1/shared_types.go",
meaning:"Each parent reports `Accepted` and `ResolvedRefs` as true and has dropped no rule, and each backend Service with weight has a ready endpoint.",...$e,
judge:judgeRoute,judgeAddress:judgeRouteAddress,diagnose:diagnoseRoute,conditionParts:answersOf,sites:routeSitesOf,
backends:(e,t)=>podSelectorsOf(route_backendsOf(e),t),supplies:()=>[xe]}})
;const ki=["load-balancer-source-ranges","aws-load-balancer-security-group-prefix-lists","azure-allowed-ip-ranges","azure-allowed-service-tags"]
;const setting=(e,t)=>commaList(object_annotationOf(e,`service.beta.kubernetes.io/${t}`))
;const protocolOf=({appProtocol:e,name:t=""})=>(e??t).toLowerCase().replace(/-.*/,"");function schemesOn(e){
const t=new Set(setting(e,"aws-load-balancer-ssl-ports"));const n=setting(e,"aws-load-balancer-ssl-cert").length>0;return e=>{const s=protocolOf(e)
;if(e.port===443||["https","websecure"].includes(s))return"https";if(e.port!==80&&!["http","http2","web"].includes(s))return"tcp"
;const o=t.size===0||t.has(String(e.port))||t.has(e.name??"");return o&&n?"https":"http"}}function serviceSitesOf(e,{probe:t}){
const{type:n,loadBalancerSourceRanges:s=[],ports:o=[]}=e.spec??{};const r=o.filter(({protocol:e="TCP"})=>e==="TCP");if(n!=="LoadBalancer"||r.length===0)return[]
;const i=Boolean(t?.hosts.length);const a=t&&i?t.hosts:annotatedHostsOf(e);const c={...publicationOf(e),addresses:addressesOf(e.status?.loadBalancer?.ingress),
isRestricted:[s,...ki.map(t=>setting(e,t))].some(restricts),servesAnyHost:!i};const u=a.length>0?["https","http"]:t?.wantsHttp?["http","https"]:[]
;const l=schemesOn(e);const isUsual=({port:e})=>Number(e===443||e===80)
;const[d=(t?.wantsHttp?r[0]:undefined)]=u.flatMap(e=>r.filter(t=>l(t)===e).sort((e,t)=>isUsual(t)-isUsual(e)));const f=d?{scheme:l(d)==="https"?"https":"http",
ports:[d.port??0],paths:/^grpc|^kubernetes\.io\/h2c$/.test(protocolOf(d))&&!t?.wantsHttp?[]:["/"]}:{scheme:"tcp",ports:r.map(({port:e=0})=>e),paths:[]}
;return(a.length>0?a:[""]).map(e=>({...c,...f,host:e}))}const isLoadBalancer=({spec:e})=>e?.type==="LoadBalancer";function judgeLoadBalancer(e,t){
if(!isLoadBalancer(e))return verdict_pending("has no IP or hostname, as its type is not LoadBalancer")
;if(!shownAddress(e))return verdict_pending("the load balancer has no address yet")
;return judgeAddress(e,e.status?.loadBalancer?.ingress,[e.spec?.loadBalancerIP??""],t)}
const mismatch=e=>verdict_pending(`its selector matches no pod, although ${object_kindOf(e).kind} ${object_nameOf(e)} is meant to run some`)
;function judgeUnusedMember(e,t,n){const s=namesakeOf(e,n);if(t)return verdict_warned(verdict_ready(`exists, with ${t}`),s&&`it has ${t}`)
;if(s)return mismatch(s)
;return verdict_warned(verdict_ready("exists, with no pods behind it"),`its selector ${endpoints_selectorOf(e).join(",")} matches no pod`)}
function judgeHeadless(e,t){const n=t.member?namesakeOf(e,t):undefined;return n&&missesPodsOf(n,e,t.view)?mismatch(n):undefined}function judgeService(e,t){
const{view:n,shallow:s,member:r}=t;const i=isLoadBalancer(e);const a=!s&&endpoints_selectorOf(e).length>0;const c=i?judgeLoadBalancer(e,t):o
;if(c.state!=="ready"||!a)return c;if(e.spec?.clusterIP==="None")return judgeHeadless(e,t)??c
;const u=judgeEndpoints(e,e.spec?.ports??[],n,n=>r&&!i?judgeUnusedMember(e,n,t):undefined);return i?{...c,...u,reason:`${c.reason}, ${u.reason}`}:u}
function diagnoseLoadBalancer(e,t){if(!isLoadBalancer(e))return[];if(shownAddress(e))return diagnoseSync(e,t)
;const n=e.spec?.externalIPs?.length?`spec.externalIPs is not a load balancer's address. If that is all it is to have, ${withoutAddress(e)}`:"A cloud takes a few minutes. Beyond that, check that the cluster has a load balancer controller"
;return diagnoseNoAddress(e,n,t)}const wi=defineKind(v,{...$e,judge:judgeService,prefetch:prefetchEndpoints,judgeAddress:(e,t)=>({
verdict:judgeLoadBalancer(e,t),getsNone:!isLoadBalancer(e)}),diagnose:(e,t)=>[...diagnoseLoadBalancer(e,t),...diagnoseEndpoints(e,t)],backends:podSelectorOf,
supplies:()=>[xe],sites:serviceSitesOf,address:e=>isLoadBalancer(e)?loadBalancerOf(e):undefined});const Ai=byConditions({all:["Ready","Synced"],
ifPresent:["LastAsyncOperation","AsyncOperation"]});const judgeClusterSummary=e=>needing(conditionOf(e,"Available")?"Available":"Ready")(e)
;const vi=[...operator("ACK",["*.services.k8s.aws"],{"*":{source:"aws-controllers-k8s/runtime/apis/core/v1alpha1/conditions.go",
meaning:"`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.",judge:byConditions({all:["ACK.ResourceSynced"],ifPresent:["Ready"],
none:["ACK.Recoverable"],fatal:["ACK.Terminal"]})}}),...operator("Cluster API",["cluster.x-k8s.io"],{Cluster:{
source:"kubernetes-sigs/cluster-api/core/reconcilers/cluster/cluster_controller_status.go",
meaning:"The phase is `Provisioned`, `Available` or `Ready` is true, and the conventions agree. `Failed` fails.",judge:allOf(judgeClusterSummary,byPhase({
ready:["Provisioned"],failed:["Failed"]}))},"Machine MachineDeployment MachinePool":{source:"kubernetes-sigs/cluster-api/core/reconcilers",
meaning:"The phase is `Running` and the conventions agree.",judge:allOf(judgeByConventions,byPhase({ready:["Running"]}))},MachineHealthCheck:{
source:"kubernetes-sigs/cluster-api/core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go",meaning:"Every machine that it expects is healthy.",
judge:e=>unobserved(e)??judgeCount(e,"currentHealthy",numberAt(e,"status","expectedMachines")??0)}
}),...operator("Config Connector",["*.cnrm.cloud.google.com"],{"*":{source:"GoogleCloudPlatform/k8s-config-connector/pkg/apis/k8s/v1alpha1/condition_types.go",
meaning:"`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",
judge:e=>(json_at(e,"status","healthy")===undefined?byConditions({all:["Ready"]}):judgeByConventions)(e)}}),...operator("Crossplane",["pkg.crossplane.io"],{
"Configuration Function Provider":{source:"crossplane/crossplane/apis/pkg/v1/conditions.go",meaning:"`Installed` and `Healthy` are true.",judge:byConditions({
all:["Installed","Healthy"]})}}),...operator("Crossplane",["*.crossplane.io","*.upbound.io"],{
"ClusterProviderConfig ProviderConfig ProviderConfigUsage StoreConfig":{source:"crossplane/crossplane-runtime/pkg/reconciler/providerconfig/reconciler.go",
meaning:"It exists and reports no error.",skipsEditHold:true,judge:existsWithoutComplaint},"*":{
source:"crossplane/crossplane-runtime/pkg/reconciler/managed/reconciler.go",
meaning:"A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.",
judge:e=>(json_at(e,"spec","forProvider")?Ai:judgeByConventions)(e)}}),...operator("HCP Terraform",["app.terraform.io"],{Module:{
source:"hashicorp/hcp-terraform-operator/internal/controller/module_controller.go",
meaning:"Its run is `applied` or `planned_and_finished`. `errored`, `canceled` and `discarded` fail.",...$e,judge:byPhase({field:"run.status",
ready:["applied","planned_and_finished"],failed:["errored","canceled","discarded"]})},Workspace:{
source:"hashicorp/hcp-terraform-operator/internal/controller/workspace_controller.go",
meaning:"Its controller has reconciled the present generation. Its runs do not count.",...$e,judge:observedWithoutComplaint}
}),...operator("Karpenter",["karpenter.azure.com","karpenter.k8s.aws","karpenter.sh"],{"AKSNodeClass EC2NodeClass NodeClaim NodePool":{
source:"kubernetes-sigs/karpenter/pkg/apis/v1",meaning:"`Ready` is true, and a claim is not being disrupted.",judge:byConditions({all:["Ready"],
none:["DisruptionReason","InstanceTerminating"]})}})];const ji=allOf(judgeByConventions,byPhase({field:"lifecycleState",ready:["STABLE"]}))
;const _i=byConditions({all:["Ready"],none:["NotReady","ReconciliationPaused"]});function judgeConnectorTasks(e){const t=json_at(e,"status","connectorStatus")
;const n=[json_at(t,"connector"),...listAt(t,"tasks")].some(e=>json_at(e,"state")==="FAILED")
;return n?verdict_pending("the connector or one of its tasks is FAILED"):verdict_ready("no task has failed")}function judgeElasticsearchNodes(e){
const t=listAt(e,"spec","nodeSets").map(e=>numberAt(e,"count")??0);const n=t.reduce((e,t)=>e+t,0);const s=judgePhase(e,{field:"health",
ready:n===1?["green","yellow"]:["green"]});return s.state==="ready"&&n>0?judgeCount(e,"availableNodes",n):s}function judgeElasticPods(e){
const t=numberAt(e,"status","count");return t===undefined?verdict_ready("it counts no pods"):judgeCount(e,"availableNodes",t)}function judgeReplication(e){
const t=conditionOf(e,"Synchronizing");if(!t)return lacking(e,"Synchronizing condition");if(t.reason==="Error")return verdict_pending(describeCondition(t))
;const n=json_fieldsAt(e,"status");if(json_textAt(n,"latestMoverStatus","result")==="Failed")return verdict_pending("its latest mover has failed")
;const s=json_textAt(e,"spec","trigger","manual");if(s&&s!==n.lastManualSync)return verdict_pending("the sync of spec.trigger.manual has not finished")
;if(n.lastSyncTime)return verdict_ready("it has synced");const o=["rsync","rsyncTLS","syncthing"].some(e=>json_textAt(n,e,"address"))
;return o?verdict_ready("it has an address for its peer"):verdict_pending("its first sync has not finished")}
const Oi=[...operator("Altinity ClickHouse",["clickhouse.altinity.com"],{ClickHouseInstallation:{
source:"Altinity/clickhouse-operator/pkg/apis/clickhouse.altinity.com/v1/type_status.go",
meaning:"The status is `Completed`, and its StatefulSets are ready. Its `errors` are a history, and do not block.",...$e,...Fe,judge:byPhase({field:"status",
ready:["Completed"]})}}),...operator("Cass Operator",["cassandra.datastax.com"],{CassandraDatacenter:{
source:"k8ssandra/cass-operator/pkg/reconciliation/constructor.go",
meaning:"`cassandraOperatorProgress` is `Ready`, the conventions agree, and its StatefulSets are ready.",...Fe,judge:allOf(judgeByConventions,byPhase({
field:"cassandraOperatorProgress",ready:["Ready"]}))}}),...operator("CloudNativePG",["postgresql.cnpg.io"],{Cluster:{
source:"cloudnative-pg/cloudnative-pg/api/v1/cluster_types.go",
meaning:"The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.",judge:allOf(byPhase({
ready:["Cluster in healthy state"]}),byConditions({all:[],ifPresent:["Ready"],none:["cnpg.io/hibernation"]
}),e=>judgeCount(e,"readyInstances",numberAt(e,"spec","instances")??1))},Backup:{source:"cloudnative-pg/cloudnative-pg/api/v1/backup_types.go",
meaning:"The phase is `completed`. `failed` fails.",judge:byPhase({ready:["completed"],failed:["failed"],runsOnce:true})},Pooler:{
source:"cloudnative-pg/cloudnative-pg/internal/controller/pooler_status.go",
meaning:"It has the instances that the spec asks for, it is neither paused nor inactive, and its Deployment is ready.",...Fe,
judge:allOf(e=>judgeCount(e,"instances",numberAt(e,"spec","instances")??1),existsWithoutComplaint)},ScheduledBackup:{
source:"cloudnative-pg/cloudnative-pg/internal/controller/scheduledbackup_controller.go",meaning:"It exists. If you name it, it must not be suspended.",
skipsEditHold:true,judge:judgeSchedule}}),...operator("Elastic",["elasticsearch.k8s.elastic.co"],{Elasticsearch:{
source:"elastic/cloud-on-k8s/pkg/apis/elasticsearch/v1/status.go",
meaning:"The phase is `Ready`, every node is available, and the health is `green`. A single node may be `yellow`.",judge:allOf(byPhase({ready:["Ready"]
}),judgeElasticsearchNodes)}}),...operator("Elastic",["*.k8s.elastic.co"],{"Agent ApmServer Beat ElasticMapsServer EnterpriseSearch Kibana Logstash":{
source:"elastic/cloud-on-k8s/pkg/controller/common/status.go",
meaning:"The health is `green`, every pod is available, the conventions agree, and its workloads are ready.",...Fe,judge:allOf(byPhase({field:"health",
ready:["green"]}),judgeByConventions,judgeElasticPods)}}),...operator("EMQX",["apps.emqx.io"],{EMQX:{
source:"emqx/emqx-operator/controllers/apps/v2beta1/status_machine.go",
meaning:"`Ready` is true, and its StatefulSets are ready. The conditions of earlier steps do not block.",...Fe,judge:byConditions({all:["Ready"]})}
}),...operator("Flink",["flink.apache.org"],{"FlinkDeployment FlinkSessionJob":{
source:"apache/flink-kubernetes-operator/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/lifecycle",
meaning:"The conventions agree, and `lifecycleState`, where there is one, is `STABLE`. `DEPLOYED` only means submitted.",
judge:e=>json_at(e,"status","lifecycleState")?ji(e):judgeByConventions(e)}}),...operator("OpenSearch",["opensearch.opster.io","opensearch.org"],{
"*ActionGroup *Policy *Role *RoleBinding *Template *Tenant *User":{source:"opensearch-project/opensearch-k8s-operator/opensearch-operator/pkg/reconcilers",
meaning:"The state is `CREATED`. `IGNORED` means that one of its name was there already, so the spec is not in force.",...$e,judge:byPhase({field:"state",
ready:["CREATED"]})}}),...operator("Spark",["sparkoperator.k8s.io"],{ScheduledSparkApplication:{
source:"kubeflow/spark-operator/internal/controller/scheduledsparkapplication/controller.go",meaning:"`scheduleState` is `Scheduled`. Its runs do not count.",
...$e,judge:e=>judgePhase(e,{field:"scheduleState",ready:["Scheduled"]})}}),...operator("Strimzi",["kafka.strimzi.io"],{
"Kafka KafkaBridge KafkaConnect KafkaMirrorMaker2 KafkaTopic KafkaUser":{
source:"strimzi/strimzi-kafka-operator/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java",
meaning:"`Ready` is true and reconciliation is not paused. Warnings do not block.",judge:_i},KafkaConnector:{
source:"strimzi/strimzi-kafka-operator/api/src/main/java/io/strimzi/api/kafka/model/connector/KafkaConnectorStatus.java",
meaning:"As a Kafka, and neither the connector nor one of its tasks has failed.",judge:allOf(_i,judgeConnectorTasks)},KafkaNodePool:{
source:"strimzi/strimzi-kafka-operator/cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaPool.java",
meaning:"Its controller has seen the present generation. Its Kafka tells whether the nodes are ready.",judge:observedWithoutComplaint}
}),...operator("VolSync",["volsync.backube"],{"ReplicationDestination ReplicationSource":{source:"backube/volsync/internal/controller/statemachine/machine.go",
meaning:"It has synced once, or has an address for its peer. A manual trigger has been served, and neither it nor its latest mover reports an error.",...$e,
judge:judgeReplication}}),...operator("Volume snapshots",["snapshot.storage.k8s.io"],{"VolumeSnapshot VolumeSnapshotContent":{
source:"kubernetes-csi/external-snapshotter/client/config/crd",meaning:"`readyToUse` is true, and there is no error.",...$e,judge:judgeByConventions}
}),...operator("Velero",["velero.io"],{"Backup Restore":{source:"vmware-tanzu/velero/pkg/apis/velero/v1",
meaning:"The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.",judge:byPhase({ready:["Completed"],
failed:["Failed","PartiallyFailed","FailedValidation"],runsOnce:true})},Schedule:{source:"vmware-tanzu/velero/pkg/apis/velero/v1/schedule_types.go",
meaning:"The phase is `Enabled`.",judge:e=>judgePhase(e,{ready:["Enabled"]})}})];const Si=[...operator("Argo Workflows",["argoproj.io"],{Workflow:{
source:"argoproj/argo-workflows/pkg/apis/workflow/v1alpha1/workflow_phase.go",meaning:"The phase is `Succeeded`. `Failed` and `Error` fail.",...$e,
judge:e=>judgePhase(e,{ready:["Succeeded"],failed:["Failed","Error"],runsOnce:true})},CronWorkflow:{
source:"argoproj/argo-workflows/pkg/apis/workflow/v1alpha1/cron_workflow_types.go",
meaning:"It exists and reports no error. If you name it, it must not be suspended.",skipsEditHold:true,judge:judgeSchedule}
}),...operator("Flagger",["flagger.app"],{Canary:{source:"fluxcd/flagger/pkg/apis/flagger/v1beta1/status.go",
meaning:"The phase is `Initialized` or `Succeeded`, and the target Deployment has not changed since. `Failed` fails.",...$e,judge:judgeCanary}
}),...operator("GitOps Promoter",["promoter.argoproj.io"],{"ChangeTransferPolicy PromotionStrategy":{source:"argoproj-labs/gitops-promoter/api/v1alpha1",
meaning:"`Ready` is true, and in every environment the proposed commit is the active one.",judge:allOf(byConditions({all:["Ready"]}),judgePromotions)}
}),...operator("Jenkins",["jenkins.io"],{Jenkins:{source:"jenkinsci/kubernetes-operator/internal/controller/jenkins_controller.go",
meaning:"`userConfigurationCompletedTime` is set. The operator clears it when it replaces the pod.",...$e,judge:byField("userConfigurationCompletedTime")}
}),...operator("Pulumi operator",["pulumi.com"],{Stack:{source:"pulumi/pulumi-kubernetes-operator/operator/internal/controller/pulumi/stack_controller.go",
meaning:"`Ready` is true and it is not reconciling. It fails if it stalls on its own spec; a missing source waits.",judge:byConditions({all:["Ready"],
none:["Stalled","Reconciling"],finalReasons:/^(?:SpecInvalid|CrossNamespaceRefForbidden)$/})}}),...operator("Tekton",["tekton.dev"],{"PipelineRun TaskRun":{
source:"tektoncd/pipeline/pkg/apis/pipeline/v1",meaning:"`Succeeded` is true. If it is false, the run fails.",judge:e=>{const t=conditionOf(e,"Succeeded")
;return t?.status==="False"?verdict_failed(describeCondition(t)):judgeConditions(e,e,{all:["Succeeded"]})}}})];const xi=byPhase({
ready:["Initialized","Succeeded"],failed:["Failed"]});function judgeCanary(e,{view:t,shallow:n}){const s=xi(e);const o=json_textAt(e,"spec","targetRef","name")
;const r=s.state!=="pending"||s.failsAfterMs!==undefined;if(r&&!n&&o&&json_textAt(e,"spec","targetRef","kind")===f.kind){
const[n]=t.peek(f,object_namespaceOf(e),{name:o})??[];const s=n?.status?.conditions?.find(({type:e})=>e==="Progressing")
;if(Date.parse(s?.lastUpdateTime??"")>Date.parse(json_textAt(e,"status","lastTransitionTime"))){
return verdict_pending(`Deployment ${text_oneLine(o)} has changed since the last analysis, and the next has not begun`)}}return{...s,
reason:text_chained(s.reason,text_oneLine(conditionOf(e,"Promoted")?.message??""))}}function judgePromotions(e){
const t=e.kind==="PromotionStrategy"?listAt(e,"status","environments"):[e.status];if(t.length===0)return lacking(e,"environments");for(const e of t){
const[t,n]=["active","proposed"].map(t=>json_textAt(e,t,"dry","sha"));const s=text_oneLine(json_textAt(e,"branch"))||"its environment"
;if(!t||t!==n)return verdict_pending(`the proposed commit is not active in ${s} yet`)}return verdict_ready("the proposed commit is active")}
const Ci=[...operator("Fluent Operator",["fluentbit.fluent.io"],{"Collector FluentBit":{source:"fluent/fluent-operator/controllers",
meaning:"It exists, and the workload that it owns is ready. It gets no status.",...$e,...Fe,judge(e,t){const{workloads:n,isComplete:s}=workloadsOf(e,t)
;return s&&n.length===0?verdict_pending("its controller has not made its workload yet"):o}}}),...operator("Logging operator",["logging.banzaicloud.io"],{
"*Flow *Output":{source:"kube-logging/logging-operator/pkg/resources/model/reconciler.go",
meaning:"Its controller has looked at it and lists no problems. It need not be in use.",...$e,
judge:e=>json_at(e,"status","active")===undefined?lacking(e,"active"):existsWithoutComplaint(e)}}),...operator("OpenTelemetry",["opentelemetry.io"],{
OpenTelemetryCollector:{source:"open-telemetry/opentelemetry-operator/internal/status/collector",
meaning:"Every replica is ready, and so is its workload. A sidecar only has to exist.",...Fe,judge:judgeCollector},"OpAMPBridge TargetAllocator":{
source:"open-telemetry/opentelemetry-operator/internal/status",meaning:"Its controller has written a version, and its Deployment is ready.",...Fe,
judge:byField("version")}}),...operator("Prometheus Operator",["monitoring.coreos.com"],{"Alertmanager Prometheus PrometheusAgent ThanosRuler":{
source:"prometheus-operator/prometheus-operator/pkg/prometheus/operator.go",meaning:"`Available` and `Reconciled` are true, and every replica is updated.",
...$e,judge:allOf(byConditions({all:["Available"],ifPresent:["Reconciled"]}),judgeShards)}}),...operator("Pyrra",["pyrra.dev"],{ServiceLevelObjective:{
source:"pyrra-dev/pyrra/kubernetes/controllers/servicelevelobjective.go",meaning:"Its `type` says in which form the rules were written.",...$e,
judge:byField("type")}}),...operator("Sloth",["sloth.slok.dev"],{PrometheusServiceLevel:{source:"slok/sloth/internal/storage/k8s/k8s.go",
meaning:"`promOpRulesGenerated` is true.",...$e,judge:byField("promOpRulesGenerated")}})];function judgeShards(e){
const t=(numberAt(e,"spec","replicas")??1)*(numberAt(e,"spec","shards")??1)
;return judgeCount(e,"updatedReplicas",Math.max(t,numberAt(e,"status","replicas")??0))}function judgeCollector(e){
if(json_textAt(e,"spec","mode")==="sidecar")return o;const t=fractionIn(json_textAt(e,"status","scale","statusReplicas"))
;if(!t)return lacking(e,"count of replicas");const n=json_textAt(e,"spec","mode")==="daemonset"||json_at(e,"spec","autoscaler")!==undefined
;const s=Math.max(t.of,n?0:numberAt(e,"spec","replicas")??1);return staleGeneration(e)??(t.have>=s?verdict_ready:verdict_pending)(`${t.have} of ${s} ready`)}
const $i=[...operator("Camel K",["camel.apache.org"],{"Integration Pipe":{source:"apache/camel-k/pkg/apis/camel/v1/integration_types.go",
meaning:"`Ready` is true. The ways of running that it does not use stay unavailable, and do not block.",judge:byConditions({all:["Ready"]})}
}),...operator("OpenShift",["apps.openshift.io"],{DeploymentConfig:{source:"openshift/api/apps/v1/types.go",
meaning:"It is `Available`, its rollout has finished, and the conventions agree.",judge:needing("Available","Progressing")}
}),...operator("Gatekeeper",["constraints.gatekeeper.sh","expansion.gatekeeper.sh","mutations.gatekeeper.sh","templates.gatekeeper.sh"],{"*":{
source:"open-policy-agent/gatekeeper/apis/status/v1beta1",
meaning:"Every Gatekeeper pod that reports on it has taken in the present generation, without errors.",judge:judgeByPod}}),...operator("KEDA",["keda.sh"],{
"ScaledJob ScaledObject":{source:"kedacore/keda/controllers/keda",
meaning:"`Ready` is true, and it is neither wholly paused nor on its fallback. It need not be `Active`.",judge:e=>byConditions({all:["Ready"],
none:scalesOneWay(e)?["Fallback"]:["Fallback","Paused"]})(e)}
}),...operator("Knative",["eventing","flows","messaging","operator","serving","sources"].map(e=>`${e}.knative.dev`),{"*":{
source:"knative/serving/pkg/apis/serving/v1",meaning:"`Ready` is true, also when it is scaled to zero.",judge:byConditions({all:["Ready"]})}
}),...operator("Operator Lifecycle Manager",["operators.coreos.com"],{Subscription:{
source:"operator-framework/api/pkg/operators/v1alpha1/subscription_types.go",
meaning:"The state is `AtLatestKnown`, with no plan pending or failed and no failure to resolve it.",judge:allOf(byConditions({all:[],
none:["ResolutionFailed","InstallPlanFailed","InstallPlanPending","BundleUnpackFailed"]}),byPhase({field:"state",ready:["AtLatestKnown"]}))},
ClusterServiceVersion:{source:"operator-framework/api/pkg/operators/v1alpha1/clusterserviceversion_types.go",meaning:"The phase is `Succeeded`.",judge:byPhase({
ready:["Succeeded"]})},CatalogSource:{source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go",
meaning:"Its connection is `READY`.",judge:byPhase({field:"connectionState.lastObservedState",ready:["READY"]})},OperatorGroup:{
source:"operator-framework/api/pkg/operators/v1/operatorgroup_types.go",meaning:"It exists and reports no error.",skipsEditHold:true,
judge:existsWithoutComplaint}}),...operator("Vertical Pod Autoscaler",["autoscaling.k8s.io"],{VerticalPodAutoscaler:{
source:"kubernetes/autoscaler/vertical-pod-autoscaler/pkg/apis/autoscaling.k8s.io/v1/types.go",
meaning:"It exists and its configuration is not refused. It need not have a recommendation.",skipsEditHold:true,judge:byConditions({all:[],
none:["ConfigUnsupported"]})}}),...operator("Volcano",["scheduling.volcano.sh"],{Queue:{source:"volcano-sh/apis/pkg/apis/scheduling/v1beta1/types.go",
meaning:"The state is `Open`.",...$e,skipsEditHold:true,judge:byPhase({field:"state",ready:["Open"]})}})];function scalesOneWay(e){
const setting=t=>object_annotationOf(e,`autoscaling.keda.sh/${t}`).toLowerCase();const t=setting("paused")==="true"||setting("paused-replicas")!==""
;return!t&&[setting("paused-scale-in"),setting("paused-scale-out")].includes("true")}function judgeByPod(e){const t=listAt(e,"status","byPod")
;if(t.length===0||json_at(e,"status","created")===false)return lacking(e,"report from Gatekeeper");for(const n of t){const t=staleGeneration({...e,status:n})
;if(t)return t;const[s]=listAt(n,"errors");if(s||json_at(n,"enforced")===false)return verdict_pending(text_chained("not enforced",statusMessage(s)))}
return verdict_ready("in force")}function judgeExternalSecret(e){const t=conditionOf(e,"Ready")
;if(t&&/^(?:Secret|Resource)(?:Missing|Deleted)$/.test(t.reason))return verdict_pending(explanationOf(t));const n=judgeConditions(e,e,{all:["Ready"]})
;return n.state!=="ready"||syncsOnce(e)?n:syncedEarlier(e)??n}function syncedEarlier(e){const[t]=json_textAt(e,"status","syncedResourceVersion").split("-")
;return staleGeneration({...e,status:{observedGeneration:t}})}function syncsOnce(e){const t=json_textAt(e,"spec","refreshPolicy")
;return t==="CreatedOnce"||t!=="OnChange"&&/^[0hms]+$/.test(json_textAt(e,"spec","refreshInterval"))}function judgeVaultSecret(e){
const t=conditionsOf(e).length===0&&numberAt(e,"status","lastGeneration")!==undefined;if(t)return existsWithoutComplaint(e)
;const n=conditionsOf(e).filter(({type:e})=>e!=="LeaseRenewal");return judgeByConventions({...e,status:{...json_fieldsAt(e,"status"),conditions:n}})}
const Ei=[...operator("External Secrets",["external-secrets.io"],{ExternalSecret:{
source:"external-secrets/external-secrets/pkg/controllers/externalsecret/externalsecret_controller.go",
meaning:"`Ready` is true, the Secret is neither missing nor deleted, and the last sync was of the present generation unless refreshing is off.",
skipsEditHold:true,judge:judgeExternalSecret,makes:{kinds:[A],name:e=>json_textAt(e,"spec","target","name")||object_nameOf(e)}},PushSecret:{
source:"external-secrets/external-secrets/pkg/controllers/pushsecret",meaning:"`Ready` is true, and the last push was of the present generation.",
skipsEditHold:true,judge(e){const t=judgeConditions(e,e,{all:["Ready"]});return t.state==="ready"?syncedEarlier(e)??t:t}},"ClusterSecretStore SecretStore":{
source:"external-secrets/external-secrets/pkg/controllers/secretstore",meaning:"`Ready` is true.",judge:byConditions({all:["Ready"]})},ClusterExternalSecret:{
source:"external-secrets/external-secrets/pkg/controllers/clusterexternalsecret",
meaning:"Its last condition is `Ready`, and true. Older versions keep earlier ones as a history.",
judge:e=>judgeConditions(e,listAt(e,"status","conditions").slice(-1),{all:["Ready"],none:["NotReady","PartiallyReady"]})}
}),...operator("Sealed Secrets",["bitnami.com"],{SealedSecret:{source:"bitnami-labs/sealed-secrets/pkg/controller/controller.go",meaning:"`Synced` is true.",
...$e,judge:byConditions({all:["Synced"]}),makes:{kinds:[A],name:object_nameOf}}}),...operator("trust-manager",["trust.cert-manager.io"],{Bundle:{
source:"cert-manager/trust-manager/pkg/bundle/bundle.go",meaning:"`Synced` is true.",...$e,judge:byConditions({all:["Synced"]}),makes:{kinds:[u,A],
name:object_nameOf}}}),...operator("Vault Secrets Operator",["secrets.hashicorp.com"],{
"HCPVaultSecretsApp VaultDynamicSecret VaultPKISecret VaultStaticSecret":{source:"hashicorp/vault-secrets-operator/controllers",
meaning:"The present generation is synced. If it has conditions, they follow the conventions. A lease that was replaced instead of renewed does not block.",
judge:judgeVaultSecret,makes:{kinds:[A],name:e=>json_textAt(e,"spec","destination","name")}}})]
;const Ri=[["AAD Pod Identity","Azure/aad-pod-identity/deploy/infra","aadpodidentity.k8s.io"],["ACK","aws-controllers-k8s/runtime/pkg/runtime/field_export_reconciler.go","services.k8s.aws","FieldExport"],["Actions Runner Controller","actions/actions-runner-controller/config/crd/bases","actions.github.com actions.summerwind.dev","AutoscalingRunnerSet HorizontalRunnerAutoscaler"],["Argo CD","argoproj/argo-cd/manifests/crds/appproject-crd.yaml","argoproj.io","AppProject"],["Argo Rollouts","argoproj/argo-rollouts/manifests/crds","argoproj.io","AnalysisTemplate ClusterAnalysisTemplate"],["Argo Workflows","argoproj/argo-workflows/manifests/base/crds/full","argoproj.io","WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding"],["AWS Load Balancer Controller","kubernetes-sigs/aws-load-balancer-controller/config/crd","eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws","ALBTargetControlConfig IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration"],["AWS VPC CNI","aws/amazon-vpc-cni-k8s/charts/aws-vpc-cni/crds","crd.k8s.amazonaws.com","ENIConfig"],["AWS VPC Resource Controller","aws/amazon-vpc-resource-controller-k8s/config/crd/bases","vpcresources.k8s.aws","SecurityGroupPolicy"],["Azure Monitor","Azure/prometheus-collector/otelcollector/deploy/addon-chart/azure-monitor-metrics-addon/templates","azmonitoring.coreos.com"],["Barman Cloud","cloudnative-pg/plugin-barman-cloud/internal/cnpgi/instance/recovery_window.go","barmancloud.cnpg.io","ObjectStore"],["Calico","projectcalico/api/pkg/apis/projectcalico/v3","crd.projectcalico.org projectcalico.org","BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPPool NetworkPolicy NetworkSet Tier"],["Cilium","cilium/cilium/pkg/k8s/apis/cilium.io/client/crds","cilium.io","*Advertisement *Config *Policy CiliumCIDRGroup CiliumPodIPPool"],["CloudNativePG","cloudnative-pg/cloudnative-pg/config/crd/bases","postgresql.cnpg.io","ClusterImageCatalog ImageCatalog"],["Cluster API","kubernetes-sigs/cluster-api/api","bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io","*Identity *Template"],["Contour","projectcontour/contour/internal/status","projectcontour.io","ContourConfiguration ContourDeployment TLSCertificateDelegation"],["Crossplane","crossplane/crossplane/cluster/crds","apiextensions.crossplane.io pkg.crossplane.io","Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig"],["Emissary","emissary-ingress/emissary/pkg/api/getambassador.io","getambassador.io","*Resolver AuthService DevPortal Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService"],["Envoy Gateway","envoyproxy/gateway/charts/gateway-crds-helm/templates/generated","gateway.envoyproxy.io","EnvoyProxy HTTPRouteFilter"],["External Secrets","external-secrets/external-secrets/config/crds/bases","generators.external-secrets.io"],["Flagger","fluxcd/flagger/artifacts/flagger","flagger.app","AlertProvider MetricTemplate"],["Fluent Operator","fluent/fluent-operator/config/crd/bases","fluentbit.fluent.io fluentd.fluent.io","*Filter *FluentBitConfig *Input *Output *Parser"],["Flux","fluxcd/notification-controller/api/v1beta3","notification.toolkit.fluxcd.io","Alert Provider"],["Gatekeeper","open-policy-agent/gatekeeper/config/crd/bases","config.gatekeeper.sh syncset.gatekeeper.sh"],["Gateway API","kubernetes-sigs/gateway-api/config/crd/standard","gateway.networking.k8s.io","ReferenceGrant"],["GKE","kubernetes/ingress-gce/pkg/apis","cloud.google.com networking.gke.io","BackendConfig FrontendConfig"],["Grafana Operator","grafana/grafana-operator/controllers/notificationpolicy_controller.go","grafana.integreatly.org","GrafanaNotificationPolicyRoute"],["KEDA","kedacore/keda/config/crd/bases","keda.sh","ClusterTriggerAuthentication TriggerAuthentication"],["Knative","knative/caching/config","caching.internal.knative.dev","Image"],["Kong","Kong/kubernetes-ingress-controller/hack/generators/controllers/networking/main.go","configuration.konghq.com","KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy"],["KServe","kserve/kserve/config/crd/full","serving.kserve.io","*ServingRuntime ClusterStorageContainer"],["Kyverno","kyverno/kyverno/config/crds","kyverno.io policies.kyverno.io","*CleanupPolicy *DeletingPolicy PolicyException"],["Linkerd","linkerd/linkerd2/charts/linkerd-crds/templates","linkerd.io policy.linkerd.io","AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile"],["Longhorn","longhorn/longhorn-manager/k8s/pkg/apis/longhorn/v1beta2/recurringjob.go","longhorn.io","RecurringJob"],["MetalLB","metallb/metallb/config/crd/bases","metallb.io","BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement"],["Multus","k8snetworkplumbingwg/network-attachment-definition-client/artifacts","k8s.cni.cncf.io","NetworkAttachmentDefinition"],["Network Policy API","kubernetes-sigs/network-policy-api/config/crd","policy.networking.k8s.io"],["Node Feature Discovery","kubernetes-sigs/node-feature-discovery/deployment/base/nfd-crds","nfd.k8s-sigs.io","NodeFeatureRule"],["OpenShift","openshift/api","build.openshift.io image.openshift.io security.openshift.io template.openshift.io","BuildConfig ImageStream SecurityContextConstraints Template"],["OpenTelemetry","open-telemetry/opentelemetry-operator/config/crd/bases","opentelemetry.io","Instrumentation"],["Prometheus Operator","prometheus-operator/prometheus-operator/pkg/operator/config_resource.go","monitoring.coreos.com","AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor"],["Pulumi operator","pulumi/pulumi-kubernetes-operator/operator/config/crd/bases","pulumi.com","Program"],["Secrets Store CSI Driver","kubernetes-sigs/secrets-store-csi-driver/config/crd/bases","secrets-store.csi.x-k8s.io","SecretProviderClass"],["Tekton Pipelines","tektoncd/pipeline/config/300-crds","tekton.dev","*Task Pipeline StepAction VerificationPolicy"],["Tekton Triggers","tektoncd/triggers/pkg/apis/triggers","triggers.tekton.dev","*Interceptor *TriggerBinding Trigger TriggerTemplate"],["Traefik","traefik/traefik-helm-chart/traefik/crds","traefik.containo.us traefik.io"],["Trivy Operator","aquasecurity/trivy-operator/deploy/helm/crds","aquasecurity.github.io","ClusterComplianceReport"],["Vault Secrets Operator","hashicorp/vault-secrets-operator/controllers","secrets.hashicorp.com","CSISecrets VaultAuthGlobal"],["Velero","vmware-tanzu/velero/config/crd/v1/bases","velero.io","VolumeSnapshotLocation"],["VictoriaMetrics","VictoriaMetrics/operator/internal/controller/operator/factory/reconcile/status.go","operator.victoriametrics.com","*Config *Scrape VMProbe VMRule VMUser"],["Volume snapshots","kubernetes-csi/external-snapshotter/client/config/crd","snapshot.storage.k8s.io","VolumeSnapshotClass"],["Zalando Postgres Operator","zalando/postgres-operator/manifests","acid.zalan.do","OperatorConfiguration PostgresTeam"]]
;const Ti=Ri.map(([e,t,n,s])=>({...$e,project:e,source:t,groups:n.split(" "),kinds:s?.split(" "),judge:existsWithoutComplaint}))
;const Pi=["Pending","Accepted","Rejected","Warning"];function judgeGloo(e){const t=Object.values(json_fieldsAt(e,"status","statuses"));const judge=e=>{
const t=Pi[numberAt(e,"state")??-1]??json_at(e,"state");return judgePhase({status:e&&{state:t,reason:json_at(e,"reason")}},{field:"state",ready:["Accepted"]})}
;return t.map(judge).find(({state:e})=>e!=="ready")??judge(t[0]??e.status)}const Ii=[...operator("AWS Load Balancer Controller",["elbv2.k8s.aws"],{
TargetGroupBinding:{source:"kubernetes-sigs/aws-load-balancer-controller/controllers/elbv2/targetgroupbinding_controller.go",
meaning:"Its controller has seen the present generation. The health of the targets is not checked.",judge:observedWithoutComplaint}
}),...operator("Cilium",["cilium.io"],{CiliumLoadBalancerIPPool:{source:"cilium/cilium/operator/pkg/lbipam/lbipam.go",
meaning:"Its controller has written conditions, and none reports a conflict.",
judge:e=>conditionsOf(e).length>0?existsWithoutComplaint(e):lacking(e,"conditions")}}),...operator("GKE",["networking.gke.io"],{MultiClusterIngress:{
source:"GoogleCloudPlatform/gke-networking-recipes/ingress/multi-cluster/mci-basic/README.md",
meaning:"It has a `VIP`. The health of its backends is not checked.",...$e,judge:byField("VIP")},ServiceAttachment:{
source:"kubernetes/ingress-gce/pkg/psc/controller.go",meaning:"It has a `serviceAttachmentURL`.",...$e,judge:byField("serviceAttachmentURL")}
}),...operator("Gloo Edge",["gateway.solo.io","gloo.solo.io"],{"*":{source:"solo-io/solo-kit/api/v1/status.proto",
meaning:"The state is `Accepted` for every installation that reports one.",judge:judgeGloo}
}),...operator("Istio",["extensions","networking","security","telemetry"].map(e=>`${e}.istio.io`),{"*":{
source:"istio/istio/pkg/config/analysis/incluster/controller.go",meaning:"It exists, and no condition reports a problem or an earlier generation.",...$e,
skipsEditHold:true,judge:e=>existsWithoutComplaint({...e,status:{conditions:json_at(e,"status","conditions")}})}
}),...operator("ExternalDNS",["externaldns.k8s.io"],{DNSEndpoint:{source:"kubernetes-sigs/external-dns/source/crd.go",
meaning:"Its controller has seen the present generation. DNS itself is not checked.",judge:observedWithoutComplaint}})];function readyReplicasOfTarget(e,t){
const{apiVersion:n="",kind:s="",name:o=""}=e.spec?.scaleTargetRef??{};const r=t.peek({group:groupOf(n),kind:s},object_namespaceOf(e),{name:o})?.[0]
;return numberAt(r,"status","readyReplicas")??0}function judgeAutoscaler(e,{view:t}){const n=staleGeneration(e)??judgeCondition(e,"AbleToScale")
;if(n.state!=="ready")return n;const s=conditionOf(e,"ScalingActive");const o=e.spec?.minReplicas??1;const r=e.status?.currentReplicas??0
;if(s?.reason==="ScalingDisabled"&&r===0)return verdict_ready("idle: its target is scaled to zero");const i=r<o?Math.max(r,readyReplicasOfTarget(e,t)):r
;const a=text_counted(i,"replica");if(i<o)return verdict_pending(`${a}, below the minimum of ${o}`)
;const c=s?.status==="False"?`, but not scaling yet: ${explanationOf(s)}`:"";return verdict_ready(`able to scale, at ${a}${c}`)}
const Mi=defineKind(typedKind("HorizontalPodAutoscaler","autoscaling"),{...$e,judge:judgeAutoscaler,diagnose:(e,t)=>events_diagnoseWarnings(e,t,/Metric/)})
;const Bi=1e4;const Li=["NewReplicaSetCreated","FoundNewReplicaSet","ReplicaSetUpdated"]
;const deployment_revisionOf=({metadata:e})=>Number(e?.annotations?.["deployment.kubernetes.io/revision"]);function isCurrent(e,t){
const n=deployment_revisionOf(t)>0&&!unobserved(t)&&!t.spec?.paused;return n?deployment_revisionOf(e)===deployment_revisionOf(t):haveSameTemplate(e,t)}
function unfinished(e){const t=replicasOf(e);const{replicas:n=0,updatedReplicas:s=0,availableReplicas:o}=e.status??{};const r=n-s
;if(r>0)return`${share(s,t,"updated")}, ${text_counted(r,"old replica")} not yet replaced`
;return shortfall(s,t,"updated")??shortfall(o,t,"available")??surplus(n,t)}function judgeDeadline(e,t,n,s){
const o=`the rollout exceeded its progress deadline (ProgressDeadlineExceeded): ${n}`;const r=/^ReplicaSet "([^"]+)"/.exec(t.message)?.[1]
;const i=r&&ownedBy(e,w,s)?.find(t=>isCurrent(t,e));if(!i)return{...verdict_pending(o),failsAfterMs:Bi}
;return object_nameOf(i)===r?verdict_failed(o):verdict_pending(n)}function judgeDeployment(e,{view:t}){const n=unobserved(e);if(n)return n
;const s=conditionOf(e,"Progressing");const o=unfinished(e);if(o){if(e.spec?.paused)return verdict_pending(`the rollout is paused: ${o}`)
;const n=s?.reason==="ProgressDeadlineExceeded";if(n)return judgeDeadline(e,s,o,t);return trueCondition(e,"ReplicaFailure")?{...verdict_pending(o),inError:true
}:verdict_pending(o)}const r=conditionOf(e,"Available");if(r&&r.status!=="True")return verdict_pending(describeCondition(r))
;if(s&&Li.includes(s.reason)&&!e.spec?.paused){return verdict_pending("its controller has not yet reported the rollout as complete")}
const i=e.status?.terminatingReplicas;const a=i?`; ${text_counted(i,"pod")} still shutting down`:"";return verdict_ready(allUp(replicasOf(e),"available")+a)}
function deployment_oldPods(e,t){const n=listSelectedBy(e,w,t).filter(t=>object_controllerOf(t)?.uid===uidOf(e))
;const s=new Map(n.map(t=>[uidOf(t),isCurrent(t,e)]));return livePodsOf(e,t).filter(t=>{const n=s.get(object_controllerOf(t)?.uid??"")
;if(n===undefined)return object_isTerminating(t)&&isNamedAfter(t,e,"pod-template-hash");return!n&&(object_isTerminating(t)||!e.spec?.paused)})}
function keptOldPods(e,t,n){if(unobserved(t)||unfinished(t)||replicasOf(t)===0)return undefined
;const s=Math.max(...(e.status?.conditions??[]).map(e=>Date.parse(e.lastUpdateTime??"")||0))
;const o=selectedBy(t,k,n)?.filter(e=>isNamedAfter(e,t,"pod-template-hash"));return rolledBackByPods(o,"pod-template-hash",e=>rollback_creationOf(e)<s)}
function deployment_rolledBack(e,t,n){if(haveSameTemplate(e,t)){if((generationOf(t)??0)<(generationOf(e)??0)+2)return undefined
;const n=unobserved(e)||e.spec?.paused?1:0;return deployment_revisionOf(t)>=deployment_revisionOf(e)+n+2?Ot:undefined}const s=ownedBy(t,w,n)
;if(!s)return keptOldPods(e,t,n);const o=s.find(e=>haveSameTemplate(e,t));if(!o)return undefined
;const r=object_annotationOf(o,"deployment.kubernetes.io/revision-history").split(",").at(-1);const i=deployment_revisionOf(o)
;if(!r&&!(i<=deployment_revisionOf(e)||i<deployment_revisionOf(t)))return undefined
;return rolledBackTo(`revision ${r?.length?r:i} (ReplicaSet ${object_nameOf(o)})`)}function formerTemplates(e,t){if(e.spec?.revisionHistoryLimit!==0)return[]
;const n=ownedBy(e,w,t);const s=n?.find(t=>haveSameTemplate(t,e));return s&&n?.filter(e=>deployment_revisionOf(e)<deployment_revisionOf(s)).map(templateOf)}
const Fi={kind:f,replaces:(e,t)=>!t.spec?.paused&&!isCurrent(e,t),wanted:replicasOf,isRefused:e=>trueCondition(e,"ReplicaFailure")!==undefined}
;const Ni=defineKind(f,{...runningPods({pods(e,t){const n=ownedBy(e,w,t);const s=n?.find(t=>isCurrent(t,e));return s?podsOf(s,t):n&&[]},refusal(e){
const t=conditionOf(e,"Progressing");return(t?.reason==="ReplicaSetCreateError"?t:trueCondition(e,"ReplicaFailure"))?.message},
hold:e=>e.spec?.paused?findings_finding(e,"the rollout is paused",{advice:"Resume it",command:kubectlOn(e,"rollout","resume")}):undefined}),
judge:judgeDeployment,compare:deployment_rolledBack,change:(e,t)=>e.spec?.paused?undefined:changeByReplicaSets(e,{numberOf:deployment_revisionOf,
isPresent:t=>isCurrent(t,e)},t),oldPods:deployment_oldPods,templates:{present:templateOf,former:formerTemplates},set:jt.set,isCurrent:isCurrent,
laggingConditions:["Available"],rollout:e=>({updated:e.status?.updatedReplicas??0,total:Math.max(replicasOf(e),e.status?.replicas??0)})})
;const partitionOf=({spec:e})=>e?.updateStrategy?.rollingUpdate?.partition??0;const stateful_set_isOnDelete=({spec:e})=>e?.updateStrategy?.type==="OnDelete"
;const stateful_set_isCurrentPod=(e,t)=>!unobserved(t)&&object_labelOf(e,"controller-revision-hash")===(t.status?.updateRevision??"")
;function judgeStatefulSet(e){const t=replicasOf(e);const n=e.status?.updatedReplicas??0;const s=stateful_set_isOnDelete(e)?undefined:partitionOf(e)
;const o=shortfall(n,t-(s??t),"updated")??notRunning(e);return unobserved(e)??(o?verdict_pending(o):readyWithOldPods(allUp(t,"ready"),t-n,s))}
function stateful_set_rolledBack(e,t,n){if(haveSameTemplate(e,t))return undoneByRevisions(e,t,n);const s=unobserved(t)?undefined:t.status?.updateRevision
;const o=s&&[e.status?.currentRevision,e.status?.updateRevision].includes(s);return o?rolledBackTo(`the revision ${s}`):rolledBackByRevisions(e,t,n)}const Di={
kind:j,replaces(e,t){const n=Number(object_nameOf(e).split("-").at(-1))-(t.spec?.ordinals?.start??0)
;return!stateful_set_isOnDelete(t)&&n>=partitionOf(t)&&!stateful_set_isCurrentPod(e,t)},wanted:replicasOf};const qi=defineKind(j,{...runningPods({
isCurrentPod:stateful_set_isCurrentPod,refusal:(e,t)=>(e.status?.replicas??0)<replicasOf(e)?refusedCreation(e,t):undefined,keepsOldPods:()=>true}),...jt,
judge:judgeStatefulSet,compare:stateful_set_rolledBack,change:(e,t)=>changeByRevisions(e,{stable:e.status?.currentRevision,keepsOldPods:true},t),
oldPods:(e,t)=>livePodsOf(e,t).filter(t=>object_controllerOf(t)?.uid===uidOf(e)&&Di.replaces(t,e)),templates:St,rollout:e=>({
updated:e.status?.updatedReplicas??0,total:Math.max(replicasOf(e)-partitionOf(e),Math.min(replicasOf(e),1))})});const Ui=[Fi,Di,an,Lt]
;function isControlledBy(e,t){const n=object_controllerOf(e);return n!==undefined&&object_kindKey(n)===object_kindKey(t)}function isMeantToRun(e){
const t=object_controllerOf(e);return t?.group==="apps"||t?.kind==="ReplicationController"}function classify(e){if(object_isTerminating(e))return"leftover"
;if(!pod_status_hasEnded(e))return"running";if(isControlledBy(e,m))return e.status?.phase==="Failed"?"attempt":"ended"
;return isMeantToRun(e)||object_controllerOf(e)&&e.status?.reason==="Evicted"?"leftover":"ended"}function ownersIn(e){const t=new Map;return(n,s)=>{
const o=object_controllerOf(n);if(!o||!isControlledBy(n,s))return undefined;if(!t.has(o.uid)){const n=e.peek(s,o.namespace,{name:o.name
})?.filter(e=>uidOf(e)===o.uid);t.set(o.uid,n)}return t.get(o.uid)}}function selectCurrent(e,t){const n=new Map;const s=e.filter(e=>{
const s=classify(e)!=="leftover";if(pod_status_hasEnded(e))return s;const o=t(e,w)?.[0]??e;const r=Ui.find(({kind:e})=>isControlledBy(o,e))
;const i=r&&t(o,r.kind)?.[0];if(!i)return s;const a=n.get(i)??{current:0,wanted:r.wanted(i),owesPods:r.isRefused?.(i)===true};n.set(i,a);const c=r.replaces(o,i)
;if(c)a.owesPods=true;else if(s)a.current++;return s&&!c});const[o,r]=[...n].find(([,{current:e,wanted:t,owesPods:n}])=>n&&e<t)??[];if(!o||!r)return{members:s}
;const i=`${r.current} of ${text_counted(r.wanted,"pod")}`
;const a=`${object_kindOf(o).kind} ${object_nameOf(o)} has ${i} of its new revision; old pods do not count`;return{members:s,obstacle:verdict_pending(a),
blamed:o}}function withoutRetried({members:e,...t},n){let{obstacle:s}=t;const o=e.filter(e=>{if(classify(e)!=="attempt")return true
;const t=n.get(m,object_namespaceOf(e),object_controllerOf(e)?.name??"");const o=t&&judgeJob(t).state
;if(o==="pending")s??=verdict_pending(`pod ${object_nameOf(e)} failed; its Job tries again`);return o==="failed"});return{...t,members:o,obstacle:s}}
function pod_set_select(e,t){const n=ownersIn(t);const s=e.filter(e=>n(e,m)?.length!==0);const isScheduled=e=>n(e,m)?.some(job_isScheduledRun)===true
;const among=e=>withoutRetried(selectCurrent(e,n),t);return{...among(s.filter(e=>!isScheduled(e))),routine:among(s.filter(isScheduled))}}function afterRun(e,t){
const n=object_controllerOf(e);if(!n||!isControlledBy(e,m)||e.status?.phase==="Succeeded")return undefined;const s={type:"object",kind:m,namespace:n.namespace,
name:n.name,appliedAt:rollback_creationOf(e)};const o=ownersIn(t.view)(e,m);const r=o?.[0]??judgeAbsentJob(s,t,judgeJob)?.remains;if(!r&&o)return{...e,status:{
phase:"Unknown"}};return r&&judgeJob(r).state==="failed"?{...e,status:{phase:"Failed"}}:e}const Wi={classify:e=>`${classify(e)} ${pod_status_hasEnded(e)}`,
select:pod_set_select,afterRun:afterRun,old:e=>e.filter(e=>!pod_status_hasEnded(e))};function judgePod(e){const t=e.status?.phase??"Pending"
;if(t==="Succeeded"&&!isMeantToRun(e))return verdict_ready("completed")
;if(!pod_status_hasEnded(e)&&isPodUp(e))return staleGeneration(e)??verdict_ready("running and ready");const n=unreadyContainersOf(e)
;const s=n.find(({problem:e})=>e!=="starting")??n[0];if(pod_status_hasEnded(e)){
const n=t==="Failed"?"the pod has failed":"the pod has stopped, though it is meant to keep running"
;const o=text_chained(n,evictionOf(e)||(s?describeContainer(s):""));const r=[j.kind,d.kind].includes(object_controllerOf(e)?.kind??"")
;return r?verdict_pending(o):verdict_failed(o)}if(s)return{...verdict_pending(describeContainer(s)),causeKey:podCauseKey(e,signatureOf(s))}
;return verdict_pending(unscheduledOf(e)??closedGateOf(e)??text_oneLine(`not ready, in phase ${t}`))}function isSuperseded(e,t,n=2){
const s=object_controllerOf(e);const o=n>0&&s?.group==="apps"&&t.peek(s,s.namespace,{name:s.name})?.[0];if(!o)return false
;return t.definitionOf(s).isCurrent?.(e,o)===false||isSuperseded(o,t,n-1)}
const hasRun=e=>pod_status_hasEnded(e)&&!e.metadata?.deletionGracePeriodSeconds&&(!object_controllerOf(e)||isControlledBy(e,m));const Ki=defineKind(k,{
judge:judgePod,diagnose:diagnosePod,stuck(e,t){const n=stuckAmong([e],t,false);return n&&!isSuperseded(e,t)?n:undefined},runsOnce:hasRun,runs:runsOf,set:Wi})
;function judgeReplicaSet(e){const t=trueCondition(e,"ReplicaFailure");const n=t?`ReplicaFailure: ${explanationOf(t)}`:notRunning(e)
;return unobserved(e)??(n?verdict_pending(n):verdict_ready(allUp(replicasOf(e),"ready")))}const Hi=[w,typedKind("ReplicationController")].map(e=>defineKind(e,{
...runningPods({refusal:e=>trueCondition(e,"ReplicaFailure")?.message}),readyAliases:jt.readyAliases,judge:judgeReplicaSet}));const Gi=Object.values(s).flat()
;const zi="a Service, an Ingress, a Gateway or a route";const Yi=new Map;function lookUp({group:e,kind:t}){
const covers=e=>t=>t.startsWith("*")?e.endsWith(t.slice(1)):e===t;const n=Gi.filter(({groups:t})=>t.some(covers(e)))
;return n.find(({kinds:e})=>e?.some(covers(t)))??n.find(({kinds:e})=>!e)??Ye}function definitionOf(e){const t=Yi.get(object_kindKey(e))??lookUp(e)
;Yi.set(object_kindKey(e),t);return t}function mayBeOffRevision(e){const t=definitionOf(e);return t.hasRevisions===true||"generation"in t}
function judgeReadiness(e,t,n=[]){const s=terminating(e);if(s)return s;const o=definitionOf(object_kindOf(e));const r=n.find(({kind:t})=>object_isKind(e,t))
;if(!r){const n=o.judge(e,t);return o.project||o===Ye?heedComplaints(n,e,t.view):n}const i=mayBeOffRevision(object_kindOf(e))?o.judge(e,t):undefined
;return i?.offRevision?i:atRevisionOf(i,staleGeneration(e)??r.judge(e))}const Vi={view:{get:()=>undefined,list:()=>[],peek:()=>undefined,prefetch:()=>undefined,
statusSchema:()=>undefined,hasPassed:e=>Date.now()>=e},shallow:true,member:false,isAwaited:()=>false};const judgeAlone=e=>judgeReadiness(e,Vi)
;const Ji=Gi.flatMap(({makes:e,groups:t,kinds:n=[]})=>e?t.flatMap(t=>n.map(n=>({kind:{group:t,kind:n},makes:e}))):[]);function makerOf(e,t){
const n=Ji.filter(({makes:t})=>t.kinds.some(t=>kindKey(t)===kindKey(e)));for(const{kind:s}of n)t.prefetch(s,e.namespace,ONE_PAGE)
;return n.flatMap(({kind:n,makes:s})=>t.peek(n,e.namespace,ONE_PAGE)?.find(t=>s.name(t)===e.name)??[])[0]}const Zi=6;function inspectorOn(e,t=[]){
const mayEnter=e=>t.length<Zi&&!t.some(t=>refKey(refOf(t))===refKey(refOf(e)));return{peek:(t,n,s)=>e.peek(t,n,s),prefetch:(t,n,s)=>{e.prefetch(t,n,s)},
hasPassed:t=>e.hasPassed(t),definitionOf:definitionOf,assess:judgeAlone,diagnose:n=>mayEnter(n)?diagnose(n,e,t):[],
stuck:n=>mayEnter(n)?stuckOf(n,e,t):undefined,makerOf:t=>makerOf(t,e)}}function diagnoseFinalizers(e){
return finalizersOf(e).map(t=>finding(e,oneLine(`finalizer ${t} holds the deletion`),t==="foregroundDeletion"?"See which of the objects that it owns are still there.":describing(e,"Its controller has yet to clean up. Check its log, or install it again if it is gone")))
}function findingsOf(e,t){const n=definitionOf(kindOf(e));if(!isTerminating(e))return n.diagnose?.(e,t)??diagnoseWarnings(e,t)
;const s=n.diagnoseDeletion?.(e,t)??[];return s.length>0?s:diagnoseFinalizers(e)}function diagnose(e,t,n=[]){
const s=new Map(findingsOf(e,inspectorOn(t,[...n,e])).map(e=>[e.cause,e]));return[...s.values()].slice(0,MOST_FINDINGS)}function stuckOf(e,t,n=[]){
return isTerminating(e)?undefined:definitionOf(kindOf(e)).stuck?.(e,inspectorOn(t,[...n,e]))}const Qi={ready:"Ready",pending:"Provisioning",failed:"Failed"}
;function certificateOf(e,t){const n=definitionOf(kindOf(e)).certificate?.(e,t);return n&&{status:Qi[judgeAlone(e).state],...n}}function assess(e){
if(!json_isFields(e)||!object_kindOf(e).kind){return verdict_pending("not a Kubernetes object: it needs an apiVersion and a kind")}try{
const{state:t,reason:n}=judgeAlone(e);return{state:t,reason:n}}catch(e){
if(e instanceof TypeError)return verdict_pending("a field is not of the type that its kind gives it");throw e}}module.exports=n})();
