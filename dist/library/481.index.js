exports.id=481,exports.ids=[481],exports.modules={3290:((e,t,s)=>{let n;const o=()=>(s(2398)(),s(2293));e.exports=new Proxy({},{get:(e,t)=>(n??=o())[t]})}),
436:((e,t,s)=>{"use strict";s.r(t),s.d(t,{KINDS_OF_ALL:()=>u,isClustersOwn:()=>f,standsAlone:()=>m})
;var n=s(306),o=s(1687),a=s(2187),r=s(9773),i=s(473),c=s(1406),d=s(6125);const l={apps:"Deployment StatefulSet DaemonSet ReplicaSet",batch:"Job CronJob",
"argoproj.io":"Rollout","":"Pod Service PersistentVolumeClaim","networking.k8s.io":"Ingress",
[i.GATEWAY_API]:"Gateway HTTPRoute GRPCRoute TCPRoute TLSRoute UDPRoute","cert-manager.io":"Certificate","networking.gke.io":"ManagedCertificate"
},u=Object.entries(l).flatMap(([e,t])=>t.split(" ").map(t=>({group:e,kind:t
}))),p=new Set([...u.map(o._V),"Challenge.acme.cert-manager.io","AnalysisRun.argoproj.io","Experiment.argoproj.io","ScaledJob.keda.sh"]),f=e=>(0,
o.VF)(e,a.YV)&&"default"===(0,o.N6)(e)&&"kubernetes"===(0,o.Vb)(e);function m(e){const t=(0,o.Oo)(e);return t?!!(0,o.VF)(e,r.CERTIFICATE)||((0,o._V)(t)===(0,
o._V)(a.fx)?!(0,c.lc)(e):!(p.has((0,o._V)(t))||(0,o.VF)(e,a.Sm)&&(0,d.hY)(e))):!(0,n.WY)(e)}}),7285:((e,t,s)=>{"use strict";s.r(t),s.d(t,{
administrationKinds:()=>h});var n=s(2923),o=s(107),a=s(2187),r=s(2267),i=s(9448),c=s(8706),d=s(1687),l=s(3192);function u(e,t){return[...(0,n.TN)((0,
i.UQ)(e,t)?.message??"").matchAll(/(\w\S*?)\.? (?:has|in) (\d+) resource/g)].map(([,e="",t=""])=>({name:e,count:t}))}function p(e){
const t=u(e,"NamespaceContentRemaining");if(0===t.length)return[]
;const s=u(e,"NamespaceFinalizersRemaining").map(({name:e})=>e),n=`left in it: ${t.map(({name:e,count:t})=>`${e} (${t})`).join(", ")}`,o=(0,l.Lr)((0,
d.Vb)(e),"get",t.map(({name:e})=>e).join(","));if(0===s.length)return[(0,l.gk)(e,n,{advice:"They are being deleted. See them",command:o})];return[(0,
l.gk)(e,`${n}; held by finalizers: ${s.join(", ")}`,{advice:"Their controllers have yet to clean up. Check that those still run, and see what is left",command:o
})]}const f={NamespaceDeletionDiscoveryFailure:{advice:"No namespace can be emptied while an API does not answer. Find the one to repair",command:(0,
l.Lr)("","get","apiservices")},NamespaceDeletionContentFailure:"Something refuses the deletion. Check the webhook or API that the message names."};const m=(0,
r.WI)(a.CU,{...r.gX,judge:e=>("Active"===e.status?.phase?o.Gc:o.Ub)((0,i.$8)(e)),diagnoseDeletion:function(e){const t=[...Object.entries(f).flatMap(([t,s])=>{
const n=(0,i.UQ)(e,t);return n?(0,l.gk)(e,(0,i.pg)(n),s):[]}),...p(e)];return t.length>0||!(0,c.i1)(e,"spec","finalizers").includes("kubernetes")?t:[(0,
l.gk)(e,"Kubernetes is deleting what is in it",(0,l.ZX)(e,"See how far it has got"))]}}),h=[m,(0,r.WI)((0,a.Ph)("Node"),{judge:e=>(0,i.Xl)(e,"Ready")}),(0,
r.WI)((0,a.Ph)("PodDisruptionBudget","policy"),{...r.gX,judge:e=>(0,i.mj)(e)??(0,o.Gc)(`in force, allowing ${(0,
n.hS)(e.status?.disruptionsAllowed??0,"disruption")}`)}),(0,r.WI)((0,a.Ph)("CertificateSigningRequest","certificates.k8s.io"),{...r.gX,judge(e){const t=(0,
i.UQ)(e,"Denied")??(0,i.UQ)(e,"Failed");return t?(0,o.gz)((0,i.pu)(t)):e.status?.certificate?(0,o.Gc)("issued"):(0,o.Ub)((0,
i.UQ)(e,"Approved")?"approved, but not issued yet":"not approved yet")}})]}),8527:((e,t,s)=>{"use strict";s.r(t),s.d(t,{configurationKinds:()=>i})
;var n=s(107),o=s(2267)
;const a=new Map([["",["Endpoints","Event","LimitRange","PodTemplate","ResourceQuota","ServiceAccount"]],["admissionregistration.k8s.io",["MutatingAdmissionPolicy","MutatingAdmissionPolicyBinding","ValidatingAdmissionPolicy","ValidatingAdmissionPolicyBinding"]],["apps",["ControllerRevision"]],["certificates.k8s.io",["ClusterTrustBundle"]],["coordination.k8s.io",["Lease","LeaseCandidate"]],["discovery.k8s.io",["EndpointSlice"]],["events.k8s.io",["Event"]],["flowcontrol.apiserver.k8s.io",["FlowSchema","PriorityLevelConfiguration"]],["networking.k8s.io",["IPAddress","IngressClass","NetworkPolicy"]],["node.k8s.io",["RuntimeClass"]],["policy",["PodSecurityPolicy"]],["rbac.authorization.k8s.io",["ClusterRole","ClusterRoleBinding","Role","RoleBinding"]],["resource.k8s.io",["DeviceClass","DeviceTaintRule","ResourceClaim","ResourceClaimTemplate","ResourceSlice"]],["scheduling.k8s.io",["PriorityClass"]],["storage.k8s.io",["CSIDriver","CSINode","CSIStorageCapacity","StorageClass","VolumeAttributesClass"]]]),r={
...o.gX,judge:()=>n.f7},i=[{...r,groups:[""],kinds:["ConfigMap","Secret"],metadataOnly:!0},...[...a].map(([e,t])=>({...r,groups:[e],kinds:t}))]}),9431:((e,t,s)=>{
"use strict";s.r(t),s.d(t,{webhookKinds:()=>$});var n=s(8706),o=s(1687),a=s(2923),r=s(107),i=s(2187),c=s(2267),d=s(3192),l=s(6619),u=s(9448)
;const p=/\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/;function f(e,t,s={},a=!1){const{name:r,namespace:c="",port:d=443}=s.service??{},l=r?{...(0,
o.zI)(i.YV,c,r),port:d
}:void 0,u=s.caBundle??"",f=Object.keys((0,n.$5)(t,"metadata","annotations")).some(e=>p.test(e)),m=(void 0!==l||f||""!==u)&&!s.insecureSkipTLSVerify,h=m?Buffer.from(u,"base64").toString():""
;return{label:e,service:l,lacksCaBundle:m&&!h.includes("BEGIN CERTIFICATE"),caBundle:h,isOptional:a}}function m({caBundle:e},t){
const s=e.split(/(?=-----BEGIN )/).filter(e=>e.startsWith("-----BEGIN CERTIFICATE"));try{
return s.length>0&&s.every(e=>t.hasPassed(Date.parse(new(process.getBuiltinModule("node:crypto").X509Certificate)(e).validTo)))}catch{return!1}}
function h({namespace:e,name:t,port:s},n){const o=n.get(i.YV,e,t);if(!o)return"does not exist";if((0,l.isExternalName)(o))return
;const a=o.spec?.ports?.filter(e=>e.port===s);if(!a?.length)return`has no port ${s}`;const r=(0,l.endpointsOf)(o,a,n)
;return r.ready>0?void 0:`has ${r.lack??"no ready endpoint"}`}function g(e,t){
return e.lacksCaBundle?`${e.label} has no CA bundle yet: caBundle is still to be injected`:m(e,t)?`${e.label} has a CA bundle that has expired`:void 0}
function b(e,t){const{label:s,service:n}=e,o=n&&h(n,t);return o?`${s} calls Service ${n.namespace}/${n.name}, which ${o}`:g(e,t)}
function k(e,{view:t,shallow:s,isAwaited:n}){if(s)return;const[o]=e.filter(({isOptional:e,service:t})=>!e||t&&n(t)).flatMap(e=>b(e,t)??[]);return o?(0,
r.Ub)(o):void 0}function v(e,t,s){const n=t.toSorted((e,t)=>Number(e.isOptional)-Number(t.isOptional)),o=n.flatMap(({service:e})=>e?(0,
l.diagnoseBackend)(e,s):[]),[a]=n.flatMap(e=>g(e,s)??[]);if(!a)return o;return[...o,(0,
d.gk)(e,a,"Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job.")]}function w(e,t,s){return(0,c.WI)(e,{
...c.gX,judge:(e,n)=>s(e,()=>k(t(e),n)),diagnose:(e,s)=>v(e,t(e),s),backends:(e,s)=>(0,l.podSelectorsOf)(t(e).flatMap(({service:e})=>e??[]),s)})}
const $=[...["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"].map(e=>w((0,
i.Ph)(e,"admissionregistration.k8s.io"),e=>(e.webhooks??[]).map(({name:t="",clientConfig:s,failurePolicy:n})=>f(`webhook ${t}`,e,s,"Ignore"===n)),({webhooks:e},t)=>t()??(0,
r.Gc)(`${(0,a.hS)(e?.length??0,"webhook")} in place`))),w((0,i.Ph)("CustomResourceDefinition","apiextensions.k8s.io"),e=>{
const{strategy:t,webhook:s}=e.spec?.conversion??{};return"Webhook"===t?[f("the conversion webhook",e,s?.clientConfig)]:[]},(e,t)=>{const s=(0,
u.rI)(e,"NamesAccepted");return"False"===s?.status?(0,r.gz)((0,u.pu)(s)):t()??(0,u.Xl)(e,"Established")}),w((0,
i.Ph)("APIService","apiregistration.k8s.io"),e=>e.spec?.service?[f("the API",e,e.spec)]:[],(e,t)=>{const s=(0,u.Xl)(e,"Available")
;return"ready"===s.state?t()??s:s})]}),2813:((e,t,s)=>{"use strict";s.r(t),s.d(t,{diagnoseNoAddress:()=>$,diagnoseSync:()=>v,dnsAdvice:()=>S,firstAddress:()=>f,
judgeAddress:()=>k,listedDomains:()=>y,loadBalancerOf:()=>m,shownAddress:()=>h,withoutAddress:()=>w})
;var n=s(2305),o=s(1687),a=s(533),r=s(2923),i=s(107),c=s(6983),d=s(3192),l=s(3434);const u=5,p=12e4;function f(e){return{ip:e?.find(({ip:e})=>e)?.ip??"",
hostname:e?.find(({hostname:e})=>e)?.hostname??""}}const m=({status:e})=>f(e?.loadBalancer?.ingress),h=e=>(0,r.TN)((0,
a.GI)(m(e))),g=e=>URL.parse(`http://[${e}]`)?.hostname??e;function b(e,t){const s=t.flatMap(({ip:e})=>e?g(e):[])
;return s.length>0?e.find(e=>/^[\da-f.:]+$/i.test(e)&&![...s,"0.0.0.0","[::]"].includes(g(e))):void 0}function k(e,t=[],s,{view:o,shallow:c}){const u=(0,
r.TN)((0,a.GI)(f(t)));if(!u)return(0,i.Ub)("no address yet");const m=(0,i.Gc)(`address ${u}`),h=c?void 0:(0,l.d)(e,o);if(h?.isCurrent)return{...(0,
d.x3)(m,h.finding),inError:!0};const g=b(s,t);return g&&!o.hasPassed((0,n.ym)(e)+p)?(0,i.Ub)(`${m.reason}, but the spec asks for ${g}`):(0,
i.k9)(m,h?.finding.text,g&&`its address is ${u}, although the spec asks for ${g}`)}function v(e,t){const s=(0,l.d)(e,t);return s?[s.finding]:[]}function w(e){
const t=`${(0,o.I)(e).kind.toLowerCase()}/${(0,o.Vb)(e)}`;return`wait for ${t} --for create, or leave it out of a deploy with --skip ${t}`}function $(e,t,s){
const n=(0,d.gk)(e,"no controller has given it an address",(0,d.ZX)(e,`${t}. See its state`));return[...(0,c.IZ)(e,s),...(0,l.d)(e,s)?[]:[n]]}function y(e){
const t=e.length-u;return e.slice(0,u).join(", ")+(t>0?` and ${t} more`:"")}function S(e,t){const s=y(e)
;if(!t||!h(t))return`Point DNS for ${s} at the load balancer that serves it.`;const{ip:n}=m(t)
;return`Point the DNS ${n?n.includes(":")?"AAAA":"A":"CNAME"} record of ${s} at ${h(t)}, the address of Ingress ${(0,o.Vb)(t)}.`}}),6619:((e,t,s)=>{"use strict"
;s.r(t),s.d(t,{backendProblemOf:()=>z,diagnoseAbsent:()=>D,diagnoseBackend:()=>H,diagnoseEndpoints:()=>G,endpointsOf:()=>I,idleNodePortsOf:()=>V,
isExternalName:()=>h,judgeEndpoints:()=>E,missesPodsOf:()=>j,namesakeOf:()=>x,peekBackend:()=>U,podSelectorOf:()=>k,podSelectorsOf:()=>v,prefetchBackends:()=>A,
prefetchEndpoints:()=>P,selectorOf:()=>b})
;var n=s(1687),o=s(2923),a=s(107),r=s(6283),i=s(8442),c=s(2187),d=s(3192),l=s(4288),u=s(8860),p=s(5324),f=s(6125),m=s(5996)
;const h=({spec:e})=>"ExternalName"===e?.type,g=(e={})=>Object.entries(e).map(e=>e.join("=")),b=e=>h(e)?[]:g(e.spec?.selector);function k(e){
const t=e?.spec?.selector;return t&&b(e).length>0?[{namespace:(0,n.N6)(e),labels:t}]:[]}function v(e,t){
return e.flatMap(({namespace:e,name:s})=>k(t.peek(c.YV,e,{name:s})?.[0]))}
const w=()=>[c.uH,c.cw,c.E2,i.ROLLOUT],$=e=>[...new Set([...g(e.spec?.template?.metadata?.labels),...(0,n.VF)(e,i.ROLLOUT)?(0,i.labelsGivenBy)(e):[]])],y=(0,
r.gY)($),S=e=>({labels:{"kubernetes.io/service-name":e}}),C=e=>S((0,n.Vb)(e));function P({namespace:e,name:t},s){s.prefetch(c.$t,e,t?S(t):r.dv)}function A(e,t){
for(const s of e)t.prefetch(c.YV,s.namespace,{name:s.name}),P(s,t)}function N(e){
const t=e.flatMap(({endpoints:e})=>e??[]).filter(({conditions:e})=>!e?.terminating),s=e=>new Set(e.map(e=>e.targetRef?.uid??e)).size,n=s(t.filter(({conditions:e})=>!1!==e?.ready&&!1!==e?.serving))
;return{ready:n,unready:s(t)-n}}function I(e,t,s){const o=s.list(c.$t,(0,n.N6)(e),C(e)),a=N(o),r=t.map(({targetPort:e})=>e).find(e=>"string"==typeof e)
;if(!r)return a;const i=t.map(({name:e=""})=>e),d=N(o.filter(e=>e.ports?.some(({name:e=""})=>i.includes(e))))
;return d.ready+d.unready===0&&a.ready+a.unready>0?{...d,lack:`no endpoint, as its pods have no port named ${r} (targetPort)`}:d}function O(e,t){
const s=t.peek(c.Sm,(0,n.N6)(e),{labels:e.spec?.selector});return s?.filter(e=>!(0,n.fy)(e)&&!(0,f.hY)(e))}function B(e,t){const s=new Set($(e))
;return b(t).every(e=>s.has(e))}function M(e,t){const s=b(e);return w().flatMap(o=>{const a=t.peek(o,(0,
n.N6)(e)),[r=[]]=s.map(e=>y(a,e)).sort((e,t)=>e.length-t.length);return r.filter(t=>B(t,e))})}const T=e=>(0,n.VF)(e,c.E2)?(0,u.$Q)(e):0===(0,m.N4)(e)
;function R(e,t){if(0===b(e).length)return;const s=M(e,t);return s.every(T)&&!O(e,t)?.length?s.length>0?"scaled-to-zero":"podless":void 0}function V(e,t){
return e.flatMap(({namespace:e,name:s})=>t.peek(c.YV,e,{name:s
})??[]).filter(e=>"scaled-to-zero"===R(e,t)).flatMap(({spec:e})=>e?.ports?.flatMap(({nodePort:e})=>e??[])??[])}function E(e,t,s,n){const r=I(e,t,s)
;if(r.lack)return n?.(r.lack)??(0,a.Ub)(r.lack);if(r.ready>0)return(0,a.Gc)((0,o.hS)(r.ready,"ready endpoint"));if(r.unready>0)return(0,
a.Ub)(`no ready endpoint (${r.unready} not ready)`);const i=R(e,s);return"scaled-to-zero"===i?(0,
a.Gc)("no endpoints, as its workload is scaled to zero"):(i&&n?.(void 0))??(0,a.Ub)("no ready endpoint")}function x(e,{view:t,isAwaited:s}){const[o,a]=[(0,
n.N6)(e),(0,n.Vb)(e)];return w().filter(e=>s((0,n.zI)(e,o,a))).flatMap(e=>t.peek(e,o,{name:a})??[]).find(e=>!T(e))}
const j=(e,t,s)=>!B(e,t)&&0===O(t,s)?.length,W=(0,r.gY)(e=>[...new Set(["name","port","targetPort"].map(t=>String(e[t])))])
;function L({namespace:e,name:t,port:s},n){const o=n.get(c.YV,e,t);if(!o)return(0,a.Ub)("does not exist");if(h(o))return(0,a.Gc)("is external")
;const r=W(o.spec?.ports,s);if(0===r.length)return(0,a.Ub)(`has no port ${s}`);const i=E(o,r,n);return{...i,reason:`has ${i.reason}`}}function U(e,t){
const{namespace:s,name:n}=e,o=t.peek(c.YV,s,{name:n}),[r]=o??[];if(!r)return o&&(0,a.Ub)("does not exist");const i=t.peek(c.$t,s,C(r));if(!i)return
;const{ready:d,unready:l}=N(i);return d+l>0||M(r,t).length>0||w().every(e=>t.peek(e,s))?L(e,t):void 0}function z(e,t,s=!1){const a=new Map(e.map(e=>[`${(0,
n.XF)(e)} ${e.port}`,e]));A(e,t);const[r]=[...a.values()].flatMap(e=>{const n=(s?U:L)(e,t);return"pending"===n?.state?(0,
o.TN)(`backend Service ${e.name} ${n.reason}`):[]});return r}function F(e,t){const s=(0,
n.N6)(e),o=`its selector ${b(e).join(",")} matches no pod in namespace ${s}`,a=M(e,t),r=a.find(e=>!T(e))??a[0];if(!r){const t=(0,
d.Lr)(s,"get","pods","--show-labels");return[(0,d.gk)(e,o,{advice:"Compare it with the pods' labels",command:t})]}
const i=T(r)?"is scaled to zero":"has none yet";return[...(0,d.sc)(r,t.diagnose(r)),(0,d.gk)(e,`${o}: ${(0,n.I)(r).kind} ${(0,n.Vb)(r)} ${i}`,(0,d.ZX)(r))]}
function G(e,t){const s=b(e).length>0&&t.peek(c.$t,(0,n.N6)(e),C(e)),o=s&&0===N(s).ready&&O(e,t);return o?o.length>0?(0,p.diagnosePods)(o,t):F(e,t):[]}
function D(e,t){const s=(0,o.TN)(`${e.kind} ${e.name} does not exist in namespace ${e.namespace}`),[n]=(0,l.Bl)(e,t);return[(0,
d.Vv)(e,n?`${s}; ${n.text}`:s,n??"Deploy it, or correct the reference to it.")]}function H(e,t){const s=t.peek(c.YV,e.namespace,{name:e.name});return s?s[0]?(0,
d.sc)(s[0],G(s[0],t)):D(e,t):[]}}),4310:((e,t,s)=>{"use strict";s.r(t),s.d(t,{ingress:()=>E})
;var n=s(1687),o=s(107),a=s(2187),r=s(9773),i=s(2267),c=s(6983),d=s(3192),l=s(3290),u=s(2139),p=s(2813),f=s(6619),m=s(8706),h=s(5727),g=s(6283),b=s(473)
;const k="alb.ingress.kubernetes.io",v="nginx.ingress.kubernetes.io",w=["ingress.gcp.kubernetes.io/pre-shared-cert",`${k}/certificate-arn`,"appgw.ingress.kubernetes.io/appgw-ssl-certificate"],$=[`${k}/inbound-cidrs`,`${k}/security-group-prefix-lists`,`${v}/allowlist-source-range`,`${v}/whitelist-source-range`],y=[`${v}/backend-protocol`,`${k}/backend-protocol-version`],S=e=>w.some(t=>(0,
b.commaList)((0,n.lW)(e,t)).some(e=>!e.startsWith("mcrt-")));function C(e){const t=[...(0,
n.lW)(e,`${k}/listen-ports`).matchAll(/"(HTTPS?)"\s*:\s*(\d{1,5})/g)],[,s,o]=t.find(e=>"HTTPS"===e[1])??t[0]??[];return s?{scheme:"HTTPS"===s?"https":"http",
ports:[Number(o)]}:void 0}const P=e=>(0,b.plainPathsOf)(e.flatMap(({http:e})=>e?.paths??[]).map(({path:e="/",backend:t})=>({path:e,backend:t})));var A=s(3434)
;const N=(0,a.Ph)("IngressClass","networking.k8s.io");function I(e){const t=e.spec?.rules?.flatMap(({http:e})=>e?.paths??[])??[]
;return[e.spec?.defaultBackend,...t.map(({backend:e})=>e)].map(e=>e?.service??{}).map(({name:t="",port:s})=>({...(0,n.zI)(a.YV,(0,n.N6)(e),t),
port:String(s?.name??s?.number)})).filter(({name:e,port:t})=>e&&"use-annotation"!==t)}const O=(e,t)=>(0,
p.judgeAddress)(e,e.status?.loadBalancer?.ingress,[],t),B=(e,t)=>(0,l.unhealthyBackendOf)(e,()=>(0,f.idleNodePortsOf)(I(e),t));function M(e){const t=new Set((0,
r.certificatesIssuedFor)(e).flatMap(({name:e,mayBeAbsent:t})=>t?[]:e));return[...new Set(e.spec?.tls?.map(({secretName:e=""})=>e))].filter(e=>e&&!t.has(e))}
const T=e=>({name:e,fields:`metadata.name=${e}`,metadataOnly:!0});function R(e,t){const s=(0,n.N6)(e)
;return M(e).filter(e=>0===t.peek(a.bB,s,T(e))?.length).filter(e=>!(0,r.certificateFor)((0,
n.zI)(a.bB,s,e),t)).map(e=>`its TLS Secret ${e} does not exist, so its hosts may be served with another certificate, or none`)}function V(e,t){
const s=e.spec?.ingressClassName;if(!s||0!==t.peek(N,"",{name:s,metadataOnly:!0})?.length){
const s=`A cloud takes a few minutes. Beyond that, check that the cluster has an ingress controller for its class. If that publishes no address, ${(0,
p.withoutAddress)(e)}`;return(0,p.diagnoseNoAddress)(e,s,t)}const n={advice:"Install its controller, or use a class that exists",command:(0,
d.Lr)("","get","ingressclass")};return[...(0,c.IZ)(e,t),(0,d.gk)(e,`IngressClass ${s} does not exist`,n)]}const E=(0,i.WI)(a.kf,{...i.gX,judge:function(e,t){
const{view:s,shallow:r}=t;if(!r){(0,f.prefetchBackends)(I(e),s);for(const t of M(e))s.prefetch(a.bB,(0,n.N6)(e),T(t))}const i=O(e,t)
;if("ready"!==i.state||r)return i;const c=(0,f.backendProblemOf)(I(e),s);if(c)return(0,o.Ub)(`${i.reason}, but ${c}`);const u=(0,o.k9)(i,...R(e,s)),p=B(e,s)
;return p?{...u,...(0,d.x3)(i,p),probeOverrules:!0,timeoutMs:l.BACKEND_HEALTH_TIMEOUT_MS}:u},prefetch:A.R,judgeAddress:(e,t)=>({verdict:O(e,t)}),diagnose(e,t){
const s=I(e).flatMap(e=>(0,f.diagnoseBackend)(e,t));if(!(0,p.shownAddress)(e))return[...V(e,t),...s];const n=(0,p.diagnoseSync)(e,t),o=0===s.length&&B(e,t)
;return[...s,...o?[o]:[],...n.length>0?n:(0,c.IZ)(e,t)]},members:e=>[...(0,u.managedCertificatesOf)(e),...(0,r.certificatesIssuedFor)(e)],backends:(e,t)=>(0,
f.podSelectorsOf)(I(e),t),supplies:()=>[i.cW],address:p.loadBalancerOf,sites:function(e,{view:t,probe:s}){
const{rules:o=[],tls:i=[],defaultBackend:c}=e.spec??{},d=(0,n.N6)(e),l=(0,u.managedCertificatesOf)(e),p=l.flatMap(({kind:e,name:s})=>t.peek(e,d,{name:s
})??[]),f=e=>(0,
m.i1)(e,"spec","domains").map(h.rQ),k=(0,g.wQ)(p,f),v=(0,g.wQ)(i,({hosts:e})=>e?.length?e:[""]),w=e=>[...new Set(e.map(({secretName:e=""})=>s?(0,
r.certificateFor)((0,n.zI)(a.bB,d,e),t):void 0))],A=new Map([...v].map(([e,t])=>[e,w(t)])),N=new Map([...(0,
g.wQ)(o,({host:e=""})=>[e])].map(([e,t])=>[e,P(t)])),I=e=>N.get(e)??N.get((0,
h.Gz)(e))??N.get(""),O=void 0!==c||N.has(""),B=e=>O||void 0!==I(e),M=y.some(t=>/^grpc/i.test((0,n.lW)(e,t))),T=S(e),R=T||l.length>0||"true"===(0,
n.lW)(e,"traefik.ingress.kubernetes.io/router.tls"),V=C(e),E={...(0,b.publicationOf)(e),addresses:(0,b.addressesOf)(e.status?.loadBalancer?.ingress),
isRestricted:$.some(t=>(0,b.restricts)((0,b.commaList)((0,n.lW)(e,t)))),servesAnyHost:O};function x(e){const t=(e?[...new Set(["",e,(0,
h.Gz)(e)])]:[...A.keys()]).flatMap(e=>A.get(e)??[]),n=R||t.length>0?"https":"http",o=!s?.wantsHttp&&(M||!(B(e)||s?.hosts.includes(e))),a=[...k.get(e)??[],...s?t:[]]
;return{...E,host:e,...V??{scheme:n,ports:[h.J2[n]]},...o?{paths:[]}:I(e)??{paths:["/"]},certificates:!T&&a.every(e=>void 0!==e)?a:void 0}}
const j=[...i.flatMap(({hosts:e=[]})=>(0,
b.servedNames)(e)),...(0,b.annotatedHostsOf)(e)],W=[...N.keys(),...p.flatMap(f),...j.filter(B)].filter(Boolean),L=s?.hosts.length?s.hosts:W
;return L.length>0?[...new Set(L)].map(x):[(0,b.withoutHost)(x(""),{probe:s})]}})}),3910:((e,t,s)=>{"use strict";s.r(t),s.d(t,{service:()=>w})
;var n=s(1687),o=s(107),a=s(2187),r=s(2267),i=s(2813),c=s(6619),d=s(473)
;const l=["load-balancer-source-ranges","aws-load-balancer-security-group-prefix-lists","azure-allowed-ip-ranges","azure-allowed-service-tags"],u=(e,t)=>(0,
d.commaList)((0,n.lW)(e,`service.beta.kubernetes.io/${t}`)),p=({appProtocol:e,name:t=""})=>(e??t).toLowerCase().replace(/-.*/,"");function f(e){
const t=new Set(u(e,"aws-load-balancer-ssl-ports")),s=u(e,"aws-load-balancer-ssl-cert").length>0;return e=>{const n=p(e)
;if(443===e.port||["https","websecure"].includes(n))return"https";if(80!==e.port&&!["http","http2","web"].includes(n))return"tcp"
;return(0===t.size||t.has(String(e.port))||t.has(e.name??""))&&s?"https":"http"}}const m=({spec:e})=>"LoadBalancer"===e?.type;function h(e,t){return m(e)?(0,
i.shownAddress)(e)?(0,i.judgeAddress)(e,e.status?.loadBalancer?.ingress,[e.spec?.loadBalancerIP??""],t):(0,o.Ub)("the load balancer has no address yet"):(0,
o.Ub)("has no IP or hostname, as its type is not LoadBalancer")}const g=e=>(0,o.Ub)(`its selector matches no pod, although ${(0,n.I)(e).kind} ${(0,
n.Vb)(e)} is meant to run some`);function b(e,t,s){const n=(0,c.namesakeOf)(e,s);return t?(0,o.k9)((0,o.Gc)(`exists, with ${t}`),n&&`it has ${t}`):n?g(n):(0,
o.k9)((0,o.Gc)("exists, with no pods behind it"),`its selector ${(0,c.selectorOf)(e).join(",")} matches no pod`)}function k(e,t){const s=t.member?(0,
c.namesakeOf)(e,t):void 0;return s&&(0,c.missesPodsOf)(s,e,t.view)?g(s):void 0}function v(e,t){if(!m(e))return[];if((0,i.shownAddress)(e))return(0,
i.diagnoseSync)(e,t);const s=e.spec?.externalIPs?.length?`spec.externalIPs is not a load balancer's address. If that is all it is to have, ${(0,
i.withoutAddress)(e)}`:"A cloud takes a few minutes. Beyond that, check that the cluster has a load balancer controller";return(0,i.diagnoseNoAddress)(e,s,t)}
const w=(0,r.WI)(a.YV,{...r.gX,judge:function(e,t){const{view:s,shallow:n,member:a}=t,r=m(e),i=!n&&(0,c.selectorOf)(e).length>0,d=r?h(e,t):o.f7
;if("ready"!==d.state||!i)return d;if("None"===e.spec?.clusterIP)return k(e,t)??d;const l=(0,c.judgeEndpoints)(e,e.spec?.ports??[],s,s=>a&&!r?b(e,s,t):void 0)
;return r?{...d,...l,reason:`${d.reason}, ${l.reason}`}:l},prefetch:c.prefetchEndpoints,judgeAddress:(e,t)=>({verdict:h(e,t),getsNone:!m(e)}),
diagnose:(e,t)=>[...v(e,t),...(0,c.diagnoseEndpoints)(e,t)],backends:c.podSelectorOf,supplies:()=>[r.cW],sites:function(e,{probe:t}){
const{type:s,loadBalancerSourceRanges:n=[],ports:o=[]}=e.spec??{},a=o.filter(({protocol:e="TCP"})=>"TCP"===e);if("LoadBalancer"!==s||0===a.length)return[]
;const r=Boolean(t?.hosts.length),i=t&&r?t.hosts:(0,d.annotatedHostsOf)(e),c={...(0,d.publicationOf)(e),addresses:(0,
d.addressesOf)(e.status?.loadBalancer?.ingress),isRestricted:[n,...l.map(t=>u(e,t))].some(d.restricts),servesAnyHost:!r
},m=i.length>0?["https","http"]:t?.wantsHttp?["http","https"]:[],h=f(e),g=({port:e})=>Number(443===e||80===e),[b=(t?.wantsHttp?a[0]:void 0)]=m.flatMap(e=>a.filter(t=>h(t)===e).sort((e,t)=>g(t)-g(e))),k=b?{
scheme:"https"===h(b)?"https":"http",ports:[b.port??0],paths:/^grpc|^kubernetes\.io\/h2c$/.test(p(b))&&!t?.wantsHttp?[]:["/"]}:{scheme:"tcp",
ports:a.map(({port:e=0})=>e),paths:[]};return(i.length>0?i:[""]).map(e=>({...c,...k,host:e}))},address:e=>m(e)?(0,i.loadBalancerOf)(e):void 0})}),473:((e,t,s)=>{
"use strict";s.r(t),s.d(t,{GATEWAY:()=>i,GATEWAY_API:()=>r,addressesOf:()=>p,annotatedHostsOf:()=>l,commaList:()=>c,plainPathsOf:()=>g,publicationOf:()=>u,
restricts:()=>f,servedNames:()=>m,sitesServing:()=>k,withoutHost:()=>b});var n=s(1687),o=s(5727),a=s(2187);const r="gateway.networking.k8s.io",i=(0,
a.Ph)("Gateway",r),c=e=>e.split(",").flatMap(e=>e.trim()||[]),d=(e,t)=>(0,n.lW)(e,`external-dns.kubernetes.io/${t}`)||(0,
n.lW)(e,`external-dns.alpha.kubernetes.io/${t}`),l=e=>c(d(e,"hostname")).map(o.rQ);function u(e,t=e){const s=c(d(t,"target")).map(o.rQ);return{
targets:s.length>0?s:void 0,isProxied:/^(?:true|t|1)$/i.test(d(e,"cloudflare-proxied"))}}const p=(e=[])=>e.flatMap(({ip:e,hostname:t=""})=>(0,
o.rQ)(e||t)||[]),f=e=>e.length>0&&!e.some(e=>e.trim().endsWith("/0")),m=e=>e.some(e=>e.startsWith("*"))?[]:e.map(o.rQ),h=/(?:\(\/\|\$\))?(?:\??\(\.\*\)|\.?\*)$/
;function g(e){const t=new Map;for(const s of e){const[e,n]=[s.path.replace(h,"")||"/",JSON.stringify(s.backend)]
;e.length<(t.get(n)?.length??1/0)&&/^\/[\w./~%@,=-]*$/.test(e)&&t.set(n,e)}return t.size>0?{paths:[...new Set(t.values())]}:{paths:["/"],isPathGuessed:!0}}
const b=(e,{probe:t})=>e.host||"https"!==e.scheme||t?.wantsHttp?e:{...e,scheme:"tcp",paths:[]};function k(e,t){const{view:s,probe:o,member:r}=t
;return r||!o?[]:[a.kf,i].flatMap(o=>(s.peek(o,(0,n.N6)(e))??[]).flatMap(e=>s.definitionOf(o).sites?.(e,t)??[])).filter(({certificates:t})=>t?.some(t=>(0,
n.kz)(t)===(0,n.kz)(e)))}}),3434:((e,t,s)=>{"use strict";s.d(t,{R:()=>p,d:()=>f});var n=s(1687),o=s(2923),a=s(6983),r=s(3192);const i=12e5,c=[{
failed:/^Sync(?:External)?LoadBalancerFailed$/,synced:/^(?:EnsuredLoadBalancer|SyncLoadBalancerSuccessful|AppliedDaemonSet)\b/},{
failed:/^Failed(?:Build|Deploy)Model$/,synced:/^SuccessfullyReconciled\b/},{failed:/^SYNC$/,synced:/^SYNC: .* was a success/}],d={
failed:/^(?!.*(?:Endpoint|Policy)).*(?:Fail|Error|Rejected)|^(?:Sync|Translate)$/,synced:/^(?:IPChanged|IPAllocated|AddedOrUpdated|UpdatedLoadBalancer)\b/
},l=({reason:e,message:t})=>(0,o.HM)(e,t),u=(e,{kind:t})=>`involvedObject.kind=${t},type=${e}`;function p(e,t){(0,a.zM)(e.namespace,t,u("Warning",e))}
function f(e,t){const s=s=>(0,a.XL)(e,t,u(s,(0,n.I)(e))).toSorted(a.PR),o=s("Warning"),p=[...c,d].flatMap(e=>{const n=o.find(({reason:t})=>e.failed.test(t))
;if(!n)return[];const[r,u]=[e!==d,!t.hasPassed(n.time+i)];if(!r&&!u)return[];const p=r?[e]:[d,...c],f=s("Normal").find(e=>p.some(({synced:t})=>t.test(l(e))))
;return f&&(0,a.PR)(f,n)<=0?[]:{failure:n,isCurrent:r&&u}}),f=p.find(({isCurrent:e})=>e)??p[0];if(!f)return;const m=(0,
r.ZX)(e,"Its load balancer may still be as it was before. See all of its events");return{finding:(0,r.gk)(e,`its last known sync failed: ${l(f.failure)}`,m),
isCurrent:f.isCurrent}}}),5038:((e,t,s)=>{"use strict";s.r(t),s.d(t,{claimsOf:()=>k,diagnoseClaim:()=>P,storageKinds:()=>I})
;var n=s(1687),o=s(2923),a=s(107),r=s(6283),i=s(2187),c=s(2267),d=s(6983),l=s(3192),u=s(9448);function p(e=""){
const[,t,s,n]=/^(.*?)(?:([mkKMGTPE])(i?))?$/.exec(e)??[],o="m"===s?-1:s?"KMGTPE".indexOf(s.toUpperCase())+1:0;return parseFloat(t??"")*(n?1024:1e3)**o}
function f({spec:e,status:t}){const[s,n]=[t?.capacity?.storage,e?.resources?.requests?.storage];return p(s)<p(n)?(0,o.TN)(`from ${s??""} to ${n??""}`):void 0}
const m=e=>Boolean((0,u.UQ)(e,"FileSystemResizePending"));function h(e,t){const s=(0,u.UQ)(e,"ControllerResizeError")??(0,u.UQ)(e,"NodeResizeError")
;if(s)return s.message;const n=e.status?.allocatedResourceStatuses?.storage??"";return/(?:Infeasible|Failed)$/.test(n)?n:m(e)?void 0:(0,
d.XL)(e,t,"reason=VolumeResizeFailed").toSorted(d.PR)[0]?.message}function g(e,t){const s=(0,
l.ZX)(e,"The volume is as it was. Remove the cause, or ask for what the storage can give"),n=(t,n)=>(0,l.gk)(e,(0,o.TN)((0,
o.HM)(`${t} failed`,n)),s),a=f(e),r=a&&h(e,t);if(a&&void 0!==r)return n(`its resize ${a}`,r)
;const{status:i,targetVolumeAttributesClassName:c}=e.status?.modifyVolumeStatus??{},d=(0,u.UQ)(e,"ModifyVolumeError")?.message??("Infeasible"===i?i:void 0)
;return c&&c===e.spec?.volumeAttributesClassName&&void 0!==d?n(`its change to VolumeAttributesClass ${c}`,d):void 0}function b(e){const t=f(e)
;return t&&`its resize ${t} ${m(e)?"ends on the node of a pod that mounts it":"is under way"}`}
const k=({spec:e})=>e?.volumes?.flatMap(({persistentVolumeClaim:e})=>e?.claimName??[])??[],v={fields:"status.phase=Pending"},w=(0,r.gY)(k);function $(e){
return(0,n.lW)(e,"volume.beta.kubernetes.io/storage-class")||(e.spec?.storageClassName??"")}function y(e,t){const s=$(e);if(!s)return!1;const n=t.peek(i.fJ,"",{
name:s});return n?"WaitForFirstConsumer"===n[0]?.volumeBindingMode:(0,d.XL)(e,t,"reason=WaitForFirstConsumer").length>0}function S(e,t){return!(0,
n.lW)(e,"volume.kubernetes.io/selected-node")&&!e.spec?.volumeName&&(t.prefetch(i.Sm,(0,n.N6)(e),v),y(e,t)&&0===w(t.peek(i.Sm,(0,n.N6)(e),v),(0,
n.Vb)(e)).length)}function C(e,t){const s=g(e,t);return s?{...(0,l.x3)((0,a.Gc)("bound"),s),inError:!0}:(0,a.Gc)(["bound",b(e)].filter(Boolean).join("; "))}
function P(e,t){if("Bound"===e.status?.phase)return[];const s=$(e),n={advice:"Set storageClassName to a class that exists",command:(0,
l.Lr)("","get","storageclass")};if(s&&0===t.peek(i.fJ,"",{name:s})?.length)return[(0,l.gk)(e,`StorageClass ${s} does not exist`,n)];const o=(0,d.IZ)(e,t)
;return o.length>0||s||e.spec?.volumeName?o:[(0,l.gk)(e,"it has no StorageClass, and no existing volume fits it",n)]}function A(e,t){const s=g(e,t)
;return s?[s]:[]}function N(e,t,s,n){return(0,u.xO)(e).includes(t)?[(0,l.gk)(e,(0,o.TN)(`finalizer ${t} holds the deletion while ${s}`),n)]:[]}const I=[(0,
c.WI)(i.qc,{...c.gX,judge:function(e,{view:t}){return"Bound"===e.status?.phase?C(e,t):"Lost"===e.status?.phase?(0,
a.gz)("phase is Lost: its volume is gone"):S(e,t)?(0,a.Gc)("will be bound for its first consumer (WaitForFirstConsumer)"):(0,a.Ub)(`not bound: ${(0,u.$8)(e)}`)
},diagnose:(e,t)=>[...P(e,t),...A(e,t)],diagnoseDeletion:function(e,t){const[s]=w(t.peek(i.Sm,(0,n.N6)(e),r.dv),(0,n.Vb)(e))
;return N(e,"kubernetes.io/pvc-protection",(s?`pod ${(0,
n.Vb)(s)}`:"a pod")+" mounts it","The claim goes when its last pod does, and can take its data along. Save what you need first.")},supplies:()=>[c.cW]}),(0,
c.WI)((0,i.Ph)("PersistentVolume"),{...c.gX,judge(e){const{phase:t,message:s=""}=e.status??{},n=(0,o.HM)((0,u.$8)(e),(0,o.TN)(s));return"Failed"===t?(0,
a.gz)(n):"Available"===t||"Bound"===t?(0,a.Gc)(n):(0,a.Ub)(n)},diagnoseDeletion:function(e){const{namespace:t="",name:s=""}=e.spec?.claimRef??{}
;return N(e,"kubernetes.io/pv-protection",(s?`claim ${t}/${s}`:"a claim")+" is bound to it","The volume goes when its claim does, and can take its data along. Save what you need first.")
}}),(0,c.WI)((0,i.Ph)("VolumeAttachment","storage.k8s.io"),{...c.gX,judge:({status:e})=>e?.attached?(0,a.Gc)("attached"):(0,a.Ub)((0,o.HM)("not attached",(0,
o.TN)(e?.attachError?.message??"")))})]}),9481:((e,t,s)=>{"use strict";s.r(t),s.d(t,{module0:()=>n,module1:()=>o,module2:()=>a,module3:()=>r,module4:()=>i,
module5:()=>c,module6:()=>d,module7:()=>l,module8:()=>u,module9:()=>p})
;var n=s(436),o=s(2813),a=s(473),r=s(6619),i=s(8527),c=s(7285),d=s(9431),l=s(4310),u=s(3910),p=s(5038)})};
