"use strict";exports.id=184;exports.ids=[184];exports.modules={1916:(t,e,n)=>{n.d(e,{m:()=>runProgram});var s=n(1421);var r=n(8474);var o=n(3024);var a=n(6760)
;var i=n(8706);var c=n(8871);var u=n(6516);function locate({command:t,env:e,cwd:n=""}){if(/[/\\]/.test(t))return t
;const s=process.platform==="win32"?t.replace(/(\.exe)?$/i,".exe"):t;const r=(e.PATH??e.Path??"").replaceAll('"',"").split(a.delimiter).filter(Boolean)
;return r.map(t=>(0,a.resolve)(n,t,s)).find(isExecutable)}function isExecutable(t){try{(0,o.accessSync)(t,o.constants.X_OK);return(0,o.statSync)(t).isFile()
}catch{return false}}function withoutCredentials(t,{env:e,args:n}){return(0,c.pc)(t,(0,
c.o0)(e,n).flatMap(c.CI)).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,t=>/\d/.test(t)&&/[A-Z]|[a-f\d]{32}/.test(t)?"***":t)
}function unstarted(t){if(t==="ENOENT")return{type:"missing",what:"is not installed",said:""};return{type:"unstarted",
what:t==="EACCES"?"is not executable":`cannot be started (${t})`,said:""}}async function runProgram(t,e){
const{args:n,env:o,cwd:a,timeLimitMs:c,maxBytes:d,prompt:p}=t;const l=locate(t);if(!l)return unstarted("ENOENT");const f=[];let[m,w]=[0,""]
;let cleanUp=()=>undefined;try{return await new Promise((i,g)=>{const fail=(e,n="failed")=>{i({type:n,what:e,said:withoutCredentials(w,t)})};const h=(0,
s.spawn)(l,n,{env:o,cwd:a,stdio:["ignore","pipe","pipe"],windowsHide:true});h.on("error",g).on("close",(t,e)=>{if(t===0)i((0,
u.g7)(Buffer.concat(f)));else fail(t===null?`was ended by ${e??"a signal"}`:`failed with status ${t}`)});h.stdout.on("data",t=>{
if((m+=t.length)>d)fail(`printed more than ${d/u.pg} MB`);else f.push(t)});h.stderr.setEncoding("utf8").on("data",t=>{w=(w+t).slice(-u.pg)
;if(p?.test(w))fail("waits for a person","prompt")});const $=setTimeout(fail,c,`gave no answer in ${c/1e3}s`);const v=(0,r.addAbortListener)(e,()=>{
fail("was cancelled")});cleanUp=()=>{clearTimeout($);v[Symbol.dispose]();h.kill("SIGKILL");for(const t of[h.stdout,h.stderr])t.destroy()}})}catch(t){
return unstarted((0,i.$6)(t,"code"))}finally{cleanUp()}}},5184:(t,e,n)=>{n.r(e);n.d(e,{loadStack:()=>loadStack});var s=n(3024);var r=n(1916);var o=n(8631)
;var a=n(6847);var i=n(888);var c=n(2513);const u={timeLimitMs:12e4,maxBytes:c.fM};const loadStack=async({name:t,component:e},n)=>{
const s=`the Pulumi stack ${t}`;const d=["stack","export","--show-secrets","--stack",t];const p={PULUMI_SKIP_UPDATE_CHECK:"true",...n.env}
;const l=n.workingDirectory;const f=await(0,r.m)({command:"pulumi",args:d,env:p,cwd:l,...u},n.signal);n.signal.throwIfAborted()
;if(typeof f!=="string")throw new a.dz(`Cannot export ${s}: ${causeOf(f,l)}`);const m=(0,o.qF)(f)
;if(!m)throw new a.dz(`Cannot export ${s}: what pulumi printed is not JSON.`);const w=(0,c.J9)(m,s,e);if(w.length===0)throw(0,i.$)(s,e);return{type:"stack",
kind:"Stack",name:t,members:w}};function causeOf({type:t,what:e,said:n},r){if(!(0,s.existsSync)(r))return`the working directory ${r} does not exist.`
;if(t==="missing")return"pulumi is not on the PATH. Install it first, as pulumi/actions does, or give an export to -f."
;const o=n.split("\n").filter(t=>t.trim());const a=o.findLast(t=>t.startsWith("error:"))??o.at(-1)??"no message"
;const i=a.slice(0,400).replace(/\{\s*\\?".*/,"\u2026").trim()
;return`pulumi ${e} (${i}). It needs the working directory, backend login and passphrase that "pulumi up" had.`}},2513:(t,e,n)=>{n.d(e,{fM:()=>g,
np:()=>isStackExport,J9:()=>membersOfStack});var s=n(6516);var r=n(6847);var o=n(8706);var a=n(2923);var i=n(306);var c=n(8631);var u=n(1687)
;const d=/^kubernetes:helm\.sh\/v\d+:Release$/;const p=["inputs","metadata","annotations","pulumi.com/waitFor"];const l="4dabf18193072939515e22adb298388d"
;const f="1b47061264138c4ac30d75fd1eb44270";const m=Symbol("encrypted");const urnOf=t=>(0,o.$6)(t,"urn");const isSecret=t=>(0,o.$6)(t,l)===f
;function revealAt(t,...e){if(isSecret(t)){const n=(0,c.qF)((0,o.$6)(t,"plaintext"));return n===undefined?m:revealAt(n,...e)}const[n,...s]=e
;return n===undefined?t:revealAt((0,o.at)(t,n),...s)}const revealTextAt=(t,...e)=>(0,o.$6)(revealAt(t,...e));function isSecretAt(t,...e){
const n=e.some((n,s)=>isSecret((0,o.at)(t,...e.slice(0,s+1))));return n&&revealAt(t,...e)!==undefined}const w=["kubeconfig","context","cluster"]
;const nameInUrn=t=>t.split("::").slice(3).join("::");function settingsOf(t){if(!t)return{unreadable:"it is missing from the state"};const e={}
;for(const n of w){const s=revealAt(t,"inputs",n);if(s===m)return{unreadable:"its settings are encrypted"};const r=(0,o.Ce)(s)?JSON.stringify(s):(0,o.$6)(s)
;if(r)e[n]=r}return e}function providersOf(t){const e=new Map;function read(t,n){const s=t?settingsOf(n):{};const r=s.unreadable?t:JSON.stringify(s)
;const o=nameInUrn(t.slice(0,t.lastIndexOf("::")))||"default";const a=e.get(r)??{label:o,...s};e.set(r,a)
;const i=Boolean(revealAt(n,"inputs","renderYamlToDirectory"));return{cluster:a,namespace:revealTextAt(n,"inputs","namespace"),rendersOnly:i}}
const n=new Map(t.map(t=>[`${urnOf(t)}::${(0,o.$6)(t,"id")}`,t]));const s=new Map;return t=>{const e=s.get(t)??read(t,n.get(t));s.set(t,e);return e}}
function outlineOf(t){const field=e=>revealTextAt(t,"outputs",e)||revealTextAt(t,"inputs",e);const[,e="",n=""]=(0,o.$6)(t,"type").split(":");const s=(0,
o.$5)(revealAt(t,"inputs","metadata","annotations"));const r=(0,o.$6)(t,"id")!==""&&!(0,o.at)(t,"pendingReplacement");return{
apiVersion:field("apiVersion")||e.replace(/^core\//,""),kind:field("kind")||n.replace(/Patch$/,""),metadata:{
annotations:Object.fromEntries(Object.keys(s).map(t=>[t,revealAt(s,t)]))},spec:r&&{ttlSecondsAfterFinished:revealAt(t,"inputs","spec","ttlSecondsAfterFinished")
}}}function placeOf(t,e,n,...s){const a=(0,o.$6)(t,"id");const i=a.indexOf("/");const c=a.slice(i+1)||revealTextAt(t,"inputs",...s,"name");if(!c){
throw new r.dz(`Cannot read ${n}: ${nameInUrn(urnOf(t))} was still being created and its name is unknown. `+'Let "pulumi up" finish, or run "pulumi refresh".')}
const u=a.slice(0,Math.max(0,i))||revealTextAt(t,"inputs",...s,"namespace")||e.namespace;return{name:c,namespace:u,provider:e.cluster}}
function memberOfEntry(t,e,n){const s=(0,o.$6)(t,"type");if(!s.startsWith("kubernetes:")||!(0,o.at)(t,"custom")||(0,o.at)(t,"external"))return undefined
;if(e.rendersOnly)return undefined;if(d.test(s))return{type:"release",...placeOf(t,e,n)};const r=outlineOf(t);if((0,i.WY)(r))return undefined
;const a=placeOf(t,e,n,"metadata");const c={type:"object",kind:(0,u.I)(r),...a,...(0,i.JC)(r)};return isSecretAt(t,...p)?{...c,hasSecretCondition:true}:c}
const g=256*s.pg;const h=[3,4];const $=new Set(["creating","updating","importing"]);function isStackExport(t){const e=["manifest","resources"].some(e=>(0,
o.at)(t,"deployment",e)!==undefined);return e&&(0,o.tk)(t,"version")!==undefined&&!(0,o.at)(t,"kind")}function intendedResources(t){const e=(0,
o.gT)(t,"pending_operations");const resourcesOf=t=>e.filter(e=>t((0,o.$6)(e,"type"))).map(t=>(0,o.at)(t,"resource"));const identity=t=>`${urnOf(t)}::${(0,
o.$6)(t,"id")}`;const n=resourcesOf(t=>$.has(t));const s=new Set(n.map(urnOf));const r=new Set(resourcesOf(t=>t==="deleting").map(identity));const a=(0,
o.gT)(t,"resources").filter(t=>!(0,o.at)(t,"delete")&&!r.has(identity(t))&&!((0,o.at)(t,"pendingReplacement")&&s.has(urnOf(t))));return[...a,...n]}
function withinComponent(t,e,n){const s=new Map;for(const e of t){const t=(0,o.$6)(e,"parent");const n=s.get(t)??[];n.push(urnOf(e));s.set(t,n)}
const i=t.filter(t=>[urnOf(t),nameInUrn(urnOf(t))].includes(e));const c=i.filter(t=>!(0,o.at)(t,"custom")||d.test((0,o.$6)(t,"type")))
;const u=new Set((c.length>0?c:i).map(urnOf));if(u.size===0){const t=(0,a.au)(e,[...s.keys()].map(nameInUrn))
;throw new r.dz(`There is no component ${e} in ${n}.${t}`)}for(const t of u)for(const e of s.get(t)??[])u.add(e);return t.filter(t=>u.has(urnOf(t)))}
function membersOfStack(t,e,n){const s=(0,o.tk)(t,"version")??0;if(!h.includes(s)){
throw new r.dz(`Cannot read ${e}: it is not a stack export of version ${h.join(" or ")}.`)}const a=(0,o.$5)(t,"deployment");const i=providersOf((0,
o.gT)(a,"resources"));const c=intendedResources(a);return(n?withinComponent(c,n,e):c).flatMap(t=>memberOfEntry(t,i((0,o.$6)(t,"provider")),e)??[])}},
888:(t,e,n)=>{n.d(e,{$:()=>emptySource});var s=n(6847);function emptySource(t,e,n=""){const r=e?`the component ${e} of ${t}`:t
;return new s.dz(`There is no Kubernetes object to wait for in ${r}. ${n}`.trim())}}};
