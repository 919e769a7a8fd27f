exports.id=89,exports.ids=[89],exports.modules={1444:((e,t,o)=>{let n;const r=()=>(o(2398)(),o(7101));e.exports=new Proxy({},{get:(e,t)=>(n??=r())[t]})}),
380:((e,t,o)=>{let n;const r=()=>(o(2398)(),o(9718));e.exports=new Proxy({},{get:(e,t)=>(n??=r())[t]})}),5959:((e,t,o)=>{let n;const r=()=>(o(2398)(),o(9123))
;e.exports=new Proxy({},{get:(e,t)=>(n??=r())[t]})}),7461:((e,t,o)=>{let n;const r=()=>(o(2398)(),o(5955));e.exports=new Proxy({},{get:(e,t)=>(n??=r())[t]})}),
5692:((e,t,o)=>{let n;const r=()=>(o(2398)(),o(17));e.exports=new Proxy({},{get:(e,t)=>(n??=r())[t]})}),7994:((e,t,o)=>{let n;const r=()=>(o(7242)(),o(2747))
;e.exports=new Proxy({},{get:(e,t)=>(n??=r())[t]})}),2595:((e,t,o)=>{"use strict";o.r(t),o.d(t,{applicationSet:()=>y})
;var n=o(8706),r=o(1687),s=o(107),a=o(2267),i=o(1444),c=o(3666),l=o(3686),u=o(9448),d=o(9293),p=o(5078);const g=(0,i.byConditions)({all:["ResourcesUpToDate"],
ifPresent:["ParametersGenerated"],none:["ErrorOccurred","RolloutProgressing"]});function m(e,t){const o=(0,n.gT)(e,"status","resources").map(e=>(0,
n.$6)(e,"name"));if(o.length>0&&o.length>=((0,n.tk)(e,"status","resourcesCount")??0))return o;const s=t.peek(p.zb,(0,r.N6)(e),{metadataOnly:!0})
;return s?.filter(t=>(0,r.iP)(t).includes((0,r.kz)(e))).map(r.Vb)??o}function f(e,t){const{revision:o,view:s,push:a,member:i}=t,c=(0,l.pu)(t.pins??[]);if((0,
r.lW)(e,"argocd.argoproj.io/application-set-refresh"))return{lag:"the refresh that was requested has not finished",pins:c,notes:{}};if(!o){return{pins:c,
notes:a&&!i&&!(0,p.sE)((0,n.at)(e,"spec","template","spec")).every(p.VZ)?{isTied:!1}:{}}}const u=m(e,s).map(t=>s.get(p.zb,(0,
r.N6)(e),t)).filter(e=>void 0!==e).filter(d.ij).map(e=>(0,l.e6)((0,d.F9)(e,t),t,{position:"",isAtRevision:(0,d.XX)(e,o)
})).filter(({lag:e})=>!e),[g,...f]=u.toSorted((e,t)=>Number(!e.notes.warnings)-Number(!t.notes.warnings));return g?{pins:(0,l.pu)([g,...f].flatMap(e=>e.pins)),
notes:g.notes}:{lag:`none of its Applications is at ${(0,l.w7)(o)} yet`,pins:c,notes:{}}}function h(e,t){const o=e=>`${(0,
n.$6)(e,"status")||"not compared"} and ${(0,n.$6)(e,"health","status")||"of unknown health"}`,[a]=(0,
n.gT)(e,"status","resources").filter(e=>"Synced and Healthy"!==o(e)).filter(o=>!t.peek(p.zb,(0,r.N6)(e),{name:(0,n.$6)(o,"name")}));return a?(0,
s.Ub)(`its Application ${(0,n.$6)(a,"name")} is ${o(a)}`):void 0}const y=(0,a.WI)({group:"argoproj.io",kind:"ApplicationSet"},{project:"Argo CD",
meaning:"Its Applications are generated and up to date, with no error or rollout under way, and each is ready.",
source:"argoproj/argo-cd/applicationset/controllers/applicationset_controller.go",...a.gX,hasRevisions:!0,judge:function(e,t){
const o=g(e),{lag:n,notes:r}=f(e,t);return n?(0,c.Vx)((0,s.Ub)("ready"===o.state?n:`${n}; ${o.reason}`)):"ready"!==o.state||t.shallow?{...o,...r}:{
...h(e,t.view)??o,...r}},members:function(e,t){const{lag:o,pins:n}=f(e,t);return o||!(0,u.UQ)(e,"ResourcesUpToDate")?[]:m(e,t.view).flatMap(t=>(0,c.wz)(p.zb,(0,
r.N6)(e),t)).map(e=>({...e,pins:n,mayBeUnreadable:!0}))}})}),594:((e,t,o)=>{"use strict";o.r(t),o.d(t,{application:()=>A})
;var n=o(8706),r=o(2923),s=o(107),a=o(2187),i=o(2267),c=o(8055),l=o(3666),u=o(3686),d=o(9448),p=o(6690),g=o(9293),m=o(5057),f=o(5078)
;const h=["Failed","Error"],y=[a.fx.kind,"Rollout"];function k(e){const t=(0,n.$6)(e,"status","operationState","phase");return Boolean((0,
n.at)(e,"operation"))||"Running"===t||"Terminating"===t}const v=e=>"Synced"===(0,n.$6)(e,"status","sync","status"),b=e=>(0,n.$6)(e,"status","health","status")
;function S(e,{view:t,shallow:o}){return"OutOfSync"===(0,n.$6)(e,"status","sync","status")&&!o&&(0,g.av)(e)&&(0,m.zz)(e,t)&&(0,m.pX)(e,t)}function C(e){
const t=(0,d.yb)(e).find(({type:e})=>e.endsWith("Error")&&"SyncError"!==e);return t?(0,r.HM)(t.type,(0,l.lO)(t.message)):""}function $(e){const t=(0,
n.at)(e,"status","operationState"),o=(0,n.gT)(t,"syncResult","resources").some(e=>(0,n.$6)(e,"hookType")&&h.includes((0,n.$6)(e,"hookPhase")))
;return h.includes((0,n.$6)(t,"phase"))&&(0,g.av)(e)&&(!v(e)||o)}function w(e,t){const o=(0,n.gT)(e,"status","resources").filter(t),r=o.slice(0,3).map(e=>`${(0,
n.$6)(e,"kind")}/${(0,n.$6)(e,"name")}${(0,n.at)(e,"requiresPruning")?" (to be pruned)":""}`)
;return r.join(", ")+(o.length>r.length?` and ${o.length-r.length} more`:"")}function j(e){const t=(0,n.at)(e,"spec","syncPolicy","automated")
;if(!t)return"automated sync is off";if(!1===(0,n.at)(t,"enabled"))return"automated sync is off, as syncPolicy.automated.enabled is false";const o=(0,
d.rI)(e,"SyncError");return o?(0,r.HM)(o.type,(0,u.w7)((0,l.lO)(o.message))):""}function R(e,t){const{view:o,shallow:a}=t,[i,c]=[(0,f.UT)(e),(0,u.w7)((0,
p.w_)(e))],d=i&&(c?` at ${c} (hydrated as ${i})`:` at ${i}`),g=(0,l.lO)((0,n.$6)(e,"status","operationState","message"));if(k(e)){const t="Running"===(0,
n.$6)(e,"status","operationState","phase");return(0,s.Ub)((0,r.HM)(`a sync is under way${d}`,t?g:""))}if($(e))return{...(0,s.Ub)((0,
r.HM)(`the sync failed${d}`,g)),failsAfterMs:15e3};const[h,R]=[b(e),C(e)],A=`${(0,n.$6)(e,"status","sync","status")} and ${h||"of unknown health"}${d}`
;if(R)return(0,s.Ub)((0,r.HM)(A,R));const P=w(e,e=>"OutOfSync"===(0,n.$6)(e,"status")),O=S(e,t);if(!v(e)&&!O)return(0,s.Ub)([(0,
r.HM)(A,P),j(e)].filter(Boolean).join("; "));const T=a?(0,m.aR)(e):(0,m.zz)(e,o),I="Missing"===h?O:"Suspended"===h&&T&&!a&&w(e,e=>y.includes((0,
n.$6)(e,"kind")));if("Healthy"===h||I)return O?(0,s.Gc)(`${A}, only because of what has gone since the sync: ${P}`):(0,
s.Gc)(T?A:`${A}; it deploys to another cluster, so its members were not checked`);const x=w(e,e=>(0,n.$6)(e,"health","status")===h&&""!==h);return(0,s.Ub)((0,
r.HM)(A,(0,l.lO)((0,n.$6)(e,"status","health","message"))||x))}const A=(0,i.WI)(f.zb,{...l.B_,...i.gX,source:"argoproj/argo-cd/controller/appcontroller.go",
judge:function(e,t){const{obstacle:o,notes:n}=(0,g.YP)(e,t),s=o?(0,l.Vx)({...o,reason:(0,r.HM)(o.reason,C(e))}):{...R(e,t),...n};return(0,g.J6)(e)?{...s,
reason:`${s.reason}; its skip-reconcile annotation tells Argo CD to leave it as it is`}:s},members:function(e,t){const{obstacle:o,pins:n}=(0,g.YP)(e,t)
;if(o||!(0,m.zz)(e,t.view))return[];const r=S(e,t),s=!(0,m.aR)(e)&&"Suspended"!==b(e)&&!r,a=(v(e)||r)&&!k(e);return(0,m.F3)(e,a).map(e=>({...e,pins:n,
mayBeUnreadable:s}))},diagnose:(e,t)=>(0,m.zz)(e,t)?(0,c.Mv)((0,m.kc)(e),t):[],stuck:(e,t)=>(0,m.zz)(e,t)&&k(e)?(0,c.O9)((0,m.kc)(e),t):void 0,images:e=>(0,
n.i1)(e,"status","summary","images"),revisions:e=>[...(0,f.J9)(e),...(0,p.eO)(e)]})}),6690:((e,t,o)=>{"use strict";o.d(t,{Go:()=>$,be:()=>b,eO:()=>k,i5:()=>C,
k8:()=>w,ud:()=>S,w_:()=>y});var n=o(8706),r=o(1687),s=o(2923),a=o(107),i=o(3666),c=o(3686),l=o(5078);const u=1e4,d=15e3,p=e=>(0,
n.at)(e,"spec","sourceHydrator"),g=(e,...t)=>(0,
n.$6)(e,"status","sourceHydrator",...t),m=(e,t)=>g(e,"currentOperation",t),f=e=>"Failed"===m(e,"phase"),h=(e,t)=>g(e,"lastSuccessfulOperation",t)||m(e,t)
;function y(e){if(!p(e))return"";const t=g(e,"lastComparedDryRevision");return f(e)?m(e,"drySHA")||t:(0,
r.lW)(e,"argocd.argoproj.io/manifest-generate-paths")&&t||h(e,"drySHA")}const k=e=>y(e)?[(0,l.Mj)((0,n.at)(p(e),"drySource"),y(e))]:[],v=e=>f(e)?(0,
i.lO)(m(e,"message")):"";function b(e,t){const o=(0,n.at)(p(e),"drySource");return o?[{...(0,l.o5)(e,o,y(e),t),trouble:v(e)}]:[]}function S(e){if(!p(e))return
;if(!m(e,"phase")&&!h(e,"drySHA"))return"Argo CD has not hydrated it yet";if("Hydrating"===m(e,"phase"))return"its manifests are being hydrated";if((0,
r.lW)(e,"argocd.argoproj.io/hydrate"))return"a hydration has been requested";const t=(0,n.at)(e,"status","sourceHydrator","currentOperation","sourceHydrator")
;return(0,l.h8)(p(e),t)?void 0:"Argo CD has not hydrated its current spec yet"}function C(e){if(!p(e)||!f(e))return;const t=(0,c.w7)(m(e,"drySHA")),o=(0,
s.HM)(`the hydration failed${t&&` at ${t}`}`,v(e));return{...(0,a.Ub)(o),failsAfterMs:d}}function $(e,{push:t}){return!(!t||!f(e)||m(e,"drySHA"))&&!1===(0,
c.Y8)(t,m(e,"startedAt"),l.C1)}function w(e,t,o){if(!p(e))return;const r=(0,c.w7)(y(e)),s=o.seen?.get(k(e)[0]??"")
;if(y(e)!==h(e,"drySHA")&&void 0!==s&&!o.view.hasPassed(s+u))return`Argo CD has noticed ${r}, and may be about to hydrate it`;const[a,i]=[h(e,"hydratedSHA"),(0,
n.$6)(e,"status","sync","revision")];if(!a||a===i)return;const d=Date.parse(m(e,"finishedAt"));if(Date.parse((0,l.wu)(e,i))>d)return
;const g=`${r} is hydrated as ${(0,c.w7)(a)}`,f=(0,n.$6)(p(e),"hydrateTo","targetBranch");if(f){const o=(0,n.$6)(p(e),"syncSource","targetBranch")
;return t?`${g} on ${f}, waiting for that to be merged into ${o}`:void 0}return Date.parse((0,
n.$6)(e,"status","reconciledAt"))>=d+l.C1?void 0:`${g}, but it is still at ${(0,c.w7)(i)}`}}),9293:((e,t,o)=>{"use strict";o.d(t,{F9:()=>m,J6:()=>d,XX:()=>f,
YP:()=>k,av:()=>g,ij:()=>p});var n=o(7975),r=o(8706),s=o(1687),a=o(107),i=o(3686),c=o(6690),l=o(5057),u=o(5078);const d=e=>/^(1|t|true)$/i.test((0,
s.lW)(e,"argocd.argoproj.io/skip-reconcile"));function p(e){const t=(0,r.at)(e,"status","sync","comparedTo");if(!t)return!0
;return["server","name","namespace"].every(o=>{const n=(0,r.$6)(e,"spec","destination",o);return!n||!(0,r.at)(t,"destination")||n===(0,r.$6)(t,"destination",o)
})&&(0,u.EI)(e,t)}function g(e){const t=(0,r.at)(e,"status","operationState","syncResult");return(0,n.isDeepStrictEqual)((0,u.M)(t),(0,u.M)((0,
r.at)(e,"status","sync")))&&(0,u.EI)(e,t)}const m=(e,t)=>[...(0,c.be)(e,t),...(0,u.st)(e,t)],f=(e,t)=>void 0!==t&&(0,u.M)((0,
r.at)(e,"status","sync")).some(e=>(0,i.oN)(e,t));function h(e){if(!(0,r.$6)(e,"status","sync","status"))return"Argo CD has not compared it with its source yet"
;const t=`at ${(0,u.UT)(e)||"no revision"}`;if(!p(e))return`${t}, but Argo CD has not compared it with its current spec yet`;return(0,
s.lW)(e,"argocd.argoproj.io/refresh")&&!d(e)?`${t}, but the refresh that was requested has not finished`:void 0}function y(e,t){const o=(0,
l.dM)(e),n=o.namespace||(0,r.$6)(e,"status","controllerNamespace")||(0,s.N6)(e),a=o.name?t.view.peek(u.zb,n,{name:o.name})?.[0]:void 0,c=(0,
r.gT)(a,"status","resources").find(t=>(0,r.$6)(t,"kind")===u.zb.kind&&(0,r.$6)(t,"name")===(0,s.Vb)(e));if(!a||!c||d(a))return;const p=`its parent ${(0,
s.Vb)(a)}`,f=m(a,{...t,seen:void 0}).map(e=>({...e,owner:p})),h=(0,i.e6)(f,t,{position:""}),y=g(a)&&"Succeeded"===(0,
r.$6)(a,"status","operationState","phase"),k=h.notes.isTied&&"OutOfSync"===(0,r.$6)(c,"status")&&!y;return{...h,lag:h.lag??(k?`${p} has yet to sync it`:void 0)}
}function k(e,t){const{revision:o,push:n,member:r}=t,s=e=>({obstacle:(0,a.Ub)(e),pins:[],notes:{}}),[l,d]=[(0,c.be)(e,t),(0,
u.st)(e,t)],p=l[0]?.revision.slice(0,7)??(0,u.UT)(e),g=(0,i.e6)([...l,...d],t,{position:p,isAtRevision:f(e,o)}),m=!d.some(e=>g.confirmed.includes(e)),k=m?(0,
c.ud)(e):void 0;if(k)return s(k);const v=m?(0,c.i5)(e):void 0,b=!0===g.notes.isTied&&!o;if(v&&(!g.lag||b&&(0,c.Go)(e,t)))return{...g,obstacle:v}
;const S=!n||r||g.notes.isTied?void 0:y(e,t),C=h(e)??g.lag??S?.lag??(m?(0,c.k8)(e,g.confirmed.length>0,t):void 0);return C?s(C):{pins:g.pins,notes:{...g.notes,
...S?.notes}}}}),5057:((e,t,o)=>{"use strict";o.d(t,{F3:()=>v,aR:()=>m,dM:()=>d,kc:()=>b,pX:()=>y,zz:()=>f});var n=o(8706),r=o(1687),s=o(2187),a=o(3666)
;const i=/^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/,c="argocd.argoproj.io/ignore-healthcheck",l=["Deployment","StatefulSet","DaemonSet","Rollout","Application","Service"],u=3
;function d(e){const t=(0,r.lW)(e,"meta.helm.sh/release-name")?"":(0,r.Wy)(e,"app.kubernetes.io/instance"),[o=""]=((0,
r.lW)(e,"argocd.argoproj.io/tracking-id")||t).split(":"),[n="",s=""]=o.split("_").reverse();return{namespace:s,name:n}}function p(e,t){return(0,a.wz)({group:(0,
n.$6)(t,"group"),kind:(0,n.$6)(t,"kind")},(0,n.$6)(t,"namespace")||(0,n.$6)(e,"spec","destination","namespace"),(0,n.$6)(t,"name"))}const g=e=>(0,
n.gT)(e,"status","resources").filter(e=>(0,n.$6)(e,"status")&&!(0,n.at)(e,"hook")&&!(0,n.at)(e,"requiresPruning"));function m(e){const t=(0,
n.at)(e,"spec","destination");return"in-cluster"===(0,n.$6)(t,"name")||i.test((0,n.$6)(t,"server"))}function f(e,t){if(m(e))return!0
;const o=g(e).flatMap(t=>p(e,t)),n=o.map(({kind:e})=>e.kind),s=l.find(e=>n.includes(e))??n.find(e=>"CustomResourceDefinition"!==e)
;return o.filter(({kind:e})=>e.kind===s).slice(0,u).flatMap(({kind:e,namespace:o,name:n})=>t.peek(e,o,{name:n,metadataOnly:!0
})??[]).map(d).some(({namespace:t,name:o})=>o===(0,r.Vb)(e)&&[(0,r.N6)(e),""].includes(t))}const h=e=>"true"===(0,
r.lW)(e,c)?`left out, as its annotation ${c} asks`:void 0;function y(e,t){const o=(0,n.at)(e,"status","operationState");if("Succeeded"!==(0,
n.$6)(o,"phase")||(0,n.at)(o,"operation","sync","dryRun"))return!1;const a=t=>t.flatMap(t=>p(e,t)).filter(({kind:e})=>(0,r._V)(e)===(0,
r._V)(s.cJ)),i=({namespace:e,name:t})=>`${e}/${t}`,c=(0,n.gT)(e,"status","resources").filter(e=>"OutOfSync"===(0,n.$6)(e,"status")),l=new Set(a((0,
n.gT)(o,"syncResult","resources")).map(i)),u=a(c).filter(e=>l.has(i(e)));return!(0===u.length||u.length<c.length)&&u.map(({namespace:e,name:o})=>t.peek(s.cJ,e,{
name:o})).every(e=>0===e?.length)}function k(e){const t=(0,n.at)(e,"status","operationState"),o=(0,n.gT)(t,"operation","sync","resources").length>0,r=(0,
n.gT)(e,"status","history").at(-1);return(0,a.Et)(!o&&(0,n.$6)(t,"startedAt")||(0,n.$6)(r,"deployStartedAt"))}function v(e,t){const o=k(e)
;return g(e).filter(e=>t||"Synced"===(0,n.$6)(e,"status")&&(0,n.$6)(e,"kind")!==s.cJ.kind).flatMap(t=>p(e,t)).map(e=>({...e,appliedAt:o,leftOutBy:h}))}
function b(e){return(0,n.gT)(e,"status","operationState","syncResult","resources").filter(e=>["Running","Failed"].includes((0,
n.$6)(e,"hookPhase"))).flatMap(t=>p(e,t))}}),734:((e,t,o)=>{"use strict";o.r(t),o.d(t,{ROLLOUT:()=>h,labelsGivenBy:()=>C,rolloutKinds:()=>N,rolloutUpdate:()=>x})
;var n=o(8706),r=o(1687),s=o(107),a=o(2187),i=o(2267),c=o(3192),l=o(5959),u=o(1444),d=o(3666),p=o(9448),g=o(6398),m=o(7421),f=o(5996);const h={
group:"argoproj.io",kind:"Rollout"},y="rollouts-pod-template-hash",k=["RolloutAborted","ProgressDeadlineExceeded"],v=(e,t)=>(0,
r.lW)(e,`rollout.argoproj.io/${t}`),b=e=>(0,n.$6)(e,"status","currentPodHash"),S=e=>(0,n.tk)(e,"status","workloadObservedGeneration");function C(e){
const t=[b(e),(0,n.$6)(e,"status","stableRS")].map(e=>`${y}=${e}`);return[...(0,n.$6)(e,"status","selector").split(","),...t]}function $(e,t){const o=(0,
n.at)(e,"spec","workloadRef");if(!o)return;const a={group:(0,r.F8)((0,n.$6)(o,"apiVersion")),kind:(0,n.$6)(o,"kind")},[i]=t?.peek(a,(0,r.N6)(e),{name:(0,
n.$6)(o,"name")})??[],c=(i&&(0,r.gS)(i))??Number(v(e,"workload-generation")),l=S(e);return c&&l!==c?(0,d.Vx)((0,
s.Ub)(`its workload is at generation ${c}, but the status is about generation ${l??"none"}`)):void 0}const w=e=>(0,n.$6)((0,
n.gT)(e,"status","pauseConditions")[0],"reason"),j=e=>(0,n.gT)(e,"spec","strategy","canary","steps"),R=e=>(0,n.tk)(e,"status","currentStepIndex")??0
;function A(e){const t=w(e);return!0!==(0,n.at)(e,"spec","paused")&&("CanaryPauseStep"===t?void 0!==(0,
n.at)(j(e)[R(e)],"pause","duration"):"BlueGreenPause"===t&&!1!==(0,n.at)(e,"spec","strategy","blueGreen","autoPromotionEnabled"))}function P(e,{member:t}){
const o=w(e),n=`step ${R(e)+1} of ${j(e).length}`,a="CanaryPauseStep"===o?`paused at ${n}`:o?`paused (${o})`:"paused";if(A(e))return(0,
s.Ub)(`${a}, and will go on by itself`);const i=o.startsWith("Inconclusive"),l=i?["get","rollout"]:["promote"],u=(0,c.Lr)((0,r.N6)(e),"argo","rollouts",...l,(0,
r.Vb)(e));if(i)return{...(0,s.Ub)(`${a} until it is promoted or aborted; see why: ${u}`),command:u}
;const d=`${a} until it is promoted; to wait only for the pause, ${(t?`use --skip rollout/${(0,
r.Vb)(e)} and give it a line with`:"use")+" --for jsonpath={.status.phase}=Paused"}; to go on, run: ${u}`;return{...(0,s.Ub)(d),command:u}}
const O=e=>Boolean((0,p.ff)(e)??$(e));function T(e,t){return!b(e)||O(e)?[]:t.peek(a.ew,(0,r.N6)(e),{labels:{[y]:b(e)}})?.filter(t=>(0,r.Oo)(t)?.uid===(0,
r.kz)(e))}const I=(0,f.CG)({pods(e,t){const o=T(e,t);return o?.[0]?(0,f.EB)(o[0],t):o&&[]},refusal:(e,t)=>(0,p.UQ)(T(e,t)?.[0],"ReplicaFailure")?.message})
;const x={kind:h,replaces(e,t){if((0,p.ff)(t))return!0;return!("Paused"===(0,n.$6)(t,"status","phase")&&!A(t))&&(0,r.Wy)(e,y)!==b(t)},wanted:f.N4},N=[...(0,
i.Cv)("Argo Rollouts",["argoproj.io"],{Rollout:{
meaning:"The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort, a missed deadline or a rollback during the wait fails; a pause waits.",
source:"argoproj/argo-rollouts/utils/rollout/rolloututil.go",...I,judge:function(e,t){const o=(0,n.$6)(e,"status","phase"),r=("Paused"===o?(0,p.ff)(e):(0,
p.nN)(e))??$(e,t.view);if(r)return r;if("Paused"===o)return P(e,t);const a=(0,p.rI)(e,"Progressing")
;if(["Degraded",""].includes(o)&&"False"===a?.status&&k.includes(a.reason))return(0,s.gz)((0,p.pg)(a));const i=o?(0,u.judgePhase)(e,{ready:["Healthy"]}):(0,
l.judgeByConventions)(e);return"Degraded"===o&&!0===(0,n.at)(e,"status","abort")?(0,s.gz)(i.reason):i},compare:function(e,t,o){const s=b(t);if(!s||O(t))return
;if((0,n.at)(t,"spec","workloadRef")?s===b(e):(0,m.LA)(e,t)){return Number(v(t,"revision"))-Number(v(e,"revision")||NaN)>=(O(e)?3:2)?m.s2:void 0}
const a=T(t,o)?.map(e=>v(e,"revision-history").split(",").at(-1))[0];return a?(0,m.rt)(`revision ${a} (ReplicaSet ${(0,r.Vb)(t)}-${s})`):s===(0,
n.$6)(e,"status","stableRS")?(0,m.rt)(`its stable ReplicaSet ${(0,r.Vb)(t)}-${s}`):void 0},change:function(e,t){const o=e=>t=>(0,
r.Wy)(t,y)===e,[s,a]=[o(b(e)),o((0,n.$6)(e,"status","stableRS"))];return(0,g.changeByReplicaSets)(e,{numberOf:e=>Number(v(e,"revision")),isPresent:s,isStable:a,
undo:t=>({advice:"Run",command:(0,c.Lr)((0,r.N6)(e),"argo","rollouts","undo",(0,r.Vb)(e),t)})},t)},oldPods:(e,t)=>(0,f.GP)(e,t).filter(t=>(0,f.s7)(t,e,y)&&(0,
r.Wy)(t,y)!==b(e)),generation(e){const t=Math.max(Number(v(e,"workload-generation")),S(e)??0);return`${(0,r.gS)(e)??0} ${t}`}},"AnalysisRun Experiment":{
meaning:"The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.",source:"argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1/analysis_types.go",
...i.gX,judge:(0,u.byPhase)({ready:["Successful"],failed:["Failed","Error","Inconclusive"],runsOnce:!0})}})]}),5078:((e,t,o)=>{"use strict";o.d(t,{C1:()=>c,
EI:()=>h,J9:()=>v,M:()=>p,Mj:()=>k,UT:()=>g,VZ:()=>d,h8:()=>f,o5:()=>C,sE:()=>u,st:()=>$,wu:()=>b,zb:()=>i});var n=o(7975),r=o(8706),s=o(3666),a=o(3686)
;const i={group:"argoproj.io",kind:"Application"},c=18e4;function l(e,t){const o=(0,r.gT)(e,`${t}s`);return o.length>0?o:[(0,r.at)(e,t)].filter(Boolean)}
function u(e){const t=(0,r.at)(e,"sourceHydrator");if(!t)return l(e,"source");const o=e=>(0,r.$6)(t,"syncSource",e);return[{repoURL:o("repoURL")||(0,
r.$6)(t,"drySource","repoURL"),path:o("path"),targetRevision:o("targetBranch")}]}const d=e=>""!==(0,r.$6)(e,"chart"),p=e=>l(e,"revision").map(e=>(0,
r.$6)(e)),g=e=>[...new Set(p((0,r.at)(e,"status","sync")))].map(a.w7).join(", ");function m(e,t=!1){
if(Array.isArray(e))return e.length>0?e.map(e=>m(e,t)):void 0;if(!(0,r.Ce)(e))return null===e||!t&&!e?void 0:e
;const o=Object.entries(e).map(([e,o])=>[e,m(o,t||"valuesObject"===e)]).filter(([,e])=>void 0!==e);return o.length>0?Object.fromEntries(o):void 0}
function f(e,t){const[o,r]=[m(e),m(t)];return void 0===o||void 0===r||(0,n.isDeepStrictEqual)(o,r)}const h=(e,t)=>f(u((0,r.at)(e,"spec")),u(t)),y=e=>(0,
r.$6)(e,"targetRevision")||"HEAD",k=(e,t)=>`${(0,r.$6)(e,"repoURL")} ${y(e)}@sha1:${t}`;function v(e){const[t,o]=[(0,r.at)(e,"status","sync"),u((0,
r.at)(e,"spec"))];return[...(0,r.gT)(e,"status","history"),t].flatMap(e=>{const n=u(e===t?(0,r.at)(t,"comparedTo"):e);return p(e).flatMap((e,t)=>{const s=(0,
r.$6)(n[t],"repoURL")?n[t]:o[t];return(0,a.ou)(e)?k(s,e):[]})})}function b(e,t){const o=(0,r.gT)(e,"status","history").find(e=>p(e).includes(t));return(0,
r.$6)(o,"deployStartedAt")||(0,r.$6)(o,"deployedAt")}function S(e,t,o){const n=(0,a.Y8)(o,(0,r.$6)(e,"status","reconciledAt"),c),s=!1!==n&&((0,
a.Y8)(o,b(e,t))??n);return void 0===s?void 0:!s}function C(e,t,o,n){const[i,c]=[(0,r.$6)(t,"repoURL"),y(t)],l=(0,s.Et)((0,r.$6)(e,"status","reconciledAt"))
;return{track:(0,a.VS)(i,c,n.push),url:i,reference:c,revision:o,past:(0,a.CM)(k(t,o),v(e),n),askedAt:l,knownAt:(0,s.Et)(b(e,o))??l,isAfter:t=>S(e,o,t)}}
function $(e,t){const o=p((0,r.at)(e,"status","sync"));return u((0,r.at)(e,"spec")).flatMap((n,r)=>d(n)?[]:C(e,n,o[r]??"",t))}}),8055:((e,t,o)=>{"use strict"
;o.d(t,{Mv:()=>c,O9:()=>d,SS:()=>i,d1:()=>u});var n=o(1687),r=o(3192);function s(e,t){for(const{kind:o,namespace:n,name:r}of e)t.prefetch(o,n,{name:r})
;return e.flatMap(({kind:e,namespace:o,name:n})=>t.peek(e,o,{name:n})??[])}function a(e,t){return s(e.filter(({kind:e})=>void 0!==t.definitionOf(e).stuck),t)}
function i(e,t){const o=[];for(const n of e){if(o.length>=r.V8)break;"ready"!==t.assess(n).state&&o.push(...(0,r.sc)(n,t.diagnose(n)))}return o.slice(0,r.V8)}
const c=(e,t)=>i(a(e,t),t);function l(e,{waitsFor:t},o){const{state:r,inError:s,lack:a}=o.assess(e);if("pending"!==r||s||void 0!==a||o.stuck(e))return!1
;const i=o.definitionOf((0,n.I)(e)).supplies?.(e,(0,n.H8)(e));return i?.some(e=>t.includes(e))??!0}function u(e,t,o,r=()=>!0){const s=e.flatMap(e=>{
const t="pending"===o.assess(e).state&&o.stuck(e);return t?{object:e,stuck:t}:[]
}),a=s.filter(({stuck:e})=>r(e)),[i]=a.toSorted((e,t)=>e.stuck.waitsFor.length-t.stuck.waitsFor.length);if(!i||t().some(e=>l(e,i.stuck,o)))return
;const{kind:c,name:u}=(0,n.H8)(i.object),d=s.flatMap(({stuck:e})=>e.pods);return{...i.stuck,final:!1,reason:`${c} ${u}: ${i.stuck.reason}`,pods:d}}
function d(e,t,o){const n=e.filter(({kind:e})=>!t.definitionOf(e).metadataOnly);return u(a(e,t),()=>s(n,t),t,o)}}),1036:((e,t,o)=>{"use strict";o.r(t),o.d(t,{
helmRelease:()=>N});var n=o(8706),r=o(1687),s=o(2923),a=o(107),i=o(2267),c=o(3666),l=o(7994),u=o(5745),d=o(3686),p=o(9448),g=o(215),m=o(1921),f=o(3894)
;const h=/^[1-9]\d{0,5}$/,y=new Set(["AccessDenied","ArtifactFailed","DependencyNotReady","MissingRollbackTarget","Progressing","RetriesExceeded","SourceNotReady"]),k=e=>(0,
n.tk)(e,"version")??0;function v(e){return(0,n.gT)(e,"status","history").toSorted((e,t)=>k(t)-k(e))[0]}const b=e=>(0,
n.$6)(e,"status","lastAttemptedRevision")||(0,n.$6)(v(e),"chartVersion");function S(e){const[t,o]=[b(e),k(v(e))]
;return[t&&`chart ${t}`,o&&`revision ${o}`].filter(Boolean).join(", ")}function C(e,t){const[o,s]=(0,n.$6)(e,"status","helmChart").split("/"),a=(0,
n.at)(e,"spec","chartRef")??{kind:"HelmChart",namespace:o,name:s};return(0,m.sourceAt)(a,(0,r.N6)(e),t)}const $=e=>(0,
n.$6)(e,"status","lastAttemptedRevisionDigest")||(0,n.$6)(v(e),"ociDigest");function w(e,t){if(h.test(t))return k(v(e))>=Number(t)
;const o=b(e),[n="",r=""]=o.split("+"),[s=""]=r.split(".");return s.length>=12&&((0,d.oN)(t,s)||(0,d.oN)(s,t))||[o,n,$(e)].some(e=>(0,d.oN)(e,t))}
function j(e,t){const o=(0,m.artifactRevision)(t.object),[n,r]=[$(e),b(e)],s=o.includes(":")?""!==n&&(0,d.ou)(o)!==(0,
d.ou)(n):""!==r&&m.EXACT_VERSION.test(o)&&!(0,d.p)(o,r);return(0,m.outdatedSource)(t)??(s?`its source has chart ${(0,d.w7)(o)}`:void 0)}
function R({kind:e,object:t},o){if("HelmChart"!==e||!t)return;const s=(0,n.at)(t,"spec","sourceRef");return"HelmRepository"===(0,
n.$6)(s,"kind")&&m.EXACT_VERSION.test((0,n.$6)(t,"spec","version"))?void 0:(0,m.sourceAt)(s,(0,r.N6)(t),o)}function A(e,t){return Date.parse((0,
m.fetchTimeOf)(e))>=Date.parse((0,
m.fetchTimeOf)(t))||"Revision"===(0,n.$6)(e,"spec","reconcileStrategy")?[]:[`its chart is built only for a new version in Chart.yaml, so ${(0,
m.artifactRevision)(e)} may lack this commit's changes. Give that version as --revision, or set reconcileStrategy: Revision`]}function P(e,t){
const{revision:o,push:r}=t,s=S(e),a=void 0!==o&&w(e,o),i=C(e,t),c=R(i,t),l=(0,
n.$6)(i.object,"status","observedSourceArtifactRevision"),u=c&&"HelmRepository"!==c.kind?(0,m.checkoutsFrom)(c,{revision:l},t):[],p=(o?(0,d.WM)(o):r)?(0,
g.applierOf)(e,t):{checkouts:[]},h=(0,d.e6)([...u,...p.checkouts],t,{position:s,isAtRevision:a}),y=e=>e.some(e=>h.confirmed.includes(e)),k=a||(0,
f.eJ)(e)&&!o?void 0:j(e,i)??(c&&(0,
m.behindSource)(c,l,y(u))),v=h.lag??(!o||y(p.checkouts)?p.lag:void 0),b=v??(k&&`at ${s||"no revision"}, but ${k}`),$=k&&!v&&y(u)&&i.object&&(0,
f.v9)(i.object,"Stalled"),P=o&&!a&&y(u)?A(i.object,c?.object):[],O=[...h.notes.warnings??[],...P],T={...h.notes,...O.length>0&&{warnings:O}};return(0,f.k1)({
object:e,lag:b,failsAfterMs:$?3e4:void 0,pins:[],notes:T},t)}function O({reason:e,message:t}){return y.has(e)?(0,c.lO)(t):(0,l.causeOfHelmFailure)(t)??""}
function T(e,t){const{reason:o}=t,n=(0,p.rI)(e,"Released");return!y.has(o)&&"False"===n?.status&&n.reason!==o?(0,s.HM)(`${o} after ${n.reason}`,O(n)):(0,
s.HM)(o,O(t))}function I(e){const t=(0,n.$6)(v(e),"name")||(0,n.$6)(e,"spec","releaseName")||[(0,n.$6)(e,"spec","targetNamespace"),(0,
r.Vb)(e)].filter(Boolean).join("-");if(t.length<=53)return t;const{createHash:o}=process.getBuiltinModule("node:crypto")
;return`${t.slice(0,40)}-${o("sha256").update(t).digest("hex").slice(0,12)}`}function x(e){const t=(0,n.$6)(e,"status","storageNamespace")||(0,
n.$6)(e,"spec","storageNamespace")||(0,r.N6)(e);return{type:"release",name:I(e),namespace:t}}const N=(0,i.WI)({group:"helm.toolkit.fluxcd.io",kind:"HelmRelease"
},{...c.B_,source:"fluxcd/helm-controller/internal/controller/helmrelease_controller.go",judge:function(e,t){const o=(0,f.$6)(P(e,t),{revision:S(e),
explain:t=>T(e,t)}),{revision:n=""}=t,r=k(v(e));return h.test(n)&&r>Number(n)?(0,c.Vx)((0,a.gz)(`revision ${n} was superseded by revision ${r}`)):o},
members:function(e,t){const{object:o,lag:r}=P(e,t);return((0,f.v9)(o,"Ready")||(0,f.v9)(o,"Stalled")&&"failed"===(0,n.$6)(v(o),"status"))&&(0,
f.DH)(o)&&!r?[x(o)]:[]},diagnose:(e,t)=>(0,f.DH)(e)?(0,u.diagnoseRecord)(x(e),t)??[]:[],stuck:(e,t)=>(0,f.DH)(e)?(0,u.stuckInRelease)(x(e),t):void 0,messageOf:O
})}),215:((e,t,o)=>{"use strict";o.r(t),o.d(t,{applierOf:()=>$,kustomization:()=>O})
;var n=o(8706),r=o(1687),s=o(2923),a=o(107),i=o(2187),c=o(2267),l=o(3666),u=o(3686),d=o(9448),p=o(1921),g=o(3894);const m={group:"kustomize.toolkit.fluxcd.io",
kind:"Kustomization"},f=Object.entries({reconcile:"disabled",ssa:"ignore"}),h=e=>(0,n.$6)(e,"status","lastAppliedRevision"),y=e=>(0,
n.$6)(e,"status","lastAttemptedRevision")||h(e),k=(e,t)=>(0,p.sourceAt)((0,n.at)(e,"spec","sourceRef"),(0,r.N6)(e),t);function v(e,t){
const o=y(e),r=o===h(e)&&(0,n.at)(e,"status");return(0,n.$6)(r,"lastAppliedOriginRevision")||(0,p.originIn)(t,o)}function b(e){return[...(0,
n.gT)(e,"status","history").toSorted((e,t)=>Date.parse((0,n.$6)(e,"firstReconciled"))-Date.parse((0,n.$6)(t,"firstReconciled"))).flatMap(e=>(0,p.withOrigin)((0,
n.$6)(e,"metadata","revision"),(0,n.$6)(e,"metadata","originRevision"))),...(0,p.withOrigin)(y(e),v(e))]}function S(e,t){
const o=k(e,t),[n,r]=[y(e),v(e,o.object)];return(0,p.checkoutsFrom)(o,{revision:n,origin:r,recorded:b(e)},t)}function C(e){const t=y(e),o=(0,g.$K)(e,"Ready")
;if(!o)return!1;if(t===h(e)&&!(0,d.ec)(e))return!0;const n=(0,g.$K)(e,"Healthy")
;return"HealthCheckFailed"===o.reason||"Unknown"===n?.status&&n.message.includes(t)}function $(e,t){const o=t=>(0,
r.Wy)(e,`${m.group}/${t}`),n=o("name"),s=n?t.view.peek(m,o("namespace"),{name:n})?.[0]:void 0;if(!s||(0,g.eJ)(s))return{checkouts:[]}
;const a=`its Kustomization ${(0,r.Vb)(s)}`,i=S(s,{...t,seen:void 0}).map(e=>({...e,owner:a})),c=(0,p.artifactRevision)(k(s,t).object);return{checkouts:i,
lag:C(s)&&[y(s),""].includes(c)?void 0:`${a} is yet to apply its latest revision`}}function w(e,t){const{revision:o,push:n,member:r}=t,[s,a]=[y(e),S(e,t)],i=(0,
u.w7)(s),c=(0,u.e6)(a,t,{position:i}),l=!n||r||c.notes.isTied?void 0:$(e,t),{lag:d,pins:m,notes:f}=l?(0,u.e6)([...a,...l.checkouts],t,{position:i}):c,h=!o&&!(0,
g.eJ)(e)&&s?(0,p.behindSource)(k(e,t),s,c.confirmed.length>0):void 0,v=d??(f.isTied?l?.lag:void 0)??(h&&`at ${i}, but ${h}`);return(0,g.k1)({object:e,lag:v,
pins:m,notes:f},t)}function j(e){const[t="",...o]=e.split("_"),[n="",r=""]=o.splice(-2);return(0,l.wz)({group:n,kind:r},t,o.join("_").replaceAll("__",":"))}
function R(e){for(const[t,o]of f){const n=`${m.group}/${t}`,s=[(0,r.lW)(e,n),(0,r.Wy)(e,n)].find(e=>e.toLowerCase()===o)
;if(s)return`left out, as Flux does for ${n}: ${s}`}}function A(e,{seen:t}){const o=(0,n.gT)(e,"status","conditions").find(e=>"Ready"===(0,
n.$6)(e,"type")),r=(0,l.Et)((0,n.$6)(o,"lastTransitionTime")),s=!0===(0,n.at)(e,"spec","wait")&&(0,g.v9)(e,"Healthy"),a=t?.get(y(e))??1/0,i=s?12e4:15e3
;return void 0!==r&&(0,g.v9)(e,"Ready")&&a<r+i}function P(e,t){const[o,r]=[y(e),k(e,t).object];if((0,p.artifactRevision)(r)===o)return(0,l.Et)((0,
p.fetchTimeOf)(r));const s=(0,n.gT)(e,"status","history").find(e=>(0,n.$6)(e,"metadata","revision")!==o);return(0,l.Et)((0,n.$6)(s,"lastReconciled"))}
const O=(0,c.WI)(m,{...l.B_,source:"fluxcd/kustomize-controller/internal/controller/kustomization_controller.go",judge:function(e,t){const o=(0,
u.w7)(y(e)),n=w(e,t),r=(0,g.$6)(n,{revision:o,explain:({reason:e,message:t})=>(0,s.HM)(e,(0,u.w7)((0,l.lO)(t)))});return"ready"!==r.state||C(n.object)?r:(0,
a.Ub)(`applying ${o}`)},members:function(e,t){const{object:o,lag:r,pins:s}=w(e,t);if(r||!C(o)||!(0,g.DH)(o))return[]
;const a=P(o,t),c=A(o,t)?"skipped by Flux, which has just applied all else":void 0;return(0,n.gT)(o,"status","inventory","entries").flatMap(e=>j((0,
n.$6)(e,"id"))).map(e=>{const t=[i.cJ.kind,i.Sm.kind].includes(e.kind.kind)?void 0:c;return{...e,pins:s,appliedAt:a,leftOutBy:R,mayBeAbsent:t}})},revisions:b})
}),1921:((e,t,o)=>{"use strict";o.r(t),o.d(t,{EXACT_VERSION:()=>f,artifactRevision:()=>k,behindSource:()=>O,checkoutsFrom:()=>R,fetchTimeOf:()=>v,
fluxSources:()=>E,originIn:()=>b,outdatedSource:()=>P,sourceAt:()=>y,withOrigin:()=>j})
;var n=o(8706),r=o(1687),s=o(2923),a=o(107),i=o(2267),c=o(1444),l=o(3666),u=o(3686),d=o(9448),p=o(3894)
;const g="source.toolkit.fluxcd.io",m="org.opencontainers.image",f=/^v?\d+\.\d+\.\d+([-+_]\S*)?$/,h=(e,t,o,n)=>({kind:e,key:`${e} ${t}/${o}`,object:n})
;function y(e,t,{view:o}){const[r,s]=[(0,n.$6)(e,"kind"),(0,n.$6)(e,"name")],a=(0,n.$6)(e,"namespace")||t,i=r&&s?o.peek({group:g,kind:r},a,{name:s}):void 0
;return h(r,a,s,i?.[0])}const k=e=>(0,n.$6)(e,"status","artifact","revision"),v=e=>(0,n.$6)(e,"status","artifact","lastUpdateTime");function b(e,t){
return k(e)===t?(0,n.$6)(e,"status","artifact","metadata",`${m}.revision`):""}const S=e=>/^(.+)(@sha\d+:|\/)[0-9a-f]+$/i.exec(e)?.[1]??"";function C(e){
const t=t=>(0,n.$6)(e,"spec","ref",t);return t("commit")?"":t("name")||(t("semver")?"":t("tag")||t("branch")||"master")}function $(e,t){const o=t=>(0,
n.$6)(e,"spec","ref",t),[r,s]=[o("semver")?"":o("tag"),(0,u.ou)(t).slice(0,7)];return""!==o("digest")||f.test(r)||""!==s&&r.includes(s)}
function w({kind:e,object:t}){const o=(0,d.rI)(t,"Ready");return"False"!==o?.status?"":(0,s.HM)(`its ${e} is failing`,(0,u.w7)((0,l.lO)(o.message)))}
const j=(e,t)=>t?[e,`${S(e)} ${t}`]:[e];function R(e,t,o){const{kind:r,key:s,object:a}=e,{revision:i,origin:c="",recorded:l=[]}=t,d=(0,
p.eJ)(a)?`its ${r} is suspended`:w(e),g={track:s,url:"",reference:"",revision:i,past:[],trouble:d};if("GitRepository"===r){const e=(0,
n.$6)(a,"spec","url"),t=a?C(a):S(i);return[{...g,track:e&&t?(0,u.VS)(e,t,o.push):s,url:e,reference:i&&t,past:t?(0,u.CM)(i,l,o):[],isAfter(e){
const t=a&&(i!==k(a)||(0,u.Y8)(e,v(a)));return void 0===t?void 0:!t}}]}if(!c)return[g];const f=$(a,c);return[g,{...g,track:`${s} origin`,url:o.member?"":(0,
n.$6)(a,"status","artifact","metadata",`${m}.source`),reference:f?"":S(c),revision:c,past:f?[]:(0,u.CM)(j(i,c)[1]??"",l,o),isAfter:e=>!(0,u.Y8)(e,v(a))&&void 0
}]}const A=e=>"ExternalArtifact"===(0,r.I)(e).kind||"oci"===(0,n.$6)(e,"spec","type");function P(e,t=!1){const{kind:o,object:n}=e;if(n&&!A(n)&&!(0,p.eJ)(n)){
if((0,d.ec)(n))return w(e)||`its ${o} has not fetched its current spec yet`;if(!t)return"Unknown"===(0,d.rI)(n,"Ready")?.status||(0,
p.DQ)(n)?`its ${o} is reconciling`:w(e)||void 0}}function O(e,t,o){const n=k(e.object);return!o&&t&&n&&n!==t?`its source has ${(0,u.w7)(n)}`:P(e,o)}const T=(0,
c.byConditions)({all:["Ready"],none:["Reconciling"],fatal:["Stalled"]});function I(e,{member:t}){return t&&(0,p.eJ)(e)&&(0,d.UQ)(e,"Ready")?(0,
a.Gc)("Ready is True; it is suspended"):T(e)}function x(e,t){return(0,p.DQ)(e)&&!A(e)?(0,l.Vx)((0,a.Ub)(p.Nt)):I(e,t)}const N=e=>({revision:k(e),
origin:b(e,k(e))})
;const M="`Ready` is true, and it is not reconciling. `Stalled` fails. If you name it, it must not be suspended.",D="fluxcd/source-controller/internal/controller",E=[...(0,
i.Cv)("Flux",[g],{"GitRepository OCIRepository":{meaning:"As other Flux sources. If you name it, it must also have the pushed commit, or that of `--revision`.",
source:`${D}/gitrepository_controller.go`,hasRevisions:!0,judge:function(e,t){const o=x(e,t),n=N(e);if(!t.revision&&(t.member||!n.revision))return o
;const i=R(h((0,r.I)(e).kind,(0,r.N6)(e),(0,r.Vb)(e),e),n,t).map(e=>({...e,trouble:""})),{lag:c,notes:d}=(0,u.e6)(i,t,{position:(0,u.w7)(n.revision)})
;return c?(0,l.Vx)((0,a.Ub)((0,s.HM)(c,"ready"===o.state?"":o.reason))):!1===d.isTied?o:{...o,...d}},revisions:e=>j(N(e).revision,N(e).origin)},HelmRepository:{
meaning:"As other Flux sources. One of type `oci` gets no status, and only has to exist.",source:`${D}/helmrepository_controller.go`,judge:(e,t)=>"oci"===(0,
n.at)(e,"spec","type")?a.f7:x(e,t)},"*":{meaning:`${M} A reconciliation that was requested has finished.`,
source:"fluxcd/source-controller/internal/reconcile/reconcile.go",judge:x}}),...(0,i.Cv)("Flux",["image.toolkit.fluxcd.io"],{"*":{meaning:M,
source:"fluxcd/image-reflector-controller/internal/controller",judge:I}})]}),3894:((e,t,o)=>{"use strict";o.d(t,{$6:()=>k,$K:()=>d,DH:()=>l,DQ:()=>g,Nt:()=>m,
eJ:()=>u,k1:()=>h,v9:()=>p});var n=o(8706),r=o(1687),s=o(2923),a=o(107),i=o(3666),c=o(9448);const l=e=>!(0,n.at)(e,"spec","kubeConfig"),u=e=>!0===(0,
n.at)(e,"spec","suspend");function d(e,t){const o=(0,c.rI)(e,t);return(o?.observedGeneration??(0,n.tk)(e,"status","observedGeneration")??0)>=((0,
r.gS)(e)??0)?o:void 0}const p=(e,t)=>"True"===d(e,t)?.status;function g(e){const t=(0,r.lW)(e,"reconcile.fluxcd.io/requestedAt");return""!==t&&t!==(0,
n.$6)(e,"status","lastHandledReconcileAt")&&!u(e)}const m="the reconciliation that was requested has not finished";function f(e){const t=(0,
c.rI)(e,"Ready")?.observedGeneration??(0,r.gS)(e);return{...e,metadata:{...(0,n.$5)(e,"metadata"),generation:t}}}function h(e,{member:t,revision:o}){
const{object:n,lag:s,pins:a}=e;if(!u(n)){const t="Unknown"!==d(n,"Ready")?.status;return!s&&t&&g(n)?{...e,lag:m}:e}if(!t||o)return e;const i=f(n),c=((0,
r.gS)(n)??0)>((0,r.gS)(i)??0)+1,l=s??(c?"its spec has changed since":void 0);return{object:i,pins:a,notes:l?{
warnings:[`it is suspended, so it was judged as Flux left it: ${l}`]}:{}}}function y({object:e,lag:t,failsAfterMs:o},{revision:n,explain:r}){
const g=u(e)?"; it is suspended":"",m=n&&` at ${n}`,f=e=>(0,a.Ub)(e+g),h=d(e,"Ready"),y="False"===h?.status?r(h):"";if(t)return(0,i.Vx)({...f((0,s.HM)(t,y)),
failsAfterMs:o});const k=d(e,"Stalled");if("True"===k?.status)return(0,a.gz)((0,s.HM)(`stalled${m}`,r(k),h?.reason===k.reason?"":y))
;if(h&&"True"!==h.status)return f((0,s.HM)(`not ready${m}`,r(h)));const v=(0,c.ec)(e);if(!h||v){return f(void 0!==(0,
c.rI)(e,"Ready")&&v?v.reason:"Flux has not reconciled its current spec yet")}if(p(e,"Reconciling"))return f(`reconciling${m}`)
;const b=l(e)?"":"; it deploys to another cluster, so its members were not checked";return(0,a.Gc)(`Ready${m}${g}${b}`)}const k=(e,t)=>({...y(e,t),
...!e.lag&&e.notes})}),3666:((e,t,o)=>{"use strict";o.d(t,{B_:()=>c,Et:()=>i,Vx:()=>r,lO:()=>s,wz:()=>a});var n=o(2923);const r=e=>({...e,offRevision:!0})
;function s(e){
return(0,n.TN)(e.replace(/`helm [^`]*`?/g,"helm").replace(/(Invalid value|Unsupported value|Duplicate value|error when applying patch):.*/s,"$1").replace(/(\{\\*"|map\[|&\w{1,20}\.\w{1,40}\{).*/s,"\u2026"))
}function a(e,t,o){return e.kind&&o?[{type:"object",kind:e,namespace:t,name:o,isApplied:!0}]:[]}const i=e=>Date.parse(e)||void 0,c={hasRevisions:!0,
diagnose:()=>[],messageOf:({message:e})=>s(e)}}),9155:((e,t,o)=>{"use strict";o.d(t,{B:()=>s,L:()=>r});var n=o(1687);function r(e,t,{view:o,shallow:r}){
const s=(0,n.kz)(e);return r||!s?void 0:o.peek(t,(0,n.N6)(e),{owner:s,isSet:!0})}function s(e){return({namespace:t},o)=>{o.prefetch(e,t,{owner:""})}}}),
47:((e,t,o)=>{"use strict";o.r(t),o.d(t,{cloudKinds:()=>p});var n=o(8706),r=o(2267),s=o(5959),a=o(184),i=o(7461),c=o(1444),l=o(9448);const u=(0,c.byConditions)({
all:["Ready","Synced"],ifPresent:["LastAsyncOperation","AsyncOperation"]}),d=e=>(0,s.judgeByConventions)(0===(0,n.tk)(e,"status","observedGeneration")?{...e,
status:{...(0,n.$5)(e,"status"),observedGeneration:void 0}}:e),p=[...(0,a.operator)("ACK",["*.services.k8s.aws"],{"*":{
source:"aws-controllers-k8s/runtime/pkg/runtime/reconciler.go",meaning:"`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.",
judge:e=>(0,c.byConditions)({all:["ACK.ResourceSynced"],ifPresent:[(0,l.rI)(e,"ACK.ResourceSynced")?"Ready":"ACK.ReferencesResolved"],none:["ACK.Recoverable"],
fatal:["ACK.Terminal"]})(e)}}),...(0,a.operator)("Cluster API",["cluster.x-k8s.io"],{Cluster:{
source:"kubernetes-sigs/cluster-api/core/reconcilers/cluster/cluster_controller_status.go",
meaning:"The phase is `Provisioned`, `Available` or `Ready` is true, its workers are available, no machines are being replaced or scaled, and the conventions agree. `Failed` fails.",
judge:(0,c.allOf)(e=>(0,c.needing)((0,l.rI)(e,"Available")?"Available":"Ready")(e),e=>{const t=(0,
n.gT)(e,"status","v1beta2","conditions").filter(e=>"Unknown"!==(0,n.at)(e,"status"));return(0,c.judgeConditions)(e,t,{all:[],ifPresent:["WorkersAvailable"],
none:["RollingOut","ScalingUp","ScalingDown"]})},(0,c.byPhase)({ready:["Provisioned"],failed:["Failed"]}))},"Machine MachineDeployment MachinePool":{
source:"kubernetes-sigs/cluster-api/core/reconcilers/machinedeployment/machinedeployment_status.go",meaning:"The phase is `Running` and the conventions agree.",
judge:(0,c.allOf)(s.judgeByConventions,(0,c.byPhase)({ready:["Running"]}))},MachineHealthCheck:{
source:"kubernetes-sigs/cluster-api/core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go",meaning:"Every machine that it expects is healthy.",
judge:e=>(0,l.mj)(e)??(0,c.judgeCount)(e,"currentHealthy",(0,n.tk)(e,"status","expectedMachines")??0)}}),...(0,
a.operator)("Config Connector",["*.cnrm.cloud.google.com"],{ConfigConnector:{
source:"GoogleCloudPlatform/k8s-config-connector/operator/pkg/controllers/configconnector/configconnector_controller.go",
meaning:"It is `healthy`, and the workloads that it installs are ready.",...i.OWNS_WORKLOADS,judge:d},"*":{
source:"GoogleCloudPlatform/k8s-config-connector/pkg/controller/lifecyclehandler/handler.go",
meaning:"`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",judge:e=>(void 0===(0,n.at)(e,"status","healthy")?(0,
c.byConditions)({all:["Ready"]}):d)(e)}}),...(0,a.operator)("Crossplane",["pkg.crossplane.io"],{"Configuration Function Provider":{
source:"crossplane/crossplane/internal/controller/pkg/manager/reconciler.go",meaning:"`Installed` and `Healthy` are true.",judge:(0,c.byConditions)({
all:["Installed","Healthy"]})}}),...(0,a.operator)("Crossplane",["apiextensions.crossplane.io"],{CompositeResourceDefinition:{
source:"crossplane/crossplane/internal/controller/apiextensions/offered/reconciler.go",
meaning:"`Established` is true, and so is `Offered` if it defines a claim.",judge:e=>(0,c.needing)("Established",...(0,
n.at)(e,"spec","claimNames")?["Offered"]:[])(e)}}),...(0,a.operator)("Crossplane",["ops.crossplane.io"],{CronOperation:{
source:"crossplane/crossplane/internal/controller/ops/cronoperation/reconciler.go",meaning:"`Scheduling` is true. Its operations do not count.",judge:(0,
c.byConditions)({all:["Scheduling"]})}}),...(0,a.operator)("Crossplane",["*.crossplane.io","*.upbound.io"],{
"ClusterProviderConfig ProviderConfig ProviderConfigUsage StoreConfig":{source:"crossplane/crossplane-runtime/pkg/reconciler/providerconfig/reconciler.go",
meaning:"It exists and reports no error.",skipsEditHold:!0,judge:c.existsWithoutComplaint},"*":{
source:"crossplane/crossplane-runtime/pkg/reconciler/managed/reconciler.go",
meaning:"A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.",judge:e=>((0,
n.at)(e,"spec","forProvider")?u:s.judgeByConventions)(e)}}),...(0,a.operator)("HCP Terraform",["app.terraform.io"],{Module:{
source:"hashicorp/hcp-terraform-operator/internal/controller/module_controller.go",
meaning:"Its run is `applied` or `planned_and_finished`. `errored`, `canceled` and `discarded` fail.",...r.gX,judge:(0,c.byPhase)({field:"run.status",
ready:["applied","planned_and_finished"],failed:["errored","canceled","discarded"]})},Workspace:{
source:"hashicorp/hcp-terraform-operator/internal/controller/workspace_controller.go",
meaning:"Its controller has reconciled the present generation. Its runs do not count.",...r.gX,judge:c.observedWithoutComplaint}}),...(0,
a.operator)("Karpenter",["karpenter.azure.com","karpenter.k8s.aws","karpenter.sh"],{"AKSNodeClass EC2NodeClass NodeClaim NodePool":{
source:"kubernetes-sigs/karpenter/pkg/controllers/nodepool/readiness/controller.go",meaning:"`Ready` is true, and a claim is not being disrupted.",judge:(0,
c.byConditions)({all:["Ready"],none:["DisruptionReason","InstanceTerminating"]})}})]}),5715:((e,t,o)=>{"use strict";o.r(t),o.d(t,{computeKinds:()=>k})
;var n=o(8706),r=o(107),s=o(2267),a=o(5504),i=o(5959),c=o(184),l=o(1444),u=o(9448),d=o(9155);const p={group:"agones.dev",kind:"GameServerSet"
},g="AWSChaos AzureChaos BlockChaos DNSChaos GCPChaos HTTPChaos IOChaos JVMChaos KernelChaos NetworkChaos PhysicalMachineChaos PodChaos StressChaos TimeChaos",m=e=>((0,
n.tk)(e,"status","allocatedReplicas")??0)+((0,n.tk)(e,"status","reservedReplicas")??0),f=e=>((0,n.tk)(e,"status","readyReplicas")??0)>0||((0,
n.tk)(e,"spec","replicas")??0)>m(e);function h(e,t){const o=(0,n.at)(e,"spec","updateStrategy","partition");if("string"!=typeof o)return(0,
n.tk)(e,"spec","updateStrategy","partition")??0;const r=Math.ceil((parseInt(o,10)||0)*t/100);return t>1&&r===t&&"100%"!==o?t-1:r}function y(e){return!0!==(0,
n.at)(e,"spec","running")&&/^(?:|Halted|Manual)$/.test((0,n.$6)(e,"spec","runStrategy"))&&"Stopped"===(0,n.$6)(e,"status","printableStatus")&&!(0,
u.UQ)(e,"Failure")}const k=[...(0,c.operator)("Agones",["agones.dev"],{Fleet:{source:"googleforgames/agones/pkg/fleets/controller.go",
meaning:"Every game server is ready, allocated or reserved, and the ready ones are all of one GameServerSet. Allocated ones may be of an earlier template.",
...s.gX,prefetch:(0,d.B)(p),judge:function(e,t){const o=m(e),s=Math.max(((0,n.tk)(e,"spec","replicas")??0)-o,0),a=(0,d.L)(e,p,t)?.filter(f)
;return a&&a.length>1?(0,r.Ub)("game servers of an earlier template have yet to be replaced"):(0,l.allOf)(()=>(0,l.judgeCount)(e,"readyReplicas",s),()=>(0,
l.judgeCount)(e,"replicas",s+o))(e)}},GameServer:{source:"googleforgames/agones/pkg/apis/agones/v1/gameserver.go",
meaning:"The state is `Ready`, `Allocated` or `Reserved`.",...s.gX,judge:(0,l.byPhase)({field:"state",ready:["Ready","Allocated","Reserved"]})}}),...(0,
c.operator)("Agones",["autoscaling.agones.dev"],{FleetAutoscaler:{source:"googleforgames/agones/pkg/fleetautoscalers/controller.go",
meaning:"`ableToScale` is true.",...s.gX,judge:e=>!1===(0,n.at)(e,"status","ableToScale")?(0,r.Ub)("ableToScale is false"):(0,l.byField)("ableToScale")(e)}
}),...(0,c.operator)("Chaos Mesh",["chaos-mesh.org"],{[g]:{source:"chaos-mesh/chaos-mesh/controllers/common/condition/controller.go",
meaning:"Its fault is injected into every target, or was and has been taken back. It is not paused.",...s.gX,judge:function(e){const t="Stop"===(0,
n.$6)(e,"status","experiment","desiredPhase"),o=(0,l.byConditions)({all:["Selected",t?"AllRecovered":"AllInjected"],none:["Paused"]})(e),s=(0,
n.gT)(e,"status","experiment","containerRecords"),a=t&&s.some(e=>0===(0,n.at)(e,"injectedCount"));return"ready"===o.state&&a?(0,
r.Ub)("it ended before its fault reached every target"):o}}}),...(0,c.operator)("KubeVirt",["kubevirt.io"],{VirtualMachine:{
source:"kubevirt/kubevirt/pkg/virt-controller/watch/vm/vm.go",
meaning:"The conventions hold. One that is stopped, and not set to start by itself, blocks only if you name it.",isAtRest:y,judge:(e,{member:t})=>t&&y(e)?(0,
r.Gc)("stopped, as its spec asks"):(0,i.judgeByConventions)(e)}}),...(0,c.operator)("Kueue",["kueue.x-k8s.io"],{AdmissionCheck:{
source:"kubernetes-sigs/kueue/pkg/controller/admissionchecks/provisioning/admissioncheck_reconciler.go",
meaning:"`Active` is true. It is written only when it changes, so it may name an earlier generation.",...s.gX,judge:(e,{view:t})=>(0,a.J)(e,t)??(0,
l.byConditions)({all:["Active"]})((0,a.X)(e))}}),...(0,c.operator)("OpenKruise",["apps.kruise.io","policy.kruise.io"],{SidecarSet:{
source:"openkruise/kruise/pkg/controller/sidecarset/sidecarset_processor.go",
meaning:"Every pod that it matches is ready, and updated as far as the partition allows. It may match none, and with `NotUpdate` none counts.",...s.gX,
judge:function(e){const t=(0,l.observedWithoutComplaint)(e);if("ready"!==t.state||"NotUpdate"===(0,n.$6)(e,"spec","updateStrategy","type"))return t;const o=(0,
n.tk)(e,"status","matchedPods")??0,r=o-h(e,o);return((0,n.tk)(e,"status","updatedPods")??0)>=r?(0,l.judgeCount)(e,"readyPods",o):(0,
l.judgeCount)(e,"updatedPods",r)}},"PodProbeMarker PodUnavailableBudget":{source:"openkruise/kruise/pkg/controller",
meaning:"Its controller has seen the present generation.",...s.gX,judge:l.observedWithoutComplaint}})]}),4954:((e,t,o)=>{"use strict";o.r(t),o.d(t,{
dataKinds:()=>w});var n=o(8706),r=o(2923),s=o(107),a=o(2267),i=o(5959),c=o(184),l=o(5692),u=o(7461),d=o(1444),p=o(9448),g=o(1687),m=o(9155);const f={
group:"core.strimzi.io",kind:"StrimziPodSet"
},h="strimzi/strimzi-kafka-operator/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly",y=(0,d.byConditions)({all:["Ready"],
none:["NotReady","ReconciliationPaused","Unmanaged"]});const k=(0,c.operator)("Strimzi",["kafka.strimzi.io"],{
"Kafka KafkaBridge KafkaConnect KafkaTopic KafkaUser":{
source:"strimzi/strimzi-kafka-operator/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java",
meaning:"`Ready` is true, and it is neither paused nor unmanaged. Warnings do not block.",judge:y},"KafkaConnector KafkaMirrorMaker2":{
source:`${h}/AbstractConnectOperator.java`,meaning:"As a Kafka, and no connector or task has failed.",judge:(0,d.allOf)(y,function(e){return[(0,
n.at)(e,"status","connectorStatus"),...(0,n.gT)(e,"status","connectors")].flatMap(e=>[(0,n.at)(e,"connector"),...(0,n.gT)(e,"tasks")]).some(e=>"FAILED"===(0,
n.at)(e,"state"))?(0,s.Ub)("a connector or one of its tasks is FAILED"):(0,s.Gc)("no task has failed")})},KafkaRebalance:{
source:`${h}/KafkaRebalanceAssemblyOperator.java`,meaning:"It is `Ready`, or has a proposal that awaits your approval. A template only has to exist.",
judge:function(e){const t=t=>"true"===(0,g.lW)(e,`strimzi.io/rebalance-${t}`).toLowerCase();return t("template")?s.f7:t("auto-approval")?(0,
d.needing)("Ready")(e):(0,i.judgeByConventions)(e)}},KafkaNodePool:{source:`${h}/KafkaReconciler.java`,
meaning:"Its controller has seen the present generation, and every pod of its StrimziPodSet is current and ready.",prefetch:(0,m.B)(f),judge:function(e,t){
const o=(0,d.observedWithoutComplaint)(e),r=(0,n.tk)(e,"status","replicas"),a="ready"===o.state&&r?(0,m.L)(e,f,t):void 0;if(!a)return o;const[i]=a
;if(!i)return(0,s.Ub)("its controller has not made its StrimziPodSet yet");const c=e=>()=>(0,d.judgeCount)(i,e,r),l=(0,p.mj)(i)??(0,
d.allOf)(c("readyPods"),c("currentPods"),c("pods"))(i);return{...l,reason:`its StrimziPodSet: ${l.reason}`}}}});function v(e){return(t,o)=>(0,p.nN)(t)?(0,
d.judgeSchedule)(t,o):(0,d.judgePhase)(t,e)}function b(e){const t=(0,l.errorIn)((0,n.$5)(e,"status"));return t?(0,s.Ub)(t):(0,s.Gc)("it reports no error")}
const S=(0,d.allOf)((0,d.byPhase)({field:"lifecycleState",ready:["STABLE"]}),b,function(e){return(0,n.at)(e,"spec","job")||!(0,
n.at)(e,"status","jobManagerDeploymentStatus")?(0,d.judgePhase)(e,{field:"jobStatus.state",ready:["RUNNING","FINISHED"]}):(0,d.judgePhase)(e,{
field:"jobManagerDeploymentStatus",ready:["READY"]})});function C(e){const t=(0,n.at)(e,"config","node.roles")??(0,n.at)(e,"config","node","roles")
;return!Array.isArray(t)||(0,n.i1)(t).some(e=>e.startsWith("data"))}function $(e){const t=(0,n.at)(e,"status","health")?void 0:(0,
n.tk)(e,"status","expectedNodes");return t?(0,d.judgeCount)(e,"availableNodes",t):(0,d.judgePhase)(e,{field:"health",ready:["green"]})}const w=[...(0,
c.operator)("Altinity ClickHouse",["clickhouse.altinity.com"],{ClickHouseInstallation:{
source:"Altinity/clickhouse-operator/pkg/controller/chi/worker-reconciler-chi.go",
meaning:"The status is `Completed`, and its StatefulSets are ready. Its `errors` are a history, and do not block.",...a.gX,...u.OWNS_WORKLOADS,judge:(0,
d.byPhase)({field:"status",ready:["Completed"]})}}),...(0,c.operator)("Cass Operator",["cassandra.datastax.com"],{CassandraDatacenter:{
source:"k8ssandra/cass-operator/pkg/reconciliation/constructor.go",
meaning:"`cassandraOperatorProgress` is `Ready`, the conventions agree, and its StatefulSets are ready.",...u.OWNS_WORKLOADS,judge:(0,
d.allOf)(i.judgeByConventions,(0,d.byPhase)({field:"cassandraOperatorProgress",ready:["Ready"]}))}}),...(0,c.operator)("CloudNativePG",["postgresql.cnpg.io"],{
Cluster:{source:"cloudnative-pg/cloudnative-pg/pkg/resources/status/transactions.go",
meaning:"The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.",judge:(0,d.allOf)((0,d.byPhase)({
ready:["Cluster in healthy state"]}),(0,d.byConditions)({all:[],ifPresent:["Ready"],none:["cnpg.io/hibernation"]}),e=>(0,d.judgeCount)(e,"readyInstances",(0,
n.tk)(e,"spec","instances")??1))},Backup:{source:"cloudnative-pg/cloudnative-pg/internal/controller/backup_controller.go",
meaning:"The phase is `completed`. `failed` fails.",judge:(0,d.byPhase)({ready:["completed"],failed:["failed"],runsOnce:!0})},Pooler:{
source:"cloudnative-pg/cloudnative-pg/internal/controller/pooler_status.go",
meaning:"It has the instances that the spec asks for, it is neither paused nor inactive, and its Deployment is ready.",...u.OWNS_WORKLOADS,judge:(0,
d.allOf)(e=>(0,d.judgeCount)(e,"instances",(0,n.tk)(e,"spec","instances")??1),d.existsWithoutComplaint)},ScheduledBackup:{
source:"cloudnative-pg/cloudnative-pg/internal/controller/scheduledbackup_controller.go",meaning:"It exists. If you name it, it must not be suspended.",
skipsEditHold:!0,judge:d.judgeSchedule}}),...(0,c.operator)("Elastic",["elasticsearch.k8s.elastic.co"],{Elasticsearch:{
source:"elastic/cloud-on-k8s/pkg/controller/elasticsearch/elasticsearch_controller.go",
meaning:"The phase is `Ready`, every node is available, and the health is `green`. With a single data node it may be `yellow`.",judge:(0,d.allOf)((0,
d.byPhase)({ready:["Ready"]}),function(e){const t=(0,n.gT)(e,"spec","nodeSets"),o=e=>e.reduce((e,t)=>e+((0,
n.tk)(t,"count")??0),0),r=o(t),s=1===o(t.filter(C)),a=(0,d.judgePhase)(e,{field:"health",ready:s?["green","yellow"]:["green"]});return"ready"===a.state&&r>0?(0,
d.judgeCount)(e,"availableNodes",r):a})}}),...(0,c.operator)("Elastic",["*.k8s.elastic.co"],{
"Agent ApmServer Beat ElasticMapsServer EnterpriseSearch Kibana Logstash PackageRegistry":{source:"elastic/cloud-on-k8s/pkg/controller/common/status.go",
meaning:"The health is `green`, every pod is available, the conventions agree, and its workloads are ready.",...u.OWNS_WORKLOADS,judge:(0,d.allOf)(e=>(0,
p.nN)(e)??$(e),i.judgeByConventions,function(e){const t=(0,n.tk)(e,"status","count");return void 0===t?(0,s.Gc)("it counts no pods"):(0,
d.judgeCount)(e,"availableNodes",t)})}}),...(0,c.operator)("EMQX",["apps.emqx.io"],{EMQX:{
source:"emqx/emqx-operator/controllers/apps/v2beta1/status_machine.go",
meaning:"`Ready` is true, and its StatefulSets are ready. The conditions of earlier steps do not block.",...u.OWNS_WORKLOADS,judge:(0,d.byConditions)({
all:["Ready"]})}}),...(0,c.operator)("Flink",["flink.apache.org"],{"FlinkDeployment FlinkSessionJob":{
source:"apache/flink-kubernetes-operator/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java",
meaning:"`lifecycleState` is `STABLE`, with no error. The job is running or has finished, or the JobManager of a session cluster is ready.",judge:e=>(0,
n.at)(e,"status","lifecycleState")?S(e):(0,i.judgeByConventions)(e)}}),...(0,c.operator)("K8ssandra",["k8ssandra.io"],{K8ssandraCluster:{
source:"k8ssandra/k8ssandra-operator/controllers/k8ssandra/k8ssandracluster_controller.go",
meaning:"`CassandraInitialized` is true, with no error. Every datacenter is ready, with its Reaper and Stargate.",...a.gX,judge:(0,d.allOf)(b,(0,
d.byConditions)({all:["CassandraInitialized"]}),function(e){const t=(0,n.$5)(e,"status","datacenters"),o=(0,n.gT)(e,"spec","cassandra","datacenters").map(e=>(0,
n.$6)(e,"metadata","name"));for(const e of new Set([...o,...Object.keys(t)])){const o=(0,
n.$5)(t,e),a=["cassandra",...["reaper","stargate"].filter(e=>o[e])].find(e=>!(0,p.UQ)((0,n.gT)(o,e,"conditions"),"Ready")),i="Ready"===(0,
n.at)(o,"cassandra","cassandraOperatorProgress")&&!o.decommissionProgress;if(a??!i)return(0,s.Ub)((0,r.TN)(`datacenters.${e}.${a??"cassandra"} is not ready`))}
const a=(0,n.at)(e,"status","observedGeneration")?void 0:["reaper","stargate"].find(o=>void 0!==(0,n.at)(e,"spec",o)&&!(0,
n.$6)(e,"spec",o,"reaperRef","name")&&!Object.values(t).some(e=>(0,n.at)(e,o)));return a?(0,d.lacking)(e,a):(0,s.Gc)("every datacenter is ready")})}}),...(0,
c.operator)("Kanister",["cr.kanister.io"],{ActionSet:{source:"kanisterio/kanister/pkg/controller/controller.go",
meaning:"The state is `complete`. `failed` fails.",...a.gX,judge:e=>(0,d.judgePhase)({status:e.status&&{...(0,n.$5)(e,"status"),message:(0,
n.at)(e,"status","error","message")}},{field:"state",ready:["complete"],failed:["failed"],runsOnce:!0})}}),...(0,
c.operator)("OpenSearch",["opensearch.opster.io","opensearch.org"],{"*ActionGroup *Policy *Role *RoleBinding *Template *Tenant *User":{
source:"opensearch-project/opensearch-k8s-operator/opensearch-operator/pkg/reconcilers",
meaning:"The state is `CREATED`, and it is not waiting for its cluster. `IGNORED` means that one of its name was there already, so the spec is not in force.",
...a.gX,judge:(0,d.allOf)((0,d.byPhase)({field:"state",ready:["CREATED"]}),function(e){const t=(0,r.TN)((0,n.$6)(e,"status","reason"))
;return t.startsWith("waiting for")?(0,s.Ub)(t):(0,s.Gc)("it waits for nothing")})}}),...(0,c.operator)("Spark",["sparkoperator.k8s.io"],{
ScheduledSparkApplication:{source:"kubeflow/spark-operator/internal/controller/scheduledsparkapplication/controller.go",
meaning:"`scheduleState` is `Scheduled`. Its runs do not count. A suspended one blocks only if you name it.",...a.gX,judge:v({field:"scheduleState",
ready:["Scheduled"]})}}),...k,...(0,c.operator)("VolSync",["volsync.backube"],{"ReplicationDestination ReplicationSource":{
source:"backube/volsync/internal/controller/statemachine/machine.go",
meaning:"It has synced once, or has an address for its peer. A manual trigger has been served, and neither it nor its latest mover reports an error.",...a.gX,
judge:function(e){const t=(0,p.rI)(e,"Synchronizing");if(!t)return(0,d.lacking)(e,"Synchronizing condition");if("Error"===t.reason)return(0,s.Ub)((0,p.pu)(t))
;const o=(0,n.$5)(e,"status");if("Failed"===(0,n.$6)(o,"latestMoverStatus","result"))return(0,s.Ub)("its latest mover has failed");const r=(0,
n.$6)(e,"spec","trigger","manual");return r&&r!==o.lastManualSync?(0,s.Ub)("the sync of spec.trigger.manual has not finished"):o.lastSyncTime?(0,
s.Gc)("it has synced"):["rsync","rsyncTLS","syncthing"].some(e=>(0,n.$6)(o,e,"address"))?(0,s.Gc)("it has an address for its peer"):(0,
s.Ub)("its first sync has not finished")}}}),...(0,c.operator)("Volume snapshots",["snapshot.storage.k8s.io"],{"VolumeSnapshot VolumeSnapshotContent":{
source:"kubernetes-csi/external-snapshotter/pkg/common-controller/snapshot_controller.go",meaning:"`readyToUse` is true, and there is no error.",...a.gX,
judge:i.judgeByConventions}}),...(0,c.operator)("Velero",["velero.io"],{"Backup Restore":{source:"vmware-tanzu/velero/pkg/controller",
meaning:"The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.",judge:(0,d.byPhase)({ready:["Completed"],
failed:["Failed","PartiallyFailed","FailedValidation"],runsOnce:!0})},Schedule:{source:"vmware-tanzu/velero/pkg/controller/schedule_controller.go",
meaning:"The phase is `Enabled`. A paused one blocks only if you name it.",judge:v({ready:["Enabled"]})}})]}),8655:((e,t,o)=>{"use strict";o.r(t),o.d(t,{
databaseKinds:()=>m});var n=o(8706),r=o(1687),s=o(2923),a=o(107),i=o(2267),c=o(5959),l=o(184),u=o(7461),d=o(1444),p=o(9448);function g(e){return(t,o)=>{
const i=e(t);if("ready"!==i.state)return i;for(const e of(0,u.workloadsOf)(t,o).workloads){if("OnDelete"!==(0,n.$6)(e,"spec","updateStrategy","type"))continue
;const{state:t,reason:o}=(0,p.mj)(e)??(0,d.judgeCount)(e,"updatedReplicas",(0,n.tk)(e,"spec","replicas"));if("ready"!==t)return(0,a.Ub)((0,
s.TN)(`StatefulSet ${(0,r.Vb)(e)}: ${o}`))}return i}}const m=[...(0,l.operator)("Crunchy Postgres",["postgres-operator.crunchydata.com"],{PostgresCluster:{
source:"CrunchyData/postgres-operator/internal/controller/postgrescluster/instance.go",
meaning:"Every instance is ready and updated, the conventions agree, and its workloads are ready. Manual backups do not count.",...i.gX,...u.OWNS_WORKLOADS,
judge:g((0,d.allOf)(e=>(0,c.judgeByConventions)((0,p.X1)(e,({type:e})=>"PGBackRestManualBackupSuccessful"===e)),function(e){const t=new Map((0,
n.gT)(e,"status","instances").map(e=>[(0,n.at)(e,"name"),e]));for(const[o,r]of(0,n.gT)(e,"spec","instances").entries()){const i=(0,
n.$6)(r,"name")||String(o).padStart(2,"0"),c={...e,status:t.get(i)??{}},l=["readyReplicas","updatedReplicas"].map(e=>(0,d.judgeCount)(c,e,(0,
n.tk)(r,"replicas")??1)).find(({state:e})=>"ready"!==e);if(l)return(0,a.Ub)((0,s.TN)(`instances[${i}]: ${l.reason}`))}return(0,
a.Gc)("every instance is updated")}))}}),...(0,l.operator)("MariaDB",["k8s.mariadb.com"],{"Backup PhysicalBackup SqlJob":{
source:"mariadb-operator/mariadb-operator/pkg/condition/complete.go",
meaning:"`Complete` is true, and its job has not failed. With a schedule, it only has to be set up, and its runs do not count. A suspended one blocks only if you name it.",
...i.gX,judge:function(e,{member:t}){const{cron:o,suspend:r,immediate:s,onDemand:i}=(0,n.$5)(e,"spec","schedule");if(!o&&!0!==r&&(!1!==s||void 0!==i))return(0,
c.judgeByConventions)(e);if(!t&&!0===r)return(0,a.Ub)("spec.schedule.suspend is true");const l=(0,p.rI)(e,"Complete");return l?"Failed"===l.reason?(0,a.Ub)((0,
p.pu)(l)):(0,a.Gc)("it is scheduled"):(0,d.lacking)(e,"Complete condition")}}}),...(0,l.operator)("Percona",["psmdb.percona.com","pxc.percona.com"],{
"PerconaServerMongoDB PerconaXtraDBCluster":{source:"percona/percona-server-mongodb-operator/pkg/controller/perconaservermongodb/status.go",
meaning:"The state is `ready`, no smart update is pending, and its workloads are updated and ready. The conditions of earlier states stay true, and do not block.",
...u.OWNS_WORKLOADS,laggingConditions:["Ready"],judge:g((0,d.allOf)((0,d.byPhase)({field:"state",ready:["ready"]}),(0,d.byConditions)({all:[],
none:["pendingSmartUpdate"]})))}})]}),4488:((e,t,o)=>{"use strict";o.r(t),o.d(t,{deliveryKinds:()=>m})
;var n=o(8706),r=o(2305),s=o(1687),a=o(2923),i=o(107),c=o(2187),l=o(2267),u=o(184),d=o(7461),p=o(1444),g=o(9448);const m=[...(0,
u.operator)("Argo Workflows",["argoproj.io"],{Workflow:{source:"argoproj/argo-workflows/workflow/controller/operator.go",
meaning:"The phase is `Succeeded`. `Failed` and `Error` fail.",...l.gX,judge:e=>(0,p.judgePhase)(e,{ready:["Succeeded"],failed:["Failed","Error"],runsOnce:!0})
},CronWorkflow:{source:"argoproj/argo-workflows/workflow/cron/operator.go",
meaning:"It exists and reports no error. If you name it, it must not be suspended or stopped.",skipsEditHold:!0,judge:function(e,t){const o=void 0!==(0,
r.q_)(e),n=t.member?{...e,status:{conditions:(0,g.yb)(e)}}:e;return(0,p.judgeSchedule)((0,g.X1)(n,({type:e})=>o&&"SubmissionError"===e),t)}}}),...(0,
u.operator)("Flagger",["flagger.app"],{Canary:{source:"fluxcd/flagger/pkg/controller/scheduler.go",
meaning:"The phase is `Initialized` or `Succeeded`, the target Deployment has not changed since, and the primary workload is ready. `Failed` fails.",...l.gX,
...d.OWNS_WORKLOADS,judge:y,members:(e,t)=>"ready"===y(e,t).state?d.OWNS_WORKLOADS.members?.(e,t)??[]:[]}}),...(0,
u.operator)("GitOps Promoter",["promoter.argoproj.io"],{"ChangeTransferPolicy PromotionStrategy":{
source:"argoproj-labs/gitops-promoter/internal/controller/changetransferpolicy_controller.go",
meaning:"`Ready` is true, and in every environment the proposed commit is the active one and has passed its active checks.",judge:(0,p.allOf)((0,
p.byConditions)({all:["Ready"]}),function(e){const t="PromotionStrategy"===e.kind?(0,n.gT)(e,"status","environments"):[e.status];if(0===t.length)return(0,
p.lacking)(e,"environments");for(const e of t){const[t,o]=["active","proposed"].map(t=>(0,n.$6)(e,t,"dry","sha")),r=(0,a.TN)((0,
n.$6)(e,"branch"))||"its environment";if(!t||t!==o)return(0,i.Ub)(`the proposed commit is not active in ${r} yet`);const s=(0,
n.gT)(e,"active","commitStatuses").find(e=>"success"!==(0,n.$6)(e,"phase"));if(s)return(0,i.Ub)((0,a.TN)(`the check ${(0,n.$6)(s,"key")} in ${r} says ${(0,
n.$6)(s,"phase")}`))}return(0,i.Gc)("the proposed commit is active")})}}),...(0,u.operator)("Jenkins",["jenkins.io"],{Jenkins:{
source:"jenkinsci/kubernetes-operator/internal/controller/jenkins_controller.go",
meaning:"`userConfigurationCompletedTime` is set, and its pod is ready and not being replaced.",...l.gX,prefetch({namespace:e,name:t},o){o.prefetch(c.Sm,e,{
name:f(t)})},judge:function(e,{view:t,shallow:o}){const n=(0,p.byField)("userConfigurationCompletedTime")(e);if("ready"!==n.state||o)return n;const r=f((0,
s.Vb)(e)),l=t.peek(c.Sm,(0,s.N6)(e),{name:r});return l?.some(e=>(0,g.UQ)(e,"Ready")&&!(0,s.fy)(e))??!0?n:(0,i.Ub)(`Pod ${(0,
a.TN)(r)} is not ready, or is being replaced`)}}}),...(0,u.operator)("Pulumi operator",["pulumi.com"],{Stack:{
source:"pulumi/pulumi-kubernetes-operator/operator/internal/controller/pulumi/stack_controller.go",
meaning:"`Ready` is true and it is not reconciling. It fails if it stalls on its own spec; a missing source waits.",judge:(0,p.byConditions)({all:["Ready"],
none:["Stalled","Reconciling"],finalReasons:/^(?:SpecInvalid|CrossNamespaceRefForbidden)$/})}}),...(0,u.operator)("Tekton",["tekton.dev"],{
"PipelineRun TaskRun":{source:"tektoncd/pipeline/pkg/reconciler/pipelinerun/pipelinerun.go",meaning:"`Succeeded` is true. If it is false, the run fails.",
judge:e=>{const t=(0,g.rI)(e,"Succeeded");return"False"===t?.status?(0,i.gz)((0,g.pu)(t)):(0,p.judgeConditions)(e,e,{all:["Succeeded"]})}}})]
;const f=e=>`jenkins-${e}`;const h=(0,p.byPhase)({ready:["Initialized","Succeeded"],failed:["Failed"]});function y(e,{view:t,shallow:o}){const r=h(e),l={...r,
reason:(0,a.HM)(r.reason,(0,a.TN)((0,g.rI)(e,"Promoted")?.message??""))},u=(0,n.$6)(e,"spec","targetRef","name")
;if(!("pending"!==r.state||void 0!==r.failsAfterMs)||o||!u||(0,n.$6)(e,"spec","targetRef","kind")!==c.uH.kind)return l;const[d]=t.peek(c.uH,(0,s.N6)(e),{name:u
})??[];if(!d)return l;if((0,g.ec)(d))return(0,i.Ub)(`Deployment ${(0,a.TN)(u)} has just been edited`);const p="1"===(0,
s.lW)(d,"deployment.kubernetes.io/revision"),m=d.status?.conditions?.find(({type:e})=>"Progressing"===e),f=p?(0,
n.$6)(d,"metadata","creationTimestamp"):m?.lastUpdateTime??"",y=e=>Date.parse(f)>Date.parse(e);if(y((0,n.$6)(e,"status","lastTransitionTime")))return(0,
i.Ub)(`Deployment ${(0,a.TN)(u)} has changed since the last analysis, and the next has not begun`);const k=(0,n.$6)((0,
n.gT)(e,"status","conditions")[0],"lastUpdateTime");return"failed"===l.state&&y(k)?{...(0,i.Ub)(l.reason),failsAfterMs:1e4}:l}}),7047:((e,t,o)=>{"use strict"
;o.r(t),o.d(t,{observabilityKinds:()=>m});var n=o(8706),r=o(107),s=o(2267),a=o(380),i=o(184),c=o(7461),l=o(1444),u=o(9448);const d=(0,l.allOf)((0,
l.byConditions)({all:["Available"],ifPresent:["Reconciled"]}),function(e){const t=((0,n.tk)(e,"spec","replicas")??1)*Math.max((0,n.tk)(e,"spec","shards")??1,1)
;return(0,l.judgeCount)(e,"updatedReplicas",Math.max(t,(0,n.tk)(e,"status","replicas")??0))}),p=(0,l.byConditions)({all:["Reconciled"]}),g=(0,
l.byField)("version"),m=[...(0,i.operator)("Fluent Operator",["fluentbit.fluent.io"],{"Collector FluentBit":{
source:"fluent/fluent-operator/controllers/fluentbit_controller.go",meaning:"It exists, and the workload that it owns is ready. It gets no status.",...s.gX,
...c.OWNS_WORKLOADS,judge:f}}),...(0,i.operator)("Logging operator",["logging.banzaicloud.io"],{"*Flow *Output":{
source:"kube-logging/logging-operator/pkg/resources/model/reconciler.go",
meaning:"Its controller has looked at it and lists no problems. It need not be in use.",...s.gX,judge:e=>void 0===(0,n.at)(e,"status","active")?(0,
l.lacking)(e,"active"):(0,l.existsWithoutComplaint)(e)}}),...(0,i.operator)("OpenTelemetry",["opentelemetry.io"],{OpenTelemetryCollector:{
source:"open-telemetry/opentelemetry-operator/internal/status/collector",meaning:"Every replica is ready, and so is its workload. A sidecar only has to exist.",
...c.OWNS_WORKLOADS,judge:function(e){const t=(0,n.$6)(e,"spec","mode");if("sidecar"===t)return r.f7;const o=(0,a.fractionIn)((0,
n.$6)(e,"status","scale","statusReplicas"));if(!o)return"daemonset"===t?g(e):(0,l.lacking)(e,"count of replicas");const s="daemonset"===t||void 0!==(0,
n.at)(e,"spec","autoscaler"),i=Math.max(o.of,s?0:(0,n.tk)(e,"spec","replicas")??1);return(0,u.ec)(e)??(o.have>=i?r.Gc:r.Ub)(`${o.have} of ${i} ready`)}},
"OpAMPBridge TargetAllocator":{source:"open-telemetry/opentelemetry-operator/internal/status",
meaning:"Its controller has made its Deployment, and that is ready.",...c.OWNS_WORKLOADS,judge:(e,t)=>(0,n.at)(e,"spec","image")&&!(0,
n.at)(e,"status","version")?f(e,t):g(e)}}),...(0,i.operator)("Prometheus Operator",["monitoring.coreos.com"],{"Alertmanager Prometheus ThanosRuler":{
source:"prometheus-operator/prometheus-operator/pkg/prometheus/operator.go",meaning:"`Available` and `Reconciled` are true, and every replica is updated.",
...s.gX,judge:d},PrometheusAgent:{source:"prometheus-operator/prometheus-operator/pkg/prometheus/agent/operator.go",
meaning:"As a Prometheus, and its workloads are ready. As a DaemonSet it is never `Available`, and need not be.",...s.gX,...c.OWNS_WORKLOADS,
judge:(e,t)=>"DaemonSet"!==(0,n.$6)(e,"spec","mode")?d(e):(0,l.allOf)(p,()=>f(e,t))(e)}}),...(0,i.operator)("Pyrra",["pyrra.dev"],{ServiceLevelObjective:{
source:"pyrra-dev/pyrra/kubernetes/controllers/servicelevelobjective.go",meaning:"Its `type` says in which form the rules were written.",...s.gX,judge:(0,
l.byField)("type")}}),...(0,i.operator)("Sloth",["sloth.slok.dev"],{PrometheusServiceLevel:{source:"slok/sloth/internal/storage/k8s/k8s.go",
meaning:"`promOpRulesGenerated` is true.",...s.gX,judge:(0,l.byField)("promOpRulesGenerated")}})];function f(e,t){const{workloads:o,isComplete:s}=(0,
c.workloadsOf)(e,t);return s&&0===o.length&&0!==(0,n.tk)(e,"spec","replicas")?(0,r.Ub)("its controller has not made its workload yet"):r.f7}}),9499:((e,t,o)=>{
"use strict";o.r(t),o.d(t,{platformKinds:()=>S})
;var n=o(8706),r=o(1687),s=o(2923),a=o(107),i=o(2187),c=o(2267),l=o(5504),u=o(5959),d=o(6982),p=o(184),g=o(5692),m=o(7461),f=o(1444),h=o(9448),y=o(9155)
;const k={group:"camel.apache.org",kind:"Integration"},v={group:"messaging.knative.dev",kind:"Subscription"},b=(0,f.byConditions)({all:["Ready"]}),S=[...(0,
p.operator)("Camel K",["camel.apache.org"],{Integration:{source:"apache/camel-k/pkg/controller/integration/monitor.go",
meaning:"`Ready` is true, and its Deployment is ready. The ways of running that it does not use do not block.",...m.OWNS_WORKLOADS,judge:b},Pipe:{
source:"apache/camel-k/pkg/controller/pipe/monitor.go",meaning:"`Ready` is true, and its Integration is ready.",...C(b,k,r.Vb),prefetch(e,t){
t.prefetch(k,e.namespace,{name:e.name}),m.OWNS_WORKLOADS.prefetch?.(e,t)}}}),...(0,p.operator)("Cluster API Operator",["operator.cluster.x-k8s.io"],{
"*Provider":{source:"kubernetes-sigs/cluster-api-operator/internal/controller/healthcheck/healthcheck_controller.go",
meaning:"`Ready` and `ProviderInstalled` are true, the conventions agree, and its Deployment is ready.",...m.OWNS_WORKLOADS,judge:e=>(0,h.nN)(e)??(0,
f.needing)("Ready","ProviderInstalled")((0,l.X)(e))}}),...(0,p.operator)("OpenShift",["apps.openshift.io"],{DeploymentConfig:{
source:"openshift/openshift-controller-manager/pkg/apps/deploymentconfig/deploymentconfig_controller.go",
meaning:"It is `Available` or scaled to zero, its rollout has finished, and the conventions agree. A failed or cancelled rollout fails.",judge:function(e){
const t=(0,n.gT)(e,"spec","template","spec","containers").find(e=>""===(0,n.$6)(e,"image").trim());if(t)return(0,a.Ub)((0,s.TN)(`the container ${(0,
n.$6)(t,"name")} has no image yet`));const o=(0,h.rI)(e,"Progressing")
;if("False"===o?.status&&/^(?:ProgressDeadlineExceeded|RolloutCancelled)$/.test(o.reason))return(0,h.nN)(e)??(0,h.Nz)(e,(0,h.pu)(o));return 0!==(0,
n.at)(e,"spec","replicas")?(0,f.needing)("Available","Progressing")(e):(0,u.judgeByConventions)((0,h.X1)(e,({type:e})=>"Available"===e))}}}),...(0,
p.operator)("Gatekeeper",["constraints.gatekeeper.sh","expansion.gatekeeper.sh","mutations.gatekeeper.sh","templates.gatekeeper.sh"],{"*":{
source:"open-policy-agent/gatekeeper/pkg/controller/constraint/constraint_controller.go",
meaning:"Every Gatekeeper pod that reports on it has taken in the present generation, without errors.",judge:function(e){const t=(0,n.gT)(e,"status","byPod")
;if(0===t.length||!1===(0,n.at)(e,"status","created"))return(0,f.lacking)(e,"report from Gatekeeper");for(const o of t){const t=(0,h.ec)({...e,status:o})
;if(t)return t;const[r]=(0,n.gT)(o,"errors");if(r||!1===(0,n.at)(o,"enforced"))return(0,a.Ub)((0,s.HM)("not enforced",(0,g.statusMessage)(r)))}return(0,
a.Gc)("in force")}}}),...(0,p.operator)("KEDA",["keda.sh"],{"ScaledJob ScaledObject":{source:"kedacore/keda/controllers/keda/scaledobject_controller.go",
meaning:"`Ready` is true, and it is not on its fallback. It need not be `Active`. If you name it, it must not be wholly paused.",judge:(e,{member:t})=>(0,
f.byConditions)({all:["Ready"],none:t||w(e)?["Fallback"]:["Fallback","Paused"]})(e)}}),...(0,p.operator)("Knative",["serving.knative.dev"],{"*":{
source:"knative/serving/pkg/reconciler/service/service.go",meaning:"`Ready` is true, also when it is scaled to zero.",judge:b}}),...(0,
p.operator)("Knative",["eventing.knative.dev","messaging.knative.dev"],{
"Broker Channel EventPolicy EventType InMemoryChannel RequestReply Subscription Trigger":{source:"knative/eventing/pkg/reconciler",meaning:"`Ready` is true.",
judge:b},EventTransform:{source:"knative/eventing/pkg/apis/eventing/v1alpha1/eventtransform_lifecycle.go",
meaning:"`Ready` is true, and its Deployment is ready.",...m.OWNS_WORKLOADS,judge:b}}),...(0,p.operator)("Knative",["flows.knative.dev"],{"Parallel Sequence":{
source:"knative/eventing/pkg/reconciler/sequence/sequence.go",meaning:"`Ready` is true, and its Subscriptions are ready.",prefetch:(0,y.B)(v),members:(0,
m.ownedMembers)((e,t)=>(0,y.L)(e,v,t)),judge:b}}),...(0,p.operator)("Knative",["operator.knative.dev","sources.knative.dev"],{"*":{
source:"knative/operator/pkg/reconciler/common/deployments.go",meaning:"`Ready` is true, and its workloads are ready.",...m.OWNS_WORKLOADS,judge:b}}),...(0,
p.operator)("KubeVela",["core.oam.dev"],{"ComponentDefinition PolicyDefinition TraitDefinition WorkflowStepDefinition":{
source:"kubevela/kubevela/pkg/controller/core.oam.dev/v1beta1/core",
meaning:"Its schema is stored, as `configMapRef` says, and `Synced` is not false, or is left from an earlier revision.",...c.gX,
judge:function(e,{view:t,shallow:o}){const s=(0,f.byField)("configMapRef")(e),c=(0,h.rI)(e,"Synced");if(!c||"True"===c.status)return s;const l=(0,
n.$6)(e,"status","latestRevision","name"),u=(0,n.$6)(e,"status","configMapRef").slice(0,-(0,
r.Vb)(e).length)+l,d="ready"===s.state&&""!==l&&c.message.startsWith("cannot store capability")&&!o?t.peek(i.K5,(0,r.N6)(e),{name:u,metadataOnly:!0}):void 0
;return d?.length?s:(0,a.Ub)((0,h.pu)(c))}}}),...(0,p.operator)("Mattermost",["installation.mattermost.com"],{Mattermost:{
source:"mattermost/mattermost-operator/controllers/mattermost/mattermost/health_check.go",
meaning:"The state is `stable`, with no error or refused patch, and its workloads are ready. `ready` comes with the first new pod.",...c.gX,...m.OWNS_WORKLOADS,
judge:(0,f.allOf)((0,f.byPhase)({field:"state",ready:["stable"]}),f.existsWithoutComplaint,function(e){const t=Object.entries((0,
n.$5)(e,"status","resourcePatch")).find(([,e])=>(0,n.at)(e,"error"));return t?(0,a.Ub)((0,s.TN)((0,s.HM)(t[0],(0,n.$6)(t[1],"error")))):(0,
a.Gc)("no patch is refused")})}}),...(0,p.operator)("Operator Lifecycle Manager",["operators.coreos.com"],{Subscription:{
source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go",
meaning:"The state is `AtLatestKnown`, nothing is pending or has failed, and its ClusterServiceVersion is ready. An upgrade that awaits approval does not block if `startingCSV` is installed, or the spec was never edited.",
...C(function(e){const t=$(e),o=(0,n.$6)(e,"spec","startingCSV"),i=""!==o&&o===(0,n.$6)(e,"status","currentCSV"),c=""!==t&&"RequiresApproval"===(0,
h.UQ)(e,"InstallPlanPending")?.reason&&(t===o||1===(0,r.gS)(e)&&!i),l=["ResolutionFailed","InstallPlanFailed","BundleUnpackFailed"];if(c){const o=(0,
f.byConditions)({all:[],none:l})(e);return(0,a.k9)(o,(0,s.TN)(`it stays at ${t}, as an upgrade awaits approval`))}return(0,f.allOf)((0,f.byConditions)({all:[],
none:[...l,"BundleUnpacking","InstallPlanPending"]}),(0,f.byPhase)({field:"state",ready:["AtLatestKnown"]}))(e)},{group:"operators.coreos.com",
kind:"ClusterServiceVersion"},$)},ClusterServiceVersion:{source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go",
meaning:"The phase is `Succeeded`.",judge:(0,f.byPhase)({ready:["Succeeded"]})},CatalogSource:{
source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go",
meaning:"Its connection is `READY`, and it reports no error.",judge:(0,f.allOf)((0,f.byPhase)({field:"connectionState.lastObservedState",ready:["READY"]
}),function(e){const t=(0,n.$6)(e,"status","reason");return t&&"InvalidIntervalError"!==t?(0,a.Ub)((0,s.TN)((0,s.HM)(t,(0,n.$6)(e,"status","message")))):(0,
a.Gc)("it reports no error")})},OperatorGroup:{source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm/operatorgroup.go",
meaning:"It exists, is the only one in its namespace, and does not lack its ServiceAccount.",skipsEditHold:!0,judge:(0,f.byConditions)({all:[],
none:["MultipleOperatorGroup","OperatorGroupServiceAccount"]})}}),...(0,p.operator)("Vertical Pod Autoscaler",["autoscaling.k8s.io"],{VerticalPodAutoscaler:{
source:"kubernetes/autoscaler/vertical-pod-autoscaler/pkg/recommender/input/cluster_feeder.go",
meaning:"It exists and its configuration is not refused. It need not have a recommendation.",skipsEditHold:!0,judge:(0,f.byConditions)({all:[],
none:["ConfigUnsupported"]})}}),...(0,p.operator)("Volcano",["scheduling.volcano.sh"],{Queue:{
source:"volcano-sh/volcano/pkg/controllers/queue/queue_controller_action.go",meaning:"The state is `Open`.",...c.gX,skipsEditHold:!0,judge:(0,f.byPhase)({
field:"state",ready:["Open"]})}})];function C(e,t,o){return{judge:e,members(n,{hasUserRule:s,view:a}){const i=o(n);return i&&!s&&"ready"===e(n).state&&(0,
d.isAboutPresentSpec)(n,a)?[{type:"object",kind:t,namespace:(0,r.N6)(n),name:i,mayBeUnreadable:!0}]:[]}}}function $(e){return(0,n.$6)(e,"status","installedCSV")
}function w(e){const t=t=>(0,r.lW)(e,`autoscaling.keda.sh/${t}`).toLowerCase()
;return!("true"===t("paused")||""!==t("paused-replicas"))&&[t("paused-scale-in"),t("paused-scale-out")].includes("true")}}),6159:((e,t,o)=>{"use strict";o.r(t),
o.d(t,{secretKinds:()=>v});var n=o(8706),r=o(2305),s=o(1687),a=o(107),i=o(2187),c=o(2267),l=o(5959),u=o(6982),d=o(184),p=o(7461),g=o(1444),m=o(9448),f=o(9155)
;const h={group:"external-secrets.io",kind:"ExternalSecret"};function y(e){const[t]=(0,n.$6)(e,"status","syncedResourceVersion").split("-");return(0,m.ec)({
...e,status:{observedGeneration:t}})}function k(e){const t=(0,n.$6)(e,"spec","refreshPolicy");return"CreatedOnce"===t||"OnChange"!==t&&/^[0hms]+$/.test((0,
n.$6)(e,"spec","refreshInterval"))}const v=[...(0,d.operator)("ClusterSecret",["clustersecret.io"],{ClusterSecret:{
source:"zakkg3/ClusterSecret/src/handlers.py",meaning:"Its controller has made the first copies. It does not report on a later change of the data.",...c.gX,
judge:(0,g.byField)("create_fn")}}),...(0,d.operator)("External Secrets",["external-secrets.io"],{ExternalSecret:{
source:"external-secrets/external-secrets/pkg/controllers/externalsecret/externalsecret_controller.go",
meaning:"`Ready` is true, the provider had data, the Secret is not missing, and the last sync was of the present generation unless refreshing is off.",
skipsEditHold:!0,judge:function(e){const t=(0,m.rI)(e,"Ready");if(t&&/^(?:Secret|Resource)(?:Missing|Deleted)$/.test(t.reason))return(0,a.Ub)((0,m.pg)(t))
;if(t?.message.startsWith("secret retained"))return(0,a.Ub)("its provider returned no data, so nothing was written");const o=(0,g.judgeConditions)(e,e,{
all:["Ready"]});return"ready"!==o.state||k(e)?o:y(e)??o},makes:{kinds:[i.bB],name:e=>(0,n.$6)(e,"spec","target","name")||(0,s.Vb)(e)}},PushSecret:{
source:"external-secrets/external-secrets/pkg/controllers/pushsecret",meaning:"`Ready` is true, and the last push was of the present generation.",
skipsEditHold:!0,judge(e,{view:t}){const o=(0,g.judgeConditions)(e,e,{all:["Ready"]});if("ready"!==o.state)return o;return(""!==(0,
n.$6)(e,"status","syncedResourceVersion")?y(e):(0,u.freshEdit)(e,t))??o}},"ClusterSecretStore SecretStore":{
source:"external-secrets/external-secrets/pkg/controllers/secretstore",meaning:"`Ready` is true.",judge:(0,g.byConditions)({all:["Ready"]})},
ClusterExternalSecret:{source:"external-secrets/external-secrets/pkg/controllers/clusterexternalsecret",
meaning:"Its last condition is `Ready`, and true, and the ExternalSecrets that it has made are ready.",prefetch:(0,f.B)(h),members:(0,p.ownedMembers)((e,t)=>(0,
f.L)(e,h,t)),judge:e=>(0,g.judgeConditions)(e,(0,n.gT)(e,"status","conditions").slice(-1),{all:["Ready"],none:["NotReady","PartiallyReady"]})}}),...(0,
d.operator)("Sealed Secrets",["bitnami.com"],{SealedSecret:{source:"bitnami-labs/sealed-secrets/pkg/controller/controller.go",meaning:"`Synced` is true.",
...c.gX,judge:(0,g.byConditions)({all:["Synced"]}),makes:{kinds:[i.bB],name:s.Vb}}}),...(0,d.operator)("SPIRE",["spire.spiffe.io"],{ClusterSPIFFEID:{
source:"spiffe/spire-controller-manager/pkg/spireentry/reconciler.go",
meaning:"Its `stats` count no failure. With a `namespaceSelector`, which may match nothing, it need have none after ten seconds.",...c.gX,
judge:function(e,{view:t}){const o=(0,n.at)(e,"status","stats");if(!o){return(0,n.at)(e,"spec","namespaceSelector")&&t.hasPassed((0,r.ym)(e)+1e4)?a.f7:(0,
g.lacking)(e,"stats")}const s=["podEntryRenderFailures","entryFailures"].find(e=>(0,n.tk)(o,e));return s?(0,a.Ub)(`${s} is ${(0,n.tk)(o,s)??0}`):(0,
a.Gc)("no entry has failed")}}}),...(0,d.operator)("trust-manager",["trust.cert-manager.io"],{Bundle:{source:"cert-manager/trust-manager/pkg/bundle/bundle.go",
meaning:"`Synced` is true.",...c.gX,judge:(0,g.byConditions)({all:["Synced"]}),makes:{kinds:[i.K5,i.bB],name:s.Vb}}}),...(0,
d.operator)("Vault Secrets Operator",["secrets.hashicorp.com"],{"HCPVaultSecretsApp VaultDynamicSecret VaultPKISecret VaultStaticSecret":{
source:"hashicorp/vault-secrets-operator/controllers",
meaning:"The present generation is synced. If it has conditions, they follow the conventions. A lease that was replaced, or a failure that it has recovered from, does not block.",
judge:function(e){if(0===(0,m.yb)(e).length&&void 0!==(0,n.tk)(e,"status","lastGeneration"))return(0,g.existsWithoutComplaint)(e);const t=void 0!==(0,
m.rI)(e,"Healthy");return(0,l.judgeByConventions)((0,m.X1)(e,o=>"LeaseRenewal"===o.type||("SecretSynced"===o.type?t:"RolloutRestart"===o.type&&void 0!==(0,
m.rO)(o,(0,s.gS)(e)))))},makes:{kinds:[i.bB],name:e=>(0,n.$6)(e,"spec","destination","name")}}})]}),3941:((e,t,o)=>{"use strict";o.r(t),o.d(t,{STATUSLESS:()=>p,
statuslessKinds:()=>g});var n=o(2267),r=o(1444),s=o(8706),a=o(1687),i=o(2923),c=o(107),l=o(5504),u=o(9448);const d=[...(0,
n.Cv)("AAD Pod Identity",["aadpodidentity.k8s.io"],{AzureAssignedIdentity:{source:"Azure/aad-pod-identity/pkg/mic/mic.go",meaning:"The status is `Assigned`.",
...n.gX,judge:(0,r.byPhase)({field:"status",ready:["Assigned"]})}}),...(0,n.Cv)("Actions Runner Controller",["actions.github.com"],{AutoscalingRunnerSet:{
source:"actions/actions-runner-controller/controllers/actions.github.com/autoscalingrunnerset_controller.go",
meaning:"It is registered with GitHub. Its phase, where it has one, is `Running`.",...n.gX,judge:(0,r.allOf)(r.existsWithoutComplaint,function(e){
return Boolean((0,a.lW)(e,"runner-scale-set-id"))?c.f7:(0,c.Ub)("it is not registered with GitHub yet; its controller's log says why")})}}),...(0,
n.Cv)("Calico",["crd.projectcalico.org","projectcalico.org"],{IPPool:{source:"projectcalico/calico/kube-controllers/pkg/controllers/ippool/pool_controller.go",
meaning:"It exists. Unless you have disabled it, `Allocatable` must not be false.",...n.gX,judge:function(e){const t=(0,u.rI)(e,"Allocatable")
;return"False"===t?.status&&!0!==(0,s.at)(e,"spec","disabled")?(0,c.Ub)((0,u.pu)(t)):c.f7}}}),...(0,n.Cv)("Cilium",["cilium.io"],{CiliumBGPNodeConfig:{
source:"cilium/cilium/pkg/bgp/manager/reconciler/crd_status.go",meaning:"It exists, reports no error, and every session that it lists is `established`.",
...n.gX,judge:function(e){const t=(0,s.gT)(e,"status","bgpInstances").flatMap(e=>(0,s.gT)(e,"peers")).find(e=>"established"!==(0,s.at)(e,"peeringState"))
;return t?(0,c.Ub)((0,i.TN)(`the session with ${(0,s.$6)(t,"name")} is ${(0,s.$6)(t,"peeringState")||"not begun"}`)):(0,r.existsWithoutComplaint)((0,l.X)(e))}}
}),...(0,n.Cv)("Cluster API",["infrastructure.cluster.x-k8s.io"],{HCloudMachineTemplate:{
source:"syself/cluster-api-provider-hetzner/controllers/hcloudmachinetemplate_controller.go",
meaning:"It exists and reports no problem. No cluster has to use it yet.",...n.gX,judge:e=>"WaitingForOwnerCluster"===(0,u.rI)(e,"Available")?.reason?c.f7:(0,
r.existsWithoutComplaint)(e)},VSphereClusterIdentity:{source:"kubernetes-sigs/cluster-api-provider-vsphere/controllers/vsphereclusteridentity_controller.go",
meaning:"`ready` is true, and no condition reports a problem.",...n.gX,judge:(0,r.allOf)(r.existsWithoutComplaint,(0,r.byField)("ready"))}}),...(0,
n.Cv)("Network Policy API",["policy.networking.k8s.io"],{"*":{
source:"ovn-kubernetes/ovn-kubernetes/go-controller/pkg/ovn/controller/admin_network_policy/status.go",
meaning:"It exists, and no zone or other condition reports a problem.",...n.gX,judge:function(e){const t=({type:e})=>e.startsWith("Ready-In-Zone-"),o=(0,
u.yb)(e).find(e=>t(e)&&"True"!==e.status);return o?(0,c.Ub)((0,u.pu)(o)):(0,r.existsWithoutComplaint)((0,u.X1)(e,t))}}}),...(0,
n.Cv)("OpenShift",["image.openshift.io"],{ImageStream:{source:"openshift/openshift-controller-manager/pkg/image/controller/imagestream_controller.go",
meaning:"It exists, and each tag that names an image in a registry has been imported.",...n.gX,judge:(0,r.allOf)(r.existsWithoutComplaint,function(e){
const t=new Map((0,s.gT)(e,"status","tags").map(e=>[(0,s.at)(e,"tag"),(0,s.tk)((0,s.gT)(e,"items")[0],"generation")])),o=(0,
s.gT)(e,"spec","tags").find(e=>"DockerImage"===(0,s.at)(e,"from","kind")&&!0!==(0,s.at)(e,"reference")&&(t.get((0,s.at)(e,"name"))??-1)<((0,
s.tk)(e,"generation")??0));return o?(0,c.Ub)((0,i.TN)(`the tag ${(0,s.$6)(o,"name")} has not been imported yet`)):c.f7})}}),...(0,
n.Cv)("VictoriaMetrics",["operator.victoriametrics.com"],{"*Config *Scrape VMProbe VMRule VMUser":{
source:"VictoriaMetrics/operator/internal/controller/operator/factory/reconcile/status.go",
meaning:"It exists, and whatever selects it has applied the present generation.",...n.gX,judge:e=>"ignored"===(0,s.at)(e,"status","updateStatus")?c.f7:(0,
r.existsWithoutComplaint)(e)}
})],p=[["AAD Pod Identity","Azure/aad-pod-identity/deploy/infra","aadpodidentity.k8s.io"],["ACK","aws-controllers-k8s/runtime/pkg/runtime/field_export_reconciler.go","services.k8s.aws","FieldExport"],["Actions Runner Controller","actions/actions-runner-controller/controllers/actions.summerwind.net/horizontalrunnerautoscaler_controller.go","actions.summerwind.dev","HorizontalRunnerAutoscaler"],["Argo CD","argoproj/argo-cd/manifests/crds/appproject-crd.yaml","argoproj.io","AppProject"],["Argo Rollouts","argoproj/argo-rollouts/manifests/crds","argoproj.io","AnalysisTemplate ClusterAnalysisTemplate"],["Argo Workflows","argoproj/argo-workflows/manifests/base/crds/full","argoproj.io","WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding"],["AWS Load Balancer Controller","kubernetes-sigs/aws-load-balancer-controller/config/crd","eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws","ALBTargetControlConfig IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration"],["AWS VPC CNI","aws/amazon-vpc-cni-k8s/charts/aws-vpc-cni/crds","crd.k8s.amazonaws.com","ENIConfig"],["AWS VPC Resource Controller","aws/amazon-vpc-resource-controller-k8s/config/crd/bases","vpcresources.k8s.aws","SecurityGroupPolicy"],["Azure Monitor","Azure/prometheus-collector/otelcollector/deploy/addon-chart/azure-monitor-metrics-addon/templates","azmonitoring.coreos.com"],["Barman Cloud","cloudnative-pg/plugin-barman-cloud/internal/cnpgi/instance/recovery_window.go","barmancloud.cnpg.io","ObjectStore"],["Calico","projectcalico/calico/api/config/crd","crd.projectcalico.org projectcalico.org","BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint NetworkPolicy NetworkSet Tier"],["Chaos Mesh","chaos-mesh/chaos-mesh/api/v1alpha1/schedule_types.go","chaos-mesh.org","Schedule"],["Cilium","cilium/cilium/pkg/k8s/apis/cilium.io/client/crds","cilium.io","CiliumBGPAdvertisement CiliumBGPClusterConfig CiliumBGPPeerConfig CiliumBGPPeeringPolicy CiliumCIDRGroup CiliumClusterwideEnvoyConfig CiliumClusterwideNetworkPolicy CiliumEgressGatewayPolicy CiliumEnvoyConfig CiliumGatewayClassConfig CiliumL2AnnouncementPolicy CiliumLocalRedirectPolicy CiliumNetworkPolicy CiliumNodeConfig CiliumPodIPPool"],["CloudNativePG","cloudnative-pg/cloudnative-pg/config/crd/bases","postgresql.cnpg.io","ClusterImageCatalog ImageCatalog"],["Cluster API","kubernetes-sigs/cluster-api/docs/book/src/developer/providers/contracts","bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io","*ClusterTemplate *ConfigTemplate *ControlPlaneTemplate *MachinePoolTemplate *MachineTemplate *RemediationTemplate AWSClusterControllerIdentity AWSClusterRoleIdentity AWSClusterStaticIdentity AzureClusterIdentity Metal3DataTemplate OpenStackClusterIdentity"],["Contour","projectcontour/contour/examples/contour/01-crds.yaml","projectcontour.io","ContourConfiguration ContourDeployment TLSCertificateDelegation"],["Crossplane","crossplane/crossplane/cluster/crds","apiextensions.crossplane.io pkg.crossplane.io","Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig"],["Emissary","emissary-ingress/emissary/pkg/api/getambassador.io","getambassador.io","*Resolver AuthService DevPortal Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService"],["Envoy Gateway","envoyproxy/gateway/internal/gatewayapi/status/envoyproxy.go","gateway.envoyproxy.io","EnvoyProxy HTTPRouteFilter"],["External Secrets","external-secrets/external-secrets/config/crds/bases","generators.external-secrets.io"],["Flagger","fluxcd/flagger/artifacts/flagger","flagger.app","AlertProvider MetricTemplate"],["Fluent Operator","fluent/fluent-operator/config/crd/bases","fluentbit.fluent.io fluentd.fluent.io","*Filter *FluentBitConfig *Input *Output *Parser"],["Flux","fluxcd/notification-controller/api/v1beta3","notification.toolkit.fluxcd.io","Alert Provider"],["Gatekeeper","open-policy-agent/gatekeeper/config/crd/bases","config.gatekeeper.sh syncset.gatekeeper.sh"],["Gateway API","kubernetes-sigs/gateway-api/config/crd/standard","gateway.networking.k8s.io","ReferenceGrant"],["GKE","kubernetes/ingress-gce/pkg/apis","cloud.google.com networking.gke.io","BackendConfig FrontendConfig"],["Grafana Operator","grafana/grafana-operator/controllers/notificationpolicy_controller.go","grafana.integreatly.org","GrafanaNotificationPolicyRoute"],["KEDA","kedacore/keda/config/crd/bases","keda.sh","ClusterTriggerAuthentication TriggerAuthentication"],["Knative","knative/caching/config","caching.internal.knative.dev","Image"],["Kong","Kong/kubernetes-ingress-controller/hack/generators/controllers/networking/main.go","configuration.konghq.com","KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy"],["KServe","kserve/kserve/config/crd/full","serving.kserve.io","*ServingRuntime ClusterStorageContainer"],["kube-green","kube-green/kube-green/internal/controller/sleepinfo","kube-green.com","SleepInfo"],["Kueue","kubernetes-sigs/kueue/pkg/controller/core/cohort_controller.go","kueue.x-k8s.io","Cohort"],["Kyverno","kyverno/kyverno/config/crds","kyverno.io policies.kyverno.io","*CleanupPolicy *DeletingPolicy PolicyException"],["Linkerd","linkerd/linkerd2/charts/linkerd-crds/templates","linkerd.io policy.linkerd.io","AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile"],["Longhorn","longhorn/longhorn-manager/k8s/pkg/apis/longhorn/v1beta2/recurringjob.go","longhorn.io","RecurringJob"],["MetalLB","metallb/metallb/config/crd/bases","metallb.io","BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement"],["Multus","k8snetworkplumbingwg/network-attachment-definition-client/artifacts","k8s.cni.cncf.io","NetworkAttachmentDefinition"],["Node Feature Discovery","kubernetes-sigs/node-feature-discovery/deployment/base/nfd-crds","nfd.k8s-sigs.io","NodeFeatureRule"],["OpenShift","openshift/api","build.openshift.io security.openshift.io template.openshift.io","BuildConfig SecurityContextConstraints Template"],["OpenTelemetry","open-telemetry/opentelemetry-operator/config/crd/bases","opentelemetry.io","Instrumentation"],["Prometheus Operator","prometheus-operator/prometheus-operator/pkg/operator/config_resource.go","monitoring.coreos.com","AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor"],["Pulumi operator","pulumi/pulumi-kubernetes-operator/operator/internal/controller/pulumi/program_controller.go","pulumi.com","Program"],["Secrets Store CSI Driver","kubernetes-sigs/secrets-store-csi-driver/config/crd/bases","secrets-store.csi.x-k8s.io","SecretProviderClass"],["Tekton Pipelines","tektoncd/pipeline/config/300-crds","tekton.dev","*Task Pipeline StepAction VerificationPolicy"],["Tekton Triggers","tektoncd/triggers/pkg/reconciler","triggers.tekton.dev","*Interceptor *TriggerBinding Trigger TriggerTemplate"],["Traefik","traefik/traefik-helm-chart/traefik/crds","traefik.containo.us traefik.io"],["Trivy Operator","aquasecurity/trivy-operator/deploy/helm/crds","aquasecurity.github.io","ClusterComplianceReport"],["Vault Secrets Operator","hashicorp/vault-secrets-operator/controllers","secrets.hashicorp.com","CSISecrets VaultAuthGlobal"],["Velero","vmware-tanzu/velero/config/crd/v1/bases","velero.io","VolumeSnapshotLocation"],["Volume snapshots","kubernetes-csi/external-snapshotter/client/config/crd","snapshot.storage.k8s.io","VolumeSnapshotClass"],["Zalando Postgres Operator","zalando/postgres-operator/manifests","acid.zalan.do","OperatorConfiguration PostgresTeam"]],g=[...d,...p.map(([e,t,o,s])=>({
...n.gX,project:e,source:t,groups:o.split(" "),kinds:s?.split(" "),judge:r.existsWithoutComplaint}))]}),5711:((e,t,o)=>{"use strict";o.r(t),o.d(t,{
trafficKinds:()=>g});var n=o(8706),r=o(2923),s=o(107),a=o(2267),i=o(5959),c=o(184),l=o(1444),u=o(9448);const d=["Pending","Accepted","Rejected","Warning"]
;function p(e){const t=Object.values((0,n.$5)(e,"status","statuses")),o=e=>{const t=d[(0,n.tk)(e,"state")??-1]??(0,n.at)(e,"state");return(0,l.judgePhase)({
status:e&&{state:t,reason:(0,n.at)(e,"reason")}},{field:"state",ready:["Accepted"]})};return t.map(o).find(({state:e})=>"ready"!==e)??o(t[0]??e.status)}
const g=[...(0,c.operator)("AWS Load Balancer Controller",["elbv2.k8s.aws"],{TargetGroupBinding:{
source:"kubernetes-sigs/aws-load-balancer-controller/controllers/elbv2/targetgroupbinding_controller.go",
meaning:"Its controller has seen the present generation. The health of the targets is not checked.",judge:l.observedWithoutComplaint}}),...(0,
c.operator)("Cilium",["cilium.io"],{CiliumLoadBalancerIPPool:{source:"cilium/cilium/operator/pkg/lbipam/lbipam.go",
meaning:"Its controller has written conditions, and none reports a conflict.",judge:e=>(0,u.yb)(e).length>0?(0,l.existsWithoutComplaint)(e):(0,
l.lacking)(e,"conditions")}}),...(0,c.operator)("GKE",["networking.gke.io"],{MultiClusterIngress:{
source:"GoogleCloudPlatform/gke-networking-recipes/ingress/multi-cluster/mci-basic/README.md",
meaning:"It has a `VIP`. The health of its backends is not checked.",...a.gX,judge:(0,l.byField)("VIP")},ServiceAttachment:{
source:"kubernetes/ingress-gce/pkg/psc/controller.go",meaning:"It has a `serviceAttachmentURL`.",...a.gX,judge:(0,l.byField)("serviceAttachmentURL")}}),...(0,
c.operator)("Gloo Edge",["gateway.solo.io","gloo.solo.io"],{"HttpListenerOption Settings":{source:"solo-io/gloo/projects/gloo/pkg/syncer/setup/setup_syncer.go",
meaning:"It exists, since Gloo does not report on it. A state, if it has one, must be `Accepted`.",skipsEditHold:!0,judge:e=>(0,i.hasFacts)(e)?p(e):s.f7},"*":{
source:"solo-io/gloo/projects/gateway/pkg/syncer/translator_syncer.go",meaning:"The state is `Accepted` for every installation that reports one.",judge:p}
}),...(0,c.operator)("Istio",["extensions","networking","security","telemetry"].map(e=>`${e}.istio.io`),{"*":{
source:"istio/istio/pkg/config/analysis/incluster/controller.go",meaning:"It exists, and no condition reports a problem or an earlier generation.",...a.gX,
skipsEditHold:!0,judge:e=>(0,l.existsWithoutComplaint)({...e,status:{conditions:(0,n.at)(e,"status","conditions")}})}}),...(0,
c.operator)("k8gb",["k8gb.absa.oss","k8gb.io"],{Gslb:{source:"k8gb-io/k8gb/controllers/runtime_shared.go",
meaning:"The service of every host is `Healthy` in this cluster. DNS itself is not checked.",...a.gX,judge:function(e){const t=(0,
n.$5)(e,"status","serviceHealth"),o=Object.keys(t),a=o.find(e=>"Healthy"!==t[e]);return void 0!==a?(0,s.Ub)((0,r.TN)(`the service of ${a} is ${(0,
n.$6)(t,a)}`)):o.length>0?(0,s.Gc)("the service of every host is Healthy"):(0,l.lacking)(e,"serviceHealth")}}}),...(0,
c.operator)("Tailscale",["tailscale.com"],{Connector:{source:"tailscale/tailscale/cmd/k8s-operator/connector.go",
meaning:"`ConnectorReady` is true, and every replica has an address in the tailnet.",...a.gX,judge:(0,l.allOf)((0,l.byConditions)({all:["ConnectorReady"]
}),function(e){const t=((0,n.at)(e,"status","devices")?(0,n.gT)(e,"status","devices"):[e.status]).filter(e=>(0,n.gT)(e,"tailnetIPs").length>0).length,o=(0,
n.tk)(e,"spec","replicas")??1;return(t>=o?s.Gc:s.Ub)(`${t} of ${o} devices have joined the tailnet`)})}}),...(0,
c.operator)("ExternalDNS",["externaldns.k8s.io"],{DNSEndpoint:{source:"kubernetes-sigs/external-dns/source/crd.go",
meaning:"Its controller has seen the present generation. DNS itself is not checked.",judge:l.observedWithoutComplaint}})]}),3686:((e,t,o)=>{"use strict";o.d(t,{
CM:()=>f,VS:()=>m,WM:()=>i,Y8:()=>h,e6:()=>R,oN:()=>l,ou:()=>a,p:()=>c,pu:()=>C,w7:()=>u});var n=o(2923);const r=/^[0-9a-f]+$/i,s=7;function a(e){
const t=e.split(/[:/]/).at(-1)??"";return r.test(t)?t.toLowerCase():""}const i=e=>a(e).length>=s;function c(e,t){
const[o,n]=[e,t].map(e=>e.replace(/^v(?=\d)/,"").replace("_","+"));return o===n}function l(e,t){const o=a(t);return c(e,t)||""!==o&&a(e).startsWith(o)}
function u(e){return e.replace(/[0-9a-f]{40,64}/gi,e=>e.slice(0,s))}function d(e){
const t=e.includes("://"),[o="",...n]=(t?e.slice(e.indexOf("://")+3):e.replace(":","/")).trim().toLowerCase().split("/")
;return[o.slice(o.lastIndexOf("@")+1).replace(/^(ssh|www)\.|:\d+$/g,""),...n.filter(Boolean)].join("/").replace(/\.git$/,"")}
const p=(e,t)=>d(t)===d(e.repository);function g(e,t){return"HEAD"===e&&t?.isDefaultBranch?t.branch:e.replace(/^refs\/(heads|tags)\//,"")}function m(e,t,o){
return`${d(e)} ${g(t,o&&p(o,e)?o:void 0)}`}function f(e,t,{seen:o}){const n=e=>e.slice(0,e.lastIndexOf("@")+1),r=n(e)
;return[...o?.keys()??[],...t].filter(e=>r&&n(e)===r).map(a)}function h(e,t,o=0){const n=Date.parse(t)
;return void 0===e.pushedAt||Number.isNaN(n)?void 0:n<e.pushedAt+o}const y=(e,t)=>[e.before,e.after,...e.commits].includes(t)
;function k(e,{url:t,reference:o,revision:n,past:r}){return g(o,e)===e.branch&&(p(e,t)||[a(n),...r].some(t=>y(e,t)))}function v({revision:e,past:t},o){
const n=t.findIndex(e=>l(e,o));return n<0?void 0:!t.slice(0,n).includes(a(e))}function b(e,t){const o=a(e.revision)
;return!o||y(t,o)?o===t.after:v(e,t.after)??v(e,t.before)??e.isAfter?.(t)}function S(e,t,o){if(!i(t)||!i(e.revision))return!1
;return!0===(void 0!==o&&l(o.after,t)&&k(o,e)?b(e,o):v(e,t))}function C(e){return e.filter(({track:t},o)=>e.findIndex(e=>e.track===t)===o)}
const $=e=>e.replace(/ (main|master)$/," HEAD");function w({track:e,askedAt:t},o){const n=t=>$(t.track)===e||$(e)===t.track
;return o.find(t=>t.track===e)??o.find(e=>n(e)&&(t??1/0)<(e.knownAt??0))}function j(e,t,{revision:o,push:n}){
const r=u(e.revision)||"no revision",s=w(e,t)?.commits;if(s){return{hasIt:s.some(t=>l(e.revision,t)||S(e,t,n)),lag:`at ${r}, waiting for ${u(s[0])}`}}
if(!n||o)return;if(a(e.revision)!==n.after&&!k(n,e))return;const i=`still at ${r}, waiting for the pushed commit ${u(n.after)}`;return{hasIt:b(e,n),lag:i}}
function R(e,t,{position:o,isAtRevision:r=!1}){const{revision:s,push:a,member:i}=t;let c=C(t.pins??[]);const d=[];if(s){
const t=e.filter(e=>l(e.revision,s)),i=t.length>0||r?[]:e.filter(e=>S(e,s,a)),p=[...t,...i];if(0===p.length&&!r){const t=e.find(e=>e.trouble)?.trouble??""
;return{lag:(0,n.HM)(`at ${o||"no revision"}, waiting for ${u(s)}`,t),confirmed:[],pins:c,notes:{}}}if(c=C([...p.map(e=>({track:e.track,commits:[s,e.revision],
knownAt:e.knownAt})),...c]),i[0]){const[e,t]=[s,i[0].revision].map(u);d.push(`it has moved on from ${e}, so it was judged at the later commit ${t}`)}}
const p=e.flatMap(e=>{const o=j(e,c,t);return o?[{...o,checkout:e}]:[]
}),g=p.find(({hasIt:e})=>!1===e),{owner:m,trouble:f=""}=g?.checkout??{},h=void 0!==s||p.length>0,y=a&&(h||!i&&e.length>0);return{lag:g&&(0,
n.HM)(m?`${m} is ${g.lag}`:g.lag,f),confirmed:p.filter(({hasIt:e})=>e).map(({checkout:e})=>e),pins:c,notes:{...d.length>0&&{warnings:d},...y&&{isTied:h}}}}}),
5089:((e,t,o)=>{"use strict";o.r(t),o.d(t,{module0:()=>n,module1:()=>r,module10:()=>g,module11:()=>m,module12:()=>f,module13:()=>h,module14:()=>y,module15:()=>k,
module2:()=>s,module3:()=>a,module4:()=>i,module5:()=>c,module6:()=>l,module7:()=>u,module8:()=>d,module9:()=>p})
;var n=o(734),r=o(594),s=o(2595),a=o(1036),i=o(215),c=o(1921),l=o(47),u=o(5715),d=o(4954),p=o(8655),g=o(4488),m=o(7047),f=o(9499),h=o(6159),y=o(3941),k=o(5711)})
};
