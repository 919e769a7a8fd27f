"use strict";exports.id=184;exports.ids=[184];exports.modules={1916:((t,e,n)=>{n.d(e,{m:()=>runProgram});var s=n(1421);var r=n(8474);var o=n(3024);var a=n(6760)
;var i=n(8706);var c=n(8871);var u=n(5533);function locate({command:t,env:e,cwd:n=""}){if(/[/\\]/.test(t))return t
;const s=process.platform==="win32"?t.replace(/(\.exe)?$/i,".exe"):t;const r=(e.PATH??e.Path??"").replaceAll('"',"").split(a.delimiter).filter(Boolean)
;return r.map(t=>(0,a.resolve)(n,t,s)).find(isExecutable)}function isExecutable(t){try{(0,o.accessSync)(t,o.constants.X_OK);return(0,o.statSync)(t).isFile()
}catch{return false}}function withoutCredentials(t,{env:e,args:n}){return new c.pO((0,
c.o0)(e,n).flatMap(c.CI)).redact(t).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,t=>/\d/.test(t)&&/[A-Z]|[a-f\d]{32}/.test(t)?"***":t)
}function unstarted(t){if(t==="ENOENT")return{type:"missing",what:"is not installed",said:""};return{type:"unstarted",
what:t==="EACCES"?"is not executable":`cannot be started (${t})`,said:""}}async function runProgram(t,e){
const{args:n,env:o,cwd:a,timeLimitMs:c,maxBytes:d,prompt:p}=t;const f=locate(t);if(!f)return unstarted("ENOENT");const l=[];let[m,g]=[0,""]
;let cleanUp=()=>undefined;try{return await new Promise((i,w)=>{const fail=(e,n="failed")=>{i({type:n,what:e,said:withoutCredentials(g,t)})};const h=(0,
s.spawn)(f,n,{env:o,cwd:a,stdio:["ignore","pipe","pipe"],windowsHide:true});h.on("error",w).on("close",(t,e)=>{if(t===0)i((0,
u.g7)(Buffer.concat(l)));else fail(t===null?`was ended by ${e??"a signal"}`:`failed with status ${t}`)});h.stdout.on("data",t=>{
if((m+=t.length)>d)fail(`printed more than ${d/u.pg} MB`);else l.push(t)});h.stderr.setEncoding("utf8").on("data",t=>{g=(g+t).slice(-u.pg)
;if(p?.test(g))fail("waits for a person","prompt")});const $=setTimeout(fail,c,`gave no answer in ${c/1e3}s`);const v=(0,r.addAbortListener)(e,()=>{
fail("was cancelled")});cleanUp=()=>{clearTimeout($);v[Symbol.dispose]();h.kill("SIGKILL");for(const t of[h.stdout,h.stderr])t.destroy()}})}catch(t){
return unstarted((0,i.$6)(t,"code"))}finally{cleanUp()}}}),5184:((t,e,n)=>{n.r(e);n.d(e,{loadStack:()=>loadStack});var s=n(3024);var r=n(1916);var o=n(6847)
;var a=n(8706);var i=n(888);var c=n(2513);const u={timeLimitMs:12e4,maxBytes:c.fM};const loadStack=async(t,e)=>{const{name:n,component:s,part:d}=t;if(d)return{
type:"stack",name:n,...d};const p=`the Pulumi stack ${n}`;const f=["stack","export","--show-secrets","--stack",n];const l={PULUMI_SKIP_UPDATE_CHECK:"true",
...e.env};const m=e.workingDirectory;const g=await(0,r.m)({command:"pulumi",args:f,env:l,cwd:m,...u},e.signal);e.signal.throwIfAborted()
;if(typeof g!=="string")throw new o.dz(`Cannot export ${p}: ${causeOf(g,m)}`);const w=(0,a.qF)(g)
;if(!w)throw new o.dz(`Cannot export ${p}: what pulumi printed is not JSON.`);const h=[];const $=(0,c.J9)(w,p,s,{...e,onWarning:t=>h.push(t)})
;if($.length===0)throw(0,i.$)(p,s);return{type:"stack",kind:"Stack",name:n,members:(0,i.K)($),warnings:h}};function causeOf({type:t,what:e,said:n},r){if(!(0,
s.existsSync)(r))return`the working directory ${r} does not exist.`
;if(t==="missing")return"pulumi is not on the PATH. Install it first, as pulumi/actions does, or give an export to -f."
;const o=n.split("\n").filter(t=>t.trim());const a=o.findLast(t=>t.startsWith("error:"))??o.at(-1)??"no message"
;const i=a.slice(0,400).replace(/\{\s*\\?".*/,"\u2026").trim()
;return`pulumi ${e} (${i}). It needs the working directory, backend login and passphrase that "pulumi up" had.`}}),2513:((t,e,n)=>{n.d(e,{fM:()=>$,
np:()=>isStackExport,J9:()=>membersOfStack});var s=n(5533);var r=n(6847);var o=n(8706);var a=n(2923);var i=n(306);var c=n(5391);var u=n(1687);var d=n(8871)
;const p=/^kubernetes:helm\.sh\/v\d+:Release$/;const f="pulumi refresh --clear-pending-creates";const l=["inputs","metadata","annotations","pulumi.com/waitFor"]
;const m="4dabf18193072939515e22adb298388d";const g="1b47061264138c4ac30d75fd1eb44270";const w=Symbol("encrypted");const urnOf=t=>(0,o.$6)(t,"urn")
;const isSecret=t=>(0,o.$6)(t,m)===g;function revealAt(t,...e){if(isSecret(t)){const n=(0,o.qF)((0,o.$6)(t,"plaintext"));return n===undefined?w:revealAt(n,...e)
}const[n,...s]=e;return n===undefined?t:revealAt((0,o.at)(t,n),...s)}const revealTextAt=(t,...e)=>(0,o.$6)(revealAt(t,...e));function isSecretAt(t,...e){
const n=e.some((n,s)=>isSecret((0,o.at)(t,...e.slice(0,s+1))));return n&&revealAt(t,...e)!==undefined}function secretValuesOf(t){const e=new Set(t.map(t=>(0,
o.at)(t,"inputs")));for(const t of e)for(const n of(0,o.LU)(t))if(typeof n==="object")e.add(n);return[...e].filter(isSecret).map(t=>revealAt(t))}
function secretTextsIn(t,e){const n=(0,o.gO)(t).filter(t=>typeof t==="string");const s=e.join("\n")
;const isPublic=t=>/^[a-z]{1,15}$/i.test(t)||/^[a-z\d.-]+$/.test(t)&&s.includes(t);return[...new Set(n.flatMap(d.JF))].filter(t=>!isPublic(t))}
const h=["kubeconfig","context","cluster"];const nameInUrn=t=>t.split("::").slice(3).join("::");function settingsOf(t){if(!t)return{
unreadable:"it is missing from the state"};const e={};for(const n of h){const s=revealAt(t,"inputs",n);if(s===w)return{unreadable:"its settings are encrypted"}
;const r=(0,o.Ce)(s)?JSON.stringify(s):(0,o.$6)(s);if(r)e[n]=r}return e}function providersOf(t){const e=new Map;function read(t,n){const s=t?settingsOf(n):{}
;const r=s.unreadable?t:JSON.stringify(s);const o=nameInUrn(t.slice(0,t.lastIndexOf("::")))||"default";const a=e.get(r)??{label:o,...s};e.set(r,a)
;const i=Boolean(revealAt(n,"inputs","renderYamlToDirectory"));return{cluster:a,namespace:revealTextAt(n,"inputs","namespace"),rendersOnly:i}}
const n=new Map(t.map(t=>[`${urnOf(t)}::${(0,o.$6)(t,"id")}`,t]));const s=new Map;return t=>{const e=s.get(t)??read(t,n.get(t));s.set(t,e);return e}}
const wasCreated=t=>(0,o.$6)(t,"id")!==""&&!(0,o.at)(t,"pendingReplacement");function recordOf(t,e){const n=(0,o.at)(t,"inputs");const s=new Set((0,
c.$E)(n).map(({image:t})=>t));const r=(0,c.$E)(n,revealAt).map(t=>s.has(t.image)?t:{...t,isSecret:true})
;const live=e=>wasCreated(t)?revealTextAt(t,"outputs","metadata",e):"";return{uid:live("uid")||undefined,appliedAt:Date.parse(live("creationTimestamp")||(0,
o.$6)(t,"created"))||undefined,recordedStatus:e?(0,o.$5)(t,"outputs","status"):undefined,images:r.length>0?r:undefined}}function outlineOf(t){
const field=e=>revealTextAt(t,"outputs",e)||revealTextAt(t,"inputs",e);const[,e="",n=""]=(0,o.$6)(t,"type").split(":");const s=(0,
o.$5)(revealAt(t,"inputs","metadata","annotations"));return{apiVersion:field("apiVersion")||e.replace(/^core\//,""),kind:field("kind")||n.replace(/Patch$/,""),
metadata:{annotations:Object.fromEntries(Object.keys(s).map(t=>[t,revealAt(s,t)]))},spec:wasCreated(t)&&{
ttlSecondsAfterFinished:revealAt(t,"inputs","spec","ttlSecondsAfterFinished")}}}function placeOf(t,e,n,...s){const a=(0,o.$6)(t,"id");const i=a.indexOf("/")
;const c=a.slice(i+1)||revealTextAt(t,"inputs",...s,"name");if(!c){
throw new r.dz(`Cannot read ${n}: ${nameInUrn(urnOf(t))} was still being created and its name is unknown. `+`Let "pulumi up" finish, or run "${f}".`)}
const u=a.slice(0,Math.max(0,i))||revealTextAt(t,"inputs",...s,"namespace")||e.namespace;return{name:c,namespace:u,provider:e.cluster}}const isManaged=t=>(0,
o.$6)(t,"type").startsWith("kubernetes:")&&Boolean((0,o.at)(t,"custom"))&&!(0,o.at)(t,"external");function memberOfEntry(t,e,n){
if(!isManaged(t)||e.rendersOnly)return undefined;if(p.test((0,o.$6)(t,"type"))){const s=secretValuesOf([t]).length>0||undefined;return{type:"release",
...placeOf(t,e,n),hasSecretValues:s}}const s=outlineOf(t);if((0,i.WY)(s))return undefined;const r=placeOf(t,e,n,"metadata");const a=(0,i.JC)(s)
;const c=recordOf(t,a.ttlSeconds!==undefined);const d={type:"object",kind:(0,u.I)(s),...r,...a,...c};return isSecretAt(t,...l)?{...d,hasSecretCondition:true}:d}
const $=256*s.pg;const v=[3,4];const y=new Set(["creating","updating","importing"]);function isStackExport(t){const e=["manifest","resources"].some(e=>(0,
o.at)(t,"deployment",e)!==undefined);return e&&(0,o.tk)(t,"version")!==undefined&&!(0,o.at)(t,"kind")}const identityOf=t=>`${urnOf(t)}::${(0,o.$6)(t,"id")}`
;function operandsOf(t,e){return(0,o.gT)(t,"pending_operations").filter(t=>e((0,o.$6)(t,"type"))).map(t=>(0,o.at)(t,"resource"))}function intendedResources(t){
const e=operandsOf(t,t=>y.has(t));const n=new Set(e.map(urnOf));const s=new Set(operandsOf(t,t=>t==="deleting").map(identityOf));const r=(0,
o.gT)(t,"resources").filter(t=>!(0,o.at)(t,"delete")&&!s.has(identityOf(t))&&!((0,o.at)(t,"pendingReplacement")&&n.has(urnOf(t))));return[...r,...e]}
function supersededIn(t){const e=(0,o.gT)(t,"resources");const n=new Set(e.map(identityOf));const s=e.filter(t=>!(0,o.at)(t,"delete")&&!(0,
o.at)(t,"pendingReplacement"));const r=new Map(s.map(t=>[urnOf(t),(0,o.$6)(t,"created")]));return t=>{const[e,s]=[(0,o.$6)(t,"provider"),r.get(urnOf(t))]
;const a=s!==""&&s===(0,o.$6)(t,"created");return e!==""&&!n.has(e)||s!==undefined&&!a}}function interruptionWarnings(t,e){const n=(0,
a.ml)([...new Set(t.map(t=>nameInUrn(urnOf(t))))].join(", "));return n?[`An interrupted update was creating ${n}. ${e} "${f}".`]:[]}
function withinComponent(t,e,n){const s=new Map;for(const e of t){const t=(0,o.$6)(e,"parent");const n=s.get(t)??[];n.push(urnOf(e));s.set(t,n)}
const i=t.filter(t=>[urnOf(t),nameInUrn(urnOf(t))].includes(e));const c=i.filter(t=>!(0,o.at)(t,"custom")||p.test((0,o.$6)(t,"type")))
;const u=new Set((c.length>0?c:i).map(urnOf));if(u.size===0){const t=(0,a.au)(e,[...s.keys()].map(nameInUrn))
;throw new r.dz(`There is no component ${e} in ${n}.${t}`)}for(const t of u)for(const e of s.get(t)??[])u.add(e);return t.filter(t=>u.has(urnOf(t)))}
function membersOfStack(t,e,n,{onWarning:s,onSecret:a}={}){const i=(0,o.tk)(t,"version")??0;if(!v.includes(i)){
throw new r.dz(`Cannot read ${e}: it is not a stack export of version ${v.join(" or ")}.`)}const c=(0,o.$5)(t,"deployment");const u=providersOf((0,
o.gT)(c,"resources"));const d=intendedResources(c);const p=d.filter(isManaged);const f=p.map(t=>(0,o.$6)(t,"id"))
;for(const t of secretTextsIn(secretValuesOf(p),f))a?.(t,"stack");const l=n?withinComponent(d,n,e):d;const m=new Set(operandsOf(c,t=>t==="creating"))
;const g=l.filter(t=>m.has(t)&&isManaged(t));const w=new Set(g.filter(supersededIn(c)));const h=g.filter(t=>!w.has(t))
;const $=[...interruptionWarnings([...w],"A later one has superseded that, so it is left out. To clear it, run"),...interruptionWarnings(h,"That is waited for. If it is no longer meant to exist, run")]
;for(const t of $)s?.(t);return l.filter(t=>!w.has(t)).flatMap(t=>memberOfEntry(t,u((0,o.$6)(t,"provider")),e)??[])}}),888:((t,e,n)=>{n.d(e,{$:()=>emptySource,
K:()=>withEvidence});var s=n(306);var r=n(6847);function withEvidence(t){const e=t.filter(t=>t.type==="object"&&!!t.isOptional)
;return e.length===t.length?e.map(s.mw):t}function emptySource(t,e,n=""){const s=e?`the component ${e} of ${t}`:t
;return new r.dz(`There is no Kubernetes object to wait for in ${s}. ${n}`.trim())}})};
