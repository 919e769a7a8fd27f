"use strict";exports.id=589;exports.ids=[589];exports.modules={589:((e,t,n)=>{n.d(t,{pluginSource:()=>pluginSource});var a=n(6760);var r=n(1916);var i=n(5533)
;var s=n(8631);var o=n(6847);var c=n(8706);var l=n(624);var u=n(3322);var d=n(5114);var f=n(1143);const p=25e3;const g=i.pg;const h=600
;const w=["client.authentication.k8s.io/v1","client.authentication.k8s.io/v1beta1"];const m=/use a web browser to open/i
;const v="google-github-actions/setup-gcloud with `install_components: gke-gcloud-auth-plugin` "+"(or run `gcloud components install gke-gcloud-auth-plugin`)"
;const $="run `kubelogin convert-kubeconfig -l azurecli` after azure/login";const y="aws-actions/configure-aws-credentials"
;const k=new Map([["gke-gcloud-auth-plugin",`For GKE, add the step ${v}.`],["gcloud",`For GKE, add the step ${v}.`],["aws",`For EKS, install the AWS CLI and add the step ${y}.`],["aws-iam-authenticator",`For EKS, add the step ${y} and run \`aws eks update-kubeconfig\`.`],["kubelogin",`For AKS, add the step azure/use-kubelogin (or \`az aks install-cli\`), and ${$}.`]])
;const titleOf=e=>`The credential plugin ${(0,d.NQ)(e)}`;function pluginSource(e,t){
if(!e.command)throw new o.dz("The kubeconfig's credential plugin has no command.");if(!w.includes(e.apiVersion)){
const t="Write the kubeconfig again with a current version of the cloud's tool.";throw new o.dz(`${titleOf(e)} needs the apiVersion ${w.join(" or ")}. ${t}`)}
if(e.interactiveMode==="Always"){throw new o.dz(`${titleOf(e)} has interactiveMode: Always, and gets no terminal.`)}const{timeLimitMs:n=p,mask:a}=t;const i={
...t.env,...e.env,KUBERNETES_EXEC_INFO:execInfo(e,t)};const s={...e,env:i,timeLimitMs:n,maxBytes:g,prompt:m};return async t=>{const n=await(0,r.m)(s,t)
;if(typeof n!=="string")throw faultOf(e,n);return readAnswer(n,e,a)}}function execInfo({apiVersion:e,provideClusterInfo:t},{cluster:n}){const a={
server:n.server,"tls-server-name":n.tlsServerName,"insecure-skip-tls-verify":n.skipTLSVerify||undefined,
"certificate-authority-data":n.ca&&Buffer.from(n.ca).toString("base64"),"proxy-url":n.proxyUrl,config:n.pluginConfig??null};const r={cluster:t?a:undefined,
interactive:false};let i=0;return JSON.stringify({kind:"ExecCredential",apiVersion:e,spec:r},(e,t)=>{i+=1+e.length+(typeof t==="string"?t.length:0)
;if(i>g)throw new o.dz("The kubeconfig's extension for its plugin is too large.");return t})}function faultOf(e,{type:t,what:n,said:r}){
const i=`${titleOf(e)} ${n}`;if(t==="unstarted")return new l.v("fatal",`${i}.`)
;if(t==="prompt")return new l.v("fatal",`${i} to enter a device code. For AKS, ${$}.`);if(t==="missing"){
const t=e.installHint.replace(/\s+/g," ").trim()||"Install it in an earlier step.";return new l.v("fatal",`${i}. ${k.get((0,a.basename)(e.command,".exe"))??t}`)
}const s=` ${r.replace(/\s+/g," ").trim()}`.slice(-h).replace(/^\S*/,"").trim();return new l.v("credential",s?`${i}: ${s}`:`${i}.`)}function readAnswer(e,t,n){
const refuse=e=>new l.v("credential",`${titleOf(t)} ${e}.`);let a;try{a=(0,s.e)(e,"its answer")[0]}catch{}if(!(0,
c.Ce)(a))throw refuse("printed something other than an ExecCredential in JSON or YAML");const r=(0,c.$6)(a,"status","token");const i=(0,
c.$6)(a,"status","clientCertificateData");const o=(0,c.$6)(a,"status","clientKeyData");n(r);n(o);if((0,c.$6)(a,"apiVersion")!==t.apiVersion){
throw refuse(`did not answer in ${t.apiVersion}, which the kubeconfig asks for`)}const d=(0,f.CM)(r)
;if(!d&&!i)throw refuse("gave neither a usable token nor a client certificate")
;if(Boolean(i)!==Boolean(o))throw refuse("gave only one of a client certificate and its key");const p=Date.parse((0,
c.$6)(a,"status","expirationTimestamp"))||undefined;const g=i&&(0,u.h)(i,o);if(g)throw refuse(`gave a client certificate that cannot be used: ${g}`);return{
authorization:d,expiresAt:p,...i&&{cert:i,key:o}}}}),1916:((e,t,n)=>{n.d(t,{m:()=>runProgram});var a=n(1421);var r=n(8474);var i=n(3024);var s=n(6760)
;var o=n(8706);var c=n(8871);var l=n(5533);function locate({command:e,env:t,cwd:n=""}){if(/[/\\]/.test(e))return e
;const a=process.platform==="win32"?e.replace(/(\.exe)?$/i,".exe"):e;const r=(t.PATH??t.Path??"").replaceAll('"',"").split(s.delimiter).filter(Boolean)
;return r.map(e=>(0,s.resolve)(n,e,a)).find(isExecutable)}function isExecutable(e){try{(0,i.accessSync)(e,i.constants.X_OK);return(0,i.statSync)(e).isFile()
}catch{return false}}function withoutCredentials(e,{env:t,args:n}){return new c.pO((0,
c.o0)(t,n).flatMap(c.CI)).redact(e).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,e=>/\d/.test(e)&&/[A-Z]|[a-f\d]{32}/.test(e)?"***":e)
}function unstarted(e){if(e==="ENOENT")return{type:"missing",what:"is not installed",said:""};return{type:"unstarted",
what:e==="EACCES"?"is not executable":`cannot be started (${e})`,said:""}}async function runProgram(e,t){
const{args:n,env:i,cwd:s,timeLimitMs:c,maxBytes:u,prompt:d}=e;const f=locate(e);if(!f)return unstarted("ENOENT");const p=[];let[g,h]=[0,""]
;let cleanUp=()=>undefined;try{return await new Promise((o,w)=>{const fail=(t,n="failed")=>{o({type:n,what:t,said:withoutCredentials(h,e)})};const m=(0,
a.spawn)(f,n,{env:i,cwd:s,stdio:["ignore","pipe","pipe"],windowsHide:true});m.on("error",w).on("close",(e,t)=>{if(e===0)o((0,
l.g7)(Buffer.concat(p)));else fail(e===null?`was ended by ${t??"a signal"}`:`failed with status ${e}`)});m.stdout.on("data",e=>{
if((g+=e.length)>u)fail(`printed more than ${u/l.pg} MB`);else p.push(e)});m.stderr.setEncoding("utf8").on("data",e=>{h=(h+e).slice(-l.pg)
;if(d?.test(h))fail("waits for a person","prompt")});const v=setTimeout(fail,c,`gave no answer in ${c/1e3}s`);const $=(0,r.addAbortListener)(t,()=>{
fail("was cancelled")});cleanUp=()=>{clearTimeout(v);$[Symbol.dispose]();m.kill("SIGKILL");for(const e of[m.stdout,m.stderr])e.destroy()}})}catch(e){
return unstarted((0,o.$6)(e,"code"))}finally{cleanUp()}}})};
