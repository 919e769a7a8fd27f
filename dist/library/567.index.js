"use strict";exports.id=567,exports.ids=[567],exports.modules={567:((t,e,n)=>{n.r(e),n.d(e,{loadFiles:()=>P})
;var o=n(6760),s=n(306),i=n(6516),r=n(724),a=n(6847),c=n(8706),l=n(2923),f=n(1455);const p=/^(\.git(hub)?|node_modules)$/,u=/\.(ya?ml|json)$/i
;async function d(t,e){const n=[];for(const s of await(0,f.readdir)(t,{withFileTypes:!0})){const i=(0,o.join)(t,s.name)
;s.isDirectory()?n.push(e&&!p.test(s.name)?await d(i,!0):[]):(u.test(i)||e&&(await m(i))?.isDirectory())&&n.push([i])}return n.flat()}
async function h(t,{workingDirectory:e,signal:o}){const{glob:s}=await n.e(970).then(n.bind(n,9970));return s(t,{cwd:e,signal:o,absolute:!0,expandDirectories:!1,
ignore:"**/node_modules/**"})}const m=t=>(0,f.stat)(t).catch(()=>{});async function w(t,e){const n=[];for(const s of t.sort()){const t=(0,
o.relative)(e.workingDirectory,s);(await m(s))?.isFile()?n.push({path:(0,o.resolve)(s),label:t,swept:!0
}):e.onNote(`Passed over ${t}, which is not a plain file.`)}return n}async function g(t,e,n){if("-"===t)return[{path:t,label:"standard input",swept:!1}]
;if(/^https?:\/\//i.test(t))throw new a.dz("-f does not fetch URLs. Download the file first.");const s=(0,o.resolve)(n.workingDirectory,t),i=await m(s)
;if(i?.isDirectory()){const o=await w(await d(s,e),n);if(o.length>0)return o;const i=e?"":" Add -R to look in its subdirectories."
;throw new a.dz(`The directory ${t} has no .yaml, .yml or .json file.${i}`)}const r=t.replaceAll(o.sep,"/");if(i||!/[*?[{(]/.test(r))return[{path:s,label:(0,
o.relative)(n.workingDirectory,s),swept:!1}];const c=await w(await h(r,n),n);if(0===c.length)throw new a.dz(`No file matches ${t} in ${(0,
o.resolve)(n.workingDirectory)}.`);return c}var $=n(3013),v=n(888)
;const y=/^kustomization(\.ya?ml)?$/i,k=new Set(["apiversion","kind","metadata","items"]),b=new Set(["apiVersion","kind","metadata","resources","labels","commonLabels","commonAnnotations","images","replicas","patches","patchesStrategicMerge","patchesJson6902","sortOptions"]),P=async(t,e)=>{
const{paths:n,recursive:o,component:c}=t,l=await Promise.all(n.map(async t=>[t,await g(t,o,e)])),f=new Set(l.flatMap(([,t])=>t.map(({path:t})=>t))),p=[],u=[],d={
...e,onWarning:t=>u.push(t)};for(const[t,n]of l){const o=[];let l="",u=!1;for(const{path:t,label:p,swept:h}of n){e.signal.throwIfAborted()
;const n=await("-"===t?(0,i.bv)(e.stdin(),p,$.fM):(0,i.TA)(t,p,$.fM)),m=(0,r.e)(n,p),w=m.filter($.np),g=m.filter(e=>!(0,$.np)(e)&&!T(e,t,p,f))
;if(u||=m.length>w.length+g.length,w.length>0&&h)l=`Passed over ${p}, a Pulumi export. To use it, give its path to -f.`,e.onNote(l);else{
if(w.length>0&&w.length<m.length)throw new a.dz(`Cannot read ${p}: it has a Pulumi export among manifests. Give that its own -f.`);o.push(w.flatMap(t=>(0,
$.J9)(t,p,c,d)))}if(0!==g.length&&(!h||g.some(z))){if(c)throw new a.dz(`--component needs a Pulumi stack export, and ${p} is not one.`);o.push((0,s.XZ)(g,p))}}
if(p.push((0,v.K)(o.flat().map(t=>u?{...t,images:void 0}:t))),!p.at(-1)?.length)throw(0,v.$)("-"===t?"standard input":t,c,l)}return{type:"files",kind:"Files",
name:n.join(", "),members:p.flat(),warnings:u}};function z(t){return(Array.isArray(t)?t:[t]).some(t=>Object.keys((0,
c.$5)(t)).filter(t=>k.has(t.trim().toLowerCase())).length>=2)}function T(t,e,n,s){const i=(0,c.$6)(t,"apiVersion")
;if(!(i?i.startsWith("kustomize.config.k8s.io/"):y.test((0,o.basename)(e))))return!1;if(Object.keys((0,c.$5)(t)).every(t=>b.has(t))&&(0,
c.gT)(t,"resources").every(t=>{const n=(0,o.resolve)((0,o.dirname)(e),"string"==typeof t?t:"")
;return["","kustomization.yaml","kustomization.yml"].some(t=>s.has((0,o.resolve)(n,t)))}))return!0
;throw new a.dz(`${n} is a kustomization that adds, renames or moves objects. Use -k ${(0,l.TL)((0,o.dirname)(n))} in place of -f.`)}}),3013:((t,e,n)=>{n.d(e,{
J9:()=>$,fM:()=>c,np:()=>p});var o=n(6516),s=n(6847),i=n(8706),r=n(2923),a=n(7692);const c=256*o.pg,l=[3,4],f=new Set(["creating","updating","importing"])
;function p(t){return["manifest","resources"].some(e=>void 0!==(0,i.at)(t,"deployment",e))&&void 0!==(0,i.tk)(t,"version")&&!(0,i.at)(t,"kind")}
const u=t=>`${(0,a.vP)(t)}::${(0,i.$6)(t,"id")}`;function d(t,e){return(0,i.gT)(t,"pending_operations").filter(t=>e((0,i.$6)(t,"type"))).map(t=>(0,
i.at)(t,"resource"))}function h(t){const e=d(t,t=>f.has(t)),n=new Set(e.map(a.vP)),o=new Set(d(t,t=>"deleting"===t).map(u));return[...(0,
i.gT)(t,"resources").filter(t=>!((0,i.at)(t,"delete")||o.size>0&&o.has(u(t))||(0,i.at)(t,"pendingReplacement")&&n.has((0,a.vP)(t)))),...e]}function m(t){
const e=(0,i.gT)(t,"resources"),n=new Set(e.map(u)),o=e.filter(t=>!(0,i.at)(t,"delete")&&!(0,i.at)(t,"pendingReplacement")),s=new Map(o.map(t=>[(0,a.vP)(t),(0,
i.$6)(t,"created")]));return t=>{const[e,o]=[(0,i.$6)(t,"provider"),s.get((0,a.vP)(t))],r=""!==o&&o===(0,i.$6)(t,"created")
;return""!==e&&!n.has(e)||void 0!==o&&!r}}function w(t,e){const n=(0,r.ml)([...new Set(t.map(t=>(0,a.Yh)((0,a.vP)(t))))].join(", "))
;return n?[`An interrupted update was creating ${n}. ${e} "${a.EL}".`]:[]}function g(t,e,n){const o=new Map;for(const e of t){const t=(0,
i.$6)(e,"parent"),n=o.get(t)??[];n.push((0,a.vP)(e)),o.set(t,n)}const c=t.filter(t=>[(0,a.vP)(t),(0,a.Yh)((0,a.vP)(t))].includes(e)),l=c.filter(t=>!(0,
i.at)(t,"custom")||a.lH.test((0,i.$6)(t,"type"))),f=new Set((l.length>0?l:c).map(a.vP));if(0===f.size){const t=(0,r.au)(e,[...o.keys()].map(a.Yh))
;throw new s.dz(`There is no component ${e} in ${n}.${t}`)}for(const t of f)for(const e of o.get(t)??[])f.add(e);return t.filter(t=>f.has((0,a.vP)(t)))}
function $(t,e,n,{onWarning:o,onSecret:r}={}){const c=(0,i.tk)(t,"version")??0
;if(!l.includes(c))throw new s.dz(`Cannot read ${e}: it is not a stack export of version ${l.join(" or ")}.`);const f=(0,i.$5)(t,"deployment"),p=(0,a.Ou)((0,
i.gT)(f,"resources")),u=h(f),$=u.filter(a.yF),v=$.map(t=>(0,i.$6)(t,"id"));for(const t of(0,a.aW)((0,a.WD)($),v))r?.(t,"stack")
;const y=n?g(u,n,e):u,k=new Set(d(f,t=>"creating"===t)),b=y.filter(t=>k.has(t)&&(0,
a.yF)(t)),P=new Set(b.length>0?b.filter(m(f)):[]),z=b.filter(t=>!P.has(t)),T=[...w([...P],"A later one has superseded that, so it is left out. To clear it, run"),...w(z,"That is waited for. If it is no longer meant to exist, run")]
;for(const t of T)o?.(t);return y.filter(t=>!P.has(t)).flatMap(t=>(0,a._b)(t,p((0,i.$6)(t,"provider")),e)??[])}}),888:((t,e,n)=>{n.d(e,{$:()=>r,K:()=>i})
;var o=n(306),s=n(6847);function i(t){const e=t.filter(t=>"object"===t.type&&!!t.isOptional);return e.length===t.length?e.map(o.mw):t}function r(t,e,n=""){
const o=e?`the component ${e} of ${t}`:t;return new s.dz(`There is no Kubernetes object to wait for in ${o}. ${n}`.trim())}})};
