"use strict";exports.id=227,exports.ids=[227],exports.modules={3227:((t,e,s)=>{s.r(e),0;var n=s(3264),r=s(3380),i=s(1727),o=s(6954),a=s(6350);e.module0=n,e.module1=r,e.module2=i,e.module3=o,e.module4=a}),1687:((t,e,s)=>{0;var n=s(8706);function r(t){
return t.slice(0,Math.max(0,t.indexOf("/")))}function i(t){return{group:r((0,n.$6)(t,"apiVersion")),kind:(0,n.$6)(t,"kind")}}function o({group:t,kind:e}){
return t?`${e}.${t}`:e}class KindMap{#t=new Map;get({group:t,kind:e}){return this.#t.get(t)?.get(e)}set({group:t,kind:e},s){
return this.#t.set(t,(this.#t.get(t)??new Map).set(e,s)),s}}function a(t,e){const{group:s,kind:n}=i(t);return n===e.kind&&s===e.group}const c=t=>(0,
n.$6)(t,"metadata","name"),h=t=>(0,n.$6)(t,"metadata","namespace"),u=t=>(0,n.$6)(t,"metadata","uid"),l=(t,e)=>(0,n.$6)(t,"metadata","labels",e),f=(t,e)=>(0,
n.$6)(t,"metadata","annotations",e),p=t=>(0,n.tk)(t,"metadata","generation"),d=t=>a(t,{group:"",kind:"Secret"}),g=t=>Boolean((0,
n.at)(t,"metadata","deletionTimestamp")),y=t=>m(i(t),h(t),c(t));function m({group:t,kind:e},s,n){return{group:t,kind:e,namespace:s,name:n}}
const $=t=>`${o(t)} ${t.namespace} ${t.name}`,w=t=>(0,n.gT)(t,"metadata","ownerReferences").map(t=>(0,n.$6)(t,"uid"));function b(t){const e=(0,
n.gT)(t,"metadata","ownerReferences").find(t=>!0===(0,n.at)(t,"controller"));if(!e)return;return{...m({group:r((0,n.$6)(e,"apiVersion")),kind:(0,n.$6)(e,"kind")
},h(t),(0,n.$6)(e,"name")),uid:(0,n.$6)(e,"uid")}};e.$f=d,e.F8=r,e.H8=y,e.I=i,e.N6=h,e.Oo=b,e.P4=KindMap,e.VF=a,e.Vb=c,e.Wy=l,e.XF=$,e._V=o,e.fy=g,e.gS=p,e.iP=w,e.kz=u,e.lW=f,e.zI=m}),107:((t,e,s)=>{0;const n=t=>({
state:"ready",reason:t}),r=t=>({state:"pending",reason:t}),i=t=>({state:"failed",reason:t}),o=n("exists");function a(t,...e){
const s=[...t.warnings??[],...e].flatMap(t=>t?[t]:[]);return s.length>0?{...t,warnings:s}:t}function c(t,e){return a(void 0===t?.isTied?e:{...e,isTied:t.isTied
},...(t?.warnings??[]).filter(t=>!e.warnings?.includes(t)))}function h(t){
return t.find(({state:t,failsAfterMs:e})=>"failed"===t||void 0!==e)??t.find(({state:t})=>"pending"===t)??t[0]};e.Cg=c,e.Gc=n,e.Ub=r,e.f7=o,e.gz=i,e.hm=h,e.k9=a}),3380:((t,e,s)=>{s.r(e),0;var n=s(6847),r=s(8706),i=s(1687),o=s(2923),a=s(1400),c=s(2340),h=s(6954)
;const u=4096,l=["all","exists","exists_one","map","filter","bind"],f=4,p="_typ";let d;async function g(){const t=await s.e(973).then(s.bind(s,4973))
;d??=new t.Environment({unlistedVariablesAreDyn:!0,enableOptionalTypes:!0,homogeneousAggregateLiterals:!1})}const y=(t,e)=>$(t,e).answerFor;function m(t){
const{answerFor:e,fields:s}=$(t,"cel");return n=>{const a=e(n),c=(0,i.$f)(n)?"the CEL expression":(0,o.ml)(t);if("problem"in a)return{holds:!1,
reason:`${c} has no answer yet: ${a.problem}`};const u=((0,i.$f)(n)?[]:s).flatMap(t=>{const e=(0,r.at)(n,...t)
;return"object"==typeof e?[]:`${t.join(".")} is ${void 0===e?"missing":(0,h.describeValue)(e)}`}),l=[...new Set(u)].slice(0,f).join(", ");return{holds:a.value,
reason:`${c} is ${String(a.value)}${l&&` (${l})`}`}}}function $(t,e){const{program:s,fields:r}=(0,
n.MZ)(e,()=>w(t)),c=[...new Set(r.map(([t=""])=>t))],h=!v(s.ast).some(({op:t,args:e})=>"rcall"===t||"call"===t&&"has"!==e[0]),u=(t,e)=>{try{const t=s(e)
;return"boolean"==typeof t?{value:t}:{problem:"the result is not true or false"}}catch(e){return{problem:(0,
i.$f)(t)?"a field is missing or of another type":j(e,t)}}};return{answerFor:s=>{
const n=c.filter(t=>Object.hasOwn(s,t)),r=new Map(n.map(t=>["type"===t?p:t,R(s[t])])),l=`${e}: ${(0,i.$f)(s)?"The expression":(0,o.hD)(t)}`;return(0,
a._3)(l,s,()=>h?u(s,r):(0,a.ay)(()=>u(s,r)))},fields:r}}function w(t){if(!d)throw new Error("prepareCel() must finish before an expression is compiled.")
;const e=e=>new n.dz(`${(0,o.hD)(t)} ${e}.`);if(t.length>u)throw e(`is longer than the limit of ${u} characters`);let s;try{s=b(d.parse(t).ast)}catch(h){if((0,
c.$Y)(t),/[^\S -~\t\r\n]/.test(t))throw e("has a non-breaking space or the like. Type its spaces again");throw e(`is not valid CEL: ${C(h)}`)}
const r=d.parse(t.replace(/type/g,(t,e)=>s.some(({names:s,start:n})=>n===e&&s[0]===t)?p:t)),{valid:i,type:a="",error:h}=r.check()
;if(!i)throw e(`is not valid CEL: ${C(h)}`);if("bool"!==a&&"dyn"!==a)throw e(`gives ${a}, not true or false`)
;const l=s.map(({names:t})=>t),[f]=l.find(([t=""])=>/^[A-Z]/.test(t))??[];if(f)throw e(`has ${f} without quotes. Write it like 'cel=status.phase == "${f}"'`)
;for(const t of v(r.ast)){x(t);const[s]="rcall"===t.op&&"matches"===t.args[0]?t.args[2]:[];if("value"===s?.op&&"string"==typeof s.args)try{new RegExp(s.args)
}catch{throw e(`has ${(0,o.hD)(s.args)}, which is not a JavaScript regular expression; for (?i), use lowerAscii()`)}}return{program:r,fields:l}}
function b(t,e=[]){const s=[];let n=t;for(;"."===n.op||".?"===n.op;n=n.args[0])s.unshift(n.args[1]);if("id"===n.op)return e.includes(n.args)?[]:[{
names:[n.args,...s],start:n.start}];const[r]="rcall"===n.op&&l.includes(n.args[0])?n.args[2]:[],i="id"===r?.op?[...e,r.args]:e
;return k(n).flatMap((t,s)=>b(t,0===s?e:i))}const k=t=>"value"===t.op?[]:[t.args].flat(3).filter(t=>"string"!=typeof t),v=t=>[t,...k(t).flatMap(v)]
;function x(t){if(!["+","call","rcall","list","map"].includes(t.op))return;const e=t;let s=e.evaluate;const n=(...e)=>(0,a.aC)(s.apply(t,e))
;if(Object.defineProperty(t,"evaluate",{get:()=>n,set:t=>s=t}),"rcall"!==t.op||"join"!==t.args[0])return;const r=e.handle;e.handle=(t,...e)=>((0,
a.Rf)(0,(t[0]?.length??0)*(t[1]?.length??0)),r(t,...e))}function R(t){
return"number"==typeof t?Number.isSafeInteger(t)?BigInt(t):t:Array.isArray(t)?Array.from(t,R):(0,r.Ce)(t)?new Map(Object.entries(t).map(([t,e])=>[t,R(e)])):t}
const C=t=>(0,o.ml)((0,n.bD)(t).split("\n",1)[0]??"").replace(new RegExp(`\\b${p}\\b`),"type");function j(t,e){
const s=C(t),n=/^Unknown variable: (\w+)/.exec(s)?.[1];if(!n)return s;const r=/^(?:self|object|obj)$/.test(n)?" Start at a top-level field, such as status.":(0,
o.au)(n,Object.keys(e));return`the object has no ${n}${r&&`.${r}`}`};e.celTest=m,e.compileCel=y,e.prepareCel=g}),1727:((t,e,s)=>{s.r(e),0
;var n=s(7975),r=s(6847),i=s(8706),o=s(2923),a=s(1400);const c=2048;function h(t,e="kubectl"){const s=`The path ${(0,o.hD)(t)}`
;if(t.length>c)throw new r.dz(`${s} is longer than the limit of ${c} characters.`);const n=new Parser(t.trim(),"RFC 9535"===e),i=n.path();return t=>(0,
a._3)(s,t,()=>(0,a.aC)(n.hasPattern?(0,a.ay)(()=>i(t,t)):i(t,t)))}
const u=/(?:\\.|[^\s\\.,[\]$@{}()'"=!<>&|*])+/y,l=/[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/y,f=/'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"/sy,p=/(-?\d{1,16})?\s*:\s*(-?\d{1,16})?(?:\s*:\s*(-?\d{1,16})?)?/y,d={
"count/1":t=>[t.length],"value/1":t=>1===t.length?t:[],"length/1":([t])=>{const e="string"==typeof t?Array.from(t):(0,i.LU)(t);return(0,a.Rf)(e.length),
"string"==typeof t||"object"==typeof t&&t?[e.length]:[]},"match/2":([t],[e])=>k(t,"string"==typeof e&&`^(?:${e})$`),"search/2":([t],[e])=>k(t,e)};class Parser{
hasPattern=!1;#e;#s;#n=0;constructor(t,e){this.#e=t,this.#s=e}path(){const t=this.#r(/\{\s*/y)
;if(this.#r(/range\s/y))throw this.#i("range is for printing; use [*]");const e=this.#r(/[$@]/y)?"":this.#r(u),s=[...e?[m(g(e))]:[],...this.#o()]
;if(t&&this.#a(/\s*\}/y,'"}"'),this.#n<this.#e.length)throw this.#c("the end of the path");if(0===s.length)throw this.#i("it selects no field");return $(s)}
#o(){const t=[];for(;;)if(this.#s&&this.#r(/\s+(?=[.[])/y),this.#r(/\.?\[\s*/y)){const e=this.#h(/\s*,\s*/y,()=>this.#u())
;t.push(1===e.length?e[0]:(...t)=>e.flatMap(e=>e(...t))),this.#a(/\s*\]/y,'"]"')
}else if(this.#r(/\.(?=\.[^.])/y))t.push(w(i.gO));else if(this.#r(/\.\*/y))t.push(w(i.LU));else{if(!this.#r(/\./y))return t
;t.push(m(g(this.#a(this.#s?l:u,"a field name"))))}}#u(){if(this.#r(/\*/y))return w(i.LU);if(this.#r(this.#s?/\?\s*/y:/\?\(\s*/y)){
const t=this.#s?this.#l():this.#f(this.#p()),e=this.#s?i.LU:y;return w((s,n)=>e(s).filter(e=>t(e,n)))}const t=this.#r(f);if(t){
const e=this.#d(t),s=this.#s?[]:(t.slice(1,-1).match(/(?:\\.|[^\\.])+/g)??[]).map(g);return s.length<2?m(e):w(t=>[(0,i.Ce)(t)&&Object.hasOwn(t,e)?t[e]:(0,
i.at)(t,...s)])}const e=this.#r(p);if(e)return this.#g(e)
;const s=!this.#s&&this.#e.startsWith("[]",this.#n-1)?0:Number(this.#a(/-?\d{1,16}/y,"an index, *, a 'key' or a ?(filter)"));return w(t=>[y(t).at(s)])}#g(t){
const[e,s,n=1]=t.split(":").map(t=>t.trim()?Number(t):void 0);if(n<=0&&!this.#s)throw this.#i("a slice's step must be above 0");return w(t=>{const r=y(t);if((0,
a.Rf)(r.length),!this.#s&&[e,s].some((t=0)=>Math.abs(t)>r.length))return[];const i=[e,s].map(t=>n<0&&void 0!==t?-t-1:t)
;return(n<0?r.toReversed():r).slice(...i).filter((t,e)=>e%n===0)})}#l(){const t=this.#h(/\s*\|\|\s*/y,()=>this.#h(/\s*&&\s*/y,()=>this.#p()))
;return(...e)=>t.some(t=>t.every(t=>t(...e)))}#p(){if(this.#s&&this.#r(/\(\s*/y))return this.#f(this.#l());if(this.#s&&this.#r(/!\s*/y)){const t=this.#p()
;return(...e)=>!t(...e)}const t=this.#y(),e=t??this.#m(),s=this.#r(/\s*(?:[=!]=|[<>]=?)\s*/y).trim();if(!s&&t)throw this.#c("a comparison")
;if(!s)return(...t)=>e(...t).length>0;const n=this.#y()??this.#m(),r=t=>this.#s&&0===t.length?[void 0]:t;return(...t)=>{const i=r(n(...t))
;return r(e(...t)).some(t=>i.some(e=>b(t,s,e)))}}#f(t){if(this.#r(/\s*(?:&&|\|\|)/y))throw this.#i('a filter holds one test; for "and" and "or", use cel=')
;return this.#a(/\s*\)/y,'==, !=, <, <=, >, >= or ")"'),t}#y(){
const t=this.#r(f),e=t||this.#r(/(?:[+-]?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.+-])/y);if(!e)return
;const s=[t?this.#d(t):/\d/.test(e)?Number(e):JSON.parse(e)];return()=>s}#m(){if(this.#r(/@/y)||"."===this.#e[this.#n])return $(this.#o())
;if(this.#s&&this.#r(/\$/y)){const t=$(this.#o());return(e,s)=>t(s,s)}
const t=this.#a(/[\w.+-]+/y,"@.FIELD, a quoted text, a number, true or false"),e=this.#s&&this.#r(/\(\s*/y)?this.#h(/\s*,\s*/y,()=>this.#y()??this.#m()):[],s=d[`${t}/${e.length}`]
;if(!s)throw this.#i(`${t} needs quotes, as in "${t}". If it had them, put single quotes around the whole path`);return this.#a(/\s*\)/y,'")"'),
this.hasPattern||="match"===t||"search"===t,(t,n)=>s(...e.map(e=>e(t,n)))}#d(t){if(!this.#s)return g(t.slice(1,-1))
;const e=t.slice(1,-1).replace(/\\.|"/g,t=>"\\'"===t?"'":'"'===t?'\\"':t);return JSON.parse(`"${e}"`)}#h(t,e){const s=[e()];for(;this.#r(t);)s.push(e())
;return s}#r(t){t.lastIndex=this.#n;const e=t.exec(this.#e)?.[0]??"";return this.#n+=e.length,e}#a(t,e){const s=this.#r(t);if(!s)throw this.#c(e);return s}
#c(t){return this.#i(`expected ${t} at character ${this.#n+1}`)}#i(t){return new r.dz(`${(0,o.hD)(this.#e)} is not a JSONPath: ${t}.`)}}
const g=t=>t.replace(/\\(.)/g,"$1"),y=t=>Array.isArray(t)?t:[],m=t=>w(e=>[(0,i.at)(e,t)]);function $(t){return(e,s)=>((0,a.Rf)(1+t.length),
t.reduce((t,e)=>e(t,s),[e]))}function w(t){return(e,s)=>{const n=[];(0,a.Rf)(1);for(const r of e){const e=t(r,s);(0,a.Rf)(1+e.length)
;for(const t of e)void 0!==t&&n.push(t)}return n}}function b(t,e,s){(0,a.Rf)((0,a.Rb)(t));const r=t===s||"object"==typeof t&&(0,n.isDeepStrictEqual)((0,
a.aC)(t),(0,a.aC)(s));if("=="===e||"!="===e)return r===("=="===e);if(r)return e.endsWith("=")
;return typeof t==typeof s&&("number"==typeof t||"string"==typeof t)&&t<s===e.startsWith("<")}function k(t,e){
if("string"!=typeof t||"string"!=typeof e||e.length>c)return[];try{const s=e.replace(/\\.|\[(?:\\.|[^\\\]])*\]|\./g,t=>"."===t?"[^\\n\\r]":t)
;return new RegExp(s,"u").test(t)?[!0]:[]}catch{return[]}};e.compilePath=h}),6954:((t,e,s)=>{s.r(e),0
;var n=s(8706),r=s(1687),i=s(2923);const o=5;function a(t){return""===t||(0,n.gO)(t).every(t=>"object"==typeof t)}
const c=t=>"string"==typeof t?t:JSON.stringify(t);function h(t){return"object"!=typeof t||null===t?(0,
i.ml)(JSON.stringify(t)):Array.isArray(t)?`a list of ${t.length}`:"an object"}function u(t){if(0!==t.length&&!t.some(a))return c(1===t.length?t[0]:t)}
function l(t,e,s,n){const o=(t,e=t=>t)=>"object"!=typeof t&&e(c(t).trim())===e(n??""),u=s.length>0&&s.every(t=>void 0===n?!a(t):o(t)),l=(0,i.ml)(e)
;if(void 0===n){if(u)return{holds:u,reason:`${l} is set`};const t=s.filter(a).length,e=t<s.length?` in ${t} of ${s.length} matches`:"";return{holds:u,
reason:`${l} ${0===s.length?"matches nothing yet":`is empty${e}`}`}}if((0,r.$f)(t)){const t=u?"has the given value":"does not have the given value";return{
holds:u,reason:`${l} ${0===s.length?"matches nothing yet":t}`}}const p=`expected ${h(n)}`;if(0===s.length)return{holds:u,reason:`${l} matches nothing yet, ${p}`
};const d=`${l} is ${f(s)}`;if(u)return{holds:u,reason:d};const g=s.every(t=>o(t,t=>t.toLowerCase()))?" (only the letter case differs)":"";return{holds:u,
reason:`${d}, ${p}${s.length>1?` in all ${s.length} matches`:""}${g}`}}function f(t){const e=new Set,s=t.some(t=>e.add(h(t)).size>o)
;return[...e].slice(0,o).join(", ")+(s?", \u2026":"")};e.describeValue=h,e.exportedValue=u,e.observeMatches=l}),3264:((t,e,s)=>{s.r(e),0
;var n=s(6847),r=s(2923),i=s(2340),o=s(1727),a=s(3923);const c=8192,h=32;function u(t){return(0,n.MZ)("pulumi.com/waitFor",()=>{
if(t.length>c)throw new n.dz(`It is longer than the limit of ${c} characters.`);const e=l(t.trim()).map(t=>{if(/^(?:condition|jsonpath)=/i.test(t))return(0,
a.parseLoneCondition)(t,f);throw(0,i.$Y)(t),new n.dz(`${(0,r.hD)(t.replace(/=.*/s,"=\u2026"))} does not start with condition= or jsonpath=.`)});return(0,
a.checkConsistency)(e,[]),e})}function l(t){if(!t.startsWith("["))return[(0,i._n)(t)];let e=[];try{e=JSON.parse(t)}catch{(0,i.$Y)(t)}
if(e.length>h)throw new n.dz(`It has more than the limit of ${h} conditions.`);if(e.length>0&&e.every(t=>"string"==typeof t))return e.map(i._n)
;throw new n.dz('A list must be a JSON array of one or more strings, such as ["condition=Ready"].')}function f(t){try{return(0,o.compilePath)(t,"RFC 9535")
}catch{return(0,o.compilePath)(t)}};e.pulumiConditions=u}),6350:((t,e,s)=>{s.r(e),0;var n=s(724),r=s(6847),i=s(8706),o=s(1687),a=s(2923),c=s(107),h=s(3380)
;const u=["apiVersion","kind","current","failed","inProgress"],l="A rule has apiVersion, kind and current, and may have failed and inProgress.",f=/^(?:[a-z\d.-]+\/[a-z\d]+|v\d+)$/i
;function p(t){const e=(0,n.h)(t,"rules").flatMap(t=>(0,i.at)(t,"healthCheckExprs")??t),s=new Map;return e.map((t,e)=>{
const n=`rules, rule ${e+1}`,i=d(t,n),a=(0,o._V)(i.kind),c=s.get(a.toLowerCase())
;if(c)throw new r.dz(`${n}: rule ${c} is for ${a} too. Keep one; it covers every version.`);return s.set(a.toLowerCase(),e+1),i})}function d(t,e){if(!(0,
i.Ce)(t))throw new r.dz(`${e}: expected a YAML list of rules. ${l}`);const s=Object.keys(t).find(t=>!u.includes(t));if(void 0!==s){const t=(0,a.pA)(s,u)
;throw new r.dz(`${e}: unknown key "${s}". ${t?`Did you mean "${t}"?`:l}`)}
const n=g(t,e),o=[...["inProgress","failed"].filter(e=>""!==(t[e]??"")),"current"].map(s=>{const r=y(t,s,`${e} (${n.kind})`),i=(0,
h.compileCel)(r,`${e} (${n.kind}), ${s}`);return{key:s,text:r.replace(/\s+/g," "),evaluate:i}});return{kind:n,judge:t=>m(t,o)}}function g(t,e){
const s=y(t,"apiVersion",e);if(!f.test(s))throw new r.dz(`${e}: apiVersion "${s}" is not GROUP/VERSION, such as example.com/v1.`);const n=y(t,"kind",e)
;if(!/^[A-Z][A-Za-z\d-]*$/.test(n))throw new r.dz(`${e}: kind "${n}" is not a kind as a manifest spells it, such as Database.`);return{group:(0,
o.F8)(s).toLowerCase(),kind:n}}function y(t,e,s){const n=t[e]??""
;if("string"!=typeof n&&"boolean"!=typeof n)throw new r.dz(`${s}: ${e} must be text. Put it in quotes.`);const i=String(n).trim()
;if(!i)throw new r.dz(`${s}: ${e} is missing. ${l}`);return i}function m(t,e){let s,n="";for(const{key:r,text:i,evaluate:o}of e){const e=o(t)
;if("problem"in e)s??=`your rule's ${r} cannot be evaluated yet: ${e.problem}`;else if(n=`your rule's ${r} is ${String(e.value)}: ${i}`,e.value){
if("failed"===r)return(0,c.gz)(n);if("inProgress"===r)return(0,c.Ub)(n);if(!s)return(0,c.Gc)(n)}}return(0,c.Ub)(s??n)};e.parseRules=p})};
