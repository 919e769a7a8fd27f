exports.id=150,exports.ids=[150],exports.modules={6975:((e,t,n)=>{let s;const a=()=>(n(1669)(),n(8642));e.exports=new Proxy({},{get:(e,t)=>(s??=a())[t]})}),
2274:((e,t,n)=>{let s;const a=()=>(n(8353)(),n(436));e.exports=new Proxy({},{get:(e,t)=>(s??=a())[t]})}),306:((e,t,n)=>{"use strict";0;var s=n(6847),a=n(5391),i=n(8706),r=n(1687);const o=/\$[{(]|\{\{/,c=e=>(0,r.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[]
;function l(e){const t=c(e);return t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e))||"true"===(0,r.lW)(e,"config.kubernetes.io/local-config")}
const d=e=>e.isOptional?{...e,isOptional:void 0,mayBeAbsent:void 0}:e;function u(e){const t=(0,a.$E)(e),n=Object.entries((0,
i.$5)(e,"metadata","annotations")).flatMap(([e,t])=>!e.startsWith("pulumi.com/")||"string"!=typeof t&&"number"!=typeof t?[]:[[e,String(t)]]),s=(0,
i.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...void 0!==s&&{ttlSeconds:s},...t.length>0&&{images:t},
...c(e).length>0&&{isOptional:!0,mayBeAbsent:"a Helm hook that does not exist"}}}function m(e){const t=["apiVersion","kind"].find(t=>!(0,i.$6)(e,t))
;if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,i.at)(e,"metadata",t)??"";if((0,i.Ce)(n)||o.test((0,
i.$6)(n)))return`has a placeholder in metadata.${t}; render the template first`
;if("string"!=typeof n)return`has a metadata.${t} that is not a string; put it in quotes`}return/^[a-z\d-]{0,63}$/.test((0,r.N6)(e))?(0,r.Vb)(e)?void 0:(0,
i.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name":"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"
}function f(e){if(Array.isArray(e))return e;const t=(0,i.$6)(e,"kind");if(!t.endsWith("List")||(0,r.Vb)((0,i.$5)(e))&&!(0,i.at)(e,"items"))return;const n=(0,
i.at)(e,"items");if(null!==n&&!Array.isArray(n))return;const s={apiVersion:(0,i.$6)(e,"apiVersion"),kind:t.slice(0,-4)};return(0,i.gT)(e,"items").map(e=>(0,
i.Ce)(e)&&!e.kind?{...s,...e}:e)}function*h(e){const t=new Set,n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){
const{document:s,where:a}=e,r=(0,i.at)(s,"items")??s;if(t.has(r))continue;const o=f(s);if(o){t.add(r);for(let e=o.length-1;e>=0;e--)n.push({document:o[e],
where:`item ${e+1} of ${a}`})}else yield{object:(0,i.$5)(s),where:a}}}function p(e){return{type:"object",...{kind:(0,r.I)(e),name:(0,r.Vb)(e),namespace:(0,
r.N6)(e)},...u(e)}}function b(e,t){return[...h(e)].flatMap(({object:e,where:n})=>{const a=m(e);if(l(e)||a&&c(e).length>0)return[]
;if(a)throw new s.dz(`Cannot read ${t}: ${n} ${a}.`);return p(e)})}function $(e){return[...h(e)].flatMap(({object:e})=>{const t="keep"===(0,
r.lW)(e,"helm.sh/resource-policy").trim().toLowerCase(),n={...p(e),...t&&{isKept:t}},s=(0,i.$6)(e,"metadata","generateName")
;return n.kind.kind&&(n.name||s)?n.name?n:{...n,generateName:s}:[]})};t.B2=$,t.JC=u,t.WY=l,t.XZ=b,t.mw=d}),2150:((e,t,n)=>{"use strict";n.r(t),0;var s=n(4815),a=n(3305),i=n(5329),r=n(2747);t.module0=s,t.module1=a,t.module2=i,t.module3=r}),8055:((e,t,n)=>{"use strict";0;var s=n(1687),a=n(3192)
;function i(e,t){for(const{kind:n,namespace:s,name:a}of e)t.prefetch(n,s,{name:a});return e.flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s})??[])}
function r(e,t){return i(e.filter(({kind:e})=>void 0!==t.definitionOf(e).stuck),t)}function o(e,t){const n=[];for(const s of e){if(n.length>=a.V8)break
;"ready"!==t.assess(s).state&&n.push(...(0,a.sc)(s,t.diagnose(s)))}return n.slice(0,a.V8)}const c=(e,t)=>o(r(e,t),t);function l(e,{waitsFor:t},n){
const{state:a,inError:i,lack:r}=n.assess(e);if("pending"!==a||i||void 0!==r||n.stuck(e))return!1;const o=n.definitionOf((0,s.I)(e)).supplies?.(e,(0,s.H8)(e))
;return o?.some(e=>t.includes(e))??!0}function d(e,t,n,a=()=>!0){const i=e.flatMap(e=>{const t="pending"===n.assess(e).state&&n.stuck(e);return t?{object:e,
stuck:t}:[]}),r=i.filter(({stuck:e})=>a(e)),[o]=r.toSorted((e,t)=>e.stuck.waitsFor.length-t.stuck.waitsFor.length);if(!o||t().some(e=>l(e,o.stuck,n)))return
;const{kind:c,name:d}=(0,s.H8)(o.object),u=i.flatMap(({stuck:e})=>e.pods);return{...o.stuck,final:!1,reason:`${c} ${d}: ${o.stuck.reason}`,pods:u}}
function u(e,t,n){const s=e.filter(({kind:e})=>!t.definitionOf(e).metadataOnly);return d(r(e,t),()=>i(s,t),t,n)};t.Mv=c,t.O9=u,t.SS=o,t.d1=d}),2747:((e,t,n)=>{"use strict";n.r(t),0
;const s=[[/exceeded quota/,"a quota was exceeded"],[/failed calling webhook/,"an admission webhook could not be called"],[/denied the request|denied request/,"an admission check denied an object"],[/field is immutable|updates to statefulset spec/,"an immutable field was changed"],[/invalid ownership metadata|already exists/,"an object exists already and is not part of the release"],[/conflicts? with "|Apply failed with/,"another field manager owns a field"],[/is forbidden/,"the API server forbade an object"],[/is invalid|failed to create typed patch|cannot be handled as/,"the API server rejected an object as invalid"],[/no matches for kind/,"the cluster does not serve a kind in the chart"],[/namespaces "[^"]{1,63}" not found/,"a namespace does not exist"],[/meet the specifications of the schema/,"the values do not fit the chart's schema"],[/execution error|parse error|template: /,"a template could not be rendered"],[/timed out|deadline exceeded|timeout waiting/i,"Helm timed out waiting for its objects"],[/context canceled/,"Helm was interrupted"],[/(pre|post)-(install|upgrade|rollback)/,"a hook failed"],[/not ready|stalled resources/,"an object did not become ready"]]
;function a(e){return s.find(([t])=>t.test(e))?.[1]};t.causeOfHelmFailure=a}),5329:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(1687),a=n(6283),i=n(2187),r=n(2899),o=n(4815);const c={labels:{owner:"helm"},metadataOnly:!0,isSet:!0},l=e=>(0,s.zI)(o.RELEASE,(0,s.N6)(e),(0,
s.Wy)(e,"name")),d=(0,a.gY)(e=>[(0,s.XF)(l(e))]);function u(e,t){const[n="",...s]=t.split("*"),a=s.pop();if(void 0===a)return e===t;let i=n.length
;for(const t of s){const n=e.indexOf(t,i);if(n<0)return!1;i=n+t.length}return e.startsWith(n)&&e.slice(i).endsWith(a)}function m(e){const t=(0,s.Wy)((0,
o.latestOf)(e),"status");return t.startsWith("uninstall")?"uninstalled":"deployed"===t?t:"unsettled"}class ReleaseListing{#e;#t;#n=i.bB;constructor(e,t){
this.#e=e,this.#t=t}read(e){const t=this.#t,n=e=>u((0,s.Wy)(e,"name"),this.#e);return e.prefetch(i.bB,t,c),e.peek(i.K5,t,c)?.some(n)&&(this.#n=i.K5),
[i.K5,i.bB].flatMap(a=>{const i=a===this.#n?e.list(a,t,c):e.peek(a,t,c);return[...new Map(i?.filter(n).map(e=>[(0,s.XF)(l(e)),l(e)]))].map(([e,t])=>({ref:t,
state:m(d(i,e)),stored:this.#s(a,t)}))})}lingering(e){return(0,r.Bk)(this.#t,e).flatMap(e=>{const{name:t,namespace:n}=(0,r.Fg)(e);if(n!==(0,
s.N6)(e)||!u(t,this.#e))return[];const a=(0,s.zI)(o.RELEASE,n,t);return{ref:a,state:"uninstalled",stored:this.#s(this.#n,a)}})}#s(e,t){
return n=>[e,d(n.list(e,this.#t,c),(0,s.XF)(t))]}};t.ReleaseListing=ReleaseListing,t.matchesPattern=u}),2899:((e,t,n)=>{"use strict";0;var s=n(1687),a=n(2274),i=n(2187)
;const r={labels:{"app.kubernetes.io/managed-by":"Helm"},metadataOnly:!0},o=[...a.KINDS_OF_ALL,i.K5,i.bB],c=e=>({name:(0,s.lW)(e,"meta.helm.sh/release-name"),
namespace:(0,s.lW)(e,"meta.helm.sh/release-namespace")});function l({name:e,namespace:t},n){const s=c(n);return s.name===e&&s.namespace===t}function d(e,t){
for(const n of o)t.prefetch(n,e,r);return o.flatMap(n=>t.peek(n,e,r)?.filter(s.fy)??[])};t.Bk=d,t.Fg=c,t.Fu=r,t.yW=l}),6e3:((e,t,n)=>{"use strict";0
;var s=n(306),a=n(4872),i=n(724),r=n(6847),o=n(8706),c=n(1687),l=n(2187),d=n(2747)
;const u=32*a.pg,m=/^crds\/.*\.(ya?ml|json)$/i,f=new WeakMap,h=e=>Buffer.from(e,"base64");function p(e,t){const n=(0,o.$6)(e,"data","release"),s=h((0,
c.VF)(e,l.bB)?h(n).toString():n);try{const e=31===s[0]&&139===s[1],{gunzipSync:t}=process.getBuiltinModule("node:zlib");return JSON.parse((e?t(s,{
maxOutputLength:u}):s).toString())}catch(e){const n="ERR_BUFFER_TOO_LARGE"===(0,
o.$6)(e,"code")?`it unpacks to more than the limit of ${u/a.pg} MB`:"it is damaged, or was not written by Helm 3 or 4";throw new r.dz(`Cannot read ${t}: ${n}.`)
}}function b(e){if(!m.test((0,o.$6)(e,"name")))return[];try{return(0,s.B2)((0,i.h)((0,a.g7)(h((0,
o.$6)(e,"data"))),"crds/")).filter(({kind:e})=>"kustomize.config.k8s.io"!==e.group).map(e=>({...e,
mayBeAbsent:"in the chart's crds/ directory, but not installed"}))}catch{return[]}}function $(e,t){return[...(0,o.gT)(e,"chart","files").flatMap(b),...(0,
s.B2)((0,i.h)((0,o.$6)(e,"manifest"),`the manifest in ${t}`)).map(s.mw)]}function g(e,t){const n=[(0,o.$6)(e,"info","last_deployed"),(0,
o.$6)(t,"metadata","creationTimestamp")].map(e=>Date.parse(e)).filter(e=>e>0);return n.length>0?Math.min(...n):void 0}const k=(e,...t)=>(0,
o.gT)(e,"hooks").filter(e=>t.includes((0,o.$6)(e,"last_run","phase")));function v(e,t,n){const s=(0,o.$5)((0,i.h)((0,o.$6)(e,"manifest"),`a hook in ${n}`)[0])
;return{type:"object",kind:(0,c.I)(s),name:(0,c.Vb)(s),namespace:(0,c.N6)(s)||t}}
const y=e=>k(e,"Failed").length>0&&/\bpre-(install|upgrade|rollback)\b/.test(w(e)),w=e=>(0,o.$6)(e,"info","description");function O(e,t){const[n]=k(e,"Failed")
;if(n)return`the hook ${(0,o.$6)(n,"kind")}/${(0,o.$6)(n,"name")} failed`;const s=w(e),a=(0,
d.causeOfHelmFailure)(s),i=t.find(({kind:{kind:e,group:t},namespace:n,name:a})=>[`${e}${t&&`.${t}`} "${a}"`,`"${a}" with kind ${e}:`,`${e}/${n}/${a} `].some(e=>s.includes(e)))
;return a&&i?`${a} (${i.kind.kind}/${i.name})`:a}function R(e){const t=`the Helm record ${(0,c.Vb)(e)}`,n=p(e,t),s=(0,o.$6)(n,"namespace")||(0,c.N6)(e),a=(0,
o.$6)(n,"info","status"),i=g(n,e),r=e=>({...e,namespace:e.namespace||s,appliedAt:i,ttlSeconds:"deployed"===a?e.ttlSeconds:void 0});let l
;const d=()=>l??=y(n)?[]:$(n,t).map(r);return{status:a,startedAt:i,chart:["name","version"].map(e=>(0,o.$6)(n,"chart","metadata",e)).filter(Boolean).join("-"),
isRollback:"pending-rollback"===a||w(n).startsWith("Rollback ")||Boolean((0,o.tk)(n,"info","rollback_revision")),failure:()=>O(n,d()),
unfinishedHooks:()=>k(n,"Running","Failed").map(e=>v(e,s,t)),members:d}}function B(e){const t=f.get(e)??R(e);return f.set(e,t),t};t.R=B}),4815:((e,t,n)=>{"use strict"
;n.r(t),0;var s=n(6847),a=n(8706),i=n(1687),r=n(2923),o=n(107),c=n(8055),l=n(2187),d=n(3192),u=n(5284),m=n(7421),f=n(6983),h=n(6975),p=n(2899)
;const b=58,$=({kind:e,namespace:t,generateName:n,appliedAt:s})=>`${(0,i._V)(e)} ${t} ${n??""} ${s??""}`;function g(e,t,n){
const{kind:s,namespace:r,generateName:o="",appliedAt:c=0,ttlSeconds:d}=e,u=e=>e>c-1e3,$=n.peek(s,r,p.Fu)??[],g=$.filter(e=>(0,
a.$6)(e,"metadata","generateName")===o&&(0,p.yW)(t,e)).filter(e=>u((0,m.rL)(e))).sort((e,t)=>(0,m.rL)(t)-(0,m.rL)(e));if(void 0===d||(0,i._V)(s)!==(0,
i._V)(l.cJ))return g.map(i.Vb);const k=new Set($.map(i.Vb)),v=(n.peek(l.ll,r,h.ABOUT_JOBS)??[]).filter(e=>u((0,f.$3)(e))).sort((e,t)=>(0,f.$3)(e)-(0,
f.$3)(t)).map(e=>(0,a.$6)(e,"involvedObject","name")).filter(e=>e.slice(0,-5)===o.slice(0,b)&&!k.has(e));return[...g.map(i.Vb),...v]}function k(e,t,n,s){
const a=new Map,i=[];return{members:e.flatMap(e=>{if(e.name)return e
;const r=$(e),o=a.get(r)??[...new Set([...(()=>n.filter(e=>$(e)===r).map(({name:e})=>e))(),...g(e,t,s)])];a.set(r,o);const c=o.shift();return c?{...e,name:c
}:(i.push(`its ${e.kind.kind} ${e.generateName??""}* is not checked: it has only a generateName, and none of this revision exists or may be listed`),[])}),
warnings:i}}var v=n(6e3);const y={group:"helm.sh",kind:"Release"
},w=3e4,[O,R,B]=[6e4,36e5,864e5],j=10*O,A=new Set(["deployed","failed","pending-install"]),S=e=>(0,a.tk)(e,"metadata","labels","version")??0;function V(e){
if(void 0!==e){if(/^[1-9]\d{0,8}$/.test(e))return Number(e);throw new s.dz(`--revision of a Helm release is a number, as "helm history" shows it, not "${e}".`)}
}const M=e=>({labels:{owner:"helm",name:e},metadataOnly:!0}),W=e=>e.reduce((e,t)=>S(t)>S(e)?t:e);function H(e,t,n){for(const s of[l.bB,l.K5]){
const a=n.peek(s,t,M(e));if(a?.length)return[s,a]}}const x=e=>({labels:{owner:"helm",name:e,status:"deployed"}});function F(e,t,n){const[s,a]=[(0,i.N6)(t),x((0,
i.Wy)(t,"name"))],r="deployed"===(0,i.Wy)(t,"status")?n.peek(e,s,a):[];return r?r.find(e=>(0,i.Vb)(e)===(0,i.Vb)(t))??n.get(e,s,(0,i.Vb)(t)):n.list(e,s,a)[0]}
const N=(e,t,n)=>H(e,t,n)??[l.bB,n.list(l.bB,t,M(e))];function L(e,t,n){const s=t&&n.peek(e,(0,i.N6)(t),{name:(0,i.Vb)(t)})?.[0];return s&&(0,v.R)(s)}
function E(e,t,n){const s=H(e,t,n);return s&&L(s[0],W(s[1]),n)}function z(e,t){return{verdict:void 0===t?(0,o.Ub)(e):{...(0,
o.Ub)("uninstalled during the wait"),failsAfterMs:w},members:[]}}function _(e,t,n){
const s=[e.chart,e.isRollback?"a rollback":""].filter(Boolean).join(", "),a=`revision ${t}${s&&` (${s})`}`;if("deployed"===e.status)return(0,
o.Gc)(`${a} is deployed`);if("failed"!==e.status)return(0,o.Ub)(`${a} is ${e.status||"without a status"}`);const i=e.failure();return{...(0,
o.gz)(`${a} failed${i?`: ${i}`:""}; for Helm's message, run: ${n}`),command:n}}function U(e,t,n){const{view:s,firstSeen:a}=n,c=V(n.revision)
;s.prefetch(l.bB,t,x(e));const[d,u]=n.stored??N(e,t,s);if(0===u.length)return z(`no such Helm release in namespace ${t}`,a);const m=W(u),f=S(m),h=e=>({
verdict:e,members:[],revision:f});if(void 0!==c&&f<c)return h({...(0,o.Ub)(`at revision ${f}, waiting for ${c}`),offRevision:!0});const p=F(d,m,s)
;if(!p)return h((0,o.Ub)(`the record of revision ${f} is gone`));const b=(0,v.R)(p)
;if(b.status.startsWith("uninstall"))return z(`revision ${f} is ${b.status}`,a)
;const $=`helm history ${e} -n ${t}`,g=c??a??f,y=b.isRollback?u.find(e=>S(e)===f-1):void 0;if(f>g&&b.isRollback){const e=L(d,y,s)?.failure(),t=(0,
r.HM)(`rolled back by revision ${f}`,e??"");return h({...(0,o.gz)(`${t}; for ${e?"Helm's message":"the cause"}, run: ${$}`),command:$})}
if(void 0!==c&&f>c)return h((0,o.gz)(`revision ${c} was superseded by revision ${f}`))
;const w=!n.shallow&&A.has(b.status)?b.members():[],{members:O,warnings:R}=k(w,{name:e,namespace:t},n.known??[],s);if(y&&void 0===c&&"failed"===(0,
i.Wy)(y,"status")){const e=`revision ${f-1} failed and was rolled back, so an earlier one's objects run`
;R.push(`${e}. To insist on a revision, add --revision. For the cause, run: ${$}`)}const B=_(b,f,$);return{verdict:"ready"===B.state?(0,o.k9)(B,...R):B,
members:O,revision:f}}const I=e=>e.startsWith("pending-"),q=e=>[...e.unfinishedHooks(),...e.members()];function K({name:e,namespace:t},n,a){try{const s=E(e,t,n)
;return s&&a(s)}catch(e){if(e instanceof s.dz)return;throw e}}const C=(e,t)=>K(e,t,e=>(0,c.Mv)(q(e),t));function P(e,t,n=!1){return K(e,t,e=>{
const{status:s,startedAt:a=1/0}=e;if(!I(s))return;const i=n&&A.has(s)?e.unfinishedHooks():q(e);return(0,c.O9)(i,t,({pod:e})=>(0,m.rL)(e)>a-1e3)})}function T(e){
return e>=2*B?(0,r.hS)(Math.floor(e/B),"day"):e>=R?(0,r.hS)(Math.floor(e/R),"hour"):`over ${j/O} minutes`}function G(e,t,n){
const{status:s="",startedAt:a}=E(t.name,t.namespace,n)??{};if(!I(s)||!a||!n.hasPassed(a+j))return e
;const[,r=[]]=H(t.name,t.namespace,n)??[],o=r.filter(e=>"deployed"===(0,
i.Wy)(e,"status")),c=S(W(o.length>0?o:r)),l=`it has been ${s} for ${T(Date.now()-a)}, so Helm may have been interrupted`,u=(0,d.Vv)(t,l,{
advice:"If no Helm is at work on it any more, "+(o.length>0?"go back to the last deployed revision":"apply this revision again"),
command:`helm rollback ${t.name} ${c} -n ${t.namespace}`});return n.hasPassed(a+R)?[u,...e]:[...e,u]}function J(e,t){const n=K(e,t,n=>G((0,c.Mv)(q(n),t),e,t))
;if(n)return n;if(0!==t.peek(l.bB,e.namespace,M(e.name))?.length)return[];const s={advice:"Check its name and namespace against the installed releases",
command:"helm list -A"},[a=(0,d.Vv)(e,"Helm has no record of it",s)]=(0,u.diagnoseNamespace)(e.namespace,t);return[a]};t.RELEASE=y,t.diagnoseRecord=C,t.diagnoseRelease=J,t.judgeRelease=U,t.latestOf=W,t.recordsOf=M,t.revisionOf=S,t.storedOf=N,t.stuckInRelease=P}),3305:((e,t,n)=>{"use strict";n.r(t),
0;var s=n(1687),a=n(107),i=n(2899),r=n(6e3),o=n(4815);const c=({isKept:e,mayBeAbsent:t,name:n})=>!e&&!t&&""!==n;class Removal{#a
;#i=new Map;#r;#o=!1;#c=!1;constructor(e){this.#a=e}get existed(){return void 0!==this.#r}members(e){const{namespace:t}=this.#a;for(const n of this.#o?(0,
i.Bk)(t,e):[])(0,i.yW)(this.#a,n)&&this.#l({type:"object",kind:(0,s.I)(n),namespace:t,name:(0,s.Vb)(n)});return[...this.#i.values()].filter(c)}judge(e,t){
const{name:n,namespace:i}=this.#a,c=this.#r,[l,d]=t??(c?[c,e.list(c,i,(0,o.recordsOf)(n))]:(0,o.storedOf)(n,i,e));if(this.#o=0===d.length&&!this.#c,
0===d.length)return(0,a.Gc)(c?"uninstalled":`no such Helm release in namespace ${i}`);this.#r=l;const u=(0,o.latestOf)(d),m=e.get(l,i,(0,s.Vb)(u))
;if(!m)return(0,a.Ub)("its records are being removed");const f=(0,r.R)(m);this.#c=!0;for(const e of f.members())this.#l(e);return"uninstalled"===f.status?(0,
a.Gc)("uninstalled"):(0,a.Ub)(`still installed: revision ${(0,o.revisionOf)(u)} is ${f.status||"without a status"}`)}#l(e){this.#i.set(`${(0,
s._V)(e.kind)} ${e.namespace} ${e.name}`,e)}};t.Removal=Removal})};
