"use strict";exports.id=970;exports.ids=[970];exports.modules={1026:((t,e,n)=>{const s=n(4156);const r=n(2599);function picomatch(t,e,n=false){
if(e&&(e.windows===null||e.windows===undefined)){e={...e,windows:r.isWindows()}}return s(t,e,n)}Object.assign(picomatch,s);t.exports=picomatch}),7223:(t=>{
const e="\\\\/";const n=`[^${e}]`;const s=0;const r="\\.";const o="\\+";const i="\\?";const u="\\/";const a="(?=.)";const c="[^/]";const l=`(?:${u}|$)`
;const p=`(?:^|${u})`;const f=`${r}{1,2}${l}`;const h=`(?!${r})`;const g=`(?!${p}${f})`;const d=`(?!${r}{0,1}${l})`;const y=`(?!${f})`;const R=`[^.${u}]`
;const b=`${c}*?`;const A="/";const _={DOT_LITERAL:r,PLUS_LITERAL:o,QMARK_LITERAL:i,SLASH_LITERAL:u,ONE_CHAR:a,QMARK:c,END_ANCHOR:l,DOTS_SLASH:f,NO_DOT:h,
NO_DOTS:g,NO_DOT_SLASH:d,NO_DOTS_SLASH:y,QMARK_NO_DOT:R,STAR:b,START_ANCHOR:p,SEP:A};const v={..._,SLASH_LITERAL:`[${e}]`,QMARK:n,STAR:`${n}*?`,
DOTS_SLASH:`${r}{1,2}(?:[${e}]|$)`,NO_DOT:`(?!${r})`,NO_DOTS:`(?!(?:^|[${e}])${r}{1,2}(?:[${e}]|$))`,NO_DOT_SLASH:`(?!${r}{0,1}(?:[${e}]|$))`,
NO_DOTS_SLASH:`(?!${r}{1,2}(?:[${e}]|$))`,QMARK_NO_DOT:`[^.${e}]`,START_ANCHOR:`(?:^|[${e}])`,END_ANCHOR:`(?:[${e}]|$)`,SEP:"\\"};const E={__proto__:null,
alnum:"a-zA-Z0-9",alpha:"a-zA-Z",ascii:"\\x00-\\x7F",blank:" \\t",cntrl:"\\x00-\\x1F\\x7F",digit:"0-9",graph:"\\x21-\\x7E",lower:"a-z",print:"\\x20-\\x7E ",
punct:"\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",space:" \\t\\r\\n\\v\\f",upper:"A-Z",word:"A-Za-z0-9_",xdigit:"A-Fa-f0-9"};t.exports={
DEFAULT_MAX_EXTGLOB_RECURSION:s,MAX_LENGTH:1024*64,POSIX_REGEX_SOURCE:E,REGEX_BACKSLASH:/\\(?![*+?^${}(|)[\]])/g,
REGEX_NON_SPECIAL_CHARS:/^[^@![\].,$*+?^{}()|\\/]+/,REGEX_SPECIAL_CHARS:/[-*+?.^${}(|)[\]]/,REGEX_SPECIAL_CHARS_BACKREF:/(\\?)((\W)(\3*))/g,
REGEX_SPECIAL_CHARS_GLOBAL:/([-*+?.^${}(|)[\]])/g,REGEX_REMOVE_BACKSLASH:/(?:\[.*?[^\\]\]|\\(?=.))/g,REPLACEMENTS:{__proto__:null,"***":"*","**/**":"**",
"**/**/**":"**"},CHAR_0:48,CHAR_9:57,CHAR_UPPERCASE_A:65,CHAR_LOWERCASE_A:97,CHAR_UPPERCASE_Z:90,CHAR_LOWERCASE_Z:122,CHAR_LEFT_PARENTHESES:40,
CHAR_RIGHT_PARENTHESES:41,CHAR_ASTERISK:42,CHAR_AMPERSAND:38,CHAR_AT:64,CHAR_BACKWARD_SLASH:92,CHAR_CARRIAGE_RETURN:13,CHAR_CIRCUMFLEX_ACCENT:94,CHAR_COLON:58,
CHAR_COMMA:44,CHAR_DOT:46,CHAR_DOUBLE_QUOTE:34,CHAR_EQUAL:61,CHAR_EXCLAMATION_MARK:33,CHAR_FORM_FEED:12,CHAR_FORWARD_SLASH:47,CHAR_GRAVE_ACCENT:96,CHAR_HASH:35,
CHAR_HYPHEN_MINUS:45,CHAR_LEFT_ANGLE_BRACKET:60,CHAR_LEFT_CURLY_BRACE:123,CHAR_LEFT_SQUARE_BRACKET:91,CHAR_LINE_FEED:10,CHAR_NO_BREAK_SPACE:160,CHAR_PERCENT:37,
CHAR_PLUS:43,CHAR_QUESTION_MARK:63,CHAR_RIGHT_ANGLE_BRACKET:62,CHAR_RIGHT_CURLY_BRACE:125,CHAR_RIGHT_SQUARE_BRACKET:93,CHAR_SEMICOLON:59,CHAR_SINGLE_QUOTE:39,
CHAR_SPACE:32,CHAR_TAB:9,CHAR_UNDERSCORE:95,CHAR_VERTICAL_LINE:124,CHAR_ZERO_WIDTH_NOBREAK_SPACE:65279,extglobChars(t){return{"!":{type:"negate",
open:"(?:(?!(?:",close:`))${t.STAR})`},"?":{type:"qmark",open:"(?:",close:")?"},"+":{type:"plus",open:"(?:",close:")+"},"*":{type:"star",open:"(?:",close:")*"},
"@":{type:"at",open:"(?:",close:")"}}},globChars(t){return t===true?v:_}}}),3717:((t,e,n)=>{const s=n(7223);const r=n(2599)
;const{MAX_LENGTH:o,POSIX_REGEX_SOURCE:i,REGEX_NON_SPECIAL_CHARS:u,REGEX_SPECIAL_CHARS_BACKREF:a,REPLACEMENTS:c}=s;const expandRange=(t,e)=>{
if(typeof e.expandRange==="function"){return e.expandRange(...t,e)}t.sort();const n=`[${t.join("-")}]`;try{new RegExp(n)}catch(e){
return t.map(t=>r.escapeRegex(t)).join("..")}return n};const syntaxError=(t,e)=>`Missing ${t}: "${e}" - use "\\\\${e}" to match literal characters`
;const splitTopLevel=t=>{const e=[];let n=0;let s=0;let r=0;let o="";let i=false;for(const u of t){if(i===true){o+=u;i=false;continue}if(u==="\\"){o+=u;i=true
;continue}if(u==='"'){r=r===1?0:1;o+=u;continue}if(r===0){if(u==="["){n++}else if(u==="]"&&n>0){n--}else if(n===0){if(u==="("){s++}else if(u===")"&&s>0){s--
}else if(u==="|"&&s===0){e.push(o);o="";continue}}}o+=u}e.push(o);return e};const isPlainBranch=t=>{let e=false;for(const n of t){if(e===true){e=false;continue}
if(n==="\\"){e=true;continue}if(/[?*+@!()[\]{}]/.test(n)){return false}}return true};const normalizeSimpleBranch=t=>{let e=t.trim();let n=true;while(n===true){
n=false;if(/^@\([^\\()[\]{}|]+\)$/.test(e)){e=e.slice(2,-1);n=true}}if(!isPlainBranch(e)){return}return e.replace(/\\(.)/g,"$1")}
;const hasRepeatedCharPrefixOverlap=t=>{const e=t.map(normalizeSimpleBranch).filter(Boolean);for(let t=0;t<e.length;t++){for(let n=t+1;n<e.length;n++){
const s=e[t];const r=e[n];const o=s[0];if(!o||s!==o.repeat(s.length)||r!==o.repeat(r.length)){continue}if(s===r||s.startsWith(r)||r.startsWith(s)){return true}}
}return false};const parseRepeatedExtglob=(t,e=true)=>{if(t[0]!=="+"&&t[0]!=="*"||t[1]!=="("){return}let n=0;let s=0;let r=0;let o=false
;for(let i=1;i<t.length;i++){const u=t[i];if(o===true){o=false;continue}if(u==="\\"){o=true;continue}if(u==='"'){r=r===1?0:1;continue}if(r===1){continue}
if(u==="["){n++;continue}if(u==="]"&&n>0){n--;continue}if(n>0){continue}if(u==="("){s++;continue}if(u===")"){s--;if(s===0){if(e===true&&i!==t.length-1){return}
return{type:t[0],body:t.slice(2,i),end:i}}}}};const buildCharClassStar=t=>{const e=t.length===1?r.escapeRegex(t[0]):`[${t.map(t=>r.escapeRegex(t)).join("")}]`
;return`${e}*`};const getStarExtglobSequenceChars=t=>{let e=0;const n=[];while(e<t.length){const s=parseRepeatedExtglob(t.slice(e),false);if(!s||s.type!=="*"){
return}const r=splitTopLevel(s.body).map(t=>t.trim());if(r.length!==1){return}const o=normalizeSimpleBranch(r[0]);if(!o||o.length!==1){return}n.push(o)
;e+=s.end+1}if(n.length<1){return}return n};const repeatedExtglobRecursion=t=>{let e=0;let n=t.trim();let s=parseRepeatedExtglob(n);while(s){e++;n=s.body.trim()
;s=parseRepeatedExtglob(n)}return e};const analyzeRepeatedExtglob=(t,e)=>{if(e.maxExtglobRecursion===false){return{risky:false}}
const n=typeof e.maxExtglobRecursion==="number"?e.maxExtglobRecursion:s.DEFAULT_MAX_EXTGLOB_RECURSION;const r=splitTopLevel(t).map(t=>t.trim());if(r.length>1){
if(r.some(t=>t==="")||r.some(t=>/^[*?]+$/.test(t))||hasRepeatedCharPrefixOverlap(r)){return{risky:true}}}const o=[];let i=false;let u=true;for(const t of r){
const e=getStarExtglobSequenceChars(t);if(e){i=true;o.push(...e);continue}const s=normalizeSimpleBranch(t);if(s&&s.length===1){o.push(s);continue}u=false
;if(repeatedExtglobRecursion(t)>n){return{risky:true}}}if(i){return u?{risky:true,safeOutput:buildCharClassStar([...new Set(o)])}:{risky:true}}return{
risky:false}};const parse=(t,e)=>{if(typeof t!=="string"){throw new TypeError("Expected a string")}t=c[t]||t;const n={...e}
;const l=typeof n.maxLength==="number"?Math.min(o,n.maxLength):o;let p=t.length;if(p>l){
throw new SyntaxError(`Input length: ${p}, exceeds maximum allowed length: ${l}`)}const f={type:"bos",value:"",output:n.prepend||""};const h=[f]
;const g=n.capture?"":"?:";const d=s.globChars(n.windows);const y=s.extglobChars(d)
;const{DOT_LITERAL:R,PLUS_LITERAL:b,SLASH_LITERAL:A,ONE_CHAR:_,DOTS_SLASH:v,NO_DOT:E,NO_DOT_SLASH:S,NO_DOTS_SLASH:x,QMARK:$,QMARK_NO_DOT:m,STAR:C,START_ANCHOR:w}=d
;const globstar=t=>`(${g}(?:(?!${w}${t.dot?v:R}).)*?)`;const k=n.dot?"":E;const P=n.dot?$:m;let H=n.bash===true?globstar(n):C;if(n.capture){H=`(${H})`}
if(typeof n.noext==="boolean"){n.noextglob=n.noext}const O={input:t,index:-1,start:0,dot:n.dot===true,consumed:"",output:"",prefix:"",backtrack:false,
negated:false,brackets:0,braces:0,parens:0,quotes:0,globstar:false,tokens:h};t=r.removePrefix(t,O);p=t.length;const L=[];const T=[];const D=[];let I=f;let N
;const eos=()=>O.index===p-1;const B=O.peek=(e=1)=>t[O.index+e];const F=O.advance=()=>t[++O.index]||"";const remaining=()=>t.slice(O.index+1)
;const consume=(t="",e=0)=>{O.consumed+=t;O.index+=e};const append=t=>{O.output+=t.output!=null?t.output:t.value;consume(t.value)};const negate=()=>{let t=1
;while(B()==="!"&&(B(2)!=="("||B(3)==="?")){F();O.start++;t++}if(t%2===0){return false}O.negated=true;O.start++;return true};const increment=t=>{O[t]++
;D.push(t)};const decrement=t=>{O[t]--;D.pop()};const push=t=>{if(I.type==="globstar"){const e=O.braces>0&&(t.type==="comma"||t.type==="brace")
;const n=t.extglob===true||L.length&&(t.type==="pipe"||t.type==="paren");if(t.type!=="slash"&&t.type!=="paren"&&!e&&!n){
O.output=O.output.slice(0,-I.output.length);I.type="star";I.value="*";I.output=H;O.output+=I.output}}if(L.length&&t.type!=="paren"){L[L.length-1].inner+=t.value
}if(t.value||t.output)append(t);if(I&&I.type==="text"&&t.type==="text"){I.output=(I.output||I.value)+t.value;I.value+=t.value;return}t.prev=I;h.push(t);I=t}
;const extglobOpen=(t,e)=>{const s={...y[e],conditions:1,inner:""};s.prev=I;s.parens=O.parens;s.output=O.output;s.startIndex=O.index;s.tokensIndex=h.length
;const r=(n.capture?"(":"")+s.open;increment("parens");push({type:t,value:e,output:O.output?"":_});push({type:"paren",extglob:true,value:F(),output:r})
;L.push(s)};const extglobClose=s=>{const o=t.slice(s.startIndex,O.index+1);const i=t.slice(s.startIndex+2,O.index);const u=analyzeRepeatedExtglob(i,n)
;if((s.type==="plus"||s.type==="star")&&u.risky){const t=u.safeOutput?(s.output?"":_)+(n.capture?`(${u.safeOutput})`:u.safeOutput):undefined
;const e=h[s.tokensIndex];e.type="text";e.value=o;e.output=t||r.escapeRegex(o);for(let t=s.tokensIndex+1;t<h.length;t++){h[t].value="";h[t].output=""
;delete h[t].suffix}O.output=s.output+e.output;O.backtrack=true;push({type:"paren",extglob:true,value:N,output:""});decrement("parens");return}
let a=s.close+(n.capture?")":"");let c;if(s.type==="negate"){let t=H;if(s.inner&&s.inner.length>1&&s.inner.includes("/")){t=globstar(n)}
if(t!==H||eos()||/^\)+$/.test(remaining())){a=s.close=`)$))${t}`}if(s.inner.includes("*")&&(c=remaining())&&/^\.[^\\/.]+$/.test(c)){const n=parse(c,{...e,
fastpaths:false}).output;a=s.close=`)${n})${t})`}if(s.prev.type==="bos"){O.negatedExtglob=true}}push({type:"paren",extglob:true,value:N,output:a})
;decrement("parens")};if(n.fastpaths!==false&&!/(^[*!]|[/()[\]{}"])/.test(t)){let s=false;let o=t.replace(a,(t,e,n,r,o,i)=>{if(r==="\\"){s=true;return t}
if(r==="?"){if(e){return e+r+(o?$.repeat(o.length):"")}if(i===0){return P+(o?$.repeat(o.length):"")}return $.repeat(n.length)}if(r==="."){
return R.repeat(n.length)}if(r==="*"){if(e){return e+r+(o?H:"")}return H}return e?t:`\\${t}`});if(s===true){if(n.unescape===true){o=o.replace(/\\/g,"")}else{
o=o.replace(/\\+/g,t=>t.length%2===0?"\\\\":t?"\\":"")}}if(o===t&&n.contains===true){O.output=t;return O}O.output=r.wrapOutput(o,O,e);return O}while(!eos()){
N=F();if(N==="\0"){continue}if(N==="\\"){const t=B();if(t==="/"&&n.bash!==true){continue}if(t==="."||t===";"){continue}if(!t){N+="\\";push({type:"text",value:N
});continue}const e=/^\\+/.exec(remaining());let s=0;if(e&&e[0].length>2){s=e[0].length;O.index+=s;if(s%2!==0){N+="\\"}}if(n.unescape===true){N=F()}else{N+=F()}
if(O.brackets===0){push({type:"text",value:N});continue}}if(O.brackets>0&&(N!=="]"||I.value==="["||I.value==="[^")){if(n.posix!==false&&N===":"){
const t=I.value.slice(1);if(t.includes("[")){I.posix=true;if(t.includes(":")){const t=I.value.lastIndexOf("[");const e=I.value.slice(0,t)
;const n=I.value.slice(t+2);const s=i[n];if(s){I.value=e+s;O.backtrack=true;F();if(!f.output&&h.indexOf(I)===1){f.output=_}continue}}}}
if(N==="["&&B()!==":"||N==="-"&&B()==="]"){N=`\\${N}`}if(N==="]"&&(I.value==="["||I.value==="[^")){N=`\\${N}`}if(n.posix===true&&N==="!"&&I.value==="["){N="^"}
I.value+=N;append({value:N});continue}if(O.quotes===1&&N!=='"'){N=r.escapeRegex(N);I.value+=N;append({value:N});continue}if(N==='"'){O.quotes=O.quotes===1?0:1
;if(n.keepQuotes===true){push({type:"text",value:N})}continue}if(N==="("){increment("parens");push({type:"paren",value:N});continue}if(N===")"){
if(O.parens===0&&n.strictBrackets===true){throw new SyntaxError(syntaxError("opening","("))}const t=L[L.length-1];if(t&&O.parens===t.parens+1){
extglobClose(L.pop());continue}push({type:"paren",value:N,output:O.parens?")":"\\)"});decrement("parens");continue}if(N==="["){
if(n.nobracket===true||!remaining().includes("]")){if(n.nobracket!==true&&n.strictBrackets===true){throw new SyntaxError(syntaxError("closing","]"))}N=`\\${N}`
}else{increment("brackets")}push({type:"bracket",value:N});continue}if(N==="]"){if(n.nobracket===true||I&&I.type==="bracket"&&I.value.length===1){push({
type:"text",value:N,output:`\\${N}`});continue}if(O.brackets===0){if(n.strictBrackets===true){throw new SyntaxError(syntaxError("opening","["))}push({
type:"text",value:N,output:`\\${N}`});continue}decrement("brackets");const t=I.value.slice(1);if(I.posix!==true&&t[0]==="^"&&!t.includes("/")){N=`/${N}`}
I.value+=N;append({value:N});if(n.literalBrackets===false||r.hasRegexChars(t)){continue}const e=r.escapeRegex(I.value)
;O.output=O.output.slice(0,-I.value.length);if(n.literalBrackets===true){O.output+=e;I.value=e;continue}I.value=`(${g}${e}|${I.value})`;O.output+=I.value
;continue}if(N==="{"&&n.nobrace!==true){increment("braces");const t={type:"brace",value:N,output:"(",outputIndex:O.output.length,tokensIndex:O.tokens.length}
;T.push(t);push(t);continue}if(N==="}"){const t=T[T.length-1];if(n.nobrace===true||!t){push({type:"text",value:N,output:N});continue}let e=")"
;if(t.dots===true){const t=h.slice();const s=[];for(let e=t.length-1;e>=0;e--){h.pop();if(t[e].type==="brace"){break}if(t[e].type!=="dots"){
s.unshift(t[e].value)}}e=expandRange(s,n);O.backtrack=true}if(t.comma!==true&&t.dots!==true){const n=O.output.slice(0,t.outputIndex)
;const s=O.tokens.slice(t.tokensIndex);t.value=t.output="\\{";N=e="\\}";O.output=n;for(const t of s){O.output+=t.output||t.value}}push({type:"brace",value:N,
output:e});decrement("braces");T.pop();continue}if(N==="|"){if(L.length>0){L[L.length-1].conditions++}push({type:"text",value:N});continue}if(N===","){let t=N
;const e=T[T.length-1];if(e&&D[D.length-1]==="braces"){e.comma=true;t="|"}push({type:"comma",value:N,output:t});continue}if(N==="/"){
if(I.type==="dot"&&O.index===O.start+1){O.start=O.index+1;O.consumed="";O.output="";h.pop();I=f;continue}push({type:"slash",value:N,output:A});continue}
if(N==="."){if(O.braces>0&&I.type==="dot"){if(I.value===".")I.output=R;const t=T[T.length-1];I.type="dots";I.output+=N;I.value+=N;t.dots=true;continue}
if(O.braces+O.parens===0&&I.type!=="bos"&&I.type!=="slash"){push({type:"text",value:N,output:R});continue}push({type:"dot",value:N,output:R});continue}
if(N==="?"){const t=I&&I.value==="(";if(!t&&n.noextglob!==true&&B()==="("&&B(2)!=="?"){extglobOpen("qmark",N);continue}if(I&&I.type==="paren"){const t=B()
;let e=N;if(I.value==="("&&!/[!=<:]/.test(t)||t==="<"&&!/<([!=]|\w+>)/.test(remaining())){e=`\\${N}`}push({type:"text",value:N,output:e});continue}
if(n.dot!==true&&(I.type==="slash"||I.type==="bos")){push({type:"qmark",value:N,output:m});continue}push({type:"qmark",value:N,output:$});continue}if(N==="!"){
if(n.noextglob!==true&&B()==="("){if(B(2)!=="?"||!/[!=<:]/.test(B(3))){extglobOpen("negate",N);continue}}if(n.nonegate!==true&&O.index===0){negate();continue}}
if(N==="+"){if(n.noextglob!==true&&B()==="("&&B(2)!=="?"){extglobOpen("plus",N);continue}if(I&&I.value==="("||n.regex===false){push({type:"plus",value:N,
output:b});continue}if(I&&(I.type==="bracket"||I.type==="paren"||I.type==="brace")||O.parens>0){push({type:"plus",value:N});continue}push({type:"plus",value:b})
;continue}if(N==="@"){if(n.noextglob!==true&&B()==="("&&B(2)!=="?"){push({type:"at",extglob:true,value:N,output:""});continue}push({type:"text",value:N})
;continue}if(N!=="*"){if(N==="$"||N==="^"){N=`\\${N}`}const t=u.exec(remaining());if(t){N+=t[0];O.index+=t[0].length}push({type:"text",value:N});continue}
if(I&&(I.type==="globstar"||I.star===true)){I.type="star";I.star=true;I.value+=N;I.output=H;O.backtrack=true;O.globstar=true;consume(N);continue}
let e=remaining();if(n.noextglob!==true&&/^\([^?]/.test(e)){extglobOpen("star",N);continue}if(I.type==="star"){if(n.noglobstar===true){consume(N);continue}
const s=I.prev;const r=s.prev;const o=s.type==="slash"||s.type==="bos";const i=r&&(r.type==="star"||r.type==="globstar")
;if(n.bash===true&&(!o||e[0]&&e[0]!=="/")){push({type:"star",value:N,output:""});continue}const u=O.braces>0&&(s.type==="comma"||s.type==="brace")
;const a=L.length&&(s.type==="pipe"||s.type==="paren");if(!o&&s.type!=="paren"&&!u&&!a){push({type:"star",value:N,output:""});continue}
while(e.slice(0,3)==="/**"){const n=t[O.index+4];if(n&&n!=="/"){break}e=e.slice(3);consume("/**",3)}
const c=eos()||O.parens>0&&e===")".repeat(O.parens)&&!L.some(t=>t.type==="negate");if(s.type==="bos"&&eos()){I.type="globstar";I.value+=N;I.output=globstar(n)
;O.output=I.output;O.globstar=true;consume(N);continue}if(s.type==="slash"&&s.prev.type!=="bos"&&!i&&c){O.output=O.output.slice(0,-(s.output+I.output).length)
;s.output=`(?:${s.output}`;I.type="globstar";I.output=globstar(n)+(n.strictSlashes?")":"|$)");I.value+=N;O.globstar=true;O.output+=s.output+I.output;consume(N)
;continue}if(s.type==="slash"&&s.prev.type!=="bos"&&e[0]==="/"){const t=e[1]!==void 0?"|$":"";O.output=O.output.slice(0,-(s.output+I.output).length)
;s.output=`(?:${s.output}`;I.type="globstar";I.output=`${globstar(n)}${A}|${A}${t})`;I.value+=N;O.output+=s.output+I.output;O.globstar=true;consume(N+F())
;push({type:"slash",value:"/",output:""});continue}if(s.type==="bos"&&e[0]==="/"){I.type="globstar";I.value+=N;I.output=`(?:^|${A}|${globstar(n)}${A})`
;O.output=I.output;O.globstar=true;consume(N+F());push({type:"slash",value:"/",output:""});continue}O.output=O.output.slice(0,-I.output.length)
;I.type="globstar";I.output=globstar(n);I.value+=N;O.output+=I.output;O.globstar=true;consume(N);continue}const s={type:"star",value:N,output:H}
;if(n.bash===true){s.output=".*?";if(I.type==="bos"||I.type==="slash"){s.output=k+s.output}push(s);continue}
if(I&&(I.type==="bracket"||I.type==="paren")&&n.regex===true){s.output=N;push(s);continue}if(O.index===O.start||I.type==="slash"||I.type==="dot"){
if(I.type==="dot"){O.output+=S;I.output+=S}else if(n.dot===true){O.output+=x;I.output+=x}else{O.output+=k;I.output+=k}if(B()!=="*"){O.output+=_;I.output+=_}}
push(s)}while(O.brackets>0){if(n.strictBrackets===true)throw new SyntaxError(syntaxError("closing","]"));O.output=r.escapeLast(O.output,"[")
;decrement("brackets")}while(O.parens>0){if(n.strictBrackets===true)throw new SyntaxError(syntaxError("closing",")"));O.output=r.escapeLast(O.output,"(")
;decrement("parens")}while(O.braces>0){if(n.strictBrackets===true)throw new SyntaxError(syntaxError("closing","}"));O.output=r.escapeLast(O.output,"{")
;decrement("braces")}if(n.strictSlashes!==true&&(I.type==="star"||I.type==="bracket")){push({type:"maybe_slash",value:"",output:`${A}?`})}
if(O.backtrack===true){O.output="";for(const t of O.tokens){O.output+=t.output!=null?t.output:t.value;if(t.suffix){O.output+=t.suffix}}}return O}
;parse.fastpaths=(t,e)=>{const n={...e};const i=typeof n.maxLength==="number"?Math.min(o,n.maxLength):o;const u=t.length;if(u>i){
throw new SyntaxError(`Input length: ${u}, exceeds maximum allowed length: ${i}`)}t=c[t]||t
;const{DOT_LITERAL:a,SLASH_LITERAL:l,ONE_CHAR:p,DOTS_SLASH:f,NO_DOT:h,NO_DOTS:g,NO_DOTS_SLASH:d,STAR:y,START_ANCHOR:R}=s.globChars(n.windows);const b=n.dot?g:h
;const A=n.dot?d:h;const _=n.capture?"":"?:";const v={negated:false,prefix:""};let E=n.bash===true?".*?":y;if(n.capture){E=`(${E})`}const globstar=t=>{
if(t.noglobstar===true)return E;return`(${_}(?:(?!${R}${t.dot?f:a}).)*?)`};const create=t=>{switch(t){case"*":return`${b}${p}${E}`;case".*":return`${a}${p}${E}`
;case"*.*":return`${b}${E}${a}${p}${E}`;case"*/*":return`${b}${E}${l}${p}${A}${E}`;case"**":return b+globstar(n);case"**/*":
return`(?:${b}${globstar(n)}${l})?${A}${p}${E}`;case"**/*.*":return`(?:${b}${globstar(n)}${l})?${A}${E}${a}${p}${E}`;case"**/.*":
return`(?:${b}${globstar(n)}${l})?${a}${p}${E}`;default:{const e=/^(.*?)\.(\w+)$/.exec(t);if(!e)return;const n=create(e[1]);if(!n)return;return n+a+e[2]}}}
;const S=r.removePrefix(t,v);let x=create(S);if(x&&n.strictSlashes!==true){x+=`${l}?`}return x};t.exports=parse}),4156:((t,e,n)=>{const s=n(6745);const r=n(3717)
;const o=n(2599);const i=n(7223);const isObject=t=>t&&typeof t==="object"&&!Array.isArray(t);const picomatch=(t,e,n=false)=>{if(Array.isArray(t)){
const s=t.map(t=>picomatch(t,e,n));const arrayMatcher=t=>{for(const e of s){const n=e(t);if(n)return n}return false};return arrayMatcher}
const s=isObject(t)&&t.tokens&&t.input;if(t===""||typeof t!=="string"&&!s){throw new TypeError("Expected pattern to be a non-empty string")}const r=e||{}
;const o=r.windows;const i=s?picomatch.compileRe(t,e):picomatch.makeRe(t,e,false,true);const u=i.state;delete i.state;let isIgnored=()=>false;if(r.ignore){
const t={...e,ignore:null,onMatch:null,onResult:null};isIgnored=picomatch(r.ignore,t,n)}const matcher=(n,s=false)=>{
const{isMatch:a,match:c,output:l}=picomatch.test(n,i,e,{glob:t,posix:o});const p={glob:t,state:u,regex:i,posix:o,input:n,output:l,match:c,isMatch:a}
;if(typeof r.onResult==="function"){r.onResult(p)}if(a===false){p.isMatch=false;return s?p:false}if(isIgnored(n)){if(typeof r.onIgnore==="function"){
r.onIgnore(p)}p.isMatch=false;return s?p:false}if(typeof r.onMatch==="function"){r.onMatch(p)}return s?p:true};if(n){matcher.state=u}return matcher}
;picomatch.test=(t,e,n,{glob:s,posix:r}={})=>{if(typeof t!=="string"){throw new TypeError("Expected input to be a string")}if(t===""){return{isMatch:false,
output:""}}const i=n||{};const u=i.format||(r?o.toPosixSlashes:null);let a=t===s;let c=a&&u?u(t):t;if(a===false){c=u?u(t):t;a=c===s}
if(a===false||i.capture===true){if(i.matchBase===true||i.basename===true){a=picomatch.matchBase(t,e,n,r)}else{a=e.exec(c)}}return{isMatch:Boolean(a),match:a,
output:c}};picomatch.matchBase=(t,e,n,s=n&&n.windows)=>{const r=e instanceof RegExp?e:picomatch.makeRe(e,n);return r.test(o.basename(t,{windows:s}))}
;picomatch.isMatch=(t,e,n)=>picomatch(e,n)(t);picomatch.parse=(t,e)=>{if(Array.isArray(t))return t.map(t=>picomatch.parse(t,e));return r(t,{...e,fastpaths:false
})};picomatch.scan=(t,e)=>s(t,e);picomatch.compileRe=(t,e,n=false,s=false)=>{if(n===true){return t.output}const r=e||{};const o=r.contains?"":"^"
;const i=r.contains?"":"$";let u=`${o}(?:${t.output})${i}`;if(t&&t.negated===true){u=`^(?!${u}).*$`}const a=picomatch.toRegex(u,e);if(s===true){a.state=t}
return a};picomatch.makeRe=(t,e={},n=false,s=false)=>{if(!t||typeof t!=="string"){throw new TypeError("Expected a non-empty string")}let o={negated:false,
fastpaths:true};if(e.fastpaths!==false&&(t[0]==="."||t[0]==="*")){o.output=r.fastpaths(t,e)}if(!o.output){o=r(t,e)}return picomatch.compileRe(o,e,n,s)}
;picomatch.toRegex=(t,e)=>{try{const n=e||{};return new RegExp(t,n.flags||(n.nocase?"i":""))}catch(t){if(e&&e.debug===true)throw t;return/$^/}}
;picomatch.constants=i;t.exports=picomatch}),6745:((t,e,n)=>{const s=n(2599)
;const{CHAR_ASTERISK:r,CHAR_AT:o,CHAR_BACKWARD_SLASH:i,CHAR_COMMA:u,CHAR_DOT:a,CHAR_EXCLAMATION_MARK:c,CHAR_FORWARD_SLASH:l,CHAR_LEFT_CURLY_BRACE:p,CHAR_LEFT_PARENTHESES:f,CHAR_LEFT_SQUARE_BRACKET:h,CHAR_PLUS:g,CHAR_QUESTION_MARK:d,CHAR_RIGHT_CURLY_BRACE:y,CHAR_RIGHT_PARENTHESES:R,CHAR_RIGHT_SQUARE_BRACKET:b}=n(7223)
;const isPathSeparator=t=>t===l||t===i;const depth=t=>{if(t.isPrefix!==true){t.depth=t.isGlobstar?Infinity:1}};const scan=(t,e)=>{const n=e||{}
;const A=t.length-1;const _=n.parts===true||n.tokens===true||n.scanToEnd===true;const v=[];const E=[];const S=[];let x=t;let $=-1;let m=0;let C=0;let w=false
;let k=false;let P=false;let H=false;let O=false;let L=false;let T=false;let D=false;let I=false;let N=false;let B=0;let F;let M;let G={value:"",depth:0,
isGlob:false};const eos=()=>$>=A;const peek=()=>x.charCodeAt($+1);const advance=()=>{F=M;return x.charCodeAt(++$)};while($<A){M=advance();let t;if(M===i){
T=G.backslashes=true;M=advance();if(M===p){L=true}continue}if(L===true||M===p){B++;while(eos()!==true&&(M=advance())){if(M===i){T=G.backslashes=true;advance()
;continue}if(M===p){B++;continue}if(L!==true&&M===a&&(M=advance())===a){w=G.isBrace=true;P=G.isGlob=true;N=true;if(_===true){continue}break}if(L!==true&&M===u){
w=G.isBrace=true;P=G.isGlob=true;N=true;if(_===true){continue}break}if(M===y){B--;if(B===0){L=false;w=G.isBrace=true;N=true;break}}}if(_===true){continue}break}
if(M===l){v.push($);E.push(G);G={value:"",depth:0,isGlob:false};if(N===true)continue;if(F===a&&$===m+1){m+=2;continue}C=$+1;continue}if(n.noext!==true){
const t=M===g||M===o||M===r||M===d||M===c;if(t===true&&peek()===f){P=G.isGlob=true;H=G.isExtglob=true;N=true;if(M===c&&$===m){I=true}if(_===true){let t=0
;while(eos()!==true&&(M=advance())){if(M===i){T=G.backslashes=true;advance();continue}if(M===f){t++;continue}if(M===R&&--t===0){N=true;break}}continue}break}}
if(M===r){if(F===r)O=G.isGlobstar=true;P=G.isGlob=true;N=true;if(_===true){continue}break}if(M===d){P=G.isGlob=true;N=true;if(_===true){continue}break}
if(M===h){while(eos()!==true&&(t=advance())){if(t===i){T=G.backslashes=true;advance();continue}if(t===b){k=G.isBracket=true;P=G.isGlob=true;N=true;break}}
if(_===true){continue}break}if(n.nonegate!==true&&M===c&&$===m){D=G.negated=true;m++;continue}if(n.noparen!==true&&M===f){P=G.isGlob=true;if(_===true){let t=1
;while(eos()!==true&&(M=advance())){if(M===i){T=G.backslashes=true;advance();continue}if(M===f){t++;continue}if(M===R&&--t===0){N=true;break}}continue}break}
if(P===true){N=true;if(_===true){continue}break}}if(n.noext===true){H=false;P=false}let U=x;let W="";let K="";if(m>0){W=x.slice(0,m);x=x.slice(m);C-=m}
if(U&&P===true&&C>0){U=x.slice(0,C);K=x.slice(C)}else if(P===true){U="";K=x}else{U=x}if(U&&U!==""&&U!=="/"&&U!==x){
if(isPathSeparator(U.charCodeAt(U.length-1))){U=U.slice(0,-1)}}if(n.unescape===true){if(K)K=s.removeBackslashes(K);if(U&&T===true){U=s.removeBackslashes(U)}}
const q={prefix:W,input:t,start:m,base:U,glob:K,isBrace:w,isBracket:k,isGlob:P,isExtglob:H,isGlobstar:O,negated:D,negatedExtglob:I};if(n.tokens===true){
q.maxDepth=0;if(!isPathSeparator(M)){E.push(G)}q.tokens=E}if(n.parts===true||n.tokens===true){let e;for(let s=0;s<v.length;s++){const r=e!==undefined?e+1:m
;const o=v[s];const i=t.slice(r,o);if(n.tokens){if(s===0&&m!==0){E[s].isPrefix=true;E[s].value=W}else{E[s].value=i}depth(E[s]);q.maxDepth+=E[s].depth}if(o>=m){
S.push(i);e=o}}const s=e!==undefined?e+1:m;const r=t.slice(s);S.push(r);if(n.tokens&&e&&e+1<t.length){E[E.length-1].value=r;depth(E[E.length-1])
;q.maxDepth+=E[E.length-1].depth}q.slashes=v;q.parts=S}return q};t.exports=scan}),2599:((t,e,n)=>{
const{REGEX_BACKSLASH:s,REGEX_REMOVE_BACKSLASH:r,REGEX_SPECIAL_CHARS:o,REGEX_SPECIAL_CHARS_GLOBAL:i}=n(7223)
;e.isObject=t=>t!==null&&typeof t==="object"&&!Array.isArray(t);e.hasRegexChars=t=>o.test(t);e.isRegexChar=t=>t.length===1&&e.hasRegexChars(t)
;e.escapeRegex=t=>t.replace(i,"\\$1");e.toPosixSlashes=t=>t.replace(s,"/");e.isWindows=()=>{if(typeof navigator!=="undefined"&&navigator.platform){
const t=navigator.platform.toLowerCase();return t==="win32"||t==="windows"}if(typeof process!=="undefined"&&process.platform){return process.platform==="win32"}
return false};e.removeBackslashes=t=>t.replace(r,t=>t==="\\"?"":t);e.escapeLast=(t,n,s)=>{const r=t.lastIndexOf(n,s);if(r===-1)return t
;if(t[r-1]==="\\")return e.escapeLast(t,n,r-1);return`${t.slice(0,r)}\\${t.slice(r)}`};e.removePrefix=(t,e={})=>{let n=t;if(n.startsWith("./")){n=n.slice(2)
;e.prefix="./"}return n};e.wrapOutput=(t,e={},n={})=>{const s=n.contains?"":"^";const r=n.contains?"":"$";let o=`${s}(?:${t})${r}`;if(e.negated===true){
o=`(?:^(?!${o}).*$)`}return o};e.basename=(t,{windows:e}={})=>{const n=t.split(e?/[\\/]/:"/");const s=n[n.length-1];if(s===""){return n[n.length-2]}return s}}),
9970:((t,e,n)=>{n.d(e,{glob:()=>glob});var s=n(9896);var r=n.t(s,2);var o=n(6928);var i=n(7016);var u=n(3339);var a=(0,
u.createRequire)(require("url").pathToFileURL(__filename).href);function cleanPath(t){let e=(0,o.normalize)(t)
;if(e.length>1&&e[e.length-1]===o.sep)e=e.substring(0,e.length-1);return e}const c=/[\\/]/g;function convertSlashes(t,e){return t.replace(c,e)}
const l=/^[a-z]:[\\/]$/i;function isRootDirectory(t){return t==="/"||l.test(t)}function normalizePath(t,e){
const{resolvePaths:n,normalizePath:s,pathSeparator:r}=e;const i=process.platform==="win32"&&t.includes("/")||t.startsWith(".");if(n)t=(0,o.resolve)(t)
;if(s||i)t=cleanPath(t);if(t===".")return"";const u=t[t.length-1]!==r;return convertSlashes(u?t+r:t,r)}function joinPathWithBasePath(t,e){return e+t}
function joinPathWithRelativePath(t,e){return function(n,s){const r=s.startsWith(t);if(r)return s.slice(t.length)+n;else return convertSlashes((0,
o.relative)(t,s),e.pathSeparator)+e.pathSeparator+n}}function joinPath(t){return t}function joinDirectoryPath(t,e,n){return e+t+n}function build$7(t,e){
const{relativePaths:n,includeBasePath:s}=e;return n&&t?joinPathWithRelativePath(t,e):s?joinPathWithBasePath:joinPath}function pushDirectoryWithRelativePath(t){
return function(e,n){n.push(e.substring(t.length)||".")}}function pushDirectoryFilterWithRelativePath(t){return function(e,n,s){
const r=e.substring(t.length)||".";if(s.every(t=>t(r,true)))n.push(r)}}const pushDirectory=(t,e)=>{e.push(t||".")};const pushDirectoryFilter=(t,e,n)=>{
const s=t||".";if(n.every(t=>t(s,true)))e.push(s)};const empty$2=()=>{};function build$6(t,e){const{includeDirs:n,filters:s,relativePaths:r}=e
;if(!n)return empty$2;if(r)return s&&s.length?pushDirectoryFilterWithRelativePath(t):pushDirectoryWithRelativePath(t)
;return s&&s.length?pushDirectoryFilter:pushDirectory}const pushFileFilterAndCount=(t,e,n,s)=>{if(s.every(e=>e(t,false)))n.files++}
;const pushFileFilter=(t,e,n,s)=>{if(s.every(e=>e(t,false)))e.push(t)};const pushFileCount=(t,e,n,s)=>{n.files++};const pushFile=(t,e)=>{e.push(t)}
;const empty$1=()=>{};function build$5(t){const{excludeFiles:e,filters:n,onlyCounts:s}=t;if(e)return empty$1
;if(n&&n.length)return s?pushFileFilterAndCount:pushFileFilter;else if(s)return pushFileCount;else return pushFile}const getArray=t=>t
;const getArrayGroup=()=>[""].slice(0,0);function build$4(t){return t.group?getArrayGroup:getArray}const groupFiles=(t,e,n)=>{t.push({directory:e,files:n,dir:e
})};const empty=()=>{};function build$3(t){return t.group?groupFiles:empty}const resolveSymlinksAsync=function(t,e,n){
const{queue:s,fs:r,options:{suppressErrors:o}}=e;s.enqueue();r.realpath(t,(i,u)=>{if(i)return s.dequeue(o?null:i,e);r.stat(u,(r,i)=>{
if(r)return s.dequeue(o?null:r,e);if(i.isDirectory()&&isRecursive(t,u,e))return s.dequeue(null,e);n(i,u);s.dequeue(null,e)})})}
;const resolveSymlinks=function(t,e,n){const{queue:s,fs:r,options:{suppressErrors:o}}=e;s.enqueue();try{const s=r.realpathSync(t);const o=r.statSync(s)
;if(o.isDirectory()&&isRecursive(t,s,e))return;n(o,s)}catch(t){if(!o)throw t}};function build$2(t,e){if(!t.resolveSymlinks||t.excludeSymlinks)return null
;return e?resolveSymlinks:resolveSymlinksAsync}function isRecursive(t,e,n){if(n.options.useRealPaths)return isRecursiveUsingRealPaths(e,n);let s=(0,
o.dirname)(t);let r=1;while(s!==n.root&&r<2){const t=n.symlinks.get(s);const i=!!t&&(t===e||t.startsWith(e)||e.startsWith(t));if(i)r++;else s=(0,o.dirname)(s)}
n.symlinks.set(t,e);return r>1}function isRecursiveUsingRealPaths(t,e){return e.visited.includes(t+e.options.pathSeparator)}const onlyCountsSync=t=>t.counts
;const groupsSync=t=>t.groups;const defaultSync=t=>t.paths;const limitFilesSync=t=>t.paths.slice(0,t.options.maxFiles);const onlyCountsAsync=(t,e,n)=>{
report(e,n,t.counts,t.options.suppressErrors);return null};const defaultAsync=(t,e,n)=>{report(e,n,t.paths,t.options.suppressErrors);return null}
;const limitFilesAsync=(t,e,n)=>{report(e,n,t.paths.slice(0,t.options.maxFiles),t.options.suppressErrors);return null};const groupsAsync=(t,e,n)=>{
report(e,n,t.groups,t.options.suppressErrors);return null};function report(t,e,n,s){if(t&&!s)e(t,n);else e(null,n)}function build$1(t,e){
const{onlyCounts:n,group:s,maxFiles:r}=t
;if(n)return e?onlyCountsSync:onlyCountsAsync;else if(s)return e?groupsSync:groupsAsync;else if(r)return e?limitFilesSync:limitFilesAsync;else return e?defaultSync:defaultAsync
}const p={withFileTypes:true};const walkAsync=(t,e,n,s,r)=>{t.queue.enqueue();if(s<0)return t.queue.dequeue(null,t);const{fs:o}=t;t.visited.push(e)
;t.counts.directories++;o.readdir(e||".",p,(e,o=[])=>{r(o,n,s);t.queue.dequeue(t.options.suppressErrors?null:e,t)})};const walkSync=(t,e,n,s,r)=>{const{fs:o}=t
;if(s<0)return;t.visited.push(e);t.counts.directories++;let i=[];try{i=o.readdirSync(e||".",p)}catch(e){if(!t.options.suppressErrors)throw e}r(i,n,s)}
;function build(t){return t?walkSync:walkAsync}var f=class{count=0;constructor(t){this.onQueueEmpty=t}enqueue(){this.count++;return this.count}dequeue(t,e){
if(this.onQueueEmpty&&(--this.count<=0||t)){this.onQueueEmpty(t,e);if(t){e.controller.abort();this.onQueueEmpty=void 0}}}};var h=class{_files=0;_directories=0
;set files(t){this._files=t}get files(){return this._files}set directories(t){this._directories=t}get directories(){return this._directories}get dirs(){
return this._directories}};var g=class{aborted=false;abort(){this.aborted=true}};var d=class{root;isSynchronous;state;joinPath;pushDirectory;pushFile;getArray
;groupFiles;resolveSymlink;walkDirectory;callbackInvoker;constructor(t,e,n){this.isSynchronous=!n;this.callbackInvoker=build$1(e,this.isSynchronous)
;this.root=normalizePath(t,e);this.state={root:isRootDirectory(this.root)?this.root:this.root.slice(0,-1),paths:[""].slice(0,0),groups:[],counts:new h,
options:e,queue:new f((t,e)=>this.callbackInvoker(e,t,n)),symlinks:new Map,visited:[""].slice(0,0),controller:new g,fs:e.fs||r}
;this.joinPath=build$7(this.root,e);this.pushDirectory=build$6(this.root,e);this.pushFile=build$5(e);this.getArray=build$4(e);this.groupFiles=build$3(e)
;this.resolveSymlink=build$2(e,this.isSynchronous);this.walkDirectory=build(this.isSynchronous)}start(){
this.pushDirectory(this.root,this.state.paths,this.state.options.filters)
;this.walkDirectory(this.state,this.root,this.root,this.state.options.maxDepth,this.walk);return this.isSynchronous?this.callbackInvoker(this.state,null):null}
walk=(t,e,n)=>{
const{paths:s,options:{filters:r,resolveSymlinks:i,excludeSymlinks:u,exclude:a,maxFiles:c,signal:l,useRealPaths:p,pathSeparator:f},controller:h}=this.state
;if(h.aborted||l&&l.aborted||c&&s.length>c)return;const g=this.getArray(this.state.paths);for(let c=0;c<t.length;++c){const l=t[c]
;if(l.isFile()||l.isSymbolicLink()&&!i&&!u){const t=this.joinPath(l.name,e);this.pushFile(t,g,this.state.counts,r)}else if(l.isDirectory()){
let t=joinDirectoryPath(l.name,e,this.state.options.pathSeparator);if(a&&a(l.name,t))continue;this.pushDirectory(t,s,r)
;this.walkDirectory(this.state,t,t,n-1,this.walk)}else if(this.resolveSymlink&&l.isSymbolicLink()){let t=joinPathWithBasePath(l.name,e)
;this.resolveSymlink(t,this.state,(e,s)=>{if(e.isDirectory()){s=normalizePath(s,this.state.options);if(a&&a(l.name,p?s:t+f))return
;this.walkDirectory(this.state,s,p?s:t+f,n-1,this.walk)}else{s=p?s:t;const e=(0,o.basename)(s);const n=normalizePath((0,o.dirname)(s),this.state.options)
;s=this.joinPath(e,n);this.pushFile(s,g,this.state.counts,r)}})}}this.groupFiles(this.state.groups,e,g)}};function promise(t,e){return new Promise((n,s)=>{
callback(t,e,(t,e)=>{if(t)return s(t);n(e)})})}function callback(t,e,n){let s=new d(t,e,n);s.start()}function sync(t,e){const n=new d(t,e);return n.start()}
var y=class{constructor(t,e){this.root=t;this.options=e}withPromise(){return promise(this.root,this.options)}withCallback(t){callback(this.root,this.options,t)}
sync(){return sync(this.root,this.options)}};let R=null;try{a.resolve("picomatch");R=a("picomatch")}catch{}var b=class{globCache={};options={maxDepth:Infinity,
suppressErrors:true,pathSeparator:o.sep,filters:[]};globFunction;constructor(t){this.options={...this.options,...t};this.globFunction=this.options.globFunction}
group(){this.options.group=true;return this}withPathSeparator(t){this.options.pathSeparator=t;return this}withBasePath(){this.options.includeBasePath=true
;return this}withRelativePaths(){this.options.relativePaths=true;return this}withDirs(){this.options.includeDirs=true;return this}withMaxDepth(t){
this.options.maxDepth=t;return this}withMaxFiles(t){this.options.maxFiles=t;return this}withFullPaths(){this.options.resolvePaths=true
;this.options.includeBasePath=true;return this}withErrors(){this.options.suppressErrors=false;return this}withSymlinks({resolvePaths:t=true}={}){
this.options.resolveSymlinks=true;this.options.useRealPaths=t;return this.withFullPaths()}withAbortSignal(t){this.options.signal=t;return this}normalize(){
this.options.normalizePath=true;return this}filter(t){this.options.filters.push(t);return this}onlyDirs(){this.options.excludeFiles=true
;this.options.includeDirs=true;return this}exclude(t){this.options.exclude=t;return this}onlyCounts(){this.options.onlyCounts=true;return this}crawl(t){
return new y(t||".",this.options)}withGlobFunction(t){this.globFunction=t;return this}crawlWithOptions(t,e){this.options={...this.options,...e}
;return new y(t||".",this.options)}glob(...t){if(this.globFunction)return this.globWithOptions(t);return this.globWithOptions(t,...[{dot:true}])}
globWithOptions(t,...e){const n=this.globFunction||R;if(!n)throw new Error("Please specify a glob function to use glob matching.")
;var s=this.globCache[t.join("\0")];if(!s){s=n(t,...e);this.globCache[t.join("\0")]=s}this.options.filters.push(t=>s(t));return this}};var A=n(1026)
;const _=Array.isArray;const v=/\\/g;const E=/^[A-Za-z]:$/;const S=process.platform==="win32";const x=/^(\/?\.\.)+$/;function getPartialMatcher(t,e={}){
const n=t.length;const s=Array(n);const r=Array(n);let o,i;for(o=0;o<n;o++){const n=splitPattern(t[o]);s[o]=n;const u=n.length;const a=Array(u)
;for(i=0;i<u;i++)a[i]=A(n[i],e);r[o]=a}return t=>{const u=t.split("/");if(u[0]===".."&&x.test(t))return true;for(o=0;o<n;o++){const t=s[o];const n=r[o]
;const a=u.length;const c=Math.min(a,t.length);i=0;while(i<c){const s=t[i];if(s.includes("/"))return true;if(!n[i](u[i]))break
;if(!e.noglobstar&&s==="**")return true;i++}if(i===a)return true}return false}}const $=/^[A-Z]:\/$/i;const m=S?t=>$.test(t):t=>t==="/"
;function buildFormat(t,e,n){if(t===e||e.startsWith(`${t}/`)){if(n){const e=t.length+ +!m(t);return(t,n)=>t.slice(e,n?-1:void 0)||"."}
const s=e.slice(t.length+1);if(s)return(t,e)=>{if(t===".")return s;const n=`${s}/${t}`;return e?n.slice(0,-1):n};return(t,e)=>e&&t!=="."?t.slice(0,-1):t}
if(n)return e=>o.posix.relative(t,e)||".";return n=>o.posix.relative(t,`${e}/${n}`)||"."}function buildRelative(t,e){if(e.startsWith(`${t}/`)){
const n=e.slice(t.length+1);return t=>`${n}/${t}`}return n=>{const s=o.posix.relative(t,`${e}/${n}`);return n[n.length-1]==="/"&&s!==""?`${s}/`:s||"."}}
function ensureNonDriveRelativePath(t){return t.replace(E,t=>`${t}/`)}const C={parts:true};function splitPattern(t){var e;const n=A.scan(t,C)
;return((e=n.parts)===null||e===void 0?void 0:e.length)?n.parts:[t]}const w=/\\(?![()[\]{}!+@])/g;function convertPosixPathToPattern(t){
return escapePosixPath(t)}function convertWin32PathToPattern(t){return escapeWin32Path(t).replace(w,"/")}
const k=null&&(S?convertWin32PathToPattern:convertPosixPathToPattern);const P=/(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g
;const H=/(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;const escapePosixPath=t=>t.replace(P,"\\$&");const escapeWin32Path=t=>t.replace(H,"\\$&")
;const O=S?escapeWin32Path:escapePosixPath;function isDynamicPattern(t,e){if((e===null||e===void 0?void 0:e.caseSensitiveMatch)===false)return true
;const n=A.scan(t);return n.isGlob||n.negated}function log(...t){console.log(`[tinyglobby ${(new Date).toLocaleTimeString("es")}]`,...t)}
function ensureStringArray(t){return typeof t==="string"?[t]:t!==null&&t!==void 0?t:[]}const L=/^(\/?\.\.)+/;const T=/\\(?=[()[\]{}!*+?@|])/g
;function normalizePattern(t,e,n,s){var r;const i=e.cwd;let u=t;if(t[t.length-1]==="/")u=t.slice(0,-1);if(u[u.length-1]!=="*"&&e.expandDirectories)u+="/**"
;const a=O(i);u=(0,o.isAbsolute)(u.replace(T,""))?o.posix.relative(a,u):o.posix.normalize(u);const c=(r=L.exec(u))===null||r===void 0?void 0:r[0]
;const l=splitPattern(u);if(c){const t=(c.length+1)/3;let e=0;const s=a.split("/");while(e<t&&l[e+t]===s[s.length+e-t]){
u=u.slice(0,(t-e-1)*3)+u.slice((t-e)*3+l[e+t].length+1)||".";e++}const r=o.posix.join(i,c.slice(e*3));if(r[0]!=="."&&n.root.length>r.length){
n.root=ensureNonDriveRelativePath(r);n.depthOffset=-t+e}}if(!s&&n.depthOffset>=0){var p;(p=n.commonPath)!==null&&p!==void 0||(n.commonPath=l);const t=[]
;const e=Math.min(n.commonPath.length,l.length);for(let s=0;s<e;s++){const e=l[s];if(e==="**"&&!l[s+1]){t.pop();break}
if(s===l.length-1||e!==n.commonPath[s]||isDynamicPattern(e))break;t.push(e)}n.depthOffset=t.length;n.commonPath=t
;n.root=ensureNonDriveRelativePath(t.length>0?o.posix.join(i,...t):i)}return u}function processPatterns(t,e,n){const s=[];const r=[];for(const e of t.ignore){
if(!e)continue;if(e[0]!=="!"||e[1]==="(")r.push(normalizePattern(e,t,n,true))}for(const o of e){if(!o)continue
;if(o[0]!=="!"||o[1]==="(")s.push(normalizePattern(o,t,n,false));else if(o[1]!=="!"||o[2]==="(")r.push(normalizePattern(o.slice(1),t,n,true))}return{match:s,
ignore:r}}function buildCrawler(t,e){const n=t.cwd;const s={root:n,depthOffset:0};const r=processPatterns(t,e,s)
;if(t.debug)log("internal processing patterns:",r);const{absolute:o,caseSensitiveMatch:i,debug:u,dot:a,followSymbolicLinks:c,onlyDirectories:l}=t
;const p=s.root.replace(v,"");const f={dot:a,nobrace:t.braceExpansion===false,nocase:!i,noextglob:t.extglob===false,noglobstar:t.globstar===false,posix:true}
;const h=A(r.match,f);const g=A(r.ignore,f);const d=getPartialMatcher(r.match,f);const y=buildFormat(n,p,o);const R=o?y:buildFormat(n,p,true)
;const excludePredicate=(t,e)=>{const n=R(e,true);return n!=="."&&!d(n)||g(n)};let _;if(t.deep!==void 0)_=Math.round(t.deep-s.depthOffset);const E=new b({
filters:[u?(t,e)=>{const n=y(t,e);const s=h(n)&&!g(n);if(s)log(`matched ${n}`);return s}:(t,e)=>{const n=y(t,e);return h(n)&&!g(n)}],exclude:u?(t,e)=>{
const n=excludePredicate(t,e);log(`${n?"skipped":"crawling"} ${e}`);return n}:excludePredicate,fs:t.fs,pathSeparator:"/",relativePaths:!o,resolvePaths:o,
includeBasePath:o,resolveSymlinks:c,excludeSymlinks:!c,excludeFiles:l,includeDirs:l||!t.onlyFiles,maxDepth:_,signal:t.signal}).crawl(p)
;if(t.debug)log("internal properties:",{...s,root:p});return[E,n!==p&&!o&&buildRelative(n,p)]}function formatPaths(t,e){
if(e)for(let n=t.length-1;n>=0;n--)t[n]=e(t[n]);return t}const D={caseSensitiveMatch:true,debug:!!process.env.TINYGLOBBY_DEBUG,expandDirectories:true,
followSymbolicLinks:true,onlyFiles:true};function getOptions(t){const e=Object.assign({},t);for(const t in D)if(e[t]===void 0)Object.assign(e,{[t]:D[t]})
;e.cwd=(e.cwd instanceof URL?(0,i.fileURLToPath)(e.cwd):(0,o.resolve)(e.cwd||process.cwd())).replace(v,"/");e.ignore=ensureStringArray(e.ignore);e.fs&&(e.fs={
readdir:e.fs.readdir||s.readdir,readdirSync:e.fs.readdirSync||s.readdirSync,realpath:e.fs.realpath||s.realpath,realpathSync:e.fs.realpathSync||s.realpathSync,
stat:e.fs.stat||s.stat,statSync:e.fs.statSync||s.statSync});if(e.debug)log("globbing with options:",e);return e}function getCrawler(t,e={}){var n
;if(t&&(e===null||e===void 0?void 0:e.patterns))throw new Error("Cannot pass patterns as both an argument and an option");const s=_(t)||typeof t==="string"
;const r=ensureStringArray((n=s?t:t.patterns)!==null&&n!==void 0?n:"**/*");const o=getOptions(s?e:t);return r.length>0?buildCrawler(o,r):[]}
async function glob(t,e){const[n,s]=getCrawler(t,e);return n?formatPaths(await n.withPromise(),s):[]}function globSync(t,e){const[n,s]=getCrawler(t,e)
;return n?formatPaths(n.sync(),s):[]}})};
