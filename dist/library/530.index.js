"use strict";exports.id=530;exports.ids=[530];exports.modules={2530:(t,e,n)=>{n.d(e,{loadSource:()=>loadSource});var s=n(6760);var o=n(3061);var r=n(8631)
;var i=n(6847);var a=n(6994);var c=n(1455);const l="*.{[yY][aA][mM][lL],[yY][mM][lL],[jJ][sS][oO][nN]}";async function sweep(t,e){
const{glob:o}=await n.e(970).then(n.bind(n,9970));const r=await o(t,{cwd:e,absolute:true,expandDirectories:false,ignore:"**/node_modules/**"})
;return r.sort().map(t=>({path:(0,s.resolve)(t),swept:true}))}async function filesAt(t,e,n){
if(/^https?:\/\//i.test(t))throw new i.d("-f does not fetch URLs. Download the file first.");const o=(0,s.resolve)(n,t);const r=await(0,
c.stat)(o).catch(()=>undefined);if(r?.isDirectory()){const n=await sweep(e?`**/${l}`:l,o);if(n.length>0)return n
;const s=e?"":" Add -R to look in its subdirectories.";throw new i.d(`The directory ${t} has no .yaml, .yml or .json file.${s}`)}const a=t.replaceAll(s.sep,"/")
;if(r||!/[*?[{(]/.test(a))return[{path:o,swept:false}];const u=await sweep(a,n);if(u.length===0)throw new i.d(`No file matches ${t} in ${(0,s.resolve)(n)}.`)
;return u}var u=n(1421);var p=n(3024);const f=256*o.pg;const d=12e4;const m=/TOKEN|PASSPHRASE$|PASSWORD|SECRET/i;function complaintIn(t,e){
const n=t.split("\n").filter(t=>t.trim());let s=n.findLast(t=>t.startsWith("error:"))??n.at(-1)??"";for(const[t,n]of Object.entries(e)){
if(n&&n.length>=6&&m.test(t))s=s.replaceAll(n,"***")}return s.slice(0,2e3).replace(/\/\/[^\s/]*@/g,"//***@").replace(/\{\s*\\?".*/,"\u2026").slice(0,400).trim()
}function causeOf(t,e,n){if(t.code==="ENOENT"){
return(0,p.existsSync)(n.workingDirectory)?"pulumi is not on the PATH. Install it first, as pulumi/actions does, or give an export to -f.":`the working directory ${n.workingDirectory} does not exist.`
}if(t.code==="ERR_CHILD_PROCESS_STDIO_MAXBUFFER"){return`its state is larger than the limit of ${f/o.pg} MB.`}
if(t.killed)return`pulumi did not finish within ${d/1e3} seconds.`
;return`pulumi ended with ${t.signal??`status ${t.code??"unknown"}`} (${complaintIn(e,n.env)||"no message"}). `+'It needs the working directory, backend login and passphrase that "pulumi up" had.'
}function exportStack(t,e){return new Promise((n,s)=>{const refuse=e=>{s(new i.d(`Cannot export the Pulumi stack ${t}: ${e}`))};const o={cwd:e.workingDirectory,
env:{PULUMI_SKIP_UPDATE_CHECK:"true",...e.env},signal:e.signal,timeout:d,killSignal:"SIGKILL",maxBuffer:f,windowsHide:true}
;const r=["stack","export","--show-secrets","--stack",t];const a=(0,u.execFile)("pulumi",r,o,(t,o,r)=>{
if(e.signal.aborted)s(e.signal.reason);else if(t)refuse(causeOf(t,r,e));else{try{n(JSON.parse(o))}catch{refuse("what pulumi printed is not JSON.")}}})
;a.stdin?.end()})}var h=n(8706);var w=n(1687);var g=n(6466);const $="4dabf18193072939515e22adb298388d";const k="1b47061264138c4ac30d75fd1eb44270"
;const y=Symbol("encrypted");const isSecret=t=>(0,h.$6)(t,$)===k;function opened(t){let e=t;while(isSecret(e)){try{e=JSON.parse((0,h.$6)(e,"plaintext"))}catch{
return y}}return e}function revealAt(t,...e){let n=opened(t);for(const t of e){if(n===y)break;n=opened((0,h.at)(n,t))}return n}function revealTextAt(t,...e){
return(0,h.$6)(revealAt(t,...e))}const v=["kubeconfig","context","cluster"];const nameInUrn=t=>t.split("::").slice(3).join("::");function settingsOf(t){
if(!t)return{unreadable:"it is missing from the state"};const e={};for(const n of v){const s=revealAt(t,"inputs",n);if(s===y)return{
unreadable:"its settings are encrypted"};const o=(0,h.Ce)(s)?JSON.stringify(s):(0,h.$6)(s);if(o)e[n]=o}return e}function providersOf(t){
const e=new Map(t.filter(t=>(0,h.$6)(t,"type")==="pulumi:providers:kubernetes").map(t=>[`${(0,h.$6)(t,"urn")}::${(0,h.$6)(t,"id")}`,t]));const n=new Map
;const s=new Map;function read(t){const s=e.get(t);const o=t?settingsOf(s):{};const r=o.unreadable?t:JSON.stringify(o)
;const i=nameInUrn(t.slice(0,t.lastIndexOf("::")))||"default";const a=n.get(r)??{label:i,...o};n.set(r,a);return{cluster:a,
namespace:revealTextAt(s,"inputs","namespace"),rendersOnly:Boolean(revealAt(s,"inputs","renderYamlToDirectory"))}}return t=>{const e=s.get(t)??read(t)
;s.set(t,e);return e}}const S=[3,4];const b=/^kubernetes:helm\.sh\/v\d+:Release$/;const O=new Set(["creating","updating","importing"])
;const A="pulumi.com/waitFor";const urnOf=t=>(0,h.$6)(t,"urn");function isStackExport(t){const e=["manifest","resources"].some(e=>(0,
h.at)(t,"deployment",e)!==undefined);return e&&(0,h.tk)(t,"version")!==undefined&&!(0,h.at)(t,"kind")}function intendedResources(t){const e=(0,
h.gT)(t,"pending_operations");const resourcesOf=t=>e.filter(e=>t((0,h.$6)(e,"type"))).map(t=>(0,h.at)(t,"resource"));const identity=t=>`${urnOf(t)}::${(0,
h.$6)(t,"id")}`;const n=resourcesOf(t=>O.has(t));const s=new Set(n.map(urnOf));const o=new Set(resourcesOf(t=>t==="deleting").map(identity));const r=(0,
h.gT)(t,"resources").filter(t=>!(0,h.at)(t,"delete")&&!o.has(identity(t))&&!((0,h.at)(t,"pendingReplacement")&&s.has(urnOf(t))));return[...r,...n]}
function withinComponent(t,e,n){const s=new Map;for(const e of t){const t=(0,h.$6)(e,"parent");const n=s.get(t)??[];n.push(urnOf(e));s.set(t,n)}
const o=t.filter(t=>[urnOf(t),nameInUrn(urnOf(t))].includes(e));const r=o.filter(t=>!(0,h.at)(t,"custom")||b.test((0,h.$6)(t,"type")))
;const a=new Set((r.length>0?r:o).map(urnOf));if(a.size===0){const t=(0,g.p)(e,[...s.keys()].map(nameInUrn))
;throw new i.d(`There is no component ${e} in ${n}.${t?` Did you mean ${t}?`:""}`)}for(const t of a)for(const e of s.get(t)??[])a.add(e)
;return t.filter(t=>a.has(urnOf(t)))}function outlineOf(t,e){const field=e=>revealTextAt(t,"outputs",e)||revealTextAt(t,"inputs",e);const[,n="",s=""]=(0,
h.$6)(t,"type").split(":");const o=(0,h.$5)(revealAt(t,"inputs","metadata","annotations"));const r=isSecret(o[A])&&revealTextAt(o,A);if(r)e(r);return{
apiVersion:field("apiVersion")||n.replace(/^core\//,""),kind:field("kind")||s.replace(/Patch$/,""),metadata:{
annotations:Object.fromEntries(Object.keys(o).map(t=>[t,revealAt(o,t)]))},spec:{
ttlSecondsAfterFinished:s.startsWith("Job")&&revealAt(t,"inputs","spec","ttlSecondsAfterFinished")}}}function placeOf(t,e,n,...s){const o=(0,h.$6)(t,"id")
;const r=o.indexOf("/");const a=o.slice(r+1)||revealTextAt(t,"inputs",...s,"name");if(!a){
throw new i.d(`Cannot read ${n}: ${nameInUrn(urnOf(t))} was still being created and its name is unknown. `+'Let "pulumi up" finish, or run "pulumi refresh".')}
const c=o.slice(0,Math.max(0,r))||revealTextAt(t,"inputs",...s,"namespace")||e.namespace;return{name:a,namespace:c,provider:e.cluster}}
function membersOfStack(t,e,n,s){const o=(0,h.tk)(t,"version")??0;if(!S.includes(o)){
throw new i.d(`Cannot read ${e}: it is not a stack export of version ${S.join(" or ")}.`)}const r=(0,h.$5)(t,"deployment");const c=providersOf((0,
h.gT)(r,"resources"));const l=intendedResources(r);return(n?withinComponent(l,n,e):l).flatMap(t=>{const n=(0,h.$6)(t,"type")
;if(!n.startsWith("kubernetes:")||!(0,h.at)(t,"custom")||(0,h.at)(t,"external"))return[];const o=c((0,h.$6)(t,"provider"));if(o.rendersOnly)return[]
;if(b.test(n))return[{type:"release",...placeOf(t,o,e)}];const r=outlineOf(t,s);if((0,a.WY)(r))return[];const{annotations:i,mayBeAbsent:l}=(0,a.JC)(r)
;const u=(0,h.$6)(t,"id")!==""&&!(0,h.at)(t,"pendingReplacement");return[{type:"object",kind:(0,w.I)(r),...placeOf(t,o,e,"metadata"),...i&&{annotations:i},
...l&&u&&{mayBeAbsent:l}}]})}const x=/^kustomization(\.ya?ml)?$/i;const T=new Set(["apiversion","kind","metadata","items"])
;const M=new Set(["apiVersion","kind","metadata","resources","labels","commonLabels","commonAnnotations","images","replicas","patches","patchesStrategicMerge","patchesJson6902","sortOptions"])
;function resemblesManifest(t){return(Array.isArray(t)?t:[t]).some(t=>Object.keys((0,h.$5)(t)).filter(t=>T.has(t.trim().toLowerCase())).length>=2)}
function isKustomization(t,e){const n=(0,h.$6)(t,"apiVersion");return n?n.startsWith("kustomize.config.k8s.io/"):x.test((0,s.basename)(e))}
function checkKustomization(t,e,n,o){const isRead=t=>{const n=(0,s.resolve)((0,s.dirname)(e),typeof t==="string"?t:"")
;return["","kustomization.yaml","kustomization.yml"].some(t=>o.has((0,s.resolve)(n,t)))};const r=Object.keys((0,h.$5)(t)).every(t=>M.has(t));if(r&&(0,
h.gT)(t,"resources").every(isRead))return
;throw new i.d(`${n} is a kustomization that adds, renames or moves objects. `+'Save the output of "kubectl kustomize" to a file and give that to -f.')}
const D="-";const P=32*o.pg;function parseDocuments(t,e){let n=t;if(/^\s*[{[]/.test(t)){try{return[JSON.parse(t)]}catch{n=t.replace(/\}\s*\n\{/g,"}\n---\n{")}}
if(t.length>P){throw new i.d(`Cannot read ${e}: it is not JSON, and YAML is limited to ${P/o.pg} MB.`)}return(0,r.h)(n,e)}
async function loadPath(t,{component:e},n,r){const c=[];for(const{path:l,swept:u}of t){n.signal.throwIfAborted();const t=l===D;const p=t?"standard input":(0,
s.relative)(n.workingDirectory,l);const d=await(t?(0,o.bv)(n.stdin(),p,f):(0,o.TA)(l,p,f));const m=parseDocuments(d,p);const h=m.filter(isStackExport)
;for(const t of h)c.push(membersOfStack(t,p,e,n.onSecret));const w=m.filter(t=>{if(!isKustomization(t,l))return!isStackExport(t);checkKustomization(t,l,p,r)
;return false});if(w.length===0||u&&!w.some(resemblesManifest))continue;if(e)throw new i.d(`--component needs a Pulumi stack export, and ${p} is not one.`)
;c.push((0,a.XZ)(w,p))}return c.flat()}async function loadFiles(t,e){const n=await Promise.all(t.paths.map(async n=>({given:n,files:n===D?[{path:n,swept:false
}]:await filesAt(n,t.recursive,e.workingDirectory)})));const s=new Set(n.flatMap(({files:t})=>t.map(({path:t})=>t)));const o=[];for(const{given:r,files:i}of n){
const n=await loadPath(i,t,e,s);o.push(atLeastOne(n,r===D?"standard input":r,t.component))}return o.flat()}async function loadStack({name:t,component:e},n){
const s=`the Pulumi stack ${t}`;return atLeastOne(membersOfStack(await exportStack(t,n),s,e,n.onSecret),s,e)}function atLeastOne(t,e,n){if(t.length>0)return t
;const s=n?`the component ${n} of ${e}`:e;throw new i.d(`There is no Kubernetes object to wait for in ${s}.`)}function loadSource(t,e){
return t.type==="files"?loadFiles(t,e):loadStack(t,e)}}};
