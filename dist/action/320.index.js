"use strict";exports.id=320,exports.ids=[320],exports.modules={306:((t,e,n)=>{0
;var a=n(6847),i=n(5391),o=n(8706),r=n(1687);const s=/\$[{(]|\{\{/,c=t=>(0,r.lW)(t,"helm.sh/hook").match(/[^\s,]+/g)??[];function u(t){const e=c(t)
;return e.length>0&&e.every(t=>/^test(-success|-failure)?$/i.test(t))||"true"===(0,r.lW)(t,"config.kubernetes.io/local-config")}const d=t=>t.isOptional?{...t,
isOptional:void 0,mayBeAbsent:void 0}:t;function p(t){const e=(0,i.$E)(t),n=Object.entries((0,
o.$5)(t,"metadata","annotations")).flatMap(([t,e])=>!t.startsWith("pulumi.com/")||"string"!=typeof e&&"number"!=typeof e?[]:[[t,String(e)]]),a=(0,
o.tk)(t,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...void 0!==a&&{ttlSeconds:a},...e.length>0&&{images:e},
...c(t).length>0&&{isOptional:!0,mayBeAbsent:"a Helm hook that does not exist"}}}function f(t){const e=["apiVersion","kind"].find(e=>!(0,o.$6)(t,e))
;if(e)return`has no ${e}, so it is not a Kubernetes object`;for(const e of["name","namespace"]){const n=(0,o.at)(t,"metadata",e)??"";if((0,o.Ce)(n)||s.test((0,
o.$6)(n)))return`has a placeholder in metadata.${e}; render the template first`
;if("string"!=typeof n)return`has a metadata.${e} that is not a string; put it in quotes`}return/^[a-z\d-]{0,63}$/.test((0,r.N6)(t))?(0,r.Vb)(t)?void 0:(0,
o.$6)(t,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name":"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"
}function l(t){if(Array.isArray(t))return t;const e=(0,o.$6)(t,"kind");if(!e.endsWith("List")||(0,r.Vb)((0,o.$5)(t))&&!(0,o.at)(t,"items"))return;const n=(0,
o.at)(t,"items");if(null!==n&&!Array.isArray(n))return;const a={apiVersion:(0,o.$6)(t,"apiVersion"),kind:e.slice(0,-4)};return(0,o.gT)(t,"items").map(t=>(0,
o.Ce)(t)&&!t.kind?{...a,...t}:t)}function*m(t){const e=new Set,n=t.map((t,e)=>({document:t,where:`document ${e+1}`})).reverse();for(let t=n.pop();t;t=n.pop()){
const{document:a,where:i}=t,r=(0,o.at)(a,"items")??a;if(e.has(r))continue;const s=l(a);if(s){e.add(r);for(let t=s.length-1;t>=0;t--)n.push({document:s[t],
where:`item ${t+1} of ${i}`})}else yield{object:(0,o.$5)(a),where:i}}}function $(t){return{type:"object",...{kind:(0,r.I)(t),name:(0,r.Vb)(t),namespace:(0,
r.N6)(t)},...p(t)}}function g(t,e){return[...m(t)].flatMap(({object:t,where:n})=>{const i=f(t);if(u(t)||i&&c(t).length>0)return[]
;if(i)throw new a.dz(`Cannot read ${e}: ${n} ${i}.`);return $(t)})}function h(t){return[...m(t)].flatMap(({object:t})=>{const e="keep"===(0,
r.lW)(t,"helm.sh/resource-policy").trim().toLowerCase(),n={...$(t),...e&&{isKept:e}},a=(0,o.$6)(t,"metadata","generateName")
;return n.kind.kind&&(n.name||a)?n.name?n:{...n,generateName:a}:[]})};e.B2=h,e.JC=p,e.WY=u,e.XZ=g,e.mw=d}),1687:((t,e,n)=>{0;var a=n(8706);function i(t){
return t.slice(0,Math.max(0,t.indexOf("/")))}function o(t){return{group:i((0,a.$6)(t,"apiVersion")),kind:(0,a.$6)(t,"kind")}}function r({group:t,kind:e}){
return t?`${e}.${t}`:e}class KindMap{#t=new Map;get({group:t,kind:e}){return this.#t.get(t)?.get(e)}set({group:t,kind:e},n){
return this.#t.set(t,(this.#t.get(t)??new Map).set(e,n)),n}}function s(t,e){const{group:n,kind:a}=o(t);return a===e.kind&&n===e.group}const c=t=>(0,
a.$6)(t,"metadata","name"),u=t=>(0,a.$6)(t,"metadata","namespace"),d=t=>(0,a.$6)(t,"metadata","uid"),p=(t,e)=>(0,a.$6)(t,"metadata","labels",e),f=(t,e)=>(0,
a.$6)(t,"metadata","annotations",e),l=t=>(0,a.tk)(t,"metadata","generation"),m=t=>s(t,{group:"",kind:"Secret"}),$=t=>Boolean((0,
a.at)(t,"metadata","deletionTimestamp")),g=t=>h(o(t),u(t),c(t));function h({group:t,kind:e},n,a){return{group:t,kind:e,namespace:n,name:a}}
const w=t=>`${r(t)} ${t.namespace} ${t.name}`,b=t=>(0,a.gT)(t,"metadata","ownerReferences").map(t=>(0,a.$6)(t,"uid"));function y(t){const e=(0,
a.gT)(t,"metadata","ownerReferences").find(t=>!0===(0,a.at)(t,"controller"));if(!e)return;return{...h({group:i((0,a.$6)(e,"apiVersion")),kind:(0,a.$6)(e,"kind")
},u(t),(0,a.$6)(e,"name")),uid:(0,a.$6)(e,"uid")}};e.$f=m,e.F8=i,e.H8=g,e.I=o,e.N6=u,e.Oo=y,e.P4=KindMap,e.VF=s,e.Vb=c,e.Wy=p,e.XF=w,e._V=r,e.fy=$,e.gS=l,e.iP=b,e.kz=d,e.lW=f,e.zI=h}),2513:((t,e,n)=>{0
;var a=n(6706),i=n(6847),o=n(8706),r=n(2923),s=n(306),c=n(5391),u=n(1687),d=n(8871)
;const p="pulumi:providers:kubernetes",f=/^kubernetes:helm\.sh\/v\d+:Release$/,l="pulumi refresh --clear-pending-creates",m=["inputs","metadata","annotations","pulumi.com/waitFor"],$=Symbol("encrypted"),g=t=>(0,
o.$6)(t,"urn"),h=t=>"1b47061264138c4ac30d75fd1eb44270"===(0,o.$6)(t,"4dabf18193072939515e22adb298388d");function w(t,...e){if(h(t)){const n=(0,o.qF)((0,
o.$6)(t,"plaintext"));return void 0===n?$:w(n,...e)}const[n,...a]=e;return void 0===n?t:w((0,o.at)(t,n),...a)}const b=(t,...e)=>(0,o.$6)(w(t,...e))
;function y(t,...e){return e.some((n,a)=>h((0,o.at)(t,...e.slice(0,a+1))))&&void 0!==w(t,...e)}function k(t){const e=new Set(t.map(t=>(0,o.at)(t,"inputs")))
;for(const t of e)for(const n of(0,o.LU)(t))"object"==typeof n&&e.add(n);return[...e].filter(h).map(t=>w(t))}function v(t,e){const n=(0,
o.gO)(t).filter(t=>"string"==typeof t),a=e.join("\n"),i=t=>/^[a-z]{1,15}$/i.test(t)||/^[a-z\d.-]+$/.test(t)&&a.includes(t)
;return[...new Set(n.flatMap(d.JF))].filter(t=>!i(t))}const S=["kubeconfig","context","cluster"],j=t=>t.split("::").slice(3).join("::");function M(t){
if(!t)return{unreadable:"it is missing from the state"};const e={};for(const n of S){const a=w(t,"inputs",n);if(a===$)return{
unreadable:"its settings are encrypted"};const i=(0,o.Ce)(a)?JSON.stringify(a):(0,o.$6)(a);i&&(e[n]=i)}return e}function O(t){const e=new Map;function n(t,n){
const a=t?M(n):{},i=a.unreadable?t:JSON.stringify(a),o=j(t.slice(0,t.lastIndexOf("::")))||"default",r=e.get(i)??{label:o,...a};e.set(i,r)
;const s=Boolean(w(n,"inputs","renderYamlToDirectory"));return{cluster:r,namespace:b(n,"inputs","namespace"),rendersOnly:s}}const a=t.filter(t=>(0,
o.$6)(t,"type")===p),i=new Map(a.map(t=>[`${g(t)}::${(0,o.$6)(t,"id")}`,t])),r=new Map;return t=>{const e=r.get(t)??n(t,i.get(t));return r.set(t,e),e}}
const x=t=>""!==(0,o.$6)(t,"id")&&!(0,o.at)(t,"pendingReplacement");function T(t,e){const n=(0,o.at)(t,"inputs"),a=new Set((0,
c.$E)(n).map(({image:t})=>t)),i=(0,c.$E)(n,w).map(t=>a.has(t.image)?t:{...t,isSecret:!0}),r=e=>x(t)?b(t,"outputs","metadata",e):"";return{uid:r("uid")||void 0,
appliedAt:Date.parse(r("creationTimestamp")||(0,o.$6)(t,"created"))||void 0,recordedStatus:e?(0,o.$5)(t,"outputs","status"):void 0,images:i.length>0?i:void 0}}
function V(t){const e=e=>b(t,"outputs",e)||b(t,"inputs",e),[,n="",a=""]=(0,o.$6)(t,"type").split(":"),i=(0,o.$5)(w(t,"inputs","metadata","annotations"));return{
apiVersion:e("apiVersion")||n.replace(/^core\//,""),kind:e("kind")||a.replace(/Patch$/,""),metadata:{
annotations:Object.fromEntries(Object.keys(i).map(t=>[t,w(i,t)]))},spec:x(t)&&{ttlSecondsAfterFinished:w(t,"inputs","spec","ttlSecondsAfterFinished")}}}
function z(t,e,n,...a){const r=(0,o.$6)(t,"id"),s=r.indexOf("/"),c=r.slice(s+1)||b(t,"inputs",...a,"name")
;if(!c)throw new i.dz(`Cannot read ${n}: ${j(g(t))} was still being created and its name is unknown. Let "pulumi up" finish, or run "${l}".`);return{name:c,
namespace:r.slice(0,Math.max(0,s))||b(t,"inputs",...a,"namespace")||e.namespace,provider:e.cluster}}const A=t=>(0,
o.$6)(t,"type").startsWith("kubernetes:")&&Boolean((0,o.at)(t,"custom"))&&!(0,o.at)(t,"external");function W(t,e,n){if(!A(t)||e.rendersOnly)return;if(f.test((0,
o.$6)(t,"type"))){const a=k([t]).length>0||void 0;return{type:"release",...z(t,e,n),hasSecretValues:a}}const a=V(t);if((0,s.WY)(a))return
;const i=z(t,e,n,"metadata"),r=(0,s.JC)(a),c=T(t,void 0!==r.ttlSeconds),d={type:"object",kind:(0,u.I)(a),...i,...r,...c};return y(t,...m)?{...d,
hasSecretCondition:!0}:d}const C=256*a.pg,F=[3,4],N=new Set(["creating","updating","importing"]);function B(t){
return["manifest","resources"].some(e=>void 0!==(0,o.at)(t,"deployment",e))&&void 0!==(0,o.tk)(t,"version")&&!(0,o.at)(t,"kind")}const I=t=>`${g(t)}::${(0,
o.$6)(t,"id")}`;function J(t,e){return(0,o.gT)(t,"pending_operations").filter(t=>e((0,o.$6)(t,"type"))).map(t=>(0,o.at)(t,"resource"))}function K(t){
const e=J(t,t=>N.has(t)),n=new Set(e.map(g)),a=new Set(J(t,t=>"deleting"===t).map(I));return[...(0,o.gT)(t,"resources").filter(t=>!((0,
o.at)(t,"delete")||a.size>0&&a.has(I(t))||(0,o.at)(t,"pendingReplacement")&&n.has(g(t)))),...e]}function R(t){const e=(0,
o.gT)(t,"resources"),n=new Set(e.map(I)),a=e.filter(t=>!(0,o.at)(t,"delete")&&!(0,o.at)(t,"pendingReplacement")),i=new Map(a.map(t=>[g(t),(0,
o.$6)(t,"created")]));return t=>{const[e,a]=[(0,o.$6)(t,"provider"),i.get(g(t))],r=""!==a&&a===(0,o.$6)(t,"created");return""!==e&&!n.has(e)||void 0!==a&&!r}}
function E(t,e){const n=(0,r.ml)([...new Set(t.map(t=>j(g(t))))].join(", "));return n?[`An interrupted update was creating ${n}. ${e} "${l}".`]:[]}
function G(t,e,n){const a=new Map;for(const e of t){const t=(0,o.$6)(e,"parent"),n=a.get(t)??[];n.push(g(e)),a.set(t,n)}
const s=t.filter(t=>[g(t),j(g(t))].includes(e)),c=s.filter(t=>!(0,o.at)(t,"custom")||f.test((0,o.$6)(t,"type"))),u=new Set((c.length>0?c:s).map(g))
;if(0===u.size){const t=(0,r.au)(e,[...a.keys()].map(j));throw new i.dz(`There is no component ${e} in ${n}.${t}`)}
for(const t of u)for(const e of a.get(t)??[])u.add(e);return t.filter(t=>u.has(g(t)))}function L(t,e,n,{onWarning:a,onSecret:r}={}){const s=(0,
o.tk)(t,"version")??0;if(!F.includes(s))throw new i.dz(`Cannot read ${e}: it is not a stack export of version ${F.join(" or ")}.`);const c=(0,
o.$5)(t,"deployment"),u=O((0,o.gT)(c,"resources")),d=K(c),p=d.filter(A),f=p.map(t=>(0,o.$6)(t,"id"));for(const t of v(k(p),f))r?.(t,"stack")
;const l=n?G(d,n,e):d,m=new Set(J(c,t=>"creating"===t)),$=l.filter(t=>m.has(t)&&A(t)),g=new Set($.length>0?$.filter(R(c)):[]),h=$.filter(t=>!g.has(t)),w=[...E([...g],"A later one has superseded that, so it is left out. To clear it, run"),...E(h,"That is waited for. If it is no longer meant to exist, run")]
;for(const t of w)a?.(t);return l.filter(t=>!g.has(t)).flatMap(t=>W(t,u((0,o.$6)(t,"provider")),e)??[])};e.fM=C,e.np=B,e.J9=L}),888:((t,e,n)=>{0
;var a=n(306),i=n(6847);function o(t){const e=t.filter(t=>"object"===t.type&&!!t.isOptional);return e.length===t.length?e.map(a.mw):t}function r(t,e,n=""){
const a=e?`the component ${e} of ${t}`:t;return new i.dz(`There is no Kubernetes object to wait for in ${a}. ${n}`.trim())};e.$=r,e.K=o})};
