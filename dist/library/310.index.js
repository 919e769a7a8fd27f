"use strict";exports.id=310;exports.ids=[310];exports.modules={1916:((e,t,n)=>{n.d(t,{m:()=>runProgram});var r=n(1421);var s=n(8474);var o=n(3024);var i=n(6760)
;var a=n(8706);var c=n(8871);var d=n(6516);function locate({command:e,env:t,cwd:n=""}){if(/[/\\]/.test(e))return e
;const r=process.platform==="win32"?e.replace(/(\.exe)?$/i,".exe"):e;const s=(t.PATH??t.Path??"").replaceAll('"',"").split(i.delimiter).filter(Boolean)
;return s.map(e=>(0,i.resolve)(n,e,r)).find(isExecutable)}function isExecutable(e){try{(0,o.accessSync)(e,o.constants.X_OK);return(0,o.statSync)(e).isFile()
}catch{return false}}function withoutCredentials(e,{env:t,args:n}){return new c.pO((0,
c.o0)(t,n).flatMap(c.CI)).redact(e).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,e=>/\d/.test(e)&&/[A-Z]|[a-f\d]{32}/.test(e)?"***":e)
}function unstarted(e){if(e==="ENOENT")return{type:"missing",what:"is not installed",said:""};return{type:"unstarted",
what:e==="EACCES"?"is not executable":`cannot be started (${e})`,said:""}}async function runProgram(e,t){
const{args:n,env:o,cwd:i,timeLimitMs:c,maxBytes:l,prompt:u}=e;const f=locate(e);if(!f)return unstarted("ENOENT");const p=[];let[m,w]=[0,""]
;let cleanUp=()=>undefined;try{return await new Promise((a,h)=>{const fail=(t,n="failed")=>{a({type:n,what:t,said:withoutCredentials(w,e)})};const g=(0,
r.spawn)(f,n,{env:o,cwd:i,stdio:["ignore","pipe","pipe"],windowsHide:true});g.on("error",h).on("close",(e,t)=>{if(e===0)a((0,
d.g7)(Buffer.concat(p)));else fail(e===null?`was ended by ${t??"a signal"}`:`failed with status ${e}`)});g.stdout.on("data",e=>{
if((m+=e.length)>l)fail(`printed more than ${l/d.pg} MB`);else p.push(e)});g.stderr.setEncoding("utf8").on("data",e=>{w=(w+e).slice(-d.pg)
;if(u?.test(w))fail("waits for a person","prompt")});const v=setTimeout(fail,c,`gave no answer in ${c/1e3}s`);const y=(0,s.addAbortListener)(t,()=>{
fail("was cancelled")});cleanUp=()=>{clearTimeout(v);y[Symbol.dispose]();g.kill("SIGKILL");for(const e of[g.stdout,g.stderr])e.destroy()}})}catch(e){
return unstarted((0,a.$6)(e,"code"))}finally{cleanUp()}}}),1310:((e,t,n)=>{n.r(t);n.d(t,{loadKustomization:()=>loadKustomization});var r=n(1455);var s=n(6760)
;var o=n(306);var i=n(1916);var a=n(6516);var c=n(8631);var d=n(6847);var l=n(888);const u={kubectl:"kustomize",kustomize:"build"};const f={timeLimitMs:12e4,
maxBytes:32*a.pg};const p=600;const m=/(?:(?<=literal sources?|anchor) | line \[| map\[|\[patch|[{`]).*/;const w=/([?&](?!ref=)[\w.-]+=)[^\s&'"]+/g
;const loadKustomization=async({path:e},t)=>{const n=(0,s.resolve)(t.workingDirectory,e)
;if(/:\/\/|^git@/.test(e))throw new d.dz("-k cannot read a URL. Check the repository out first.");if(!(await(0,r.stat)(n).catch(()=>undefined))?.isDirectory()){
throw new d.dz(`-k takes the directory of a kustomization, and ${e} is no directory.`)}const i=`the kustomization ${e}`;const a=(0,o.XZ)((0,
c.e)(await render(n,i,t),i),i);if(a.length===0)throw(0,l.$)(i);return{type:"files",kind:"Kustomize",name:e,members:(0,l.K)(a)}};async function render(e,t,n){
const r={...n.env,KUBERC:"off",GIT_TERMINAL_PROMPT:"0"};for(const[s,o]of Object.entries(u)){const a={command:s,args:[o,e],env:r,cwd:n.workingDirectory,...f}
;const c=await(0,i.m)(a,n.signal);n.signal.throwIfAborted();if(typeof c==="string")return c
;if(c.type!=="missing")throw new d.dz(`Cannot render ${t}: ${s} ${causeOf(c)}`)}
throw new d.dz("-k needs kubectl or kustomize, and neither is on the PATH. Install one of them first.")}function causeOf({what:e,said:t}){
if(/--enable-(?:helm|alpha-plugins)|plugins disabled/.test(t)){
return"needs Helm or a plugin for it, and -k runs neither. Render it in an earlier step, and give the file to -f."}
const n=/^error:(.*)/im.exec(t)?.[1]??t.trim().split("\n").at(-1)??"";const r=n.replace(m," \u2026").replace(w,"$1***").replace(/\s+/g," ").trim()
;const s=r.length>p?`\u2026${r.slice(-p)}`:r;return s?`${e} (${s}).`:`${e}.`}}),888:((e,t,n)=>{n.d(t,{$:()=>emptySource,K:()=>withEvidence});var r=n(306)
;var s=n(6847);function withEvidence(e){const t=e.filter(e=>e.type==="object"&&!!e.isOptional);return t.length===e.length?t.map(r.mw):e}
function emptySource(e,t,n=""){const r=t?`the component ${t} of ${e}`:e;return new s.dz(`There is no Kubernetes object to wait for in ${r}. ${n}`.trim())}})};
