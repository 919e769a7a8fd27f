"use strict";exports.id=799;exports.ids=[799];exports.modules={8799:((e,t,r)=>{r.d(t,{oidcSource:()=>oidcSource});var n=r(6516);var o=r(6847);var a=r(8706)
;var i=r(624);var s=r(8947);var c=r(4122);var d=r(9606);var h=r(1143);const p=1e4;const f=1e4;async function oidcSource(e,{env:t,mask:r}){const setting=t=>(0,
a.$6)(e,t);const[u,w]=[setting("idp-certificate-authority-data"),setting("idp-certificate-authority")];const l=await(0,
d.AS)("the OIDC provider's certificate authority",u,w);let[k,y]=[setting("id-token"),setting("refresh-token")]
;if(!k&&!y)throw new o.dz("The oidc auth-provider has no id-token and no refresh-token.");async function ask(e,r,o,i){const d=URL.parse(e)
;if(d?.protocol!=="https:")throw new Error("the provider has no https:// address");const h=new c.o({server:d,ca:l,proxy:(0,s.iJ)(d,undefined,t)});try{
const e=await h.send({path:d.pathname+d.search,headers:o?{"Content-Type":"application/x-www-form-urlencoded"}:{},credential:{authorization:i},
form:o&&new URLSearchParams({...o}).toString(),signal:r,idleMs:p});if(e.status!==200)throw new Error(`${d.host} answered ${e.status}`);let t=""
;for await(const r of e.body)if((t+=r).length>n.pg)break;return(0,a.qF)(t)}finally{h.close()}}async function refresh(e){
const t=setting("idp-issuer-url").replace(/\/$/,"");const n=(0,a.$6)(await ask(`${t}/.well-known/openid-configuration`,e),"token_endpoint");const o={
grant_type:"refresh_token",refresh_token:y,client_id:setting("client-id")};const i=setting("client-secret")
;const s=`Basic ${btoa([o.client_id,i].map(encodeURIComponent).join(":"))}`;const c=await(i?ask(n,e,o,s).catch(()=>ask(n,e,{...o,client_secret:i})):ask(n,e,o))
;k=(0,a.$6)(c,"id_token");y=(0,a.$6)(c,"refresh_token")||y;r(k);r(y);if(!k)throw new Error("the provider gave no id_token")}return async e=>{
if(y&&(expiryOf(k)??0)<Date.now()+f){await refresh(e).catch(e=>{throw new i.v("credential",`Cannot refresh the OIDC token: ${(0,o.bD)(e)}`)})}return{
authorization:(0,h.CM)(k),expiresAt:expiryOf(k)}}}function expiryOf(e){const t=(0,a.tk)((0,a.qF)((0,d.Ey)(e.split(".")[1]??"")),"exp");return t&&t*1e3}})};
