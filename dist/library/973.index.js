"use strict";exports.id=973,exports.ids=[973],exports.modules={4973:((e,t,r)=>{r.r(t),r.d(t,{Environment:()=>Environment,EvaluationError:()=>EvaluationError,
Optional:()=>Optional,ParseError:()=>ParseError,TypeError:()=>errors_TypeError,check:()=>mt,default:()=>_t,evaluate:()=>ft,parse:()=>gt,serialize:()=>vt})
;class CelError extends Error{#e;#t;#r;#n;constructor({name:e,code:t,message:r,node:n,cause:s,range:i}){super(r,s?{cause:s}:void 0),this.name=e,this.#t=t,
this.#n=r,this.#e=n,this.#r=i&&o(i)||o(n),n?.input&&(this.message=c(this.#n,n,this.#r))}get node(){return this.#e}get code(){return this.#t}get range(){
return this.#r}get summary(){return this.#n}withAst(e){return this.#e||!e?.input||(this.#e=e,this.#r??=o(e),this.message=c(this.#n,e,this.#r)),this}}
function n(e,t,r,n,s){if("string"==typeof r)return{name:e,code:t,message:r,node:n,cause:s};const i=r
;if("object"!=typeof i)throw new Error("First param to error must be a string or object");return{name:e,code:i.code||t,message:i.message,node:i.node,
cause:i.cause,range:i.range}}class ParseError extends CelError{constructor(e,t,r){super(n("ParseError","parse_error",e,t,r))}}
class EvaluationError extends CelError{constructor(e,t,r){super(n("EvaluationError","evaluation_error",e,t,r))}}class errors_TypeError extends CelError{
constructor(e,t,r){super(n("TypeError","type_error",e,t,r))}}function s(e,t,r){return new ParseError("object"==typeof e?e:{code:e,message:t,node:r})}
function i(e,t,r){return new EvaluationError("object"==typeof e?e:{code:e,message:t,node:r})}function a(e,t,r){
return new errors_TypeError("object"==typeof e?e:{code:e,message:t,node:r})}function o(e){const t=e?.pos??e?.start;if("number"!=typeof t)return;return{start:t,
end:"number"==typeof e.end?e.end:t}}function c(e,t,r){const n=t.pos??r?.start;if("number"!=typeof n)return e;const s=t.input;let i=1,a=0,o=0
;for(;a<n;)"\n"===s[a]?(i++,o=0):o++,a++;let c=n,u=n;for(;c>0&&"\n"!==s[c-1];)c--;for(;u<s.length&&"\n"!==s[u];)u++;const l=s.slice(c,u)
;return`${e}\n\n${`> ${`${i}`.padStart(4," ")} | ${l}\n${" ".repeat(9+o)}^`}`}function u(e,t){return e instanceof CelError?e.withAst(t):e}class Optional{#s
;constructor(e){this.#s=e}static of(e){return void 0===e?l:new Optional(e)}static none(){return l}hasValue(){return void 0!==this.#s}value(){
if(void 0===this.#s)throw i("optional_value_missing","Optional value is not present");return this.#s}or(e){if(void 0!==this.#s)return this
;if(e instanceof Optional)return e;throw i("invalid_optional_argument","Optional.or must be called with an Optional argument")}orValue(e){
return void 0===this.#s?e:this.#s}get[Symbol.toStringTag](){return"optional"}[Symbol.for("nodejs.util.inspect.custom")](){
return void 0===this.#s?"Optional { none }":`Optional { value: ${JSON.stringify(this.#s)} }`}}const l=Object.freeze(new Optional);class OptionalNamespace{}
const p=new OptionalNamespace;function h(e,t){const r=t?p:void 0;e.deleteVariable("optional"),e.registerConstant("optional","OptionalNamespace",r)}
function y(e){const t={async:!1},r=(r,n)=>e.registerFunctionOverload(r,n,t),n=e.enableOptionalTypes?p:void 0;function s(e,t,r){if(e instanceof Optional)return e
;throw i("optional_expected",`${r} must be optional`,t)}function a(e,t,r){const n=e.run(t.receiver,r)
;return n instanceof Promise?n.then(n=>o(n,e,t,r)):o(n,e,t,r)}function o(e,t,r,n){const i=s(e,r.receiver,`${r.functionDesc} receiver`)
;return i.hasValue()?r.onHasValue(i):r.onEmpty(t,r,n)}function c(e,t,r,n){const s=e.check(t,r);if("optional"===s.kind)return s
;if("dyn"===s.kind)return e.getType("optional");throw e.createError("optional_expected",`${n} must be optional, got '${s}'`,t)}
function u({functionDesc:e,evaluate:t,typeCheck:r,onHasValue:n,onEmpty:s}){return({ast:i,args:a,receiver:o})=>({ast:i,functionDesc:e,receiver:o,arg:a[0],
evaluate:t,typeCheck:r,onHasValue:n,onEmpty:s})}e.registerType("OptionalNamespace",OptionalNamespace),e.registerConstant("optional","OptionalNamespace",n),
r("optional.hasValue(): bool",e=>e.hasValue()),r("optional<A>.value(): A",e=>e.value()),
e.registerFunctionOverload("OptionalNamespace.none(): optional<T>",()=>Optional.none()),r("OptionalNamespace.of(A): optional<A>",(e,t)=>Optional.of(t))
;const l="optional.or(optional) argument";e.registerFunctionOverload("optional.or(ast): optional<dyn>",u({functionDesc:"optional.or(optional)",evaluate:a,
typeCheck(e,t,r){const n=c(e,t.receiver,r,"optional.or(optional) receiver"),s=c(e,t.arg,r,l);t.receiver.maybeAsync||t.arg.maybeAsync||t.ast.setMeta("async",!1)
;const i=n.unify(e.registry,s);if(i)return i
;throw e.createError("incompatible_argument_type",`${t.functionDesc} argument must be compatible type, got '${n}' and '${s}'`,t.arg)},onHasValue:e=>e,
onEmpty(e,t,r){const n=t.arg,i=e.run(n,r);return i instanceof Promise?i.then(e=>s(e,n,l)):s(i,n,l)}})),
e.registerFunctionOverload("optional.orValue(ast): dyn",u({functionDesc:"optional.orValue(value)",onHasValue:e=>e.value(),onEmpty:(e,t,r)=>e.run(t.arg,r),
evaluate:a,typeCheck(e,t,r){const n=c(e,t.receiver,r,"optional.orValue() receiver").valueType,s=e.check(t.arg,r)
;t.receiver.maybeAsync||t.arg.maybeAsync||t.ast.setMeta("async",!1);const i=n.unify(e.registry,s);if(i)return i
;throw e.createError("incompatible_argument_type",`${t.functionDesc} argument must be compatible type, got '${n}' and '${s}'`,t.arg)}}))}
const d=Object.hasOwn,g=Object.keys,f=Object.freeze,m=Object.entries,T=Array.isArray,v=Array.from,b=9223372036854775807n,w=-9223372036854775808n
;function k(e,t){return"AsyncFunction"===e?.[Symbol.toStringTag]||("boolean"!=typeof t||t)}
const E=new Set(["as","break","const","continue","else","for","function","if","import","let","loop","package","namespace","return","var","void","while","__proto__","prototype"])
;class UnsignedInt{#s;constructor(e){this.verify("bigint"==typeof e?e:BigInt(e))}get value(){return this.#s}valueOf(){return this.#s}toString(){
return`${this.#s}`}verify(e){if(e<0n||e>18446744073709551615n)throw i("numeric_overflow","Unsigned integer overflow");this.#s=e}get[Symbol.toStringTag](){
return`value = ${this.#s}`}[Symbol.for("nodejs.util.inspect.custom")](){return`UnsignedInteger { value: ${this.#s} }`}}const $=1e9,_=1000000000n,O={
h:3600000000000n,m:60000000000n,s:_,ms:1000000n,us:1000n,"\xb5s":1000n,ns:1n};class Duration{#i;#a;constructor(e,t=0){this.#i=BigInt(e),this.#a=t}get seconds(){
return this.#i}get nanos(){return this.#a}valueOf(){return 1e3*Number(this.#i)+this.#a/1e6}static fromMilliseconds(e){
const t=BigInt(Math.trunc(1e6*e)),r=t/_,n=Number(t%_);return new Duration(r,n)}addDuration(e){const t=this.#a+e.nanos
;return new Duration(this.#i+e.seconds+BigInt(Math.floor(t/$)),t%$)}subtractDuration(e){const t=this.#a-e.nanos
;return new Duration(this.#i-e.seconds+BigInt(Math.floor(t/$)),(t+$)%$)}extendTimestamp(e){
return new Date(e.getTime()+1e3*Number(this.#i)+Math.floor(this.#a/1e6))}subtractTimestamp(e){
return new Date(e.getTime()-1e3*Number(this.#i)-Math.floor(this.#a/1e6))}toString(){const e=this.#a?(this.#a/$).toLocaleString("en-US",{useGrouping:!1,
maximumFractionDigits:9}).slice(1):"";return`${this.#i}${e}s`}getHours(){return this.#i/3600n}getMinutes(){return this.#i/60n}getSeconds(){return this.#i}
getMilliseconds(){return 1000n*this.#i+BigInt(Math.floor(this.#a/1e6))}get[Symbol.toStringTag](){return"google.protobuf.Duration"}
[Symbol.for("nodejs.util.inspect.custom")](){return`google.protobuf.Duration { seconds: ${this.#i}, nanos: ${this.#a} }`}}function x(e){let t=0
;for(const r of e)t++;return t}class Type{#o;constructor(e){this.#o=e,f(this)}get name(){return this.#o}get[Symbol.toStringTag](){return`Type<${this.#o}>`}
toString(){return`Type<${this.#o}>`}}const A={string:new Type("string"),bool:new Type("bool"),int:new Type("int"),uint:new Type("uint"),
double:new Type("double"),map:new Type("map"),list:new Type("list"),bytes:new Type("bytes"),null_type:new Type("null"),type:new Type("type")
},C=new Type("optional"),D={dyn(e,t){switch(typeof e){case"string":case"bigint":case"number":case"boolean":return!0;case"object":switch(e?e.constructor:e){
case null:case void 0:case Object:case Map:case Array:case Set:return!0;default:if(t.objectTypesByConstructor.get(e.constructor))return!0}}
return!!t.debugType(e)},string:e=>"string"==typeof e,int:e=>"bigint"==typeof e,double:e=>"number"==typeof e,bool:e=>"boolean"==typeof e,null:e=>null===e,
bytes:e=>e instanceof Uint8Array,uint:e=>e instanceof UnsignedInt,type:e=>e instanceof Type,list(e){switch(e?.constructor){case Array:case Set:return!0;default:
return!1}},map(e){switch("object"==typeof e&&e?e.constructor:null){case void 0:case Object:case Map:return!0;default:return!1}},
optional:e=>e instanceof Optional,message(e,t){return this===t.debugType(e)}};D.param=D.dyn;class TypeDeclaration{#c=new WeakMap
;constructor({kind:e,type:t,name:r,keyType:n,valueType:s}){this.kind=e,this.type=t,this.name=r,this.keyType=n,this.valueType=s,
this.unwrappedType="dyn"===e&&s?s.unwrappedType:this,this.wrappedType="dyn"===e?this:S(this.unwrappedType),
this.hasDynType="dyn"===this.kind||this.valueType?.hasDynType||this.keyType?.hasDynType||!1,
this.hasPlaceholderType="param"===this.kind||this.keyType?.hasPlaceholderType||this.valueType?.hasPlaceholderType||!1,
"list"===e?this.fieldLazy=this.#u:"map"===e?this.fieldLazy=this.#l:"message"===e?this.fieldLazy=this.#p:"optional"===e&&(this.fieldLazy=this.#h),
this.matchesValueType=D[r]||D[e],f(this)}isDynOrBool(){return"bool"===this.type||"dyn"===this.kind}isEmpty(){
return this.valueType&&"param"===this.valueType.kind}unify(e,t){const r=this;if(r===t||"dyn"===r.kind||"param"===t.kind)return r
;if("dyn"===t.kind||"param"===r.kind)return t;if(r.kind!==t.kind)return null
;if(!(r.hasPlaceholderType||t.hasPlaceholderType||r.hasDynType||t.hasDynType))return null;const n=r.valueType.unify(e,t.valueType);if(!n)return null
;switch(r.kind){case"optional":return e.getOptionalType(n);case"list":return e.getListType(n);case"map":const s=r.keyType.unify(e,t.keyType)
;return s?e.getMapType(s,n):null}}templated(e,t){if(!this.hasPlaceholderType)return this;switch(this.kind){case"dyn":return this.valueType.templated(e,t)
;case"param":return t?.get(this.name)||this;case"map":return e.getMapType(this.keyType.templated(e,t),this.valueType.templated(e,t));case"list":
return e.getListType(this.valueType.templated(e,t));case"optional":return e.getOptionalType(this.valueType.templated(e,t));default:return this}}toString(){
return this.name}#h(e,t,r,n){if(void 0===(e=e instanceof Optional?e.orValue():e))return l;const s=n.debugType(e);try{return Optional.of(s.fieldLazy(e,t,r,n))
}catch(e){if(e instanceof EvaluationError)return l;throw e}}#p(e,t,r,n){const s=e?n.objectTypesByConstructor.get(e.constructor):void 0;if(!s)return
;const a=s.fields?s.fields[t]:U;if(!a)return;const o=e instanceof Map?e.get(t):e[t];if(void 0!==o){if(a.matchesValueType(o,n))return o
;throw i("field_type_mismatch",`Field '${t}' is not of type '${a}', got '${n.debugType(o)}'`,r)}}#l(e,t,r,n){
const s=e instanceof Map?e.get(t):e&&d(e,t)?e[t]:void 0;if(void 0!==s){if(this.valueType.matchesValueType(s,n))return s
;throw i("field_type_mismatch",`Field '${t}' is not of type '${this.valueType}', got '${n.debugType(s)}'`,r)}}#y(e,t){switch(e?.constructor){case Array:
return e[t];case Set:{let r=0;for(const n of e)if(r++===t)return n}}}#u(e,t,r,n){if("bigint"==typeof t)t=Number(t);else if("number"!=typeof t)return
;const s=this.#y(e,t);if(void 0===s){if(!e)return
;throw i("index_out_of_bounds",`No such key: index out of bounds, index ${t} ${t<0?"< 0":`>= size ${e.length||e.size}`}`,r)}
if(this.valueType.matchesValueType(s,n))return s
;throw i("list_item_type_mismatch",`List item with index '${t}' is not of type '${this.valueType}', got '${n.debugType(s)}'`,r)}fieldLazy(){}field(e,t,r,n){
const s=this.fieldLazy(e,t,r,n);if(void 0!==s)return s;throw i("no_such_key",`No such key: ${t}`,r)}matchesBoth(e){return this.matches(e)&&e.matches(this)}
matches(e){const t=this.unwrappedType
;return t===(e=e.unwrappedType)||"dyn"===t.kind||"dyn"===e.kind||"param"===e.kind||(this.#c.get(e)??this.#c.set(e,this.#d(t,e)).get(e))}#d(e,t){switch(e.kind){
case"dyn":case"param":return!0;case"list":return"list"===t.kind&&e.valueType.matches(t.valueType);case"map":
return"map"===t.kind&&e.keyType.matches(t.keyType)&&e.valueType.matches(t.valueType);case"optional":return"optional"===t.kind&&e.valueType.matches(t.valueType)
;default:return e.name===t.name}}}function I(e,t){const r=`Macro '${e}' must`;return function(e){const n=t(e)
;if(!n||"object"!=typeof n)throw new Error(`${r} return an object.`);if(n.callAst)return n
;if(!n.evaluate)throw new Error(`${r} have a .callAst property or .evaluate(checker, macro, ctx) method.`)
;if(!n.typeCheck)throw new Error(`${r} have a .callAst property or .typeCheck(checker, macro, ctx) method.`);return n}}class VariableDeclaration{
constructor(e,t,r,n){this.name=e,this.type=t,this.description=r??null,this.constant=void 0!==n,this.value=n,f(this)}}class FunctionDeclaration{
constructor({name:e,receiverType:t,returnType:r,handler:n,description:s,params:i,async:a}){if("string"!=typeof e)throw new Error("name must be a string")
;if("function"!=typeof n)throw new Error("handler must be a function");this.name=e,this.async=k(n,a),this.receiverType=t??null,this.returnType=r,
this.description=s??null,this.params=i,this.argTypes=i.map(e=>e.type),this.macro=this.argTypes.includes(R);const o=t?`${t}.`:""
;this.signature=`${o}${e}(${this.argTypes.join(", ")}): ${r}`,this.handler=this.macro?I(this.signature,n):n,
this.partitionKey=`${t?"rcall":"call"}:${e}:${i.length}`,
this.hasPlaceholderType=this.returnType.hasPlaceholderType||this.receiverType?.hasPlaceholderType||this.argTypes.some(e=>e.hasPlaceholderType)||!1,f(this)}
matchesArgs(e){return e.length===this.argTypes.length&&this.argTypes.every((t,r)=>t.matches(e[r]))?this:null}}class OperatorDeclaration{
constructor({op:e,leftType:t,rightType:r,handler:n,returnType:s,async:i}){this.operator=e,this.leftType=t,this.rightType=r||null,this.handler=n,
this.async=k(n,i),this.returnType=s,this.signature=r?`${t} ${e} ${r}: ${s}`:`${e}${t}: ${s}`,
this.hasPlaceholderType=this.leftType.hasPlaceholderType||this.rightType?.hasPlaceholderType||!1,f(this)}equals(e){
return this.operator===e.operator&&this.leftType===e.leftType&&this.rightType===e.rightType}}function B(e){return new TypeDeclaration({kind:"list",
name:`list<${e}>`,type:"list",valueType:e})}function N(e){return new TypeDeclaration({kind:"primitive",name:e,type:e})}function M(e){
return new TypeDeclaration({kind:"message",name:e,type:e})}function S(e){const t=e?`dyn<${e}>`:"dyn";return new TypeDeclaration({kind:"dyn",name:t,type:t,
valueType:e})}function V(e){return new TypeDeclaration({kind:"optional",name:`optional<${e}>`,type:"optional",valueType:e})}function P(e,t){
return new TypeDeclaration({kind:"map",name:`map<${e}, ${t}>`,type:"map",keyType:e,valueType:t})}function L(e){return new TypeDeclaration({kind:"param",name:e,
type:e})}const U=S(),R=N("ast"),j=B(U),F=P(U,U),z={string:N("string"),bool:N("bool"),int:N("int"),uint:N("uint"),double:N("double"),bytes:N("bytes"),dyn:U,
null:N("null"),type:N("type"),optional:V(U),list:j,"list<dyn>":j,map:F,"map<dyn, dyn>":F};for(const e of[z.string,z.double,z.int]){const t=B(e),r=P(z.string,e)
;z[t.name]=t,z[r.name]=r}Object.freeze(z);class Candidates{returnType=null;async=!1;macro=!1;#g=null;#f=null;declarations=[];constructor(e){this.registry=e}
[Symbol.iterator](){return this.declarations[Symbol.iterator]()}add(e){this.returnType=(this.returnType||e.returnType).unify(this.registry,e.returnType)||U,
e.macro&&(this.macro=e),e.async&&!this.async&&(this.async=!0),this.declarations.push(e),this.#g?.clear(),this.#f?.clear()}findFunction(e,t=null){
for(let r=0;r<this.declarations.length;r++){const n=this.#m(this.declarations[r],e,t);if(n)return n}return null}findUnaryOverload(e){
const t=(this.#g??=new Map).get(e);if(void 0!==t)return t;let r=!1;for(const t of this.declarations)if(t.leftType===e){r=t;break}return this.#g.set(e,r),r}
findBinaryOverload(e,t){return"dyn"===e.kind&&e.valueType?t=t.wrappedType:"dyn"===t.kind&&t.valueType&&(e=e.wrappedType),
(this.#g??=new Map).get(e)?.get(t)??this.#T(this.#g,e,t,this.#v(e,t))}checkBinaryOverload(e,t){
return(this.#f??=new Map).get(e)?.get(t)??this.#T(this.#f,e,t,this.#b(e,t))}#T(e,t,r,n){return(e.get(t)||e.set(t,new Map).get(t)).set(r,n),n}#v(e,t){
const r=this.#w(e,t);if(0===r.length)return!1;if(1===r.length)return r[0]
;throw new Error(`Operator overload '${r[0].signature}' overlaps with '${r[1].signature}'.`)}#b(e,t){const r=this.#w(e,t);if(0===r.length)return!1
;let n=r[0].returnType;for(let e=1;e<r.length;e++)n=n.unify(this.registry,r[e].returnType)||U;return n}#w(e,t){const r=[];for(const n of this.declarations){
if(n.leftType===e&&n.rightType===t)return[n];const s=this.#k(n,e,t);s&&r.push(s)}if(0===r.length){const t=this.declarations[0]?.operator
;if(("=="===t||"!="===t)&&"dyn"===e.kind)return G[t]}return r}#k(e,t,r){const n=e.hasPlaceholderType?new Map:null,s=this.#E(e.leftType,t,n);if(!s)return
;const i=this.#E(e.rightType,r,n)
;return i?("=="!==e.operator&&"!="!==e.operator||"dyn"!==e.leftType.kind||!e.leftType.valueType||"dyn"===t.kind||"dyn"===r.kind)&&(e.hasPlaceholderType?{
async:e.async,signature:e.signature,handler:e.handler,leftType:s,rightType:i,returnType:e.returnType.templated(this.registry,n)}:e):void 0}#m(e,t,r){
return e.hasPlaceholderType?this.#$(e,t,r):r&&e.receiverType&&!r.matches(e.receiverType)?void 0:e.matchesArgs(t)}#$(e,t,r){const n=new Map
;if(r&&e.receiverType&&!this.#E(e.receiverType,r,n))return null;for(let r=0;r<t.length;r++)if(!this.#E(e.argTypes[r],t[r],n))return null;return{async:e.async,
handler:e.handler,signature:e.signature,returnType:e.returnType.templated(this.registry,n)}}#E(e,t,r){if(!e.hasPlaceholderType)return t.matches(e)?t:null
;const n="dyn"===t.kind;return this.#_(e,t,r,n)&&(n||t.matches(e.templated(this.registry,r)))?t:null}#_(e,t,r,n=!1){if(!e.hasPlaceholderType)return!0
;if(!t)return!1;const s=n||"dyn"===t.kind;switch(t=t.unwrappedType,e.kind){case"param":{const n=s?U:t,i=r.get(e.name)
;return i?"dyn"===i.kind||"dyn"===n.kind||i.matchesBoth(n):r.set(e.name,n)&&!0}case"list":return"dyn"===t.name&&(t=e),
"list"===t.kind&&this.#_(e.valueType,t.valueType,r,s);case"map":return"dyn"===t.name&&(t=e),
"map"===t.kind&&(this.#_(e.keyType,t.keyType,r,s)&&this.#_(e.valueType,t.valueType,r,s));case"optional":return"dyn"===t.name&&(t=e),
"optional"===t.kind&&this.#_(e.valueType,t.valueType,r,s)}return!0}}function K(e){const t=[];let r="",n=0;for(const s of e){
if("<"===s)n++;else if(">"===s)n--;else if(","===s&&0===n){t.push(r.trim()),r="";continue}r+=s}return r&&t.push(r.trim()),t}
const q=[[UnsignedInt,"uint",A.uint,z.uint],[Type,"type",A.type,z.type],[Optional,"optional",C,z.optional],[Uint8Array,"bytes",A.bytes,z.bytes],..."undefined"!=typeof Buffer?[[Buffer,"bytes",A.bytes,z.bytes]]:[]].map(([e,t,r,n])=>Object.freeze({
name:t,typeType:r,type:n,ctor:e
})),W=q.map(e=>[e.name,e]),H=q.map(e=>[e.ctor,e]),Y=e=>new Error(`Invalid variable declaration: ${e}`),Q=e=>new Error(`Invalid type declaration: ${e}`),G={
"==":[{handler:(e,t)=>e===t,returnType:z.bool}],"!=":[{handler:(e,t)=>e!==t,returnType:z.bool}]};class Registry{#O=null;#x;#A=!0;#C=null;#D=null;#I=null;#B=null
;#N=null;#M=null;#S=null;#V=null;#P=!1;constructor(e={}){this.enableOptionalTypes=e.enableOptionalTypes??!1,
this.unlistedVariablesAreDyn=e.unlistedVariablesAreDyn??!1;const t=e.parent instanceof Registry?e.parent:null;if(t){this.#O=t;let e=t;for(;e&&!e.#C;)e=e.#O
;let r=t;for(;r&&!r.#D;)r=r.#O;this.#I=t.#I,this.#B=t.#B,this.#V={operators:e.#C,functions:r.#D},this.objectTypes=new Map(t.objectTypes),
this.objectTypesByConstructor=new Map(t.objectTypesByConstructor),this.variables=t.variables,this.#A=!1,this.#x=t.#x,this.#N=t.#N,this.#M=t.#M,this.#S=t.#S,
this.enableOptionalTypes===t.enableOptionalTypes&&this.unlistedVariablesAreDyn===t.unlistedVariablesAreDyn||h(this,this.enableOptionalTypes)}else{this.#C=[],
this.#D=[],this.objectTypes=new Map(W),this.objectTypesByConstructor=new Map(H),this.#x=new Map(m(z)),this.#N=new Map,this.#M=new Map,this.#S=new Map,
this.variables=new Map,this.variables.dyn=this.unlistedVariablesAreDyn;for(const e in A)this.registerConstant(e,"type",A[e])}}#L(){
this.#A||(this.variables=new Map(this.variables),this.variables.dyn=this.unlistedVariablesAreDyn,this.#A=!0)}deleteVariable(e){this.#L(),
this.variables.delete(e)}#U(e){this.#C||(this.#I=null),this.operatorCandidates(e.operator).add(e),this.#C.push(e)}#R(e){this.#D||(this.#B=null),
this.#j(e.partitionKey).add(e),this.#D.push(e)}#F(e,t){return e.get(t)||e.set(t,new Candidates(this)).get(t)}#z(){
return this.#C?this.#C:this.#C=[...this.#V.operators]}#K(){return this.#D?this.#D:this.#D=[...this.#V.functions]}operatorCandidates(e){
if(this.#I)return this.#F(this.#I,e);const t=this.#I=new Map;for(const e of this.#z())this.#F(t,e.operator).add(e);return this.#F(t,e)}
functionCandidates(e,t,r){return this.#j(`${e?"rcall":"call"}:${t}:${r}`)}#j(e){if(this.#B)return this.#F(this.#B,e);const t=this.#B=new Map
;for(const e of this.#K())this.#F(t,e.partitionKey).add(e);return this.#F(t,e)}registerVariable(e,t,r){
if(this.#P)throw new Error("Cannot modify frozen registry");let n,s=r?.description
;if("string"!=typeof e||"object"!=typeof t||t instanceof TypeDeclaration?"object"==typeof e&&(t=e.schema?this.registerType({name:`$${e.name}`,schema:e.schema
}).type:e.type,s=e.description,n=e.value,e=e.name):(s=t.description,n=t.value,t=t.schema?this.registerType({name:`$${e}`,schema:t.schema}).type:t.type),
"string"!=typeof e||!e)throw Y("name must be a string");if(E.has(e))throw Y(`'${e}' is a reserved name`)
;if(void 0!==this.variables.get(e))throw Y(`'${e}' is already registered`)
;if("string"==typeof t)t=this.getType(t);else if(!(t instanceof TypeDeclaration))throw Y("type is required");return this.#L(),
this.variables.set(e,new VariableDeclaration(e,t,s,n)),this}#q(e,t){const r=Object.create(null);for(const n of g(t)){const s=t[n]
;if("object"==typeof s&&s)r[n]=this.registerType({name:`${e}.${n}`,schema:s}).type.name;else{
if("string"!=typeof s)throw new Error(`Invalid field definition for '${e}.${n}'`);r[n]=s}}return r}registerConstant(e,t,r){
return"object"==typeof e?this.registerVariable(e):this.registerVariable({name:e,type:t,value:r}),this}getType(e){return this.#W(e,!0)}getListType(e){
return this.#N.get(e)||this.#N.set(e,this.#W(`list<${e}>`,!0)).get(e)}getMapType(e,t){
return this.#M.get(e)?.get(t)||(this.#M.get(e)||this.#M.set(e,new Map).get(e)).set(t,this.#W(`map<${e}, ${t}>`,!0)).get(t)}getOptionalType(e){
return this.#S.get(e)||this.#S.set(e,this.#W(`optional<${e}>`,!0)).get(e)}assertType(e,t,r){try{return this.#W(e,!0)}catch(n){
throw n.message=`Invalid ${t} '${n.unknownType||e}' in '${r}'`,n}}getFunctionType(e){if("ast"===e)return R;const t=this.#W(e,!0)
;if("dyn"===t.kind&&t.valueType)throw new Error(`type '${t.name}' is not supported`);return t}registerType(e,t){
if(this.#P)throw new Error("Cannot modify frozen registry");if("object"==typeof e&&(e=(t=e).fullName||t.name||t.ctor?.name),
"string"==typeof e&&"."===e[0]&&(e=e.slice(1)),"string"!=typeof e||e.length<2||E.has(e))throw Q(`name '${e}' is not valid`)
;if(this.objectTypes.has(e))throw Q(`type '${e}' already registered`);const r=this.#W(e,!1);if("message"!==r.kind)throw Q(`type '${e}' is not valid`);const n={
name:e,typeType:new Type(e),type:r,ctor:"function"==typeof t?t:t?.ctor,convert:"function"==typeof t?void 0:t?.convert,
fields:"object"==typeof t?.schema?this.#H(e,this.#q(e,t.schema)):this.#H(e,"function"==typeof t?void 0:t?.fields)};if("function"!=typeof n.ctor){
if(!n.fields)throw Q(`type '${e}' requires a constructor or fields`);Object.assign(n,this.#Y(e,n.fields))}return this.objectTypes.set(e,Object.freeze(n)),
this.objectTypesByConstructor.set(n.ctor,n),this.registerFunctionOverload(`type(${e}): type`,()=>n.typeType,{async:!1}),n}#W(e,t=!0){let r=this.#x.get(e)
;if(r)return r;if("string"!=typeof e||!e.length)throw new Error("Invalid type: must be a string");if(r=e.match(/^[A-Z]$/),r)return this.#Q(L,e,e)
;if(r=e.match(/^(dyn|list|map|optional)<(.+)>$/),!r){if(t){const t=new Error(`Unknown type: ${e}`);throw t.unknownType=e,t}return this.#Q(M,e,e)}
const n=r[1],s=r[2].trim();switch(n){case"dyn":{const e=this.#W(s,t).wrappedType;return this.#x.set(e.name,e),e}case"list":{const e=this.#W(s,t)
;return this.#Q(B,`list<${e}>`,e)}case"map":{const r=K(s);if(2!==r.length)throw new Error(`Invalid map type: ${e}`);const n=this.#W(r[0],t),i=this.#W(r[1],t)
;return this.#Q(P,`map<${n}, ${i}>`,n,i)}case"optional":{const e=this.#W(s,t);return this.#Q(V,`optional<${e}>`,e)}}}#Q(e,t,...r){
return this.#x.get(t)||this.#x.set(t,e(...r)).get(t)}findMacro(e,t,r){return this.functionCandidates(t,e,r).macro}findUnaryOverload(e,t){
return this.operatorCandidates(e).findUnaryOverload(t)}findBinaryOverload(e,t,r){return this.operatorCandidates(e).findBinaryOverload(t,r)}#G(e){
return"string"==typeof e?{type:e}:e.id?Z(e):e}#J(e,t,r,n=!1){try{const e=this.#G(t[r]);if("string"!=typeof e?.type)throw new Error("unsupported declaration")
;return this.#W(e.type,n)}catch(n){throw n.message=`Field '${r}' in type '${e}' has unsupported declaration: ${JSON.stringify(t[r])}`,n}}#H(e,t){if(!t)return
;const r=Object.create(null);for(const n of g(t))r[n]=this.#J(e,t,n);return r}#Y(e,t){const r=g(t),n=Object.create(null);for(const e of r){
const r=t[e],s="message"===r.kind&&this.objectTypes.get(r.name);n[e]=!1!==s&&(!!s.convert&&s)}const s={[e]:class extends Map{#Z;constructor(e){super(),this.#Z=e
}[Symbol.iterator](){if(this.size!==r.length)for(const e of r)this.get(e);return super[Symbol.iterator]()}get(e){let t=super.get(e)
;if(void 0!==t||this.has(e))return t;const r=n[e];if(void 0!==r){if(t=this.#Z instanceof Map?this.#Z.get(e):this.#Z?.[e],
r&&t&&"object"==typeof t)switch(t.constructor){case void 0:case Object:case Map:t=r.convert(t)}return super.set(e,t),t}}}}[e];return{ctor:s,convert(e){
if(e)return e.constructor===s?e:new s(e)}}}clone(e){return this.#P=!0,new Registry({parent:this,unlistedVariablesAreDyn:e.unlistedVariablesAreDyn,
enableOptionalTypes:e.enableOptionalTypes})}getDefinitions(){const e=[],t=[];for(const[,t]of this.variables)t&&e.push({name:t.name,
description:t.description||null,type:t.type.name});for(const e of this.#K())t.push({signature:e.signature,name:e.name,description:e.description,
receiverType:e.receiverType?e.receiverType.name:null,returnType:e.returnType.name,params:e.params.map(e=>({name:e.name,type:e.type.name,
description:e.description}))});return{variables:e,functions:t}}#X(e){if("string"!=typeof e)throw new Error("Invalid signature: must be a string")
;const t=e.match(/^(?:([a-zA-Z0-9.<>]+)\.)?(\w+)\(([^)]*)\):(.*)$/);if(!t)throw new Error(`Invalid signature: ${e}`);const r=t[4].trim()
;if(!r)throw new Error(`Invalid signature: ${e}`);return{receiverType:t[1]||null,name:t[2],argTypes:K(t[3]),returnType:r}}#ee(e,t){if(e.name!==t.name)return!1
;if(e.argTypes.length!==t.argTypes.length)return!1;if((e.receiverType||t.receiverType)&&(!e.receiverType||!t.receiverType))return!1
;return!(e.receiverType!==t.receiverType&&e.receiverType!==U&&t.receiverType!==U)&&(t.macro||e.macro||t.argTypes.every((t,r)=>{const n=e.argTypes[r]
;return t===n||t===U||n===U}))}#te(e){
for(const t of this.#j(e.partitionKey))if(this.#ee(t,e))throw new Error(`Function signature '${e.signature}' overlaps with existing overload '${t.signature}'.`)
}#re(e,t,r){if(!r)return{type:this.getFunctionType(t),name:`arg${e}`,description:null};const n=r.type||t;if(!n)throw new Error(`params[${e}].type is required`)
;if(t&&n!==t)throw new Error(`params[${e}].type not equal to signature type`);return{name:r.name||`arg${e}`,type:this.getFunctionType(n),
description:r.description??null}}registerFunctionOverload(e,t,r){if(this.#P)throw new Error("Cannot modify frozen registry")
;"object"==typeof e?r=e:"object"==typeof t?r=t:r||(r={})
;const n="string"==typeof e?e:r.signature??void 0,s=void 0!==n?this.#X(n):void 0,i=s?.name||r.name,a=s?.receiverType||r.receiverType,o=s?.argTypes,c=s?.returnType||r.returnType,u=r.params
;let l;t="function"==typeof t?t:r.handler;try{if(!i)throw new Error("signature or name are required");if(!c)throw new Error("must have a returnType");if(u){
if(o&&u.length!==o.length)throw new Error("mismatched length in params and args in signature")}else if(!o)throw new Error("signature or params are required")
;l=new FunctionDeclaration({name:i,async:r?.async,receiverType:a?this.getType(a):null,returnType:this.getType(c),handler:t,description:r.description,
params:(o||u).map((e,t)=>this.#re(t,o?.[t],u?.[t]))})}catch(e){
throw e.message="string"==typeof n?`Invalid function declaration '${n}': ${e.message}`:i?`Invalid function declaration '${i}': ${e.message}`:`Invalid function declaration: ${e.message}`,
e}this.#te(l),this.#R(l)}registerOperatorOverload(e,t,r){const n=e.match(/^([-!])([\w.<>]+)(?::\s*([\w.<>]+))?$/);if(n){const[,e,s,i]=n
;return this.unaryOverload(e,s,t,i,r?.async)}const s=e.match(/^([\w.<>]+) ([-+*%/]|==|!=|<|<=|>|>=|in) ([\w.<>]+)(?::\s*([\w.<>]+))?$/)
;if(!s)throw new Error(`Operator overload invalid: ${e}`);const[,i,a,o,c]=s;return this.binaryOverload(i,a,o,t,c)}unaryOverload(e,t,r,n,s){
if(this.#P)throw new Error("Cannot modify frozen registry")
;const i=this.assertType(t,"type",`${e}${t}`),a=this.assertType(n||t,"return type",`${e}${t}: ${n||t}`),o=new OperatorDeclaration({op:`${e}_`,leftType:i,
returnType:a,handler:r,async:s});this.#U(this.#ne(o))}#se(e){for(const t of this.operatorCandidates(e.operator))if(e.equals(t))return!0;return!1}#ne(e){
if(!this.#se(e))return e;throw new Error(`Operator overload already registered: ${e.signature}`)}binaryOverload(e,t,r,n,s,i){
if(this.#P)throw new Error("Cannot modify frozen registry");s??=J.has(t)?"bool":e;const a=`${e} ${t} ${r}: ${s}`
;let o=this.assertType(e,"left type",a),c=this.assertType(r,"right type",a);const u=this.assertType(s,"return type",a)
;if("dyn"===o.kind&&o.valueType?c=c.wrappedType:"dyn"===c.kind&&c.valueType&&(o=o.wrappedType),
J.has(t)&&"bool"!==u.type)throw new Error(`Comparison operator '${t}' must return 'bool', got '${u.type}'`);const l=new OperatorDeclaration({op:t,leftType:o,
rightType:c,returnType:u,handler:n,async:i})
;if(l.hasPlaceholderType&&(!c.hasPlaceholderType||!o.hasPlaceholderType))throw new Error(`Operator overload with placeholders must use them in both left and right types: ${a}`)
;if(this.#ne(l),"=="===t){const e=[new OperatorDeclaration({op:"!=",leftType:o,rightType:c,handler:(e,t,r,s)=>!n(e,t,r,s),returnType:u,async:i})]
;o!==c&&e.push(new OperatorDeclaration({op:"==",leftType:c,rightType:o,handler:(e,t,r,s)=>n(t,e,r,s),returnType:u,async:i}),new OperatorDeclaration({op:"!=",
leftType:c,rightType:o,handler:(e,t,r,s)=>!n(t,e,r,s),returnType:u,async:i}));for(const t of e)this.#ne(t);for(const t of e)this.#U(t)}this.#U(l)}}
const J=new Set(["<","<=",">",">=","==","!=","in"]);class RootContext{#ie;#ae;#oe;#ce;constructor(e,t){if(this.#ie=e.variables,null!=t){
if("object"!=typeof t)throw i("invalid_context","Context must be an object");t instanceof Map?this.#oe=t:this.#ae=t}}getValue(e){
return this.#ce?.get(e)||(this.#ae?this.#ae[e]:this.#oe?.get(e))}getVariable(e){
return this.#ie.get(e)??(this.#ie.dyn&&!E.has(e)?new VariableDeclaration(e,U):void 0)}getCheckedValue(e,t){const r=this.getValue(t.args)
;if(void 0===r)throw e.createError("unknown_variable",`Unknown variable: ${t.args}`,t);if(t.checkedType.matchesValueType(r,e))return r
;const n=t.checkedType,s=e.debugType(r);if("message"===n.kind&&"map"===s.kind){const s=e.objectTypes.get(n.name)?.convert?.(r)
;if(s)return(this.#ce??=new Map).set(t.args,s),s}throw e.createError("variable_type_mismatch",`Variable '${t.args}' is not of type '${n}', got '${s}'`,t)}
forkWithVariable(e,t){return new OverlayContext(this,e,t)}}class OverlayContext{#O;accuType;accuValue;iterValue;constructor(e,t,r){this.#O=e,this.iterVar=t,
this.iterType=r}forkWithVariable(e,t){return new OverlayContext(this,e,t)}reuse(e){if(!this.async)return this.#O=e,this
;const t=new OverlayContext(e,this.iterVar,this.iterType);return t.accuType=this.accuType,t}setIterValue(e,t){
if(this.iterType.matchesValueType(e,t))return this.iterValue=e,this;const r=this.iterType,n=t.debugType(e);if("message"===r.kind&&"map"===n.kind){
const n=t.objectTypes.get(r.name)?.convert?.(e);if(n)return this.iterValue=n,this}
throw t.createError("variable_type_mismatch",`Variable '${this.iterVar}' is not of type '${r}', got '${n}'`)}setAccuType(e){return this.accuType=e,this}
setAccuValue(e){return this.accuValue=e,this}getValue(e){return this.iterVar===e?this.iterValue:this.#O.getValue(e)}getCheckedValue(e,t){
return this.iterVar===t.args?this.iterValue:this.#O.getCheckedValue(e,t)}getVariable(e){
return this.iterVar===e?new VariableDeclaration(e,this.iterType):this.#O.getVariable(e)}}function Z(e){let t;if(e.map){
t=`map<${X(e.keyType,e.resolvedKeyType)}, ${X(e.type,e.resolvedType)}>`}else t=X(e.type,e.resolvedType);return{type:e.repeated?`list<${t}>`:t}}function X(e,t){
switch(e){case"string":return"string";case"bytes":return"bytes";case"bool":return"bool";case"double":case"float":case"int32":case"int64":case"sint32":
case"sint64":case"sfixed32":case"sfixed64":case"uint32":case"uint64":case"fixed32":case"fixed64":return"double";default:switch(t?.constructor.name){case"Type":
return t.fullName.slice(1);case"Enum":return"int"}return e?.includes(".")?e:"dyn"}}const ee=z.dyn;class Base{dynType=z.dyn;optionalType=z.optional
;stringType=z.string;intType=z.int;doubleType=z.double;boolType=z.bool;nullType=z.null;listType=z.list;mapType=z.map;constructor(e){this.opts=e.opts,
this.registry=e.registry,this.objectTypes=this.registry.objectTypes,this.objectTypesByConstructor=this.registry.objectTypesByConstructor}getType(e){
return this.registry.getType(e)}debugType(e){switch(typeof e){case"string":return this.stringType;case"bigint":return this.intType;case"number":
return this.doubleType;case"boolean":return this.boolType;case"object":if(null===e)return this.nullType;switch(e.constructor){case void 0:case Object:case Map:
return this.mapType;case Array:case Set:return this.listType;default:
return this.objectTypesByConstructor.get(e.constructor)?.type||te(this,e.constructor?.name||typeof e)}default:te(this,typeof e)}}}function te(e,t){
throw e.createError("unsupported_type",`Unsupported type: ${t}`)}const re=e=>!!Array.isArray(e)&&e.some(e=>e.maybeAsync);function ne(e,t,r){
return!0===t||t&&(t?.maybeAsync||re(t))?se(r):!0===e||e&&(e?.maybeAsync||re(e))?ie(r):r}function se(e){return e.__asyncBoth??=function(t,r,n,s){
return t instanceof Promise||r instanceof Promise?r instanceof Promise?t instanceof Promise?Promise.all([t,r]).then(t=>e(t[0],t[1],n,s)):r.then(r=>e(t,r,n,s)):t.then(t=>e(t,r,n,s)):e(t,r,n,s)
}}function ie(e){return e.__asyncFirst??=function(t,r,n,s){return t instanceof Promise?t.then(t=>e(t,r,n,s)):e(t,r,n,s)}}function ae(e,t,r){t.right=t.args[1]
;const n=e.check(t.left=t.args[0],r);return"[]"===t.op&&e.check(t.right,r),t.handle=ne(t.left,"[]"===t.op&&t.right,n!==ee?Ue:je),
"optional"!==n.kind?e.checkAccessOnType(t,r,n):e.registry.getOptionalType(e.checkAccessOnType(t,r,n.valueType,!0))}function oe(e,t,r){t.right=t.args[1]
;const n=e.check(t.left=t.args[0],r);"[?]"===t.op&&e.check(t.right,r),t.handle=ne(t.left,"[?]"===t.op&&t.right,Le);const s="optional"===n.kind?n.valueType:n
;return e.registry.getOptionalType(e.checkAccessOnType(t,r,s,!0))}const ce={heterogeneous_list_element:"List elements must have the same type,",
heterogeneous_map_key:"Map key uses wrong type,",heterogeneous_map_value:"Map value uses wrong type,"};function ue(e,t,r,n,s){const i=e.check(n,t)
;if(i===r||r.isEmpty())return i;if(i.isEmpty())return r;throw e.createError(s,`${ce[s]} expected type '${e.formatType(r)}' but found '${e.formatType(i)}'`,n)}
function le(e,t,r,n){return r.unify(e.registry,e.check(n,t))||ee}function pe(e,t,r){const n=e.debugRuntimeType(t)
;return e.createError("invalid_condition_type",`${r.meta.label||"Ternary condition must be bool"}, got '${n}'`,r)}function he(e,t,r,n){
if(!0===e)return t.run(r.left,n);if(!1===e)return t.run(r.right,n);throw pe(t,e,r.condition)}function ye(e,t,r){const n=e.debugRuntimeType(t)
;return e.createError("invalid_logical_operand",`Logical operator requires bool operands, got '${n}'`,r)}function de(e,t,r){
return t instanceof Error?t:ye(e,t,r)}function ge(e,t,r,n,s){if(s===e)return e;if(s===!e){if(n===s)return s;throw de(t,n,r.left)}
if(s instanceof Promise)return s.then(s=>fe(e,t,r,n,s));throw ye(t,s,r.left)}function fe(e,t,r,n,s){if(s===e)return e
;if("boolean"!=typeof s)throw ye(t,s,r.right);if("boolean"!=typeof n)throw de(t,n,r.left);return!e}function me(e,t,r){
const n=e.check(t.left=t.args[0],r),s=e.check(t.right=t.args[1],r)
;if(!n.isDynOrBool())throw e.createError("invalid_logical_operand",`Logical operator requires bool operands, got '${e.formatType(n)}'`,t)
;if(!s.isDynOrBool())throw e.createError("invalid_logical_operand",`Logical operator requires bool operands, got '${e.formatType(s)}'`,t);return e.boolType}
function Te(e,t,r){const n=t.op,s=e.check(t.args,r);if(t.candidates=e.registry.operatorCandidates(n),"dyn"===s.kind)return t.handle=ne(t.args,!1,ve),
t.candidates.returnType;const i=t.candidates.findUnaryOverload(s);if(!i)throw e.createError("no_such_overload",`no such overload: ${n[0]}${e.formatType(s)}`,t)
;return t.handle=ne(t.args,!1,i.handler),i.returnType}function ve(e,t,r){const n=r.debugRuntimeType(e,t.args.checkedType),s=t.candidates.findUnaryOverload(n)
;if(s)return s.handler(e);throw r.createError("no_such_overload",`no such overload: ${t.op[0]}${n}`,t)}function be(e,t,r){return t.handle(e.run(t.args,r),t,e)}
function we(e,t,r){const n=t.op,s=e.check(t.left=t.args[0],r),i=e.check(t.right=t.args[1],r);t.candidates=e.registry.operatorCandidates(n)
;const a=s.hasDynType||i.hasDynType?void 0:t.candidates.findBinaryOverload(s,i);if(t.handle=ne(t.left,t.right,a?.handler||$e),a)return a.returnType
;const o=t.candidates.checkBinaryOverload(s,i);if(s.hasDynType||(t.leftStaticType=s),i.hasDynType||(t.rightStaticType=i),o)return o
;throw e.createError("no_such_overload",`no such overload: ${e.formatType(s)} ${n} ${e.formatType(i)}`,t)}function ke(e,t,r){
return t.handle(e.run(t.left,r),e.run(t.right,r),t,e)}function Ee(e,t,r){return t.handle(e.run(t.left,r),t.right,t,e)}function $e(e,t,r,n){
const s=r.leftStaticType||n.debugTypeDeep(e).wrappedType,i=r.rightStaticType||n.debugTypeDeep(t).wrappedType,a=r.candidates.findBinaryOverload(s,i)
;if(a)return a.handler(e,t,r,n);throw n.createError("no_such_overload",`no such overload: ${s} ${r.op} ${i}`,r)}function _e(e,t,r,n){try{const s=e.apply(t,r)
;return s instanceof Promise?s.catch(e=>{throw u(e,n)}):s}catch(e){throw u(e,n)}}function Oe(e,t,r){const n=t.args[1],s=t.argTypes;let i=n.length
;for(;i--;)s[i]=r.debugRuntimeType(e[i],n[i].checkedType);const a=t.candidates.findFunction(s);if(a)return _e(a.handler,r,e,t)
;throw r.createError("no_matching_overload",`found no matching overload for '${t.args[0]}(${s.map(e=>e.unwrappedType).join(", ")})'`,t)}function xe(e,t,r){
const[,n,s]=r.args,i=r.argTypes;for(let r=0;r<i.length;r++)i[r]=t.debugRuntimeType(e[r+1],s[r].checkedType)
;const a=t.debugRuntimeType(e[0],n.checkedType),o=r.candidates.findFunction(i,a);if(o)return _e(o.handler,t,e,r)
;throw t.createError("no_matching_overload",`found no matching overload for '${a.type}.${r.args[0]}(${i.map(e=>e.unwrappedType).join(", ")})'`,r)}
function Ae(e,t,r,n=t.length){if(0===n)return[];let s;const i=new Array(n);for(;n--;)(i[n]=e.run(t[n],r))instanceof Promise&&(s??=!0);return s?Promise.all(i):i}
function Ce(e){const t={};for(let r=0;r<e.length;r++){const[n,s]=e[r];"__proto__"!==n&&"constructor"!==n&&"prototype"!==n&&(t[n]=s)}return t}function De(e,t,r){
const n=e.check(t,r);if("dyn"===n.kind)return n;if("list"===n.kind)return n.valueType;if("map"===n.kind)return n.keyType
;throw e.createError("invalid_comprehension_range",`Expression of type '${e.formatType(n)}' cannot be range of a comprehension (must be list, map, or dynamic).`,t)
}function Ie(e,t,r){if(r instanceof Set)return[...r];if(r instanceof Map)return[...r.keys()];if(r&&"object"==typeof r)return g(r)
;throw e.createError("invalid_comprehension_range",`Expression of type '${e.debugType(r)}' cannot be range of a comprehension (must be list, map, or dynamic).`,t.iterable)
}function Be(e,t,r,n){T(e)||(e=Ie(r,t,e));const s=r.run(t.init,n=t.iterCtx.reuse(n));return n.accuValue=s,n===t.iterCtx?Ve(r,n,t,e,s,0):Pe(r,n,t,e,s,0)}
function Ne(e,t,r,n){T(e)||(e=Ie(r,t,e));const s=r.run(t.init,n=t.iterCtx.reuse(n));return n.accuValue=s,n===t.iterCtx?Me(r,n,t,e,s,0):Se(r,n,t,e,s,0)}
function Me(e,t,r,n,s,i){const a=r.condition,o=r.step,c=n.length
;for(;i<c&&(!a||a(s));)if((s=e.run(o,t.setIterValue(n[i++],e)))instanceof Promise)return Se(e,t,r,n,s,i);return r.result(s)}async function Se(e,t,r,n,s,i){
t===r.iterCtx&&(t.async=!0);const a=r.condition,o=r.step,c=n.length;for(s=await s;i<c;){if(a&&!a(s))return r.result(s)
;(s=e.run(o,t.setIterValue(n[i++],e)))instanceof Promise&&(s=await s)}return r.result(s)}function Ve(e,t,r,n,s,i,a,o){const c=r.condition,u=r.step,l=n.length
;for(;i<l;){if(!c(s))return r.result(s);if((o=e.tryEval(u,t.setIterValue(n[i++],e)))instanceof Promise)return Pe(e,t,r,n,s,i,a,o)
;o instanceof Error&&(a??=o)||(s=o)}if(a&&c(s))throw a;return r.result(s)}async function Pe(e,t,r,n,s,i,a,o){t===r.iterCtx&&(t.async=!0)
;const c=r.condition,u=r.step,l=n.length;for((o=await o)instanceof Error?a??=o:s=o;i<l;){if(!c(s))return r.result(s)
;(o=e.tryEval(u,t.setIterValue(n[i++],e)))instanceof Promise&&(o=await o),o instanceof Error&&(a??=o)||(s=o)}if(a&&c(s))throw a;return r.result(s)}
function Le(e,t,r,n){return n.optionalType.field(e,t,r,n)}function Ue(e,t,r,n){return r.left.checkedType.field(e,t,r,n)}const Re=Object.create(null)
;function je(e,t,r,n){switch(e?.constructor){case void 0:case Object:{const r=d(e||Re,t)?e[t]:void 0;if(void 0!==r)return n.debugType(r),r;break}case Map:{
const r=e.get(t);if(void 0!==r)return n.debugType(r),r;break}case Array:case Set:return n.listType.field(e,t,r,n);default:
const s=n.objectTypesByConstructor.get(e.constructor);if(s)return s.type.field(e,t,r,n);"object"==typeof e&&te(n,e.constructor.name)}
throw n.createError("no_such_key",`No such key: ${t}`,r)}const Fe=()=>[],ze=()=>({}),Ke={value:{check:(e,t)=>e.debugType(t.args),evaluate:(e,t)=>t.args},id:{
check(e,t,r){const n=r.getVariable(t.args);if(!n)throw e.createError("unknown_variable",`Unknown variable: ${t.args}`,t);if(n.constant){
const s=t.clone(Ke.value,n.value);return t.setMeta("alternate",s),e.check(s,r)}return n.type},evaluate:(e,t,r)=>r.getCheckedValue(e,t)},".":{
alias:"fieldAccess",check:ae,evaluate:Ee},".?":{alias:"optionalFieldAccess",check:oe,evaluate:Ee},"[]":{alias:"bracketAccess",check:ae,evaluate:ke},"[?]":{
alias:"optionalBracketAccess",check:oe,evaluate:ke},call:{check(e,t,r){
const[n,s]=t.args,i=t.candidates=e.registry.functionCandidates(!1,n,s.length),a=t.argTypes=s.map(t=>e.check(t,r)),o=i.findFunction(a)
;if(!o)throw e.createError("no_matching_overload",`found no matching overload for '${n}(${e.formatTypeList(a)})'`,t)
;const c=a.some(e=>e.hasDynType)?Oe:o.handler.__handle??=(e,t,r)=>_e(o.handler,r,e,t);return t.handle=ne(s,!1,c),o.returnType},
evaluate:(e,t,r)=>t.handle(Ae(e,t.args[1],r),t,e)},rcall:{check(e,t,r){
const[n,s,i]=t.args,a=e.check(s,r),o=t.candidates=e.registry.functionCandidates(!0,n,i.length),c=t.argTypes=i.map(t=>e.check(t,r))
;if(t.receiverWithArgs=[s,...i],t.handle=ne(t.receiverWithArgs,!1,xe),"dyn"===a.kind&&o.returnType)return o.returnType;const u=o.findFunction(c,a)
;if(!u)throw e.createError("no_matching_overload",`found no matching overload for '${a.type}.${n}(${e.formatTypeList(c)})'`,t)
;if(!a.hasPlaceholderType&&!c.some(e=>e.hasDynType)){const e=u.handler,r=e.__handle??=(t,r,n)=>_e(e,r,t,n);t.handle=ne(t.receiverWithArgs,!1,r)}
return u.returnType},evaluate:(e,t,r)=>t.handle(Ae(e,t.receiverWithArgs,r),e,t)},list:{check(e,t,r){const n=t.args,s=n.length
;if(0===s)return t.setMeta("evaluate",Fe)&&e.getType("list<T>");let i=e.check(n[0],r);const a=e.opts.homogeneousAggregateLiterals?ue:le
;for(let t=1;t<s;t++)i=a(e,r,i,n[t],"heterogeneous_list_element");return e.registry.getListType(i)},evaluate:(e,t,r)=>Ae(e,t.args,r)},map:{check(e,t,r){
const n=t.args,s=n.length;if(0===s)return t.setMeta("evaluate",ze)&&e.getType("map<K, V>");const i=e.opts.homogeneousAggregateLiterals?ue:le
;let a=e.check(n[0][0],r),o=e.check(n[0][1],r);for(let t=1;t<s;t++){const s=n[t];a=i(e,r,a,s[0],"heterogeneous_map_key"),
o=i(e,r,o,s[1],"heterogeneous_map_value")}return e.registry.getMapType(a,o)},evaluate(e,t,r){const n=t.args,s=n.length,i=new Array(s);let a
;for(let t=0;t<s;t++){const s=n[t],o=e.run(s[0],r),c=e.run(s[1],r);o instanceof Promise||c instanceof Promise?(i[t]=Promise.all([o,c]),a??=!0):i[t]=[o,c]}
return a?Promise.all(i).then(Ce):Ce(i)}},comprehension:{check(e,t,r){const n=t.args
;n.iterCtx=r.forkWithVariable(n.iterVarName,De(e,n.iterable,r)).setAccuType(e.check(n.init,r));const s=e.check(n.step,n.iterCtx),i=n.errorsAreFatal?Ne:Be
;return t.handle=ne(n.iterable,!1,i),"quantifier"===n.kind?e.boolType:s},evaluate:(e,t,r)=>t.handle(e.run(t.args.iterable,r),t.args,e,r)},accuValue:{
check:(e,t,r)=>r.accuType,evaluate:(e,t,r)=>r.accuValue},accuInc:{check:(e,t,r)=>r.accuType,evaluate:(e,t,r)=>r.accuValue+=1},accuPush:{check(e,t,r){
const n=r.accuType,s=e.check(t.args,r);return t.args.maybeAsync||t.setMeta("evaluate",Ke.accuPush.evaluateSync),
"list"===n.kind&&"param"!==n.valueType.kind?n:e.registry.getListType(s)},evaluateSync:(e,t,r)=>(r.accuValue.push(e.run(t.args,r)),r.accuValue),evaluate(e,t,r){
const n=r.accuValue,s=e.run(t.args,r);return s instanceof Promise?s.then(e=>n.push(e)&&n):(n.push(s),n)}},"?:":{alias:"ternary",check(e,t,r){
const n=t.condition=t.args[0],s=t.left=t.args[1],i=t.right=t.args[2],a=e.check(n,r)
;if(!a.isDynOrBool())throw e.createError("invalid_condition_type",`${n.meta.label||"Ternary condition must be bool"}, got '${e.formatType(a)}'`,n)
;const o=e.check(s,r),c=e.check(i,r),u=o.unify(e.registry,c);if(t.handle=ne(n,!1,he),u)return u
;throw e.createError("incompatible_ternary_branches",`Ternary branches must have the same type, got '${e.formatType(o)}' and '${e.formatType(c)}'`,t)},
evaluate:(e,t,r)=>t.handle(e.run(t.condition,r),e,t,r)},"||":{check:me,evaluate(e,t,r){const n=e.tryEval(t.left,r);if(!0===n)return!0;if(!1===n){
const s=e.run(t.right,r);return"boolean"==typeof s?s:ge(!0,e,t,n,s)}
return n instanceof Promise?n.then(n=>!0===n?n:ge(!0,e,t,n,e.run(t.right,r))):ge(!0,e,t,n,e.run(t.right,r))}},"&&":{check:me,evaluate(e,t,r){
const n=e.tryEval(t.left,r);if(!1===n)return!1;if(!0===n){const s=e.run(t.right,r);return"boolean"==typeof s?s:ge(!1,e,t,n,s)}
return n instanceof Promise?n.then(n=>!1===n?n:ge(!1,e,t,n,e.run(t.right,r))):ge(!1,e,t,n,e.run(t.right,r))}},"!_":{alias:"unaryNot",check:Te,evaluate:be},
"-_":{alias:"unaryMinus",check:Te,evaluate:be}},qe=["!=","==","in","+","-","*","/","%","<","<=",">",">="];for(const e of qe)Ke[e]={check:we,evaluate:ke}
;for(const e of g(Ke)){const t=Ke[e];t.name=e,t.alias&&(Ke[t.alias]=t)}const We=e=>e;function He(e,t){if("id"===e.op)return e.args
;throw s("invalid_macro_argument",t,e)}function Ye(e){
const t=e?"map(var, filter, transform)":"map(var, transform)",r=`${t} invalid predicate iteration variable`,n=`${t} filter predicate must return bool`
;return({args:t,receiver:s,ast:i})=>{const[a,o,c]=e?t:[t[0],null,t[1]];let u=c.clone(Ke.accuPush,c);if(o){const e=o.clone(Ke.accuValue)
;u=o.clone(Ke.ternary,[o.setMeta("label",n),u,e])}return{callAst:i.clone(Ke.comprehension,{errorsAreFatal:!0,iterable:s,iterVarName:He(a,r),
init:i.clone(Ke.list,[]),step:u,result:We})}}}function Qe(){
const e="filter(var, predicate)",t=`${e} invalid predicate iteration variable`,r=`${e} predicate must return bool`;return({args:e,receiver:n,ast:s})=>{
const i=He(e[0],t),a=s.clone(Ke.accuValue),o=e[1].setMeta("label",r),c=s.clone(Ke.accuPush,s.clone(Ke.id,i)),u=o.clone(Ke.ternary,[o,c,a]);return{
callAst:s.clone(Ke.comprehension,{errorsAreFatal:!0,iterable:n,iterVarName:i,init:s.clone(Ke.list,[]),step:u,result:We})}}}function Ge(e){
const t=`${e.name}(var, predicate) invalid predicate iteration variable`,r=`${e.name}(var, predicate) predicate must return bool`
;return({args:n,receiver:s,ast:i})=>{const a=n[1].setMeta("label",r),o=e.transform({args:n,ast:i,predicate:a,opts:e});return{callAst:i.clone(Ke.comprehension,{
kind:"quantifier",errorsAreFatal:e.errorsAreFatal||!1,iterable:s,iterVarName:He(n[0],t),init:o.init,condition:o.condition,step:o.step,result:o.result||We})}}}
function Je(){const e="has() invalid argument";function t(e,t,r){const n=t.macroHasProps;let s,a=n.length,o=e.run(n[--a],r);for(;a--;){const t=n[a]
;if(".?"===t.op&&(s??=!0),o=e.debugType(o).fieldLazy(o,t.args[1],t,e),void 0===o){if(s||!a||"."!==t.op)break
;throw i("no_such_key",`No such key: ${t.args[1]}`,t)}}return void 0!==o}function r(t,r,n){let s=r.args[0]
;if("."!==s.op)throw t.createError("invalid_macro_argument",e,s);if(!r.macroHasProps){const i=[];for(;"."===s.op||".?"===s.op;)s=i.push(s)&&s.args[0]
;if("id"!==s.op)throw t.createError("invalid_macro_argument",e,s);t.check(s,n),i.push(s),r.macroHasProps=i}return t.getType("bool")}return function({args:e}){
return{args:e,evaluate:t,typeCheck:r,async:!1}}}function Ze(e,t,r,n){if(e===t)return!0;switch(typeof e){case"undefined":case"string":case"boolean":return!1
;case"bigint":return"number"==typeof t&&e==t;case"number":return"bigint"==typeof t&&e==t;case"object":if("object"!=typeof t)return!1
;const s=n.debugType(e),i=n.debugType(t);if(s!==i)return!1;const a=n.registry.findBinaryOverload("==",s,i);return!!a&&a.handler(e,t,r,n)}
throw i("invalid_comparison_type","Cannot compare values of type "+typeof e,r)}const Xe=(new Map).set("A","dyn").set("T","dyn").set("K","dyn").set("V","dyn")
;class TypeChecker extends Base{constructor(e,t){super(e),this.createError=t?i:a}check(e,t){try{return e.checkedType??=e.check(this,e,t)}catch(t){throw u(t,e)}}
checkAccessOnType(e,t,r,n=!1){if(r===this.dynType)return r;const s=("[]"===e.op||"[?]"===e.op?this.check(e.args[1],t):this.stringType).type;if("list"===r.kind){
if("int"===s||"dyn"===s)return r.valueType;throw this.createError("invalid_index_type",`List index must be int, got '${s}'`,e)}
if("map"===r.kind)return r.valueType;const i=this.objectTypes.get(r.name);if(i){
if("string"!==s&&"dyn"!==s)throw this.createError("invalid_index_type",`Cannot index type '${r.name}' with type '${s}'`,e);if(i.fields){let t
;if("."===e.op||".?"===e.op?t=e.args[1]:"value"===e.args[1].op&&(t=e.args[1].args),"string"==typeof t){const r=i.fields[t];if(r)return r
;if(n)return this.dynType;throw this.createError("no_such_key",`No such key: ${t}`,e)}}return this.dynType}
throw this.createError("cannot_index_type",`Cannot index type '${this.formatType(r)}'`,e)}formatType(e){
return e.hasPlaceholderType?e.templated(this.registry,Xe).name:e.name}formatTypeList(e){return e.map(e=>this.formatType(e)).join(", ")}}const et={EOF:0,
NUMBER:1,STRING:2,BOOLEAN:3,NULL:4,IDENTIFIER:5,PLUS:6,MINUS:7,MULTIPLY:8,DIVIDE:9,MODULO:10,EQ:11,NE:12,LT:13,LE:14,GT:15,GE:16,AND:17,OR:18,NOT:19,IN:20,
LPAREN:21,RPAREN:22,LBRACKET:23,RBRACKET:24,LBRACE:25,RBRACE:26,DOT:27,COMMA:28,COLON:29,QUESTION:30,BYTES:31},tt={[et.EQ]:Ke["=="],[et.PLUS]:Ke["+"],
[et.MINUS]:Ke["-"],[et.MULTIPLY]:Ke["*"],[et.DIVIDE]:Ke["/"],[et.MODULO]:Ke["%"],[et.LE]:Ke["<="],[et.LT]:Ke["<"],[et.GE]:Ke[">="],[et.GT]:Ke[">"],
[et.NE]:Ke["!="],[et.IN]:Ke.in},rt={};for(const e in et)rt[et[e]]=e;const nt=new Uint8Array(128);for(const e of"0123456789abcdefABCDEF")nt[e.charCodeAt(0)]=1
;const st={bytes_unicode_escape:e=>`\\${e} not allowed in bytes literals`,invalid_unicode_escape:e=>`Invalid Unicode escape: \\${e}`,
invalid_unicode_surrogate:e=>`Invalid Unicode surrogate: \\${e}`,invalid_hex_escape:e=>`Invalid hex escape: \\${e}`,
invalid_octal_escape:()=>"Octal escape must be 3 digits",octal_escape_out_of_range:e=>`Octal escape out of range: \\${e}`,
invalid_escape_sequence:e=>`Invalid escape sequence: \\${e}`},it={"\\":"\\","?":"?",'"':'"',"'":"'","`":"`",a:"\x07",b:"\b",f:"\f",n:"\n",r:"\r",t:"\t",v:"\v"}
;class ASTNode{#ue;#le;constructor(e,t,r,n,s,i){this.#ue={check:s.check,evaluate:s.evaluate},this.#le=e,this.op=s.name,this.args=i,this.pos=t,this.start=r,
this.end=n}clone(e,t){return new ASTNode(this.#le,this.pos,this.start,this.end,e,t)}get meta(){return this.#ue}get input(){return this.#le}#pe(){
const e=this.#ue.alternate??this;switch(e.op){case"value":case"id":case"accuValue":case"accuInc":return!1;case"accuPush":return e.args.maybeAsync;case"!_":
case"-_":return!1!==e.candidates?.async||e.args.maybeAsync;case"!=":case"==":case"in":case"+":case"-":case"*":case"/":case"%":case"<":case"<=":case">":case">=":
return!1!==e.candidates?.async||e.args.some(e=>e.maybeAsync);case"call":case"rcall":
return!1!==e.candidates?.async||(e.receiverWithArgs||e.args[1]).some(e=>e.maybeAsync);case"comprehension":
return e.args.iterable.maybeAsync||e.args.step.maybeAsync;case".":case".?":return e.args[0].maybeAsync;case"?:":case"list":case"[]":case"[?]":case"||":case"&&":
return e.args.some(e=>e.maybeAsync);case"map":return e.args.some(e=>e[0].maybeAsync||e[1].maybeAsync);default:return!0}}get maybeAsync(){
return this.#ue.async??=this.#pe()}check(e,t,r){const n=this.#ue;return n.alternate?e.check(n.alternate,r):n.macro?n.macro.typeCheck(e,n.macro,r):n.check(e,t,r)
}evaluate(e,t,r){const n=this.#ue;return n.alternate?this.evaluate=this.#he:n.macro?this.evaluate=this.#ye:this.evaluate=n.evaluate,this.evaluate(e,t,r)}
#he(e,t,r){return(t=this.#ue.alternate).evaluate(e,t,r)}#ye(e,t,r){return(t=this.#ue.macro).evaluate(e,t,r)}setMeta(e,t){return this.#ue[e]=t,this}get range(){
return{start:this.start,end:this.end}}toOldStructure(){const e=Array.isArray(this.args)?this.args:[this.args]
;return[this.op,...e.map(e=>e instanceof ASTNode?e.toOldStructure():e)]}}const at=new class Lexer{input;pos;length;tokenPos;tokenType;tokenValue;reset(e){
return this.pos=0,this.input=e,this.length=e.length,e}token(e,t,r){return this.tokenPos=e,this.tokenType=t,this.tokenValue=r,this}nextToken(){for(;;){
const{pos:e,input:t,length:r}=this;if(e>=r)return this.token(e,et.EOF);const n=t[e];switch(n){case" ":case"\t":case"\n":case"\r":this.pos++;continue;case"=":
if("="!==t[e+1])break;return this.token((this.pos+=2)-2,et.EQ);case"&":if("&"!==t[e+1])break;return this.token((this.pos+=2)-2,et.AND);case"|":
if("|"!==t[e+1])break;return this.token((this.pos+=2)-2,et.OR);case"+":return this.token(this.pos++,et.PLUS);case"-":return this.token(this.pos++,et.MINUS)
;case"*":return this.token(this.pos++,et.MULTIPLY);case"/":if("/"===t[e+1]){for(;this.pos<r&&"\n"!==this.input[this.pos];)this.pos++;continue}
return this.token(this.pos++,et.DIVIDE);case"%":return this.token(this.pos++,et.MODULO);case"<":
return"="===t[e+1]?this.token((this.pos+=2)-2,et.LE):this.token(this.pos++,et.LT);case">":
return"="===t[e+1]?this.token((this.pos+=2)-2,et.GE):this.token(this.pos++,et.GT);case"!":
return"="===t[e+1]?this.token((this.pos+=2)-2,et.NE):this.token(this.pos++,et.NOT);case"(":return this.token(this.pos++,et.LPAREN);case")":
return this.token(this.pos++,et.RPAREN);case"[":return this.token(this.pos++,et.LBRACKET);case"]":return this.token(this.pos++,et.RBRACKET);case"{":
return this.token(this.pos++,et.LBRACE);case"}":return this.token(this.pos++,et.RBRACE);case".":return this.token(this.pos++,et.DOT);case",":
return this.token(this.pos++,et.COMMA);case":":return this.token(this.pos++,et.COLON);case"?":return this.token(this.pos++,et.QUESTION);case'"':case"'":
return this.readString(n);case"b":case"B":case"r":case"R":{const r=t[e+1];return'"'===r||"'"===r?++this.pos&&this.readString(r,n):this.readIdentifier()}default:
{const e=n.charCodeAt(0);if(e<=57&&e>=48)return this.readNumber();if(this._isIdentifierCharCode(e))return this.readIdentifier()}}
throw s("unexpected_character",`Unexpected character: ${n}`,{pos:e,start:e,end:e+1,input:t})}}_isIdentifierCharCode(e){
return!(e<48||e>122)&&(e>=97||e>=65&&e<=90||e<=57||95===e)}_parseAsDouble(e,t){const r=Number(this.input.substring(e,t))
;if(Number.isFinite(r))return this.token(e,et.NUMBER,r);throw s("invalid_number",`Invalid number: ${r}`,{pos:e,start:e,end:t,input:this.input})}
_parseAsBigInt(e,t,r,n){const i=this.input.substring(e,t);if("u"===n||"U"===n){this.pos++;try{return this.token(e,et.NUMBER,new UnsignedInt(i))}catch(e){}
}else try{return this.token(e,et.NUMBER,BigInt(i))}catch(e){}
throw s(r?"invalid_hex_integer":"invalid_integer",r?`Invalid hex integer: ${i}`:`Invalid integer: ${i}`,{pos:e,start:e,end:this.pos,input:this.input})}
_readDigits(e,t,r,n){for(;r<t&&(n=e.charCodeAt(r))&&!(n>57||n<48);)r++;return r}_readExponent(e,t,r){let n=r<t&&e[r];if("e"===n||"E"===n){n=++r<t&&e[r],
"-"!==n&&"+"!==n||r++;if(r===(r=this._readDigits(e,t,r)))throw s("invalid_exponent","Invalid exponent",{pos:r,start:r,end:Math.min(r+1,e.length),input:e})}
return r}readNumber(){const{input:e,length:t,pos:r}=this;let n=r;if("0"===e[n]&&("x"===e[n+1]||"X"===e[n+1])){for(n+=2;n<t&&nt[e[n].charCodeAt(0)];)n++
;return this._parseAsBigInt(r,this.pos=n,!0,e[n])}if(n=this._readDigits(e,t,n),n+1<t){let s=!1,i="."===e[n]?this._readDigits(e,t,n+1):n+1
;if(i!==n+1&&(s=!0)&&(n=i),i=this._readExponent(e,t,n),i!==n&&(s=!0)&&(n=i),s)return this._parseAsDouble(r,this.pos=n)}
return this._parseAsBigInt(r,this.pos=n,!1,e[n])}readString(e,t){const{input:r,pos:n}=this
;return r[n+1]===e&&r[n+2]===e?this.readTripleQuotedString(e,t):this.readSingleQuotedString(e,t)}_closeQuotedString(e,t,r,n){switch(r){case"b":case"B":{
const r=this.processEscapes(e,t,!0),s=new Uint8Array(r.length);for(let e=0;e<r.length;e++)s[e]=255&r.charCodeAt(e);return this.token(n-1,et.BYTES,s)}case"r":
case"R":return this.token(n-1,et.STRING,t);default:{const r=this.processEscapes(e,t,!1);return this.token(n,et.STRING,r)}}}readSingleQuotedString(e,t){
const{input:r,length:n,pos:i}=this;let a,o=this.pos+1;for(;o<n&&(a=r[o]);){switch(a){case e:const n=i+1,a=r.slice(n,o);return this.pos=++o,
this._closeQuotedString(n,a,t,i);case"\n":case"\r":throw s("newline_in_string","Newlines not allowed in single-quoted strings",{pos:o,start:o,end:o+1,input:r})
;case"\\":o++}o++}throw s("unterminated_string","Unterminated string",{pos:i,start:i,end:r.length,input:r})}readTripleQuotedString(e,t){
const{input:r,length:n,pos:i}=this;let a,o=this.pos+3;for(;o<n&&(a=r[o]);){switch(a){case e:if(r[o+1]===e&&r[o+2]===e){const e=i+3,n=r.slice(e,o)
;return this.pos=o+3,this._closeQuotedString(e,n,t,i)}break;case"\\":o++}o++}throw s("unterminated_triple_quoted_string","Unterminated triple-quoted string",{
pos:i,start:i,end:r.length,input:r})}#de(e,t,r,n,i,a){const o=t+n;return s(e,st[e](a),{input:this.input,pos:o,start:o,end:Math.min(o+i,t+r)})}
processEscapes(e,t,r){if(!t.includes("\\"))return t;const n=t.length;let s="",i=0;for(;i<n;){if("\\"!==t[i]||i+1>=n){s+=t[i++];continue}const a=t[i+1]
;if(it[a])s+=it[a],i+=2;else if("u"===a||"U"===a){if(r)throw this.#de("bytes_unicode_escape",e,n,i,2,a)
;const o="u"===a?4:8,c=t.substring(i+2,i+2+o),u=Number.parseInt(c,16)
;if(c.length!==o||!/^[0-9a-fA-F]+$/.test(c)||u>1114111)throw this.#de("invalid_unicode_escape",e,n,i,2+o,a+c)
;if(u>=55296&&u<=57343)throw this.#de("invalid_unicode_surrogate",e,n,i,2+o,a+c);s+=String.fromCodePoint(u),i+=2+o}else if("x"===a||"X"===a){
const r=t.substring(i+2,i+4);if(!/^[0-9a-fA-F]{2}$/.test(r))throw this.#de("invalid_hex_escape",e,n,i,4,a+r);s+=String.fromCharCode(Number.parseInt(r,16)),i+=4
}else{if(!(a>="0"&&a<="7"))throw this.#de("invalid_escape_sequence",e,n,i,2,a);{const r=t.substring(i+1,i+4)
;if(!/^[0-7]{3}$/.test(r))throw this.#de("invalid_octal_escape",e,n,i,4);const a=Number.parseInt(r,8)
;if(a>255)throw this.#de("octal_escape_out_of_range",e,n,i,4,r);s+=String.fromCharCode(a),i+=4}}}return s}readIdentifier(){const{pos:e,input:t,length:r}=this
;let n=e;for(;n<r&&this._isIdentifierCharCode(t[n].charCodeAt(0));)n++;const s=t.substring(e,this.pos=n);switch(s){case"true":return this.token(e,et.BOOLEAN,!0)
;case"false":return this.token(e,et.BOOLEAN,!1);case"null":return this.token(e,et.NULL,null);case"in":return this.token(e,et.IN);default:
return this.token(e,et.IDENTIFIER,s)}}};class Parser{lexer=at;input=null;maxDepthRemaining=null;astNodesRemaining=null;type=null;pos=null;constructor(e,t){
this.limits=e,this.registry=t}#ge(e,t=this.pos){throw s("limit_exceeded",`Exceeded ${e} (${this.limits[e]})`,{pos:t,start:t,end:t,input:this.input})}
#e(e,t,r,n,s=e){const i=new ASTNode(this.input,s,e,t,r,n);return this.astNodesRemaining--||this.#ge("maxAstNodes",s),i}#fe(e,t,r){
return this.#e(t.start,r.end,e,[t,r])}#me(e,t,r){return this.#e(e.start,r.end,Ke.ternary,[e,t,r])}#Te(e,t,r){return this.#e(e,r.end,t,r)}#ve(e,t,r,n,s=t.start){
return this.#e(t.start,n,e,[t,r],s)}#be(e=this.pos){const t=this.lexer.nextToken();return this.pos=t.tokenPos,this.type=t.tokenType,e}get value(){
return this.lexer.tokenValue}consume(e){if(this.type===e)return this.#be();throw s("expected_token",`Expected ${rt[e]}, got ${rt[this.type]}`,{pos:this.pos,
start:this.pos,end:this.lexer.pos,input:this.input})}match(e){return this.type===e}parse(e){
if("string"!=typeof e)throw s("expression_must_be_string","Expression must be a string");this.input=this.lexer.reset(e),this.#be(),
this.maxDepthRemaining=this.limits.maxDepth,this.astNodesRemaining=this.limits.maxAstNodes;const t=this.parseExpression();if(this.match(et.EOF))return t
;throw s("unexpected_character",`Unexpected character: '${this.input[this.lexer.pos-1]}'`,{pos:this.pos,start:this.pos,end:this.lexer.pos,input:this.input})}
#we(e,t,r,n){const s=n[0],i=r===Ke.rcall?n[1]:null,a=r===Ke.rcall?n[2]:n[1],o=this.registry.findMacro(s,!!i,a.length),c=this.#e(e,t,r,n);if(!o)return c
;const u=o.handler({ast:c,args:a,receiver:i,methodName:s,parser:this})
;return u.callAst?c.setMeta("alternate",u.callAst):c.setMeta("macro",u).setMeta("async",k(u.evaluate,u.async))}parseExpression(){
this.maxDepthRemaining--||this.#ge("maxDepth");const e=this.parseLogicalOr();if(!this.match(et.QUESTION))return++this.maxDepthRemaining&&e;this.#be()
;const t=this.parseExpression();this.consume(et.COLON);const r=this.parseExpression();return this.maxDepthRemaining++,this.#me(e,t,r)}parseLogicalOr(){
let e=this.parseLogicalAnd();for(;this.match(et.OR);)this.#be(),e=this.#fe(Ke["||"],e,this.parseLogicalAnd());return e}parseLogicalAnd(){
let e=this.parseEquality();for(;this.match(et.AND);)this.#be(),e=this.#fe(Ke["&&"],e,this.parseEquality());return e}parseEquality(){let e=this.parseRelational()
;for(;this.match(et.EQ)||this.match(et.NE);){const t=tt[this.type];this.#be(),e=this.#fe(t,e,this.parseRelational())}return e}parseRelational(){
let e=this.parseAdditive();for(;this.match(et.LT)||this.match(et.LE)||this.match(et.GT)||this.match(et.GE)||this.match(et.IN);){const t=tt[this.type]
;this.#be(),e=this.#fe(t,e,this.parseAdditive())}return e}parseAdditive(){let e=this.parseMultiplicative();for(;this.match(et.PLUS)||this.match(et.MINUS);){
const t=tt[this.type];this.#be(),e=this.#fe(t,e,this.parseMultiplicative())}return e}parseMultiplicative(){let e=this.parseUnary()
;for(;this.match(et.MULTIPLY)||this.match(et.DIVIDE)||this.match(et.MODULO);){const t=tt[this.type];this.#be(),e=this.#fe(t,e,this.parseUnary())}return e}
parseUnary(){
return this.type===et.NOT?this.#Te(this.#be(),Ke.unaryNot,this.parseUnary()):this.type===et.MINUS?this.#Te(this.#be(),Ke.unaryMinus,this.parseUnary()):this.parsePostfix()
}parsePostfix(){let e=this.parsePrimary();const t=this.maxDepthRemaining;for(;;){if(this.match(et.DOT)){const t=this.#be()
;this.maxDepthRemaining--||this.#ge("maxDepth",t)
;const r=this.match(et.QUESTION)&&this.registry.enableOptionalTypes&&this.#be()?Ke.optionalFieldAccess:Ke.fieldAccess,n=this.value,s=this.pos,i=this.lexer.pos
;if(this.consume(et.IDENTIFIER),r===Ke.fieldAccess&&this.match(et.LPAREN)&&this.#be()){const t=this.parseArgumentList(),r=this.lexer.pos
;this.consume(et.RPAREN),e=this.#we(e.start,r,Ke.rcall,[n,e,t])}else e=this.#ve(r,e,n,i,s);continue}if(this.match(et.LBRACKET)){const t=this.#be()
;this.maxDepthRemaining--||this.#ge("maxDepth",t)
;const r=this.match(et.QUESTION)&&this.registry.enableOptionalTypes&&this.#be()?Ke.optionalBracketAccess:Ke.bracketAccess,n=this.parseExpression(),s=this.lexer.pos
;this.consume(et.RBRACKET),e=this.#ve(r,e,n,s);continue}break}return this.maxDepthRemaining=t,e}parsePrimary(){switch(this.type){case et.NUMBER:case et.STRING:
case et.BYTES:case et.BOOLEAN:case et.NULL:return this.#ke();case et.IDENTIFIER:return this.#Ee();case et.LPAREN:return this.#$e();case et.LBRACKET:
return this.parseList();case et.LBRACE:return this.parseMap()}throw s("unexpected_token",`Unexpected token: ${rt[this.type]}`,{pos:this.pos,start:this.pos,
end:this.lexer.pos,input:this.input})}#ke(){return this.#be(this.#e(this.pos,this.lexer.pos,Ke.value,this.value))}#Ee(){
const e=this.value,t=this.lexer.pos,r=this.consume(et.IDENTIFIER);if(E.has(e))throw s("reserved_identifier",`Reserved identifier: ${e}`,{pos:r,start:r,end:t,
input:this.input});if(!this.match(et.LPAREN))return this.#e(r,t,Ke.id,e);this.#be();const n=this.parseArgumentList(),i=this.lexer.pos
;return this.consume(et.RPAREN),this.#we(r,i,Ke.call,[e,n])}#$e(){this.consume(et.LPAREN);const e=this.parseExpression();return this.consume(et.RPAREN),e}
parseList(){const e=this.consume(et.LBRACKET),t=[];let r=this.limits.maxListElements;if(!this.match(et.RBRACKET))for(t.push(this.parseExpression()),
r--||this.#ge("maxListElements",t.at(-1).pos);this.match(et.COMMA)&&(this.#be(),!this.match(et.RBRACKET));)t.push(this.parseExpression()),
r--||this.#ge("maxListElements",t.at(-1).pos);const n=this.lexer.pos;return this.consume(et.RBRACKET),this.#e(e,n,Ke.list,t)}parseMap(){
const e=this.consume(et.LBRACE),t=[];let r=this.limits.maxMapEntries;if(!this.match(et.RBRACE))for(t.push(this.parseProperty()),
r--||this.#ge("maxMapEntries",t.at(-1)[0].pos);this.match(et.COMMA)&&(this.#be(),!this.match(et.RBRACE));)t.push(this.parseProperty()),
r--||this.#ge("maxMapEntries",t.at(-1)[0].pos);const n=this.lexer.pos;return this.consume(et.RBRACE),this.#e(e,n,Ke.map,t)}parseProperty(){
return[this.parseExpression(),(this.consume(et.COLON),this.parseExpression())]}parseArgumentList(){const e=[];let t=this.limits.maxCallArguments
;if(!this.match(et.RPAREN))for(e.push(this.parseExpression()),t--||this.#ge("maxCallArguments",e.at(-1).pos);this.match(et.COMMA)&&(this.#be(),
!this.match(et.RPAREN));)e.push(this.parseExpression()),t--||this.#ge("maxCallArguments",e.at(-1).pos);return e}}const ot=f({maxAstNodes:1e5,maxDepth:250,
maxListElements:1e3,maxMapEntries:1e3,maxCallArguments:32}),ct=new Set(g(ot));function ut(e,t=ot){const r=e?g(e):void 0;if(!r?.length)return t;const n={...t}
;for(const t of r){if(!ct.has(t))throw new TypeError(`Unknown limits option: ${t}`);const r=e[t];"number"==typeof r&&(n[t]=r)}return f(n)}const lt=f({
unlistedVariablesAreDyn:!1,homogeneousAggregateLiterals:!0,enableOptionalTypes:!1,limits:ot});function pt(e,t,r){const n=e?.[r]??t?.[r]
;if("boolean"!=typeof n)throw new TypeError(`Invalid option: ${r}`);return n}function ht(e,t=lt){return e?f({
unlistedVariablesAreDyn:pt(e,t,"unlistedVariablesAreDyn"),homogeneousAggregateLiterals:pt(e,t,"homogeneousAggregateLiterals"),
enableOptionalTypes:pt(e,t,"enableOptionalTypes"),limits:ut(e.limits,t.limits)}):t}const yt=function(e){return new Registry(e)}({enableOptionalTypes:!1})
;!function(e){const t={async:!1},r=(r,n)=>e.registerFunctionOverload(r,n,t),n=e=>e;r("dyn(dyn): dyn",n);for(const e in A){const t=A[e]
;t instanceof Type&&r(`type(${t.name}): type`,()=>t)}r("bool(bool): bool",n),r("bool(string): bool",e=>{switch(e){case"1":case"t":case"true":case"TRUE":
case"True":return!0;case"0":case"f":case"false":case"FALSE":case"False":return!1;default:
throw i("bool_conversion_error",`bool() conversion error: invalid string value "${e}"`)}}),r("size(string): int",e=>BigInt(x(e))),
r("size(bytes): int",e=>BigInt(e.length)),r("size(list): int",e=>BigInt(e.length??e.size)),r("size(map): int",e=>BigInt(e instanceof Map?e.size:g(e).length)),
r("string.size(): int",e=>BigInt(x(e))),r("bytes.size(): int",e=>BigInt(e.length)),r("list.size(): int",e=>BigInt(e.length??e.size)),
r("map.size(): int",e=>BigInt(e instanceof Map?e.size:g(e).length)),r("bytes(string): bytes",e=>o.fromString(e)),r("bytes(bytes): bytes",n),
r("double(double): double",n),r("double(int): double",e=>Number(e)),r("double(uint): double",e=>Number(e)),r("double(string): double",e=>{
if(!e||e!==e.trim())throw i("double_conversion_error","double() type error: cannot convert to double");switch(e.toLowerCase()){case"inf":case"+inf":
case"infinity":case"+infinity":return Number.POSITIVE_INFINITY;case"-inf":case"-infinity":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:{
const t=Number(e);if(!Number.isNaN(t))return t;throw i("double_conversion_error","double() type error: cannot convert to double")}}}),r("int(int): int",n),
r("int(double): int",e=>{if(Number.isFinite(e))return BigInt(Math.trunc(e));throw i("numeric_overflow","int() type error: integer overflow")}),
r("int(string): int",e=>{if(e!==e.trim()||e.length>20||e.includes("0x"))throw i("int_conversion_error","int() type error: cannot convert to int");try{
const t=BigInt(e);if(t<=b&&t>=w)return t}catch(e){}throw i("int_conversion_error","int() type error: cannot convert to int")}),r("uint(uint): uint",n),
r("uint(int): uint",e=>{try{return new UnsignedInt(e)}catch(e){throw i("uint_conversion_error","uint() type error: cannot convert to uint")}}),
r("uint(double): uint",e=>{try{return new UnsignedInt(Math.trunc(e))}catch(e){throw i("numeric_overflow","uint() type error: unsigned integer overflow")}}),
r("uint(string): uint",e=>{if(e!==e.trim()||e.length>20||e.includes("0x"))throw i("uint_conversion_error","uint() type error: cannot convert to uint");try{
return new UnsignedInt(e)}catch(e){throw i("uint_conversion_error","uint() type error: cannot convert to uint")}}),r("string(string): string",n),
r("string(bool): string",e=>`${e}`),r("string(int): string",e=>`${e}`),r("string(uint): string",e=>`${e}`),r("string(bytes): string",e=>o.toUtf8(e)),
r("string(double): string",e=>e===1/0?"+Inf":e===-1/0?"-Inf":`${e}`),r("string.startsWith(string): bool",(e,t)=>e.startsWith(t)),
r("string.endsWith(string): bool",(e,t)=>e.endsWith(t)),r("string.contains(string): bool",(e,t)=>e.includes(t)),
r("string.lowerAscii(): string",e=>e.toLowerCase()),r("string.upperAscii(): string",e=>e.toUpperCase()),r("string.trim(): string",e=>e.trim()),
r("string.indexOf(string): int",(e,t)=>BigInt(e.indexOf(t))),r("string.indexOf(string, int): int",(e,t,r)=>{if(""===t)return r
;if((r=Number(r))<0||r>=e.length)throw i("index_out_of_range","string.indexOf(search, fromIndex): fromIndex out of range");return BigInt(e.indexOf(t,r))}),
r("string.lastIndexOf(string): int",(e,t)=>BigInt(e.lastIndexOf(t))),r("string.lastIndexOf(string, int): int",(e,t,r)=>{if(""===t)return r
;if((r=Number(r))<0||r>=e.length)throw i("index_out_of_range","string.lastIndexOf(search, fromIndex): fromIndex out of range");return BigInt(e.lastIndexOf(t,r))
}),r("string.substring(int): string",(e,t)=>{
if((t=Number(t))<0||t>e.length)throw i("index_out_of_range","string.substring(start, end): start index out of range");return e.substring(t)}),
r("string.substring(int, int): string",(e,t,r)=>{
if((t=Number(t))<0||t>e.length)throw i("index_out_of_range","string.substring(start, end): start index out of range")
;if((r=Number(r))<t||r>e.length)throw i("index_out_of_range","string.substring(start, end): end index out of range");return e.substring(t,r)}),
r("string.matches(string): bool",(e,t)=>{try{return new RegExp(t).test(e)}catch(e){throw i("invalid_regular_expression",`Invalid regular expression: ${t}`)}}),
r("string.split(string): list<string>",(e,t)=>e.split(t)),r("string.split(string, int): list<string>",(e,t,r)=>{if(0===(r=Number(r)))return[];const n=e.split(t)
;if(r<0||n.length<=r)return n;const s=n.slice(0,r-1);return s.push(n.slice(r-1).join(t)),s}),r("list<string>.join(): string",e=>{
for(let t=0;t<e.length;t++)if("string"!=typeof e[t])throw i("invalid_list_element_type","string.join(): list must contain only strings");return e.join("")}),
r("list<string>.join(string): string",(e,t)=>{
for(let t=0;t<e.length;t++)if("string"!=typeof e[t])throw i("invalid_list_element_type","string.join(separator): list must contain only strings")
;return e.join(t)});const s=new TextEncoder("utf8"),a=new TextDecoder("utf8"),o="undefined"!=typeof Buffer?{byteLength:e=>Buffer.byteLength(e),
fromString:e=>Buffer.from(e,"utf8"),toHex:e=>Buffer.prototype.hexSlice.call(e,0,e.length),toBase64:e=>Buffer.prototype.base64Slice.call(e,0,e.length),
toUtf8:e=>Buffer.prototype.utf8Slice.call(e,0,e.length),jsonParse:e=>JSON.parse(e)}:{textEncoder:new TextEncoder("utf8"),byteLength:e=>s.encode(e).length,
fromString:e=>s.encode(e),toHex:Uint8Array.prototype.toHex?e=>e.toHex():e=>v(e,e=>e.toString(16).padStart(2,"0")).join(""),
toBase64:Uint8Array.prototype.toBase64?e=>e.toBase64():e=>btoa(v(e,e=>String.fromCodePoint(e)).join("")),toUtf8:e=>a.decode(e),
jsonParse:e=>JSON.parse(s.decode(e))};r("bytes.json(): map",o.jsonParse),r("bytes.hex(): string",o.toHex),r("bytes.string(): string",o.toUtf8),
r("bytes.base64(): string",o.toBase64),r("bytes.at(int): int",(e,t)=>{if(t<0||t>=e.length)throw i("index_out_of_range","Bytes index out of range")
;return BigInt(e[t])});const c="google.protobuf.Timestamp",u=e.registerType(c,Date).typeType,l=e.registerType("google.protobuf.Duration",Duration).typeType
;function p(e,t){return new Date(e.toLocaleString("en-US",{timeZone:t}))}function h(e,t){
const r=t?p(e,t):new Date(e.getUTCFullYear(),e.getUTCMonth(),e.getUTCDate()),n=new Date(r.getFullYear(),0,0);return BigInt(Math.floor((r-n)/864e5)-1)}
e.registerConstant("google","map<string, map<string, type>>",{protobuf:{Duration:l,Timestamp:u}}),r(`timestamp(string): ${c}`,e=>{
if(e.length<20||e.length>30)throw i("invalid_timestamp","timestamp() requires a string in ISO 8601 format");const t=new Date(e)
;if(t<=0xe677d21fdbff&&t>=-621355968e5)return t;throw i("invalid_timestamp","timestamp() requires a string in ISO 8601 format")}),r(`timestamp(int): ${c}`,e=>{
if((e=1e3*Number(e))<=0xe677d21fdbff&&e>=-621355968e5)return new Date(e);throw i("invalid_timestamp","timestamp() requires a valid integer unix timestamp")}),
r(`${c}.getDate(): int`,e=>BigInt(e.getUTCDate())),r(`${c}.getDate(string): int`,(e,t)=>BigInt(p(e,t).getDate())),
r(`${c}.getDayOfMonth(): int`,e=>BigInt(e.getUTCDate()-1)),r(`${c}.getDayOfMonth(string): int`,(e,t)=>BigInt(p(e,t).getDate()-1)),
r(`${c}.getDayOfWeek(): int`,e=>BigInt(e.getUTCDay())),r(`${c}.getDayOfWeek(string): int`,(e,t)=>BigInt(p(e,t).getDay())),r(`${c}.getDayOfYear(): int`,h),
r(`${c}.getDayOfYear(string): int`,h),r(`${c}.getFullYear(): int`,e=>BigInt(e.getUTCFullYear())),
r(`${c}.getFullYear(string): int`,(e,t)=>BigInt(p(e,t).getFullYear())),r(`${c}.getHours(): int`,e=>BigInt(e.getUTCHours())),
r(`${c}.getHours(string): int`,(e,t)=>BigInt(p(e,t).getHours())),r(`${c}.getMilliseconds(): int`,e=>BigInt(e.getUTCMilliseconds())),
r(`${c}.getMilliseconds(string): int`,e=>BigInt(e.getUTCMilliseconds())),r(`${c}.getMinutes(): int`,e=>BigInt(e.getUTCMinutes())),
r(`${c}.getMinutes(string): int`,(e,t)=>BigInt(p(e,t).getMinutes())),r(`${c}.getMonth(): int`,e=>BigInt(e.getUTCMonth())),
r(`${c}.getMonth(string): int`,(e,t)=>BigInt(p(e,t).getMonth())),r(`${c}.getSeconds(): int`,e=>BigInt(e.getUTCSeconds())),
r(`${c}.getSeconds(string): int`,(e,t)=>BigInt(p(e,t).getSeconds()));const d=/(\d*\.?\d*)(ns|us|\xb5s|ms|s|m|h)/;function f(e){
if(!e)throw i("invalid_duration","Invalid duration string: ''");const t="-"===e[0];"-"!==e[0]&&"+"!==e[0]||(e=e.slice(1));let r=BigInt(0);for(;;){
const t=d.exec(e);if(!t)throw i("invalid_duration",`Invalid duration string: ${e}`);if(0!==t.index)throw i("invalid_duration",`Invalid duration string: ${e}`)
;e=e.slice(t[0].length);const n=O[t[2]],[s="0",a=""]=t[1].split(".");if(r+=BigInt(s)*n+(a?BigInt(a.slice(0,13).padEnd(13,"0"))*n/10000000000000n:0n),
""===e)break}const n=r>=_?r/_:0n,s=Number(r%_);return t?new Duration(-n,-s):new Duration(n,s)}r("duration(string): google.protobuf.Duration",e=>f(e)),
r("google.protobuf.Duration.getHours(): int",e=>e.getHours()),r("google.protobuf.Duration.getMinutes(): int",e=>e.getMinutes()),
r("google.protobuf.Duration.getSeconds(): int",e=>e.getSeconds()),r("google.protobuf.Duration.getMilliseconds(): int",e=>e.getMilliseconds()),y(e)}(yt),
function(e){const t=(t,r,n,s)=>e.unaryOverload(t,r,n,s,!1),r=(t,r,n,s,i)=>e.binaryOverload(t,r,n,s,i,!1);function n(e,t){if(e<=b&&e>=w)return e
;throw i("numeric_overflow",`integer overflow: ${e}`,t)}function s(e){throw i("division_by_zero","division by zero",e)}function a(e){
throw i("modulo_by_zero","modulo by zero",e)}t("!","bool",e=>!e),t("-","int",e=>-e),r("dyn<int>","==","double",(e,t)=>e==t),
r("dyn<int>","==","uint",(e,t)=>e==t.valueOf()),r("int","*","int",(e,t,r)=>n(e*t,r)),r("int","+","int",(e,t,r)=>n(e+t,r)),r("int","-","int",(e,t,r)=>n(e-t,r)),
r("int","/","int",(e,t,r)=>0n===t?s(r):e/t),r("int","%","int",(e,t,r)=>0n===t?a(r):e%t),t("-","double",e=>-e),r("double","*","double",(e,t)=>e*t),
r("double","+","double",(e,t)=>e+t),r("double","-","double",(e,t)=>e-t),r("double","/","double",(e,t)=>e/t),r("string","+","string",(e,t)=>e+t),
r("list<V>","+","list<V>",(e,t)=>[...e,...t]),r("bytes","+","bytes",(e,t)=>{if(!e.length)return t;if(!t.length)return e
;const r=new Uint8Array(e.length+t.length);return r.set(e,0),r.set(t,e.length),r});const o="google.protobuf.Duration";r(o,"+",o,(e,t)=>e.addDuration(t)),
r(o,"-",o,(e,t)=>e.subtractDuration(t)),r(o,"==",o,(e,t)=>e.seconds===t.seconds&&e.nanos===t.nanos);const c="google.protobuf.Timestamp";function u(e,t,r,n){
if(t instanceof Set&&t.has(e))return!0;for(const s of t)if(Ze(e,s,r,n))return!0;return!1}r(c,"==",c,(e,t)=>e.getTime()===t.getTime()),
r(c,"-",c,(e,t)=>Duration.fromMilliseconds(e.getTime()-t.getTime()),o),r(c,"-",o,(e,t)=>t.subtractTimestamp(e)),r(c,"+",o,(e,t)=>t.extendTimestamp(e)),
r(o,"+",c,(e,t)=>e.extendTimestamp(t)),r("V","in","list<V>",function(e,t,r,n){return u(e,t,r,n)}),r("K","in","map<K, V>",function(e,t){
return t instanceof Map?void 0!==t.get(e):!!d(t,e)&&void 0!==t[e]});for(const e of["type","null","bool","string","int","double"])r(e,"==",e,(e,t)=>e===t)
;r("bytes","==","bytes",(e,t)=>{if(e===t)return!0;let r=e.length;if(r!==t.length)return!1;for(;r--;)if(e[r]!==t[r])return!1;return!0}),
r("list<V>","==","list<V>",(e,t,r,n)=>{if(e===t)return!0;if(T(e)&&T(t)){const s=e.length;if(s!==t.length)return!1
;for(let i=0;i<s;i++)if(!Ze(e[i],t[i],r,n))return!1;return!0}if(e instanceof Set&&t instanceof Set){if(e.size!==t.size)return!1
;for(const r of e)if(!t.has(r))return!1;return!0}const s=e instanceof Set?t:e,i=e instanceof Set?e:t;if(!T(s))return!1;if(s.length!==i?.size)return!1
;for(let e=0;e<s.length;e++)if(!i.has(s[e]))return!1;return!0}),r("map<K, V>","==","map<K, V>",(e,t,r,n)=>{if(e===t)return!0
;if(e instanceof Map&&t instanceof Map){if(e.size!==t.size)return!1;for(const[s,i]of e)if(!t.has(s)||!Ze(i,t.get(s),r,n))return!1;return!0}
if(e instanceof Map||t instanceof Map){const s=e instanceof Map?t:e,i=e instanceof Map?e:t,a=g(s);if(i.size!==a.length)return!1
;for(const[e,t]of i)if(!(e in s)||!Ze(t,s[e],r,n))return!1;return!0}const s=g(e),i=g(t);if(s.length!==i.length)return!1;for(let i=0;i<s.length;i++){const a=s[i]
;if(!(a in t)||!Ze(e[a],t[a],r,n))return!1}return!0}),r("uint","==","uint",(e,t)=>e.valueOf()===t.valueOf()),r("dyn<uint>","==","double",(e,t)=>e.valueOf()==t),
r("uint","+","uint",(e,t)=>new UnsignedInt(e.valueOf()+t.valueOf())),r("uint","-","uint",(e,t)=>new UnsignedInt(e.valueOf()-t.valueOf())),
r("uint","*","uint",(e,t)=>new UnsignedInt(e.valueOf()*t.valueOf())),
r("uint","/","uint",(e,t,r)=>0n===t.valueOf()?s(r):new UnsignedInt(e.valueOf()/t.valueOf())),
r("uint","%","uint",(e,t,r)=>0n===t.valueOf()?a(r):new UnsignedInt(e.valueOf()%t.valueOf()))
;for(const[e,t]of[["bool","bool"],["int","int"],["uint","uint"],["double","double"],["string","string"],["google.protobuf.Timestamp","google.protobuf.Timestamp"],["google.protobuf.Duration","google.protobuf.Duration"],["int","uint"],["int","double"],["double","int"],["double","uint"],["uint","int"],["uint","double"]])r(e,"<",t,(e,t)=>e<t),
r(e,"<=",t,(e,t)=>e<=t),r(e,">",t,(e,t)=>e>t),r(e,">=",t,(e,t)=>e>=t)}(yt),function(e){const t=(t,r)=>e.registerFunctionOverload(t,r);t("has(ast): bool",Je()),
t("list.all(ast, ast): bool",Ge({name:"all",transform:({ast:e,predicate:t,opts:r})=>({init:e.clone(Ke.value,!0),condition:We,
step:t.clone(Ke.ternary,[t,t.clone(Ke.value,!0),t.clone(Ke.value,!1)])})})),t("list.exists(ast, ast): bool",Ge({name:"exists",condition:e=>!e,
transform:({ast:e,predicate:t,opts:r})=>({init:e.clone(Ke.value,!1),condition:r.condition,step:t.clone(Ke.ternary,[t,t.clone(Ke.value,!0),t.clone(Ke.value,!1)])
})})),t("list.exists_one(ast, ast): bool",Ge({name:"exists_one",errorsAreFatal:!0,result:e=>1===e,transform({ast:e,predicate:t,opts:r}){
const n=e.clone(Ke.accuValue);return{init:e.clone(Ke.value,0),step:t.clone(Ke.ternary,[t,e.clone(Ke.accuInc),n]),result:r.result}}})),
t("list.map(ast, ast): list<dyn>",Ye(!1)),t("list.map(ast, ast, ast): list<dyn>",Ye(!0)),t("list.filter(ast, ast): list<dyn>",Qe());class CelNamespace{}
const r=new CelNamespace;function n(e,t,r){t.bindCtx=r.forkWithVariable(t.var,e.check(t.val,r));const n=e.check(t.exp,t.bindCtx)
;return t.val.maybeAsync||t.exp.maybeAsync||(t.ast.setMeta("async",!1),t.evaluate=a),n}function s(e,t,r,n,s){const i=e.run(t,n=r.reuse(n).setIterValue(s,e))
;return i instanceof Promise&&n===r&&(n.async=!0),i}function i(e,{val:t,exp:r,bindCtx:n},i){const a=e.run(t,i)
;return a instanceof Promise?a.then(t=>s(e,r,n,i,t)):s(e,r,n,i,a)}function a(e,{val:t,exp:r,bindCtx:n},s){return e.run(r,n.reuse(s).setIterValue(e.run(t,s),e))}
e.registerType("CelNamespace",CelNamespace),e.registerConstant("cel","CelNamespace",r),t("CelNamespace.bind(ast, dyn, ast): dyn",({ast:e,args:t})=>({ast:e,
var:He(t[0],"invalid variable argument"),val:t[1],exp:t[2],bindCtx:void 0,typeCheck:n,evaluate:i}))}(yt);class Environment{#_e;#Oe;#xe;#Ae;#Ce;constructor(e,t){
this.opts=ht(e,t?.opts),this.#_e=(t instanceof Environment?t.#_e:yt).clone(this.opts);const r={registry:this.#_e,opts:this.opts};this.#xe=new TypeChecker(r),
this.#Ae=new TypeChecker(r,!0),this.#Oe=new Evaluator(r),this.#Ce=new Parser(this.opts.limits,this.#_e),Object.freeze(this)}clone(e){
return new Environment(e,this)}registerFunction(e,t,r){return this.#_e.registerFunctionOverload(e,t,r),this}registerOperator(e,t,r){
return this.#_e.registerOperatorOverload(e,t,r),this}registerType(e,t){return this.#_e.registerType(e,t),this}registerVariable(e,t,r){
return this.#_e.registerVariable(e,t,r),this}registerConstant(e,t,r){return this.#_e.registerConstant(e,t,r),this}hasVariable(e){
return this.#_e.variables.has(e)}getDefinitions(){return this.#_e.getDefinitions()}check(e){try{return this.#De(this.#Ce.parse(e))}catch(e){return{valid:!1,
error:e}}}#De(e){try{const t=this.#xe.check(e,new RootContext(this.#_e));return{valid:!0,type:this.#Ie(t)}}catch(e){return{valid:!1,error:e}}}#Ie(e){
return"list<dyn>"===e.name?"list":"map<dyn, dyn>"===e.name?"map":e.name}parse(e){const t=this.#Ce.parse(e),r=this.#Be.bind(this,t)
;return r.check=this.#De.bind(this,t),r.ast=t,r}evaluate(e,t){return this.#Be(this.#Ce.parse(e),t)}#Be(e,t){
return e.checkedType?e.evaluate(this.#Oe,e,new RootContext(this.#_e,t)):(this.#Ae.check(e,t=new RootContext(this.#_e,t)),e.evaluate(this.#Oe,e,t))}}
class Evaluator extends Base{constructor(e){super(e),this.createError=i}#Ne(e){if(e instanceof Map)return e.entries().next().value
;for(const t in e)return[t,e[t]]}debugRuntimeType(e,t){return!1===t?.hasDynType?t:this.debugTypeDeep(e)}debugTypeDeep(e){const t=this.debugType(e)
;switch(t.kind){case"list":{const r=e instanceof Array?e[0]:e.values().next().value;return void 0===r?t:this.registry.getListType(this.debugTypeDeep(r))}
case"map":{const r=this.#Ne(e)
;return r?this.registry.getMapType(t.keyType.hasDynType?this.debugTypeDeep(r[0]):t.keyType,t.valueType.hasDynType?this.debugTypeDeep(r[1]):t.valueType):t}
default:return t}}tryEval(e,t){try{const r=this.run(e,t);return r instanceof Promise?r.catch(e=>e):r}catch(e){return e}}run(e,t){return e.evaluate(this,e,t)}}
const dt=new Environment({unlistedVariablesAreDyn:!0});function gt(e){return dt.parse(e)}function ft(e,t){return dt.evaluate(e,t)}function mt(e){
return dt.check(e)}function Tt(e){if(null===e)return"null";if("boolean"==typeof e)return String(e);if("bigint"==typeof e)return String(e)
;if("string"==typeof e)return bt(e);if(e instanceof Uint8Array)return wt(e);if(e instanceof UnsignedInt)return`${e.value}u`
;if(e instanceof Optional)return e.hasValue()?`optional.of(${Tt(e.value())})`:"optional.none()"
;if("number"==typeof e)return e%1==0?`${e}.0`:e.toLocaleString("en-US",{useGrouping:!1,maximumFractionDigits:9});if("object"==typeof e){const t=Object.keys(e)
;if(t.every(e=>/^\d+$/.test(e))){const r=new Uint8Array(t.length);for(let n=0;n<t.length;n++)r[n]=e[n];return wt(r)}}return String(e)}function vt(e){
const{op:t,args:r}=e;switch(t){case"value":return Tt(r);case"id":return r;case"||":case"&&":case"==":case"!=":case"<":case"<=":case">":case">=":case"in":
case"+":case"-":case"*":case"/":case"%":return`${$t(r[0],t)} ${t} ${$t(r[1],t)}`;case"!_":return`!${$t(r,t)}`;case"-_":
return["+","-","*","/","%"].includes(r.op)?`-(${vt(r)})`:`-${vt(r)}`;case".":return`${$t(r[0],t)}.${r[1]}`;case".?":return`${$t(r[0],t)}.?${r[1]}`;case"[]":
return`${$t(r[0],t)}[${vt(r[1])}]`;case"[?]":return`${$t(r[0],t)}[?${vt(r[1])}]`;case"call":return`${r[0]}(${r[1].map(vt).join(", ")})`;case"rcall":
return`${$t(r[1],t)}.${r[0]}(${r[2].map(vt).join(", ")})`;case"list":return`[${r.map(vt).join(", ")}]`;case"map":
return`{${r.map(([e,t])=>`${vt(e)}: ${vt(t)}`).join(", ")}}`;case"?:":return`${$t(r[0],t)} ? ${$t(r[1],t)} : ${vt(r[2])}`;default:
throw new Error(`Unknown AST operation: ${t}`)}}function bt(e){
const t=e.replace(/\\/g,"\\\\").replace(/"/g,'\\"').replace(/\n/g,"\\n").replace(/\r/g,"\\r").replace(/\t/g,"\\t").replace(/\f/g,"\\f").replace(/[\b]/g,"\\b").replace(/\v/g,"\\v")
;let r="";for(let e=0;e<t.length;e++){const n=t.charCodeAt(e)
;r+=n<32||n>126?n<=65535?`\\u${n.toString(16).padStart(4,"0")}`:`\\U${n.toString(16).padStart(8,"0")}`:t[e]}return`"${r}"`}function wt(e){let t='b"'
;for(const r of e)t+=92===r?"\\\\":34===r?'\\"':10===r?"\\n":13===r?"\\r":9===r?"\\t":r>=32&&r<=126?String.fromCharCode(r):`\\x${r.toString(16).padStart(2,"0")}`
;return`${t}"`}const kt={"?:":1,"||":2,"&&":3,"==":4,"!=":4,"<":5,"<=":5,">":5,">=":5,in:5,"+":6,"-":6,"-_":6,"*":7,"/":7,"%":7,"!_":8,".":9,".?":9,"[]":9,
"[?]":9,call:9,rcall:9};function Et(e,t){const r=e.op,n=kt[t]||0,s=kt[r]||0
;return"value"!==r&&"id"!==r&&"call"!==r&&"rcall"!==r&&"list"!==r&&"map"!==r&&(("*"!==t&&"/"!==t&&"%"!==t||"-_"!==r)&&(("*"!==t||"*"!==r||"-_"!==e.args[0].op)&&(("."!==r&&"[]"!==r&&".?"!==r&&"[?]"!==r||"."!==t&&"[]"!==t&&".?"!==t&&"[?]"!==t&&"rcall"!==t)&&("?:"===t?"?:"===r:"!_"===t||"-_"===t?s<n:"/"===t&&("*"===r||"+"===r||"-"===r)||("/"===r&&void 0!==t||(!("*"!==t&&"/"!==t||!["+","-","*","/"].includes(r))||(s<n||!(s!==n||"/"!==t&&"%"!==t||"/"!==r&&"%"!==r))))))))
}function $t(e,t){return Et(e,t)?`(${vt(e)})`:vt(e)}const _t={parse:gt,evaluate:ft,check:mt,Environment:Environment,ParseError:ParseError,
EvaluationError:EvaluationError,TypeError:errors_TypeError,serialize:vt,Optional:Optional}})};
