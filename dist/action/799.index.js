"use strict";exports.id=799,exports.ids=[799],exports.modules={8799:((e,t,n)=>{0
;var o=n(6706),r=n(6847),i=n(8706),a=n(624),s=n(8947),c=n(4122),d=n(3322),h=n(1143);const p=1e4,w=1e4;async function f(e,{env:t,mask:n}){const f=t=>(0,
i.$6)(e,t),[u,k]=[f("idp-certificate-authority-data"),f("idp-certificate-authority")],y=await(0,d.AS)("the OIDC provider's certificate authority",u,k)
;let[v,$]=[f("id-token"),f("refresh-token")];if(!v&&!$)throw new r.dz("The oidc auth-provider has no id-token and no refresh-token.");async function _(e,n,r,a){
const d=URL.parse(e);if("https:"!==d?.protocol)throw new Error("the provider has no https:// address");const h=new c.o({server:d,ca:y,proxy:(0,s.iJ)(d,void 0,t)
});try{const e=await h.send({path:d.pathname+d.search,headers:r?{"Content-Type":"application/x-www-form-urlencoded"}:{},credential:{authorization:a},
form:r&&new URLSearchParams({...r}).toString(),signal:n,idleMs:p});if(200!==e.status)throw new Error(`${d.host} answered ${e.status}`);let t=""
;for await(const n of e.body)if((t+=n).length>o.pg)break;return(0,i.qF)(t)}finally{h.close()}}async function m(e){
const t=f("idp-issuer-url").replace(/\/$/,""),o=(0,i.$6)(await _(`${t}/.well-known/openid-configuration`,e),"token_endpoint"),r={grant_type:"refresh_token",
refresh_token:$,client_id:f("client-id")
},a=f("client-secret"),s=`Basic ${btoa([r.client_id,a].map(encodeURIComponent).join(":"))}`,c=await(a?_(o,e,r,s).catch(()=>_(o,e,{...r,client_secret:a
})):_(o,e,r));if(v=(0,i.$6)(c,"id_token"),$=(0,i.$6)(c,"refresh_token")||$,n(v),n($),!v)throw new Error("the provider gave no id_token")}
return async e=>($&&(l(v)??0)<Date.now()+w&&await m(e).catch(e=>{throw new a.v("credential",`Cannot refresh the OIDC token: ${(0,r.bD)(e)}`)}),{
authorization:(0,h.CM)(v),expiresAt:l(v)})}function l(e){const t=(0,i.tk)((0,i.qF)((0,d.Ey)(e.split(".")[1]??"")),"exp");return t&&1e3*t};t.oidcSource=f})};
