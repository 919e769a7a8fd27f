exports.id=481,exports.ids=[481],exports.modules={9773:((e,t,s)=>{let n;const a=()=>(s(2398)(),s(9123));e.exports=new Proxy({},{get:(e,t)=>(n??=a())[t]})}),
5959:((e,t,s)=>{let n;const a=()=>(s(2398)(),s(5631));e.exports=new Proxy({},{get:(e,t)=>(n??=a())[t]})}),6982:((e,t,s)=>{let n;const a=()=>(s(2398)(),s(17))
;e.exports=new Proxy({},{get:(e,t)=>(n??=a())[t]})}),1041:((e,t,s)=>{let n;const a=()=>(s(2398)(),s(3005));e.exports=new Proxy({},{get:(e,t)=>(n??=a())[t]})}),
6669:((e,t,s)=>{let n;const a=()=>(s(8622)(),s(3666));e.exports=new Proxy({},{get:(e,t)=>(n??=a())[t]})}),306:((e,t,s)=>{"use strict";0;var n=s(6847),a=s(5391),o=s(8706),r=s(1687);const i=/\$[{(]|\{\{/,c=e=>(0,r.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[]
;function d(e){const t=c(e);return t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e))||"true"===(0,r.lW)(e,"config.kubernetes.io/local-config")}
const u=e=>e.isOptional?{...e,isOptional:void 0,mayBeAbsent:void 0}:e;function l(e){const t=(0,a.$E)(e),s=Object.entries((0,
o.$5)(e,"metadata","annotations")).flatMap(([e,t])=>!e.startsWith("pulumi.com/")||"string"!=typeof t&&"number"!=typeof t?[]:[[e,String(t)]]),n=(0,
o.tk)(e,"spec","ttlSecondsAfterFinished");return{...s.length>0&&{annotations:Object.fromEntries(s)},...void 0!==n&&{ttlSeconds:n},...t.length>0&&{images:t},
...c(e).length>0&&{isOptional:!0,mayBeAbsent:"a Helm hook that does not exist"}}}function p(e){const t=["apiVersion","kind"].find(t=>!(0,o.$6)(e,t))
;if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const s=(0,o.at)(e,"metadata",t)??"";if((0,o.Ce)(s)||i.test((0,
o.$6)(s)))return`has a placeholder in metadata.${t}; render the template first`
;if("string"!=typeof s)return`has a metadata.${t} that is not a string; put it in quotes`}return/^[a-z\d-]{0,63}$/.test((0,r.N6)(e))?(0,r.Vb)(e)?void 0:(0,
o.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name":"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"
}function f(e){if(Array.isArray(e))return e;const t=(0,o.$6)(e,"kind");if(!t.endsWith("List")||(0,r.Vb)((0,o.$5)(e))&&!(0,o.at)(e,"items"))return;const s=(0,
o.at)(e,"items");if(null!==s&&!Array.isArray(s))return;const n={apiVersion:(0,o.$6)(e,"apiVersion"),kind:t.slice(0,-4)};return(0,o.gT)(e,"items").map(e=>(0,
o.Ce)(e)&&!e.kind?{...n,...e}:e)}function*m(e){const t=new Set,s=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=s.pop();e;e=s.pop()){
const{document:n,where:a}=e,r=(0,o.at)(n,"items")??n;if(t.has(r))continue;const i=f(n);if(i){t.add(r);for(let e=i.length-1;e>=0;e--)s.push({document:i[e],
where:`item ${e+1} of ${a}`})}else yield{object:(0,o.$5)(n),where:a}}}function g(e){return{type:"object",...{kind:(0,r.I)(e),name:(0,r.Vb)(e),namespace:(0,
r.N6)(e)},...l(e)}}function h(e,t){return[...m(e)].flatMap(({object:e,where:s})=>{const a=p(e);if(d(e)||a&&c(e).length>0)return[]
;if(a)throw new n.dz(`Cannot read ${t}: ${s} ${a}.`);return g(e)})}function b(e){return[...m(e)].flatMap(({object:e})=>{const t="keep"===(0,
r.lW)(e,"helm.sh/resource-policy").trim().toLowerCase(),s={...g(e),...t&&{isKept:t}},n=(0,o.$6)(e,"metadata","generateName")
;return s.kind.kind&&(s.name||n)?s.name?s:{...s,generateName:n}:[]})};t.B2=b,t.JC=l,t.WY=d,t.XZ=h,t.mw=u}),436:((e,t,s)=>{"use strict";s.r(t),0;var n=s(306),a=s(1687),o=s(2187),r=s(7810),i=s(473),c=s(7643),d=s(4154);const u={apps:"Deployment StatefulSet DaemonSet ReplicaSet",
batch:"Job CronJob","argoproj.io":"Rollout","":"Pod Service PersistentVolumeClaim","networking.k8s.io":"Ingress",
[i.GATEWAY_API]:"Gateway HTTPRoute GRPCRoute TCPRoute TLSRoute UDPRoute","cert-manager.io":"Certificate","networking.gke.io":"ManagedCertificate"
},l=Object.entries(u).flatMap(([e,t])=>t.split(" ").map(t=>({group:e,kind:t
}))),p=new Set([...l.map(a._V),"Challenge.acme.cert-manager.io","AnalysisRun.argoproj.io","Experiment.argoproj.io","ScaledJob.keda.sh"]),f=e=>(0,
a.VF)(e,o.YV)&&"default"===(0,a.N6)(e)&&"kubernetes"===(0,a.Vb)(e);function m(e){const t=(0,a.Oo)(e);return t?!!(0,a.VF)(e,r.CERTIFICATE)||((0,a._V)(t)===(0,
a._V)(o.fx)?!(0,c.isScheduledRun)(e):!(p.has((0,a._V)(t))||(0,a.VF)(e,o.Sm)&&(0,d.hasEnded)(e))):!(0,n.WY)(e)};t.KINDS_OF_ALL=l,t.isClustersOwn=f,t.standsAlone=m}),734:((e,t,s)=>{"use strict";s.r(t),0
;var n=s(8706),a=s(1687),o=s(107),r=s(2187),i=s(2267),c=s(3192),d=s(9773),u=s(7101),l=s(6669),p=s(9448),f=s(6398),m=s(7421),g=s(5996);const h={
group:"argoproj.io",kind:"Rollout"},b="rollouts-pod-template-hash",k=["RolloutAborted","ProgressDeadlineExceeded"],$=(e,t)=>(0,
a.lW)(e,`rollout.argoproj.io/${t}`),v=e=>(0,n.$6)(e,"status","currentPodHash"),y=e=>(0,n.tk)(e,"status","workloadObservedGeneration");function w(e){
const t=[v(e),(0,n.$6)(e,"status","stableRS")].map(e=>`${b}=${e}`);return[...(0,n.$6)(e,"status","selector").split(","),...t]}function C(e,t){const s=(0,
n.at)(e,"spec","workloadRef");if(!s)return;const r={group:(0,a.F8)((0,n.$6)(s,"apiVersion")),kind:(0,n.$6)(s,"kind")},[i]=t?.peek(r,(0,a.N6)(e),{name:(0,
n.$6)(s,"name")})??[],c=(i&&(0,a.gS)(i))??Number($(e,"workload-generation")),d=y(e);return c&&d!==c?(0,l.offRevision)((0,
o.Ub)(`its workload is at generation ${c}, but the status is about generation ${d??"none"}`)):void 0}const S=e=>(0,n.$6)((0,
n.gT)(e,"status","pauseConditions")[0],"reason"),N=e=>(0,n.gT)(e,"spec","strategy","canary","steps"),A=e=>(0,n.tk)(e,"status","currentStepIndex")??0
;function P(e){const t=S(e);return!0!==(0,n.at)(e,"spec","paused")&&("CanaryPauseStep"===t?void 0!==(0,
n.at)(N(e)[A(e)],"pause","duration"):"BlueGreenPause"===t&&!1!==(0,n.at)(e,"spec","strategy","blueGreen","autoPromotionEnabled"))}function I(e,{member:t}){
const s=S(e),n=`step ${A(e)+1} of ${N(e).length}`,r="CanaryPauseStep"===s?`paused at ${n}`:s?`paused (${s})`:"paused";if(P(e))return(0,
o.Ub)(`${r}, and will go on by itself`);const i=s.startsWith("Inconclusive"),d=i?["get","rollout"]:["promote"],u=(0,c.Lr)((0,a.N6)(e),"argo","rollouts",...d,(0,
a.Vb)(e));if(i)return{...(0,o.Ub)(`${r} until it is promoted or aborted; see why: ${u}`),command:u}
;const l=`${r} until it is promoted; to wait only for the pause, ${(t?`use --skip rollout/${(0,
a.Vb)(e)} and give it a line with`:"use")+" --for jsonpath={.status.phase}=Paused"}; to go on, run: ${u}`;return{...(0,o.Ub)(l),command:u}}
const R=e=>Boolean((0,p.ff)(e)??C(e));function T(e,t){return!v(e)||R(e)?[]:t.peek(r.ew,(0,a.N6)(e),{labels:{[b]:v(e)}})?.filter(t=>(0,a.Oo)(t)?.uid===(0,
a.kz)(e))}const O=(0,g.CG)({pods(e,t){const s=T(e,t);return s?.[0]?(0,g.EB)(s[0],t):s&&[]},refusal:(e,t)=>(0,p.UQ)(T(e,t)?.[0],"ReplicaFailure")?.message})
;const M={kind:h,replaces(e,t){if((0,p.ff)(t))return!0;return!("Paused"===(0,n.$6)(t,"status","phase")&&!P(t))&&(0,a.Wy)(e,b)!==v(t)},wanted:g.N4},j=[...(0,
i.Cv)("Argo Rollouts",["argoproj.io"],{Rollout:{
meaning:"The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort, a missed deadline or a rollback during the wait fails; a pause waits.",
source:"argoproj/argo-rollouts/utils/rollout/rolloututil.go",...O,judge:function(e,t){const s=(0,n.$6)(e,"status","phase"),a=("Paused"===s?(0,p.ff)(e):(0,
p.nN)(e))??C(e,t.view);if(a)return a;if("Paused"===s)return I(e,t);const r=(0,p.rI)(e,"Progressing")
;if(["Degraded",""].includes(s)&&"False"===r?.status&&k.includes(r.reason))return(0,o.gz)((0,p.pg)(r));const i=s?(0,u.judgePhase)(e,{ready:["Healthy"]}):(0,
d.judgeByConventions)(e);return"Degraded"===s&&!0===(0,n.at)(e,"status","abort")?(0,o.gz)(i.reason):i},compare:function(e,t,s){const o=v(t);if(!o||R(t))return
;if((0,n.at)(t,"spec","workloadRef")?o===v(e):(0,m.LA)(e,t)){return Number($(t,"revision"))-Number($(e,"revision")||NaN)>=(R(e)?3:2)?m.s2:void 0}
const r=T(t,s)?.map(e=>$(e,"revision-history").split(",").at(-1))[0];return r?(0,m.rt)(`revision ${r} (ReplicaSet ${(0,a.Vb)(t)}-${o})`):o===(0,
n.$6)(e,"status","stableRS")?(0,m.rt)(`its stable ReplicaSet ${(0,a.Vb)(t)}-${o}`):void 0},change:function(e,t){const s=e=>t=>(0,
a.Wy)(t,b)===e,[o,r]=[s(v(e)),s((0,n.$6)(e,"status","stableRS"))];return(0,f.changeByReplicaSets)(e,{numberOf:e=>Number($(e,"revision")),isPresent:o,isStable:r,
undo:t=>({advice:"Run",command:(0,c.Lr)((0,a.N6)(e),"argo","rollouts","undo",(0,a.Vb)(e),t)})},t)},oldPods:(e,t)=>(0,g.GP)(e,t).filter(t=>(0,g.s7)(t,e,b)&&(0,
a.Wy)(t,b)!==v(e)),generation(e){const t=Math.max(Number($(e,"workload-generation")),y(e)??0);return`${(0,a.gS)(e)??0} ${t}`}},"AnalysisRun Experiment":{
meaning:"The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.",source:"argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1/analysis_types.go",
...i.gX,judge:(0,u.byPhase)({ready:["Successful"],failed:["Failed","Error","Inconclusive"],runsOnce:!0})}})];t.ROLLOUT=h,t.labelsGivenBy=w,t.rolloutKinds=j,t.rolloutUpdate=M}),7810:((e,t,s)=>{"use strict";s.r(t),0
;var n=s(8706),a=s(1687),o=s(2923),r=s(107),i=s(6283),c=s(2187),d=s(2267),u=s(6983),l=s(3192),p=s(7101),f=s(2813),m=s(473),g=s(9448);const h={
group:"cert-manager.io",kind:"Certificate"},b={group:"acme.cert-manager.io",kind:"Challenge"};function k(e,t){const s=(0,p.judgeConditions)(e,e,{all:["Ready"]
}),n="ready"===s.state&&(0,g.p1)(e,"notAfter",t);return n?(0,r.Ub)(`${s.reason}, but ${n}`):s}function $(e,t){const s=k(e,t),i=(0,g.rI)(e,"Issuing")
;if("ready"===s.state||"False"!==i?.status||!(0,n.at)(e,"status","lastFailureTime"))return s;const c=(0,g.rO)(i,(0,a.gS)(e));if(c)return(0,r.Ub)(c);return(0,
g.Nz)(e,`${(0,o.HM)("issuing failed",(0,g.pg)(i))}; cert-manager lets an hour or more pass before it tries again, so fix the cause and run cmctl renew`,i)}
function v(e){const t=[...(0,n.i1)(e,"spec","dnsNames"),...(0,n.i1)(e,"spec","ipAddresses")],s=(0,n.$6)(e,"spec","commonName")
;return/^[\w*.-]+$/.test(s)&&s.includes(".")&&t.push(s),[...new Set(t)]}function y(e,t){const s=(0,n.$6)(e,"spec","issuerRef","name"),o=e=>(0,
n.$6)(e,"metadata","creationTimestamp"),r=(t.peek(b,(0,a.N6)(e))??[]).filter(e=>[s,""].includes((0,
n.$6)(e,"spec","issuerRef","name"))).toSorted((e,t)=>Date.parse(o(e))-Date.parse(o(t)));return new Map(r.map(e=>[(!0===(0,
n.at)(e,"spec","wildcard")?"*.":"")+(0,n.$6)(e,"spec","dnsName").toLowerCase(),e]))}function w(e,t){const{state:s}=$(e,t);if("ready"===s)return v(e).map(e=>({
domain:e,status:"Ready",state:s}));const a=y(e,t);return v(e).map(e=>{const t=a.get(e.toLowerCase());if(!t)return{domain:e,
status:"failed"===s?"Failed":"Pending",state:s};const r=(0,n.$6)(t,"status","state")||"pending",i=(0,o.TN)((0,n.$6)(t,"status","reason"))||void 0;return{
domain:e,status:r,state:"valid"===r?"ready":s,detail:i}})}function C(e){
const t=[...new Set(e.spec?.tls?.flatMap(({hosts:e,secretName:t})=>e?.length&&t?t:[]))].map(t=>({type:"object",kind:h,namespace:(0,a.N6)(e),name:t}));if((0,
a.lW)(e,"cert-manager.io/issuer")||(0,a.lW)(e,"cert-manager.io/cluster-issuer"))return t;return"true"===(0,a.lW)(e,"kubernetes.io/tls-acme")?t.map(e=>({...e,
mayBeAbsent:"not made: kubernetes.io/tls-acme works only where cert-manager has a default issuer"})):[]}const S=(0,i.gY)(e=>[(0,
n.$6)(e,"spec","secretName")]),N=({namespace:e,name:t},s)=>t?S(s.peek(h,e),t)[0]:void 0;function A(e,t){const s=t=>(0,n.$6)(e,"spec","issuerRef",t),o={
group:s("group")||h.group,kind:s("kind")||"Issuer"},r=(0,a.zI)(o,(0,a.N6)(e),s("name")),i=t.peek(o,r.namespace,{name:r.name});if(!i)return[];const[c]=i
;if(!c)return[(0,l.Vv)(r,`${r.kind} ${r.name} does not exist`,"Create it, or correct issuerRef. Without a kind, it means an Issuer in the same namespace.")]
;const d=(0,g.rI)(c,"Ready");return d&&"True"!==d.status?(0,l.sc)(c,[(0,l.gk)(c,(0,g.pu)(d),(0,l.ZX)(c))]):[]}function P(e,t){const s=(0,g.UQ)(e,"Ready")&&(0,
g.p1)(e,"notAfter",t),n=(0,l.ZX)(e,"cert-manager has neither renewed it nor noticed. Check that it runs");return s?[(0,l.gk)(e,s,n)]:[]}function I(e,t){
const s=y(e,t);return v(e).flatMap(r=>{const i=s.get(r.toLowerCase());if(!i||"valid"===(0,n.$6)(i,"status","state"))return[];const[d,u]=[(0,
n.$6)(i,"spec","dnsName"),(0,n.$6)(i,"spec","type")],p=(0,o.TN)((0,o.HM)(`${d}: the ${u} challenge has not passed`,(0,n.$6)(i,"status","reason")))
;if("DNS-01"===u.toUpperCase())return(0,l.gk)(i,p,`Check that the issuer can publish the TXT record _acme-challenge.${d}.`);const m=t.peek(c.kf,(0,
a.N6)(e))?.filter(({spec:e})=>e?.rules?.some(({host:e})=>e===d)).find(e=>(0,f.shownAddress)(e)&&!(0,a.Vb)(e).startsWith("cm-acme-"));return(0,l.gk)(i,p,(0,
f.dnsAdvice)([d],m))})}const R=[(0,d.WI)(h,{project:"cert-manager",source:"cert-manager/cert-manager/pkg/controller/certificates/readiness",
meaning:"`Ready` is true, also during a renewal, and it has not expired. A failed attempt to issue it fails, as the next is an hour or more later.",
judge:function(e,{view:t,shallow:s}){const n=$(e,t);if("pending"!==n.state||s)return n;const a=w(e,t).find(({status:e,detail:t})=>t&&"valid"!==e);return a?{
...n,reason:(0,o.HM)((0,o.TN)(`the challenge for ${a.domain} is ${a.status}`),a.detail??"")}:n},diagnose:(e,t)=>[...A(e,t),...I(e,t),...P(e,t),...(0,
u.IZ)(e,t)],supplies:(e,{namespace:t,name:s})=>[d.cW,(0,a.XF)((0,a.zI)(c.bB,t,(0,n.$6)(e,"spec","secretName")||s))],makes:{kinds:[c.bB],name:e=>(0,
n.$6)(e,"spec","secretName")},sites:m.sitesServing,certificate:(e,t)=>({domains:w(e,t),expires:(0,n.$6)(e,"status","notAfter")||void 0}),timeoutMs:d.VI}),...(0,
d.Cv)("cert-manager",["cert-manager.io"],{"ClusterIssuer Issuer":{source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_issuer.go",
meaning:"`Ready` is true.",judge:(0,p.byConditions)({all:["Ready"]})},CertificateRequest:{
source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_certificaterequest.go",
meaning:"`Ready` is true. A request that is denied, invalid or failed fails.",judge:(0,p.byConditions)({all:["Ready"],fatal:["Denied","InvalidRequest"],
finalReasons:/^(?:Failed|Denied)$/})}}),...(0,d.Cv)("cert-manager",["acme.cert-manager.io"],{"Challenge Order":{
source:"cert-manager/cert-manager/pkg/apis/acme/v1/types_order.go",meaning:"The state is `valid`. `invalid`, `expired` and `errored` fail.",judge:(0,
p.byPhase)({field:"state",ready:["valid"],failed:["invalid","expired","errored"],runsOnce:!0})}})];t.CERTIFICATE=h,t.certManagerKinds=R,t.certificateFor=N,t.certificatesIssuedFor=C}),7285:((e,t,s)=>{"use strict";s.r(t),0;var n=s(2923),a=s(107),o=s(2187),r=s(2267),i=s(9448),c=s(8706),d=s(1687),u=s(3192);function l(e,t){return[...(0,n.TN)((0,
i.UQ)(e,t)?.message??"").matchAll(/(\w\S*?)\.? (?:has|in) (\d+) resource/g)].map(([,e="",t=""])=>({name:e,count:t}))}function p(e){
const t=l(e,"NamespaceContentRemaining");if(0===t.length)return[]
;const s=l(e,"NamespaceFinalizersRemaining").map(({name:e})=>e),n=`left in it: ${t.map(({name:e,count:t})=>`${e} (${t})`).join(", ")}`,a=(0,u.Lr)((0,
d.Vb)(e),"get",t.map(({name:e})=>e).join(","));if(0===s.length)return[(0,u.gk)(e,n,{advice:"They are being deleted. See them",command:a})];return[(0,
u.gk)(e,`${n}; held by finalizers: ${s.join(", ")}`,{advice:"Their controllers have yet to clean up. Check that those still run, and see what is left",command:a
})]}const f={NamespaceDeletionDiscoveryFailure:{advice:"No namespace can be emptied while an API does not answer. Find the one to repair",command:(0,
u.Lr)("","get","apiservices")},NamespaceDeletionContentFailure:"Something refuses the deletion. Check the webhook or API that the message names."};const m=(0,
r.WI)(o.CU,{...r.gX,judge:e=>("Active"===e.status?.phase?a.Gc:a.Ub)((0,i.$8)(e)),diagnoseDeletion:function(e){const t=[...Object.entries(f).flatMap(([t,s])=>{
const n=(0,i.UQ)(e,t);return n?(0,u.gk)(e,(0,i.pg)(n),s):[]}),...p(e)];return t.length>0||!(0,c.i1)(e,"spec","finalizers").includes("kubernetes")?t:[(0,
u.gk)(e,"Kubernetes is deleting what is in it",(0,u.ZX)(e,"See how far it has got"))]}}),g=[m,(0,r.WI)((0,o.Ph)("Node"),{judge:e=>(0,i.Xl)(e,"Ready")}),(0,
r.WI)((0,o.Ph)("PodDisruptionBudget","policy"),{...r.gX,judge:e=>(0,i.mj)(e)??(0,a.Gc)(`in force, allowing ${(0,
n.hS)(e.status?.disruptionsAllowed??0,"disruption")}`)}),(0,r.WI)((0,o.Ph)("CertificateSigningRequest","certificates.k8s.io"),{...r.gX,judge(e){const t=(0,
i.UQ)(e,"Denied")??(0,i.UQ)(e,"Failed");return t?(0,a.gz)((0,i.pu)(t)):e.status?.certificate?(0,a.Gc)("issued"):(0,a.Ub)((0,
i.UQ)(e,"Approved")?"approved, but not issued yet":"not approved yet")}})];t.administrationKinds=g}),8527:((e,t,s)=>{"use strict";s.r(t),0
;var n=s(107),a=s(2267)
;const o=new Map([["",["Endpoints","Event","LimitRange","PodTemplate","ResourceQuota","ServiceAccount"]],["admissionregistration.k8s.io",["MutatingAdmissionPolicy","MutatingAdmissionPolicyBinding","ValidatingAdmissionPolicy","ValidatingAdmissionPolicyBinding"]],["apps",["ControllerRevision"]],["certificates.k8s.io",["ClusterTrustBundle"]],["coordination.k8s.io",["Lease","LeaseCandidate"]],["discovery.k8s.io",["EndpointSlice"]],["events.k8s.io",["Event"]],["flowcontrol.apiserver.k8s.io",["FlowSchema","PriorityLevelConfiguration"]],["networking.k8s.io",["IPAddress","IngressClass","NetworkPolicy"]],["node.k8s.io",["RuntimeClass"]],["policy",["PodSecurityPolicy"]],["rbac.authorization.k8s.io",["ClusterRole","ClusterRoleBinding","Role","RoleBinding"]],["resource.k8s.io",["DeviceClass","DeviceTaintRule","ResourceClaim","ResourceClaimTemplate","ResourceSlice"]],["scheduling.k8s.io",["PriorityClass"]],["storage.k8s.io",["CSIDriver","CSINode","CSIStorageCapacity","StorageClass","VolumeAttributesClass"]]]),r={
...a.gX,judge:()=>n.f7},i=[{...r,groups:[""],kinds:["ConfigMap","Secret"],metadataOnly:!0},...[...o].map(([e,t])=>({...r,groups:[e],kinds:t}))];t.configurationKinds=i}),9431:((e,t,s)=>{
"use strict";s.r(t),0;var n=s(8706),a=s(1687),o=s(2923),r=s(107),i=s(2187),c=s(2267),d=s(3192),u=s(6619),l=s(9448)
;const p=/\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/;function f(e,t,s={},o=!1){const{name:r,namespace:c="",port:d=443}=s.service??{},u=r?{...(0,
a.zI)(i.YV,c,r),port:d
}:void 0,l=s.caBundle??"",f=Object.keys((0,n.$5)(t,"metadata","annotations")).some(e=>p.test(e)),m=(void 0!==u||f||""!==l)&&!s.insecureSkipTLSVerify,g=m?Buffer.from(l,"base64").toString():""
;return{label:e,service:u,lacksCaBundle:m&&!g.includes("BEGIN CERTIFICATE"),caBundle:g,isOptional:o}}function m({caBundle:e},t){
const s=e.split(/(?=-----BEGIN )/).filter(e=>e.startsWith("-----BEGIN CERTIFICATE"));try{
return s.length>0&&s.every(e=>t.hasPassed(Date.parse(new(process.getBuiltinModule("node:crypto").X509Certificate)(e).validTo)))}catch{return!1}}
function g({namespace:e,name:t,port:s},n){const a=n.get(i.YV,e,t);if(!a)return"does not exist";if((0,u.isExternalName)(a))return
;const o=a.spec?.ports?.filter(e=>e.port===s);if(!o?.length)return`has no port ${s}`;const r=(0,u.endpointsOf)(a,o,n)
;return r.ready>0?void 0:`has ${r.lack??"no ready endpoint"}`}function h(e,t){
return e.lacksCaBundle?`${e.label} has no CA bundle yet: caBundle is still to be injected`:m(e,t)?`${e.label} has a CA bundle that has expired`:void 0}
function b(e,t){const{label:s,service:n}=e,a=n&&g(n,t);return a?`${s} calls Service ${n.namespace}/${n.name}, which ${a}`:h(e,t)}
function k(e,{view:t,shallow:s,isAwaited:n}){if(s)return;const[a]=e.filter(({isOptional:e,service:t})=>!e||t&&n(t)).flatMap(e=>b(e,t)??[]);return a?(0,
r.Ub)(a):void 0}function $(e,t,s){const n=t.toSorted((e,t)=>Number(e.isOptional)-Number(t.isOptional)),a=n.flatMap(({service:e})=>e?(0,
u.diagnoseBackend)(e,s):[]),[o]=n.flatMap(e=>h(e,s)??[]);if(!o)return a;return[...a,(0,
d.gk)(e,o,"Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job.")]}function v(e,t,s){return(0,c.WI)(e,{
...c.gX,judge:(e,n)=>s(e,()=>k(t(e),n)),diagnose:(e,s)=>$(e,t(e),s),backends:(e,s)=>(0,u.podSelectorsOf)(t(e).flatMap(({service:e})=>e??[]),s)})}
const y=[...["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"].map(e=>v((0,
i.Ph)(e,"admissionregistration.k8s.io"),e=>(e.webhooks??[]).map(({name:t="",clientConfig:s,failurePolicy:n})=>f(`webhook ${t}`,e,s,"Ignore"===n)),({webhooks:e},t)=>t()??(0,
r.Gc)(`${(0,o.hS)(e?.length??0,"webhook")} in place`))),v((0,i.Ph)("CustomResourceDefinition","apiextensions.k8s.io"),e=>{
const{strategy:t,webhook:s}=e.spec?.conversion??{};return"Webhook"===t?[f("the conversion webhook",e,s?.clientConfig)]:[]},(e,t)=>{const s=(0,
l.rI)(e,"NamesAccepted");return"False"===s?.status?(0,r.gz)((0,l.pu)(s)):t()??(0,l.Xl)(e,"Established")}),v((0,
i.Ph)("APIService","apiregistration.k8s.io"),e=>e.spec?.service?[f("the API",e,e.spec)]:[],(e,t)=>{const s=(0,l.Xl)(e,"Available")
;return"ready"===s.state?t()??s:s})];t.webhookKinds=y}),7101:((e,t,s)=>{"use strict";s.r(t),0;var n=s(8706),a=s(1687),o=s(2923),r=s(107),i=s(9448),c=s(5959),d=s(9773),u=s(6982),l=s(1041);function p(e,t){if((0,
d.hasFacts)(e))return(0,r.Ub)(`its status has no ${t} yet`);const s=`${d.NO_STATUS}; check that its controller is running, and watches it`;return{...(0,
r.Ub)(s),lack:d.NO_STATUS,expectsStatus:!0}}const f=e=>{const t=(0,n.$5)(e,"status"),s=[...(0,c.conditionSignals)(t),...(0,
u.fieldSignals)(t,!1)].find(({weight:e})=>"objection"===e),a=s?.reason??(0,l.rejectionIn)(t);return(0,i.ff)(e)??(a?(0,r.Ub)(a):r.f7)},m=e=>(0,
i.mj)(e)??f(e),g=(e,{member:t})=>(t?void 0:(0,i.nN)(e))??f(e);function h(e){return t=>(0,i.ff)(t)??((0,n.at)(t,"status",e)?(0,r.Gc)(`${e} is set`):p(t,e))}
function b(e,t,s){if(void 0===s||!(0,n.at)(e,"status"))return p(e,t);const a=(0,n.tk)(e,"status",t)??0;return(a===s?r.Gc:r.Ub)(`${t} is ${a} of ${s}`)}
function k(e,...t){return s=>{const n=e(s);return(0,r.hm)([n,...t.map(e=>e(s))])??n}}function $(e,t,s){const n=(e=[])=>e.flatMap(e=>(0,
i.rI)(t,e)??[]),o=n(s.all),c=o.map(t=>(0,i.rO)(t,(0,a.gS)(e))).find(Boolean);if(c)return(0,r.Ub)(c)
;const d=[...[...n(s.fatal),...n(s.none)].filter(({status:e})=>"True"===e),...[...o,...n(s.ifPresent)].filter(({status:e})=>"True"!==e)],u=d.find(({type:e,reason:t})=>!0===s.fatal?.includes(e)||s.finalReasons?.test(t))
;if(u)return(0,i.Nz)(e,(0,i.pu)(u),u);if(d[0])return(0,r.Ub)((0,i.pu)(d[0]));const l=s.all.find(e=>!(0,i.rI)(t,e));return l?p(e,`${l} condition`):(0,
r.Gc)(o.map(({type:e})=>`${e} is True`).join(", ")||"it reports no problem")}function v(e){return t=>(0,i.nN)(t)??$(t,t,e)}function y(...e){const t=v({all:e})
;return e=>((0,d.hasFacts)(e)?k(d.judgeByConventions,t):t)(e)}function w(e,t){const{field:s="phase"}=t,a=(0,n.$6)(e,"status",...s.split("."))
;if(!a)return p(e,s);const c=(0,o.TN)(`${s} is ${a}`);if(t.ready.includes(a))return(0,r.Gc)(c);const d=(0,o.HM)(c,(0,u.statusMessage)(e.status))
;return t.failed?.includes(a)?t.runsOnce?(0,r.gz)(d):(0,i.Nz)(e,d):(0,r.Ub)(d)}function C(e){return t=>(0,i.nN)(t)??w(t,e)};t.allOf=k,t.byConditions=v,t.byField=h,t.byPhase=C,t.existsWithoutComplaint=f,t.judgeConditions=$,t.judgeCount=b,t.judgePhase=w,t.judgeSchedule=g,t.lacking=p,t.needing=y,t.observedWithoutComplaint=m}),3141:((e,t,s)=>{"use strict";s.r(t),
0
;var n=s(8706),a=s(1687),o=s(2923),r=s(107),i=s(2187),c=s(2267),d=s(6983),u=s(3192),l=s(7101),p=s(2813),f=s(473),m=s(9448);const g={group:"networking.gke.io",
kind:"ManagedCertificate"
},h="networking.gke.io/managed-certificates",b=new Map([["FailedNotVisible","point the domain's DNS records at the load balancer's address, and name the certificate in the Ingress; Google keeps trying"],["FailedCaaChecking","Google could not read the domain's CAA record; check its name servers"],["FailedCaaForbidden","let the domain's CAA records allow pki.goog and letsencrypt.org"],["FailedRateLimited","the certificate authority's rate limit was reached; wait, or ask Google Cloud support"]]),k=["ProvisioningFailedPermanently","RenewalFailed"],$=e=>"RenewalFailed"===e?"fix the cause, then add a new certificate to the Ingress, and keep this one until that is Active":"fix the cause, then delete the certificate and create it again",v=e=>e.toLowerCase().replace(/\.$/,"")
;function y(e){const t=(0,n.gT)(e,"status","domainStatus");return new Map(t.map(e=>[v((0,n.$6)(e,"domain")),(0,n.$6)(e,"status")]))}function w(e,t){
const s=y(e),a=(0,n.i1)(e,"spec","domains"),o=k.includes((0,n.$6)(e,"status","certificateStatus")),r=(0,m.p1)(e,"expireTime",t)
;return(a.length>0?a:[...s.keys()]).map(e=>{const t=s.get(v(e));return t?{domain:e,status:t,state:"Active"!==t||r?o?"failed":"pending":"ready",
detail:b.get(t)??r}:{domain:e,status:"Provisioning",state:"pending",detail:"the status does not list this domain yet"}})}function C(e,t){const s=y(e)
;return!(0===s.size||((0,a.gS)(e)??1)<=1)&&(s.size!==t.length||t.some(({domain:e})=>!s.has(v(e))))}function S(e){return[...new Set((0,
a.lW)(e,h).split(",").map(e=>e.trim()))].filter(Boolean).map(t=>({type:"object",kind:g,namespace:(0,a.N6)(e),name:t}))}function N(e,t,s){
const n=w(e,s),a=(s,a,o)=>{const r=n.filter(e=>e.status===s).map(({domain:e})=>e);return 0===r.length?[]:[(0,u.gk)(e,`${(0,p.listedDomains)(r)}: ${a}`,o??(0,
p.dnsAdvice)(r,t))]},o=(e,t)=>a(e,t,A(b.get(e)??""))
;return[...a("FailedNotVisible","Google cannot see the load balancer there (FailedNotVisible)"),...o("FailedCaaChecking","the CAA check failed (FailedCaaChecking)"),...o("FailedCaaForbidden","the CAA check failed (FailedCaaForbidden)"),...o("FailedRateLimited","rate-limited by the authority"),...a("Provisioning","not validated yet, which takes up to 60 minutes once DNS is right")]
}const A=e=>`${e.charAt(0).toUpperCase()}${e.slice(1)}.`;const P=(0,c.WI)(g,{...c.gX,project:"GKE",
source:"GoogleCloudPlatform/gke-managed-certs/pkg/controller/certificates",
meaning:"The certificate and every domain in the spec are `Active`, and it has not expired. `ProvisioningFailedPermanently` and `RenewalFailed` fail.",
judge:function(e,{view:t}){const s=(0,o.TN)((0,n.$6)(e,"status","certificateStatus"));if(!s)return(0,l.lacking)(e,"certificateStatus")
;const a=w(e,t),i=a.filter(e=>"Active"!==e.status),c=i.find(e=>e.status.startsWith("Failed"))??i[0],d=i.length>1?` (${i.length} of ${a.length} domains are not Active)`:"",u=c?(0,
o.TN)(`${c.domain} is ${c.status}${d}`):"";if(k.includes(s))return C(e,a)?(0,r.Ub)(`${s}, but for other domains than the spec now has`):(0,r.gz)(`${(0,
o.HM)(s,u)}; ${$(s)}`);if("Active"===s&&!c){const s=(0,m.p1)(e,"expireTime",t);return s?(0,r.Ub)(`Active, but ${s}`):(0,r.Gc)("Active")}return(0,r.Ub)((0,
o.HM)("Active"===s?`Active, but ${u}`:(0,o.HM)(s,u),c?.detail??""))},diagnose:function(e,t){const[s,o]=[(0,a.N6)(e),(0,
a.Vb)(e)],r=t.peek(i.kf,s)?.filter(e=>S(e).some(e=>e.name===o)),c=r?.find(p.shownAddress)??r?.[0],l=[...N(e,c,t),...(0,d.IZ)(e,t)],f=(0,
n.$6)(e,"status","certificateStatus");if(k.includes(f)){const t=A($(f));l.unshift((0,u.gk)(e,`Google has given up on this certificate (${f})`,t))}
if(0===r?.length){const t=`Add the annotation "${h}: ${o}" to the Ingress.`;l.unshift((0,u.gk)(e,`no Ingress in namespace ${s} refers to it`,t))}else c&&!(0,
p.shownAddress)(c)&&l.unshift((0,u.gk)(c,`Ingress ${(0,a.Vb)(c)}, which uses it, has no address yet`,(0,u.ZX)(c)));return l},supplies:()=>[c.cW],
sites:f.sitesServing,certificate:(e,t)=>({domains:w(e,t),expires:(0,n.$6)(e,"status","expireTime")||void 0}),timeoutMs:c.VI});t.managedCertificate=P,t.managedCertificatesOf=S}),2813:((e,t,s)=>{"use strict"
;s.r(t),0;var n=s(2305),a=s(1687),o=s(533),r=s(2923),i=s(107),c=s(6983),d=s(3192),u=s(3434);const l=5,p=12e4;function f(e){
return{ip:e?.find(({ip:e})=>e)?.ip??"",hostname:e?.find(({hostname:e})=>e)?.hostname??""}}const m=({status:e})=>f(e?.loadBalancer?.ingress),g=e=>(0,r.TN)((0,
o.GI)(m(e))),h=e=>URL.parse(`http://[${e}]`)?.hostname??e;function b(e,t){const s=t.flatMap(({ip:e})=>e?h(e):[])
;return s.length>0?e.find(e=>/^[\da-f.:]+$/i.test(e)&&![...s,"0.0.0.0","[::]"].includes(h(e))):void 0}function k(e,t=[],s,{view:a,shallow:c}){const l=(0,
r.TN)((0,o.GI)(f(t)));if(!l)return(0,i.Ub)("no address yet");const m=(0,i.Gc)(`address ${l}`),g=c?void 0:(0,u.d)(e,a);if(g?.isCurrent)return{...(0,
d.x3)(m,g.finding),inError:!0};const h=b(s,t);return h&&!a.hasPassed((0,n.ym)(e)+p)?(0,i.Ub)(`${m.reason}, but the spec asks for ${h}`):(0,
i.k9)(m,g?.finding.text,h&&`its address is ${l}, although the spec asks for ${h}`)}function $(e,t){const s=(0,u.d)(e,t);return s?[s.finding]:[]}function v(e){
const t=`${(0,a.I)(e).kind.toLowerCase()}/${(0,a.Vb)(e)}`;return`wait for ${t} --for create, or leave it out of a deploy with --skip ${t}`}function y(e,t,s){
const n=(0,d.gk)(e,"no controller has given it an address",(0,d.ZX)(e,`${t}. See its state`));return[...(0,c.IZ)(e,s),...(0,u.d)(e,s)?[]:[n]]}function w(e){
const t=e.length-l;return e.slice(0,l).join(", ")+(t>0?` and ${t} more`:"")}function C(e,t){const s=w(e)
;if(!t||!g(t))return`Point DNS for ${s} at the load balancer that serves it.`;const{ip:n}=m(t)
;return`Point the DNS ${n?n.includes(":")?"AAAA":"A":"CNAME"} record of ${s} at ${g(t)}, the address of Ingress ${(0,a.Vb)(t)}.`};t.diagnoseNoAddress=y,t.diagnoseSync=$,t.dnsAdvice=C,t.firstAddress=f,t.judgeAddress=k,t.listedDomains=w,t.loadBalancerOf=m,t.shownAddress=g,t.withoutAddress=v}),6619:((e,t,s)=>{"use strict"
;s.r(t),0
;var n=s(1687),a=s(2923),o=s(107),r=s(6283),i=s(734),c=s(2187),d=s(3192),u=s(5284),l=s(3457),p=s(5324),f=s(4154),m=s(5996)
;const g=({spec:e})=>"ExternalName"===e?.type,h=(e={})=>Object.entries(e).map(e=>e.join("=")),b=e=>g(e)?[]:h(e.spec?.selector);function k(e){
const t=e?.spec?.selector;return t&&b(e).length>0?[{namespace:(0,n.N6)(e),labels:t}]:[]}function $(e,t){
return e.flatMap(({namespace:e,name:s})=>k(t.peek(c.YV,e,{name:s})?.[0]))}
const v=()=>[c.uH,c.cw,c.E2,i.ROLLOUT],y=e=>[...new Set([...h(e.spec?.template?.metadata?.labels),...(0,n.VF)(e,i.ROLLOUT)?(0,i.labelsGivenBy)(e):[]])],w=(0,
r.gY)(y),C=e=>({labels:{"kubernetes.io/service-name":e}}),S=e=>C((0,n.Vb)(e));function N({namespace:e,name:t},s){s.prefetch(c.$t,e,t?C(t):r.dv)}
function A({namespace:e},t){for(const s of[c.YV,c.$t])t.prefetch(s,e,{isGuess:!0})}function P(e,t){for(const s of e)t.prefetch(c.YV,s.namespace,{name:s.name}),
N(s,t)}function I(e){
const t=e.flatMap(({endpoints:e})=>e??[]).filter(({conditions:e})=>!e?.terminating),s=e=>new Set(e.map(e=>e.targetRef?.uid??e)).size,n=s(t.filter(({conditions:e})=>!1!==e?.ready&&!1!==e?.serving))
;return{ready:n,unready:s(t)-n}}function R(e,t,s){const a=s.list(c.$t,(0,n.N6)(e),S(e)),o=I(a),r=t.map(({targetPort:e})=>e).find(e=>"string"==typeof e)
;if(!r)return o;const i=t.map(({name:e=""})=>e),d=I(a.filter(e=>e.ports?.some(({name:e=""})=>i.includes(e))))
;return d.ready+d.unready===0&&o.ready+o.unready>0?{...d,lack:`no endpoint, as its pods have no port named ${r} (targetPort)`}:d}function T(e,t){
const s=t.peek(c.Sm,(0,n.N6)(e),{labels:e.spec?.selector});return s?.filter(e=>!(0,n.fy)(e)&&!(0,f.hasEnded)(e))}function O(e,t){const s=new Set(y(e))
;return b(t).every(e=>s.has(e))}function M(e,t){const s=b(e);return v().flatMap(a=>{const o=t.peek(a,(0,
n.N6)(e)),[r=[]]=s.map(e=>w(o,e)).sort((e,t)=>e.length-t.length);return r.filter(t=>O(t,e))})}const j=e=>(0,n.VF)(e,c.E2)?(0,l.runsNowhere)(e):0===(0,m.N4)(e)
;function B(e,t){if(0===b(e).length)return;const s=M(e,t);return s.every(j)&&!T(e,t)?.length?s.length>0?"scaled-to-zero":"podless":void 0}function x(e,t){
return e.flatMap(({namespace:e,name:s})=>t.peek(c.YV,e,{name:s
})??[]).filter(e=>"scaled-to-zero"===B(e,t)).flatMap(({spec:e})=>e?.ports?.flatMap(({nodePort:e})=>e??[])??[])}function F(e,t,s,n){const r=R(e,t,s)
;if(r.lack)return n?.(r.lack)??(0,o.Ub)(r.lack);if(r.ready>0)return(0,o.Gc)((0,a.hS)(r.ready,"ready endpoint"));if(r.unready>0)return(0,
o.Ub)(`no ready endpoint (${r.unready} not ready)`);const i=B(e,s);return"scaled-to-zero"===i?(0,
o.Gc)("no endpoints, as its workload is scaled to zero"):(i&&n?.(void 0))??(0,o.Ub)("no ready endpoint")}function V(e,{view:t,isAwaited:s}){const[a,o]=[(0,
n.N6)(e),(0,n.Vb)(e)];return v().filter(e=>s((0,n.zI)(e,a,o))).flatMap(e=>t.peek(e,a,{name:o})??[]).find(e=>!j(e))}
const W=(e,t,s)=>!O(e,t)&&0===T(t,s)?.length,U=(0,r.gY)(e=>[...new Set(["name","port","targetPort"].map(t=>String(e[t])))])
;function E({namespace:e,name:t,port:s},n){const a=n.get(c.YV,e,t);if(!a)return(0,o.Ub)("does not exist");if(g(a))return(0,o.Gc)("is external")
;const r=U(a.spec?.ports,s);if(0===r.length)return(0,o.Ub)(`has no port ${s}`);const i=F(a,r,n);return{...i,reason:`has ${i.reason}`}}function G(e,t){
const{namespace:s,name:n}=e,a=t.peek(c.YV,s,{name:n}),[r]=a??[];if(!r)return a&&(0,o.Ub)("does not exist");const i=t.peek(c.$t,s,S(r));if(!i)return
;const{ready:d,unready:u}=I(i);return d+u>0||M(r,t).length>0||v().every(e=>t.peek(e,s))?E(e,t):void 0}function L(e,t,s=!1){const o=new Map(e.map(e=>[`${(0,
n.XF)(e)} ${e.port}`,e]));P(e,t);const[r]=[...o.values()].flatMap(e=>{const n=(s?G:E)(e,t);return"pending"===n?.state?(0,
a.TN)(`backend Service ${e.name} ${n.reason}`):[]});return r}function z(e,t){const s=(0,
n.N6)(e),a=`its selector ${b(e).join(",")} matches no pod in namespace ${s}`,o=M(e,t),r=o.find(e=>!j(e))??o[0];if(!r){const t=(0,
d.Lr)(s,"get","pods","--show-labels");return[(0,d.gk)(e,a,{advice:"Compare it with the pods' labels",command:t})]}
const i=j(r)?"is scaled to zero":"has none yet";return[...(0,d.sc)(r,t.diagnose(r)),(0,d.gk)(e,`${a}: ${(0,n.I)(r).kind} ${(0,n.Vb)(r)} ${i}`,(0,d.ZX)(r))]}
function H(e,t){const s=b(e).length>0&&t.peek(c.$t,(0,n.N6)(e),S(e)),a=s&&0===I(s).ready&&T(e,t);return a?a.length>0?(0,p.diagnosePods)(a,t):z(e,t):[]}
function D(e,t){const s=(0,a.TN)(`${e.kind} ${e.name} does not exist in namespace ${e.namespace}`),[n]=(0,u.diagnoseMissing)(e,t);return[(0,
d.Vv)(e,n?`${s}; ${n.text}`:s,n??"Deploy it, or correct the reference to it.")]}function X(e,t){const s=t.peek(c.YV,e.namespace,{name:e.name});return s?s[0]?(0,
d.sc)(s[0],H(s[0],t)):D(e,t):[]};t.backendProblemOf=L,t.diagnoseAbsent=D,t.diagnoseBackend=X,t.diagnoseEndpoints=H,t.endpointsOf=R,t.guessBackends=A,t.idleNodePortsOf=x,t.isExternalName=g,t.judgeEndpoints=F,t.missesPodsOf=W,t.namesakeOf=V,t.peekBackend=G,t.podSelectorOf=k,t.podSelectorsOf=$,t.prefetchBackends=P,t.prefetchEndpoints=N,t.selectorOf=b}),2138:((e,t,s)=>{"use strict";s.r(t),0
;var n=s(1687),a=s(107),o=s(2187),r=s(7810),i=s(2267),c=s(6983),d=s(3192),u=s(8706),l=s(2923);function p(e){return((0,
n.lW)(e,"kubernetes.io/ingress.class")||(e.spec?.ingressClassName??"gce")).startsWith("gce")?Object.entries((0,u.$5)((0,u.qF)((0,
n.lW)(e,"ingress.kubernetes.io/backends")))):[]}function f(e,t){let s
;const n=e=>(s??=new Set(t())).has(Number(/-be-(\d+)-/.exec(e)?.[1])),a=p(e).filter(([e,t])=>"UNHEALTHY"===t&&!e.includes("-kube-system-default-http-backend-")).find(([e])=>!n(e))?.[0]
;if(void 0===a)return;return(0,d.gk)(e,(0,l.TN)(`GKE reports backend ${a} as UNHEALTHY`),(0,
d.ZX)(e,"Google's health check needs a 200 from its path, which is / unless a BackendConfig or the readiness probe names another. GKE reports it only every 10 minutes; --probe asks the site itself. See its backends"))
}var m=s(3141),g=s(2813),h=s(6619),b=s(5727),k=s(6283),$=s(473)
;const v="alb.ingress.kubernetes.io",y="nginx.ingress.kubernetes.io",w=["ingress.gcp.kubernetes.io/pre-shared-cert",`${v}/certificate-arn`,"appgw.ingress.kubernetes.io/appgw-ssl-certificate"],C=[`${v}/inbound-cidrs`,`${v}/security-group-prefix-lists`,`${y}/allowlist-source-range`,`${y}/whitelist-source-range`],S=[`${y}/backend-protocol`,`${v}/backend-protocol-version`],N=e=>w.some(t=>(0,
$.commaList)((0,n.lW)(e,t)).some(e=>!e.startsWith("mcrt-")));function A(e){const t=[...(0,
n.lW)(e,`${v}/listen-ports`).matchAll(/"(HTTPS?)"\s*:\s*(\d{1,5})/g)],[,s,a]=t.find(e=>"HTTPS"===e[1])??t[0]??[];return s?{scheme:"HTTPS"===s?"https":"http",
ports:[Number(a)]}:void 0}const P=e=>(0,$.plainPathsOf)(e.flatMap(({http:e})=>e?.paths??[]).map(({path:e="/",backend:t})=>({path:e,backend:t})));var I=s(3434)
;const R=(0,o.Ph)("IngressClass","networking.k8s.io");function T(e){const t=e.spec?.rules?.flatMap(({http:e})=>e?.paths??[])??[]
;return[e.spec?.defaultBackend,...t.map(({backend:e})=>e)].map(e=>e?.service??{}).map(({name:t="",port:s})=>({...(0,n.zI)(o.YV,(0,n.N6)(e),t),
port:String(s?.name??s?.number)})).filter(({name:e,port:t})=>e&&"use-annotation"!==t)}const O=(e,t)=>(0,
g.judgeAddress)(e,e.status?.loadBalancer?.ingress,[],t),M=(e,t)=>f(e,()=>(0,h.idleNodePortsOf)(T(e),t));function j(e){const t=new Set((0,
r.certificatesIssuedFor)(e).flatMap(({name:e,mayBeAbsent:t})=>t?[]:e));return[...new Set(e.spec?.tls?.map(({secretName:e=""})=>e))].filter(e=>e&&!t.has(e))}
const B=e=>({name:e,fields:`metadata.name=${e}`,metadataOnly:!0});function x(e,t){const s=(0,n.N6)(e)
;return j(e).filter(e=>0===t.peek(o.bB,s,B(e))?.length).filter(e=>!(0,r.certificateFor)((0,
n.zI)(o.bB,s,e),t)).map(e=>`its TLS Secret ${e} does not exist, so its hosts may be served with another certificate, or none`)}function F(e,t){
const s=e.spec?.ingressClassName;if(!s||0!==t.peek(R,"",{name:s,metadataOnly:!0})?.length){
const s=`A cloud takes a few minutes. Beyond that, check that the cluster has an ingress controller for its class. If that publishes no address, ${(0,
g.withoutAddress)(e)}`;return(0,g.diagnoseNoAddress)(e,s,t)}const n={advice:"Install its controller, or use a class that exists",command:(0,
d.Lr)("","get","ingressclass")};return[...(0,c.IZ)(e,t),(0,d.gk)(e,`IngressClass ${s} does not exist`,n)]}const V=(0,i.WI)(o.kf,{...i.gX,judge:function(e,t){
const{view:s,shallow:r}=t;if(!r){(0,h.prefetchBackends)(T(e),s);for(const t of j(e))s.prefetch(o.bB,(0,n.N6)(e),B(t))}const i=O(e,t)
;if("ready"!==i.state||r)return i;const c=(0,h.backendProblemOf)(T(e),s);if(c)return(0,a.Ub)(`${i.reason}, but ${c}`);const u=(0,a.k9)(i,...x(e,s)),l=M(e,s)
;return l?{...u,...(0,d.x3)(i,l),probeOverrules:!0,timeoutMs:12e5}:u},prefetch(e,t){(0,I.R)(e,t),(0,h.guessBackends)(e,t)},judgeAddress:(e,t)=>({verdict:O(e,t)
}),diagnose(e,t){const s=T(e).flatMap(e=>(0,h.diagnoseBackend)(e,t));if(!(0,g.shownAddress)(e))return[...F(e,t),...s];const n=(0,
g.diagnoseSync)(e,t),a=0===s.length&&M(e,t);return[...s,...a?[a]:[],...n.length>0?n:(0,c.IZ)(e,t)]},members:e=>[...(0,m.managedCertificatesOf)(e),...(0,
r.certificatesIssuedFor)(e)],backends:(e,t)=>(0,h.podSelectorsOf)(T(e),t),supplies:()=>[i.cW],address:g.loadBalancerOf,sites:function(e,{view:t,probe:s}){
const{rules:a=[],tls:i=[],defaultBackend:c}=e.spec??{},d=(0,n.N6)(e),l=(0,m.managedCertificatesOf)(e),p=l.flatMap(({kind:e,name:s})=>t.peek(e,d,{name:s
})??[]),f=e=>(0,
u.i1)(e,"spec","domains").map(b.rQ),g=(0,k.wQ)(p,f),h=(0,k.wQ)(i,({hosts:e})=>e?.length?e:[""]),v=e=>[...new Set(e.map(({secretName:e=""})=>s?(0,
r.certificateFor)((0,n.zI)(o.bB,d,e),t):void 0))],y=new Map([...h].map(([e,t])=>[e,v(t)])),w=new Map([...(0,
k.wQ)(a,({host:e=""})=>[e])].map(([e,t])=>[e,P(t)])),I=e=>w.get(e)??w.get((0,
b.Gz)(e))??w.get(""),R=void 0!==c||w.has(""),T=e=>R||void 0!==I(e),O=S.some(t=>/^grpc/i.test((0,n.lW)(e,t))),M=N(e),j=M||l.length>0||"true"===(0,
n.lW)(e,"traefik.ingress.kubernetes.io/router.tls"),B=A(e),x={...(0,$.publicationOf)(e),addresses:(0,$.addressesOf)(e.status?.loadBalancer?.ingress),
isRestricted:C.some(t=>(0,$.restricts)((0,$.commaList)((0,n.lW)(e,t)))),servesAnyHost:R};function F(e){const t=(e?[...new Set(["",e,(0,
b.Gz)(e)])]:[...y.keys()]).flatMap(e=>y.get(e)??[]),n=j||t.length>0?"https":"http",a=!s?.wantsHttp&&(O||!(T(e)||s?.hosts.includes(e))),o=[...g.get(e)??[],...s?t:[]]
;return{...x,host:e,...B??{scheme:n,ports:[b.J2[n]]},...a?{paths:[]}:I(e)??{paths:["/"]},certificates:!M&&o.every(e=>void 0!==e)?o:void 0}}
const V=[...i.flatMap(({hosts:e=[]})=>(0,
$.servedNames)(e)),...(0,$.annotatedHostsOf)(e)],W=[...w.keys(),...p.flatMap(f),...V.filter(T)].filter(Boolean),U=s?.hosts.length?s.hosts:W
;return U.length>0?[...new Set(U)].map(F):[(0,$.withoutHost)(F(""),{probe:s})]}});t.ingress=V}),3910:((e,t,s)=>{"use strict";s.r(t),0
;var n=s(1687),a=s(107),o=s(2187),r=s(2267),i=s(2813),c=s(6619),d=s(473)
;const u=["load-balancer-source-ranges","aws-load-balancer-security-group-prefix-lists","azure-allowed-ip-ranges","azure-allowed-service-tags"],l=(e,t)=>(0,
d.commaList)((0,n.lW)(e,`service.beta.kubernetes.io/${t}`)),p=({appProtocol:e,name:t=""})=>(e??t).toLowerCase().replace(/-.*/,"");function f(e){
const t=new Set(l(e,"aws-load-balancer-ssl-ports")),s=l(e,"aws-load-balancer-ssl-cert").length>0;return e=>{const n=p(e)
;if(443===e.port||["https","websecure"].includes(n))return"https";if(80!==e.port&&!["http","http2","web"].includes(n))return"tcp"
;return(0===t.size||t.has(String(e.port))||t.has(e.name??""))&&s?"https":"http"}}const m=({spec:e})=>"LoadBalancer"===e?.type;function g(e,t){return m(e)?(0,
i.shownAddress)(e)?(0,i.judgeAddress)(e,e.status?.loadBalancer?.ingress,[e.spec?.loadBalancerIP??""],t):(0,a.Ub)("the load balancer has no address yet"):(0,
a.Ub)("has no IP or hostname, as its type is not LoadBalancer")}const h=e=>(0,a.Ub)(`its selector matches no pod, although ${(0,n.I)(e).kind} ${(0,
n.Vb)(e)} is meant to run some`);function b(e,t,s){const n=(0,c.namesakeOf)(e,s);return t?(0,a.k9)((0,a.Gc)(`exists, with ${t}`),n&&`it has ${t}`):n?h(n):(0,
a.k9)((0,a.Gc)("exists, with no pods behind it"),`its selector ${(0,c.selectorOf)(e).join(",")} matches no pod`)}function k(e,t){const s=t.member?(0,
c.namesakeOf)(e,t):void 0;return s&&(0,c.missesPodsOf)(s,e,t.view)?h(s):void 0}function $(e,t){if(!m(e))return[];if((0,i.shownAddress)(e))return(0,
i.diagnoseSync)(e,t);const s=e.spec?.externalIPs?.length?`spec.externalIPs is not a load balancer's address. If that is all it is to have, ${(0,
i.withoutAddress)(e)}`:"A cloud takes a few minutes. Beyond that, check that the cluster has a load balancer controller";return(0,i.diagnoseNoAddress)(e,s,t)}
const v=(0,r.WI)(o.YV,{...r.gX,judge:function(e,t){const{view:s,shallow:n,member:o}=t,r=m(e),i=!n&&(0,c.selectorOf)(e).length>0,d=r?g(e,t):a.f7
;if("ready"!==d.state||!i)return d;if("None"===e.spec?.clusterIP)return k(e,t)??d;const u=(0,c.judgeEndpoints)(e,e.spec?.ports??[],s,s=>o&&!r?b(e,s,t):void 0)
;return r?{...d,...u,reason:`${d.reason}, ${u.reason}`}:u},prefetch:c.prefetchEndpoints,judgeAddress:(e,t)=>({verdict:g(e,t),getsNone:!m(e)}),
diagnose:(e,t)=>[...$(e,t),...(0,c.diagnoseEndpoints)(e,t)],backends:c.podSelectorOf,supplies:()=>[r.cW],sites:function(e,{probe:t}){
const{type:s,loadBalancerSourceRanges:n=[],ports:a=[]}=e.spec??{},o=a.filter(({protocol:e="TCP"})=>"TCP"===e);if("LoadBalancer"!==s||0===o.length)return[]
;const r=Boolean(t?.hosts.length),i=t&&r?t.hosts:(0,d.annotatedHostsOf)(e),c={...(0,d.publicationOf)(e),addresses:(0,
d.addressesOf)(e.status?.loadBalancer?.ingress),isRestricted:[n,...u.map(t=>l(e,t))].some(d.restricts),servesAnyHost:!r
},m=i.length>0?["https","http"]:t?.wantsHttp?["http","https"]:[],g=f(e),h=({port:e})=>Number(443===e||80===e),[b=(t?.wantsHttp?o[0]:void 0)]=m.flatMap(e=>o.filter(t=>g(t)===e).sort((e,t)=>h(t)-h(e))),k=b?{
scheme:"https"===g(b)?"https":"http",ports:[b.port??0],paths:/^grpc|^kubernetes\.io\/h2c$/.test(p(b))&&!t?.wantsHttp?[]:["/"]}:{scheme:"tcp",
ports:o.map(({port:e=0})=>e),paths:[]};return(i.length>0?i:[""]).map(e=>({...c,...k,host:e}))},address:e=>m(e)?(0,i.loadBalancerOf)(e):void 0});t.service=v}),473:((e,t,s)=>{
"use strict";s.r(t),0;var n=s(1687),a=s(5727),o=s(2187);const r="gateway.networking.k8s.io",i=(0,
o.Ph)("Gateway",r),c=e=>e.split(",").flatMap(e=>e.trim()||[]),d=(e,t)=>(0,n.lW)(e,`external-dns.kubernetes.io/${t}`)||(0,
n.lW)(e,`external-dns.alpha.kubernetes.io/${t}`),u=e=>c(d(e,"hostname")).map(a.rQ);function l(e,t=e){const s=c(d(t,"target")).map(a.rQ);return{
targets:s.length>0?s:void 0,isProxied:/^(?:true|t|1)$/i.test(d(e,"cloudflare-proxied"))}}const p=(e=[])=>e.flatMap(({ip:e,hostname:t=""})=>(0,
a.rQ)(e||t)||[]),f=e=>e.length>0&&!e.some(e=>e.trim().endsWith("/0")),m=e=>e.some(e=>e.startsWith("*"))?[]:e.map(a.rQ),g=/(?:\(\/\|\$\))?(?:\??\(\.\*\)|\.?\*)$/
;function h(e){const t=new Map;for(const s of e){const[e,n]=[s.path.replace(g,"")||"/",JSON.stringify(s.backend)]
;e.length<(t.get(n)?.length??1/0)&&/^\/[\w./~%@,=-]*$/.test(e)&&t.set(n,e)}return t.size>0?{paths:[...new Set(t.values())]}:{paths:["/"],isPathGuessed:!0}}
const b=(e,{probe:t})=>e.host||"https"!==e.scheme||t?.wantsHttp?e:{...e,scheme:"tcp",paths:[]};function k(e,t){const{view:s,probe:a,member:r}=t
;return r||!a?[]:[o.kf,i].flatMap(a=>(s.peek(a,(0,n.N6)(e))??[]).flatMap(e=>s.definitionOf(a).sites?.(e,t)??[])).filter(({certificates:t})=>t?.some(t=>(0,
n.kz)(t)===(0,n.kz)(e)))};t.GATEWAY=i,t.GATEWAY_API=r,t.addressesOf=p,t.annotatedHostsOf=u,t.commaList=c,t.plainPathsOf=h,t.publicationOf=l,t.restricts=f,t.servedNames=m,t.sitesServing=k,t.withoutHost=b}),3434:((e,t,s)=>{"use strict";0;var n=s(1687),a=s(2923),o=s(6983),r=s(3192);const i=12e5,c=[{
failed:/^Sync(?:External)?LoadBalancerFailed$/,synced:/^(?:EnsuredLoadBalancer|SyncLoadBalancerSuccessful|AppliedDaemonSet)\b/},{
failed:/^Failed(?:Build|Deploy)Model$/,synced:/^SuccessfullyReconciled\b/},{failed:/^SYNC$/,synced:/^SYNC: .* was a success/}],d={
failed:/^(?!.*(?:Endpoint|Policy)).*(?:Fail|Error|Rejected)|^(?:Sync|Translate)$/,synced:/^(?:IPChanged|IPAllocated|AddedOrUpdated|UpdatedLoadBalancer)\b/
},u=({reason:e,message:t})=>(0,a.HM)(e,t),l=(e,{kind:t})=>`involvedObject.kind=${t},type=${e}`;function p(e,t){(0,o.zM)(e.namespace,t,l("Warning",e))}
function f(e,t){const s=s=>(0,o.XL)(e,t,l(s,(0,n.I)(e))).toSorted(o.PR),a=s("Warning"),p=[...c,d].flatMap(e=>{const n=a.find(({reason:t})=>e.failed.test(t))
;if(!n)return[];const[r,l]=[e!==d,!t.hasPassed(n.time+i)];if(!r&&!l)return[];const p=r?[e]:[d,...c],f=s("Normal").find(e=>p.some(({synced:t})=>t.test(u(e))))
;return f&&(0,o.PR)(f,n)<=0?[]:{failure:n,isCurrent:r&&l}}),f=p.find(({isCurrent:e})=>e)??p[0];if(!f)return;const m=(0,
r.ZX)(e,"Its load balancer may still be as it was before. See all of its events");return{finding:(0,r.gk)(e,`its last known sync failed: ${u(f.failure)}`,m),
isCurrent:f.isCurrent}};t.R=p,t.d=f}),5139:((e,t,s)=>{"use strict";function n(e=""){
const[,t,s=" ",n]=/^(.+?)(?:([numkKMGTPE])(i?))?$/s.exec(e)??[],a="num kMGTPE".indexOf(s.replace("K","k"))-3
;return Number((Number(t)*(n?1024:1e3)**a).toPrecision(15))}0;t.M=n}),5038:((e,t,s)=>{"use strict";s.r(t),0;var n=s(1687),a=s(2923),o=s(107),r=s(6283),i=s(2187),c=s(2267),d=s(6983),u=s(3192),l=s(9448),p=s(5139);function f({spec:e,status:t}){
const[s,n]=[t?.capacity?.storage,e?.resources?.requests?.storage];return(0,p.M)(s)<(0,p.M)(n)?(0,a.TN)(`from ${s??""} to ${n??""}`):void 0}
const m=e=>Boolean((0,l.UQ)(e,"FileSystemResizePending"));function g(e,t){const s=(0,l.UQ)(e,"ControllerResizeError")??(0,l.UQ)(e,"NodeResizeError")
;if(s)return s.message;const n=e.status?.allocatedResourceStatuses?.storage??"";return/(?:Infeasible|Failed)$/.test(n)?n:m(e)?void 0:(0,
d.XL)(e,t,"reason=VolumeResizeFailed").toSorted(d.PR)[0]?.message}function h(e,t){const s=(0,
u.ZX)(e,"The volume is as it was. Remove the cause, or ask for what the storage can give"),n=(t,n)=>(0,u.gk)(e,(0,a.TN)((0,
a.HM)(`${t} failed`,n)),s),o=f(e),r=o&&g(e,t);if(o&&void 0!==r)return n(`its resize ${o}`,r)
;const{status:i,targetVolumeAttributesClassName:c}=e.status?.modifyVolumeStatus??{},d=(0,l.UQ)(e,"ModifyVolumeError")?.message??("Infeasible"===i?i:void 0)
;return c&&c===e.spec?.volumeAttributesClassName&&void 0!==d?n(`its change to VolumeAttributesClass ${c}`,d):void 0}function b(e){const t=f(e)
;return t&&`its resize ${t} ${m(e)?"ends on the node of a pod that mounts it":"is under way"}`}
const k=({spec:e})=>e?.volumes?.flatMap(({persistentVolumeClaim:e})=>e?.claimName??[])??[],$={fields:"status.phase=Pending"},v=(0,r.gY)(k);function y(e){
return(0,n.lW)(e,"volume.beta.kubernetes.io/storage-class")||(e.spec?.storageClassName??"")}function w(e,t){const s=y(e);if(!s)return!1;const n=t.peek(i.fJ,"",{
name:s});return n?"WaitForFirstConsumer"===n[0]?.volumeBindingMode:(0,d.XL)(e,t,"reason=WaitForFirstConsumer").length>0}function C(e,t){return!(0,
n.lW)(e,"volume.kubernetes.io/selected-node")&&!e.spec?.volumeName&&(t.prefetch(i.Sm,(0,n.N6)(e),$),w(e,t)&&0===v(t.peek(i.Sm,(0,n.N6)(e),$),(0,
n.Vb)(e)).length)}function S(e,t){const s=h(e,t);return s?{...(0,u.x3)((0,o.Gc)("bound"),s),inError:!0}:(0,o.Gc)(["bound",b(e)].filter(Boolean).join("; "))}
function N(e,t){if("Bound"===e.status?.phase)return[];const s=y(e),n={advice:"Set storageClassName to a class that exists",command:(0,
u.Lr)("","get","storageclass")};if(s&&0===t.peek(i.fJ,"",{name:s})?.length)return[(0,u.gk)(e,`StorageClass ${s} does not exist`,n)];const a=(0,d.IZ)(e,t)
;return a.length>0||s||e.spec?.volumeName?a:[(0,u.gk)(e,"it has no StorageClass, and no existing volume fits it",n)]}function A(e,t){const s=h(e,t)
;return s?[s]:[]}function P(e,t,s,n){return(0,l.xO)(e).includes(t)?[(0,u.gk)(e,(0,a.TN)(`finalizer ${t} holds the deletion while ${s}`),n)]:[]}const I=[(0,
c.WI)(i.qc,{...c.gX,judge:function(e,{view:t}){return"Bound"===e.status?.phase?S(e,t):"Lost"===e.status?.phase?(0,
o.gz)("phase is Lost: its volume is gone"):C(e,t)?(0,o.Gc)("will be bound for its first consumer (WaitForFirstConsumer)"):(0,o.Ub)(`not bound: ${(0,l.$8)(e)}`)
},diagnose:(e,t)=>[...N(e,t),...A(e,t)],diagnoseDeletion:function(e,t){const[s]=v(t.peek(i.Sm,(0,n.N6)(e),r.dv),(0,n.Vb)(e))
;return P(e,"kubernetes.io/pvc-protection",(s?`pod ${(0,
n.Vb)(s)}`:"a pod")+" mounts it","The claim goes when its last pod does, and can take its data along. Save what you need first.")},supplies:()=>[c.cW]}),(0,
c.WI)((0,i.Ph)("PersistentVolume"),{...c.gX,judge(e){const{phase:t,message:s=""}=e.status??{},n=(0,a.HM)((0,l.$8)(e),(0,a.TN)(s));return"Failed"===t?(0,
o.gz)(n):"Available"===t||"Bound"===t?(0,o.Gc)(n):(0,o.Ub)(n)},diagnoseDeletion:function(e){const{namespace:t="",name:s=""}=e.spec?.claimRef??{}
;return P(e,"kubernetes.io/pv-protection",(s?`claim ${t}/${s}`:"a claim")+" is bound to it","The volume goes when its claim does, and can take its data along. Save what you need first.")
}}),(0,c.WI)((0,i.Ph)("VolumeAttachment","storage.k8s.io"),{...c.gX,judge:({status:e})=>e?.attached?(0,o.Gc)("attached"):(0,o.Ub)((0,a.HM)("not attached",(0,
a.TN)(e?.attachError?.message??"")))})];t.claimsOf=k,t.diagnoseClaim=N,t.storageKinds=I}),9481:((e,t,s)=>{"use strict";s.r(t),0
;var n=s(436),a=s(7101),o=s(2813),r=s(473),i=s(7810),c=s(6619),d=s(734),u=s(8527),l=s(7285),p=s(9431),f=s(3141),m=s(2138),g=s(3910),h=s(5038);t.module0=n,t.module1=a,t.module10=f,t.module11=m,t.module12=g,t.module13=h,t.module2=o,t.module3=r,t.module4=i,t.module5=c,t.module6=d,t.module7=u,t.module8=l,t.module9=p})};
