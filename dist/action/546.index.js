"use strict";exports.id=546;exports.ids=[546];exports.modules={3546:((e,t,n)=>{n.r(t);n.d(t,{openTunnel:()=>openTunnel});var o=n(8474);var r=n(7067)
;var s=n(7030);var a=n(1792);var c=n(1692);var i=n(8947);async function openTunnel(e,t,n){n.throwIfAborted();const r=(0,i.ci)(e)
;const a=e.protocol==="https:"?(0,c.connect)({...r,...(0,i.ah)(e,t)}):(0,s.connect)(r);const giveUp=()=>a.destroy(new Error("cancelled"))
;n.addEventListener("abort",giveUp);a.on("error",()=>undefined);try{await(0,o.once)(a,"connect")
;await(e.protocol.startsWith("socks")?askSocks:askHttp)(a,e,t.server);return a.setNoDelay()}catch(e){a.destroy();throw e}finally{
n.removeEventListener("abort",giveUp)}}async function askHttp(e,t,n){const s=`${n.hostname}:${(0,i.ci)(n).port}`;const c=Buffer.from((0,
a.unescape)(`${t.username}:${t.password}`)).toString("base64");const d={Host:s,...t.username&&{"Proxy-Authorization":`Basic ${c}`}};const p=(0,r.request)({
method:"CONNECT",path:s,headers:d,createConnection:()=>e}).end();const[{statusCode:u=0}]=await(0,o.once)(p,"connect")
;if(u===407)throw new Error("the proxy wants a valid user name and password (407)");if(u!==200)throw new Error(`the proxy would not open a tunnel (${u})`)}
async function askSocks(e,t,o){const{SocksClient:r}=await n.e(518).then(n.t.bind(n,518,19));if(e.destroyed)throw new Error("the proxy closed the connection")
;await r.createConnection({command:"connect",existing_socket:e,proxy:{...(0,i.ci)(t),type:5,userId:(0,a.unescape)(t.username),password:(0,
a.unescape)(t.password)},destination:(0,i.ci)(o)})}})};
