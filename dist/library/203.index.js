exports.id=203,exports.ids=[203],exports.modules={1444:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(5355));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
380:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(8651));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),9285:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(48))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),184:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(5082));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
2139:((e,t,s)=>{let n;const i=()=>(s(2398)(),s(9436));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),2398:((e,t,s)=>{
e.exports=()=>s.e(348).then(s.bind(s,6348))}),6398:((e,t,s)=>{let n;const i=()=>(s(1669)(),s(5938));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
5324:((e,t,s)=>{let n;const i=()=>(s(1669)(),s(2173));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),1669:((e,t,s)=>{
e.exports=()=>s.e(565).then(s.bind(s,9565))}),7076:((e,t,s)=>{let n;const i=()=>(s(9011)(),s(3264));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
2788:((e,t,s)=>{let n;const i=()=>(s(8622)(),s(594));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),7303:((e,t,s)=>{let n;const i=()=>(s(8622)(),s(2595))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),3878:((e,t,s)=>{let n;const i=()=>(s(8622)(),s(1036));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
4913:((e,t,s)=>{let n;const i=()=>(s(8622)(),s(215));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),904:((e,t,s)=>{let n;const i=()=>(s(8622)(),s(1921))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8622:((e,t,s)=>{e.exports=()=>s.e(410).then(s.bind(s,2410))}),5745:((e,t,s)=>{let n;const i=()=>(s(7242)(),
s(4815));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),4888:((e,t,s)=>{let n;const i=()=>(s(7242)(),s(3305));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]
})}),7242:((e,t,s)=>{e.exports=()=>s.e(150).then(s.bind(s,2150))}),8442:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(47));e.exports=new Proxy({},{
get:(e,t)=>(n??=i())[t]})}),5739:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(4457));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),2632:((e,t,s)=>{let n
;const i=()=>(s(7193)(),s(4954));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),6193:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(8655))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8470:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(4488));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
2855:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(7047));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),5012:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(7984))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),2717:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(6159));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
5890:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(3941));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),7091:((e,t,s)=>{let n;const i=()=>(s(7193)(),s(5711))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),7193:((e,t,s)=>{e.exports=()=>s.e(89).then(s.bind(s,5089))}),9361:((e,t,s)=>{let n;const i=()=>(s(8353)(),
s(3141));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8184:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(2138));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]
})}),9867:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(3910));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),826:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(5038))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),4734:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(7810));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
3660:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(734));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8773:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(8527))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),9962:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(7285));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
3451:((e,t,s)=>{let n;const i=()=>(s(8353)(),s(9431));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8353:((e,t,s)=>{
e.exports=()=>s.e(481).then(s.bind(s,9481))}),7930:((e,t,s)=>{let n;const i=()=>(s(9577)(),s(7990));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
1675:((e,t,s)=>{let n;const i=()=>(s(9577)(),s(3418));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),9577:((e,t,s)=>{
e.exports=()=>s.e(603).then(s.bind(s,3603))}),5284:((e,t,s)=>{let n;const i=()=>(s(979)(),s(4288));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
5725:((e,t,s)=>{let n;const i=()=>(s(979)(),s(8791));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8870:((e,t,s)=>{let n;const i=()=>(s(979)(),s(9235))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),979:((e,t,s)=>{e.exports=()=>s.e(59).then(s.bind(s,4059))}),663:((e,t,s)=>{let n;const i=()=>(s(9997)(),
s(8465));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),7188:((e,t,s)=>{let n;const i=()=>(s(9997)(),s(3239));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]
})}),7643:((e,t,s)=>{let n;const i=()=>(s(4292)(),s(1406));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),4154:((e,t,s)=>{let n;const i=()=>(s(4292)(),s(6125))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),3457:((e,t,s)=>{let n;const i=()=>(s(4292)(),s(8860));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
5432:((e,t,s)=>{let n;const i=()=>(s(4292)(),s(3130));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),8679:((e,t,s)=>{let n;const i=()=>(s(4292)(),s(4383))
;e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),9142:((e,t,s)=>{let n;const i=()=>(s(4292)(),s(4808));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),
2349:((e,t,s)=>{let n;const i=()=>(s(4292)(),s(5832));e.exports=new Proxy({},{get:(e,t)=>(n??=i())[t]})}),4292:((e,t,s)=>{
e.exports=()=>s.e(618).then(s.bind(s,9618))}),2186:((e,t,s)=>{"use strict";0;var n=s(624),i=s(9602),r=s(9636),o=s(6737)
;class Client extends r.V${connection;#e=0;#t=16;#s=[];constructor(e,t){super(t),this.connection=e,e.multiplexed.then(()=>{this.#t=100,this.#n()})}get name(){
return this.connection.server}dropIdleSockets(){this.connection.dropIdleSockets()}async json(e,t){
this.#e<this.#t?this.#e++:await new Promise(e=>this.#s.push(e));try{return t.signal.throwIfAborted(),await(0,o.o_)(await this.#i(e,t),t)}catch(e){
throw e instanceof n.v&&["server","unreachable"].includes(e.type)&&!t.signal.aborted&&(this.#t=16),e}finally{this.#e--,this.#n()}}#n(){
for(const e of this.#s.splice(0,Math.max(0,this.#t-this.#e)))this.#e++,e()}async#i(e,t){const{doubtMs:s,signal:n}=t
;if(void 0===s)return this.connection.get(e,t);const[r,o]=[new AbortController,new AbortController];(async()=>{for(;;){if(await(0,i.v7)(s,r.signal),
r.signal.aborted)return;this.dropIdleSockets(),this.connection.get(e,{...t,signal:r.signal,idleMs:s}).then(({status:e})=>{429!==e&&o.abort()},()=>{})}})();try{
return await this.connection.get(e,{...t,signal:AbortSignal.any([n,o.signal])})}finally{r.abort()}}}class ApiReading extends r.zK{};t.B=ApiReading,t.K=Client}),1753:((e,t,s)=>{"use strict"
;s.r(t),0;var n=s(9636),i=s(6283),r=s(2186),o=s(6322),a=s(5763),c=s(8706),d=s(624),u=s(9602),l=s(6737)
;const h=["v2","v2beta1"].map(e=>`application/json;g=apidiscovery.k8s.io;v=${e};as=APIGroupDiscoveryList`).concat("application/json").join(",")
;function f(e,t,s,n){const i=(0,c.$6)(e,"responseKind","kind")||(0,c.$6)(e,"kind"),r=(0,c.$6)(e,"resource")||(0,c.$6)(e,"name"),o=(0,
c.$6)(e,"singularResource")||(0,c.$6)(e,"singularName");return{group:t,version:s,kind:i,plural:r,names:[i.toLowerCase(),r,o].filter(Boolean),shortNames:(0,
c.gT)(e,"shortNames").map(String),categories:(0,c.gT)(e,"categories").map(String),namespaced:"Namespaced"===(0,c.$6)(e,"scope")||!0===(0,c.at)(e,"namespaced"),
hasStatusSubresource:n.includes("status")}}function p(e){return(0,c.gT)(e,"items").flatMap(e=>(0,c.gT)(e,"versions").map(t=>{const[s,n]=[(0,
c.$6)(e,"metadata","name"),(0,c.$6)(t,"version")];if("Stale"===(0,c.$6)(t,"freshness"))return{group:s,version:n};const i=(0,c.gT)(t,"resources").map(e=>{
const t=(0,c.gT)(e,"subresources").map(e=>(0,c.$6)(e,"subresource"));return f(e,s,n,t)});return{group:s,version:n,resources:i}}))}class Discovery extends r.B{
grant={url:"/apis"};catalog=o.BUILT_IN;#r;async read(e){const[t,s]=await Promise.all([this.#r??this.#o("/api",e),this.#o("/apis",e)]);this.#r=t
;const n=this.catalog,i=[...t,...s],r=i.flatMap(({group:e,version:t,resources:s})=>s??n.resources.filter(s=>s.group===e&&s.version===t)),o=i.filter(({resources:e})=>!e).map(({group:e})=>e)
;this.loaded&&JSON.stringify([r,o])===JSON.stringify([n.resources,n.unavailableGroups])||(this.catalog=new a.WC(r,o),this.publishAll())}async keepUp(e){do{
await(0,u.v7)(this.remote.pollIntervalMs,e)}while(!e.aborted&&0===this.uses.required)}async#o(e,t){const s=await this.remote.json(e,{...t,accept:h});switch((0,
c.$6)(s,"kind")){case"APIGroupDiscoveryList":return p(s);case"APIVersions":return Promise.all((0,c.gT)(s,"versions").map(e=>this.#a("",String(e),t)))
;case"APIGroupList":return Promise.all((0,c.gT)(s,"groups").flatMap(e=>(0,c.gT)(e,"versions").map(s=>this.#a((0,c.$6)(e,"name"),(0,c.$6)(s,"version"),t))))
;default:throw new d.v("server",`${this.remote.connection.server} does not answer as a Kubernetes API server.`)}}async#a(e,t,s){try{const n=(0,a.lV)({group:e,
version:t}),i=(0,c.gT)(await this.remote.json(n,{...s,accept:"application/json"}),"resources"),r=new Set(i.map(e=>(0,c.$6)(e,"name"))),o=i.filter(e=>!(0,
c.$6)(e,"name").includes("/")).map(s=>f(s,e,t,r.has(`${(0,c.$6)(s,"name")}/status`)?["status"]:[]));return{group:e,version:t,resources:o}}catch(s){if(e&&(0,
l.vu)(s,403,404,500,502,503,504))return{group:e,version:t};throw s}}}const m=e=>!0===(0,c.at)(e,"x-kubernetes-preserve-unknown-fields");function g(e){
const t=Object.keys((0,c.$5)(e,"properties")).length>0||(0,c.at)(e,"additionalProperties");return"object"===(0,c.$6)(e,"type")&&!t&&!m(e)}function v(e){
const t=(0,c.at)(e,"properties","status");return void 0!==t?g(t)?"none":"declared":m(e)||void 0===(0,c.at)(e,"properties")?"open":"none"}
class Schema extends r.B{grant;#c=new Map;#d=new Set;constructor(e,t){super(e),this.grant={url:`/openapi/v3${t}`}}
statusOf({group:e,kind:t,hasStatusSubresource:s}){this.#d.add(`${e}/${t}`);const n=this.#c.get(`${e}/${t}`);return"open"===n&&s?"declared":n}async read(e){
const t=await this.remote.json(this.grant.url,{...e,accept:"application/json"});for(const e of Object.values((0,
c.$5)(t,"components","schemas")))for(const t of(0,c.gT)(e,"x-kubernetes-group-version-kind"))this.#c.set(`${(0,c.$6)(t,"group")}/${(0,c.$6)(t,"kind")}`,v(e))
;this.publishAll()}async keepUp(e){do{await(0,u.v7)(this.remote.pollIntervalMs,e)}while(!e.aborted&&[...this.#d].every(e=>this.#c.has(e)))}}
var w=s(2305),b=s(1687),y=s(8465),k=s(3239);const $=/^\{[^[]{0,1000}?"continue":"([\w-]+)"/;async function x(e,t,s,n){const i=(0,
k.acceptFor)(t,"PartialObjectMetadataList");function r(n,r=s.signal){let o=()=>{};const a=new Promise(e=>o=e),c=(0,k.listPath)(t,{limit:s.pageSize??500,
continue:n}),d=e.json(c,{...s,signal:r,accept:i,onStart:o});return d.catch(()=>{o("")}),{token:n,start:a,page:d}}const o=new AbortController;try{
for(let e=r("");;){const t=s.oneByOne?void 0:$.exec(await e.start)?.[1],i=t?r(t,AbortSignal.any([s.signal,o.signal])):void 0,a=await e.page.then(e=>(n(e),(0,
c.$6)(e,"metadata","continue")));if(!a)return;e=i?.token===a?i:r(a)}}finally{o.abort(null)}}const S=e=>1e3*process.uptime()-e>=3e4,M=e=>(0,
c.$6)(e,"metadata","resourceVersion");class Feed extends r.B{scope;grant;index=new y.ObjectIndex;isLive=!0;tooWide=!1;#u;#l;#h="";#f;#p=!0;#m=-1/0;#g=-1/0;#v=0
;constructor(e,t,s){super(e);const{resource:n,namespace:i,name:r}=t;this.scope=t,this.grant={group:n.group,plural:n.plural,namespace:i,name:r},this.#u=s,
this.#l=(0,a.uO)(n)}get isOnTrial(){return void 0!==this.#u.maxObjects&&!this.loaded&&!this.fault}relyOnAbsence(){
this.#f&&this.noteChange(this.#f.version,this.#f.seenAt)}async read(e){try{this.#w(await this.#b(e))}catch(e){if(!(e instanceof l.E2))throw this.#y(e)
;this.tooWide=!0,this.stop()}}#w(e){const t=this.index.byName,s=[...t.keys()].filter(t=>!e.has(t)),n=[...e].filter(([e,s])=>t.get(e)!==s);this.size=e.size,
this.snapshot=this.#p&&Number(this.#h)||-1/0;const i={version:Number.isFinite(this.snapshot)?this.snapshot:1/0,seenAt:1e3*process.uptime()};this.#f??=i,
s.length>0&&this.noteChange(i.version);const r=n.reduce((e,[,t])=>Math.max(e,Number(M(t))||1/0),0);n.length>0&&this.noteChange(r)
;for(const e of s)this.#k(e,void 0);for(const[e,t]of n)this.#k(e,t)}#y(e){return(0,l.vu)(e,404)?(this.#u.onUnserved(),
new d.v("backend",`the cluster does not serve ${this.scope.resource.plural} of ${this.#l}`)):(0,
l.vu)(e,405)?new d.v("fatal",`Objects of kind ${this.scope.resource.kind} cannot be read.`):e}async#b(e){const{name:t}=this.scope
;if(void 0===t)return this.#$(e);if(this.#p||=S(this.#m),this.#p)try{return await this.#$(e)}catch(e){if(!(0,l.vu)(e,400,403,405))throw e
;this.#m=1e3*process.uptime()}this.#p=!0;const s=await this.#i(t,e);return this.#p=!1,s}async#$(e){
const t=new Map,{maxObjects:s=1/0,maxLength:n,pageSize:i}=this.loaded?{}:this.#u,r={...e,maxLength:n,pageSize:i,oneByOne:s<1/0||this.loaded}
;return await x(this.remote,this.scope,r,e=>{if(!Object.hasOwn(e,"items"))throw new d.v("server","The server answered a list without items.");for(const s of(0,
c.gT)(e,"items"))(0,c.Ce)(s)&&t.set((0,y.topicOf)(s),this.#x(s));this.#h=M(e);const n=t.size+((0,c.tk)(e,"metadata","remainingItemCount")??0);if((0,
c.$6)(e,"metadata","continue")&&n>s)throw new l.E2}),t}async#i(e,t){try{const s=(0,k.acceptFor)(this.scope,"PartialObjectMetadata"),n=await this.remote.json((0,
k.objectPath)(this.scope,e),{...t,accept:s});if(!(0,c.Ce)(n.metadata))throw new d.v("server","The server answered with an object without metadata.")
;return new Map([[(0,y.topicOf)(n),this.#x(n)]])}catch(e){if((0,l.vu)(e,404)&&(0,c.at)(e.details,"details","name"))return new Map;throw e}}async keepUp(e){
if(!this.#p||!S(this.#g)||!this.#h)return super.keepUp(e);try{for(;await this.#S(e);)if(this.#v=0,!await this.rest(e))return
;throw new d.v("server","A watch ended as soon as it began.")}catch(t){if(e.aborted||!(t instanceof d.v))throw t;if((0,
l.vu)(t,403,405))return this.#g=1e3*process.uptime(),super.keepUp(e);await(0,u.v7)(this.retryDelayMs(++this.#v,t),e)}}async#S(e){
const t=1e3*process.uptime(),s=(0,k.listPath)(this.scope,{watch:"true",resourceVersion:this.#h,allowWatchBookmarks:"true",timeoutSeconds:5}),i=(0,
k.acceptFor)(this.scope,"PartialObjectMetadata");return await(0,l.Mx)(await this.remote.connection.get(s,{accept:i,signal:e,idleMs:n.h}),e=>{this.#M((0,
c.$6)(e,"type"),(0,c.$5)(e,"object"))}),1e3*process.uptime()-t>1e3}#M(e,t){if("ERROR"===e)throw new l.P_((0,c.tk)(t,"code")??500,t)
;if(!M(t))throw new d.v("server","A watch event has no version.");this.#h=M(t),"BOOKMARK"!==e&&(this.#k((0,y.topicOf)(t),this.#x(t)),"DELETED"===e&&this.#k((0,
y.topicOf)(t),void 0),this.remote.wake())}#x(e){const t=this.index.byName.get((0,y.topicOf)(e));return t&&M(e)&&M(e)===M(t)&&(0,b.kz)(e)===(0,b.kz)(t)?t:((0,
w.IB)(e),Object.assign(e,{apiVersion:this.#l,kind:this.scope.resource.kind}))}#k(e,t){const s=this.index.byName.get(e)
;if(s!==t)for(const n of this.index.put(e,t))this.publish(n,s,t)}}const j=2e6,O={maxObjects:50,pageSize:50,maxLength:j},A=["CustomResourceDefinition","Secret"]
;function R(e){return Object.entries(e??{}).map(([e,t])=>`${e}=${t}`).sort().join(",")}function P({name:e,labels:t,owner:s,isGuess:n}){
return n?"?":void 0!==s?"^":void 0===e?R(t):`/${e}`}class FeedPool{scope;#j;#O=new Map;#A=new Map;#R;#P;#C;#I;constructor(e,t){this.scope=e,this.#j=t,
this.#I=!A.includes(e.resource.kind)||!0===e.metadataOnly}get whole(){return this.#O.get("")}get widest(){return this.whole??this.#P}get isEmpty(){
return 0===this.#O.size&&!this.#R&&!this.#P&&!this.#C}get#T(){return[this.#R,this.whole,this.#P,this.#C].find(e=>e?.loaded&&!e.tooWide)}get#z(){return{
maxObjects:500,maxLength:this.scope.metadataOnly?j:1/0}}find(e){const t=P(e);if(""===t)return this.whole;if("^"===t)return this.#T??this.widest
;const s=this.#T??this.#O.get(t);if(s)return s;for(const e of[this.#R,this.whole])if(e){
if(!e.tooWide&&"forbidden"!==e.fault?.type&&"fatal"!==e.fault?.type)return e;this.#I=!1}return this.#C?.isOnTrial?this.#C:void 0}consolidate(){
if(this.#T)for(const[e,t]of this.#O)""!==e&&(this.#O.delete(e),t.publishAll())}want(e){return this.#A.set(P(e),e),this}open(){
this.#A.delete("?")&&0===this.#A.size&&this.isEmpty&&(this.#C=this.#j(this.scope,O)),this.#A.has("")&&!this.whole&&this.#O.set("",this.#j(this.scope))
;const e=this.#A.delete("^")&&!this.find(i.dv)?this.#z:void 0,t=[...this.#A].filter(([,e])=>!this.find(e));this.#A.clear();const s=this.#O.size+t.length
;if(t.length>0&&s>3&&this.#I)return this.#R=this.#j(this.scope,{maxObjects:Math.max(50*s,e?.maxObjects??0),maxLength:Math.max(1e5*s,e?.maxLength??j)}),
void(e&&(this.#P=this.#R));e&&(this.#P=this.#j(this.scope,e));for(const[e,{name:s,labels:n}]of t){
const t=[this.scope.labelSelector,void 0===s&&R(n)].filter(Boolean).join(",");this.#O.set(e,this.#j({...this.scope,name:s,labelSelector:t}))}}forget(e){
for(const[t,s]of this.#O)e.has(s)&&this.#O.delete(t);e.has(this.#R)&&(this.#R=void 0),e.has(this.#C)&&(this.#C=void 0),
e.has(this.#P)&&!this.#P?.tooWide&&(this.#P=void 0)}}var C=s(6049);const I=({resource:e,metadataOnly:t})=>`${(0,a.uO)(e)}/${e.plural}${t?"/metadata":""}`
;class Cluster extends r.K{id;#L;discovery=new Discovery(this);#F=new Map;#U=new Map;#N=new Map;#G=new Map;#B=new Map;constructor(e,t,s,n){super(t,s),this.id=e,
this.#L=n}knows(e){return!this.#L&&e.every(o.isBuiltIn)}discover(){return this.readings.has(this.discovery)?this.discovery:this.discovery.start()}pathStatus(e){
const t=this.#G.get(e)??new C.Wm(this,e).start();return this.#G.set(e,t),t}schema(e){const t=(0,a.lV)(e),s=this.#B.get(t)??new Schema(this,t).start()
;return this.#B.set(t,s),s}pool(e){const{resource:t,namespace:s,labelSelector:n="",fieldSelector:i=""}=e,r=`${I(e)}\n${s}\n${n}\n${i}`,o=this.#F.get(r)
;if(o)return o;const a=()=>{this.discovery.fault||this.discover().refresh(1e3*process.uptime()-this.pollIntervalMs)},c=new FeedPool(e,(e,t)=>new Feed(this,e,{
...t,onUnserved:a}).start());return this.#F.set(r,c),(n||i||t.namespaced&&!s)&&this.#U.set(I(e),[...this.#U.get(I(e))??[],c]),c}setHolding(e,t){
return this.#U.get(I(e))?.find(({widest:e})=>e?.index.byName.has(t))?.widest}#D(){
const e=[...this.readings].filter(e=>e instanceof Feed).filter(({scope:e})=>e.namespace),t=t=>e.filter(({scope:e})=>I(e)===t);for(const{scope:s,fault:n}of e){
const{resource:e,metadataOnly:r}=s;if(!(0,l.vu)(n,429)||"Secret"===e.kind||this.#N.has(I(s)))continue
;if(new Set(t(I(s)).map(e=>e.scope.namespace)).size<=3)continue;const o=this.pool({resource:e,namespace:"",metadataOnly:r}).want(i.dv);o.open(),
this.#N.set(I(s),o)}for(const[e,s]of this.#N)if(s?.widest?.loaded){this.#N.set(e,void 0);for(const s of t(e))s.publishAll()}}#V(e){
this.reached||[...this.readings].some(t=>t.inOutage&&e-t.faultSince>=n.h)&&this.discover()}closeUnused(e){this.#V(e),this.#D()
;for(const e of this.#F.values())e.consolidate()
;const t=e=>e instanceof Feed||e instanceof Schema&&!e.loaded,s=new Set([...this.readings].filter(s=>t(s)&&!s.used&&e-s.unusedSince>1e4));if(0!==s.size){
for(const e of s)e.stop(),this.readings.delete(e);for(const[e,t]of this.#B)s.has(t)&&this.#B.delete(e);for(const[e,t]of this.#F)t.forget(s),
t.isEmpty&&this.#F.delete(e);for(const[e,t]of this.#U)this.#U.set(e,t.filter(e=>!e.isEmpty))}}};t.Cluster=Cluster}),6322:((e,t,s)=>{"use strict";s.r(t),0;function n(e,t,s){const[n="",i=""]=e.split("/"),[r="",...o]=t.split(/[:,]/),a=r.toLowerCase(),c=`${a.replace(/s$/,"se").replace(/y$/,"ie")}s`
;return{group:n,version:i,kind:r,plural:c,names:[a,c],shortNames:o,categories:[],namespaced:s}}const i=new(s(5763).WC)(Object.entries({"/v1":{
namespaced:"ConfigMap:cm Event:ev LimitRange:limits PersistentVolumeClaim:pvc Pod:po ReplicationController:rc ResourceQuota:quota Secret Service:svc ServiceAccount:sa",
global:"Namespace:ns Node:no PersistentVolume:pv"},"admissionregistration.k8s.io/v1":{global:"MutatingWebhookConfiguration ValidatingWebhookConfiguration"},
"apiextensions.k8s.io/v1":{global:"CustomResourceDefinition:crd,crds"},"apiregistration.k8s.io/v1":{global:"APIService"},"apps/v1":{
namespaced:"ControllerRevision DaemonSet:ds Deployment:deploy ReplicaSet:rs StatefulSet:sts"},"autoscaling/v2":{namespaced:"HorizontalPodAutoscaler:hpa"},
"batch/v1":{namespaced:"CronJob:cj Job"},"discovery.k8s.io/v1":{namespaced:"EndpointSlice"},"networking.k8s.io/v1":{
namespaced:"Ingress:ing NetworkPolicy:netpol",global:"IngressClass"},"policy/v1":{namespaced:"PodDisruptionBudget:pdb"},"rbac.authorization.k8s.io/v1":{
namespaced:"Role RoleBinding",global:"ClusterRole ClusterRoleBinding"},"scheduling.k8s.io/v1":{global:"PriorityClass:pc"},"storage.k8s.io/v1":{
global:"StorageClass:sc"}}).flatMap(([e,{namespaced:t,global:s}])=>[...(t?.split(" ")??[]).map(t=>n(e,t,!0)),...(s?.split(" ")??[]).map(t=>n(e,t,!1))]),[])
;function r(e){if("string"!=typeof e)return void 0!==i.find(e);const t=({group:t,version:s})=>e.toLowerCase().endsWith(`.${t||s}`)
;return i.candidates(e).some(s=>!e.includes(".")||t(s))};t.BUILT_IN=i,t.isBuiltIn=r}),5763:((e,t,s)=>{"use strict";0
;var n=s(6847),i=s(1687),r=s(2923);function o({group:e,version:t}){return e?`${e}/${t}`:t}function a(e){return`${e.group?"/apis":"/api"}/${o(e)}`}
const c=/^(|apps|autoscaling|batch|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/
;class Catalog{resources;unavailableGroups;#E=new i.P4;#W=new Map;constructor(e,t){this.resources=e,this.unavailableGroups=t
;for(const t of e)this.#E.set(t,[...this.#E.get(t)??[],t])}find(e,t){const s=this.#E.get(e);return(t?s?.find(e=>e.version===t):void 0)??s?.[0]}candidates(e){
const t=this.#W.get(e);if(t)return t
;const[s="",...n]=e.toLowerCase().split("."),r=n.join("."),o=this.resources.filter(({names:e,shortNames:t})=>e.includes(s)||t.includes(s)),a=o.filter(({group:e,version:t})=>[e,`${t}.${e}`,e?"":t].includes(r)),c=""===r?o:a.length?a:o.filter(({group:e})=>e.startsWith(r)),d=c.filter((e,t)=>c.findIndex(t=>(0,
i._V)(t)===(0,i._V)(e))===t);return this.#W.set(e,d),d}resolve(e){const t=this.candidates(e);if(0===t.length&&this.#K(e),t.length<=1)return t[0]
;const s=t.find(({group:e})=>c.test(e));if(s)return s;const i=t.map(({plural:e,group:t})=>`${e}.${t}`).join(", ")
;throw new n.dz(`"${e}" names more than one kind on this cluster. Write one of: ${i}.`)}#K(e){
const t=new Set(this.resources.filter(t=>t.categories.includes(e.toLowerCase())).map(i._V));if(0===t.size)return;const s=[...t].slice(0,5).join(",")
;throw new n.dz(`"${e}" is a category, not a kind. Name the kinds that you mean, such as ${s}.`)}nearestSpelling(e){
const t=this.resources.flatMap(({names:t,shortNames:s,group:n})=>[...t,...s].map(t=>e.includes(".")&&n?`${t}.${n}`:t));return(0,r.pA)(e,t)}};t.WC=Catalog,t.lV=a,t.uO=o}),8465:((e,t,s)=>{
"use strict";s.r(t),0;var n=s(1687),i=s(9636),r=s(6283);const o=(e,t)=>`${e}/${t}`,a=e=>o((0,
n.N6)(e),(0,n.Vb)(e)),c=(e,t)=>`${e}=${t}`,d=e=>`owner ${e}`,u=(0,r.gY)(n.iP);class ObjectIndex{byName=new Map;#H=new Set;#_=new Map;#q;#Q=!1;put(e,t){
const s=this.byName.get(e);t?this.byName.set(e,t):this.byName.delete(e),this.#q=void 0;const r=[e,i.Qz];for(const e of this.#H)s&&r.push(this.#J(s,e)),
t&&r.push(this.#X(t,e));return this.#Q?[...r,...[s,t].flatMap(e=>e?(0,n.iP)(e).map(d):[])]:r}ownedBy(e){return e===r.dv.owner?this.labelled({}):(this.#Q=!0,{
topic:d(e),objects:u(this.labelled({}).objects,e)})}labelled(e){const t=Object.entries(e);let s,r=i.Qz;for(const[e,n]of t.slice(0,8)){
if(!this.#H.has(e))for(const t of this.byName.values())this.#X(t,e);this.#H.add(e);const t=this.#_.get(c(e,n))??new Set;(!s||t.size<s.size)&&([r,s]=[c(e,n),t])}
return s?{topic:r,objects:[...s].filter(e=>t.every(([t,s])=>(0,n.Wy)(e,t)===s))}:{topic:r,objects:this.#q??=[...this.byName.values()]}}#X(e,t){const s=c(t,(0,
n.Wy)(e,t));return this.#_.set(s,(this.#_.get(s)??new Set).add(e)),s}#J(e,t){const s=c(t,(0,n.Wy)(e,t)),i=this.#_.get(s);return i?.delete(e),
0===i?.size&&this.#_.delete(s),s}};t.ObjectIndex=ObjectIndex,t.nameTopic=o,t.topicOf=a}),3239:((e,t,s)=>{"use strict";s.r(t),0;var n=s(5763)
;const i=/^(?:[a-z\d](?:[\w.-]{0,61}[a-z\d])?)?$/i,r=/^(?=.{1,253}\/)[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*\//;function o(e={}){
return Object.entries(e).every(([e,t])=>{const s=e.replace(r,"");return""!==s&&i.test(s)&&i.test(t)})}const a=e=>`metadata.name=${e.replace(/[\\,=]/g,"\\$&")}`
;function c({resource:e,namespace:t}){const s=t&&`/namespaces/${encodeURIComponent(t)}`;return`${(0,n.lV)(e)}${s}/${encodeURIComponent(e.plural)}`}
function d(e,t){return`${c(e)}/${encodeURIComponent(t)}`}function u(e,t){const s=e.name&&a(e.name),n=Object.entries({labelSelector:e.labelSelector,
fieldSelector:[e.fieldSelector,s].filter(Boolean).join(","),...t}).flatMap(([e,t])=>t?[`${e}=${encodeURIComponent(t)}`]:[]);return`${c(e)}?${n.join("&")}`}
function l(e,t){return e.metadataOnly?`application/json;as=${t};g=meta.k8s.io;v=v1,application/json`:"application/json"};t.acceptFor=l,t.canBeLabels=o,t.listPath=u,t.nameSelector=a,t.objectPath=d}),6049:((e,t,s)=>{"use strict";0;var n=s(8706),i=s(2186),r=s(6737)
;const o=/^\/api\/v1\/(?:namespaces\/([^/]+)\/)?(services|pods|nodes)\/([^/]+)\/proxy(?:[/?]|$)/;function a(e){const[,t="",s,n]=o.exec(e)??[];return s?{
group:"",plural:`${s}/proxy`,namespace:t,name:n}:{url:e.replace(/\?.*/s,"")}}class PathStatus extends i.B{grant;#Z;status=0;constructor(e,t){super(e),this.#Z=t,
this.grant=a(t)}async read(e){const t=await this.remote.connection.get(this.#Z,{...e,accept:"*/*"});if(401===t.status||403===t.status){const e=await(0,r.Of)(t)
;if("Status"===(0,n.$6)(e.details,"kind"))throw e}else{const e=t.body[Symbol.asyncIterator]();await e.next(),await(e.return?.())}
t.status!==this.status&&(this.noteChange(1/0),this.status=t.status,this.publishAll())}}const c=3e3,d=262144
;function u({namespace:e,pod:t,container:s,previous:n},i){const r=new URLSearchParams({container:s,previous:String(n),...i})
;return`/api/v1/namespaces/${encodeURIComponent(e)}/pods/${encodeURIComponent(t)}/log?${r.toString()}`}async function l(e,t,s){const n=u(t,{tailLines:String(s),
limitBytes:String(d)}),i={accept:"*/*",signal:AbortSignal.timeout(c),idleMs:c},o=e=>({...t,lines:[`(the log could not be read: ${e})`],isUnread:!0});try{
const s=await e.get(n,i),a=await(0,r.b6)(s);if(403===s.status)return o('it takes "get" on pods/log')
;const c=/^\s*$|^unable to retrieve container logs/.test(a)||void 0;return 200===s.status?{...t,lines:a.trimEnd().split(/\r?\n/),isUnread:c
}:o(`HTTP ${s.status}`)}catch{return o("no answer in time")}};t.Tw=u,t.Ty=l,t.Wm=PathStatus}),6737:((e,t,s)=>{"use strict";0;var n=s(8706),i=s(624);const r=419430400;class Refusal extends i.v{status;details;constructor(e,t,s){const i=(0,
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
if(s.trim())throw new i.v("server","A watch ended inside an event.")};t.E2=Oversize,t.Mx=f,t.Of=l,t.P_=Refusal,t.b6=d,t.o_=h,t.vu=a}),9816:((e,t,s)=>{"use strict";0
;var n=s(1687),i=s(9636),r=s(3798),o=s(663),a=s(7188);function c(e,t,s){const{fields:n,metadataOnly:i,...r}=s,{name:o,labels:c}=r,d={resource:e,
namespace:e.namespaced?t:"",fieldSelector:n,metadataOnly:i};return void 0!==o&&e.namespaced&&""===t?[{...d,fieldSelector:[n,(0,
a.nameSelector)(o)].filter(Boolean).join(",")},{labels:c}]:[d,r]}const d=({name:e,labels:t})=>""===e||!(0,a.canBeLabels)(t);class ClusterView{#Y;#ee;#te
;constructor(e,t){this.#Y=e,this.#ee=t}get(e,t,s){return this.list(e,t,{name:s})[0]}list(e,t,s={}){return this.#se(e,t,s,!0)??[]}peek(e,t,s={}){
return this.#se(e,t,s,!1)}prefetch(e,t,s={}){const n=((0,r.isBuiltIn)(e)?this.#Y.discovery:this.#Y.discover()).catalog.find(e);if(!n||d(s)||this.#ne(n))return
;const[i,a]=c(n,t,s);if(void 0!==a.name&&this.#Y.setHolding(i,(0,o.nameTopic)(i.namespace,a.name)))return;const u=this.#Y.pool(i),l=u.find(a)
;l?l.isOnTrial&&this.#ee.expect(l):this.#ee.anticipate(()=>u.want(a))}hasPassed(e){return this.#ee.hasPassed(e)}statusSchema(e){const t=this.catalog()?.find(e)
;if(!t)return;const s=this.#Y.schema(t);return this.#ee.glance(s),s.statusOf(t)}prefetchSchema(e){const t=this.#Y.discovery.catalog.find(e)
;!1===t?.hasStatusSubresource&&this.#ee.anticipate(()=>({open:()=>this.#Y.schema(t)}))}catalog(e=!0){const t=this.#Y.discover()
;return t.loaded?this.#ee.glance(t):this.#ee.use(t,i.Qz,e),t.loaded?t.catalog:void 0}catalogFor(e,t=!0){
return this.#Y.knows(e)?this.#Y.discovery.catalog:this.catalog(t)}missKind(){this.#ee.use(this.#Y.discover(),i.Qz,!0)}status(e){const t=this.#Y.pathStatus(e)
;return this.#ee.use(t,i.Qz,!0)?t.status:void 0}read(e,t,s=!0,n){if(this.#ne(e.resource)&&!n)return;const i=void 0===t.name?void 0:(0,
o.nameTopic)(e.namespace,t.name),r=(void 0===i?void 0:this.#Y.setHolding(e,i))??this.#ie(e,t,s);let a;if(r&&void 0!==i){const e=r.index.byName.get(i)
;this.#ee.use(r,i,s)&&(a=e?[e]:[])}else if(r&&!r.tooWide){const{topic:e,objects:i}=void 0===t.owner?r.index.labelled(t.labels??{}):r.index.ownedBy(t.owner)
;this.#ee.use(r,e,s,n)&&(a=i)}else r&&void 0!==t.owner&&t.isSet&&(a=this.#re(e,t.owner));return"backend"===r?.fault?.type&&this.catalog(s),
s&&(n||t.isSet||0===a?.length)&&r?.relyOnAbsence(),this.#ee.loading&&(this.#te=e.resource),a}#se(e,t,s,n){if(this.#ne(e))return;const i=this.catalogFor([e],n)
;!i&&this.#ee.loading&&(this.#te=e);const r=i?.find(e);return r?d(s)?[]:this.read(...c(r,t,s),n):(i&&n&&this.missKind(),i&&[])}#re(e,t){const s=this.#ie({...e,
metadataOnly:!0},{},!1);if(!s)return;const{topic:i,objects:r}=s.index.ownedBy(t);if(!this.#ee.use(s,i,!1))return;const o=r.map(t=>this.read({...e,namespace:(0,
n.N6)(t)},{name:(0,n.Vb)(t)},!1));return o.every(e=>void 0!==e)?o.flat():void 0}#ne(e){return void 0!==this.#te&&(0,n._V)(this.#te)!==(0,n._V)(e)}#ie(e,t,s){
const n=this.#Y.pool(e),i=n.find(t);return i||this.#ee.demand({want:()=>n.want(t),reading:()=>n.find(t),required:s}),i}};t.M=ClusterView}),7337:((e,t,s)=>{"use strict";0;var n=s(7884),i=s(5284),r=s(1687),o=s(107),a=s(2452),c=s(6833)
;const d=({member:e,declarations:t})=>e&&t.length>0&&t.every(e=>e.isOptional);function u(e,t){
const s=`The namespace ${t} does not exist, so all in it counts as deleted. Check its name.`;return(0,i.isMissingNamespace)(t,e)?s:void 0}
function l({cluster:e,ref:t,expectation:s,history:d},l,h,{member:f}){if(!l){if(d.existed)return{verdict:(0,o.Gc)("deleted")}
;const e=u(h,t.namespace),s=f?void 0:(0,i.misspeltAs)(t,h);return{verdict:(0,o.Gc)(s?`does not exist, but ${s} does`:"does not exist"),warning:e}}
if(d.isReplacedBy(l))return{verdict:(0,o.Gc)("deleted, and another of its name was created")};d.note(l,!1);const p=(0,a.m1)(l,s,()=>(0,o.Ub)("still exists"))
;return(0,r.fy)(l)?{verdict:p,object:l,leads:{diagnose:(0,c.NU)(e,e=>(0,n.diagnose)(l,e))}}:{verdict:p}}function h({history:e},t){
const{member:s,declarations:n}=t,i=n.every(({mayBeAbsent:e})=>e)?n[0]?.mayBeAbsent:void 0;return s&&i&&(!e.existed||d(t))?(0,o.Gc)(i):void 0}function f(e,t,s){
const{member:r,declarations:d}=s,{cluster:u,ref:l,expectation:f,history:p}=e,{existed:m}=p,g=(0,o.Ub)(m?"was deleted during the wait":"does not exist yet"),v={
...l,type:"object",kind:l},w=(0,a.Mw)(f)||f.conditions.some(({form:e})=>"create"===e),b=(d.length>0?d:[v]).map(e=>{if(m||w&&!r)return g
;const{verdict:s=g,remains:n}=p.absence({...e,namespace:l.namespace},t)??{};return n&&!w?(0,a.m1)(n,f,()=>s):s}),y=(0,
o.hm)(b)??g,k=d.some(({mayBeMisplaced:e})=>e),$=r?k&&i.diagnoseMisplaced:i.diagnoseMissing,x={diagnose:$?(0,c.NU)(u,e=>$(l,e)):void 0,supplies:(0,
n.definitionOf)(l).supplies?.(void 0,l)};return{verdict:"failed"===y.state||void 0!==y.failsAfterMs?y:h(e,s)??y,leads:x}};t.Bn=f,t.Gt=u,t.dK=d,t.eL=l,t.nf=h}),5170:((e,t,s)=>{"use strict";0;var n=s(533),i=s(107),r=s(6874);const o=({verdict:e,getsNone:t},{sharesAddress:s})=>s&&t?(0,i.Gc)("needs no address"):e;function a(){return{
...(0,r.cS)("set","Address","of the deploy"),judge(e,t){const s=t.peers(),r=s.find(({judgement:e})=>(0,n.GI)(e?.address))?.check.ref;if(r)return{verdict:(0,
i.Gc)(`${r.kind} ${r.name} has one`)};if(s.some(({judgement:e})=>!e))return;if(s.some(({check:e,judgement:t})=>e.cluster&&"ready"!==t?.verdict.state))return{
verdict:(0,i.Gc)("is up to its objects")};return{verdict:(0,i.Ub)("nothing in it gets one: it has no load balancer, and no route to one"),leads:{supplies:[]}}}}
};t.R=a,t._=o}),6874:((e,t,s)=>{"use strict";0;var n=s(1687);const i={expectation:{conditions:[],failWhen:[],images:[],exports:[]},
shallow:!1,key:""},r=(e,t)=>`${e?.id??""} ${(0,n.XF)(t)}`;let o=0;function a(e,t,s,n=""){return{key:String(++o),type:e,ref:{group:"",kind:t,namespace:n,name:s}}
};t.c7=i,t.cS=a,t.cu=r}),3068:((e,t,s)=>{"use strict";0;var n=s(7884),i=s(9448),r=s(1687),o=s(2923),a=s(107),c=s(2452);function d(e,t){
const s=(e,t)=>e.some(({drain:e})=>e===t);return!!s(e,!0)||s(e,"input")&&!s(t,!1)&&"input"}const u=(e,t,s)=>"input"===e?(0,c.hw)(t,(0,r.I)(s)):!0===e
;function l(e,t){const[s]=t.toSorted((e,t)=>(0,r.Vb)(e)<(0,r.Vb)(t)?-1:1);if("ready"!==e.state||!s)return e;const n=(0,i.xO)(s).join(", "),c=(0,
r.fy)(s)?"is shutting down":"has not been told to stop yet",d=(0,r.fy)(s)&&n?`, with the finalizers ${n}`:"";return(0,a.Ub)((0,o.TN)(`${(0,
o.hS)(t.length,"old pod")} left: ${(0,r.Vb)(s)} ${c}${d}`))}function h(e,t,s){return"ready"!==e.state?e:l(e,(0,n.definitionOf)((0,r.I)(t)).oldPods?.(t,s)??[])}
;t.Ou=l,t.eP=u,t.jV=d,t.oB=h}),2452:((e,t,s)=>{"use strict";0
;var n=s(7884),i=s(9448),r=s(8706),o=s(1687),a=s(533),c=s(2923),d=s(107),u=s(7726);function l({conditions:e}){return e.some(({form:e})=>"delete"===e)}
const h=({conditions:e})=>e.some(({form:e})=>"address"===e);function f({conditions:e},t){return 0===e.length||e.some(e=>j(e,t))}function p(e,t){
return f(e,t)||void 0!==m(e.conditions,t)}const m=(e,t)=>(0,n.definitionOf)(t).laggingConditions?.find(t=>e.some(e=>M(e,t)))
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
i.ec)(e);if(u)return u;if(n&&"ready"!==n.state)return n;const l=c.flatMap(t=>x(t,e)??[]),h=l.filter(({holds:e})=>!e);if(h.length>0)return k(O(h),a??s(!0))
;const p=m(c,r),g=p&&(a??s(!0));if(g&&"ready"!==g.state)return{...g,reason:`${p}, but the rollout is not done: ${g.reason}`};const v=a??n;return(0,d.k9)((0,
d.Gc)(O(v?[v,...l]:l)),...v?.warnings??[])}function k(e,t){return"failed"===t.state||void 0!==t.failsAfterMs?{...t,reason:`${t.reason}; ${e}`}:(0,d.Ub)(e)}
function $(e,{failWhen:t}){if(0===t.length||(0,i.ec)(e))return;const s=t.flatMap(t=>x(t,e,!0)??[]).find(({holds:e})=>e);return s&&(0,
d.gz)(`--fail-when holds: ${s.reason}`)}function x(e,t,s=!1){if("test"in e){const{holds:s,reason:n}=e.test(t);return{holds:s,reason:s?n:n+b(t,e.text)}}
if("condition"!==e.form)return;const{type:i,status:r}=e,a=((0,n.definitionOf)((0,o.I)(t)).conditionParts?.(t)??[]).map(({label:e,conditions:s})=>{
const{holds:n,reason:o}=S(i,r,t,s);return{holds:n,reason:`${(0,c.TN)(e)}: ${o}`}});return a.find(({holds:e})=>e===s)??a[0]??S(i,r,t,t)}function S(e,t,s,r){
const a=(0,i.rI)(r,e);if(!a){const t=(0,i.yb)(r).map(e=>e.type),s=t.length>0?`only ${(0,c.ml)(t.join(", "))}`:"nor any other",n=(0,c.au)(e,t);return{holds:!1,
reason:`has no ${e} condition yet, ${s}${n&&`.${n}`}`}}const d=(0,i.rO)(a,(0,o.gS)(s));if(d)return{holds:!1,reason:d}
;const u=a.status.toLowerCase()===t.toLowerCase(),l=(0,i.pu)({...a,message:(0,n.definitionOf)((0,o.I)(s)).messageOf?.(a)??a.message});return{holds:u,
reason:u?l:`expected ${e}=${t}, but ${l}`}}function M(e,t){return"condition"===e.form&&e.type.toLowerCase()===t.toLowerCase()&&"True"===e.status}
function j(e,t){return"ready"===e.form||!0===(0,n.definitionOf)(t).readyAliases?.some(t=>M(e,t))}const O=e=>e.map(({reason:e})=>e).join("; ");t.Gs=h,t.Mw=g,t.hw=p,t.m1=v,t.sK=l,t.v1=w,t.zy=f}),5154:((e,t,s)=>{
"use strict";0;var n=s(7975),i=s(7884),r=s(8706),o=s(1687),a=s(107);const c=e=>({...e,metadata:{...(0,
r.$5)(e,"metadata"),deletionTimestamp:null}}),d=e=>!0===(0,i.definitionOf)((0,o.I)(e)).runsOnce?.(e)&&"pending"!==(0,
i.judgeAlone)(c(e)).state,u=(e,t)=>void 0!==e&&(0,o.kz)(e)===(0,o.kz)(t),l=new Map;class History{#oe;#ae;#ce;#de;#ue;#le=[];#he=!1;#fe=!1;#pe;#me
;constructor(e){this.#oe=e}get existed(){return void 0!==this.#ae}get last(){return this.#ce}get revisions(){return this.#me??l}isReplacedBy(e){
return this.existed&&(0,o.kz)(e)!==this.#ae}note(e,t=!0){if(e===this.#ce||this.#ge(e))return;const s=u(this.#ce,e)?this.#ce:void 0;this.#ae??=(0,o.kz)(e),
this.#ce=e,s||([this.#de,this.#ue,this.#le,this.#he,this.#fe]=[void 0,void 0,[],!1,!1]);!((0,o.fy)(e)&&!this.#oe.hasExpired?.(e)&&!this.#ue&&(!s||(0,
o.fy)(s)))&&this.#oe.runsOnce?.(e)&&(this.#ue=e),s&&(0,o.gS)(s)!==(0,o.gS)(e)&&this.#ve(s,e);const n=e=>this.#oe.generation?.(e)??(0,o.gS)(e)
;!t||this.#de&&n(this.#de)!==n(e)||(this.#de=e);for(const t of this.#oe.revisions?.(e)??[])this.#me??=new Map,this.#me.has(t)||this.#me.set(t,Date.now())}
noteRemoved(e){for(const t of e)u(this.#ce,t)&&this.note(t,!1)}#ge(e){const t=this.#ce;return void 0!==t&&u(t,e)&&((0,o.gS)(e)??0)<((0,o.gS)(t)??0)}#ve(e,t){
const[s,i]=[e,t].map(e=>this.#oe.templates?.present(e));if((0,n.isDeepStrictEqual)(s,i))return;const r=this.#le.some(e=>(0,n.isDeepStrictEqual)(e,i))
;this.#fe=r&&void 0!==this.#de,this.#le.push(s)}compare(e,t,s){const n=this.#de;if(!n||!u(n,e)||this.#ge(e))return;if("pending"===s?.state&&!this.#he){
const s=this.#oe.templates?.former(e,t);this.#he=void 0!==s,this.#le=[...this.#le,...s??[]]}return(n===e?void 0:this.#oe.compare?.(n,e,t))??(this.#fe?(0,
a.gz)("rolled back during the wait, to a pod template that it had before"):void 0)}departed(e){return!this.#ue||e&&!(0,o.fy)(e)?void 0:c(this.#ue)}recall(e){
const t=this.#ue;if(!t||d(t))return;const s=(0,o.H8)(t),n=Date.parse((0,r.$6)(t,"metadata","creationTimestamp"))||void 0,i=this.#oe.judgeAbsent?.({...s,
type:"object",kind:s,appliedAt:n},e)?.remains;i&&(this.#ue={...t,status:i.status})}absence(e,t){const s=this.#oe.judgeAbsent?.(e,t)
;return s?.remains&&(this.#pe??=new Map).set(e.appliedAt,s),this.#pe?.get(e.appliedAt)??s}};t.$g=d,t.BZ=History,t.p0=c}),7726:((e,t,s)=>{"use strict";0;var n=s(7884),i=s(5391),r=s(8706),o=s(1687),a=s(2923),c=s(107),d=s(6874),u=s(5154)
;const l=e=>e.slice(0,5).map(a.hD).join(", "),h=(e,t)=>e.some(e=>(0,i.ib)(e,t));function f(e){const t=(0,n.definitionOf)((0,o.I)(e)).images?.(e)
;if(t)return[...new Set(t)];const s=[...(0,r.gO)([(0,r.at)(e,"spec"),(0,r.at)(e,"template")]).flatMap(e=>[...(0,r.gT)(e,"containers"),...(0,
r.gT)(e,"initContainers")]),(0,r.at)(e,"spec")].map(e=>(0,r.$6)(e,"image")).filter(Boolean);return s.length>0?[...new Set(s)]:void 0}
function p(e,{images:t,sharesImages:s}){if(s&&!(0,u.$g)(e))return f(e)?.filter(e=>t.some(t=>(0,i.iI)(e,t)))}function m(e,t){const{images:s,sharesImages:n}=t
;if(0===s.length)return;if(n){const n=p(e,t)?.find(e=>!s.some(t=>(0,i.ib)(e,t)));if(!n)return;return(0,c.Ub)(`has the image ${(0,
a.hD)(n)}, expected ${l(s.filter(e=>(0,i.iI)(n,e)))}`)}const r=f(e);if(!r)return(0,c.gz)("--image does not apply, since it has no pod template")
;const o=s.find(e=>!h(r,e));if(void 0===o)return;const d=r.length>0?`has the image ${l(r)}`:"reports no image yet";return(0,c.Ub)(`${d}, expected ${(0,
a.hD)(o)}`)}function g(e,t){if(0===(t.sharesImages?p(e,t)??[]:t.images).length)return;const{updated:s=0,total:i=0}=(0,n.definitionOf)((0,
o.I)(e)).rollout?.(e)??{};return s<i?(0,c.Ub)(`only ${s} of ${i} pods are of the template with that image`):void 0}class ImageHistory{#we=new Set;lost(e,t,s){
if(!(0,n.definitionOf)(e).images){for(const e of s)h(t,e)&&this.#we.add(e);return[...this.#we].find(e=>!s.some(s=>(0,i.iI)(s,e)&&h(t,s)))}}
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
c.hm)([...r.flatMap(s),...e.map(e=>n(e,r))]),a="pending"===o?.state&&r.some(({judgement:e})=>!e);return o&&!a?{verdict:o,leads:{supplies:[]}}:void 0}}};t.HU=p,t._n=b,t.hm=w,t.iQ=m,t.uh=ImageHistory,t.xe=g}),
6833:((e,t,s)=>{"use strict";0;var n=s(9816),i=s(7884),r=s(7726);function o(e,t){return s=>t(new n.M(e,s))}
function a({cluster:e,ref:t},s){const n=(0,i.definitionOf)(t);return n.backends&&o(e,e=>n.backends?.(s,e)??[])}function c(e,t,{state:s,offRevision:n},c){
const{cluster:d,ref:u}=e,l=(0,i.definitionOf)(u),h=l.stuck&&"pending"===s&&!n&&!(0,r.iQ)(t,c);return{diagnose:o(d,e=>(0,i.diagnose)(t,e)),stuck:h?o(d,e=>(0,
i.stuckOf)(t,e)):void 0,backends:a(e,t),supplies:l.supplies?.(t,u)}};t.Bo=c,t.NU=o,t.dc=a}),773:((e,t,s)=>{"use strict";0
;var n=s(9816),i=s(5745),r=s(4888),o=s(7884),a=s(6847),c=s(1687),d=s(2923),u=s(107),l=s(7337),h=s(6874),f=s(2452),p=s(5301),m=s(7608);function g(e,t,s,n,i){
const{cluster:r}=s,o=e.catalogFor(t.flatMap(e=>"object"===e.type?e.kind:[]));return o?t.flatMap(e=>{const t=e.namespace||s.namespace
;if("release"===e.type)return b({cluster:r,namespace:t},e,n,i);const a=!1===o.find(e.kind)?.namespaced,d=(0,c.zI)(e.kind,a?"":t,e.name),u=(0,m.IQ)(e,n)
;return u?v(r,d,u,i,{declaration:e}):[]}):[]}function v(e,t,s,n,i){return new p.uN(e,t,s,n,i,g)}const w=e=>({...e,images:e.images?.map(e=>({...e,isSecret:!0})),
hasSecretCondition:!0});function b(e,{name:t,hasSecretValues:s,stored:d},u,p){const{cluster:v,namespace:b}=e,{revision:y,shallow:k}=u,$=(0,
c.zI)(i.RELEASE,b,t),x=(0,h.cu)(v,$),S=e=>(0,o.inspectorOn)(new n.M(v,e)),M=e=>(0,i.diagnoseRelease)($,S(e)),j=e=>(0,
i.stuckInRelease)($,S(e),!k),{expectation:O}=u,A=(0,f.sK)(O)?new r.Removal($):void 0;let R,P=[];return{key:u.key?`${x} ${u.key}`:x,identity:x,
coversUsual:!k&&!A&&(!O.sharesAddress||(0,f.zy)(O,$)),cluster:v,type:"release",ref:$,judge(r){if(k&&(O.sharesImages||O.sharesAddress)){
const e=O.sharesImages?"--image":"--for address";throw new a.dz(`${e} needs the objects of the Helm release ${t}, which --shallow leaves out.`)}
const o=new n.M(v,r);if(k||v.discover(),A){return{verdict:A.judge(o,d?.(o)),warning:A.existed?void 0:(0,l.Gt)(o,b),members:g(o,k?[]:A.members(o),e,(0,
m.I3)(u),p)}}const c=(0,i.judgeRelease)(t,b,{view:o,stored:d?.(o),revision:y,shallow:k,firstSeen:R,known:P});R??=c.revision,r.loading||(P=c.members)
;const h=s?c.members.map(w):c.members;return{verdict:c.verdict,members:g(o,h,e,(0,m.I3)(u),p),leads:{diagnose:M,
stuck:"pending"!==c.verdict.state||c.verdict.offRevision?void 0:j}}}}}function y(e,t,s,i){const r=e.members.map(t=>"stack"===e.type?t:{...t,mayBeMisplaced:!0})
;return{...(0,h.cS)(e.type,e.kind,e.name),cluster:t.cluster,judge:o=>({verdict:(0,u.Gc)((0,d.hS)(r.length,"object")),members:g(new n.M(t.cluster,o),r,t,s,i),
warning:e.warnings?.join(" ")})}};t.ME=b,t.mJ=v,t.wN=y}),5301:((e,t,s)=>{"use strict";0
;var n=s(9816),i=s(5504),r=s(7884),o=s(8706),a=s(1687),c=s(107),d=s(7337),u=s(5170),l=s(6847),h=s(7076);const f="pulumi.com/waitFor";function p(e,t,s,n){
const i=(0,o.$6)(t,f);if(!i||e.conditions.length>0)return e;const r=(0,l.MZ)(`${s.kind} ${s.name}`,()=>m(n,()=>(0,h.pulumiConditions)(i)));return{...e,
conditions:r}}function m(e,t){try{return t()}catch(t){if(!(e&&t instanceof l.dz))throw t
;throw new l.dz(`${f} is not valid, or too costly. It is a secret, so it is not shown.`)}}function g(e,t,s){if(e.offRevision)return e
;if("failed"===t.state||void 0!==t.failsAfterMs)return t
;const n=s?`its secret ${f} ${"ready"===e.state?"holds":"does not hold"}`:e.reason,i="ready"===e.state&&"ready"!==t.state&&!t.lack,r=`it passes only by its ${f} annotation; by its kind's rule: ${t.reason}`
;return(0,c.k9)({...e,reason:n},i?r:void 0)}function v(e){const t=(0,o.$6)(e,"pulumi.com/timeoutSeconds")
;return/^[1-9]\d*$/.test(t)?Math.min(1e3*Number(t),216e5):void 0}function w(e,t,{kind:s,name:n}){if("pending"!==e.state)return e
;const{reason:i,lack:r,expectsStatus:a}=e,c=`--skip ${s.toLowerCase()}/${n}`;return r&&!a?{...e,
reason:`${r}; if that is all it gets, use ${c}, or add a rule for its kind`}:"true"!==(0,o.$6)(t,"pulumi.com/skipAwait")?e:{...e,
reason:`${i}; Pulumi did not wait for it, and ${c} does the same`,lack:i}}var b=s(6874),y=s(3068),k=s(2452),$=s(5154),x=s(7726),S=s(6833),M=s(3750)
;function j(e,t){const{object:s}=e,n=s&&(0,r.definitionOf)((0,a.I)(s));if(!s||!n?.runs)return e
;const i=n.runs(s,t),o=`--logs cannot find the pods. Allow list and watch on pods in namespace ${(0,a.N6)(s)}.`;return i?{...e,runs:i}:{...e,warning:o}}
var O=s(5727),A=s(2730);function R({object:e,definition:t,view:s,member:n,shallow:i},o){const a=(0,r.inspectorOn)(s);if(!o){
const r=i?()=>{}:(...e)=>s.peek(...e),o=e=>r(e,e.namespace,{name:e.name})?.[0];return t.sites?.(e,{view:{...a,peek:r},member:n,find:o})??[]}const c={
hosts:o.hosts,wantsHttp:!n&&(0,A.gg)(o)};return t.sites?.(e,{view:a,member:n,find:e=>s.get(e,e.namespace,e.name),probe:c})??[]}function P(e,t,s,n){
const i=s.map(e=>({options:e,sites:R(t,e)})),r=i.length>0?i.flatMap(e=>e.sites):R(t),o=[...new Set(r.flatMap(e=>(0,O.rs)(e)??[]))],a=o.length>0?{...e,urls:o}:e
;return n&&i.length>0&&!t.tracker.loading?n.extend(a,t,i):a}const C=(0,c.k9)((0,
c.Gc)("not checked"),"it is not checked, since it may not be read"),I=({shallow:e,expectation:t},s)=>!e&&(0,k.zy)(t,s),T=(e,{rules:t})=>t.some(t=>(0,
a._V)(t.kind)===(0,a._V)(e));function z(e,t,s){return!0===(0,r.definitionOf)(e).metadataOnly&&!(0,k.Mw)(t)&&!T(e,s)}function L(e,t,s,n){I(t,e)&&!T(e,s)&&(0,
r.definitionOf)(e).prefetch?.(e,n)}class ObjectCheck{type="object";key;identity;cluster;ref;declaration;#h;#u;#be;#ye;#oe;#ke;#$e=new x.uh
;constructor(e,t,s,n,i,o){this.cluster=e,this.ref=t,this.identity=(0,b.cu)(e,t),
this.key=s.key||i.version?`${this.identity} ${i.version??""} ${s.key}`:this.identity,this.declaration=i.declaration,this.#h=i.version,this.#u=s,this.#be=n,
this.#ye=o,this.#oe=(0,r.definitionOf)(t),this.#ke=new $.BZ(this.#oe),i.lastSeen&&this.#ke.note(i.lastSeen)}get coversUsual(){return I(this.#u,this.ref)}
get#xe(){return{cluster:this.cluster,ref:this.ref,expectation:this.#u.expectation,history:this.#ke}}get provides(){
return this.#oe.certificate?"certificate":this.#oe.address||(0,k.Gs)(this.#u.expectation)?"address":void 0}judge(e,t){this.#ke.noteRemoved(t.removed)
;const s=new n.M(this.cluster,e),i=this.#be.budget.meter(()=>this.#Se(s,t));if(i)return this.#Me(t.showsLogs?j(i,s):i,s,e,t)}#Me(e,t,s,{member:n,probes:i}){
const[{object:r},{expectation:o,shallow:a},c]=[e,this.#u,this.#oe];if(!r||!c.sites||(0,k.sK)(o))return e;const d=i.filter(({origin:e})=>"input"!==e||(0,
k.zy)(o,this.ref));return P(e,{object:r,definition:c,view:t,tracker:s,member:n,shallow:a,backends:(0,S.dc)(this,r)},d,this.#be.probing)}#Se(e,t){
const{ref:s}=this,n=this.#u.expectation,i=e.catalogFor([s]);if(!i)return;const r=i.find(s,this.#h),u=t.declarations.find(({annotations:e})=>e)?.annotations??{}
;if(!r){const n=(0,M.iV)(e,i,{spelling:(0,a._V)(s),group:s.group},this.#u),r=i.unavailableGroups.includes(s.group)?void 0:(0,d.nf)(this.#xe,t);return{...n,
verdict:r??n.verdict,timeoutMs:this.#je(u)}}(0,M.K)(s,this.#be.rules,i),L(s,this.#u,this.#be,e);let l=this.#Oe(e,r,n,t);const h=l?.[0]?(0,
o.$5)(l[0],"metadata","annotations"):u,f=p(n,h,s,U(t));if(l&&f!==n&&(l=this.#Oe(e,r,f,t)),!l)return(0,d.dK)(t)?{verdict:C}:void 0;const m=l[0]&&F(l[0],t)
;if(m)return{verdict:(0,c.Gc)(m)};const g=(0,k.sK)(n)?(0,d.eL)(this.#xe,l[0],e,t):this.#Ae(l[0],f,e,t),v=t.member?w(g.verdict,h,s):g.verdict;return{...g,
verdict:v,timeoutMs:this.#je(h,v)}}#Oe(e,t,s,n){const{namespace:i,name:r}=this.ref,o=z(t,s,this.#be);return e.read({resource:t,namespace:t.namespaced?i:"",
metadataOnly:o},{name:r},!(0,d.dK)(n))}#je(e,t){return v(e)??t?.timeoutMs??this.#oe.timeoutMs}#Ae(e,t,s,n){
const{rules:o,push:a,onSecret:l,failureGraceMs:h}=this.#be,[{revision:f,shallow:p},{ignoresGeneration:v}]=[this.#u,n],w={view:s,shallow:p||(0,d.dK)(n),
member:n.member,hasUserRule:T(this.ref,this.#be),revision:f,pins:n.declarations.flatMap(({pins:e})=>e??[]),seen:this.#ke.revisions,push:a,isAwaited:n.isAwaited}
;e?this.#ke.note(e,!(0,x.iQ)(e,t)):this.#ke.recall(w);const M=this.#ke.departed(e),j=M??e;if(!j)return(0,d.Bn)(this.#xe,w,n);const O=v?(0,i.X)(j):j,A=e=>(0,
r.judgeReadiness)(O,{...w,shallow:w.shallow||e},o),R=t!==this.#u.expectation&&U(n),P=(0,k.Gs)(t)?this.#oe.judgeAddress?.(O,w):void 0,C=P&&(0,u._)(P,t)
;let I=m(R,()=>(0,k.m1)(O,t,A,C));t!==this.#u.expectation&&(I=g(I,A(!0),R)),v&&(I=(0,i.J)(j,s)??I),I=(0,x.hm)(I,O,t,n.declarations),
I=this.#ke.compare(j,s,I)??this.#$e.overtaken(O,t)??I,(0,y.eP)(n.drain,this.#u.expectation,O)&&(I=(0,y.oB)(I,O,s))
;const z=t.conditions.some(({form:e})=>"create"!==e);(M&&"ready"===I.state&&z&&!(0,$.$g)(M)||M&&"pending"===I.state)&&(I={...(0,
c.Ub)("was deleted before it finished, and has not been created again"),failsAfterMs:h});const L=!p&&(0,k.zy)(t,this.ref)&&this.#oe.members?.(O,w);return{
verdict:I,object:e,images:e&&(0,x.HU)(e,t),leads:e&&"ready"!==I.state?(0,S.Bo)(this,e,I,t):void 0,members:L?this.#ye(s,L,{...this.ref,cluster:this.cluster
},b.c7,this.#be):[],address:P?.address??this.#oe.address?.(O),certificate:(0,r.certificateOf)(O,s),exports:(0,k.v1)(j,t.exports,l)}}}
function F(e,{member:t,declarations:s}){const n=s.map(({leftOutBy:t})=>t?.(e));return t&&n.every(Boolean)?n[0]:void 0}
const U=({declarations:e})=>e.some(e=>e.hasSecretCondition);t.uN=ObjectCheck,t.jb=z,t.lZ=L}),7608:((e,t,s)=>{"use strict";0
;var n=s(7884),i=s(3081),r=s(6874),o=s(2452);const a=["metadataOnly","address","certificate","sites"];function c(e){
const{expectation:t,shallow:s,revision:n}=e,{conditions:i,failWhen:r,images:o,exports:a,sharesImages:c,sharesAddress:d}=t,u=[...i.map(({text:e})=>`for ${e}`),...r.map(({text:e})=>`fail ${e}`),...o.map(e=>`${c?"shared image":"image"} ${e}`),...a.map(({name:e})=>`export ${e}`),...d?["shared address"]:[],...s?["shallow"]:[],...void 0===n?[]:[`revision ${n}`]]
;return{...e,key:u.join("\n")}}const d=(e,t)=>c({...e,expectation:{...e.expectation,...t}});function u({expectation:e,shallow:t,revision:s,subjects:n}){
const r=n.some(i.W),a=r&&e.images.length>0,d=r&&(0,o.Gs)(e);return c({expectation:{...e,sharesImages:a,sharesAddress:d},shallow:t,revision:s})}
function l({expectation:e}){const{conditions:t,images:s,sharesImages:n,sharesAddress:i}=e;return d(r.c7,{...n&&{images:s,sharesImages:n},...(!0===i||(0,
o.sK)(e))&&{conditions:t,sharesAddress:i}})}function h(e,t){const{conditions:s,failWhen:i,sharesAddress:r,sharesImages:o}=t.expectation;if(!r||(0,
n.definitionOf)(e).judgeAddress)return t;const a=s.filter(({form:e})=>"address"!==e);return 0!==a.length||0!==i.length||o?d(t,{conditions:a,sharesAddress:!1
}):void 0}function f(e,t){const s=(0,n.definitionOf)(e.kind),i=!t.expectation.sharesImages||!a.some(e=>e in s);return h(e.kind,i?t:d(t,{images:[],
sharesImages:!1}))};t.GT=h,t.I3=l,t.IQ=f,t.cz=u}),3750:((e,t,s)=>{"use strict";0;var n=s(8232),i=s(7884),r=s(6847),o=s(1687),a=s(107),c=s(2452)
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
verdict:(0,a.Ub)(`the cluster does not serve the kind "${s}" yet; ${d.join(" ")}`)}};t.G5=u,t.K=l,t.V2=d,t.iV=f}),814:((e,t,s)=>{"use strict";s.r(t),0;var n=s(6049)
;const i=(e,t)=>`${e.id} ${JSON.stringify(t)}`;class LogTails{#Re;#Pe=new Map;constructor(e){this.#Re=e}note({check:{cluster:e}},t){
for(const{container:s,isCrash:n,text:r}of t){if(!e||!s||!n)continue;const t=i(e,s),o=this.#Pe.get(t);if(o?.text===r)continue
;const a=this.#Oe(e,s).then(e=>e.isUnread&&o?o.tail:e);this.#Pe.delete(t),this.#Pe.set(t,{text:r,tail:a})}
for(const e of[...this.#Pe.keys()].slice(0,-40))this.#Pe.delete(e)}of(e){const t=[...new Map(e.map(e=>[i(...e),e]))].slice(0,5)
;return Promise.all(t.map(async([e,[t,s]])=>{const n=await(this.#Pe.get(e)?.tail);return n&&!n.isUnread?n:this.#Oe(t,s)}))}#Oe({connection:e},t){return(0,
n.Ty)(e,t,this.#Re)}}var r=s(6847),o=s(8525),a=s(5170),c=s(7726),d=s(773),u=s(9816),l=s(1687),h=s(107),f=s(6874),p=s(3750)
;const m=/^\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+?)(?:\/status)?\/?$/;function g(e,t,s,n,i){const{cluster:r,namespace:o}=e
;function a(e){const a=e.resolve(t);if(!a)return;(0,p.G5)(a,n);const c=(0,l.zI)(a,a.namespaced?o:"",s);return(0,d.mJ)(r,c,n,i,{version:(0,p.V2)(t,a)})}
const c=r.knows([t])&&a(r.discovery.catalog);if(c)return c;let m;function g(e){const s=new u.M(r,e),i=s.catalog();if(!i)return;const o=a(i);return o?(m={
verdict:(0,h.Gc)("found"),members:[o],resolved:!0},m):(0,p.iV)(s,i,{spelling:t},n)}return{...(0,f.cS)("object",t,s,o),cluster:r,judge:e=>m??g(e)}}
function v(e,t,s,n){const{cluster:i}=e,o=t.replace(/\?.*/s,""),[,a,c,d=e.namespace,l,p]=m.exec(o)??[];if(l&&p){const e=[l,c,a].filter(Boolean).join("."),t={
...s,shallow:!0,key:`${s.key} shallow`};return g({cluster:i,namespace:d},e,decodeURIComponent(p),t,n)}
if(Object.values(s.expectation).some(e=>e.length>0)||s.revision)throw new r.dz(`${o} names no object, so it takes no conditions: it is ready when it answers HTTP 200.`)
;return{...(0,f.cS)("path","Path",o),cluster:i,judge(e){const s=new u.M(i,e).status(t);if(void 0!==s)return{verdict:200===s?(0,h.Gc)("answers HTTP 200"):(0,
h.Ub)(`answers HTTP ${s}, expected 200`)}}}}var w=s(7608),b=s(7930),y=s(1675),k=s(2923)
;const $='If the cluster is right and they were all created anew, run "pulumi refresh"';function x(e,t){let s=!1;return{...e,judge(n,i){const o=e.judge(n,i)
;if(!o||s)return o
;const a=new Map(o.members?.map(({identity:e,declaration:t})=>[e,t?.uid])),c=i.peers().filter(e=>a.get(e.check.identity)),d=c.flatMap(({check:{identity:e},judgement:{object:t}={}})=>t?(0,
l.kz)(t)===a.get(e):[]);if(s=d.includes(!0)||![...a.values()].some(Boolean),s||0===d.length||c.some(e=>!e.judgement))return o;const u=`it has ${(0,
k.hS)(d.length,"object")} of the stack's by name, but none with the uid in the state`,f=e.cluster?.connection.server??""
;if(!t)throw new r.dz(`${f} is not the cluster that Pulumi deployed to: ${u}. The provider records no kubeconfig of its own, as under Pulumi ESC, so pass the stack's as \`kubeconfig\`. ${$}.`)
;const p=`${f} may not be the cluster that Pulumi deployed to: ${u}. ${$}`;return{...o,verdict:(0,h.k9)(o.verdict,p)}}}}
const S=e=>[...new Set(e.flatMap(({provider:e})=>e??[]))];function M({connection:e},{line:t},s){
const n=new URL(e.server),i=n.origin+n.pathname.replace(/\/$/,"");if(s.startsWith(`${i}/`))return s.slice(i.length)
;throw new r.dz(`resources, line ${t}: the URL is on ${new URL(s).origin}, not under the cluster's server, ${i}. Credentials go nowhere else, so give the path alone, or the kubeconfig or token of that server.`)
}function j(e,t,s,n,i){switch(e.type){case"object":return g(s,e.kind,e.name,n,i);case"set":return(0,y.setCheck)(s,e,t.skips,n,i);case"path":
return v(s,e.url?M(s.cluster,t,e.url):e.path,n,i);case"release":return(0,d.ME)(s,e,n,i);case"releases":return(0,b.releasesCheck)(s,e,t.skips,n,i)}}
async function O(e,t,s){const n=e.targets.flatMap(e=>e.subjects.filter(o._)),i=new Map,{workingDirectory:r}=e,{onSecret:a,onNote:c}=t,d={workingDirectory:r,
env:process.env,stdin:()=>process.stdin,signal:s,onSecret:a,onNote:c};for(const e of n)i.set(e,await(0,o.s)(e,d));return i}async function A(e,t,s,n){
for(const s of e.targets)t.isChosen(s)&&"site"!==s.subjects[0]?.type&&await t.forLine(s)
;const i=await O(e,s,n),u=S([...[...i.values()].flatMap(({members:e})=>e),...e.targets]),l=e=>t.forLine(e,e.provider?[e.provider]:u),h=e.targets.filter(({provider:e,context:t})=>e&&void 0===t)
;async function f(n){const r=(0,w.cz)(n),u=t=>({cluster:t,namespace:n.namespace??e.namespace??t.connection.namespace}),h=[];for(const e of n.subjects){
if("site"===e.type){s.probing&&h.push(s.probing.urlCheck(e.url,n.probe));continue}if(!(0,o._)(e)){h.push(j(e,n,u(await l(n)),r,s));continue}const a=i.get(e)
;if(!a)continue;const{members:c}=a,f=await t.forStack(n,S(c)),p=c.some(({provider:e})=>!e)?await l(n):void 0,m=({provider:e})=>e?f.get(e):p
;for(const e of new Set(c.flatMap(e=>m(e)??[]))){const i=c.filter(t=>m(t)===e),o=(0,d.wN)({...a,members:i},u(e),r,s),l=S(i)
;h.push(l.length>0?x(o,t.isCertain(n,l)):o)}}const{images:f,sharesImages:p,sharesAddress:m}=r.expectation;return p&&h.push((0,c._n)(f)),m&&h.push((0,a.R)()),h}
h[0]&&await t.forStack(h[0],S(h));const p=[];for(const t of e.targets){const e=await f(t)
;if(0===e.length)throw new r.dz(`resources, line ${t.line}: there is nothing to wait for.`);p.push({target:t,checks:e})}return p}var R=s(7884);const P=(0,
h.Ub)("not read yet"),C=({judgement:e})=>e?.verdict??P,I="A probe needs an object that has hosts or a load balancer",T=e=>void 0!==e&&"false"!==e.mode,z=({probe:e})=>T(e)&&"input"!==e.origin,L=({probe:e,subjects:t})=>T(e)||t.some(({type:e})=>"site"===e)
;function F(e,t){
return(t.some(({probe:e})=>e&&"input"!==e.origin)?t.filter(({probe:e})=>"input"!==e?.origin):e).flatMap(e=>!T(e.probe)||e.probe.hosts[0]&&!t.includes(e)?[]:e.probe)
}function U(e){if("ready"===C(e).state)return!1;const{identity:t,type:s,ref:n}=e.check,i=(0,R.definitionOf)(n)
;return"object"!==s||void 0===t||"sites"in i||"members"in i}function N(e,t){return e.filter(e=>{
const s=t.filter(t=>t.lines.includes(e)),n=s.flatMap(({judgement:e,parent:t})=>e?.probe?{...e.probe,parent:t
}:[]),i=e.probe?.hosts.find(e=>!n.some(t=>t.host===e));if(!i&&n.some(({skipped:e,parent:t})=>!e||!0===t?.isMember))return!1;if(s.some(U))return!0
;const[o]=n,a=i?`Nothing that the line names can serve ${i}. --probe-host needs an object with an address, and a listener for that host`:o?.skipped?`${o.host} is left out, as ${o.skipped}`:`${I}. For any other URL, use --url`
;throw new r.dz(`resources, line ${e.line}: there is nothing to probe. ${a}.`)})}function G(e,t){const s=t.flatMap(({judgement:e})=>e?.probe??[])
;if(!e.some(({target:e})=>T(e.probe))||s.some(({skipped:e})=>!e))return[]
;return[`The run had nothing to probe. ${s[0]?`${s[0].host} was left out, as ${s[0].skipped??""}`:`${I}, on a line that waits for ready`}.`]}
var B=s(8870),D=s(9636);const V=({readUntil:e,size:t})=>e+5e3+100*t;class Attention{#Ce;#Ie=new Set;#Te=-1/0;#ze;constructor(e){this.#Ce=e}note(e){
for(const t of e){const{check:e,judgement:s}=t;("set"===e.type||s?.object&&(0,R.definitionOf)(e.ref).runsOnce)&&this.#Ie.add(t)}}update(e){const t=new Set
;for(const{computation:e}of this.#xe())for(const s of e.tracker.readings)t.add(s);for(const s of e)s.follow(t.has(s)||s.uses.background>0||s.isPaced)}
revisit(e,t){if(t<this.#Te+3e3||e.some(e=>e.used&&e.inOutage))return;const s=e.filter(e=>e.isResting&&e.used&&t>=V(e))
;0!==s.length&&(s.reduce((e,t)=>t.readUntil<e.readUntil?t:e).refresh(t),this.#Te=t)}#Le(e){if(this.#ze?.among!==e){
const t=e.filter(({members:e,check:t})=>e.length>0&&"set"!==t.type).reverse();this.#ze={among:e,found:t}}return this.#ze.found}#xe(){
const{items:e,unready:t}=this.#Ce,s=new Set([...t].filter(({judgement:e,computation:t})=>e??!t.tracker.loading)),n=[...t].filter(({check:e})=>"set"===e.type&&!e.cluster),i=new Set(n.flatMap(({lines:e})=>e))
;if(i.size>0)for(const t of e)t.lines.some(e=>i.has(e))&&s.add(t);const r=this.#Le(e);for(let e=0;e<s.size;){e=s.size
;for(const e of r)e.members.some(e=>s.has(e))&&s.add(e)}for(const e of this.#Ie)e.lines.length>0?s.add(e):this.#Ie.delete(e);return s}}const E=3e4
;function W(e){return e.flatMap(e=>[...e.readings])}const K=e=>W(e).filter(e=>e.isPaced&&e.used);function H({fault:e,inOutage:t,faultSince:s,failedFrom:n}){
return!(!e||t)&&("backend"!==e.type||n+e.retryAfterMs-s>=5e3)}function _(e){const{uses:t,isPaced:s}=e;return!s&&(t.required>0||t.consulted>0&&!H(e))}
function q(e){const t=e.flatMap(e=>e.newestChange?{reading:e,...e.newestChange}:[]),s=t.toSorted((e,t)=>t.seenAt-e.seenAt);return e.filter(e=>{
for(const{reading:t,version:n,seenAt:i}of s){if(i<=e.readFrom)return!1;if(t!==e&&(t.remote!==e.remote||n>e.snapshot))return!0}return!1})}class Confirmation{#Fe
;#Ue;#Ne;#Ge=new Map;#Be=0;constructor(e,t,s){this.#Fe=e,this.#Ne=t,this.#Ue=s}isFresh(e){
const t=W(this.#Fe).filter(_),s=K(this.#Fe).filter(({readFrom:e})=>e<this.#Ne);for(const e of s)e.refresh(this.#Ne);if(0===s.length&&t.every(e=>this.#De(e))){
const s=Math.max(1e3,10*t.length),n=e=>t.filter(({readUntil:t})=>t<e),i=this.#Be<3?q(t):[];if(0===i.length&&0===n(e-s*2**this.#Be).length)return!0
;for(const t of[...i,...n(e-s)])this.#Ge.set(t,e);this.#Be++}for(const e of t)e.refresh(this.#Ve(e));return!1}isOver(e){
const t=e-this.#Ue,s=t<2e3,n=W(this.#Fe).filter(e=>_(e)||s&&e.isLive&&e.used&&!e.fault);for(const e of n)e.refresh(this.#Ve(e))
;const i=e=>e.failedFrom>=this.#Ve(e)&&(!e.inOutage||e.failures>=3||t>=5e3);return t>=E||n.every(e=>this.#De(e)||i(e))}get lacksFirstAnswer(){
return K(this.#Fe).some(({readUntil:e})=>e===-1/0)}unanswered(){return W(this.#Fe).filter(e=>_(e)&&!this.#De(e)&&"backend"!==e.fault?.type)}#Ve(e){
return this.#Ge.get(e)??this.#Ne}#De(e){return e.readFrom>=this.#Ve(e)&&!e.fault}}function Q(e){let t=6e5;if(0===e.members.length)return t
;const s=new Set(e.members);for(const{judgement:e,members:n}of s){t=Math.max(t,e?.timeoutMs??0);for(const e of n)s.add(e)}return t}class Deadlines{overdue=[]
;overdueSince=-1/0;next=1/0;#Ee=new Set;#We;#je;#Ke=0;#He;constructor(e,t){this.#We=e,this.#je=t}get last(){return this.#We+this.#Ke}get timedOut(){
return this.#Ee}confirm(e){for(const t of e)this.#Ee.add(t)}note(e){for(const t of e)for(const e of t.lines)this.#Ke=Math.max(this.#Ke,this.#_e(t,e))}
update(e,t){this.note(e);const s=new Map,n=[];this.next=1/0,this.overdueSince=-1/0;for(const i of e){if(this.#Ee.has(i))continue;let e=this.last
;for(const n of i.lines){const r=this.#_e(i,n),o=this.#He?this.#He.get(n)?.get(r)??t:this.#We;s.set(n,(s.get(n)??new Map).set(r,o)),e=Math.min(e,o+r)}
e<=t?(n.push(i),this.overdueSince=Math.max(this.overdueSince,e)):this.next=Math.min(this.next,e)}this.overdue=n,this.#He=s}#_e(e,t){
return t.timeoutMs??this.#je??e.judgement?.timeoutMs??Q(e)}}var J=s(5725),X=s(3192),Z=s(8706),Y=s(533);const ee=(0,s(6283).gY)(e=>Object.entries((0,
Z.$5)(e,"metadata","labels")).map(t=>`${(0,l.N6)(e)} ${t.join("=")}`));function te({namespace:e,labels:t},s){const n=Object.entries(t)
;return ee(s,`${e} ${n[0]?.join("=")??""}`).some(e=>n.every(([t,s])=>(0,l.Wy)(e,t)===s))}
const se=({judgement:e},{waitsFor:t})=>t.some(t=>e?.leads?.supplies?.includes(t)??!0);function ne(e){const t=e.map(({judgement:e})=>e?.leads?.supplies)
;if(t.includes(void 0))return()=>!0;const s=new Set(t.flat());return({waitsFor:e})=>e.some(e=>s.has(e))}class Grace{#qe;#Qe;#Je=new Map;#Xe=new Map;#Ze=[]
;constructor(e,t){this.#qe=e,this.#Qe=t}get failures(){return this.#Xe}get next(){return[...this.#Je].flatMap(([e,{endsAt:t}])=>this.#Xe.has(e)?[]:{item:e,
endsAt:t}).sort((e,t)=>e.endsAt-t.endsAt)[0]}withRootCause(e,t){
const s=this.#Xe.get(e)?.unhealed&&!t[0]?.isRoot&&this.#qe.stuck.get(e),n=s?this.#Ze.find(e=>se(e,s)):void 0,i=n?.judgement?.object;if(!n||!i)return t
;const r=(0,X.es)(i,C(n).reason,this.#qe.findingsOf(n)),o=`it may be waiting for ${n.check.ref.kind} ${n.check.ref.name}, which reports an error`;return[...(0,
X.sc)(i,[r],o),...t]}update(e,t,s,n){
const i=e=>this.#qe.stuck.has(e)||void 0!==C(e).failsAfterMs,r=t.filter(i),o=r.length>0?t.filter(e=>!i(e)&&s(e)):[],a=this.#Ye(o)
;this.#Ze=a.filter(e=>C(e).inError);const c=ne(a.filter(e=>!C(e).inError)),[d,u]=[new Map,this.#Xe];this.#Xe=new Map;for(const t of r){
const s=this.#Se(t,e,c,d),i=this.#qe.isUnsure(t)||n&&!0===s?.unhealed;s&&!i&&this.#Xe.set(t,s)}for(const[t,s]of this.#Je){
const{provenAfterMs:n=0,wellSince:i=e}=s;!d.has(t)&&e<i+n&&d.set(t,{...s,wellSince:i})}return this.#Je=d,
[...u.keys(),...this.#Xe.keys()].filter(e=>u.get(e)?.reason!==this.#Xe.get(e)?.reason)}#Ye(e){
const{stuck:t,backends:s}=this.#qe,n=e.length>0?[...t.values()].flatMap(({pods:e})=>e):[]
;return e.filter(({judgement:e,parent:s})=>e&&(e.object??!(s&&t.has(s)))).filter(({members:e})=>e.every(e=>"ready"===C(e).state)).filter(e=>!s.get(e)?.some(e=>te(e,n)))
}#Se(e,t,s,n){const[i,r]=[this.#qe.stuck.get(e),C(e)];if(i?.final)return{...(0,h.gz)(i.reason),causeKey:i.causeKey};const o=(s,r=this.#Qe)=>{
const o=this.#Je.get(e),{since:a,restarts:c}=o?.subject===s?o:{since:t,restarts:i?.restarts},d={since:a,endsAt:a+r,subject:s,restarts:c,
provenAfterMs:i?.provenAfterMs};return n.set(e,d),d};if(void 0!==r.failsAfterMs){const{endsAt:e}=o("verdict",r.failsAfterMs);return t>=e?{...r,state:"failed"
}:void 0}if(!i||s(i))return;const{endsAt:a,restarts:c}=o(void 0===i.restarts?"stuck":"crashing"),d=void 0===c||(i.restarts??0)>c;return t>=a&&d&&!i.isRetrying?{
...(0,h.gz)(`${i.reason}; ${Y.Z_}`),causeKey:i.causeKey,unhealed:!0}:void 0}}var ie=s(7975),re=s(8803);class Roster{values=new Map;#et;#tt;#st;#nt=new Map
;constructor(e,t,s){this.#et=e,this.#tt=t,this.#st=s}prune(e){for(const[t,s]of this.#nt)e.has(t)?s.judgement!==t.judgement&&(s.judgement=t.judgement,
s.computation.invalidate()):(s.computation.close(),this.#nt.delete(t),this.values.delete(t))}isLoading(e){
return!0===this.#nt.get(e)?.computation.tracker.loading}admit(e,t=1/0){if(this.#nt.size>=t||this.#nt.has(e)||!this.#tt(e.judgement?.leads??{}))return
;const s=new re.Cw(this.#et,t=>{const s=this.#tt(e.judgement?.leads??{})?.(t);t.loading||(this.#st&&!(0,
ie.isDeepStrictEqual)(s??[],this.values.get(e)??[])&&this.#st(e),void 0===s?this.values.delete(e):this.values.set(e,s))});this.#nt.set(e,{computation:s,
judgement:e.judgement})}}function oe(e){const{cause:t,container:s,command:n}=e,i={...e,cause:`earlier: ${t}`};return s?(0,X.Eg)(i,{
advice:"The pod may be gone, and then only log-lines has its log. To try",command:n}):i}class Inspection{#et=new re._F({background:!0});#it=[];#rt=new Map
;#ot=new Roster(this.#et,({stuck:e})=>e);#at=new Roster(this.#et,({backends:e})=>e);#ct=new Roster(this.#et,({diagnose:e})=>e,e=>this.#it.push(e))
;get loading(){return this.#et.loading.size>0}get stuck(){return this.#ot.values}get backends(){return this.#at.values}isUnsure(e){return this.#ot.isLoading(e)}
findingsOf(e,t){const s=this.#ct.values.get(e)??[];if(!t)return s
;const{findings:n=[],goneAt:i=1/0}=this.#rt.get(e)??{},r=n.filter(({key:e,isCrash:n})=>(n??"failed"===t)&&!s.some(t=>t.key===e)).map(oe)
;return 1e3*process.uptime()-i<6e4?[...r,...s]:[...s,...r]}#dt(e){
const t=this.#ct.values.get(e)?.filter(({isFleeting:e})=>e)??[],s=this.#rt.get(e),n=s&&"failed"===C(e).state&&!t.some(({isCrash:e})=>e)
;t.length>0&&!n?this.#rt.set(e,{findings:t}):s&&(s.goneAt??=1e3*process.uptime())}update(e){for(const t of[this.#ot,this.#at,this.#ct])t.prune(e)
;for(const t of this.#rt.keys())e.has(t)||this.#rt.delete(t);const t=[...e].filter(e=>this.stuck.has(e)||C(e).inError);for(const s of e){
this.#ot.admit(s,500+t.length),this.stuck.size>0&&this.#at.admit(s);const e=this.stuck.has(s)||"failed"===C(s).state;this.#ct.admit(s,20*(e?2:1))}
this.#et.settle();for(const e of this.#it)this.#dt(e);return this.#it.splice(0)}}class Decider{#ut;#Ce;#Fe;#lt;#We;#qe=new Inspection;#ht;#ft;following=!1;#pt
;#mt;#gt;#vt=!1;#wt=[];#bt;constructor(e,t,s,n){this.#Ce=e,this.#ft=new Attention(e),this.#Fe=t,this.#lt=s,this.#mt=s.stableForMs,this.#We=n,
this.#ut=new Deadlines(n,s.timeoutMs),this.#ht=new Grace(this.#qe,s.failureGraceMs)}get nextDue(){return Math.min(this.#ut.next,(this.#gt??1/0)+this.#mt)}
statusOf=e=>{const[t,s]=[this.#yt(e),this.#ut.timedOut.has(e)],n="failed"===t.state?"failed":s?"late":void 0;return{verdict:t,timedOut:s,
findings:this.#ht.withRootCause(e,this.#qe.findingsOf(e,n))}};outlook(e){
const t=this.#mt,s=Math.min(this.#ut.next,this.#ut.last+t),n=(this.#gt??-1/0)+t-e,i=this.#wt.find(t=>t.inOutage&&e-t.faultSince>=3e3),r=this.#ht.next;return{
grace:r&&{id:r.item.id,remainingMs:Math.max(0,Math.round(r.endsAt-e))},remainingMs:Number.isFinite(s)?Math.max(0,Math.round(s-e)):void 0,
holdingMs:n>0?Math.round(n):void 0,outage:i?.fault?.message}}noticeChange(){void 0!==this.#gt&&0!==this.#mt&&(this.#Ce.update(),this.#kt&&(this.#gt=void 0))}
round(e){const t=W(this.#Fe);this.#wt=t.filter(({fault:e,uses:t})=>e&&t.required>0);const s=this.#$t(t,e),n=this.#xt(e)
;if(this.following&&this.#mt>0)for(const e of t)e.follow(!0);else this.following&&this.#ft.update(t);return this.following&&!this.#bt&&this.#ft.revisit(t,e),{
ending:n,changed:s}}#yt(e){return this.#ht.failures.get(e)??C(e)}#St(e){return void 0!==e.judgement&&"failed"===this.#yt(e).state}#Mt(e){
return!this.#St(e)&&!this.#ut.timedOut.has(e)}#xt(e){const t=this.#wt.find(t=>(0,J.isHopeless)(t,e));if(t)return this.#jt([t,...this.#wt]);const s=this.#Ot(e)
;s!==this.#bt?.leaning&&(this.#bt=s&&this.#At(s,e));const n=this.#wt.some(({faultSince:t})=>e-t>=D.h);return this.following||=s?"ready"===s&&n:n||this.#Rt,
this.#bt&&this.#Pt(this.#bt,e)}get#Rt(){const{unready:e,loading:t}=this.#Ce
;return 0===e.size?!t:[...e].some(({judgement:e,computation:s})=>!s.tracker.blind&&(e??!t))}get#kt(){return this.#Ce.unready.size>0||this.#Ce.loading}#$t(e,t){
const s=this.#Ce,n=this.#wt.some(e=>e.inOutage),i=s.takeChanged(),r=[...s.unready],o=r.filter(({judgement:e})=>e),a=this.#qe.update(new Set(o))
;for(const{provenAfterMs:e=0}of this.#qe.stuck.values())this.#mt=Math.max(this.#mt,e)
;const c=o.filter(e=>"pending"===C(e).state),d=n||e.some(e=>e.used&&e.loaded&&e.inOutage),u=this.#ht.update(t,d?[]:c,e=>!this.#ut.timedOut.has(e),s.loading)
;this.#ut.note(i),this.#ft.note(i),this.#ut.update(r.filter(e=>!this.#St(e)),t),s.loading||(this.#pt??=t),this.#kt||n&&this.#mt>0?this.#gt=void 0:this.#gt??=t
;const l=t<(this.#gt??-1/0)+this.#mt;for(const e of this.#Fe)e.holding=l;return new Set([...i,...a,...u].filter(({lines:e})=>e.length>0))}get#Ct(){
const e=this.#mt;return Math.max(this.#ut.last,e>0?this.#pt??0:0)+e}#Ot(e){
const t=[...this.#Ce.unready],s=t.some(e=>this.#St(e)),n=this.#Ce.loading||t.some(e=>this.#Mt(e));if(s&&(this.#lt.failFast||!n))return"failed"
;if(this.#ut.overdue.length>0||this.#vt&&!n)return"timeout"
;return void 0!==this.#gt&&e>=this.#gt+this.#mt&&!n&&e<this.#Ct+6e4?"ready":e>=this.#Ct?"timeout":void 0}#At(e,t){
if("timeout"===e&&(this.following||this.#wt.length>0))for(const e of this.#Fe)e.dropIdleSockets();return{leaning:e,since:t,
confirmation:new Confirmation(this.#Fe,this.#It(e,t),t)}}#It(e,t){
return this.following?t:"ready"===e?this.#We:Math.max(this.#We,t-1e3,"timeout"===e?this.#ut.overdueSince:0)}#Pt({leaning:e,since:t,confirmation:s},n){
if("ready"===e){if(s.isFresh(n))return{outcome:"ready"};return n>=this.#Ct&&s.isOver(n)&&s.unanswered().length>0?this.#jt(s.unanswered()):void 0}
if(!s.isOver(n))return;if((this.#Ce.loading||"timeout"===e&&s.lacksFirstAnswer)&&n-t<E)return;const i=Math.max(t,this.#pt??t)
;return this.#qe.loading&&n-i<2e3?void 0:"failed"===e?{outcome:"failed"}:this.#Tt(s.unanswered(),n)}#Tt(e,t){
const{overdue:s}=this.#ut,n=s.filter(({computation:t})=>!e.some(e=>t.tracker.hasRead(e)));if(e.length>0&&0===n.length)return this.#jt(e)
;this.#ut.confirm(s.length>0||this.#vt?s:this.#zt()),this.#vt=!0;const i=[...this.#Ce.unready],r=i.some(e=>this.#Mt(e))
;if(this.#lt.failFast||!r||t>=this.#Ct)return{outcome:i.some(e=>this.#St(e))?"failed":"timeout"};this.#bt=void 0,this.following=!0}#zt(){
return this.#Ce.items.toSorted((e,t)=>(t.readyAt??0)-(e.readyAt??0)).slice(0,1)}#jt(e){return{outcome:"error",error:(0,J.explainFaults)(e,this.#Ce.items)}}}
var ae=s(3068),ce=s(610);const de=[],ue={verdict:(0,h.Gc)("not checked, since the Role does not allow it")},le=(e,t)=>e===t||(0,
ie.isDeepStrictEqual)(e,t),he=(e,t)=>e.length===t.length&&e.every((e,s)=>le(e,t[s]));function fe(e,t){const[s,n]=[e?.members??[],t.members??[]]
;return s.length===n.length&&s.every((e,t)=>e.key===n[t]?.key&&le(e.declaration,n[t].declaration))}class Graph{#Re;#et=new re._F({background:!1});#Lt=new Map
;#Ft=new Set;#it=new Set;#Ut=new Set;#Nt=new Set;#Gt=new Set;#Bt=[];#Dt;#Vt=!1;#Et=!1;#Wt;#Kt=0;constructor(e){this.#Re=e,
this.#Wt=e.flatMap(({target:e})=>z(e)?e:[]),this.#Ht()}get items(){return this.#Bt}get unready(){return this.#Ft}get warnings(){return this.#Ut}get busy(){
return this.#et.stale.size>0}get loading(){return this.#et.loading.size>0||this.busy}update(e){this.#et.settle(()=>{this.#Vt&&this.#Ht()},e),
this.#Et||this.loading||this.#_t(),this.loading||(this.#Wt=N(this.#Wt,this.#Bt))}takeChanged(){const e=[...this.#it];return this.#it.clear(),e}#_t(){
const e=this.#Re.filter(({target:e})=>e.skips.length>0);if(!e.some(({checks:e})=>e.some(({cluster:e})=>!1===e?.discovery.loaded))){this.#Et=!0;for(const t of(0,
ce.zA)(e,this.#Bt))this.#Ut.add(t)}}#Se(e,t){const{check:s,judgement:n}=e;this.#Gt.delete(e),t.acceptsRefusal=e.mayBeUnreadable;const i=s.judge(t,{
member:e.isMember,removed:e.computation.removed,declarations:e.declarations,probes:e.probes,drain:e.drain,showsLogs:e.showsLogs,
ignoresGeneration:e.ignoresGeneration,peers:()=>this.#qt(e),isAwaited:t=>(this.#Nt.add(e),this.#Dt??=new Set(this.#Bt.map(e=>e.check.identity)),this.#Dt.has((0,
f.cu)(s.cluster,t)))});if(t.blind&&t.fault){const s=(0,h.Ub)(t.fault.message);this.#Qt(e,{...i??n,members:n?.members,warning:void 0,verdict:s})
}else t.refused&&!t.loading?this.#Qt(e,ue):i&&!t.loading&&this.#Qt(e,i)}#qt(e){return this.#Gt.add(e),
this.#Bt.filter(t=>t!==e&&t.lines.some(t=>e.lines.includes(t))).map(({check:e,judgement:t,computation:s})=>({check:e,
judgement:s.tracker.blind||this.#Vt?void 0:t}))}#Qt(e,t){if(!this.#Gt.has(e))for(const{computation:e}of this.#Gt)e.invalidate();const s=e.judgement
;e.judgement=t,this.#Vt||=!fe(s,t),t.warning&&this.#Ut.add(t.warning);const{state:n,reason:i}=t.verdict
;n===s?.verdict.state&&i===s.verdict.reason||this.#it.add(e),"ready"!==n?this.#Ft.add(e):this.#Ft.delete(e)&&(e.readyAt=1e3*process.uptime())}#Jt=e=>{
const t=this.#Lt.get(e.key);if(t)return t;const s={id:++this.#Kt,check:e,computation:new re.Cw(this.#et,e=>{this.#Se(s,e)}),judgement:void 0,parent:void 0,
members:de,lines:[],readyAt:void 0,isMember:!0,mayBeUnreadable:!1,declarations:de,probes:de,drain:!1,showsLogs:!1,ignoresGeneration:!1}
;return this.#Lt.set(e.key,s),this.#Ft.add(s),s};#Ht(){for(const e of this.#Bt)Object.assign(e,{lines:[],members:de,parent:void 0})
;const{reached:e,named:t,declared:s,needed:n}=pe(this.#Re,this.#Jt)
;if(e.size>5e4)throw new r.dz("More than 50000 objects are awaited, which is the limit. Split the wait into steps.")
;for(const t of this.#Bt)e.has(t)||this.#Xt(t);this.#Bt=[...e],(0,ce.uF)(this.#Bt);const i=new Set
;for(const[{check:e},s]of t)s.some(e=>e.ignoresGeneration)&&i.add(e.identity);for(const r of e){
const[e,o]=[!t.has(r),s.get(r.check.identity)??de],a=F(r.lines,t.get(r)??de),c=(0,
ae.jV)(r.lines,t.get(r)??de),d=r.lines.some(e=>e.showsLogs),u=i.has(r.check.identity),l=!n.has(r)
;(!(e===r.isMember&&c===r.drain&&d===r.showsLogs&&u===r.ignoresGeneration&&l===r.mayBeUnreadable&&he(o,r.declarations)&&he(a,r.probes))||this.#Nt.has(r)||this.#Gt.has(r))&&r.computation.invalidate(),
Object.assign(r,{isMember:e,mayBeUnreadable:l,declarations:o,probes:a,drain:c,showsLogs:d,ignoresGeneration:u})}this.#Dt=void 0,this.#Vt=!1}#Xt(e){
e.computation.close();for(const t of[this.#Ft,this.#it,this.#Nt,this.#Gt])t.delete(e);e.judgement?.resolved||this.#Lt.delete(e.check.key)}}function pe(e,t){
const s=({checks:e})=>e.map(t).flatMap(e=>e.judgement?.resolved?(e.judgement.members??[]).map(t):e),n=e.map(e=>({target:e.target,own:new Set(s(e))
})),i=new Set(n.flatMap(({own:e})=>[...e])),r=new Map([...i].filter(({check:e})=>e.coversUsual).map(e=>[e.check.identity,e])),o=new Map,a=(e,t)=>o.get(e)?.push(t)??o.set(e,[t]),c=new Set,d=new Map,u=new Map
;function l(e,s){const{identity:n,declaration:i}=e;i&&!d.get(n)?.push(i)&&d.set(n,[i]);const o=r.get(e.key)??t(e)
;return i?.mayBeUnreadable||u.get(s)?.push(o)||u.set(s,[o]),o}for(const{target:e,own:t}of n){const s=[...t].reverse();for(const s of t)a(s,e)
;for(let n=s.pop();n;n=s.pop()){if(n.lines.at(-1)===e)continue;n.lines.push(e),i.has(n)&&!t.has(n)||c.add(n);const r=n.judgement?.members?.filter(t=>!(0,
ce.JR)(e.skips,t)).map(e=>l(e,n))??de;r.length>0&&(n.members=[...new Set([...n.members,...r])])
;for(const t of r.toReversed())i.has(t)||0!==t.lines.length||(t.parent=n),n.check.namesMembers&&a(t,e),s.push(t)}}const h=new Set(i)
;for(const e of h)for(const t of u.get(e)??de)h.add(t);return{reached:c,named:o,declared:d,needed:h}}var me=s(5727);function ge({verdict:e,timedOut:t}){
return t&&"ready"===e.state?(0,h.Ub)(`${e.reason}, but not in time, or not for all of stable-for`):e}function ve(e,{label:t}){const{advice:s,command:n}=e
;return n?(0,X.Eg)(e,{advice:s,command:`${n} ${(0,X.Yi)(n,t)}`}):e}function we(e,{start:t,clusterNames:s,statusOf:n}){
const{check:i,judgement:r,readyAt:o}=e,a=n(e),{state:c,reason:d,causeKey:u,command:l,lack:f,unhealed:p}=ge(a),{cluster:m}=i,{group:g,kind:v,namespace:w,name:b}=i.ref,y=m&&s.get(m)
;return{id:e.id,parent:e.parent?.id,type:i.type,group:g,kind:v,namespace:w,name:b,cluster:y,state:c,reason:d,causeKey:u,command:l,hasRemedy:void 0!==f||void 0,
lack:f,merelyExists:"ready"===c&&d===h.f7.reason||void 0,unhealed:p,relay:r?.leads?.backends&&!0,overdue:a.timedOut||void 0,
readyAfterMs:"ready"===c&&void 0!==o?Math.round(o-t):void 0,provides:i.provides,address:r?.address,certificate:r?.certificate,urls:r?.urls,probe:r?.probe,
findings:m&&y?a.findings.map(e=>ve(e,m.connection)):a.findings}}const be=({check:{ref:e}},t)=>(0,
k.em)(`${e.kind} ${[e.namespace,e.name].filter(Boolean).join("/")}: ${t}`),ye="nothing ties the verdict to this push, as it follows another repository, branch or tag, so it may be about the last deploy. Give --revision with the commit that it should have, or --image"
;function ke(e){if(e.some(({lines:e})=>e.some(({expectation:e})=>e.images.length>0)))return[];const t=new Set(e.filter(e=>C(e).isTied).flatMap(({lines:e})=>e))
;return e.flatMap(e=>{const{state:s,isTied:n}=C(e);if("ready"!==s||!1!==n||e.lines.some(e=>t.has(e)))return[];for(const s of e.lines)t.add(s);return be(e,ye)})}
function $e(e){return[...e.flatMap(e=>C(e).warnings?.map(t=>be(e,t))??[]),...ke(e)]}function xe(e,{statusOf:t}){const s=new Map(e.map(e=>[e,[]]))
;for(const t of e)for(const e of t.members)s.get(e)?.push(t);const n=new Map;for(const i of["pending","failed"]){
const r=new Set(e.filter(e=>ge(t(e)).state===i));for(const e of r){n.set(e,i);for(const t of s.get(e)??[])r.add(t)}}return n}function Se(e,{judgement:t}){
const s=t?.object,{state:n,reason:i}=ge(e);return!s||e.findings.length>0||!e.timedOut&&"failed"!==n?e:{...e,findings:[(0,X.gk)(s,i,{command:(0,
X.Gs)(s,"describe")})]}}function Me(e,{judgement:t},s){const n=(t?.certificate?.domains.filter(({state:e})=>"ready"!==e)??[]).flatMap(({domain:e})=>s.get((0,
me.rQ)(e))??[]).slice(0,X.V8);return n.length>0?{...e,findings:[...n,...e.findings]}:e}function je(e,t){
const s=xe(e,t),n=new Map(e.flatMap(({judgement:e})=>e?.probe&&e.dnsFinding?[[e.probe.host,e.dnsFinding]]:[])),i=e=>Se(Me(t.statusOf(e),e,n),e)
;return e.map(e=>{const n=we(e,{...t,statusOf:i}),r=s.get(e);if("ready"!==n.state||0===e.members.length)return n;if(!r){
const s=e.members.reduce((e,t)=>Math.max(e,t.readyAt??0),e.readyAt??0);return{...n,readyAfterMs:Math.round(s-t.start)}}
const o=e.members.filter(e=>s.has(e)).length,a=`${n.reason}; ${o} of ${(0,k.hS)(e.members.length,"member")} not ready`;return{...n,state:r,reason:a,
heldByMembers:!0,readyAfterMs:void 0}})}const Oe=({key:e})=>e.replace(/\d+/g,"");class ProgressReporter{#Ce;#Zt;#Yt;#es=new Map;#ts=new Map;#ss=new Map
;#ns=new Set;#is;#rs=0;#os;constructor(e,t,s){this.#Ce=e,this.#Zt=t,this.#Yt=s,this.#is=t.start+3e4}report(e,t,s){
const{unready:n,items:i,warnings:r}=this.#Ce,o=this.#as(t,e),a=e>=this.#is;if(!a&&s.outage===this.#os&&0===o.length&&r.size===this.#rs)return
;a&&(this.#is=e+3e4);const c=[...r].slice(this.#rs);this.#rs=r.size,this.#os=s.outage;const d=i.filter(e=>(0,Y.SL)(e.check)||n.has(e)).length;this.#Yt({
elapsedMs:Math.round(e-this.#Zt.start),...s,ready:d-n.size,total:d,changed:o.map(t=>this.#cs(t,e)),waitingFor:this.#ds(s).map(t=>this.#cs(t,e)),warnings:c,
reminder:a})}#as(e,t){const s=new Set(e);for(const[e,n]of this.#ss)n<=t&&s.add(e);for(const e of s)this.#us(e,t)
;const n=[...this.#ns,...s].filter(e=>this.#ns.has(e)||e.members.length>0)
;for(const e of new Set(n.toReversed()))"ready"===C(e).state&&this.#ls(e)?this.#ns.add(e):(this.#ns.delete(e)||s.delete(e))&&s.add(e)
;return[...s].filter(({lines:e})=>e.length>0)}#ls(e){const t=new Set([e]);for(const{members:e}of t)for(const s of e){if(this.#Ce.unready.has(s))return!0
;s.members.length>0&&t.add(s)}return!1}#us(e,t){if(!this.#es.has(e)&&"ready"===C(e).state)return
;const{verdict:s,findings:n}=this.#Zt.statusOf(e),i=this.#es.get(e)??t+2e4,r=e=>[...this.#ts.values()].find(t=>t.has(e))?.get(e)??t+2e4,o=new Map(n.map(Oe).map(e=>[e,r(e)]))
;for(const t of[this.#es,this.#ts,this.#ss])t.delete(e);if("pending"!==s.state||0===e.lines.length)return;this.#es.set(e,i),o.size>0&&this.#ts.set(e,o)
;const a=[i,...o.values()].filter(e=>e>t);a.length>0&&this.#ss.set(e,Math.min(...a))}#cs(e,t){const s=we(e,this.#Zt);if(this.#ns.has(e))return{...s,
heldByMembers:!0};const n=this.#es.get(e);if(void 0===n||s.overdue)return s;const i=s=>(this.#ts.get(e)?.get(Oe(s))??1/0)>t;return{...s,recent:n>t||void 0,
findings:s.findings.map(e=>i(e)?{...e,recent:!0}:e)}}#ds({grace:e}){const t=t=>t.id===e?.id?2:Number(this.#ts.has(t))
;return[...this.#Ce.unready].filter(({judgement:e})=>e).sort((e,s)=>t(s)-t(e)).slice(0,20)}}const Ae=200,Re=5,Pe=50,Ce=50,Ie=2e3
;function Te(e,{signal:t,onProgress:s}){const{lines:n,remotes:i,clusterNames:o,timing:a,start:c}=e,d=new Graph(n),u=new Decider(d,i,a,c),l={start:c,
clusterNames:o,statusOf:u.statusOf},h=s&&new ProgressReporter(d,l,s);return new Promise(s=>{let o=()=>{},a=1/0,f=0,p=c,m=!1;function g(e){m=!0,o(),
t?.removeEventListener("abort",v)
;const{items:r}=d,a="ready"===e.outcome?G(n,r):[],c=[...new Set([...d.warnings,...$e(r),...a])],h=r.flatMap(e=>u.statusOf(e).findings.flatMap(({container:t})=>t&&e.check.cluster?[[e.check.cluster,t]]:[])),f=r.flatMap(({judgement:e})=>e?.exports??[]),p=je(r,l),g="failed"===e.outcome||"timeout"===e.outcome,w=t=>{
for(const e of i)e.stop();const n=p.map(e=>t?.has(e.id)?{...e,changes:t.get(e.id)}:e);s({...e,resources:n,exports:f,warnings:c,containers:h})};g?(0,
B.readChanges)(r,l,i).then(w,()=>{w()}):w()}function v(){g({outcome:"cancelled"})}function w(e){try{m||e()}catch(e){g({outcome:"error",error:(0,r.bD)(e)})}}
function b(){a=1/0;const t=1e3*process.uptime();d.update(t+Ce);const s=1e3*process.uptime();if(d.busy&&s<p+Ie)return void y(s);p=s
;const{ending:n,changed:r}=u.round(s);for(const t of r)e.logs?.note(t,u.statusOf(t).findings);if(h?.report(s,r,u.outlook(s)),m)return
;if(e.liveLogs?.update(d.items),n)return void g(n);for(const e of i)e.closeUnused(s);const o=1e3*process.uptime();f=o+Math.min((o-t)*Re,Pe),
y(Math.min(d.busy?s:o+Ae,u.nextDue>s?u.nextDue:1/0))}function y(e){if(e>=a)return;o(),a=e;const t=e-1e3*process.uptime();if(t>0){
const e=setTimeout(w,Math.ceil(t),b);o=()=>{clearTimeout(e)}}else{const e=setImmediate(w,b);o=()=>{clearImmediate(e)}}}for(const e of i)e.wake=()=>{w(()=>{
u.noticeChange(),y(u.following&&d.unready.size>1?f:0)})};t?.addEventListener("abort",v),w(t?.aborted?v:b)})}async function ze(e,t,n,i){
const{signal:r,push:o,onSecret:a,onNote:c}=n,d=e.targets.some(L)?new((await Promise.all([s.e(724),s.e(269)]).then(s.bind(s,5269))).ProbeChecks):void 0,{rules:u,failureGraceMs:l,budget:h}=e,f={
rules:u,failureGraceMs:l,budget:h,push:o,probing:d,onSecret:a,onNote:c
},p=await A(e,t,f,r),m=[...t.used,...d?[d.prober]:[]],g=e.logLines>0?new LogTails(e.logLines):void 0,v=e.targets.some(({showsLogs:e})=>e)&&n.onLog?new((await s.e(856).then(s.bind(s,5856))).LiveLogs)(n.onLog,c):void 0,w={
lines:p,remotes:m,clusterNames:t.names(),timing:e,start:i,logs:g,liveLogs:v},{containers:b,...y}=await Te(w,n);await(v?.close(r))
;const k=g&&("failed"===y.outcome||"timeout"===y.outcome);return{...y,elapsedMs:Math.round(1e3*process.uptime()-i),logs:k?await g.of(b):[]}};t.runLines=ze}),610:((e,t,s)=>{
"use strict";0;var n=s(6847),i=s(1687),r=s(533);function o(e,{cluster:t,ref:s}){return e.some(e=>{
if(void 0!==e.name&&e.name!==s.name)return!1;const[n,r]=[s.kind.toLowerCase(),e.kind.toLowerCase()]
;return!![n,`${n}s`,`${n}es`,n.replace(/y$/,"ies")].some(e=>r===e||r===`${e}.${s.group}`)||t?.discovery.catalog.candidates(e.kind).some(e=>(0,i._V)(e)===(0,
i._V)(s))})}function a(e){
const t=({check:e,judgement:t},{skips:s})=>!(0,r.SL)(e)&&"set"!==e.type&&!0===t?.members?.every(e=>o(s,e)||e.declaration?.isOptional),s=new Set,i=new Set
;for(const n of e)for(const e of n.lines)(t(n,e)?s:i).add(e);const a=[...s].find(e=>!i.has(e))
;if(a)throw new n.dz(`resources, line ${a.line}: --skip leaves out every object, so nothing is waited for.`)}function c(e,t){
return e.flatMap(({target:e,checks:s})=>e.skips.flatMap(({kind:e})=>{const n=s.flatMap(({cluster:e})=>e?.discovery.catalog??[])
;if(n.some(t=>t.candidates(e).length>0))return[];if(t.flatMap(({judgement:e})=>e?.members??[]).some(t=>o([{kind:e}],t)))return[]
;const i=n[0]?.nearestSpelling(e)
;return`--skip ${e} leaves nothing out so far, and the cluster has no such kind. ${i?`Did you mean "${i}"?`:"Check the spelling."}`}))};t.JR=o,t.uF=a,t.zA=c}),2187:((e,t,s)=>{
"use strict";0;const n=(e,t="")=>({group:t,kind:e
}),i=n("ConfigMap"),r=n("CronJob","batch"),o=n("DaemonSet","apps"),a=n("Deployment","apps"),c=n("EndpointSlice","discovery.k8s.io"),d=n("Event"),u=n("Ingress","networking.k8s.io"),l=n("Job","batch"),h=n("Namespace"),f=n("PersistentVolumeClaim"),p=n("Pod"),m=n("ReplicaSet","apps"),g=n("Secret"),v=n("Service"),w=n("StatefulSet","apps"),b=n("StorageClass","storage.k8s.io")
;t.$t=c,t.CU=h,t.E2=o,t.K5=i,t.Ph=n,t.Sm=p,t.YV=v,t.bB=g,t.cJ=l,t.cw=w,t.ew=m,t.fJ=b,t.fx=r,t.kf=u,t.ll=d,t.qc=f,t.uH=a}),2267:((e,t,s)=>{"use strict";0;const n="traffic",i=36e5,r={readyAliases:["Ready"]}
;function o({group:e,kind:t},s){return{...s,groups:[e],kinds:[t]}}function a(e,t,s){return Object.entries(s).map(([s,n])=>({...n,project:e,groups:t,
kinds:"*"===s?void 0:s.split(" ")}))};t.Cv=a,t.VI=i,t.WI=o,t.cW=n,t.gX=r}),6983:((e,t,s)=>{"use strict";0
;var n=s(8706),i=s(1687),r=s(2923),o=s(6283),a=s(2187),c=s(3192)
;const d=2,u="type=Warning",l=(e,t)=>t.time-e.time||t.version-e.version,h=[["series","lastObservedTime"],["lastTimestamp"],["eventTime"],["metadata","creationTimestamp"]],f=e=>h.map(t=>Date.parse((0,
n.$6)(e,...t))).find(Number.isFinite)??0,p=(0,o.gY)(e=>[(0,n.$6)(e,"involvedObject","uid")]),m=e=>`${(0,n.$6)(e,"metadata","creationTimestamp")} ${(0,i.Vb)(e)}`
;function g(e,t,s=u){t.prefetch(a.ll,e,{fields:s})}function v(e,t,s){return p(t.peek(a.ll,(0,i.N6)(e)||"default",{fields:s}),(0,
i.kz)(e)).toSorted((e,t)=>m(e)<m(t)?1:-1).map(e=>({reason:e.reason??"",message:(0,r.TN)((0,n.$6)(e,"message").replace("(combined from similar events): ","")),
time:f(e),version:Number(e.metadata?.resourceVersion)||0}))}const w=(e,t)=>v(e,t,u);function b(e,t,s){const n=new Map
;for(const{reason:i,message:r}of w(e,t))n.has(i)||s?.test(i)||n.set(i,r);const i=(0,c.ZX)(e,"See all of its events");return[...n].slice(0,d).map(([t,s])=>(0,
c.gk)(e,(0,r.HM)(`Warning ${t}`,s),i))};t.$3=f,t.IZ=b,t.PR=l,t.XL=v,t.nZ=w,t.zM=g}),3192:((e,t,s)=>{"use strict";0;var n=s(1687),i=s(2923),r=s(107);const o=4;function a(e,...t){return["kubectl",...t,...e?["-n",e]:[]].map(i.TL).join(" ")}
function c(e,...t){const s=(0,n.I)(e),i=s.group.includes(".")?(0,n._V)(s):s.kind;return a((0,n.N6)(e),...t,`${i.toLowerCase()}/${(0,n.Vb)(e)}`)}function d(e,t){
return`${e.startsWith("helm ")?"--kube-context":"--context"} ${(0,i.TL)(t)}`}function u(e,t="See why"){return{advice:t,command:c(e,"describe")}}function l(e,t){
const{advice:s,command:n}="string"==typeof t?{advice:t,command:void 0}:t;return{...e,advice:s,command:n,nextStep:(0,i.HM)(s??"",n??"")||void 0}}
function h(e,t,s){return l({subject:e,path:[],key:`${(0,n.XF)(e)} ${t}`,text:t,cause:t},s)}function f(e,t,s){return h((0,n.H8)(e),t,s)}function p(e,t,[s]){
return{...f(e,s?`${t}; ${s.cause}`:t,s??u(e)),isRoot:!0}}function m(e,{text:t,key:s}){return{...(0,r.Ub)(`${e.reason}, but ${t}`),causeKey:s}}function g(e,t,s){
const i=(0,n.H8)(e);return t.map(e=>({...e,path:[i,...e.path],cause:`${s??`${i.kind} ${i.name}`}: ${e.cause}`}))};t.Eg=l,t.Gs=c,t.Lr=a,t.V8=o,t.Vv=h,t.Yi=d,t.ZX=u,t.es=p,t.gk=f,t.sc=g,t.x3=m}),5504:((e,t,s)=>{"use strict";0;var n=s(8706),i=s(1687),r=s(9448),o=s(1444);function a(e,t){if(Array.isArray(e))return e.map(e=>a(e,t));if(!(0,n.Ce)(e))return e
;const s=e=>"string"==typeof e?String(t):t,i=Object.entries(e);return Object.fromEntries(i.map(([e,n])=>[e,r.pi.test(e)?s(n):a(n,t)]))}function c(e){const t=(0,
i.gS)(e);return void 0!==t&&e.status?{...e,status:a((0,n.$5)(e,"status"),t)}:e}function d(e,t){return(0,r.ff)(e)&&(0,o.freshEdit)({...e,status:void 0},t)};t.J=d,t.X=c}),
7884:((e,t,s)=>{"use strict";s.r(t),0
;var n=s(1687),i=s(2923),r=s(107),o=s(6283),a=s(6983),c=s(3192),d=s(184),u=s(2139),l=s(2788),h=s(7303),f=s(3660),p=s(4734),m=s(8773),g=s(9962),v=s(3451),w=s(3878),b=s(4913),y=s(904),k=s(9361),$=s(380),x=s(8184),S=s(9285),M=s(9867),j=s(8442),O=s(5739),A=s(2632),R=s(6193),P=s(8470),C=s(2855),I=s(5012),T=s(2717),z=s(5890),L=s(7091),F=s(826),U=s(5432),N=s(3457),G=s(5770),B=s(7643),D=s(8679),V=s(9142),E=s(2349)
;const W=[{load:()=>[G.k]},{groups:/^(?:apps|batch|autoscaling|)$/,load:()=>[E.statefulSet,N.daemonSet,V.replicaSets,B.job,B.cronJob,D.pod,U.autoscaler]},{
load:()=>[m.configurationKinds,g.administrationKinds,v.webhookKinds,F.storageKinds,M.service,x.ingress]},{groups:/(?:k8s|cert-manager|gke)\.io$/,
load:()=>[$.gatewayKinds,S.routeKinds,p.certManagerKinds,k.managedCertificate]},{groups:/(?:argoproj|fluxcd)\.io$/,
load:()=>[l.application,h.applicationSet,f.rolloutKinds,w.helmRelease,b.kustomization,y.fluxSources]},{
load:()=>[j.cloudKinds,A.dataKinds,P.deliveryKinds,C.observabilityKinds,I.platformKinds,T.secretKinds,L.trafficKinds]},{
load:()=>[O.computeKinds,R.databaseKinds,z.statuslessKinds]}],K=()=>W.flatMap(({load:e})=>e().flat());function*H(e){
for(const{groups:t,load:s}of W)(t?.test(e)??!0)&&(yield*s().flat())}var _=s(9448);const q="a Service, an Ingress, a Gateway or a route",Q=new n.P4
;function J({group:e,kind:t}){const s=e=>t=>t.startsWith("*")?e.endsWith(t.slice(1)):e===t;let n;for(const i of H(e))if(i.groups.some(s(e))){
if(i.kinds?.some(s(t)))return i;i.kinds||(n??=i)}return n??u.unknownKind}function X(e){return Q.get(e)??Q.set(e,J(e))}function Z(e){const t=X(e)
;return!0===t.hasRevisions||"generation"in t}function Y(e,t,s=[]){const i=(0,_.B$)(e);if(i)return i;const o=X((0,n.I)(e)),a=s.find(({kind:t})=>(0,n.VF)(e,t))
;if(!a){const s=o.judge(e,t);return!(void 0===o.project&&o.kinds||o.isAtRest?.(e))?(0,d.heedComplaints)(s,e,t.view):s}const c=Z((0,n.I)(e))?o.judge(e,t):void 0
;return c?.offRevision?c:(0,r.Cg)(c,(0,_.ec)(e)??a.judge(e))}const ee={view:{get:()=>{},list:()=>[],peek:()=>{},prefetch:()=>{},statusSchema:()=>{},
prefetchSchema:()=>{},hasPassed:e=>Date.now()>=e},shallow:!0,member:!1,isAwaited:()=>!1},te=e=>Y(e,ee);function se(e,t){
const s=K().flatMap(({makes:t,groups:s,kinds:i=[]})=>t?.kinds.some(t=>(0,n._V)(t)===(0,n._V)(e))?s.flatMap(e=>i.map(s=>({kind:{group:e,kind:s},makes:t}))):[])
;for(const{kind:n}of s)t.prefetch(n,e.namespace,o.dv);return s.flatMap(({kind:s,makes:n})=>t.peek(s,e.namespace,o.dv)?.find(t=>n.name(t)===e.name)??[])[0]}
const ne=6;function ie(e,t=[]){const s=e=>t.length<ne&&!t.some(t=>(0,n.XF)((0,n.H8)(t))===(0,n.XF)((0,n.H8)(e)));return{peek:(t,s,n)=>e.peek(t,s,n),
prefetch:(t,s,n)=>{e.prefetch(t,s,n)},hasPassed:t=>e.hasPassed(t),definitionOf:X,assess:te,diagnose:n=>s(n)?ae(n,e,t):[],stuck:n=>s(n)?ce(n,e,t):void 0,
makerOf:t=>se(t,e)}}function re(e){
return(0,_.xO)(e).map(t=>(0,c.gk)(e,(0,i.TN)(`finalizer ${t} holds the deletion`),"foregroundDeletion"===t?"See which of the objects that it owns are still there.":(0,
c.ZX)(e,"Its controller has yet to clean up. Check its log, or install it again if it is gone")))}function oe(e,t){const s=X((0,n.I)(e));if(!(0,
n.fy)(e))return s.diagnose?.(e,t)??(0,a.IZ)(e,t);const i=s.diagnoseDeletion?.(e,t)??[];return i.length>0?i:re(e)}function ae(e,t,s=[]){
return[...new Map(oe(e,ie(t,[...s,e])).map(e=>[e.cause,e])).values()].slice(0,c.V8)}function ce(e,t,s=[]){return(0,n.fy)(e)?void 0:X((0,
n.I)(e)).stuck?.(e,ie(t,[...s,e]))}const de={ready:"Ready",pending:"Provisioning",failed:"Failed"};function ue(e,t){const s=X((0,n.I)(e)).certificate?.(e,t)
;return s&&{status:de[te(e).state],...s}};t.KINDS_WITH_ADDRESSES=q,t.certificateOf=ue,t.definitionOf=X,t.diagnose=ae,t.inspectorOn=ie,t.judgeAlone=te,t.judgeReadiness=Y,t.mayBeOffRevision=Z,t.stuckOf=ce}),9448:((e,t,s)=>{"use strict";0;var n=s(8706),i=s(1687),r=s(2923),o=s(107)
;const a=["True","False","Unknown"],c=["lastTransitionTime","lastUpdateTime","lastHeartbeatTime"];function d(e){const t=(0,
n.at)(e,"status"),s="boolean"==typeof t?String(t):(0,n.$6)(e,"status");return a.find(e=>e.toLowerCase()===s.toLowerCase())??s}function u(e){
const t=c.map(t=>Date.parse((0,n.$6)(e,t))).filter(Number.isFinite);return t.length>0?Math.max(...t):NaN}const l=e=>Array.isArray(e)?e:(0,
n.gT)(e,"status","conditions"),h=e=>(0,n.$6)(e,"type").toLowerCase();function f(e){const t=new Map;for(const s of l(e)){
const e=h(s),n=t.has(e)&&u(s)<u(t.get(e));e&&!n&&t.set(e,s)}return[...t.values()].map(e=>{const t=(0,n.tk)(e,"observedGeneration");return{type:(0,
n.$6)(e,"type"),status:d(e),reason:(0,n.$6)(e,"reason"),message:(0,n.$6)(e,"message"),...void 0===t?{}:{observedGeneration:t}}})}function p(e,t){
const s=t.toLowerCase();return f(l(e).filter(e=>h(e)===s))[0]}function m(e,t){const s=f(e).filter(e=>!t(e));return{...e,status:{...(0,n.$5)(e,"status"),
conditions:s}}}function g(e,t){const s=p(e,t);return"True"===s?.status?s:void 0}function v({reason:e,message:t}){return(0,r.TN)((0,r.HM)(e,t))}function w(e){
return(0,r.HM)((0,r.TN)(`${e.type} is ${e.status||"not set"}`),v(e))}function b({type:e,observedGeneration:t},s=0){
if(!(void 0===t||t>=s))return`the spec is at generation ${s}, but ${(0,r.TN)(e)} is still about generation ${t}`}function y(e,t){const s=p(e,t)
;return s?"True"===s.status?(0,o.Gc)(`${t} is True`):(0,o.Ub)(w(s)):(0,o.Ub)(`no ${t} condition yet`)}function k(e,t,s){const i=Date.parse((0,
n.$6)(e,"status",t));return Number.isFinite(i)&&s.hasPassed(i)?`it expired at ${new Date(i).toISOString()}`:void 0}function $(e){const t=(0,
n.$6)(e,"status","phase");return t?(0,r.TN)(`phase is ${t}`):"no phase yet"}function x(e){const t=(0,i.gS)(e),s=(0,n.tk)(e,"status","observedGeneration")
;if(!(void 0===t||void 0===s||s>=t))return(0,o.Ub)(`the spec is at generation ${t}, but the status is still about generation ${s}`)}function S(e){
return void 0===(0,n.tk)(e,"status","observedGeneration")?(0,o.Ub)("its controller has not written a status yet"):x(e)}function M(e){const t=(0,
n.i1)(e,"spec","finalizers").filter(e=>"kubernetes"!==e);return[...(0,n.i1)(e,"metadata","finalizers"),...t]}function j(e){if(!(0,i.fy)(e))return;const t=(0,
r.TN)(M(e).join(", "));return(0,o.Ub)(t?`being deleted, held by finalizers: ${t}`:"being deleted")}
const O=/^(?:last|(?:last|latest)?(?:observed|handled|reconciled|applied|synced|processed|successful))Generation$/i,A=["paused","pause","suspend","suspended"],R=["crossplane.io/paused","cluster.x-k8s.io/paused","strimzi.io/pause-reconciliation"],P=3e4
;function C(e){const t=A.find(t=>!0===(0,n.at)(e,"spec",t));if(t)return(0,o.Ub)(`spec.${t} is true, so its controller leaves it as it is`)
;const s=R.find(t=>"true"===(0,i.lW)(e,t));return s?(0,o.Ub)(`the annotation ${s} tells its controller to leave it as it is`):I(e)}function I(e){const t=(0,
n.$5)(e,"status"),s=["observedGeneration",...Object.keys(t)].find(e=>e in t&&O.test(e)),i=f(e).flatMap(({observedGeneration:e})=>e??[]),r=s?t[s]:i.toSorted((e,t)=>t-e)[0]
;return x({...e,status:{observedGeneration:r}})}function T(e,t,s){const r=(0,i.gS)(e)??1,a=s?.observedGeneration??(0,n.tk)(e,"status","observedGeneration")
;return void 0===a&&r>1?{...(0,o.Ub)(t),failsAfterMs:P}:(a??1)>=r?(0,o.gz)(t):(0,o.Ub)(t)};t.$8=$,t.B$=j,t.Nz=T,t.UQ=g,t.X1=m,t.Xl=y,t.ec=x,t.ff=I,t.mj=S,t.nN=C,t.nR=u,t.p1=k,t.pg=v,t.pi=O,t.pu=w,t.rI=p,t.rO=b,t.xO=M,t.yb=f}),5770:((e,t,s)=>{"use strict";0
;var n=s(1687),i=s(2923),r=s(107),o=s(2187),a=s(2267),c=s(3192),d=s(9448),u=s(6398),l=s(7421),h=s(5996)
;const f=["NewReplicaSetCreated","FoundNewReplicaSet","ReplicaSetUpdated"],p=({metadata:e})=>Number(e?.annotations?.["deployment.kubernetes.io/revision"])
;function m(e,t){return p(t)>0&&!(0,d.mj)(t)&&!t.spec?.paused?p(e)===p(t):(0,l.LA)(e,t)}function g(e){const t=(0,
h.N4)(e),{replicas:s=0,updatedReplicas:n=0,availableReplicas:r}=e.status??{},o=s-n;return o>0?`${(0,h.uM)(n,t,"updated")}, ${(0,
i.hS)(o,"old replica")} not yet replaced`:(0,h.SE)(n,t,"updated")??(0,h.SE)(r,t,"available")??(0,h.tI)(s,t)}function v(e,t,s,i){
const a=`the rollout exceeded its progress deadline (ProgressDeadlineExceeded): ${s}`,c=/^ReplicaSet "([^"]+)"/.exec(t.message)?.[1],d=c&&(0,
h.LW)(e,o.ew,i)?.find(t=>m(t,e));return d?(0,n.Vb)(d)===c?(0,r.gz)(a):(0,r.Ub)(s):{...(0,r.Ub)(a),failsAfterMs:1e4}}function w(e,t,s){if((0,
d.mj)(t)||g(t)||0===(0,h.N4)(t))return;const n=Math.max(...(e.status?.conditions??[]).map(e=>Date.parse(e.lastUpdateTime??"")||0)),i=(0,
h.B8)(t,o.Sm,s)?.filter(e=>(0,h.s7)(e,t,"pod-template-hash"));return(0,l.Bk)(i,"pod-template-hash",e=>(0,l.rL)(e)<n)}const b={kind:o.uH,
replaces:(e,t)=>!t.spec?.paused&&!m(e,t),wanted:h.N4,isRefused:e=>void 0!==(0,d.UQ)(e,"ReplicaFailure")},y=(0,a.WI)(o.uH,{...(0,h.CG)({pods(e,t){const s=(0,
h.LW)(e,o.ew,t),n=s?.find(t=>m(t,e));return n?(0,h.EB)(n,t):s&&[]},refusal(e){const t=(0,d.rI)(e,"Progressing");return("ReplicaSetCreateError"===t?.reason?t:(0,
d.UQ)(e,"ReplicaFailure"))?.message},hold:e=>e.spec?.paused?(0,c.gk)(e,"the rollout is paused",{advice:"Resume it",command:(0,c.Gs)(e,"rollout","resume")
}):void 0}),judge:function(e,{view:t}){const s=(0,d.mj)(e);if(s)return s;const n=(0,d.rI)(e,"Progressing"),o=g(e);if(o){if(e.spec?.paused)return(0,
r.Ub)(`the rollout is paused: ${o}`);return"ProgressDeadlineExceeded"===n?.reason?v(e,n,o,t):(0,d.UQ)(e,"ReplicaFailure")?{...(0,r.Ub)(o),inError:!0}:(0,
r.Ub)(o)}const a=(0,d.rI)(e,"Available");if(a&&"True"!==a.status)return(0,r.Ub)((0,d.pu)(a));if(n&&f.includes(n.reason)&&!e.spec?.paused)return(0,
r.Ub)("its controller has not yet reported the rollout as complete");const c=e.status?.terminatingReplicas,u=c?`; ${(0,i.hS)(c,"pod")} still shutting down`:""
;return(0,r.Gc)((0,h.Hx)((0,h.N4)(e),"available")+u)},compare:function(e,t,s){if((0,l.LA)(e,t)){if(((0,n.gS)(t)??0)<((0,n.gS)(e)??0)+2)return;const s=(0,
d.mj)(e)||e.spec?.paused?1:0;return p(t)>=p(e)+s+2?l.s2:void 0}const i=(0,h.LW)(t,o.ew,s);if(!i)return w(e,t,s);const r=i.find(e=>(0,l.LA)(e,t));if(!r)return
;const a=(0,n.lW)(r,"deployment.kubernetes.io/revision-history").split(",").at(-1),c=p(r);return a||c<=p(e)||c<p(t)?(0,
l.rt)(`revision ${a?.length?a:c} (ReplicaSet ${(0,n.Vb)(r)})`):void 0},change:(e,t)=>e.spec?.paused?void 0:(0,u.changeByReplicaSets)(e,{numberOf:p,
isPresent:t=>m(t,e)},t),oldPods:function(e,t){const s=(0,h.Rs)(e,o.ew,t).filter(t=>(0,n.Oo)(t)?.uid===(0,n.kz)(e)),i=new Map(s.map(t=>[(0,n.kz)(t),m(t,e)]))
;return(0,h.GP)(e,t).filter(t=>{const s=i.get((0,n.Oo)(t)?.uid??"");return void 0===s?(0,n.fy)(t)&&(0,h.s7)(t,e,"pod-template-hash"):!s&&((0,
n.fy)(t)||!e.spec?.paused)})},templates:{present:l.kW,former:function(e,t){if(0!==e.spec?.revisionHistoryLimit)return[];const s=(0,
h.LW)(e,o.ew,t),n=s?.find(t=>(0,l.LA)(t,e));return n&&s?.filter(e=>p(e)<p(n)).map(l.kW)}},set:h.UJ.set,isCurrent:m,laggingConditions:["Available"],rollout:e=>({
updated:e.status?.updatedReplicas??0,total:Math.max((0,h.N4)(e),e.status?.replicas??0)})});t.f=b,t.k=y}),7421:((e,t,s)=>{"use strict";0;var n=s(7975),i=s(8706),r=s(1687),o=s(107),a=s(2187),c=s(9448),d=s(4154),u=s(5996)
;const l=(0,a.Ph)("ControllerRevision","apps"),h=(0,o.gz)("rolled back during the wait: a newer revision was started and then undone"),f=e=>(0,
o.gz)(`rolled back during the wait, to ${e}`);function p(e){const t=(0,i.$5)(e,"spec","template");return[{...(0,i.$5)(t,"metadata","labels"),
"pod-template-hash":""},(0,i.$5)(t,"metadata","annotations"),t.spec]}const m=(e,t)=>(0,n.isDeepStrictEqual)(p(e),p(t)),g=e=>Date.parse((0,
i.$6)(e,"metadata","creationTimestamp")),v=({revision:e=0})=>e,w=e=>Number((0,i.$6)(e,"metadata","resourceVersion")),b=(e,t)=>e?.find(({data:e})=>m(e,t)),y={
present:p,former(e,t){const s=(0,u.LW)(e,l,t),n=b(s,e);return n&&s?.filter(e=>v(e)<v(n)).map(({data:e})=>p(e))}};function k(e,t,s){const n=(0,
u.LW)(t,l,s)??[],[i,o]=[b(n,e),b(n,t)];if(!i||!o)return;const a=n.some(e=>v(e)>n.length),c=g(i)-g(o);return v(o)<v(i)||c>0||0===c&&a?f(`the revision ${(0,
r.Vb)(o)}`):void 0}function $(e,t,s){if((0,c.mj)(e)||((0,r.gS)(t)??0)<((0,r.gS)(e)??0)+2)return;const n=b((0,u.LW)(t,l,s),t)
;return n&&v(n)>=3&&w(n)>w(e)?h:void 0}function x(e=[],t,s){const n=e.filter(e=>!(0,r.fy)(e)&&!(0,d.hasEnded)(e)),i=1===new Set(n.map(e=>(0,
r.Wy)(e,t))).size?n.find(s):void 0;return i&&f(`the revision of its old pod ${(0,r.Vb)(i)}`)};t.Bk=x,t.Fx=l,t.LA=m,t.Zi=k,t.j=y,t.kW=p,t.rL=g,t.rl=v,t.rt=f,t.s2=h,t.x3=$}),5996:((e,t,s)=>{"use strict";0
;var n=s(8706),i=s(1687),r=s(2923),o=s(107),a=s(2187),c=s(2267),d=s(6983),u=s(3192),l=s(5324),h=s(4154);const f=e=>(0,
n.tk)(e,"spec","replicas")??1,p=(e,t,s)=>`${e} of ${(0,r.hS)(t,"replica")} ${s}`;function m(e,t,s){return(e??0)<t?p(e??0,t,s):void 0}function g(e,t){
const s=(e??0)-t;return s>0?`${(0,r.hS)(s,"surplus replica")} still to be removed`:void 0}const v=(e,t)=>0===e?"scaled to zero":p(e,e,t);function w(e){
const{spec:t,status:s}=e,n=f(e);return m(s?.readyReplicas,n,"ready")??(t?.minReadySeconds?m(s?.availableReplicas,n,"available"):void 0)??g(s?.replicas,n)}
function b(e,t,s){if(t<=0)return(0,o.Gc)(e);const n=void 0===s?"the update strategy is OnDelete":`the partition is ${s}`,i=`${(0,
r.hS)(t,"pod")} of an old revision (${n})`,a=`it still runs ${i}. Delete old pods to update them, and add --image to wait for that`;return(0,o.k9)((0,
o.Gc)(`${e}; ${i}`),void 0===s?a:void 0)}const y={readyAliases:["Ready","Available"],set:{mayReturn:!0}};function k(e){const t=Object.entries((0,n.$5)((0,
n.at)(e,"spec","selector","matchLabels")??(0,n.at)(e,"spec","selector")));return{labels:Object.fromEntries(t.filter(e=>"string"==typeof e[1]))}}
function $(e,t,s){return s.peek(t,(0,i.N6)(e),k(e))}function x(e,t,s){return s.prefetch(a.Sm,(0,i.N6)(e),k(e)),s.list(t,(0,i.N6)(e),k(e))}
const S=(e,t)=>x(e,a.Sm,t).filter(e=>!(0,h.hasEnded)(e)),M=(e,t,s)=>(0,i.Oo)(e)?.name===`${(0,i.Vb)(t)}-${(0,i.Wy)(e,s)}`;function j(e,t,s){
return $(e,t,s)?.filter(t=>(0,i.Oo)(t)?.uid===(0,i.kz)(e))}function O(e,t){return j(e,a.Sm,t)?.filter(e=>!(0,i.fy)(e)).sort((e,t)=>(0,i.Vb)(e)<(0,i.Vb)(t)?-1:1)
}function A(e,t){return(0,d.nZ)(e,t).find(({reason:e})=>"FailedCreate"===e)?.message}function R(e,t){if(void 0===t)return[];const s=(0,
r.TN)(t.replace(/^Error creating: /,"").replace(/^pods? "[^"]*" is /i,"")),n=/(exceeded|failed) quota/.test(s)?{
advice:"Raise the quota, or fit the pods' requests and limits to it",command:(0,u.Lr)((0,i.N6)(e),"describe","quota")
}:"Change the pod template so that it is admitted, or supply what the message asks for.";return[(0,u.gk)(e,`its pods cannot be created: ${s}`,n)]}function P(e){
const{pods:t=O,isCurrentPod:s=()=>!0,refusal:n,hold:r,keepsOldPods:o}=e;return{...c.gX,diagnose:function(c,h){(0,d.zM)((0,i.N6)(c),h)
;const f=t(c,h),p=f?.filter(e=>s(e,c))??[],m=[r?.(c)??[],R(c,n(c,h)),(0,l.diagnosePods)(p,h)];if(m.flat().length>0)return m.flat();const g=(0,
l.diagnosePods)(f?.filter(e=>!s(e,c))??[],h).map(e=>({...e,cause:`old revision: ${e.cause}`})).map(e=>o?.(c)?(0,
u.Eg)(e,"If the template has been corrected since, delete this pod so that it is made anew."):e),v=`To see causes here, allow list and watch on pods, replicasets and events in namespace ${(0,
i.N6)(c)}.`,w=f?[]:[(0,u.gk)(c,"its pods could not be read",v)];return[...g,...e.pods?[]:(0,l.diagnosePods)(j(c,a.Sm,h)?.filter(i.fy)??[],h),...(0,
d.IZ)(c,h,/^FailedCreate$/),...w]},stuck:function(e,n){return(0,h.stuckAmong)(t(e,n)?.filter(t=>s(t,e))??[],n,!0)},isCurrent:s}};t.B8=$,t.CG=P,t.EB=O,t.GP=S,t.HV=b,t.Hx=v,t.LW=j,t.MW=A,t.N4=f,t.Rs=x,t.SE=m,t.UJ=y,t.pQ=w,t.s7=M,t.tI=g,t.uM=p}),2305:((e,t,s)=>{"use strict"
;0;var n=s(8706),i=s(1687);const r=new WeakMap;function o(e){let[t,s]=[-1/0,-1/0];const i=[];for(const r of(0,
n.gT)(e)){const e=Date.parse((0,n.$6)(r,"time"))||-1/0,o=Object.keys((0,n.$5)(r,"fieldsV1"));o.includes("f:spec")&&i.push((0,n.$6)(r,"manager")),
o.includes("f:status")?s=Math.max(s,e):o.some(e=>"f:metadata"!==e)&&(t=Math.max(t,e))}return{spec:t,isAnswered:s>t,managers:i}}const a=e=>r.get((0,
n.$5)(e,"metadata"))??o((0,n.at)(e,"metadata","managedFields")),c=e=>a(e).managers;function d(e){const{spec:t,isAnswered:s}=a(e);return((0,
i.gS)(e)??1)>1&&t>-1/0&&!s?t:void 0}function u(e){const{spec:t}=a(e);return t>-1/0?t:Date.parse((0,n.$6)(e,"metadata","creationTimestamp"))||0}function l(e){
const{managedFields:t,...s}=(0,n.$5)(e,"metadata"),{spec:i,isAnswered:a,managers:c}=o(t);r.set(s,{spec:Math.min(i,Date.now()),isAnswered:a,managers:c.slice()}),
Object.assign(e,{metadata:s})};t.IB=l,t.iC=c,t.q_=d,t.ym=u}),8803:((e,t,s)=>{"use strict";0;var n=s(9636);class Subscription{need;reading;topic;#hs
;#fs;constructor(e,t,s,n,i){this.need=n,this.reading=t,this.topic=s,this.#hs=e,this.#fs=i}notify(e,t){
this.#fs&&e&&t&&this.#fs(e)===this.#fs(t)||this.#hs.invalidate(t?void 0:e)}}class Tracker{loading=!1;fault;blind=!1;acceptsRefusal=!1;refused=!1;dueAt=1/0
;#ps=[];#ms=[];#hs;#gs=[];constructor(e){this.#hs=e}use(e,t,s,n){const i=s&&this.acceptsRefusal&&!e.loaded&&"forbidden"===e.fault?.type;this.refused||=i
;const r=this.#hs.background?"background":s&&!i?"required":"consulted";this.#vs(e,t,r,n);const{fault:o,loaded:a}=e;if(!o)return this.loading||=!a,a
;if("required"!==r)return a&&e.inOutage;const c=a&&"backend"!==o.type;return this.blind||(this.fault=o),this.blind||=!c,c}glance(e){
this.#gs.some(t=>t.reading===e)||this.#vs(e,n.Qz,"background"),this.loading||=!e.loaded&&!e.fault}demand(e){this.#ps.push(e),this.loading=!0}anticipate(e){
this.#ms.push(e)}expect(e){this.anticipate(()=>({open:()=>this.use(e,"",!1)}))}addWantedTo(e){for(const t of this.#ms.splice(0))e.add(t())
;for(const t of this.#ps)e.add(t.want())}awaitDemanded(){for(const e of this.#ps.splice(0)){const t=e.reading()
;!t||t.loaded||t.fault?this.#hs.invalidate():this.use(t,"",e.required)}}hasPassed(e){return e>Date.now()&&(this.dueAt=Math.min(this.dueAt,e)),e<=Date.now()}
get readings(){return this.#gs.map(({reading:e})=>e)}hasRead(e){return this.#gs.some(t=>t.reading===e&&"background"!==t.need)}release(){
for(const e of this.#gs)e.reading.unsubscribe(e.topic,e)}#vs(e,t,s,n){const i=new Subscription(this.#hs,e,t,s,n);this.#gs.push(i),e.subscribe(t,i)}}
class Computation{tracker=new Tracker(this);removed=[];#et;#ws;constructor(e,t){this.#et=e,this.#ws=t,this.invalidate()}get background(){
return this.#et.background}invalidate(e){e&&this.removed.push(e),this.#et.stale.add(this)}run(){const e=this.tracker;this.#bs(),this.tracker=new Tracker(this),
this.#ws(this.tracker),this.removed=[],e.release(),this.tracker.loading&&this.#et.loading.add(this),this.tracker.dueAt<1/0&&this.#et.timed.add(this)}close(){
this.tracker.release(),this.#bs()}#bs(){const{stale:e,loading:t,timed:s}=this.#et;for(const n of[e,t,s])n.delete(this)}}class Scheduler{background;stale=new Set
;loading=new Set;timed=new Set;constructor({background:e}){this.background=e}settle(e,t=1/0){
for(const e of this.timed)e.tracker.dueAt<=Date.now()&&e.invalidate();for(;this.stale.size>0;){for(const e of[...this.stale])if(e.run(),
t<1/0&&this.stale.size>0&&1e3*process.uptime()>t)return;e?.(),0===this.stale.size&&this.#ys()}}#ys(){const e=new Set
;for(const{tracker:t}of this.loading)t.addWantedTo(e);if(0!==e.size){for(const t of e)t.open();for(const{tracker:e}of this.loading)e.awaitDemanded()}}};t.Cw=Computation,t._F=Scheduler}),
6283:((e,t,s)=>{"use strict";0;const n={owner:"*"};function i(e){const t=new WeakMap;return(s,n)=>{if(!s)return[]
;const i=t.get(s)??r(s,e);return t.set(s,i),i.get(n)??[]}}function r(e,t){const s=new Map;for(const n of e)for(const e of t(n)){const t=s.get(e)
;t?t.push(n):s.set(e,[n])}return s};t.dv=n,t.gY=i,t.wQ=r}),5203:((e,t,s)=>{"use strict";s.r(t),0;var n=s(6322),i=s(8465),r=s(3239),o=s(1753),a=s(814),c=s(7884);t.module0=n,t.module1=i,t.module2=r,t.module3=o,t.module4=a,t.module5=c})};
