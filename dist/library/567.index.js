"use strict";exports.id=567;exports.ids=[567];exports.modules={567:((t,e,n)=>{n.r(e);n.d(e,{loadFiles:()=>loadFiles});var s=n(6760);var o=n(306);var i=n(6516)
;var r=n(8631);var a=n(6847);var c=n(8706);var l=n(2923);var f=n(1455);const p="-";const u=/^(\.git(hub)?|node_modules)$/;const d=/\.(ya?ml|json)$/i
;async function pathsIn(t,e){const n=[];for(const o of await(0,f.readdir)(t,{withFileTypes:true})){const i=(0,s.join)(t,o.name)
;if(o.isDirectory())n.push(e&&!u.test(o.name)?await pathsIn(i,true):[]);else if(d.test(i)||e&&(await statOf(i))?.isDirectory())n.push([i])}return n.flat()}
async function pathsMatching(t,{workingDirectory:e,signal:s}){const{glob:o}=await n.e(970).then(n.bind(n,9970));return o(t,{cwd:e,signal:s,absolute:true,
expandDirectories:false,ignore:"**/node_modules/**"})}const statOf=t=>(0,f.stat)(t).catch(()=>undefined);async function plainFiles(t,e){const n=[]
;for(const o of t.sort()){const t=(0,s.relative)(e.workingDirectory,o);if((await statOf(o))?.isFile())n.push({path:(0,s.resolve)(o),label:t,swept:true
});else e.onNote(`Passed over ${t}, which is not a plain file.`)}return n}async function filesAt(t,e,n){if(t===p)return[{path:t,label:"standard input",
swept:false}];if(/^https?:\/\//i.test(t))throw new a.dz("-f does not fetch URLs. Download the file first.");const o=(0,s.resolve)(n.workingDirectory,t)
;const i=await statOf(o);if(i?.isDirectory()){const s=await plainFiles(await pathsIn(o,e),n);if(s.length>0)return s
;const i=e?"":" Add -R to look in its subdirectories.";throw new a.dz(`The directory ${t} has no .yaml, .yml or .json file.${i}`)}
const r=t.replaceAll(s.sep,"/");if(i||!/[*?[{(]/.test(r))return[{path:o,label:(0,s.relative)(n.workingDirectory,o),swept:false}]
;const c=await plainFiles(await pathsMatching(r,n),n);if(c.length===0)throw new a.dz(`No file matches ${t} in ${(0,s.resolve)(n.workingDirectory)}.`);return c}
var h=n(3013);var m=n(888);const w=/^kustomization(\.ya?ml)?$/i;const g=new Set(["apiversion","kind","metadata","items"])
;const v=new Set(["apiVersion","kind","metadata","resources","labels","commonLabels","commonAnnotations","images","replicas","patches","patchesStrategicMerge","patchesJson6902","sortOptions"])
;const loadFiles=async(t,e)=>{const{paths:n,recursive:s,component:c}=t;const l=await Promise.all(n.map(async t=>[t,await filesAt(t,s,e)]))
;const f=new Set(l.flatMap(([,t])=>t.map(({path:t})=>t)));const u=[];const d=[];const w={...e,onWarning:t=>d.push(t)};for(const[t,n]of l){const s=[];let l=""
;let d=false;for(const{path:t,label:u,swept:m}of n){e.signal.throwIfAborted();const n=await(t===p?(0,i.bv)(e.stdin(),u,h.fM):(0,i.TA)(t,u,h.fM));const g=(0,
r.e)(n,u);const v=g.filter(h.np);const $=g.filter(e=>!(0,h.np)(e)&&!isKustomization(e,t,u,f));d||=g.length>v.length+$.length;if(v.length>0&&m){
l=`Passed over ${u}, a Pulumi export. To use it, give its path to -f.`;e.onNote(l)}else if(v.length>0&&v.length<g.length){
throw new a.dz(`Cannot read ${u}: it has a Pulumi export among manifests. Give that its own -f.`)}else s.push(v.flatMap(t=>(0,h.J9)(t,u,c,w)))
;if($.length===0||m&&!$.some(resemblesManifest))continue;if(c)throw new a.dz(`--component needs a Pulumi stack export, and ${u} is not one.`);s.push((0,
o.XZ)($,u))}u.push((0,m.K)(s.flat().map(t=>d?{...t,images:undefined}:t)));if(!u.at(-1)?.length)throw(0,m.$)(t===p?"standard input":t,c,l)}return{type:"files",
kind:"Files",name:n.join(", "),members:u.flat(),warnings:d}};function resemblesManifest(t){return(Array.isArray(t)?t:[t]).some(t=>Object.keys((0,
c.$5)(t)).filter(t=>g.has(t.trim().toLowerCase())).length>=2)}function isKustomization(t,e,n,o){const i=(0,c.$6)(t,"apiVersion")
;const r=i?i.startsWith("kustomize.config.k8s.io/"):w.test((0,s.basename)(e));if(!r)return false;const isRead=t=>{const n=(0,s.resolve)((0,
s.dirname)(e),typeof t==="string"?t:"");return["","kustomization.yaml","kustomization.yml"].some(t=>o.has((0,s.resolve)(n,t)))};const f=Object.keys((0,
c.$5)(t)).every(t=>v.has(t));if(f&&(0,c.gT)(t,"resources").every(isRead))return true
;throw new a.dz(`${n} is a kustomization that adds, renames or moves objects. Use -k ${(0,l.TL)((0,s.dirname)(n))} in place of -f.`)}}),3013:((t,e,n)=>{n.d(e,{
J9:()=>membersOfStack,fM:()=>c,np:()=>isStackExport});var s=n(6516);var o=n(6847);var i=n(8706);var r=n(2923);var a=n(7692);const c=256*s.pg;const l=[3,4]
;const f=new Set(["creating","updating","importing"]);function isStackExport(t){const e=["manifest","resources"].some(e=>(0,i.at)(t,"deployment",e)!==undefined)
;return e&&(0,i.tk)(t,"version")!==undefined&&!(0,i.at)(t,"kind")}const identityOf=t=>`${(0,a.vP)(t)}::${(0,i.$6)(t,"id")}`;function operandsOf(t,e){return(0,
i.gT)(t,"pending_operations").filter(t=>e((0,i.$6)(t,"type"))).map(t=>(0,i.at)(t,"resource"))}function intendedResources(t){const e=operandsOf(t,t=>f.has(t))
;const n=new Set(e.map(a.vP));const s=new Set(operandsOf(t,t=>t==="deleting").map(identityOf));const o=(0,i.gT)(t,"resources").filter(t=>!(0,
i.at)(t,"delete")&&!(s.size>0&&s.has(identityOf(t)))&&!((0,i.at)(t,"pendingReplacement")&&n.has((0,a.vP)(t))));return[...o,...e]}function supersededIn(t){
const e=(0,i.gT)(t,"resources");const n=new Set(e.map(identityOf));const s=e.filter(t=>!(0,i.at)(t,"delete")&&!(0,i.at)(t,"pendingReplacement"))
;const o=new Map(s.map(t=>[(0,a.vP)(t),(0,i.$6)(t,"created")]));return t=>{const[e,s]=[(0,i.$6)(t,"provider"),o.get((0,a.vP)(t))];const r=s!==""&&s===(0,
i.$6)(t,"created");return e!==""&&!n.has(e)||s!==undefined&&!r}}function interruptionWarnings(t,e){const n=(0,r.ml)([...new Set(t.map(t=>(0,a.Yh)((0,
a.vP)(t))))].join(", "));return n?[`An interrupted update was creating ${n}. ${e} "${a.EL}".`]:[]}function withinComponent(t,e,n){const s=new Map
;for(const e of t){const t=(0,i.$6)(e,"parent");const n=s.get(t)??[];n.push((0,a.vP)(e));s.set(t,n)}const c=t.filter(t=>[(0,a.vP)(t),(0,a.Yh)((0,
a.vP)(t))].includes(e));const l=c.filter(t=>!(0,i.at)(t,"custom")||a.lH.test((0,i.$6)(t,"type")));const f=new Set((l.length>0?l:c).map(a.vP));if(f.size===0){
const t=(0,r.au)(e,[...s.keys()].map(a.Yh));throw new o.dz(`There is no component ${e} in ${n}.${t}`)}for(const t of f)for(const e of s.get(t)??[])f.add(e)
;return t.filter(t=>f.has((0,a.vP)(t)))}function membersOfStack(t,e,n,{onWarning:s,onSecret:r}={}){const c=(0,i.tk)(t,"version")??0;if(!l.includes(c)){
throw new o.dz(`Cannot read ${e}: it is not a stack export of version ${l.join(" or ")}.`)}const f=(0,i.$5)(t,"deployment");const p=(0,a.Ou)((0,
i.gT)(f,"resources"));const u=intendedResources(f);const d=u.filter(a.yF);const h=d.map(t=>(0,i.$6)(t,"id"));for(const t of(0,a.aW)((0,
a.WD)(d),h))r?.(t,"stack");const m=n?withinComponent(u,n,e):u;const w=new Set(operandsOf(f,t=>t==="creating"));const g=m.filter(t=>w.has(t)&&(0,a.yF)(t))
;const v=new Set(g.length>0?g.filter(supersededIn(f)):[]);const $=g.filter(t=>!v.has(t))
;const y=[...interruptionWarnings([...v],"A later one has superseded that, so it is left out. To clear it, run"),...interruptionWarnings($,"That is waited for. If it is no longer meant to exist, run")]
;for(const t of y)s?.(t);return m.filter(t=>!v.has(t)).flatMap(t=>(0,a._b)(t,p((0,i.$6)(t,"provider")),e)??[])}}),888:((t,e,n)=>{n.d(e,{$:()=>emptySource,
K:()=>withEvidence});var s=n(306);var o=n(6847);function withEvidence(t){const e=t.filter(t=>t.type==="object"&&!!t.isOptional)
;return e.length===t.length?e.map(s.mw):t}function emptySource(t,e,n=""){const s=e?`the component ${e} of ${t}`:t
;return new o.dz(`There is no Kubernetes object to wait for in ${s}. ${n}`.trim())}})};
