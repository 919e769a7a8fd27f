exports.id=618,exports.ids=[618],exports.modules={6975:((e,t,n)=>{let s;const a=()=>(n(1669)(),n(8642));e.exports=new Proxy({},{get:(e,t)=>(s??=a())[t]})}),
3130:((e,t,n)=>{"use strict";n.r(t),0;var s=n(8706),a=n(1687),r=n(2923),o=n(107),i=n(2187),u=n(2267),d=n(6983),c=n(9448);function l(e,t){
const{apiVersion:n="",kind:r="",name:o=""}=e.spec?.scaleTargetRef??{},i=t.peek({group:(0,a.F8)(n),kind:r},(0,a.N6)(e),{name:o})?.[0];return(0,
s.tk)(i,"status","readyReplicas")??0}const p=(0,u.WI)((0,i.Ph)("HorizontalPodAutoscaler","autoscaling"),{...u.gX,judge:function(e,{view:t}){const n=(0,
c.ec)(e)??(0,c.Xl)(e,"AbleToScale");if("ready"!==n.state)return n;const s=(0,c.rI)(e,"ScalingActive"),a=e.spec?.minReplicas??1,i=e.status?.currentReplicas??0
;if("ScalingDisabled"===s?.reason&&0===i)return(0,o.Gc)("idle: its target is scaled to zero");const u=i<a?Math.max(i,l(e,t)):i,d=(0,r.hS)(u,"replica")
;if(u<a)return(0,o.Ub)(`${d}, below the minimum of ${a}`);const p="False"===s?.status?`, but not scaling yet: ${(0,c.pg)(s)}`:"";return(0,
o.Gc)(`able to scale, at ${d}${p}`)},diagnose:(e,t)=>(0,d.IZ)(e,t,/Metric/)});t.autoscaler=p}),8945:((e,t,n)=>{"use strict";n.r(t),0;var s=n(2923)
;const a=1e4,r=6e4,o=new Map([["InvalidImageName","invalid-image"],["ErrImagePull","image-pull"],["ImagePullBackOff","image-pull"],["ErrImageNeverPull","image-pull"],["ImageInspectError","image-pull"],["RegistryUnavailable","image-pull"],["SignatureValidationFailed","image-pull"],["CreateContainerConfigError","configuration"],["CreateContainerError","configuration"],["CrashLoopBackOff","crash-loop"],["RunContainerError","crash-loop"],["PostStartHookError","crash-loop"]])
;function i({state:e},t){const n=t.status?.conditions?.find(({type:e})=>"Ready"===e)
;return Date.parse(n?.lastTransitionTime??"")>Date.parse(e?.running?.startedAt??"")}function u(e,t){const n=o.get(e.state?.waiting?.reason)
;return n||(e.restartCount&&!i(e,t)?"crash-loop":e.state?.terminated?"exited":e.state?.running?"unready":"starting")}function d(e,t){
const n=t?e.spec?.initContainers:e.spec?.containers;return((t?e.status?.initContainerStatuses:e.status?.containerStatuses)??[]).flatMap(a=>{
const{name:r="",state:o,lastState:i,restartCount:d=0}=a,c=n?.find(e=>e.name===r),l=c?.restartPolicy??(t?"OnFailure":e.spec?.restartPolicy)??"Always"
;if(a.ready||"Always"!==l&&0===o?.terminated?.exitCode)return[]
;const{reason:p="",message:f=""}=o?.waiting??{},m=o?.terminated??i?.terminated,g=Date.parse(m?.finishedAt??"")-Date.parse(m?.startedAt??"");return{name:r,
isInit:t,image:c?.image??a.image??"",problem:u(a,e),reason:p,message:"CrashLoopBackOff"===p?"":(0,
s.TN)(f.replace(/^Back-off pulling image "[^"]*"(: ErrImagePull: )?/,"")),isRunning:void 0!==o?.running,restarts:d,lastExit:m&&{code:m.exitCode??0,
reason:m.reason??"",afterMs:g>0?g:0},spec:c}})}const c=e=>[...d(e,!0),...d(e,!1)];function l({status:e}){
return[...e?.initContainerStatuses??[],...e?.containerStatuses??[]].reduce((e,{restartCount:t=0})=>e+t,0)}function p({spec:e,isInit:t,lastExit:n}){
return t||(void 0!==e?.readinessProbe||void 0!==e?.startupProbe)?void 0:Math.min((n?.afterMs??0)+a,r)}function f({lastExit:e}){if(!e)return""
;const t="OOMKilled"===e.reason?"OOMKilled, out of memory":e.reason;return`exit code ${e.code}${t?` (${t})`:""}`}function m({message:e,image:t}){
const n=e.replace(/^rpc error: code = \w+ desc = /,"").split(": ")
;return n.slice(n.slice(0,-1).findLastIndex(e=>[t,`${t}:latest`].some(t=>e.replace(/"$/,"").endsWith(t)))+1).join(": ")}function g(e){
const{name:t,isInit:n,image:a,problem:r,reason:o}=e,i="image-pull"===r?m(e):e.message,u=["ErrImagePull","ImagePullBackOff"],d={
"invalid-image":`has an invalid image name, "${a}" (InvalidImageName)`,"image-pull":`cannot pull image ${a} (${u.includes(o)?u.join(", "):o})`,
configuration:`cannot be created (${o})`,"crash-loop":(0,s.HM)("keeps exiting (CrashLoopBackOff)",f(e)),exited:`ended with ${f(e)}`,
unready:n?"is still running":"is running but not ready",starting:"has not started yet"};return(0,s.TN)((0,
s.HM)(`${n?"init container":"container"} ${t} ${d[r]}`,i))}const h=({problem:e,name:t,image:n,lastExit:s})=>`${e} ${t} ${n} ${s?.code??""}`;t.describeContainer=g,t.proofTimeOf=p,t.signatureOf=h,t.totalRestartsOf=l,t.unreadyContainersOf=c}),8860:((e,t,n)=>{
"use strict";n.r(t),0
;var s=n(1687),a=n(2923),r=n(107),o=n(2187),i=n(2267),u=n(9448),d=n(6398),c=n(7421),l=n(5996)
;const p=({spec:e})=>"OnDelete"===e?.updateStrategy?.type,f=({status:e})=>e?.desiredNumberScheduled??0,m=e=>!(0,u.mj)(e)&&0===f(e);const g=e=>Number((0,
s.lW)(e,"deprecated.daemonset.template.generation")),h=e=>Number((0,s.Wy)(e,"pod-template-generation")),b=e=>!(0,
u.mj)(e)&&(e.status?.updatedNumberScheduled??0)>=Math.max(f(e),1),v=(e,t)=>h(e)===g(t)||b(t);const y={kind:o.E2,replaces:(e,t)=>!p(t)&&!v(e,t),wanted:f},$=(0,
i.WI)(o.E2,{...(0,l.CG)({isCurrentPod:v,refusal:(e,t)=>(e.status?.currentNumberScheduled??0)<f(e)?(0,l.MW)(e,t):void 0,keepsOldPods:p}),...l.UJ,
judge:function(e){const t=(0,u.mj)(e);if(t)return t;const n=f(e),{updatedNumberScheduled:s=0,numberAvailable:o=0}=e.status??{},i=(0,a.hS)(n,"node")
;if(0===n)return(0,r.Gc)("no node is meant to run it");if(s<n&&!p(e))return(0,r.Ub)(`updated on ${s} of ${i}`);const d=`available on ${o} of ${i}`
;return o<n?(0,r.Ub)(d):(0,l.HV)(d,n-s)},compare:function(e,t,n){if((0,c.LA)(e,t))return g(t)>=g(e)+2?c.s2:void 0;const s=(0,c.Zi)(e,t,n);return s||!b(t)?s:(0,
c.Bk)((0,l.EB)(t,n),"controller-revision-hash",t=>h(t)<g(e))},change:(e,t)=>(0,d.changeByRevisions)(e,{keepsOldPods:p(e)},t),oldPods:function(e,t){
if(p(e))return[];const n=(0,l.GP)(e,t).filter(t=>(0,s.Oo)(t)?.uid===(0,s.kz)(e)),a=e=>(0,
s.Wy)(e,"controller-revision-hash"),r=n.filter(t=>h(t)===g(e)),o=r.length>0?r:n.filter(t=>v(t,e)&&!(0,s.fy)(t)),i=new Set(o.map(a))
;return n.filter(e=>!i.has(a(e)))},templates:c.j,rollout:e=>({updated:e.status?.updatedNumberScheduled??0,total:f(e)})});t.daemonSet=$,t.daemonSetUpdate=y,t.runsNowhere=m}),1406:((e,t,n)=>{"use strict";n.r(t),
0
;var s=n(1687),a=n(2923),r=n(107),o=n(2187),i=n(2267),u=n(3192),d=n(9448),c=n(6975),l=n(3559),p=n(5996);function f(e){const t=(0,d.UQ)(e,"Failed")??(0,
d.UQ)(e,"FailureTarget");if(t)return(0,r.gz)((0,a.HM)("the Job has failed",(0,d.pg)(t)));if((0,d.UQ)(e,"Complete"))return(0,r.Gc)("complete")
;if(e.spec?.suspend)return(0,r.Ub)("suspended");const{succeeded:n=0,active:s=0,failed:o=0}=e.status??{},i=`${n} of ${(0,
a.hS)(e.spec?.completions??1,"completion")}, ${(0,a.hS)(s,"pod")} running`;return(0,r.Ub)(`not complete: ${i}${o>0?`, ${o} failed`:""}`)}const m=e=>(0,
s.Oo)(e)?.kind===o.fx.kind&&"manual"!==(0,s.lW)(e,"cronjob.kubernetes.io/instantiate");function g(e){
const t=e.status?.conditions?.find(({type:e,status:t})=>/^(Complete|Failed)$/.test(e??"")&&"True"===t),n=Date.parse(t?.lastTransitionTime??"")+1e3*(e.spec?.ttlSecondsAfterFinished??NaN)
;return Date.parse(e.metadata?.deletionTimestamp??"")>=n}const h=e=>(0,s.fy)(e)&&!g(e),b=(0,i.WI)(o.cJ,{...(0,p.CG)({refusal:(e,t)=>e.status?.active||(0,
d.UQ)(e,"Complete")?void 0:(0,p.MW)(e,t),
hold:e=>e.spec?.suspend?(0,u.gk)(e,"the Job is suspended","Set spec.suspend to false, or let its queue admit it."):void 0}),judge:f,runsOnce:()=>!0,
runs:(e,t)=>(0,p.LW)(e,o.Sm,t)?.flatMap(l.k),hasExpired:g,judgeAbsent:(e,t)=>(0,c.judgeAbsentJob)(e,t,f),set:{mayReturn:!0,classify:e=>String(h(e)),select(e){
const t=e.filter(e=>!h(e)),n={members:t.filter(m)};return{members:t.filter(e=>!m(e)),routine:n}}}}),v=(0,i.WI)(o.fx,{...i.gX,judge:({spec:e})=>(0,
r.Gc)(e?.suspend?"exists, suspended":"exists")});t.cronJob=v,t.isScheduledRun=m,t.job=b,t.judgeJob=f}),6125:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(1687),a=n(2923),r=n(2187),o=n(2267),i=n(6983),u=n(9448),d=n(8945)
;const c="references non-existent",l=e=>"Succeeded"===e.status?.phase||"Failed"===e.status?.phase,p=e=>l(e)?"Succeeded"===e.status?.phase:void 0!==(0,
u.UQ)(e,"Ready"),f=({status:e})=>(0,a.TN)((0,a.HM)(e?.reason??"",e?.message??""));function m(e){const t=(0,u.rI)(e,"PodScheduled");return"False"===t?.status?(0,
a.HM)("cannot be scheduled",(0,u.pg)(t)):t||e.spec?.nodeName?void 0:"not scheduled to a node yet"}function g(e){
const t=e.spec?.readinessGates?.find(({conditionType:t=""})=>!(0,u.UQ)(e,t));return t&&(0,a.TN)(`readiness gate ${t.conditionType??""} is not True`)}
function h(e,t){return`${(0,s.XF)((0,s.Oo)(e)??(0,s.H8)(e))} pods ${t}`}function b(e){const t=(0,d.unreadyContainersOf)(e)
;return"Pending"===e.status?.phase&&!(0,u.UQ)(e,"PodReadyToStartContainers")&&t.length>0&&t.every(({problem:e})=>"starting"===e)}function v(e,t){
const[,n,a]=/\b(secret|configmap)s? (?:"|[^\s/]+\/)([^\s"]+)/i.exec(e)??[];return a?(0,s.zI)("secret"===n?.toLowerCase()?r.bB:r.K5,(0,s.N6)(t),a):void 0}
function y(e,t){if(b(e))return(0,i.nZ)(e,t).find(({reason:n,message:s})=>{if("FailedMount"!==n)return!1;const a=s.includes('" not found')&&v(s,e)
;if(!a)return s.includes(c);const{namespace:o,name:i}=a,u=a.kind===r.bB.kind?`metadata.name=${i}`:void 0;return!t.peek(a,o,{name:i,fields:u,metadataOnly:!0
})?.length})?.message}const $=["invalid-image","image-pull","configuration","crash-loop"];function O(e,t){if(l(e))return[];const n=y(e,t);if(n)return[{pod:e,
problem:"configuration",text:n,signature:"configuration"}];const a=(0,s.Oo)(e)?.kind===r.cJ.kind;return(0,
d.unreadyContainersOf)(e).filter(({problem:e})=>!(a&&"crash-loop"===e)).map(t=>({...t,pod:e,text:(0,d.describeContainer)(t),signature:(0,d.signatureOf)(t),
provenAfterMs:(0,d.proofTimeOf)(t)}))}function k(e){return(e.spec?.volumes??[]).flatMap(({secret:t,configMap:n})=>[...t?.secretName?[(0,s.zI)(r.bB,(0,
s.N6)(e),t.secretName)]:[],...n?.name?[(0,s.zI)(r.K5,(0,s.N6)(e),n.name)]:[]])}function S(e,t){const n=v(e,t);return n?[n]:e.includes(c)?k(t):[]}
function C({problem:e,text:t,pod:n}){return"crash-loop"===e?[o.cW]:"configuration"===e?S(t,n).map(s.XF):[]}function P(e,t,n){
const a=e.flatMap(e=>O(e,t)),[r]=$.flatMap(e=>a.find(t=>t.problem===e)??[]);if(!r)return;const o={final:"invalid-image"===r.problem,reason:n?`pod ${(0,
s.Vb)(r.pod)}: ${r.text}`:r.text,causeKey:h(r.pod,r.signature),pod:r.pod,pods:e,waitsFor:C(r)};if("crash-loop"!==r.problem)return o
;const i=e.reduce((e,t)=>e+(0,d.totalRestartsOf)(t),0),u=a.every(({problem:e,isRunning:t})=>"crash-loop"!==e||t);return{...o,restarts:i,isRetrying:u,
provenAfterMs:r.provenAfterMs}};t.closedGateOf=g,t.evictionOf=f,t.hasEnded=l,t.isPodUp=p,t.missingMountOf=y,t.podCauseKey=h,t.sourcesBehind=S,t.stuckAmong=P,t.unscheduledOf=m}),4383:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(1687),a=n(2923),r=n(107),o=n(2187),i=n(2267),u=n(9448),d=n(8945),c=n(5324),l=n(3660),p=n(8860),f=n(5770),m=n(1406),g=n(6975),h=n(6125),b=n(7421),v=n(5832)
;const y=()=>[f.f,v.statefulSetUpdate,p.daemonSetUpdate,l.rolloutUpdate];function $(e,t){const n=(0,s.Oo)(e);return void 0!==n&&(0,s._V)(n)===(0,s._V)(t)}
function O(e){const t=(0,s.Oo)(e);return"apps"===t?.group||"ReplicationController"===t?.kind}function k(e){return(0,s.fy)(e)?"leftover":(0,
h.hasEnded)(e)?$(e,o.cJ)?"Failed"===e.status?.phase?"attempt":"ended":O(e)||(0,s.Oo)(e)&&"Evicted"===e.status?.reason?"leftover":"ended":"running"}
function S(e){const t=new Map;return(n,a)=>{const r=(0,s.Oo)(n);if(r&&$(n,a)){if(!t.has(r.uid)){const n=e.peek(a,r.namespace,{name:r.name})?.filter(e=>(0,
s.kz)(e)===r.uid);t.set(r.uid,n)}return t.get(r.uid)}}}function C(e,t){const n=new Map,i=e.filter(e=>{const s="leftover"!==k(e);if((0,h.hasEnded)(e))return s
;const a=t(e,o.ew)?.[0]??e,r=y().find(({kind:e})=>$(a,e)),i=r&&t(a,r.kind)?.[0];if(!i)return s;const u=n.get(i)??{current:0,wanted:r.wanted(i),
owesPods:!0===r.isRefused?.(i)};n.set(i,u);const d=r.replaces(a,i);return d?u.owesPods=!0:s&&u.current++,s&&!d
}),[u,d]=[...n].find(([,{current:e,wanted:t,owesPods:n}])=>n&&e<t)??[];if(!u||!d)return{members:i};const c=`${d.current} of ${(0,
a.hS)(d.wanted,"pod")}`,l=`${(0,s.I)(u).kind} ${(0,s.Vb)(u)} has ${c} of its new revision; old pods do not count`;return{members:i,obstacle:(0,r.Ub)(l),blamed:u
}}function P({members:e,...t},n){let{obstacle:a}=t;const i=e.filter(e=>{if("attempt"!==k(e))return!0;const t=n.get(o.cJ,(0,s.N6)(e),(0,
s.Oo)(e)?.name??""),i=t&&(0,m.judgeJob)(t).state;return"pending"===i&&(a??=(0,r.Ub)(`pod ${(0,s.Vb)(e)} failed; its Job tries again`)),"failed"===i});return{
...t,members:i,obstacle:a}}const x={classify:e=>`${k(e)} ${(0,h.hasEnded)(e)}`,select:function(e,t){
const n=S(t),s=e.filter(e=>0!==n(e,o.cJ)?.length),a=e=>!0===n(e,o.cJ)?.some(m.isScheduledRun),r=e=>P(C(e,n),t);return{...r(s.filter(e=>!a(e))),
routine:r(s.filter(a))}},afterRun:function(e,t){const n=(0,s.Oo)(e);if(!n||!$(e,o.cJ)||"Succeeded"===e.status?.phase)return;const a={type:"object",kind:o.cJ,
namespace:n.namespace,name:n.name,appliedAt:(0,b.rL)(e)},r=S(t.view)(e,o.cJ),i=r?.[0]??(0,g.judgeAbsentJob)(a,t,m.judgeJob)?.remains;return!i&&r?{...e,status:{
phase:"Unknown"}}:i&&"failed"===(0,m.judgeJob)(i).state?{...e,status:{phase:"Failed"}}:e},old:e=>e.filter(e=>!(0,h.hasEnded)(e))};var N=n(3559)
;function U(e,t,n=2){const a=(0,s.Oo)(e),r=n>0&&"apps"===a?.group&&t.peek(a,a.namespace,{name:a.name})?.[0]
;return!!r&&(!1===t.definitionOf(a).isCurrent?.(e,r)||U(r,t,n-1))}const w=(0,i.WI)(o.Sm,{judge:function(e){const t=e.status?.phase??"Pending"
;if("Succeeded"===t&&!O(e))return(0,r.Gc)("completed");if(!(0,h.hasEnded)(e)&&(0,h.isPodUp)(e))return(0,u.ec)(e)??(0,r.Gc)("running and ready");const n=(0,
d.unreadyContainersOf)(e),i=n.find(({problem:e})=>"starting"!==e)??n[0];if((0,h.hasEnded)(e)){
const n="Failed"===t?"the pod has failed":"the pod has stopped, though it is meant to keep running",u=(0,a.HM)(n,(0,h.evictionOf)(e)||(i?(0,
d.describeContainer)(i):""));return[o.cw.kind,o.E2.kind].includes((0,s.Oo)(e)?.kind??"")?(0,r.Ub)(u):(0,r.gz)(u)}return i?{...(0,r.Ub)((0,
d.describeContainer)(i)),causeKey:(0,h.podCauseKey)(e,(0,d.signatureOf)(i))}:(0,r.Ub)((0,h.unscheduledOf)(e)??(0,h.closedGateOf)(e)??(0,
a.TN)(`not ready, in phase ${t}`))},diagnose:(e,t)=>(0,c.diagnosePod)(e,t),stuck(e,t){const n=(0,h.stuckAmong)([e],t,!1);return n&&!U(e,t)?n:void 0},
runsOnce:e=>(0,h.hasEnded)(e)&&!e.metadata?.deletionGracePeriodSeconds&&(!(0,s.Oo)(e)||$(e,o.cJ)),runs:N.k,set:x});t.pod=w}),4808:((e,t,n)=>{"use strict";n.r(t),0;var s=n(107),a=n(2187),r=n(2267),o=n(9448),i=n(5996);function u(e){const t=(0,o.UQ)(e,"ReplicaFailure"),n=t?`ReplicaFailure: ${(0,
o.pg)(t)}`:(0,i.pQ)(e);return(0,o.mj)(e)??(n?(0,s.Ub)(n):(0,s.Gc)((0,i.Hx)((0,i.N4)(e),"ready")))}const d=[a.ew,(0,a.Ph)("ReplicationController")].map(e=>(0,
r.WI)(e,{...(0,i.CG)({refusal:e=>(0,o.UQ)(e,"ReplicaFailure")?.message}),readyAliases:i.UJ.readyAliases,judge:u}));t.replicaSets=d}),3559:((e,t,n)=>{"use strict";0
;var s=n(1687);function a(e){const{initContainerStatuses:t=[],containerStatuses:n=[]}=e.status??{}
;return[...t,...n].filter(({state:e,lastState:t})=>e?.running??e?.terminated??t?.terminated).map(({name:t="",restartCount:n=0,state:a})=>({id:`${(0,
s.kz)(e)} ${t} ${n}`,container:{namespace:(0,s.N6)(e),pod:(0,s.Vb)(e),container:t,previous:!1},hasEnded:!a?.running}))};t.k=a}),5832:((e,t,n)=>{"use strict";n.r(t),
0;var s=n(1687),a=n(107),r=n(2187),o=n(2267),i=n(9448),u=n(6398),d=n(7421),c=n(5996)
;const l=({spec:e})=>e?.updateStrategy?.rollingUpdate?.partition??0,p=({spec:e})=>"OnDelete"===e?.updateStrategy?.type,f=(e,t)=>!(0,i.mj)(t)&&(0,
s.Wy)(e,"controller-revision-hash")===(t.status?.updateRevision??"");const m={kind:r.cw,replaces(e,t){const n=Number((0,
s.Vb)(e).split("-").at(-1))-(t.spec?.ordinals?.start??0);return!p(t)&&n>=l(t)&&!f(e,t)},wanted:c.N4},g=(0,o.WI)(r.cw,{...(0,c.CG)({isCurrentPod:f,
refusal:(e,t)=>(e.status?.replicas??0)<(0,c.N4)(e)?(0,c.MW)(e,t):void 0,keepsOldPods:()=>!0}),...c.UJ,judge:function(e){const t=(0,
c.N4)(e),n=e.status?.updatedReplicas??0,s=p(e)?void 0:l(e),r=(0,c.SE)(n,t-(s??t),"updated")??(0,c.pQ)(e);return(0,i.mj)(e)??(r?(0,a.Ub)(r):(0,c.HV)((0,
c.Hx)(t,"ready"),t-n,s))},compare:function(e,t,n){if((0,d.LA)(e,t))return(0,d.x3)(e,t,n);const s=(0,i.mj)(t)?void 0:t.status?.updateRevision
;return s&&[e.status?.currentRevision,e.status?.updateRevision].includes(s)?(0,d.rt)(`the revision ${s}`):(0,d.Zi)(e,t,n)},change:(e,t)=>(0,
u.changeByRevisions)(e,{stable:e.status?.currentRevision,keepsOldPods:!0},t),oldPods:(e,t)=>(0,c.GP)(e,t).filter(t=>(0,s.Oo)(t)?.uid===(0,
s.kz)(e)&&m.replaces(t,e)),templates:d.j,rollout:e=>({updated:e.status?.updatedReplicas??0,total:Math.max((0,c.N4)(e)-l(e),Math.min((0,c.N4)(e),1))})});t.statefulSet=g,t.statefulSetUpdate=m}),
9618:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(1406),a=n(6125),r=n(8860),o=n(3130),i=n(4383),u=n(4808),d=n(5832),c=n(8945);t.module0=s,t.module1=a,t.module2=r,t.module3=o,t.module4=i,t.module5=u,t.module6=d,t.module7=c})};
