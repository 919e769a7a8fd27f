"use strict";exports.id=340,exports.ids=[340],exports.modules={8186:((e,t,n)=>{n.r(t),0;var r=n(7764);const o=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|(?<![\w-])[\da-f]{7,40}\b/i,s=/[`|\\]/,i=/[*_~[\]<>&#!]/g,a=/[^ `|\\]+|[`|\\]/g
;function c(e){return s.test(e)?`&#${e.charCodeAt(0)};`:o.test(e)?e.replace(/^(\(?)(.+?)([.,:;)]{0,2})$/,"$1`$2`$3"):e.replace(i,"\\$&")}function d(e,t){
const n=(0,r.MZ)(e,t);return(s.test(n)||o.test(n)?n.replace(a,c):n.replace(i,"\\$&")).replace(/^[-+=:]/,"\\$&").replace(/^(\d+)([.)])(?= |$)/,"$1\\$2")}
function l(e){const t=(0,r.MZ)(e);return t&&!s.test(t)?`\`${t}\``:d(e)}function u(e,t=""){
return t&&e.endsWith(t)?`${d(e.slice(0,-t.length))} ${l(t)}`.trim():d(e)}function m(e){
const t=e.map(r.h0).join("\n"),n=(t.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2),o="`".repeat(n+1);return`${o}text\n${t}\n${o}`}function h(e,t){
const n=e.map((e,n)=>t.some(e=>e[n]));return[e,e.map(()=>":--"),...t].map(e=>`| ${e.filter((e,t)=>n[t]).join(" | ")} |`).join("\n")}function f(e,t){
return`<details><summary>${e}</summary>\n\n${t}\n\n</details>`};t.code=l,t.codeBlock=m,t.folded=f,t.inert=d,t.table=h,t.withCommand=u}),8436:((e,t,n)=>{n.r(t),0;var r=n(533),o=n(2923),s=n(8186),i=n(3118)
;const a="\u2014";function c({field:e,type:t,before:n,after:r}){const o=(e,t)=>void 0===e?`_${t}_`:(0,s.code)(e);return[(0,
s.code)(e),"added"===t?a:o(n,"not shown"),"removed"===t?a:o(r,t)]}function d(e,t,n){
const{workload:r,revision:a,wasReady:d,differences:l,advice:u,command:m}=t,h=(0,s.inert)((0,i.Gg)({...e,type:"object",...r
})),f=d?"the last that was ready":"the one before; check that it was good",p=t.omitted+Math.max(0,l.length-n);return[`**${h}**, since revision ${a} (${f}):`,(0,
s.table)(["Field",`Revision ${a}`,"Now"],l.slice(0,n).map(c)),...p>0?[`_${(0,o.hS)(p,"more difference")} not shown._`]:[],`**To roll back:** ${(0,
s.withCommand)((0,o.HM)(u,m??""),m)}`]}function l(e,t){return(0,i.td)(e.filter(({changes:e})=>e)).flatMap(e=>e.changes?.map(n=>d(e,n,t))??[]).flat()}
var u=n(4670),m=n(7764);const h=25,f=5,p=200,$=["","Resource","Status","Ready after"],g={ready:"\u2705",pending:"\u23f3",failed:"\u274c"},b=({state:e})=>g[e]
;function w(e){const t=[],n=new Map;for(const r of e){const e=void 0===r.parent?void 0:n.get(r.parent);e?e.push(r):t.push(r),n.set(r.id,e??[])}
return t.sort(i.d0).map(e=>({head:e,members:(0,i.td)((0,i.xM)(n.get(e.id)??[]))}))}function y(e,t=(0,s.inert)((0,i.Gg)(e)),n=""){
const r="ready"===e.state&&void 0!==e.readyAfterMs?(0,m.wL)(e.readyAfterMs):"";return[b(e),t,(0,s.inert)((0,m.pY)((0,m.MZ)(e.reason),p))+n,r]}
const M=e=>y(e,`\u21b3 ${(0,s.inert)((0,i.Gg)(e))}`);function v({head:e,members:t}){if(0===t.length)return y(e)
;const n=` (${t.filter(e=>"ready"===e.state).length} of ${(0,o.hS)(t.length,"member")} ready)`;return y(e,`**${(0,s.inert)((0,
i.Gg)(e))}**`,e.heldByMembers?"":n)}function x(e,t){const n=[],r=[];let a=0,c=0;const d=()=>n.length+a<t,l=w(e).map(e=>{if(n.length>=Math.min(t,h))return{...e,
isOpen:!1};const r=e.members.slice(0,f).filter(e=>"ready"!==e.state);return n.push(v(e),...r.map(M)),{head:e.head,members:e.members.slice(r.length),isOpen:!0}})
;for(const e of l){const t=e.isOpen?e.members:[e.head,...e.members];e.isOpen&&t.length>0&&d()&&r.push(["",`**${(0,s.inert)((0,i.Gg)(e.head))}**`,"",""])
;for(const n of t)d()?(r.push(n===e.head?v(e):M(n)),a++):c++}return[...n.length>0?[(0,s.table)($,n)]:[],...a>0?[(0,s.folded)((0,o.hS)(a,"more resource"),(0,
s.table)($,r))]:[],...c>0?[`_${(0,o.hS)(c,"more resource")} not shown. The results file has them all._`]:[]]}var k=n(2322);const S=9e5,_=512,j=10,G=5,C=20,B={
ready:"\u2705",failed:"\u274c",timeout:"\u274c",error:"\u274c",cancelled:"\ud83d\udeab"};function D(e,t=S){for(let n=_;n>=1;n=Math.floor(n/2)){const r=A(e,n)
;if(Buffer.byteLength(r)<=t)return r}return`${R(e,(0,k.gD)(e))}\n\nThe details are too long to show here. See the log.\n`}
const R=({outcome:e},t)=>`### ${B[e]} ${(0,s.inert)(t)}`;function A(e,t){const n=e.resources.some(({probe:e})=>e);return`${[R(e,(0,k.Pk)(e)),...e.error?[(0,
s.codeBlock)((0,
m.y1)((0,m.$Q)(e.error,8e3)))]:[],...N(e.resources,Math.min(t,j)),...H(e.logs,t),...O("What changed",l(e.resources,t)),...P(e.warnings,Math.min(t,j)),...n?O("Domains",F(e.resources,t)):[],...O("Resources",x(e.resources,t)),...O("Addresses",E(e.resources,t)),...n?[]:O("Domains",I(e.resources,t))].join("\n\n")}\n`
}const O=(e,t)=>t.length>0?[`#### ${e}`,...t]:[],T=(e,t)=>e>0?[`_${(0,o.hS)(e,t)} not shown._`]:[];function N(e,t){const n=(0,
i.on)(e),r=n.filter(({isEcho:e})=>!e).slice(0,t),o=r.map(({row:e,alike:t})=>{const n=e.findings.slice(0,G),r=n[0]&&(0,
k.fJ)(e,n[0]),o=e=>e.nextStep?`<br>**Next:** ${(0,s.withCommand)(e.nextStep,e.command)}`:"",a=n.map((e,t)=>r&&0===t?o(e):`\n- ${(0,s.inert)(e.cause)}${o(e)}`)
;return`${b(e)} **${(0,s.inert)((0,i.Gg)(e))}**${(0,k.un)(t)} \u2014 ${(0,s.withCommand)(r??e.reason,e.command)}${a.join("")}`
}),a=e=>e.reduce((e,{alike:t})=>e+1+t,0),c=a(n)-a(r);return c>0?[...o,`_And ${c} more that ${1===c?"is":"are"} not ready._`]:o}function H(e,t){
const n=e.slice(0,Math.min(t,j));return[...n.flatMap(e=>[`${(0,s.inert)((0,k.kr)(e))}:`,...T(e.lines.length-t,"earlier line"),(0,
s.codeBlock)(e.lines.slice(-t).map(e=>(0,m.$Q)(e,1e3)))]),...T(e.length-n.length,"more log")]}function P(e,t){return[...e.slice(0,t).map(e=>`\u26a0\ufe0f ${(0,
s.inert)(e)}`),...T(e.length-t,"more warning")]}function Z(e,t,n,r){if(0===n)return[];const o=t.slice(C);return[(0,s.table)(e,t.slice(0,C)),...o.length>0?[(0,
s.folded)(`${o.length} more`,(0,s.table)(e,o))]:[],...T(n-t.length,r)]}function E(e,t){const n=(0,i.dM)(e.filter(e=>(0,r.GI)(e.address)))
;return Z(["Resource","IP","Hostname"],n.slice(0,t).map(e=>[(0,s.inert)((0,i.Gg)(e)),(0,s.code)(e.address?.ip??""),(0,
s.code)(e.address?.hostname??"")]),n.length,"more row")}function I(e,t){const n=(0,u.j)(e).sort(i.d0)
;return Z(["","Domain","Status","Certificate","Expires"],n.slice(0,t).map(({domain:e,issued:t,state:n})=>[b({state:n}),(0,s.code)(e),L(t),t?(0,s.inert)((0,
i.Gg)(t.row)):"",(0,s.inert)(J(t?.row.certificate?.expires??""))]),n.length,"more domain")}const L=e=>(0,
s.inert)(e?.status??"")+(e?.detail&&0===e.row.findings.length?`<br>${(0,s.inert)(e.detail,300)}`:""),Q=(e,t=e?.text??"")=>e?`${e.ok?"\u2705":"\u274c"} ${(0,
s.inert)(t,300)}`:"";function W({probe:e,issued:t}){const n=e=>e?`until ${J(e)}`:"",r=Q(e?.tls,e?.tls?.ok?n(e.expires):void 0)
;if(!t||r&&"ready"===t.state)return r;const o="ready"===t.state?(0,s.inert)(n(t.row.certificate?.expires)):""
;return[`${b(t)} ${L(t)} ${o}`.trim(),r].filter(Boolean).join("<br>")}function F(e,t){const n=({probe:e})=>Number(void 0!==e&&!e.skipped),r=(0,
u.j)(e).sort((e,t)=>(0,i.d0)(e,t)||n(t)-n(e));return Z(["","Domain","DNS","Certificate","HTTP"],r.slice(0,t).map(e=>{
const{domain:t,probe:r,state:o}=e,i="ready"!==o||n(e)?b(e):"\u2796",a=r?.skipped?(0,s.inert)(`not probed: ${r.skipped}`):Q(r?.http);return[i,(0,
s.code)(t),Q(r?.dns),W(e),a]}),r.length,"more domain")}function J(e){return/^\d{4}-\d\d-\d\d/.exec(e)?.[0]??e};t.summaryOf=D}),5340:((e,t,n)=>{n.r(t),0;var r=n(8186),o=n(8436);t.module0=r,t.module1=o})};
