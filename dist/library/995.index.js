"use strict";exports.id=995,exports.ids=[995],exports.modules={6995:((e,t,n)=>{n.r(t),0
;var s=n(4970),r=n(6075),i=n(7006);t.module0=s,t.module1=r,t.module2=i}),306:((e,t,n)=>{0;var s=n(6847),r=n(5391),i=n(8706),a=n(1687)
;const o=/\$[{(]|\{\{/,c=e=>(0,a.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[];function u(e){const t=c(e)
;return t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e))||"true"===(0,a.lW)(e,"config.kubernetes.io/local-config")}const l=e=>e.isOptional?{...e,
isOptional:void 0,mayBeAbsent:void 0}:e;function p(e){const t=(0,r.$E)(e),n=Object.entries((0,
i.$5)(e,"metadata","annotations")).flatMap(([e,t])=>!e.startsWith("pulumi.com/")||"string"!=typeof t&&"number"!=typeof t?[]:[[e,String(t)]]),s=(0,
i.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...void 0!==s&&{ttlSeconds:s},...t.length>0&&{images:t},
...c(e).length>0&&{isOptional:!0,mayBeAbsent:"a Helm hook that does not exist"}}}function d(e){const t=["apiVersion","kind"].find(t=>!(0,i.$6)(e,t))
;if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,i.at)(e,"metadata",t)??"";if((0,i.Ce)(n)||o.test((0,
i.$6)(n)))return`has a placeholder in metadata.${t}; render the template first`
;if("string"!=typeof n)return`has a metadata.${t} that is not a string; put it in quotes`}return/^[a-z\d-]{0,63}$/.test((0,a.N6)(e))?(0,a.Vb)(e)?void 0:(0,
i.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name":"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"
}function f(e){if(Array.isArray(e))return e;const t=(0,i.$6)(e,"kind");if(!t.endsWith("List")||(0,a.Vb)((0,i.$5)(e))&&!(0,i.at)(e,"items"))return;const n=(0,
i.at)(e,"items");if(null!==n&&!Array.isArray(n))return;const s={apiVersion:(0,i.$6)(e,"apiVersion"),kind:t.slice(0,-4)};return(0,i.gT)(e,"items").map(e=>(0,
i.Ce)(e)&&!e.kind?{...s,...e}:e)}function*m(e){const t=new Set,n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){
const{document:s,where:r}=e,a=(0,i.at)(s,"items")??s;if(t.has(a))continue;const o=f(s);if(o){t.add(a);for(let e=o.length-1;e>=0;e--)n.push({document:o[e],
where:`item ${e+1} of ${r}`})}else yield{object:(0,i.$5)(s),where:r}}}function h(e){return{type:"object",...{kind:(0,a.I)(e),name:(0,a.Vb)(e),namespace:(0,
a.N6)(e)},...p(e)}}function g(e,t){return[...m(e)].flatMap(({object:e,where:n})=>{const r=d(e);if(u(e)||r&&c(e).length>0)return[]
;if(r)throw new s.dz(`Cannot read ${t}: ${n} ${r}.`);return h(e)})}function w(e){return[...m(e)].flatMap(({object:e})=>{const t="keep"===(0,
a.lW)(e,"helm.sh/resource-policy").trim().toLowerCase(),n={...h(e),...t&&{isKept:t}},s=(0,i.$6)(e,"metadata","generateName")
;return n.kind.kind&&(n.name||s)?n.name?n:{...n,generateName:s}:[]})};t.B2=w,t.JC=p,t.WY=u,t.XZ=g,t.mw=l}),4970:((e,t,n)=>{n.r(t),0;var s=n(2729),r=n(8706);class UnknownInput extends Error{}function i(e){return e.promise(!0)}const a=e=>e instanceof AbortSignal||(0,
r.Ce)(e)&&"exportConfig"in e;class Inputs{dependencies=new Set;async settle(e){if(a(e))return{value:e,isKnown:!0,isSecret:!1}
;const t=s.output(e),[n,r,o]=await Promise.all([i(t),s.isSecret(t),s.getAllResources(t)]);for(const e of o)this.dependencies.add(e);return{value:n,
isKnown:!s.containsUnknowns(n),isSecret:r}}async read(e,t){const n=await this.settle(e);if(!n.isKnown)throw new UnknownInput(t);return n}};t.Inputs=Inputs,t.UnknownInput=UnknownInput,t.contentOf=i}),6075:((e,t,n)=>{
n.r(t),0;var s=n(2729),r=n(6847),i=n(8706),a=n(1687),o=n(7844),c=n(7878),u=n(7692),l=n(4970)
;const p=["kubeconfig","context","cluster","namespace","renderYamlToDirectory"],d=e=>(e.split("::")[2]??"").split("$"),f=e=>d(e).at(-1)??"",m=e=>f(e).split(":").at(-1)??"",h=e=>`the ${m(e)} "${(0,
u.Yh)(e)}"`,g=async e=>(0,i.$6)(await(0,l.contentOf)(e.urn)),w=e=>Object.keys(e).filter(t=>s.Output.isInstance((0,i.at)(e,t))),$=(e,t="::::::default")=>(0,
u.Ou)([{urn:t,id:"id",type:u.Lf,inputs:e}])(`${t}::id`);function b(e,t){const n=d(t).at(-2)??"pulumi:pulumi:Stack";return"pulumi:pulumi:Stack"!==n&&n!==(0,
i.$6)(e,"__parentResource","__pulumiType")}class Resources{#e=[];#t=[];#n;#s;#r=new Map;constructor(e,t){this.#n=e,this.#s=t}get secretTexts(){return(0,
u.aW)(this.#e,this.#t)}async list(e){const t=await g(e);if(this.#n.dependencies.add(e),
!f(t).startsWith("kubernetes:"))throw new r.dz(`resources cannot take ${h(t)}, which is not from @pulumi/kubernetes. List the Kubernetes resources in it, or put it in dependsOn if the wait only has to start after it.`)
;b(e,t)&&this.#i(h(t),"List the Chart or group that it is in, or give");const n=await this.providerOf(e),a=await this.#a(e,n)
;if(!s.CustomResource.isInstance(e))return{members:a,provider:n,group:{kind:m(t),name:(0,u.Yh)(t)}};return{members:a,provider:n,
holdsSecret:(await Promise.all(w(e).map(t=>this.#n.settle((0,i.at)(e,t))))).some(({isSecret:e})=>e)}}providerOf(e){const t=y(e),n=this.#r.get(t)??this.#o(t)
;return this.#r.set(t,n),n}#i(e,t){if(!this.#s)throw new r.dz(`Cannot tell the cluster of ${e}, since another program made it. ${t} a kubeconfig.`)}async#o(e){
if(!e){const e=new s.Config("kubernetes");return $(Object.fromEntries(p.map(t=>[t,e.get(t)])))}const t=await g(e),n=`the provider "${(0,u.Yh)(t)}"`;(0,
i.at)(e,"kubeconfig")||this.#i(n,"Give");const r={};for(const t of p){const n=(0,i.at)(e,t);r[t]=s.Output.isInstance(n)?await(0,l.contentOf)(n):void 0}
if(s.containsUnknowns(r))throw new l.UnknownInput(n);return Object.values(r).some(Boolean)||await this.#n.read(e.id,n),$(r,t)}async#a(e,t){const n=await g(e)
;if(s.CustomResource.isInstance(e))return[await this.#c(e,n,t)];const a=(0,i.at)(e,"resources"),o=(0,
i.LU)((await this.#n.read(a,h(n))).value),c=o.filter(e=>"string"==typeof e)
;if(s.runtime.isDryRun()&&(0===o.length||c.some(e=>e.startsWith("urn:pulumi:"))))throw new l.UnknownInput(h(n))
;if(0===o.length)throw new r.dz(`There is no Kubernetes object to wait for in ${h(n)}.`)
;const u=o.filter(e=>s.Resource.isInstance(e)),p=await Promise.all(u.map(g)),d=await k(c,a,new Set([n,...p]))
;if(!d||u.length+c.length<o.length)throw new r.dz(`Cannot tell the kinds of all that is in ${h(n)}, such as "${c[0]??""}". Name its objects in target lines, or select them by label, and put it in dependsOn.`)
;const f=u.map(async(e,n)=>this.#a(e,b(e,p[n]??"")?t:await this.providerOf(e)));return[...(await Promise.all(f)).flat(),...d.map(e=>v(e,t))]}async#c(e,t,n){
const{value:s}=await this.#n.read(e.id,h(t)),r=t=>this.#n.settle((0,i.at)(e,t)),[a,o,c]=await Promise.all([r("kind"),r("metadata"),r("spec")]);this.#t.push((0,
i.$6)(s));const u=w(e).filter(e=>"metadata"!==e&&"status"!==e);for(const{value:e,isSecret:t}of await Promise.all(u.map(r)))t&&this.#e.push(e)
;o.isSecret&&this.#e.push((0,i.at)(o.value,"annotations"),(0,i.at)(o.value,"labels"));const l={...(0,i.$5)(o.value,"annotations"),"helm.sh/hook":void 0},p={
kind:a.value,metadata:{annotations:l},spec:c.value},d=v({urn:t,id:(0,i.$6)(s),inputs:p},n),f=!o.isKnown||void 0!==(0,i.at)(l,"pulumi.com/waitFor")
;return"object"===d.type&&o.isSecret&&f?{...d,hasSecretCondition:!0}:d}}const y=e=>e.getProvider("kubernetes:core/v1:Namespace");function v(e,t){
const n=h(e.urn),s=(0,u._b)({...e,type:f(e.urn),custom:!0},t,n);if(s)return s
;throw new r.dz(`There is nothing to wait for in ${n}, since it is only rendered and never deployed.`)}async function k(e,t,n){if(0===e.length||!(0,
i.Ce)(t))return[];const r=await Promise.all([...await s.getAllResources(s.output(t))].map(g)),a=new Set(e),o=[...new Set(r)].flatMap(e=>{
if(n.has(e)||!f(e).startsWith("kubernetes:"))return[];const t=(0,u.Yh)(e).split(":"),s=t.map((e,n)=>t.slice(n).join(":")).find(e=>a.has(e))
;return void 0===s?[]:{urn:e,id:s}}),c=e=>e.toSorted().join("\n");return c(o.map(({id:e})=>e))===c(e)?o:void 0}
const S=["kubeconfig","server","token","context"],O=[...S,"caCert"];function C(e,{secretInput:t,secrets:n}){return void 0!==t||(0,
i.gO)(e).some(e=>"string"==typeof e&&n.redact(e)!==e)}async function j(e){
return Array.isArray(e)?Promise.all(e.map(j)):s.Output.isInstance(e)?[...await s.getAllResources(e)].find(t=>(0,i.at)(t,"resources")===e)??e:e}
function x({group:e,members:[t]}){if(e||!t)return"--pulumi-stack part";const n=`${(0,o.I3)(t.name)}${t.namespace&&` -n ${t.namespace}`}`
;return"release"===t.type?`--helm-release ${n}`:`${(0,a._V)(t.kind)}/${n}`}async function I(e,t,n){if("string"==typeof e)return{text:e}
;const{resource:a,flags:o="",...c}=(0,i.Ce)(e)&&"resource"in e?e:{resource:e}
;if(!s.Resource.isInstance(a)||"string"!=typeof o||Object.keys(c).length>0)throw new r.dz(`resources, item ${t+1} is not a target line, a resource or { resource, flags }.`)
;const u=await n.list(a);return{text:`${x(u)} ${o}`,listing:u}}function A(e,{group:t,members:n,provider:s}){const[i,...a]=e.subjects;if(!t)return{...e,
provider:s.cluster};if("stack"!==i?.type||void 0!==i.component)throw new r.dz(`resources, line ${e.line}: --component does not apply to a ${t.kind}.`);const o={
type:"stack",name:t.name,part:{kind:t.kind,members:n}};return{...e,subjects:[o,...a],provider:s.cluster}}function M(e){const t=new Map;let n=1
;for(const{text:s,listing:r}of e)r&&t.set(n,r),n+=`${s}\n`.split(/\r\n?|\n/).length-1;return t}function P(e,t,n){const s=new Map(t),i=e.targets.map(e=>{
const t=s.get(e.line);return s.delete(e.line),t?A(e,t):{...e,provider:n.cluster}}),[a]=s.keys()
;if(a)throw new r.dz(`resources, line ${a-1} ends with a backslash before a resource.`);return{...e,targets:i,namespace:e.namespace??(n.namespace||void 0)}}
async function R(e,t,n){const s=[...new Set(t.flatMap(({listing:e})=>e?.provider??[]))],r=void 0!==y(e);if(!r&&s.length>0)return 1===s.length?{...s[0]}:{}
;const i=await n.providerOf(e),{kubeconfig:a,context:o,cluster:c}=i.cluster;return r||(a??o??c)?i:{namespace:i.namespace}}async function W(e,t,n){
const r={},a=new c.S;let o;for(const[e,c]of Object.entries(t)){if(void 0===c)continue;const{value:t,isSecret:u}=await n.read("resources"===e?await j(c):c,e)
;r[e]="kubeconfig"===e?t??"":t,u&&![t].flat().every(e=>s.Resource.isInstance(e))&&(O.includes(e)?"kubeconfig"!==e&&a.add((0,i.$6)(t)):o??=e)}
const u=S.some(e=>r[e]&&"auto"!==r[e]),l=new Resources(n,u),p="resources"in r?[r.resources].flat():[],d=await Promise.all(p.map((e,t)=>I(e,t,l)))
;for(const e of l.secretTexts)a.add(e)
;const f=u?{}:await R(e,d,l),m=M(d),h=d.flatMap(({listing:e})=>e&&!e.group?e.members:[]).find(e=>"object"===e.type&&e.hasSecretCondition);return{options:{...r,
resources:d.map(({text:e})=>e)},complete:e=>P(e,m,f),hasSecretExports:({line:e})=>!0===m.get(e)?.holdsSecret,secrets:a,
secretInput:o??(h&&`the metadata of ${h.name}`)}};t.mayQuoteSecret=C,t.readRequest=W}),7006:((e,t,n)=>{n.r(t),0
;var s=n(2729),r=n(8025),i=n(6847),a=n(4372),o=n(3521),c=n(362),u=n(2322);const l=1e3,p=e=>e.replaceAll("<{%","<{ %");function d(e){const t=e.targets.map(e=>({
...e,timeoutMs:0,showsLogs:!1}));return{...e,targets:t,timeoutMs:0,stableForMs:0,logLines:0}}
const f=(e,t)=>`${e} is not shown, since ${t} is secret and it could quote that. If it holds no secret, pass it through pulumi.unsecret().`
;function m(e,{secretInput:t}){if(t)return`${(0,u.gD)(e)}. ${f("The reason",t)}`;const n=e.logs.flatMap(e=>[`${(0,u.kr)(e)}:`,...(0,u.lG)(e)]);return[(0,
u.Ds)(e),...(0,u.ex)(e),...n].join("\n")}async function h(e,t){const{options:n,secretInput:h}=e,g=s.runtime.isDryRun(),w=new a.CQ,$=e=>{
s.log.info(p(e),t,void 0,!0)},b=e=>{for(const n of h?[]:w.newWarnings(e))s.log.warn(p(n),t)},y=new AbortController,v=setInterval(()=>{
s.log.hasErrors()&&y.abort()},l),k=AbortSignal.any([y.signal,...n.signal?[n.signal]:[]]),S=[],{report:O}=await(0,r.p)({...n,signal:k,onProgress:e=>{
if(b(e.warnings),!g){const t=`${e.ready} of ${e.total} ready`;for(const n of h?[t]:w.linesFor(e))$(n.trim())}return n.onProgress?.(e)},onLog:e=>{
const r=h?w.newWarnings([f("The log",h)]):(0,o.d)(e);return r.length>0&&s.log.info(p(r.join("\n")),t),n.onLog?.(e)}},{amend:t=>{const n=e.complete(t)
;return S.push(...n.targets),g?d(n):n}},e.secrets).finally(()=>{clearInterval(v)});if(b((0,c.Bg)(O).warnings),"ready"===O.outcome){$((0,u.gD)(O))
;const t=S.filter(e.hasSecretExports).flatMap(({expectation:e})=>e.exports),n=e=>t.some(t=>t.name===e);return{...O,exports:O.exports.map(e=>({...e,
secret:e.secret||n(e.name)}))}}const C=y.signal.aborted?"Stopped waiting, since the program has failed.":m(O,e);if(!g||0===S.length)throw new i.dz(C)
;("error"===O.outcome?s.log.warn:s.log.info)(p(`The update will wait for this, so its outputs are unknown. ${C}`),t)};t.plain=p,t.waitOrCheck=h}),7692:((e,t,n)=>{0;var s=n(306),r=n(6847),i=n(5391),a=n(8706),o=n(1687),c=n(8871)
;const u="pulumi:providers:kubernetes",l=/^kubernetes:helm\.sh\/v\d+:Release$/,p="pulumi refresh --clear-pending-creates",d=["inputs","metadata","annotations","pulumi.com/waitFor"],f=Symbol("encrypted"),m=e=>(0,
a.$6)(e,"urn"),h=e=>"1b47061264138c4ac30d75fd1eb44270"===(0,a.$6)(e,"4dabf18193072939515e22adb298388d");function g(e,...t){if(h(e)){const n=(0,a.qF)((0,
a.$6)(e,"plaintext"));return void 0===n?f:g(n,...t)}const[n,...s]=t;return void 0===n?e:g((0,a.at)(e,n),...s)}const w=(e,...t)=>(0,a.$6)(g(e,...t))
;function $(e,...t){return t.some((n,s)=>h((0,a.at)(e,...t.slice(0,s+1))))&&void 0!==g(e,...t)}function b(e){const t=new Set(e.map(e=>(0,a.at)(e,"inputs")))
;for(const e of t)for(const n of(0,a.LU)(e))"object"==typeof n&&t.add(n);return[...t].filter(h).map(e=>g(e))}function y(e,t){const n=(0,
a.gO)(e).filter(e=>"string"==typeof e),s=t.join("\n"),r=e=>/^[a-z]{1,15}$/i.test(e)||/^[a-z\d.-]+$/.test(e)&&s.includes(e)
;return[...new Set(n.flatMap(c.JF))].filter(e=>!r(e))}const v=["kubeconfig","context","cluster"],k=e=>e.split("::").slice(3).join("::");function S(e){
if(!e)return{unreadable:"it is missing from the state"};const t={};for(const n of v){const s=g(e,"inputs",n);if(s===f)return{
unreadable:"its settings are encrypted"};const r=(0,a.Ce)(s)?JSON.stringify(s):(0,a.$6)(s);r&&(t[n]=r)}return t}function O(e){const t=new Map;function n(e,n){
const s=e?S(n):{},r=s.unreadable?e:JSON.stringify(s),i=k(e.slice(0,e.lastIndexOf("::")))||"default",a=t.get(r)??{label:i,...s};t.set(r,a)
;const o=Boolean(g(n,"inputs","renderYamlToDirectory"));return{cluster:a,namespace:w(n,"inputs","namespace"),rendersOnly:o}}const s=e.filter(e=>(0,
a.$6)(e,"type")===u),r=new Map(s.map(e=>[`${m(e)}::${(0,a.$6)(e,"id")}`,e])),i=new Map;return e=>{const t=i.get(e)??n(e,r.get(e));return i.set(e,t),t}}
const C=e=>""!==(0,a.$6)(e,"id")&&!(0,a.at)(e,"pendingReplacement");function j(e,t){const n=(0,a.at)(e,"inputs"),s=new Set((0,
i.$E)(n).map(({image:e})=>e)),r=(0,i.$E)(n,g).map(e=>s.has(e.image)?e:{...e,isSecret:!0}),o=t=>C(e)?w(e,"outputs","metadata",t):"";return{uid:o("uid")||void 0,
appliedAt:Date.parse(o("creationTimestamp")||(0,a.$6)(e,"created"))||void 0,recordedStatus:t?(0,a.$5)(e,"outputs","status"):void 0,images:r.length>0?r:void 0}}
function x(e){const t=t=>w(e,"outputs",t)||w(e,"inputs",t),[,n="",s=""]=(0,a.$6)(e,"type").split(":"),r=(0,a.$5)(g(e,"inputs","metadata","annotations"));return{
apiVersion:t("apiVersion")||n.replace(/^core\//,""),kind:t("kind")||s.replace(/Patch$/,""),metadata:{
annotations:Object.fromEntries(Object.keys(r).map(e=>[e,g(r,e)]))},spec:C(e)&&{ttlSecondsAfterFinished:g(e,"inputs","spec","ttlSecondsAfterFinished")}}}
function I(e,t,n,...s){const i=(0,a.$6)(e,"id"),o=i.indexOf("/"),c=i.slice(o+1)||w(e,"inputs",...s,"name")
;if(!c)throw new r.dz(`Cannot read ${n}: ${k(m(e))} was still being created and its name is unknown. Let "pulumi up" finish, or run "${p}".`);return{name:c,
namespace:i.slice(0,Math.max(0,o))||w(e,"inputs",...s,"namespace")||t.namespace,provider:t.cluster}}const A=e=>(0,
a.$6)(e,"type").startsWith("kubernetes:")&&Boolean((0,a.at)(e,"custom"))&&!(0,a.at)(e,"external");function M(e,t,n){if(!A(e)||t.rendersOnly)return;if(l.test((0,
a.$6)(e,"type"))){const s=b([e]).length>0||void 0;return{type:"release",...I(e,t,n),hasSecretValues:s}}const r=x(e);if((0,s.WY)(r))return
;const i=I(e,t,n,"metadata"),c=(0,s.JC)(r),u=j(e,void 0!==c.ttlSeconds),p={type:"object",kind:(0,o.I)(r),...i,...c,...u};return $(e,...d)?{...p,
hasSecretCondition:!0}:p};t.EL=p,t.Lf=u,t.Ou=O,t.WD=b,t.Yh=k,t._b=M,t.aW=y,t.lH=l,t.vP=m,t.yF=A})};
