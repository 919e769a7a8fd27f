"use strict";exports.id=310,exports.ids=[310],exports.modules={306:((e,t,n)=>{0
;var a=n(6847),r=n(5391),i=n(8706),o=n(1687);const s=/\$[{(]|\{\{/,c=e=>(0,o.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[];function d(e){const t=c(e)
;return t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e))||"true"===(0,o.lW)(e,"config.kubernetes.io/local-config")}const u=e=>e.isOptional?{...e,
isOptional:void 0,mayBeAbsent:void 0}:e;function l(e){const t=(0,r.$E)(e),n=Object.entries((0,
i.$5)(e,"metadata","annotations")).flatMap(([e,t])=>!e.startsWith("pulumi.com/")||"string"!=typeof t&&"number"!=typeof t?[]:[[e,String(t)]]),a=(0,
i.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...void 0!==a&&{ttlSeconds:a},...t.length>0&&{images:t},
...c(e).length>0&&{isOptional:!0,mayBeAbsent:"a Helm hook that does not exist"}}}function m(e){const t=["apiVersion","kind"].find(t=>!(0,i.$6)(e,t))
;if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,i.at)(e,"metadata",t)??"";if((0,i.Ce)(n)||s.test((0,
i.$6)(n)))return`has a placeholder in metadata.${t}; render the template first`
;if("string"!=typeof n)return`has a metadata.${t} that is not a string; put it in quotes`}return/^[a-z\d-]{0,63}$/.test((0,o.N6)(e))?(0,o.Vb)(e)?void 0:(0,
i.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name":"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"
}function p(e){if(Array.isArray(e))return e;const t=(0,i.$6)(e,"kind");if(!t.endsWith("List")||(0,o.Vb)((0,i.$5)(e))&&!(0,i.at)(e,"items"))return;const n=(0,
i.at)(e,"items");if(null!==n&&!Array.isArray(n))return;const a={apiVersion:(0,i.$6)(e,"apiVersion"),kind:t.slice(0,-4)};return(0,i.gT)(e,"items").map(e=>(0,
i.Ce)(e)&&!e.kind?{...a,...e}:e)}function*f(e){const t=new Set,n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){
const{document:a,where:r}=e,o=(0,i.at)(a,"items")??a;if(t.has(o))continue;const s=p(a);if(s){t.add(o);for(let e=s.length-1;e>=0;e--)n.push({document:s[e],
where:`item ${e+1} of ${r}`})}else yield{object:(0,i.$5)(a),where:r}}}function h(e){return{type:"object",...{kind:(0,o.I)(e),name:(0,o.Vb)(e),namespace:(0,
o.N6)(e)},...l(e)}}function g(e,t){return[...f(e)].flatMap(({object:e,where:n})=>{const r=m(e);if(d(e)||r&&c(e).length>0)return[]
;if(r)throw new a.dz(`Cannot read ${t}: ${n} ${r}.`);return h(e)})}function $(e){return[...f(e)].flatMap(({object:e})=>{const t="keep"===(0,
o.lW)(e,"helm.sh/resource-policy").trim().toLowerCase(),n={...h(e),...t&&{isKept:t}},a=(0,i.$6)(e,"metadata","generateName")
;return n.kind.kind&&(n.name||a)?n.name?n:{...n,generateName:a}:[]})};t.B2=$,t.JC=l,t.WY=d,t.XZ=g,t.mw=u}),1916:((e,t,n)=>{0
;var a=n(1421),r=n(8474),i=n(3024),o=n(6760),s=n(8706),c=n(8871),d=n(6706);function u({command:e,env:t,cwd:n=""}){if(/[/\\]/.test(e))return e
;const a="win32"===process.platform?e.replace(/(\.exe)?$/i,".exe"):e;return(t.PATH??t.Path??"").replaceAll('"',"").split(o.delimiter).filter(Boolean).map(e=>(0,
o.resolve)(n,e,a)).find(l)}function l(e){try{return(0,i.accessSync)(e,i.constants.X_OK),(0,i.statSync)(e).isFile()}catch{return!1}}function m(e,{env:t,args:n}){
return new c.pO((0,
c.o0)(t,n).flatMap(c.CI)).redact(e).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,e=>/\d/.test(e)&&/[A-Z]|[a-f\d]{32}/.test(e)?"***":e)
}function p(e){return"ENOENT"===e?{type:"missing",what:"is not installed",said:""}:{type:"unstarted",
what:"EACCES"===e?"is not executable":`cannot be started (${e})`,said:""}}async function f(e,t){
const{args:n,env:i,cwd:o,timeLimitMs:c,maxBytes:l,prompt:f}=e,h=u(e);if(!h)return p("ENOENT");const g=[];let[$,w]=[0,""],y=()=>{};try{
return await new Promise((s,u)=>{const p=(t,n="failed")=>{s({type:n,what:t,said:m(w,e)})},k=(0,a.spawn)(h,n,{env:i,cwd:o,stdio:["ignore","pipe","pipe"],
windowsHide:!0});k.on("error",u).on("close",(e,t)=>{0===e?s((0,d.g7)(Buffer.concat(g))):p(null===e?`was ended by ${t??"a signal"}`:`failed with status ${e}`)}),
k.stdout.on("data",e=>{($+=e.length)>l?p(`printed more than ${l/d.pg} MB`):g.push(e)}),k.stderr.setEncoding("utf8").on("data",e=>{w=(w+e).slice(-d.pg),
f?.test(w)&&p("waits for a person","prompt")});const b=setTimeout(p,c,`gave no answer in ${c/1e3}s`),v=(0,r.addAbortListener)(t,()=>{p("was cancelled")})
;y=()=>{clearTimeout(b),v[Symbol.dispose](),k.kill("SIGKILL");for(const e of[k.stdout,k.stderr])e.destroy()}})}catch(e){return p((0,s.$6)(e,"code"))}finally{y()
}};t.m=f}),1687:((e,t,n)=>{0;var a=n(8706);function r(e){return e.slice(0,Math.max(0,e.indexOf("/")))}function i(e){return{group:r((0,
a.$6)(e,"apiVersion")),kind:(0,a.$6)(e,"kind")}}function o({group:e,kind:t}){return e?`${t}.${e}`:t}class KindMap{#e=new Map;get({group:e,kind:t}){
return this.#e.get(e)?.get(t)}set({group:e,kind:t},n){return this.#e.set(e,(this.#e.get(e)??new Map).set(t,n)),n}}function s(e,t){const{group:n,kind:a}=i(e)
;return a===t.kind&&n===t.group}const c=e=>(0,a.$6)(e,"metadata","name"),d=e=>(0,a.$6)(e,"metadata","namespace"),u=e=>(0,a.$6)(e,"metadata","uid"),l=(e,t)=>(0,
a.$6)(e,"metadata","labels",t),m=(e,t)=>(0,a.$6)(e,"metadata","annotations",t),p=e=>(0,a.tk)(e,"metadata","generation"),f=e=>s(e,{group:"",kind:"Secret"
}),h=e=>Boolean((0,a.at)(e,"metadata","deletionTimestamp")),g=e=>$(i(e),d(e),c(e));function $({group:e,kind:t},n,a){return{group:e,kind:t,namespace:n,name:a}}
const w=e=>`${o(e)} ${e.namespace} ${e.name}`,y=e=>(0,a.gT)(e,"metadata","ownerReferences").map(e=>(0,a.$6)(e,"uid"));function k(e){const t=(0,
a.gT)(e,"metadata","ownerReferences").find(e=>!0===(0,a.at)(e,"controller"));if(!t)return;return{...$({group:r((0,a.$6)(t,"apiVersion")),kind:(0,a.$6)(t,"kind")
},d(e),(0,a.$6)(t,"name")),uid:(0,a.$6)(t,"uid")}};t.$f=f,t.F8=r,t.H8=g,t.I=i,t.N6=d,t.Oo=k,t.P4=KindMap,t.VF=s,t.Vb=c,t.Wy=l,t.XF=w,t._V=o,t.fy=h,t.gS=p,t.iP=y,t.kz=u,t.lW=m,t.zI=$}),1310:((e,t,n)=>{n.r(t),0
;var a=n(1455),r=n(6760),i=n(306),o=n(1916),s=n(6706),c=n(724),d=n(6847),u=n(888);const l={kubectl:"kustomize",kustomize:"build"},m={timeLimitMs:12e4,
maxBytes:32*s.pg},p=/(?:(?<=literal sources?|anchor) | line \[| map\[|\[patch|[{`]).*/,f=/([?&](?!ref=)[\w.-]+=)[^\s&'"]+/g,h=async({path:e},t)=>{const n=(0,
r.resolve)(t.workingDirectory,e);if(/:\/\/|^git@/.test(e))throw new d.dz("-k cannot read a URL. Check the repository out first.");if(!(await(0,
a.stat)(n).catch(()=>{}))?.isDirectory())throw new d.dz(`-k takes the directory of a kustomization, and ${e} is no directory.`)
;const o=`the kustomization ${e}`,s=(0,i.XZ)((0,c.e)(await g(n,o,t),o),o);if(0===s.length)throw(0,u.$)(o);return{type:"files",kind:"Kustomize",name:e,
members:(0,u.K)(s)}};async function g(e,t,n){const a={...n.env,KUBERC:"off",GIT_TERMINAL_PROMPT:"0"};for(const[r,i]of Object.entries(l)){const s={command:r,
args:[i,e],env:a,cwd:n.workingDirectory,...m},c=await(0,o.m)(s,n.signal);if(n.signal.throwIfAborted(),"string"==typeof c)return c
;if("missing"!==c.type)throw new d.dz(`Cannot render ${t}: ${r} ${$(c)}`)}
throw new d.dz("-k needs kubectl or kustomize, and neither is on the PATH. Install one of them first.")}function $({what:e,said:t}){
if(/--enable-(?:helm|alpha-plugins)|plugins disabled/.test(t))return"needs Helm or a plugin for it, and -k runs neither. Render it in an earlier step, and give the file to -f."
;const n=(/^error:(.*)/im.exec(t)?.[1]??t.trim().split("\n").at(-1)??"").replace(p," \u2026").replace(f,"$1***").replace(/\s+/g," ").trim(),a=n.length>600?`\u2026${n.slice(-600)}`:n
;return a?`${e} (${a}).`:`${e}.`};t.loadKustomization=h}),888:((e,t,n)=>{0;var a=n(306),r=n(6847);function i(e){
const t=e.filter(e=>"object"===e.type&&!!e.isOptional);return t.length===e.length?t.map(a.mw):e}function o(e,t,n=""){const a=t?`the component ${t} of ${e}`:e
;return new r.dz(`There is no Kubernetes object to wait for in ${a}. ${n}`.trim())};t.$=o,t.K=i})};
