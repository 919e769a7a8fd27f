"use strict";exports.id=707;exports.ids=[707];exports.modules={5707:(e,t,r)=>{r.d(t,{oidcSource:()=>oidcSource});var n=r(3061);var o=r(6847);var i=r(8706)
;var a=r(5969);var s=r(3955);var c=r(1415);var d=r(6718);var h=r(300);var u=r(5284);const p=1e4;const f=1e4;async function oidcSource(e,t,r){
const setting=t=>(0,i.$6)(e,t);const[c,l]=[setting("idp-certificate-authority-data"),setting("idp-certificate-authority")];const w=await(0,
d.AS)(c,l,"the OIDC provider's certificate authority");let[y,k]=[setting("id-token"),setting("refresh-token")]
;if(!y&&!k)throw new o.d("The oidc auth-provider has no id-token and no refresh-token.");async function ask(r,o,i){const a=URL.parse(r)
;if(a?.protocol!=="https:")throw new Error("the provider has no https:// address");const s=await(0,u.g)({server:a,ca:w,proxy:(0,h.iJ)(a,undefined,t)});try{
const t=await s.send({path:a.pathname+a.search,headers:i?{"Content-Type":"application/x-www-form-urlencoded"}:{},credential:i?{
authorization:clientAuthorization(e)}:{},form:i?.toString(),signal:o,idleMs:p});if(t.status!==200)throw new Error(`${a.host} answered ${t.status}`);let r=""
;for await(const e of t.body)if((r+=e).length>n.pg)break;return parseQuietly(r)}finally{s.close()}}async function refresh(e){
const t=setting("idp-issuer-url").replace(/\/$/,"");const n=(0,i.$6)(await ask(`${t}/.well-known/openid-configuration`,e),"token_endpoint");const o={
grant_type:"refresh_token",refresh_token:k,client_id:setting("client-id")};const a=await ask(n,e,new URLSearchParams(o));y=(0,i.$6)(a,"id_token");k=(0,
i.$6)(a,"refresh_token")||k;r.add(y);r.add(k);if(!y)throw new Error("the provider gave no id_token")}return async e=>{if(k&&(expiryOf(y)??0)<Date.now()+f){
await refresh(e).catch(e=>{throw new a.v("credential",`Cannot refresh the OIDC token: ${(0,o.b)(e)}`)})}return{authorization:(0,s.CM)(y),expiresAt:expiryOf(y)}}
}function clientAuthorization(e){const[t,r]=["client-id","client-secret"].map(t=>encodeURIComponent((0,i.$6)(e,t)))
;return r?`Basic ${btoa(`${t??""}:${r}`)}`:undefined}function expiryOf(e){const t=(0,i.tk)(parseQuietly((0,c.Ey)(e.split(".")[1]??"")),"exp");return t&&t*1e3}
function parseQuietly(e){try{return JSON.parse(e)}catch{return undefined}}}};
