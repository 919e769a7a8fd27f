"use strict";exports.id=567;exports.ids=[567];exports.modules={567:((t,e,n)=>{n.r(e);n.d(e,{loadFiles:()=>loadFiles});var s=n(6760);var o=n(306);var r=n(5533)
;var i=n(8631);var a=n(6847);var c=n(8706);var u=n(2923);var l=n(1455);const f="-";const d=/^(\.git(hub)?|node_modules)$/;const p=/\.(ya?ml|json)$/i
;async function pathsIn(t,e){const n=[];for(const o of await(0,l.readdir)(t,{withFileTypes:true})){const r=(0,s.join)(t,o.name)
;if(o.isDirectory())n.push(e&&!d.test(o.name)?await pathsIn(r,true):[]);else if(p.test(r)||e&&(await statOf(r))?.isDirectory())n.push([r])}return n.flat()}
async function pathsMatching(t,{workingDirectory:e,signal:s}){const{glob:o}=await n.e(970).then(n.bind(n,9970));return o(t,{cwd:e,signal:s,absolute:true,
expandDirectories:false,ignore:"**/node_modules/**"})}const statOf=t=>(0,l.stat)(t).catch(()=>undefined);async function plainFiles(t,e){const n=[]
;for(const o of t.sort()){const t=(0,s.relative)(e.workingDirectory,o);if((await statOf(o))?.isFile())n.push({path:(0,s.resolve)(o),label:t,swept:true
});else e.onNote(`Passed over ${t}, which is not a plain file.`)}return n}async function filesAt(t,e,n){if(t===f)return[{path:t,label:"standard input",
swept:false}];if(/^https?:\/\//i.test(t))throw new a.dz("-f does not fetch URLs. Download the file first.");const o=(0,s.resolve)(n.workingDirectory,t)
;const r=await statOf(o);if(r?.isDirectory()){const s=await plainFiles(await pathsIn(o,e),n);if(s.length>0)return s
;const r=e?"":" Add -R to look in its subdirectories.";throw new a.dz(`The directory ${t} has no .yaml, .yml or .json file.${r}`)}
const i=t.replaceAll(s.sep,"/");if(r||!/[*?[{(]/.test(i))return[{path:o,label:(0,s.relative)(n.workingDirectory,o),swept:false}]
;const c=await plainFiles(await pathsMatching(i,n),n);if(c.length===0)throw new a.dz(`No file matches ${t} in ${(0,s.resolve)(n.workingDirectory)}.`);return c}
var m=n(2513);var h=n(888);const g=/^kustomization(\.ya?ml)?$/i;const w=new Set(["apiversion","kind","metadata","items"])
;const $=new Set(["apiVersion","kind","metadata","resources","labels","commonLabels","commonAnnotations","images","replicas","patches","patchesStrategicMerge","patchesJson6902","sortOptions"])
;const loadFiles=async(t,e)=>{const{paths:n,recursive:s,component:c}=t;const u=await Promise.all(n.map(async t=>[t,await filesAt(t,s,e)]))
;const l=new Set(u.flatMap(([,t])=>t.map(({path:t})=>t)));const d=[];const p=[];const g={...e,onWarning:t=>p.push(t)};for(const[t,n]of u){const s=[];let u=""
;let p=false;for(const{path:t,label:d,swept:h}of n){e.signal.throwIfAborted();const n=await(t===f?(0,r.bv)(e.stdin(),d,m.fM):(0,r.TA)(t,d,m.fM));const w=(0,
i.e)(n,d);const $=w.filter(m.np);const v=w.filter(e=>!(0,m.np)(e)&&!isKustomization(e,t,d,l));p||=w.length>$.length+v.length;if($.length>0&&h){
u=`Passed over ${d}, a Pulumi export. To use it, give its path to -f.`;e.onNote(u)}else if($.length>0&&$.length<w.length){
throw new a.dz(`Cannot read ${d}: it has a Pulumi export among manifests. Give that its own -f.`)}else s.push($.flatMap(t=>(0,m.J9)(t,d,c,g)))
;if(v.length===0||h&&!v.some(resemblesManifest))continue;if(c)throw new a.dz(`--component needs a Pulumi stack export, and ${d} is not one.`);s.push((0,
o.XZ)(v,d))}d.push((0,h.K)(s.flat().map(t=>p?{...t,images:undefined}:t)));if(!d.at(-1)?.length)throw(0,h.$)(t===f?"standard input":t,c,u)}return{type:"files",
kind:"Files",name:n.join(", "),members:d.flat(),warnings:p}};function resemblesManifest(t){return(Array.isArray(t)?t:[t]).some(t=>Object.keys((0,
c.$5)(t)).filter(t=>w.has(t.trim().toLowerCase())).length>=2)}function isKustomization(t,e,n,o){const r=(0,c.$6)(t,"apiVersion")
;const i=r?r.startsWith("kustomize.config.k8s.io/"):g.test((0,s.basename)(e));if(!i)return false;const isRead=t=>{const n=(0,s.resolve)((0,
s.dirname)(e),typeof t==="string"?t:"");return["","kustomization.yaml","kustomization.yml"].some(t=>o.has((0,s.resolve)(n,t)))};const l=Object.keys((0,
c.$5)(t)).every(t=>$.has(t));if(l&&(0,c.gT)(t,"resources").every(isRead))return true
;throw new a.dz(`${n} is a kustomization that adds, renames or moves objects. Use -k ${(0,u.TL)((0,s.dirname)(n))} in place of -f.`)}}),2513:((t,e,n)=>{n.d(e,{
fM:()=>$,np:()=>isStackExport,J9:()=>membersOfStack});var s=n(5533);var o=n(6847);var r=n(8706);var i=n(2923);var a=n(306);var c=n(5391);var u=n(1687)
;var l=n(8871);const f=/^kubernetes:helm\.sh\/v\d+:Release$/;const d="pulumi refresh --clear-pending-creates"
;const p=["inputs","metadata","annotations","pulumi.com/waitFor"];const m="4dabf18193072939515e22adb298388d";const h="1b47061264138c4ac30d75fd1eb44270"
;const g=Symbol("encrypted");const urnOf=t=>(0,r.$6)(t,"urn");const isSecret=t=>(0,r.$6)(t,m)===h;function revealAt(t,...e){if(isSecret(t)){const n=(0,r.qF)((0,
r.$6)(t,"plaintext"));return n===undefined?g:revealAt(n,...e)}const[n,...s]=e;return n===undefined?t:revealAt((0,r.at)(t,n),...s)}
const revealTextAt=(t,...e)=>(0,r.$6)(revealAt(t,...e));function isSecretAt(t,...e){const n=e.some((n,s)=>isSecret((0,r.at)(t,...e.slice(0,s+1))))
;return n&&revealAt(t,...e)!==undefined}function secretValuesOf(t){const e=new Set(t.map(t=>(0,r.at)(t,"inputs")));for(const t of e)for(const n of(0,
r.LU)(t))if(typeof n==="object")e.add(n);return[...e].filter(isSecret).map(t=>revealAt(t))}function secretTextsIn(t,e){const n=(0,
r.gO)(t).filter(t=>typeof t==="string");const s=e.join("\n");const isPublic=t=>/^[a-z]{1,15}$/i.test(t)||/^[a-z\d.-]+$/.test(t)&&s.includes(t)
;return[...new Set(n.flatMap(l.JF))].filter(t=>!isPublic(t))}const w=["kubeconfig","context","cluster"];const nameInUrn=t=>t.split("::").slice(3).join("::")
;function settingsOf(t){if(!t)return{unreadable:"it is missing from the state"};const e={};for(const n of w){const s=revealAt(t,"inputs",n);if(s===g)return{
unreadable:"its settings are encrypted"};const o=(0,r.Ce)(s)?JSON.stringify(s):(0,r.$6)(s);if(o)e[n]=o}return e}function providersOf(t){const e=new Map
;function read(t,n){const s=t?settingsOf(n):{};const o=s.unreadable?t:JSON.stringify(s);const r=nameInUrn(t.slice(0,t.lastIndexOf("::")))||"default"
;const i=e.get(o)??{label:r,...s};e.set(o,i);const a=Boolean(revealAt(n,"inputs","renderYamlToDirectory"));return{cluster:i,
namespace:revealTextAt(n,"inputs","namespace"),rendersOnly:a}}const n=new Map(t.map(t=>[`${urnOf(t)}::${(0,r.$6)(t,"id")}`,t]));const s=new Map;return t=>{
const e=s.get(t)??read(t,n.get(t));s.set(t,e);return e}}const wasCreated=t=>(0,r.$6)(t,"id")!==""&&!(0,r.at)(t,"pendingReplacement");function recordOf(t,e){
const n=(0,r.at)(t,"inputs");const s=new Set((0,c.$E)(n).map(({image:t})=>t));const o=(0,c.$E)(n,revealAt).map(t=>s.has(t.image)?t:{...t,isSecret:true})
;const live=e=>wasCreated(t)?revealTextAt(t,"outputs","metadata",e):"";return{uid:live("uid")||undefined,appliedAt:Date.parse(live("creationTimestamp")||(0,
r.$6)(t,"created"))||undefined,recordedStatus:e?(0,r.$5)(t,"outputs","status"):undefined,images:o.length>0?o:undefined}}function outlineOf(t){
const field=e=>revealTextAt(t,"outputs",e)||revealTextAt(t,"inputs",e);const[,e="",n=""]=(0,r.$6)(t,"type").split(":");const s=(0,
r.$5)(revealAt(t,"inputs","metadata","annotations"));return{apiVersion:field("apiVersion")||e.replace(/^core\//,""),kind:field("kind")||n.replace(/Patch$/,""),
metadata:{annotations:Object.fromEntries(Object.keys(s).map(t=>[t,revealAt(s,t)]))},spec:wasCreated(t)&&{
ttlSecondsAfterFinished:revealAt(t,"inputs","spec","ttlSecondsAfterFinished")}}}function placeOf(t,e,n,...s){const i=(0,r.$6)(t,"id");const a=i.indexOf("/")
;const c=i.slice(a+1)||revealTextAt(t,"inputs",...s,"name");if(!c){
throw new o.dz(`Cannot read ${n}: ${nameInUrn(urnOf(t))} was still being created and its name is unknown. `+`Let "pulumi up" finish, or run "${d}".`)}
const u=i.slice(0,Math.max(0,a))||revealTextAt(t,"inputs",...s,"namespace")||e.namespace;return{name:c,namespace:u,provider:e.cluster}}const isManaged=t=>(0,
r.$6)(t,"type").startsWith("kubernetes:")&&Boolean((0,r.at)(t,"custom"))&&!(0,r.at)(t,"external");function memberOfEntry(t,e,n){
if(!isManaged(t)||e.rendersOnly)return undefined;if(f.test((0,r.$6)(t,"type"))){const s=secretValuesOf([t]).length>0||undefined;return{type:"release",
...placeOf(t,e,n),hasSecretValues:s}}const s=outlineOf(t);if((0,a.WY)(s))return undefined;const o=placeOf(t,e,n,"metadata");const i=(0,a.JC)(s)
;const c=recordOf(t,i.ttlSeconds!==undefined);const l={type:"object",kind:(0,u.I)(s),...o,...i,...c};return isSecretAt(t,...p)?{...l,hasSecretCondition:true}:l}
const $=256*s.pg;const v=[3,4];const y=new Set(["creating","updating","importing"]);function isStackExport(t){const e=["manifest","resources"].some(e=>(0,
r.at)(t,"deployment",e)!==undefined);return e&&(0,r.tk)(t,"version")!==undefined&&!(0,r.at)(t,"kind")}const identityOf=t=>`${urnOf(t)}::${(0,r.$6)(t,"id")}`
;function operandsOf(t,e){return(0,r.gT)(t,"pending_operations").filter(t=>e((0,r.$6)(t,"type"))).map(t=>(0,r.at)(t,"resource"))}function intendedResources(t){
const e=operandsOf(t,t=>y.has(t));const n=new Set(e.map(urnOf));const s=new Set(operandsOf(t,t=>t==="deleting").map(identityOf));const o=(0,
r.gT)(t,"resources").filter(t=>!(0,r.at)(t,"delete")&&!s.has(identityOf(t))&&!((0,r.at)(t,"pendingReplacement")&&n.has(urnOf(t))));return[...o,...e]}
function supersededIn(t){const e=(0,r.gT)(t,"resources");const n=new Set(e.map(identityOf));const s=e.filter(t=>!(0,r.at)(t,"delete")&&!(0,
r.at)(t,"pendingReplacement"));const o=new Map(s.map(t=>[urnOf(t),(0,r.$6)(t,"created")]));return t=>{const[e,s]=[(0,r.$6)(t,"provider"),o.get(urnOf(t))]
;const i=s!==""&&s===(0,r.$6)(t,"created");return e!==""&&!n.has(e)||s!==undefined&&!i}}function interruptionWarnings(t,e){const n=(0,
i.ml)([...new Set(t.map(t=>nameInUrn(urnOf(t))))].join(", "));return n?[`An interrupted update was creating ${n}. ${e} "${d}".`]:[]}
function withinComponent(t,e,n){const s=new Map;for(const e of t){const t=(0,r.$6)(e,"parent");const n=s.get(t)??[];n.push(urnOf(e));s.set(t,n)}
const a=t.filter(t=>[urnOf(t),nameInUrn(urnOf(t))].includes(e));const c=a.filter(t=>!(0,r.at)(t,"custom")||f.test((0,r.$6)(t,"type")))
;const u=new Set((c.length>0?c:a).map(urnOf));if(u.size===0){const t=(0,i.au)(e,[...s.keys()].map(nameInUrn))
;throw new o.dz(`There is no component ${e} in ${n}.${t}`)}for(const t of u)for(const e of s.get(t)??[])u.add(e);return t.filter(t=>u.has(urnOf(t)))}
function membersOfStack(t,e,n,{onWarning:s,onSecret:i}={}){const a=(0,r.tk)(t,"version")??0;if(!v.includes(a)){
throw new o.dz(`Cannot read ${e}: it is not a stack export of version ${v.join(" or ")}.`)}const c=(0,r.$5)(t,"deployment");const u=providersOf((0,
r.gT)(c,"resources"));const l=intendedResources(c);const f=l.filter(isManaged);const d=f.map(t=>(0,r.$6)(t,"id"))
;for(const t of secretTextsIn(secretValuesOf(f),d))i?.(t,"stack");const p=n?withinComponent(l,n,e):l;const m=new Set(operandsOf(c,t=>t==="creating"))
;const h=p.filter(t=>m.has(t)&&isManaged(t));const g=new Set(h.filter(supersededIn(c)));const w=h.filter(t=>!g.has(t))
;const $=[...interruptionWarnings([...g],"A later one has superseded that, so it is left out. To clear it, run"),...interruptionWarnings(w,"That is waited for. If it is no longer meant to exist, run")]
;for(const t of $)s?.(t);return p.filter(t=>!g.has(t)).flatMap(t=>memberOfEntry(t,u((0,r.$6)(t,"provider")),e)??[])}}),888:((t,e,n)=>{n.d(e,{$:()=>emptySource,
K:()=>withEvidence});var s=n(306);var o=n(6847);function withEvidence(t){const e=t.filter(t=>t.type==="object"&&!!t.isOptional)
;return e.length===t.length?e.map(s.mw):t}function emptySource(t,e,n=""){const s=e?`the component ${e} of ${t}`:t
;return new o.dz(`There is no Kubernetes object to wait for in ${s}. ${n}`.trim())}})};
