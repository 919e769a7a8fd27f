"use strict";exports.id=25;exports.ids=[25];exports.modules={2025:(e,t,n)=>{n.d(t,{pluginSource:()=>pluginSource});var a=n(1421);var i=n(6760);var r=n(3061)
;var o=n(6847);var s=n(8706);var c=n(5969);var l=n(3955);var u=n(6718);const d=25e3;const f=r.pg;const p=600
;const g=["client.authentication.k8s.io/v1","client.authentication.k8s.io/v1beta1"]
;const h="google-github-actions/setup-gcloud with `install_components: gke-gcloud-auth-plugin` "+"(or run `gcloud components install gke-gcloud-auth-plugin`)"
;const w="aws-actions/configure-aws-credentials"
;const m=new Map([["gke-gcloud-auth-plugin",`For GKE, add the step ${h}.`],["gcloud",`For GKE, add the step ${h}.`],["aws",`For EKS, install the AWS CLI and add the step ${w}.`],["aws-iam-authenticator",`For EKS, add the step ${w} and run \`aws eks update-kubeconfig\`.`],["kubelogin","For AKS, add the steps azure/login and azure/use-kubelogin (or run `az aks install-cli`)."]])
;function pluginSource(e,t){if(!e.command)throw new o.d("The kubeconfig's credential plugin has no command.");if(!g.includes(e.apiVersion)){
throw new o.d(`The credential plugin ${nameOf(e)} needs the apiVersion ${g.join(" or ")}. `+"Write the kubeconfig again with a current version of the cloud's tool.")
}if(e.interactiveMode==="Always"){throw new o.d(`The credential plugin ${nameOf(e)} has interactiveMode: Always, and gets no terminal.`)}
return async n=>readAnswer(await run(e,t,n),e,t.secrets)}function nameOf({command:e}){return`"${e.replace(/\s+-.*/s," \u2026")}"`}
function execInfo({apiVersion:e,provideClusterInfo:t},{cluster:n,ca:a}){const i={server:n.server,"tls-server-name":n.tlsServerName,
"insecure-skip-tls-verify":n.skipTLSVerify||undefined,"certificate-authority-data":a&&Buffer.from(a).toString("base64"),"proxy-url":n.proxyUrl,
config:n.pluginConfig??null};const r={cluster:t?i:undefined,interactive:false};let o=0;return JSON.stringify({kind:"ExecCredential",apiVersion:e,spec:r
},(e,t)=>{o+=1+e.length+(typeof t==="string"?t.length:0);if(o>f)throw new Error("the cluster's extension is too large");return t})}async function run(e,t,n){
const{secrets:a,timeLimitMs:i=d}=t;const o=start(e,t);const[s,l]=[[],[]];let u;let cancel=()=>undefined;try{return await new Promise((t,d)=>{const fail=t=>{
const n=a.redact(Buffer.concat(l).toString()).replace(/\s+/g," ").trim();const i=n?`: ${n.slice(-p)}`:"."
;d(new c.v("credential",`The credential plugin ${nameOf(e)} ${t}${i}`))};let g=0;const collect=e=>t=>{g+=t.length
;if(g>f)fail(`printed more than ${f/r.pg} MB`);else e.push(t)};o.on("error",t=>{d(startFault(e,t))});o.on("close",(e,n)=>{
if(e===0)t((new TextDecoder).decode(Buffer.concat(s)));else fail(e===null?`was ended by ${n??"a signal"}`:`failed with status ${e}`)})
;o.stdout.on("data",collect(s));o.stderr.on("data",collect(l));u=setTimeout(fail,i,`gave no answer in ${i/1e3}s`);cancel=()=>{fail("was cancelled")}
;n.addEventListener("abort",cancel)})}finally{clearTimeout(u);n.removeEventListener("abort",cancel);o.kill("SIGKILL");o.stdout.destroy();o.stderr.destroy()}}
function start(e,t){try{const n={...t.env,...e.env,KUBERNETES_EXEC_INFO:execInfo(e,t)};return(0,a.spawn)(e.command,e.args,{env:n,stdio:["ignore","pipe","pipe"],
windowsHide:true})}catch(t){throw startFault(e,t)}}function startFault(e,t){const n=(0,s.$6)(t,"code");if(n!=="ENOENT"){
const a=n==="EACCES"?"it is not executable":n||(0,o.b)(t).split("\n",1).join("");return new c.v("fatal",`Cannot run the credential plugin ${nameOf(e)}: ${a}.`)}
const a=m.get((0,i.basename)(e.command,".exe"))??(e.installHint.replace(/\s+/g," ").trim()||"Install it in an earlier step.")
;return new c.v("fatal",`The kubeconfig's credential plugin ${nameOf(e)} is not installed. ${a}`)}function readAnswer(e,t,n){
const refuse=e=>new c.v("credential",`The credential plugin ${nameOf(t)} ${e}.`);let a;try{a=JSON.parse(e)}catch{
throw refuse("printed something other than an ExecCredential in JSON")}const i=(0,s.$6)(a,"status","token");const r=(0,s.$6)(a,"status","clientCertificateData")
;const d=(0,s.$6)(a,"status","clientKeyData");n.add(i);n.add(d);if((0,s.$6)(a,"apiVersion")!==t.apiVersion){
throw refuse(`did not answer in ${t.apiVersion}, which the kubeconfig asks for`)}const f=(0,l.CM)(i)
;if(!f&&!r)throw refuse("gave neither a usable token nor a client certificate")
;if(Boolean(r)!==Boolean(d))throw refuse("gave only one of a client certificate and its key");const p=Date.parse((0,
s.$6)(a,"status","expirationTimestamp"))||undefined;if(!r)return{authorization:f,expiresAt:p};try{(0,
u.ce)(r,d,`the client certificate from the credential plugin ${nameOf(t)}`)}catch(e){throw new c.v("credential",(0,o.b)(e))}return{authorization:f,cert:r,key:d,
expiresAt:p}}}};
