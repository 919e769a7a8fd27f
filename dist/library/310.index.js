"use strict";exports.id=310,exports.ids=[310],exports.modules={1916:((e,t,n)=>{n.d(t,{m:()=>m})
;var r=n(1421),s=n(8474),i=n(3024),o=n(6760),a=n(8706),c=n(8871),l=n(6516);function d({command:e,env:t,cwd:n=""}){if(/[/\\]/.test(e))return e
;const r="win32"===process.platform?e.replace(/(\.exe)?$/i,".exe"):e;return(t.PATH??t.Path??"").replaceAll('"',"").split(o.delimiter).filter(Boolean).map(e=>(0,
o.resolve)(n,e,r)).find(p)}function p(e){try{return(0,i.accessSync)(e,i.constants.X_OK),(0,i.statSync)(e).isFile()}catch{return!1}}function u(e,{env:t,args:n}){
return new c.pO((0,
c.o0)(t,n).flatMap(c.CI)).redact(e).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,e=>/\d/.test(e)&&/[A-Z]|[a-f\d]{32}/.test(e)?"***":e)
}function f(e){return"ENOENT"===e?{type:"missing",what:"is not installed",said:""}:{type:"unstarted",
what:"EACCES"===e?"is not executable":`cannot be started (${e})`,said:""}}async function m(e,t){
const{args:n,env:i,cwd:o,timeLimitMs:c,maxBytes:p,prompt:m}=e,w=d(e);if(!w)return f("ENOENT");const h=[];let[g,y]=[0,""],$=()=>{};try{
return await new Promise((a,d)=>{const f=(t,n="failed")=>{a({type:n,what:t,said:u(y,e)})},k=(0,r.spawn)(w,n,{env:i,cwd:o,stdio:["ignore","pipe","pipe"],
windowsHide:!0});k.on("error",d).on("close",(e,t)=>{0===e?a((0,l.g7)(Buffer.concat(h))):f(null===e?`was ended by ${t??"a signal"}`:`failed with status ${e}`)}),
k.stdout.on("data",e=>{(g+=e.length)>p?f(`printed more than ${p/l.pg} MB`):h.push(e)}),k.stderr.setEncoding("utf8").on("data",e=>{y=(y+e).slice(-l.pg),
m?.test(y)&&f("waits for a person","prompt")});const b=setTimeout(f,c,`gave no answer in ${c/1e3}s`),v=(0,s.addAbortListener)(t,()=>{f("was cancelled")})
;$=()=>{clearTimeout(b),v[Symbol.dispose](),k.kill("SIGKILL");for(const e of[k.stdout,k.stderr])e.destroy()}})}catch(e){return f((0,a.$6)(e,"code"))}finally{$()
}}}),1310:((e,t,n)=>{n.r(t),n.d(t,{loadKustomization:()=>w});var r=n(1455),s=n(6760),i=n(306),o=n(1916),a=n(6516),c=n(724),l=n(6847),d=n(888);const p={
kubectl:"kustomize",kustomize:"build"},u={timeLimitMs:12e4,maxBytes:32*a.pg
},f=/(?:(?<=literal sources?|anchor) | line \[| map\[|\[patch|[{`]).*/,m=/([?&](?!ref=)[\w.-]+=)[^\s&'"]+/g,w=async({path:e},t)=>{const n=(0,
s.resolve)(t.workingDirectory,e);if(/:\/\/|^git@/.test(e))throw new l.dz("-k cannot read a URL. Check the repository out first.");if(!(await(0,
r.stat)(n).catch(()=>{}))?.isDirectory())throw new l.dz(`-k takes the directory of a kustomization, and ${e} is no directory.`)
;const o=`the kustomization ${e}`,a=(0,i.XZ)((0,c.e)(await h(n,o,t),o),o);if(0===a.length)throw(0,d.$)(o);return{type:"files",kind:"Kustomize",name:e,
members:(0,d.K)(a)}};async function h(e,t,n){const r={...n.env,KUBERC:"off",GIT_TERMINAL_PROMPT:"0"};for(const[s,i]of Object.entries(p)){const a={command:s,
args:[i,e],env:r,cwd:n.workingDirectory,...u},c=await(0,o.m)(a,n.signal);if(n.signal.throwIfAborted(),"string"==typeof c)return c
;if("missing"!==c.type)throw new l.dz(`Cannot render ${t}: ${s} ${g(c)}`)}
throw new l.dz("-k needs kubectl or kustomize, and neither is on the PATH. Install one of them first.")}function g({what:e,said:t}){
if(/--enable-(?:helm|alpha-plugins)|plugins disabled/.test(t))return"needs Helm or a plugin for it, and -k runs neither. Render it in an earlier step, and give the file to -f."
;const n=(/^error:(.*)/im.exec(t)?.[1]??t.trim().split("\n").at(-1)??"").replace(f," \u2026").replace(m,"$1***").replace(/\s+/g," ").trim(),r=n.length>600?`\u2026${n.slice(-600)}`:n
;return r?`${e} (${r}).`:`${e}.`}}),888:((e,t,n)=>{n.d(t,{$:()=>o,K:()=>i});var r=n(306),s=n(6847);function i(e){
const t=e.filter(e=>"object"===e.type&&!!e.isOptional);return t.length===e.length?t.map(r.mw):e}function o(e,t,n=""){const r=t?`the component ${t} of ${e}`:e
;return new s.dz(`There is no Kubernetes object to wait for in ${r}. ${n}`.trim())}})};
