"use strict";exports.id=973;exports.ids=[973];exports.modules={4973:((e,t,r)=>{r.r(t);r.d(t,{Environment:()=>Environment,EvaluationError:()=>EvaluationError,
Optional:()=>Optional,ParseError:()=>ParseError,TypeError:()=>errors_TypeError,check:()=>check,default:()=>te,evaluate:()=>evaluate,parse:()=>parse,
serialize:()=>serialize});class CelError extends Error{#e;#t;#r;#n;constructor({name:e,code:t,message:r,node:n,cause:i,range:s}){super(r,i?{cause:i}:undefined)
;this.name=e;this.#t=t;this.#n=r;this.#e=n;this.#r=s&&normalizeRange(s)||normalizeRange(n);if(!n?.input)return
;this.message=formatErrorWithHighlight(this.#n,n,this.#r)}get node(){return this.#e}get code(){return this.#t}get range(){return this.#r}get summary(){
return this.#n}withAst(e){if(this.#e||!e?.input)return this;this.#e=e;this.#r??=normalizeRange(e);this.message=formatErrorWithHighlight(this.#n,e,this.#r)
;return this}}function normalizeArgs(e,t,r,n,i){if(typeof r==="string")return{name:e,code:t,message:r,node:n,cause:i};const s=r
;if(typeof s!=="object")throw new Error("First param to error must be a string or object");return{name:e,code:s.code||t,message:s.message,node:s.node,
cause:s.cause,range:s.range}}class ParseError extends CelError{constructor(e,t,r){super(normalizeArgs("ParseError","parse_error",e,t,r))}}
class EvaluationError extends CelError{constructor(e,t,r){super(normalizeArgs("EvaluationError","evaluation_error",e,t,r))}}
class errors_TypeError extends CelError{constructor(e,t,r){super(normalizeArgs("TypeError","type_error",e,t,r))}}function parseError(e,t,r){
if(typeof e==="object")return new ParseError(e);return new ParseError({code:e,message:t,node:r})}function evaluationError(e,t,r){
if(typeof e==="object")return new EvaluationError(e);return new EvaluationError({code:e,message:t,node:r})}function typeError(e,t,r){
if(typeof e==="object")return new errors_TypeError(e);return new errors_TypeError({code:e,message:t,node:r})}function normalizeRange(e){const t=e?.pos??e?.start
;if(typeof t!=="number")return;const r=typeof e.end==="number"?e.end:t;return{start:t,end:r}}function formatErrorWithHighlight(e,t,r){const n=t.pos??r?.start
;if(typeof n!=="number")return e;const i=t.input;let s=1;let a=0;let o=0;while(a<n){if(i[a]==="\n"){s++;o=0}else{o++}a++}let c=n;let u=n
;while(c>0&&i[c-1]!=="\n")c--;while(u<i.length&&i[u]!=="\n")u++;const l=i.slice(c,u);const p=`> ${`${s}`.padStart(4," ")} | ${l}\n${" ".repeat(9+o)}^`
;return`${e}\n\n${p}`}function attachErrorAst(e,t){if(e instanceof CelError)return e.withAst(t);return e}class Optional{#i;constructor(e){this.#i=e}
static of(e){if(e===undefined)return n;return new Optional(e)}static none(){return n}hasValue(){return this.#i!==undefined}value(){if(this.#i===undefined){
throw evaluationError("optional_value_missing","Optional value is not present")}return this.#i}or(e){if(this.#i!==undefined)return this
;if(e instanceof Optional)return e;throw evaluationError("invalid_optional_argument","Optional.or must be called with an Optional argument")}orValue(e){
return this.#i===undefined?e:this.#i}get[Symbol.toStringTag](){return"optional"}[Symbol.for("nodejs.util.inspect.custom")](){
return this.#i===undefined?`Optional { none }`:`Optional { value: ${JSON.stringify(this.#i)} }`}}const n=Object.freeze(new Optional);class OptionalNamespace{}
const i=new OptionalNamespace;function toggleOptionalTypes(e,t){const r=t?i:undefined;e.deleteVariable("optional")
;e.registerConstant("optional","OptionalNamespace",r)}function register(e){const t={async:false};const functionOverload=(r,n)=>e.registerFunctionOverload(r,n,t)
;const r=e.enableOptionalTypes?i:undefined;e.registerType("OptionalNamespace",OptionalNamespace);e.registerConstant("optional","OptionalNamespace",r)
;functionOverload("optional.hasValue(): bool",e=>e.hasValue());functionOverload("optional<A>.value(): A",e=>e.value())
;e.registerFunctionOverload("OptionalNamespace.none(): optional<T>",()=>Optional.none())
;functionOverload("OptionalNamespace.of(A): optional<A>",(e,t)=>Optional.of(t));function ensureOptional(e,t,r){if(e instanceof Optional)return e
;throw evaluationError("optional_expected",`${r} must be optional`,t)}function evaluateOptional(e,t,r){const n=e.run(t.receiver,r)
;if(n instanceof Promise)return n.then(n=>handleOptionalResolved(n,e,t,r));return handleOptionalResolved(n,e,t,r)}function handleOptionalResolved(e,t,r,n){
const i=ensureOptional(e,r.receiver,`${r.functionDesc} receiver`);if(i.hasValue())return r.onHasValue(i);return r.onEmpty(t,r,n)}
function ensureOptionalType(e,t,r,n){const i=e.check(t,r);if(i.kind==="optional")return i;if(i.kind==="dyn")return e.getType("optional")
;throw e.createError("optional_expected",`${n} must be optional, got '${i}'`,t)}
function createOptionalMacro({functionDesc:e,evaluate:t,typeCheck:r,onHasValue:n,onEmpty:i}){return({ast:s,args:a,receiver:o})=>({ast:s,functionDesc:e,
receiver:o,arg:a[0],evaluate:t,typeCheck:r,onHasValue:n,onEmpty:i})}const n="optional.orValue() receiver";const s="optional.or(optional) receiver"
;const a="optional.or(optional) argument";e.registerFunctionOverload("optional.or(ast): optional<dyn>",createOptionalMacro({
functionDesc:"optional.or(optional)",evaluate:evaluateOptional,typeCheck(e,t,r){const n=ensureOptionalType(e,t.receiver,r,s)
;const i=ensureOptionalType(e,t.arg,r,a);if(!(t.receiver.maybeAsync||t.arg.maybeAsync))t.ast.setMeta("async",false);const o=n.unify(e.registry,i);if(o)return o
;throw e.createError("incompatible_argument_type",`${t.functionDesc} argument must be compatible type, got '${n}' and '${i}'`,t.arg)},onHasValue:e=>e,
onEmpty(e,t,r){const n=t.arg;const i=e.run(n,r);if(i instanceof Promise)return i.then(e=>ensureOptional(e,n,a));return ensureOptional(i,n,a)}}))
;e.registerFunctionOverload("optional.orValue(ast): dyn",createOptionalMacro({functionDesc:"optional.orValue(value)",onHasValue:e=>e.value(),onEmpty(e,t,r){
return e.run(t.arg,r)},evaluate:evaluateOptional,typeCheck(e,t,r){const i=ensureOptionalType(e,t.receiver,r,n).valueType;const s=e.check(t.arg,r)
;if(!(t.receiver.maybeAsync||t.arg.maybeAsync))t.ast.setMeta("async",false);const a=i.unify(e.registry,s);if(a)return a
;throw e.createError("incompatible_argument_type",`${t.functionDesc} argument must be compatible type, got '${i}' and '${s}'`,t.arg)}}))}const s=Object.hasOwn
;const a=Object.keys;const o=Object.freeze;const c=Object.entries;const u=Array.isArray;const l=Array.from;const p=0n;const h=18446744073709551615n
;const f=9223372036854775807n;const y=-9223372036854775808n;function isAsync(e,t){if(e?.[Symbol.toStringTag]==="AsyncFunction")return true
;return typeof t==="boolean"?t:true}
const d=new Set(["as","break","const","continue","else","for","function","if","import","let","loop","package","namespace","return","var","void","while","__proto__","prototype"])
;class UnsignedInt{#i;constructor(e){this.verify(typeof e==="bigint"?e:BigInt(e))}get value(){return this.#i}valueOf(){return this.#i}toString(){
return`${this.#i}`}verify(e){if(e<p||e>h){throw evaluationError("numeric_overflow","Unsigned integer overflow")}this.#i=e}get[Symbol.toStringTag](){
return`value = ${this.#i}`}[Symbol.for("nodejs.util.inspect.custom")](){return`UnsignedInteger { value: ${this.#i} }`}}const g=1e9;const m=1000000000n;const T={
h:3600000000000n,m:60000000000n,s:m,ms:1000000n,us:1000n,"\xb5s":1000n,ns:1n};class Duration{#s;#a;constructor(e,t=0){this.#s=BigInt(e);this.#a=t}get seconds(){
return this.#s}get nanos(){return this.#a}valueOf(){return Number(this.#s)*1e3+this.#a/1e6}static fromMilliseconds(e){const t=BigInt(Math.trunc(e*1e6))
;const r=t/m;const n=Number(t%m);return new Duration(r,n)}addDuration(e){const t=this.#a+e.nanos
;return new Duration(this.#s+e.seconds+BigInt(Math.floor(t/g)),t%g)}subtractDuration(e){const t=this.#a-e.nanos
;return new Duration(this.#s-e.seconds+BigInt(Math.floor(t/g)),(t+g)%g)}extendTimestamp(e){
return new Date(e.getTime()+Number(this.#s)*1e3+Math.floor(this.#a/1e6))}subtractTimestamp(e){
return new Date(e.getTime()-Number(this.#s)*1e3-Math.floor(this.#a/1e6))}toString(){const e=this.#a?(this.#a/g).toLocaleString("en-US",{useGrouping:false,
maximumFractionDigits:9}).slice(1):"";return`${this.#s}${e}s`}getHours(){return this.#s/3600n}getMinutes(){return this.#s/60n}getSeconds(){return this.#s}
getMilliseconds(){return this.#s*1000n+BigInt(Math.floor(this.#a/1e6))}get[Symbol.toStringTag](){return"google.protobuf.Duration"}
[Symbol.for("nodejs.util.inspect.custom")](){return`google.protobuf.Duration { seconds: ${this.#s}, nanos: ${this.#a} }`}}function registerFunctions(e){
const t={async:false};const functionOverload=(r,n)=>e.registerFunctionOverload(r,n,t);const identity=e=>e;functionOverload("dyn(dyn): dyn",identity)
;for(const e in v){const t=v[e];if(!(t instanceof Type))continue;functionOverload(`type(${t.name}): type`,()=>t)}functionOverload("bool(bool): bool",identity)
;functionOverload("bool(string): bool",e=>{switch(e){case"1":case"t":case"true":case"TRUE":case"True":return true;case"0":case"f":case"false":case"FALSE":
case"False":return false;default:throw evaluationError("bool_conversion_error",`bool() conversion error: invalid string value "${e}"`)}})
;functionOverload("size(string): int",e=>BigInt(stringSize(e)));functionOverload("size(bytes): int",e=>BigInt(e.length))
;functionOverload("size(list): int",e=>BigInt(e.length??e.size));functionOverload("size(map): int",e=>BigInt(e instanceof Map?e.size:a(e).length))
;functionOverload("string.size(): int",e=>BigInt(stringSize(e)));functionOverload("bytes.size(): int",e=>BigInt(e.length))
;functionOverload("list.size(): int",e=>BigInt(e.length??e.size));functionOverload("map.size(): int",e=>BigInt(e instanceof Map?e.size:a(e).length))
;functionOverload("bytes(string): bytes",e=>i.fromString(e));functionOverload("bytes(bytes): bytes",identity)
;functionOverload("double(double): double",identity);functionOverload("double(int): double",e=>Number(e));functionOverload("double(uint): double",e=>Number(e))
;functionOverload("double(string): double",e=>{
if(!e||e!==e.trim())throw evaluationError("double_conversion_error","double() type error: cannot convert to double");const t=e.toLowerCase();switch(t){
case"inf":case"+inf":case"infinity":case"+infinity":return Number.POSITIVE_INFINITY;case"-inf":case"-infinity":return Number.NEGATIVE_INFINITY;case"nan":
return Number.NaN;default:{const t=Number(e);if(!Number.isNaN(t))return t
;throw evaluationError("double_conversion_error","double() type error: cannot convert to double")}}});functionOverload("int(int): int",identity)
;functionOverload("int(double): int",e=>{if(Number.isFinite(e))return BigInt(Math.trunc(e))
;throw evaluationError("numeric_overflow","int() type error: integer overflow")});functionOverload("int(string): int",e=>{
if(e!==e.trim()||e.length>20||e.includes("0x")){throw evaluationError("int_conversion_error","int() type error: cannot convert to int")}try{const t=BigInt(e)
;if(t<=f&&t>=y)return t}catch(e){}throw evaluationError("int_conversion_error","int() type error: cannot convert to int")})
;functionOverload("uint(uint): uint",identity);functionOverload("uint(int): uint",e=>{try{return new UnsignedInt(e)}catch(e){
throw evaluationError("uint_conversion_error","uint() type error: cannot convert to uint")}});functionOverload("uint(double): uint",e=>{try{
return new UnsignedInt(Math.trunc(e))}catch(e){throw evaluationError("numeric_overflow","uint() type error: unsigned integer overflow")}})
;functionOverload("uint(string): uint",e=>{if(e!==e.trim()||e.length>20||e.includes("0x")){
throw evaluationError("uint_conversion_error","uint() type error: cannot convert to uint")}try{return new UnsignedInt(e)}catch(e){
throw evaluationError("uint_conversion_error","uint() type error: cannot convert to uint")}});functionOverload("string(string): string",identity)
;functionOverload("string(bool): string",e=>`${e}`);functionOverload("string(int): string",e=>`${e}`);functionOverload("string(uint): string",e=>`${e}`)
;functionOverload("string(bytes): string",e=>i.toUtf8(e));functionOverload("string(double): string",e=>{if(e===Infinity)return"+Inf"
;if(e===-Infinity)return"-Inf";return`${e}`});functionOverload("string.startsWith(string): bool",(e,t)=>e.startsWith(t))
;functionOverload("string.endsWith(string): bool",(e,t)=>e.endsWith(t));functionOverload("string.contains(string): bool",(e,t)=>e.includes(t))
;functionOverload("string.lowerAscii(): string",e=>e.toLowerCase());functionOverload("string.upperAscii(): string",e=>e.toUpperCase())
;functionOverload("string.trim(): string",e=>e.trim());functionOverload("string.indexOf(string): int",(e,t)=>BigInt(e.indexOf(t)))
;functionOverload("string.indexOf(string, int): int",(e,t,r)=>{if(t==="")return r;r=Number(r);if(r<0||r>=e.length){
throw evaluationError("index_out_of_range","string.indexOf(search, fromIndex): fromIndex out of range")}return BigInt(e.indexOf(t,r))})
;functionOverload("string.lastIndexOf(string): int",(e,t)=>BigInt(e.lastIndexOf(t)));functionOverload("string.lastIndexOf(string, int): int",(e,t,r)=>{
if(t==="")return r;r=Number(r);if(r<0||r>=e.length){throw evaluationError("index_out_of_range","string.lastIndexOf(search, fromIndex): fromIndex out of range")}
return BigInt(e.lastIndexOf(t,r))});functionOverload("string.substring(int): string",(e,t)=>{t=Number(t);if(t<0||t>e.length){
throw evaluationError("index_out_of_range","string.substring(start, end): start index out of range")}return e.substring(t)})
;functionOverload("string.substring(int, int): string",(e,t,r)=>{t=Number(t);if(t<0||t>e.length){
throw evaluationError("index_out_of_range","string.substring(start, end): start index out of range")}r=Number(r);if(r<t||r>e.length){
throw evaluationError("index_out_of_range","string.substring(start, end): end index out of range")}return e.substring(t,r)})
;functionOverload("string.matches(string): bool",(e,t)=>{try{return new RegExp(t).test(e)}catch(e){
throw evaluationError("invalid_regular_expression",`Invalid regular expression: ${t}`)}})
;functionOverload("string.split(string): list<string>",(e,t)=>e.split(t));functionOverload("string.split(string, int): list<string>",(e,t,r)=>{r=Number(r)
;if(r===0)return[];const n=e.split(t);if(r<0||n.length<=r)return n;const i=n.slice(0,r-1);i.push(n.slice(r-1).join(t));return i})
;functionOverload("list<string>.join(): string",e=>{for(let t=0;t<e.length;t++){if(typeof e[t]!=="string"){
throw evaluationError("invalid_list_element_type","string.join(): list must contain only strings")}}return e.join("")})
;functionOverload("list<string>.join(string): string",(e,t)=>{for(let t=0;t<e.length;t++){if(typeof e[t]!=="string"){
throw evaluationError("invalid_list_element_type","string.join(separator): list must contain only strings")}}return e.join(t)});const r=new TextEncoder("utf8")
;const n=new TextDecoder("utf8");const i=typeof Buffer!=="undefined"?{byteLength:e=>Buffer.byteLength(e),fromString:e=>Buffer.from(e,"utf8"),
toHex:e=>Buffer.prototype.hexSlice.call(e,0,e.length),toBase64:e=>Buffer.prototype.base64Slice.call(e,0,e.length),
toUtf8:e=>Buffer.prototype.utf8Slice.call(e,0,e.length),jsonParse:e=>JSON.parse(e)}:{textEncoder:new TextEncoder("utf8"),byteLength:e=>r.encode(e).length,
fromString:e=>r.encode(e),toHex:Uint8Array.prototype.toHex?e=>e.toHex():e=>l(e,e=>e.toString(16).padStart(2,"0")).join(""),
toBase64:Uint8Array.prototype.toBase64?e=>e.toBase64():e=>btoa(l(e,e=>String.fromCodePoint(e)).join("")),toUtf8:e=>n.decode(e),
jsonParse:e=>JSON.parse(r.decode(e))};functionOverload("bytes.json(): map",i.jsonParse);functionOverload("bytes.hex(): string",i.toHex)
;functionOverload("bytes.string(): string",i.toUtf8);functionOverload("bytes.base64(): string",i.toBase64);functionOverload("bytes.at(int): int",(e,t)=>{
if(t<0||t>=e.length){throw evaluationError("index_out_of_range","Bytes index out of range")}return BigInt(e[t])});const s="google.protobuf.Timestamp"
;const o="google.protobuf.Duration";const c=e.registerType(s,Date).typeType;const u=e.registerType(o,Duration).typeType
;e.registerConstant("google","map<string, map<string, type>>",{protobuf:{Duration:u,Timestamp:c}});function tzDate(e,t){
return new Date(e.toLocaleString("en-US",{timeZone:t}))}function getDayOfYear(e,t){
const r=t?tzDate(e,t):new Date(e.getUTCFullYear(),e.getUTCMonth(),e.getUTCDate());const n=new Date(r.getFullYear(),0,0);return BigInt(Math.floor((r-n)/864e5)-1)
}functionOverload(`timestamp(string): ${s}`,e=>{if(e.length<20||e.length>30){
throw evaluationError("invalid_timestamp","timestamp() requires a string in ISO 8601 format")}const t=new Date(e);if(t<=0xe677d21fdbff&&t>=-621355968e5)return t
;throw evaluationError("invalid_timestamp","timestamp() requires a string in ISO 8601 format")});functionOverload(`timestamp(int): ${s}`,e=>{e=Number(e)*1e3
;if(e<=0xe677d21fdbff&&e>=-621355968e5)return new Date(e);throw evaluationError("invalid_timestamp","timestamp() requires a valid integer unix timestamp")})
;functionOverload(`${s}.getDate(): int`,e=>BigInt(e.getUTCDate()));functionOverload(`${s}.getDate(string): int`,(e,t)=>BigInt(tzDate(e,t).getDate()))
;functionOverload(`${s}.getDayOfMonth(): int`,e=>BigInt(e.getUTCDate()-1))
;functionOverload(`${s}.getDayOfMonth(string): int`,(e,t)=>BigInt(tzDate(e,t).getDate()-1))
;functionOverload(`${s}.getDayOfWeek(): int`,e=>BigInt(e.getUTCDay()));functionOverload(`${s}.getDayOfWeek(string): int`,(e,t)=>BigInt(tzDate(e,t).getDay()))
;functionOverload(`${s}.getDayOfYear(): int`,getDayOfYear);functionOverload(`${s}.getDayOfYear(string): int`,getDayOfYear)
;functionOverload(`${s}.getFullYear(): int`,e=>BigInt(e.getUTCFullYear()))
;functionOverload(`${s}.getFullYear(string): int`,(e,t)=>BigInt(tzDate(e,t).getFullYear()));functionOverload(`${s}.getHours(): int`,e=>BigInt(e.getUTCHours()))
;functionOverload(`${s}.getHours(string): int`,(e,t)=>BigInt(tzDate(e,t).getHours()))
;functionOverload(`${s}.getMilliseconds(): int`,e=>BigInt(e.getUTCMilliseconds()))
;functionOverload(`${s}.getMilliseconds(string): int`,e=>BigInt(e.getUTCMilliseconds()));functionOverload(`${s}.getMinutes(): int`,e=>BigInt(e.getUTCMinutes()))
;functionOverload(`${s}.getMinutes(string): int`,(e,t)=>BigInt(tzDate(e,t).getMinutes()));functionOverload(`${s}.getMonth(): int`,e=>BigInt(e.getUTCMonth()))
;functionOverload(`${s}.getMonth(string): int`,(e,t)=>BigInt(tzDate(e,t).getMonth()));functionOverload(`${s}.getSeconds(): int`,e=>BigInt(e.getUTCSeconds()))
;functionOverload(`${s}.getSeconds(string): int`,(e,t)=>BigInt(tzDate(e,t).getSeconds()));const p=/(\d*\.?\d*)(ns|us|\xb5s|ms|s|m|h)/;function parseDuration(e){
if(!e)throw evaluationError("invalid_duration",`Invalid duration string: ''`);const t=e[0]==="-";if(e[0]==="-"||e[0]==="+")e=e.slice(1);let r=BigInt(0)
;while(true){const t=p.exec(e);if(!t)throw evaluationError("invalid_duration",`Invalid duration string: ${e}`)
;if(t.index!==0)throw evaluationError("invalid_duration",`Invalid duration string: ${e}`);e=e.slice(t[0].length);const n=T[t[2]]
;const[i="0",s=""]=t[1].split(".");const a=BigInt(i)*n;const o=s?BigInt(s.slice(0,13).padEnd(13,"0"))*n/10000000000000n:0n;r+=a+o;if(e==="")break}
const n=r>=m?r/m:0n;const i=Number(r%m);if(t)return new Duration(-n,-i);return new Duration(n,i)}
functionOverload(`duration(string): google.protobuf.Duration`,e=>parseDuration(e));functionOverload(`google.protobuf.Duration.getHours(): int`,e=>e.getHours())
;functionOverload(`google.protobuf.Duration.getMinutes(): int`,e=>e.getMinutes())
;functionOverload(`google.protobuf.Duration.getSeconds(): int`,e=>e.getSeconds())
;functionOverload(`google.protobuf.Duration.getMilliseconds(): int`,e=>e.getMilliseconds());register(e)}function stringSize(e){let t=0;for(const r of e)t++
;return t}class Type{#o;constructor(e){this.#o=e;o(this)}get name(){return this.#o}get[Symbol.toStringTag](){return`Type<${this.#o}>`}toString(){
return`Type<${this.#o}>`}}const v={string:new Type("string"),bool:new Type("bool"),int:new Type("int"),uint:new Type("uint"),double:new Type("double"),
map:new Type("map"),list:new Type("list"),bytes:new Type("bytes"),null_type:new Type("null"),type:new Type("type")};const b=new Type("optional");const w={
dyn(e,t){switch(typeof e){case"string":case"bigint":case"number":case"boolean":return true;case"object":switch(e?e.constructor:e){case null:case undefined:
case Object:case Map:case Array:case Set:return true;default:if(t.objectTypesByConstructor.get(e.constructor))return true}}return!!t.debugType(e)},string(e){
return typeof e==="string"},int(e){return typeof e==="bigint"},double(e){return typeof e==="number"},bool(e){return typeof e==="boolean"},null(e){
return e===null},bytes(e){return e instanceof Uint8Array},uint(e){return e instanceof UnsignedInt},type(e){return e instanceof Type},list(e){
switch(e?.constructor){case Array:case Set:return true;default:return false}},map(e){switch(typeof e==="object"&&e?e.constructor:null){case undefined:
case Object:case Map:return true;default:return false}},optional(e){return e instanceof Optional},message(e,t){return this===t.debugType(e)}};w.param=w.dyn
;class TypeDeclaration{#c=new WeakMap;constructor({kind:e,type:t,name:r,keyType:n,valueType:i}){this.kind=e;this.type=t;this.name=r;this.keyType=n
;this.valueType=i;this.unwrappedType=e==="dyn"&&i?i.unwrappedType:this;this.wrappedType=e==="dyn"?this:_createDynType(this.unwrappedType)
;this.hasDynType=this.kind==="dyn"||this.valueType?.hasDynType||this.keyType?.hasDynType||false
;this.hasPlaceholderType=this.kind==="param"||this.keyType?.hasPlaceholderType||this.valueType?.hasPlaceholderType||false
;if(e==="list")this.fieldLazy=this.#u;else if(e==="map")this.fieldLazy=this.#l;else if(e==="message")this.fieldLazy=this.#p;else if(e==="optional")this.fieldLazy=this.#h
;this.matchesValueType=w[r]||w[e];o(this)}isDynOrBool(){return this.type==="bool"||this.kind==="dyn"}isEmpty(){
return this.valueType&&this.valueType.kind==="param"}unify(e,t){const r=this;if(r===t||r.kind==="dyn"||t.kind==="param")return r
;if(t.kind==="dyn"||r.kind==="param")return t;if(r.kind!==t.kind)return null
;if(!(r.hasPlaceholderType||t.hasPlaceholderType||r.hasDynType||t.hasDynType))return null;const n=r.valueType.unify(e,t.valueType);if(!n)return null
;switch(r.kind){case"optional":return e.getOptionalType(n);case"list":return e.getListType(n);case"map":const i=r.keyType.unify(e,t.keyType)
;return i?e.getMapType(i,n):null}}templated(e,t){if(!this.hasPlaceholderType)return this;switch(this.kind){case"dyn":return this.valueType.templated(e,t)
;case"param":return t?.get(this.name)||this;case"map":return e.getMapType(this.keyType.templated(e,t),this.valueType.templated(e,t));case"list":
return e.getListType(this.valueType.templated(e,t));case"optional":return e.getOptionalType(this.valueType.templated(e,t));default:return this}}toString(){
return this.name}#h(e,t,r,i){e=e instanceof Optional?e.orValue():e;if(e===undefined)return n;const s=i.debugType(e);try{return Optional.of(s.fieldLazy(e,t,r,i))
}catch(e){if(e instanceof EvaluationError)return n;throw e}}#p(e,t,r,n){const i=e?n.objectTypesByConstructor.get(e.constructor):undefined;if(!i)return
;const s=i.fields?i.fields[t]:O;if(!s)return undefined;const a=e instanceof Map?e.get(t):e[t];if(a===undefined)return;if(s.matchesValueType(a,n))return a
;throw evaluationError("field_type_mismatch",`Field '${t}' is not of type '${s}', got '${n.debugType(a)}'`,r)}#l(e,t,r,n){
const i=e instanceof Map?e.get(t):e&&s(e,t)?e[t]:undefined;if(i===undefined)return;if(this.valueType.matchesValueType(i,n))return i
;throw evaluationError("field_type_mismatch",`Field '${t}' is not of type '${this.valueType}', got '${n.debugType(i)}'`,r)}#f(e,t){switch(e?.constructor){
case Array:return e[t];case Set:{let r=0;for(const n of e){if(r++!==t)continue;return n}}}}#u(e,t,r,n){
if(typeof t==="bigint")t=Number(t);else if(typeof t!=="number")return;const i=this.#f(e,t);if(i===undefined){if(!e)return
;throw evaluationError("index_out_of_bounds",`No such key: index out of bounds, index ${t} ${t<0?"< 0":`>= size ${e.length||e.size}`}`,r)}
if(this.valueType.matchesValueType(i,n))return i
;throw evaluationError("list_item_type_mismatch",`List item with index '${t}' is not of type '${this.valueType}', got '${n.debugType(i)}'`,r)}fieldLazy(){}
field(e,t,r,n){const i=this.fieldLazy(e,t,r,n);if(i!==undefined)return i;throw evaluationError("no_such_key",`No such key: ${t}`,r)}matchesBoth(e){
return this.matches(e)&&e.matches(this)}matches(e){const t=this.unwrappedType;e=e.unwrappedType
;if(t===e||t.kind==="dyn"||e.kind==="dyn"||e.kind==="param")return true;return this.#c.get(e)??this.#c.set(e,this.#y(t,e)).get(e)}#y(e,t){switch(e.kind){
case"dyn":case"param":return true;case"list":return t.kind==="list"&&e.valueType.matches(t.valueType);case"map":
return t.kind==="map"&&e.keyType.matches(t.keyType)&&e.valueType.matches(t.valueType);case"optional":
return t.kind==="optional"&&e.valueType.matches(t.valueType);default:return e.name===t.name}}}
const E=`have a .callAst property or .evaluate(checker, macro, ctx) method.`;const k=`have a .callAst property or .typeCheck(checker, macro, ctx) method.`
;function wrapMacroExpander(e,t){const r=`Macro '${e}' must`;return function macroExpander(e){const n=t(e)
;if(!n||typeof n!=="object")throw new Error(`${r} return an object.`);if(n.callAst)return n;if(!n.evaluate)throw new Error(`${r} ${E}`)
;if(!n.typeCheck)throw new Error(`${r} ${k}`);return n}}class VariableDeclaration{constructor(e,t,r,n){this.name=e;this.type=t;this.description=r??null
;this.constant=n!==undefined;this.value=n;o(this)}}class FunctionDeclaration{
constructor({name:e,receiverType:t,returnType:r,handler:n,description:i,params:s,async:a}){if(typeof e!=="string")throw new Error("name must be a string")
;if(typeof n!=="function")throw new Error("handler must be a function");this.name=e;this.async=isAsync(n,a);this.receiverType=t??null;this.returnType=r
;this.description=i??null;this.params=s;this.argTypes=s.map(e=>e.type);this.macro=this.argTypes.includes(_);const c=t?`${t}.`:""
;this.signature=`${c}${e}(${this.argTypes.join(", ")}): ${r}`;this.handler=this.macro?wrapMacroExpander(this.signature,n):n
;this.partitionKey=`${t?"rcall":"call"}:${e}:${s.length}`
;this.hasPlaceholderType=this.returnType.hasPlaceholderType||this.receiverType?.hasPlaceholderType||this.argTypes.some(e=>e.hasPlaceholderType)||false;o(this)}
matchesArgs(e){return e.length===this.argTypes.length&&this.argTypes.every((t,r)=>t.matches(e[r]))?this:null}}class OperatorDeclaration{
constructor({op:e,leftType:t,rightType:r,handler:n,returnType:i,async:s}){this.operator=e;this.leftType=t;this.rightType=r||null;this.handler=n
;this.async=isAsync(n,s);this.returnType=i;if(r)this.signature=`${t} ${e} ${r}: ${i}`;else this.signature=`${e}${t}: ${i}`
;this.hasPlaceholderType=this.leftType.hasPlaceholderType||this.rightType?.hasPlaceholderType||false;o(this)}equals(e){
return this.operator===e.operator&&this.leftType===e.leftType&&this.rightType===e.rightType}}function _createListType(e){return new TypeDeclaration({
kind:"list",name:`list<${e}>`,type:"list",valueType:e})}function _createPrimitiveType(e){return new TypeDeclaration({kind:"primitive",name:e,type:e})}
function _createMessageType(e){return new TypeDeclaration({kind:"message",name:e,type:e})}function _createDynType(e){const t=e?`dyn<${e}>`:"dyn"
;return new TypeDeclaration({kind:"dyn",name:t,type:t,valueType:e})}function _createOptionalType(e){const t=`optional<${e}>`;return new TypeDeclaration({
kind:"optional",name:t,type:"optional",valueType:e})}function _createMapType(e,t){return new TypeDeclaration({kind:"map",name:`map<${e}, ${t}>`,type:"map",
keyType:e,valueType:t})}function _createPlaceholderType(e){return new TypeDeclaration({kind:"param",name:e,type:e})}const O=_createDynType()
;const _=_createPrimitiveType("ast");const $=_createListType(O);const A=_createMapType(O,O);const x={string:_createPrimitiveType("string"),
bool:_createPrimitiveType("bool"),int:_createPrimitiveType("int"),uint:_createPrimitiveType("uint"),double:_createPrimitiveType("double"),
bytes:_createPrimitiveType("bytes"),dyn:O,null:_createPrimitiveType("null"),type:_createPrimitiveType("type"),optional:_createOptionalType(O),list:$,
"list<dyn>":$,map:A,"map<dyn, dyn>":A};for(const e of[x.string,x.double,x.int]){const t=_createListType(e);const r=_createMapType(x.string,e);x[t.name]=t
;x[r.name]=r}Object.freeze(x);class Candidates{returnType=null;async=false;macro=false;#d=null;#g=null;declarations=[];constructor(e){this.registry=e}
[Symbol.iterator](){return this.declarations[Symbol.iterator]()}add(e){this.returnType=(this.returnType||e.returnType).unify(this.registry,e.returnType)||O
;if(e.macro)this.macro=e;if(e.async&&!this.async)this.async=true;this.declarations.push(e);this.#d?.clear();this.#g?.clear()}findFunction(e,t=null){
for(let r=0;r<this.declarations.length;r++){const n=this.#m(this.declarations[r],e,t);if(n)return n}return null}findUnaryOverload(e){
const t=(this.#d??=new Map).get(e);if(t!==undefined)return t;let r=false;for(const t of this.declarations){if(t.leftType!==e)continue;r=t;break}this.#d.set(e,r)
;return r}findBinaryOverload(e,t){if(e.kind==="dyn"&&e.valueType)t=t.wrappedType;else if(t.kind==="dyn"&&t.valueType)e=e.wrappedType
;return(this.#d??=new Map).get(e)?.get(t)??this.#T(this.#d,e,t,this.#v(e,t))}checkBinaryOverload(e,t){
return(this.#g??=new Map).get(e)?.get(t)??this.#T(this.#g,e,t,this.#b(e,t))}#T(e,t,r,n){return(e.get(t)||e.set(t,new Map).get(t)).set(r,n),n}#v(e,t){
const r=this.#w(e,t);if(r.length===0)return false;if(r.length===1)return r[0]
;throw new Error(`Operator overload '${r[0].signature}' overlaps with '${r[1].signature}'.`)}#b(e,t){const r=this.#w(e,t);if(r.length===0)return false
;let n=r[0].returnType;for(let e=1;e<r.length;e++)n=n.unify(this.registry,r[e].returnType)||O;return n}#w(e,t){const r=[];for(const n of this.declarations){
if(n.leftType===e&&n.rightType===t)return[n];const i=this.#E(n,e,t);if(i)r.push(i)}if(r.length===0){const t=this.declarations[0]?.operator
;if((t==="=="||t==="!=")&&e.kind==="dyn"){return B[t]}}return r}#E(e,t,r){const n=e.hasPlaceholderType?new Map:null;const i=this.#k(e.leftType,t,n);if(!i)return
;const s=this.#k(e.rightType,r,n);if(!s)return
;if((e.operator==="=="||e.operator==="!=")&&e.leftType.kind==="dyn"&&e.leftType.valueType&&t.kind!=="dyn"&&r.kind!=="dyn")return false
;return e.hasPlaceholderType?{async:e.async,signature:e.signature,handler:e.handler,leftType:i,rightType:s,returnType:e.returnType.templated(this.registry,n)}:e
}#m(e,t,r){if(e.hasPlaceholderType)return this.#O(e,t,r);if(r&&e.receiverType&&!r.matches(e.receiverType))return;return e.matchesArgs(t)}#O(e,t,r){
const n=new Map;if(r&&e.receiverType){if(!this.#k(e.receiverType,r,n)){return null}}for(let r=0;r<t.length;r++){if(!this.#k(e.argTypes[r],t[r],n)){return null}}
return{async:e.async,handler:e.handler,signature:e.signature,returnType:e.returnType.templated(this.registry,n)}}#k(e,t,r){
if(!e.hasPlaceholderType)return t.matches(e)?t:null;const n=t.kind==="dyn";if(!this.#_(e,t,r,n))return null;if(n)return t
;return t.matches(e.templated(this.registry,r))?t:null}#_(e,t,r,n=false){if(!e.hasPlaceholderType)return true;if(!t)return false;const i=n||t.kind==="dyn"
;t=t.unwrappedType;switch(e.kind){case"param":{const n=i?O:t;const s=r.get(e.name);if(!s)return r.set(e.name,n)&&true
;return s.kind==="dyn"||n.kind==="dyn"?true:s.matchesBoth(n)}case"list":{if(t.name==="dyn")t=e;if(t.kind!=="list")return false
;return this.#_(e.valueType,t.valueType,r,i)}case"map":{if(t.name==="dyn")t=e;if(t.kind!=="map")return false
;return this.#_(e.keyType,t.keyType,r,i)&&this.#_(e.valueType,t.valueType,r,i)}case"optional":{if(t.name==="dyn")t=e;if(t.kind!=="optional")return false
;return this.#_(e.valueType,t.valueType,r,i)}}return true}}function splitByComma(e){const t=[];let r="";let n=0;for(const i of e){
if(i==="<")n++;else if(i===">")n--;else if(i===","&&n===0){t.push(r.trim());r="";continue}r+=i}if(r)t.push(r.trim());return t}
const C=[[UnsignedInt,"uint",v.uint,x.uint],[Type,"type",v.type,x.type],[Optional,"optional",b,x.optional],[Uint8Array,"bytes",v.bytes,x.bytes],...typeof Buffer!=="undefined"?[[Buffer,"bytes",v.bytes,x.bytes]]:[]].map(([e,t,r,n])=>Object.freeze({
name:t,typeType:r,type:n,ctor:e}));const D=C.map(e=>[e.name,e]);const I=C.map(e=>[e.ctor,e]);const invalidVar=e=>new Error(`Invalid variable declaration: ${e}`)
;const invalidType=e=>new Error(`Invalid type declaration: ${e}`);const B={"==":[{handler:(e,t)=>e===t,returnType:x.bool}],"!=":[{handler:(e,t)=>e!==t,
returnType:x.bool}]};class Registry{#$=null;#A;#x=true;#C=null;#D=null;#I=null;#B=null;#M=null;#N=null;#S=null;#P=null;#V=false;constructor(e={}){
this.enableOptionalTypes=e.enableOptionalTypes??false;this.unlistedVariablesAreDyn=e.unlistedVariablesAreDyn??false
;const t=e.parent instanceof Registry?e.parent:null;if(t){this.#$=t;let e=t;while(e&&!e.#C)e=e.#$;let r=t;while(r&&!r.#D)r=r.#$;this.#I=t.#I;this.#B=t.#B
;this.#P={operators:e.#C,functions:r.#D};this.objectTypes=new Map(t.objectTypes);this.objectTypesByConstructor=new Map(t.objectTypesByConstructor)
;this.variables=t.variables;this.#x=false;this.#A=t.#A;this.#M=t.#M;this.#N=t.#N;this.#S=t.#S
;if(this.enableOptionalTypes!==t.enableOptionalTypes||this.unlistedVariablesAreDyn!==t.unlistedVariablesAreDyn){
toggleOptionalTypes(this,this.enableOptionalTypes)}}else{this.#C=[];this.#D=[];this.objectTypes=new Map(D);this.objectTypesByConstructor=new Map(I)
;this.#A=new Map(c(x));this.#M=new Map;this.#N=new Map;this.#S=new Map;this.variables=new Map;this.variables.dyn=this.unlistedVariablesAreDyn
;for(const e in v)this.registerConstant(e,"type",v[e])}}#L(){if(this.#x)return;this.variables=new Map(this.variables)
;this.variables.dyn=this.unlistedVariablesAreDyn;this.#x=true}deleteVariable(e){this.#L();this.variables.delete(e)}#U(e){if(!this.#C)this.#I=null
;this.operatorCandidates(e.operator).add(e);this.#C.push(e)}#R(e){if(!this.#D)this.#B=null;this.#F(e.partitionKey).add(e);this.#D.push(e)}#j(e,t){
return e.get(t)||e.set(t,new Candidates(this)).get(t)}#z(){if(this.#C)return this.#C;return this.#C=[...this.#P.operators]}#H(){if(this.#D)return this.#D
;return this.#D=[...this.#P.functions]}operatorCandidates(e){if(this.#I)return this.#j(this.#I,e);const t=this.#I=new Map
;for(const e of this.#z())this.#j(t,e.operator).add(e);return this.#j(t,e)}functionCandidates(e,t,r){return this.#F(`${e?"rcall":"call"}:${t}:${r}`)}#F(e){
if(this.#B)return this.#j(this.#B,e);const t=this.#B=new Map;for(const e of this.#H())this.#j(t,e.partitionKey).add(e);return this.#j(t,e)}
registerVariable(e,t,r){if(this.#V)throw new Error("Cannot modify frozen registry");let n=r?.description;let i
;if(typeof e==="string"&&typeof t==="object"&&!(t instanceof TypeDeclaration)){n=t.description;i=t.value;if(t.schema)t=this.registerType({name:`$${e}`,
schema:t.schema}).type;else t=t.type}else if(typeof e==="object"){if(e.schema)t=this.registerType({name:`$${e.name}`,schema:e.schema}).type;else t=e.type
;n=e.description;i=e.value;e=e.name}if(typeof e!=="string"||!e)throw invalidVar(`name must be a string`)
;if(d.has(e))throw invalidVar(`'${e}' is a reserved name`);if(this.variables.get(e)!==undefined)throw invalidVar(`'${e}' is already registered`)
;if(typeof t==="string")t=this.getType(t);else if(!(t instanceof TypeDeclaration))throw invalidVar(`type is required`);this.#L()
;this.variables.set(e,new VariableDeclaration(e,t,n,i));return this}#q(e,t){const r=Object.create(null);for(const n of a(t)){const i=t[n]
;if(typeof i==="object"&&i){r[n]=this.registerType({name:`${e}.${n}`,schema:i}).type.name}else if(typeof i==="string"){r[n]=i}else{
throw new Error(`Invalid field definition for '${e}.${n}'`)}}return r}registerConstant(e,t,r){
if(typeof e==="object")this.registerVariable(e);else this.registerVariable({name:e,type:t,value:r});return this}getType(e){return this.#K(e,true)}
getListType(e){return this.#M.get(e)||this.#M.set(e,this.#K(`list<${e}>`,true)).get(e)}getMapType(e,t){
return this.#N.get(e)?.get(t)||(this.#N.get(e)||this.#N.set(e,new Map).get(e)).set(t,this.#K(`map<${e}, ${t}>`,true)).get(t)}getOptionalType(e){
return this.#S.get(e)||this.#S.set(e,this.#K(`optional<${e}>`,true)).get(e)}assertType(e,t,r){try{return this.#K(e,true)}catch(n){
n.message=`Invalid ${t} '${n.unknownType||e}' in '${r}'`;throw n}}getFunctionType(e){if(e==="ast")return _;const t=this.#K(e,true)
;if(t.kind==="dyn"&&t.valueType)throw new Error(`type '${t.name}' is not supported`);return t}registerType(e,t){
if(this.#V)throw new Error("Cannot modify frozen registry");if(typeof e==="object")t=e,e=t.fullName||t.name||t.ctor?.name
;if(typeof e==="string"&&e[0]===".")e=e.slice(1);if(typeof e!=="string"||e.length<2||d.has(e)){throw invalidType(`name '${e}' is not valid`)}
if(this.objectTypes.has(e))throw invalidType(`type '${e}' already registered`);const r=this.#K(e,false)
;if(r.kind!=="message")throw invalidType(`type '${e}' is not valid`);const n={name:e,typeType:new Type(e),type:r,ctor:typeof t==="function"?t:t?.ctor,
convert:typeof t==="function"?undefined:t?.convert,
fields:typeof t?.schema==="object"?this.#Q(e,this.#q(e,t.schema)):this.#Q(e,typeof t==="function"?undefined:t?.fields)};if(typeof n.ctor!=="function"){
if(!n.fields)throw invalidType(`type '${e}' requires a constructor or fields`);Object.assign(n,this.#W(e,n.fields))}this.objectTypes.set(e,Object.freeze(n))
;this.objectTypesByConstructor.set(n.ctor,n);this.registerFunctionOverload(`type(${e}): type`,()=>n.typeType,{async:false});return n}#K(e,t=true){
let r=this.#A.get(e);if(r)return r;if(typeof e!=="string"||!e.length){throw new Error(`Invalid type: must be a string`)}r=e.match(/^[A-Z]$/)
;if(r)return this.#Y(_createPlaceholderType,e,e);r=e.match(/^(dyn|list|map|optional)<(.+)>$/);if(!r){if(t){const t=new Error(`Unknown type: ${e}`)
;t.unknownType=e;throw t}return this.#Y(_createMessageType,e,e)}const n=r[1];const i=r[2].trim();switch(n){case"dyn":{const e=this.#K(i,t).wrappedType
;this.#A.set(e.name,e);return e}case"list":{const e=this.#K(i,t);return this.#Y(_createListType,`list<${e}>`,e)}case"map":{const r=splitByComma(i)
;if(r.length!==2)throw new Error(`Invalid map type: ${e}`);const n=this.#K(r[0],t);const s=this.#K(r[1],t);return this.#Y(_createMapType,`map<${n}, ${s}>`,n,s)}
case"optional":{const e=this.#K(i,t);return this.#Y(_createOptionalType,`optional<${e}>`,e)}}}#Y(e,t,...r){return this.#A.get(t)||this.#A.set(t,e(...r)).get(t)}
findMacro(e,t,r){return this.functionCandidates(t,e,r).macro}findUnaryOverload(e,t){return this.operatorCandidates(e).findUnaryOverload(t)}
findBinaryOverload(e,t,r){return this.operatorCandidates(e).findBinaryOverload(t,r)}#G(e){if(typeof e==="string")return{type:e}
;if(e.id)return protobufjsFieldToCelType(e);return e}#Z(e,t,r,n=false){try{const e=this.#G(t[r])
;if(typeof e?.type!=="string")throw new Error(`unsupported declaration`);return this.#K(e.type,n)}catch(n){
n.message=`Field '${r}' in type '${e}' has unsupported declaration: `+`${JSON.stringify(t[r])}`;throw n}}#Q(e,t){if(!t)return;const r=Object.create(null)
;for(const n of a(t))r[n]=this.#Z(e,t,n);return r}#W(e,t){const r=a(t);const n=Object.create(null);for(const e of r){const r=t[e]
;const i=r.kind==="message"&&this.objectTypes.get(r.name);if(i===false)n[e]=false;else n[e]=i.convert?i:false}const i={[e]:class extends Map{#J;constructor(e){
super();this.#J=e}[Symbol.iterator](){if(this.size!==r.length)for(const e of r)this.get(e);return super[Symbol.iterator]()}get(e){let t=super.get(e)
;if(t!==undefined||this.has(e))return t;const r=n[e];if(r===undefined)return;t=this.#J instanceof Map?this.#J.get(e):this.#J?.[e];if(r&&t&&typeof t==="object"){
switch(t.constructor){case undefined:case Object:case Map:t=r.convert(t)}}return super.set(e,t),t}}}[e];return{ctor:i,convert(e){if(!e)return
;if(e.constructor===i)return e;return new i(e)}}}clone(e){this.#V=true;return new Registry({parent:this,unlistedVariablesAreDyn:e.unlistedVariablesAreDyn,
enableOptionalTypes:e.enableOptionalTypes})}getDefinitions(){const e=[];const t=[];for(const[,t]of this.variables){if(!t)continue;e.push({name:t.name,
description:t.description||null,type:t.type.name})}for(const e of this.#H()){t.push({signature:e.signature,name:e.name,description:e.description,
receiverType:e.receiverType?e.receiverType.name:null,returnType:e.returnType.name,params:e.params.map(e=>({name:e.name,type:e.type.name,
description:e.description}))})}return{variables:e,functions:t}}#X(e){if(typeof e!=="string")throw new Error("Invalid signature: must be a string")
;const t=e.match(/^(?:([a-zA-Z0-9.<>]+)\.)?(\w+)\(([^)]*)\):(.*)$/);if(!t)throw new Error(`Invalid signature: ${e}`);const r=t[4].trim()
;if(!r)throw new Error(`Invalid signature: ${e}`);return{receiverType:t[1]||null,name:t[2],argTypes:splitByComma(t[3]),returnType:r}}#ee(e,t){
if(e.name!==t.name)return false;if(e.argTypes.length!==t.argTypes.length)return false
;if((e.receiverType||t.receiverType)&&(!e.receiverType||!t.receiverType))return false
;const r=e.receiverType!==t.receiverType&&e.receiverType!==O&&t.receiverType!==O;return!r&&(t.macro||e.macro||t.argTypes.every((t,r)=>{const n=e.argTypes[r]
;return t===n||t===O||n===O}))}#te(e){for(const t of this.#F(e.partitionKey)){if(!this.#ee(t,e))continue
;throw new Error(`Function signature '${e.signature}' overlaps with existing overload '${t.signature}'.`)}}#re(e,t,r){if(!r)return{type:this.getFunctionType(t),
name:`arg${e}`,description:null};const n=r.type||t;if(!n)throw new Error(`params[${e}].type is required`)
;if(t&&n!==t)throw new Error(`params[${e}].type not equal to signature type`);return{name:r.name||`arg${e}`,type:this.getFunctionType(n),
description:r.description??null}}registerFunctionOverload(e,t,r){if(this.#V)throw new Error("Cannot modify frozen registry")
;if(typeof e==="object")r=e;else if(typeof t==="object")r=t;else if(!r)r={};const n=typeof e==="string"?e:r.signature??undefined
;const i=n!==undefined?this.#X(n):undefined;const s=i?.name||r.name;const a=i?.receiverType||r.receiverType;const o=i?.argTypes
;const c=i?.returnType||r.returnType;const u=r.params;t=typeof t==="function"?t:r.handler;let l;try{if(!s)throw new Error(`signature or name are required`)
;if(!c)throw new Error(`must have a returnType`);if(u){if(o&&u.length!==o.length){throw new Error(`mismatched length in params and args in signature`)}
}else if(!o)throw new Error(`signature or params are required`);l=new FunctionDeclaration({name:s,async:r?.async,receiverType:a?this.getType(a):null,
returnType:this.getType(c),handler:t,description:r.description,params:(o||u).map((e,t)=>this.#re(t,o?.[t],u?.[t]))})}catch(e){
if(typeof n==="string")e.message=`Invalid function declaration '${n}': ${e.message}`;else if(s)e.message=`Invalid function declaration '${s}': ${e.message}`;else e.message=`Invalid function declaration: ${e.message}`
;throw e}this.#te(l);this.#R(l)}registerOperatorOverload(e,t,r){const n=e.match(/^([-!])([\w.<>]+)(?::\s*([\w.<>]+))?$/);if(n){const[,e,i,s]=n
;return this.unaryOverload(e,i,t,s,r?.async)}const i=e.match(/^([\w.<>]+) ([-+*%/]|==|!=|<|<=|>|>=|in) ([\w.<>]+)(?::\s*([\w.<>]+))?$/)
;if(!i)throw new Error(`Operator overload invalid: ${e}`);const[,s,a,o,c]=i;return this.binaryOverload(s,a,o,t,c)}unaryOverload(e,t,r,n,i){
if(this.#V)throw new Error("Cannot modify frozen registry");const s=this.assertType(t,"type",`${e}${t}`)
;const a=this.assertType(n||t,"return type",`${e}${t}: ${n||t}`);const o=new OperatorDeclaration({op:`${e}_`,leftType:s,returnType:a,handler:r,async:i})
;this.#U(this.#ne(o))}#ie(e){for(const t of this.operatorCandidates(e.operator))if(e.equals(t))return true;return false}#ne(e){if(!this.#ie(e))return e
;throw new Error(`Operator overload already registered: ${e.signature}`)}binaryOverload(e,t,r,n,i,s){if(this.#V)throw new Error("Cannot modify frozen registry")
;i??=M.has(t)?"bool":e;const a=`${e} ${t} ${r}: ${i}`;let o=this.assertType(e,"left type",a);let c=this.assertType(r,"right type",a)
;const u=this.assertType(i,"return type",a);if(o.kind==="dyn"&&o.valueType)c=c.wrappedType;else if(c.kind==="dyn"&&c.valueType)o=o.wrappedType
;if(M.has(t)&&u.type!=="bool"){throw new Error(`Comparison operator '${t}' must return 'bool', got '${u.type}'`)}const l=new OperatorDeclaration({op:t,
leftType:o,rightType:c,returnType:u,handler:n,async:s});if(l.hasPlaceholderType&&!(c.hasPlaceholderType&&o.hasPlaceholderType)){
throw new Error(`Operator overload with placeholders must use them in both left and right types: ${a}`)}this.#ne(l);if(t==="=="){
const e=[new OperatorDeclaration({op:"!=",leftType:o,rightType:c,handler(e,t,r,i){return!n(e,t,r,i)},returnType:u,async:s})];if(o!==c){
e.push(new OperatorDeclaration({op:"==",leftType:c,rightType:o,handler(e,t,r,i){return n(t,e,r,i)},returnType:u,async:s}),new OperatorDeclaration({op:"!=",
leftType:c,rightType:o,handler(e,t,r,i){return!n(t,e,r,i)},returnType:u,async:s}))}for(const t of e)this.#ne(t);for(const t of e)this.#U(t)}this.#U(l)}}
const M=new Set(["<","<=",">",">=","==","!=","in"]);function createRegistry(e){return new Registry(e)}class RootContext{#se;#ae;#oe;#ce;constructor(e,t){
this.#se=e.variables;if(t===undefined||t===null)return;if(typeof t!=="object"){throw evaluationError("invalid_context","Context must be an object")}
if(t instanceof Map)this.#oe=t;else this.#ae=t}getValue(e){return this.#ce?.get(e)||(this.#ae?this.#ae[e]:this.#oe?.get(e))}getVariable(e){
return this.#se.get(e)??(this.#se.dyn&&!d.has(e)?new VariableDeclaration(e,O):undefined)}getCheckedValue(e,t){const r=this.getValue(t.args)
;if(r===undefined)throw e.createError("unknown_variable",`Unknown variable: ${t.args}`,t);if(t.checkedType.matchesValueType(r,e))return r;const n=t.checkedType
;const i=e.debugType(r);if(n.kind==="message"&&i.kind==="map"){const i=e.objectTypes.get(n.name)?.convert?.(r);if(i)return(this.#ce??=new Map).set(t.args,i),i}
throw e.createError("variable_type_mismatch",`Variable '${t.args}' is not of type '${n}', got '${i}'`,t)}forkWithVariable(e,t){
return new OverlayContext(this,e,t)}}class OverlayContext{#$;accuType;accuValue;iterValue;constructor(e,t,r){this.#$=e;this.iterVar=t;this.iterType=r}
forkWithVariable(e,t){return new OverlayContext(this,e,t)}reuse(e){if(!this.async)return this.#$=e,this;const t=new OverlayContext(e,this.iterVar,this.iterType)
;t.accuType=this.accuType;return t}setIterValue(e,t){if(this.iterType.matchesValueType(e,t))return this.iterValue=e,this;const r=this.iterType
;const n=t.debugType(e);if(r.kind==="message"&&n.kind==="map"){const n=t.objectTypes.get(r.name)?.convert?.(e);if(n)return this.iterValue=n,this}
throw t.createError("variable_type_mismatch",`Variable '${this.iterVar}' is not of type '${r}', got '${n}'`)}setAccuType(e){return this.accuType=e,this}
setAccuValue(e){return this.accuValue=e,this}getValue(e){return this.iterVar===e?this.iterValue:this.#$.getValue(e)}getCheckedValue(e,t){
if(this.iterVar===t.args)return this.iterValue;return this.#$.getCheckedValue(e,t)}getVariable(e){
if(this.iterVar===e)return new VariableDeclaration(e,this.iterType);return this.#$.getVariable(e)}}function protobufjsFieldToCelType(e){let t;if(e.map){
const r=protobufjsTypeToCelType(e.keyType,e.resolvedKeyType);const n=protobufjsTypeToCelType(e.type,e.resolvedType);t=`map<${r}, ${n}>`}else{
t=protobufjsTypeToCelType(e.type,e.resolvedType)}return{type:e.repeated?`list<${t}>`:t}}function protobufjsTypeToCelType(e,t){switch(e){case"string":
return"string";case"bytes":return"bytes";case"bool":return"bool";case"double":case"float":case"int32":case"int64":case"sint32":case"sint64":case"sfixed32":
case"sfixed64":case"uint32":case"uint64":case"fixed32":case"fixed64":return"double";default:switch(t?.constructor.name){case"Type":return t.fullName.slice(1)
;case"Enum":return"int"}if(e?.includes("."))return e;return"dyn"}}const N=x.dyn;class Base{dynType=x.dyn;optionalType=x.optional;stringType=x.string
;intType=x.int;doubleType=x.double;boolType=x.bool;nullType=x.null;listType=x.list;mapType=x.map;constructor(e){this.opts=e.opts;this.registry=e.registry
;this.objectTypes=this.registry.objectTypes;this.objectTypesByConstructor=this.registry.objectTypesByConstructor}getType(e){return this.registry.getType(e)}
debugType(e){switch(typeof e){case"string":return this.stringType;case"bigint":return this.intType;case"number":return this.doubleType;case"boolean":
return this.boolType;case"object":if(e===null)return this.nullType;switch(e.constructor){case undefined:case Object:case Map:return this.mapType;case Array:
case Set:return this.listType;default:return this.objectTypesByConstructor.get(e.constructor)?.type||unsupportedType(this,e.constructor?.name||typeof e)}
default:unsupportedType(this,typeof e)}}}function unsupportedType(e,t){throw e.createError("unsupported_type",`Unsupported type: ${t}`)}
const maybeAsyncArray=e=>Array.isArray(e)?e.some(e=>e.maybeAsync):false;function maybeAsync(e,t,r){
if(t===true||t&&(t?.maybeAsync||maybeAsyncArray(t)))return maybeAsyncBoth(r);if(e===true||e&&(e?.maybeAsync||maybeAsyncArray(e)))return maybeAsyncFirst(r)
;return r}function maybeAsyncBoth(e){return e.__asyncBoth??=function handle(t,r,n,i){if(!(t instanceof Promise||r instanceof Promise))return e(t,r,n,i)
;if(!(r instanceof Promise))return t.then(t=>e(t,r,n,i));if(!(t instanceof Promise))return r.then(r=>e(t,r,n,i))
;return Promise.all([t,r]).then(t=>e(t[0],t[1],n,i))}}function maybeAsyncFirst(e){return e.__asyncFirst??=function handle(t,r,n,i){
if(t instanceof Promise)return t.then(t=>e(t,r,n,i));return e(t,r,n,i)}}function checkAccessNode(e,t,r){t.right=t.args[1];const n=e.check(t.left=t.args[0],r)
;if(t.op==="[]")e.check(t.right,r);t.handle=maybeAsync(t.left,t.op==="[]"?t.right:false,n!==N?fieldAccessStatic:fieldAccess)
;if(n.kind!=="optional")return e.checkAccessOnType(t,r,n);return e.registry.getOptionalType(e.checkAccessOnType(t,r,n.valueType,true))}
function checkOptionalAccessNode(e,t,r){t.right=t.args[1];const n=e.check(t.left=t.args[0],r);if(t.op==="[?]")e.check(t.right,r)
;t.handle=maybeAsync(t.left,t.op==="[?]"?t.right:false,oFieldAccess);const i=n.kind==="optional"?n.valueType:n
;return e.registry.getOptionalType(e.checkAccessOnType(t,r,i,true))}const S={heterogeneous_list_element:"List elements must have the same type,",
heterogeneous_map_key:"Map key uses wrong type,",heterogeneous_map_value:"Map value uses wrong type,"};function checkElementHomogenous(e,t,r,n,i){
const s=e.check(n,t);if(s===r||r.isEmpty())return s;if(s.isEmpty())return r
;throw e.createError(i,`${S[i]} expected type '${e.formatType(r)}' but found '${e.formatType(s)}'`,n)}function checkElement(e,t,r,n){
return r.unify(e.registry,e.check(n,t))||N}function ternaryConditionError(e,t,r){const n=e.debugRuntimeType(t)
;return e.createError("invalid_condition_type",`${r.meta.label||"Ternary condition must be bool"}, got '${n}'`,r)}function handleTernary(e,t,r,n){
if(e===true)return t.run(r.left,n);if(e===false)return t.run(r.right,n);throw ternaryConditionError(t,e,r.condition)}function logicalOperandError(e,t,r){
const n=e.debugRuntimeType(t);return e.createError("invalid_logical_operand",`Logical operator requires bool operands, got '${n}'`,r)}
function logicalValueOrErr(e,t,r){if(t instanceof Error)return t;return logicalOperandError(e,t,r)}function _logicalOp(e,t,r,n,i){if(i===e)return e;if(i===!e){
if(n===i)return i;throw logicalValueOrErr(t,n,r.left)}if(i instanceof Promise)return i.then(i=>_logicalOpAsync(e,t,r,n,i));throw logicalOperandError(t,i,r.left)
}function _logicalOpAsync(e,t,r,n,i){if(i===e)return e;if(typeof i!=="boolean")throw logicalOperandError(t,i,r.right)
;if(typeof n!=="boolean")throw logicalValueOrErr(t,n,r.left);return!e}function checkLogicalOp(e,t,r){const n=e.check(t.left=t.args[0],r)
;const i=e.check(t.right=t.args[1],r);if(!n.isDynOrBool()){
throw e.createError("invalid_logical_operand",`Logical operator requires bool operands, got '${e.formatType(n)}'`,t)}if(!i.isDynOrBool()){
throw e.createError("invalid_logical_operand",`Logical operator requires bool operands, got '${e.formatType(i)}'`,t)}return e.boolType}
function checkUnary(e,t,r){const n=t.op;const i=e.check(t.args,r);t.candidates=e.registry.operatorCandidates(n);if(i.kind==="dyn"){
t.handle=maybeAsync(t.args,false,handleUnary);return t.candidates.returnType}const s=t.candidates.findUnaryOverload(i);if(!s){
throw e.createError("no_such_overload",`no such overload: ${n[0]}${e.formatType(i)}`,t)}t.handle=maybeAsync(t.args,false,s.handler);return s.returnType}
function handleUnary(e,t,r){const n=r.debugRuntimeType(e,t.args.checkedType);const i=t.candidates.findUnaryOverload(n);if(i)return i.handler(e)
;throw r.createError("no_such_overload",`no such overload: ${t.op[0]}${n}`,t)}function evaluateUnary(e,t,r){return t.handle(e.run(t.args,r),t,e)}
function checkBinary(e,t,r){const n=t.op;const i=e.check(t.left=t.args[0],r);const s=e.check(t.right=t.args[1],r);t.candidates=e.registry.operatorCandidates(n)
;const a=i.hasDynType||s.hasDynType?undefined:t.candidates.findBinaryOverload(i,s);t.handle=maybeAsync(t.left,t.right,a?.handler||handleBinary)
;if(a)return a.returnType;const o=t.candidates.checkBinaryOverload(i,s);if(!i.hasDynType)t.leftStaticType=i;if(!s.hasDynType)t.rightStaticType=s;if(o)return o
;throw e.createError("no_such_overload",`no such overload: ${e.formatType(i)} ${n} ${e.formatType(s)}`,t)}function evaluateBinary(e,t,r){
return t.handle(e.run(t.left,r),e.run(t.right,r),t,e)}function evaluateBinaryFirst(e,t,r){return t.handle(e.run(t.left,r),t.right,t,e)}
function handleBinary(e,t,r,n){const i=r.leftStaticType||n.debugTypeDeep(e).wrappedType;const s=r.rightStaticType||n.debugTypeDeep(t).wrappedType
;const a=r.candidates.findBinaryOverload(i,s);if(a)return a.handler(e,t,r,n);throw n.createError("no_such_overload",`no such overload: ${i} ${r.op} ${s}`,r)}
function callFunctionHandler(e,t,r,n){try{const i=e.apply(t,r);if(i instanceof Promise){return i.catch(e=>{throw attachErrorAst(e,n)})}return i}catch(e){
throw attachErrorAst(e,n)}}function callFn(e,t,r){const n=t.args[1];const i=t.argTypes;let s=n.length;while(s--)i[s]=r.debugRuntimeType(e[s],n[s].checkedType)
;const a=t.candidates.findFunction(i);if(a)return callFunctionHandler(a.handler,r,e,t)
;throw r.createError("no_matching_overload",`found no matching overload for '${t.args[0]}(${i.map(e=>e.unwrappedType).join(", ")})'`,t)}
function callRecFn(e,t,r){const[,n,i]=r.args;const s=r.argTypes;for(let r=0;r<s.length;r++)s[r]=t.debugRuntimeType(e[r+1],i[r].checkedType)
;const a=t.debugRuntimeType(e[0],n.checkedType);const o=r.candidates.findFunction(s,a);if(o)return callFunctionHandler(o.handler,t,e,r)
;throw t.createError("no_matching_overload",`found no matching overload for '${a.type}.${r.args[0]}(${s.map(e=>e.unwrappedType).join(", ")})'`,r)}
function resolveAstArray(e,t,r,n=t.length){if(n===0)return[];let i;const s=new Array(n);while(n--)if((s[n]=e.run(t[n],r))instanceof Promise)i??=true
;return i?Promise.all(s):s}function safeFromEntries(e){const t={};for(let r=0;r<e.length;r++){const[n,i]=e[r]
;if(n==="__proto__"||n==="constructor"||n==="prototype")continue;t[n]=i}return t}function comprehensionElementType(e,t,r){const n=e.check(t,r)
;if(n.kind==="dyn")return n;if(n.kind==="list")return n.valueType;if(n.kind==="map")return n.keyType
;throw e.createError("invalid_comprehension_range",`Expression of type '${e.formatType(n)}' cannot be range of a comprehension (must be list, map, or dynamic).`,t)
}function toIterable(e,t,r){if(r instanceof Set)return[...r];if(r instanceof Map)return[...r.keys()];if(r&&typeof r==="object")return a(r)
;throw e.createError("invalid_comprehension_range",`Expression of type '${e.debugType(r)}' cannot be range of a comprehension (must be list, map, or dynamic).`,t.iterable)
}function runQualifier(e,t,r,n){if(!u(e))e=toIterable(r,t,e);const i=r.run(t.init,n=t.iterCtx.reuse(n));n.accuValue=i
;if(n===t.iterCtx)return iterateQuantifier(r,n,t,e,i,0);return continueQuantifier(r,n,t,e,i,0)}function runComprehension(e,t,r,n){if(!u(e))e=toIterable(r,t,e)
;const i=r.run(t.init,n=t.iterCtx.reuse(n));n.accuValue=i;if(n===t.iterCtx)return iterateLoop(r,n,t,e,i,0);return continueLoop(r,n,t,e,i,0)}
function iterateLoop(e,t,r,n,i,s){const a=r.condition;const o=r.step;const c=n.length;while(s<c){if(a&&!a(i))break;i=e.run(o,t.setIterValue(n[s++],e))
;if(i instanceof Promise)return continueLoop(e,t,r,n,i,s)}return r.result(i)}async function continueLoop(e,t,r,n,i,s){if(t===r.iterCtx)t.async=true
;const a=r.condition;const o=r.step;const c=n.length;i=await i;while(s<c){if(a&&!a(i))return r.result(i);i=e.run(o,t.setIterValue(n[s++],e))
;if(i instanceof Promise)i=await i}return r.result(i)}function iterateQuantifier(e,t,r,n,i,s,a,o){const c=r.condition;const u=r.step;const l=n.length
;while(s<l){if(!c(i))return r.result(i);o=e.tryEval(u,t.setIterValue(n[s++],e));if(o instanceof Promise)return continueQuantifier(e,t,r,n,i,s,a,o)
;if(o instanceof Error&&(a??=o))continue;i=o}if(a&&c(i))throw a;return r.result(i)}async function continueQuantifier(e,t,r,n,i,s,a,o){
if(t===r.iterCtx)t.async=true;const c=r.condition;const u=r.step;const l=n.length;o=await o;if(o instanceof Error)a??=o;else i=o;while(s<l){
if(!c(i))return r.result(i);o=e.tryEval(u,t.setIterValue(n[s++],e));if(o instanceof Promise)o=await o;if(o instanceof Error&&(a??=o))continue;i=o}
if(a&&c(i))throw a;return r.result(i)}function oFieldAccess(e,t,r,n){return n.optionalType.field(e,t,r,n)}function fieldAccessStatic(e,t,r,n){
return r.left.checkedType.field(e,t,r,n)}const P=Object.create(null);function fieldAccess(e,t,r,n){switch(e?.constructor){case undefined:case Object:{
const r=s(e||P,t)?e[t]:undefined;if(r!==undefined)return n.debugType(r),r;break}case Map:{const r=e.get(t);if(r!==undefined)return n.debugType(r),r;break}
case Array:case Set:return n.listType.field(e,t,r,n);default:const i=n.objectTypesByConstructor.get(e.constructor)
;if(i)return i.type.field(e,t,r,n);else if(typeof e==="object")unsupportedType(n,e.constructor.name)}throw n.createError("no_such_key",`No such key: ${t}`,r)}
const emptyList=()=>[];const emptyMap=()=>({});const V={value:{check(e,t){return e.debugType(t.args)},evaluate(e,t){return t.args}},id:{check(e,t,r){
const n=r.getVariable(t.args);if(!n)throw e.createError("unknown_variable",`Unknown variable: ${t.args}`,t);if(n.constant){const i=t.clone(V.value,n.value)
;t.setMeta("alternate",i);return e.check(i,r)}return n.type},evaluate(e,t,r){return r.getCheckedValue(e,t)}},".":{alias:"fieldAccess",check:checkAccessNode,
evaluate:evaluateBinaryFirst},".?":{alias:"optionalFieldAccess",check:checkOptionalAccessNode,evaluate:evaluateBinaryFirst},"[]":{alias:"bracketAccess",
check:checkAccessNode,evaluate:evaluateBinary},"[?]":{alias:"optionalBracketAccess",check:checkOptionalAccessNode,evaluate:evaluateBinary},call:{check(e,t,r){
const[n,i]=t.args;const s=t.candidates=e.registry.functionCandidates(false,n,i.length);const a=t.argTypes=i.map(t=>e.check(t,r));const o=s.findFunction(a)
;if(!o){throw e.createError("no_matching_overload",`found no matching overload for '${n}(${e.formatTypeList(a)})'`,t)}
const c=a.some(e=>e.hasDynType)?callFn:o.handler.__handle??=(e,t,r)=>callFunctionHandler(o.handler,r,e,t);t.handle=maybeAsync(i,false,c);return o.returnType},
evaluate(e,t,r){return t.handle(resolveAstArray(e,t.args[1],r),t,e)}},rcall:{check(e,t,r){const[n,i,s]=t.args;const a=e.check(i,r)
;const o=t.candidates=e.registry.functionCandidates(true,n,s.length);const c=t.argTypes=s.map(t=>e.check(t,r));t.receiverWithArgs=[i,...s]
;t.handle=maybeAsync(t.receiverWithArgs,false,callRecFn);if(a.kind==="dyn"&&o.returnType)return o.returnType;const u=o.findFunction(c,a);if(!u){
throw e.createError("no_matching_overload",`found no matching overload for '${a.type}.${n}(${e.formatTypeList(c)})'`,t)}
if(!a.hasPlaceholderType&&!c.some(e=>e.hasDynType)){const e=u.handler;const r=e.__handle??=(t,r,n)=>callFunctionHandler(e,r,t,n)
;t.handle=maybeAsync(t.receiverWithArgs,false,r)}return u.returnType},evaluate(e,t,r){return t.handle(resolveAstArray(e,t.receiverWithArgs,r),e,t)}},list:{
check(e,t,r){const n=t.args;const i=n.length;if(i===0)return t.setMeta("evaluate",emptyList)&&e.getType("list<T>");let s=e.check(n[0],r)
;const a=e.opts.homogeneousAggregateLiterals?checkElementHomogenous:checkElement;for(let t=1;t<i;t++)s=a(e,r,s,n[t],"heterogeneous_list_element")
;return e.registry.getListType(s)},evaluate(e,t,r){return resolveAstArray(e,t.args,r)}},map:{check(e,t,r){const n=t.args;const i=n.length
;if(i===0)return t.setMeta("evaluate",emptyMap)&&e.getType("map<K, V>");const s=e.opts.homogeneousAggregateLiterals?checkElementHomogenous:checkElement
;let a=e.check(n[0][0],r);let o=e.check(n[0][1],r);for(let t=1;t<i;t++){const i=n[t];a=s(e,r,a,i[0],"heterogeneous_map_key")
;o=s(e,r,o,i[1],"heterogeneous_map_value")}return e.registry.getMapType(a,o)},evaluate(e,t,r){const n=t.args;const i=n.length;const s=new Array(i);let a
;for(let t=0;t<i;t++){const i=n[t];const o=e.run(i[0],r);const c=e.run(i[1],r);if(o instanceof Promise||c instanceof Promise){s[t]=Promise.all([o,c]);a??=true
}else{s[t]=[o,c]}}if(a)return Promise.all(s).then(safeFromEntries);return safeFromEntries(s)}},comprehension:{check(e,t,r){const n=t.args
;n.iterCtx=r.forkWithVariable(n.iterVarName,comprehensionElementType(e,n.iterable,r)).setAccuType(e.check(n.init,r));const i=e.check(n.step,n.iterCtx)
;const s=n.errorsAreFatal?runComprehension:runQualifier;t.handle=maybeAsync(n.iterable,false,s);if(n.kind==="quantifier")return e.boolType;return i},
evaluate(e,t,r){return t.handle(e.run(t.args.iterable,r),t.args,e,r)}},accuValue:{check(e,t,r){return r.accuType},evaluate(e,t,r){return r.accuValue}},accuInc:{
check(e,t,r){return r.accuType},evaluate(e,t,r){return r.accuValue+=1}},accuPush:{check(e,t,r){const n=r.accuType;const i=e.check(t.args,r)
;if(!t.args.maybeAsync)t.setMeta("evaluate",V.accuPush.evaluateSync);if(n.kind==="list"&&n.valueType.kind!=="param")return n;return e.registry.getListType(i)},
evaluateSync(e,t,r){return r.accuValue.push(e.run(t.args,r)),r.accuValue},evaluate(e,t,r){const n=r.accuValue;const i=e.run(t.args,r)
;if(i instanceof Promise)return i.then(e=>n.push(e)&&n);n.push(i);return n}},"?:":{alias:"ternary",check(e,t,r){const n=t.condition=t.args[0]
;const i=t.left=t.args[1];const s=t.right=t.args[2];const a=e.check(n,r);if(!a.isDynOrBool()){
throw e.createError("invalid_condition_type",`${n.meta.label||"Ternary condition must be bool"}, got '${e.formatType(a)}'`,n)}const o=e.check(i,r)
;const c=e.check(s,r);const u=o.unify(e.registry,c);t.handle=maybeAsync(n,false,handleTernary);if(u)return u
;throw e.createError("incompatible_ternary_branches",`Ternary branches must have the same type, got '${e.formatType(o)}' and '${e.formatType(c)}'`,t)},
evaluate(e,t,r){return t.handle(e.run(t.condition,r),e,t,r)}},"||":{check:checkLogicalOp,evaluate(e,t,r){const n=e.tryEval(t.left,r);if(n===true)return true
;if(n===false){const i=e.run(t.right,r);if(typeof i==="boolean")return i;return _logicalOp(true,e,t,n,i)}
if(n instanceof Promise)return n.then(n=>n===true?n:_logicalOp(true,e,t,n,e.run(t.right,r)));return _logicalOp(true,e,t,n,e.run(t.right,r))}},"&&":{
check:checkLogicalOp,evaluate(e,t,r){const n=e.tryEval(t.left,r);if(n===false)return false;if(n===true){const i=e.run(t.right,r)
;if(typeof i==="boolean")return i;return _logicalOp(false,e,t,n,i)}
if(n instanceof Promise)return n.then(n=>n===false?n:_logicalOp(false,e,t,n,e.run(t.right,r)));return _logicalOp(false,e,t,n,e.run(t.right,r))}},"!_":{
alias:"unaryNot",check:checkUnary,evaluate:evaluateUnary},"-_":{alias:"unaryMinus",check:checkUnary,evaluate:evaluateUnary}}
;const L=["!=","==","in","+","-","*","/","%","<","<=",">",">="];for(const e of L)V[e]={check:checkBinary,evaluate:evaluateBinary};for(const e of a(V)){
const t=V[e];t.name=e;if(t.alias)V[t.alias]=t}const identity=e=>e;function assertIdentifier(e,t){if(e.op==="id")return e.args
;throw parseError("invalid_macro_argument",t,e)}function createMapExpander(e){const t=e?"map(var, filter, transform)":"map(var, transform)"
;const r=`${t} invalid predicate iteration variable`;const n=`${t} filter predicate must return bool`;return({args:t,receiver:i,ast:s})=>{
const[a,o,c]=e?t:[t[0],null,t[1]];let u=c.clone(V.accuPush,c);if(o){const e=o.clone(V.accuValue);u=o.clone(V.ternary,[o.setMeta("label",n),u,e])}return{
callAst:s.clone(V.comprehension,{errorsAreFatal:true,iterable:i,iterVarName:assertIdentifier(a,r),init:s.clone(V.list,[]),step:u,result:identity})}}}
function createFilterExpander(){const e="filter(var, predicate)";const t=`${e} invalid predicate iteration variable`;const r=`${e} predicate must return bool`
;return({args:e,receiver:n,ast:i})=>{const s=assertIdentifier(e[0],t);const a=i.clone(V.accuValue);const o=e[1].setMeta("label",r)
;const c=i.clone(V.accuPush,i.clone(V.id,s));const u=o.clone(V.ternary,[o,c,a]);return{callAst:i.clone(V.comprehension,{errorsAreFatal:true,iterable:n,
iterVarName:s,init:i.clone(V.list,[]),step:u,result:identity})}}}function createQuantifierExpander(e){
const t=`${e.name}(var, predicate) invalid predicate iteration variable`;const r=`${e.name}(var, predicate) predicate must return bool`
;return({args:n,receiver:i,ast:s})=>{const a=n[1].setMeta("label",r);const o=e.transform({args:n,ast:s,predicate:a,opts:e});return{
callAst:s.clone(V.comprehension,{kind:"quantifier",errorsAreFatal:e.errorsAreFatal||false,iterable:i,iterVarName:assertIdentifier(n[0],t),init:o.init,
condition:o.condition,step:o.step,result:o.result||identity})}}}function createHasExpander(){const e="has() invalid argument";function evaluate(e,t,r){
const n=t.macroHasProps;let i=n.length;let s=e.run(n[--i],r);let a;while(i--){const t=n[i];if(t.op===".?")a??=true;s=e.debugType(s).fieldLazy(s,t.args[1],t,e)
;if(s!==undefined)continue;if(!(!a&&i&&t.op==="."))break;throw evaluationError("no_such_key",`No such key: ${t.args[1]}`,t)}return s!==undefined}
function typeCheck(t,r,n){let i=r.args[0];if(i.op!==".")throw t.createError("invalid_macro_argument",e,i);if(!r.macroHasProps){const s=[]
;while(i.op==="."||i.op===".?")i=s.push(i)&&i.args[0];if(i.op!=="id")throw t.createError("invalid_macro_argument",e,i);t.check(i,n);s.push(i);r.macroHasProps=s}
return t.getType("bool")}return function({args:e}){return{args:e,evaluate:evaluate,typeCheck:typeCheck,async:false}}}function registerMacros(e){
const functionOverload=(t,r)=>e.registerFunctionOverload(t,r);functionOverload("has(ast): bool",createHasExpander())
;functionOverload("list.all(ast, ast): bool",createQuantifierExpander({name:"all",transform({ast:e,predicate:t,opts:r}){return{init:e.clone(V.value,true),
condition:identity,step:t.clone(V.ternary,[t,t.clone(V.value,true),t.clone(V.value,false)])}}}))
;functionOverload("list.exists(ast, ast): bool",createQuantifierExpander({name:"exists",condition(e){return!e},transform({ast:e,predicate:t,opts:r}){return{
init:e.clone(V.value,false),condition:r.condition,step:t.clone(V.ternary,[t,t.clone(V.value,true),t.clone(V.value,false)])}}}))
;functionOverload("list.exists_one(ast, ast): bool",createQuantifierExpander({name:"exists_one",errorsAreFatal:true,result(e){return e===1},
transform({ast:e,predicate:t,opts:r}){const n=e.clone(V.accuValue);return{init:e.clone(V.value,0),step:t.clone(V.ternary,[t,e.clone(V.accuInc),n]),
result:r.result}}}));functionOverload("list.map(ast, ast): list<dyn>",createMapExpander(false))
;functionOverload("list.map(ast, ast, ast): list<dyn>",createMapExpander(true));functionOverload("list.filter(ast, ast): list<dyn>",createFilterExpander())
;class CelNamespace{}const t=new CelNamespace;e.registerType("CelNamespace",CelNamespace);e.registerConstant("cel","CelNamespace",t)
;function bindTypeCheck(e,t,r){t.bindCtx=r.forkWithVariable(t.var,e.check(t.val,r));const n=e.check(t.exp,t.bindCtx)
;if(t.val.maybeAsync||t.exp.maybeAsync)return n;t.ast.setMeta("async",false);t.evaluate=bindEvaluateSync;return n}function bindOptionalEvaluate(e,t,r,n,i){
const s=e.run(t,n=r.reuse(n).setIterValue(i,e));if(s instanceof Promise&&n===r)n.async=true;return s}function bindEvaluate(e,{val:t,exp:r,bindCtx:n},i){
const s=e.run(t,i);if(s instanceof Promise)return s.then(t=>bindOptionalEvaluate(e,r,n,i,t));return bindOptionalEvaluate(e,r,n,i,s)}
function bindEvaluateSync(e,{val:t,exp:r,bindCtx:n},i){return e.run(r,n.reuse(i).setIterValue(e.run(t,i),e))}
functionOverload("CelNamespace.bind(ast, dyn, ast): dyn",({ast:e,args:t})=>({ast:e,var:assertIdentifier(t[0],"invalid variable argument"),val:t[1],exp:t[2],
bindCtx:undefined,typeCheck:bindTypeCheck,evaluate:bindEvaluate}))}function registerOverloads(e){const unaryOverload=(t,r,n,i)=>e.unaryOverload(t,r,n,i,false)
;const binaryOverload=(t,r,n,i,s)=>e.binaryOverload(t,r,n,i,s,false);function verifyInteger(e,t){if(e<=f&&e>=y)return e
;throw evaluationError("numeric_overflow",`integer overflow: ${e}`,t)}function throwDivisionByZero(e){
throw evaluationError("division_by_zero","division by zero",e)}function throwModuloByZero(e){throw evaluationError("modulo_by_zero","modulo by zero",e)}
unaryOverload("!","bool",e=>!e);unaryOverload("-","int",e=>-e);binaryOverload("dyn<int>",`==`,`double`,(e,t)=>e==t)
;binaryOverload("dyn<int>",`==`,`uint`,(e,t)=>e==t.valueOf());binaryOverload("int","*","int",(e,t,r)=>verifyInteger(e*t,r))
;binaryOverload("int","+","int",(e,t,r)=>verifyInteger(e+t,r));binaryOverload("int","-","int",(e,t,r)=>verifyInteger(e-t,r))
;binaryOverload("int","/","int",(e,t,r)=>{if(t===p)return throwDivisionByZero(r);return e/t});binaryOverload("int","%","int",(e,t,r)=>{
if(t===p)return throwModuloByZero(r);return e%t});unaryOverload("-","double",e=>-e);binaryOverload("double","*","double",(e,t)=>e*t)
;binaryOverload("double","+","double",(e,t)=>e+t);binaryOverload("double","-","double",(e,t)=>e-t);binaryOverload("double","/","double",(e,t)=>e/t)
;binaryOverload("string","+","string",(e,t)=>e+t);binaryOverload("list<V>","+","list<V>",(e,t)=>[...e,...t]);binaryOverload("bytes","+","bytes",(e,t)=>{
if(!e.length)return t;if(!t.length)return e;const r=new Uint8Array(e.length+t.length);r.set(e,0);r.set(t,e.length);return r});const t="google.protobuf.Duration"
;binaryOverload(t,"+",t,(e,t)=>e.addDuration(t));binaryOverload(t,"-",t,(e,t)=>e.subtractDuration(t))
;binaryOverload(t,"==",t,(e,t)=>e.seconds===t.seconds&&e.nanos===t.nanos);const r="google.protobuf.Timestamp"
;binaryOverload(r,"==",r,(e,t)=>e.getTime()===t.getTime());binaryOverload(r,"-",r,(e,t)=>Duration.fromMilliseconds(e.getTime()-t.getTime()),t)
;binaryOverload(r,"-",t,(e,t)=>t.subtractTimestamp(e));binaryOverload(r,"+",t,(e,t)=>t.extendTimestamp(e));binaryOverload(t,"+",r,(e,t)=>e.extendTimestamp(t))
;function listIncludes(e,t,r,n){if(t instanceof Set&&t.has(e))return true;for(const i of t)if(isEqual(e,i,r,n))return true;return false}
function mapIncludes(e,t){if(t instanceof Map)return t.get(e)!==undefined;return s(t,e)?t[e]!==undefined:false}function listMembership(e,t,r,n){
return listIncludes(e,t,r,n)}binaryOverload("V","in","list<V>",listMembership);binaryOverload("K","in","map<K, V>",mapIncludes)
;for(const e of["type","null","bool","string","int","double"]){binaryOverload(e,"==",e,(e,t)=>e===t)}binaryOverload("bytes",`==`,"bytes",(e,t)=>{
if(e===t)return true;let r=e.length;if(r!==t.length)return false;while(r--)if(e[r]!==t[r])return false;return true})
;binaryOverload("list<V>",`==`,"list<V>",(e,t,r,n)=>{if(e===t)return true;if(u(e)&&u(t)){const i=e.length;if(i!==t.length)return false;for(let s=0;s<i;s++){
if(!isEqual(e[s],t[s],r,n))return false}return true}if(e instanceof Set&&t instanceof Set){if(e.size!==t.size)return false
;for(const r of e)if(!t.has(r))return false;return true}const i=e instanceof Set?t:e;const s=e instanceof Set?e:t;if(!u(i))return false
;if(i.length!==s?.size)return false;for(let e=0;e<i.length;e++)if(!s.has(i[e]))return false;return true})
;binaryOverload("map<K, V>",`==`,"map<K, V>",(e,t,r,n)=>{if(e===t)return true;if(e instanceof Map&&t instanceof Map){if(e.size!==t.size)return false
;for(const[i,s]of e)if(!(t.has(i)&&isEqual(s,t.get(i),r,n)))return false;return true}if(e instanceof Map||t instanceof Map){const i=e instanceof Map?t:e
;const s=e instanceof Map?e:t;const o=a(i);if(s.size!==o.length)return false;for(const[e,t]of s){if(!(e in i&&isEqual(t,i[e],r,n)))return false}return true}
const i=a(e);const s=a(t);if(i.length!==s.length)return false;for(let s=0;s<i.length;s++){const a=i[s];if(!(a in t&&isEqual(e[a],t[a],r,n)))return false}
return true});binaryOverload("uint","==","uint",(e,t)=>e.valueOf()===t.valueOf());binaryOverload("dyn<uint>",`==`,`double`,(e,t)=>e.valueOf()==t)
;binaryOverload("uint","+","uint",(e,t)=>new UnsignedInt(e.valueOf()+t.valueOf()))
;binaryOverload("uint","-","uint",(e,t)=>new UnsignedInt(e.valueOf()-t.valueOf()))
;binaryOverload("uint","*","uint",(e,t)=>new UnsignedInt(e.valueOf()*t.valueOf()));binaryOverload("uint","/","uint",(e,t,r)=>{
if(t.valueOf()===p)return throwDivisionByZero(r);return new UnsignedInt(e.valueOf()/t.valueOf())});binaryOverload("uint","%","uint",(e,t,r)=>{
if(t.valueOf()===p)return throwModuloByZero(r);return new UnsignedInt(e.valueOf()%t.valueOf())})
;for(const[e,t]of[["bool","bool"],["int","int"],["uint","uint"],["double","double"],["string","string"],["google.protobuf.Timestamp","google.protobuf.Timestamp"],["google.protobuf.Duration","google.protobuf.Duration"],["int","uint"],["int","double"],["double","int"],["double","uint"],["uint","int"],["uint","double"]]){
binaryOverload(e,"<",t,(e,t)=>e<t);binaryOverload(e,"<=",t,(e,t)=>e<=t);binaryOverload(e,">",t,(e,t)=>e>t);binaryOverload(e,">=",t,(e,t)=>e>=t)}}
function isEqual(e,t,r,n){if(e===t)return true;switch(typeof e){case"undefined":case"string":case"boolean":return false;case"bigint":
if(typeof t==="number")return e==t;return false;case"number":if(typeof t==="bigint")return e==t;return false;case"object":if(typeof t!=="object")return false
;const i=n.debugType(e);const s=n.debugType(t);if(i!==s)return false;const a=n.registry.findBinaryOverload("==",i,s);if(!a)return false
;return a.handler(e,t,r,n)}throw evaluationError("invalid_comparison_type",`Cannot compare values of type ${typeof e}`,r)}
const U=(new Map).set("A","dyn").set("T","dyn").set("K","dyn").set("V","dyn");class TypeChecker extends Base{constructor(e,t){super(e)
;this.createError=t?evaluationError:typeError}check(e,t){try{return e.checkedType??=e.check(this,e,t)}catch(t){throw attachErrorAst(t,e)}}
checkAccessOnType(e,t,r,n=false){if(r===this.dynType)return r;const i=(e.op==="[]"||e.op==="[?]"?this.check(e.args[1],t):this.stringType).type
;if(r.kind==="list"){if(i==="int"||i==="dyn")return r.valueType;throw this.createError("invalid_index_type",`List index must be int, got '${i}'`,e)}
if(r.kind==="map")return r.valueType;const s=this.objectTypes.get(r.name);if(s){if(!(i==="string"||i==="dyn")){
throw this.createError("invalid_index_type",`Cannot index type '${r.name}' with type '${i}'`,e)}if(s.fields){let t
;if(e.op==="."||e.op===".?")t=e.args[1];else if(e.args[1].op==="value")t=e.args[1].args;if(typeof t==="string"){const r=s.fields[t];if(r)return r
;if(n)return this.dynType;throw this.createError("no_such_key",`No such key: ${t}`,e)}}return this.dynType}
throw this.createError("cannot_index_type",`Cannot index type '${this.formatType(r)}'`,e)}formatType(e){if(!e.hasPlaceholderType)return e.name
;return e.templated(this.registry,U).name}formatTypeList(e){return e.map(e=>this.formatType(e)).join(", ")}}const R={EOF:0,NUMBER:1,STRING:2,BOOLEAN:3,NULL:4,
IDENTIFIER:5,PLUS:6,MINUS:7,MULTIPLY:8,DIVIDE:9,MODULO:10,EQ:11,NE:12,LT:13,LE:14,GT:15,GE:16,AND:17,OR:18,NOT:19,IN:20,LPAREN:21,RPAREN:22,LBRACKET:23,
RBRACKET:24,LBRACE:25,RBRACE:26,DOT:27,COMMA:28,COLON:29,QUESTION:30,BYTES:31};const F={[R.EQ]:V["=="],[R.PLUS]:V["+"],[R.MINUS]:V["-"],[R.MULTIPLY]:V["*"],
[R.DIVIDE]:V["/"],[R.MODULO]:V["%"],[R.LE]:V["<="],[R.LT]:V["<"],[R.GE]:V[">="],[R.GT]:V[">"],[R.NE]:V["!="],[R.IN]:V["in"]};const j={}
;for(const e in R)j[R[e]]=e;const z=new Uint8Array(128);for(const e of"0123456789abcdefABCDEF")z[e.charCodeAt(0)]=1;const H={
bytes_unicode_escape:e=>`\\${e} not allowed in bytes literals`,invalid_unicode_escape:e=>`Invalid Unicode escape: \\${e}`,
invalid_unicode_surrogate:e=>`Invalid Unicode surrogate: \\${e}`,invalid_hex_escape:e=>`Invalid hex escape: \\${e}`,
invalid_octal_escape:()=>"Octal escape must be 3 digits",octal_escape_out_of_range:e=>`Octal escape out of range: \\${e}`,
invalid_escape_sequence:e=>`Invalid escape sequence: \\${e}`};const q={"\\":"\\","?":"?",'"':'"',"'":"'","`":"`",a:"\x07",b:"\b",f:"\f",n:"\n",r:"\r",t:"\t",
v:"\v"};class ASTNode{#ue;#le;constructor(e,t,r,n,i,s){this.#ue={check:i.check,evaluate:i.evaluate};this.#le=e;this.op=i.name;this.args=s;this.pos=t
;this.start=r;this.end=n}clone(e,t){return new ASTNode(this.#le,this.pos,this.start,this.end,e,t)}get meta(){return this.#ue}get input(){return this.#le}#pe(){
const e=this.#ue.alternate??this;switch(e.op){case"value":case"id":case"accuValue":case"accuInc":return false;case"accuPush":return e.args.maybeAsync;case"!_":
case"-_":if(e.candidates?.async!==false)return true;return e.args.maybeAsync;case"!=":case"==":case"in":case"+":case"-":case"*":case"/":case"%":case"<":
case"<=":case">":case">=":if(e.candidates?.async!==false)return true;return e.args.some(e=>e.maybeAsync);case"call":case"rcall":
if(e.candidates?.async!==false)return true;return(e.receiverWithArgs||e.args[1]).some(e=>e.maybeAsync);case"comprehension":
return e.args.iterable.maybeAsync||e.args.step.maybeAsync;case".":case".?":return e.args[0].maybeAsync;case"?:":case"list":case"[]":case"[?]":
return e.args.some(e=>e.maybeAsync);case"||":case"&&":return e.args.some(e=>e.maybeAsync);case"map":return e.args.some(e=>e[0].maybeAsync||e[1].maybeAsync)
;default:return true}}get maybeAsync(){return this.#ue.async??=this.#pe()}check(e,t,r){const n=this.#ue
;if(n.alternate)return e.check(n.alternate,r);else if(n.macro)return n.macro.typeCheck(e,n.macro,r);return n.check(e,t,r)}evaluate(e,t,r){const n=this.#ue
;if(n.alternate)this.evaluate=this.#he;else if(n.macro)this.evaluate=this.#fe;else this.evaluate=n.evaluate;return this.evaluate(e,t,r)}#he(e,t,r){
return(t=this.#ue.alternate).evaluate(e,t,r)}#fe(e,t,r){return(t=this.#ue.macro).evaluate(e,t,r)}setMeta(e,t){return this.#ue[e]=t,this}get range(){return{
start:this.start,end:this.end}}toOldStructure(){const e=Array.isArray(this.args)?this.args:[this.args]
;return[this.op,...e.map(e=>e instanceof ASTNode?e.toOldStructure():e)]}}class Lexer{input;pos;length;tokenPos;tokenType;tokenValue;reset(e){this.pos=0
;this.input=e;this.length=e.length;return e}token(e,t,r){this.tokenPos=e;this.tokenType=t;this.tokenValue=r;return this}nextToken(){while(true){
const{pos:e,input:t,length:r}=this;if(e>=r)return this.token(e,R.EOF);const n=t[e];switch(n){case" ":case"\t":case"\n":case"\r":this.pos++;continue;case"=":
if(t[e+1]!=="=")break;return this.token((this.pos+=2)-2,R.EQ);case"&":if(t[e+1]!=="&")break;return this.token((this.pos+=2)-2,R.AND);case"|":
if(t[e+1]!=="|")break;return this.token((this.pos+=2)-2,R.OR);case"+":return this.token(this.pos++,R.PLUS);case"-":return this.token(this.pos++,R.MINUS)
;case"*":return this.token(this.pos++,R.MULTIPLY);case"/":if(t[e+1]==="/"){while(this.pos<r&&this.input[this.pos]!=="\n")this.pos++;continue}
return this.token(this.pos++,R.DIVIDE);case"%":return this.token(this.pos++,R.MODULO);case"<":if(t[e+1]==="=")return this.token((this.pos+=2)-2,R.LE)
;return this.token(this.pos++,R.LT);case">":if(t[e+1]==="=")return this.token((this.pos+=2)-2,R.GE);return this.token(this.pos++,R.GT);case"!":
if(t[e+1]==="=")return this.token((this.pos+=2)-2,R.NE);return this.token(this.pos++,R.NOT);case"(":return this.token(this.pos++,R.LPAREN);case")":
return this.token(this.pos++,R.RPAREN);case"[":return this.token(this.pos++,R.LBRACKET);case"]":return this.token(this.pos++,R.RBRACKET);case"{":
return this.token(this.pos++,R.LBRACE);case"}":return this.token(this.pos++,R.RBRACE);case".":return this.token(this.pos++,R.DOT);case",":
return this.token(this.pos++,R.COMMA);case":":return this.token(this.pos++,R.COLON);case"?":return this.token(this.pos++,R.QUESTION);case`"`:case`'`:
return this.readString(n);case"b":case"B":case"r":case"R":{const r=t[e+1];if(r==='"'||r==="'")return++this.pos&&this.readString(r,n)
;return this.readIdentifier()}default:{const e=n.charCodeAt(0);if(e<=57&&e>=48)return this.readNumber()
;if(this._isIdentifierCharCode(e))return this.readIdentifier()}}throw parseError("unexpected_character",`Unexpected character: ${n}`,{pos:e,start:e,end:e+1,
input:t})}}_isIdentifierCharCode(e){if(e<48||e>122)return false;return e>=97||e>=65&&e<=90||e<=57||e===95}_parseAsDouble(e,t){
const r=Number(this.input.substring(e,t));if(Number.isFinite(r))return this.token(e,R.NUMBER,r);throw parseError("invalid_number",`Invalid number: ${r}`,{pos:e,
start:e,end:t,input:this.input})}_parseAsBigInt(e,t,r,n){const i=this.input.substring(e,t);if(n==="u"||n==="U"){this.pos++;try{
return this.token(e,R.NUMBER,new UnsignedInt(i))}catch(e){}}else{try{return this.token(e,R.NUMBER,BigInt(i))}catch(e){}}
throw parseError(r?"invalid_hex_integer":"invalid_integer",r?`Invalid hex integer: ${i}`:`Invalid integer: ${i}`,{pos:e,start:e,end:this.pos,input:this.input})}
_readDigits(e,t,r,n){while(r<t&&(n=e.charCodeAt(r))&&!(n>57||n<48))r++;return r}_readExponent(e,t,r){let n=r<t&&e[r];if(n==="e"||n==="E"){n=++r<t&&e[r]
;if(n==="-"||n==="+")r++;const i=r;r=this._readDigits(e,t,r);if(i===r)throw parseError("invalid_exponent","Invalid exponent",{pos:r,start:r,
end:Math.min(r+1,e.length),input:e})}return r}readNumber(){const{input:e,length:t,pos:r}=this;let n=r;if(e[n]==="0"&&(e[n+1]==="x"||e[n+1]==="X")){n+=2
;while(n<t&&z[e[n].charCodeAt(0)])n++;return this._parseAsBigInt(r,this.pos=n,true,e[n])}n=this._readDigits(e,t,n);if(n+1<t){let i=false
;let s=e[n]==="."?this._readDigits(e,t,n+1):n+1;if(s!==n+1)(i=true)&&(n=s);s=this._readExponent(e,t,n);if(s!==n)(i=true)&&(n=s)
;if(i)return this._parseAsDouble(r,this.pos=n)}return this._parseAsBigInt(r,this.pos=n,false,e[n])}readString(e,t){const{input:r,pos:n}=this
;if(r[n+1]===e&&r[n+2]===e)return this.readTripleQuotedString(e,t);return this.readSingleQuotedString(e,t)}_closeQuotedString(e,t,r,n){switch(r){case"b":
case"B":{const r=this.processEscapes(e,t,true);const i=new Uint8Array(r.length);for(let e=0;e<r.length;e++)i[e]=r.charCodeAt(e)&255
;return this.token(n-1,R.BYTES,i)}case"r":case"R":{return this.token(n-1,R.STRING,t)}default:{const r=this.processEscapes(e,t,false)
;return this.token(n,R.STRING,r)}}}readSingleQuotedString(e,t){const{input:r,length:n,pos:i}=this;let s;let a=this.pos+1;while(a<n&&(s=r[a])){switch(s){case e:
const n=i+1;const s=r.slice(n,a);this.pos=++a;return this._closeQuotedString(n,s,t,i);case"\n":case"\r":
throw parseError("newline_in_string","Newlines not allowed in single-quoted strings",{pos:a,start:a,end:a+1,input:r});case"\\":a++}a++}
throw parseError("unterminated_string","Unterminated string",{pos:i,start:i,end:r.length,input:r})}readTripleQuotedString(e,t){
const{input:r,length:n,pos:i}=this;let s;let a=this.pos+3;while(a<n&&(s=r[a])){switch(s){case e:if(r[a+1]===e&&r[a+2]===e){const e=i+3;const n=r.slice(e,a)
;this.pos=a+3;return this._closeQuotedString(e,n,t,i)}break;case"\\":a++}a++}
throw parseError("unterminated_triple_quoted_string","Unterminated triple-quoted string",{pos:i,start:i,end:r.length,input:r})}#ye(e,t,r,n,i,s){const a=t+n
;return parseError(e,H[e](s),{input:this.input,pos:a,start:a,end:Math.min(a+i,t+r)})}processEscapes(e,t,r){if(!t.includes("\\"))return t;const n=t.length
;let i="";let s=0;while(s<n){if(t[s]!=="\\"||s+1>=n){i+=t[s++];continue}const a=t[s+1];if(q[a]){i+=q[a];s+=2}else if(a==="u"||a==="U"){
if(r)throw this.#ye("bytes_unicode_escape",e,n,s,2,a);const o=a==="u"?4:8;const c=t.substring(s+2,s+2+o);const u=Number.parseInt(c,16)
;if(c.length!==o||!/^[0-9a-fA-F]+$/.test(c)||u>1114111)throw this.#ye("invalid_unicode_escape",e,n,s,2+o,a+c)
;if(u>=55296&&u<=57343)throw this.#ye("invalid_unicode_surrogate",e,n,s,2+o,a+c);i+=String.fromCodePoint(u);s+=2+o}else if(a==="x"||a==="X"){
const r=t.substring(s+2,s+4);if(!/^[0-9a-fA-F]{2}$/.test(r))throw this.#ye("invalid_hex_escape",e,n,s,4,a+r);i+=String.fromCharCode(Number.parseInt(r,16));s+=4
}else if(a>="0"&&a<="7"){const r=t.substring(s+1,s+4);if(!/^[0-7]{3}$/.test(r))throw this.#ye("invalid_octal_escape",e,n,s,4);const a=Number.parseInt(r,8)
;if(a>255)throw this.#ye("octal_escape_out_of_range",e,n,s,4,r);i+=String.fromCharCode(a);s+=4}else{throw this.#ye("invalid_escape_sequence",e,n,s,2,a)}}
return i}readIdentifier(){const{pos:e,input:t,length:r}=this;let n=e;while(n<r&&this._isIdentifierCharCode(t[n].charCodeAt(0)))n++
;const i=t.substring(e,this.pos=n);switch(i){case"true":return this.token(e,R.BOOLEAN,true);case"false":return this.token(e,R.BOOLEAN,false);case"null":
return this.token(e,R.NULL,null);case"in":return this.token(e,R.IN);default:return this.token(e,R.IDENTIFIER,i)}}}const K=new Lexer;class Parser{lexer=K
;input=null;maxDepthRemaining=null;astNodesRemaining=null;type=null;pos=null;constructor(e,t){this.limits=e;this.registry=t}#de(e,t=this.pos){
throw parseError("limit_exceeded",`Exceeded ${e} (${this.limits[e]})`,{pos:t,start:t,end:t,input:this.input})}#e(e,t,r,n,i=e){
const s=new ASTNode(this.input,i,e,t,r,n);if(!this.astNodesRemaining--)this.#de("maxAstNodes",i);return s}#ge(e,t,r){return this.#e(t.start,r.end,e,[t,r])}
#me(e,t,r){return this.#e(e.start,r.end,V.ternary,[e,t,r])}#Te(e,t,r){return this.#e(e,r.end,t,r)}#ve(e,t,r,n,i=t.start){return this.#e(t.start,n,e,[t,r],i)}
#be(e=this.pos){const t=this.lexer.nextToken();this.pos=t.tokenPos;this.type=t.tokenType;return e}get value(){return this.lexer.tokenValue}consume(e){
if(this.type===e)return this.#be();throw parseError("expected_token",`Expected ${j[e]}, got ${j[this.type]}`,{pos:this.pos,start:this.pos,end:this.lexer.pos,
input:this.input})}match(e){return this.type===e}parse(e){if(typeof e!=="string"){throw parseError("expression_must_be_string","Expression must be a string")}
this.input=this.lexer.reset(e);this.#be();this.maxDepthRemaining=this.limits.maxDepth;this.astNodesRemaining=this.limits.maxAstNodes
;const t=this.parseExpression();if(this.match(R.EOF))return t
;throw parseError("unexpected_character",`Unexpected character: '${this.input[this.lexer.pos-1]}'`,{pos:this.pos,start:this.pos,end:this.lexer.pos,
input:this.input})}#we(e,t,r,n){const i=n[0];const s=r===V.rcall?n[1]:null;const a=r===V.rcall?n[2]:n[1];const o=this.registry.findMacro(i,!!s,a.length)
;const c=this.#e(e,t,r,n);if(!o)return c;const u=o.handler({ast:c,args:a,receiver:s,methodName:i,parser:this})
;if(u.callAst)return c.setMeta("alternate",u.callAst);return c.setMeta("macro",u).setMeta("async",isAsync(u.evaluate,u.async))}parseExpression(){
if(!this.maxDepthRemaining--)this.#de("maxDepth");const e=this.parseLogicalOr();if(!this.match(R.QUESTION))return++this.maxDepthRemaining&&e;this.#be()
;const t=this.parseExpression();this.consume(R.COLON);const r=this.parseExpression();this.maxDepthRemaining++;return this.#me(e,t,r)}parseLogicalOr(){
let e=this.parseLogicalAnd();while(this.match(R.OR)){this.#be();e=this.#ge(V["||"],e,this.parseLogicalAnd())}return e}parseLogicalAnd(){
let e=this.parseEquality();while(this.match(R.AND)){this.#be();e=this.#ge(V["&&"],e,this.parseEquality())}return e}parseEquality(){let e=this.parseRelational()
;while(this.match(R.EQ)||this.match(R.NE)){const t=F[this.type];this.#be();e=this.#ge(t,e,this.parseRelational())}return e}parseRelational(){
let e=this.parseAdditive();while(this.match(R.LT)||this.match(R.LE)||this.match(R.GT)||this.match(R.GE)||this.match(R.IN)){const t=F[this.type];this.#be()
;e=this.#ge(t,e,this.parseAdditive())}return e}parseAdditive(){let e=this.parseMultiplicative();while(this.match(R.PLUS)||this.match(R.MINUS)){
const t=F[this.type];this.#be();e=this.#ge(t,e,this.parseMultiplicative())}return e}parseMultiplicative(){let e=this.parseUnary()
;while(this.match(R.MULTIPLY)||this.match(R.DIVIDE)||this.match(R.MODULO)){const t=F[this.type];this.#be();e=this.#ge(t,e,this.parseUnary())}return e}
parseUnary(){if(this.type===R.NOT){return this.#Te(this.#be(),V.unaryNot,this.parseUnary())}if(this.type===R.MINUS){
return this.#Te(this.#be(),V.unaryMinus,this.parseUnary())}return this.parsePostfix()}parsePostfix(){let e=this.parsePrimary();const t=this.maxDepthRemaining
;while(true){if(this.match(R.DOT)){const t=this.#be();if(!this.maxDepthRemaining--)this.#de("maxDepth",t)
;const r=this.match(R.QUESTION)&&this.registry.enableOptionalTypes&&this.#be()?V.optionalFieldAccess:V.fieldAccess;const n=this.value;const i=this.pos
;const s=this.lexer.pos;this.consume(R.IDENTIFIER);if(r===V.fieldAccess&&this.match(R.LPAREN)&&this.#be()){const t=this.parseArgumentList()
;const r=this.lexer.pos;this.consume(R.RPAREN);e=this.#we(e.start,r,V.rcall,[n,e,t])}else{e=this.#ve(r,e,n,s,i)}continue}if(this.match(R.LBRACKET)){
const t=this.#be();if(!this.maxDepthRemaining--)this.#de("maxDepth",t)
;const r=this.match(R.QUESTION)&&this.registry.enableOptionalTypes&&this.#be()?V.optionalBracketAccess:V.bracketAccess;const n=this.parseExpression()
;const i=this.lexer.pos;this.consume(R.RBRACKET);e=this.#ve(r,e,n,i);continue}break}this.maxDepthRemaining=t;return e}parsePrimary(){switch(this.type){
case R.NUMBER:case R.STRING:case R.BYTES:case R.BOOLEAN:case R.NULL:return this.#Ee();case R.IDENTIFIER:return this.#ke();case R.LPAREN:return this.#Oe()
;case R.LBRACKET:return this.parseList();case R.LBRACE:return this.parseMap()}throw parseError("unexpected_token",`Unexpected token: ${j[this.type]}`,{
pos:this.pos,start:this.pos,end:this.lexer.pos,input:this.input})}#Ee(){return this.#be(this.#e(this.pos,this.lexer.pos,V.value,this.value))}#ke(){
const e=this.value;const t=this.lexer.pos;const r=this.consume(R.IDENTIFIER);if(d.has(e)){throw parseError("reserved_identifier",`Reserved identifier: ${e}`,{
pos:r,start:r,end:t,input:this.input})}if(!this.match(R.LPAREN))return this.#e(r,t,V.id,e);this.#be();const n=this.parseArgumentList();const i=this.lexer.pos
;this.consume(R.RPAREN);return this.#we(r,i,V.call,[e,n])}#Oe(){this.consume(R.LPAREN);const e=this.parseExpression();this.consume(R.RPAREN);return e}
parseList(){const e=this.consume(R.LBRACKET);const t=[];let r=this.limits.maxListElements;if(!this.match(R.RBRACKET)){t.push(this.parseExpression())
;if(!r--)this.#de("maxListElements",t.at(-1).pos);while(this.match(R.COMMA)){this.#be();if(this.match(R.RBRACKET))break;t.push(this.parseExpression())
;if(!r--)this.#de("maxListElements",t.at(-1).pos)}}const n=this.lexer.pos;this.consume(R.RBRACKET);return this.#e(e,n,V.list,t)}parseMap(){
const e=this.consume(R.LBRACE);const t=[];let r=this.limits.maxMapEntries;if(!this.match(R.RBRACE)){t.push(this.parseProperty())
;if(!r--)this.#de("maxMapEntries",t.at(-1)[0].pos);while(this.match(R.COMMA)){this.#be();if(this.match(R.RBRACE))break;t.push(this.parseProperty())
;if(!r--)this.#de("maxMapEntries",t.at(-1)[0].pos)}}const n=this.lexer.pos;this.consume(R.RBRACE);return this.#e(e,n,V.map,t)}parseProperty(){
return[this.parseExpression(),(this.consume(R.COLON),this.parseExpression())]}parseArgumentList(){const e=[];let t=this.limits.maxCallArguments
;if(!this.match(R.RPAREN)){e.push(this.parseExpression());if(!t--)this.#de("maxCallArguments",e.at(-1).pos);while(this.match(R.COMMA)){this.#be()
;if(this.match(R.RPAREN))break;e.push(this.parseExpression());if(!t--)this.#de("maxCallArguments",e.at(-1).pos)}}return e}}const Q=o({maxAstNodes:1e5,
maxDepth:250,maxListElements:1e3,maxMapEntries:1e3,maxCallArguments:32});const W=new Set(a(Q));function createLimits(e,t=Q){const r=e?a(e):undefined
;if(!r?.length)return t;const n={...t};for(const t of r){if(!W.has(t))throw new TypeError(`Unknown limits option: ${t}`);const r=e[t]
;if(typeof r!=="number")continue;n[t]=r}return o(n)}const Y=o({unlistedVariablesAreDyn:false,homogeneousAggregateLiterals:true,enableOptionalTypes:false,
limits:Q});function bool(e,t,r){const n=e?.[r]??t?.[r];if(typeof n!=="boolean")throw new TypeError(`Invalid option: ${r}`);return n}
function createOptions(e,t=Y){if(!e)return t;return o({unlistedVariablesAreDyn:bool(e,t,"unlistedVariablesAreDyn"),
homogeneousAggregateLiterals:bool(e,t,"homogeneousAggregateLiterals"),enableOptionalTypes:bool(e,t,"enableOptionalTypes"),limits:createLimits(e.limits,t.limits)
})}const G=createRegistry({enableOptionalTypes:false});registerFunctions(G);registerOverloads(G);registerMacros(G);class Environment{#_e;#$e;#Ae;#xe;#Ce
;constructor(e,t){this.opts=createOptions(e,t?.opts);this.#_e=(t instanceof Environment?t.#_e:G).clone(this.opts);const r={registry:this.#_e,opts:this.opts}
;this.#Ae=new TypeChecker(r);this.#xe=new TypeChecker(r,true);this.#$e=new Evaluator(r);this.#Ce=new Parser(this.opts.limits,this.#_e);Object.freeze(this)}
clone(e){return new Environment(e,this)}registerFunction(e,t,r){this.#_e.registerFunctionOverload(e,t,r);return this}registerOperator(e,t,r){
this.#_e.registerOperatorOverload(e,t,r);return this}registerType(e,t){this.#_e.registerType(e,t);return this}registerVariable(e,t,r){
this.#_e.registerVariable(e,t,r);return this}registerConstant(e,t,r){this.#_e.registerConstant(e,t,r);return this}hasVariable(e){
return this.#_e.variables.has(e)}getDefinitions(){return this.#_e.getDefinitions()}check(e){try{return this.#De(this.#Ce.parse(e))}catch(e){return{valid:false,
error:e}}}#De(e){try{const t=this.#Ae.check(e,new RootContext(this.#_e));return{valid:true,type:this.#Ie(t)}}catch(e){return{valid:false,error:e}}}#Ie(e){
if(e.name===`list<dyn>`)return"list";if(e.name===`map<dyn, dyn>`)return"map";return e.name}parse(e){const t=this.#Ce.parse(e);const r=this.#Be.bind(this,t)
;r.check=this.#De.bind(this,t);r.ast=t;return r}evaluate(e,t){return this.#Be(this.#Ce.parse(e),t)}#Be(e,t){if(e.checkedType){
return e.evaluate(this.#$e,e,new RootContext(this.#_e,t))}else{this.#xe.check(e,t=new RootContext(this.#_e,t));return e.evaluate(this.#$e,e,t)}}}
class Evaluator extends Base{constructor(e){super(e);this.createError=evaluationError}#Me(e){if(e instanceof Map)return e.entries().next().value
;for(const t in e)return[t,e[t]]}debugRuntimeType(e,t){return t?.hasDynType===false?t:this.debugTypeDeep(e)}debugTypeDeep(e){const t=this.debugType(e)
;switch(t.kind){case"list":{const r=e instanceof Array?e[0]:e.values().next().value;if(r===undefined)return t
;return this.registry.getListType(this.debugTypeDeep(r))}case"map":{const r=this.#Me(e);if(!r)return t
;return this.registry.getMapType(t.keyType.hasDynType?this.debugTypeDeep(r[0]):t.keyType,t.valueType.hasDynType?this.debugTypeDeep(r[1]):t.valueType)}default:
return t}}tryEval(e,t){try{const r=this.run(e,t);if(r instanceof Promise)return r.catch(e=>e);return r}catch(e){return e}}run(e,t){return e.evaluate(this,e,t)}}
const Z=new Environment({unlistedVariablesAreDyn:true});function parse(e){return Z.parse(e)}function evaluate(e,t){return Z.evaluate(e,t)}function check(e){
return Z.check(e)}const J={parse:parse,evaluate:evaluate,check:check,Environment:Environment,Duration:Duration,UnsignedInt:UnsignedInt}
;function serializeValue(e){if(e===null)return"null";if(typeof e==="boolean")return String(e);if(typeof e==="bigint")return String(e)
;if(typeof e==="string")return serializeString(e);if(e instanceof Uint8Array)return serializeBytes(e);if(e instanceof UnsignedInt)return`${e.value}u`
;if(e instanceof Optional){if(e.hasValue())return`optional.of(${serializeValue(e.value())})`;return"optional.none()"}if(typeof e==="number"){
return e%1===0?`${e}.0`:e.toLocaleString("en-US",{useGrouping:false,maximumFractionDigits:9})}if(typeof e==="object"){const t=Object.keys(e)
;if(t.every(e=>/^\d+$/.test(e))){const r=new Uint8Array(t.length);for(let n=0;n<t.length;n++)r[n]=e[n];return serializeBytes(r)}}return String(e)}
function serialize(e){const{op:t,args:r}=e;switch(t){case"value":return serializeValue(r);case"id":return r;case"||":case"&&":case"==":case"!=":case"<":
case"<=":case">":case">=":case"in":case"+":case"-":case"*":case"/":case"%":return`${wrap(r[0],t)} ${t} ${wrap(r[1],t)}`;case"!_":return`!${wrap(r,t)}`;case"-_":
return["+","-","*","/","%"].includes(r.op)?`-(${serialize(r)})`:`-${serialize(r)}`;case".":return`${wrap(r[0],t)}.${r[1]}`;case".?":
return`${wrap(r[0],t)}.?${r[1]}`;case"[]":return`${wrap(r[0],t)}[${serialize(r[1])}]`;case"[?]":return`${wrap(r[0],t)}[?${serialize(r[1])}]`;case"call":
return`${r[0]}(${r[1].map(serialize).join(", ")})`;case"rcall":return`${wrap(r[1],t)}.${r[0]}(${r[2].map(serialize).join(", ")})`;case"list":
return`[${r.map(serialize).join(", ")}]`;case"map":return`{${r.map(([e,t])=>`${serialize(e)}: ${serialize(t)}`).join(", ")}}`;case"?:":
return`${wrap(r[0],t)} ? ${wrap(r[1],t)} : ${serialize(r[2])}`;default:throw new Error(`Unknown AST operation: ${t}`)}}function serializeString(e){
const t=e.replace(/\\/g,"\\\\").replace(/"/g,'\\"').replace(/\n/g,"\\n").replace(/\r/g,"\\r").replace(/\t/g,"\\t").replace(/\f/g,"\\f").replace(/[\b]/g,"\\b").replace(/\v/g,"\\v")
;let r="";for(let e=0;e<t.length;e++){const n=t.charCodeAt(e);if(n<32||n>126){
r+=n<=65535?`\\u${n.toString(16).padStart(4,"0")}`:`\\U${n.toString(16).padStart(8,"0")}`}else{r+=t[e]}}return`"${r}"`}function serializeBytes(e){let t='b"'
;for(const r of e){
if(r===92)t+="\\\\";else if(r===34)t+='\\"';else if(r===10)t+="\\n";else if(r===13)t+="\\r";else if(r===9)t+="\\t";else if(r>=32&&r<=126)t+=String.fromCharCode(r);else t+=`\\x${r.toString(16).padStart(2,"0")}`
}return`${t}"`}const X={"?:":1,"||":2,"&&":3,"==":4,"!=":4,"<":5,"<=":5,">":5,">=":5,in:5,"+":6,"-":6,"-_":6,"*":7,"/":7,"%":7,"!_":8,".":9,".?":9,"[]":9,
"[?]":9,call:9,rcall:9};function needsParentheses(e,t){const r=e.op;const n=X[t]||0;const i=X[r]||0
;if(r==="value"||r==="id"||r==="call"||r==="rcall"||r==="list"||r==="map"){return false}if((t==="*"||t==="/"||t==="%")&&r==="-_")return false
;if(t==="*"&&r==="*"&&e.args[0].op==="-_")return false
;if((r==="."||r==="[]"||r===".?"||r==="[?]")&&(t==="."||t==="[]"||t===".?"||t==="[?]"||t==="rcall"))return false;if(t==="?:")return r==="?:"
;if(t==="!_"||t==="-_")return i<n;if(t==="/"&&(r==="*"||r==="+"||r==="-"))return true;if(r==="/"&&t!==undefined)return true
;if((t==="*"||t==="/")&&["+","-","*","/"].includes(r)){return true}if(i<n)return true;if(i===n&&(t==="/"||t==="%")&&(r==="/"||r==="%"))return true;return false}
function wrap(e,t){return needsParentheses(e,t)?`(${serialize(e)})`:serialize(e)}const ee=null&&serialize;const te={parse:parse,evaluate:evaluate,check:check,
Environment:Environment,ParseError:ParseError,EvaluationError:EvaluationError,TypeError:errors_TypeError,serialize:serialize,Optional:Optional}})};
