exports.id=329,exports.ids=[329],exports.modules={2039:(function(e,A,t){"use strict";var r=this&&this.__createBinding||(Object.create?function(e,A,t,r){
void 0===r&&(r=t);var s=Object.getOwnPropertyDescriptor(A,t);s&&!("get"in s?!A.__esModule:s.writable||s.configurable)||(s={enumerable:!0,get:function(){
return A[t]}}),Object.defineProperty(e,r,s)}:function(e,A,t,r){void 0===r&&(r=t),e[r]=A[t]}),s=this&&this.__setModuleDefault||(Object.create?function(e,A){
Object.defineProperty(e,"default",{enumerable:!0,value:A})}:function(e,A){e.default=A}),o=this&&this.__importStar||function(){var e=function(A){
return e=Object.getOwnPropertyNames||function(e){var A=[];for(var t in e)Object.prototype.hasOwnProperty.call(e,t)&&(A[A.length]=t);return A},e(A)}
;return function(A){if(A&&A.__esModule)return A;var t={};if(null!=A)for(var o=e(A),n=0;n<o.length;n++)"default"!==o[n]&&r(t,A,o[n]);return s(t,A),t}
}(),n=this&&this.__awaiter||function(e,A,t,r){function s(e){return e instanceof t?e:new t(function(A){A(e)})}return new(t||(t=Promise))(function(t,o){
function n(e){try{a(r.next(e))}catch(e){o(e)}}function i(e){try{a(r.throw(e))}catch(e){o(e)}}function a(e){e.done?t(e.value):s(e.value).then(n,i)}
a((r=r.apply(e,A||[])).next())})};Object.defineProperty(A,"__esModule",{value:!0}),
A.HttpClient=A.HttpClientResponse=A.HttpClientError=A.MediaTypes=A.Headers=A.HttpCodes=void 0,A.getProxyUrl=function(e){const A=c.getProxyUrl(new URL(e))
;return A?A.href:""},A.isHttps=function(e){return"https:"===new URL(e).protocol};const i=o(t(992)),a=o(t(3311)),c=o(t(9875)),g=o(t(5070)),E=t(1684);var l,Q,h
;!function(e){e[e.OK=200]="OK",e[e.MultipleChoices=300]="MultipleChoices",e[e.MovedPermanently=301]="MovedPermanently",e[e.ResourceMoved=302]="ResourceMoved",
e[e.SeeOther=303]="SeeOther",e[e.NotModified=304]="NotModified",e[e.UseProxy=305]="UseProxy",e[e.SwitchProxy=306]="SwitchProxy",
e[e.TemporaryRedirect=307]="TemporaryRedirect",e[e.PermanentRedirect=308]="PermanentRedirect",e[e.BadRequest=400]="BadRequest",
e[e.Unauthorized=401]="Unauthorized",e[e.PaymentRequired=402]="PaymentRequired",e[e.Forbidden=403]="Forbidden",e[e.NotFound=404]="NotFound",
e[e.MethodNotAllowed=405]="MethodNotAllowed",e[e.NotAcceptable=406]="NotAcceptable",e[e.ProxyAuthenticationRequired=407]="ProxyAuthenticationRequired",
e[e.RequestTimeout=408]="RequestTimeout",e[e.Conflict=409]="Conflict",e[e.Gone=410]="Gone",e[e.TooManyRequests=429]="TooManyRequests",
e[e.InternalServerError=500]="InternalServerError",e[e.NotImplemented=501]="NotImplemented",e[e.BadGateway=502]="BadGateway",
e[e.ServiceUnavailable=503]="ServiceUnavailable",e[e.GatewayTimeout=504]="GatewayTimeout"}(l||(A.HttpCodes=l={})),function(e){e.Accept="accept",
e.ContentType="content-type"}(Q||(A.Headers=Q={})),function(e){e.ApplicationJson="application/json"}(h||(A.MediaTypes=h={}))
;const u=[l.MovedPermanently,l.ResourceMoved,l.SeeOther,l.TemporaryRedirect,l.PermanentRedirect],B=[l.BadGateway,l.ServiceUnavailable,l.GatewayTimeout],C=["OPTIONS","GET","DELETE","HEAD"]
;class HttpClientError extends Error{constructor(e,A){super(e),this.name="HttpClientError",this.statusCode=A,
Object.setPrototypeOf(this,HttpClientError.prototype)}}A.HttpClientError=HttpClientError;class HttpClientResponse{constructor(e){this.message=e}readBody(){
return n(this,void 0,void 0,function*(){return new Promise(e=>n(this,void 0,void 0,function*(){let A=Buffer.alloc(0);this.message.on("data",e=>{
A=Buffer.concat([A,e])}),this.message.on("end",()=>{e(A.toString())})}))})}readBodyBuffer(){return n(this,void 0,void 0,function*(){
return new Promise(e=>n(this,void 0,void 0,function*(){const A=[];this.message.on("data",e=>{A.push(e)}),this.message.on("end",()=>{e(Buffer.concat(A))})}))})}}
A.HttpClientResponse=HttpClientResponse;A.HttpClient=class HttpClient{constructor(e,A,t){this._ignoreSslError=!1,this._allowRedirects=!0,
this._allowRedirectDowngrade=!1,this._maxRedirects=50,this._allowRetries=!1,this._maxRetries=1,this._keepAlive=!1,this._disposed=!1,
this.userAgent=this._getUserAgentWithOrchestrationId(e),this.handlers=A||[],this.requestOptions=t,
t&&(null!=t.ignoreSslError&&(this._ignoreSslError=t.ignoreSslError),this._socketTimeout=t.socketTimeout,
null!=t.allowRedirects&&(this._allowRedirects=t.allowRedirects),null!=t.allowRedirectDowngrade&&(this._allowRedirectDowngrade=t.allowRedirectDowngrade),
null!=t.maxRedirects&&(this._maxRedirects=Math.max(t.maxRedirects,0)),null!=t.keepAlive&&(this._keepAlive=t.keepAlive),
null!=t.allowRetries&&(this._allowRetries=t.allowRetries),null!=t.maxRetries&&(this._maxRetries=t.maxRetries))}options(e,A){
return n(this,void 0,void 0,function*(){return this.request("OPTIONS",e,null,A||{})})}get(e,A){return n(this,void 0,void 0,function*(){
return this.request("GET",e,null,A||{})})}del(e,A){return n(this,void 0,void 0,function*(){return this.request("DELETE",e,null,A||{})})}post(e,A,t){
return n(this,void 0,void 0,function*(){return this.request("POST",e,A,t||{})})}patch(e,A,t){return n(this,void 0,void 0,function*(){
return this.request("PATCH",e,A,t||{})})}put(e,A,t){return n(this,void 0,void 0,function*(){return this.request("PUT",e,A,t||{})})}head(e,A){
return n(this,void 0,void 0,function*(){return this.request("HEAD",e,null,A||{})})}sendStream(e,A,t,r){return n(this,void 0,void 0,function*(){
return this.request(e,A,t,r)})}getJson(e){return n(this,arguments,void 0,function*(e,A={}){
A[Q.Accept]=this._getExistingOrDefaultHeader(A,Q.Accept,h.ApplicationJson);const t=yield this.get(e,A);return this._processResponse(t,this.requestOptions)})}
postJson(e,A){return n(this,arguments,void 0,function*(e,A,t={}){const r=JSON.stringify(A,null,2)
;t[Q.Accept]=this._getExistingOrDefaultHeader(t,Q.Accept,h.ApplicationJson),t[Q.ContentType]=this._getExistingOrDefaultContentTypeHeader(t,h.ApplicationJson)
;const s=yield this.post(e,r,t);return this._processResponse(s,this.requestOptions)})}putJson(e,A){return n(this,arguments,void 0,function*(e,A,t={}){
const r=JSON.stringify(A,null,2);t[Q.Accept]=this._getExistingOrDefaultHeader(t,Q.Accept,h.ApplicationJson),
t[Q.ContentType]=this._getExistingOrDefaultContentTypeHeader(t,h.ApplicationJson);const s=yield this.put(e,r,t)
;return this._processResponse(s,this.requestOptions)})}patchJson(e,A){return n(this,arguments,void 0,function*(e,A,t={}){const r=JSON.stringify(A,null,2)
;t[Q.Accept]=this._getExistingOrDefaultHeader(t,Q.Accept,h.ApplicationJson),t[Q.ContentType]=this._getExistingOrDefaultContentTypeHeader(t,h.ApplicationJson)
;const s=yield this.patch(e,r,t);return this._processResponse(s,this.requestOptions)})}request(e,A,t,r){return n(this,void 0,void 0,function*(){
if(this._disposed)throw new Error("Client has already been disposed.");const s=new URL(A);let o=this._prepareRequest(e,s,r)
;const n=this._allowRetries&&C.includes(e)?this._maxRetries+1:1;let i,a=0;do{if(i=yield this.requestRaw(o,t),
i&&i.message&&i.message.statusCode===l.Unauthorized){let e;for(const A of this.handlers)if(A.canHandleAuthentication(i)){e=A;break}
return e?e.handleAuthentication(this,o,t):i}let A=this._maxRedirects;for(;i.message.statusCode&&u.includes(i.message.statusCode)&&this._allowRedirects&&A>0;){
const n=i.message.headers.location;if(!n)break;const a=new URL(n)
;if("https:"===s.protocol&&s.protocol!==a.protocol&&!this._allowRedirectDowngrade)throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.")
;if(yield i.readBody(),a.hostname!==s.hostname)for(const e in r)"authorization"===e.toLowerCase()&&delete r[e];o=this._prepareRequest(e,a,r),
i=yield this.requestRaw(o,t),A--}if(!i.message.statusCode||!B.includes(i.message.statusCode))return i;a+=1,a<n&&(yield i.readBody(),
yield this._performExponentialBackoff(a))}while(a<n);return i})}dispose(){this._agent&&this._agent.destroy(),this._disposed=!0}requestRaw(e,A){
return n(this,void 0,void 0,function*(){return new Promise((t,r)=>{this.requestRawWithCallback(e,A,function(e,A){e?r(e):A?t(A):r(new Error("Unknown error"))})})
})}requestRawWithCallback(e,A,t){"string"==typeof A&&(e.options.headers||(e.options.headers={}),e.options.headers["Content-Length"]=Buffer.byteLength(A,"utf8"))
;let r=!1;function s(e,A){r||(r=!0,t(e,A))}const o=e.httpModule.request(e.options,e=>{s(void 0,new HttpClientResponse(e))});let n;o.on("socket",e=>{n=e}),
o.setTimeout(this._socketTimeout||18e4,()=>{n&&n.end(),s(new Error(`Request timeout: ${e.options.path}`))}),o.on("error",function(e){s(e)}),
A&&"string"==typeof A&&o.write(A,"utf8"),A&&"string"!=typeof A?(A.on("close",function(){o.end()}),A.pipe(o)):o.end()}getAgent(e){const A=new URL(e)
;return this._getAgent(A)}getAgentDispatcher(e){const A=new URL(e),t=c.getProxyUrl(A);if(t&&t.hostname)return this._getProxyAgentDispatcher(A,t)}
_prepareRequest(e,A,t){const r={};r.parsedUrl=A;const s="https:"===r.parsedUrl.protocol;r.httpModule=s?a:i;const o=s?443:80;if(r.options={},
r.options.host=r.parsedUrl.hostname,r.options.port=r.parsedUrl.port?parseInt(r.parsedUrl.port):o,
r.options.path=(r.parsedUrl.pathname||"")+(r.parsedUrl.search||""),r.options.method=e,r.options.headers=this._mergeHeaders(t),
null!=this.userAgent&&(r.options.headers["user-agent"]=this.userAgent),r.options.agent=this._getAgent(r.parsedUrl),
this.handlers)for(const e of this.handlers)e.prepareRequest(r.options);return r}_mergeHeaders(e){
return this.requestOptions&&this.requestOptions.headers?Object.assign({},I(this.requestOptions.headers),I(e||{})):I(e||{})}_getExistingOrDefaultHeader(e,A,t){
let r;if(this.requestOptions&&this.requestOptions.headers){const e=I(this.requestOptions.headers)[A];e&&(r="number"==typeof e?e.toString():e)}const s=e[A]
;return void 0!==s?"number"==typeof s?s.toString():s:void 0!==r?r:t}_getExistingOrDefaultContentTypeHeader(e,A){let t
;if(this.requestOptions&&this.requestOptions.headers){const e=I(this.requestOptions.headers)[Q.ContentType]
;e&&(t="number"==typeof e?String(e):Array.isArray(e)?e.join(", "):e)}const r=e[Q.ContentType]
;return void 0!==r?"number"==typeof r?String(r):Array.isArray(r)?r.join(", "):r:void 0!==t?t:A}_getAgent(e){let A;const t=c.getProxyUrl(e),r=t&&t.hostname
;if(this._keepAlive&&r&&(A=this._proxyAgent),r||(A=this._agent),A)return A;const s="https:"===e.protocol;let o=100
;if(this.requestOptions&&(o=this.requestOptions.maxSockets||i.globalAgent.maxSockets),t&&t.hostname){const e={maxSockets:o,keepAlive:this._keepAlive,
proxy:Object.assign(Object.assign({},(t.username||t.password)&&{proxyAuth:`${t.username}:${t.password}`}),{host:t.hostname,port:t.port})};let r
;const n="https:"===t.protocol;r=s?n?g.httpsOverHttps:g.httpsOverHttp:n?g.httpOverHttps:g.httpOverHttp,A=r(e),this._proxyAgent=A}if(!A){const e={
keepAlive:this._keepAlive,maxSockets:o};A=s?new a.Agent(e):new i.Agent(e),this._agent=A}return s&&this._ignoreSslError&&(A.options=Object.assign(A.options||{},{
rejectUnauthorized:!1})),A}_getProxyAgentDispatcher(e,A){let t;if(this._keepAlive&&(t=this._proxyAgentDispatcher),t)return t;const r="https:"===e.protocol
;return t=new E.ProxyAgent(Object.assign({uri:A.href,pipelining:this._keepAlive?1:0},(A.username||A.password)&&{
token:`Basic ${Buffer.from(`${A.username}:${A.password}`).toString("base64")}`})),this._proxyAgentDispatcher=t,
r&&this._ignoreSslError&&(t.options=Object.assign(t.options.requestTls||{},{rejectUnauthorized:!1})),t}_getUserAgentWithOrchestrationId(e){
const A=e||"actions/http-client",t=process.env.ACTIONS_ORCHESTRATION_ID;if(t){return`${A} actions_orchestration_id/${t.replace(/[^a-z0-9_.-]/gi,"_")}`}return A}
_performExponentialBackoff(e){return n(this,void 0,void 0,function*(){e=Math.min(10,e);const A=5*Math.pow(2,e);return new Promise(e=>setTimeout(()=>e(),A))})}
_processResponse(e,A){return n(this,void 0,void 0,function*(){return new Promise((t,r)=>n(this,void 0,void 0,function*(){const s=e.message.statusCode||0,o={
statusCode:s,result:null,headers:{}};let n,i;s===l.NotFound&&t(o);try{i=yield e.readBody(),i&&i.length>0&&(n=A&&A.deserializeDates?JSON.parse(i,function(e,A){
if("string"==typeof A){const e=new Date(A);if(!isNaN(e.valueOf()))return e}return A}):JSON.parse(i),o.result=n),o.headers=e.message.headers}catch(e){}if(s>299){
let e;e=n&&n.message?n.message:i&&i.length>0?i:`Failed request: (${s})`;const A=new HttpClientError(e,s);A.result=o.result,r(A)}else t(o)}))})}}
;const I=e=>Object.keys(e).reduce((A,t)=>(A[t.toLowerCase()]=e[t],A),{})}),9875:((e,A)=>{"use strict";function t(e){if(!e.hostname)return!1
;if(r(e.hostname))return!0;const A=process.env.no_proxy||process.env.NO_PROXY||"";if(!A)return!1;let t
;e.port?t=Number(e.port):"http:"===e.protocol?t=80:"https:"===e.protocol&&(t=443);const s=[e.hostname.toUpperCase()];"number"==typeof t&&s.push(`${s[0]}:${t}`)
;for(const e of A.split(",").map(e=>e.trim().toUpperCase()).filter(e=>e))if("*"===e||s.some(A=>A===e||A.endsWith(`.${e}`)||e.startsWith(".")&&A.endsWith(`${e}`)))return!0
;return!1}function r(e){const A=e.toLowerCase();return"localhost"===A||A.startsWith("127.")||A.startsWith("[::1]")||A.startsWith("[0:0:0:0:0:0:0:1]")}
Object.defineProperty(A,"__esModule",{value:!0}),A.getProxyUrl=function(e){const A="https:"===e.protocol;if(t(e))return
;const r=(()=>A?process.env.https_proxy||process.env.HTTPS_PROXY:process.env.http_proxy||process.env.HTTP_PROXY)();if(!r)return;try{return new DecodedURL(r)
}catch(e){if(!r.startsWith("http://")&&!r.startsWith("https://"))return new DecodedURL(`http://${r}`)}},A.checkBypass=t;class DecodedURL extends URL{
constructor(e,A){super(e,A),this._decodedUsername=decodeURIComponent(super.username),this._decodedPassword=decodeURIComponent(super.password)}get username(){
return this._decodedUsername}get password(){return this._decodedPassword}}}),5070:((e,A,t)=>{e.exports=t(5862)}),5862:((e,A,t)=>{"use strict";t(9278)
;var r,s=t(4756),o=t(992),n=t(3311),i=t(4434),a=(t(2613),t(9023));function c(e){var A=this;A.options=e||{},A.proxyOptions=A.options.proxy||{},
A.maxSockets=A.options.maxSockets||o.Agent.defaultMaxSockets,A.requests=[],A.sockets=[],A.on("free",function(e,t,r,s){
for(var o=E(t,r,s),n=0,i=A.requests.length;n<i;++n){var a=A.requests[n];if(a.host===o.host&&a.port===o.port)return A.requests.splice(n,1),
void a.request.onSocket(e)}e.destroy(),A.removeSocket(e)})}function g(e,A){var t=this;c.prototype.createSocket.call(t,e,function(r){
var o=e.request.getHeader("host"),n=l({},t.options,{socket:r,servername:o?o.replace(/:.*$/,""):e.host}),i=s.connect(0,n);t.sockets[t.sockets.indexOf(r)]=i,A(i)
})}function E(e,A,t){return"string"==typeof e?{host:e,port:A,localAddress:t}:e}function l(e){for(var A=1,t=arguments.length;A<t;++A){var r=arguments[A]
;if("object"==typeof r)for(var s=Object.keys(r),o=0,n=s.length;o<n;++o){var i=s[o];void 0!==r[i]&&(e[i]=r[i])}}return e}A.httpOverHttp=function(e){
var A=new c(e);return A.request=o.request,A},A.httpsOverHttp=function(e){var A=new c(e);return A.request=o.request,A.createSocket=g,A.defaultPort=443,A},
A.httpOverHttps=function(e){var A=new c(e);return A.request=n.request,A},A.httpsOverHttps=function(e){var A=new c(e);return A.request=n.request,
A.createSocket=g,A.defaultPort=443,A},a.inherits(c,i.EventEmitter),c.prototype.addRequest=function(e,A,t,r){var s=this,o=l({request:e},s.options,E(A,t,r))
;s.sockets.length>=this.maxSockets?s.requests.push(o):s.createSocket(o,function(A){function t(){s.emit("free",A,o)}function r(e){s.removeSocket(A),
A.removeListener("free",t),A.removeListener("close",r),A.removeListener("agentRemove",r)}A.on("free",t),A.on("close",r),A.on("agentRemove",r),e.onSocket(A)})},
c.prototype.createSocket=function(e,A){var t=this,s={};t.sockets.push(s);var o=l({},t.proxyOptions,{method:"CONNECT",path:e.host+":"+e.port,agent:!1,headers:{
host:e.host+":"+e.port}});e.localAddress&&(o.localAddress=e.localAddress),o.proxyAuth&&(o.headers=o.headers||{},
o.headers["Proxy-Authorization"]="Basic "+new Buffer(o.proxyAuth).toString("base64")),r("making CONNECT request");var n=t.request(o);function i(o,i,a){var c
;return n.removeAllListeners(),i.removeAllListeners(),200!==o.statusCode?(r("tunneling socket could not be established, statusCode=%d",o.statusCode),
i.destroy(),(c=new Error("tunneling socket could not be established, statusCode="+o.statusCode)).code="ECONNRESET",e.request.emit("error",c),
void t.removeSocket(s)):a.length>0?(r("got illegal response body from proxy"),i.destroy(),
(c=new Error("got illegal response body from proxy")).code="ECONNRESET",e.request.emit("error",c),
void t.removeSocket(s)):(r("tunneling connection has established"),t.sockets[t.sockets.indexOf(s)]=i,A(i))}n.useChunkedEncodingByDefault=!1,
n.once("response",function(e){e.upgrade=!0}),n.once("upgrade",function(e,A,t){process.nextTick(function(){i(e,A,t)})}),n.once("connect",i),
n.once("error",function(A){n.removeAllListeners(),r("tunneling socket could not be established, cause=%s\n",A.message,A.stack)
;var o=new Error("tunneling socket could not be established, cause="+A.message);o.code="ECONNRESET",e.request.emit("error",o),t.removeSocket(s)}),n.end()},
c.prototype.removeSocket=function(e){var A=this.sockets.indexOf(e);if(-1!==A){this.sockets.splice(A,1);var t=this.requests.shift()
;t&&this.createSocket(t,function(e){t.request.onSocket(e)})}},r=process.env.NODE_DEBUG&&/\btunnel\b/.test(process.env.NODE_DEBUG)?function(){
var e=Array.prototype.slice.call(arguments);"string"==typeof e[0]?e[0]="TUNNEL: "+e[0]:e.unshift("TUNNEL:"),console.error.apply(console,e)}:function(){},
A.debug=r}),1684:((e,A,t)=>{"use strict"
;const r=t(1313),s=t(3415),o=t(5928),n=t(6681),i=t(1745),a=t(7508),c=t(9221),g=t(334),E=t(3959),l=t(9500),{InvalidArgumentError:Q}=E,h=t(2531),u=t(1332),B=t(2361),C=t(7017),I=t(6480),d=t(2673),p=t(4004),{getGlobalDispatcher:f,setGlobalDispatcher:m}=t(1481),w=t(9151),y=t(7158),k=t(1576)
;function D(e){return(A,t,r)=>{if("function"==typeof t&&(r=t,t=null),!A||"string"!=typeof A&&"object"!=typeof A&&!(A instanceof URL))throw new Q("invalid url")
;if(null!=t&&"object"!=typeof t)throw new Q("invalid opts");if(t&&null!=t.path){if("string"!=typeof t.path)throw new Q("invalid opts.path");let e=t.path
;t.path.startsWith("/")||(e=`/${e}`),A=new URL(l.parseOrigin(A).origin+e)}else t||(t="object"==typeof A?A:{}),A=l.parseURL(A);const{agent:s,dispatcher:o=f()}=t
;if(s)throw new Q("unsupported opts.agent. Did you mean opts.client?");return e.call(o,{...t,origin:A.origin,
path:A.search?`${A.pathname}${A.search}`:A.pathname,method:t.method||(t.body?"PUT":"GET")},r)}}Object.assign(s.prototype,h),e.exports.Dispatcher=s,
e.exports.Client=r,e.exports.Pool=o,e.exports.BalancedPool=n,e.exports.Agent=i,e.exports.ProxyAgent=a,e.exports.EnvHttpProxyAgent=c,e.exports.RetryAgent=g,
e.exports.RetryHandler=p,e.exports.DecoratorHandler=w,e.exports.RedirectHandler=y,e.exports.createRedirectInterceptor=k,e.exports.interceptors={
redirect:t(7734),retry:t(5486),dump:t(5376),dns:t(4287)},e.exports.buildConnector=u,e.exports.errors=E,e.exports.util={parseHeaders:l.parseHeaders,
headerNameToString:l.headerNameToString},e.exports.setGlobalDispatcher=m,e.exports.getGlobalDispatcher=f;const b=t(4202).fetch
;e.exports.fetch=async function(e,A=void 0){try{return await b(e,A)}catch(e){throw e&&"object"==typeof e&&Error.captureStackTrace(e),e}},
e.exports.Headers=t(3408).Headers,e.exports.Response=t(7287).Response,e.exports.Request=t(9683).Request,e.exports.FormData=t(3818).FormData,
e.exports.File=globalThis.File??t(4573).File,e.exports.FileReader=t(6575).FileReader;const{setGlobalOrigin:R,getGlobalOrigin:F}=t(5311)
;e.exports.setGlobalOrigin=R,e.exports.getGlobalOrigin=F;const{CacheStorage:T}=t(6577),{kConstruct:S}=t(8329);e.exports.caches=new T(S)
;const{deleteCookie:U,getCookies:N,getSetCookies:M,setCookie:L}=t(7889);e.exports.deleteCookie=U,e.exports.getCookies=N,e.exports.getSetCookies=M,
e.exports.setCookie=L;const{parseMIMEType:G,serializeAMimeType:v}=t(192);e.exports.parseMIMEType=G,e.exports.serializeAMimeType=v
;const{CloseEvent:Y,ErrorEvent:H,MessageEvent:J}=t(4379);e.exports.WebSocket=t(2522).WebSocket,e.exports.CloseEvent=Y,e.exports.ErrorEvent=H,
e.exports.MessageEvent=J,e.exports.request=D(h.request),e.exports.stream=D(h.stream),e.exports.pipeline=D(h.pipeline),e.exports.connect=D(h.connect),
e.exports.upgrade=D(h.upgrade),e.exports.MockClient=B,e.exports.MockPool=I,e.exports.MockAgent=C,e.exports.mockErrors=d;const{EventSource:O}=t(7042)
;e.exports.EventSource=O}),349:((e,A,t)=>{const{addAbortListener:r}=t(9500),{RequestAbortedError:s}=t(3959),o=Symbol("kListener"),n=Symbol("kSignal")
;function i(e){e.abort?e.abort(e[n]?.reason):e.reason=e[n]?.reason??new s,a(e)}function a(e){
e[n]&&("removeEventListener"in e[n]?e[n].removeEventListener("abort",e[o]):e[n].removeListener("abort",e[o]),e[n]=null,e[o]=null)}e.exports={
addSignal:function(e,A){e.reason=null,e[n]=null,e[o]=null,A&&(A.aborted?i(e):(e[n]=A,e[o]=()=>{i(e)},r(e[n],e[o])))},removeSignal:a}}),811:((e,A,t)=>{"use strict"
;const r=t(4589),{AsyncResource:s}=t(6698),{InvalidArgumentError:o,SocketError:n}=t(3959),i=t(9500),{addSignal:a,removeSignal:c}=t(349)
;class ConnectHandler extends s{constructor(e,A){if(!e||"object"!=typeof e)throw new o("invalid opts");if("function"!=typeof A)throw new o("invalid callback")
;const{signal:t,opaque:r,responseHeaders:s}=e
;if(t&&"function"!=typeof t.on&&"function"!=typeof t.addEventListener)throw new o("signal must be an EventEmitter or EventTarget");super("UNDICI_CONNECT"),
this.opaque=r||null,this.responseHeaders=s||null,this.callback=A,this.abort=null,a(this,t)}onConnect(e,A){this.reason?e(this.reason):(r(this.callback),
this.abort=e,this.context=A)}onHeaders(){throw new n("bad connect",null)}onUpgrade(e,A,t){const{callback:r,opaque:s,context:o}=this;c(this),this.callback=null
;let n=A;null!=n&&(n="raw"===this.responseHeaders?i.parseRawHeaders(A):i.parseHeaders(A)),this.runInAsyncScope(r,null,null,{statusCode:e,headers:n,socket:t,
opaque:s,context:o})}onError(e){const{callback:A,opaque:t}=this;c(this),A&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(A,null,e,{opaque:t})}))}
}e.exports=function e(A,t){if(void 0===t)return new Promise((t,r)=>{e.call(this,A,(e,A)=>e?r(e):t(A))});try{const e=new ConnectHandler(A,t);this.dispatch({...A,
method:"CONNECT"},e)}catch(e){if("function"!=typeof t)throw e;const r=A?.opaque;queueMicrotask(()=>t(e,{opaque:r}))}}}),2466:((e,A,t)=>{"use strict"
;const{Readable:r,Duplex:s,PassThrough:o}=t(7075),{InvalidArgumentError:n,InvalidReturnValueError:i,RequestAbortedError:a}=t(3959),c=t(9500),{AsyncResource:g}=t(6698),{addSignal:E,removeSignal:l}=t(349),Q=t(4589),h=Symbol("resume")
;class PipelineRequest extends r{constructor(){super({autoDestroy:!0}),this[h]=null}_read(){const{[h]:e}=this;e&&(this[h]=null,e())}_destroy(e,A){this._read(),
A(e)}}class PipelineResponse extends r{constructor(e){super({autoDestroy:!0}),this[h]=e}_read(){this[h]()}_destroy(e,A){
e||this._readableState.endEmitted||(e=new a),A(e)}}class PipelineHandler extends g{constructor(e,A){if(!e||"object"!=typeof e)throw new n("invalid opts")
;if("function"!=typeof A)throw new n("invalid handler");const{signal:t,method:r,opaque:o,onInfo:i,responseHeaders:g}=e
;if(t&&"function"!=typeof t.on&&"function"!=typeof t.addEventListener)throw new n("signal must be an EventEmitter or EventTarget")
;if("CONNECT"===r)throw new n("invalid method");if(i&&"function"!=typeof i)throw new n("invalid onInfo callback");super("UNDICI_PIPELINE"),this.opaque=o||null,
this.responseHeaders=g||null,this.handler=A,this.abort=null,this.context=null,this.onInfo=i||null,this.req=(new PipelineRequest).on("error",c.nop),
this.ret=new s({readableObjectMode:e.objectMode,autoDestroy:!0,read:()=>{const{body:e}=this;e?.resume&&e.resume()},write:(e,A,t)=>{const{req:r}=this
;r.push(e,A)||r._readableState.destroyed?t():r[h]=t},destroy:(e,A)=>{const{body:t,req:r,res:s,ret:o,abort:n}=this;e||o._readableState.endEmitted||(e=new a),
n&&e&&n(),c.destroy(t,e),c.destroy(r,e),c.destroy(s,e),l(this),A(e)}}).on("prefinish",()=>{const{req:e}=this;e.push(null)}),this.res=null,E(this,t)}
onConnect(e,A){const{ret:t,res:r}=this;this.reason?e(this.reason):(Q(!r,"pipeline cannot be retried"),Q(!t.destroyed),this.abort=e,this.context=A)}
onHeaders(e,A,t){const{opaque:r,handler:s,context:o}=this;if(e<200){if(this.onInfo){const t="raw"===this.responseHeaders?c.parseRawHeaders(A):c.parseHeaders(A)
;this.onInfo({statusCode:e,headers:t})}return}let n;this.res=new PipelineResponse(t);try{this.handler=null
;const t="raw"===this.responseHeaders?c.parseRawHeaders(A):c.parseHeaders(A);n=this.runInAsyncScope(s,null,{statusCode:e,headers:t,opaque:r,body:this.res,
context:o})}catch(e){throw this.res.on("error",c.nop),e}if(!n||"function"!=typeof n.on)throw new i("expected Readable");n.on("data",e=>{const{ret:A,body:t}=this
;!A.push(e)&&t.pause&&t.pause()}).on("error",e=>{const{ret:A}=this;c.destroy(A,e)}).on("end",()=>{const{ret:e}=this;e.push(null)}).on("close",()=>{
const{ret:e}=this;e._readableState.ended||c.destroy(e,new a)}),this.body=n}onData(e){const{res:A}=this;return A.push(e)}onComplete(e){const{res:A}=this
;A.push(null)}onError(e){const{ret:A}=this;this.handler=null,c.destroy(A,e)}}e.exports=function(e,A){try{const t=new PipelineHandler(e,A);return this.dispatch({
...e,body:t.req},t),t.ret}catch(e){return(new o).destroy(e)}}}),887:((e,A,t)=>{"use strict"
;const r=t(4589),{Readable:s}=t(1328),{InvalidArgumentError:o,RequestAbortedError:n}=t(3959),i=t(9500),{getResolveErrorBodyCallback:a}=t(363),{AsyncResource:c}=t(6698)
;class RequestHandler extends c{constructor(e,A){if(!e||"object"!=typeof e)throw new o("invalid opts")
;const{signal:t,method:r,opaque:s,body:a,onInfo:c,responseHeaders:g,throwOnError:E,highWaterMark:l}=e;try{
if("function"!=typeof A)throw new o("invalid callback");if(l&&("number"!=typeof l||l<0))throw new o("invalid highWaterMark")
;if(t&&"function"!=typeof t.on&&"function"!=typeof t.addEventListener)throw new o("signal must be an EventEmitter or EventTarget")
;if("CONNECT"===r)throw new o("invalid method");if(c&&"function"!=typeof c)throw new o("invalid onInfo callback");super("UNDICI_REQUEST")}catch(e){
throw i.isStream(a)&&i.destroy(a.on("error",i.nop),e),e}this.method=r,this.responseHeaders=g||null,this.opaque=s||null,this.callback=A,this.res=null,
this.abort=null,this.body=a,this.trailers={},this.context=null,this.onInfo=c||null,this.throwOnError=E,this.highWaterMark=l,this.signal=t,this.reason=null,
this.removeAbortListener=null,i.isStream(a)&&a.on("error",e=>{this.onError(e)}),
this.signal&&(this.signal.aborted?this.reason=this.signal.reason??new n:this.removeAbortListener=i.addAbortListener(this.signal,()=>{
this.reason=this.signal.reason??new n,this.res?i.destroy(this.res.on("error",i.nop),this.reason):this.abort&&this.abort(this.reason),
this.removeAbortListener&&(this.res?.off("close",this.removeAbortListener),this.removeAbortListener(),this.removeAbortListener=null)}))}onConnect(e,A){
this.reason?e(this.reason):(r(this.callback),this.abort=e,this.context=A)}onHeaders(e,A,t,r){
const{callback:o,opaque:n,abort:c,context:g,responseHeaders:E,highWaterMark:l}=this,Q="raw"===E?i.parseRawHeaders(A):i.parseHeaders(A)
;if(e<200)return void(this.onInfo&&this.onInfo({statusCode:e,headers:Q}))
;const h="raw"===E?i.parseHeaders(A):Q,u=h["content-type"],B=h["content-length"],C=new s({resume:t,abort:c,contentType:u,
contentLength:"HEAD"!==this.method&&B?Number(B):null,highWaterMark:l});this.removeAbortListener&&C.on("close",this.removeAbortListener),this.callback=null,
this.res=C,null!==o&&(this.throwOnError&&e>=400?this.runInAsyncScope(a,null,{callback:o,body:C,contentType:u,statusCode:e,statusMessage:r,headers:Q
}):this.runInAsyncScope(o,null,null,{statusCode:e,headers:Q,trailers:this.trailers,opaque:n,body:C,context:g}))}onData(e){return this.res.push(e)}onComplete(e){
i.parseHeaders(e,this.trailers),this.res.push(null)}onError(e){const{res:A,callback:t,body:r,opaque:s}=this;t&&(this.callback=null,queueMicrotask(()=>{
this.runInAsyncScope(t,null,e,{opaque:s})})),A&&(this.res=null,queueMicrotask(()=>{i.destroy(A,e)})),r&&(this.body=null,i.destroy(r,e)),
this.removeAbortListener&&(A?.off("close",this.removeAbortListener),this.removeAbortListener(),this.removeAbortListener=null)}}e.exports=function e(A,t){
if(void 0===t)return new Promise((t,r)=>{e.call(this,A,(e,A)=>e?r(e):t(A))});try{this.dispatch(A,new RequestHandler(A,t))}catch(e){
if("function"!=typeof t)throw e;const r=A?.opaque;queueMicrotask(()=>t(e,{opaque:r}))}},e.exports.RequestHandler=RequestHandler}),4388:((e,A,t)=>{"use strict"
;const r=t(4589),{finished:s,PassThrough:o}=t(7075),{InvalidArgumentError:n,InvalidReturnValueError:i}=t(3959),a=t(9500),{getResolveErrorBodyCallback:c}=t(363),{AsyncResource:g}=t(6698),{addSignal:E,removeSignal:l}=t(349)
;class StreamHandler extends g{constructor(e,A,t){if(!e||"object"!=typeof e)throw new n("invalid opts")
;const{signal:r,method:s,opaque:o,body:i,onInfo:c,responseHeaders:g,throwOnError:l}=e;try{if("function"!=typeof t)throw new n("invalid callback")
;if("function"!=typeof A)throw new n("invalid factory")
;if(r&&"function"!=typeof r.on&&"function"!=typeof r.addEventListener)throw new n("signal must be an EventEmitter or EventTarget")
;if("CONNECT"===s)throw new n("invalid method");if(c&&"function"!=typeof c)throw new n("invalid onInfo callback");super("UNDICI_STREAM")}catch(e){
throw a.isStream(i)&&a.destroy(i.on("error",a.nop),e),e}this.responseHeaders=g||null,this.opaque=o||null,this.factory=A,this.callback=t,this.res=null,
this.abort=null,this.context=null,this.trailers=null,this.body=i,this.onInfo=c||null,this.throwOnError=l||!1,this.responseStarted=!1,
a.isStream(i)&&i.on("error",e=>{this.onError(e)}),E(this,r)}onConnect(e,A){this.reason?e(this.reason):(r(this.callback),this.abort=e,this.context=A)}
onHeaders(e,A,t,r){const{factory:n,opaque:g,context:E,callback:l,responseHeaders:Q}=this,h="raw"===Q?a.parseRawHeaders(A):a.parseHeaders(A)
;if(e<200)return void(this.onInfo&&this.onInfo({statusCode:e,headers:h}));let u;if(this.factory=null,this.throwOnError&&e>=400){
const t=("raw"===Q?a.parseHeaders(A):h)["content-type"];u=new o,this.callback=null,this.runInAsyncScope(c,null,{callback:l,body:u,contentType:t,statusCode:e,
statusMessage:r,headers:h})}else{if(null===n)return;if(u=this.runInAsyncScope(n,null,{statusCode:e,headers:h,opaque:g,context:E}),
!u||"function"!=typeof u.write||"function"!=typeof u.end||"function"!=typeof u.on)throw new i("expected Writable");s(u,{readable:!1},e=>{
const{callback:A,res:t,opaque:r,trailers:s,abort:o}=this;this.res=null,!e&&t.readable||a.destroy(t,e),this.callback=null,
A&&this.runInAsyncScope(A,null,e||null,{opaque:r,trailers:s}),e&&o()}),this.responseStarted=!0}u.on("drain",t),this.res=u
;return!0!==(void 0!==u.writableNeedDrain?u.writableNeedDrain:u._writableState?.needDrain)}onData(e){const{res:A}=this;return!A||A.write(e)}onComplete(e){
const{res:A}=this;l(this),A&&(this.trailers=a.parseHeaders(e),A.end())}onError(e){const{res:A,callback:t,opaque:r,body:s}=this;l(this),this.factory=null,
A?(this.res=null,a.destroy(A,e)):t&&!this.responseStarted&&(this.callback=null,queueMicrotask(()=>{this.runInAsyncScope(t,null,e,{opaque:r})})),
s&&(this.body=null,a.destroy(s,e))}}e.exports=function e(A,t,r){if(void 0===r)return new Promise((r,s)=>{e.call(this,A,t,(e,A)=>e?s(e):r(A))});try{
this.dispatch(A,new StreamHandler(A,t,r))}catch(e){if("function"!=typeof r)throw e;const t=A?.opaque;queueMicrotask(()=>r(e,{opaque:t}))}}}),6342:((e,A,t)=>{
"use strict";const{InvalidArgumentError:r,SocketError:s}=t(3959),{AsyncResource:o}=t(6698),n=t(9500),{addSignal:i,removeSignal:a}=t(349),c=t(4589)
;class UpgradeHandler extends o{constructor(e,A){if(!e||"object"!=typeof e)throw new r("invalid opts");if("function"!=typeof A)throw new r("invalid callback")
;const{signal:t,opaque:s,responseHeaders:o}=e
;if(t&&"function"!=typeof t.on&&"function"!=typeof t.addEventListener)throw new r("signal must be an EventEmitter or EventTarget");super("UNDICI_UPGRADE"),
this.responseHeaders=o||null,this.opaque=s||null,this.callback=A,this.abort=null,this.context=null,i(this,t)}onConnect(e,A){
this.reason?e(this.reason):(c(this.callback),this.abort=e,this.context=null)}onHeaders(){throw new s("bad upgrade",null)}onUpgrade(e,A,t){c(101===e)
;const{callback:r,opaque:s,context:o}=this;a(this),this.callback=null;const i="raw"===this.responseHeaders?n.parseRawHeaders(A):n.parseHeaders(A)
;this.runInAsyncScope(r,null,null,{headers:i,socket:t,opaque:s,context:o})}onError(e){const{callback:A,opaque:t}=this;a(this),A&&(this.callback=null,
queueMicrotask(()=>{this.runInAsyncScope(A,null,e,{opaque:t})}))}}e.exports=function e(A,t){if(void 0===t)return new Promise((t,r)=>{
e.call(this,A,(e,A)=>e?r(e):t(A))});try{const e=new UpgradeHandler(A,t);this.dispatch({...A,method:A.method||"GET",upgrade:A.protocol||"Websocket"},e)}catch(e){
if("function"!=typeof t)throw e;const r=A?.opaque;queueMicrotask(()=>t(e,{opaque:r}))}}}),2531:((e,A,t)=>{"use strict";e.exports.request=t(887),
e.exports.stream=t(4388),e.exports.pipeline=t(2466),e.exports.upgrade=t(6342),e.exports.connect=t(811)}),1328:((e,A,t)=>{"use strict"
;const r=t(4589),{Readable:s}=t(7075),{RequestAbortedError:o,NotSupportedError:n,InvalidArgumentError:i,AbortError:a}=t(3959),c=t(9500),{ReadableStreamFrom:g}=t(9500),E=Symbol("kConsume"),l=Symbol("kReading"),Q=Symbol("kBody"),h=Symbol("kAbort"),u=Symbol("kContentType"),B=Symbol("kContentLength"),C=()=>{}
;function I(e){return e[Q]&&!0===e[Q].locked||e[E]}function d(e){return c.isDisturbed(e)||I(e)}async function p(e,A){return r(!e[E]),new Promise((t,r)=>{
if(d(e)){const A=e._readableState;A.destroyed&&!1===A.closeEmitted?e.on("error",e=>{r(e)}).on("close",()=>{r(new TypeError("unusable"))
}):r(A.errored??new TypeError("unusable"))}else queueMicrotask(()=>{e[E]={type:A,stream:e,resolve:t,reject:r,length:0,body:[]},e.on("error",function(e){
D(this[E],e)}).on("close",function(){null!==this[E].body&&D(this[E],new o)}),f(e[E])})})}function f(e){if(null===e.body)return;const{_readableState:A}=e.stream
;if(A.bufferIndex){const t=A.bufferIndex,r=A.buffer.length;for(let s=t;s<r;s++)k(e,A.buffer[s])}else for(const t of A.buffer)k(e,t)
;for(A.endEmitted?y(this[E]):e.stream.on("end",function(){y(this[E])}),e.stream.resume();null!=e.stream.read(););}function m(e,A){
if(0===e.length||0===A)return"";const t=1===e.length?e[0]:Buffer.concat(e,A),r=t.length,s=r>2&&239===t[0]&&187===t[1]&&191===t[2]?3:0;return t.utf8Slice(s,r)}
function w(e,A){if(0===e.length||0===A)return new Uint8Array(0);if(1===e.length)return new Uint8Array(e[0])
;const t=new Uint8Array(Buffer.allocUnsafeSlow(A).buffer);let r=0;for(let A=0;A<e.length;++A){const s=e[A];t.set(s,r),r+=s.length}return t}function y(e){
const{type:A,body:t,resolve:r,stream:s,length:o}=e;try{
"text"===A?r(m(t,o)):"json"===A?r(JSON.parse(m(t,o))):"arrayBuffer"===A?r(w(t,o).buffer):"blob"===A?r(new Blob(t,{type:s[u]})):"bytes"===A&&r(w(t,o)),D(e)
}catch(e){s.destroy(e)}}function k(e,A){e.length+=A.length,e.body.push(A)}function D(e,A){null!==e.body&&(A?e.reject(A):e.resolve(),e.type=null,e.stream=null,
e.resolve=null,e.reject=null,e.length=0,e.body=null)}e.exports={Readable:class BodyReadable extends s{
constructor({resume:e,abort:A,contentType:t="",contentLength:r,highWaterMark:s=65536}){super({autoDestroy:!0,read:e,highWaterMark:s}),
this._readableState.dataEmitted=!1,this[h]=A,this[E]=null,this[Q]=null,this[u]=t,this[B]=r,this[l]=!1}destroy(e){
return e||this._readableState.endEmitted||(e=new o),e&&this[h](),super.destroy(e)}_destroy(e,A){this[l]?A(e):setImmediate(()=>{A(e)})}on(e,...A){
return"data"!==e&&"readable"!==e||(this[l]=!0),super.on(e,...A)}addListener(e,...A){return this.on(e,...A)}off(e,...A){const t=super.off(e,...A)
;return"data"!==e&&"readable"!==e||(this[l]=this.listenerCount("data")>0||this.listenerCount("readable")>0),t}removeListener(e,...A){return this.off(e,...A)}
push(e){return this[E]&&null!==e?(k(this[E],e),!this[l]||super.push(e)):super.push(e)}async text(){return p(this,"text")}async json(){return p(this,"json")}
async blob(){return p(this,"blob")}async bytes(){return p(this,"bytes")}async arrayBuffer(){return p(this,"arrayBuffer")}async formData(){throw new n}
get bodyUsed(){return c.isDisturbed(this)}get body(){return this[Q]||(this[Q]=g(this),this[E]&&(this[Q].getReader(),r(this[Q].locked))),this[Q]}async dump(e){
let A=Number.isFinite(e?.limit)?e.limit:131072;const t=e?.signal;if(null!=t&&("object"!=typeof t||!("aborted"in t)))throw new i("signal must be an AbortSignal")
;return t?.throwIfAborted(),this._readableState.closeEmitted?null:await new Promise((e,r)=>{this[B]>A&&this.destroy(new a);const s=()=>{
this.destroy(t.reason??new a)};t?.addEventListener("abort",s),this.on("close",function(){t?.removeEventListener("abort",s),t?.aborted?r(t.reason??new a):e(null)
}).on("error",C).on("data",function(e){A-=e.length,A<=0&&this.destroy()}).resume()})}},chunksDecode:m}}),363:((e,A,t)=>{
const r=t(4589),{ResponseStatusCodeError:s}=t(3959),{chunksDecode:o}=t(1328)
;const n=e=>e.length>15&&"/"===e[11]&&"a"===e[0]&&"p"===e[1]&&"p"===e[2]&&"l"===e[3]&&"i"===e[4]&&"c"===e[5]&&"a"===e[6]&&"t"===e[7]&&"i"===e[8]&&"o"===e[9]&&"n"===e[10]&&"j"===e[12]&&"s"===e[13]&&"o"===e[14]&&"n"===e[15],i=e=>e.length>4&&"/"===e[4]&&"t"===e[0]&&"e"===e[1]&&"x"===e[2]&&"t"===e[3]
;e.exports={getResolveErrorBodyCallback:async function({callback:e,body:A,contentType:t,statusCode:a,statusMessage:c,headers:g}){r(A);let E=[],l=0;try{
for await(const e of A)if(E.push(e),l+=e.length,l>131072){E=[],l=0;break}}catch{E=[],l=0}const Q=`Response status code ${a}${c?`: ${c}`:""}`
;if(204===a||!t||!l)return void queueMicrotask(()=>e(new s(Q,a,g)));const h=Error.stackTraceLimit;let u;Error.stackTraceLimit=0;try{
n(t)?u=JSON.parse(o(E,l)):i(t)&&(u=o(E,l))}catch{}finally{Error.stackTraceLimit=h}queueMicrotask(()=>e(new s(Q,a,g,u)))},isContentTypeApplicationJson:n,
isContentTypeText:i}}),1332:((e,A,t)=>{"use strict";const r=t(7030),s=t(4589),o=t(9500),{InvalidArgumentError:n,ConnectTimeoutError:i}=t(3959),a=t(4591)
;function c(){}let g,E;E=!global.FinalizationRegistry||process.env.NODE_V8_COVERAGE||process.env.UNDICI_NO_FG?class SimpleSessionCache{constructor(e){
this._maxCachedSessions=e,this._sessionCache=new Map}get(e){return this._sessionCache.get(e)}set(e,A){if(0!==this._maxCachedSessions){
if(this._sessionCache.size>=this._maxCachedSessions){const{value:e}=this._sessionCache.keys().next();this._sessionCache.delete(e)}this._sessionCache.set(e,A)}}
}:class WeakSessionCache{constructor(e){this._maxCachedSessions=e,this._sessionCache=new Map,this._sessionRegistry=new global.FinalizationRegistry(e=>{
if(this._sessionCache.size<this._maxCachedSessions)return;const A=this._sessionCache.get(e);void 0!==A&&void 0===A.deref()&&this._sessionCache.delete(e)})}
get(e){const A=this._sessionCache.get(e);return A?A.deref():null}set(e,A){0!==this._maxCachedSessions&&(this._sessionCache.set(e,new WeakRef(A)),
this._sessionRegistry.register(A,e))}};const l="win32"===process.platform?(e,A)=>{if(!A.timeout)return c;let t=null,r=null;const s=a.setFastTimeout(()=>{
t=setImmediate(()=>{r=setImmediate(()=>Q(e.deref(),A))})},A.timeout);return()=>{a.clearFastTimeout(s),clearImmediate(t),clearImmediate(r)}}:(e,A)=>{
if(!A.timeout)return c;let t=null;const r=a.setFastTimeout(()=>{t=setImmediate(()=>{Q(e.deref(),A)})},A.timeout);return()=>{a.clearFastTimeout(r),
clearImmediate(t)}};function Q(e,A){if(null==e)return;let t="Connect Timeout Error"
;Array.isArray(e.autoSelectFamilyAttemptedAddresses)?t+=` (attempted addresses: ${e.autoSelectFamilyAttemptedAddresses.join(", ")},`:t+=` (attempted address: ${A.hostname}:${A.port},`,
t+=` timeout: ${A.timeout}ms)`,o.destroy(e,new i(t))}e.exports=function({allowH2:e,maxCachedSessions:A,socketPath:i,timeout:a,session:c,...Q}){
if(null!=A&&(!Number.isInteger(A)||A<0))throw new n("maxCachedSessions must be a positive integer or zero");const h={path:i,...Q},u=new E(null==A?100:A)
;return a=null==a?1e4:a,e=null!=e&&e,function({hostname:A,host:n,protocol:i,port:E,servername:Q,localAddress:B,httpSocket:C},I){let d;if("https:"===i){
g||(g=t(1692));const r=(Q=Q||h.servername||o.getServerName(n)||null)||A;s(r);const i=c||u.get(r)||null;E=E||443,d=g.connect({highWaterMark:16384,...h,
servername:Q,session:i,localAddress:B,ALPNProtocols:e?["http/1.1","h2"]:["http/1.1"],socket:C,port:E,host:A}),d.on("session",function(e){u.set(r,e)})
}else s(!C,"httpSocket can only be sent on TLS update"),E=E||80,d=r.connect({highWaterMark:65536,...h,localAddress:B,port:E,host:A})
;if(null==h.keepAlive||h.keepAlive){const e=void 0===h.keepAliveInitialDelay?6e4:h.keepAliveInitialDelay;d.setKeepAlive(!0,e)}const p=l(new WeakRef(d),{
timeout:a,hostname:A,port:E});return d.setNoDelay(!0).once("https:"===i?"secureConnect":"connect",function(){if(queueMicrotask(p),I){const e=I;I=null,
e(null,this)}}).on("error",function(e){if(queueMicrotask(p),I){const A=I;I=null,A(e)}}),d}}}),2371:(e=>{"use strict"
;const A={},t=["Accept","Accept-Encoding","Accept-Language","Accept-Ranges","Access-Control-Allow-Credentials","Access-Control-Allow-Headers","Access-Control-Allow-Methods","Access-Control-Allow-Origin","Access-Control-Expose-Headers","Access-Control-Max-Age","Access-Control-Request-Headers","Access-Control-Request-Method","Age","Allow","Alt-Svc","Alt-Used","Authorization","Cache-Control","Clear-Site-Data","Connection","Content-Disposition","Content-Encoding","Content-Language","Content-Length","Content-Location","Content-Range","Content-Security-Policy","Content-Security-Policy-Report-Only","Content-Type","Cookie","Cross-Origin-Embedder-Policy","Cross-Origin-Opener-Policy","Cross-Origin-Resource-Policy","Date","Device-Memory","Downlink","ECT","ETag","Expect","Expect-CT","Expires","Forwarded","From","Host","If-Match","If-Modified-Since","If-None-Match","If-Range","If-Unmodified-Since","Keep-Alive","Last-Modified","Link","Location","Max-Forwards","Origin","Permissions-Policy","Pragma","Proxy-Authenticate","Proxy-Authorization","RTT","Range","Referer","Referrer-Policy","Refresh","Retry-After","Sec-WebSocket-Accept","Sec-WebSocket-Extensions","Sec-WebSocket-Key","Sec-WebSocket-Protocol","Sec-WebSocket-Version","Server","Server-Timing","Service-Worker-Allowed","Service-Worker-Navigation-Preload","Set-Cookie","SourceMap","Strict-Transport-Security","Supports-Loading-Mode","TE","Timing-Allow-Origin","Trailer","Transfer-Encoding","Upgrade","Upgrade-Insecure-Requests","User-Agent","Vary","Via","WWW-Authenticate","X-Content-Type-Options","X-DNS-Prefetch-Control","X-Frame-Options","X-Permitted-Cross-Domain-Policies","X-Powered-By","X-Requested-With","X-XSS-Protection"]
;for(let e=0;e<t.length;++e){const r=t[e],s=r.toLowerCase();A[r]=A[s]=s}Object.setPrototypeOf(A,null),e.exports={wellknownHeaderNames:t,
headerNameLowerCasedRecord:A}}),5458:((e,A,t)=>{"use strict";const r=t(3053),s=t(7975),o=s.debuglog("undici"),n=s.debuglog("fetch"),i=s.debuglog("websocket")
;let a=!1;const c={beforeConnect:r.channel("undici:client:beforeConnect"),connected:r.channel("undici:client:connected"),
connectError:r.channel("undici:client:connectError"),sendHeaders:r.channel("undici:client:sendHeaders"),create:r.channel("undici:request:create"),
bodySent:r.channel("undici:request:bodySent"),headers:r.channel("undici:request:headers"),trailers:r.channel("undici:request:trailers"),
error:r.channel("undici:request:error"),open:r.channel("undici:websocket:open"),close:r.channel("undici:websocket:close"),
socketError:r.channel("undici:websocket:socket_error"),ping:r.channel("undici:websocket:ping"),pong:r.channel("undici:websocket:pong")}
;if(o.enabled||n.enabled){const e=n.enabled?n:o;r.channel("undici:client:beforeConnect").subscribe(A=>{
const{connectParams:{version:t,protocol:r,port:s,host:o}}=A;e("connecting to %s using %s%s",`${o}${s?`:${s}`:""}`,r,t)}),
r.channel("undici:client:connected").subscribe(A=>{const{connectParams:{version:t,protocol:r,port:s,host:o}}=A
;e("connected to %s using %s%s",`${o}${s?`:${s}`:""}`,r,t)}),r.channel("undici:client:connectError").subscribe(A=>{
const{connectParams:{version:t,protocol:r,port:s,host:o},error:n}=A;e("connection to %s using %s%s errored - %s",`${o}${s?`:${s}`:""}`,r,t,n.message)}),
r.channel("undici:client:sendHeaders").subscribe(A=>{const{request:{method:t,path:r,origin:s}}=A;e("sending request to %s %s/%s",t,s,r)}),
r.channel("undici:request:headers").subscribe(A=>{const{request:{method:t,path:r,origin:s},response:{statusCode:o}}=A
;e("received response to %s %s/%s - HTTP %d",t,s,r,o)}),r.channel("undici:request:trailers").subscribe(A=>{const{request:{method:t,path:r,origin:s}}=A
;e("trailers received from %s %s/%s",t,s,r)}),r.channel("undici:request:error").subscribe(A=>{const{request:{method:t,path:r,origin:s},error:o}=A
;e("request to %s %s/%s errored - %s",t,s,r,o.message)}),a=!0}if(i.enabled){if(!a){const e=o.enabled?o:i;r.channel("undici:client:beforeConnect").subscribe(A=>{
const{connectParams:{version:t,protocol:r,port:s,host:o}}=A;e("connecting to %s%s using %s%s",o,s?`:${s}`:"",r,t)}),
r.channel("undici:client:connected").subscribe(A=>{const{connectParams:{version:t,protocol:r,port:s,host:o}}=A
;e("connected to %s%s using %s%s",o,s?`:${s}`:"",r,t)}),r.channel("undici:client:connectError").subscribe(A=>{
const{connectParams:{version:t,protocol:r,port:s,host:o},error:n}=A;e("connection to %s%s using %s%s errored - %s",o,s?`:${s}`:"",r,t,n.message)}),
r.channel("undici:client:sendHeaders").subscribe(A=>{const{request:{method:t,path:r,origin:s}}=A;e("sending request to %s %s/%s",t,s,r)})}
r.channel("undici:websocket:open").subscribe(e=>{const{address:{address:A,port:t}}=e;i("connection opened %s%s",A,t?`:${t}`:"")}),
r.channel("undici:websocket:close").subscribe(e=>{const{websocket:A,code:t,reason:r}=e;i("closed connection to %s - %s %s",A.url,t,r)}),
r.channel("undici:websocket:socket_error").subscribe(e=>{i("connection errored - %s",e.message)}),r.channel("undici:websocket:ping").subscribe(e=>{
i("ping received")}),r.channel("undici:websocket:pong").subscribe(e=>{i("pong received")})}e.exports={channels:c}}),3959:(e=>{"use strict"
;const A=Symbol.for("undici.error.UND_ERR");class UndiciError extends Error{constructor(e){super(e),this.name="UndiciError",this.code="UND_ERR"}
static[Symbol.hasInstance](e){return e&&!0===e[A]}[A]=!0}const t=Symbol.for("undici.error.UND_ERR_CONNECT_TIMEOUT")
;class ConnectTimeoutError extends UndiciError{constructor(e){super(e),this.name="ConnectTimeoutError",this.message=e||"Connect Timeout Error",
this.code="UND_ERR_CONNECT_TIMEOUT"}static[Symbol.hasInstance](e){return e&&!0===e[t]}[t]=!0}const r=Symbol.for("undici.error.UND_ERR_HEADERS_TIMEOUT")
;class HeadersTimeoutError extends UndiciError{constructor(e){super(e),this.name="HeadersTimeoutError",this.message=e||"Headers Timeout Error",
this.code="UND_ERR_HEADERS_TIMEOUT"}static[Symbol.hasInstance](e){return e&&!0===e[r]}[r]=!0}const s=Symbol.for("undici.error.UND_ERR_HEADERS_OVERFLOW")
;class HeadersOverflowError extends UndiciError{constructor(e){super(e),this.name="HeadersOverflowError",this.message=e||"Headers Overflow Error",
this.code="UND_ERR_HEADERS_OVERFLOW"}static[Symbol.hasInstance](e){return e&&!0===e[s]}[s]=!0}const o=Symbol.for("undici.error.UND_ERR_BODY_TIMEOUT")
;class BodyTimeoutError extends UndiciError{constructor(e){super(e),this.name="BodyTimeoutError",this.message=e||"Body Timeout Error",
this.code="UND_ERR_BODY_TIMEOUT"}static[Symbol.hasInstance](e){return e&&!0===e[o]}[o]=!0}const n=Symbol.for("undici.error.UND_ERR_RESPONSE_STATUS_CODE")
;class ResponseStatusCodeError extends UndiciError{constructor(e,A,t,r){super(e),this.name="ResponseStatusCodeError",
this.message=e||"Response Status Code Error",this.code="UND_ERR_RESPONSE_STATUS_CODE",this.body=r,this.status=A,this.statusCode=A,this.headers=t}
static[Symbol.hasInstance](e){return e&&!0===e[n]}[n]=!0}const i=Symbol.for("undici.error.UND_ERR_INVALID_ARG");class InvalidArgumentError extends UndiciError{
constructor(e){super(e),this.name="InvalidArgumentError",this.message=e||"Invalid Argument Error",this.code="UND_ERR_INVALID_ARG"}static[Symbol.hasInstance](e){
return e&&!0===e[i]}[i]=!0}const a=Symbol.for("undici.error.UND_ERR_INVALID_RETURN_VALUE");class InvalidReturnValueError extends UndiciError{constructor(e){
super(e),this.name="InvalidReturnValueError",this.message=e||"Invalid Return Value Error",this.code="UND_ERR_INVALID_RETURN_VALUE"}
static[Symbol.hasInstance](e){return e&&!0===e[a]}[a]=!0}const c=Symbol.for("undici.error.UND_ERR_ABORT");class AbortError extends UndiciError{constructor(e){
super(e),this.name="AbortError",this.message=e||"The operation was aborted",this.code="UND_ERR_ABORT"}static[Symbol.hasInstance](e){return e&&!0===e[c]}[c]=!0}
const g=Symbol.for("undici.error.UND_ERR_ABORTED");class RequestAbortedError extends AbortError{constructor(e){super(e),this.name="AbortError",
this.message=e||"Request aborted",this.code="UND_ERR_ABORTED"}static[Symbol.hasInstance](e){return e&&!0===e[g]}[g]=!0}
const E=Symbol.for("undici.error.UND_ERR_INFO");class InformationalError extends UndiciError{constructor(e){super(e),this.name="InformationalError",
this.message=e||"Request information",this.code="UND_ERR_INFO"}static[Symbol.hasInstance](e){return e&&!0===e[E]}[E]=!0}
const l=Symbol.for("undici.error.UND_ERR_REQ_CONTENT_LENGTH_MISMATCH");class RequestContentLengthMismatchError extends UndiciError{constructor(e){super(e),
this.name="RequestContentLengthMismatchError",this.message=e||"Request body length does not match content-length header",
this.code="UND_ERR_REQ_CONTENT_LENGTH_MISMATCH"}static[Symbol.hasInstance](e){return e&&!0===e[l]}[l]=!0}
const Q=Symbol.for("undici.error.UND_ERR_RES_CONTENT_LENGTH_MISMATCH");class ResponseContentLengthMismatchError extends UndiciError{constructor(e){super(e),
this.name="ResponseContentLengthMismatchError",this.message=e||"Response body length does not match content-length header",
this.code="UND_ERR_RES_CONTENT_LENGTH_MISMATCH"}static[Symbol.hasInstance](e){return e&&!0===e[Q]}[Q]=!0}const h=Symbol.for("undici.error.UND_ERR_DESTROYED")
;class ClientDestroyedError extends UndiciError{constructor(e){super(e),this.name="ClientDestroyedError",this.message=e||"The client is destroyed",
this.code="UND_ERR_DESTROYED"}static[Symbol.hasInstance](e){return e&&!0===e[h]}[h]=!0}const u=Symbol.for("undici.error.UND_ERR_CLOSED")
;class ClientClosedError extends UndiciError{constructor(e){super(e),this.name="ClientClosedError",this.message=e||"The client is closed",
this.code="UND_ERR_CLOSED"}static[Symbol.hasInstance](e){return e&&!0===e[u]}[u]=!0}const B=Symbol.for("undici.error.UND_ERR_SOCKET")
;class SocketError extends UndiciError{constructor(e,A){super(e),this.name="SocketError",this.message=e||"Socket error",this.code="UND_ERR_SOCKET",this.socket=A
}static[Symbol.hasInstance](e){return e&&!0===e[B]}[B]=!0}const C=Symbol.for("undici.error.UND_ERR_NOT_SUPPORTED");class NotSupportedError extends UndiciError{
constructor(e){super(e),this.name="NotSupportedError",this.message=e||"Not supported error",this.code="UND_ERR_NOT_SUPPORTED"}static[Symbol.hasInstance](e){
return e&&!0===e[C]}[C]=!0}const I=Symbol.for("undici.error.UND_ERR_BPL_MISSING_UPSTREAM");class BalancedPoolMissingUpstreamError extends UndiciError{
constructor(e){super(e),this.name="MissingUpstreamError",this.message=e||"No upstream has been added to the BalancedPool",
this.code="UND_ERR_BPL_MISSING_UPSTREAM"}static[Symbol.hasInstance](e){return e&&!0===e[I]}[I]=!0}const d=Symbol.for("undici.error.UND_ERR_HTTP_PARSER")
;class HTTPParserError extends Error{constructor(e,A,t){super(e),this.name="HTTPParserError",this.code=A?`HPE_${A}`:void 0,this.data=t?t.toString():void 0}
static[Symbol.hasInstance](e){return e&&!0===e[d]}[d]=!0}const p=Symbol.for("undici.error.UND_ERR_RES_EXCEEDED_MAX_SIZE")
;class ResponseExceededMaxSizeError extends UndiciError{constructor(e){super(e),this.name="ResponseExceededMaxSizeError",
this.message=e||"Response content exceeded max size",this.code="UND_ERR_RES_EXCEEDED_MAX_SIZE"}static[Symbol.hasInstance](e){return e&&!0===e[p]}[p]=!0}
const f=Symbol.for("undici.error.UND_ERR_REQ_RETRY");class RequestRetryError extends UndiciError{constructor(e,A,{headers:t,data:r}){super(e),
this.name="RequestRetryError",this.message=e||"Request retry error",this.code="UND_ERR_REQ_RETRY",this.statusCode=A,this.data=r,this.headers=t}
static[Symbol.hasInstance](e){return e&&!0===e[f]}[f]=!0}const m=Symbol.for("undici.error.UND_ERR_RESPONSE");class ResponseError extends UndiciError{
constructor(e,A,{headers:t,data:r}){super(e),this.name="ResponseError",this.message=e||"Response error",this.code="UND_ERR_RESPONSE",this.statusCode=A,
this.data=r,this.headers=t}static[Symbol.hasInstance](e){return e&&!0===e[m]}[m]=!0}const w=Symbol.for("undici.error.UND_ERR_PRX_TLS")
;class SecureProxyConnectionError extends UndiciError{constructor(e,A,t){super(A,{cause:e,...t??{}}),this.name="SecureProxyConnectionError",
this.message=A||"Secure Proxy Connection failed",this.code="UND_ERR_PRX_TLS",this.cause=e}static[Symbol.hasInstance](e){return e&&!0===e[w]}[w]=!0}
const y=Symbol.for("undici.error.UND_ERR_WS_MESSAGE_SIZE_EXCEEDED");class MessageSizeExceededError extends UndiciError{constructor(e){super(e),
this.name="MessageSizeExceededError",this.message=e||"Max decompressed message size exceeded",this.code="UND_ERR_WS_MESSAGE_SIZE_EXCEEDED"}
static[Symbol.hasInstance](e){return e&&!0===e[y]}get[y](){return!0}}e.exports={AbortError:AbortError,HTTPParserError:HTTPParserError,UndiciError:UndiciError,
HeadersTimeoutError:HeadersTimeoutError,HeadersOverflowError:HeadersOverflowError,BodyTimeoutError:BodyTimeoutError,
RequestContentLengthMismatchError:RequestContentLengthMismatchError,ConnectTimeoutError:ConnectTimeoutError,ResponseStatusCodeError:ResponseStatusCodeError,
InvalidArgumentError:InvalidArgumentError,InvalidReturnValueError:InvalidReturnValueError,RequestAbortedError:RequestAbortedError,
ClientDestroyedError:ClientDestroyedError,ClientClosedError:ClientClosedError,InformationalError:InformationalError,SocketError:SocketError,
NotSupportedError:NotSupportedError,ResponseContentLengthMismatchError:ResponseContentLengthMismatchError,
BalancedPoolMissingUpstreamError:BalancedPoolMissingUpstreamError,ResponseExceededMaxSizeError:ResponseExceededMaxSizeError,RequestRetryError:RequestRetryError,
ResponseError:ResponseError,SecureProxyConnectionError:SecureProxyConnectionError,MessageSizeExceededError:MessageSizeExceededError}}),9691:((e,A,t)=>{
"use strict"
;const{InvalidArgumentError:r,NotSupportedError:s}=t(3959),o=t(4589),{isValidHTTPToken:n,isValidHeaderValue:i,isStream:a,destroy:c,isBuffer:g,isFormDataLike:E,isIterable:l,isBlobLike:Q,buildURL:h,validateHandler:u,getServerName:B,normalizedMethodRecords:C}=t(9500),{channels:I}=t(5458),{headerNameLowerCasedRecord:d}=t(2371),p=/[^\u0021-\u00ff]/,f=Symbol("handler")
;function m(e,A,t){if(t&&"object"==typeof t&&!Array.isArray(t))throw new r(`invalid ${A} header`);if(void 0===t)return;let o=d[A]
;if(void 0===o&&(o=A.toLowerCase(),void 0===d[o]&&!n(o)))throw new r("invalid header key");if(Array.isArray(t)){const e=[]
;for(let s=0;s<t.length;s++)if("string"==typeof t[s]){if(!i(t[s]))throw new r(`invalid ${A} header`);e.push(t[s])}else if(null===t[s])e.push("");else{
if("object"==typeof t[s])throw new r(`invalid ${A} header`);{const o=`${t[s]}`;if(!i(o))throw new r(`invalid ${A} header`);e.push(o)}}t=e
}else if("string"==typeof t){if(!i(t))throw new r(`invalid ${A} header`)}else if(null===t)t="";else if(!i(t=`${t}`))throw new r(`invalid ${A} header`)
;if("host"===o){if(null!==e.host)throw new r("duplicate host header");if("string"!=typeof t)throw new r("invalid host header");e.host=t
}else if("content-length"===o){if(null!==e.contentLength)throw new r("duplicate content-length header");if(e.contentLength=parseInt(t,10),
!Number.isFinite(e.contentLength))throw new r("invalid content-length header")}else if(null===e.contentType&&"content-type"===o)e.contentType=t,
e.headers.push(A,t);else{if("transfer-encoding"===o||"keep-alive"===o||"upgrade"===o)throw new r(`invalid ${o} header`);if("connection"===o){
const A="string"==typeof t?t.toLowerCase():null;if("close"!==A&&"keep-alive"!==A)throw new r("invalid connection header");"close"===A&&(e.reset=!0)}else{
if("expect"===o)throw new s("expect header not supported");e.headers.push(A,t)}}}e.exports=class Request{
constructor(e,{path:A,method:t,body:s,headers:o,query:d,idempotent:w,blocking:y,upgrade:k,headersTimeout:D,bodyTimeout:b,reset:R,throwOnError:F,expectContinue:T,servername:S},U){
if("string"!=typeof A)throw new r("path must be a string")
;if("/"!==A[0]&&!A.startsWith("http://")&&!A.startsWith("https://")&&"CONNECT"!==t)throw new r("path must be an absolute URL or start with a slash")
;if(p.test(A))throw new r("invalid request path");if("string"!=typeof t)throw new r("method must be a string")
;if(void 0===C[t]&&!n(t))throw new r("invalid request method");if(k&&"string"!=typeof k)throw new r("upgrade must be a string")
;if(k&&!i(k))throw new r("invalid upgrade header");if(null!=D&&(!Number.isFinite(D)||D<0))throw new r("invalid headersTimeout")
;if(null!=b&&(!Number.isFinite(b)||b<0))throw new r("invalid bodyTimeout");if(null!=R&&"boolean"!=typeof R)throw new r("invalid reset")
;if(null!=T&&"boolean"!=typeof T)throw new r("invalid expectContinue");if(this.headersTimeout=D,this.bodyTimeout=b,this.throwOnError=!0===F,this.method=t,
this.abort=null,null==s)this.body=null;else if(a(s)){this.body=s;const e=this.body._readableState;e&&e.autoDestroy||(this.endHandler=function(){c(this)},
this.body.on("end",this.endHandler)),this.errorHandler=e=>{this.abort?this.abort(e):this.error=e},this.body.on("error",this.errorHandler)
}else if(g(s))this.body=s.byteLength?s:null;else if(ArrayBuffer.isView(s))this.body=s.buffer.byteLength?Buffer.from(s.buffer,s.byteOffset,s.byteLength):null;else if(s instanceof ArrayBuffer)this.body=s.byteLength?Buffer.from(s):null;else if("string"==typeof s)this.body=s.length?Buffer.from(s):null;else{
if(!(E(s)||l(s)||Q(s)))throw new r("body must be a string, a Buffer, a Readable stream, an iterable, or an async iterable");this.body=s}if(this.completed=!1,
this.aborted=!1,this.upgrade=k||null,this.path=d?h(A,d):A,this.origin=e,this.idempotent=null==w?"HEAD"===t||"GET"===t:w,this.blocking=null!=y&&y,
this.reset=null==R?null:R,this.host=null,this.contentLength=null,this.contentType=null,this.headers=[],this.expectContinue=null!=T&&T,Array.isArray(o)){
if(o.length%2!=0)throw new r("headers array must be even");for(let e=0;e<o.length;e+=2)m(this,o[e],o[e+1])
}else if(o&&"object"==typeof o)if(o[Symbol.iterator])for(const e of o){
if(!Array.isArray(e)||2!==e.length)throw new r("headers must be in key-value pair format");m(this,e[0],e[1])}else{const e=Object.keys(o)
;for(let A=0;A<e.length;++A)m(this,e[A],o[e[A]])}else if(null!=o)throw new r("headers must be an object or an array");u(U,t,k),this.servername=S||B(this.host),
this[f]=U,I.create.hasSubscribers&&I.create.publish({request:this})}onBodySent(e){if(this[f].onBodySent)try{return this[f].onBodySent(e)}catch(e){this.abort(e)}
}onRequestSent(){if(I.bodySent.hasSubscribers&&I.bodySent.publish({request:this}),this[f].onRequestSent)try{return this[f].onRequestSent()}catch(e){
this.abort(e)}}onConnect(e){if(o(!this.aborted),o(!this.completed),!this.error)return this.abort=e,this[f].onConnect(e);e(this.error)}onResponseStarted(){
return this[f].onResponseStarted?.()}onHeaders(e,A,t,r){o(!this.aborted),o(!this.completed),I.headers.hasSubscribers&&I.headers.publish({request:this,response:{
statusCode:e,headers:A,statusText:r}});try{return this[f].onHeaders(e,A,t,r)}catch(e){this.abort(e)}}onData(e){o(!this.aborted),o(!this.completed);try{
return this[f].onData(e)}catch(e){return this.abort(e),!1}}onUpgrade(e,A,t,r=""){this.onFinally(),o(!this.aborted),o(!this.completed),null!==e&&this.#e(e,A,r)
;const s=this[f].onUpgrade(e,A,t);return this.aborted||(this.completed=!0,null!==e&&this.#A()),s}onUpgradeResponse(e,A,t,r=""){o(!this.aborted),
o(this.completed),I.headers.hasSubscribers&&this.#e(e,t(A),r),this.#A()}onUpgradeError(e){o(!this.aborted),o(this.completed),
I.error.hasSubscribers&&I.error.publish({request:this,error:e})}#e(e,A,t){I.headers.hasSubscribers&&I.headers.publish({request:this,response:{statusCode:e,
headers:A,statusText:t}})}#A(){I.trailers.hasSubscribers&&I.trailers.publish({request:this,trailers:[]})}onComplete(e){this.onFinally(),o(!this.aborted),
this.completed=!0,I.trailers.hasSubscribers&&I.trailers.publish({request:this,trailers:e});try{return this[f].onComplete(e)}catch(e){this.onError(e)}}
onError(e){if(this.onFinally(),I.error.hasSubscribers&&I.error.publish({request:this,error:e}),!this.aborted)return this.aborted=!0,this[f].onError(e)}
onFinally(){this.errorHandler&&(this.body.off("error",this.errorHandler),this.errorHandler=null),this.endHandler&&(this.body.off("end",this.endHandler),
this.endHandler=null)}addHeader(e,A){return m(this,e,A),this}}}),8031:(e=>{e.exports={kClose:Symbol("close"),kDestroy:Symbol("destroy"),
kDispatch:Symbol("dispatch"),kUrl:Symbol("url"),kWriting:Symbol("writing"),kResuming:Symbol("resuming"),kQueue:Symbol("queue"),kConnect:Symbol("connect"),
kConnecting:Symbol("connecting"),kKeepAliveDefaultTimeout:Symbol("default keep alive timeout"),kKeepAliveMaxTimeout:Symbol("max keep alive timeout"),
kKeepAliveTimeoutThreshold:Symbol("keep alive timeout threshold"),kKeepAliveTimeoutValue:Symbol("keep alive timeout"),kKeepAlive:Symbol("keep alive"),
kHeadersTimeout:Symbol("headers timeout"),kBodyTimeout:Symbol("body timeout"),kServerName:Symbol("server name"),kLocalAddress:Symbol("local address"),
kHost:Symbol("host"),kNoRef:Symbol("no ref"),kBodyUsed:Symbol("used"),kBody:Symbol("abstracted request body"),kRunning:Symbol("running"),
kBlocking:Symbol("blocking"),kPending:Symbol("pending"),kSize:Symbol("size"),kBusy:Symbol("busy"),kQueued:Symbol("queued"),kFree:Symbol("free"),
kConnected:Symbol("connected"),kClosed:Symbol("closed"),kNeedDrain:Symbol("need drain"),kReset:Symbol("reset"),kDestroyed:Symbol.for("nodejs.stream.destroyed"),
kResume:Symbol("resume"),kOnError:Symbol("on error"),kMaxHeadersSize:Symbol("max headers size"),kRunningIdx:Symbol("running index"),
kPendingIdx:Symbol("pending index"),kError:Symbol("error"),kClients:Symbol("clients"),kClient:Symbol("client"),kParser:Symbol("parser"),
kOnDestroyed:Symbol("destroy callbacks"),kPipelining:Symbol("pipelining"),kSocket:Symbol("socket"),kHostHeader:Symbol("host header"),
kConnector:Symbol("connector"),kStrictContentLength:Symbol("strict content length"),kMaxRedirections:Symbol("maxRedirections"),
kMaxRequests:Symbol("maxRequestsPerClient"),kProxy:Symbol("proxy agent options"),kCounter:Symbol("socket request counter"),
kInterceptors:Symbol("dispatch interceptors"),kMaxResponseSize:Symbol("max response size"),kHTTP2Session:Symbol("http2Session"),
kHTTP2SessionState:Symbol("http2Session state"),kRetryHandlerDefaultRetry:Symbol("retry agent default retry"),kConstruct:Symbol("constructable"),
kListeners:Symbol("listeners"),kHTTPContext:Symbol("http context"),kMaxConcurrentStreams:Symbol("max concurrent streams"),
kNoProxyAgent:Symbol("no proxy agent"),kHttpProxyAgent:Symbol("http proxy agent"),kHttpsProxyAgent:Symbol("https proxy agent")}}),6868:((e,A,t)=>{"use strict"
;const{wellknownHeaderNames:r,headerNameLowerCasedRecord:s}=t(2371);class TstNode{value=null;left=null;middle=null;right=null;code;constructor(e,A,t){
if(void 0===t||t>=e.length)throw new TypeError("Unreachable");if((this.code=e.charCodeAt(t))>127)throw new TypeError("key must be ascii string")
;e.length!==++t?this.middle=new TstNode(e,A,t):this.value=A}add(e,A){const t=e.length;if(0===t)throw new TypeError("Unreachable");let r=0,s=this;for(;;){
const o=e.charCodeAt(r);if(o>127)throw new TypeError("key must be ascii string");if(s.code===o){if(t===++r){s.value=A;break}if(null===s.middle){
s.middle=new TstNode(e,A,r);break}s=s.middle}else if(s.code<o){if(null===s.left){s.left=new TstNode(e,A,r);break}s=s.left}else{if(null===s.right){
s.right=new TstNode(e,A,r);break}s=s.right}}}search(e){const A=e.length;let t=0,r=this;for(;null!==r&&t<A;){let s=e[t];for(s<=90&&s>=65&&(s|=32);null!==r;){
if(s===r.code){if(A===++t)return r;r=r.middle;break}r=r.code<s?r.left:r.right}}return null}}class TernarySearchTree{node=null;insert(e,A){
null===this.node?this.node=new TstNode(e,A,0):this.node.add(e,A)}lookup(e){return this.node?.search(e)?.value??null}}const o=new TernarySearchTree
;for(let e=0;e<r.length;++e){const A=s[r[e]];o.insert(A,A)}e.exports={TernarySearchTree:TernarySearchTree,tree:o}}),9500:((e,A,t)=>{"use strict"
;const r=t(4589),{kDestroyed:s,kBodyUsed:o,kListeners:n,kBody:i}=t(8031),{IncomingMessage:a}=t(7067),c=t(7075),g=t(7030),{Blob:E}=t(4573),l=t(7975),{stringify:Q}=t(1792),{EventEmitter:h}=t(8474),{InvalidArgumentError:u}=t(3959),{headerNameLowerCasedRecord:B}=t(2371),{tree:C}=t(6868),[I,d]=process.versions.node.split(".").map(e=>Number(e))
;class BodyAsyncIterable{constructor(e){this[i]=e,this[o]=!1}async*[Symbol.asyncIterator](){r(!this[o],"disturbed"),this[o]=!0,yield*this[i]}}function p(e){
return e&&"object"==typeof e&&"function"==typeof e.pipe&&"function"==typeof e.on}function f(e){if(null===e)return!1;if(e instanceof E)return!0
;if("object"!=typeof e)return!1;{const A=e[Symbol.toStringTag]
;return("Blob"===A||"File"===A)&&("stream"in e&&"function"==typeof e.stream||"arrayBuffer"in e&&"function"==typeof e.arrayBuffer)}}function m(e){
const A=parseInt(e,10);return A===Number(e)&&A>=0&&A<=65535}function w(e){
return null!=e&&"h"===e[0]&&"t"===e[1]&&"t"===e[2]&&"p"===e[3]&&(":"===e[4]||"s"===e[4]&&":"===e[5])}function y(e){if("string"==typeof e){
if(!w((e=new URL(e)).origin||e.protocol))throw new u("Invalid URL protocol: the URL must start with `http:` or `https:`.");return e}
if(!e||"object"!=typeof e)throw new u("Invalid URL: The URL argument must be a non-null object.");if(!(e instanceof URL)){
if(null!=e.port&&""!==e.port&&!1===m(e.port))throw new u("Invalid URL: port must be a valid integer or a string representation of an integer.")
;if(null!=e.path&&"string"!=typeof e.path)throw new u("Invalid URL path: the path must be a string or null/undefined.")
;if(null!=e.pathname&&"string"!=typeof e.pathname)throw new u("Invalid URL pathname: the pathname must be a string or null/undefined.")
;if(null!=e.hostname&&"string"!=typeof e.hostname)throw new u("Invalid URL hostname: the hostname must be a string or null/undefined.")
;if(null!=e.origin&&"string"!=typeof e.origin)throw new u("Invalid URL origin: the origin must be a string or null/undefined.")
;if(!w(e.origin||e.protocol))throw new u("Invalid URL protocol: the URL must start with `http:` or `https:`.")
;const A=null!=e.port?e.port:"https:"===e.protocol?443:80
;let t=null!=e.origin?e.origin:`${e.protocol||""}//${e.hostname||""}:${A}`,r=null!=e.path?e.path:`${e.pathname||""}${e.search||""}`
;return"/"===t[t.length-1]&&(t=t.slice(0,t.length-1)),r&&"/"!==r[0]&&(r=`/${r}`),new URL(`${t}${r}`)}
if(!w(e.origin||e.protocol))throw new u("Invalid URL protocol: the URL must start with `http:` or `https:`.");return e}function k(e){if("["===e[0]){
const A=e.indexOf("]");return r(-1!==A),e.substring(1,A)}const A=e.indexOf(":");return-1===A?e:e.substring(0,A)}function D(e){
return!(null==e||"function"!=typeof e[Symbol.iterator]&&"function"!=typeof e[Symbol.asyncIterator])}function b(e){if(null==e)return 0;if(p(e)){
const A=e._readableState;return A&&!1===A.objectMode&&!0===A.ended&&Number.isFinite(A.length)?A.length:null}
return f(e)?null!=e.size?e.size:null:S(e)?e.byteLength:null}function R(e){return e&&!!(e.destroyed||e[s]||c.isDestroyed?.(e))}const F=/timeout=(\d+)/
;function T(e){return"string"==typeof e?B[e]??e.toLowerCase():C.lookup(e)??e.toString("latin1").toLowerCase()}function S(e){
return e instanceof Uint8Array||Buffer.isBuffer(e)}const U="function"==typeof String.prototype.toWellFormed,N="function"==typeof String.prototype.isWellFormed
;function M(e){return U?`${e}`.toWellFormed():l.toUSVString(e)}function L(e){switch(e){case 34:case 40:case 41:case 44:case 47:case 58:case 59:case 60:case 61:
case 62:case 63:case 64:case 91:case 92:case 93:case 123:case 125:return!1;default:return e>=33&&e<=126}}const G=/[^\t\x20-\x7e\x80-\xff]/
;const v=Object.create(null);v.enumerable=!0;const Y={delete:"DELETE",DELETE:"DELETE",get:"GET",GET:"GET",head:"HEAD",HEAD:"HEAD",options:"OPTIONS",
OPTIONS:"OPTIONS",post:"POST",POST:"POST",put:"PUT",PUT:"PUT"},H={...Y,patch:"patch",PATCH:"PATCH"};Object.setPrototypeOf(Y,null),Object.setPrototypeOf(H,null),
e.exports={kEnumerableProperty:v,nop:function(){},isDisturbed:function(e){return!(!e||!c.isDisturbed(e)&&!e[o])},isErrored:function(e){
return!(!e||!c.isErrored(e))},isReadable:function(e){return!(!e||!c.isReadable(e))},toUSVString:M,isUSVString:function(e){
return N?`${e}`.isWellFormed():M(e)===`${e}`},isBlobLike:f,parseOrigin:function(e){if("/"!==(e=y(e)).pathname||e.search||e.hash)throw new u("invalid url")
;return e},parseURL:y,getServerName:function(e){if(!e)return null;r("string"==typeof e);const A=k(e);return g.isIP(A)?"":A},isStream:p,isIterable:D,
isAsyncIterable:function(e){return!(null==e||"function"!=typeof e[Symbol.asyncIterator])},isDestroyed:R,headerNameToString:T,
bufferToLowerCasedHeaderName:function(e){return C.lookup(e)??e.toString("latin1").toLowerCase()},addListener:function(e,A,t){return(e[n]??=[]).push([A,t]),
e.on(A,t),e},removeAllListeners:function(e){for(const[A,t]of e[n]??[])e.removeListener(A,t);e[n]=null},errorRequest:function(e,A,t){try{A.onError(t),
r(A.aborted)}catch(t){e.emit("error",t)}},parseRawHeaders:function(e){const A=e.length,t=new Array(A);let r,s,o=!1,n=-1,i=0;for(let A=0;A<e.length;A+=2)r=e[A],
s=e[A+1],"string"!=typeof r&&(r=r.toString()),"string"!=typeof s&&(s=s.toString("utf8")),i=r.length,
14!==i||"-"!==r[7]||"content-length"!==r&&"content-length"!==r.toLowerCase()?19!==i||"-"!==r[7]||"content-disposition"!==r&&"content-disposition"!==r.toLowerCase()||(n=A+1):o=!0,
t[A]=r,t[A+1]=s;return o&&-1!==n&&(t[n]=Buffer.from(t[n]).toString("latin1")),t},parseHeaders:function(e,A){void 0===A&&(A={});for(let t=0;t<e.length;t+=2){
const r=T(e[t]);let s=A[r];if(s)"string"==typeof s&&(s=[s],A[r]=s),s.push(e[t+1].toString("utf8"));else{const s=e[t+1]
;A[r]="string"==typeof s?s:Array.isArray(s)?s.map(e=>e.toString("utf8")):s.toString("utf8")}}
return"content-length"in A&&"content-disposition"in A&&(A["content-disposition"]=Buffer.from(A["content-disposition"]).toString("latin1")),A},
parseKeepAliveTimeout:function(e){const A=e.toString().match(F);return A?1e3*parseInt(A[1],10):null},destroy:function(e,A){
null!=e&&p(e)&&!R(e)&&("function"==typeof e.destroy?(Object.getPrototypeOf(e).constructor===a&&(e.socket=null),e.destroy(A)):A&&queueMicrotask(()=>{
e.emit("error",A)}),!0!==e.destroyed&&(e[s]=!0))},bodyLength:b,deepClone:function(e){return JSON.parse(JSON.stringify(e))},ReadableStreamFrom:function(e){let A
;return new ReadableStream({async start(){A=e[Symbol.asyncIterator]()},async pull(e){const{done:t,value:r}=await A.next();if(t)queueMicrotask(()=>{e.close(),
e.byobRequest?.respond(0)});else{const A=Buffer.isBuffer(r)?r:Buffer.from(r);A.byteLength&&e.enqueue(new Uint8Array(A))}return e.desiredSize>0},async cancel(e){
await A.return()},type:"bytes"})},isBuffer:S,validateHandler:function(e,A,t){if(!e||"object"!=typeof e)throw new u("handler must be an object")
;if("function"!=typeof e.onConnect)throw new u("invalid onConnect method");if("function"!=typeof e.onError)throw new u("invalid onError method")
;if("function"!=typeof e.onBodySent&&void 0!==e.onBodySent)throw new u("invalid onBodySent method");if(t||"CONNECT"===A){
if("function"!=typeof e.onUpgrade)throw new u("invalid onUpgrade method")}else{if("function"!=typeof e.onHeaders)throw new u("invalid onHeaders method")
;if("function"!=typeof e.onData)throw new u("invalid onData method");if("function"!=typeof e.onComplete)throw new u("invalid onComplete method")}},
getSocketInfo:function(e){return{localAddress:e.localAddress,localPort:e.localPort,remoteAddress:e.remoteAddress,remotePort:e.remotePort,
remoteFamily:e.remoteFamily,timeout:e.timeout,bytesWritten:e.bytesWritten,bytesRead:e.bytesRead}},isFormDataLike:function(e){
return e&&"object"==typeof e&&"function"==typeof e.append&&"function"==typeof e.delete&&"function"==typeof e.get&&"function"==typeof e.getAll&&"function"==typeof e.has&&"function"==typeof e.set&&"FormData"===e[Symbol.toStringTag]
},buildURL:function(e,A){if(e.includes("?")||e.includes("#"))throw new Error('Query params cannot be passed when url already contains "?" or "#".');const t=Q(A)
;return t&&(e+="?"+t),e},addAbortListener:function(e,A){return"addEventListener"in e?(e.addEventListener("abort",A,{once:!0}),
()=>e.removeEventListener("abort",A)):(e.addListener("abort",A),()=>e.removeListener("abort",A))},isValidHTTPToken:function(e){if(0===e.length)return!1
;for(let A=0;A<e.length;++A)if(!L(e.charCodeAt(A)))return!1;return!0},isValidHeaderValue:function(e){return!G.test(e)},isTokenCharCode:L,
parseRangeHeader:function(e){if(null==e||""===e)return{start:0,end:null,size:null};const A=e?e.match(/^bytes (\d+)-(\d+)\/(\d+)?$/):null;return A?{
start:parseInt(A[1]),end:A[2]?parseInt(A[2]):null,size:A[3]?parseInt(A[3]):null}:null},normalizedMethodRecordsBase:Y,normalizedMethodRecords:H,isValidPort:m,
isHttpOrHttpsPrefixed:w,nodeMajor:I,nodeMinor:d,safeHTTPMethods:["GET","HEAD","OPTIONS","TRACE"],wrapRequestBody:function(e){
return p(e)?(0===b(e)&&e.on("data",function(){r(!1)}),"boolean"!=typeof e.readableDidRead&&(e[o]=!1,h.prototype.on.call(e,"data",function(){this[o]=!0})),
e):e&&"function"==typeof e.pipeTo||e&&"string"!=typeof e&&!ArrayBuffer.isView(e)&&D(e)?new BodyAsyncIterable(e):e}}}),1745:((e,A,t)=>{"use strict"
;const{InvalidArgumentError:r}=t(3959),{kClients:s,kRunning:o,kClose:n,kDestroy:i,kDispatch:a,kInterceptors:c}=t(8031),g=t(1517),E=t(5928),l=t(1313),Q=t(9500),h=t(1576),u=Symbol("onConnect"),B=Symbol("onDisconnect"),C=Symbol("onConnectionError"),I=Symbol("maxRedirections"),d=Symbol("onDrain"),p=Symbol("factory"),f=Symbol("options")
;function m(e,A){return A&&1===A.connections?new l(e,A):new E(e,A)}e.exports=class Agent extends g{
constructor({factory:e=m,maxRedirections:A=0,connect:t,tls:o,...n}={}){if("function"!=typeof e)throw new r("factory must be a function.")
;if(null!=t&&"function"!=typeof t&&"object"!=typeof t)throw new r("connect must be a function or an object")
;if(!Number.isInteger(A)||A<0)throw new r("maxRedirections must be a positive number");super(n),t&&"function"!=typeof t&&(t={...t}),
o&&"function"!=typeof o&&(o={...o}),this[c]=n.interceptors?.Agent&&Array.isArray(n.interceptors.Agent)?n.interceptors.Agent:[h({maxRedirections:A})],this[f]={
...Q.deepClone(n),connect:t,tls:o},this[f].interceptors=n.interceptors?{...n.interceptors}:void 0,this[I]=A,this[p]=e,this[s]=new Map,this[d]=(e,A)=>{
this.emit("drain",e,[this,...A])},this[u]=(e,A)=>{this.emit("connect",e,[this,...A])},this[B]=(e,A,t)=>{this.emit("disconnect",e,[this,...A],t)},
this[C]=(e,A,t)=>{this.emit("connectionError",e,[this,...A],t)}}get[o](){let e=0;for(const A of this[s].values())e+=A[o];return e}[a](e,A){let t
;if(!e.origin||!("string"==typeof e.origin||e.origin instanceof URL))throw new r("opts.origin must be a non-empty string or URL.");t=String(e.origin)
;let o=this[s].get(t);return o||(o=this[p](e.origin,this[f]).on("drain",this[d]).on("connect",this[u]).on("disconnect",this[B]).on("connectionError",this[C]),
this[s].set(t,o)),o.dispatch(e,A)}async[n](){const e=[];for(const A of this[s].values())e.push(A.close());this[s].clear(),await Promise.all(e)}async[i](e){
const A=[];for(const t of this[s].values())A.push(t.destroy(e));this[s].clear(),await Promise.all(A)}}}),6681:((e,A,t)=>{"use strict"
;const{BalancedPoolMissingUpstreamError:r,InvalidArgumentError:s}=t(3959),{PoolBase:o,kClients:n,kNeedDrain:i,kAddClient:a,kRemoveClient:c,kGetDispatcher:g}=t(7292),E=t(5928),{kUrl:l,kInterceptors:Q}=t(8031),{parseOrigin:h}=t(9500),u=Symbol("factory"),B=Symbol("options"),C=Symbol("kGreatestCommonDivisor"),I=Symbol("kCurrentWeight"),d=Symbol("kIndex"),p=Symbol("kWeight"),f=Symbol("kMaxWeightPerServer"),m=Symbol("kErrorPenalty")
;function w(e,A){if(0===e)return A;for(;0!==A;){const t=A;A=e%A,e=t}return e}function y(e,A){return new E(e,A)}e.exports=class BalancedPool extends o{
constructor(e=[],{factory:A=y,...t}={}){if(super(),this[B]=t,this[d]=-1,this[I]=0,this[f]=this[B].maxWeightPerServer||100,this[m]=this[B].errorPenalty||15,
Array.isArray(e)||(e=[e]),"function"!=typeof A)throw new s("factory must be a function.")
;this[Q]=t.interceptors?.BalancedPool&&Array.isArray(t.interceptors.BalancedPool)?t.interceptors.BalancedPool:[],this[u]=A;for(const A of e)this.addUpstream(A)
;this._updateBalancedPoolStats()}addUpstream(e){const A=h(e).origin;if(this[n].find(e=>e[l].origin===A&&!0!==e.closed&&!0!==e.destroyed))return this
;const t=this[u](A,Object.assign({},this[B]));this[a](t),t.on("connect",()=>{t[p]=Math.min(this[f],t[p]+this[m])}),t.on("connectionError",()=>{
t[p]=Math.max(1,t[p]-this[m]),this._updateBalancedPoolStats()}),t.on("disconnect",(...e)=>{const A=e[2]
;A&&"UND_ERR_SOCKET"===A.code&&(t[p]=Math.max(1,t[p]-this[m]),this._updateBalancedPoolStats())});for(const e of this[n])e[p]=this[f]
;return this._updateBalancedPoolStats(),this}_updateBalancedPoolStats(){let e=0;for(let A=0;A<this[n].length;A++)e=w(this[n][A][p],e);this[C]=e}
removeUpstream(e){const A=h(e).origin,t=this[n].find(e=>e[l].origin===A&&!0!==e.closed&&!0!==e.destroyed);return t&&this[c](t),this}get upstreams(){
return this[n].filter(e=>!0!==e.closed&&!0!==e.destroyed).map(e=>e[l].origin)}[g](){if(0===this[n].length)throw new r
;if(!this[n].find(e=>!e[i]&&!0!==e.closed&&!0!==e.destroyed))return;if(this[n].map(e=>e[i]).reduce((e,A)=>e&&A,!0))return;let e=0,A=this[n].findIndex(e=>!e[i])
;for(;e++<this[n].length;){this[d]=(this[d]+1)%this[n].length;const e=this[n][this[d]];if(e[p]>this[n][A][p]&&!e[i]&&(A=this[d]),
0===this[d]&&(this[I]=this[I]-this[C],this[I]<=0&&(this[I]=this[f])),e[p]>=this[I]&&!e[i])return e}return this[I]=this[n][A][p],this[d]=A,this[n][A]}}}),
4393:((e,A,t)=>{"use strict"
;const r=t(4589),s=t(9500),{channels:o}=t(5458),n=t(4591),{RequestContentLengthMismatchError:i,ResponseContentLengthMismatchError:a,RequestAbortedError:c,InvalidArgumentError:g,HeadersTimeoutError:E,HeadersOverflowError:l,SocketError:Q,InformationalError:h,BodyTimeoutError:u,HTTPParserError:B,ResponseExceededMaxSizeError:C}=t(3959),{kUrl:I,kReset:d,kClient:p,kParser:f,kBlocking:m,kRunning:w,kPending:y,kSize:k,kWriting:D,kQueue:b,kNoRef:R,kKeepAliveDefaultTimeout:F,kHostHeader:T,kPendingIdx:S,kRunningIdx:U,kError:N,kPipelining:M,kSocket:L,kKeepAliveTimeoutValue:G,kMaxHeadersSize:v,kKeepAliveMaxTimeout:Y,kKeepAliveTimeoutThreshold:H,kHeadersTimeout:J,kBodyTimeout:O,kStrictContentLength:V,kMaxRequests:x,kCounter:P,kMaxResponseSize:_,kOnError:W,kResume:q,kHTTPContext:z}=t(8031),Z=t(748),K=Buffer.alloc(0),j=Buffer[Symbol.species],X=s.addListener,$=s.removeAllListeners,ee=Symbol("kIdleSocketValidation"),Ae=Symbol("kIdleSocketValidationTimeout"),te=Symbol("kSocketUsed")
;let re;let se=null,oe=async function(){const e=process.env.JEST_WORKER_ID?t(3922):void 0;let A;try{A=await WebAssembly.compile(t(3742))}catch(r){
A=await WebAssembly.compile(e||t(3922))}return await WebAssembly.instantiate(A,{env:{wasm_on_url:(e,A,t)=>0,wasm_on_status:(e,A,t)=>{r(ne.ptr===e)
;const s=A-ce+ie.byteOffset;return ne.onStatus(new j(ie.buffer,s,t))||0},wasm_on_message_begin:e=>(r(ne.ptr===e),ne.onMessageBegin()||0),
wasm_on_header_field:(e,A,t)=>{r(ne.ptr===e);const s=A-ce+ie.byteOffset;return ne.onHeaderField(new j(ie.buffer,s,t))||0},wasm_on_header_value:(e,A,t)=>{
r(ne.ptr===e);const s=A-ce+ie.byteOffset;return ne.onHeaderValue(new j(ie.buffer,s,t))||0},wasm_on_headers_complete:(e,A,t,s)=>(r(ne.ptr===e),
ne.onHeadersComplete(A,Boolean(t),Boolean(s))||0),wasm_on_body:(e,A,t)=>{r(ne.ptr===e);const s=A-ce+ie.byteOffset;return ne.onBody(new j(ie.buffer,s,t))||0},
wasm_on_message_complete:e=>(r(ne.ptr===e),ne.onMessageComplete()||0)}})}();oe.catch();let ne=null,ie=null,ae=0,ce=null;class Parser{
constructor(e,A,{exports:t}){r(Number.isFinite(e[v])&&e[v]>0),this.llhttp=t,this.ptr=this.llhttp.llhttp_alloc(Z.TYPE.RESPONSE),this.client=e,this.socket=A,
this.timeout=null,this.timeoutValue=null,this.timeoutType=null,this.statusCode=null,this.statusText="",this.upgrade=!1,this.headers=[],this.headersSize=0,
this.headersMaxSize=e[v],this.shouldKeepAlive=!1,this.paused=!1,this.resume=this.resume.bind(this),this.bytesRead=0,this.keepAlive="",this.contentLength="",
this.connection="",this.maxResponseSize=e[_]}setTimeout(e,A){e!==this.timeoutValue||1&A^1&this.timeoutType?(this.timeout&&(n.clearTimeout(this.timeout),
this.timeout=null),e&&(1&A?this.timeout=n.setFastTimeout(ge,e,new WeakRef(this)):(this.timeout=setTimeout(ge,e,new WeakRef(this)),this.timeout.unref())),
this.timeoutValue=e):this.timeout&&this.timeout.refresh&&this.timeout.refresh(),this.timeoutType=A}resume(){
!this.socket.destroyed&&this.paused&&(r(null!=this.ptr),r(null==ne),this.llhttp.llhttp_resume(this.ptr),r(5===this.timeoutType),
this.timeout&&this.timeout.refresh&&this.timeout.refresh(),this.paused=!1,this.execute(this.socket.read()||K),this.readMore())}readMore(){
for(;!this.paused&&this.ptr;){const e=this.socket.read();if(null===e)break;this.execute(e)}}execute(e){r(null!=this.ptr),r(null==ne),r(!this.paused)
;const{socket:A,llhttp:t}=this;e.length>ae&&(ce&&t.free(ce),ae=4096*Math.ceil(e.length/4096),ce=t.malloc(ae)),new Uint8Array(t.memory.buffer,ce,ae).set(e);try{
let r;try{ie=e,ne=this,r=t.llhttp_execute(this.ptr,ce,e.length)}catch(e){throw e}finally{ne=null,ie=null}const s=t.llhttp_get_error_pos(this.ptr)-ce
;if(r!==Z.ERROR.OK){const t=e.subarray(s);if(r===Z.ERROR.PAUSED_UPGRADE)this.onUpgrade(t);else{if(r!==Z.ERROR.PAUSED)throw this.createError(r,t);this.paused=!0,
A.unshift(t)}}}catch(e){s.destroy(A,e)}}finish(){r(null===ne),r(null!=this.ptr);const{llhttp:e}=this;if(this.paused){let A;do{e.llhttp_resume(this.ptr),
this.paused=!1,A=this.socket.read()||K,this.execute(A)}while(this.paused&&A.length>0);this.paused&&(e.llhttp_resume(this.ptr),this.paused=!1)}let A;try{ne=this,
A=e.llhttp_finish(this.ptr)}finally{ne=null}return A===Z.ERROR.OK?null:A===Z.ERROR.PAUSED||A===Z.ERROR.PAUSED_UPGRADE?(this.paused=!0,
null):this.createError(A,K)}createError(e,A){const{llhttp:t,contentLength:r,bytesRead:s}=this;if(r&&s!==parseInt(r,10))return new a
;const o=t.llhttp_get_error_reason(this.ptr);let n="";if(o){const e=new Uint8Array(t.memory.buffer,o).indexOf(0)
;n="Response does not match the HTTP/1.1 protocol ("+Buffer.from(t.memory.buffer,o,e).toString()+")"}return new B(n,Z.ERROR[e],A)}destroy(){r(null!=this.ptr),
r(null==ne),this.llhttp.llhttp_free(this.ptr),this.ptr=null,this.timeout&&n.clearTimeout(this.timeout),this.timeout=null,this.timeoutValue=null,
this.timeoutType=null,this.paused=!1}onStatus(e){this.statusText=e.toString()}onMessageBegin(){const{socket:e,client:A}=this;if(e.destroyed)return-1
;if(0===A[w])return s.destroy(e,new Q("bad response",s.getSocketInfo(e))),-1;const t=A[b][A[U]];if(!t)return-1;t.onResponseStarted()}onHeaderField(e){
const A=this.headers.length;1&A?this.headers[A-1]=Buffer.concat([this.headers[A-1],e]):this.headers.push(e),this.trackHeader(e.length)}onHeaderValue(e){
let A=this.headers.length;1&~A?this.headers[A-1]=Buffer.concat([this.headers[A-1],e]):(this.headers.push(e),A+=1);const t=this.headers[A-2];if(10===t.length){
const A=s.bufferToLowerCasedHeaderName(t);"keep-alive"===A?this.keepAlive+=e.toString():"connection"===A&&(this.connection+=e.toString())
}else 14===t.length&&"content-length"===s.bufferToLowerCasedHeaderName(t)&&(this.contentLength+=e.toString());this.trackHeader(e.length)}trackHeader(e){
this.headersSize+=e,this.headersSize>=this.headersMaxSize&&s.destroy(this.socket,new l)}onUpgrade(e){
const{upgrade:A,client:t,socket:o,headers:n,statusCode:i,statusText:a}=this;r(A),r(t[L]===o),r(!o.destroyed),r(!this.paused),r(!(1&n.length));const c=t[b][t[U]]
;r(c),r(c.upgrade||"CONNECT"===c.method),this.statusCode=null,this.statusText="",this.shouldKeepAlive=null,this.headers=[],this.headersSize=0,o.unshift(e),
o[f].destroy(),o[f]=null,o[p]=null,o[N]=null,$(o),t[L]=null,t[z]=null,t[b][t[U]++]=null,t.emit("disconnect",t[I],[t],new h("upgrade"));try{c.onUpgrade(i,n,o,a)
}catch(e){s.errorRequest(t,c,e),s.destroy(o,e)}t[q]()}onHeadersComplete(e,A,t){const{client:o,socket:n,headers:i,statusText:a}=this;if(n.destroyed)return-1
;if(0===o[w])return s.destroy(n,new Q("bad response",s.getSocketInfo(n))),-1;const c=o[b][o[U]];if(!c)return-1;if(r(!this.upgrade),r(this.statusCode<200),
100===e)return s.destroy(n,new Q("bad response",s.getSocketInfo(n))),-1;if(A&&!c.upgrade)return s.destroy(n,new Q("bad upgrade",s.getSocketInfo(n))),-1
;if(r(3===this.timeoutType),this.statusCode=e,this.shouldKeepAlive=t||"HEAD"===c.method&&!n[d]&&"keep-alive"===this.connection.toLowerCase(),
this.statusCode>=200){const e=null!=c.bodyTimeout?c.bodyTimeout:o[O];this.setTimeout(e,5)}else this.timeout&&this.timeout.refresh&&this.timeout.refresh()
;if("CONNECT"===c.method)return r(1===o[w]),this.upgrade=!0,2;if(A)return r(1===o[w]),this.upgrade=!0,2;if(r(!(1&this.headers.length)),this.headers=[],
this.headersSize=0,this.shouldKeepAlive&&o[M]){const e=this.keepAlive?s.parseKeepAliveTimeout(this.keepAlive):null;if(null!=e){const A=Math.min(e-o[H],o[Y])
;A<=0?n[d]=!0:o[G]=A}else o[G]=o[F]}else n[d]=!0;const g=!1===c.onHeaders(e,i,this.resume,a);return c.aborted?-1:"HEAD"===c.method||e<200?1:(n[m]&&(n[m]=!1,
o[q]()),g?Z.ERROR.PAUSED:0)}onBody(e){const{client:A,socket:t,statusCode:o,maxResponseSize:n}=this;if(t.destroyed)return-1;const i=A[b][A[U]];return r(i),
r(5===this.timeoutType),this.timeout&&this.timeout.refresh&&this.timeout.refresh(),r(o>=200),n>-1&&this.bytesRead+e.length>n?(s.destroy(t,new C),
-1):(this.bytesRead+=e.length,!1===i.onData(e)?Z.ERROR.PAUSED:void 0)}onMessageComplete(){
const{client:e,socket:A,statusCode:t,upgrade:o,headers:n,contentLength:i,bytesRead:c,shouldKeepAlive:g}=this;if(A.destroyed&&(!t||g))return-1;if(o)return
;r(t>=100),r(!(1&this.headers.length));const E=e[b][e[U]];return r(E),this.statusCode=null,this.statusText="",this.bytesRead=0,this.contentLength="",
this.keepAlive="",this.connection="",this.headers=[],this.headersSize=0,t<200?void 0:"HEAD"!==E.method&&i&&c!==parseInt(i,10)?(s.destroy(A,new a),
-1):(E.onComplete(n),e[b][e[U]++]=null,A[te]=!0,A[D]?(r(0===e[w]),s.destroy(A,new h("reset")),Z.ERROR.PAUSED):g?A[d]&&0===e[w]?(s.destroy(A,new h("reset")),
Z.ERROR.PAUSED):void(null==e[M]||1===e[M]?setImmediate(()=>e[q]()):e[q]()):(s.destroy(A,new h("reset")),Z.ERROR.PAUSED))}}function ge(e){
const{socket:A,timeoutType:t,client:o,paused:n}=e.deref();3===t?(!A[D]||A.writableNeedDrain||o[w]>1)&&(r(!n,"cannot be paused while waiting for headers"),
s.destroy(A,new E)):5===t?n||s.destroy(A,new u):8===t&&(r(0===o[w]&&o[G]),s.destroy(A,new h("socket idle timeout")))}function Ee(e){
e[Ae]&&(clearImmediate(e[Ae]),e[Ae]=null),e[ee]=0}function le(e,A){A[ee]=1,A[Ae]=setImmediate(()=>{A[Ae]=null,A[ee]=2,e[L]!==A||A.destroyed||e[q]()})}
function Qe(e){const A=e[L];if(A&&!A.destroyed){if(0===e[k]?!A[R]&&A.unref&&(A.unref(),A[R]=!0):A[R]&&A.ref&&(A.ref(),A[R]=!1),0===e[w]&&e[y]>0&&A[te]){
if(0===A[ee])return le(e,A),A[f].readMore(),void A.destroyed;if(1===A[ee])return A[f].readMore(),void A.destroyed}if(0===e[w]&&(A[f].readMore(),
A.destroyed))return;if(0===e[k])8!==A[f].timeoutType&&A[f].setTimeout(e[G],8);else if(e[w]>0&&A[f].statusCode<200&&3!==A[f].timeoutType){
const t=e[b][e[U]],r=null!=t.headersTimeout?t.headersTimeout:e[J];A[f].setTimeout(r,3)}}}function he(e){
return"GET"!==e&&"HEAD"!==e&&"OPTIONS"!==e&&"TRACE"!==e&&"CONNECT"!==e}function ue(e,A){const{method:n,path:a,host:E,upgrade:l,blocking:Q,reset:u}=A
;let{body:B,headers:C,contentLength:I}=A;const p="PUT"===n||"POST"===n||"PATCH"===n||"QUERY"===n||"PROPFIND"===n||"PROPPATCH"===n;if(s.isFormDataLike(B)){
re||(re=t(1448).extractBody);const[e,r]=re(B);null==A.contentType&&C.push("content-type",r),B=e.stream,I=e.length}else if(s.isBlobLike(B)&&null==A.contentType){
const t=B.type;if(t){const r=`${t}`;if(!s.isValidHeaderValue(r))return s.errorRequest(e,A,new g("invalid content-type header")),!1;C.push("content-type",r)}}
B&&"function"==typeof B.read&&B.read(0);const f=s.bodyLength(B);if(I=f??I,null===I&&(I=A.contentLength),0!==I||p||(I=null),
he(n)&&I>0&&null!==A.contentLength&&A.contentLength!==I){if(e[V])return s.errorRequest(e,A,new i),!1;process.emitWarning(new i)}const w=e[L];Ee(w);const y=t=>{
A.aborted||(A.completed?(A.upgrade||"CONNECT"===A.method)&&s.destroy(w,new h("aborted")):(s.errorRequest(e,A,t||new c),s.destroy(B),
s.destroy(w,new h("aborted"))))};try{A.onConnect(y)}catch(t){s.errorRequest(e,A,t)}if(A.aborted)return!1;"HEAD"===n&&(w[d]=!0),(l||"CONNECT"===n)&&(w[d]=!0),
null!=u&&(w[d]=u),e[x]&&w[P]++>=e[x]&&(w[d]=!0),Q&&(w[m]=!0);let k=`${n} ${a} HTTP/1.1\r\n`;if(k+="string"==typeof E?`host: ${E}\r\n`:e[T],
l?k+=`connection: upgrade\r\nupgrade: ${l}\r\n`:e[M]&&!w[d]?k+="connection: keep-alive\r\n":k+="connection: close\r\n",
Array.isArray(C))for(let e=0;e<C.length;e+=2){const A=C[e+0],t=C[e+1]
;if(Array.isArray(t))for(let e=0;e<t.length;e++)k+=`${A}: ${t[e]}\r\n`;else k+=`${A}: ${t}\r\n`}return o.sendHeaders.hasSubscribers&&o.sendHeaders.publish({
request:A,headers:k,socket:w
}),B&&0!==f?s.isBuffer(B)?Ce(y,B,e,A,w,I,k,p):s.isBlobLike(B)?"function"==typeof B.stream?de(y,B.stream(),e,A,w,I,k,p):Ie(y,B,e,A,w,I,k,p):s.isStream(B)?Be(y,B,e,A,w,I,k,p):s.isIterable(B)?de(y,B,e,A,w,I,k,p):r(!1):Ce(y,null,e,A,w,I,k,p),
!0}function Be(e,A,t,o,n,i,a,g){r(0!==i||0===t[w],"stream body cannot be pipelined");let E=!1;const l=new AsyncWriter({abort:e,socket:n,request:o,
contentLength:i,client:t,expectsPayload:g,header:a}),Q=function(e){if(!E)try{!l.write(e)&&this.pause&&this.pause()}catch(e){s.destroy(this,e)}},h=function(){
E||A.resume&&A.resume()},u=function(){if(queueMicrotask(()=>{A.removeListener("error",B)}),!E){const e=new c;queueMicrotask(()=>B(e))}},B=function(e){if(!E){
if(E=!0,r(n.destroyed||n[D]&&t[w]<=1),n.off("drain",h).off("error",B),A.removeListener("data",Q).removeListener("end",B).removeListener("close",u),!e)try{
l.end()}catch(A){e=A}l.destroy(e),!e||"UND_ERR_INFO"===e.code&&"reset"===e.message?s.destroy(A):s.destroy(A,e)}}
;A.on("data",Q).on("end",B).on("error",B).on("close",u),A.resume&&A.resume(),n.on("drain",h).on("error",B),
A.errorEmitted??A.errored?setImmediate(()=>B(A.errored)):(A.endEmitted??A.readableEnded)&&setImmediate(()=>B(null)),(A.closeEmitted??A.closed)&&setImmediate(u)}
function Ce(e,A,t,o,n,i,a,c){try{A?s.isBuffer(A)&&(r(i===A.byteLength,"buffer body must have content length"),n.cork(),
n.write(`${a}content-length: ${i}\r\n\r\n`,"latin1"),n.write(A),n.uncork(),o.onBodySent(A),
c||!1===o.reset||(n[d]=!0)):0===i?n.write(`${a}content-length: 0\r\n\r\n`,"latin1"):(r(null===i,"no body must not have content length"),
n.write(`${a}\r\n`,"latin1")),o.onRequestSent(),t[q]()}catch(A){e(A)}}async function Ie(e,A,t,s,o,n,a,c){r(n===A.size,"blob body must have content length");try{
if(null!=n&&n!==A.size)throw new i;const e=Buffer.from(await A.arrayBuffer());o.cork(),o.write(`${a}content-length: ${n}\r\n\r\n`,"latin1"),o.write(e),
o.uncork(),s.onBodySent(e),s.onRequestSent(),c||!1===s.reset||(o[d]=!0),t[q]()}catch(A){e(A)}}async function de(e,A,t,s,o,n,i,a){
r(0!==n||0===t[w],"iterator body cannot be pipelined");let c=null;function g(){if(c){const e=c;c=null,e()}}const E=()=>new Promise((e,A)=>{r(null===c),
o[N]?A(o[N]):c=e});o.on("close",g).on("drain",g);const l=new AsyncWriter({abort:e,socket:o,request:s,contentLength:n,client:t,expectsPayload:a,header:i});try{
for await(const e of A){if(o[N])throw o[N];l.write(e)||await E()}l.end()}catch(e){l.destroy(e)}finally{o.off("close",g).off("drain",g)}}class AsyncWriter{
constructor({abort:e,socket:A,request:t,contentLength:r,client:s,expectsPayload:o,header:n}){this.socket=A,this.request=t,this.contentLength=r,this.client=s,
this.bytesWritten=0,this.expectsPayload=o,this.header=n,this.abort=e,A[D]=!0}write(e){
const{socket:A,request:t,contentLength:r,client:s,bytesWritten:o,expectsPayload:n,header:a}=this;if(A[N])throw A[N];if(A.destroyed)return!1
;const c=Buffer.byteLength(e);if(!c)return!0;if(null!==r&&o+c>r){if(s[V])throw new i;process.emitWarning(new i)}A.cork(),0===o&&(n||!1===t.reset||(A[d]=!0),
null===r?A.write(`${a}transfer-encoding: chunked\r\n`,"latin1"):A.write(`${a}content-length: ${r}\r\n\r\n`,"latin1")),
null===r&&A.write(`\r\n${c.toString(16)}\r\n`,"latin1"),this.bytesWritten+=c;const g=A.write(e);return A.uncork(),t.onBodySent(e),
g||A[f].timeout&&3===A[f].timeoutType&&A[f].timeout.refresh&&A[f].timeout.refresh(),g}end(){
const{socket:e,contentLength:A,client:t,bytesWritten:r,expectsPayload:s,header:o,request:n}=this;if(n.onRequestSent(),e[D]=!1,e[N])throw e[N];if(!e.destroyed){
if(0===r?s?e.write(`${o}content-length: 0\r\n\r\n`,"latin1"):e.write(`${o}\r\n`,"latin1"):null===A&&e.write("\r\n0\r\n\r\n","latin1"),null!==A&&r!==A){
if(t[V])throw new i;process.emitWarning(new i)}e[f].timeout&&3===e[f].timeoutType&&e[f].timeout.refresh&&e[f].timeout.refresh(),t[q]()}}destroy(e){
const{socket:A,client:t,abort:s}=this;A[D]=!1,e&&(r(t[w]<=1,"pipeline should only contain this request"),s(e))}}e.exports=async function(e,A){e[L]=A,
se||(se=await oe,oe=null),A[R]=!1,A[D]=!1,A[d]=!1,A[m]=!1,A[ee]=0,A[Ae]=null,A[te]=!1,A[f]=new Parser(e,A,se),X(A,"error",function(e){const A=this[f]
;if("ECONNRESET"===e.code&&A.statusCode&&!A.shouldKeepAlive){const e=A.finish();return void(e&&(this[N]=e,this[p][W](e)))}this[N]=e,this[p][W](e)}),
X(A,"readable",function(){const e=this[f];e&&e.readMore()}),X(A,"end",function(){const e=this[f];if(e.statusCode&&!e.shouldKeepAlive){const A=e.finish()
;return void(A&&s.destroy(this,A))}s.destroy(this,new Q("other side closed",s.getSocketInfo(this)))}),X(A,"close",function(){const e=this[p],A=this[f];Ee(this),
A&&(this[N]||!A.statusCode||A.shouldKeepAlive||(this[N]=A.finish()||this[N]),this[f].destroy(),this[f]=null)
;const t=this[N]||new Q("closed",s.getSocketInfo(this));if(e[L]=null,e[z]=null,e.destroyed){r(0===e[y]);const A=e[b].splice(e[U]);for(let r=0;r<A.length;r++){
const o=A[r];s.errorRequest(e,o,t)}}else if(e[w]>0&&"UND_ERR_INFO"!==t.code){const A=e[b][e[U]];e[b][e[U]++]=null,s.errorRequest(e,A,t)}e[S]=e[U],r(0===e[w]),
e.emit("disconnect",e[I],[e],t),e[q]()});let t=!1;return A.on("close",()=>{t=!0}),{version:"h1",defaultPipelining:1,write:(...A)=>ue(e,...A),resume(){Qe(e)},
destroy(e,r){t?queueMicrotask(r):A.destroy(e).on("close",r)},get destroyed(){return A.destroyed},busy(t){if(A[D]||A[d]||A[m]||1===A[ee])return!0;if(t){
if(e[w]>0&&!t.idempotent)return!0;if(e[w]>0&&(t.upgrade||"CONNECT"===t.method))return!0
;if(e[w]>0&&0!==s.bodyLength(t.body)&&(s.isStream(t.body)||s.isAsyncIterable(t.body)||s.isFormDataLike(t.body)))return!0}return!1}}}}),3504:((e,A,t)=>{
"use strict"
;const r=t(4589),{errorMonitor:s}=t(8474),{pipeline:o}=t(7075),n=t(9500),{RequestContentLengthMismatchError:i,RequestAbortedError:a,SocketError:c,InformationalError:g}=t(3959),{kUrl:E,kReset:l,kClient:Q,kRunning:h,kPending:u,kQueue:B,kPendingIdx:C,kRunningIdx:I,kError:d,kSocket:p,kStrictContentLength:f,kOnError:m,kMaxConcurrentStreams:w,kHTTP2Session:y,kResume:k,kSize:D,kHTTPContext:b}=t(8031),R=Symbol("open streams")
;let F,T,S=!1;try{T=t(2467)}catch{T={constants:{}}}
const{constants:{HTTP2_HEADER_AUTHORITY:U,HTTP2_HEADER_METHOD:N,HTTP2_HEADER_PATH:M,HTTP2_HEADER_SCHEME:L,HTTP2_HEADER_CONTENT_LENGTH:G,HTTP2_HEADER_EXPECT:v,HTTP2_HEADER_STATUS:Y}}=T
;function H(e){const A=[]
;for(const[t,r]of Object.entries(e))if(Array.isArray(r))for(const e of r)A.push(Buffer.from(t),Buffer.from(e));else A.push(Buffer.from(t),Buffer.from(r))
;return A}function J(e){const{[Y]:A,...t}=e;return H(t)}function O(e){const A=e[p];!1===A?.destroyed&&(0===e[D]&&0===e[w]?(A.unref(),e[y].unref()):(A.ref(),
e[y].ref()))}function V(e){this[p][d]=e,this[Q][m](e)}function x(e,A,t){if(0===t){const t=new g(`HTTP/2: "frameError" received - type ${e}, code ${A}`)
;this[p][d]=t,this[Q][m](t)}}function P(){const e=new c("other side closed",n.getSocketInfo(this[p]));this.destroy(e),n.destroy(this[p],e)}function _(e){
const A=this[d]||new c(`HTTP/2: "GOAWAY" frame received with code ${e}`,n.getSocketInfo(this)),t=this[Q];if(t[p]=null,t[b]=null,
null!=this[y]&&(this[y].destroy(A),this[y]=null),n.destroy(this[p],A),t[I]<t[B].length){const e=t[B][t[I]];t[B][t[I]++]=null,n.errorRequest(t,e,A),t[C]=t[I]}
r(0===t[h]),t.emit("disconnect",t[E],[t],A),t[k]()}function W(e){return"GET"!==e&&"HEAD"!==e&&"OPTIONS"!==e&&"TRACE"!==e&&"CONNECT"!==e}function q(e,A){
const o=e[y],{method:c,path:l,host:Q,upgrade:h,expectContinue:u,signal:d,headers:m}=A;let{body:w}=A
;if(h)return n.errorRequest(e,A,new Error("Upgrade not supported for H2")),!1;const D={};for(let e=0;e<m.length;e+=2){const A=m[e+0],t=m[e+1]
;if(Array.isArray(t))for(let e=0;e<t.length;e++)D[A]?D[A]+=`,${t[e]}`:D[A]=t[e];else D[A]=t}let b;const{hostname:T,port:S}=e[E];D[U]=Q||`${T}${S?`:${S}`:""}`,
D[N]=c;const O=t=>{A.aborted||(A.completed?"CONNECT"===c&&null!=b&&n.destroy(b,t||new a):(t=t||new a,n.errorRequest(e,A,t),null!=b&&n.destroy(b,t),
n.destroy(w,t),e[B][e[I]++]=null,e[k]()))};try{A.onConnect(O)}catch(t){n.errorRequest(e,A,t)}if(A.aborted)return!1;if("CONNECT"===c){o.ref(),b=o.request(D,{
endStream:!1,signal:d});let t=!1;const r=e=>{t=!0,b.off(s,n),A.onUpgradeResponse(Number(e[Y]),e,J)},n=e=>{t=!0,b.off("response",r),A.onUpgradeError(e)},i=()=>{
try{A.onUpgrade(null,null,b)}catch(e){return b.off("response",r),void O(e)}A.aborted||(b.off("error",O),b.once(s,n),e[B][e[I]++]=null)}
;return b.once("response",r),b.once("error",O),++o[R],i(),b.once("close",()=>{!t&&A.completed&&(b.off("response",r),b.off(s,n),
A.onUpgradeError(new g(`HTTP/2: "stream error" received - code ${b.rstCode}`))),o[R]-=1,0===o[R]&&o.unref()}),!0}D[M]=l,D[L]="https"
;const V="PUT"===c||"POST"===c||"PATCH"===c;w&&"function"==typeof w.read&&w.read(0);let x=n.bodyLength(w);if(n.isFormDataLike(w)){F??=t(1448).extractBody
;const[e,A]=F(w);D["content-type"]=A,w=e.stream,x=e.length}if(null==x&&(x=A.contentLength),0!==x&&V||(x=null),
W(c)&&x>0&&null!=A.contentLength&&A.contentLength!==x){if(e[f])return n.errorRequest(e,A,new i),!1;process.emitWarning(new i)}
null!=x&&(r(w,"no body must not have content length"),D[G]=`${x}`),o.ref();const P="GET"===c||"HEAD"===c||null===w;return u?(D[v]="100-continue",b=o.request(D,{
endStream:P,signal:d}),b.once("continue",_)):(b=o.request(D,{endStream:P,signal:d}),_()),++o[R],b.once("response",t=>{const{[Y]:r,...s}=t
;if(A.onResponseStarted(),A.aborted){const t=new a;return n.errorRequest(e,A,t),void n.destroy(b,t)}
!1===A.onHeaders(Number(r),H(s),b.resume.bind(b),"")&&b.pause(),b.on("data",e=>{!1===A.onData(e)&&b.pause()})}),b.once("end",()=>{
(null==b.state?.state||b.state.state<6)&&A.onComplete([]),0===o[R]&&o.unref(),O(new g("HTTP/2: stream half-closed (remote)")),e[B][e[I]++]=null,e[C]=e[I],e[k]()
}),b.once("close",()=>{o[R]-=1,0===o[R]&&o.unref()}),b.once("error",function(e){O(e)}),b.once("frameError",(e,A)=>{
O(new g(`HTTP/2: "frameError" received - type ${e}, code ${A}`))}),!0;function _(){
w&&0!==x?n.isBuffer(w)?z(O,b,w,e,A,e[p],x,V):n.isBlobLike(w)?"function"==typeof w.stream?j(O,b,w.stream(),e,A,e[p],x,V):K(O,b,w,e,A,e[p],x,V):n.isStream(w)?Z(O,e[p],V,b,w,e,A,x):n.isIterable(w)?j(O,b,w,e,A,e[p],x,V):r(!1):z(O,b,null,e,A,e[p],x,V)
}}function z(e,A,t,s,o,i,a,c){try{null!=t&&n.isBuffer(t)&&(r(a===t.byteLength,"buffer body must have content length"),A.cork(),A.write(t),A.uncork(),A.end(),
o.onBodySent(t)),c||(i[l]=!0),o.onRequestSent(),s[k]()}catch(A){e(A)}}function Z(e,A,t,s,i,a,c,g){r(0!==g||0===a[h],"stream body cannot be pipelined")
;const E=o(i,s,r=>{r?(n.destroy(E,r),e(r)):(n.removeAllListeners(E),c.onRequestSent(),t||(A[l]=!0),a[k]())});n.addListener(E,"data",function(e){c.onBodySent(e)
})}async function K(e,A,t,s,o,n,a,c){r(a===t.size,"blob body must have content length");try{if(null!=a&&a!==t.size)throw new i
;const e=Buffer.from(await t.arrayBuffer());A.cork(),A.write(e),A.uncork(),A.end(),o.onBodySent(e),o.onRequestSent(),c||(n[l]=!0),s[k]()}catch(A){e(A)}}
async function j(e,A,t,s,o,n,i,a){r(0!==i||0===s[h],"iterator body cannot be pipelined");let c=null;function g(){if(c){const e=c;c=null,e()}}
const E=()=>new Promise((e,A)=>{r(null===c),n[d]?A(n[d]):c=e});A.on("close",g).on("drain",g);try{for await(const e of t){if(n[d])throw n[d];const t=A.write(e)
;o.onBodySent(e),t||await E()}A.end(),o.onRequestSent(),a||(n[l]=!0),s[k]()}catch(A){e(A)}finally{A.off("close",g).off("drain",g)}}
e.exports=async function(e,A){e[p]=A,S||(S=!0,process.emitWarning("H2 support is experimental, expect them to change at any time.",{code:"UNDICI-H2"}))
;const t=T.connect(e[E],{createConnection:()=>A,peerMaxConcurrentStreams:e[w]});t[R]=0,t[Q]=e,t[p]=A,n.addListener(t,"error",V),n.addListener(t,"frameError",x),
n.addListener(t,"end",P),n.addListener(t,"goaway",_),n.addListener(t,"close",function(){
const{[Q]:e}=this,{[p]:A}=e,t=this[p][d]||this[d]||new c("closed",n.getSocketInfo(A));if(e[y]=null,e.destroyed){r(0===e[u]);const A=e[B].splice(e[I])
;for(let r=0;r<A.length;r++){const s=A[r];n.errorRequest(e,s,t)}}}),t.unref(),e[y]=t,A[y]=t,n.addListener(A,"error",function(e){this[d]=e,this[Q][m](e)}),
n.addListener(A,"end",function(){n.destroy(this,new c("other side closed",n.getSocketInfo(this)))}),n.addListener(A,"close",function(){
const A=this[d]||new c("closed",n.getSocketInfo(this));e[p]=null,null!=this[y]&&this[y].destroy(A),e[C]=e[I],r(0===e[h]),e.emit("disconnect",e[E],[e],A),e[k]()
});let s=!1;return A.on("close",()=>{s=!0}),{version:"h2",defaultPipelining:1/0,write:(...A)=>q(e,...A),resume(){O(e)},destroy(e,t){
s?queueMicrotask(t):A.destroy(e).on("close",t)},get destroyed(){return A.destroyed},busy:()=>!1}}}),1313:((e,A,t)=>{"use strict"
;const r=t(4589),s=t(7030),o=t(7067),n=t(9500),{channels:i}=t(5458),a=t(9691),c=t(1517),{InvalidArgumentError:g,InformationalError:E,ClientDestroyedError:l}=t(3959),Q=t(1332),{kUrl:h,kServerName:u,kClient:B,kBusy:C,kConnect:I,kResuming:d,kRunning:p,kPending:f,kSize:m,kQueue:w,kConnected:y,kConnecting:k,kNeedDrain:D,kKeepAliveDefaultTimeout:b,kHostHeader:R,kPendingIdx:F,kRunningIdx:T,kError:S,kPipelining:U,kKeepAliveTimeoutValue:N,kMaxHeadersSize:M,kKeepAliveMaxTimeout:L,kKeepAliveTimeoutThreshold:G,kHeadersTimeout:v,kBodyTimeout:Y,kStrictContentLength:H,kConnector:J,kMaxRedirections:O,kMaxRequests:V,kCounter:x,kClose:P,kDestroy:_,kDispatch:W,kInterceptors:q,kLocalAddress:z,kMaxResponseSize:Z,kOnError:K,kHTTPContext:j,kMaxConcurrentStreams:X,kResume:$}=t(8031),ee=t(4393),Ae=t(3504)
;let te=!1;const re=Symbol("kClosedResolve"),se=()=>{};function oe(e){return e[U]??e[j]?.defaultPipelining??1}const ne=t(1576);function ie(e,A){
if(0===e[p]&&"UND_ERR_INFO"!==A.code&&"UND_ERR_SOCKET"!==A.code){r(e[F]===e[T]);const t=e[w].splice(e[T]);for(let r=0;r<t.length;r++){const s=t[r]
;n.errorRequest(e,s,A)}r(0===e[m])}}async function ae(e){r(!e[k]),r(!e[j]);let{host:A,hostname:t,protocol:o,port:a}=e[h];if("["===t[0]){const e=t.indexOf("]")
;r(-1!==e);const A=t.substring(1,e);r(s.isIP(A)),t=A}e[k]=!0,i.beforeConnect.hasSubscribers&&i.beforeConnect.publish({connectParams:{host:A,hostname:t,
protocol:o,port:a,version:e[j]?.version,servername:e[u],localAddress:e[z]},connector:e[J]});try{const s=await new Promise((r,s)=>{e[J]({host:A,hostname:t,
protocol:o,port:a,servername:e[u],localAddress:e[z]},(e,A)=>{e?s(e):r(A)})});if(e.destroyed)return void n.destroy(s.on("error",se),new l);r(s);try{
e[j]="h2"===s.alpnProtocol?await Ae(e,s):await ee(e,s)}catch(e){throw s.destroy().on("error",se),e}e[k]=!1,s[x]=0,s[V]=e[V],s[B]=e,s[S]=null,
i.connected.hasSubscribers&&i.connected.publish({connectParams:{host:A,hostname:t,protocol:o,port:a,version:e[j]?.version,servername:e[u],localAddress:e[z]},
connector:e[J],socket:s}),e.emit("connect",e[h],[e])}catch(s){if(e.destroyed)return;if(e[k]=!1,i.connectError.hasSubscribers&&i.connectError.publish({
connectParams:{host:A,hostname:t,protocol:o,port:a,version:e[j]?.version,servername:e[u],localAddress:e[z]},connector:e[J],error:s}),
"ERR_TLS_CERT_ALTNAME_INVALID"===s.code)for(r(0===e[p]);e[f]>0&&e[w][e[F]].servername===e[u];){const A=e[w][e[F]++];n.errorRequest(e,A,s)}else ie(e,s)
;e.emit("connectionError",e[h],[e],s)}e[$]()}function ce(e){e[D]=0,e.emit("drain",e[h],[e])}function ge(e,A){2!==e[d]&&(e[d]=2,Ee(e,A),e[d]=0,
e[T]>256&&(e[w].splice(0,e[T]),e[F]-=e[T],e[T]=0))}function Ee(e,A){for(;;){if(e.destroyed)return void r(0===e[f]);if(e[re]&&!e[m])return e[re](),
void(e[re]=null);if(e[j]&&e[j].resume(),e[C])e[D]=2;else if(2===e[D]){A?(e[D]=1,queueMicrotask(()=>ce(e))):ce(e);continue}if(0===e[f])return
;if(e[p]>=(oe(e)||1))return;const t=e[w][e[F]];if("https:"===e[h].protocol&&e[u]!==t.servername){if(e[p]>0)return;e[u]=t.servername,
e[j]?.destroy(new E("servername changed"),()=>{e[j]=null,ge(e)})}if(e[k])return;if(!e[j])return void ae(e);if(e[j].destroyed)return;if(e[j].busy(t))return
;!t.aborted&&e[j].write(t)?e[F]++:e[w].splice(e[F],1)}}e.exports=class Client extends c{
constructor(e,{interceptors:A,maxHeaderSize:t,headersTimeout:r,socketTimeout:i,requestTimeout:a,connectTimeout:c,bodyTimeout:E,idleTimeout:l,keepAlive:B,keepAliveTimeout:C,maxKeepAliveTimeout:I,keepAliveMaxTimeout:p,keepAliveTimeoutThreshold:f,socketPath:m,pipelining:y,tls:k,strictContentLength:S,maxCachedSessions:x,maxRedirections:P,connect:_,maxRequestsPerClient:W,localAddress:ee,maxResponseSize:Ae,autoSelectFamily:se,autoSelectFamilyAttemptTimeout:oe,maxConcurrentStreams:ae,allowH2:ce,webSocket:Ee,eventSource:le}={}){
if(super({webSocket:Ee,eventSource:le}),void 0!==B)throw new g("unsupported keepAlive, use pipelining=0 instead")
;if(void 0!==i)throw new g("unsupported socketTimeout, use headersTimeout & bodyTimeout instead")
;if(void 0!==a)throw new g("unsupported requestTimeout, use headersTimeout & bodyTimeout instead")
;if(void 0!==l)throw new g("unsupported idleTimeout, use keepAliveTimeout instead")
;if(void 0!==I)throw new g("unsupported maxKeepAliveTimeout, use keepAliveMaxTimeout instead")
;if(null!=t&&!Number.isFinite(t))throw new g("invalid maxHeaderSize");if(null!=m&&"string"!=typeof m)throw new g("invalid socketPath")
;if(null!=c&&(!Number.isFinite(c)||c<0))throw new g("invalid connectTimeout");if(null!=C&&(!Number.isFinite(C)||C<=0))throw new g("invalid keepAliveTimeout")
;if(null!=p&&(!Number.isFinite(p)||p<=0))throw new g("invalid keepAliveMaxTimeout")
;if(null!=f&&!Number.isFinite(f))throw new g("invalid keepAliveTimeoutThreshold")
;if(null!=r&&(!Number.isInteger(r)||r<0))throw new g("headersTimeout must be a positive integer or zero")
;if(null!=E&&(!Number.isInteger(E)||E<0))throw new g("bodyTimeout must be a positive integer or zero")
;if(null!=_&&"function"!=typeof _&&"object"!=typeof _)throw new g("connect must be a function or an object")
;if(null!=P&&(!Number.isInteger(P)||P<0))throw new g("maxRedirections must be a positive number")
;if(null!=W&&(!Number.isInteger(W)||W<0))throw new g("maxRequestsPerClient must be a positive number")
;if(null!=ee&&("string"!=typeof ee||0===s.isIP(ee)))throw new g("localAddress must be valid string IP address")
;if(null!=Ae&&(!Number.isInteger(Ae)||Ae<-1))throw new g("maxResponseSize must be a positive number")
;if(null!=oe&&(!Number.isInteger(oe)||oe<-1))throw new g("autoSelectFamilyAttemptTimeout must be a positive number")
;if(null!=ce&&"boolean"!=typeof ce)throw new g("allowH2 must be a valid boolean value")
;if(null!=ae&&("number"!=typeof ae||ae<1))throw new g("maxConcurrentStreams must be a positive integer, greater than 0");"function"!=typeof _&&(_=Q({...k,
maxCachedSessions:x,allowH2:ce,socketPath:m,timeout:c,...se?{autoSelectFamily:se,autoSelectFamilyAttemptTimeout:oe}:void 0,..._})),
A?.Client&&Array.isArray(A.Client)?(this[q]=A.Client,
te||(te=!0,process.emitWarning("Client.Options#interceptor is deprecated. Use Dispatcher#compose instead.",{code:"UNDICI-CLIENT-INTERCEPTOR-DEPRECATED"
}))):this[q]=[ne({maxRedirections:P})],this[h]=n.parseOrigin(e),this[J]=_,this[U]=null!=y?y:1,this[M]=t||o.maxHeaderSize,this[b]=null==C?4e3:C,
this[L]=null==p?6e5:p,this[G]=null==f?2e3:f,this[N]=this[b],this[u]=null,this[z]=null!=ee?ee:null,this[d]=0,this[D]=0,
this[R]=`host: ${this[h].hostname}${this[h].port?`:${this[h].port}`:""}\r\n`,this[Y]=null!=E?E:3e5,this[v]=null!=r?r:3e5,this[H]=null==S||S,this[O]=P,this[V]=W,
this[re]=null,this[Z]=Ae>-1?Ae:-1,this[X]=null!=ae?ae:100,this[j]=null,this[w]=[],this[T]=0,this[F]=0,this[$]=e=>ge(this,e),this[K]=e=>ie(this,e)}
get pipelining(){return this[U]}set pipelining(e){this[U]=e,this[$](!0)}get[f](){return this[w].length-this[F]}get[p](){return this[F]-this[T]}get[m](){
return this[w].length-this[T]}get[y](){return!!this[j]&&!this[k]&&!this[j].destroyed}get[C](){
return Boolean(this[j]?.busy(null)||this[m]>=(oe(this)||1)||this[f]>0)}[I](e){ae(this),this.once("connect",e)}[W](e,A){
const t=e.origin||this[h].origin,r=new a(t,e,A);return this[w].push(r),this[d]||(null==n.bodyLength(r.body)&&n.isIterable(r.body)?(this[d]=1,
queueMicrotask(()=>ge(this))):this[$](!0)),this[d]&&2!==this[D]&&this[C]&&(this[D]=2),this[D]<2}async[P](){return new Promise(e=>{this[m]?this[re]=e:e(null)})}
async[_](e){return new Promise(A=>{const t=this[w].splice(this[F]);for(let A=0;A<t.length;A++){const r=t[A];n.errorRequest(this,r,e)}const r=()=>{
this[re]&&(this[re](),this[re]=null),A(null)};this[j]?(this[j].destroy(e,r),this[j]=null):queueMicrotask(r),this[$]()})}}}),1517:((e,A,t)=>{"use strict"
;const r=t(4573),s=t(3415),{ClientDestroyedError:o,ClientClosedError:n,InvalidArgumentError:i}=t(3959),{kDestroy:a,kClose:c,kClosed:g,kDestroyed:E,kDispatch:l,kInterceptors:Q}=t(8031),h=Symbol("onDestroyed"),u=Symbol("onClosed"),B=Symbol("Intercepted Dispatch"),C=Symbol("webSocketOptions"),I=Symbol("eventSourceOptions")
;e.exports=class DispatcherBase extends s{constructor(e){super(),this[E]=!1,this[h]=null,this[g]=!1,this[u]=[],this[C]=e?.webSocket??{},
this[I]=e?.eventSource??{}}get webSocketOptions(){return{maxFragments:this[C].maxFragments??131072,maxPayloadSize:this[C].maxPayloadSize??134217728}}
get eventSourceOptions(){return{maxEventSize:this[I].maxEventSize??r.kStringMaxLength}}get destroyed(){return this[E]}get closed(){return this[g]}
get interceptors(){return this[Q]}set interceptors(e){if(e)for(let A=e.length-1;A>=0;A--){
if("function"!=typeof this[Q][A])throw new i("interceptor must be an function")}this[Q]=e}close(e){if(void 0===e)return new Promise((e,A)=>{
this.close((t,r)=>t?A(t):e(r))});if("function"!=typeof e)throw new i("invalid callback");if(this[E])return void queueMicrotask(()=>e(new o,null))
;if(this[g])return void(this[u]?this[u].push(e):queueMicrotask(()=>e(null,null)));this[g]=!0,this[u].push(e);const A=()=>{const e=this[u];this[u]=null
;for(let A=0;A<e.length;A++)e[A](null,null)};this[c]().then(()=>this.destroy()).then(()=>{queueMicrotask(A)})}destroy(e,A){if("function"==typeof e&&(A=e,
e=null),void 0===A)return new Promise((A,t)=>{this.destroy(e,(e,r)=>e?t(e):A(r))});if("function"!=typeof A)throw new i("invalid callback")
;if(this[E])return void(this[h]?this[h].push(A):queueMicrotask(()=>A(null,null)));e||(e=new o),this[E]=!0,this[h]=this[h]||[],this[h].push(A);const t=()=>{
const e=this[h];this[h]=null;for(let A=0;A<e.length;A++)e[A](null,null)};this[a](e).then(()=>{queueMicrotask(t)})}[B](e,A){
if(!this[Q]||0===this[Q].length)return this[B]=this[l],this[l](e,A);let t=this[l].bind(this);for(let e=this[Q].length-1;e>=0;e--)t=this[Q][e](t)
;return this[B]=t,t(e,A)}dispatch(e,A){if(!A||"object"!=typeof A)throw new i("handler must be an object");try{
if(!e||"object"!=typeof e)throw new i("opts must be an object.");if(this[E]||this[h])throw new o;if(this[g])throw new n;return this[B](e,A)}catch(e){
if("function"!=typeof A.onError)throw new i("invalid onError method");return A.onError(e),!1}}}}),3415:((e,A,t)=>{"use strict";const r=t(8474)
;class Dispatcher extends r{dispatch(){throw new Error("not implemented")}close(){throw new Error("not implemented")}destroy(){
throw new Error("not implemented")}compose(...e){const A=Array.isArray(e[0])?e[0]:e;let t=this.dispatch.bind(this);for(const e of A)if(null!=e){
if("function"!=typeof e)throw new TypeError("invalid interceptor, expected function received "+typeof e);if(t=e(t),
null==t||"function"!=typeof t||2!==t.length)throw new TypeError("invalid interceptor")}return new ComposedDispatcher(this,t)}}
class ComposedDispatcher extends Dispatcher{#t=null;#r=null;constructor(e,A){super(),this.#t=e,this.#r=A}dispatch(...e){this.#r(...e)}close(...e){
return this.#t.close(...e)}destroy(...e){return this.#t.destroy(...e)}}e.exports=Dispatcher}),9221:((e,A,t)=>{"use strict"
;const r=t(1517),{kClose:s,kDestroy:o,kClosed:n,kDestroyed:i,kDispatch:a,kNoProxyAgent:c,kHttpProxyAgent:g,kHttpsProxyAgent:E}=t(8031),l=t(7508),Q=t(1745),h={
"http:":80,"https:":443};let u=!1;e.exports=class EnvHttpProxyAgent extends r{#s=null;#o=null;#n=null;constructor(e={}){super(),this.#n=e,u||(u=!0,
process.emitWarning("EnvHttpProxyAgent is experimental, expect them to change at any time.",{code:"UNDICI-EHPA"}))
;const{httpProxy:A,httpsProxy:t,noProxy:r,...s}=e,{connect:o,tls:n,requestTls:i}=s,a="function"==typeof o?void 0:o,h="object"==typeof n?n:void 0
;this[c]=new Q(i&&"function"!=typeof o?{...s,connect:{...i,...o}}:s);const B=a||h?{...s,requestTls:{...h,...i,...a}
}:s,C=A??process.env.http_proxy??process.env.HTTP_PROXY;this[g]=C?new l({...B,uri:C}):this[c];const I=t??process.env.https_proxy??process.env.HTTPS_PROXY
;this[E]=I?new l({...B,uri:I}):this[g],this.#i()}[a](e,A){const t=new URL(e.origin);return this.#a(t).dispatch(e,A)}async[s](){await this[c].close(),
this[g][n]||await this[g].close(),this[E][n]||await this[E].close()}async[o](e){await this[c].destroy(e),this[g][i]||await this[g].destroy(e),
this[E][i]||await this[E].destroy(e)}#a(e){let{protocol:A,host:t,port:r}=e;return t=t.replace(/:\d*$/,"").toLowerCase(),r=Number.parseInt(r,10)||h[A]||0,
this.#c(t,r)?"https:"===A?this[E]:this[g]:this[c]}#c(e,A){if(this.#g&&this.#i(),0===this.#o.length)return!0;if("*"===this.#s)return!1
;for(let t=0;t<this.#o.length;t++){const r=this.#o[t];if(!r.port||r.port===A)if(/^[.*]/.test(r.hostname)){if(e.endsWith(r.hostname.replace(/^\*/,"")))return!1
}else if(e===r.hostname)return!1}return!0}#i(){const e=this.#n.noProxy??this.#E,A=e.split(/[,\s]/),t=[];for(let e=0;e<A.length;e++){const r=A[e];if(!r)continue
;const s=r.match(/^(.+):(\d+)$/);t.push({hostname:(s?s[1]:r).toLowerCase(),port:s?Number.parseInt(s[2],10):0})}this.#s=e,this.#o=t}get#g(){
return void 0===this.#n.noProxy&&this.#s!==this.#E}get#E(){return process.env.no_proxy??process.env.NO_PROXY??""}}}),5464:(e=>{"use strict";const A=2047
;class FixedCircularBuffer{constructor(){this.bottom=0,this.top=0,this.list=new Array(2048),this.next=null}isEmpty(){return this.top===this.bottom}isFull(){
return(this.top+1&A)===this.bottom}push(e){this.list[this.top]=e,this.top=this.top+1&A}shift(){const e=this.list[this.bottom]
;return void 0===e?null:(this.list[this.bottom]=void 0,this.bottom=this.bottom+1&A,e)}}e.exports=class FixedQueue{constructor(){
this.head=this.tail=new FixedCircularBuffer}isEmpty(){return this.head.isEmpty()}push(e){this.head.isFull()&&(this.head=this.head.next=new FixedCircularBuffer),
this.head.push(e)}shift(){const e=this.tail,A=e.shift();return e.isEmpty()&&null!==e.next&&(this.tail=e.next),A}}}),7292:((e,A,t)=>{"use strict"
;const r=t(1517),s=t(5464),{kConnected:o,kSize:n,kRunning:i,kPending:a,kQueued:c,kBusy:g,kFree:E,kUrl:l,kClose:Q,kDestroy:h,kDispatch:u}=t(8031),B=t(5805),C=Symbol("clients"),I=Symbol("needDrain"),d=Symbol("queue"),p=Symbol("closed resolve"),f=Symbol("onDrain"),m=Symbol("onConnect"),w=Symbol("onDisconnect"),y=Symbol("onConnectionError"),k=Symbol("get dispatcher"),D=Symbol("add client"),b=Symbol("remove client"),R=Symbol("stats")
;e.exports={PoolBase:class PoolBase extends r{constructor(e){super(e),this[d]=new s,this[C]=[],this[c]=0;const A=this;this[f]=function(e,t){const r=A[d]
;let s=!1;for(;!s;){const e=r.shift();if(!e)break;A[c]--,s=!this.dispatch(e.opts,e.handler)}this[I]=s,!this[I]&&A[I]&&(A[I]=!1,A.emit("drain",e,[A,...t])),
A[p]&&r.isEmpty()&&Promise.all(A[C].map(e=>e.close())).then(A[p])},this[m]=(e,t)=>{A.emit("connect",e,[A,...t])},this[w]=(e,t,r)=>{
A.emit("disconnect",e,[A,...t],r)},this[y]=(e,t,r)=>{A.emit("connectionError",e,[A,...t],r)},this[R]=new B(this)}get[g](){return this[I]}get[o](){
return this[C].filter(e=>e[o]).length}get[E](){return this[C].filter(e=>e[o]&&!e[I]).length}get[a](){let e=this[c];for(const{[a]:A}of this[C])e+=A;return e}
get[i](){let e=0;for(const{[i]:A}of this[C])e+=A;return e}get[n](){let e=this[c];for(const{[n]:A}of this[C])e+=A;return e}get stats(){return this[R]}async[Q](){
this[d].isEmpty()?await Promise.all(this[C].map(e=>e.close())):await new Promise(e=>{this[p]=e})}async[h](e){for(;;){const A=this[d].shift();if(!A)break
;A.handler.onError(e)}await Promise.all(this[C].map(A=>A.destroy(e)))}[u](e,A){const t=this[k]();return t?t.dispatch(e,A)||(t[I]=!0,
this[I]=!this[k]()):(this[I]=!0,this[d].push({opts:e,handler:A}),this[c]++),!this[I]}[D](e){
return e.on("drain",this[f]).on("connect",this[m]).on("disconnect",this[w]).on("connectionError",this[y]),this[C].push(e),this[I]&&queueMicrotask(()=>{
this[I]&&this[f](e[l],[this,e])}),this}[b](e){e.close(()=>{const A=this[C].indexOf(e);-1!==A&&this[C].splice(A,1)}),
this[I]=this[C].some(e=>!e[I]&&!0!==e.closed&&!0!==e.destroyed)}},kClients:C,kNeedDrain:I,kAddClient:D,kRemoveClient:b,kGetDispatcher:k}}),5805:((e,A,t)=>{
const{kFree:r,kConnected:s,kPending:o,kQueued:n,kRunning:i,kSize:a}=t(8031),c=Symbol("pool");e.exports=class PoolStats{constructor(e){this[c]=e}get connected(){
return this[c][s]}get free(){return this[c][r]}get pending(){return this[c][o]}get queued(){return this[c][n]}get running(){return this[c][i]}get size(){
return this[c][a]}}}),5928:((e,A,t)=>{"use strict"
;const{PoolBase:r,kClients:s,kNeedDrain:o,kAddClient:n,kGetDispatcher:i}=t(7292),a=t(1313),{InvalidArgumentError:c}=t(3959),g=t(9500),{kUrl:E,kInterceptors:l}=t(8031),Q=t(1332),h=Symbol("options"),u=Symbol("connections"),B=Symbol("factory")
;function C(e,A){return new a(e,A)}e.exports=class Pool extends r{
constructor(e,{connections:A,factory:t=C,connect:r,connectTimeout:o,tls:n,maxCachedSessions:i,socketPath:a,autoSelectFamily:I,autoSelectFamilyAttemptTimeout:d,allowH2:p,...f}={}){
if(null!=A&&(!Number.isFinite(A)||A<0))throw new c("invalid connections");if("function"!=typeof t)throw new c("factory must be a function.")
;if(null!=r&&"function"!=typeof r&&"object"!=typeof r)throw new c("connect must be a function or an object");"function"!=typeof r&&(r=Q({...n,
maxCachedSessions:i,allowH2:p,socketPath:a,timeout:o,...I?{autoSelectFamily:I,autoSelectFamilyAttemptTimeout:d}:void 0,...r})),super(f),
this[l]=f.interceptors?.Pool&&Array.isArray(f.interceptors.Pool)?f.interceptors.Pool:[],this[u]=A||null,this[E]=g.parseOrigin(e),this[h]={...g.deepClone(f),
connect:r,allowH2:p},this[h].interceptors=f.interceptors?{...f.interceptors}:void 0,this[B]=t,this.on("connectionError",(e,A,t)=>{for(const e of A){
const A=this[s].indexOf(e);-1!==A&&this[s].splice(A,1)}})}[i](){for(const e of this[s])if(!e[o])return e;if(!this[u]||this[s].length<this[u]){
const e=this[B](this[E],this[h]);return this[n](e),e}}}}),7508:((e,A,t)=>{"use strict"
;const{kProxy:r,kClose:s,kDestroy:o,kDispatch:n,kInterceptors:i}=t(8031),{URL:a}=t(3136),c=t(1745),g=t(5928),E=t(1517),{InvalidArgumentError:l,RequestAbortedError:Q,SecureProxyConnectionError:h}=t(3959),u=t(1332),B=t(1313),C=Symbol("proxy agent"),I=Symbol("proxy client"),d=Symbol("proxy headers"),p=Symbol("request tls settings"),f=Symbol("proxy tls settings"),m=Symbol("connect endpoint function"),w=Symbol("tunnel proxy")
;function y(e){return"https:"===e?443:80}function k(e,A){return new g(e,A)}const D=()=>{};function b(e,A){return 1===A.connections?new B(e,A):new g(e,A)}
class Http1ProxyWrapper extends E{#l;constructor(e,{headers:A={},connect:t,factory:r}){if(super(),!e)throw new l("Proxy URL is mandatory");this[d]=A,
this.#l=r?r(e,{connect:t}):new B(e,{connect:t})}[n](e,A){const t=A.onHeaders;A.onHeaders=function(e,r,s){
407!==e?t&&t.call(this,e,r,s):"function"==typeof A.onError&&A.onError(new l("Proxy Authentication Required (407)"))};const{origin:r,path:s="/",headers:o={}}=e
;if(e.path=r+s,!("host"in o)&&!("Host"in o)){const{host:e}=new a(r);o.host=e}return e.headers={...this[d],...o},this.#l[n](e,A)}async[s](){
return this.#l.close()}async[o](e){return this.#l.destroy(e)}}function R(e){if(Array.isArray(e)){const A={};for(let t=0;t<e.length;t+=2)A[e[t]]=e[t+1];return A}
return e}function F(e){
if(e&&Object.keys(e).find(e=>"proxy-authorization"===e.toLowerCase()))throw new l("Proxy-Authorization should be sent in ProxyAgent constructor")}
e.exports=class ProxyAgent extends E{constructor(e){if(super(),!e||"object"==typeof e&&!(e instanceof a)&&!e.uri)throw new l("Proxy uri is mandatory")
;const{clientFactory:A=k}=e;if("function"!=typeof A)throw new l("Proxy opts.clientFactory must be a function.")
;const{proxyTunnel:t=!0}=e,s=this.#Q(e),{href:o,origin:n,port:g,protocol:E,username:B,password:R,hostname:F}=s;if(this[r]={uri:o,protocol:E},
this[i]=e.interceptors?.ProxyAgent&&Array.isArray(e.interceptors.ProxyAgent)?e.interceptors.ProxyAgent:[],this[p]=e.requestTls,this[f]=e.proxyTls,this[d]={
...e.headers},this[w]=t,e.auth&&e.token)throw new l("opts.auth cannot be used in combination with opts.token")
;e.auth?this[d]["proxy-authorization"]=`Basic ${e.auth}`:e.token?this[d]["proxy-authorization"]=e.token:B&&R&&(this[d]["proxy-authorization"]=`Basic ${Buffer.from(`${decodeURIComponent(B)}:${decodeURIComponent(R)}`).toString("base64")}`)
;const T=u({...e.proxyTls});this[m]=u({...e.requestTls});const S=e.factory||b;this[I]=A(s,{connect:T}),this[C]=new c({...e,factory:(e,A)=>{
const{protocol:t}=new a(e);return this[w]||"http:"!==t||"http:"!==this[r].protocol?S(e,A):new Http1ProxyWrapper(this[r].uri,{headers:this[d],connect:T,factory:S
})},connect:async(e,A)=>{let t=e.host;e.port||(t+=`:${y(e.protocol)}`);try{const{socket:r,statusCode:s}=await this[I].connect({origin:n,port:g,path:t,
signal:e.signal,headers:{...this[d],host:e.host},servername:this[f]?.servername||F});if(200!==s&&(r.on("error",D).destroy(),
A(new Q(`Proxy response (${s}) !== 200 when HTTP Tunneling`))),"https:"!==e.protocol)return void A(null,r);let o;o=this[p]?this[p].servername:e.servername,
this[m]({...e,servername:o,httpSocket:r},A)}catch(e){"ERR_TLS_CERT_ALTNAME_INVALID"===e.code?A(new h(e)):A(e)}}})}dispatch(e,A){const t=R(e.headers);if(F(t),
t&&!("host"in t)&&!("Host"in t)){const{host:A}=new a(e.origin);t.host=A}return this[C].dispatch({...e,headers:t},A)}#Q(e){
return"string"==typeof e?new a(e):e instanceof a?e:new a(e.uri)}async[s](){await this[C].close(),await this[I].close()}async[o](){await this[C].destroy(),
await this[I].destroy()}}}),334:((e,A,t)=>{"use strict";const r=t(3415),s=t(4004);e.exports=class RetryAgent extends r{#h=null;#u=null;constructor(e,A={}){
super(A),this.#h=e,this.#u=A}dispatch(e,A){const t=new s({...e,retryOptions:this.#u},{dispatch:this.#h.dispatch.bind(this.#h),handler:A})
;return this.#h.dispatch(e,t)}close(){return this.#h.close()}destroy(){return this.#h.destroy()}}}),1481:((e,A,t)=>{"use strict"
;const r=Symbol.for("undici.globalDispatcher.1"),{InvalidArgumentError:s}=t(3959),o=t(1745);let n;function i(e){
if(!e||"function"!=typeof e.dispatch)throw new s("Argument agent must implement Agent");try{Object.defineProperty(globalThis,r,{value:e,writable:!0,
enumerable:!1,configurable:!1})}catch(A){if(A instanceof TypeError)return void(n=e);throw A}}function a(){return globalThis[r]??n}void 0===a()&&i(new o),
e.exports={setGlobalDispatcher:i,getGlobalDispatcher:a}}),9151:(e=>{"use strict";e.exports=class DecoratorHandler{#B;constructor(e){
if("object"!=typeof e||null===e)throw new TypeError("handler must be an object");this.#B=e}onConnect(...e){return this.#B.onConnect?.(...e)}onError(...e){
return this.#B.onError?.(...e)}onUpgrade(...e){return this.#B.onUpgrade?.(...e)}onResponseStarted(...e){return this.#B.onResponseStarted?.(...e)}
onHeaders(...e){return this.#B.onHeaders?.(...e)}onData(...e){return this.#B.onData?.(...e)}onComplete(...e){return this.#B.onComplete?.(...e)}onBodySent(...e){
return this.#B.onBodySent?.(...e)}}}),7158:((e,A,t)=>{"use strict"
;const r=t(9500),{kBodyUsed:s}=t(8031),o=t(4589),{InvalidArgumentError:n}=t(3959),i=t(8474),a=[300,301,302,303,307,308],c=Symbol("body")
;class BodyAsyncIterable{constructor(e){this[c]=e,this[s]=!1}async*[Symbol.asyncIterator](){o(!this[s],"disturbed"),this[s]=!0,yield*this[c]}}function g(e,A){
if(-1===a.indexOf(e))return null;for(let e=0;e<A.length;e+=2)if(8===A[e].length&&"location"===r.headerNameToString(A[e]))return A[e+1]}function E(e,A,t){
if(4===e.length)return"host"===r.headerNameToString(e);if(A&&r.headerNameToString(e).startsWith("content-"))return!0
;if(t&&(13===e.length||6===e.length||19===e.length)){const A=r.headerNameToString(e);return"authorization"===A||"cookie"===A||"proxy-authorization"===A}return!1
}function l(e,A,t){const r=[]
;if(Array.isArray(e))for(let s=0;s<e.length;s+=2)E(e[s],A,t)||r.push(e[s],e[s+1]);else if(e&&"object"==typeof e)for(const s of Object.keys(e))E(s,A,t)||r.push(s,e[s]);else o(null==e,"headers must be an object or an array")
;return r}e.exports=class RedirectHandler{constructor(e,A,t,a){if(null!=A&&(!Number.isInteger(A)||A<0))throw new n("maxRedirections must be a positive number")
;r.validateHandler(a,t.method,t.upgrade),this.dispatch=e,this.location=null,this.abort=null,this.opts={...t,maxRedirections:0},this.maxRedirections=A,
this.handler=a,
this.history=[],this.redirectionLimitReached=!1,r.isStream(this.opts.body)?(0===r.bodyLength(this.opts.body)&&this.opts.body.on("data",function(){o(!1)}),
"boolean"!=typeof this.opts.body.readableDidRead&&(this.opts.body[s]=!1,i.prototype.on.call(this.opts.body,"data",function(){this[s]=!0
}))):(this.opts.body&&"function"==typeof this.opts.body.pipeTo||this.opts.body&&"string"!=typeof this.opts.body&&!ArrayBuffer.isView(this.opts.body)&&r.isIterable(this.opts.body))&&(this.opts.body=new BodyAsyncIterable(this.opts.body))
}onConnect(e){this.abort=e,this.handler.onConnect(e,{history:this.history})}onUpgrade(e,A,t){this.handler.onUpgrade(e,A,t)}onError(e){this.handler.onError(e)}
onHeaders(e,A,t,s){if(this.location=this.history.length>=this.maxRedirections||r.isDisturbed(this.opts.body)?null:g(e,A),
this.opts.throwOnMaxRedirect&&this.history.length>=this.maxRedirections)return this.request&&this.request.abort(new Error("max redirects")),
this.redirectionLimitReached=!0,void this.abort(new Error("max redirects"));if(this.opts.origin&&this.history.push(new URL(this.opts.path,this.opts.origin)),
!this.location)return this.handler.onHeaders(e,A,t,s)
;const{origin:o,pathname:n,search:i}=r.parseURL(new URL(this.location,this.opts.origin&&new URL(this.opts.path,this.opts.origin))),a=i?`${n}${i}`:n,c=!this.opts.origin||new URL(this.opts.origin).origin!==o
;this.opts.headers=l(this.opts.headers,303===e,c),this.opts.path=a,c&&null!=this.opts.servername&&(this.opts.servername=null),this.opts.origin=o,
this.opts.maxRedirections=0,this.opts.query=null,303===e&&"HEAD"!==this.opts.method&&(this.opts.method="GET",this.opts.body=null)}onData(e){
if(!this.location)return this.handler.onData(e)}onComplete(e){this.location?(this.location=null,this.abort=null,
this.dispatch(this.opts,this)):this.handler.onComplete(e)}onBodySent(e){this.handler.onBodySent&&this.handler.onBodySent(e)}}}),4004:((e,A,t)=>{"use strict"
;const r=t(4589),{kRetryHandlerDefaultRetry:s}=t(8031),{RequestRetryError:o}=t(3959),{isDisturbed:n,parseHeaders:i,parseRangeHeader:a,wrapRequestBody:c}=t(9500)
;function g(e){const A=Date.now();return new Date(e).getTime()-A}function E(e,A,t,r){const s=e["content-length"];if(null==s)return null
;if(!Number.isFinite(A.start)||!Number.isFinite(A.end))return null;const n=Number(s),i=A.end-A.start+1
;return Number.isFinite(n)&&n===i?null:new o("Content-Length mismatch",t,{headers:e,data:{count:r}})}class RetryHandler{constructor(e,A){
const{retryOptions:t,...r}=e,{retry:o,maxRetries:n,maxTimeout:i,minTimeout:a,timeoutFactor:g,methods:E,errorCodes:l,retryAfter:Q,statusCodes:h}=t??{}
;this.dispatch=A.dispatch,this.handler=A.handler,this.opts={...r,body:c(e.body)},this.abort=null,this.aborted=!1,this.retryOpts={retry:o??RetryHandler[s],
retryAfter:Q??!0,maxTimeout:i??3e4,minTimeout:a??500,timeoutFactor:g??2,maxRetries:n??5,methods:E??["GET","HEAD","OPTIONS","PUT","DELETE","TRACE"],
statusCodes:h??[500,502,503,504,429],
errorCodes:l??["ECONNRESET","ECONNREFUSED","ENOTFOUND","ENETDOWN","ENETUNREACH","EHOSTDOWN","EHOSTUNREACH","EPIPE","UND_ERR_SOCKET"]},this.retryCount=0,
this.retryCountCheckpoint=0,this.start=0,this.end=null,this.etag=null,this.resume=null,this.headersSent=!1,this.handler.onConnect(e=>{this.aborted=!0,
this.abort?this.abort(e):this.reason=e})}checkpointResponseEnd(e,A){if(null==this.end&&"HEAD"!==this.opts.method){const A=e["content-length"]
;this.end=null!=A?Number(A)-1:null,r(null==this.end||Number.isFinite(this.end),"invalid content-length")}this.resume=null!=this.end?A:null}onRequestSent(){
this.handler.onRequestSent&&this.handler.onRequestSent()}onUpgrade(e,A,t){this.handler.onUpgrade&&this.handler.onUpgrade(e,A,t)}onConnect(e){
this.aborted?e(this.reason):this.abort=e}onBodySent(e){if(this.handler.onBodySent)return this.handler.onBodySent(e)}static[s](e,{state:A,opts:t},r){
const{statusCode:s,code:o,headers:n}=e,{method:i,retryOptions:a}=t,{maxRetries:c,minTimeout:E,maxTimeout:l,timeoutFactor:Q,statusCodes:h,errorCodes:u,methods:B}=a,{counter:C}=A
;if(o&&"UND_ERR_REQ_RETRY"!==o&&!u.includes(o))return void r(e);if(Array.isArray(B)&&!B.includes(i))return void r(e)
;if(null!=s&&Array.isArray(h)&&!h.includes(s))return void r(e);if(C>c)return void r(e);let I=n?.["retry-after"];I&&(I=Number(I),I=Number.isNaN(I)?g(I):1e3*I)
;const d=I>0?Math.min(I,l):Math.min(E*Q**(C-1),l);setTimeout(()=>r(null),d)}onHeaders(e,A,t,s){const n=i(A);if(this.retryCount+=1,
e>=300)return this.headersSent||!1!==this.retryOpts.statusCodes.includes(e)?(this.abort(new o("Request failed",e,{headers:n,data:{count:this.retryCount}})),
!1):(this.headersSent=!0,this.checkpointResponseEnd(n,t),this.handler.onHeaders(e,A,t,s));if(null!=this.resume){if(this.resume=null,
206!==e&&(this.start>0||200!==e))return this.abort(new o("server does not support the range header and the payload was partially consumed",e,{headers:n,data:{
count:this.retryCount}})),!1;const A=a(n["content-range"]);if(!A)return this.abort(new o("Content-Range mismatch",e,{headers:n,data:{count:this.retryCount}})),
!1;if(null!=this.etag&&this.etag!==n.etag)return this.abort(new o("ETag mismatch",e,{headers:n,data:{count:this.retryCount}})),!1
;const r=E(n,A,e,this.retryCount);if(null!=r)return this.abort(r),!1;const{start:s,size:i,end:c=i-1}=A
;return this.start!==s||null!=this.end&&this.end!==c?(this.abort(new o("Content-Range mismatch",e,{headers:n,data:{count:this.retryCount}})),!1):(this.resume=t,
!0)}if(null==this.end){if(206===e){const o=a(n["content-range"]);if(null==o)return this.headersSent=!0,this.handler.onHeaders(e,A,t,s)
;const i=E(n,o,e,this.retryCount);if(null!=i)return this.abort(i),!1;const{start:c,size:g,end:l=g-1}=o;r(null!=c&&Number.isFinite(c),"content-range mismatch"),
r(null!=l&&Number.isFinite(l),"invalid content-length"),this.start=c,this.end=l}if(null==this.end){const e=n["content-length"];this.end=null!=e?Number(e)-1:null
}return r(Number.isFinite(this.start)),r(null==this.end||Number.isFinite(this.end),"invalid content-length"),this.resume=t,this.headersSent=!0,
this.etag=null!=n.etag?n.etag:null,null!=this.etag&&this.etag.startsWith("W/")&&(this.etag=null),this.handler.onHeaders(e,A,t,s)}
const c=new o("Request failed",e,{headers:n,data:{count:this.retryCount}});return this.abort(c),!1}onData(e){return this.start+=e.length,this.handler.onData(e)}
onComplete(e){return this.retryCount=0,this.handler.onComplete(e)}onError(e){
if(this.aborted||n(this.opts.body)||this.headersSent&&null==this.resume)return this.handler.onError(e)
;this.retryCount-this.retryCountCheckpoint>0?this.retryCount=this.retryCountCheckpoint+(this.retryCount-this.retryCountCheckpoint):this.retryCount+=1,
this.retryOpts.retry(e,{state:{counter:this.retryCount},opts:{retryOptions:this.retryOpts,...this.opts}},function(e){
if(null!=e||this.aborted||n(this.opts.body))return this.handler.onError(e);if(0!==this.start){const e={range:`bytes=${this.start}-${this.end??""}`}
;null!=this.etag&&(e["if-match"]=this.etag),this.opts={...this.opts,headers:{...this.opts.headers,...e}}}try{this.retryCountCheckpoint=this.retryCount,
this.dispatch(this.opts,this)}catch(e){this.handler.onError(e)}}.bind(this))}}e.exports=RetryHandler}),4287:((e,A,t)=>{"use strict"
;const{isIP:r}=t(7030),{lookup:s}=t(8229),o=t(9151),{InvalidArgumentError:n,InformationalError:i}=t(3959),a=Math.pow(2,31)-1;class DNSInstance{#C=0;#I=0
;#d=new Map;dualStack=!0;affinity=null;lookup=null;pick=null;constructor(e){this.#C=e.maxTTL,this.#I=e.maxItems,this.dualStack=e.dualStack,
this.affinity=e.affinity,this.lookup=e.lookup??this.#p,this.pick=e.pick??this.#f}get full(){return this.#d.size===this.#I}runLookup(e,A,t){
const r=this.#d.get(e.hostname);if(null==r&&this.full)return void t(null,e.origin);const s={affinity:this.affinity,dualStack:this.dualStack,lookup:this.lookup,
pick:this.pick,...A.dns,maxTTL:this.#C,maxItems:this.#I};if(null==r)this.lookup(e,s,(A,r)=>{
if(A||null==r||0===r.length)return void t(A??new i("No DNS entries found"));this.setRecords(e,r);const o=this.#d.get(e.hostname),n=this.pick(e,o,s.affinity)
;let a;a="number"==typeof n.port?`:${n.port}`:""!==e.port?`:${e.port}`:"",t(null,`${e.protocol}//${6===n.family?`[${n.address}]`:n.address}${a}`)});else{
const o=this.pick(e,r,s.affinity);if(null==o)return this.#d.delete(e.hostname),void this.runLookup(e,A,t);let n
;n="number"==typeof o.port?`:${o.port}`:""!==e.port?`:${e.port}`:"",t(null,`${e.protocol}//${6===o.family?`[${o.address}]`:o.address}${n}`)}}#p(e,A,t){
s(e.hostname,{all:!0,family:!1===this.dualStack?this.affinity:0,order:"ipv4first"},(e,A)=>{if(e)return t(e);const r=new Map
;for(const e of A)r.set(`${e.address}:${e.family}`,e);t(null,r.values())})}#f(e,A,t){let r=null;const{records:s,offset:o}=A;let n
;if(this.dualStack?(null==t&&(null==o||o===a?(A.offset=0,t=4):(A.offset++,t=1&~A.offset?4:6)),n=null!=s[t]&&s[t].ips.length>0?s[t]:s[4===t?6:4]):n=s[t],
null==n||0===n.ips.length)return r;null==n.offset||n.offset===a?n.offset=0:n.offset++;const i=n.offset%n.ips.length;return r=n.ips[i]??null,
null==r?r:Date.now()-r.timestamp>r.ttl?(n.ips.splice(i,1),this.pick(e,A,t)):r}setRecords(e,A){const t=Date.now(),r={records:{4:null,6:null}};for(const e of A){
e.timestamp=t,"number"==typeof e.ttl?e.ttl=Math.min(e.ttl,this.#C):e.ttl=this.#C;const A=r.records[e.family]??{ips:[]};A.ips.push(e),r.records[e.family]=A}
this.#d.set(e.hostname,r)}getHandler(e,A){return new DNSDispatchHandler(this,e,A)}}class DNSDispatchHandler extends o{#m=null;#n=null;#r=null;#B=null;#w=null
;constructor(e,{origin:A,handler:t,dispatch:r},s){super(t),this.#w=A,this.#B=t,this.#n={...s},this.#m=e,this.#r=r}onError(e){switch(e.code){case"ETIMEDOUT":
case"ECONNREFUSED":return this.#m.dualStack?void this.#m.runLookup(this.#w,this.#n,(e,A)=>{if(e)return this.#B.onError(e);const t={...this.#n,origin:A}
;this.#r(t,this)}):void this.#B.onError(e);case"ENOTFOUND":this.#m.deleteRecord(this.#w);default:this.#B.onError(e)}}}e.exports=e=>{
if(null!=e?.maxTTL&&("number"!=typeof e?.maxTTL||e?.maxTTL<0))throw new n("Invalid maxTTL. Must be a positive number")
;if(null!=e?.maxItems&&("number"!=typeof e?.maxItems||e?.maxItems<1))throw new n("Invalid maxItems. Must be a positive number and greater than zero")
;if(null!=e?.affinity&&4!==e?.affinity&&6!==e?.affinity)throw new n("Invalid affinity. Must be either 4 or 6")
;if(null!=e?.dualStack&&"boolean"!=typeof e?.dualStack)throw new n("Invalid dualStack. Must be a boolean")
;if(null!=e?.lookup&&"function"!=typeof e?.lookup)throw new n("Invalid lookup. Must be a function")
;if(null!=e?.pick&&"function"!=typeof e?.pick)throw new n("Invalid pick. Must be a function");const A=e?.dualStack??!0;let t
;t=A?e?.affinity??null:e?.affinity??4;const s=new DNSInstance({maxTTL:e?.maxTTL??1e4,lookup:e?.lookup??null,pick:e?.pick??null,dualStack:A,affinity:t,
maxItems:e?.maxItems??1/0});return e=>function(A,t){const o=A.origin.constructor===URL?A.origin:new URL(A.origin)
;return 0!==r(o.hostname)?e(A,t):(s.runLookup(o,A,(r,n)=>{if(r)return t.onError(r);let i=null;i={...A,servername:o.hostname,origin:n,headers:{host:o.hostname,
...A.headers}},e(i,s.getHandler({origin:o,dispatch:e,handler:t},A))}),!0)}}}),5376:((e,A,t)=>{"use strict"
;const r=t(9500),{InvalidArgumentError:s,RequestAbortedError:o}=t(3959),n=t(9151);class DumpHandler extends n{#y=1048576;#k=null;#D=!1;#b=!1;#R=0;#F=null
;#B=null;constructor({maxSize:e},A){if(super(A),null!=e&&(!Number.isFinite(e)||e<1))throw new s("maxSize must be a number greater than 0");this.#y=e??this.#y,
this.#B=A}onConnect(e){this.#k=e,this.#B.onConnect(this.#T.bind(this))}#T(e){this.#b=!0,this.#F=e}onHeaders(e,A,t,s){const n=r.parseHeaders(A)["content-length"]
;if(null!=n&&n>this.#y)throw new o(`Response size (${n}) larger than maxSize (${this.#y})`);return!!this.#b||this.#B.onHeaders(e,A,t,s)}onError(e){
this.#D||(e=this.#F??e,this.#B.onError(e))}onData(e){return this.#R=this.#R+e.length,this.#R>=this.#y&&(this.#D=!0,
this.#b?this.#B.onError(this.#F):this.#B.onComplete([])),!0}onComplete(e){this.#D||(this.#b?this.#B.onError(this.reason):this.#B.onComplete(e))}}
e.exports=function({maxSize:e}={maxSize:1048576}){return A=>function(t,r){const{dumpMaxSize:s=e}=t,o=new DumpHandler({maxSize:s},r);return A(t,o)}}}),
1576:((e,A,t)=>{"use strict";const r=t(7158);e.exports=function({maxRedirections:e}){return A=>function(t,s){const{maxRedirections:o=e}=t;if(!o)return A(t,s)
;const n=new r(A,o,t,s);return t={...t,maxRedirections:0},A(t,n)}}}),7734:((e,A,t)=>{"use strict";const r=t(7158);e.exports=e=>{const A=e?.maxRedirections
;return e=>function(t,s){const{maxRedirections:o=A,...n}=t;if(!o)return e(t,s);const i=new r(e,o,t,s);return e(n,i)}}}),5486:((e,A,t)=>{"use strict"
;const r=t(4004);e.exports=e=>A=>function(t,s){return A(t,new r({...t,retryOptions:{...e,...t.retryOptions}},{handler:s,dispatch:A}))}}),748:((e,A,t)=>{
"use strict";Object.defineProperty(A,"__esModule",{value:!0
}),A.SPECIAL_HEADERS=A.HEADER_STATE=A.MINOR=A.MAJOR=A.CONNECTION_TOKEN_CHARS=A.HEADER_CHARS=A.TOKEN=A.STRICT_TOKEN=A.HEX=A.URL_CHAR=A.STRICT_URL_CHAR=A.USERINFO_CHARS=A.MARK=A.ALPHANUM=A.NUM=A.HEX_MAP=A.NUM_MAP=A.ALPHA=A.FINISH=A.H_METHOD_MAP=A.METHOD_MAP=A.METHODS_RTSP=A.METHODS_ICE=A.METHODS_HTTP=A.METHODS=A.LENIENT_FLAGS=A.FLAGS=A.TYPE=A.ERROR=void 0
;const r=t(4608);var s,o;!function(e){e[e.OK=0]="OK",e[e.INTERNAL=1]="INTERNAL",e[e.STRICT=2]="STRICT",e[e.LF_EXPECTED=3]="LF_EXPECTED",
e[e.UNEXPECTED_CONTENT_LENGTH=4]="UNEXPECTED_CONTENT_LENGTH",e[e.CLOSED_CONNECTION=5]="CLOSED_CONNECTION",e[e.INVALID_METHOD=6]="INVALID_METHOD",
e[e.INVALID_URL=7]="INVALID_URL",e[e.INVALID_CONSTANT=8]="INVALID_CONSTANT",e[e.INVALID_VERSION=9]="INVALID_VERSION",
e[e.INVALID_HEADER_TOKEN=10]="INVALID_HEADER_TOKEN",e[e.INVALID_CONTENT_LENGTH=11]="INVALID_CONTENT_LENGTH",e[e.INVALID_CHUNK_SIZE=12]="INVALID_CHUNK_SIZE",
e[e.INVALID_STATUS=13]="INVALID_STATUS",e[e.INVALID_EOF_STATE=14]="INVALID_EOF_STATE",e[e.INVALID_TRANSFER_ENCODING=15]="INVALID_TRANSFER_ENCODING",
e[e.CB_MESSAGE_BEGIN=16]="CB_MESSAGE_BEGIN",e[e.CB_HEADERS_COMPLETE=17]="CB_HEADERS_COMPLETE",e[e.CB_MESSAGE_COMPLETE=18]="CB_MESSAGE_COMPLETE",
e[e.CB_CHUNK_HEADER=19]="CB_CHUNK_HEADER",e[e.CB_CHUNK_COMPLETE=20]="CB_CHUNK_COMPLETE",e[e.PAUSED=21]="PAUSED",e[e.PAUSED_UPGRADE=22]="PAUSED_UPGRADE",
e[e.PAUSED_H2_UPGRADE=23]="PAUSED_H2_UPGRADE",e[e.USER=24]="USER"}(A.ERROR||(A.ERROR={})),function(e){e[e.BOTH=0]="BOTH",e[e.REQUEST=1]="REQUEST",
e[e.RESPONSE=2]="RESPONSE"}(A.TYPE||(A.TYPE={})),function(e){e[e.CONNECTION_KEEP_ALIVE=1]="CONNECTION_KEEP_ALIVE",e[e.CONNECTION_CLOSE=2]="CONNECTION_CLOSE",
e[e.CONNECTION_UPGRADE=4]="CONNECTION_UPGRADE",e[e.CHUNKED=8]="CHUNKED",e[e.UPGRADE=16]="UPGRADE",e[e.CONTENT_LENGTH=32]="CONTENT_LENGTH",
e[e.SKIPBODY=64]="SKIPBODY",e[e.TRAILING=128]="TRAILING",e[e.TRANSFER_ENCODING=512]="TRANSFER_ENCODING"}(A.FLAGS||(A.FLAGS={})),function(e){
e[e.HEADERS=1]="HEADERS",e[e.CHUNKED_LENGTH=2]="CHUNKED_LENGTH",e[e.KEEP_ALIVE=4]="KEEP_ALIVE"}(A.LENIENT_FLAGS||(A.LENIENT_FLAGS={})),function(e){
e[e.DELETE=0]="DELETE",e[e.GET=1]="GET",e[e.HEAD=2]="HEAD",e[e.POST=3]="POST",e[e.PUT=4]="PUT",e[e.CONNECT=5]="CONNECT",e[e.OPTIONS=6]="OPTIONS",
e[e.TRACE=7]="TRACE",e[e.COPY=8]="COPY",e[e.LOCK=9]="LOCK",e[e.MKCOL=10]="MKCOL",e[e.MOVE=11]="MOVE",e[e.PROPFIND=12]="PROPFIND",e[e.PROPPATCH=13]="PROPPATCH",
e[e.SEARCH=14]="SEARCH",e[e.UNLOCK=15]="UNLOCK",e[e.BIND=16]="BIND",e[e.REBIND=17]="REBIND",e[e.UNBIND=18]="UNBIND",e[e.ACL=19]="ACL",e[e.REPORT=20]="REPORT",
e[e.MKACTIVITY=21]="MKACTIVITY",e[e.CHECKOUT=22]="CHECKOUT",e[e.MERGE=23]="MERGE",e[e["M-SEARCH"]=24]="M-SEARCH",e[e.NOTIFY=25]="NOTIFY",
e[e.SUBSCRIBE=26]="SUBSCRIBE",e[e.UNSUBSCRIBE=27]="UNSUBSCRIBE",e[e.PATCH=28]="PATCH",e[e.PURGE=29]="PURGE",e[e.MKCALENDAR=30]="MKCALENDAR",e[e.LINK=31]="LINK",
e[e.UNLINK=32]="UNLINK",e[e.SOURCE=33]="SOURCE",e[e.PRI=34]="PRI",e[e.DESCRIBE=35]="DESCRIBE",e[e.ANNOUNCE=36]="ANNOUNCE",e[e.SETUP=37]="SETUP",
e[e.PLAY=38]="PLAY",e[e.PAUSE=39]="PAUSE",e[e.TEARDOWN=40]="TEARDOWN",e[e.GET_PARAMETER=41]="GET_PARAMETER",e[e.SET_PARAMETER=42]="SET_PARAMETER",
e[e.REDIRECT=43]="REDIRECT",e[e.RECORD=44]="RECORD",e[e.FLUSH=45]="FLUSH"}(s=A.METHODS||(A.METHODS={})),
A.METHODS_HTTP=[s.DELETE,s.GET,s.HEAD,s.POST,s.PUT,s.CONNECT,s.OPTIONS,s.TRACE,s.COPY,s.LOCK,s.MKCOL,s.MOVE,s.PROPFIND,s.PROPPATCH,s.SEARCH,s.UNLOCK,s.BIND,s.REBIND,s.UNBIND,s.ACL,s.REPORT,s.MKACTIVITY,s.CHECKOUT,s.MERGE,s["M-SEARCH"],s.NOTIFY,s.SUBSCRIBE,s.UNSUBSCRIBE,s.PATCH,s.PURGE,s.MKCALENDAR,s.LINK,s.UNLINK,s.PRI,s.SOURCE],
A.METHODS_ICE=[s.SOURCE],
A.METHODS_RTSP=[s.OPTIONS,s.DESCRIBE,s.ANNOUNCE,s.SETUP,s.PLAY,s.PAUSE,s.TEARDOWN,s.GET_PARAMETER,s.SET_PARAMETER,s.REDIRECT,s.RECORD,s.FLUSH,s.GET,s.POST],
A.METHOD_MAP=r.enumToMap(s),A.H_METHOD_MAP={},Object.keys(A.METHOD_MAP).forEach(e=>{/^H/.test(e)&&(A.H_METHOD_MAP[e]=A.METHOD_MAP[e])}),function(e){
e[e.SAFE=0]="SAFE",e[e.SAFE_WITH_CB=1]="SAFE_WITH_CB",e[e.UNSAFE=2]="UNSAFE"}(A.FINISH||(A.FINISH={})),A.ALPHA=[]
;for(let e="A".charCodeAt(0);e<="Z".charCodeAt(0);e++)A.ALPHA.push(String.fromCharCode(e)),A.ALPHA.push(String.fromCharCode(e+32));A.NUM_MAP={0:0,1:1,2:2,3:3,
4:4,5:5,6:6,7:7,8:8,9:9},A.HEX_MAP={0:0,1:1,2:2,3:3,4:4,5:5,6:6,7:7,8:8,9:9,A:10,B:11,C:12,D:13,E:14,F:15,a:10,b:11,c:12,d:13,e:14,f:15},
A.NUM=["0","1","2","3","4","5","6","7","8","9"],A.ALPHANUM=A.ALPHA.concat(A.NUM),A.MARK=["-","_",".","!","~","*","'","(",")"],
A.USERINFO_CHARS=A.ALPHANUM.concat(A.MARK).concat(["%",";",":","&","=","+","$",","]),
A.STRICT_URL_CHAR=["!",'"',"$","%","&","'","(",")","*","+",",","-",".","/",":",";","<","=",">","@","[","\\","]","^","_","`","{","|","}","~"].concat(A.ALPHANUM),
A.URL_CHAR=A.STRICT_URL_CHAR.concat(["\t","\f"]);for(let e=128;e<=255;e++)A.URL_CHAR.push(e)
;A.HEX=A.NUM.concat(["a","b","c","d","e","f","A","B","C","D","E","F"]),
A.STRICT_TOKEN=["!","#","$","%","&","'","*","+","-",".","^","_","`","|","~"].concat(A.ALPHANUM),A.TOKEN=A.STRICT_TOKEN.concat([" "]),A.HEADER_CHARS=["\t"]
;for(let e=32;e<=255;e++)127!==e&&A.HEADER_CHARS.push(e);A.CONNECTION_TOKEN_CHARS=A.HEADER_CHARS.filter(e=>44!==e),A.MAJOR=A.NUM_MAP,A.MINOR=A.MAJOR,
function(e){e[e.GENERAL=0]="GENERAL",e[e.CONNECTION=1]="CONNECTION",e[e.CONTENT_LENGTH=2]="CONTENT_LENGTH",e[e.TRANSFER_ENCODING=3]="TRANSFER_ENCODING",
e[e.UPGRADE=4]="UPGRADE",e[e.CONNECTION_KEEP_ALIVE=5]="CONNECTION_KEEP_ALIVE",e[e.CONNECTION_CLOSE=6]="CONNECTION_CLOSE",
e[e.CONNECTION_UPGRADE=7]="CONNECTION_UPGRADE",e[e.TRANSFER_ENCODING_CHUNKED=8]="TRANSFER_ENCODING_CHUNKED"}(o=A.HEADER_STATE||(A.HEADER_STATE={})),
A.SPECIAL_HEADERS={connection:o.CONNECTION,"content-length":o.CONTENT_LENGTH,"proxy-connection":o.CONNECTION,"transfer-encoding":o.TRANSFER_ENCODING,
upgrade:o.UPGRADE}}),3922:((e,A,t)=>{"use strict";const{Buffer:r}=t(4573)
;e.exports=r.from("AGFzbQEAAAABJwdgAX8Bf2ADf39/AX9gAX8AYAJ/fwBgBH9/f38Bf2AAAGADf39/AALLAQgDZW52GHdhc21fb25faGVhZGVyc19jb21wbGV0ZQAEA2VudhV3YXNtX29uX21lc3NhZ2VfYmVnaW4AAANlbnYLd2FzbV9vbl91cmwAAQNlbnYOd2FzbV9vbl9zdGF0dXMAAQNlbnYUd2FzbV9vbl9oZWFkZXJfZmllbGQAAQNlbnYUd2FzbV9vbl9oZWFkZXJfdmFsdWUAAQNlbnYMd2FzbV9vbl9ib2R5AAEDZW52GHdhc21fb25fbWVzc2FnZV9jb21wbGV0ZQAAAy0sBQYAAAIAAAAAAAACAQIAAgICAAADAAAAAAMDAwMBAQEBAQEBAQEAAAIAAAAEBQFwARISBQMBAAIGCAF/AUGA1AQLB9EFIgZtZW1vcnkCAAtfaW5pdGlhbGl6ZQAIGV9faW5kaXJlY3RfZnVuY3Rpb25fdGFibGUBAAtsbGh0dHBfaW5pdAAJGGxsaHR0cF9zaG91bGRfa2VlcF9hbGl2ZQAvDGxsaHR0cF9hbGxvYwALBm1hbGxvYwAxC2xsaHR0cF9mcmVlAAwEZnJlZQAMD2xsaHR0cF9nZXRfdHlwZQANFWxsaHR0cF9nZXRfaHR0cF9tYWpvcgAOFWxsaHR0cF9nZXRfaHR0cF9taW5vcgAPEWxsaHR0cF9nZXRfbWV0aG9kABAWbGxodHRwX2dldF9zdGF0dXNfY29kZQAREmxsaHR0cF9nZXRfdXBncmFkZQASDGxsaHR0cF9yZXNldAATDmxsaHR0cF9leGVjdXRlABQUbGxodHRwX3NldHRpbmdzX2luaXQAFQ1sbGh0dHBfZmluaXNoABYMbGxodHRwX3BhdXNlABcNbGxodHRwX3Jlc3VtZQAYG2xsaHR0cF9yZXN1bWVfYWZ0ZXJfdXBncmFkZQAZEGxsaHR0cF9nZXRfZXJybm8AGhdsbGh0dHBfZ2V0X2Vycm9yX3JlYXNvbgAbF2xsaHR0cF9zZXRfZXJyb3JfcmVhc29uABwUbGxodHRwX2dldF9lcnJvcl9wb3MAHRFsbGh0dHBfZXJybm9fbmFtZQAeEmxsaHR0cF9tZXRob2RfbmFtZQAfEmxsaHR0cF9zdGF0dXNfbmFtZQAgGmxsaHR0cF9zZXRfbGVuaWVudF9oZWFkZXJzACEhbGxodHRwX3NldF9sZW5pZW50X2NodW5rZWRfbGVuZ3RoACIdbGxodHRwX3NldF9sZW5pZW50X2tlZXBfYWxpdmUAIyRsbGh0dHBfc2V0X2xlbmllbnRfdHJhbnNmZXJfZW5jb2RpbmcAJBhsbGh0dHBfbWVzc2FnZV9uZWVkc19lb2YALgkXAQBBAQsRAQIDBAUKBgcrLSwqKSglJyYK07MCLBYAQYjQACgCAARAAAtBiNAAQQE2AgALFAAgABAwIAAgAjYCOCAAIAE6ACgLFAAgACAALwEyIAAtAC4gABAvEAALHgEBf0HAABAyIgEQMCABQYAINgI4IAEgADoAKCABC48MAQd/AkAgAEUNACAAQQhrIgEgAEEEaygCACIAQXhxIgRqIQUCQCAAQQFxDQAgAEEDcUUNASABIAEoAgAiAGsiAUGc0AAoAgBJDQEgACAEaiEEAkACQEGg0AAoAgAgAUcEQCAAQf8BTQRAIABBA3YhAyABKAIIIgAgASgCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBQsgAiAANgIIIAAgAjYCDAwECyABKAIYIQYgASABKAIMIgBHBEAgACABKAIIIgI2AgggAiAANgIMDAMLIAFBFGoiAygCACICRQRAIAEoAhAiAkUNAiABQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFKAIEIgBBA3FBA0cNAiAFIABBfnE2AgRBlNAAIAQ2AgAgBSAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCABKAIcIgJBAnRBvNIAaiIDKAIAIAFGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgAUYbaiAANgIAIABFDQELIAAgBjYCGCABKAIQIgIEQCAAIAI2AhAgAiAANgIYCyABQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAFTw0AIAUoAgQiAEEBcUUNAAJAAkACQAJAIABBAnFFBEBBpNAAKAIAIAVGBEBBpNAAIAE2AgBBmNAAQZjQACgCACAEaiIANgIAIAEgAEEBcjYCBCABQaDQACgCAEcNBkGU0ABBADYCAEGg0ABBADYCAAwGC0Gg0AAoAgAgBUYEQEGg0AAgATYCAEGU0ABBlNAAKAIAIARqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAAwGCyAAQXhxIARqIQQgAEH/AU0EQCAAQQN2IQMgBSgCCCIAIAUoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAULIAIgADYCCCAAIAI2AgwMBAsgBSgCGCEGIAUgBSgCDCIARwRAQZzQACgCABogACAFKAIIIgI2AgggAiAANgIMDAMLIAVBFGoiAygCACICRQRAIAUoAhAiAkUNAiAFQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFIABBfnE2AgQgASAEaiAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCAFKAIcIgJBAnRBvNIAaiIDKAIAIAVGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgBUYbaiAANgIAIABFDQELIAAgBjYCGCAFKAIQIgIEQCAAIAI2AhAgAiAANgIYCyAFQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAEaiAENgIAIAEgBEEBcjYCBCABQaDQACgCAEcNAEGU0AAgBDYCAAwBCyAEQf8BTQRAIARBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASAEQQN2dCIDcUUEQEGM0AAgAiADcjYCACAADAELIAAoAggLIgIgATYCDCAAIAE2AgggASAANgIMIAEgAjYCCAwBC0EfIQIgBEH///8HTQRAIARBJiAEQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAgsgASACNgIcIAFCADcCECACQQJ0QbzSAGohAAJAQZDQACgCACIDQQEgAnQiB3FFBEAgACABNgIAQZDQACADIAdyNgIAIAEgADYCGCABIAE2AgggASABNgIMDAELIARBGSACQQF2a0EAIAJBH0cbdCECIAAoAgAhAAJAA0AgACIDKAIEQXhxIARGDQEgAkEddiEAIAJBAXQhAiADIABBBHFqQRBqIgcoAgAiAA0ACyAHIAE2AgAgASADNgIYIAEgATYCDCABIAE2AggMAQsgAygCCCIAIAE2AgwgAyABNgIIIAFBADYCGCABIAM2AgwgASAANgIIC0Gs0ABBrNAAKAIAQQFrIgBBfyAAGzYCAAsLBwAgAC0AKAsHACAALQAqCwcAIAAtACsLBwAgAC0AKQsHACAALwEyCwcAIAAtAC4LQAEEfyAAKAIYIQEgAC0ALSECIAAtACghAyAAKAI4IQQgABAwIAAgBDYCOCAAIAM6ACggACACOgAtIAAgATYCGAu74gECB38DfiABIAJqIQQCQCAAIgIoAgwiAA0AIAIoAgQEQCACIAE2AgQLIwBBEGsiCCQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAIoAhwiA0EBaw7dAdoBAdkBAgMEBQYHCAkKCwwNDtgBDxDXARES1gETFBUWFxgZGhvgAd8BHB0e1QEfICEiIyQl1AEmJygpKiss0wHSAS0u0QHQAS8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRtsBR0hJSs8BzgFLzQFMzAFNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6e3x9fn+AAYEBggGDAYQBhQGGAYcBiAGJAYoBiwGMAY0BjgGPAZABkQGSAZMBlAGVAZYBlwGYAZkBmgGbAZwBnQGeAZ8BoAGhAaIBowGkAaUBpgGnAagBqQGqAasBrAGtAa4BrwGwAbEBsgGzAbQBtQG2AbcBywHKAbgByQG5AcgBugG7AbwBvQG+Ab8BwAHBAcIBwwHEAcUBxgEA3AELQQAMxgELQQ4MxQELQQ0MxAELQQ8MwwELQRAMwgELQRMMwQELQRQMwAELQRUMvwELQRYMvgELQRgMvQELQRkMvAELQRoMuwELQRsMugELQRwMuQELQR0MuAELQQgMtwELQR4MtgELQSAMtQELQR8MtAELQQcMswELQSEMsgELQSIMsQELQSMMsAELQSQMrwELQRIMrgELQREMrQELQSUMrAELQSYMqwELQScMqgELQSgMqQELQcMBDKgBC0EqDKcBC0ErDKYBC0EsDKUBC0EtDKQBC0EuDKMBC0EvDKIBC0HEAQyhAQtBMAygAQtBNAyfAQtBDAyeAQtBMQydAQtBMgycAQtBMwybAQtBOQyaAQtBNQyZAQtBxQEMmAELQQsMlwELQToMlgELQTYMlQELQQoMlAELQTcMkwELQTgMkgELQTwMkQELQTsMkAELQT0MjwELQQkMjgELQSkMjQELQT4MjAELQT8MiwELQcAADIoBC0HBAAyJAQtBwgAMiAELQcMADIcBC0HEAAyGAQtBxQAMhQELQcYADIQBC0EXDIMBC0HHAAyCAQtByAAMgQELQckADIABC0HKAAx/C0HLAAx+C0HNAAx9C0HMAAx8C0HOAAx7C0HPAAx6C0HQAAx5C0HRAAx4C0HSAAx3C0HTAAx2C0HUAAx1C0HWAAx0C0HVAAxzC0EGDHILQdcADHELQQUMcAtB2AAMbwtBBAxuC0HZAAxtC0HaAAxsC0HbAAxrC0HcAAxqC0EDDGkLQd0ADGgLQd4ADGcLQd8ADGYLQeEADGULQeAADGQLQeIADGMLQeMADGILQQIMYQtB5AAMYAtB5QAMXwtB5gAMXgtB5wAMXQtB6AAMXAtB6QAMWwtB6gAMWgtB6wAMWQtB7AAMWAtB7QAMVwtB7gAMVgtB7wAMVQtB8AAMVAtB8QAMUwtB8gAMUgtB8wAMUQtB9AAMUAtB9QAMTwtB9gAMTgtB9wAMTQtB+AAMTAtB+QAMSwtB+gAMSgtB+wAMSQtB/AAMSAtB/QAMRwtB/gAMRgtB/wAMRQtBgAEMRAtBgQEMQwtBggEMQgtBgwEMQQtBhAEMQAtBhQEMPwtBhgEMPgtBhwEMPQtBiAEMPAtBiQEMOwtBigEMOgtBiwEMOQtBjAEMOAtBjQEMNwtBjgEMNgtBjwEMNQtBkAEMNAtBkQEMMwtBkgEMMgtBkwEMMQtBlAEMMAtBlQEMLwtBlgEMLgtBlwEMLQtBmAEMLAtBmQEMKwtBmgEMKgtBmwEMKQtBnAEMKAtBnQEMJwtBngEMJgtBnwEMJQtBoAEMJAtBoQEMIwtBogEMIgtBowEMIQtBpAEMIAtBpQEMHwtBpgEMHgtBpwEMHQtBqAEMHAtBqQEMGwtBqgEMGgtBqwEMGQtBrAEMGAtBrQEMFwtBrgEMFgtBAQwVC0GvAQwUC0GwAQwTC0GxAQwSC0GzAQwRC0GyAQwQC0G0AQwPC0G1AQwOC0G2AQwNC0G3AQwMC0G4AQwLC0G5AQwKC0G6AQwJC0G7AQwIC0HGAQwHC0G8AQwGC0G9AQwFC0G+AQwEC0G/AQwDC0HAAQwCC0HCAQwBC0HBAQshAwNAAkACQAJAAkACQAJAAkACQAJAIAICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAgJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADDsYBAAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHyAhIyUmKCorLC8wMTIzNDU2Nzk6Ozw9lANAQkRFRklLTk9QUVJTVFVWWFpbXF1eX2BhYmNkZWZnaGpsb3Bxc3V2eHl6e3x/gAGBAYIBgwGEAYUBhgGHAYgBiQGKAYsBjAGNAY4BjwGQAZEBkgGTAZQBlQGWAZcBmAGZAZoBmwGcAZ0BngGfAaABoQGiAaMBpAGlAaYBpwGoAakBqgGrAawBrQGuAa8BsAGxAbIBswG0AbUBtgG3AbgBuQG6AbsBvAG9Ab4BvwHAAcEBwgHDAcQBxQHGAccByAHJAcsBzAHNAc4BzwGKA4kDiAOHA4QDgwOAA/sC+gL5AvgC9wL0AvMC8gLLAsECsALZAQsgASAERw3wAkHdASEDDLMDCyABIARHDcgBQcMBIQMMsgMLIAEgBEcNe0H3ACEDDLEDCyABIARHDXBB7wAhAwywAwsgASAERw1pQeoAIQMMrwMLIAEgBEcNZUHoACEDDK4DCyABIARHDWJB5gAhAwytAwsgASAERw0aQRghAwysAwsgASAERw0VQRIhAwyrAwsgASAERw1CQcUAIQMMqgMLIAEgBEcNNEE/IQMMqQMLIAEgBEcNMkE8IQMMqAMLIAEgBEcNK0ExIQMMpwMLIAItAC5BAUYNnwMMwQILQQAhAAJAAkACQCACLQAqRQ0AIAItACtFDQAgAi8BMCIDQQJxRQ0BDAILIAIvATAiA0EBcUUNAQtBASEAIAItAChBAUYNACACLwEyIgVB5ABrQeQASQ0AIAVBzAFGDQAgBUGwAkYNACADQcAAcQ0AQQAhACADQYgEcUGABEYNACADQShxQQBHIQALIAJBADsBMCACQQA6AC8gAEUN3wIgAkIANwMgDOACC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAARQ3MASAAQRVHDd0CIAJBBDYCHCACIAE2AhQgAkGwGDYCECACQRU2AgxBACEDDKQDCyABIARGBEBBBiEDDKQDCyABQQFqIQFBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAA3ZAgwcCyACQgA3AyBBEiEDDIkDCyABIARHDRZBHSEDDKEDCyABIARHBEAgAUEBaiEBQRAhAwyIAwtBByEDDKADCyACIAIpAyAiCiAEIAFrrSILfSIMQgAgCiAMWhs3AyAgCiALWA3UAkEIIQMMnwMLIAEgBEcEQCACQQk2AgggAiABNgIEQRQhAwyGAwtBCSEDDJ4DCyACKQMgQgBSDccBIAIgAi8BMEGAAXI7ATAMQgsgASAERw0/QdAAIQMMnAMLIAEgBEYEQEELIQMMnAMLIAFBAWohAUEAIQACQCACKAI4IgNFDQAgAygCUCIDRQ0AIAIgAxEAACEACyAADc8CDMYBC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ3GASAAQRVHDc0CIAJBCzYCHCACIAE2AhQgAkGCGTYCECACQRU2AgxBACEDDJoDC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ0MIABBFUcNygIgAkEaNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMmQMLQQAhAAJAIAIoAjgiA0UNACADKAJMIgNFDQAgAiADEQAAIQALIABFDcQBIABBFUcNxwIgAkELNgIcIAIgATYCFCACQZEXNgIQIAJBFTYCDEEAIQMMmAMLIAEgBEYEQEEPIQMMmAMLIAEtAAAiAEE7Rg0HIABBDUcNxAIgAUEBaiEBDMMBC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3DASAAQRVHDcICIAJBDzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJYDCwNAIAEtAABB8DVqLQAAIgBBAUcEQCAAQQJHDcECIAIoAgQhAEEAIQMgAkEANgIEIAIgACABQQFqIgEQLSIADcICDMUBCyAEIAFBAWoiAUcNAAtBEiEDDJUDC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3FASAAQRVHDb0CIAJBGzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJQDCyABIARGBEBBFiEDDJQDCyACQQo2AgggAiABNgIEQQAhAAJAIAIoAjgiA0UNACADKAJIIgNFDQAgAiADEQAAIQALIABFDcIBIABBFUcNuQIgAkEVNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMkwMLIAEgBEcEQANAIAEtAABB8DdqLQAAIgBBAkcEQAJAIABBAWsOBMQCvQIAvgK9AgsgAUEBaiEBQQghAwz8AgsgBCABQQFqIgFHDQALQRUhAwyTAwtBFSEDDJIDCwNAIAEtAABB8DlqLQAAIgBBAkcEQCAAQQFrDgTFArcCwwK4ArcCCyAEIAFBAWoiAUcNAAtBGCEDDJEDCyABIARHBEAgAkELNgIIIAIgATYCBEEHIQMM+AILQRkhAwyQAwsgAUEBaiEBDAILIAEgBEYEQEEaIQMMjwMLAkAgAS0AAEENaw4UtQG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwEAvwELQQAhAyACQQA2AhwgAkGvCzYCECACQQI2AgwgAiABQQFqNgIUDI4DCyABIARGBEBBGyEDDI4DCyABLQAAIgBBO0cEQCAAQQ1HDbECIAFBAWohAQy6AQsgAUEBaiEBC0EiIQMM8wILIAEgBEYEQEEcIQMMjAMLQgAhCgJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEwaw43wQLAAgABAgMEBQYH0AHQAdAB0AHQAdAB0AEICQoLDA3QAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdABDg8QERIT0AELQgIhCgzAAgtCAyEKDL8CC0IEIQoMvgILQgUhCgy9AgtCBiEKDLwCC0IHIQoMuwILQgghCgy6AgtCCSEKDLkCC0IKIQoMuAILQgshCgy3AgtCDCEKDLYCC0INIQoMtQILQg4hCgy0AgtCDyEKDLMCC0IKIQoMsgILQgshCgyxAgtCDCEKDLACC0INIQoMrwILQg4hCgyuAgtCDyEKDK0CC0IAIQoCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBMGsON8ACvwIAAQIDBAUGB74CvgK+Ar4CvgK+Ar4CCAkKCwwNvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ag4PEBESE74CC0ICIQoMvwILQgMhCgy+AgtCBCEKDL0CC0IFIQoMvAILQgYhCgy7AgtCByEKDLoCC0IIIQoMuQILQgkhCgy4AgtCCiEKDLcCC0ILIQoMtgILQgwhCgy1AgtCDSEKDLQCC0IOIQoMswILQg8hCgyyAgtCCiEKDLECC0ILIQoMsAILQgwhCgyvAgtCDSEKDK4CC0IOIQoMrQILQg8hCgysAgsgAiACKQMgIgogBCABa60iC30iDEIAIAogDFobNwMgIAogC1gNpwJBHyEDDIkDCyABIARHBEAgAkEJNgIIIAIgATYCBEElIQMM8AILQSAhAwyIAwtBASEFIAIvATAiA0EIcUUEQCACKQMgQgBSIQULAkAgAi0ALgRAQQEhACACLQApQQVGDQEgA0HAAHFFIAVxRQ0BC0EAIQAgA0HAAHENAEECIQAgA0EIcQ0AIANBgARxBEACQCACLQAoQQFHDQAgAi0ALUEKcQ0AQQUhAAwCC0EEIQAMAQsgA0EgcUUEQAJAIAItAChBAUYNACACLwEyIgBB5ABrQeQASQ0AIABBzAFGDQAgAEGwAkYNAEEEIQAgA0EocUUNAiADQYgEcUGABEYNAgtBACEADAELQQBBAyACKQMgUBshAAsgAEEBaw4FvgIAsAEBpAKhAgtBESEDDO0CCyACQQE6AC8MhAMLIAEgBEcNnQJBJCEDDIQDCyABIARHDRxBxgAhAwyDAwtBACEAAkAgAigCOCIDRQ0AIAMoAkQiA0UNACACIAMRAAAhAAsgAEUNJyAAQRVHDZgCIAJB0AA2AhwgAiABNgIUIAJBkRg2AhAgAkEVNgIMQQAhAwyCAwsgASAERgRAQSghAwyCAwtBACEDIAJBADYCBCACQQw2AgggAiABIAEQKiIARQ2UAiACQSc2AhwgAiABNgIUIAIgADYCDAyBAwsgASAERgRAQSkhAwyBAwsgAS0AACIAQSBGDRMgAEEJRw2VAiABQQFqIQEMFAsgASAERwRAIAFBAWohAQwWC0EqIQMM/wILIAEgBEYEQEErIQMM/wILIAEtAAAiAEEJRyAAQSBHcQ2QAiACLQAsQQhHDd0CIAJBADoALAzdAgsgASAERgRAQSwhAwz+AgsgAS0AAEEKRw2OAiABQQFqIQEMsAELIAEgBEcNigJBLyEDDPwCCwNAIAEtAAAiAEEgRwRAIABBCmsOBIQCiAKIAoQChgILIAQgAUEBaiIBRw0AC0ExIQMM+wILQTIhAyABIARGDfoCIAIoAgAiACAEIAFraiEHIAEgAGtBA2ohBgJAA0AgAEHwO2otAAAgAS0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDQEgAEEDRgRAQQYhAQziAgsgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAc2AgAM+wILIAJBADYCAAyGAgtBMyEDIAQgASIARg35AiAEIAFrIAIoAgAiAWohByAAIAFrQQhqIQYCQANAIAFB9DtqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBCEYEQEEFIQEM4QILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPoCCyACQQA2AgAgACEBDIUCC0E0IQMgBCABIgBGDfgCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgJAA0AgAUHQwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBBUYEQEEHIQEM4AILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPkCCyACQQA2AgAgACEBDIQCCyABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRg0JDIECCyAEIAFBAWoiAUcNAAtBMCEDDPgCC0EwIQMM9wILIAEgBEcEQANAIAEtAAAiAEEgRwRAIABBCmsOBP8B/gH+Af8B/gELIAQgAUEBaiIBRw0AC0E4IQMM9wILQTghAwz2AgsDQCABLQAAIgBBIEcgAEEJR3EN9gEgBCABQQFqIgFHDQALQTwhAwz1AgsDQCABLQAAIgBBIEcEQAJAIABBCmsOBPkBBAT5AQALIABBLEYN9QEMAwsgBCABQQFqIgFHDQALQT8hAwz0AgtBwAAhAyABIARGDfMCIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAEGAQGstAAAgAS0AAEEgckcNASAAQQZGDdsCIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPQCCyACQQA2AgALQTYhAwzZAgsgASAERgRAQcEAIQMM8gILIAJBDDYCCCACIAE2AgQgAi0ALEEBaw4E+wHuAewB6wHUAgsgAUEBaiEBDPoBCyABIARHBEADQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxIgBBCUYNACAAQSBGDQACQAJAAkACQCAAQeMAaw4TAAMDAwMDAwMBAwMDAwMDAwMDAgMLIAFBAWohAUExIQMM3AILIAFBAWohAUEyIQMM2wILIAFBAWohAUEzIQMM2gILDP4BCyAEIAFBAWoiAUcNAAtBNSEDDPACC0E1IQMM7wILIAEgBEcEQANAIAEtAABBgDxqLQAAQQFHDfcBIAQgAUEBaiIBRw0AC0E9IQMM7wILQT0hAwzuAgtBACEAAkAgAigCOCIDRQ0AIAMoAkAiA0UNACACIAMRAAAhAAsgAEUNASAAQRVHDeYBIAJBwgA2AhwgAiABNgIUIAJB4xg2AhAgAkEVNgIMQQAhAwztAgsgAUEBaiEBC0E8IQMM0gILIAEgBEYEQEHCACEDDOsCCwJAA0ACQCABLQAAQQlrDhgAAswCzALRAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAgDMAgsgBCABQQFqIgFHDQALQcIAIQMM6wILIAFBAWohASACLQAtQQFxRQ3+AQtBLCEDDNACCyABIARHDd4BQcQAIQMM6AILA0AgAS0AAEGQwABqLQAAQQFHDZwBIAQgAUEBaiIBRw0AC0HFACEDDOcCCyABLQAAIgBBIEYN/gEgAEE6Rw3AAiACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgAN3gEM3QELQccAIQMgBCABIgBGDeUCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFBkMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvwIgAUEFRg3CAiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzlAgtByAAhAyAEIAEiAEYN5AIgBCABayACKAIAIgFqIQcgACABa0EJaiEGA0AgAUGWwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw2+AkECIAFBCUYNwgIaIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOQCCyABIARGBEBByQAhAwzkAgsCQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxQe4Aaw4HAL8CvwK/Ar8CvwIBvwILIAFBAWohAUE+IQMMywILIAFBAWohAUE/IQMMygILQcoAIQMgBCABIgBGDeICIAQgAWsgAigCACIBaiEGIAAgAWtBAWohBwNAIAFBoMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvAIgAUEBRg2+AiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBjYCAAziAgtBywAhAyAEIAEiAEYN4QIgBCABayACKAIAIgFqIQcgACABa0EOaiEGA0AgAUGiwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw27AiABQQ5GDb4CIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOECC0HMACEDIAQgASIARg3gAiAEIAFrIAIoAgAiAWohByAAIAFrQQ9qIQYDQCABQcDCAGotAAAgAC0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDboCQQMgAUEPRg2+AhogAUEBaiEBIAQgAEEBaiIARw0ACyACIAc2AgAM4AILQc0AIQMgBCABIgBGDd8CIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFB0MIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNuQJBBCABQQVGDb0CGiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzfAgsgASAERgRAQc4AIQMM3wILAkACQAJAAkAgAS0AACIAQSByIAAgAEHBAGtB/wFxQRpJG0H/AXFB4wBrDhMAvAK8ArwCvAK8ArwCvAK8ArwCvAK8ArwCAbwCvAK8AgIDvAILIAFBAWohAUHBACEDDMgCCyABQQFqIQFBwgAhAwzHAgsgAUEBaiEBQcMAIQMMxgILIAFBAWohAUHEACEDDMUCCyABIARHBEAgAkENNgIIIAIgATYCBEHFACEDDMUCC0HPACEDDN0CCwJAAkAgAS0AAEEKaw4EAZABkAEAkAELIAFBAWohAQtBKCEDDMMCCyABIARGBEBB0QAhAwzcAgsgAS0AAEEgRw0AIAFBAWohASACLQAtQQFxRQ3QAQtBFyEDDMECCyABIARHDcsBQdIAIQMM2QILQdMAIQMgASAERg3YAiACKAIAIgAgBCABa2ohBiABIABrQQFqIQUDQCABLQAAIABB1sIAai0AAEcNxwEgAEEBRg3KASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBjYCAAzYAgsgASAERgRAQdUAIQMM2AILIAEtAABBCkcNwgEgAUEBaiEBDMoBCyABIARGBEBB1gAhAwzXAgsCQAJAIAEtAABBCmsOBADDAcMBAcMBCyABQQFqIQEMygELIAFBAWohAUHKACEDDL0CC0EAIQACQCACKAI4IgNFDQAgAygCPCIDRQ0AIAIgAxEAACEACyAADb8BQc0AIQMMvAILIAItAClBIkYNzwIMiQELIAQgASIFRgRAQdsAIQMM1AILQQAhAEEBIQFBASEGQQAhAwJAAn8CQAJAAkACQAJAAkACQCAFLQAAQTBrDgrFAcQBAAECAwQFBgjDAQtBAgwGC0EDDAULQQQMBAtBBQwDC0EGDAILQQcMAQtBCAshA0EAIQFBACEGDL0BC0EJIQNBASEAQQAhAUEAIQYMvAELIAEgBEYEQEHdACEDDNMCCyABLQAAQS5HDbgBIAFBAWohAQyIAQsgASAERw22AUHfACEDDNECCyABIARHBEAgAkEONgIIIAIgATYCBEHQACEDDLgCC0HgACEDDNACC0HhACEDIAEgBEYNzwIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGA0AgAS0AACAAQeLCAGotAABHDbEBIABBA0YNswEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMzwILQeIAIQMgASAERg3OAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYDQCABLQAAIABB5sIAai0AAEcNsAEgAEECRg2vASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAzOAgtB4wAhAyABIARGDc0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgNAIAEtAAAgAEHpwgBqLQAARw2vASAAQQNGDa0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADM0CCyABIARGBEBB5QAhAwzNAgsgAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANqgFB1gAhAwyzAgsgASAERwRAA0AgAS0AACIAQSBHBEACQAJAAkAgAEHIAGsOCwABswGzAbMBswGzAbMBswGzAQKzAQsgAUEBaiEBQdIAIQMMtwILIAFBAWohAUHTACEDDLYCCyABQQFqIQFB1AAhAwy1AgsgBCABQQFqIgFHDQALQeQAIQMMzAILQeQAIQMMywILA0AgAS0AAEHwwgBqLQAAIgBBAUcEQCAAQQJrDgOnAaYBpQGkAQsgBCABQQFqIgFHDQALQeYAIQMMygILIAFBAWogASAERw0CGkHnACEDDMkCCwNAIAEtAABB8MQAai0AACIAQQFHBEACQCAAQQJrDgSiAaEBoAEAnwELQdcAIQMMsQILIAQgAUEBaiIBRw0AC0HoACEDDMgCCyABIARGBEBB6QAhAwzIAgsCQCABLQAAIgBBCmsOGrcBmwGbAbQBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBpAGbAZsBAJkBCyABQQFqCyEBQQYhAwytAgsDQCABLQAAQfDGAGotAABBAUcNfSAEIAFBAWoiAUcNAAtB6gAhAwzFAgsgAUEBaiABIARHDQIaQesAIQMMxAILIAEgBEYEQEHsACEDDMQCCyABQQFqDAELIAEgBEYEQEHtACEDDMMCCyABQQFqCyEBQQQhAwyoAgsgASAERgRAQe4AIQMMwQILAkACQAJAIAEtAABB8MgAai0AAEEBaw4HkAGPAY4BAHwBAo0BCyABQQFqIQEMCwsgAUEBagyTAQtBACEDIAJBADYCHCACQZsSNgIQIAJBBzYCDCACIAFBAWo2AhQMwAILAkADQCABLQAAQfDIAGotAAAiAEEERwRAAkACQCAAQQFrDgeUAZMBkgGNAQAEAY0BC0HaACEDDKoCCyABQQFqIQFB3AAhAwypAgsgBCABQQFqIgFHDQALQe8AIQMMwAILIAFBAWoMkQELIAQgASIARgRAQfAAIQMMvwILIAAtAABBL0cNASAAQQFqIQEMBwsgBCABIgBGBEBB8QAhAwy+AgsgAC0AACIBQS9GBEAgAEEBaiEBQd0AIQMMpQILIAFBCmsiA0EWSw0AIAAhAUEBIAN0QYmAgAJxDfkBC0EAIQMgAkEANgIcIAIgADYCFCACQYwcNgIQIAJBBzYCDAy8AgsgASAERwRAIAFBAWohAUHeACEDDKMCC0HyACEDDLsCCyABIARGBEBB9AAhAwy7AgsCQCABLQAAQfDMAGotAABBAWsOA/cBcwCCAQtB4QAhAwyhAgsgASAERwRAA0AgAS0AAEHwygBqLQAAIgBBA0cEQAJAIABBAWsOAvkBAIUBC0HfACEDDKMCCyAEIAFBAWoiAUcNAAtB8wAhAwy6AgtB8wAhAwy5AgsgASAERwRAIAJBDzYCCCACIAE2AgRB4AAhAwygAgtB9QAhAwy4AgsgASAERgRAQfYAIQMMuAILIAJBDzYCCCACIAE2AgQLQQMhAwydAgsDQCABLQAAQSBHDY4CIAQgAUEBaiIBRw0AC0H3ACEDDLUCCyABIARGBEBB+AAhAwy1AgsgAS0AAEEgRw16IAFBAWohAQxbC0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAADXgMgAILIAEgBEYEQEH6ACEDDLMCCyABLQAAQcwARw10IAFBAWohAUETDHYLQfsAIQMgASAERg2xAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYDQCABLQAAIABB8M4Aai0AAEcNcyAAQQVGDXUgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMsQILIAEgBEYEQEH8ACEDDLECCwJAAkAgAS0AAEHDAGsODAB0dHR0dHR0dHR0AXQLIAFBAWohAUHmACEDDJgCCyABQQFqIQFB5wAhAwyXAgtB/QAhAyABIARGDa8CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDXIgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADLACCyACQQA2AgAgBkEBaiEBQRAMcwtB/gAhAyABIARGDa4CIAIoAgAiACAEIAFraiEFIAEgAGtBBWohBgJAA0AgAS0AACAAQfbOAGotAABHDXEgAEEFRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK8CCyACQQA2AgAgBkEBaiEBQRYMcgtB/wAhAyABIARGDa0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQfzOAGotAABHDXAgAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK4CCyACQQA2AgAgBkEBaiEBQQUMcQsgASAERgRAQYABIQMMrQILIAEtAABB2QBHDW4gAUEBaiEBQQgMcAsgASAERgRAQYEBIQMMrAILAkACQCABLQAAQc4Aaw4DAG8BbwsgAUEBaiEBQesAIQMMkwILIAFBAWohAUHsACEDDJICCyABIARGBEBBggEhAwyrAgsCQAJAIAEtAABByABrDggAbm5ubm5uAW4LIAFBAWohAUHqACEDDJICCyABQQFqIQFB7QAhAwyRAgtBgwEhAyABIARGDakCIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQYDPAGotAABHDWwgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKoCCyACQQA2AgAgBkEBaiEBQQAMbQtBhAEhAyABIARGDagCIAIoAgAiACAEIAFraiEFIAEgAGtBBGohBgJAA0AgAS0AACAAQYPPAGotAABHDWsgAEEERg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKkCCyACQQA2AgAgBkEBaiEBQSMMbAsgASAERgRAQYUBIQMMqAILAkACQCABLQAAQcwAaw4IAGtra2trawFrCyABQQFqIQFB7wAhAwyPAgsgAUEBaiEBQfAAIQMMjgILIAEgBEYEQEGGASEDDKcCCyABLQAAQcUARw1oIAFBAWohAQxgC0GHASEDIAEgBEYNpQIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGAkADQCABLQAAIABBiM8Aai0AAEcNaCAAQQNGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpgILIAJBADYCACAGQQFqIQFBLQxpC0GIASEDIAEgBEYNpAIgAigCACIAIAQgAWtqIQUgASAAa0EIaiEGAkADQCABLQAAIABB0M8Aai0AAEcNZyAAQQhGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpQILIAJBADYCACAGQQFqIQFBKQxoCyABIARGBEBBiQEhAwykAgtBASABLQAAQd8ARw1nGiABQQFqIQEMXgtBigEhAyABIARGDaICIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgNAIAEtAAAgAEGMzwBqLQAARw1kIABBAUYN+gEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMogILQYsBIQMgASAERg2hAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGOzwBqLQAARw1kIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyiAgsgAkEANgIAIAZBAWohAUECDGULQYwBIQMgASAERg2gAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHwzwBqLQAARw1jIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyhAgsgAkEANgIAIAZBAWohAUEfDGQLQY0BIQMgASAERg2fAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHyzwBqLQAARw1iIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAygAgsgAkEANgIAIAZBAWohAUEJDGMLIAEgBEYEQEGOASEDDJ8CCwJAAkAgAS0AAEHJAGsOBwBiYmJiYgFiCyABQQFqIQFB+AAhAwyGAgsgAUEBaiEBQfkAIQMMhQILQY8BIQMgASAERg2dAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGRzwBqLQAARw1gIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyeAgsgAkEANgIAIAZBAWohAUEYDGELQZABIQMgASAERg2cAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGXzwBqLQAARw1fIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAydAgsgAkEANgIAIAZBAWohAUEXDGALQZEBIQMgASAERg2bAiACKAIAIgAgBCABa2ohBSABIABrQQZqIQYCQANAIAEtAAAgAEGazwBqLQAARw1eIABBBkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAycAgsgAkEANgIAIAZBAWohAUEVDF8LQZIBIQMgASAERg2aAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGhzwBqLQAARw1dIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAybAgsgAkEANgIAIAZBAWohAUEeDF4LIAEgBEYEQEGTASEDDJoCCyABLQAAQcwARw1bIAFBAWohAUEKDF0LIAEgBEYEQEGUASEDDJkCCwJAAkAgAS0AAEHBAGsODwBcXFxcXFxcXFxcXFxcAVwLIAFBAWohAUH+ACEDDIACCyABQQFqIQFB/wAhAwz/AQsgASAERgRAQZUBIQMMmAILAkACQCABLQAAQcEAaw4DAFsBWwsgAUEBaiEBQf0AIQMM/wELIAFBAWohAUGAASEDDP4BC0GWASEDIAEgBEYNlgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBp88Aai0AAEcNWSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlwILIAJBADYCACAGQQFqIQFBCwxaCyABIARGBEBBlwEhAwyWAgsCQAJAAkACQCABLQAAQS1rDiMAW1tbW1tbW1tbW1tbW1tbW1tbW1tbW1sBW1tbW1sCW1tbA1sLIAFBAWohAUH7ACEDDP8BCyABQQFqIQFB/AAhAwz+AQsgAUEBaiEBQYEBIQMM/QELIAFBAWohAUGCASEDDPwBC0GYASEDIAEgBEYNlAIgAigCACIAIAQgAWtqIQUgASAAa0EEaiEGAkADQCABLQAAIABBqc8Aai0AAEcNVyAAQQRGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlQILIAJBADYCACAGQQFqIQFBGQxYC0GZASEDIAEgBEYNkwIgAigCACIAIAQgAWtqIQUgASAAa0EFaiEGAkADQCABLQAAIABBrs8Aai0AAEcNViAAQQVGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlAILIAJBADYCACAGQQFqIQFBBgxXC0GaASEDIAEgBEYNkgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBtM8Aai0AAEcNVSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkwILIAJBADYCACAGQQFqIQFBHAxWC0GbASEDIAEgBEYNkQIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBts8Aai0AAEcNVCAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkgILIAJBADYCACAGQQFqIQFBJwxVCyABIARGBEBBnAEhAwyRAgsCQAJAIAEtAABB1ABrDgIAAVQLIAFBAWohAUGGASEDDPgBCyABQQFqIQFBhwEhAwz3AQtBnQEhAyABIARGDY8CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbjPAGotAABHDVIgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADJACCyACQQA2AgAgBkEBaiEBQSYMUwtBngEhAyABIARGDY4CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbrPAGotAABHDVEgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI8CCyACQQA2AgAgBkEBaiEBQQMMUgtBnwEhAyABIARGDY0CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDVAgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI4CCyACQQA2AgAgBkEBaiEBQQwMUQtBoAEhAyABIARGDYwCIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQbzPAGotAABHDU8gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI0CCyACQQA2AgAgBkEBaiEBQQ0MUAsgASAERgRAQaEBIQMMjAILAkACQCABLQAAQcYAaw4LAE9PT09PT09PTwFPCyABQQFqIQFBiwEhAwzzAQsgAUEBaiEBQYwBIQMM8gELIAEgBEYEQEGiASEDDIsCCyABLQAAQdAARw1MIAFBAWohAQxGCyABIARGBEBBowEhAwyKAgsCQAJAIAEtAABByQBrDgcBTU1NTU0ATQsgAUEBaiEBQY4BIQMM8QELIAFBAWohAUEiDE0LQaQBIQMgASAERg2IAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHAzwBqLQAARw1LIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyJAgsgAkEANgIAIAZBAWohAUEdDEwLIAEgBEYEQEGlASEDDIgCCwJAAkAgAS0AAEHSAGsOAwBLAUsLIAFBAWohAUGQASEDDO8BCyABQQFqIQFBBAxLCyABIARGBEBBpgEhAwyHAgsCQAJAAkACQAJAIAEtAABBwQBrDhUATU1NTU1NTU1NTQFNTQJNTQNNTQRNCyABQQFqIQFBiAEhAwzxAQsgAUEBaiEBQYkBIQMM8AELIAFBAWohAUGKASEDDO8BCyABQQFqIQFBjwEhAwzuAQsgAUEBaiEBQZEBIQMM7QELQacBIQMgASAERg2FAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHtzwBqLQAARw1IIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyGAgsgAkEANgIAIAZBAWohAUERDEkLQagBIQMgASAERg2EAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHCzwBqLQAARw1HIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyFAgsgAkEANgIAIAZBAWohAUEsDEgLQakBIQMgASAERg2DAiACKAIAIgAgBCABa2ohBSABIABrQQRqIQYCQANAIAEtAAAgAEHFzwBqLQAARw1GIABBBEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyEAgsgAkEANgIAIAZBAWohAUErDEcLQaoBIQMgASAERg2CAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHKzwBqLQAARw1FIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyDAgsgAkEANgIAIAZBAWohAUEUDEYLIAEgBEYEQEGrASEDDIICCwJAAkACQAJAIAEtAABBwgBrDg8AAQJHR0dHR0dHR0dHRwNHCyABQQFqIQFBkwEhAwzrAQsgAUEBaiEBQZQBIQMM6gELIAFBAWohAUGVASEDDOkBCyABQQFqIQFBlgEhAwzoAQsgASAERgRAQawBIQMMgQILIAEtAABBxQBHDUIgAUEBaiEBDD0LQa0BIQMgASAERg3/ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHNzwBqLQAARw1CIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyAAgsgAkEANgIAIAZBAWohAUEODEMLIAEgBEYEQEGuASEDDP8BCyABLQAAQdAARw1AIAFBAWohAUElDEILQa8BIQMgASAERg39ASACKAIAIgAgBCABa2ohBSABIABrQQhqIQYCQANAIAEtAAAgAEHQzwBqLQAARw1AIABBCEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz+AQsgAkEANgIAIAZBAWohAUEqDEELIAEgBEYEQEGwASEDDP0BCwJAAkAgAS0AAEHVAGsOCwBAQEBAQEBAQEABQAsgAUEBaiEBQZoBIQMM5AELIAFBAWohAUGbASEDDOMBCyABIARGBEBBsQEhAwz8AQsCQAJAIAEtAABBwQBrDhQAPz8/Pz8/Pz8/Pz8/Pz8/Pz8/AT8LIAFBAWohAUGZASEDDOMBCyABQQFqIQFBnAEhAwziAQtBsgEhAyABIARGDfoBIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQdnPAGotAABHDT0gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPsBCyACQQA2AgAgBkEBaiEBQSEMPgtBswEhAyABIARGDfkBIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAS0AACAAQd3PAGotAABHDTwgAEEGRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPoBCyACQQA2AgAgBkEBaiEBQRoMPQsgASAERgRAQbQBIQMM+QELAkACQAJAIAEtAABBxQBrDhEAPT09PT09PT09AT09PT09Aj0LIAFBAWohAUGdASEDDOEBCyABQQFqIQFBngEhAwzgAQsgAUEBaiEBQZ8BIQMM3wELQbUBIQMgASAERg33ASACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEHkzwBqLQAARw06IABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz4AQsgAkEANgIAIAZBAWohAUEoDDsLQbYBIQMgASAERg32ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHqzwBqLQAARw05IABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz3AQsgAkEANgIAIAZBAWohAUEHDDoLIAEgBEYEQEG3ASEDDPYBCwJAAkAgAS0AAEHFAGsODgA5OTk5OTk5OTk5OTkBOQsgAUEBaiEBQaEBIQMM3QELIAFBAWohAUGiASEDDNwBC0G4ASEDIAEgBEYN9AEgAigCACIAIAQgAWtqIQUgASAAa0ECaiEGAkADQCABLQAAIABB7c8Aai0AAEcNNyAAQQJGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9QELIAJBADYCACAGQQFqIQFBEgw4C0G5ASEDIAEgBEYN8wEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8M8Aai0AAEcNNiAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9AELIAJBADYCACAGQQFqIQFBIAw3C0G6ASEDIAEgBEYN8gEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8s8Aai0AAEcNNSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8wELIAJBADYCACAGQQFqIQFBDww2CyABIARGBEBBuwEhAwzyAQsCQAJAIAEtAABByQBrDgcANTU1NTUBNQsgAUEBaiEBQaUBIQMM2QELIAFBAWohAUGmASEDDNgBC0G8ASEDIAEgBEYN8AEgAigCACIAIAQgAWtqIQUgASAAa0EHaiEGAkADQCABLQAAIABB9M8Aai0AAEcNMyAAQQdGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8QELIAJBADYCACAGQQFqIQFBGww0CyABIARGBEBBvQEhAwzwAQsCQAJAAkAgAS0AAEHCAGsOEgA0NDQ0NDQ0NDQBNDQ0NDQ0AjQLIAFBAWohAUGkASEDDNgBCyABQQFqIQFBpwEhAwzXAQsgAUEBaiEBQagBIQMM1gELIAEgBEYEQEG+ASEDDO8BCyABLQAAQc4ARw0wIAFBAWohAQwsCyABIARGBEBBvwEhAwzuAQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQcEAaw4VAAECAz8EBQY/Pz8HCAkKCz8MDQ4PPwsgAUEBaiEBQegAIQMM4wELIAFBAWohAUHpACEDDOIBCyABQQFqIQFB7gAhAwzhAQsgAUEBaiEBQfIAIQMM4AELIAFBAWohAUHzACEDDN8BCyABQQFqIQFB9gAhAwzeAQsgAUEBaiEBQfcAIQMM3QELIAFBAWohAUH6ACEDDNwBCyABQQFqIQFBgwEhAwzbAQsgAUEBaiEBQYQBIQMM2gELIAFBAWohAUGFASEDDNkBCyABQQFqIQFBkgEhAwzYAQsgAUEBaiEBQZgBIQMM1wELIAFBAWohAUGgASEDDNYBCyABQQFqIQFBowEhAwzVAQsgAUEBaiEBQaoBIQMM1AELIAEgBEcEQCACQRA2AgggAiABNgIEQasBIQMM1AELQcABIQMM7AELQQAhAAJAIAIoAjgiA0UNACADKAI0IgNFDQAgAiADEQAAIQALIABFDV4gAEEVRw0HIAJB0QA2AhwgAiABNgIUIAJBsBc2AhAgAkEVNgIMQQAhAwzrAQsgAUEBaiABIARHDQgaQcIBIQMM6gELA0ACQCABLQAAQQprDgQIAAALAAsgBCABQQFqIgFHDQALQcMBIQMM6QELIAEgBEcEQCACQRE2AgggAiABNgIEQQEhAwzQAQtBxAEhAwzoAQsgASAERgRAQcUBIQMM6AELAkACQCABLQAAQQprDgQBKCgAKAsgAUEBagwJCyABQQFqDAULIAEgBEYEQEHGASEDDOcBCwJAAkAgAS0AAEEKaw4XAQsLAQsLCwsLCwsLCwsLCwsLCwsLCwALCyABQQFqIQELQbABIQMMzQELIAEgBEYEQEHIASEDDOYBCyABLQAAQSBHDQkgAkEAOwEyIAFBAWohAUGzASEDDMwBCwNAIAEhAAJAIAEgBEcEQCABLQAAQTBrQf8BcSIDQQpJDQEMJwtBxwEhAwzmAQsCQCACLwEyIgFBmTNLDQAgAiABQQpsIgU7ATIgBUH+/wNxIANB//8Dc0sNACAAQQFqIQEgAiADIAVqIgM7ATIgA0H//wNxQegHSQ0BCwtBACEDIAJBADYCHCACQcEJNgIQIAJBDTYCDCACIABBAWo2AhQM5AELIAJBADYCHCACIAE2AhQgAkHwDDYCECACQRs2AgxBACEDDOMBCyACKAIEIQAgAkEANgIEIAIgACABECYiAA0BIAFBAWoLIQFBrQEhAwzIAQsgAkHBATYCHCACIAA2AgwgAiABQQFqNgIUQQAhAwzgAQsgAigCBCEAIAJBADYCBCACIAAgARAmIgANASABQQFqCyEBQa4BIQMMxQELIAJBwgE2AhwgAiAANgIMIAIgAUEBajYCFEEAIQMM3QELIAJBADYCHCACIAE2AhQgAkGXCzYCECACQQ02AgxBACEDDNwBCyACQQA2AhwgAiABNgIUIAJB4xA2AhAgAkEJNgIMQQAhAwzbAQsgAkECOgAoDKwBC0EAIQMgAkEANgIcIAJBrws2AhAgAkECNgIMIAIgAUEBajYCFAzZAQtBAiEDDL8BC0ENIQMMvgELQSYhAwy9AQtBFSEDDLwBC0EWIQMMuwELQRghAwy6AQtBHCEDDLkBC0EdIQMMuAELQSAhAwy3AQtBISEDDLYBC0EjIQMMtQELQcYAIQMMtAELQS4hAwyzAQtBPSEDDLIBC0HLACEDDLEBC0HOACEDDLABC0HYACEDDK8BC0HZACEDDK4BC0HbACEDDK0BC0HxACEDDKwBC0H0ACEDDKsBC0GNASEDDKoBC0GXASEDDKkBC0GpASEDDKgBC0GvASEDDKcBC0GxASEDDKYBCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB8Rs2AhAgAkEGNgIMDL0BCyACQQA2AgAgBkEBaiEBQSQLOgApIAIoAgQhACACQQA2AgQgAiAAIAEQJyIARQRAQeUAIQMMowELIAJB+QA2AhwgAiABNgIUIAIgADYCDEEAIQMMuwELIABBFUcEQCACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwy7AQsgAkH4ADYCHCACIAE2AhQgAkHKGDYCECACQRU2AgxBACEDDLoBCyACQQA2AhwgAiABNgIUIAJBjhs2AhAgAkEGNgIMQQAhAwy5AQsgAkEANgIcIAIgATYCFCACQf4RNgIQIAJBBzYCDEEAIQMMuAELIAJBADYCHCACIAE2AhQgAkGMHDYCECACQQc2AgxBACEDDLcBCyACQQA2AhwgAiABNgIUIAJBww82AhAgAkEHNgIMQQAhAwy2AQsgAkEANgIcIAIgATYCFCACQcMPNgIQIAJBBzYCDEEAIQMMtQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0RIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMtAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0gIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMswELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0iIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMsgELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0OIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMsQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0dIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMsAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0fIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMrwELIABBP0cNASABQQFqCyEBQQUhAwyUAQtBACEDIAJBADYCHCACIAE2AhQgAkH9EjYCECACQQc2AgwMrAELIAJBADYCHCACIAE2AhQgAkHcCDYCECACQQc2AgxBACEDDKsBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNByACQeUANgIcIAIgATYCFCACIAA2AgxBACEDDKoBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNFiACQdMANgIcIAIgATYCFCACIAA2AgxBACEDDKkBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNGCACQdIANgIcIAIgATYCFCACIAA2AgxBACEDDKgBCyACQQA2AhwgAiABNgIUIAJBxgo2AhAgAkEHNgIMQQAhAwynAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQMgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwymAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRIgAkHTADYCHCACIAE2AhQgAiAANgIMQQAhAwylAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRQgAkHSADYCHCACIAE2AhQgAiAANgIMQQAhAwykAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQAgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwyjAQtB1QAhAwyJAQsgAEEVRwRAIAJBADYCHCACIAE2AhQgAkG5DTYCECACQRo2AgxBACEDDKIBCyACQeQANgIcIAIgATYCFCACQeMXNgIQIAJBFTYCDEEAIQMMoQELIAJBADYCACAGQQFqIQEgAi0AKSIAQSNrQQtJDQQCQCAAQQZLDQBBASAAdEHKAHFFDQAMBQtBACEDIAJBADYCHCACIAE2AhQgAkH3CTYCECACQQg2AgwMoAELIAJBADYCACAGQQFqIQEgAi0AKUEhRg0DIAJBADYCHCACIAE2AhQgAkGbCjYCECACQQg2AgxBACEDDJ8BCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJBkDM2AhAgAkEINgIMDJ0BCyACQQA2AgAgBkEBaiEBIAItAClBI0kNACACQQA2AhwgAiABNgIUIAJB0wk2AhAgAkEINgIMQQAhAwycAQtB0QAhAwyCAQsgAS0AAEEwayIAQf8BcUEKSQRAIAIgADoAKiABQQFqIQFBzwAhAwyCAQsgAigCBCEAIAJBADYCBCACIAAgARAoIgBFDYYBIAJB3gA2AhwgAiABNgIUIAIgADYCDEEAIQMMmgELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ2GASACQdwANgIcIAIgATYCFCACIAA2AgxBACEDDJkBCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMhwELIAJB2gA2AhwgAiAFNgIUIAIgADYCDAyYAQtBACEBQQEhAwsgAiADOgArIAVBAWohAwJAAkACQCACLQAtQRBxDQACQAJAAkAgAi0AKg4DAQACBAsgBkUNAwwCCyAADQEMAgsgAUUNAQsgAigCBCEAIAJBADYCBCACIAAgAxAoIgBFBEAgAyEBDAILIAJB2AA2AhwgAiADNgIUIAIgADYCDEEAIQMMmAELIAIoAgQhACACQQA2AgQgAiAAIAMQKCIARQRAIAMhAQyHAQsgAkHZADYCHCACIAM2AhQgAiAANgIMQQAhAwyXAQtBzAAhAwx9CyAAQRVHBEAgAkEANgIcIAIgATYCFCACQZQNNgIQIAJBITYCDEEAIQMMlgELIAJB1wA2AhwgAiABNgIUIAJByRc2AhAgAkEVNgIMQQAhAwyVAQtBACEDIAJBADYCHCACIAE2AhQgAkGAETYCECACQQk2AgwMlAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0AIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMkwELQckAIQMMeQsgAkEANgIcIAIgATYCFCACQcEoNgIQIAJBBzYCDCACQQA2AgBBACEDDJEBCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAlIgBFDQAgAkHSADYCHCACIAE2AhQgAiAANgIMDJABC0HIACEDDHYLIAJBADYCACAFIQELIAJBgBI7ASogAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANAQtBxwAhAwxzCyAAQRVGBEAgAkHRADYCHCACIAE2AhQgAkHjFzYCECACQRU2AgxBACEDDIwBC0EAIQMgAkEANgIcIAIgATYCFCACQbkNNgIQIAJBGjYCDAyLAQtBACEDIAJBADYCHCACIAE2AhQgAkGgGTYCECACQR42AgwMigELIAEtAABBOkYEQCACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgBFDQEgAkHDADYCHCACIAA2AgwgAiABQQFqNgIUDIoBC0EAIQMgAkEANgIcIAIgATYCFCACQbERNgIQIAJBCjYCDAyJAQsgAUEBaiEBQTshAwxvCyACQcMANgIcIAIgADYCDCACIAFBAWo2AhQMhwELQQAhAyACQQA2AhwgAiABNgIUIAJB8A42AhAgAkEcNgIMDIYBCyACIAIvATBBEHI7ATAMZgsCQCACLwEwIgBBCHFFDQAgAi0AKEEBRw0AIAItAC1BCHFFDQMLIAIgAEH3+wNxQYAEcjsBMAwECyABIARHBEACQANAIAEtAABBMGsiAEH/AXFBCk8EQEE1IQMMbgsgAikDICIKQpmz5syZs+bMGVYNASACIApCCn4iCjcDICAKIACtQv8BgyILQn+FVg0BIAIgCiALfDcDICAEIAFBAWoiAUcNAAtBOSEDDIUBCyACKAIEIQBBACEDIAJBADYCBCACIAAgAUEBaiIBECoiAA0MDHcLQTkhAwyDAQsgAi0AMEEgcQ0GQcUBIQMMaQtBACEDIAJBADYCBCACIAEgARAqIgBFDQQgAkE6NgIcIAIgADYCDCACIAFBAWo2AhQMgQELIAItAChBAUcNACACLQAtQQhxRQ0BC0E3IQMMZgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIABEAgAkE7NgIcIAIgADYCDCACIAFBAWo2AhQMfwsgAUEBaiEBDG4LIAJBCDoALAwECyABQQFqIQEMbQtBACEDIAJBADYCHCACIAE2AhQgAkHkEjYCECACQQQ2AgwMewsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ1sIAJBNzYCHCACIAE2AhQgAiAANgIMDHoLIAIgAi8BMEEgcjsBMAtBMCEDDF8LIAJBNjYCHCACIAE2AhQgAiAANgIMDHcLIABBLEcNASABQQFqIQBBASEBAkACQAJAAkACQCACLQAsQQVrDgQDAQIEAAsgACEBDAQLQQIhAQwBC0EEIQELIAJBAToALCACIAIvATAgAXI7ATAgACEBDAELIAIgAi8BMEEIcjsBMCAAIQELQTkhAwxcCyACQQA6ACwLQTQhAwxaCyABIARGBEBBLSEDDHMLAkACQANAAkAgAS0AAEEKaw4EAgAAAwALIAQgAUEBaiIBRw0AC0EtIQMMdAsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ0CIAJBLDYCHCACIAE2AhQgAiAANgIMDHMLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAS0AAEENRgRAIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAi0ALUEBcQRAQcQBIQMMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIADQEMZQtBLyEDDFcLIAJBLjYCHCACIAE2AhQgAiAANgIMDG8LQQAhAyACQQA2AhwgAiABNgIUIAJB8BQ2AhAgAkEDNgIMDG4LQQEhAwJAAkACQAJAIAItACxBBWsOBAMBAgAECyACIAIvATBBCHI7ATAMAwtBAiEDDAELQQQhAwsgAkEBOgAsIAIgAi8BMCADcjsBMAtBKiEDDFMLQQAhAyACQQA2AhwgAiABNgIUIAJB4Q82AhAgAkEKNgIMDGsLQQEhAwJAAkACQAJAAkACQCACLQAsQQJrDgcFBAQDAQIABAsgAiACLwEwQQhyOwEwDAMLQQIhAwwBC0EEIQMLIAJBAToALCACIAIvATAgA3I7ATALQSshAwxSC0EAIQMgAkEANgIcIAIgATYCFCACQasSNgIQIAJBCzYCDAxqC0EAIQMgAkEANgIcIAIgATYCFCACQf0NNgIQIAJBHTYCDAxpCyABIARHBEADQCABLQAAQSBHDUggBCABQQFqIgFHDQALQSUhAwxpC0ElIQMMaAsgAi0ALUEBcQRAQcMBIQMMTwsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKSIABEAgAkEmNgIcIAIgADYCDCACIAFBAWo2AhQMaAsgAUEBaiEBDFwLIAFBAWohASACLwEwIgBBgAFxBEBBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAEUNBiAAQRVHDR8gAkEFNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMZwsCQCAAQaAEcUGgBEcNACACLQAtQQJxDQBBACEDIAJBADYCHCACIAE2AhQgAkGWEzYCECACQQQ2AgwMZwsgAgJ/IAIvATBBFHFBFEYEQEEBIAItAChBAUYNARogAi8BMkHlAEYMAQsgAi0AKUEFRgs6AC5BACEAAkAgAigCOCIDRQ0AIAMoAiQiA0UNACACIAMRAAAhAAsCQAJAAkACQAJAIAAOFgIBAAQEBAQEBAQEBAQEBAQEBAQEBAMECyACQQE6AC4LIAIgAi8BMEHAAHI7ATALQSchAwxPCyACQSM2AhwgAiABNgIUIAJBpRY2AhAgAkEVNgIMQQAhAwxnC0EAIQMgAkEANgIcIAIgATYCFCACQdULNgIQIAJBETYCDAxmC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAADQELQQ4hAwxLCyAAQRVGBEAgAkECNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMZAtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMYwtBACEDIAJBADYCHCACIAE2AhQgAkGqHDYCECACQQ82AgwMYgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEgCqdqIgEQKyIARQ0AIAJBBTYCHCACIAE2AhQgAiAANgIMDGELQQ8hAwxHC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxfC0IBIQoLIAFBAWohAQJAIAIpAyAiC0L//////////w9YBEAgAiALQgSGIAqENwMgDAELQQAhAyACQQA2AhwgAiABNgIUIAJBrQk2AhAgAkEMNgIMDF4LQSQhAwxEC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxcCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAsIgBFBEAgAUEBaiEBDFILIAJBFzYCHCACIAA2AgwgAiABQQFqNgIUDFsLIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQRY2AhwgAiAANgIMIAIgAUEBajYCFAxbC0EfIQMMQQtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQLSIARQRAIAFBAWohAQxQCyACQRQ2AhwgAiAANgIMIAIgAUEBajYCFAxYCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABEC0iAEUEQCABQQFqIQEMAQsgAkETNgIcIAIgADYCDCACIAFBAWo2AhQMWAtBHiEDDD4LQQAhAyACQQA2AhwgAiABNgIUIAJBxgw2AhAgAkEjNgIMDFYLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABEC0iAEUEQCABQQFqIQEMTgsgAkERNgIcIAIgADYCDCACIAFBAWo2AhQMVQsgAkEQNgIcIAIgATYCFCACIAA2AgwMVAtBACEDIAJBADYCHCACIAE2AhQgAkHGDDYCECACQSM2AgwMUwtBACEDIAJBADYCHCACIAE2AhQgAkHAFTYCECACQQI2AgwMUgsgAigCBCEAQQAhAyACQQA2AgQCQCACIAAgARAtIgBFBEAgAUEBaiEBDAELIAJBDjYCHCACIAA2AgwgAiABQQFqNgIUDFILQRshAww4C0EAIQMgAkEANgIcIAIgATYCFCACQcYMNgIQIAJBIzYCDAxQCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABECwiAEUEQCABQQFqIQEMAQsgAkENNgIcIAIgADYCDCACIAFBAWo2AhQMUAtBGiEDDDYLQQAhAyACQQA2AhwgAiABNgIUIAJBmg82AhAgAkEiNgIMDE4LIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQQw2AhwgAiAANgIMIAIgAUEBajYCFAxOC0EZIQMMNAtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMTAsgAEEVRwRAQQAhAyACQQA2AhwgAiABNgIUIAJBgww2AhAgAkETNgIMDEwLIAJBCjYCHCACIAE2AhQgAkHkFjYCECACQRU2AgxBACEDDEsLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABIAqnaiIBECsiAARAIAJBBzYCHCACIAE2AhQgAiAANgIMDEsLQRMhAwwxCyAAQRVHBEBBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMSgsgAkEeNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMSQtBACEAAkAgAigCOCIDRQ0AIAMoAiwiA0UNACACIAMRAAAhAAsgAEUNQSAAQRVGBEAgAkEDNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMSQtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMSAtBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMRwtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMRgsgAkEAOgAvIAItAC1BBHFFDT8LIAJBADoALyACQQE6ADRBACEDDCsLQQAhAyACQQA2AhwgAkHkETYCECACQQc2AgwgAiABQQFqNgIUDEMLAkADQAJAIAEtAABBCmsOBAACAgACCyAEIAFBAWoiAUcNAAtB3QEhAwxDCwJAAkAgAi0ANEEBRw0AQQAhAAJAIAIoAjgiA0UNACADKAJYIgNFDQAgAiADEQAAIQALIABFDQAgAEEVRw0BIAJB3AE2AhwgAiABNgIUIAJB1RY2AhAgAkEVNgIMQQAhAwxEC0HBASEDDCoLIAJBADYCHCACIAE2AhQgAkHpCzYCECACQR82AgxBACEDDEILAkACQCACLQAoQQFrDgIEAQALQcABIQMMKQtBuQEhAwwoCyACQQI6AC9BACEAAkAgAigCOCIDRQ0AIAMoAgAiA0UNACACIAMRAAAhAAsgAEUEQEHCASEDDCgLIABBFUcEQCACQQA2AhwgAiABNgIUIAJBpAw2AhAgAkEQNgIMQQAhAwxBCyACQdsBNgIcIAIgATYCFCACQfoWNgIQIAJBFTYCDEEAIQMMQAsgASAERgRAQdoBIQMMQAsgAS0AAEHIAEYNASACQQE6ACgLQawBIQMMJQtBvwEhAwwkCyABIARHBEAgAkEQNgIIIAIgATYCBEG+ASEDDCQLQdkBIQMMPAsgASAERgRAQdgBIQMMPAsgAS0AAEHIAEcNBCABQQFqIQFBvQEhAwwiCyABIARGBEBB1wEhAww7CwJAAkAgAS0AAEHFAGsOEAAFBQUFBQUFBQUFBQUFBQEFCyABQQFqIQFBuwEhAwwiCyABQQFqIQFBvAEhAwwhC0HWASEDIAEgBEYNOSACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGD0ABqLQAARw0DIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw6CyACKAIEIQAgAkIANwMAIAIgACAGQQFqIgEQJyIARQRAQcYBIQMMIQsgAkHVATYCHCACIAE2AhQgAiAANgIMQQAhAww5C0HUASEDIAEgBEYNOCACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEGB0ABqLQAARw0CIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw5CyACQYEEOwEoIAIoAgQhACACQgA3AwAgAiAAIAZBAWoiARAnIgANAwwCCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB2Bs2AhAgAkEINgIMDDYLQboBIQMMHAsgAkHTATYCHCACIAE2AhQgAiAANgIMQQAhAww0C0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAARQ0AIABBFUYNASACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwwzC0HkACEDDBkLIAJB+AA2AhwgAiABNgIUIAJByhg2AhAgAkEVNgIMQQAhAwwxC0HSASEDIAQgASIARg0wIAQgAWsgAigCACIBaiEFIAAgAWtBBGohBgJAA0AgAC0AACABQfzPAGotAABHDQEgAUEERg0DIAFBAWohASAEIABBAWoiAEcNAAsgAiAFNgIADDELIAJBADYCHCACIAA2AhQgAkGQMzYCECACQQg2AgwgAkEANgIAQQAhAwwwCyABIARHBEAgAkEONgIIIAIgATYCBEG3ASEDDBcLQdEBIQMMLwsgAkEANgIAIAZBAWohAQtBuAEhAwwUCyABIARGBEBB0AEhAwwtCyABLQAAQTBrIgBB/wFxQQpJBEAgAiAAOgAqIAFBAWohAUG2ASEDDBQLIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0UIAJBzwE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAsgASAERgRAQc4BIQMMLAsCQCABLQAAQS5GBEAgAUEBaiEBDAELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0VIAJBzQE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAtBtQEhAwwSCyAEIAEiBUYEQEHMASEDDCsLQQAhAEEBIQFBASEGQQAhAwJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAIAUtAABBMGsOCgoJAAECAwQFBggLC0ECDAYLQQMMBQtBBAwEC0EFDAMLQQYMAgtBBwwBC0EICyEDQQAhAUEAIQYMAgtBCSEDQQEhAEEAIQFBACEGDAELQQAhAUEBIQMLIAIgAzoAKyAFQQFqIQMCQAJAIAItAC1BEHENAAJAAkACQCACLQAqDgMBAAIECyAGRQ0DDAILIAANAQwCCyABRQ0BCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMAwsgAkHJATYCHCACIAM2AhQgAiAANgIMQQAhAwwtCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMGAsgAkHKATYCHCACIAM2AhQgAiAANgIMQQAhAwwsCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMFgsgAkHLATYCHCACIAU2AhQgAiAANgIMDCsLQbQBIQMMEQtBACEAAkAgAigCOCIDRQ0AIAMoAjwiA0UNACACIAMRAAAhAAsCQCAABEAgAEEVRg0BIAJBADYCHCACIAE2AhQgAkGUDTYCECACQSE2AgxBACEDDCsLQbIBIQMMEQsgAkHIATYCHCACIAE2AhQgAkHJFzYCECACQRU2AgxBACEDDCkLIAJBADYCACAGQQFqIQFB9QAhAwwPCyACLQApQQVGBEBB4wAhAwwPC0HiACEDDA4LIAAhASACQQA2AgALIAJBADoALEEJIQMMDAsgAkEANgIAIAdBAWohAUHAACEDDAsLQQELOgAsIAJBADYCACAGQQFqIQELQSkhAwwIC0E4IQMMBwsCQCABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRw0DIAFBAWohAQwFCyAEIAFBAWoiAUcNAAtBPiEDDCELQT4hAwwgCwsgAkEAOgAsDAELQQshAwwEC0E6IQMMAwsgAUEBaiEBQS0hAwwCCyACIAE6ACwgAkEANgIAIAZBAWohAUEMIQMMAQsgAkEANgIAIAZBAWohAUEKIQMMAAsAC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwXC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwWC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwVC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwUC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwTC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwSC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwRC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwQC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwPC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwOC0EAIQMgAkEANgIcIAIgATYCFCACQcASNgIQIAJBCzYCDAwNC0EAIQMgAkEANgIcIAIgATYCFCACQZUJNgIQIAJBCzYCDAwMC0EAIQMgAkEANgIcIAIgATYCFCACQeEPNgIQIAJBCjYCDAwLC0EAIQMgAkEANgIcIAIgATYCFCACQfsPNgIQIAJBCjYCDAwKC0EAIQMgAkEANgIcIAIgATYCFCACQfEZNgIQIAJBAjYCDAwJC0EAIQMgAkEANgIcIAIgATYCFCACQcQUNgIQIAJBAjYCDAwIC0EAIQMgAkEANgIcIAIgATYCFCACQfIVNgIQIAJBAjYCDAwHCyACQQI2AhwgAiABNgIUIAJBnBo2AhAgAkEWNgIMQQAhAwwGC0EBIQMMBQtB1AAhAyABIARGDQQgCEEIaiEJIAIoAgAhBQJAAkAgASAERwRAIAVB2MIAaiEHIAQgBWogAWshACAFQX9zQQpqIgUgAWohBgNAIAEtAAAgBy0AAEcEQEECIQcMAwsgBUUEQEEAIQcgBiEBDAMLIAVBAWshBSAHQQFqIQcgBCABQQFqIgFHDQALIAAhBSAEIQELIAlBATYCACACIAU2AgAMAQsgAkEANgIAIAkgBzYCAAsgCSABNgIEIAgoAgwhACAIKAIIDgMBBAIACwALIAJBADYCHCACQbUaNgIQIAJBFzYCDCACIABBAWo2AhRBACEDDAILIAJBADYCHCACIAA2AhQgAkHKGjYCECACQQk2AgxBACEDDAELIAEgBEYEQEEiIQMMAQsgAkEJNgIIIAIgATYCBEEhIQMLIAhBEGokACADRQRAIAIoAgwhAAwBCyACIAM2AhxBACEAIAIoAgQiAUUNACACIAEgBCACKAIIEQEAIgFFDQAgAiAENgIUIAIgATYCDCABIQALIAALvgIBAn8gAEEAOgAAIABB3ABqIgFBAWtBADoAACAAQQA6AAIgAEEAOgABIAFBA2tBADoAACABQQJrQQA6AAAgAEEAOgADIAFBBGtBADoAAEEAIABrQQNxIgEgAGoiAEEANgIAQdwAIAFrQXxxIgIgAGoiAUEEa0EANgIAAkAgAkEJSQ0AIABBADYCCCAAQQA2AgQgAUEIa0EANgIAIAFBDGtBADYCACACQRlJDQAgAEEANgIYIABBADYCFCAAQQA2AhAgAEEANgIMIAFBEGtBADYCACABQRRrQQA2AgAgAUEYa0EANgIAIAFBHGtBADYCACACIABBBHFBGHIiAmsiAUEgSQ0AIAAgAmohAANAIABCADcDGCAAQgA3AxAgAEIANwMIIABCADcDACAAQSBqIQAgAUEgayIBQR9LDQALCwtWAQF/AkAgACgCDA0AAkACQAJAAkAgAC0ALw4DAQADAgsgACgCOCIBRQ0AIAEoAiwiAUUNACAAIAERAAAiAQ0DC0EADwsACyAAQcMWNgIQQQ4hAQsgAQsaACAAKAIMRQRAIABB0Rs2AhAgAEEVNgIMCwsUACAAKAIMQRVGBEAgAEEANgIMCwsUACAAKAIMQRZGBEAgAEEANgIMCwsHACAAKAIMCwcAIAAoAhALCQAgACABNgIQCwcAIAAoAhQLFwAgAEEkTwRAAAsgAEECdEGgM2ooAgALFwAgAEEuTwRAAAsgAEECdEGwNGooAgALvwkBAX9B6yghAQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB5ABrDvQDY2IAAWFhYWFhYQIDBAVhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhBgcICQoLDA0OD2FhYWFhEGFhYWFhYWFhYWFhEWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYRITFBUWFxgZGhthYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2YTc4OTphYWFhYWFhYTthYWE8YWFhYT0+P2FhYWFhYWFhQGFhQWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYUJDREVGR0hJSktMTU5PUFFSU2FhYWFhYWFhVFVWV1hZWlthXF1hYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFeYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhX2BhC0HhJw8LQaQhDwtByywPC0H+MQ8LQcAkDwtBqyQPC0GNKA8LQeImDwtBgDAPC0G5Lw8LQdckDwtB7x8PC0HhHw8LQfofDwtB8iAPC0GoLw8LQa4yDwtBiDAPC0HsJw8LQYIiDwtBjh0PC0HQLg8LQcojDwtBxTIPC0HfHA8LQdIcDwtBxCAPC0HXIA8LQaIfDwtB7S4PC0GrMA8LQdQlDwtBzC4PC0H6Lg8LQfwrDwtB0jAPC0HxHQ8LQbsgDwtB9ysPC0GQMQ8LQdcxDwtBoi0PC0HUJw8LQeArDwtBnywPC0HrMQ8LQdUfDwtByjEPC0HeJQ8LQdQeDwtB9BwPC0GnMg8LQbEdDwtBoB0PC0G5MQ8LQbwwDwtBkiEPC0GzJg8LQeksDwtBrB4PC0HUKw8LQfcmDwtBgCYPC0GwIQ8LQf4eDwtBjSMPC0GJLQ8LQfciDwtBoDEPC0GuHw8LQcYlDwtB6B4PC0GTIg8LQcIvDwtBwx0PC0GLLA8LQeEdDwtBjS8PC0HqIQ8LQbQtDwtB0i8PC0HfMg8LQdIyDwtB8DAPC0GpIg8LQfkjDwtBmR4PC0G1LA8LQZswDwtBkjIPC0G2Kw8LQcIiDwtB+DIPC0GeJQ8LQdAiDwtBuh4PC0GBHg8LAAtB1iEhAQsgAQsWACAAIAAtAC1B/gFxIAFBAEdyOgAtCxkAIAAgAC0ALUH9AXEgAUEAR0EBdHI6AC0LGQAgACAALQAtQfsBcSABQQBHQQJ0cjoALQsZACAAIAAtAC1B9wFxIAFBAEdBA3RyOgAtCz4BAn8CQCAAKAI4IgNFDQAgAygCBCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBxhE2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCCCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9go2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCDCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7Ro2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCECIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlRA2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCFCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBqhs2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCGCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7RM2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCKCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9gg2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCHCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBwhk2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCICIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlBQ2AhBBGCEECyAEC1kBAn8CQCAALQAoQQFGDQAgAC8BMiIBQeQAa0HkAEkNACABQcwBRg0AIAFBsAJGDQAgAC8BMCIAQcAAcQ0AQQEhAiAAQYgEcUGABEYNACAAQShxRSECCyACC4wBAQJ/AkACQAJAIAAtACpFDQAgAC0AK0UNACAALwEwIgFBAnFFDQEMAgsgAC8BMCIBQQFxRQ0BC0EBIQIgAC0AKEEBRg0AIAAvATIiAEHkAGtB5ABJDQAgAEHMAUYNACAAQbACRg0AIAFBwABxDQBBACECIAFBiARxQYAERg0AIAFBKHFBAEchAgsgAgtXACAAQRhqQgA3AwAgAEIANwMAIABBOGpCADcDACAAQTBqQgA3AwAgAEEoakIANwMAIABBIGpCADcDACAAQRBqQgA3AwAgAEEIakIANwMAIABB3QE2AhwLBgAgABAyC5otAQt/IwBBEGsiCiQAQaTQACgCACIJRQRAQeTTACgCACIFRQRAQfDTAEJ/NwIAQejTAEKAgISAgIDAADcCAEHk0wAgCkEIakFwcUHYqtWqBXMiBTYCAEH40wBBADYCAEHI0wBBADYCAAtBzNMAQYDUBDYCAEGc0ABBgNQENgIAQbDQACAFNgIAQazQAEF/NgIAQdDTAEGArAM2AgADQCABQcjQAGogAUG80ABqIgI2AgAgAiABQbTQAGoiAzYCACABQcDQAGogAzYCACABQdDQAGogAUHE0ABqIgM2AgAgAyACNgIAIAFB2NAAaiABQczQAGoiAjYCACACIAM2AgAgAUHU0ABqIAI2AgAgAUEgaiIBQYACRw0AC0GM1ARBwasDNgIAQajQAEH00wAoAgA2AgBBmNAAQcCrAzYCAEGk0ABBiNQENgIAQcz/B0E4NgIAQYjUBCEJCwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB7AFNBEBBjNAAKAIAIgZBECAAQRNqQXBxIABBC0kbIgRBA3YiAHYiAUEDcQRAAkAgAUEBcSAAckEBcyICQQN0IgBBtNAAaiIBIABBvNAAaigCACIAKAIIIgNGBEBBjNAAIAZBfiACd3E2AgAMAQsgASADNgIIIAMgATYCDAsgAEEIaiEBIAAgAkEDdCICQQNyNgIEIAAgAmoiACAAKAIEQQFyNgIEDBELQZTQACgCACIIIARPDQEgAQRAAkBBAiAAdCICQQAgAmtyIAEgAHRxaCIAQQN0IgJBtNAAaiIBIAJBvNAAaigCACICKAIIIgNGBEBBjNAAIAZBfiAAd3EiBjYCAAwBCyABIAM2AgggAyABNgIMCyACIARBA3I2AgQgAEEDdCIAIARrIQUgACACaiAFNgIAIAIgBGoiBCAFQQFyNgIEIAgEQCAIQXhxQbTQAGohAEGg0AAoAgAhAwJ/QQEgCEEDdnQiASAGcUUEQEGM0AAgASAGcjYCACAADAELIAAoAggLIgEgAzYCDCAAIAM2AgggAyAANgIMIAMgATYCCAsgAkEIaiEBQaDQACAENgIAQZTQACAFNgIADBELQZDQACgCACILRQ0BIAtoQQJ0QbzSAGooAgAiACgCBEF4cSAEayEFIAAhAgNAAkAgAigCECIBRQRAIAJBFGooAgAiAUUNAQsgASgCBEF4cSAEayIDIAVJIQIgAyAFIAIbIQUgASAAIAIbIQAgASECDAELCyAAKAIYIQkgACgCDCIDIABHBEBBnNAAKAIAGiADIAAoAggiATYCCCABIAM2AgwMEAsgAEEUaiICKAIAIgFFBEAgACgCECIBRQ0DIABBEGohAgsDQCACIQcgASIDQRRqIgIoAgAiAQ0AIANBEGohAiADKAIQIgENAAsgB0EANgIADA8LQX8hBCAAQb9/Sw0AIABBE2oiAUFwcSEEQZDQACgCACIIRQ0AQQAgBGshBQJAAkACQAJ/QQAgBEGAAkkNABpBHyAEQf///wdLDQAaIARBJiABQQh2ZyIAa3ZBAXEgAEEBdGtBPmoLIgZBAnRBvNIAaigCACICRQRAQQAhAUEAIQMMAQtBACEBIARBGSAGQQF2a0EAIAZBH0cbdCEAQQAhAwNAAkAgAigCBEF4cSAEayIHIAVPDQAgAiEDIAciBQ0AQQAhBSACIQEMAwsgASACQRRqKAIAIgcgByACIABBHXZBBHFqQRBqKAIAIgJGGyABIAcbIQEgAEEBdCEAIAINAAsLIAEgA3JFBEBBACEDQQIgBnQiAEEAIABrciAIcSIARQ0DIABoQQJ0QbzSAGooAgAhAQsgAUUNAQsDQCABKAIEQXhxIARrIgIgBUkhACACIAUgABshBSABIAMgABshAyABKAIQIgAEfyAABSABQRRqKAIACyIBDQALCyADRQ0AIAVBlNAAKAIAIARrTw0AIAMoAhghByADIAMoAgwiAEcEQEGc0AAoAgAaIAAgAygCCCIBNgIIIAEgADYCDAwOCyADQRRqIgIoAgAiAUUEQCADKAIQIgFFDQMgA0EQaiECCwNAIAIhBiABIgBBFGoiAigCACIBDQAgAEEQaiECIAAoAhAiAQ0ACyAGQQA2AgAMDQtBlNAAKAIAIgMgBE8EQEGg0AAoAgAhAQJAIAMgBGsiAkEQTwRAIAEgBGoiACACQQFyNgIEIAEgA2ogAjYCACABIARBA3I2AgQMAQsgASADQQNyNgIEIAEgA2oiACAAKAIEQQFyNgIEQQAhAEEAIQILQZTQACACNgIAQaDQACAANgIAIAFBCGohAQwPC0GY0AAoAgAiAyAESwRAIAQgCWoiACADIARrIgFBAXI2AgRBpNAAIAA2AgBBmNAAIAE2AgAgCSAEQQNyNgIEIAlBCGohAQwPC0EAIQEgBAJ/QeTTACgCAARAQezTACgCAAwBC0Hw0wBCfzcCAEHo0wBCgICEgICAwAA3AgBB5NMAIApBDGpBcHFB2KrVqgVzNgIAQfjTAEEANgIAQcjTAEEANgIAQYCABAsiACAEQccAaiIFaiIGQQAgAGsiB3EiAk8EQEH80wBBMDYCAAwPCwJAQcTTACgCACIBRQ0AQbzTACgCACIIIAJqIQAgACABTSAAIAhLcQ0AQQAhAUH80wBBMDYCAAwPC0HI0wAtAABBBHENBAJAAkAgCQRAQczTACEBA0AgASgCACIAIAlNBEAgACABKAIEaiAJSw0DCyABKAIIIgENAAsLQQAQMyIAQX9GDQUgAiEGQejTACgCACIBQQFrIgMgAHEEQCACIABrIAAgA2pBACABa3FqIQYLIAQgBk8NBSAGQf7///8HSw0FQcTTACgCACIDBEBBvNMAKAIAIgcgBmohASABIAdNDQYgASADSw0GCyAGEDMiASAARw0BDAcLIAYgA2sgB3EiBkH+////B0sNBCAGEDMhACAAIAEoAgAgASgCBGpGDQMgACEBCwJAIAYgBEHIAGpPDQAgAUF/Rg0AQezTACgCACIAIAUgBmtqQQAgAGtxIgBB/v///wdLBEAgASEADAcLIAAQM0F/RwRAIAAgBmohBiABIQAMBwtBACAGaxAzGgwECyABIgBBf0cNBQwDC0EAIQMMDAtBACEADAoLIABBf0cNAgtByNMAQcjTACgCAEEEcjYCAAsgAkH+////B0sNASACEDMhAEEAEDMhASAAQX9GDQEgAUF/Rg0BIAAgAU8NASABIABrIgYgBEE4ak0NAQtBvNMAQbzTACgCACAGaiIBNgIAQcDTACgCACABSQRAQcDTACABNgIACwJAAkACQEGk0AAoAgAiAgRAQczTACEBA0AgACABKAIAIgMgASgCBCIFakYNAiABKAIIIgENAAsMAgtBnNAAKAIAIgFBAEcgACABT3FFBEBBnNAAIAA2AgALQQAhAUHQ0wAgBjYCAEHM0wAgADYCAEGs0ABBfzYCAEGw0ABB5NMAKAIANgIAQdjTAEEANgIAA0AgAUHI0ABqIAFBvNAAaiICNgIAIAIgAUG00ABqIgM2AgAgAUHA0ABqIAM2AgAgAUHQ0ABqIAFBxNAAaiIDNgIAIAMgAjYCACABQdjQAGogAUHM0ABqIgI2AgAgAiADNgIAIAFB1NAAaiACNgIAIAFBIGoiAUGAAkcNAAtBeCAAa0EPcSIBIABqIgIgBkE4ayIDIAFrIgFBAXI2AgRBqNAAQfTTACgCADYCAEGY0AAgATYCAEGk0AAgAjYCACAAIANqQTg2AgQMAgsgACACTQ0AIAIgA0kNACABKAIMQQhxDQBBeCACa0EPcSIAIAJqIgNBmNAAKAIAIAZqIgcgAGsiAEEBcjYCBCABIAUgBmo2AgRBqNAAQfTTACgCADYCAEGY0AAgADYCAEGk0AAgAzYCACACIAdqQTg2AgQMAQsgAEGc0AAoAgBJBEBBnNAAIAA2AgALIAAgBmohA0HM0wAhAQJAAkACQANAIAMgASgCAEcEQCABKAIIIgENAQwCCwsgAS0ADEEIcUUNAQtBzNMAIQEDQCABKAIAIgMgAk0EQCADIAEoAgRqIgUgAksNAwsgASgCCCEBDAALAAsgASAANgIAIAEgASgCBCAGajYCBCAAQXggAGtBD3FqIgkgBEEDcjYCBCADQXggA2tBD3FqIgYgBCAJaiIEayEBIAIgBkYEQEGk0AAgBDYCAEGY0ABBmNAAKAIAIAFqIgA2AgAgBCAAQQFyNgIEDAgLQaDQACgCACAGRgRAQaDQACAENgIAQZTQAEGU0AAoAgAgAWoiADYCACAEIABBAXI2AgQgACAEaiAANgIADAgLIAYoAgQiBUEDcUEBRw0GIAVBeHEhCCAFQf8BTQRAIAVBA3YhAyAGKAIIIgAgBigCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBwsgAiAANgIIIAAgAjYCDAwGCyAGKAIYIQcgBiAGKAIMIgBHBEAgACAGKAIIIgI2AgggAiAANgIMDAULIAZBFGoiAigCACIFRQRAIAYoAhAiBUUNBCAGQRBqIQILA0AgAiEDIAUiAEEUaiICKAIAIgUNACAAQRBqIQIgACgCECIFDQALIANBADYCAAwEC0F4IABrQQ9xIgEgAGoiByAGQThrIgMgAWsiAUEBcjYCBCAAIANqQTg2AgQgAiAFQTcgBWtBD3FqQT9rIgMgAyACQRBqSRsiA0EjNgIEQajQAEH00wAoAgA2AgBBmNAAIAE2AgBBpNAAIAc2AgAgA0EQakHU0wApAgA3AgAgA0HM0wApAgA3AghB1NMAIANBCGo2AgBB0NMAIAY2AgBBzNMAIAA2AgBB2NMAQQA2AgAgA0EkaiEBA0AgAUEHNgIAIAUgAUEEaiIBSw0ACyACIANGDQAgAyADKAIEQX5xNgIEIAMgAyACayIFNgIAIAIgBUEBcjYCBCAFQf8BTQRAIAVBeHFBtNAAaiEAAn9BjNAAKAIAIgFBASAFQQN2dCIDcUUEQEGM0AAgASADcjYCACAADAELIAAoAggLIgEgAjYCDCAAIAI2AgggAiAANgIMIAIgATYCCAwBC0EfIQEgBUH///8HTQRAIAVBJiAFQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAQsgAiABNgIcIAJCADcCECABQQJ0QbzSAGohAEGQ0AAoAgAiA0EBIAF0IgZxRQRAIAAgAjYCAEGQ0AAgAyAGcjYCACACIAA2AhggAiACNgIIIAIgAjYCDAwBCyAFQRkgAUEBdmtBACABQR9HG3QhASAAKAIAIQMCQANAIAMiACgCBEF4cSAFRg0BIAFBHXYhAyABQQF0IQEgACADQQRxakEQaiIGKAIAIgMNAAsgBiACNgIAIAIgADYCGCACIAI2AgwgAiACNgIIDAELIAAoAggiASACNgIMIAAgAjYCCCACQQA2AhggAiAANgIMIAIgATYCCAtBmNAAKAIAIgEgBE0NAEGk0AAoAgAiACAEaiICIAEgBGsiAUEBcjYCBEGY0AAgATYCAEGk0AAgAjYCACAAIARBA3I2AgQgAEEIaiEBDAgLQQAhAUH80wBBMDYCAAwHC0EAIQALIAdFDQACQCAGKAIcIgJBAnRBvNIAaiIDKAIAIAZGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAdBEEEUIAcoAhAgBkYbaiAANgIAIABFDQELIAAgBzYCGCAGKAIQIgIEQCAAIAI2AhAgAiAANgIYCyAGQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAIaiEBIAYgCGoiBigCBCEFCyAGIAVBfnE2AgQgASAEaiABNgIAIAQgAUEBcjYCBCABQf8BTQRAIAFBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASABQQN2dCIBcUUEQEGM0AAgASACcjYCACAADAELIAAoAggLIgEgBDYCDCAAIAQ2AgggBCAANgIMIAQgATYCCAwBC0EfIQUgAUH///8HTQRAIAFBJiABQQh2ZyIAa3ZBAXEgAEEBdGtBPmohBQsgBCAFNgIcIARCADcCECAFQQJ0QbzSAGohAEGQ0AAoAgAiAkEBIAV0IgNxRQRAIAAgBDYCAEGQ0AAgAiADcjYCACAEIAA2AhggBCAENgIIIAQgBDYCDAwBCyABQRkgBUEBdmtBACAFQR9HG3QhBSAAKAIAIQACQANAIAAiAigCBEF4cSABRg0BIAVBHXYhACAFQQF0IQUgAiAAQQRxakEQaiIDKAIAIgANAAsgAyAENgIAIAQgAjYCGCAEIAQ2AgwgBCAENgIIDAELIAIoAggiACAENgIMIAIgBDYCCCAEQQA2AhggBCACNgIMIAQgADYCCAsgCUEIaiEBDAILAkAgB0UNAAJAIAMoAhwiAUECdEG80gBqIgIoAgAgA0YEQCACIAA2AgAgAA0BQZDQACAIQX4gAXdxIgg2AgAMAgsgB0EQQRQgBygCECADRhtqIAA2AgAgAEUNAQsgACAHNgIYIAMoAhAiAQRAIAAgATYCECABIAA2AhgLIANBFGooAgAiAUUNACAAQRRqIAE2AgAgASAANgIYCwJAIAVBD00EQCADIAQgBWoiAEEDcjYCBCAAIANqIgAgACgCBEEBcjYCBAwBCyADIARqIgIgBUEBcjYCBCADIARBA3I2AgQgAiAFaiAFNgIAIAVB/wFNBEAgBUF4cUG00ABqIQACf0GM0AAoAgAiAUEBIAVBA3Z0IgVxRQRAQYzQACABIAVyNgIAIAAMAQsgACgCCAsiASACNgIMIAAgAjYCCCACIAA2AgwgAiABNgIIDAELQR8hASAFQf///wdNBEAgBUEmIAVBCHZnIgBrdkEBcSAAQQF0a0E+aiEBCyACIAE2AhwgAkIANwIQIAFBAnRBvNIAaiEAQQEgAXQiBCAIcUUEQCAAIAI2AgBBkNAAIAQgCHI2AgAgAiAANgIYIAIgAjYCCCACIAI2AgwMAQsgBUEZIAFBAXZrQQAgAUEfRxt0IQEgACgCACEEAkADQCAEIgAoAgRBeHEgBUYNASABQR12IQQgAUEBdCEBIAAgBEEEcWpBEGoiBigCACIEDQALIAYgAjYCACACIAA2AhggAiACNgIMIAIgAjYCCAwBCyAAKAIIIgEgAjYCDCAAIAI2AgggAkEANgIYIAIgADYCDCACIAE2AggLIANBCGohAQwBCwJAIAlFDQACQCAAKAIcIgFBAnRBvNIAaiICKAIAIABGBEAgAiADNgIAIAMNAUGQ0AAgC0F+IAF3cTYCAAwCCyAJQRBBFCAJKAIQIABGG2ogAzYCACADRQ0BCyADIAk2AhggACgCECIBBEAgAyABNgIQIAEgAzYCGAsgAEEUaigCACIBRQ0AIANBFGogATYCACABIAM2AhgLAkAgBUEPTQRAIAAgBCAFaiIBQQNyNgIEIAAgAWoiASABKAIEQQFyNgIEDAELIAAgBGoiByAFQQFyNgIEIAAgBEEDcjYCBCAFIAdqIAU2AgAgCARAIAhBeHFBtNAAaiEBQaDQACgCACEDAn9BASAIQQN2dCICIAZxRQRAQYzQACACIAZyNgIAIAEMAQsgASgCCAsiAiADNgIMIAEgAzYCCCADIAE2AgwgAyACNgIIC0Gg0AAgBzYCAEGU0AAgBTYCAAsgAEEIaiEBCyAKQRBqJAAgAQtDACAARQRAPwBBEHQPCwJAIABB//8DcQ0AIABBAEgNACAAQRB2QAAiAEF/RgRAQfzTAEEwNgIAQX8PCyAAQRB0DwsACwvcPyIAQYAICwkBAAAAAgAAAAMAQZQICwUEAAAABQBBpAgLCQYAAAAHAAAACABB3AgLii1JbnZhbGlkIGNoYXIgaW4gdXJsIHF1ZXJ5AFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fYm9keQBDb250ZW50LUxlbmd0aCBvdmVyZmxvdwBDaHVuayBzaXplIG92ZXJmbG93AFJlc3BvbnNlIG92ZXJmbG93AEludmFsaWQgbWV0aG9kIGZvciBIVFRQL3gueCByZXF1ZXN0AEludmFsaWQgbWV0aG9kIGZvciBSVFNQL3gueCByZXF1ZXN0AEV4cGVjdGVkIFNPVVJDRSBtZXRob2QgZm9yIElDRS94LnggcmVxdWVzdABJbnZhbGlkIGNoYXIgaW4gdXJsIGZyYWdtZW50IHN0YXJ0AEV4cGVjdGVkIGRvdABTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3N0YXR1cwBJbnZhbGlkIHJlc3BvbnNlIHN0YXR1cwBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVuayBleHRlbnNpb25zAFVzZXIgY2FsbGJhY2sgZXJyb3IAYG9uX3Jlc2V0YCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfaGVhZGVyYCBjYWxsYmFjayBlcnJvcgBgb25fbWVzc2FnZV9iZWdpbmAgY2FsbGJhY2sgZXJyb3IAYG9uX2NodW5rX2V4dGVuc2lvbl92YWx1ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX3N0YXR1c19jb21wbGV0ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX3ZlcnNpb25fY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl91cmxfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19jb21wbGV0ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX2hlYWRlcl92YWx1ZV9jb21wbGV0ZWAgY2FsbGJhY2sgZXJyb3IAYG9uX21lc3NhZ2VfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9tZXRob2RfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9oZWFkZXJfZmllbGRfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19leHRlbnNpb25fbmFtZWAgY2FsbGJhY2sgZXJyb3IAVW5leHBlY3RlZCBjaGFyIGluIHVybCBzZXJ2ZXIASW52YWxpZCBoZWFkZXIgdmFsdWUgY2hhcgBJbnZhbGlkIGhlYWRlciBmaWVsZCBjaGFyAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fdmVyc2lvbgBJbnZhbGlkIG1pbm9yIHZlcnNpb24ASW52YWxpZCBtYWpvciB2ZXJzaW9uAEV4cGVjdGVkIHNwYWNlIGFmdGVyIHZlcnNpb24ARXhwZWN0ZWQgQ1JMRiBhZnRlciB2ZXJzaW9uAEludmFsaWQgSFRUUCB2ZXJzaW9uAEludmFsaWQgaGVhZGVyIHRva2VuAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fdXJsAEludmFsaWQgY2hhcmFjdGVycyBpbiB1cmwAVW5leHBlY3RlZCBzdGFydCBjaGFyIGluIHVybABEb3VibGUgQCBpbiB1cmwARW1wdHkgQ29udGVudC1MZW5ndGgASW52YWxpZCBjaGFyYWN0ZXIgaW4gQ29udGVudC1MZW5ndGgARHVwbGljYXRlIENvbnRlbnQtTGVuZ3RoAEludmFsaWQgY2hhciBpbiB1cmwgcGF0aABDb250ZW50LUxlbmd0aCBjYW4ndCBiZSBwcmVzZW50IHdpdGggVHJhbnNmZXItRW5jb2RpbmcASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgc2l6ZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2hlYWRlcl92YWx1ZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2NodW5rX2V4dGVuc2lvbl92YWx1ZQBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVuayBleHRlbnNpb25zIHZhbHVlAE1pc3NpbmcgZXhwZWN0ZWQgTEYgYWZ0ZXIgaGVhZGVyIHZhbHVlAEludmFsaWQgYFRyYW5zZmVyLUVuY29kaW5nYCBoZWFkZXIgdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBxdW90ZSB2YWx1ZQBJbnZhbGlkIGNoYXJhY3RlciBpbiBjaHVuayBleHRlbnNpb25zIHF1b3RlZCB2YWx1ZQBQYXVzZWQgYnkgb25faGVhZGVyc19jb21wbGV0ZQBJbnZhbGlkIEVPRiBzdGF0ZQBvbl9yZXNldCBwYXVzZQBvbl9jaHVua19oZWFkZXIgcGF1c2UAb25fbWVzc2FnZV9iZWdpbiBwYXVzZQBvbl9jaHVua19leHRlbnNpb25fdmFsdWUgcGF1c2UAb25fc3RhdHVzX2NvbXBsZXRlIHBhdXNlAG9uX3ZlcnNpb25fY29tcGxldGUgcGF1c2UAb25fdXJsX2NvbXBsZXRlIHBhdXNlAG9uX2NodW5rX2NvbXBsZXRlIHBhdXNlAG9uX2hlYWRlcl92YWx1ZV9jb21wbGV0ZSBwYXVzZQBvbl9tZXNzYWdlX2NvbXBsZXRlIHBhdXNlAG9uX21ldGhvZF9jb21wbGV0ZSBwYXVzZQBvbl9oZWFkZXJfZmllbGRfY29tcGxldGUgcGF1c2UAb25fY2h1bmtfZXh0ZW5zaW9uX25hbWUgcGF1c2UAVW5leHBlY3RlZCBzcGFjZSBhZnRlciBzdGFydCBsaW5lAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fY2h1bmtfZXh0ZW5zaW9uX25hbWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBuYW1lAFBhdXNlIG9uIENPTk5FQ1QvVXBncmFkZQBQYXVzZSBvbiBQUkkvVXBncmFkZQBFeHBlY3RlZCBIVFRQLzIgQ29ubmVjdGlvbiBQcmVmYWNlAFNwYW4gY2FsbGJhY2sgZXJyb3IgaW4gb25fbWV0aG9kAEV4cGVjdGVkIHNwYWNlIGFmdGVyIG1ldGhvZABTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2hlYWRlcl9maWVsZABQYXVzZWQASW52YWxpZCB3b3JkIGVuY291bnRlcmVkAEludmFsaWQgbWV0aG9kIGVuY291bnRlcmVkAFVuZXhwZWN0ZWQgY2hhciBpbiB1cmwgc2NoZW1hAFJlcXVlc3QgaGFzIGludmFsaWQgYFRyYW5zZmVyLUVuY29kaW5nYABTV0lUQ0hfUFJPWFkAVVNFX1BST1hZAE1LQUNUSVZJVFkAVU5QUk9DRVNTQUJMRV9FTlRJVFkAQ09QWQBNT1ZFRF9QRVJNQU5FTlRMWQBUT09fRUFSTFkATk9USUZZAEZBSUxFRF9ERVBFTkRFTkNZAEJBRF9HQVRFV0FZAFBMQVkAUFVUAENIRUNLT1VUAEdBVEVXQVlfVElNRU9VVABSRVFVRVNUX1RJTUVPVVQATkVUV09SS19DT05ORUNUX1RJTUVPVVQAQ09OTkVDVElPTl9USU1FT1VUAExPR0lOX1RJTUVPVVQATkVUV09SS19SRUFEX1RJTUVPVVQAUE9TVABNSVNESVJFQ1RFRF9SRVFVRVNUAENMSUVOVF9DTE9TRURfUkVRVUVTVABDTElFTlRfQ0xPU0VEX0xPQURfQkFMQU5DRURfUkVRVUVTVABCQURfUkVRVUVTVABIVFRQX1JFUVVFU1RfU0VOVF9UT19IVFRQU19QT1JUAFJFUE9SVABJTV9BX1RFQVBPVABSRVNFVF9DT05URU5UAE5PX0NPTlRFTlQAUEFSVElBTF9DT05URU5UAEhQRV9JTlZBTElEX0NPTlNUQU5UAEhQRV9DQl9SRVNFVABHRVQASFBFX1NUUklDVABDT05GTElDVABURU1QT1JBUllfUkVESVJFQ1QAUEVSTUFORU5UX1JFRElSRUNUAENPTk5FQ1QATVVMVElfU1RBVFVTAEhQRV9JTlZBTElEX1NUQVRVUwBUT09fTUFOWV9SRVFVRVNUUwBFQVJMWV9ISU5UUwBVTkFWQUlMQUJMRV9GT1JfTEVHQUxfUkVBU09OUwBPUFRJT05TAFNXSVRDSElOR19QUk9UT0NPTFMAVkFSSUFOVF9BTFNPX05FR09USUFURVMATVVMVElQTEVfQ0hPSUNFUwBJTlRFUk5BTF9TRVJWRVJfRVJST1IAV0VCX1NFUlZFUl9VTktOT1dOX0VSUk9SAFJBSUxHVU5fRVJST1IASURFTlRJVFlfUFJPVklERVJfQVVUSEVOVElDQVRJT05fRVJST1IAU1NMX0NFUlRJRklDQVRFX0VSUk9SAElOVkFMSURfWF9GT1JXQVJERURfRk9SAFNFVF9QQVJBTUVURVIAR0VUX1BBUkFNRVRFUgBIUEVfVVNFUgBTRUVfT1RIRVIASFBFX0NCX0NIVU5LX0hFQURFUgBNS0NBTEVOREFSAFNFVFVQAFdFQl9TRVJWRVJfSVNfRE9XTgBURUFSRE9XTgBIUEVfQ0xPU0VEX0NPTk5FQ1RJT04ASEVVUklTVElDX0VYUElSQVRJT04ARElTQ09OTkVDVEVEX09QRVJBVElPTgBOT05fQVVUSE9SSVRBVElWRV9JTkZPUk1BVElPTgBIUEVfSU5WQUxJRF9WRVJTSU9OAEhQRV9DQl9NRVNTQUdFX0JFR0lOAFNJVEVfSVNfRlJPWkVOAEhQRV9JTlZBTElEX0hFQURFUl9UT0tFTgBJTlZBTElEX1RPS0VOAEZPUkJJRERFTgBFTkhBTkNFX1lPVVJfQ0FMTQBIUEVfSU5WQUxJRF9VUkwAQkxPQ0tFRF9CWV9QQVJFTlRBTF9DT05UUk9MAE1LQ09MAEFDTABIUEVfSU5URVJOQUwAUkVRVUVTVF9IRUFERVJfRklFTERTX1RPT19MQVJHRV9VTk9GRklDSUFMAEhQRV9PSwBVTkxJTksAVU5MT0NLAFBSSQBSRVRSWV9XSVRIAEhQRV9JTlZBTElEX0NPTlRFTlRfTEVOR1RIAEhQRV9VTkVYUEVDVEVEX0NPTlRFTlRfTEVOR1RIAEZMVVNIAFBST1BQQVRDSABNLVNFQVJDSABVUklfVE9PX0xPTkcAUFJPQ0VTU0lORwBNSVNDRUxMQU5FT1VTX1BFUlNJU1RFTlRfV0FSTklORwBNSVNDRUxMQU5FT1VTX1dBUk5JTkcASFBFX0lOVkFMSURfVFJBTlNGRVJfRU5DT0RJTkcARXhwZWN0ZWQgQ1JMRgBIUEVfSU5WQUxJRF9DSFVOS19TSVpFAE1PVkUAQ09OVElOVUUASFBFX0NCX1NUQVRVU19DT01QTEVURQBIUEVfQ0JfSEVBREVSU19DT01QTEVURQBIUEVfQ0JfVkVSU0lPTl9DT01QTEVURQBIUEVfQ0JfVVJMX0NPTVBMRVRFAEhQRV9DQl9DSFVOS19DT01QTEVURQBIUEVfQ0JfSEVBREVSX1ZBTFVFX0NPTVBMRVRFAEhQRV9DQl9DSFVOS19FWFRFTlNJT05fVkFMVUVfQ09NUExFVEUASFBFX0NCX0NIVU5LX0VYVEVOU0lPTl9OQU1FX0NPTVBMRVRFAEhQRV9DQl9NRVNTQUdFX0NPTVBMRVRFAEhQRV9DQl9NRVRIT0RfQ09NUExFVEUASFBFX0NCX0hFQURFUl9GSUVMRF9DT01QTEVURQBERUxFVEUASFBFX0lOVkFMSURfRU9GX1NUQVRFAElOVkFMSURfU1NMX0NFUlRJRklDQVRFAFBBVVNFAE5PX1JFU1BPTlNFAFVOU1VQUE9SVEVEX01FRElBX1RZUEUAR09ORQBOT1RfQUNDRVBUQUJMRQBTRVJWSUNFX1VOQVZBSUxBQkxFAFJBTkdFX05PVF9TQVRJU0ZJQUJMRQBPUklHSU5fSVNfVU5SRUFDSEFCTEUAUkVTUE9OU0VfSVNfU1RBTEUAUFVSR0UATUVSR0UAUkVRVUVTVF9IRUFERVJfRklFTERTX1RPT19MQVJHRQBSRVFVRVNUX0hFQURFUl9UT09fTEFSR0UAUEFZTE9BRF9UT09fTEFSR0UASU5TVUZGSUNJRU5UX1NUT1JBR0UASFBFX1BBVVNFRF9VUEdSQURFAEhQRV9QQVVTRURfSDJfVVBHUkFERQBTT1VSQ0UAQU5OT1VOQ0UAVFJBQ0UASFBFX1VORVhQRUNURURfU1BBQ0UAREVTQ1JJQkUAVU5TVUJTQ1JJQkUAUkVDT1JEAEhQRV9JTlZBTElEX01FVEhPRABOT1RfRk9VTkQAUFJPUEZJTkQAVU5CSU5EAFJFQklORABVTkFVVEhPUklaRUQATUVUSE9EX05PVF9BTExPV0VEAEhUVFBfVkVSU0lPTl9OT1RfU1VQUE9SVEVEAEFMUkVBRFlfUkVQT1JURUQAQUNDRVBURUQATk9UX0lNUExFTUVOVEVEAExPT1BfREVURUNURUQASFBFX0NSX0VYUEVDVEVEAEhQRV9MRl9FWFBFQ1RFRABDUkVBVEVEAElNX1VTRUQASFBFX1BBVVNFRABUSU1FT1VUX09DQ1VSRUQAUEFZTUVOVF9SRVFVSVJFRABQUkVDT05ESVRJT05fUkVRVUlSRUQAUFJPWFlfQVVUSEVOVElDQVRJT05fUkVRVUlSRUQATkVUV09SS19BVVRIRU5USUNBVElPTl9SRVFVSVJFRABMRU5HVEhfUkVRVUlSRUQAU1NMX0NFUlRJRklDQVRFX1JFUVVJUkVEAFVQR1JBREVfUkVRVUlSRUQAUEFHRV9FWFBJUkVEAFBSRUNPTkRJVElPTl9GQUlMRUQARVhQRUNUQVRJT05fRkFJTEVEAFJFVkFMSURBVElPTl9GQUlMRUQAU1NMX0hBTkRTSEFLRV9GQUlMRUQATE9DS0VEAFRSQU5TRk9STUFUSU9OX0FQUExJRUQATk9UX01PRElGSUVEAE5PVF9FWFRFTkRFRABCQU5EV0lEVEhfTElNSVRfRVhDRUVERUQAU0lURV9JU19PVkVSTE9BREVEAEhFQUQARXhwZWN0ZWQgSFRUUC8AAF4TAAAmEwAAMBAAAPAXAACdEwAAFRIAADkXAADwEgAAChAAAHUSAACtEgAAghMAAE8UAAB/EAAAoBUAACMUAACJEgAAixQAAE0VAADUEQAAzxQAABAYAADJFgAA3BYAAMERAADgFwAAuxQAAHQUAAB8FQAA5RQAAAgXAAAfEAAAZRUAAKMUAAAoFQAAAhUAAJkVAAAsEAAAixkAAE8PAADUDgAAahAAAM4QAAACFwAAiQ4AAG4TAAAcEwAAZhQAAFYXAADBEwAAzRMAAGwTAABoFwAAZhcAAF8XAAAiEwAAzg8AAGkOAADYDgAAYxYAAMsTAACqDgAAKBcAACYXAADFEwAAXRYAAOgRAABnEwAAZRMAAPIWAABzEwAAHRcAAPkWAADzEQAAzw4AAM4VAAAMEgAAsxEAAKURAABhEAAAMhcAALsTAEH5NQsBAQBBkDYL4AEBAQIBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB/TcLAQEAQZE4C14CAwICAgICAAACAgACAgACAgICAgICAgICAAQAAAAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAAgACAEH9OQsBAQBBkToLXgIAAgICAgIAAAICAAICAAICAgICAgICAgIAAwAEAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgIAAAACAgICAgICAgICAgICAgICAgICAgICAgICAgICAgACAAIAQfA7Cw1sb3NlZWVwLWFsaXZlAEGJPAsBAQBBoDwL4AEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBBiT4LAQEAQaA+C+cBAQEBAQEBAQEBAQEBAgEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQFjaHVua2VkAEGwwAALXwEBAAEBAQEBAAABAQABAQABAQEBAQEBAQEBAAAAAAAAAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAAAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQABAEGQwgALIWVjdGlvbmVudC1sZW5ndGhvbnJveHktY29ubmVjdGlvbgBBwMIACy1yYW5zZmVyLWVuY29kaW5ncGdyYWRlDQoNCg0KU00NCg0KVFRQL0NFL1RTUC8AQfnCAAsFAQIAAQMAQZDDAAvgAQQBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEH5xAALBQECAAEDAEGQxQAL4AEEAQEFAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+cYACwQBAAABAEGRxwAL3wEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAEH6yAALBAEAAAIAQZDJAAtfAwQAAAQEBAQEBAQEBAQEBQQEBAQEBAQEBAQEBAAEAAYHBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQABAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAAAAQAQfrKAAsEAQAAAQBBkMsACwEBAEGqywALQQIAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwAAAAAAAAMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAEH6zAALBAEAAAEAQZDNAAsBAQBBms0ACwYCAAAAAAIAQbHNAAs6AwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwBB8M4AC5YBTk9VTkNFRUNLT1VUTkVDVEVURUNSSUJFTFVTSEVURUFEU0VBUkNIUkdFQ1RJVklUWUxFTkRBUlZFT1RJRllQVElPTlNDSFNFQVlTVEFUQ0hHRU9SRElSRUNUT1JUUkNIUEFSQU1FVEVSVVJDRUJTQ1JJQkVBUkRPV05BQ0VJTkROS0NLVUJTQ1JJQkVIVFRQL0FEVFAv","base64")
}),3742:((e,A,t)=>{"use strict";const{Buffer:r}=t(4573)
;e.exports=r.from("AGFzbQEAAAABJwdgAX8Bf2ADf39/AX9gAX8AYAJ/fwBgBH9/f38Bf2AAAGADf39/AALLAQgDZW52GHdhc21fb25faGVhZGVyc19jb21wbGV0ZQAEA2VudhV3YXNtX29uX21lc3NhZ2VfYmVnaW4AAANlbnYLd2FzbV9vbl91cmwAAQNlbnYOd2FzbV9vbl9zdGF0dXMAAQNlbnYUd2FzbV9vbl9oZWFkZXJfZmllbGQAAQNlbnYUd2FzbV9vbl9oZWFkZXJfdmFsdWUAAQNlbnYMd2FzbV9vbl9ib2R5AAEDZW52GHdhc21fb25fbWVzc2FnZV9jb21wbGV0ZQAAAy0sBQYAAAIAAAAAAAACAQIAAgICAAADAAAAAAMDAwMBAQEBAQEBAQEAAAIAAAAEBQFwARISBQMBAAIGCAF/AUGA1AQLB9EFIgZtZW1vcnkCAAtfaW5pdGlhbGl6ZQAIGV9faW5kaXJlY3RfZnVuY3Rpb25fdGFibGUBAAtsbGh0dHBfaW5pdAAJGGxsaHR0cF9zaG91bGRfa2VlcF9hbGl2ZQAvDGxsaHR0cF9hbGxvYwALBm1hbGxvYwAxC2xsaHR0cF9mcmVlAAwEZnJlZQAMD2xsaHR0cF9nZXRfdHlwZQANFWxsaHR0cF9nZXRfaHR0cF9tYWpvcgAOFWxsaHR0cF9nZXRfaHR0cF9taW5vcgAPEWxsaHR0cF9nZXRfbWV0aG9kABAWbGxodHRwX2dldF9zdGF0dXNfY29kZQAREmxsaHR0cF9nZXRfdXBncmFkZQASDGxsaHR0cF9yZXNldAATDmxsaHR0cF9leGVjdXRlABQUbGxodHRwX3NldHRpbmdzX2luaXQAFQ1sbGh0dHBfZmluaXNoABYMbGxodHRwX3BhdXNlABcNbGxodHRwX3Jlc3VtZQAYG2xsaHR0cF9yZXN1bWVfYWZ0ZXJfdXBncmFkZQAZEGxsaHR0cF9nZXRfZXJybm8AGhdsbGh0dHBfZ2V0X2Vycm9yX3JlYXNvbgAbF2xsaHR0cF9zZXRfZXJyb3JfcmVhc29uABwUbGxodHRwX2dldF9lcnJvcl9wb3MAHRFsbGh0dHBfZXJybm9fbmFtZQAeEmxsaHR0cF9tZXRob2RfbmFtZQAfEmxsaHR0cF9zdGF0dXNfbmFtZQAgGmxsaHR0cF9zZXRfbGVuaWVudF9oZWFkZXJzACEhbGxodHRwX3NldF9sZW5pZW50X2NodW5rZWRfbGVuZ3RoACIdbGxodHRwX3NldF9sZW5pZW50X2tlZXBfYWxpdmUAIyRsbGh0dHBfc2V0X2xlbmllbnRfdHJhbnNmZXJfZW5jb2RpbmcAJBhsbGh0dHBfbWVzc2FnZV9uZWVkc19lb2YALgkXAQBBAQsRAQIDBAUKBgcrLSwqKSglJyYK77MCLBYAQYjQACgCAARAAAtBiNAAQQE2AgALFAAgABAwIAAgAjYCOCAAIAE6ACgLFAAgACAALwEyIAAtAC4gABAvEAALHgEBf0HAABAyIgEQMCABQYAINgI4IAEgADoAKCABC48MAQd/AkAgAEUNACAAQQhrIgEgAEEEaygCACIAQXhxIgRqIQUCQCAAQQFxDQAgAEEDcUUNASABIAEoAgAiAGsiAUGc0AAoAgBJDQEgACAEaiEEAkACQEGg0AAoAgAgAUcEQCAAQf8BTQRAIABBA3YhAyABKAIIIgAgASgCDCICRgRAQYzQAEGM0AAoAgBBfiADd3E2AgAMBQsgAiAANgIIIAAgAjYCDAwECyABKAIYIQYgASABKAIMIgBHBEAgACABKAIIIgI2AgggAiAANgIMDAMLIAFBFGoiAygCACICRQRAIAEoAhAiAkUNAiABQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFKAIEIgBBA3FBA0cNAiAFIABBfnE2AgRBlNAAIAQ2AgAgBSAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCABKAIcIgJBAnRBvNIAaiIDKAIAIAFGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgAUYbaiAANgIAIABFDQELIAAgBjYCGCABKAIQIgIEQCAAIAI2AhAgAiAANgIYCyABQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAFTw0AIAUoAgQiAEEBcUUNAAJAAkACQAJAIABBAnFFBEBBpNAAKAIAIAVGBEBBpNAAIAE2AgBBmNAAQZjQACgCACAEaiIANgIAIAEgAEEBcjYCBCABQaDQACgCAEcNBkGU0ABBADYCAEGg0ABBADYCAAwGC0Gg0AAoAgAgBUYEQEGg0AAgATYCAEGU0ABBlNAAKAIAIARqIgA2AgAgASAAQQFyNgIEIAAgAWogADYCAAwGCyAAQXhxIARqIQQgAEH/AU0EQCAAQQN2IQMgBSgCCCIAIAUoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAULIAIgADYCCCAAIAI2AgwMBAsgBSgCGCEGIAUgBSgCDCIARwRAQZzQACgCABogACAFKAIIIgI2AgggAiAANgIMDAMLIAVBFGoiAygCACICRQRAIAUoAhAiAkUNAiAFQRBqIQMLA0AgAyEHIAIiAEEUaiIDKAIAIgINACAAQRBqIQMgACgCECICDQALIAdBADYCAAwCCyAFIABBfnE2AgQgASAEaiAENgIAIAEgBEEBcjYCBAwDC0EAIQALIAZFDQACQCAFKAIcIgJBAnRBvNIAaiIDKAIAIAVGBEAgAyAANgIAIAANAUGQ0ABBkNAAKAIAQX4gAndxNgIADAILIAZBEEEUIAYoAhAgBUYbaiAANgIAIABFDQELIAAgBjYCGCAFKAIQIgIEQCAAIAI2AhAgAiAANgIYCyAFQRRqKAIAIgJFDQAgAEEUaiACNgIAIAIgADYCGAsgASAEaiAENgIAIAEgBEEBcjYCBCABQaDQACgCAEcNAEGU0AAgBDYCAAwBCyAEQf8BTQRAIARBeHFBtNAAaiEAAn9BjNAAKAIAIgJBASAEQQN2dCIDcUUEQEGM0AAgAiADcjYCACAADAELIAAoAggLIgIgATYCDCAAIAE2AgggASAANgIMIAEgAjYCCAwBC0EfIQIgBEH///8HTQRAIARBJiAEQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAgsgASACNgIcIAFCADcCECACQQJ0QbzSAGohAAJAQZDQACgCACIDQQEgAnQiB3FFBEAgACABNgIAQZDQACADIAdyNgIAIAEgADYCGCABIAE2AgggASABNgIMDAELIARBGSACQQF2a0EAIAJBH0cbdCECIAAoAgAhAAJAA0AgACIDKAIEQXhxIARGDQEgAkEddiEAIAJBAXQhAiADIABBBHFqQRBqIgcoAgAiAA0ACyAHIAE2AgAgASADNgIYIAEgATYCDCABIAE2AggMAQsgAygCCCIAIAE2AgwgAyABNgIIIAFBADYCGCABIAM2AgwgASAANgIIC0Gs0ABBrNAAKAIAQQFrIgBBfyAAGzYCAAsLBwAgAC0AKAsHACAALQAqCwcAIAAtACsLBwAgAC0AKQsHACAALwEyCwcAIAAtAC4LQAEEfyAAKAIYIQEgAC0ALSECIAAtACghAyAAKAI4IQQgABAwIAAgBDYCOCAAIAM6ACggACACOgAtIAAgATYCGAu74gECB38DfiABIAJqIQQCQCAAIgIoAgwiAA0AIAIoAgQEQCACIAE2AgQLIwBBEGsiCCQAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAIoAhwiA0EBaw7dAdoBAdkBAgMEBQYHCAkKCwwNDtgBDxDXARES1gETFBUWFxgZGhvgAd8BHB0e1QEfICEiIyQl1AEmJygpKiss0wHSAS0u0QHQAS8wMTIzNDU2Nzg5Ojs8PT4/QEFCQ0RFRtsBR0hJSs8BzgFLzQFMzAFNTk9QUVJTVFVWV1hZWltcXV5fYGFiY2RlZmdoaWprbG1ub3BxcnN0dXZ3eHl6e3x9fn+AAYEBggGDAYQBhQGGAYcBiAGJAYoBiwGMAY0BjgGPAZABkQGSAZMBlAGVAZYBlwGYAZkBmgGbAZwBnQGeAZ8BoAGhAaIBowGkAaUBpgGnAagBqQGqAasBrAGtAa4BrwGwAbEBsgGzAbQBtQG2AbcBywHKAbgByQG5AcgBugG7AbwBvQG+Ab8BwAHBAcIBwwHEAcUBxgEA3AELQQAMxgELQQ4MxQELQQ0MxAELQQ8MwwELQRAMwgELQRMMwQELQRQMwAELQRUMvwELQRYMvgELQRgMvQELQRkMvAELQRoMuwELQRsMugELQRwMuQELQR0MuAELQQgMtwELQR4MtgELQSAMtQELQR8MtAELQQcMswELQSEMsgELQSIMsQELQSMMsAELQSQMrwELQRIMrgELQREMrQELQSUMrAELQSYMqwELQScMqgELQSgMqQELQcMBDKgBC0EqDKcBC0ErDKYBC0EsDKUBC0EtDKQBC0EuDKMBC0EvDKIBC0HEAQyhAQtBMAygAQtBNAyfAQtBDAyeAQtBMQydAQtBMgycAQtBMwybAQtBOQyaAQtBNQyZAQtBxQEMmAELQQsMlwELQToMlgELQTYMlQELQQoMlAELQTcMkwELQTgMkgELQTwMkQELQTsMkAELQT0MjwELQQkMjgELQSkMjQELQT4MjAELQT8MiwELQcAADIoBC0HBAAyJAQtBwgAMiAELQcMADIcBC0HEAAyGAQtBxQAMhQELQcYADIQBC0EXDIMBC0HHAAyCAQtByAAMgQELQckADIABC0HKAAx/C0HLAAx+C0HNAAx9C0HMAAx8C0HOAAx7C0HPAAx6C0HQAAx5C0HRAAx4C0HSAAx3C0HTAAx2C0HUAAx1C0HWAAx0C0HVAAxzC0EGDHILQdcADHELQQUMcAtB2AAMbwtBBAxuC0HZAAxtC0HaAAxsC0HbAAxrC0HcAAxqC0EDDGkLQd0ADGgLQd4ADGcLQd8ADGYLQeEADGULQeAADGQLQeIADGMLQeMADGILQQIMYQtB5AAMYAtB5QAMXwtB5gAMXgtB5wAMXQtB6AAMXAtB6QAMWwtB6gAMWgtB6wAMWQtB7AAMWAtB7QAMVwtB7gAMVgtB7wAMVQtB8AAMVAtB8QAMUwtB8gAMUgtB8wAMUQtB9AAMUAtB9QAMTwtB9gAMTgtB9wAMTQtB+AAMTAtB+QAMSwtB+gAMSgtB+wAMSQtB/AAMSAtB/QAMRwtB/gAMRgtB/wAMRQtBgAEMRAtBgQEMQwtBggEMQgtBgwEMQQtBhAEMQAtBhQEMPwtBhgEMPgtBhwEMPQtBiAEMPAtBiQEMOwtBigEMOgtBiwEMOQtBjAEMOAtBjQEMNwtBjgEMNgtBjwEMNQtBkAEMNAtBkQEMMwtBkgEMMgtBkwEMMQtBlAEMMAtBlQEMLwtBlgEMLgtBlwEMLQtBmAEMLAtBmQEMKwtBmgEMKgtBmwEMKQtBnAEMKAtBnQEMJwtBngEMJgtBnwEMJQtBoAEMJAtBoQEMIwtBogEMIgtBowEMIQtBpAEMIAtBpQEMHwtBpgEMHgtBpwEMHQtBqAEMHAtBqQEMGwtBqgEMGgtBqwEMGQtBrAEMGAtBrQEMFwtBrgEMFgtBAQwVC0GvAQwUC0GwAQwTC0GxAQwSC0GzAQwRC0GyAQwQC0G0AQwPC0G1AQwOC0G2AQwNC0G3AQwMC0G4AQwLC0G5AQwKC0G6AQwJC0G7AQwIC0HGAQwHC0G8AQwGC0G9AQwFC0G+AQwEC0G/AQwDC0HAAQwCC0HCAQwBC0HBAQshAwNAAkACQAJAAkACQAJAAkACQAJAIAICfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAgJ/AkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACfwJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACfwJAAkACQAJAAn8CQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCADDsYBAAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHyAhIyUmKCorLC8wMTIzNDU2Nzk6Ozw9lANAQkRFRklLTk9QUVJTVFVWWFpbXF1eX2BhYmNkZWZnaGpsb3Bxc3V2eHl6e3x/gAGBAYIBgwGEAYUBhgGHAYgBiQGKAYsBjAGNAY4BjwGQAZEBkgGTAZQBlQGWAZcBmAGZAZoBmwGcAZ0BngGfAaABoQGiAaMBpAGlAaYBpwGoAakBqgGrAawBrQGuAa8BsAGxAbIBswG0AbUBtgG3AbgBuQG6AbsBvAG9Ab4BvwHAAcEBwgHDAcQBxQHGAccByAHJAcsBzAHNAc4BzwGKA4kDiAOHA4QDgwOAA/sC+gL5AvgC9wL0AvMC8gLLAsECsALZAQsgASAERw3wAkHdASEDDLMDCyABIARHDcgBQcMBIQMMsgMLIAEgBEcNe0H3ACEDDLEDCyABIARHDXBB7wAhAwywAwsgASAERw1pQeoAIQMMrwMLIAEgBEcNZUHoACEDDK4DCyABIARHDWJB5gAhAwytAwsgASAERw0aQRghAwysAwsgASAERw0VQRIhAwyrAwsgASAERw1CQcUAIQMMqgMLIAEgBEcNNEE/IQMMqQMLIAEgBEcNMkE8IQMMqAMLIAEgBEcNK0ExIQMMpwMLIAItAC5BAUYNnwMMwQILQQAhAAJAAkACQCACLQAqRQ0AIAItACtFDQAgAi8BMCIDQQJxRQ0BDAILIAIvATAiA0EBcUUNAQtBASEAIAItAChBAUYNACACLwEyIgVB5ABrQeQASQ0AIAVBzAFGDQAgBUGwAkYNACADQcAAcQ0AQQAhACADQYgEcUGABEYNACADQShxQQBHIQALIAJBADsBMCACQQA6AC8gAEUN3wIgAkIANwMgDOACC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAARQ3MASAAQRVHDd0CIAJBBDYCHCACIAE2AhQgAkGwGDYCECACQRU2AgxBACEDDKQDCyABIARGBEBBBiEDDKQDCyABQQFqIQFBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAA3ZAgwcCyACQgA3AyBBEiEDDIkDCyABIARHDRZBHSEDDKEDCyABIARHBEAgAUEBaiEBQRAhAwyIAwtBByEDDKADCyACIAIpAyAiCiAEIAFrrSILfSIMQgAgCiAMWhs3AyAgCiALWA3UAkEIIQMMnwMLIAEgBEcEQCACQQk2AgggAiABNgIEQRQhAwyGAwtBCSEDDJ4DCyACKQMgQgBSDccBIAIgAi8BMEGAAXI7ATAMQgsgASAERw0/QdAAIQMMnAMLIAEgBEYEQEELIQMMnAMLIAFBAWohAUEAIQACQCACKAI4IgNFDQAgAygCUCIDRQ0AIAIgAxEAACEACyAADc8CDMYBC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ3GASAAQRVHDc0CIAJBCzYCHCACIAE2AhQgAkGCGTYCECACQRU2AgxBACEDDJoDC0EAIQACQCACKAI4IgNFDQAgAygCSCIDRQ0AIAIgAxEAACEACyAARQ0MIABBFUcNygIgAkEaNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMmQMLQQAhAAJAIAIoAjgiA0UNACADKAJMIgNFDQAgAiADEQAAIQALIABFDcQBIABBFUcNxwIgAkELNgIcIAIgATYCFCACQZEXNgIQIAJBFTYCDEEAIQMMmAMLIAEgBEYEQEEPIQMMmAMLIAEtAAAiAEE7Rg0HIABBDUcNxAIgAUEBaiEBDMMBC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3DASAAQRVHDcICIAJBDzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJYDCwNAIAEtAABB8DVqLQAAIgBBAUcEQCAAQQJHDcECIAIoAgQhAEEAIQMgAkEANgIEIAIgACABQQFqIgEQLSIADcICDMUBCyAEIAFBAWoiAUcNAAtBEiEDDJUDC0EAIQACQCACKAI4IgNFDQAgAygCTCIDRQ0AIAIgAxEAACEACyAARQ3FASAAQRVHDb0CIAJBGzYCHCACIAE2AhQgAkGRFzYCECACQRU2AgxBACEDDJQDCyABIARGBEBBFiEDDJQDCyACQQo2AgggAiABNgIEQQAhAAJAIAIoAjgiA0UNACADKAJIIgNFDQAgAiADEQAAIQALIABFDcIBIABBFUcNuQIgAkEVNgIcIAIgATYCFCACQYIZNgIQIAJBFTYCDEEAIQMMkwMLIAEgBEcEQANAIAEtAABB8DdqLQAAIgBBAkcEQAJAIABBAWsOBMQCvQIAvgK9AgsgAUEBaiEBQQghAwz8AgsgBCABQQFqIgFHDQALQRUhAwyTAwtBFSEDDJIDCwNAIAEtAABB8DlqLQAAIgBBAkcEQCAAQQFrDgTFArcCwwK4ArcCCyAEIAFBAWoiAUcNAAtBGCEDDJEDCyABIARHBEAgAkELNgIIIAIgATYCBEEHIQMM+AILQRkhAwyQAwsgAUEBaiEBDAILIAEgBEYEQEEaIQMMjwMLAkAgAS0AAEENaw4UtQG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwG/Ab8BvwEAvwELQQAhAyACQQA2AhwgAkGvCzYCECACQQI2AgwgAiABQQFqNgIUDI4DCyABIARGBEBBGyEDDI4DCyABLQAAIgBBO0cEQCAAQQ1HDbECIAFBAWohAQy6AQsgAUEBaiEBC0EiIQMM8wILIAEgBEYEQEEcIQMMjAMLQgAhCgJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkAgAS0AAEEwaw43wQLAAgABAgMEBQYH0AHQAdAB0AHQAdAB0AEICQoLDA3QAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdAB0AHQAdABDg8QERIT0AELQgIhCgzAAgtCAyEKDL8CC0IEIQoMvgILQgUhCgy9AgtCBiEKDLwCC0IHIQoMuwILQgghCgy6AgtCCSEKDLkCC0IKIQoMuAILQgshCgy3AgtCDCEKDLYCC0INIQoMtQILQg4hCgy0AgtCDyEKDLMCC0IKIQoMsgILQgshCgyxAgtCDCEKDLACC0INIQoMrwILQg4hCgyuAgtCDyEKDK0CC0IAIQoCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIAEtAABBMGsON8ACvwIAAQIDBAUGB74CvgK+Ar4CvgK+Ar4CCAkKCwwNvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ar4CvgK+Ag4PEBESE74CC0ICIQoMvwILQgMhCgy+AgtCBCEKDL0CC0IFIQoMvAILQgYhCgy7AgtCByEKDLoCC0IIIQoMuQILQgkhCgy4AgtCCiEKDLcCC0ILIQoMtgILQgwhCgy1AgtCDSEKDLQCC0IOIQoMswILQg8hCgyyAgtCCiEKDLECC0ILIQoMsAILQgwhCgyvAgtCDSEKDK4CC0IOIQoMrQILQg8hCgysAgsgAiACKQMgIgogBCABa60iC30iDEIAIAogDFobNwMgIAogC1gNpwJBHyEDDIkDCyABIARHBEAgAkEJNgIIIAIgATYCBEElIQMM8AILQSAhAwyIAwtBASEFIAIvATAiA0EIcUUEQCACKQMgQgBSIQULAkAgAi0ALgRAQQEhACACLQApQQVGDQEgA0HAAHFFIAVxRQ0BC0EAIQAgA0HAAHENAEECIQAgA0EIcQ0AIANBgARxBEACQCACLQAoQQFHDQAgAi0ALUEKcQ0AQQUhAAwCC0EEIQAMAQsgA0EgcUUEQAJAIAItAChBAUYNACACLwEyIgBB5ABrQeQASQ0AIABBzAFGDQAgAEGwAkYNAEEEIQAgA0EocUUNAiADQYgEcUGABEYNAgtBACEADAELQQBBAyACKQMgUBshAAsgAEEBaw4FvgIAsAEBpAKhAgtBESEDDO0CCyACQQE6AC8MhAMLIAEgBEcNnQJBJCEDDIQDCyABIARHDRxBxgAhAwyDAwtBACEAAkAgAigCOCIDRQ0AIAMoAkQiA0UNACACIAMRAAAhAAsgAEUNJyAAQRVHDZgCIAJB0AA2AhwgAiABNgIUIAJBkRg2AhAgAkEVNgIMQQAhAwyCAwsgASAERgRAQSghAwyCAwtBACEDIAJBADYCBCACQQw2AgggAiABIAEQKiIARQ2UAiACQSc2AhwgAiABNgIUIAIgADYCDAyBAwsgASAERgRAQSkhAwyBAwsgAS0AACIAQSBGDRMgAEEJRw2VAiABQQFqIQEMFAsgASAERwRAIAFBAWohAQwWC0EqIQMM/wILIAEgBEYEQEErIQMM/wILIAEtAAAiAEEJRyAAQSBHcQ2QAiACLQAsQQhHDd0CIAJBADoALAzdAgsgASAERgRAQSwhAwz+AgsgAS0AAEEKRw2OAiABQQFqIQEMsAELIAEgBEcNigJBLyEDDPwCCwNAIAEtAAAiAEEgRwRAIABBCmsOBIQCiAKIAoQChgILIAQgAUEBaiIBRw0AC0ExIQMM+wILQTIhAyABIARGDfoCIAIoAgAiACAEIAFraiEHIAEgAGtBA2ohBgJAA0AgAEHwO2otAAAgAS0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDQEgAEEDRgRAQQYhAQziAgsgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAc2AgAM+wILIAJBADYCAAyGAgtBMyEDIAQgASIARg35AiAEIAFrIAIoAgAiAWohByAAIAFrQQhqIQYCQANAIAFB9DtqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBCEYEQEEFIQEM4QILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPoCCyACQQA2AgAgACEBDIUCC0E0IQMgBCABIgBGDfgCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgJAA0AgAUHQwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw0BIAFBBUYEQEEHIQEM4AILIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADPkCCyACQQA2AgAgACEBDIQCCyABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRg0JDIECCyAEIAFBAWoiAUcNAAtBMCEDDPgCC0EwIQMM9wILIAEgBEcEQANAIAEtAAAiAEEgRwRAIABBCmsOBP8B/gH+Af8B/gELIAQgAUEBaiIBRw0AC0E4IQMM9wILQTghAwz2AgsDQCABLQAAIgBBIEcgAEEJR3EN9gEgBCABQQFqIgFHDQALQTwhAwz1AgsDQCABLQAAIgBBIEcEQAJAIABBCmsOBPkBBAT5AQALIABBLEYN9QEMAwsgBCABQQFqIgFHDQALQT8hAwz0AgtBwAAhAyABIARGDfMCIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAEGAQGstAAAgAS0AAEEgckcNASAAQQZGDdsCIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPQCCyACQQA2AgALQTYhAwzZAgsgASAERgRAQcEAIQMM8gILIAJBDDYCCCACIAE2AgQgAi0ALEEBaw4E+wHuAewB6wHUAgsgAUEBaiEBDPoBCyABIARHBEADQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxIgBBCUYNACAAQSBGDQACQAJAAkACQCAAQeMAaw4TAAMDAwMDAwMBAwMDAwMDAwMDAgMLIAFBAWohAUExIQMM3AILIAFBAWohAUEyIQMM2wILIAFBAWohAUEzIQMM2gILDP4BCyAEIAFBAWoiAUcNAAtBNSEDDPACC0E1IQMM7wILIAEgBEcEQANAIAEtAABBgDxqLQAAQQFHDfcBIAQgAUEBaiIBRw0AC0E9IQMM7wILQT0hAwzuAgtBACEAAkAgAigCOCIDRQ0AIAMoAkAiA0UNACACIAMRAAAhAAsgAEUNASAAQRVHDeYBIAJBwgA2AhwgAiABNgIUIAJB4xg2AhAgAkEVNgIMQQAhAwztAgsgAUEBaiEBC0E8IQMM0gILIAEgBEYEQEHCACEDDOsCCwJAA0ACQCABLQAAQQlrDhgAAswCzALRAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAswCzALMAgDMAgsgBCABQQFqIgFHDQALQcIAIQMM6wILIAFBAWohASACLQAtQQFxRQ3+AQtBLCEDDNACCyABIARHDd4BQcQAIQMM6AILA0AgAS0AAEGQwABqLQAAQQFHDZwBIAQgAUEBaiIBRw0AC0HFACEDDOcCCyABLQAAIgBBIEYN/gEgAEE6Rw3AAiACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgAN3gEM3QELQccAIQMgBCABIgBGDeUCIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFBkMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvwIgAUEFRg3CAiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzlAgtByAAhAyAEIAEiAEYN5AIgBCABayACKAIAIgFqIQcgACABa0EJaiEGA0AgAUGWwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw2+AkECIAFBCUYNwgIaIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOQCCyABIARGBEBByQAhAwzkAgsCQAJAIAEtAAAiAEEgciAAIABBwQBrQf8BcUEaSRtB/wFxQe4Aaw4HAL8CvwK/Ar8CvwIBvwILIAFBAWohAUE+IQMMywILIAFBAWohAUE/IQMMygILQcoAIQMgBCABIgBGDeICIAQgAWsgAigCACIBaiEGIAAgAWtBAWohBwNAIAFBoMIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNvAIgAUEBRg2+AiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBjYCAAziAgtBywAhAyAEIAEiAEYN4QIgBCABayACKAIAIgFqIQcgACABa0EOaiEGA0AgAUGiwgBqLQAAIAAtAAAiBUEgciAFIAVBwQBrQf8BcUEaSRtB/wFxRw27AiABQQ5GDb4CIAFBAWohASAEIABBAWoiAEcNAAsgAiAHNgIADOECC0HMACEDIAQgASIARg3gAiAEIAFrIAIoAgAiAWohByAAIAFrQQ9qIQYDQCABQcDCAGotAAAgAC0AACIFQSByIAUgBUHBAGtB/wFxQRpJG0H/AXFHDboCQQMgAUEPRg2+AhogAUEBaiEBIAQgAEEBaiIARw0ACyACIAc2AgAM4AILQc0AIQMgBCABIgBGDd8CIAQgAWsgAigCACIBaiEHIAAgAWtBBWohBgNAIAFB0MIAai0AACAALQAAIgVBIHIgBSAFQcEAa0H/AXFBGkkbQf8BcUcNuQJBBCABQQVGDb0CGiABQQFqIQEgBCAAQQFqIgBHDQALIAIgBzYCAAzfAgsgASAERgRAQc4AIQMM3wILAkACQAJAAkAgAS0AACIAQSByIAAgAEHBAGtB/wFxQRpJG0H/AXFB4wBrDhMAvAK8ArwCvAK8ArwCvAK8ArwCvAK8ArwCAbwCvAK8AgIDvAILIAFBAWohAUHBACEDDMgCCyABQQFqIQFBwgAhAwzHAgsgAUEBaiEBQcMAIQMMxgILIAFBAWohAUHEACEDDMUCCyABIARHBEAgAkENNgIIIAIgATYCBEHFACEDDMUCC0HPACEDDN0CCwJAAkAgAS0AAEEKaw4EAZABkAEAkAELIAFBAWohAQtBKCEDDMMCCyABIARGBEBB0QAhAwzcAgsgAS0AAEEgRw0AIAFBAWohASACLQAtQQFxRQ3QAQtBFyEDDMECCyABIARHDcsBQdIAIQMM2QILQdMAIQMgASAERg3YAiACKAIAIgAgBCABa2ohBiABIABrQQFqIQUDQCABLQAAIABB1sIAai0AAEcNxwEgAEEBRg3KASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBjYCAAzYAgsgASAERgRAQdUAIQMM2AILIAEtAABBCkcNwgEgAUEBaiEBDMoBCyABIARGBEBB1gAhAwzXAgsCQAJAIAEtAABBCmsOBADDAcMBAcMBCyABQQFqIQEMygELIAFBAWohAUHKACEDDL0CC0EAIQACQCACKAI4IgNFDQAgAygCPCIDRQ0AIAIgAxEAACEACyAADb8BQc0AIQMMvAILIAItAClBIkYNzwIMiQELIAQgASIFRgRAQdsAIQMM1AILQQAhAEEBIQFBASEGQQAhAwJAAn8CQAJAAkACQAJAAkACQCAFLQAAQTBrDgrFAcQBAAECAwQFBgjDAQtBAgwGC0EDDAULQQQMBAtBBQwDC0EGDAILQQcMAQtBCAshA0EAIQFBACEGDL0BC0EJIQNBASEAQQAhAUEAIQYMvAELIAEgBEYEQEHdACEDDNMCCyABLQAAQS5HDbgBIAFBAWohAQyIAQsgASAERw22AUHfACEDDNECCyABIARHBEAgAkEONgIIIAIgATYCBEHQACEDDLgCC0HgACEDDNACC0HhACEDIAEgBEYNzwIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGA0AgAS0AACAAQeLCAGotAABHDbEBIABBA0YNswEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMzwILQeIAIQMgASAERg3OAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYDQCABLQAAIABB5sIAai0AAEcNsAEgAEECRg2vASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAzOAgtB4wAhAyABIARGDc0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgNAIAEtAAAgAEHpwgBqLQAARw2vASAAQQNGDa0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADM0CCyABIARGBEBB5QAhAwzNAgsgAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANqgFB1gAhAwyzAgsgASAERwRAA0AgAS0AACIAQSBHBEACQAJAAkAgAEHIAGsOCwABswGzAbMBswGzAbMBswGzAQKzAQsgAUEBaiEBQdIAIQMMtwILIAFBAWohAUHTACEDDLYCCyABQQFqIQFB1AAhAwy1AgsgBCABQQFqIgFHDQALQeQAIQMMzAILQeQAIQMMywILA0AgAS0AAEHwwgBqLQAAIgBBAUcEQCAAQQJrDgOnAaYBpQGkAQsgBCABQQFqIgFHDQALQeYAIQMMygILIAFBAWogASAERw0CGkHnACEDDMkCCwNAIAEtAABB8MQAai0AACIAQQFHBEACQCAAQQJrDgSiAaEBoAEAnwELQdcAIQMMsQILIAQgAUEBaiIBRw0AC0HoACEDDMgCCyABIARGBEBB6QAhAwzIAgsCQCABLQAAIgBBCmsOGrcBmwGbAbQBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBmwGbAZsBpAGbAZsBAJkBCyABQQFqCyEBQQYhAwytAgsDQCABLQAAQfDGAGotAABBAUcNfSAEIAFBAWoiAUcNAAtB6gAhAwzFAgsgAUEBaiABIARHDQIaQesAIQMMxAILIAEgBEYEQEHsACEDDMQCCyABQQFqDAELIAEgBEYEQEHtACEDDMMCCyABQQFqCyEBQQQhAwyoAgsgASAERgRAQe4AIQMMwQILAkACQAJAIAEtAABB8MgAai0AAEEBaw4HkAGPAY4BAHwBAo0BCyABQQFqIQEMCwsgAUEBagyTAQtBACEDIAJBADYCHCACQZsSNgIQIAJBBzYCDCACIAFBAWo2AhQMwAILAkADQCABLQAAQfDIAGotAAAiAEEERwRAAkACQCAAQQFrDgeUAZMBkgGNAQAEAY0BC0HaACEDDKoCCyABQQFqIQFB3AAhAwypAgsgBCABQQFqIgFHDQALQe8AIQMMwAILIAFBAWoMkQELIAQgASIARgRAQfAAIQMMvwILIAAtAABBL0cNASAAQQFqIQEMBwsgBCABIgBGBEBB8QAhAwy+AgsgAC0AACIBQS9GBEAgAEEBaiEBQd0AIQMMpQILIAFBCmsiA0EWSw0AIAAhAUEBIAN0QYmAgAJxDfkBC0EAIQMgAkEANgIcIAIgADYCFCACQYwcNgIQIAJBBzYCDAy8AgsgASAERwRAIAFBAWohAUHeACEDDKMCC0HyACEDDLsCCyABIARGBEBB9AAhAwy7AgsCQCABLQAAQfDMAGotAABBAWsOA/cBcwCCAQtB4QAhAwyhAgsgASAERwRAA0AgAS0AAEHwygBqLQAAIgBBA0cEQAJAIABBAWsOAvkBAIUBC0HfACEDDKMCCyAEIAFBAWoiAUcNAAtB8wAhAwy6AgtB8wAhAwy5AgsgASAERwRAIAJBDzYCCCACIAE2AgRB4AAhAwygAgtB9QAhAwy4AgsgASAERgRAQfYAIQMMuAILIAJBDzYCCCACIAE2AgQLQQMhAwydAgsDQCABLQAAQSBHDY4CIAQgAUEBaiIBRw0AC0H3ACEDDLUCCyABIARGBEBB+AAhAwy1AgsgAS0AAEEgRw16IAFBAWohAQxbC0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAADXgMgAILIAEgBEYEQEH6ACEDDLMCCyABLQAAQcwARw10IAFBAWohAUETDHYLQfsAIQMgASAERg2xAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYDQCABLQAAIABB8M4Aai0AAEcNcyAAQQVGDXUgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMsQILIAEgBEYEQEH8ACEDDLECCwJAAkAgAS0AAEHDAGsODAB0dHR0dHR0dHR0AXQLIAFBAWohAUHmACEDDJgCCyABQQFqIQFB5wAhAwyXAgtB/QAhAyABIARGDa8CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDXIgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADLACCyACQQA2AgAgBkEBaiEBQRAMcwtB/gAhAyABIARGDa4CIAIoAgAiACAEIAFraiEFIAEgAGtBBWohBgJAA0AgAS0AACAAQfbOAGotAABHDXEgAEEFRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK8CCyACQQA2AgAgBkEBaiEBQRYMcgtB/wAhAyABIARGDa0CIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQfzOAGotAABHDXAgAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADK4CCyACQQA2AgAgBkEBaiEBQQUMcQsgASAERgRAQYABIQMMrQILIAEtAABB2QBHDW4gAUEBaiEBQQgMcAsgASAERgRAQYEBIQMMrAILAkACQCABLQAAQc4Aaw4DAG8BbwsgAUEBaiEBQesAIQMMkwILIAFBAWohAUHsACEDDJICCyABIARGBEBBggEhAwyrAgsCQAJAIAEtAABByABrDggAbm5ubm5uAW4LIAFBAWohAUHqACEDDJICCyABQQFqIQFB7QAhAwyRAgtBgwEhAyABIARGDakCIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQYDPAGotAABHDWwgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKoCCyACQQA2AgAgBkEBaiEBQQAMbQtBhAEhAyABIARGDagCIAIoAgAiACAEIAFraiEFIAEgAGtBBGohBgJAA0AgAS0AACAAQYPPAGotAABHDWsgAEEERg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADKkCCyACQQA2AgAgBkEBaiEBQSMMbAsgASAERgRAQYUBIQMMqAILAkACQCABLQAAQcwAaw4IAGtra2trawFrCyABQQFqIQFB7wAhAwyPAgsgAUEBaiEBQfAAIQMMjgILIAEgBEYEQEGGASEDDKcCCyABLQAAQcUARw1oIAFBAWohAQxgC0GHASEDIAEgBEYNpQIgAigCACIAIAQgAWtqIQUgASAAa0EDaiEGAkADQCABLQAAIABBiM8Aai0AAEcNaCAAQQNGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpgILIAJBADYCACAGQQFqIQFBLQxpC0GIASEDIAEgBEYNpAIgAigCACIAIAQgAWtqIQUgASAAa0EIaiEGAkADQCABLQAAIABB0M8Aai0AAEcNZyAAQQhGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMpQILIAJBADYCACAGQQFqIQFBKQxoCyABIARGBEBBiQEhAwykAgtBASABLQAAQd8ARw1nGiABQQFqIQEMXgtBigEhAyABIARGDaICIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgNAIAEtAAAgAEGMzwBqLQAARw1kIABBAUYN+gEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMogILQYsBIQMgASAERg2hAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGOzwBqLQAARw1kIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyiAgsgAkEANgIAIAZBAWohAUECDGULQYwBIQMgASAERg2gAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHwzwBqLQAARw1jIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyhAgsgAkEANgIAIAZBAWohAUEfDGQLQY0BIQMgASAERg2fAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHyzwBqLQAARw1iIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAygAgsgAkEANgIAIAZBAWohAUEJDGMLIAEgBEYEQEGOASEDDJ8CCwJAAkAgAS0AAEHJAGsOBwBiYmJiYgFiCyABQQFqIQFB+AAhAwyGAgsgAUEBaiEBQfkAIQMMhQILQY8BIQMgASAERg2dAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGRzwBqLQAARw1gIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyeAgsgAkEANgIAIAZBAWohAUEYDGELQZABIQMgASAERg2cAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGXzwBqLQAARw1fIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAydAgsgAkEANgIAIAZBAWohAUEXDGALQZEBIQMgASAERg2bAiACKAIAIgAgBCABa2ohBSABIABrQQZqIQYCQANAIAEtAAAgAEGazwBqLQAARw1eIABBBkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAycAgsgAkEANgIAIAZBAWohAUEVDF8LQZIBIQMgASAERg2aAiACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEGhzwBqLQAARw1dIABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAybAgsgAkEANgIAIAZBAWohAUEeDF4LIAEgBEYEQEGTASEDDJoCCyABLQAAQcwARw1bIAFBAWohAUEKDF0LIAEgBEYEQEGUASEDDJkCCwJAAkAgAS0AAEHBAGsODwBcXFxcXFxcXFxcXFxcAVwLIAFBAWohAUH+ACEDDIACCyABQQFqIQFB/wAhAwz/AQsgASAERgRAQZUBIQMMmAILAkACQCABLQAAQcEAaw4DAFsBWwsgAUEBaiEBQf0AIQMM/wELIAFBAWohAUGAASEDDP4BC0GWASEDIAEgBEYNlgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBp88Aai0AAEcNWSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlwILIAJBADYCACAGQQFqIQFBCwxaCyABIARGBEBBlwEhAwyWAgsCQAJAAkACQCABLQAAQS1rDiMAW1tbW1tbW1tbW1tbW1tbW1tbW1tbW1sBW1tbW1sCW1tbA1sLIAFBAWohAUH7ACEDDP8BCyABQQFqIQFB/AAhAwz+AQsgAUEBaiEBQYEBIQMM/QELIAFBAWohAUGCASEDDPwBC0GYASEDIAEgBEYNlAIgAigCACIAIAQgAWtqIQUgASAAa0EEaiEGAkADQCABLQAAIABBqc8Aai0AAEcNVyAAQQRGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlQILIAJBADYCACAGQQFqIQFBGQxYC0GZASEDIAEgBEYNkwIgAigCACIAIAQgAWtqIQUgASAAa0EFaiEGAkADQCABLQAAIABBrs8Aai0AAEcNViAAQQVGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMlAILIAJBADYCACAGQQFqIQFBBgxXC0GaASEDIAEgBEYNkgIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBtM8Aai0AAEcNVSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkwILIAJBADYCACAGQQFqIQFBHAxWC0GbASEDIAEgBEYNkQIgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABBts8Aai0AAEcNVCAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAMkgILIAJBADYCACAGQQFqIQFBJwxVCyABIARGBEBBnAEhAwyRAgsCQAJAIAEtAABB1ABrDgIAAVQLIAFBAWohAUGGASEDDPgBCyABQQFqIQFBhwEhAwz3AQtBnQEhAyABIARGDY8CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbjPAGotAABHDVIgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADJACCyACQQA2AgAgBkEBaiEBQSYMUwtBngEhAyABIARGDY4CIAIoAgAiACAEIAFraiEFIAEgAGtBAWohBgJAA0AgAS0AACAAQbrPAGotAABHDVEgAEEBRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI8CCyACQQA2AgAgBkEBaiEBQQMMUgtBnwEhAyABIARGDY0CIAIoAgAiACAEIAFraiEFIAEgAGtBAmohBgJAA0AgAS0AACAAQe3PAGotAABHDVAgAEECRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI4CCyACQQA2AgAgBkEBaiEBQQwMUQtBoAEhAyABIARGDYwCIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQbzPAGotAABHDU8gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADI0CCyACQQA2AgAgBkEBaiEBQQ0MUAsgASAERgRAQaEBIQMMjAILAkACQCABLQAAQcYAaw4LAE9PT09PT09PTwFPCyABQQFqIQFBiwEhAwzzAQsgAUEBaiEBQYwBIQMM8gELIAEgBEYEQEGiASEDDIsCCyABLQAAQdAARw1MIAFBAWohAQxGCyABIARGBEBBowEhAwyKAgsCQAJAIAEtAABByQBrDgcBTU1NTU0ATQsgAUEBaiEBQY4BIQMM8QELIAFBAWohAUEiDE0LQaQBIQMgASAERg2IAiACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEHAzwBqLQAARw1LIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyJAgsgAkEANgIAIAZBAWohAUEdDEwLIAEgBEYEQEGlASEDDIgCCwJAAkAgAS0AAEHSAGsOAwBLAUsLIAFBAWohAUGQASEDDO8BCyABQQFqIQFBBAxLCyABIARGBEBBpgEhAwyHAgsCQAJAAkACQAJAIAEtAABBwQBrDhUATU1NTU1NTU1NTQFNTQJNTQNNTQRNCyABQQFqIQFBiAEhAwzxAQsgAUEBaiEBQYkBIQMM8AELIAFBAWohAUGKASEDDO8BCyABQQFqIQFBjwEhAwzuAQsgAUEBaiEBQZEBIQMM7QELQacBIQMgASAERg2FAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHtzwBqLQAARw1IIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyGAgsgAkEANgIAIAZBAWohAUERDEkLQagBIQMgASAERg2EAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHCzwBqLQAARw1HIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyFAgsgAkEANgIAIAZBAWohAUEsDEgLQakBIQMgASAERg2DAiACKAIAIgAgBCABa2ohBSABIABrQQRqIQYCQANAIAEtAAAgAEHFzwBqLQAARw1GIABBBEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyEAgsgAkEANgIAIAZBAWohAUErDEcLQaoBIQMgASAERg2CAiACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHKzwBqLQAARw1FIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyDAgsgAkEANgIAIAZBAWohAUEUDEYLIAEgBEYEQEGrASEDDIICCwJAAkACQAJAIAEtAABBwgBrDg8AAQJHR0dHR0dHR0dHRwNHCyABQQFqIQFBkwEhAwzrAQsgAUEBaiEBQZQBIQMM6gELIAFBAWohAUGVASEDDOkBCyABQQFqIQFBlgEhAwzoAQsgASAERgRAQawBIQMMgQILIAEtAABBxQBHDUIgAUEBaiEBDD0LQa0BIQMgASAERg3/ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHNzwBqLQAARw1CIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAyAAgsgAkEANgIAIAZBAWohAUEODEMLIAEgBEYEQEGuASEDDP8BCyABLQAAQdAARw1AIAFBAWohAUElDEILQa8BIQMgASAERg39ASACKAIAIgAgBCABa2ohBSABIABrQQhqIQYCQANAIAEtAAAgAEHQzwBqLQAARw1AIABBCEYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz+AQsgAkEANgIAIAZBAWohAUEqDEELIAEgBEYEQEGwASEDDP0BCwJAAkAgAS0AAEHVAGsOCwBAQEBAQEBAQEABQAsgAUEBaiEBQZoBIQMM5AELIAFBAWohAUGbASEDDOMBCyABIARGBEBBsQEhAwz8AQsCQAJAIAEtAABBwQBrDhQAPz8/Pz8/Pz8/Pz8/Pz8/Pz8/AT8LIAFBAWohAUGZASEDDOMBCyABQQFqIQFBnAEhAwziAQtBsgEhAyABIARGDfoBIAIoAgAiACAEIAFraiEFIAEgAGtBA2ohBgJAA0AgAS0AACAAQdnPAGotAABHDT0gAEEDRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPsBCyACQQA2AgAgBkEBaiEBQSEMPgtBswEhAyABIARGDfkBIAIoAgAiACAEIAFraiEFIAEgAGtBBmohBgJAA0AgAS0AACAAQd3PAGotAABHDTwgAEEGRg0BIABBAWohACAEIAFBAWoiAUcNAAsgAiAFNgIADPoBCyACQQA2AgAgBkEBaiEBQRoMPQsgASAERgRAQbQBIQMM+QELAkACQAJAIAEtAABBxQBrDhEAPT09PT09PT09AT09PT09Aj0LIAFBAWohAUGdASEDDOEBCyABQQFqIQFBngEhAwzgAQsgAUEBaiEBQZ8BIQMM3wELQbUBIQMgASAERg33ASACKAIAIgAgBCABa2ohBSABIABrQQVqIQYCQANAIAEtAAAgAEHkzwBqLQAARw06IABBBUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz4AQsgAkEANgIAIAZBAWohAUEoDDsLQbYBIQMgASAERg32ASACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEHqzwBqLQAARw05IABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAz3AQsgAkEANgIAIAZBAWohAUEHDDoLIAEgBEYEQEG3ASEDDPYBCwJAAkAgAS0AAEHFAGsODgA5OTk5OTk5OTk5OTkBOQsgAUEBaiEBQaEBIQMM3QELIAFBAWohAUGiASEDDNwBC0G4ASEDIAEgBEYN9AEgAigCACIAIAQgAWtqIQUgASAAa0ECaiEGAkADQCABLQAAIABB7c8Aai0AAEcNNyAAQQJGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9QELIAJBADYCACAGQQFqIQFBEgw4C0G5ASEDIAEgBEYN8wEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8M8Aai0AAEcNNiAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM9AELIAJBADYCACAGQQFqIQFBIAw3C0G6ASEDIAEgBEYN8gEgAigCACIAIAQgAWtqIQUgASAAa0EBaiEGAkADQCABLQAAIABB8s8Aai0AAEcNNSAAQQFGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8wELIAJBADYCACAGQQFqIQFBDww2CyABIARGBEBBuwEhAwzyAQsCQAJAIAEtAABByQBrDgcANTU1NTUBNQsgAUEBaiEBQaUBIQMM2QELIAFBAWohAUGmASEDDNgBC0G8ASEDIAEgBEYN8AEgAigCACIAIAQgAWtqIQUgASAAa0EHaiEGAkADQCABLQAAIABB9M8Aai0AAEcNMyAAQQdGDQEgAEEBaiEAIAQgAUEBaiIBRw0ACyACIAU2AgAM8QELIAJBADYCACAGQQFqIQFBGww0CyABIARGBEBBvQEhAwzwAQsCQAJAAkAgAS0AAEHCAGsOEgA0NDQ0NDQ0NDQBNDQ0NDQ0AjQLIAFBAWohAUGkASEDDNgBCyABQQFqIQFBpwEhAwzXAQsgAUEBaiEBQagBIQMM1gELIAEgBEYEQEG+ASEDDO8BCyABLQAAQc4ARw0wIAFBAWohAQwsCyABIARGBEBBvwEhAwzuAQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCABLQAAQcEAaw4VAAECAz8EBQY/Pz8HCAkKCz8MDQ4PPwsgAUEBaiEBQegAIQMM4wELIAFBAWohAUHpACEDDOIBCyABQQFqIQFB7gAhAwzhAQsgAUEBaiEBQfIAIQMM4AELIAFBAWohAUHzACEDDN8BCyABQQFqIQFB9gAhAwzeAQsgAUEBaiEBQfcAIQMM3QELIAFBAWohAUH6ACEDDNwBCyABQQFqIQFBgwEhAwzbAQsgAUEBaiEBQYQBIQMM2gELIAFBAWohAUGFASEDDNkBCyABQQFqIQFBkgEhAwzYAQsgAUEBaiEBQZgBIQMM1wELIAFBAWohAUGgASEDDNYBCyABQQFqIQFBowEhAwzVAQsgAUEBaiEBQaoBIQMM1AELIAEgBEcEQCACQRA2AgggAiABNgIEQasBIQMM1AELQcABIQMM7AELQQAhAAJAIAIoAjgiA0UNACADKAI0IgNFDQAgAiADEQAAIQALIABFDV4gAEEVRw0HIAJB0QA2AhwgAiABNgIUIAJBsBc2AhAgAkEVNgIMQQAhAwzrAQsgAUEBaiABIARHDQgaQcIBIQMM6gELA0ACQCABLQAAQQprDgQIAAALAAsgBCABQQFqIgFHDQALQcMBIQMM6QELIAEgBEcEQCACQRE2AgggAiABNgIEQQEhAwzQAQtBxAEhAwzoAQsgASAERgRAQcUBIQMM6AELAkACQCABLQAAQQprDgQBKCgAKAsgAUEBagwJCyABQQFqDAULIAEgBEYEQEHGASEDDOcBCwJAAkAgAS0AAEEKaw4XAQsLAQsLCwsLCwsLCwsLCwsLCwsLCwALCyABQQFqIQELQbABIQMMzQELIAEgBEYEQEHIASEDDOYBCyABLQAAQSBHDQkgAkEAOwEyIAFBAWohAUGzASEDDMwBCwNAIAEhAAJAIAEgBEcEQCABLQAAQTBrQf8BcSIDQQpJDQEMJwtBxwEhAwzmAQsCQCACLwEyIgFBmTNLDQAgAiABQQpsIgU7ATIgBUH+/wNxIANB//8Dc0sNACAAQQFqIQEgAiADIAVqIgM7ATIgA0H//wNxQegHSQ0BCwtBACEDIAJBADYCHCACQcEJNgIQIAJBDTYCDCACIABBAWo2AhQM5AELIAJBADYCHCACIAE2AhQgAkHwDDYCECACQRs2AgxBACEDDOMBCyACKAIEIQAgAkEANgIEIAIgACABECYiAA0BIAFBAWoLIQFBrQEhAwzIAQsgAkHBATYCHCACIAA2AgwgAiABQQFqNgIUQQAhAwzgAQsgAigCBCEAIAJBADYCBCACIAAgARAmIgANASABQQFqCyEBQa4BIQMMxQELIAJBwgE2AhwgAiAANgIMIAIgAUEBajYCFEEAIQMM3QELIAJBADYCHCACIAE2AhQgAkGXCzYCECACQQ02AgxBACEDDNwBCyACQQA2AhwgAiABNgIUIAJB4xA2AhAgAkEJNgIMQQAhAwzbAQsgAkECOgAoDKwBC0EAIQMgAkEANgIcIAJBrws2AhAgAkECNgIMIAIgAUEBajYCFAzZAQtBAiEDDL8BC0ENIQMMvgELQSYhAwy9AQtBFSEDDLwBC0EWIQMMuwELQRghAwy6AQtBHCEDDLkBC0EdIQMMuAELQSAhAwy3AQtBISEDDLYBC0EjIQMMtQELQcYAIQMMtAELQS4hAwyzAQtBPSEDDLIBC0HLACEDDLEBC0HOACEDDLABC0HYACEDDK8BC0HZACEDDK4BC0HbACEDDK0BC0HxACEDDKwBC0H0ACEDDKsBC0GNASEDDKoBC0GXASEDDKkBC0GpASEDDKgBC0GvASEDDKcBC0GxASEDDKYBCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB8Rs2AhAgAkEGNgIMDL0BCyACQQA2AgAgBkEBaiEBQSQLOgApIAIoAgQhACACQQA2AgQgAiAAIAEQJyIARQRAQeUAIQMMowELIAJB+QA2AhwgAiABNgIUIAIgADYCDEEAIQMMuwELIABBFUcEQCACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwy7AQsgAkH4ADYCHCACIAE2AhQgAkHKGDYCECACQRU2AgxBACEDDLoBCyACQQA2AhwgAiABNgIUIAJBjhs2AhAgAkEGNgIMQQAhAwy5AQsgAkEANgIcIAIgATYCFCACQf4RNgIQIAJBBzYCDEEAIQMMuAELIAJBADYCHCACIAE2AhQgAkGMHDYCECACQQc2AgxBACEDDLcBCyACQQA2AhwgAiABNgIUIAJBww82AhAgAkEHNgIMQQAhAwy2AQsgAkEANgIcIAIgATYCFCACQcMPNgIQIAJBBzYCDEEAIQMMtQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0RIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMtAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0gIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMswELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0iIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMsgELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0OIAJB5QA2AhwgAiABNgIUIAIgADYCDEEAIQMMsQELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0dIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMsAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0fIAJB0gA2AhwgAiABNgIUIAIgADYCDEEAIQMMrwELIABBP0cNASABQQFqCyEBQQUhAwyUAQtBACEDIAJBADYCHCACIAE2AhQgAkH9EjYCECACQQc2AgwMrAELIAJBADYCHCACIAE2AhQgAkHcCDYCECACQQc2AgxBACEDDKsBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNByACQeUANgIcIAIgATYCFCACIAA2AgxBACEDDKoBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNFiACQdMANgIcIAIgATYCFCACIAA2AgxBACEDDKkBCyACKAIEIQAgAkEANgIEIAIgACABECUiAEUNGCACQdIANgIcIAIgATYCFCACIAA2AgxBACEDDKgBCyACQQA2AhwgAiABNgIUIAJBxgo2AhAgAkEHNgIMQQAhAwynAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQMgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwymAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRIgAkHTADYCHCACIAE2AhQgAiAANgIMQQAhAwylAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDRQgAkHSADYCHCACIAE2AhQgAiAANgIMQQAhAwykAQsgAigCBCEAIAJBADYCBCACIAAgARAlIgBFDQAgAkHlADYCHCACIAE2AhQgAiAANgIMQQAhAwyjAQtB1QAhAwyJAQsgAEEVRwRAIAJBADYCHCACIAE2AhQgAkG5DTYCECACQRo2AgxBACEDDKIBCyACQeQANgIcIAIgATYCFCACQeMXNgIQIAJBFTYCDEEAIQMMoQELIAJBADYCACAGQQFqIQEgAi0AKSIAQSNrQQtJDQQCQCAAQQZLDQBBASAAdEHKAHFFDQAMBQtBACEDIAJBADYCHCACIAE2AhQgAkH3CTYCECACQQg2AgwMoAELIAJBADYCACAGQQFqIQEgAi0AKUEhRg0DIAJBADYCHCACIAE2AhQgAkGbCjYCECACQQg2AgxBACEDDJ8BCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJBkDM2AhAgAkEINgIMDJ0BCyACQQA2AgAgBkEBaiEBIAItAClBI0kNACACQQA2AhwgAiABNgIUIAJB0wk2AhAgAkEINgIMQQAhAwycAQtB0QAhAwyCAQsgAS0AAEEwayIAQf8BcUEKSQRAIAIgADoAKiABQQFqIQFBzwAhAwyCAQsgAigCBCEAIAJBADYCBCACIAAgARAoIgBFDYYBIAJB3gA2AhwgAiABNgIUIAIgADYCDEEAIQMMmgELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ2GASACQdwANgIcIAIgATYCFCACIAA2AgxBACEDDJkBCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMhwELIAJB2gA2AhwgAiAFNgIUIAIgADYCDAyYAQtBACEBQQEhAwsgAiADOgArIAVBAWohAwJAAkACQCACLQAtQRBxDQACQAJAAkAgAi0AKg4DAQACBAsgBkUNAwwCCyAADQEMAgsgAUUNAQsgAigCBCEAIAJBADYCBCACIAAgAxAoIgBFBEAgAyEBDAILIAJB2AA2AhwgAiADNgIUIAIgADYCDEEAIQMMmAELIAIoAgQhACACQQA2AgQgAiAAIAMQKCIARQRAIAMhAQyHAQsgAkHZADYCHCACIAM2AhQgAiAANgIMQQAhAwyXAQtBzAAhAwx9CyAAQRVHBEAgAkEANgIcIAIgATYCFCACQZQNNgIQIAJBITYCDEEAIQMMlgELIAJB1wA2AhwgAiABNgIUIAJByRc2AhAgAkEVNgIMQQAhAwyVAQtBACEDIAJBADYCHCACIAE2AhQgAkGAETYCECACQQk2AgwMlAELIAIoAgQhACACQQA2AgQgAiAAIAEQJSIARQ0AIAJB0wA2AhwgAiABNgIUIAIgADYCDEEAIQMMkwELQckAIQMMeQsgAkEANgIcIAIgATYCFCACQcEoNgIQIAJBBzYCDCACQQA2AgBBACEDDJEBCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAlIgBFDQAgAkHSADYCHCACIAE2AhQgAiAANgIMDJABC0HIACEDDHYLIAJBADYCACAFIQELIAJBgBI7ASogAUEBaiEBQQAhAAJAIAIoAjgiA0UNACADKAIwIgNFDQAgAiADEQAAIQALIAANAQtBxwAhAwxzCyAAQRVGBEAgAkHRADYCHCACIAE2AhQgAkHjFzYCECACQRU2AgxBACEDDIwBC0EAIQMgAkEANgIcIAIgATYCFCACQbkNNgIQIAJBGjYCDAyLAQtBACEDIAJBADYCHCACIAE2AhQgAkGgGTYCECACQR42AgwMigELIAEtAABBOkYEQCACKAIEIQBBACEDIAJBADYCBCACIAAgARApIgBFDQEgAkHDADYCHCACIAA2AgwgAiABQQFqNgIUDIoBC0EAIQMgAkEANgIcIAIgATYCFCACQbERNgIQIAJBCjYCDAyJAQsgAUEBaiEBQTshAwxvCyACQcMANgIcIAIgADYCDCACIAFBAWo2AhQMhwELQQAhAyACQQA2AhwgAiABNgIUIAJB8A42AhAgAkEcNgIMDIYBCyACIAIvATBBEHI7ATAMZgsCQCACLwEwIgBBCHFFDQAgAi0AKEEBRw0AIAItAC1BCHFFDQMLIAIgAEH3+wNxQYAEcjsBMAwECyABIARHBEACQANAIAEtAABBMGsiAEH/AXFBCk8EQEE1IQMMbgsgAikDICIKQpmz5syZs+bMGVYNASACIApCCn4iCjcDICAKIACtQv8BgyILQn+FVg0BIAIgCiALfDcDICAEIAFBAWoiAUcNAAtBOSEDDIUBCyACKAIEIQBBACEDIAJBADYCBCACIAAgAUEBaiIBECoiAA0MDHcLQTkhAwyDAQsgAi0AMEEgcQ0GQcUBIQMMaQtBACEDIAJBADYCBCACIAEgARAqIgBFDQQgAkE6NgIcIAIgADYCDCACIAFBAWo2AhQMgQELIAItAChBAUcNACACLQAtQQhxRQ0BC0E3IQMMZgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIABEAgAkE7NgIcIAIgADYCDCACIAFBAWo2AhQMfwsgAUEBaiEBDG4LIAJBCDoALAwECyABQQFqIQEMbQtBACEDIAJBADYCHCACIAE2AhQgAkHkEjYCECACQQQ2AgwMewsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ1sIAJBNzYCHCACIAE2AhQgAiAANgIMDHoLIAIgAi8BMEEgcjsBMAtBMCEDDF8LIAJBNjYCHCACIAE2AhQgAiAANgIMDHcLIABBLEcNASABQQFqIQBBASEBAkACQAJAAkACQCACLQAsQQVrDgQDAQIEAAsgACEBDAQLQQIhAQwBC0EEIQELIAJBAToALCACIAIvATAgAXI7ATAgACEBDAELIAIgAi8BMEEIcjsBMCAAIQELQTkhAwxcCyACQQA6ACwLQTQhAwxaCyABIARGBEBBLSEDDHMLAkACQANAAkAgAS0AAEEKaw4EAgAAAwALIAQgAUEBaiIBRw0AC0EtIQMMdAsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIARQ0CIAJBLDYCHCACIAE2AhQgAiAANgIMDHMLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAS0AAEENRgRAIAIoAgQhAEEAIQMgAkEANgIEIAIgACABECoiAEUEQCABQQFqIQEMAgsgAkEsNgIcIAIgADYCDCACIAFBAWo2AhQMcgsgAi0ALUEBcQRAQcQBIQMMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKiIADQEMZQtBLyEDDFcLIAJBLjYCHCACIAE2AhQgAiAANgIMDG8LQQAhAyACQQA2AhwgAiABNgIUIAJB8BQ2AhAgAkEDNgIMDG4LQQEhAwJAAkACQAJAIAItACxBBWsOBAMBAgAECyACIAIvATBBCHI7ATAMAwtBAiEDDAELQQQhAwsgAkEBOgAsIAIgAi8BMCADcjsBMAtBKiEDDFMLQQAhAyACQQA2AhwgAiABNgIUIAJB4Q82AhAgAkEKNgIMDGsLQQEhAwJAAkACQAJAAkACQCACLQAsQQJrDgcFBAQDAQIABAsgAiACLwEwQQhyOwEwDAMLQQIhAwwBC0EEIQMLIAJBAToALCACIAIvATAgA3I7ATALQSshAwxSC0EAIQMgAkEANgIcIAIgATYCFCACQasSNgIQIAJBCzYCDAxqC0EAIQMgAkEANgIcIAIgATYCFCACQf0NNgIQIAJBHTYCDAxpCyABIARHBEADQCABLQAAQSBHDUggBCABQQFqIgFHDQALQSUhAwxpC0ElIQMMaAsgAi0ALUEBcQRAQcMBIQMMTwsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQKSIABEAgAkEmNgIcIAIgADYCDCACIAFBAWo2AhQMaAsgAUEBaiEBDFwLIAFBAWohASACLwEwIgBBgAFxBEBBACEAAkAgAigCOCIDRQ0AIAMoAlQiA0UNACACIAMRAAAhAAsgAEUNBiAAQRVHDR8gAkEFNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMZwsCQCAAQaAEcUGgBEcNACACLQAtQQJxDQBBACEDIAJBADYCHCACIAE2AhQgAkGWEzYCECACQQQ2AgwMZwsgAgJ/IAIvATBBFHFBFEYEQEEBIAItAChBAUYNARogAi8BMkHlAEYMAQsgAi0AKUEFRgs6AC5BACEAAkAgAigCOCIDRQ0AIAMoAiQiA0UNACACIAMRAAAhAAsCQAJAAkACQAJAIAAOFgIBAAQEBAQEBAQEBAQEBAQEBAQEBAMECyACQQE6AC4LIAIgAi8BMEHAAHI7ATALQSchAwxPCyACQSM2AhwgAiABNgIUIAJBpRY2AhAgAkEVNgIMQQAhAwxnC0EAIQMgAkEANgIcIAIgATYCFCACQdULNgIQIAJBETYCDAxmC0EAIQACQCACKAI4IgNFDQAgAygCLCIDRQ0AIAIgAxEAACEACyAADQELQQ4hAwxLCyAAQRVGBEAgAkECNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMZAtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMYwtBACEDIAJBADYCHCACIAE2AhQgAkGqHDYCECACQQ82AgwMYgsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEgCqdqIgEQKyIARQ0AIAJBBTYCHCACIAE2AhQgAiAANgIMDGELQQ8hAwxHC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxfC0IBIQoLIAFBAWohAQJAIAIpAyAiC0L//////////w9YBEAgAiALQgSGIAqENwMgDAELQQAhAyACQQA2AhwgAiABNgIUIAJBrQk2AhAgAkEMNgIMDF4LQSQhAwxEC0EAIQMgAkEANgIcIAIgATYCFCACQc0TNgIQIAJBDDYCDAxcCyACKAIEIQBBACEDIAJBADYCBCACIAAgARAsIgBFBEAgAUEBaiEBDFILIAJBFzYCHCACIAA2AgwgAiABQQFqNgIUDFsLIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQRY2AhwgAiAANgIMIAIgAUEBajYCFAxbC0EfIQMMQQtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMWQsgAigCBCEAQQAhAyACQQA2AgQgAiAAIAEQLSIARQRAIAFBAWohAQxQCyACQRQ2AhwgAiAANgIMIAIgAUEBajYCFAxYCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABEC0iAEUEQCABQQFqIQEMAQsgAkETNgIcIAIgADYCDCACIAFBAWo2AhQMWAtBHiEDDD4LQQAhAyACQQA2AhwgAiABNgIUIAJBxgw2AhAgAkEjNgIMDFYLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABEC0iAEUEQCABQQFqIQEMTgsgAkERNgIcIAIgADYCDCACIAFBAWo2AhQMVQsgAkEQNgIcIAIgATYCFCACIAA2AgwMVAtBACEDIAJBADYCHCACIAE2AhQgAkHGDDYCECACQSM2AgwMUwtBACEDIAJBADYCHCACIAE2AhQgAkHAFTYCECACQQI2AgwMUgsgAigCBCEAQQAhAyACQQA2AgQCQCACIAAgARAtIgBFBEAgAUEBaiEBDAELIAJBDjYCHCACIAA2AgwgAiABQQFqNgIUDFILQRshAww4C0EAIQMgAkEANgIcIAIgATYCFCACQcYMNgIQIAJBIzYCDAxQCyACKAIEIQBBACEDIAJBADYCBAJAIAIgACABECwiAEUEQCABQQFqIQEMAQsgAkENNgIcIAIgADYCDCACIAFBAWo2AhQMUAtBGiEDDDYLQQAhAyACQQA2AhwgAiABNgIUIAJBmg82AhAgAkEiNgIMDE4LIAIoAgQhAEEAIQMgAkEANgIEAkAgAiAAIAEQLCIARQRAIAFBAWohAQwBCyACQQw2AhwgAiAANgIMIAIgAUEBajYCFAxOC0EZIQMMNAtBACEDIAJBADYCHCACIAE2AhQgAkGaDzYCECACQSI2AgwMTAsgAEEVRwRAQQAhAyACQQA2AhwgAiABNgIUIAJBgww2AhAgAkETNgIMDEwLIAJBCjYCHCACIAE2AhQgAkHkFjYCECACQRU2AgxBACEDDEsLIAIoAgQhAEEAIQMgAkEANgIEIAIgACABIAqnaiIBECsiAARAIAJBBzYCHCACIAE2AhQgAiAANgIMDEsLQRMhAwwxCyAAQRVHBEBBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMSgsgAkEeNgIcIAIgATYCFCACQfkXNgIQIAJBFTYCDEEAIQMMSQtBACEAAkAgAigCOCIDRQ0AIAMoAiwiA0UNACACIAMRAAAhAAsgAEUNQSAAQRVGBEAgAkEDNgIcIAIgATYCFCACQbAYNgIQIAJBFTYCDEEAIQMMSQtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMSAtBACEDIAJBADYCHCACIAE2AhQgAkHaDTYCECACQRQ2AgwMRwtBACEDIAJBADYCHCACIAE2AhQgAkGnDjYCECACQRI2AgwMRgsgAkEAOgAvIAItAC1BBHFFDT8LIAJBADoALyACQQE6ADRBACEDDCsLQQAhAyACQQA2AhwgAkHkETYCECACQQc2AgwgAiABQQFqNgIUDEMLAkADQAJAIAEtAABBCmsOBAACAgACCyAEIAFBAWoiAUcNAAtB3QEhAwxDCwJAAkAgAi0ANEEBRw0AQQAhAAJAIAIoAjgiA0UNACADKAJYIgNFDQAgAiADEQAAIQALIABFDQAgAEEVRw0BIAJB3AE2AhwgAiABNgIUIAJB1RY2AhAgAkEVNgIMQQAhAwxEC0HBASEDDCoLIAJBADYCHCACIAE2AhQgAkHpCzYCECACQR82AgxBACEDDEILAkACQCACLQAoQQFrDgIEAQALQcABIQMMKQtBuQEhAwwoCyACQQI6AC9BACEAAkAgAigCOCIDRQ0AIAMoAgAiA0UNACACIAMRAAAhAAsgAEUEQEHCASEDDCgLIABBFUcEQCACQQA2AhwgAiABNgIUIAJBpAw2AhAgAkEQNgIMQQAhAwxBCyACQdsBNgIcIAIgATYCFCACQfoWNgIQIAJBFTYCDEEAIQMMQAsgASAERgRAQdoBIQMMQAsgAS0AAEHIAEYNASACQQE6ACgLQawBIQMMJQtBvwEhAwwkCyABIARHBEAgAkEQNgIIIAIgATYCBEG+ASEDDCQLQdkBIQMMPAsgASAERgRAQdgBIQMMPAsgAS0AAEHIAEcNBCABQQFqIQFBvQEhAwwiCyABIARGBEBB1wEhAww7CwJAAkAgAS0AAEHFAGsOEAAFBQUFBQUFBQUFBQUFBQEFCyABQQFqIQFBuwEhAwwiCyABQQFqIQFBvAEhAwwhC0HWASEDIAEgBEYNOSACKAIAIgAgBCABa2ohBSABIABrQQJqIQYCQANAIAEtAAAgAEGD0ABqLQAARw0DIABBAkYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw6CyACKAIEIQAgAkIANwMAIAIgACAGQQFqIgEQJyIARQRAQcYBIQMMIQsgAkHVATYCHCACIAE2AhQgAiAANgIMQQAhAww5C0HUASEDIAEgBEYNOCACKAIAIgAgBCABa2ohBSABIABrQQFqIQYCQANAIAEtAAAgAEGB0ABqLQAARw0CIABBAUYNASAAQQFqIQAgBCABQQFqIgFHDQALIAIgBTYCAAw5CyACQYEEOwEoIAIoAgQhACACQgA3AwAgAiAAIAZBAWoiARAnIgANAwwCCyACQQA2AgALQQAhAyACQQA2AhwgAiABNgIUIAJB2Bs2AhAgAkEINgIMDDYLQboBIQMMHAsgAkHTATYCHCACIAE2AhQgAiAANgIMQQAhAww0C0EAIQACQCACKAI4IgNFDQAgAygCOCIDRQ0AIAIgAxEAACEACyAARQ0AIABBFUYNASACQQA2AhwgAiABNgIUIAJBzA42AhAgAkEgNgIMQQAhAwwzC0HkACEDDBkLIAJB+AA2AhwgAiABNgIUIAJByhg2AhAgAkEVNgIMQQAhAwwxC0HSASEDIAQgASIARg0wIAQgAWsgAigCACIBaiEFIAAgAWtBBGohBgJAA0AgAC0AACABQfzPAGotAABHDQEgAUEERg0DIAFBAWohASAEIABBAWoiAEcNAAsgAiAFNgIADDELIAJBADYCHCACIAA2AhQgAkGQMzYCECACQQg2AgwgAkEANgIAQQAhAwwwCyABIARHBEAgAkEONgIIIAIgATYCBEG3ASEDDBcLQdEBIQMMLwsgAkEANgIAIAZBAWohAQtBuAEhAwwUCyABIARGBEBB0AEhAwwtCyABLQAAQTBrIgBB/wFxQQpJBEAgAiAAOgAqIAFBAWohAUG2ASEDDBQLIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0UIAJBzwE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAsgASAERgRAQc4BIQMMLAsCQCABLQAAQS5GBEAgAUEBaiEBDAELIAIoAgQhACACQQA2AgQgAiAAIAEQKCIARQ0VIAJBzQE2AhwgAiABNgIUIAIgADYCDEEAIQMMLAtBtQEhAwwSCyAEIAEiBUYEQEHMASEDDCsLQQAhAEEBIQFBASEGQQAhAwJAAkACQAJAAkACfwJAAkACQAJAAkACQAJAIAUtAABBMGsOCgoJAAECAwQFBggLC0ECDAYLQQMMBQtBBAwEC0EFDAMLQQYMAgtBBwwBC0EICyEDQQAhAUEAIQYMAgtBCSEDQQEhAEEAIQFBACEGDAELQQAhAUEBIQMLIAIgAzoAKyAFQQFqIQMCQAJAIAItAC1BEHENAAJAAkACQCACLQAqDgMBAAIECyAGRQ0DDAILIAANAQwCCyABRQ0BCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMAwsgAkHJATYCHCACIAM2AhQgAiAANgIMQQAhAwwtCyACKAIEIQAgAkEANgIEIAIgACADECgiAEUEQCADIQEMGAsgAkHKATYCHCACIAM2AhQgAiAANgIMQQAhAwwsCyACKAIEIQAgAkEANgIEIAIgACAFECgiAEUEQCAFIQEMFgsgAkHLATYCHCACIAU2AhQgAiAANgIMDCsLQbQBIQMMEQtBACEAAkAgAigCOCIDRQ0AIAMoAjwiA0UNACACIAMRAAAhAAsCQCAABEAgAEEVRg0BIAJBADYCHCACIAE2AhQgAkGUDTYCECACQSE2AgxBACEDDCsLQbIBIQMMEQsgAkHIATYCHCACIAE2AhQgAkHJFzYCECACQRU2AgxBACEDDCkLIAJBADYCACAGQQFqIQFB9QAhAwwPCyACLQApQQVGBEBB4wAhAwwPC0HiACEDDA4LIAAhASACQQA2AgALIAJBADoALEEJIQMMDAsgAkEANgIAIAdBAWohAUHAACEDDAsLQQELOgAsIAJBADYCACAGQQFqIQELQSkhAwwIC0E4IQMMBwsCQCABIARHBEADQCABLQAAQYA+ai0AACIAQQFHBEAgAEECRw0DIAFBAWohAQwFCyAEIAFBAWoiAUcNAAtBPiEDDCELQT4hAwwgCwsgAkEAOgAsDAELQQshAwwEC0E6IQMMAwsgAUEBaiEBQS0hAwwCCyACIAE6ACwgAkEANgIAIAZBAWohAUEMIQMMAQsgAkEANgIAIAZBAWohAUEKIQMMAAsAC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwXC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwWC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwVC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwUC0EAIQMgAkEANgIcIAIgATYCFCACQc0QNgIQIAJBCTYCDAwTC0EAIQMgAkEANgIcIAIgATYCFCACQekKNgIQIAJBCTYCDAwSC0EAIQMgAkEANgIcIAIgATYCFCACQbcQNgIQIAJBCTYCDAwRC0EAIQMgAkEANgIcIAIgATYCFCACQZwRNgIQIAJBCTYCDAwQC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwPC0EAIQMgAkEANgIcIAIgATYCFCACQZcVNgIQIAJBDzYCDAwOC0EAIQMgAkEANgIcIAIgATYCFCACQcASNgIQIAJBCzYCDAwNC0EAIQMgAkEANgIcIAIgATYCFCACQZUJNgIQIAJBCzYCDAwMC0EAIQMgAkEANgIcIAIgATYCFCACQeEPNgIQIAJBCjYCDAwLC0EAIQMgAkEANgIcIAIgATYCFCACQfsPNgIQIAJBCjYCDAwKC0EAIQMgAkEANgIcIAIgATYCFCACQfEZNgIQIAJBAjYCDAwJC0EAIQMgAkEANgIcIAIgATYCFCACQcQUNgIQIAJBAjYCDAwIC0EAIQMgAkEANgIcIAIgATYCFCACQfIVNgIQIAJBAjYCDAwHCyACQQI2AhwgAiABNgIUIAJBnBo2AhAgAkEWNgIMQQAhAwwGC0EBIQMMBQtB1AAhAyABIARGDQQgCEEIaiEJIAIoAgAhBQJAAkAgASAERwRAIAVB2MIAaiEHIAQgBWogAWshACAFQX9zQQpqIgUgAWohBgNAIAEtAAAgBy0AAEcEQEECIQcMAwsgBUUEQEEAIQcgBiEBDAMLIAVBAWshBSAHQQFqIQcgBCABQQFqIgFHDQALIAAhBSAEIQELIAlBATYCACACIAU2AgAMAQsgAkEANgIAIAkgBzYCAAsgCSABNgIEIAgoAgwhACAIKAIIDgMBBAIACwALIAJBADYCHCACQbUaNgIQIAJBFzYCDCACIABBAWo2AhRBACEDDAILIAJBADYCHCACIAA2AhQgAkHKGjYCECACQQk2AgxBACEDDAELIAEgBEYEQEEiIQMMAQsgAkEJNgIIIAIgATYCBEEhIQMLIAhBEGokACADRQRAIAIoAgwhAAwBCyACIAM2AhxBACEAIAIoAgQiAUUNACACIAEgBCACKAIIEQEAIgFFDQAgAiAENgIUIAIgATYCDCABIQALIAALvgIBAn8gAEEAOgAAIABB3ABqIgFBAWtBADoAACAAQQA6AAIgAEEAOgABIAFBA2tBADoAACABQQJrQQA6AAAgAEEAOgADIAFBBGtBADoAAEEAIABrQQNxIgEgAGoiAEEANgIAQdwAIAFrQXxxIgIgAGoiAUEEa0EANgIAAkAgAkEJSQ0AIABBADYCCCAAQQA2AgQgAUEIa0EANgIAIAFBDGtBADYCACACQRlJDQAgAEEANgIYIABBADYCFCAAQQA2AhAgAEEANgIMIAFBEGtBADYCACABQRRrQQA2AgAgAUEYa0EANgIAIAFBHGtBADYCACACIABBBHFBGHIiAmsiAUEgSQ0AIAAgAmohAANAIABCADcDGCAAQgA3AxAgAEIANwMIIABCADcDACAAQSBqIQAgAUEgayIBQR9LDQALCwtWAQF/AkAgACgCDA0AAkACQAJAAkAgAC0ALw4DAQADAgsgACgCOCIBRQ0AIAEoAiwiAUUNACAAIAERAAAiAQ0DC0EADwsACyAAQcMWNgIQQQ4hAQsgAQsaACAAKAIMRQRAIABB0Rs2AhAgAEEVNgIMCwsUACAAKAIMQRVGBEAgAEEANgIMCwsUACAAKAIMQRZGBEAgAEEANgIMCwsHACAAKAIMCwcAIAAoAhALCQAgACABNgIQCwcAIAAoAhQLFwAgAEEkTwRAAAsgAEECdEGgM2ooAgALFwAgAEEuTwRAAAsgAEECdEGwNGooAgALvwkBAX9B6yghAQJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAIABB5ABrDvQDY2IAAWFhYWFhYQIDBAVhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhBgcICQoLDA0OD2FhYWFhEGFhYWFhYWFhYWFhEWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYRITFBUWFxgZGhthYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhHB0eHyAhIiMkJSYnKCkqKywtLi8wMTIzNDU2YTc4OTphYWFhYWFhYTthYWE8YWFhYT0+P2FhYWFhYWFhQGFhQWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYUJDREVGR0hJSktMTU5PUFFSU2FhYWFhYWFhVFVWV1hZWlthXF1hYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFeYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhYWFhX2BhC0HhJw8LQaQhDwtByywPC0H+MQ8LQcAkDwtBqyQPC0GNKA8LQeImDwtBgDAPC0G5Lw8LQdckDwtB7x8PC0HhHw8LQfofDwtB8iAPC0GoLw8LQa4yDwtBiDAPC0HsJw8LQYIiDwtBjh0PC0HQLg8LQcojDwtBxTIPC0HfHA8LQdIcDwtBxCAPC0HXIA8LQaIfDwtB7S4PC0GrMA8LQdQlDwtBzC4PC0H6Lg8LQfwrDwtB0jAPC0HxHQ8LQbsgDwtB9ysPC0GQMQ8LQdcxDwtBoi0PC0HUJw8LQeArDwtBnywPC0HrMQ8LQdUfDwtByjEPC0HeJQ8LQdQeDwtB9BwPC0GnMg8LQbEdDwtBoB0PC0G5MQ8LQbwwDwtBkiEPC0GzJg8LQeksDwtBrB4PC0HUKw8LQfcmDwtBgCYPC0GwIQ8LQf4eDwtBjSMPC0GJLQ8LQfciDwtBoDEPC0GuHw8LQcYlDwtB6B4PC0GTIg8LQcIvDwtBwx0PC0GLLA8LQeEdDwtBjS8PC0HqIQ8LQbQtDwtB0i8PC0HfMg8LQdIyDwtB8DAPC0GpIg8LQfkjDwtBmR4PC0G1LA8LQZswDwtBkjIPC0G2Kw8LQcIiDwtB+DIPC0GeJQ8LQdAiDwtBuh4PC0GBHg8LAAtB1iEhAQsgAQsWACAAIAAtAC1B/gFxIAFBAEdyOgAtCxkAIAAgAC0ALUH9AXEgAUEAR0EBdHI6AC0LGQAgACAALQAtQfsBcSABQQBHQQJ0cjoALQsZACAAIAAtAC1B9wFxIAFBAEdBA3RyOgAtCz4BAn8CQCAAKAI4IgNFDQAgAygCBCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBxhE2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCCCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9go2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCDCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7Ro2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCECIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlRA2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCFCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBqhs2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCGCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB7RM2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCKCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABB9gg2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCHCIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBwhk2AhBBGCEECyAECz4BAn8CQCAAKAI4IgNFDQAgAygCICIDRQ0AIAAgASACIAFrIAMRAQAiBEF/Rw0AIABBlBQ2AhBBGCEECyAEC1kBAn8CQCAALQAoQQFGDQAgAC8BMiIBQeQAa0HkAEkNACABQcwBRg0AIAFBsAJGDQAgAC8BMCIAQcAAcQ0AQQEhAiAAQYgEcUGABEYNACAAQShxRSECCyACC4wBAQJ/AkACQAJAIAAtACpFDQAgAC0AK0UNACAALwEwIgFBAnFFDQEMAgsgAC8BMCIBQQFxRQ0BC0EBIQIgAC0AKEEBRg0AIAAvATIiAEHkAGtB5ABJDQAgAEHMAUYNACAAQbACRg0AIAFBwABxDQBBACECIAFBiARxQYAERg0AIAFBKHFBAEchAgsgAgtzACAAQRBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAA/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQTBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQSBq/QwAAAAAAAAAAAAAAAAAAAAA/QsDACAAQd0BNgIcCwYAIAAQMguaLQELfyMAQRBrIgokAEGk0AAoAgAiCUUEQEHk0wAoAgAiBUUEQEHw0wBCfzcCAEHo0wBCgICEgICAwAA3AgBB5NMAIApBCGpBcHFB2KrVqgVzIgU2AgBB+NMAQQA2AgBByNMAQQA2AgALQczTAEGA1AQ2AgBBnNAAQYDUBDYCAEGw0AAgBTYCAEGs0ABBfzYCAEHQ0wBBgKwDNgIAA0AgAUHI0ABqIAFBvNAAaiICNgIAIAIgAUG00ABqIgM2AgAgAUHA0ABqIAM2AgAgAUHQ0ABqIAFBxNAAaiIDNgIAIAMgAjYCACABQdjQAGogAUHM0ABqIgI2AgAgAiADNgIAIAFB1NAAaiACNgIAIAFBIGoiAUGAAkcNAAtBjNQEQcGrAzYCAEGo0ABB9NMAKAIANgIAQZjQAEHAqwM2AgBBpNAAQYjUBDYCAEHM/wdBODYCAEGI1AQhCQsCQAJAAkACQAJAAkACQAJAAkACQAJAAkACQAJAAkACQCAAQewBTQRAQYzQACgCACIGQRAgAEETakFwcSAAQQtJGyIEQQN2IgB2IgFBA3EEQAJAIAFBAXEgAHJBAXMiAkEDdCIAQbTQAGoiASAAQbzQAGooAgAiACgCCCIDRgRAQYzQACAGQX4gAndxNgIADAELIAEgAzYCCCADIAE2AgwLIABBCGohASAAIAJBA3QiAkEDcjYCBCAAIAJqIgAgACgCBEEBcjYCBAwRC0GU0AAoAgAiCCAETw0BIAEEQAJAQQIgAHQiAkEAIAJrciABIAB0cWgiAEEDdCICQbTQAGoiASACQbzQAGooAgAiAigCCCIDRgRAQYzQACAGQX4gAHdxIgY2AgAMAQsgASADNgIIIAMgATYCDAsgAiAEQQNyNgIEIABBA3QiACAEayEFIAAgAmogBTYCACACIARqIgQgBUEBcjYCBCAIBEAgCEF4cUG00ABqIQBBoNAAKAIAIQMCf0EBIAhBA3Z0IgEgBnFFBEBBjNAAIAEgBnI2AgAgAAwBCyAAKAIICyIBIAM2AgwgACADNgIIIAMgADYCDCADIAE2AggLIAJBCGohAUGg0AAgBDYCAEGU0AAgBTYCAAwRC0GQ0AAoAgAiC0UNASALaEECdEG80gBqKAIAIgAoAgRBeHEgBGshBSAAIQIDQAJAIAIoAhAiAUUEQCACQRRqKAIAIgFFDQELIAEoAgRBeHEgBGsiAyAFSSECIAMgBSACGyEFIAEgACACGyEAIAEhAgwBCwsgACgCGCEJIAAoAgwiAyAARwRAQZzQACgCABogAyAAKAIIIgE2AgggASADNgIMDBALIABBFGoiAigCACIBRQRAIAAoAhAiAUUNAyAAQRBqIQILA0AgAiEHIAEiA0EUaiICKAIAIgENACADQRBqIQIgAygCECIBDQALIAdBADYCAAwPC0F/IQQgAEG/f0sNACAAQRNqIgFBcHEhBEGQ0AAoAgAiCEUNAEEAIARrIQUCQAJAAkACf0EAIARBgAJJDQAaQR8gBEH///8HSw0AGiAEQSYgAUEIdmciAGt2QQFxIABBAXRrQT5qCyIGQQJ0QbzSAGooAgAiAkUEQEEAIQFBACEDDAELQQAhASAEQRkgBkEBdmtBACAGQR9HG3QhAEEAIQMDQAJAIAIoAgRBeHEgBGsiByAFTw0AIAIhAyAHIgUNAEEAIQUgAiEBDAMLIAEgAkEUaigCACIHIAcgAiAAQR12QQRxakEQaigCACICRhsgASAHGyEBIABBAXQhACACDQALCyABIANyRQRAQQAhA0ECIAZ0IgBBACAAa3IgCHEiAEUNAyAAaEECdEG80gBqKAIAIQELIAFFDQELA0AgASgCBEF4cSAEayICIAVJIQAgAiAFIAAbIQUgASADIAAbIQMgASgCECIABH8gAAUgAUEUaigCAAsiAQ0ACwsgA0UNACAFQZTQACgCACAEa08NACADKAIYIQcgAyADKAIMIgBHBEBBnNAAKAIAGiAAIAMoAggiATYCCCABIAA2AgwMDgsgA0EUaiICKAIAIgFFBEAgAygCECIBRQ0DIANBEGohAgsDQCACIQYgASIAQRRqIgIoAgAiAQ0AIABBEGohAiAAKAIQIgENAAsgBkEANgIADA0LQZTQACgCACIDIARPBEBBoNAAKAIAIQECQCADIARrIgJBEE8EQCABIARqIgAgAkEBcjYCBCABIANqIAI2AgAgASAEQQNyNgIEDAELIAEgA0EDcjYCBCABIANqIgAgACgCBEEBcjYCBEEAIQBBACECC0GU0AAgAjYCAEGg0AAgADYCACABQQhqIQEMDwtBmNAAKAIAIgMgBEsEQCAEIAlqIgAgAyAEayIBQQFyNgIEQaTQACAANgIAQZjQACABNgIAIAkgBEEDcjYCBCAJQQhqIQEMDwtBACEBIAQCf0Hk0wAoAgAEQEHs0wAoAgAMAQtB8NMAQn83AgBB6NMAQoCAhICAgMAANwIAQeTTACAKQQxqQXBxQdiq1aoFczYCAEH40wBBADYCAEHI0wBBADYCAEGAgAQLIgAgBEHHAGoiBWoiBkEAIABrIgdxIgJPBEBB/NMAQTA2AgAMDwsCQEHE0wAoAgAiAUUNAEG80wAoAgAiCCACaiEAIAAgAU0gACAIS3ENAEEAIQFB/NMAQTA2AgAMDwtByNMALQAAQQRxDQQCQAJAIAkEQEHM0wAhAQNAIAEoAgAiACAJTQRAIAAgASgCBGogCUsNAwsgASgCCCIBDQALC0EAEDMiAEF/Rg0FIAIhBkHo0wAoAgAiAUEBayIDIABxBEAgAiAAayAAIANqQQAgAWtxaiEGCyAEIAZPDQUgBkH+////B0sNBUHE0wAoAgAiAwRAQbzTACgCACIHIAZqIQEgASAHTQ0GIAEgA0sNBgsgBhAzIgEgAEcNAQwHCyAGIANrIAdxIgZB/v///wdLDQQgBhAzIQAgACABKAIAIAEoAgRqRg0DIAAhAQsCQCAGIARByABqTw0AIAFBf0YNAEHs0wAoAgAiACAFIAZrakEAIABrcSIAQf7///8HSwRAIAEhAAwHCyAAEDNBf0cEQCAAIAZqIQYgASEADAcLQQAgBmsQMxoMBAsgASIAQX9HDQUMAwtBACEDDAwLQQAhAAwKCyAAQX9HDQILQcjTAEHI0wAoAgBBBHI2AgALIAJB/v///wdLDQEgAhAzIQBBABAzIQEgAEF/Rg0BIAFBf0YNASAAIAFPDQEgASAAayIGIARBOGpNDQELQbzTAEG80wAoAgAgBmoiATYCAEHA0wAoAgAgAUkEQEHA0wAgATYCAAsCQAJAAkBBpNAAKAIAIgIEQEHM0wAhAQNAIAAgASgCACIDIAEoAgQiBWpGDQIgASgCCCIBDQALDAILQZzQACgCACIBQQBHIAAgAU9xRQRAQZzQACAANgIAC0EAIQFB0NMAIAY2AgBBzNMAIAA2AgBBrNAAQX82AgBBsNAAQeTTACgCADYCAEHY0wBBADYCAANAIAFByNAAaiABQbzQAGoiAjYCACACIAFBtNAAaiIDNgIAIAFBwNAAaiADNgIAIAFB0NAAaiABQcTQAGoiAzYCACADIAI2AgAgAUHY0ABqIAFBzNAAaiICNgIAIAIgAzYCACABQdTQAGogAjYCACABQSBqIgFBgAJHDQALQXggAGtBD3EiASAAaiICIAZBOGsiAyABayIBQQFyNgIEQajQAEH00wAoAgA2AgBBmNAAIAE2AgBBpNAAIAI2AgAgACADakE4NgIEDAILIAAgAk0NACACIANJDQAgASgCDEEIcQ0AQXggAmtBD3EiACACaiIDQZjQACgCACAGaiIHIABrIgBBAXI2AgQgASAFIAZqNgIEQajQAEH00wAoAgA2AgBBmNAAIAA2AgBBpNAAIAM2AgAgAiAHakE4NgIEDAELIABBnNAAKAIASQRAQZzQACAANgIACyAAIAZqIQNBzNMAIQECQAJAAkADQCADIAEoAgBHBEAgASgCCCIBDQEMAgsLIAEtAAxBCHFFDQELQczTACEBA0AgASgCACIDIAJNBEAgAyABKAIEaiIFIAJLDQMLIAEoAgghAQwACwALIAEgADYCACABIAEoAgQgBmo2AgQgAEF4IABrQQ9xaiIJIARBA3I2AgQgA0F4IANrQQ9xaiIGIAQgCWoiBGshASACIAZGBEBBpNAAIAQ2AgBBmNAAQZjQACgCACABaiIANgIAIAQgAEEBcjYCBAwIC0Gg0AAoAgAgBkYEQEGg0AAgBDYCAEGU0ABBlNAAKAIAIAFqIgA2AgAgBCAAQQFyNgIEIAAgBGogADYCAAwICyAGKAIEIgVBA3FBAUcNBiAFQXhxIQggBUH/AU0EQCAFQQN2IQMgBigCCCIAIAYoAgwiAkYEQEGM0ABBjNAAKAIAQX4gA3dxNgIADAcLIAIgADYCCCAAIAI2AgwMBgsgBigCGCEHIAYgBigCDCIARwRAIAAgBigCCCICNgIIIAIgADYCDAwFCyAGQRRqIgIoAgAiBUUEQCAGKAIQIgVFDQQgBkEQaiECCwNAIAIhAyAFIgBBFGoiAigCACIFDQAgAEEQaiECIAAoAhAiBQ0ACyADQQA2AgAMBAtBeCAAa0EPcSIBIABqIgcgBkE4ayIDIAFrIgFBAXI2AgQgACADakE4NgIEIAIgBUE3IAVrQQ9xakE/ayIDIAMgAkEQakkbIgNBIzYCBEGo0ABB9NMAKAIANgIAQZjQACABNgIAQaTQACAHNgIAIANBEGpB1NMAKQIANwIAIANBzNMAKQIANwIIQdTTACADQQhqNgIAQdDTACAGNgIAQczTACAANgIAQdjTAEEANgIAIANBJGohAQNAIAFBBzYCACAFIAFBBGoiAUsNAAsgAiADRg0AIAMgAygCBEF+cTYCBCADIAMgAmsiBTYCACACIAVBAXI2AgQgBUH/AU0EQCAFQXhxQbTQAGohAAJ/QYzQACgCACIBQQEgBUEDdnQiA3FFBEBBjNAAIAEgA3I2AgAgAAwBCyAAKAIICyIBIAI2AgwgACACNgIIIAIgADYCDCACIAE2AggMAQtBHyEBIAVB////B00EQCAFQSYgBUEIdmciAGt2QQFxIABBAXRrQT5qIQELIAIgATYCHCACQgA3AhAgAUECdEG80gBqIQBBkNAAKAIAIgNBASABdCIGcUUEQCAAIAI2AgBBkNAAIAMgBnI2AgAgAiAANgIYIAIgAjYCCCACIAI2AgwMAQsgBUEZIAFBAXZrQQAgAUEfRxt0IQEgACgCACEDAkADQCADIgAoAgRBeHEgBUYNASABQR12IQMgAUEBdCEBIAAgA0EEcWpBEGoiBigCACIDDQALIAYgAjYCACACIAA2AhggAiACNgIMIAIgAjYCCAwBCyAAKAIIIgEgAjYCDCAAIAI2AgggAkEANgIYIAIgADYCDCACIAE2AggLQZjQACgCACIBIARNDQBBpNAAKAIAIgAgBGoiAiABIARrIgFBAXI2AgRBmNAAIAE2AgBBpNAAIAI2AgAgACAEQQNyNgIEIABBCGohAQwIC0EAIQFB/NMAQTA2AgAMBwtBACEACyAHRQ0AAkAgBigCHCICQQJ0QbzSAGoiAygCACAGRgRAIAMgADYCACAADQFBkNAAQZDQACgCAEF+IAJ3cTYCAAwCCyAHQRBBFCAHKAIQIAZGG2ogADYCACAARQ0BCyAAIAc2AhggBigCECICBEAgACACNgIQIAIgADYCGAsgBkEUaigCACICRQ0AIABBFGogAjYCACACIAA2AhgLIAEgCGohASAGIAhqIgYoAgQhBQsgBiAFQX5xNgIEIAEgBGogATYCACAEIAFBAXI2AgQgAUH/AU0EQCABQXhxQbTQAGohAAJ/QYzQACgCACICQQEgAUEDdnQiAXFFBEBBjNAAIAEgAnI2AgAgAAwBCyAAKAIICyIBIAQ2AgwgACAENgIIIAQgADYCDCAEIAE2AggMAQtBHyEFIAFB////B00EQCABQSYgAUEIdmciAGt2QQFxIABBAXRrQT5qIQULIAQgBTYCHCAEQgA3AhAgBUECdEG80gBqIQBBkNAAKAIAIgJBASAFdCIDcUUEQCAAIAQ2AgBBkNAAIAIgA3I2AgAgBCAANgIYIAQgBDYCCCAEIAQ2AgwMAQsgAUEZIAVBAXZrQQAgBUEfRxt0IQUgACgCACEAAkADQCAAIgIoAgRBeHEgAUYNASAFQR12IQAgBUEBdCEFIAIgAEEEcWpBEGoiAygCACIADQALIAMgBDYCACAEIAI2AhggBCAENgIMIAQgBDYCCAwBCyACKAIIIgAgBDYCDCACIAQ2AgggBEEANgIYIAQgAjYCDCAEIAA2AggLIAlBCGohAQwCCwJAIAdFDQACQCADKAIcIgFBAnRBvNIAaiICKAIAIANGBEAgAiAANgIAIAANAUGQ0AAgCEF+IAF3cSIINgIADAILIAdBEEEUIAcoAhAgA0YbaiAANgIAIABFDQELIAAgBzYCGCADKAIQIgEEQCAAIAE2AhAgASAANgIYCyADQRRqKAIAIgFFDQAgAEEUaiABNgIAIAEgADYCGAsCQCAFQQ9NBEAgAyAEIAVqIgBBA3I2AgQgACADaiIAIAAoAgRBAXI2AgQMAQsgAyAEaiICIAVBAXI2AgQgAyAEQQNyNgIEIAIgBWogBTYCACAFQf8BTQRAIAVBeHFBtNAAaiEAAn9BjNAAKAIAIgFBASAFQQN2dCIFcUUEQEGM0AAgASAFcjYCACAADAELIAAoAggLIgEgAjYCDCAAIAI2AgggAiAANgIMIAIgATYCCAwBC0EfIQEgBUH///8HTQRAIAVBJiAFQQh2ZyIAa3ZBAXEgAEEBdGtBPmohAQsgAiABNgIcIAJCADcCECABQQJ0QbzSAGohAEEBIAF0IgQgCHFFBEAgACACNgIAQZDQACAEIAhyNgIAIAIgADYCGCACIAI2AgggAiACNgIMDAELIAVBGSABQQF2a0EAIAFBH0cbdCEBIAAoAgAhBAJAA0AgBCIAKAIEQXhxIAVGDQEgAUEddiEEIAFBAXQhASAAIARBBHFqQRBqIgYoAgAiBA0ACyAGIAI2AgAgAiAANgIYIAIgAjYCDCACIAI2AggMAQsgACgCCCIBIAI2AgwgACACNgIIIAJBADYCGCACIAA2AgwgAiABNgIICyADQQhqIQEMAQsCQCAJRQ0AAkAgACgCHCIBQQJ0QbzSAGoiAigCACAARgRAIAIgAzYCACADDQFBkNAAIAtBfiABd3E2AgAMAgsgCUEQQRQgCSgCECAARhtqIAM2AgAgA0UNAQsgAyAJNgIYIAAoAhAiAQRAIAMgATYCECABIAM2AhgLIABBFGooAgAiAUUNACADQRRqIAE2AgAgASADNgIYCwJAIAVBD00EQCAAIAQgBWoiAUEDcjYCBCAAIAFqIgEgASgCBEEBcjYCBAwBCyAAIARqIgcgBUEBcjYCBCAAIARBA3I2AgQgBSAHaiAFNgIAIAgEQCAIQXhxQbTQAGohAUGg0AAoAgAhAwJ/QQEgCEEDdnQiAiAGcUUEQEGM0AAgAiAGcjYCACABDAELIAEoAggLIgIgAzYCDCABIAM2AgggAyABNgIMIAMgAjYCCAtBoNAAIAc2AgBBlNAAIAU2AgALIABBCGohAQsgCkEQaiQAIAELQwAgAEUEQD8AQRB0DwsCQCAAQf//A3ENACAAQQBIDQAgAEEQdkAAIgBBf0YEQEH80wBBMDYCAEF/DwsgAEEQdA8LAAsL3D8iAEGACAsJAQAAAAIAAAADAEGUCAsFBAAAAAUAQaQICwkGAAAABwAAAAgAQdwIC4otSW52YWxpZCBjaGFyIGluIHVybCBxdWVyeQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2JvZHkAQ29udGVudC1MZW5ndGggb3ZlcmZsb3cAQ2h1bmsgc2l6ZSBvdmVyZmxvdwBSZXNwb25zZSBvdmVyZmxvdwBJbnZhbGlkIG1ldGhvZCBmb3IgSFRUUC94LnggcmVxdWVzdABJbnZhbGlkIG1ldGhvZCBmb3IgUlRTUC94LnggcmVxdWVzdABFeHBlY3RlZCBTT1VSQ0UgbWV0aG9kIGZvciBJQ0UveC54IHJlcXVlc3QASW52YWxpZCBjaGFyIGluIHVybCBmcmFnbWVudCBzdGFydABFeHBlY3RlZCBkb3QAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9zdGF0dXMASW52YWxpZCByZXNwb25zZSBzdGF0dXMASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucwBVc2VyIGNhbGxiYWNrIGVycm9yAGBvbl9yZXNldGAgY2FsbGJhY2sgZXJyb3IAYG9uX2NodW5rX2hlYWRlcmAgY2FsbGJhY2sgZXJyb3IAYG9uX21lc3NhZ2VfYmVnaW5gIGNhbGxiYWNrIGVycm9yAGBvbl9jaHVua19leHRlbnNpb25fdmFsdWVgIGNhbGxiYWNrIGVycm9yAGBvbl9zdGF0dXNfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl92ZXJzaW9uX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fdXJsX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9oZWFkZXJfdmFsdWVfY29tcGxldGVgIGNhbGxiYWNrIGVycm9yAGBvbl9tZXNzYWdlX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fbWV0aG9kX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25faGVhZGVyX2ZpZWxkX2NvbXBsZXRlYCBjYWxsYmFjayBlcnJvcgBgb25fY2h1bmtfZXh0ZW5zaW9uX25hbWVgIGNhbGxiYWNrIGVycm9yAFVuZXhwZWN0ZWQgY2hhciBpbiB1cmwgc2VydmVyAEludmFsaWQgaGVhZGVyIHZhbHVlIGNoYXIASW52YWxpZCBoZWFkZXIgZmllbGQgY2hhcgBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3ZlcnNpb24ASW52YWxpZCBtaW5vciB2ZXJzaW9uAEludmFsaWQgbWFqb3IgdmVyc2lvbgBFeHBlY3RlZCBzcGFjZSBhZnRlciB2ZXJzaW9uAEV4cGVjdGVkIENSTEYgYWZ0ZXIgdmVyc2lvbgBJbnZhbGlkIEhUVFAgdmVyc2lvbgBJbnZhbGlkIGhlYWRlciB0b2tlbgBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX3VybABJbnZhbGlkIGNoYXJhY3RlcnMgaW4gdXJsAFVuZXhwZWN0ZWQgc3RhcnQgY2hhciBpbiB1cmwARG91YmxlIEAgaW4gdXJsAEVtcHR5IENvbnRlbnQtTGVuZ3RoAEludmFsaWQgY2hhcmFjdGVyIGluIENvbnRlbnQtTGVuZ3RoAER1cGxpY2F0ZSBDb250ZW50LUxlbmd0aABJbnZhbGlkIGNoYXIgaW4gdXJsIHBhdGgAQ29udGVudC1MZW5ndGggY2FuJ3QgYmUgcHJlc2VudCB3aXRoIFRyYW5zZmVyLUVuY29kaW5nAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIHNpemUAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9oZWFkZXJfdmFsdWUAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9jaHVua19leHRlbnNpb25fdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyB2YWx1ZQBNaXNzaW5nIGV4cGVjdGVkIExGIGFmdGVyIGhlYWRlciB2YWx1ZQBJbnZhbGlkIGBUcmFuc2Zlci1FbmNvZGluZ2AgaGVhZGVyIHZhbHVlAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIGV4dGVuc2lvbnMgcXVvdGUgdmFsdWUASW52YWxpZCBjaGFyYWN0ZXIgaW4gY2h1bmsgZXh0ZW5zaW9ucyBxdW90ZWQgdmFsdWUAUGF1c2VkIGJ5IG9uX2hlYWRlcnNfY29tcGxldGUASW52YWxpZCBFT0Ygc3RhdGUAb25fcmVzZXQgcGF1c2UAb25fY2h1bmtfaGVhZGVyIHBhdXNlAG9uX21lc3NhZ2VfYmVnaW4gcGF1c2UAb25fY2h1bmtfZXh0ZW5zaW9uX3ZhbHVlIHBhdXNlAG9uX3N0YXR1c19jb21wbGV0ZSBwYXVzZQBvbl92ZXJzaW9uX2NvbXBsZXRlIHBhdXNlAG9uX3VybF9jb21wbGV0ZSBwYXVzZQBvbl9jaHVua19jb21wbGV0ZSBwYXVzZQBvbl9oZWFkZXJfdmFsdWVfY29tcGxldGUgcGF1c2UAb25fbWVzc2FnZV9jb21wbGV0ZSBwYXVzZQBvbl9tZXRob2RfY29tcGxldGUgcGF1c2UAb25faGVhZGVyX2ZpZWxkX2NvbXBsZXRlIHBhdXNlAG9uX2NodW5rX2V4dGVuc2lvbl9uYW1lIHBhdXNlAFVuZXhwZWN0ZWQgc3BhY2UgYWZ0ZXIgc3RhcnQgbGluZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX2NodW5rX2V4dGVuc2lvbl9uYW1lAEludmFsaWQgY2hhcmFjdGVyIGluIGNodW5rIGV4dGVuc2lvbnMgbmFtZQBQYXVzZSBvbiBDT05ORUNUL1VwZ3JhZGUAUGF1c2Ugb24gUFJJL1VwZ3JhZGUARXhwZWN0ZWQgSFRUUC8yIENvbm5lY3Rpb24gUHJlZmFjZQBTcGFuIGNhbGxiYWNrIGVycm9yIGluIG9uX21ldGhvZABFeHBlY3RlZCBzcGFjZSBhZnRlciBtZXRob2QAU3BhbiBjYWxsYmFjayBlcnJvciBpbiBvbl9oZWFkZXJfZmllbGQAUGF1c2VkAEludmFsaWQgd29yZCBlbmNvdW50ZXJlZABJbnZhbGlkIG1ldGhvZCBlbmNvdW50ZXJlZABVbmV4cGVjdGVkIGNoYXIgaW4gdXJsIHNjaGVtYQBSZXF1ZXN0IGhhcyBpbnZhbGlkIGBUcmFuc2Zlci1FbmNvZGluZ2AAU1dJVENIX1BST1hZAFVTRV9QUk9YWQBNS0FDVElWSVRZAFVOUFJPQ0VTU0FCTEVfRU5USVRZAENPUFkATU9WRURfUEVSTUFORU5UTFkAVE9PX0VBUkxZAE5PVElGWQBGQUlMRURfREVQRU5ERU5DWQBCQURfR0FURVdBWQBQTEFZAFBVVABDSEVDS09VVABHQVRFV0FZX1RJTUVPVVQAUkVRVUVTVF9USU1FT1VUAE5FVFdPUktfQ09OTkVDVF9USU1FT1VUAENPTk5FQ1RJT05fVElNRU9VVABMT0dJTl9USU1FT1VUAE5FVFdPUktfUkVBRF9USU1FT1VUAFBPU1QATUlTRElSRUNURURfUkVRVUVTVABDTElFTlRfQ0xPU0VEX1JFUVVFU1QAQ0xJRU5UX0NMT1NFRF9MT0FEX0JBTEFOQ0VEX1JFUVVFU1QAQkFEX1JFUVVFU1QASFRUUF9SRVFVRVNUX1NFTlRfVE9fSFRUUFNfUE9SVABSRVBPUlQASU1fQV9URUFQT1QAUkVTRVRfQ09OVEVOVABOT19DT05URU5UAFBBUlRJQUxfQ09OVEVOVABIUEVfSU5WQUxJRF9DT05TVEFOVABIUEVfQ0JfUkVTRVQAR0VUAEhQRV9TVFJJQ1QAQ09ORkxJQ1QAVEVNUE9SQVJZX1JFRElSRUNUAFBFUk1BTkVOVF9SRURJUkVDVABDT05ORUNUAE1VTFRJX1NUQVRVUwBIUEVfSU5WQUxJRF9TVEFUVVMAVE9PX01BTllfUkVRVUVTVFMARUFSTFlfSElOVFMAVU5BVkFJTEFCTEVfRk9SX0xFR0FMX1JFQVNPTlMAT1BUSU9OUwBTV0lUQ0hJTkdfUFJPVE9DT0xTAFZBUklBTlRfQUxTT19ORUdPVElBVEVTAE1VTFRJUExFX0NIT0lDRVMASU5URVJOQUxfU0VSVkVSX0VSUk9SAFdFQl9TRVJWRVJfVU5LTk9XTl9FUlJPUgBSQUlMR1VOX0VSUk9SAElERU5USVRZX1BST1ZJREVSX0FVVEhFTlRJQ0FUSU9OX0VSUk9SAFNTTF9DRVJUSUZJQ0FURV9FUlJPUgBJTlZBTElEX1hfRk9SV0FSREVEX0ZPUgBTRVRfUEFSQU1FVEVSAEdFVF9QQVJBTUVURVIASFBFX1VTRVIAU0VFX09USEVSAEhQRV9DQl9DSFVOS19IRUFERVIATUtDQUxFTkRBUgBTRVRVUABXRUJfU0VSVkVSX0lTX0RPV04AVEVBUkRPV04ASFBFX0NMT1NFRF9DT05ORUNUSU9OAEhFVVJJU1RJQ19FWFBJUkFUSU9OAERJU0NPTk5FQ1RFRF9PUEVSQVRJT04ATk9OX0FVVEhPUklUQVRJVkVfSU5GT1JNQVRJT04ASFBFX0lOVkFMSURfVkVSU0lPTgBIUEVfQ0JfTUVTU0FHRV9CRUdJTgBTSVRFX0lTX0ZST1pFTgBIUEVfSU5WQUxJRF9IRUFERVJfVE9LRU4ASU5WQUxJRF9UT0tFTgBGT1JCSURERU4ARU5IQU5DRV9ZT1VSX0NBTE0ASFBFX0lOVkFMSURfVVJMAEJMT0NLRURfQllfUEFSRU5UQUxfQ09OVFJPTABNS0NPTABBQ0wASFBFX0lOVEVSTkFMAFJFUVVFU1RfSEVBREVSX0ZJRUxEU19UT09fTEFSR0VfVU5PRkZJQ0lBTABIUEVfT0sAVU5MSU5LAFVOTE9DSwBQUkkAUkVUUllfV0lUSABIUEVfSU5WQUxJRF9DT05URU5UX0xFTkdUSABIUEVfVU5FWFBFQ1RFRF9DT05URU5UX0xFTkdUSABGTFVTSABQUk9QUEFUQ0gATS1TRUFSQ0gAVVJJX1RPT19MT05HAFBST0NFU1NJTkcATUlTQ0VMTEFORU9VU19QRVJTSVNURU5UX1dBUk5JTkcATUlTQ0VMTEFORU9VU19XQVJOSU5HAEhQRV9JTlZBTElEX1RSQU5TRkVSX0VOQ09ESU5HAEV4cGVjdGVkIENSTEYASFBFX0lOVkFMSURfQ0hVTktfU0laRQBNT1ZFAENPTlRJTlVFAEhQRV9DQl9TVEFUVVNfQ09NUExFVEUASFBFX0NCX0hFQURFUlNfQ09NUExFVEUASFBFX0NCX1ZFUlNJT05fQ09NUExFVEUASFBFX0NCX1VSTF9DT01QTEVURQBIUEVfQ0JfQ0hVTktfQ09NUExFVEUASFBFX0NCX0hFQURFUl9WQUxVRV9DT01QTEVURQBIUEVfQ0JfQ0hVTktfRVhURU5TSU9OX1ZBTFVFX0NPTVBMRVRFAEhQRV9DQl9DSFVOS19FWFRFTlNJT05fTkFNRV9DT01QTEVURQBIUEVfQ0JfTUVTU0FHRV9DT01QTEVURQBIUEVfQ0JfTUVUSE9EX0NPTVBMRVRFAEhQRV9DQl9IRUFERVJfRklFTERfQ09NUExFVEUAREVMRVRFAEhQRV9JTlZBTElEX0VPRl9TVEFURQBJTlZBTElEX1NTTF9DRVJUSUZJQ0FURQBQQVVTRQBOT19SRVNQT05TRQBVTlNVUFBPUlRFRF9NRURJQV9UWVBFAEdPTkUATk9UX0FDQ0VQVEFCTEUAU0VSVklDRV9VTkFWQUlMQUJMRQBSQU5HRV9OT1RfU0FUSVNGSUFCTEUAT1JJR0lOX0lTX1VOUkVBQ0hBQkxFAFJFU1BPTlNFX0lTX1NUQUxFAFBVUkdFAE1FUkdFAFJFUVVFU1RfSEVBREVSX0ZJRUxEU19UT09fTEFSR0UAUkVRVUVTVF9IRUFERVJfVE9PX0xBUkdFAFBBWUxPQURfVE9PX0xBUkdFAElOU1VGRklDSUVOVF9TVE9SQUdFAEhQRV9QQVVTRURfVVBHUkFERQBIUEVfUEFVU0VEX0gyX1VQR1JBREUAU09VUkNFAEFOTk9VTkNFAFRSQUNFAEhQRV9VTkVYUEVDVEVEX1NQQUNFAERFU0NSSUJFAFVOU1VCU0NSSUJFAFJFQ09SRABIUEVfSU5WQUxJRF9NRVRIT0QATk9UX0ZPVU5EAFBST1BGSU5EAFVOQklORABSRUJJTkQAVU5BVVRIT1JJWkVEAE1FVEhPRF9OT1RfQUxMT1dFRABIVFRQX1ZFUlNJT05fTk9UX1NVUFBPUlRFRABBTFJFQURZX1JFUE9SVEVEAEFDQ0VQVEVEAE5PVF9JTVBMRU1FTlRFRABMT09QX0RFVEVDVEVEAEhQRV9DUl9FWFBFQ1RFRABIUEVfTEZfRVhQRUNURUQAQ1JFQVRFRABJTV9VU0VEAEhQRV9QQVVTRUQAVElNRU9VVF9PQ0NVUkVEAFBBWU1FTlRfUkVRVUlSRUQAUFJFQ09ORElUSU9OX1JFUVVJUkVEAFBST1hZX0FVVEhFTlRJQ0FUSU9OX1JFUVVJUkVEAE5FVFdPUktfQVVUSEVOVElDQVRJT05fUkVRVUlSRUQATEVOR1RIX1JFUVVJUkVEAFNTTF9DRVJUSUZJQ0FURV9SRVFVSVJFRABVUEdSQURFX1JFUVVJUkVEAFBBR0VfRVhQSVJFRABQUkVDT05ESVRJT05fRkFJTEVEAEVYUEVDVEFUSU9OX0ZBSUxFRABSRVZBTElEQVRJT05fRkFJTEVEAFNTTF9IQU5EU0hBS0VfRkFJTEVEAExPQ0tFRABUUkFOU0ZPUk1BVElPTl9BUFBMSUVEAE5PVF9NT0RJRklFRABOT1RfRVhURU5ERUQAQkFORFdJRFRIX0xJTUlUX0VYQ0VFREVEAFNJVEVfSVNfT1ZFUkxPQURFRABIRUFEAEV4cGVjdGVkIEhUVFAvAABeEwAAJhMAADAQAADwFwAAnRMAABUSAAA5FwAA8BIAAAoQAAB1EgAArRIAAIITAABPFAAAfxAAAKAVAAAjFAAAiRIAAIsUAABNFQAA1BEAAM8UAAAQGAAAyRYAANwWAADBEQAA4BcAALsUAAB0FAAAfBUAAOUUAAAIFwAAHxAAAGUVAACjFAAAKBUAAAIVAACZFQAALBAAAIsZAABPDwAA1A4AAGoQAADOEAAAAhcAAIkOAABuEwAAHBMAAGYUAABWFwAAwRMAAM0TAABsEwAAaBcAAGYXAABfFwAAIhMAAM4PAABpDgAA2A4AAGMWAADLEwAAqg4AACgXAAAmFwAAxRMAAF0WAADoEQAAZxMAAGUTAADyFgAAcxMAAB0XAAD5FgAA8xEAAM8OAADOFQAADBIAALMRAAClEQAAYRAAADIXAAC7EwBB+TULAQEAQZA2C+ABAQECAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQf03CwEBAEGROAteAgMCAgICAgAAAgIAAgIAAgICAgICAgICAgAEAAAAAAACAgICAgICAgICAgICAgICAgICAgICAgICAgAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAgICAAIAAgBB/TkLAQEAQZE6C14CAAICAgICAAACAgACAgACAgICAgICAgICAAMABAAAAAICAgICAgICAgICAgICAgICAgICAgICAgICAAAAAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAAgACAEHwOwsNbG9zZWVlcC1hbGl2ZQBBiTwLAQEAQaA8C+ABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQYk+CwEBAEGgPgvnAQEBAQEBAQEBAQEBAQIBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBY2h1bmtlZABBsMAAC18BAQABAQEBAQAAAQEAAQEAAQEBAQEBAQEBAQAAAAAAAAABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQAAAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEAAQBBkMIACyFlY3Rpb25lbnQtbGVuZ3Rob25yb3h5LWNvbm5lY3Rpb24AQcDCAAstcmFuc2Zlci1lbmNvZGluZ3BncmFkZQ0KDQoNClNNDQoNClRUUC9DRS9UU1AvAEH5wgALBQECAAEDAEGQwwAL4AEEAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+cQACwUBAgABAwBBkMUAC+ABBAEBBQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEAQfnGAAsEAQAAAQBBkccAC98BAQEAAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQBB+sgACwQBAAACAEGQyQALXwMEAAAEBAQEBAQEBAQEBAUEBAQEBAQEBAQEBAQABAAGBwQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAAEAAQABAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQAAAAEAEH6ygALBAEAAAEAQZDLAAsBAQBBqssAC0ECAAAAAAAAAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAAAAAAAADAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwBB+swACwQBAAABAEGQzQALAQEAQZrNAAsGAgAAAAACAEGxzQALOgMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAAAAAAAAAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMAQfDOAAuWAU5PVU5DRUVDS09VVE5FQ1RFVEVDUklCRUxVU0hFVEVBRFNFQVJDSFJHRUNUSVZJVFlMRU5EQVJWRU9USUZZUFRJT05TQ0hTRUFZU1RBVENIR0VPUkRJUkVDVE9SVFJDSFBBUkFNRVRFUlVSQ0VCU0NSSUJFQVJET1dOQUNFSU5ETktDS1VCU0NSSUJFSFRUUC9BRFRQLw==","base64")
}),4608:((e,A)=>{"use strict";Object.defineProperty(A,"__esModule",{value:!0}),A.enumToMap=void 0,A.enumToMap=function(e){const A={}
;return Object.keys(e).forEach(t=>{const r=e[t];"number"==typeof r&&(A[t]=r)}),A}}),7017:((e,A,t)=>{"use strict"
;const{kClients:r}=t(8031),s=t(1745),{kAgent:o,kMockAgentSet:n,kMockAgentGet:i,kDispatches:a,kIsMockActive:c,kNetConnect:g,kGetNetConnect:E,kOptions:l,kFactory:Q}=t(4686),h=t(2361),u=t(6480),{matchValue:B,buildMockOptions:C}=t(3193),{InvalidArgumentError:I,UndiciError:d}=t(3959),p=t(3415),f=t(5773),m=t(5738)
;e.exports=class MockAgent extends p{constructor(e){if(super(e),this[g]=!0,this[c]=!0,
e?.agent&&"function"!=typeof e.agent.dispatch)throw new I("Argument opts.agent must implement Agent");const A=e?.agent?e.agent:new s(e);this[o]=A,this[r]=A[r],
this[l]=C(e)}get(e){let A=this[i](e);return A||(A=this[Q](e),this[n](e,A)),A}dispatch(e,A){return this.get(e.origin),this[o].dispatch(e,A)}async close(){
await this[o].close(),this[r].clear()}deactivate(){this[c]=!1}activate(){this[c]=!0}enableNetConnect(e){
if("string"==typeof e||"function"==typeof e||e instanceof RegExp)Array.isArray(this[g])?this[g].push(e):this[g]=[e];else{
if(void 0!==e)throw new I("Unsupported matcher. Must be one of String|Function|RegExp.");this[g]=!0}}disableNetConnect(){this[g]=!1}get isMockActive(){
return this[c]}[n](e,A){this[r].set(e,A)}[Q](e){const A=Object.assign({agent:this},this[l]);return this[l]&&1===this[l].connections?new h(e,A):new u(e,A)}
[i](e){const A=this[r].get(e);if(A)return A;if("string"!=typeof e){const A=this[Q]("http://localhost:9999");return this[n](e,A),A}
for(const[A,t]of Array.from(this[r]))if(t&&"string"!=typeof A&&B(A,e)){const A=this[Q](e);return this[n](e,A),A[a]=t[a],A}}[E](){return this[g]}
pendingInterceptors(){const e=this[r];return Array.from(e.entries()).flatMap(([e,A])=>A[a].map(A=>({...A,origin:e}))).filter(({pending:e})=>e)}
assertNoPendingInterceptors({pendingInterceptorsFormatter:e=new m}={}){const A=this.pendingInterceptors();if(0===A.length)return
;const t=new f("interceptor","interceptors").pluralize(A.length);throw new d(`\n${t.count} ${t.noun} ${t.is} pending:\n\n${e.format(A)}\n`.trim())}}}),
2361:((e,A,t)=>{"use strict"
;const{promisify:r}=t(7975),s=t(1313),{buildMockDispatch:o}=t(3193),{kDispatches:n,kMockAgent:i,kClose:a,kOriginalClose:c,kOrigin:g,kOriginalDispatch:E,kConnected:l}=t(4686),{MockInterceptor:Q}=t(5843),h=t(8031),{InvalidArgumentError:u}=t(3959)
;class MockClient extends s{constructor(e,A){
if(super(e,A),!A||!A.agent||"function"!=typeof A.agent.dispatch)throw new u("Argument opts.agent must implement Agent");this[i]=A.agent,this[g]=e,this[n]=[],
this[l]=1,this[E]=this.dispatch,this[c]=this.close.bind(this),this.dispatch=o.call(this),this.close=this[a]}get[h.kConnected](){return this[l]}intercept(e){
return new Q(e,this[n])}async[a](){await r(this[c])(),this[l]=0,this[i][h.kClients].delete(this[g])}}e.exports=MockClient}),2673:((e,A,t)=>{"use strict"
;const{UndiciError:r}=t(3959),s=Symbol.for("undici.error.UND_MOCK_ERR_MOCK_NOT_MATCHED");class MockNotMatchedError extends r{constructor(e){super(e),
Error.captureStackTrace(this,MockNotMatchedError),this.name="MockNotMatchedError",this.message=e||"The request does not match any registered mock dispatches",
this.code="UND_MOCK_ERR_MOCK_NOT_MATCHED"}static[Symbol.hasInstance](e){return e&&!0===e[s]}[s]=!0}e.exports={MockNotMatchedError:MockNotMatchedError}}),
5843:((e,A,t)=>{"use strict"
;const{getResponseData:r,buildKey:s,addMockDispatch:o}=t(3193),{kDispatches:n,kDispatchKey:i,kDefaultHeaders:a,kDefaultTrailers:c,kContentLength:g,kMockDispatch:E}=t(4686),{InvalidArgumentError:l}=t(3959),{buildURL:Q}=t(9500)
;class MockScope{constructor(e){this[E]=e}delay(e){if("number"!=typeof e||!Number.isInteger(e)||e<=0)throw new l("waitInMs must be a valid integer > 0")
;return this[E].delay=e,this}persist(){return this[E].persist=!0,this}times(e){
if("number"!=typeof e||!Number.isInteger(e)||e<=0)throw new l("repeatTimes must be a valid integer > 0");return this[E].times=e,this}}
e.exports.MockInterceptor=class MockInterceptor{constructor(e,A){if("object"!=typeof e)throw new l("opts must be an object")
;if(void 0===e.path)throw new l("opts.path must be defined");if(void 0===e.method&&(e.method="GET"),
"string"==typeof e.path)if(e.query)e.path=Q(e.path,e.query);else{const A=new URL(e.path,"data://");e.path=A.pathname+A.search}
"string"==typeof e.method&&(e.method=e.method.toUpperCase()),this[i]=s(e),this[n]=A,this[a]={},this[c]={},this[g]=!1}
createMockScopeDispatchData({statusCode:e,data:A,responseOptions:t}){const s=r(A),o=this[g]?{"content-length":s.length}:{};return{statusCode:e,data:A,headers:{
...this[a],...o,...t.headers},trailers:{...this[c],...t.trailers}}}validateReplyParameters(e){if(void 0===e.statusCode)throw new l("statusCode must be defined")
;if("object"!=typeof e.responseOptions||null===e.responseOptions)throw new l("responseOptions must be an object")}reply(e){if("function"==typeof e){const A=A=>{
const t=e(A);if("object"!=typeof t||null===t)throw new l("reply options callback must return an object");const r={data:"",responseOptions:{},...t}
;return this.validateReplyParameters(r),{...this.createMockScopeDispatchData(r)}},t=o(this[n],this[i],A);return new MockScope(t)}const A={statusCode:e,
data:void 0===arguments[1]?"":arguments[1],responseOptions:void 0===arguments[2]?{}:arguments[2]};this.validateReplyParameters(A)
;const t=this.createMockScopeDispatchData(A),r=o(this[n],this[i],t);return new MockScope(r)}replyWithError(e){if(void 0===e)throw new l("error must be defined")
;const A=o(this[n],this[i],{error:e});return new MockScope(A)}defaultReplyHeaders(e){if(void 0===e)throw new l("headers must be defined");return this[a]=e,this}
defaultReplyTrailers(e){if(void 0===e)throw new l("trailers must be defined");return this[c]=e,this}replyContentLength(){return this[g]=!0,this}},
e.exports.MockScope=MockScope}),6480:((e,A,t)=>{"use strict"
;const{promisify:r}=t(7975),s=t(5928),{buildMockDispatch:o}=t(3193),{kDispatches:n,kMockAgent:i,kClose:a,kOriginalClose:c,kOrigin:g,kOriginalDispatch:E,kConnected:l}=t(4686),{MockInterceptor:Q}=t(5843),h=t(8031),{InvalidArgumentError:u}=t(3959)
;class MockPool extends s{constructor(e,A){
if(super(e,A),!A||!A.agent||"function"!=typeof A.agent.dispatch)throw new u("Argument opts.agent must implement Agent");this[i]=A.agent,this[g]=e,this[n]=[],
this[l]=1,this[E]=this.dispatch,this[c]=this.close.bind(this),this.dispatch=o.call(this),this.close=this[a]}get[h.kConnected](){return this[l]}intercept(e){
return new Q(e,this[n])}async[a](){await r(this[c])(),this[l]=0,this[i][h.kClients].delete(this[g])}}e.exports=MockPool}),4686:(e=>{"use strict";e.exports={
kAgent:Symbol("agent"),kOptions:Symbol("options"),kFactory:Symbol("factory"),kDispatches:Symbol("dispatches"),kDispatchKey:Symbol("dispatch key"),
kDefaultHeaders:Symbol("default headers"),kDefaultTrailers:Symbol("default trailers"),kContentLength:Symbol("content length"),kMockAgent:Symbol("mock agent"),
kMockAgentSet:Symbol("mock agent set"),kMockAgentGet:Symbol("mock agent get"),kMockDispatch:Symbol("mock dispatch"),kClose:Symbol("close"),
kOriginalClose:Symbol("original agent close"),kOrigin:Symbol("origin"),kIsMockActive:Symbol("is mock active"),kNetConnect:Symbol("net connect"),
kGetNetConnect:Symbol("get net connect"),kConnected:Symbol("connected")}}),3193:((e,A,t)=>{"use strict"
;const{MockNotMatchedError:r}=t(2673),{kDispatches:s,kMockAgent:o,kOriginalDispatch:n,kOrigin:i,kGetNetConnect:a}=t(4686),{buildURL:c}=t(9500),{STATUS_CODES:g}=t(7067),{types:{isPromise:E}}=t(7975)
;function l(e,A){return"string"==typeof e?e===A:e instanceof RegExp?e.test(A):"function"==typeof e&&!0===e(A)}function Q(e){
return Object.fromEntries(Object.entries(e).map(([e,A])=>[e.toLocaleLowerCase(),A]))}function h(e,A){
if(!Array.isArray(e))return"function"==typeof e.get?e.get(A):Q(e)[A.toLocaleLowerCase()]
;for(let t=0;t<e.length;t+=2)if(e[t].toLocaleLowerCase()===A.toLocaleLowerCase())return e[t+1]}function u(e){const A=e.slice(),t=[]
;for(let e=0;e<A.length;e+=2)t.push([A[e],A[e+1]]);return Object.fromEntries(t)}function B(e,A){
if("function"==typeof e.headers)return Array.isArray(A)&&(A=u(A)),e.headers(A?Q(A):{});if(void 0===e.headers)return!0
;if("object"!=typeof A||"object"!=typeof e.headers)return!1;for(const[t,r]of Object.entries(e.headers)){if(!l(r,h(A,t)))return!1}return!0}function C(e){
if("string"!=typeof e)return e;const A=e.split("?");if(2!==A.length)return e;const t=new URLSearchParams(A.pop());return t.sort(),[...A,t.toString()].join("?")}
function I(e,{path:A,method:t,body:r,headers:s}){const o=l(e.path,A),n=l(e.method,t),i=void 0===e.body||l(e.body,r),a=B(e,s);return o&&n&&i&&a}function d(e){
return Buffer.isBuffer(e)||e instanceof Uint8Array||e instanceof ArrayBuffer?e:"object"==typeof e?JSON.stringify(e):e.toString()}function p(e,A){
const t=A.query?c(A.path,A.query):A.path,s="string"==typeof t?C(t):t;let o=e.filter(({consumed:e})=>!e).filter(({path:e})=>l(C(e),s))
;if(0===o.length)throw new r(`Mock dispatch not matched for path '${s}'`);if(o=o.filter(({method:e})=>l(e,A.method)),
0===o.length)throw new r(`Mock dispatch not matched for method '${A.method}' on path '${s}'`);if(o=o.filter(({body:e})=>void 0===e||l(e,A.body)),
0===o.length)throw new r(`Mock dispatch not matched for body '${A.body}' on path '${s}'`);if(o=o.filter(e=>B(e,A.headers)),0===o.length){
const e="object"==typeof A.headers?JSON.stringify(A.headers):A.headers;throw new r(`Mock dispatch not matched for headers '${e}' on path '${s}'`)}return o[0]}
function f(e,A){const t=e.findIndex(e=>!!e.consumed&&I(e,A));-1!==t&&e.splice(t,1)}function m(e){const{path:A,method:t,body:r,headers:s,query:o}=e;return{
path:A,method:t,body:r,headers:s,query:o}}function w(e){const A=Object.keys(e),t=[];for(let r=0;r<A.length;++r){const s=A[r],o=e[s],n=Buffer.from(`${s}`)
;if(Array.isArray(o))for(let e=0;e<o.length;++e)t.push(n,Buffer.from(`${o[e]}`));else t.push(n,Buffer.from(`${o}`))}return t}function y(e){
return g[e]||"unknown"}function k(e,A){const t=m(e),r=p(this[s],t);r.timesInvoked++,r.data.callback&&(r.data={...r.data,...r.data.callback(e)})
;const{data:{statusCode:o,data:n,headers:i,trailers:a,error:c},delay:g,persist:l}=r,{timesInvoked:Q,times:h}=r;if(r.consumed=!l&&Q>=h,r.pending=Q<h,
null!==c)return f(this[s],t),A.onError(c),!0;function B(r,s=n){const c=Array.isArray(e.headers)?u(e.headers):e.headers,g="function"==typeof s?s({...e,headers:c
}):s;if(E(g))return void g.then(e=>B(r,e));const l=d(g),Q=w(i),h=w(a);A.onConnect?.(e=>A.onError(e),null),A.onHeaders?.(o,Q,C,y(o)),A.onData?.(Buffer.from(l)),
A.onComplete?.(h),f(r,t)}function C(){}return"number"==typeof g&&g>0?setTimeout(()=>{B(this[s])},g):B(this[s]),!0}function D(e,A){const t=new URL(A)
;return!0===e||!(!Array.isArray(e)||!e.some(e=>l(e,t.host)))}e.exports={getResponseData:d,getMockDispatch:p,addMockDispatch:function(e,A,t){const r={
timesInvoked:0,times:1,persist:!1,consumed:!1,...A,pending:!0,data:{error:null,..."function"==typeof t?{callback:t}:{...t}}};return e.push(r),r},
deleteMockDispatch:f,buildKey:m,generateKeyValues:w,matchValue:l,getResponse:async function(e){const A=[];for await(const t of e)A.push(t)
;return Buffer.concat(A).toString("utf8")},getStatusText:y,mockDispatch:k,buildMockDispatch:function(){const e=this[o],A=this[i],t=this[n];return function(s,o){
if(e.isMockActive)try{k.call(this,s,o)}catch(n){if(!(n instanceof r))throw n;{const i=e[a]()
;if(!1===i)throw new r(`${n.message}: subsequent request to origin ${A} was not allowed (net.connect disabled)`)
;if(!D(i,A))throw new r(`${n.message}: subsequent request to origin ${A} was not allowed (net.connect is not enabled for this origin)`);t.call(this,s,o)}
}else t.call(this,s,o)}},checkNetConnect:D,buildMockOptions:function(e){if(e){const{agent:A,...t}=e;return t}},getHeaderByName:h,buildHeadersFromArray:u}}),
5738:((e,A,t)=>{"use strict";const{Transform:r}=t(7075),{Console:s}=t(7540),o=process.versions.icu?"\u2705":"Y ",n=process.versions.icu?"\u274c":"N "
;e.exports=class PendingInterceptorsFormatter{constructor({disableColors:e}={}){this.transform=new r({transform(e,A,t){t(null,e)}}),this.logger=new s({
stdout:this.transform,inspectOptions:{colors:!e&&!process.env.CI}})}format(e){
const A=e.map(({method:e,path:A,data:{statusCode:t},persist:r,times:s,timesInvoked:i,origin:a})=>({Method:e,Origin:a,Path:A,"Status code":t,Persistent:r?o:n,
Invocations:i,Remaining:r?1/0:s-i}));return this.logger.table(A),this.transform.read().toString()}}}),5773:(e=>{"use strict";const A={pronoun:"it",is:"is",
was:"was",this:"this"},t={pronoun:"they",is:"are",was:"were",this:"these"};e.exports=class Pluralizer{constructor(e,A){this.singular=e,this.plural=A}
pluralize(e){const r=1===e;return{...r?A:t,count:e,noun:r?this.singular:this.plural}}}}),4591:(e=>{"use strict";let A=0;const t=1e3;let r
;const s=Symbol("kFastTimer"),o=[];function n(){A+=499;let e=0,t=o.length;for(;e<t;){const r=o[e];0===r._state?(r._idleStart=A-499,
r._state=1):1===r._state&&A>=r._idleStart+r._idleTimeout&&(r._state=-1,r._idleStart=-1,r._onTimeout(r._timerArg)),-1===r._state?(r._state=-2,
0!==--t&&(o[e]=o[t])):++e}o.length=t,0!==o.length&&i()}function i(){r?r.refresh():(clearTimeout(r),r=setTimeout(n,499),r.unref&&r.unref())}class FastTimer{
[s]=!0;_state=-2;_idleTimeout=-1;_idleStart=-1;_onTimeout;_timerArg;constructor(e,A,t){this._onTimeout=e,this._idleTimeout=A,this._timerArg=t,this.refresh()}
refresh(){-2===this._state&&o.push(this),r&&1!==o.length||i(),this._state=0}clear(){this._state=-1,this._idleStart=-1}}e.exports={
setTimeout:(e,A,r)=>A<=t?setTimeout(e,A,r):new FastTimer(e,A,r),clearTimeout(e){e[s]?e.clear():clearTimeout(e)},setFastTimeout:(e,A,t)=>new FastTimer(e,A,t),
clearFastTimeout(e){e.clear()},now:()=>A,tick(e=0){A+=e-t+1,n(),n()},reset(){A=0,o.length=0,clearTimeout(r),r=null},kFastTimer:s}}),9918:((e,A,t)=>{"use strict"
;const{kConstruct:r}=t(8329),{urlEquals:s,getFieldValues:o}=t(3762),{kEnumerableProperty:n,isDisturbed:i}=t(9500),{webidl:a}=t(4625),{Response:c,cloneResponse:g,fromInnerResponse:E}=t(7287),{Request:l,fromInnerRequest:Q}=t(9683),{kState:h}=t(3175),{fetching:u}=t(4202),{urlIsHttpHttpsScheme:B,createDeferredPromise:C,readAllBytes:I}=t(1204),d=t(4589)
;class Cache{#S;constructor(){arguments[0]!==r&&a.illegalConstructor(),a.util.markAsUncloneable(this),this.#S=arguments[1]}async match(e,A={}){
a.brandCheck(this,Cache);const t="Cache.match";a.argumentLengthCheck(arguments,1,t),e=a.converters.RequestInfo(e,t,"request"),
A=a.converters.CacheQueryOptions(A,t,"options");const r=this.#U(e,A,1);if(0!==r.length)return r[0]}async matchAll(e=void 0,A={}){a.brandCheck(this,Cache)
;const t="Cache.matchAll";return void 0!==e&&(e=a.converters.RequestInfo(e,t,"request")),A=a.converters.CacheQueryOptions(A,t,"options"),this.#U(e,A)}
async add(e){a.brandCheck(this,Cache);const A="Cache.add";a.argumentLengthCheck(arguments,1,A)
;const t=[e=a.converters.RequestInfo(e,A,"request")],r=this.addAll(t);return await r}async addAll(e){a.brandCheck(this,Cache);const A="Cache.addAll"
;a.argumentLengthCheck(arguments,1,A);const t=[],r=[];for(let t of e){if(void 0===t)throw a.errors.conversionFailed({prefix:A,argument:"Argument 1",
types:["undefined is not allowed"]});if(t=a.converters.RequestInfo(t),"string"==typeof t)continue;const e=t[h]
;if(!B(e.url)||"GET"!==e.method)throw a.errors.exception({header:A,message:"Expected http/s scheme when method is not GET."})}const s=[];for(const n of e){
const e=new l(n)[h];if(!B(e.url))throw a.errors.exception({header:A,message:"Expected http/s scheme."});e.initiator="fetch",e.destination="subresource",
r.push(e);const i=C();s.push(u({request:e,processResponse(e){if("error"===e.type||206===e.status||e.status<200||e.status>299)i.reject(a.errors.exception({
header:"Cache.addAll",message:"Received an invalid status code or the request failed."}));else if(e.headersList.contains("vary")){
const A=o(e.headersList.get("vary"));for(const e of A)if("*"===e){i.reject(a.errors.exception({header:"Cache.addAll",message:"invalid vary field value"}))
;for(const e of s)e.abort();return}}},processResponseEndOfBody(e){e.aborted?i.reject(new DOMException("aborted","AbortError")):i.resolve(e)}})),
t.push(i.promise)}const n=Promise.all(t),i=await n,c=[];let g=0;for(const e of i){const A={type:"put",request:r[g],response:e};c.push(A),g++}const E=C()
;let Q=null;try{this.#N(c)}catch(e){Q=e}return queueMicrotask(()=>{null===Q?E.resolve(void 0):E.reject(Q)}),E.promise}async put(e,A){a.brandCheck(this,Cache)
;const t="Cache.put";a.argumentLengthCheck(arguments,2,t),e=a.converters.RequestInfo(e,t,"request"),A=a.converters.Response(A,t,"response");let r=null
;if(r=e instanceof l?e[h]:new l(e)[h],!B(r.url)||"GET"!==r.method)throw a.errors.exception({header:t,message:"Expected an http/s scheme when method is not GET"
});const s=A[h];if(206===s.status)throw a.errors.exception({header:t,message:"Got 206 status"});if(s.headersList.contains("vary")){
const e=o(s.headersList.get("vary"));for(const A of e)if("*"===A)throw a.errors.exception({header:t,message:"Got * vary field value"})}
if(s.body&&(i(s.body.stream)||s.body.stream.locked))throw a.errors.exception({header:t,message:"Response body is locked or disturbed"});const n=g(s),c=C()
;if(null!=s.body){const e=s.body.stream.getReader();I(e).then(c.resolve,c.reject)}else c.resolve(void 0);const E=[],Q={type:"put",request:r,response:n}
;E.push(Q);const u=await c.promise;null!=n.body&&(n.body.source=u);const d=C();let p=null;try{this.#N(E)}catch(e){p=e}return queueMicrotask(()=>{
null===p?d.resolve():d.reject(p)}),d.promise}async delete(e,A={}){a.brandCheck(this,Cache);const t="Cache.delete";a.argumentLengthCheck(arguments,1,t),
e=a.converters.RequestInfo(e,t,"request"),A=a.converters.CacheQueryOptions(A,t,"options");let r=null;if(e instanceof l){if(r=e[h],
"GET"!==r.method&&!A.ignoreMethod)return!1}else d("string"==typeof e),r=new l(e)[h];const s=[],o={type:"delete",request:r,options:A};s.push(o);const n=C()
;let i,c=null;try{i=this.#N(s)}catch(e){c=e}return queueMicrotask(()=>{null===c?n.resolve(!!i?.length):n.reject(c)}),n.promise}async keys(e=void 0,A={}){
a.brandCheck(this,Cache);const t="Cache.keys";void 0!==e&&(e=a.converters.RequestInfo(e,t,"request")),A=a.converters.CacheQueryOptions(A,t,"options");let r=null
;if(void 0!==e)if(e instanceof l){if(r=e[h],"GET"!==r.method&&!A.ignoreMethod)return[]}else"string"==typeof e&&(r=new l(e)[h]);const s=C(),o=[]
;if(void 0===e)for(const e of this.#S)o.push(e[0]);else{const e=this.#M(r,A);for(const A of e)o.push(A[0])}return queueMicrotask(()=>{const e=[]
;for(const A of o){const t=Q(A,(new AbortController).signal,"immutable");e.push(t)}s.resolve(Object.freeze(e))}),s.promise}#N(e){
const A=this.#S,t=[...A],r=[],s=[];try{for(const t of e){if("delete"!==t.type&&"put"!==t.type)throw a.errors.exception({header:"Cache.#batchCacheOperations",
message:'operation type does not match "delete" or "put"'});if("delete"===t.type&&null!=t.response)throw a.errors.exception({
header:"Cache.#batchCacheOperations",message:"delete operation should not have an associated response"})
;if(this.#M(t.request,t.options,r).length)throw new DOMException("???","InvalidStateError");let e;if("delete"===t.type){if(e=this.#M(t.request,t.options),
0===e.length)return[];for(const t of e){const e=A.indexOf(t);d(-1!==e),A.splice(e,1)}}else if("put"===t.type){if(null==t.response)throw a.errors.exception({
header:"Cache.#batchCacheOperations",message:"put operation should have an associated response"});const s=t.request;if(!B(s.url))throw a.errors.exception({
header:"Cache.#batchCacheOperations",message:"expected http or https scheme"});if("GET"!==s.method)throw a.errors.exception({
header:"Cache.#batchCacheOperations",message:"not get method"});if(null!=t.options)throw a.errors.exception({header:"Cache.#batchCacheOperations",
message:"options must not be defined"});e=this.#M(t.request);for(const t of e){const e=A.indexOf(t);d(-1!==e),A.splice(e,1)}A.push([t.request,t.response]),
r.push([t.request,t.response])}s.push([t.request,t.response])}return s}catch(e){throw this.#S.length=0,this.#S=t,e}}#M(e,A,t){const r=[],s=t??this.#S
;for(const t of s){const[s,o]=t;this.#L(e,s,o,A)&&r.push(t)}return r}#L(e,A,t=null,r){const n=new URL(e.url),i=new URL(A.url);if(r?.ignoreSearch&&(i.search="",
n.search=""),!s(n,i,!0))return!1;if(null==t||r?.ignoreVary||!t.headersList.contains("vary"))return!0;const a=o(t.headersList.get("vary"));for(const t of a){
if("*"===t)return!1;if(A.headersList.get(t)!==e.headersList.get(t))return!1}return!0}#U(e,A,t=1/0){let r=null;if(void 0!==e)if(e instanceof l){if(r=e[h],
"GET"!==r.method&&!A.ignoreMethod)return[]}else"string"==typeof e&&(r=new l(e)[h]);const s=[];if(void 0===e)for(const e of this.#S)s.push(e[1]);else{
const e=this.#M(r,A);for(const A of e)s.push(A[1])}const o=[];for(const e of s){const A=E(e,"immutable");if(o.push(A.clone()),o.length>=t)break}
return Object.freeze(o)}}Object.defineProperties(Cache.prototype,{[Symbol.toStringTag]:{value:"Cache",configurable:!0},match:n,matchAll:n,add:n,addAll:n,put:n,
delete:n,keys:n});const p=[{key:"ignoreSearch",converter:a.converters.boolean,defaultValue:()=>!1},{key:"ignoreMethod",converter:a.converters.boolean,
defaultValue:()=>!1},{key:"ignoreVary",converter:a.converters.boolean,defaultValue:()=>!1}];a.converters.CacheQueryOptions=a.dictionaryConverter(p),
a.converters.MultiCacheQueryOptions=a.dictionaryConverter([...p,{key:"cacheName",converter:a.converters.DOMString}]),
a.converters.Response=a.interfaceConverter(c),a.converters["sequence<RequestInfo>"]=a.sequenceConverter(a.converters.RequestInfo),e.exports={Cache:Cache}}),
6577:((e,A,t)=>{"use strict";const{kConstruct:r}=t(8329),{Cache:s}=t(9918),{webidl:o}=t(4625),{kEnumerableProperty:n}=t(9500);class CacheStorage{#G=new Map
;constructor(){arguments[0]!==r&&o.illegalConstructor(),o.util.markAsUncloneable(this)}async match(e,A={}){if(o.brandCheck(this,CacheStorage),
o.argumentLengthCheck(arguments,1,"CacheStorage.match"),e=o.converters.RequestInfo(e),null!=(A=o.converters.MultiCacheQueryOptions(A)).cacheName){
if(this.#G.has(A.cacheName)){const t=this.#G.get(A.cacheName),o=new s(r,t);return await o.match(e,A)}}else for(const t of this.#G.values()){
const o=new s(r,t),n=await o.match(e,A);if(void 0!==n)return n}}async has(e){o.brandCheck(this,CacheStorage);const A="CacheStorage.has"
;return o.argumentLengthCheck(arguments,1,A),e=o.converters.DOMString(e,A,"cacheName"),this.#G.has(e)}async open(e){o.brandCheck(this,CacheStorage)
;const A="CacheStorage.open";if(o.argumentLengthCheck(arguments,1,A),e=o.converters.DOMString(e,A,"cacheName"),this.#G.has(e)){const A=this.#G.get(e)
;return new s(r,A)}const t=[];return this.#G.set(e,t),new s(r,t)}async delete(e){o.brandCheck(this,CacheStorage);const A="CacheStorage.delete"
;return o.argumentLengthCheck(arguments,1,A),e=o.converters.DOMString(e,A,"cacheName"),this.#G.delete(e)}async keys(){o.brandCheck(this,CacheStorage)
;return[...this.#G.keys()]}}Object.defineProperties(CacheStorage.prototype,{[Symbol.toStringTag]:{value:"CacheStorage",configurable:!0},match:n,has:n,open:n,
delete:n,keys:n}),e.exports={CacheStorage:CacheStorage}}),8329:((e,A,t)=>{"use strict";e.exports={kConstruct:t(8031).kConstruct}}),3762:((e,A,t)=>{"use strict"
;const r=t(4589),{URLSerializer:s}=t(192),{isValidHeaderName:o}=t(1204);e.exports={urlEquals:function(e,A,t=!1){return s(e,t)===s(A,t)},
getFieldValues:function(e){r(null!==e);const A=[];for(let t of e.split(","))t=t.trim(),o(t)&&A.push(t);return A}}}),5848:(e=>{"use strict";e.exports={
maxAttributeValueSize:1024,maxNameValuePairSize:4096}}),7889:((e,A,t)=>{"use strict"
;const{parseSetCookie:r}=t(1814),{stringify:s}=t(185),{webidl:o}=t(4625),{Headers:n}=t(3408);function i(e,A){o.argumentLengthCheck(arguments,2,"setCookie"),
o.brandCheck(e,n,{strict:!1}),A=o.converters.Cookie(A);const t=s(A);t&&e.append("Set-Cookie",t)}o.converters.DeleteCookieAttributes=o.dictionaryConverter([{
converter:o.nullableConverter(o.converters.DOMString),key:"path",defaultValue:()=>null},{converter:o.nullableConverter(o.converters.DOMString),key:"domain",
defaultValue:()=>null}]),o.converters.Cookie=o.dictionaryConverter([{converter:o.converters.DOMString,key:"name"},{converter:o.converters.DOMString,key:"value"
},{converter:o.nullableConverter(e=>"number"==typeof e?o.converters["unsigned long long"](e):new Date(e)),key:"expires",defaultValue:()=>null},{
converter:o.nullableConverter(o.converters["long long"]),key:"maxAge",defaultValue:()=>null},{converter:o.nullableConverter(o.converters.DOMString),
key:"domain",defaultValue:()=>null},{converter:o.nullableConverter(o.converters.DOMString),key:"path",defaultValue:()=>null},{
converter:o.nullableConverter(o.converters.boolean),key:"secure",defaultValue:()=>null},{converter:o.nullableConverter(o.converters.boolean),key:"httpOnly",
defaultValue:()=>null},{converter:o.converters.USVString,key:"sameSite",allowedValues:["Strict","Lax","None"]},{
converter:o.sequenceConverter(o.converters.DOMString),key:"unparsed",defaultValue:()=>new Array(0)}]),e.exports={getCookies:function(e){
o.argumentLengthCheck(arguments,1,"getCookies"),o.brandCheck(e,n,{strict:!1});const A=e.get("cookie"),t={};if(!A)return t;for(const e of A.split(";")){
const[A,...r]=e.split("=");t[A.trim()]=r.join("=")}return t},deleteCookie:function(e,A,t){o.brandCheck(e,n,{strict:!1});const r="deleteCookie"
;o.argumentLengthCheck(arguments,2,r),A=o.converters.DOMString(A,r,"name"),t=o.converters.DeleteCookieAttributes(t),i(e,{name:A,value:"",expires:new Date(0),
...t})},getSetCookies:function(e){o.argumentLengthCheck(arguments,1,"getSetCookies"),o.brandCheck(e,n,{strict:!1});const A=e.getSetCookie()
;return A?A.map(e=>r(e)):[]},setCookie:i}}),1814:((e,A,t)=>{"use strict"
;const{maxNameValuePairSize:r,maxAttributeValueSize:s}=t(5848),{isCTLExcludingHtab:o}=t(185),{collectASequenceOfCodePointsFast:n}=t(192),i=t(4589)
;function a(e,A={}){if(0===e.length)return A;i(";"===e[0]);let t="";(e=e.slice(1)).includes(";")?(t=n(";",e,{position:0}),e=e.slice(t.length)):(t=e,e="")
;let r="",o="";if(t.includes("=")){const e={position:0};r=n("=",t,e),o=t.slice(e.position+1)}else r=t;if(r=r.trim(),o=o.trim(),o.length>s)return a(e,A)
;const c=r.toLowerCase();if("expires"===c){const e=new Date(o);A.expires=e}else if("max-age"===c){const t=o.charCodeAt(0)
;if((t<48||t>57)&&"-"!==o[0])return a(e,A);if(!/^\d+$/.test(o))return a(e,A);const r=Number(o);A.maxAge=r}else if("domain"===c){let e=o
;"."===e[0]&&(e=e.slice(1)),e=e.toLowerCase(),A.domain=e}else if("path"===c){let e="";e=0===o.length||"/"!==o[0]?"/":o,A.path=e
}else if("secure"===c)A.secure=!0;else if("httponly"===c)A.httpOnly=!0;else if("samesite"===c){const e=o.toLowerCase()
;"none"===e?A.sameSite="None":"strict"===e?A.sameSite="Strict":"lax"===e&&(A.sameSite="Lax")}else A.unparsed??=[],A.unparsed.push(`${r}=${o}`);return a(e,A)}
e.exports={parseSetCookie:function(e){if(o(e))return null;let A="",t="",s="",i="";if(e.includes(";")){const r={position:0};A=n(";",e,r),t=e.slice(r.position)
}else A=e;if(A.includes("=")){const e={position:0};s=n("=",A,e),i=A.slice(e.position+1)}else i=A;return s=s.trim(),i=i.trim(),s.length+i.length>r?null:{name:s,
value:i,...a(t)}},parseUnparsedAttributes:a}}),185:(e=>{"use strict";function A(e){for(let A=0;A<e.length;++A){const t=e.charCodeAt(A)
;if(t<33||t>126||34===t||40===t||41===t||60===t||62===t||64===t||44===t||59===t||58===t||92===t||47===t||91===t||93===t||63===t||61===t||123===t||125===t)throw new Error("Invalid cookie name")
}}function t(e){let A=e.length,t=0;if('"'===e[0]){if(1===A||'"'!==e[A-1])throw new Error("Invalid cookie value");--A,++t}for(;t<A;){const A=e.charCodeAt(t++)
;if(A<33||A>126||34===A||44===A||59===A||92===A)throw new Error("Invalid cookie value")}}function r(e){for(let A=0;A<e.length;++A){const t=e.charCodeAt(A)
;if(t<32||t>126||59===t)throw new Error("Invalid cookie path")}}function s(e){return e>=48&&e<=57||e>=65&&e<=90||e>=97&&e<=122}function o(e){if(" "===e)return
;if(e.length>255)throw new Error("Invalid cookie domain");let A=0;for(let t=0;t<e.length;++t){const r=e.charCodeAt(t);if(46!==r){
if(0===A&&!s(r))throw new Error("Invalid cookie domain");if(!s(r)&&45!==r)throw new Error("Invalid cookie domain")
;if(++A>63)throw new Error("Invalid cookie domain")}else{if(0===A)throw new Error("Invalid cookie domain")
;if(45===e.charCodeAt(t-1))throw new Error("Invalid cookie domain");A=0}}if(0===A||45===e.charCodeAt(e.length-1))throw new Error("Invalid cookie domain")}
const n=["Sun","Mon","Tue","Wed","Thu","Fri","Sat"],i=["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec"],a=Array(61).fill(0).map((e,A)=>A.toString().padStart(2,"0"))
;function c(e){
return"number"==typeof e&&(e=new Date(e)),`${n[e.getUTCDay()]}, ${a[e.getUTCDate()]} ${i[e.getUTCMonth()]} ${e.getUTCFullYear()} ${a[e.getUTCHours()]}:${a[e.getUTCMinutes()]}:${a[e.getUTCSeconds()]} GMT`
}function g(e){if(e<0)throw new Error("Invalid cookie max-age")}e.exports={isCTLExcludingHtab:function(e){for(let A=0;A<e.length;++A){const t=e.charCodeAt(A)
;if(t>=0&&t<=8||t>=10&&t<=31||127===t)return!0}return!1},validateCookieName:A,validateCookiePath:r,validateCookieValue:t,toIMFDate:c,stringify:function(e){
if(0===e.name.length)return null;A(e.name),t(e.value);const s=[`${e.name}=${e.value}`];e.name.startsWith("__Secure-")&&(e.secure=!0),
e.name.startsWith("__Host-")&&(e.secure=!0,e.domain=null,e.path="/"),e.secure&&s.push("Secure"),e.httpOnly&&s.push("HttpOnly"),
"number"==typeof e.maxAge&&(g(e.maxAge),s.push(`Max-Age=${e.maxAge}`)),e.domain&&(o(e.domain),s.push(`Domain=${e.domain}`)),e.path&&(r(e.path),
s.push(`Path=${e.path}`)),e.expires&&"Invalid Date"!==e.expires.toString()&&s.push(`Expires=${c(e.expires)}`),e.sameSite&&s.push(`SameSite=${e.sameSite}`)
;for(const r of e.unparsed){if(!r.includes("="))throw new Error("Invalid unparsed");const[e,...o]=r.split("="),n=e.trim(),i=o.join("=");A(n),t(i),
s.push(`${n}=${i}`)}return s.join("; ")}}}),8819:((e,A,t)=>{"use strict"
;const r=t(4573),{Transform:s}=t(7075),{isASCIINumber:o,isValidLastEventId:n}=t(3943),i=[239,187,191],a=r.kStringMaxLength,c=Buffer.from("data"),g=Buffer.from("event"),E=Buffer.from("id"),l=Buffer.from("retry")
;function Q(e,A){if(A>=e.length)return!1;for(let t=A;t<e.length;t++)if(e[t]<48||e[t]>57)return!1;return!0}function h(e,A){
for(let t=A;t<e.length;t++)if(0===e[t])return!1;return!0}function u(e,A,t){if(A!==t.length)return!1;for(let r=0;r<A;r++)if(e[r]!==t[r])return!1;return!0}
function B(){const e=new Error("EventSource message size exceeded");return e.aborted=!1,e}e.exports={EventSourceStream:class EventSourceStream extends s{
state=null;checkBOM=!0;crlfCheck=!1;eventEndCheck=!1;chunks=[];chunkIndex=0;pos=0;lineChunkIndex=0;linePos=0;lineLength=0;eventSize=0;eventFieldSizes={data:0,
event:0,id:0,retry:0};dataLineCount=0;maxEventSize;maxDataLines;maxBufferedChunks;event={data:void 0,event:void 0,id:void 0,retry:void 0};constructor(e={}){
e.readableObjectMode=!0,super(e),this.state=e.eventSourceSettings||{},this.maxEventSize=e.maxEventSize??a
;const A=this.maxEventSize>0?Math.min(131072,Math.max(1024,Math.floor(this.maxEventSize/128))):0;this.maxDataLines=A,this.maxBufferedChunks=A,
e.push&&(this.push=e.push)}_transform(e,A,t){
if(0!==e.length)if(this.maxEventSize>0&&this.chunks.length>=this.maxBufferedChunks&&10!==e[0]&&13!==e[0])t(B());else if(this.chunks.push(e),
this.checkBOM&&this.handleBOM())t();else{for(;this.hasCurrentByte();){const e=this.currentByte();if(this.eventEndCheck){if(this.crlfCheck){if(10===e){
this.crlfCheck=!1,this.consumeCurrentByte();continue}this.crlfCheck=!1}if(10===e||13===e){13===e&&(this.crlfCheck=!0),this.consumeCurrentByte(),
this.hasPendingEvent()&&this.processEvent(this.event),this.clearEvent();continue}this.eventEndCheck=!1}else if(10!==e&&13!==e){
if(this.maxEventSize>0&&++this.lineLength>this.maxEventSize+7)return void t(B());this.advanceCursor()}else{13===e&&(this.crlfCheck=!0);try{
this.parseLine(this.readLine(),this.event)}catch(e){return void t(e)}this.consumeCurrentByte(),this.eventEndCheck=!0}}t()}else t()}_destroy(e,A){
this.chunks.length=0,this.clearEvent(),super._destroy(e,A)}parseLine(e,A){if(0===e.length)return;const t=e.indexOf(58);if(0===t)return;let r=e.length,s=e.length
;if(-1!==t&&(r=t,s=t+1,32===e[s]&&++s),u(e,r,c)){if(this.maxEventSize>0&&this.dataLineCount>=this.maxDataLines)throw B()
;const t=e.length-s,r=this.eventFieldSizes.data+(void 0===A.data?0:1)+t;this.setEventFieldSize("data",r);const o=e.toString("utf8",s)
;return void 0===A.data?A.data=o:A.data+=`\n${o}`,void this.dataLineCount++}u(e,r,l)?Q(e,s)&&(this.setEventFieldSize("retry",e.length-s),
A.retry=e.toString("utf8",s)):u(e,r,E)?h(e,s)&&(this.setEventFieldSize("id",e.length-s),
A.id=e.toString("utf8",s)):u(e,r,g)&&s<e.length&&(this.setEventFieldSize("event",e.length-s),A.event=e.toString("utf8",s))}setEventFieldSize(e,A){
const t=this.eventSize-this.eventFieldSizes[e]+A;if(this.maxEventSize>0&&t>this.maxEventSize)throw B();this.eventSize=t,this.eventFieldSizes[e]=A}
processEvent(e){e.retry&&o(e.retry)&&(this.state.reconnectionTime=parseInt(e.retry,10)),e.id&&n(e.id)&&(this.state.lastEventId=e.id),
void 0!==e.data&&this.push({type:e.event||"message",options:{data:e.data,lastEventId:this.state.lastEventId,origin:this.state.origin}})}clearEvent(){
this.event.data=void 0,this.event.event=void 0,this.event.id=void 0,this.event.retry=void 0,this.eventSize=0,this.dataLineCount=0,this.eventFieldSizes.data=0,
this.eventFieldSizes.event=0,this.eventFieldSizes.id=0,this.eventFieldSizes.retry=0}hasPendingEvent(){
return void 0!==this.event.data||void 0!==this.event.event||void 0!==this.event.id||void 0!==this.event.retry}hasCurrentByte(){
return this.chunkIndex<this.chunks.length&&this.pos<this.chunks[this.chunkIndex].length}currentByte(){return this.chunks[this.chunkIndex][this.pos]}
consumeCurrentByte(){this.advanceCursor(),this.syncLineStartToCursor()}advanceCursor(){
for(this.pos++;this.chunkIndex<this.chunks.length&&this.pos>=this.chunks[this.chunkIndex].length;)this.chunkIndex++,this.pos=0}syncLineStartToCursor(){
this.lineChunkIndex=this.chunkIndex,this.linePos=this.pos,this.lineLength=0,this.dropConsumedChunks()}dropConsumedChunks(){if(this.lineChunkIndex>0){
const e=this.lineChunkIndex;this.chunks.splice(0,e),this.lineChunkIndex=0,this.chunkIndex-=e}this.chunkIndex===this.chunks.length&&(this.chunks.length=0,
this.chunkIndex=0,this.pos=0,this.lineChunkIndex=0,this.linePos=0)}readLine(){
if(this.lineChunkIndex===this.chunkIndex)return this.chunks[this.chunkIndex].subarray(this.linePos,this.pos);const e=[];let A=0
;for(let t=this.lineChunkIndex;t<=this.chunkIndex;t++){
const r=this.chunks[t],s=t===this.lineChunkIndex?this.linePos:0,o=t===this.chunkIndex?this.pos:r.length,n=r.subarray(s,o);A+=n.length,e.push(n)}
return Buffer.concat(e,A)}peekBufferedByte(e){let A=this.lineChunkIndex,t=this.linePos;for(;A<this.chunks.length;){const r=this.chunks[A],s=r.length-t
;if(e<s)return r[t+e];e-=s,A++,t=0}}discardLeadingBytes(e){for(;e>0&&this.lineChunkIndex<this.chunks.length;){
const A=this.chunks[this.lineChunkIndex].length-this.linePos;e<A?(this.linePos+=e,e=0):(e-=A,this.lineChunkIndex++,this.linePos=0)}
this.chunkIndex=this.lineChunkIndex,this.pos=this.linePos,this.dropConsumedChunks()}handleBOM(){
const e=this.peekBufferedByte(0),A=this.peekBufferedByte(1),t=this.peekBufferedByte(2);return void 0===A?(e===i[0]||(this.checkBOM=!1),
!0):void 0===t?e===i[0]&&A===i[1]||(this.checkBOM=!1,!1):(e===i[0]&&A===i[1]&&t===i[2]&&this.discardLeadingBytes(3),this.checkBOM=!1,!this.hasCurrentByte())}}}
}),7042:((e,A,t)=>{"use strict"
;const{pipeline:r}=t(7075),{fetching:s}=t(4202),{makeRequest:o}=t(9683),{webidl:n}=t(4625),{EventSourceStream:i}=t(8819),{parseMIMEType:a}=t(192),{createFastMessageEvent:c}=t(4379),{isNetworkError:g}=t(7287),{delay:E}=t(3943),{kEnumerableProperty:l}=t(9500),{environmentSettingsObject:Q}=t(1204),{getGlobalDispatcher:h}=t(1481)
;let u=!1;class EventSource extends EventTarget{#v={open:null,error:null,message:null};#Y=null;#H=!1;#J=0;#O=null;#V=null;#t;#m;constructor(e,A={}){super(),
n.util.markAsUncloneable(this);const t="EventSource constructor";n.argumentLengthCheck(arguments,1,t),u||(u=!0,
process.emitWarning("EventSource is experimental, expect them to change at any time.",{code:"UNDICI-ES"})),e=n.converters.USVString(e,t,"url"),
A=n.converters.EventSourceInitDict(A,t,"eventSourceInitDict"),this.#t=A.dispatcher,this.#m={lastEventId:"",reconnectionTime:3e3};const r=Q;let s;try{
s=new URL(e,r.settingsObject.baseUrl),this.#m.origin=s.origin}catch(e){throw new DOMException(e,"SyntaxError")}this.#Y=s.href;let i="anonymous"
;A.withCredentials&&(i="use-credentials",this.#H=!0);const a={redirect:"follow",keepalive:!0,mode:"cors",credentials:"anonymous"===i?"same-origin":"omit",
referrer:"no-referrer"};a.client=Q.settingsObject,a.headersList=[["accept",{name:"accept",value:"text/event-stream"}]],a.cache="no-store",a.initiator="other",
a.urlList=[new URL(this.#Y)],this.#O=o(a),this.#x()}get readyState(){return this.#J}get url(){return this.#Y}get withCredentials(){return this.#H}#x(){
if(2===this.#J)return;this.#J=0;const e={request:this.#O,dispatcher:this.#t};e.processResponseEndOfBody=e=>{g(e)&&(this.dispatchEvent(new Event("error")),
this.close()),this.#P()},e.processResponse=e=>{if(g(e))return e.aborted?(this.close(),void this.dispatchEvent(new Event("error"))):void this.#P()
;const A=e.headersList.get("content-type",!0),t=null!==A?a(A):"failure",s="failure"!==t&&"text/event-stream"===t.essence
;if(200!==e.status||!1===s)return this.close(),void this.dispatchEvent(new Event("error"));this.#J=1,this.dispatchEvent(new Event("open")),
this.#m.origin=e.urlList[e.urlList.length-1].origin;const o=new i({eventSourceSettings:this.#m,maxEventSize:this.#t.eventSourceOptions?.maxEventSize,push:e=>{
this.dispatchEvent(c(e.type,e.options))}});r(e.body.stream,o,e=>{!1===e?.aborted&&(this.close(),this.dispatchEvent(new Event("error")))})},this.#V=s(e)}
async#P(){2!==this.#J&&(this.#J=0,this.dispatchEvent(new Event("error")),await E(this.#m.reconnectionTime),
0===this.#J&&(this.#m.lastEventId.length&&this.#O.headersList.set("last-event-id",this.#m.lastEventId,!0),this.#x()))}close(){n.brandCheck(this,EventSource),
2!==this.#J&&(this.#J=2,this.#V.abort(),this.#O=null)}get onopen(){return this.#v.open}set onopen(e){
this.#v.open&&this.removeEventListener("open",this.#v.open),"function"==typeof e?(this.#v.open=e,this.addEventListener("open",e)):this.#v.open=null}
get onmessage(){return this.#v.message}set onmessage(e){this.#v.message&&this.removeEventListener("message",this.#v.message),
"function"==typeof e?(this.#v.message=e,this.addEventListener("message",e)):this.#v.message=null}get onerror(){return this.#v.error}set onerror(e){
this.#v.error&&this.removeEventListener("error",this.#v.error),"function"==typeof e?(this.#v.error=e,this.addEventListener("error",e)):this.#v.error=null}}
const B={CONNECTING:{__proto__:null,configurable:!1,enumerable:!0,value:0,writable:!1},OPEN:{__proto__:null,configurable:!1,enumerable:!0,value:1,writable:!1},
CLOSED:{__proto__:null,configurable:!1,enumerable:!0,value:2,writable:!1}};Object.defineProperties(EventSource,B),
Object.defineProperties(EventSource.prototype,B),Object.defineProperties(EventSource.prototype,{close:l,onerror:l,onmessage:l,onopen:l,readyState:l,url:l,
withCredentials:l}),n.converters.EventSourceInitDict=n.dictionaryConverter([{key:"withCredentials",converter:n.converters.boolean,defaultValue:()=>!1},{
key:"dispatcher",converter:n.converters.any,defaultValue:()=>h()}]),e.exports={EventSource:EventSource,defaultReconnectionTime:3e3}}),3943:(e=>{"use strict"
;e.exports={isValidLastEventId:function(e){return-1===e.indexOf("\0")},isASCIINumber:function(e){if(0===e.length)return!1
;for(let A=0;A<e.length;A++)if(e.charCodeAt(A)<48||e.charCodeAt(A)>57)return!1;return!0},delay:function(e){return new Promise(A=>{setTimeout(A,e).unref()})}}}),
1448:((e,A,t)=>{"use strict"
;const r=t(9500),{ReadableStreamFrom:s,isBlobLike:o,isReadableStreamLike:n,readableStreamClose:i,createDeferredPromise:a,fullyReadBody:c,extractMimeType:g,utf8DecodeBytes:E}=t(1204),{FormData:l}=t(3818),{kState:Q}=t(3175),{webidl:h}=t(4625),{Blob:u}=t(4573),B=t(4589),{isErrored:C,isDisturbed:I}=t(7075),{isArrayBuffer:d}=t(3429),{serializeAMimeType:p}=t(192),{multipartFormDataParser:f}=t(8016)
;let m;try{const e=t(7598);m=A=>e.randomInt(0,A)}catch{m=e=>Math.floor(Math.random(e))}const w=new TextEncoder;function y(){}
const k=globalThis.FinalizationRegistry&&0!==process.version.indexOf("v18");let D;function b(e,A=!1){let t=null
;t=e instanceof ReadableStream?e:o(e)?e.stream():new ReadableStream({async pull(e){const A="string"==typeof c?w.encode(c):c;A.byteLength&&e.enqueue(A),
queueMicrotask(()=>i(e))},start(){},type:"bytes"}),B(n(t));let a=null,c=null,g=null,E=null;if("string"==typeof e)c=e,
E="text/plain;charset=UTF-8";else if(e instanceof URLSearchParams)c=e.toString(),
E="application/x-www-form-urlencoded;charset=UTF-8";else if(d(e))c=new Uint8Array(e.slice());else if(ArrayBuffer.isView(e))c=new Uint8Array(e.buffer.slice(e.byteOffset,e.byteOffset+e.byteLength));else if(r.isFormDataLike(e)){
const A=`----formdata-undici-0${`${m(1e11)}`.padStart(11,"0")}`,t=`--${A}\r\nContent-Disposition: form-data`
/*! formdata-polyfill. MIT License. Jimmy Wärting <https://jimmy.warting.se/opensource> */,r=e=>e.replace(/\n/g,"%0A").replace(/\r/g,"%0D").replace(/"/g,"%22"),s=e=>e.replace(/\r?\n|\r/g,"\r\n"),o=[],n=new Uint8Array([13,10])
;g=0;let i=!1;for(const[A,a]of e)if("string"==typeof a){const e=w.encode(t+`; name="${r(s(A))}"`+`\r\n\r\n${s(a)}\r\n`);o.push(e),g+=e.byteLength}else{
const e=w.encode(`${t}; name="${r(s(A))}"`+(a.name?`; filename="${r(a.name)}"`:"")+"\r\n"+`Content-Type: ${a.type||"application/octet-stream"}\r\n\r\n`)
;o.push(e,a,n),"number"==typeof a.size?g+=e.byteLength+a.size+n.byteLength:i=!0}const l=w.encode(`--${A}--\r\n`);o.push(l),g+=l.byteLength,i&&(g=null),c=e,
a=async function*(){for(const e of o)e.stream?yield*e.stream():yield e},E=`multipart/form-data; boundary=${A}`}else if(o(e))c=e,g=e.size,
e.type&&(E=e.type);else if("function"==typeof e[Symbol.asyncIterator]){if(A)throw new TypeError("keepalive")
;if(r.isDisturbed(e)||e.locked)throw new TypeError("Response body object should not be disturbed or locked");t=e instanceof ReadableStream?e:s(e)}
if(("string"==typeof c||r.isBuffer(c))&&(g=Buffer.byteLength(c)),null!=a){let A;t=new ReadableStream({async start(){A=a(e)[Symbol.asyncIterator]()},
async pull(e){const{value:r,done:s}=await A.next();if(s)queueMicrotask(()=>{e.close(),e.byobRequest?.respond(0)});else if(!C(t)){const A=new Uint8Array(r)
;A.byteLength&&e.enqueue(A)}return e.desiredSize>0},async cancel(e){await A.return()},type:"bytes"})}return[{stream:t,source:c,length:g},E]}function R(e){
if(e.aborted)throw new DOMException("The operation was aborted.","AbortError")}function F(e){return{blob(){return T(this,e=>{let A=N(this)
;return null===A?A="":A&&(A=p(A)),new u([e],{type:A})},e)},arrayBuffer(){return T(this,e=>new Uint8Array(e).buffer,e)},text(){return T(this,E,e)},json(){
return T(this,U,e)},formData(){return T(this,e=>{const A=N(this);if(null!==A)switch(A.essence){case"multipart/form-data":{const t=f(e,A)
;if("failure"===t)throw new TypeError("Failed to parse body as FormData.");const r=new l;return r[Q]=t,r}case"application/x-www-form-urlencoded":{
const A=new URLSearchParams(e.toString()),t=new l;for(const[e,r]of A)t.append(e,r);return t}}
throw new TypeError('Content-Type was not one of "multipart/form-data" or "application/x-www-form-urlencoded".')},e)},bytes(){
return T(this,e=>new Uint8Array(e),e)}}}async function T(e,A,t){if(h.brandCheck(e,t),S(e))throw new TypeError("Body is unusable: Body has already been read")
;R(e[Q]);const r=a(),s=e=>r.reject(e),o=e=>{try{r.resolve(A(e))}catch(e){s(e)}};return null==e[Q].body?(o(Buffer.allocUnsafe(0)),
r.promise):(await c(e[Q].body,o,s),r.promise)}function S(e){const A=e[Q].body;return null!=A&&(A.stream.locked||r.isDisturbed(A.stream))}function U(e){
return JSON.parse(E(e))}function N(e){const A=e[Q].headersList,t=g(A);return"failure"===t?null:t}k&&(D=new FinalizationRegistry(e=>{const A=e.deref()
;!A||A.locked||I(A)||C(A)||A.cancel("Response object has been garbage collected").catch(y)})),e.exports={extractBody:b,safelyExtractBody:function(e,A=!1){
return e instanceof ReadableStream&&(B(!r.isDisturbed(e),"The body has already been consumed."),B(!e.locked,"The stream is locked.")),b(e,A)},
cloneBody:function(e,A){const[t,r]=A.stream.tee();return A.stream=t,{stream:r,length:A.length,source:A.source}},mixinBody:function(e){
Object.assign(e.prototype,F(e))},streamRegistry:D,hasFinalizationRegistry:k,bodyUnusable:S}}),4219:(e=>{"use strict"
;const A=["GET","HEAD","POST"],t=new Set(A),r=[301,302,303,307,308],s=new Set(r),o=["1","7","9","11","13","15","17","19","20","21","22","23","25","37","42","43","53","69","77","79","87","95","101","102","103","104","109","110","111","113","115","117","119","123","135","137","139","143","161","179","389","427","465","512","513","514","515","526","530","531","532","540","548","554","556","563","587","601","636","989","990","993","995","1719","1720","1723","2049","3659","4045","4190","5060","5061","6000","6566","6665","6666","6667","6668","6669","6679","6697","10080"],n=new Set(o),i=["","no-referrer","no-referrer-when-downgrade","same-origin","origin","strict-origin","origin-when-cross-origin","strict-origin-when-cross-origin","unsafe-url"],a=new Set(i),c=["GET","HEAD","OPTIONS","TRACE"],g=new Set(c),E=["CONNECT","TRACE","TRACK"],l=new Set(E),Q=["audio","audioworklet","font","image","manifest","paintworklet","script","style","track","video","xslt",""],h=new Set(Q)
;e.exports={subresource:Q,forbiddenMethods:E,requestBodyHeader:["content-encoding","content-language","content-location","content-type","content-length"],
referrerPolicy:i,requestRedirect:["follow","manual","error"],requestMode:["navigate","same-origin","no-cors","cors"],
requestCredentials:["omit","same-origin","include"],requestCache:["default","no-store","reload","no-cache","force-cache","only-if-cached"],redirectStatus:r,
corsSafeListedMethods:A,nullBodyStatus:[101,204,205,304],safeMethods:c,badPorts:o,requestDuplex:["half"],subresourceSet:h,badPortsSet:n,redirectStatusSet:s,
corsSafeListedMethodsSet:t,safeMethodsSet:g,forbiddenMethodsSet:l,referrerPolicySet:a}}),192:((e,A,t)=>{"use strict"
;const r=t(4589),s=new TextEncoder,o=/^[!#$%&'*+\-.^_|~A-Za-z0-9]+$/,n=/[\u000A\u000D\u0009\u0020]/,i=/[\u0009\u000A\u000C\u000D\u0020]/g,a=/^[\u0009\u0020-\u007E\u0080-\u00FF]+$/
;function c(e,A=!1){if(!A)return e.href;const t=e.href,r=e.hash.length,s=0===r?t:t.substring(0,t.length-r);return!r&&t.endsWith("#")?s.slice(0,-1):s}
function g(e,A,t){let r="";for(;t.position<A.length&&e(A[t.position]);)r+=A[t.position],t.position++;return r}function E(e,A,t){
const r=A.indexOf(e,t.position),s=t.position;return-1===r?(t.position=A.length,A.slice(s)):(t.position=r,A.slice(s,t.position))}function l(e){
return u(s.encode(e))}function Q(e){return e>=48&&e<=57||e>=65&&e<=70||e>=97&&e<=102}function h(e){return e>=48&&e<=57?e-48:(223&e)-55}function u(e){
const A=e.length,t=new Uint8Array(A);let r=0;for(let s=0;s<A;++s){const A=e[s];37!==A?t[r++]=A:37!==A||Q(e[s+1])&&Q(e[s+2])?(t[r++]=h(e[s+1])<<4|h(e[s+2]),
s+=2):t[r++]=37}return A===r?t:t.subarray(0,r)}function B(e){const A={position:0},t=E("/",e=p(e,!0,!0),A);if(0===t.length||!o.test(t))return"failure"
;if(A.position>e.length)return"failure";A.position++;let r=E(";",e,A);if(r=p(r,!1,!0),0===r.length||!o.test(r))return"failure"
;const s=t.toLowerCase(),i=r.toLowerCase(),c={type:s,subtype:i,parameters:new Map,essence:`${s}/${i}`};for(;A.position<e.length;){A.position++,
g(e=>n.test(e),e,A);let t=g(e=>";"!==e&&"="!==e,e,A);if(t=t.toLowerCase(),A.position<e.length){if(";"===e[A.position])continue;A.position++}
if(A.position>e.length)break;let r=null;if('"'===e[A.position])r=I(e,A,!0),E(";",e,A);else if(r=E(";",e,A),r=p(r,!1,!0),0===r.length)continue
;0===t.length||!o.test(t)||0!==r.length&&!a.test(r)||c.parameters.has(t)||c.parameters.set(t,r)}return c}function C(e){let A=(e=e.replace(i,"")).length
;if(A%4==0&&61===e.charCodeAt(A-1)&&(--A,61===e.charCodeAt(A-1)&&--A),A%4==1)return"failure"
;if(/[^+/0-9A-Za-z]/.test(e.length===A?e:e.substring(0,A)))return"failure";const t=Buffer.from(e,"base64")
;return new Uint8Array(t.buffer,t.byteOffset,t.byteLength)}function I(e,A,t){const s=A.position;let o="";for(r('"'===e[A.position]),
A.position++;o+=g(e=>'"'!==e&&"\\"!==e,e,A),!(A.position>=e.length);){const t=e[A.position];if(A.position++,"\\"!==t){r('"'===t);break}if(A.position>=e.length){
o+="\\";break}o+=e[A.position],A.position++}return t?o:e.slice(s,A.position)}function d(e){return 13===e||10===e||9===e||32===e}function p(e,A=!0,t=!0){
return w(e,A,t,d)}function f(e){return 13===e||10===e||9===e||12===e||32===e}function m(e,A=!0,t=!0){return w(e,A,t,f)}function w(e,A,t,r){let s=0,o=e.length-1
;if(A)for(;s<e.length&&r(e.charCodeAt(s));)s++;if(t)for(;o>0&&r(e.charCodeAt(o));)o--;return 0===s&&o===e.length-1?e:e.slice(s,o+1)}function y(e){
const A=e.length;if(65535>A)return String.fromCharCode.apply(null,e);let t="",r=0,s=65535;for(;r<A;)r+s>A&&(s=A-r),
t+=String.fromCharCode.apply(null,e.subarray(r,r+=s));return t}e.exports={dataURLProcessor:function(e){r("data:"===e.protocol);let A=c(e,!0);A=A.slice(5)
;const t={position:0};let s=E(",",A,t);const o=s.length;if(s=m(s,!0,!0),t.position>=A.length)return"failure";t.position++;let n=l(A.slice(o+1))
;if(/;(\u0020){0,}base64$/i.test(s)){if(n=C(y(n)),"failure"===n)return"failure";s=s.slice(0,-6),s=s.replace(/(\u0020)+$/,""),s=s.slice(0,-1)}
s.startsWith(";")&&(s="text/plain"+s);let i=B(s);return"failure"===i&&(i=B("text/plain;charset=US-ASCII")),{mimeType:i,body:n}},URLSerializer:c,
collectASequenceOfCodePoints:g,collectASequenceOfCodePointsFast:E,stringPercentDecode:l,parseMIMEType:B,collectAnHTTPQuotedString:I,
serializeAMimeType:function(e){r("failure"!==e);const{parameters:A,essence:t}=e;let s=t;for(let[e,t]of A.entries())s+=";",s+=e,s+="=",
o.test(t)||(t=t.replace(/(\\|")/g,"\\$1"),t='"'+t,t+='"'),s+=t;return s},removeChars:w,removeHTTPWhitespace:p,minimizeSupportedMimeType:function(e){
switch(e.essence){case"application/ecmascript":case"application/javascript":case"application/x-ecmascript":case"application/x-javascript":case"text/ecmascript":
case"text/javascript":case"text/javascript1.0":case"text/javascript1.1":case"text/javascript1.2":case"text/javascript1.3":case"text/javascript1.4":
case"text/javascript1.5":case"text/jscript":case"text/livescript":case"text/x-ecmascript":case"text/x-javascript":return"text/javascript"
;case"application/json":case"text/json":return"application/json";case"image/svg+xml":return"image/svg+xml";case"text/xml":case"application/xml":
return"application/xml"}return e.subtype.endsWith("+json")?"application/json":e.subtype.endsWith("+xml")?"application/xml":""},HTTP_TOKEN_CODEPOINTS:o,
isomorphicDecode:y}}),8905:((e,A,t)=>{"use strict";const{kConnected:r,kSize:s}=t(8031);class CompatWeakRef{constructor(e){this.value=e}deref(){
return 0===this.value[r]&&0===this.value[s]?void 0:this.value}}class CompatFinalizer{constructor(e){this.finalizer=e}register(e,A){e.on&&e.on("disconnect",()=>{
0===e[r]&&0===e[s]&&this.finalizer(A)})}unregister(e){}}e.exports=function(){
return process.env.NODE_V8_COVERAGE&&process.version.startsWith("v18")?(process._rawDebug("Using compatibility WeakRef and FinalizationRegistry"),{
WeakRef:CompatWeakRef,FinalizationRegistry:CompatFinalizer}):{WeakRef:WeakRef,FinalizationRegistry:FinalizationRegistry}}}),3486:((e,A,t)=>{"use strict"
;const{Blob:r,File:s}=t(4573),{kState:o}=t(3175),{webidl:n}=t(4625);class FileLike{constructor(e,A,t={}){const r=A,s=t.type,n=t.lastModified??Date.now()
;this[o]={blobLike:e,name:r,type:s,lastModified:n}}stream(...e){return n.brandCheck(this,FileLike),this[o].blobLike.stream(...e)}arrayBuffer(...e){
return n.brandCheck(this,FileLike),this[o].blobLike.arrayBuffer(...e)}slice(...e){return n.brandCheck(this,FileLike),this[o].blobLike.slice(...e)}text(...e){
return n.brandCheck(this,FileLike),this[o].blobLike.text(...e)}get size(){return n.brandCheck(this,FileLike),this[o].blobLike.size}get type(){
return n.brandCheck(this,FileLike),this[o].blobLike.type}get name(){return n.brandCheck(this,FileLike),this[o].name}get lastModified(){
return n.brandCheck(this,FileLike),this[o].lastModified}get[Symbol.toStringTag](){return"File"}}n.converters.Blob=n.interfaceConverter(r),e.exports={
FileLike:FileLike,isFileLike:function(e){
return e instanceof s||e&&("function"==typeof e.stream||"function"==typeof e.arrayBuffer)&&"File"===e[Symbol.toStringTag]}}}),8016:((e,A,t)=>{"use strict"
;const{isUSVString:r,bufferToLowerCasedHeaderName:s}=t(9500),{utf8DecodeBytes:o}=t(1204),{HTTP_TOKEN_CODEPOINTS:n,isomorphicDecode:i}=t(192),{isFileLike:a}=t(3486),{makeEntry:c}=t(3818),g=t(4589),{File:E}=t(4573),l=globalThis.File??E,Q=Buffer.from('form-data; name="'),h=Buffer.from("; filename"),u=Buffer.from("--"),B=Buffer.from("--\r\n")
;function C(e){for(let A=0;A<e.length;++A)if(-128&e.charCodeAt(A))return!1;return!0}function I(e,A){let t=null,r=null,o=null,a=null;for(;;){
if(13===e[A.position]&&10===e[A.position+1])return null===t?"failure":{name:t,filename:r,contentType:o,encoding:a};let c=p(e=>10!==e&&13!==e&&58!==e,e,A)
;if(c=f(c,!0,!0,e=>9===e||32===e),!n.test(c.toString()))return"failure";if(58!==e[A.position])return"failure";switch(A.position++,p(e=>32===e||9===e,e,A),s(c)){
case"content-disposition":if(t=r=null,!m(e,Q,A))return"failure";if(A.position+=17,t=d(e,A),null===t)return"failure";if(m(e,h,A)){let t=A.position+h.length
;if(42===e[t]&&(A.position+=1,t+=1),61!==e[t]||34!==e[t+1])return"failure";if(A.position+=12,r=d(e,A),null===r)return"failure"}break;case"content-type":{
let t=p(e=>10!==e&&13!==e,e,A);t=f(t,!1,!0,e=>9===e||32===e),o=i(t);break}case"content-transfer-encoding":{let t=p(e=>10!==e&&13!==e,e,A)
;t=f(t,!1,!0,e=>9===e||32===e),a=i(t);break}default:p(e=>10!==e&&13!==e,e,A)}if(13!==e[A.position]&&10!==e[A.position+1])return"failure";A.position+=2}}
function d(e,A){g(34===e[A.position-1]);let t=p(e=>10!==e&&13!==e&&34!==e,e,A);return 34!==e[A.position]?null:(A.position++,
t=(new TextDecoder).decode(t).replace(/%0A/gi,"\n").replace(/%0D/gi,"\r").replace(/%22/g,'"'),t)}function p(e,A,t){let r=t.position
;for(;r<A.length&&e(A[r]);)++r;return A.subarray(t.position,t.position=r)}function f(e,A,t,r){let s=0,o=e.length-1;if(A)for(;s<e.length&&r(e[s]);)s++
;if(t)for(;o>0&&r(e[o]);)o--;return 0===s&&o===e.length-1?e:e.subarray(s,o+1)}function m(e,A,t){if(e.length<A.length)return!1
;for(let r=0;r<A.length;r++)if(A[r]!==e[t.position+r])return!1;return!0}e.exports={multipartFormDataParser:function(e,A){
g("failure"!==A&&"multipart/form-data"===A.essence);const t=A.parameters.get("boundary");if(void 0===t)return"failure"
;const s=Buffer.from(`--${t}`,"utf8"),n=[],i={position:0};for(;13===e[i.position]&&10===e[i.position+1];)i.position+=2;let E=e.length
;for(;10===e[E-1]&&13===e[E-2];)E-=2;for(E!==e.length&&(e=e.subarray(0,E));;){if(!e.subarray(i.position,i.position+s.length).equals(s))return"failure"
;if(i.position+=s.length,i.position===e.length-2&&m(e,u,i)||i.position===e.length-4&&m(e,B,i))return n
;if(13!==e[i.position]||10!==e[i.position+1])return"failure";i.position+=2;const A=I(e,i);if("failure"===A)return"failure"
;let t,E,{name:Q,filename:h,contentType:d,encoding:p}=A;i.position+=2;{const A=e.indexOf(s.subarray(2),i.position);if(-1===A)return"failure"
;t=e.subarray(i.position,A-4),i.position+=t.length,"base64"===p&&(t=Buffer.from(t.toString(),"base64"))}
if(13!==e[i.position]||10!==e[i.position+1])return"failure";i.position+=2,null!==h?(d??="text/plain",C(d)||(d=""),E=new l([t],h,{type:d})):E=o(Buffer.from(t)),
g(r(Q)),g("string"==typeof E&&r(E)||a(E)),n.push(c(Q,E,h))}},validateBoundary:function(e){const A=e.length;if(A<27||A>70)return!1;for(let t=0;t<A;++t){
const A=e.charCodeAt(t);if(!(A>=48&&A<=57||A>=65&&A<=90||A>=97&&A<=122||39===A||45===A||95===A))return!1}return!0}}}),3818:((e,A,t)=>{"use strict"
;const{isBlobLike:r,iteratorMixin:s}=t(1204),{kState:o}=t(3175),{kEnumerableProperty:n}=t(9500),{FileLike:i,isFileLike:a}=t(3486),{webidl:c}=t(4625),{File:g}=t(4573),E=t(7975),l=globalThis.File??g
;class FormData{constructor(e){if(c.util.markAsUncloneable(this),void 0!==e)throw c.errors.conversionFailed({prefix:"FormData constructor",
argument:"Argument 1",types:["undefined"]});this[o]=[]}append(e,A,t=void 0){c.brandCheck(this,FormData);const s="FormData.append"
;if(c.argumentLengthCheck(arguments,2,s),
3===arguments.length&&!r(A))throw new TypeError("Failed to execute 'append' on 'FormData': parameter 2 is not of type 'Blob'")
;const n=Q(e=c.converters.USVString(e,s,"name"),A=r(A)?c.converters.Blob(A,s,"value",{strict:!1
}):c.converters.USVString(A,s,"value"),t=3===arguments.length?c.converters.USVString(t,s,"filename"):void 0);this[o].push(n)}delete(e){
c.brandCheck(this,FormData);const A="FormData.delete";c.argumentLengthCheck(arguments,1,A),e=c.converters.USVString(e,A,"name"),
this[o]=this[o].filter(A=>A.name!==e)}get(e){c.brandCheck(this,FormData);const A="FormData.get";c.argumentLengthCheck(arguments,1,A),
e=c.converters.USVString(e,A,"name");const t=this[o].findIndex(A=>A.name===e);return-1===t?null:this[o][t].value}getAll(e){c.brandCheck(this,FormData)
;const A="FormData.getAll";return c.argumentLengthCheck(arguments,1,A),e=c.converters.USVString(e,A,"name"),this[o].filter(A=>A.name===e).map(e=>e.value)}
has(e){c.brandCheck(this,FormData);const A="FormData.has";return c.argumentLengthCheck(arguments,1,A),e=c.converters.USVString(e,A,"name"),
-1!==this[o].findIndex(A=>A.name===e)}set(e,A,t=void 0){c.brandCheck(this,FormData);const s="FormData.set";if(c.argumentLengthCheck(arguments,2,s),
3===arguments.length&&!r(A))throw new TypeError("Failed to execute 'set' on 'FormData': parameter 2 is not of type 'Blob'")
;e=c.converters.USVString(e,s,"name"),A=r(A)?c.converters.Blob(A,s,"name",{strict:!1}):c.converters.USVString(A,s,"name"),
t=3===arguments.length?c.converters.USVString(t,s,"name"):void 0;const n=Q(e,A,t),i=this[o].findIndex(A=>A.name===e)
;-1!==i?this[o]=[...this[o].slice(0,i),n,...this[o].slice(i+1).filter(A=>A.name!==e)]:this[o].push(n)}[E.inspect.custom](e,A){
const t=this[o].reduce((e,A)=>(e[A.name]?Array.isArray(e[A.name])?e[A.name].push(A.value):e[A.name]=[e[A.name],A.value]:e[A.name]=A.value,e),{__proto__:null})
;A.depth??=e,A.colors??=!0;const r=E.formatWithOptions(A,t);return`FormData ${r.slice(r.indexOf("]")+2)}`}}function Q(e,A,t){
if("string"==typeof A);else if(a(A)||(A=A instanceof Blob?new l([A],"blob",{type:A.type}):new i(A,"blob",{type:A.type})),void 0!==t){const e={type:A.type,
lastModified:A.lastModified};A=A instanceof g?new l([A],t,e):new i(A,t,e)}return{name:e,value:A}}s("FormData",FormData,o,"name","value"),
Object.defineProperties(FormData.prototype,{append:n,delete:n,get:n,getAll:n,has:n,set:n,[Symbol.toStringTag]:{value:"FormData",configurable:!0}}),e.exports={
FormData:FormData,makeEntry:Q}}),5311:(e=>{"use strict";const A=Symbol.for("undici.globalOrigin.1");e.exports={getGlobalOrigin:function(){return globalThis[A]},
setGlobalOrigin:function(e){if(void 0===e)return void Object.defineProperty(globalThis,A,{value:void 0,writable:!0,enumerable:!1,configurable:!1})
;const t=new URL(e);if("http:"!==t.protocol&&"https:"!==t.protocol)throw new TypeError(`Only http & https urls are allowed, received ${t.protocol}`)
;Object.defineProperty(globalThis,A,{value:t,writable:!0,enumerable:!1,configurable:!1})}}}),3408:((e,A,t)=>{"use strict"
;const{kConstruct:r}=t(8031),{kEnumerableProperty:s}=t(9500),{iteratorMixin:o,isValidHeaderName:n,isValidHeaderValue:i}=t(1204),{webidl:a}=t(4625),c=t(4589),g=t(7975),E=Symbol("headers map"),l=Symbol("headers map sorted")
;function Q(e){return 10===e||13===e||9===e||32===e}function h(e){let A=0,t=e.length;for(;t>A&&Q(e.charCodeAt(t-1));)--t;for(;t>A&&Q(e.charCodeAt(A));)++A
;return 0===A&&t===e.length?e:e.substring(A,t)}function u(e,A){if(Array.isArray(A))for(let t=0;t<A.length;++t){const r=A[t]
;if(2!==r.length)throw a.errors.exception({header:"Headers constructor",message:`expected name/value pair to be length 2, found ${r.length}.`});B(e,r[0],r[1])
}else{if("object"!=typeof A||null===A)throw a.errors.conversionFailed({prefix:"Headers constructor",argument:"Argument 1",
types:["sequence<sequence<ByteString>>","record<ByteString, ByteString>"]});{const t=Object.keys(A);for(let r=0;r<t.length;++r)B(e,t[r],A[t[r]])}}}
function B(e,A,t){if(t=h(t),!n(A))throw a.errors.invalidArgument({prefix:"Headers.append",value:A,type:"header name"});if(!i(t))throw a.errors.invalidArgument({
prefix:"Headers.append",value:t,type:"header value"});if("immutable"===I(e))throw new TypeError("immutable");return p(e).append(A,t,!1)}function C(e,A){
return e[0]<A[0]?-1:1}class HeadersList{cookies=null;constructor(e){e instanceof HeadersList?(this[E]=new Map(e[E]),this[l]=e[l],
this.cookies=null===e.cookies?null:[...e.cookies]):(this[E]=new Map(e),this[l]=null)}contains(e,A){return this[E].has(A?e:e.toLowerCase())}clear(){
this[E].clear(),this[l]=null,this.cookies=null}append(e,A,t){this[l]=null;const r=t?e:e.toLowerCase(),s=this[E].get(r);if(s){const e="cookie"===r?"; ":", "
;this[E].set(r,{name:s.name,value:`${s.value}${e}${A}`})}else this[E].set(r,{name:e,value:A});"set-cookie"===r&&(this.cookies??=[]).push(A)}set(e,A,t){
this[l]=null;const r=t?e:e.toLowerCase();"set-cookie"===r&&(this.cookies=[A]),this[E].set(r,{name:e,value:A})}delete(e,A){this[l]=null,A||(e=e.toLowerCase()),
"set-cookie"===e&&(this.cookies=null),this[E].delete(e)}get(e,A){return this[E].get(A?e:e.toLowerCase())?.value??null}*[Symbol.iterator](){
for(const{0:e,1:{value:A}}of this[E])yield[e,A]}get entries(){const e={};if(0!==this[E].size)for(const{name:A,value:t}of this[E].values())e[A]=t;return e}
rawValues(){return this[E].values()}get entriesList(){const e=[]
;if(0!==this[E].size)for(const{0:A,1:{name:t,value:r}}of this[E])if("set-cookie"===A)for(const A of this.cookies)e.push([t,A]);else e.push([t,r]);return e}
toSortedArray(){const e=this[E].size,A=new Array(e);if(e<=32){if(0===e)return A;const t=this[E][Symbol.iterator](),r=t.next().value;A[0]=[r[0],r[1].value],
c(null!==r[1].value);for(let r,s,o=1,n=0,i=0,a=0,g=0;o<e;++o){for(s=t.next().value,r=A[o]=[s[0],s[1].value],c(null!==r[1]),a=0,i=o;a<i;)g=a+(i-a>>1),
A[g][0]<=r[0]?a=g+1:i=g;if(o!==g){for(n=o;n>a;)A[n]=A[--n];A[a]=r}}if(!t.next().done)throw new TypeError("Unreachable");return A}{let e=0
;for(const{0:t,1:{value:r}}of this[E])A[e++]=[t,r],c(null!==r);return A.sort(C)}}}class Headers{#_;#W;constructor(e=void 0){a.util.markAsUncloneable(this),
e!==r&&(this.#W=new HeadersList,this.#_="none",void 0!==e&&u(this,e=a.converters.HeadersInit(e,"Headers contructor","init")))}append(e,A){
a.brandCheck(this,Headers),a.argumentLengthCheck(arguments,2,"Headers.append");const t="Headers.append"
;return B(this,e=a.converters.ByteString(e,t,"name"),A=a.converters.ByteString(A,t,"value"))}delete(e){a.brandCheck(this,Headers),
a.argumentLengthCheck(arguments,1,"Headers.delete");if(e=a.converters.ByteString(e,"Headers.delete","name"),!n(e))throw a.errors.invalidArgument({
prefix:"Headers.delete",value:e,type:"header name"});if("immutable"===this.#_)throw new TypeError("immutable");this.#W.contains(e,!1)&&this.#W.delete(e,!1)}
get(e){a.brandCheck(this,Headers),a.argumentLengthCheck(arguments,1,"Headers.get");const A="Headers.get";if(e=a.converters.ByteString(e,A,"name"),
!n(e))throw a.errors.invalidArgument({prefix:A,value:e,type:"header name"});return this.#W.get(e,!1)}has(e){a.brandCheck(this,Headers),
a.argumentLengthCheck(arguments,1,"Headers.has");const A="Headers.has";if(e=a.converters.ByteString(e,A,"name"),!n(e))throw a.errors.invalidArgument({prefix:A,
value:e,type:"header name"});return this.#W.contains(e,!1)}set(e,A){a.brandCheck(this,Headers),a.argumentLengthCheck(arguments,2,"Headers.set")
;const t="Headers.set";if(e=a.converters.ByteString(e,t,"name"),A=h(A=a.converters.ByteString(A,t,"value")),!n(e))throw a.errors.invalidArgument({prefix:t,
value:e,type:"header name"});if(!i(A))throw a.errors.invalidArgument({prefix:t,value:A,type:"header value"})
;if("immutable"===this.#_)throw new TypeError("immutable");this.#W.set(e,A,!1)}getSetCookie(){a.brandCheck(this,Headers);const e=this.#W.cookies
;return e?[...e]:[]}get[l](){if(this.#W[l])return this.#W[l];const e=[],A=this.#W.toSortedArray(),t=this.#W.cookies
;if(null===t||1===t.length)return this.#W[l]=A;for(let r=0;r<A.length;++r){const{0:s,1:o}=A[r]
;if("set-cookie"===s)for(let A=0;A<t.length;++A)e.push([s,t[A]]);else e.push([s,o])}return this.#W[l]=e}[g.inspect.custom](e,A){return A.depth??=e,
`Headers ${g.formatWithOptions(A,this.#W.entries)}`}static getHeadersGuard(e){return e.#_}static setHeadersGuard(e,A){e.#_=A}static getHeadersList(e){
return e.#W}static setHeadersList(e,A){e.#W=A}}const{getHeadersGuard:I,setHeadersGuard:d,getHeadersList:p,setHeadersList:f}=Headers
;Reflect.deleteProperty(Headers,"getHeadersGuard"),Reflect.deleteProperty(Headers,"setHeadersGuard"),Reflect.deleteProperty(Headers,"getHeadersList"),
Reflect.deleteProperty(Headers,"setHeadersList"),o("Headers",Headers,l,0,1),Object.defineProperties(Headers.prototype,{append:s,delete:s,get:s,has:s,set:s,
getSetCookie:s,[Symbol.toStringTag]:{value:"Headers",configurable:!0},[g.inspect.custom]:{enumerable:!1}}),a.converters.HeadersInit=function(e,A,t){
if("Object"===a.util.Type(e)){const r=Reflect.get(e,Symbol.iterator);if(!g.types.isProxy(e)&&r===Headers.prototype.entries)try{return p(e).entriesList}catch{}
return"function"==typeof r?a.converters["sequence<sequence<ByteString>>"](e,A,t,r.bind(e)):a.converters["record<ByteString, ByteString>"](e,A,t)}
throw a.errors.conversionFailed({prefix:"Headers constructor",argument:"Argument 1",types:["sequence<sequence<ByteString>>","record<ByteString, ByteString>"]})
},e.exports={fill:u,compareHeaderName:C,Headers:Headers,HeadersList:HeadersList,getHeadersGuard:I,setHeadersGuard:d,setHeadersList:f,getHeadersList:p}}),
4202:((e,A,t)=>{"use strict"
;const{makeNetworkError:r,makeAppropriateNetworkError:s,filterResponse:o,makeResponse:n,fromInnerResponse:i}=t(7287),{HeadersList:a}=t(3408),{Request:c,cloneRequest:g}=t(9683),E=t(8522),{bytesMatch:l,makePolicyContainer:Q,clonePolicyContainer:h,requestBadPort:u,TAOCheck:B,appendRequestOriginHeader:C,responseLocationURL:I,requestCurrentURL:d,setRequestReferrerPolicyOnRedirect:p,tryUpgradeRequestToAPotentiallyTrustworthyURL:f,createOpaqueTimingInfo:m,appendFetchMetadata:w,corsCheck:y,crossOriginResourcePolicyCheck:k,determineRequestsReferrer:D,coarsenedSharedCurrentTime:b,createDeferredPromise:R,isBlobLike:F,sameOrigin:T,isCancelled:S,isAborted:U,isErrorLike:N,fullyReadBody:M,readableStreamClose:L,isomorphicEncode:G,urlIsLocal:v,urlIsHttpHttpsScheme:Y,urlHasHttpsScheme:H,clampAndCoarsenConnectionTimingInfo:J,simpleRangeHeaderValue:O,buildContentRange:V,createInflate:x,extractMimeType:P}=t(1204),{kState:_,kDispatcher:W}=t(3175),q=t(4589),{safelyExtractBody:z,extractBody:Z}=t(1448),{redirectStatusSet:K,nullBodyStatus:j,safeMethodsSet:X,requestBodyHeader:$,subresourceSet:ee}=t(4219),Ae=t(8474),{Readable:te,pipeline:re,finished:se}=t(7075),{addAbortListener:oe,isErrored:ne,isReadable:ie,bufferToLowerCasedHeaderName:ae}=t(9500),{dataURLProcessor:ce,serializeAMimeType:ge,minimizeSupportedMimeType:Ee}=t(192),{getGlobalDispatcher:le}=t(1481),{webidl:Qe}=t(4625),{STATUS_CODES:he}=t(7067),ue=["GET","HEAD"],Be="undefined"!=typeof __UNDICI_IS_NODE__||"undefined"!=typeof esbuildDetection?"node":"undici"
;let Ce;class Fetch extends Ae{constructor(e){super(),this.dispatcher=e,this.connection=null,this.dump=!1,this.state="ongoing"}terminate(e){
"ongoing"===this.state&&(this.state="terminated",this.connection?.destroy(e),this.emit("terminated",e))}abort(e){"ongoing"===this.state&&(this.state="aborted",
e||(e=new DOMException("The operation was aborted.","AbortError")),this.serializedAbortReason=e,this.connection?.destroy(e),this.emit("terminated",e))}}
function Ie(e){de(e,"fetch")}function de(e,A="other"){if("error"===e.type&&e.aborted)return;if(!e.urlList?.length)return;const t=e.urlList[0]
;let r=e.timingInfo,s=e.cacheState;Y(t)&&null!==r&&(e.timingAllowPassed||(r=m({startTime:r.startTime}),s=""),r.endTime=b(),e.timingInfo=r,
pe(r,t.href,A,globalThis,s))}const pe=performance.markResourceTiming;function fe(e,A,t,r){if(e&&e.reject(r),
null!=A.body&&ie(A.body?.stream)&&A.body.stream.cancel(r).catch(e=>{if("ERR_INVALID_STATE"!==e.code)throw e}),null==t)return;const s=t[_]
;null!=s.body&&ie(s.body?.stream)&&s.body.stream.cancel(r).catch(e=>{if("ERR_INVALID_STATE"!==e.code)throw e})}
function me({request:e,processRequestBodyChunkLength:A,processRequestEndOfBody:t,processResponse:r,processResponseEndOfBody:s,processResponseConsumeBody:o,useParallelQueue:n=!1,dispatcher:i=le()}){
q(i);let a=null,c=!1;null!=e.client&&(a=e.client.globalObject,c=e.client.crossOriginIsolatedCapability);const g=b(c),E=m({startTime:g}),l={
controller:new Fetch(i),request:e,timingInfo:E,processRequestBodyChunkLength:A,processRequestEndOfBody:t,processResponse:r,processResponseConsumeBody:o,
processResponseEndOfBody:s,taskDestination:a,crossOriginIsolatedCapability:c};if(q(!e.body||e.body.stream),
"client"===e.window&&(e.window="Window"===e.client?.globalObject?.constructor?.name?e.client:"no-window"),"client"===e.origin&&(e.origin=e.client.origin),
"client"===e.policyContainer&&(null!=e.client?e.policyContainer=h(e.client.policyContainer):e.policyContainer=Q()),!e.headersList.contains("accept",!0)){
const A="*/*";e.headersList.append("accept",A,!0)}return e.headersList.contains("accept-language",!0)||e.headersList.append("accept-language","*",!0),
e.priority,ee.has(e.destination),we(l).catch(e=>{l.controller.terminate(e)}),l.controller}async function we(e,A=!1){const t=e.request;let s=null
;if(t.localURLsOnly&&!v(d(t))&&(s=r("local URLs only")),f(t),"blocked"===u(t)&&(s=r("bad port")),
""===t.referrerPolicy&&(t.referrerPolicy=t.policyContainer.referrerPolicy),"no-referrer"!==t.referrer&&(t.referrer=D(t)),null===s&&(s=await(async()=>{
const A=d(t);return T(A,t.url)&&"basic"===t.responseTainting||"data:"===A.protocol||"navigate"===t.mode||"websocket"===t.mode?(t.responseTainting="basic",
await ye(e)):"same-origin"===t.mode?r('request mode cannot be "same-origin"'):"no-cors"===t.mode?"follow"!==t.redirect?r('redirect mode cannot be "follow" for "no-cors" request'):(t.responseTainting="opaque",
await ye(e)):Y(d(t))?(t.responseTainting="cors",await be(e)):r("URL scheme must be a HTTP(S) scheme")})()),A)return s
;0===s.status||s.internalResponse||(t.responseTainting,
"basic"===t.responseTainting?s=o(s,"basic"):"cors"===t.responseTainting?s=o(s,"cors"):"opaque"===t.responseTainting?s=o(s,"opaque"):q(!1))
;let n=0===s.status?s:s.internalResponse;if(0===n.urlList.length&&n.urlList.push(...t.urlList),t.timingAllowFailed||(s.timingAllowPassed=!0),
"opaque"===s.type&&206===n.status&&n.rangeRequested&&!t.headers.contains("range",!0)&&(s=n=r()),
0===s.status||"HEAD"!==t.method&&"CONNECT"!==t.method&&!j.includes(n.status)||(n.body=null,e.controller.dump=!0),t.integrity){const A=A=>De(e,r(A))
;if("opaque"===t.responseTainting||null==s.body)return void A(s.error);const o=r=>{l(r,t.integrity)?(s.body=z(r)[0],De(e,s)):A("integrity mismatch")}
;await M(s.body,o,A)}else De(e,s)}function ye(e){if(S(e)&&0===e.request.redirectCount)return Promise.resolve(s(e));const{request:A}=e,{protocol:o}=d(A)
;switch(o){case"about:":return Promise.resolve(r("about scheme is not supported"));case"blob:":{Ce||(Ce=t(4573).resolveObjectURL);const e=d(A)
;if(0!==e.search.length)return Promise.resolve(r("NetworkError when attempting to fetch resource."));const s=Ce(e.toString())
;if("GET"!==A.method||!F(s))return Promise.resolve(r("invalid method"));const o=n(),i=s.size,a=G(`${i}`),c=s.type;if(A.headersList.contains("range",!0)){
o.rangeRequested=!0;const e=A.headersList.get("range",!0),t=O(e,!0);if("failure"===t)return Promise.resolve(r("failed to fetch the data URL"))
;let{rangeStartValue:n,rangeEndValue:a}=t;if(null===n)n=i-a,a=n+a-1;else{if(n>=i)return Promise.resolve(r("Range start is greater than the blob's size."))
;(null===a||a>=i)&&(a=i-1)}const g=s.slice(n,a,c),E=Z(g);o.body=E[0];const l=G(`${g.size}`),Q=V(n,a,i);o.status=206,o.statusText="Partial Content",
o.headersList.set("content-length",l,!0),o.headersList.set("content-type",c,!0),o.headersList.set("content-range",Q,!0)}else{const e=Z(s);o.statusText="OK",
o.body=e[0],o.headersList.set("content-length",a,!0),o.headersList.set("content-type",c,!0)}return Promise.resolve(o)}case"data:":{const e=d(A),t=ce(e)
;if("failure"===t)return Promise.resolve(r("failed to fetch the data URL"));const s=ge(t.mimeType);return Promise.resolve(n({statusText:"OK",
headersList:[["content-type",{name:"Content-Type",value:s}]],body:z(t.body)[0]}))}case"file:":return Promise.resolve(r("not implemented... yet..."))
;case"http:":case"https:":return be(e).catch(e=>r(e));default:return Promise.resolve(r("unknown scheme"))}}function ke(e,A){e.request.done=!0,
null!=e.processResponseDone&&queueMicrotask(()=>e.processResponseDone(A))}function De(e,A){let t=e.timingInfo;const r=()=>{const r=Date.now()
;"document"===e.request.destination&&(e.controller.fullTimingInfo=t),e.controller.reportTimingSteps=()=>{if("https:"!==e.request.url.protocol)return;t.endTime=r
;let s=A.cacheState;const o=A.bodyInfo;A.timingAllowPassed||(t=m(t),s="");let n=0;if("navigator"!==e.request.mode||!A.hasCrossOriginRedirects){n=A.status
;const e=P(A.headersList);"failure"!==e&&(o.contentType=Ee(e))}null!=e.request.initiatorType&&pe(t,e.request.url.href,e.request.initiatorType,globalThis,s,o,n)}
;const s=()=>{e.request.done=!0,null!=e.processResponseEndOfBody&&queueMicrotask(()=>e.processResponseEndOfBody(A)),
null!=e.request.initiatorType&&e.controller.reportTimingSteps()};queueMicrotask(()=>s())};null!=e.processResponse&&queueMicrotask(()=>{e.processResponse(A),
e.processResponse=null});const s="error"===A.type?A:A.internalResponse??A;null==s.body?r():se(s.body.stream,()=>{r()})}async function be(e){const A=e.request
;let t=null,s=null;const o=e.timingInfo;if(A.serviceWorkers,null===t){if("follow"===A.redirect&&(A.serviceWorkers="none"),s=t=await Fe(e),
"cors"===A.responseTainting&&"failure"===y(A,t))return r("cors failure");"failure"===B(A,t)&&(A.timingAllowFailed=!0)}
return"opaque"!==A.responseTainting&&"opaque"!==t.type||"blocked"!==k(A.origin,A.client,A.destination,s)?(K.has(s.status)&&("manual"!==A.redirect&&e.controller.connection.destroy(void 0,!1),
"error"===A.redirect?t=r("unexpected redirect"):"manual"===A.redirect?t=s:"follow"===A.redirect?t=await Re(e,t):q(!1)),t.timingInfo=o,t):r("blocked")}
function Re(e,A){const t=e.request,s=A.internalResponse?A.internalResponse:A;let o;try{if(o=I(s,d(t).hash),null==o)return A}catch(e){
return Promise.resolve(r(e))}if(!Y(o))return Promise.resolve(r("URL scheme must be a HTTP(S) scheme"))
;if(20===t.redirectCount)return Promise.resolve(r("redirect count exceeded"));if(t.redirectCount+=1,
"cors"===t.mode&&(o.username||o.password)&&!T(t,o))return Promise.resolve(r('cross origin not allowed for request mode "cors"'))
;if("cors"===t.responseTainting&&(o.username||o.password))return Promise.resolve(r('URL cannot contain credentials for request mode "cors"'))
;if(303!==s.status&&null!=t.body&&null==t.body.source)return Promise.resolve(r())
;if([301,302].includes(s.status)&&"POST"===t.method||303===s.status&&!ue.includes(t.method)){t.method="GET",t.body=null;for(const e of $)t.headersList.delete(e)
}T(d(t),o)||(t.headersList.delete("authorization",!0),t.headersList.delete("proxy-authorization",!0),t.headersList.delete("cookie",!0),
t.headersList.delete("host",!0)),null!=t.body&&(q(null!=t.body.source),t.body=z(t.body.source)[0]);const n=e.timingInfo
;return n.redirectEndTime=n.postRedirectStartTime=b(e.crossOriginIsolatedCapability),0===n.redirectStartTime&&(n.redirectStartTime=n.startTime),
t.urlList.push(o),p(t,s),we(e,!0)}async function Fe(e,A=!1,t=!1){const o=e.request;let n=null,i=null,a=null;"no-window"===o.window&&"error"===o.redirect?(n=e,
i=o):(i=g(o),n={...e},n.request=i);const c="include"===o.credentials||"same-origin"===o.credentials&&"basic"===o.responseTainting,E=i.body?i.body.length:null
;let l=null;if(null==i.body&&["POST","PUT"].includes(i.method)&&(l="0"),null!=E&&(l=G(`${E}`)),null!=l&&i.headersList.append("content-length",l,!0),
null!=E&&i.keepalive,i.referrer instanceof URL&&i.headersList.append("referer",G(i.referrer.href),!0),C(i),w(i),
i.headersList.contains("user-agent",!0)||i.headersList.append("user-agent",Be),
"default"===i.cache&&(i.headersList.contains("if-modified-since",!0)||i.headersList.contains("if-none-match",!0)||i.headersList.contains("if-unmodified-since",!0)||i.headersList.contains("if-match",!0)||i.headersList.contains("if-range",!0))&&(i.cache="no-store"),
"no-cache"!==i.cache||i.preventNoCacheCacheControlHeaderModification||i.headersList.contains("cache-control",!0)||i.headersList.append("cache-control","max-age=0",!0),
"no-store"!==i.cache&&"reload"!==i.cache||(i.headersList.contains("pragma",!0)||i.headersList.append("pragma","no-cache",!0),
i.headersList.contains("cache-control",!0)||i.headersList.append("cache-control","no-cache",!0)),
i.headersList.contains("range",!0)&&i.headersList.append("accept-encoding","identity",!0),
i.headersList.contains("accept-encoding",!0)||(H(d(i))?i.headersList.append("accept-encoding","br, gzip, deflate",!0):i.headersList.append("accept-encoding","gzip, deflate",!0)),
i.headersList.delete("host",!0),i.cache="no-store","no-store"!==i.cache&&i.cache,null==a){if("only-if-cached"===i.cache)return r("only if cached")
;const e=await Te(n,c,t);!X.has(i.method)&&e.status>=200&&e.status,null==a&&(a=e)}if(a.urlList=[...i.urlList],
i.headersList.contains("range",!0)&&(a.rangeRequested=!0),a.requestIncludesCredentials=c,
407===a.status)return"no-window"===o.window?r():S(e)?s(e):r("proxy authentication required");if(421===a.status&&!t&&(null==o.body||null!=o.body.source)){
if(S(e))return s(e);e.controller.connection.destroy(),a=await Fe(e,A,!0)}return a}async function Te(e,A=!1,t=!1){
q(!e.controller.connection||e.controller.connection.destroyed),e.controller.connection={abort:null,destroyed:!1,destroy(e,A=!0){
this.destroyed||(this.destroyed=!0,A&&this.abort?.(e??new DOMException("The operation was aborted.","AbortError")))}};const o=e.request;let i=null
;const c=e.timingInfo;o.cache="no-store";o.mode;let g=null
;if(null==o.body&&e.processRequestEndOfBody)queueMicrotask(()=>e.processRequestEndOfBody());else if(null!=o.body){const A=async function*(A){S(e)||(yield A,
e.processRequestBodyChunkLength?.(A.byteLength))},t=()=>{S(e)||e.processRequestEndOfBody&&e.processRequestEndOfBody()},r=A=>{
S(e)||("AbortError"===A.name?e.controller.abort():e.controller.terminate(A))};g=async function*(){try{for await(const e of o.body.stream)yield*A(e);t()
}catch(e){r(e)}}()}try{const{body:A,status:t,statusText:r,headersList:s,socket:l}=await function({body:A}){const t=d(o),r=e.controller.dispatcher
;return new Promise((s,n)=>r.dispatch({path:t.pathname+t.search,origin:t.origin,method:o.method,body:r.isMockActive?o.body&&(o.body.source||o.body.stream):A,
headers:o.headersList.entries,maxRedirections:0,upgrade:"websocket"===o.mode?"websocket":void 0},{body:null,abort:null,onConnect(A){
const{connection:t}=e.controller;c.finalConnectionTimingInfo=J(void 0,c.postRedirectStartTime,e.crossOriginIsolatedCapability),
t.destroyed?A(new DOMException("The operation was aborted.","AbortError")):(e.controller.on("terminated",A),this.abort=t.abort=A),
c.finalNetworkRequestStartTime=b(e.crossOriginIsolatedCapability)},onResponseStarted(){c.finalNetworkResponseStartTime=b(e.crossOriginIsolatedCapability)},
onHeaders(e,A,t,r){if(e<200)return;let n="";const i=new a;for(let e=0;e<A.length;e+=2)i.append(ae(A[e]),A[e+1].toString("latin1"),!0);n=i.get("location",!0)
;const c=[],g=n&&"follow"===o.redirect&&K.has(e);if("HEAD"!==o.method&&"CONNECT"!==o.method&&!j.includes(e)&&!g){
const e=i.get("content-encoding",!0),A=e?e.toLowerCase().split(","):[],t=5
;if(A.length>t)return this.abort(new Error(`too many content-encodings in response: ${A.length}, maximum allowed is ${t}`)),!0;for(let e=A.length-1;e>=0;--e){
const t=A[e].trim();if("x-gzip"===t||"gzip"===t)c.push(E.createGunzip({flush:E.constants.Z_SYNC_FLUSH,finishFlush:E.constants.Z_SYNC_FLUSH
}));else if("deflate"===t)c.push(x({flush:E.constants.Z_SYNC_FLUSH,finishFlush:E.constants.Z_SYNC_FLUSH}));else{if("br"!==t){c.length=0;break}
c.push(E.createBrotliDecompress({flush:E.constants.BROTLI_OPERATION_FLUSH,finishFlush:E.constants.BROTLI_OPERATION_FLUSH}))}}}this.body=new te({read:t})
;const l=this.onError.bind(this);return s({status:e,statusText:r,headersList:i,body:c.length?re(this.body,...c,e=>{e&&this.onError(e)
}).on("error",l):this.body.on("error",l)}),!0},onData(A){if(e.controller.dump)return;const t=A;return c.encodedBodySize+=t.byteLength,this.body.push(t)},
onComplete(){this.abort&&e.controller.off("terminated",this.abort),e.controller.ended=!0,this.body.push(null)},onError(A){
this.abort&&e.controller.off("terminated",this.abort),this.body?.destroy(A),e.controller.terminate(A),n(A)},onUpgrade(e,A,t){if(101!==e)return;const r=new a
;for(let e=0;e<A.length;e+=2)r.append(ae(A[e]),A[e+1].toString("latin1"),!0);return s({status:e,statusText:he[e],headersList:r,socket:t}),!0}}))}({body:g})
;if(l)i=n({status:t,statusText:r,headersList:s,socket:l});else{const o=A[Symbol.asyncIterator]();e.controller.next=()=>o.next(),i=n({status:t,statusText:r,
headersList:s})}}catch(A){return"AbortError"===A.name?(e.controller.connection.destroy(),s(e,A)):r(A)}const l=async()=>{await e.controller.resume()},Q=A=>{
S(e)||e.controller.abort(A)},h=new ReadableStream({async start(A){e.controller.controller=A},async pull(e){await l()},async cancel(e){await Q(e)},type:"bytes"})
;return i.body={stream:h,source:null,length:null},e.controller.resume||e.controller.on("terminated",function(A){U(e)?(i.aborted=!0,
ie(h)&&e.controller.controller.error(e.controller.serializedAbortReason)):ie(h)&&e.controller.controller.error(new TypeError("terminated",{cause:N(A)?A:void 0
}));e.controller.connection.destroy()}),e.controller.resume=async()=>{for(;;){let A,t;try{const{done:t,value:r}=await e.controller.next();if(U(e))break
;A=t?void 0:r}catch(r){e.controller.ended&&!c.encodedBodySize?A=void 0:(A=r,t=!0)}if(void 0===A)return L(e.controller.controller),void ke(e,i)
;if(c.decodedBodySize+=A?.byteLength??0,t)return void e.controller.terminate(A);const r=new Uint8Array(A);if(r.byteLength&&e.controller.controller.enqueue(r),
ne(h))return void e.controller.terminate();if(e.controller.controller.desiredSize<=0)return}},i}e.exports={fetch:function(e,A=void 0){
Qe.argumentLengthCheck(arguments,1,"globalThis.fetch");let t,r=R();try{t=new c(e,A)}catch(e){return r.reject(e),r.promise}const s=t[_]
;if(t.signal.aborted)return fe(r,s,null,t.signal.reason),r.promise;const o=s.client.globalObject
;"ServiceWorkerGlobalScope"===o?.constructor?.name&&(s.serviceWorkers="none");let n=null,a=!1,g=null;return oe(t.signal,()=>{a=!0,q(null!=g),
g.abort(t.signal.reason);const e=n?.deref();fe(r,s,e,t.signal.reason)}),g=me({request:s,processResponseEndOfBody:Ie,processResponse:e=>{
a||(e.aborted?fe(r,s,n,g.serializedAbortReason):"error"!==e.type?(n=new WeakRef(i(e,"immutable")),r.resolve(n.deref()),
r=null):r.reject(new TypeError("fetch failed",{cause:e.error})))},dispatcher:t[W]}),r.promise},Fetch:Fetch,fetching:me,finalizeAndReportTiming:de}}),
9683:((e,A,t)=>{"use strict"
;const{extractBody:r,mixinBody:s,cloneBody:o,bodyUnusable:n}=t(1448),{Headers:i,fill:a,HeadersList:c,setHeadersGuard:g,getHeadersGuard:E,setHeadersList:l,getHeadersList:Q}=t(3408),{FinalizationRegistry:h}=t(8905)(),u=t(9500),B=t(7975),{isValidHTTPToken:C,sameOrigin:I,environmentSettingsObject:d}=t(1204),{forbiddenMethodsSet:p,corsSafeListedMethodsSet:f,referrerPolicy:m,requestRedirect:w,requestMode:y,requestCredentials:k,requestCache:D,requestDuplex:b}=t(4219),{kEnumerableProperty:R,normalizedMethodRecordsBase:F,normalizedMethodRecords:T}=u,{kHeaders:S,kSignal:U,kState:N,kDispatcher:M}=t(3175),{webidl:L}=t(4625),{URLSerializer:G}=t(192),{kConstruct:v}=t(8031),Y=t(4589),{getMaxListeners:H,setMaxListeners:J,getEventListeners:O,defaultMaxListeners:V}=t(8474),x=Symbol("abortController"),P=new h(({signal:e,abort:A})=>{
e.removeEventListener("abort",A)}),_=new WeakMap;function W(e){return function A(){const t=e.deref();if(void 0!==t){P.unregister(A),
this.removeEventListener("abort",A),t.abort(this.reason);const e=_.get(t.signal);if(void 0!==e){if(0!==e.size){for(const A of e){const e=A.deref()
;void 0!==e&&e.abort(this.reason)}e.clear()}_.delete(t.signal)}}}}let q=!1;class Request{constructor(e,A={}){if(L.util.markAsUncloneable(this),e===v)return
;const t="Request constructor";L.argumentLengthCheck(arguments,1,t),e=L.converters.RequestInfo(e,t,"input"),A=L.converters.RequestInit(A,t,"init")
;let s=null,o=null;const E=d.settingsObject.baseUrl;let h=null;if("string"==typeof e){let t;this[M]=A.dispatcher;try{t=new URL(e,E)}catch(A){
throw new TypeError("Failed to parse URL from "+e,{cause:A})}
if(t.username||t.password)throw new TypeError("Request cannot be constructed from a URL that includes credentials: "+e);s=z({urlList:[t]}),o="cors"
}else this[M]=A.dispatcher||e[M],Y(e instanceof Request),s=e[N],h=e[U];const B=d.settingsObject.origin;let m="client"
;if("EnvironmentSettingsObject"===s.window?.constructor?.name&&I(s.window,B)&&(m=s.window),
null!=A.window)throw new TypeError(`'window' option '${m}' must be null`);"window"in A&&(m="no-window"),s=z({method:s.method,headersList:s.headersList,
unsafeRequest:s.unsafeRequest,client:d.settingsObject,window:m,priority:s.priority,origin:s.origin,referrer:s.referrer,referrerPolicy:s.referrerPolicy,
mode:s.mode,credentials:s.credentials,cache:s.cache,redirect:s.redirect,integrity:s.integrity,keepalive:s.keepalive,reloadNavigation:s.reloadNavigation,
historyNavigation:s.historyNavigation,urlList:[...s.urlList]});const w=0!==Object.keys(A).length;if(w&&("navigate"===s.mode&&(s.mode="same-origin"),
s.reloadNavigation=!1,s.historyNavigation=!1,s.origin="client",s.referrer="client",s.referrerPolicy="",s.url=s.urlList[s.urlList.length-1],s.urlList=[s.url]),
void 0!==A.referrer){const e=A.referrer;if(""===e)s.referrer="no-referrer";else{let A;try{A=new URL(e,E)}catch(A){
throw new TypeError(`Referrer "${e}" is not a valid URL.`,{cause:A})}
"about:"===A.protocol&&"client"===A.hostname||B&&!I(A,d.settingsObject.baseUrl)?s.referrer="client":s.referrer=A}}let y
;if(void 0!==A.referrerPolicy&&(s.referrerPolicy=A.referrerPolicy),y=void 0!==A.mode?A.mode:o,"navigate"===y)throw L.errors.exception({
header:"Request constructor",message:"invalid request mode navigate."});if(null!=y&&(s.mode=y),void 0!==A.credentials&&(s.credentials=A.credentials),
void 0!==A.cache&&(s.cache=A.cache),
"only-if-cached"===s.cache&&"same-origin"!==s.mode)throw new TypeError("'only-if-cached' can be set only with 'same-origin' mode")
;if(void 0!==A.redirect&&(s.redirect=A.redirect),null!=A.integrity&&(s.integrity=String(A.integrity)),void 0!==A.keepalive&&(s.keepalive=Boolean(A.keepalive)),
void 0!==A.method){let e=A.method;const t=T[e];if(void 0!==t)s.method=t;else{if(!C(e))throw new TypeError(`'${e}' is not a valid HTTP method.`)
;const A=e.toUpperCase();if(p.has(A))throw new TypeError(`'${e}' HTTP method is unsupported.`);e=F[A]??e,s.method=e}
q||"patch"!==s.method||(process.emitWarning("Using `patch` is highly likely to result in a `405 Method Not Allowed`. `PATCH` is much more likely to succeed.",{
code:"UNDICI-FETCH-patch"}),q=!0)}void 0!==A.signal&&(h=A.signal),this[N]=s;const k=new AbortController;if(this[U]=k.signal,null!=h){
if(!h||"boolean"!=typeof h.aborted||"function"!=typeof h.addEventListener)throw new TypeError("Failed to construct 'Request': member signal is not of type AbortSignal.")
;if(h.aborted)k.abort(h.reason);else{this[x]=k;const e=W(new WeakRef(k));try{("function"==typeof H&&H(h)===V||O(h,"abort").length>=V)&&J(1500,h)}catch{}
u.addAbortListener(h,e),P.register(k,{signal:h,abort:e},e)}}if(this[S]=new i(v),l(this[S],s.headersList),g(this[S],"request"),"no-cors"===y){
if(!f.has(s.method))throw new TypeError(`'${s.method} is unsupported in no-cors mode.`);g(this[S],"request-no-cors")}if(w){
const e=Q(this[S]),t=void 0!==A.headers?A.headers:new c(e);if(e.clear(),t instanceof c){for(const{name:A,value:r}of t.rawValues())e.append(A,r,!1)
;e.cookies=t.cookies}else a(this[S],t)}const D=e instanceof Request?e[N].body:null
;if(!(null==A.body&&null==D||"GET"!==s.method&&"HEAD"!==s.method))throw new TypeError("Request with GET/HEAD method cannot have body.");let b=null
;if(null!=A.body){const[e,t]=r(A.body,s.keepalive);b=e,t&&!Q(this[S]).contains("content-type",!0)&&this[S].append("content-type",t)}const R=b??D
;if(null!=R&&null==R.source){if(null!=b&&null==A.duplex)throw new TypeError("RequestInit: duplex option is required when sending a body.")
;if("same-origin"!==s.mode&&"cors"!==s.mode)throw new TypeError('If request is made from ReadableStream, mode should be "same-origin" or "cors"')
;s.useCORSPreflightFlag=!0}let G=R;if(null==b&&null!=D){
if(n(e))throw new TypeError("Cannot construct a Request with a Request object that has already been used.");const A=new TransformStream;D.stream.pipeThrough(A),
G={source:D.source,length:D.length,stream:A.readable}}this[N].body=G}get method(){return L.brandCheck(this,Request),this[N].method}get url(){
return L.brandCheck(this,Request),G(this[N].url)}get headers(){return L.brandCheck(this,Request),this[S]}get destination(){return L.brandCheck(this,Request),
this[N].destination}get referrer(){
return L.brandCheck(this,Request),"no-referrer"===this[N].referrer?"":"client"===this[N].referrer?"about:client":this[N].referrer.toString()}
get referrerPolicy(){return L.brandCheck(this,Request),this[N].referrerPolicy}get mode(){return L.brandCheck(this,Request),this[N].mode}get credentials(){
return this[N].credentials}get cache(){return L.brandCheck(this,Request),this[N].cache}get redirect(){return L.brandCheck(this,Request),this[N].redirect}
get integrity(){return L.brandCheck(this,Request),this[N].integrity}get keepalive(){return L.brandCheck(this,Request),this[N].keepalive}
get isReloadNavigation(){return L.brandCheck(this,Request),this[N].reloadNavigation}get isHistoryNavigation(){return L.brandCheck(this,Request),
this[N].historyNavigation}get signal(){return L.brandCheck(this,Request),this[U]}get body(){return L.brandCheck(this,Request),
this[N].body?this[N].body.stream:null}get bodyUsed(){return L.brandCheck(this,Request),!!this[N].body&&u.isDisturbed(this[N].body.stream)}get duplex(){
return L.brandCheck(this,Request),"half"}clone(){if(L.brandCheck(this,Request),n(this))throw new TypeError("unusable");const e=Z(this[N]),A=new AbortController
;if(this.signal.aborted)A.abort(this.signal.reason);else{let e=_.get(this.signal);void 0===e&&(e=new Set,_.set(this.signal,e));const t=new WeakRef(A);e.add(t),
u.addAbortListener(A.signal,W(t))}return K(e,A.signal,E(this[S]))}[B.inspect.custom](e,A){null===A.depth&&(A.depth=2),A.colors??=!0;const t={method:this.method,
url:this.url,headers:this.headers,destination:this.destination,referrer:this.referrer,referrerPolicy:this.referrerPolicy,mode:this.mode,
credentials:this.credentials,cache:this.cache,redirect:this.redirect,integrity:this.integrity,keepalive:this.keepalive,
isReloadNavigation:this.isReloadNavigation,isHistoryNavigation:this.isHistoryNavigation,signal:this.signal};return`Request ${B.formatWithOptions(A,t)}`}}
function z(e){return{method:e.method??"GET",localURLsOnly:e.localURLsOnly??!1,unsafeRequest:e.unsafeRequest??!1,body:e.body??null,client:e.client??null,
reservedClient:e.reservedClient??null,replacesClientId:e.replacesClientId??"",window:e.window??"client",keepalive:e.keepalive??!1,
serviceWorkers:e.serviceWorkers??"all",initiator:e.initiator??"",destination:e.destination??"",priority:e.priority??null,origin:e.origin??"client",
policyContainer:e.policyContainer??"client",referrer:e.referrer??"client",referrerPolicy:e.referrerPolicy??"",mode:e.mode??"no-cors",
useCORSPreflightFlag:e.useCORSPreflightFlag??!1,credentials:e.credentials??"same-origin",useCredentials:e.useCredentials??!1,cache:e.cache??"default",
redirect:e.redirect??"follow",integrity:e.integrity??"",cryptoGraphicsNonceMetadata:e.cryptoGraphicsNonceMetadata??"",parserMetadata:e.parserMetadata??"",
reloadNavigation:e.reloadNavigation??!1,historyNavigation:e.historyNavigation??!1,userActivation:e.userActivation??!1,taintedOrigin:e.taintedOrigin??!1,
redirectCount:e.redirectCount??0,responseTainting:e.responseTainting??"basic",
preventNoCacheCacheControlHeaderModification:e.preventNoCacheCacheControlHeaderModification??!1,done:e.done??!1,timingAllowFailed:e.timingAllowFailed??!1,
urlList:e.urlList,url:e.urlList[0],headersList:e.headersList?new c(e.headersList):new c}}function Z(e){const A=z({...e,body:null})
;return null!=e.body&&(A.body=o(A,e.body)),A}function K(e,A,t){const r=new Request(v);return r[N]=e,r[U]=A,r[S]=new i(v),l(r[S],e.headersList),g(r[S],t),r}
s(Request),Object.defineProperties(Request.prototype,{method:R,url:R,headers:R,redirect:R,clone:R,signal:R,duplex:R,destination:R,body:R,bodyUsed:R,
isHistoryNavigation:R,isReloadNavigation:R,keepalive:R,integrity:R,cache:R,credentials:R,attribute:R,referrerPolicy:R,referrer:R,mode:R,[Symbol.toStringTag]:{
value:"Request",configurable:!0}}),L.converters.Request=L.interfaceConverter(Request),L.converters.RequestInfo=function(e,A,t){
return"string"==typeof e?L.converters.USVString(e,A,t):e instanceof Request?L.converters.Request(e,A,t):L.converters.USVString(e,A,t)},
L.converters.AbortSignal=L.interfaceConverter(AbortSignal),L.converters.RequestInit=L.dictionaryConverter([{key:"method",converter:L.converters.ByteString},{
key:"headers",converter:L.converters.HeadersInit},{key:"body",converter:L.nullableConverter(L.converters.BodyInit)},{key:"referrer",
converter:L.converters.USVString},{key:"referrerPolicy",converter:L.converters.DOMString,allowedValues:m},{key:"mode",converter:L.converters.DOMString,
allowedValues:y},{key:"credentials",converter:L.converters.DOMString,allowedValues:k},{key:"cache",converter:L.converters.DOMString,allowedValues:D},{
key:"redirect",converter:L.converters.DOMString,allowedValues:w},{key:"integrity",converter:L.converters.DOMString},{key:"keepalive",
converter:L.converters.boolean},{key:"signal",converter:L.nullableConverter(e=>L.converters.AbortSignal(e,"RequestInit","signal",{strict:!1}))},{key:"window",
converter:L.converters.any},{key:"duplex",converter:L.converters.DOMString,allowedValues:b},{key:"dispatcher",converter:L.converters.any}]),e.exports={
Request:Request,makeRequest:z,fromInnerRequest:K,cloneRequest:Z}}),7287:((e,A,t)=>{"use strict"
;const{Headers:r,HeadersList:s,fill:o,getHeadersGuard:n,setHeadersGuard:i,setHeadersList:a}=t(3408),{extractBody:c,cloneBody:g,mixinBody:E,hasFinalizationRegistry:l,streamRegistry:Q,bodyUnusable:h}=t(1448),u=t(9500),B=t(7975),{kEnumerableProperty:C}=u,{isValidReasonPhrase:I,isCancelled:d,isAborted:p,isBlobLike:f,serializeJavascriptValueToJSONString:m,isErrorLike:w,isomorphicEncode:y,environmentSettingsObject:k}=t(1204),{redirectStatusSet:D,nullBodyStatus:b}=t(4219),{kState:R,kHeaders:F}=t(3175),{webidl:T}=t(4625),{FormData:S}=t(3818),{URLSerializer:U}=t(192),{kConstruct:N}=t(8031),M=t(4589),{types:L}=t(7975),G=new TextEncoder("utf-8")
;class Response{static error(){return x(H(),"immutable")}static json(e,A={}){T.argumentLengthCheck(arguments,1,"Response.json"),
null!==A&&(A=T.converters.ResponseInit(A));const t=G.encode(m(e)),r=c(t),s=x(Y({}),"response");return V(s,A,{body:r[0],type:"application/json"}),s}
static redirect(e,A=302){let t;T.argumentLengthCheck(arguments,1,"Response.redirect"),e=T.converters.USVString(e),A=T.converters["unsigned short"](A);try{
t=new URL(e,k.settingsObject.baseUrl)}catch(A){throw new TypeError(`Failed to parse URL from ${e}`,{cause:A})}
if(!D.has(A))throw new RangeError(`Invalid status code ${A}`);const r=x(Y({}),"immutable");r[R].status=A;const s=y(U(t))
;return r[R].headersList.append("location",s,!0),r}constructor(e=null,A={}){if(T.util.markAsUncloneable(this),e===N)return
;null!==e&&(e=T.converters.BodyInit(e)),A=T.converters.ResponseInit(A),this[R]=Y({}),this[F]=new r(N),i(this[F],"response"),a(this[F],this[R].headersList)
;let t=null;if(null!=e){const[A,r]=c(e);t={body:A,type:r}}V(this,A,t)}get type(){return T.brandCheck(this,Response),this[R].type}get url(){
T.brandCheck(this,Response);const e=this[R].urlList,A=e[e.length-1]??null;return null===A?"":U(A,!0)}get redirected(){return T.brandCheck(this,Response),
this[R].urlList.length>1}get status(){return T.brandCheck(this,Response),this[R].status}get ok(){return T.brandCheck(this,Response),
this[R].status>=200&&this[R].status<=299}get statusText(){return T.brandCheck(this,Response),this[R].statusText}get headers(){
return T.brandCheck(this,Response),this[F]}get body(){return T.brandCheck(this,Response),this[R].body?this[R].body.stream:null}get bodyUsed(){
return T.brandCheck(this,Response),!!this[R].body&&u.isDisturbed(this[R].body.stream)}clone(){if(T.brandCheck(this,Response),h(this))throw T.errors.exception({
header:"Response.clone",message:"Body has already been consumed."});const e=v(this[R])
;return l&&this[R].body?.stream&&Q.register(this,new WeakRef(this[R].body.stream)),x(e,n(this[F]))}[B.inspect.custom](e,A){null===A.depth&&(A.depth=2),
A.colors??=!0;const t={status:this.status,statusText:this.statusText,headers:this.headers,body:this.body,bodyUsed:this.bodyUsed,ok:this.ok,
redirected:this.redirected,type:this.type,url:this.url};return`Response ${B.formatWithOptions(A,t)}`}}function v(e){
if(e.internalResponse)return O(v(e.internalResponse),e.type);const A=Y({...e,body:null});return null!=e.body&&(A.body=g(A,e.body)),A}function Y(e){return{
aborted:!1,rangeRequested:!1,timingAllowPassed:!1,requestIncludesCredentials:!1,type:"default",status:200,timingInfo:null,cacheState:"",statusText:"",...e,
headersList:e?.headersList?new s(e?.headersList):new s,urlList:e?.urlList?[...e.urlList]:[]}}function H(e){return Y({type:"error",status:0,
error:w(e)?e:new Error(e?String(e):e),aborted:e&&"AbortError"===e.name})}function J(e,A){return A={internalResponse:e,...A},new Proxy(e,{
get:(e,t)=>t in A?A[t]:e[t],set:(e,t,r)=>(M(!(t in A)),e[t]=r,!0)})}function O(e,A){return"basic"===A?J(e,{type:"basic",headersList:e.headersList
}):"cors"===A?J(e,{type:"cors",headersList:e.headersList}):"opaque"===A?J(e,{type:"opaque",urlList:Object.freeze([]),status:0,statusText:"",body:null
}):"opaqueredirect"===A?J(e,{type:"opaqueredirect",status:0,statusText:"",headersList:[],body:null}):void M(!1)}function V(e,A,t){
if(null!==A.status&&(A.status<200||A.status>599))throw new RangeError('init["status"] must be in the range of 200 to 599, inclusive.')
;if("statusText"in A&&null!=A.statusText&&!I(String(A.statusText)))throw new TypeError("Invalid statusText")
;if("status"in A&&null!=A.status&&(e[R].status=A.status),"statusText"in A&&null!=A.statusText&&(e[R].statusText=A.statusText),
"headers"in A&&null!=A.headers&&o(e[F],A.headers),t){if(b.includes(e.status))throw T.errors.exception({header:"Response constructor",
message:`Invalid response status code ${e.status}`})
;e[R].body=t.body,null==t.type||e[R].headersList.contains("content-type",!0)||e[R].headersList.append("content-type",t.type,!0)}}function x(e,A){
const t=new Response(N);return t[R]=e,t[F]=new r(N),a(t[F],e.headersList),i(t[F],A),l&&e.body?.stream&&Q.register(t,new WeakRef(e.body.stream)),t}E(Response),
Object.defineProperties(Response.prototype,{type:C,url:C,status:C,ok:C,redirected:C,statusText:C,headers:C,clone:C,body:C,bodyUsed:C,[Symbol.toStringTag]:{
value:"Response",configurable:!0}}),Object.defineProperties(Response,{json:C,redirect:C,error:C}),
T.converters.ReadableStream=T.interfaceConverter(ReadableStream),T.converters.FormData=T.interfaceConverter(S),
T.converters.URLSearchParams=T.interfaceConverter(URLSearchParams),T.converters.XMLHttpRequestBodyInit=function(e,A,t){
return"string"==typeof e?T.converters.USVString(e,A,t):f(e)?T.converters.Blob(e,A,t,{strict:!1
}):ArrayBuffer.isView(e)||L.isArrayBuffer(e)?T.converters.BufferSource(e,A,t):u.isFormDataLike(e)?T.converters.FormData(e,A,t,{strict:!1
}):e instanceof URLSearchParams?T.converters.URLSearchParams(e,A,t):T.converters.DOMString(e,A,t)},T.converters.BodyInit=function(e,A,t){
return e instanceof ReadableStream?T.converters.ReadableStream(e,A,t):e?.[Symbol.asyncIterator]?e:T.converters.XMLHttpRequestBodyInit(e,A,t)},
T.converters.ResponseInit=T.dictionaryConverter([{key:"status",converter:T.converters["unsigned short"],defaultValue:()=>200},{key:"statusText",
converter:T.converters.ByteString,defaultValue:()=>""},{key:"headers",converter:T.converters.HeadersInit}]),e.exports={isNetworkError:function(e){
return"error"===e.type&&0===e.status},makeNetworkError:H,makeResponse:Y,makeAppropriateNetworkError:function(e,A=null){return M(d(e)),
p(e)?H(Object.assign(new DOMException("The operation was aborted.","AbortError"),{cause:A})):H(Object.assign(new DOMException("Request was cancelled."),{cause:A
}))},filterResponse:O,Response:Response,cloneResponse:v,fromInnerResponse:x}}),3175:(e=>{"use strict";e.exports={kUrl:Symbol("url"),kHeaders:Symbol("headers"),
kSignal:Symbol("signal"),kState:Symbol("state"),kDispatcher:Symbol("dispatcher")}}),1204:((e,A,t)=>{"use strict"
;const{Transform:r}=t(7075),s=t(8522),{redirectStatusSet:o,referrerPolicySet:n,badPortsSet:i}=t(4219),{getGlobalOrigin:a}=t(5311),{collectASequenceOfCodePoints:c,collectAnHTTPQuotedString:g,removeChars:E,parseMIMEType:l}=t(192),{performance:Q}=t(643),{isBlobLike:h,ReadableStreamFrom:u,isValidHTTPToken:B,normalizedMethodRecordsBase:C}=t(9500),I=t(4589),{isUint8Array:d}=t(3429),{webidl:p}=t(4625)
;let f,m=[];try{f=t(7598);const e=["sha256","sha384","sha512"];m=f.getHashes().filter(A=>e.includes(A))}catch{}function w(e){const A=e.urlList,t=A.length
;return 0===t?null:A[t-1].toString()}function y(e){for(let A=0;A<e.length;++A){const t=e.charCodeAt(A);if(t>126||t<32)return!1}return!0}function k(e){
return Buffer.from(e,"binary").toString("utf8")}function D(e){return e.urlList[e.urlList.length-1]}const b=B;function R(e){
return!1===("\t"===e[0]||" "===e[0]||"\t"===e[e.length-1]||" "===e[e.length-1]||e.includes("\n")||e.includes("\r")||e.includes("\0"))}function F(e,A){return e}
function T(){return{referrerPolicy:"strict-origin-when-cross-origin"}}function S(e,A){return I(e instanceof URL),
"file:"===(e=new URL(e)).protocol||"about:"===e.protocol||"blank:"===e.protocol?"no-referrer":(e.username="",e.password="",e.hash="",A&&(e.pathname="",
e.search=""),e)}function U(e){
return e instanceof URL&&("about:blank"===e.href||"about:srcdoc"===e.href||("data:"===e.protocol||("file:"===e.protocol||function(e){
if(null==e||"null"===e)return!1;const A=new URL(e);if("https:"===A.protocol||"wss:"===A.protocol)return!0
;if(/^127(?:\.[0-9]+){0,2}\.[0-9]+$|^\[(?:0*:)*?:?0*1\]$/.test(A.hostname)||"localhost"===A.hostname||A.hostname.includes("localhost.")||A.hostname.endsWith(".localhost"))return!0
;return!1}(e.origin))))}const N=/(?<algo>sha256|sha384|sha512)-((?<hash>[A-Za-z0-9+/]+|[A-Za-z0-9_-]+)={0,2}(?:\s|$)( +[!-~]*)?)?/i;function M(e){const A=[]
;let t=!0;for(const r of e.split(" ")){t=!1;const e=N.exec(r);if(null===e||void 0===e.groups||void 0===e.groups.algo)continue
;const s=e.groups.algo.toLowerCase();m.includes(s)&&A.push(e.groups)}return!0===t?"no metadata":A}function L(e){let A=e[0].algo;if("5"===A[3])return A
;for(let t=1;t<e.length;++t){const r=e[t];if("5"===r.algo[3]){A="sha512";break}"3"!==A[3]&&("3"===r.algo[3]&&(A="sha384"))}return A}function G(e,A){
if(1===e.length)return e;let t=0;for(let r=0;r<e.length;++r)e[r].algo===A&&(e[t++]=e[r]);return e.length=t,e}function v(e,A){if(e.length!==A.length)return!1
;for(let t=0;t<e.length;++t)if(e[t]!==A[t]){if("+"===e[t]&&"-"===A[t]||"/"===e[t]&&"_"===A[t])continue;return!1}return!0}function Y(e,A){
return e.origin===A.origin&&"null"===e.origin||e.protocol===A.protocol&&e.hostname===A.hostname&&e.port===A.port}
const H=Object.getPrototypeOf(Object.getPrototypeOf([][Symbol.iterator]()));function J(e,A,t=0,r=1){class FastIterableIterator{#q;#z;#Z;constructor(e,A){
this.#q=e,this.#z=A,this.#Z=0}next(){
if("object"!=typeof this||null===this||!(#q in this))throw new TypeError(`'next' called on an object that does not implement interface ${e} Iterator.`)
;const s=this.#Z,o=this.#q[A];if(s>=o.length)return{value:void 0,done:!0};const{[t]:n,[r]:i}=o[s];let a;switch(this.#Z=s+1,this.#z){case"key":a=n;break
;case"value":a=i;break;case"key+value":a=[n,i]}return{value:a,done:!1}}}return delete FastIterableIterator.prototype.constructor,
Object.setPrototypeOf(FastIterableIterator.prototype,H),Object.defineProperties(FastIterableIterator.prototype,{[Symbol.toStringTag]:{writable:!1,enumerable:!1,
configurable:!0,value:`${e} Iterator`},next:{writable:!0,enumerable:!0,configurable:!0}}),function(e,A){return new FastIterableIterator(e,A)}}
const O=/[^\x00-\xFF]/;function V(e){return I(!O.test(e)),e}async function x(e){const A=[];let t=0;for(;;){const{done:r,value:s}=await e.read()
;if(r)return Buffer.concat(A,t);if(!d(s))throw new TypeError("Received non-Uint8Array chunk");A.push(s),t+=s.length}}function P(e){
return"string"==typeof e&&":"===e[5]&&"h"===e[0]&&"t"===e[1]&&"t"===e[2]&&"p"===e[3]&&"s"===e[4]||"https:"===e.protocol}function _(e){I("protocol"in e)
;const A=e.protocol;return"http:"===A||"https:"===A}class InflateStream extends r{#K;constructor(e){super(),this.#K=e}_transform(e,A,t){
if(!this._inflateStream){if(0===e.length)return void t();this._inflateStream=8==(15&e[0])?s.createInflate(this.#K):s.createInflateRaw(this.#K),
this._inflateStream.on("data",this.push.bind(this)),this._inflateStream.on("end",()=>this.push(null)),this._inflateStream.on("error",e=>this.destroy(e))}
this._inflateStream.write(e,A,t)}_final(e){this._inflateStream&&(this._inflateStream.end(),this._inflateStream=null),e()}}function W(e){const A=e,t={position:0
},r=[];let s="";for(;t.position<A.length;){if(s+=c(e=>'"'!==e&&","!==e,A,t),t.position<A.length)if(34===A.charCodeAt(t.position)){if(s+=g(A,t),
t.position<A.length)continue}else I(44===A.charCodeAt(t.position)),t.position++;s=E(s,!0,!0,e=>9===e||32===e),r.push(s),s=""}return r}function q(e,A){
const t=A.get(e,!0);return null===t?null:W(t)}const z=new TextDecoder;class EnvironmentSettingsObjectBase{get baseUrl(){return a()}get origin(){
return this.baseUrl?.origin}policyContainer=T()}const Z=new class EnvironmentSettingsObject{settingsObject=new EnvironmentSettingsObjectBase};e.exports={
isAborted:function(e){return"aborted"===e.controller.state},isCancelled:function(e){return"aborted"===e.controller.state||"terminated"===e.controller.state},
isValidEncodedURL:y,createDeferredPromise:function(){let e,A;return{promise:new Promise((t,r)=>{e=t,A=r}),resolve:e,reject:A}},ReadableStreamFrom:u,
tryUpgradeRequestToAPotentiallyTrustworthyURL:function(e){},clampAndCoarsenConnectionTimingInfo:function(e,A,t){return!e?.startTime||e.startTime<A?{
domainLookupStartTime:A,domainLookupEndTime:A,connectionStartTime:A,connectionEndTime:A,secureConnectionStartTime:A,
ALPNNegotiatedProtocol:e?.ALPNNegotiatedProtocol}:{domainLookupStartTime:F(e.domainLookupStartTime),domainLookupEndTime:F(e.domainLookupEndTime),
connectionStartTime:F(e.connectionStartTime),connectionEndTime:F(e.connectionEndTime),secureConnectionStartTime:F(e.secureConnectionStartTime),
ALPNNegotiatedProtocol:e.ALPNNegotiatedProtocol}},coarsenedSharedCurrentTime:function(e){return F(Q.now())},determineRequestsReferrer:function(e){
const A=e.referrerPolicy;I(A);let t=null;if("client"===e.referrer){const e=a();if(!e||"null"===e.origin)return"no-referrer";t=new URL(e)
}else e.referrer instanceof URL&&(t=e.referrer);let r=S(t);const s=S(t,!0);r.toString().length>4096&&(r=s);const o=Y(e,r),n=U(r)&&!U(e.url);switch(A){
case"origin":return null!=s?s:S(t,!0);case"unsafe-url":return r;case"same-origin":return o?s:"no-referrer";case"origin-when-cross-origin":return o?r:s
;case"strict-origin-when-cross-origin":{const A=D(e);return Y(r,A)?r:U(r)&&!U(A)?"no-referrer":s}default:return n?"no-referrer":s}},makePolicyContainer:T,
clonePolicyContainer:function(e){return{referrerPolicy:e.referrerPolicy}},appendFetchMetadata:function(e){let A=null;A=e.mode,
e.headersList.set("sec-fetch-mode",A,!0)},appendRequestOriginHeader:function(e){let A=e.origin
;if("client"!==A&&void 0!==A)if("cors"===e.responseTainting||"websocket"===e.mode)e.headersList.append("origin",A,!0);else if("GET"!==e.method&&"HEAD"!==e.method){
switch(e.referrerPolicy){case"no-referrer":A=null;break;case"no-referrer-when-downgrade":case"strict-origin":case"strict-origin-when-cross-origin":
e.origin&&P(e.origin)&&!P(D(e))&&(A=null);break;case"same-origin":Y(e,D(e))||(A=null)}e.headersList.append("origin",A,!0)}},TAOCheck:function(){return"success"
},corsCheck:function(){return"success"},crossOriginResourcePolicyCheck:function(){return"allowed"},createOpaqueTimingInfo:function(e){return{
startTime:e.startTime??0,redirectStartTime:0,redirectEndTime:0,postRedirectStartTime:e.startTime??0,finalServiceWorkerStartTime:0,
finalNetworkResponseStartTime:0,finalNetworkRequestStartTime:0,endTime:0,encodedBodySize:0,decodedBodySize:0,finalConnectionTimingInfo:null}},
setRequestReferrerPolicyOnRedirect:function(e,A){const{headersList:t}=A,r=(t.get("referrer-policy",!0)??"").split(",");let s=""
;if(r.length>0)for(let e=r.length;0!==e;e--){const A=r[e-1].trim();if(n.has(A)){s=A;break}}""!==s&&(e.referrerPolicy=s)},isValidHTTPToken:B,
requestBadPort:function(e){const A=D(e);return _(A)&&i.has(A.port)?"blocked":"allowed"},requestCurrentURL:D,responseURL:w,responseLocationURL:function(e,A){
if(!o.has(e.status))return null;let t=e.headersList.get("location",!0);return null!==t&&R(t)&&(y(t)||(t=k(t)),t=new URL(t,w(e))),t&&!t.hash&&(t.hash=A),t},
isBlobLike:h,isURLPotentiallyTrustworthy:U,isValidReasonPhrase:function(e){for(let A=0;A<e.length;++A){const t=e.charCodeAt(A)
;if(!(9===t||t>=32&&t<=126||t>=128&&t<=255))return!1}return!0},sameOrigin:Y,normalizeMethod:function(e){return C[e.toLowerCase()]??e},
serializeJavascriptValueToJSONString:function(e){const A=JSON.stringify(e);if(void 0===A)throw new TypeError("Value is not JSON serializable")
;return I("string"==typeof A),A},iteratorMixin:function(e,A,t,r=0,s=1){const o=J(e,t,r,s),n={keys:{writable:!0,enumerable:!0,configurable:!0,value:function(){
return p.brandCheck(this,A),o(this,"key")}},values:{writable:!0,enumerable:!0,configurable:!0,value:function(){return p.brandCheck(this,A),o(this,"value")}},
entries:{writable:!0,enumerable:!0,configurable:!0,value:function(){return p.brandCheck(this,A),o(this,"key+value")}},forEach:{writable:!0,enumerable:!0,
configurable:!0,value:function(t,r=globalThis){if(p.brandCheck(this,A),p.argumentLengthCheck(arguments,1,`${e}.forEach`),
"function"!=typeof t)throw new TypeError(`Failed to execute 'forEach' on '${e}': parameter 1 is not of type 'Function'.`)
;for(const{0:e,1:A}of o(this,"key+value"))t.call(r,A,e,this)}}};return Object.defineProperties(A.prototype,{...n,[Symbol.iterator]:{writable:!0,enumerable:!1,
configurable:!0,value:n.entries.value}})},createIterator:J,isValidHeaderName:b,isValidHeaderValue:R,isErrorLike:function(e){
return e instanceof Error||"Error"===e?.constructor?.name||"DOMException"===e?.constructor?.name},fullyReadBody:async function(e,A,t){const r=A,s=t;let o;try{
o=e.stream.getReader()}catch(e){return void s(e)}try{r(await x(o))}catch(e){s(e)}},bytesMatch:function(e,A){if(void 0===f)return!0;const t=M(A)
;if("no metadata"===t)return!0;if(0===t.length)return!0;const r=G(t,L(t));for(const A of r){const t=A.algo,r=A.hash
;let s=f.createHash(t).update(e).digest("base64");if("="===s[s.length-1]&&(s="="===s[s.length-2]?s.slice(0,-2):s.slice(0,-1)),v(s,r))return!0}return!1},
isReadableStreamLike:function(e){return e instanceof ReadableStream||"ReadableStream"===e[Symbol.toStringTag]&&"function"==typeof e.tee},
readableStreamClose:function(e){try{e.close(),e.byobRequest?.respond(0)}catch(e){
if(!e.message.includes("Controller is already closed")&&!e.message.includes("ReadableStream is already closed"))throw e}},isomorphicEncode:V,
urlIsLocal:function(e){I("protocol"in e);const A=e.protocol;return"about:"===A||"blob:"===A||"data:"===A},urlHasHttpsScheme:P,urlIsHttpHttpsScheme:_,
readAllBytes:x,simpleRangeHeaderValue:function(e,A){const t=e;if(!t.startsWith("bytes"))return"failure";const r={position:5};if(A&&c(e=>"\t"===e||" "===e,t,r),
61!==t.charCodeAt(r.position))return"failure";r.position++,A&&c(e=>"\t"===e||" "===e,t,r);const s=c(e=>{const A=e.charCodeAt(0);return A>=48&&A<=57
},t,r),o=s.length?Number(s):null;if(A&&c(e=>"\t"===e||" "===e,t,r),45!==t.charCodeAt(r.position))return"failure";r.position++,A&&c(e=>"\t"===e||" "===e,t,r)
;const n=c(e=>{const A=e.charCodeAt(0);return A>=48&&A<=57},t,r),i=n.length?Number(n):null;return r.position<t.length||null===i&&null===o||o>i?"failure":{
rangeStartValue:o,rangeEndValue:i}},buildContentRange:function(e,A,t){let r="bytes ";return r+=V(`${e}`),r+="-",r+=V(`${A}`),r+="/",r+=V(`${t}`),r},
parseMetadata:M,createInflate:function(e){return new InflateStream(e)},extractMimeType:function(e){let A=null,t=null,r=null;const s=q("content-type",e)
;if(null===s)return"failure";for(const e of s){const s=l(e);"failure"!==s&&"*/*"!==s.essence&&(r=s,r.essence!==t?(A=null,
r.parameters.has("charset")&&(A=r.parameters.get("charset")),t=r.essence):r.parameters.has("charset")||null===A||r.parameters.set("charset",A))}
return null==r?"failure":r},getDecodeSplit:q,utf8DecodeBytes:function(e){return 0===e.length?"":(239===e[0]&&187===e[1]&&191===e[2]&&(e=e.subarray(3)),
z.decode(e))},environmentSettingsObject:Z}}),4625:((e,A,t)=>{"use strict"
;const{types:r,inspect:s}=t(7975),{markAsUncloneable:o}=t(5919),{toUSVString:n}=t(9500),i={converters:{},util:{},errors:{}};i.errors.exception=function(e){
return new TypeError(`${e.header}: ${e.message}`)},i.errors.conversionFailed=function(e){
const A=1===e.types.length?"":" one of",t=`${e.argument} could not be converted to${A}: ${e.types.join(", ")}.`;return i.errors.exception({header:e.prefix,
message:t})},i.errors.invalidArgument=function(e){return i.errors.exception({header:e.prefix,message:`"${e.value}" is an invalid ${e.type}.`})},
i.brandCheck=function(e,A,t){if(!1!==t?.strict){if(!(e instanceof A)){const e=new TypeError("Illegal invocation");throw e.code="ERR_INVALID_THIS",e}
}else if(e?.[Symbol.toStringTag]!==A.prototype[Symbol.toStringTag]){const e=new TypeError("Illegal invocation");throw e.code="ERR_INVALID_THIS",e}},
i.argumentLengthCheck=function({length:e},A,t){if(e<A)throw i.errors.exception({message:`${A} argument${1!==A?"s":""} required, but${e?" only":""} ${e} found.`,
header:t})},i.illegalConstructor=function(){throw i.errors.exception({header:"TypeError",message:"Illegal constructor"})},i.util.Type=function(e){
switch(typeof e){case"undefined":return"Undefined";case"boolean":return"Boolean";case"string":return"String";case"symbol":return"Symbol";case"number":
return"Number";case"bigint":return"BigInt";case"function":case"object":return null===e?"Null":"Object"}},i.util.markAsUncloneable=o||(()=>{}),
i.util.ConvertToInt=function(e,A,t,r){let s,o;64===A?(s=Math.pow(2,53)-1,o="unsigned"===t?0:Math.pow(-2,53)+1):"unsigned"===t?(o=0,
s=Math.pow(2,A)-1):(o=Math.pow(-2,A)-1,s=Math.pow(2,A-1)-1);let n=Number(e);if(0===n&&(n=0),!0===r?.enforceRange){
if(Number.isNaN(n)||n===Number.POSITIVE_INFINITY||n===Number.NEGATIVE_INFINITY)throw i.errors.exception({header:"Integer conversion",
message:`Could not convert ${i.util.Stringify(e)} to an integer.`});if(n=i.util.IntegerPart(n),n<o||n>s)throw i.errors.exception({header:"Integer conversion",
message:`Value must be between ${o}-${s}, got ${n}.`});return n}
return Number.isNaN(n)||!0!==r?.clamp?Number.isNaN(n)||0===n&&Object.is(0,n)||n===Number.POSITIVE_INFINITY||n===Number.NEGATIVE_INFINITY?0:(n=i.util.IntegerPart(n),
n%=Math.pow(2,A),"signed"===t&&n>=Math.pow(2,A)-1?n-Math.pow(2,A):n):(n=Math.min(Math.max(n,o),s),n=Math.floor(n)%2==0?Math.floor(n):Math.ceil(n),n)},
i.util.IntegerPart=function(e){const A=Math.floor(Math.abs(e));return e<0?-1*A:A},i.util.Stringify=function(e){switch(i.util.Type(e)){case"Symbol":
return`Symbol(${e.description})`;case"Object":return s(e);case"String":return`"${e}"`;default:return`${e}`}},i.sequenceConverter=function(e){return(A,t,r,s)=>{
if("Object"!==i.util.Type(A))throw i.errors.exception({header:t,message:`${r} (${i.util.Stringify(A)}) is not iterable.`})
;const o="function"==typeof s?s():A?.[Symbol.iterator]?.(),n=[];let a=0;if(void 0===o||"function"!=typeof o.next)throw i.errors.exception({header:t,
message:`${r} is not iterable.`});for(;;){const{done:A,value:s}=o.next();if(A)break;n.push(e(s,t,`${r}[${a++}]`))}return n}},i.recordConverter=function(e,A){
return(t,s,o)=>{if("Object"!==i.util.Type(t))throw i.errors.exception({header:s,message:`${o} ("${i.util.Type(t)}") is not an Object.`});const n={}
;if(!r.isProxy(t)){const r=[...Object.getOwnPropertyNames(t),...Object.getOwnPropertySymbols(t)];for(const i of r){const r=e(i,s,o),a=A(t[i],s,o);n[r]=a}
return n}const a=Reflect.ownKeys(t);for(const r of a){const i=Reflect.getOwnPropertyDescriptor(t,r);if(i?.enumerable){const i=e(r,s,o),a=A(t[r],s,o);n[i]=a}}
return n}},i.interfaceConverter=function(e){return(A,t,r,s)=>{if(!1!==s?.strict&&!(A instanceof e))throw i.errors.exception({header:t,
message:`Expected ${r} ("${i.util.Stringify(A)}") to be an instance of ${e.name}.`});return A}},i.dictionaryConverter=function(e){return(A,t,r)=>{
const s=i.util.Type(A),o={};if("Null"===s||"Undefined"===s)return o;if("Object"!==s)throw i.errors.exception({header:t,
message:`Expected ${A} to be one of: Null, Undefined, Object.`});for(const s of e){const{key:e,defaultValue:n,required:a,converter:c}=s
;if(!0===a&&!Object.hasOwn(A,e))throw i.errors.exception({header:t,message:`Missing required key "${e}".`});let g=A[e];const E=Object.hasOwn(s,"defaultValue")
;if(E&&null!==g&&(g??=n()),a||E||void 0!==g){if(g=c(g,t,`${r}.${e}`),s.allowedValues&&!s.allowedValues.includes(g))throw i.errors.exception({header:t,
message:`${g} is not an accepted type. Expected one of ${s.allowedValues.join(", ")}.`});o[e]=g}}return o}},i.nullableConverter=function(e){
return(A,t,r)=>null===A?A:e(A,t,r)},i.converters.DOMString=function(e,A,t,r){if(null===e&&r?.legacyNullToEmptyString)return""
;if("symbol"==typeof e)throw i.errors.exception({header:A,message:`${t} is a symbol, which cannot be converted to a DOMString.`});return String(e)},
i.converters.ByteString=function(e,A,t){const r=i.converters.DOMString(e,A,t)
;for(let e=0;e<r.length;e++)if(r.charCodeAt(e)>255)throw new TypeError(`Cannot convert argument to a ByteString because the character at index ${e} has a value of ${r.charCodeAt(e)} which is greater than 255.`)
;return r},i.converters.USVString=n,i.converters.boolean=function(e){return Boolean(e)},i.converters.any=function(e){return e},
i.converters["long long"]=function(e,A,t){return i.util.ConvertToInt(e,64,"signed",void 0,A,t)},i.converters["unsigned long long"]=function(e,A,t){
return i.util.ConvertToInt(e,64,"unsigned",void 0,A,t)},i.converters["unsigned long"]=function(e,A,t){return i.util.ConvertToInt(e,32,"unsigned",void 0,A,t)},
i.converters["unsigned short"]=function(e,A,t,r){return i.util.ConvertToInt(e,16,"unsigned",r,A,t)},i.converters.ArrayBuffer=function(e,A,t,s){
if("Object"!==i.util.Type(e)||!r.isAnyArrayBuffer(e))throw i.errors.conversionFailed({prefix:A,argument:`${t} ("${i.util.Stringify(e)}")`,types:["ArrayBuffer"]
});if(!1===s?.allowShared&&r.isSharedArrayBuffer(e))throw i.errors.exception({header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."})
;if(e.resizable||e.growable)throw i.errors.exception({header:"ArrayBuffer",message:"Received a resizable ArrayBuffer."});return e},
i.converters.TypedArray=function(e,A,t,s,o){if("Object"!==i.util.Type(e)||!r.isTypedArray(e)||e.constructor.name!==A.name)throw i.errors.conversionFailed({
prefix:t,argument:`${s} ("${i.util.Stringify(e)}")`,types:[A.name]});if(!1===o?.allowShared&&r.isSharedArrayBuffer(e.buffer))throw i.errors.exception({
header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."});if(e.buffer.resizable||e.buffer.growable)throw i.errors.exception({header:"ArrayBuffer",
message:"Received a resizable ArrayBuffer."});return e},i.converters.DataView=function(e,A,t,s){
if("Object"!==i.util.Type(e)||!r.isDataView(e))throw i.errors.exception({header:A,message:`${t} is not a DataView.`})
;if(!1===s?.allowShared&&r.isSharedArrayBuffer(e.buffer))throw i.errors.exception({header:"ArrayBuffer",message:"SharedArrayBuffer is not allowed."})
;if(e.buffer.resizable||e.buffer.growable)throw i.errors.exception({header:"ArrayBuffer",message:"Received a resizable ArrayBuffer."});return e},
i.converters.BufferSource=function(e,A,t,s){if(r.isAnyArrayBuffer(e))return i.converters.ArrayBuffer(e,A,t,{...s,allowShared:!1})
;if(r.isTypedArray(e))return i.converters.TypedArray(e,e.constructor,A,t,{...s,allowShared:!1});if(r.isDataView(e))return i.converters.DataView(e,A,t,{...s,
allowShared:!1});throw i.errors.conversionFailed({prefix:A,argument:`${t} ("${i.util.Stringify(e)}")`,types:["BufferSource"]})},
i.converters["sequence<ByteString>"]=i.sequenceConverter(i.converters.ByteString),
i.converters["sequence<sequence<ByteString>>"]=i.sequenceConverter(i.converters["sequence<ByteString>"]),
i.converters["record<ByteString, ByteString>"]=i.recordConverter(i.converters.ByteString,i.converters.ByteString),e.exports={webidl:i}}),1691:(e=>{"use strict"
;e.exports={getEncoding:function(e){if(!e)return"failure";switch(e.trim().toLowerCase()){case"unicode-1-1-utf-8":case"unicode11utf8":case"unicode20utf8":
case"utf-8":case"utf8":case"x-unicode20utf8":return"UTF-8";case"866":case"cp866":case"csibm866":case"ibm866":return"IBM866";case"csisolatin2":case"iso-8859-2":
case"iso-ir-101":case"iso8859-2":case"iso88592":case"iso_8859-2":case"iso_8859-2:1987":case"l2":case"latin2":return"ISO-8859-2";case"csisolatin3":
case"iso-8859-3":case"iso-ir-109":case"iso8859-3":case"iso88593":case"iso_8859-3":case"iso_8859-3:1988":case"l3":case"latin3":return"ISO-8859-3"
;case"csisolatin4":case"iso-8859-4":case"iso-ir-110":case"iso8859-4":case"iso88594":case"iso_8859-4":case"iso_8859-4:1988":case"l4":case"latin4":
return"ISO-8859-4";case"csisolatincyrillic":case"cyrillic":case"iso-8859-5":case"iso-ir-144":case"iso8859-5":case"iso88595":case"iso_8859-5":
case"iso_8859-5:1988":return"ISO-8859-5";case"arabic":case"asmo-708":case"csiso88596e":case"csiso88596i":case"csisolatinarabic":case"ecma-114":case"iso-8859-6":
case"iso-8859-6-e":case"iso-8859-6-i":case"iso-ir-127":case"iso8859-6":case"iso88596":case"iso_8859-6":case"iso_8859-6:1987":return"ISO-8859-6"
;case"csisolatingreek":case"ecma-118":case"elot_928":case"greek":case"greek8":case"iso-8859-7":case"iso-ir-126":case"iso8859-7":case"iso88597":case"iso_8859-7":
case"iso_8859-7:1987":case"sun_eu_greek":return"ISO-8859-7";case"csiso88598e":case"csisolatinhebrew":case"hebrew":case"iso-8859-8":case"iso-8859-8-e":
case"iso-ir-138":case"iso8859-8":case"iso88598":case"iso_8859-8":case"iso_8859-8:1988":case"visual":return"ISO-8859-8";case"csiso88598i":case"iso-8859-8-i":
case"logical":return"ISO-8859-8-I";case"csisolatin6":case"iso-8859-10":case"iso-ir-157":case"iso8859-10":case"iso885910":case"l6":case"latin6":
return"ISO-8859-10";case"iso-8859-13":case"iso8859-13":case"iso885913":return"ISO-8859-13";case"iso-8859-14":case"iso8859-14":case"iso885914":
return"ISO-8859-14";case"csisolatin9":case"iso-8859-15":case"iso8859-15":case"iso885915":case"iso_8859-15":case"l9":return"ISO-8859-15";case"iso-8859-16":
return"ISO-8859-16";case"cskoi8r":case"koi":case"koi8":case"koi8-r":case"koi8_r":return"KOI8-R";case"koi8-ru":case"koi8-u":return"KOI8-U";case"csmacintosh":
case"mac":case"macintosh":case"x-mac-roman":return"macintosh";case"iso-8859-11":case"iso8859-11":case"iso885911":case"tis-620":case"windows-874":
return"windows-874";case"cp1250":case"windows-1250":case"x-cp1250":return"windows-1250";case"cp1251":case"windows-1251":case"x-cp1251":return"windows-1251"
;case"ansi_x3.4-1968":case"ascii":case"cp1252":case"cp819":case"csisolatin1":case"ibm819":case"iso-8859-1":case"iso-ir-100":case"iso8859-1":case"iso88591":
case"iso_8859-1":case"iso_8859-1:1987":case"l1":case"latin1":case"us-ascii":case"windows-1252":case"x-cp1252":return"windows-1252";case"cp1253":
case"windows-1253":case"x-cp1253":return"windows-1253";case"cp1254":case"csisolatin5":case"iso-8859-9":case"iso-ir-148":case"iso8859-9":case"iso88599":
case"iso_8859-9":case"iso_8859-9:1989":case"l5":case"latin5":case"windows-1254":case"x-cp1254":return"windows-1254";case"cp1255":case"windows-1255":
case"x-cp1255":return"windows-1255";case"cp1256":case"windows-1256":case"x-cp1256":return"windows-1256";case"cp1257":case"windows-1257":case"x-cp1257":
return"windows-1257";case"cp1258":case"windows-1258":case"x-cp1258":return"windows-1258";case"x-mac-cyrillic":case"x-mac-ukrainian":return"x-mac-cyrillic"
;case"chinese":case"csgb2312":case"csiso58gb231280":case"gb2312":case"gb_2312":case"gb_2312-80":case"gbk":case"iso-ir-58":case"x-gbk":return"GBK";case"gb18030":
return"gb18030";case"big5":case"big5-hkscs":case"cn-big5":case"csbig5":case"x-x-big5":return"Big5";case"cseucpkdfmtjapanese":case"euc-jp":case"x-euc-jp":
return"EUC-JP";case"csiso2022jp":case"iso-2022-jp":return"ISO-2022-JP";case"csshiftjis":case"ms932":case"ms_kanji":case"shift-jis":case"shift_jis":case"sjis":
case"windows-31j":case"x-sjis":return"Shift_JIS";case"cseuckr":case"csksc56011987":case"euc-kr":case"iso-ir-149":case"korean":case"ks_c_5601-1987":
case"ks_c_5601-1989":case"ksc5601":case"ksc_5601":case"windows-949":return"EUC-KR";case"csiso2022kr":case"hz-gb-2312":case"iso-2022-cn":case"iso-2022-cn-ext":
case"iso-2022-kr":case"replacement":return"replacement";case"unicodefffe":case"utf-16be":return"UTF-16BE";case"csunicode":case"iso-10646-ucs-2":case"ucs-2":
case"unicode":case"unicodefeff":case"utf-16":case"utf-16le":return"UTF-16LE";case"x-user-defined":return"x-user-defined";default:return"failure"}}}}),
6575:((e,A,t)=>{"use strict"
;const{staticPropertyDescriptors:r,readOperation:s,fireAProgressEvent:o}=t(6014),{kState:n,kError:i,kResult:a,kEvents:c,kAborted:g}=t(8445),{webidl:E}=t(4625),{kEnumerableProperty:l}=t(9500)
;class FileReader extends EventTarget{constructor(){super(),this[n]="empty",this[a]=null,this[i]=null,this[c]={loadend:null,error:null,abort:null,load:null,
progress:null,loadstart:null}}readAsArrayBuffer(e){E.brandCheck(this,FileReader),E.argumentLengthCheck(arguments,1,"FileReader.readAsArrayBuffer"),
e=E.converters.Blob(e,{strict:!1}),s(this,e,"ArrayBuffer")}readAsBinaryString(e){E.brandCheck(this,FileReader),
E.argumentLengthCheck(arguments,1,"FileReader.readAsBinaryString"),e=E.converters.Blob(e,{strict:!1}),s(this,e,"BinaryString")}readAsText(e,A=void 0){
E.brandCheck(this,FileReader),E.argumentLengthCheck(arguments,1,"FileReader.readAsText"),e=E.converters.Blob(e,{strict:!1}),
void 0!==A&&(A=E.converters.DOMString(A,"FileReader.readAsText","encoding")),s(this,e,"Text",A)}readAsDataURL(e){E.brandCheck(this,FileReader),
E.argumentLengthCheck(arguments,1,"FileReader.readAsDataURL"),e=E.converters.Blob(e,{strict:!1}),s(this,e,"DataURL")}abort(){
"empty"!==this[n]&&"done"!==this[n]?("loading"===this[n]&&(this[n]="done",this[a]=null),this[g]=!0,o("abort",this),
"loading"!==this[n]&&o("loadend",this)):this[a]=null}get readyState(){switch(E.brandCheck(this,FileReader),this[n]){case"empty":return this.EMPTY;case"loading":
return this.LOADING;case"done":return this.DONE}}get result(){return E.brandCheck(this,FileReader),this[a]}get error(){return E.brandCheck(this,FileReader),
this[i]}get onloadend(){return E.brandCheck(this,FileReader),this[c].loadend}set onloadend(e){E.brandCheck(this,FileReader),
this[c].loadend&&this.removeEventListener("loadend",this[c].loadend),"function"==typeof e?(this[c].loadend=e,
this.addEventListener("loadend",e)):this[c].loadend=null}get onerror(){return E.brandCheck(this,FileReader),this[c].error}set onerror(e){
E.brandCheck(this,FileReader),this[c].error&&this.removeEventListener("error",this[c].error),"function"==typeof e?(this[c].error=e,
this.addEventListener("error",e)):this[c].error=null}get onloadstart(){return E.brandCheck(this,FileReader),this[c].loadstart}set onloadstart(e){
E.brandCheck(this,FileReader),this[c].loadstart&&this.removeEventListener("loadstart",this[c].loadstart),"function"==typeof e?(this[c].loadstart=e,
this.addEventListener("loadstart",e)):this[c].loadstart=null}get onprogress(){return E.brandCheck(this,FileReader),this[c].progress}set onprogress(e){
E.brandCheck(this,FileReader),this[c].progress&&this.removeEventListener("progress",this[c].progress),"function"==typeof e?(this[c].progress=e,
this.addEventListener("progress",e)):this[c].progress=null}get onload(){return E.brandCheck(this,FileReader),this[c].load}set onload(e){
E.brandCheck(this,FileReader),this[c].load&&this.removeEventListener("load",this[c].load),"function"==typeof e?(this[c].load=e,
this.addEventListener("load",e)):this[c].load=null}get onabort(){return E.brandCheck(this,FileReader),this[c].abort}set onabort(e){
E.brandCheck(this,FileReader),this[c].abort&&this.removeEventListener("abort",this[c].abort),"function"==typeof e?(this[c].abort=e,
this.addEventListener("abort",e)):this[c].abort=null}}FileReader.EMPTY=FileReader.prototype.EMPTY=0,FileReader.LOADING=FileReader.prototype.LOADING=1,
FileReader.DONE=FileReader.prototype.DONE=2,Object.defineProperties(FileReader.prototype,{EMPTY:r,LOADING:r,DONE:r,readAsArrayBuffer:l,readAsBinaryString:l,
readAsText:l,readAsDataURL:l,abort:l,readyState:l,result:l,error:l,onloadstart:l,onprogress:l,onload:l,onabort:l,onerror:l,onloadend:l,[Symbol.toStringTag]:{
value:"FileReader",writable:!1,enumerable:!1,configurable:!0}}),Object.defineProperties(FileReader,{EMPTY:r,LOADING:r,DONE:r}),e.exports={FileReader:FileReader}
}),9393:((e,A,t)=>{"use strict";const{webidl:r}=t(4625),s=Symbol("ProgressEvent state");class ProgressEvent extends Event{constructor(e,A={}){
super(e=r.converters.DOMString(e,"ProgressEvent constructor","type"),A=r.converters.ProgressEventInit(A??{})),this[s]={lengthComputable:A.lengthComputable,
loaded:A.loaded,total:A.total}}get lengthComputable(){return r.brandCheck(this,ProgressEvent),this[s].lengthComputable}get loaded(){
return r.brandCheck(this,ProgressEvent),this[s].loaded}get total(){return r.brandCheck(this,ProgressEvent),this[s].total}}
r.converters.ProgressEventInit=r.dictionaryConverter([{key:"lengthComputable",converter:r.converters.boolean,defaultValue:()=>!1},{key:"loaded",
converter:r.converters["unsigned long long"],defaultValue:()=>0},{key:"total",converter:r.converters["unsigned long long"],defaultValue:()=>0},{key:"bubbles",
converter:r.converters.boolean,defaultValue:()=>!1},{key:"cancelable",converter:r.converters.boolean,defaultValue:()=>!1},{key:"composed",
converter:r.converters.boolean,defaultValue:()=>!1}]),e.exports={ProgressEvent:ProgressEvent}}),8445:(e=>{"use strict";e.exports={
kState:Symbol("FileReader state"),kResult:Symbol("FileReader result"),kError:Symbol("FileReader error"),
kLastProgressEventFired:Symbol("FileReader last progress event fired timestamp"),kEvents:Symbol("FileReader events"),kAborted:Symbol("FileReader aborted")}}),
6014:((e,A,t)=>{"use strict"
;const{kState:r,kError:s,kResult:o,kAborted:n,kLastProgressEventFired:i}=t(8445),{ProgressEvent:a}=t(9393),{getEncoding:c}=t(1691),{serializeAMimeType:g,parseMIMEType:E}=t(192),{types:l}=t(7975),{StringDecoder:Q}=t(5574),{btoa:h}=t(4573)
;function u(e,A){const t=new a(e,{bubbles:!1,cancelable:!1});A.dispatchEvent(t)}function B(e,A,t,r){switch(A){case"DataURL":{let A="data:"
;const r=E(t||"application/octet-stream");"failure"!==r&&(A+=g(r)),A+=";base64,";const s=new Q("latin1");for(const t of e)A+=h(s.write(t));return A+=h(s.end()),
A}case"Text":{let A="failure";if(r&&(A=c(r)),"failure"===A&&t){const e=E(t);"failure"!==e&&(A=c(e.parameters.get("charset")))}return"failure"===A&&(A="UTF-8"),
C(e,A)}case"ArrayBuffer":return d(e).buffer;case"BinaryString":{let A="";const t=new Q("latin1");for(const r of e)A+=t.write(r);return A+=t.end(),A}}}
function C(e,A){const t=d(e),r=I(t);let s=0;null!==r&&(A=r,s="UTF-8"===r?3:2);const o=t.slice(s);return new TextDecoder(A).decode(o)}function I(e){
const[A,t,r]=e;return 239===A&&187===t&&191===r?"UTF-8":254===A&&255===t?"UTF-16BE":255===A&&254===t?"UTF-16LE":null}function d(e){
const A=e.reduce((e,A)=>e+A.byteLength,0);let t=0;return e.reduce((e,A)=>(e.set(A,t),t+=A.byteLength,e),new Uint8Array(A))}e.exports={
staticPropertyDescriptors:{enumerable:!0,writable:!1,configurable:!1},readOperation:function(e,A,t,a){
if("loading"===e[r])throw new DOMException("Invalid state","InvalidStateError");e[r]="loading",e[o]=null,e[s]=null;const c=A.stream().getReader(),g=[]
;let E=c.read(),Q=!0;(async()=>{for(;!e[n];)try{const{done:h,value:C}=await E;if(Q&&!e[n]&&queueMicrotask(()=>{u("loadstart",e)}),Q=!1,
!h&&l.isUint8Array(C))g.push(C),(void 0===e[i]||Date.now()-e[i]>=50)&&!e[n]&&(e[i]=Date.now(),queueMicrotask(()=>{u("progress",e)})),E=c.read();else if(h){
queueMicrotask(()=>{e[r]="done";try{const r=B(g,t,A.type,a);if(e[n])return;e[o]=r,u("load",e)}catch(A){e[s]=A,u("error",e)}"loading"!==e[r]&&u("loadend",e)})
;break}}catch(A){if(e[n])return;queueMicrotask(()=>{e[r]="done",e[s]=A,u("error",e),"loading"!==e[r]&&u("loadend",e)});break}})()},fireAProgressEvent:u}}),
3154:((e,A,t)=>{"use strict"
;const{uid:r,states:s,sentCloseFrameState:o,emptyBuffer:n,opcodes:i}=t(7119),{kReadyState:a,kSentClose:c,kByteParser:g,kReceivedClose:E,kResponse:l}=t(4911),{fireEvent:Q,failWebsocketConnection:h,isConnecting:u,isClosing:B,isClosed:C,isEstablished:I,parseExtensions:d}=t(965),{channels:p}=t(5458),{CloseEvent:f}=t(4379),{makeRequest:m}=t(9683),{fetching:w}=t(4202),{Headers:y,getHeadersList:k}=t(3408),{getDecodeSplit:D}=t(1204),{WebsocketFrameSend:b}=t(9676)
;let R;try{R=t(7598)}catch{}function F(e){this.ws[g].write(e)||this.pause()}function T(){const{ws:e}=this,{[l]:A}=e;A.socket.off("data",F),
A.socket.off("close",T),A.socket.off("error",S);const t=e[c]===o.SENT&&e[E];let r=1005,n="";const i=e[g].closingInfo;i&&!i.error?(r=i.code??1005,
n=i.reason):e[E]||(r=1006),e[a]=s.CLOSED,Q("close",e,(e,A)=>new f(e,A),{wasClean:t,code:r,reason:n}),p.close.hasSubscribers&&p.close.publish({websocket:e,
code:r,reason:n})}function S(e){const{ws:A}=this;A[a]=s.CLOSING,p.socketError.hasSubscribers&&p.socketError.publish(e),this.destroy()}e.exports={
establishWebSocketConnection:function(e,A,t,s,o,n){const i=e;i.protocol="ws:"===e.protocol?"http:":"https:";const a=m({urlList:[i],client:t,
serviceWorkers:"none",referrer:"no-referrer",mode:"websocket",credentials:"include",cache:"no-store",redirect:"error"});if(n.headers){
const e=k(new y(n.headers));a.headersList=e}const c=R.randomBytes(16).toString("base64");a.headersList.append("sec-websocket-key",c),
a.headersList.append("sec-websocket-version","13");for(const e of A)a.headersList.append("sec-websocket-protocol",e)
;return a.headersList.append("sec-websocket-extensions","permessage-deflate; client_max_window_bits"),w({request:a,useParallelQueue:!0,dispatcher:n.dispatcher,
processResponse(e){if("error"===e.type||101!==e.status)return void(u(s)&&h(s,"Received network error or non-101 status code."))
;if(0!==A.length&&!e.headersList.get("Sec-WebSocket-Protocol"))return void h(s,"Server did not respond with sent protocols.")
;if("websocket"!==e.headersList.get("Upgrade")?.toLowerCase())return void h(s,'Server did not set Upgrade header to "websocket".')
;if("upgrade"!==e.headersList.get("Connection")?.toLowerCase())return void h(s,'Server did not set Connection header to "upgrade".')
;if(e.headersList.get("Sec-WebSocket-Accept")!==R.createHash("sha1").update(c+r).digest("base64"))return void h(s,"Incorrect hash received in Sec-WebSocket-Accept header.")
;const t=e.headersList.get("Sec-WebSocket-Extensions");let n;if(null!==t&&(n=d(t),
!n.has("permessage-deflate")))return void h(s,"Sec-WebSocket-Extensions header does not match.");const i=e.headersList.get("Sec-WebSocket-Protocol")
;if(null!==i){const e=D("sec-websocket-protocol",a.headersList);if(null===e||!e.includes(i))return void h(s,"Protocol was not set in the opening handshake.")}
e.socket.on("data",F),e.socket.on("close",T),e.socket.on("error",S),p.open.hasSubscribers&&p.open.publish({address:e.socket.address(),protocol:i,extensions:t}),
o(e,n)}})},closeWebSocketConnection:function(e,A,t,r){if(B(e)||C(e));else if(I(e))if(e[c]===o.NOT_SENT){e[c]=o.PROCESSING;const g=new b
;void 0!==A&&void 0===t?(g.frameData=Buffer.allocUnsafe(2),g.frameData.writeUInt16BE(A,0)):void 0!==A&&void 0!==t?(g.frameData=Buffer.allocUnsafe(2+r),
g.frameData.writeUInt16BE(A,0),g.frameData.write(t,2,"utf-8")):g.frameData=n;e[l].socket.write(g.createFrame(i.CLOSE)),e[c]=o.SENT,e[a]=s.CLOSING
}else e[a]=s.CLOSING;else h(e,"Connection was closed before it was established."),e[a]=s.CLOSING}}}),7119:(e=>{"use strict";const A=Buffer.allocUnsafe(0)
;e.exports={uid:"258EAFA5-E914-47DA-95CA-C5AB0DC85B11",sentCloseFrameState:{NOT_SENT:0,PROCESSING:1,SENT:2},staticPropertyDescriptors:{enumerable:!0,
writable:!1,configurable:!1},states:{CONNECTING:0,OPEN:1,CLOSING:2,CLOSED:3},opcodes:{CONTINUATION:0,TEXT:1,BINARY:2,CLOSE:8,PING:9,PONG:10},
maxUnsigned16Bit:65535,parserStates:{INFO:0,PAYLOADLENGTH_16:2,PAYLOADLENGTH_64:3,READ_DATA:4},emptyBuffer:A,sendHints:{string:1,typedArray:2,arrayBuffer:3,
blob:4}}}),4379:((e,A,t)=>{"use strict";const{webidl:r}=t(4625),{kEnumerableProperty:s}=t(9500),{kConstruct:o}=t(8031),{MessagePort:n}=t(5919)
;class MessageEvent extends Event{#j;constructor(e,A={}){if(e===o)return super(arguments[1],arguments[2]),void r.util.markAsUncloneable(this)
;const t="MessageEvent constructor"
;r.argumentLengthCheck(arguments,1,t),super(e=r.converters.DOMString(e,t,"type"),A=r.converters.MessageEventInit(A,t,"eventInitDict")),this.#j=A,
r.util.markAsUncloneable(this)}get data(){return r.brandCheck(this,MessageEvent),this.#j.data}get origin(){return r.brandCheck(this,MessageEvent),this.#j.origin
}get lastEventId(){return r.brandCheck(this,MessageEvent),this.#j.lastEventId}get source(){return r.brandCheck(this,MessageEvent),this.#j.source}get ports(){
return r.brandCheck(this,MessageEvent),Object.isFrozen(this.#j.ports)||Object.freeze(this.#j.ports),this.#j.ports}
initMessageEvent(e,A=!1,t=!1,s=null,o="",n="",i=null,a=[]){return r.brandCheck(this,MessageEvent),
r.argumentLengthCheck(arguments,1,"MessageEvent.initMessageEvent"),new MessageEvent(e,{bubbles:A,cancelable:t,data:s,origin:o,lastEventId:n,source:i,ports:a})}
static createFastMessageEvent(e,A){const t=new MessageEvent(o,e,A);return t.#j=A,t.#j.data??=null,t.#j.origin??="",t.#j.lastEventId??="",t.#j.source??=null,
t.#j.ports??=[],t}}const{createFastMessageEvent:i}=MessageEvent;delete MessageEvent.createFastMessageEvent;class CloseEvent extends Event{#j
;constructor(e,A={}){const t="CloseEvent constructor";r.argumentLengthCheck(arguments,1,t),
super(e=r.converters.DOMString(e,t,"type"),A=r.converters.CloseEventInit(A)),this.#j=A,r.util.markAsUncloneable(this)}get wasClean(){
return r.brandCheck(this,CloseEvent),this.#j.wasClean}get code(){return r.brandCheck(this,CloseEvent),this.#j.code}get reason(){
return r.brandCheck(this,CloseEvent),this.#j.reason}}class ErrorEvent extends Event{#j;constructor(e,A){const t="ErrorEvent constructor"
;r.argumentLengthCheck(arguments,1,t),super(e,A),r.util.markAsUncloneable(this),e=r.converters.DOMString(e,t,"type"),A=r.converters.ErrorEventInit(A??{}),
this.#j=A}get message(){return r.brandCheck(this,ErrorEvent),this.#j.message}get filename(){return r.brandCheck(this,ErrorEvent),this.#j.filename}get lineno(){
return r.brandCheck(this,ErrorEvent),this.#j.lineno}get colno(){return r.brandCheck(this,ErrorEvent),this.#j.colno}get error(){
return r.brandCheck(this,ErrorEvent),this.#j.error}}Object.defineProperties(MessageEvent.prototype,{[Symbol.toStringTag]:{value:"MessageEvent",configurable:!0},
data:s,origin:s,lastEventId:s,source:s,ports:s,initMessageEvent:s}),Object.defineProperties(CloseEvent.prototype,{[Symbol.toStringTag]:{value:"CloseEvent",
configurable:!0},reason:s,code:s,wasClean:s}),Object.defineProperties(ErrorEvent.prototype,{[Symbol.toStringTag]:{value:"ErrorEvent",configurable:!0},message:s,
filename:s,lineno:s,colno:s,error:s}),r.converters.MessagePort=r.interfaceConverter(n),
r.converters["sequence<MessagePort>"]=r.sequenceConverter(r.converters.MessagePort);const a=[{key:"bubbles",converter:r.converters.boolean,defaultValue:()=>!1
},{key:"cancelable",converter:r.converters.boolean,defaultValue:()=>!1},{key:"composed",converter:r.converters.boolean,defaultValue:()=>!1}]
;r.converters.MessageEventInit=r.dictionaryConverter([...a,{key:"data",converter:r.converters.any,defaultValue:()=>null},{key:"origin",
converter:r.converters.USVString,defaultValue:()=>""},{key:"lastEventId",converter:r.converters.DOMString,defaultValue:()=>""},{key:"source",
converter:r.nullableConverter(r.converters.MessagePort),defaultValue:()=>null},{key:"ports",converter:r.converters["sequence<MessagePort>"],
defaultValue:()=>new Array(0)}]),r.converters.CloseEventInit=r.dictionaryConverter([...a,{key:"wasClean",converter:r.converters.boolean,defaultValue:()=>!1},{
key:"code",converter:r.converters["unsigned short"],defaultValue:()=>0},{key:"reason",converter:r.converters.USVString,defaultValue:()=>""}]),
r.converters.ErrorEventInit=r.dictionaryConverter([...a,{key:"message",converter:r.converters.DOMString,defaultValue:()=>""},{key:"filename",
converter:r.converters.USVString,defaultValue:()=>""},{key:"lineno",converter:r.converters["unsigned long"],defaultValue:()=>0},{key:"colno",
converter:r.converters["unsigned long"],defaultValue:()=>0},{key:"error",converter:r.converters.any}]),e.exports={MessageEvent:MessageEvent,
CloseEvent:CloseEvent,ErrorEvent:ErrorEvent,createFastMessageEvent:i}}),9676:((e,A,t)=>{"use strict";const{maxUnsigned16Bit:r}=t(7119),s=16386;let o,n=null,i=s
;try{o=t(7598)}catch{o={randomFillSync:function(e,A,t){for(let A=0;A<e.length;++A)e[A]=255*Math.random()|0;return e}}}function a(){return i===s&&(i=0,
o.randomFillSync(n??=Buffer.allocUnsafe(s),0,s)),[n[i++],n[i++],n[i++],n[i++]]}e.exports={WebsocketFrameSend:class WebsocketFrameSend{constructor(e){
this.frameData=e}createFrame(e){const A=this.frameData,t=a(),s=A?.byteLength??0;let o=s,n=6;s>r?(n+=8,o=127):s>125&&(n+=2,o=126);const i=Buffer.allocUnsafe(s+n)
;i[0]=i[1]=0,i[0]|=128,i[0]=(240&i[0])+e,
/*! ws. MIT License. Einar Otto Stangvik <einaros@gmail.com> */
i[n-4]=t[0],i[n-3]=t[1],i[n-2]=t[2],i[n-1]=t[3],i[1]=o,126===o?i.writeUInt16BE(s,2):127===o&&(i[2]=i[3]=0,i.writeUIntBE(s,4,6)),i[1]|=128
;for(let e=0;e<s;++e)i[n+e]=A[e]^t[3&e];return i}}}}),4841:((e,A,t)=>{"use strict"
;const{createInflateRaw:r,Z_DEFAULT_WINDOWBITS:s}=t(8522),{isValidClientWindowBits:o}=t(965),{MessageSizeExceededError:n}=t(3959),i=Buffer.from([0,0,255,255]),a=Symbol("kBuffer"),c=Symbol("kLength")
;e.exports={PerMessageDeflate:class PerMessageDeflate{#X;#u={};#$=0;constructor(e,A){this.#u.serverNoContextTakeover=e.has("server_no_context_takeover"),
this.#u.serverMaxWindowBits=e.get("server_max_window_bits"),this.#$=A.maxPayloadSize}decompress(e,A,t){if(!this.#X){let e=s;if(this.#u.serverMaxWindowBits){
if(!o(this.#u.serverMaxWindowBits))return void t(new Error("Invalid server_max_window_bits"));e=Number.parseInt(this.#u.serverMaxWindowBits)}try{this.#X=r({
windowBits:e})}catch(e){return void t(e)}this.#X[a]=[],this.#X[c]=0,this.#X.on("data",e=>{if(this.#X[c]+=e.length,this.#$>0&&this.#X[c]>this.#$)return t(new n),
this.#X.removeAllListeners(),this.#X.destroy(),void(this.#X=null);this.#X[a].push(e)}),this.#X.on("error",e=>{this.#X=null,t(e)})}this.#X.write(e),
A&&this.#X.write(i),this.#X.flush(()=>{if(!this.#X)return;const e=Buffer.concat(this.#X[a],this.#X[c]);this.#X[a].length=0,this.#X[c]=0,t(null,e)})}}}}),
1872:((e,A,t)=>{"use strict"
;const{Writable:r}=t(7075),s=t(4589),{parserStates:o,opcodes:n,states:i,emptyBuffer:a,sentCloseFrameState:c}=t(7119),{kReadyState:g,kSentClose:E,kResponse:l,kReceivedClose:Q}=t(4911),{channels:h}=t(5458),{isValidStatusCode:u,isValidOpcode:B,failWebsocketConnection:C,websocketMessageReceived:I,utf8Decode:d,isControlFrame:p,isTextBinaryFrame:f,isContinuationFrame:m}=t(965),{WebsocketFrameSend:w}=t(9676),{closeWebSocketConnection:y}=t(3154),{PerMessageDeflate:k}=t(4841),{MessageSizeExceededError:D}=t(3959)
;function b(e,A,t){y(e,A,t,Buffer.byteLength(t)),C(e,t)}e.exports={ByteParser:class ByteParser extends r{#ee=[];#Ae=0;#te=0;#re=!1;#m=o.INFO;#se={};#oe=[];#ne
;#ie;#$;constructor(e,A,t={}){super(),this.ws=e,this.#ne=null==A?new Map:A,this.#ie=t.maxFragments??0,this.#$=t.maxPayloadSize??0,
this.#ne.has("permessage-deflate")&&this.#ne.set("permessage-deflate",new k(A,t))}_write(e,A,t){this.#ee.push(e),this.#te+=e.length,this.#re=!0,this.run(t)}
#ae(){return!(this.#$>0&&!p(this.#se.opcode)&&this.#se.payloadLength+this.#Ae>this.#$)||(b(this.ws,1009,"Payload size exceeds maximum allowed size"),!1)}run(e){
for(;this.#re;)if(this.#m===o.INFO){if(this.#te<2)return e()
;const A=this.consume(2),t=!!(128&A[0]),r=15&A[0],s=!(128&~A[1]),i=!t&&r!==n.CONTINUATION,a=127&A[1],c=64&A[0],g=32&A[0],E=16&A[0]
;if(!B(r))return C(this.ws,"Invalid opcode received"),e();if(s)return C(this.ws,"Frame cannot be masked"),e()
;if(0!==c&&!this.#ne.has("permessage-deflate"))return void C(this.ws,"Expected RSV1 to be clear.")
;if(0!==g||0!==E)return void C(this.ws,"RSV1, RSV2, RSV3 must be clear");if(i&&!f(r))return void C(this.ws,"Invalid frame type was fragmented.")
;if(f(r)&&this.#oe.length>0)return void C(this.ws,"Expected continuation frame")
;if(this.#se.fragmented&&i)return void C(this.ws,"Fragmented frame exceeded 125 bytes.")
;if((a>125||i)&&p(r))return void C(this.ws,"Control frame either too large or fragmented")
;if(m(r)&&0===this.#oe.length&&!this.#se.compressed)return void C(this.ws,"Unexpected continuation frame");if(a<=125){if(this.#se.payloadLength=a,
this.#m=o.READ_DATA,!this.#ae())return}else 126===a?this.#m=o.PAYLOADLENGTH_16:127===a&&(this.#m=o.PAYLOADLENGTH_64);f(r)&&(this.#se.binaryType=r,
this.#se.compressed=0!==c),this.#se.opcode=r,this.#se.masked=s,this.#se.fin=t,this.#se.fragmented=i}else if(this.#m===o.PAYLOADLENGTH_16){
if(this.#te<2)return e();const A=this.consume(2);if(this.#se.payloadLength=A.readUInt16BE(0),this.#m=o.READ_DATA,!this.#ae())return
}else if(this.#m===o.PAYLOADLENGTH_64){if(this.#te<8)return e();const A=this.consume(8),t=A.readUInt32BE(0),r=A.readUInt32BE(4)
;if(0!==t||r>2**31-1)return void C(this.ws,"Received payload length > 2^31 bytes.");if(this.#se.payloadLength=r,this.#m=o.READ_DATA,!this.#ae())return
}else if(this.#m===o.READ_DATA){if(this.#te<this.#se.payloadLength)return e();const A=this.consume(this.#se.payloadLength);if(p(this.#se.opcode)){
this.#re=this.parseControlFrame(A),this.#m=o.INFO;const t=this.ws[l].socket;if(this.#re&&t.writableNeedDrain)return this.#re=!1,void t.once("drain",()=>{
this.destroyed||(this.#re=!0,this.run(e))})}else{if(this.#se.compressed){this.#ne.get("permessage-deflate").decompress(A,this.#se.fin,(A,t)=>{if(A){
const e=A instanceof D?1009:1007;return void b(this.ws,e,A.message)}
if(this.writeFragments(t))if(this.#$>0&&this.#Ae>this.#$)b(this.ws,1009,(new D).message);else{if(!this.#se.fin)return this.#m=o.INFO,this.#re=!0,
void this.run(e);I(this.ws,this.#se.binaryType,this.consumeFragments()),this.#re=!0,this.#m=o.INFO,this.run(e)}}),this.#re=!1;break}
if(!this.writeFragments(A))return;if(this.#$>0&&this.#Ae>this.#$)return void b(this.ws,1009,(new D).message)
;!this.#se.fragmented&&this.#se.fin&&I(this.ws,this.#se.binaryType,this.consumeFragments()),this.#m=o.INFO}}}consume(e){
if(e>this.#te)throw new Error("Called consume() before buffers satiated.");if(0===e)return a;if(this.#ee[0].length===e)return this.#te-=this.#ee[0].length,
this.#ee.shift();const A=Buffer.allocUnsafe(e);let t=0;for(;t!==e;){const r=this.#ee[0],{length:s}=r;if(s+t===e){A.set(this.#ee.shift(),t);break}if(s+t>e){
A.set(r.subarray(0,e-t),t),this.#ee[0]=r.subarray(e-t);break}A.set(this.#ee.shift(),t),t+=r.length}return this.#te-=e,A}writeFragments(e){
return this.#ie>0&&this.#oe.length===this.#ie?(b(this.ws,1008,"Too many message fragments"),!1):(this.#Ae+=e.length,this.#oe.push(e),!0)}consumeFragments(){
const e=this.#oe;if(1===e.length)return this.#Ae=0,e.shift();const A=Buffer.concat(e,this.#Ae);return this.#oe=[],this.#Ae=0,A}parseCloseBody(e){let A
;if(s(1!==e.length),e.length>=2&&(A=e.readUInt16BE(0)),void 0!==A&&!u(A))return{code:1002,reason:"Invalid status code",error:!0};let t=e.subarray(2)
;239===t[0]&&187===t[1]&&191===t[2]&&(t=t.subarray(3));try{t=d(t)}catch{return{code:1007,reason:"Invalid UTF-8",error:!0}}return{code:A,reason:t,error:!1}}
parseControlFrame(e){const{opcode:A,payloadLength:t}=this.#se;if(A===n.CLOSE){if(1===t)return C(this.ws,"Received close frame with a 1-byte body."),!1
;if(this.#se.closeInfo=this.parseCloseBody(e),this.#se.closeInfo.error){const{code:e,reason:A}=this.#se.closeInfo;return y(this.ws,e,A,A.length),C(this.ws,A),!1
}if(this.ws[E]!==c.SENT){let e=a;this.#se.closeInfo.code&&(e=Buffer.allocUnsafe(2),e.writeUInt16BE(this.#se.closeInfo.code,0));const A=new w(e)
;this.ws[l].socket.write(A.createFrame(n.CLOSE),e=>{e||(this.ws[E]=c.SENT)})}return this.ws[g]=i.CLOSING,this.ws[Q]=!0,!1}if(A===n.PING){if(!this.ws[Q]){
const A=new w(e);this.ws[l].socket.write(A.createFrame(n.PONG)),h.ping.hasSubscribers&&h.ping.publish({payload:e})}
}else A===n.PONG&&h.pong.hasSubscribers&&h.pong.publish({payload:e});return!0}get closingInfo(){return this.#se.closeInfo}}}}),504:((e,A,t)=>{"use strict"
;const{WebsocketFrameSend:r}=t(9676),{opcodes:s,sendHints:o}=t(7119),n=t(5464),i=Buffer[Symbol.species];function a(e,A){
return new r(c(e,A)).createFrame(A===o.string?s.TEXT:s.BINARY)}function c(e,A){switch(A){case o.string:return Buffer.from(e);case o.arrayBuffer:case o.blob:
return new i(e);case o.typedArray:return new i(e.buffer,e.byteOffset,e.byteLength)}}e.exports={SendQueue:class SendQueue{#ce=new n;#ge=!1;#Ee;constructor(e){
this.#Ee=e}add(e,A,t){if(t!==o.blob){const r=a(e,t);if(this.#ge){const e={promise:null,callback:A,frame:r};this.#ce.push(e)}else this.#Ee.write(r,A);return}
const r={promise:e.arrayBuffer().then(e=>{r.promise=null,r.frame=a(e,t)}),callback:A,frame:null};this.#ce.push(r),this.#ge||this.#le()}async#le(){this.#ge=!0
;const e=this.#ce;for(;!e.isEmpty();){const A=e.shift();null!==A.promise&&await A.promise,this.#Ee.write(A.frame,A.callback),A.callback=A.frame=null}this.#ge=!1
}}}}),4911:(e=>{"use strict";e.exports={kWebSocketURL:Symbol("url"),kReadyState:Symbol("ready state"),kController:Symbol("controller"),
kResponse:Symbol("response"),kBinaryType:Symbol("binary type"),kSentClose:Symbol("sent close"),kReceivedClose:Symbol("received close"),
kByteParser:Symbol("byte parser")}}),965:((e,A,t)=>{"use strict"
;const{kReadyState:r,kController:s,kResponse:o,kBinaryType:n,kWebSocketURL:i}=t(4911),{states:a,opcodes:c}=t(7119),{ErrorEvent:g,CloseEvent:E,createFastMessageEvent:l}=t(4379),{isUtf8:Q}=t(4573),{collectASequenceOfCodePointsFast:h,removeHTTPWhitespace:u}=t(192)
;function B(e){return e[r]===a.CONNECTING}function C(e,A,t=(e,A)=>new Event(e,A),r={}){const s=t(e,r);A.dispatchEvent(s)}function I(e){
return e.byteLength===e.buffer.byteLength?e.buffer:e.buffer.slice(e.byteOffset,e.byteOffset+e.byteLength)}function d(e,A){const{[s]:t,[o]:n}=e;t.abort(),
n?.socket&&!n.socket.destroyed&&n.socket.destroy();const i=B(e);i&&(e[r]=a.CLOSED),A&&C("error",e,(e,A)=>new g(e,A),{error:new Error(A),message:A}),
i&&C("close",e,(e,A)=>new E(e,A),{wasClean:!1,code:1006})}function p(e){return e===c.CLOSE||e===c.PING||e===c.PONG}function f(e){return e===c.CONTINUATION}
function m(e){return e===c.TEXT||e===c.BINARY}const w="string"==typeof process.versions.icu,y=w?new TextDecoder("utf-8",{fatal:!0
}):void 0,k=w?y.decode.bind(y):function(e){if(Q(e))return e.toString("utf-8");throw new TypeError("Invalid utf-8 received.")};e.exports={isConnecting:B,
isEstablished:function(e){return e[r]===a.OPEN},isClosing:function(e){return e[r]===a.CLOSING},isClosed:function(e){return e[r]===a.CLOSED},fireEvent:C,
isValidSubprotocol:function(e){if(0===e.length)return!1;for(let A=0;A<e.length;++A){const t=e.charCodeAt(A)
;if(t<33||t>126||34===t||40===t||41===t||44===t||47===t||58===t||59===t||60===t||61===t||62===t||63===t||64===t||91===t||92===t||93===t||123===t||125===t)return!1
}return!0},isValidStatusCode:function(e){return e>=1e3&&e<1015?1004!==e&&1005!==e&&1006!==e:e>=3e3&&e<=4999},failWebsocketConnection:d,
websocketMessageReceived:function(e,A,t){if(e[r]!==a.OPEN)return;let s;if(A===c.TEXT)try{s=k(t)}catch{return void d(e,"Received invalid UTF-8 in text frame.")
}else A===c.BINARY&&(s="blob"===e[n]?new Blob([t]):I(t));C("message",e,l,{origin:e[i].origin,data:s})},utf8Decode:k,isControlFrame:p,isContinuationFrame:f,
isTextBinaryFrame:m,isValidOpcode:function(e){return m(e)||f(e)||p(e)},parseExtensions:function(e){const A={position:0},t=new Map;for(;A.position<e.length;){
const r=h(";",e,A),[s,o=""]=r.split("=");t.set(u(s,!0,!1),u(o,!1,!0)),A.position++}return t},isValidClientWindowBits:function(e){if(0===e.length)return!1
;for(let A=0;A<e.length;A++){const t=e.charCodeAt(A);if(t<48||t>57)return!1}const A=Number.parseInt(e,10);return A>=8&&A<=15}}}),2522:((e,A,t)=>{"use strict"
;const{webidl:r}=t(4625),{URLSerializer:s}=t(192),{environmentSettingsObject:o}=t(1204),{staticPropertyDescriptors:n,states:i,sentCloseFrameState:a,sendHints:c}=t(7119),{kWebSocketURL:g,kReadyState:E,kController:l,kBinaryType:Q,kResponse:h,kSentClose:u,kByteParser:B}=t(4911),{isConnecting:C,isEstablished:I,isClosing:d,isValidSubprotocol:p,fireEvent:f}=t(965),{establishWebSocketConnection:m,closeWebSocketConnection:w}=t(3154),{ByteParser:y}=t(1872),{kEnumerableProperty:k,isBlobLike:D}=t(9500),{getGlobalDispatcher:b}=t(1481),{types:R}=t(7975),{ErrorEvent:F,CloseEvent:T}=t(4379),{SendQueue:S}=t(504)
;class WebSocket extends EventTarget{#v={open:null,error:null,close:null,message:null};#Qe=0;#he="";#ne="";#ue;constructor(e,A=[]){super(),
r.util.markAsUncloneable(this);const t="WebSocket constructor";r.argumentLengthCheck(arguments,1,t)
;const s=r.converters["DOMString or sequence<DOMString> or WebSocketInit"](A,t,"options");e=r.converters.USVString(e,t,"url"),A=s.protocols
;const n=o.settingsObject.baseUrl;let i;try{i=new URL(e,n)}catch(e){throw new DOMException(e,"SyntaxError")}
if("http:"===i.protocol?i.protocol="ws:":"https:"===i.protocol&&(i.protocol="wss:"),
"ws:"!==i.protocol&&"wss:"!==i.protocol)throw new DOMException(`Expected a ws: or wss: protocol, got ${i.protocol}`,"SyntaxError")
;if(i.hash||i.href.endsWith("#"))throw new DOMException("Got fragment","SyntaxError");if("string"==typeof A&&(A=[A]),
A.length!==new Set(A.map(e=>e.toLowerCase())).size)throw new DOMException("Invalid Sec-WebSocket-Protocol value","SyntaxError")
;if(A.length>0&&!A.every(e=>p(e)))throw new DOMException("Invalid Sec-WebSocket-Protocol value","SyntaxError");this[g]=new URL(i.href);const c=o.settingsObject
;this[l]=m(i,A,c,this,(e,A)=>this.#Be(e,A),s),this[E]=WebSocket.CONNECTING,this[u]=a.NOT_SENT,this[Q]="blob"}close(e=void 0,A=void 0){
r.brandCheck(this,WebSocket);const t="WebSocket.close";if(void 0!==e&&(e=r.converters["unsigned short"](e,t,"code",{clamp:!0})),
void 0!==A&&(A=r.converters.USVString(A,t,"reason")),void 0!==e&&1e3!==e&&(e<3e3||e>4999))throw new DOMException("invalid code","InvalidAccessError");let s=0
;if(void 0!==A&&(s=Buffer.byteLength(A),s>123))throw new DOMException(`Reason must be less than 123 bytes; received ${s}`,"SyntaxError");w(this,e,A,s)}send(e){
r.brandCheck(this,WebSocket);const A="WebSocket.send";if(r.argumentLengthCheck(arguments,1,A),e=r.converters.WebSocketSendData(e,A,"data"),
C(this))throw new DOMException("Sent before connected.","InvalidStateError");if(I(this)&&!d(this))if("string"==typeof e){const A=Buffer.byteLength(e)
;this.#Qe+=A,this.#ue.add(e,()=>{this.#Qe-=A},c.string)}else R.isArrayBuffer(e)?(this.#Qe+=e.byteLength,this.#ue.add(e,()=>{this.#Qe-=e.byteLength
},c.arrayBuffer)):ArrayBuffer.isView(e)?(this.#Qe+=e.byteLength,this.#ue.add(e,()=>{this.#Qe-=e.byteLength},c.typedArray)):D(e)&&(this.#Qe+=e.size,
this.#ue.add(e,()=>{this.#Qe-=e.size},c.blob))}get readyState(){return r.brandCheck(this,WebSocket),this[E]}get bufferedAmount(){
return r.brandCheck(this,WebSocket),this.#Qe}get url(){return r.brandCheck(this,WebSocket),s(this[g])}get extensions(){return r.brandCheck(this,WebSocket),
this.#ne}get protocol(){return r.brandCheck(this,WebSocket),this.#he}get onopen(){return r.brandCheck(this,WebSocket),this.#v.open}set onopen(e){
r.brandCheck(this,WebSocket),this.#v.open&&this.removeEventListener("open",this.#v.open),"function"==typeof e?(this.#v.open=e,
this.addEventListener("open",e)):this.#v.open=null}get onerror(){return r.brandCheck(this,WebSocket),this.#v.error}set onerror(e){r.brandCheck(this,WebSocket),
this.#v.error&&this.removeEventListener("error",this.#v.error),"function"==typeof e?(this.#v.error=e,this.addEventListener("error",e)):this.#v.error=null}
get onclose(){return r.brandCheck(this,WebSocket),this.#v.close}set onclose(e){r.brandCheck(this,WebSocket),
this.#v.close&&this.removeEventListener("close",this.#v.close),"function"==typeof e?(this.#v.close=e,this.addEventListener("close",e)):this.#v.close=null}
get onmessage(){return r.brandCheck(this,WebSocket),this.#v.message}set onmessage(e){r.brandCheck(this,WebSocket),
this.#v.message&&this.removeEventListener("message",this.#v.message),"function"==typeof e?(this.#v.message=e,
this.addEventListener("message",e)):this.#v.message=null}get binaryType(){return r.brandCheck(this,WebSocket),this[Q]}set binaryType(e){
r.brandCheck(this,WebSocket),this[Q]="blob"!==e&&"arraybuffer"!==e?"blob":e}#Be(e,A){this[h]=e
;const t=this[l]?.dispatcher?.webSocketOptions,r=t?.maxFragments,s=t?.maxPayloadSize,o=new y(this,A,{maxFragments:r,maxPayloadSize:s});o.on("drain",U),
o.on("error",N.bind(this)),e.socket.ws=this,this[B]=o,this.#ue=new S(e.socket),this[E]=i.OPEN;const n=e.headersList.get("sec-websocket-extensions")
;null!==n&&(this.#ne=n);const a=e.headersList.get("sec-websocket-protocol");null!==a&&(this.#he=a),f("open",this)}}function U(){this.ws[h].socket.resume()}
function N(e){let A,t;e instanceof T?(A=e.reason,t=e.code):A=e.message,f("error",this,()=>new F("error",{error:e,message:A})),w(this,t)}
WebSocket.CONNECTING=WebSocket.prototype.CONNECTING=i.CONNECTING,WebSocket.OPEN=WebSocket.prototype.OPEN=i.OPEN,
WebSocket.CLOSING=WebSocket.prototype.CLOSING=i.CLOSING,WebSocket.CLOSED=WebSocket.prototype.CLOSED=i.CLOSED,Object.defineProperties(WebSocket.prototype,{
CONNECTING:n,OPEN:n,CLOSING:n,CLOSED:n,url:k,readyState:k,bufferedAmount:k,onopen:k,onerror:k,onclose:k,close:k,onmessage:k,binaryType:k,send:k,extensions:k,
protocol:k,[Symbol.toStringTag]:{value:"WebSocket",writable:!1,enumerable:!1,configurable:!0}}),Object.defineProperties(WebSocket,{CONNECTING:n,OPEN:n,
CLOSING:n,CLOSED:n}),r.converters["sequence<DOMString>"]=r.sequenceConverter(r.converters.DOMString),
r.converters["DOMString or sequence<DOMString>"]=function(e,A,t){
return"Object"===r.util.Type(e)&&Symbol.iterator in e?r.converters["sequence<DOMString>"](e):r.converters.DOMString(e,A,t)},
r.converters.WebSocketInit=r.dictionaryConverter([{key:"protocols",converter:r.converters["DOMString or sequence<DOMString>"],defaultValue:()=>new Array(0)},{
key:"dispatcher",converter:r.converters.any,defaultValue:()=>b()},{key:"headers",converter:r.nullableConverter(r.converters.HeadersInit)}]),
r.converters["DOMString or sequence<DOMString> or WebSocketInit"]=function(e){return"Object"!==r.util.Type(e)||Symbol.iterator in e?{
protocols:r.converters["DOMString or sequence<DOMString>"](e)}:r.converters.WebSocketInit(e)},r.converters.WebSocketSendData=function(e){
if("Object"===r.util.Type(e)){if(D(e))return r.converters.Blob(e,{strict:!1});if(ArrayBuffer.isView(e)||R.isArrayBuffer(e))return r.converters.BufferSource(e)}
return r.converters.USVString(e)},e.exports={WebSocket:WebSocket}}),1329:((e,A,t)=>{"use strict";t.d(A,{_:()=>lA,Q:()=>QA});var r=t(9896),s=t(857);class Context{
constructor(){var e,A,t;if(this.payload={},process.env.GITHUB_EVENT_PATH)if((0,r.existsSync)(process.env.GITHUB_EVENT_PATH))this.payload=JSON.parse((0,
r.readFileSync)(process.env.GITHUB_EVENT_PATH,{encoding:"utf8"}));else{const e=process.env.GITHUB_EVENT_PATH
;process.stdout.write(`GITHUB_EVENT_PATH ${e} does not exist${s.EOL}`)}this.eventName=process.env.GITHUB_EVENT_NAME,this.sha=process.env.GITHUB_SHA,
this.ref=process.env.GITHUB_REF,this.workflow=process.env.GITHUB_WORKFLOW,this.action=process.env.GITHUB_ACTION,this.actor=process.env.GITHUB_ACTOR,
this.job=process.env.GITHUB_JOB,this.runAttempt=parseInt(process.env.GITHUB_RUN_ATTEMPT,10),this.runNumber=parseInt(process.env.GITHUB_RUN_NUMBER,10),
this.runId=parseInt(process.env.GITHUB_RUN_ID,10),this.apiUrl=null!==(e=process.env.GITHUB_API_URL)&&void 0!==e?e:"https://api.github.com",
this.serverUrl=null!==(A=process.env.GITHUB_SERVER_URL)&&void 0!==A?A:"https://github.com",
this.graphqlUrl=null!==(t=process.env.GITHUB_GRAPHQL_URL)&&void 0!==t?t:"https://api.github.com/graphql"}get issue(){const e=this.payload
;return Object.assign(Object.assign({},this.repo),{number:(e.issue||e.pull_request||e).number})}get repo(){if(process.env.GITHUB_REPOSITORY){
const[e,A]=process.env.GITHUB_REPOSITORY.split("/");return{owner:e,repo:A}}if(this.payload.repository)return{owner:this.payload.repository.owner.login,
repo:this.payload.repository.name};throw new Error("context.repo requires a GITHUB_REPOSITORY environment variable like 'owner/repo'")}}
var o=t(2039),n=t(1684),i=function(e,A,t,r){function s(e){return e instanceof t?e:new t(function(A){A(e)})}return new(t||(t=Promise))(function(t,o){
function n(e){try{a(r.next(e))}catch(e){o(e)}}function i(e){try{a(r.throw(e))}catch(e){o(e)}}function a(e){e.done?t(e.value):s(e.value).then(n,i)}
a((r=r.apply(e,A||[])).next())})};function a(e,A){if(!e&&!A.auth)throw new Error("Parameter token or opts.auth is required")
;if(e&&A.auth)throw new Error("Parameters token and opts.auth may not both be specified");return"string"==typeof A.auth?A.auth:`token ${e}`}function c(e){
return(new o.HttpClient).getAgentDispatcher(e)}function g(e){var A;const t=null===(A=process.env.ACTIONS_ORCHESTRATION_ID)||void 0===A?void 0:A.trim();if(t){
const A=`actions_orchestration_id/${t.replace(/[^a-z0-9_.-]/gi,"_")}`;if(null==e?void 0:e.includes(A))return e;return`${e?`${e} `:""}${A}`}return e}
function E(){
return"object"==typeof navigator&&"userAgent"in navigator?navigator.userAgent:"object"==typeof process&&void 0!==process.version?`Node.js/${process.version.substr(1)} (${process.platform}; ${process.arch})`:"<environment undetectable>"
}function l(e,A,t,r){if("function"!=typeof t)throw new Error("method for before hook must be a function");return r||(r={}),
Array.isArray(A)?A.reverse().reduce((A,t)=>l.bind(null,e,t,A,r),t)():Promise.resolve().then(()=>e.registry[A]?e.registry[A].reduce((e,A)=>A.hook.bind(null,e,r),t)():t(r))
}function Q(e,A,t,r){const s=r;e.registry[t]||(e.registry[t]=[]),"before"===A&&(r=(e,A)=>Promise.resolve().then(s.bind(null,A)).then(e.bind(null,A))),
"after"===A&&(r=(e,A)=>{let t;return Promise.resolve().then(e.bind(null,A)).then(e=>(t=e,s(t,A))).then(()=>t)}),
"error"===A&&(r=(e,A)=>Promise.resolve().then(e.bind(null,A)).catch(e=>s(e,A))),e.registry[t].push({hook:r,orig:s})}function h(e,A,t){if(!e.registry[A])return
;const r=e.registry[A].map(e=>e.orig).indexOf(t);-1!==r&&e.registry[A].splice(r,1)}const u=Function.bind,B=u.bind(u);function C(e,A,t){
const r=B(h,null).apply(null,t?[A,t]:[A]);e.api={remove:r},e.remove=r,["before","error","after","wrap"].forEach(r=>{const s=t?[A,r,t]:[A,r]
;e[r]=e.api[r]=B(Q,null).apply(null,s)})}const I={Singular:function(){const e=Symbol("Singular"),A={registry:{}},t=l.bind(null,A,e);return C(t,A,e),t},
Collection:function(){const e={registry:{}},A=l.bind(null,e);return C(A,e),A}};var d=`octokit-endpoint.js/0.0.0-development ${E()}`;function p(e){
return e?Object.keys(e).reduce((A,t)=>(A[t.toLowerCase()]=e[t],A),{}):{}}function f(e){if("object"!=typeof e||null===e)return!1
;if("[object Object]"!==Object.prototype.toString.call(e))return!1;const A=Object.getPrototypeOf(e);if(null===A)return!0
;const t=Object.prototype.hasOwnProperty.call(A,"constructor")&&A.constructor
;return"function"==typeof t&&t instanceof t&&Function.prototype.call(t)===Function.prototype.call(e)}function m(e,A){const t=Object.assign({},e)
;return Object.keys(A).forEach(r=>{f(A[r])?r in e?t[r]=m(e[r],A[r]):Object.assign(t,{[r]:A[r]}):Object.assign(t,{[r]:A[r]})}),t}function w(e){
for(const A in e)void 0===e[A]&&delete e[A];return e}function y(e,A,t){if("string"==typeof A){let[e,r]=A.split(" ");t=Object.assign(r?{method:e,url:r}:{url:e
},t)}else t=Object.assign({},A);t.headers=p(t.headers),w(t),w(t.headers);const r=m(e||{},t)
;return"/graphql"===t.url&&(e&&e.mediaType.previews?.length&&(r.mediaType.previews=e.mediaType.previews.filter(e=>!r.mediaType.previews.includes(e)).concat(r.mediaType.previews)),
r.mediaType.previews=(r.mediaType.previews||[]).map(e=>e.replace(/-preview/,""))),r}function k(e,A){const t=/\?/.test(e)?"&":"?",r=Object.keys(A)
;return 0===r.length?e:e+t+r.map(e=>"q"===e?"q="+A.q.split("+").map(encodeURIComponent).join("+"):`${e}=${encodeURIComponent(A[e])}`).join("&")}
var D=/\{[^{}}]+\}/g;function b(e){return e.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g,"").split(/,/)}function R(e){const A=e.match(D)
;return A?A.map(b).reduce((e,A)=>e.concat(A),[]):[]}function F(e,A){const t={__proto__:null};for(const r of Object.keys(e))-1===A.indexOf(r)&&(t[r]=e[r])
;return t}function T(e){return e.split(/(%[0-9A-Fa-f]{2})/g).map(function(e){
return/%[0-9A-Fa-f]/.test(e)||(e=encodeURI(e).replace(/%5B/g,"[").replace(/%5D/g,"]")),e}).join("")}function S(e){
return encodeURIComponent(e).replace(/[!'()*]/g,function(e){return"%"+e.charCodeAt(0).toString(16).toUpperCase()})}function U(e,A,t){
return A="+"===e||"#"===e?T(A):S(A),t?S(t)+"="+A:A}function N(e){return null!=e}function M(e){return";"===e||"&"===e||"?"===e}function L(e,A,t,r){
var s=e[t],o=[];if(N(s)&&""!==s)if("string"==typeof s||"number"==typeof s||"bigint"==typeof s||"boolean"==typeof s)s=s.toString(),
r&&"*"!==r&&(s=s.substring(0,parseInt(r,10))),o.push(U(A,s,M(A)?t:""));else if("*"===r)Array.isArray(s)?s.filter(N).forEach(function(e){o.push(U(A,e,M(A)?t:""))
}):Object.keys(s).forEach(function(e){N(s[e])&&o.push(U(A,s[e],e))});else{const e=[];Array.isArray(s)?s.filter(N).forEach(function(t){e.push(U(A,t))
}):Object.keys(s).forEach(function(t){N(s[t])&&(e.push(S(t)),e.push(U(A,s[t].toString())))}),M(A)?o.push(S(t)+"="+e.join(",")):0!==e.length&&o.push(e.join(","))
}else";"===A?N(s)&&o.push(S(t)):""!==s||"&"!==A&&"?"!==A?""===s&&o.push(""):o.push(S(t)+"=");return o}function G(e){return{expand:v.bind(null,e)}}
function v(e,A){var t=["+","#",".","/",";","?","&"];return"/"===(e=e.replace(/\{([^\{\}]+)\}|([^\{\}]+)/g,function(e,r,s){if(r){let e="";const s=[]
;if(-1!==t.indexOf(r.charAt(0))&&(e=r.charAt(0),r=r.substr(1)),r.split(/,/g).forEach(function(t){var r=/([^:\*]*)(?::(\d+)|(\*))?/.exec(t)
;s.push(...L(A,e,r[1],r[2]||r[3]))}),e&&"+"!==e){var o=",";return"?"===e?o="&":"#"!==e&&(o=e),(0!==s.length?e:"")+s.join(o)}return s.join(",")}return T(s)
}))?e:e.replace(/\/$/,"")}function Y(e){
let A,t=e.method.toUpperCase(),r=(e.url||"/").replace(/:([a-z]\w+)/g,"{$1}"),s=Object.assign({},e.headers),o=F(e,["method","baseUrl","url","headers","request","mediaType"])
;const n=R(r);r=G(r).expand(o),/^http/.test(r)||(r=e.baseUrl+r);const i=F(o,Object.keys(e).filter(e=>n.includes(e)).concat("baseUrl"))
;if(!/application\/octet-stream/i.test(s.accept)&&(e.mediaType.format&&(s.accept=s.accept.split(/,/).map(A=>A.replace(/application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,`application/vnd$1$2.${e.mediaType.format}`)).join(",")),
r.endsWith("/graphql")&&e.mediaType.previews?.length)){const A=s.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g)||[]
;s.accept=A.concat(e.mediaType.previews).map(A=>`application/vnd.github.${A}-preview${e.mediaType.format?`.${e.mediaType.format}`:"+json"}`).join(",")}
return["GET","HEAD"].includes(t)?r=k(r,i):"data"in i?A=i.data:Object.keys(i).length&&(A=i),
s["content-type"]||void 0===A||(s["content-type"]="application/json; charset=utf-8"),["PATCH","PUT"].includes(t)&&void 0===A&&(A=""),Object.assign({method:t,
url:r,headers:s},void 0!==A?{body:A}:null,e.request?{request:e.request}:null)}function H(e,A,t){return Y(y(e,A,t))}var J=function e(A,t){
const r=y(A,t),s=H.bind(null,r);return Object.assign(s,{DEFAULTS:r,defaults:e.bind(null,r),merge:y.bind(null,r),parse:Y})}(null,{method:"GET",
baseUrl:"https://api.github.com",headers:{accept:"application/vnd.github.v3+json","user-agent":d},mediaType:{format:""}});
/*!
 * content-type
 * Copyright(c) 2015 Douglas Christopher Wilson
 * MIT Licensed
 */
const O=65280,V=new Uint8Array(256);V[9]|=2,V[32]|=2,V[59]|=4,V[44]|=8;for(let e=128;e<=255;e++)V[e]|=1;for(const e of"!#$%&'*+-.^_`|~")V[e.charCodeAt(0)]|=16
;for(let e=48;e<=57;e++)V[e]|=16;for(let e=65;e<=90;e++)V[e]|=17;for(let e=97;e<=122;e++)V[e]|=16;const x=(()=>{const e=function(){}
;return e.prototype=Object.create(null),e})();function P(e,A){const t=4|(!0===A?.comma?8:0),r=e.length;let s=A?.start??0;for(;2&V[e.charCodeAt(s)];)s++
;let o=s,n=0,i=-1,a=!1===A?.parameters?8:0;for(;o<r;){const A=e.charCodeAt(o),r=V[A];if(0!==(r&t)){a|=8&r;break}2&r?-1===i&&(i=o):i=-1,n|=A&O|r,o++}
const c=-1===i?o:i,g=e.slice(s,c),E=65281&n?g.toLowerCase():g;return o===r||0!==a?{type:E,index:o,parameters:new x}:_(e,E,o,r,t)}function _(e,A,t,r,s){
const o=new x;e:for(;t<r;){for(t++;2&V[e.charCodeAt(t)];)t++;const A=t;let n=0,i=-1;for(;t<r;){const a=e.charCodeAt(t),c=V[a];if(0!==(c&s)){if(8&c)break e
;continue e}if(61===a){const a=-1===i?t:i,c=e.slice(A,a),g=65281&n?c.toLowerCase():c;for(t++;2&V[e.charCodeAt(t)];)t++;if(t<r&&34===e.charCodeAt(t)){const A=++t
;let n=!1;for(;t<r;){const i=e.charCodeAt(t);if(34===i){void 0===o[g]&&(o[g]=n?W(e,A,t):e.slice(A,t)),t++;let i=0;for(;t<r;){const A=e.charCodeAt(t),r=V[A]
;if(0!==(r&s)){i=8&r;break}t++}if(0!==i)break e;continue e}92===i&&t+1<r?(n=!0,t+=2):t++}continue e}const E=t;let l=0,Q=-1;for(;t<r;){
const A=e.charCodeAt(t),r=V[A];if(0!==(r&s)){l=8&r;break}2&r?-1===Q&&(Q=t):Q=-1,t++}if(void 0===o[g]){const A=-1===Q?t:Q;o[g]=e.slice(E,A)}if(0!==l)break e
;continue e}2&c?-1===i&&(i=t):i=-1,n|=a&O|c,t++}}return{type:A,index:t,parameters:o}}function W(e,A,t){let r=""
;for(let s=A;s<t;s++)92===e.charCodeAt(s)&&(r+=e.slice(A,s),A=++s);return r+e.slice(A,t)}
const q=/^-?\d+$/,z=/^-?\d+n+$/,Z=JSON.stringify,K=JSON.parse,j=/^-?\d+n$/,X=/([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g,$=/([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g,ee=e=>void 0===e||"function"==typeof e||"symbol"==typeof e,Ae=e=>"function"==typeof JSON.isRawJSON&&JSON.isRawJSON(e),te=e=>"string"!=typeof e?e:j.test(e)?BigInt(e.slice(0,-1)):z.test(e)?e.slice(0,-1):e,re=(e,A,t,r,s)=>"function"!=typeof e?r:e.call(A,t,r,s),se=(e,A,t)=>{
let r="";"number"==typeof t?r=" ".repeat(Math.min(10,Math.max(0,Math.floor(t)))):"string"==typeof t&&(r=t.slice(0,10))
;const s="function"==typeof A,o=Array.isArray(A)?new Set(A.map(String)):null,n="rawJSON"in JSON,i=(e,t,r)=>{
null!==r&&"object"==typeof r&&"function"==typeof r.toJSON&&(r=r.toJSON(t)),s&&(r=A.call(e,t,r));if(null!==r&&"object"==typeof r){
(r instanceof Number||r instanceof String||r instanceof Boolean)&&(r=r.valueOf())}
return!n&&"string"==typeof r&&z.test(r)?r+"n":"bigint"==typeof r?n?JSON.rawJSON(r.toString()):r.toString()+"n":r},a=i({"":e},"",e);if(ee(a))return
;const c=null===a||"object"!=typeof a,g=Ae(a);if(c||g)return Z(a);const E=(e,A,t)=>{const r=Array.isArray(t);return{parent:e,key:A,val:t,isArray:r,
length:r?t.length:0,keys:r?null:Object.keys(t),index:0,first:!0}},l=[];let Q=0;const h=[E({"":a},"",a)],u=new WeakSet([a]);for(;h.length>0;){
const e=h[h.length-1];0===e.index&&(l.push(e.isArray?"[":"{"),Q++);let A=!1;if(e.isArray)if(e.index<e.length){e.first||l.push(","),r&&l.push("\n"+r.repeat(Q))
;const A=e.val[e.index],t=i(e.val,String(e.index),A);if(ee(t))l.push("null"),e.first=!1,e.index++;else{const A=null!==t&&"object"==typeof t,r=Ae(t);if(A&&!r){
if(u.has(t))throw new TypeError("Converting circular structure to JSON");u.add(t),h.push(E(e.val,String(e.index),t)),e.first=!1,e.index++}else l.push(Z(t)),
e.first=!1,e.index++}}else A=!0;else{for(;e.index<e.keys.length;){const A=e.keys[e.index++];if(o&&!o.has(A))continue;const t=e.val[A],s=i(e.val,A,t)
;if(ee(s))continue;e.first||l.push(","),r?l.push("\n"+r.repeat(Q)+Z(A)+": "):l.push(Z(A)+":");const n=null!==s&&"object"==typeof s,a=Ae(s);if(n&&!a){
if(u.has(s))throw new TypeError("Converting circular structure to JSON");u.add(s),h.push(E(e.val,A,s)),e.first=!1;break}l.push(Z(s)),e.first=!1}
e.index>=e.keys.length&&h[h.length-1]===e&&(A=!0)}A&&(Q--,!e.first&&r&&l.push("\n"+r.repeat(Q)),l.push(e.isArray?"]":"}"),u.delete(e.val),h.pop())}
return l.join("")},oe=(e,A,t)=>{const r="function"==typeof e,s=Array.isArray(e)?new Set(e.map(String)):null;let o=!0;return function(n,i){
const a="object"==typeof this&&null!==this&&!Array.isArray(this),c=!o&&null!==s&&a&&!s.has(String(n));if(o=!1,!c)return r&&(i=e.call(this,n,i)),
t&&"string"==typeof i&&z.test(i)?i+"n":"bigint"==typeof i?A(i):i}},ne=(e,A,t)=>{try{if("rawJSON"in JSON)return Z(e,oe(A,e=>JSON.rawJSON(e.toString()),!1),t)
;if(!e&&"bigint"!=typeof e)return Z(e,A,t);const r=Z(e,oe(A,e=>e.toString()+"n",!0),t);if(void 0===r)return;return r.replace(X,"$1$2$3").replace($,"$1$2$3")
}catch(r){if(r instanceof RangeError){const r=se(e,A,t);if(void 0===r)return;if("rawJSON"in JSON)return r;return r.replace(X,"$1$2$3").replace($,"$1$2$3")}
throw r}},ie=new Map,ae=()=>{const e=JSON.parse.toString();if(ie.has(e))return ie.get(e);try{const A=JSON.parse("1",(e,A,t)=>!!t?.source&&"1"===t.source)
;return ie.set(e,A),A}catch{return ie.set(e,!1),!1}},ce=function(e,A,t,r){return A=te(A),re(r,this,e,A,t)},ge=(e,A)=>JSON.parse(e,function(e,t,r){
const s="number"==typeof t&&(t>Number.MAX_SAFE_INTEGER||t<Number.MIN_SAFE_INTEGER),o=void 0!==r&&"string"==typeof r.source&&q.test(r.source)
;return s&&o&&(t=BigInt(r.source)),re(A,this,e,t,r)
}),Ee=Number.MAX_SAFE_INTEGER.toString(),le=Ee.length,Qe=/"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g,he=/^"-?\d+n+"$/,ue=new Set([" ","\t","\r","\n"]),Be=(e,A)=>{
let t=A;for(;ue.has(e[t]);)t++;return":"===e[t]},Ce=(e,A)=>{const t={"":e},r=[{parent:t,key:"",visited:!1}];for(;r.length>0;){const e=r[r.length-1]
;if(e.visited){const{parent:t,key:s}=e;let o=te(t[s]);o=re(A,t,s,o);void 0===o?Reflect.deleteProperty(t,s):Reflect.defineProperty(t,s,{value:o,writable:!0,
enumerable:!0,configurable:!0}),r.pop()}else{e.visited=!0;const A=e.parent[e.key];if(null!==A&&"object"==typeof A){const e=Object.keys(A)
;for(let t=e.length-1;t>=0;t--)r.push({parent:A,key:e[t],visited:!1})}}}return t[""]},Ie=e=>e.replace(Qe,(A,t,r,s,o)=>{const n='"'===A[0];if(n&&he.test(A)){
const t=o+A.length;return Be(e,t)?A:A.slice(0,-1)+'n"'}const i=r||s,a=t&&(t.length<le||t.length===le&&t<=Ee);return n||i||a?A:'"'+A+'n"'
}),de=(e,A)=>"function"!=typeof e?e:function(...t){try{return Reflect.apply(e,this,t)}catch(e){throw A(),e}},pe=(e,A)=>{if("string"!=typeof e||!e)return K(e,A)
;let t=!1;const r=de(A,()=>{t=!0});try{if(ae())return ge(e,r);const A=Ie(e);return K(A,function(e,A,t){return ce.call(this,e,A,t,r)})}catch(r){
if(r instanceof RangeError&&!t){const t=Ie(e),r=K(t);return Ce(r,A)}throw r}};class RequestError extends Error{name;status;request;response;constructor(e,A,t){
super(e,{cause:t.cause}),this.name="HttpError",this.status=Number.parseInt(A),Number.isNaN(this.status)&&(this.status=0)
/* v8 ignore else -- @preserve -- Bug with vitest coverage where it sees an else branch that doesn't exist */,"response"in t&&(this.response=t.response)
;const r=Object.assign({},t.request);t.request.headers.authorization&&(r.headers=Object.assign({},t.request.headers,{
authorization:t.request.headers.authorization.replace(/(?<! ) .*$/," [REDACTED]")})),
r.url=r.url.replace(/\bclient_secret=\w+/g,"client_secret=[REDACTED]").replace(/\baccess_token=\w+/g,"access_token=[REDACTED]"),this.request=r}}var fe={
headers:{"user-agent":`octokit-request.js/10.0.19 ${E()}`}};function me(e){if("object"!=typeof e||null===e)return!1
;if("[object Object]"!==Object.prototype.toString.call(e))return!1;const A=Object.getPrototypeOf(e);if(null===A)return!0
;const t=Object.prototype.hasOwnProperty.call(A,"constructor")&&A.constructor
;return"function"==typeof t&&t instanceof t&&Function.prototype.call(t)===Function.prototype.call(e)}var we=()=>"";async function ye(e){
const A=e.request?.fetch||globalThis.fetch
;if(!A)throw new Error("fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octokit.js/#fetch-missing")
;const t=e.request?.log||console,r=!1!==e.request?.parseSuccessResponseBody,s=me(e.body)||Array.isArray(e.body)?ne(e.body):e.body,o=Object.fromEntries(Object.entries(e.headers).map(([e,A])=>[e,String(A)]))
;let n;try{n=await A(e.url,{method:e.method,body:s,redirect:e.request?.redirect,headers:o,signal:e.request?.signal,...e.body&&{duplex:"half"}})}catch(A){
let t="Unknown Error";if(A instanceof Error){if("AbortError"===A.name)throw A.status=500,A;t=A.message,
"TypeError"===A.name&&"cause"in A&&(A.cause instanceof Error?t=A.cause.message:"string"==typeof A.cause&&(t=A.cause))}const r=new RequestError(t,500,{request:e
});throw r.cause=A,r}const i=n.status,a=n.url,c=Object.fromEntries(n.headers),g={url:a,status:i,headers:c,data:""};if("deprecation"in c){
const A=c.link&&c.link.match(/<([^<>]+)>; rel="deprecation"/),r=A&&A.pop()
;t.warn(`[@octokit/request] "${e.method} ${e.url}" is deprecated. It is scheduled to be removed on ${c.sunset}${r?`. See ${r}`:""}`)}
if(204===i||205===i)return g;if("HEAD"===e.method){if(i<400)return g;throw new RequestError(n.statusText,i,{response:g,request:e})}
if(304===i)throw g.data=await ke(n),new RequestError("Not modified",i,{response:g,request:e});if(i>=400)throw g.data=await ke(n),new RequestError(be(g.data),i,{
response:g,request:e});return g.data=r?await ke(n):n.body,g}async function ke(e){const A=e.headers.get("content-type");if(!A)return e.text().catch(we)
;const t=P(A)
;if(!De(t))return t.type.startsWith("text/")||"utf-8"===t.parameters.charset?.toLowerCase()&&"application/octet-stream"!==t.type?e.text().catch(we):e.arrayBuffer().catch(
/* v8 ignore next -- @preserve */
()=>new ArrayBuffer(0));{let A="";try{return A=await e.text(),pe(A)}catch(e){return A}}}function De(e){
return"application/json"===e.type||"application/graphql-response+json"===e.type||"application/scim+json"===e.type}function be(e){if("string"==typeof e)return e
;if(e instanceof ArrayBuffer)return"Unknown error";if("object"==typeof e&&null!==e&&"message"in e){
const A=e,t="documentation_url"in A?` - ${A.documentation_url}`:""
;return Array.isArray(A.errors)?`${A.message}: ${A.errors.map(e=>ne(e)).join(", ")}${t}`:`${A.message}${t}`}return`Unknown error: ${ne(e)}`}
var Re=function e(A,t){const r=A.defaults(t);return Object.assign(function(A,t){const s=r.merge(A,t);if(!s.request||!s.request.hook)return ye(r.parse(s))
;const o=(e,A)=>ye(r.parse(r.merge(e,A)));return Object.assign(o,{endpoint:r,defaults:e.bind(null,r)}),s.request.hook(o,s)},{endpoint:r,defaults:e.bind(null,r)
})}(J,fe);
/* v8 ignore next -- @preserve */
/* v8 ignore else -- @preserve */function Fe(e){return"Request failed due to following response errors:\n"+e.errors.map(e=>` - ${e.message}`).join("\n")}
var Te=class extends Error{constructor(e,A,t){super(Fe(t)),this.request=e,this.headers=A,this.response=t,this.errors=t.errors,this.data=t.data,
Error.captureStackTrace&&Error.captureStackTrace(this,this.constructor)}request;headers;response;name="GraphqlResponseError";errors;data
},Se=["method","baseUrl","url","headers","request","query","mediaType","operationName"],Ue=["query","method","url"],Ne=/\/api\/v3\/?$/;function Me(e,A,t){if(t){
if("string"==typeof A&&"query"in t)return Promise.reject(new Error('[@octokit/graphql] "query" cannot be used as variable name'))
;for(const e in t)if(Ue.includes(e))return Promise.reject(new Error(`[@octokit/graphql] "${e}" cannot be used as variable name`))}
const r="string"==typeof A?Object.assign({query:A},t):A,s=Object.keys(r).reduce((e,A)=>Se.includes(A)?(e[A]=r[A],e):(e.variables||(e.variables={}),
e.variables[A]=r[A],e),{}),o=r.baseUrl||e.endpoint.DEFAULTS.baseUrl;return Ne.test(o)&&(s.url=o.replace(Ne,"/api/graphql")),e(s).then(e=>{if(e.data.errors){
const A={};for(const t of Object.keys(e.headers))A[t]=e.headers[t];throw new Te(s,A,e.data)}return e.data.data})}function Le(e,A){const t=e.defaults(A)
;return Object.assign((e,A)=>Me(t,e,A),{defaults:Le.bind(null,t),endpoint:t.endpoint})}Le(Re,{headers:{
"user-agent":`octokit-graphql.js/0.0.0-development ${E()}`},method:"POST",url:"/graphql"});function Ge(e){return Le(e,{method:"POST",url:"/graphql"})}
/* v8 ignore if -- @preserve */var ve="(?:[a-zA-Z0-9_-]+)",Ye=new RegExp(`^${ve}\\.${ve}\\.${ve}$`),He=Ye.test.bind(Ye);async function Je(e){
const A=He(e),t=e.startsWith("v1.")||e.startsWith("ghs_"),r=e.startsWith("ghu_");return{type:"token",token:e,
tokenType:A?"app":t?"installation":r?"user-to-server":"oauth"}}function Oe(e){return 3===e.split(/\./).length?`bearer ${e}`:`token ${e}`}
async function Ve(e,A,t,r){const s=A.endpoint.merge(t,r);return s.headers.authorization=Oe(e),A(s)}var xe=function(e){
if(!e)throw new Error("[@octokit/auth-token] No token passed to createTokenAuth")
;if("string"!=typeof e)throw new Error("[@octokit/auth-token] Token passed to createTokenAuth is not a string");return e=e.replace(/^(token|bearer) +/i,""),
Object.assign(Je.bind(null,e),{hook:Ve.bind(null,e)})};const Pe="7.0.8",_e=()=>{},We=console.warn.bind(console),qe=console.error.bind(console)
;function ze(e={}){return"function"!=typeof e.debug&&(e.debug=_e),"function"!=typeof e.info&&(e.info=_e),"function"!=typeof e.warn&&(e.warn=We),
"function"!=typeof e.error&&(e.error=qe),e}const Ze=`octokit-core.js/${Pe} ${E()}`;const Ke="17.0.0";var je={actions:{
addCustomLabelsToSelfHostedRunnerForOrg:["POST /orgs/{org}/actions/runners/{runner_id}/labels"],
addCustomLabelsToSelfHostedRunnerForRepo:["POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
addRepoAccessToSelfHostedRunnerGroupInOrg:["PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}"],
addSelectedRepoToOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],
addSelectedRepoToOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],
approveWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve"],cancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel"],
createEnvironmentVariable:["POST /repos/{owner}/{repo}/environments/{environment_name}/variables"],
createHostedRunnerForOrg:["POST /orgs/{org}/actions/hosted-runners"],
createOrUpdateEnvironmentSecret:["PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],
createOrUpdateOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}"],createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}"],
createOrgVariable:["POST /orgs/{org}/actions/variables"],createRegistrationTokenForOrg:["POST /orgs/{org}/actions/runners/registration-token"],
createRegistrationTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/registration-token"],
createRemoveTokenForOrg:["POST /orgs/{org}/actions/runners/remove-token"],createRemoveTokenForRepo:["POST /repos/{owner}/{repo}/actions/runners/remove-token"],
createRepoVariable:["POST /repos/{owner}/{repo}/actions/variables"],
createWorkflowDispatch:["POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches"],
deleteActionsCacheById:["DELETE /repos/{owner}/{repo}/actions/caches/{cache_id}"],
deleteActionsCacheByKey:["DELETE /repos/{owner}/{repo}/actions/caches{?key,ref}"],
deleteArtifact:["DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],
deleteCustomImageFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],
deleteCustomImageVersionFromOrg:["DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],
deleteEnvironmentSecret:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],
deleteEnvironmentVariable:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],
deleteHostedRunnerForOrg:["DELETE /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],deleteOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}"],
deleteOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}"],deleteRepoSecret:["DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"],
deleteRepoVariable:["DELETE /repos/{owner}/{repo}/actions/variables/{name}"],deleteSelfHostedRunnerFromOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}"],
deleteSelfHostedRunnerFromRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}"],
deleteWorkflowRun:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}"],deleteWorkflowRunLogs:["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],
disableSelectedRepositoryGithubActionsOrganization:["DELETE /orgs/{org}/actions/permissions/repositories/{repository_id}"],
disableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"],
downloadArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}"],
downloadJobLogsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs"],
downloadWorkflowRunAttemptLogs:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/logs"],
downloadWorkflowRunLogs:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],
enableSelectedRepositoryGithubActionsOrganization:["PUT /orgs/{org}/actions/permissions/repositories/{repository_id}"],
enableWorkflow:["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable"],
forceCancelWorkflowRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel"],
generateRunnerJitconfigForOrg:["POST /orgs/{org}/actions/runners/generate-jitconfig"],
generateRunnerJitconfigForRepo:["POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig"],
getActionsCacheList:["GET /repos/{owner}/{repo}/actions/caches"],getActionsCacheUsage:["GET /repos/{owner}/{repo}/actions/cache/usage"],
getActionsCacheUsageByRepoForOrg:["GET /orgs/{org}/actions/cache/usage-by-repository"],getActionsCacheUsageForOrg:["GET /orgs/{org}/actions/cache/usage"],
getAllowedActionsOrganization:["GET /orgs/{org}/actions/permissions/selected-actions"],
getAllowedActionsRepository:["GET /repos/{owner}/{repo}/actions/permissions/selected-actions"],
getArtifact:["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],
getCustomImageForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],
getCustomImageVersionForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],
getCustomOidcSubClaimForRepo:["GET /repos/{owner}/{repo}/actions/oidc/customization/sub"],
getEnvironmentPublicKey:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"],
getEnvironmentSecret:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],
getEnvironmentVariable:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],
getGithubActionsDefaultWorkflowPermissionsOrganization:["GET /orgs/{org}/actions/permissions/workflow"],
getGithubActionsDefaultWorkflowPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions/workflow"],
getGithubActionsPermissionsOrganization:["GET /orgs/{org}/actions/permissions"],
getGithubActionsPermissionsRepository:["GET /repos/{owner}/{repo}/actions/permissions"],
getHostedRunnerForOrg:["GET /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],
getHostedRunnersGithubOwnedImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/github-owned"],
getHostedRunnersLimitsForOrg:["GET /orgs/{org}/actions/hosted-runners/limits"],
getHostedRunnersMachineSpecsForOrg:["GET /orgs/{org}/actions/hosted-runners/machine-sizes"],
getHostedRunnersPartnerImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/partner"],
getHostedRunnersPlatformsForOrg:["GET /orgs/{org}/actions/hosted-runners/platforms"],getJobForWorkflowRun:["GET /repos/{owner}/{repo}/actions/jobs/{job_id}"],
getOrgPublicKey:["GET /orgs/{org}/actions/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}"],
getOrgVariable:["GET /orgs/{org}/actions/variables/{name}"],getPendingDeploymentsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],
getRepoPermissions:["GET /repos/{owner}/{repo}/actions/permissions",{},{renamed:["actions","getGithubActionsPermissionsRepository"]}],
getRepoPublicKey:["GET /repos/{owner}/{repo}/actions/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/actions/secrets/{secret_name}"],
getRepoVariable:["GET /repos/{owner}/{repo}/actions/variables/{name}"],getReviewsForRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals"],
getSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}"],getSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/runners/{runner_id}"],
getWorkflow:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}"],
getWorkflowAccessToRepository:["GET /repos/{owner}/{repo}/actions/permissions/access"],getWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],
getWorkflowRunAttempt:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}"],
getWorkflowRunUsage:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"],
getWorkflowUsage:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/timing"],listArtifactsForRepo:["GET /repos/{owner}/{repo}/actions/artifacts"],
listCustomImageVersionsForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions"],
listCustomImagesForOrg:["GET /orgs/{org}/actions/hosted-runners/images/custom"],
listEnvironmentSecrets:["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"],
listEnvironmentVariables:["GET /repos/{owner}/{repo}/environments/{environment_name}/variables"],
listGithubHostedRunnersInGroupForOrg:["GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-runners"],
listHostedRunnersForOrg:["GET /orgs/{org}/actions/hosted-runners"],listJobsForWorkflowRun:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"],
listJobsForWorkflowRunAttempt:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs"],
listLabelsForSelfHostedRunnerForOrg:["GET /orgs/{org}/actions/runners/{runner_id}/labels"],
listLabelsForSelfHostedRunnerForRepo:["GET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],listOrgSecrets:["GET /orgs/{org}/actions/secrets"],
listOrgVariables:["GET /orgs/{org}/actions/variables"],listRepoOrganizationSecrets:["GET /repos/{owner}/{repo}/actions/organization-secrets"],
listRepoOrganizationVariables:["GET /repos/{owner}/{repo}/actions/organization-variables"],listRepoSecrets:["GET /repos/{owner}/{repo}/actions/secrets"],
listRepoVariables:["GET /repos/{owner}/{repo}/actions/variables"],listRepoWorkflows:["GET /repos/{owner}/{repo}/actions/workflows"],
listRunnerApplicationsForOrg:["GET /orgs/{org}/actions/runners/downloads"],
listRunnerApplicationsForRepo:["GET /repos/{owner}/{repo}/actions/runners/downloads"],
listSelectedReposForOrgSecret:["GET /orgs/{org}/actions/secrets/{secret_name}/repositories"],
listSelectedReposForOrgVariable:["GET /orgs/{org}/actions/variables/{name}/repositories"],
listSelectedRepositoriesEnabledGithubActionsOrganization:["GET /orgs/{org}/actions/permissions/repositories"],
listSelfHostedRunnersForOrg:["GET /orgs/{org}/actions/runners"],listSelfHostedRunnersForRepo:["GET /repos/{owner}/{repo}/actions/runners"],
listWorkflowRunArtifacts:["GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"],
listWorkflowRuns:["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"],listWorkflowRunsForRepo:["GET /repos/{owner}/{repo}/actions/runs"],
reRunJobForWorkflowRun:["POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun"],reRunWorkflow:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun"],
reRunWorkflowFailedJobs:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"],
removeAllCustomLabelsFromSelfHostedRunnerForOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}/labels"],
removeAllCustomLabelsFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
removeCustomLabelFromSelfHostedRunnerForOrg:["DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"],
removeCustomLabelFromSelfHostedRunnerForRepo:["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"],
removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],
removeSelectedRepoFromOrgVariable:["DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],
reviewCustomGatesForRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"],
reviewPendingDeploymentsForRun:["POST /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],
setAllowedActionsOrganization:["PUT /orgs/{org}/actions/permissions/selected-actions"],
setAllowedActionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions/selected-actions"],
setCustomLabelsForSelfHostedRunnerForOrg:["PUT /orgs/{org}/actions/runners/{runner_id}/labels"],
setCustomLabelsForSelfHostedRunnerForRepo:["PUT /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
setCustomOidcSubClaimForRepo:["PUT /repos/{owner}/{repo}/actions/oidc/customization/sub"],
setGithubActionsDefaultWorkflowPermissionsOrganization:["PUT /orgs/{org}/actions/permissions/workflow"],
setGithubActionsDefaultWorkflowPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions/workflow"],
setGithubActionsPermissionsOrganization:["PUT /orgs/{org}/actions/permissions"],
setGithubActionsPermissionsRepository:["PUT /repos/{owner}/{repo}/actions/permissions"],
setSelectedReposForOrgSecret:["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories"],
setSelectedReposForOrgVariable:["PUT /orgs/{org}/actions/variables/{name}/repositories"],
setSelectedRepositoriesEnabledGithubActionsOrganization:["PUT /orgs/{org}/actions/permissions/repositories"],
setWorkflowAccessToRepository:["PUT /repos/{owner}/{repo}/actions/permissions/access"],
updateEnvironmentVariable:["PATCH /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],
updateHostedRunnerForOrg:["PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],updateOrgVariable:["PATCH /orgs/{org}/actions/variables/{name}"],
updateRepoVariable:["PATCH /repos/{owner}/{repo}/actions/variables/{name}"]},activity:{
checkRepoIsStarredByAuthenticatedUser:["GET /user/starred/{owner}/{repo}"],deleteRepoSubscription:["DELETE /repos/{owner}/{repo}/subscription"],
deleteThreadSubscription:["DELETE /notifications/threads/{thread_id}/subscription"],getFeeds:["GET /feeds"],
getRepoSubscription:["GET /repos/{owner}/{repo}/subscription"],getThread:["GET /notifications/threads/{thread_id}"],
getThreadSubscriptionForAuthenticatedUser:["GET /notifications/threads/{thread_id}/subscription"],
listEventsForAuthenticatedUser:["GET /users/{username}/events"],listNotificationsForAuthenticatedUser:["GET /notifications"],
listOrgEventsForAuthenticatedUser:["GET /users/{username}/events/orgs/{org}"],listPublicEvents:["GET /events"],
listPublicEventsForRepoNetwork:["GET /networks/{owner}/{repo}/events"],listPublicEventsForUser:["GET /users/{username}/events/public"],
listPublicOrgEvents:["GET /orgs/{org}/events"],listReceivedEventsForUser:["GET /users/{username}/received_events"],
listReceivedPublicEventsForUser:["GET /users/{username}/received_events/public"],listRepoEvents:["GET /repos/{owner}/{repo}/events"],
listRepoNotificationsForAuthenticatedUser:["GET /repos/{owner}/{repo}/notifications"],listReposStarredByAuthenticatedUser:["GET /user/starred"],
listReposStarredByUser:["GET /users/{username}/starred"],listReposWatchedByUser:["GET /users/{username}/subscriptions"],
listStargazersForRepo:["GET /repos/{owner}/{repo}/stargazers"],listWatchedReposForAuthenticatedUser:["GET /user/subscriptions"],
listWatchersForRepo:["GET /repos/{owner}/{repo}/subscribers"],markNotificationsAsRead:["PUT /notifications"],
markRepoNotificationsAsRead:["PUT /repos/{owner}/{repo}/notifications"],markThreadAsDone:["DELETE /notifications/threads/{thread_id}"],
markThreadAsRead:["PATCH /notifications/threads/{thread_id}"],setRepoSubscription:["PUT /repos/{owner}/{repo}/subscription"],
setThreadSubscription:["PUT /notifications/threads/{thread_id}/subscription"],starRepoForAuthenticatedUser:["PUT /user/starred/{owner}/{repo}"],
unstarRepoForAuthenticatedUser:["DELETE /user/starred/{owner}/{repo}"]},apps:{
addRepoToInstallation:["PUT /user/installations/{installation_id}/repositories/{repository_id}",{},{renamed:["apps","addRepoToInstallationForAuthenticatedUser"]
}],addRepoToInstallationForAuthenticatedUser:["PUT /user/installations/{installation_id}/repositories/{repository_id}"],
checkToken:["POST /applications/{client_id}/token"],createFromManifest:["POST /app-manifests/{code}/conversions"],
createInstallationAccessToken:["POST /app/installations/{installation_id}/access_tokens"],deleteAuthorization:["DELETE /applications/{client_id}/grant"],
deleteInstallation:["DELETE /app/installations/{installation_id}"],deleteToken:["DELETE /applications/{client_id}/token"],getAuthenticated:["GET /app"],
getBySlug:["GET /apps/{app_slug}"],getInstallation:["GET /app/installations/{installation_id}"],getOrgInstallation:["GET /orgs/{org}/installation"],
getRepoInstallation:["GET /repos/{owner}/{repo}/installation"],getSubscriptionPlanForAccount:["GET /marketplace_listing/accounts/{account_id}"],
getSubscriptionPlanForAccountStubbed:["GET /marketplace_listing/stubbed/accounts/{account_id}"],getUserInstallation:["GET /users/{username}/installation"],
getWebhookConfigForApp:["GET /app/hook/config"],getWebhookDelivery:["GET /app/hook/deliveries/{delivery_id}"],
listAccountsForPlan:["GET /marketplace_listing/plans/{plan_id}/accounts"],
listAccountsForPlanStubbed:["GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"],
listInstallationReposForAuthenticatedUser:["GET /user/installations/{installation_id}/repositories"],
listInstallationRequestsForAuthenticatedApp:["GET /app/installation-requests"],listInstallations:["GET /app/installations"],
listInstallationsForAuthenticatedUser:["GET /user/installations"],listPlans:["GET /marketplace_listing/plans"],
listPlansStubbed:["GET /marketplace_listing/stubbed/plans"],listReposAccessibleToInstallation:["GET /installation/repositories"],
listSubscriptionsForAuthenticatedUser:["GET /user/marketplace_purchases"],
listSubscriptionsForAuthenticatedUserStubbed:["GET /user/marketplace_purchases/stubbed"],listWebhookDeliveries:["GET /app/hook/deliveries"],
redeliverWebhookDelivery:["POST /app/hook/deliveries/{delivery_id}/attempts"],
removeRepoFromInstallation:["DELETE /user/installations/{installation_id}/repositories/{repository_id}",{},{
renamed:["apps","removeRepoFromInstallationForAuthenticatedUser"]}],
removeRepoFromInstallationForAuthenticatedUser:["DELETE /user/installations/{installation_id}/repositories/{repository_id}"],
resetToken:["PATCH /applications/{client_id}/token"],revokeInstallationAccessToken:["DELETE /installation/token"],
scopeToken:["POST /applications/{client_id}/token/scoped"],suspendInstallation:["PUT /app/installations/{installation_id}/suspended"],
unsuspendInstallation:["DELETE /app/installations/{installation_id}/suspended"],updateWebhookConfigForApp:["PATCH /app/hook/config"]},billing:{
getGithubActionsBillingOrg:["GET /orgs/{org}/settings/billing/actions"],getGithubActionsBillingUser:["GET /users/{username}/settings/billing/actions"],
getGithubBillingPremiumRequestUsageReportOrg:["GET /organizations/{org}/settings/billing/premium_request/usage"],
getGithubBillingPremiumRequestUsageReportUser:["GET /users/{username}/settings/billing/premium_request/usage"],
getGithubBillingUsageReportOrg:["GET /organizations/{org}/settings/billing/usage"],
getGithubBillingUsageReportUser:["GET /users/{username}/settings/billing/usage"],getGithubPackagesBillingOrg:["GET /orgs/{org}/settings/billing/packages"],
getGithubPackagesBillingUser:["GET /users/{username}/settings/billing/packages"],getSharedStorageBillingOrg:["GET /orgs/{org}/settings/billing/shared-storage"],
getSharedStorageBillingUser:["GET /users/{username}/settings/billing/shared-storage"]},campaigns:{createCampaign:["POST /orgs/{org}/campaigns"],
deleteCampaign:["DELETE /orgs/{org}/campaigns/{campaign_number}"],getCampaignSummary:["GET /orgs/{org}/campaigns/{campaign_number}"],
listOrgCampaigns:["GET /orgs/{org}/campaigns"],updateCampaign:["PATCH /orgs/{org}/campaigns/{campaign_number}"]},checks:{
create:["POST /repos/{owner}/{repo}/check-runs"],createSuite:["POST /repos/{owner}/{repo}/check-suites"],
get:["GET /repos/{owner}/{repo}/check-runs/{check_run_id}"],getSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],
listAnnotations:["GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations"],listForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],
listForSuite:["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs"],listSuitesForRef:["GET /repos/{owner}/{repo}/commits/{ref}/check-suites"],
rerequestRun:["POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest"],
rerequestSuite:["POST /repos/{owner}/{repo}/check-suites/{check_suite_id}/rerequest"],
setSuitesPreferences:["PATCH /repos/{owner}/{repo}/check-suites/preferences"],update:["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]},codeScanning:{
commitAutofix:["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix/commits"],
createAutofix:["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],
createVariantAnalysis:["POST /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses"],
deleteAnalysis:["DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delete}"],
deleteCodeqlDatabase:["DELETE /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"],
getAlert:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}",{},{renamedParameters:{alert_id:"alert_number"}}],
getAnalysis:["GET /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}"],
getAutofix:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],
getCodeqlDatabase:["GET /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"],
getDefaultSetup:["GET /repos/{owner}/{repo}/code-scanning/default-setup"],getSarif:["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],
getVariantAnalysis:["GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"],
getVariantAnalysisRepoTask:["GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}/repos/{repo_owner}/{repo_name}"],
listAlertInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances"],listAlertsForOrg:["GET /orgs/{org}/code-scanning/alerts"],
listAlertsForRepo:["GET /repos/{owner}/{repo}/code-scanning/alerts"],
listAlertsInstances:["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",{},{renamed:["codeScanning","listAlertInstances"]}],
listCodeqlDatabases:["GET /repos/{owner}/{repo}/code-scanning/codeql/databases"],listRecentAnalyses:["GET /repos/{owner}/{repo}/code-scanning/analyses"],
updateAlert:["PATCH /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}"],updateDefaultSetup:["PATCH /repos/{owner}/{repo}/code-scanning/default-setup"],
uploadSarif:["POST /repos/{owner}/{repo}/code-scanning/sarifs"]},codeSecurity:{
attachConfiguration:["POST /orgs/{org}/code-security/configurations/{configuration_id}/attach"],
attachEnterpriseConfiguration:["POST /enterprises/{enterprise}/code-security/configurations/{configuration_id}/attach"],
createConfiguration:["POST /orgs/{org}/code-security/configurations"],
createConfigurationForEnterprise:["POST /enterprises/{enterprise}/code-security/configurations"],
deleteConfiguration:["DELETE /orgs/{org}/code-security/configurations/{configuration_id}"],
deleteConfigurationForEnterprise:["DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],
detachConfiguration:["DELETE /orgs/{org}/code-security/configurations/detach"],
getConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}"],
getConfigurationForRepository:["GET /repos/{owner}/{repo}/code-security-configuration"],
getConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations"],
getConfigurationsForOrg:["GET /orgs/{org}/code-security/configurations"],getDefaultConfigurations:["GET /orgs/{org}/code-security/configurations/defaults"],
getDefaultConfigurationsForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/defaults"],
getRepositoriesForConfiguration:["GET /orgs/{org}/code-security/configurations/{configuration_id}/repositories"],
getRepositoriesForEnterpriseConfiguration:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}/repositories"],
getSingleConfigurationForEnterprise:["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],
setConfigurationAsDefault:["PUT /orgs/{org}/code-security/configurations/{configuration_id}/defaults"],
setConfigurationAsDefaultForEnterprise:["PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults"],
updateConfiguration:["PATCH /orgs/{org}/code-security/configurations/{configuration_id}"],
updateEnterpriseConfiguration:["PATCH /enterprises/{enterprise}/code-security/configurations/{configuration_id}"]},codesOfConduct:{
getAllCodesOfConduct:["GET /codes_of_conduct"],getConductCode:["GET /codes_of_conduct/{key}"]},codespaces:{
addRepositoryForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"],
addSelectedRepoToOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],
checkPermissionsForDevcontainer:["GET /repos/{owner}/{repo}/codespaces/permissions_check"],
codespaceMachinesForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/machines"],createForAuthenticatedUser:["POST /user/codespaces"],
createOrUpdateOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}"],
createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],
createOrUpdateSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}"],
createWithPrForAuthenticatedUser:["POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces"],
createWithRepoForAuthenticatedUser:["POST /repos/{owner}/{repo}/codespaces"],deleteForAuthenticatedUser:["DELETE /user/codespaces/{codespace_name}"],
deleteFromOrganization:["DELETE /orgs/{org}/members/{username}/codespaces/{codespace_name}"],
deleteOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}"],deleteRepoSecret:["DELETE /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],
deleteSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}"],
exportForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/exports"],getCodespacesForUserInOrg:["GET /orgs/{org}/members/{username}/codespaces"],
getExportDetailsForAuthenticatedUser:["GET /user/codespaces/{codespace_name}/exports/{export_id}"],
getForAuthenticatedUser:["GET /user/codespaces/{codespace_name}"],getOrgPublicKey:["GET /orgs/{org}/codespaces/secrets/public-key"],
getOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}"],getPublicKeyForAuthenticatedUser:["GET /user/codespaces/secrets/public-key"],
getRepoPublicKey:["GET /repos/{owner}/{repo}/codespaces/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],
getSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}"],
listDevcontainersInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces/devcontainers"],listForAuthenticatedUser:["GET /user/codespaces"],
listInOrganization:["GET /orgs/{org}/codespaces",{},{renamedParameters:{org_id:"org"}}],
listInRepositoryForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces"],listOrgSecrets:["GET /orgs/{org}/codespaces/secrets"],
listRepoSecrets:["GET /repos/{owner}/{repo}/codespaces/secrets"],
listRepositoriesForSecretForAuthenticatedUser:["GET /user/codespaces/secrets/{secret_name}/repositories"],
listSecretsForAuthenticatedUser:["GET /user/codespaces/secrets"],
listSelectedReposForOrgSecret:["GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],
preFlightWithRepoForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces/new"],
publishForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/publish"],
removeRepositoryForSecretForAuthenticatedUser:["DELETE /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"],
removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],
repoMachinesForAuthenticatedUser:["GET /repos/{owner}/{repo}/codespaces/machines"],
setRepositoriesForSecretForAuthenticatedUser:["PUT /user/codespaces/secrets/{secret_name}/repositories"],
setSelectedReposForOrgSecret:["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],
startForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/start"],stopForAuthenticatedUser:["POST /user/codespaces/{codespace_name}/stop"],
stopInOrganization:["POST /orgs/{org}/members/{username}/codespaces/{codespace_name}/stop"],
updateForAuthenticatedUser:["PATCH /user/codespaces/{codespace_name}"]},copilot:{addCopilotSeatsForTeams:["POST /orgs/{org}/copilot/billing/selected_teams"],
addCopilotSeatsForUsers:["POST /orgs/{org}/copilot/billing/selected_users"],
cancelCopilotSeatAssignmentForTeams:["DELETE /orgs/{org}/copilot/billing/selected_teams"],
cancelCopilotSeatAssignmentForUsers:["DELETE /orgs/{org}/copilot/billing/selected_users"],copilotMetricsForOrganization:["GET /orgs/{org}/copilot/metrics"],
copilotMetricsForTeam:["GET /orgs/{org}/team/{team_slug}/copilot/metrics"],getCopilotOrganizationDetails:["GET /orgs/{org}/copilot/billing"],
getCopilotSeatDetailsForUser:["GET /orgs/{org}/members/{username}/copilot"],listCopilotSeats:["GET /orgs/{org}/copilot/billing/seats"]},credentials:{
revoke:["POST /credentials/revoke"]},dependabot:{addSelectedRepoToOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],
createOrUpdateOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}"],
createOrUpdateRepoSecret:["PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],deleteOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}"],
deleteRepoSecret:["DELETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],getAlert:["GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],
getOrgPublicKey:["GET /orgs/{org}/dependabot/secrets/public-key"],getOrgSecret:["GET /orgs/{org}/dependabot/secrets/{secret_name}"],
getRepoPublicKey:["GET /repos/{owner}/{repo}/dependabot/secrets/public-key"],getRepoSecret:["GET /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],
listAlertsForEnterprise:["GET /enterprises/{enterprise}/dependabot/alerts"],listAlertsForOrg:["GET /orgs/{org}/dependabot/alerts"],
listAlertsForRepo:["GET /repos/{owner}/{repo}/dependabot/alerts"],listOrgSecrets:["GET /orgs/{org}/dependabot/secrets"],
listRepoSecrets:["GET /repos/{owner}/{repo}/dependabot/secrets"],
listSelectedReposForOrgSecret:["GET /orgs/{org}/dependabot/secrets/{secret_name}/repositories"],
removeSelectedRepoFromOrgSecret:["DELETE /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],
repositoryAccessForOrg:["GET /organizations/{org}/dependabot/repository-access"],
setRepositoryAccessDefaultLevel:["PUT /organizations/{org}/dependabot/repository-access/default-level"],
setSelectedReposForOrgSecret:["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories"],
updateAlert:["PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],
updateRepositoryAccessForOrg:["PATCH /organizations/{org}/dependabot/repository-access"]},dependencyGraph:{
createRepositorySnapshot:["POST /repos/{owner}/{repo}/dependency-graph/snapshots"],diffRange:["GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead}"],
exportSbom:["GET /repos/{owner}/{repo}/dependency-graph/sbom"]},emojis:{get:["GET /emojis"]},enterpriseTeamMemberships:{
add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],
bulkAdd:["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/add"],
bulkRemove:["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/remove"],
get:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],list:["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships"],
remove:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"]},enterpriseTeamOrganizations:{
add:["PUT /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],
bulkAdd:["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/add"],
bulkRemove:["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/remove"],
delete:["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],
getAssignment:["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],
getAssignments:["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations"]},enterpriseTeams:{create:["POST /enterprises/{enterprise}/teams"],
delete:["DELETE /enterprises/{enterprise}/teams/{team_slug}"],get:["GET /enterprises/{enterprise}/teams/{team_slug}"],
list:["GET /enterprises/{enterprise}/teams"],update:["PATCH /enterprises/{enterprise}/teams/{team_slug}"]},gists:{checkIsStarred:["GET /gists/{gist_id}/star"],
create:["POST /gists"],createComment:["POST /gists/{gist_id}/comments"],delete:["DELETE /gists/{gist_id}"],
deleteComment:["DELETE /gists/{gist_id}/comments/{comment_id}"],fork:["POST /gists/{gist_id}/forks"],get:["GET /gists/{gist_id}"],
getComment:["GET /gists/{gist_id}/comments/{comment_id}"],getRevision:["GET /gists/{gist_id}/{sha}"],list:["GET /gists"],
listComments:["GET /gists/{gist_id}/comments"],listCommits:["GET /gists/{gist_id}/commits"],listForUser:["GET /users/{username}/gists"],
listForks:["GET /gists/{gist_id}/forks"],listPublic:["GET /gists/public"],listStarred:["GET /gists/starred"],star:["PUT /gists/{gist_id}/star"],
unstar:["DELETE /gists/{gist_id}/star"],update:["PATCH /gists/{gist_id}"],updateComment:["PATCH /gists/{gist_id}/comments/{comment_id}"]},git:{
createBlob:["POST /repos/{owner}/{repo}/git/blobs"],createCommit:["POST /repos/{owner}/{repo}/git/commits"],createRef:["POST /repos/{owner}/{repo}/git/refs"],
createTag:["POST /repos/{owner}/{repo}/git/tags"],createTree:["POST /repos/{owner}/{repo}/git/trees"],deleteRef:["DELETE /repos/{owner}/{repo}/git/refs/{ref}"],
getBlob:["GET /repos/{owner}/{repo}/git/blobs/{file_sha}"],getCommit:["GET /repos/{owner}/{repo}/git/commits/{commit_sha}"],
getRef:["GET /repos/{owner}/{repo}/git/ref/{ref}"],getTag:["GET /repos/{owner}/{repo}/git/tags/{tag_sha}"],
getTree:["GET /repos/{owner}/{repo}/git/trees/{tree_sha}"],listMatchingRefs:["GET /repos/{owner}/{repo}/git/matching-refs/{ref}"],
updateRef:["PATCH /repos/{owner}/{repo}/git/refs/{ref}"]},gitignore:{getAllTemplates:["GET /gitignore/templates"],
getTemplate:["GET /gitignore/templates/{name}"]},hostedCompute:{createNetworkConfigurationForOrg:["POST /orgs/{org}/settings/network-configurations"],
deleteNetworkConfigurationFromOrg:["DELETE /orgs/{org}/settings/network-configurations/{network_configuration_id}"],
getNetworkConfigurationForOrg:["GET /orgs/{org}/settings/network-configurations/{network_configuration_id}"],
getNetworkSettingsForOrg:["GET /orgs/{org}/settings/network-settings/{network_settings_id}"],
listNetworkConfigurationsForOrg:["GET /orgs/{org}/settings/network-configurations"],
updateNetworkConfigurationForOrg:["PATCH /orgs/{org}/settings/network-configurations/{network_configuration_id}"]},interactions:{
getRestrictionsForAuthenticatedUser:["GET /user/interaction-limits"],getRestrictionsForOrg:["GET /orgs/{org}/interaction-limits"],
getRestrictionsForRepo:["GET /repos/{owner}/{repo}/interaction-limits"],getRestrictionsForYourPublicRepos:["GET /user/interaction-limits",{},{
renamed:["interactions","getRestrictionsForAuthenticatedUser"]}],removeRestrictionsForAuthenticatedUser:["DELETE /user/interaction-limits"],
removeRestrictionsForOrg:["DELETE /orgs/{org}/interaction-limits"],removeRestrictionsForRepo:["DELETE /repos/{owner}/{repo}/interaction-limits"],
removeRestrictionsForYourPublicRepos:["DELETE /user/interaction-limits",{},{renamed:["interactions","removeRestrictionsForAuthenticatedUser"]}],
setRestrictionsForAuthenticatedUser:["PUT /user/interaction-limits"],setRestrictionsForOrg:["PUT /orgs/{org}/interaction-limits"],
setRestrictionsForRepo:["PUT /repos/{owner}/{repo}/interaction-limits"],setRestrictionsForYourPublicRepos:["PUT /user/interaction-limits",{},{
renamed:["interactions","setRestrictionsForAuthenticatedUser"]}]},issues:{addAssignees:["POST /repos/{owner}/{repo}/issues/{issue_number}/assignees"],
addBlockedByDependency:["POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],
addLabels:["POST /repos/{owner}/{repo}/issues/{issue_number}/labels"],addSubIssue:["POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],
checkUserCanBeAssigned:["GET /repos/{owner}/{repo}/assignees/{assignee}"],
checkUserCanBeAssignedToIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}"],create:["POST /repos/{owner}/{repo}/issues"],
createComment:["POST /repos/{owner}/{repo}/issues/{issue_number}/comments"],createLabel:["POST /repos/{owner}/{repo}/labels"],
createMilestone:["POST /repos/{owner}/{repo}/milestones"],deleteComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"],
deleteLabel:["DELETE /repos/{owner}/{repo}/labels/{name}"],deleteMilestone:["DELETE /repos/{owner}/{repo}/milestones/{milestone_number}"],
get:["GET /repos/{owner}/{repo}/issues/{issue_number}"],getComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}"],
getEvent:["GET /repos/{owner}/{repo}/issues/events/{event_id}"],getLabel:["GET /repos/{owner}/{repo}/labels/{name}"],
getMilestone:["GET /repos/{owner}/{repo}/milestones/{milestone_number}"],getParent:["GET /repos/{owner}/{repo}/issues/{issue_number}/parent"],
list:["GET /issues"],listAssignees:["GET /repos/{owner}/{repo}/assignees"],listComments:["GET /repos/{owner}/{repo}/issues/{issue_number}/comments"],
listCommentsForRepo:["GET /repos/{owner}/{repo}/issues/comments"],
listDependenciesBlockedBy:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],
listDependenciesBlocking:["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocking"],
listEvents:["GET /repos/{owner}/{repo}/issues/{issue_number}/events"],listEventsForRepo:["GET /repos/{owner}/{repo}/issues/events"],
listEventsForTimeline:["GET /repos/{owner}/{repo}/issues/{issue_number}/timeline"],listForAuthenticatedUser:["GET /user/issues"],
listForOrg:["GET /orgs/{org}/issues"],listForRepo:["GET /repos/{owner}/{repo}/issues"],
listLabelsForMilestone:["GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels"],listLabelsForRepo:["GET /repos/{owner}/{repo}/labels"],
listLabelsOnIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/labels"],listMilestones:["GET /repos/{owner}/{repo}/milestones"],
listSubIssues:["GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],lock:["PUT /repos/{owner}/{repo}/issues/{issue_number}/lock"],
removeAllLabels:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels"],removeAssignees:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees"],
removeDependencyBlockedBy:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by/{issue_id}"],
removeLabel:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"],
removeSubIssue:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/sub_issue"],
reprioritizeSubIssue:["PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority"],
setLabels:["PUT /repos/{owner}/{repo}/issues/{issue_number}/labels"],unlock:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/lock"],
update:["PATCH /repos/{owner}/{repo}/issues/{issue_number}"],updateComment:["PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"],
updateLabel:["PATCH /repos/{owner}/{repo}/labels/{name}"],updateMilestone:["PATCH /repos/{owner}/{repo}/milestones/{milestone_number}"]},licenses:{
get:["GET /licenses/{license}"],getAllCommonlyUsed:["GET /licenses"],getForRepo:["GET /repos/{owner}/{repo}/license"]},markdown:{render:["POST /markdown"],
renderRaw:["POST /markdown/raw",{headers:{"content-type":"text/plain; charset=utf-8"}}]},meta:{get:["GET /meta"],getAllVersions:["GET /versions"],
getOctocat:["GET /octocat"],getZen:["GET /zen"],root:["GET /"]},migrations:{
deleteArchiveForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/archive"],
deleteArchiveForOrg:["DELETE /orgs/{org}/migrations/{migration_id}/archive"],downloadArchiveForOrg:["GET /orgs/{org}/migrations/{migration_id}/archive"],
getArchiveForAuthenticatedUser:["GET /user/migrations/{migration_id}/archive"],getStatusForAuthenticatedUser:["GET /user/migrations/{migration_id}"],
getStatusForOrg:["GET /orgs/{org}/migrations/{migration_id}"],listForAuthenticatedUser:["GET /user/migrations"],listForOrg:["GET /orgs/{org}/migrations"],
listReposForAuthenticatedUser:["GET /user/migrations/{migration_id}/repositories"],listReposForOrg:["GET /orgs/{org}/migrations/{migration_id}/repositories"],
listReposForUser:["GET /user/migrations/{migration_id}/repositories",{},{renamed:["migrations","listReposForAuthenticatedUser"]}],
startForAuthenticatedUser:["POST /user/migrations"],startForOrg:["POST /orgs/{org}/migrations"],
unlockRepoForAuthenticatedUser:["DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock"],
unlockRepoForOrg:["DELETE /orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock"]},oidc:{
getOidcCustomSubTemplateForOrg:["GET /orgs/{org}/actions/oidc/customization/sub"],
updateOidcCustomSubTemplateForOrg:["PUT /orgs/{org}/actions/oidc/customization/sub"]},orgs:{
addSecurityManagerTeam:["PUT /orgs/{org}/security-managers/teams/{team_slug}",{},{
deprecated:"octokit.rest.orgs.addSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#add-a-security-manager-team"}],
assignTeamToOrgRole:["PUT /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],
assignUserToOrgRole:["PUT /orgs/{org}/organization-roles/users/{username}/{role_id}"],blockUser:["PUT /orgs/{org}/blocks/{username}"],
cancelInvitation:["DELETE /orgs/{org}/invitations/{invitation_id}"],checkBlockedUser:["GET /orgs/{org}/blocks/{username}"],
checkMembershipForUser:["GET /orgs/{org}/members/{username}"],checkPublicMembershipForUser:["GET /orgs/{org}/public_members/{username}"],
convertMemberToOutsideCollaborator:["PUT /orgs/{org}/outside_collaborators/{username}"],
createArtifactStorageRecord:["POST /orgs/{org}/artifacts/metadata/storage-record"],createInvitation:["POST /orgs/{org}/invitations"],
createIssueType:["POST /orgs/{org}/issue-types"],createWebhook:["POST /orgs/{org}/hooks"],
customPropertiesForOrgsCreateOrUpdateOrganizationValues:["PATCH /organizations/{org}/org-properties/values"],
customPropertiesForOrgsGetOrganizationValues:["GET /organizations/{org}/org-properties/values"],
customPropertiesForReposCreateOrUpdateOrganizationDefinition:["PUT /orgs/{org}/properties/schema/{custom_property_name}"],
customPropertiesForReposCreateOrUpdateOrganizationDefinitions:["PATCH /orgs/{org}/properties/schema"],
customPropertiesForReposCreateOrUpdateOrganizationValues:["PATCH /orgs/{org}/properties/values"],
customPropertiesForReposDeleteOrganizationDefinition:["DELETE /orgs/{org}/properties/schema/{custom_property_name}"],
customPropertiesForReposGetOrganizationDefinition:["GET /orgs/{org}/properties/schema/{custom_property_name}"],
customPropertiesForReposGetOrganizationDefinitions:["GET /orgs/{org}/properties/schema"],
customPropertiesForReposGetOrganizationValues:["GET /orgs/{org}/properties/values"],delete:["DELETE /orgs/{org}"],
deleteAttestationsBulk:["POST /orgs/{org}/attestations/delete-request"],deleteAttestationsById:["DELETE /orgs/{org}/attestations/{attestation_id}"],
deleteAttestationsBySubjectDigest:["DELETE /orgs/{org}/attestations/digest/{subject_digest}"],
deleteIssueType:["DELETE /orgs/{org}/issue-types/{issue_type_id}"],deleteWebhook:["DELETE /orgs/{org}/hooks/{hook_id}"],
disableSelectedRepositoryImmutableReleasesOrganization:["DELETE /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],
enableSelectedRepositoryImmutableReleasesOrganization:["PUT /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],get:["GET /orgs/{org}"],
getImmutableReleasesSettings:["GET /orgs/{org}/settings/immutable-releases"],
getImmutableReleasesSettingsRepositories:["GET /orgs/{org}/settings/immutable-releases/repositories"],
getMembershipForAuthenticatedUser:["GET /user/memberships/orgs/{org}"],getMembershipForUser:["GET /orgs/{org}/memberships/{username}"],
getOrgRole:["GET /orgs/{org}/organization-roles/{role_id}"],getOrgRulesetHistory:["GET /orgs/{org}/rulesets/{ruleset_id}/history"],
getOrgRulesetVersion:["GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}"],getWebhook:["GET /orgs/{org}/hooks/{hook_id}"],
getWebhookConfigForOrg:["GET /orgs/{org}/hooks/{hook_id}/config"],getWebhookDelivery:["GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}"],
list:["GET /organizations"],listAppInstallations:["GET /orgs/{org}/installations"],
listArtifactStorageRecords:["GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records"],
listAttestationRepositories:["GET /orgs/{org}/attestations/repositories"],listAttestations:["GET /orgs/{org}/attestations/{subject_digest}"],
listAttestationsBulk:["POST /orgs/{org}/attestations/bulk-list{?per_page,before,after}"],listBlockedUsers:["GET /orgs/{org}/blocks"],
listFailedInvitations:["GET /orgs/{org}/failed_invitations"],listForAuthenticatedUser:["GET /user/orgs"],listForUser:["GET /users/{username}/orgs"],
listInvitationTeams:["GET /orgs/{org}/invitations/{invitation_id}/teams"],listIssueTypes:["GET /orgs/{org}/issue-types"],
listMembers:["GET /orgs/{org}/members"],listMembershipsForAuthenticatedUser:["GET /user/memberships/orgs"],
listOrgRoleTeams:["GET /orgs/{org}/organization-roles/{role_id}/teams"],listOrgRoleUsers:["GET /orgs/{org}/organization-roles/{role_id}/users"],
listOrgRoles:["GET /orgs/{org}/organization-roles"],listOrganizationFineGrainedPermissions:["GET /orgs/{org}/organization-fine-grained-permissions"],
listOutsideCollaborators:["GET /orgs/{org}/outside_collaborators"],listPatGrantRepositories:["GET /orgs/{org}/personal-access-tokens/{pat_id}/repositories"],
listPatGrantRequestRepositories:["GET /orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories"],
listPatGrantRequests:["GET /orgs/{org}/personal-access-token-requests"],listPatGrants:["GET /orgs/{org}/personal-access-tokens"],
listPendingInvitations:["GET /orgs/{org}/invitations"],listPublicMembers:["GET /orgs/{org}/public_members"],
listSecurityManagerTeams:["GET /orgs/{org}/security-managers",{},{
deprecated:"octokit.rest.orgs.listSecurityManagerTeams() is deprecated, see https://docs.github.com/rest/orgs/security-managers#list-security-manager-teams"}],
listWebhookDeliveries:["GET /orgs/{org}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /orgs/{org}/hooks"],
pingWebhook:["POST /orgs/{org}/hooks/{hook_id}/pings"],redeliverWebhookDelivery:["POST /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],
removeMember:["DELETE /orgs/{org}/members/{username}"],removeMembershipForUser:["DELETE /orgs/{org}/memberships/{username}"],
removeOutsideCollaborator:["DELETE /orgs/{org}/outside_collaborators/{username}"],
removePublicMembershipForAuthenticatedUser:["DELETE /orgs/{org}/public_members/{username}"],
removeSecurityManagerTeam:["DELETE /orgs/{org}/security-managers/teams/{team_slug}",{},{
deprecated:"octokit.rest.orgs.removeSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#remove-a-security-manager-team"
}],reviewPatGrantRequest:["POST /orgs/{org}/personal-access-token-requests/{pat_request_id}"],
reviewPatGrantRequestsInBulk:["POST /orgs/{org}/personal-access-token-requests"],
revokeAllOrgRolesTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}"],
revokeAllOrgRolesUser:["DELETE /orgs/{org}/organization-roles/users/{username}"],
revokeOrgRoleTeam:["DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],
revokeOrgRoleUser:["DELETE /orgs/{org}/organization-roles/users/{username}/{role_id}"],
setImmutableReleasesSettings:["PUT /orgs/{org}/settings/immutable-releases"],
setImmutableReleasesSettingsRepositories:["PUT /orgs/{org}/settings/immutable-releases/repositories"],
setMembershipForUser:["PUT /orgs/{org}/memberships/{username}"],setPublicMembershipForAuthenticatedUser:["PUT /orgs/{org}/public_members/{username}"],
unblockUser:["DELETE /orgs/{org}/blocks/{username}"],update:["PATCH /orgs/{org}"],updateIssueType:["PUT /orgs/{org}/issue-types/{issue_type_id}"],
updateMembershipForAuthenticatedUser:["PATCH /user/memberships/orgs/{org}"],updatePatAccess:["POST /orgs/{org}/personal-access-tokens/{pat_id}"],
updatePatAccesses:["POST /orgs/{org}/personal-access-tokens"],updateWebhook:["PATCH /orgs/{org}/hooks/{hook_id}"],
updateWebhookConfigForOrg:["PATCH /orgs/{org}/hooks/{hook_id}/config"]},packages:{
deletePackageForAuthenticatedUser:["DELETE /user/packages/{package_type}/{package_name}"],
deletePackageForOrg:["DELETE /orgs/{org}/packages/{package_type}/{package_name}"],
deletePackageForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}"],
deletePackageVersionForAuthenticatedUser:["DELETE /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],
deletePackageVersionForOrg:["DELETE /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],
deletePackageVersionForUser:["DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"],
getAllPackageVersionsForAPackageOwnedByAnOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions",{},{
renamed:["packages","getAllPackageVersionsForPackageOwnedByOrg"]}],
getAllPackageVersionsForAPackageOwnedByTheAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions",{},{
renamed:["packages","getAllPackageVersionsForPackageOwnedByAuthenticatedUser"]}],
getAllPackageVersionsForPackageOwnedByAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions"],
getAllPackageVersionsForPackageOwnedByOrg:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions"],
getAllPackageVersionsForPackageOwnedByUser:["GET /users/{username}/packages/{package_type}/{package_name}/versions"],
getPackageForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}"],
getPackageForOrganization:["GET /orgs/{org}/packages/{package_type}/{package_name}"],
getPackageForUser:["GET /users/{username}/packages/{package_type}/{package_name}"],
getPackageVersionForAuthenticatedUser:["GET /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],
getPackageVersionForOrganization:["GET /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],
getPackageVersionForUser:["GET /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"],
listDockerMigrationConflictingPackagesForAuthenticatedUser:["GET /user/docker/conflicts"],
listDockerMigrationConflictingPackagesForOrganization:["GET /orgs/{org}/docker/conflicts"],
listDockerMigrationConflictingPackagesForUser:["GET /users/{username}/docker/conflicts"],listPackagesForAuthenticatedUser:["GET /user/packages"],
listPackagesForOrganization:["GET /orgs/{org}/packages"],listPackagesForUser:["GET /users/{username}/packages"],
restorePackageForAuthenticatedUser:["POST /user/packages/{package_type}/{package_name}/restore{?token}"],
restorePackageForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/restore{?token}"],
restorePackageForUser:["POST /users/{username}/packages/{package_type}/{package_name}/restore{?token}"],
restorePackageVersionForAuthenticatedUser:["POST /user/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],
restorePackageVersionForOrg:["POST /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],
restorePackageVersionForUser:["POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"]},privateRegistries:{
createOrgPrivateRegistry:["POST /orgs/{org}/private-registries"],deleteOrgPrivateRegistry:["DELETE /orgs/{org}/private-registries/{secret_name}"],
getOrgPrivateRegistry:["GET /orgs/{org}/private-registries/{secret_name}"],getOrgPublicKey:["GET /orgs/{org}/private-registries/public-key"],
listOrgPrivateRegistries:["GET /orgs/{org}/private-registries"],updateOrgPrivateRegistry:["PATCH /orgs/{org}/private-registries/{secret_name}"]},projects:{
addItemForOrg:["POST /orgs/{org}/projectsV2/{project_number}/items"],addItemForUser:["POST /users/{username}/projectsV2/{project_number}/items"],
deleteItemForOrg:["DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
deleteItemForUser:["DELETE /users/{username}/projectsV2/{project_number}/items/{item_id}"],
getFieldForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}"],
getFieldForUser:["GET /users/{username}/projectsV2/{project_number}/fields/{field_id}"],getForOrg:["GET /orgs/{org}/projectsV2/{project_number}"],
getForUser:["GET /users/{username}/projectsV2/{project_number}"],getOrgItem:["GET /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
getUserItem:["GET /users/{username}/projectsV2/{project_number}/items/{item_id}"],listFieldsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/fields"],
listFieldsForUser:["GET /users/{username}/projectsV2/{project_number}/fields"],listForOrg:["GET /orgs/{org}/projectsV2"],
listForUser:["GET /users/{username}/projectsV2"],listItemsForOrg:["GET /orgs/{org}/projectsV2/{project_number}/items"],
listItemsForUser:["GET /users/{username}/projectsV2/{project_number}/items"],updateItemForOrg:["PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
updateItemForUser:["PATCH /users/{username}/projectsV2/{project_number}/items/{item_id}"]},pulls:{
checkIfMerged:["GET /repos/{owner}/{repo}/pulls/{pull_number}/merge"],create:["POST /repos/{owner}/{repo}/pulls"],
createReplyForReviewComment:["POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies"],
createReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],createReviewComment:["POST /repos/{owner}/{repo}/pulls/{pull_number}/comments"],
deletePendingReview:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],
deleteReviewComment:["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}"],
dismissReview:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals"],get:["GET /repos/{owner}/{repo}/pulls/{pull_number}"],
getReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],getReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}"],
list:["GET /repos/{owner}/{repo}/pulls"],listCommentsForReview:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments"],
listCommits:["GET /repos/{owner}/{repo}/pulls/{pull_number}/commits"],listFiles:["GET /repos/{owner}/{repo}/pulls/{pull_number}/files"],
listRequestedReviewers:["GET /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],
listReviewComments:["GET /repos/{owner}/{repo}/pulls/{pull_number}/comments"],listReviewCommentsForRepo:["GET /repos/{owner}/{repo}/pulls/comments"],
listReviews:["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],merge:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"],
removeRequestedReviewers:["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],
requestReviewers:["POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],
submitReview:["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events"],update:["PATCH /repos/{owner}/{repo}/pulls/{pull_number}"],
updateBranch:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch"],updateReview:["PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],
updateReviewComment:["PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}"]},rateLimit:{get:["GET /rate_limit"]},reactions:{
createForCommitComment:["POST /repos/{owner}/{repo}/comments/{comment_id}/reactions"],
createForIssue:["POST /repos/{owner}/{repo}/issues/{issue_number}/reactions"],
createForIssueComment:["POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],
createForPullRequestReviewComment:["POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],
createForRelease:["POST /repos/{owner}/{repo}/releases/{release_id}/reactions"],
createForTeamDiscussionCommentInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],
createForTeamDiscussionInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"],
deleteForCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}"],
deleteForIssue:["DELETE /repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}"],
deleteForIssueComment:["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}"],
deleteForPullRequestComment:["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}"],
deleteForRelease:["DELETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}"],
deleteForTeamDiscussion:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions/{reaction_id}"],
deleteForTeamDiscussionComment:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions/{reaction_id}"],
listForCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}/reactions"],listForIssue:["GET /repos/{owner}/{repo}/issues/{issue_number}/reactions"],
listForIssueComment:["GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],
listForPullRequestReviewComment:["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],
listForRelease:["GET /repos/{owner}/{repo}/releases/{release_id}/reactions"],
listForTeamDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],
listForTeamDiscussionInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"]},repos:{
acceptInvitation:["PATCH /user/repository_invitations/{invitation_id}",{},{renamed:["repos","acceptInvitationForAuthenticatedUser"]}],
acceptInvitationForAuthenticatedUser:["PATCH /user/repository_invitations/{invitation_id}"],
addAppAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],
addCollaborator:["PUT /repos/{owner}/{repo}/collaborators/{username}"],
addStatusCheckContexts:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],
addTeamAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",{},{mapToData:"teams"}],
addUserAccessRestrictions:["POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],
cancelPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}/cancel"],
checkAutomatedSecurityFixes:["GET /repos/{owner}/{repo}/automated-security-fixes"],checkCollaborator:["GET /repos/{owner}/{repo}/collaborators/{username}"],
checkImmutableReleases:["GET /repos/{owner}/{repo}/immutable-releases"],
checkPrivateVulnerabilityReporting:["GET /repos/{owner}/{repo}/private-vulnerability-reporting"],
checkVulnerabilityAlerts:["GET /repos/{owner}/{repo}/vulnerability-alerts"],codeownersErrors:["GET /repos/{owner}/{repo}/codeowners/errors"],
compareCommits:["GET /repos/{owner}/{repo}/compare/{base}...{head}"],compareCommitsWithBasehead:["GET /repos/{owner}/{repo}/compare/{basehead}"],
createAttestation:["POST /repos/{owner}/{repo}/attestations"],createAutolink:["POST /repos/{owner}/{repo}/autolinks"],
createCommitComment:["POST /repos/{owner}/{repo}/commits/{commit_sha}/comments"],
createCommitSignatureProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],
createCommitStatus:["POST /repos/{owner}/{repo}/statuses/{sha}"],createDeployKey:["POST /repos/{owner}/{repo}/keys"],
createDeployment:["POST /repos/{owner}/{repo}/deployments"],
createDeploymentBranchPolicy:["POST /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"],
createDeploymentProtectionRule:["POST /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],
createDeploymentStatus:["POST /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],createDispatchEvent:["POST /repos/{owner}/{repo}/dispatches"],
createForAuthenticatedUser:["POST /user/repos"],createFork:["POST /repos/{owner}/{repo}/forks"],createInOrg:["POST /orgs/{org}/repos"],
createOrUpdateEnvironment:["PUT /repos/{owner}/{repo}/environments/{environment_name}"],
createOrUpdateFileContents:["PUT /repos/{owner}/{repo}/contents/{path}"],createOrgRuleset:["POST /orgs/{org}/rulesets"],
createPagesDeployment:["POST /repos/{owner}/{repo}/pages/deployments"],createPagesSite:["POST /repos/{owner}/{repo}/pages"],
createRelease:["POST /repos/{owner}/{repo}/releases"],createRepoRuleset:["POST /repos/{owner}/{repo}/rulesets"],
createUsingTemplate:["POST /repos/{template_owner}/{template_repo}/generate"],createWebhook:["POST /repos/{owner}/{repo}/hooks"],
customPropertiesForReposCreateOrUpdateRepositoryValues:["PATCH /repos/{owner}/{repo}/properties/values"],
customPropertiesForReposGetRepositoryValues:["GET /repos/{owner}/{repo}/properties/values"],
declineInvitation:["DELETE /user/repository_invitations/{invitation_id}",{},{renamed:["repos","declineInvitationForAuthenticatedUser"]}],
declineInvitationForAuthenticatedUser:["DELETE /user/repository_invitations/{invitation_id}"],delete:["DELETE /repos/{owner}/{repo}"],
deleteAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],
deleteAdminBranchProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],
deleteAnEnvironment:["DELETE /repos/{owner}/{repo}/environments/{environment_name}"],deleteAutolink:["DELETE /repos/{owner}/{repo}/autolinks/{autolink_id}"],
deleteBranchProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection"],deleteCommitComment:["DELETE /repos/{owner}/{repo}/comments/{comment_id}"],
deleteCommitSignatureProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],
deleteDeployKey:["DELETE /repos/{owner}/{repo}/keys/{key_id}"],deleteDeployment:["DELETE /repos/{owner}/{repo}/deployments/{deployment_id}"],
deleteDeploymentBranchPolicy:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],
deleteFile:["DELETE /repos/{owner}/{repo}/contents/{path}"],deleteInvitation:["DELETE /repos/{owner}/{repo}/invitations/{invitation_id}"],
deleteOrgRuleset:["DELETE /orgs/{org}/rulesets/{ruleset_id}"],deletePagesSite:["DELETE /repos/{owner}/{repo}/pages"],
deletePullRequestReviewProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],
deleteRelease:["DELETE /repos/{owner}/{repo}/releases/{release_id}"],deleteReleaseAsset:["DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}"],
deleteRepoRuleset:["DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}"],deleteWebhook:["DELETE /repos/{owner}/{repo}/hooks/{hook_id}"],
disableAutomatedSecurityFixes:["DELETE /repos/{owner}/{repo}/automated-security-fixes"],
disableDeploymentProtectionRule:["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"],
disableImmutableReleases:["DELETE /repos/{owner}/{repo}/immutable-releases"],
disablePrivateVulnerabilityReporting:["DELETE /repos/{owner}/{repo}/private-vulnerability-reporting"],
disableVulnerabilityAlerts:["DELETE /repos/{owner}/{repo}/vulnerability-alerts"],downloadArchive:["GET /repos/{owner}/{repo}/zipball/{ref}",{},{
renamed:["repos","downloadZipballArchive"]}],downloadTarballArchive:["GET /repos/{owner}/{repo}/tarball/{ref}"],
downloadZipballArchive:["GET /repos/{owner}/{repo}/zipball/{ref}"],enableAutomatedSecurityFixes:["PUT /repos/{owner}/{repo}/automated-security-fixes"],
enableImmutableReleases:["PUT /repos/{owner}/{repo}/immutable-releases"],
enablePrivateVulnerabilityReporting:["PUT /repos/{owner}/{repo}/private-vulnerability-reporting"],
enableVulnerabilityAlerts:["PUT /repos/{owner}/{repo}/vulnerability-alerts"],generateReleaseNotes:["POST /repos/{owner}/{repo}/releases/generate-notes"],
get:["GET /repos/{owner}/{repo}"],getAccessRestrictions:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],
getAdminBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],
getAllDeploymentProtectionRules:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],
getAllEnvironments:["GET /repos/{owner}/{repo}/environments"],
getAllStatusCheckContexts:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts"],
getAllTopics:["GET /repos/{owner}/{repo}/topics"],
getAppsWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps"],
getAutolink:["GET /repos/{owner}/{repo}/autolinks/{autolink_id}"],getBranch:["GET /repos/{owner}/{repo}/branches/{branch}"],
getBranchProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection"],getBranchRules:["GET /repos/{owner}/{repo}/rules/branches/{branch}"],
getClones:["GET /repos/{owner}/{repo}/traffic/clones"],getCodeFrequencyStats:["GET /repos/{owner}/{repo}/stats/code_frequency"],
getCollaboratorPermissionLevel:["GET /repos/{owner}/{repo}/collaborators/{username}/permission"],
getCombinedStatusForRef:["GET /repos/{owner}/{repo}/commits/{ref}/status"],getCommit:["GET /repos/{owner}/{repo}/commits/{ref}"],
getCommitActivityStats:["GET /repos/{owner}/{repo}/stats/commit_activity"],getCommitComment:["GET /repos/{owner}/{repo}/comments/{comment_id}"],
getCommitSignatureProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],
getCommunityProfileMetrics:["GET /repos/{owner}/{repo}/community/profile"],getContent:["GET /repos/{owner}/{repo}/contents/{path}"],
getContributorsStats:["GET /repos/{owner}/{repo}/stats/contributors"],
getCustomDeploymentProtectionRule:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"],
getDeployKey:["GET /repos/{owner}/{repo}/keys/{key_id}"],getDeployment:["GET /repos/{owner}/{repo}/deployments/{deployment_id}"],
getDeploymentBranchPolicy:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],
getDeploymentStatus:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}"],
getEnvironment:["GET /repos/{owner}/{repo}/environments/{environment_name}"],getLatestPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/latest"],
getLatestRelease:["GET /repos/{owner}/{repo}/releases/latest"],getOrgRuleSuite:["GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}"],
getOrgRuleSuites:["GET /orgs/{org}/rulesets/rule-suites"],getOrgRuleset:["GET /orgs/{org}/rulesets/{ruleset_id}"],getOrgRulesets:["GET /orgs/{org}/rulesets"],
getPages:["GET /repos/{owner}/{repo}/pages"],getPagesBuild:["GET /repos/{owner}/{repo}/pages/builds/{build_id}"],
getPagesDeployment:["GET /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}"],getPagesHealthCheck:["GET /repos/{owner}/{repo}/pages/health"],
getParticipationStats:["GET /repos/{owner}/{repo}/stats/participation"],
getPullRequestReviewProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],
getPunchCardStats:["GET /repos/{owner}/{repo}/stats/punch_card"],getReadme:["GET /repos/{owner}/{repo}/readme"],
getReadmeInDirectory:["GET /repos/{owner}/{repo}/readme/{dir}"],getRelease:["GET /repos/{owner}/{repo}/releases/{release_id}"],
getReleaseAsset:["GET /repos/{owner}/{repo}/releases/assets/{asset_id}"],getReleaseByTag:["GET /repos/{owner}/{repo}/releases/tags/{tag}"],
getRepoRuleSuite:["GET /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}"],getRepoRuleSuites:["GET /repos/{owner}/{repo}/rulesets/rule-suites"],
getRepoRuleset:["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}"],getRepoRulesetHistory:["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history"],
getRepoRulesetVersion:["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history/{version_id}"],getRepoRulesets:["GET /repos/{owner}/{repo}/rulesets"],
getStatusChecksProtection:["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],
getTeamsWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams"],
getTopPaths:["GET /repos/{owner}/{repo}/traffic/popular/paths"],getTopReferrers:["GET /repos/{owner}/{repo}/traffic/popular/referrers"],
getUsersWithAccessToProtectedBranch:["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users"],
getViews:["GET /repos/{owner}/{repo}/traffic/views"],getWebhook:["GET /repos/{owner}/{repo}/hooks/{hook_id}"],
getWebhookConfigForRepo:["GET /repos/{owner}/{repo}/hooks/{hook_id}/config"],
getWebhookDelivery:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}"],listActivities:["GET /repos/{owner}/{repo}/activity"],
listAttestations:["GET /repos/{owner}/{repo}/attestations/{subject_digest}"],listAutolinks:["GET /repos/{owner}/{repo}/autolinks"],
listBranches:["GET /repos/{owner}/{repo}/branches"],listBranchesForHeadCommit:["GET /repos/{owner}/{repo}/commits/{commit_sha}/branches-where-head"],
listCollaborators:["GET /repos/{owner}/{repo}/collaborators"],listCommentsForCommit:["GET /repos/{owner}/{repo}/commits/{commit_sha}/comments"],
listCommitCommentsForRepo:["GET /repos/{owner}/{repo}/comments"],listCommitStatusesForRef:["GET /repos/{owner}/{repo}/commits/{ref}/statuses"],
listCommits:["GET /repos/{owner}/{repo}/commits"],listContributors:["GET /repos/{owner}/{repo}/contributors"],
listCustomDeploymentRuleIntegrations:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/apps"],
listDeployKeys:["GET /repos/{owner}/{repo}/keys"],
listDeploymentBranchPolicies:["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"],
listDeploymentStatuses:["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],listDeployments:["GET /repos/{owner}/{repo}/deployments"],
listForAuthenticatedUser:["GET /user/repos"],listForOrg:["GET /orgs/{org}/repos"],listForUser:["GET /users/{username}/repos"],
listForks:["GET /repos/{owner}/{repo}/forks"],listInvitations:["GET /repos/{owner}/{repo}/invitations"],
listInvitationsForAuthenticatedUser:["GET /user/repository_invitations"],listLanguages:["GET /repos/{owner}/{repo}/languages"],
listPagesBuilds:["GET /repos/{owner}/{repo}/pages/builds"],listPublic:["GET /repositories"],
listPullRequestsAssociatedWithCommit:["GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"],
listReleaseAssets:["GET /repos/{owner}/{repo}/releases/{release_id}/assets"],listReleases:["GET /repos/{owner}/{repo}/releases"],
listTags:["GET /repos/{owner}/{repo}/tags"],listTeams:["GET /repos/{owner}/{repo}/teams"],
listWebhookDeliveries:["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries"],listWebhooks:["GET /repos/{owner}/{repo}/hooks"],
merge:["POST /repos/{owner}/{repo}/merges"],mergeUpstream:["POST /repos/{owner}/{repo}/merge-upstream"],
pingWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/pings"],
redeliverWebhookDelivery:["POST /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],
removeAppAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],
removeCollaborator:["DELETE /repos/{owner}/{repo}/collaborators/{username}"],
removeStatusCheckContexts:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],
removeStatusCheckProtection:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],
removeTeamAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",{},{mapToData:"teams"}],
removeUserAccessRestrictions:["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],
renameBranch:["POST /repos/{owner}/{repo}/branches/{branch}/rename"],replaceAllTopics:["PUT /repos/{owner}/{repo}/topics"],
requestPagesBuild:["POST /repos/{owner}/{repo}/pages/builds"],
setAdminBranchProtection:["POST /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],
setAppAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",{},{mapToData:"apps"}],
setStatusCheckContexts:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",{},{mapToData:"contexts"}],
setTeamAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",{},{mapToData:"teams"}],
setUserAccessRestrictions:["PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",{},{mapToData:"users"}],
testPushWebhook:["POST /repos/{owner}/{repo}/hooks/{hook_id}/tests"],transfer:["POST /repos/{owner}/{repo}/transfer"],update:["PATCH /repos/{owner}/{repo}"],
updateBranchProtection:["PUT /repos/{owner}/{repo}/branches/{branch}/protection"],updateCommitComment:["PATCH /repos/{owner}/{repo}/comments/{comment_id}"],
updateDeploymentBranchPolicy:["PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],
updateInformationAboutPagesSite:["PUT /repos/{owner}/{repo}/pages"],updateInvitation:["PATCH /repos/{owner}/{repo}/invitations/{invitation_id}"],
updateOrgRuleset:["PUT /orgs/{org}/rulesets/{ruleset_id}"],
updatePullRequestReviewProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],
updateRelease:["PATCH /repos/{owner}/{repo}/releases/{release_id}"],updateReleaseAsset:["PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}"],
updateRepoRuleset:["PUT /repos/{owner}/{repo}/rulesets/{ruleset_id}"],
updateStatusCheckPotection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks",{},{
renamed:["repos","updateStatusCheckProtection"]}],
updateStatusCheckProtection:["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],
updateWebhook:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}"],updateWebhookConfigForRepo:["PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config"],
uploadReleaseAsset:["POST /repos/{owner}/{repo}/releases/{release_id}/assets{?name,label}",{baseUrl:"https://uploads.github.com"}]},search:{
code:["GET /search/code"],commits:["GET /search/commits"],issuesAndPullRequests:["GET /search/issues"],labels:["GET /search/labels"],
repos:["GET /search/repositories"],topics:["GET /search/topics"],users:["GET /search/users"]},secretScanning:{
createPushProtectionBypass:["POST /repos/{owner}/{repo}/secret-scanning/push-protection-bypasses"],
getAlert:["GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"],getScanHistory:["GET /repos/{owner}/{repo}/secret-scanning/scan-history"],
listAlertsForOrg:["GET /orgs/{org}/secret-scanning/alerts"],listAlertsForRepo:["GET /repos/{owner}/{repo}/secret-scanning/alerts"],
listLocationsForAlert:["GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}/locations"],
listOrgPatternConfigs:["GET /orgs/{org}/secret-scanning/pattern-configurations"],
updateAlert:["PATCH /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"],
updateOrgPatternConfigs:["PATCH /orgs/{org}/secret-scanning/pattern-configurations"]},securityAdvisories:{
createFork:["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks"],
createPrivateVulnerabilityReport:["POST /repos/{owner}/{repo}/security-advisories/reports"],
createRepositoryAdvisory:["POST /repos/{owner}/{repo}/security-advisories"],
createRepositoryAdvisoryCveRequest:["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/cve"],getGlobalAdvisory:["GET /advisories/{ghsa_id}"],
getRepositoryAdvisory:["GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}"],listGlobalAdvisories:["GET /advisories"],
listOrgRepositoryAdvisories:["GET /orgs/{org}/security-advisories"],listRepositoryAdvisories:["GET /repos/{owner}/{repo}/security-advisories"],
updateRepositoryAdvisory:["PATCH /repos/{owner}/{repo}/security-advisories/{ghsa_id}"]},teams:{
addOrUpdateMembershipForUserInOrg:["PUT /orgs/{org}/teams/{team_slug}/memberships/{username}"],
addOrUpdateRepoPermissionsInOrg:["PUT /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],
checkPermissionsForRepoInOrg:["GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],create:["POST /orgs/{org}/teams"],
createDiscussionCommentInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],
createDiscussionInOrg:["POST /orgs/{org}/teams/{team_slug}/discussions"],
deleteDiscussionCommentInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],
deleteDiscussionInOrg:["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],deleteInOrg:["DELETE /orgs/{org}/teams/{team_slug}"],
getByName:["GET /orgs/{org}/teams/{team_slug}"],
getDiscussionCommentInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],
getDiscussionInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],
getMembershipForUserInOrg:["GET /orgs/{org}/teams/{team_slug}/memberships/{username}"],list:["GET /orgs/{org}/teams"],
listChildInOrg:["GET /orgs/{org}/teams/{team_slug}/teams"],
listDiscussionCommentsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],
listDiscussionsInOrg:["GET /orgs/{org}/teams/{team_slug}/discussions"],listForAuthenticatedUser:["GET /user/teams"],
listMembersInOrg:["GET /orgs/{org}/teams/{team_slug}/members"],listPendingInvitationsInOrg:["GET /orgs/{org}/teams/{team_slug}/invitations"],
listReposInOrg:["GET /orgs/{org}/teams/{team_slug}/repos"],removeMembershipForUserInOrg:["DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}"],
removeRepoInOrg:["DELETE /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],
updateDiscussionCommentInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],
updateDiscussionInOrg:["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],updateInOrg:["PATCH /orgs/{org}/teams/{team_slug}"]},users:{
addEmailForAuthenticated:["POST /user/emails",{},{renamed:["users","addEmailForAuthenticatedUser"]}],addEmailForAuthenticatedUser:["POST /user/emails"],
addSocialAccountForAuthenticatedUser:["POST /user/social_accounts"],block:["PUT /user/blocks/{username}"],checkBlocked:["GET /user/blocks/{username}"],
checkFollowingForUser:["GET /users/{username}/following/{target_user}"],checkPersonIsFollowedByAuthenticated:["GET /user/following/{username}"],
createGpgKeyForAuthenticated:["POST /user/gpg_keys",{},{renamed:["users","createGpgKeyForAuthenticatedUser"]}],
createGpgKeyForAuthenticatedUser:["POST /user/gpg_keys"],createPublicSshKeyForAuthenticated:["POST /user/keys",{},{
renamed:["users","createPublicSshKeyForAuthenticatedUser"]}],createPublicSshKeyForAuthenticatedUser:["POST /user/keys"],
createSshSigningKeyForAuthenticatedUser:["POST /user/ssh_signing_keys"],deleteAttestationsBulk:["POST /users/{username}/attestations/delete-request"],
deleteAttestationsById:["DELETE /users/{username}/attestations/{attestation_id}"],
deleteAttestationsBySubjectDigest:["DELETE /users/{username}/attestations/digest/{subject_digest}"],deleteEmailForAuthenticated:["DELETE /user/emails",{},{
renamed:["users","deleteEmailForAuthenticatedUser"]}],deleteEmailForAuthenticatedUser:["DELETE /user/emails"],
deleteGpgKeyForAuthenticated:["DELETE /user/gpg_keys/{gpg_key_id}",{},{renamed:["users","deleteGpgKeyForAuthenticatedUser"]}],
deleteGpgKeyForAuthenticatedUser:["DELETE /user/gpg_keys/{gpg_key_id}"],deletePublicSshKeyForAuthenticated:["DELETE /user/keys/{key_id}",{},{
renamed:["users","deletePublicSshKeyForAuthenticatedUser"]}],deletePublicSshKeyForAuthenticatedUser:["DELETE /user/keys/{key_id}"],
deleteSocialAccountForAuthenticatedUser:["DELETE /user/social_accounts"],
deleteSshSigningKeyForAuthenticatedUser:["DELETE /user/ssh_signing_keys/{ssh_signing_key_id}"],follow:["PUT /user/following/{username}"],
getAuthenticated:["GET /user"],getById:["GET /user/{account_id}"],getByUsername:["GET /users/{username}"],getContextForUser:["GET /users/{username}/hovercard"],
getGpgKeyForAuthenticated:["GET /user/gpg_keys/{gpg_key_id}",{},{renamed:["users","getGpgKeyForAuthenticatedUser"]}],
getGpgKeyForAuthenticatedUser:["GET /user/gpg_keys/{gpg_key_id}"],getPublicSshKeyForAuthenticated:["GET /user/keys/{key_id}",{},{
renamed:["users","getPublicSshKeyForAuthenticatedUser"]}],getPublicSshKeyForAuthenticatedUser:["GET /user/keys/{key_id}"],
getSshSigningKeyForAuthenticatedUser:["GET /user/ssh_signing_keys/{ssh_signing_key_id}"],list:["GET /users"],
listAttestations:["GET /users/{username}/attestations/{subject_digest}"],
listAttestationsBulk:["POST /users/{username}/attestations/bulk-list{?per_page,before,after}"],listBlockedByAuthenticated:["GET /user/blocks",{},{
renamed:["users","listBlockedByAuthenticatedUser"]}],listBlockedByAuthenticatedUser:["GET /user/blocks"],listEmailsForAuthenticated:["GET /user/emails",{},{
renamed:["users","listEmailsForAuthenticatedUser"]}],listEmailsForAuthenticatedUser:["GET /user/emails"],listFollowedByAuthenticated:["GET /user/following",{},{
renamed:["users","listFollowedByAuthenticatedUser"]}],listFollowedByAuthenticatedUser:["GET /user/following"],
listFollowersForAuthenticatedUser:["GET /user/followers"],listFollowersForUser:["GET /users/{username}/followers"],
listFollowingForUser:["GET /users/{username}/following"],listGpgKeysForAuthenticated:["GET /user/gpg_keys",{},{
renamed:["users","listGpgKeysForAuthenticatedUser"]}],listGpgKeysForAuthenticatedUser:["GET /user/gpg_keys"],
listGpgKeysForUser:["GET /users/{username}/gpg_keys"],listPublicEmailsForAuthenticated:["GET /user/public_emails",{},{
renamed:["users","listPublicEmailsForAuthenticatedUser"]}],listPublicEmailsForAuthenticatedUser:["GET /user/public_emails"],
listPublicKeysForUser:["GET /users/{username}/keys"],listPublicSshKeysForAuthenticated:["GET /user/keys",{},{
renamed:["users","listPublicSshKeysForAuthenticatedUser"]}],listPublicSshKeysForAuthenticatedUser:["GET /user/keys"],
listSocialAccountsForAuthenticatedUser:["GET /user/social_accounts"],listSocialAccountsForUser:["GET /users/{username}/social_accounts"],
listSshSigningKeysForAuthenticatedUser:["GET /user/ssh_signing_keys"],listSshSigningKeysForUser:["GET /users/{username}/ssh_signing_keys"],
setPrimaryEmailVisibilityForAuthenticated:["PATCH /user/email/visibility",{},{renamed:["users","setPrimaryEmailVisibilityForAuthenticatedUser"]}],
setPrimaryEmailVisibilityForAuthenticatedUser:["PATCH /user/email/visibility"],unblock:["DELETE /user/blocks/{username}"],
unfollow:["DELETE /user/following/{username}"],updateAuthenticated:["PATCH /user"]}};const Xe=new Map
;for(const[e,A]of Object.entries(je))for(const[t,r]of Object.entries(A)){const[A,s,o]=r,[n,i]=A.split(/ /),a=Object.assign({method:n,url:i},s)
;Xe.has(e)||Xe.set(e,new Map),Xe.get(e).set(t,{scope:e,methodName:t,endpointDefaults:a,decorations:o})}const $e={has:({scope:e},A)=>Xe.get(e).has(A),
getOwnPropertyDescriptor(e,A){return{value:this.get(e,A),configurable:!0,writable:!0,enumerable:!0}},
defineProperty:(e,A,t)=>(Object.defineProperty(e.cache,A,t),!0),deleteProperty:(e,A)=>(delete e.cache[A],!0),ownKeys:({scope:e})=>[...Xe.get(e).keys()],
set:(e,A,t)=>e.cache[A]=t,get({octokit:e,scope:A,cache:t},r){if(t[r])return t[r];const s=Xe.get(A).get(r);if(!s)return;const{endpointDefaults:o,decorations:n}=s
;return t[r]=n?AA(e,A,r,o,n):e.request.defaults(o),t[r]}};function eA(e){const A={};for(const t of Xe.keys())A[t]=new Proxy({octokit:e,scope:t,cache:{}},$e)
;return A}function AA(e,A,t,r,s){const o=e.request.defaults(r);return Object.assign(function(...r){let n=o.endpoint.merge(...r)
;if(s.mapToData)return n=Object.assign({},n,{data:n[s.mapToData],[s.mapToData]:void 0}),o(n);if(s.renamed){const[r,o]=s.renamed
;e.log.warn(`octokit.${A}.${t}() has been renamed to octokit.${r}.${o}()`)}if(s.deprecated&&e.log.warn(s.deprecated),s.renamedParameters){
const n=o.endpoint.merge(...r)
;for(const[r,o]of Object.entries(s.renamedParameters))r in n&&(e.log.warn(`"${r}" parameter is deprecated for "octokit.${A}.${t}()". Use "${o}" instead`),
o in n||(n[o]=n[r]),delete n[r]);return o(n)}return o(...r)},o)}function tA(e){return{rest:eA(e)}}tA.VERSION=Ke;function rA(e){if(!e.data)return{...e,data:[]}
;if(!(("total_count"in e.data||"total_commits"in e.data)&&!("url"in e.data)))return e
;const A=e.data.incomplete_results,t=e.data.repository_selection,r=e.data.total_count,s=e.data.total_commits;delete e.data.incomplete_results,
delete e.data.repository_selection,delete e.data.total_count,delete e.data.total_commits;const o=Object.keys(e.data)[0],n=e.data[o];return e.data=n,
void 0!==A&&(e.data.incomplete_results=A),void 0!==t&&(e.data.repository_selection=t),e.data.total_count=r,e.data.total_commits=s,e}function sA(e,A,t){
const r="function"==typeof A?A.endpoint(t):e.request.endpoint(A,t),s="function"==typeof A?A:e.request,o=r.method,n=r.headers;let i=r.url;return{
[Symbol.asyncIterator]:()=>({async next(){if(!i)return{done:!0};try{const e=rA(await s({method:o,url:i,headers:n}))
;if(i=((e.headers.link||"").match(/<([^<>]+)>;\s*rel="next"/)||[])[1],!i&&"total_commits"in e.data){
const A=new URL(e.url),t=A.searchParams,r=parseInt(t.get("page")||"1",10)
;r*parseInt(t.get("per_page")||"250",10)<e.data.total_commits&&(t.set("page",String(r+1)),i=A.toString())}return{value:e}}catch(e){if(409!==e.status)throw e
;return i="",{value:{status:200,headers:{},data:[]}}}}})}}function oA(e,A,t,r){return"function"==typeof t&&(r=t,t=void 0),
nA(e,[],sA(e,A,t)[Symbol.asyncIterator](),r)}function nA(e,A,t,r){return t.next().then(s=>{if(s.done)return A;let o=!1;return A=A.concat(r?r(s.value,function(){
o=!0}):s.value.data),o?A:nA(e,A,t,r)})}Object.assign(oA,{iterator:sA});function iA(e){return{paginate:Object.assign(oA.bind(null,e),{iterator:sA.bind(null,e)})}
}iA.VERSION="0.0.0-development";new Context;const aA=function(){return process.env.GITHUB_API_URL||"https://api.github.com"}(),cA={baseUrl:aA,request:{
agent:function(e){return(new o.HttpClient).getAgent(e)}(aA),fetch:function(e){const A=c(e);return(e,t)=>i(this,void 0,void 0,function*(){return(0,
n.fetch)(e,Object.assign(Object.assign({},t),{dispatcher:A}))})}(aA)}},gA=class Octokit{static VERSION=Pe;static defaults(e){return class extends(this){
constructor(...A){const t=A[0]||{};super("function"!=typeof e?Object.assign({},e,t,t.userAgent&&e.userAgent?{userAgent:`${t.userAgent} ${e.userAgent}`
}:null):e(t))}}}static plugins=[];static plugin(...e){const A=this.plugins;return class extends(this){static plugins=A.concat(e.filter(e=>!A.includes(e)))}}
constructor(e={}){const A=new I.Collection,t={baseUrl:Re.endpoint.DEFAULTS.baseUrl,headers:{},request:Object.assign({},e.request,{hook:A.bind(null,"request")}),
mediaType:{previews:[],format:""}};if(t.headers["user-agent"]=e.userAgent?`${e.userAgent} ${Ze}`:Ze,e.baseUrl&&(t.baseUrl=e.baseUrl),
e.previews&&(t.mediaType.previews=e.previews),e.timeZone&&(t.headers["time-zone"]=e.timeZone),this.request=Re.defaults(t),
this.graphql=Ge(this.request).defaults(t),this.log=ze(e.log),this.hook=A,e.authStrategy){const{authStrategy:t,...r}=e,s=t(Object.assign({request:this.request,
log:this.log,octokit:this,octokitOptions:r},e.auth));A.wrap("request",s.hook),this.auth=s}else if(e.auth){const t=xe(e.auth);A.wrap("request",t.hook),
this.auth=t}else this.auth=async()=>({type:"unauthenticated"});const r=this.constructor
;for(let A=0;A<r.plugins.length;++A)Object.assign(this,r.plugins[A](this,e))}request;graphql;log;hook;auth}.plugin(tA,iA).defaults(cA);function EA(e,A){
const t=Object.assign({},A||{}),r=a(e,t);r&&(t.auth=r);const s=g(t.userAgent);return s&&(t.userAgent=s),t}const lA=new Context;function QA(e,A,...t){
return new(gA.plugin(...t))(EA(e,A))}})};
