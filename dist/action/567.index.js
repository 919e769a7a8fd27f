"use strict";exports.id=567;exports.ids=[567];exports.modules={567:((t,e,s)=>{s.r(e);s.d(e,{loadFiles:()=>loadFiles});var n=s(6760);var o=s(306);var i=s(5533)
;var a=s(8631);var r=s(6847);var l=s(8706);var c=s(2923);var f=s(1455);const h="-";const p=/^(\.git(hub)?|node_modules)$/;const u=/\.(ya?ml|json)$/i
;async function pathsIn(t,e){const s=[];for(const o of await(0,f.readdir)(t,{withFileTypes:true})){const i=(0,n.join)(t,o.name)
;if(o.isDirectory())s.push(e&&!p.test(o.name)?await pathsIn(i,true):[]);else if(u.test(i)||e&&(await statOf(i))?.isDirectory())s.push([i])}return s.flat()}
async function pathsMatching(t,{workingDirectory:e,signal:n}){const{glob:o}=await s.e(970).then(s.bind(s,9970));return o(t,{cwd:e,signal:n,absolute:true,
expandDirectories:false,ignore:"**/node_modules/**"})}const statOf=t=>(0,f.stat)(t).catch(()=>undefined);async function plainFiles(t,e){const s=[]
;for(const o of t.sort()){const t=(0,n.relative)(e.workingDirectory,o);if((await statOf(o))?.isFile())s.push({path:(0,n.resolve)(o),label:t,swept:true
});else e.onNote(`Passed over ${t}, which is not a plain file.`)}return s}async function filesAt(t,e,s){if(t===h)return[{path:t,label:"standard input",
swept:false}];if(/^https?:\/\//i.test(t))throw new r.dz("-f does not fetch URLs. Download the file first.");const o=(0,n.resolve)(s.workingDirectory,t)
;const i=await statOf(o);if(i?.isDirectory()){const n=await plainFiles(await pathsIn(o,e),s);if(n.length>0)return n
;const i=e?"":" Add -R to look in its subdirectories.";throw new r.dz(`The directory ${t} has no .yaml, .yml or .json file.${i}`)}
const a=t.replaceAll(n.sep,"/");if(i||!/[*?[{(]/.test(a))return[{path:o,label:(0,n.relative)(s.workingDirectory,o),swept:false}]
;const l=await plainFiles(await pathsMatching(a,s),s);if(l.length===0)throw new r.dz(`No file matches ${t} in ${(0,n.resolve)(s.workingDirectory)}.`);return l}
var m=s(2513);var d=s(888);const w=/^kustomization(\.ya?ml)?$/i;const g=new Set(["apiversion","kind","metadata","items"])
;const y=new Set(["apiVersion","kind","metadata","resources","labels","commonLabels","commonAnnotations","images","replicas","patches","patchesStrategicMerge","patchesJson6902","sortOptions"])
;const loadFiles=async(t,e)=>{const{paths:s,recursive:n,component:l}=t;const c=await Promise.all(s.map(async t=>[t,await filesAt(t,n,e)]))
;const f=new Set(c.flatMap(([,t])=>t.map(({path:t})=>t)));const p=[];const u=[];const w={...e,onWarning:t=>u.push(t)};for(const[t,s]of c){const n=[];let c=""
;let u=false;for(const{path:t,label:p,swept:d}of s){e.signal.throwIfAborted();const s=await(t===h?(0,i.bv)(e.stdin(),p,m.fM):(0,i.TA)(t,p,m.fM));const g=(0,
a.e)(s,p);const y=g.filter(m.np);const v=g.filter(e=>!(0,m.np)(e)&&!isKustomization(e,t,p,f));u||=g.length>y.length+v.length;if(y.length>0&&d){
c=`Passed over ${p}, a Pulumi export. To use it, give its path to -f.`;e.onNote(c)}else if(y.length>0&&y.length<g.length){
throw new r.dz(`Cannot read ${p}: it has a Pulumi export among manifests. Give that its own -f.`)}else n.push(y.flatMap(t=>(0,m.J9)(t,p,l,w)))
;if(v.length===0||d&&!v.some(resemblesManifest))continue;if(l)throw new r.dz(`--component needs a Pulumi stack export, and ${p} is not one.`);n.push((0,
o.XZ)(v,p))}p.push((0,d.K)(n.flat().map(t=>u?{...t,images:undefined}:t)));if(!p.at(-1)?.length)throw(0,d.$)(t===h?"standard input":t,l,c)}return{type:"files",
kind:"Files",name:s.join(", "),members:p.flat(),warnings:u}};function resemblesManifest(t){return(Array.isArray(t)?t:[t]).some(t=>Object.keys((0,
l.$5)(t)).filter(t=>g.has(t.trim().toLowerCase())).length>=2)}function isKustomization(t,e,s,o){const i=(0,l.$6)(t,"apiVersion")
;const a=i?i.startsWith("kustomize.config.k8s.io/"):w.test((0,n.basename)(e));if(!a)return false;const isRead=t=>{const s=(0,n.resolve)((0,
n.dirname)(e),typeof t==="string"?t:"");return["","kustomization.yaml","kustomization.yml"].some(t=>o.has((0,n.resolve)(s,t)))};const f=Object.keys((0,
l.$5)(t)).every(t=>y.has(t));if(f&&(0,l.gT)(t,"resources").every(isRead))return true
;throw new r.dz(`${s} is a kustomization that adds, renames or moves objects. Use -k ${(0,c.TL)((0,n.dirname)(s))} in place of -f.`)}})};
