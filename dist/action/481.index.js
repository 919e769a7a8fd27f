exports.id=481,exports.ids=[481],exports.modules={3290:((e,t,n)=>{let s;const o=()=>(n(2398)(),n(2293));e.exports=new Proxy({},{get:(e,t)=>(s??=o())[t]})}),
306:((e,t,n)=>{"use strict";n.d(t,{B2:()=>b,JC:()=>u,WY:()=>d,XZ:()=>g,mw:()=>l});var s=n(6847),o=n(5391),a=n(8706),r=n(1687);const i=/\$[{(]|\{\{/,c=e=>(0,
r.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[];function d(e){const t=c(e);return t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e))||"true"===(0,
r.lW)(e,"config.kubernetes.io/local-config")}const l=e=>e.isOptional?{...e,isOptional:void 0,mayBeAbsent:void 0}:e;function u(e){const t=(0,
o.$E)(e),n=Object.entries((0,
a.$5)(e,"metadata","annotations")).flatMap(([e,t])=>!e.startsWith("pulumi.com/")||"string"!=typeof t&&"number"!=typeof t?[]:[[e,String(t)]]),s=(0,
a.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...void 0!==s&&{ttlSeconds:s},...t.length>0&&{images:t},
...c(e).length>0&&{isOptional:!0,mayBeAbsent:"a Helm hook that does not exist"}}}function p(e){const t=["apiVersion","kind"].find(t=>!(0,a.$6)(e,t))
;if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,a.at)(e,"metadata",t)??"";if((0,a.Ce)(n)||i.test((0,
a.$6)(n)))return`has a placeholder in metadata.${t}; render the template first`
;if("string"!=typeof n)return`has a metadata.${t} that is not a string; put it in quotes`}return/^[a-z\d-]{0,63}$/.test((0,r.N6)(e))?(0,r.Vb)(e)?void 0:(0,
a.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name":"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"
}function f(e){if(Array.isArray(e))return e;const t=(0,a.$6)(e,"kind");if(!t.endsWith("List")||(0,r.Vb)((0,a.$5)(e))&&!(0,a.at)(e,"items"))return;const n=(0,
a.at)(e,"items");if(null!==n&&!Array.isArray(n))return;const s={apiVersion:(0,a.$6)(e,"apiVersion"),kind:t.slice(0,-4)};return(0,a.gT)(e,"items").map(e=>(0,
a.Ce)(e)&&!e.kind?{...s,...e}:e)}function*m(e){const t=new Set,n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){
const{document:s,where:o}=e,r=(0,a.at)(s,"items")??s;if(t.has(r))continue;const i=f(s);if(i){t.add(r);for(let e=i.length-1;e>=0;e--)n.push({document:i[e],
where:`item ${e+1} of ${o}`})}else yield{object:(0,a.$5)(s),where:o}}}function h(e){return{type:"object",...{kind:(0,r.I)(e),name:(0,r.Vb)(e),namespace:(0,
r.N6)(e)},...u(e)}}function g(e,t){return[...m(e)].flatMap(({object:e,where:n})=>{const o=p(e);if(d(e)||o&&c(e).length>0)return[]
;if(o)throw new s.dz(`Cannot read ${t}: ${n} ${o}.`);return h(e)})}function b(e){return[...m(e)].flatMap(({object:e})=>{const t="keep"===(0,
r.lW)(e,"helm.sh/resource-policy").trim().toLowerCase(),n={...h(e),...t&&{isKept:t}},s=(0,a.$6)(e,"metadata","generateName")
;return n.kind.kind&&(n.name||s)?n.name?n:{...n,generateName:s}:[]})}}),436:((e,t,n)=>{"use strict";n.r(t),n.d(t,{KINDS_OF_ALL:()=>u,isClustersOwn:()=>f,
standsAlone:()=>m});var s=n(306),o=n(1687),a=n(2187),r=n(9773),i=n(473),c=n(1406),d=n(6125);const l={apps:"Deployment StatefulSet DaemonSet ReplicaSet",
batch:"Job CronJob","argoproj.io":"Rollout","":"Pod Service PersistentVolumeClaim","networking.k8s.io":"Ingress",
[i.GATEWAY_API]:"Gateway HTTPRoute GRPCRoute TCPRoute TLSRoute UDPRoute","cert-manager.io":"Certificate","networking.gke.io":"ManagedCertificate"
},u=Object.entries(l).flatMap(([e,t])=>t.split(" ").map(t=>({group:e,kind:t
}))),p=new Set([...u.map(o._V),"Challenge.acme.cert-manager.io","AnalysisRun.argoproj.io","Experiment.argoproj.io","ScaledJob.keda.sh"]),f=e=>(0,
o.VF)(e,a.YV)&&"default"===(0,o.N6)(e)&&"kubernetes"===(0,o.Vb)(e);function m(e){const t=(0,o.Oo)(e);return t?!!(0,o.VF)(e,r.CERTIFICATE)||((0,o._V)(t)===(0,
o._V)(a.fx)?!(0,c.lc)(e):!(p.has((0,o._V)(t))||(0,o.VF)(e,a.Sm)&&(0,d.hY)(e))):!(0,s.WY)(e)}}),7285:((e,t,n)=>{"use strict";n.r(t),n.d(t,{
administrationKinds:()=>h});var s=n(2923),o=n(107),a=n(2187),r=n(2267),i=n(9448),c=n(8706),d=n(1687),l=n(3192);function u(e,t){return[...(0,s.TN)((0,
i.UQ)(e,t)?.message??"").matchAll(/(\w\S*?)\.? (?:has|in) (\d+) resource/g)].map(([,e="",t=""])=>({name:e,count:t}))}function p(e){
const t=u(e,"NamespaceContentRemaining");if(0===t.length)return[]
;const n=u(e,"NamespaceFinalizersRemaining").map(({name:e})=>e),s=`left in it: ${t.map(({name:e,count:t})=>`${e} (${t})`).join(", ")}`,o=(0,l.Lr)((0,
d.Vb)(e),"get",t.map(({name:e})=>e).join(","));if(0===n.length)return[(0,l.gk)(e,s,{advice:"They are being deleted. See them",command:o})];return[(0,
l.gk)(e,`${s}; held by finalizers: ${n.join(", ")}`,{advice:"Their controllers have yet to clean up. Check that those still run, and see what is left",command:o
})]}const f={NamespaceDeletionDiscoveryFailure:{advice:"No namespace can be emptied while an API does not answer. Find the one to repair",command:(0,
l.Lr)("","get","apiservices")},NamespaceDeletionContentFailure:"Something refuses the deletion. Check the webhook or API that the message names."};const m=(0,
r.WI)(a.CU,{...r.gX,judge:e=>("Active"===e.status?.phase?o.Gc:o.Ub)((0,i.$8)(e)),diagnoseDeletion:function(e){const t=[...Object.entries(f).flatMap(([t,n])=>{
const s=(0,i.UQ)(e,t);return s?(0,l.gk)(e,(0,i.pg)(s),n):[]}),...p(e)];return t.length>0||!(0,c.i1)(e,"spec","finalizers").includes("kubernetes")?t:[(0,
l.gk)(e,"Kubernetes is deleting what is in it",(0,l.ZX)(e,"See how far it has got"))]}}),h=[m,(0,r.WI)((0,a.Ph)("Node"),{judge:e=>(0,i.Xl)(e,"Ready")}),(0,
r.WI)((0,a.Ph)("PodDisruptionBudget","policy"),{...r.gX,judge:e=>(0,i.mj)(e)??(0,o.Gc)(`in force, allowing ${(0,
s.hS)(e.status?.disruptionsAllowed??0,"disruption")}`)}),(0,r.WI)((0,a.Ph)("CertificateSigningRequest","certificates.k8s.io"),{...r.gX,judge(e){const t=(0,
i.UQ)(e,"Denied")??(0,i.UQ)(e,"Failed");return t?(0,o.gz)((0,i.pu)(t)):e.status?.certificate?(0,o.Gc)("issued"):(0,o.Ub)((0,
i.UQ)(e,"Approved")?"approved, but not issued yet":"not approved yet")}})]}),8527:((e,t,n)=>{"use strict";n.r(t),n.d(t,{configurationKinds:()=>i})
;var s=n(107),o=n(2267)
;const a=new Map([["",["Endpoints","Event","LimitRange","PodTemplate","ResourceQuota","ServiceAccount"]],["admissionregistration.k8s.io",["MutatingAdmissionPolicy","MutatingAdmissionPolicyBinding","ValidatingAdmissionPolicy","ValidatingAdmissionPolicyBinding"]],["apps",["ControllerRevision"]],["certificates.k8s.io",["ClusterTrustBundle"]],["coordination.k8s.io",["Lease","LeaseCandidate"]],["discovery.k8s.io",["EndpointSlice"]],["events.k8s.io",["Event"]],["flowcontrol.apiserver.k8s.io",["FlowSchema","PriorityLevelConfiguration"]],["networking.k8s.io",["IPAddress","IngressClass","NetworkPolicy"]],["node.k8s.io",["RuntimeClass"]],["policy",["PodSecurityPolicy"]],["rbac.authorization.k8s.io",["ClusterRole","ClusterRoleBinding","Role","RoleBinding"]],["resource.k8s.io",["DeviceClass","DeviceTaintRule","ResourceClaim","ResourceClaimTemplate","ResourceSlice"]],["scheduling.k8s.io",["PriorityClass"]],["storage.k8s.io",["CSIDriver","CSINode","CSIStorageCapacity","StorageClass","VolumeAttributesClass"]]]),r={
...o.gX,judge:()=>s.f7},i=[{...r,groups:[""],kinds:["ConfigMap","Secret"],metadataOnly:!0},...[...a].map(([e,t])=>({...r,groups:[e],kinds:t}))]}),9431:((e,t,n)=>{
"use strict";n.r(t),n.d(t,{webhookKinds:()=>w});var s=n(8706),o=n(1687),a=n(2923),r=n(107),i=n(2187),c=n(2267),d=n(3192),l=n(6619),u=n(9448)
;const p=/\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/;function f(e,t,n={},a=!1){const{name:r,namespace:c="",port:d=443}=n.service??{},l=r?{...(0,
o.zI)(i.YV,c,r),port:d
}:void 0,u=n.caBundle??"",f=Object.keys((0,s.$5)(t,"metadata","annotations")).some(e=>p.test(e)),m=(void 0!==l||f||""!==u)&&!n.insecureSkipTLSVerify,h=m?Buffer.from(u,"base64").toString():""
;return{label:e,service:l,lacksCaBundle:m&&!h.includes("BEGIN CERTIFICATE"),caBundle:h,isOptional:a}}function m({caBundle:e},t){
const n=e.split(/(?=-----BEGIN )/).filter(e=>e.startsWith("-----BEGIN CERTIFICATE"));try{
return n.length>0&&n.every(e=>t.hasPassed(Date.parse(new(process.getBuiltinModule("node:crypto").X509Certificate)(e).validTo)))}catch{return!1}}
function h({namespace:e,name:t,port:n},s){const o=s.get(i.YV,e,t);if(!o)return"does not exist";if((0,l.isExternalName)(o))return
;const a=o.spec?.ports?.filter(e=>e.port===n);if(!a?.length)return`has no port ${n}`;const r=(0,l.endpointsOf)(o,a,s)
;return r.ready>0?void 0:`has ${r.lack??"no ready endpoint"}`}function g(e,t){
return e.lacksCaBundle?`${e.label} has no CA bundle yet: caBundle is still to be injected`:m(e,t)?`${e.label} has a CA bundle that has expired`:void 0}
function b(e,t){const{label:n,service:s}=e,o=s&&h(s,t);return o?`${n} calls Service ${s.namespace}/${s.name}, which ${o}`:g(e,t)}
function k(e,{view:t,shallow:n,isAwaited:s}){if(n)return;const[o]=e.filter(({isOptional:e,service:t})=>!e||t&&s(t)).flatMap(e=>b(e,t)??[]);return o?(0,
r.Ub)(o):void 0}function v(e,t,n){const s=t.toSorted((e,t)=>Number(e.isOptional)-Number(t.isOptional)),o=s.flatMap(({service:e})=>e?(0,
l.diagnoseBackend)(e,n):[]),[a]=s.flatMap(e=>g(e,n)??[]);if(!a)return o;return[...o,(0,
d.gk)(e,a,"Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job.")]}function $(e,t,n){return(0,c.WI)(e,{
...c.gX,judge:(e,s)=>n(e,()=>k(t(e),s)),diagnose:(e,n)=>v(e,t(e),n),backends:(e,n)=>(0,l.podSelectorsOf)(t(e).flatMap(({service:e})=>e??[]),n)})}
const w=[...["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"].map(e=>$((0,
i.Ph)(e,"admissionregistration.k8s.io"),e=>(e.webhooks??[]).map(({name:t="",clientConfig:n,failurePolicy:s})=>f(`webhook ${t}`,e,n,"Ignore"===s)),({webhooks:e},t)=>t()??(0,
r.Gc)(`${(0,a.hS)(e?.length??0,"webhook")} in place`))),$((0,i.Ph)("CustomResourceDefinition","apiextensions.k8s.io"),e=>{
const{strategy:t,webhook:n}=e.spec?.conversion??{};return"Webhook"===t?[f("the conversion webhook",e,n?.clientConfig)]:[]},(e,t)=>{const n=(0,
u.rI)(e,"NamesAccepted");return"False"===n?.status?(0,r.gz)((0,u.pu)(n)):t()??(0,u.Xl)(e,"Established")}),$((0,
i.Ph)("APIService","apiregistration.k8s.io"),e=>e.spec?.service?[f("the API",e,e.spec)]:[],(e,t)=>{const n=(0,u.Xl)(e,"Available")
;return"ready"===n.state?t()??n:n})]}),2813:((e,t,n)=>{"use strict";n.r(t),n.d(t,{diagnoseNoAddress:()=>w,diagnoseSync:()=>v,dnsAdvice:()=>S,firstAddress:()=>f,
judgeAddress:()=>k,listedDomains:()=>y,loadBalancerOf:()=>m,shownAddress:()=>h,withoutAddress:()=>$})
;var s=n(2305),o=n(1687),a=n(533),r=n(2923),i=n(107),c=n(6983),d=n(3192),l=n(3434);const u=5,p=12e4;function f(e){return{ip:e?.find(({ip:e})=>e)?.ip??"",
hostname:e?.find(({hostname:e})=>e)?.hostname??""}}const m=({status:e})=>f(e?.loadBalancer?.ingress),h=e=>(0,r.TN)((0,
a.GI)(m(e))),g=e=>URL.parse(`http://[${e}]`)?.hostname??e;function b(e,t){const n=t.flatMap(({ip:e})=>e?g(e):[])
;return n.length>0?e.find(e=>/^[\da-f.:]+$/i.test(e)&&![...n,"0.0.0.0","[::]"].includes(g(e))):void 0}function k(e,t=[],n,{view:o,shallow:c}){const u=(0,
r.TN)((0,a.GI)(f(t)));if(!u)return(0,i.Ub)("no address yet");const m=(0,i.Gc)(`address ${u}`),h=c?void 0:(0,l.d)(e,o);if(h?.isCurrent)return{...(0,
d.x3)(m,h.finding),inError:!0};const g=b(n,t);return g&&!o.hasPassed((0,s.ym)(e)+p)?(0,i.Ub)(`${m.reason}, but the spec asks for ${g}`):(0,
i.k9)(m,h?.finding.text,g&&`its address is ${u}, although the spec asks for ${g}`)}function v(e,t){const n=(0,l.d)(e,t);return n?[n.finding]:[]}function $(e){
const t=`${(0,o.I)(e).kind.toLowerCase()}/${(0,o.Vb)(e)}`;return`wait for ${t} --for create, or leave it out of a deploy with --skip ${t}`}function w(e,t,n){
const s=(0,d.gk)(e,"no controller has given it an address",(0,d.ZX)(e,`${t}. See its state`));return[...(0,c.IZ)(e,n),...(0,l.d)(e,n)?[]:[s]]}function y(e){
const t=e.length-u;return e.slice(0,u).join(", ")+(t>0?` and ${t} more`:"")}function S(e,t){const n=y(e)
;if(!t||!h(t))return`Point DNS for ${n} at the load balancer that serves it.`;const{ip:s}=m(t)
;return`Point the DNS ${s?s.includes(":")?"AAAA":"A":"CNAME"} record of ${n} at ${h(t)}, the address of Ingress ${(0,o.Vb)(t)}.`}}),6619:((e,t,n)=>{"use strict"
;n.r(t),n.d(t,{backendProblemOf:()=>F,diagnoseAbsent:()=>D,diagnoseBackend:()=>H,diagnoseEndpoints:()=>G,endpointsOf:()=>I,idleNodePortsOf:()=>R,
isExternalName:()=>h,judgeEndpoints:()=>j,missesPodsOf:()=>x,namesakeOf:()=>E,peekBackend:()=>z,podSelectorOf:()=>k,podSelectorsOf:()=>v,prefetchBackends:()=>N,
prefetchEndpoints:()=>A,selectorOf:()=>b})
;var s=n(1687),o=n(2923),a=n(107),r=n(6283),i=n(8442),c=n(2187),d=n(3192),l=n(4288),u=n(8860),p=n(5324),f=n(6125),m=n(5996)
;const h=({spec:e})=>"ExternalName"===e?.type,g=(e={})=>Object.entries(e).map(e=>e.join("=")),b=e=>h(e)?[]:g(e.spec?.selector);function k(e){
const t=e?.spec?.selector;return t&&b(e).length>0?[{namespace:(0,s.N6)(e),labels:t}]:[]}function v(e,t){
return e.flatMap(({namespace:e,name:n})=>k(t.peek(c.YV,e,{name:n})?.[0]))}
const $=()=>[c.uH,c.cw,c.E2,i.ROLLOUT],w=e=>[...new Set([...g(e.spec?.template?.metadata?.labels),...(0,s.VF)(e,i.ROLLOUT)?(0,i.labelsGivenBy)(e):[]])],y=(0,
r.gY)(w),S=e=>({labels:{"kubernetes.io/service-name":e}}),C=e=>S((0,s.Vb)(e));function A({namespace:e,name:t},n){n.prefetch(c.$t,e,t?S(t):r.dv)}function N(e,t){
for(const n of e)t.prefetch(c.YV,n.namespace,{name:n.name}),A(n,t)}function P(e){
const t=e.flatMap(({endpoints:e})=>e??[]).filter(({conditions:e})=>!e?.terminating),n=e=>new Set(e.map(e=>e.targetRef?.uid??e)).size,s=n(t.filter(({conditions:e})=>!1!==e?.ready&&!1!==e?.serving))
;return{ready:s,unready:n(t)-s}}function I(e,t,n){const o=n.list(c.$t,(0,s.N6)(e),C(e)),a=P(o),r=t.map(({targetPort:e})=>e).find(e=>"string"==typeof e)
;if(!r)return a;const i=t.map(({name:e=""})=>e),d=P(o.filter(e=>e.ports?.some(({name:e=""})=>i.includes(e))))
;return d.ready+d.unready===0&&a.ready+a.unready>0?{...d,lack:`no endpoint, as its pods have no port named ${r} (targetPort)`}:d}function O(e,t){
const n=t.peek(c.Sm,(0,s.N6)(e),{labels:e.spec?.selector});return n?.filter(e=>!(0,s.fy)(e)&&!(0,f.hY)(e))}function B(e,t){const n=new Set(w(e))
;return b(t).every(e=>n.has(e))}function M(e,t){const n=b(e);return $().flatMap(o=>{const a=t.peek(o,(0,
s.N6)(e)),[r=[]]=n.map(e=>y(a,e)).sort((e,t)=>e.length-t.length);return r.filter(t=>B(t,e))})}const T=e=>(0,s.VF)(e,c.E2)?(0,u.$Q)(e):0===(0,m.N4)(e)
;function V(e,t){if(0===b(e).length)return;const n=M(e,t);return n.every(T)&&!O(e,t)?.length?n.length>0?"scaled-to-zero":"podless":void 0}function R(e,t){
return e.flatMap(({namespace:e,name:n})=>t.peek(c.YV,e,{name:n
})??[]).filter(e=>"scaled-to-zero"===V(e,t)).flatMap(({spec:e})=>e?.ports?.flatMap(({nodePort:e})=>e??[])??[])}function j(e,t,n,s){const r=I(e,t,n)
;if(r.lack)return s?.(r.lack)??(0,a.Ub)(r.lack);if(r.ready>0)return(0,a.Gc)((0,o.hS)(r.ready,"ready endpoint"));if(r.unready>0)return(0,
a.Ub)(`no ready endpoint (${r.unready} not ready)`);const i=V(e,n);return"scaled-to-zero"===i?(0,
a.Gc)("no endpoints, as its workload is scaled to zero"):(i&&s?.(void 0))??(0,a.Ub)("no ready endpoint")}function E(e,{view:t,isAwaited:n}){const[o,a]=[(0,
s.N6)(e),(0,s.Vb)(e)];return $().filter(e=>n((0,s.zI)(e,o,a))).flatMap(e=>t.peek(e,o,{name:a})??[]).find(e=>!T(e))}
const x=(e,t,n)=>!B(e,t)&&0===O(t,n)?.length,W=(0,r.gY)(e=>[...new Set(["name","port","targetPort"].map(t=>String(e[t])))])
;function L({namespace:e,name:t,port:n},s){const o=s.get(c.YV,e,t);if(!o)return(0,a.Ub)("does not exist");if(h(o))return(0,a.Gc)("is external")
;const r=W(o.spec?.ports,n);if(0===r.length)return(0,a.Ub)(`has no port ${n}`);const i=j(o,r,s);return{...i,reason:`has ${i.reason}`}}function z(e,t){
const{namespace:n,name:s}=e,o=t.peek(c.YV,n,{name:s}),[r]=o??[];if(!r)return o&&(0,a.Ub)("does not exist");const i=t.peek(c.$t,n,C(r));if(!i)return
;const{ready:d,unready:l}=P(i);return d+l>0||M(r,t).length>0||$().every(e=>t.peek(e,n))?L(e,t):void 0}function F(e,t,n=!1){const a=new Map(e.map(e=>[`${(0,
s.XF)(e)} ${e.port}`,e]));N(e,t);const[r]=[...a.values()].flatMap(e=>{const s=(n?z:L)(e,t);return"pending"===s?.state?(0,
o.TN)(`backend Service ${e.name} ${s.reason}`):[]});return r}function U(e,t){const n=(0,
s.N6)(e),o=`its selector ${b(e).join(",")} matches no pod in namespace ${n}`,a=M(e,t),r=a.find(e=>!T(e))??a[0];if(!r){const t=(0,
d.Lr)(n,"get","pods","--show-labels");return[(0,d.gk)(e,o,{advice:"Compare it with the pods' labels",command:t})]}
const i=T(r)?"is scaled to zero":"has none yet";return[...(0,d.sc)(r,t.diagnose(r)),(0,d.gk)(e,`${o}: ${(0,s.I)(r).kind} ${(0,s.Vb)(r)} ${i}`,(0,d.ZX)(r))]}
function G(e,t){const n=b(e).length>0&&t.peek(c.$t,(0,s.N6)(e),C(e)),o=n&&0===P(n).ready&&O(e,t);return o?o.length>0?(0,p.diagnosePods)(o,t):U(e,t):[]}
function D(e,t){const n=(0,o.TN)(`${e.kind} ${e.name} does not exist in namespace ${e.namespace}`),[s]=(0,l.Bl)(e,t);return[(0,
d.Vv)(e,s?`${n}; ${s.text}`:n,s??"Deploy it, or correct the reference to it.")]}function H(e,t){const n=t.peek(c.YV,e.namespace,{name:e.name});return n?n[0]?(0,
d.sc)(n[0],G(n[0],t)):D(e,t):[]}}),4310:((e,t,n)=>{"use strict";n.r(t),n.d(t,{ingress:()=>j})
;var s=n(1687),o=n(107),a=n(2187),r=n(9773),i=n(2267),c=n(6983),d=n(3192),l=n(3290),u=n(2139),p=n(2813),f=n(6619),m=n(8706),h=n(5727),g=n(6283),b=n(473)
;const k="alb.ingress.kubernetes.io",v="nginx.ingress.kubernetes.io",$=["ingress.gcp.kubernetes.io/pre-shared-cert",`${k}/certificate-arn`,"appgw.ingress.kubernetes.io/appgw-ssl-certificate"],w=[`${k}/inbound-cidrs`,`${k}/security-group-prefix-lists`,`${v}/allowlist-source-range`,`${v}/whitelist-source-range`],y=[`${v}/backend-protocol`,`${k}/backend-protocol-version`],S=e=>$.some(t=>(0,
b.commaList)((0,s.lW)(e,t)).some(e=>!e.startsWith("mcrt-")));function C(e){const t=[...(0,
s.lW)(e,`${k}/listen-ports`).matchAll(/"(HTTPS?)"\s*:\s*(\d{1,5})/g)],[,n,o]=t.find(e=>"HTTPS"===e[1])??t[0]??[];return n?{scheme:"HTTPS"===n?"https":"http",
ports:[Number(o)]}:void 0}const A=e=>(0,b.plainPathsOf)(e.flatMap(({http:e})=>e?.paths??[]).map(({path:e="/",backend:t})=>({path:e,backend:t})));var N=n(3434)
;const P=(0,a.Ph)("IngressClass","networking.k8s.io");function I(e){const t=e.spec?.rules?.flatMap(({http:e})=>e?.paths??[])??[]
;return[e.spec?.defaultBackend,...t.map(({backend:e})=>e)].map(e=>e?.service??{}).map(({name:t="",port:n})=>({...(0,s.zI)(a.YV,(0,s.N6)(e),t),
port:String(n?.name??n?.number)})).filter(({name:e,port:t})=>e&&"use-annotation"!==t)}const O=(e,t)=>(0,
p.judgeAddress)(e,e.status?.loadBalancer?.ingress,[],t),B=(e,t)=>(0,l.unhealthyBackendOf)(e,()=>(0,f.idleNodePortsOf)(I(e),t));function M(e){const t=new Set((0,
r.certificatesIssuedFor)(e).flatMap(({name:e,mayBeAbsent:t})=>t?[]:e));return[...new Set(e.spec?.tls?.map(({secretName:e=""})=>e))].filter(e=>e&&!t.has(e))}
const T=e=>({name:e,fields:`metadata.name=${e}`,metadataOnly:!0});function V(e,t){const n=(0,s.N6)(e)
;return M(e).filter(e=>0===t.peek(a.bB,n,T(e))?.length).filter(e=>!(0,r.certificateFor)((0,
s.zI)(a.bB,n,e),t)).map(e=>`its TLS Secret ${e} does not exist, so its hosts may be served with another certificate, or none`)}function R(e,t){
const n=e.spec?.ingressClassName;if(!n||0!==t.peek(P,"",{name:n,metadataOnly:!0})?.length){
const n=`A cloud takes a few minutes. Beyond that, check that the cluster has an ingress controller for its class. If that publishes no address, ${(0,
p.withoutAddress)(e)}`;return(0,p.diagnoseNoAddress)(e,n,t)}const s={advice:"Install its controller, or use a class that exists",command:(0,
d.Lr)("","get","ingressclass")};return[...(0,c.IZ)(e,t),(0,d.gk)(e,`IngressClass ${n} does not exist`,s)]}const j=(0,i.WI)(a.kf,{...i.gX,judge:function(e,t){
const{view:n,shallow:r}=t;if(!r){(0,f.prefetchBackends)(I(e),n);for(const t of M(e))n.prefetch(a.bB,(0,s.N6)(e),T(t))}const i=O(e,t)
;if("ready"!==i.state||r)return i;const c=(0,f.backendProblemOf)(I(e),n);if(c)return(0,o.Ub)(`${i.reason}, but ${c}`);const u=(0,o.k9)(i,...V(e,n)),p=B(e,n)
;return p?{...u,...(0,d.x3)(i,p),probeOverrules:!0,timeoutMs:l.BACKEND_HEALTH_TIMEOUT_MS}:u},prefetch:N.R,judgeAddress:(e,t)=>({verdict:O(e,t)}),diagnose(e,t){
const n=I(e).flatMap(e=>(0,f.diagnoseBackend)(e,t));if(!(0,p.shownAddress)(e))return[...R(e,t),...n];const s=(0,p.diagnoseSync)(e,t),o=0===n.length&&B(e,t)
;return[...n,...o?[o]:[],...s.length>0?s:(0,c.IZ)(e,t)]},members:e=>[...(0,u.managedCertificatesOf)(e),...(0,r.certificatesIssuedFor)(e)],backends:(e,t)=>(0,
f.podSelectorsOf)(I(e),t),supplies:()=>[i.cW],address:p.loadBalancerOf,sites:function(e,{view:t,probe:n}){
const{rules:o=[],tls:i=[],defaultBackend:c}=e.spec??{},d=(0,s.N6)(e),l=(0,u.managedCertificatesOf)(e),p=l.flatMap(({kind:e,name:n})=>t.peek(e,d,{name:n
})??[]),f=e=>(0,
m.i1)(e,"spec","domains").map(h.rQ),k=(0,g.wQ)(p,f),v=(0,g.wQ)(i,({hosts:e})=>e?.length?e:[""]),$=e=>[...new Set(e.map(({secretName:e=""})=>n?(0,
r.certificateFor)((0,s.zI)(a.bB,d,e),t):void 0))],N=new Map([...v].map(([e,t])=>[e,$(t)])),P=new Map([...(0,
g.wQ)(o,({host:e=""})=>[e])].map(([e,t])=>[e,A(t)])),I=e=>P.get(e)??P.get((0,
h.Gz)(e))??P.get(""),O=void 0!==c||P.has(""),B=e=>O||void 0!==I(e),M=y.some(t=>/^grpc/i.test((0,s.lW)(e,t))),T=S(e),V=T||l.length>0||"true"===(0,
s.lW)(e,"traefik.ingress.kubernetes.io/router.tls"),R=C(e),j={...(0,b.publicationOf)(e),addresses:(0,b.addressesOf)(e.status?.loadBalancer?.ingress),
isRestricted:w.some(t=>(0,b.restricts)((0,b.commaList)((0,s.lW)(e,t)))),servesAnyHost:O};function E(e){const t=(e?[...new Set(["",e,(0,
h.Gz)(e)])]:[...N.keys()]).flatMap(e=>N.get(e)??[]),s=V||t.length>0?"https":"http",o=!n?.wantsHttp&&(M||!(B(e)||n?.hosts.includes(e))),a=[...k.get(e)??[],...n?t:[]]
;return{...j,host:e,...R??{scheme:s,ports:[h.J2[s]]},...o?{paths:[]}:I(e)??{paths:["/"]},certificates:!T&&a.every(e=>void 0!==e)?a:void 0}}
const x=[...i.flatMap(({hosts:e=[]})=>(0,
b.servedNames)(e)),...(0,b.annotatedHostsOf)(e)],W=[...P.keys(),...p.flatMap(f),...x.filter(B)].filter(Boolean),L=n?.hosts.length?n.hosts:W
;return L.length>0?[...new Set(L)].map(E):[(0,b.withoutHost)(E(""),{probe:n})]}})}),3910:((e,t,n)=>{"use strict";n.r(t),n.d(t,{service:()=>$})
;var s=n(1687),o=n(107),a=n(2187),r=n(2267),i=n(2813),c=n(6619),d=n(473)
;const l=["load-balancer-source-ranges","aws-load-balancer-security-group-prefix-lists","azure-allowed-ip-ranges","azure-allowed-service-tags"],u=(e,t)=>(0,
d.commaList)((0,s.lW)(e,`service.beta.kubernetes.io/${t}`)),p=({appProtocol:e,name:t=""})=>(e??t).toLowerCase().replace(/-.*/,"");function f(e){
const t=new Set(u(e,"aws-load-balancer-ssl-ports")),n=u(e,"aws-load-balancer-ssl-cert").length>0;return e=>{const s=p(e)
;if(443===e.port||["https","websecure"].includes(s))return"https";if(80!==e.port&&!["http","http2","web"].includes(s))return"tcp"
;return(0===t.size||t.has(String(e.port))||t.has(e.name??""))&&n?"https":"http"}}const m=({spec:e})=>"LoadBalancer"===e?.type;function h(e,t){return m(e)?(0,
i.shownAddress)(e)?(0,i.judgeAddress)(e,e.status?.loadBalancer?.ingress,[e.spec?.loadBalancerIP??""],t):(0,o.Ub)("the load balancer has no address yet"):(0,
o.Ub)("has no IP or hostname, as its type is not LoadBalancer")}const g=e=>(0,o.Ub)(`its selector matches no pod, although ${(0,s.I)(e).kind} ${(0,
s.Vb)(e)} is meant to run some`);function b(e,t,n){const s=(0,c.namesakeOf)(e,n);return t?(0,o.k9)((0,o.Gc)(`exists, with ${t}`),s&&`it has ${t}`):s?g(s):(0,
o.k9)((0,o.Gc)("exists, with no pods behind it"),`its selector ${(0,c.selectorOf)(e).join(",")} matches no pod`)}function k(e,t){const n=t.member?(0,
c.namesakeOf)(e,t):void 0;return n&&(0,c.missesPodsOf)(n,e,t.view)?g(n):void 0}function v(e,t){if(!m(e))return[];if((0,i.shownAddress)(e))return(0,
i.diagnoseSync)(e,t);const n=e.spec?.externalIPs?.length?`spec.externalIPs is not a load balancer's address. If that is all it is to have, ${(0,
i.withoutAddress)(e)}`:"A cloud takes a few minutes. Beyond that, check that the cluster has a load balancer controller";return(0,i.diagnoseNoAddress)(e,n,t)}
const $=(0,r.WI)(a.YV,{...r.gX,judge:function(e,t){const{view:n,shallow:s,member:a}=t,r=m(e),i=!s&&(0,c.selectorOf)(e).length>0,d=r?h(e,t):o.f7
;if("ready"!==d.state||!i)return d;if("None"===e.spec?.clusterIP)return k(e,t)??d;const l=(0,c.judgeEndpoints)(e,e.spec?.ports??[],n,n=>a&&!r?b(e,n,t):void 0)
;return r?{...d,...l,reason:`${d.reason}, ${l.reason}`}:l},prefetch:c.prefetchEndpoints,judgeAddress:(e,t)=>({verdict:h(e,t),getsNone:!m(e)}),
diagnose:(e,t)=>[...v(e,t),...(0,c.diagnoseEndpoints)(e,t)],backends:c.podSelectorOf,supplies:()=>[r.cW],sites:function(e,{probe:t}){
const{type:n,loadBalancerSourceRanges:s=[],ports:o=[]}=e.spec??{},a=o.filter(({protocol:e="TCP"})=>"TCP"===e);if("LoadBalancer"!==n||0===a.length)return[]
;const r=Boolean(t?.hosts.length),i=t&&r?t.hosts:(0,d.annotatedHostsOf)(e),c={...(0,d.publicationOf)(e),addresses:(0,
d.addressesOf)(e.status?.loadBalancer?.ingress),isRestricted:[s,...l.map(t=>u(e,t))].some(d.restricts),servesAnyHost:!r
},m=i.length>0?["https","http"]:t?.wantsHttp?["http","https"]:[],h=f(e),g=({port:e})=>Number(443===e||80===e),[b=(t?.wantsHttp?a[0]:void 0)]=m.flatMap(e=>a.filter(t=>h(t)===e).sort((e,t)=>g(t)-g(e))),k=b?{
scheme:"https"===h(b)?"https":"http",ports:[b.port??0],paths:/^grpc|^kubernetes\.io\/h2c$/.test(p(b))&&!t?.wantsHttp?[]:["/"]}:{scheme:"tcp",
ports:a.map(({port:e=0})=>e),paths:[]};return(i.length>0?i:[""]).map(e=>({...c,...k,host:e}))},address:e=>m(e)?(0,i.loadBalancerOf)(e):void 0})}),473:((e,t,n)=>{
"use strict";n.r(t),n.d(t,{GATEWAY:()=>i,GATEWAY_API:()=>r,addressesOf:()=>p,annotatedHostsOf:()=>l,commaList:()=>c,plainPathsOf:()=>g,publicationOf:()=>u,
restricts:()=>f,servedNames:()=>m,sitesServing:()=>k,withoutHost:()=>b});var s=n(1687),o=n(5727),a=n(2187);const r="gateway.networking.k8s.io",i=(0,
a.Ph)("Gateway",r),c=e=>e.split(",").flatMap(e=>e.trim()||[]),d=(e,t)=>(0,s.lW)(e,`external-dns.kubernetes.io/${t}`)||(0,
s.lW)(e,`external-dns.alpha.kubernetes.io/${t}`),l=e=>c(d(e,"hostname")).map(o.rQ);function u(e,t=e){const n=c(d(t,"target")).map(o.rQ);return{
targets:n.length>0?n:void 0,isProxied:/^(?:true|t|1)$/i.test(d(e,"cloudflare-proxied"))}}const p=(e=[])=>e.flatMap(({ip:e,hostname:t=""})=>(0,
o.rQ)(e||t)||[]),f=e=>e.length>0&&!e.some(e=>e.trim().endsWith("/0")),m=e=>e.some(e=>e.startsWith("*"))?[]:e.map(o.rQ),h=/(?:\(\/\|\$\))?(?:\??\(\.\*\)|\.?\*)$/
;function g(e){const t=new Map;for(const n of e){const[e,s]=[n.path.replace(h,"")||"/",JSON.stringify(n.backend)]
;e.length<(t.get(s)?.length??1/0)&&/^\/[\w./~%@,=-]*$/.test(e)&&t.set(s,e)}return t.size>0?{paths:[...new Set(t.values())]}:{paths:["/"],isPathGuessed:!0}}
const b=(e,{probe:t})=>e.host||"https"!==e.scheme||t?.wantsHttp?e:{...e,scheme:"tcp",paths:[]};function k(e,t){const{view:n,probe:o,member:r}=t
;return r||!o?[]:[a.kf,i].flatMap(o=>(n.peek(o,(0,s.N6)(e))??[]).flatMap(e=>n.definitionOf(o).sites?.(e,t)??[])).filter(({certificates:t})=>t?.some(t=>(0,
s.kz)(t)===(0,s.kz)(e)))}}),3434:((e,t,n)=>{"use strict";n.d(t,{R:()=>p,d:()=>f});var s=n(1687),o=n(2923),a=n(6983),r=n(3192);const i=12e5,c=[{
failed:/^Sync(?:External)?LoadBalancerFailed$/,synced:/^(?:EnsuredLoadBalancer|SyncLoadBalancerSuccessful|AppliedDaemonSet)\b/},{
failed:/^Failed(?:Build|Deploy)Model$/,synced:/^SuccessfullyReconciled\b/},{failed:/^SYNC$/,synced:/^SYNC: .* was a success/}],d={
failed:/^(?!.*(?:Endpoint|Policy)).*(?:Fail|Error|Rejected)|^(?:Sync|Translate)$/,synced:/^(?:IPChanged|IPAllocated|AddedOrUpdated|UpdatedLoadBalancer)\b/
},l=({reason:e,message:t})=>(0,o.HM)(e,t),u=(e,{kind:t})=>`involvedObject.kind=${t},type=${e}`;function p(e,t){(0,a.zM)(e.namespace,t,u("Warning",e))}
function f(e,t){const n=n=>(0,a.XL)(e,t,u(n,(0,s.I)(e))).toSorted(a.PR),o=n("Warning"),p=[...c,d].flatMap(e=>{const s=o.find(({reason:t})=>e.failed.test(t))
;if(!s)return[];const[r,u]=[e!==d,!t.hasPassed(s.time+i)];if(!r&&!u)return[];const p=r?[e]:[d,...c],f=n("Normal").find(e=>p.some(({synced:t})=>t.test(l(e))))
;return f&&(0,a.PR)(f,s)<=0?[]:{failure:s,isCurrent:r&&u}}),f=p.find(({isCurrent:e})=>e)??p[0];if(!f)return;const m=(0,
r.ZX)(e,"Its load balancer may still be as it was before. See all of its events");return{finding:(0,r.gk)(e,`its last known sync failed: ${l(f.failure)}`,m),
isCurrent:f.isCurrent}}}),5038:((e,t,n)=>{"use strict";n.r(t),n.d(t,{claimsOf:()=>k,diagnoseClaim:()=>A,storageKinds:()=>I})
;var s=n(1687),o=n(2923),a=n(107),r=n(6283),i=n(2187),c=n(2267),d=n(6983),l=n(3192),u=n(9448);function p(e=""){
const[,t,n,s]=/^(.*?)(?:([mkKMGTPE])(i?))?$/.exec(e)??[],o="m"===n?-1:n?"KMGTPE".indexOf(n.toUpperCase())+1:0;return parseFloat(t??"")*(s?1024:1e3)**o}
function f({spec:e,status:t}){const[n,s]=[t?.capacity?.storage,e?.resources?.requests?.storage];return p(n)<p(s)?(0,o.TN)(`from ${n??""} to ${s??""}`):void 0}
const m=e=>Boolean((0,u.UQ)(e,"FileSystemResizePending"));function h(e,t){const n=(0,u.UQ)(e,"ControllerResizeError")??(0,u.UQ)(e,"NodeResizeError")
;if(n)return n.message;const s=e.status?.allocatedResourceStatuses?.storage??"";return/(?:Infeasible|Failed)$/.test(s)?s:m(e)?void 0:(0,
d.XL)(e,t,"reason=VolumeResizeFailed").toSorted(d.PR)[0]?.message}function g(e,t){const n=(0,
l.ZX)(e,"The volume is as it was. Remove the cause, or ask for what the storage can give"),s=(t,s)=>(0,l.gk)(e,(0,o.TN)((0,
o.HM)(`${t} failed`,s)),n),a=f(e),r=a&&h(e,t);if(a&&void 0!==r)return s(`its resize ${a}`,r)
;const{status:i,targetVolumeAttributesClassName:c}=e.status?.modifyVolumeStatus??{},d=(0,u.UQ)(e,"ModifyVolumeError")?.message??("Infeasible"===i?i:void 0)
;return c&&c===e.spec?.volumeAttributesClassName&&void 0!==d?s(`its change to VolumeAttributesClass ${c}`,d):void 0}function b(e){const t=f(e)
;return t&&`its resize ${t} ${m(e)?"ends on the node of a pod that mounts it":"is under way"}`}
const k=({spec:e})=>e?.volumes?.flatMap(({persistentVolumeClaim:e})=>e?.claimName??[])??[],v={fields:"status.phase=Pending"},$=(0,r.gY)(k);function w(e){
return(0,s.lW)(e,"volume.beta.kubernetes.io/storage-class")||(e.spec?.storageClassName??"")}function y(e,t){const n=w(e);if(!n)return!1;const s=t.peek(i.fJ,"",{
name:n});return s?"WaitForFirstConsumer"===s[0]?.volumeBindingMode:(0,d.XL)(e,t,"reason=WaitForFirstConsumer").length>0}function S(e,t){return!(0,
s.lW)(e,"volume.kubernetes.io/selected-node")&&!e.spec?.volumeName&&(t.prefetch(i.Sm,(0,s.N6)(e),v),y(e,t)&&0===$(t.peek(i.Sm,(0,s.N6)(e),v),(0,
s.Vb)(e)).length)}function C(e,t){const n=g(e,t);return n?{...(0,l.x3)((0,a.Gc)("bound"),n),inError:!0}:(0,a.Gc)(["bound",b(e)].filter(Boolean).join("; "))}
function A(e,t){if("Bound"===e.status?.phase)return[];const n=w(e),s={advice:"Set storageClassName to a class that exists",command:(0,
l.Lr)("","get","storageclass")};if(n&&0===t.peek(i.fJ,"",{name:n})?.length)return[(0,l.gk)(e,`StorageClass ${n} does not exist`,s)];const o=(0,d.IZ)(e,t)
;return o.length>0||n||e.spec?.volumeName?o:[(0,l.gk)(e,"it has no StorageClass, and no existing volume fits it",s)]}function N(e,t){const n=g(e,t)
;return n?[n]:[]}function P(e,t,n,s){return(0,u.xO)(e).includes(t)?[(0,l.gk)(e,(0,o.TN)(`finalizer ${t} holds the deletion while ${n}`),s)]:[]}const I=[(0,
c.WI)(i.qc,{...c.gX,judge:function(e,{view:t}){return"Bound"===e.status?.phase?C(e,t):"Lost"===e.status?.phase?(0,
a.gz)("phase is Lost: its volume is gone"):S(e,t)?(0,a.Gc)("will be bound for its first consumer (WaitForFirstConsumer)"):(0,a.Ub)(`not bound: ${(0,u.$8)(e)}`)
},diagnose:(e,t)=>[...A(e,t),...N(e,t)],diagnoseDeletion:function(e,t){const[n]=$(t.peek(i.Sm,(0,s.N6)(e),r.dv),(0,s.Vb)(e))
;return P(e,"kubernetes.io/pvc-protection",(n?`pod ${(0,
s.Vb)(n)}`:"a pod")+" mounts it","The claim goes when its last pod does, and can take its data along. Save what you need first.")},supplies:()=>[c.cW]}),(0,
c.WI)((0,i.Ph)("PersistentVolume"),{...c.gX,judge(e){const{phase:t,message:n=""}=e.status??{},s=(0,o.HM)((0,u.$8)(e),(0,o.TN)(n));return"Failed"===t?(0,
a.gz)(s):"Available"===t||"Bound"===t?(0,a.Gc)(s):(0,a.Ub)(s)},diagnoseDeletion:function(e){const{namespace:t="",name:n=""}=e.spec?.claimRef??{}
;return P(e,"kubernetes.io/pv-protection",(n?`claim ${t}/${n}`:"a claim")+" is bound to it","The volume goes when its claim does, and can take its data along. Save what you need first.")
}}),(0,c.WI)((0,i.Ph)("VolumeAttachment","storage.k8s.io"),{...c.gX,judge:({status:e})=>e?.attached?(0,a.Gc)("attached"):(0,a.Ub)((0,o.HM)("not attached",(0,
o.TN)(e?.attachError?.message??"")))})]}),9481:((e,t,n)=>{"use strict";n.r(t),n.d(t,{module0:()=>s,module1:()=>o,module2:()=>a,module3:()=>r,module4:()=>i,
module5:()=>c,module6:()=>d,module7:()=>l,module8:()=>u,module9:()=>p})
;var s=n(436),o=n(2813),a=n(473),r=n(6619),i=n(8527),c=n(7285),d=n(9431),l=n(4310),u=n(3910),p=n(5038)})};
