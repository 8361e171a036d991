#!/usr/bin/env node
"use strict";var e=require("node:fs"),o=require("node:path"),l=require("node:vm"),D=10080*60*1e3;function p(r){try{return r()}catch{return}}function S(){let{TMPDIR:r,TEMP:t,NODE_DISABLE_COMPILE_CACHE:a}=process.env,
n=process.getuid?.(),i=n===void 0?t:r||"/tmp";if(!i||a)return;let c=(0,o.join)(i,`the-loop-code-${n??"user"}`);(0,e.lstatSync)(c,{throwIfNoEntry:!1})||(0,e.mkdirSync)(c,{mode:448});let u=(0,e.lstatSync)(
c);return u.isDirectory()&&(n===void 0||u.uid===n&&(u.mode&63)===0)?c:void 0}function y(r,t,a){for(let n of(0,e.readdirSync)(r).map(i=>(0,o.join)(r,i)))Date.now()-(0,e.lstatSync)(n).mtimeMs>D&&(0,e.rmSync)(
n);(0,e.writeFileSync)(`${t}.${process.pid}`,a.createCachedData(),{flush:!0}),(0,e.renameSync)(`${t}.${process.pid}`,t)}var f=(0,o.join)(__dirname,"cli.body.cjs"),s=p(S),h=/^[a-z-]{1,16}$/.exec(process.
argv[2]??"")?.[0]??"",d=s&&(0,o.join)(s,`bdc534a92d13a19ae479cc06-${process.version}-${process.arch}-${h}`),$=d?p(()=>(0,e.readFileSync)(d)):void 0,m=new l.Script(`(function (module, exports, require,\
 __filename, __dirname) {${(0,e.readFileSync)(f,"utf8")}
})`,{filename:f,cachedData:$});s&&d&&m.cachedDataRejected!==!1&&process.on("exit",()=>p(()=>y(s,d,m)));m.runInThisContext()(module,module.exports,require,f,__dirname);
