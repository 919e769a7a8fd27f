"use strict";exports.id=799;exports.ids=[799];exports.modules={8799:(e,t,r)=>{r.d(t,{oidcSource:()=>oidcSource});var n=r(5533);var o=r(8631);var a=r(6847)
;var i=r(8706);var s=r(624);var c=r(8947);var d=r(6033);var h=r(3322);var p=r(1143);const f=1e4;const u=1e4;async function oidcSource(e,{env:t,mask:r}){
const setting=t=>(0,i.$6)(e,t);const[w,l]=[setting("idp-certificate-authority-data"),setting("idp-certificate-authority")];const k=await(0,
h.AS)("the OIDC provider's certificate authority",w,l);let[v,y]=[setting("id-token"),setting("refresh-token")]
;if(!v&&!y)throw new a.dz("The oidc auth-provider has no id-token and no refresh-token.");async function ask(e,r,a,i){const s=URL.parse(e)
;if(s?.protocol!=="https:")throw new Error("the provider has no https:// address");const h=new d.o({server:s,ca:k,proxy:(0,c.iJ)(s,undefined,t)});try{
const e=await h.send({path:s.pathname+s.search,headers:a?{"Content-Type":"application/x-www-form-urlencoded"}:{},credential:{authorization:i},
form:a&&new URLSearchParams({...a}).toString(),signal:r,idleMs:f});if(e.status!==200)throw new Error(`${s.host} answered ${e.status}`);let t=""
;for await(const r of e.body)if((t+=r).length>n.pg)break;return(0,o.qF)(t)}finally{h.close()}}async function refresh(e){
const t=setting("idp-issuer-url").replace(/\/$/,"");const n=(0,i.$6)(await ask(`${t}/.well-known/openid-configuration`,e),"token_endpoint");const o={
grant_type:"refresh_token",refresh_token:y,client_id:setting("client-id")};const a=setting("client-secret")
;const s=`Basic ${btoa([o.client_id,a].map(encodeURIComponent).join(":"))}`;const c=await(a?ask(n,e,o,s).catch(()=>ask(n,e,{...o,client_secret:a})):ask(n,e,o))
;v=(0,i.$6)(c,"id_token");y=(0,i.$6)(c,"refresh_token")||y;r(v);r(y);if(!v)throw new Error("the provider gave no id_token")}return async e=>{
if(y&&(expiryOf(v)??0)<Date.now()+u){await refresh(e).catch(e=>{throw new s.v("credential",`Cannot refresh the OIDC token: ${(0,a.bD)(e)}`)})}return{
authorization:(0,p.CM)(v),expiresAt:expiryOf(v)}}}function expiryOf(e){const t=(0,i.tk)((0,o.qF)((0,h.Ey)(e.split(".")[1]??"")),"exp");return t&&t*1e3}}};
