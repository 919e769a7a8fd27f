"use strict";exports.id=676,exports.ids=[676],exports.modules={306:((t,e,n)=>{0
;var a=n(6847),s=n(5391),o=n(8706),i=n(1687);const r=/\$[{(]|\{\{/,c=t=>(0,i.lW)(t,"helm.sh/hook").match(/[^\s,]+/g)??[];function u(t){const e=c(t)
;return e.length>0&&e.every(t=>/^test(-success|-failure)?$/i.test(t))||"true"===(0,i.lW)(t,"config.kubernetes.io/local-config")}const d=t=>t.isOptional?{...t,
isOptional:void 0,mayBeAbsent:void 0}:t;function p(t){const e=(0,s.$E)(t),n=Object.entries((0,
o.$5)(t,"metadata","annotations")).flatMap(([t,e])=>!t.startsWith("pulumi.com/")||"string"!=typeof e&&"number"!=typeof e?[]:[[t,String(e)]]),a=(0,
o.tk)(t,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...void 0!==a&&{ttlSeconds:a},...e.length>0&&{images:e},
...c(t).length>0&&{isOptional:!0,mayBeAbsent:"a Helm hook that does not exist"}}}function l(t){const e=["apiVersion","kind"].find(e=>!(0,o.$6)(t,e))
;if(e)return`has no ${e}, so it is not a Kubernetes object`;for(const e of["name","namespace"]){const n=(0,o.at)(t,"metadata",e)??"";if((0,o.Ce)(n)||r.test((0,
o.$6)(n)))return`has a placeholder in metadata.${e}; render the template first`
;if("string"!=typeof n)return`has a metadata.${e} that is not a string; put it in quotes`}return/^[a-z\d-]{0,63}$/.test((0,i.N6)(t))?(0,i.Vb)(t)?void 0:(0,
o.$6)(t,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name":"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"
}function f(t){if(Array.isArray(t))return t;const e=(0,o.$6)(t,"kind");if(!e.endsWith("List")||(0,i.Vb)((0,o.$5)(t))&&!(0,o.at)(t,"items"))return;const n=(0,
o.at)(t,"items");if(null!==n&&!Array.isArray(n))return;const a={apiVersion:(0,o.$6)(t,"apiVersion"),kind:e.slice(0,-4)};return(0,o.gT)(t,"items").map(t=>(0,
o.Ce)(t)&&!t.kind?{...a,...t}:t)}function*m(t){const e=new Set,n=t.map((t,e)=>({document:t,where:`document ${e+1}`})).reverse();for(let t=n.pop();t;t=n.pop()){
const{document:a,where:s}=t,i=(0,o.at)(a,"items")??a;if(e.has(i))continue;const r=f(a);if(r){e.add(i);for(let t=r.length-1;t>=0;t--)n.push({document:r[t],
where:`item ${t+1} of ${s}`})}else yield{object:(0,o.$5)(a),where:s}}}function h(t){return{type:"object",...{kind:(0,i.I)(t),name:(0,i.Vb)(t),namespace:(0,
i.N6)(t)},...p(t)}}function $(t,e){return[...m(t)].flatMap(({object:t,where:n})=>{const s=l(t);if(u(t)||s&&c(t).length>0)return[]
;if(s)throw new a.dz(`Cannot read ${e}: ${n} ${s}.`);return h(t)})}function g(t){return[...m(t)].flatMap(({object:t})=>{const e="keep"===(0,
i.lW)(t,"helm.sh/resource-policy").trim().toLowerCase(),n={...h(t),...e&&{isKept:e}},a=(0,o.$6)(t,"metadata","generateName")
;return n.kind.kind&&(n.name||a)?n.name?n:{...n,generateName:a}:[]})};e.B2=g,e.JC=p,e.WY=u,e.XZ=$,e.mw=d}),7692:((t,e,n)=>{0;var a=n(306),s=n(6847),o=n(5391),i=n(8706),r=n(1687),c=n(8871)
;const u="pulumi:providers:kubernetes",d=/^kubernetes:helm\.sh\/v\d+:Release$/,p="pulumi refresh --clear-pending-creates",l=["inputs","metadata","annotations","pulumi.com/waitFor"],f=Symbol("encrypted"),m=t=>(0,
i.$6)(t,"urn"),h=t=>"1b47061264138c4ac30d75fd1eb44270"===(0,i.$6)(t,"4dabf18193072939515e22adb298388d");function $(t,...e){if(h(t)){const n=(0,i.qF)((0,
i.$6)(t,"plaintext"));return void 0===n?f:$(n,...e)}const[n,...a]=e;return void 0===n?t:$((0,i.at)(t,n),...a)}const g=(t,...e)=>(0,i.$6)($(t,...e))
;function v(t,...e){return e.some((n,a)=>h((0,i.at)(t,...e.slice(0,a+1))))&&void 0!==$(t,...e)}function w(t){const e=new Set(t.map(t=>(0,i.at)(t,"inputs")))
;for(const t of e)for(const n of(0,i.LU)(t))"object"==typeof n&&e.add(n);return[...e].filter(h).map(t=>$(t))}function b(t,e){const n=(0,
i.gO)(t).filter(t=>"string"==typeof t),a=e.join("\n"),s=t=>/^[a-z]{1,15}$/i.test(t)||/^[a-z\d.-]+$/.test(t)&&a.includes(t)
;return[...new Set(n.flatMap(c.JF))].filter(t=>!s(t))}const y=["kubeconfig","context","cluster"],k=t=>t.split("::").slice(3).join("::");function S(t){
if(!t)return{unreadable:"it is missing from the state"};const e={};for(const n of y){const a=$(t,"inputs",n);if(a===f)return{
unreadable:"its settings are encrypted"};const s=(0,i.Ce)(a)?JSON.stringify(a):(0,i.$6)(a);s&&(e[n]=s)}return e}function j(t){const e=new Map;function n(t,n){
const a=t?S(n):{},s=a.unreadable?t:JSON.stringify(a),o=k(t.slice(0,t.lastIndexOf("::")))||"default",i=e.get(s)??{label:o,...a};e.set(s,i)
;const r=Boolean($(n,"inputs","renderYamlToDirectory"));return{cluster:i,namespace:g(n,"inputs","namespace"),rendersOnly:r}}const a=t.filter(t=>(0,
i.$6)(t,"type")===u),s=new Map(a.map(t=>[`${m(t)}::${(0,i.$6)(t,"id")}`,t])),o=new Map;return t=>{const e=o.get(t)??n(t,s.get(t));return o.set(t,e),e}}
const O=t=>""!==(0,i.$6)(t,"id")&&!(0,i.at)(t,"pendingReplacement");function x(t,e){const n=(0,i.at)(t,"inputs"),a=new Set((0,
o.$E)(n).map(({image:t})=>t)),s=(0,o.$E)(n,$).map(t=>a.has(t.image)?t:{...t,isSecret:!0}),r=e=>O(t)?g(t,"outputs","metadata",e):"";return{uid:r("uid")||void 0,
appliedAt:Date.parse(r("creationTimestamp")||(0,i.$6)(t,"created"))||void 0,recordedStatus:e?(0,i.$5)(t,"outputs","status"):void 0,images:s.length>0?s:void 0}}
function P(t){const e=e=>g(t,"outputs",e)||g(t,"inputs",e),[,n="",a=""]=(0,i.$6)(t,"type").split(":"),s=(0,i.$5)($(t,"inputs","metadata","annotations"));return{
apiVersion:e("apiVersion")||n.replace(/^core\//,""),kind:e("kind")||a.replace(/Patch$/,""),metadata:{
annotations:Object.fromEntries(Object.keys(s).map(t=>[t,$(s,t)]))},spec:O(t)&&{ttlSecondsAfterFinished:$(t,"inputs","spec","ttlSecondsAfterFinished")}}}
function W(t,e,n,...a){const o=(0,i.$6)(t,"id"),r=o.indexOf("/"),c=o.slice(r+1)||g(t,"inputs",...a,"name")
;if(!c)throw new s.dz(`Cannot read ${n}: ${k(m(t))} was still being created and its name is unknown. Let "pulumi up" finish, or run "${p}".`);return{name:c,
namespace:o.slice(0,Math.max(0,r))||g(t,"inputs",...a,"namespace")||e.namespace,provider:e.cluster}}const A=t=>(0,
i.$6)(t,"type").startsWith("kubernetes:")&&Boolean((0,i.at)(t,"custom"))&&!(0,i.at)(t,"external");function M(t,e,n){if(!A(t)||e.rendersOnly)return;if(d.test((0,
i.$6)(t,"type"))){const a=w([t]).length>0||void 0;return{type:"release",...W(t,e,n),hasSecretValues:a}}const s=P(t);if((0,a.WY)(s))return
;const o=W(t,e,n,"metadata"),c=(0,a.JC)(s),u=x(t,void 0!==c.ttlSeconds),p={type:"object",kind:(0,r.I)(s),...o,...c,...u};return v(t,...l)?{...p,
hasSecretCondition:!0}:p};e.EL=p,e.Lf=u,e.Ou=j,e.WD=w,e.Yh=k,e._b=M,e.aW=b,e.lH=d,e.vP=m,e.yF=A}),3013:((t,e,n)=>{0;var a=n(4872),s=n(6847),o=n(8706),i=n(2923),r=n(7692)
;const c=256*a.pg,u=[3,4],d=new Set(["creating","updating","importing"]);function p(t){return["manifest","resources"].some(e=>void 0!==(0,
o.at)(t,"deployment",e))&&void 0!==(0,o.tk)(t,"version")&&!(0,o.at)(t,"kind")}const l=t=>`${(0,r.vP)(t)}::${(0,o.$6)(t,"id")}`;function f(t,e){return(0,
o.gT)(t,"pending_operations").filter(t=>e((0,o.$6)(t,"type"))).map(t=>(0,o.at)(t,"resource"))}function m(t){
const e=f(t,t=>d.has(t)),n=new Set(e.map(r.vP)),a=new Set(f(t,t=>"deleting"===t).map(l));return[...(0,o.gT)(t,"resources").filter(t=>!((0,
o.at)(t,"delete")||a.size>0&&a.has(l(t))||(0,o.at)(t,"pendingReplacement")&&n.has((0,r.vP)(t)))),...e]}function h(t){const e=(0,
o.gT)(t,"resources"),n=new Set(e.map(l)),a=e.filter(t=>!(0,o.at)(t,"delete")&&!(0,o.at)(t,"pendingReplacement")),s=new Map(a.map(t=>[(0,r.vP)(t),(0,
o.$6)(t,"created")]));return t=>{const[e,a]=[(0,o.$6)(t,"provider"),s.get((0,r.vP)(t))],i=""!==a&&a===(0,o.$6)(t,"created")
;return""!==e&&!n.has(e)||void 0!==a&&!i}}function $(t,e){const n=(0,i.ml)([...new Set(t.map(t=>(0,r.Yh)((0,r.vP)(t))))].join(", "))
;return n?[`An interrupted update was creating ${n}. ${e} "${r.EL}".`]:[]}function g(t,e,n){const a=new Map;for(const e of t){const t=(0,
o.$6)(e,"parent"),n=a.get(t)??[];n.push((0,r.vP)(e)),a.set(t,n)}const c=t.filter(t=>[(0,r.vP)(t),(0,r.Yh)((0,r.vP)(t))].includes(e)),u=c.filter(t=>!(0,
o.at)(t,"custom")||r.lH.test((0,o.$6)(t,"type"))),d=new Set((u.length>0?u:c).map(r.vP));if(0===d.size){const t=(0,i.au)(e,[...a.keys()].map(r.Yh))
;throw new s.dz(`There is no component ${e} in ${n}.${t}`)}for(const t of d)for(const e of a.get(t)??[])d.add(e);return t.filter(t=>d.has((0,r.vP)(t)))}
function v(t,e,n,{onWarning:a,onSecret:i}={}){const c=(0,o.tk)(t,"version")??0
;if(!u.includes(c))throw new s.dz(`Cannot read ${e}: it is not a stack export of version ${u.join(" or ")}.`);const d=(0,o.$5)(t,"deployment"),p=(0,r.Ou)((0,
o.gT)(d,"resources")),l=m(d),v=l.filter(r.yF),w=v.map(t=>(0,o.$6)(t,"id"));for(const t of(0,r.aW)((0,r.WD)(v),w))i?.(t,"stack")
;const b=n?g(l,n,e):l,y=new Set(f(d,t=>"creating"===t)),k=b.filter(t=>y.has(t)&&(0,
r.yF)(t)),S=new Set(k.length>0?k.filter(h(d)):[]),j=k.filter(t=>!S.has(t)),O=[...$([...S],"A later one has superseded that, so it is left out. To clear it, run"),...$(j,"That is waited for. If it is no longer meant to exist, run")]
;for(const t of O)a?.(t);return b.filter(t=>!S.has(t)).flatMap(t=>(0,r._b)(t,p((0,o.$6)(t,"provider")),e)??[])};e.J9=v,e.fM=c,e.np=p}),888:((t,e,n)=>{0
;var a=n(306),s=n(6847);function o(t){const e=t.filter(t=>"object"===t.type&&!!t.isOptional);return e.length===t.length?e.map(a.mw):t}function i(t,e,n=""){
const a=e?`the component ${e} of ${t}`:t;return new s.dz(`There is no Kubernetes object to wait for in ${a}. ${n}`.trim())};e.$=i,e.K=o})};
