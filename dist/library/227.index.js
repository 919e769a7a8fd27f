"use strict";exports.id=227,exports.ids=[227],exports.modules={3227:((t,e,s)=>{s.r(e),0;var n=s(3264),r=s(3380),i=s(1727),o=s(4573),a=s(6350);e.module0=n,e.module1=r,e.module2=i,e.module3=o,e.module4=a}),3380:((t,e,s)=>{s.r(e),0
;var n=s(6847),r=s(8706),i=s(1687),o=s(2923),a=s(1400),h=s(2340),c=s(4573);const l=4096,u=["all","exists","exists_one","map","filter","bind"],f=4,p="_typ";let d
;async function y(){const t=await s.e(973).then(s.bind(s,4973));d??=new t.Environment({unlistedVariablesAreDyn:!0,enableOptionalTypes:!0,
homogeneousAggregateLiterals:!1})}const g=(t,e)=>m(t,e).answerFor;function $(t){const{answerFor:e,fields:s}=m(t,"cel");return n=>{const a=e(n),h=(0,
i.$f)(n)?"the CEL expression":(0,o.ml)(t);if("problem"in a)return{holds:!1,reason:`${h} has no answer yet: ${a.problem}`};const l=((0,
i.$f)(n)?[]:s).flatMap(t=>{const e=(0,r.at)(n,...t);return"object"==typeof e?[]:`${t.join(".")} is ${void 0===e?"missing":(0,c.describeValue)(e)}`
}),u=[...new Set(l)].slice(0,f).join(", ");return{holds:a.value,reason:`${h} is ${String(a.value)}${u&&` (${u})`}`}}}function m(t,e){
const{program:s,fields:r}=(0,
n.MZ)(e,()=>w(t)),h=[...new Set(r.map(([t=""])=>t))],c=!x(s.ast).some(({op:t,args:e})=>"rcall"===t||"call"===t&&"has"!==e[0]),l=(t,e)=>{try{const t=s(e)
;return"boolean"==typeof t?{value:t}:{problem:"the result is not true or false"}}catch(e){return{problem:(0,
i.$f)(t)?"a field is missing or of another type":j(e,t)}}};return{answerFor:s=>{
const n=h.filter(t=>Object.hasOwn(s,t)),r=new Map(n.map(t=>["type"===t?p:t,R(s[t])])),u=`${e}: ${(0,i.$f)(s)?"The expression":(0,o.hD)(t)}`;return(0,
a._3)(u,s,()=>c?l(s,r):(0,a.ay)(()=>l(s,r)))},fields:r}}function w(t){if(!d)throw new Error("prepareCel() must finish before an expression is compiled.")
;const e=e=>new n.dz(`${(0,o.hD)(t)} ${e}.`);if(t.length>l)throw e(`is longer than the limit of ${l} characters`);let s;try{s=b(d.parse(t).ast)}catch(c){if((0,
h.$Y)(t),/[^\S -~\t\r\n]/.test(t))throw e("has a non-breaking space or the like. Type its spaces again");throw e(`is not valid CEL: ${C(c)}`)}
const r=d.parse(t.replace(/type/g,(t,e)=>s.some(({names:s,start:n})=>n===e&&s[0]===t)?p:t)),{valid:i,type:a="",error:c}=r.check()
;if(!i)throw e(`is not valid CEL: ${C(c)}`);if("bool"!==a&&"dyn"!==a)throw e(`gives ${a}, not true or false`)
;const u=s.map(({names:t})=>t),[f]=u.find(([t=""])=>/^[A-Z]/.test(t))??[];if(f)throw e(`has ${f} without quotes. Write it like 'cel=status.phase == "${f}"'`)
;for(const t of x(r.ast)){k(t);const[s]="rcall"===t.op&&"matches"===t.args[0]?t.args[2]:[];if("value"===s?.op&&"string"==typeof s.args)try{new RegExp(s.args)
}catch{throw e(`has ${(0,o.hD)(s.args)}, which is not a JavaScript regular expression; for (?i), use lowerAscii()`)}}return{program:r,fields:u}}
function b(t,e=[]){const s=[];let n=t;for(;"."===n.op||".?"===n.op;n=n.args[0])s.unshift(n.args[1]);if("id"===n.op)return e.includes(n.args)?[]:[{
names:[n.args,...s],start:n.start}];const[r]="rcall"===n.op&&u.includes(n.args[0])?n.args[2]:[],i="id"===r?.op?[...e,r.args]:e
;return v(n).flatMap((t,s)=>b(t,0===s?e:i))}const v=t=>"value"===t.op?[]:[t.args].flat(3).filter(t=>"string"!=typeof t),x=t=>[t,...v(t).flatMap(x)]
;function k(t){if(!["+","call","rcall","list","map"].includes(t.op))return;const e=t;let s=e.evaluate;const n=(...e)=>(0,a.aC)(s.apply(t,e))
;if(Object.defineProperty(t,"evaluate",{get:()=>n,set:t=>s=t}),"rcall"!==t.op||"join"!==t.args[0])return;const r=e.handle;e.handle=(t,...e)=>((0,
a.Rf)(0,(t[0]?.length??0)*(t[1]?.length??0)),r(t,...e))}function R(t){
return"number"==typeof t?Number.isSafeInteger(t)?BigInt(t):t:Array.isArray(t)?Array.from(t,R):(0,r.Ce)(t)?new Map(Object.entries(t).map(([t,e])=>[t,R(e)])):t}
const C=t=>(0,o.ml)((0,n.bD)(t).split("\n",1)[0]??"").replace(new RegExp(`\\b${p}\\b`),"type");function j(t,e){
const s=C(t),n=/^Unknown variable: (\w+)/.exec(s)?.[1];if(!n)return s;const r=/^(?:self|object|obj)$/.test(n)?" Start at a top-level field, such as status.":(0,
o.au)(n,Object.keys(e));return`the object has no ${n}${r&&`.${r}`}`};e.celTest=$,e.compileCel=g,e.prepareCel=y}),1727:((t,e,s)=>{s.r(e),0
;var n=s(7975),r=s(6847),i=s(8706),o=s(2923),a=s(1400);const h=2048;function c(t,e="kubectl"){const s=`The path ${(0,o.hD)(t)}`
;if(t.length>h)throw new r.dz(`${s} is longer than the limit of ${h} characters.`);const n=new Parser(t.trim(),"RFC 9535"===e),i=n.path();return t=>(0,
a._3)(s,t,()=>(0,a.aC)(n.hasPattern?(0,a.ay)(()=>i(t,t)):i(t,t)))}
const l=/(?:\\.|[^\s\\.,[\]$@{}()'"=!<>&|*])+/y,u=/[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/y,f=/'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"/sy,p=/(-?\d{1,16})?\s*:\s*(-?\d{1,16})?(?:\s*:\s*(-?\d{1,16})?)?/y,d={
"count/1":t=>[t.length],"value/1":t=>1===t.length?t:[],"length/1":([t])=>{const e="string"==typeof t?Array.from(t):(0,i.LU)(t);return(0,a.Rf)(e.length),
"string"==typeof t||"object"==typeof t&&t?[e.length]:[]},"match/2":([t],[e])=>v(t,"string"==typeof e&&`^(?:${e})$`),"search/2":([t],[e])=>v(t,e)};class Parser{
hasPattern=!1;#t;#e;#s=0;constructor(t,e){this.#t=t,this.#e=e}path(){const t=this.#n(/\{\s*/y)
;if(this.#n(/range\s/y))throw this.#r("range is for printing; use [*]");const e=this.#n(/[$@]/y)?"":this.#n(l),s=[...e?[$(y(e))]:[],...this.#i()]
;if(t&&this.#o(/\s*\}/y,'"}"'),this.#s<this.#t.length)throw this.#a("the end of the path");if(0===s.length)throw this.#r("it selects no field");return m(s)}
#i(){const t=[];for(;;)if(this.#e&&this.#n(/\s+(?=[.[])/y),this.#n(/\.?\[\s*/y)){const e=this.#h(/\s*,\s*/y,()=>this.#c())
;t.push(1===e.length?e[0]:(...t)=>e.flatMap(e=>e(...t))),this.#o(/\s*\]/y,'"]"')
}else if(this.#n(/\.(?=\.[^.])/y))t.push(w(i.gO));else if(this.#n(/\.\*/y))t.push(w(i.LU));else{if(!this.#n(/\./y))return t
;t.push($(y(this.#o(this.#e?u:l,"a field name"))))}}#c(){if(this.#n(/\*/y))return w(i.LU);if(this.#n(this.#e?/\?\s*/y:/\?\(\s*/y)){
const t=this.#e?this.#l():this.#u(this.#f()),e=this.#e?i.LU:g;return w((s,n)=>e(s).filter(e=>t(e,n)))}const t=this.#n(f);if(t){
const e=this.#p(t),s=this.#e?[]:(t.slice(1,-1).match(/(?:\\.|[^\\.])+/g)??[]).map(y);return s.length<2?$(e):w(t=>[(0,i.Ce)(t)&&Object.hasOwn(t,e)?t[e]:(0,
i.at)(t,...s)])}const e=this.#n(p);if(e)return this.#d(e)
;const s=!this.#e&&this.#t.startsWith("[]",this.#s-1)?0:Number(this.#o(/-?\d{1,16}/y,"an index, *, a 'key' or a ?(filter)"));return w(t=>[g(t).at(s)])}#d(t){
const[e,s,n=1]=t.split(":").map(t=>t.trim()?Number(t):void 0);if(n<=0&&!this.#e)throw this.#r("a slice's step must be above 0");return w(t=>{const r=g(t);if((0,
a.Rf)(r.length),!this.#e&&[e,s].some((t=0)=>Math.abs(t)>r.length))return[];const i=[e,s].map(t=>n<0&&void 0!==t?-t-1:t)
;return(n<0?r.toReversed():r).slice(...i).filter((t,e)=>e%n===0)})}#l(){const t=this.#h(/\s*\|\|\s*/y,()=>this.#h(/\s*&&\s*/y,()=>this.#f()))
;return(...e)=>t.some(t=>t.every(t=>t(...e)))}#f(){if(this.#e&&this.#n(/\(\s*/y))return this.#u(this.#l());if(this.#e&&this.#n(/!\s*/y)){const t=this.#f()
;return(...e)=>!t(...e)}const t=this.#y(),e=t??this.#g(),s=this.#n(/\s*(?:[=!]=|[<>]=?)\s*/y).trim();if(!s&&t)throw this.#a("a comparison")
;if(!s)return(...t)=>e(...t).length>0;const n=this.#y()??this.#g(),r=t=>this.#e&&0===t.length?[void 0]:t;return(...t)=>{const i=r(n(...t))
;return r(e(...t)).some(t=>i.some(e=>b(t,s,e)))}}#u(t){if(this.#n(/\s*(?:&&|\|\|)/y))throw this.#r('a filter holds one test; for "and" and "or", use cel=')
;return this.#o(/\s*\)/y,'==, !=, <, <=, >, >= or ")"'),t}#y(){
const t=this.#n(f),e=t||this.#n(/(?:[+-]?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.+-])/y);if(!e)return
;const s=[t?this.#p(t):/\d/.test(e)?Number(e):JSON.parse(e)];return()=>s}#g(){if(this.#n(/@/y)||"."===this.#t[this.#s])return m(this.#i())
;if(this.#e&&this.#n(/\$/y)){const t=m(this.#i());return(e,s)=>t(s,s)}
const t=this.#o(/[\w.+-]+/y,"@.FIELD, a quoted text, a number, true or false"),e=this.#e&&this.#n(/\(\s*/y)?this.#h(/\s*,\s*/y,()=>this.#y()??this.#g()):[],s=d[`${t}/${e.length}`]
;if(!s)throw this.#r(`${t} needs quotes, as in "${t}". If it had them, put single quotes around the whole path`);return this.#o(/\s*\)/y,'")"'),
this.hasPattern||="match"===t||"search"===t,(t,n)=>s(...e.map(e=>e(t,n)))}#p(t){if(!this.#e)return y(t.slice(1,-1))
;const e=t.slice(1,-1).replace(/\\.|"/g,t=>"\\'"===t?"'":'"'===t?'\\"':t);return JSON.parse(`"${e}"`)}#h(t,e){const s=[e()];for(;this.#n(t);)s.push(e())
;return s}#n(t){t.lastIndex=this.#s;const e=t.exec(this.#t)?.[0]??"";return this.#s+=e.length,e}#o(t,e){const s=this.#n(t);if(!s)throw this.#a(e);return s}
#a(t){return this.#r(`expected ${t} at character ${this.#s+1}`)}#r(t){return new r.dz(`${(0,o.hD)(this.#t)} is not a JSONPath: ${t}.`)}}
const y=t=>t.replace(/\\(.)/g,"$1"),g=t=>Array.isArray(t)?t:[],$=t=>w(e=>[(0,i.at)(e,t)]);function m(t){return(e,s)=>((0,a.Rf)(1+t.length),
t.reduce((t,e)=>e(t,s),[e]))}function w(t){return(e,s)=>{const n=[];(0,a.Rf)(1);for(const r of e){const e=t(r,s);(0,a.Rf)(1+e.length)
;for(const t of e)void 0!==t&&n.push(t)}return n}}function b(t,e,s){(0,a.Rf)((0,a.Rb)(t));const r=t===s||"object"==typeof t&&(0,n.isDeepStrictEqual)((0,
a.aC)(t),(0,a.aC)(s));if("=="===e||"!="===e)return r===("=="===e);if(r)return e.endsWith("=")
;return typeof t==typeof s&&("number"==typeof t||"string"==typeof t)&&t<s===e.startsWith("<")}function v(t,e){
if("string"!=typeof t||"string"!=typeof e||e.length>h)return[];try{const s=e.replace(/\\.|\[(?:\\.|[^\\\]])*\]|\./g,t=>"."===t?"[^\\n\\r]":t)
;return new RegExp(s,"u").test(t)?[!0]:[]}catch{return[]}};e.compilePath=c}),4573:((t,e,s)=>{s.r(e),0
;var n=s(8706),r=s(1687),i=s(2923);const o=5;function a(t){return""===t||(0,n.gO)(t).every(t=>"object"==typeof t)}
const h=t=>"string"==typeof t?t:JSON.stringify(t);function c(t){return"object"!=typeof t||null===t?(0,
i.ml)(JSON.stringify(t)):Array.isArray(t)?`a list of ${t.length}`:"an object"}function l(t){if(0!==t.length&&!t.some(a))return h(1===t.length?t[0]:t)}
function u(t,e,s,n){const o=(t,e=t=>t)=>"object"!=typeof t&&e(h(t).trim())===e(n??""),l=s.length>0&&s.every(t=>void 0===n?!a(t):o(t)),u=(0,i.ml)(e)
;if(void 0===n){if(l)return{holds:l,reason:`${u} is set`};const t=s.filter(a).length,e=t<s.length?` in ${t} of ${s.length} matches`:"";return{holds:l,
reason:`${u} ${0===s.length?"matches nothing yet":`is empty${e}`}`}}if((0,r.$f)(t)){const t=l?"has the given value":"does not have the given value";return{
holds:l,reason:`${u} ${0===s.length?"matches nothing yet":t}`}}const p=`expected ${c(n)}`;if(0===s.length)return{holds:l,reason:`${u} matches nothing yet, ${p}`
};const d=`${u} is ${f(s)}`;if(l)return{holds:l,reason:d};const y=s.every(t=>o(t,t=>t.toLowerCase()))?" (only the letter case differs)":"";return{holds:l,
reason:`${d}, ${p}${s.length>1?` in all ${s.length} matches`:""}${y}`}}function f(t){const e=new Set,s=t.some(t=>e.add(c(t)).size>o)
;return[...e].slice(0,o).join(", ")+(s?", \u2026":"")};e.describeValue=c,e.exportedValue=l,e.observeMatches=u}),3264:((t,e,s)=>{s.r(e),0
;var n=s(6847),r=s(2923),i=s(2340),o=s(1727),a=s(3923);const h=8192,c=32;function l(t){return(0,n.MZ)("pulumi.com/waitFor",()=>{
if(t.length>h)throw new n.dz(`It is longer than the limit of ${h} characters.`);const e=u(t.trim()).map(t=>{if(/^(?:condition|jsonpath)=/i.test(t))return(0,
a.parseLoneCondition)(t,f);throw(0,i.$Y)(t),new n.dz(`${(0,r.hD)(t.replace(/=.*/s,"=\u2026"))} does not start with condition= or jsonpath=.`)});return(0,
a.checkConsistency)(e,[]),e})}function u(t){if(!t.startsWith("["))return[(0,i._n)(t)];let e=[];try{e=JSON.parse(t)}catch{(0,i.$Y)(t)}
if(e.length>c)throw new n.dz(`It has more than the limit of ${c} conditions.`);if(e.length>0&&e.every(t=>"string"==typeof t))return e.map(i._n)
;throw new n.dz('A list must be a JSON array of one or more strings, such as ["condition=Ready"].')}function f(t){try{return(0,o.compilePath)(t,"RFC 9535")
}catch{return(0,o.compilePath)(t)}};e.pulumiConditions=l}),6350:((t,e,s)=>{s.r(e),0;var n=s(724),r=s(6847),i=s(8706),o=s(1687),a=s(2923),h=s(107),c=s(3380)
;const l=["apiVersion","kind","current","failed","inProgress"],u="A rule has apiVersion, kind and current, and may have failed and inProgress.",f=/^(?:[a-z\d.-]+\/[a-z\d]+|v\d+)$/i
;function p(t){const e=(0,n.h)(t,"rules").flatMap(t=>(0,i.at)(t,"healthCheckExprs")??t),s=new Map;return e.map((t,e)=>{
const n=`rules, rule ${e+1}`,i=d(t,n),a=(0,o._V)(i.kind),h=s.get(a.toLowerCase())
;if(h)throw new r.dz(`${n}: rule ${h} is for ${a} too. Keep one; it covers every version.`);return s.set(a.toLowerCase(),e+1),i})}function d(t,e){if(!(0,
i.Ce)(t))throw new r.dz(`${e}: expected a YAML list of rules. ${u}`);const s=Object.keys(t).find(t=>!l.includes(t));if(void 0!==s){const t=(0,a.pA)(s,l)
;throw new r.dz(`${e}: unknown key "${s}". ${t?`Did you mean "${t}"?`:u}`)}
const n=y(t,e),o=[...["inProgress","failed"].filter(e=>""!==(t[e]??"")),"current"].map(s=>{const r=g(t,s,`${e} (${n.kind})`),i=(0,
c.compileCel)(r,`${e} (${n.kind}), ${s}`);return{key:s,text:r.replace(/\s+/g," "),evaluate:i}});return{kind:n,judge:t=>$(t,o)}}function y(t,e){
const s=g(t,"apiVersion",e);if(!f.test(s))throw new r.dz(`${e}: apiVersion "${s}" is not GROUP/VERSION, such as example.com/v1.`);const n=g(t,"kind",e)
;if(!/^[A-Z][A-Za-z\d-]*$/.test(n))throw new r.dz(`${e}: kind "${n}" is not a kind as a manifest spells it, such as Database.`);return{group:(0,
o.F8)(s).toLowerCase(),kind:n}}function g(t,e,s){const n=t[e]??""
;if("string"!=typeof n&&"boolean"!=typeof n)throw new r.dz(`${s}: ${e} must be text. Put it in quotes.`);const i=String(n).trim()
;if(!i)throw new r.dz(`${s}: ${e} is missing. ${u}`);return i}function $(t,e){let s,n="";for(const{key:r,text:i,evaluate:o}of e){const e=o(t)
;if("problem"in e)s??=`your rule's ${r} cannot be evaluated yet: ${e.problem}`;else if(n=`your rule's ${r} is ${String(e.value)}: ${i}`,e.value){
if("failed"===r)return(0,h.gz)(n);if("inProgress"===r)return(0,h.Ub)(n);if(!s)return(0,h.Gc)(n)}}return(0,h.Ub)(s??n)};e.parseRules=p})};
