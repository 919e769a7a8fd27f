"use strict";exports.id=552,exports.ids=[552],exports.modules={6552:((e,t,o)=>{o.r(t),0;var n=o(4071);t.module0=n}),4071:((e,t,o)=>{o.r(t),0;var n=o(6847),i=o(2923),s=o(2340),r=o(7309),c=o(6614),a=o(7175)
;const l=["ready","create","delete","address"],d=["condition=","jsonpath=","cel="],f=["True","False","Unknown"],h=/^[A-Za-z0-9][\w./:-]{0,315}$/,u=/\s(?:-[nlA]|--(?:all|all-namespaces|namespace|selector|field-selector|timeout|for))(?:[\s=]|$)/
;function w(e,t=c.compilePath){const o=(0,s._n)(e),i=l.find(e=>e===o.toLowerCase());if(i)return{form:i,text:i}
;const a=o.indexOf("="),[f,h]=a<0?[o,""]:[o.slice(0,a).trim(),o.slice(a+1).trim()];for(const e of[f,(0,s._n)(h)])(0,s.$Y)(e);const u=f.toLowerCase()
;if(d.includes(`${u}=`)&&!h)throw new n.dz(`Something must follow ${u}=.`);return"condition"===u?x(h):"jsonpath"===u?v(h,t):"cel"===u?{form:u,text:`cel=${(0,
s._n)(h)}`,test:(0,r.celTest)((0,s._n)(h))}:(j(f,a<0?void 0:h),x(o))}function $(e){const t=[];let o="";for(const[i,r]of[...(0,
s.vc)(e,"conditions"),""].entries()){const e=m(r);if(e.endsWith("\\")){o+=e.slice(0,-1);continue}const c=`${o}${e}`.trim().replace(/^-\s+/,"");if(o="",
!c)continue;const a=(0,s._n)(c).replace(/^--for(?:=|\s+)/,"");t.push((0,n.MZ)(`conditions, line ${i+1}`,()=>p(a)))}return(0,n.MZ)("conditions",()=>{b(t,[])}),t}
function m(e){for(const{0:t,index:o}of e.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g))if("#"===t)return e.slice(0,o);return e}function p(e,t){
const o=e.replace(/"[^"]*"|'[^']*'/g,"")
;if(/^jsonpath=/i.test(e)&&u.test(o))throw new n.dz("The condition is followed by flags. Move them to a target line, with the condition after --for.")
;return w(e,t)}function v(e,t){const{path:o,rest:r}=g((0,s._n)(e)),c=t(o);if(/^(?:[!<>]|==)/.test(r))throw new n.dz(`${(0,
i.hD)(o)} can only be followed by one "=". To compare in other ways, use cel=.`)
;if(r&&!r.startsWith("="))throw new n.dz(`Only "=VALUE" can follow the path ${(0,i.hD)(o)}.`);const l=r?(0,s._n)(r.slice(1)):void 0
;if(""===l)throw new n.dz(`No value follows ${(0,i.hD)(`${o}=`)}. Leave out the "=" to wait for any value.`);return void 0!==l&&s.TZ.exec(l)?.[0]===l&&(0,
s.v$)(l),{form:"jsonpath",text:`jsonpath=${o}${void 0===l?"":`=${l}`}`,test:e=>(0,a.observeMatches)(e,o,c(e),l)}}function g(e){const t=/^['"]/.exec(e)?.[0]??""
;let o="{"===e[t.length]?(0,s.xH)(e,t.length):z(e);o<0?o=z(e):t&&e[o]===t&&o++;const n=e.slice(0,o).trim(),i=t&&n.endsWith(t)?n.slice(1,-1):n;return{
path:'"'===t?i.replaceAll('\\"','"'):i,rest:e.slice(o).trim()}}function z(e){let t=0;for(let o=0;o<e.length;o++){const n=e.charAt(o)
;if("["===n)t++;else if("]"===n)t--;else if(t<=0&&"=!<>".includes(n))return o}return e.length}function x(e){(0,s.v$)(e);const t=(0,
s._n)(e),[,o="",r]=/^(\S+)\s+(\S.*)$/s.exec(t)??[];if(void 0!==r&&!o.endsWith("=")&&!/^[=|&,]|^(?:or|and)\s/i.test(r)){
const e=r.includes("--for")?"Give each condition a line of its own.":`As a target line, that is: ${(0,
i.ml)(r.replace(/(--(?:token|password))[=\s]\s*\S*/g,"$1"))} --for=condition=${(0,i.ml)(o)}`
;throw new n.dz(`A condition's type is one word, but more follows ${(0,i.hD)(o)}. ${e}`)}const[c="",a="True",...l]=t.split("=").map(s._n)
;if(!h.test(c)||!h.test(a)||l.length>0)throw new n.dz(`${(0,
i.hD)(t)} is not TYPE or TYPE=STATUS, as in condition=Ready. Repeat --for for "and"; use cel= for "or" and "not".`);const d=(0,i.pA)(a,f)
;if(d&&d.toLowerCase()!==a.toLowerCase())throw new n.dz(`${(0,i.hD)(a)} is not a condition's status. Did you mean ${d}?`);const u=d??a;return{form:"condition",
text:`condition=${c}${"True"===u?"":`=${u}`}`,type:c,status:u}}function j(e,t){
if(/^[{.]/.test(e))throw new n.dz(`A path needs its prefix. Did you mean jsonpath=${(0,i.ml)(e)}\u2026?`);if(void 0===t){
const t=/^(?:deleted|deletion|removed|gone)$/.test(e)?"delete":/^(?:exists?|creation)$/.test(e)?"create":e,o=/^[a-z]/.test(e)?(0,i.au)(t,l):""
;if(o)throw new n.dz(`Unknown condition ${(0,i.hD)(e)}.${o} For a type of that name, write condition=${(0,i.ml)(e)}.`)}else if(!f.some(e=>e.toLowerCase()===(0,
s._n)(t.split(/\s/,1)[0]??"").toLowerCase())){const t=(0,i.au)(`${e}=`,d)||` It is one of ${[...l,...d].join(", ")}.`;throw new n.dz(`Unknown condition ${(0,
i.hD)(`${e}=\u2026`)}.${t}`)}}const y="All conditions must hold together";function b(e,t){
if(e.some(({form:e})=>"delete"===e)&&e.some(({form:e})=>"delete"!==e))throw new n.dz(`${y}, and nothing else can hold with delete.`);const o=new Map
;for(const{subject:t,value:s}of e.flatMap(A)){if((o.get(t)??s)!==s)throw new n.dz(`${y}, but ${(0,i.hD)(t)} is given two values. For "or", use cel=.`)
;o.set(t,s)}
if("true"===o.get("condition=complete")&&"true"===o.get("condition=failed"))throw new n.dz(`${y}, and condition=complete and condition=failed never do. Plain job/NAME waits until the Job is complete, and fails as soon as it has failed.`)
;for(const e of t){if(l.some(t=>t===e.form))throw new n.dz(`--fail-when takes condition=, jsonpath= or cel=, not ${e.form}.`)
;const t=A(e).find(({subject:e,value:t})=>o.get(e)===t);if(t)throw new n.dz(`--for and --fail-when ask the same of ${(0,i.hD)(t.subject)}.`)}}function A(e){
if("condition"===e.form)return[{subject:`condition=${e.type.toLowerCase()}`,value:e.status.toLowerCase()}];if("jsonpath"!==e.form)return[]
;const{path:t,rest:o}=g(e.text.slice(9));return o?[{subject:t,value:o}]:[]};t.checkConsistency=b,t.parseCondition=w,t.parseConditions=$,t.parseLoneCondition=p})};
