exports.id=565,exports.ids=[565],exports.modules={1908:((e,t,n)=>{let s;const i=()=>(n(4292)(),n(8945));e.exports=new Proxy({},{get:(e,t)=>(s??=i())[t]})}),
9565:((e,t,n)=>{"use strict";n.r(t),0;var s=n(5938),i=n(8642),r=n(2173);t.module0=s,t.module1=i,t.module2=r}),5938:((e,t,n)=>{"use strict";n.r(t),
0;var s=n(8706),i=n(1687),r=n(2187),a=n(3192),o=n(4154),c=n(7421),d=n(7975),u=n(2923)
;const l=(...e)=>`(${e.join("|")})`,m=l("name|image|imagePullPolicy|restartPolicy","resources\\..+","ports\\.(name|protocol)","env\\.(name|valueFrom\\..+)","envFrom\\..+","volumeMounts\\.(name|mountPath|subPath)","\\w+Probe\\.(httpGet|tcpSocket|grpc)\\.(path|port|scheme)","securityContext\\.capabilities\\..+"),p=l(`(containers|initContainers)\\.${m}`,"volumes\\.(name|(secret|configMap|persistentVolumeClaim|projected|emptyDir|hostPath)\\..+)","(imagePullSecrets|nodeSelector|affinity|tolerations|topologySpreadConstraints)\\..+","serviceAccountName|priorityClassName|runtimeClassName|schedulerName|dnsPolicy"),f=new RegExp(`^${p}$`),h=(e,t)=>e?`${e}.${t}`:t
;function g(e){const t=e=>new Set(e.map(e=>(0,s.$6)(e,"name")).filter(Boolean)),n=e.every(e=>t(e).size===e.length);return(e,t)=>n?(0,s.$6)(e,"name"):String(t)}
function v(e,{field:t,schema:n}){
const i=e.some(Array.isArray),r=e.map(e=>Array.isArray(e)?e:[]),a=g(r),o=i?r.map(e=>new Map(e.map((e,t)=>[a(e,t),e]))):e.map(e=>new Map(Object.entries((0,
s.$5)(e))));return[...new Set(o.flatMap(e=>[...e.keys()]))].map(e=>[i?{field:`${t}[${e}]`,schema:n}:{field:h(t,e),schema:h(n,e)},o.map(t=>t.get(e))])}
function $(e,t){if("object"==typeof e)return v([e],t).flatMap(([e,[t]])=>$(t,e));if("string"==typeof e?!f.test(t.schema):void 0===e)return[]
;const n="string"==typeof e?e.replace(/\?.*/s,"?\u2026"):JSON.stringify(e);return[t.field?`${t.field}=${n}`:n]}function b(e,t,n){if((0,
d.isDeepStrictEqual)(e,t))return[];if([e,t].every(s.Ce)||[e,t].some(Array.isArray))return v([e,t],n).flatMap(([e,[t,n]])=>b(t,n,e));const i=e=>{const t=$(e,{
...n,field:""}),i=n.field.endsWith(`[${(0,s.$6)(e,"name")}]`)&&`name=${(0,s.$6)(e,"name")}`;return(0,u.ml)(t.filter(e=>e!==i).join(", "),300)||void 0
},r=void 0===e?"added":void 0===t?"removed":"changed";return[{field:n.field,type:r,before:i(e),after:i(t)}]}function y(e){const t=(0,
s.$5)(e,"spec","template"),n=Object.entries((0,s.$5)(t,"metadata","labels"));return{...(0,s.$5)(t,"spec"),serviceAccount:void 0,
labels:Object.fromEntries(n.filter(([e])=>!e.endsWith("pod-template-hash"))),annotations:(0,s.$5)(t,"metadata","annotations")}}function S(e,t){
const n=({field:e})=>/^(labels|annotations)\./.test(e)?2:Number(!e.endsWith("].image"));return b(y(e),y(t),{field:"",schema:""}).sort((e,t)=>n(e)-n(t))}
var w=n(2305);function k(e){if(["kustomize","helm"].some(t=>(0,i.Wy)(e,`${t}.toolkit.fluxcd.io/name`)))return"Flux";return(0,
i.lW)(e,"argocd.argoproj.io/tracking-id")||(0,i.Wy)(e,"argocd.argoproj.io/instance")||(0,w.iC)(e).some(e=>e.startsWith("argocd"))?"Argo CD":void 0}
const P=e=>"pulumi"===(0,i.Wy)(e,"app.kubernetes.io/managed-by")||(0,w.iC)(e).some(e=>e.startsWith("pulumi-"));function A(e){const t=(0,i.Oo)(e);if(t)return{
advice:`Revert the change in ${t.kind} ${t.name}, which would overwrite an undo here.`};const n=k(e);if(n)return{
advice:`Revert the change in Git. ${n} manages this, and would overwrite an undo.`};if(P(e))return{
advice:"Revert the change and run pulumi up again. An undo would not be in the stack's state."};const s=(0,i.lW)(e,"meta.helm.sh/release-name");if(!s)return
;const r=(0,i.lW)(e,"meta.helm.sh/release-namespace")||(0,i.N6)(e);return{
advice:"Helm manages this, and has its own revision numbers. Find the last good one, and give it to helm rollback with the same flags",
command:`helm history ${(0,u.TL)(s)} -n ${(0,u.TL)(r)}`}}var x=n(5996);const C=30,O=72e5,N="controller-revision-hash",M=(e,t="Run")=>n=>({advice:t,
command:`${(0,a.Gs)(e,"rollout","undo")} ${n}`});function R(e,t,n,s){const r=t.find(({isPresent:e})=>e);if(!r)return
;const a=t.filter(({number:e})=>e<r.number).sort((e,t)=>e.number-t.number),o=a.find(({isStable:e})=>e)??a.find(({hasReadyPod:e})=>e),c=o??(s.hasPassed(r.createdAt+O)?void 0:a.at(-1))
;if(!c||c.createdAt>r.createdAt)return;const d=S(c.holder,r.holder);return 0!==d.length?{workload:(0,i.H8)(e),revision:c.number,wasReady:c===o,
differences:d.slice(0,C),omitted:Math.max(0,d.length-C),...A(e)??n(`--to-revision=${c.number}`)}:void 0}function T(e,t,n){return R(e,((0,
x.LW)(e,r.ew,n)??[]).map(e=>({number:t.numberOf(e),createdAt:(0,c.rL)(e),holder:e,isPresent:t.isPresent(e),hasReadyPod:(e.status?.availableReplicas??0)>0,
isStable:t.isStable?.(e)??!1})),t.undo??M(e),n)}function L(e,{stable:t,keepsOldPods:n},a){const d=new Set((0,x.LW)(e,r.Sm,a)?.filter(o.isPodUp).map(e=>(0,
i.Wy)(e,N))),u=((0,x.LW)(e,c.Fx,a)??[]).map(n=>({number:(0,c.rl)(n),createdAt:(0,c.rL)(n),holder:(0,s.$5)(n,"data"),isPresent:(0,c.LA)(n.data,e),
hasReadyPod:[(0,i.Vb)(n),(0,i.Wy)(n,N)].some(e=>e&&d.has(e)),isStable:(0,i.Vb)(n)===t&&(0,c.rl)(n)>1}))
;return R(e,u,M(e,n?"Run this, and then delete the pods that are not ready":void 0),a)};t.changeByReplicaSets=T,t.changeByRevisions=L}),8642:((e,t,n)=>{"use strict";n.r(t),0;var s=n(8706),i=n(2923),r=n(107),a=n(6283),o=n(2187),c=n(6983);const d={fields:"involvedObject.kind=Job"
},u=/^(BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy|MaxFailedIndexesExceeded|FailedIndexes)$/,l=3e5,m=1e4,p="then use its --helm-release or --pulumi-stack, or raise ttlSecondsAfterFinished",f="events expire after an hour",h=(0,
a.gY)(e=>[(0,s.$6)(e,"involvedObject","name")]),g=({metadata:e})=>Number(e?.resourceVersion);function v(e){const t=e.toSorted((e,t)=>(0,c.$3)(t)-(0,
c.$3)(e)||g(t)-g(e)),n=t[0]?.involvedObject?.uid;return t.find(({involvedObject:e,reason:t=""})=>e?.uid===n&&("Completed"===t||u.test(t)))}
function $(e,t,{view:n,push:s}){if(t.isApplied&&void 0===t.appliedAt)return!0;const i=t.appliedAt??s?.pushedAt;return void 0!==i?(0,
c.$3)(e)>i-1e3:void 0!==t.ttlSeconds||!n.hasPassed((0,c.$3)(e)+l)}const b=({name:e,namespace:t},n)=>({apiVersion:"batch/v1",kind:"Job",metadata:{name:e,
namespace:t},status:n});function y({reason:e="",message:t=""},n){const s="Completed"===e?"Complete":"Failed",a=b(n,{conditions:[{type:s,status:"True",reason:e,
message:t}]});if("Complete"===s)return{verdict:(0,r.Gc)("complete, as its event says, and since removed"),remains:a};const o=(0,i.TN)((0,
i.HM)("the Job has failed, as its event says, and is gone",e,t));return{verdict:void 0===n.appliedAt&&void 0===n.ttlSeconds&&!n.isApplied?{...(0,r.Ub)(o),
failsAfterMs:m}:(0,r.gz)(o),remains:a}}function S(e,{view:t,member:n},s){
const{name:i,ttlSeconds:a,appliedAt:o,isApplied:c}=e,d=s?`no event of this deploy says how it ended (${f})`:"its events may not be read";if(!n)return(0,
r.Ub)(`does not exist yet; if a TTL has removed it, ${d}; ${p}`);const u=e=>({...(0,r.Gc)(`${e}; its result is unknown`),
warnings:[`it passes with an unknown result: it is gone, and ${d}`]});if(c)return u("applied and since removed, as by a TTL");if(void 0===a)return
;if(void 0!==o&&t.hasPassed(o+1e3*a))return u("gone, as its ttlSecondsAfterFinished allows")
;const l=`${void 0===o?"does not exist yet, or its TTL has removed it":"gone before its TTL was over"}, and ${d}`;return(0,
r.Ub)(`${l}; if it has run, use --skip job/${i}`)}function w(e,t,n){
const{view:s}=t,{name:i,namespace:r,ttlSeconds:a,appliedAt:c,isApplied:u,isOptional:l,recordedStatus:m}=e,p=void 0!==a&&void 0===c&&!u&&!l?s.list(o.ll,r,d):s.peek(o.ll,r,d),f=v(h(p,i))
;if(f&&$(f,e,t))return y(f,e);const g=b(e,m),w=n(g);if("pending"!==w.state)return{verdict:{...w,reason:`gone, and its stack recorded: ${w.reason}`},remains:g}
;const k=S(e,t,void 0!==p);return k&&{verdict:k}};t.ABOUT_JOBS=d,t.judgeAbsentJob=w}),2173:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(1687),i=n(2923),r=n(2187),a=n(6983),o=n(3192);function c(e,t,n){for(const i of t){const t=n.makerOf(i),r=t&&n.assess(t)
;if(!t||!r||"ready"===r.state)continue;const{kind:a,name:c}=(0,s.H8)(t),d=`${e}; ${a} ${c} should make ${i.kind} ${i.name}, but: ${r.reason}`;return(0,
o.es)(t,d,n.diagnose(t))}}function d(e,t){const[n,i]=e,r=n&&!i&&t.makerOf(n);if(!r)return;const{kind:a,name:o}=(0,s.H8)(r)
;return`${a} ${o} makes ${n.kind} ${n.name}. Supply what is missing there, or correct the pod's spec.`}var u=n(9448),l=n(826),m=n(1908),p=n(8706),f=n(4154)
;const h=(0,r.Ph)("Node"),g=3e4,v="Kubernetes removes the pods of a deleted node within minutes. Wait again then.";function $({spec:e}){
const[t]=e?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms??[],n=(0,p.gT)(t?.matchFields?.[0],"values")
;return"In"===t?.matchFields?.[0]?.operator&&1===n.length?String(n[0]):""}function b(e,t){const n=n=>t.hasPassed(Date.parse((0,p.$6)(e,"metadata",n))+g)
;if(!e.spec?.nodeName||(0,f.hasEnded)(e))return!1;if((0,s.fy)(e))return n("deletionTimestamp");if((0,f.isPodUp)(e))return!1;const i=(0,m.unreadyContainersOf)(e)
;return 0===i.length&&e.status?.containerStatuses?!(0,f.closedGateOf)(e):i.every(({problem:e})=>"starting"===e)&&n("creationTimestamp")}function y(e,t){
const n=e.spec?.nodeName??"",i=t.peek(h,"",{name:n}),r=(0,u.rI)(i?.[0],"Ready"),a=(e,t)=>(0,o.Vv)((0,s.zI)(h,"",n),e,{advice:t,command:(0,
o.Lr)("","describe",`node/${n}`)});if(0===i?.length)return(0,o.Vv)((0,s.zI)(h,"",n),`its node ${n} no longer exists`,v)
;if(r&&"True"!==r.status)return a(`its node ${n} is not ready: ${(0,u.pu)(r)}`,"Repair or replace the node. See why");return!i&&0===(0,
m.unreadyContainersOf)(e).length?a(`its node ${n} may have stopped reporting`,"See its state"):void 0}
const S=3,w=["invalid-image","image-pull","configuration","crash-loop","exited","claim","scheduling","node","warning","unready","gate","eviction"]
;function k(e,t,n,s=t){return{topic:t,signature:s,finding:{...n,key:(0,f.podCauseKey)(e,s),isFleeting:!0}}}function P(e,{name:t,problem:n,restarts:i},r,a=""){
const c=(0,s.N6)(e),d="crash-loop"===n&&i>0&&!(0,f.hasEnded)(e),u=(0,o.Lr)(c,"logs",(0,s.Vb)(e),"-c",t,...d?["--previous"]:[]),l={namespace:c,pod:(0,s.Vb)(e),
container:t,previous:d};return{...(0,o.gk)(e,r,{advice:`${a}Read its log`,command:u}),container:l}}function A(e,t,n){const s=(0,
a.nZ)(e,t).find(({reason:e,message:t})=>"Unhealthy"===e&&n.test(t));return s?.message??""}function x({spec:e}){
const t=e?.readinessProbe??e?.startupProbe,n=t?.httpGet?.path
;return t?`its ${e?.readinessProbe?"readiness":"startup"} probe${n?` (GET ${n})`:""} has not passed`:""}function C({image:e},t,n){
const s=`Failed to pull image "${e}": `,i=(0,a.nZ)(t,n).find(({message:e})=>e.startsWith(s));return i?.message.slice(s.length)??""}function O(e,t,n){
const{restarts:s,lastExit:r,image:a,spec:o}=e,c=[(0,m.describeContainer)(e),s>0&&(0,
i.hS)(s,"restart"),`image ${a}`],d=A(t,n,/^(Liveness|Startup)/),u=o?.resources?.limits?.memory,l=u?`Raise its memory limit of ${u}, or use less. `:"Request more memory for it. "
;return{...P(t,e,c.filter(Boolean).join(", ")+(d?`; ${d}`:""),"OOMKilled"===r?.reason?l:""),isCrash:!0}}function N(e,t,n){const i=(0,m.describeContainer)({...e,
message:e.message||C(e,t,n)});return c(i,t.spec?.imagePullSecrets?.map(({name:e=""})=>(0,s.zI)(r.bB,(0,s.N6)(t),e))??[],n)??(0,
o.gk)(t,i,"Check that this image and tag were pushed, and that the pod may pull them (imagePullSecrets).")}function M(e,t,n,i){const r=(0,f.sourcesBehind)(t,e)
;if(0===r.length)return(0,o.gk)(e,t,"Correct the container's spec, or its image.");const a=`Create what is missing in namespace ${(0,s.N6)(e)}, or ${n}.`
;return c(t,r,i)??(0,o.gk)(e,t,d(r,i)??a)}function R(e,t,n){const s=(0,m.describeContainer)(e);switch(e.problem){case"invalid-image":return(0,
o.gk)(t,s,"Correct the image name. An empty tag or an unexpanded variable is a common cause.");case"image-pull":return N(e,t,n);case"configuration":
return M(t,s,"correct the container's spec",n);case"crash-loop":case"exited":return O(e,t,n);case"unready":{const r=A(t,n,/^(Readiness|Startup)/)||x(e)
;return P(t,e,(0,i.HM)(s,r),r&&"Check the probe. ")}case"starting":return}}function T(e,t){return(0,l.claimsOf)(e).flatMap(n=>{const a=t.peek(r.qc,(0,s.N6)(e),{
name:n}),c=a?.[0];if(!a||"Bound"===c?.status?.phase)return[];if(!c){const t=`Create it in namespace ${(0,s.N6)(e)}, or correct claimName.`
;return k(e,"claim",(0,o.gk)(e,`PersistentVolumeClaim ${n} does not exist`,t))}const[d]=(0,l.diagnoseClaim)(c,t),u=(0,
i.HM)(`PersistentVolumeClaim ${n} is not bound`,d?.text??"");return k(e,d?"claim":"warning",(0,o.gk)(c,u,d??(0,o.ZX)(c)))})}function L(e){const t=$(e)
;return t?{advice:`It can run only on node ${t}. See what is in its way`,command:(0,o.Lr)("","describe",`node/${t}`)
}:"Add nodes or let the autoscaler do so, or relax its requests, node selector, affinity or tolerations."}function W(e,t,n){
const i=T(e,n),r=/persistentvolumeclaim/i.test(t);if(i.some(({topic:e})=>r||"claim"===e)||!(0,u.rI)(e,"PodScheduled"))return i;const a=r?{
advice:"See why its claims are not bound",command:(0,o.Lr)((0,s.N6)(e),"describe","pvc",...(0,l.claimsOf)(e))}:L(e);return[...i,k(e,"scheduling",(0,
o.gk)(e,t,a))]}function j(e,t){const n=(0,f.missingMountOf)(e,t);return n?[k(e,"configuration",M(e,`FailedMount: ${n}`,"correct the volume",t))]:(0,
a.IZ)(e,t,/^FailedScheduling$/).map(t=>k(e,"warning",t,t.text.replace(/:.*/,"")))}function F(e,t){if((0,f.isPodUp)(e)||(0,s.fy)(e))return[]
;const n=(t,n)=>k(e,t,(0,o.gk)(e,n,(0,o.ZX)(e,"See more"))),i=(0,f.evictionOf)(e);if(i)return[n("eviction",i)];const r=(0,
m.unreadyContainersOf)(e),a=r.flatMap(n=>{const s=R(n,e,t);return s?k(e,n.problem,s,(0,m.signatureOf)(n)):[]});if(a.length>0)return a
;if(r.length>0)return j(e,t);const c=(0,f.unscheduledOf)(e);if(c)return W(e,c,t);const d=(0,f.closedGateOf)(e);return d?[n("gate",d)]:j(e,t)}function V(e,t){
const n=y(e,t);return n?[k(e,"node",n,`node ${n.subject.name}`)]:[]}const E=(e,t)=>w.indexOf(e.topic)-w.indexOf(t.topic);function I(e,t){
return[...F(e,t),...b(e,t)?V(e,t):[]].sort(E).map(e=>e.finding)}function B(e,t){const n=new Map,r=new Set;for(const i of e.toSorted((e,t)=>(0,s.Vb)(e)<(0,
s.Vb)(t)?-1:1)){const e=b(i,t)&&(r.size<S||r.has(i.spec?.nodeName));e&&r.add(i.spec?.nodeName);for(const s of[...F(i,t),...e?V(i,t):[]]){
const e=n.get(s.signature)??{...s,first:i,all:new Set};n.set(s.signature,e),e.all.add(i)}}return[...n.values()].sort(E).flatMap(({finding:e,first:t,all:n})=>{
const r=n.size>1?`${(0,i.hS)(n.size,"pod")}, such as`:"pod";return(0,o.sc)(t,[e],`${r} ${(0,s.Vb)(t)}`)})};t.diagnosePod=I,t.diagnosePods=B})};
