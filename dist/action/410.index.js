exports.id=410,exports.ids=[410],exports.modules={7994:((e,t,n)=>{let s;const o=()=>(n(7242)(),n(2747));e.exports=new Proxy({},{get:(e,t)=>(s??=o())[t]})}),
8611:((e,t,n)=>{let s;const o=()=>(n(8353)(),n(7101));e.exports=new Proxy({},{get:(e,t)=>(s??=o())[t]})}),2410:((e,t,n)=>{"use strict";n.r(t),0;var s=n(3666),o=n(594),r=n(2595),i=n(1036),a=n(215),c=n(1921);t.module0=s,t.module1=o,t.module2=r,t.module3=i,t.module4=a,t.module5=c}),2595:((e,t,n)=>{
"use strict";n.r(t),0;var s=n(8706),o=n(1687),r=n(107),i=n(2267),a=n(8611),c=n(3666),u=n(3686),l=n(9448),d=n(9293),f=n(5078)
;const p=(0,a.byConditions)({all:["ResourcesUpToDate"],ifPresent:["ParametersGenerated"],none:["ErrorOccurred","RolloutProgressing"]});function m(e,t){
const n=(0,s.gT)(e,"status","resources").map(e=>(0,s.$6)(e,"name"));if(n.length>0&&n.length>=((0,s.tk)(e,"status","resourcesCount")??0))return n
;const r=t.peek(f.zb,(0,o.N6)(e),{metadataOnly:!0});return r?.filter(t=>(0,o.iP)(t).includes((0,o.kz)(e))).map(o.Vb)??n}function g(e,t){
const{revision:n,view:r,push:i,member:a}=t,c=(0,u.pu)(t.pins??[]);if((0,o.lW)(e,"argocd.argoproj.io/application-set-refresh"))return{
lag:"the refresh that was requested has not finished",pins:c,notes:{}};if(!n){return{pins:c,notes:i&&!a&&!(0,f.sE)((0,
s.at)(e,"spec","template","spec")).every(f.VZ)?{isTied:!1}:{}}}const l=m(e,r).map(t=>r.get(f.zb,(0,o.N6)(e),t)).filter(e=>void 0!==e).filter(d.ij).map(e=>(0,
u.e6)((0,d.F9)(e,t),t,{position:"",isAtRevision:(0,d.XX)(e,n)
})).filter(({lag:e})=>!e),[p,...g]=l.toSorted((e,t)=>Number(!e.notes.warnings)-Number(!t.notes.warnings));return p?{pins:(0,u.pu)([p,...g].flatMap(e=>e.pins)),
notes:p.notes}:{lag:`none of its Applications is at ${(0,u.w7)(n)} yet`,pins:c,notes:{}}}function h(e,t){const n=e=>`${(0,
s.$6)(e,"status")||"not compared"} and ${(0,s.$6)(e,"health","status")||"of unknown health"}`,[i]=(0,
s.gT)(e,"status","resources").filter(e=>"Synced and Healthy"!==n(e)).filter(n=>!t.peek(f.zb,(0,o.N6)(e),{name:(0,s.$6)(n,"name")}));return i?(0,
r.Ub)(`its Application ${(0,s.$6)(i,"name")} is ${n(i)}`):void 0}const $=(0,i.WI)({group:"argoproj.io",kind:"ApplicationSet"},{project:"Argo CD",
meaning:"Its Applications are generated and up to date, with no error or rollout under way, and each is ready.",
source:"argoproj/argo-cd/applicationset/controllers/applicationset_controller.go",...i.gX,hasRevisions:!0,judge:function(e,t){
const n=p(e),{lag:s,notes:o}=g(e,t);return s?(0,c.offRevision)((0,r.Ub)("ready"===n.state?s:`${s}; ${n.reason}`)):"ready"!==n.state||t.shallow?{...n,...o}:{
...h(e,t.view)??n,...o}},members:function(e,t){const{lag:n,pins:s}=g(e,t);return n||!(0,l.UQ)(e,"ResourcesUpToDate")?[]:m(e,t.view).flatMap(t=>(0,
c.appliedMember)(f.zb,(0,o.N6)(e),t)).map(e=>({...e,pins:s,mayBeUnreadable:!0}))}});t.applicationSet=$}),594:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(8706),o=n(2923),r=n(107),i=n(2187),a=n(2267),c=n(8055),u=n(3666),l=n(3686),d=n(9448),f=n(6690),p=n(9293),m=n(5057),g=n(5078)
;const h=["Failed","Error"],$=[i.fx.kind,"Rollout"];function v(e){const t=(0,s.$6)(e,"status","operationState","phase");return Boolean((0,
s.at)(e,"operation"))||"Running"===t||"Terminating"===t}const y=e=>"Synced"===(0,s.$6)(e,"status","sync","status"),k=e=>(0,s.$6)(e,"status","health","status")
;function b(e,{view:t,shallow:n}){return"OutOfSync"===(0,s.$6)(e,"status","sync","status")&&!n&&(0,p.av)(e)&&(0,m.zz)(e,t)&&(0,m.pX)(e,t)}function w(e){
const t=(0,d.yb)(e).find(({type:e})=>e.endsWith("Error")&&"SyncError"!==e);return t?(0,o.HM)(t.type,(0,u.withoutValues)(t.message)):""}function R(e){const t=(0,
s.at)(e,"status","operationState"),n=(0,s.gT)(t,"syncResult","resources").some(e=>(0,s.$6)(e,"hookType")&&h.includes((0,s.$6)(e,"hookPhase")))
;return h.includes((0,s.$6)(t,"phase"))&&(0,p.av)(e)&&(!y(e)||n)}function S(e,t){const n=(0,s.gT)(e,"status","resources").filter(t),o=n.slice(0,3).map(e=>`${(0,
s.$6)(e,"kind")}/${(0,s.$6)(e,"name")}${(0,s.at)(e,"requiresPruning")?" (to be pruned)":""}`)
;return o.join(", ")+(n.length>o.length?` and ${n.length-o.length} more`:"")}function A(e){const t=(0,s.at)(e,"spec","syncPolicy","automated")
;if(!t)return"automated sync is off";if(!1===(0,s.at)(t,"enabled"))return"automated sync is off, as syncPolicy.automated.enabled is false";const n=(0,
d.rI)(e,"SyncError");return n?(0,o.HM)(n.type,(0,l.w7)((0,u.withoutValues)(n.message))):""}function j(e,t){const{view:n,shallow:i}=t,[a,c]=[(0,g.UT)(e),(0,
l.w7)((0,f.w_)(e))],d=a&&(c?` at ${c} (hydrated as ${a})`:` at ${a}`),p=(0,u.withoutValues)((0,s.$6)(e,"status","operationState","message"));if(v(e)){
const t="Running"===(0,s.$6)(e,"status","operationState","phase");return(0,r.Ub)((0,o.HM)(`a sync is under way${d}`,t?p:""))}if(R(e))return{...(0,r.Ub)((0,
o.HM)(`the sync failed${d}`,p)),failsAfterMs:15e3};const[h,j]=[k(e),w(e)],M=`${(0,s.$6)(e,"status","sync","status")} and ${h||"of unknown health"}${d}`
;if(j)return(0,r.Ub)((0,o.HM)(M,j));const O=S(e,e=>"OutOfSync"===(0,s.$6)(e,"status")),T=b(e,t);if(!y(e)&&!T)return(0,r.Ub)([(0,
o.HM)(M,O),A(e)].filter(Boolean).join("; "));const H=i?(0,m.aR)(e):(0,m.zz)(e,n),D="Missing"===h?T:"Suspended"===h&&H&&!i&&S(e,e=>$.includes((0,
s.$6)(e,"kind")));if("Healthy"===h||D)return T?(0,r.Gc)(`${M}, only because of what has gone since the sync: ${O}`):(0,
r.Gc)(H?M:`${M}; it deploys to another cluster, so its members were not checked`);const x=S(e,e=>(0,s.$6)(e,"health","status")===h&&""!==h);return(0,r.Ub)((0,
o.HM)(M,(0,u.withoutValues)((0,s.$6)(e,"status","health","message"))||x))}const M=(0,a.WI)(g.zb,{...u.GITOPS,...a.gX,
source:"argoproj/argo-cd/controller/appcontroller.go",judge:function(e,t){const{obstacle:n,notes:s}=(0,p.YP)(e,t),r=n?(0,u.offRevision)({...n,reason:(0,
o.HM)(n.reason,w(e))}):{...j(e,t),...s};return(0,p.J6)(e)?{...r,reason:`${r.reason}; its skip-reconcile annotation tells Argo CD to leave it as it is`}:r},
members:function(e,t){const{obstacle:n,pins:s}=(0,p.YP)(e,t);if(n||!(0,m.zz)(e,t.view))return[];const o=b(e,t),r=!(0,
m.aR)(e)&&"Suspended"!==k(e)&&!o,i=(y(e)||o)&&!v(e);return(0,m.F3)(e,i).map(e=>({...e,pins:s,mayBeUnreadable:r}))},diagnose:(e,t)=>(0,m.zz)(e,t)?(0,c.Mv)((0,
m.kc)(e),t):[],stuck:(e,t)=>(0,m.zz)(e,t)&&v(e)?(0,c.O9)((0,m.kc)(e),t):void 0,images:e=>(0,s.i1)(e,"status","summary","images"),revisions:e=>[...(0,
g.J9)(e),...(0,f.eO)(e)]});t.application=M}),6690:((e,t,n)=>{"use strict";0
;var s=n(8706),o=n(1687),r=n(2923),i=n(107),a=n(3666),c=n(3686),u=n(5078);const l=1e4,d=15e3,f=e=>(0,s.at)(e,"spec","sourceHydrator"),p=(e,...t)=>(0,
s.$6)(e,"status","sourceHydrator",...t),m=(e,t)=>p(e,"currentOperation",t),g=e=>"Failed"===m(e,"phase"),h=(e,t)=>p(e,"lastSuccessfulOperation",t)||m(e,t)
;function $(e){if(!f(e))return"";const t=p(e,"lastComparedDryRevision");return g(e)?m(e,"drySHA")||t:(0,
o.lW)(e,"argocd.argoproj.io/manifest-generate-paths")&&t||h(e,"drySHA")}const v=e=>$(e)?[(0,u.Mj)((0,s.at)(f(e),"drySource"),$(e))]:[],y=e=>g(e)?(0,
a.withoutValues)(m(e,"message")):"";function k(e,t){const n=(0,s.at)(f(e),"drySource");return n?[{...(0,u.o5)(e,n,$(e),t),trouble:y(e)}]:[]}function b(e){
if(!f(e))return;if(!m(e,"phase")&&!h(e,"drySHA"))return"Argo CD has not hydrated it yet";if("Hydrating"===m(e,"phase"))return"its manifests are being hydrated"
;if((0,o.lW)(e,"argocd.argoproj.io/hydrate"))return"a hydration has been requested";const t=(0,
s.at)(e,"status","sourceHydrator","currentOperation","sourceHydrator");return(0,u.h8)(f(e),t)?void 0:"Argo CD has not hydrated its current spec yet"}
function w(e){if(!f(e)||!g(e))return;const t=(0,c.w7)(m(e,"drySHA")),n=(0,r.HM)(`the hydration failed${t&&` at ${t}`}`,y(e));return{...(0,i.Ub)(n),
failsAfterMs:d}}function R(e,{push:t}){return!(!t||!g(e)||m(e,"drySHA"))&&!1===(0,c.Y8)(t,m(e,"startedAt"),u.C1)}function S(e,t,n){if(!f(e))return;const o=(0,
c.w7)($(e)),r=n.seen?.get(v(e)[0]??"")
;if($(e)!==h(e,"drySHA")&&void 0!==r&&!n.view.hasPassed(r+l))return`Argo CD has noticed ${o}, and may be about to hydrate it`;const[i,a]=[h(e,"hydratedSHA"),(0,
s.$6)(e,"status","sync","revision")];if(!i||i===a)return;const d=Date.parse(m(e,"finishedAt"));if(Date.parse((0,u.wu)(e,a))>d)return
;const p=`${o} is hydrated as ${(0,c.w7)(i)}`,g=(0,s.$6)(f(e),"hydrateTo","targetBranch");if(g){const n=(0,s.$6)(f(e),"syncSource","targetBranch")
;return t?`${p} on ${g}, waiting for that to be merged into ${n}`:void 0}return Date.parse((0,
s.$6)(e,"status","reconciledAt"))>=d+u.C1?void 0:`${p}, but it is still at ${(0,c.w7)(a)}`};t.Go=R,t.be=k,t.eO=v,t.i5=w,t.k8=S,t.ud=b,t.w_=$}),9293:((e,t,n)=>{"use strict";0;var s=n(7975),o=n(8706),r=n(1687),i=n(107),a=n(3686),c=n(6690),u=n(5057),l=n(5078);const d=e=>/^(1|t|true)$/i.test((0,
r.lW)(e,"argocd.argoproj.io/skip-reconcile"));function f(e){const t=(0,o.at)(e,"status","sync","comparedTo");if(!t)return!0
;return["server","name","namespace"].every(n=>{const s=(0,o.$6)(e,"spec","destination",n);return!s||!(0,o.at)(t,"destination")||s===(0,o.$6)(t,"destination",n)
})&&(0,l.EI)(e,t)}function p(e){const t=(0,o.at)(e,"status","operationState","syncResult");return(0,s.isDeepStrictEqual)((0,l.M)(t),(0,l.M)((0,
o.at)(e,"status","sync")))&&(0,l.EI)(e,t)}const m=(e,t)=>[...(0,c.be)(e,t),...(0,l.st)(e,t)],g=(e,t)=>void 0!==t&&(0,l.M)((0,
o.at)(e,"status","sync")).some(e=>(0,a.oN)(e,t));function h(e){if(!(0,o.$6)(e,"status","sync","status"))return"Argo CD has not compared it with its source yet"
;const t=`at ${(0,l.UT)(e)||"no revision"}`;if(!f(e))return`${t}, but Argo CD has not compared it with its current spec yet`;return(0,
r.lW)(e,"argocd.argoproj.io/refresh")&&!d(e)?`${t}, but the refresh that was requested has not finished`:void 0}function $(e,t){const n=(0,
u.dM)(e),s=n.namespace||(0,o.$6)(e,"status","controllerNamespace")||(0,r.N6)(e),i=n.name?t.view.peek(l.zb,s,{name:n.name})?.[0]:void 0,c=(0,
o.gT)(i,"status","resources").find(t=>(0,o.$6)(t,"kind")===l.zb.kind&&(0,o.$6)(t,"name")===(0,r.Vb)(e));if(!i||!c||d(i))return;const f=`its parent ${(0,
r.Vb)(i)}`,g=m(i,{...t,seen:void 0}).map(e=>({...e,owner:f})),h=(0,a.e6)(g,t,{position:""}),$=p(i)&&"Succeeded"===(0,
o.$6)(i,"status","operationState","phase"),v=h.notes.isTied&&"OutOfSync"===(0,o.$6)(c,"status")&&!$;return{...h,lag:h.lag??(v?`${f} has yet to sync it`:void 0)}
}function v(e,t){const{revision:n,push:s,member:o}=t,r=e=>({obstacle:(0,i.Ub)(e),pins:[],notes:{}}),[u,d]=[(0,c.be)(e,t),(0,
l.st)(e,t)],f=u[0]?.revision.slice(0,7)??(0,l.UT)(e),p=(0,a.e6)([...u,...d],t,{position:f,isAtRevision:g(e,n)}),m=!d.some(e=>p.confirmed.includes(e)),v=m?(0,
c.ud)(e):void 0;if(v)return r(v);const y=m?(0,c.i5)(e):void 0,k=!0===p.notes.isTied&&!n;if(y&&(!p.lag||k&&(0,c.Go)(e,t)))return{...p,obstacle:y}
;const b=!s||o||p.notes.isTied?void 0:$(e,t),w=h(e)??p.lag??b?.lag??(m?(0,c.k8)(e,p.confirmed.length>0,t):void 0);return w?r(w):{pins:p.pins,notes:{...p.notes,
...b?.notes}}};t.F9=m,t.J6=d,t.XX=g,t.YP=v,t.av=p,t.ij=f}),5057:((e,t,n)=>{"use strict";0;var s=n(8706),o=n(1687),r=n(2187),i=n(3666)
;const a=/^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/,c="argocd.argoproj.io/ignore-healthcheck",u=["Deployment","StatefulSet","DaemonSet","Rollout","Application","Service"],l=3
;function d(e){const t=(0,o.lW)(e,"meta.helm.sh/release-name")?"":(0,o.Wy)(e,"app.kubernetes.io/instance"),[n=""]=((0,
o.lW)(e,"argocd.argoproj.io/tracking-id")||t).split(":"),[s="",r=""]=n.split("_").reverse();return{namespace:r,name:s}}function f(e,t){return(0,
i.appliedMember)({group:(0,s.$6)(t,"group"),kind:(0,s.$6)(t,"kind")},(0,s.$6)(t,"namespace")||(0,s.$6)(e,"spec","destination","namespace"),(0,s.$6)(t,"name"))}
const p=e=>(0,s.gT)(e,"status","resources").filter(e=>(0,s.$6)(e,"status")&&!(0,s.at)(e,"hook")&&!(0,s.at)(e,"requiresPruning"));function m(e){const t=(0,
s.at)(e,"spec","destination");return"in-cluster"===(0,s.$6)(t,"name")||a.test((0,s.$6)(t,"server"))}function g(e,t){if(m(e))return!0
;const n=p(e).flatMap(t=>f(e,t)),s=n.map(({kind:e})=>e.kind),r=u.find(e=>s.includes(e))??s.find(e=>"CustomResourceDefinition"!==e)
;return n.filter(({kind:e})=>e.kind===r).slice(0,l).flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s,metadataOnly:!0
})??[]).map(d).some(({namespace:t,name:n})=>n===(0,o.Vb)(e)&&[(0,o.N6)(e),""].includes(t))}const h=e=>"true"===(0,
o.lW)(e,c)?`left out, as its annotation ${c} asks`:void 0;function $(e,t){const n=(0,s.at)(e,"status","operationState");if("Succeeded"!==(0,
s.$6)(n,"phase")||(0,s.at)(n,"operation","sync","dryRun"))return!1;const i=t=>t.flatMap(t=>f(e,t)).filter(({kind:e})=>(0,o._V)(e)===(0,
o._V)(r.cJ)),a=({namespace:e,name:t})=>`${e}/${t}`,c=(0,s.gT)(e,"status","resources").filter(e=>"OutOfSync"===(0,s.$6)(e,"status")),u=new Set(i((0,
s.gT)(n,"syncResult","resources")).map(a)),l=i(c).filter(e=>u.has(a(e)));return!(0===l.length||l.length<c.length)&&l.map(({namespace:e,name:n})=>t.peek(r.cJ,e,{
name:n})).every(e=>0===e?.length)}function v(e){const t=(0,s.at)(e,"status","operationState"),n=(0,s.gT)(t,"operation","sync","resources").length>0,o=(0,
s.gT)(e,"status","history").at(-1);return(0,i.momentOf)(!n&&(0,s.$6)(t,"startedAt")||(0,s.$6)(o,"deployStartedAt"))}function y(e,t){const n=v(e)
;return p(e).filter(e=>t||"Synced"===(0,s.$6)(e,"status")&&(0,s.$6)(e,"kind")!==r.cJ.kind).flatMap(t=>f(e,t)).map(e=>({...e,appliedAt:n,leftOutBy:h}))}
function k(e){return(0,s.gT)(e,"status","operationState","syncResult","resources").filter(e=>["Running","Failed"].includes((0,
s.$6)(e,"hookPhase"))).flatMap(t=>f(e,t))};t.F3=y,t.aR=m,t.dM=d,t.kc=k,t.pX=$,t.zz=g}),5078:((e,t,n)=>{"use strict";0;var s=n(7975),o=n(8706),r=n(3666),i=n(3686);const a={group:"argoproj.io",kind:"Application"},c=18e4;function u(e,t){
const n=(0,o.gT)(e,`${t}s`);return n.length>0?n:[(0,o.at)(e,t)].filter(Boolean)}function l(e){const t=(0,o.at)(e,"sourceHydrator");if(!t)return u(e,"source")
;const n=e=>(0,o.$6)(t,"syncSource",e);return[{repoURL:n("repoURL")||(0,o.$6)(t,"drySource","repoURL"),path:n("path"),targetRevision:n("targetBranch")}]}
const d=e=>""!==(0,o.$6)(e,"chart"),f=e=>u(e,"revision").map(e=>(0,o.$6)(e)),p=e=>[...new Set(f((0,o.at)(e,"status","sync")))].map(i.w7).join(", ")
;function m(e,t=!1){if(Array.isArray(e))return e.length>0?e.map(e=>m(e,t)):void 0;if(!(0,o.Ce)(e))return null===e||!t&&!e?void 0:e
;const n=Object.entries(e).map(([e,n])=>[e,m(n,t||"valuesObject"===e)]).filter(([,e])=>void 0!==e);return n.length>0?Object.fromEntries(n):void 0}
function g(e,t){const[n,o]=[m(e),m(t)];return void 0===n||void 0===o||(0,s.isDeepStrictEqual)(n,o)}const h=(e,t)=>g(l((0,o.at)(e,"spec")),l(t)),$=e=>(0,
o.$6)(e,"targetRevision")||"HEAD",v=(e,t)=>`${(0,o.$6)(e,"repoURL")} ${$(e)}@sha1:${t}`;function y(e){const[t,n]=[(0,o.at)(e,"status","sync"),l((0,
o.at)(e,"spec"))];return[...(0,o.gT)(e,"status","history"),t].flatMap(e=>{const s=l(e===t?(0,o.at)(t,"comparedTo"):e);return f(e).flatMap((e,t)=>{const r=(0,
o.$6)(s[t],"repoURL")?s[t]:n[t];return(0,i.ou)(e)?v(r,e):[]})})}function k(e,t){const n=(0,o.gT)(e,"status","history").find(e=>f(e).includes(t));return(0,
o.$6)(n,"deployStartedAt")||(0,o.$6)(n,"deployedAt")}function b(e,t,n){const s=(0,i.Y8)(n,(0,o.$6)(e,"status","reconciledAt"),c),r=!1!==s&&((0,
i.Y8)(n,k(e,t))??s);return void 0===r?void 0:!r}function w(e,t,n,s){const[a,c]=[(0,o.$6)(t,"repoURL"),$(t)],u=(0,r.momentOf)((0,
o.$6)(e,"status","reconciledAt"));return{track:(0,i.VS)(a,c,s.push),url:a,reference:c,revision:n,past:(0,i.CM)(v(t,n),y(e),s),askedAt:u,knownAt:(0,
r.momentOf)(k(e,n))??u,isAfter:t=>b(e,n,t)}}function R(e,t){const n=f((0,o.at)(e,"status","sync"));return l((0,
o.at)(e,"spec")).flatMap((s,o)=>d(s)?[]:w(e,s,n[o]??"",t))};t.C1=c,t.EI=h,t.J9=y,t.M=f,t.Mj=v,t.UT=p,t.VZ=d,t.h8=g,t.o5=w,t.sE=l,t.st=R,t.wu=k,t.zb=a}),8055:((e,t,n)=>{"use strict";0;var s=n(1687),o=n(3192)
;function r(e,t){for(const{kind:n,namespace:s,name:o}of e)t.prefetch(n,s,{name:o});return e.flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s})??[])}
function i(e,t){return r(e.filter(({kind:e})=>void 0!==t.definitionOf(e).stuck),t)}function a(e,t){const n=[];for(const s of e){if(n.length>=o.V8)break
;"ready"!==t.assess(s).state&&n.push(...(0,o.sc)(s,t.diagnose(s)))}return n.slice(0,o.V8)}const c=(e,t)=>a(i(e,t),t);function u(e,{waitsFor:t},n){
const{state:o,inError:r,lack:i}=n.assess(e);if("pending"!==o||r||void 0!==i||n.stuck(e))return!1;const a=n.definitionOf((0,s.I)(e)).supplies?.(e,(0,s.H8)(e))
;return a?.some(e=>t.includes(e))??!0}function l(e,t,n,o=()=>!0){const r=e.flatMap(e=>{const t="pending"===n.assess(e).state&&n.stuck(e);return t?{object:e,
stuck:t}:[]}),i=r.filter(({stuck:e})=>o(e)),[a]=i.toSorted((e,t)=>e.stuck.waitsFor.length-t.stuck.waitsFor.length);if(!a||t().some(e=>u(e,a.stuck,n)))return
;const{kind:c,name:l}=(0,s.H8)(a.object),d=r.flatMap(({stuck:e})=>e.pods);return{...a.stuck,final:!1,reason:`${c} ${l}: ${a.stuck.reason}`,pods:d}}
function d(e,t,n){const s=e.filter(({kind:e})=>!t.definitionOf(e).metadataOnly);return l(i(e,t),()=>r(s,t),t,n)};t.Mv=c,t.O9=d,t.SS=a,t.d1=l}),1036:((e,t,n)=>{"use strict";n.r(t),0;var s=n(8706),o=n(1687),r=n(2923),i=n(107),a=n(2267),c=n(3666),u=n(7994),l=n(5745),d=n(3686),f=n(9448),p=n(215),m=n(1921),g=n(3894)
;const h=/^[1-9]\d{0,5}$/,$=new Set(["AccessDenied","ArtifactFailed","DependencyNotReady","MissingRollbackTarget","Progressing","RetriesExceeded","SourceNotReady"]),v=e=>(0,
s.tk)(e,"version")??0;function y(e){return(0,s.gT)(e,"status","history").toSorted((e,t)=>v(t)-v(e))[0]}const k=e=>(0,
s.$6)(e,"status","lastAttemptedRevision")||(0,s.$6)(y(e),"chartVersion");function b(e){const[t,n]=[k(e),v(y(e))]
;return[t&&`chart ${t}`,n&&`revision ${n}`].filter(Boolean).join(", ")}function w(e,t){const[n,r]=(0,s.$6)(e,"status","helmChart").split("/"),i=(0,
s.at)(e,"spec","chartRef")??{kind:"HelmChart",namespace:n,name:r};return(0,m.sourceAt)(i,(0,o.N6)(e),t)}const R=e=>(0,
s.$6)(e,"status","lastAttemptedRevisionDigest")||(0,s.$6)(y(e),"ociDigest");function S(e,t){if(h.test(t))return v(y(e))>=Number(t)
;const n=k(e),[s="",o=""]=n.split("+"),[r=""]=o.split(".");return r.length>=12&&((0,d.oN)(t,r)||(0,d.oN)(r,t))||[n,s,R(e)].some(e=>(0,d.oN)(e,t))}
function A(e,t){const n=(0,m.artifactRevision)(t.object),[s,o]=[R(e),k(e)],r=n.includes(":")?""!==s&&(0,d.ou)(n)!==(0,
d.ou)(s):""!==o&&m.EXACT_VERSION.test(n)&&!(0,d.p)(n,o);return(0,m.outdatedSource)(t)??(r?`its source has chart ${(0,d.w7)(n)}`:void 0)}
function j({kind:e,object:t},n){if("HelmChart"!==e||!t)return;const r=(0,s.at)(t,"spec","sourceRef");return"HelmRepository"===(0,
s.$6)(r,"kind")&&m.EXACT_VERSION.test((0,s.$6)(t,"spec","version"))?void 0:(0,m.sourceAt)(r,(0,o.N6)(t),n)}function M(e,t){return Date.parse((0,
m.fetchTimeOf)(e))>=Date.parse((0,
m.fetchTimeOf)(t))||"Revision"===(0,s.$6)(e,"spec","reconcileStrategy")?[]:[`its chart is built only for a new version in Chart.yaml, so ${(0,
m.artifactRevision)(e)} may lack this commit's changes. Give that version as --revision, or set reconcileStrategy: Revision`]}function O(e,t){
const{revision:n,push:o}=t,r=b(e),i=void 0!==n&&S(e,n),a=w(e,t),c=j(a,t),u=(0,
s.$6)(a.object,"status","observedSourceArtifactRevision"),l=c&&"HelmRepository"!==c.kind?(0,m.checkoutsFrom)(c,{revision:u},t):[],f=(n?(0,d.WM)(n):o)?(0,
p.applierOf)(e,t):{checkouts:[]},h=(0,d.e6)([...l,...f.checkouts],t,{position:r,isAtRevision:i}),$=e=>e.some(e=>h.confirmed.includes(e)),v=i||(0,
g.eJ)(e)&&!n?void 0:A(e,a)??(c&&(0,
m.behindSource)(c,u,$(l))),y=h.lag??(!n||$(f.checkouts)?f.lag:void 0),k=y??(v&&`at ${r||"no revision"}, but ${v}`),R=v&&!y&&$(l)&&a.object&&(0,
g.v9)(a.object,"Stalled"),O=n&&!i&&$(l)?M(a.object,c?.object):[],T=[...h.notes.warnings??[],...O],H={...h.notes,...T.length>0&&{warnings:T}};return(0,g.k1)({
object:e,lag:k,failsAfterMs:R?3e4:void 0,pins:[],notes:H},t)}function T({reason:e,message:t}){return $.has(e)?(0,c.withoutValues)(t):(0,
u.causeOfHelmFailure)(t)??""}function H(e,t){const{reason:n}=t,s=(0,f.rI)(e,"Released");return!$.has(n)&&"False"===s?.status&&s.reason!==n?(0,
r.HM)(`${n} after ${s.reason}`,T(s)):(0,r.HM)(n,T(t))}function D(e){const t=(0,s.$6)(y(e),"name")||(0,s.$6)(e,"spec","releaseName")||[(0,
s.$6)(e,"spec","targetNamespace"),(0,o.Vb)(e)].filter(Boolean).join("-");if(t.length<=53)return t;const{createHash:n}=process.getBuiltinModule("node:crypto")
;return`${t.slice(0,40)}-${n("sha256").update(t).digest("hex").slice(0,12)}`}function x(e){const t=(0,s.$6)(e,"status","storageNamespace")||(0,
s.$6)(e,"spec","storageNamespace")||(0,o.N6)(e);return{type:"release",name:D(e),namespace:t}}const I=(0,a.WI)({group:"helm.toolkit.fluxcd.io",kind:"HelmRelease"
},{...c.GITOPS,source:"fluxcd/helm-controller/internal/controller/helmrelease_controller.go",judge:function(e,t){const n=(0,g.$6)(O(e,t),{revision:b(e),
explain:t=>H(e,t)}),{revision:s=""}=t,o=v(y(e));return h.test(s)&&o>Number(s)?(0,c.offRevision)((0,i.gz)(`revision ${s} was superseded by revision ${o}`)):n},
members:function(e,t){const{object:n,lag:o}=O(e,t);return((0,g.v9)(n,"Ready")||(0,g.v9)(n,"Stalled")&&"failed"===(0,s.$6)(y(n),"status"))&&(0,
g.DH)(n)&&!o?[x(n)]:[]},diagnose:(e,t)=>(0,g.DH)(e)?(0,l.diagnoseRecord)(x(e),t)??[]:[],stuck:(e,t)=>(0,g.DH)(e)?(0,l.stuckInRelease)(x(e),t):void 0,messageOf:T
});t.helmRelease=I}),215:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(8706),o=n(1687),r=n(2923),i=n(107),a=n(2187),c=n(2267),u=n(3666),l=n(3686),d=n(9448),f=n(1921),p=n(3894);const m={group:"kustomize.toolkit.fluxcd.io",
kind:"Kustomization"},g=Object.entries({reconcile:"disabled",ssa:"ignore"}),h=e=>(0,s.$6)(e,"status","lastAppliedRevision"),$=e=>(0,
s.$6)(e,"status","lastAttemptedRevision")||h(e),v=(e,t)=>(0,f.sourceAt)((0,s.at)(e,"spec","sourceRef"),(0,o.N6)(e),t);function y(e,t){
const n=$(e),o=n===h(e)&&(0,s.at)(e,"status");return(0,s.$6)(o,"lastAppliedOriginRevision")||(0,f.originIn)(t,n)}function k(e){return[...(0,
s.gT)(e,"status","history").toSorted((e,t)=>Date.parse((0,s.$6)(e,"firstReconciled"))-Date.parse((0,s.$6)(t,"firstReconciled"))).flatMap(e=>(0,f.withOrigin)((0,
s.$6)(e,"metadata","revision"),(0,s.$6)(e,"metadata","originRevision"))),...(0,f.withOrigin)($(e),y(e))]}function b(e,t){
const n=v(e,t),[s,o]=[$(e),y(e,n.object)];return(0,f.checkoutsFrom)(n,{revision:s,origin:o,recorded:k(e)},t)}function w(e){const t=$(e),n=(0,p.$K)(e,"Ready")
;if(!n)return!1;if(t===h(e)&&!(0,d.ec)(e))return!0;const s=(0,p.$K)(e,"Healthy")
;return"HealthCheckFailed"===n.reason||"Unknown"===s?.status&&s.message.includes(t)}function R(e,t){const n=t=>(0,
o.Wy)(e,`${m.group}/${t}`),s=n("name"),r=s?t.view.peek(m,n("namespace"),{name:s})?.[0]:void 0;if(!r||(0,p.eJ)(r))return{checkouts:[]}
;const i=`its Kustomization ${(0,o.Vb)(r)}`,a=b(r,{...t,seen:void 0}).map(e=>({...e,owner:i})),c=(0,f.artifactRevision)(v(r,t).object);return{checkouts:a,
lag:w(r)&&[$(r),""].includes(c)?void 0:`${i} is yet to apply its latest revision`}}function S(e,t){const{revision:n,push:s,member:o}=t,[r,i]=[$(e),b(e,t)],a=(0,
l.w7)(r),c=(0,l.e6)(i,t,{position:a}),u=!s||o||c.notes.isTied?void 0:R(e,t),{lag:d,pins:m,notes:g}=u?(0,l.e6)([...i,...u.checkouts],t,{position:a}):c,h=!n&&!(0,
p.eJ)(e)&&r?(0,f.behindSource)(v(e,t),r,c.confirmed.length>0):void 0,y=d??(g.isTied?u?.lag:void 0)??(h&&`at ${a}, but ${h}`);return(0,p.k1)({object:e,lag:y,
pins:m,notes:g},t)}function A(e){const[t="",...n]=e.split("_"),[s="",o=""]=n.splice(-2);return(0,u.appliedMember)({group:s,kind:o
},t,n.join("_").replaceAll("__",":"))}function j(e){for(const[t,n]of g){const s=`${m.group}/${t}`,r=[(0,o.lW)(e,s),(0,o.Wy)(e,s)].find(e=>e.toLowerCase()===n)
;if(r)return`left out, as Flux does for ${s}: ${r}`}}function M(e,{seen:t}){const n=(0,s.gT)(e,"status","conditions").find(e=>"Ready"===(0,
s.$6)(e,"type")),o=(0,u.momentOf)((0,s.$6)(n,"lastTransitionTime")),r=!0===(0,s.at)(e,"spec","wait")&&(0,p.v9)(e,"Healthy"),i=t?.get($(e))??1/0,a=r?12e4:15e3
;return void 0!==o&&(0,p.v9)(e,"Ready")&&i<o+a}function O(e,t){const[n,o]=[$(e),v(e,t).object];if((0,f.artifactRevision)(o)===n)return(0,u.momentOf)((0,
f.fetchTimeOf)(o));const r=(0,s.gT)(e,"status","history").find(e=>(0,s.$6)(e,"metadata","revision")!==n);return(0,u.momentOf)((0,s.$6)(r,"lastReconciled"))}
const T=(0,c.WI)(m,{...u.GITOPS,source:"fluxcd/kustomize-controller/internal/controller/kustomization_controller.go",judge:function(e,t){const n=(0,
l.w7)($(e)),s=S(e,t),o=(0,p.$6)(s,{revision:n,explain:({reason:e,message:t})=>(0,r.HM)(e,(0,l.w7)((0,u.withoutValues)(t)))})
;return"ready"!==o.state||w(s.object)?o:(0,i.Ub)(`applying ${n}`)},members:function(e,t){const{object:n,lag:o,pins:r}=S(e,t);if(o||!w(n)||!(0,p.DH)(n))return[]
;const i=O(n,t),c=M(n,t)?"skipped by Flux, which has just applied all else":void 0;return(0,s.gT)(n,"status","inventory","entries").flatMap(e=>A((0,
s.$6)(e,"id"))).map(e=>{const t=[a.cJ.kind,a.Sm.kind].includes(e.kind.kind)?void 0:c;return{...e,pins:r,appliedAt:i,leftOutBy:j,mayBeAbsent:t}})},revisions:k})
;t.applierOf=R,t.kustomization=T}),1921:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(8706),o=n(1687),r=n(2923),i=n(107),a=n(2267),c=n(8611),u=n(3666),l=n(3686),d=n(9448),f=n(3894)
;const p="source.toolkit.fluxcd.io",m="org.opencontainers.image",g=/^v?\d+\.\d+\.\d+([-+_]\S*)?$/,h=(e,t,n,s)=>({kind:e,key:`${e} ${t}/${n}`,object:s})
;function $(e,t,{view:n}){const[o,r]=[(0,s.$6)(e,"kind"),(0,s.$6)(e,"name")],i=(0,s.$6)(e,"namespace")||t,a=o&&r?n.peek({group:p,kind:o},i,{name:r}):void 0
;return h(o,i,r,a?.[0])}const v=e=>(0,s.$6)(e,"status","artifact","revision"),y=e=>(0,s.$6)(e,"status","artifact","lastUpdateTime");function k(e,t){
return v(e)===t?(0,s.$6)(e,"status","artifact","metadata",`${m}.revision`):""}const b=e=>/^(.+)(@sha\d+:|\/)[0-9a-f]+$/i.exec(e)?.[1]??"";function w(e){
const t=t=>(0,s.$6)(e,"spec","ref",t);return t("commit")?"":t("name")||(t("semver")?"":t("tag")||t("branch")||"master")}function R(e,t){const n=t=>(0,
s.$6)(e,"spec","ref",t),[o,r]=[n("semver")?"":n("tag"),(0,l.ou)(t).slice(0,7)];return""!==n("digest")||g.test(o)||""!==r&&o.includes(r)}
function S({kind:e,object:t}){const n=(0,d.rI)(t,"Ready");return"False"!==n?.status?"":(0,r.HM)(`its ${e} is failing`,(0,l.w7)((0,u.withoutValues)(n.message)))}
const A=(e,t)=>t?[e,`${b(e)} ${t}`]:[e];function j(e,t,n){const{kind:o,key:r,object:i}=e,{revision:a,origin:c="",recorded:u=[]}=t,d=(0,
f.eJ)(i)?`its ${o} is suspended`:S(e),p={track:r,url:"",reference:"",revision:a,past:[],trouble:d};if("GitRepository"===o){const e=(0,
s.$6)(i,"spec","url"),t=i?w(i):b(a);return[{...p,track:e&&t?(0,l.VS)(e,t,n.push):r,url:e,reference:a&&t,past:t?(0,l.CM)(a,u,n):[],isAfter(e){
const t=i&&(a!==v(i)||(0,l.Y8)(e,y(i)));return void 0===t?void 0:!t}}]}if(!c)return[p];const g=R(i,c);return[p,{...p,track:`${r} origin`,url:n.member?"":(0,
s.$6)(i,"status","artifact","metadata",`${m}.source`),reference:g?"":b(c),revision:c,past:g?[]:(0,l.CM)(A(a,c)[1]??"",u,n),isAfter:e=>!(0,l.Y8)(e,y(i))&&void 0
}]}const M=e=>"ExternalArtifact"===(0,o.I)(e).kind||"oci"===(0,s.$6)(e,"spec","type");function O(e,t=!1){const{kind:n,object:s}=e;if(s&&!M(s)&&!(0,f.eJ)(s)){
if((0,d.ec)(s))return S(e)||`its ${n} has not fetched its current spec yet`;if(!t)return"Unknown"===(0,d.rI)(s,"Ready")?.status||(0,
f.DQ)(s)?`its ${n} is reconciling`:S(e)||void 0}}function T(e,t,n){const s=v(e.object);return!n&&t&&s&&s!==t?`its source has ${(0,l.w7)(s)}`:O(e,n)}const H=(0,
c.byConditions)({all:["Ready"],none:["Reconciling"],fatal:["Stalled"]});function D(e,{member:t}){return t&&(0,f.eJ)(e)&&(0,d.UQ)(e,"Ready")?(0,
i.Gc)("Ready is True; it is suspended"):H(e)}function x(e,t){return(0,f.DQ)(e)&&!M(e)?(0,u.offRevision)((0,i.Ub)(f.Nt)):D(e,t)}const I=e=>({revision:v(e),
origin:k(e,v(e))})
;const N="`Ready` is true, and it is not reconciling. `Stalled` fails. If you name it, it must not be suspended.",C="fluxcd/source-controller/internal/controller",U=[...(0,
a.Cv)("Flux",[p],{"GitRepository OCIRepository":{meaning:"As other Flux sources. If you name it, it must also have the pushed commit, or that of `--revision`.",
source:`${C}/gitrepository_controller.go`,hasRevisions:!0,judge:function(e,t){const n=x(e,t),s=I(e);if(!t.revision&&(t.member||!s.revision))return n
;const a=j(h((0,o.I)(e).kind,(0,o.N6)(e),(0,o.Vb)(e),e),s,t).map(e=>({...e,trouble:""})),{lag:c,notes:d}=(0,l.e6)(a,t,{position:(0,l.w7)(s.revision)})
;return c?(0,u.offRevision)((0,i.Ub)((0,r.HM)(c,"ready"===n.state?"":n.reason))):!1===d.isTied?n:{...n,...d}},revisions:e=>A(I(e).revision,I(e).origin)},
HelmRepository:{meaning:"As other Flux sources. One of type `oci` gets no status, and only has to exist.",source:`${C}/helmrepository_controller.go`,
judge:(e,t)=>"oci"===(0,s.at)(e,"spec","type")?i.f7:x(e,t)},"*":{meaning:`${N} A reconciliation that was requested has finished.`,
source:"fluxcd/source-controller/internal/reconcile/reconcile.go",judge:x}}),...(0,a.Cv)("Flux",["image.toolkit.fluxcd.io"],{"*":{meaning:N,
source:"fluxcd/image-reflector-controller/internal/controller",judge:D}})];t.EXACT_VERSION=g,t.artifactRevision=v,t.behindSource=T,t.checkoutsFrom=j,t.fetchTimeOf=y,t.fluxSources=U,t.originIn=k,t.outdatedSource=O,t.sourceAt=$,t.withOrigin=A}),3894:((e,t,n)=>{"use strict";0;var s=n(8706),o=n(1687),r=n(2923),i=n(107),a=n(3666),c=n(9448);const u=e=>!(0,s.at)(e,"spec","kubeConfig"),l=e=>!0===(0,
s.at)(e,"spec","suspend");function d(e,t){const n=(0,c.rI)(e,t);return(n?.observedGeneration??(0,s.tk)(e,"status","observedGeneration")??0)>=((0,
o.gS)(e)??0)?n:void 0}const f=(e,t)=>"True"===d(e,t)?.status;function p(e){const t=(0,o.lW)(e,"reconcile.fluxcd.io/requestedAt");return""!==t&&t!==(0,
s.$6)(e,"status","lastHandledReconcileAt")&&!l(e)}const m="the reconciliation that was requested has not finished";function g(e){const t=(0,
c.rI)(e,"Ready")?.observedGeneration??(0,o.gS)(e);return{...e,metadata:{...(0,s.$5)(e,"metadata"),generation:t}}}function h(e,{member:t,revision:n}){
const{object:s,lag:r,pins:i}=e;if(!l(s)){const t="Unknown"!==d(s,"Ready")?.status;return!r&&t&&p(s)?{...e,lag:m}:e}if(!t||n)return e;const a=g(s),c=((0,
o.gS)(s)??0)>((0,o.gS)(a)??0)+1,u=r??(c?"its spec has changed since":void 0);return{object:a,pins:i,notes:u?{
warnings:[`it is suspended, so it was judged as Flux left it: ${u}`]}:{}}}function $({object:e,lag:t,failsAfterMs:n},{revision:s,explain:o}){
const p=l(e)?"; it is suspended":"",m=s&&` at ${s}`,g=e=>(0,i.Ub)(e+p),h=d(e,"Ready"),$="False"===h?.status?o(h):"";if(t)return(0,a.offRevision)({...g((0,
r.HM)(t,$)),failsAfterMs:n});const v=d(e,"Stalled");if("True"===v?.status)return(0,i.gz)((0,r.HM)(`stalled${m}`,o(v),h?.reason===v.reason?"":$))
;if(h&&"True"!==h.status)return g((0,r.HM)(`not ready${m}`,o(h)));const y=(0,c.ec)(e);if(!h||y){return g(void 0!==(0,
c.rI)(e,"Ready")&&y?y.reason:"Flux has not reconciled its current spec yet")}if(f(e,"Reconciling"))return g(`reconciling${m}`)
;const k=u(e)?"":"; it deploys to another cluster, so its members were not checked";return(0,i.Gc)(`Ready${m}${p}${k}`)}const v=(e,t)=>({...$(e,t),
...!e.lag&&e.notes});t.$6=v,t.$K=d,t.DH=u,t.DQ=p,t.Nt=m,t.eJ=l,t.k1=h,t.v9=f}),3666:((e,t,n)=>{"use strict";n.r(t),0
;var s=n(2923);const o=e=>({...e,offRevision:!0});function r(e){
return(0,s.TN)(e.replace(/`helm [^`]*`?/g,"helm").replace(/(Invalid value|Unsupported value|Duplicate value|error when applying patch):.*/s,"$1").replace(/(\{\\*"|map\[|&\w{1,20}\.\w{1,40}\{).*/s,"\u2026"))
}function i(e,t,n){return e.kind&&n?[{type:"object",kind:e,namespace:t,name:n,isApplied:!0}]:[]}const a=e=>Date.parse(e)||void 0,c={hasRevisions:!0,
diagnose:()=>[],messageOf:({message:e})=>r(e)};t.GITOPS=c,t.appliedMember=i,t.momentOf=a,t.offRevision=o,t.withoutValues=r}),3686:((e,t,n)=>{"use strict";0;var s=n(2923);const o=/^[0-9a-f]+$/i,r=7;function i(e){const t=e.split(/[:/]/).at(-1)??"";return o.test(t)?t.toLowerCase():""}
const a=e=>i(e).length>=r;function c(e,t){const[n,s]=[e,t].map(e=>e.replace(/^v(?=\d)/,"").replace("_","+"));return n===s}function u(e,t){const n=i(t)
;return c(e,t)||""!==n&&i(e).startsWith(n)}function l(e){return e.replace(/[0-9a-f]{40,64}/gi,e=>e.slice(0,r))}function d(e){
const t=e.includes("://"),[n="",...s]=(t?e.slice(e.indexOf("://")+3):e.replace(":","/")).trim().toLowerCase().split("/")
;return[n.slice(n.lastIndexOf("@")+1).replace(/^(ssh|www)\.|:\d+$/g,""),...s.filter(Boolean)].join("/").replace(/\.git$/,"")}
const f=(e,t)=>d(t)===d(e.repository);function p(e,t){return"HEAD"===e&&t?.isDefaultBranch?t.branch:e.replace(/^refs\/(heads|tags)\//,"")}function m(e,t,n){
return`${d(e)} ${p(t,n&&f(n,e)?n:void 0)}`}function g(e,t,{seen:n}){const s=e=>e.slice(0,e.lastIndexOf("@")+1),o=s(e)
;return[...n?.keys()??[],...t].filter(e=>o&&s(e)===o).map(i)}function h(e,t,n=0){const s=Date.parse(t)
;return void 0===e.pushedAt||Number.isNaN(s)?void 0:s<e.pushedAt+n}const $=(e,t)=>[e.before,e.after,...e.commits].includes(t)
;function v(e,{url:t,reference:n,revision:s,past:o}){return p(n,e)===e.branch&&(f(e,t)||[i(s),...o].some(t=>$(e,t)))}function y({revision:e,past:t},n){
const s=t.findIndex(e=>u(e,n));return s<0?void 0:!t.slice(0,s).includes(i(e))}function k(e,t){const n=i(e.revision)
;return!n||$(t,n)?n===t.after:y(e,t.after)??y(e,t.before)??e.isAfter?.(t)}function b(e,t,n){if(!a(t)||!a(e.revision))return!1
;return!0===(void 0!==n&&u(n.after,t)&&v(n,e)?k(e,n):y(e,t))}function w(e){return e.filter(({track:t},n)=>e.findIndex(e=>e.track===t)===n)}
const R=e=>e.replace(/ (main|master)$/," HEAD");function S({track:e,askedAt:t},n){const s=t=>R(t.track)===e||R(e)===t.track
;return n.find(t=>t.track===e)??n.find(e=>s(e)&&(t??1/0)<(e.knownAt??0))}function A(e,t,{revision:n,push:s}){
const o=l(e.revision)||"no revision",r=S(e,t)?.commits;if(r){return{hasIt:r.some(t=>u(e.revision,t)||b(e,t,s)),lag:`at ${o}, waiting for ${l(r[0])}`}}
if(!s||n)return;if(i(e.revision)!==s.after&&!v(s,e))return;const a=`still at ${o}, waiting for the pushed commit ${l(s.after)}`;return{hasIt:k(e,s),lag:a}}
function j(e,t,{position:n,isAtRevision:o=!1}){const{revision:r,push:i,member:a}=t;let c=w(t.pins??[]);const d=[];if(r){
const t=e.filter(e=>u(e.revision,r)),a=t.length>0||o?[]:e.filter(e=>b(e,r,i)),f=[...t,...a];if(0===f.length&&!o){const t=e.find(e=>e.trouble)?.trouble??""
;return{lag:(0,s.HM)(`at ${n||"no revision"}, waiting for ${l(r)}`,t),confirmed:[],pins:c,notes:{}}}if(c=w([...f.map(e=>({track:e.track,commits:[r,e.revision],
knownAt:e.knownAt})),...c]),a[0]){const[e,t]=[r,a[0].revision].map(l);d.push(`it has moved on from ${e}, so it was judged at the later commit ${t}`)}}
const f=e.flatMap(e=>{const n=A(e,c,t);return n?[{...n,checkout:e}]:[]
}),p=f.find(({hasIt:e})=>!1===e),{owner:m,trouble:g=""}=p?.checkout??{},h=void 0!==r||f.length>0,$=i&&(h||!a&&e.length>0);return{lag:p&&(0,
s.HM)(m?`${m} is ${p.lag}`:p.lag,g),confirmed:f.filter(({hasIt:e})=>e).map(({checkout:e})=>e),pins:c,notes:{...d.length>0&&{warnings:d},...$&&{isTied:h}}}};t.CM=g,t.VS=m,t.WM=a,t.Y8=h,t.e6=j,t.oN=u,t.ou=i,t.p=c,t.pu=w,t.w7=l})};
