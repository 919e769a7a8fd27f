"use strict";exports.id=856,exports.ids=[856],exports.modules={5856:((s,t,e)=>{e.r(t),0
;var i=e(7975),n=e(624),o=e(9602),a=e(6049),h=e(6737);const r=262144;function l(s){const t=s.split(/\r+\n?|\n/);return t.at(-1)?t:t.slice(0,-1)}class LogStream{
done;#s;#t;#e;#i=new AbortController;#n=new AbortController;#o=new AbortController;#a=!1;#h=0;#r="";constructor(s,t,e){this.#s=s,this.#t=t,this.#e=e,
this.done=Promise.resolve().then(()=>this.#l())}end(){this.#i.abort()}lose(){this.#a=!0,this.end()}finish(){this.end(),this.#n.abort()}stop(){this.lose(),
this.#n.abort(),this.#o.abort()}get#c(){return this.#h>=r}async#l(){let s;for(let t=!1;!(t||this.#a||this.#c||(0,h.vu)(s,403));)t=this.#i.signal.aborted,
s=await this.#d(!t).catch(s=>s),t||(0,h.vu)(s,403)||await(0,o.v7)(5e3,this.#i.signal);if(this.#c)return this.#u();this.#r&&this.#e(l(this.#r)),
!s||this.#h>0&&(this.#a||(0,h.vu)(s,404))&&!this.#o.signal.aborted||this.#e([`(${this.#h>0?"the rest of ":""}the log could not be read: ${c(s)})`])}async#d(s){
const{signal:t}=s?this.#n:this.#o,e=(0,a.Tw)(this.#t,{follow:String(s)}),i=await this.#s.get(e,{accept:"*/*",signal:t,idleMs:6e4})
;if(200!==i.status)throw await(0,h.Of)(i);let n=0;for await(const s of i.body){const t=s.slice(Math.max(0,this.#h-n),r-n);if(n+=s.length,this.#f(t),
this.#c)return void this.#e(["(the limit of 256 kB is reached; its last 50 lines come at its end)"])}}#f(s){this.#h+=s.length;const t=s.lastIndexOf("\n")
;t>=0&&this.#e(l(this.#r+s.slice(0,t+1))),this.#r=t>=0?s.slice(t+1):this.#r+s}async#u(){await(0,o.v7)(1/0,this.#i.signal),this.#a||this.#e((await(0,
a.Ty)(this.#s,this.#t,50)).lines)}}function c(s){return(0,h.vu)(s,403)?'it takes "get" on pods/log':s instanceof n.v?s.message:"no answer in time"}
class LiveLogs{#g=new Map;#w;#m;#c=!1;#p=!1;constructor(s,t){this.#w=s,this.#m=t}update(s){const t=new Set
;for(const{check:e,judgement:n}of s)for(const{id:s,container:o,hasEnded:a}of n?.runs??[]){if(t.add(s),e.cluster&&!this.#g.has(s)&&this.#v()){const t=s=>{
this.#p||this.#w({...o,lines:s.map(i.stripVTControlCharacters)})};this.#g.set(s,new LogStream(e.cluster.connection,o,t))}a&&this.#g.get(s)?.end()}
for(const[s,e]of this.#g)t.has(s)||e.lose()}async close(s){const t=[...this.#g.values()],e=new AbortController;for(const s of t)s.finish()
;const i=Promise.all(t.map(({done:s})=>s));await Promise.race([i,(0,o.v7)(5e3,AbortSignal.any([s,e.signal]))]),e.abort();for(const s of t)s.stop()
;s.aborted||await i,this.#p=!0}#v(){return this.#g.size<20||(this.#c||this.#m("--logs shows 20 containers at most, so the others are left out."),this.#c=!0,!1)}
};t.LiveLogs=LiveLogs})};
