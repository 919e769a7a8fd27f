"use strict";exports.id=693,exports.ids=[693],exports.modules={5332:((e,t,n)=>{n.r(t),n.d(t,{commentOnPullRequest:()=>O})
;var o=n(4404),s=n(7598),i=n(8186),r=n(8436),u=n(475);const a=6e4,c=15e3,l=4e3,m=e=>process.env[e]??"";function _(e){
const t=m("GITHUB_WORKFLOW_REF").replace(/@.*/s,"")||m("GITHUB_WORKFLOW"),n=JSON.stringify([t,m("GITHUB_JOB"),m("GITHUB_ACTION"),e])
;return`\x3c!-- kube-await ${(0,s.createHash)("sha256").update(n).digest("hex").slice(0,32)} --\x3e`}function p(e){
const t="null"===e?"":e.replace(/[{}"]/g,""),n=[m("GITHUB_WORKFLOW"),m("GITHUB_JOB"),t].filter(e=>e.trim()),o=`${m("GITHUB_SERVER_URL")}/${m("GITHUB_REPOSITORY")}/actions/runs/${m("GITHUB_RUN_ID")}`
;return`<sub>${["kube-await",...n.map(e=>(0,i.tJ)(e,200)),`[run](${o})`].join(" \xb7 ")}</sub>`}async function O(e){const t=(0,u._n)(await(0,u.j_)())
;if(void 0===t)return void(0,o.pq)("No comment was written, since this run is not about a pull request.");const s=(0,o.V4)("github-token")
;if(!s)throw new Error("github-token is empty. Leave it out to use the job's own token.");const i=(0,
o.V4)("comment-key"),{keepComment:m}=await Promise.all([n.e(329),n.e(938)]).then(n.bind(n,6938));await m({token:s,pullRequest:t,marker:_(i),text:`${(0,r.Y)({
...e,logs:[]},a)}\n${p(i)}`,timeLimitMs:"cancelled"===e.outcome?l:c})}}),1693:((e,t,n)=>{n.r(t),n.d(t,{module0:()=>o});var o=n(5332)})};
