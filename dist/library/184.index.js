"use strict";exports.id=184,exports.ids=[184],exports.modules={1916:((t,e,n)=>{n.d(e,{m:()=>m})
;var r=n(1421),s=n(8474),o=n(3024),i=n(6760),a=n(8706),c=n(8871),p=n(6516);function d({command:t,env:e,cwd:n=""}){if(/[/\\]/.test(t))return t
;const r="win32"===process.platform?t.replace(/(\.exe)?$/i,".exe"):t;return(e.PATH??e.Path??"").replaceAll('"',"").split(i.delimiter).filter(Boolean).map(t=>(0,
i.resolve)(n,t,r)).find(u)}function u(t){try{return(0,o.accessSync)(t,o.constants.X_OK),(0,o.statSync)(t).isFile()}catch{return!1}}function l(t,{env:e,args:n}){
return new c.pO((0,
c.o0)(e,n).flatMap(c.CI)).redact(t).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,t=>/\d/.test(t)&&/[A-Z]|[a-f\d]{32}/.test(t)?"***":t)
}function f(t){return"ENOENT"===t?{type:"missing",what:"is not installed",said:""}:{type:"unstarted",
what:"EACCES"===t?"is not executable":`cannot be started (${t})`,said:""}}async function m(t,e){
const{args:n,env:o,cwd:i,timeLimitMs:c,maxBytes:u,prompt:m}=t,w=d(t);if(!w)return f("ENOENT");const g=[];let[h,$]=[0,""],v=()=>{};try{
return await new Promise((a,d)=>{const f=(e,n="failed")=>{a({type:n,what:e,said:l($,t)})},y=(0,r.spawn)(w,n,{env:o,cwd:i,stdio:["ignore","pipe","pipe"],
windowsHide:!0});y.on("error",d).on("close",(t,e)=>{0===t?a((0,p.g7)(Buffer.concat(g))):f(null===t?`was ended by ${e??"a signal"}`:`failed with status ${t}`)}),
y.stdout.on("data",t=>{(h+=t.length)>u?f(`printed more than ${u/p.pg} MB`):g.push(t)}),y.stderr.setEncoding("utf8").on("data",t=>{$=($+t).slice(-p.pg),
m?.test($)&&f("waits for a person","prompt")});const k=setTimeout(f,c,`gave no answer in ${c/1e3}s`),P=(0,s.addAbortListener)(e,()=>{f("was cancelled")})
;v=()=>{clearTimeout(k),P[Symbol.dispose](),y.kill("SIGKILL");for(const t of[y.stdout,y.stderr])t.destroy()}})}catch(t){return f((0,a.$6)(t,"code"))}finally{v()
}}}),5184:((t,e,n)=>{n.r(e),n.d(e,{loadStack:()=>d});var r=n(3024),s=n(1916),o=n(6847),i=n(8706),a=n(888),c=n(3013);const p={timeLimitMs:12e4,maxBytes:c.fM
},d=async(t,e)=>{const{name:n,component:r,part:d}=t;if(d)return{type:"stack",name:n,...d}
;const l=`the Pulumi stack ${n}`,f=["stack","export","--show-secrets","--stack",n],m={PULUMI_SKIP_UPDATE_CHECK:"true",...e.env},w=e.workingDirectory,g=await(0,
s.m)({command:"pulumi",args:f,env:m,cwd:w,...p},e.signal);if(e.signal.throwIfAborted(),"string"!=typeof g)throw new o.dz(`Cannot export ${l}: ${u(g,w)}`)
;const h=(0,i.qF)(g);if(!h)throw new o.dz(`Cannot export ${l}: what pulumi printed is not JSON.`);const $=[],v=(0,c.J9)(h,l,r,{...e,onWarning:t=>$.push(t)})
;if(0===v.length)throw(0,a.$)(l,r);return{type:"stack",kind:"Stack",name:n,members:(0,a.K)(v),warnings:$}};function u({type:t,what:e,said:n},s){if(!(0,
r.existsSync)(s))return`the working directory ${s} does not exist.`
;if("missing"===t)return"pulumi is not on the PATH. Install it first, as pulumi/actions does, or give an export to -f."
;const o=n.split("\n").filter(t=>t.trim())
;return`pulumi ${e} (${(o.findLast(t=>t.startsWith("error:"))??o.at(-1)??"no message").slice(0,400).replace(/\{\s*\\?".*/,"\u2026").trim()}). It needs the working directory, backend login and passphrase that "pulumi up" had.`
}}),3013:((t,e,n)=>{n.d(e,{J9:()=>$,fM:()=>c,np:()=>u});var r=n(6516),s=n(6847),o=n(8706),i=n(2923),a=n(7692)
;const c=256*r.pg,p=[3,4],d=new Set(["creating","updating","importing"]);function u(t){return["manifest","resources"].some(e=>void 0!==(0,
o.at)(t,"deployment",e))&&void 0!==(0,o.tk)(t,"version")&&!(0,o.at)(t,"kind")}const l=t=>`${(0,a.vP)(t)}::${(0,o.$6)(t,"id")}`;function f(t,e){return(0,
o.gT)(t,"pending_operations").filter(t=>e((0,o.$6)(t,"type"))).map(t=>(0,o.at)(t,"resource"))}function m(t){
const e=f(t,t=>d.has(t)),n=new Set(e.map(a.vP)),r=new Set(f(t,t=>"deleting"===t).map(l));return[...(0,o.gT)(t,"resources").filter(t=>!((0,
o.at)(t,"delete")||r.size>0&&r.has(l(t))||(0,o.at)(t,"pendingReplacement")&&n.has((0,a.vP)(t)))),...e]}function w(t){const e=(0,
o.gT)(t,"resources"),n=new Set(e.map(l)),r=e.filter(t=>!(0,o.at)(t,"delete")&&!(0,o.at)(t,"pendingReplacement")),s=new Map(r.map(t=>[(0,a.vP)(t),(0,
o.$6)(t,"created")]));return t=>{const[e,r]=[(0,o.$6)(t,"provider"),s.get((0,a.vP)(t))],i=""!==r&&r===(0,o.$6)(t,"created")
;return""!==e&&!n.has(e)||void 0!==r&&!i}}function g(t,e){const n=(0,i.ml)([...new Set(t.map(t=>(0,a.Yh)((0,a.vP)(t))))].join(", "))
;return n?[`An interrupted update was creating ${n}. ${e} "${a.EL}".`]:[]}function h(t,e,n){const r=new Map;for(const e of t){const t=(0,
o.$6)(e,"parent"),n=r.get(t)??[];n.push((0,a.vP)(e)),r.set(t,n)}const c=t.filter(t=>[(0,a.vP)(t),(0,a.Yh)((0,a.vP)(t))].includes(e)),p=c.filter(t=>!(0,
o.at)(t,"custom")||a.lH.test((0,o.$6)(t,"type"))),d=new Set((p.length>0?p:c).map(a.vP));if(0===d.size){const t=(0,i.au)(e,[...r.keys()].map(a.Yh))
;throw new s.dz(`There is no component ${e} in ${n}.${t}`)}for(const t of d)for(const e of r.get(t)??[])d.add(e);return t.filter(t=>d.has((0,a.vP)(t)))}
function $(t,e,n,{onWarning:r,onSecret:i}={}){const c=(0,o.tk)(t,"version")??0
;if(!p.includes(c))throw new s.dz(`Cannot read ${e}: it is not a stack export of version ${p.join(" or ")}.`);const d=(0,o.$5)(t,"deployment"),u=(0,a.Ou)((0,
o.gT)(d,"resources")),l=m(d),$=l.filter(a.yF),v=$.map(t=>(0,o.$6)(t,"id"));for(const t of(0,a.aW)((0,a.WD)($),v))i?.(t,"stack")
;const y=n?h(l,n,e):l,k=new Set(f(d,t=>"creating"===t)),P=y.filter(t=>k.has(t)&&(0,
a.yF)(t)),S=new Set(P.length>0?P.filter(w(d)):[]),x=P.filter(t=>!S.has(t)),T=[...g([...S],"A later one has superseded that, so it is left out. To clear it, run"),...g(x,"That is waited for. If it is no longer meant to exist, run")]
;for(const t of T)r?.(t);return y.filter(t=>!S.has(t)).flatMap(t=>(0,a._b)(t,u((0,o.$6)(t,"provider")),e)??[])}}),888:((t,e,n)=>{n.d(e,{$:()=>i,K:()=>o})
;var r=n(306),s=n(6847);function o(t){const e=t.filter(t=>"object"===t.type&&!!t.isOptional);return e.length===t.length?e.map(r.mw):t}function i(t,e,n=""){
const r=e?`the component ${e} of ${t}`:t;return new s.dz(`There is no Kubernetes object to wait for in ${r}. ${n}`.trim())}})};
