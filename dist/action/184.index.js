"use strict";exports.id=184,exports.ids=[184],exports.modules={1916:((t,e,n)=>{0
;var s=n(1421),r=n(8474),a=n(3024),i=n(6760),o=n(8706),c=n(8871),d=n(6706);function p({command:t,env:e,cwd:n=""}){if(/[/\\]/.test(t))return t
;const s="win32"===process.platform?t.replace(/(\.exe)?$/i,".exe"):t;return(e.PATH??e.Path??"").replaceAll('"',"").split(i.delimiter).filter(Boolean).map(t=>(0,
i.resolve)(n,t,s)).find(l)}function l(t){try{return(0,a.accessSync)(t,a.constants.X_OK),(0,a.statSync)(t).isFile()}catch{return!1}}function u(t,{env:e,args:n}){
return new c.pO((0,
c.o0)(e,n).flatMap(c.CI)).redact(t).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,t=>/\d/.test(t)&&/[A-Z]|[a-f\d]{32}/.test(t)?"***":t)
}function m(t){return"ENOENT"===t?{type:"missing",what:"is not installed",said:""}:{type:"unstarted",
what:"EACCES"===t?"is not executable":`cannot be started (${t})`,said:""}}async function f(t,e){
const{args:n,env:a,cwd:i,timeLimitMs:c,maxBytes:l,prompt:f}=t,w=p(t);if(!w)return m("ENOENT");const g=[];let[h,y]=[0,""],$=()=>{};try{
return await new Promise((o,p)=>{const m=(e,n="failed")=>{o({type:n,what:e,said:u(y,t)})},k=(0,s.spawn)(w,n,{env:a,cwd:i,stdio:["ignore","pipe","pipe"],
windowsHide:!0});k.on("error",p).on("close",(t,e)=>{0===t?o((0,d.g7)(Buffer.concat(g))):m(null===t?`was ended by ${e??"a signal"}`:`failed with status ${t}`)}),
k.stdout.on("data",t=>{(h+=t.length)>l?m(`printed more than ${l/d.pg} MB`):g.push(t)}),k.stderr.setEncoding("utf8").on("data",t=>{y=(y+t).slice(-d.pg),
f?.test(y)&&m("waits for a person","prompt")});const x=setTimeout(m,c,`gave no answer in ${c/1e3}s`),v=(0,r.addAbortListener)(e,()=>{m("was cancelled")})
;$=()=>{clearTimeout(x),v[Symbol.dispose](),k.kill("SIGKILL");for(const t of[k.stdout,k.stderr])t.destroy()}})}catch(t){return m((0,o.$6)(t,"code"))}finally{$()
}};e.m=f}),5184:((t,e,n)=>{n.r(e),0;var s=n(3024),r=n(1916),a=n(6847),i=n(8706),o=n(888),c=n(2513);const d={timeLimitMs:12e4,maxBytes:c.fM
},p=async(t,e)=>{const{name:n,component:s,part:p}=t;if(p)return{type:"stack",name:n,...p}
;const u=`the Pulumi stack ${n}`,m=["stack","export","--show-secrets","--stack",n],f={PULUMI_SKIP_UPDATE_CHECK:"true",...e.env},w=e.workingDirectory,g=await(0,
r.m)({command:"pulumi",args:m,env:f,cwd:w,...d},e.signal);if(e.signal.throwIfAborted(),"string"!=typeof g)throw new a.dz(`Cannot export ${u}: ${l(g,w)}`)
;const h=(0,i.qF)(g);if(!h)throw new a.dz(`Cannot export ${u}: what pulumi printed is not JSON.`);const y=[],$=(0,c.J9)(h,u,s,{...e,onWarning:t=>y.push(t)})
;if(0===$.length)throw(0,o.$)(u,s);return{type:"stack",kind:"Stack",name:n,members:(0,o.K)($),warnings:y}};function l({type:t,what:e,said:n},r){if(!(0,
s.existsSync)(r))return`the working directory ${r} does not exist.`
;if("missing"===t)return"pulumi is not on the PATH. Install it first, as pulumi/actions does, or give an export to -f."
;const a=n.split("\n").filter(t=>t.trim())
;return`pulumi ${e} (${(a.findLast(t=>t.startsWith("error:"))??a.at(-1)??"no message").slice(0,400).replace(/\{\s*\\?".*/,"\u2026").trim()}). It needs the working directory, backend login and passphrase that "pulumi up" had.`
};e.loadStack=p})};
