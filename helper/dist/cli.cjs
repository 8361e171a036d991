#!/usr/bin/env node
"use strict";var l=require("node:fs"),y=require("node:path"),E=require("node:vm");function c(r){try{return r()}catch{return}}var e=require("node:fs"),f=require("node:path"),S=10080*60*1e3;function g(){let{TMPDIR:r,TEMP:t,NODE_DISABLE_COMPILE_CACHE:a}=process.env,n=process.getuid?.(),o=n===void 0?t:r||"/tmp";if(!o||a)return;
let i=(0,f.join)(o,`the-loop-code-${n??"user"}`);(0,e.lstatSync)(i,{throwIfNoEntry:!1})||(0,e.mkdirSync)(i,{mode:448});let u=(0,e.lstatSync)(i);return u.isDirectory()&&(n===void 0||u.uid===n&&(u.mode&
63)===0)?i:void 0}function h(r,t,a){for(let n of(0,e.readdirSync)(r).map(o=>(0,f.join)(r,o)))Date.now()-(0,e.lstatSync)(n).mtimeMs>S&&(0,e.rmSync)(n);(0,e.writeFileSync)(`${t}.${process.pid}`,a,{flush:!0}),
(0,e.renameSync)(`${t}.${process.pid}`,t)}var p=(0,y.join)(__dirname,"cli.body.cjs"),s=c(g),x=/^[a-z-]{1,16}$/.exec(process.argv[2]??"")?.[0]??"",d=s&&(0,y.join)(s,`c03331a21079ad5034118a74-${process.version}-${process.arch}-${x}`),D=d?c(()=>(0,l.readFileSync)(
d)):void 0,m=new E.Script(`(function (module, exports, require, __filename, __dirname) {${(0,l.readFileSync)(p,"latin1")}
})`,{filename:p,cachedData:D});s&&d&&m.cachedDataRejected!==!1&&process.on("exit",()=>c(()=>h(s,d,m.createCachedData())));m.runInThisContext()(module,module.exports,require,p,__dirname);
