"use strict";exports.id=310;exports.ids=[310];exports.modules={306:((e,t,n)=>{n.d(t,{B2:()=>membersOfInstalled,JC:()=>traitsOf,WY:()=>isLeftOut,
XZ:()=>membersOfManifests,mw:()=>required});var s=n(6847);var r=n(5391);var a=n(8706);var i=n(1687);const o=/\$[{(]|\{\{/;const hookEventsOf=e=>(0,
i.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[];function isLeftOut(e){const t=hookEventsOf(e)
;const n=t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e));return n||(0,i.lW)(e,"config.kubernetes.io/local-config")==="true"}
const required=e=>e.isOptional?{...e,isOptional:undefined,mayBeAbsent:undefined}:e;function traitsOf(e){const t=(0,r.$E)(e);const n=Object.entries((0,
a.$5)(e,"metadata","annotations")).flatMap(([e,t])=>e.startsWith("pulumi.com/")&&(typeof t==="string"||typeof t==="number")?[[e,String(t)]]:[]);const s=(0,
a.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...s!==undefined&&{ttlSeconds:s},...t.length>0&&{images:t},
...hookEventsOf(e).length>0&&{isOptional:true,mayBeAbsent:"a Helm hook that does not exist"}}}function flawOf(e){const t=["apiVersion","kind"].find(t=>!(0,
a.$6)(e,t));if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,a.at)(e,"metadata",t)??"";if((0,
a.Ce)(n)||o.test((0,a.$6)(n))){return`has a placeholder in metadata.${t}; render the template first`}
if(typeof n!=="string")return`has a metadata.${t} that is not a string; put it in quotes`}if(!/^[a-z\d-]{0,63}$/.test((0,i.N6)(e))){
return"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"}if((0,i.Vb)(e))return undefined;return(0,
a.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name"
}function itemsOf(e){if(Array.isArray(e))return e;const t=(0,a.$6)(e,"kind");if(!t.endsWith("List")||(0,i.Vb)((0,a.$5)(e))&&!(0,
a.at)(e,"items"))return undefined;const n=(0,a.at)(e,"items");if(n!==null&&!Array.isArray(n))return undefined;const s={apiVersion:(0,a.$6)(e,"apiVersion"),
kind:t.slice(0,-"List".length)};return(0,a.gT)(e,"items").map(e=>(0,a.Ce)(e)&&!e.kind?{...s,...e}:e)}function*objectsIn(e){const t=new Set
;const n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){const{document:s,where:r}=e;const i=(0,
a.at)(s,"items")??s;if(t.has(i))continue;const o=itemsOf(s);if(o){t.add(i);for(let e=o.length-1;e>=0;e--){n.push({document:o[e],where:`item ${e+1} of ${r}`})}
continue}yield{object:(0,a.$5)(s),where:r}}}function memberOf(e){const t={kind:(0,i.I)(e),name:(0,i.Vb)(e),namespace:(0,i.N6)(e)};return{type:"object",...t,
...traitsOf(e)}}function membersOfManifests(e,t){return[...objectsIn(e)].flatMap(({object:e,where:n})=>{const r=flawOf(e)
;if(isLeftOut(e)||r&&hookEventsOf(e).length>0)return[];if(r)throw new s.dz(`Cannot read ${t}: ${n} ${r}.`);return memberOf(e)})}function membersOfInstalled(e){
return[...objectsIn(e)].flatMap(({object:e})=>{const t=(0,i.lW)(e,"helm.sh/resource-policy").trim().toLowerCase()==="keep";const n={...memberOf(e),...t&&{
isKept:t}};const s=(0,a.$6)(e,"metadata","generateName");if(!n.kind.kind||!(n.name||s))return[];return n.name?n:{...n,generateName:s}})}}),1916:((e,t,n)=>{n.d(t,{
m:()=>runProgram});var s=n(1421);var r=n(8474);var a=n(3024);var i=n(6760);var o=n(8706);var c=n(8871);var d=n(5533)
;function locate({command:e,env:t,cwd:n=""}){if(/[/\\]/.test(e))return e;const s=process.platform==="win32"?e.replace(/(\.exe)?$/i,".exe"):e
;const r=(t.PATH??t.Path??"").replaceAll('"',"").split(i.delimiter).filter(Boolean);return r.map(e=>(0,i.resolve)(n,e,s)).find(isExecutable)}
function isExecutable(e){try{(0,a.accessSync)(e,a.constants.X_OK);return(0,a.statSync)(e).isFile()}catch{return false}}
function withoutCredentials(e,{env:t,args:n}){
return new c.pO((0,c.o0)(t,n).flatMap(c.CI)).redact(e).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,e=>/\d/.test(e)&&/[A-Z]|[a-f\d]{32}/.test(e)?"***":e)
}function unstarted(e){if(e==="ENOENT")return{type:"missing",what:"is not installed",said:""};return{type:"unstarted",
what:e==="EACCES"?"is not executable":`cannot be started (${e})`,said:""}}async function runProgram(e,t){
const{args:n,env:a,cwd:i,timeLimitMs:c,maxBytes:l,prompt:u}=e;const f=locate(e);if(!f)return unstarted("ENOENT");const m=[];let[p,h]=[0,""]
;let cleanUp=()=>undefined;try{return await new Promise((o,w)=>{const fail=(t,n="failed")=>{o({type:n,what:t,said:withoutCredentials(h,e)})};const g=(0,
s.spawn)(f,n,{env:a,cwd:i,stdio:["ignore","pipe","pipe"],windowsHide:true});g.on("error",w).on("close",(e,t)=>{if(e===0)o((0,
d.g7)(Buffer.concat(m)));else fail(e===null?`was ended by ${t??"a signal"}`:`failed with status ${e}`)});g.stdout.on("data",e=>{
if((p+=e.length)>l)fail(`printed more than ${l/d.pg} MB`);else m.push(e)});g.stderr.setEncoding("utf8").on("data",e=>{h=(h+e).slice(-d.pg)
;if(u?.test(h))fail("waits for a person","prompt")});const b=setTimeout(fail,c,`gave no answer in ${c/1e3}s`);const $=(0,r.addAbortListener)(t,()=>{
fail("was cancelled")});cleanUp=()=>{clearTimeout(b);$[Symbol.dispose]();g.kill("SIGKILL");for(const e of[g.stdout,g.stderr])e.destroy()}})}catch(e){
return unstarted((0,o.$6)(e,"code"))}finally{cleanUp()}}}),1310:((e,t,n)=>{n.r(t);n.d(t,{loadKustomization:()=>loadKustomization});var s=n(1455);var r=n(6760)
;var a=n(306);var i=n(1916);var o=n(5533);var c=n(8631);var d=n(6847);var l=n(888);const u={kubectl:"kustomize",kustomize:"build"};const f={timeLimitMs:12e4,
maxBytes:32*o.pg};const m=600;const p=/(?:(?<=literal sources?|anchor) | line \[| map\[|\[patch|[{`]).*/;const h=/([?&](?!ref=)[\w.-]+=)[^\s&'"]+/g
;const loadKustomization=async({path:e},t)=>{const n=(0,r.resolve)(t.workingDirectory,e)
;if(/:\/\/|^git@/.test(e))throw new d.dz("-k cannot read a URL. Check the repository out first.");if(!(await(0,s.stat)(n).catch(()=>undefined))?.isDirectory()){
throw new d.dz(`-k takes the directory of a kustomization, and ${e} is no directory.`)}const i=`the kustomization ${e}`;const o=(0,a.XZ)((0,
c.e)(await render(n,i,t),i),i);if(o.length===0)throw(0,l.$)(i);return{type:"files",kind:"Kustomize",name:e,members:(0,l.K)(o)}};async function render(e,t,n){
const s={...n.env,KUBERC:"off",GIT_TERMINAL_PROMPT:"0"};for(const[r,a]of Object.entries(u)){const o={command:r,args:[a,e],env:s,cwd:n.workingDirectory,...f}
;const c=await(0,i.m)(o,n.signal);n.signal.throwIfAborted();if(typeof c==="string")return c
;if(c.type!=="missing")throw new d.dz(`Cannot render ${t}: ${r} ${causeOf(c)}`)}
throw new d.dz("-k needs kubectl or kustomize, and neither is on the PATH. Install one of them first.")}function causeOf({what:e,said:t}){
if(/--enable-(?:helm|alpha-plugins)|plugins disabled/.test(t)){
return"needs Helm or a plugin for it, and -k runs neither. Render it in an earlier step, and give the file to -f."}
const n=/^error:(.*)/im.exec(t)?.[1]??t.trim().split("\n").at(-1)??"";const s=n.replace(p," \u2026").replace(h,"$1***").replace(/\s+/g," ").trim()
;const r=s.length>m?`\u2026${s.slice(-m)}`:s;return r?`${e} (${r}).`:`${e}.`}}),888:((e,t,n)=>{n.d(t,{$:()=>emptySource,K:()=>withEvidence});var s=n(306)
;var r=n(6847);function withEvidence(e){const t=e.filter(e=>e.type==="object"&&!!e.isOptional);return t.length===e.length?t.map(s.mw):e}
function emptySource(e,t,n=""){const s=t?`the component ${t} of ${e}`:e;return new r.dz(`There is no Kubernetes object to wait for in ${s}. ${n}`.trim())}})};
