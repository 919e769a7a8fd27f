"use strict";exports.id=938;exports.ids=[938];exports.modules={6938:((t,e,s)=>{s.d(e,{keepComment:()=>keepComment});var n=s(1329);var i=s(6847);var o=s(8706)
;const r=100;async function ownAuthorTest(t,e){try{const{data:s}=await t.users.getAuthenticated({request:{signal:e}});return t=>t?.login===s.login}catch(t){
if((0,o.tk)(t,"status")===403)return t=>t?.type==="Bot";throw t}}async function findOwn(t,{pullRequest:e,marker:s},i){let o;for(let a=1;;a++){const u={
...n._.repo,issue_number:e,per_page:r,page:a};const{data:c}=await t.issues.listComments({...u,request:{signal:i}});for(const{id:e,body:n,user:r}of c){
if(!n?.startsWith(s))continue;o??=await ownAuthorTest(t,i);if(o(r))return e}if(c.length<r)return undefined}}async function keepComment(t){const e=(0,
n.Q)(t.token).rest;const s=AbortSignal.timeout(t.timeLimitMs);try{const i=await findOwn(e,t,s);const o={...n._.repo,body:`${t.marker}\n${t.text}`,request:{
signal:s}};if(i===undefined)await e.issues.createComment({...o,issue_number:t.pullRequest});else await e.issues.updateComment({...o,comment_id:i})}catch(e){
const n=s.aborted?`GitHub did not answer in ${t.timeLimitMs/1e3}s`:(0,i.bD)(e)
;throw new Error(`${n}. The job needs the permission "pull-requests: write", which runs from forks and Dependabot lack.`,{cause:e})}}})};
