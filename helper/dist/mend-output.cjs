"use strict";var o=require("node:fs"),t=require("node:worker_threads"),r={1:()=>process.stdout,2:()=>process.stderr};for(let s of[1,2]){let n=t.isMainThread&&(0,o.fstatSync)(s).isSocket()?r[s]():void 0;n&&!("_hand\
le"in n)&&Object.assign(n,{_write(e,c,i){(0,o.writeFileSync)(s,e),i()}})}
