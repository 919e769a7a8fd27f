"use strict";exports.id=320;exports.ids=[320];exports.modules={306:((e,t,n)=>{n.d(t,{B2:()=>membersOfInstalled,JC:()=>traitsOf,WY:()=>isLeftOut,
XZ:()=>membersOfManifests,mw:()=>required});var s=n(6847);var r=n(5391);var o=n(8706);var a=n(1687);const i=/\$[{(]|\{\{/;const hookEventsOf=e=>(0,
a.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[];function isLeftOut(e){const t=hookEventsOf(e)
;const n=t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e));return n||(0,a.lW)(e,"config.kubernetes.io/local-config")==="true"}
const required=e=>e.isOptional?{...e,isOptional:undefined,mayBeAbsent:undefined}:e;function traitsOf(e){const t=(0,r.$E)(e);const n=Object.entries((0,
o.$5)(e,"metadata","annotations")).flatMap(([e,t])=>e.startsWith("pulumi.com/")&&(typeof t==="string"||typeof t==="number")?[[e,String(t)]]:[]);const s=(0,
o.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...s!==undefined&&{ttlSeconds:s},...t.length>0&&{images:t},
...hookEventsOf(e).length>0&&{isOptional:true,mayBeAbsent:"a Helm hook that does not exist"}}}function flawOf(e){const t=["apiVersion","kind"].find(t=>!(0,
o.$6)(e,t));if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,o.at)(e,"metadata",t)??"";if((0,
o.Ce)(n)||i.test((0,o.$6)(n))){return`has a placeholder in metadata.${t}; render the template first`}
if(typeof n!=="string")return`has a metadata.${t} that is not a string; put it in quotes`}if(!/^[a-z\d-]{0,63}$/.test((0,a.N6)(e))){
return"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"}if((0,a.Vb)(e))return undefined;return(0,
o.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name"
}function itemsOf(e){if(Array.isArray(e))return e;const t=(0,o.$6)(e,"kind");if(!t.endsWith("List")||(0,a.Vb)((0,o.$5)(e))&&!(0,
o.at)(e,"items"))return undefined;const n=(0,o.at)(e,"items");if(n!==null&&!Array.isArray(n))return undefined;const s={apiVersion:(0,o.$6)(e,"apiVersion"),
kind:t.slice(0,-"List".length)};return(0,o.gT)(e,"items").map(e=>(0,o.Ce)(e)&&!e.kind?{...s,...e}:e)}function*objectsIn(e){const t=new Set
;const n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){const{document:s,where:r}=e;const a=(0,
o.at)(s,"items")??s;if(t.has(a))continue;const i=itemsOf(s);if(i){t.add(a);for(let e=i.length-1;e>=0;e--){n.push({document:i[e],where:`item ${e+1} of ${r}`})}
continue}yield{object:(0,o.$5)(s),where:r}}}function memberOf(e){const t={kind:(0,a.I)(e),name:(0,a.Vb)(e),namespace:(0,a.N6)(e)};return{type:"object",...t,
...traitsOf(e)}}function membersOfManifests(e,t){return[...objectsIn(e)].flatMap(({object:e,where:n})=>{const r=flawOf(e)
;if(isLeftOut(e)||r&&hookEventsOf(e).length>0)return[];if(r)throw new s.dz(`Cannot read ${t}: ${n} ${r}.`);return memberOf(e)})}function membersOfInstalled(e){
return[...objectsIn(e)].flatMap(({object:e})=>{const t=(0,a.lW)(e,"helm.sh/resource-policy").trim().toLowerCase()==="keep";const n={...memberOf(e),...t&&{
isKept:t}};const s=(0,o.$6)(e,"metadata","generateName");if(!n.kind.kind||!(n.name||s))return[];return n.name?n:{...n,generateName:s}})}}),2513:((e,t,n)=>{n.d(t,{
fM:()=>b,np:()=>isStackExport,J9:()=>membersOfStack});var s=n(5533);var r=n(6847);var o=n(8706);var a=n(2923);var i=n(306);var c=n(5391);var u=n(1687)
;var f=n(8871);const d="pulumi:providers:kubernetes";const p=/^kubernetes:helm\.sh\/v\d+:Release$/;const l="pulumi refresh --clear-pending-creates"
;const m=["inputs","metadata","annotations","pulumi.com/waitFor"];const h="4dabf18193072939515e22adb298388d";const $="1b47061264138c4ac30d75fd1eb44270"
;const g=Symbol("encrypted");const urnOf=e=>(0,o.$6)(e,"urn");const isSecret=e=>(0,o.$6)(e,h)===$;function revealAt(e,...t){if(isSecret(e)){const n=(0,o.qF)((0,
o.$6)(e,"plaintext"));return n===undefined?g:revealAt(n,...t)}const[n,...s]=t;return n===undefined?e:revealAt((0,o.at)(e,n),...s)}
const revealTextAt=(e,...t)=>(0,o.$6)(revealAt(e,...t));function isSecretAt(e,...t){const n=t.some((n,s)=>isSecret((0,o.at)(e,...t.slice(0,s+1))))
;return n&&revealAt(e,...t)!==undefined}function secretValuesOf(e){const t=new Set(e.map(e=>(0,o.at)(e,"inputs")));for(const e of t)for(const n of(0,
o.LU)(e))if(typeof n==="object")t.add(n);return[...t].filter(isSecret).map(e=>revealAt(e))}function secretTextsIn(e,t){const n=(0,
o.gO)(e).filter(e=>typeof e==="string");const s=t.join("\n");const isPublic=e=>/^[a-z]{1,15}$/i.test(e)||/^[a-z\d.-]+$/.test(e)&&s.includes(e)
;return[...new Set(n.flatMap(f.JF))].filter(e=>!isPublic(e))}const O=["kubeconfig","context","cluster"];const nameInUrn=e=>e.split("::").slice(3).join("::")
;function settingsOf(e){if(!e)return{unreadable:"it is missing from the state"};const t={};for(const n of O){const s=revealAt(e,"inputs",n);if(s===g)return{
unreadable:"its settings are encrypted"};const r=(0,o.Ce)(s)?JSON.stringify(s):(0,o.$6)(s);if(r)t[n]=r}return t}function providersOf(e){const t=new Map
;function read(e,n){const s=e?settingsOf(n):{};const r=s.unreadable?e:JSON.stringify(s);const o=nameInUrn(e.slice(0,e.lastIndexOf("::")))||"default"
;const a=t.get(r)??{label:o,...s};t.set(r,a);const i=Boolean(revealAt(n,"inputs","renderYamlToDirectory"));return{cluster:a,
namespace:revealTextAt(n,"inputs","namespace"),rendersOnly:i}}const n=e.filter(e=>(0,o.$6)(e,"type")===d);const s=new Map(n.map(e=>[`${urnOf(e)}::${(0,
o.$6)(e,"id")}`,e]));const r=new Map;return e=>{const t=r.get(e)??read(e,s.get(e));r.set(e,t);return t}}const wasCreated=e=>(0,o.$6)(e,"id")!==""&&!(0,
o.at)(e,"pendingReplacement");function recordOf(e,t){const n=(0,o.at)(e,"inputs");const s=new Set((0,c.$E)(n).map(({image:e})=>e));const r=(0,
c.$E)(n,revealAt).map(e=>s.has(e.image)?e:{...e,isSecret:true});const live=t=>wasCreated(e)?revealTextAt(e,"outputs","metadata",t):"";return{
uid:live("uid")||undefined,appliedAt:Date.parse(live("creationTimestamp")||(0,o.$6)(e,"created"))||undefined,recordedStatus:t?(0,
o.$5)(e,"outputs","status"):undefined,images:r.length>0?r:undefined}}function outlineOf(e){
const field=t=>revealTextAt(e,"outputs",t)||revealTextAt(e,"inputs",t);const[,t="",n=""]=(0,o.$6)(e,"type").split(":");const s=(0,
o.$5)(revealAt(e,"inputs","metadata","annotations"));return{apiVersion:field("apiVersion")||t.replace(/^core\//,""),kind:field("kind")||n.replace(/Patch$/,""),
metadata:{annotations:Object.fromEntries(Object.keys(s).map(e=>[e,revealAt(s,e)]))},spec:wasCreated(e)&&{
ttlSecondsAfterFinished:revealAt(e,"inputs","spec","ttlSecondsAfterFinished")}}}function placeOf(e,t,n,...s){const a=(0,o.$6)(e,"id");const i=a.indexOf("/")
;const c=a.slice(i+1)||revealTextAt(e,"inputs",...s,"name");if(!c){
throw new r.dz(`Cannot read ${n}: ${nameInUrn(urnOf(e))} was still being created and its name is unknown. `+`Let "pulumi up" finish, or run "${l}".`)}
const u=a.slice(0,Math.max(0,i))||revealTextAt(e,"inputs",...s,"namespace")||t.namespace;return{name:c,namespace:u,provider:t.cluster}}const isManaged=e=>(0,
o.$6)(e,"type").startsWith("kubernetes:")&&Boolean((0,o.at)(e,"custom"))&&!(0,o.at)(e,"external");function memberOfEntry(e,t,n){
if(!isManaged(e)||t.rendersOnly)return undefined;if(p.test((0,o.$6)(e,"type"))){const s=secretValuesOf([e]).length>0||undefined;return{type:"release",
...placeOf(e,t,n),hasSecretValues:s}}const s=outlineOf(e);if((0,i.WY)(s))return undefined;const r=placeOf(e,t,n,"metadata");const a=(0,i.JC)(s)
;const c=recordOf(e,a.ttlSeconds!==undefined);const f={type:"object",kind:(0,u.I)(s),...r,...a,...c};return isSecretAt(e,...m)?{...f,hasSecretCondition:true}:f}
const b=256*s.pg;const w=[3,4];const y=new Set(["creating","updating","importing"]);function isStackExport(e){const t=["manifest","resources"].some(t=>(0,
o.at)(e,"deployment",t)!==undefined);return t&&(0,o.tk)(e,"version")!==undefined&&!(0,o.at)(e,"kind")}const identityOf=e=>`${urnOf(e)}::${(0,o.$6)(e,"id")}`
;function operandsOf(e,t){return(0,o.gT)(e,"pending_operations").filter(e=>t((0,o.$6)(e,"type"))).map(e=>(0,o.at)(e,"resource"))}function intendedResources(e){
const t=operandsOf(e,e=>y.has(e));const n=new Set(t.map(urnOf));const s=new Set(operandsOf(e,e=>e==="deleting").map(identityOf));const r=(0,
o.gT)(e,"resources").filter(e=>!(0,o.at)(e,"delete")&&!(s.size>0&&s.has(identityOf(e)))&&!((0,o.at)(e,"pendingReplacement")&&n.has(urnOf(e))));return[...r,...t]
}function supersededIn(e){const t=(0,o.gT)(e,"resources");const n=new Set(t.map(identityOf));const s=t.filter(e=>!(0,o.at)(e,"delete")&&!(0,
o.at)(e,"pendingReplacement"));const r=new Map(s.map(e=>[urnOf(e),(0,o.$6)(e,"created")]));return e=>{const[t,s]=[(0,o.$6)(e,"provider"),r.get(urnOf(e))]
;const a=s!==""&&s===(0,o.$6)(e,"created");return t!==""&&!n.has(t)||s!==undefined&&!a}}function interruptionWarnings(e,t){const n=(0,
a.ml)([...new Set(e.map(e=>nameInUrn(urnOf(e))))].join(", "));return n?[`An interrupted update was creating ${n}. ${t} "${l}".`]:[]}
function withinComponent(e,t,n){const s=new Map;for(const t of e){const e=(0,o.$6)(t,"parent");const n=s.get(e)??[];n.push(urnOf(t));s.set(e,n)}
const i=e.filter(e=>[urnOf(e),nameInUrn(urnOf(e))].includes(t));const c=i.filter(e=>!(0,o.at)(e,"custom")||p.test((0,o.$6)(e,"type")))
;const u=new Set((c.length>0?c:i).map(urnOf));if(u.size===0){const e=(0,a.au)(t,[...s.keys()].map(nameInUrn))
;throw new r.dz(`There is no component ${t} in ${n}.${e}`)}for(const e of u)for(const t of s.get(e)??[])u.add(t);return e.filter(e=>u.has(urnOf(e)))}
function membersOfStack(e,t,n,{onWarning:s,onSecret:a}={}){const i=(0,o.tk)(e,"version")??0;if(!w.includes(i)){
throw new r.dz(`Cannot read ${t}: it is not a stack export of version ${w.join(" or ")}.`)}const c=(0,o.$5)(e,"deployment");const u=providersOf((0,
o.gT)(c,"resources"));const f=intendedResources(c);const d=f.filter(isManaged);const p=d.map(e=>(0,o.$6)(e,"id"))
;for(const e of secretTextsIn(secretValuesOf(d),p))a?.(e,"stack");const l=n?withinComponent(f,n,t):f;const m=new Set(operandsOf(c,e=>e==="creating"))
;const h=l.filter(e=>m.has(e)&&isManaged(e));const $=new Set(h.length>0?h.filter(supersededIn(c)):[]);const g=h.filter(e=>!$.has(e))
;const O=[...interruptionWarnings([...$],"A later one has superseded that, so it is left out. To clear it, run"),...interruptionWarnings(g,"That is waited for. If it is no longer meant to exist, run")]
;for(const e of O)s?.(e);return l.filter(e=>!$.has(e)).flatMap(e=>memberOfEntry(e,u((0,o.$6)(e,"provider")),t)??[])}}),888:((e,t,n)=>{n.d(t,{$:()=>emptySource,
K:()=>withEvidence});var s=n(306);var r=n(6847);function withEvidence(e){const t=e.filter(e=>e.type==="object"&&!!e.isOptional)
;return t.length===e.length?t.map(s.mw):e}function emptySource(e,t,n=""){const s=t?`the component ${t} of ${e}`:e
;return new r.dz(`There is no Kubernetes object to wait for in ${s}. ${n}`.trim())}})};
