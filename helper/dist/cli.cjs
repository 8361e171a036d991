#!/usr/bin/env node
"use strict";var l=require("node:fs"),y=require("node:path"),S=require("node:vm");var e=require("node:fs"),u=require("node:path"),$=10080*60*1e3;function c(r){try{return r()}catch{return}}function D(){let{TMPDIR:r,TEMP:t,NODE_DISABLE_COMPILE_CACHE:a}=process.env,n=process.getuid?.(),
o=n===void 0?t:r||"/tmp";if(!o||a)return;let i=(0,u.join)(o,`the-loop-code-${n??"user"}`);(0,e.lstatSync)(i,{throwIfNoEntry:!1})||(0,e.mkdirSync)(i,{mode:448});let m=(0,e.lstatSync)(i);return m.isDirectory()&&
(n===void 0||m.uid===n&&(m.mode&63)===0)?i:void 0}function h(r,t,a){for(let n of(0,e.readdirSync)(r).map(o=>(0,u.join)(r,o)))Date.now()-(0,e.lstatSync)(n).mtimeMs>$&&(0,e.rmSync)(n);(0,e.writeFileSync)(
`${t}.${process.pid}`,a,{flush:!0}),(0,e.renameSync)(`${t}.${process.pid}`,t)}var f=(0,y.join)(__dirname,"cli.body.cjs"),s=c(D),_=/^[a-z-]{1,16}$/.exec(process.argv[2]??"")?.[0]??"",d=s&&(0,y.join)(s,`3f88ad99a239e42dc37799a6-${process.version}-${process.arch}-${_}`),g=d?c(()=>(0,l.readFileSync)(
d)):void 0,p=new S.Script(`(function (module, exports, require, __filename, __dirname) {${(0,l.readFileSync)(f,"latin1")}
})`,{filename:f,cachedData:g});s&&d&&p.cachedDataRejected!==!1&&process.on("exit",()=>c(()=>h(s,d,p.createCachedData())));p.runInThisContext()(module,module.exports,require,f,__dirname);
