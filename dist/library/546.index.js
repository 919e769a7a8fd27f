"use strict";exports.id=546,exports.ids=[546],exports.modules={3546:((e,t,o)=>{o.r(t),0
;var n=o(8474),r=o(7067),s=o(7030),a=o(1792),c=o(1692),i=o(8947);async function d(e,t,o){o.throwIfAborted();const r=(0,i.ci)(e),a="https:"===e.protocol?(0,
c.connect)({...r,...(0,i.ah)(e,t)}):(0,s.connect)(r),d=()=>a.destroy(new Error("cancelled"));o.addEventListener("abort",d),a.on("error",()=>{});try{
return await(0,n.once)(a,"connect"),await(e.protocol.startsWith("socks")?u:p)(a,e,t.server),a.setNoDelay()}catch(e){throw a.destroy(),e}finally{
o.removeEventListener("abort",d)}}async function p(e,t,o){const s=`${o.hostname}:${(0,i.ci)(o).port}`,c=Buffer.from((0,
a.unescape)(`${t.username}:${t.password}`)).toString("base64"),d={Host:s,...t.username&&{"Proxy-Authorization":`Basic ${c}`}},p=(0,r.request)({method:"CONNECT",
path:s,headers:d,createConnection:()=>e}).end(),[{statusCode:u=0}]=await(0,n.once)(p,"connect")
;if(407===u)throw new Error("the proxy wants a valid user name and password (407)");if(200!==u)throw new Error(`the proxy would not open a tunnel (${u})`)}
async function u(e,t,n){const{SocksClient:r}=await o.e(518).then(o.t.bind(o,518,19));if(e.destroyed)throw new Error("the proxy closed the connection")
;await r.createConnection({command:"connect",existing_socket:e,proxy:{...(0,i.ci)(t),type:5,userId:(0,a.unescape)(t.username),password:(0,
a.unescape)(t.password)},destination:(0,i.ci)(n)})};t.openTunnel=d})};
