"use strict";exports.id=567,exports.ids=[567],exports.modules={567:((t,e,s)=>{s.r(e),0
;var n=s(6760),o=s(306),i=s(6706),a=s(724),r=s(6847),l=s(8706),c=s(2923),h=s(1455);const f=/^(\.git(hub)?|node_modules)$/,p=/\.(ya?ml|json)$/i
;async function m(t,e){const s=[];for(const o of await(0,h.readdir)(t,{withFileTypes:!0})){const i=(0,n.join)(t,o.name)
;o.isDirectory()?s.push(e&&!f.test(o.name)?await m(i,!0):[]):(p.test(i)||e&&(await d(i))?.isDirectory())&&s.push([i])}return s.flat()}
async function u(t,{workingDirectory:e,signal:n}){const{glob:o}=await s.e(970).then(s.bind(s,9970));return o(t,{cwd:e,signal:n,absolute:!0,expandDirectories:!1,
ignore:"**/node_modules/**"})}const d=t=>(0,h.stat)(t).catch(()=>{});async function w(t,e){const s=[];for(const o of t.sort()){const t=(0,
n.relative)(e.workingDirectory,o);(await d(o))?.isFile()?s.push({path:(0,n.resolve)(o),label:t,swept:!0
}):e.onNote(`Passed over ${t}, which is not a plain file.`)}return s}async function g(t,e,s){if("-"===t)return[{path:t,label:"standard input",swept:!1}]
;if(/^https?:\/\//i.test(t))throw new r.dz("-f does not fetch URLs. Download the file first.");const o=(0,n.resolve)(s.workingDirectory,t),i=await d(o)
;if(i?.isDirectory()){const n=await w(await m(o,e),s);if(n.length>0)return n;const i=e?"":" Add -R to look in its subdirectories."
;throw new r.dz(`The directory ${t} has no .yaml, .yml or .json file.${i}`)}const a=t.replaceAll(n.sep,"/");if(i||!/[*?[{(]/.test(a))return[{path:o,label:(0,
n.relative)(s.workingDirectory,o),swept:!1}];const l=await w(await u(a,s),s);if(0===l.length)throw new r.dz(`No file matches ${t} in ${(0,
n.resolve)(s.workingDirectory)}.`);return l}var y=s(2513),v=s(888)
;const k=/^kustomization(\.ya?ml)?$/i,b=new Set(["apiversion","kind","metadata","items"]),$=new Set(["apiVersion","kind","metadata","resources","labels","commonLabels","commonAnnotations","images","replicas","patches","patchesStrategicMerge","patchesJson6902","sortOptions"]),z=async(t,e)=>{
const{paths:s,recursive:n,component:l}=t,c=await Promise.all(s.map(async t=>[t,await g(t,n,e)])),h=new Set(c.flatMap(([,t])=>t.map(({path:t})=>t))),f=[],p=[],m={
...e,onWarning:t=>p.push(t)};for(const[t,s]of c){const n=[];let c="",p=!1;for(const{path:t,label:f,swept:u}of s){e.signal.throwIfAborted()
;const s=await("-"===t?(0,i.bv)(e.stdin(),f,y.fM):(0,i.TA)(t,f,y.fM)),d=(0,a.e)(s,f),w=d.filter(y.np),g=d.filter(e=>!(0,y.np)(e)&&!j(e,t,f,h))
;if(p||=d.length>w.length+g.length,w.length>0&&u)c=`Passed over ${f}, a Pulumi export. To use it, give its path to -f.`,e.onNote(c);else{
if(w.length>0&&w.length<d.length)throw new r.dz(`Cannot read ${f}: it has a Pulumi export among manifests. Give that its own -f.`);n.push(w.flatMap(t=>(0,
y.J9)(t,f,l,m)))}if(0!==g.length&&(!u||g.some(D))){if(l)throw new r.dz(`--component needs a Pulumi stack export, and ${f} is not one.`);n.push((0,o.XZ)(g,f))}}
if(f.push((0,v.K)(n.flat().map(t=>p?{...t,images:void 0}:t))),!f.at(-1)?.length)throw(0,v.$)("-"===t?"standard input":t,l,c)}return{type:"files",kind:"Files",
name:s.join(", "),members:f.flat(),warnings:p}};function D(t){return(Array.isArray(t)?t:[t]).some(t=>Object.keys((0,
l.$5)(t)).filter(t=>b.has(t.trim().toLowerCase())).length>=2)}function j(t,e,s,o){const i=(0,l.$6)(t,"apiVersion")
;if(!(i?i.startsWith("kustomize.config.k8s.io/"):k.test((0,n.basename)(e))))return!1;if(Object.keys((0,l.$5)(t)).every(t=>$.has(t))&&(0,
l.gT)(t,"resources").every(t=>{const s=(0,n.resolve)((0,n.dirname)(e),"string"==typeof t?t:"")
;return["","kustomization.yaml","kustomization.yml"].some(t=>o.has((0,n.resolve)(s,t)))}))return!0
;throw new r.dz(`${s} is a kustomization that adds, renames or moves objects. Use -k ${(0,c.TL)((0,n.dirname)(s))} in place of -f.`)};e.loadFiles=z})};
