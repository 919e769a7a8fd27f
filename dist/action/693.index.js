exports.id=693,exports.ids=[693],exports.modules={1937:((e,t,n)=>{let s;const o=()=>(n(6074)(),n(8186));e.exports=new Proxy({},{get:(e,t)=>(s??=o())[t]})}),
5332:((e,t,n)=>{"use strict";n.r(t),0;var s=n(4404),o=n(7598),i=n(1937),r=n(8376),u=n(475)
;const a=6e4,c=15e3,l=4e3,m=e=>process.env[e]??"";function p(e){
const t=m("GITHUB_WORKFLOW_REF").replace(/@.*/s,"")||m("GITHUB_WORKFLOW"),n=JSON.stringify([t,m("GITHUB_JOB"),m("GITHUB_ACTION"),e])
;return`\x3c!-- kube-await ${(0,o.createHash)("sha256").update(n).digest("hex").slice(0,32)} --\x3e`}function O(e){
const t="null"===e?"":e.replace(/[{}"]/g,""),n=[m("GITHUB_WORKFLOW"),m("GITHUB_JOB"),t].filter(e=>e.trim()),s=`${m("GITHUB_SERVER_URL")}/${m("GITHUB_REPOSITORY")}/actions/runs/${m("GITHUB_RUN_ID")}`
;return`<sub>${["kube-await",...n.map(e=>(0,i.inert)(e,200)),`[run](${s})`].join(" \xb7 ")}</sub>`}async function _(e){const t=(0,u._n)(await(0,u.j_)())
;if(void 0===t)return void(0,s.pq)("No comment was written, since this run is not about a pull request.");const o=(0,s.V4)("github-token")
;if(!o)throw new Error("github-token is empty. Leave it out to use the job's own token.");const i=(0,
s.V4)("comment-key"),{keepComment:m}=await Promise.all([n.e(329),n.e(938)]).then(n.bind(n,6938));await m({token:o,pullRequest:t,marker:p(i),text:`${(0,
r.summaryOf)({...e,logs:[]},a)}\n${O(i)}`,timeLimitMs:"cancelled"===e.outcome?l:c})};t.commentOnPullRequest=_}),1693:((e,t,n)=>{"use strict";n.r(t),0;var s=n(5332);t.module0=s})};
