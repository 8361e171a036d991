#!/usr/bin/env node
"use strict";var l=require("node:fs"),y=require("node:path"),S=require("node:vm");var e=require("node:fs"),m=require("node:path"),$=10080*60*1e3;function c(n){try{return n()}catch{return}}function D(){let{TMPDIR:n,TEMP:t,NODE_DISABLE_COMPILE_CACHE:a}=process.env,r=process.getuid?.(),
o=r===void 0?t:n||"/tmp";if(!o||a)return;let i=(0,m.join)(o,`the-loop-code-${r??"user"}`);(0,e.lstatSync)(i,{throwIfNoEntry:!1})||(0,e.mkdirSync)(i,{mode:448});let u=(0,e.lstatSync)(i);return u.isDirectory()&&
(r===void 0||u.uid===r&&(u.mode&63)===0)?i:void 0}function h(n,t,a){for(let r of(0,e.readdirSync)(n).map(o=>(0,m.join)(n,o)))Date.now()-(0,e.lstatSync)(r).mtimeMs>$&&(0,e.rmSync)(r);(0,e.writeFileSync)(
`${t}.${process.pid}`,a,{flush:!0}),(0,e.renameSync)(`${t}.${process.pid}`,t)}var f=(0,y.join)(__dirname,"cli.body.cjs"),s=c(D),_=/^[a-z-]{1,16}$/.exec(process.argv[2]??"")?.[0]??"",d=s&&(0,y.join)(s,`663481bf6e18291fcfcedcb9-${process.version}-${process.arch}-${_}`),g=d?c(()=>(0,l.readFileSync)(
d)):void 0,p=new S.Script(`(function (module, exports, require, __filename, __dirname) {${(0,l.readFileSync)(f,"utf8")}
})`,{filename:f,cachedData:g});s&&d&&p.cachedDataRejected!==!1&&process.on("exit",()=>c(()=>h(s,d,p.createCachedData())));p.runInThisContext()(module,module.exports,require,f,__dirname);
