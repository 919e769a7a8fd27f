"use strict";exports.id=589,exports.ids=[589],exports.modules={589:((e,t,n)=>{0
;var i=n(6760),a=n(1916),r=n(4872),o=n(724),s=n(6847),c=n(8706),l=n(624),u=n(9606),d=n(5114),p=n(1143)
;const f=25e3,g=r.pg,h=600,w=["client.authentication.k8s.io/v1","client.authentication.k8s.io/v1beta1"],m=/use a web browser to open/i,$="google-github-actions/setup-gcloud with `install_components: gke-gcloud-auth-plugin` (or run `gcloud components install gke-gcloud-auth-plugin`)",v="run `kubelogin convert-kubeconfig -l azurecli` after azure/login",y="aws-actions/configure-aws-credentials",k=new Map([["gke-gcloud-auth-plugin",`For GKE, add the step ${$}.`],["gcloud",`For GKE, add the step ${$}.`],["aws",`For EKS, install the AWS CLI and add the step ${y}.`],["aws-iam-authenticator",`For EKS, add the step ${y} and run \`aws eks update-kubeconfig\`.`],["kubelogin",`For AKS, add the step azure/use-kubelogin (or \`az aks install-cli\`), and ${v}.`]]),b=e=>`The credential plugin ${(0,
d.NQ)(e)}`;function E(e,t){if(!e.command)throw new s.dz("The kubeconfig's credential plugin has no command.");if(!w.includes(e.apiVersion)){
const t="Write the kubeconfig again with a current version of the cloud's tool.";throw new s.dz(`${b(e)} needs the apiVersion ${w.join(" or ")}. ${t}`)}
if("Always"===e.interactiveMode)throw new s.dz(`${b(e)} has interactiveMode: Always, and gets no terminal.`);const{timeLimitMs:n=f,mask:i}=t,r={...t.env,
...e.env,KUBERNETES_EXEC_INFO:S(e,t)},o={...e,env:r,timeLimitMs:n,maxBytes:g,prompt:m};return async t=>{const n=await(0,a.m)(o,t)
;if("string"!=typeof n)throw x(e,n);return A(n,e,i)}}function S({apiVersion:e,provideClusterInfo:t},{cluster:n}){const i={server:n.server,
"tls-server-name":n.tlsServerName,"insecure-skip-tls-verify":n.skipTLSVerify||void 0,"certificate-authority-data":n.ca&&Buffer.from(n.ca).toString("base64"),
"proxy-url":n.proxyUrl,config:n.pluginConfig??null},a={cluster:t?i:void 0,interactive:!1};let r=0;return JSON.stringify({kind:"ExecCredential",apiVersion:e,
spec:a},(e,t)=>{if(r+=1+e.length+("string"==typeof t?t.length:0),r>g)throw new s.dz("The kubeconfig's extension for its plugin is too large.");return t})}
function x(e,{type:t,what:n,said:a}){const r=`${b(e)} ${n}`;if("unstarted"===t)return new l.v("fatal",`${r}.`)
;if("prompt"===t)return new l.v("fatal",`${r} to enter a device code. For AKS, ${v}.`);if("missing"===t){
const t=e.installHint.replace(/\s+/g," ").trim()||"Install it in an earlier step.";return new l.v("fatal",`${r}. ${k.get((0,i.basename)(e.command,".exe"))??t}`)
}const o=` ${a.replace(/\s+/g," ").trim()}`.slice(-h).replace(/^\S*/,"").trim();return new l.v("credential",o?`${r}: ${o}`:`${r}.`)}function A(e,t,n){
const i=e=>new l.v("credential",`${b(t)} ${e}.`);let a;try{a=(0,o.e)(e,"its answer")[0]}catch{}if(!(0,
c.Ce)(a))throw i("printed something other than an ExecCredential in JSON or YAML");const r=(0,c.$6)(a,"status","token"),s=(0,
c.$6)(a,"status","clientCertificateData"),d=(0,c.$6)(a,"status","clientKeyData");if(n(r),n(d),(0,
c.$6)(a,"apiVersion")!==t.apiVersion)throw i(`did not answer in ${t.apiVersion}, which the kubeconfig asks for`);const f=(0,p.CM)(r)
;if(!f&&!s)throw i("gave neither a usable token nor a client certificate")
;if(Boolean(s)!==Boolean(d))throw i("gave only one of a client certificate and its key");const g=Date.parse((0,
c.$6)(a,"status","expirationTimestamp"))||void 0,h=s&&(0,u.h)(s,d);if(h)throw i(`gave a client certificate that cannot be used: ${h}`);return{authorization:f,
expiresAt:g,...s&&{cert:s,key:d}}};t.pluginSource=E}),1916:((e,t,n)=>{0;var i=n(1421),a=n(8474),r=n(3024),o=n(6760),s=n(8706),c=n(8871),l=n(4872)
;function u({command:e,env:t,cwd:n=""}){if(/[/\\]/.test(e))return e;const i="win32"===process.platform?e.replace(/(\.exe)?$/i,".exe"):e
;return(t.PATH??t.Path??"").replaceAll('"',"").split(o.delimiter).filter(Boolean).map(e=>(0,o.resolve)(n,e,i)).find(d)}function d(e){try{return(0,
r.accessSync)(e,r.constants.X_OK),(0,r.statSync)(e).isFile()}catch{return!1}}function p(e,{env:t,args:n}){return new c.pO((0,
c.o0)(t,n).flatMap(c.CI)).redact(e).replace(/(\bBearer |(?:token|secret|password)(?:=|\\?": ?\\?"))[^\s"'\\]+/gi,"$1***").replace(/\/\/[^\s/]*@/g,"//***@").replace(/[\w+=.-]{40,}/g,e=>/\d/.test(e)&&/[A-Z]|[a-f\d]{32}/.test(e)?"***":e)
}function f(e){return"ENOENT"===e?{type:"missing",what:"is not installed",said:""}:{type:"unstarted",
what:"EACCES"===e?"is not executable":`cannot be started (${e})`,said:""}}async function g(e,t){
const{args:n,env:r,cwd:o,timeLimitMs:c,maxBytes:d,prompt:g}=e,h=u(e);if(!h)return f("ENOENT");const w=[];let[m,$]=[0,""],v=()=>{};try{
return await new Promise((s,u)=>{const f=(t,n="failed")=>{s({type:n,what:t,said:p($,e)})},y=(0,i.spawn)(h,n,{env:r,cwd:o,stdio:["ignore","pipe","pipe"],
windowsHide:!0});y.on("error",u).on("close",(e,t)=>{0===e?s((0,l.g7)(Buffer.concat(w))):f(null===e?`was ended by ${t??"a signal"}`:`failed with status ${e}`)}),
y.stdout.on("data",e=>{(m+=e.length)>d?f(`printed more than ${d/l.pg} MB`):w.push(e)}),y.stderr.setEncoding("utf8").on("data",e=>{$=($+e).slice(-l.pg),
g?.test($)&&f("waits for a person","prompt")});const k=setTimeout(f,c,`gave no answer in ${c/1e3}s`),b=(0,a.addAbortListener)(t,()=>{f("was cancelled")})
;v=()=>{clearTimeout(k),b[Symbol.dispose](),y.kill("SIGKILL");for(const e of[y.stdout,y.stderr])e.destroy()}})}catch(e){return f((0,s.$6)(e,"code"))}finally{v()
}};t.m=g})};
