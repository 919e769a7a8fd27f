"use strict";exports.id=567;exports.ids=[567];exports.modules={567:(t,e,n)=>{n.r(e);n.d(e,{loadFiles:()=>loadFiles});var s=n(6760);var o=n(306);var i=n(6516)
;var r=n(8631);var a=n(6847);var c=n(8706);var l=n(1455);const u="-";const f=/^(\.git(hub)?|node_modules)$/;const p=/\.(ya?ml|json)$/i
;async function pathsIn(t,e){const n=[];for(const o of await(0,l.readdir)(t,{withFileTypes:true})){const i=(0,s.join)(t,o.name)
;if(o.isDirectory())n.push(e&&!f.test(o.name)?await pathsIn(i,true):[]);else if(p.test(i)||e&&(await statOf(i))?.isDirectory())n.push([i])}return n.flat()}
async function pathsMatching(t,{workingDirectory:e,signal:s}){const{glob:o}=await n.e(970).then(n.bind(n,9970));return o(t,{cwd:e,signal:s,absolute:true,
expandDirectories:false,ignore:"**/node_modules/**"})}const statOf=t=>(0,l.stat)(t).catch(()=>undefined);async function plainFiles(t,e){const n=[]
;for(const o of t.sort()){const t=(0,s.relative)(e.workingDirectory,o);if((await statOf(o))?.isFile())n.push({path:(0,s.resolve)(o),label:t,swept:true
});else e.onNote(`Passed over ${t}, which is not a plain file.`)}return n}async function filesAt(t,e,n){if(t===u)return[{path:t,label:"standard input",
swept:false}];if(/^https?:\/\//i.test(t))throw new a.dz("-f does not fetch URLs. Download the file first.");const o=(0,s.resolve)(n.workingDirectory,t)
;const i=await statOf(o);if(i?.isDirectory()){const s=await plainFiles(await pathsIn(o,e),n);if(s.length>0)return s
;const i=e?"":" Add -R to look in its subdirectories.";throw new a.dz(`The directory ${t} has no .yaml, .yml or .json file.${i}`)}
const r=t.replaceAll(s.sep,"/");if(i||!/[*?[{(]/.test(r))return[{path:o,label:(0,s.relative)(n.workingDirectory,o),swept:false}]
;const c=await plainFiles(await pathsMatching(r,n),n);if(c.length===0)throw new a.dz(`No file matches ${t} in ${(0,s.resolve)(n.workingDirectory)}.`);return c}
var d=n(2513);var m=n(888);const h=/^kustomization(\.ya?ml)?$/i;const w=new Set(["apiversion","kind","metadata","items"])
;const g=new Set(["apiVersion","kind","metadata","resources","labels","commonLabels","commonAnnotations","images","replicas","patches","patchesStrategicMerge","patchesJson6902","sortOptions"])
;const loadFiles=async(t,e)=>{const{paths:n,recursive:s,component:c}=t;const l=await Promise.all(n.map(async t=>[t,await filesAt(t,s,e)]))
;const f=new Set(l.flatMap(([,t])=>t.map(({path:t})=>t)));const p=[];for(const[t,n]of l){const s=[];let l="";for(const{path:t,label:p,swept:m}of n){
e.signal.throwIfAborted();const n=await(t===u?(0,i.bv)(e.stdin(),p,d.fM):(0,i.TA)(t,p,d.fM));const h=(0,r.eV)(n,p);const w=h.filter(d.np)
;const g=h.filter(e=>!(0,d.np)(e)&&!isKustomization(e,t,p,f));if(w.length>0&&m){l=`Passed over ${p}, a Pulumi export. To use it, give its path to -f.`
;e.onNote(l)}else if(w.length>0&&w.length<h.length){throw new a.dz(`Cannot read ${p}: it has a Pulumi export among manifests. Give that its own -f.`)
}else s.push(w.flatMap(t=>(0,d.J9)(t,p,c)));if(g.length===0||m&&!g.some(resemblesManifest))continue
;if(c)throw new a.dz(`--component needs a Pulumi stack export, and ${p} is not one.`);s.push((0,o.XZ)(g,p))}p.push(s.flat());if(!p.at(-1)?.length)throw(0,
m.$)(t===u?"standard input":t,c,l)}return{type:"files",kind:"Files",name:n.join(", "),members:p.flat()}};function resemblesManifest(t){
return(Array.isArray(t)?t:[t]).some(t=>Object.keys((0,c.$5)(t)).filter(t=>w.has(t.trim().toLowerCase())).length>=2)}function isKustomization(t,e,n,o){
const i=(0,c.$6)(t,"apiVersion");const r=i?i.startsWith("kustomize.config.k8s.io/"):h.test((0,s.basename)(e));if(!r)return false;const isRead=t=>{const n=(0,
s.resolve)((0,s.dirname)(e),typeof t==="string"?t:"");return["","kustomization.yaml","kustomization.yml"].some(t=>o.has((0,s.resolve)(n,t)))}
;const l=Object.keys((0,c.$5)(t)).every(t=>g.has(t));if(l&&(0,c.gT)(t,"resources").every(isRead))return true
;throw new a.dz(`${n} is a kustomization that adds, renames or moves objects. `+'Save the output of "kubectl kustomize" to a file and give that to -f.')}},
2513:(t,e,n)=>{n.d(e,{fM:()=>w,np:()=>isStackExport,J9:()=>membersOfStack});var s=n(6516);var o=n(6847);var i=n(8706);var r=n(2923);var a=n(306);var c=n(8631)
;var l=n(1687);const u=/^kubernetes:helm\.sh\/v\d+:Release$/;const f=["inputs","metadata","annotations","pulumi.com/waitFor"]
;const p="4dabf18193072939515e22adb298388d";const d="1b47061264138c4ac30d75fd1eb44270";const m=Symbol("encrypted");const urnOf=t=>(0,i.$6)(t,"urn")
;const isSecret=t=>(0,i.$6)(t,p)===d;function revealAt(t,...e){if(isSecret(t)){const n=(0,c.qF)((0,i.$6)(t,"plaintext"));return n===undefined?m:revealAt(n,...e)
}const[n,...s]=e;return n===undefined?t:revealAt((0,i.at)(t,n),...s)}const revealTextAt=(t,...e)=>(0,i.$6)(revealAt(t,...e));function isSecretAt(t,...e){
const n=e.some((n,s)=>isSecret((0,i.at)(t,...e.slice(0,s+1))));return n&&revealAt(t,...e)!==undefined}const h=["kubeconfig","context","cluster"]
;const nameInUrn=t=>t.split("::").slice(3).join("::");function settingsOf(t){if(!t)return{unreadable:"it is missing from the state"};const e={}
;for(const n of h){const s=revealAt(t,"inputs",n);if(s===m)return{unreadable:"its settings are encrypted"};const o=(0,i.Ce)(s)?JSON.stringify(s):(0,i.$6)(s)
;if(o)e[n]=o}return e}function providersOf(t){const e=new Map;function read(t,n){const s=t?settingsOf(n):{};const o=s.unreadable?t:JSON.stringify(s)
;const i=nameInUrn(t.slice(0,t.lastIndexOf("::")))||"default";const r=e.get(o)??{label:i,...s};e.set(o,r)
;const a=Boolean(revealAt(n,"inputs","renderYamlToDirectory"));return{cluster:r,namespace:revealTextAt(n,"inputs","namespace"),rendersOnly:a}}
const n=new Map(t.map(t=>[`${urnOf(t)}::${(0,i.$6)(t,"id")}`,t]));const s=new Map;return t=>{const e=s.get(t)??read(t,n.get(t));s.set(t,e);return e}}
function outlineOf(t){const field=e=>revealTextAt(t,"outputs",e)||revealTextAt(t,"inputs",e);const[,e="",n=""]=(0,i.$6)(t,"type").split(":");const s=(0,
i.$5)(revealAt(t,"inputs","metadata","annotations"));const o=(0,i.$6)(t,"id")!==""&&!(0,i.at)(t,"pendingReplacement");return{
apiVersion:field("apiVersion")||e.replace(/^core\//,""),kind:field("kind")||n.replace(/Patch$/,""),metadata:{
annotations:Object.fromEntries(Object.keys(s).map(t=>[t,revealAt(s,t)]))},spec:o&&{ttlSecondsAfterFinished:revealAt(t,"inputs","spec","ttlSecondsAfterFinished")
}}}function placeOf(t,e,n,...s){const r=(0,i.$6)(t,"id");const a=r.indexOf("/");const c=r.slice(a+1)||revealTextAt(t,"inputs",...s,"name");if(!c){
throw new o.dz(`Cannot read ${n}: ${nameInUrn(urnOf(t))} was still being created and its name is unknown. `+'Let "pulumi up" finish, or run "pulumi refresh".')}
const l=r.slice(0,Math.max(0,a))||revealTextAt(t,"inputs",...s,"namespace")||e.namespace;return{name:c,namespace:l,provider:e.cluster}}
function memberOfEntry(t,e,n){const s=(0,i.$6)(t,"type");if(!s.startsWith("kubernetes:")||!(0,i.at)(t,"custom")||(0,i.at)(t,"external"))return undefined
;if(e.rendersOnly)return undefined;if(u.test(s))return{type:"release",...placeOf(t,e,n)};const o=outlineOf(t);if((0,a.WY)(o))return undefined
;const r=placeOf(t,e,n,"metadata");const c={type:"object",kind:(0,l.I)(o),...r,...(0,a.JC)(o)};return isSecretAt(t,...f)?{...c,hasSecretCondition:true}:c}
const w=256*s.pg;const g=[3,4];const v=new Set(["creating","updating","importing"]);function isStackExport(t){const e=["manifest","resources"].some(e=>(0,
i.at)(t,"deployment",e)!==undefined);return e&&(0,i.tk)(t,"version")!==undefined&&!(0,i.at)(t,"kind")}function intendedResources(t){const e=(0,
i.gT)(t,"pending_operations");const resourcesOf=t=>e.filter(e=>t((0,i.$6)(e,"type"))).map(t=>(0,i.at)(t,"resource"));const identity=t=>`${urnOf(t)}::${(0,
i.$6)(t,"id")}`;const n=resourcesOf(t=>v.has(t));const s=new Set(n.map(urnOf));const o=new Set(resourcesOf(t=>t==="deleting").map(identity));const r=(0,
i.gT)(t,"resources").filter(t=>!(0,i.at)(t,"delete")&&!o.has(identity(t))&&!((0,i.at)(t,"pendingReplacement")&&s.has(urnOf(t))));return[...r,...n]}
function withinComponent(t,e,n){const s=new Map;for(const e of t){const t=(0,i.$6)(e,"parent");const n=s.get(t)??[];n.push(urnOf(e));s.set(t,n)}
const a=t.filter(t=>[urnOf(t),nameInUrn(urnOf(t))].includes(e));const c=a.filter(t=>!(0,i.at)(t,"custom")||u.test((0,i.$6)(t,"type")))
;const l=new Set((c.length>0?c:a).map(urnOf));if(l.size===0){const t=(0,r.au)(e,[...s.keys()].map(nameInUrn))
;throw new o.dz(`There is no component ${e} in ${n}.${t}`)}for(const t of l)for(const e of s.get(t)??[])l.add(e);return t.filter(t=>l.has(urnOf(t)))}
function membersOfStack(t,e,n){const s=(0,i.tk)(t,"version")??0;if(!g.includes(s)){
throw new o.dz(`Cannot read ${e}: it is not a stack export of version ${g.join(" or ")}.`)}const r=(0,i.$5)(t,"deployment");const a=providersOf((0,
i.gT)(r,"resources"));const c=intendedResources(r);return(n?withinComponent(c,n,e):c).flatMap(t=>memberOfEntry(t,a((0,i.$6)(t,"provider")),e)??[])}},
888:(t,e,n)=>{n.d(e,{$:()=>emptySource});var s=n(6847);function emptySource(t,e,n=""){const o=e?`the component ${e} of ${t}`:t
;return new s.dz(`There is no Kubernetes object to wait for in ${o}. ${n}`.trim())}}};
