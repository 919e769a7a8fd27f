"use strict";exports.id=856;exports.ids=[856];exports.modules={5856:((s,t,e)=>{e.r(t);e.d(t,{LiveLogs:()=>LiveLogs});var n=e(7975);var i=e(624);var o=e(9602)
;var a=e(6049);var r=e(6737);const h=256*1024;const l=50;const c=6e4;const f=5e3;function linesIn(s){const t=s.split(/\r+\n?|\n/)
;return t.at(-1)?t:t.slice(0,-1)}class LogStream{done;#s;#t;#e;#n=new AbortController;#i=new AbortController;#o=new AbortController;#a=false;#r=0;#h=""
;constructor(s,t,e){this.#s=s;this.#t=t;this.#e=e;this.done=Promise.resolve().then(()=>this.#l())}end(){this.#n.abort()}lose(){this.#a=true;this.end()}finish(){
this.end();this.#i.abort()}stop(){this.lose();this.#i.abort();this.#o.abort()}get#c(){return this.#r>=h}async#l(){let s
;for(let t=false;!t&&!this.#a&&!this.#c&&!(0,r.vu)(s,403);){t=this.#n.signal.aborted;s=await this.#f(!t).catch(s=>s);if(!t&&!(0,r.vu)(s,403))await(0,
o.v7)(f,this.#n.signal)}if(this.#c)return this.#d();if(this.#h)this.#e(linesIn(this.#h));if(!s||this.#r>0&&(this.#a||(0,
r.vu)(s,404))&&!this.#o.signal.aborted)return;this.#e([`(${this.#r>0?"the rest of ":""}the log could not be read: ${causeOf(s)})`])}async#f(s){
const{signal:t}=s?this.#i:this.#o;const e=(0,a.Tw)(this.#t,{follow:String(s)});const n=await this.#s.get(e,{accept:"*/*",signal:t,idleMs:c})
;if(n.status!==200)throw await(0,r.Of)(n);let i=0;for await(const s of n.body){const t=s.slice(Math.max(0,this.#r-i),h-i);i+=s.length;this.#u(t);if(this.#c){
this.#e([`(the limit of ${h/1024} kB is reached; its last ${l} lines come at its end)`]);return}}}#u(s){this.#r+=s.length;const t=s.lastIndexOf("\n")
;if(t>=0)this.#e(linesIn(this.#h+s.slice(0,t+1)));this.#h=t>=0?s.slice(t+1):this.#h+s}async#d(){await(0,o.v7)(Infinity,this.#n.signal)
;if(!this.#a)this.#e((await(0,a.Ty)(this.#s,this.#t,l)).lines)}}function causeOf(s){if((0,r.vu)(s,403))return'it takes "get" on pods/log'
;return s instanceof i.v?s.message:"no answer in time"}const d=20;const u=5e3;class LiveLogs{#g=new Map;#w;#m;#c=false;#p=false;constructor(s,t){this.#w=s
;this.#m=t}update(s){const t=new Set;for(const{check:e,judgement:i}of s){for(const{id:s,container:o,hasEnded:a}of i?.runs??[]){t.add(s)
;if(e.cluster&&!this.#g.has(s)&&this.#v()){const pass=s=>{if(!this.#p)this.#w({...o,lines:s.map(n.stripVTControlCharacters)})}
;this.#g.set(s,new LogStream(e.cluster.connection,o,pass))}if(a)this.#g.get(s)?.end()}}for(const[s,e]of this.#g)if(!t.has(s))e.lose()}async close(s){
const t=[...this.#g.values()];const e=new AbortController;for(const s of t)s.finish();const n=Promise.all(t.map(({done:s})=>s));await Promise.race([n,(0,
o.v7)(u,AbortSignal.any([s,e.signal]))]);e.abort();for(const s of t)s.stop();if(!s.aborted)await n;this.#p=true}#v(){if(this.#g.size<d)return true
;if(!this.#c)this.#m(`--logs shows ${d} containers at most, so the others are left out.`);this.#c=true;return false}}})};
