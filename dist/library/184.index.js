"use strict";exports.id=184;exports.ids=[184];exports.modules={1916:((t,e,n)=>{n.d(e,{m:()=>runProgram});var s=n(1421);var r=n(8474);var o=n(3024);var a=n(6760)
;var i=n(8706);var c=n(8871);var d=n(6516);function locate({command:t,env:e,cwd:n=""}){if(/[/\\]/.test(t))return t
;const s=process.platform==="win32"?t.replace(/(\.exe)?$/i,".exe"):t;const r=(e.PATH??e.Path??"").replaceAll('"',"").split(a.delimiter).filter(Boolean)
;return r.map(t=>(0,a.resolve)(n,t,s)).find(isExecutable)}function isExecutable(t){try{(0,o.accessSync)(t,o.constants.X_OK);return(0,o.statSync)(t).isFile()
}catch{return false}}function withoutCredentials(t,{env:e,args:n}){return new c.pO((0,
c.o0)(e,n).flatMap(c.CI)).redact(t).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,t=>/\d/.test(t)&&/[A-Z]|[a-f\d]{32}/.test(t)?"***":t)
}function unstarted(t){if(t==="ENOENT")return{type:"missing",what:"is not installed",said:""};return{type:"unstarted",
what:t==="EACCES"?"is not executable":`cannot be started (${t})`,said:""}}async function runProgram(t,e){
const{args:n,env:o,cwd:a,timeLimitMs:c,maxBytes:u,prompt:p}=t;const l=locate(t);if(!l)return unstarted("ENOENT");const f=[];let[m,w]=[0,""]
;let cleanUp=()=>undefined;try{return await new Promise((i,h)=>{const fail=(e,n="failed")=>{i({type:n,what:e,said:withoutCredentials(w,t)})};const g=(0,
s.spawn)(l,n,{env:o,cwd:a,stdio:["ignore","pipe","pipe"],windowsHide:true});g.on("error",h).on("close",(t,e)=>{if(t===0)i((0,
d.g7)(Buffer.concat(f)));else fail(t===null?`was ended by ${e??"a signal"}`:`failed with status ${t}`)});g.stdout.on("data",t=>{
if((m+=t.length)>u)fail(`printed more than ${u/d.pg} MB`);else f.push(t)});g.stderr.setEncoding("utf8").on("data",t=>{w=(w+t).slice(-d.pg)
;if(p?.test(w))fail("waits for a person","prompt")});const v=setTimeout(fail,c,`gave no answer in ${c/1e3}s`);const $=(0,r.addAbortListener)(e,()=>{
fail("was cancelled")});cleanUp=()=>{clearTimeout(v);$[Symbol.dispose]();g.kill("SIGKILL");for(const t of[g.stdout,g.stderr])t.destroy()}})}catch(t){
return unstarted((0,i.$6)(t,"code"))}finally{cleanUp()}}}),5184:((t,e,n)=>{n.r(e);n.d(e,{loadStack:()=>loadStack});var s=n(3024);var r=n(1916);var o=n(6847)
;var a=n(8706);var i=n(888);var c=n(3013);const d={timeLimitMs:12e4,maxBytes:c.fM};const loadStack=async(t,e)=>{const{name:n,component:s,part:u}=t;if(u)return{
type:"stack",name:n,...u};const p=`the Pulumi stack ${n}`;const l=["stack","export","--show-secrets","--stack",n];const f={PULUMI_SKIP_UPDATE_CHECK:"true",
...e.env};const m=e.workingDirectory;const w=await(0,r.m)({command:"pulumi",args:l,env:f,cwd:m,...d},e.signal);e.signal.throwIfAborted()
;if(typeof w!=="string")throw new o.dz(`Cannot export ${p}: ${causeOf(w,m)}`);const h=(0,a.qF)(w)
;if(!h)throw new o.dz(`Cannot export ${p}: what pulumi printed is not JSON.`);const g=[];const v=(0,c.J9)(h,p,s,{...e,onWarning:t=>g.push(t)})
;if(v.length===0)throw(0,i.$)(p,s);return{type:"stack",kind:"Stack",name:n,members:(0,i.K)(v),warnings:g}};function causeOf({type:t,what:e,said:n},r){if(!(0,
s.existsSync)(r))return`the working directory ${r} does not exist.`
;if(t==="missing")return"pulumi is not on the PATH. Install it first, as pulumi/actions does, or give an export to -f."
;const o=n.split("\n").filter(t=>t.trim());const a=o.findLast(t=>t.startsWith("error:"))??o.at(-1)??"no message"
;const i=a.slice(0,400).replace(/\{\s*\\?".*/,"\u2026").trim()
;return`pulumi ${e} (${i}). It needs the working directory, backend login and passphrase that "pulumi up" had.`}}),3013:((t,e,n)=>{n.d(e,{J9:()=>membersOfStack,
fM:()=>c,np:()=>isStackExport});var s=n(6516);var r=n(6847);var o=n(8706);var a=n(2923);var i=n(7692);const c=256*s.pg;const d=[3,4]
;const u=new Set(["creating","updating","importing"]);function isStackExport(t){const e=["manifest","resources"].some(e=>(0,o.at)(t,"deployment",e)!==undefined)
;return e&&(0,o.tk)(t,"version")!==undefined&&!(0,o.at)(t,"kind")}const identityOf=t=>`${(0,i.vP)(t)}::${(0,o.$6)(t,"id")}`;function operandsOf(t,e){return(0,
o.gT)(t,"pending_operations").filter(t=>e((0,o.$6)(t,"type"))).map(t=>(0,o.at)(t,"resource"))}function intendedResources(t){const e=operandsOf(t,t=>u.has(t))
;const n=new Set(e.map(i.vP));const s=new Set(operandsOf(t,t=>t==="deleting").map(identityOf));const r=(0,o.gT)(t,"resources").filter(t=>!(0,
o.at)(t,"delete")&&!(s.size>0&&s.has(identityOf(t)))&&!((0,o.at)(t,"pendingReplacement")&&n.has((0,i.vP)(t))));return[...r,...e]}function supersededIn(t){
const e=(0,o.gT)(t,"resources");const n=new Set(e.map(identityOf));const s=e.filter(t=>!(0,o.at)(t,"delete")&&!(0,o.at)(t,"pendingReplacement"))
;const r=new Map(s.map(t=>[(0,i.vP)(t),(0,o.$6)(t,"created")]));return t=>{const[e,s]=[(0,o.$6)(t,"provider"),r.get((0,i.vP)(t))];const a=s!==""&&s===(0,
o.$6)(t,"created");return e!==""&&!n.has(e)||s!==undefined&&!a}}function interruptionWarnings(t,e){const n=(0,a.ml)([...new Set(t.map(t=>(0,i.Yh)((0,
i.vP)(t))))].join(", "));return n?[`An interrupted update was creating ${n}. ${e} "${i.EL}".`]:[]}function withinComponent(t,e,n){const s=new Map
;for(const e of t){const t=(0,o.$6)(e,"parent");const n=s.get(t)??[];n.push((0,i.vP)(e));s.set(t,n)}const c=t.filter(t=>[(0,i.vP)(t),(0,i.Yh)((0,
i.vP)(t))].includes(e));const d=c.filter(t=>!(0,o.at)(t,"custom")||i.lH.test((0,o.$6)(t,"type")));const u=new Set((d.length>0?d:c).map(i.vP));if(u.size===0){
const t=(0,a.au)(e,[...s.keys()].map(i.Yh));throw new r.dz(`There is no component ${e} in ${n}.${t}`)}for(const t of u)for(const e of s.get(t)??[])u.add(e)
;return t.filter(t=>u.has((0,i.vP)(t)))}function membersOfStack(t,e,n,{onWarning:s,onSecret:a}={}){const c=(0,o.tk)(t,"version")??0;if(!d.includes(c)){
throw new r.dz(`Cannot read ${e}: it is not a stack export of version ${d.join(" or ")}.`)}const u=(0,o.$5)(t,"deployment");const p=(0,i.Ou)((0,
o.gT)(u,"resources"));const l=intendedResources(u);const f=l.filter(i.yF);const m=f.map(t=>(0,o.$6)(t,"id"));for(const t of(0,i.aW)((0,
i.WD)(f),m))a?.(t,"stack");const w=n?withinComponent(l,n,e):l;const h=new Set(operandsOf(u,t=>t==="creating"));const g=w.filter(t=>h.has(t)&&(0,i.yF)(t))
;const v=new Set(g.length>0?g.filter(supersededIn(u)):[]);const $=g.filter(t=>!v.has(t))
;const y=[...interruptionWarnings([...v],"A later one has superseded that, so it is left out. To clear it, run"),...interruptionWarnings($,"That is waited for. If it is no longer meant to exist, run")]
;for(const t of y)s?.(t);return w.filter(t=>!v.has(t)).flatMap(t=>(0,i._b)(t,p((0,o.$6)(t,"provider")),e)??[])}}),888:((t,e,n)=>{n.d(e,{$:()=>emptySource,
K:()=>withEvidence});var s=n(306);var r=n(6847);function withEvidence(t){const e=t.filter(t=>t.type==="object"&&!!t.isOptional)
;return e.length===t.length?e.map(s.mw):t}function emptySource(t,e,n=""){const s=e?`the component ${e} of ${t}`:t
;return new r.dz(`There is no Kubernetes object to wait for in ${s}. ${n}`.trim())}})};
