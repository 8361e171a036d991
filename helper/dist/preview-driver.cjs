"use strict";var ut=Object.create;var z=Object.defineProperty;var ft=Object.getOwnPropertyDescriptor;var mt=Object.getOwnPropertyNames;var dt=Object.getPrototypeOf,pt=Object.prototype.hasOwnProperty;var ht=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(r){throw e=0,r}};var wt=(t,e,r,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let o of mt(e))!pt.call(t,o)&&o!==r&&z(t,o,{get:()=>e[o],enumerable:!(n=ft(e,o))||n.enumerable});return t};var M=(t,e,r)=>(r=t!=null?ut(dt(t)):{},wt(e||!t||!t.__esModule?z(r,"default",{value:t,enumerable:!0}):r,t));var Y=ht(k=>{"use strict";k.__esModule=!0;k.distance=k.closest=void 0;var S=new Uint32Array(65536),vt=function(t,e){for(var r=t.length,n=e.length,o=1<<r-1,s=-1,c=0,i=r,a=r;a--;)S[t.charCodeAt(a)]|=1<<
a;for(a=0;a<n;a++){var l=S[e.charCodeAt(a)],f=l|c;l|=(l&s)+s^s,c|=~(l|s),s&=l,c&o&&i++,s&o&&i--,c=c<<1|1,s=s<<1|~(f|c),c&=f}for(a=r;a--;)S[t.charCodeAt(a)]=0;return i},yt=function(t,e){for(var r=e.length,
n=t.length,o=[],s=[],c=Math.ceil(r/32),i=Math.ceil(n/32),a=0;a<c;a++)s[a]=-1,o[a]=0;for(var l=0;l<i-1;l++){for(var f=0,m=-1,u=l*32,v=Math.min(32,n)+u,d=u;d<v;d++)S[t.charCodeAt(d)]|=1<<d;for(var a=0;a<
r;a++){var h=S[e.charCodeAt(a)],p=s[a/32|0]>>>a&1,g=o[a/32|0]>>>a&1,P=h|f,E=((h|g)&m)+m^m|h|g,y=f|~(E|m),b=m&E;y>>>31^p&&(s[a/32|0]^=1<<a),b>>>31^g&&(o[a/32|0]^=1<<a),y=y<<1|p,b=b<<1|g,m=b|~(P|y),f=y&
P}for(var d=u;d<v;d++)S[t.charCodeAt(d)]=0}for(var j=0,$=-1,R=l*32,H=Math.min(32,n-R)+R,d=R;d<H;d++)S[t.charCodeAt(d)]|=1<<d;for(var I=n,a=0;a<r;a++){var h=S[e.charCodeAt(a)],p=s[a/32|0]>>>a&1,g=o[a/32|
0]>>>a&1,P=h|j,E=((h|g)&$)+$^$|h|g,y=j|~(E|$),b=$&E;I+=y>>>n-1&1,I-=b>>>n-1&1,y>>>31^p&&(s[a/32|0]^=1<<a),b>>>31^g&&(o[a/32|0]^=1<<a),y=y<<1|p,b=b<<1|g,$=b|~(P|y),j=y&P}for(var d=R;d<H;d++)S[t.charCodeAt(
d)]=0;return I},Q=function(t,e){if(t.length<e.length){var r=e;e=t,t=r}return e.length===0?t.length:t.length<=32?vt(t,e):yt(t,e)};k.distance=Q;var bt=function(t,e){for(var r=1/0,n=0,o=0;o<e.length;o++){
var s=Q(t,e[o]);s<r&&(r=s,n=o)}return e[n]};k.closest=bt});var D=require("node:fs"),T=require("node:path");var W=require("node:child_process"),q=require("node:events"),x=require("node:fs"),G=require("node:path"),V=require("node:timers/promises"),X=require("node:util"),gt=8*1024*1024;function L(t,e,r){let n=(0,x.openSync)(
e,"w");return{child:(0,W.spawn)(t,{shell:!0,env:r,stdio:["pipe",n,n],windowsHide:!0}),output:()=>(0,x.statSync)(e).size>gt?"[over 8 MB of output]":(0,X.stripVTControlCharacters)((0,x.readFileSync)(e,"\
utf8"))}}async function N({child:t},e){t.stdin?.end();let r=(0,q.once)(t,"exit").then(([o])=>o??128),n=await Promise.race([r,(0,V.setTimeout)(e*1e3,void 0,{ref:!1})]);return t.kill("SIGKILL"),n}var O=t=>t.
trim().split(`
`).slice(-8).join(`
`);async function K({run:t="",exit:e=0,line:r},n,o,s){(0,x.mkdirSync)(n);let c=L(t,`${n}.log`,{...o,THE_LOOP_OUT:n}),i=await N(c,s),a=`${c.output().trimEnd()}${i?`
[exit ${i}]`:""}`,l=(0,x.readdirSync)(n).sort().map(u=>(0,G.join)(n,u)),f=l.filter(u=>/\.(png|jpe?g|gif|webp)$/i.test(u)),m=i===void 0?`line ${r}: the command still ran after ${s} s. If it needs longe\
r, raise "timeout".`:i!==e&&`line ${r}: the command exited with ${i}. If it should, add "exit: ${i}".`;return{text:a,allText:a,image:f.at(-1),frames:f.slice(0,-1),video:l.find(u=>/\.(webm|mp4)$/i.test(
u)),errors:m?[m]:[],isCutShort:!!m}}var U=t=>({text:"",allText:"",frames:[],errors:[t],isCutShort:!0});var st=require("node:fs"),at=require("node:timers/promises");var Z=require("node:timers/promises"),tt=M(Y(),1),C=5e3,xt=["button","link","checkbox","radio","switch","tab","menuitem","option"],St=["textbox","searchbox","spinbutton","combobox"],et=t=>t.trim().split(
/\s+/).slice(0,10).join(" ");function Pt(t,{kind:e,target:r,value:n}){if(/^(css|role|text)=/.test(r))return[t.locator(r)];let o=(s,c)=>s.map(i=>t.getByRole(i,{name:r,exact:c})).reduce((i,a)=>i.or(a));
return[!0,!1].flatMap(s=>{let c=[o(St,s),t.getByLabel(r,{exact:s}),t.getByPlaceholder(r,{exact:s})];return e==="wait"?t.getByText(r,{exact:s}):n===void 0?[o(xt,s),...c,t.getByText(r,{exact:s})]:c})}async function Tt(t,{
target:e}){let n=[...(await t.locator("body").ariaSnapshot()).matchAll(/^\s*- \S+ "(.+?)"|^\s*- \w+: (.+)/gm)].map(([,s,c])=>s??c??""),o=n.length>0?` The nearest is "${et((0,tt.closest)(e,n))}".`:"";return`\
"${e}" was not on the page within ${C/1e3} s.${o}`}async function $t(t,e){for(let r=Date.now()+C;Date.now()<r;await(0,Z.setTimeout)(100))for(let n of Pt(t,e).map(o=>o.filter({visible:!0}))){let o=await n.
count().catch(()=>0);if(o===1||o>1&&e.kind==="wait")return n;if(o===0)continue;let c=(await Promise.all((await n.all()).slice(0,3).map(i=>i.locator("..").innerText()))).map(i=>`"${et(i)}"`).join(", ");
throw new Error(`"${e.target}" fits ${o} things, in ${c}. Give more of its name, or a selector such as css=li:has-text("\u2026") button.`)}throw new Error(await Tt(t,e))}async function rt(t,e){let{kind:r,
target:n,value:o=""}=e;if(r==="open")return t.goto(n,{timeout:3e4});if(r==="press")return t.keyboard.press(n);let s=await $t(t,e);return r==="fill"?s.fill(o):r==="select"?s.selectOption(o):r==="wait"?
void 0:s[r]()}var kt={desktop:"1024x640",phone:"390x844"},ot=4e3,Ct=150,nt="document.body?.innerText ?? ''",Et=`(function below(root) {
  return [...root.querySelectorAll('*')].flatMap((each) =>
    each.shadowRoot ? [...[...each.shadowRoot.childNodes].map((node) => (node.checkVisibility?.() === false ? '' : (node.innerText ?? node.textContent))), ...below(each.shadowRoot)]
    : each.matches('input:not([type=password], [type=hidden]), textarea') ? each.value : []);
})(document).join('\\n')`,Rt=`Boolean(document.body?.innerText.trim()) || [...document.querySelectorAll('body *')].some((each) =>
  (each.shadowRoot || each.matches('img, svg, canvas, video, iframe, input, textarea, select, button')) && each.checkVisibility())`;async function Lt(t,e,r,n){let{viewport:o="desktop",theme:s="light",
storage:c={},cookies:i={}}=e,[a=0,l=0]=(kt[o]??o).split("x").map(Number),f=Object.entries(c).map(([u,v])=>({name:u,value:typeof v=="string"?v:JSON.stringify(v)})),m=await t.newContext({baseURL:r,viewport:{
width:a,height:l},colorScheme:s,reducedMotion:"reduce",locale:"en-US",timezoneId:"UTC",storageState:f.length>0?{cookies:[],origins:[{origin:r,localStorage:f}]}:void 0});return m.setDefaultTimeout(C),await m.
addCookies(Object.entries(i).map(([u,v])=>({name:u,value:`${v}`,url:r}))),await m.clock.setSystemTime(n),m}function Ot(t,e){let[r,n]=[new Set,new Set],o=0,s=i=>{n.delete(i)&&(o=Date.now())};t.on("requ\
est",i=>i.resourceType()!=="eventsource"&&n.add(i)),t.on("requestfinished",s).on("requestfailed",s),t.on("dialog",i=>{i.accept().catch(()=>{})}),t.on("pageerror",({message:i})=>r.add(`The page throws:\
 ${i.split(`
`)[0]?.replaceAll(e,"")}`)),t.on("response",i=>{i.status()>=500&&r.add(`${new URL(i.url()).pathname} answers ${i.status()}.`)});async function c(i){o=Date.now();let a=o+i;for(;Date.now()<a&&(n.size>0||
Date.now()-o<Ct);)await(0,at.setTimeout)(25);n.clear()}return{errors:r,settle:c}}async function Bt(t,e){let r={x:0,y:0,width:ot,height:ot},n=()=>t.screenshot({animations:"disabled",fullPage:e,clip:r,timeout:15e3}),
o=await n();for(let s=0;s<6;s++){let c=await n();if(c.equals(o))break;o=c}return o}async function _(t,e,r,n,o,s=!1){let{open:c="/",line:i,steps:a}=e,l=await(await Lt(t,e,n,o)).newPage(),{errors:f,settle:m}=Ot(
l,n),u={text:"",allText:"",frames:[],errors:[]},v=()=>l.waitForFunction(Rt).then(Boolean,()=>!1),d=async(p,g)=>{(0,st.writeFileSync)(p,await Bt(l,g)),u.text=await l.evaluate(nt);for(let P of l.frames())
u.allText+=await P.evaluate(`(${nt}) + '\\n' + ${Et} + '\\n'`).catch(()=>"");return p},h=i;try{let p=(await l.goto(c,{timeout:6e4}))?.status()??200;if(await m(15e3),f.size>0&&!s)return await l.context().
close().then(()=>_(t,e,r,n,o,!0));if(p>=400&&p<500&&p!==e.status&&f.add(`${c} answers ${p}. If it should, add "status: ${p}".`),!await v())throw new Error("the page stays blank.");await m(C);for(let g of a)
u.frames.push(await d(`${r}-${u.frames.length}.png`,!1)),h=g.line,await rt(l,g),await m(C);if(!await v())throw new Error("the page went blank.");a.length>0&&u.frames.push(await d(`${r}-${u.frames.length}\
.png`,!1))}catch(p){f.add(`${h?`line ${h}: `:""}${p.message.split(`
`)[0]?.replaceAll(n,"")}`),u.isCutShort=!0}return u.image=await d(`${r}.png`,!0).catch(()=>{}),await l.context().close(),{...u,errors:[...f].slice(-10),isCutShort:u.isCutShort??!u.image}}var it=require("node:child_process"),B=require("node:fs"),ct=require("node:timers/promises");var At=5e3;function J(){return process.platform!=="linux"?[...((0,it.spawnSync)("netstat",["-an"],{encoding:"utf8"}).stdout??"").matchAll(/[.:](\d+) +\S+ +LISTEN/g)].map(([,r])=>Number(r)):[...["/proc\
/net/tcp","/proc/net/tcp6"].filter(B.existsSync).map(e=>(0,B.readFileSync)(e,"utf8")).join("").matchAll(/:(\w{4}) \w+:0000 0A /g)].map(([,e=""])=>parseInt(e,16))}async function Dt(t,e){let r={redirect:"\
manual",headers:{accept:"text/html"},signal:AbortSignal.timeout(e)},n=`http://localhost:${t}`,o=await fetch(n,r).catch(()=>{});await o?.body?.cancel();let s=o?.headers.get("content-type")?.includes("h\
tml")&&o.status!==404;return o&&{url:n,isPage:!!s||o.headers.has("location")||o.status>=500}}async function lt({child:t,output:e},{serve:r,serveLine:n,port:o,timeout:s,previews:c},i){let a=Date.now()+
s*1e3,l=o===void 0&&c.some(({open:d})=>d),[f,m]=[new Set,[]],u=[];for(;Date.now()<a&&!t.exitCode;await(0,ct.setTimeout)(50)){u=J().filter(h=>!i.includes(h));for(let h of u.filter(p=>(o??p)===p&&!f.has(
p)))f.add(h),Dt(h,s*1e3).then(p=>p?m.push({...p,at:Date.now()}):f.delete(h));let d=m.find(({isPage:h})=>h)??m[0];if(d&&(d.isPage||!l||Date.now()-d.at>At))return d}let v=t.exitCode?`exited with ${t.exitCode}`:
u.length>0?`did not answer${o?` on port ${o}`:""} within ${s} s. It listens on ${u.join(", ")}`:`listened on no port within ${s} s`;return{fault:`${n?`line ${n}: `:""}the server (${r}) ${v}.
${O(e())}`.trim()}}var A=(0,T.dirname)(process.argv[2]??""),w=JSON.parse((0,D.readFileSync)(process.argv[2]??"","utf8")),F={...process.env,BROWSER:"none",NO_COLOR:"1"};async function jt({program:t,playwright:e}){let{chromium:r}=await Promise.
resolve().then(()=>M(require(e))),n={executablePath:t,args:["--disable-partial-raster","--disable-gpu"],timeout:3e4};return process.getuid?.()!==0&&await r.launch({...n,chromiumSandbox:!0}).catch(()=>!1)||
r.launch(n).catch(({message:s})=>`the browser did not start: ${s.split(`
`)[0]}`)}async function It(){for(let n of["build","seed"]){let o=w[n]&&L(w[n],(0,T.join)(A,`${n}.log`),F);if(o&&await N(o,n==="build"?w.timeout*5:w.timeout)!==0)return{fault:`the ${n} (${w[n]}) failed\
.
${O(o.output())}`,mayLackRoom:!0,isUnseeded:n==="seed"}}if(!w.serve)return{};let t=J(),e=L(w.serve,(0,T.join)(A,"server.log"),F),r=await lt(e,w,t);return"fault"in r&&console.log(e.output()),{...r,mayLackRoom:!!e.
child.exitCode}}async function Mt(){let t=It(),e=w.browser?await jt(w.browser):"no Chrome, Chromium or Edge is installed",{url:r,isPage:n,fault:o,mayLackRoom:s,isUnseeded:c}=await t,i=[];for(let[l,f]of w.
previews.entries()){let m=(0,T.join)(A,`${l+1}`);f.open&&typeof e=="string"?i.push({...U(""),errors:[],untaken:e}):o?i.push({...U(o),isUnseeded:c}):f.isUnasked&&!n?i.push({text:"It has no page at /.",
allText:"",frames:[],errors:[]}):f.open?i.push(await _(e,f,m,r??"",w.now)):i.push(await K(f,m,{...F,THE_LOOP_URL:r},w.timeout))}(0,D.writeFileSync)((0,T.join)(A,"takes.json"),JSON.stringify(i)),typeof e!=
"string"&&await e.close();let a=i.some(({text:l,isCutShort:f},m)=>f&&l&&w.previews[m]?.run);process.exit(o&&s||!w.browser&&a?1:0)}Mt();
