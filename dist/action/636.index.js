"use strict";exports.id=636;exports.ids=[636];exports.modules={306:((e,t,n)=>{n.d(t,{B2:()=>membersOfInstalled,JC:()=>traitsOf,WY:()=>isLeftOut,
XZ:()=>membersOfManifests,mw:()=>required});var s=n(6847);var o=n(5391);var r=n(8706);var i=n(1687);const a=/\$[{(]|\{\{/;const hookEventsOf=e=>(0,
i.lW)(e,"helm.sh/hook").match(/[^\s,]+/g)??[];function isLeftOut(e){const t=hookEventsOf(e)
;const n=t.length>0&&t.every(e=>/^test(-success|-failure)?$/i.test(e));return n||(0,i.lW)(e,"config.kubernetes.io/local-config")==="true"}
const required=e=>e.isOptional?{...e,isOptional:undefined,mayBeAbsent:undefined}:e;function traitsOf(e){const t=(0,o.$E)(e);const n=Object.entries((0,
r.$5)(e,"metadata","annotations")).flatMap(([e,t])=>e.startsWith("pulumi.com/")&&(typeof t==="string"||typeof t==="number")?[[e,String(t)]]:[]);const s=(0,
r.tk)(e,"spec","ttlSecondsAfterFinished");return{...n.length>0&&{annotations:Object.fromEntries(n)},...s!==undefined&&{ttlSeconds:s},...t.length>0&&{images:t},
...hookEventsOf(e).length>0&&{isOptional:true,mayBeAbsent:"a Helm hook that does not exist"}}}function flawOf(e){const t=["apiVersion","kind"].find(t=>!(0,
r.$6)(e,t));if(t)return`has no ${t}, so it is not a Kubernetes object`;for(const t of["name","namespace"]){const n=(0,r.at)(e,"metadata",t)??"";if((0,
r.Ce)(n)||a.test((0,r.$6)(n))){return`has a placeholder in metadata.${t}; render the template first`}
if(typeof n!=="string")return`has a metadata.${t} that is not a string; put it in quotes`}if(!/^[a-z\d-]{0,63}$/.test((0,i.N6)(e))){
return"has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes"}if((0,i.Vb)(e))return undefined;return(0,
r.$6)(e,"metadata","generateName")?"has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest":"has no metadata.name"
}function itemsOf(e){if(Array.isArray(e))return e;const t=(0,r.$6)(e,"kind");if(!t.endsWith("List")||(0,i.Vb)((0,r.$5)(e))&&!(0,
r.at)(e,"items"))return undefined;const n=(0,r.at)(e,"items");if(n!==null&&!Array.isArray(n))return undefined;const s={apiVersion:(0,r.$6)(e,"apiVersion"),
kind:t.slice(0,-"List".length)};return(0,r.gT)(e,"items").map(e=>(0,r.Ce)(e)&&!e.kind?{...s,...e}:e)}function*objectsIn(e){const t=new Set
;const n=e.map((e,t)=>({document:e,where:`document ${t+1}`})).reverse();for(let e=n.pop();e;e=n.pop()){const{document:s,where:o}=e;const i=(0,
r.at)(s,"items")??s;if(t.has(i))continue;const a=itemsOf(s);if(a){t.add(i);for(let e=a.length-1;e>=0;e--){n.push({document:a[e],where:`item ${e+1} of ${o}`})}
continue}yield{object:(0,r.$5)(s),where:o}}}function memberOf(e){const t={kind:(0,i.I)(e),name:(0,i.Vb)(e),namespace:(0,i.N6)(e)};return{type:"object",...t,
...traitsOf(e)}}function membersOfManifests(e,t){return[...objectsIn(e)].flatMap(({object:e,where:n})=>{const o=flawOf(e)
;if(isLeftOut(e)||o&&hookEventsOf(e).length>0)return[];if(o)throw new s.dz(`Cannot read ${t}: ${n} ${o}.`);return memberOf(e)})}function membersOfInstalled(e){
return[...objectsIn(e)].flatMap(({object:e})=>{const t=(0,i.lW)(e,"helm.sh/resource-policy").trim().toLowerCase()==="keep";const n={...memberOf(e),...t&&{
isKept:t}};const s=(0,r.$6)(e,"metadata","generateName");if(!n.kind.kind||!(n.name||s))return[];return n.name?n:{...n,generateName:s}})}}),7255:((e,t,n)=>{n.d(t,{
runLines:()=>runLines});var s=n(6049);const o=5;const r=40;const keyOf=(e,t)=>`${e.id} ${JSON.stringify(t)}`;class LogTails{#e;#t=new Map;constructor(e){
this.#e=e}note({check:{cluster:e}},t){for(const{container:n,isCrash:s,text:o}of t){if(!e||!n||!s)continue;const t=keyOf(e,n);const r=this.#t.get(t)
;if(r?.text===o)continue;const i=this.#n(e,n).then(e=>e.isUnread&&r?r.tail:e);this.#t.delete(t);this.#t.set(t,{text:o,tail:i})}
for(const e of[...this.#t.keys()].slice(0,-r))this.#t.delete(e)}of(e){const t=[...new Map(e.map(e=>[keyOf(...e),e]))].slice(0,o)
;return Promise.all(t.map(async([e,[t,n]])=>{const s=await(this.#t.get(e)?.tail);return s&&!s.isUnread?s:this.#n(t,n)}))}#n({connection:e},t){return(0,
s.Ty)(e,t,this.#e)}}var i=n(6847);var a=n(8525);var c=n(533);var d=n(107);var u=n(1687);const l={expectation:{conditions:[],failWhen:[],images:[],exports:[]},
shallow:false,key:""};const identityOf=(e,t)=>`${e?.id??""} ${(0,u.XF)(t)}`;let f=0;function ofOneLine(e,t,n,s=""){return{key:String(++f),type:e,ref:{group:"",
kind:t,namespace:s,name:n}}}const addressVerdict=({verdict:e,getsNone:t},{sharesAddress:n})=>n&&t?(0,d.Gc)("needs no address"):e;function someAddressCheck(){
return{...ofOneLine("set","Address","of the deploy"),judge(e,t){const n=t.peers();const s=n.find(({judgement:e})=>(0,c.GI)(e?.address))?.check.ref;if(s)return{
verdict:(0,d.Gc)(`${s.kind} ${s.name} has one`)};if(n.some(({judgement:e})=>!e))return undefined
;const o=n.some(({check:e,judgement:t})=>e.cluster&&t?.verdict.state!=="ready");if(o)return{verdict:(0,d.Gc)("is up to its objects")};const r=(0,
d.Ub)("nothing in it gets one: it has no load balancer, and no route to one");return{verdict:r,leads:{supplies:[]}}}}}var p=n(5272);var h=n(5391);var m=n(8706)
;var g=n(2923);var b=n(7975);const withoutDeletion=e=>({...e,metadata:{...(0,m.$5)(e,"metadata"),deletionTimestamp:null}});const isFinished=e=>(0,p.Fg)((0,
u.I)(e)).runsOnce?.(e)===true&&(0,p.LM)(withoutDeletion(e)).state!=="pending";const isSameObject=(e,t)=>e!==undefined&&(0,u.kz)(e)===(0,u.kz)(t);const y=new Map
;class History{#s;#o;#r;#i;#a;#c=[];#d=false;#u=false;#l;#f;constructor(e){this.#s=e}get existed(){return this.#o!==undefined}get last(){return this.#r}
get revisions(){return this.#f??y}isReplacedBy(e){return this.existed&&(0,u.kz)(e)!==this.#o}note(e,t=true){if(e===this.#r||this.#p(e))return
;const n=isSameObject(this.#r,e)?this.#r:undefined;this.#o??=(0,u.kz)(e);this.#r=e
;if(!n)[this.#i,this.#a,this.#c,this.#d,this.#u]=[undefined,undefined,[],false,false];const s=(0,u.fy)(e)&&!this.#s.hasExpired?.(e)
;const o=s&&!this.#a&&(!n||(0,u.fy)(n));if(!o&&this.#s.runsOnce?.(e))this.#a=e;if(n&&(0,u.gS)(n)!==(0,u.gS)(e))this.#h(n,e)
;const specOf=e=>this.#s.generation?.(e)??(0,u.gS)(e);if(t&&(!this.#i||specOf(this.#i)===specOf(e)))this.#i=e;for(const t of this.#s.revisions?.(e)??[]){
this.#f??=new Map;if(!this.#f.has(t))this.#f.set(t,Date.now())}}noteRemoved(e){for(const t of e)if(isSameObject(this.#r,t))this.note(t,false)}#p(e){
const t=this.#r;return t!==undefined&&isSameObject(t,e)&&((0,u.gS)(e)??0)<((0,u.gS)(t)??0)}#h(e,t){const[n,s]=[e,t].map(e=>this.#s.templates?.present(e));if((0,
b.isDeepStrictEqual)(n,s))return;const o=this.#c.some(e=>(0,b.isDeepStrictEqual)(e,s));this.#u=o&&this.#i!==undefined;this.#c.push(n)}compare(e,t,n){
const s=this.#i;if(!s||!isSameObject(s,e)||this.#p(e))return undefined;if(n?.state==="pending"&&!this.#d){const n=this.#s.templates?.former(e,t)
;this.#d=n!==undefined;this.#c=[...this.#c,...n??[]]}const o=s===e?undefined:this.#s.compare?.(s,e,t);return o??(this.#u?(0,
d.gz)("rolled back during the wait, to a pod template that it had before"):undefined)}departed(e){return this.#a&&(!e||(0,
u.fy)(e))?withoutDeletion(this.#a):undefined}recall(e){const t=this.#a;if(!t||isFinished(t))return;const n=(0,u.H8)(t);const s=Date.parse((0,
m.$6)(t,"metadata","creationTimestamp"))||undefined;const o=this.#s.judgeAbsent?.({...n,type:"object",kind:n,appliedAt:s},e)?.remains;if(o)this.#a={...t,
status:o.status}}absence(e,t){const n=this.#s.judgeAbsent?.(e,t);if(n?.remains)(this.#l??=new Map).set(e.appliedAt,n);return this.#l?.get(e.appliedAt)??n}}
const k=5;const listed=e=>e.slice(0,k).map(g.hD).join(", ");const isAmong=(e,t)=>e.some(e=>(0,h.ib)(e,t));function imagesOf(e){const t=(0,p.Fg)((0,
u.I)(e)).images?.(e);if(t)return[...new Set(t)];const n=(0,m.gO)([(0,m.at)(e,"spec"),(0,m.at)(e,"template")]);const s=n.flatMap(e=>[...(0,
m.gT)(e,"containers"),...(0,m.gT)(e,"initContainers")]);const o=[...s,(0,m.at)(e,"spec")].map(e=>(0,m.$6)(e,"image")).filter(Boolean)
;return o.length>0?[...new Set(o)]:undefined}function sharedImagesOf(e,{images:t,sharesImages:n}){if(!n||isFinished(e))return undefined
;return imagesOf(e)?.filter(e=>t.some(t=>(0,h.iI)(e,t)))}function missingImage(e,t){const{images:n,sharesImages:s}=t;if(n.length===0)return undefined;if(s){
const s=sharedImagesOf(e,t)?.find(e=>!n.some(t=>(0,h.ib)(e,t)));if(!s)return undefined;return(0,d.Ub)(`has the image ${(0,
g.hD)(s)}, expected ${listed(n.filter(e=>(0,h.iI)(s,e)))}`)}const o=imagesOf(e);if(!o)return(0,d.gz)("--image does not apply, since it has no pod template")
;const r=n.find(e=>!isAmong(o,e));if(r===undefined)return undefined;const i=o.length>0?`has the image ${listed(o)}`:"reports no image yet";return(0,
d.Ub)(`${i}, expected ${(0,g.hD)(r)}`)}function outdatedPods(e,t){if((t.sharesImages?sharedImagesOf(e,t)??[]:t.images).length===0)return undefined
;const{updated:n=0,total:s=0}=(0,p.Fg)((0,u.I)(e)).rollout?.(e)??{};return n<s?(0,d.Ub)(`only ${n} of ${s} pods are of the template with that image`):undefined}
class ImageHistory{#m=new Set;lost(e,t,n){if((0,p.Fg)(e).images)return undefined;for(const e of n)if(isAmong(t,e))this.#m.add(e)
;return[...this.#m].find(e=>!n.some(n=>(0,h.iI)(n,e)&&isAmong(t,n)))}overtaken(e,{images:t,sharesImages:n}){const s=t.length>0&&!n?imagesOf(e):undefined
;const o=s&&this.lost((0,u.I)(e),s,t);return o?(0,d.gz)(`overtaken: another deploy has replaced ${(0,g.hD)(o)}, and it now has ${listed(s)}`):undefined}}
function imageWarnings(e,{images:t=[]}){const n=(0,h.$E)(e);return t.flatMap(({container:e,image:t,isSecret:s})=>{const o=n.find(t=>t.container===e)?.image
;if(o===undefined||(0,h.hw)(o,t))return[];return s?"it does not run an image that its stack names as a secret. To insist on that, add --image":`it runs ${(0,
g.hD)(o)}, but its manifest names ${(0,g.hD)(t)}. To insist on that, add --image ${(0,g.TL)(t)}`})}function withDeclaredImages(e,t,n,s){
const o=s.filter(({images:e,isOptional:t})=>e&&!t);if(n.sharesImages&&missingImage(t,n)?.reason===e.reason){const t=o.some(({images:e})=>e?.some(e=>e.isSecret))
;return t?(0,d.Ub)("has another tag than --image names; its stack keeps its image secret"):e}if(n.images.length>0&&sharedImagesOf(t,n)?.length!==0)return e
;const r=o.map(e=>imageWarnings(t,e));const[i]=r.every(({length:e})=>e>0)?r:[];return(0,d.k9)(e,...i??[])}function sharedImagesCheck(e){const t=new Map
;function judgeLoss({check:{key:n,ref:s},judgement:o}){if(!o?.images)return[];const r=t.get(n)??new ImageHistory;t.set(n,r);const i=r.lost(s,o.images,e)
;return i?[(0,d.gz)(`overtaken: another deploy has replaced ${(0,g.hD)(i)} in ${s.kind} ${s.name}`)]:[]}function judgeImage(e,t){
const n=t.find(({judgement:t})=>isAmong(t?.images??[],e))?.check.ref;return n?(0,d.Gc)(`${n.kind} ${n.name} runs ${(0,g.hD)(e)}`):(0,
d.Ub)(`no workload runs ${(0,g.hD)(e)}; finished Jobs do not count`)}return{...ofOneLine("set","Image",e.join(", ")),judge(t,n){const s=n.peers();const o=(0,
d.hm)([...s.flatMap(judgeLoss),...e.map(e=>judgeImage(e,s))]);const r=o?.state==="pending"&&s.some(({judgement:e})=>!e);return o&&!r?{verdict:o,leads:{
supplies:[]}}:undefined}}}var v=n(9636);var w=n(6322);var $=n(8465);var S=n(3239);function locate(e,t,n){
const{name:s,labels:o,owner:r,fields:i,metadataOnly:a,isSet:c}=n;const d={resource:e,namespace:e.namespaced?t:"",fieldSelector:i,metadataOnly:a}
;if(s===undefined||!e.namespaced||t!=="")return[d,{name:s,labels:o,owner:r,isSet:c}];return[{...d,fieldSelector:[i,(0,S.r0)(s)].filter(Boolean).join(",")},{
labels:o}]}const matchesNothing=({name:e,labels:t})=>e===""||!(0,S.pr)(t);class ClusterView{#g;#b;#y;constructor(e,t){this.#g=e;this.#b=t}get(e,t,n){
return this.list(e,t,{name:n})[0]}list(e,t,n={}){return this.#k(e,t,n,true)??[]}peek(e,t,n={}){return this.#k(e,t,n,false)}prefetch(e,t,n={}){const s=((0,
w.q)(e)?this.#g.discovery:this.#g.discover()).catalog.find(e);if(!s||matchesNothing(n)||this.#v(s))return;const[o,r]=locate(s,t,n)
;if(r.name!==undefined&&this.#g.setHolding(o,(0,$.pM)(o.namespace,r.name)))return;if(!this.#g.pool(o).find(r))this.#b.anticipate(()=>this.#g.pool(o).want(r))}
hasPassed(e){return this.#b.hasPassed(e)}statusSchema(e){const t=this.catalog()?.find(e);if(!t)return undefined;const n=this.#g.schema(t);this.#b.glance(n)
;return n.statusOf(t)}catalog(e=true){const t=this.#g.discover();if(t.loaded)this.#b.glance(t);else this.#b.use(t,v.Qz,e);return t.loaded?t.catalog:undefined}
catalogFor(e,t=true){const{discovery:n,needsAllKinds:s}=this.#g;return!s&&e.every(w.q)?n.catalog:this.catalog(t)}missKind(){
this.#b.use(this.#g.discover(),v.Qz,true)}status(e){const t=this.#g.pathStatus(e);return this.#b.use(t,v.Qz,true)?t.status:undefined}read(e,t,n=true,s){
if(this.#v(e.resource)&&!s)return undefined;const o=t.name===undefined?undefined:(0,$.pM)(e.namespace,t.name)
;const r=(o===undefined?undefined:this.#g.setHolding(e,o))??this.#w(e,t);let i;if(r&&o!==undefined){const e=r.index.byName.get(o)
;if(this.#b.use(r,o,n))i=e?[e]:[]}else if(r&&!r.tooWide){const{topic:e,objects:o}=t.owner===undefined?r.index.labelled(t.labels??{}):r.index.ownedBy(t.owner)
;if(this.#b.use(r,e,n,s))i=o}else if(r&&t.owner!==undefined&&t.isSet){i=this.#$(e,t.owner)}if(r?.fault?.type==="backend")this.catalog(n)
;if(n&&(s||t.isSet||i?.length===0))r?.relyOnAbsence();if(this.#b.loading)this.#y=e.resource;return i}#k(e,t,n,s){if(this.#v(e))return undefined
;const o=this.catalogFor([e],s);if(!o&&this.#b.loading)this.#y=e;const r=o?.find(e);if(!r){if(o&&s)this.missKind();return o&&[]}
return matchesNothing(n)?[]:this.read(...locate(r,t,n),s)}#$(e,t){const n=this.#w({...e,metadataOnly:true},{});if(!n)return undefined
;const{topic:s,objects:o}=n.index.ownedBy(t);if(!this.#b.use(n,s,false))return undefined;const r=o.map(t=>this.read({...e,namespace:(0,u.N6)(t)},{name:(0,
u.Vb)(t)},false));return r.every(e=>e!==undefined)?r.flat():undefined}#v(e){return this.#y!==undefined&&(0,u._V)(this.#y)!==(0,u._V)(e)}#w(e,t){
const n=this.#g.pool(e);const s=n.find(t);if(!s)this.#b.demand(()=>n.want(t));return s}}var O=n(4815);var j=n(2899);var R=n(6e3)
;const isRemoved=({isKept:e,mayBeAbsent:t,name:n})=>!e&&!t&&n!=="";class Removal{#S;#O=new Map;#j;#R=false;#C=false;constructor(e){this.#S=e}get existed(){
return this.#j!==undefined}members(e){const{namespace:t}=this.#S;for(const n of this.#R?(0,j.Bk)(t,e):[]){if((0,j.yW)(this.#S,n))this.#A({type:"object",kind:(0,
u.I)(n),namespace:t,name:(0,u.Vb)(n)})}return[...this.#O.values()].filter(isRemoved)}judge(e,t){const{name:n,namespace:s}=this.#S;const o=this.#j
;const[r,i]=t??(o?[o,e.list(o,s,(0,O.M$)(n))]:(0,O.z2)(n,s,e));this.#R=i.length===0&&!this.#C;if(i.length===0)return(0,
d.Gc)(o?"uninstalled":`no such Helm release in namespace ${s}`);this.#j=r;const a=(0,O.Te)(i);const c=e.get(r,s,(0,u.Vb)(a));if(!c)return(0,
d.Ub)("its records are being removed");const l=(0,R.R)(c);this.#C=true;for(const e of l.members())this.#A(e);if(l.status==="uninstalled")return(0,
d.Gc)("uninstalled");return(0,d.Ub)(`still installed: revision ${(0,O.DT)(a)} is ${l.status||"without a status"}`)}#A(e){this.#O.set(`${(0,
u._V)(e.kind)} ${e.namespace} ${e.name}`,e)}}var C=n(4288);var A=n(9448);function waitsForDeletion({conditions:e}){return e.some(({form:e})=>e==="delete")}
const wantsAddress=({conditions:e})=>e.some(({form:e})=>e==="address");function wantsReady({conditions:e},t){return e.length===0||e.some(e=>meansReady(e,t))}
function wantsRollout(e,t){return wantsReady(e,t)||laggingIn(e.conditions,t)!==undefined}const laggingIn=(e,t)=>(0,
p.Fg)(t).laggingConditions?.find(t=>e.some(e=>isTrue(e,t)));function needsBody({conditions:e,failWhen:t,images:n,exports:s}){
const readsFields=({form:e})=>e==="jsonpath"||e==="cel";return[...e,...t].some(readsFields)||n.length>0||s.length>0}function judgeExpectation(e,t,n,s){
if(waitsForDeletion(t)){return declaredFailure(e,t)??(0,A.B$)(e)??(0,d.Ub)("still exists")}
const o=t.conditions.length>0&&t.conditions.every(({form:e})=>e==="create");const r=!o&&(0,p.xW)((0,u.I)(e))?n(true):undefined;const i=(0,
A.B$)(e)??missingImage(e,t)??(r?.offRevision?r:undefined)??declaredFailure(e,t);if(i)return i;const a=o?d.f7:(0,d.Cg)(r,judgeConditions(e,t,n,s))
;if(a.probeOverrules){const n=judgeExpectation(e,t,()=>(0,d.Gc)(a.reason),s);return n.state==="ready"?a:n}if(a.state!=="ready")return a
;const c=o?undefined:outdatedPods(e,t);const l=t.exports.find(({read:t})=>t(e)===undefined);if(c||!l)return c??a;return(0,d.Ub)(`${(0,
g.ml)(l.path)} has no value yet for the output ${l.name}${otherAddress(e,l.path)}`)}function exportsOf(e,t,n){const s=(0,u.$f)(e)
;return t.flatMap(({name:t,read:o})=>{const r=o(e);if(r===undefined)return[];if(s){n(r,"export");for(const t of Object.values((0,m.$5)(e,"data"))){
if(typeof t!=="string"||!t||!r.includes(t))continue;if(t!==r)n(t,"export");n(Buffer.from(t,"base64").toString(),"export")}}return[{name:t,value:r,secret:s}]})}
function otherAddress(e,t){const n=(0,p.Fg)((0,u.I)(e)).address?.(e);const lacks=e=>new RegExp(`\\.${e}\\b`).test(t)&&!n?.[e];if(!(0,
c.GI)(n)||!(lacks("ip")||lacks("hostname")))return"";return`; its address is ${(0,g.ml)((0,c.GI)(n))}, so use --for address and the output ingress-address`}
function judgeConditions(e,t,n,s){const o=(0,u.I)(e);const r=wantsReady(t,o)?n(false):undefined
;const i=t.conditions.filter(e=>e.form!=="create"&&!meansReady(e,o));if(r&&(r.state!=="ready"||i.length===0))return r;const a=(0,A.ec)(e);if(a)return a
;if(s&&s.state!=="ready")return s;const c=i.flatMap(t=>observe(t,e)??[]);const l=c.filter(({holds:e})=>!e)
;if(l.length>0)return explained(reasonsOf(l),r??n(true));const f=laggingIn(i,o);const p=f&&(r??n(true));if(p&&p.state!=="ready"){return{...p,
reason:`${f}, but the rollout is not done: ${p.reason}`}}const h=r??s;return(0,d.k9)((0,d.Gc)(reasonsOf(h?[h,...c]:c)),...h?.warnings??[])}
function explained(e,t){return t.state==="failed"||t.failsAfterMs!==undefined?{...t,reason:`${t.reason}; ${e}`}:(0,d.Ub)(e)}
function declaredFailure(e,{failWhen:t}){if(t.length===0||(0,A.ec)(e))return undefined;const n=t.flatMap(t=>observe(t,e,true)??[]).find(({holds:e})=>e)
;return n&&(0,d.gz)(`--fail-when holds: ${n.reason}`)}function observe(e,t,n=false){if("test"in e){const{holds:n,reason:s}=e.test(t);return{holds:n,
reason:n?s:s+otherAddress(t,e.text)}}if(e.form!=="condition")return undefined;const{type:s,status:o}=e;const r=(0,p.Fg)((0,u.I)(t)).conditionParts?.(t)??[]
;const i=r.map(({label:e,conditions:n})=>{const{holds:r,reason:i}=observeStatus(s,o,t,n);return{holds:r,reason:`${(0,g.TN)(e)}: ${i}`}})
;const a=i.find(({holds:e})=>e===n);return a??i[0]??observeStatus(s,o,t,t)}function observeStatus(e,t,n,s){const o=(0,A.rI)(s,e);if(!o){const t=(0,
A.yb)(s).map(e=>e.type);const n=t.length>0?`only ${(0,g.ml)(t.join(", "))}`:"nor any other";const o=(0,g.au)(e,t);return{holds:false,
reason:`has no ${e} condition yet, ${n}${o&&`.${o}`}`}}const r=(0,A.rO)(o,(0,u.gS)(n));if(r)return{holds:false,reason:r}
;const i=o.status.toLowerCase()===t.toLowerCase();const a=(0,A.pu)({...o,message:(0,p.Fg)((0,u.I)(n)).messageOf?.(o)??o.message});return{holds:i,
reason:i?a:`expected ${e}=${t}, but ${a}`}}function isTrue(e,t){return e.form==="condition"&&e.type.toLowerCase()===t.toLowerCase()&&e.status==="True"}
function meansReady(e,t){return e.form==="ready"||(0,p.Fg)(t).readyAliases?.some(t=>isTrue(e,t))===true}const reasonsOf=e=>e.map(({reason:e})=>e).join("; ")
;function later(e,t){return n=>t(new ClusterView(e,n))}function backendsOf({cluster:e,ref:t},n){const s=(0,p.Fg)(t)
;return s.backends&&later(e,e=>s.backends?.(n,e)??[])}function leadsOf(e,t,{state:n,offRevision:s},o){const{cluster:r,ref:i}=e;const a=(0,p.Fg)(i)
;const c=a.stuck&&n==="pending"&&!s&&!missingImage(t,o);return{diagnose:later(r,e=>(0,p.h4)(t,e)),stuck:c?later(r,e=>(0,p._H)(t,e)):undefined,
backends:backendsOf(e,t),supplies:a.supplies?.(t,i)}}const isOptional=({member:e,declarations:t})=>e&&t.length>0&&t.every(e=>e.isOptional)
;function missingNamespaceWarning(e,t){const n=`The namespace ${t} does not exist, so all in it counts as deleted. Check its name.`;return(0,
C.mJ)(t,e)?n:undefined}function judgeDeletion({cluster:e,ref:t,expectation:n,history:s},o,r,{member:i}){if(!o){if(s.existed)return{verdict:(0,d.Gc)("deleted")}
;const e=missingNamespaceWarning(r,t.namespace);const n=i?undefined:(0,C.ky)(t,r);return{verdict:(0,d.Gc)(n?`does not exist, but ${n} does`:"does not exist"),
warning:e}}if(s.isReplacedBy(o))return{verdict:(0,d.Gc)("deleted, and another of its name was created")};s.note(o,false);const a=judgeExpectation(o,n,()=>(0,
d.Ub)("still exists"));return(0,u.fy)(o)?{verdict:a,object:o,leads:{diagnose:later(e,e=>(0,p.h4)(o,e))}}:{verdict:a}}function excuseOf({history:e},t){
const{member:n,declarations:s}=t;const o=s.every(({mayBeAbsent:e})=>e)?s[0]?.mayBeAbsent:undefined;return n&&o&&(!e.existed||isOptional(t))?(0,
d.Gc)(o):undefined}function judgeAbsence(e,t,n){const{member:s,declarations:o}=n;const{cluster:r,ref:i,expectation:a,history:c}=e;const{existed:u}=c;const l=(0,
d.Ub)(u?"was deleted during the wait":"does not exist yet");const f={...i,type:"object",kind:i}
;const h=needsBody(a)||a.conditions.some(({form:e})=>e==="create");const m=(o.length>0?o:[f]).map(e=>{if(u||h&&!s)return l
;const{verdict:n=l,remains:o}=c.absence({...e,namespace:i.namespace},t)??{};return o&&!h?judgeExpectation(o,a,()=>n):n});const g=(0,d.hm)(m)??l
;const b=o.some(({mayBeMisplaced:e})=>e);const y=s?b&&C.jL:C.Bl;const k={diagnose:y?later(r,e=>y(i,e)):undefined,supplies:(0,p.Fg)(i).supplies?.(undefined,i)}
;return{verdict:g.state==="failed"||g.failsAfterMs!==undefined?g:excuseOf(e,n)??g,leads:k}}var M=n(5355);function withSeen(e,t){
if(Array.isArray(e))return e.map(e=>withSeen(e,t));if(!(0,m.Ce)(e))return e;const seen=e=>typeof e==="string"?String(t):t;const n=Object.entries(e)
;return Object.fromEntries(n.map(([e,n])=>[e,A.pi.test(e)?seen(n):withSeen(n,t)]))}function asObserved(e){const t=(0,u.gS)(e)
;if(t===undefined||!e.status)return e;return{...e,status:withSeen((0,m.$5)(e,"status"),t)}}function unansweredEdit(e,t){return(0,A.ff)(e)&&(0,M.L)({...e,
status:undefined},t)}var P=n(2340);var I=n(1727);var T=n(4071);const x=8192;const N=32;function pulumiConditions(e){return(0,i.MZ)("pulumi.com/waitFor",()=>{
if(e.length>x)throw new i.dz(`It is longer than the limit of ${x} characters.`);const t=expressionsIn(e.trim()).map(e=>{
if(/^(?:condition|jsonpath)=/i.test(e))return(0,T.D5)(e,compilePulumiPath);(0,P.$Y)(e);throw new i.dz(`${(0,
g.hD)(e.replace(/=.*/s,"=\u2026"))} does not start with condition= or jsonpath=.`)});(0,T.zV)(t,[]);return t})}function expressionsIn(e){
if(!e.startsWith("["))return[(0,P._n)(e)];let t=[];try{t=JSON.parse(e)}catch{(0,P.$Y)(e)}
if(t.length>N)throw new i.dz(`It has more than the limit of ${N} conditions.`);if(t.length>0&&t.every(e=>typeof e==="string"))return t.map(P._n)
;throw new i.dz('A list must be a JSON array of one or more strings, such as ["condition=Ready"].')}function compilePulumiPath(e){try{return(0,
I.H)(e,"RFC 9535")}catch{return(0,I.H)(e)}}const F=6*36e5;const B="pulumi.com/waitFor";function annotatedExpectation(e,t,n,s){const o=(0,m.$6)(t,B)
;if(!o||e.conditions.length>0)return e;const r=(0,i.MZ)(`${n.kind} ${n.name}`,()=>unlessSecret(s,()=>pulumiConditions(o)));return{...e,conditions:r}}
function unlessSecret(e,t){try{return t()}catch(t){if(!e||!(t instanceof i.dz))throw t
;throw new i.dz(`${B} is not valid, or too costly. It is a secret, so it is not shown.`)}}function annotatedVerdict(e,t,n){if(e.offRevision)return e
;if(t.state==="failed"||t.failsAfterMs!==undefined)return t;const s=n?`its secret ${B} ${e.state==="ready"?"holds":"does not hold"}`:e.reason
;const o=e.state==="ready"&&t.state!=="ready"&&!t.lack;const r=`it passes only by its ${B} annotation; by its kind's rule: ${t.reason}`;return(0,d.k9)({...e,
reason:s},o?r:undefined)}function annotatedTimeoutMs(e){const t=(0,m.$6)(e,"pulumi.com/timeoutSeconds")
;return/^[1-9]\d*$/.test(t)?Math.min(Number(t)*1e3,F):undefined}function withSkipHint(e,t,{kind:n,name:s}){if(e.state!=="pending")return e
;const{reason:o,lack:r,expectsStatus:i}=e;const a=`--skip ${n.toLowerCase()}/${s}`;if(r&&!i){return{...e,
reason:`${r}; if that is all it gets, use ${a}, or add a rule for its kind`}}if((0,m.$6)(t,"pulumi.com/skipAwait")!=="true")return e;return{...e,
reason:`${o}; Pulumi did not wait for it, and ${a} does the same`,lack:o}}function drainFrom(e,t){const has=(e,t)=>e.some(({drain:e})=>e===t)
;if(has(e,true))return true;return has(e,"input")&&!has(t,false)&&"input"}const wantsDrain=(e,t,n)=>e==="input"?wantsRollout(t,(0,u.I)(n)):e===true
;function heldByOldPods(e,t){const[n]=t.toSorted((e,t)=>(0,u.Vb)(e)<(0,u.Vb)(t)?-1:1);if(e.state!=="ready"||!n)return e;const s=(0,A.xO)(n).join(", ")
;const o=(0,u.fy)(n)?"is shutting down":"has not been told to stop yet";const r=(0,u.fy)(n)&&s?`, with the finalizers ${s}`:"";return(0,d.Ub)((0,g.TN)(`${(0,
g.hS)(t.length,"old pod")} left: ${(0,u.Vb)(n)} ${o}${r}`))}function drained(e,t,n){if(e.state!=="ready")return e;return heldByOldPods(e,(0,p.Fg)((0,
u.I)(t)).oldPods?.(t,n)??[])}var U=n(8232);function pinnedVersion(e,{version:t}){return e.toLowerCase().split(".")[1]===t?t:undefined}
function checkOptionsFit(e,{revision:t,expectation:n}){const[s,o]=[(0,u._V)(e),(0,p.Fg)(e)];if(t!==undefined&&!o.hasRevisions){
throw new i.dz(`--revision is for Helm releases and Argo CD and Flux objects, not for ${s}. Try --image.`)}if(wantsAddress(n)&&!o.judgeAddress){
throw new i.dz(`The condition "address" is for ${p.Ac}, not for ${s}.`)}}function checkRuleKinds(e,t,n){const s=(0,u._V)(e);if(t.some(e=>(0,
u._V)(e.kind)===s))return;const isNear=({kind:t})=>t.group===""&&t.kind===e.kind||(0,U.Io)((0,u._V)(t).toLowerCase(),s.toLowerCase())<=2
;const o=t.find(e=>!n.find(e.kind)&&isNear(e));if(o)throw new i.dz(`rules: the cluster has no kind ${(0,u._V)(o.kind)}. Did you mean ${s}?`)}
function meantBy(e,t,n){if(t!==undefined)return n.candidates(e).find(e=>e.group===t)?.kind;const s=e.replace(/\.v\d\w*(?=\.|$)/i,"")
;return n.candidates(s).length>0?s:n.nearestSpelling(e)}function judgeUnserved(e,t,{spelling:n,group:s},{expectation:o}){e.missKind()
;const r=[...new Set(t.unavailableGroups)].filter(e=>s===undefined||e===s);const i=meantBy(n,s,t);if(waitsForDeletion(o)&&r.length===0&&!i){
const e=`The cluster has no kind "${n}", so its objects count as deleted. Check the spelling.`;return{verdict:(0,d.Gc)("gone, as is its kind"),
warning:s===undefined?e:undefined}}const a=[i?`did you mean "${i}"?`:"is its CRD installed?",...r.length>0?[`The API of ${r.join(", ")} does not answer`]:[]]
;return{verdict:(0,d.Ub)(`the cluster does not serve the kind "${n}" yet; ${a.join(" ")}`)}}function withRuns(e,t){const{object:n}=e;const s=n&&(0,p.Fg)((0,
u.I)(n));if(!n||!s?.runs)return e;const o=s.runs(n,t);const r=`--logs cannot find the pods. Allow list and watch on pods in namespace ${(0,u.N6)(n)}.`
;return o?{...e,runs:o}:{...e,warning:r}}var L=n(5727);var W=n(2730);function sitesOf({object:e,definition:t,view:n,member:s,shallow:o},r){const i=(0,p.jI)(n)
;if(!r){const r=o?()=>undefined:(...e)=>n.peek(...e);const find=e=>r(e,e.namespace,{name:e.name})?.[0];return t.sites?.(e,{view:{...i,peek:r},member:s,find:find
})??[]}const a={hosts:r.hosts,wantsHttp:!s&&(0,W.gg)(r)};const find=e=>n.get(e,e.namespace,e.name);return t.sites?.(e,{view:i,member:s,find:find,probe:a})??[]}
function withSites(e,t,n,s){const o=n.map(e=>({options:e,sites:sitesOf(t,e)}));const r=o.length>0?o.flatMap(e=>e.sites):sitesOf(t)
;const i=[...new Set(r.flatMap(e=>(0,L.rs)(e)??[]))];const a=i.length>0?{...e,urls:i}:e;return s&&o.length>0&&!t.tracker.loading?s.extend(a,t,o):a}const V=(0,
d.k9)((0,d.Gc)("not checked"),"it is not checked, since it may not be read");const hasUserRule=(e,{rules:t})=>t.some(t=>(0,u._V)(t.kind)===(0,u._V)(e))
;function metadataWillDo(e,t,n){return(0,p.Fg)(e).metadataOnly===true&&!needsBody(t)&&!hasUserRule(e,n)}class ObjectCheck{type="object";key;identity;cluster;ref
;declaration;#M;#P;#I;#T;#s;#x;#N=new ImageHistory;constructor(e,t,n,s,o,r){this.cluster=e;this.ref=t;this.identity=identityOf(e,t)
;this.key=n.key||o.version?`${this.identity} ${o.version??""} ${n.key}`:this.identity;this.declaration=o.declaration;this.#M=o.version;this.#P=n;this.#I=s
;this.#T=r;this.#s=(0,p.Fg)(t);this.#x=new History(this.#s);if(o.lastSeen)this.#x.note(o.lastSeen)}get coversUsual(){
return!this.#P.shallow&&wantsReady(this.#P.expectation,this.ref)}get#F(){return{cluster:this.cluster,ref:this.ref,expectation:this.#P.expectation,
history:this.#x}}get provides(){if(this.#s.certificate)return"certificate";return this.#s.address||wantsAddress(this.#P.expectation)?"address":undefined}
judge(e,t){this.#x.noteRemoved(t.removed);const n=new ClusterView(this.cluster,e);const s=this.#I.budget.meter(()=>this.#B(n,t));if(!s)return undefined
;return this.#U(t.showsLogs?withRuns(s,n):s,n,e,t)}#U(e,t,n,{member:s,probes:o}){const[{object:r},{expectation:i,shallow:a},c]=[e,this.#P,this.#s]
;if(!r||!c.sites||waitsForDeletion(i))return e;const d=o.filter(({origin:e})=>e!=="input"||wantsReady(i,this.ref));const u=backendsOf(this,r);const l={object:r,
definition:c,view:t,tracker:n,member:s,shallow:a,backends:u};return withSites(e,l,d,this.#I.probing)}#B(e,t){const{ref:n}=this;const s=this.#P.expectation
;const o=e.catalogFor([n]);if(!o)return undefined;const r=o.find(n,this.#M);const i=t.declarations.find(({annotations:e})=>e)?.annotations??{};if(!r){
const s=judgeUnserved(e,o,{spelling:(0,u._V)(n),group:n.group},this.#P);const r=o.unavailableGroups.includes(n.group)?undefined:excuseOf(this.#F,t);return{...s,
verdict:r??s.verdict,timeoutMs:this.#L(i)}}checkRuleKinds(n,this.#I.rules,o);if(this.coversUsual&&!hasUserRule(n,this.#I))this.#s.prefetch?.(n,e)
;let a=this.#n(e,r,s,t);const c=a?.[0]?(0,m.$5)(a[0],"metadata","annotations"):i;const l=annotatedExpectation(s,c,n,hasSecretCondition(t))
;if(a&&l!==s)a=this.#n(e,r,l,t);if(!a)return isOptional(t)?{verdict:V}:undefined;const f=a[0]&&leftOutReason(a[0],t);if(f)return{verdict:(0,d.Gc)(f)}
;const p=waitsForDeletion(s)?judgeDeletion(this.#F,a[0],e,t):this.#W(a[0],l,e,t);const h=t.member?withSkipHint(p.verdict,c,n):p.verdict;return{...p,verdict:h,
timeoutMs:this.#L(c,h)}}#n(e,t,n,s){const{namespace:o,name:r}=this.ref;const i=metadataWillDo(t,n,this.#I);return e.read({resource:t,
namespace:t.namespaced?o:"",metadataOnly:i},{name:r},!isOptional(s))}#L(e,t){return annotatedTimeoutMs(e)??t?.timeoutMs??this.#s.timeoutMs}#W(e,t,n,s){
const{rules:o,push:r,onSecret:i,failureGraceMs:a}=this.#I;const[{revision:c,shallow:u},{ignoresGeneration:f}]=[this.#P,s];const h={view:n,
shallow:u||isOptional(s),member:s.member,hasUserRule:hasUserRule(this.ref,this.#I),revision:c,pins:s.declarations.flatMap(({pins:e})=>e??[]),
seen:this.#x.revisions,push:r,isAwaited:s.isAwaited};if(e)this.#x.note(e,!missingImage(e,t));else this.#x.recall(h);const m=this.#x.departed(e);const g=m??e
;if(!g)return judgeAbsence(this.#F,h,s);const b=f?asObserved(g):g;const readiness=e=>(0,p.qs)(b,{...h,shallow:h.shallow||e},o)
;const y=t!==this.#P.expectation&&hasSecretCondition(s);const k=wantsAddress(t)?this.#s.judgeAddress?.(b,h):undefined;const v=k&&addressVerdict(k,t)
;let w=unlessSecret(y,()=>judgeExpectation(b,t,readiness,v));if(t!==this.#P.expectation)w=annotatedVerdict(w,readiness(true),y);if(f)w=unansweredEdit(g,n)??w
;w=withDeclaredImages(w,b,t,s.declarations);w=this.#x.compare(g,n,w)??this.#N.overtaken(b,t)??w;if(wantsDrain(s.drain,this.#P.expectation,b))w=drained(w,b,n)
;const $=t.conditions.some(({form:e})=>e!=="create");const S=m&&w.state==="ready"&&$&&!isFinished(m);if(S||m&&w.state==="pending"){w={...(0,
d.Ub)("was deleted before it finished, and has not been created again"),failsAfterMs:a}}const O=!u&&wantsReady(t,this.ref)&&this.#s.members?.(b,h);return{
verdict:w,object:e,images:e&&sharedImagesOf(e,t),leads:e&&w.state!=="ready"?leadsOf(this,e,w,t):undefined,members:O?this.#T(n,O,{...this.ref,
cluster:this.cluster},l,this.#I):[],address:k?.address??this.#s.address?.(b),certificate:(0,p.tq)(b,n),exports:exportsOf(g,t.exports,i)}}}
function leftOutReason(e,{member:t,declarations:n}){const s=n.map(({leftOutBy:t})=>t?.(e));return t&&s.every(Boolean)?s[0]:undefined}
const hasSecretCondition=({declarations:e})=>e.some(e=>e.hasSecretCondition);var E=n(3081);const z=["metadataOnly","address","certificate","sites"]
;function keyed(e){const{expectation:t,shallow:n,revision:s}=e;const{conditions:o,failWhen:r,images:i,exports:a,sharesImages:c,sharesAddress:d}=t
;const u=[...o.map(({text:e})=>`for ${e}`),...r.map(({text:e})=>`fail ${e}`),...i.map(e=>`${c?"shared image":"image"} ${e}`),...a.map(({name:e})=>`export ${e}`),...d?["shared address"]:[],...n?["shallow"]:[],...s===undefined?[]:[`revision ${s}`]]
;return{...e,key:u.join("\n")}}const asking=(e,t)=>keyed({...e,expectation:{...e.expectation,...t}})
;function optionsOf({expectation:e,shallow:t,revision:n,subjects:s}){const o=s.some(E.W);const r=o&&e.images.length>0;const i=o&&wantsAddress(e);return keyed({
expectation:{...e,sharesImages:r,sharesAddress:i},shallow:t,revision:n})}function passedOn({expectation:e}){
const{conditions:t,images:n,sharesImages:s,sharesAddress:o}=e;return asking(l,{...s&&{images:n,sharesImages:s},...(o===true||waitsForDeletion(e))&&{
conditions:t,sharesAddress:o}})}function optionsOfKind(e,t){const{conditions:n,failWhen:s,sharesAddress:o,sharesImages:r}=t.expectation;if(!o||(0,
p.Fg)(e).judgeAddress)return t;const i=n.filter(({form:e})=>e!=="address");if(i.length===0&&s.length===0&&!r)return undefined;return asking(t,{conditions:i,
sharesAddress:false})}function optionsOfMember(e,t){const n=(0,p.Fg)(e.kind);const s=!t.expectation.sharesImages||!z.some(e=>e in n)
;return optionsOfKind(e.kind,s?t:asking(t,{images:[],sharesImages:false}))}function memberChecks(e,t,n,s,o){const{cluster:r}=n
;const i=e.catalogFor(t.flatMap(e=>e.type==="object"?e.kind:[]));if(!i)return[];return t.flatMap(e=>{const t=e.namespace||n.namespace
;if(e.type==="release")return releaseCheck({cluster:r,namespace:t},e,s,o);const a=i.find(e.kind)?.namespaced===false;const c=(0,u.zI)(e.kind,a?"":t,e.name)
;const d=optionsOfMember(e,s);return d?objectCheck(r,c,d,o,{declaration:e}):[]})}function objectCheck(e,t,n,s,o){return new ObjectCheck(e,t,n,s,o,memberChecks)}
const withSecrets=e=>({...e,images:e.images?.map(e=>({...e,isSecret:true})),hasSecretCondition:true})
;function releaseCheck(e,{name:t,hasSecretValues:n,stored:s},o,r){const{cluster:a,namespace:c}=e;const{revision:d,shallow:l}=o;const f=(0,u.zI)(O.g2,c,t)
;const h=identityOf(a,f);const inspector=e=>(0,p.jI)(new ClusterView(a,e));const diagnose=e=>(0,O.OF)(f,inspector(e));const stuck=e=>(0,O.Xv)(f,inspector(e),!l)
;const{expectation:m}=o;const g=waitsForDeletion(m)?new Removal(f):undefined;let b;let y=[];return{key:o.key?`${h} ${o.key}`:h,identity:h,
coversUsual:!l&&!g&&(!m.sharesAddress||wantsReady(m,f)),cluster:a,type:"release",ref:f,judge(u){if(l&&(m.sharesImages||m.sharesAddress)){
const e=m.sharesImages?"--image":"--for address";throw new i.dz(`${e} needs the objects of the Helm release ${t}, which --shallow leaves out.`)}
const f=new ClusterView(a,u);if(!l)a.discover();if(g){const t=g.judge(f,s?.(f));const n=g.existed?undefined:missingNamespaceWarning(f,c)
;const i=l?[]:g.members(f);return{verdict:t,warning:n,members:memberChecks(f,i,e,passedOn(o),r)}}const p=(0,O.fP)(t,c,{view:f,stored:s?.(f),revision:d,
shallow:l,firstSeen:b,known:y});b??=p.revision;if(!u.loading)y=p.members;const h=n?p.members.map(withSecrets):p.members;return{verdict:p.verdict,
members:memberChecks(f,h,e,passedOn(o),r),leads:{diagnose:diagnose,stuck:p.verdict.state==="pending"&&!p.verdict.offRevision?stuck:undefined}}}}}
function sourceCheck(e,t,n,s){const o=e.members.map(t=>e.type==="stack"?t:{...t,mayBeMisplaced:true});return{...ofOneLine(e.type,e.kind,e.name),
cluster:t.cluster,judge:r=>({verdict:(0,d.Gc)((0,g.hS)(o.length,"object")),members:memberChecks(new ClusterView(t.cluster,r),o,t,n,s),
warning:e.warnings?.join(" ")})}}const G=/^\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+?)(?:\/status)?\/?$/
;function namedCheck(e,t,n,s,o){const{cluster:r,namespace:i}=e;let a;function judge(e){const c=new ClusterView(r,e);const l=c.catalogFor([t])
;if(!l)return undefined;const f=l.resolve(t);if(!f)return judgeUnserved(c,l,{spelling:t},s);checkOptionsFit(f,s);const p=(0,u.zI)(f,f.namespaced?i:"",n)
;const h=objectCheck(r,p,s,o,{version:pinnedVersion(t,f)});a={verdict:(0,d.Gc)("found"),members:[h],resolved:true};return a}return{...ofOneLine("object",t,n,i),
cluster:r,judge:e=>a??judge(e)}}function pathCheck(e,t,n,s){const{cluster:o}=e;const r=t.replace(/\?.*/s,"");const[,a,c,u=e.namespace,l,f]=G.exec(r)??[]
;if(l&&f){const e=[l,c,a].filter(Boolean).join(".");const t={...n,shallow:true,key:`${n.key} shallow`};return namedCheck({cluster:o,namespace:u
},e,decodeURIComponent(f),t,s)}if(Object.values(n.expectation).some(e=>e.length>0)||n.revision){
throw new i.dz(`${r} names no object, so it takes no conditions: it is ready when it answers HTTP 200.`)}return{...ofOneLine("path","Path",r),cluster:o,
judge(e){const n=new ClusterView(o,e).status(t);if(n===undefined)return undefined;return{verdict:n===200?(0,d.Gc)("answers HTTP 200"):(0,
d.Ub)(`answers HTTP ${n}, expected 200`)}}}}var D=n(6283);var H=n(2187);const _={labels:{owner:"helm"},metadataOnly:true,isSet:true};const releaseOf=e=>(0,
u.zI)(O.g2,(0,u.N6)(e),(0,u.Wy)(e,"name"));const K=(0,D.gY)(e=>[(0,u.XF)(releaseOf(e))]);function matchesPattern(e,t){const[n="",...s]=t.split("*")
;const o=s.pop();if(o===undefined)return e===t;let r=n.length;for(const t of s){const n=e.indexOf(t,r);if(n<0)return false;r=n+t.length}
return e.startsWith(n)&&e.slice(r).endsWith(o)}function stateOf(e){const t=(0,u.Wy)((0,O.Te)(e),"status");if(t.startsWith("uninstall"))return"uninstalled"
;return t==="deployed"?t:"unsettled"}class ReleaseListing{#V;#E;#z=H.bB;constructor(e,t){this.#V=e;this.#E=t}read(e){const t=this.#E
;const matches=e=>matchesPattern((0,u.Wy)(e,"name"),this.#V);e.prefetch(H.bB,t,_);if(e.peek(H.K5,t,_)?.some(matches))this.#z=H.K5;return[H.K5,H.bB].flatMap(n=>{
const s=n===this.#z?e.list(n,t,_):e.peek(n,t,_);const o=new Map(s?.filter(matches).map(e=>[(0,u.XF)(releaseOf(e)),releaseOf(e)]));return[...o].map(([e,t])=>({
ref:t,state:stateOf(K(s,e)),stored:this.#G(n,t)}))})}lingering(e){return(0,j.Bk)(this.#E,e).flatMap(e=>{const{name:t,namespace:n}=(0,j.Fg)(e);if(n!==(0,
u.N6)(e)||!matchesPattern(t,this.#V))return[];const s=(0,u.zI)(O.g2,n,t);return{ref:s,state:"uninstalled",stored:this.#G(this.#z,s)}})}#G(e,t){
return n=>[e,K(n.list(e,this.#E,_),(0,u.XF)(t))]}}function isSkipped(e,{cluster:t,ref:n}){return e.some(e=>{if(e.name!==undefined&&e.name!==n.name)return false
;const[s,o]=[n.kind.toLowerCase(),e.kind.toLowerCase()];const r=[s,`${s}s`,`${s}es`,s.replace(/y$/,"ies")]
;if(r.some(e=>o===e||o===`${e}.${n.group}`))return true;return t?.discovery.catalog.candidates(e.kind).some(e=>(0,u._V)(e)===(0,u._V)(n))})}
function refuseEmptiedLines(e){const isEmptied=({check:e,judgement:t},{skips:n})=>!(0,
c.SL)(e)&&e.type!=="set"&&t?.members?.every(e=>isSkipped(n,e)||e.declaration?.isOptional)===true;const t=new Set;const n=new Set
;for(const s of e)for(const e of s.lines)(isEmptied(s,e)?t:n).add(e);const s=[...t].find(e=>!n.has(e));if(s){
throw new i.dz(`resources, line ${s.line}: --skip leaves out every object, so nothing is waited for.`)}}function skipWarnings(e,t){
return e.flatMap(({target:e,checks:n})=>e.skips.flatMap(({kind:e})=>{const s=n.flatMap(({cluster:e})=>e?.discovery.catalog??[])
;if(s.some(t=>t.candidates(e).length>0))return[];const o=t.flatMap(({judgement:e})=>e?.members??[]);if(o.some(t=>isSkipped([{kind:e}],t)))return[]
;const r=s[0]?.nearestSpelling(e);const i=r?`Did you mean "${r}"?`:"Check the spelling."
;return`--skip ${e} leaves nothing out so far, and the cluster has no such kind. ${i}`}))}function countVerdict(e,t){if(e===0)return(0,
d.Ub)("no Helm release matches; check the pattern and the namespace");const n=`${(0,g.hS)(e,"release")} ${e===1?"matches":"match"}`;return e<t?(0,
d.Ub)(`only ${n}, expected at least ${t}`):(0,d.Gc)(n)}function releasesCheck({cluster:e,namespace:t},{pattern:n,allNamespaces:s,minCount:o},r,i,a){
const c=s?"":t;const l=`--helm-release ${n}${s?" -A":""}`;const f=waitsForDeletion(i.expectation);const p=new ReleaseListing(n,c);const h=new Map
;function judge(t){const n=new ClusterView(e,t);const s=p.read(n);const m=f&&!i.shallow?p.lingering(n):[];const b=[...m,...s].filter(({ref:t})=>!isSkipped(r,{
cluster:e,ref:t}));if(t.loading||t.blind)return undefined;for(const[e,{state:t}]of h)if(t==="deployed"&&!f)h.delete(e)
;for(const e of b)if(f||e.state!=="uninstalled")h.set((0,u.XF)(e.ref),e);const y=[...h].sort(([e],[t])=>e<t?-1:1).map(([,{ref:t,stored:n}])=>releaseCheck({...t,
cluster:e},{...t,stored:n},i,a));if(!f)return{verdict:countVerdict(y.length,o),members:y};if(y.length>0)return{verdict:(0,d.Gc)(`${(0,
g.hS)(y.length,"release")} matched`),members:y};const k=missingNamespaceWarning(n,c)??`Nothing matched "${l}" from the start.`;return{verdict:(0,
d.Gc)("nothing matches"),warning:k}}return{...ofOneLine("set","Set",l,c),cluster:e,judge:judge}}var q=n(436);var X=n(3192);var J=n(7421);class Latest{
#D=-Infinity;#H=new Set;#_=new Set;note(e){const t=e.filter(e=>!this.#_.has((0,u.kz)(e)));const n=t.reduce((e,t)=>Math.max(e,(0,J.rL)(t)),this.#D)
;const s=t.filter(e=>(0,J.rL)(e)===n);for(const e of t)this.#_.add((0,u.kz)(e));if(s.length>0)[this.#D,this.#H]=[n,new Set(s.map(u.kz))]}get exists(){
return this.#H.size>0}is(e){return this.#H.has((0,u.kz)(e))}}const Z=1e4;const departures_keyOf=e=>(0,u.XF)((0,u.H8)(e))
;const byKey=e=>new Map(e.map(e=>[departures_keyOf(e),e]));class Departures{#K=new Map;noteRemoved(e){
for(const t of e)this.#K.get(departures_keyOf(t))?.history.noteRemoved([t])}update(e,t,n){const s=new Set(e.map(e=>this.#q(e)));const o={finished:[],held:[],
warnings:[]};let r;for(const[e,i]of this.#K){if(s.has(e))continue;r??=byKey(t);if(!follow(i,r.get(e),n,o))this.#K.delete(e)}return o}#q(e){const{object:t}=e
;const[n,s]=[departures_keyOf(t),(0,p.Fg)((0,u.I)(t))];if(!s.runsOnce&&!s.set?.mayReturn)return n;const o=this.#K.get(n)?.history??new History(s)
;o.note(t,false);this.#K.set(n,{history:o,entrant:e});return n}}function follow(e,t,n,s){const{history:o,entrant:r}=e;const{context:i,judge:a,admits:c}=n
;const l=(0,u.H8)(r.object);if(t)o.note(t,false);const f=withoutDeletion(o.last??r.object);const h=(0,p.Fg)(l).set;const m=h?.mayReturn
;const runOf=()=>o.departed(undefined);if(m&&!isFinished(f)){if(!runOf()&&a(f).state==="ready")return false;const e=t??i.view.peek(l,l.namespace,{name:l.name
})?.[0];if(e&&!(0,u.fy)(e))return true;if(!e)o.recall(i)}const g=runOf();const b=g!==undefined&&isFinished(g)
;if(b&&a(g).state!=="pending"&&(isFinished(r.object)||c(g))){s.finished.push({...r,object:g});return true}const y=h?.afterRun?.(f,i)
;const k=y&&y!==f?a(y).state:undefined;if(k==="failed"){const{kind:e="",name:t=""}=(0,u.Oo)(f)??{};s.held.push({...r,verdict:(0,
d.gz)(`${l.kind} ${l.name} is gone, and its ${e} ${t} has failed`)})}if(k!=="pending"&&(b||!m))return b||y!==undefined;const v=`${l.kind} ${(0,
u.Vb)(f)} was deleted before it ${g?"finished":"was ready"}`;e.leftAt??=Date.now();const w=i.view.hasPassed(e.leftAt+Z);if(!w)s.held.push({...r,verdict:(0,
d.Ub)(`${v}, and may be created again`)});else if(!r.isRoutine)s.warnings.push(`${v}, so the set went on without it`);return true}const Y=(0,
d.Ub)("the one that was created last has left the set, and no earlier one counts")
;function describe({kinds:e,labelSelector:t,fieldSelector:n,allNamespaces:s,latest:o,isAll:r}){const i=[t&&`-l ${t}`,n&&`--field-selector ${n}`]
;return[r?"all":e.join(","),i.filter(Boolean).join(" ")||!r&&"--all",s&&"-A",o&&"--latest"].filter(Boolean).join(" ")}
function set_countVerdict(e,{minCount:t},n,s){const o=n.length>0?"the selector, the namespace and --skip":"the selector and the namespace";if(e===0&&s)return(0,
d.Ub)("nothing matches but scheduled runs, which count only by name or label");if(e===0)return(0,d.Ub)(`nothing matches; check ${o}`)
;const r=e===1?"1 object matches":`${e} objects match`;return e<t?(0,d.Ub)(`only ${r}, expected at least ${t}`):(0,d.Gc)(r)}function set_select(e,t,n){return(0,
p.Fg)(e).set?.select?.(t,n)??{members:t}}const entrantsOf=({members:e,routine:t})=>[...e.map(e=>({object:e,isRoutine:false})),...(t?.members??[]).map(e=>({
object:e,isRoutine:true}))];function oldAmong(e,t){const n=new Set(t.map(({object:e})=>e));return[...e].flatMap(([e,t])=>(0,
p.Fg)(e).set?.old?.(t.filter(e=>!n.has(e)))??[])}function setCheck(e,t,n,s,o){const{cluster:r}=e;const{labelSelector:i,fieldSelector:a}=t
;const c=t.allNamespaces?"":e.namespace;const l=waitsForDeletion(s.expectation);const f=c!==""&&!i&&!a&&!l&&!s.shallow
;const h=i!==""||/(^|,)\s*metadata\.name=/.test(a);const m=new Map;const g=new Map;const b=new Map;const y=new Departures;const[k,v]=[new Latest,new Latest]
;function checkOf(e,t){const n=(0,u.H8)(e);return objectCheck(r,n,optionsOfKind(n,s)??s,o,{version:g.get((0,u._V)(n)),lastSeen:t})}function judgeDeletion(e,n){
for(const t of e.map(e=>checkOf(e)))b.set(t.key,t);const s=[...b.values()];if(e.length>0)return{verdict:(0,d.Ub)(`still matches ${e.length}`),members:s}
;if(s.length>0)return{verdict:(0,d.Gc)("nothing matches any more"),members:s}
;const o=missingNamespaceWarning(n,c)??`Nothing matched "${describe(t)}" from the start.`;return{verdict:(0,d.Gc)("nothing matches"),warning:o}}
function departedFrom(e,t,n){return y.update(e,t,{context:{view:n,shallow:true,member:false,isAwaited:()=>false},
judge:e=>o.budget.meter(()=>judgeExpectation(e,s.expectation,()=>(0,p.LM)(e))),admits:e=>entrantsOf(set_select((0,u.I)(e),[e],n)).length>0})}
function judgePresence(e,s,o){const{finished:i,held:a,warnings:c}=o;const u=h&&[...s,...i,...a].every(({isRoutine:e})=>e)&&!e.some(({obstacle:e})=>e)
;const l=t.latest&&(u?v:k);l?.note(s.filter(({isRoutine:e})=>e===u).map(({object:e})=>e));const counts=e=>e.isRoutine===u&&(!l||l.is(e.object))
;const f=[...s.filter(counts).map(({object:e})=>checkOf(e)),...i.filter(counts).map(({object:e})=>checkOf(e,e))]
;const{obstacle:m,blamed:g}=e.map(e=>u?e.routine:e).find(e=>e?.obstacle)??{};const b=l?.exists&&f.length===0?Y:undefined
;const y=m??a.find(counts)?.verdict??b??set_countVerdict(f.length,t,n,s.length>0);const w=g&&{diagnose:e=>(0,X.sc)(g,(0,p.h4)(g,new ClusterView(r,e)))};return{
verdict:(0,d.k9)(y,...c),members:f,leads:w}}function read(e,t){const d=l?undefined:(0,p.Fg)(e).set;const f=metadataWillDo(e,s.expectation,o);const h={
resource:e,namespace:e.namespaced?c:"",labelSelector:i,fieldSelector:a,metadataOnly:f};const classify=e=>`${(0,u.kz)(e)} ${belongs(e)} ${d?.classify?.(e)??""}`
;const m=t.read(h,{},true,classify)??[];return m.filter(e=>belongs(e)&&!isSkipped(n,{cluster:r,ref:(0,u.H8)(e)}))}function belongs(e){return!t.isAll||!(0,
q.iv)(e)&&(l||(0,q.pX)(e))}function kindsOfAll(e){const isWanted=e=>optionsOfKind(e,s)!==undefined&&!isSkipped(n,{cluster:r,ref:(0,u.zI)(e,c,"")})
;return q.g1.filter(t=>isWanted(t)&&(e.find(t)??e.unavailableGroups.includes(t.group)))}function judge(e,{removed:n,drain:o}){y.noteRemoved(n)
;const i=new ClusterView(r,e);const a=i.catalogFor(t.isAll?q.g1:t.kinds);if(!a)return undefined;const d=new Set;let h;const b=t.isAll?kindsOfAll(a):[]
;for(const e of b)m.set((0,u._V)(e),e);for(const e of[...t.kinds,...b.map(u._V)]){const n=m.get(e);const o=n?a.find(n,pinnedVersion(e,n)):a.resolve(e);if(!o){
const{verdict:t}=judgeUnserved(i,a,{spelling:e,group:n?.group},s);if(t.state!=="ready")h=t;continue}m.set(e,o);g.set((0,u._V)(o),pinnedVersion(e,o))
;if(!t.isAll)checkOptionsFit(o,s);d.add(o)}if(f)for(const e of d)(0,p.Fg)(e).prefetch?.((0,u.zI)(e,c,""),i);const k=new Map([...d].map(e=>[e,read(e,i)]))
;const v=[...k.values()].flat();const w=l?[]:[...k].map(([e,t])=>set_select(e,t,i));if(e.loading||e.blind)return undefined;const $=w.flatMap(entrantsOf)
;const S=l?judgeDeletion(v,i):judgePresence(w,$,departedFrom($,v,i));const O=o?oldAmong(k,$).filter(e=>wantsDrain(o,s.expectation,e)):[];return{...S,
verdict:h??heldByOldPods(S.verdict,O)}}return{...ofOneLine("set","Set",describe(t),c),cluster:r,namesMembers:!t.isAll,judge:judge}}
const Q='If the cluster is right and they were all created anew, run "pulumi refresh"';function onStackCluster(e,t){let n=false;return{...e,judge(s,o){
const r=e.judge(s,o);if(!r||n)return r;const a=new Map(r.members?.map(({identity:e,declaration:t})=>[e,t?.uid]))
;const c=o.peers().filter(e=>a.get(e.check.identity));const l=c.flatMap(({check:{identity:e},judgement:{object:t}={}})=>t?(0,u.kz)(t)===a.get(e):[])
;n=l.includes(true)||![...a.values()].some(Boolean);if(n||l.length===0||c.some(e=>!e.judgement))return r;const f=`it has ${(0,
g.hS)(l.length,"object")} of the stack's by name, but none with the uid in the state`;const p=e.cluster?.connection.server??"";if(!t){
throw new i.dz(`${p} is not the cluster that Pulumi deployed to: ${f}. The provider records no kubeconfig of `+`its own, as under Pulumi ESC, so pass the stack's as \`kubeconfig\`. ${Q}.`)
}const h=`${p} may not be the cluster that Pulumi deployed to: ${f}. ${Q}`;return{...r,verdict:(0,d.k9)(r.verdict,h)}}}}
const providersOf=e=>[...new Set(e.flatMap(({provider:e})=>e??[]))];function pathOn({connection:e},{line:t},n){const s=new URL(e.server)
;const o=s.origin+s.pathname.replace(/\/$/,"");if(n.startsWith(`${o}/`))return n.slice(o.length)
;throw new i.dz(`resources, line ${t}: the URL is on ${new URL(n).origin}, not under the cluster's server, ${o}. `+"Credentials go nowhere else, so give the path alone, or the kubeconfig or token of that server.")
}function checkFor(e,t,n,s,o){switch(e.type){case"object":return namedCheck(n,e.kind,e.name,s,o);case"set":return setCheck(n,e,t.skips,s,o);case"path":
return pathCheck(n,e.url?pathOn(n.cluster,t,e.url):e.path,s,o);case"release":return releaseCheck(n,e,s,o);case"releases":return releasesCheck(n,e,t.skips,s,o)}}
async function loadSources(e,t,n){const s=e.targets.flatMap(e=>e.subjects.filter(a._));const o=new Map;const{workingDirectory:r}=e;const{onSecret:i,onNote:c}=t
;const d={workingDirectory:r,env:process.env,stdin:()=>process.stdin,signal:n,onSecret:i,onNote:c};for(const e of s)o.set(e,await(0,a.s)(e,d));return o}
async function planLines(e,t,n,s){for(const n of e.targets){if(t.isChosen(n)&&n.subjects[0]?.type!=="site")await t.forLine(n)}const o=await loadSources(e,n,s)
;const r=providersOf([...[...o.values()].flatMap(({members:e})=>e),...e.targets]);const clusterOfLine=e=>t.forLine(e,e.provider?[e.provider]:r)
;const c=e.targets.filter(({provider:e,context:t})=>e&&t===undefined);if(c[0])await t.forStack(c[0],providersOf(c));async function checksOf(s){
const r=optionsOf(s);const homeOn=t=>({cluster:t,namespace:s.namespace??e.namespace??t.connection.namespace});const i=[];for(const e of s.subjects){
if(e.type==="site"){if(n.probing)i.push(n.probing.urlCheck(e.url,s.probe));continue}if(!(0,a._)(e)){i.push(checkFor(e,s,homeOn(await clusterOfLine(s)),r,n))
;continue}const c=o.get(e);if(!c)continue;const{members:d}=c;const u=await t.forStack(s,providersOf(d))
;const l=d.some(({provider:e})=>!e)?await clusterOfLine(s):undefined;const clusterOf=({provider:e})=>e?u.get(e):l
;for(const e of new Set(d.flatMap(e=>clusterOf(e)??[]))){const o=d.filter(t=>clusterOf(t)===e);const a=sourceCheck({...c,members:o},homeOn(e),r,n)
;const u=providersOf(o);i.push(u.length>0?onStackCluster(a,t.isCertain(s,u)):a)}}const{images:c,sharesImages:d,sharesAddress:u}=r.expectation
;if(d)i.push(sharedImagesCheck(c));if(u)i.push(someAddressCheck());return i}const d=[];for(const t of e.targets){const e=await checksOf(t)
;if(e.length===0)throw new i.dz(`resources, line ${t.line}: there is nothing to wait for.`);d.push({target:t,checks:e})}return d}const ee=(0,
d.Ub)("not read yet");const ownVerdict=({judgement:e})=>e?.verdict??ee;const te="A probe needs an object that has hosts or a load balancer"
;const isOn=e=>e!==undefined&&e.mode!=="false";const asksForProbes=({probe:e})=>isOn(e)&&e.origin!=="input"
;const needsProbes=({probe:e,subjects:t})=>isOn(e)||t.some(({type:e})=>e==="site");function probesFrom(e,t){const n=t.some(({probe:e})=>e&&e.origin!=="input")
;const s=n?t.filter(({probe:e})=>e?.origin!=="input"):e;return s.flatMap(e=>isOn(e.probe)&&(!e.probe.hosts[0]||t.includes(e))?e.probe:[])}
function mayYetHaveHosts(e){if(ownVerdict(e).state==="ready")return false;const{identity:t,type:n,ref:s}=e.check;const o=(0,p.Fg)(s)
;return n!=="object"||t===undefined||"sites"in o||"members"in o}function checkProbedLines(e,t){return e.filter(e=>{const n=t.filter(t=>t.lines.includes(e))
;const s=n.flatMap(({judgement:e,parent:t})=>e?.probe?{...e.probe,parent:t}:[]);const o=e.probe?.hosts.find(e=>!s.some(t=>t.host===e))
;const isEnough=({skipped:e,parent:t})=>!e||t?.isMember===true;if(!o&&s.some(isEnough))return false;if(n.some(mayYetHaveHosts))return true;const[r]=s
;const a=o?`Nothing that the line names can serve ${o}. --probe-host needs an object with an address, and a listener for that host`:r?.skipped?`${r.host} is left out, as ${r.skipped}`:`${te}. For any other URL, use --url`
;throw new i.dz(`resources, line ${e.line}: there is nothing to probe. ${a}.`)})}function unprobedWarning(e,t){const n=t.flatMap(({judgement:e})=>e?.probe??[])
;if(!e.some(({target:e})=>isOn(e.probe))||n.some(({skipped:e})=>!e))return[]
;const s=n[0]?`${n[0].host} was left out, as ${n[0].skipped??""}`:`${te}, on a line that waits for ready`;return[`The run had nothing to probe. ${s}.`]}
class Subscription{need;reading;topic;#X;#J;constructor(e,t,n,s,o){this.need=s;this.reading=t;this.topic=n;this.#X=e;this.#J=o}notify(e,t){
if(this.#J&&e&&t&&this.#J(e)===this.#J(t))return;this.#X.invalidate(t?undefined:e)}}class Tracker{loading=false;fault;blind=false;acceptsRefusal=false
;refused=false;dueAt=Infinity;demands=[];#X;#Z=[];constructor(e){this.#X=e}use(e,t,n,s){const o=n&&this.acceptsRefusal&&!e.loaded&&e.fault?.type==="forbidden"
;this.refused||=o;const r=this.#X.background?"background":n&&!o?"required":"consulted";this.#Y(e,t,r,s);const{fault:i,loaded:a}=e;if(!i){this.loading||=!a
;return a}if(r!=="required")return a&&e.inOutage;const c=a&&i.type!=="backend";if(!this.blind)this.fault=i;this.blind||=!c;return c}glance(e){
if(!this.#Z.some(t=>t.reading===e))this.#Y(e,v.Qz,"background");this.loading||=!e.loaded&&!e.fault}demand(e){this.demands.push(e);this.loading=true}
anticipate(e){this.demands.push(e)}hasPassed(e){if(e>Date.now())this.dueAt=Math.min(this.dueAt,e);return e<=Date.now()}get readings(){
return this.#Z.map(({reading:e})=>e)}hasRead(e){return this.#Z.some(t=>t.reading===e&&t.need!=="background")}release(){
for(const e of this.#Z)e.reading.unsubscribe(e.topic,e)}#Y(e,t,n,s){const o=new Subscription(this.#X,e,t,n,s);this.#Z.push(o);e.subscribe(t,o)}}
class Computation{tracker=new Tracker(this);removed=[];#Q;#ee;constructor(e,t){this.#Q=e;this.#ee=t;this.invalidate()}get background(){return this.#Q.background
}invalidate(e){if(e)this.removed.push(e);this.#Q.stale.add(this)}run(){const e=this.tracker;this.#te();this.tracker=new Tracker(this);this.#ee(this.tracker)
;this.removed=[];e.release();if(this.tracker.loading)this.#Q.loading.add(this);if(this.tracker.dueAt<Infinity)this.#Q.timed.add(this)}close(){
this.tracker.release();this.#te()}#te(){const{stale:e,loading:t,timed:n}=this.#Q;for(const s of[e,t,n])s.delete(this)}}class Scheduler{background;stale=new Set
;loading=new Set;timed=new Set;constructor({background:e}){this.background=e}settle(e,t=Infinity){
for(const e of this.timed)if(e.tracker.dueAt<=Date.now())e.invalidate();while(this.stale.size>0){for(const e of[...this.stale]){e.run()
;if(t<Infinity&&this.stale.size>0&&performance.now()>t)return}e?.();if(this.stale.size===0)this.#ne()}}#ne(){const e=new Set;for(const t of this.loading){
for(const n of t.tracker.demands){e.add(n());t.invalidate()}}for(const t of e)t.open()}}const ne=10;const se=2e3;function blamedAmong(e,{statusOf:t}){
const n=e.filter(e=>t(e).timedOut||t(e).verdict.state==="failed");const s=n.flatMap(e=>e.check.type==="object"?{item:e,ref:e.check.ref}:[])
;const o=n.flatMap(e=>t(e).findings.flatMap(({path:t,subject:n})=>[...t,n].map(t=>({item:e,ref:t}))));const r=new Set
;return[...s,...o].filter(({item:e,ref:t})=>{const n=identityOf(e.check.cluster,t);return(0,p.Fg)(t).change&&!r.has(n)&&r.add(n)})}
function onContextOf(e,{label:t,server:n}){const{command:s}=e;const o=t!==new URL(n).host;return s&&o?{...e,command:`${s} ${(0,X.Yi)(s,t)}`}:e}
async function readChanges(e,t,n){const s=new Scheduler({background:true});const o=new Map;for(const{item:n,ref:r}of blamedAmong(e,t).slice(0,ne)){
const{cluster:e}=n.check;if(!e)continue;const t=new Computation(s,s=>{const i=new ClusterView(e,s);const[a]=i.peek(r,r.namespace,{name:r.name})??[]
;const c=a&&!(0,u.fy)(a)&&(0,p.LM)(a).state!=="ready";const d=c&&(0,p.Fg)(r).change?.(a,i);if(d&&!s.loading)o.set(t,[n,onContextOf(d,e.connection)])})}
const r=AbortSignal.timeout(se);s.settle();while(s.loading.size>0&&!r.aborted){await new Promise(e=>{for(const t of n)t.wake=e;r.onabort=()=>{e()}});s.settle()}
const i=new Map;for(const[{id:e},t]of o.values())i.set(e,[...i.get(e)??[],t]);return i}const oe=5e3;const re=100;const ie=3e3
;const revisitAt=({readUntil:e,size:t})=>e+oe+t*re;class Attention{#se;#oe=new Set;#re=-Infinity;constructor(e){this.#se=e}note(e){for(const t of e){
const{check:e,judgement:n}=t;if(e.type==="set"||n?.object&&(0,p.Fg)(e.ref).runsOnce)this.#oe.add(t)}}update(e){const t=new Set
;for(const{computation:e}of this.#F())for(const n of e.tracker.readings)t.add(n);for(const n of e)n.follow(t.has(n)||n.uses.background>0||n.isPaced)}
revisit(e,t){if(t<this.#re+ie||e.some(e=>e.used&&e.inOutage))return;const n=e.filter(e=>e.isResting&&e.used&&t>=revisitAt(e));if(n.length===0)return
;n.reduce((e,t)=>t.readUntil<e.readUntil?t:e).refresh(t);this.#re=t}#F(){const{items:e,unready:t}=this.#se
;const n=new Set([...t].filter(({judgement:e,computation:t})=>e??!t.tracker.loading));const s=[...t].filter(({check:e})=>e.type==="set"&&!e.cluster)
;const o=new Set(s.flatMap(({lines:e})=>e));if(o.size>0)for(const t of e)if(t.lines.some(e=>o.has(e)))n.add(t)
;const r=e.filter(({members:e,check:t})=>e.length>0&&t.type!=="set").reverse();for(let e=0;e<n.size;){e=n.size
;for(const e of r)if(e.members.some(e=>n.has(e)))n.add(e)}for(const e of this.#oe){if(e.lines.length>0)n.add(e);else this.#oe.delete(e)}return n}}const ae=1e3
;const ce=10;const de=3;const ue=3;const le=5e3;const fe=3e4;const pe=2e3;function readingsOf(e){return e.flatMap(e=>[...e.readings])}
const pacedOf=e=>readingsOf(e).filter(e=>e.isPaced&&e.used);function isEvidence({uses:e,fault:t,inOutage:n,isPaced:s}){
return!s&&(e.required>0||e.consulted>0&&(!t||n))}function outdatedAmong(e){const t=e.flatMap(e=>e.newestChange?{reading:e,...e.newestChange}:[])
;const n=t.toSorted((e,t)=>t.seenAt-e.seenAt);return e.filter(e=>{for(const{reading:t,version:s,seenAt:o}of n){if(o<=e.readFrom)return false
;if(t!==e&&(t.remote!==e.remote||s>e.snapshot))return true}return false})}class Confirmation{#ie;#ae;#ce;#de=new Map;#ue=0;constructor(e,t,n){this.#ie=e
;this.#ce=t;this.#ae=n}isFresh(e){const t=readingsOf(this.#ie).filter(isEvidence);const n=pacedOf(this.#ie).filter(({readFrom:e})=>e<this.#ce)
;for(const e of n)e.refresh(this.#ce);if(n.length===0&&t.every(e=>this.#le(e))){const n=Math.max(ae,t.length*ce)
;const endedBefore=e=>t.filter(({readUntil:t})=>t<e);const s=this.#ue<de?outdatedAmong(t):[]
;if(s.length===0&&endedBefore(e-n*2**this.#ue).length===0)return true;for(const t of[...s,...endedBefore(e-n)])this.#de.set(t,e);this.#ue++}
for(const e of t)e.refresh(this.#fe(e));return false}isOver(e){const t=e-this.#ae;const n=t<pe
;const s=readingsOf(this.#ie).filter(e=>isEvidence(e)||n&&e.isLive&&e.used&&!e.fault);for(const e of s)e.refresh(this.#fe(e))
;const hasFailed=e=>e.failedFrom>=this.#fe(e)&&(!e.inOutage||e.failures>=ue||t>=le);return t>=fe||s.every(e=>this.#le(e)||hasFailed(e))}get lacksFirstAnswer(){
return pacedOf(this.#ie).some(({readUntil:e})=>e===-Infinity)}unanswered(){
return readingsOf(this.#ie).filter(e=>isEvidence(e)&&!this.#le(e)&&e.fault?.type!=="backend")}#fe(e){return this.#de.get(e)??this.#ce}#le(e){
return e.readFrom>=this.#fe(e)&&!e.fault}}const he=6e5;function inheritedTimeoutMs(e){let t=he;if(e.members.length===0)return t;const n=new Set(e.members)
;for(const{judgement:e,members:s}of n){t=Math.max(t,e?.timeoutMs??0);for(const e of s)n.add(e)}return t}class Deadlines{overdue=[];overdueSince=-Infinity
;next=Infinity;#pe=new Set;#he;#L;#me=0;#ge;constructor(e,t){this.#he=e;this.#L=t}get last(){return this.#he+this.#me}get timedOut(){return this.#pe}confirm(e){
for(const t of e)this.#pe.add(t)}note(e){for(const t of e){for(const e of t.lines)this.#me=Math.max(this.#me,this.#be(t,e))}}update(e,t){this.note(e)
;const n=new Map;const s=[];this.next=Infinity;this.overdueSince=-Infinity;for(const o of e){if(this.#pe.has(o))continue;let e=this.last
;for(const s of o.lines){const r=this.#be(o,s);const i=this.#ge?this.#ge.get(s)?.get(r)??t:this.#he;n.set(s,(n.get(s)??new Map).set(r,i));e=Math.min(e,i+r)}
if(e<=t){s.push(o);this.overdueSince=Math.max(this.overdueSince,e)}else this.next=Math.min(this.next,e)}this.overdue=s;this.#ge=n}#be(e,t){
return t.timeoutMs??this.#L??e.judgement?.timeoutMs??inheritedTimeoutMs(e)}}var me=n(2186);var ge=n(6737);const be=20
;const list=e=>`[${[...e].map(e=>JSON.stringify(e)).join(", ")}]`;function rulesFor(e){const t=new Set;const n=new Map;for(const s of e){if("url"in s){
t.add(s.url);continue}const e=`${s.plural}.${s.group}`;const o=n.get(e)??{...s,names:new Set};n.set(e,o);o.names.add(s.name)}
const s=[...n.values()].flatMap(({group:e,plural:t,names:n})=>{const s=[...n].filter(e=>e!==undefined);const o=n.has(undefined)
;const r=!o?["get"]:t==="secrets"?["get","list"]:["list"]
;return[`  - apiGroups: ${list([e])}`,`    resources: ${list([t])}`,...o||s.length>be?[]:[`    resourceNames: ${list(s)}`],`    verbs: ${list(r)}`]})
;return t.size>0?[...s,`  - nonResourceURLs: ${list(t)}`,`    verbs: ${list(["get"])}`]:s}function rolesFor(e){const namespaceOf=e=>"url"in e?"":e.namespace
;return[...new Set(e.map(namespaceOf))].map(t=>["apiVersion: rbac.authorization.k8s.io/v1",`kind: ${t?"Role":"ClusterRole"}`,"metadata:","  name: kube-await",...t?[`  namespace: ${JSON.stringify(t)}`]:[],"rules:",...rulesFor(e.filter(e=>namespaceOf(e)===t))].join("\n")).join("\n---\n")
}const ye={fatal:[0,0],untrusted:[0,3e4],credential:[3e3,8e3],forbidden:[1e4,1e4],unreachable:[6e4,Infinity],server:[6e4,Infinity],backend:[Infinity,Infinity]}
;const ke=12e4;function isHopeless({fault:e,faultSince:t,remote:n},s){if(!e)return false;const o=n.reached&&e.type==="credential"&&!(0,ge.vu)(e,401)
;return s-t>=(o?ke:ye[e.type][n.reached?1:0])}function shallowWouldHelp({parent:e,judgement:t}){
return t?.object!==undefined||e?.check.type==="object"||e?.check.type==="release"}function explainFaults(e,t){const n=e.find(({fault:e})=>e)??e[0]
;if(!n?.fault)return`Cannot reach the cluster: ${n?.remote.name??"it"} did not answer in time.`;const{fault:s}=n;const o=(0,
ge.vu)(s,400,422)?t.find(({computation:e})=>e.tracker.fault===s)?.lines[0]?.line:undefined;if(o!==undefined)return`resources, line ${o}: ${s.message}`
;if(n.fault.type!=="forbidden")return n.fault.message;if(s.message.includes('"system:anonymous"')){
return`${s.message}\nThe request carried no credential that the server accepts. Check the kubeconfig's user, or token.`}
const r=e.filter(({fault:e,remote:t})=>e?.type==="forbidden"&&t===n.remote);const i=t.filter(({computation:e})=>e.tracker.fault?.type==="forbidden")
;return[n.fault.message,'Bind this to the user. With "list" and "watch" it need not poll.',rolesFor(r.filter(e=>e instanceof me.B).map(({grant:e})=>e)),...i.some(shallowWouldHelp)?["Or add --shallow to the line, to judge what it names without members, endpoints or webhooks."]:[]].join("\n")
}const ve=(0,D.gY)(e=>Object.entries((0,m.$5)(e,"metadata","labels")).map(t=>`${(0,u.N6)(e)} ${t.join("=")}`));function selectsAny({namespace:e,labels:t},n){
const s=Object.entries(t);const o=ve(n,`${e} ${s[0]?.join("=")??""}`);return o.some(e=>s.every(([t,n])=>(0,u.Wy)(e,t)===n))}
const couldSupply=({judgement:e},{waitsFor:t})=>t.some(t=>e?.leads?.supplies?.includes(t)??true);function healingBy(e){
const t=e.map(({judgement:e})=>e?.leads?.supplies);if(t.includes(undefined))return()=>true;const n=new Set(t.flat());return({waitsFor:e})=>e.some(e=>n.has(e))}
class Grace{#ye;#ke;#ve=new Map;#we=new Map;#$e=[];constructor(e,t){this.#ye=e;this.#ke=t}get failures(){return this.#we}get next(){
const e=[...this.#ve].flatMap(([e,{endsAt:t}])=>this.#we.has(e)?[]:{item:e,endsAt:t});return e.sort((e,t)=>e.endsAt-t.endsAt)[0]}withRootCause(e,t){
const n=this.#we.get(e)?.unhealed&&!t[0]?.isRoot&&this.#ye.stuck.get(e);const s=n?this.#$e.find(e=>couldSupply(e,n)):undefined;const o=s?.judgement?.object
;if(!s||!o)return t;const r=(0,X.es)(o,ownVerdict(s).reason,this.#ye.findingsOf(s))
;const i=`it may be waiting for ${s.check.ref.kind} ${s.check.ref.name}, which reports an error`;return[...(0,X.sc)(o,[r],i),...t]}update(e,t,n,s){
const isSuspect=e=>this.#ye.stuck.has(e)||ownVerdict(e).failsAfterMs!==undefined;const o=t.filter(isSuspect)
;const r=o.length>0?t.filter(e=>!isSuspect(e)&&n(e)):[];const i=this.#Se(r);this.#$e=i.filter(e=>ownVerdict(e).inError)
;const a=healingBy(i.filter(e=>!ownVerdict(e).inError));const[c,d]=[new Map,this.#we];this.#we=new Map;for(const t of o){const n=this.#B(t,e,a,c)
;const o=this.#ye.isUnsure(t)||s&&n?.unhealed===true;if(n&&!o)this.#we.set(t,n)}for(const[t,n]of this.#ve){const{provenAfterMs:s=0,wellSince:o=e}=n
;if(!c.has(t)&&e<o+s)c.set(t,{...n,wellSince:o})}this.#ve=c;return[...d.keys(),...this.#we.keys()].filter(e=>d.get(e)?.reason!==this.#we.get(e)?.reason)}#Se(e){
const{stuck:t,backends:n}=this.#ye;const s=e.length>0?[...t.values()].flatMap(({pods:e})=>e):[]
;return e.filter(({judgement:e,parent:n})=>e&&(e.object??!(n&&t.has(n)))).filter(({members:e})=>e.every(e=>ownVerdict(e).state==="ready")).filter(e=>!n.get(e)?.some(e=>selectsAny(e,s)))
}#B(e,t,n,s){const[o,r]=[this.#ye.stuck.get(e),ownVerdict(e)];if(o?.final)return{...(0,d.gz)(o.reason),causeKey:o.causeKey};const clockFor=(n,r=this.#ke)=>{
const i=this.#ve.get(e);const{since:a,restarts:c}=i?.subject===n?i:{since:t,restarts:o?.restarts};const d={since:a,endsAt:a+r,subject:n,restarts:c,
provenAfterMs:o?.provenAfterMs};s.set(e,d);return d};if(r.failsAfterMs!==undefined){const{endsAt:e}=clockFor("verdict",r.failsAfterMs);return t>=e?{...r,
state:"failed"}:undefined}if(!o||n(o))return undefined;const{endsAt:i,restarts:a}=clockFor(o.restarts===undefined?"stuck":"crashing")
;const u=a===undefined||(o.restarts??0)>a;return t>=i&&u&&!o.isRetrying?{...(0,d.gz)(`${o.reason}; ${c.Z_}`),causeKey:o.causeKey,unhealed:true}:undefined}}
const we=500;const $e=20;const Se=6e4;class Roster{values=new Map;#Q;#Oe;#je;#K=new Map;constructor(e,t,n){this.#Q=e;this.#Oe=t;this.#je=n}prune(e){
for(const[t,n]of this.#K){if(!e.has(t)){n.computation.close();this.#K.delete(t);this.values.delete(t)}else if(n.judgement!==t.judgement){n.judgement=t.judgement
;n.computation.invalidate()}}}isLoading(e){return this.#K.get(e)?.computation.tracker.loading===true}admit(e,t=Infinity){
if(this.#K.size>=t||this.#K.has(e)||!this.#Oe(e.judgement?.leads??{}))return;const n=new Computation(this.#Q,t=>{const n=this.#Oe(e.judgement?.leads??{})?.(t)
;if(t.loading)return;if(this.#je&&!(0,b.isDeepStrictEqual)(n??[],this.values.get(e)??[]))this.#je(e)
;if(n===undefined)this.values.delete(e);else this.values.set(e,n)});this.#K.set(e,{computation:n,judgement:e.judgement})}}function asEarlier(e){
const{cause:t,container:n,command:s}=e;const o={...e,cause:`earlier: ${t}`};return n?(0,X.Eg)(o,{
advice:"The pod may be gone, and then only log-lines has its log. To try",command:s}):o}class Inspection{#Q=new Scheduler({background:true});#Re=[];#Ce=new Map
;#Ae=new Roster(this.#Q,({stuck:e})=>e);#Me=new Roster(this.#Q,({backends:e})=>e);#Pe=new Roster(this.#Q,({diagnose:e})=>e,e=>this.#Re.push(e));get loading(){
return this.#Q.loading.size>0}get stuck(){return this.#Ae.values}get backends(){return this.#Me.values}isUnsure(e){return this.#Ae.isLoading(e)}findingsOf(e,t){
const n=this.#Pe.values.get(e)??[];if(!t)return n;const{findings:s=[],goneAt:o=Infinity}=this.#Ce.get(e)??{}
;const r=s.filter(({key:e,isCrash:s})=>(s??t==="failed")&&!n.some(t=>t.key===e));const i=r.map(asEarlier);return performance.now()-o<Se?[...i,...n]:[...n,...i]}
#Ie(e){const t=this.#Pe.values.get(e)?.filter(({isFleeting:e})=>e)??[];const n=this.#Ce.get(e)
;const s=n&&ownVerdict(e).state==="failed"&&!t.some(({isCrash:e})=>e);if(t.length>0&&!s)this.#Ce.set(e,{findings:t});else if(n)n.goneAt??=performance.now()}
update(e){for(const t of[this.#Ae,this.#Me,this.#Pe])t.prune(e);for(const t of this.#Ce.keys())if(!e.has(t))this.#Ce.delete(t)
;const t=[...e].filter(e=>this.stuck.has(e)||ownVerdict(e).inError);for(const n of e){this.#Ae.admit(n,we+t.length);if(this.stuck.size>0)this.#Me.admit(n)
;const e=this.stuck.has(n)||ownVerdict(n).state==="failed";this.#Pe.admit(n,$e*(e?2:1))}this.#Q.settle();for(const e of this.#Re)this.#Ie(e)
;return this.#Re.splice(0)}}const Oe=2e3;const je=3e3;class Decider{#Te;#se;#ie;#xe;#he;#ye=new Inspection;#Ne;#Fe;following=false;#Be;#Ue;#Le;#We=false;#Ve=[]
;#Ee;constructor(e,t,n,s){this.#se=e;this.#Fe=new Attention(e);this.#ie=t;this.#xe=n;this.#Ue=n.stableForMs;this.#he=s;this.#Te=new Deadlines(s,n.timeoutMs)
;this.#Ne=new Grace(this.#ye,n.failureGraceMs)}get nextDue(){return Math.min(this.#Te.next,(this.#Le??Infinity)+this.#Ue)}statusOf=e=>{
const[t,n]=[this.#ze(e),this.#Te.timedOut.has(e)];const s=t.state==="failed"?"failed":n?"late":undefined;return{verdict:t,timedOut:n,
findings:this.#Ne.withRootCause(e,this.#ye.findingsOf(e,s))}};outlook(e){const t=this.#Ue;const n=Math.min(this.#Te.next,this.#Te.last+t)
;const s=(this.#Le??-Infinity)+t-e;const o=this.#Ve.find(t=>t.inOutage&&e-t.faultSince>=je);const r=this.#Ne.next;return{grace:r&&{id:r.item.id,
remainingMs:Math.max(0,Math.round(r.endsAt-e))},remainingMs:Number.isFinite(n)?Math.max(0,Math.round(n-e)):undefined,holdingMs:s>0?Math.round(s):undefined,
outage:o?.fault?.message}}noticeChange(){if(this.#Le===undefined||this.#Ue===0)return;this.#se.update();if(this.#Ge)this.#Le=undefined}round(e){
const t=readingsOf(this.#ie);this.#Ve=t.filter(({fault:e,uses:t})=>e&&t.required>0);const n=this.#De(t,e);const s=this.#He(e)
;if(this.following&&this.#Ue>0)for(const e of t)e.follow(true);else if(this.following)this.#Fe.update(t);if(this.following&&!this.#Ee)this.#Fe.revisit(t,e)
;return{ending:s,changed:n}}#ze(e){return this.#Ne.failures.get(e)??ownVerdict(e)}#_e(e){return this.#ze(e).state==="failed"}#Ke(e){
return!this.#_e(e)&&!this.#Te.timedOut.has(e)}#He(e){const t=this.#Ve.find(t=>isHopeless(t,e));if(t)return this.#qe([t,...this.#Ve]);const n=this.#Xe(e)
;if(n!==this.#Ee?.leaning)this.#Ee=n&&this.#Je(n,e);const s=this.#Ve.some(({faultSince:t})=>e-t>=v.h);this.following||=n?n==="ready"&&s:s||this.#Ze
;return this.#Ee&&this.#Ye(this.#Ee,e)}get#Ze(){const{unready:e,loading:t}=this.#se;if(e.size===0)return!t
;return[...e].some(({judgement:e,computation:n})=>!n.tracker.blind&&(e??!t))}get#Ge(){return this.#se.unready.size>0||this.#se.loading}#De(e,t){const n=this.#se
;const s=this.#Ve.some(e=>e.inOutage);const o=n.takeChanged();const r=this.#ye.update(n.unready);for(const{provenAfterMs:e=0}of this.#ye.stuck.values()){
this.#Ue=Math.max(this.#Ue,e)}const i=[...n.unready].filter(e=>ownVerdict(e).state==="pending");const a=s||e.some(e=>e.used&&e.loaded&&e.inOutage)
;const isOnItsWay=e=>!this.#Te.timedOut.has(e);const c=this.#Ne.update(t,a?[]:i,isOnItsWay,n.loading);this.#Te.note(o);this.#Fe.note(o)
;this.#Te.update(i.filter(e=>!this.#_e(e)),t);if(!n.loading)this.#Be??=t;if(this.#Ge||s&&this.#Ue>0)this.#Le=undefined;else this.#Le??=t
;const d=t<(this.#Le??-Infinity)+this.#Ue;for(const e of this.#ie)e.holding=d;return new Set([...o,...r,...c].filter(({lines:e})=>e.length>0))}get#Qe(){
const e=this.#Ue;return Math.max(this.#Te.last,e>0?this.#Be??0:0)+e}#Xe(e){const t=[...this.#se.unready];const n=t.some(e=>this.#_e(e))
;const s=this.#se.loading||t.some(e=>this.#Ke(e));if(n&&(this.#xe.failFast||!s))return"failed";if(this.#Te.overdue.length>0||this.#We&&!s)return"timeout"
;const o=this.#Le!==undefined&&e>=this.#Le+this.#Ue;if(o&&!s&&e<this.#Qe+2*fe)return"ready";return e>=this.#Qe?"timeout":undefined}#Je(e,t){
if(e==="timeout"&&(this.following||this.#Ve.length>0)){for(const e of this.#ie)e.dropIdleSockets()}return{leaning:e,since:t,
confirmation:new Confirmation(this.#ie,this.#et(e,t),t)}}#et(e,t){if(this.following)return t;if(e==="ready")return this.#he
;return Math.max(this.#he,t-ae,e==="timeout"?this.#Te.overdueSince:0)}#Ye({leaning:e,since:t,confirmation:n},s){if(e==="ready"){if(n.isFresh(s))return{
outcome:"ready"};const e=s>=this.#Qe&&n.isOver(s)&&n.unanswered().length>0;return e?this.#qe(n.unanswered()):undefined}if(!n.isOver(s))return undefined
;const o=this.#se.loading||e==="timeout"&&n.lacksFirstAnswer;if(o&&s-t<fe)return undefined;if(this.#ye.loading&&s-t<Oe)return undefined;return e==="failed"?{
outcome:"failed"}:this.#tt(n.unanswered(),s)}#tt(e,t){const{overdue:n}=this.#Te;const s=n.filter(({computation:t})=>!e.some(e=>t.tracker.hasRead(e)))
;if(e.length>0&&s.length===0)return this.#qe(e);this.#Te.confirm(n.length>0||this.#We?n:this.#nt());this.#We=true;const o=[...this.#se.unready]
;const r=o.some(e=>this.#Ke(e));if(this.#xe.failFast||!r||t>=this.#Qe){return{outcome:o.some(e=>this.#_e(e))?"failed":"timeout"}}this.#Ee=undefined
;this.following=true;return undefined}#nt(){return this.#se.items.toSorted((e,t)=>(t.readyAt??0)-(e.readyAt??0)).slice(0,1)}#qe(e){return{outcome:"error",
error:explainFaults(e,this.#se.items)}}}const Re=5e4;const Ce=[];const Ae={verdict:(0,d.Gc)("not checked, since the Role does not allow it")}
;function haveSameMembers(e,t){const[n,s]=[e?.members??[],t.members??[]];const isSame=(e,t)=>e.key===s[t]?.key&&(0,
b.isDeepStrictEqual)(e.declaration,s[t].declaration);return n.length===s.length&&n.every(isSame)}class Graph{#e;#Q=new Scheduler({background:false});#st=new Map
;#ot=new Set;#Re=new Set;#rt=new Set;#it=new Set;#at=new Set;#ct=[];#dt;#ut=false;#lt=false;#ft;#pt=0;constructor(e){this.#e=e
;this.#ft=e.flatMap(({target:e})=>asksForProbes(e)?e:[]);this.#ht()}get items(){return this.#ct}get unready(){return this.#ot}get warnings(){return this.#rt}
get busy(){return this.#Q.stale.size>0}get loading(){return this.#Q.loading.size>0||this.busy}update(e){this.#Q.settle(()=>{if(this.#ut)this.#ht()},e)
;if(!this.#lt&&!this.loading)this.#mt();if(!this.loading)this.#ft=checkProbedLines(this.#ft,this.#ct)}takeChanged(){const e=[...this.#Re];this.#Re.clear()
;return e}#mt(){const e=this.#e.filter(({target:e})=>e.skips.length>0);if(e.some(({checks:e})=>e.some(({cluster:e})=>e?.discovery.loaded===false)))return
;this.#lt=true;for(const t of skipWarnings(e,this.#ct))this.#rt.add(t)}#B(e,t){const{check:n,judgement:s}=e;this.#at.delete(e)
;t.acceptsRefusal=e.mayBeUnreadable;const o=n.judge(t,{member:e.isMember,removed:e.computation.removed,declarations:e.declarations,probes:e.probes,
drain:e.drain,showsLogs:e.showsLogs,ignoresGeneration:e.ignoresGeneration,peers:()=>this.#gt(e),isAwaited:t=>{this.#it.add(e)
;this.#dt??=new Set(this.#ct.map(e=>e.check.identity));return this.#dt.has(identityOf(n.cluster,t))}});if(t.blind&&t.fault){const n=(0,d.Ub)(t.fault.message)
;this.#bt(e,{...o??s,members:s?.members,warning:undefined,verdict:n})}else if(t.refused&&!t.loading){this.#bt(e,Ae)}else if(o&&!t.loading){this.#bt(e,o)}}
#gt(e){this.#at.add(e);return this.#ct.filter(t=>t!==e&&t.lines.some(t=>e.lines.includes(t))).map(({check:e,judgement:t,computation:n})=>({check:e,
judgement:n.tracker.blind||this.#ut?undefined:t}))}#bt(e,t){if(!this.#at.has(e))for(const{computation:e}of this.#at)e.invalidate();const n=e.judgement
;e.judgement=t;this.#ut||=!haveSameMembers(n,t);if(t.warning)this.#rt.add(t.warning);const{state:s,reason:o}=t.verdict
;if(s!==n?.verdict.state||o!==n.verdict.reason)this.#Re.add(e);if(s!=="ready")this.#ot.add(e);else if(this.#ot.delete(e))e.readyAt=performance.now()}#yt=e=>{
const t=this.#st.get(e.key);if(t)return t;const n={id:++this.#pt,check:e,computation:new Computation(this.#Q,e=>{this.#B(n,e)}),judgement:undefined,
parent:undefined,members:Ce,lines:[],readyAt:undefined,isMember:true,mayBeUnreadable:false,declarations:Ce,probes:Ce,drain:false,showsLogs:false,
ignoresGeneration:false};this.#st.set(e.key,n);this.#ot.add(n);return n};#ht(){for(const e of this.#ct)Object.assign(e,{lines:[],members:Ce,parent:undefined})
;const{reached:e,named:t,declared:n,needed:s}=traverse(this.#e,this.#yt);if(e.size>Re){
throw new i.dz(`More than ${Re} objects are awaited, which is the limit. Split the wait into steps.`)}for(const t of this.#ct)if(!e.has(t))this.#kt(t)
;this.#ct=[...e];refuseEmptiedLines(this.#ct);const o=new Set;for(const[{check:e},n]of t)if(n.some(e=>e.ignoresGeneration))o.add(e.identity);for(const r of e){
const[e,i]=[!t.has(r),n.get(r.check.identity)??Ce];const a=probesFrom(r.lines,t.get(r)??Ce);const c=drainFrom(r.lines,t.get(r)??Ce)
;const d=r.lines.some(e=>e.showsLogs);const u=o.has(r.check.identity);const l=!s.has(r)
;const f=e===r.isMember&&c===r.drain&&d===r.showsLogs&&u===r.ignoresGeneration&&l===r.mayBeUnreadable&&(0,b.isDeepStrictEqual)([i,a],[r.declarations,r.probes])
;if(!f||this.#it.has(r)||this.#at.has(r))r.computation.invalidate();Object.assign(r,{isMember:e,mayBeUnreadable:l,declarations:i,probes:a,drain:c,showsLogs:d,
ignoresGeneration:u})}this.#dt=undefined;this.#ut=false}#kt(e){e.computation.close();for(const t of[this.#ot,this.#Re,this.#it,this.#at])t.delete(e)
;if(!e.judgement?.resolved)this.#st.delete(e.check.key)}}function traverse(e,t){
const rootsOf=({checks:e})=>e.map(t).flatMap(e=>e.judgement?.resolved?(e.judgement.members??[]).map(t):e);const n=e.map(e=>({target:e.target,
own:new Set(rootsOf(e))}));const s=new Set(n.flatMap(({own:e})=>[...e]));const o=new Map([...s].filter(({check:e})=>e.coversUsual).map(e=>[e.check.identity,e]))
;const r=new Map;const name=(e,t)=>r.get(e)?.push(t)??r.set(e,[t]);const i=new Set;const a=new Map;const c=new Map;function memberFor(e,n){
const{identity:s,declaration:r}=e;if(r&&!a.get(s)?.push(r))a.set(s,[r]);const i=o.get(e.key)??t(e);if(!r?.mayBeUnreadable&&!c.get(n)?.push(i))c.set(n,[i])
;return i}for(const{target:e,own:t}of n){const n=[...t].reverse();for(const n of t)name(n,e);for(let o=n.pop();o;o=n.pop()){if(o.lines.at(-1)===e)continue
;o.lines.push(e);if(!s.has(o)||t.has(o))i.add(o);const r=o.judgement?.members?.filter(t=>!isSkipped(e.skips,t)).map(e=>memberFor(e,o))??Ce
;if(r.length>0)o.members=[...new Set([...o.members,...r])];for(const t of r.toReversed()){if(!s.has(t)&&t.lines.length===0)t.parent=o
;if(o.check.namesMembers)name(t,e);n.push(t)}}}const d=new Set(s);for(const e of d)for(const t of c.get(e)??Ce)d.add(t);return{reached:i,named:r,declared:a,
needed:d}}function shownVerdict({verdict:e,timedOut:t}){return t&&e.state==="ready"?(0,d.Ub)(`${e.reason}, but not in time, or not for all of stable-for`):e}
function onContext(e,{label:t}){const{advice:n,command:s}=e;return s?(0,X.Eg)(e,{advice:n,command:`${s} ${(0,X.Yi)(s,t)}`}):e}
function rowOf(e,{start:t,clusterNames:n,statusOf:s}){const{check:o,judgement:r,readyAt:i}=e;const a=s(e)
;const{state:c,reason:u,causeKey:l,command:f,lack:p,unhealed:h}=shownVerdict(a);const{cluster:m}=o;const g=m&&n.get(m);return{id:e.id,parent:e.parent?.id,
type:o.type,...o.ref,cluster:g,state:c,reason:u,causeKey:l,command:f,hasRemedy:p===undefined?undefined:true,lack:p,
merelyExists:c==="ready"&&u===d.f7.reason||undefined,unhealed:h,relay:r?.leads?.backends&&true,overdue:a.timedOut||undefined,
readyAfterMs:c==="ready"&&i!==undefined?Math.round(i-t):undefined,provides:o.provides,address:r?.address,certificate:r?.certificate,urls:r?.urls,probe:r?.probe,
findings:m&&g?a.findings.map(e=>onContext(e,m.connection)):a.findings}}const warningOn=({check:{ref:e}},t)=>(0,
g.em)(`${e.kind} ${[e.namespace,e.name].filter(Boolean).join("/")}: ${t}`)
;const Me="nothing ties the verdict to this push, as it follows another repository, branch or tag, so it may be about the "+"last deploy. Give --revision with the commit that it should have, or --image"
;function untiedWarnings(e){if(e.some(({lines:e})=>e.some(({expectation:e})=>e.images.length>0)))return[]
;const t=new Set(e.filter(e=>ownVerdict(e).isTied).flatMap(({lines:e})=>e));return e.flatMap(e=>{const{state:n,isTied:s}=ownVerdict(e)
;if(n!=="ready"||s!==false||e.lines.some(e=>t.has(e)))return[];for(const n of e.lines)t.add(n);return warningOn(e,Me)})}function closingWarningsOf(e){
const t=e.flatMap(e=>ownVerdict(e).warnings?.map(t=>warningOn(e,t))??[]);return[...t,...untiedWarnings(e)]}function rolledUpStates(e,{statusOf:t}){
const n=new Map(e.map(e=>[e,[]]));for(const t of e)for(const e of t.members)n.get(e)?.push(t);const s=new Map;for(const o of["pending","failed"]){
const r=new Set(e.filter(e=>shownVerdict(t(e)).state===o));for(const e of r){s.set(e,o);for(const t of n.get(e)??[])r.add(t)}}return s}
function withPlaceToLook(e,{judgement:t}){const n=t?.object;const{state:s,reason:o}=shownVerdict(e)
;if(!n||e.findings.length>0||!(e.timedOut||s==="failed"))return e;return{...e,findings:[(0,X.gk)(n,o,{command:(0,X.Gs)(n,"describe")})]}}
function withDnsFindings(e,{judgement:t},n){const s=t?.certificate?.domains.filter(({state:e})=>e!=="ready")??[];const o=s.flatMap(({domain:e})=>n.get((0,
L.rQ)(e))??[]).slice(0,X.V8);return o.length>0?{...e,findings:[...o,...e.findings]}:e}function rowsOf(e,t){const n=rolledUpStates(e,t)
;const s=new Map(e.flatMap(({judgement:e})=>e?.probe&&e.dnsFinding?[[e.probe.host,e.dnsFinding]]:[]))
;const statusOf=e=>withPlaceToLook(withDnsFindings(t.statusOf(e),e,s),e);return e.map(e=>{const s=rowOf(e,{...t,statusOf:statusOf});const o=n.get(e)
;if(s.state!=="ready"||e.members.length===0)return s;if(!o){const n=e.members.reduce((e,t)=>Math.max(e,t.readyAt??0),e.readyAt??0);return{...s,
readyAfterMs:Math.round(n-t.start)}}const r=e.members.filter(e=>n.has(e)).length;const i=`${s.reason}; ${r} of ${(0,g.hS)(e.members.length,"member")} not ready`
;return{...s,state:o,reason:i,heldByMembers:true,readyAfterMs:undefined}})}const Pe=3e4;const Ie=2e4;const Te=20;const gistOf=({key:e})=>e.replace(/\d+/g,"")
;class ProgressReporter{#se;#vt;#wt;#$t=new Map;#St=new Map;#Ot=new Map;#O=new Set;#jt;#Rt=0;#Ct;constructor(e,t,n){this.#se=e;this.#vt=t;this.#wt=n
;this.#jt=t.start+Pe}report(e,t,n){const{unready:s,items:o,warnings:r}=this.#se;const i=this.#At(t,e);const a=e>=this.#jt
;if(!a&&n.outage===this.#Ct&&i.length===0&&r.size===this.#Rt)return;if(a)this.#jt=e+Pe;const d=[...r].slice(this.#Rt);this.#Rt=r.size;this.#Ct=n.outage
;const u=o.filter(e=>(0,c.SL)(e.check)||s.has(e)).length;this.#wt({elapsedMs:Math.round(e-this.#vt.start),...n,ready:u-s.size,total:u,
changed:i.map(t=>this.#Mt(t,e)),waitingFor:this.#Pt(n).map(t=>this.#Mt(t,e)),warnings:d,reminder:a})}#At(e,t){const n=new Set(e)
;for(const[e,s]of this.#Ot)if(s<=t)n.add(e);for(const e of n)this.#It(e,t);const s=[...this.#O,...n].filter(e=>this.#O.has(e)||e.members.length>0)
;for(const e of new Set(s.toReversed())){if(ownVerdict(e).state==="ready"&&this.#Tt(e))this.#O.add(e);else if(this.#O.delete(e)||n.delete(e))n.add(e)}
return[...n].filter(({lines:e})=>e.length>0)}#Tt(e){const t=new Set([e]);for(const{members:e}of t){for(const n of e){if(this.#se.unready.has(n))return true
;if(n.members.length>0)t.add(n)}}return false}#It(e,t){const{verdict:n,findings:s}=this.#vt.statusOf(e);const o=this.#$t.get(e)??t+Ie
;const ageOf=e=>[...this.#St.values()].find(t=>t.has(e))?.get(e)??t+Ie;const r=new Map(s.map(gistOf).map(e=>[e,ageOf(e)]))
;for(const t of[this.#$t,this.#St,this.#Ot])t.delete(e);if(n.state!=="pending"||e.lines.length===0)return;this.#$t.set(e,o);if(r.size>0)this.#St.set(e,r)
;const i=[o,...r.values()].filter(e=>e>t);if(i.length>0)this.#Ot.set(e,Math.min(...i))}#Mt(e,t){const n=rowOf(e,this.#vt);if(this.#O.has(e))return{...n,
heldByMembers:true};const s=this.#$t.get(e);if(s===undefined||n.overdue)return n;const isRecent=n=>(this.#St.get(e)?.get(gistOf(n))??Infinity)>t;return{...n,
recent:s>t||undefined,findings:n.findings.map(e=>isRecent(e)?{...e,recent:true}:e)}}#Pt({grace:e}){const rankOf=t=>t.id===e?.id?2:Number(this.#St.has(t))
;return[...this.#se.unready].filter(({judgement:e})=>e).sort((e,t)=>rankOf(t)-rankOf(e)).slice(0,Te)}}const xe=200;const Ne=5;const Fe=50;const Be=50
;const Ue=2e3;function wait(e,{signal:t,onProgress:n}){const{lines:s,remotes:o,clusterNames:r,timing:a,start:c}=e;const d=new Graph(s)
;const u=new Decider(d,o,a,c);const l={start:c,clusterNames:r,statusOf:u.statusOf};const f=n&&new ProgressReporter(d,l,n);return new Promise(n=>{
let cancelRound=()=>undefined;let r=Infinity;let a=0;let p=c;let h=false;function finish(e){h=true;cancelRound();t?.removeEventListener("abort",cancel)
;const{items:r}=d;const i=e.outcome==="ready"?unprobedWarning(s,r):[];const a=[...new Set([...d.warnings,...closingWarningsOf(r),...i])]
;const c=r.flatMap(e=>u.statusOf(e).findings.flatMap(({container:t})=>t&&e.check.cluster?[[e.check.cluster,t]]:[]))
;const f=r.flatMap(({judgement:e})=>e?.exports??[]);const p=rowsOf(r,l);const m=e.outcome==="failed"||e.outcome==="timeout";const conclude=t=>{
for(const e of o)e.stop();const s=p.map(e=>t?.has(e.id)?{...e,changes:t.get(e.id)}:e);n({...e,resources:s,exports:f,warnings:a,containers:c})}
;if(m)readChanges(r,l,o).then(conclude,()=>{conclude()});else conclude()}function cancel(){finish({outcome:"cancelled"})}function guarded(e){try{if(!h)e()
}catch(e){finish({outcome:"error",error:(0,i.bD)(e)})}}function round(){r=Infinity;const t=performance.now();d.update(t+Be);const n=performance.now()
;if(d.busy&&n<p+Ue){schedule(n);return}p=n;const{ending:s,changed:i}=u.round(n);for(const t of i)e.logs?.note(t,u.statusOf(t).findings)
;f?.report(n,i,u.outlook(n));if(h)return;e.liveLogs?.update(d.items);if(s){finish(s);return}for(const e of o)e.closeUnused(n);const c=performance.now()
;a=c+Math.min((c-t)*Ne,Fe);schedule(Math.min(d.busy?n:c+xe,u.nextDue>n?u.nextDue:Infinity))}function schedule(e){if(e>=r)return;cancelRound();r=e
;const t=e-performance.now();if(t>0){const e=setTimeout(guarded,Math.ceil(t),round);cancelRound=()=>{clearTimeout(e)}}else{const e=setImmediate(guarded,round)
;cancelRound=()=>{clearImmediate(e)}}}for(const e of o){e.wake=()=>{guarded(()=>{u.noticeChange();schedule(u.following&&d.unready.size>1?a:0)})}}
t?.addEventListener("abort",cancel);guarded(t?.aborted?cancel:round)})}async function runLines(e,t,s,o){const{signal:r,push:i,onSecret:a,onNote:c}=s
;const d=e.targets.some(needsProbes)?new((await Promise.all([n.e(724),n.e(269)]).then(n.bind(n,5269))).ProbeChecks):undefined
;const{rules:u,failureGraceMs:l,budget:f}=e;const p={rules:u,failureGraceMs:l,budget:f,push:i,probing:d,onSecret:a,onNote:c};const h=await planLines(e,t,p,r)
;const m=[...t.used,...d?[d.prober]:[]];const g=e.logLines>0?new LogTails(e.logLines):undefined
;const b=e.targets.some(({showsLogs:e})=>e)&&s.onLog?new((await n.e(856).then(n.bind(n,5856))).LiveLogs)(s.onLog,c):undefined;const y={lines:h,remotes:m,
clusterNames:t.names(),timing:e,start:o,logs:g,liveLogs:b};const{containers:k,...v}=await wait(y,s);await(b?.close(r))
;const w=g&&(v.outcome==="failed"||v.outcome==="timeout");return{...v,elapsedMs:Math.round(performance.now()-o),logs:w?await g.of(k):[]}}}),436:((e,t,n)=>{n.d(t,{
g1:()=>l,iv:()=>isClustersOwn,pX:()=>standsAlone});var s=n(306);var o=n(1687);var r=n(2187);var i=n(7810);var a=n(473);var c=n(1406);var d=n(6125);const u={
apps:"Deployment StatefulSet DaemonSet ReplicaSet",batch:"Job CronJob","argoproj.io":"Rollout","":"Pod Service PersistentVolumeClaim",
"networking.k8s.io":"Ingress",[a.Yq]:"Gateway HTTPRoute GRPCRoute TCPRoute TLSRoute UDPRoute","cert-manager.io":"Certificate",
"networking.gke.io":"ManagedCertificate"};const l=Object.entries(u).flatMap(([e,t])=>t.split(" ").map(t=>({group:e,kind:t})))
;const f=new Set([...l.map(o._V),"Challenge.acme.cert-manager.io","AnalysisRun.argoproj.io","Experiment.argoproj.io","ScaledJob.keda.sh"])
;const isClustersOwn=e=>(0,o.VF)(e,r.YV)&&(0,o.N6)(e)==="default"&&(0,o.Vb)(e)==="kubernetes";function standsAlone(e){const t=(0,o.Oo)(e);if(!t)return!(0,
s.WY)(e);if((0,o.VF)(e,i.kX))return true;if((0,o._V)(t)===(0,o._V)(r.fx))return!(0,c.lc)(e);return!f.has((0,o._V)(t))&&!((0,o.VF)(e,r.Sm)&&(0,d.hY)(e))}}),
8055:((e,t,n)=>{n.d(t,{Mv:()=>diagnoseAwaited,O9:()=>stuckAwaited,SS:()=>diagnoseAll,d1:()=>stuckInGroup});var s=n(1687);var o=n(3192);function liveAmong(e,t){
for(const{kind:n,namespace:s,name:o}of e)t.prefetch(n,s,{name:o});return e.flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s})??[])}
function runnersAmong(e,t){return liveAmong(e.filter(({kind:e})=>t.definitionOf(e).stuck!==undefined),t)}function diagnoseAll(e,t){const n=[];for(const s of e){
if(n.length>=o.V8)break;if(t.assess(s).state!=="ready")n.push(...(0,o.sc)(s,t.diagnose(s)))}return n.slice(0,o.V8)}
const diagnoseAwaited=(e,t)=>diagnoseAll(runnersAmong(e,t),t);function mayHeal(e,{waitsFor:t},n){const{state:o,inError:r,lack:i}=n.assess(e)
;if(o!=="pending"||r||i!==undefined||n.stuck(e))return false;const a=n.definitionOf((0,s.I)(e)).supplies?.(e,(0,s.H8)(e));return a?.some(e=>t.includes(e))??true
}function stuckInGroup(e,t,n,o=()=>true){const r=e.flatMap(e=>{const t=n.assess(e).state==="pending"&&n.stuck(e);return t?{object:e,stuck:t}:[]})
;const i=r.filter(({stuck:e})=>o(e));const[a]=i.toSorted((e,t)=>e.stuck.waitsFor.length-t.stuck.waitsFor.length)
;if(!a||t().some(e=>mayHeal(e,a.stuck,n)))return undefined;const{kind:c,name:d}=(0,s.H8)(a.object);const u=r.flatMap(({stuck:e})=>e.pods);return{...a.stuck,
final:false,reason:`${c} ${d}: ${a.stuck.reason}`,pods:u}}function stuckAwaited(e,t,n){const s=e.filter(({kind:e})=>!t.definitionOf(e).metadataOnly)
;return stuckInGroup(runnersAmong(e,t),()=>liveAmong(s,t),t,n)}}),2187:((e,t,n)=>{n.d(t,{$t:()=>a,CU:()=>l,E2:()=>r,K5:()=>s,Ph:()=>typedKind,Sm:()=>p,YV:()=>g,
bB:()=>m,cJ:()=>u,cw:()=>b,ew:()=>h,fJ:()=>y,fx:()=>o,kf:()=>d,ll:()=>c,qc:()=>f,uH:()=>i});const typedKind=(e,t="")=>({group:t,kind:e})
;const s=typedKind("ConfigMap");const o=typedKind("CronJob","batch");const r=typedKind("DaemonSet","apps");const i=typedKind("Deployment","apps")
;const a=typedKind("EndpointSlice","discovery.k8s.io");const c=typedKind("Event");const d=typedKind("Ingress","networking.k8s.io")
;const u=typedKind("Job","batch");const l=typedKind("Namespace");const f=typedKind("PersistentVolumeClaim");const p=typedKind("Pod")
;const h=typedKind("ReplicaSet","apps");const m=typedKind("Secret");const g=typedKind("Service");const b=typedKind("StatefulSet","apps")
;const y=typedKind("StorageClass","storage.k8s.io")}),7810:((e,t,n)=>{n.d(t,{f:()=>certificatesIssuedFor,jX:()=>k,kX:()=>g,n4:()=>certificateFor});var s=n(8706)
;var o=n(1687);var r=n(2923);var i=n(107);var a=n(6283);var c=n(2187);var d=n(2267);var u=n(6983);var l=n(3192);var f=n(7101);var p=n(2813);var h=n(473)
;var m=n(9448);const g={group:"cert-manager.io",kind:"Certificate"};const b={group:"acme.cert-manager.io",kind:"Challenge"};function judgeValidity(e,t){
const n=(0,f.U2)(e,e,{all:["Ready"]});const s=n.state==="ready"&&(0,m.p1)(e,"notAfter",t);return s?(0,i.Ub)(`${n.reason}, but ${s}`):n}
function judgeCertificate(e,t){const n=judgeValidity(e,t);const a=(0,m.rI)(e,"Issuing");if(n.state==="ready"||a?.status!=="False"||!(0,
s.at)(e,"status","lastFailureTime"))return n;const c=(0,m.rO)(a,(0,o.gS)(e));if(c)return(0,i.Ub)(c)
;const d="cert-manager lets an hour or more pass before it tries again, so fix the cause and run cmctl renew";return(0,m.Nz)(e,`${(0,r.HM)("issuing failed",(0,
m.pg)(a))}; ${d}`,a)}function judgeWithChallenges(e,{view:t,shallow:n}){const s=judgeCertificate(e,t);if(s.state!=="pending"||n)return s
;const o=domainsOf(e,t).find(({status:e,detail:t})=>t&&e!=="valid");if(!o)return s;return{...s,reason:(0,r.HM)((0,
r.TN)(`the challenge for ${o.domain} is ${o.status}`),o.detail??"")}}function namesOf(e){const t=[...(0,s.i1)(e,"spec","dnsNames"),...(0,
s.i1)(e,"spec","ipAddresses")];const n=(0,s.$6)(e,"spec","commonName");if(/^[\w*.-]+$/.test(n)&&n.includes("."))t.push(n);return[...new Set(t)]}
function challengesFor(e,t){const n=(0,s.$6)(e,"spec","issuerRef","name");const createdAt=e=>(0,s.$6)(e,"metadata","creationTimestamp");const r=(t.peek(b,(0,
o.N6)(e))??[]).filter(e=>[n,""].includes((0,s.$6)(e,"spec","issuerRef","name"))).toSorted((e,t)=>Date.parse(createdAt(e))-Date.parse(createdAt(t)))
;return new Map(r.map(e=>{const t=(0,s.at)(e,"spec","wildcard")===true?"*.":"";return[t+(0,s.$6)(e,"spec","dnsName").toLowerCase(),e]}))}
function domainsOf(e,t){const{state:n}=judgeCertificate(e,t);if(n==="ready")return namesOf(e).map(e=>({domain:e,status:"Ready",state:n}))
;const o=challengesFor(e,t);return namesOf(e).map(e=>{const t=o.get(e.toLowerCase());if(!t)return{domain:e,status:n==="failed"?"Failed":"Pending",state:n}
;const i=(0,s.$6)(t,"status","state")||"pending";const a=(0,r.TN)((0,s.$6)(t,"status","reason"))||undefined;return{domain:e,status:i,
state:i==="valid"?"ready":n,detail:a}})}function certificatesIssuedFor(e){const t=new Set(e.spec?.tls?.flatMap(({hosts:e,secretName:t})=>e?.length&&t?t:[]))
;const n=[...t].map(t=>({type:"object",kind:g,namespace:(0,o.N6)(e),name:t}));if((0,o.lW)(e,"cert-manager.io/issuer")||(0,
o.lW)(e,"cert-manager.io/cluster-issuer"))return n;const s="not made: kubernetes.io/tls-acme works only where cert-manager has a default issuer";return(0,
o.lW)(e,"kubernetes.io/tls-acme")==="true"?n.map(e=>({...e,mayBeAbsent:s})):[]}const y=(0,a.gY)(e=>[(0,s.$6)(e,"spec","secretName")])
;const certificateFor=({namespace:e,name:t},n)=>t?y(n.peek(g,e),t)[0]:undefined;function diagnoseIssuer(e,t){const field=t=>(0,s.$6)(e,"spec","issuerRef",t)
;const n={group:field("group")||g.group,kind:field("kind")||"Issuer"};const r=(0,o.zI)(n,(0,o.N6)(e),field("name"));const i=t.peek(n,r.namespace,{name:r.name})
;if(!i)return[];const[a]=i;const c="Create it, or correct issuerRef. Without a kind, it means an Issuer in the same namespace.";if(!a)return[(0,
l.Vv)(r,`${r.kind} ${r.name} does not exist`,c)];const d=(0,m.rI)(a,"Ready");if(!d||d.status==="True")return[];return(0,l.sc)(a,[(0,l.gk)(a,(0,m.pu)(d),(0,
l.ZX)(a))])}function diagnoseExpiry(e,t){const n=(0,m.UQ)(e,"Ready")&&(0,m.p1)(e,"notAfter",t);const s=(0,
l.ZX)(e,"cert-manager has neither renewed it nor noticed. Check that it runs");return n?[(0,l.gk)(e,n,s)]:[]}function diagnoseChallenges(e,t){
const n=challengesFor(e,t);return namesOf(e).flatMap(i=>{const a=n.get(i.toLowerCase());if(!a||(0,s.$6)(a,"status","state")==="valid")return[];const[d,u]=[(0,
s.$6)(a,"spec","dnsName"),(0,s.$6)(a,"spec","type")];const f=(0,r.TN)((0,r.HM)(`${d}: the ${u} challenge has not passed`,(0,s.$6)(a,"status","reason")))
;if(u.toUpperCase()==="DNS-01"){return(0,l.gk)(a,f,`Check that the issuer can publish the TXT record _acme-challenge.${d}.`)}const h=t.peek(c.kf,(0,
o.N6)(e))?.filter(({spec:e})=>e?.rules?.some(({host:e})=>e===d)).find(e=>(0,p.Uk)(e)&&!(0,o.Vb)(e).startsWith("cm-acme-"));return(0,l.gk)(a,f,(0,p.UV)([d],h))})
}const k=[(0,d.WI)(g,{project:"cert-manager",source:"cert-manager/cert-manager/pkg/controller/certificates/readiness",
meaning:"`Ready` is true, also during a renewal, and it has not expired. A failed attempt to issue it fails, as the next is an hour or more later.",
judge:judgeWithChallenges,diagnose:(e,t)=>[...diagnoseIssuer(e,t),...diagnoseChallenges(e,t),...diagnoseExpiry(e,t),...(0,u.IZ)(e,t)],
supplies:(e,{namespace:t,name:n})=>[d.cW,(0,o.XF)((0,o.zI)(c.bB,t,(0,s.$6)(e,"spec","secretName")||n))],makes:{kinds:[c.bB],name:e=>(0,
s.$6)(e,"spec","secretName")},sites:h.TP,certificate:(e,t)=>({domains:domainsOf(e,t),expires:(0,s.$6)(e,"status","notAfter")||undefined}),timeoutMs:d.VI
}),...(0,d.Cv)("cert-manager",["cert-manager.io"],{"ClusterIssuer Issuer":{source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_issuer.go",
meaning:"`Ready` is true.",judge:(0,f.WR)({all:["Ready"]})},CertificateRequest:{
source:"cert-manager/cert-manager/pkg/apis/certmanager/v1/types_certificaterequest.go",
meaning:"`Ready` is true. A request that is denied, invalid or failed fails.",judge:(0,f.WR)({all:["Ready"],fatal:["Denied","InvalidRequest"],
finalReasons:/^(?:Failed|Denied)$/})}}),...(0,d.Cv)("cert-manager",["acme.cert-manager.io"],{"Challenge Order":{
source:"cert-manager/cert-manager/pkg/apis/acme/v1/types_order.go",meaning:"The state is `valid`. `invalid`, `expired` and `errored` fail.",judge:(0,f.bq)({
field:"state",ready:["valid"],failed:["invalid","expired","errored"],runsOnce:true})}})]}),2267:((e,t,n)=>{n.d(t,{Cv:()=>project,VI:()=>o,WI:()=>defineKind,
cW:()=>s,gX:()=>r});const s="traffic";const o=36e5;const r={readyAliases:["Ready"]};function defineKind({group:e,kind:t},n){return{...n,groups:[e],kinds:[t]}}
function project(e,t,n){return Object.entries(n).map(([n,s])=>({...s,project:e,groups:t,kinds:n==="*"?undefined:n.split(" ")}))}}),6983:((e,t,n)=>{n.d(t,{
$3:()=>lastOccurrenceOf,IZ:()=>diagnoseWarnings,PR:()=>byLastOccurrence,XL:()=>eventsOf,nZ:()=>warningsOf,zM:()=>prefetchEvents});var s=n(8706);var o=n(1687)
;var r=n(2923);var i=n(6283);var a=n(2187);var c=n(3192);const d=2;const byLastOccurrence=(e,t)=>t.time-e.time||t.version-e.version
;const u=[["series","lastObservedTime"],["lastTimestamp"],["eventTime"],["metadata","creationTimestamp"]];const lastOccurrenceOf=e=>u.map(t=>Date.parse((0,
s.$6)(e,...t))).find(Number.isFinite)??0;const l=(0,i.gY)(e=>[(0,s.$6)(e,"involvedObject","uid")]);const orderOf=e=>`${(0,
s.$6)(e,"metadata","creationTimestamp")} ${(0,o.Vb)(e)}`;function prefetchEvents(e,t,n){t.prefetch(a.ll,e,{fields:n})}function eventsOf(e,t,n){
return l(t.peek(a.ll,(0,o.N6)(e)||"default",{fields:n}),(0,o.kz)(e)).toSorted((e,t)=>orderOf(e)<orderOf(t)?1:-1).map(e=>({reason:e.reason??"",message:(0,
r.TN)((0,s.$6)(e,"message").replace("(combined from similar events): ","")),time:lastOccurrenceOf(e),version:Number(e.metadata?.resourceVersion)||0}))}
const warningsOf=(e,t)=>eventsOf(e,t,"type=Warning");function diagnoseWarnings(e,t,n){const s=new Map;for(const{reason:o,message:r}of warningsOf(e,t)){
if(!s.has(o)&&!n?.test(o))s.set(o,r)}const o=(0,c.ZX)(e,"See all of its events");return[...s].slice(0,d).map(([t,n])=>(0,c.gk)(e,(0,r.HM)(`Warning ${t}`,n),o))}
}),3192:((e,t,n)=>{n.d(t,{Eg:()=>withNextStep,Gs:()=>kubectlOn,Lr:()=>kubectl,V8:()=>i,Vv:()=>findingOn,Yi:()=>contextFlag,ZX:()=>describing,es:()=>rootCause,
gk:()=>finding,sc:()=>through,x3:()=>despite});var s=n(1687);var o=n(2923);var r=n(107);const i=4;function kubectl(e,...t){
return["kubectl",...t,...e?["-n",e]:[]].map(o.TL).join(" ")}function kubectlOn(e,...t){const n=(0,s.I)(e);const o=n.group.includes(".")?(0,s._V)(n):n.kind
;return kubectl((0,s.N6)(e),...t,`${o.toLowerCase()}/${(0,s.Vb)(e)}`)}function contextFlag(e,t){
return`${e.startsWith("helm ")?"--kube-context":"--context"} ${(0,o.TL)(t)}`}function describing(e,t="See why"){return{advice:t,command:kubectlOn(e,"describe")}
}function withNextStep(e,t){const{advice:n,command:s}=typeof t==="string"?{advice:t,command:undefined}:t;return{...e,advice:n,command:s,nextStep:(0,
o.HM)(n??"",s??"")||undefined}}function findingOn(e,t,n){return withNextStep({subject:e,path:[],key:`${(0,s.XF)(e)} ${t}`,text:t,cause:t},n)}
function finding(e,t,n){return findingOn((0,s.H8)(e),t,n)}function rootCause(e,t,[n]){return{...finding(e,n?`${t}; ${n.cause}`:t,n??describing(e)),isRoot:true}}
function despite(e,{text:t,key:n}){return{...(0,r.Ub)(`${e.reason}, but ${t}`),causeKey:n}}function through(e,t,n){const o=(0,s.H8)(e);return t.map(e=>({...e,
path:[o,...e.path],cause:`${n??`${o.kind} ${o.name}`}: ${e.cause}`}))}}),5631:((e,t,n)=>{n.d(t,{P:()=>conditionSignals,R:()=>isSummary});var s=n(8706)
;var o=n(9448);var r=n(5920);const i=/^(?:.*[./])?(?:ready|available|healthy|succeeded|successful|done|completed?)$/i
;const a=[/\b(?:warn|warnings?|deprecated|recommend\w*|license)\b/,/\b(?:limited|allowed|managed|enabled|disabled|(?:migrat|upgrade?|scal)able)$/,/^(?:update|upgrade) available$/,/^(?:able to|ready for|ready to) /]
;const c=/^(?:last )?backups? /;const d=/^(?:new|pending|creating|initiali[sz]ing|installing|provisioning|starting)$/i
;const u=/\b(?:failure domains?|dead letter) /;const l=/^(?:.* )?(?:active|activated|running|inuse|started)$/;const isSummary=({type:e})=>i.test(e)
;function withoutPastPhases(e){const t=(0,s.gT)(e,"conditions");const n=t.map(e=>(0,s.$6)(e,"type").toLowerCase());const o=((0,s.$6)(e,"phase")||(0,
s.$6)(e,"state")).toLowerCase();if(!o||n.at(-1)!==o||t.some(e=>(0,s.at)(e,"status")!=="True"))return t;const r=new Set(n).size<n.length
;return r?t.slice(-1):t.filter(e=>!d.test((0,s.$6)(e,"type")))}function conditionSignals(e,t,n=false){const i=withoutPastPhases(e)
;const a=new Set(i.filter(e=>(0,s.at)(e,"severity")==="Info").map(e=>(0,s.$6)(e,"type")));const c=(0,o.yb)(i);const d=c.some(e=>isSummary(e)&&e.status==="True")
;const u=c.toSorted((e,t)=>Number(isSummary(t))-Number(isSummary(e))).filter(e=>isSummary(e)||!(d&&a.has(e.type))).map(e=>{const s=signalOf(e,n);const i=(0,
o.rO)(e,t);if(i&&isSummary(e))return(0,r.C4)(i);return i&&s?.weight==="proof"?(0,r.B2)(i):s});return u.filter(e=>e!==undefined)}function signalOf(e,t){
const n=(0,r.Z9)(e.type.slice(e.type.lastIndexOf("/")+1)).join(" ");if(a.some(e=>e.test(n)))return undefined;if(t?(0,
r.gn)(n)&&e.status==="True":c.test(n))return undefined;const s=(0,r.Pr)(n.replace(u,""));const i=(0,r.ep)(s)?s:(0,r.Pr)(n);const d=(0,r.cI)(i)?weighTrouble:(0,
r.ep)(i)?weighHealth:weighUnknown;return d(e,n,i)?.((0,o.pu)(e))}function weighHealth(e,t,n){if(e.status!=="True"){if(isSummary(e))return r.C4;if((0,
r.L4)(e.reason))return undefined;if((0,r.WT)(e.reason))return r.C4;if(l.test(t))return/^(?:complete|finished|succe|done)/i.test(e.reason)?undefined:r.B2
;const s=n==="step"&&(0,r.Pr)(e.reason)==="good";return e.status==="False"&&!s?r.C4:r.B2}if(/(?:Failed|Failure|Error)$/.test(e.reason)&&(0,
r.WT)(e.reason))return r.C4;if(t==="running"&&e.message==="Running reconciliation")return r.B2;if(t==="running")return/^succe/i.test(e.reason)?r.n1:undefined
;if(t==="synced"&&e.reason==="ReconcileSuccess")return undefined;return n==="good"?r.n1:undefined}function weighTrouble(e,t,n){const s=(0,r.Pr)(e.reason)
;if(t.endsWith("progressing")&&e.status==="True"&&s==="good")return undefined;if(t==="progressing"&&e.status==="Unknown")return s==="unknown"?r.B2:r.C4
;if(e.status==="False"){if(n==="busy"&&(0,r.WT)(e.reason))return r.C4;return/^(?:progressing|reconciling)$/.test(t)&&s==="good"?r.n1:undefined}
if(e.status==="Unknown"&&(0,r.WT)(t)&&e.message&&s!=="busy"){return(0,r.L4)(e.reason)?undefined:r.B2}return e.status==="True"||e.status===""?r.C4:undefined}
function weighUnknown({status:e,reason:t}){if(e==="True")return(0,r.Pr)(t)==="good"?r.n1:undefined;if(e==="False"&&(0,r.WT)(t))return r.C4;return(0,
r.Pr)(t)==="busy"?r.B2:undefined}}),2230:((e,t,n)=>{n.d(t,{NF:()=>v,_3:()=>hasFacts,fq:()=>judgeByConventions,rF:()=>k});var s=n(8706);var o=n(2305);var r=n(1687)
;var i=n(2923);var a=n(107);var c=n(9448);var d=n(5631);var u=n(7337);var l=n(2398);var f=n(3005);var p=n(5920);const h=/^(?:.*\.)?(?:Stalled|Terminal)$/i
;const m=/NotFound|NotReady|Missing|Unavailable|Dependenc|Wait|Retrying|^(?:Stalled|Error)$/i;const g=/^[A-Za-z][\w-]{0,62}$/;const b=8;const y=6e4
;function judgeByConventions(e){const t=(0,c.nN)(e);if(t)return t;const n=(0,c.yb)(e);const o=n.find(({type:e,status:t})=>t==="True"&&h.test(e));if(o){
const t=m.test(o.reason)||(0,c.UQ)(e,"Reconciling")!==undefined;return t?(0,a.Ub)((0,c.pu)(o)):(0,c.Nz)(e,(0,c.pu)(o),o)}const i=(0,s.$5)(e,"status")
;const g=(0,r.gS)(e);const{kind:b}=(0,r.I)(e);const y=(0,p.Ot)(b);const k=(0,d.P)(i,g,y);const v=k.length>0&&k.every(({weight:e})=>e==="proof")
;const w=Object.entries(i).filter(([e])=>!(v&&(0,l.JH)(e)));const $=[...k,...(0,l.ac)(Object.fromEntries(w),y),...(0,u.B)(i,e.spec)];const S=(0,
f.B)(i,g,b,n.length===0);const first=(e,t)=>e.find(e=>e.weight===t);const O=i.ready===true||n.some(e=>(0,d.R)(e)&&e.status==="True");const j=[...$,...S]
;const R=first(j,"objection")??(O?undefined:first(j,"doubt"));const C=R?.reason??(0,f.T)(i);if(C)return(0,a.Ub)(C)
;const A=first($,"proof")??first(S,"gap")??first(S,"proof");if(!A)return lackOfEvidence(e,i);return A.weight==="proof"?(0,a.Gc)(A.reason):(0,a.Ub)(A.reason)}
const k="no controller has written a status yet";function lackOfEvidence(e,t){const n=Object.keys(t).filter(e=>isFilled(t[e]));if(n.length===0)return{...(0,
a.Ub)(`${k}; if none ever does, use --for create`),lack:k};const s=(0,i.TN)(n.slice(0,b).join(", "))+(n.length>b?", \u2026":"")
;const o=`nothing in its status (${s}) says that it is ready`;return{...(0,a.Ub)(`${o}; if this is all it gets, use --for ${suggestion(e,n)}`),lack:o}}
function isFilled(e){if(Array.isArray(e))return e.length>0;return(0,s.Ce)(e)?Object.keys(e).length>0:e!==null&&e!==""}function suggestion(e,t){const n=(0,
c.yb)(e).findLast(({type:e,status:t})=>t==="True"&&g.test(e));if(n)return`condition=${n.type}`;const o=t.filter(e=>g.test(e)&&e!=="conditions")
;for(const t of o.filter(l.Zw)){const n=(0,s.at)(e,"status",t);if(typeof n==="string"&&g.test(n))return`'jsonpath={.status.${t}}=${n}'`}
const r=o.find(e=>e!=="observedGeneration")??o[0];return r?`'jsonpath={.status.${r}}'`:"create"}const hasFacts=e=>Object.values((0,
s.$5)(e,"status")).some(isFilled);function judgeUnanswered(e,t){const n=Date.parse((0,s.$6)(e,"metadata","creationTimestamp"))||0;if(!t.hasPassed(Math.min(n,(0,
o.ym)(e))+y)){return(0,a.Ub)(`${k}, and its CRD allows one; it counts as ready without one once it is a minute old`)}
const r="it counts as ready because it exists. Its CRD allows a status, but no controller has written one";return{...(0,a.Gc)("exists; it has got no status"),
warnings:[r]}}const v={groups:["*"],judge(e,{view:t}){const n=hasFacts(e)?"declared":t.statusSchema((0,r.I)(e));if(n==="none")return(0,
a.Gc)("exists; its kind has no status");return n==="open"?judgeUnanswered(e,t):judgeByConventions(e)}}}),7337:((e,t,n)=>{n.d(t,{B:()=>countSignals,
i:()=>fractionIn});var s=n(8706);var o=n(2923);var r=n(5920);const i=["replicas","replicaCount","instances"]
;const a=["desiredReplicas","desiredNumberScheduled","desired","replicas","instances","size"]
;const c=["readyReplicas","availableReplicas","numberReady","numberAvailable","readyInstances","ready"]
;const d=["updatedReplicas","updatedNumberScheduled","upToDateReplicas","upToDateNodes","upToDate"];const u=["updatedReadyReplicas","updatedAvailableReplicas"]
;const l=["unavailableReplicas","numberUnavailable"];const f=[...d,...l,"currentReplicas"]
;const p=/\b(?:replicas|instances|members|nodes|pods|workers|machines?|clusters|shards|groups)\b/;const h=["ready","available","healthy","online","reconciled"]
;const m=["desired","expected","total"];function countsIn(e,t){return t.flatMap(t=>{const n=(0,s.tk)(e,t);return n===undefined?[]:[[t,n]]})}
function heldBack(e,t){const n=(0,s.at)(e,"updateStrategy");const o=(0,s.at)(n,"rollingUpdate")??n;const r=/^(\d{1,3})%$/.exec((0,s.$6)(o,"partition"))?.[1]
;return r?Math.ceil(t*Number(r)/100):(0,s.tk)(o,"partition")??0}function fractionIn(e){const t=/^(\d{1,9})\/(\d{1,9})$/.exec(e);return t?{have:Number(t[1]),
of:Number(t[2])}:undefined}function countSignals(e,t){return[...replicaSignals(e,t),...pairSignals(e),...shortOfDesired(e)]}function shortOfDesired(e){
const t=Object.keys(e).filter(e=>/^desired[A-Z]/.test(e)&&!a.includes(e))
;return countsIn(e,t).flatMap(([t,n])=>countsIn(e,[t.replace("desired","ready"),t.replace("desired","updated")]).filter(([,e])=>e<n).map(([e,t])=>(0,r.B2)((0,
o.TN)(`${e} is ${t} of ${n}`))))}function pairSignals(e){const t=countsIn(e,Object.keys(e)).map(([e,t])=>{const n=(0,r.Z9)(e)
;const s=n.filter(e=>!h.includes(e)&&!m.includes(e)).join(" ");const o=n.some(e=>h.includes(e));return{key:e,count:t,unit:s,
isWanted:!o||n.some(e=>m.includes(e))}});const n=new Map;for(const{unit:e,count:s,isWanted:o}of t){if(o&&p.test(e))n.set(e,Math.max(s,n.get(e)??0))}
const s=t.every(({isWanted:e})=>e);return t.flatMap(({key:e,count:t,unit:i,isWanted:d})=>{const u=n.get(i);const l=s&&e.startsWith("desired")&&!a.includes(e)
;if(l&&u)return(0,r.B2)((0,o.TN)(`${e} is ${t}, and none is ready`));if(d||!u||c.includes(e))return[];return(t>=u?r.n1:r.C4)((0,o.TN)(`${e} is ${t} of ${u}`))})
}function replicaSignals(e,t){const n=fractionIn((0,s.$6)(e,"ready")||(0,s.$6)(e,"readyReplicas"));if(n){const{have:e,of:t}=n
;return[(e>=t&&t>0?r.n1:r.C4)(`${e} of ${t} ready`)]}const[p]=countsIn(t,i);const h=(p??countsIn(e,a)[0])?.[1];if(h===undefined)return[]
;const describe=([e,t])=>`${e} is ${t} of ${h}`;const m=countsIn(e,c);const g=countsIn(e,d);const b=countsIn(e,u);const y=heldBack(t,h);const k=(0,
s.tk)(e,"replicas");const v=[...m.filter(([,e])=>e<h),...[...g,...b].filter(([,e])=>e<h-y),...countsIn(e,l).filter(([,e])=>e>0)].map(e=>(0,r.C4)(describe(e)))
;if(h>0&&m.length+b.length===0&&countsIn(e,f).length>0){v.push((0,r.B2)(`0 of ${h} ready`))}const w=g[0]&&k?k-y-g[0][1]:0;if(w>0)v.push((0,r.C4)(`${(0,
o.hS)(w,"old replica")} still running`));const $=[...m,...b].find(([,e])=>e>=h);if(h>0&&$)v.push((0,r.n1)(describe($)));if(p&&h===0&&k===0)v.push((0,
r.n1)("scaled to zero"));return v}}),5355:((e,t,n)=>{n.d(t,{I:()=>isAboutPresentSpec,L:()=>freshEdit});var s=n(8706);var o=n(2305);var r=n(107);var i=n(9448)
;const a=1e4;function namesGeneration(e){const t=(0,s.$5)(e,"status");return Object.keys(t).some(e=>i.pi.test(e))||(0,s.gO)(t).some(e=>(0,
s.at)(e,"observedGeneration")!==undefined)}function freshEdit(e,t){const n=(0,o.q_)(e);if(n===undefined||namesGeneration(e)||t.hasPassed(n+a))return undefined
;return(0,r.Ub)("the spec has just been edited, and its controller gets ten seconds to answer")}const isAboutPresentSpec=(e,t)=>!(0,i.ff)(e)&&!freshEdit(e,t)}),
2398:((e,t,n)=>{n.d(t,{JH:()=>isSideState,Kd:()=>errorIn,Qb:()=>isBesideThePoint,Zw:()=>isStateKey,ac:()=>fieldSignals,tM:()=>isMainState,uP:()=>statusMessage})
;var s=n(8706);var o=n(2923);var r=n(5920);const i=/(?:^| )(?:phase|state|status|health|result)$|^(?:stage|compliant)$/
;const a=/^(?:(?:current|overall|printable|display) )?(?:phase|stage|state|status|health)(?: status| state)?$/
;const c=/\b(?:previous|prior|history|desired|target|requested|next|initial|spec|events|backup)\b/
;const d=/^(?:ready|ready to use|healthy|available|synced|applied|accepted|succeeded|completed?|success(?:ful)?|pass|valid|compliant)$/
;const u=/\b(?:inprogress|progressing|reconciling|rolling|updating|upgrading|restarting)\b/
;const l=/^(?:errors?|problems|(?:err|error|failure) (?:msg|messages?|reason)|validation errors?)$/;const f=/ error(?: message)?$/
;const p=/^(?:|none|<?nil>?|null|n\/a|no errors?)$/i;const h=/^(?:enabled|processed|up)$/i;const m=/^last scheduled? time$/;const isBesideThePoint=e=>c.test((0,
r.Z9)(e).join(" "));const isStateKey=e=>i.test((0,r.Z9)(e).join(" "));const isSideState=e=>isStateKey(e)&&!isMainState(e);const isMainState=e=>a.test((0,
r.Z9)(e).join(" "));function errorIn(e){const t=Object.keys(e).filter(e=>l.test((0,r.Z9)(e).join(" ")))
;return t.map(t=>errorSignal(t,e[t],r.C4)?.reason).find(Boolean)}function fieldSignals(e,t){
const n=Object.entries(e).filter(([e])=>!isBesideThePoint(e)).map(([n,s])=>{const a=(0,r.Z9)(n).join(" ");const reason=t=>(0,o.HM)((0,
o.TN)(`${n} is ${t}`),statusMessage(e));if(typeof s==="boolean"||typeof s==="string"&&/^(?:true|false)$/i.test(s)){const e=String(s).toLowerCase()==="true"
;return weighFlag(a.replace(/^(?:is|has) /,""),e,t)?.(reason(String(e)))}if(l.test(a))return errorSignal(n,s,r.C4);if(f.test(a))return errorSignal(n,s,r.B2)
;if(typeof s!=="string"||s==="")return undefined;if(m.test(a)&&!t)return(0,r.n1)(reason(s));return i.test(a)?weighState(a,s,t)?.(reason(s)):undefined})
;return n.filter(e=>e!==undefined)}const statusMessage=e=>(0,o.TN)((0,s.$6)(e,"message")||(0,s.$6)(e,"reason"));function weighFlag(e,t,n){
if(d.test(e)||a.test(e))return t?r.n1:r.C4;if(u.test(e))return t&&(0,r.Pr)(e)==="busy"?r.C4:undefined
;if(e.includes(" "))return e.endsWith(" ready")&&!t?r.B2:undefined;const s=(0,r.Pr)(e);if(s==="good"&&!(n&&(0,r.gn)(e)))return t?r.n1:r.B2
;return t&&(s==="bad"||s==="idle")?r.C4:undefined}function weighState(e,t,n){const s=(0,r.Pr)(t);if(n&&(0,r.gn)(t))return r.C4
;if(s==="good"||!n&&a.test(e)&&h.test(t))return r.n1;if(a.test(e))return(0,r.cI)(s)?r.C4:s==="unknown"?r.B2:undefined;if((0,r.L4)(t))return undefined
;return s==="bad"?r.C4:s==="busy"?r.B2:undefined}function errorSignal(e,t,n){const r=Array.isArray(t)?t[0]:t;const i=(0,s.Ce)(r)?(0,s.at)(r,"message"):r
;return typeof i==="string"&&!p.test(i)?n?.((0,o.TN)(`${e}: ${i}`)):undefined}}),3005:((e,t,n)=>{n.d(t,{B:()=>partSignals,T:()=>rejectionIn});var s=n(8706)
;var o=n(2923);var r=n(9448);var i=n(5631);var a=n(7337);var c=n(2398);var d=n(5920);const u=/(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)$/i
;const l=/^(?:Accepted|Admitted|ImportSuccess)$/;const isPart=e=>!/conditions$/i.test(e)&&!(0,c.Qb)(e);function entriesOf(e,t,n){if(!Array.isArray(n))return(0,
s.Ce)(n)?[{key:e,path:t,fields:n}]:[];return n.flatMap((n,o)=>(0,s.Ce)(n)?{key:e,path:`${t}[${(0,s.$6)(n,"name")||o}]`,fields:n}:[])}function partsOf(e){
const partsIn=e=>Object.entries((0,s.Ce)(e)?e:{}).filter(([e])=>isPart(e))
;return partsIn(e).flatMap(([e,t])=>[...entriesOf(e,e,t),...partsIn(t).flatMap(([t,n])=>entriesOf(e,`${e}.${t}`,n))])}function rejectionIn(e){
for(const{path:t,fields:n}of partsOf(e)){const e=(0,r.yb)((0,s.gT)(n,"conditions"));const i=e.find(({type:e,status:t})=>t==="False"&&l.test(e));const a=i?(0,
r.pu)(i):(0,c.Kd)({errors:n.errors});if(a)return`${(0,o.TN)(t)}: ${a}`}return undefined}function partSignals(e,t,n,s){const r=(0,d.Z9)(n).at(-1)
;const i=partsOf(e).map(({key:e,path:o,fields:i})=>{const a=[...fromConditions(i,t),...fromFields(i,u.test(e)||o===r,(0,d.Ot)(n))]
;const c=[...i.ready===true?[(0,d.n1)("ready is true")]:[],...fromCounts(i)];const isSilent=({weight:e})=>e==="proof"&&!s||e==="gap"&&c.length>0;return{key:e,
path:o,fields:i,signals:[...c,...a.filter(e=>!isSilent(e))]}});const a=new Set(i.filter(({fields:e})=>e.ready===true).map(({path:e})=>listOf(e)))
;return i.flatMap(({path:e,signals:t})=>{const n=t.length===0&&e.endsWith("]")&&a.has(listOf(e));const s=n?[gap("ready is not set")]:t
;return s.map(({weight:t,reason:n})=>({weight:t,reason:`${(0,o.TN)(e)}: ${n}`}))})}const gap=e=>({weight:"gap",reason:e});const listOf=e=>e.replace(/\[.*/s,"")
;const softened=e=>e.weight==="objection"?(0,d.B2)(e.reason):e;function fromConditions(e,t){if((0,s.gT)(e,"conditions").length===0)return[];const n=(0,i.P)(e,t)
;return n.length>0?n.map(softened):[gap("no condition says that it is ready")]}function fromCounts(e){const t=(0,a.B)(e).map(softened);const n=(0,
s.tk)(e,"replicas");return t.length===0&&n?[gap(`0 of ${n} ready`)]:t}function fromFields(e,t,n){const s=(0,c.ac)(e,n)
;const o=s.filter(({weight:e})=>e==="objection");if(t){const t=Object.fromEntries(Object.entries(e).filter(([e])=>(0,c.tM)(e)));const r=(0,
c.ac)(t,n).filter(({weight:e})=>e==="doubt");return[...o,...r.map(({reason:e})=>gap(e)),...s.filter(({weight:e})=>e==="proof")]}
return"phase"in e||"health"in e?o:o.map(softened)}}),7101:((e,t,n)=>{n.d(t,{$k:()=>judgePhase,GC:()=>byField,No:()=>judgeSchedule,O6:()=>observedWithoutComplaint,
U2:()=>judgeConditions,WR:()=>byConditions,am:()=>existsWithoutComplaint,bn:()=>allOf,bq:()=>byPhase,fI:()=>judgeCount,gP:()=>lacking,hB:()=>needing})
;var s=n(8706);var o=n(1687);var r=n(2923);var i=n(107);var a=n(9448);var c=n(5631);var d=n(2230);var u=n(2398);var l=n(3005);function lacking(e,t){if((0,
d._3)(e))return(0,i.Ub)(`its status has no ${t} yet`);const n=`${d.rF}; check that its controller is running, and watches it`;return{...(0,i.Ub)(n),lack:d.rF,
expectsStatus:true}}const existsWithoutComplaint=e=>{const t=(0,s.$5)(e,"status");const n=[...(0,c.P)(t),...(0,
u.ac)(t,false)].find(({weight:e})=>e==="objection");const o=n?.reason??(0,l.T)(t);return(0,a.ff)(e)??(o?(0,i.Ub)(o):i.f7)};const observedWithoutComplaint=e=>(0,
a.mj)(e)??existsWithoutComplaint(e);const judgeSchedule=(e,{member:t})=>(t?undefined:(0,a.nN)(e))??existsWithoutComplaint(e);function byField(e){return t=>(0,
a.ff)(t)??((0,s.at)(t,"status",e)?(0,i.Gc)(`${e} is set`):lacking(t,e))}function judgeCount(e,t,n){if(n===undefined||!(0,s.at)(e,"status"))return lacking(e,t)
;const o=(0,s.tk)(e,"status",t)??0;return(o===n?i.Gc:i.Ub)(`${t} is ${o} of ${n}`)}function allOf(e,...t){return n=>{const s=e(n);return(0,
i.hm)([s,...t.map(e=>e(n))])??s}}function judgeConditions(e,t,n){const named=(e=[])=>e.flatMap(e=>(0,a.rI)(t,e)??[]);const s=named(n.all);const r=s.map(t=>(0,
a.rO)(t,(0,o.gS)(e))).find(Boolean);if(r)return(0,i.Ub)(r)
;const c=[...[...named(n.fatal),...named(n.none)].filter(({status:e})=>e==="True"),...[...s,...named(n.ifPresent)].filter(({status:e})=>e!=="True")]
;const d=c.find(({type:e,reason:t})=>n.fatal?.includes(e)===true||n.finalReasons?.test(t));if(d)return(0,a.Nz)(e,(0,a.pu)(d),d);if(c[0])return(0,i.Ub)((0,
a.pu)(c[0]));const u=n.all.find(e=>!(0,a.rI)(t,e));if(u)return lacking(e,`${u} condition`);return(0,
i.Gc)(s.map(({type:e})=>`${e} is True`).join(", ")||"it reports no problem")}function byConditions(e){return t=>(0,a.nN)(t)??judgeConditions(t,t,e)}
function needing(...e){const t=byConditions({all:e});return e=>((0,d._3)(e)?allOf(d.fq,t):t)(e)}function judgePhase(e,t){const{field:n="phase"}=t;const o=(0,
s.$6)(e,"status",...n.split("."));if(!o)return lacking(e,n);const c=(0,r.TN)(`${n} is ${o}`);if(t.ready.includes(o))return(0,i.Gc)(c);const d=(0,r.HM)(c,(0,
u.uP)(e.status));if(!t.failed?.includes(o))return(0,i.Ub)(d);return t.runsOnce?(0,i.gz)(d):(0,a.Nz)(e,d)}function byPhase(e){return t=>(0,
a.nN)(t)??judgePhase(t,e)}}),5920:((e,t,n)=>{n.d(t,{B2:()=>doubt,C4:()=>objection,L4:()=>doesNotApply,Ot:()=>runsOnce,Pr:()=>meaningOf,WT:()=>reportsFailure,
Z9:()=>wordsOf,cI:()=>isNegative,ep:()=>isPositive,gn:()=>isUnderWay,n1:()=>proof});const words=e=>new Set(e.split(/\s+/))
;const s=words(`ready available healthy succeeded success successful successfully complete completed done finished\n  established programmed synced synchronized insync reconciled deployed installed applied accepted admitted valid bound\n  active running operational online connected compliant uptodate provisioned issued exists published released serving\n  stable normal ok okay green passed attached reachable live satisfied restored promoted advertised inuse formed`)
;const o=words(`scheduled launched initialized registered created configured approved started generated resolved\n  validated verified bootstrapped updated upgraded allocated assigned found present loaded processed authorized enabled\n  uploaded`)
;const r=words("spec valid validation dependencies prerequisites preflight preliminary startup")
;const i=words(`pending progress inprogress wait awaiting queued new init initial unknown retry requested needs\n  required requires outdated stale outofsync drifted terminate ongoing yellow`)
;const a=words("paused suspended stopped hibernated hibernation inactive disabled ignored shutdown")
;const c=words(`fail failed failing failure failures error errors errored err degraded stalled stuck blocked invalid\n  rejected denied refused forbidden aborted cancelled canceled terminated terminal killed evicted deleted lost missing\n  absent expired exceeded exhausted timeout timedout crash crashed backoff broken corrupted fatal critical fault faulted\n  conflict conflicted conflicts mismatch misconfigured orphan orphaned offline down dead red disconnected insufficient\n  incomplete incompatible inconsistent inconclusive inaccessible unable cannot bad violation violations pressure partial\n  partially unschedulable unrecoverable recoverable unsupported exception revoked rollback rolledback warn warning\n  warnings uncertain`)
;const d=words(`monitoring logging alerting routing binding mapping setting autoscaling archiving signing\n  balancing polling listening watching existing matching string ping during using collecting forwarding enforcing\n  managing tracking`)
;const u=words("not no non never without");const l=words("waiting awaiting wait pending")
;const f=/\b(up to date|out of sync|in sync|in progress|in use|timed out|back off|rolled back)\b/g;const p=/\bready (?:to|for) (?!use|serve|traffic)/
;const h=200;function wordsOf(e){
return e.slice(0,h).replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z\d]+/g," ").toLowerCase().replace(f,e=>e.replaceAll(" ","")).split(" ").filter(Boolean)
}function opposite(e){if(e==="unknown")return e;return e==="good"||e==="step"?"bad":"step"}function meaningOfWord(e){if(c.has(e))return"bad"
;if(a.has(e))return"idle";if(i.has(e))return"busy";if(s.has(e))return"good";if(o.has(e))return"step";const t=/^(?:un|not|non)(.{4,})/.exec(e)?.[1]
;const n=t?opposite(meaningOfWord(t)):"unknown";if(n!=="unknown")return n;return e.endsWith("ing")&&!d.has(e)?"busy":"unknown"}function meaningOf(e){
const t=wordsOf(e);const n=[];let s=false;for(const e of t){const t=meaningOfWord(e);if(u.has(e))s=true;else if(t!=="unknown"){n.push(s?opposite(t):t);s=false}}
if(n.includes("bad"))return"bad";if(n.includes("idle"))return"idle";const o=t.some(e=>l.has(e))||t.includes("running")&&t.some(isChore)
;if(o&&!t.some(e=>u.has(e)))return"busy";if(p.test(t.join(" ")))return"busy";const i=n.at(-1)??"unknown"
;return i==="good"&&t.length>1&&t.some(e=>r.has(e))?"step":i}const isPositive=e=>e==="good"||e==="step";const isNegative=e=>e==="busy"||e==="idle"||e==="bad"
;const m=/\b(?:fail|failed|failing|failure|err|errors?|errored|exceeded|timeout|timedout|aborted)\b/
;const g=/\b(?:disabled|skipped|as expected|unmanaged|not (?:required|requested|needed|enabled|configured|applicable|used|managed|set))\b/
;const reportsFailure=e=>meaningOf(e)==="bad"&&m.test(wordsOf(e).join(" "));const doesNotApply=e=>g.test(wordsOf(e).join(" "))
;const b=words(`workflow backup restore snapshot migration build experiment test scan export import upgrade\n  execution operation`)
;const isChore=e=>b.has(e.replace(/s$/,""));const isUnderWay=e=>/(?:^| )(?:running|active|started|accepted|admitted|valid)$/i.test(e)
;const y=words("cron scheduled schedule scaled");function runsOnce(e){const t=wordsOf(e);const n=t.at(-1)??""
;return(["job","run","task"].includes(n)||b.has(n))&&!t.some(e=>y.has(e))}const objection=e=>({weight:"objection",reason:e});const doubt=e=>({weight:"doubt",
reason:e});const proof=e=>({weight:"proof",reason:e})}),2747:((e,t,n)=>{n.d(t,{l:()=>causeOfHelmFailure})
;const s=[[/exceeded quota/,"a quota was exceeded"],[/failed calling webhook/,"an admission webhook could not be called"],[/denied the request|denied request/,"an admission check denied an object"],[/field is immutable|updates to statefulset spec/,"an immutable field was changed"],[/invalid ownership metadata|already exists/,"an object exists already and is not part of the release"],[/conflicts? with "|Apply failed with/,"another field manager owns a field"],[/is forbidden/,"the API server forbade an object"],[/is invalid|failed to create typed patch|cannot be handled as/,"the API server rejected an object as invalid"],[/no matches for kind/,"the cluster does not serve a kind in the chart"],[/namespaces "[^"]{1,63}" not found/,"a namespace does not exist"],[/meet the specifications of the schema/,"the values do not fit the chart's schema"],[/execution error|parse error|template: /,"a template could not be rendered"],[/timed out|deadline exceeded|timeout waiting/i,"Helm timed out waiting for its objects"],[/context canceled/,"Helm was interrupted"],[/(pre|post)-(install|upgrade|rollback)/,"a hook failed"],[/not ready|stalled resources/,"an object did not become ready"]]
;function causeOfHelmFailure(e){return s.find(([t])=>t.test(e))?.[1]}}),2899:((e,t,n)=>{n.d(t,{Bk:()=>lingeringIn,Fg:()=>markOf,Fu:()=>i,yW:()=>isOf})
;var s=n(1687);var o=n(436);var r=n(2187);const i={labels:{"app.kubernetes.io/managed-by":"Helm"},metadataOnly:true};const a=[...o.g1,r.K5,r.bB]
;const markOf=e=>({name:(0,s.lW)(e,"meta.helm.sh/release-name"),namespace:(0,s.lW)(e,"meta.helm.sh/release-namespace")});function isOf({name:e,namespace:t},n){
const s=markOf(n);return s.name===e&&s.namespace===t}function lingeringIn(e,t){for(const n of a)t.prefetch(n,e,i)
;return a.flatMap(n=>t.peek(n,e,i)?.filter(s.fy)??[])}}),6e3:((e,t,n)=>{n.d(t,{R:()=>recordIn});var s=n(306);var o=n(5533);var r=n(8631);var i=n(6847)
;var a=n(8706);var c=n(1687);var d=n(2187);var u=n(2747);const l=32*o.pg;const f=/^crds\/.*\.(ya?ml|json)$/i;const p=new WeakMap
;const fromBase64=e=>Buffer.from(e,"base64");function unpack(e,t){const n=(0,a.$6)(e,"data","release");const s=fromBase64((0,
c.VF)(e,d.bB)?fromBase64(n).toString():n);try{const e=s[0]===31&&s[1]===139;const{gunzipSync:t}=process.getBuiltinModule("node:zlib");return JSON.parse((e?t(s,{
maxOutputLength:l}):s).toString())}catch(e){
const n=(0,a.$6)(e,"code")==="ERR_BUFFER_TOO_LARGE"?`it unpacks to more than the limit of ${l/o.pg} MB`:"it is damaged, or was not written by Helm 3 or 4"
;throw new i.dz(`Cannot read ${t}: ${n}.`)}}function definitionsIn(e){if(!f.test((0,a.$6)(e,"name")))return[];try{return(0,s.B2)((0,r.h)((0,o.g7)(fromBase64((0,
a.$6)(e,"data"))),"crds/")).filter(({kind:e})=>e.group!=="kustomize.config.k8s.io").map(e=>({...e,
mayBeAbsent:"in the chart's crds/ directory, but not installed"}))}catch{return[]}}function membersOfRelease(e,t){const n=(0,
a.gT)(e,"chart","files").flatMap(definitionsIn);const o=(0,s.B2)((0,r.h)((0,a.$6)(e,"manifest"),`the manifest in ${t}`));return[...n,...o.map(s.mw)]}
function startOf(e,t){const n=[(0,a.$6)(e,"info","last_deployed"),(0,a.$6)(t,"metadata","creationTimestamp")];const s=n.map(e=>Date.parse(e)).filter(e=>e>0)
;return s.length>0?Math.min(...s):undefined}const hooksIn=(e,...t)=>(0,a.gT)(e,"hooks").filter(e=>t.includes((0,a.$6)(e,"last_run","phase")))
;function hookObject(e,t,n){const s=(0,a.$5)((0,r.h)((0,a.$6)(e,"manifest"),`a hook in ${n}`)[0]);return{type:"object",kind:(0,c.I)(s),name:(0,c.Vb)(s),
namespace:(0,c.N6)(s)||t}}const wasStoppedEarly=e=>hooksIn(e,"Failed").length>0&&/\bpre-(install|upgrade|rollback)\b/.test(descriptionOf(e))
;const descriptionOf=e=>(0,a.$6)(e,"info","description");function failureOf(e,t){const[n]=hooksIn(e,"Failed");if(n)return`the hook ${(0,a.$6)(n,"kind")}/${(0,
a.$6)(n,"name")} failed`;const s=descriptionOf(e);const o=(0,u.l)(s)
;const r=t.find(({kind:{kind:e,group:t},namespace:n,name:o})=>[`${e}${t&&`.${t}`} "${o}"`,`"${o}" with kind ${e}:`,`${e}/${n}/${o} `].some(e=>s.includes(e)))
;return o&&r?`${o} (${r.kind.kind}/${r.name})`:o}function decode(e){const t=`the Helm record ${(0,c.Vb)(e)}`;const n=unpack(e,t);const s=(0,
a.$6)(n,"namespace")||(0,c.N6)(e);const o=(0,a.$6)(n,"info","status");const r=startOf(n,e);const placed=e=>({...e,namespace:e.namespace||s,appliedAt:r,
ttlSeconds:o==="deployed"?e.ttlSeconds:undefined});let i;const members=()=>i??=wasStoppedEarly(n)?[]:membersOfRelease(n,t).map(placed);return{status:o,
startedAt:r,chart:["name","version"].map(e=>(0,a.$6)(n,"chart","metadata",e)).filter(Boolean).join("-"),
isRollback:o==="pending-rollback"||descriptionOf(n).startsWith("Rollback ")||Boolean((0,a.tk)(n,"info","rollback_revision")),failure:()=>failureOf(n,members()),
unfinishedHooks:()=>hooksIn(n,"Running","Failed").map(e=>hookObject(e,s,t)),members:members}}function recordIn(e){const t=p.get(e)??decode(e);p.set(e,t)
;return t}}),4815:((e,t,n)=>{n.d(t,{g2:()=>y,M5:()=>diagnoseRecord,OF:()=>diagnoseRelease,fP:()=>judgeRelease,Te:()=>latestOf,M$:()=>recordsOf,DT:()=>revisionOf,
z2:()=>storedOf,Xv:()=>stuckInRelease});var s=n(6847);var o=n(8706);var r=n(1687);var i=n(2923);var a=n(107);var c=n(8055);var d=n(2187);var u=n(3192)
;var l=n(4288);var f=n(7421);var p=n(6983);var h=n(8642);var m=n(2899);const g=58;const keyOf=({kind:e,namespace:t,generateName:n,appliedAt:s})=>`${(0,
r._V)(e)} ${t} ${n??""} ${s??""}`;function namesOf(e,t,n){const{kind:s,namespace:i,generateName:a="",appliedAt:c=0,ttlSeconds:u}=e;const isNew=e=>e>c-1e3
;const l=n.peek(s,i,m.Fu)??[];const b=l.filter(e=>(0,o.$6)(e,"metadata","generateName")===a&&(0,m.yW)(t,e)).filter(e=>isNew((0,f.rL)(e))).sort((e,t)=>(0,
f.rL)(t)-(0,f.rL)(e));if(u===undefined||(0,r._V)(s)!==(0,r._V)(d.cJ))return b.map(r.Vb);const y=new Set(l.map(r.Vb))
;const k=(n.peek(d.ll,i,h.B)??[]).filter(e=>isNew((0,p.$3)(e))).sort((e,t)=>(0,p.$3)(e)-(0,p.$3)(t)).map(e=>(0,
o.$6)(e,"involvedObject","name")).filter(e=>e.slice(0,-5)===a.slice(0,g)&&!y.has(e));return[...b.map(r.Vb),...k]}function withGeneratedNames(e,t,n,s){
const o=new Map;const r=[];const i=e.flatMap(e=>{if(e.name)return e;const i=keyOf(e);const known=()=>n.filter(e=>keyOf(e)===i).map(({name:e})=>e)
;const a=o.get(i)??[...new Set([...known(),...namesOf(e,t,s)])];o.set(i,a);const c=a.shift();if(c)return{...e,name:c}
;r.push(`its ${e.kind.kind} ${e.generateName??""}* is not checked: it has only a generateName, and none `+"of this revision exists or may be listed");return[]})
;return{members:i,warnings:r}}var b=n(6e3);const y={group:"helm.sh",kind:"Release"};const k=3e4;const[v,w,$]=[6e4,36e5,864e5];const S=10*v
;const O=new Set(["deployed","failed","pending-install"]);const revisionOf=e=>(0,o.tk)(e,"metadata","labels","version")??0;function pinnedRevision(e){
if(e===undefined)return undefined;if(/^[1-9]\d{0,8}$/.test(e))return Number(e)
;throw new s.dz(`--revision of a Helm release is a number, as "helm history" shows it, not "${e}".`)}const recordsOf=e=>({labels:{owner:"helm",name:e},
metadataOnly:true});const latestOf=e=>e.reduce((e,t)=>revisionOf(t)>revisionOf(e)?t:e);function peekStored(e,t,n){for(const s of[d.bB,d.K5]){
const o=n.peek(s,t,recordsOf(e));if(o?.length)return[s,o]}return undefined}const deployedOf=e=>({labels:{owner:"helm",name:e,status:"deployed"}})
;function bodyOf(e,t,n){const[s,o]=[(0,r.N6)(t),deployedOf((0,r.Wy)(t,"name"))];const i=(0,r.Wy)(t,"status")==="deployed"?n.peek(e,s,o):[]
;if(!i)return n.list(e,s,o)[0];return i.find(e=>(0,r.Vb)(e)===(0,r.Vb)(t))??n.get(e,s,(0,r.Vb)(t))}
const storedOf=(e,t,n)=>peekStored(e,t,n)??[d.bB,n.list(d.bB,t,recordsOf(e))];function peekRecord(e,t,n){const s=t&&n.peek(e,(0,r.N6)(t),{name:(0,r.Vb)(t)
})?.[0];return s&&(0,b.R)(s)}function peekRelease(e,t,n){const s=peekStored(e,t,n);return s&&peekRecord(s[0],latestOf(s[1]),n)}function absence(e,t){
const n=t===undefined?(0,a.Ub)(e):{...(0,a.Ub)("uninstalled during the wait"),failsAfterMs:k};return{verdict:n,members:[]}}function statusVerdict(e,t,n){
const s=[e.chart,e.isRollback?"a rollback":""].filter(Boolean).join(", ");const o=`revision ${t}${s&&` (${s})`}`;if(e.status==="deployed")return(0,
a.Gc)(`${o} is deployed`);if(e.status!=="failed")return(0,a.Ub)(`${o} is ${e.status||"without a status"}`);const r=e.failure();return{...(0,
a.gz)(`${o} failed${r?`: ${r}`:""}; for Helm's message, run: ${n}`),command:n}}function judgeRelease(e,t,n){const{view:s,firstSeen:o}=n
;const c=pinnedRevision(n.revision);s.prefetch(d.bB,t,deployedOf(e));const[u,l]=n.stored??storedOf(e,t,s)
;if(l.length===0)return absence(`no such Helm release in namespace ${t}`,o);const f=latestOf(l);const p=revisionOf(f);const alone=e=>({verdict:e,members:[],
revision:p});if(c!==undefined&&p<c)return alone({...(0,a.Ub)(`at revision ${p}, waiting for ${c}`),offRevision:true});const h=bodyOf(u,f,s)
;if(!h)return alone((0,a.Ub)(`the record of revision ${p} is gone`));const m=(0,b.R)(h)
;if(m.status.startsWith("uninstall"))return absence(`revision ${p} is ${m.status}`,o);const g=`helm history ${e} -n ${t}`;const y=c??o??p
;const k=m.isRollback?l.find(e=>revisionOf(e)===p-1):undefined;if(p>y&&m.isRollback){const e=peekRecord(u,k,s)?.failure();const t=(0,
i.HM)(`rolled back by revision ${p}`,e??"");return alone({...(0,a.gz)(`${t}; for ${e?"Helm's message":"the cause"}, run: ${g}`),command:g})}
if(c!==undefined&&p>c){return alone((0,a.gz)(`revision ${c} was superseded by revision ${p}`))}const v=!n.shallow&&O.has(m.status)?m.members():[]
;const{members:w,warnings:$}=withGeneratedNames(v,{name:e,namespace:t},n.known??[],s);if(k&&c===undefined&&(0,r.Wy)(k,"status")==="failed"){
const e=`revision ${p-1} failed and was rolled back, so an earlier one's objects run`
;$.push(`${e}. To insist on a revision, add --revision. For the cause, run: ${g}`)}const S=statusVerdict(m,p,g);return{verdict:S.state==="ready"?(0,
a.k9)(S,...$):S,members:w,revision:p}}const isUnderWay=e=>e.startsWith("pending-");const awaitedBy=e=>[...e.unfinishedHooks(),...e.members()]
;function fromRecord({name:e,namespace:t},n,o){try{const s=peekRelease(e,t,n);return s&&o(s)}catch(e){if(e instanceof s.dz)return undefined;throw e}}
const diagnoseRecord=(e,t)=>fromRecord(e,t,e=>(0,c.Mv)(awaitedBy(e),t));function stuckInRelease(e,t,n=false){return fromRecord(e,t,e=>{
const{status:s,startedAt:o=Infinity}=e;if(!isUnderWay(s))return undefined;const isNew=({pod:e})=>(0,f.rL)(e)>o-1e3
;const r=n&&O.has(s)?e.unfinishedHooks():awaitedBy(e);return(0,c.O9)(r,t,isNew)})}function ageOf(e){if(e>=2*$)return(0,i.hS)(Math.floor(e/$),"day")
;return e>=w?(0,i.hS)(Math.floor(e/w),"hour"):`over ${S/v} minutes`}function withInterruption(e,t,n){
const{status:s="",startedAt:o}=peekRelease(t.name,t.namespace,n)??{};if(!isUnderWay(s)||!o||!n.hasPassed(o+S))return e
;const[,i=[]]=peekStored(t.name,t.namespace,n)??[];const a=i.filter(e=>(0,r.Wy)(e,"status")==="deployed");const c=revisionOf(latestOf(a.length>0?a:i))
;const d=`it has been ${s} for ${ageOf(Date.now()-o)}, so Helm may have been interrupted`;const l=(0,u.Vv)(t,d,{
advice:`If no Helm is at work on it any more, ${a.length>0?"go back to the last deployed revision":"apply this revision again"}`,
command:`helm rollback ${t.name} ${c} -n ${t.namespace}`});return n.hasPassed(o+w)?[l,...e]:[...e,l]}function diagnoseRelease(e,t){
const n=fromRecord(e,t,n=>withInterruption((0,c.Mv)(awaitedBy(n),t),e,t));if(n)return n;if(t.peek(d.bB,e.namespace,recordsOf(e.name))?.length!==0)return[]
;const s={advice:"Check its name and namespace against the installed releases",command:"helm list -A"};const[o=(0,u.Vv)(e,"Helm has no record of it",s)]=(0,
l.cz)(e.namespace,t);return[o]}}),5272:((e,t,n)=>{n.d(t,{Ac:()=>Zt,tq:()=>certificateOf,Fg:()=>definitionOf,h4:()=>diagnose,jI:()=>inspectorOn,LM:()=>judgeAlone,
qs:()=>judgeReadiness,xW:()=>mayBeOffRevision,_H:()=>stuckOf});var s={};n.r(s);n.d(s,{administrationKinds:()=>ge,application:()=>H,applicationSet:()=>q,
autoscaler:()=>Ft,certManagerKinds:()=>ue.jX,cloudKinds:()=>vt,configurationKinds:()=>pe,cronJob:()=>Vt.Sw,daemonSet:()=>ke,dataKinds:()=>St,
deliveryKinds:()=>Ot,deployment:()=>Wt,fluxSources:()=>Fe,gatewayKinds:()=>st,helmRelease:()=>He,ingress:()=>ft,job:()=>Vt.Yl,kustomization:()=>Ve,
managedCertificate:()=>Ye,observabilityKinds:()=>Ct,platformKinds:()=>At,pod:()=>qt,replicaSets:()=>Xt,rolloutKinds:()=>de,routeKinds:()=>gt,secretKinds:()=>Mt,
service:()=>yt,statefulSet:()=>Dt,statuslessKinds:()=>It,storageKinds:()=>Nt.NA,trafficKinds:()=>xt,webhookKinds:()=>je});var o=n(1687);var r=n(2923)
;var i=n(107);var a=n(6283);var c=n(6983);var d=n(3192);var u=n(8706);var l=n(9448);var f=n(5631);var p=n(5355);var h=n(2398);var m=n(3005);var g=n(5920)
;function failedPhase(e){const t=(0,u.$5)(e,"status");const n=Object.keys(t).find(e=>(0,h.tM)(e)&&(0,g.WT)((0,u.$6)(t,e)));return n&&(0,r.HM)((0,
r.TN)(`${n} is ${(0,u.$6)(t,n)}`),(0,h.uP)(t))}function falseReady(e){const t=(0,l.rI)(e,"Ready");return t?.status==="False"?(0,l.pu)(t):undefined}
function reportsError(e){const t=(0,u.$5)(e,"status");const n=(0,l.yb)(e).some(e=>[e.type,e.reason].some(g.WT)&&(0,f.P)({conditions:[e]
}).some(({weight:e})=>e==="objection"));return n||Boolean(failedPhase(e)??(0,h.Kd)(t)??(0,m.T)(t))}function heedComplaints(e,t,n){
const s=e.state==="ready"?falseReady(t)??failedPhase(t):undefined;const o=s?(0,i.Ub)(s):e;const r=o.state==="pending"&&reportsError(t)&&(0,p.I)(t,n);return r?{
...o,inError:true}:o}var b=n(2267);var y=n(2230);var k=n(2187);const v=[k.uH,k.cw,k.E2];function prefetchWorkloads(e,t){for(const n of v)t.prefetch(n,e,{
owner:""})}function namedJob(e,t){const n=(0,u.$6)(e,"status","jobName");const s=n&&(0,o.N6)(e)?t.peek(k.cJ,(0,o.N6)(e),{name:n}):undefined
;return s?.filter(t=>(0,o.iP)(t).includes((0,o.kz)(e)))??[]}function workloadsOf(e,{view:t,shallow:n}){const[s,r]=[(0,o.N6)(e),(0,o.kz)(e)];if(n||!r)return{
workloads:[],isComplete:false};prefetchWorkloads(s,t);const i=v.map(e=>t.peek(e,s,{owner:r,isSet:true}));const a=[...i.flatMap(e=>e??[]),...namedJob(e,t)]
;const c=a.filter(e=>(0,u.at)(e,"spec","replicas")!==0&&!(0,o.fy)(e));return{workloads:c,isComplete:!i.includes(undefined)}}const w={prefetch({namespace:e},t){
prefetchWorkloads(e,t)},members(e,t){if(t.hasUserRule||!(0,p.I)(e,t.view))return[];return workloadsOf(e,t).workloads.map(e=>({type:"object",kind:(0,o.I)(e),
namespace:(0,o.N6)(e),name:(0,o.Vb)(e)}))}};var $=n(8055);var S=n(6125);const O=5;const j=10;const R=new WeakMap;function unreadyAmong(e=[]){const t=R.get(e)
;if(t)return t;const n=new Map;const s=e.filter(e=>!(0,S.Ln)(e)&&!(0,o.fy)(e)&&(0,o.iP)(e).length>0);for(const e of s.sort((e,t)=>(0,o.Vb)(e)<(0,
o.Vb)(t)?-1:1)){const t=(0,o.iP)(e).join();const s=n.get(t)??{first:e,name:(0,o.Vb)(e),pods:[]};n.set(t,s);s.pods.push(e)}R.set(e,[...n.values()])
;return[...n.values()]}function wayUp(e,t,n){const s=[];let r=e;while(r&&s.push(r)<=O){if((0,o.iP)(r).includes((0,o.kz)(t)))return s;const e=(0,o.Oo)(r)
;if(!e||["",k.fx.group].includes(e.group)&&!n.definitionOf(e).stuck)break;r=n.peek(e,e.namespace,{name:e.name})?.find(t=>(0,o.kz)(t)===e.uid)}return[]}
function runnersOf(e,t){const n=unreadyAmong(t.peek(k.Sm,(0,o.N6)(e),a.dv));const s=(0,o.Vb)(e)
;const r=new Set([...n.filter(e=>e.name.includes(s)),...n.slice(0,j)]);const i=[...r].slice(0,j).flatMap(({first:n,pods:s})=>{const r=wayUp(n,e,t).findLast(e=>{
const n=t.definitionOf((0,o.I)(e));return n.stuck!==undefined&&n.stuck!==C.stuck});if(!r)return[];return r===n?s:[r]});return[...new Map(i.map(e=>[(0,
o.kz)(e),e])).values()]}const C={diagnose:(e,t)=>[...(0,$.SS)(runnersOf(e,t),t),...(0,c.IZ)(e,t)],stuck(e,t){if(!(0,p.I)(e,t))return undefined
;const n=runnersOf(e,t);const counts=({restarts:t})=>t===undefined||!(0,g.Ot)((0,o.I)(e).kind);return(0,$.d1)(n,()=>n,t,counts)}};function withEvidence(e){
return(t,n)=>{const s=e.judge(t,n);if(s.state!=="ready")return s;const o=(0,m.T)((0,u.$5)(t,"status"));if(o)return(0,i.Ub)(o);return e.skipsEditHold?s:(0,
p.L)(t,n.view)??s}}function operator(e,t,n){const s=Object.entries(n).map(([e,t])=>[e,{...t.makes?{}:C,...t,judge:withEvidence(t)}]);return(0,
b.Cv)(e,t,Object.fromEntries(s))}const A={...y.NF,...w,...C,judge(e,t){const n=y.NF.judge(e,t);const{workloads:s,isComplete:r}=workloadsOf(e,t);const a=(0,
y._3)(e);const c=n.lack!==undefined&&a&&r&&!(0,g.Ot)((0,o.I)(e).kind);const d=c&&s.length>0?(0,i.Gc)("its status gives no verdict, so what it owns decides"):n
;const u=d.state==="ready"&&(a||s.length>0);return(u?(0,p.L)(e,t.view):undefined)??d}};const offRevision=e=>({...e,offRevision:true});function withoutValues(e){
return(0,
r.TN)(e.replace(/`helm [^`]*`?/g,"helm").replace(/(Invalid value|Unsupported value|Duplicate value|error when applying patch):.*/s,"$1").replace(/(\{\\*"|map\[|&\w{1,20}\.\w{1,40}\{).*/s,"\u2026"))
}function appliedMember(e,t,n){return e.kind&&n?[{type:"object",kind:e,namespace:t,name:n,isApplied:true}]:[]}const momentOf=e=>Date.parse(e)||undefined
;const M={hasRevisions:true,diagnose:()=>[],messageOf:({message:e})=>withoutValues(e)};const P=/^[0-9a-f]+$/i;const I=7;function hashIn(e){
const t=e.split(/[:/]/).at(-1)??"";return P.test(t)?t.toLowerCase():""}const isCommit=e=>hashIn(e).length>=I;function isSameVersion(e,t){
const[n,s]=[e,t].map(e=>e.replace(/^v(?=\d)/,"").replace("_","+"));return n===s}function isRevision(e,t){const n=hashIn(t)
;return isSameVersion(e,t)||n!==""&&hashIn(e).startsWith(n)}function shortRevision(e){return e.replace(/[0-9a-f]{40,64}/gi,e=>e.slice(0,I))}
function repositoryAt(e){const t=e.includes("://");const[n="",...s]=(t?e.slice(e.indexOf("://")+3):e.replace(":","/")).trim().toLowerCase().split("/")
;const o=n.slice(n.lastIndexOf("@")+1).replace(/^(ssh|www)\.|:\d+$/g,"");return[o,...s.filter(Boolean)].join("/").replace(/\.git$/,"")}
const isPushedTo=(e,t)=>repositoryAt(t)===repositoryAt(e.repository);function nameOfReference(e,t){
return e==="HEAD"&&t?.isDefaultBranch?t.branch:e.replace(/^refs\/(heads|tags)\//,"")}function trackOf(e,t,n){
return`${repositoryAt(e)} ${nameOfReference(t,n&&isPushedTo(n,e)?n:undefined)}`}function pastOf(e,t,{seen:n}){const sourceOf=e=>e.slice(0,e.lastIndexOf("@")+1)
;const s=sourceOf(e);return[...n?.keys()??[],...t].filter(e=>s&&sourceOf(e)===s).map(hashIn)}function isBefore(e,t,n=0){const s=Date.parse(t)
;return e.pushedAt===undefined||Number.isNaN(s)?undefined:s<e.pushedAt+n}const isNamedBy=(e,t)=>[e.before,e.after,...e.commits].includes(t)
;function tracks(e,{url:t,reference:n,revision:s,past:o}){if(nameOfReference(n,e)!==e.branch)return false
;return isPushedTo(e,t)||[hashIn(s),...o].some(t=>isNamedBy(e,t))}function hasPassed({revision:e,past:t},n){const s=t.findIndex(e=>isRevision(e,n))
;return s<0?undefined:!t.slice(0,s).includes(hashIn(e))}function hasPush(e,t){const n=hashIn(e.revision);if(!n||isNamedBy(t,n))return n===t.after
;return hasPassed(e,t.after)??hasPassed(e,t.before)??e.isAfter?.(t)}function hasOvertaken(e,t,n){if(!isCommit(t)||!isCommit(e.revision))return false
;const s=n!==undefined&&isRevision(n.after,t)&&tracks(n,e);return(s?hasPush(e,n):hasPassed(e,t))===true}function distinctPins(e){
return e.filter(({track:t},n)=>e.findIndex(e=>e.track===t)===n)}const withUsualHead=e=>e.replace(/ (main|master)$/," HEAD")
;function pinOf({track:e,askedAt:t},n){const mayBeSame=t=>withUsualHead(t.track)===e||withUsualHead(e)===t.track
;return n.find(t=>t.track===e)??n.find(e=>mayBeSame(e)&&(t??Infinity)<(e.knownAt??0))}function standingOf(e,t,{revision:n,push:s}){
const o=shortRevision(e.revision)||"no revision";const r=pinOf(e,t)?.commits;if(r){const t=r.some(t=>isRevision(e.revision,t)||hasOvertaken(e,t,s));return{
hasIt:t,lag:`at ${o}, waiting for ${shortRevision(r[0])}`}}if(!s||n)return undefined;if(hashIn(e.revision)!==s.after&&!tracks(s,e))return undefined
;const i=`still at ${o}, waiting for the pushed commit ${shortRevision(s.after)}`;return{hasIt:hasPush(e,s),lag:i}}
function follow(e,t,{position:n,isAtRevision:s=false}){const{revision:o,push:i,member:a}=t;let c=distinctPins(t.pins??[]);const d=[];if(o){
const t=e.filter(e=>isRevision(e.revision,o));const a=t.length>0||s?[]:e.filter(e=>hasOvertaken(e,o,i));const u=[...t,...a];if(u.length===0&&!s){
const t=e.find(e=>e.trouble)?.trouble??"";const s=(0,r.HM)(`at ${n||"no revision"}, waiting for ${shortRevision(o)}`,t);return{lag:s,confirmed:[],pins:c,
notes:{}}}c=distinctPins([...u.map(e=>({track:e.track,commits:[o,e.revision],knownAt:e.knownAt})),...c]);if(a[0]){
const[e,t]=[o,a[0].revision].map(shortRevision);d.push(`it has moved on from ${e}, so it was judged at the later commit ${t}`)}}const u=e.flatMap(e=>{
const n=standingOf(e,c,t);return n?[{...n,checkout:e}]:[]});const l=u.find(({hasIt:e})=>e===false);const{owner:f,trouble:p=""}=l?.checkout??{}
;const h=o!==undefined||u.length>0;const m=i&&(h||!a&&e.length>0);return{lag:l&&(0,r.HM)(f?`${f} is ${l.lag}`:l.lag,p),
confirmed:u.filter(({hasIt:e})=>e).map(({checkout:e})=>e),pins:c,notes:{...d.length>0&&{warnings:d},...m&&{isTied:h}}}}var T=n(7975);const x={
group:"argoproj.io",kind:"Application"};const N=18e4;function oneOrMany(e,t){const n=(0,u.gT)(e,`${t}s`);return n.length>0?n:[(0,u.at)(e,t)].filter(Boolean)}
function sourcesIn(e){const t=(0,u.at)(e,"sourceHydrator");if(!t)return oneOrMany(e,"source");const field=e=>(0,u.$6)(t,"syncSource",e)
;const n=field("repoURL")||(0,u.$6)(t,"drySource","repoURL");return[{repoURL:n,path:field("path"),targetRevision:field("targetBranch")}]}const isChart=e=>(0,
u.$6)(e,"chart")!=="";const revisionsIn=e=>oneOrMany(e,"revision").map(e=>(0,u.$6)(e));const shownRevisions=e=>[...new Set(revisionsIn((0,
u.at)(e,"status","sync")))].map(shortRevision).join(", ");function withoutEmpties(e,t=false){
if(Array.isArray(e))return e.length>0?e.map(e=>withoutEmpties(e,t)):undefined;if(!(0,u.Ce)(e))return e===null||!t&&!e?undefined:e
;const n=Object.entries(e).map(([e,n])=>[e,withoutEmpties(n,t||e==="valuesObject")]).filter(([,e])=>e!==undefined)
;return n.length>0?Object.fromEntries(n):undefined}function isCopyOf(e,t){const[n,s]=[withoutEmpties(e),withoutEmpties(t)]
;return n===undefined||s===undefined||(0,T.isDeepStrictEqual)(n,s)}const hasCurrentSources=(e,t)=>isCopyOf(sourcesIn((0,u.at)(e,"spec")),sourcesIn(t))
;const referenceOf=e=>(0,u.$6)(e,"targetRevision")||"HEAD";const sourced=(e,t)=>`${(0,u.$6)(e,"repoURL")} ${referenceOf(e)}@sha1:${t}`
;function syncedRevisions(e){const[t,n]=[(0,u.at)(e,"status","sync"),sourcesIn((0,u.at)(e,"spec"))];return[...(0,u.gT)(e,"status","history"),t].flatMap(e=>{
const s=sourcesIn(e===t?(0,u.at)(t,"comparedTo"):e);return revisionsIn(e).flatMap((e,t)=>{const o=(0,u.$6)(s[t],"repoURL")?s[t]:n[t]
;return hashIn(e)?sourced(o,e):[]})})}function deployTimeOf(e,t){const n=(0,u.gT)(e,"status","history").find(e=>revisionsIn(e).includes(t));return(0,
u.$6)(n,"deployStartedAt")||(0,u.$6)(n,"deployedAt")}function isAfterPush(e,t,n){const s=isBefore(n,(0,u.$6)(e,"status","reconciledAt"),N)
;const o=s===false?false:isBefore(n,deployTimeOf(e,t))??s;return o===undefined?undefined:!o}function checkoutOf(e,t,n,s){const[o,r]=[(0,
u.$6)(t,"repoURL"),referenceOf(t)];const i=momentOf((0,u.$6)(e,"status","reconciledAt"));return{track:trackOf(o,r,s.push),url:o,reference:r,revision:n,
past:pastOf(sourced(t,n),syncedRevisions(e),s),askedAt:i,knownAt:momentOf(deployTimeOf(e,n))??i,isAfter:t=>isAfterPush(e,n,t)}}function syncedCheckouts(e,t){
const n=revisionsIn((0,u.at)(e,"status","sync"));return sourcesIn((0,u.at)(e,"spec")).flatMap((s,o)=>isChart(s)?[]:checkoutOf(e,s,n[o]??"",t))}const F=1e4
;const B=15e3;const hydratorOf=e=>(0,u.at)(e,"spec","sourceHydrator");const statusOf=(e,...t)=>(0,u.$6)(e,"status","sourceHydrator",...t)
;const operationOf=(e,t)=>statusOf(e,"currentOperation",t);const hasFailed=e=>operationOf(e,"phase")==="Failed"
;const resultOf=(e,t)=>statusOf(e,"lastSuccessfulOperation",t)||operationOf(e,t);function dryCommitOf(e){if(!hydratorOf(e))return""
;const t=statusOf(e,"lastComparedDryRevision");if(hasFailed(e))return operationOf(e,"drySHA")||t;return(0,
o.lW)(e,"argocd.argoproj.io/manifest-generate-paths")&&t||resultOf(e,"drySHA")}const dryRevisions=e=>dryCommitOf(e)?[sourced((0,
u.at)(hydratorOf(e),"drySource"),dryCommitOf(e))]:[];const failureOf=e=>hasFailed(e)?withoutValues(operationOf(e,"message")):"";function dryCheckouts(e,t){
const n=(0,u.at)(hydratorOf(e),"drySource");return n?[{...checkoutOf(e,n,dryCommitOf(e),t),trouble:failureOf(e)}]:[]}function unfinishedHydration(e){
if(!hydratorOf(e))return undefined;if(!operationOf(e,"phase")&&!resultOf(e,"drySHA"))return"Argo CD has not hydrated it yet"
;if(operationOf(e,"phase")==="Hydrating")return"its manifests are being hydrated";if((0,
o.lW)(e,"argocd.argoproj.io/hydrate"))return"a hydration has been requested";const t=(0,u.at)(e,"status","sourceHydrator","currentOperation","sourceHydrator")
;return isCopyOf(hydratorOf(e),t)?undefined:"Argo CD has not hydrated its current spec yet"}function failedHydration(e){
if(!hydratorOf(e)||!hasFailed(e))return undefined;const t=shortRevision(operationOf(e,"drySHA"));const n=(0,
r.HM)(`the hydration failed${t&&` at ${t}`}`,failureOf(e));return{...(0,i.Ub)(n),failsAfterMs:B}}function hasFailedSincePush(e,{push:t}){
if(!t||!hasFailed(e)||operationOf(e,"drySHA"))return false;return isBefore(t,operationOf(e,"startedAt"),N)===false}function unsyncedHydration(e,t,n){
if(!hydratorOf(e))return undefined;const s=shortRevision(dryCommitOf(e));const o=n.seen?.get(dryRevisions(e)[0]??"")
;const r=dryCommitOf(e)!==resultOf(e,"drySHA");if(r&&o!==undefined&&!n.view.hasPassed(o+F)){return`Argo CD has noticed ${s}, and may be about to hydrate it`}
const[i,a]=[resultOf(e,"hydratedSHA"),(0,u.$6)(e,"status","sync","revision")];if(!i||i===a)return undefined;const c=Date.parse(operationOf(e,"finishedAt"))
;if(Date.parse(deployTimeOf(e,a))>c)return undefined;const d=`${s} is hydrated as ${shortRevision(i)}`;const l=(0,
u.$6)(hydratorOf(e),"hydrateTo","targetBranch");if(l){const n=(0,u.$6)(hydratorOf(e),"syncSource","targetBranch")
;return t?`${d} on ${l}, waiting for that to be merged into ${n}`:undefined}const f=Date.parse((0,u.$6)(e,"status","reconciledAt"))>=c+N
;return f?undefined:`${d}, but it is still at ${shortRevision(a)}`}const U=/^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/
;const L="argocd.argoproj.io/ignore-healthcheck";const W=["Deployment","StatefulSet","DaemonSet","Rollout","Application","Service"];const V=3
;function managerOf(e){const t=(0,o.lW)(e,"meta.helm.sh/release-name")?"":(0,o.Wy)(e,"app.kubernetes.io/instance");const[n=""]=((0,
o.lW)(e,"argocd.argoproj.io/tracking-id")||t).split(":");const[s="",r=""]=n.split("_").reverse();return{namespace:r,name:s}}function memberOf(e,t){
return appliedMember({group:(0,u.$6)(t,"group"),kind:(0,u.$6)(t,"kind")},(0,u.$6)(t,"namespace")||(0,u.$6)(e,"spec","destination","namespace"),(0,
u.$6)(t,"name"))}const managedBy=e=>(0,u.gT)(e,"status","resources").filter(e=>(0,u.$6)(e,"status")&&!(0,u.at)(e,"hook")&&!(0,u.at)(e,"requiresPruning"))
;function hasLocalDestination(e){const t=(0,u.at)(e,"spec","destination");return(0,u.$6)(t,"name")==="in-cluster"||U.test((0,u.$6)(t,"server"))}
function deploysLocally(e,t){if(hasLocalDestination(e))return true;const n=managedBy(e).flatMap(t=>memberOf(e,t));const s=n.map(({kind:e})=>e.kind)
;const r=W.find(e=>s.includes(e))??s.find(e=>e!=="CustomResourceDefinition")
;return n.filter(({kind:e})=>e.kind===r).slice(0,V).flatMap(({kind:e,namespace:n,name:s})=>t.peek(e,n,{name:s,metadataOnly:true
})??[]).map(managerOf).some(({namespace:t,name:n})=>n===(0,o.Vb)(e)&&[(0,o.N6)(e),""].includes(t))}const leftOutBy=e=>(0,
o.lW)(e,L)==="true"?`left out, as its annotation ${L} asks`:undefined;function lacksOnlyJobs(e,t){const n=(0,u.at)(e,"status","operationState");if((0,
u.$6)(n,"phase")!=="Succeeded"||(0,u.at)(n,"operation","sync","dryRun"))return false;const jobsIn=t=>t.flatMap(t=>memberOf(e,t)).filter(({kind:e})=>(0,
o._V)(e)===(0,o._V)(k.cJ));const pathOf=({namespace:e,name:t})=>`${e}/${t}`;const s=(0,u.gT)(e,"status","resources").filter(e=>(0,
u.$6)(e,"status")==="OutOfSync");const r=new Set(jobsIn((0,u.gT)(n,"syncResult","resources")).map(pathOf));const i=jobsIn(s).filter(e=>r.has(pathOf(e)))
;if(i.length===0||i.length<s.length)return false;return i.map(({namespace:e,name:n})=>t.peek(k.cJ,e,{name:n})).every(e=>e?.length===0)}function syncStartOf(e){
const t=(0,u.at)(e,"status","operationState");const n=(0,u.gT)(t,"operation","sync","resources").length>0;const s=(0,u.gT)(e,"status","history").at(-1)
;return momentOf(!n&&(0,u.$6)(t,"startedAt")||(0,u.$6)(s,"deployStartedAt"))}function resourcesOf(e,t){const n=syncStartOf(e)
;return managedBy(e).filter(e=>t||(0,u.$6)(e,"status")==="Synced"&&(0,u.$6)(e,"kind")!==k.cJ.kind).flatMap(t=>memberOf(e,t)).map(e=>({...e,appliedAt:n,
leftOutBy:leftOutBy}))}function unfinishedOfSync(e){
return(0,u.gT)(e,"status","operationState","syncResult","resources").filter(e=>["Running","Failed"].includes((0,u.$6)(e,"hookPhase"))).flatMap(t=>memberOf(e,t))
}const skipsReconcile=e=>/^(1|t|true)$/i.test((0,o.lW)(e,"argocd.argoproj.io/skip-reconcile"));function isComparedToSpec(e){const t=(0,
u.at)(e,"status","sync","comparedTo");if(!t)return true;const n=["server","name","namespace"].every(n=>{const s=(0,u.$6)(e,"spec","destination",n)
;return!s||!(0,u.at)(t,"destination")||s===(0,u.$6)(t,"destination",n)});return n&&hasCurrentSources(e,t)}function hasTriedCurrent(e){const t=(0,
u.at)(e,"status","operationState","syncResult");return(0,T.isDeepStrictEqual)(revisionsIn(t),revisionsIn((0,u.at)(e,"status","sync")))&&hasCurrentSources(e,t)}
const checkoutsOf=(e,t)=>[...dryCheckouts(e,t),...syncedCheckouts(e,t)];const isAtRevision=(e,t)=>t!==undefined&&revisionsIn((0,
u.at)(e,"status","sync")).some(e=>isRevision(e,t));function uncompared(e){if(!(0,
u.$6)(e,"status","sync","status"))return"Argo CD has not compared it with its source yet";const t=`at ${shownRevisions(e)||"no revision"}`
;if(!isComparedToSpec(e))return`${t}, but Argo CD has not compared it with its current spec yet`;const n=(0,
o.lW)(e,"argocd.argoproj.io/refresh")&&!skipsReconcile(e);return n?`${t}, but the refresh that was requested has not finished`:undefined}
function throughParent(e,t){const n=managerOf(e);const s=n.namespace||(0,u.$6)(e,"status","controllerNamespace")||(0,o.N6)(e);const r=n.name?t.view.peek(x,s,{
name:n.name})?.[0]:undefined;const i=(0,u.gT)(r,"status","resources").find(t=>(0,u.$6)(t,"kind")===x.kind&&(0,u.$6)(t,"name")===(0,o.Vb)(e))
;if(!r||!i||skipsReconcile(r))return undefined;const a=`its parent ${(0,o.Vb)(r)}`;const c=checkoutsOf(r,{...t,seen:undefined}).map(e=>({...e,owner:a}))
;const d=follow(c,t,{position:""});const l=hasTriedCurrent(r)&&(0,u.$6)(r,"status","operationState","phase")==="Succeeded";const f=d.notes.isTied&&(0,
u.$6)(i,"status")==="OutOfSync"&&!l;return{...d,lag:d.lag??(f?`${a} has yet to sync it`:undefined)}}function progress_standingOf(e,t){
const{revision:n,push:s,member:o}=t;const waiting=e=>({obstacle:(0,i.Ub)(e),pins:[],notes:{}});const[r,a]=[dryCheckouts(e,t),syncedCheckouts(e,t)]
;const c=r[0]?.revision.slice(0,7)??shownRevisions(e);const d=follow([...r,...a],t,{position:c,isAtRevision:isAtRevision(e,n)})
;const u=!a.some(e=>d.confirmed.includes(e));const l=u?unfinishedHydration(e):undefined;if(l)return waiting(l);const f=u?failedHydration(e):undefined
;const p=d.notes.isTied===true&&!n;if(f&&(!d.lag||p&&hasFailedSincePush(e,t)))return{...d,obstacle:f}
;const h=s&&!o&&!d.notes.isTied?throughParent(e,t):undefined;const m=uncompared(e)??d.lag??h?.lag??(u?unsyncedHydration(e,d.confirmed.length>0,t):undefined)
;return m?waiting(m):{pins:d.pins,notes:{...d.notes,...h?.notes}}}const E=["Failed","Error"];const z=[k.fx.kind,"Rollout"];const G=3;const D=15e3
;function isSyncing(e){const t=(0,u.$6)(e,"status","operationState","phase");return Boolean((0,u.at)(e,"operation"))||t==="Running"||t==="Terminating"}
const isSynced=e=>(0,u.$6)(e,"status","sync","status")==="Synced";const healthOf=e=>(0,u.$6)(e,"status","health","status")
;function hasOnlyLostJobs(e,{view:t,shallow:n}){const s=(0,u.$6)(e,"status","sync","status")==="OutOfSync"
;return s&&!n&&hasTriedCurrent(e)&&deploysLocally(e,t)&&lacksOnlyJobs(e,t)}function errorOf(e){const t=(0,
l.yb)(e).find(({type:e})=>e.endsWith("Error")&&e!=="SyncError");return t?(0,r.HM)(t.type,withoutValues(t.message)):""}function hasFailedSync(e){const t=(0,
u.at)(e,"status","operationState");const n=(0,u.gT)(t,"syncResult","resources").some(e=>(0,u.$6)(e,"hookType")&&E.includes((0,u.$6)(e,"hookPhase")))
;return E.includes((0,u.$6)(t,"phase"))&&hasTriedCurrent(e)&&(!isSynced(e)||n)}function named(e,t){const n=(0,u.gT)(e,"status","resources").filter(t)
;const s=n.slice(0,G).map(e=>`${(0,u.$6)(e,"kind")}/${(0,u.$6)(e,"name")}${(0,u.at)(e,"requiresPruning")?" (to be pruned)":""}`)
;return s.join(", ")+(n.length>s.length?` and ${n.length-s.length} more`:"")}function whyNoSync(e){const t=(0,u.at)(e,"spec","syncPolicy","automated")
;if(!t)return"automated sync is off";if((0,u.at)(t,"enabled")===false)return"automated sync is off, as syncPolicy.automated.enabled is false";const n=(0,
l.rI)(e,"SyncError");return n?(0,r.HM)(n.type,shortRevision(withoutValues(n.message))):""}function judgeStatus(e,t){const{view:n,shallow:s}=t
;const[o,a]=[shownRevisions(e),shortRevision(dryCommitOf(e))];const c=o&&(a?` at ${a} (hydrated as ${o})`:` at ${o}`);const d=withoutValues((0,
u.$6)(e,"status","operationState","message"));if(isSyncing(e)){const t=(0,u.$6)(e,"status","operationState","phase")==="Running";return(0,i.Ub)((0,
r.HM)(`a sync is under way${c}`,t?d:""))}if(hasFailedSync(e)){return{...(0,i.Ub)((0,r.HM)(`the sync failed${c}`,d)),failsAfterMs:D}}
const[l,f]=[healthOf(e),errorOf(e)];const p=`${(0,u.$6)(e,"status","sync","status")} and ${l||"of unknown health"}${c}`;if(f)return(0,i.Ub)((0,r.HM)(p,f))
;const h=named(e,e=>(0,u.$6)(e,"status")==="OutOfSync");const m=hasOnlyLostJobs(e,t);if(!isSynced(e)&&!m){return(0,i.Ub)([(0,
r.HM)(p,h),whyNoSync(e)].filter(Boolean).join("; "))}const g=s?hasLocalDestination(e):deploysLocally(e,n)
;const b=l==="Missing"?m:l==="Suspended"&&g&&!s&&named(e,e=>z.includes((0,u.$6)(e,"kind")));if(l==="Healthy"||b){if(m)return(0,
i.Gc)(`${p}, only because of what has gone since the sync: ${h}`);return(0,i.Gc)(g?p:`${p}; it deploys to another cluster, so its members were not checked`)}
const y=named(e,e=>(0,u.$6)(e,"health","status")===l&&l!=="");return(0,i.Ub)((0,r.HM)(p,withoutValues((0,u.$6)(e,"status","health","message"))||y))}
function judgeApplication(e,t){const{obstacle:n,notes:s}=progress_standingOf(e,t);const o=n?offRevision({...n,reason:(0,r.HM)(n.reason,errorOf(e))}):{
...judgeStatus(e,t),...s};if(!skipsReconcile(e))return o;return{...o,reason:`${o.reason}; its skip-reconcile annotation tells Argo CD to leave it as it is`}}
function membersOfApplication(e,t){const{obstacle:n,pins:s}=progress_standingOf(e,t);if(n||!deploysLocally(e,t.view))return[];const o=hasOnlyLostJobs(e,t)
;const r=!hasLocalDestination(e)&&healthOf(e)!=="Suspended"&&!o;const i=(isSynced(e)||o)&&!isSyncing(e);return resourcesOf(e,i).map(e=>({...e,pins:s,
mayBeUnreadable:r}))}const H=(0,b.WI)(x,{...M,...b.gX,source:"argoproj/argo-cd/controller/appcontroller.go",judge:judgeApplication,members:membersOfApplication,
diagnose:(e,t)=>deploysLocally(e,t)?(0,$.Mv)(unfinishedOfSync(e),t):[],stuck:(e,t)=>deploysLocally(e,t)&&isSyncing(e)?(0,$.O9)(unfinishedOfSync(e),t):undefined,
images:e=>(0,u.i1)(e,"status","summary","images"),revisions:e=>[...syncedRevisions(e),...dryRevisions(e)]});var _=n(7101);const K=(0,_.WR)({
all:["ResourcesUpToDate"],ifPresent:["ParametersGenerated"],none:["ErrorOccurred","RolloutProgressing"]});function namesOfApps(e,t){const n=(0,
u.gT)(e,"status","resources").map(e=>(0,u.$6)(e,"name"));if(n.length>0&&n.length>=((0,u.tk)(e,"status","resourcesCount")??0))return n;const s=t.peek(x,(0,
o.N6)(e),{metadataOnly:true});return s?.filter(t=>(0,o.iP)(t).includes((0,o.kz)(e))).map(o.Vb)??n}function progressOf(e,t){
const{revision:n,view:s,push:r,member:i}=t;const a=distinctPins(t.pins??[]);if((0,o.lW)(e,"argocd.argoproj.io/application-set-refresh")){return{
lag:"the refresh that was requested has not finished",pins:a,notes:{}}}if(!n){const t=r&&!i&&!sourcesIn((0,u.at)(e,"spec","template","spec")).every(isChart)
;return{pins:a,notes:t?{isTied:false}:{}}}const c=namesOfApps(e,s).map(t=>s.get(x,(0,
o.N6)(e),t)).filter(e=>e!==undefined).filter(isComparedToSpec).map(e=>follow(checkoutsOf(e,t),t,{position:"",isAtRevision:isAtRevision(e,n)
})).filter(({lag:e})=>!e);const[d,...l]=c.toSorted((e,t)=>Number(!e.notes.warnings)-Number(!t.notes.warnings));if(!d)return{
lag:`none of its Applications is at ${shortRevision(n)} yet`,pins:a,notes:{}};return{pins:distinctPins([d,...l].flatMap(e=>e.pins)),notes:d.notes}}
function unreadableApp(e,t){const stateOf=e=>`${(0,u.$6)(e,"status")||"not compared"} and ${(0,u.$6)(e,"health","status")||"of unknown health"}`;const[n]=(0,
u.gT)(e,"status","resources").filter(e=>stateOf(e)!=="Synced and Healthy").filter(n=>!t.peek(x,(0,o.N6)(e),{name:(0,u.$6)(n,"name")}));return n?(0,
i.Ub)(`its Application ${(0,u.$6)(n,"name")} is ${stateOf(n)}`):undefined}function judgeApplicationSet(e,t){const n=K(e);const{lag:s,notes:o}=progressOf(e,t)
;if(s)return offRevision((0,i.Ub)(n.state==="ready"?s:`${s}; ${n.reason}`));if(n.state!=="ready"||t.shallow)return{...n,...o};return{
...unreadableApp(e,t.view)??n,...o}}function membersOfApplicationSet(e,t){const{lag:n,pins:s}=progressOf(e,t);if(n||!(0,l.UQ)(e,"ResourcesUpToDate"))return[]
;return namesOfApps(e,t.view).flatMap(t=>appliedMember(x,(0,o.N6)(e),t)).map(e=>({...e,pins:s,mayBeUnreadable:true}))}const q=(0,b.WI)({group:"argoproj.io",
kind:"ApplicationSet"},{project:"Argo CD",meaning:"Its Applications are generated and up to date, with no error or rollout under way, and each is ready.",
source:"argoproj/argo-cd/applicationset/controllers/applicationset_controller.go",...b.gX,hasRevisions:true,judge:judgeApplicationSet,
members:membersOfApplicationSet});var X=n(7421);const oneOf=(...e)=>`(${e.join("|")})`
;const J=oneOf("name|image|imagePullPolicy|restartPolicy","resources\\..+","ports\\.(name|protocol)","env\\.(name|valueFrom\\..+)","envFrom\\..+","volumeMounts\\.(name|mountPath|subPath)","\\w+Probe\\.(httpGet|tcpSocket|grpc)\\.(path|port|scheme)","securityContext\\.capabilities\\..+")
;const Z=oneOf(`(containers|initContainers)\\.${J}`,"volumes\\.(name|(secret|configMap|persistentVolumeClaim|projected|emptyDir|hostPath)\\..+)","(imagePullSecrets|nodeSelector|affinity|tolerations|topologySpreadConstraints)\\..+","serviceAccountName|priorityClassName|runtimeClassName|schedulerName|dnsPolicy")
;const Y=new RegExp(`^${Z}$`);const join=(e,t)=>e?`${e}.${t}`:t;function keysFor(e){const namesOf=e=>new Set(e.map(e=>(0,u.$6)(e,"name")).filter(Boolean))
;const t=e.every(e=>namesOf(e).size===e.length);return(e,n)=>t?(0,u.$6)(e,"name"):String(n)}function partsOf(e,{field:t,schema:n}){const s=e.some(Array.isArray)
;const o=e.map(e=>Array.isArray(e)?e:[]);const r=keysFor(o);const i=s?o.map(e=>new Map(e.map((e,t)=>[r(e,t),e]))):e.map(e=>new Map(Object.entries((0,u.$5)(e))))
;return[...new Set(i.flatMap(e=>[...e.keys()]))].map(e=>[s?{field:`${t}[${e}]`,schema:n}:{field:join(t,e),schema:join(n,e)},i.map(t=>t.get(e))])}
function shownOf(e,t){if(typeof e==="object")return partsOf([e],t).flatMap(([e,[t]])=>shownOf(t,e))
;if(typeof e==="string"?!Y.test(t.schema):e===undefined)return[];const n=typeof e==="string"?e.replace(/\?.*/s,"?\u2026"):JSON.stringify(e)
;return[t.field?`${t.field}=${n}`:n]}function compare(e,t,n){if((0,T.isDeepStrictEqual)(e,t))return[];if([e,t].every(u.Ce)||[e,t].some(Array.isArray)){
return partsOf([e,t],n).flatMap(([e,[t,n]])=>compare(t,n,e))}const show=e=>{const t=shownOf(e,{...n,field:""});const s=n.field.endsWith(`[${(0,
u.$6)(e,"name")}]`)&&`name=${(0,u.$6)(e,"name")}`;return(0,r.ml)(t.filter(e=>e!==s).join(", "),300)||undefined}
;const s=e===undefined?"added":t===undefined?"removed":"changed";return[{field:n.field,type:s,before:show(e),after:show(t)}]}function comparedOf(e){const t=(0,
u.$5)(e,"spec","template");const n=Object.entries((0,u.$5)(t,"metadata","labels"));return{...(0,u.$5)(t,"spec"),serviceAccount:undefined,
labels:Object.fromEntries(n.filter(([e])=>!e.endsWith("pod-template-hash"))),annotations:(0,u.$5)(t,"metadata","annotations")}}function differencesOf(e,t){
const rankOf=({field:e})=>/^(labels|annotations)\./.test(e)?2:Number(!e.endsWith("].image"));return compare(comparedOf(e),comparedOf(t),{field:"",schema:""
}).sort((e,t)=>rankOf(e)-rankOf(t))}var Q=n(2305);function gitOpsToolOf(e){if(["kustomize","helm"].some(t=>(0,
o.Wy)(e,`${t}.toolkit.fluxcd.io/name`)))return"Flux";const t=(0,o.lW)(e,"argocd.argoproj.io/tracking-id")||(0,o.Wy)(e,"argocd.argoproj.io/instance")
;return t||(0,Q.iC)(e).some(e=>e.startsWith("argocd"))?"Argo CD":undefined}const isPulumis=e=>(0,o.Wy)(e,"app.kubernetes.io/managed-by")==="pulumi"||(0,
Q.iC)(e).some(e=>e.startsWith("pulumi-"));function managedWayBack(e){const t=(0,o.Oo)(e);if(t)return{
advice:`Revert the change in ${t.kind} ${t.name}, which would overwrite an undo here.`};const n=gitOpsToolOf(e);if(n)return{
advice:`Revert the change in Git. ${n} manages this, and would overwrite an undo.`};if(isPulumis(e)){return{
advice:"Revert the change and run pulumi up again. An undo would not be in the stack's state."}}const s=(0,o.lW)(e,"meta.helm.sh/release-name")
;if(!s)return undefined;const i=(0,o.lW)(e,"meta.helm.sh/release-namespace")||(0,o.N6)(e);return{
advice:"Helm manages this, and has its own revision numbers. Find the last good one, and give it to helm rollback with the same flags",
command:`helm history ${(0,r.TL)(s)} -n ${(0,r.TL)(i)}`}}var ee=n(5996);const te=30;const ne=2*36e5;const se="controller-revision-hash"
;const rolloutUndo=(e,t="Run")=>n=>({advice:t,command:`${(0,d.Gs)(e,"rollout","undo")} ${n}`});function changeAmong(e,t,n,s){const r=t.find(({isPresent:e})=>e)
;if(!r)return undefined;const i=t.filter(({number:e})=>e<r.number).sort((e,t)=>e.number-t.number)
;const a=i.find(({isStable:e})=>e)??i.find(({hasReadyPod:e})=>e);const c=a??(s.hasPassed(r.createdAt+ne)?undefined:i.at(-1))
;if(!c||c.createdAt>r.createdAt)return undefined;const d=differencesOf(c.holder,r.holder);if(d.length===0)return undefined;return{workload:(0,o.H8)(e),
revision:c.number,wasReady:c===a,differences:d.slice(0,te),omitted:Math.max(0,d.length-te),...managedWayBack(e)??n(`--to-revision=${c.number}`)}}
function changeByReplicaSets(e,t,n){const s=((0,ee.LW)(e,k.ew,n)??[]).map(e=>({number:t.numberOf(e),createdAt:(0,X.rL)(e),holder:e,isPresent:t.isPresent(e),
hasReadyPod:(e.status?.availableReplicas??0)>0,isStable:t.isStable?.(e)??false}));return changeAmong(e,s,t.undo??rolloutUndo(e),n)}
function changeByRevisions(e,{stable:t,keepsOldPods:n},s){const r=new Set((0,ee.LW)(e,k.Sm,s)?.filter(S.Ln).map(e=>(0,o.Wy)(e,se)));const i=((0,
ee.LW)(e,X.Fx,s)??[]).map(n=>({number:(0,X.rl)(n),createdAt:(0,X.rL)(n),holder:(0,u.$5)(n,"data"),isPresent:(0,X.LA)(n.data,e),hasReadyPod:[(0,o.Vb)(n),(0,
o.Wy)(n,se)].some(e=>e&&r.has(e)),isStable:(0,o.Vb)(n)===t&&(0,X.rl)(n)>1}));const a=n?"Run this, and then delete the pods that are not ready":undefined
;return changeAmong(e,i,rolloutUndo(e,a),s)}const oe={group:"argoproj.io",kind:"Rollout"};const re="rollouts-pod-template-hash"
;const ie=["RolloutAborted","ProgressDeadlineExceeded"];const noteOf=(e,t)=>(0,o.lW)(e,`rollout.argoproj.io/${t}`);const hashOf=e=>(0,
u.$6)(e,"status","currentPodHash");const observedWorkload=e=>(0,u.tk)(e,"status","workloadObservedGeneration");function labelsGivenBy(e){const t=[hashOf(e),(0,
u.$6)(e,"status","stableRS")].map(e=>`${re}=${e}`);return[...(0,u.$6)(e,"status","selector").split(","),...t]}function staleWorkload(e,t){const n=(0,
u.at)(e,"spec","workloadRef");if(!n)return undefined;const s={group:(0,o.F8)((0,u.$6)(n,"apiVersion")),kind:(0,u.$6)(n,"kind")};const[r]=t?.peek(s,(0,o.N6)(e),{
name:(0,u.$6)(n,"name")})??[];const a=(r&&(0,o.gS)(r))??Number(noteOf(e,"workload-generation"));const c=observedWorkload(e);if(!a||c===a)return undefined
;return offRevision((0,i.Ub)(`its workload is at generation ${a}, but the status is about generation ${c??"none"}`))}const pauseCauseOf=e=>(0,u.$6)((0,
u.gT)(e,"status","pauseConditions")[0],"reason");const stepsOf=e=>(0,u.gT)(e,"spec","strategy","canary","steps");const stepIndexOf=e=>(0,
u.tk)(e,"status","currentStepIndex")??0;function isTimedPause(e){const t=pauseCauseOf(e);if((0,u.at)(e,"spec","paused")===true)return false
;return t==="CanaryPauseStep"?(0,u.at)(stepsOf(e)[stepIndexOf(e)],"pause","duration")!==undefined:t==="BlueGreenPause"&&(0,
u.at)(e,"spec","strategy","blueGreen","autoPromotionEnabled")!==false}function judgePause(e,{member:t}){const n=pauseCauseOf(e)
;const s=`step ${stepIndexOf(e)+1} of ${stepsOf(e).length}`;const r=n==="CanaryPauseStep"?`paused at ${s}`:n?`paused (${n})`:"paused"
;if(isTimedPause(e))return(0,i.Ub)(`${r}, and will go on by itself`);const a=n.startsWith("Inconclusive");const c=a?["get","rollout"]:["promote"];const u=(0,
d.Lr)((0,o.N6)(e),"argo","rollouts",...c,(0,o.Vb)(e));if(a)return{...(0,i.Ub)(`${r} until it is promoted or aborted; see why: ${u}`),command:u}
;const l=`${t?`use --skip rollout/${(0,o.Vb)(e)} and give it a line with`:"use"} --for jsonpath={.status.phase}=Paused`
;const f=`${r} until it is promoted; to wait only for the pause, ${l}; to go on, run: ${u}`;return{...(0,i.Ub)(f),command:u}}function judgeRollout(e,t){
const n=(0,u.$6)(e,"status","phase");const s=(n==="Paused"?(0,l.ff)(e):(0,l.nN)(e))??staleWorkload(e,t.view);if(s)return s
;if(n==="Paused")return judgePause(e,t);const o=(0,l.rI)(e,"Progressing");if(["Degraded",""].includes(n)&&o?.status==="False"&&ie.includes(o.reason)){return(0,
i.gz)((0,l.pg)(o))}const r=n?(0,_.$k)(e,{ready:["Healthy"]}):(0,y.fq)(e);const a=n==="Degraded"&&(0,u.at)(e,"status","abort")===true;return a?(0,
i.gz)(r.reason):r}const isUnobserved=e=>Boolean((0,l.ff)(e)??staleWorkload(e));function currentReplicaSets(e,t){if(!hashOf(e)||isUnobserved(e))return[]
;return t.peek(k.ew,(0,o.N6)(e),{labels:{[re]:hashOf(e)}})?.filter(t=>(0,o.Oo)(t)?.uid===(0,o.kz)(e))}const ae=(0,ee.CG)({pods(e,t){
const n=currentReplicaSets(e,t);return n?.[0]?(0,ee.EB)(n[0],t):n&&[]},refusal:(e,t)=>(0,l.UQ)(currentReplicaSets(e,t)?.[0],"ReplicaFailure")?.message})
;function rolledBack(e,t,n){const s=hashOf(t);if(!s||isUnobserved(t))return undefined;if((0,u.at)(t,"spec","workloadRef")?s===hashOf(e):(0,X.LA)(e,t)){
const n=Number(noteOf(t,"revision"))-Number(noteOf(e,"revision")||NaN);return n>=(isUnobserved(e)?3:2)?X.s2:undefined}
const r=currentReplicaSets(t,n)?.map(e=>noteOf(e,"revision-history").split(",").at(-1))[0];if(r)return(0,X.rt)(`revision ${r} (ReplicaSet ${(0,o.Vb)(t)}-${s})`)
;const i=s===(0,u.$6)(e,"status","stableRS");return i?(0,X.rt)(`its stable ReplicaSet ${(0,o.Vb)(t)}-${s}`):undefined}function changeOf(e,t){const undo=t=>({
advice:"Run",command:(0,d.Lr)((0,o.N6)(e),"argo","rollouts","undo",(0,o.Vb)(e),t)});const hasHash=e=>t=>(0,o.Wy)(t,re)===e
;const[n,s]=[hasHash(hashOf(e)),hasHash((0,u.$6)(e,"status","stableRS"))];const numberOf=e=>Number(noteOf(e,"revision"));return changeByReplicaSets(e,{
numberOf:numberOf,isPresent:n,isStable:s,undo:undo},t)}const ce={kind:oe,replaces(e,t){if((0,l.ff)(t))return true;const n=(0,
u.$6)(t,"status","phase")==="Paused"&&!isTimedPause(t);return!n&&(0,o.Wy)(e,re)!==hashOf(t)},wanted:ee.N4};const de=[...(0,
b.Cv)("Argo Rollouts",["argoproj.io"],{Rollout:{
meaning:"The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort, a missed deadline or a rollback during the wait fails; a pause waits.",
source:"argoproj/argo-rollouts/utils/rollout/rolloututil.go",...ae,judge:judgeRollout,compare:rolledBack,change:changeOf,oldPods:(e,t)=>(0,
ee.GP)(e,t).filter(t=>(0,ee.s7)(t,e,re)&&(0,o.Wy)(t,re)!==hashOf(e)),generation(e){
const t=Math.max(Number(noteOf(e,"workload-generation")),observedWorkload(e)??0);return`${(0,o.gS)(e)??0} ${t}`}},"AnalysisRun Experiment":{
meaning:"The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.",source:"argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1/analysis_types.go",
...b.gX,judge:(0,_.bq)({ready:["Successful"],failed:["Failed","Error","Inconclusive"],runsOnce:true})}})];var ue=n(7810)
;const le=new Map([["",["Endpoints","Event","LimitRange","PodTemplate","ResourceQuota","ServiceAccount"]],["admissionregistration.k8s.io",["MutatingAdmissionPolicy","MutatingAdmissionPolicyBinding","ValidatingAdmissionPolicy","ValidatingAdmissionPolicyBinding"]],["apps",["ControllerRevision"]],["certificates.k8s.io",["ClusterTrustBundle"]],["coordination.k8s.io",["Lease","LeaseCandidate"]],["discovery.k8s.io",["EndpointSlice"]],["events.k8s.io",["Event"]],["flowcontrol.apiserver.k8s.io",["FlowSchema","PriorityLevelConfiguration"]],["networking.k8s.io",["IPAddress","IngressClass","NetworkPolicy"]],["node.k8s.io",["RuntimeClass"]],["policy",["PodSecurityPolicy"]],["rbac.authorization.k8s.io",["ClusterRole","ClusterRoleBinding","Role","RoleBinding"]],["resource.k8s.io",["DeviceClass","DeviceTaintRule","ResourceClaim","ResourceClaimTemplate","ResourceSlice"]],["scheduling.k8s.io",["PriorityClass"]],["storage.k8s.io",["CSIDriver","CSINode","CSIStorageCapacity","StorageClass","VolumeAttributesClass"]]])
;const fe={...b.gX,judge:()=>i.f7};const pe=[{...fe,groups:[""],kinds:["ConfigMap","Secret"],metadataOnly:true},...[...le].map(([e,t])=>({...fe,groups:[e],
kinds:t}))];function countsIn(e,t){const n=(0,r.TN)((0,l.UQ)(e,t)?.message??"").matchAll(/(\w\S*?)\.? (?:has|in) (\d+) resource/g)
;return[...n].map(([,e="",t=""])=>({name:e,count:t}))}function diagnoseContent(e){const t=countsIn(e,"NamespaceContentRemaining");if(t.length===0)return[]
;const n=countsIn(e,"NamespaceFinalizersRemaining").map(({name:e})=>e);const s=`left in it: ${t.map(({name:e,count:t})=>`${e} (${t})`).join(", ")}`;const r=(0,
d.Lr)((0,o.Vb)(e),"get",t.map(({name:e})=>e).join(","));if(n.length===0)return[(0,d.gk)(e,s,{advice:"They are being deleted. See them",command:r})]
;const i="Their controllers have yet to clean up. Check that those still run, and see what is left";return[(0,
d.gk)(e,`${s}; held by finalizers: ${n.join(", ")}`,{advice:i,command:r})]}const he={NamespaceDeletionDiscoveryFailure:{
advice:"No namespace can be emptied while an API does not answer. Find the one to repair",command:(0,d.Lr)("","get","apiservices")},
NamespaceDeletionContentFailure:"Something refuses the deletion. Check the webhook or API that the message names."};function diagnoseDeletion(e){
const t=Object.entries(he).flatMap(([t,n])=>{const s=(0,l.UQ)(e,t);return s?(0,d.gk)(e,(0,l.pg)(s),n):[]});const n=[...t,...diagnoseContent(e)]
;if(n.length>0||!(0,u.i1)(e,"spec","finalizers").includes("kubernetes"))return n;return[(0,d.gk)(e,"Kubernetes is deleting what is in it",(0,
d.ZX)(e,"See how far it has got"))]}const me=(0,b.WI)(k.CU,{...b.gX,judge:e=>(e.status?.phase==="Active"?i.Gc:i.Ub)((0,l.$8)(e)),
diagnoseDeletion:diagnoseDeletion});const ge=[me,(0,b.WI)((0,k.Ph)("Node"),{judge:e=>(0,l.Xl)(e,"Ready")}),(0,b.WI)((0,k.Ph)("PodDisruptionBudget","policy"),{
...b.gX,judge:e=>(0,l.mj)(e)??(0,i.Gc)(`in force, allowing ${(0,r.hS)(e.status?.disruptionsAllowed??0,"disruption")}`)}),(0,b.WI)((0,
k.Ph)("CertificateSigningRequest","certificates.k8s.io"),{...b.gX,judge(e){const t=(0,l.UQ)(e,"Denied")??(0,l.UQ)(e,"Failed");if(t)return(0,i.gz)((0,l.pu)(t))
;if(e.status?.certificate)return(0,i.Gc)("issued");return(0,i.Ub)((0,l.UQ)(e,"Approved")?"approved, but not issued yet":"not approved yet")}})];var be=n(4288)
;const isOnDelete=({spec:e})=>e?.updateStrategy?.type==="OnDelete";const wantedBy=({status:e})=>e?.desiredNumberScheduled??0;const runsNowhere=e=>!(0,
l.mj)(e)&&wantedBy(e)===0;function judgeDaemonSet(e){const t=(0,l.mj)(e);if(t)return t;const n=wantedBy(e)
;const{updatedNumberScheduled:s=0,numberAvailable:o=0}=e.status??{};const a=(0,r.hS)(n,"node");if(n===0)return(0,i.Gc)("no node is meant to run it")
;if(s<n&&!isOnDelete(e))return(0,i.Ub)(`updated on ${s} of ${a}`);const c=`available on ${o} of ${a}`;if(o<n)return(0,i.Ub)(c);return(0,ee.HV)(c,n-s)}
const templateGenerationOf=e=>Number((0,o.lW)(e,"deprecated.daemonset.template.generation"));const generationOfPod=e=>Number((0,
o.Wy)(e,"pod-template-generation"));const isUpdated=e=>!(0,l.mj)(e)&&(e.status?.updatedNumberScheduled??0)>=Math.max(wantedBy(e),1)
;const isCurrentPod=(e,t)=>generationOfPod(e)===templateGenerationOf(t)||isUpdated(t);function daemon_set_rolledBack(e,t,n){if((0,X.LA)(e,t)){
return templateGenerationOf(t)>=templateGenerationOf(e)+2?X.s2:undefined}const s=(0,X.Zi)(e,t,n);if(s||!isUpdated(t))return s
;const isFromBefore=t=>generationOfPod(t)<templateGenerationOf(e);return(0,X.Bk)((0,ee.EB)(t,n),"controller-revision-hash",isFromBefore)}function oldPods(e,t){
if(isOnDelete(e))return[];const n=(0,ee.GP)(e,t).filter(t=>(0,o.Oo)(t)?.uid===(0,o.kz)(e));const hashOf=e=>(0,o.Wy)(e,"controller-revision-hash")
;const s=n.filter(t=>generationOfPod(t)===templateGenerationOf(e));const r=s.length>0?s:n.filter(t=>isCurrentPod(t,e)&&!(0,o.fy)(t))
;const i=new Set(r.map(hashOf));return n.filter(e=>!i.has(hashOf(e)))}const ye={kind:k.E2,replaces:(e,t)=>!isOnDelete(t)&&!isCurrentPod(e,t),wanted:wantedBy}
;const ke=(0,b.WI)(k.E2,{...(0,ee.CG)({isCurrentPod:isCurrentPod,refusal:(e,t)=>(e.status?.currentNumberScheduled??0)<wantedBy(e)?(0,ee.MW)(e,t):undefined,
keepsOldPods:isOnDelete}),...ee.UJ,judge:judgeDaemonSet,compare:daemon_set_rolledBack,change:(e,t)=>changeByRevisions(e,{keepsOldPods:isOnDelete(e)},t),
oldPods:oldPods,templates:X.j,rollout:e=>({updated:e.status?.updatedNumberScheduled??0,total:wantedBy(e)})});var ve=n(2173)
;const isExternalName=({spec:e})=>e?.type==="ExternalName";const pairsOf=(e={})=>Object.entries(e).map(e=>e.join("="))
;const selectorOf=e=>isExternalName(e)?[]:pairsOf(e.spec?.selector);function podSelectorOf(e){const t=e?.spec?.selector;return t&&selectorOf(e).length>0?[{
namespace:(0,o.N6)(e),labels:t}]:[]}function podSelectorsOf(e,t){return e.flatMap(({namespace:e,name:n})=>podSelectorOf(t.peek(k.YV,e,{name:n})?.[0]))}
const we=[k.uH,k.cw,k.E2,oe];const podLabelsOf=e=>[...new Set([...pairsOf(e.spec?.template?.metadata?.labels),...(0,o.VF)(e,oe)?labelsGivenBy(e):[]])]
;const $e=(0,a.gY)(podLabelsOf);const slicesNamed=e=>({labels:{"kubernetes.io/service-name":e}});const slicesOf=e=>slicesNamed((0,o.Vb)(e))
;function prefetchEndpoints({namespace:e,name:t},n){n.prefetch(k.$t,e,t?slicesNamed(t):a.dv)}function prefetchBackends(e,t){for(const n of e){
t.prefetch(k.YV,n.namespace,{name:n.name});prefetchEndpoints(n,t)}}function countEndpoints(e){
const t=e.flatMap(({endpoints:e})=>e??[]).filter(({conditions:e})=>!e?.terminating);const distinct=e=>new Set(e.map(e=>e.targetRef?.uid??e)).size
;const n=distinct(t.filter(({conditions:e})=>e?.ready!==false&&e?.serving!==false));return{ready:n,unready:distinct(t)-n}}function endpointsOf(e,t,n){
const s=n.list(k.$t,(0,o.N6)(e),slicesOf(e));const r=countEndpoints(s);const i=t.map(({targetPort:e})=>e).find(e=>typeof e==="string");if(!i)return r
;const a=t.map(({name:e=""})=>e);const c=countEndpoints(s.filter(e=>e.ports?.some(({name:e=""})=>a.includes(e))))
;const d=c.ready+c.unready===0&&r.ready+r.unready>0;return d?{...c,lack:`no endpoint, as its pods have no port named ${i} (targetPort)`}:c}
function podsBehind(e,t){const n=t.peek(k.Sm,(0,o.N6)(e),{labels:e.spec?.selector});return n?.filter(e=>!(0,o.fy)(e)&&!(0,S.hY)(e))}function isBehind(e,t){
const n=new Set(podLabelsOf(e));return selectorOf(t).every(e=>n.has(e))}function workloadsBehind(e,t){const n=selectorOf(e);return we.flatMap(s=>{
const r=t.peek(s,(0,o.N6)(e));const[i=[]]=n.map(e=>$e(r,e)).sort((e,t)=>e.length-t.length);return i.filter(t=>isBehind(t,e))})}const isScaledToZero=e=>(0,
o.VF)(e,k.E2)?runsNowhere(e):(0,ee.N4)(e)===0;function idlenessOf(e,t){if(selectorOf(e).length===0)return undefined;const n=workloadsBehind(e,t)
;if(!n.every(isScaledToZero)||podsBehind(e,t)?.length)return undefined;return n.length>0?"scaled-to-zero":"podless"}function idleNodePortsOf(e,t){
return e.flatMap(({namespace:e,name:n})=>t.peek(k.YV,e,{name:n
})??[]).filter(e=>idlenessOf(e,t)==="scaled-to-zero").flatMap(({spec:e})=>e?.ports?.flatMap(({nodePort:e})=>e??[])??[])}function judgeEndpoints(e,t,n,s){
const o=endpointsOf(e,t,n);if(o.lack)return s?.(o.lack)??(0,i.Ub)(o.lack);if(o.ready>0)return(0,i.Gc)((0,r.hS)(o.ready,"ready endpoint"))
;if(o.unready>0)return(0,i.Ub)(`no ready endpoint (${o.unready} not ready)`);const a=idlenessOf(e,n);if(a==="scaled-to-zero")return(0,
i.Gc)("no endpoints, as its workload is scaled to zero");return(a&&s?.(undefined))??(0,i.Ub)("no ready endpoint")}function namesakeOf(e,{view:t,isAwaited:n}){
const[s,r]=[(0,o.N6)(e),(0,o.Vb)(e)];return we.filter(e=>n((0,o.zI)(e,s,r))).flatMap(e=>t.peek(e,s,{name:r})??[]).find(e=>!isScaledToZero(e))}
const missesPodsOf=(e,t,n)=>!isBehind(e,t)&&podsBehind(t,n)?.length===0;const Se=(0,a.gY)(e=>[...new Set(["name","port","targetPort"].map(t=>String(e[t])))])
;function judgeBackend({namespace:e,name:t,port:n},s){const o=s.get(k.YV,e,t);if(!o)return(0,i.Ub)("does not exist");if(isExternalName(o))return(0,
i.Gc)("is external");const r=Se(o.spec?.ports,n);if(r.length===0)return(0,i.Ub)(`has no port ${n}`);const a=judgeEndpoints(o,r,s);return{...a,
reason:`has ${a.reason}`}}function peekBackend(e,t){const{namespace:n,name:s}=e;const o=t.peek(k.YV,n,{name:s});const[r]=o??[];if(!r)return o&&(0,
i.Ub)("does not exist");const a=t.peek(k.$t,n,slicesOf(r));if(!a)return undefined;const{ready:c,unready:d}=countEndpoints(a)
;const u=c+d>0||workloadsBehind(r,t).length>0||we.every(e=>t.peek(e,n));return u?judgeBackend(e,t):undefined}function backendProblemOf(e,t,n=false){
const s=new Map(e.map(e=>[`${(0,o.XF)(e)} ${e.port}`,e]));prefetchBackends(e,t);const[i]=[...s.values()].flatMap(e=>{const s=(n?peekBackend:judgeBackend)(e,t)
;return s?.state==="pending"?(0,r.TN)(`backend Service ${e.name} ${s.reason}`):[]});return i}function diagnoseNoPods(e,t){const n=(0,o.N6)(e)
;const s=`its selector ${selectorOf(e).join(",")} matches no pod in namespace ${n}`;const r=workloadsBehind(e,t);const i=r.find(e=>!isScaledToZero(e))??r[0]
;if(!i){const t=(0,d.Lr)(n,"get","pods","--show-labels");return[(0,d.gk)(e,s,{advice:"Compare it with the pods' labels",command:t})]}
const a=isScaledToZero(i)?"is scaled to zero":"has none yet";return[...(0,d.sc)(i,t.diagnose(i)),(0,d.gk)(e,`${s}: ${(0,o.I)(i).kind} ${(0,o.Vb)(i)} ${a}`,(0,
d.ZX)(i))]}function diagnoseEndpoints(e,t){const n=selectorOf(e).length>0&&t.peek(k.$t,(0,o.N6)(e),slicesOf(e))
;const s=n&&countEndpoints(n).ready===0&&podsBehind(e,t);if(!s)return[];return s.length>0?(0,ve.l)(s,t):diagnoseNoPods(e,t)}function diagnoseAbsent(e,t){
const n=(0,r.TN)(`${e.kind} ${e.name} does not exist in namespace ${e.namespace}`);const[s]=(0,be.Bl)(e,t);return[(0,
d.Vv)(e,s?`${n}; ${s.text}`:n,s??"Deploy it, or correct the reference to it.")]}function diagnoseBackend(e,t){const n=t.peek(k.YV,e.namespace,{name:e.name})
;if(!n)return[];return n[0]?(0,d.sc)(n[0],diagnoseEndpoints(n[0],t)):diagnoseAbsent(e,t)}const Oe=/\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/
;function calleeOf(e,t,n={},s=false){const{name:r,namespace:i="",port:a=443}=n.service??{};const c=r?{...(0,o.zI)(k.YV,i,r),port:a}:undefined
;const d=n.caBundle??"";const l=Object.keys((0,u.$5)(t,"metadata","annotations")).some(e=>Oe.test(e))
;const f=(c!==undefined||l||d!=="")&&!n.insecureSkipTLSVerify;const p=f?Buffer.from(d,"base64").toString():"";const h=f&&!p.includes("BEGIN CERTIFICATE")
;return{label:e,service:c,lacksCaBundle:h,caBundle:p,isOptional:s}}function hasExpiredCa({caBundle:e},t){
const n=e.split(/(?=-----BEGIN )/).filter(e=>e.startsWith("-----BEGIN CERTIFICATE"));try{
return n.length>0&&n.every(e=>t.hasPassed(Date.parse(new(process.getBuiltinModule("node:crypto").X509Certificate)(e).validTo)))}catch{return false}}
function serviceProblem({namespace:e,name:t,port:n},s){const o=s.get(k.YV,e,t);if(!o)return"does not exist";if(isExternalName(o))return undefined
;const r=o.spec?.ports?.filter(e=>e.port===n);if(!r?.length)return`has no port ${n}`;const i=endpointsOf(o,r,s)
;return i.ready>0?undefined:`has ${i.lack??"no ready endpoint"}`}function trustProblem(e,t){
if(e.lacksCaBundle)return`${e.label} has no CA bundle yet: caBundle is still to be injected`
;return hasExpiredCa(e,t)?`${e.label} has a CA bundle that has expired`:undefined}function calleeProblem(e,t){const{label:n,service:s}=e
;const o=s&&serviceProblem(s,t);if(o)return`${n} calls Service ${s.namespace}/${s.name}, which ${o}`;return trustProblem(e,t)}
function unreachable(e,{view:t,shallow:n,isAwaited:s}){if(n)return undefined
;const[o]=e.filter(({isOptional:e,service:t})=>!e||t&&s(t)).flatMap(e=>calleeProblem(e,t)??[]);return o?(0,i.Ub)(o):undefined}function diagnoseCallees(e,t,n){
const s=t.toSorted((e,t)=>Number(e.isOptional)-Number(t.isOptional));const o=s.flatMap(({service:e})=>e?diagnoseBackend(e,n):[])
;const[r]=s.flatMap(e=>trustProblem(e,n)??[]);if(!r)return o
;const i="Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job.";return[...o,(0,d.gk)(e,r,i)]}
function defineCaller(e,t,n){return(0,b.WI)(e,{...b.gX,judge:(e,s)=>n(e,()=>unreachable(t(e),s)),diagnose:(e,n)=>diagnoseCallees(e,t(e),n),
backends:(e,n)=>podSelectorsOf(t(e).flatMap(({service:e})=>e??[]),n)})}
const je=[...["MutatingWebhookConfiguration","ValidatingWebhookConfiguration"].map(e=>defineCaller((0,
k.Ph)(e,"admissionregistration.k8s.io"),e=>(e.webhooks??[]).map(({name:t="",clientConfig:n,failurePolicy:s})=>calleeOf(`webhook ${t}`,e,n,s==="Ignore")),({webhooks:e},t)=>t()??(0,
i.Gc)(`${(0,r.hS)(e?.length??0,"webhook")} in place`))),defineCaller((0,k.Ph)("CustomResourceDefinition","apiextensions.k8s.io"),e=>{
const{strategy:t,webhook:n}=e.spec?.conversion??{};return t==="Webhook"?[calleeOf("the conversion webhook",e,n?.clientConfig)]:[]},(e,t)=>{const n=(0,
l.rI)(e,"NamesAccepted");if(n?.status==="False")return(0,i.gz)((0,l.pu)(n));return t()??(0,l.Xl)(e,"Established")}),defineCaller((0,
k.Ph)("APIService","apiregistration.k8s.io"),e=>e.spec?.service?[calleeOf("the API",e,e.spec)]:[],(e,t)=>{const n=(0,l.Xl)(e,"Available")
;return n.state==="ready"?t()??n:n})];var Re=n(2747);var Ce=n(4815);const appliesLocally=e=>!(0,u.at)(e,"spec","kubeConfig");const isSuspended=e=>(0,
u.at)(e,"spec","suspend")===true;function currentCondition(e,t){const n=(0,l.rI)(e,t);const s=n?.observedGeneration??(0,
u.tk)(e,"status","observedGeneration")??0;return s>=((0,o.gS)(e)??0)?n:undefined}const holds=(e,t)=>currentCondition(e,t)?.status==="True"
;function isRequested(e){const t=(0,o.lW)(e,"reconcile.fluxcd.io/requestedAt");return t!==""&&t!==(0,u.$6)(e,"status","lastHandledReconcileAt")&&!isSuspended(e)
}const Ae="the reconciliation that was requested has not finished";function asLastReconciled(e){const t=(0,l.rI)(e,"Ready")?.observedGeneration??(0,o.gS)(e)
;return{...e,metadata:{...(0,u.$5)(e,"metadata"),generation:t}}}function withSuspension(e,{member:t,revision:n}){const{object:s,lag:r,pins:i}=e
;if(!isSuspended(s)){const t=currentCondition(s,"Ready")?.status!=="Unknown";return!r&&t&&isRequested(s)?{...e,lag:Ae}:e}if(!t||n)return e
;const a=asLastReconciled(s);const c=((0,o.gS)(s)??0)>((0,o.gS)(a)??0)+1;const d=r??(c?"its spec has changed since":undefined);const u=d?{
warnings:[`it is suspended, so it was judged as Flux left it: ${d}`]}:{};return{object:a,pins:i,notes:u}}
function status_judgeStatus({object:e,lag:t,failsAfterMs:n},{revision:s,explain:o}){const a=isSuspended(e)?"; it is suspended":"";const c=s&&` at ${s}`
;const waiting=e=>(0,i.Ub)(e+a);const d=currentCondition(e,"Ready");const u=d?.status==="False"?o(d):"";if(t)return offRevision({...waiting((0,r.HM)(t,u)),
failsAfterMs:n});const f=currentCondition(e,"Stalled");if(f?.status==="True"){return(0,i.gz)((0,r.HM)(`stalled${c}`,o(f),d?.reason===f.reason?"":u))}
if(d&&d.status!=="True")return waiting((0,r.HM)(`not ready${c}`,o(d)));const p=(0,l.ec)(e);if(!d||p){const t=(0,l.rI)(e,"Ready")!==undefined
;return waiting(t&&p?p.reason:"Flux has not reconciled its current spec yet")}if(holds(e,"Reconciling"))return waiting(`reconciling${c}`)
;const h=appliesLocally(e)?"":"; it deploys to another cluster, so its members were not checked";return(0,i.Gc)(`Ready${c}${a}${h}`)}const fluxVerdict=(e,t)=>({
...status_judgeStatus(e,t),...!e.lag&&e.notes});const Me="source.toolkit.fluxcd.io";const Pe="org.opencontainers.image";const Ie=/^v?\d+\.\d+\.\d+([-+_]\S*)?$/
;const sourceOf=(e,t,n,s)=>({kind:e,key:`${e} ${t}/${n}`,object:s});function sourceAt(e,t,{view:n}){const[s,o]=[(0,u.$6)(e,"kind"),(0,u.$6)(e,"name")]
;const r=(0,u.$6)(e,"namespace")||t;const i=s&&o?n.peek({group:Me,kind:s},r,{name:o}):undefined;return sourceOf(s,r,o,i?.[0])}const artifactRevision=e=>(0,
u.$6)(e,"status","artifact","revision");const fetchTimeOf=e=>(0,u.$6)(e,"status","artifact","lastUpdateTime");function originIn(e,t){
const n=artifactRevision(e)===t;return n?(0,u.$6)(e,"status","artifact","metadata",`${Pe}.revision`):""}
const referenceIn=e=>/^(.+)(@sha\d+:|\/)[0-9a-f]+$/i.exec(e)?.[1]??"";function source_referenceOf(e){const field=t=>(0,u.$6)(e,"spec","ref",t)
;if(field("commit"))return"";return field("name")||(field("semver")?"":field("tag")||field("branch")||"master")}function isPinned(e,t){const field=t=>(0,
u.$6)(e,"spec","ref",t);const[n,s]=[field("semver")?"":field("tag"),hashIn(t).slice(0,7)];return field("digest")!==""||Ie.test(n)||s!==""&&n.includes(s)}
function source_failureOf({kind:e,object:t}){const n=(0,l.rI)(t,"Ready");if(n?.status!=="False")return"";return(0,
r.HM)(`its ${e} is failing`,shortRevision(withoutValues(n.message)))}const withOrigin=(e,t)=>t?[e,`${referenceIn(e)} ${t}`]:[e];function checkoutsFrom(e,t,n){
const{kind:s,key:o,object:r}=e;const{revision:i,origin:a="",recorded:c=[]}=t;const d=isSuspended(r)?`its ${s} is suspended`:source_failureOf(e);const l={
track:o,url:"",reference:"",revision:i,past:[],trouble:d};if(s==="GitRepository"){const e=(0,u.$6)(r,"spec","url")
;const t=r?source_referenceOf(r):referenceIn(i);const s={...l,track:e&&t?trackOf(e,t,n.push):o,url:e,reference:i&&t,past:t?pastOf(i,c,n):[],isAfter(e){
const t=r&&(i!==artifactRevision(r)||isBefore(e,fetchTimeOf(r)));return t===undefined?undefined:!t}};return[s]}if(!a)return[l];const f=isPinned(r,a);const p={
...l,track:`${o} origin`,url:n.member?"":(0,u.$6)(r,"status","artifact","metadata",`${Pe}.source`),reference:f?"":referenceIn(a),revision:a,
past:f?[]:pastOf(withOrigin(i,a)[1]??"",c,n),isAfter:e=>isBefore(e,fetchTimeOf(r))?false:undefined};return[l,p]}const isStatic=e=>(0,
o.I)(e).kind==="ExternalArtifact"||(0,u.$6)(e,"spec","type")==="oci";function outdatedSource(e,t=false){const{kind:n,object:s}=e
;if(!s||isStatic(s)||isSuspended(s))return undefined;if((0,l.ec)(s))return source_failureOf(e)||`its ${n} has not fetched its current spec yet`
;if(t)return undefined;if((0,l.rI)(s,"Ready")?.status==="Unknown"||isRequested(s))return`its ${n} is reconciling`;return source_failureOf(e)||undefined}
function behindSource(e,t,n){const s=artifactRevision(e.object);const o=!n&&t&&s&&s!==t;return o?`its source has ${shortRevision(s)}`:outdatedSource(e,n)}
const Te=(0,_.WR)({all:["Ready"],none:["Reconciling"],fatal:["Stalled"]});function judgeFluxObject(e,{member:t}){const n=t&&isSuspended(e)&&(0,l.UQ)(e,"Ready")
;return n?(0,i.Gc)("Ready is True; it is suspended"):Te(e)}function judgeSource(e,t){return isRequested(e)&&!isStatic(e)?offRevision((0,
i.Ub)(Ae)):judgeFluxObject(e,t)}const takenBy=e=>({revision:artifactRevision(e),origin:originIn(e,artifactRevision(e))});function judgeRepository(e,t){
const n=judgeSource(e,t);const s=takenBy(e);if(!t.revision&&(t.member||!s.revision))return n;const a=sourceOf((0,o.I)(e).kind,(0,o.N6)(e),(0,o.Vb)(e),e)
;const c=checkoutsFrom(a,s,t).map(e=>({...e,trouble:""}));const{lag:d,notes:u}=follow(c,t,{position:shortRevision(s.revision)});if(d)return offRevision((0,
i.Ub)((0,r.HM)(d,n.state==="ready"?"":n.reason)));return u.isTied===false?n:{...n,...u}}
const xe="`Ready` is true, and it is not reconciling. `Stalled` fails. If you name it, it must not be suspended."
;const Ne="fluxcd/source-controller/internal/controller";const Fe=[...(0,b.Cv)("Flux",[Me],{"GitRepository OCIRepository":{
meaning:"As other Flux sources. If you name it, it must also have the pushed commit, or that of `--revision`.",source:`${Ne}/gitrepository_controller.go`,
hasRevisions:true,judge:judgeRepository,revisions:e=>withOrigin(takenBy(e).revision,takenBy(e).origin)},HelmRepository:{
meaning:"As other Flux sources. One of type `oci` gets no status, and only has to exist.",source:`${Ne}/helmrepository_controller.go`,judge:(e,t)=>(0,
u.at)(e,"spec","type")==="oci"?i.f7:judgeSource(e,t)},"*":{meaning:`${xe} A reconciliation that was requested has finished.`,
source:"fluxcd/source-controller/internal/reconcile/reconcile.go",judge:judgeSource}}),...(0,b.Cv)("Flux",["image.toolkit.fluxcd.io"],{"*":{meaning:xe,
source:"fluxcd/image-reflector-controller/internal/controller",judge:judgeFluxObject}})];const Be={group:"kustomize.toolkit.fluxcd.io",kind:"Kustomization"}
;const Ue=Object.entries({reconcile:"disabled",ssa:"ignore"});const Le=12e4;const We=15e3;const appliedRevision=e=>(0,u.$6)(e,"status","lastAppliedRevision")
;const attemptedRevision=e=>(0,u.$6)(e,"status","lastAttemptedRevision")||appliedRevision(e);const kustomization_sourceOf=(e,t)=>sourceAt((0,
u.at)(e,"spec","sourceRef"),(0,o.N6)(e),t);function originOf(e,t){const n=attemptedRevision(e);const s=n===appliedRevision(e)&&(0,u.at)(e,"status");return(0,
u.$6)(s,"lastAppliedOriginRevision")||originIn(t,n)}function revisionsOf(e){const t=(0,u.gT)(e,"status","history").toSorted((e,t)=>Date.parse((0,
u.$6)(e,"firstReconciled"))-Date.parse((0,u.$6)(t,"firstReconciled"))).flatMap(e=>withOrigin((0,u.$6)(e,"metadata","revision"),(0,
u.$6)(e,"metadata","originRevision")));return[...t,...withOrigin(attemptedRevision(e),originOf(e))]}function kustomization_checkoutsOf(e,t){
const n=kustomization_sourceOf(e,t);const[s,o]=[attemptedRevision(e),originOf(e,n.object)];return checkoutsFrom(n,{revision:s,origin:o,recorded:revisionsOf(e)
},t)}function hasApplied(e){const t=attemptedRevision(e);const n=currentCondition(e,"Ready");if(!n)return false;if(t===appliedRevision(e)&&!(0,
l.ec)(e))return true;const s=currentCondition(e,"Healthy");return n.reason==="HealthCheckFailed"||s?.status==="Unknown"&&s.message.includes(t)}
function applierOf(e,t){const label=t=>(0,o.Wy)(e,`${Be.group}/${t}`);const n=label("name");const s=n?t.view.peek(Be,label("namespace"),{name:n})?.[0]:undefined
;if(!s||isSuspended(s))return{checkouts:[]};const r=`its Kustomization ${(0,o.Vb)(s)}`;const i=kustomization_checkoutsOf(s,{...t,seen:undefined}).map(e=>({...e,
owner:r}));const a=artifactRevision(kustomization_sourceOf(s,t).object);const c=hasApplied(s)&&[attemptedRevision(s),""].includes(a);return{checkouts:i,
lag:c?undefined:`${r} is yet to apply its latest revision`}}function kustomization_standingOf(e,t){const{revision:n,push:s,member:o}=t
;const[r,i]=[attemptedRevision(e),kustomization_checkoutsOf(e,t)];const a=shortRevision(r);const c=follow(i,t,{position:a})
;const d=s&&!o&&!c.notes.isTied?applierOf(e,t):undefined;const{lag:u,pins:l,notes:f}=d?follow([...i,...d.checkouts],t,{position:a}):c
;const p=!n&&!isSuspended(e)&&r;const h=p?behindSource(kustomization_sourceOf(e,t),r,c.confirmed.length>0):undefined
;const m=u??(f.isTied?d?.lag:undefined)??(h&&`at ${a}, but ${h}`);return withSuspension({object:e,lag:m,pins:l,notes:f},t)}function judgeKustomization(e,t){
const n=shortRevision(attemptedRevision(e));const s=kustomization_standingOf(e,t);const o=fluxVerdict(s,{revision:n,explain:({reason:e,message:t})=>(0,
r.HM)(e,shortRevision(withoutValues(t)))});return o.state==="ready"&&!hasApplied(s.object)?(0,i.Ub)(`applying ${n}`):o}function inventoryMember(e){
const[t="",...n]=e.split("_");const[s="",o=""]=n.splice(-2);return appliedMember({group:s,kind:o},t,n.join("_").replaceAll("__",":"))}
function kustomization_leftOutBy(e){for(const[t,n]of Ue){const s=`${Be.group}/${t}`;const r=[(0,o.lW)(e,s),(0,o.Wy)(e,s)].find(e=>e.toLowerCase()===n)
;if(r)return`left out, as Flux does for ${s}: ${r}`}return undefined}function hasJustAppliedAll(e,{seen:t}){const n=(0,
u.gT)(e,"status","conditions").find(e=>(0,u.$6)(e,"type")==="Ready");const s=momentOf((0,u.$6)(n,"lastTransitionTime"));const o=(0,
u.at)(e,"spec","wait")===true&&holds(e,"Healthy");const r=t?.get(attemptedRevision(e))??Infinity;const i=o?Le:We;return s!==undefined&&holds(e,"Ready")&&r<s+i}
function applyStartOf(e,t){const[n,s]=[attemptedRevision(e),kustomization_sourceOf(e,t).object];if(artifactRevision(s)===n)return momentOf(fetchTimeOf(s))
;const o=(0,u.gT)(e,"status","history");const r=o.find(e=>(0,u.$6)(e,"metadata","revision")!==n);return momentOf((0,u.$6)(r,"lastReconciled"))}
function membersOfKustomization(e,t){const{object:n,lag:s,pins:o}=kustomization_standingOf(e,t);if(s||!hasApplied(n)||!appliesLocally(n))return[]
;const r=applyStartOf(n,t);const i=hasJustAppliedAll(n,t)?"skipped by Flux, which has just applied all else":undefined;return(0,
u.gT)(n,"status","inventory","entries").flatMap(e=>inventoryMember((0,u.$6)(e,"id"))).map(e=>{const t=[k.cJ.kind,k.Sm.kind].includes(e.kind.kind)?undefined:i
;return{...e,pins:o,appliedAt:r,leftOutBy:kustomization_leftOutBy,mayBeAbsent:t}})}const Ve=(0,b.WI)(Be,{...M,
source:"fluxcd/kustomize-controller/internal/controller/kustomization_controller.go",judge:judgeKustomization,members:membersOfKustomization,
revisions:revisionsOf});const Ee=53;const ze=3e4;const Ge=/^[1-9]\d{0,5}$/
;const De=new Set(["AccessDenied","ArtifactFailed","DependencyNotReady","MissingRollbackTarget","Progressing","RetriesExceeded","SourceNotReady"])
;const versionOf=e=>(0,u.tk)(e,"version")??0;function latestSnapshot(e){return(0,u.gT)(e,"status","history").toSorted((e,t)=>versionOf(t)-versionOf(e))[0]}
const chartVersion=e=>(0,u.$6)(e,"status","lastAttemptedRevision")||(0,u.$6)(latestSnapshot(e),"chartVersion");function shownRevision(e){
const[t,n]=[chartVersion(e),versionOf(latestSnapshot(e))];return[t&&`chart ${t}`,n&&`revision ${n}`].filter(Boolean).join(", ")}function chartSourceOf(e,t){
const[n,s]=(0,u.$6)(e,"status","helmChart").split("/");const r=(0,u.at)(e,"spec","chartRef")??{kind:"HelmChart",namespace:n,name:s};return sourceAt(r,(0,
o.N6)(e),t)}const chartDigest=e=>(0,u.$6)(e,"status","lastAttemptedRevisionDigest")||(0,u.$6)(latestSnapshot(e),"ociDigest")
;function helm_release_isAtRevision(e,t){if(Ge.test(t))return versionOf(latestSnapshot(e))>=Number(t);const n=chartVersion(e);const[s="",o=""]=n.split("+")
;const[r=""]=o.split(".");const i=r.length>=12&&(isRevision(t,r)||isRevision(r,t));return i||[n,s,chartDigest(e)].some(e=>isRevision(e,t))}
function behindChart(e,t){const n=artifactRevision(t.object);const[s,o]=[chartDigest(e),chartVersion(e)]
;const r=n.includes(":")?s!==""&&hashIn(n)!==hashIn(s):o!==""&&Ie.test(n)&&!isSameVersion(n,o)
;return outdatedSource(t)??(r?`its source has chart ${shortRevision(n)}`:undefined)}function upstreamOf({kind:e,object:t},n){
if(e!=="HelmChart"||!t)return undefined;const s=(0,u.at)(t,"spec","sourceRef");const r=(0,u.$6)(s,"kind")==="HelmRepository"&&Ie.test((0,
u.$6)(t,"spec","version"));return r?undefined:sourceAt(s,(0,o.N6)(t),n)}function unbuiltWarnings(e,t){
const n=Date.parse(fetchTimeOf(e))>=Date.parse(fetchTimeOf(t));if(n||(0,u.$6)(e,"spec","reconcileStrategy")==="Revision")return[]
;return[`its chart is built only for a new version in Chart.yaml, so ${artifactRevision(e)} may lack this commit's changes. `+"Give that version as --revision, or set reconcileStrategy: Revision"]
}function helm_release_standingOf(e,t){const{revision:n,push:s}=t;const o=shownRevision(e);const r=n!==undefined&&helm_release_isAtRevision(e,n)
;const i=chartSourceOf(e,t);const a=upstreamOf(i,t);const c=(0,u.$6)(i.object,"status","observedSourceArtifactRevision")
;const d=a&&a.kind!=="HelmRepository"?checkoutsFrom(a,{revision:c},t):[];const l=(n?isCommit(n):s)?applierOf(e,t):{checkouts:[]}
;const f=follow([...d,...l.checkouts],t,{position:o,isAtRevision:r});const confirms=e=>e.some(e=>f.confirmed.includes(e))
;const p=r||isSuspended(e)&&!n?undefined:behindChart(e,i)??(a&&behindSource(a,c,confirms(d)));const h=f.lag??(!n||confirms(l.checkouts)?l.lag:undefined)
;const m=h??(p&&`at ${o||"no revision"}, but ${p}`);const g=p&&!h&&confirms(d)&&i.object&&holds(i.object,"Stalled")
;const b=n&&!r&&confirms(d)?unbuiltWarnings(i.object,a?.object):[];const y=[...f.notes.warnings??[],...b];const k={...f.notes,...y.length>0&&{warnings:y}}
;return withSuspension({object:e,lag:m,failsAfterMs:g?ze:undefined,pins:[],notes:k},t)}function helmMessageOf({reason:e,message:t}){
return De.has(e)?withoutValues(t):(0,Re.l)(t)??""}function explain(e,t){const{reason:n}=t;const s=(0,l.rI)(e,"Released")
;const o=!De.has(n)&&s?.status==="False"&&s.reason!==n;return o?(0,r.HM)(`${n} after ${s.reason}`,helmMessageOf(s)):(0,r.HM)(n,helmMessageOf(t))}
function judgeHelmRelease(e,t){const n=fluxVerdict(helm_release_standingOf(e,t),{revision:shownRevision(e),explain:t=>explain(e,t)});const{revision:s=""}=t
;const o=versionOf(latestSnapshot(e));const r=Ge.test(s)&&o>Number(s);return r?offRevision((0,i.gz)(`revision ${s} was superseded by revision ${o}`)):n}
function releaseNameOf(e){const t=(0,u.$6)(latestSnapshot(e),"name")||(0,u.$6)(e,"spec","releaseName")||[(0,u.$6)(e,"spec","targetNamespace"),(0,
o.Vb)(e)].filter(Boolean).join("-");if(t.length<=Ee)return t;const{createHash:n}=process.getBuiltinModule("node:crypto")
;return`${t.slice(0,40)}-${n("sha256").update(t).digest("hex").slice(0,12)}`}function releaseOf(e){const t=(0,u.$6)(e,"status","storageNamespace")||(0,
u.$6)(e,"spec","storageNamespace")||(0,o.N6)(e);return{type:"release",name:releaseNameOf(e),namespace:t}}function membersOfHelmRelease(e,t){
const{object:n,lag:s}=helm_release_standingOf(e,t);const o=holds(n,"Ready")||holds(n,"Stalled")&&(0,u.$6)(latestSnapshot(n),"status")==="failed"
;return o&&appliesLocally(n)&&!s?[releaseOf(n)]:[]}const He=(0,b.WI)({group:"helm.toolkit.fluxcd.io",kind:"HelmRelease"},{...M,
source:"fluxcd/helm-controller/internal/controller/helmrelease_controller.go",judge:judgeHelmRelease,members:membersOfHelmRelease,
diagnose:(e,t)=>appliesLocally(e)?(0,Ce.M5)(releaseOf(e),t)??[]:[],stuck:(e,t)=>appliesLocally(e)?(0,Ce.Xv)(releaseOf(e),t):undefined,messageOf:helmMessageOf})
;var _e=n(2813);var Ke=n(473);const qe={group:"networking.gke.io",kind:"ManagedCertificate"};const Xe="networking.gke.io/managed-certificates"
;const Je=new Map([["FailedNotVisible","point the domain's DNS records at the load balancer's address, and name the certificate in the Ingress; Google keeps trying"],["FailedCaaChecking","Google could not read the domain's CAA record; check its name servers"],["FailedCaaForbidden","let the domain's CAA records allow pki.goog and letsencrypt.org"],["FailedRateLimited","the certificate authority's rate limit was reached; wait, or ask Google Cloud support"]])
;const Ze=["ProvisioningFailedPermanently","RenewalFailed"]
;const remedyFor=e=>e==="RenewalFailed"?"fix the cause, then add a new certificate to the Ingress, and keep this one until that is Active":"fix the cause, then delete the certificate and create it again"
;const canonical=e=>e.toLowerCase().replace(/\.$/,"");function reportedStatuses(e){const t=(0,u.gT)(e,"status","domainStatus")
;return new Map(t.map(e=>[canonical((0,u.$6)(e,"domain")),(0,u.$6)(e,"status")]))}function managedDomains(e,t){const n=reportedStatuses(e);const s=(0,
u.i1)(e,"spec","domains");const o=Ze.includes((0,u.$6)(e,"status","certificateStatus"));const r=(0,l.p1)(e,"expireTime",t)
;return(s.length>0?s:[...n.keys()]).map(e=>{const t=n.get(canonical(e));if(!t)return{domain:e,status:"Provisioning",state:"pending",
detail:"the status does not list this domain yet"};return{domain:e,status:t,state:t==="Active"&&!r?"ready":o?"failed":"pending",detail:Je.get(t)??r}})}
function judgeManagedCertificate(e,{view:t}){const n=(0,r.TN)((0,u.$6)(e,"status","certificateStatus"));if(!n)return(0,_.gP)(e,"certificateStatus")
;const s=managedDomains(e,t);const o=s.filter(e=>e.status!=="Active");const a=o.find(e=>e.status.startsWith("Failed"))??o[0]
;const c=o.length>1?` (${o.length} of ${s.length} domains are not Active)`:"";const d=a?(0,r.TN)(`${a.domain} is ${a.status}${c}`):"";if(Ze.includes(n)){
if(hasOtherDomains(e,s))return(0,i.Ub)(`${n}, but for other domains than the spec now has`);return(0,i.gz)(`${(0,r.HM)(n,d)}; ${remedyFor(n)}`)}
if(n==="Active"&&!a){const n=(0,l.p1)(e,"expireTime",t);return n?(0,i.Ub)(`Active, but ${n}`):(0,i.Gc)("Active")}return(0,i.Ub)((0,
r.HM)(n==="Active"?`Active, but ${d}`:(0,r.HM)(n,d),a?.detail??""))}function hasOtherDomains(e,t){const n=reportedStatuses(e);if(n.size===0||((0,
o.gS)(e)??1)<=1)return false;return n.size!==t.length||t.some(({domain:e})=>!n.has(canonical(e)))}function managedCertificatesOf(e){const t=new Set((0,
o.lW)(e,Xe).split(",").map(e=>e.trim()));return[...t].filter(Boolean).map(t=>({type:"object",kind:qe,namespace:(0,o.N6)(e),name:t}))}
function diagnoseDomains(e,t,n){const s=managedDomains(e,n);const about=(n,o,r)=>{const i=s.filter(e=>e.status===n).map(({domain:e})=>e)
;if(i.length===0)return[];return[(0,d.gk)(e,`${(0,_e.XL)(i)}: ${o}`,r??(0,_e.UV)(i,t))]};const hinted=(e,t)=>about(e,t,asSentence(Je.get(e)??""))
;return[...about("FailedNotVisible","Google cannot see the load balancer there (FailedNotVisible)"),...hinted("FailedCaaChecking","the CAA check failed (FailedCaaChecking)"),...hinted("FailedCaaForbidden","the CAA check failed (FailedCaaForbidden)"),...hinted("FailedRateLimited","rate-limited by the authority"),...about("Provisioning","not validated yet, which takes up to 60 minutes once DNS is right")]
}const asSentence=e=>`${e.charAt(0).toUpperCase()}${e.slice(1)}.`;function diagnoseManagedCertificate(e,t){const[n,s]=[(0,o.N6)(e),(0,o.Vb)(e)]
;const r=t.peek(k.kf,n)?.filter(e=>managedCertificatesOf(e).some(e=>e.name===s));const i=r?.find(_e.Uk)??r?.[0];const a=[...diagnoseDomains(e,i,t),...(0,
c.IZ)(e,t)];const l=(0,u.$6)(e,"status","certificateStatus");if(Ze.includes(l)){const t=asSentence(remedyFor(l));a.unshift((0,
d.gk)(e,`Google has given up on this certificate (${l})`,t))}if(r?.length===0){const t=`Add the annotation "${Xe}: ${s}" to the Ingress.`;a.unshift((0,
d.gk)(e,`no Ingress in namespace ${n} refers to it`,t))}else if(i&&!(0,_e.Uk)(i)){a.unshift((0,d.gk)(i,`Ingress ${(0,
o.Vb)(i)}, which uses it, has no address yet`,(0,d.ZX)(i)))}return a}const Ye=(0,b.WI)(qe,{...b.gX,project:"GKE",
source:"GoogleCloudPlatform/gke-managed-certs/pkg/controller/certificates",
meaning:"The certificate and every domain in the spec are `Active`, and it has not expired. `ProvisioningFailedPermanently` and `RenewalFailed` fail.",
judge:judgeManagedCertificate,diagnose:diagnoseManagedCertificate,supplies:()=>[b.cW],sites:Ke.TP,certificate:(e,t)=>({domains:managedDomains(e,t),expires:(0,
u.$6)(e,"status","expireTime")||undefined}),timeoutMs:b.VI});var Qe=n(533);var et=n(5727);const tt={HTTPS:"https",HTTP:"http",TLS:"tcp",TCP:"tcp"}
;function listenersOf(e,t=e){return(0,u.gT)(e,"spec","listeners").flatMap(n=>{const s=tt[(0,u.$6)(n,"protocol")];const[o,r=0]=[(0,et.rQ)((0,
u.$6)(n,"hostname")),(0,u.tk)(n,"port")];return typeof s==="string"?{spec:n,holder:e,gateway:t,hostname:o,scheme:s,port:r}:[]})}
const takes=(e,t)=>!e||e===t||e.startsWith("*.")&&t.endsWith(e.slice(1));const gatewayAddressesOf=e=>(0,Ke.sO)((0,
u.gT)(e,"status","addresses").filter(e=>["","IPAddress","Hostname"].includes((0,u.$6)(e,"type"))).map(e=>({hostname:(0,u.$6)(e,"value")})))
;function certificatesOf({spec:e,holder:t},{view:n}){return(0,u.gT)(e,"tls","certificateRefs").map(e=>{const s=(0,u.$6)(e,"namespace")||(0,o.N6)(t);return(0,
ue.n4)((0,o.zI)(k.bB,s,(0,u.$6)(e,"name")),n)})}function siteOn(e,t,n,s){const rank=({scheme:e,hostname:n})=>(e==="https"?1e3:0)+(n===t?999:n.length)
;const o=e.filter(({scheme:e,hostname:n})=>e!=="tcp"&&takes(n,t));const[r]=o.toSorted((e,t)=>rank(t)-rank(e));if(!r)return[];const{scheme:i,port:a,gateway:c}=r
;const d=new Set(o.filter(e=>e.scheme===i&&e.port===a).map(e=>e.gateway));const l=s.probe&&d.size===1?certificatesOf(r,s):[undefined];const isFor=e=>(0,
u.i1)(e,"spec","dnsNames").some(e=>(0,et.hU)((0,et.rQ)(e),t));return[{...(0,Ke.MV)(n,c),host:t,addresses:[...new Set([...d].flatMap(gatewayAddressesOf))],
scheme:i,ports:[a],paths:[],certificates:l.every(e=>e!==undefined)?l.filter(isFor):undefined}]}function gatewaySitesOf(e,t){const{probe:n,member:s}=t
;const o=listenersOf(e);if(n?.hosts.length){return n.hosts.flatMap(n=>siteOn(o,n,e,t)).map(e=>({...e,paths:["/"]}))}const hostsOf=e=>{
const{hostname:n,scheme:s}=e;if(s==="tcp")return[];if(n&&!n.startsWith("*"))return[n];const o=certificatesOf(e,t).flatMap(e=>(0,Ke.g$)((0,
u.i1)(e,"spec","dnsNames")));return[...o.filter(e=>takes(n,e)),n].filter(Boolean)};const r=(0,u.gT)(e,"status","listeners").filter(e=>(0,
u.tk)(e,"attachedRoutes")===0);const isIdle=({spec:e})=>r.some(t=>(0,u.$6)(t,"name")===(0,u.$6)(e,"name"))
;const i=new Set(o.filter(e=>!isIdle(e)).flatMap(hostsOf));const a=[...new Set(o.flatMap(hostsOf))].flatMap(n=>siteOn(o,n,e,t)).map(e=>({...e,paths:s?[]:["/"],
servesAnyHost:true,isIdle:!i.has(e.host)}));if(a.length>0||o.length===0)return a;const c=n?.wantsHttp?o.find(({scheme:e})=>e==="http"):undefined
;const d=c?[c.port]:[...new Set(o.map(({port:e})=>e))];const l=c?{scheme:"http",paths:["/"]}:{scheme:"tcp",paths:[]};return[{...l,host:"",
addresses:gatewayAddressesOf(e),ports:d,servesAnyHost:true}]}const nt={all:[],ifPresent:["Accepted","ResolvedRefs","Programmed"],none:["Conflicted"]}
;function judgePart(e,{label:t,conditions:n},s){const o=(0,_.U2)(e,n,s);return{...o,reason:`${(0,r.TN)(t)}: ${o.reason}`}}function addressesIn(e,t){return(0,
u.gT)(e,t,"addresses").map(e=>{const[t,n]=[(0,u.$6)(e,"type")||"IPAddress",(0,u.$6)(e,"value")];return{ip:t==="IPAddress"?n:"",hostname:t==="Hostname"?n:""}})}
const gatewayAddress=e=>(0,_e.Vv)(addressesIn(e,"status"));function judgeGatewayAddress(e,t){const n=addressesIn(e,"spec").map(({ip:e})=>e);return(0,
_e.Ke)(e,addressesIn(e,"status"),n,t)}function judgeGateway(e,t){const n=(0,_.U2)(e,e,{all:["Accepted","Programmed"],ifPresent:["ResolvedRefs"]});const s=(0,
u.gT)(e,"status","listeners").map(t=>{const n={label:`listener ${(0,u.$6)(t,"name")}`,conditions:(0,u.gT)(t,"conditions")};return judgePart(e,n,nt)})
;const o=(0,i.hm)([n,...s])??n;if(o.state!=="ready"||!(0,Qe.GI)(gatewayAddress(e)))return o;const r=judgeGatewayAddress(e,t);return r.state==="ready"?{...r,
reason:n.reason}:r}function diagnoseGateway(e,t){const n=(0,_e.kQ)(e,t);return n.length>0?n:(0,c.IZ)(e,t)}const ancestorsOf=e=>(0,
u.gT)(e,"status","ancestors").map(e=>({label:`ancestor ${(0,u.$6)(e,"ancestorRef","name")}`,conditions:(0,u.gT)(e,"conditions")}));const st=[...(0,
b.Cv)("Gateway API",[Ke.Yq],{Gateway:{source:"kubernetes-sigs/gateway-api/apis/v1/gateway_types.go",
meaning:"`Accepted` and `Programmed` are true, no listener reports a problem, and no sync has failed since the last good one.",...b.gX,judge:judgeGateway,
judgeAddress:(e,t)=>({verdict:judgeGatewayAddress(e,t)}),diagnose:diagnoseGateway,supplies:()=>[b.cW],address:gatewayAddress,sites:gatewaySitesOf},
GatewayClass:{source:"kubernetes-sigs/gateway-api/apis/v1/gatewayclass_types.go",meaning:"`Accepted` is true.",...b.gX,judge:(0,_.WR)({all:["Accepted"]})}}),{
...y.NF,...b.gX,conditionParts:ancestorsOf,groups:[Ke.Yq]}];const ot=20*6e4;function reportedHealth(e){const t=(0,
o.lW)(e,"kubernetes.io/ingress.class")||(e.spec?.ingressClassName??"gce");if(!t.startsWith("gce"))return[];return Object.entries((0,u.$5)((0,u.qF)((0,
o.lW)(e,"ingress.kubernetes.io/backends"))))}function unhealthyBackendOf(e,t){let n;const isIdle=e=>(n??=new Set(t())).has(Number(/-be-(\d+)-/.exec(e)?.[1]))
;const s=reportedHealth(e).filter(([e,t])=>t==="UNHEALTHY"&&!e.includes("-kube-system-default-http-backend-")).find(([e])=>!isIdle(e))?.[0]
;if(s===undefined)return undefined
;const o="Google's health check needs a 200 from its path, which is / unless a BackendConfig or the readiness probe names "+"another. GKE reports it only every 10 minutes; --probe asks the site itself. See its backends"
;return(0,d.gk)(e,(0,r.TN)(`GKE reports backend ${s} as UNHEALTHY`),(0,d.ZX)(e,o))}const rt="alb.ingress.kubernetes.io";const it="nginx.ingress.kubernetes.io"
;const at=["ingress.gcp.kubernetes.io/pre-shared-cert",`${rt}/certificate-arn`,"appgw.ingress.kubernetes.io/appgw-ssl-certificate"]
;const ct=[`${rt}/inbound-cidrs`,`${rt}/security-group-prefix-lists`,`${it}/allowlist-source-range`,`${it}/whitelist-source-range`]
;const dt=[`${it}/backend-protocol`,`${rt}/backend-protocol-version`];const hasCloudCertificate=e=>at.some(t=>(0,Ke.od)((0,
o.lW)(e,t)).some(e=>!e.startsWith("mcrt-")));function albListenerOf(e){const t=[...(0,o.lW)(e,`${rt}/listen-ports`).matchAll(/"(HTTPS?)"\s*:\s*(\d{1,5})/g)]
;const[,n,s]=t.find(e=>e[1]==="HTTPS")??t[0]??[];return n?{scheme:n==="HTTPS"?"https":"http",ports:[Number(s)]}:undefined}const pathsOf=e=>(0,
Ke.Go)(e.flatMap(({http:e})=>e?.paths??[]).map(({path:e="/",backend:t})=>({path:e,backend:t})));function ingressSitesOf(e,{view:t,probe:n}){
const{rules:s=[],tls:r=[],defaultBackend:i}=e.spec??{};const c=(0,o.N6)(e);const d=managedCertificatesOf(e);const l=d.flatMap(({kind:e,name:n})=>t.peek(e,c,{
name:n})??[]);const domainsOf=e=>(0,u.i1)(e,"spec","domains").map(et.rQ);const f=(0,a.wQ)(l,domainsOf);const p=(0,a.wQ)(r,({hosts:e})=>e?.length?e:[""])
;const issuedTo=e=>[...new Set(e.map(({secretName:e=""})=>n?(0,ue.n4)((0,o.zI)(k.bB,c,e),t):undefined))];const h=new Map([...p].map(([e,t])=>[e,issuedTo(t)]))
;const m=new Map([...(0,a.wQ)(s,({host:e=""})=>[e])].map(([e,t])=>[e,pathsOf(t)]));const pathsFor=e=>m.get(e)??m.get((0,et.Gz)(e))??m.get("")
;const g=i!==undefined||m.has("");const isServed=e=>g||pathsFor(e)!==undefined;const b=dt.some(t=>/^grpc/i.test((0,o.lW)(e,t)));const y=hasCloudCertificate(e)
;const v=y||d.length>0||(0,o.lW)(e,"traefik.ingress.kubernetes.io/router.tls")==="true";const w=albListenerOf(e);const $={...(0,Ke.MV)(e),addresses:(0,
Ke.sO)(e.status?.loadBalancer?.ingress),isRestricted:ct.some(t=>(0,Ke.Sp)((0,Ke.od)((0,o.lW)(e,t)))),servesAnyHost:g};function siteOf(e){
const t=e?[...new Set(["",e,(0,et.Gz)(e)])]:[...h.keys()];const s=t.flatMap(e=>h.get(e)??[]);const o=v||s.length>0?"https":"http"
;const r=!n?.wantsHttp&&(b||!(isServed(e)||n?.hosts.includes(e)));const i=[...f.get(e)??[],...n?s:[]];return{...$,host:e,...w??{scheme:o,ports:[et.J2[o]]},
...r?{paths:[]}:pathsFor(e)??{paths:["/"]},certificates:!y&&i.every(e=>e!==undefined)?i:undefined}}const S=[...r.flatMap(({hosts:e=[]})=>(0,Ke.g$)(e)),...(0,
Ke.tR)(e)];const O=[...m.keys(),...l.flatMap(domainsOf),...S.filter(isServed)].filter(Boolean);const j=n?.hosts.length?n.hosts:O
;return j.length>0?[...new Set(j)].map(siteOf):[(0,Ke.to)(siteOf(""),{probe:n})]}var ut=n(3434);const lt=(0,k.Ph)("IngressClass","networking.k8s.io")
;function backendsOf(e){const t=e.spec?.rules?.flatMap(({http:e})=>e?.paths??[])??[]
;return[e.spec?.defaultBackend,...t.map(({backend:e})=>e)].map(e=>e?.service??{}).map(({name:t="",port:n})=>({...(0,o.zI)(k.YV,(0,o.N6)(e),t),
port:String(n?.name??n?.number)})).filter(({name:e,port:t})=>e&&t!=="use-annotation")}const judgeIngressAddress=(e,t)=>(0,
_e.Ke)(e,e.status?.loadBalancer?.ingress,[],t);const diagnoseHealth=(e,t)=>unhealthyBackendOf(e,()=>idleNodePortsOf(backendsOf(e),t));function secretNamesOf(e){
const t=new Set((0,ue.f)(e).flatMap(({name:e,mayBeAbsent:t})=>t?[]:e));const n=new Set(e.spec?.tls?.map(({secretName:e=""})=>e))
;return[...n].filter(e=>e&&!t.has(e))}const secretNamed=e=>({name:e,fields:`metadata.name=${e}`,metadataOnly:true});function missingSecretsOf(e,t){const n=(0,
o.N6)(e);return secretNamesOf(e).filter(e=>t.peek(k.bB,n,secretNamed(e))?.length===0).filter(e=>!(0,ue.n4)((0,
o.zI)(k.bB,n,e),t)).map(e=>`its TLS Secret ${e} does not exist, so its hosts may be served with another certificate, or none`)}function judgeIngress(e,t){
const{view:n,shallow:s}=t;if(!s){prefetchBackends(backendsOf(e),n);for(const t of secretNamesOf(e))n.prefetch(k.bB,(0,o.N6)(e),secretNamed(t))}
const r=judgeIngressAddress(e,t);if(r.state!=="ready"||s)return r;const a=backendProblemOf(backendsOf(e),n);if(a)return(0,i.Ub)(`${r.reason}, but ${a}`)
;const c=(0,i.k9)(r,...missingSecretsOf(e,n));const u=diagnoseHealth(e,n);if(!u)return c;return{...c,...(0,d.x3)(r,u),probeOverrules:true,timeoutMs:ot}}
function diagnoseAddress(e,t){const n=e.spec?.ingressClassName;if(!n||t.peek(lt,"",{name:n,metadataOnly:true})?.length!==0){
const n="A cloud takes a few minutes. Beyond that, check that the cluster has an ingress controller for its class. "+`If that publishes no address, ${(0,
_e.L1)(e)}`;return(0,_e.Uy)(e,n,t)}const s={advice:"Install its controller, or use a class that exists",command:(0,d.Lr)("","get","ingressclass")};return[...(0,
c.IZ)(e,t),(0,d.gk)(e,`IngressClass ${n} does not exist`,s)]}const ft=(0,b.WI)(k.kf,{...b.gX,judge:judgeIngress,prefetch:ut.R,judgeAddress:(e,t)=>({
verdict:judgeIngressAddress(e,t)}),diagnose(e,t){const n=backendsOf(e).flatMap(e=>diagnoseBackend(e,t));if(!(0,_e.Uk)(e))return[...diagnoseAddress(e,t),...n]
;const s=(0,_e.kQ)(e,t);const o=n.length===0&&diagnoseHealth(e,t);return[...n,...o?[o]:[],...s.length>0?s:(0,c.IZ)(e,t)]},
members:e=>[...managedCertificatesOf(e),...(0,ue.f)(e)],backends:(e,t)=>podSelectorsOf(backendsOf(e),t),supplies:()=>[b.cW],address:_e.Aw,sites:ingressSitesOf})
;const pt={all:["Accepted","ResolvedRefs"],ifPresent:["Programmed","Reconciled"],none:["PartiallyInvalid"]};const ht={...pt,all:["Accepted"],
ifPresent:["ResolvedRefs"]};const mt=["ListenerSet","XListenerSet"];function resolved(e,t,n){const s=(0,u.at)(t,"group")===undefined?n.group:(0,u.$6)(t,"group")
;const r={group:s==="core"?"":s,kind:(0,u.$6)(t,"kind")||n.kind};return(0,o.zI)(r,(0,u.$6)(t,"namespace")||(0,o.N6)(e),(0,u.$6)(t,"name"))}
const titleOf=({kind:e,namespace:t,name:n})=>(0,r.TN)(`${e} ${t}/${n}`);function parentName(e,t){const n=(0,u.$6)(t,"sectionName")
;return titleOf(resolved(e,t,Ke.fz))+(n&&`, listener ${n}`)}function parentRefsOf(e){const t=(0,u.gT)(e,"spec","parentRefs");return t.length>0?t:(0,
u.gT)(e,"status","parents").map(e=>(0,u.at)(e,"parentRef"))}function answersOf(e){return parentRefsOf(e).flatMap(t=>{const n=parentName(e,t);const s=(0,
u.tk)(t,"port");const o=(0,u.gT)(e,"status","parents").filter(t=>parentName(e,(0,u.at)(t,"parentRef"))===n).filter(e=>!s||((0,
u.tk)(e,"parentRef","port")??s)===s).map(e=>({label:n,conditions:(0,u.gT)(e,"conditions")}));const r=o.filter(({conditions:e})=>(0,l.rI)(e,"Accepted"))
;return r.length>0?r:o[0]??{label:n,conditions:[]}})}const weightedRefsOf=e=>(0,u.gT)(e,"spec","rules").flatMap(e=>(0,u.gT)(e,"backendRefs")).filter(e=>(0,
u.tk)(e,"weight")!==0);function route_backendsOf(e){return weightedRefsOf(e).map(t=>({...resolved(e,t,k.YV),port:String((0,u.tk)(t,"port"))})).filter(e=>(0,
o._V)(e)===(0,o._V)(k.YV))}function unseenBackendProblemOf(e,t){const n=answersOf(e).map(({conditions:e})=>(0,
l.rI)(e,"BackendsAvailable")).find(e=>e?.status==="False");if(!n||(0,u.gO)(e.spec).some(e=>(0,u.at)(e,"requestMirror")))return undefined
;const s=route_backendsOf(e).filter(e=>peekBackend(e,t));return s.length>0&&s.length===weightedRefsOf(e).length?undefined:(0,l.pu)(n)}
function judgeRoute(e,{view:t,shallow:n}){const s=parentRefsOf(e).length;if(s===0)return(0,i.Ub)("it names no parent in spec.parentRefs, so nothing serves it")
;const o=answersOf(e).map(t=>t.conditions.length>0?judgePart(e,t,t.label.startsWith("Server ")?ht:pt):(0,i.Ub)(`${(0,
r.TN)(t.label)} has not answered; check that it exists and has a controller`)).find(({state:e})=>e!=="ready");if(o)return o
;const a=s>1?`accepted by all ${s} parents`:"accepted by its parent"
;const c=n?undefined:backendProblemOf(route_backendsOf(e),t,true)??unseenBackendProblemOf(e,t);return c?(0,i.Ub)(`${a}, but ${c}`):(0,i.Gc)(a)}
function gatewayRefsOf(e,t){return parentRefsOf(e).flatMap(n=>{const s=resolved(e,n,Ke.fz);if(!mt.includes(s.kind))return(0,o._V)(s)===(0,o._V)(Ke.fz)?s:[]
;const r=t(s);return r?resolved(r,(0,u.at)(r,"spec","parentRef"),Ke.fz):s})}function judgeRouteAddress(e,t){const find=e=>t.view.get(e,e.namespace,e.name)
;const n=gatewayRefsOf(e,find).map(e=>{const n=find(e);const s=n?(0,l.B$)(n)??judgeGatewayAddress(n,t):(0,i.Ub)("does not exist")
;const about=t=>`${titleOf(e)}: ${t}`;const o={...s,reason:about(s.reason),warnings:s.warnings?.map(about)};return{verdict:o,address:n&&gatewayAddress(n)}})
;const s=(0,i.hm)(n.map(e=>e.verdict))??(0,i.Ub)("it has no address, as no parent is a Gateway");return{verdict:s,address:n[0]?.address,getsNone:n.length===0}}
function attachedListenersOf(e,t){const n=parentRefsOf(e).map(n=>{const s=resolved(e,n,Ke.fz);const r=mt.includes(s.kind);if(!r&&(0,o._V)(s)!==(0,
o._V)(Ke.fz))return[];const i=t(s);const a=i&&r?t(resolved(i,(0,u.at)(i,"spec","parentRef"),Ke.fz)):i;if(!i||!a)return undefined;const[c,d]=[(0,
u.$6)(n,"sectionName"),(0,u.tk)(n,"port")];const admits=t=>s.namespace===(0,o.N6)(e)||/^(?:All|Selector)$/.test((0,u.$6)(t,"allowedRoutes","namespaces","from"))
;return listenersOf(i,a).filter(({spec:e,port:t})=>(!c||c===(0,u.$6)(e,"name"))&&t===(d??t)&&admits(e))});return n.every(e=>e!==undefined)?n.flat():undefined}
function route_pathsOf(e){const isPlain=e=>(0,u.$6)(e,"path","type")!=="RegularExpression"&&["","GET"].includes((0,u.$6)(e,"method"))&&(0,
u.gT)(e,"headers").length+(0,u.gT)(e,"queryParams").length===0;const t=(0,u.gT)(e,"spec","rules");const n=(0,Ke.Go)(t.flatMap(e=>{const[t,n]=[(0,
u.gT)(e,"matches"),(0,u.gT)(e,"backendRefs")];return(t.length>0?t.filter(isPlain):[{}]).map(e=>({path:(0,u.$6)(e,"path","value"),backend:n}))}));return{...n,
onlyRedirects:t.every(e=>(0,u.gT)(e,"backendRefs").length===0)}}function routeSitesOf(e,t){const{find:n,probe:s}=t;const o=(0,u.$6)(e,"kind")
;if(o!=="HTTPRoute"&&o!=="GRPCRoute")return[];const r=(0,u.i1)(e,"spec","hostnames").map(et.rQ);const i=o==="HTTPRoute"?route_pathsOf(e):{
paths:s?.wantsHttp?["/"]:[]};const a=s?.hosts.length?s.hosts:undefined;const c=attachedListenersOf(e,n);if(!c){return(a??r).map(e=>({host:e,addresses:[],
scheme:"https",ports:[et.J2.https],...i}))}const d=(r.length>0?r:[""]).flatMap(e=>c.flatMap(({hostname:t})=>takes(t,e)?e:takes(e,t)?t:[]))
;const l=d.some(Boolean)?d.filter(Boolean):d;return[...new Set(a??l)].flatMap(n=>siteOn(c,n,e,t)).map(e=>(0,Ke.to)({...e,...i,servesAnyHost:d.includes("")},t))}
function diagnoseRoute(e,t){const peek=e=>t.peek(e,e.namespace,{name:e.name});const n=gatewayRefsOf(e,e=>peek(e)?.[0]).flatMap(e=>{const n=peek(e)
;if(!n?.[0])return n?diagnoseAbsent(e,t):[];return(0,d.sc)(n[0],(0,_e.kQ)(n[0],t))});const s=route_backendsOf(e).flatMap(e=>diagnoseBackend(e,t))
;return[...s,...n,...(0,c.IZ)(e,t)]}const gt=(0,b.Cv)("Gateway API",[Ke.Yq],{"GRPCRoute HTTPRoute TCPRoute TLSRoute UDPRoute":{
source:"kubernetes-sigs/gateway-api/apis/v1/shared_types.go",
meaning:"Each parent reports `Accepted` and `ResolvedRefs` as true and has dropped no rule, and each backend Service with weight has a ready endpoint.",...b.gX,
judge:judgeRoute,judgeAddress:judgeRouteAddress,diagnose:diagnoseRoute,conditionParts:answersOf,sites:routeSitesOf,
backends:(e,t)=>podSelectorsOf(route_backendsOf(e),t),supplies:()=>[b.cW]}})
;const bt=["load-balancer-source-ranges","aws-load-balancer-security-group-prefix-lists","azure-allowed-ip-ranges","azure-allowed-service-tags"]
;const setting=(e,t)=>(0,Ke.od)((0,o.lW)(e,`service.beta.kubernetes.io/${t}`))
;const protocolOf=({appProtocol:e,name:t=""})=>(e??t).toLowerCase().replace(/-.*/,"");function schemesOn(e){
const t=new Set(setting(e,"aws-load-balancer-ssl-ports"));const n=setting(e,"aws-load-balancer-ssl-cert").length>0;return e=>{const s=protocolOf(e)
;if(e.port===443||["https","websecure"].includes(s))return"https";if(e.port!==80&&!["http","http2","web"].includes(s))return"tcp"
;const o=t.size===0||t.has(String(e.port))||t.has(e.name??"");return o&&n?"https":"http"}}function serviceSitesOf(e,{probe:t}){
const{type:n,loadBalancerSourceRanges:s=[],ports:o=[]}=e.spec??{};const r=o.filter(({protocol:e="TCP"})=>e==="TCP");if(n!=="LoadBalancer"||r.length===0)return[]
;const i=Boolean(t?.hosts.length);const a=t&&i?t.hosts:(0,Ke.tR)(e);const c={...(0,Ke.MV)(e),addresses:(0,Ke.sO)(e.status?.loadBalancer?.ingress),
isRestricted:[s,...bt.map(t=>setting(e,t))].some(Ke.Sp),servesAnyHost:!i};const d=a.length>0?["https","http"]:t?.wantsHttp?["http","https"]:[]
;const u=schemesOn(e);const isUsual=({port:e})=>Number(e===443||e===80)
;const[l=(t?.wantsHttp?r[0]:undefined)]=d.flatMap(e=>r.filter(t=>u(t)===e).sort((e,t)=>isUsual(t)-isUsual(e)));const f=l?{scheme:u(l)==="https"?"https":"http",
ports:[l.port??0],paths:/^grpc|^kubernetes\.io\/h2c$/.test(protocolOf(l))&&!t?.wantsHttp?[]:["/"]}:{scheme:"tcp",ports:r.map(({port:e=0})=>e),paths:[]}
;return(a.length>0?a:[""]).map(e=>({...c,...f,host:e}))}const isLoadBalancer=({spec:e})=>e?.type==="LoadBalancer";function judgeLoadBalancer(e,t){
if(!isLoadBalancer(e))return(0,i.Ub)("has no IP or hostname, as its type is not LoadBalancer");if(!(0,_e.Uk)(e))return(0,
i.Ub)("the load balancer has no address yet");return(0,_e.Ke)(e,e.status?.loadBalancer?.ingress,[e.spec?.loadBalancerIP??""],t)}const mismatch=e=>(0,
i.Ub)(`its selector matches no pod, although ${(0,o.I)(e).kind} ${(0,o.Vb)(e)} is meant to run some`);function judgeUnusedMember(e,t,n){const s=namesakeOf(e,n)
;if(t)return(0,i.k9)((0,i.Gc)(`exists, with ${t}`),s&&`it has ${t}`);if(s)return mismatch(s);return(0,i.k9)((0,
i.Gc)("exists, with no pods behind it"),`its selector ${selectorOf(e).join(",")} matches no pod`)}function judgeHeadless(e,t){
const n=t.member?namesakeOf(e,t):undefined;return n&&missesPodsOf(n,e,t.view)?mismatch(n):undefined}function judgeService(e,t){
const{view:n,shallow:s,member:o}=t;const r=isLoadBalancer(e);const a=!s&&selectorOf(e).length>0;const c=r?judgeLoadBalancer(e,t):i.f7
;if(c.state!=="ready"||!a)return c;if(e.spec?.clusterIP==="None")return judgeHeadless(e,t)??c
;const d=judgeEndpoints(e,e.spec?.ports??[],n,n=>o&&!r?judgeUnusedMember(e,n,t):undefined);return r?{...c,...d,reason:`${c.reason}, ${d.reason}`}:d}
function diagnoseLoadBalancer(e,t){if(!isLoadBalancer(e))return[];if((0,_e.Uk)(e))return(0,_e.kQ)(e,t)
;const n=e.spec?.externalIPs?.length?`spec.externalIPs is not a load balancer's address. If that is all it is to have, ${(0,
_e.L1)(e)}`:"A cloud takes a few minutes. Beyond that, check that the cluster has a load balancer controller";return(0,_e.Uy)(e,n,t)}const yt=(0,b.WI)(k.YV,{
...b.gX,judge:judgeService,prefetch:prefetchEndpoints,judgeAddress:(e,t)=>({verdict:judgeLoadBalancer(e,t),getsNone:!isLoadBalancer(e)}),
diagnose:(e,t)=>[...diagnoseLoadBalancer(e,t),...diagnoseEndpoints(e,t)],backends:podSelectorOf,supplies:()=>[b.cW],sites:serviceSitesOf,
address:e=>isLoadBalancer(e)?(0,_e.Aw)(e):undefined});const kt=(0,_.WR)({all:["Ready","Synced"],ifPresent:["LastAsyncOperation","AsyncOperation"]})
;const judgeClusterSummary=e=>(0,_.hB)((0,l.rI)(e,"Available")?"Available":"Ready")(e);const vt=[...operator("ACK",["*.services.k8s.aws"],{"*":{
source:"aws-controllers-k8s/runtime/apis/core/v1alpha1/conditions.go",meaning:"`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.",
judge:(0,_.WR)({all:["ACK.ResourceSynced"],ifPresent:["Ready"],none:["ACK.Recoverable"],fatal:["ACK.Terminal"]})}
}),...operator("Cluster API",["cluster.x-k8s.io"],{Cluster:{source:"kubernetes-sigs/cluster-api/core/reconcilers/cluster/cluster_controller_status.go",
meaning:"The phase is `Provisioned`, `Available` or `Ready` is true, and the conventions agree. `Failed` fails.",judge:(0,_.bn)(judgeClusterSummary,(0,_.bq)({
ready:["Provisioned"],failed:["Failed"]}))},"Machine MachineDeployment MachinePool":{source:"kubernetes-sigs/cluster-api/core/reconcilers",
meaning:"The phase is `Running` and the conventions agree.",judge:(0,_.bn)(y.fq,(0,_.bq)({ready:["Running"]}))},MachineHealthCheck:{
source:"kubernetes-sigs/cluster-api/core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go",meaning:"Every machine that it expects is healthy.",
judge:e=>(0,l.mj)(e)??(0,_.fI)(e,"currentHealthy",(0,u.tk)(e,"status","expectedMachines")??0)}}),...operator("Config Connector",["*.cnrm.cloud.google.com"],{
"*":{source:"GoogleCloudPlatform/k8s-config-connector/pkg/apis/k8s/v1alpha1/condition_types.go",
meaning:"`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",judge:e=>((0,u.at)(e,"status","healthy")===undefined?(0,_.WR)({
all:["Ready"]}):y.fq)(e)}}),...operator("Crossplane",["pkg.crossplane.io"],{"Configuration Function Provider":{
source:"crossplane/crossplane/apis/pkg/v1/conditions.go",meaning:"`Installed` and `Healthy` are true.",judge:(0,_.WR)({all:["Installed","Healthy"]})}
}),...operator("Crossplane",["*.crossplane.io","*.upbound.io"],{"ClusterProviderConfig ProviderConfig ProviderConfigUsage StoreConfig":{
source:"crossplane/crossplane-runtime/pkg/reconciler/providerconfig/reconciler.go",meaning:"It exists and reports no error.",skipsEditHold:true,judge:_.am},
"*":{source:"crossplane/crossplane-runtime/pkg/reconciler/managed/reconciler.go",
meaning:"A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.",judge:e=>((0,
u.at)(e,"spec","forProvider")?kt:y.fq)(e)}}),...operator("HCP Terraform",["app.terraform.io"],{Module:{
source:"hashicorp/hcp-terraform-operator/internal/controller/module_controller.go",
meaning:"Its run is `applied` or `planned_and_finished`. `errored`, `canceled` and `discarded` fail.",...b.gX,judge:(0,_.bq)({field:"run.status",
ready:["applied","planned_and_finished"],failed:["errored","canceled","discarded"]})},Workspace:{
source:"hashicorp/hcp-terraform-operator/internal/controller/workspace_controller.go",
meaning:"Its controller has reconciled the present generation. Its runs do not count.",...b.gX,judge:_.O6}
}),...operator("Karpenter",["karpenter.azure.com","karpenter.k8s.aws","karpenter.sh"],{"AKSNodeClass EC2NodeClass NodeClaim NodePool":{
source:"kubernetes-sigs/karpenter/pkg/apis/v1",meaning:"`Ready` is true, and a claim is not being disrupted.",judge:(0,_.WR)({all:["Ready"],
none:["DisruptionReason","InstanceTerminating"]})}})];const wt=(0,_.bn)(y.fq,(0,_.bq)({field:"lifecycleState",ready:["STABLE"]}));const $t=(0,_.WR)({
all:["Ready"],none:["NotReady","ReconciliationPaused"]});function judgeConnectorTasks(e){const t=(0,u.at)(e,"status","connectorStatus");const n=[(0,
u.at)(t,"connector"),...(0,u.gT)(t,"tasks")].some(e=>(0,u.at)(e,"state")==="FAILED");return n?(0,i.Ub)("the connector or one of its tasks is FAILED"):(0,
i.Gc)("no task has failed")}function judgeElasticsearchNodes(e){const t=(0,u.gT)(e,"spec","nodeSets").map(e=>(0,u.tk)(e,"count")??0)
;const n=t.reduce((e,t)=>e+t,0);const s=(0,_.$k)(e,{field:"health",ready:n===1?["green","yellow"]:["green"]});return s.state==="ready"&&n>0?(0,
_.fI)(e,"availableNodes",n):s}function judgeElasticPods(e){const t=(0,u.tk)(e,"status","count");return t===undefined?(0,i.Gc)("it counts no pods"):(0,
_.fI)(e,"availableNodes",t)}function judgeReplication(e){const t=(0,l.rI)(e,"Synchronizing");if(!t)return(0,_.gP)(e,"Synchronizing condition")
;if(t.reason==="Error")return(0,i.Ub)((0,l.pu)(t));const n=(0,u.$5)(e,"status");if((0,u.$6)(n,"latestMoverStatus","result")==="Failed")return(0,
i.Ub)("its latest mover has failed");const s=(0,u.$6)(e,"spec","trigger","manual");if(s&&s!==n.lastManualSync)return(0,
i.Ub)("the sync of spec.trigger.manual has not finished");if(n.lastSyncTime)return(0,i.Gc)("it has synced");const o=["rsync","rsyncTLS","syncthing"].some(e=>(0,
u.$6)(n,e,"address"));return o?(0,i.Gc)("it has an address for its peer"):(0,i.Ub)("its first sync has not finished")}
const St=[...operator("Altinity ClickHouse",["clickhouse.altinity.com"],{ClickHouseInstallation:{
source:"Altinity/clickhouse-operator/pkg/apis/clickhouse.altinity.com/v1/type_status.go",
meaning:"The status is `Completed`, and its StatefulSets are ready. Its `errors` are a history, and do not block.",...b.gX,...w,judge:(0,_.bq)({field:"status",
ready:["Completed"]})}}),...operator("Cass Operator",["cassandra.datastax.com"],{CassandraDatacenter:{
source:"k8ssandra/cass-operator/pkg/reconciliation/constructor.go",
meaning:"`cassandraOperatorProgress` is `Ready`, the conventions agree, and its StatefulSets are ready.",...w,judge:(0,_.bn)(y.fq,(0,_.bq)({
field:"cassandraOperatorProgress",ready:["Ready"]}))}}),...operator("CloudNativePG",["postgresql.cnpg.io"],{Cluster:{
source:"cloudnative-pg/cloudnative-pg/api/v1/cluster_types.go",
meaning:"The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.",judge:(0,_.bn)((0,_.bq)({
ready:["Cluster in healthy state"]}),(0,_.WR)({all:[],ifPresent:["Ready"],none:["cnpg.io/hibernation"]}),e=>(0,_.fI)(e,"readyInstances",(0,
u.tk)(e,"spec","instances")??1))},Backup:{source:"cloudnative-pg/cloudnative-pg/api/v1/backup_types.go",meaning:"The phase is `completed`. `failed` fails.",
judge:(0,_.bq)({ready:["completed"],failed:["failed"],runsOnce:true})},Pooler:{source:"cloudnative-pg/cloudnative-pg/internal/controller/pooler_status.go",
meaning:"It has the instances that the spec asks for, it is neither paused nor inactive, and its Deployment is ready.",...w,judge:(0,_.bn)(e=>(0,
_.fI)(e,"instances",(0,u.tk)(e,"spec","instances")??1),_.am)},ScheduledBackup:{
source:"cloudnative-pg/cloudnative-pg/internal/controller/scheduledbackup_controller.go",meaning:"It exists. If you name it, it must not be suspended.",
skipsEditHold:true,judge:_.No}}),...operator("Elastic",["elasticsearch.k8s.elastic.co"],{Elasticsearch:{
source:"elastic/cloud-on-k8s/pkg/apis/elasticsearch/v1/status.go",
meaning:"The phase is `Ready`, every node is available, and the health is `green`. A single node may be `yellow`.",judge:(0,_.bn)((0,_.bq)({ready:["Ready"]
}),judgeElasticsearchNodes)}}),...operator("Elastic",["*.k8s.elastic.co"],{"Agent ApmServer Beat ElasticMapsServer EnterpriseSearch Kibana Logstash":{
source:"elastic/cloud-on-k8s/pkg/controller/common/status.go",
meaning:"The health is `green`, every pod is available, the conventions agree, and its workloads are ready.",...w,judge:(0,_.bn)((0,_.bq)({field:"health",
ready:["green"]}),y.fq,judgeElasticPods)}}),...operator("EMQX",["apps.emqx.io"],{EMQX:{source:"emqx/emqx-operator/controllers/apps/v2beta1/status_machine.go",
meaning:"`Ready` is true, and its StatefulSets are ready. The conditions of earlier steps do not block.",...w,judge:(0,_.WR)({all:["Ready"]})}
}),...operator("Flink",["flink.apache.org"],{"FlinkDeployment FlinkSessionJob":{
source:"apache/flink-kubernetes-operator/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/lifecycle",
meaning:"The conventions agree, and `lifecycleState`, where there is one, is `STABLE`. `DEPLOYED` only means submitted.",judge:e=>(0,
u.at)(e,"status","lifecycleState")?wt(e):(0,y.fq)(e)}}),...operator("OpenSearch",["opensearch.opster.io","opensearch.org"],{
"*ActionGroup *Policy *Role *RoleBinding *Template *Tenant *User":{source:"opensearch-project/opensearch-k8s-operator/opensearch-operator/pkg/reconcilers",
meaning:"The state is `CREATED`. `IGNORED` means that one of its name was there already, so the spec is not in force.",...b.gX,judge:(0,_.bq)({field:"state",
ready:["CREATED"]})}}),...operator("Spark",["sparkoperator.k8s.io"],{ScheduledSparkApplication:{
source:"kubeflow/spark-operator/internal/controller/scheduledsparkapplication/controller.go",meaning:"`scheduleState` is `Scheduled`. Its runs do not count.",
...b.gX,judge:e=>(0,_.$k)(e,{field:"scheduleState",ready:["Scheduled"]})}}),...operator("Strimzi",["kafka.strimzi.io"],{
"Kafka KafkaBridge KafkaConnect KafkaMirrorMaker2 KafkaTopic KafkaUser":{
source:"strimzi/strimzi-kafka-operator/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java",
meaning:"`Ready` is true and reconciliation is not paused. Warnings do not block.",judge:$t},KafkaConnector:{
source:"strimzi/strimzi-kafka-operator/api/src/main/java/io/strimzi/api/kafka/model/connector/KafkaConnectorStatus.java",
meaning:"As a Kafka, and neither the connector nor one of its tasks has failed.",judge:(0,_.bn)($t,judgeConnectorTasks)},KafkaNodePool:{
source:"strimzi/strimzi-kafka-operator/cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaPool.java",
meaning:"Its controller has seen the present generation. Its Kafka tells whether the nodes are ready.",judge:_.O6}}),...operator("VolSync",["volsync.backube"],{
"ReplicationDestination ReplicationSource":{source:"backube/volsync/internal/controller/statemachine/machine.go",
meaning:"It has synced once, or has an address for its peer. A manual trigger has been served, and neither it nor its latest mover reports an error.",...b.gX,
judge:judgeReplication}}),...operator("Volume snapshots",["snapshot.storage.k8s.io"],{"VolumeSnapshot VolumeSnapshotContent":{
source:"kubernetes-csi/external-snapshotter/client/config/crd",meaning:"`readyToUse` is true, and there is no error.",...b.gX,judge:y.fq}
}),...operator("Velero",["velero.io"],{"Backup Restore":{source:"vmware-tanzu/velero/pkg/apis/velero/v1",
meaning:"The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.",judge:(0,_.bq)({ready:["Completed"],
failed:["Failed","PartiallyFailed","FailedValidation"],runsOnce:true})},Schedule:{source:"vmware-tanzu/velero/pkg/apis/velero/v1/schedule_types.go",
meaning:"The phase is `Enabled`.",judge:e=>(0,_.$k)(e,{ready:["Enabled"]})}})];const Ot=[...operator("Argo Workflows",["argoproj.io"],{Workflow:{
source:"argoproj/argo-workflows/pkg/apis/workflow/v1alpha1/workflow_phase.go",meaning:"The phase is `Succeeded`. `Failed` and `Error` fail.",...b.gX,
judge:e=>(0,_.$k)(e,{ready:["Succeeded"],failed:["Failed","Error"],runsOnce:true})},CronWorkflow:{
source:"argoproj/argo-workflows/pkg/apis/workflow/v1alpha1/cron_workflow_types.go",
meaning:"It exists and reports no error. If you name it, it must not be suspended.",skipsEditHold:true,judge:_.No}}),...operator("Flagger",["flagger.app"],{
Canary:{source:"fluxcd/flagger/pkg/apis/flagger/v1beta1/status.go",
meaning:"The phase is `Initialized` or `Succeeded`, and the target Deployment has not changed since. `Failed` fails.",...b.gX,judge:judgeCanary}
}),...operator("GitOps Promoter",["promoter.argoproj.io"],{"ChangeTransferPolicy PromotionStrategy":{source:"argoproj-labs/gitops-promoter/api/v1alpha1",
meaning:"`Ready` is true, and in every environment the proposed commit is the active one.",judge:(0,_.bn)((0,_.WR)({all:["Ready"]}),judgePromotions)}
}),...operator("Jenkins",["jenkins.io"],{Jenkins:{source:"jenkinsci/kubernetes-operator/internal/controller/jenkins_controller.go",
meaning:"`userConfigurationCompletedTime` is set. The operator clears it when it replaces the pod.",...b.gX,judge:(0,_.GC)("userConfigurationCompletedTime")}
}),...operator("Pulumi operator",["pulumi.com"],{Stack:{source:"pulumi/pulumi-kubernetes-operator/operator/internal/controller/pulumi/stack_controller.go",
meaning:"`Ready` is true and it is not reconciling. It fails if it stalls on its own spec; a missing source waits.",judge:(0,_.WR)({all:["Ready"],
none:["Stalled","Reconciling"],finalReasons:/^(?:SpecInvalid|CrossNamespaceRefForbidden)$/})}}),...operator("Tekton",["tekton.dev"],{"PipelineRun TaskRun":{
source:"tektoncd/pipeline/pkg/apis/pipeline/v1",meaning:"`Succeeded` is true. If it is false, the run fails.",judge:e=>{const t=(0,l.rI)(e,"Succeeded")
;return t?.status==="False"?(0,i.gz)((0,l.pu)(t)):(0,_.U2)(e,e,{all:["Succeeded"]})}}})];const jt=(0,_.bq)({ready:["Initialized","Succeeded"],failed:["Failed"]
});function judgeCanary(e,{view:t,shallow:n}){const s=jt(e);const a=(0,u.$6)(e,"spec","targetRef","name")
;const c=s.state!=="pending"||s.failsAfterMs!==undefined;if(c&&!n&&a&&(0,u.$6)(e,"spec","targetRef","kind")===k.uH.kind){const[n]=t.peek(k.uH,(0,o.N6)(e),{
name:a})??[];const s=n?.status?.conditions?.find(({type:e})=>e==="Progressing");if(Date.parse(s?.lastUpdateTime??"")>Date.parse((0,
u.$6)(e,"status","lastTransitionTime"))){return(0,i.Ub)(`Deployment ${(0,r.TN)(a)} has changed since the last analysis, and the next has not begun`)}}return{
...s,reason:(0,r.HM)(s.reason,(0,r.TN)((0,l.rI)(e,"Promoted")?.message??""))}}function judgePromotions(e){const t=e.kind==="PromotionStrategy"?(0,
u.gT)(e,"status","environments"):[e.status];if(t.length===0)return(0,_.gP)(e,"environments");for(const e of t){const[t,n]=["active","proposed"].map(t=>(0,
u.$6)(e,t,"dry","sha"));const s=(0,r.TN)((0,u.$6)(e,"branch"))||"its environment";if(!t||t!==n)return(0,i.Ub)(`the proposed commit is not active in ${s} yet`)}
return(0,i.Gc)("the proposed commit is active")}var Rt=n(7337);const Ct=[...operator("Fluent Operator",["fluentbit.fluent.io"],{"Collector FluentBit":{
source:"fluent/fluent-operator/controllers",meaning:"It exists, and the workload that it owns is ready. It gets no status.",...b.gX,...w,judge(e,t){
const{workloads:n,isComplete:s}=workloadsOf(e,t);return s&&n.length===0?(0,i.Ub)("its controller has not made its workload yet"):i.f7}}
}),...operator("Logging operator",["logging.banzaicloud.io"],{"*Flow *Output":{source:"kube-logging/logging-operator/pkg/resources/model/reconciler.go",
meaning:"Its controller has looked at it and lists no problems. It need not be in use.",...b.gX,judge:e=>(0,u.at)(e,"status","active")===undefined?(0,
_.gP)(e,"active"):(0,_.am)(e)}}),...operator("OpenTelemetry",["opentelemetry.io"],{OpenTelemetryCollector:{
source:"open-telemetry/opentelemetry-operator/internal/status/collector",meaning:"Every replica is ready, and so is its workload. A sidecar only has to exist.",
...w,judge:judgeCollector},"OpAMPBridge TargetAllocator":{source:"open-telemetry/opentelemetry-operator/internal/status",
meaning:"Its controller has written a version, and its Deployment is ready.",...w,judge:(0,_.GC)("version")}
}),...operator("Prometheus Operator",["monitoring.coreos.com"],{"Alertmanager Prometheus PrometheusAgent ThanosRuler":{
source:"prometheus-operator/prometheus-operator/pkg/prometheus/operator.go",meaning:"`Available` and `Reconciled` are true, and every replica is updated.",
...b.gX,judge:(0,_.bn)((0,_.WR)({all:["Available"],ifPresent:["Reconciled"]}),judgeShards)}}),...operator("Pyrra",["pyrra.dev"],{ServiceLevelObjective:{
source:"pyrra-dev/pyrra/kubernetes/controllers/servicelevelobjective.go",meaning:"Its `type` says in which form the rules were written.",...b.gX,judge:(0,
_.GC)("type")}}),...operator("Sloth",["sloth.slok.dev"],{PrometheusServiceLevel:{source:"slok/sloth/internal/storage/k8s/k8s.go",
meaning:"`promOpRulesGenerated` is true.",...b.gX,judge:(0,_.GC)("promOpRulesGenerated")}})];function judgeShards(e){const t=((0,
u.tk)(e,"spec","replicas")??1)*((0,u.tk)(e,"spec","shards")??1);return(0,_.fI)(e,"updatedReplicas",Math.max(t,(0,u.tk)(e,"status","replicas")??0))}
function judgeCollector(e){if((0,u.$6)(e,"spec","mode")==="sidecar")return i.f7;const t=(0,Rt.i)((0,u.$6)(e,"status","scale","statusReplicas"));if(!t)return(0,
_.gP)(e,"count of replicas");const n=(0,u.$6)(e,"spec","mode")==="daemonset"||(0,u.at)(e,"spec","autoscaler")!==undefined;const s=Math.max(t.of,n?0:(0,
u.tk)(e,"spec","replicas")??1);return(0,l.ec)(e)??(t.have>=s?i.Gc:i.Ub)(`${t.have} of ${s} ready`)}const At=[...operator("Camel K",["camel.apache.org"],{
"Integration Pipe":{source:"apache/camel-k/pkg/apis/camel/v1/integration_types.go",
meaning:"`Ready` is true. The ways of running that it does not use stay unavailable, and do not block.",judge:(0,_.WR)({all:["Ready"]})}
}),...operator("OpenShift",["apps.openshift.io"],{DeploymentConfig:{source:"openshift/api/apps/v1/types.go",
meaning:"It is `Available`, its rollout has finished, and the conventions agree.",judge:(0,_.hB)("Available","Progressing")}
}),...operator("Gatekeeper",["constraints.gatekeeper.sh","expansion.gatekeeper.sh","mutations.gatekeeper.sh","templates.gatekeeper.sh"],{"*":{
source:"open-policy-agent/gatekeeper/apis/status/v1beta1",
meaning:"Every Gatekeeper pod that reports on it has taken in the present generation, without errors.",judge:judgeByPod}}),...operator("KEDA",["keda.sh"],{
"ScaledJob ScaledObject":{source:"kedacore/keda/controllers/keda",
meaning:"`Ready` is true, and it is neither wholly paused nor on its fallback. It need not be `Active`.",judge:e=>(0,_.WR)({all:["Ready"],
none:scalesOneWay(e)?["Fallback"]:["Fallback","Paused"]})(e)}
}),...operator("Knative",["eventing","flows","messaging","operator","serving","sources"].map(e=>`${e}.knative.dev`),{"*":{
source:"knative/serving/pkg/apis/serving/v1",meaning:"`Ready` is true, also when it is scaled to zero.",judge:(0,_.WR)({all:["Ready"]})}
}),...operator("Operator Lifecycle Manager",["operators.coreos.com"],{Subscription:{
source:"operator-framework/api/pkg/operators/v1alpha1/subscription_types.go",
meaning:"The state is `AtLatestKnown`, with no plan pending or failed and no failure to resolve it.",judge:(0,_.bn)((0,_.WR)({all:[],
none:["ResolutionFailed","InstallPlanFailed","InstallPlanPending","BundleUnpackFailed"]}),(0,_.bq)({field:"state",ready:["AtLatestKnown"]}))},
ClusterServiceVersion:{source:"operator-framework/api/pkg/operators/v1alpha1/clusterserviceversion_types.go",meaning:"The phase is `Succeeded`.",judge:(0,
_.bq)({ready:["Succeeded"]})},CatalogSource:{source:"operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go",
meaning:"Its connection is `READY`.",judge:(0,_.bq)({field:"connectionState.lastObservedState",ready:["READY"]})},OperatorGroup:{
source:"operator-framework/api/pkg/operators/v1/operatorgroup_types.go",meaning:"It exists and reports no error.",skipsEditHold:true,judge:_.am}
}),...operator("Vertical Pod Autoscaler",["autoscaling.k8s.io"],{VerticalPodAutoscaler:{
source:"kubernetes/autoscaler/vertical-pod-autoscaler/pkg/apis/autoscaling.k8s.io/v1/types.go",
meaning:"It exists and its configuration is not refused. It need not have a recommendation.",skipsEditHold:true,judge:(0,_.WR)({all:[],
none:["ConfigUnsupported"]})}}),...operator("Volcano",["scheduling.volcano.sh"],{Queue:{source:"volcano-sh/apis/pkg/apis/scheduling/v1beta1/types.go",
meaning:"The state is `Open`.",...b.gX,skipsEditHold:true,judge:(0,_.bq)({field:"state",ready:["Open"]})}})];function scalesOneWay(e){const setting=t=>(0,
o.lW)(e,`autoscaling.keda.sh/${t}`).toLowerCase();const t=setting("paused")==="true"||setting("paused-replicas")!==""
;return!t&&[setting("paused-scale-in"),setting("paused-scale-out")].includes("true")}function judgeByPod(e){const t=(0,u.gT)(e,"status","byPod")
;if(t.length===0||(0,u.at)(e,"status","created")===false)return(0,_.gP)(e,"report from Gatekeeper");for(const n of t){const t=(0,l.ec)({...e,status:n})
;if(t)return t;const[s]=(0,u.gT)(n,"errors");if(s||(0,u.at)(n,"enforced")===false)return(0,i.Ub)((0,r.HM)("not enforced",(0,h.uP)(s)))}return(0,
i.Gc)("in force")}function judgeExternalSecret(e){const t=(0,l.rI)(e,"Ready");if(t&&/^(?:Secret|Resource)(?:Missing|Deleted)$/.test(t.reason))return(0,i.Ub)((0,
l.pg)(t));const n=(0,_.U2)(e,e,{all:["Ready"]});return n.state!=="ready"||syncsOnce(e)?n:syncedEarlier(e)??n}function syncedEarlier(e){const[t]=(0,
u.$6)(e,"status","syncedResourceVersion").split("-");return(0,l.ec)({...e,status:{observedGeneration:t}})}function syncsOnce(e){const t=(0,
u.$6)(e,"spec","refreshPolicy");return t==="CreatedOnce"||t!=="OnChange"&&/^[0hms]+$/.test((0,u.$6)(e,"spec","refreshInterval"))}function judgeVaultSecret(e){
const t=(0,l.yb)(e).length===0&&(0,u.tk)(e,"status","lastGeneration")!==undefined;if(t)return(0,_.am)(e);const n=(0,
l.yb)(e).filter(({type:e})=>e!=="LeaseRenewal");return(0,y.fq)({...e,status:{...(0,u.$5)(e,"status"),conditions:n}})}
const Mt=[...operator("External Secrets",["external-secrets.io"],{ExternalSecret:{
source:"external-secrets/external-secrets/pkg/controllers/externalsecret/externalsecret_controller.go",
meaning:"`Ready` is true, the Secret is neither missing nor deleted, and the last sync was of the present generation unless refreshing is off.",
skipsEditHold:true,judge:judgeExternalSecret,makes:{kinds:[k.bB],name:e=>(0,u.$6)(e,"spec","target","name")||(0,o.Vb)(e)}},PushSecret:{
source:"external-secrets/external-secrets/pkg/controllers/pushsecret",meaning:"`Ready` is true, and the last push was of the present generation.",
skipsEditHold:true,judge(e){const t=(0,_.U2)(e,e,{all:["Ready"]});return t.state==="ready"?syncedEarlier(e)??t:t}},"ClusterSecretStore SecretStore":{
source:"external-secrets/external-secrets/pkg/controllers/secretstore",meaning:"`Ready` is true.",judge:(0,_.WR)({all:["Ready"]})},ClusterExternalSecret:{
source:"external-secrets/external-secrets/pkg/controllers/clusterexternalsecret",
meaning:"Its last condition is `Ready`, and true. Older versions keep earlier ones as a history.",judge:e=>(0,_.U2)(e,(0,
u.gT)(e,"status","conditions").slice(-1),{all:["Ready"],none:["NotReady","PartiallyReady"]})}}),...operator("Sealed Secrets",["bitnami.com"],{SealedSecret:{
source:"bitnami-labs/sealed-secrets/pkg/controller/controller.go",meaning:"`Synced` is true.",...b.gX,judge:(0,_.WR)({all:["Synced"]}),makes:{kinds:[k.bB],
name:o.Vb}}}),...operator("trust-manager",["trust.cert-manager.io"],{Bundle:{source:"cert-manager/trust-manager/pkg/bundle/bundle.go",
meaning:"`Synced` is true.",...b.gX,judge:(0,_.WR)({all:["Synced"]}),makes:{kinds:[k.K5,k.bB],name:o.Vb}}
}),...operator("Vault Secrets Operator",["secrets.hashicorp.com"],{"HCPVaultSecretsApp VaultDynamicSecret VaultPKISecret VaultStaticSecret":{
source:"hashicorp/vault-secrets-operator/controllers",
meaning:"The present generation is synced. If it has conditions, they follow the conventions. A lease that was replaced instead of renewed does not block.",
judge:judgeVaultSecret,makes:{kinds:[k.bB],name:e=>(0,u.$6)(e,"spec","destination","name")}}})]
;const Pt=[["AAD Pod Identity","Azure/aad-pod-identity/deploy/infra","aadpodidentity.k8s.io"],["ACK","aws-controllers-k8s/runtime/pkg/runtime/field_export_reconciler.go","services.k8s.aws","FieldExport"],["Actions Runner Controller","actions/actions-runner-controller/config/crd/bases","actions.github.com actions.summerwind.dev","AutoscalingRunnerSet HorizontalRunnerAutoscaler"],["Argo CD","argoproj/argo-cd/manifests/crds/appproject-crd.yaml","argoproj.io","AppProject"],["Argo Rollouts","argoproj/argo-rollouts/manifests/crds","argoproj.io","AnalysisTemplate ClusterAnalysisTemplate"],["Argo Workflows","argoproj/argo-workflows/manifests/base/crds/full","argoproj.io","WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding"],["AWS Load Balancer Controller","kubernetes-sigs/aws-load-balancer-controller/config/crd","eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws","ALBTargetControlConfig IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration"],["AWS VPC CNI","aws/amazon-vpc-cni-k8s/charts/aws-vpc-cni/crds","crd.k8s.amazonaws.com","ENIConfig"],["AWS VPC Resource Controller","aws/amazon-vpc-resource-controller-k8s/config/crd/bases","vpcresources.k8s.aws","SecurityGroupPolicy"],["Azure Monitor","Azure/prometheus-collector/otelcollector/deploy/addon-chart/azure-monitor-metrics-addon/templates","azmonitoring.coreos.com"],["Barman Cloud","cloudnative-pg/plugin-barman-cloud/internal/cnpgi/instance/recovery_window.go","barmancloud.cnpg.io","ObjectStore"],["Calico","projectcalico/api/pkg/apis/projectcalico/v3","crd.projectcalico.org projectcalico.org","BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPPool NetworkPolicy NetworkSet Tier"],["Cilium","cilium/cilium/pkg/k8s/apis/cilium.io/client/crds","cilium.io","*Advertisement *Config *Policy CiliumCIDRGroup CiliumPodIPPool"],["CloudNativePG","cloudnative-pg/cloudnative-pg/config/crd/bases","postgresql.cnpg.io","ClusterImageCatalog ImageCatalog"],["Cluster API","kubernetes-sigs/cluster-api/api","bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io","*Identity *Template"],["Contour","projectcontour/contour/internal/status","projectcontour.io","ContourConfiguration ContourDeployment TLSCertificateDelegation"],["Crossplane","crossplane/crossplane/cluster/crds","apiextensions.crossplane.io pkg.crossplane.io","Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig"],["Emissary","emissary-ingress/emissary/pkg/api/getambassador.io","getambassador.io","*Resolver AuthService DevPortal Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService"],["Envoy Gateway","envoyproxy/gateway/charts/gateway-crds-helm/templates/generated","gateway.envoyproxy.io","EnvoyProxy HTTPRouteFilter"],["External Secrets","external-secrets/external-secrets/config/crds/bases","generators.external-secrets.io"],["Flagger","fluxcd/flagger/artifacts/flagger","flagger.app","AlertProvider MetricTemplate"],["Fluent Operator","fluent/fluent-operator/config/crd/bases","fluentbit.fluent.io fluentd.fluent.io","*Filter *FluentBitConfig *Input *Output *Parser"],["Flux","fluxcd/notification-controller/api/v1beta3","notification.toolkit.fluxcd.io","Alert Provider"],["Gatekeeper","open-policy-agent/gatekeeper/config/crd/bases","config.gatekeeper.sh syncset.gatekeeper.sh"],["Gateway API","kubernetes-sigs/gateway-api/config/crd/standard","gateway.networking.k8s.io","ReferenceGrant"],["GKE","kubernetes/ingress-gce/pkg/apis","cloud.google.com networking.gke.io","BackendConfig FrontendConfig"],["Grafana Operator","grafana/grafana-operator/controllers/notificationpolicy_controller.go","grafana.integreatly.org","GrafanaNotificationPolicyRoute"],["KEDA","kedacore/keda/config/crd/bases","keda.sh","ClusterTriggerAuthentication TriggerAuthentication"],["Knative","knative/caching/config","caching.internal.knative.dev","Image"],["Kong","Kong/kubernetes-ingress-controller/hack/generators/controllers/networking/main.go","configuration.konghq.com","KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy"],["KServe","kserve/kserve/config/crd/full","serving.kserve.io","*ServingRuntime ClusterStorageContainer"],["Kyverno","kyverno/kyverno/config/crds","kyverno.io policies.kyverno.io","*CleanupPolicy *DeletingPolicy PolicyException"],["Linkerd","linkerd/linkerd2/charts/linkerd-crds/templates","linkerd.io policy.linkerd.io","AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile"],["Longhorn","longhorn/longhorn-manager/k8s/pkg/apis/longhorn/v1beta2/recurringjob.go","longhorn.io","RecurringJob"],["MetalLB","metallb/metallb/config/crd/bases","metallb.io","BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement"],["Multus","k8snetworkplumbingwg/network-attachment-definition-client/artifacts","k8s.cni.cncf.io","NetworkAttachmentDefinition"],["Network Policy API","kubernetes-sigs/network-policy-api/config/crd","policy.networking.k8s.io"],["Node Feature Discovery","kubernetes-sigs/node-feature-discovery/deployment/base/nfd-crds","nfd.k8s-sigs.io","NodeFeatureRule"],["OpenShift","openshift/api","build.openshift.io image.openshift.io security.openshift.io template.openshift.io","BuildConfig ImageStream SecurityContextConstraints Template"],["OpenTelemetry","open-telemetry/opentelemetry-operator/config/crd/bases","opentelemetry.io","Instrumentation"],["Prometheus Operator","prometheus-operator/prometheus-operator/pkg/operator/config_resource.go","monitoring.coreos.com","AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor"],["Pulumi operator","pulumi/pulumi-kubernetes-operator/operator/config/crd/bases","pulumi.com","Program"],["Secrets Store CSI Driver","kubernetes-sigs/secrets-store-csi-driver/config/crd/bases","secrets-store.csi.x-k8s.io","SecretProviderClass"],["Tekton Pipelines","tektoncd/pipeline/config/300-crds","tekton.dev","*Task Pipeline StepAction VerificationPolicy"],["Tekton Triggers","tektoncd/triggers/pkg/apis/triggers","triggers.tekton.dev","*Interceptor *TriggerBinding Trigger TriggerTemplate"],["Traefik","traefik/traefik-helm-chart/traefik/crds","traefik.containo.us traefik.io"],["Trivy Operator","aquasecurity/trivy-operator/deploy/helm/crds","aquasecurity.github.io","ClusterComplianceReport"],["Vault Secrets Operator","hashicorp/vault-secrets-operator/controllers","secrets.hashicorp.com","CSISecrets VaultAuthGlobal"],["Velero","vmware-tanzu/velero/config/crd/v1/bases","velero.io","VolumeSnapshotLocation"],["VictoriaMetrics","VictoriaMetrics/operator/internal/controller/operator/factory/reconcile/status.go","operator.victoriametrics.com","*Config *Scrape VMProbe VMRule VMUser"],["Volume snapshots","kubernetes-csi/external-snapshotter/client/config/crd","snapshot.storage.k8s.io","VolumeSnapshotClass"],["Zalando Postgres Operator","zalando/postgres-operator/manifests","acid.zalan.do","OperatorConfiguration PostgresTeam"]]
;const It=Pt.map(([e,t,n,s])=>({...b.gX,project:e,source:t,groups:n.split(" "),kinds:s?.split(" "),judge:_.am}))
;const Tt=["Pending","Accepted","Rejected","Warning"];function judgeGloo(e){const t=Object.values((0,u.$5)(e,"status","statuses"));const judge=e=>{
const t=Tt[(0,u.tk)(e,"state")??-1]??(0,u.at)(e,"state");return(0,_.$k)({status:e&&{state:t,reason:(0,u.at)(e,"reason")}},{field:"state",ready:["Accepted"]})}
;return t.map(judge).find(({state:e})=>e!=="ready")??judge(t[0]??e.status)}const xt=[...operator("AWS Load Balancer Controller",["elbv2.k8s.aws"],{
TargetGroupBinding:{source:"kubernetes-sigs/aws-load-balancer-controller/controllers/elbv2/targetgroupbinding_controller.go",
meaning:"Its controller has seen the present generation. The health of the targets is not checked.",judge:_.O6}}),...operator("Cilium",["cilium.io"],{
CiliumLoadBalancerIPPool:{source:"cilium/cilium/operator/pkg/lbipam/lbipam.go",meaning:"Its controller has written conditions, and none reports a conflict.",
judge:e=>(0,l.yb)(e).length>0?(0,_.am)(e):(0,_.gP)(e,"conditions")}}),...operator("GKE",["networking.gke.io"],{MultiClusterIngress:{
source:"GoogleCloudPlatform/gke-networking-recipes/ingress/multi-cluster/mci-basic/README.md",
meaning:"It has a `VIP`. The health of its backends is not checked.",...b.gX,judge:(0,_.GC)("VIP")},ServiceAttachment:{
source:"kubernetes/ingress-gce/pkg/psc/controller.go",meaning:"It has a `serviceAttachmentURL`.",...b.gX,judge:(0,_.GC)("serviceAttachmentURL")}
}),...operator("Gloo Edge",["gateway.solo.io","gloo.solo.io"],{"*":{source:"solo-io/solo-kit/api/v1/status.proto",
meaning:"The state is `Accepted` for every installation that reports one.",judge:judgeGloo}
}),...operator("Istio",["extensions","networking","security","telemetry"].map(e=>`${e}.istio.io`),{"*":{
source:"istio/istio/pkg/config/analysis/incluster/controller.go",meaning:"It exists, and no condition reports a problem or an earlier generation.",...b.gX,
skipsEditHold:true,judge:e=>(0,_.am)({...e,status:{conditions:(0,u.at)(e,"status","conditions")}})}}),...operator("ExternalDNS",["externaldns.k8s.io"],{
DNSEndpoint:{source:"kubernetes-sigs/external-dns/source/crd.go",meaning:"Its controller has seen the present generation. DNS itself is not checked.",judge:_.O6
}})];var Nt=n(5038);function readyReplicasOfTarget(e,t){const{apiVersion:n="",kind:s="",name:r=""}=e.spec?.scaleTargetRef??{};const i=t.peek({group:(0,o.F8)(n),
kind:s},(0,o.N6)(e),{name:r})?.[0];return(0,u.tk)(i,"status","readyReplicas")??0}function judgeAutoscaler(e,{view:t}){const n=(0,l.ec)(e)??(0,
l.Xl)(e,"AbleToScale");if(n.state!=="ready")return n;const s=(0,l.rI)(e,"ScalingActive");const o=e.spec?.minReplicas??1;const a=e.status?.currentReplicas??0
;if(s?.reason==="ScalingDisabled"&&a===0)return(0,i.Gc)("idle: its target is scaled to zero");const c=a<o?Math.max(a,readyReplicasOfTarget(e,t)):a;const d=(0,
r.hS)(c,"replica");if(c<o)return(0,i.Ub)(`${d}, below the minimum of ${o}`);const u=s?.status==="False"?`, but not scaling yet: ${(0,l.pg)(s)}`:"";return(0,
i.Gc)(`able to scale, at ${d}${u}`)}const Ft=(0,b.WI)((0,k.Ph)("HorizontalPodAutoscaler","autoscaling"),{...b.gX,judge:judgeAutoscaler,diagnose:(e,t)=>(0,
c.IZ)(e,t,/Metric/)});const Bt=1e4;const Ut=["NewReplicaSetCreated","FoundNewReplicaSet","ReplicaSetUpdated"]
;const revisionOf=({metadata:e})=>Number(e?.annotations?.["deployment.kubernetes.io/revision"]);function isCurrent(e,t){const n=revisionOf(t)>0&&!(0,
l.mj)(t)&&!t.spec?.paused;return n?revisionOf(e)===revisionOf(t):(0,X.LA)(e,t)}function unfinished(e){const t=(0,ee.N4)(e)
;const{replicas:n=0,updatedReplicas:s=0,availableReplicas:o}=e.status??{};const i=n-s;if(i>0)return`${(0,ee.uM)(s,t,"updated")}, ${(0,
r.hS)(i,"old replica")} not yet replaced`;return(0,ee.SE)(s,t,"updated")??(0,ee.SE)(o,t,"available")??(0,ee.tI)(n,t)}function judgeDeadline(e,t,n,s){
const r=`the rollout exceeded its progress deadline (ProgressDeadlineExceeded): ${n}`;const a=/^ReplicaSet "([^"]+)"/.exec(t.message)?.[1];const c=a&&(0,
ee.LW)(e,k.ew,s)?.find(t=>isCurrent(t,e));if(!c)return{...(0,i.Ub)(r),failsAfterMs:Bt};return(0,o.Vb)(c)===a?(0,i.gz)(r):(0,i.Ub)(n)}
function judgeDeployment(e,{view:t}){const n=(0,l.mj)(e);if(n)return n;const s=(0,l.rI)(e,"Progressing");const o=unfinished(e);if(o){if(e.spec?.paused)return(0,
i.Ub)(`the rollout is paused: ${o}`);const n=s?.reason==="ProgressDeadlineExceeded";if(n)return judgeDeadline(e,s,o,t);return(0,l.UQ)(e,"ReplicaFailure")?{
...(0,i.Ub)(o),inError:true}:(0,i.Ub)(o)}const a=(0,l.rI)(e,"Available");if(a&&a.status!=="True")return(0,i.Ub)((0,l.pu)(a))
;if(s&&Ut.includes(s.reason)&&!e.spec?.paused){return(0,i.Ub)("its controller has not yet reported the rollout as complete")}
const c=e.status?.terminatingReplicas;const d=c?`; ${(0,r.hS)(c,"pod")} still shutting down`:"";return(0,i.Gc)((0,ee.Hx)((0,ee.N4)(e),"available")+d)}
function deployment_oldPods(e,t){const n=(0,ee.Rs)(e,k.ew,t).filter(t=>(0,o.Oo)(t)?.uid===(0,o.kz)(e));const s=new Map(n.map(t=>[(0,o.kz)(t),isCurrent(t,e)]))
;return(0,ee.GP)(e,t).filter(t=>{const n=s.get((0,o.Oo)(t)?.uid??"");if(n===undefined)return(0,o.fy)(t)&&(0,ee.s7)(t,e,"pod-template-hash");return!n&&((0,
o.fy)(t)||!e.spec?.paused)})}function keptOldPods(e,t,n){if((0,l.mj)(t)||unfinished(t)||(0,ee.N4)(t)===0)return undefined
;const s=Math.max(...(e.status?.conditions??[]).map(e=>Date.parse(e.lastUpdateTime??"")||0));const o=(0,ee.B8)(t,k.Sm,n)?.filter(e=>(0,
ee.s7)(e,t,"pod-template-hash"));return(0,X.Bk)(o,"pod-template-hash",e=>(0,X.rL)(e)<s)}function deployment_rolledBack(e,t,n){if((0,X.LA)(e,t)){if(((0,
o.gS)(t)??0)<((0,o.gS)(e)??0)+2)return undefined;const n=(0,l.mj)(e)||e.spec?.paused?1:0;return revisionOf(t)>=revisionOf(e)+n+2?X.s2:undefined}const s=(0,
ee.LW)(t,k.ew,n);if(!s)return keptOldPods(e,t,n);const r=s.find(e=>(0,X.LA)(e,t));if(!r)return undefined;const i=(0,
o.lW)(r,"deployment.kubernetes.io/revision-history").split(",").at(-1);const a=revisionOf(r);if(!i&&!(a<=revisionOf(e)||a<revisionOf(t)))return undefined
;return(0,X.rt)(`revision ${i?.length?i:a} (ReplicaSet ${(0,o.Vb)(r)})`)}function formerTemplates(e,t){if(e.spec?.revisionHistoryLimit!==0)return[];const n=(0,
ee.LW)(e,k.ew,t);const s=n?.find(t=>(0,X.LA)(t,e));return s&&n?.filter(e=>revisionOf(e)<revisionOf(s)).map(X.kW)}const Lt={kind:k.uH,
replaces:(e,t)=>!t.spec?.paused&&!isCurrent(e,t),wanted:ee.N4,isRefused:e=>(0,l.UQ)(e,"ReplicaFailure")!==undefined};const Wt=(0,b.WI)(k.uH,{...(0,ee.CG)({
pods(e,t){const n=(0,ee.LW)(e,k.ew,t);const s=n?.find(t=>isCurrent(t,e));return s?(0,ee.EB)(s,t):n&&[]},refusal(e){const t=(0,l.rI)(e,"Progressing")
;return(t?.reason==="ReplicaSetCreateError"?t:(0,l.UQ)(e,"ReplicaFailure"))?.message},hold:e=>e.spec?.paused?(0,d.gk)(e,"the rollout is paused",{
advice:"Resume it",command:(0,d.Gs)(e,"rollout","resume")}):undefined}),judge:judgeDeployment,compare:deployment_rolledBack,
change:(e,t)=>e.spec?.paused?undefined:changeByReplicaSets(e,{numberOf:revisionOf,isPresent:t=>isCurrent(t,e)},t),oldPods:deployment_oldPods,templates:{
present:X.kW,former:formerTemplates},set:ee.UJ.set,isCurrent:isCurrent,laggingConditions:["Available"],rollout:e=>({updated:e.status?.updatedReplicas??0,
total:Math.max((0,ee.N4)(e),e.status?.replicas??0)})});var Vt=n(1406);var Et=n(8945);var zt=n(8642)
;const partitionOf=({spec:e})=>e?.updateStrategy?.rollingUpdate?.partition??0;const stateful_set_isOnDelete=({spec:e})=>e?.updateStrategy?.type==="OnDelete"
;const stateful_set_isCurrentPod=(e,t)=>!(0,l.mj)(t)&&(0,o.Wy)(e,"controller-revision-hash")===(t.status?.updateRevision??"");function judgeStatefulSet(e){
const t=(0,ee.N4)(e);const n=e.status?.updatedReplicas??0;const s=stateful_set_isOnDelete(e)?undefined:partitionOf(e);const o=(0,
ee.SE)(n,t-(s??t),"updated")??(0,ee.pQ)(e);return(0,l.mj)(e)??(o?(0,i.Ub)(o):(0,ee.HV)((0,ee.Hx)(t,"ready"),t-n,s))}function stateful_set_rolledBack(e,t,n){
if((0,X.LA)(e,t))return(0,X.x3)(e,t,n);const s=(0,l.mj)(t)?undefined:t.status?.updateRevision
;const o=s&&[e.status?.currentRevision,e.status?.updateRevision].includes(s);return o?(0,X.rt)(`the revision ${s}`):(0,X.Zi)(e,t,n)}const Gt={kind:k.cw,
replaces(e,t){const n=Number((0,o.Vb)(e).split("-").at(-1))-(t.spec?.ordinals?.start??0)
;return!stateful_set_isOnDelete(t)&&n>=partitionOf(t)&&!stateful_set_isCurrentPod(e,t)},wanted:ee.N4};const Dt=(0,b.WI)(k.cw,{...(0,ee.CG)({
isCurrentPod:stateful_set_isCurrentPod,refusal:(e,t)=>(e.status?.replicas??0)<(0,ee.N4)(e)?(0,ee.MW)(e,t):undefined,keepsOldPods:()=>true}),...ee.UJ,
judge:judgeStatefulSet,compare:stateful_set_rolledBack,change:(e,t)=>changeByRevisions(e,{stable:e.status?.currentRevision,keepsOldPods:true},t),
oldPods:(e,t)=>(0,ee.GP)(e,t).filter(t=>(0,o.Oo)(t)?.uid===(0,o.kz)(e)&&Gt.replaces(t,e)),templates:X.j,rollout:e=>({updated:e.status?.updatedReplicas??0,
total:Math.max((0,ee.N4)(e)-partitionOf(e),Math.min((0,ee.N4)(e),1))})});const Ht=[Lt,Gt,ye,ce];function isControlledBy(e,t){const n=(0,o.Oo)(e)
;return n!==undefined&&(0,o._V)(n)===(0,o._V)(t)}function isMeantToRun(e){const t=(0,o.Oo)(e);return t?.group==="apps"||t?.kind==="ReplicationController"}
function classify(e){if((0,o.fy)(e))return"leftover";if(!(0,S.hY)(e))return"running"
;if(isControlledBy(e,k.cJ))return e.status?.phase==="Failed"?"attempt":"ended";return isMeantToRun(e)||(0,
o.Oo)(e)&&e.status?.reason==="Evicted"?"leftover":"ended"}function ownersIn(e){const t=new Map;return(n,s)=>{const r=(0,o.Oo)(n)
;if(!r||!isControlledBy(n,s))return undefined;if(!t.has(r.uid)){const n=e.peek(s,r.namespace,{name:r.name})?.filter(e=>(0,o.kz)(e)===r.uid);t.set(r.uid,n)}
return t.get(r.uid)}}function selectCurrent(e,t){const n=new Map;const s=e.filter(e=>{const s=classify(e)!=="leftover";if((0,S.hY)(e))return s
;const o=t(e,k.ew)?.[0]??e;const r=Ht.find(({kind:e})=>isControlledBy(o,e));const i=r&&t(o,r.kind)?.[0];if(!i)return s;const a=n.get(i)??{current:0,
wanted:r.wanted(i),owesPods:r.isRefused?.(i)===true};n.set(i,a);const c=r.replaces(o,i);if(c)a.owesPods=true;else if(s)a.current++;return s&&!c})
;const[a,c]=[...n].find(([,{current:e,wanted:t,owesPods:n}])=>n&&e<t)??[];if(!a||!c)return{members:s};const d=`${c.current} of ${(0,r.hS)(c.wanted,"pod")}`
;const u=`${(0,o.I)(a).kind} ${(0,o.Vb)(a)} has ${d} of its new revision; old pods do not count`;return{members:s,obstacle:(0,i.Ub)(u),blamed:a}}
function withoutRetried({members:e,...t},n){let{obstacle:s}=t;const r=e.filter(e=>{if(classify(e)!=="attempt")return true;const t=n.get(k.cJ,(0,o.N6)(e),(0,
o.Oo)(e)?.name??"");const r=t&&(0,Vt.JB)(t).state;if(r==="pending")s??=(0,i.Ub)(`pod ${(0,o.Vb)(e)} failed; its Job tries again`);return r==="failed"});return{
...t,members:r,obstacle:s}}function pod_set_select(e,t){const n=ownersIn(t);const s=e.filter(e=>n(e,k.cJ)?.length!==0)
;const isScheduled=e=>n(e,k.cJ)?.some(Vt.lc)===true;const among=e=>withoutRetried(selectCurrent(e,n),t);return{...among(s.filter(e=>!isScheduled(e))),
routine:among(s.filter(isScheduled))}}function afterRun(e,t){const n=(0,o.Oo)(e);if(!n||!isControlledBy(e,k.cJ)||e.status?.phase==="Succeeded")return undefined
;const s={type:"object",kind:k.cJ,namespace:n.namespace,name:n.name,appliedAt:(0,X.rL)(e)};const r=ownersIn(t.view)(e,k.cJ);const i=r?.[0]??(0,
zt.k)(s,t,Vt.JB)?.remains;if(!i&&r)return{...e,status:{phase:"Unknown"}};return i&&(0,Vt.JB)(i).state==="failed"?{...e,status:{phase:"Failed"}}:e}const _t={
classify:e=>`${classify(e)} ${(0,S.hY)(e)}`,select:pod_set_select,afterRun:afterRun,old:e=>e.filter(e=>!(0,S.hY)(e))};var Kt=n(3559);function judgePod(e){
const t=e.status?.phase??"Pending";if(t==="Succeeded"&&!isMeantToRun(e))return(0,i.Gc)("completed");if(!(0,S.hY)(e)&&(0,S.Ln)(e))return(0,l.ec)(e)??(0,
i.Gc)("running and ready");const n=(0,Et.gR)(e);const s=n.find(({problem:e})=>e!=="starting")??n[0];if((0,S.hY)(e)){
const n=t==="Failed"?"the pod has failed":"the pod has stopped, though it is meant to keep running";const a=(0,r.HM)(n,(0,S.hM)(e)||(s?(0,Et.rc)(s):""))
;const c=[k.cw.kind,k.E2.kind].includes((0,o.Oo)(e)?.kind??"");return c?(0,i.Ub)(a):(0,i.gz)(a)}if(s)return{...(0,i.Ub)((0,Et.rc)(s)),causeKey:(0,S.wY)(e,(0,
Et.yK)(s))};return(0,i.Ub)((0,S.Sy)(e)??(0,S.XS)(e)??(0,r.TN)(`not ready, in phase ${t}`))}function isSuperseded(e,t,n=2){const s=(0,o.Oo)(e)
;const r=n>0&&s?.group==="apps"&&t.peek(s,s.namespace,{name:s.name})?.[0];if(!r)return false
;return t.definitionOf(s).isCurrent?.(e,r)===false||isSuperseded(r,t,n-1)}const hasRun=e=>(0,S.hY)(e)&&!e.metadata?.deletionGracePeriodSeconds&&(!(0,
o.Oo)(e)||isControlledBy(e,k.cJ));const qt=(0,b.WI)(k.Sm,{judge:judgePod,diagnose:ve.M,stuck(e,t){const n=(0,S.Zm)([e],t,false)
;return n&&!isSuperseded(e,t)?n:undefined},runsOnce:hasRun,runs:Kt.k,set:_t});function judgeReplicaSet(e){const t=(0,l.UQ)(e,"ReplicaFailure")
;const n=t?`ReplicaFailure: ${(0,l.pg)(t)}`:(0,ee.pQ)(e);return(0,l.mj)(e)??(n?(0,i.Ub)(n):(0,i.Gc)((0,ee.Hx)((0,ee.N4)(e),"ready")))}const Xt=[k.ew,(0,
k.Ph)("ReplicationController")].map(e=>(0,b.WI)(e,{...(0,ee.CG)({refusal:e=>(0,l.UQ)(e,"ReplicaFailure")?.message}),readyAliases:ee.UJ.readyAliases,
judge:judgeReplicaSet}));const Jt=Object.values(s).flat();const Zt="a Service, an Ingress, a Gateway or a route";const Yt=new Map
;function lookUp({group:e,kind:t}){const covers=e=>t=>t.startsWith("*")?e.endsWith(t.slice(1)):e===t;const n=Jt.filter(({groups:t})=>t.some(covers(e)))
;return n.find(({kinds:e})=>e?.some(covers(t)))??n.find(({kinds:e})=>!e)??A}function definitionOf(e){const t=Yt.get((0,o._V)(e))??lookUp(e);Yt.set((0,
o._V)(e),t);return t}function mayBeOffRevision(e){const t=definitionOf(e);return t.hasRevisions===true||"generation"in t}function judgeReadiness(e,t,n=[]){
const s=(0,l.B$)(e);if(s)return s;const r=definitionOf((0,o.I)(e));const a=n.find(({kind:t})=>(0,o.VF)(e,t));if(!a){const n=r.judge(e,t)
;return r.project||r===A?heedComplaints(n,e,t.view):n}const c=mayBeOffRevision((0,o.I)(e))?r.judge(e,t):undefined;return c?.offRevision?c:(0,i.Cg)(c,(0,
l.ec)(e)??a.judge(e))}const Qt={view:{get:()=>undefined,list:()=>[],peek:()=>undefined,prefetch:()=>undefined,statusSchema:()=>undefined,
hasPassed:e=>Date.now()>=e},shallow:true,member:false,isAwaited:()=>false};const judgeAlone=e=>judgeReadiness(e,Qt)
;const en=Jt.flatMap(({makes:e,groups:t,kinds:n=[]})=>e?t.flatMap(t=>n.map(n=>({kind:{group:t,kind:n},makes:e}))):[]);function makerOf(e,t){
const n=en.filter(({makes:t})=>t.kinds.some(t=>(0,o._V)(t)===(0,o._V)(e)));for(const{kind:s}of n)t.prefetch(s,e.namespace,a.dv)
;return n.flatMap(({kind:n,makes:s})=>t.peek(n,e.namespace,a.dv)?.find(t=>s.name(t)===e.name)??[])[0]}const tn=6;function inspectorOn(e,t=[]){
const mayEnter=e=>t.length<tn&&!t.some(t=>(0,o.XF)((0,o.H8)(t))===(0,o.XF)((0,o.H8)(e)));return{peek:(t,n,s)=>e.peek(t,n,s),prefetch:(t,n,s)=>{e.prefetch(t,n,s)
},hasPassed:t=>e.hasPassed(t),definitionOf:definitionOf,assess:judgeAlone,diagnose:n=>mayEnter(n)?diagnose(n,e,t):[],
stuck:n=>mayEnter(n)?stuckOf(n,e,t):undefined,makerOf:t=>makerOf(t,e)}}function diagnoseFinalizers(e){return(0,l.xO)(e).map(t=>(0,d.gk)(e,(0,
r.TN)(`finalizer ${t} holds the deletion`),t==="foregroundDeletion"?"See which of the objects that it owns are still there.":(0,
d.ZX)(e,"Its controller has yet to clean up. Check its log, or install it again if it is gone")))}function findingsOf(e,t){const n=definitionOf((0,o.I)(e))
;if(!(0,o.fy)(e))return n.diagnose?.(e,t)??(0,c.IZ)(e,t);const s=n.diagnoseDeletion?.(e,t)??[];return s.length>0?s:diagnoseFinalizers(e)}
function diagnose(e,t,n=[]){const s=new Map(findingsOf(e,inspectorOn(t,[...n,e])).map(e=>[e.cause,e]));return[...s.values()].slice(0,d.V8)}
function stuckOf(e,t,n=[]){return(0,o.fy)(e)?undefined:definitionOf((0,o.I)(e)).stuck?.(e,inspectorOn(t,[...n,e]))}const nn={ready:"Ready",
pending:"Provisioning",failed:"Failed"};function certificateOf(e,t){const n=definitionOf((0,o.I)(e)).certificate?.(e,t);return n&&{
status:nn[judgeAlone(e).state],...n}}}),4288:((e,t,n)=>{n.d(t,{Bl:()=>diagnoseMissing,cz:()=>diagnoseNamespace,jL:()=>diagnoseMisplaced,ky:()=>misspeltAs,
mJ:()=>isMissingNamespace});var s=n(1687);var o=n(2923);var r=n(6283);var i=n(2187);var a=n(3192);const c=3;function nearAmong(e,t){const n=t.toSorted()
;const s=n.filter(t=>t.startsWith(`${e}-`)||t.endsWith(`-${e}`));const r=(0,o.pA)(e,n);return[...new Set(r===undefined?s:[r,...s])].slice(0,c)}
const mayList=e=>(0,s._V)(e)!==(0,s._V)(i.bB);function namesBeside(e,t){return mayList(e)?(t.peek(e,e.namespace,{...r.dv,metadataOnly:true})??[]).map(s.Vb):[]}
function diagnoseName(e,t){const n=nearAmong(e.name,t);return n[0]?[(0,a.Vv)(e,`similar names exist: ${n.join(", ")}`,`Did you mean ${n[0]}?`)]:[]}
function isMissingNamespace(e,t){return e!==""&&t.peek(i.CU,"",{name:e,metadataOnly:true})?.length===0}function diagnoseNamespace(e,t){
if(!isMissingNamespace(e,t))return[];const n=(0,s.zI)(i.CU,"",e);const[o]=nearAmong(e,namesBeside(n,t))
;const r=o?`Did you mean -n ${o}?`:"Check the namespace, and that this is the right cluster.";return[(0,a.Vv)(n,`namespace ${e} does not exist`,r)]}
function diagnoseMisplaced(e,t){const n=e.namespace&&mayList(e)?t.peek(e,"",{name:e.name,metadataOnly:true}):[]
;const o=[...new Set(n?.map(s.N6))].filter(t=>t&&t!==e.namespace);const r=o.sort().slice(0,c)
;const i=`there is a ${e.kind} ${e.name} in namespace ${r.join(", ")}`;const d=r[0]?[(0,a.Vv)(e,i,`If that is the one, use -n ${r[0]}.`)]:[]
;return[...diagnoseNamespace(e.namespace,t),...d]}function diagnoseMissing(e,t){return[...diagnoseMisplaced(e,t),...diagnoseName(e,namesBeside(e,t))]}
function misspeltAs(e,t){const letters=e=>e.replace(/\d/g,"");return(0,o.pA)(e.name,namesBeside(e,t).filter(t=>letters(t)!==letters(e.name)))}}),2813:((e,t,n)=>{
n.d(t,{Aw:()=>loadBalancerOf,Ke:()=>judgeAddress,L1:()=>withoutAddress,UV:()=>dnsAdvice,Uk:()=>shownAddress,Uy:()=>diagnoseNoAddress,Vv:()=>firstAddress,
XL:()=>listedDomains,kQ:()=>diagnoseSync});var s=n(2305);var o=n(1687);var r=n(533);var i=n(2923);var a=n(107);var c=n(6983);var d=n(3192);var u=n(3434)
;const l=5;const f=12e4;function firstAddress(e){return{ip:e?.find(({ip:e})=>e)?.ip??"",hostname:e?.find(({hostname:e})=>e)?.hostname??""}}
const loadBalancerOf=({status:e})=>firstAddress(e?.loadBalancer?.ingress);const shownAddress=e=>(0,i.TN)((0,r.GI)(loadBalancerOf(e)))
;const canonicalIp=e=>URL.parse(`http://[${e}]`)?.hostname??e;function unmetIp(e,t){const n=t.flatMap(({ip:e})=>e?canonicalIp(e):[])
;const isUnmet=e=>/^[\da-f.:]+$/i.test(e)&&![...n,"0.0.0.0","[::]"].includes(canonicalIp(e));return n.length>0?e.find(isUnmet):undefined}
function judgeAddress(e,t=[],n,{view:o,shallow:c}){const l=(0,i.TN)((0,r.GI)(firstAddress(t)));if(!l)return(0,a.Ub)("no address yet");const p=(0,
a.Gc)(`address ${l}`);const h=c?undefined:(0,u.d)(e,o);if(h?.isCurrent)return{...(0,d.x3)(p,h.finding),inError:true};const m=unmetIp(n,t);if(m&&!o.hasPassed((0,
s.ym)(e)+f)){return(0,a.Ub)(`${p.reason}, but the spec asks for ${m}`)}return(0,
a.k9)(p,h?.finding.text,m&&`its address is ${l}, although the spec asks for ${m}`)}function diagnoseSync(e,t){const n=(0,u.d)(e,t);return n?[n.finding]:[]}
function withoutAddress(e){const t=`${(0,o.I)(e).kind.toLowerCase()}/${(0,o.Vb)(e)}`
;return`wait for ${t} --for create, or leave it out of a deploy with --skip ${t}`}function diagnoseNoAddress(e,t,n){const s=(0,
d.gk)(e,"no controller has given it an address",(0,d.ZX)(e,`${t}. See its state`));return[...(0,c.IZ)(e,n),...(0,u.d)(e,n)?[]:[s]]}function listedDomains(e){
const t=e.length-l;return e.slice(0,l).join(", ")+(t>0?` and ${t} more`:"")}function dnsAdvice(e,t){const n=listedDomains(e)
;if(!t||!shownAddress(t))return`Point DNS for ${n} at the load balancer that serves it.`;const{ip:s}=loadBalancerOf(t)
;const r=!s?"CNAME":s.includes(":")?"AAAA":"A";return`Point the DNS ${r} record of ${n} at ${shownAddress(t)}, the address of Ingress ${(0,o.Vb)(t)}.`}}),
473:((e,t,n)=>{n.d(t,{Go:()=>plainPathsOf,MV:()=>publicationOf,Sp:()=>restricts,TP:()=>sitesServing,Yq:()=>i,fz:()=>a,g$:()=>servedNames,od:()=>commaList,
sO:()=>addressesOf,tR:()=>annotatedHostsOf,to:()=>withoutHost});var s=n(1687);var o=n(5727);var r=n(2187);const i="gateway.networking.k8s.io";const a=(0,
r.Ph)("Gateway",i);const commaList=e=>e.split(",").flatMap(e=>e.trim()||[]);const externalDns=(e,t)=>(0,s.lW)(e,`external-dns.kubernetes.io/${t}`)||(0,
s.lW)(e,`external-dns.alpha.kubernetes.io/${t}`);const annotatedHostsOf=e=>commaList(externalDns(e,"hostname")).map(o.rQ);function publicationOf(e,t=e){
const n=commaList(externalDns(t,"target")).map(o.rQ);return{targets:n.length>0?n:undefined,isProxied:/^(?:true|t|1)$/i.test(externalDns(e,"cloudflare-proxied"))
}}const addressesOf=(e=[])=>e.flatMap(({ip:e,hostname:t=""})=>(0,o.rQ)(e||t)||[]);const restricts=e=>e.length>0&&!e.some(e=>e.trim().endsWith("/0"))
;const servedNames=e=>e.some(e=>e.startsWith("*"))?[]:e.map(o.rQ);const c=/(?:\(\/\|\$\))?(?:\??\(\.\*\)|\.?\*)$/;function plainPathsOf(e){const t=new Map
;for(const n of e){const[e,s]=[n.path.replace(c,"")||"/",JSON.stringify(n.backend)];const o=e.length<(t.get(s)?.length??Infinity)
;if(o&&/^\/[\w./~%@,=-]*$/.test(e))t.set(s,e)}return t.size>0?{paths:[...new Set(t.values())]}:{paths:["/"],isPathGuessed:true}}
const withoutHost=(e,{probe:t})=>!e.host&&e.scheme==="https"&&!t?.wantsHttp?{...e,scheme:"tcp",paths:[]}:e;function sitesServing(e,t){
const{view:n,probe:o,member:i}=t;if(i||!o)return[];return[r.kf,a].flatMap(o=>(n.peek(o,(0,
s.N6)(e))??[]).flatMap(e=>n.definitionOf(o).sites?.(e,t)??[])).filter(({certificates:t})=>t?.some(t=>(0,s.kz)(t)===(0,s.kz)(e)))}}),3434:((e,t,n)=>{n.d(t,{
R:()=>prefetchSync,d:()=>syncFailureOf});var s=n(1687);var o=n(2923);var r=n(6983);var i=n(3192);const a=20*6e4;const c=[{
failed:/^Sync(?:External)?LoadBalancerFailed$/,synced:/^(?:EnsuredLoadBalancer|SyncLoadBalancerSuccessful|AppliedDaemonSet)\b/},{
failed:/^Failed(?:Build|Deploy)Model$/,synced:/^SuccessfullyReconciled\b/},{failed:/^SYNC$/,synced:/^SYNC: .* was a success/}];const d={
failed:/^(?!.*(?:Endpoint|Policy)).*(?:Fail|Error|Rejected)|^(?:Sync|Translate)$/,synced:/^(?:IPChanged|IPAllocated|AddedOrUpdated|UpdatedLoadBalancer)\b/}
;const textOf=({reason:e,message:t})=>(0,o.HM)(e,t);const ofType=(e,{kind:t})=>`involvedObject.kind=${t},type=${e}`;function prefetchSync(e,t){(0,
r.zM)(e.namespace,t,ofType("Warning",e))}function syncFailureOf(e,t){const newest=n=>(0,r.XL)(e,t,ofType(n,(0,s.I)(e))).toSorted(r.PR);const n=newest("Warning")
;const o=[...c,d].flatMap(e=>{const s=n.find(({reason:t})=>e.failed.test(t));if(!s)return[];const[o,i]=[e!==d,!t.hasPassed(s.time+a)];if(!o&&!i)return[]
;const u=o?[e]:[d,...c];const l=newest("Normal").find(e=>u.some(({synced:t})=>t.test(textOf(e))));return l&&(0,r.PR)(l,s)<=0?[]:{failure:s,isCurrent:o&&i}})
;const u=o.find(({isCurrent:e})=>e)??o[0];if(!u)return undefined;const l=(0,i.ZX)(e,"Its load balancer may still be as it was before. See all of its events")
;return{finding:(0,i.gk)(e,`its last known sync failed: ${textOf(u.failure)}`,l),isCurrent:u.isCurrent}}}),9448:((e,t,n)=>{n.d(t,{$8:()=>describePhase,
B$:()=>terminating,Nz:()=>finalFailure,UQ:()=>trueCondition,Xl:()=>judgeCondition,ec:()=>staleGeneration,ff:()=>aboutEarlierSpec,mj:()=>unobserved,
nN:()=>outdated,p1:()=>expiryOf,pg:()=>explanationOf,pi:()=>d,pu:()=>describeCondition,rI:()=>conditionOf,rO:()=>staleCondition,xO:()=>finalizersOf,
yb:()=>conditionsOf});var s=n(8706);var o=n(1687);var r=n(2923);var i=n(107);const a=["True","False","Unknown"]
;const c=["lastTransitionTime","lastUpdateTime","lastHeartbeatTime"];function statusOf(e){const t=(0,s.at)(e,"status")
;const n=typeof t==="boolean"?String(t):(0,s.$6)(e,"status");return a.find(e=>e.toLowerCase()===n.toLowerCase())??n}function timeOf(e){
const t=c.map(t=>Date.parse((0,s.$6)(e,t))).filter(Number.isFinite);return t.length>0?Math.max(...t):NaN}function conditionsOf(e){const t=Array.isArray(e)?e:(0,
s.gT)(e,"status","conditions");const n=new Map;for(const e of t){const t=(0,s.$6)(e,"type").toLowerCase();const o=n.has(t)&&timeOf(e)<timeOf(n.get(t))
;if(t&&!o)n.set(t,e)}return[...n.values()].map(e=>{const t=(0,s.tk)(e,"observedGeneration");return{type:(0,s.$6)(e,"type"),status:statusOf(e),reason:(0,
s.$6)(e,"reason"),message:(0,s.$6)(e,"message"),...t===undefined?{}:{observedGeneration:t}}})}function conditionOf(e,t){const n=t.toLowerCase()
;return conditionsOf(e).find(e=>e.type.toLowerCase()===n)}function trueCondition(e,t){const n=conditionOf(e,t);return n?.status==="True"?n:undefined}
function explanationOf({reason:e,message:t}){return(0,r.TN)((0,r.HM)(e,t))}function describeCondition(e){return(0,r.HM)((0,
r.TN)(`${e.type} is ${e.status||"not set"}`),explanationOf(e))}function staleCondition({type:e,observedGeneration:t},n=0){
if(t===undefined||t>=n)return undefined;return`the spec is at generation ${n}, but ${(0,r.TN)(e)} is still about generation ${t}`}function judgeCondition(e,t){
const n=conditionOf(e,t);if(!n)return(0,i.Ub)(`no ${t} condition yet`);return n.status==="True"?(0,i.Gc)(`${t} is True`):(0,i.Ub)(describeCondition(n))}
function expiryOf(e,t,n){const o=Date.parse((0,s.$6)(e,"status",t))
;return Number.isFinite(o)&&n.hasPassed(o)?`it expired at ${new Date(o).toISOString()}`:undefined}function describePhase(e){const t=(0,s.$6)(e,"status","phase")
;return t?(0,r.TN)(`phase is ${t}`):"no phase yet"}function staleGeneration(e){const t=(0,o.gS)(e);const n=(0,s.tk)(e,"status","observedGeneration")
;if(t===undefined||n===undefined||n>=t)return undefined;return(0,i.Ub)(`the spec is at generation ${t}, but the status is still about generation ${n}`)}
function unobserved(e){const t=(0,s.tk)(e,"status","observedGeneration")===undefined;return t?(0,
i.Ub)("its controller has not written a status yet"):staleGeneration(e)}function finalizersOf(e){const t=(0,
s.i1)(e,"spec","finalizers").filter(e=>e!=="kubernetes");return[...(0,s.i1)(e,"metadata","finalizers"),...t]}function terminating(e){if(!(0,
o.fy)(e))return undefined;const t=(0,r.TN)(finalizersOf(e).join(", "));return(0,i.Ub)(t?`being deleted, held by finalizers: ${t}`:"being deleted")}
const d=/^(?:last|(?:last|latest)?(?:observed|handled|reconciled|applied|synced|processed|successful))Generation$/i
;const u=["paused","pause","suspend","suspended"];const l=["crossplane.io/paused","cluster.x-k8s.io/paused","strimzi.io/pause-reconciliation"];const f=3e4
;function outdated(e){const t=u.find(t=>(0,s.at)(e,"spec",t)===true);if(t)return(0,i.Ub)(`spec.${t} is true, so its controller leaves it as it is`)
;const n=l.find(t=>(0,o.lW)(e,t)==="true");if(n)return(0,i.Ub)(`the annotation ${n} tells its controller to leave it as it is`);return aboutEarlierSpec(e)}
function aboutEarlierSpec(e){const t=(0,s.$5)(e,"status");const n=["observedGeneration",...Object.keys(t)].find(e=>e in t&&d.test(e))
;const o=conditionsOf(e).flatMap(({observedGeneration:e})=>e??[]);const r=n?t[n]:o.toSorted((e,t)=>t-e)[0];return staleGeneration({...e,status:{
observedGeneration:r}})}function finalFailure(e,t,n){const r=(0,o.gS)(e)??1;const a=n?.observedGeneration??(0,s.tk)(e,"status","observedGeneration")
;if(a===undefined&&r>1)return{...(0,i.Ub)(t),failsAfterMs:f};return(a??1)>=r?(0,i.gz)(t):(0,i.Ub)(t)}}),5038:((e,t,n)=>{n.d(t,{ds:()=>claimsOf,
d7:()=>diagnoseClaim,NA:()=>h});var s=n(1687);var o=n(2923);var r=n(107);var i=n(6283);var a=n(2187);var c=n(2267);var d=n(6983);var u=n(3192);var l=n(9448)
;function bytesOf(e=""){const[,t,n,s]=/^(.*?)(?:([mkKMGTPE])(i?))?$/.exec(e)??[];const o=n==="m"?-1:n?"KMGTPE".indexOf(n.toUpperCase())+1:0
;return parseFloat(t??"")*(s?1024:1e3)**o}function growthOf({spec:e,status:t}){const[n,s]=[t?.capacity?.storage,e?.resources?.requests?.storage]
;return bytesOf(n)<bytesOf(s)?(0,o.TN)(`from ${n??""} to ${s??""}`):undefined}const awaitsNode=e=>Boolean((0,l.UQ)(e,"FileSystemResizePending"))
;function resizeErrorOf(e,t){const n=(0,l.UQ)(e,"ControllerResizeError")??(0,l.UQ)(e,"NodeResizeError");if(n)return n.message
;const s=e.status?.allocatedResourceStatuses?.storage??"";if(/(?:Infeasible|Failed)$/.test(s))return s;if(awaitsNode(e))return undefined;return(0,
d.XL)(e,t,"reason=VolumeResizeFailed").toSorted(d.PR)[0]?.message}function failedChangeOf(e,t){const n=(0,
u.ZX)(e,"The volume is as it was. Remove the cause, or ask for what the storage can give");const failure=(t,s)=>(0,u.gk)(e,(0,o.TN)((0,
o.HM)(`${t} failed`,s)),n);const s=growthOf(e);const r=s&&resizeErrorOf(e,t);if(s&&r!==undefined)return failure(`its resize ${s}`,r)
;const{status:i,targetVolumeAttributesClassName:a}=e.status?.modifyVolumeStatus??{};const c=(0,
l.UQ)(e,"ModifyVolumeError")?.message??(i==="Infeasible"?i:undefined);if(!a||a!==e.spec?.volumeAttributesClassName||c===undefined)return undefined
;return failure(`its change to VolumeAttributesClass ${a}`,c)}function describeResize(e){const t=growthOf(e)
;return t&&`its resize ${t} ${awaitsNode(e)?"ends on the node of a pod that mounts it":"is under way"}`}
const claimsOf=({spec:e})=>e?.volumes?.flatMap(({persistentVolumeClaim:e})=>e?.claimName??[])??[];const f={fields:"status.phase=Pending"};const p=(0,
i.gY)(claimsOf);function storageClassOf(e){return(0,s.lW)(e,"volume.beta.kubernetes.io/storage-class")||(e.spec?.storageClassName??"")}function bindsLate(e,t){
const n=storageClassOf(e);if(!n)return false;const s=t.peek(a.fJ,"",{name:n});if(s)return s[0]?.volumeBindingMode==="WaitForFirstConsumer";return(0,
d.XL)(e,t,"reason=WaitForFirstConsumer").length>0}function awaitsFirstConsumer(e,t){if((0,
s.lW)(e,"volume.kubernetes.io/selected-node")||e.spec?.volumeName)return false;t.prefetch(a.Sm,(0,s.N6)(e),f);return bindsLate(e,t)&&p(t.peek(a.Sm,(0,
s.N6)(e),f),(0,s.Vb)(e)).length===0}function judgeBound(e,t){const n=failedChangeOf(e,t);if(n)return{...(0,u.x3)((0,r.Gc)("bound"),n),inError:true};return(0,
r.Gc)(["bound",describeResize(e)].filter(Boolean).join("; "))}function judgeClaim(e,{view:t}){if(e.status?.phase==="Bound")return judgeBound(e,t)
;if(e.status?.phase==="Lost")return(0,r.gz)("phase is Lost: its volume is gone");if(awaitsFirstConsumer(e,t))return(0,
r.Gc)("will be bound for its first consumer (WaitForFirstConsumer)");return(0,r.Ub)(`not bound: ${(0,l.$8)(e)}`)}function diagnoseClaim(e,t){
if(e.status?.phase==="Bound")return[];const n=storageClassOf(e);const s={advice:"Set storageClassName to a class that exists",command:(0,
u.Lr)("","get","storageclass")};if(n&&t.peek(a.fJ,"",{name:n})?.length===0){return[(0,u.gk)(e,`StorageClass ${n} does not exist`,s)]}const o=(0,d.IZ)(e,t)
;if(o.length>0||n||e.spec?.volumeName)return o;return[(0,u.gk)(e,"it has no StorageClass, and no existing volume fits it",s)]}function diagnoseChange(e,t){
const n=failedChangeOf(e,t);return n?[n]:[]}function protectedBy(e,t,n,s){if(!(0,l.xO)(e).includes(t))return[];return[(0,u.gk)(e,(0,
o.TN)(`finalizer ${t} holds the deletion while ${n}`),s)]}function diagnoseClaimDeletion(e,t){const[n]=p(t.peek(a.Sm,(0,s.N6)(e),i.dv),(0,s.Vb)(e))
;const o=`${n?`pod ${(0,s.Vb)(n)}`:"a pod"} mounts it`;const r="The claim goes when its last pod does, and can take its data along. Save what you need first."
;return protectedBy(e,"kubernetes.io/pvc-protection",o,r)}function diagnoseVolumeDeletion(e){const{namespace:t="",name:n=""}=e.spec?.claimRef??{}
;const s=`${n?`claim ${t}/${n}`:"a claim"} is bound to it`;const o="The volume goes when its claim does, and can take its data along. Save what you need first."
;return protectedBy(e,"kubernetes.io/pv-protection",s,o)}const h=[(0,c.WI)(a.qc,{...c.gX,judge:judgeClaim,
diagnose:(e,t)=>[...diagnoseClaim(e,t),...diagnoseChange(e,t)],diagnoseDeletion:diagnoseClaimDeletion,supplies:()=>[c.cW]}),(0,c.WI)((0,
a.Ph)("PersistentVolume"),{...c.gX,judge(e){const{phase:t,message:n=""}=e.status??{};const s=(0,o.HM)((0,l.$8)(e),(0,o.TN)(n));if(t==="Failed")return(0,r.gz)(s)
;return t==="Available"||t==="Bound"?(0,r.Gc)(s):(0,r.Ub)(s)},diagnoseDeletion:diagnoseVolumeDeletion}),(0,c.WI)((0,a.Ph)("VolumeAttachment","storage.k8s.io"),{
...c.gX,judge:({status:e})=>e?.attached?(0,r.Gc)("attached"):(0,r.Ub)((0,o.HM)("not attached",(0,o.TN)(e?.attachError?.message??"")))})]}),8945:((e,t,n)=>{n.d(t,{
Zy:()=>proofTimeOf,gR:()=>unreadyContainersOf,mk:()=>totalRestartsOf,rc:()=>describeContainer,yK:()=>signatureOf});var s=n(2923);const o=1e4;const r=6e4
;const i=new Map([["InvalidImageName","invalid-image"],["ErrImagePull","image-pull"],["ImagePullBackOff","image-pull"],["ErrImageNeverPull","image-pull"],["ImageInspectError","image-pull"],["RegistryUnavailable","image-pull"],["SignatureValidationFailed","image-pull"],["CreateContainerConfigError","configuration"],["CreateContainerError","configuration"],["CrashLoopBackOff","crash-loop"],["RunContainerError","crash-loop"],["PostStartHookError","crash-loop"]])
;function hasRecovered({state:e},t){const n=t.status?.conditions?.find(({type:e})=>e==="Ready")
;return Date.parse(n?.lastTransitionTime??"")>Date.parse(e?.running?.startedAt??"")}function problemOf(e,t){const n=i.get(e.state?.waiting?.reason)
;if(n)return n;if(e.restartCount&&!hasRecovered(e,t))return"crash-loop";if(e.state?.terminated)return"exited";return e.state?.running?"unready":"starting"}
function unreadyAmong(e,t){const n=t?e.spec?.initContainers:e.spec?.containers;const o=t?e.status?.initContainerStatuses:e.status?.containerStatuses
;return(o??[]).flatMap(o=>{const{name:r="",state:i,lastState:a,restartCount:c=0}=o;const d=n?.find(e=>e.name===r)
;const u=d?.restartPolicy??(t?"OnFailure":e.spec?.restartPolicy)??"Always";if(o.ready||u!=="Always"&&i?.terminated?.exitCode===0)return[]
;const{reason:l="",message:f=""}=i?.waiting??{};const p=i?.terminated??a?.terminated;const h=Date.parse(p?.finishedAt??"")-Date.parse(p?.startedAt??"");return{
name:r,isInit:t,image:d?.image??o.image??"",problem:problemOf(o,e),reason:l,message:l==="CrashLoopBackOff"?"":(0,
s.TN)(f.replace(/^Back-off pulling image "[^"]*"(: ErrImagePull: )?/,"")),isRunning:i?.running!==undefined,restarts:c,lastExit:p&&{code:p.exitCode??0,
reason:p.reason??"",afterMs:h>0?h:0},spec:d}})}const unreadyContainersOf=e=>[...unreadyAmong(e,true),...unreadyAmong(e,false)]
;function totalRestartsOf({status:e}){const t=[...e?.initContainerStatuses??[],...e?.containerStatuses??[]];return t.reduce((e,{restartCount:t=0})=>e+t,0)}
function proofTimeOf({spec:e,isInit:t,lastExit:n}){const s=e?.readinessProbe!==undefined||e?.startupProbe!==undefined
;return t||s?undefined:Math.min((n?.afterMs??0)+o,r)}function describeExit({lastExit:e}){if(!e)return""
;const t=e.reason==="OOMKilled"?"OOMKilled, out of memory":e.reason;return`exit code ${e.code}${t?` (${t})`:""}`}function registryAnswer({message:e,image:t}){
const n=e.replace(/^rpc error: code = \w+ desc = /,"").split(": ");const namesImage=e=>[t,`${t}:latest`].some(t=>e.replace(/"$/,"").endsWith(t))
;return n.slice(n.slice(0,-1).findLastIndex(namesImage)+1).join(": ")}function describeContainer(e){const{name:t,isInit:n,image:o,problem:r,reason:i}=e
;const a=r==="image-pull"?registryAnswer(e):e.message;const c=["ErrImagePull","ImagePullBackOff"];const d={
"invalid-image":`has an invalid image name, "${o}" (InvalidImageName)`,"image-pull":`cannot pull image ${o} (${c.includes(i)?c.join(", "):i})`,
configuration:`cannot be created (${i})`,"crash-loop":(0,s.HM)("keeps exiting (CrashLoopBackOff)",describeExit(e)),exited:`ended with ${describeExit(e)}`,
unready:n?"is still running":"is running but not ready",starting:"has not started yet"};return(0,s.TN)((0,
s.HM)(`${n?"init container":"container"} ${t} ${d[r]}`,a))}const signatureOf=({problem:e,name:t,image:n,lastExit:s})=>`${e} ${t} ${n} ${s?.code??""}`}),
8642:((e,t,n)=>{n.d(t,{B:()=>d,k:()=>judgeAbsentJob});var s=n(8706);var o=n(2923);var r=n(107);var i=n(6283);var a=n(2187);var c=n(6983);const d={
fields:"involvedObject.kind=Job"};const u=/^(BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy|MaxFailedIndexesExceeded|FailedIndexes)$/;const l=5*6e4
;const f=1e4;const p="then use its --helm-release or --pulumi-stack, or raise ttlSecondsAfterFinished";const h="events expire after an hour";const m=(0,
i.gY)(e=>[(0,s.$6)(e,"involvedObject","name")]);const versionOf=({metadata:e})=>Number(e?.resourceVersion);function endingIn(e){const t=e.toSorted((e,t)=>(0,
c.$3)(t)-(0,c.$3)(e)||versionOf(t)-versionOf(e));const n=t[0]?.involvedObject?.uid
;return t.find(({involvedObject:e,reason:t=""})=>e?.uid===n&&(t==="Completed"||u.test(t)))}function isOfThisDeploy(e,t,{view:n,push:s}){
if(t.isApplied&&t.appliedAt===undefined)return true;const o=t.appliedAt??s?.pushedAt;if(o!==undefined)return(0,c.$3)(e)>o-1e3
;return t.ttlSeconds!==undefined||!n.hasPassed((0,c.$3)(e)+l)}const remainsOf=({name:e,namespace:t},n)=>({apiVersion:"batch/v1",kind:"Job",metadata:{name:e,
namespace:t},status:n});function judgeEnding({reason:e="",message:t=""},n){const s=e==="Completed"?"Complete":"Failed";const i=remainsOf(n,{conditions:[{type:s,
status:"True",reason:e,message:t}]});if(s==="Complete")return{verdict:(0,r.Gc)("complete, as its event says, and since removed"),remains:i};const a=(0,o.TN)((0,
o.HM)("the Job has failed, as its event says, and is gone",e,t));const c=n.appliedAt===undefined&&n.ttlSeconds===undefined&&!n.isApplied;return{verdict:c?{
...(0,r.Ub)(a),failsAfterMs:f}:(0,r.gz)(a),remains:i}}function judgeWithoutEnding(e,{view:t,member:n},s){const{name:o,ttlSeconds:i,appliedAt:a,isApplied:c}=e
;const d=s?`no event of this deploy says how it ended (${h})`:"its events may not be read";if(!n)return(0,
r.Ub)(`does not exist yet; if a TTL has removed it, ${d}; ${p}`);const unknown=e=>({...(0,r.Gc)(`${e}; its result is unknown`),
warnings:[`it passes with an unknown result: it is gone, and ${d}`]});if(c)return unknown("applied and since removed, as by a TTL")
;if(i===undefined)return undefined;if(a!==undefined&&t.hasPassed(a+i*1e3)){return unknown("gone, as its ttlSecondsAfterFinished allows")}
const u=a===undefined?"does not exist yet, or its TTL has removed it":"gone before its TTL was over";const l=`${u}, and ${d}`;return(0,
r.Ub)(`${l}; if it has run, use --skip job/${o}`)}function judgeAbsentJob(e,t,n){const{view:s}=t
;const{name:o,namespace:r,ttlSeconds:i,appliedAt:c,isApplied:u,isOptional:l,recordedStatus:f}=e;const p=i!==undefined&&c===undefined&&!u&&!l
;const h=p?s.list(a.ll,r,d):s.peek(a.ll,r,d);const g=endingIn(m(h,o));if(g&&isOfThisDeploy(g,e,t))return judgeEnding(g,e);const b=remainsOf(e,f);const y=n(b)
;if(y.state!=="pending"){return{verdict:{...y,reason:`gone, and its stack recorded: ${y.reason}`},remains:b}}const k=judgeWithoutEnding(e,t,h!==undefined)
;return k&&{verdict:k}}}),1406:((e,t,n)=>{n.d(t,{JB:()=>judgeJob,Sw:()=>h,Yl:()=>p,lc:()=>isScheduledRun});var s=n(1687);var o=n(2923);var r=n(107);var i=n(2187)
;var a=n(2267);var c=n(3192);var d=n(9448);var u=n(8642);var l=n(3559);var f=n(5996);function judgeJob(e){const t=(0,d.UQ)(e,"Failed")??(0,
d.UQ)(e,"FailureTarget");if(t)return(0,r.gz)((0,o.HM)("the Job has failed",(0,d.pg)(t)));if((0,d.UQ)(e,"Complete"))return(0,r.Gc)("complete")
;if(e.spec?.suspend)return(0,r.Ub)("suspended");const{succeeded:n=0,active:s=0,failed:i=0}=e.status??{};const a=`${n} of ${(0,
o.hS)(e.spec?.completions??1,"completion")}, ${(0,o.hS)(s,"pod")} running`;return(0,r.Ub)(`not complete: ${a}${i>0?`, ${i} failed`:""}`)}
const isScheduledRun=e=>(0,s.Oo)(e)?.kind===i.fx.kind&&(0,s.lW)(e,"cronjob.kubernetes.io/instantiate")!=="manual";function hasExpired(e){
const t=e.status?.conditions?.find(({type:e,status:t})=>/^(Complete|Failed)$/.test(e??"")&&t==="True")
;const n=Date.parse(t?.lastTransitionTime??"")+(e.spec?.ttlSecondsAfterFinished??NaN)*1e3;return Date.parse(e.metadata?.deletionTimestamp??"")>=n}
const isLeftover=e=>(0,s.fy)(e)&&!hasExpired(e);const p=(0,a.WI)(i.cJ,{...(0,f.CG)({refusal:(e,t)=>e.status?.active||(0,d.UQ)(e,"Complete")?undefined:(0,
f.MW)(e,t),hold:e=>e.spec?.suspend?(0,c.gk)(e,"the Job is suspended","Set spec.suspend to false, or let its queue admit it."):undefined}),judge:judgeJob,
runsOnce:()=>true,runs:(e,t)=>(0,f.LW)(e,i.Sm,t)?.flatMap(l.k),hasExpired:hasExpired,judgeAbsent:(e,t)=>(0,u.k)(e,t,judgeJob),set:{mayReturn:true,
classify:e=>String(isLeftover(e)),select(e){const t=e.filter(e=>!isLeftover(e));const n={members:t.filter(isScheduledRun)};return{
members:t.filter(e=>!isScheduledRun(e)),routine:n}}}});const h=(0,a.WI)(i.fx,{...a.gX,judge:({spec:e})=>(0,r.Gc)(e?.suspend?"exists, suspended":"exists")})}),
2173:((e,t,n)=>{n.d(t,{M:()=>diagnosePod,l:()=>diagnosePods});var s=n(1687);var o=n(2923);var r=n(2187);var i=n(6983);var a=n(3192);function blameMaker(e,t,n){
for(const o of t){const t=n.makerOf(o);const r=t&&n.assess(t);if(!t||!r||r.state==="ready")continue;const{kind:i,name:c}=(0,s.H8)(t)
;const d=`${e}; ${i} ${c} should make ${o.kind} ${o.name}, but: ${r.reason}`;return(0,a.es)(t,d,n.diagnose(t))}return undefined}function adviceOnMade(e,t){
const[n,o]=e;const r=n&&!o&&t.makerOf(n);if(!r)return undefined;const{kind:i,name:a}=(0,s.H8)(r)
;return`${i} ${a} makes ${n.kind} ${n.name}. Supply what is missing there, or correct the pod's spec.`}var c=n(9448);var d=n(5038);var u=n(8945);var l=n(8706)
;var f=n(6125);const p=(0,r.Ph)("Node");const h=3e4;const m="Kubernetes removes the pods of a deleted node within minutes. Wait again then."
;function intendedNodeOf({spec:e}){const[t]=e?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms??[];const n=(0,
l.gT)(t?.matchFields?.[0],"values");return t?.matchFields?.[0]?.operator==="In"&&n.length===1?String(n[0]):""}function looksAbandoned(e,t){
const isLate=n=>t.hasPassed(Date.parse((0,l.$6)(e,"metadata",n))+h);if(!e.spec?.nodeName||(0,f.hY)(e))return false;if((0,
s.fy)(e))return isLate("deletionTimestamp");if((0,f.Ln)(e))return false;const n=(0,u.gR)(e);if(n.length===0&&e.status?.containerStatuses)return!(0,f.XS)(e)
;return n.every(({problem:e})=>e==="starting")&&isLate("creationTimestamp")}function diagnoseNode(e,t){const n=e.spec?.nodeName??"";const o=t.peek(p,"",{name:n
});const r=(0,c.rI)(o?.[0],"Ready");const found=(e,t)=>(0,a.Vv)((0,s.zI)(p,"",n),e,{advice:t,command:(0,a.Lr)("","describe",`node/${n}`)})
;if(o?.length===0)return(0,a.Vv)((0,s.zI)(p,"",n),`its node ${n} no longer exists`,m);if(r&&r.status!=="True"){return found(`its node ${n} is not ready: ${(0,
c.pu)(r)}`,"Repair or replace the node. See why")}const i=!o&&(0,u.gR)(e).length===0
;return i?found(`its node ${n} may have stopped reporting`,"See its state"):undefined}const g=3
;const b=["invalid-image","image-pull","configuration","crash-loop","exited","claim","scheduling","node","warning","unready","gate","eviction"]
;function symptom(e,t,n,s=t){return{topic:t,signature:s,finding:{...n,key:(0,f.wY)(e,s),isFleeting:true}}}
function withLog(e,{name:t,problem:n,restarts:o},r,i=""){const c=(0,s.N6)(e);const d=n==="crash-loop"&&o>0&&!(0,f.hY)(e);const u=(0,a.Lr)(c,"logs",(0,
s.Vb)(e),"-c",t,...d?["--previous"]:[]);const l={namespace:c,pod:(0,s.Vb)(e),container:t,previous:d};return{...(0,a.gk)(e,r,{advice:`${i}Read its log`,command:u
}),container:l}}function failingProbe(e,t,n){const s=(0,i.nZ)(e,t).find(({reason:e,message:t})=>e==="Unhealthy"&&n.test(t));return s?.message??""}
function describeProbe({spec:e}){const t=e?.readinessProbe??e?.startupProbe;const n=t?.httpGet?.path;const s=e?.readinessProbe?"readiness":"startup"
;return t?`its ${s} probe${n?` (GET ${n})`:""} has not passed`:""}function pullErrorOf({image:e},t,n){const s=`Failed to pull image "${e}": `;const o=(0,
i.nZ)(t,n).find(({message:e})=>e.startsWith(s));return o?.message.slice(s.length)??""}function diagnoseExit(e,t,n){const{restarts:s,lastExit:r,image:i,spec:a}=e
;const c=[(0,u.rc)(e),s>0&&(0,o.hS)(s,"restart"),`image ${i}`];const d=failingProbe(t,n,/^(Liveness|Startup)/);const l=a?.resources?.limits?.memory
;const f=l?`Raise its memory limit of ${l}, or use less. `:"Request more memory for it. ";const p=c.filter(Boolean).join(", ")+(d?`; ${d}`:"");return{
...withLog(t,e,p,r?.reason==="OOMKilled"?f:""),isCrash:true}}function diagnosePull(e,t,n){const o=(0,u.rc)({...e,message:e.message||pullErrorOf(e,t,n)})
;const i=t.spec?.imagePullSecrets?.map(({name:e=""})=>(0,s.zI)(r.bB,(0,s.N6)(t),e))??[]
;const c="Check that this image and tag were pushed, and that the pod may pull them (imagePullSecrets).";return blameMaker(o,i,n)??(0,a.gk)(t,o,c)}
function diagnoseSource(e,t,n,o){const r=(0,f.BI)(t,e);if(r.length===0)return(0,a.gk)(e,t,"Correct the container's spec, or its image.")
;const i=`Create what is missing in namespace ${(0,s.N6)(e)}, or ${n}.`;return blameMaker(t,r,o)??(0,a.gk)(e,t,adviceOnMade(r,o)??i)}
function diagnoseContainer(e,t,n){const s=(0,u.rc)(e);switch(e.problem){case"invalid-image":return(0,
a.gk)(t,s,"Correct the image name. An empty tag or an unexpanded variable is a common cause.");case"image-pull":return diagnosePull(e,t,n);case"configuration":
return diagnoseSource(t,s,"correct the container's spec",n);case"crash-loop":case"exited":return diagnoseExit(e,t,n);case"unready":{
const r=failingProbe(t,n,/^(Readiness|Startup)/)||describeProbe(e);return withLog(t,e,(0,o.HM)(s,r),r&&"Check the probe. ")}case"starting":return undefined}}
function claimSymptoms(e,t){return(0,d.ds)(e).flatMap(n=>{const i=t.peek(r.qc,(0,s.N6)(e),{name:n});const c=i?.[0];if(!i||c?.status?.phase==="Bound")return[]
;if(!c){const t=`Create it in namespace ${(0,s.N6)(e)}, or correct claimName.`;return symptom(e,"claim",(0,
a.gk)(e,`PersistentVolumeClaim ${n} does not exist`,t))}const[u]=(0,d.d7)(c,t);const l=(0,o.HM)(`PersistentVolumeClaim ${n} is not bound`,u?.text??"")
;return symptom(e,u?"claim":"warning",(0,a.gk)(c,l,u??(0,a.ZX)(c)))})}function roomFor(e){const t=intendedNodeOf(e);return t?{
advice:`It can run only on node ${t}. See what is in its way`,command:(0,a.Lr)("","describe",`node/${t}`)
}:"Add nodes or let the autoscaler do so, or relax its requests, node selector, affinity or tolerations."}function schedulingSymptoms(e,t,n){
const o=claimSymptoms(e,n);const r=/persistentvolumeclaim/i.test(t);const i=o.some(({topic:e})=>r||e==="claim");if(i||!(0,c.rI)(e,"PodScheduled"))return o
;const u=r?{advice:"See why its claims are not bound",command:(0,a.Lr)((0,s.N6)(e),"describe","pvc",...(0,d.ds)(e))}:roomFor(e)
;return[...o,symptom(e,"scheduling",(0,a.gk)(e,t,u))]}function startupSymptoms(e,t){const n=(0,f.bR)(e,t)
;if(n)return[symptom(e,"configuration",diagnoseSource(e,`FailedMount: ${n}`,"correct the volume",t))];return(0,
i.IZ)(e,t,/^FailedScheduling$/).map(t=>symptom(e,"warning",t,t.text.replace(/:.*/,"")))}function symptomsOf(e,t){if((0,f.Ln)(e)||(0,s.fy)(e))return[]
;const described=(t,n)=>symptom(e,t,(0,a.gk)(e,n,(0,a.ZX)(e,"See more")));const n=(0,f.hM)(e);if(n)return[described("eviction",n)];const o=(0,u.gR)(e)
;const r=o.flatMap(n=>{const s=diagnoseContainer(n,e,t);return s?symptom(e,n.problem,s,(0,u.yK)(n)):[]});if(r.length>0)return r
;if(o.length>0)return startupSymptoms(e,t);const i=(0,f.Sy)(e);if(i)return schedulingSymptoms(e,i,t);const c=(0,f.XS)(e)
;return c?[described("gate",c)]:startupSymptoms(e,t)}function nodeSymptoms(e,t){const n=diagnoseNode(e,t)
;return n?[symptom(e,"node",n,`node ${n.subject.name}`)]:[]}const byTopic=(e,t)=>b.indexOf(e.topic)-b.indexOf(t.topic);function diagnosePod(e,t){
return[...symptomsOf(e,t),...looksAbandoned(e,t)?nodeSymptoms(e,t):[]].sort(byTopic).map(e=>e.finding)}function diagnosePods(e,t){const n=new Map
;const r=new Set;for(const o of e.toSorted((e,t)=>(0,s.Vb)(e)<(0,s.Vb)(t)?-1:1)){const e=looksAbandoned(o,t)&&(r.size<g||r.has(o.spec?.nodeName))
;if(e)r.add(o.spec?.nodeName);for(const s of[...symptomsOf(o,t),...e?nodeSymptoms(o,t):[]]){const e=n.get(s.signature)??{...s,first:o,all:new Set}
;n.set(s.signature,e);e.all.add(o)}}return[...n.values()].sort(byTopic).flatMap(({finding:e,first:t,all:n})=>{const r=n.size>1?`${(0,
o.hS)(n.size,"pod")}, such as`:"pod";return(0,a.sc)(t,[e],`${r} ${(0,s.Vb)(t)}`)})}}),6125:((e,t,n)=>{n.d(t,{BI:()=>sourcesBehind,Ln:()=>isPodUp,
Sy:()=>unscheduledOf,XS:()=>closedGateOf,Zm:()=>stuckAmong,bR:()=>missingMountOf,hM:()=>evictionOf,hY:()=>hasEnded,wY:()=>podCauseKey});var s=n(1687)
;var o=n(2923);var r=n(2187);var i=n(2267);var a=n(6983);var c=n(9448);var d=n(8945);const u="references non-existent"
;const hasEnded=e=>e.status?.phase==="Succeeded"||e.status?.phase==="Failed";const isPodUp=e=>hasEnded(e)?e.status?.phase==="Succeeded":(0,
c.UQ)(e,"Ready")!==undefined;const evictionOf=({status:e})=>(0,o.TN)((0,o.HM)(e?.reason??"",e?.message??""));function unscheduledOf(e){const t=(0,
c.rI)(e,"PodScheduled");if(t?.status==="False")return(0,o.HM)("cannot be scheduled",(0,c.pg)(t))
;return t||e.spec?.nodeName?undefined:"not scheduled to a node yet"}function closedGateOf(e){const t=e.spec?.readinessGates?.find(({conditionType:t=""})=>!(0,
c.UQ)(e,t));return t&&(0,o.TN)(`readiness gate ${t.conditionType??""} is not True`)}function podCauseKey(e,t){return`${(0,s.XF)((0,s.Oo)(e)??(0,
s.H8)(e))} pods ${t}`}function isMounting(e){const t=(0,d.gR)(e);return e.status?.phase==="Pending"&&!(0,
c.UQ)(e,"PodReadyToStartContainers")&&t.length>0&&t.every(({problem:e})=>e==="starting")}function sourceNamedIn(e,t){
const[,n,o]=/\b(secret|configmap)s? (?:"|[^\s/]+\/)([^\s"]+)/i.exec(e)??[];return o?(0,s.zI)(n?.toLowerCase()==="secret"?r.bB:r.K5,(0,s.N6)(t),o):undefined}
function missingMountOf(e,t){if(!isMounting(e))return undefined;return(0,a.nZ)(e,t).find(({reason:n,message:s})=>{if(n!=="FailedMount")return false
;const o=s.includes('" not found')&&sourceNamedIn(s,e);if(!o)return s.includes(u);const{namespace:i,name:a}=o
;const c=o.kind===r.bB.kind?`metadata.name=${a}`:undefined;return!t.peek(o,i,{name:a,fields:c,metadataOnly:true})?.length})?.message}
const l=["invalid-image","image-pull","configuration","crash-loop"];function troublesIn(e,t){if(hasEnded(e))return[];const n=missingMountOf(e,t);if(n)return[{
pod:e,problem:"configuration",text:n,signature:"configuration"}];const o=(0,s.Oo)(e)?.kind===r.cJ.kind;return(0,
d.gR)(e).filter(({problem:e})=>!(o&&e==="crash-loop")).map(t=>({...t,pod:e,text:(0,d.rc)(t),signature:(0,d.yK)(t),provenAfterMs:(0,d.Zy)(t)}))}
function mountedBy(e){return(e.spec?.volumes??[]).flatMap(({secret:t,configMap:n})=>[...t?.secretName?[(0,s.zI)(r.bB,(0,
s.N6)(e),t.secretName)]:[],...n?.name?[(0,s.zI)(r.K5,(0,s.N6)(e),n.name)]:[]])}function sourcesBehind(e,t){const n=sourceNamedIn(e,t);if(n)return[n]
;return e.includes(u)?mountedBy(t):[]}function needsOf({problem:e,text:t,pod:n}){if(e==="crash-loop")return[i.cW]
;return e==="configuration"?sourcesBehind(t,n).map(s.XF):[]}function stuckAmong(e,t,n){const o=e.flatMap(e=>troublesIn(e,t))
;const[r]=l.flatMap(e=>o.find(t=>t.problem===e)??[]);if(!r)return undefined;const i={final:r.problem==="invalid-image",reason:n?`pod ${(0,
s.Vb)(r.pod)}: ${r.text}`:r.text,causeKey:podCauseKey(r.pod,r.signature),pod:r.pod,pods:e,waitsFor:needsOf(r)};if(r.problem!=="crash-loop")return i
;const a=e.reduce((e,t)=>e+(0,d.mk)(t),0);const c=o.every(({problem:e,isRunning:t})=>e!=="crash-loop"||t);return{...i,restarts:a,isRetrying:c,
provenAfterMs:r.provenAfterMs}}}),7421:((e,t,n)=>{n.d(t,{Bk:()=>rolledBackByPods,Fx:()=>l,LA:()=>haveSameTemplate,Zi:()=>rolledBackByRevisions,j:()=>p,
kW:()=>templateOf,rL:()=>creationOf,rl:()=>numberOf,rt:()=>rolledBackTo,s2:()=>f,x3:()=>undoneByRevisions});var s=n(7975);var o=n(8706);var r=n(1687)
;var i=n(107);var a=n(2187);var c=n(9448);var d=n(6125);var u=n(5996);const l=(0,a.Ph)("ControllerRevision","apps");const f=(0,
i.gz)("rolled back during the wait: a newer revision was started and then undone");const rolledBackTo=e=>(0,i.gz)(`rolled back during the wait, to ${e}`)
;function templateOf(e){const t=(0,o.$5)(e,"spec","template");const n={...(0,o.$5)(t,"metadata","labels"),"pod-template-hash":""};return[n,(0,
o.$5)(t,"metadata","annotations"),t.spec]}const haveSameTemplate=(e,t)=>(0,s.isDeepStrictEqual)(templateOf(e),templateOf(t));const creationOf=e=>Date.parse((0,
o.$6)(e,"metadata","creationTimestamp"));const numberOf=({revision:e=0})=>e;const versionOf=e=>Number((0,o.$6)(e,"metadata","resourceVersion"))
;const revisionWith=(e,t)=>e?.find(({data:e})=>haveSameTemplate(e,t));const p={present:templateOf,former(e,t){const n=(0,u.LW)(e,l,t);const s=revisionWith(n,e)
;return s&&n?.filter(e=>numberOf(e)<numberOf(s)).map(({data:e})=>templateOf(e))}};function rolledBackByRevisions(e,t,n){const s=(0,u.LW)(t,l,n)??[]
;const[o,i]=[revisionWith(s,e),revisionWith(s,t)];if(!o||!i)return undefined;const a=s.some(e=>numberOf(e)>s.length);const c=creationOf(o)-creationOf(i)
;const d=numberOf(i)<numberOf(o)||c>0||c===0&&a;return d?rolledBackTo(`the revision ${(0,r.Vb)(i)}`):undefined}function undoneByRevisions(e,t,n){if((0,
c.mj)(e)||((0,r.gS)(t)??0)<((0,r.gS)(e)??0)+2)return undefined;const s=revisionWith((0,u.LW)(t,l,n),t)
;return s&&numberOf(s)>=3&&versionOf(s)>versionOf(e)?f:undefined}function rolledBackByPods(e=[],t,n){const s=e.filter(e=>!(0,r.fy)(e)&&!(0,d.hY)(e))
;const o=new Set(s.map(e=>(0,r.Wy)(e,t))).size===1?s.find(n):undefined;return o&&rolledBackTo(`the revision of its old pod ${(0,r.Vb)(o)}`)}}),3559:((e,t,n)=>{
n.d(t,{k:()=>runsOf});var s=n(1687);function runsOf(e){const{initContainerStatuses:t=[],containerStatuses:n=[]}=e.status??{}
;return[...t,...n].filter(({state:e,lastState:t})=>e?.running??e?.terminated??t?.terminated).map(({name:t="",restartCount:n=0,state:o})=>({id:`${(0,
s.kz)(e)} ${t} ${n}`,container:{namespace:(0,s.N6)(e),pod:(0,s.Vb)(e),container:t,previous:false},hasEnded:!o?.running}))}}),5996:((e,t,n)=>{n.d(t,{
B8:()=>selectedBy,CG:()=>runningPods,EB:()=>podsOf,GP:()=>livePodsOf,HV:()=>readyWithOldPods,Hx:()=>allUp,LW:()=>ownedBy,MW:()=>refusedCreation,
N4:()=>replicasOf,Rs:()=>listSelectedBy,SE:()=>shortfall,UJ:()=>p,pQ:()=>notRunning,s7:()=>isNamedAfter,tI:()=>surplus,uM:()=>share});var s=n(8706)
;var o=n(1687);var r=n(2923);var i=n(107);var a=n(2187);var c=n(2267);var d=n(6983);var u=n(3192);var l=n(2173);var f=n(6125);const replicasOf=e=>(0,
s.tk)(e,"spec","replicas")??1;const share=(e,t,n)=>`${e} of ${(0,r.hS)(t,"replica")} ${n}`;function shortfall(e,t,n){return(e??0)<t?share(e??0,t,n):undefined}
function surplus(e,t){const n=(e??0)-t;return n>0?`${(0,r.hS)(n,"surplus replica")} still to be removed`:undefined}
const allUp=(e,t)=>e===0?"scaled to zero":share(e,e,t);function notRunning(e){const{spec:t,status:n}=e;const s=replicasOf(e)
;return shortfall(n?.readyReplicas,s,"ready")??(t?.minReadySeconds?shortfall(n?.availableReplicas,s,"available"):undefined)??surplus(n?.replicas,s)}
function readyWithOldPods(e,t,n){if(t<=0)return(0,i.Gc)(e);const s=n===undefined?"the update strategy is OnDelete":`the partition is ${n}`;const o=`${(0,
r.hS)(t,"pod")} of an old revision (${s})`;const a=`it still runs ${o}. Delete old pods to update them, and add --image to wait for that`;return(0,i.k9)((0,
i.Gc)(`${e}; ${o}`),n===undefined?a:undefined)}const p={readyAliases:["Ready","Available"],set:{mayReturn:true}};function selectorOf(e){
const t=Object.entries((0,s.$5)((0,s.at)(e,"spec","selector","matchLabels")??(0,s.at)(e,"spec","selector")));return{
labels:Object.fromEntries(t.filter(e=>typeof e[1]==="string"))}}function selectedBy(e,t,n){return n.peek(t,(0,o.N6)(e),selectorOf(e))}
function listSelectedBy(e,t,n){n.prefetch(a.Sm,(0,o.N6)(e),selectorOf(e));return n.list(t,(0,o.N6)(e),selectorOf(e))}
const livePodsOf=(e,t)=>listSelectedBy(e,a.Sm,t).filter(e=>!(0,f.hY)(e));const isNamedAfter=(e,t,n)=>(0,o.Oo)(e)?.name===`${(0,o.Vb)(t)}-${(0,o.Wy)(e,n)}`
;function ownedBy(e,t,n){return selectedBy(e,t,n)?.filter(t=>(0,o.Oo)(t)?.uid===(0,o.kz)(e))}function podsOf(e,t){return ownedBy(e,a.Sm,t)?.filter(e=>!(0,
o.fy)(e)).sort((e,t)=>(0,o.Vb)(e)<(0,o.Vb)(t)?-1:1)}function refusedCreation(e,t){return(0,d.nZ)(e,t).find(({reason:e})=>e==="FailedCreate")?.message}
function diagnoseRefusal(e,t){if(t===undefined)return[];const n=(0,r.TN)(t.replace(/^Error creating: /,"").replace(/^pods? "[^"]*" is /i,""))
;const s=/(exceeded|failed) quota/.test(n)?{advice:"Raise the quota, or fit the pods' requests and limits to it",command:(0,u.Lr)((0,
o.N6)(e),"describe","quota")}:"Change the pod template so that it is admitted, or supply what the message asks for.";return[(0,
u.gk)(e,`its pods cannot be created: ${n}`,s)]}function runningPods(e){const{pods:t=podsOf,isCurrentPod:n=()=>true,refusal:s,hold:r,keepsOldPods:i}=e
;function diagnose(c,f){const p=t(c,f);const h=p?.filter(e=>n(e,c))??[];const m=[r?.(c)??[],diagnoseRefusal(c,s(c,f)),(0,l.l)(h,f)]
;if(m.flat().length>0)return m.flat();const g="If the template has been corrected since, delete this pod so that it is made anew.";const b=(0,
l.l)(p?.filter(e=>!n(e,c))??[],f).map(e=>({...e,cause:`old revision: ${e.cause}`})).map(e=>i?.(c)?(0,u.Eg)(e,g):e)
;const y=`To see causes here, allow list and watch on pods, replicasets and events in namespace ${(0,o.N6)(c)}.`;const k=p?[]:[(0,
u.gk)(c,"its pods could not be read",y)];const v=e.pods?[]:(0,l.l)(ownedBy(c,a.Sm,f)?.filter(o.fy)??[],f);return[...b,...v,...(0,
d.IZ)(c,f,/^FailedCreate$/),...k]}function stuck(e,s){return(0,f.Zm)(t(e,s)?.filter(t=>n(t,e))??[],s,true)}return{...c.gX,diagnose:diagnose,stuck:stuck,
isCurrent:n}}})};
