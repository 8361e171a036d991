"use strict";var J=Object.create;var D=Object.defineProperty;var Y=Object.getOwnPropertyDescriptor;var V=Object.getOwnPropertyNames;var X=Object.getPrototypeOf,z=Object.prototype.hasOwnProperty;var K=(e,t)=>()=>{try{return t||e((t={exports:{}}).exports,t),t.exports}catch(s){throw t=0,s}};var Q=(e,t,s,n)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of V(t))!z.call(e,r)&&r!==s&&D(e,r,{get:()=>t[r],enumerable:!(n=Y(t,r))||n.enumerable});return e};var Z=(e,t,s)=>(s=e!=null?J(X(e)):{},Q(t||!e||!e.__esModule?D(s,"default",{value:e,enumerable:!0}):s,e));var U=K((gt,O)=>{var v=process||{},N=v.argv||[],x=v.env||{},tt=!(x.NO_COLOR||N.includes("--no-color"))&&(!!x.FORCE_COLOR||N.includes("--color")||v.platform==="win32"||(v.stdout||{}).isTTY&&x.TERM!=="d\
umb"||!!x.CI),et=(e,t,s=e)=>n=>{let r=""+n,i=r.indexOf(t,e.length);return~i?e+st(r,t,s,i)+t:e+r+t},st=(e,t,s,n)=>{let r="",i=0;do r+=e.substring(i,n)+s,i=n+t.length,n=e.indexOf(t,i);while(~n);return r+
e.substring(i)},C=(e=tt)=>{let t=e?et:()=>String;return{isColorSupported:e,reset:t("\x1B[0m","\x1B[0m"),bold:t("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:t("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:t(
"\x1B[3m","\x1B[23m"),underline:t("\x1B[4m","\x1B[24m"),inverse:t("\x1B[7m","\x1B[27m"),hidden:t("\x1B[8m","\x1B[28m"),strikethrough:t("\x1B[9m","\x1B[29m"),black:t("\x1B[30m","\x1B[39m"),red:t("\x1B[31m",
"\x1B[39m"),green:t("\x1B[32m","\x1B[39m"),yellow:t("\x1B[33m","\x1B[39m"),blue:t("\x1B[34m","\x1B[39m"),magenta:t("\x1B[35m","\x1B[39m"),cyan:t("\x1B[36m","\x1B[39m"),white:t("\x1B[37m","\x1B[39m"),gray:t(
"\x1B[90m","\x1B[39m"),bgBlack:t("\x1B[40m","\x1B[49m"),bgRed:t("\x1B[41m","\x1B[49m"),bgGreen:t("\x1B[42m","\x1B[49m"),bgYellow:t("\x1B[43m","\x1B[49m"),bgBlue:t("\x1B[44m","\x1B[49m"),bgMagenta:t("\x1B\
[45m","\x1B[49m"),bgCyan:t("\x1B[46m","\x1B[49m"),bgWhite:t("\x1B[47m","\x1B[49m"),blackBright:t("\x1B[90m","\x1B[39m"),redBright:t("\x1B[91m","\x1B[39m"),greenBright:t("\x1B[92m","\x1B[39m"),yellowBright:t(
"\x1B[93m","\x1B[39m"),blueBright:t("\x1B[94m","\x1B[39m"),magentaBright:t("\x1B[95m","\x1B[39m"),cyanBright:t("\x1B[96m","\x1B[39m"),whiteBright:t("\x1B[97m","\x1B[39m"),bgBlackBright:t("\x1B[100m","\
\x1B[49m"),bgRedBright:t("\x1B[101m","\x1B[49m"),bgGreenBright:t("\x1B[102m","\x1B[49m"),bgYellowBright:t("\x1B[103m","\x1B[49m"),bgBlueBright:t("\x1B[104m","\x1B[49m"),bgMagentaBright:t("\x1B[105m","\
\x1B[49m"),bgCyanBright:t("\x1B[106m","\x1B[49m"),bgWhiteBright:t("\x1B[107m","\x1B[49m")}};O.exports=C();O.exports.createColors=C});var q=require("node:path"),u=Z(U(),1);var a="Split a bill",d="split-a-bill",nt=`docs/specs/${d}`,A={"package.json":`{
  "name": "tab",
  "private": true,
  "type": "module",
  "scripts": { "test": "node --test" }
}
`,"README.md":`# tab

Adds up a restaurant bill. Amounts are whole cents.
`,"src/total.js":`export const total = (prices) => prices.reduce((sum, cents) => sum + cents, 0);
`,"test/total.test.js":`import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/total.js';

test('a total adds every price', () => assert.equal(total([450, 550]), 1000));
`},g={"src/split.js":`const MAX_GUESTS = 100;

export function split(cents, guests) {
  if (!Number.isInteger(guests) || guests < 1 || guests > MAX_GUESTS) {
    throw new RangeError(\`Expected 1 to \${MAX_GUESTS} guests.\`);
  }
  const share = Math.floor(cents / guests);
  return Array.from({ length: guests }, (_, guest) => share + (guest < cents % guests ? 1 : 0));
}
`,"test/split.test.js":`import assert from 'node:assert/strict';
import { test } from 'node:test';
import { split } from '../src/split.js';

test('an even bill gives equal shares', () => assert.deepEqual(split(900, 3), [300, 300, 300]));
test('the first guests pay the odd cents', () => assert.deepEqual(split(1001, 3), [334, 334, 333]));
`,"test/guests.test.js":`import assert from 'node:assert/strict';
import { test } from 'node:test';
import { split } from '../src/split.js';

test('an impossible party is refused', () => {
  for (const guests of [0, 2.5, 101, 1e9]) assert.throws(() => split(1000, guests), /1 to 100 guests/);
});
`,"README.md":`${A["README.md"]}
\`split(1001, 3)\` shares a bill among 1 to 100 guests: \`[334, 334, 333]\`.
`};function h(e,t,s){return`---
type: ${e}
phase: ${t}
workItem: ${d}
status: draft
approvedBy: []
---

${s}`}function k(e){return`---
type: evidence
workItem: ${d}
---

${e}`}function $(e,t){return k(`# ${e}: ${a}

## ${t}

| Round | Reviewer | Outcome | Findings \u2192 disposition |
|---|---|---|---|
| 1 | scripted | zero | none |
`)}var rt=`# Brainstorm: ${a}

## Problem / opportunity

Guests divide the total by hand, and their rounded shares often miss it by a cent.

## Open questions

- Who pays the odd cents? The first guests do, for now.
`,it=`# Requirements: ${a}

## Introduction

Guests who share a meal need shares that add up to the bill.

## Requirements

### Requirement 1 \u2014 Fair shares

**User story:** As a guest, I want the bill divided for me, so that nobody overpays.

#### Acceptance criteria (EARS)

1. WHEN a bill divides evenly THEN the system SHALL give every guest the same share.
2. WHEN cents are left over THEN the system SHALL add one each to the first guests.

### Requirement 2 \u2014 A possible party

**User story:** As a waiter, I want a mistyped party size refused, so that I can correct it.

#### Acceptance criteria (EARS)

1. IF the number of guests is not a whole number from 1 to 100 THEN the system SHALL refuse it and name that range.

## Security considerations

- **Untrusted actors:** whoever types the number of guests.
- **Abuse cases:**
  - **A1** \u2014 A caller asks for a billion shares to exhaust the memory of the till.

## Out of scope

Tips, and paying by dish.
`,ot=`# Design: ${a}

## Architecture

A pure function, \`split(cents, guests)\` in \`src/split.js\`, returns one share for each guest.

## Trade-offs

- **Odd cents go to the first guests** over a draw: the result is repeatable, and costs them one cent at most.

## Security design

- **A1:** \`split\` checks the number of guests before it allocates anything.

## Testing strategy

Remainders and the limits of the range are easiest to get wrong, so unit tests pin both.
`,at=`# Testing plan: ${a}

## Test matrix

| # | Type | Applies? | Scope / what it proves | Where it runs |
|---|---|---|---|---|
| T1 | Unit | yes | even and uneven bills | locally |
| T2 | Integration (scenario) | n/a \u2014 one function with no collaborator | | |
| T3 | Contract | n/a \u2014 no service calls it | | |
| T4 | End-to-end | n/a \u2014 a library has no outer end | | |
| T5 | UI / visual | n/a \u2014 nothing is drawn | | |
| T6 | Snapshot | n/a \u2014 the output is a short list | | |
| T7 | Performance | n/a \u2014 a hundred shares at most | | |
| T8 | Security / abuse case | yes | A1, and other impossible parties | locally |
| T9 | Accessibility | n/a \u2014 there is no interface | | |
| T10 | Migration / upgrade | n/a \u2014 nothing is stored | | |
| T11 | Manual exploratory | n/a \u2014 the tests reach every branch | | |

## Verification environment

Node 20 or later, with no packages.

## Evidence plan

The output of each command.

## Verification activities

- [ ] T1 \u2014 \`node --test test/split.test.js\`
- [ ] T8 \u2014 \`node --test test/guests.test.js\`

## Verification results

Not yet executed.
`,ct=`# Tasks: ${a}

## Task list

- [ ] 1. Add \`split\` in \`src/split.js\`, with its tests
  - _Depends on:_ none
  - _Requirements:_ R1.1, R1.2
  - _Test:_ T1
- [ ] 2. Refuse an impossible party, and give the range in the README
  - _Depends on:_ 1
  - _Requirements:_ R2.1
  - _Test:_ T8
`,pt=`# Security record: ${a}

## Security review (gate)

- **Mechanism:** scripted
- **Outcome:** pass
- **Findings:** none; \`test/guests.test.js\` holds A1.
`,mt=`# Docs record: ${a}

## Capability docs

None changed: the project keeps none.

## Documentation

\`README.md\` shows \`split\` and its range.
`;function c(e,t){return{path:`${nt}/${e}`,text:t}}var y={brainstorming:c("brainstorm.md",h("brainstorm","brainstorming",rt)),"requirements-definition":c("requirements.md",h("requirements","requiremen\
ts-definition",it)),design:c("design.md",h("design","design",ot)),"design-critic-review":c("evidence/design-critic-review.md",$("Critique","Design critic review")),"test-planning":c("testing-plan.md",
h("testing-plan","test-planning",at)),"tasks-breakdown":c("tasks.md",h("tasks","tasks-breakdown",ct)),"self-review":c("evidence/self-review.md",$("Self review","Review cycles")),"critic-review":c("evi\
dence/critic-review.md",$("Critic review","Review cycles")),"security-review":c("evidence/security-review.md",k(pt)),"capability-docs":c("evidence/documentation.md",k(mt))};var M=require("node:child_process"),B=require("node:crypto"),o=require("node:fs"),P=require("node:os"),m=require("node:path"),lt="Ada Example",dt=["PATH","PATHEXT","SystemRoot","ComSpec","TMPDIR","TEM\
P","TMP"],_;function L(e){if(!_){let t=_=o.realpathSync.native((0,o.mkdtempSync)((0,m.join)((0,P.tmpdir)(),"the-loop-")));process.on("exit",()=>(0,o.rmSync)(t,{recursive:!0,force:!0,maxRetries:3}))}return(0,o.mkdtempSync)(
(0,m.join)(_,`${e}-`))}function ut(){let e=L("home");return(0,o.writeFileSync)((0,m.join)(e,".gitconfig"),`[user]
name = ${lt}
email = ada@example.com
[init]
defaultBranch = main
[maintenance]
auto = false
`),{...Object.fromEntries(dt.map(t=>[t,process.env[t]])),HOME:e,USERPROFILE:e,GIT_CONFIG_NOSYSTEM:"1",npm_config_update_notifier:"false"}}var w=class e{plugin;root;cwd;env;constructor({plugin:t,root:s,
cwd:n,env:r}){this.plugin=t,this.root=s,this.cwd=n,this.env=r}static empty(t){let s=L("repo");return new e({plugin:t,root:s,cwd:s,env:ut()})}static create(t,s){let n=e.empty(t);return n.git("init","--\
template="),n.write(s),n.commit("Start the project"),n}with({cwd:t=this.cwd,env:s={},plugin:n=this.plugin}){return new e({plugin:n,root:this.root,cwd:this.path(t),env:{...this.env,...s}})}clone(...t){
let s=e.empty(this.plugin);return s.git("clone",...t,this.root,"."),s}path(t){return(0,m.resolve)(this.root,t)}exists(t){return(0,o.existsSync)(this.path(t))}read(t){return(0,o.readFileSync)(this.path(
t),"utf8")}write(t){for(let[s,n]of Object.entries(t))(0,o.mkdirSync)((0,m.dirname)(this.path(s)),{recursive:!0}),(0,o.writeFileSync)(this.path(s),n)}edit(t,s,n){let r=this.read(t),i=r.replace(s,()=>n);
if(i===r)throw new Error(`Replacing ${String(s)} changes nothing in ${t}:
${r}`);this.write({[t]:i})}remove(t){(0,o.rmSync)(this.path(t),{recursive:!0})}run(t,s,n=""){let r={cwd:this.cwd,env:this.env,input:n,encoding:"utf8",maxBuffer:67108864},{status:i,stdout:R,stderr:W,error:j}=(0,M.spawnSync)(
t,s,{...r,timeout:12e4});if(j&&i===null)throw j;return{status:i,stdout:R,stderr:W}}must(t,s,n=""){let{status:r,stdout:i,stderr:R}=this.run(t,s,n);if(r!==0)throw new Error(`${[t,...s].join(" ")} exited\
 ${r}:
${i}${R}`);return i.trimEnd()}git(...t){return this.must("git",t)}commit(t="Save the work"){this.git("add","--all"),this.git("commit","--allow-empty","--message",t)}cli(...t){return this.run(process.execPath,
[this.bundle("cli"),...t])}ok(...t){return this.must(process.execPath,[this.bundle("cli"),...t])}json(...t){let s=t.includes("--")?t.indexOf("--"):t.length,{status:n,stdout:r,stderr:i}=this.cli(...t.toSpliced(
s,0,"--json"));try{return JSON.parse(r)}catch{throw new Error(`the-loop ${t.join(" ")} exited ${n} without JSON:
${r}${i}`)}}hook(t,s={}){let n=JSON.stringify({session_id:"scripted",cwd:this.cwd,hook_event_name:t,...s}),i=this.with({env:{CLAUDECODE:"1",CLAUDE_PLUGIN_ROOT:this.plugin,CLAUDE_PROJECT_DIR:this.root}}).
must(process.execPath,[this.bundle("hook")],n);return i?JSON.parse(i):void 0}type(t,s={}){let[,n,r]=/^\/(\S+)\s*(.*)$/s.exec(t)??[];return this.hook("UserPromptExpansion",{prompt:t,prompt_id:(0,B.randomUUID)(),
expansion_type:"slash_command",command_source:"plugin",command_name:n,command_args:r,...s})}askToWrite(t,s=`text
`){let n={tool_name:"Write",tool_input:{file_path:this.path(t),content:s}};return this.hook("PreToolUse",n)?.hookSpecificOutput}bundle(t){return(0,m.join)(this.plugin,"helper","dist",`${t}.cjs`)}};function H(e,t){if(t==="implementation"){let{path:r}=y["tasks-breakdown"];return e.exists(r)?{...g,[r]:e.read(r).replaceAll("- [ ]","- [x]")}:g}if(!(t in y))throw new Error(`The example item has no do\
cument for ${t}. Add one to example.ts.`);let{path:s,text:n}=y[t];return{[s]:n}}var p=w.create((0,q.join)(__dirname,"..",".."),A),F=p.with({env:{CLAUDECODE:"1",THE_LOOP_AGENT_SHELL:"1"}});function b(e){console.log(`
${u.default.bold(e)}
`)}function E(e,t){console.log(`${(e==="person"?u.default.green:u.default.cyan)(e.padEnd(7))} ${t}`)}function T(e=""){for(let t of e.trimEnd().split(`
`))console.log(`        ${u.default.dim("|")} ${t}`.trimEnd())}function l(e,t){e||(console.error(`
The demo expected that ${t}, and that did not happen. Please report the output above.`),process.exit(1))}function S(e){E("person",e);let t=p.type(e);T(t?.systemMessage??t?.reason)}function f(...e){E("\
agent",`$ the-loop ${e.join(" ")}`);let t=F.cli(...e);return T(t.stderr+t.stdout),t}function G(e,t){E("agent",`writes ${e}`);let s=p.askToWrite(e,t),n=s?.permissionDecision==="deny";return n?T(s.permissionDecisionReason):
p.write({[e]:t}),!n}function I(e){let t;for(;;){let s=F.json("advance");if(s.node===e)return;l(s.action==="EDIT"&&s.node!==t?.node,`the item moves on to ${e} (${s.summary})`);for(let[n,r]of Object.entries(
H(p,s.node)))l(G(n,r),`the guard allows ${n}`);p.commit(`${a}: ${s.node}`),t=s}}console.log(`${u.default.bold("the-loop, from an idea to landed code")}

This run is scripted: no model is called, and the person, the documents and the code are written in advance.
The helper, its hooks, git and the project's tests are real. Their output stands behind a bar.
It all happens in a scratch repository, which is removed at the end.`);b("1. A person asks for a feature, and the agent plans it");S(`/the-loop:work-on --lane standard ${a}`);I("design-approval");f("a\
dvance");b("2. Until a person approves, the agent can neither write code nor approve");l(!G("src/split.js",g["src/split.js"]),"the early edit is denied");l(f("approve").status===1,"the agent's approva\
l is refused");b("3. The person approves the plan, and code opens");S("/the-loop:approve");I("verification");b("4. The helper runs the approved commands and keeps the receipts");l(f("prove").status===
0,"the tests pass");f("trace");b("5. After the reviews, the person approves the result and lands it");I("human-approval");f("advance");S("/the-loop:approve");S("/the-loop:land");E("person","$ git log \
--oneline main");T(p.git("log","--oneline","main"));l(p.git("ls-tree","--name-only","main","src/split.js")!=="","the code is on main");l(p.json("status",d).currentNode==="complete","the item is comple\
te");console.log(`
${d} is complete. To try it with a real model, run this in a repository of yours:
`);console.log(`  claude --plugin-dir "${p.plugin}"`);
