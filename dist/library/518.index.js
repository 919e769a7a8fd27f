"use strict";exports.id=518;exports.ids=[518];exports.modules={4374:((e,t)=>{Object.defineProperty(t,"__esModule",{value:true});t.AddressError=void 0
;class AddressError extends Error{constructor(e,t){super(e);this.name="AddressError";this.parseMessage=t}}t.AddressError=AddressError}),5276:((e,t,s)=>{
Object.defineProperty(t,"__esModule",{value:true});t.isInSubnet=isInSubnet;t.isHostInSubnet=isHostInSubnet;t.isGloballyReachable=isGloballyReachable
;t.offsetBigInt=offsetBigInt;t.isCorrect=isCorrect;t.prefixLengthFromMask=prefixLengthFromMask;t.assertByteArray=assertByteArray
;t.numberToPaddedHex=numberToPaddedHex;t.stringToPaddedHex=stringToPaddedHex;t.testBit=testBit;const r=s(4374);function isInSubnet(e){
if(this.subnetMask<e.subnetMask){return false}return isHostInSubnet.call(this,e)}function isHostInSubnet(e){
if(this.binaryZeroPad().length!==e.binaryZeroPad().length){return false}return this.mask(e.subnetMask)===e.mask()}function isGloballyReachable(e){let t=null
;for(let s=0;s<e.length;s++){const r=e[s];if(r.reachable!==null&&isHostInSubnet.call(this,r.subnet)&&(t===null||r.subnet.subnetMask>t.subnet.subnetMask)){t=r}}
return t===null?true:t.reachable}function offsetBigInt(e,t,s,n){if(typeof t==="number"&&!Number.isSafeInteger(t)){
throw new r.AddressError(`${n} offset must be an integer`)}if(typeof t!=="number"&&typeof t!=="bigint"){
throw new r.AddressError(`${n} offset must be an integer`)}const i=e+BigInt(t);if(i<BigInt(0)||i>(BigInt(1)<<BigInt(s))-BigInt(1)){
throw new r.AddressError(`${n} offset leaves the address space`)}return i}function isCorrect(e){return function isCorrectForm(){
if(this.addressMinusSuffix!==this.correctForm()){return false}if(this.subnetMask===e&&!this.parsedSubnet){return true}
return this.parsedSubnet===String(this.subnetMask)}}function prefixLengthFromMask(e,t){const s=e.toString(2).padStart(t,"0");if(s.length>t){
throw new r.AddressError("Invalid subnet mask.")}const n=s.indexOf("0");if(n===-1){return t}if(s.slice(n).includes("1")){
throw new r.AddressError("Invalid subnet mask.")}return n}function assertByteArray(e,t,s,n){if(e.length!==t){
throw new r.AddressError(`${s} addresses require exactly ${t} bytes`)}for(let t=0;t<e.length;t++){if(!Number.isInteger(e[t])||e[t]<n||e[t]>255){
throw new r.AddressError(`All bytes must be integers between ${n} and 255`)}}}function numberToPaddedHex(e){return e.toString(16).padStart(2,"0")}
function stringToPaddedHex(e){return numberToPaddedHex(parseInt(e,10))}function testBit(e,t){const{length:s}=e;if(t>=s){return false}const r=s-t-1
;return e.substring(r,r+1)==="1"}}),9857:(function(e,t,s){var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){if(r===undefined)r=s
;var n=Object.getOwnPropertyDescriptor(t,s);if(!n||("get"in n?!t.__esModule:n.writable||n.configurable)){n={enumerable:true,get:function(){return t[s]}}}
Object.defineProperty(e,r,n)}:function(e,t,s,r){if(r===undefined)r=s;e[r]=t[s]});var n=this&&this.__setModuleDefault||(Object.create?function(e,t){
Object.defineProperty(e,"default",{enumerable:true,value:t})}:function(e,t){e["default"]=t});var i=this&&this.__importStar||function(e){
if(e&&e.__esModule)return e;var t={};if(e!=null)for(var s in e)if(s!=="default"&&Object.prototype.hasOwnProperty.call(e,s))r(t,e,s);n(t,e);return t}
;Object.defineProperty(t,"__esModule",{value:true});t.v6=t.AddressError=t.Address6=t.Address4=void 0;var o=s(2438);Object.defineProperty(t,"Address4",{
enumerable:true,get:function(){return o.Address4}});var a=s(444);Object.defineProperty(t,"Address6",{enumerable:true,get:function(){return a.Address6}})
;var d=s(4374);Object.defineProperty(t,"AddressError",{enumerable:true,get:function(){return d.AddressError}});const c=i(s(5823));t.v6={helpers:c}}),
2438:(function(e,t,s){var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){if(r===undefined)r=s;var n=Object.getOwnPropertyDescriptor(t,s)
;if(!n||("get"in n?!t.__esModule:n.writable||n.configurable)){n={enumerable:true,get:function(){return t[s]}}}Object.defineProperty(e,r,n)}:function(e,t,s,r){
if(r===undefined)r=s;e[r]=t[s]});var n=this&&this.__setModuleDefault||(Object.create?function(e,t){Object.defineProperty(e,"default",{enumerable:true,value:t})
}:function(e,t){e["default"]=t});var i=this&&this.__importStar||function(e){if(e&&e.__esModule)return e;var t={}
;if(e!=null)for(var s in e)if(s!=="default"&&Object.prototype.hasOwnProperty.call(e,s))r(t,e,s);n(t,e);return t};Object.defineProperty(t,"__esModule",{
value:true});t.Address4=void 0;const o=i(s(5276));const a=i(s(7153));const d=s(4374);const c=o.isCorrect(a.BITS);class Address4{constructor(e){
this.addressMinusSuffix="";this.groups=a.GROUPS;this.parsedAddress=[];this.parsedSubnet="";this.subnet="/32";this.subnetMask=32;this.v4=true;this.isCorrect=c
;this.isInSubnet=o.isInSubnet;this.isHostInSubnet=o.isHostInSubnet;this.address=e;const t=a.RE_SUBNET_STRING.exec(e);if(t){
this.parsedSubnet=t[0].replace("/","");this.subnetMask=parseInt(this.parsedSubnet,10);this.subnet=`/${this.subnetMask}`
;if(this.subnetMask<0||this.subnetMask>a.BITS){throw new d.AddressError("Invalid subnet mask.")}e=e.replace(a.RE_SUBNET_STRING,"")}const s=a.GROUPS*4-1
;if(e.length>s){throw new d.AddressError(`IPv4 addresses are at most ${s} characters.`)}this.addressMinusSuffix=e;this.parsedAddress=this.parse(e)}
static isValid(e){try{new Address4(e);return true}catch{return false}}parse(e){const t=e.split(".");if(t.some(e=>/^0\d/.test(e))){
throw new d.AddressError("IPv4 addresses can't have leading zeroes.")}if(!e.match(a.RE_ADDRESS)){throw new d.AddressError("Invalid IPv4 address.")}return t}
correctForm(){return this.parsedAddress.map(e=>parseInt(e,10)).join(".")}static fromAddressAndMask(e,t){
const s=o.prefixLengthFromMask(new Address4(t).bigInt(),a.BITS);return new Address4(`${e}/${s}`)}static fromAddressAndWildcardMask(e,t){
const s=new Address4(t).bigInt();const r=(BigInt(1)<<BigInt(a.BITS))-BigInt(1);const n=s^r;const i=o.prefixLengthFromMask(n,a.BITS)
;return new Address4(`${e}/${i}`)}static fromWildcard(e){const t=e.split(".");if(t.length!==a.GROUPS){
throw new d.AddressError("Wildcard pattern must have 4 octets")}let s=-1;for(let e=0;e<t.length;e++){if(t[e]==="*"){if(s===-1){s=e}}else if(s!==-1){
throw new d.AddressError("Wildcard `*` must only appear in trailing octets (e.g. `192.168.0.*`)")}}const r=s===-1?0:t.length-s;const n=t.map(e=>e==="*"?"0":e)
;const i=a.BITS-r*8;return new Address4(`${n.join(".")}/${i}`)}static fromHex(e){const t=e.replace(/:/g,"");if(!/^[0-9a-fA-F]{8}$/.test(t)){
throw new d.AddressError("IPv4 hex must be exactly 8 hex digits")}const s=[];for(let e=0;e<8;e+=2){s.push(parseInt(t.slice(e,e+2),16))}
return new Address4(s.join("."))}static fromInteger(e){if(!Number.isInteger(e)||e<0||e>4294967295){
throw new d.AddressError("IPv4 integer must be in the range 0 to 2**32 - 1")}return Address4.fromHex(e.toString(16).padStart(8,"0"))}static fromArpa(e){
const t=a.GROUPS*4-1+"/32".length+".in-addr.arpa.".length;if(e.length>t){throw new d.AddressError(`in-addr.arpa names are at most ${t} characters.`)}
const s=e.replace(/(\.in-addr\.arpa)?\.?$/i,"");const r=s.split(".").reverse().join(".");return new Address4(r)}toHex(){
return this.parsedAddress.map(e=>o.stringToPaddedHex(e)).join(":")}toArray(){return this.parsedAddress.map(e=>parseInt(e,10))}toGroup6(){const e=[];let t
;for(t=0;t<a.GROUPS;t+=2){e.push(`${o.stringToPaddedHex(this.parsedAddress[t])}${o.stringToPaddedHex(this.parsedAddress[t+1])}`)}return e.join(":")}bigInt(){
return BigInt(`0x${this.parsedAddress.map(e=>o.stringToPaddedHex(e)).join("")}`)}_startAddress(){
return BigInt(`0b${this.mask()+"0".repeat(a.BITS-this.subnetMask)}`)}startAddress(){return Address4.fromBigInt(this._startAddress())}startAddressExclusive(){
const e=BigInt("1");return Address4.fromBigInt(this._startAddress()+e)}offset(e){
return Address4.fromBigInt(o.offsetBigInt(this.bigInt(),e,a.BITS,"IPv4")).withSubnetMask(this.subnetMask)}nextNetwork(){
return Address4.fromBigInt(o.offsetBigInt(this._endAddress(),1,a.BITS,"IPv4")).withSubnetMask(this.subnetMask)}withSubnetMask(e){
return new Address4(`${this.correctForm()}/${e}`)}_endAddress(){return BigInt(`0b${this.mask()+"1".repeat(a.BITS-this.subnetMask)}`)}endAddress(){
return Address4.fromBigInt(this._endAddress())}endAddressExclusive(){const e=BigInt("1");return Address4.fromBigInt(this._endAddress()-e)}subnetMaskAddress(){
return Address4.fromBigInt(BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(a.BITS-this.subnetMask)}`))}wildcardMask(){
return Address4.fromBigInt(BigInt(`0b${"0".repeat(this.subnetMask)}${"1".repeat(a.BITS-this.subnetMask)}`))}networkForm(){
return`${this.startAddress().correctForm()}/${this.subnetMask}`}static fromBigInt(e){if(e<BigInt(0)||e>BigInt(4294967295)){
throw new d.AddressError("IPv4 BigInt must be in the range 0 to 2**32 - 1")}return Address4.fromHex(e.toString(16).padStart(8,"0"))}static fromByteArray(e){
o.assertByteArray(e,4,"IPv4",0);return this.fromUnsignedByteArray(e)}static fromUnsignedByteArray(e){if(e.length!==4){
throw new d.AddressError("IPv4 addresses require exactly 4 bytes")}const t=e.join(".");return new Address4(t)}mask(e){if(e===undefined){e=this.subnetMask}
return this.getBitsBase2(0,e)}getBitsBase2(e,t){return this.binaryZeroPad().slice(e,t)}reverseForm(e){if(!e){e={}}
const t=this.correctForm().split(".").reverse().join(".");if(e.omitSuffix){return t}return`${t}.in-addr.arpa.`}isMulticast(){return this.isHostInSubnet(u)}
isPrivate(){return f.some(e=>this.isHostInSubnet(e))}isLoopback(){return this.isHostInSubnet(l)}isLinkLocal(){return this.isHostInSubnet(h)}isUnspecified(){
return this.isHostInSubnet(p)}isBroadcast(){return this.isHostInSubnet(S)}isCGNAT(){return this.isHostInSubnet(I)}isDocumentation(){
return m.some(e=>this.isHostInSubnet(e))}isBenchmarking(){return this.isHostInSubnet(g)}isReserved(){return this.isHostInSubnet(B)}isGlobal(){
return!this.isMulticast()&&o.isGloballyReachable.call(this,k)}binaryZeroPad(){if(this._binaryZeroPad===undefined){
this._binaryZeroPad=this.bigInt().toString(2).padStart(a.BITS,"0")}return this._binaryZeroPad}groupForV6(){const e=this.parsedAddress
;return this.correctForm().replace(a.RE_ADDRESS,`<span class="hover-group group-v4 group-6">${e.slice(0,2).join(".")}</span>.<span class="hover-group group-v4 group-7">${e.slice(2,4).join(".")}</span>`)
}}t.Address4=Address4;const u=new Address4("224.0.0.0/4");const f=[new Address4("10.0.0.0/8"),new Address4("172.16.0.0/12"),new Address4("192.168.0.0/16")]
;const l=new Address4("127.0.0.0/8");const h=new Address4("169.254.0.0/16");const p=new Address4("0.0.0.0/32");const S=new Address4("255.255.255.255/32")
;const I=new Address4("100.64.0.0/10");const m=[new Address4("192.0.2.0/24"),new Address4("198.51.100.0/24"),new Address4("203.0.113.0/24")]
;const g=new Address4("198.18.0.0/15");const B=new Address4("240.0.0.0/4");const k=a.SPECIAL_PURPOSE.map(([e,,t])=>({subnet:new Address4(e),reachable:t}))}),
444:(function(e,t,s){var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){if(r===undefined)r=s;var n=Object.getOwnPropertyDescriptor(t,s)
;if(!n||("get"in n?!t.__esModule:n.writable||n.configurable)){n={enumerable:true,get:function(){return t[s]}}}Object.defineProperty(e,r,n)}:function(e,t,s,r){
if(r===undefined)r=s;e[r]=t[s]});var n=this&&this.__setModuleDefault||(Object.create?function(e,t){Object.defineProperty(e,"default",{enumerable:true,value:t})
}:function(e,t){e["default"]=t});var i=this&&this.__importStar||function(e){if(e&&e.__esModule)return e;var t={}
;if(e!=null)for(var s in e)if(s!=="default"&&Object.prototype.hasOwnProperty.call(e,s))r(t,e,s);n(t,e);return t};Object.defineProperty(t,"__esModule",{
value:true});t.Address6=void 0;const o=i(s(5276));const a=i(s(7153));const d=i(s(8111));const c=i(s(5823));const u=s(2438);const f=s(9004);const l=s(4374)
;const h=s(5276);const p=o.isCorrect(d.BITS);function assert(e){if(!e){throw new Error("Assertion failed.")}}function addCommas(e){const t=/(\d+)(\d{3})/
;while(t.test(e)){e=e.replace(t,"$1,$2")}return e}function spanLeadingZeroes4(e){e=e.replace(/^(0{1,})([1-9]+)$/,'<span class="parse-error">$1</span>$2')
;e=e.replace(/^(0{1,})(0)$/,'<span class="parse-error">$1</span>$2');return e}function compact(e,t){const s=[];const r=[];let n;for(n=0;n<e.length;n++){
if(n<t[0]){s.push(e[n])}else if(n>t[1]){r.push(e[n])}}return s.concat(["compact"]).concat(r)}function paddedHex(e){
return parseInt(e,16).toString(16).padStart(4,"0")}function unsignByte(e){return e&255}class Address6{constructor(e,t){this.addressMinusSuffix=""
;this.parsedSubnet="";this.subnet="/128";this.subnetMask=128;this.v4=false;this.zone="";this.isInSubnet=o.isInSubnet;this.isHostInSubnet=o.isHostInSubnet
;this.isCorrect=p;if(t===undefined){this.groups=d.GROUPS}else{this.groups=t}this.address=e;const s=d.RE_SUBNET_STRING.exec(e);if(s){
this.parsedSubnet=s[0].replace("/","");this.subnetMask=parseInt(this.parsedSubnet,10);this.subnet=`/${this.subnetMask}`
;if(Number.isNaN(this.subnetMask)||this.subnetMask<0||this.subnetMask>d.BITS){throw new l.AddressError("Invalid subnet mask.")}
e=e.replace(d.RE_SUBNET_STRING,"")}if(/\//.test(e)){throw new l.AddressError("Invalid subnet mask.")}const r=e.indexOf("%");if(r!==-1&&/^.*$/.test(e.slice(r))){
this.zone=e.slice(r);e=e.slice(0,r)}const n=this.groups*5+5;if(e.length>n){throw new l.AddressError(`IPv6 addresses are at most ${n} characters.`)}
this.addressMinusSuffix=e;this.parsedAddress=this.parse(this.addressMinusSuffix)}static isValid(e){try{new Address6(e);return true}catch{return false}}
static fromBigInt(e){if(e<BigInt(0)||e>(BigInt(1)<<BigInt(d.BITS))-BigInt(1)){throw new l.AddressError("IPv6 BigInt must be in the range 0 to 2**128 - 1")}
const t=e.toString(16).padStart(32,"0");const s=[];for(let e=0;e<d.GROUPS;e++){s.push(t.slice(e*4,(e+1)*4))}return new Address6(s.join(":"))}static fromURL(e){
var t;let s;let r=null;let n;let i;const o=e.replace(/^[a-z][a-z0-9+.-]*:\/\//i,"");if(o.indexOf("[")!==-1&&o.indexOf("]:")!==-1){
i="failed to parse address with port";n=d.RE_URL_WITH_PORT.exec(o);if(n===null){return{error:i,address:null,port:null}}s=n[1];r=n[2]}else{
i="failed to parse address from URL";n=d.RE_URL.exec(o);if(n===null){return{error:i,address:null,port:null}}s=(t=n[1])!==null&&t!==void 0?t:n[2]}if(r){
r=parseInt(r,10);if(r<0||r>65535){r=null}}else{r=null}let a;try{a=new Address6(s)}catch{return{error:i,address:null,port:null}}return{address:a,port:r}}
static fromAddressAndMask(e,t){const s=o.prefixLengthFromMask(new Address6(t).bigInt(),d.BITS);return new Address6(`${e}/${s}`)}
static fromAddressAndWildcardMask(e,t){const s=new Address6(t).bigInt();const r=(BigInt(1)<<BigInt(d.BITS))-BigInt(1);const n=s^r
;const i=o.prefixLengthFromMask(n,d.BITS);return new Address6(`${e}/${i}`)}static fromWildcard(e){if(e.includes("%")||e.includes("/")){
throw new l.AddressError("Wildcard pattern must not include a zone or CIDR suffix")}const t=e.split("::");if(t.length>2){
throw new l.AddressError("Wildcard pattern cannot contain more than one '::'")}let s;if(t.length===2){const e=t[0]===""?[]:t[0].split(":")
;const r=t[1]===""?[]:t[1].split(":");const n=d.GROUPS-e.length-r.length;if(n<1){throw new l.AddressError("Wildcard pattern with '::' has too many groups")}
s=[...e,...new Array(n).fill("0"),...r]}else{s=e.split(":")}if(s.length!==d.GROUPS){throw new l.AddressError("Wildcard pattern must have 8 groups")}let r=-1
;for(let e=0;e<s.length;e++){if(s[e]==="*"){if(r===-1){r=e}}else if(r!==-1){
throw new l.AddressError("Wildcard `*` must only appear in trailing groups (e.g. `2001:db8:*:*:*:*:*:*`)")}}const n=r===-1?0:s.length-r
;const i=s.map(e=>e==="*"?"0":e);const o=d.BITS-n*16;return new Address6(`${i.join(":")}/${o}`)}static fromAddress4(e){const t=new u.Address4(e)
;const s=d.BITS-(a.BITS-t.subnetMask);return new Address6(`::ffff:${t.correctForm()}/${s}`)}static fromArpa(e){const t=e.replace(/(\.ip6\.arpa)?\.?$/i,"")
;if(!/^[0-9a-f](\.[0-9a-f]){0,31}$/i.test(t)){throw new l.AddressError("Invalid 'ip6.arpa' form.")}const s=t.split(".").reverse();const r=s.length*4
;const n=s.join("").padEnd(32,"0");const i=[];for(let e=0;e<d.GROUPS;e++){i.push(n.slice(e*4,(e+1)*4))}return new Address6(`${i.join(":")}/${r}`)}
microsoftTranscription(){return`${this.correctForm().replace(/:/g,"-")}.ipv6-literal.net`}mask(e=this.subnetMask){return this.getBitsBase2(0,e)}
possibleSubnets(e=128){const t=d.BITS-this.subnetMask;const s=Math.abs(e-d.BITS);const r=t-s;if(r<0){return"0"}
return addCommas((BigInt("2")**BigInt(r)).toString(10))}_startAddress(){return BigInt(`0b${this.mask()+"0".repeat(d.BITS-this.subnetMask)}`)}startAddress(){
return Address6.fromBigInt(this._startAddress())}startAddressExclusive(){const e=BigInt("1");return Address6.fromBigInt(this._startAddress()+e)}_endAddress(){
return BigInt(`0b${this.mask()+"1".repeat(d.BITS-this.subnetMask)}`)}endAddress(){return Address6.fromBigInt(this._endAddress())}endAddressExclusive(){
const e=BigInt("1");return Address6.fromBigInt(this._endAddress()-e)}offset(e){
return Address6.fromBigInt(o.offsetBigInt(this.bigInt(),e,d.BITS,"IPv6")).withSubnetMask(this.subnetMask)}nextNetwork(){
return Address6.fromBigInt(o.offsetBigInt(this._endAddress(),1,d.BITS,"IPv6")).withSubnetMask(this.subnetMask)}withSubnetMask(e){
return new Address6(`${this.correctForm()}/${e}`)}subnetMaskAddress(){
return Address6.fromBigInt(BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(d.BITS-this.subnetMask)}`))}wildcardMask(){
return Address6.fromBigInt(BigInt(`0b${"0".repeat(this.subnetMask)}${"1".repeat(d.BITS-this.subnetMask)}`))}networkForm(){
return`${this.startAddress().correctForm()}/${this.subnetMask}`}getScope(){const e=this.getType();if(e==="Multicast"||e.startsWith("Multicast ")){
const e=d.SCOPES[parseInt(this.getBits(12,16).toString(10),10)];return e||"Unknown"}if(e==="Link-local unicast"||e==="Loopback"){return"Link local"}
if(e==="Unspecified"){return"Unknown"}return"Global"}getType(){for(let e=0;e<S.length;e++){const t=S[e];if(this.isHostInSubnet(t[0])){return t[1]}}
return this.isHostInSubnet(A)?"Global unicast":"Reserved"}getBits(e,t){return BigInt(`0b${this.getBitsBase2(e,t)}`)}getBitsBase2(e,t){
return this.binaryZeroPad().slice(e,t)}getBitsBase16(e,t){const s=t-e;if(s%4!==0){throw new Error("Length of bits to retrieve must be divisible by four")}
return this.getBits(e,t).toString(16).padStart(s/4,"0")}getBitsPastSubnet(){return this.getBitsBase2(this.subnetMask,d.BITS)}reverseForm(e){if(!e){e={}}
const t=Math.floor(this.subnetMask/4);const s=this.canonicalForm().replace(/:/g,"").split("").slice(0,t).reverse().join(".");if(t>0){if(e.omitSuffix){return s}
return`${s}.ip6.arpa.`}if(e.omitSuffix){return""}return"ip6.arpa."}correctForm(){let e;let t=[];let s=0;const r=[];for(e=0;e<this.parsedAddress.length;e++){
const t=parseInt(this.parsedAddress[e],16);if(t===0){s++}if(t!==0&&s>0){if(s>1){r.push([e-s,e-1])}s=0}}if(s>1){
r.push([this.parsedAddress.length-s,this.parsedAddress.length-1])}const n=r.map(e=>e[1]-e[0]+1);if(r.length>0){const e=n.indexOf(Math.max(...n))
;t=compact(this.parsedAddress,r[e])}else{t=this.parsedAddress}for(e=0;e<t.length;e++){if(t[e]!=="compact"){t[e]=parseInt(t[e],16).toString(16)}}
let i=t.join(":");i=i.replace(/^compact$/,"::");i=i.replace(/(^compact)|(compact$)/,":");i=i.replace(/compact/,"");return i}binaryZeroPad(){
if(this._binaryZeroPad===undefined){this._binaryZeroPad=this.bigInt().toString(2).padStart(d.BITS,"0")}return this._binaryZeroPad}parse4in6(e){
if(e.indexOf(".")===-1){return e}const t=e.split(":");const s=t.slice(-1)[0];const r=s.split(".");if(r.length===a.GROUPS&&r.every(e=>/^\d{1,3}$/.test(e))){
if(r.some(e=>/^0\d/.test(e))){const e=r.map(spanLeadingZeroes4).join(".");const s=t.slice(0,-1).map(c.escapeHtml).join(":");const n=t.length>1?":":""
;throw new l.AddressError("IPv4 addresses can't have leading zeroes.",`${s}${n}${e}`)}}const n=s.match(a.RE_ADDRESS);if(n){this.parsedAddress4=n[0]
;const s=this.subnetMask>=96?`/${this.subnetMask-96}`:"";this.address4=new u.Address4(`${this.parsedAddress4}${s}`);this.v4=true
;t[t.length-1]=this.address4.toGroup6();e=t.join(":")}return e}parse(e){e=this.parse4in6(e);const t=e.match(d.RE_BAD_CHARACTERS);if(t){
throw new l.AddressError(`Bad character${t.length>1?"s":""} detected in address: ${t.join("")}`,e.replace(d.RE_BAD_CHARACTERS,e=>`<span class="parse-error">${c.escapeHtml(e)}</span>`))
}const s=e.match(d.RE_BAD_ADDRESS);if(s){
throw new l.AddressError(`Address failed regex: ${s.join("")}`,e.replace(d.RE_BAD_ADDRESS,'<span class="parse-error">$1</span>'))}let r=[];const n=e.split("::")
;if(n.length===2){let e=n[0].split(":");let t=n[1].split(":");if(e.length===1&&e[0]===""){e=[]}if(t.length===1&&t[0]===""){t=[]}
const s=this.groups-(e.length+t.length);if(!s){throw new l.AddressError("Error parsing groups")}this.elidedGroups=s;this.elisionBegin=e.length
;this.elisionEnd=e.length+this.elidedGroups;r=r.concat(e);for(let e=0;e<s;e++){r.push("0")}r=r.concat(t)}else if(n.length===1){r=e.split(":")
;this.elidedGroups=0}else{throw new l.AddressError("Too many :: groups found")}r=r.map(e=>parseInt(e,16).toString(16));if(r.length!==this.groups){
throw new l.AddressError("Incorrect number of groups found")}return r}canonicalForm(){return this.parsedAddress.map(paddedHex).join(":")}decimal(){
return this.parsedAddress.map(e=>parseInt(e,16).toString(10).padStart(5,"0")).join(":")}bigInt(){
return BigInt(`0x${this.parsedAddress.map(paddedHex).join("")}`)}to4(){const e=this.binaryZeroPad().split("")
;const t=BigInt(`0b${e.slice(96,128).join("")}`).toString(16).padStart(8,"0");if(this.subnetMask>=96){const e=this.subnetMask-96;const s=[]
;for(let e=0;e<8;e+=2){s.push(parseInt(t.slice(e,e+2),16))}return new u.Address4(`${s.join(".")}/${e}`)}return u.Address4.fromHex(t)}to4in6(){const e=this.to4()
;const t=new Address6(this.parsedAddress.slice(0,6).join(":"),6);const s=t.correctForm();let r="";if(!/:$/.test(s)){r=":"}return s+r+e.correctForm()}
inspectTeredo(){const e=this.getBitsBase16(0,32);const t=this.getBits(80,96);const s=(t^BigInt("0xffff")).toString()
;const r=u.Address4.fromHex(this.getBitsBase16(32,64));const n=this.getBits(96,128)
;const i=u.Address4.fromHex((n^BigInt("0xffffffff")).toString(16).padStart(8,"0"));const o=this.getBitsBase2(64,80);const a=(0,h.testBit)(o,15);const d=(0,
h.testBit)(o,14);const c=(0,h.testBit)(o,8);const f=(0,h.testBit)(o,9);const l=BigInt(`0b${o.slice(2,6)+o.slice(8,16)}`).toString(10);return{
prefix:`${e.slice(0,4)}:${e.slice(4,8)}`,server4:r.address,client4:i.address,flags:o,coneNat:a,microsoft:{reserved:d,universalLocal:f,groupIndividual:c,nonce:l
},udpPort:s}}inspect6to4(){const e=this.getBitsBase16(0,16);const t=u.Address4.fromHex(this.getBitsBase16(16,48));return{prefix:e.slice(0,4),gateway:t.address}}
to6to4(){if(!this.is4()){return null}const e=["2002",this.getBitsBase16(96,112),this.getBitsBase16(112,128),"","/16"].join(":");return new Address6(e)}
static fromAddress4Nat64(e,t="64:ff9b::/96"){const s=new u.Address4(e);const r=new Address6(t);const n=r.subnetMask
;if(n!==32&&n!==40&&n!==48&&n!==56&&n!==64&&n!==96){throw new l.AddressError("NAT64 prefix length must be 32, 40, 48, 56, 64, or 96")}const i=r.binaryZeroPad()
;const o=s.binaryZeroPad();let a;if(n===96){a=i.slice(0,96)+o}else{const e=64-n
;a=[i.slice(0,n),o.slice(0,e),"00000000",o.slice(e),"0".repeat(128-72-(32-e))].join("")}const d=BigInt(`0b${a}`).toString(16).padStart(32,"0");const c=[]
;for(let e=0;e<8;e++){c.push(d.slice(e*4,(e+1)*4))}return new Address6(c.join(":"))}toAddress4Nat64(e="64:ff9b::/96"){const t=new Address6(e)
;const s=t.subnetMask;if(s!==32&&s!==40&&s!==48&&s!==56&&s!==64&&s!==96){throw new l.AddressError("NAT64 prefix length must be 32, 40, 48, 56, 64, or 96")}
if(!this.isHostInSubnet(t)){return null}const r=this.binaryZeroPad();let n;if(s===96){n=r.slice(96,128)}else{const e=64-s;n=r.slice(s,s+e)+r.slice(72,72+(32-e))
}const i=[];for(let e=0;e<4;e++){i.push(parseInt(n.slice(e*8,(e+1)*8),2).toString())}return new u.Address4(i.join("."))}toByteArray(){
const e=this.bigInt().toString(16).padStart(d.BITS/4,"0");const t=[];for(let s=0,r=e.length;s<r;s+=2){t.push(parseInt(e.substring(s,s+2),16))}return t}
toUnsignedByteArray(){return this.toByteArray().map(unsignByte)}static fromByteArray(e){o.assertByteArray(e,16,"IPv6",-128)
;return this.fromUnsignedByteArray(e.map(unsignByte))}static fromUnsignedByteArray(e){o.assertByteArray(e,16,"IPv6",0);const t=BigInt("256");let s=BigInt("0")
;let r=BigInt("1");for(let n=e.length-1;n>=0;n--){s+=r*BigInt(e[n].toString(10));r*=t}return Address6.fromBigInt(s)}isCanonical(){
return this.addressMinusSuffix===this.canonicalForm()}isLinkLocal(){const e=this.embeddedIPv4();if(e){return e.isLinkLocal()}return this.isHostInSubnet(B)}
isMulticast(){const e=this.embeddedIPv4();if(e){return e.isMulticast()}const t=this.getType();return t==="Multicast"||t.startsWith("Multicast ")}is4(){
return this.v4}isMapped4(){return this.isHostInSubnet(E)}embeddedIPv4(){if(this.isMapped4()||this.isHostInSubnet(w)){return this.to4()}return null}isTeredo(){
return this.isHostInSubnet(I)}is6to4(){return this.isHostInSubnet(m)}isLoopback(){const e=this.embeddedIPv4();if(e){return e.isLoopback()}
return this.getType()==="Loopback"}isULA(){return this.isHostInSubnet(g)}isPrivate(){const e=this.embeddedIPv4();if(e){return e.isPrivate()}
return this.isULA()||this.isHostInSubnet(v)}isCGNAT(){const e=this.embeddedIPv4();if(e){return e.isCGNAT()}return false}isBroadcast(){
const e=this.embeddedIPv4();if(e){return e.isBroadcast()}return false}isUnspecified(){const e=this.embeddedIPv4();if(e){return e.isUnspecified()}
return this.getType()==="Unspecified"}isDocumentation(){const e=this.embeddedIPv4();if(e){return e.isDocumentation()}return k.some(e=>this.isHostInSubnet(e))}
isBenchmarking(){const e=this.embeddedIPv4();if(e){return e.isBenchmarking()}return this.isHostInSubnet(b)}isGlobal(){const e=this.embeddedIPv4();if(e){
return e.isGlobal()}return this.isHostInSubnet(A)&&o.isGloballyReachable.call(this,_)}href(e){let t="";if(e!==undefined){const s=typeof e==="number"?String(e):e
;if(typeof s!=="string"||!/^[0-9]+$/.test(s)||Number(s)>65535){throw new l.AddressError("Port must be a decimal integer from 0 to 65535.")}t=`:${s}`}
return`http://[${this.correctForm()}]${t}/`}link(e){if(!e){e={}}if(e.className===undefined){e.className=""}if(e.prefix===undefined){e.prefix="/#address="}
if(e.v4===undefined){e.v4=false}let t=this.correctForm;if(e.v4){t=this.to4in6}const s=t.call(this);const r=c.escapeHtml(`${e.prefix}${s}`)
;const n=c.escapeHtml(s);if(e.className){const t=c.escapeHtml(e.className);return`<a href="${r}" class="${t}">${n}</a>`}return`<a href="${r}">${n}</a>`}group(){
if(this.elidedGroups===0){return c.simpleGroup(this.addressMinusSuffix).join(":")}assert(typeof this.elidedGroups==="number")
;assert(typeof this.elisionBegin==="number");const e=[];const[t,s]=this.addressMinusSuffix.split("::");if(t.length){e.push(...c.simpleGroup(t))}else{e.push("")}
const r=["hover-group"];for(let e=this.elisionBegin;e<this.elisionBegin+this.elidedGroups;e++){r.push(`group-${e}`)}
e.push(`<span class="${r.join(" ")}"></span>`);if(s.length){e.push(...c.simpleGroup(s,this.elisionEnd))}else{e.push("")}if(this.is4()){
assert(this.address4 instanceof u.Address4);e.pop();e.push(this.address4.groupForV6())}return e.join(":")}regularExpressionString(e=false){let t=[]
;const s=new Address6(this.correctForm());if(s.elidedGroups===0){t.push((0,f.simpleRegularExpression)(s.parsedAddress))}else if(s.elidedGroups===d.GROUPS){
t.push((0,f.possibleElisions)(d.GROUPS))}else{const e=s.address.split("::");if(e[0].length){t.push((0,f.simpleRegularExpression)(e[0].split(":")))}
assert(typeof s.elidedGroups==="number");t.push((0,f.possibleElisions)(s.elidedGroups,e[0].length!==0,e[1].length!==0));if(e[1].length){t.push((0,
f.simpleRegularExpression)(e[1].split(":")))}t=[t.join(":")]}if(!e){t=["(?=^|",f.ADDRESS_BOUNDARY,"|[^\\w\\:])(",...t,")(?=[^\\w\\:]|",f.ADDRESS_BOUNDARY,"|$)"]
}return t.join("")}regularExpression(e=false){return new RegExp(this.regularExpressionString(e),"i")}}t.Address6=Address6
;const S=Object.keys(d.TYPES).map(e=>[new Address6(e),d.TYPES[e]]);const I=new Address6("2001::/32");const m=new Address6("2002::/16")
;const g=new Address6("fc00::/7");const B=new Address6("fe80::/10");const k=[new Address6("2001:db8::/32"),new Address6("3fff::/20")]
;const b=new Address6("2001:2::/48");const A=new Address6("2000::/3");const _=d.SPECIAL_PURPOSE.map(([e,,t])=>({subnet:new Address6(e),reachable:t}))
;const E=new Address6("::ffff:0:0/96");const w=new Address6("64:ff9b::/96");const v=new Address6("64:ff9b:1::/48")}),7153:((e,t)=>{
Object.defineProperty(t,"__esModule",{value:true});t.SPECIAL_PURPOSE=t.RE_SUBNET_STRING=t.RE_ADDRESS=t.GROUPS=t.BITS=void 0;t.BITS=32;t.GROUPS=4
;t.RE_ADDRESS=/^(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])$/g
;t.RE_SUBNET_STRING=/\/\d{1,2}$/
;t.SPECIAL_PURPOSE=[["0.0.0.0/8","This network",false],["0.0.0.0/32","This host on this network",false],["10.0.0.0/8","Private-Use",false],["100.64.0.0/10","Shared Address Space",false],["127.0.0.0/8","Loopback",false],["169.254.0.0/16","Link Local",false],["172.16.0.0/12","Private-Use",false],["192.0.0.0/24","IETF Protocol Assignments",false],["192.0.0.0/29","IPv4 Service Continuity Prefix",false],["192.0.0.8/32","IPv4 dummy address",false],["192.0.0.9/32","Port Control Protocol Anycast",true],["192.0.0.10/32","Traversal Using Relays around NAT Anycast",true],["192.0.0.170/32","NAT64/DNS64 Discovery",false],["192.0.0.171/32","NAT64/DNS64 Discovery",false],["192.0.2.0/24","Documentation (TEST-NET-1)",false],["192.31.196.0/24","AS112-v4",true],["192.52.193.0/24","AMT",true],["192.88.99.0/24","Deprecated (6to4 Relay Anycast)",null],["192.88.99.2/32","6a44-relay anycast address",false],["192.168.0.0/16","Private-Use",false],["192.175.48.0/24","Direct Delegation AS112 Service",true],["198.18.0.0/15","Benchmarking",false],["198.51.100.0/24","Documentation (TEST-NET-2)",false],["203.0.113.0/24","Documentation (TEST-NET-3)",false],["240.0.0.0/4","Reserved",false],["255.255.255.255/32","Limited Broadcast",false]]
}),8111:((e,t)=>{Object.defineProperty(t,"__esModule",{value:true})
;t.SPECIAL_PURPOSE=t.RE_URL_WITH_PORT=t.RE_URL=t.RE_ZONE_STRING=t.RE_SUBNET_STRING=t.RE_BAD_ADDRESS=t.RE_BAD_CHARACTERS=t.TYPES=t.SCOPES=t.GROUPS=t.BITS=void 0
;t.BITS=128;t.GROUPS=8;t.SCOPES={0:"Reserved",1:"Interface local",2:"Link local",4:"Admin local",5:"Site local",8:"Organization local",14:"Global",15:"Reserved"
};t.TYPES={"ff01::1/128":"Multicast (All nodes on this interface)","ff01::2/128":"Multicast (All routers on this interface)",
"ff02::1/128":"Multicast (All nodes on this link)","ff02::2/128":"Multicast (All routers on this link)","ff05::2/128":"Multicast (All routers in this site)",
"ff02::5/128":"Multicast (OSPFv3 AllSPF routers)","ff02::6/128":"Multicast (OSPFv3 AllDR routers)","ff02::9/128":"Multicast (RIP routers)",
"ff02::a/128":"Multicast (EIGRP routers)","ff02::d/128":"Multicast (PIM routers)","ff02::16/128":"Multicast (MLDv2 reports)",
"ff01::fb/128":"Multicast (mDNSv6)","ff02::fb/128":"Multicast (mDNSv6)","ff05::fb/128":"Multicast (mDNSv6)",
"ff02::1:2/128":"Multicast (All DHCP servers and relay agents on this link)","ff05::1:2/128":"Multicast (All DHCP servers and relay agents in this site)",
"ff02::1:3/128":"Multicast (All DHCP servers on this link)","ff05::1:3/128":"Multicast (All DHCP servers in this site)","::/128":"Unspecified",
"::1/128":"Loopback","::ffff:0:0/96":"IPv4-mapped","::ffff:0:0:0/96":"IPv4-translated","ff00::/8":"Multicast","fe80::/10":"Link-local unicast",
"fc00::/7":"Unique local","2001::/32":"Teredo","2001:2::/48":"Benchmarking","2002::/16":"6to4","2001:db8::/32":"Documentation","3fff::/20":"Documentation",
"100::/64":"Discard-only","fec0::/10":"Site-local unicast (deprecated)","::/96":"IPv4-compatible (deprecated)","64:ff9b::/96":"NAT64 (well-known)",
"64:ff9b:1::/48":"NAT64 (local-use)"};t.RE_BAD_CHARACTERS=/([^0-9a-f:/%])/gi;t.RE_BAD_ADDRESS=/([0-9a-f]{5,}|:{3,}|[^:]:$|^:[^:]|\/$)/gi
;t.RE_SUBNET_STRING=/\/\d{1,3}(?=%|$)/;t.RE_ZONE_STRING=/%.*$/;t.RE_URL=/^(?:\[([0-9a-f:.]+)\]|([0-9a-f:.]+))(?:[/?#].*)?$/i
;t.RE_URL_WITH_PORT=/^\[([0-9a-f:.]+)\]:([0-9]{1,5})(?:[/?#].*)?$/i
;t.SPECIAL_PURPOSE=[["::1/128","Loopback Address",false],["::/128","Unspecified Address",false],["::ffff:0:0/96","IPv4-mapped Address",false],["64:ff9b::/96","IPv4-IPv6 Translat.",true],["64:ff9b:1::/48","IPv4-IPv6 Translat.",false],["100::/64","Discard-Only Address Block",false],["100:0:0:1::/64","Dummy IPv6 Prefix",false],["2001::/23","IETF Protocol Assignments",false],["2001::/32","TEREDO",false],["2001:1::1/128","Port Control Protocol Anycast",true],["2001:1::2/128","Traversal Using Relays around NAT Anycast",true],["2001:1::3/128","DNS-SD Service Registration Protocol Anycast",true],["2001:2::/48","Benchmarking",false],["2001:3::/32","AMT",true],["2001:4:112::/48","AS112-v6",true],["2001:10::/28","Deprecated (previously ORCHID)",null],["2001:20::/28","ORCHIDv2",true],["2001:30::/28","Drone Remote ID Protocol Entity Tags (DETs) Prefix",true],["2001:db8::/32","Documentation",false],["2002::/16","6to4",false],["2620:4f:8000::/48","Direct Delegation AS112 Service",true],["3fff::/20","Documentation",false],["5f00::/16","Segment Routing (SRv6) SIDs",false],["fc00::/7","Unique-Local",false],["fe80::/10","Link-Local Unicast",false]]
}),5823:((e,t)=>{Object.defineProperty(t,"__esModule",{value:true});t.escapeHtml=escapeHtml;t.spanAllZeroes=spanAllZeroes;t.spanAll=spanAll
;t.spanLeadingZeroes=spanLeadingZeroes;t.simpleGroup=simpleGroup;function escapeHtml(e){
return e.replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/"/g,"&quot;").replace(/'/g,"&#39;")}function spanAllZeroes(e){
return escapeHtml(e).replace(/(0+)/g,'<span class="zero">$1</span>')}function spanAll(e,t=0){const s=e.split("")
;return s.map((e,s)=>`<span class="digit value-${escapeHtml(e)} position-${s+t}">${spanAllZeroes(e)}</span>`).join("")}function spanLeadingZeroesSimple(e){
return escapeHtml(e).replace(/^(0+)/,'<span class="zero">$1</span>')}function spanLeadingZeroes(e){const t=e.split(":")
;return t.map(e=>spanLeadingZeroesSimple(e)).join(":")}function simpleGroup(e,t=0){const s=e.split(":");return s.map((e,s)=>{if(/group-v4/.test(e)){return e}
return`<span class="hover-group group-${s+t}">${spanLeadingZeroesSimple(e)}</span>`})}}),9004:(function(e,t,s){
var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){if(r===undefined)r=s;var n=Object.getOwnPropertyDescriptor(t,s)
;if(!n||("get"in n?!t.__esModule:n.writable||n.configurable)){n={enumerable:true,get:function(){return t[s]}}}Object.defineProperty(e,r,n)}:function(e,t,s,r){
if(r===undefined)r=s;e[r]=t[s]});var n=this&&this.__setModuleDefault||(Object.create?function(e,t){Object.defineProperty(e,"default",{enumerable:true,value:t})
}:function(e,t){e["default"]=t});var i=this&&this.__importStar||function(e){if(e&&e.__esModule)return e;var t={}
;if(e!=null)for(var s in e)if(s!=="default"&&Object.prototype.hasOwnProperty.call(e,s))r(t,e,s);n(t,e);return t};Object.defineProperty(t,"__esModule",{
value:true});t.ADDRESS_BOUNDARY=void 0;t.groupPossibilities=groupPossibilities;t.padGroup=padGroup;t.simpleRegularExpression=simpleRegularExpression
;t.possibleElisions=possibleElisions;const o=i(s(8111));function groupPossibilities(e){return`(${e.join("|")})`}function padGroup(e){if(e.length<4){
return`0{0,${4-e.length}}${e}`}return e}t.ADDRESS_BOUNDARY="[^A-Fa-f0-9:]";function simpleRegularExpression(e){const t=[];e.forEach((e,s)=>{
const r=parseInt(e,16);if(r===0){t.push(s)}});const s=t.map(t=>e.map((e,s)=>{if(s===t){const t=s===0||s===o.GROUPS-1?":":""
;return groupPossibilities([padGroup(e),t])}return padGroup(e)}).join(":"));s.push(e.map(padGroup).join(":"));return groupPossibilities(s)}
function possibleElisions(e,t,s){const r=t?"":":";const n=s?"":":";const i=[];if(!t&&!s){i.push("::")}if(t&&s){i.push("")}if(s&&!t||!s&&t){i.push(":")}
i.push(`${r}(:0{1,4}){1,${e-1}}`);i.push(`(0{1,4}:){1,${e-1}}${n}`);i.push(`(0{1,4}:){${e-1}}0{1,4}`);for(let t=1;t<e-1;t++){for(let s=1;s<e-t;s++){
i.push(`(0{1,4}:){${s}}:(0{1,4}:){${e-s-t-1}}0{1,4}`)}}return groupPossibilities(i)}}),918:((e,t,s)=>{Object.defineProperty(t,"__esModule",{value:true})
;const r=s(9308);const n=4096;const i="utf8";class SmartBuffer{constructor(e){this.length=0;this._encoding=i;this._writeOffset=0;this._readOffset=0
;if(SmartBuffer.isSmartBufferOptions(e)){if(e.encoding){r.checkEncoding(e.encoding);this._encoding=e.encoding}if(e.size){
if(r.isFiniteInteger(e.size)&&e.size>0){this._buff=Buffer.allocUnsafe(e.size)}else{throw new Error(r.ERRORS.INVALID_SMARTBUFFER_SIZE)}}else if(e.buff){
if(Buffer.isBuffer(e.buff)){this._buff=e.buff;this.length=e.buff.length}else{throw new Error(r.ERRORS.INVALID_SMARTBUFFER_BUFFER)}}else{
this._buff=Buffer.allocUnsafe(n)}}else{if(typeof e!=="undefined"){throw new Error(r.ERRORS.INVALID_SMARTBUFFER_OBJECT)}this._buff=Buffer.allocUnsafe(n)}}
static fromSize(e,t){return new this({size:e,encoding:t})}static fromBuffer(e,t){return new this({buff:e,encoding:t})}static fromOptions(e){return new this(e)}
static isSmartBufferOptions(e){const t=e;return t&&(t.encoding!==undefined||t.size!==undefined||t.buff!==undefined)}readInt8(e){
return this._readNumberValue(Buffer.prototype.readInt8,1,e)}readInt16BE(e){return this._readNumberValue(Buffer.prototype.readInt16BE,2,e)}readInt16LE(e){
return this._readNumberValue(Buffer.prototype.readInt16LE,2,e)}readInt32BE(e){return this._readNumberValue(Buffer.prototype.readInt32BE,4,e)}readInt32LE(e){
return this._readNumberValue(Buffer.prototype.readInt32LE,4,e)}readBigInt64BE(e){r.bigIntAndBufferInt64Check("readBigInt64BE")
;return this._readNumberValue(Buffer.prototype.readBigInt64BE,8,e)}readBigInt64LE(e){r.bigIntAndBufferInt64Check("readBigInt64LE")
;return this._readNumberValue(Buffer.prototype.readBigInt64LE,8,e)}writeInt8(e,t){this._writeNumberValue(Buffer.prototype.writeInt8,1,e,t);return this}
insertInt8(e,t){return this._insertNumberValue(Buffer.prototype.writeInt8,1,e,t)}writeInt16BE(e,t){
return this._writeNumberValue(Buffer.prototype.writeInt16BE,2,e,t)}insertInt16BE(e,t){return this._insertNumberValue(Buffer.prototype.writeInt16BE,2,e,t)}
writeInt16LE(e,t){return this._writeNumberValue(Buffer.prototype.writeInt16LE,2,e,t)}insertInt16LE(e,t){
return this._insertNumberValue(Buffer.prototype.writeInt16LE,2,e,t)}writeInt32BE(e,t){return this._writeNumberValue(Buffer.prototype.writeInt32BE,4,e,t)}
insertInt32BE(e,t){return this._insertNumberValue(Buffer.prototype.writeInt32BE,4,e,t)}writeInt32LE(e,t){
return this._writeNumberValue(Buffer.prototype.writeInt32LE,4,e,t)}insertInt32LE(e,t){return this._insertNumberValue(Buffer.prototype.writeInt32LE,4,e,t)}
writeBigInt64BE(e,t){r.bigIntAndBufferInt64Check("writeBigInt64BE");return this._writeNumberValue(Buffer.prototype.writeBigInt64BE,8,e,t)}insertBigInt64BE(e,t){
r.bigIntAndBufferInt64Check("writeBigInt64BE");return this._insertNumberValue(Buffer.prototype.writeBigInt64BE,8,e,t)}writeBigInt64LE(e,t){
r.bigIntAndBufferInt64Check("writeBigInt64LE");return this._writeNumberValue(Buffer.prototype.writeBigInt64LE,8,e,t)}insertBigInt64LE(e,t){
r.bigIntAndBufferInt64Check("writeBigInt64LE");return this._insertNumberValue(Buffer.prototype.writeBigInt64LE,8,e,t)}readUInt8(e){
return this._readNumberValue(Buffer.prototype.readUInt8,1,e)}readUInt16BE(e){return this._readNumberValue(Buffer.prototype.readUInt16BE,2,e)}readUInt16LE(e){
return this._readNumberValue(Buffer.prototype.readUInt16LE,2,e)}readUInt32BE(e){return this._readNumberValue(Buffer.prototype.readUInt32BE,4,e)}readUInt32LE(e){
return this._readNumberValue(Buffer.prototype.readUInt32LE,4,e)}readBigUInt64BE(e){r.bigIntAndBufferInt64Check("readBigUInt64BE")
;return this._readNumberValue(Buffer.prototype.readBigUInt64BE,8,e)}readBigUInt64LE(e){r.bigIntAndBufferInt64Check("readBigUInt64LE")
;return this._readNumberValue(Buffer.prototype.readBigUInt64LE,8,e)}writeUInt8(e,t){return this._writeNumberValue(Buffer.prototype.writeUInt8,1,e,t)}
insertUInt8(e,t){return this._insertNumberValue(Buffer.prototype.writeUInt8,1,e,t)}writeUInt16BE(e,t){
return this._writeNumberValue(Buffer.prototype.writeUInt16BE,2,e,t)}insertUInt16BE(e,t){return this._insertNumberValue(Buffer.prototype.writeUInt16BE,2,e,t)}
writeUInt16LE(e,t){return this._writeNumberValue(Buffer.prototype.writeUInt16LE,2,e,t)}insertUInt16LE(e,t){
return this._insertNumberValue(Buffer.prototype.writeUInt16LE,2,e,t)}writeUInt32BE(e,t){return this._writeNumberValue(Buffer.prototype.writeUInt32BE,4,e,t)}
insertUInt32BE(e,t){return this._insertNumberValue(Buffer.prototype.writeUInt32BE,4,e,t)}writeUInt32LE(e,t){
return this._writeNumberValue(Buffer.prototype.writeUInt32LE,4,e,t)}insertUInt32LE(e,t){return this._insertNumberValue(Buffer.prototype.writeUInt32LE,4,e,t)}
writeBigUInt64BE(e,t){r.bigIntAndBufferInt64Check("writeBigUInt64BE");return this._writeNumberValue(Buffer.prototype.writeBigUInt64BE,8,e,t)}
insertBigUInt64BE(e,t){r.bigIntAndBufferInt64Check("writeBigUInt64BE");return this._insertNumberValue(Buffer.prototype.writeBigUInt64BE,8,e,t)}
writeBigUInt64LE(e,t){r.bigIntAndBufferInt64Check("writeBigUInt64LE");return this._writeNumberValue(Buffer.prototype.writeBigUInt64LE,8,e,t)}
insertBigUInt64LE(e,t){r.bigIntAndBufferInt64Check("writeBigUInt64LE");return this._insertNumberValue(Buffer.prototype.writeBigUInt64LE,8,e,t)}readFloatBE(e){
return this._readNumberValue(Buffer.prototype.readFloatBE,4,e)}readFloatLE(e){return this._readNumberValue(Buffer.prototype.readFloatLE,4,e)}writeFloatBE(e,t){
return this._writeNumberValue(Buffer.prototype.writeFloatBE,4,e,t)}insertFloatBE(e,t){return this._insertNumberValue(Buffer.prototype.writeFloatBE,4,e,t)}
writeFloatLE(e,t){return this._writeNumberValue(Buffer.prototype.writeFloatLE,4,e,t)}insertFloatLE(e,t){
return this._insertNumberValue(Buffer.prototype.writeFloatLE,4,e,t)}readDoubleBE(e){return this._readNumberValue(Buffer.prototype.readDoubleBE,8,e)}
readDoubleLE(e){return this._readNumberValue(Buffer.prototype.readDoubleLE,8,e)}writeDoubleBE(e,t){
return this._writeNumberValue(Buffer.prototype.writeDoubleBE,8,e,t)}insertDoubleBE(e,t){return this._insertNumberValue(Buffer.prototype.writeDoubleBE,8,e,t)}
writeDoubleLE(e,t){return this._writeNumberValue(Buffer.prototype.writeDoubleLE,8,e,t)}insertDoubleLE(e,t){
return this._insertNumberValue(Buffer.prototype.writeDoubleLE,8,e,t)}readString(e,t){let s;if(typeof e==="number"){r.checkLengthValue(e)
;s=Math.min(e,this.length-this._readOffset)}else{t=e;s=this.length-this._readOffset}if(typeof t!=="undefined"){r.checkEncoding(t)}
const n=this._buff.slice(this._readOffset,this._readOffset+s).toString(t||this._encoding);this._readOffset+=s;return n}insertString(e,t,s){r.checkOffsetValue(t)
;return this._handleString(e,true,t,s)}writeString(e,t,s){return this._handleString(e,false,t,s)}readStringNT(e){if(typeof e!=="undefined"){r.checkEncoding(e)}
let t=this.length;for(let e=this._readOffset;e<this.length;e++){if(this._buff[e]===0){t=e;break}}const s=this._buff.slice(this._readOffset,t)
;this._readOffset=t+1;return s.toString(e||this._encoding)}insertStringNT(e,t,s){r.checkOffsetValue(t);this.insertString(e,t,s);this.insertUInt8(0,t+e.length)
;return this}writeStringNT(e,t,s){this.writeString(e,t,s);this.writeUInt8(0,typeof t==="number"?t+e.length:this.writeOffset);return this}readBuffer(e){
if(typeof e!=="undefined"){r.checkLengthValue(e)}const t=typeof e==="number"?e:this.length;const s=Math.min(this.length,this._readOffset+t)
;const n=this._buff.slice(this._readOffset,s);this._readOffset=s;return n}insertBuffer(e,t){r.checkOffsetValue(t);return this._handleBuffer(e,true,t)}
writeBuffer(e,t){return this._handleBuffer(e,false,t)}readBufferNT(){let e=this.length;for(let t=this._readOffset;t<this.length;t++){if(this._buff[t]===0){e=t
;break}}const t=this._buff.slice(this._readOffset,e);this._readOffset=e+1;return t}insertBufferNT(e,t){r.checkOffsetValue(t);this.insertBuffer(e,t)
;this.insertUInt8(0,t+e.length);return this}writeBufferNT(e,t){if(typeof t!=="undefined"){r.checkOffsetValue(t)}this.writeBuffer(e,t)
;this.writeUInt8(0,typeof t==="number"?t+e.length:this._writeOffset);return this}clear(){this._writeOffset=0;this._readOffset=0;this.length=0;return this}
remaining(){return this.length-this._readOffset}get readOffset(){return this._readOffset}set readOffset(e){r.checkOffsetValue(e);r.checkTargetOffset(e,this)
;this._readOffset=e}get writeOffset(){return this._writeOffset}set writeOffset(e){r.checkOffsetValue(e);r.checkTargetOffset(e,this);this._writeOffset=e}
get encoding(){return this._encoding}set encoding(e){r.checkEncoding(e);this._encoding=e}get internalBuffer(){return this._buff}toBuffer(){
return this._buff.slice(0,this.length)}toString(e){const t=typeof e==="string"?e:this._encoding;r.checkEncoding(t);return this._buff.toString(t,0,this.length)}
destroy(){this.clear();return this}_handleString(e,t,s,n){let i=this._writeOffset;let o=this._encoding;if(typeof s==="number"){i=s}else if(typeof s==="string"){
r.checkEncoding(s);o=s}if(typeof n==="string"){r.checkEncoding(n);o=n}const a=Buffer.byteLength(e,o);if(t){this.ensureInsertable(a,i)}else{
this._ensureWriteable(a,i)}this._buff.write(e,i,a,o);if(t){this._writeOffset+=a}else{if(typeof s==="number"){this._writeOffset=Math.max(this._writeOffset,i+a)
}else{this._writeOffset+=a}}return this}_handleBuffer(e,t,s){const r=typeof s==="number"?s:this._writeOffset;if(t){this.ensureInsertable(e.length,r)}else{
this._ensureWriteable(e.length,r)}e.copy(this._buff,r);if(t){this._writeOffset+=e.length}else{if(typeof s==="number"){
this._writeOffset=Math.max(this._writeOffset,r+e.length)}else{this._writeOffset+=e.length}}return this}ensureReadable(e,t){let s=this._readOffset
;if(typeof t!=="undefined"){r.checkOffsetValue(t);s=t}if(s<0||s+e>this.length){throw new Error(r.ERRORS.INVALID_READ_BEYOND_BOUNDS)}}ensureInsertable(e,t){
r.checkOffsetValue(t);this._ensureCapacity(this.length+e);if(t<this.length){this._buff.copy(this._buff,t+e,t,this._buff.length)}if(t+e>this.length){
this.length=t+e}else{this.length+=e}}_ensureWriteable(e,t){const s=typeof t==="number"?t:this._writeOffset;this._ensureCapacity(s+e);if(s+e>this.length){
this.length=s+e}}_ensureCapacity(e){const t=this._buff.length;if(e>t){let s=this._buff;let r=t*3/2+1;if(r<e){r=e}this._buff=Buffer.allocUnsafe(r)
;s.copy(this._buff,0,0,t)}}_readNumberValue(e,t,s){this.ensureReadable(t,s);const r=e.call(this._buff,typeof s==="number"?s:this._readOffset)
;if(typeof s==="undefined"){this._readOffset+=t}return r}_insertNumberValue(e,t,s,n){r.checkOffsetValue(n);this.ensureInsertable(t,n);e.call(this._buff,s,n)
;this._writeOffset+=t;return this}_writeNumberValue(e,t,s,n){if(typeof n==="number"){if(n<0){throw new Error(r.ERRORS.INVALID_WRITE_BEYOND_BOUNDS)}
r.checkOffsetValue(n)}const i=typeof n==="number"?n:this._writeOffset;this._ensureWriteable(t,i);e.call(this._buff,s,i);if(typeof n==="number"){
this._writeOffset=Math.max(this._writeOffset,i+t)}else{this._writeOffset+=t}return this}}t.SmartBuffer=SmartBuffer}),9308:((e,t,s)=>{
Object.defineProperty(t,"__esModule",{value:true});const r=s(181);const n={
INVALID_ENCODING:"Invalid encoding provided. Please specify a valid encoding the internal Node.js Buffer supports.",
INVALID_SMARTBUFFER_SIZE:"Invalid size provided. Size must be a valid integer greater than zero.",
INVALID_SMARTBUFFER_BUFFER:"Invalid Buffer provided in SmartBufferOptions.",
INVALID_SMARTBUFFER_OBJECT:"Invalid SmartBufferOptions object supplied to SmartBuffer constructor or factory methods.",
INVALID_OFFSET:"An invalid offset value was provided.",INVALID_OFFSET_NON_NUMBER:"An invalid offset value was provided. A numeric value is required.",
INVALID_LENGTH:"An invalid length value was provided.",INVALID_LENGTH_NON_NUMBER:"An invalid length value was provived. A numeric value is required.",
INVALID_TARGET_OFFSET:"Target offset is beyond the bounds of the internal SmartBuffer data.",
INVALID_TARGET_LENGTH:"Specified length value moves cursor beyong the bounds of the internal SmartBuffer data.",
INVALID_READ_BEYOND_BOUNDS:"Attempted to read beyond the bounds of the managed data.",
INVALID_WRITE_BEYOND_BOUNDS:"Attempted to write beyond the bounds of the managed data."};t.ERRORS=n;function checkEncoding(e){if(!r.Buffer.isEncoding(e)){
throw new Error(n.INVALID_ENCODING)}}t.checkEncoding=checkEncoding;function isFiniteInteger(e){return typeof e==="number"&&isFinite(e)&&isInteger(e)}
t.isFiniteInteger=isFiniteInteger;function checkOffsetOrLengthValue(e,t){if(typeof e==="number"){if(!isFiniteInteger(e)||e<0){
throw new Error(t?n.INVALID_OFFSET:n.INVALID_LENGTH)}}else{throw new Error(t?n.INVALID_OFFSET_NON_NUMBER:n.INVALID_LENGTH_NON_NUMBER)}}
function checkLengthValue(e){checkOffsetOrLengthValue(e,false)}t.checkLengthValue=checkLengthValue;function checkOffsetValue(e){checkOffsetOrLengthValue(e,true)
}t.checkOffsetValue=checkOffsetValue;function checkTargetOffset(e,t){if(e<0||e>t.length){throw new Error(n.INVALID_TARGET_OFFSET)}}
t.checkTargetOffset=checkTargetOffset;function isInteger(e){return typeof e==="number"&&isFinite(e)&&Math.floor(e)===e}function bigIntAndBufferInt64Check(e){
if(typeof BigInt==="undefined"){throw new Error("Platform does not support JS BigInt type.")}if(typeof r.Buffer.prototype[e]==="undefined"){
throw new Error(`Platform does not support Buffer.prototype.${e}.`)}}t.bigIntAndBufferInt64Check=bigIntAndBufferInt64Check}),9778:(function(e,t,s){
var r=this&&this.__awaiter||function(e,t,s,r){function adopt(e){return e instanceof s?e:new s(function(t){t(e)})}return new(s||(s=Promise))(function(s,n){
function fulfilled(e){try{step(r.next(e))}catch(e){n(e)}}function rejected(e){try{step(r["throw"](e))}catch(e){n(e)}}function step(e){
e.done?s(e.value):adopt(e.value).then(fulfilled,rejected)}step((r=r.apply(e,t||[])).next())})};Object.defineProperty(t,"__esModule",{value:true})
;t.SocksClientError=t.SocksClient=void 0;const n=s(4434);const i=s(9278);const o=s(918);const a=s(2851);const d=s(6835);const c=s(3525);const u=s(8204)
;Object.defineProperty(t,"SocksClientError",{enumerable:true,get:function(){return u.SocksClientError}});const f=s(9857)
;class SocksClient extends n.EventEmitter{constructor(e){super();this.options=Object.assign({},e);(0,d.validateSocksClientOptions)(e)
;this.setState(a.SocksClientState.Created)}static createConnection(e,t){return new Promise((s,r)=>{try{(0,d.validateSocksClientOptions)(e,["connect"])}catch(e){
if(typeof t==="function"){t(e);return s(e)}else{return r(e)}}const n=new SocksClient(e);n.connect(e.existing_socket);n.once("established",e=>{
n.removeAllListeners();if(typeof t==="function"){t(null,e);s(e)}else{s(e)}});n.once("error",e=>{n.removeAllListeners();if(typeof t==="function"){t(e);s(e)}else{
r(e)}})})}static createConnectionChain(e,t){return new Promise((s,n)=>r(this,void 0,void 0,function*(){try{(0,d.validateSocksClientChainOptions)(e)}catch(e){
if(typeof t==="function"){t(e);return s(e)}else{return n(e)}}if(e.randomizeChain){(0,u.shuffleArray)(e.proxies)}try{let r;for(let t=0;t<e.proxies.length;t++){
const s=e.proxies[t];const n=t===e.proxies.length-1?e.destination:{host:e.proxies[t+1].host||e.proxies[t+1].ipaddress,port:e.proxies[t+1].port}
;const i=yield SocksClient.createConnection({command:"connect",proxy:s,destination:n,existing_socket:r});r=r||i.socket}if(typeof t==="function"){t(null,{
socket:r});s({socket:r})}else{s({socket:r})}}catch(e){if(typeof t==="function"){t(e);s(e)}else{n(e)}}}))}static createUDPFrame(e){const t=new o.SmartBuffer
;t.writeUInt16BE(0);t.writeUInt8(e.frameNumber||0);if(i.isIPv4(e.remoteHost.host)){t.writeUInt8(a.Socks5HostType.IPv4);t.writeUInt32BE((0,
d.ipv4ToInt32)(e.remoteHost.host))}else if(i.isIPv6(e.remoteHost.host)){t.writeUInt8(a.Socks5HostType.IPv6);t.writeBuffer((0,d.ipToBuffer)(e.remoteHost.host))
}else{t.writeUInt8(a.Socks5HostType.Hostname);t.writeUInt8(Buffer.byteLength(e.remoteHost.host));t.writeString(e.remoteHost.host)}
t.writeUInt16BE(e.remoteHost.port);t.writeBuffer(e.data);return t.toBuffer()}static parseUDPFrame(e){const t=o.SmartBuffer.fromBuffer(e);t.readOffset=2
;const s=t.readUInt8();const r=t.readUInt8();let n;if(r===a.Socks5HostType.IPv4){n=(0,d.int32ToIpv4)(t.readUInt32BE())}else if(r===a.Socks5HostType.IPv6){
n=f.Address6.fromByteArray(Array.from(t.readBuffer(16))).canonicalForm()}else{n=t.readString(t.readUInt8())}const i=t.readUInt16BE();return{frameNumber:s,
remoteHost:{host:n,port:i},data:t.readBuffer()}}setState(e){if(this.state!==a.SocksClientState.Error){this.state=e}}connect(e){
this.onDataReceived=e=>this.onDataReceivedHandler(e);this.onClose=()=>this.onCloseHandler();this.onError=e=>this.onErrorHandler(e)
;this.onConnect=()=>this.onConnectHandler();const t=setTimeout(()=>this.onEstablishedTimeout(),this.options.timeout||a.DEFAULT_TIMEOUT)
;if(t.unref&&typeof t.unref==="function"){t.unref()}if(e){this.socket=e}else{this.socket=new i.Socket}this.socket.once("close",this.onClose)
;this.socket.once("error",this.onError);this.socket.once("connect",this.onConnect);this.socket.on("data",this.onDataReceived)
;this.setState(a.SocksClientState.Connecting);this.receiveBuffer=new c.ReceiveBuffer;if(e){this.socket.emit("connect")}else{
this.socket.connect(this.getSocketOptions());if(this.options.set_tcp_nodelay!==undefined&&this.options.set_tcp_nodelay!==null){
this.socket.setNoDelay(!!this.options.set_tcp_nodelay)}}this.prependOnceListener("established",e=>{setImmediate(()=>{if(this.receiveBuffer.length>0){
const t=this.receiveBuffer.get(this.receiveBuffer.length);e.socket.emit("data",t)}e.socket.resume()})})}getSocketOptions(){
return Object.assign(Object.assign({},this.options.socket_options),{host:this.options.proxy.host||this.options.proxy.ipaddress,port:this.options.proxy.port})}
onEstablishedTimeout(){if(this.state!==a.SocksClientState.Established&&this.state!==a.SocksClientState.BoundWaitingForConnection){
this.closeSocket(a.ERRORS.ProxyConnectionTimedOut)}}onConnectHandler(){this.setState(a.SocksClientState.Connected);if(this.options.proxy.type===4){
this.sendSocks4InitialHandshake()}else{this.sendSocks5InitialHandshake()}this.setState(a.SocksClientState.SentInitialHandshake)}onDataReceivedHandler(e){
this.receiveBuffer.append(e);this.processData()}processData(){
while(this.state!==a.SocksClientState.Established&&this.state!==a.SocksClientState.Error&&this.receiveBuffer.length>=this.nextRequiredPacketBufferSize){
if(this.state===a.SocksClientState.SentInitialHandshake){if(this.options.proxy.type===4){this.handleSocks4FinalHandshakeResponse()}else{
this.handleInitialSocks5HandshakeResponse()}}else if(this.state===a.SocksClientState.SentAuthentication){
this.handleInitialSocks5AuthenticationHandshakeResponse()}else if(this.state===a.SocksClientState.SentFinalHandshake){this.handleSocks5FinalHandshakeResponse()
}else if(this.state===a.SocksClientState.BoundWaitingForConnection){if(this.options.proxy.type===4){this.handleSocks4IncomingConnectionResponse()}else{
this.handleSocks5IncomingConnectionResponse()}}else{this.closeSocket(a.ERRORS.InternalError);break}}}onCloseHandler(){this.closeSocket(a.ERRORS.SocketClosed)}
onErrorHandler(e){this.closeSocket(e.message)}removeInternalSocketHandlers(){this.socket.pause();this.socket.removeListener("data",this.onDataReceived)
;this.socket.removeListener("close",this.onClose);this.socket.removeListener("error",this.onError);this.socket.removeListener("connect",this.onConnect)}
closeSocket(e){if(this.state!==a.SocksClientState.Error){this.setState(a.SocksClientState.Error);this.socket.destroy();this.removeInternalSocketHandlers()
;this.emit("error",new u.SocksClientError(e,this.options))}}sendSocks4InitialHandshake(){const e=this.options.proxy.userId||"";const t=new o.SmartBuffer
;t.writeUInt8(4);t.writeUInt8(a.SocksCommand[this.options.command]);t.writeUInt16BE(this.options.destination.port);if(i.isIPv4(this.options.destination.host)){
t.writeBuffer((0,d.ipToBuffer)(this.options.destination.host));t.writeStringNT(e)}else{t.writeUInt8(0);t.writeUInt8(0);t.writeUInt8(0);t.writeUInt8(1)
;t.writeStringNT(e);t.writeStringNT(this.options.destination.host)}this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks4Response
;this.socket.write(t.toBuffer())}handleSocks4FinalHandshakeResponse(){const e=this.receiveBuffer.get(8);if(e[1]!==a.Socks4Response.Granted){
this.closeSocket(`${a.ERRORS.Socks4ProxyRejectedConnection} - (${a.Socks4Response[e[1]]})`)}else{if(a.SocksCommand[this.options.command]===a.SocksCommand.bind){
const t=o.SmartBuffer.fromBuffer(e);t.readOffset=2;const s={port:t.readUInt16BE(),host:(0,d.int32ToIpv4)(t.readUInt32BE())};if(s.host==="0.0.0.0"){
s.host=this.options.proxy.ipaddress}this.setState(a.SocksClientState.BoundWaitingForConnection);this.emit("bound",{remoteHost:s,socket:this.socket})}else{
this.setState(a.SocksClientState.Established);this.removeInternalSocketHandlers();this.emit("established",{socket:this.socket})}}}
handleSocks4IncomingConnectionResponse(){const e=this.receiveBuffer.get(8);if(e[1]!==a.Socks4Response.Granted){
this.closeSocket(`${a.ERRORS.Socks4ProxyRejectedIncomingBoundConnection} - (${a.Socks4Response[e[1]]})`)}else{const t=o.SmartBuffer.fromBuffer(e);t.readOffset=2
;const s={port:t.readUInt16BE(),host:(0,d.int32ToIpv4)(t.readUInt32BE())};this.setState(a.SocksClientState.Established);this.removeInternalSocketHandlers()
;this.emit("established",{remoteHost:s,socket:this.socket})}}sendSocks5InitialHandshake(){const e=new o.SmartBuffer;const t=[a.Socks5Auth.NoAuth]
;if(this.options.proxy.userId||this.options.proxy.password){t.push(a.Socks5Auth.UserPass)}if(this.options.proxy.custom_auth_method!==undefined){
t.push(this.options.proxy.custom_auth_method)}e.writeUInt8(5);e.writeUInt8(t.length);for(const s of t){e.writeUInt8(s)}
this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5InitialHandshakeResponse;this.socket.write(e.toBuffer())
;this.setState(a.SocksClientState.SentInitialHandshake)}handleInitialSocks5HandshakeResponse(){const e=this.receiveBuffer.get(2);if(e[0]!==5){
this.closeSocket(a.ERRORS.InvalidSocks5IntiailHandshakeSocksVersion)}else if(e[1]===a.SOCKS5_NO_ACCEPTABLE_AUTH){
this.closeSocket(a.ERRORS.InvalidSocks5InitialHandshakeNoAcceptedAuthType)}else{if(e[1]===a.Socks5Auth.NoAuth){this.socks5ChosenAuthType=a.Socks5Auth.NoAuth
;this.sendSocks5CommandRequest()}else if(e[1]===a.Socks5Auth.UserPass){this.socks5ChosenAuthType=a.Socks5Auth.UserPass;this.sendSocks5UserPassAuthentication()
}else if(e[1]===this.options.proxy.custom_auth_method){this.socks5ChosenAuthType=this.options.proxy.custom_auth_method;this.sendSocks5CustomAuthentication()
}else{this.closeSocket(a.ERRORS.InvalidSocks5InitialHandshakeUnknownAuthType)}}}sendSocks5UserPassAuthentication(){const e=this.options.proxy.userId||""
;const t=this.options.proxy.password||"";const s=new o.SmartBuffer;s.writeUInt8(1);s.writeUInt8(Buffer.byteLength(e));s.writeString(e)
;s.writeUInt8(Buffer.byteLength(t));s.writeString(t);this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5UserPassAuthenticationResponse
;this.socket.write(s.toBuffer());this.setState(a.SocksClientState.SentAuthentication)}sendSocks5CustomAuthentication(){return r(this,void 0,void 0,function*(){
this.nextRequiredPacketBufferSize=this.options.proxy.custom_auth_response_size;this.socket.write(yield this.options.proxy.custom_auth_request_handler())
;this.setState(a.SocksClientState.SentAuthentication)})}handleSocks5CustomAuthHandshakeResponse(e){return r(this,void 0,void 0,function*(){
return yield this.options.proxy.custom_auth_response_handler(e)})}handleSocks5AuthenticationNoAuthHandshakeResponse(e){return r(this,void 0,void 0,function*(){
return e[1]===0})}handleSocks5AuthenticationUserPassHandshakeResponse(e){return r(this,void 0,void 0,function*(){return e[1]===0})}
handleInitialSocks5AuthenticationHandshakeResponse(){return r(this,void 0,void 0,function*(){this.setState(a.SocksClientState.ReceivedAuthenticationResponse)
;let e=false;if(this.socks5ChosenAuthType===a.Socks5Auth.NoAuth){e=yield this.handleSocks5AuthenticationNoAuthHandshakeResponse(this.receiveBuffer.get(2))
}else if(this.socks5ChosenAuthType===a.Socks5Auth.UserPass){e=yield this.handleSocks5AuthenticationUserPassHandshakeResponse(this.receiveBuffer.get(2))
}else if(this.socks5ChosenAuthType===this.options.proxy.custom_auth_method){
e=yield this.handleSocks5CustomAuthHandshakeResponse(this.receiveBuffer.get(this.options.proxy.custom_auth_response_size))}if(!e){
this.closeSocket(a.ERRORS.Socks5AuthenticationFailed)}else{this.sendSocks5CommandRequest()}})}sendSocks5CommandRequest(){const e=new o.SmartBuffer
;e.writeUInt8(5);e.writeUInt8(a.SocksCommand[this.options.command]);e.writeUInt8(0);if(i.isIPv4(this.options.destination.host)){
e.writeUInt8(a.Socks5HostType.IPv4);e.writeBuffer((0,d.ipToBuffer)(this.options.destination.host))}else if(i.isIPv6(this.options.destination.host)){
e.writeUInt8(a.Socks5HostType.IPv6);e.writeBuffer((0,d.ipToBuffer)(this.options.destination.host))}else{e.writeUInt8(a.Socks5HostType.Hostname)
;e.writeUInt8(this.options.destination.host.length);e.writeString(this.options.destination.host)}e.writeUInt16BE(this.options.destination.port)
;this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader;this.socket.write(e.toBuffer())
;this.setState(a.SocksClientState.SentFinalHandshake)}handleSocks5FinalHandshakeResponse(){const e=this.receiveBuffer.peek(5)
;if(e[0]!==5||e[1]!==a.Socks5Response.Granted){this.closeSocket(`${a.ERRORS.InvalidSocks5FinalHandshakeRejected} - ${a.Socks5Response[e[1]]}`)}else{const t=e[3]
;let s;let r;if(t===a.Socks5HostType.IPv4){const e=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv4;if(this.receiveBuffer.length<e){
this.nextRequiredPacketBufferSize=e;return}r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(e).slice(4));s={host:(0,d.int32ToIpv4)(r.readUInt32BE()),
port:r.readUInt16BE()};if(s.host==="0.0.0.0"){s.host=this.options.proxy.ipaddress}}else if(t===a.Socks5HostType.Hostname){const t=e[4]
;const n=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(t);if(this.receiveBuffer.length<n){this.nextRequiredPacketBufferSize=n;return}
r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(n).slice(5));s={host:r.readString(t),port:r.readUInt16BE()}}else if(t===a.Socks5HostType.IPv6){
const e=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv6;if(this.receiveBuffer.length<e){this.nextRequiredPacketBufferSize=e;return}
r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(e).slice(4));s={host:f.Address6.fromByteArray(Array.from(r.readBuffer(16))).canonicalForm(),
port:r.readUInt16BE()}}this.setState(a.SocksClientState.ReceivedFinalResponse);if(a.SocksCommand[this.options.command]===a.SocksCommand.connect){
this.setState(a.SocksClientState.Established);this.removeInternalSocketHandlers();this.emit("established",{remoteHost:s,socket:this.socket})
}else if(a.SocksCommand[this.options.command]===a.SocksCommand.bind){this.setState(a.SocksClientState.BoundWaitingForConnection)
;this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader;this.emit("bound",{remoteHost:s,socket:this.socket})
}else if(a.SocksCommand[this.options.command]===a.SocksCommand.associate){this.setState(a.SocksClientState.Established);this.removeInternalSocketHandlers()
;this.emit("established",{remoteHost:s,socket:this.socket})}}}handleSocks5IncomingConnectionResponse(){const e=this.receiveBuffer.peek(5)
;if(e[0]!==5||e[1]!==a.Socks5Response.Granted){this.closeSocket(`${a.ERRORS.Socks5ProxyRejectedIncomingBoundConnection} - ${a.Socks5Response[e[1]]}`)}else{
const t=e[3];let s;let r;if(t===a.Socks5HostType.IPv4){const e=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv4;if(this.receiveBuffer.length<e){
this.nextRequiredPacketBufferSize=e;return}r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(e).slice(4));s={host:(0,d.int32ToIpv4)(r.readUInt32BE()),
port:r.readUInt16BE()};if(s.host==="0.0.0.0"){s.host=this.options.proxy.ipaddress}}else if(t===a.Socks5HostType.Hostname){const t=e[4]
;const n=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(t);if(this.receiveBuffer.length<n){this.nextRequiredPacketBufferSize=n;return}
r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(n).slice(5));s={host:r.readString(t),port:r.readUInt16BE()}}else if(t===a.Socks5HostType.IPv6){
const e=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv6;if(this.receiveBuffer.length<e){this.nextRequiredPacketBufferSize=e;return}
r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(e).slice(4));s={host:f.Address6.fromByteArray(Array.from(r.readBuffer(16))).canonicalForm(),
port:r.readUInt16BE()}}this.setState(a.SocksClientState.Established);this.removeInternalSocketHandlers();this.emit("established",{remoteHost:s,
socket:this.socket})}}get socksClientOptions(){return Object.assign({},this.options)}}t.SocksClient=SocksClient}),2851:((e,t)=>{
Object.defineProperty(t,"__esModule",{value:true})
;t.SOCKS5_NO_ACCEPTABLE_AUTH=t.SOCKS5_CUSTOM_AUTH_END=t.SOCKS5_CUSTOM_AUTH_START=t.SOCKS_INCOMING_PACKET_SIZES=t.SocksClientState=t.Socks5Response=t.Socks5HostType=t.Socks5Auth=t.Socks4Response=t.SocksCommand=t.ERRORS=t.DEFAULT_TIMEOUT=void 0
;const s=3e4;t.DEFAULT_TIMEOUT=s;const r={InvalidSocksCommand:"An invalid SOCKS command was provided. Valid options are connect, bind, and associate.",
InvalidSocksCommandForOperation:"An invalid SOCKS command was provided. Only a subset of commands are supported for this operation.",
InvalidSocksCommandChain:"An invalid SOCKS command was provided. Chaining currently only supports the connect command.",
InvalidSocksClientOptionsDestination:"An invalid destination host was provided.",
InvalidSocksClientOptionsExistingSocket:"An invalid existing socket was provided. This should be an instance of stream.Duplex.",
InvalidSocksClientOptionsProxy:"Invalid SOCKS proxy details were provided.",
InvalidSocksClientOptionsTimeout:"An invalid timeout value was provided. Please enter a value above 0 (in ms).",
InvalidSocksClientOptionsProxiesLength:"At least two socks proxies must be provided for chaining.",
InvalidSocksClientOptionsCustomAuthRange:"Custom auth must be a value between 0x80 and 0xFE.",
InvalidSocksClientOptionsCustomAuthOptions:"When a custom_auth_method is provided, custom_auth_request_handler, custom_auth_response_size, and custom_auth_response_handler must also be provided and valid.",
NegotiationError:"Negotiation error",SocketClosed:"Socket closed",ProxyConnectionTimedOut:"Proxy connection timed out",
InternalError:"SocksClient internal error (this should not happen)",InvalidSocks4HandshakeResponse:"Received invalid Socks4 handshake response",
Socks4ProxyRejectedConnection:"Socks4 Proxy rejected connection",InvalidSocks4IncomingConnectionResponse:"Socks4 invalid incoming connection response",
Socks4ProxyRejectedIncomingBoundConnection:"Socks4 Proxy rejected incoming bound connection",
InvalidSocks5InitialHandshakeResponse:"Received invalid Socks5 initial handshake response",
InvalidSocks5IntiailHandshakeSocksVersion:"Received invalid Socks5 initial handshake (invalid socks version)",
InvalidSocks5InitialHandshakeNoAcceptedAuthType:"Received invalid Socks5 initial handshake (no accepted authentication type)",
InvalidSocks5InitialHandshakeUnknownAuthType:"Received invalid Socks5 initial handshake (unknown authentication type)",
Socks5AuthenticationFailed:"Socks5 Authentication failed",InvalidSocks5FinalHandshake:"Received invalid Socks5 final handshake response",
InvalidSocks5FinalHandshakeRejected:"Socks5 proxy rejected connection",
InvalidSocks5IncomingConnectionResponse:"Received invalid Socks5 incoming connection response",
Socks5ProxyRejectedIncomingBoundConnection:"Socks5 Proxy rejected incoming bound connection"};t.ERRORS=r;const n={Socks5InitialHandshakeResponse:2,
Socks5UserPassAuthenticationResponse:2,Socks5ResponseHeader:5,Socks5ResponseIPv4:10,Socks5ResponseIPv6:22,Socks5ResponseHostname:e=>e+7,Socks4Response:8}
;t.SOCKS_INCOMING_PACKET_SIZES=n;var i;(function(e){e[e["connect"]=1]="connect";e[e["bind"]=2]="bind";e[e["associate"]=3]="associate"
})(i||(t.SocksCommand=i={}));var o;(function(e){e[e["Granted"]=90]="Granted";e[e["Failed"]=91]="Failed";e[e["Rejected"]=92]="Rejected"
;e[e["RejectedIdent"]=93]="RejectedIdent"})(o||(t.Socks4Response=o={}));var a;(function(e){e[e["NoAuth"]=0]="NoAuth";e[e["GSSApi"]=1]="GSSApi"
;e[e["UserPass"]=2]="UserPass"})(a||(t.Socks5Auth=a={}));const d=128;t.SOCKS5_CUSTOM_AUTH_START=d;const c=254;t.SOCKS5_CUSTOM_AUTH_END=c;const u=255
;t.SOCKS5_NO_ACCEPTABLE_AUTH=u;var f;(function(e){e[e["Granted"]=0]="Granted";e[e["Failure"]=1]="Failure";e[e["NotAllowed"]=2]="NotAllowed"
;e[e["NetworkUnreachable"]=3]="NetworkUnreachable";e[e["HostUnreachable"]=4]="HostUnreachable";e[e["ConnectionRefused"]=5]="ConnectionRefused"
;e[e["TTLExpired"]=6]="TTLExpired";e[e["CommandNotSupported"]=7]="CommandNotSupported";e[e["AddressNotSupported"]=8]="AddressNotSupported"
})(f||(t.Socks5Response=f={}));var l;(function(e){e[e["IPv4"]=1]="IPv4";e[e["Hostname"]=3]="Hostname";e[e["IPv6"]=4]="IPv6"})(l||(t.Socks5HostType=l={}));var h
;(function(e){e[e["Created"]=0]="Created";e[e["Connecting"]=1]="Connecting";e[e["Connected"]=2]="Connected"
;e[e["SentInitialHandshake"]=3]="SentInitialHandshake";e[e["ReceivedInitialHandshakeResponse"]=4]="ReceivedInitialHandshakeResponse"
;e[e["SentAuthentication"]=5]="SentAuthentication";e[e["ReceivedAuthenticationResponse"]=6]="ReceivedAuthenticationResponse"
;e[e["SentFinalHandshake"]=7]="SentFinalHandshake";e[e["ReceivedFinalResponse"]=8]="ReceivedFinalResponse"
;e[e["BoundWaitingForConnection"]=9]="BoundWaitingForConnection";e[e["Established"]=10]="Established";e[e["Disconnected"]=11]="Disconnected"
;e[e["Error"]=99]="Error"})(h||(t.SocksClientState=h={}))}),6835:((e,t,s)=>{Object.defineProperty(t,"__esModule",{value:true})
;t.validateSocksClientOptions=validateSocksClientOptions;t.validateSocksClientChainOptions=validateSocksClientChainOptions;t.ipv4ToInt32=ipv4ToInt32
;t.int32ToIpv4=int32ToIpv4;t.ipToBuffer=ipToBuffer;const r=s(8204);const n=s(2851);const i=s(2203);const o=s(9857);const a=s(9278)
;function validateSocksClientOptions(e,t=["connect","bind","associate"]){if(!n.SocksCommand[e.command]){
throw new r.SocksClientError(n.ERRORS.InvalidSocksCommand,e)}if(t.indexOf(e.command)===-1){
throw new r.SocksClientError(n.ERRORS.InvalidSocksCommandForOperation,e)}if(!isValidSocksRemoteHost(e.destination)){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsDestination,e)}if(!isValidSocksProxy(e.proxy)){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsProxy,e)}validateCustomProxyAuth(e.proxy,e);if(e.timeout&&!isValidTimeoutValue(e.timeout)){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsTimeout,e)}if(e.existing_socket&&!(e.existing_socket instanceof i.Duplex)){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsExistingSocket,e)}}function validateSocksClientChainOptions(e){if(e.command!=="connect"){
throw new r.SocksClientError(n.ERRORS.InvalidSocksCommandChain,e)}if(!isValidSocksRemoteHost(e.destination)){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsDestination,e)}if(!(e.proxies&&Array.isArray(e.proxies)&&e.proxies.length>=2)){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsProxiesLength,e)}e.proxies.forEach(t=>{if(!isValidSocksProxy(t)){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsProxy,e)}validateCustomProxyAuth(t,e)});if(e.timeout&&!isValidTimeoutValue(e.timeout)){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsTimeout,e)}}function validateCustomProxyAuth(e,t){if(e.custom_auth_method!==undefined){
if(e.custom_auth_method<n.SOCKS5_CUSTOM_AUTH_START||e.custom_auth_method>n.SOCKS5_CUSTOM_AUTH_END){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsCustomAuthRange,t)}
if(e.custom_auth_request_handler===undefined||typeof e.custom_auth_request_handler!=="function"){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,t)}if(e.custom_auth_response_size===undefined){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,t)}
if(e.custom_auth_response_handler===undefined||typeof e.custom_auth_response_handler!=="function"){
throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,t)}}}function isValidSocksRemoteHost(e){
return e&&typeof e.host==="string"&&Buffer.byteLength(e.host)<256&&typeof e.port==="number"&&e.port>=0&&e.port<=65535}function isValidSocksProxy(e){
return e&&(typeof e.host==="string"||typeof e.ipaddress==="string")&&typeof e.port==="number"&&e.port>=0&&e.port<=65535&&(e.type===4||e.type===5)}
function isValidTimeoutValue(e){return typeof e==="number"&&e>0}function ipv4ToInt32(e){const t=new o.Address4(e)
;return t.toArray().reduce((e,t)=>(e<<8)+t,0)>>>0}function int32ToIpv4(e){const t=e>>>24&255;const s=e>>>16&255;const r=e>>>8&255;const n=e&255
;return[t,s,r,n].join(".")}function ipToBuffer(e){if(a.isIPv4(e)){const t=new o.Address4(e);return Buffer.from(t.toArray())}else if(a.isIPv6(e)){
const t=new o.Address6(e);return Buffer.from(t.canonicalForm().split(":").map(e=>e.padStart(4,"0")).join(""),"hex")}else{
throw new Error("Invalid IP address format")}}}),3525:((e,t)=>{Object.defineProperty(t,"__esModule",{value:true});t.ReceiveBuffer=void 0;class ReceiveBuffer{
constructor(e=4096){this.buffer=Buffer.allocUnsafe(e);this.offset=0;this.originalSize=e}get length(){return this.offset}append(e){if(!Buffer.isBuffer(e)){
throw new Error("Attempted to append a non-buffer instance to ReceiveBuffer.")}if(this.offset+e.length>=this.buffer.length){const t=this.buffer
;this.buffer=Buffer.allocUnsafe(Math.max(this.buffer.length+this.originalSize,this.buffer.length+e.length));t.copy(this.buffer)}e.copy(this.buffer,this.offset)
;return this.offset+=e.length}peek(e){if(e>this.offset){throw new Error("Attempted to read beyond the bounds of the managed internal data.")}
return this.buffer.slice(0,e)}get(e){if(e>this.offset){throw new Error("Attempted to read beyond the bounds of the managed internal data.")}
const t=Buffer.allocUnsafe(e);this.buffer.slice(0,e).copy(t);this.buffer.copyWithin(0,e,e+this.offset-e);this.offset-=e;return t}}t.ReceiveBuffer=ReceiveBuffer
}),8204:((e,t)=>{Object.defineProperty(t,"__esModule",{value:true});t.SocksClientError=void 0;t.shuffleArray=shuffleArray;class SocksClientError extends Error{
constructor(e,t){super(e);this.options=t}}t.SocksClientError=SocksClientError;function shuffleArray(e){for(let t=e.length-1;t>0;t--){
const s=Math.floor(Math.random()*(t+1));[e[t],e[s]]=[e[s],e[t]]}}}),518:(function(e,t,s){var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){
if(r===undefined)r=s;var n=Object.getOwnPropertyDescriptor(t,s);if(!n||("get"in n?!t.__esModule:n.writable||n.configurable)){n={enumerable:true,get:function(){
return t[s]}}}Object.defineProperty(e,r,n)}:function(e,t,s,r){if(r===undefined)r=s;e[r]=t[s]});var n=this&&this.__exportStar||function(e,t){
for(var s in e)if(s!=="default"&&!Object.prototype.hasOwnProperty.call(t,s))r(t,e,s)};Object.defineProperty(t,"__esModule",{value:true});n(s(9778),t)})};
