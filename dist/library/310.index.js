"use strict";exports.id=310,exports.ids=[310],exports.modules={306:((t,e,n)=>{0
;var a=n(6847),s=n(5391),r=n(8706),i=n(1687);const o=/\$[{(]|\{\{/,c=t=>(0,i.lW)(t,"helm.sh/hook").match(/[^\s,]+/g)??[];function l(t){const e=c(t)
;return e.length>0&&e.every(t=>/^test(-success|-failure)?$/i.test(t))||"true"===(0,i.lW)(t,"config.kubernetes.io/local-config")}const d=t=>t.isOptional?{...t,
isOptional:void 0,mayBeAbsent:void 0}:t;function u(t){const e=(0,s.$E)(t),n=Object.entries((0,
r.$5)(t,"metadata","annotations")).flatMap(([t,e])=>!t.startsWith("pulumi.com/")||"string"!=typeof e&&"number"!=typeof e?[]:[[t,String(e)]]),a=(0,
r.tk)(t,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...void 0!==a&&{ttlSeconds:a},...e.length>0&&{images:e},
...c(t).length>0&&{isOptional:!0,mayBeAbsent:"a Helm hook that does not exist"}}}function m(t){const e=["apiVersion","kind"].find(e=>!(0,r.$6)(t,e))
;if(e)return`has no ${e}, so it is not a Kubernetes object`;for(const e of["name","namespace"]){const n=(0,r.at)(t,"metadata",e)??"";if((0,r.Ce)(n)||o.test((0,
r.$6)(n)))return`has a placeholder in metadata.${e}; render the template first`
;if("string"!=typeof n)return`has a metadata.${e} that is not a string; put it in quotes`}return/^[a-z\d-]{0,63}$/.test((0,i.N6)(t))?(0,i.Vb)(t)?void 0:(0,
r.$6)(t,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name":"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"
}function p(t){if(Array.isArray(t))return t;const e=(0,r.$6)(t,"kind");if(!e.endsWith("List")||(0,i.Vb)((0,r.$5)(t))&&!(0,r.at)(t,"items"))return;const n=(0,
r.at)(t,"items");if(null!==n&&!Array.isArray(n))return;const a={apiVersion:(0,r.$6)(t,"apiVersion"),kind:e.slice(0,-4)};return(0,r.gT)(t,"items").map(t=>(0,
r.Ce)(t)&&!t.kind?{...a,...t}:t)}function*f(t){const e=new Set,n=t.map((t,e)=>({document:t,where:`document ${e+1}`})).reverse();for(let t=n.pop();t;t=n.pop()){
const{document:a,where:s}=t,i=(0,r.at)(a,"items")??a;if(e.has(i))continue;const o=p(a);if(o){e.add(i);for(let t=o.length-1;t>=0;t--)n.push({document:o[t],
where:`item ${t+1} of ${s}`})}else yield{object:(0,r.$5)(a),where:s}}}function h(t){return{type:"object",...{kind:(0,i.I)(t),name:(0,i.Vb)(t),namespace:(0,
i.N6)(t)},...u(t)}}function g(t,e){return[...f(t)].flatMap(({object:t,where:n})=>{const s=m(t);if(l(t)||s&&c(t).length>0)return[]
;if(s)throw new a.dz(`Cannot read ${e}: ${n} ${s}.`);return h(t)})}function w(t){return[...f(t)].flatMap(({object:t})=>{const e="keep"===(0,
i.lW)(t,"helm.sh/resource-policy").trim().toLowerCase(),n={...h(t),...e&&{isKept:e}},a=(0,r.$6)(t,"metadata","generateName")
;return n.kind.kind&&(n.name||a)?n.name?n:{...n,generateName:a}:[]})};e.B2=w,e.JC=u,e.WY=l,e.XZ=g,e.mw=d}),1916:((t,e,n)=>{0
;var a=n(1421),s=n(8474),r=n(3024),i=n(6760),o=n(8706),c=n(8871),l=n(4872);function d({command:t,env:e,cwd:n=""}){if(/[/\\]/.test(t))return t
;const a="win32"===process.platform?t.replace(/(\.exe)?$/i,".exe"):t;return(e.PATH??e.Path??"").replaceAll('"',"").split(i.delimiter).filter(Boolean).map(t=>(0,
i.resolve)(n,t,a)).find(u)}function u(t){try{return(0,r.accessSync)(t,r.constants.X_OK),(0,r.statSync)(t).isFile()}catch{return!1}}function m(t,{env:e,args:n}){
return new c.pO((0,
c.o0)(e,n).flatMap(c.CI)).redact(t).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,t=>/\d/.test(t)&&/[A-Z]|[a-f\d]{32}/.test(t)?"***":t)
}function p(t){return"ENOENT"===t?{type:"missing",what:"is not installed",said:""}:{type:"unstarted",
what:"EACCES"===t?"is not executable":`cannot be started (${t})`,said:""}}async function f(t,e){
const{args:n,env:r,cwd:i,timeLimitMs:c,maxBytes:u,prompt:f}=t,h=d(t);if(!h)return p("ENOENT");const g=[];let[w,$]=[0,""],y=()=>{};try{
return await new Promise((o,d)=>{const p=(e,n="failed")=>{o({type:n,what:e,said:m($,t)})},b=(0,a.spawn)(h,n,{env:r,cwd:i,stdio:["ignore","pipe","pipe"],
windowsHide:!0});b.on("error",d).on("close",(t,e)=>{0===t?o((0,l.g7)(Buffer.concat(g))):p(null===t?`was ended by ${e??"a signal"}`:`failed with status ${t}`)}),
b.stdout.on("data",t=>{(w+=t.length)>u?p(`printed more than ${u/l.pg} MB`):g.push(t)}),b.stderr.setEncoding("utf8").on("data",t=>{$=($+t).slice(-l.pg),
f?.test($)&&p("waits for a person","prompt")});const k=setTimeout(p,c,`gave no answer in ${c/1e3}s`),v=(0,s.addAbortListener)(e,()=>{p("was cancelled")})
;y=()=>{clearTimeout(k),v[Symbol.dispose](),b.kill("SIGKILL");for(const t of[b.stdout,b.stderr])t.destroy()}})}catch(t){return p((0,o.$6)(t,"code"))}finally{y()
}};e.m=f}),1310:((t,e,n)=>{n.r(e),0;var a=n(1455),s=n(6760),r=n(306),i=n(1916),o=n(4872),c=n(724),l=n(6847),d=n(888);const u={
kubectl:"kustomize",kustomize:"build"},m={timeLimitMs:12e4,maxBytes:32*o.pg
},p=/(?:(?<=literal sources?|anchor) | line \[| map\[|\[patch|[{`]).*/,f=/([?&](?!ref=)[\w.-]+=)[^\s&'"]+/g,h=async({path:t},e)=>{const n=(0,
s.resolve)(e.workingDirectory,t);if(/:\/\/|^git@/.test(t))throw new l.dz("-k cannot read a URL. Check the repository out first.");if(!(await(0,
a.stat)(n).catch(()=>{}))?.isDirectory())throw new l.dz(`-k takes the directory of a kustomization, and ${t} is no directory.`)
;const i=`the kustomization ${t}`,o=(0,r.XZ)((0,c.e)(await g(n,i,e),i),i);if(0===o.length)throw(0,d.$)(i);return{type:"files",kind:"Kustomize",name:t,
members:(0,d.K)(o)}};async function g(t,e,n){const a={...n.env,KUBERC:"off",GIT_TERMINAL_PROMPT:"0"};for(const[s,r]of Object.entries(u)){const o={command:s,
args:[r,t],env:a,cwd:n.workingDirectory,...m},c=await(0,i.m)(o,n.signal);if(n.signal.throwIfAborted(),"string"==typeof c)return c
;if("missing"!==c.type)throw new l.dz(`Cannot render ${e}: ${s} ${w(c)}`)}
throw new l.dz("-k needs kubectl or kustomize, and neither is on the PATH. Install one of them first.")}function w({what:t,said:e}){
if(/--enable-(?:helm|alpha-plugins)|plugins disabled/.test(e))return"needs Helm or a plugin for it, and -k runs neither. Render it in an earlier step, and give the file to -f."
;const n=(/^error:(.*)/im.exec(e)?.[1]??e.trim().split("\n").at(-1)??"").replace(p," \u2026").replace(f,"$1***").replace(/\s+/g," ").trim(),a=n.length>600?`\u2026${n.slice(-600)}`:n
;return a?`${t} (${a}).`:`${t}.`};e.loadKustomization=h}),888:((t,e,n)=>{0;var a=n(306),s=n(6847);function r(t){
const e=t.filter(t=>"object"===t.type&&!!t.isOptional);return e.length===t.length?e.map(a.mw):t}function i(t,e,n=""){const a=e?`the component ${e} of ${t}`:t
;return new s.dz(`There is no Kubernetes object to wait for in ${a}. ${n}`.trim())};e.$=i,e.K=r})};
