"use strict";exports.id=518,exports.ids=[518],exports.modules={4374:((e,t)=>{Object.defineProperty(t,"__esModule",{value:!0}),t.AddressError=void 0
;class AddressError extends Error{constructor(e,t){super(e),this.name="AddressError",this.parseMessage=t}}t.AddressError=AddressError}),5276:((e,t,s)=>{
Object.defineProperty(t,"__esModule",{value:!0}),t.isInSubnet=function(e){if(this.subnetMask<e.subnetMask)return!1;return n.call(this,e)},t.isHostInSubnet=n,
t.isGloballyReachable=function(e){let t=null;for(let s=0;s<e.length;s++){const r=e[s]
;null!==r.reachable&&n.call(this,r.subnet)&&(null===t||r.subnet.subnetMask>t.subnet.subnetMask)&&(t=r)}return null===t||t.reachable},
t.offsetBigInt=function(e,t,s,n){if("number"==typeof t&&!Number.isSafeInteger(t))throw new r.AddressError(`${n} offset must be an integer`)
;if("number"!=typeof t&&"bigint"!=typeof t)throw new r.AddressError(`${n} offset must be an integer`);const i=e+BigInt(t)
;if(i<BigInt(0)||i>(BigInt(1)<<BigInt(s))-BigInt(1))throw new r.AddressError(`${n} offset leaves the address space`);return i},t.isCorrect=function(e){
return function(){return this.addressMinusSuffix===this.correctForm()&&(this.subnetMask===e&&!this.parsedSubnet||this.parsedSubnet===String(this.subnetMask))}},
t.prefixLengthFromMask=function(e,t){const s=e.toString(2).padStart(t,"0");if(s.length>t)throw new r.AddressError("Invalid subnet mask.");const n=s.indexOf("0")
;if(-1===n)return t;if(s.slice(n).includes("1"))throw new r.AddressError("Invalid subnet mask.");return n},t.assertByteArray=function(e,t,s,n){
if(e.length!==t)throw new r.AddressError(`${s} addresses require exactly ${t} bytes`)
;for(let t=0;t<e.length;t++)if(!Number.isInteger(e[t])||e[t]<n||e[t]>255)throw new r.AddressError(`All bytes must be integers between ${n} and 255`)},
t.numberToPaddedHex=i,t.stringToPaddedHex=function(e){return i(parseInt(e,10))},t.testBit=function(e,t){const{length:s}=e;if(t>=s)return!1;const r=s-t-1
;return"1"===e.substring(r,r+1)};const r=s(4374);function n(e){return this.binaryZeroPad().length===e.binaryZeroPad().length&&this.mask(e.subnetMask)===e.mask()
}function i(e){return e.toString(16).padStart(2,"0")}}),9857:(function(e,t,s){var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){void 0===r&&(r=s)
;var n=Object.getOwnPropertyDescriptor(t,s);n&&!("get"in n?!t.__esModule:n.writable||n.configurable)||(n={enumerable:!0,get:function(){return t[s]}}),
Object.defineProperty(e,r,n)}:function(e,t,s,r){void 0===r&&(r=s),e[r]=t[s]}),n=this&&this.__setModuleDefault||(Object.create?function(e,t){
Object.defineProperty(e,"default",{enumerable:!0,value:t})}:function(e,t){e.default=t}),i=this&&this.__importStar||function(e){if(e&&e.__esModule)return e
;var t={};if(null!=e)for(var s in e)"default"!==s&&Object.prototype.hasOwnProperty.call(e,s)&&r(t,e,s);return n(t,e),t};Object.defineProperty(t,"__esModule",{
value:!0}),t.v6=t.AddressError=t.Address6=t.Address4=void 0;var o=s(2438);Object.defineProperty(t,"Address4",{enumerable:!0,get:function(){return o.Address4}})
;var a=s(444);Object.defineProperty(t,"Address6",{enumerable:!0,get:function(){return a.Address6}});var d=s(4374);Object.defineProperty(t,"AddressError",{
enumerable:!0,get:function(){return d.AddressError}});const u=i(s(5823));t.v6={helpers:u}}),2438:(function(e,t,s){
var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){void 0===r&&(r=s);var n=Object.getOwnPropertyDescriptor(t,s)
;n&&!("get"in n?!t.__esModule:n.writable||n.configurable)||(n={enumerable:!0,get:function(){return t[s]}}),Object.defineProperty(e,r,n)}:function(e,t,s,r){
void 0===r&&(r=s),e[r]=t[s]}),n=this&&this.__setModuleDefault||(Object.create?function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})
}:function(e,t){e.default=t}),i=this&&this.__importStar||function(e){if(e&&e.__esModule)return e;var t={}
;if(null!=e)for(var s in e)"default"!==s&&Object.prototype.hasOwnProperty.call(e,s)&&r(t,e,s);return n(t,e),t};Object.defineProperty(t,"__esModule",{value:!0}),
t.Address4=void 0;const o=i(s(5276)),a=i(s(7153)),d=s(4374),u=o.isCorrect(a.BITS);class Address4{constructor(e){this.addressMinusSuffix="",this.groups=a.GROUPS,
this.parsedAddress=[],this.parsedSubnet="",this.subnet="/32",this.subnetMask=32,this.v4=!0,this.isCorrect=u,this.isInSubnet=o.isInSubnet,
this.isHostInSubnet=o.isHostInSubnet,this.address=e;const t=a.RE_SUBNET_STRING.exec(e);if(t){if(this.parsedSubnet=t[0].replace("/",""),
this.subnetMask=parseInt(this.parsedSubnet,10),this.subnet=`/${this.subnetMask}`,
this.subnetMask<0||this.subnetMask>a.BITS)throw new d.AddressError("Invalid subnet mask.");e=e.replace(a.RE_SUBNET_STRING,"")}const s=4*a.GROUPS-1
;if(e.length>s)throw new d.AddressError(`IPv4 addresses are at most ${s} characters.`);this.addressMinusSuffix=e,this.parsedAddress=this.parse(e)}
static isValid(e){try{return new Address4(e),!0}catch{return!1}}parse(e){const t=e.split(".")
;if(t.some(e=>/^0\d/.test(e)))throw new d.AddressError("IPv4 addresses can't have leading zeroes.")
;if(!e.match(a.RE_ADDRESS))throw new d.AddressError("Invalid IPv4 address.");return t}correctForm(){return this.parsedAddress.map(e=>parseInt(e,10)).join(".")}
static fromAddressAndMask(e,t){const s=o.prefixLengthFromMask(new Address4(t).bigInt(),a.BITS);return new Address4(`${e}/${s}`)}
static fromAddressAndWildcardMask(e,t){const s=new Address4(t).bigInt()^(BigInt(1)<<BigInt(a.BITS))-BigInt(1),r=o.prefixLengthFromMask(s,a.BITS)
;return new Address4(`${e}/${r}`)}static fromWildcard(e){const t=e.split(".")
;if(t.length!==a.GROUPS)throw new d.AddressError("Wildcard pattern must have 4 octets");let s=-1
;for(let e=0;e<t.length;e++)if("*"===t[e])-1===s&&(s=e);else if(-1!==s)throw new d.AddressError("Wildcard `*` must only appear in trailing octets (e.g. `192.168.0.*`)")
;const r=-1===s?0:t.length-s,n=t.map(e=>"*"===e?"0":e),i=a.BITS-8*r;return new Address4(`${n.join(".")}/${i}`)}static fromHex(e){const t=e.replace(/:/g,"")
;if(!/^[0-9a-fA-F]{8}$/.test(t))throw new d.AddressError("IPv4 hex must be exactly 8 hex digits");const s=[]
;for(let e=0;e<8;e+=2)s.push(parseInt(t.slice(e,e+2),16));return new Address4(s.join("."))}static fromInteger(e){
if(!Number.isInteger(e)||e<0||e>4294967295)throw new d.AddressError("IPv4 integer must be in the range 0 to 2**32 - 1")
;return Address4.fromHex(e.toString(16).padStart(8,"0"))}static fromArpa(e){const t=4*a.GROUPS-1+3+14
;if(e.length>t)throw new d.AddressError(`in-addr.arpa names are at most ${t} characters.`)
;const s=e.replace(/(\.in-addr\.arpa)?\.?$/i,"").split(".").reverse().join(".");return new Address4(s)}toHex(){
return this.parsedAddress.map(e=>o.stringToPaddedHex(e)).join(":")}toArray(){return this.parsedAddress.map(e=>parseInt(e,10))}toGroup6(){const e=[];let t
;for(t=0;t<a.GROUPS;t+=2)e.push(`${o.stringToPaddedHex(this.parsedAddress[t])}${o.stringToPaddedHex(this.parsedAddress[t+1])}`);return e.join(":")}bigInt(){
return BigInt(`0x${this.parsedAddress.map(e=>o.stringToPaddedHex(e)).join("")}`)}_startAddress(){
return BigInt(`0b${this.mask()+"0".repeat(a.BITS-this.subnetMask)}`)}startAddress(){return Address4.fromBigInt(this._startAddress())}startAddressExclusive(){
const e=BigInt("1");return Address4.fromBigInt(this._startAddress()+e)}offset(e){
return Address4.fromBigInt(o.offsetBigInt(this.bigInt(),e,a.BITS,"IPv4")).withSubnetMask(this.subnetMask)}nextNetwork(){
return Address4.fromBigInt(o.offsetBigInt(this._endAddress(),1,a.BITS,"IPv4")).withSubnetMask(this.subnetMask)}withSubnetMask(e){
return new Address4(`${this.correctForm()}/${e}`)}_endAddress(){return BigInt(`0b${this.mask()+"1".repeat(a.BITS-this.subnetMask)}`)}endAddress(){
return Address4.fromBigInt(this._endAddress())}endAddressExclusive(){const e=BigInt("1");return Address4.fromBigInt(this._endAddress()-e)}subnetMaskAddress(){
return Address4.fromBigInt(BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(a.BITS-this.subnetMask)}`))}wildcardMask(){
return Address4.fromBigInt(BigInt(`0b${"0".repeat(this.subnetMask)}${"1".repeat(a.BITS-this.subnetMask)}`))}networkForm(){
return`${this.startAddress().correctForm()}/${this.subnetMask}`}static fromBigInt(e){
if(e<BigInt(0)||e>BigInt(4294967295))throw new d.AddressError("IPv4 BigInt must be in the range 0 to 2**32 - 1")
;return Address4.fromHex(e.toString(16).padStart(8,"0"))}static fromByteArray(e){return o.assertByteArray(e,4,"IPv4",0),this.fromUnsignedByteArray(e)}
static fromUnsignedByteArray(e){if(4!==e.length)throw new d.AddressError("IPv4 addresses require exactly 4 bytes");const t=e.join(".");return new Address4(t)}
mask(e){return void 0===e&&(e=this.subnetMask),this.getBitsBase2(0,e)}getBitsBase2(e,t){return this.binaryZeroPad().slice(e,t)}reverseForm(e){e||(e={})
;const t=this.correctForm().split(".").reverse().join(".");return e.omitSuffix?t:`${t}.in-addr.arpa.`}isMulticast(){return this.isHostInSubnet(c)}isPrivate(){
return f.some(e=>this.isHostInSubnet(e))}isLoopback(){return this.isHostInSubnet(h)}isLinkLocal(){return this.isHostInSubnet(l)}isUnspecified(){
return this.isHostInSubnet(p)}isBroadcast(){return this.isHostInSubnet(S)}isCGNAT(){return this.isHostInSubnet(I)}isDocumentation(){
return m.some(e=>this.isHostInSubnet(e))}isBenchmarking(){return this.isHostInSubnet(g)}isReserved(){return this.isHostInSubnet(B)}isGlobal(){
return!this.isMulticast()&&o.isGloballyReachable.call(this,b)}binaryZeroPad(){
return void 0===this._binaryZeroPad&&(this._binaryZeroPad=this.bigInt().toString(2).padStart(a.BITS,"0")),this._binaryZeroPad}groupForV6(){
const e=this.parsedAddress
;return this.correctForm().replace(a.RE_ADDRESS,`<span class="hover-group group-v4 group-6">${e.slice(0,2).join(".")}</span>.<span class="hover-group group-v4 group-7">${e.slice(2,4).join(".")}</span>`)
}}t.Address4=Address4
;const c=new Address4("224.0.0.0/4"),f=[new Address4("10.0.0.0/8"),new Address4("172.16.0.0/12"),new Address4("192.168.0.0/16")],h=new Address4("127.0.0.0/8"),l=new Address4("169.254.0.0/16"),p=new Address4("0.0.0.0/32"),S=new Address4("255.255.255.255/32"),I=new Address4("100.64.0.0/10"),m=[new Address4("192.0.2.0/24"),new Address4("198.51.100.0/24"),new Address4("203.0.113.0/24")],g=new Address4("198.18.0.0/15"),B=new Address4("240.0.0.0/4"),b=a.SPECIAL_PURPOSE.map(([e,,t])=>({
subnet:new Address4(e),reachable:t}))}),444:(function(e,t,s){var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){void 0===r&&(r=s)
;var n=Object.getOwnPropertyDescriptor(t,s);n&&!("get"in n?!t.__esModule:n.writable||n.configurable)||(n={enumerable:!0,get:function(){return t[s]}}),
Object.defineProperty(e,r,n)}:function(e,t,s,r){void 0===r&&(r=s),e[r]=t[s]}),n=this&&this.__setModuleDefault||(Object.create?function(e,t){
Object.defineProperty(e,"default",{enumerable:!0,value:t})}:function(e,t){e.default=t}),i=this&&this.__importStar||function(e){if(e&&e.__esModule)return e
;var t={};if(null!=e)for(var s in e)"default"!==s&&Object.prototype.hasOwnProperty.call(e,s)&&r(t,e,s);return n(t,e),t};Object.defineProperty(t,"__esModule",{
value:!0}),t.Address6=void 0;const o=i(s(5276)),a=i(s(7153)),d=i(s(8111)),u=i(s(5823)),c=s(2438),f=s(9004),h=s(4374),l=s(5276),p=o.isCorrect(d.BITS)
;function S(e){if(!e)throw new Error("Assertion failed.")}function I(e){const t=/(\d+)(\d{3})/;for(;t.test(e);)e=e.replace(t,"$1,$2");return e}function m(e){
return e=(e=e.replace(/^(0{1,})([1-9]+)$/,'<span class="parse-error">$1</span>$2')).replace(/^(0{1,})(0)$/,'<span class="parse-error">$1</span>$2')}
function g(e,t){const s=[],r=[];let n;for(n=0;n<e.length;n++)n<t[0]?s.push(e[n]):n>t[1]&&r.push(e[n]);return s.concat(["compact"]).concat(r)}function B(e){
return parseInt(e,16).toString(16).padStart(4,"0")}function b(e){return 255&e}class Address6{constructor(e,t){this.addressMinusSuffix="",this.parsedSubnet="",
this.subnet="/128",this.subnetMask=128,this.v4=!1,this.zone="",this.isInSubnet=o.isInSubnet,this.isHostInSubnet=o.isHostInSubnet,this.isCorrect=p,
this.groups=void 0===t?d.GROUPS:t,this.address=e;const s=d.RE_SUBNET_STRING.exec(e);if(s){if(this.parsedSubnet=s[0].replace("/",""),
this.subnetMask=parseInt(this.parsedSubnet,10),this.subnet=`/${this.subnetMask}`,
Number.isNaN(this.subnetMask)||this.subnetMask<0||this.subnetMask>d.BITS)throw new h.AddressError("Invalid subnet mask.");e=e.replace(d.RE_SUBNET_STRING,"")}
if(/\//.test(e))throw new h.AddressError("Invalid subnet mask.");const r=e.indexOf("%");-1!==r&&/^.*$/.test(e.slice(r))&&(this.zone=e.slice(r),e=e.slice(0,r))
;const n=5*this.groups+5;if(e.length>n)throw new h.AddressError(`IPv6 addresses are at most ${n} characters.`);this.addressMinusSuffix=e,
this.parsedAddress=this.parse(this.addressMinusSuffix)}static isValid(e){try{return new Address6(e),!0}catch{return!1}}static fromBigInt(e){
if(e<BigInt(0)||e>(BigInt(1)<<BigInt(d.BITS))-BigInt(1))throw new h.AddressError("IPv6 BigInt must be in the range 0 to 2**128 - 1")
;const t=e.toString(16).padStart(32,"0"),s=[];for(let e=0;e<d.GROUPS;e++)s.push(t.slice(4*e,4*(e+1)));return new Address6(s.join(":"))}static fromURL(e){var t
;let s,r,n,i=null;const o=e.replace(/^[a-z][a-z0-9+.-]*:\/\//i,"");if(-1!==o.indexOf("[")&&-1!==o.indexOf("]:")){if(n="failed to parse address with port",
r=d.RE_URL_WITH_PORT.exec(o),null===r)return{error:n,address:null,port:null};s=r[1],i=r[2]}else{if(n="failed to parse address from URL",r=d.RE_URL.exec(o),
null===r)return{error:n,address:null,port:null};s=null!==(t=r[1])&&void 0!==t?t:r[2]}let a;i?(i=parseInt(i,10),(i<0||i>65535)&&(i=null)):i=null;try{
a=new Address6(s)}catch{return{error:n,address:null,port:null}}return{address:a,port:i}}static fromAddressAndMask(e,t){
const s=o.prefixLengthFromMask(new Address6(t).bigInt(),d.BITS);return new Address6(`${e}/${s}`)}static fromAddressAndWildcardMask(e,t){
const s=new Address6(t).bigInt()^(BigInt(1)<<BigInt(d.BITS))-BigInt(1),r=o.prefixLengthFromMask(s,d.BITS);return new Address6(`${e}/${r}`)}
static fromWildcard(e){if(e.includes("%")||e.includes("/"))throw new h.AddressError("Wildcard pattern must not include a zone or CIDR suffix")
;const t=e.split("::");if(t.length>2)throw new h.AddressError("Wildcard pattern cannot contain more than one '::'");let s;if(2===t.length){
const e=""===t[0]?[]:t[0].split(":"),r=""===t[1]?[]:t[1].split(":"),n=d.GROUPS-e.length-r.length
;if(n<1)throw new h.AddressError("Wildcard pattern with '::' has too many groups");s=[...e,...new Array(n).fill("0"),...r]}else s=e.split(":")
;if(s.length!==d.GROUPS)throw new h.AddressError("Wildcard pattern must have 8 groups");let r=-1
;for(let e=0;e<s.length;e++)if("*"===s[e])-1===r&&(r=e);else if(-1!==r)throw new h.AddressError("Wildcard `*` must only appear in trailing groups (e.g. `2001:db8:*:*:*:*:*:*`)")
;const n=-1===r?0:s.length-r,i=s.map(e=>"*"===e?"0":e),o=d.BITS-16*n;return new Address6(`${i.join(":")}/${o}`)}static fromAddress4(e){
const t=new c.Address4(e),s=d.BITS-(a.BITS-t.subnetMask);return new Address6(`::ffff:${t.correctForm()}/${s}`)}static fromArpa(e){
const t=e.replace(/(\.ip6\.arpa)?\.?$/i,"");if(!/^[0-9a-f](\.[0-9a-f]){0,31}$/i.test(t))throw new h.AddressError("Invalid 'ip6.arpa' form.")
;const s=t.split(".").reverse(),r=4*s.length,n=s.join("").padEnd(32,"0"),i=[];for(let e=0;e<d.GROUPS;e++)i.push(n.slice(4*e,4*(e+1)))
;return new Address6(`${i.join(":")}/${r}`)}microsoftTranscription(){return`${this.correctForm().replace(/:/g,"-")}.ipv6-literal.net`}mask(e=this.subnetMask){
return this.getBitsBase2(0,e)}possibleSubnets(e=128){const t=d.BITS-this.subnetMask-Math.abs(e-d.BITS);return t<0?"0":I((BigInt("2")**BigInt(t)).toString(10))}
_startAddress(){return BigInt(`0b${this.mask()+"0".repeat(d.BITS-this.subnetMask)}`)}startAddress(){return Address6.fromBigInt(this._startAddress())}
startAddressExclusive(){const e=BigInt("1");return Address6.fromBigInt(this._startAddress()+e)}_endAddress(){
return BigInt(`0b${this.mask()+"1".repeat(d.BITS-this.subnetMask)}`)}endAddress(){return Address6.fromBigInt(this._endAddress())}endAddressExclusive(){
const e=BigInt("1");return Address6.fromBigInt(this._endAddress()-e)}offset(e){
return Address6.fromBigInt(o.offsetBigInt(this.bigInt(),e,d.BITS,"IPv6")).withSubnetMask(this.subnetMask)}nextNetwork(){
return Address6.fromBigInt(o.offsetBigInt(this._endAddress(),1,d.BITS,"IPv6")).withSubnetMask(this.subnetMask)}withSubnetMask(e){
return new Address6(`${this.correctForm()}/${e}`)}subnetMaskAddress(){
return Address6.fromBigInt(BigInt(`0b${"1".repeat(this.subnetMask)}${"0".repeat(d.BITS-this.subnetMask)}`))}wildcardMask(){
return Address6.fromBigInt(BigInt(`0b${"0".repeat(this.subnetMask)}${"1".repeat(d.BITS-this.subnetMask)}`))}networkForm(){
return`${this.startAddress().correctForm()}/${this.subnetMask}`}getScope(){const e=this.getType();if("Multicast"===e||e.startsWith("Multicast ")){
return d.SCOPES[parseInt(this.getBits(12,16).toString(10),10)]||"Unknown"}
return"Link-local unicast"===e||"Loopback"===e?"Link local":"Unspecified"===e?"Unknown":"Global"}getType(){for(let e=0;e<k.length;e++){const t=k[e]
;if(this.isHostInSubnet(t[0]))return t[1]}return this.isHostInSubnet(y)?"Global unicast":"Reserved"}getBits(e,t){return BigInt(`0b${this.getBitsBase2(e,t)}`)}
getBitsBase2(e,t){return this.binaryZeroPad().slice(e,t)}getBitsBase16(e,t){const s=t-e
;if(s%4!=0)throw new Error("Length of bits to retrieve must be divisible by four");return this.getBits(e,t).toString(16).padStart(s/4,"0")}getBitsPastSubnet(){
return this.getBitsBase2(this.subnetMask,d.BITS)}reverseForm(e){e||(e={})
;const t=Math.floor(this.subnetMask/4),s=this.canonicalForm().replace(/:/g,"").split("").slice(0,t).reverse().join(".")
;return t>0?e.omitSuffix?s:`${s}.ip6.arpa.`:e.omitSuffix?"":"ip6.arpa."}correctForm(){let e,t=[],s=0;const r=[];for(e=0;e<this.parsedAddress.length;e++){
const t=parseInt(this.parsedAddress[e],16);0===t&&s++,0!==t&&s>0&&(s>1&&r.push([e-s,e-1]),s=0)}
s>1&&r.push([this.parsedAddress.length-s,this.parsedAddress.length-1]);const n=r.map(e=>e[1]-e[0]+1);if(r.length>0){const e=n.indexOf(Math.max(...n))
;t=g(this.parsedAddress,r[e])}else t=this.parsedAddress;for(e=0;e<t.length;e++)"compact"!==t[e]&&(t[e]=parseInt(t[e],16).toString(16));let i=t.join(":")
;return i=i.replace(/^compact$/,"::"),i=i.replace(/(^compact)|(compact$)/,":"),i=i.replace(/compact/,""),i}binaryZeroPad(){
return void 0===this._binaryZeroPad&&(this._binaryZeroPad=this.bigInt().toString(2).padStart(d.BITS,"0")),this._binaryZeroPad}parse4in6(e){
if(-1===e.indexOf("."))return e;const t=e.split(":"),s=t.slice(-1)[0],r=s.split(".")
;if(r.length===a.GROUPS&&r.every(e=>/^\d{1,3}$/.test(e))&&r.some(e=>/^0\d/.test(e))){
const e=r.map(m).join("."),s=t.slice(0,-1).map(u.escapeHtml).join(":"),n=t.length>1?":":""
;throw new h.AddressError("IPv4 addresses can't have leading zeroes.",`${s}${n}${e}`)}const n=s.match(a.RE_ADDRESS);if(n){this.parsedAddress4=n[0]
;const s=this.subnetMask>=96?"/"+(this.subnetMask-96):"";this.address4=new c.Address4(`${this.parsedAddress4}${s}`),this.v4=!0,
t[t.length-1]=this.address4.toGroup6(),e=t.join(":")}return e}parse(e){const t=(e=this.parse4in6(e)).match(d.RE_BAD_CHARACTERS)
;if(t)throw new h.AddressError(`Bad character${t.length>1?"s":""} detected in address: ${t.join("")}`,e.replace(d.RE_BAD_CHARACTERS,e=>`<span class="parse-error">${u.escapeHtml(e)}</span>`))
;const s=e.match(d.RE_BAD_ADDRESS)
;if(s)throw new h.AddressError(`Address failed regex: ${s.join("")}`,e.replace(d.RE_BAD_ADDRESS,'<span class="parse-error">$1</span>'));let r=[]
;const n=e.split("::");if(2===n.length){let e=n[0].split(":"),t=n[1].split(":");1===e.length&&""===e[0]&&(e=[]),1===t.length&&""===t[0]&&(t=[])
;const s=this.groups-(e.length+t.length);if(!s)throw new h.AddressError("Error parsing groups");this.elidedGroups=s,this.elisionBegin=e.length,
this.elisionEnd=e.length+this.elidedGroups,r=r.concat(e);for(let e=0;e<s;e++)r.push("0");r=r.concat(t)}else{
if(1!==n.length)throw new h.AddressError("Too many :: groups found");r=e.split(":"),this.elidedGroups=0}if(r=r.map(e=>parseInt(e,16).toString(16)),
r.length!==this.groups)throw new h.AddressError("Incorrect number of groups found");return r}canonicalForm(){return this.parsedAddress.map(B).join(":")}
decimal(){return this.parsedAddress.map(e=>parseInt(e,16).toString(10).padStart(5,"0")).join(":")}bigInt(){
return BigInt(`0x${this.parsedAddress.map(B).join("")}`)}to4(){
const e=this.binaryZeroPad().split(""),t=BigInt(`0b${e.slice(96,128).join("")}`).toString(16).padStart(8,"0");if(this.subnetMask>=96){
const e=this.subnetMask-96,s=[];for(let e=0;e<8;e+=2)s.push(parseInt(t.slice(e,e+2),16));return new c.Address4(`${s.join(".")}/${e}`)}
return c.Address4.fromHex(t)}to4in6(){const e=this.to4(),t=new Address6(this.parsedAddress.slice(0,6).join(":"),6).correctForm();let s=""
;return/:$/.test(t)||(s=":"),t+s+e.correctForm()}inspectTeredo(){
const e=this.getBitsBase16(0,32),t=(this.getBits(80,96)^BigInt("0xffff")).toString(),s=c.Address4.fromHex(this.getBitsBase16(32,64)),r=this.getBits(96,128),n=c.Address4.fromHex((r^BigInt("0xffffffff")).toString(16).padStart(8,"0")),i=this.getBitsBase2(64,80),o=(0,
l.testBit)(i,15),a=(0,l.testBit)(i,14),d=(0,l.testBit)(i,8),u=(0,l.testBit)(i,9),f=BigInt(`0b${i.slice(2,6)+i.slice(8,16)}`).toString(10);return{
prefix:`${e.slice(0,4)}:${e.slice(4,8)}`,server4:s.address,client4:n.address,flags:i,coneNat:o,microsoft:{reserved:a,universalLocal:u,groupIndividual:d,nonce:f
},udpPort:t}}inspect6to4(){const e=this.getBitsBase16(0,16),t=c.Address4.fromHex(this.getBitsBase16(16,48));return{prefix:e.slice(0,4),gateway:t.address}}
to6to4(){if(!this.is4())return null;const e=["2002",this.getBitsBase16(96,112),this.getBitsBase16(112,128),"","/16"].join(":");return new Address6(e)}
static fromAddress4Nat64(e,t="64:ff9b::/96"){const s=new c.Address4(e),r=new Address6(t),n=r.subnetMask
;if(32!==n&&40!==n&&48!==n&&56!==n&&64!==n&&96!==n)throw new h.AddressError("NAT64 prefix length must be 32, 40, 48, 56, 64, or 96")
;const i=r.binaryZeroPad(),o=s.binaryZeroPad();let a;if(96===n)a=i.slice(0,96)+o;else{const e=64-n
;a=[i.slice(0,n),o.slice(0,e),"00000000",o.slice(e),"0".repeat(56-(32-e))].join("")}const d=BigInt(`0b${a}`).toString(16).padStart(32,"0"),u=[]
;for(let e=0;e<8;e++)u.push(d.slice(4*e,4*(e+1)));return new Address6(u.join(":"))}toAddress4Nat64(e="64:ff9b::/96"){const t=new Address6(e),s=t.subnetMask
;if(32!==s&&40!==s&&48!==s&&56!==s&&64!==s&&96!==s)throw new h.AddressError("NAT64 prefix length must be 32, 40, 48, 56, 64, or 96")
;if(!this.isHostInSubnet(t))return null;const r=this.binaryZeroPad();let n;if(96===s)n=r.slice(96,128);else{const e=64-s;n=r.slice(s,s+e)+r.slice(72,32-e+72)}
const i=[];for(let e=0;e<4;e++)i.push(parseInt(n.slice(8*e,8*(e+1)),2).toString());return new c.Address4(i.join("."))}toByteArray(){
const e=this.bigInt().toString(16).padStart(d.BITS/4,"0"),t=[];for(let s=0,r=e.length;s<r;s+=2)t.push(parseInt(e.substring(s,s+2),16));return t}
toUnsignedByteArray(){return this.toByteArray().map(b)}static fromByteArray(e){return o.assertByteArray(e,16,"IPv6",-128),this.fromUnsignedByteArray(e.map(b))}
static fromUnsignedByteArray(e){o.assertByteArray(e,16,"IPv6",0);const t=BigInt("256");let s=BigInt("0"),r=BigInt("1")
;for(let n=e.length-1;n>=0;n--)s+=r*BigInt(e[n].toString(10)),r*=t;return Address6.fromBigInt(s)}isCanonical(){
return this.addressMinusSuffix===this.canonicalForm()}isLinkLocal(){const e=this.embeddedIPv4();return e?e.isLinkLocal():this.isHostInSubnet(w)}isMulticast(){
const e=this.embeddedIPv4();if(e)return e.isMulticast();const t=this.getType();return"Multicast"===t||t.startsWith("Multicast ")}is4(){return this.v4}
isMapped4(){return this.isHostInSubnet(C)}embeddedIPv4(){return this.isMapped4()||this.isHostInSubnet(P)?this.to4():null}isTeredo(){
return this.isHostInSubnet(A)}is6to4(){return this.isHostInSubnet(_)}isLoopback(){const e=this.embeddedIPv4()
;return e?e.isLoopback():"Loopback"===this.getType()}isULA(){return this.isHostInSubnet(E)}isPrivate(){const e=this.embeddedIPv4()
;return e?e.isPrivate():this.isULA()||this.isHostInSubnet(T)}isCGNAT(){const e=this.embeddedIPv4();return!!e&&e.isCGNAT()}isBroadcast(){
const e=this.embeddedIPv4();return!!e&&e.isBroadcast()}isUnspecified(){const e=this.embeddedIPv4();return e?e.isUnspecified():"Unspecified"===this.getType()}
isDocumentation(){const e=this.embeddedIPv4();return e?e.isDocumentation():v.some(e=>this.isHostInSubnet(e))}isBenchmarking(){const e=this.embeddedIPv4()
;return e?e.isBenchmarking():this.isHostInSubnet(R)}isGlobal(){const e=this.embeddedIPv4()
;return e?e.isGlobal():this.isHostInSubnet(y)&&o.isGloballyReachable.call(this,O)}href(e){let t="";if(void 0!==e){const s="number"==typeof e?String(e):e
;if("string"!=typeof s||!/^[0-9]+$/.test(s)||Number(s)>65535)throw new h.AddressError("Port must be a decimal integer from 0 to 65535.");t=`:${s}`}
return`http://[${this.correctForm()}]${t}/`}link(e){e||(e={}),void 0===e.className&&(e.className=""),void 0===e.prefix&&(e.prefix="/#address="),
void 0===e.v4&&(e.v4=!1);let t=this.correctForm;e.v4&&(t=this.to4in6);const s=t.call(this),r=u.escapeHtml(`${e.prefix}${s}`),n=u.escapeHtml(s);if(e.className){
return`<a href="${r}" class="${u.escapeHtml(e.className)}">${n}</a>`}return`<a href="${r}">${n}</a>`}group(){
if(0===this.elidedGroups)return u.simpleGroup(this.addressMinusSuffix).join(":");S("number"==typeof this.elidedGroups),S("number"==typeof this.elisionBegin)
;const e=[],[t,s]=this.addressMinusSuffix.split("::");t.length?e.push(...u.simpleGroup(t)):e.push("");const r=["hover-group"]
;for(let e=this.elisionBegin;e<this.elisionBegin+this.elidedGroups;e++)r.push(`group-${e}`);return e.push(`<span class="${r.join(" ")}"></span>`),
s.length?e.push(...u.simpleGroup(s,this.elisionEnd)):e.push(""),this.is4()&&(S(this.address4 instanceof c.Address4),e.pop(),e.push(this.address4.groupForV6())),
e.join(":")}regularExpressionString(e=!1){let t=[];const s=new Address6(this.correctForm());if(0===s.elidedGroups)t.push((0,
f.simpleRegularExpression)(s.parsedAddress));else if(s.elidedGroups===d.GROUPS)t.push((0,f.possibleElisions)(d.GROUPS));else{const e=s.address.split("::")
;e[0].length&&t.push((0,f.simpleRegularExpression)(e[0].split(":"))),S("number"==typeof s.elidedGroups),t.push((0,
f.possibleElisions)(s.elidedGroups,0!==e[0].length,0!==e[1].length)),e[1].length&&t.push((0,f.simpleRegularExpression)(e[1].split(":"))),t=[t.join(":")]}
return e||(t=["(?=^|",f.ADDRESS_BOUNDARY,"|[^\\w\\:])(",...t,")(?=[^\\w\\:]|",f.ADDRESS_BOUNDARY,"|$)"]),t.join("")}regularExpression(e=!1){
return new RegExp(this.regularExpressionString(e),"i")}}t.Address6=Address6
;const k=Object.keys(d.TYPES).map(e=>[new Address6(e),d.TYPES[e]]),A=new Address6("2001::/32"),_=new Address6("2002::/16"),E=new Address6("fc00::/7"),w=new Address6("fe80::/10"),v=[new Address6("2001:db8::/32"),new Address6("3fff::/20")],R=new Address6("2001:2::/48"),y=new Address6("2000::/3"),O=d.SPECIAL_PURPOSE.map(([e,,t])=>({
subnet:new Address6(e),reachable:t})),C=new Address6("::ffff:0:0/96"),P=new Address6("64:ff9b::/96"),T=new Address6("64:ff9b:1::/48")}),7153:((e,t)=>{
Object.defineProperty(t,"__esModule",{value:!0}),t.SPECIAL_PURPOSE=t.RE_SUBNET_STRING=t.RE_ADDRESS=t.GROUPS=t.BITS=void 0,t.BITS=32,t.GROUPS=4,
t.RE_ADDRESS=/^(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])\.(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])$/g,
t.RE_SUBNET_STRING=/\/\d{1,2}$/,
t.SPECIAL_PURPOSE=[["0.0.0.0/8","This network",!1],["0.0.0.0/32","This host on this network",!1],["10.0.0.0/8","Private-Use",!1],["100.64.0.0/10","Shared Address Space",!1],["127.0.0.0/8","Loopback",!1],["169.254.0.0/16","Link Local",!1],["172.16.0.0/12","Private-Use",!1],["192.0.0.0/24","IETF Protocol Assignments",!1],["192.0.0.0/29","IPv4 Service Continuity Prefix",!1],["192.0.0.8/32","IPv4 dummy address",!1],["192.0.0.9/32","Port Control Protocol Anycast",!0],["192.0.0.10/32","Traversal Using Relays around NAT Anycast",!0],["192.0.0.170/32","NAT64/DNS64 Discovery",!1],["192.0.0.171/32","NAT64/DNS64 Discovery",!1],["192.0.2.0/24","Documentation (TEST-NET-1)",!1],["192.31.196.0/24","AS112-v4",!0],["192.52.193.0/24","AMT",!0],["192.88.99.0/24","Deprecated (6to4 Relay Anycast)",null],["192.88.99.2/32","6a44-relay anycast address",!1],["192.168.0.0/16","Private-Use",!1],["192.175.48.0/24","Direct Delegation AS112 Service",!0],["198.18.0.0/15","Benchmarking",!1],["198.51.100.0/24","Documentation (TEST-NET-2)",!1],["203.0.113.0/24","Documentation (TEST-NET-3)",!1],["240.0.0.0/4","Reserved",!1],["255.255.255.255/32","Limited Broadcast",!1]]
}),8111:((e,t)=>{Object.defineProperty(t,"__esModule",{value:!0
}),t.SPECIAL_PURPOSE=t.RE_URL_WITH_PORT=t.RE_URL=t.RE_ZONE_STRING=t.RE_SUBNET_STRING=t.RE_BAD_ADDRESS=t.RE_BAD_CHARACTERS=t.TYPES=t.SCOPES=t.GROUPS=t.BITS=void 0,
t.BITS=128,t.GROUPS=8,t.SCOPES={0:"Reserved",1:"Interface local",2:"Link local",4:"Admin local",5:"Site local",8:"Organization local",14:"Global",15:"Reserved"
},t.TYPES={"ff01::1/128":"Multicast (All nodes on this interface)","ff01::2/128":"Multicast (All routers on this interface)",
"ff02::1/128":"Multicast (All nodes on this link)","ff02::2/128":"Multicast (All routers on this link)","ff05::2/128":"Multicast (All routers in this site)",
"ff02::5/128":"Multicast (OSPFv3 AllSPF routers)","ff02::6/128":"Multicast (OSPFv3 AllDR routers)","ff02::9/128":"Multicast (RIP routers)",
"ff02::a/128":"Multicast (EIGRP routers)","ff02::d/128":"Multicast (PIM routers)","ff02::16/128":"Multicast (MLDv2 reports)",
"ff01::fb/128":"Multicast (mDNSv6)","ff02::fb/128":"Multicast (mDNSv6)","ff05::fb/128":"Multicast (mDNSv6)",
"ff02::1:2/128":"Multicast (All DHCP servers and relay agents on this link)","ff05::1:2/128":"Multicast (All DHCP servers and relay agents in this site)",
"ff02::1:3/128":"Multicast (All DHCP servers on this link)","ff05::1:3/128":"Multicast (All DHCP servers in this site)","::/128":"Unspecified",
"::1/128":"Loopback","::ffff:0:0/96":"IPv4-mapped","::ffff:0:0:0/96":"IPv4-translated","ff00::/8":"Multicast","fe80::/10":"Link-local unicast",
"fc00::/7":"Unique local","2001::/32":"Teredo","2001:2::/48":"Benchmarking","2002::/16":"6to4","2001:db8::/32":"Documentation","3fff::/20":"Documentation",
"100::/64":"Discard-only","fec0::/10":"Site-local unicast (deprecated)","::/96":"IPv4-compatible (deprecated)","64:ff9b::/96":"NAT64 (well-known)",
"64:ff9b:1::/48":"NAT64 (local-use)"},t.RE_BAD_CHARACTERS=/([^0-9a-f:/%])/gi,t.RE_BAD_ADDRESS=/([0-9a-f]{5,}|:{3,}|[^:]:$|^:[^:]|\/$)/gi,
t.RE_SUBNET_STRING=/\/\d{1,3}(?=%|$)/,t.RE_ZONE_STRING=/%.*$/,t.RE_URL=/^(?:\[([0-9a-f:.]+)\]|([0-9a-f:.]+))(?:[/?#].*)?$/i,
t.RE_URL_WITH_PORT=/^\[([0-9a-f:.]+)\]:([0-9]{1,5})(?:[/?#].*)?$/i,
t.SPECIAL_PURPOSE=[["::1/128","Loopback Address",!1],["::/128","Unspecified Address",!1],["::ffff:0:0/96","IPv4-mapped Address",!1],["64:ff9b::/96","IPv4-IPv6 Translat.",!0],["64:ff9b:1::/48","IPv4-IPv6 Translat.",!1],["100::/64","Discard-Only Address Block",!1],["100:0:0:1::/64","Dummy IPv6 Prefix",!1],["2001::/23","IETF Protocol Assignments",!1],["2001::/32","TEREDO",!1],["2001:1::1/128","Port Control Protocol Anycast",!0],["2001:1::2/128","Traversal Using Relays around NAT Anycast",!0],["2001:1::3/128","DNS-SD Service Registration Protocol Anycast",!0],["2001:2::/48","Benchmarking",!1],["2001:3::/32","AMT",!0],["2001:4:112::/48","AS112-v6",!0],["2001:10::/28","Deprecated (previously ORCHID)",null],["2001:20::/28","ORCHIDv2",!0],["2001:30::/28","Drone Remote ID Protocol Entity Tags (DETs) Prefix",!0],["2001:db8::/32","Documentation",!1],["2002::/16","6to4",!1],["2620:4f:8000::/48","Direct Delegation AS112 Service",!0],["3fff::/20","Documentation",!1],["5f00::/16","Segment Routing (SRv6) SIDs",!1],["fc00::/7","Unique-Local",!1],["fe80::/10","Link-Local Unicast",!1]]
}),5823:((e,t)=>{function s(e){return e.replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/>/g,"&gt;").replace(/"/g,"&quot;").replace(/'/g,"&#39;")}
function r(e){return s(e).replace(/(0+)/g,'<span class="zero">$1</span>')}function n(e){return s(e).replace(/^(0+)/,'<span class="zero">$1</span>')}
Object.defineProperty(t,"__esModule",{value:!0}),t.escapeHtml=s,t.spanAllZeroes=r,t.spanAll=function(e,t=0){
return e.split("").map((e,n)=>`<span class="digit value-${s(e)} position-${n+t}">${r(e)}</span>`).join("")},t.spanLeadingZeroes=function(e){
return e.split(":").map(e=>n(e)).join(":")},t.simpleGroup=function(e,t=0){
return e.split(":").map((e,s)=>/group-v4/.test(e)?e:`<span class="hover-group group-${s+t}">${n(e)}</span>`)}}),9004:(function(e,t,s){
var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){void 0===r&&(r=s);var n=Object.getOwnPropertyDescriptor(t,s)
;n&&!("get"in n?!t.__esModule:n.writable||n.configurable)||(n={enumerable:!0,get:function(){return t[s]}}),Object.defineProperty(e,r,n)}:function(e,t,s,r){
void 0===r&&(r=s),e[r]=t[s]}),n=this&&this.__setModuleDefault||(Object.create?function(e,t){Object.defineProperty(e,"default",{enumerable:!0,value:t})
}:function(e,t){e.default=t}),i=this&&this.__importStar||function(e){if(e&&e.__esModule)return e;var t={}
;if(null!=e)for(var s in e)"default"!==s&&Object.prototype.hasOwnProperty.call(e,s)&&r(t,e,s);return n(t,e),t};Object.defineProperty(t,"__esModule",{value:!0}),
t.ADDRESS_BOUNDARY=void 0,t.groupPossibilities=a,t.padGroup=d,t.simpleRegularExpression=function(e){const t=[];e.forEach((e,s)=>{0===parseInt(e,16)&&t.push(s)})
;const s=t.map(t=>e.map((e,s)=>{if(s===t){const t=0===s||s===o.GROUPS-1?":":"";return a([d(e),t])}return d(e)}).join(":"));return s.push(e.map(d).join(":")),
a(s)},t.possibleElisions=function(e,t,s){const r=t?"":":",n=s?"":":",i=[];t||s||i.push("::");t&&s&&i.push("");(s&&!t||!s&&t)&&i.push(":")
;i.push(`${r}(:0{1,4}){1,${e-1}}`),i.push(`(0{1,4}:){1,${e-1}}${n}`),i.push(`(0{1,4}:){${e-1}}0{1,4}`)
;for(let t=1;t<e-1;t++)for(let s=1;s<e-t;s++)i.push(`(0{1,4}:){${s}}:(0{1,4}:){${e-s-t-1}}0{1,4}`);return a(i)};const o=i(s(8111));function a(e){
return`(${e.join("|")})`}function d(e){return e.length<4?`0{0,${4-e.length}}${e}`:e}t.ADDRESS_BOUNDARY="[^A-Fa-f0-9:]"}),918:((e,t,s)=>{
Object.defineProperty(t,"__esModule",{value:!0});const r=s(9308);class SmartBuffer{constructor(e){if(this.length=0,this._encoding="utf8",this._writeOffset=0,
this._readOffset=0,SmartBuffer.isSmartBufferOptions(e))if(e.encoding&&(r.checkEncoding(e.encoding),this._encoding=e.encoding),e.size){
if(!(r.isFiniteInteger(e.size)&&e.size>0))throw new Error(r.ERRORS.INVALID_SMARTBUFFER_SIZE);this._buff=Buffer.allocUnsafe(e.size)}else if(e.buff){
if(!Buffer.isBuffer(e.buff))throw new Error(r.ERRORS.INVALID_SMARTBUFFER_BUFFER);this._buff=e.buff,this.length=e.buff.length
}else this._buff=Buffer.allocUnsafe(4096);else{if(void 0!==e)throw new Error(r.ERRORS.INVALID_SMARTBUFFER_OBJECT);this._buff=Buffer.allocUnsafe(4096)}}
static fromSize(e,t){return new this({size:e,encoding:t})}static fromBuffer(e,t){return new this({buff:e,encoding:t})}static fromOptions(e){return new this(e)}
static isSmartBufferOptions(e){const t=e;return t&&(void 0!==t.encoding||void 0!==t.size||void 0!==t.buff)}readInt8(e){
return this._readNumberValue(Buffer.prototype.readInt8,1,e)}readInt16BE(e){return this._readNumberValue(Buffer.prototype.readInt16BE,2,e)}readInt16LE(e){
return this._readNumberValue(Buffer.prototype.readInt16LE,2,e)}readInt32BE(e){return this._readNumberValue(Buffer.prototype.readInt32BE,4,e)}readInt32LE(e){
return this._readNumberValue(Buffer.prototype.readInt32LE,4,e)}readBigInt64BE(e){return r.bigIntAndBufferInt64Check("readBigInt64BE"),
this._readNumberValue(Buffer.prototype.readBigInt64BE,8,e)}readBigInt64LE(e){return r.bigIntAndBufferInt64Check("readBigInt64LE"),
this._readNumberValue(Buffer.prototype.readBigInt64LE,8,e)}writeInt8(e,t){return this._writeNumberValue(Buffer.prototype.writeInt8,1,e,t),this}insertInt8(e,t){
return this._insertNumberValue(Buffer.prototype.writeInt8,1,e,t)}writeInt16BE(e,t){return this._writeNumberValue(Buffer.prototype.writeInt16BE,2,e,t)}
insertInt16BE(e,t){return this._insertNumberValue(Buffer.prototype.writeInt16BE,2,e,t)}writeInt16LE(e,t){
return this._writeNumberValue(Buffer.prototype.writeInt16LE,2,e,t)}insertInt16LE(e,t){return this._insertNumberValue(Buffer.prototype.writeInt16LE,2,e,t)}
writeInt32BE(e,t){return this._writeNumberValue(Buffer.prototype.writeInt32BE,4,e,t)}insertInt32BE(e,t){
return this._insertNumberValue(Buffer.prototype.writeInt32BE,4,e,t)}writeInt32LE(e,t){return this._writeNumberValue(Buffer.prototype.writeInt32LE,4,e,t)}
insertInt32LE(e,t){return this._insertNumberValue(Buffer.prototype.writeInt32LE,4,e,t)}writeBigInt64BE(e,t){
return r.bigIntAndBufferInt64Check("writeBigInt64BE"),this._writeNumberValue(Buffer.prototype.writeBigInt64BE,8,e,t)}insertBigInt64BE(e,t){
return r.bigIntAndBufferInt64Check("writeBigInt64BE"),this._insertNumberValue(Buffer.prototype.writeBigInt64BE,8,e,t)}writeBigInt64LE(e,t){
return r.bigIntAndBufferInt64Check("writeBigInt64LE"),this._writeNumberValue(Buffer.prototype.writeBigInt64LE,8,e,t)}insertBigInt64LE(e,t){
return r.bigIntAndBufferInt64Check("writeBigInt64LE"),this._insertNumberValue(Buffer.prototype.writeBigInt64LE,8,e,t)}readUInt8(e){
return this._readNumberValue(Buffer.prototype.readUInt8,1,e)}readUInt16BE(e){return this._readNumberValue(Buffer.prototype.readUInt16BE,2,e)}readUInt16LE(e){
return this._readNumberValue(Buffer.prototype.readUInt16LE,2,e)}readUInt32BE(e){return this._readNumberValue(Buffer.prototype.readUInt32BE,4,e)}readUInt32LE(e){
return this._readNumberValue(Buffer.prototype.readUInt32LE,4,e)}readBigUInt64BE(e){return r.bigIntAndBufferInt64Check("readBigUInt64BE"),
this._readNumberValue(Buffer.prototype.readBigUInt64BE,8,e)}readBigUInt64LE(e){return r.bigIntAndBufferInt64Check("readBigUInt64LE"),
this._readNumberValue(Buffer.prototype.readBigUInt64LE,8,e)}writeUInt8(e,t){return this._writeNumberValue(Buffer.prototype.writeUInt8,1,e,t)}insertUInt8(e,t){
return this._insertNumberValue(Buffer.prototype.writeUInt8,1,e,t)}writeUInt16BE(e,t){return this._writeNumberValue(Buffer.prototype.writeUInt16BE,2,e,t)}
insertUInt16BE(e,t){return this._insertNumberValue(Buffer.prototype.writeUInt16BE,2,e,t)}writeUInt16LE(e,t){
return this._writeNumberValue(Buffer.prototype.writeUInt16LE,2,e,t)}insertUInt16LE(e,t){return this._insertNumberValue(Buffer.prototype.writeUInt16LE,2,e,t)}
writeUInt32BE(e,t){return this._writeNumberValue(Buffer.prototype.writeUInt32BE,4,e,t)}insertUInt32BE(e,t){
return this._insertNumberValue(Buffer.prototype.writeUInt32BE,4,e,t)}writeUInt32LE(e,t){return this._writeNumberValue(Buffer.prototype.writeUInt32LE,4,e,t)}
insertUInt32LE(e,t){return this._insertNumberValue(Buffer.prototype.writeUInt32LE,4,e,t)}writeBigUInt64BE(e,t){
return r.bigIntAndBufferInt64Check("writeBigUInt64BE"),this._writeNumberValue(Buffer.prototype.writeBigUInt64BE,8,e,t)}insertBigUInt64BE(e,t){
return r.bigIntAndBufferInt64Check("writeBigUInt64BE"),this._insertNumberValue(Buffer.prototype.writeBigUInt64BE,8,e,t)}writeBigUInt64LE(e,t){
return r.bigIntAndBufferInt64Check("writeBigUInt64LE"),this._writeNumberValue(Buffer.prototype.writeBigUInt64LE,8,e,t)}insertBigUInt64LE(e,t){
return r.bigIntAndBufferInt64Check("writeBigUInt64LE"),this._insertNumberValue(Buffer.prototype.writeBigUInt64LE,8,e,t)}readFloatBE(e){
return this._readNumberValue(Buffer.prototype.readFloatBE,4,e)}readFloatLE(e){return this._readNumberValue(Buffer.prototype.readFloatLE,4,e)}writeFloatBE(e,t){
return this._writeNumberValue(Buffer.prototype.writeFloatBE,4,e,t)}insertFloatBE(e,t){return this._insertNumberValue(Buffer.prototype.writeFloatBE,4,e,t)}
writeFloatLE(e,t){return this._writeNumberValue(Buffer.prototype.writeFloatLE,4,e,t)}insertFloatLE(e,t){
return this._insertNumberValue(Buffer.prototype.writeFloatLE,4,e,t)}readDoubleBE(e){return this._readNumberValue(Buffer.prototype.readDoubleBE,8,e)}
readDoubleLE(e){return this._readNumberValue(Buffer.prototype.readDoubleLE,8,e)}writeDoubleBE(e,t){
return this._writeNumberValue(Buffer.prototype.writeDoubleBE,8,e,t)}insertDoubleBE(e,t){return this._insertNumberValue(Buffer.prototype.writeDoubleBE,8,e,t)}
writeDoubleLE(e,t){return this._writeNumberValue(Buffer.prototype.writeDoubleLE,8,e,t)}insertDoubleLE(e,t){
return this._insertNumberValue(Buffer.prototype.writeDoubleLE,8,e,t)}readString(e,t){let s;"number"==typeof e?(r.checkLengthValue(e),
s=Math.min(e,this.length-this._readOffset)):(t=e,s=this.length-this._readOffset),void 0!==t&&r.checkEncoding(t)
;const n=this._buff.slice(this._readOffset,this._readOffset+s).toString(t||this._encoding);return this._readOffset+=s,n}insertString(e,t,s){
return r.checkOffsetValue(t),this._handleString(e,!0,t,s)}writeString(e,t,s){return this._handleString(e,!1,t,s)}readStringNT(e){void 0!==e&&r.checkEncoding(e)
;let t=this.length;for(let e=this._readOffset;e<this.length;e++)if(0===this._buff[e]){t=e;break}const s=this._buff.slice(this._readOffset,t)
;return this._readOffset=t+1,s.toString(e||this._encoding)}insertStringNT(e,t,s){return r.checkOffsetValue(t),this.insertString(e,t,s),
this.insertUInt8(0,t+e.length),this}writeStringNT(e,t,s){return this.writeString(e,t,s),this.writeUInt8(0,"number"==typeof t?t+e.length:this.writeOffset),this}
readBuffer(e){void 0!==e&&r.checkLengthValue(e)
;const t="number"==typeof e?e:this.length,s=Math.min(this.length,this._readOffset+t),n=this._buff.slice(this._readOffset,s);return this._readOffset=s,n}
insertBuffer(e,t){return r.checkOffsetValue(t),this._handleBuffer(e,!0,t)}writeBuffer(e,t){return this._handleBuffer(e,!1,t)}readBufferNT(){let e=this.length
;for(let t=this._readOffset;t<this.length;t++)if(0===this._buff[t]){e=t;break}const t=this._buff.slice(this._readOffset,e);return this._readOffset=e+1,t}
insertBufferNT(e,t){return r.checkOffsetValue(t),this.insertBuffer(e,t),this.insertUInt8(0,t+e.length),this}writeBufferNT(e,t){
return void 0!==t&&r.checkOffsetValue(t),this.writeBuffer(e,t),this.writeUInt8(0,"number"==typeof t?t+e.length:this._writeOffset),this}clear(){
return this._writeOffset=0,this._readOffset=0,this.length=0,this}remaining(){return this.length-this._readOffset}get readOffset(){return this._readOffset}
set readOffset(e){r.checkOffsetValue(e),r.checkTargetOffset(e,this),this._readOffset=e}get writeOffset(){return this._writeOffset}set writeOffset(e){
r.checkOffsetValue(e),r.checkTargetOffset(e,this),this._writeOffset=e}get encoding(){return this._encoding}set encoding(e){r.checkEncoding(e),this._encoding=e}
get internalBuffer(){return this._buff}toBuffer(){return this._buff.slice(0,this.length)}toString(e){const t="string"==typeof e?e:this._encoding
;return r.checkEncoding(t),this._buff.toString(t,0,this.length)}destroy(){return this.clear(),this}_handleString(e,t,s,n){
let i=this._writeOffset,o=this._encoding;"number"==typeof s?i=s:"string"==typeof s&&(r.checkEncoding(s),o=s),"string"==typeof n&&(r.checkEncoding(n),o=n)
;const a=Buffer.byteLength(e,o);return t?this.ensureInsertable(a,i):this._ensureWriteable(a,i),this._buff.write(e,i,a,o),
t?this._writeOffset+=a:"number"==typeof s?this._writeOffset=Math.max(this._writeOffset,i+a):this._writeOffset+=a,this}_handleBuffer(e,t,s){
const r="number"==typeof s?s:this._writeOffset;return t?this.ensureInsertable(e.length,r):this._ensureWriteable(e.length,r),e.copy(this._buff,r),
t?this._writeOffset+=e.length:"number"==typeof s?this._writeOffset=Math.max(this._writeOffset,r+e.length):this._writeOffset+=e.length,this}ensureReadable(e,t){
let s=this._readOffset;if(void 0!==t&&(r.checkOffsetValue(t),s=t),s<0||s+e>this.length)throw new Error(r.ERRORS.INVALID_READ_BEYOND_BOUNDS)}
ensureInsertable(e,t){r.checkOffsetValue(t),this._ensureCapacity(this.length+e),t<this.length&&this._buff.copy(this._buff,t+e,t,this._buff.length),
t+e>this.length?this.length=t+e:this.length+=e}_ensureWriteable(e,t){const s="number"==typeof t?t:this._writeOffset;this._ensureCapacity(s+e),
s+e>this.length&&(this.length=s+e)}_ensureCapacity(e){const t=this._buff.length;if(e>t){let s=this._buff,r=3*t/2+1;r<e&&(r=e),this._buff=Buffer.allocUnsafe(r),
s.copy(this._buff,0,0,t)}}_readNumberValue(e,t,s){this.ensureReadable(t,s);const r=e.call(this._buff,"number"==typeof s?s:this._readOffset)
;return void 0===s&&(this._readOffset+=t),r}_insertNumberValue(e,t,s,n){return r.checkOffsetValue(n),this.ensureInsertable(t,n),e.call(this._buff,s,n),
this._writeOffset+=t,this}_writeNumberValue(e,t,s,n){if("number"==typeof n){if(n<0)throw new Error(r.ERRORS.INVALID_WRITE_BEYOND_BOUNDS);r.checkOffsetValue(n)}
const i="number"==typeof n?n:this._writeOffset;return this._ensureWriteable(t,i),e.call(this._buff,s,i),
"number"==typeof n?this._writeOffset=Math.max(this._writeOffset,i+t):this._writeOffset+=t,this}}t.SmartBuffer=SmartBuffer}),9308:((e,t,s)=>{
Object.defineProperty(t,"__esModule",{value:!0});const r=s(181),n={
INVALID_ENCODING:"Invalid encoding provided. Please specify a valid encoding the internal Node.js Buffer supports.",
INVALID_SMARTBUFFER_SIZE:"Invalid size provided. Size must be a valid integer greater than zero.",
INVALID_SMARTBUFFER_BUFFER:"Invalid Buffer provided in SmartBufferOptions.",
INVALID_SMARTBUFFER_OBJECT:"Invalid SmartBufferOptions object supplied to SmartBuffer constructor or factory methods.",
INVALID_OFFSET:"An invalid offset value was provided.",INVALID_OFFSET_NON_NUMBER:"An invalid offset value was provided. A numeric value is required.",
INVALID_LENGTH:"An invalid length value was provided.",INVALID_LENGTH_NON_NUMBER:"An invalid length value was provived. A numeric value is required.",
INVALID_TARGET_OFFSET:"Target offset is beyond the bounds of the internal SmartBuffer data.",
INVALID_TARGET_LENGTH:"Specified length value moves cursor beyong the bounds of the internal SmartBuffer data.",
INVALID_READ_BEYOND_BOUNDS:"Attempted to read beyond the bounds of the managed data.",
INVALID_WRITE_BEYOND_BOUNDS:"Attempted to write beyond the bounds of the managed data."};function i(e){return"number"==typeof e&&isFinite(e)&&a(e)}
function o(e,t){if("number"!=typeof e)throw new Error(t?n.INVALID_OFFSET_NON_NUMBER:n.INVALID_LENGTH_NON_NUMBER)
;if(!i(e)||e<0)throw new Error(t?n.INVALID_OFFSET:n.INVALID_LENGTH)}function a(e){return"number"==typeof e&&isFinite(e)&&Math.floor(e)===e}t.ERRORS=n,
t.checkEncoding=function(e){if(!r.Buffer.isEncoding(e))throw new Error(n.INVALID_ENCODING)},t.isFiniteInteger=i,t.checkLengthValue=function(e){o(e,!1)},
t.checkOffsetValue=function(e){o(e,!0)},t.checkTargetOffset=function(e,t){if(e<0||e>t.length)throw new Error(n.INVALID_TARGET_OFFSET)},
t.bigIntAndBufferInt64Check=function(e){if("undefined"==typeof BigInt)throw new Error("Platform does not support JS BigInt type.")
;if(void 0===r.Buffer.prototype[e])throw new Error(`Platform does not support Buffer.prototype.${e}.`)}}),9778:(function(e,t,s){
var r=this&&this.__awaiter||function(e,t,s,r){function n(e){return e instanceof s?e:new s(function(t){t(e)})}return new(s||(s=Promise))(function(s,i){
function o(e){try{d(r.next(e))}catch(e){i(e)}}function a(e){try{d(r.throw(e))}catch(e){i(e)}}function d(e){e.done?s(e.value):n(e.value).then(o,a)}
d((r=r.apply(e,t||[])).next())})};Object.defineProperty(t,"__esModule",{value:!0}),t.SocksClientError=t.SocksClient=void 0
;const n=s(4434),i=s(9278),o=s(918),a=s(2851),d=s(6835),u=s(3525),c=s(8204);Object.defineProperty(t,"SocksClientError",{enumerable:!0,get:function(){
return c.SocksClientError}});const f=s(9857);class SocksClient extends n.EventEmitter{constructor(e){super(),this.options=Object.assign({},e),(0,
d.validateSocksClientOptions)(e),this.setState(a.SocksClientState.Created)}static createConnection(e,t){return new Promise((s,r)=>{try{(0,
d.validateSocksClientOptions)(e,["connect"])}catch(e){return"function"==typeof t?(t(e),s(e)):r(e)}const n=new SocksClient(e);n.connect(e.existing_socket),
n.once("established",e=>{n.removeAllListeners(),"function"==typeof t?(t(null,e),s(e)):s(e)}),n.once("error",e=>{n.removeAllListeners(),
"function"==typeof t?(t(e),s(e)):r(e)})})}static createConnectionChain(e,t){return new Promise((s,n)=>r(this,void 0,void 0,function*(){try{(0,
d.validateSocksClientChainOptions)(e)}catch(e){return"function"==typeof t?(t(e),s(e)):n(e)}e.randomizeChain&&(0,c.shuffleArray)(e.proxies);try{let r
;for(let t=0;t<e.proxies.length;t++){const s=e.proxies[t],n=t===e.proxies.length-1?e.destination:{host:e.proxies[t+1].host||e.proxies[t+1].ipaddress,
port:e.proxies[t+1].port},i=yield SocksClient.createConnection({command:"connect",proxy:s,destination:n,existing_socket:r});r=r||i.socket}
"function"==typeof t?(t(null,{socket:r}),s({socket:r})):s({socket:r})}catch(e){"function"==typeof t?(t(e),s(e)):n(e)}}))}static createUDPFrame(e){
const t=new o.SmartBuffer;return t.writeUInt16BE(0),t.writeUInt8(e.frameNumber||0),i.isIPv4(e.remoteHost.host)?(t.writeUInt8(a.Socks5HostType.IPv4),
t.writeUInt32BE((0,d.ipv4ToInt32)(e.remoteHost.host))):i.isIPv6(e.remoteHost.host)?(t.writeUInt8(a.Socks5HostType.IPv6),t.writeBuffer((0,
d.ipToBuffer)(e.remoteHost.host))):(t.writeUInt8(a.Socks5HostType.Hostname),t.writeUInt8(Buffer.byteLength(e.remoteHost.host)),
t.writeString(e.remoteHost.host)),t.writeUInt16BE(e.remoteHost.port),t.writeBuffer(e.data),t.toBuffer()}static parseUDPFrame(e){
const t=o.SmartBuffer.fromBuffer(e);t.readOffset=2;const s=t.readUInt8(),r=t.readUInt8();let n;n=r===a.Socks5HostType.IPv4?(0,
d.int32ToIpv4)(t.readUInt32BE()):r===a.Socks5HostType.IPv6?f.Address6.fromByteArray(Array.from(t.readBuffer(16))).canonicalForm():t.readString(t.readUInt8())
;return{frameNumber:s,remoteHost:{host:n,port:t.readUInt16BE()},data:t.readBuffer()}}setState(e){this.state!==a.SocksClientState.Error&&(this.state=e)}
connect(e){this.onDataReceived=e=>this.onDataReceivedHandler(e),this.onClose=()=>this.onCloseHandler(),this.onError=e=>this.onErrorHandler(e),
this.onConnect=()=>this.onConnectHandler();const t=setTimeout(()=>this.onEstablishedTimeout(),this.options.timeout||a.DEFAULT_TIMEOUT)
;t.unref&&"function"==typeof t.unref&&t.unref(),this.socket=e||new i.Socket,this.socket.once("close",this.onClose),this.socket.once("error",this.onError),
this.socket.once("connect",this.onConnect),this.socket.on("data",this.onDataReceived),this.setState(a.SocksClientState.Connecting),
this.receiveBuffer=new u.ReceiveBuffer,e?this.socket.emit("connect"):(this.socket.connect(this.getSocketOptions()),
void 0!==this.options.set_tcp_nodelay&&null!==this.options.set_tcp_nodelay&&this.socket.setNoDelay(!!this.options.set_tcp_nodelay)),
this.prependOnceListener("established",e=>{setImmediate(()=>{if(this.receiveBuffer.length>0){const t=this.receiveBuffer.get(this.receiveBuffer.length)
;e.socket.emit("data",t)}e.socket.resume()})})}getSocketOptions(){return Object.assign(Object.assign({},this.options.socket_options),{
host:this.options.proxy.host||this.options.proxy.ipaddress,port:this.options.proxy.port})}onEstablishedTimeout(){
this.state!==a.SocksClientState.Established&&this.state!==a.SocksClientState.BoundWaitingForConnection&&this.closeSocket(a.ERRORS.ProxyConnectionTimedOut)}
onConnectHandler(){this.setState(a.SocksClientState.Connected),4===this.options.proxy.type?this.sendSocks4InitialHandshake():this.sendSocks5InitialHandshake(),
this.setState(a.SocksClientState.SentInitialHandshake)}onDataReceivedHandler(e){this.receiveBuffer.append(e),this.processData()}processData(){
for(;this.state!==a.SocksClientState.Established&&this.state!==a.SocksClientState.Error&&this.receiveBuffer.length>=this.nextRequiredPacketBufferSize;)if(this.state===a.SocksClientState.SentInitialHandshake)4===this.options.proxy.type?this.handleSocks4FinalHandshakeResponse():this.handleInitialSocks5HandshakeResponse();else if(this.state===a.SocksClientState.SentAuthentication)this.handleInitialSocks5AuthenticationHandshakeResponse();else if(this.state===a.SocksClientState.SentFinalHandshake)this.handleSocks5FinalHandshakeResponse();else{
if(this.state!==a.SocksClientState.BoundWaitingForConnection){this.closeSocket(a.ERRORS.InternalError);break}
4===this.options.proxy.type?this.handleSocks4IncomingConnectionResponse():this.handleSocks5IncomingConnectionResponse()}}onCloseHandler(){
this.closeSocket(a.ERRORS.SocketClosed)}onErrorHandler(e){this.closeSocket(e.message)}removeInternalSocketHandlers(){this.socket.pause(),
this.socket.removeListener("data",this.onDataReceived),this.socket.removeListener("close",this.onClose),this.socket.removeListener("error",this.onError),
this.socket.removeListener("connect",this.onConnect)}closeSocket(e){this.state!==a.SocksClientState.Error&&(this.setState(a.SocksClientState.Error),
this.socket.destroy(),this.removeInternalSocketHandlers(),this.emit("error",new c.SocksClientError(e,this.options)))}sendSocks4InitialHandshake(){
const e=this.options.proxy.userId||"",t=new o.SmartBuffer;t.writeUInt8(4),t.writeUInt8(a.SocksCommand[this.options.command]),
t.writeUInt16BE(this.options.destination.port),i.isIPv4(this.options.destination.host)?(t.writeBuffer((0,d.ipToBuffer)(this.options.destination.host)),
t.writeStringNT(e)):(t.writeUInt8(0),t.writeUInt8(0),t.writeUInt8(0),t.writeUInt8(1),t.writeStringNT(e),t.writeStringNT(this.options.destination.host)),
this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks4Response,this.socket.write(t.toBuffer())}handleSocks4FinalHandshakeResponse(){
const e=this.receiveBuffer.get(8)
;if(e[1]!==a.Socks4Response.Granted)this.closeSocket(`${a.ERRORS.Socks4ProxyRejectedConnection} - (${a.Socks4Response[e[1]]})`);else if(a.SocksCommand[this.options.command]===a.SocksCommand.bind){
const t=o.SmartBuffer.fromBuffer(e);t.readOffset=2;const s={port:t.readUInt16BE(),host:(0,d.int32ToIpv4)(t.readUInt32BE())}
;"0.0.0.0"===s.host&&(s.host=this.options.proxy.ipaddress),this.setState(a.SocksClientState.BoundWaitingForConnection),this.emit("bound",{remoteHost:s,
socket:this.socket})}else this.setState(a.SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("established",{socket:this.socket})}
handleSocks4IncomingConnectionResponse(){const e=this.receiveBuffer.get(8)
;if(e[1]!==a.Socks4Response.Granted)this.closeSocket(`${a.ERRORS.Socks4ProxyRejectedIncomingBoundConnection} - (${a.Socks4Response[e[1]]})`);else{
const t=o.SmartBuffer.fromBuffer(e);t.readOffset=2;const s={port:t.readUInt16BE(),host:(0,d.int32ToIpv4)(t.readUInt32BE())}
;this.setState(a.SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("established",{remoteHost:s,socket:this.socket})}}
sendSocks5InitialHandshake(){const e=new o.SmartBuffer,t=[a.Socks5Auth.NoAuth]
;(this.options.proxy.userId||this.options.proxy.password)&&t.push(a.Socks5Auth.UserPass),
void 0!==this.options.proxy.custom_auth_method&&t.push(this.options.proxy.custom_auth_method),e.writeUInt8(5),e.writeUInt8(t.length)
;for(const s of t)e.writeUInt8(s);this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5InitialHandshakeResponse,
this.socket.write(e.toBuffer()),this.setState(a.SocksClientState.SentInitialHandshake)}handleInitialSocks5HandshakeResponse(){const e=this.receiveBuffer.get(2)
;5!==e[0]?this.closeSocket(a.ERRORS.InvalidSocks5IntiailHandshakeSocksVersion):e[1]===a.SOCKS5_NO_ACCEPTABLE_AUTH?this.closeSocket(a.ERRORS.InvalidSocks5InitialHandshakeNoAcceptedAuthType):e[1]===a.Socks5Auth.NoAuth?(this.socks5ChosenAuthType=a.Socks5Auth.NoAuth,
this.sendSocks5CommandRequest()):e[1]===a.Socks5Auth.UserPass?(this.socks5ChosenAuthType=a.Socks5Auth.UserPass,
this.sendSocks5UserPassAuthentication()):e[1]===this.options.proxy.custom_auth_method?(this.socks5ChosenAuthType=this.options.proxy.custom_auth_method,
this.sendSocks5CustomAuthentication()):this.closeSocket(a.ERRORS.InvalidSocks5InitialHandshakeUnknownAuthType)}sendSocks5UserPassAuthentication(){
const e=this.options.proxy.userId||"",t=this.options.proxy.password||"",s=new o.SmartBuffer;s.writeUInt8(1),s.writeUInt8(Buffer.byteLength(e)),s.writeString(e),
s.writeUInt8(Buffer.byteLength(t)),s.writeString(t),this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5UserPassAuthenticationResponse,
this.socket.write(s.toBuffer()),this.setState(a.SocksClientState.SentAuthentication)}sendSocks5CustomAuthentication(){return r(this,void 0,void 0,function*(){
this.nextRequiredPacketBufferSize=this.options.proxy.custom_auth_response_size,this.socket.write(yield this.options.proxy.custom_auth_request_handler()),
this.setState(a.SocksClientState.SentAuthentication)})}handleSocks5CustomAuthHandshakeResponse(e){return r(this,void 0,void 0,function*(){
return yield this.options.proxy.custom_auth_response_handler(e)})}handleSocks5AuthenticationNoAuthHandshakeResponse(e){return r(this,void 0,void 0,function*(){
return 0===e[1]})}handleSocks5AuthenticationUserPassHandshakeResponse(e){return r(this,void 0,void 0,function*(){return 0===e[1]})}
handleInitialSocks5AuthenticationHandshakeResponse(){return r(this,void 0,void 0,function*(){this.setState(a.SocksClientState.ReceivedAuthenticationResponse)
;let e=!1
;this.socks5ChosenAuthType===a.Socks5Auth.NoAuth?e=yield this.handleSocks5AuthenticationNoAuthHandshakeResponse(this.receiveBuffer.get(2)):this.socks5ChosenAuthType===a.Socks5Auth.UserPass?e=yield this.handleSocks5AuthenticationUserPassHandshakeResponse(this.receiveBuffer.get(2)):this.socks5ChosenAuthType===this.options.proxy.custom_auth_method&&(e=yield this.handleSocks5CustomAuthHandshakeResponse(this.receiveBuffer.get(this.options.proxy.custom_auth_response_size))),
e?this.sendSocks5CommandRequest():this.closeSocket(a.ERRORS.Socks5AuthenticationFailed)})}sendSocks5CommandRequest(){const e=new o.SmartBuffer;e.writeUInt8(5),
e.writeUInt8(a.SocksCommand[this.options.command]),e.writeUInt8(0),i.isIPv4(this.options.destination.host)?(e.writeUInt8(a.Socks5HostType.IPv4),
e.writeBuffer((0,d.ipToBuffer)(this.options.destination.host))):i.isIPv6(this.options.destination.host)?(e.writeUInt8(a.Socks5HostType.IPv6),e.writeBuffer((0,
d.ipToBuffer)(this.options.destination.host))):(e.writeUInt8(a.Socks5HostType.Hostname),e.writeUInt8(this.options.destination.host.length),
e.writeString(this.options.destination.host)),e.writeUInt16BE(this.options.destination.port),
this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader,this.socket.write(e.toBuffer()),
this.setState(a.SocksClientState.SentFinalHandshake)}handleSocks5FinalHandshakeResponse(){const e=this.receiveBuffer.peek(5)
;if(5!==e[0]||e[1]!==a.Socks5Response.Granted)this.closeSocket(`${a.ERRORS.InvalidSocks5FinalHandshakeRejected} - ${a.Socks5Response[e[1]]}`);else{const t=e[3]
;let s,r;if(t===a.Socks5HostType.IPv4){const e=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv4
;if(this.receiveBuffer.length<e)return void(this.nextRequiredPacketBufferSize=e);r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(e).slice(4)),s={host:(0,
d.int32ToIpv4)(r.readUInt32BE()),port:r.readUInt16BE()},"0.0.0.0"===s.host&&(s.host=this.options.proxy.ipaddress)}else if(t===a.Socks5HostType.Hostname){
const t=e[4],n=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(t);if(this.receiveBuffer.length<n)return void(this.nextRequiredPacketBufferSize=n)
;r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(n).slice(5)),s={host:r.readString(t),port:r.readUInt16BE()}}else if(t===a.Socks5HostType.IPv6){
const e=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv6;if(this.receiveBuffer.length<e)return void(this.nextRequiredPacketBufferSize=e)
;r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(e).slice(4)),s={host:f.Address6.fromByteArray(Array.from(r.readBuffer(16))).canonicalForm(),
port:r.readUInt16BE()}}
this.setState(a.SocksClientState.ReceivedFinalResponse),a.SocksCommand[this.options.command]===a.SocksCommand.connect?(this.setState(a.SocksClientState.Established),
this.removeInternalSocketHandlers(),this.emit("established",{remoteHost:s,socket:this.socket
})):a.SocksCommand[this.options.command]===a.SocksCommand.bind?(this.setState(a.SocksClientState.BoundWaitingForConnection),
this.nextRequiredPacketBufferSize=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHeader,this.emit("bound",{remoteHost:s,socket:this.socket
})):a.SocksCommand[this.options.command]===a.SocksCommand.associate&&(this.setState(a.SocksClientState.Established),this.removeInternalSocketHandlers(),
this.emit("established",{remoteHost:s,socket:this.socket}))}}handleSocks5IncomingConnectionResponse(){const e=this.receiveBuffer.peek(5)
;if(5!==e[0]||e[1]!==a.Socks5Response.Granted)this.closeSocket(`${a.ERRORS.Socks5ProxyRejectedIncomingBoundConnection} - ${a.Socks5Response[e[1]]}`);else{
const t=e[3];let s,r;if(t===a.Socks5HostType.IPv4){const e=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv4
;if(this.receiveBuffer.length<e)return void(this.nextRequiredPacketBufferSize=e);r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(e).slice(4)),s={host:(0,
d.int32ToIpv4)(r.readUInt32BE()),port:r.readUInt16BE()},"0.0.0.0"===s.host&&(s.host=this.options.proxy.ipaddress)}else if(t===a.Socks5HostType.Hostname){
const t=e[4],n=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseHostname(t);if(this.receiveBuffer.length<n)return void(this.nextRequiredPacketBufferSize=n)
;r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(n).slice(5)),s={host:r.readString(t),port:r.readUInt16BE()}}else if(t===a.Socks5HostType.IPv6){
const e=a.SOCKS_INCOMING_PACKET_SIZES.Socks5ResponseIPv6;if(this.receiveBuffer.length<e)return void(this.nextRequiredPacketBufferSize=e)
;r=o.SmartBuffer.fromBuffer(this.receiveBuffer.get(e).slice(4)),s={host:f.Address6.fromByteArray(Array.from(r.readBuffer(16))).canonicalForm(),
port:r.readUInt16BE()}}this.setState(a.SocksClientState.Established),this.removeInternalSocketHandlers(),this.emit("established",{remoteHost:s,
socket:this.socket})}}get socksClientOptions(){return Object.assign({},this.options)}}t.SocksClient=SocksClient}),2851:((e,t)=>{
Object.defineProperty(t,"__esModule",{value:!0
}),t.SOCKS5_NO_ACCEPTABLE_AUTH=t.SOCKS5_CUSTOM_AUTH_END=t.SOCKS5_CUSTOM_AUTH_START=t.SOCKS_INCOMING_PACKET_SIZES=t.SocksClientState=t.Socks5Response=t.Socks5HostType=t.Socks5Auth=t.Socks4Response=t.SocksCommand=t.ERRORS=t.DEFAULT_TIMEOUT=void 0
;t.DEFAULT_TIMEOUT=3e4;t.ERRORS={InvalidSocksCommand:"An invalid SOCKS command was provided. Valid options are connect, bind, and associate.",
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
Socks5ProxyRejectedIncomingBoundConnection:"Socks5 Proxy rejected incoming bound connection"};var s,r,n;t.SOCKS_INCOMING_PACKET_SIZES={
Socks5InitialHandshakeResponse:2,Socks5UserPassAuthenticationResponse:2,Socks5ResponseHeader:5,Socks5ResponseIPv4:10,Socks5ResponseIPv6:22,
Socks5ResponseHostname:e=>e+7,Socks4Response:8},function(e){e[e.connect=1]="connect",e[e.bind=2]="bind",e[e.associate=3]="associate"}(s||(t.SocksCommand=s={})),
function(e){e[e.Granted=90]="Granted",e[e.Failed=91]="Failed",e[e.Rejected=92]="Rejected",e[e.RejectedIdent=93]="RejectedIdent"}(r||(t.Socks4Response=r={})),
function(e){e[e.NoAuth=0]="NoAuth",e[e.GSSApi=1]="GSSApi",e[e.UserPass=2]="UserPass"}(n||(t.Socks5Auth=n={}));t.SOCKS5_CUSTOM_AUTH_START=128
;t.SOCKS5_CUSTOM_AUTH_END=254;var i,o,a;t.SOCKS5_NO_ACCEPTABLE_AUTH=255,function(e){e[e.Granted=0]="Granted",e[e.Failure=1]="Failure",
e[e.NotAllowed=2]="NotAllowed",e[e.NetworkUnreachable=3]="NetworkUnreachable",e[e.HostUnreachable=4]="HostUnreachable",
e[e.ConnectionRefused=5]="ConnectionRefused",e[e.TTLExpired=6]="TTLExpired",e[e.CommandNotSupported=7]="CommandNotSupported",
e[e.AddressNotSupported=8]="AddressNotSupported"}(i||(t.Socks5Response=i={})),function(e){e[e.IPv4=1]="IPv4",e[e.Hostname=3]="Hostname",e[e.IPv6=4]="IPv6"
}(o||(t.Socks5HostType=o={})),function(e){e[e.Created=0]="Created",e[e.Connecting=1]="Connecting",e[e.Connected=2]="Connected",
e[e.SentInitialHandshake=3]="SentInitialHandshake",e[e.ReceivedInitialHandshakeResponse=4]="ReceivedInitialHandshakeResponse",
e[e.SentAuthentication=5]="SentAuthentication",e[e.ReceivedAuthenticationResponse=6]="ReceivedAuthenticationResponse",
e[e.SentFinalHandshake=7]="SentFinalHandshake",e[e.ReceivedFinalResponse=8]="ReceivedFinalResponse",
e[e.BoundWaitingForConnection=9]="BoundWaitingForConnection",e[e.Established=10]="Established",e[e.Disconnected=11]="Disconnected",e[e.Error=99]="Error"
}(a||(t.SocksClientState=a={}))}),6835:((e,t,s)=>{Object.defineProperty(t,"__esModule",{value:!0}),
t.validateSocksClientOptions=function(e,t=["connect","bind","associate"]){
if(!n.SocksCommand[e.command])throw new r.SocksClientError(n.ERRORS.InvalidSocksCommand,e)
;if(-1===t.indexOf(e.command))throw new r.SocksClientError(n.ERRORS.InvalidSocksCommandForOperation,e)
;if(!u(e.destination))throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsDestination,e)
;if(!c(e.proxy))throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsProxy,e);if(d(e.proxy,e),
e.timeout&&!f(e.timeout))throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsTimeout,e)
;if(e.existing_socket&&!(e.existing_socket instanceof i.Duplex))throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsExistingSocket,e)},
t.validateSocksClientChainOptions=function(e){if("connect"!==e.command)throw new r.SocksClientError(n.ERRORS.InvalidSocksCommandChain,e)
;if(!u(e.destination))throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsDestination,e)
;if(!(e.proxies&&Array.isArray(e.proxies)&&e.proxies.length>=2))throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsProxiesLength,e)
;if(e.proxies.forEach(t=>{if(!c(t))throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsProxy,e);d(t,e)}),
e.timeout&&!f(e.timeout))throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsTimeout,e)},t.ipv4ToInt32=function(e){
return new o.Address4(e).toArray().reduce((e,t)=>(e<<8)+t,0)>>>0},t.int32ToIpv4=function(e){return[e>>>24&255,e>>>16&255,e>>>8&255,255&e].join(".")},
t.ipToBuffer=function(e){if(a.isIPv4(e)){const t=new o.Address4(e);return Buffer.from(t.toArray())}if(a.isIPv6(e)){const t=new o.Address6(e)
;return Buffer.from(t.canonicalForm().split(":").map(e=>e.padStart(4,"0")).join(""),"hex")}throw new Error("Invalid IP address format")}
;const r=s(8204),n=s(2851),i=s(2203),o=s(9857),a=s(9278);function d(e,t){if(void 0!==e.custom_auth_method){
if(e.custom_auth_method<n.SOCKS5_CUSTOM_AUTH_START||e.custom_auth_method>n.SOCKS5_CUSTOM_AUTH_END)throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsCustomAuthRange,t)
;if(void 0===e.custom_auth_request_handler||"function"!=typeof e.custom_auth_request_handler)throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,t)
;if(void 0===e.custom_auth_response_size)throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,t)
;if(void 0===e.custom_auth_response_handler||"function"!=typeof e.custom_auth_response_handler)throw new r.SocksClientError(n.ERRORS.InvalidSocksClientOptionsCustomAuthOptions,t)
}}function u(e){return e&&"string"==typeof e.host&&Buffer.byteLength(e.host)<256&&"number"==typeof e.port&&e.port>=0&&e.port<=65535}function c(e){
return e&&("string"==typeof e.host||"string"==typeof e.ipaddress)&&"number"==typeof e.port&&e.port>=0&&e.port<=65535&&(4===e.type||5===e.type)}function f(e){
return"number"==typeof e&&e>0}}),3525:((e,t)=>{Object.defineProperty(t,"__esModule",{value:!0}),t.ReceiveBuffer=void 0;t.ReceiveBuffer=class ReceiveBuffer{
constructor(e=4096){this.buffer=Buffer.allocUnsafe(e),this.offset=0,this.originalSize=e}get length(){return this.offset}append(e){
if(!Buffer.isBuffer(e))throw new Error("Attempted to append a non-buffer instance to ReceiveBuffer.");if(this.offset+e.length>=this.buffer.length){
const t=this.buffer;this.buffer=Buffer.allocUnsafe(Math.max(this.buffer.length+this.originalSize,this.buffer.length+e.length)),t.copy(this.buffer)}
return e.copy(this.buffer,this.offset),this.offset+=e.length}peek(e){
if(e>this.offset)throw new Error("Attempted to read beyond the bounds of the managed internal data.");return this.buffer.slice(0,e)}get(e){
if(e>this.offset)throw new Error("Attempted to read beyond the bounds of the managed internal data.");const t=Buffer.allocUnsafe(e)
;return this.buffer.slice(0,e).copy(t),this.buffer.copyWithin(0,e,e+this.offset-e),this.offset-=e,t}}}),8204:((e,t)=>{Object.defineProperty(t,"__esModule",{
value:!0}),t.SocksClientError=void 0,t.shuffleArray=function(e){for(let t=e.length-1;t>0;t--){const s=Math.floor(Math.random()*(t+1));[e[t],e[s]]=[e[s],e[t]]}}
;class SocksClientError extends Error{constructor(e,t){super(e),this.options=t}}t.SocksClientError=SocksClientError}),518:(function(e,t,s){
var r=this&&this.__createBinding||(Object.create?function(e,t,s,r){void 0===r&&(r=s);var n=Object.getOwnPropertyDescriptor(t,s)
;n&&!("get"in n?!t.__esModule:n.writable||n.configurable)||(n={enumerable:!0,get:function(){return t[s]}}),Object.defineProperty(e,r,n)}:function(e,t,s,r){
void 0===r&&(r=s),e[r]=t[s]}),n=this&&this.__exportStar||function(e,t){for(var s in e)"default"===s||Object.prototype.hasOwnProperty.call(t,s)||r(t,e,s)}
;Object.defineProperty(t,"__esModule",{value:!0}),n(s(9778),t)})};
