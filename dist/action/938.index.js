"use strict";exports.id=938,exports.ids=[938],exports.modules={6938:((t,e,s)=>{0;var r=s(1329),i=s(6847),n=s(8706);const o=100
;async function a(t,e){try{const{data:s}=await t.users.getAuthenticated({request:{signal:e}});return t=>t?.login===s.login}catch(t){if(403===(0,
n.tk)(t,"status"))return t=>"Bot"===t?.type;throw t}}async function u(t,{pullRequest:e,marker:s},i){let n;for(let u=1;;u++){const c={...r._.repo,issue_number:e,
per_page:o,page:u},{data:m}=await t.issues.listComments({...c,request:{signal:i}});for(const{id:e,body:r,user:o}of m)if(r?.startsWith(s)&&(n??=await a(t,i),
n(o)))return e;if(m.length<o)return}}async function c(t){const e=(0,r.Q)(t.token).rest,s=AbortSignal.timeout(t.timeLimitMs);try{const i=await u(e,t,s),n={
...r._.repo,body:`${t.marker}\n${t.text}`,request:{signal:s}};void 0===i?await e.issues.createComment({...n,issue_number:t.pullRequest
}):await e.issues.updateComment({...n,comment_id:i})}catch(e){const r=s.aborted?`GitHub did not answer in ${t.timeLimitMs/1e3}s`:(0,i.bD)(e)
;throw new Error(`${r}. The job needs the permission "pull-requests: write", which runs from forks and Dependabot lack.`,{cause:e})}};e.keepComment=c})};
