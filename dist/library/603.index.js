exports.id=603,exports.ids=[603],exports.modules={6843:((e,t,n)=>{let s;const r=()=>(n(7242)(),n(5329));e.exports=new Proxy({},{get:(e,t)=>(s??=r())[t]})}),
2274:((e,t,n)=>{let s;const r=()=>(n(8353)(),n(436));e.exports=new Proxy({},{get:(e,t)=>(s??=r())[t]})}),7990:((e,t,n)=>{"use strict";n.r(t),0;var s=n(9816),r=n(6843),i=n(1687),o=n(2923),a=n(107),c=n(610),l=n(7337),d=n(6874),u=n(2452),f=n(773);function h(e,t){if(0===e)return(0,
a.Ub)("no Helm release matches; check the pattern and the namespace");const n=`${(0,o.hS)(e,"release")} ${1===e?"matches":"match"}`;return e<t?(0,
a.Ub)(`only ${n}, expected at least ${t}`):(0,a.Gc)(n)}function m({cluster:e,namespace:t},{pattern:n,allNamespaces:m,minCount:p},g,b,w){
const v=m?"":t,$=`--helm-release ${n}${m?" -A":""}`,j=(0,u.sK)(b.expectation),y=new r.ReleaseListing(n,v),S=new Map;return{...(0,d.cS)("set","Set",$,v),
cluster:e,judge:function(t){const n=new s.M(e,t),r=y.read(n),d=[...j&&!b.shallow?y.lingering(n):[],...r].filter(({ref:t})=>!(0,c.JR)(g,{cluster:e,ref:t}))
;if(t.loading||t.blind)return;for(const[e,{state:t}]of S)"deployed"!==t||j||S.delete(e);for(const e of d)(j||"uninstalled"!==e.state)&&S.set((0,i.XF)(e.ref),e)
;const u=[...S].sort(([e],[t])=>e<t?-1:1).map(([,{ref:t,stored:n}])=>(0,f.ME)({...t,cluster:e},{...t,stored:n},b,w));if(!j)return{verdict:h(u.length,p),
members:u};if(u.length>0)return{verdict:(0,a.Gc)(`${(0,o.hS)(u.length,"release")} matched`),members:u};const m=(0,
l.Gt)(n,v)??`Nothing matched "${$}" from the start.`;return{verdict:(0,a.Gc)("nothing matches"),warning:m}}}};t.releasesCheck=m}),3418:((e,t,n)=>{"use strict";n.r(t),0;var s=n(9816),r=n(2274),i=n(3192),o=n(7884),a=n(1687),c=n(7421);class Latest{#e=-1/0;#t=new Set;#n=new Set;note(e){
const t=e.filter(e=>!this.#n.has((0,a.kz)(e))),n=t.reduce((e,t)=>Math.max(e,(0,c.rL)(t)),this.#e),s=t.filter(e=>(0,c.rL)(e)===n)
;for(const e of t)this.#n.add((0,a.kz)(e));s.length>0&&([this.#e,this.#t]=[n,new Set(s.map(a.kz))])}get exists(){return this.#t.size>0}is(e){
return this.#t.has((0,a.kz)(e))}}var l=n(107),d=n(610),u=n(7337),f=n(6874),h=n(5154);const m=e=>(0,a.XF)((0,a.H8)(e)),p=e=>new Map(e.map(e=>[m(e),e]))
;class Departures{#s=new Map;noteRemoved(e){for(const t of e)this.#s.get(m(t))?.history.noteRemoved([t])}update(e,t,n){const s=new Set(e.map(e=>this.#r(e))),r={
finished:[],held:[],warnings:[]};let i;for(const[e,o]of this.#s)s.has(e)||(i??=p(t),g(o,i.get(e),n,r)||this.#s.delete(e));return r}#r(e){
const{object:t}=e,[n,s]=[m(t),(0,o.definitionOf)((0,a.I)(t))];if(!s.runsOnce&&!s.set?.mayReturn)return n;const r=this.#s.get(n)?.history??new h.BZ(s)
;return r.note(t,!1),this.#s.set(n,{history:r,entrant:e}),n}}function g(e,t,n,s){const{history:r,entrant:i}=e,{context:c,judge:d,admits:u}=n,f=(0,
a.H8)(i.object);t&&r.note(t,!1);const m=(0,h.p0)(r.last??i.object),p=(0,o.definitionOf)(f).set,g=p?.mayReturn,b=()=>r.departed(void 0);if(g&&!(0,h.$g)(m)){
if(!b()&&"ready"===d(m).state)return!1;const e=t??c.view.peek(f,f.namespace,{name:f.name})?.[0];if(e&&!(0,a.fy)(e))return!0;e||r.recall(c)}
const w=b(),v=void 0!==w&&(0,h.$g)(w);if(v&&"pending"!==d(w).state&&((0,h.$g)(i.object)||u(w)))return s.finished.push({...i,object:w}),!0
;const $=p?.afterRun?.(m,c),j=$&&$!==m?d($).state:void 0,{kind:y="",name:S=""}=(0,a.Oo)(m)??{},k=`${y} ${S} of ${f.kind} ${f.name}`
;if("failed"===j&&s.held.push({...i,verdict:(0,l.gz)(`${k} has failed`)}),"pending"!==j&&(v||!g))return v||void 0!==$
;const x="pending"===j?`${k} was deleted before it was seen to finish`:`${f.kind} ${(0,a.Vb)(m)} was deleted before it ${w?"finished":"was ready"}`
;e.leftAt??=Date.now();return c.view.hasPassed(e.leftAt+1e4)?i.isRoutine||s.warnings.push(`${x}, so the set went on without it`):s.held.push({...i,verdict:(0,
l.Ub)(`${x}, and may be created again`)}),!0}var b=n(3068),w=n(2452),v=n(773),$=n(5301),j=n(7608),y=n(3750);const S=(0,
l.Ub)("the one that was created last has left the set, and no earlier one counts")
;function k({kinds:e,labelSelector:t,fieldSelector:n,allNamespaces:s,latest:r,isAll:i}){const o=[t&&`-l ${t}`,n&&`--field-selector ${n}`]
;return[i?"all":e.join(","),o.filter(Boolean).join(" ")||!i&&"--all",s&&"-A",r&&"--latest"].filter(Boolean).join(" ")}function x(e,{minCount:t},n,s){
const r=n.length>0?"the selector, the namespace and --skip":"the selector and the namespace";if(0===e&&s)return(0,
l.Ub)("nothing matches but scheduled runs, which count only by name or label");if(0===e)return(0,l.Ub)(`nothing matches; check ${r}`)
;const i=1===e?"1 object matches":`${e} objects match`;return e<t?(0,l.Ub)(`only ${i}, expected at least ${t}`):(0,l.Gc)(i)}function A(e,t,n){return(0,
o.definitionOf)(e).set?.select?.(t,n)??{members:t}}const R=({members:e,routine:t})=>[...e.map(e=>({object:e,isRoutine:!1})),...(t?.members??[]).map(e=>({
object:e,isRoutine:!0}))];function M(e,t){const n=new Set(t.map(({object:e})=>e));return[...e].flatMap(([e,t])=>(0,
o.definitionOf)(e).set?.old?.(t.filter(e=>!n.has(e)))??[])}function G(e,t,n,c,h){
const{cluster:m}=e,{labelSelector:p,fieldSelector:g}=t,G=t.allNamespaces?"":e.namespace,O=(0,
w.sK)(c.expectation),L=""!==G&&!p&&!g,z=""!==p||/(^|,)\s*metadata\.name=/.test(g),U=new Map,V=new Map,_=new Map,N=new Departures,[I,C]=[new Latest,new Latest]
;function D(e,t){const n=(0,a.H8)(e);return(0,v.mJ)(m,n,(0,j.GT)(n,c)??c,h,{version:V.get((0,a._V)(n)),lastSeen:t})}function F(e,n){
for(const t of e.map(e=>D(e)))_.set(t.key,t);const s=[..._.values()];if(e.length>0)return{verdict:(0,l.Ub)(`still matches ${e.length}`),members:s}
;if(s.length>0)return{verdict:(0,l.Gc)("nothing matches any more"),members:s};const r=(0,u.Gt)(n,G)??`Nothing matched "${k(t)}" from the start.`;return{
verdict:(0,l.Gc)("nothing matches"),warning:r}}function H(e,t,n){return N.update(e,t,{context:{view:n,shallow:!0,member:!1,isAwaited:()=>!1},
judge:e=>h.budget.meter(()=>(0,w.m1)(e,c.expectation,()=>(0,o.judgeAlone)(e))),admits:e=>R(A((0,a.I)(e),[e],n)).length>0})}function J(e,r,a){
const{finished:c,held:d,warnings:u}=a,f=z&&[...r,...c,...d].every(({isRoutine:e})=>e)&&!e.some(({obstacle:e})=>e),h=t.latest&&(f?C:I)
;h?.note(r.filter(({isRoutine:e})=>e===f).map(({object:e})=>e))
;const p=e=>e.isRoutine===f&&(!h||h.is(e.object)),g=[...r.filter(p).map(({object:e})=>D(e)),...c.filter(p).map(({object:e})=>D(e,e))],{obstacle:b,blamed:w}=e.map(e=>f?e.routine:e).find(e=>e?.obstacle)??{},v=h?.exists&&0===g.length?S:void 0,$=b??d.find(p)?.verdict??v??x(g.length,t,n,r.length>0),j=w&&{
diagnose:e=>(0,i.sc)(w,(0,o.diagnose)(w,new s.M(m,e)))};return{verdict:(0,l.k9)($,...u),members:g,leads:j}}function K(e,t){const s=O?void 0:(0,
o.definitionOf)(e).set,r=(0,$.jb)(e,c.expectation,h),i={resource:e,namespace:e.namespaced?G:"",labelSelector:p,fieldSelector:g,metadataOnly:r
},l=t.read(i,{},!0,e=>`${(0,a.kz)(e)} ${P(e)} ${s?.classify?.(e)??""}`)??[];return l.filter(e=>P(e)&&!(0,d.JR)(n,{cluster:m,ref:(0,a.H8)(e)}))}function P(e){
return!t.isAll||!(0,r.isClustersOwn)(e)&&(O||(0,r.standsAlone)(e))}function B(e){const t=e=>void 0!==(0,j.GT)(e,c)&&!(0,d.JR)(n,{cluster:m,ref:(0,a.zI)(e,G,"")
});return r.KINDS_OF_ALL.filter(n=>t(n)&&(e.find(n)??e.unavailableGroups.includes(n.group)))}return{...(0,f.cS)("set","Set",k(t),G),cluster:m,
namesMembers:!t.isAll,judge:function(e,{removed:n,drain:i}){N.noteRemoved(n);const o=new s.M(m,e),l=o.catalogFor(t.isAll?r.KINDS_OF_ALL:t.kinds);if(!l)return
;const d=new Set;let u;const f=t.isAll?B(l):[];for(const e of f)U.set((0,a._V)(e),e);for(const e of[...t.kinds,...f.map(a._V)]){
const n=U.get(e),s=n?l.find(n,(0,y.V2)(e,n)):l.resolve(e);if(!s){const{verdict:t}=(0,y.iV)(o,l,{spelling:e,group:n?.group},c);"ready"!==t.state&&(u=t);continue}
U.set(e,s),V.set((0,a._V)(s),(0,y.V2)(e,s)),t.isAll||(0,y.G5)(s,c),d.add(s)}if(L)for(const e of d)(0,$.lZ)((0,a.zI)(e,G,""),c,h,o)
;const p=new Map([...d].map(e=>[e,K(e,o)])),g=[...p.values()].flat(),w=O?[]:[...p].map(([e,t])=>A(e,t,o));if(e.loading||e.blind)return
;const v=w.flatMap(R),j=O?F(g,o):J(w,v,H(v,g,o)),S=i?M(p,v).filter(e=>(0,b.eP)(i,c.expectation,e)):[];return{...j,verdict:u??(0,b.Ou)(j.verdict,S)}}}};t.setCheck=G}),
3603:((e,t,n)=>{"use strict";n.r(t),0;var s=n(7990),r=n(3418);t.module0=s,t.module1=r})};
