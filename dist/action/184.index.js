"use strict";exports.id=184;exports.ids=[184];exports.modules={1916:((t,e,n)=>{n.d(e,{m:()=>runProgram});var s=n(1421);var r=n(8474);var a=n(3024);var o=n(6760)
;var i=n(8706);var c=n(8871);var d=n(5533);function locate({command:t,env:e,cwd:n=""}){if(/[/\\]/.test(t))return t
;const s=process.platform==="win32"?t.replace(/(\.exe)?$/i,".exe"):t;const r=(e.PATH??e.Path??"").replaceAll('"',"").split(o.delimiter).filter(Boolean)
;return r.map(t=>(0,o.resolve)(n,t,s)).find(isExecutable)}function isExecutable(t){try{(0,a.accessSync)(t,a.constants.X_OK);return(0,a.statSync)(t).isFile()
}catch{return false}}function withoutCredentials(t,{env:e,args:n}){return new c.pO((0,
c.o0)(e,n).flatMap(c.CI)).redact(t).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,t=>/\d/.test(t)&&/[A-Z]|[a-f\d]{32}/.test(t)?"***":t)
}function unstarted(t){if(t==="ENOENT")return{type:"missing",what:"is not installed",said:""};return{type:"unstarted",
what:t==="EACCES"?"is not executable":`cannot be started (${t})`,said:""}}async function runProgram(t,e){
const{args:n,env:a,cwd:o,timeLimitMs:c,maxBytes:l,prompt:u}=t;const p=locate(t);if(!p)return unstarted("ENOENT");const f=[];let[m,w]=[0,""]
;let cleanUp=()=>undefined;try{return await new Promise((i,g)=>{const fail=(e,n="failed")=>{i({type:n,what:e,said:withoutCredentials(w,t)})};const h=(0,
s.spawn)(p,n,{env:a,cwd:o,stdio:["ignore","pipe","pipe"],windowsHide:true});h.on("error",g).on("close",(t,e)=>{if(t===0)i((0,
d.g7)(Buffer.concat(f)));else fail(t===null?`was ended by ${e??"a signal"}`:`failed with status ${t}`)});h.stdout.on("data",t=>{
if((m+=t.length)>l)fail(`printed more than ${l/d.pg} MB`);else f.push(t)});h.stderr.setEncoding("utf8").on("data",t=>{w=(w+t).slice(-d.pg)
;if(u?.test(w))fail("waits for a person","prompt")});const y=setTimeout(fail,c,`gave no answer in ${c/1e3}s`);const v=(0,r.addAbortListener)(e,()=>{
fail("was cancelled")});cleanUp=()=>{clearTimeout(y);v[Symbol.dispose]();h.kill("SIGKILL");for(const t of[h.stdout,h.stderr])t.destroy()}})}catch(t){
return unstarted((0,i.$6)(t,"code"))}finally{cleanUp()}}}),5184:((t,e,n)=>{n.r(e);n.d(e,{loadStack:()=>loadStack});var s=n(3024);var r=n(1916);var a=n(6847)
;var o=n(8706);var i=n(888);var c=n(2513);const d={timeLimitMs:12e4,maxBytes:c.fM};const loadStack=async(t,e)=>{const{name:n,component:s,part:l}=t;if(l)return{
type:"stack",name:n,...l};const u=`the Pulumi stack ${n}`;const p=["stack","export","--show-secrets","--stack",n];const f={PULUMI_SKIP_UPDATE_CHECK:"true",
...e.env};const m=e.workingDirectory;const w=await(0,r.m)({command:"pulumi",args:p,env:f,cwd:m,...d},e.signal);e.signal.throwIfAborted()
;if(typeof w!=="string")throw new a.dz(`Cannot export ${u}: ${causeOf(w,m)}`);const g=(0,o.qF)(w)
;if(!g)throw new a.dz(`Cannot export ${u}: what pulumi printed is not JSON.`);const h=[];const y=(0,c.J9)(g,u,s,{...e,onWarning:t=>h.push(t)})
;if(y.length===0)throw(0,i.$)(u,s);return{type:"stack",kind:"Stack",name:n,members:(0,i.K)(y),warnings:h}};function causeOf({type:t,what:e,said:n},r){if(!(0,
s.existsSync)(r))return`the working directory ${r} does not exist.`
;if(t==="missing")return"pulumi is not on the PATH. Install it first, as pulumi/actions does, or give an export to -f."
;const a=n.split("\n").filter(t=>t.trim());const o=a.findLast(t=>t.startsWith("error:"))??a.at(-1)??"no message"
;const i=o.slice(0,400).replace(/\{\s*\\?".*/,"\u2026").trim()
;return`pulumi ${e} (${i}). It needs the working directory, backend login and passphrase that "pulumi up" had.`}})};
