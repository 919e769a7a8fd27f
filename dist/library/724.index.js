exports.id=724,exports.ids=[724],exports.modules={4724:(function(t){!function(r){"use strict";const e="(0?\\d+|0x[a-f0-9]+)",n={
fourOctet:new RegExp(`^${e}\\.${e}\\.${e}\\.${e}$`,"i"),threeOctet:new RegExp(`^${e}\\.${e}\\.${e}$`,"i"),twoOctet:new RegExp(`^${e}\\.${e}$`,"i"),
longValue:new RegExp(`^${e}$`,"i")},i=new RegExp("^0[0-7]+$","i"),s=new RegExp("^0x[a-f0-9]+$","i"),o="%[0-9a-z]{1,}",a="(?:[0-9a-f]+::?)+",p={
zoneIndex:new RegExp(o,"i"),native:new RegExp(`^(::)?(${a})?([0-9a-f]+)?(::)?(${o})?$`,"i"),
deprecatedTransitional:new RegExp(`^(?:::)(${e}\\.${e}\\.${e}\\.${e}(${o})?)$`,"i"),
transitional:new RegExp(`^((?:${a})|(?:::)(?:${a})?)${e}\\.${e}\\.${e}\\.${e}(${o})?$`,"i")};function u(t,r){
if(t.indexOf("::")!==t.lastIndexOf("::"))return null;let e,n,i=0,s=-1,o=(t.match(p.zoneIndex)||[])[0];for(o&&(o=o.substring(1),
t=t.replace(/%.+$/,""));(s=t.indexOf(":",s+1))>=0;)i++;if("::"===t.substr(0,2)&&i--,"::"===t.substr(-2,2)&&i--,i>=r)return null;for(n=r-i,e=":";n--;)e+="0:"
;return":"===(t=t.replace("::",e))[0]&&(t=t.slice(1)),":"===t[t.length-1]&&(t=t.slice(0,-1)),{parts:r=function(){const r=t.split(":"),e=[]
;for(let t=0;t<r.length;t++)e.push(r[t].length>4?NaN:parseInt(r[t],16));return e}(),zoneId:o}}function c(t,r,e,n){
if(t.length!==r.length)throw new Error("ipaddr: cannot match CIDR for objects with different lengths");let i,s=0;for(;n>0;){if(i=e-n,i<0&&(i=0),
t[s]>>i!==r[s]>>i)return!1;n-=e,s+=1}return!0}function d(t){if(s.test(t))return parseInt(t,16);if("0"===t[0]&&!isNaN(parseInt(t[1],10))){
if(i.test(t))return parseInt(t,8);throw new Error(`ipaddr: cannot parse ${t} as octal`)}return parseInt(t,10)}function h(t,r){for(;t.length<r;)t=`0${t}`
;return t}const f={};f.IPv4=function(){function t(t){if(4!==t.length)throw new Error("ipaddr: ipv4 octet count should be 4");let r,e
;for(r=0;r<t.length;r++)if(e=t[r],!(0<=e&&e<=255))throw new Error("ipaddr: ipv4 octet should fit in 8 bits");this.octets=t}return t.prototype.SpecialRanges={
unspecified:[[new t([0,0,0,0]),8]],broadcast:[[new t([255,255,255,255]),32]],multicast:[[new t([224,0,0,0]),4]],linkLocal:[[new t([169,254,0,0]),16]],
loopback:[[new t([127,0,0,0]),8]],carrierGradeNat:[[new t([100,64,0,0]),10]],private:[[new t([10,0,0,0]),8],[new t([172,16,0,0]),12],[new t([192,168,0,0]),16]],
reserved:[[new t([192,0,0,0]),24],[new t([192,0,2,0]),24],[new t([192,88,99,0]),24],[new t([198,18,0,0]),15],[new t([198,51,100,0]),24],[new t([203,0,113,0]),24],[new t([240,0,0,0]),4]],
as112:[[new t([192,175,48,0]),24],[new t([192,31,196,0]),24]],amt:[[new t([192,52,193,0]),24]]},t.prototype.kind=function(){return"ipv4"},
t.prototype.match=function(t,r){let e
;if(void 0===r&&(e=t,t=e[0],r=e[1]),"ipv4"!==t.kind())throw new Error("ipaddr: cannot match ipv4 address with non-ipv4 one");return c(this.octets,t.octets,8,r)
},t.prototype.prefixLengthFromSubnetMask=function(){let t=0,r=!1;const e={0:8,128:7,192:6,224:5,240:4,248:3,252:2,254:1,255:0};let n,i,s;for(n=3;n>=0;n-=1){
if(i=this.octets[n],!(i in e))return null;if(s=e[i],r&&0!==s)return null;8!==s&&(r=!0),t+=s}return 32-t},t.prototype.range=function(){
return f.subnetMatch(this,this.SpecialRanges)},t.prototype.toByteArray=function(){return this.octets.slice(0)},t.prototype.toIPv4MappedAddress=function(){
return f.IPv6.parse(`::ffff:${this.toString()}`)},t.prototype.toNormalizedString=function(){return this.toString()},t.prototype.toString=function(){
return this.octets.join(".")},t}(),f.IPv4.broadcastAddressFromCIDR=function(t){try{
const r=this.parseCIDR(t),e=r[0].toByteArray(),n=this.subnetMaskFromPrefixLength(r[1]).toByteArray(),i=[];let s=0
;for(;s<4;)i.push(parseInt(e[s],10)|255^parseInt(n[s],10)),s++;return new this(i)}catch(t){
throw new Error("ipaddr: the address does not have IPv4 CIDR format",{cause:t})}},f.IPv4.isIPv4=function(t){return null!==this.parser(t)},
f.IPv4.isValid=function(t){try{return new this(this.parser(t)),!0}catch{return!1}},f.IPv4.isValidCIDR=function(t){try{return this.parseCIDR(t),!0}catch{return!1
}},f.IPv4.isValidFourPartDecimal=function(t){return!(!f.IPv4.isValid(t)||!t.match(/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){3}$/))},
f.IPv4.isValidCIDRFourPartDecimal=function(t){const r=t.match(/^(.+)\/(\d+)$/);return!(!f.IPv4.isValidCIDR(t)||!r)&&f.IPv4.isValidFourPartDecimal(r[1])},
f.IPv4.networkAddressFromCIDR=function(t){let r,e,n,i,s;try{for(r=this.parseCIDR(t),n=r[0].toByteArray(),s=this.subnetMaskFromPrefixLength(r[1]).toByteArray(),
i=[],e=0;e<4;)i.push(parseInt(n[e],10)&parseInt(s[e],10)),e++;return new this(i)}catch(t){throw new Error("ipaddr: the address does not have IPv4 CIDR format",{
cause:t})}},f.IPv4.parse=function(t){const r=this.parser(t);if(null===r)throw new Error("ipaddr: string is not formatted like an IPv4 Address")
;return new this(r)},f.IPv4.parseCIDR=function(t){let r;if(r=t.match(/^(.+)\/(\d+)$/)){const t=parseInt(r[2]);if(t>=0&&t<=32){const e=[this.parse(r[1]),t]
;return Object.defineProperty(e,"toString",{value:function(){return this.join("/")}}),e}}
throw new Error("ipaddr: string is not formatted like an IPv4 CIDR range")},f.IPv4.parser=function(t){let r,e,i;if(r=t.match(n.fourOctet))return function(){
const t=r.slice(1,6),n=[];for(let r=0;r<t.length;r++)e=t[r],n.push(d(e));return n}();if(r=t.match(n.longValue)){if(i=d(r[1]),
i>4294967295||i<0)throw new Error("ipaddr: address outside defined range");return function(){const t=[];let r;for(r=0;r<=24;r+=8)t.push(i>>r&255);return t
}().reverse()}return(r=t.match(n.twoOctet))?function(){const t=r.slice(1,4),e=[];if(i=d(t[1]),
i>16777215||i<0)throw new Error("ipaddr: address outside defined range");return e.push(d(t[0])),e.push(i>>16&255),e.push(i>>8&255),e.push(255&i),e
}():(r=t.match(n.threeOctet))?function(){const t=r.slice(1,5),e=[];if(i=d(t[2]),i>65535||i<0)throw new Error("ipaddr: address outside defined range")
;return e.push(d(t[0])),e.push(d(t[1])),e.push(i>>8&255),e.push(255&i),e}():null},f.IPv4.subnetMaskFromPrefixLength=function(t){if(t=parseInt(t),
Number.isNaN(t)||t<0||t>32)throw new Error("ipaddr: invalid IPv4 prefix length");const r=[0,0,0,0];let e=0;const n=Math.floor(t/8);for(;e<n;)r[e]=255,e++
;return n<4&&(r[n]=Math.pow(2,t%8)-1<<8-t%8),new this(r)},f.IPv6=function(){function t(t,r){let e,n;if(16===t.length)for(this.parts=[],
e=0;e<=14;e+=2)this.parts.push(t[e]<<8|t[e+1]);else{if(8!==t.length)throw new Error("ipaddr: ipv6 part count should be 8 or 16");this.parts=t}
for(e=0;e<this.parts.length;e++)if(n=this.parts[e],!(0<=n&&n<=65535))throw new Error("ipaddr: ipv6 part should fit in 16 bits");r&&(this.zoneId=r)}
return t.prototype.SpecialRanges={unspecified:[new t([0,0,0,0,0,0,0,0]),128],linkLocal:[new t([65152,0,0,0,0,0,0,0]),10],
multicast:[new t([65280,0,0,0,0,0,0,0]),8],loopback:[new t([0,0,0,0,0,0,0,1]),128],uniqueLocal:[new t([64512,0,0,0,0,0,0,0]),7],
ipv4Mapped:[new t([0,0,0,0,0,65535,0,0]),96],deprecatedSiteLocal:[new t([65216,0,0,0,0,0,0,0]),10],discard:[new t([256,0,0,0,0,0,0,0]),64],
rfc6145:[new t([0,0,0,0,65535,0,0,0]),96],rfc6052:[[new t([100,65435,0,0,0,0,0,0]),96],[new t([100,65435,1,0,0,0,0,0]),48]],
"6to4":[new t([8194,0,0,0,0,0,0,0]),16],teredo:[new t([8193,0,0,0,0,0,0,0]),32],benchmarking:[new t([8193,2,0,0,0,0,0,0]),48],
amt:[new t([8193,3,0,0,0,0,0,0]),32],as112v6:[[new t([8193,4,274,0,0,0,0,0]),48],[new t([9760,79,32768,0,0,0,0,0]),48]],
deprecatedOrchid:[new t([8193,16,0,0,0,0,0,0]),28],orchid2:[new t([8193,32,0,0,0,0,0,0]),28],droneRemoteIdProtocolEntityTags:[new t([8193,48,0,0,0,0,0,0]),28],
segmentRouting:[new t([24320,0,0,0,0,0,0,0]),16],
reserved:[[new t([8193,0,0,0,0,0,0,0]),23],[new t([8193,3512,0,0,0,0,0,0]),32],[new t([16383,0,0,0,0,0,0,0]),20]]},t.prototype.isIPv4MappedAddress=function(){
return"ipv4Mapped"===this.range()},t.prototype.kind=function(){return"ipv6"},t.prototype.match=function(t,r){let e;if(void 0===r&&(e=t,t=e[0],r=e[1]),
"ipv6"!==t.kind())throw new Error("ipaddr: cannot match ipv6 address with non-ipv6 one");return c(this.parts,t.parts,16,r)},
t.prototype.prefixLengthFromSubnetMask=function(){let t=0,r=!1;const e={0:16,32768:15,49152:14,57344:13,61440:12,63488:11,64512:10,65024:9,65280:8,65408:7,
65472:6,65504:5,65520:4,65528:3,65532:2,65534:1,65535:0};let n,i;for(let s=7;s>=0;s-=1){if(n=this.parts[s],!(n in e))return null;if(i=e[n],r&&0!==i)return null
;16!==i&&(r=!0),t+=i}return 128-t},t.prototype.range=function(){return f.subnetMatch(this,this.SpecialRanges)},t.prototype.toByteArray=function(){let t
;const r=[],e=this.parts;for(let n=0;n<e.length;n++)t=e[n],r.push(t>>8),r.push(255&t);return r},t.prototype.toFixedLengthString=function(){const t=function(){
const t=[];for(let r=0;r<this.parts.length;r++)t.push(h(this.parts[r].toString(16),4));return t}.call(this).join(":");let r=""
;return this.zoneId&&(r=`%${this.zoneId}`),t+r},t.prototype.toIPv4Address=function(){
if(!this.isIPv4MappedAddress())throw new Error("ipaddr: trying to convert a generic ipv6 address to ipv4");const t=this.parts.slice(-2),r=t[0],e=t[1]
;return new f.IPv4([r>>8,255&r,e>>8,255&e])},t.prototype.toNormalizedString=function(){const t=function(){const t=[]
;for(let r=0;r<this.parts.length;r++)t.push(this.parts[r].toString(16));return t}.call(this).join(":");let r="";return this.zoneId&&(r=`%${this.zoneId}`),t+r},
t.prototype.toRFC5952String=function(){const t=/((^|:)(0(:|$)){2,})/g;let r="";this.zoneId&&(r=`%${this.zoneId}`)
;const e=this.toNormalizedString(),n=e.slice(0,e.length-r.length);let i,s=0,o=-1,a=-1;for(;i=t.exec(n);){const t=(i[0].match(/0/g)||[]).length;t>a&&(a=t,
s=i.index,o=i[0].length)}return o<0?n+r:`${n.substring(0,s)}::${n.substring(s+o)}${r}`},t.prototype.toString=function(){return this.toRFC5952String()},t}(),
f.IPv6.broadcastAddressFromCIDR=function(t){try{const r=this.parseCIDR(t),e=r[0].toByteArray(),n=this.subnetMaskFromPrefixLength(r[1]).toByteArray(),i=[]
;let s=0;for(;s<16;)i.push(parseInt(e[s],10)|255^parseInt(n[s],10)),s++;return new this(i)}catch(t){
throw new Error("ipaddr: the address does not have IPv6 CIDR format",{cause:t})}},f.IPv6.isIPv6=function(t){return null!==this.parser(t)},
f.IPv6.isValid=function(t){if("string"==typeof t&&-1===t.indexOf(":"))return!1;try{const r=this.parser(t);return new this(r.parts,r.zoneId),!0}catch{return!1}},
f.IPv6.isValidCIDR=function(t){if("string"==typeof t&&-1===t.indexOf(":"))return!1;try{return this.parseCIDR(t),!0}catch{return!1}},
f.IPv6.networkAddressFromCIDR=function(t){let r,e,n,i,s;try{for(r=this.parseCIDR(t),n=r[0].toByteArray(),s=this.subnetMaskFromPrefixLength(r[1]).toByteArray(),
i=[],e=0;e<16;)i.push(parseInt(n[e],10)&parseInt(s[e],10)),e++;return new this(i)}catch(t){
throw new Error("ipaddr: the address does not have IPv6 CIDR format",{cause:t})}},f.IPv6.parse=function(t){const r=this.parser(t)
;if(null===r)throw new Error("ipaddr: string is not formatted like an IPv6 Address");return new this(r.parts,r.zoneId)},f.IPv6.parseCIDR=function(t){let r,e,n
;if((e=t.match(/^(.+)\/(\d+)$/))&&(r=parseInt(e[2]),r>=0&&r<=128))return n=[this.parse(e[1]),r],Object.defineProperty(n,"toString",{value:function(){
return this.join("/")}}),n;throw new Error("ipaddr: string is not formatted like an IPv6 CIDR range")},f.IPv6.parser=function(t){let r,e,n,i,s,o
;if(n=t.match(p.deprecatedTransitional))return this.parser(`::ffff:${n[1]}`);if(p.native.test(t))return u(t,8);if((n=t.match(p.transitional))&&(o=n[6]||"",
r=n[1],n[1].endsWith("::")||(r=r.slice(0,-1)),r=u(r+o,6),r&&r.parts)){for(s=[parseInt(n[2]),parseInt(n[3]),parseInt(n[4]),parseInt(n[5])],
e=0;e<s.length;e++)if(i=s[e],!(0<=i&&i<=255))return null;return r.parts.push(s[0]<<8|s[1]),r.parts.push(s[2]<<8|s[3]),{parts:r.parts,zoneId:r.zoneId}}
return null},f.IPv6.subnetMaskFromPrefixLength=function(t){if(t=parseInt(t),Number.isNaN(t)||t<0||t>128)throw new Error("ipaddr: invalid IPv6 prefix length")
;const r=[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0];let e=0;const n=Math.floor(t/8);for(;e<n;)r[e]=255,e++;return n<16&&(r[n]=Math.pow(2,t%8)-1<<8-t%8),new this(r)},
f.fromByteArray=function(t){const r=t.length;if(4===r)return new f.IPv4(t);if(16===r)return new f.IPv6(t)
;throw new Error("ipaddr: the binary input is neither an IPv6 nor IPv4 address")},f.isValid=function(t){return f.IPv6.isValid(t)||f.IPv4.isValid(t)},
f.isValidCIDR=function(t){return f.IPv6.isValidCIDR(t)||f.IPv4.isValidCIDR(t)},f.parse=function(t){if(f.IPv6.isValid(t))return f.IPv6.parse(t)
;if(f.IPv4.isValid(t))return f.IPv4.parse(t);throw new Error("ipaddr: the address has neither IPv6 nor IPv4 format")},f.parseCIDR=function(t){try{
return f.IPv6.parseCIDR(t)}catch{try{return f.IPv4.parseCIDR(t)}catch(t){throw new Error("ipaddr: the address has neither IPv6 nor IPv4 CIDR format",{cause:t})}
}},f.process=function(t){const r=this.parse(t);return"ipv6"===r.kind()&&r.isIPv4MappedAddress()?r.toIPv4Address():r},f.subnetMatch=function(t,r,e){let n,i,s,o
;for(i in null==e&&(e="unicast"),r)if(Object.prototype.hasOwnProperty.call(r,i))for(s=r[i],!s[0]||s[0]instanceof Array||(s=[s]),n=0;n<s.length;n++)if(o=s[n],
t.kind()===o[0].kind()&&t.match.apply(t,o))return i;return e},t.exports?t.exports=f:r.ipaddr=f}(this)})};
