exports.id=203,exports.ids=[203],exports.modules={9773:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(7810));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
9285:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(8651));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),1454:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(48))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),6982:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(5355));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
1041:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(5082));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),184:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(9436))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),2139:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(3141));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
2398:((e,t,s)=>{e.exports=()=>s.e(348).then(s.bind(s,6348))}),6398:((e,t,s)=>{let n;const i=()=>(s(1669)(),s(5938));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]
})}),6975:((e,t,s)=>{let n;const i=()=>(s(1669)(),s(8642));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),5324:((e,t,s)=>{let n;const i=()=>(s(1669)(),s(2173))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),1669:((e,t,s)=>{e.exports=()=>s.e(565).then(s.bind(s,9565))}),7076:((e,t,s)=>{let n;const i=()=>(s(9011)(),
s(3264));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),5745:((e,t,s)=>{let n;const i=()=>(s(7242)(),s(4815));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]
})}),4888:((e,t,s)=>{let n;const i=()=>(s(7242)(),s(3305));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),7242:((e,t,s)=>{
e.exports=()=>s.e(150).then(s.bind(s,2150))}),8442:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(734));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
5739:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(594));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),1641:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(4488))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),6640:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(7047));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
9763:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(9499));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),7122:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(6159))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8581:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(3941));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
460:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(5711));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),2632:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(2595))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),6193:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(1036));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
8470:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(215));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),2855:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(1921))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),5012:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(47));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
2717:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(5715));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),5890:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(4954))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),7091:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(8655));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
7193:((e,t,s)=>{e.exports=()=>s.e(89).then(s.bind(s,5089))}),4734:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(8527));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]
})}),6079:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(7285));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),3660:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(9431))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8773:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(4310));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
9962:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(3910));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),3451:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(5038))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8353:((e,t,s)=>{e.exports=()=>s.e(481).then(s.bind(s,9481))}),7930:((e,t,s)=>{let n;const i=()=>(s(9577)(),
s(7990));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),1675:((e,t,s)=>{let n;const i=()=>(s(9577)(),s(3418));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]
})}),9577:((e,t,s)=>{e.exports=()=>s.e(603).then(s.bind(s,3603))}),663:((e,t,s)=>{let n;const i=()=>(s(9997)(),s(8465));e.exports=new Proxy({},{
get:(e,t)=>(n??=i())[t]})}),7188:((e,t,s)=>{let n;const i=()=>(s(9997)(),s(3239));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),2186:((e,t,s)=>{"use strict"
;s.d(t,{B:()=>ApiReading,K:()=>Client});var n=s(624),i=s(9602),r=s(9636),o=s(6737);class Client extends r.V${connection;#e=0;#t=16;#s=[];constructor(e,t){
super(t),this.connection=e,e.multiplexed.then(()=>{this.#t=100,this.#n()})}get name(){return this.connection.server}dropIdleSockets(){
this.connection.dropIdleSockets()}async json(e,t){this.#e<this.#t?this.#e++:await new Promise(e=>this.#s.push(e));try{return t.signal.throwIfAborted(),await(0,
o.o_)(await this.#i(e,t),t)}catch(e){throw e instanceof n.v&&["server","unreachable"].includes(e.type)&&!t.signal.aborted&&(this.#t=16),e}finally{this.#e--,
this.#n()}}#n(){for(const e of this.#s.splice(0,Math.max(0,this.#t-this.#e)))this.#e++,e()}async#i(e,t){const{doubtMs:s,signal:n}=t
;if(void 0===s)return this.connection.get(e,t);const[r,o]=[new AbortController,new AbortController];(async()=>{for(;;){if(await(0,i.v7)(s,r.signal),
r.signal.aborted)return;this.dropIdleSockets(),this.connection.get(e,{...t,signal:r.signal,idleMs:s}).then(({status:e})=>{429!==e&&o.abort()},()=>{})}})();try{
return await this.connection.get(e,{...t,signal:AbortSignal.any([n,o.signal])})}finally{r.abort()}}}class ApiReading extends r.zK{}}),1753:((e,t,s)=>{"use strict"
;s.r(t),s.d(t,{Cluster:()=>Cluster});var n=s(9636),i=s(6283),r=s(2186),o=s(5763),a=s(8706),c=s(624),d=s(9602),u=s(6737),l=s(6322)
;const h=["v2","v2beta1"].map(e=>`application/json;g=apidiscovery.k8s.io;v=${e};as=APIGroupDiscoveryList`).concat("application/json").join(",")
;function f(e,t,s,n){const i=(0,a.$6)(e,"responseKind","kind")||(0,a.$6)(e,"kind"),r=(0,a.$6)(e,"resource")||(0,a.$6)(e,"name"),o=(0,
a.$6)(e,"singularResource")||(0,a.$6)(e,"singularName");return{group:t,version:s,kind:i,plural:r,names:[i.toLowerCase(),r,o].filter(Boolean),shortNames:(0,
a.gT)(e,"shortNames").map(String),categories:(0,a.gT)(e,"categories").map(String),namespaced:"Namespaced"===(0,a.$6)(e,"scope")||!0===(0,a.at)(e,"namespaced"),
hasStatusSubresource:n.includes("status")}}function p(e){return(0,a.gT)(e,"items").flatMap(e=>(0,a.gT)(e,"versions").map(t=>{const[s,n]=[(0,
a.$6)(e,"metadata","name"),(0,a.$6)(t,"version")];if("Stale"===(0,a.$6)(t,"freshness"))return{group:s,version:n};const i=(0,a.gT)(t,"resources").map(e=>{
const t=(0,a.gT)(e,"subresources").map(e=>(0,a.$6)(e,"subresource"));return f(e,s,n,t)});return{group:s,version:n,resources:i}}))}class Discovery extends r.B{
grant={url:"/apis"};catalog=l.BUILT_IN;#r;async read(e){const[t,s]=await Promise.all([this.#r??this.#o("/api",e),this.#o("/apis",e)]);this.#r=t
;const n=this.catalog,i=[...t,...s],r=i.flatMap(({group:e,version:t,resources:s})=>s??n.resources.filter(s=>s.group===e&&s.version===t)),a=i.filter(({resources:e})=>!e).map(({group:e})=>e)
;this.loaded&&JSON.stringify([r,a])===JSON.stringify([n.resources,n.unavailableGroups])||(this.catalog=new o.WC(r,a),this.publishAll())}async keepUp(e){do{
await(0,d.v7)(this.remote.pollIntervalMs,e)}while(!e.aborted&&0===this.uses.required)}async#o(e,t){const s=await this.remote.json(e,{...t,accept:h});switch((0,
a.$6)(s,"kind")){case"APIGroupDiscoveryList":return p(s);case"APIVersions":return Promise.all((0,a.gT)(s,"versions").map(e=>this.#a("",String(e),t)))
;case"APIGroupList":return Promise.all((0,a.gT)(s,"groups").flatMap(e=>(0,a.gT)(e,"versions").map(s=>this.#a((0,a.$6)(e,"name"),(0,a.$6)(s,"version"),t))))
;default:throw new c.v("server",`${this.remote.connection.server} does not answer as a Kubernetes API server.`)}}async#a(e,t,s){try{const n=(0,o.lV)({group:e,
version:t}),i=(0,a.gT)(await this.remote.json(n,{...s,accept:"application/json"}),"resources"),r=new Set(i.map(e=>(0,a.$6)(e,"name"))),c=i.filter(e=>!(0,
a.$6)(e,"name").includes("/")).map(s=>f(s,e,t,r.has(`${(0,a.$6)(s,"name")}/status`)?["status"]:[]));return{group:e,version:t,resources:c}}catch(s){if(e&&(0,
u.vu)(s,403,404,500,502,503,504))return{group:e,version:t};throw s}}}const m=e=>!0===(0,a.at)(e,"x-kubernetes-preserve-unknown-fields");function g(e){
const t=Object.keys((0,a.$5)(e,"properties")).length>0||(0,a.at)(e,"additionalProperties");return"object"===(0,a.$6)(e,"type")&&!t&&!m(e)}function v(e){
const t=(0,a.at)(e,"properties","status");return void 0!==t?g(t)?"none":"declared":m(e)||void 0===(0,a.at)(e,"properties")?"open":"none"}
class Schema extends r.B{grant;#c=new Map;#d=new Set;constructor(e,t){super(e),this.grant={url:`/openapi/v3${t}`}}
statusOf({group:e,kind:t,hasStatusSubresource:s}){this.#d.add(`${e}/${t}`);const n=this.#c.get(`${e}/${t}`);return"open"===n&&s?"declared":n}async read(e){
const t=await this.remote.json(this.grant.url,{...e,accept:"application/json"});for(const e of Object.values((0,
a.$5)(t,"components","schemas")))for(const t of(0,a.gT)(e,"x-kubernetes-group-version-kind"))this.#c.set(`${(0,a.$6)(t,"group")}/${(0,a.$6)(t,"kind")}`,v(e))
;this.publishAll()}async keepUp(e){do{await(0,d.v7)(this.remote.pollIntervalMs,e)}while(!e.aborted&&[...this.#d].every(e=>this.#c.has(e)))}}
var w=s(2305),b=s(1687),y=s(8465),k=s(3239);const $=/^\{[^[]{0,1000}?"continue":"([\w-]+)"/;async function S(e,t,s,n){const i=(0,
k.acceptFor)(t,"PartialObjectMetadataList");function r(n,r=s.signal){let o=()=>{};const a=new Promise(e=>o=e),c=(0,k.listPath)(t,{limit:500,continue:n
}),d=e.json(c,{...s,signal:r,accept:i,onStart:o});return d.catch(()=>{o("")}),{token:n,start:a,page:d}}const o=new AbortController;try{for(let e=r("");;){
const t=s.oneByOne?void 0:$.exec(await e.start)?.[1],i=t?r(t,AbortSignal.any([s.signal,o.signal])):void 0,c=await e.page.then(e=>(n(e),(0,
a.$6)(e,"metadata","continue")));if(!c)return;e=i?.token===c?i:r(c)}}finally{o.abort(null)}}const M=e=>performance.now()-e>=3e4,x=e=>(0,
a.$6)(e,"metadata","resourceVersion");class Feed extends r.B{scope;grant;index=new y.ObjectIndex;isLive=!0;tooWide=!1;#u;#l;#h="";#f;#p=!0;#m=-1/0;#g=-1/0;#v=0
;constructor(e,t,s){super(e);const{resource:n,namespace:i,name:r}=t;this.scope=t,this.grant={group:n.group,plural:n.plural,namespace:i,name:r},this.#u=s,
this.#l=(0,o.uO)(n)}relyOnAbsence(){this.#f&&this.noteChange(this.#f.version,this.#f.seenAt)}async read(e){try{this.#w(await this.#b(e))}catch(e){
if(!(e instanceof u.E2))throw this.#y(e);this.tooWide=!0,this.stop()}}#w(e){
const t=this.index.byName,s=[...t.keys()].filter(t=>!e.has(t)),n=[...e].filter(([e,s])=>t.get(e)!==s);this.size=e.size,
this.snapshot=this.#p&&Number(this.#h)||-1/0;const i={version:Number.isFinite(this.snapshot)?this.snapshot:1/0,seenAt:performance.now()};this.#f??=i,
s.length>0&&this.noteChange(i.version);const r=n.reduce((e,[,t])=>Math.max(e,Number(x(t))||1/0),0);n.length>0&&this.noteChange(r)
;for(const e of s)this.#k(e,void 0);for(const[e,t]of n)this.#k(e,t)}#y(e){return(0,u.vu)(e,404)?(this.#u.onUnserved(),
new c.v("backend",`the cluster does not serve ${this.scope.resource.plural} of ${this.#l}`)):(0,
u.vu)(e,405)?new c.v("fatal",`Objects of kind ${this.scope.resource.kind} cannot be read.`):e}async#b(e){const{name:t}=this.scope
;if(void 0===t)return this.#$(e);if(this.#p||=M(this.#m),this.#p)try{return await this.#$(e)}catch(e){if(!(0,u.vu)(e,400,403,405))throw e
;this.#m=performance.now()}this.#p=!0;const s=await this.#i(t,e);return this.#p=!1,s}async#$(e){
const t=new Map,{maxObjects:s=1/0,maxLength:n}=this.loaded?{}:this.#u,i={...e,maxLength:n,oneByOne:s<1/0||this.loaded}
;return await S(this.remote,this.scope,i,e=>{if(!Object.hasOwn(e,"items"))throw new c.v("server","The server answered a list without items.");for(const s of(0,
a.gT)(e,"items"))(0,a.Ce)(s)&&t.set((0,y.topicOf)(s),this.#S(s));this.#h=x(e);const n=t.size+((0,a.tk)(e,"metadata","remainingItemCount")??0);if((0,
a.$6)(e,"metadata","continue")&&n>s)throw new u.E2}),t}async#i(e,t){try{const s=(0,k.acceptFor)(this.scope,"PartialObjectMetadata"),n=await this.remote.json((0,
k.objectPath)(this.scope,e),{...t,accept:s});if(!(0,a.Ce)(n.metadata))throw new c.v("server","The server answered with an object without metadata.")
;return new Map([[(0,y.topicOf)(n),this.#S(n)]])}catch(e){if((0,u.vu)(e,404)&&(0,a.at)(e.details,"details","name"))return new Map;throw e}}async keepUp(e){
if(!this.#p||!M(this.#g)||!this.#h)return super.keepUp(e);try{for(;await this.#M(e);)if(this.#v=0,!await this.rest(e))return
;throw new c.v("server","A watch ended as soon as it began.")}catch(t){if(e.aborted||!(t instanceof c.v))throw t;if((0,
u.vu)(t,403,405))return this.#g=performance.now(),super.keepUp(e);await(0,d.v7)(this.retryDelayMs(++this.#v,t),e)}}async#M(e){const t=performance.now(),s=(0,
k.listPath)(this.scope,{watch:"true",resourceVersion:this.#h,allowWatchBookmarks:"true",timeoutSeconds:5}),i=(0,k.acceptFor)(this.scope,"PartialObjectMetadata")
;return await(0,u.Mx)(await this.remote.connection.get(s,{accept:i,signal:e,idleMs:n.h}),e=>{this.#x((0,a.$6)(e,"type"),(0,a.$5)(e,"object"))}),
performance.now()-t>1e3}#x(e,t){if("ERROR"===e)throw new u.P_((0,a.tk)(t,"code")??500,t);if(!x(t))throw new c.v("server","A watch event has no version.")
;this.#h=x(t),"BOOKMARK"!==e&&(this.#k((0,y.topicOf)(t),this.#S(t)),"DELETED"===e&&this.#k((0,y.topicOf)(t),void 0),this.remote.wake())}#S(e){
const t=this.index.byName.get((0,y.topicOf)(e));return t&&x(e)&&x(e)===x(t)&&(0,b.kz)(e)===(0,b.kz)(t)?t:((0,w.IB)(e),Object.assign(e,{apiVersion:this.#l,
kind:this.scope.resource.kind}))}#k(e,t){const s=this.index.byName.get(e);if(s!==t)for(const n of this.index.put(e,t))this.publish(n,s,t)}}
const j=2e6,O=["CustomResourceDefinition","Secret"];function R(e){return Object.entries(e??{}).map(([e,t])=>`${e}=${t}`).sort().join(",")}
function A({name:e,labels:t,owner:s}){return void 0!==s?"^":void 0===e?R(t):`/${e}`}class FeedPool{scope;#j;#O=new Map;#R=new Map;#A;#C;#P;constructor(e,t){
this.scope=e,this.#j=t,this.#P=!O.includes(e.resource.kind)||!0===e.metadataOnly}get whole(){return this.#O.get("")}get widest(){return this.whole??this.#C}
get isEmpty(){return 0===this.#O.size&&!this.#A&&!this.#C}get#I(){return[this.#A,this.whole,this.#C].find(e=>e?.loaded&&!e.tooWide)}find(e){const t=A(e)
;if(""===t)return this.whole;if("^"===t)return this.#I??this.widest;const s=this.#I??this.#O.get(t);if(s)return s;for(const e of[this.#A,this.whole])if(e){
if(!e.tooWide&&"forbidden"!==e.fault?.type&&"fatal"!==e.fault?.type)return e;this.#P=!1}}consolidate(){
if(this.#I)for(const[e,t]of this.#O)""!==e&&(this.#O.delete(e),t.publishAll())}want(e){return this.#R.set(A(e),e),this}open(){
if(this.#R.has("")&&!this.whole&&this.#O.set("",this.#j(this.scope)),this.#R.has("^")&&!this.find(i.dv)){const e=this.scope.metadataOnly?j:void 0
;this.#C=this.#j(this.scope,{maxObjects:500,maxLength:e})}const e=[...this.#R].filter(([,e])=>!this.find(e));this.#R.clear();const t=this.#O.size+e.length
;if(e.length>0&&t>3&&this.#P){const e=Math.max(j,1e5*t);return void(this.#A=this.#j(this.scope,{maxObjects:50*t,maxLength:e}))}
for(const[t,{name:s,labels:n}]of e){const e=[this.scope.labelSelector,void 0===s&&R(n)].filter(Boolean).join(",");this.#O.set(t,this.#j({...this.scope,name:s,
labelSelector:e}))}}forget(e){for(const[t,s]of this.#O)e.has(s)&&this.#O.delete(t);e.has(this.#A)&&(this.#A=void 0),
e.has(this.#C)&&!this.#C?.tooWide&&(this.#C=void 0)}}var C=s(6049);const P=({resource:e,metadataOnly:t})=>`${(0,o.uO)(e)}/${e.plural}${t?"/metadata":""}`
;class Cluster extends r.K{id;needsAllKinds;discovery=new Discovery(this);#T=new Map;#U=new Map;#z=new Map;#N=new Map;#L=new Map;constructor(e,t,s,n){
super(t,s),this.id=e,this.needsAllKinds=n}discover(){return this.readings.has(this.discovery)?this.discovery:this.discovery.start()}pathStatus(e){
const t=this.#N.get(e)??new C.Wm(this,e).start();return this.#N.set(e,t),t}schema(e){const t=(0,o.lV)(e),s=this.#L.get(t)??new Schema(this,t).start()
;return this.#L.set(t,s),s}pool(e){const{resource:t,namespace:s,labelSelector:n="",fieldSelector:i=""}=e,r=`${P(e)}\n${s}\n${n}\n${i}`,o=this.#T.get(r)
;if(o)return o;const a=()=>{this.discovery.fault||this.discover().refresh(performance.now()-this.pollIntervalMs)},c=new FeedPool(e,(e,t)=>new Feed(this,e,{...t,
onUnserved:a}).start());return this.#T.set(r,c),(n||i||t.namespaced&&!s)&&this.#U.set(P(e),[...this.#U.get(P(e))??[],c]),c}setHolding(e,t){
return this.#U.get(P(e))?.find(({widest:e})=>e?.index.byName.has(t))?.widest}#F(){
const e=[...this.readings].filter(e=>e instanceof Feed).filter(({scope:e})=>e.namespace),t=t=>e.filter(({scope:e})=>P(e)===t);for(const{scope:s,fault:n}of e){
const{resource:e,metadataOnly:r}=s;if(!(0,u.vu)(n,429)||"Secret"===e.kind||this.#z.has(P(s)))continue
;if(new Set(t(P(s)).map(e=>e.scope.namespace)).size<=3)continue;const o=this.pool({resource:e,namespace:"",metadataOnly:r}).want(i.dv);o.open(),
this.#z.set(P(s),o)}for(const[e,s]of this.#z)if(s?.widest?.loaded){this.#z.set(e,void 0);for(const s of t(e))s.publishAll()}}#B(e){
this.reached||[...this.readings].some(t=>t.inOutage&&e-t.faultSince>=n.h)&&this.discover()}closeUnused(e){this.#B(e),this.#F()
;for(const e of this.#T.values())e.consolidate();const t=new Set([...this.readings].filter(t=>t instanceof Feed&&!t.used&&e-t.unusedSince>1e4));if(0!==t.size){
for(const e of t)e.stop(),this.readings.delete(e);for(const[e,s]of this.#T)s.forget(t),s.isEmpty&&this.#T.delete(e)
;for(const[e,t]of this.#U)this.#U.set(e,t.filter(e=>!e.isEmpty))}}}}),6322:((e,t,s)=>{"use strict";s.r(t),s.d(t,{BUILT_IN:()=>i,isBuiltIn:()=>r})
;function n(e,t,s){const[n="",i=""]=e.split("/"),[r="",...o]=t.split(/[:,]/),a=r.toLowerCase(),c=`${a.replace(/s$/,"se").replace(/y$/,"ie")}s`;return{group:n,
version:i,kind:r,plural:c,names:[a,c],shortNames:o,categories:[],namespaced:s}}const i=new(s(5763).WC)(Object.entries({"/v1":{
namespaced:"ConfigMap:cm Event:ev LimitRange:limits PersistentVolumeClaim:pvc Pod:po ReplicationController:rc ResourceQuota:quota Secret Service:svc ServiceAccount:sa",
global:"Namespace:ns Node:no PersistentVolume:pv"},"admissionregistration.k8s.io/v1":{global:"MutatingWebhookConfiguration ValidatingWebhookConfiguration"},
"apiextensions.k8s.io/v1":{global:"CustomResourceDefinition:crd,crds"},"apiregistration.k8s.io/v1":{global:"APIService"},"apps/v1":{
namespaced:"ControllerRevision DaemonSet:ds Deployment:deploy ReplicaSet:rs StatefulSet:sts"},"autoscaling/v2":{namespaced:"HorizontalPodAutoscaler:hpa"},
"batch/v1":{namespaced:"CronJob:cj Job"},"discovery.k8s.io/v1":{namespaced:"EndpointSlice"},"networking.k8s.io/v1":{
namespaced:"Ingress:ing NetworkPolicy:netpol",global:"IngressClass"},"policy/v1":{namespaced:"PodDisruptionBudget:pdb"},"rbac.authorization.k8s.io/v1":{
namespaced:"Role RoleBinding",global:"ClusterRole ClusterRoleBinding"},"scheduling.k8s.io/v1":{global:"PriorityClass:pc"},"storage.k8s.io/v1":{
global:"StorageClass:sc"}}).flatMap(([e,{namespaced:t,global:s}])=>[...(t?.split(" ")??[]).map(t=>n(e,t,!0)),...(s?.split(" ")??[]).map(t=>n(e,t,!1))]),[])
;function r(e){if("string"!=typeof e)return void 0!==i.find(e);const t=({group:t,version:s})=>e.toLowerCase().endsWith(`.${t||s}`)
;return i.candidates(e).some(s=>!e.includes(".")||t(s))}}),5763:((e,t,s)=>{"use strict";s.d(t,{WC:()=>Catalog,lV:()=>a,uO:()=>o})
;var n=s(6847),i=s(1687),r=s(2923);function o({group:e,version:t}){return e?`${e}/${t}`:t}function a(e){return`${e.group?"/apis":"/api"}/${o(e)}`}
const c=/^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/
;class Catalog{resources;unavailableGroups;#G=new Map;#V=new Map;constructor(e,t){this.resources=e,this.unavailableGroups=t
;for(const t of e.toReversed())this.#G.set(`${(0,i._V)(t)}/`,t).set(`${(0,i._V)(t)}/${t.version}`,t)}find(e,t){return this.#G.get(`${(0,
i._V)(e)}/${t??""}`)??this.#G.get(`${(0,i._V)(e)}/`)}candidates(e){const t=this.#V.get(e);if(t)return t
;const[s="",...n]=e.toLowerCase().split("."),r=n.join("."),o=this.resources.filter(({names:e,shortNames:t})=>e.includes(s)||t.includes(s)),a=o.filter(({group:e,version:t})=>[e,`${t}.${e}`,e?"":t].includes(r)),c=""===r?o:a.length?a:o.filter(({group:e})=>e.startsWith(r)),d=c.filter((e,t)=>c.findIndex(t=>(0,
i._V)(t)===(0,i._V)(e))===t);return this.#V.set(e,d),d}resolve(e){const t=this.candidates(e);if(0===t.length&&this.#D(e),t.length<=1)return t[0]
;const s=t.find(({group:e})=>c.test(e));if(s)return s;const i=t.map(({plural:e,group:t})=>`${e}.${t}`).join(", ")
;throw new n.dz(`"${e}" names more than one kind on this cluster. Write one of: ${i}.`)}#D(e){
const t=new Set(this.resources.filter(t=>t.categories.includes(e.toLowerCase())).map(i._V));if(0===t.size)return;const s=[...t].slice(0,5).join(",")
;throw new n.dz(`"${e}" is a category, not a kind. Name the kinds that you mean, such as ${s}.`)}nearestSpelling(e){
const t=this.resources.flatMap(({names:t,shortNames:s,group:n})=>[...t,...s].map(t=>e.includes(".")&&n?`${t}.${n}`:t));return(0,r.pA)(e,t)}}}),8465:((e,t,s)=>{
"use strict";s.r(t),s.d(t,{ObjectIndex:()=>ObjectIndex,nameTopic:()=>o,topicOf:()=>a});var n=s(1687),i=s(9636),r=s(6283);const o=(e,t)=>`${e}/${t}`,a=e=>o((0,
n.N6)(e),(0,n.Vb)(e)),c=(e,t)=>`${e}=${t}`,d=e=>`owner ${e}`,u=(0,r.gY)(n.iP);class ObjectIndex{byName=new Map;#E=new Set;#W=new Map;#K;#H=!1;put(e,t){
const s=this.byName.get(e);t?this.byName.set(e,t):this.byName.delete(e),this.#K=void 0;const r=[e,i.Qz];for(const e of this.#E)s&&r.push(this.#_(s,e)),
t&&r.push(this.#J(t,e));return this.#H?[...r,...[s,t].flatMap(e=>e?(0,n.iP)(e).map(d):[])]:r}ownedBy(e){return e===r.dv.owner?this.labelled({}):(this.#H=!0,{
topic:d(e),objects:u(this.labelled({}).objects,e)})}labelled(e){const t=Object.entries(e);let s,r=i.Qz;for(const[e,n]of t.slice(0,8)){
if(!this.#E.has(e))for(const t of this.byName.values())this.#J(t,e);this.#E.add(e);const t=this.#W.get(c(e,n))??new Set;(!s||t.size<s.size)&&([r,s]=[c(e,n),t])}
return s?{topic:r,objects:[...s].filter(e=>t.every(([t,s])=>(0,n.Wy)(e,t)===s))}:{topic:r,objects:this.#K??=[...this.byName.values()]}}#J(e,t){const s=c(t,(0,
n.Wy)(e,t));return this.#W.set(s,(this.#W.get(s)??new Set).add(e)),s}#_(e,t){const s=c(t,(0,n.Wy)(e,t)),i=this.#W.get(s);return i?.delete(e),
0===i?.size&&this.#W.delete(s),s}}}),3239:((e,t,s)=>{"use strict";s.r(t),s.d(t,{acceptFor:()=>l,canBeLabels:()=>o,listPath:()=>u,nameSelector:()=>a,
objectPath:()=>d});var n=s(5763)
;const i=/^(?:[a-z\d](?:[\w.-]{0,61}[a-z\d])?)?$/i,r=/^(?=.{1,253}\/)[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*\//;function o(e={}){
return Object.entries(e).every(([e,t])=>{const s=e.replace(r,"");return""!==s&&i.test(s)&&i.test(t)})}const a=e=>`metadata.name=${e.replace(/[\\,=]/g,"\\$&")}`
;function c({resource:e,namespace:t}){const s=t&&`/namespaces/${encodeURIComponent(t)}`;return`${(0,n.lV)(e)}${s}/${encodeURIComponent(e.plural)}`}
function d(e,t){return`${c(e)}/${encodeURIComponent(t)}`}function u(e,t){const s=e.name&&a(e.name),n=Object.entries({labelSelector:e.labelSelector,
fieldSelector:[e.fieldSelector,s].filter(Boolean).join(","),...t}).flatMap(([e,t])=>t?[`${e}=${encodeURIComponent(t)}`]:[]);return`${c(e)}?${n.join("&")}`}
function l(e,t){return e.metadataOnly?`application/json;as=${t};g=meta.k8s.io;v=v1,application/json`:"application/json"}}),6049:((e,t,s)=>{"use strict";s.d(t,{
Tw:()=>u,Ty:()=>l,Wm:()=>PathStatus});var n=s(8706),i=s(2186),r=s(6737)
;const o=/^\/api\/v1\/(?:namespaces\/([^/]+)\/)?(services|pods|nodes)\/([^/]+)\/proxy(?:[/?]|$)/;function a(e){const[,t="",s,n]=o.exec(e)??[];return s?{
group:"",plural:`${s}/proxy`,namespace:t,name:n}:{url:e.replace(/\?.*/s,"")}}class PathStatus extends i.B{grant;#Q;status=0;constructor(e,t){super(e),this.#Q=t,
this.grant=a(t)}async read(e){const t=await this.remote.connection.get(this.#Q,{...e,accept:"*/*"});if(401===t.status||403===t.status){const e=await(0,r.Of)(t)
;if("Status"===(0,n.$6)(e.details,"kind"))throw e}else{const e=t.body[Symbol.asyncIterator]();await e.next(),await(e.return?.())}
t.status!==this.status&&(this.noteChange(1/0),this.status=t.status,this.publishAll())}}const c=3e3,d=262144
;function u({namespace:e,pod:t,container:s,previous:n},i){const r=new URLSearchParams({container:s,previous:String(n),...i})
;return`/api/v1/namespaces/${encodeURIComponent(e)}/pods/${encodeURIComponent(t)}/log?${r.toString()}`}async function l(e,t,s){const n=u(t,{tailLines:String(s),
limitBytes:String(d)}),i={accept:"*/*",signal:AbortSignal.timeout(c),idleMs:c},o=e=>({...t,lines:[`(the log could not be read: ${e})`],isUnread:!0});try{
const s=await e.get(n,i),a=await(0,r.b6)(s);if(403===s.status)return o('it takes "get" on pods/log')
;const c=/^\s*$|^unable to retrieve container logs/.test(a)||void 0;return 200===s.status?{...t,lines:a.trimEnd().split(/\r?\n/),isUnread:c
}:o(`HTTP ${s.status}`)}catch{return o("no answer in time")}}}),6737:((e,t,s)=>{"use strict";s.d(t,{E2:()=>Oversize,Mx:()=>f,Of:()=>l,P_:()=>Refusal,b6:()=>d,
o_:()=>h,vu:()=>a});var n=s(8706),i=s(624);const r=419430400;class Refusal extends i.v{status;details;constructor(e,t,s){const i=(0,
n.$6)(t,"message").slice(0,500),r=o(e,i)
;super(r,"credential"===r?"The cluster rejected the credential (HTTP 401). It may have expired or been revoked.":`The API server answered HTTP ${e}${i&&`: ${i}`}`,s),
this.status=e,this.details=t}}function o(e,t){
return 401===e?"credential":403===e?"forbidden":400===e||422===e?"fatal":/conversion webhook for|failed calling webhook/.test(t)?"backend":"server"}
function a(e,...t){return e instanceof Refusal&&t.includes(e.status)}function c(e){
if(e>r)throw new i.v("fatal","A reply of the API server is over the limit of 400 MB.")}class Oversize extends Error{}
async function d(e,{maxLength:t=1/0,onStart:s}={}){let n="";for await(const i of e.body){if(n||s?.(i),n+=i,n.length>t)throw new Oversize;c(n.length)}return n}
function u(e){const t=(0,n.qF)(e);if(!(0,n.Ce)(t))throw new i.v("server","The server answered with something other than a JSON object.");return t}
async function l(e){return new Refusal(e.status,(0,n.$5)((0,n.qF)(await d(e))),e.retryAfterMs)}async function h(e,t){if(200!==e.status)throw await l(e)
;return u(await d(e,t))}async function f(e,t){if(200!==e.status)throw await l(e);let s="";for await(const n of e.body){let e=0
;for(let i=n.indexOf("\n");i>=0;i=n.indexOf("\n",e)){const r=s+n.slice(e,i);s="",e=i+1,r.trim()&&t(u(r))}s+=n.slice(e),c(s.length)}
if(s.trim())throw new i.v("server","A watch ended inside an event.")}}),9816:((e,t,s)=>{"use strict";s.d(t,{M:()=>ClusterView})
;var n=s(1687),i=s(9636),r=s(3798),o=s(663),a=s(7188);function c(e,t,s){const{name:n,labels:i,owner:r,fields:o,metadataOnly:c,isSet:d}=s,u={resource:e,
namespace:e.namespaced?t:"",fieldSelector:o,metadataOnly:c};return void 0!==n&&e.namespaced&&""===t?[{...u,fieldSelector:[o,(0,
a.nameSelector)(n)].filter(Boolean).join(",")},{labels:i}]:[u,{name:n,labels:i,owner:r,isSet:d}]}const d=({name:e,labels:t})=>""===e||!(0,a.canBeLabels)(t)
;class ClusterView{#q;#Y;#Z;constructor(e,t){this.#q=e,this.#Y=t}get(e,t,s){return this.list(e,t,{name:s})[0]}list(e,t,s={}){return this.#X(e,t,s,!0)??[]}
peek(e,t,s={}){return this.#X(e,t,s,!1)}prefetch(e,t,s={}){const n=((0,r.isBuiltIn)(e)?this.#q.discovery:this.#q.discover()).catalog.find(e)
;if(!n||d(s)||this.#ee(n))return;const[i,a]=c(n,t,s);void 0!==a.name&&this.#q.setHolding(i,(0,
o.nameTopic)(i.namespace,a.name))||this.#q.pool(i).find(a)||this.#Y.anticipate(()=>this.#q.pool(i).want(a))}hasPassed(e){return this.#Y.hasPassed(e)}
statusSchema(e){const t=this.catalog()?.find(e);if(!t)return;const s=this.#q.schema(t);return this.#Y.glance(s),s.statusOf(t)}catalog(e=!0){
const t=this.#q.discover();return t.loaded?this.#Y.glance(t):this.#Y.use(t,i.Qz,e),t.loaded?t.catalog:void 0}catalogFor(e,t=!0){
const{discovery:s,needsAllKinds:n}=this.#q;return!n&&e.every(r.isBuiltIn)?s.catalog:this.catalog(t)}missKind(){this.#Y.use(this.#q.discover(),i.Qz,!0)}
status(e){const t=this.#q.pathStatus(e);return this.#Y.use(t,i.Qz,!0)?t.status:void 0}read(e,t,s=!0,n){if(this.#ee(e.resource)&&!n)return
;const i=void 0===t.name?void 0:(0,o.nameTopic)(e.namespace,t.name),r=(void 0===i?void 0:this.#q.setHolding(e,i))??this.#te(e,t);let a;if(r&&void 0!==i){
const e=r.index.byName.get(i);this.#Y.use(r,i,s)&&(a=e?[e]:[])}else if(r&&!r.tooWide){
const{topic:e,objects:i}=void 0===t.owner?r.index.labelled(t.labels??{}):r.index.ownedBy(t.owner);this.#Y.use(r,e,s,n)&&(a=i)
}else r&&void 0!==t.owner&&t.isSet&&(a=this.#se(e,t.owner));return"backend"===r?.fault?.type&&this.catalog(s),
s&&(n||t.isSet||0===a?.length)&&r?.relyOnAbsence(),this.#Y.loading&&(this.#Z=e.resource),a}#X(e,t,s,n){if(this.#ee(e))return;const i=this.catalogFor([e],n)
;!i&&this.#Y.loading&&(this.#Z=e);const r=i?.find(e);return r?d(s)?[]:this.read(...c(r,t,s),n):(i&&n&&this.missKind(),i&&[])}#se(e,t){const s=this.#te({...e,
metadataOnly:!0},{});if(!s)return;const{topic:i,objects:r}=s.index.ownedBy(t);if(!this.#Y.use(s,i,!1))return;const o=r.map(t=>this.read({...e,namespace:(0,
n.N6)(t)},{name:(0,n.Vb)(t)},!1));return o.every(e=>void 0!==e)?o.flat():void 0}#ee(e){return void 0!==this.#Z&&(0,n._V)(this.#Z)!==(0,n._V)(e)}#te(e,t){
const s=this.#q.pool(e),n=s.find(t);return n||this.#Y.demand(()=>s.want(t)),n}}}),7337:((e,t,s)=>{"use strict";s.d(t,{Bn:()=>f,Gt:()=>u,dK:()=>d,eL:()=>l,nf:()=>h
});var n=s(5350),i=s(4288),r=s(1687),o=s(107),a=s(2452),c=s(6833);const d=({member:e,declarations:t})=>e&&t.length>0&&t.every(e=>e.isOptional);function u(e,t){
const s=`The namespace ${t} does not exist, so all in it counts as deleted. Check its name.`;return(0,i.mJ)(t,e)?s:void 0}
function l({cluster:e,ref:t,expectation:s,history:d},l,h,{member:f}){if(!l){if(d.existed)return{verdict:(0,o.Gc)("deleted")}
;const e=u(h,t.namespace),s=f?void 0:(0,i.ky)(t,h);return{verdict:(0,o.Gc)(s?`does not exist, but ${s} does`:"does not exist"),warning:e}}
if(d.isReplacedBy(l))return{verdict:(0,o.Gc)("deleted, and another of its name was created")};d.note(l,!1);const p=(0,a.m1)(l,s,()=>(0,o.Ub)("still exists"))
;return(0,r.fy)(l)?{verdict:p,object:l,leads:{diagnose:(0,c.NU)(e,e=>(0,n.diagnose)(l,e))}}:{verdict:p}}function h({history:e},t){
const{member:s,declarations:n}=t,i=n.every(({mayBeAbsent:e})=>e)?n[0]?.mayBeAbsent:void 0;return s&&i&&(!e.existed||d(t))?(0,o.Gc)(i):void 0}function f(e,t,s){
const{member:r,declarations:d}=s,{cluster:u,ref:l,expectation:f,history:p}=e,{existed:m}=p,g=(0,o.Ub)(m?"was deleted during the wait":"does not exist yet"),v={
...l,type:"object",kind:l},w=(0,a.Mw)(f)||f.conditions.some(({form:e})=>"create"===e),b=(d.length>0?d:[v]).map(e=>{if(m||w&&!r)return g
;const{verdict:s=g,remains:n}=p.absence({...e,namespace:l.namespace},t)??{};return n&&!w?(0,a.m1)(n,f,()=>s):s}),y=(0,
o.hm)(b)??g,k=d.some(({mayBeMisplaced:e})=>e),$=r?k&&i.jL:i.Bl,S={diagnose:$?(0,c.NU)(u,e=>$(l,e)):void 0,supplies:(0,n.definitionOf)(l).supplies?.(void 0,l)}
;return{verdict:"failed"===y.state||void 0!==y.failsAfterMs?y:h(e,s)??y,leads:S}}}),5170:((e,t,s)=>{"use strict";s.d(t,{R:()=>a,_:()=>o})
;var n=s(533),i=s(107),r=s(6874);const o=({verdict:e,getsNone:t},{sharesAddress:s})=>s&&t?(0,i.Gc)("needs no address"):e;function a(){return{...(0,
r.cS)("set","Address","of the deploy"),judge(e,t){const s=t.peers(),r=s.find(({judgement:e})=>(0,n.GI)(e?.address))?.check.ref;if(r)return{verdict:(0,
i.Gc)(`${r.kind} ${r.name} has one`)};if(s.some(({judgement:e})=>!e))return;if(s.some(({check:e,judgement:t})=>e.cluster&&"ready"!==t?.verdict.state))return{
verdict:(0,i.Gc)("is up to its objects")};return{verdict:(0,i.Ub)("nothing in it gets one: it has no load balancer, and no route to one"),leads:{supplies:[]}}}}
}}),6874:((e,t,s)=>{"use strict";s.d(t,{c7:()=>i,cS:()=>a,cu:()=>r});var n=s(1687);const i={expectation:{conditions:[],failWhen:[],images:[],exports:[]},
shallow:!1,key:""},r=(e,t)=>`${e?.id??""} ${(0,n.XF)(t)}`;let o=0;function a(e,t,s,n=""){return{key:String(++o),type:e,ref:{group:"",kind:t,namespace:n,name:s}}
}}),3068:((e,t,s)=>{"use strict";s.d(t,{Ou:()=>l,eP:()=>u,jV:()=>d,oB:()=>h});var n=s(5350),i=s(9448),r=s(1687),o=s(2923),a=s(107),c=s(2452);function d(e,t){
const s=(e,t)=>e.some(({drain:e})=>e===t);return!!s(e,!0)||s(e,"input")&&!s(t,!1)&&"input"}const u=(e,t,s)=>"input"===e?(0,c.hw)(t,(0,r.I)(s)):!0===e
;function l(e,t){const[s]=t.toSorted((e,t)=>(0,r.Vb)(e)<(0,r.Vb)(t)?-1:1);if("ready"!==e.state||!s)return e;const n=(0,i.xO)(s).join(", "),c=(0,
r.fy)(s)?"is shutting down":"has not been told to stop yet",d=(0,r.fy)(s)&&n?`, with the finalizers ${n}`:"";return(0,a.Ub)((0,o.TN)(`${(0,
o.hS)(t.length,"old pod")} left: ${(0,r.Vb)(s)} ${c}${d}`))}function h(e,t,s){return"ready"!==e.state?e:l(e,(0,n.definitionOf)((0,r.I)(t)).oldPods?.(t,s)??[])}
}),2452:((e,t,s)=>{"use strict";s.d(t,{Gs:()=>h,Mw:()=>g,hw:()=>p,m1:()=>v,sK:()=>l,v1:()=>w,zy:()=>f})
;var n=s(5350),i=s(9448),r=s(8706),o=s(1687),a=s(533),c=s(2923),d=s(107),u=s(7726);function l({conditions:e}){return e.some(({form:e})=>"delete"===e)}
const h=({conditions:e})=>e.some(({form:e})=>"address"===e);function f({conditions:e},t){return 0===e.length||e.some(e=>j(e,t))}function p(e,t){
return f(e,t)||void 0!==m(e.conditions,t)}const m=(e,t)=>(0,n.definitionOf)(t).laggingConditions?.find(t=>e.some(e=>x(e,t)))
;function g({conditions:e,failWhen:t,images:s,exports:n}){return[...e,...t].some(({form:e})=>"jsonpath"===e||"cel"===e)||s.length>0||n.length>0}
function v(e,t,s,r){if(l(t))return $(e,t)??(0,i.B$)(e)??(0,d.Ub)("still exists")
;const a=t.conditions.length>0&&t.conditions.every(({form:e})=>"create"===e),h=!a&&(0,n.mayBeOffRevision)((0,o.I)(e))?s(!0):void 0,f=(0,i.B$)(e)??(0,
u.iQ)(e,t)??(h?.offRevision?h:void 0)??$(e,t);if(f)return f;const p=a?d.f7:(0,d.Cg)(h,y(e,t,s,r));if(p.probeOverrules){const s=v(e,t,()=>(0,d.Gc)(p.reason),r)
;return"ready"===s.state?p:s}if("ready"!==p.state)return p;const m=a?void 0:(0,u.xe)(e,t),g=t.exports.find(({read:t})=>void 0===t(e));return m||!g?m??p:(0,
d.Ub)(`${(0,c.ml)(g.path)} has no value yet for the output ${g.name}${b(e,g.path)}`)}function w(e,t,s){const n=(0,o.$f)(e);return t.flatMap(({name:t,read:i})=>{
const o=i(e);if(void 0===o)return[];if(n){s(o,"export");for(const t of Object.values((0,
r.$5)(e,"data")))"string"==typeof t&&t&&o.includes(t)&&(t!==o&&s(t,"export"),s(Buffer.from(t,"base64").toString(),"export"))}return[{name:t,value:o,secret:n}]})
}function b(e,t){const s=(0,n.definitionOf)((0,o.I)(e)).address?.(e),i=e=>new RegExp(`\\.${e}\\b`).test(t)&&!s?.[e];return(0,
a.GI)(s)&&(i("ip")||i("hostname"))?`; its address is ${(0,c.ml)((0,a.GI)(s))}, so use --for address and the output ingress-address`:""}function y(e,t,s,n){
const r=(0,o.I)(e),a=f(t,r)?s(!1):void 0,c=t.conditions.filter(e=>"create"!==e.form&&!j(e,r));if(a&&("ready"!==a.state||0===c.length))return a;const u=(0,
i.ec)(e);if(u)return u;if(n&&"ready"!==n.state)return n;const l=c.flatMap(t=>S(t,e)??[]),h=l.filter(({holds:e})=>!e);if(h.length>0)return k(O(h),a??s(!0))
;const p=m(c,r),g=p&&(a??s(!0));if(g&&"ready"!==g.state)return{...g,reason:`${p}, but the rollout is not done: ${g.reason}`};const v=a??n;return(0,d.k9)((0,
d.Gc)(O(v?[v,...l]:l)),...v?.warnings??[])}function k(e,t){return"failed"===t.state||void 0!==t.failsAfterMs?{...t,reason:`${t.reason}; ${e}`}:(0,d.Ub)(e)}
function $(e,{failWhen:t}){if(0===t.length||(0,i.ec)(e))return;const s=t.flatMap(t=>S(t,e,!0)??[]).find(({holds:e})=>e);return s&&(0,
d.gz)(`--fail-when holds: ${s.reason}`)}function S(e,t,s=!1){if("test"in e){const{holds:s,reason:n}=e.test(t);return{holds:s,reason:s?n:n+b(t,e.text)}}
if("condition"!==e.form)return;const{type:i,status:r}=e,a=((0,n.definitionOf)((0,o.I)(t)).conditionParts?.(t)??[]).map(({label:e,conditions:s})=>{
const{holds:n,reason:o}=M(i,r,t,s);return{holds:n,reason:`${(0,c.TN)(e)}: ${o}`}});return a.find(({holds:e})=>e===s)??a[0]??M(i,r,t,t)}function M(e,t,s,r){
const a=(0,i.rI)(r,e);if(!a){const t=(0,i.yb)(r).map(e=>e.type),s=t.length>0?`only ${(0,c.ml)(t.join(", "))}`:"nor any other",n=(0,c.au)(e,t);return{holds:!1,
reason:`has no ${e} condition yet, ${s}${n&&`.${n}`}`}}const d=(0,i.rO)(a,(0,o.gS)(s));if(d)return{holds:!1,reason:d}
;const u=a.status.toLowerCase()===t.toLowerCase(),l=(0,i.pu)({...a,message:(0,n.definitionOf)((0,o.I)(s)).messageOf?.(a)??a.message});return{holds:u,
reason:u?l:`expected ${e}=${t}, but ${l}`}}function x(e,t){return"condition"===e.form&&e.type.toLowerCase()===t.toLowerCase()&&"True"===e.status}
function j(e,t){return"ready"===e.form||!0===(0,n.definitionOf)(t).readyAliases?.some(t=>x(e,t))}const O=e=>e.map(({reason:e})=>e).join("; ")}),5154:((e,t,s)=>{
"use strict";s.d(t,{$g:()=>d,BZ:()=>History,p0:()=>c});var n=s(7975),i=s(5350),r=s(8706),o=s(1687),a=s(107);const c=e=>({...e,metadata:{...(0,
r.$5)(e,"metadata"),deletionTimestamp:null}}),d=e=>!0===(0,i.definitionOf)((0,o.I)(e)).runsOnce?.(e)&&"pending"!==(0,
i.judgeAlone)(c(e)).state,u=(e,t)=>void 0!==e&&(0,o.kz)(e)===(0,o.kz)(t),l=new Map;class History{#ne;#ie;#re;#oe;#ae;#ce=[];#de=!1;#ue=!1;#le;#he
;constructor(e){this.#ne=e}get existed(){return void 0!==this.#ie}get last(){return this.#re}get revisions(){return this.#he??l}isReplacedBy(e){
return this.existed&&(0,o.kz)(e)!==this.#ie}note(e,t=!0){if(e===this.#re||this.#fe(e))return;const s=u(this.#re,e)?this.#re:void 0;this.#ie??=(0,o.kz)(e),
this.#re=e,s||([this.#oe,this.#ae,this.#ce,this.#de,this.#ue]=[void 0,void 0,[],!1,!1]);!((0,o.fy)(e)&&!this.#ne.hasExpired?.(e)&&!this.#ae&&(!s||(0,
o.fy)(s)))&&this.#ne.runsOnce?.(e)&&(this.#ae=e),s&&(0,o.gS)(s)!==(0,o.gS)(e)&&this.#pe(s,e);const n=e=>this.#ne.generation?.(e)??(0,o.gS)(e)
;!t||this.#oe&&n(this.#oe)!==n(e)||(this.#oe=e);for(const t of this.#ne.revisions?.(e)??[])this.#he??=new Map,this.#he.has(t)||this.#he.set(t,Date.now())}
noteRemoved(e){for(const t of e)u(this.#re,t)&&this.note(t,!1)}#fe(e){const t=this.#re;return void 0!==t&&u(t,e)&&((0,o.gS)(e)??0)<((0,o.gS)(t)??0)}#pe(e,t){
const[s,i]=[e,t].map(e=>this.#ne.templates?.present(e));if((0,n.isDeepStrictEqual)(s,i))return;const r=this.#ce.some(e=>(0,n.isDeepStrictEqual)(e,i))
;this.#ue=r&&void 0!==this.#oe,this.#ce.push(s)}compare(e,t,s){const n=this.#oe;if(!n||!u(n,e)||this.#fe(e))return;if("pending"===s?.state&&!this.#de){
const s=this.#ne.templates?.former(e,t);this.#de=void 0!==s,this.#ce=[...this.#ce,...s??[]]}return(n===e?void 0:this.#ne.compare?.(n,e,t))??(this.#ue?(0,
a.gz)("rolled back during the wait, to a pod template that it had before"):void 0)}departed(e){return!this.#ae||e&&!(0,o.fy)(e)?void 0:c(this.#ae)}recall(e){
const t=this.#ae;if(!t||d(t))return;const s=(0,o.H8)(t),n=Date.parse((0,r.$6)(t,"metadata","creationTimestamp"))||void 0,i=this.#ne.judgeAbsent?.({...s,
type:"object",kind:s,appliedAt:n},e)?.remains;i&&(this.#ae={...t,status:i.status})}absence(e,t){const s=this.#ne.judgeAbsent?.(e,t)
;return s?.remains&&(this.#le??=new Map).set(e.appliedAt,s),this.#le?.get(e.appliedAt)??s}}}),7726:((e,t,s)=>{"use strict";s.d(t,{HU:()=>p,_n:()=>b,hm:()=>w,
iQ:()=>m,uh:()=>ImageHistory,xe:()=>g});var n=s(5350),i=s(5391),r=s(8706),o=s(1687),a=s(2923),c=s(107),d=s(6874),u=s(5154)
;const l=e=>e.slice(0,5).map(a.hD).join(", "),h=(e,t)=>e.some(e=>(0,i.ib)(e,t));function f(e){const t=(0,n.definitionOf)((0,o.I)(e)).images?.(e)
;if(t)return[...new Set(t)];const s=[...(0,r.gO)([(0,r.at)(e,"spec"),(0,r.at)(e,"template")]).flatMap(e=>[...(0,r.gT)(e,"containers"),...(0,
r.gT)(e,"initContainers")]),(0,r.at)(e,"spec")].map(e=>(0,r.$6)(e,"image")).filter(Boolean);return s.length>0?[...new Set(s)]:void 0}
function p(e,{images:t,sharesImages:s}){if(s&&!(0,u.$g)(e))return f(e)?.filter(e=>t.some(t=>(0,i.iI)(e,t)))}function m(e,t){const{images:s,sharesImages:n}=t
;if(0===s.length)return;if(n){const n=p(e,t)?.find(e=>!s.some(t=>(0,i.ib)(e,t)));if(!n)return;return(0,c.Ub)(`has the image ${(0,
a.hD)(n)}, expected ${l(s.filter(e=>(0,i.iI)(n,e)))}`)}const r=f(e);if(!r)return(0,c.gz)("--image does not apply, since it has no pod template")
;const o=s.find(e=>!h(r,e));if(void 0===o)return;const d=r.length>0?`has the image ${l(r)}`:"reports no image yet";return(0,c.Ub)(`${d}, expected ${(0,
a.hD)(o)}`)}function g(e,t){if(0===(t.sharesImages?p(e,t)??[]:t.images).length)return;const{updated:s=0,total:i=0}=(0,n.definitionOf)((0,
o.I)(e)).rollout?.(e)??{};return s<i?(0,c.Ub)(`only ${s} of ${i} pods are of the template with that image`):void 0}class ImageHistory{#me=new Set;lost(e,t,s){
if(!(0,n.definitionOf)(e).images){for(const e of s)h(t,e)&&this.#me.add(e);return[...this.#me].find(e=>!s.some(s=>(0,i.iI)(s,e)&&h(t,s)))}}
overtaken(e,{images:t,sharesImages:s}){const n=t.length>0&&!s?f(e):void 0,i=n&&this.lost((0,o.I)(e),n,t);return i?(0,
c.gz)(`overtaken: another deploy has replaced ${(0,a.hD)(i)}, and it now has ${l(n)}`):void 0}}function v(e,{images:t=[]}){const s=(0,i.$E)(e)
;return t.flatMap(({container:e,image:t,isSecret:n})=>{const r=s.find(t=>t.container===e)?.image;return void 0===r||(0,
i.hw)(r,t)?[]:n?"it does not run an image that its stack names as a secret. To insist on that, add --image":`it runs ${(0,
a.hD)(r)}, but its manifest names ${(0,a.hD)(t)}. To insist on that, add --image ${(0,a.TL)(t)}`})}function w(e,t,s,n){
const i=n.filter(({images:e,isOptional:t})=>e&&!t);if(s.sharesImages&&m(t,s)?.reason===e.reason){return i.some(({images:e})=>e?.some(e=>e.isSecret))?(0,
c.Ub)("has another tag than --image names; its stack keeps its image secret"):e}if(s.images.length>0&&0!==p(t,s)?.length)return e
;const r=i.map(e=>v(t,e)),[o]=r.every(({length:e})=>e>0)?r:[];return(0,c.k9)(e,...o??[])}function b(e){const t=new Map
;function s({check:{key:s,ref:n},judgement:i}){if(!i?.images)return[];const r=t.get(s)??new ImageHistory;t.set(s,r);const o=r.lost(n,i.images,e);return o?[(0,
c.gz)(`overtaken: another deploy has replaced ${(0,a.hD)(o)} in ${n.kind} ${n.name}`)]:[]}function n(e,t){
const s=t.find(({judgement:t})=>h(t?.images??[],e))?.check.ref;return s?(0,c.Gc)(`${s.kind} ${s.name} runs ${(0,a.hD)(e)}`):(0,c.Ub)(`no workload runs ${(0,
a.hD)(e)}; finished Jobs do not count`)}return{...(0,d.cS)("set","Image",e.join(", ")),judge(t,i){const r=i.peers(),o=(0,
c.hm)([...r.flatMap(s),...e.map(e=>n(e,r))]),a="pending"===o?.state&&r.some(({judgement:e})=>!e);return o&&!a?{verdict:o,leads:{supplies:[]}}:void 0}}}}),
6833:((e,t,s)=>{"use strict";s.d(t,{Bo:()=>c,NU:()=>o,dc:()=>a});var n=s(9816),i=s(5350),r=s(7726);function o(e,t){return s=>t(new n.M(e,s))}
function a({cluster:e,ref:t},s){const n=(0,i.definitionOf)(t);return n.backends&&o(e,e=>n.backends?.(s,e)??[])}function c(e,t,{state:s,offRevision:n},c){
const{cluster:d,ref:u}=e,l=(0,i.definitionOf)(u),h=l.stuck&&"pending"===s&&!n&&!(0,r.iQ)(t,c);return{diagnose:o(d,e=>(0,i.diagnose)(t,e)),stuck:h?o(d,e=>(0,
i.stuckOf)(t,e)):void 0,backends:a(e,t),supplies:l.supplies?.(t,u)}}}),773:((e,t,s)=>{"use strict";s.d(t,{ME:()=>b,mJ:()=>v,wN:()=>y})
;var n=s(9816),i=s(5745),r=s(4888),o=s(5350),a=s(6847),c=s(1687),d=s(2923),u=s(107),l=s(7337),h=s(6874),f=s(2452),p=s(5301),m=s(7608);function g(e,t,s,n,i){
const{cluster:r}=s,o=e.catalogFor(t.flatMap(e=>"object"===e.type?e.kind:[]));return o?t.flatMap(e=>{const t=e.namespace||s.namespace
;if("release"===e.type)return b({cluster:r,namespace:t},e,n,i);const a=!1===o.find(e.kind)?.namespaced,d=(0,c.zI)(e.kind,a?"":t,e.name),u=(0,m.IQ)(e,n)
;return u?v(r,d,u,i,{declaration:e}):[]}):[]}function v(e,t,s,n,i){return new p.u(e,t,s,n,i,g)}const w=e=>({...e,images:e.images?.map(e=>({...e,isSecret:!0})),
hasSecretCondition:!0});function b(e,{name:t,hasSecretValues:s,stored:d},u,p){const{cluster:v,namespace:b}=e,{revision:y,shallow:k}=u,$=(0,
c.zI)(i.RELEASE,b,t),S=(0,h.cu)(v,$),M=e=>(0,o.inspectorOn)(new n.M(v,e)),x=e=>(0,i.diagnoseRelease)($,M(e)),j=e=>(0,
i.stuckInRelease)($,M(e),!k),{expectation:O}=u,R=(0,f.sK)(O)?new r.Removal($):void 0;let A,C=[];return{key:u.key?`${S} ${u.key}`:S,identity:S,
coversUsual:!k&&!R&&(!O.sharesAddress||(0,f.zy)(O,$)),cluster:v,type:"release",ref:$,judge(r){if(k&&(O.sharesImages||O.sharesAddress)){
const e=O.sharesImages?"--image":"--for address";throw new a.dz(`${e} needs the objects of the Helm release ${t}, which --shallow leaves out.`)}
const o=new n.M(v,r);if(k||v.discover(),R){return{verdict:R.judge(o,d?.(o)),warning:R.existed?void 0:(0,l.Gt)(o,b),members:g(o,k?[]:R.members(o),e,(0,
m.I3)(u),p)}}const c=(0,i.judgeRelease)(t,b,{view:o,stored:d?.(o),revision:y,shallow:k,firstSeen:A,known:C});A??=c.revision,r.loading||(C=c.members)
;const h=s?c.members.map(w):c.members;return{verdict:c.verdict,members:g(o,h,e,(0,m.I3)(u),p),leads:{diagnose:x,
stuck:"pending"!==c.verdict.state||c.verdict.offRevision?void 0:j}}}}}function y(e,t,s,i){const r=e.members.map(t=>"stack"===e.type?t:{...t,mayBeMisplaced:!0})
;return{...(0,h.cS)(e.type,e.kind,e.name),cluster:t.cluster,judge:o=>({verdict:(0,u.Gc)((0,d.hS)(r.length,"object")),members:g(new n.M(t.cluster,o),r,t,s,i),
warning:e.warnings?.join(" ")})}}}),5301:((e,t,s)=>{"use strict";s.d(t,{u:()=>ObjectCheck,j:()=>T})
;var n=s(9816),i=s(5504),r=s(5350),o=s(8706),a=s(1687),c=s(107),d=s(7337),u=s(5170),l=s(6847),h=s(7076);const f="pulumi.com/waitFor";function p(e,t,s,n){
const i=(0,o.$6)(t,f);if(!i||e.conditions.length>0)return e;const r=(0,l.MZ)(`${s.kind} ${s.name}`,()=>m(n,()=>(0,h.pulumiConditions)(i)));return{...e,
conditions:r}}function m(e,t){try{return t()}catch(t){if(!(e&&t instanceof l.dz))throw t
;throw new l.dz(`${f} is not valid, or too costly. It is a secret, so it is not shown.`)}}function g(e,t,s){if(e.offRevision)return e
;if("failed"===t.state||void 0!==t.failsAfterMs)return t
;const n=s?`its secret ${f} ${"ready"===e.state?"holds":"does not hold"}`:e.reason,i="ready"===e.state&&"ready"!==t.state&&!t.lack,r=`it passes only by its ${f} annotation; by its kind's rule: ${t.reason}`
;return(0,c.k9)({...e,reason:n},i?r:void 0)}function v(e){const t=(0,o.$6)(e,"pulumi.com/timeoutSeconds")
;return/^[1-9]\d*$/.test(t)?Math.min(1e3*Number(t),216e5):void 0}function w(e,t,{kind:s,name:n}){if("pending"!==e.state)return e
;const{reason:i,lack:r,expectsStatus:a}=e,c=`--skip ${s.toLowerCase()}/${n}`;return r&&!a?{...e,
reason:`${r}; if that is all it gets, use ${c}, or add a rule for its kind`}:"true"!==(0,o.$6)(t,"pulumi.com/skipAwait")?e:{...e,
reason:`${i}; Pulumi did not wait for it, and ${c} does the same`,lack:i}}var b=s(6874),y=s(3068),k=s(2452),$=s(5154),S=s(7726),M=s(6833),x=s(3750)
;function j(e,t){const{object:s}=e,n=s&&(0,r.definitionOf)((0,a.I)(s));if(!s||!n?.runs)return e
;const i=n.runs(s,t),o=`--logs cannot find the pods. Allow list and watch on pods in namespace ${(0,a.N6)(s)}.`;return i?{...e,runs:i}:{...e,warning:o}}
var O=s(5727),R=s(2730);function A({object:e,definition:t,view:s,member:n,shallow:i},o){const a=(0,r.inspectorOn)(s);if(!o){
const r=i?()=>{}:(...e)=>s.peek(...e),o=e=>r(e,e.namespace,{name:e.name})?.[0];return t.sites?.(e,{view:{...a,peek:r},member:n,find:o})??[]}const c={
hosts:o.hosts,wantsHttp:!n&&(0,R.gg)(o)};return t.sites?.(e,{view:a,member:n,find:e=>s.get(e,e.namespace,e.name),probe:c})??[]}function C(e,t,s,n){
const i=s.map(e=>({options:e,sites:A(t,e)})),r=i.length>0?i.flatMap(e=>e.sites):A(t),o=[...new Set(r.flatMap(e=>(0,O.rs)(e)??[]))],a=o.length>0?{...e,urls:o}:e
;return n&&i.length>0&&!t.tracker.loading?n.extend(a,t,i):a}const P=(0,c.k9)((0,
c.Gc)("not checked"),"it is not checked, since it may not be read"),I=(e,{rules:t})=>t.some(t=>(0,a._V)(t.kind)===(0,a._V)(e));function T(e,t,s){return!0===(0,
r.definitionOf)(e).metadataOnly&&!(0,k.Mw)(t)&&!I(e,s)}class ObjectCheck{type="object";key;identity;cluster;ref;declaration;#h;#u;#ge;#ve;#ne;#we;#be=new S.uh
;constructor(e,t,s,n,i,o){this.cluster=e,this.ref=t,this.identity=(0,b.cu)(e,t),
this.key=s.key||i.version?`${this.identity} ${i.version??""} ${s.key}`:this.identity,this.declaration=i.declaration,this.#h=i.version,this.#u=s,this.#ge=n,
this.#ve=o,this.#ne=(0,r.definitionOf)(t),this.#we=new $.BZ(this.#ne),i.lastSeen&&this.#we.note(i.lastSeen)}get coversUsual(){return!this.#u.shallow&&(0,
k.zy)(this.#u.expectation,this.ref)}get#ye(){return{cluster:this.cluster,ref:this.ref,expectation:this.#u.expectation,history:this.#we}}get provides(){
return this.#ne.certificate?"certificate":this.#ne.address||(0,k.Gs)(this.#u.expectation)?"address":void 0}judge(e,t){this.#we.noteRemoved(t.removed)
;const s=new n.M(this.cluster,e),i=this.#ge.budget.meter(()=>this.#ke(s,t));if(i)return this.#$e(t.showsLogs?j(i,s):i,s,e,t)}#$e(e,t,s,{member:n,probes:i}){
const[{object:r},{expectation:o,shallow:a},c]=[e,this.#u,this.#ne];if(!r||!c.sites||(0,k.sK)(o))return e;const d=i.filter(({origin:e})=>"input"!==e||(0,
k.zy)(o,this.ref));return C(e,{object:r,definition:c,view:t,tracker:s,member:n,shallow:a,backends:(0,M.dc)(this,r)},d,this.#ge.probing)}#ke(e,t){
const{ref:s}=this,n=this.#u.expectation,i=e.catalogFor([s]);if(!i)return;const r=i.find(s,this.#h),u=t.declarations.find(({annotations:e})=>e)?.annotations??{}
;if(!r){const n=(0,x.iV)(e,i,{spelling:(0,a._V)(s),group:s.group},this.#u),r=i.unavailableGroups.includes(s.group)?void 0:(0,d.nf)(this.#ye,t);return{...n,
verdict:r??n.verdict,timeoutMs:this.#Se(u)}}(0,x.K)(s,this.#ge.rules,i),this.coversUsual&&!I(s,this.#ge)&&this.#ne.prefetch?.(s,e);let l=this.#Me(e,r,n,t)
;const h=l?.[0]?(0,o.$5)(l[0],"metadata","annotations"):u,f=p(n,h,s,z(t));if(l&&f!==n&&(l=this.#Me(e,r,f,t)),!l)return(0,d.dK)(t)?{verdict:P}:void 0
;const m=l[0]&&U(l[0],t);if(m)return{verdict:(0,c.Gc)(m)};const g=(0,k.sK)(n)?(0,
d.eL)(this.#ye,l[0],e,t):this.#xe(l[0],f,e,t),v=t.member?w(g.verdict,h,s):g.verdict;return{...g,verdict:v,timeoutMs:this.#Se(h,v)}}#Me(e,t,s,n){
const{namespace:i,name:r}=this.ref,o=T(t,s,this.#ge);return e.read({resource:t,namespace:t.namespaced?i:"",metadataOnly:o},{name:r},!(0,d.dK)(n))}#Se(e,t){
return v(e)??t?.timeoutMs??this.#ne.timeoutMs}#xe(e,t,s,n){
const{rules:o,push:a,onSecret:l,failureGraceMs:h}=this.#ge,[{revision:f,shallow:p},{ignoresGeneration:v}]=[this.#u,n],w={view:s,shallow:p||(0,d.dK)(n),
member:n.member,hasUserRule:I(this.ref,this.#ge),revision:f,pins:n.declarations.flatMap(({pins:e})=>e??[]),seen:this.#we.revisions,push:a,isAwaited:n.isAwaited}
;e?this.#we.note(e,!(0,S.iQ)(e,t)):this.#we.recall(w);const x=this.#we.departed(e),j=x??e;if(!j)return(0,d.Bn)(this.#ye,w,n);const O=v?(0,i.X)(j):j,R=e=>(0,
r.judgeReadiness)(O,{...w,shallow:w.shallow||e},o),A=t!==this.#u.expectation&&z(n),C=(0,k.Gs)(t)?this.#ne.judgeAddress?.(O,w):void 0,P=C&&(0,u._)(C,t)
;let T=m(A,()=>(0,k.m1)(O,t,R,P));t!==this.#u.expectation&&(T=g(T,R(!0),A)),v&&(T=(0,i.J)(j,s)??T),T=(0,S.hm)(T,O,t,n.declarations),
T=this.#we.compare(j,s,T)??this.#be.overtaken(O,t)??T,(0,y.eP)(n.drain,this.#u.expectation,O)&&(T=(0,y.oB)(T,O,s))
;const U=t.conditions.some(({form:e})=>"create"!==e);(x&&"ready"===T.state&&U&&!(0,$.$g)(x)||x&&"pending"===T.state)&&(T={...(0,
c.Ub)("was deleted before it finished, and has not been created again"),failsAfterMs:h});const N=!p&&(0,k.zy)(t,this.ref)&&this.#ne.members?.(O,w);return{
verdict:T,object:e,images:e&&(0,S.HU)(e,t),leads:e&&"ready"!==T.state?(0,M.Bo)(this,e,T,t):void 0,members:N?this.#ve(s,N,{...this.ref,cluster:this.cluster
},b.c7,this.#ge):[],address:C?.address??this.#ne.address?.(O),certificate:(0,r.certificateOf)(O,s),exports:(0,k.v1)(j,t.exports,l)}}}
function U(e,{member:t,declarations:s}){const n=s.map(({leftOutBy:t})=>t?.(e));return t&&n.every(Boolean)?n[0]:void 0}
const z=({declarations:e})=>e.some(e=>e.hasSecretCondition)}),7608:((e,t,s)=>{"use strict";s.d(t,{GT:()=>h,I3:()=>l,IQ:()=>f,cz:()=>u})
;var n=s(5350),i=s(3081),r=s(6874),o=s(2452);const a=["metadataOnly","address","certificate","sites"];function c(e){
const{expectation:t,shallow:s,revision:n}=e,{conditions:i,failWhen:r,images:o,exports:a,sharesImages:c,sharesAddress:d}=t,u=[...i.map(({text:e})=>`for ${e}`),...r.map(({text:e})=>`fail ${e}`),...o.map(e=>`${c?"shared image":"image"} ${e}`),...a.map(({name:e})=>`export ${e}`),...d?["shared address"]:[],...s?["shallow"]:[],...void 0===n?[]:[`revision ${n}`]]
;return{...e,key:u.join("\n")}}const d=(e,t)=>c({...e,expectation:{...e.expectation,...t}});function u({expectation:e,shallow:t,revision:s,subjects:n}){
const r=n.some(i.W),a=r&&e.images.length>0,d=r&&(0,o.Gs)(e);return c({expectation:{...e,sharesImages:a,sharesAddress:d},shallow:t,revision:s})}
function l({expectation:e}){const{conditions:t,images:s,sharesImages:n,sharesAddress:i}=e;return d(r.c7,{...n&&{images:s,sharesImages:n},...(!0===i||(0,
o.sK)(e))&&{conditions:t,sharesAddress:i}})}function h(e,t){const{conditions:s,failWhen:i,sharesAddress:r,sharesImages:o}=t.expectation;if(!r||(0,
n.definitionOf)(e).judgeAddress)return t;const a=s.filter(({form:e})=>"address"!==e);return 0!==a.length||0!==i.length||o?d(t,{conditions:a,sharesAddress:!1
}):void 0}function f(e,t){const s=(0,n.definitionOf)(e.kind),i=!t.expectation.sharesImages||!a.some(e=>e in s);return h(e.kind,i?t:d(t,{images:[],
sharesImages:!1}))}}),3750:((e,t,s)=>{"use strict";s.d(t,{G5:()=>u,K:()=>l,V2:()=>d,iV:()=>f});var n=s(8232),i=s(5350),r=s(6847),o=s(1687),a=s(107),c=s(2452)
;function d(e,{version:t}){return e.toLowerCase().split(".")[1]===t?t:void 0}function u(e,{revision:t,expectation:s}){const[n,a]=[(0,o._V)(e),(0,
i.definitionOf)(e)];if(void 0!==t&&!a.hasRevisions)throw new r.dz(`--revision is for Helm releases and Argo CD and Flux objects, not for ${n}. Try --image.`)
;if((0,c.Gs)(s)&&!a.judgeAddress)throw new r.dz(`The condition "address" is for ${i.KINDS_WITH_ADDRESSES}, not for ${n}.`)}function l(e,t,s){const i=(0,o._V)(e)
;if(t.some(e=>(0,o._V)(e.kind)===i))return;const a=({kind:t})=>""===t.group&&t.kind===e.kind||(0,n.Io)((0,
o._V)(t).toLowerCase(),i.toLowerCase())<=2,c=t.find(e=>!s.find(e.kind)&&a(e));if(c)throw new r.dz(`rules: the cluster has no kind ${(0,
o._V)(c.kind)}. Did you mean ${i}?`)}function h(e,t,s){if(void 0!==t)return s.candidates(e).find(e=>e.group===t)?.kind;const n=e.replace(/\.v\d\w*(?=\.|$)/i,"")
;return s.candidates(n).length>0?n:s.nearestSpelling(e)}function f(e,t,{spelling:s,group:n},{expectation:i}){e.missKind()
;const r=[...new Set(t.unavailableGroups)].filter(e=>void 0===n||e===n),o=h(s,n,t);if((0,c.sK)(i)&&0===r.length&&!o){
const e=`The cluster has no kind "${s}", so its objects count as deleted. Check the spelling.`;return{verdict:(0,a.Gc)("gone, as is its kind"),
warning:void 0===n?e:void 0}}const d=[o?`did you mean "${o}"?`:"is its CRD installed?",...r.length>0?[`The API of ${r.join(", ")} does not answer`]:[]];return{
verdict:(0,a.Ub)(`the cluster does not serve the kind "${s}" yet; ${d.join(" ")}`)}}}),8091:((e,t,s)=>{"use strict";s.r(t),s.d(t,{runLines:()=>De});var n=s(6049)
;const i=(e,t)=>`${e.id} ${JSON.stringify(t)}`;class LogTails{#je;#Oe=new Map;constructor(e){this.#je=e}note({check:{cluster:e}},t){
for(const{container:s,isCrash:n,text:r}of t){if(!e||!s||!n)continue;const t=i(e,s),o=this.#Oe.get(t);if(o?.text===r)continue
;const a=this.#Me(e,s).then(e=>e.isUnread&&o?o.tail:e);this.#Oe.delete(t),this.#Oe.set(t,{text:r,tail:a})}
for(const e of[...this.#Oe.keys()].slice(0,-40))this.#Oe.delete(e)}of(e){const t=[...new Map(e.map(e=>[i(...e),e]))].slice(0,5)
;return Promise.all(t.map(async([e,[t,s]])=>{const n=await(this.#Oe.get(e)?.tail);return n&&!n.isUnread?n:this.#Me(t,s)}))}#Me({connection:e},t){return(0,
n.Ty)(e,t,this.#je)}}var r=s(6847),o=s(8525),a=s(5170),c=s(7726),d=s(773),u=s(9816),l=s(1687),h=s(107),f=s(6874),p=s(3750)
;const m=/^\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+?)(?:\/status)?\/?$/;function g(e,t,s,n,i){const{cluster:r,namespace:o}=e
;let a;function c(e){const c=new u.M(r,e),f=c.catalogFor([t]);if(!f)return;const m=f.resolve(t);if(!m)return(0,p.iV)(c,f,{spelling:t},n);(0,p.G5)(m,n)
;const g=(0,l.zI)(m,m.namespaced?o:"",s),v=(0,d.mJ)(r,g,n,i,{version:(0,p.V2)(t,m)});return a={verdict:(0,h.Gc)("found"),members:[v],resolved:!0},a}return{
...(0,f.cS)("object",t,s,o),cluster:r,judge:e=>a??c(e)}}function v(e,t,s,n){const{cluster:i}=e,o=t.replace(/\?.*/s,""),[,a,c,d=e.namespace,l,p]=m.exec(o)??[]
;if(l&&p){const e=[l,c,a].filter(Boolean).join("."),t={...s,shallow:!0,key:`${s.key} shallow`};return g({cluster:i,namespace:d},e,decodeURIComponent(p),t,n)}
if(Object.values(s.expectation).some(e=>e.length>0)||s.revision)throw new r.dz(`${o} names no object, so it takes no conditions: it is ready when it answers HTTP 200.`)
;return{...(0,f.cS)("path","Path",o),cluster:i,judge(e){const s=new u.M(i,e).status(t);if(void 0!==s)return{verdict:200===s?(0,h.Gc)("answers HTTP 200"):(0,
h.Ub)(`answers HTTP ${s}, expected 200`)}}}}var w=s(7608),b=s(7930),y=s(1675),k=s(2923)
;const $='If the cluster is right and they were all created anew, run "pulumi refresh"';function S(e,t){let s=!1;return{...e,judge(n,i){const o=e.judge(n,i)
;if(!o||s)return o
;const a=new Map(o.members?.map(({identity:e,declaration:t})=>[e,t?.uid])),c=i.peers().filter(e=>a.get(e.check.identity)),d=c.flatMap(({check:{identity:e},judgement:{object:t}={}})=>t?(0,
l.kz)(t)===a.get(e):[]);if(s=d.includes(!0)||![...a.values()].some(Boolean),s||0===d.length||c.some(e=>!e.judgement))return o;const u=`it has ${(0,
k.hS)(d.length,"object")} of the stack's by name, but none with the uid in the state`,f=e.cluster?.connection.server??""
;if(!t)throw new r.dz(`${f} is not the cluster that Pulumi deployed to: ${u}. The provider records no kubeconfig of its own, as under Pulumi ESC, so pass the stack's as \`kubeconfig\`. ${$}.`)
;const p=`${f} may not be the cluster that Pulumi deployed to: ${u}. ${$}`;return{...o,verdict:(0,h.k9)(o.verdict,p)}}}}
const M=e=>[...new Set(e.flatMap(({provider:e})=>e??[]))];function x({connection:e},{line:t},s){
const n=new URL(e.server),i=n.origin+n.pathname.replace(/\/$/,"");if(s.startsWith(`${i}/`))return s.slice(i.length)
;throw new r.dz(`resources, line ${t}: the URL is on ${new URL(s).origin}, not under the cluster's server, ${i}. Credentials go nowhere else, so give the path alone, or the kubeconfig or token of that server.`)
}function j(e,t,s,n,i){switch(e.type){case"object":return g(s,e.kind,e.name,n,i);case"set":return(0,y.setCheck)(s,e,t.skips,n,i);case"path":
return v(s,e.url?x(s.cluster,t,e.url):e.path,n,i);case"release":return(0,d.ME)(s,e,n,i);case"releases":return(0,b.releasesCheck)(s,e,t.skips,n,i)}}
async function O(e,t,s){const n=e.targets.flatMap(e=>e.subjects.filter(o._)),i=new Map,{workingDirectory:r}=e,{onSecret:a,onNote:c}=t,d={workingDirectory:r,
env:process.env,stdin:()=>process.stdin,signal:s,onSecret:a,onNote:c};for(const e of n)i.set(e,await(0,o.s)(e,d));return i}async function R(e,t,s,n){
for(const s of e.targets)t.isChosen(s)&&"site"!==s.subjects[0]?.type&&await t.forLine(s)
;const i=await O(e,s,n),u=M([...[...i.values()].flatMap(({members:e})=>e),...e.targets]),l=e=>t.forLine(e,e.provider?[e.provider]:u),h=e.targets.filter(({provider:e,context:t})=>e&&void 0===t)
;async function f(n){const r=(0,w.cz)(n),u=t=>({cluster:t,namespace:n.namespace??e.namespace??t.connection.namespace}),h=[];for(const e of n.subjects){
if("site"===e.type){s.probing&&h.push(s.probing.urlCheck(e.url,n.probe));continue}if(!(0,o._)(e)){h.push(j(e,n,u(await l(n)),r,s));continue}const a=i.get(e)
;if(!a)continue;const{members:c}=a,f=await t.forStack(n,M(c)),p=c.some(({provider:e})=>!e)?await l(n):void 0,m=({provider:e})=>e?f.get(e):p
;for(const e of new Set(c.flatMap(e=>m(e)??[]))){const i=c.filter(t=>m(t)===e),o=(0,d.wN)({...a,members:i},u(e),r,s),l=M(i)
;h.push(l.length>0?S(o,t.isCertain(n,l)):o)}}const{images:f,sharesImages:p,sharesAddress:m}=r.expectation;return p&&h.push((0,c._n)(f)),m&&h.push((0,a.R)()),h}
h[0]&&await t.forStack(h[0],M(h));const p=[];for(const t of e.targets){const e=await f(t)
;if(0===e.length)throw new r.dz(`resources, line ${t.line}: there is nothing to wait for.`);p.push({target:t,checks:e})}return p}var A=s(5350);const C=(0,
h.Ub)("not read yet"),P=({judgement:e})=>e?.verdict??C,I="A probe needs an object that has hosts or a load balancer",T=e=>void 0!==e&&"false"!==e.mode,U=({probe:e})=>T(e)&&"input"!==e.origin,z=({probe:e,subjects:t})=>T(e)||t.some(({type:e})=>"site"===e)
;function N(e,t){
return(t.some(({probe:e})=>e&&"input"!==e.origin)?t.filter(({probe:e})=>"input"!==e?.origin):e).flatMap(e=>!T(e.probe)||e.probe.hosts[0]&&!t.includes(e)?[]:e.probe)
}function L(e){if("ready"===P(e).state)return!1;const{identity:t,type:s,ref:n}=e.check,i=(0,A.definitionOf)(n)
;return"object"!==s||void 0===t||"sites"in i||"members"in i}function F(e,t){return e.filter(e=>{
const s=t.filter(t=>t.lines.includes(e)),n=s.flatMap(({judgement:e,parent:t})=>e?.probe?{...e.probe,parent:t
}:[]),i=e.probe?.hosts.find(e=>!n.some(t=>t.host===e));if(!i&&n.some(({skipped:e,parent:t})=>!e||!0===t?.isMember))return!1;if(s.some(L))return!0
;const[o]=n,a=i?`Nothing that the line names can serve ${i}. --probe-host needs an object with an address, and a listener for that host`:o?.skipped?`${o.host} is left out, as ${o.skipped}`:`${I}. For any other URL, use --url`
;throw new r.dz(`resources, line ${e.line}: there is nothing to probe. ${a}.`)})}function B(e,t){const s=t.flatMap(({judgement:e})=>e?.probe??[])
;if(!e.some(({target:e})=>T(e.probe))||s.some(({skipped:e})=>!e))return[]
;return[`The run had nothing to probe. ${s[0]?`${s[0].host} was left out, as ${s[0].skipped??""}`:`${I}, on a line that waits for ready`}.`]}
var G=s(3192),V=s(9636);class Subscription{need;reading;topic;#Re;#Ae;constructor(e,t,s,n,i){this.need=n,this.reading=t,this.topic=s,this.#Re=e,this.#Ae=i}
notify(e,t){this.#Ae&&e&&t&&this.#Ae(e)===this.#Ae(t)||this.#Re.invalidate(t?void 0:e)}}class Tracker{loading=!1;fault;blind=!1;acceptsRefusal=!1;refused=!1
;dueAt=1/0;demands=[];#Re;#Ce=[];constructor(e){this.#Re=e}use(e,t,s,n){const i=s&&this.acceptsRefusal&&!e.loaded&&"forbidden"===e.fault?.type;this.refused||=i
;const r=this.#Re.background?"background":s&&!i?"required":"consulted";this.#Pe(e,t,r,n);const{fault:o,loaded:a}=e;if(!o)return this.loading||=!a,a
;if("required"!==r)return a&&e.inOutage;const c=a&&"backend"!==o.type;return this.blind||(this.fault=o),this.blind||=!c,c}glance(e){
this.#Ce.some(t=>t.reading===e)||this.#Pe(e,V.Qz,"background"),this.loading||=!e.loaded&&!e.fault}demand(e){this.demands.push(e),this.loading=!0}anticipate(e){
this.demands.push(e)}hasPassed(e){return e>Date.now()&&(this.dueAt=Math.min(this.dueAt,e)),e<=Date.now()}get readings(){return this.#Ce.map(({reading:e})=>e)}
hasRead(e){return this.#Ce.some(t=>t.reading===e&&"background"!==t.need)}release(){for(const e of this.#Ce)e.reading.unsubscribe(e.topic,e)}#Pe(e,t,s,n){
const i=new Subscription(this.#Re,e,t,s,n);this.#Ce.push(i),e.subscribe(t,i)}}class Computation{tracker=new Tracker(this);removed=[];#Ie;#Te;constructor(e,t){
this.#Ie=e,this.#Te=t,this.invalidate()}get background(){return this.#Ie.background}invalidate(e){e&&this.removed.push(e),this.#Ie.stale.add(this)}run(){
const e=this.tracker;this.#Ue(),this.tracker=new Tracker(this),this.#Te(this.tracker),this.removed=[],e.release(),
this.tracker.loading&&this.#Ie.loading.add(this),this.tracker.dueAt<1/0&&this.#Ie.timed.add(this)}close(){this.tracker.release(),this.#Ue()}#Ue(){
const{stale:e,loading:t,timed:s}=this.#Ie;for(const n of[e,t,s])n.delete(this)}}class Scheduler{background;stale=new Set;loading=new Set;timed=new Set
;constructor({background:e}){this.background=e}settle(e,t=1/0){for(const e of this.timed)e.tracker.dueAt<=Date.now()&&e.invalidate();for(;this.stale.size>0;){
for(const e of[...this.stale])if(e.run(),t<1/0&&this.stale.size>0&&performance.now()>t)return;e?.(),0===this.stale.size&&this.#ze()}}#ze(){const e=new Set
;for(const t of this.loading)for(const s of t.tracker.demands)e.add(s()),t.invalidate();for(const t of e)t.open()}}const D=10,E=2e3;function W(e,{statusOf:t}){
const s=e.filter(e=>t(e).timedOut||"failed"===t(e).verdict.state),n=s.flatMap(e=>"object"===e.check.type?{item:e,ref:e.check.ref
}:[]),i=s.flatMap(e=>t(e).findings.flatMap(({path:t,subject:s})=>[...t,s].map(t=>({item:e,ref:t})))),r=new Set;return[...n,...i].filter(({item:e,ref:t})=>{
const s=(0,f.cu)(e.check.cluster,t);return(0,A.definitionOf)(t).change&&!r.has(s)&&r.add(s)})}function K(e,{label:t,server:s}){
const{command:n}=e,i=t!==new URL(s).host;return n&&i?{...e,command:`${n} ${(0,G.Yi)(n,t)}`}:e}async function H(e,t,s){const n=new Scheduler({background:!0
}),i=new Map;for(const{item:s,ref:r}of W(e,t).slice(0,D)){const{cluster:e}=s.check;if(!e)continue;const t=new Computation(n,n=>{
const o=new u.M(e,n),[a]=o.peek(r,r.namespace,{name:r.name})??[],c=a&&!(0,l.fy)(a)&&"ready"!==(0,A.judgeAlone)(a).state&&(0,A.definitionOf)(r).change?.(a,o)
;c&&!n.loading&&i.set(t,[s,K(c,e.connection)])})}const r=AbortSignal.timeout(E);for(n.settle();n.loading.size>0&&!r.aborted;)await new Promise(e=>{
for(const t of s)t.wake=e;r.onabort=()=>{e()}}),n.settle();const o=new Map;for(const[{id:e},t]of i.values())o.set(e,[...o.get(e)??[],t]);return o}
const _=({readUntil:e,size:t})=>e+5e3+100*t;class Attention{#Ne;#Le=new Set;#Fe=-1/0;constructor(e){this.#Ne=e}note(e){for(const t of e){
const{check:e,judgement:s}=t;("set"===e.type||s?.object&&(0,A.definitionOf)(e.ref).runsOnce)&&this.#Le.add(t)}}update(e){const t=new Set
;for(const{computation:e}of this.#ye())for(const s of e.tracker.readings)t.add(s);for(const s of e)s.follow(t.has(s)||s.uses.background>0||s.isPaced)}
revisit(e,t){if(t<this.#Fe+3e3||e.some(e=>e.used&&e.inOutage))return;const s=e.filter(e=>e.isResting&&e.used&&t>=_(e))
;0!==s.length&&(s.reduce((e,t)=>t.readUntil<e.readUntil?t:e).refresh(t),this.#Fe=t)}#ye(){
const{items:e,unready:t}=this.#Ne,s=new Set([...t].filter(({judgement:e,computation:t})=>e??!t.tracker.loading)),n=[...t].filter(({check:e})=>"set"===e.type&&!e.cluster),i=new Set(n.flatMap(({lines:e})=>e))
;if(i.size>0)for(const t of e)t.lines.some(e=>i.has(e))&&s.add(t);const r=e.filter(({members:e,check:t})=>e.length>0&&"set"!==t.type).reverse()
;for(let e=0;e<s.size;){e=s.size;for(const e of r)e.members.some(e=>s.has(e))&&s.add(e)}for(const e of this.#Le)e.lines.length>0?s.add(e):this.#Le.delete(e)
;return s}}const J=3e4;function Q(e){return e.flatMap(e=>[...e.readings])}const q=e=>Q(e).filter(e=>e.isPaced&&e.used)
;function Y({uses:e,fault:t,inOutage:s,isPaced:n}){return!n&&(e.required>0||e.consulted>0&&(!t||s))}function Z(e){const t=e.flatMap(e=>e.newestChange?{
reading:e,...e.newestChange}:[]).toSorted((e,t)=>t.seenAt-e.seenAt);return e.filter(e=>{for(const{reading:s,version:n,seenAt:i}of t){if(i<=e.readFrom)return!1
;if(s!==e&&(s.remote!==e.remote||n>e.snapshot))return!0}return!1})}class Confirmation{#Be;#Ge;#Ve;#De=new Map;#Ee=0;constructor(e,t,s){this.#Be=e,this.#Ve=t,
this.#Ge=s}isFresh(e){const t=Q(this.#Be).filter(Y),s=q(this.#Be).filter(({readFrom:e})=>e<this.#Ve);for(const e of s)e.refresh(this.#Ve)
;if(0===s.length&&t.every(e=>this.#We(e))){const s=Math.max(1e3,10*t.length),n=e=>t.filter(({readUntil:t})=>t<e),i=this.#Ee<3?Z(t):[]
;if(0===i.length&&0===n(e-s*2**this.#Ee).length)return!0;for(const t of[...i,...n(e-s)])this.#De.set(t,e);this.#Ee++}for(const e of t)e.refresh(this.#Ke(e))
;return!1}isOver(e){const t=e-this.#Ge,s=t<2e3,n=Q(this.#Be).filter(e=>Y(e)||s&&e.isLive&&e.used&&!e.fault);for(const e of n)e.refresh(this.#Ke(e))
;const i=e=>e.failedFrom>=this.#Ke(e)&&(!e.inOutage||e.failures>=3||t>=5e3);return t>=J||n.every(e=>this.#We(e)||i(e))}get lacksFirstAnswer(){
return q(this.#Be).some(({readUntil:e})=>e===-1/0)}unanswered(){return Q(this.#Be).filter(e=>Y(e)&&!this.#We(e)&&"backend"!==e.fault?.type)}#Ke(e){
return this.#De.get(e)??this.#Ve}#We(e){return e.readFrom>=this.#Ke(e)&&!e.fault}}function X(e){let t=6e5;if(0===e.members.length)return t
;const s=new Set(e.members);for(const{judgement:e,members:n}of s){t=Math.max(t,e?.timeoutMs??0);for(const e of n)s.add(e)}return t}class Deadlines{overdue=[]
;overdueSince=-1/0;next=1/0;#He=new Set;#_e;#Se;#Je=0;#Qe;constructor(e,t){this.#_e=e,this.#Se=t}get last(){return this.#_e+this.#Je}get timedOut(){
return this.#He}confirm(e){for(const t of e)this.#He.add(t)}note(e){for(const t of e)for(const e of t.lines)this.#Je=Math.max(this.#Je,this.#qe(t,e))}
update(e,t){this.note(e);const s=new Map,n=[];this.next=1/0,this.overdueSince=-1/0;for(const i of e){if(this.#He.has(i))continue;let e=this.last
;for(const n of i.lines){const r=this.#qe(i,n),o=this.#Qe?this.#Qe.get(n)?.get(r)??t:this.#_e;s.set(n,(s.get(n)??new Map).set(r,o)),e=Math.min(e,o+r)}
e<=t?(n.push(i),this.overdueSince=Math.max(this.overdueSince,e)):this.next=Math.min(this.next,e)}this.overdue=n,this.#Qe=s}#qe(e,t){
return t.timeoutMs??this.#Se??e.judgement?.timeoutMs??X(e)}}var ee=s(2186),te=s(6737);const se=e=>`[${[...e].map(e=>JSON.stringify(e)).join(", ")}]`
;function ne(e){const t=new Set,s=new Map;for(const n of e){if("url"in n){t.add(n.url);continue}const e=`${n.plural}.${n.group}`,i=s.get(e)??{...n,names:new Set
};s.set(e,i),i.names.add(n.name)}const n=[...s.values()].flatMap(({group:e,plural:t,names:s})=>{
const n=[...s].filter(e=>void 0!==e),i=s.has(void 0),r=i?"secrets"===t?["get","list"]:["list"]:["get"]
;return[`  - apiGroups: ${se([e])}`,`    resources: ${se([t])}`,...i||n.length>20?[]:[`    resourceNames: ${se(n)}`],`    verbs: ${se(r)}`]})
;return t.size>0?[...n,`  - nonResourceURLs: ${se(t)}`,`    verbs: ${se(["get"])}`]:n}function ie(e){const t=e=>"url"in e?"":e.namespace
;return[...new Set(e.map(t))].map(s=>["apiVersion: rbac.authorization.k8s.io/v1","kind: "+(s?"Role":"ClusterRole"),"metadata:","  name: kube-await",...s?[`  namespace: ${JSON.stringify(s)}`]:[],"rules:",...ne(e.filter(e=>t(e)===s))].join("\n")).join("\n---\n")
}const re={fatal:[0,0],untrusted:[0,3e4],credential:[3e3,8e3],forbidden:[1e4,1e4],unreachable:[6e4,1/0],server:[6e4,1/0],backend:[1/0,1/0]}
;function oe({fault:e,faultSince:t,remote:s},n){if(!e)return!1;return n-t>=(s.reached&&"credential"===e.type&&!(0,te.vu)(e,401)?12e4:re[e.type][s.reached?1:0])}
function ae({parent:e,judgement:t}){return void 0!==t?.object||"object"===e?.check.type||"release"===e?.check.type}function ce(e,t){
const s=e.find(({fault:e})=>e)??e[0];if(!s?.fault)return`Cannot reach the cluster: ${s?.remote.name??"it"} did not answer in time.`;const{fault:n}=s,i=(0,
te.vu)(n,400,422)?t.find(({computation:e})=>e.tracker.fault===n)?.lines[0]?.line:void 0;if(void 0!==i)return`resources, line ${i}: ${n.message}`
;if("forbidden"!==s.fault.type)return s.fault.message
;if(n.message.includes('"system:anonymous"'))return`${n.message}\nThe request carried no credential that the server accepts. Check the kubeconfig's user, or token.`
;const r=e.filter(({fault:e,remote:t})=>"forbidden"===e?.type&&t===s.remote),o=t.filter(({computation:e})=>"forbidden"===e.tracker.fault?.type)
;return[s.fault.message,'Bind this to the user. With "list" and "watch" it need not poll.',ie(r.filter(e=>e instanceof ee.B).map(({grant:e})=>e)),...o.some(ae)?["Or add --shallow to the line, to judge what it names without members, endpoints or webhooks."]:[]].join("\n")
}var de=s(8706),ue=s(533);const le=(0,s(6283).gY)(e=>Object.entries((0,de.$5)(e,"metadata","labels")).map(t=>`${(0,l.N6)(e)} ${t.join("=")}`))
;function he({namespace:e,labels:t},s){const n=Object.entries(t);return le(s,`${e} ${n[0]?.join("=")??""}`).some(e=>n.every(([t,s])=>(0,l.Wy)(e,t)===s))}
const fe=({judgement:e},{waitsFor:t})=>t.some(t=>e?.leads?.supplies?.includes(t)??!0);function pe(e){const t=e.map(({judgement:e})=>e?.leads?.supplies)
;if(t.includes(void 0))return()=>!0;const s=new Set(t.flat());return({waitsFor:e})=>e.some(e=>s.has(e))}class Grace{#Ye;#Ze;#Xe=new Map;#et=new Map;#tt=[]
;constructor(e,t){this.#Ye=e,this.#Ze=t}get failures(){return this.#et}get next(){return[...this.#Xe].flatMap(([e,{endsAt:t}])=>this.#et.has(e)?[]:{item:e,
endsAt:t}).sort((e,t)=>e.endsAt-t.endsAt)[0]}withRootCause(e,t){
const s=this.#et.get(e)?.unhealed&&!t[0]?.isRoot&&this.#Ye.stuck.get(e),n=s?this.#tt.find(e=>fe(e,s)):void 0,i=n?.judgement?.object;if(!n||!i)return t
;const r=(0,G.es)(i,P(n).reason,this.#Ye.findingsOf(n)),o=`it may be waiting for ${n.check.ref.kind} ${n.check.ref.name}, which reports an error`;return[...(0,
G.sc)(i,[r],o),...t]}update(e,t,s,n){
const i=e=>this.#Ye.stuck.has(e)||void 0!==P(e).failsAfterMs,r=t.filter(i),o=r.length>0?t.filter(e=>!i(e)&&s(e)):[],a=this.#st(o)
;this.#tt=a.filter(e=>P(e).inError);const c=pe(a.filter(e=>!P(e).inError)),[d,u]=[new Map,this.#et];this.#et=new Map;for(const t of r){
const s=this.#ke(t,e,c,d),i=this.#Ye.isUnsure(t)||n&&!0===s?.unhealed;s&&!i&&this.#et.set(t,s)}for(const[t,s]of this.#Xe){
const{provenAfterMs:n=0,wellSince:i=e}=s;!d.has(t)&&e<i+n&&d.set(t,{...s,wellSince:i})}return this.#Xe=d,
[...u.keys(),...this.#et.keys()].filter(e=>u.get(e)?.reason!==this.#et.get(e)?.reason)}#st(e){
const{stuck:t,backends:s}=this.#Ye,n=e.length>0?[...t.values()].flatMap(({pods:e})=>e):[]
;return e.filter(({judgement:e,parent:s})=>e&&(e.object??!(s&&t.has(s)))).filter(({members:e})=>e.every(e=>"ready"===P(e).state)).filter(e=>!s.get(e)?.some(e=>he(e,n)))
}#ke(e,t,s,n){const[i,r]=[this.#Ye.stuck.get(e),P(e)];if(i?.final)return{...(0,h.gz)(i.reason),causeKey:i.causeKey};const o=(s,r=this.#Ze)=>{
const o=this.#Xe.get(e),{since:a,restarts:c}=o?.subject===s?o:{since:t,restarts:i?.restarts},d={since:a,endsAt:a+r,subject:s,restarts:c,
provenAfterMs:i?.provenAfterMs};return n.set(e,d),d};if(void 0!==r.failsAfterMs){const{endsAt:e}=o("verdict",r.failsAfterMs);return t>=e?{...r,state:"failed"
}:void 0}if(!i||s(i))return;const{endsAt:a,restarts:c}=o(void 0===i.restarts?"stuck":"crashing"),d=void 0===c||(i.restarts??0)>c;return t>=a&&d&&!i.isRetrying?{
...(0,h.gz)(`${i.reason}; ${ue.Z_}`),causeKey:i.causeKey,unhealed:!0}:void 0}}var me=s(7975);class Roster{values=new Map;#Ie;#nt;#it;#rt=new Map
;constructor(e,t,s){this.#Ie=e,this.#nt=t,this.#it=s}prune(e){for(const[t,s]of this.#rt)e.has(t)?s.judgement!==t.judgement&&(s.judgement=t.judgement,
s.computation.invalidate()):(s.computation.close(),this.#rt.delete(t),this.values.delete(t))}isLoading(e){
return!0===this.#rt.get(e)?.computation.tracker.loading}admit(e,t=1/0){if(this.#rt.size>=t||this.#rt.has(e)||!this.#nt(e.judgement?.leads??{}))return
;const s=new Computation(this.#Ie,t=>{const s=this.#nt(e.judgement?.leads??{})?.(t);t.loading||(this.#it&&!(0,
me.isDeepStrictEqual)(s??[],this.values.get(e)??[])&&this.#it(e),void 0===s?this.values.delete(e):this.values.set(e,s))});this.#rt.set(e,{computation:s,
judgement:e.judgement})}}function ge(e){const{cause:t,container:s,command:n}=e,i={...e,cause:`earlier: ${t}`};return s?(0,G.Eg)(i,{
advice:"The pod may be gone, and then only log-lines has its log. To try",command:n}):i}class Inspection{#Ie=new Scheduler({background:!0});#ot=[];#at=new Map
;#ct=new Roster(this.#Ie,({stuck:e})=>e);#dt=new Roster(this.#Ie,({backends:e})=>e);#ut=new Roster(this.#Ie,({diagnose:e})=>e,e=>this.#ot.push(e))
;get loading(){return this.#Ie.loading.size>0}get stuck(){return this.#ct.values}get backends(){return this.#dt.values}isUnsure(e){return this.#ct.isLoading(e)}
findingsOf(e,t){const s=this.#ut.values.get(e)??[];if(!t)return s
;const{findings:n=[],goneAt:i=1/0}=this.#at.get(e)??{},r=n.filter(({key:e,isCrash:n})=>(n??"failed"===t)&&!s.some(t=>t.key===e)).map(ge)
;return performance.now()-i<6e4?[...r,...s]:[...s,...r]}#lt(e){
const t=this.#ut.values.get(e)?.filter(({isFleeting:e})=>e)??[],s=this.#at.get(e),n=s&&"failed"===P(e).state&&!t.some(({isCrash:e})=>e)
;t.length>0&&!n?this.#at.set(e,{findings:t}):s&&(s.goneAt??=performance.now())}update(e){for(const t of[this.#ct,this.#dt,this.#ut])t.prune(e)
;for(const t of this.#at.keys())e.has(t)||this.#at.delete(t);const t=[...e].filter(e=>this.stuck.has(e)||P(e).inError);for(const s of e){
this.#ct.admit(s,500+t.length),this.stuck.size>0&&this.#dt.admit(s);const e=this.stuck.has(s)||"failed"===P(s).state;this.#ut.admit(s,20*(e?2:1))}
this.#Ie.settle();for(const e of this.#ot)this.#lt(e);return this.#ot.splice(0)}}class Decider{#ht;#Ne;#Be;#ft;#_e;#Ye=new Inspection;#pt;#mt;following=!1;#gt
;#vt;#wt;#bt=!1;#yt=[];#kt;constructor(e,t,s,n){this.#Ne=e,this.#mt=new Attention(e),this.#Be=t,this.#ft=s,this.#vt=s.stableForMs,this.#_e=n,
this.#ht=new Deadlines(n,s.timeoutMs),this.#pt=new Grace(this.#Ye,s.failureGraceMs)}get nextDue(){return Math.min(this.#ht.next,(this.#wt??1/0)+this.#vt)}
statusOf=e=>{const[t,s]=[this.#$t(e),this.#ht.timedOut.has(e)],n="failed"===t.state?"failed":s?"late":void 0;return{verdict:t,timedOut:s,
findings:this.#pt.withRootCause(e,this.#Ye.findingsOf(e,n))}};outlook(e){
const t=this.#vt,s=Math.min(this.#ht.next,this.#ht.last+t),n=(this.#wt??-1/0)+t-e,i=this.#yt.find(t=>t.inOutage&&e-t.faultSince>=3e3),r=this.#pt.next;return{
grace:r&&{id:r.item.id,remainingMs:Math.max(0,Math.round(r.endsAt-e))},remainingMs:Number.isFinite(s)?Math.max(0,Math.round(s-e)):void 0,
holdingMs:n>0?Math.round(n):void 0,outage:i?.fault?.message}}noticeChange(){void 0!==this.#wt&&0!==this.#vt&&(this.#Ne.update(),this.#St&&(this.#wt=void 0))}
round(e){const t=Q(this.#Be);this.#yt=t.filter(({fault:e,uses:t})=>e&&t.required>0);const s=this.#Mt(t,e),n=this.#xt(e)
;if(this.following&&this.#vt>0)for(const e of t)e.follow(!0);else this.following&&this.#mt.update(t);return this.following&&!this.#kt&&this.#mt.revisit(t,e),{
ending:n,changed:s}}#$t(e){return this.#pt.failures.get(e)??P(e)}#jt(e){return"failed"===this.#$t(e).state}#Ot(e){return!this.#jt(e)&&!this.#ht.timedOut.has(e)}
#xt(e){const t=this.#yt.find(t=>oe(t,e));if(t)return this.#Rt([t,...this.#yt]);const s=this.#At(e);s!==this.#kt?.leaning&&(this.#kt=s&&this.#Ct(s,e))
;const n=this.#yt.some(({faultSince:t})=>e-t>=V.h);return this.following||=s?"ready"===s&&n:n||this.#Pt,this.#kt&&this.#It(this.#kt,e)}get#Pt(){
const{unready:e,loading:t}=this.#Ne;return 0===e.size?!t:[...e].some(({judgement:e,computation:s})=>!s.tracker.blind&&(e??!t))}get#St(){
return this.#Ne.unready.size>0||this.#Ne.loading}#Mt(e,t){const s=this.#Ne,n=this.#yt.some(e=>e.inOutage),i=s.takeChanged(),r=this.#Ye.update(s.unready)
;for(const{provenAfterMs:e=0}of this.#Ye.stuck.values())this.#vt=Math.max(this.#vt,e)
;const o=[...s.unready].filter(e=>"pending"===P(e).state),a=n||e.some(e=>e.used&&e.loaded&&e.inOutage),c=this.#pt.update(t,a?[]:o,e=>!this.#ht.timedOut.has(e),s.loading)
;this.#ht.note(i),this.#mt.note(i),this.#ht.update(o.filter(e=>!this.#jt(e)),t),s.loading||(this.#gt??=t),this.#St||n&&this.#vt>0?this.#wt=void 0:this.#wt??=t
;const d=t<(this.#wt??-1/0)+this.#vt;for(const e of this.#Be)e.holding=d;return new Set([...i,...r,...c].filter(({lines:e})=>e.length>0))}get#Tt(){
const e=this.#vt;return Math.max(this.#ht.last,e>0?this.#gt??0:0)+e}#At(e){
const t=[...this.#Ne.unready],s=t.some(e=>this.#jt(e)),n=this.#Ne.loading||t.some(e=>this.#Ot(e));if(s&&(this.#ft.failFast||!n))return"failed"
;if(this.#ht.overdue.length>0||this.#bt&&!n)return"timeout"
;return void 0!==this.#wt&&e>=this.#wt+this.#vt&&!n&&e<this.#Tt+6e4?"ready":e>=this.#Tt?"timeout":void 0}#Ct(e,t){
if("timeout"===e&&(this.following||this.#yt.length>0))for(const e of this.#Be)e.dropIdleSockets();return{leaning:e,since:t,
confirmation:new Confirmation(this.#Be,this.#Ut(e,t),t)}}#Ut(e,t){
return this.following?t:"ready"===e?this.#_e:Math.max(this.#_e,t-1e3,"timeout"===e?this.#ht.overdueSince:0)}#It({leaning:e,since:t,confirmation:s},n){
if("ready"===e){if(s.isFresh(n))return{outcome:"ready"};return n>=this.#Tt&&s.isOver(n)&&s.unanswered().length>0?this.#Rt(s.unanswered()):void 0}
if(!s.isOver(n))return;return(this.#Ne.loading||"timeout"===e&&s.lacksFirstAnswer)&&n-t<J||this.#Ye.loading&&n-t<2e3?void 0:"failed"===e?{outcome:"failed"
}:this.#zt(s.unanswered(),n)}#zt(e,t){const{overdue:s}=this.#ht,n=s.filter(({computation:t})=>!e.some(e=>t.tracker.hasRead(e)))
;if(e.length>0&&0===n.length)return this.#Rt(e);this.#ht.confirm(s.length>0||this.#bt?s:this.#Nt()),this.#bt=!0
;const i=[...this.#Ne.unready],r=i.some(e=>this.#Ot(e));if(this.#ft.failFast||!r||t>=this.#Tt)return{outcome:i.some(e=>this.#jt(e))?"failed":"timeout"}
;this.#kt=void 0,this.following=!0}#Nt(){return this.#Ne.items.toSorted((e,t)=>(t.readyAt??0)-(e.readyAt??0)).slice(0,1)}#Rt(e){return{outcome:"error",
error:ce(e,this.#Ne.items)}}}var ve=s(3068),we=s(610);const be=[],ye={verdict:(0,h.Gc)("not checked, since the Role does not allow it")};function ke(e,t){
const[s,n]=[e?.members??[],t.members??[]];return s.length===n.length&&s.every((e,t)=>e.key===n[t]?.key&&(0,
me.isDeepStrictEqual)(e.declaration,n[t].declaration))}class Graph{#je;#Ie=new Scheduler({background:!1});#Lt=new Map;#Ft=new Set;#ot=new Set;#Bt=new Set
;#Gt=new Set;#Vt=new Set;#Dt=[];#Et;#Wt=!1;#Kt=!1;#Ht;#_t=0;constructor(e){this.#je=e,this.#Ht=e.flatMap(({target:e})=>U(e)?e:[]),this.#Jt()}get items(){
return this.#Dt}get unready(){return this.#Ft}get warnings(){return this.#Bt}get busy(){return this.#Ie.stale.size>0}get loading(){
return this.#Ie.loading.size>0||this.busy}update(e){this.#Ie.settle(()=>{this.#Wt&&this.#Jt()},e),this.#Kt||this.loading||this.#Qt(),
this.loading||(this.#Ht=F(this.#Ht,this.#Dt))}takeChanged(){const e=[...this.#ot];return this.#ot.clear(),e}#Qt(){
const e=this.#je.filter(({target:e})=>e.skips.length>0);if(!e.some(({checks:e})=>e.some(({cluster:e})=>!1===e?.discovery.loaded))){this.#Kt=!0;for(const t of(0,
we.zA)(e,this.#Dt))this.#Bt.add(t)}}#ke(e,t){const{check:s,judgement:n}=e;this.#Vt.delete(e),t.acceptsRefusal=e.mayBeUnreadable;const i=s.judge(t,{
member:e.isMember,removed:e.computation.removed,declarations:e.declarations,probes:e.probes,drain:e.drain,showsLogs:e.showsLogs,
ignoresGeneration:e.ignoresGeneration,peers:()=>this.#qt(e),isAwaited:t=>(this.#Gt.add(e),this.#Et??=new Set(this.#Dt.map(e=>e.check.identity)),this.#Et.has((0,
f.cu)(s.cluster,t)))});if(t.blind&&t.fault){const s=(0,h.Ub)(t.fault.message);this.#Yt(e,{...i??n,members:n?.members,warning:void 0,verdict:s})
}else t.refused&&!t.loading?this.#Yt(e,ye):i&&!t.loading&&this.#Yt(e,i)}#qt(e){return this.#Vt.add(e),
this.#Dt.filter(t=>t!==e&&t.lines.some(t=>e.lines.includes(t))).map(({check:e,judgement:t,computation:s})=>({check:e,
judgement:s.tracker.blind||this.#Wt?void 0:t}))}#Yt(e,t){if(!this.#Vt.has(e))for(const{computation:e}of this.#Vt)e.invalidate();const s=e.judgement
;e.judgement=t,this.#Wt||=!ke(s,t),t.warning&&this.#Bt.add(t.warning);const{state:n,reason:i}=t.verdict
;n===s?.verdict.state&&i===s.verdict.reason||this.#ot.add(e),"ready"!==n?this.#Ft.add(e):this.#Ft.delete(e)&&(e.readyAt=performance.now())}#Zt=e=>{
const t=this.#Lt.get(e.key);if(t)return t;const s={id:++this.#_t,check:e,computation:new Computation(this.#Ie,e=>{this.#ke(s,e)}),judgement:void 0,
parent:void 0,members:be,lines:[],readyAt:void 0,isMember:!0,mayBeUnreadable:!1,declarations:be,probes:be,drain:!1,showsLogs:!1,ignoresGeneration:!1}
;return this.#Lt.set(e.key,s),this.#Ft.add(s),s};#Jt(){for(const e of this.#Dt)Object.assign(e,{lines:[],members:be,parent:void 0})
;const{reached:e,named:t,declared:s,needed:n}=$e(this.#je,this.#Zt)
;if(e.size>5e4)throw new r.dz("More than 50000 objects are awaited, which is the limit. Split the wait into steps.")
;for(const t of this.#Dt)e.has(t)||this.#Xt(t);this.#Dt=[...e],(0,we.uF)(this.#Dt);const i=new Set
;for(const[{check:e},s]of t)s.some(e=>e.ignoresGeneration)&&i.add(e.identity);for(const r of e){
const[e,o]=[!t.has(r),s.get(r.check.identity)??be],a=N(r.lines,t.get(r)??be),c=(0,
ve.jV)(r.lines,t.get(r)??be),d=r.lines.some(e=>e.showsLogs),u=i.has(r.check.identity),l=!n.has(r)
;(!(e===r.isMember&&c===r.drain&&d===r.showsLogs&&u===r.ignoresGeneration&&l===r.mayBeUnreadable&&(0,
me.isDeepStrictEqual)([o,a],[r.declarations,r.probes]))||this.#Gt.has(r)||this.#Vt.has(r))&&r.computation.invalidate(),Object.assign(r,{isMember:e,
mayBeUnreadable:l,declarations:o,probes:a,drain:c,showsLogs:d,ignoresGeneration:u})}this.#Et=void 0,this.#Wt=!1}#Xt(e){e.computation.close()
;for(const t of[this.#Ft,this.#ot,this.#Gt,this.#Vt])t.delete(e);e.judgement?.resolved||this.#Lt.delete(e.check.key)}}function $e(e,t){
const s=({checks:e})=>e.map(t).flatMap(e=>e.judgement?.resolved?(e.judgement.members??[]).map(t):e),n=e.map(e=>({target:e.target,own:new Set(s(e))
})),i=new Set(n.flatMap(({own:e})=>[...e])),r=new Map([...i].filter(({check:e})=>e.coversUsual).map(e=>[e.check.identity,e])),o=new Map,a=(e,t)=>o.get(e)?.push(t)??o.set(e,[t]),c=new Set,d=new Map,u=new Map
;function l(e,s){const{identity:n,declaration:i}=e;i&&!d.get(n)?.push(i)&&d.set(n,[i]);const o=r.get(e.key)??t(e)
;return i?.mayBeUnreadable||u.get(s)?.push(o)||u.set(s,[o]),o}for(const{target:e,own:t}of n){const s=[...t].reverse();for(const s of t)a(s,e)
;for(let n=s.pop();n;n=s.pop()){if(n.lines.at(-1)===e)continue;n.lines.push(e),i.has(n)&&!t.has(n)||c.add(n);const r=n.judgement?.members?.filter(t=>!(0,
we.JR)(e.skips,t)).map(e=>l(e,n))??be;r.length>0&&(n.members=[...new Set([...n.members,...r])])
;for(const t of r.toReversed())i.has(t)||0!==t.lines.length||(t.parent=n),n.check.namesMembers&&a(t,e),s.push(t)}}const h=new Set(i)
;for(const e of h)for(const t of u.get(e)??be)h.add(t);return{reached:c,named:o,declared:d,needed:h}}var Se=s(5727);function Me({verdict:e,timedOut:t}){
return t&&"ready"===e.state?(0,h.Ub)(`${e.reason}, but not in time, or not for all of stable-for`):e}function xe(e,{label:t}){const{advice:s,command:n}=e
;return n?(0,G.Eg)(e,{advice:s,command:`${n} ${(0,G.Yi)(n,t)}`}):e}function je(e,{start:t,clusterNames:s,statusOf:n}){
const{check:i,judgement:r,readyAt:o}=e,a=n(e),{state:c,reason:d,causeKey:u,command:l,lack:f,unhealed:p}=Me(a),{cluster:m}=i,{group:g,kind:v,namespace:w,name:b}=i.ref,y=m&&s.get(m)
;return{id:e.id,parent:e.parent?.id,type:i.type,group:g,kind:v,namespace:w,name:b,cluster:y,state:c,reason:d,causeKey:u,command:l,hasRemedy:void 0!==f||void 0,
lack:f,merelyExists:"ready"===c&&d===h.f7.reason||void 0,unhealed:p,relay:r?.leads?.backends&&!0,overdue:a.timedOut||void 0,
readyAfterMs:"ready"===c&&void 0!==o?Math.round(o-t):void 0,provides:i.provides,address:r?.address,certificate:r?.certificate,urls:r?.urls,probe:r?.probe,
findings:m&&y?a.findings.map(e=>xe(e,m.connection)):a.findings}}const Oe=({check:{ref:e}},t)=>(0,
k.em)(`${e.kind} ${[e.namespace,e.name].filter(Boolean).join("/")}: ${t}`),Re="nothing ties the verdict to this push, as it follows another repository, branch or tag, so it may be about the last deploy. Give --revision with the commit that it should have, or --image"
;function Ae(e){if(e.some(({lines:e})=>e.some(({expectation:e})=>e.images.length>0)))return[];const t=new Set(e.filter(e=>P(e).isTied).flatMap(({lines:e})=>e))
;return e.flatMap(e=>{const{state:s,isTied:n}=P(e);if("ready"!==s||!1!==n||e.lines.some(e=>t.has(e)))return[];for(const s of e.lines)t.add(s);return Oe(e,Re)})}
function Ce(e){return[...e.flatMap(e=>P(e).warnings?.map(t=>Oe(e,t))??[]),...Ae(e)]}function Pe(e,{statusOf:t}){const s=new Map(e.map(e=>[e,[]]))
;for(const t of e)for(const e of t.members)s.get(e)?.push(t);const n=new Map;for(const i of["pending","failed"]){
const r=new Set(e.filter(e=>Me(t(e)).state===i));for(const e of r){n.set(e,i);for(const t of s.get(e)??[])r.add(t)}}return n}function Ie(e,{judgement:t}){
const s=t?.object,{state:n,reason:i}=Me(e);return!s||e.findings.length>0||!e.timedOut&&"failed"!==n?e:{...e,findings:[(0,G.gk)(s,i,{command:(0,
G.Gs)(s,"describe")})]}}function Te(e,{judgement:t},s){const n=(t?.certificate?.domains.filter(({state:e})=>"ready"!==e)??[]).flatMap(({domain:e})=>s.get((0,
Se.rQ)(e))??[]).slice(0,G.V8);return n.length>0?{...e,findings:[...n,...e.findings]}:e}function Ue(e,t){
const s=Pe(e,t),n=new Map(e.flatMap(({judgement:e})=>e?.probe&&e.dnsFinding?[[e.probe.host,e.dnsFinding]]:[])),i=e=>Ie(Te(t.statusOf(e),e,n),e)
;return e.map(e=>{const n=je(e,{...t,statusOf:i}),r=s.get(e);if("ready"!==n.state||0===e.members.length)return n;if(!r){
const s=e.members.reduce((e,t)=>Math.max(e,t.readyAt??0),e.readyAt??0);return{...n,readyAfterMs:Math.round(s-t.start)}}
const o=e.members.filter(e=>s.has(e)).length,a=`${n.reason}; ${o} of ${(0,k.hS)(e.members.length,"member")} not ready`;return{...n,state:r,reason:a,
heldByMembers:!0,readyAfterMs:void 0}})}const ze=({key:e})=>e.replace(/\d+/g,"");class ProgressReporter{#Ne;#es;#ts;#ss=new Map;#ns=new Map;#is=new Map
;#rs=new Set;#os;#as=0;#cs;constructor(e,t,s){this.#Ne=e,this.#es=t,this.#ts=s,this.#os=t.start+3e4}report(e,t,s){
const{unready:n,items:i,warnings:r}=this.#Ne,o=this.#ds(t,e),a=e>=this.#os;if(!a&&s.outage===this.#cs&&0===o.length&&r.size===this.#as)return
;a&&(this.#os=e+3e4);const c=[...r].slice(this.#as);this.#as=r.size,this.#cs=s.outage;const d=i.filter(e=>(0,ue.SL)(e.check)||n.has(e)).length;this.#ts({
elapsedMs:Math.round(e-this.#es.start),...s,ready:d-n.size,total:d,changed:o.map(t=>this.#us(t,e)),waitingFor:this.#ls(s).map(t=>this.#us(t,e)),warnings:c,
reminder:a})}#ds(e,t){const s=new Set(e);for(const[e,n]of this.#is)n<=t&&s.add(e);for(const e of s)this.#hs(e,t)
;const n=[...this.#rs,...s].filter(e=>this.#rs.has(e)||e.members.length>0)
;for(const e of new Set(n.toReversed()))"ready"===P(e).state&&this.#fs(e)?this.#rs.add(e):(this.#rs.delete(e)||s.delete(e))&&s.add(e)
;return[...s].filter(({lines:e})=>e.length>0)}#fs(e){const t=new Set([e]);for(const{members:e}of t)for(const s of e){if(this.#Ne.unready.has(s))return!0
;s.members.length>0&&t.add(s)}return!1}#hs(e,t){
const{verdict:s,findings:n}=this.#es.statusOf(e),i=this.#ss.get(e)??t+2e4,r=e=>[...this.#ns.values()].find(t=>t.has(e))?.get(e)??t+2e4,o=new Map(n.map(ze).map(e=>[e,r(e)]))
;for(const t of[this.#ss,this.#ns,this.#is])t.delete(e);if("pending"!==s.state||0===e.lines.length)return;this.#ss.set(e,i),o.size>0&&this.#ns.set(e,o)
;const a=[i,...o.values()].filter(e=>e>t);a.length>0&&this.#is.set(e,Math.min(...a))}#us(e,t){const s=je(e,this.#es);if(this.#rs.has(e))return{...s,
heldByMembers:!0};const n=this.#ss.get(e);if(void 0===n||s.overdue)return s;const i=s=>(this.#ns.get(e)?.get(ze(s))??1/0)>t;return{...s,recent:n>t||void 0,
findings:s.findings.map(e=>i(e)?{...e,recent:!0}:e)}}#ls({grace:e}){const t=t=>t.id===e?.id?2:Number(this.#ns.has(t))
;return[...this.#Ne.unready].filter(({judgement:e})=>e).sort((e,s)=>t(s)-t(e)).slice(0,20)}}const Ne=200,Le=5,Fe=50,Be=50,Ge=2e3
;function Ve(e,{signal:t,onProgress:s}){const{lines:n,remotes:i,clusterNames:o,timing:a,start:c}=e,d=new Graph(n),u=new Decider(d,i,a,c),l={start:c,
clusterNames:o,statusOf:u.statusOf},h=s&&new ProgressReporter(d,l,s);return new Promise(s=>{let o=()=>{},a=1/0,f=0,p=c,m=!1;function g(e){m=!0,o(),
t?.removeEventListener("abort",v)
;const{items:r}=d,a="ready"===e.outcome?B(n,r):[],c=[...new Set([...d.warnings,...Ce(r),...a])],h=r.flatMap(e=>u.statusOf(e).findings.flatMap(({container:t})=>t&&e.check.cluster?[[e.check.cluster,t]]:[])),f=r.flatMap(({judgement:e})=>e?.exports??[]),p=Ue(r,l),g="failed"===e.outcome||"timeout"===e.outcome,w=t=>{
for(const e of i)e.stop();const n=p.map(e=>t?.has(e.id)?{...e,changes:t.get(e.id)}:e);s({...e,resources:n,exports:f,warnings:c,containers:h})}
;g?H(r,l,i).then(w,()=>{w()}):w()}function v(){g({outcome:"cancelled"})}function w(e){try{m||e()}catch(e){g({outcome:"error",error:(0,r.bD)(e)})}}function b(){
a=1/0;const t=performance.now();d.update(t+Be);const s=performance.now();if(d.busy&&s<p+Ge)return void y(s);p=s;const{ending:n,changed:r}=u.round(s)
;for(const t of r)e.logs?.note(t,u.statusOf(t).findings);if(h?.report(s,r,u.outlook(s)),m)return;if(e.liveLogs?.update(d.items),n)return void g(n)
;for(const e of i)e.closeUnused(s);const o=performance.now();f=o+Math.min((o-t)*Le,Fe),y(Math.min(d.busy?s:o+Ne,u.nextDue>s?u.nextDue:1/0))}function y(e){
if(e>=a)return;o(),a=e;const t=e-performance.now();if(t>0){const e=setTimeout(w,Math.ceil(t),b);o=()=>{clearTimeout(e)}}else{const e=setImmediate(w,b);o=()=>{
clearImmediate(e)}}}for(const e of i)e.wake=()=>{w(()=>{u.noticeChange(),y(u.following&&d.unready.size>1?f:0)})};t?.addEventListener("abort",v),
w(t?.aborted?v:b)})}async function De(e,t,n,i){
const{signal:r,push:o,onSecret:a,onNote:c}=n,d=e.targets.some(z)?new((await Promise.all([s.e(724),s.e(269)]).then(s.bind(s,5269))).ProbeChecks):void 0,{rules:u,failureGraceMs:l,budget:h}=e,f={
rules:u,failureGraceMs:l,budget:h,push:o,probing:d,onSecret:a,onNote:c
},p=await R(e,t,f,r),m=[...t.used,...d?[d.prober]:[]],g=e.logLines>0?new LogTails(e.logLines):void 0,v=e.targets.some(({showsLogs:e})=>e)&&n.onLog?new((await s.e(856).then(s.bind(s,5856))).LiveLogs)(n.onLog,c):void 0,w={
lines:p,remotes:m,clusterNames:t.names(),timing:e,start:i,logs:g,liveLogs:v},{containers:b,...y}=await Ve(w,n);await(v?.close(r))
;const k=g&&("failed"===y.outcome||"timeout"===y.outcome);return{...y,elapsedMs:Math.round(performance.now()-i),logs:k?await g.of(b):[]}}}),610:((e,t,s)=>{
"use strict";s.d(t,{JR:()=>o,uF:()=>a,zA:()=>c});var n=s(6847),i=s(1687),r=s(533);function o(e,{cluster:t,ref:s}){return e.some(e=>{
if(void 0!==e.name&&e.name!==s.name)return!1;const[n,r]=[s.kind.toLowerCase(),e.kind.toLowerCase()]
;return!![n,`${n}s`,`${n}es`,n.replace(/y$/,"ies")].some(e=>r===e||r===`${e}.${s.group}`)||t?.discovery.catalog.candidates(e.kind).some(e=>(0,i._V)(e)===(0,
i._V)(s))})}function a(e){
const t=({check:e,judgement:t},{skips:s})=>!(0,r.SL)(e)&&"set"!==e.type&&!0===t?.members?.every(e=>o(s,e)||e.declaration?.isOptional),s=new Set,i=new Set
;for(const n of e)for(const e of n.lines)(t(n,e)?s:i).add(e);const a=[...s].find(e=>!i.has(e))
;if(a)throw new n.dz(`resources, line ${a.line}: --skip leaves out every object, so nothing is waited for.`)}function c(e,t){
return e.flatMap(({target:e,checks:s})=>e.skips.flatMap(({kind:e})=>{const n=s.flatMap(({cluster:e})=>e?.discovery.catalog??[])
;if(n.some(t=>t.candidates(e).length>0))return[];if(t.flatMap(({judgement:e})=>e?.members??[]).some(t=>o([{kind:e}],t)))return[]
;const i=n[0]?.nearestSpelling(e)
;return`--skip ${e} leaves nothing out so far, and the cluster has no such kind. ${i?`Did you mean "${i}"?`:"Check the spelling."}`}))}}),2187:((e,t,s)=>{
"use strict";s.d(t,{$t:()=>c,CU:()=>h,E2:()=>o,K5:()=>i,Ph:()=>n,Sm:()=>p,YV:()=>v,bB:()=>g,cJ:()=>l,cw:()=>w,ew:()=>m,fJ:()=>b,fx:()=>r,kf:()=>u,ll:()=>d,
qc:()=>f,uH:()=>a});const n=(e,t="")=>({group:t,kind:e
}),i=n("ConfigMap"),r=n("CronJob","batch"),o=n("DaemonSet","apps"),a=n("Deployment","apps"),c=n("EndpointSlice","discovery.k8s.io"),d=n("Event"),u=n("Ingress","networking.k8s.io"),l=n("Job","batch"),h=n("Namespace"),f=n("PersistentVolumeClaim"),p=n("Pod"),m=n("ReplicaSet","apps"),g=n("Secret"),v=n("Service"),w=n("StatefulSet","apps"),b=n("StorageClass","storage.k8s.io")
}),2267:((e,t,s)=>{"use strict";s.d(t,{Cv:()=>a,VI:()=>i,WI:()=>o,cW:()=>n,gX:()=>r});const n="traffic",i=36e5,r={readyAliases:["Ready"]}
;function o({group:e,kind:t},s){return{...s,groups:[e],kinds:[t]}}function a(e,t,s){return Object.entries(s).map(([s,n])=>({...n,project:e,groups:t,
kinds:"*"===s?void 0:s.split(" ")}))}}),6983:((e,t,s)=>{"use strict";s.d(t,{$3:()=>h,IZ:()=>w,PR:()=>u,XL:()=>g,nZ:()=>v,zM:()=>m})
;var n=s(8706),i=s(1687),r=s(2923),o=s(6283),a=s(2187),c=s(3192)
;const d=2,u=(e,t)=>t.time-e.time||t.version-e.version,l=[["series","lastObservedTime"],["lastTimestamp"],["eventTime"],["metadata","creationTimestamp"]],h=e=>l.map(t=>Date.parse((0,
n.$6)(e,...t))).find(Number.isFinite)??0,f=(0,o.gY)(e=>[(0,n.$6)(e,"involvedObject","uid")]),p=e=>`${(0,n.$6)(e,"metadata","creationTimestamp")} ${(0,i.Vb)(e)}`
;function m(e,t,s){t.prefetch(a.ll,e,{fields:s})}function g(e,t,s){return f(t.peek(a.ll,(0,i.N6)(e)||"default",{fields:s}),(0,
i.kz)(e)).toSorted((e,t)=>p(e)<p(t)?1:-1).map(e=>({reason:e.reason??"",message:(0,r.TN)((0,n.$6)(e,"message").replace("(combined from similar events): ","")),
time:h(e),version:Number(e.metadata?.resourceVersion)||0}))}const v=(e,t)=>g(e,t,"type=Warning");function w(e,t,s){const n=new Map
;for(const{reason:i,message:r}of v(e,t))n.has(i)||s?.test(i)||n.set(i,r);const i=(0,c.ZX)(e,"See all of its events");return[...n].slice(0,d).map(([t,s])=>(0,
c.gk)(e,(0,r.HM)(`Warning ${t}`,s),i))}}),3192:((e,t,s)=>{"use strict";s.d(t,{Eg:()=>l,Gs:()=>c,Lr:()=>a,V8:()=>o,Vv:()=>h,Yi:()=>d,ZX:()=>u,es:()=>p,gk:()=>f,
sc:()=>g,x3:()=>m});var n=s(1687),i=s(2923),r=s(107);const o=4;function a(e,...t){return["kubectl",...t,...e?["-n",e]:[]].map(i.TL).join(" ")}
function c(e,...t){const s=(0,n.I)(e),i=s.group.includes(".")?(0,n._V)(s):s.kind;return a((0,n.N6)(e),...t,`${i.toLowerCase()}/${(0,n.Vb)(e)}`)}function d(e,t){
return`${e.startsWith("helm ")?"--kube-context":"--context"} ${(0,i.TL)(t)}`}function u(e,t="See why"){return{advice:t,command:c(e,"describe")}}function l(e,t){
const{advice:s,command:n}="string"==typeof t?{advice:t,command:void 0}:t;return{...e,advice:s,command:n,nextStep:(0,i.HM)(s??"",n??"")||void 0}}
function h(e,t,s){return l({subject:e,path:[],key:`${(0,n.XF)(e)} ${t}`,text:t,cause:t},s)}function f(e,t,s){return h((0,n.H8)(e),t,s)}function p(e,t,[s]){
return{...f(e,s?`${t}; ${s.cause}`:t,s??u(e)),isRoot:!0}}function m(e,{text:t,key:s}){return{...(0,r.Ub)(`${e.reason}, but ${t}`),causeKey:s}}function g(e,t,s){
const i=(0,n.H8)(e);return t.map(e=>({...e,path:[i,...e.path],cause:`${s??`${i.kind} ${i.name}`}: ${e.cause}`}))}}),5504:((e,t,s)=>{"use strict";s.d(t,{J:()=>d,
X:()=>c});var n=s(8706),i=s(1687),r=s(9448),o=s(6982);function a(e,t){if(Array.isArray(e))return e.map(e=>a(e,t));if(!(0,n.Ce)(e))return e
;const s=e=>"string"==typeof e?String(t):t,i=Object.entries(e);return Object.fromEntries(i.map(([e,n])=>[e,r.pi.test(e)?s(n):a(n,t)]))}function c(e){const t=(0,
i.gS)(e);return void 0!==t&&e.status?{...e,status:a((0,n.$5)(e,"status"),t)}:e}function d(e,t){return(0,r.ff)(e)&&(0,o.freshEdit)({...e,status:void 0},t)}}),
5350:((e,t,s)=>{"use strict";s.r(t),s.d(t,{KINDS_WITH_ADDRESSES:()=>je,certificateOf:()=>De,definitionOf:()=>Ae,diagnose:()=>Be,inspectorOn:()=>Ne,
judgeAlone:()=>Te,judgeReadiness:()=>Pe,mayBeOffRevision:()=>Ce,stuckOf:()=>Ge})
;var n=s(1687),i=s(2923),r=s(107),o=s(6283),a=s(6983),c=s(3192),d=s(1041),u=s(184),l=s(5739),h=s(2632),f=s(8442),p=s(9773),m=s(4734),g=s(6079),v=s(3660),w=s(6193),b=s(8470),y=s(2855),k=s(2139),$=s(9285),S=s(8773),M=s(1454),x=s(9962),j=s(5012),O=s(2717),R=s(5890),A=s(7091),C=s(1641),P=s(6640),I=s(9763),T=s(7122),U=s(8581),z=s(460),N=s(3451),L=s(8706),F=s(2187),B=s(2267),G=s(9448)
;function V(e,t){const{apiVersion:s="",kind:i="",name:r=""}=e.spec?.scaleTargetRef??{},o=t.peek({group:(0,n.F8)(s),kind:i},(0,n.N6)(e),{name:r})?.[0];return(0,
L.tk)(o,"status","readyReplicas")??0}const D=(0,B.WI)((0,F.Ph)("HorizontalPodAutoscaler","autoscaling"),{...B.gX,judge:function(e,{view:t}){const s=(0,
G.ec)(e)??(0,G.Xl)(e,"AbleToScale");if("ready"!==s.state)return s;const n=(0,G.rI)(e,"ScalingActive"),o=e.spec?.minReplicas??1,a=e.status?.currentReplicas??0
;if("ScalingDisabled"===n?.reason&&0===a)return(0,r.Gc)("idle: its target is scaled to zero");const c=a<o?Math.max(a,V(e,t)):a,d=(0,i.hS)(c,"replica")
;if(c<o)return(0,r.Ub)(`${d}, below the minimum of ${o}`);const u="False"===n?.status?`, but not scaling yet: ${(0,G.pg)(n)}`:"";return(0,
r.Gc)(`able to scale, at ${d}${u}`)},diagnose:(e,t)=>(0,a.IZ)(e,t,/Metric/)});var E=s(8860),W=s(6398),K=s(7421),H=s(5996)
;const _=["NewReplicaSetCreated","FoundNewReplicaSet","ReplicaSetUpdated"],J=({metadata:e})=>Number(e?.annotations?.["deployment.kubernetes.io/revision"])
;function Q(e,t){return J(t)>0&&!(0,G.mj)(t)&&!t.spec?.paused?J(e)===J(t):(0,K.LA)(e,t)}function q(e){const t=(0,
H.N4)(e),{replicas:s=0,updatedReplicas:n=0,availableReplicas:r}=e.status??{},o=s-n;return o>0?`${(0,H.uM)(n,t,"updated")}, ${(0,
i.hS)(o,"old replica")} not yet replaced`:(0,H.SE)(n,t,"updated")??(0,H.SE)(r,t,"available")??(0,H.tI)(s,t)}function Y(e,t,s,i){
const o=`the rollout exceeded its progress deadline (ProgressDeadlineExceeded): ${s}`,a=/^ReplicaSet "([^"]+)"/.exec(t.message)?.[1],c=a&&(0,
H.LW)(e,F.ew,i)?.find(t=>Q(t,e));return c?(0,n.Vb)(c)===a?(0,r.gz)(o):(0,r.Ub)(s):{...(0,r.Ub)(o),failsAfterMs:1e4}}function Z(e,t,s){if((0,
G.mj)(t)||q(t)||0===(0,H.N4)(t))return;const n=Math.max(...(e.status?.conditions??[]).map(e=>Date.parse(e.lastUpdateTime??"")||0)),i=(0,
H.B8)(t,F.Sm,s)?.filter(e=>(0,H.s7)(e,t,"pod-template-hash"));return(0,K.Bk)(i,"pod-template-hash",e=>(0,K.rL)(e)<n)}const X={kind:F.uH,
replaces:(e,t)=>!t.spec?.paused&&!Q(e,t),wanted:H.N4,isRefused:e=>void 0!==(0,G.UQ)(e,"ReplicaFailure")},ee=(0,B.WI)(F.uH,{...(0,H.CG)({pods(e,t){const s=(0,
H.LW)(e,F.ew,t),n=s?.find(t=>Q(t,e));return n?(0,H.EB)(n,t):s&&[]},refusal(e){const t=(0,G.rI)(e,"Progressing");return("ReplicaSetCreateError"===t?.reason?t:(0,
G.UQ)(e,"ReplicaFailure"))?.message},hold:e=>e.spec?.paused?(0,c.gk)(e,"the rollout is paused",{advice:"Resume it",command:(0,c.Gs)(e,"rollout","resume")
}):void 0}),judge:function(e,{view:t}){const s=(0,G.mj)(e);if(s)return s;const n=(0,G.rI)(e,"Progressing"),o=q(e);if(o){if(e.spec?.paused)return(0,
r.Ub)(`the rollout is paused: ${o}`);return"ProgressDeadlineExceeded"===n?.reason?Y(e,n,o,t):(0,G.UQ)(e,"ReplicaFailure")?{...(0,r.Ub)(o),inError:!0}:(0,
r.Ub)(o)}const a=(0,G.rI)(e,"Available");if(a&&"True"!==a.status)return(0,r.Ub)((0,G.pu)(a));if(n&&_.includes(n.reason)&&!e.spec?.paused)return(0,
r.Ub)("its controller has not yet reported the rollout as complete");const c=e.status?.terminatingReplicas,d=c?`; ${(0,i.hS)(c,"pod")} still shutting down`:""
;return(0,r.Gc)((0,H.Hx)((0,H.N4)(e),"available")+d)},compare:function(e,t,s){if((0,K.LA)(e,t)){if(((0,n.gS)(t)??0)<((0,n.gS)(e)??0)+2)return;const s=(0,
G.mj)(e)||e.spec?.paused?1:0;return J(t)>=J(e)+s+2?K.s2:void 0}const i=(0,H.LW)(t,F.ew,s);if(!i)return Z(e,t,s);const r=i.find(e=>(0,K.LA)(e,t));if(!r)return
;const o=(0,n.lW)(r,"deployment.kubernetes.io/revision-history").split(",").at(-1),a=J(r);return o||a<=J(e)||a<J(t)?(0,
K.rt)(`revision ${o?.length?o:a} (ReplicaSet ${(0,n.Vb)(r)})`):void 0},change:(e,t)=>e.spec?.paused?void 0:(0,W.changeByReplicaSets)(e,{numberOf:J,
isPresent:t=>Q(t,e)},t),oldPods:function(e,t){const s=(0,H.Rs)(e,F.ew,t).filter(t=>(0,n.Oo)(t)?.uid===(0,n.kz)(e)),i=new Map(s.map(t=>[(0,n.kz)(t),Q(t,e)]))
;return(0,H.GP)(e,t).filter(t=>{const s=i.get((0,n.Oo)(t)?.uid??"");return void 0===s?(0,n.fy)(t)&&(0,H.s7)(t,e,"pod-template-hash"):!s&&((0,
n.fy)(t)||!e.spec?.paused)})},templates:{present:K.kW,former:function(e,t){if(0!==e.spec?.revisionHistoryLimit)return[];const s=(0,
H.LW)(e,F.ew,t),n=s?.find(t=>(0,K.LA)(t,e));return n&&s?.filter(e=>J(e)<J(n)).map(K.kW)}},set:H.UJ.set,isCurrent:Q,laggingConditions:["Available"],rollout:e=>({
updated:e.status?.updatedReplicas??0,total:Math.max((0,H.N4)(e),e.status?.replicas??0)})});var te=s(1406),se=s(8945),ne=s(5324),ie=s(6975),re=s(6125)
;const oe=({spec:e})=>e?.updateStrategy?.rollingUpdate?.partition??0,ae=({spec:e})=>"OnDelete"===e?.updateStrategy?.type,ce=(e,t)=>!(0,G.mj)(t)&&(0,
n.Wy)(e,"controller-revision-hash")===(t.status?.updateRevision??"");const de={kind:F.cw,replaces(e,t){const s=Number((0,
n.Vb)(e).split("-").at(-1))-(t.spec?.ordinals?.start??0);return!ae(t)&&s>=oe(t)&&!ce(e,t)},wanted:H.N4},ue=(0,B.WI)(F.cw,{...(0,H.CG)({isCurrentPod:ce,
refusal:(e,t)=>(e.status?.replicas??0)<(0,H.N4)(e)?(0,H.MW)(e,t):void 0,keepsOldPods:()=>!0}),...H.UJ,judge:function(e){const t=(0,
H.N4)(e),s=e.status?.updatedReplicas??0,n=ae(e)?void 0:oe(e),i=(0,H.SE)(s,t-(n??t),"updated")??(0,H.pQ)(e);return(0,G.mj)(e)??(i?(0,r.Ub)(i):(0,H.HV)((0,
H.Hx)(t,"ready"),t-s,n))},compare:function(e,t,s){if((0,K.LA)(e,t))return(0,K.x3)(e,t,s);const n=(0,G.mj)(t)?void 0:t.status?.updateRevision
;return n&&[e.status?.currentRevision,e.status?.updateRevision].includes(n)?(0,K.rt)(`the revision ${n}`):(0,K.Zi)(e,t,s)},change:(e,t)=>(0,
W.changeByRevisions)(e,{stable:e.status?.currentRevision,keepsOldPods:!0},t),oldPods:(e,t)=>(0,H.GP)(e,t).filter(t=>(0,n.Oo)(t)?.uid===(0,
n.kz)(e)&&de.replaces(t,e)),templates:K.j,rollout:e=>({updated:e.status?.updatedReplicas??0,total:Math.max((0,H.N4)(e)-oe(e),Math.min((0,H.N4)(e),1))})
}),le=()=>[X,de,E.Cp,f.rolloutUpdate];function he(e,t){const s=(0,n.Oo)(e);return void 0!==s&&(0,n._V)(s)===(0,n._V)(t)}function fe(e){const t=(0,n.Oo)(e)
;return"apps"===t?.group||"ReplicationController"===t?.kind}function pe(e){return(0,n.fy)(e)?"leftover":(0,
re.hY)(e)?he(e,F.cJ)?"Failed"===e.status?.phase?"attempt":"ended":fe(e)||(0,n.Oo)(e)&&"Evicted"===e.status?.reason?"leftover":"ended":"running"}function me(e){
const t=new Map;return(s,i)=>{const r=(0,n.Oo)(s);if(r&&he(s,i)){if(!t.has(r.uid)){const s=e.peek(i,r.namespace,{name:r.name})?.filter(e=>(0,n.kz)(e)===r.uid)
;t.set(r.uid,s)}return t.get(r.uid)}}}function ge(e,t){const s=new Map,o=e.filter(e=>{const n="leftover"!==pe(e);if((0,re.hY)(e))return n
;const i=t(e,F.ew)?.[0]??e,r=le().find(({kind:e})=>he(i,e)),o=r&&t(i,r.kind)?.[0];if(!o)return n;const a=s.get(o)??{current:0,wanted:r.wanted(o),
owesPods:!0===r.isRefused?.(o)};s.set(o,a);const c=r.replaces(i,o);return c?a.owesPods=!0:n&&a.current++,n&&!c
}),[a,c]=[...s].find(([,{current:e,wanted:t,owesPods:s}])=>s&&e<t)??[];if(!a||!c)return{members:o};const d=`${c.current} of ${(0,
i.hS)(c.wanted,"pod")}`,u=`${(0,n.I)(a).kind} ${(0,n.Vb)(a)} has ${d} of its new revision; old pods do not count`;return{members:o,obstacle:(0,r.Ub)(u),blamed:a
}}function ve({members:e,...t},s){let{obstacle:i}=t;const o=e.filter(e=>{if("attempt"!==pe(e))return!0;const t=s.get(F.cJ,(0,n.N6)(e),(0,
n.Oo)(e)?.name??""),o=t&&(0,te.JB)(t).state;return"pending"===o&&(i??=(0,r.Ub)(`pod ${(0,n.Vb)(e)} failed; its Job tries again`)),"failed"===o});return{...t,
members:o,obstacle:i}}const we={classify:e=>`${pe(e)} ${(0,re.hY)(e)}`,select:function(e,t){
const s=me(t),n=e.filter(e=>0!==s(e,F.cJ)?.length),i=e=>!0===s(e,F.cJ)?.some(te.lc),r=e=>ve(ge(e,s),t);return{...r(n.filter(e=>!i(e))),routine:r(n.filter(i))}},
afterRun:function(e,t){const s=(0,n.Oo)(e);if(!s||!he(e,F.cJ)||"Succeeded"===e.status?.phase)return;const i={type:"object",kind:F.cJ,namespace:s.namespace,
name:s.name,appliedAt:(0,K.rL)(e)},r=me(t.view)(e,F.cJ),o=r?.[0]??(0,ie.judgeAbsentJob)(i,t,te.JB)?.remains;return!o&&r?{...e,status:{phase:"Unknown"}
}:o&&"failed"===(0,te.JB)(o).state?{...e,status:{phase:"Failed"}}:e},old:e=>e.filter(e=>!(0,re.hY)(e))};var be=s(3559);function ye(e,t,s=2){const i=(0,
n.Oo)(e),r=s>0&&"apps"===i?.group&&t.peek(i,i.namespace,{name:i.name})?.[0];return!!r&&(!1===t.definitionOf(i).isCurrent?.(e,r)||ye(r,t,s-1))}const ke=(0,
B.WI)(F.Sm,{judge:function(e){const t=e.status?.phase??"Pending";if("Succeeded"===t&&!fe(e))return(0,r.Gc)("completed");if(!(0,re.hY)(e)&&(0,re.Ln)(e))return(0,
G.ec)(e)??(0,r.Gc)("running and ready");const s=(0,se.gR)(e),o=s.find(({problem:e})=>"starting"!==e)??s[0];if((0,re.hY)(e)){
const s="Failed"===t?"the pod has failed":"the pod has stopped, though it is meant to keep running",a=(0,i.HM)(s,(0,re.hM)(e)||(o?(0,se.rc)(o):""))
;return[F.cw.kind,F.E2.kind].includes((0,n.Oo)(e)?.kind??"")?(0,r.Ub)(a):(0,r.gz)(a)}return o?{...(0,r.Ub)((0,se.rc)(o)),causeKey:(0,re.wY)(e,(0,se.yK)(o))}:(0,
r.Ub)((0,re.Sy)(e)??(0,re.XS)(e)??(0,i.TN)(`not ready, in phase ${t}`))},diagnose:(e,t)=>(0,ne.diagnosePod)(e,t),stuck(e,t){const s=(0,re.Zm)([e],t,!1)
;return s&&!ye(e,t)?s:void 0},runsOnce:e=>(0,re.hY)(e)&&!e.metadata?.deletionGracePeriodSeconds&&(!(0,n.Oo)(e)||he(e,F.cJ)),runs:be.k,set:we});function $e(e){
const t=(0,G.UQ)(e,"ReplicaFailure"),s=t?`ReplicaFailure: ${(0,G.pg)(t)}`:(0,H.pQ)(e);return(0,G.mj)(e)??(s?(0,r.Ub)(s):(0,r.Gc)((0,H.Hx)((0,H.N4)(e),"ready")))
}const Se=[F.ew,(0,F.Ph)("ReplicationController")].map(e=>(0,B.WI)(e,{...(0,H.CG)({refusal:e=>(0,G.UQ)(e,"ReplicaFailure")?.message}),
readyAliases:H.UJ.readyAliases,judge:$e
})),Me=[()=>[ee,ue,E.$g,Se,te.Yl,te.Sw,ke,D].flat(),()=>[m.configurationKinds,g.administrationKinds,v.webhookKinds,N.storageKinds,x.service,S.ingress].flat(),()=>[$.gatewayKinds,M.routeKinds,p.certManagerKinds,k.managedCertificate].flat(),()=>[l.application,h.applicationSet,f.rolloutKinds,w.helmRelease,b.kustomization,y.fluxSources].flat(),()=>[j.cloudKinds,R.dataKinds,C.deliveryKinds,P.observabilityKinds,I.platformKinds,T.secretKinds,z.trafficKinds].flat(),()=>[O.computeKinds,A.databaseKinds].flat(),()=>U.statuslessKinds],xe=()=>Me.flatMap(e=>e()),je="a Service, an Ingress, a Gateway or a route",Oe=new Map
;function Re({group:e,kind:t}){const s=e=>t=>t.startsWith("*")?e.endsWith(t.slice(1)):e===t,n=({groups:t})=>t.some(s(e));for(const e of Me){
const i=e().find(e=>n(e)&&e.kinds?.some(s(t)));if(i)return i}return xe().find(e=>n(e)&&!e.kinds)??u.unknownKind}function Ae(e){const t=Oe.get((0,
n._V)(e))??Re(e);return Oe.set((0,n._V)(e),t),t}function Ce(e){const t=Ae(e);return!0===t.hasRevisions||"generation"in t}function Pe(e,t,s=[]){const i=(0,
G.B$)(e);if(i)return i;const o=Ae((0,n.I)(e)),a=s.find(({kind:t})=>(0,n.VF)(e,t));if(!a){const s=o.judge(e,t)
;return!(void 0===o.project&&o.kinds||o.isAtRest?.(e))?(0,d.heedComplaints)(s,e,t.view):s}const c=Ce((0,n.I)(e))?o.judge(e,t):void 0;return c?.offRevision?c:(0,
r.Cg)(c,(0,G.ec)(e)??a.judge(e))}const Ie={view:{get:()=>{},list:()=>[],peek:()=>{},prefetch:()=>{},statusSchema:()=>{},hasPassed:e=>Date.now()>=e},shallow:!0,
member:!1,isAwaited:()=>!1},Te=e=>Pe(e,Ie);function Ue(e,t){const s=xe().flatMap(({makes:t,groups:s,kinds:i=[]})=>t?.kinds.some(t=>(0,n._V)(t)===(0,
n._V)(e))?s.flatMap(e=>i.map(s=>({kind:{group:e,kind:s},makes:t}))):[]);for(const{kind:n}of s)t.prefetch(n,e.namespace,o.dv)
;return s.flatMap(({kind:s,makes:n})=>t.peek(s,e.namespace,o.dv)?.find(t=>n.name(t)===e.name)??[])[0]}const ze=6;function Ne(e,t=[]){
const s=e=>t.length<ze&&!t.some(t=>(0,n.XF)((0,n.H8)(t))===(0,n.XF)((0,n.H8)(e)));return{peek:(t,s,n)=>e.peek(t,s,n),prefetch:(t,s,n)=>{e.prefetch(t,s,n)},
hasPassed:t=>e.hasPassed(t),definitionOf:Ae,assess:Te,diagnose:n=>s(n)?Be(n,e,t):[],stuck:n=>s(n)?Ge(n,e,t):void 0,makerOf:t=>Ue(t,e)}}function Le(e){return(0,
G.xO)(e).map(t=>(0,c.gk)(e,(0,i.TN)(`finalizer ${t} holds the deletion`),"foregroundDeletion"===t?"See which of the objects that it owns are still there.":(0,
c.ZX)(e,"Its controller has yet to clean up. Check its log, or install it again if it is gone")))}function Fe(e,t){const s=Ae((0,n.I)(e));if(!(0,
n.fy)(e))return s.diagnose?.(e,t)??(0,a.IZ)(e,t);const i=s.diagnoseDeletion?.(e,t)??[];return i.length>0?i:Le(e)}function Be(e,t,s=[]){
return[...new Map(Fe(e,Ne(t,[...s,e])).map(e=>[e.cause,e])).values()].slice(0,c.V8)}function Ge(e,t,s=[]){return(0,n.fy)(e)?void 0:Ae((0,
n.I)(e)).stuck?.(e,Ne(t,[...s,e]))}const Ve={ready:"Ready",pending:"Provisioning",failed:"Failed"};function De(e,t){const s=Ae((0,n.I)(e)).certificate?.(e,t)
;return s&&{status:Ve[Te(e).state],...s}}}),4288:((e,t,s)=>{"use strict";s.d(t,{Bl:()=>g,cz:()=>p,jL:()=>m,ky:()=>v,mJ:()=>f})
;var n=s(1687),i=s(2923),r=s(6283),o=s(2187),a=s(3192);const c=3;function d(e,t){
const s=t.toSorted(),n=s.filter(t=>t.startsWith(`${e}-`)||t.endsWith(`-${e}`)),r=(0,i.pA)(e,s);return[...new Set(void 0===r?n:[r,...n])].slice(0,c)}
const u=e=>(0,n._V)(e)!==(0,n._V)(o.bB);function l(e,t){return u(e)?(t.peek(e,e.namespace,{...r.dv,metadataOnly:!0})??[]).map(n.Vb):[]}function h(e,t){
const s=d(e.name,t);return s[0]?[(0,a.Vv)(e,`similar names exist: ${s.join(", ")}`,`Did you mean ${s[0]}?`)]:[]}function f(e,t){
return""!==e&&0===t.peek(o.CU,"",{name:e,metadataOnly:!0})?.length}function p(e,t){if(!f(e,t))return[];const s=(0,
n.zI)(o.CU,"",e),[i]=d(e,l(s,t)),r=i?`Did you mean -n ${i}?`:"Check the namespace, and that this is the right cluster.";return[(0,
a.Vv)(s,`namespace ${e} does not exist`,r)]}function m(e,t){const s=e.namespace&&u(e)?t.peek(e,"",{name:e.name,metadataOnly:!0
}):[],i=[...new Set(s?.map(n.N6))].filter(t=>t&&t!==e.namespace).sort().slice(0,c),r=`there is a ${e.kind} ${e.name} in namespace ${i.join(", ")}`,o=i[0]?[(0,
a.Vv)(e,r,`If that is the one, use -n ${i[0]}.`)]:[];return[...p(e.namespace,t),...o]}function g(e,t){return[...m(e,t),...h(e,l(e,t))]}function v(e,t){
const s=e=>e.replace(/\d/g,"");return(0,i.pA)(e.name,l(e,t).filter(t=>s(t)!==s(e.name)))}}),9448:((e,t,s)=>{"use strict";s.d(t,{$8:()=>y,B$:()=>M,Nz:()=>P,
UQ:()=>p,X1:()=>f,Xl:()=>w,ec:()=>k,ff:()=>C,mj:()=>$,nN:()=>A,nR:()=>u,p1:()=>b,pg:()=>m,pi:()=>x,pu:()=>g,rI:()=>h,rO:()=>v,xO:()=>S,yb:()=>l})
;var n=s(8706),i=s(1687),r=s(2923),o=s(107);const a=["True","False","Unknown"],c=["lastTransitionTime","lastUpdateTime","lastHeartbeatTime"];function d(e){
const t=(0,n.at)(e,"status"),s="boolean"==typeof t?String(t):(0,n.$6)(e,"status");return a.find(e=>e.toLowerCase()===s.toLowerCase())??s}function u(e){
const t=c.map(t=>Date.parse((0,n.$6)(e,t))).filter(Number.isFinite);return t.length>0?Math.max(...t):NaN}function l(e){const t=Array.isArray(e)?e:(0,
n.gT)(e,"status","conditions"),s=new Map;for(const e of t){const t=(0,n.$6)(e,"type").toLowerCase(),i=s.has(t)&&u(e)<u(s.get(t));t&&!i&&s.set(t,e)}
return[...s.values()].map(e=>{const t=(0,n.tk)(e,"observedGeneration");return{type:(0,n.$6)(e,"type"),status:d(e),reason:(0,n.$6)(e,"reason"),message:(0,
n.$6)(e,"message"),...void 0===t?{}:{observedGeneration:t}}})}function h(e,t){const s=t.toLowerCase();return l(e).find(e=>e.type.toLowerCase()===s)}
function f(e,t){const s=l(e).filter(e=>!t(e));return{...e,status:{...(0,n.$5)(e,"status"),conditions:s}}}function p(e,t){const s=h(e,t)
;return"True"===s?.status?s:void 0}function m({reason:e,message:t}){return(0,r.TN)((0,r.HM)(e,t))}function g(e){return(0,r.HM)((0,
r.TN)(`${e.type} is ${e.status||"not set"}`),m(e))}function v({type:e,observedGeneration:t},s=0){
if(!(void 0===t||t>=s))return`the spec is at generation ${s}, but ${(0,r.TN)(e)} is still about generation ${t}`}function w(e,t){const s=h(e,t)
;return s?"True"===s.status?(0,o.Gc)(`${t} is True`):(0,o.Ub)(g(s)):(0,o.Ub)(`no ${t} condition yet`)}function b(e,t,s){const i=Date.parse((0,
n.$6)(e,"status",t));return Number.isFinite(i)&&s.hasPassed(i)?`it expired at ${new Date(i).toISOString()}`:void 0}function y(e){const t=(0,
n.$6)(e,"status","phase");return t?(0,r.TN)(`phase is ${t}`):"no phase yet"}function k(e){const t=(0,i.gS)(e),s=(0,n.tk)(e,"status","observedGeneration")
;if(!(void 0===t||void 0===s||s>=t))return(0,o.Ub)(`the spec is at generation ${t}, but the status is still about generation ${s}`)}function $(e){
return void 0===(0,n.tk)(e,"status","observedGeneration")?(0,o.Ub)("its controller has not written a status yet"):k(e)}function S(e){const t=(0,
n.i1)(e,"spec","finalizers").filter(e=>"kubernetes"!==e);return[...(0,n.i1)(e,"metadata","finalizers"),...t]}function M(e){if(!(0,i.fy)(e))return;const t=(0,
r.TN)(S(e).join(", "));return(0,o.Ub)(t?`being deleted, held by finalizers: ${t}`:"being deleted")}
const x=/^(?:last|(?:last|latest)?(?:observed|handled|reconciled|applied|synced|processed|successful))Generation$/i,j=["paused","pause","suspend","suspended"],O=["crossplane.io/paused","cluster.x-k8s.io/paused","strimzi.io/pause-reconciliation"],R=3e4
;function A(e){const t=j.find(t=>!0===(0,n.at)(e,"spec",t));if(t)return(0,o.Ub)(`spec.${t} is true, so its controller leaves it as it is`)
;const s=O.find(t=>"true"===(0,i.lW)(e,t));return s?(0,o.Ub)(`the annotation ${s} tells its controller to leave it as it is`):C(e)}function C(e){const t=(0,
n.$5)(e,"status"),s=["observedGeneration",...Object.keys(t)].find(e=>e in t&&x.test(e)),i=l(e).flatMap(({observedGeneration:e})=>e??[]),r=s?t[s]:i.toSorted((e,t)=>t-e)[0]
;return k({...e,status:{observedGeneration:r}})}function P(e,t,s){const r=(0,i.gS)(e)??1,a=s?.observedGeneration??(0,n.tk)(e,"status","observedGeneration")
;return void 0===a&&r>1?{...(0,o.Ub)(t),failsAfterMs:R}:(a??1)>=r?(0,o.gz)(t):(0,o.Ub)(t)}}),8945:((e,t,s)=>{"use strict";s.d(t,{Zy:()=>h,gR:()=>u,mk:()=>l,
rc:()=>m,yK:()=>g});var n=s(2923)
;const i=1e4,r=6e4,o=new Map([["InvalidImageName","invalid-image"],["ErrImagePull","image-pull"],["ImagePullBackOff","image-pull"],["ErrImageNeverPull","image-pull"],["ImageInspectError","image-pull"],["RegistryUnavailable","image-pull"],["SignatureValidationFailed","image-pull"],["CreateContainerConfigError","configuration"],["CreateContainerError","configuration"],["CrashLoopBackOff","crash-loop"],["RunContainerError","crash-loop"],["PostStartHookError","crash-loop"]])
;function a({state:e},t){const s=t.status?.conditions?.find(({type:e})=>"Ready"===e)
;return Date.parse(s?.lastTransitionTime??"")>Date.parse(e?.running?.startedAt??"")}function c(e,t){const s=o.get(e.state?.waiting?.reason)
;return s||(e.restartCount&&!a(e,t)?"crash-loop":e.state?.terminated?"exited":e.state?.running?"unready":"starting")}function d(e,t){
const s=t?e.spec?.initContainers:e.spec?.containers;return((t?e.status?.initContainerStatuses:e.status?.containerStatuses)??[]).flatMap(i=>{
const{name:r="",state:o,lastState:a,restartCount:d=0}=i,u=s?.find(e=>e.name===r),l=u?.restartPolicy??(t?"OnFailure":e.spec?.restartPolicy)??"Always"
;if(i.ready||"Always"!==l&&0===o?.terminated?.exitCode)return[]
;const{reason:h="",message:f=""}=o?.waiting??{},p=o?.terminated??a?.terminated,m=Date.parse(p?.finishedAt??"")-Date.parse(p?.startedAt??"");return{name:r,
isInit:t,image:u?.image??i.image??"",problem:c(i,e),reason:h,message:"CrashLoopBackOff"===h?"":(0,
n.TN)(f.replace(/^Back-off pulling image "[^"]*"(: ErrImagePull: )?/,"")),isRunning:void 0!==o?.running,restarts:d,lastExit:p&&{code:p.exitCode??0,
reason:p.reason??"",afterMs:m>0?m:0},spec:u}})}const u=e=>[...d(e,!0),...d(e,!1)];function l({status:e}){
return[...e?.initContainerStatuses??[],...e?.containerStatuses??[]].reduce((e,{restartCount:t=0})=>e+t,0)}function h({spec:e,isInit:t,lastExit:s}){
return t||(void 0!==e?.readinessProbe||void 0!==e?.startupProbe)?void 0:Math.min((s?.afterMs??0)+i,r)}function f({lastExit:e}){if(!e)return""
;const t="OOMKilled"===e.reason?"OOMKilled, out of memory":e.reason;return`exit code ${e.code}${t?` (${t})`:""}`}function p({message:e,image:t}){
const s=e.replace(/^rpc error: code = \w+ desc = /,"").split(": ")
;return s.slice(s.slice(0,-1).findLastIndex(e=>[t,`${t}:latest`].some(t=>e.replace(/"$/,"").endsWith(t)))+1).join(": ")}function m(e){
const{name:t,isInit:s,image:i,problem:r,reason:o}=e,a="image-pull"===r?p(e):e.message,c=["ErrImagePull","ImagePullBackOff"],d={
"invalid-image":`has an invalid image name, "${i}" (InvalidImageName)`,"image-pull":`cannot pull image ${i} (${c.includes(o)?c.join(", "):o})`,
configuration:`cannot be created (${o})`,"crash-loop":(0,n.HM)("keeps exiting (CrashLoopBackOff)",f(e)),exited:`ended with ${f(e)}`,
unready:s?"is still running":"is running but not ready",starting:"has not started yet"};return(0,n.TN)((0,
n.HM)(`${s?"init container":"container"} ${t} ${d[r]}`,a))}const g=({problem:e,name:t,image:s,lastExit:n})=>`${e} ${t} ${s} ${n?.code??""}`}),8860:((e,t,s)=>{
"use strict";s.d(t,{$Q:()=>p,$g:()=>y,Cp:()=>b});var n=s(1687),i=s(2923),r=s(107),o=s(2187),a=s(2267),c=s(9448),d=s(6398),u=s(7421),l=s(5996)
;const h=({spec:e})=>"OnDelete"===e?.updateStrategy?.type,f=({status:e})=>e?.desiredNumberScheduled??0,p=e=>!(0,c.mj)(e)&&0===f(e);const m=e=>Number((0,
n.lW)(e,"deprecated.daemonset.template.generation")),g=e=>Number((0,n.Wy)(e,"pod-template-generation")),v=e=>!(0,
c.mj)(e)&&(e.status?.updatedNumberScheduled??0)>=Math.max(f(e),1),w=(e,t)=>g(e)===m(t)||v(t);const b={kind:o.E2,replaces:(e,t)=>!h(t)&&!w(e,t),wanted:f},y=(0,
a.WI)(o.E2,{...(0,l.CG)({isCurrentPod:w,refusal:(e,t)=>(e.status?.currentNumberScheduled??0)<f(e)?(0,l.MW)(e,t):void 0,keepsOldPods:h}),...l.UJ,
judge:function(e){const t=(0,c.mj)(e);if(t)return t;const s=f(e),{updatedNumberScheduled:n=0,numberAvailable:o=0}=e.status??{},a=(0,i.hS)(s,"node")
;if(0===s)return(0,r.Gc)("no node is meant to run it");if(n<s&&!h(e))return(0,r.Ub)(`updated on ${n} of ${a}`);const d=`available on ${o} of ${a}`
;return o<s?(0,r.Ub)(d):(0,l.HV)(d,s-n)},compare:function(e,t,s){if((0,u.LA)(e,t))return m(t)>=m(e)+2?u.s2:void 0;const n=(0,u.Zi)(e,t,s);return n||!v(t)?n:(0,
u.Bk)((0,l.EB)(t,s),"controller-revision-hash",t=>g(t)<m(e))},change:(e,t)=>(0,d.changeByRevisions)(e,{keepsOldPods:h(e)},t),oldPods:function(e,t){
if(h(e))return[];const s=(0,l.GP)(e,t).filter(t=>(0,n.Oo)(t)?.uid===(0,n.kz)(e)),i=e=>(0,
n.Wy)(e,"controller-revision-hash"),r=s.filter(t=>g(t)===m(e)),o=r.length>0?r:s.filter(t=>w(t,e)&&!(0,n.fy)(t)),a=new Set(o.map(i))
;return s.filter(e=>!a.has(i(e)))},templates:u.j,rollout:e=>({updated:e.status?.updatedNumberScheduled??0,total:f(e)})})}),1406:((e,t,s)=>{"use strict";s.d(t,{
JB:()=>f,Sw:()=>w,Yl:()=>v,lc:()=>p});var n=s(1687),i=s(2923),r=s(107),o=s(2187),a=s(2267),c=s(3192),d=s(9448),u=s(6975),l=s(3559),h=s(5996);function f(e){
const t=(0,d.UQ)(e,"Failed")??(0,d.UQ)(e,"FailureTarget");if(t)return(0,r.gz)((0,i.HM)("the Job has failed",(0,d.pg)(t)));if((0,d.UQ)(e,"Complete"))return(0,
r.Gc)("complete");if(e.spec?.suspend)return(0,r.Ub)("suspended");const{succeeded:s=0,active:n=0,failed:o=0}=e.status??{},a=`${s} of ${(0,
i.hS)(e.spec?.completions??1,"completion")}, ${(0,i.hS)(n,"pod")} running`;return(0,r.Ub)(`not complete: ${a}${o>0?`, ${o} failed`:""}`)}const p=e=>(0,
n.Oo)(e)?.kind===o.fx.kind&&"manual"!==(0,n.lW)(e,"cronjob.kubernetes.io/instantiate");function m(e){
const t=e.status?.conditions?.find(({type:e,status:t})=>/^(Complete|Failed)$/.test(e??"")&&"True"===t),s=Date.parse(t?.lastTransitionTime??"")+1e3*(e.spec?.ttlSecondsAfterFinished??NaN)
;return Date.parse(e.metadata?.deletionTimestamp??"")>=s}const g=e=>(0,n.fy)(e)&&!m(e),v=(0,a.WI)(o.cJ,{...(0,h.CG)({refusal:(e,t)=>e.status?.active||(0,
d.UQ)(e,"Complete")?void 0:(0,h.MW)(e,t),
hold:e=>e.spec?.suspend?(0,c.gk)(e,"the Job is suspended","Set spec.suspend to false, or let its queue admit it."):void 0}),judge:f,runsOnce:()=>!0,
runs:(e,t)=>(0,h.LW)(e,o.Sm,t)?.flatMap(l.k),hasExpired:m,judgeAbsent:(e,t)=>(0,u.judgeAbsentJob)(e,t,f),set:{mayReturn:!0,classify:e=>String(g(e)),select(e){
const t=e.filter(e=>!g(e)),s={members:t.filter(p)};return{members:t.filter(e=>!p(e)),routine:s}}}}),w=(0,a.WI)(o.fx,{...a.gX,judge:({spec:e})=>(0,
r.Gc)(e?.suspend?"exists, suspended":"exists")})}),6125:((e,t,s)=>{"use strict";s.d(t,{BI:()=>S,Ln:()=>h,Sy:()=>p,XS:()=>m,Zm:()=>x,bR:()=>b,hM:()=>f,hY:()=>l,
wY:()=>g});var n=s(1687),i=s(2923),r=s(2187),o=s(2267),a=s(6983),c=s(9448),d=s(8945)
;const u="references non-existent",l=e=>"Succeeded"===e.status?.phase||"Failed"===e.status?.phase,h=e=>l(e)?"Succeeded"===e.status?.phase:void 0!==(0,
c.UQ)(e,"Ready"),f=({status:e})=>(0,i.TN)((0,i.HM)(e?.reason??"",e?.message??""));function p(e){const t=(0,c.rI)(e,"PodScheduled");return"False"===t?.status?(0,
i.HM)("cannot be scheduled",(0,c.pg)(t)):t||e.spec?.nodeName?void 0:"not scheduled to a node yet"}function m(e){
const t=e.spec?.readinessGates?.find(({conditionType:t=""})=>!(0,c.UQ)(e,t));return t&&(0,i.TN)(`readiness gate ${t.conditionType??""} is not True`)}
function g(e,t){return`${(0,n.XF)((0,n.Oo)(e)??(0,n.H8)(e))} pods ${t}`}function v(e){const t=(0,d.gR)(e);return"Pending"===e.status?.phase&&!(0,
c.UQ)(e,"PodReadyToStartContainers")&&t.length>0&&t.every(({problem:e})=>"starting"===e)}function w(e,t){
const[,s,i]=/\b(secret|configmap)s? (?:"|[^\s/]+\/)([^\s"]+)/i.exec(e)??[];return i?(0,n.zI)("secret"===s?.toLowerCase()?r.bB:r.K5,(0,n.N6)(t),i):void 0}
function b(e,t){if(v(e))return(0,a.nZ)(e,t).find(({reason:s,message:n})=>{if("FailedMount"!==s)return!1;const i=n.includes('" not found')&&w(n,e)
;if(!i)return n.includes(u);const{namespace:o,name:a}=i,c=i.kind===r.bB.kind?`metadata.name=${a}`:void 0;return!t.peek(i,o,{name:a,fields:c,metadataOnly:!0
})?.length})?.message}const y=["invalid-image","image-pull","configuration","crash-loop"];function k(e,t){if(l(e))return[];const s=b(e,t);if(s)return[{pod:e,
problem:"configuration",text:s,signature:"configuration"}];const i=(0,n.Oo)(e)?.kind===r.cJ.kind;return(0,
d.gR)(e).filter(({problem:e})=>!(i&&"crash-loop"===e)).map(t=>({...t,pod:e,text:(0,d.rc)(t),signature:(0,d.yK)(t),provenAfterMs:(0,d.Zy)(t)}))}function $(e){
return(e.spec?.volumes??[]).flatMap(({secret:t,configMap:s})=>[...t?.secretName?[(0,n.zI)(r.bB,(0,n.N6)(e),t.secretName)]:[],...s?.name?[(0,n.zI)(r.K5,(0,
n.N6)(e),s.name)]:[]])}function S(e,t){const s=w(e,t);return s?[s]:e.includes(u)?$(t):[]}function M({problem:e,text:t,pod:s}){
return"crash-loop"===e?[o.cW]:"configuration"===e?S(t,s).map(n.XF):[]}function x(e,t,s){
const i=e.flatMap(e=>k(e,t)),[r]=y.flatMap(e=>i.find(t=>t.problem===e)??[]);if(!r)return;const o={final:"invalid-image"===r.problem,reason:s?`pod ${(0,
n.Vb)(r.pod)}: ${r.text}`:r.text,causeKey:g(r.pod,r.signature),pod:r.pod,pods:e,waitsFor:M(r)};if("crash-loop"!==r.problem)return o
;const a=e.reduce((e,t)=>e+(0,d.mk)(t),0),c=i.every(({problem:e,isRunning:t})=>"crash-loop"!==e||t);return{...o,restarts:a,isRetrying:c,
provenAfterMs:r.provenAfterMs}}}),7421:((e,t,s)=>{"use strict";s.d(t,{Bk:()=>S,Fx:()=>l,LA:()=>m,Zi:()=>k,j:()=>y,kW:()=>p,rL:()=>g,rl:()=>v,rt:()=>f,s2:()=>h,
x3:()=>$});var n=s(7975),i=s(8706),r=s(1687),o=s(107),a=s(2187),c=s(9448),d=s(6125),u=s(5996);const l=(0,a.Ph)("ControllerRevision","apps"),h=(0,
o.gz)("rolled back during the wait: a newer revision was started and then undone"),f=e=>(0,o.gz)(`rolled back during the wait, to ${e}`);function p(e){
const t=(0,i.$5)(e,"spec","template");return[{...(0,i.$5)(t,"metadata","labels"),"pod-template-hash":""},(0,i.$5)(t,"metadata","annotations"),t.spec]}
const m=(e,t)=>(0,n.isDeepStrictEqual)(p(e),p(t)),g=e=>Date.parse((0,i.$6)(e,"metadata","creationTimestamp")),v=({revision:e=0})=>e,w=e=>Number((0,
i.$6)(e,"metadata","resourceVersion")),b=(e,t)=>e?.find(({data:e})=>m(e,t)),y={present:p,former(e,t){const s=(0,u.LW)(e,l,t),n=b(s,e)
;return n&&s?.filter(e=>v(e)<v(n)).map(({data:e})=>p(e))}};function k(e,t,s){const n=(0,u.LW)(t,l,s)??[],[i,o]=[b(n,e),b(n,t)];if(!i||!o)return
;const a=n.some(e=>v(e)>n.length),c=g(i)-g(o);return v(o)<v(i)||c>0||0===c&&a?f(`the revision ${(0,r.Vb)(o)}`):void 0}function $(e,t,s){if((0,c.mj)(e)||((0,
r.gS)(t)??0)<((0,r.gS)(e)??0)+2)return;const n=b((0,u.LW)(t,l,s),t);return n&&v(n)>=3&&w(n)>w(e)?h:void 0}function S(e=[],t,s){const n=e.filter(e=>!(0,
r.fy)(e)&&!(0,d.hY)(e)),i=1===new Set(n.map(e=>(0,r.Wy)(e,t))).size?n.find(s):void 0;return i&&f(`the revision of its old pod ${(0,r.Vb)(i)}`)}}),3559:((e,t,s)=>{
"use strict";s.d(t,{k:()=>i});var n=s(1687);function i(e){const{initContainerStatuses:t=[],containerStatuses:s=[]}=e.status??{}
;return[...t,...s].filter(({state:e,lastState:t})=>e?.running??e?.terminated??t?.terminated).map(({name:t="",restartCount:s=0,state:i})=>({id:`${(0,
n.kz)(e)} ${t} ${s}`,container:{namespace:(0,n.N6)(e),pod:(0,n.Vb)(e),container:t,previous:!1},hasEnded:!i?.running}))}}),5996:((e,t,s)=>{"use strict";s.d(t,{
B8:()=>$,CG:()=>C,EB:()=>O,GP:()=>M,HV:()=>b,Hx:()=>v,LW:()=>j,MW:()=>R,N4:()=>f,Rs:()=>S,SE:()=>m,UJ:()=>y,pQ:()=>w,s7:()=>x,tI:()=>g,uM:()=>p})
;var n=s(8706),i=s(1687),r=s(2923),o=s(107),a=s(2187),c=s(2267),d=s(6983),u=s(3192),l=s(5324),h=s(6125);const f=e=>(0,
n.tk)(e,"spec","replicas")??1,p=(e,t,s)=>`${e} of ${(0,r.hS)(t,"replica")} ${s}`;function m(e,t,s){return(e??0)<t?p(e??0,t,s):void 0}function g(e,t){
const s=(e??0)-t;return s>0?`${(0,r.hS)(s,"surplus replica")} still to be removed`:void 0}const v=(e,t)=>0===e?"scaled to zero":p(e,e,t);function w(e){
const{spec:t,status:s}=e,n=f(e);return m(s?.readyReplicas,n,"ready")??(t?.minReadySeconds?m(s?.availableReplicas,n,"available"):void 0)??g(s?.replicas,n)}
function b(e,t,s){if(t<=0)return(0,o.Gc)(e);const n=void 0===s?"the update strategy is OnDelete":`the partition is ${s}`,i=`${(0,
r.hS)(t,"pod")} of an old revision (${n})`,a=`it still runs ${i}. Delete old pods to update them, and add --image to wait for that`;return(0,o.k9)((0,
o.Gc)(`${e}; ${i}`),void 0===s?a:void 0)}const y={readyAliases:["Ready","Available"],set:{mayReturn:!0}};function k(e){const t=Object.entries((0,n.$5)((0,
n.at)(e,"spec","selector","matchLabels")??(0,n.at)(e,"spec","selector")));return{labels:Object.fromEntries(t.filter(e=>"string"==typeof e[1]))}}
function $(e,t,s){return s.peek(t,(0,i.N6)(e),k(e))}function S(e,t,s){return s.prefetch(a.Sm,(0,i.N6)(e),k(e)),s.list(t,(0,i.N6)(e),k(e))}
const M=(e,t)=>S(e,a.Sm,t).filter(e=>!(0,h.hY)(e)),x=(e,t,s)=>(0,i.Oo)(e)?.name===`${(0,i.Vb)(t)}-${(0,i.Wy)(e,s)}`;function j(e,t,s){
return $(e,t,s)?.filter(t=>(0,i.Oo)(t)?.uid===(0,i.kz)(e))}function O(e,t){return j(e,a.Sm,t)?.filter(e=>!(0,i.fy)(e)).sort((e,t)=>(0,i.Vb)(e)<(0,i.Vb)(t)?-1:1)
}function R(e,t){return(0,d.nZ)(e,t).find(({reason:e})=>"FailedCreate"===e)?.message}function A(e,t){if(void 0===t)return[];const s=(0,
r.TN)(t.replace(/^Error creating: /,"").replace(/^pods? "[^"]*" is /i,"")),n=/(exceeded|failed) quota/.test(s)?{
advice:"Raise the quota, or fit the pods' requests and limits to it",command:(0,u.Lr)((0,i.N6)(e),"describe","quota")
}:"Change the pod template so that it is admitted, or supply what the message asks for.";return[(0,u.gk)(e,`its pods cannot be created: ${s}`,n)]}function C(e){
const{pods:t=O,isCurrentPod:s=()=>!0,refusal:n,hold:r,keepsOldPods:o}=e;return{...c.gX,diagnose:function(c,h){
const f=t(c,h),p=f?.filter(e=>s(e,c))??[],m=[r?.(c)??[],A(c,n(c,h)),(0,l.diagnosePods)(p,h)];if(m.flat().length>0)return m.flat();const g=(0,
l.diagnosePods)(f?.filter(e=>!s(e,c))??[],h).map(e=>({...e,cause:`old revision: ${e.cause}`})).map(e=>o?.(c)?(0,
u.Eg)(e,"If the template has been corrected since, delete this pod so that it is made anew."):e),v=`To see causes here, allow list and watch on pods, replicasets and events in namespace ${(0,
i.N6)(c)}.`,w=f?[]:[(0,u.gk)(c,"its pods could not be read",v)];return[...g,...e.pods?[]:(0,l.diagnosePods)(j(c,a.Sm,h)?.filter(i.fy)??[],h),...(0,
d.IZ)(c,h,/^FailedCreate$/),...w]},stuck:function(e,n){return(0,h.Zm)(t(e,n)?.filter(t=>s(t,e))??[],n,!0)},isCurrent:s}}}),2305:((e,t,s)=>{"use strict";s.d(t,{
IB:()=>l,iC:()=>c,q_:()=>d,ym:()=>u});var n=s(8706),i=s(1687);const r=new WeakMap;function o(e){let[t,s]=[-1/0,-1/0];const i=[];for(const r of(0,n.gT)(e)){
const e=Date.parse((0,n.$6)(r,"time"))||-1/0,o=Object.keys((0,n.$5)(r,"fieldsV1"));o.includes("f:spec")&&i.push((0,n.$6)(r,"manager")),
o.includes("f:status")?s=Math.max(s,e):o.some(e=>"f:metadata"!==e)&&(t=Math.max(t,e))}return{spec:t,isAnswered:s>t,managers:i}}const a=e=>r.get((0,
n.$5)(e,"metadata"))??o((0,n.at)(e,"metadata","managedFields")),c=e=>a(e).managers;function d(e){const{spec:t,isAnswered:s}=a(e);return((0,
i.gS)(e)??1)>1&&t>-1/0&&!s?t:void 0}function u(e){const{spec:t}=a(e);return t>-1/0?t:Date.parse((0,n.$6)(e,"metadata","creationTimestamp"))||0}function l(e){
const{managedFields:t,...s}=(0,n.$5)(e,"metadata"),{spec:i,isAnswered:a,managers:c}=o(t);r.set(s,{spec:Math.min(i,Date.now()),isAnswered:a,managers:c.slice()}),
Object.assign(e,{metadata:s})}}),6283:((e,t,s)=>{"use strict";s.d(t,{dv:()=>n,gY:()=>i,wQ:()=>r});const n={owner:"*"};function i(e){const t=new WeakMap
;return(s,n)=>{if(!s)return[];const i=t.get(s)??r(s,e);return t.set(s,i),i.get(n)??[]}}function r(e,t){const s=new Map;for(const n of e)for(const e of t(n)){
const t=s.get(e);t?t.push(n):s.set(e,[n])}return s}}),5203:((e,t,s)=>{"use strict";s.r(t),s.d(t,{module0:()=>n,module1:()=>i,module2:()=>r,module3:()=>o,
module4:()=>a,module5:()=>c});var n=s(6322),i=s(8465),r=s(3239),o=s(1753),a=s(8091),c=s(5350)})};
