"use strict";exports.id=440;exports.ids=[440];exports.modules={1440:(e,t,o)=>{o.r(t);o.d(t,{openTunnel:()=>openTunnel});var n=o(8474);var r=o(7067)
;var s=o(7030);var a=o(1792);var c=o(1692);var i=o(300);var d=o(1010);async function openTunnel(e,t,o){o.throwIfAborted();const r=(0,i.ci)(e)
;const a=e.protocol==="https:"?(0,c.connect)({...r,...(0,d.a)(r.host,t)}):(0,s.connect)(r);const giveUp=()=>a.destroy(new Error("cancelled"))
;o.addEventListener("abort",giveUp);a.on("error",()=>undefined);try{await(0,n.once)(a,"connect")
;await(e.protocol.startsWith("socks")?askSocks:askHttp)(a,e,t.server);return a.setNoDelay()}catch(e){a.destroy();throw e}finally{
o.removeEventListener("abort",giveUp)}}async function askHttp(e,t,o){const s=`${o.hostname}:${(0,i.ci)(o).port}`;const c=Buffer.from((0,
a.unescape)(`${t.username}:${t.password}`)).toString("base64");const d={Host:s,...t.username&&{"Proxy-Authorization":`Basic ${c}`}};const p=(0,r.request)({
method:"CONNECT",path:s,headers:d,createConnection:()=>e}).end();const[{statusCode:u=0}]=await(0,n.once)(p,"connect")
;if(u===407)throw new Error("the proxy wants a valid user name and password (407)");if(u!==200)throw new Error(`the proxy would not open a tunnel (${u})`)}
async function askSocks(e,t,n){const{SocksClient:r}=await o.e(518).then(o.t.bind(o,518,19));if(e.destroyed)throw new Error("the proxy closed the connection")
;await r.createConnection({command:"connect",existing_socket:e,proxy:{...(0,i.ci)(t),type:5,userId:(0,a.unescape)(t.username),password:(0,
a.unescape)(t.password)},destination:(0,i.ci)(n)})}}};
