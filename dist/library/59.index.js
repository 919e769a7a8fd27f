"use strict";exports.id=59,exports.ids=[59],exports.modules={9235:((e,t,n)=>{n.r(t),0
;var a=n(9816),s=n(3192),r=n(7884),o=n(1687),i=n(8803),c=n(6874);const u=10,l=2e3;function d(e,{statusOf:t}){
const n=e.filter(e=>t(e).timedOut||"failed"===t(e).verdict.state),a=n.flatMap(e=>"object"===e.check.type?{item:e,ref:e.check.ref
}:[]),s=n.flatMap(e=>t(e).findings.flatMap(({path:t,subject:n})=>[...t,n].map(t=>({item:e,ref:t})))),o=new Set;return[...a,...s].filter(({item:e,ref:t})=>{
const n=(0,c.cu)(e.check.cluster,t);return(0,r.definitionOf)(t).change&&!o.has(n)&&o.add(n)})}function f(e,{label:t,server:n}){
const{command:a}=e,r=t!==new URL(n).host;return a&&r?{...e,command:`${a} ${(0,s.Yi)(a,t)}`}:e}async function m(e,t,n){const s=new i._F({background:!0
}),c=new Map;for(const{item:n,ref:l}of d(e,t).slice(0,u)){const{cluster:e}=n.check;if(!e)continue;const t=new i.Cw(s,s=>{
const i=new a.M(e,s),[u]=i.peek(l,l.namespace,{name:l.name})??[],d=u&&!(0,o.fy)(u)&&"ready"!==(0,r.judgeAlone)(u).state&&(0,r.definitionOf)(l).change?.(u,i)
;d&&!s.loading&&c.set(t,[n,f(d,e.connection)])})}const m=AbortSignal.timeout(l);for(s.settle();s.loading.size>0&&!m.aborted;)await new Promise(e=>{
for(const t of n)t.wake=e;m.onabort=()=>{e()}}),s.settle();const p=new Map;for(const[{id:e},t]of c.values())p.set(e,[...p.get(e)??[],t]);return p};t.readChanges=m}),
8791:((e,t,n)=>{n.r(t),0;var a=n(2186),s=n(6737);const r=20,o=e=>`[${[...e].map(e=>JSON.stringify(e)).join(", ")}]`
;function i(e){const t=new Set,n=new Map;for(const a of e){if("url"in a){t.add(a.url);continue}const e=`${a.plural}.${a.group}`,s=n.get(e)??{...a,names:new Set}
;n.set(e,s),s.names.add(a.name)}const a=[...n.values()].flatMap(({group:e,plural:t,names:n})=>{
const a=[...n].filter(e=>void 0!==e),s=n.has(void 0),i=s?"secrets"===t?["get","list"]:["list"]:["get"]
;return[`  - apiGroups: ${o([e])}`,`    resources: ${o([t])}`,...s||a.length>r?[]:[`    resourceNames: ${o(a)}`],`    verbs: ${o(i)}`]})
;return t.size>0?[...a,`  - nonResourceURLs: ${o(t)}`,`    verbs: ${o(["get"])}`]:a}function c(e){const t=e=>"url"in e?"":e.namespace
;return[...new Set(e.map(t))].map(n=>["apiVersion: rbac.authorization.k8s.io/v1","kind: "+(n?"Role":"ClusterRole"),"metadata:","  name: kube-await",...n?[`  namespace: ${JSON.stringify(n)}`]:[],"rules:",...i(e.filter(e=>t(e)===n))].join("\n")).join("\n---\n")
}const u={fatal:[0,0],untrusted:[0,3e4],credential:[3e3,8e3],forbidden:[1e4,1e4],unreachable:[6e4,1/0],server:[6e4,1/0],backend:[1/0,1/0]},l=12e4
;function d({fault:e,faultSince:t,remote:n},a){if(!e)return!1;return a-t>=(n.reached&&"credential"===e.type&&!(0,s.vu)(e,401)?l:u[e.type][n.reached?1:0])}
function f({parent:e,judgement:t}){return void 0!==t?.object||"object"===e?.check.type||"release"===e?.check.type}function m(e,t){
const n=e.find(({fault:e})=>e)??e[0];if(!n?.fault)return`Cannot reach the cluster: ${n?.remote.name??"it"} did not answer in time.`;const{fault:r}=n,o=(0,
s.vu)(r,400,422)?t.find(({computation:e})=>e.tracker.fault===r)?.lines[0]?.line:void 0;if(void 0!==o)return`resources, line ${o}: ${r.message}`
;if("forbidden"!==n.fault.type)return n.fault.message
;if(r.message.includes('"system:anonymous"'))return`${r.message}\nThe request carried no credential that the server accepts. Check the kubeconfig's user, or token.`
;const i=e.filter(({fault:e,remote:t})=>"forbidden"===e?.type&&t===n.remote),u=t.filter(({computation:e})=>"forbidden"===e.tracker.fault?.type)
;return[n.fault.message,'Bind this to the user. With "list" and "watch" it need not poll.',c(i.filter(e=>e instanceof a.B).map(({grant:e})=>e)),...u.some(f)?["Or add --shallow to the line, to judge what it names without members, endpoints or webhooks."]:[]].join("\n")
};t.explainFaults=m,t.isHopeless=d}),4288:((e,t,n)=>{n.r(t),0
;var a=n(1687),s=n(2923),r=n(6283),o=n(2187),i=n(3192);const c=3;function u(e,t){
const n=t.toSorted(),a=n.filter(t=>t.startsWith(`${e}-`)||t.endsWith(`-${e}`)),r=(0,s.pA)(e,n);return[...new Set(void 0===r?a:[r,...a])].slice(0,c)}
const l=e=>(0,a._V)(e)!==(0,a._V)(o.bB);function d(e,t){return l(e)?(t.peek(e,e.namespace,{...r.dv,metadataOnly:!0})??[]).map(a.Vb):[]}function f(e,t){
const n=u(e.name,t);return n[0]?[(0,i.Vv)(e,`similar names exist: ${n.join(", ")}`,`Did you mean ${n[0]}?`)]:[]}function m(e,t){
return""!==e&&0===t.peek(o.CU,"",{name:e,metadataOnly:!0})?.length}function p(e,t){if(!m(e,t))return[];const n=(0,
a.zI)(o.CU,"",e),[s]=u(e,d(n,t)),r=s?`Did you mean -n ${s}?`:"Check the namespace, and that this is the right cluster.";return[(0,
i.Vv)(n,`namespace ${e} does not exist`,r)]}function h(e,t){const n=e.namespace&&l(e)?t.peek(e,"",{name:e.name,metadataOnly:!0
}):[],s=[...new Set(n?.map(a.N6))].filter(t=>t&&t!==e.namespace).sort().slice(0,c),r=`there is a ${e.kind} ${e.name} in namespace ${s.join(", ")}`,o=s[0]?[(0,
i.Vv)(e,r,`If that is the one, use -n ${s[0]}.`)]:[];return[...p(e.namespace,t),...o]}function g(e,t){return[...h(e,t),...f(e,d(e,t))]}function $(e,t){
const n=e=>e.replace(/\d/g,"");return(0,s.pA)(e.name,d(e,t).filter(t=>n(t)!==n(e.name)))};t.diagnoseMisplaced=h,t.diagnoseMissing=g,t.diagnoseNamespace=p,t.isMissingNamespace=m,t.misspeltAs=$}),4059:((e,t,n)=>{n.r(t),0;var a=n(4288),s=n(8791),r=n(9235);t.module0=a,t.module1=s,t.module2=r})};
