"use strict";var V=Object.create;var N=Object.defineProperty;var X=Object.getOwnPropertyDescriptor;var z=Object.getOwnPropertyNames;var Q=Object.getPrototypeOf,K=Object.prototype.hasOwnProperty;var Z=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(n){throw e=0,n}};var ee=(t,e,n,s)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of z(e))!K.call(t,r)&&r!==n&&N(t,r,{get:()=>e[r],enumerable:!(s=X(e,r))||s.enumerable});return t};var te=(t,e,n)=>(n=t!=null?V(Q(t)):{},ee(e||!t||!t.__esModule?N(n,"default",{value:t,enumerable:!0}):n,t));var U=Z((xe,O)=>{var y=process||{},j=y.argv||[],x=y.env||{},ne=!(x.NO_COLOR||j.includes("--no-color"))&&(!!x.FORCE_COLOR||j.includes("--color")||y.platform==="win32"||(y.stdout||{}).isTTY&&x.TERM!=="d\
umb"||!!x.CI),se=(t,e,n=t)=>s=>{let r=""+s,i=r.indexOf(e,t.length);return~i?t+re(r,e,n,i)+e:t+r+e},re=(t,e,n,s)=>{let r="",i=0;do r+=t.substring(i,s)+n,i=s+e.length,s=t.indexOf(e,i);while(~s);return r+
t.substring(i)},C=(t=ne)=>{let e=t?se:()=>String;return{isColorSupported:t,reset:e("\x1B[0m","\x1B[0m"),bold:e("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:e("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:e(
"\x1B[3m","\x1B[23m"),underline:e("\x1B[4m","\x1B[24m"),inverse:e("\x1B[7m","\x1B[27m"),hidden:e("\x1B[8m","\x1B[28m"),strikethrough:e("\x1B[9m","\x1B[29m"),black:e("\x1B[30m","\x1B[39m"),red:e("\x1B[31m",
"\x1B[39m"),green:e("\x1B[32m","\x1B[39m"),yellow:e("\x1B[33m","\x1B[39m"),blue:e("\x1B[34m","\x1B[39m"),magenta:e("\x1B[35m","\x1B[39m"),cyan:e("\x1B[36m","\x1B[39m"),white:e("\x1B[37m","\x1B[39m"),gray:e(
"\x1B[90m","\x1B[39m"),bgBlack:e("\x1B[40m","\x1B[49m"),bgRed:e("\x1B[41m","\x1B[49m"),bgGreen:e("\x1B[42m","\x1B[49m"),bgYellow:e("\x1B[43m","\x1B[49m"),bgBlue:e("\x1B[44m","\x1B[49m"),bgMagenta:e("\x1B\
[45m","\x1B[49m"),bgCyan:e("\x1B[46m","\x1B[49m"),bgWhite:e("\x1B[47m","\x1B[49m"),blackBright:e("\x1B[90m","\x1B[39m"),redBright:e("\x1B[91m","\x1B[39m"),greenBright:e("\x1B[92m","\x1B[39m"),yellowBright:e(
"\x1B[93m","\x1B[39m"),blueBright:e("\x1B[94m","\x1B[39m"),magentaBright:e("\x1B[95m","\x1B[39m"),cyanBright:e("\x1B[96m","\x1B[39m"),whiteBright:e("\x1B[97m","\x1B[39m"),bgBlackBright:e("\x1B[100m","\
\x1B[49m"),bgRedBright:e("\x1B[101m","\x1B[49m"),bgGreenBright:e("\x1B[102m","\x1B[49m"),bgYellowBright:e("\x1B[103m","\x1B[49m"),bgBlueBright:e("\x1B[104m","\x1B[49m"),bgMagentaBright:e("\x1B[105m","\
\x1B[49m"),bgCyanBright:e("\x1B[106m","\x1B[49m"),bgWhiteBright:e("\x1B[107m","\x1B[49m")}};O.exports=C();O.exports.createColors=C});var F=require("node:path"),h=te(U(),1);var c="Split a bill",u="split-a-bill",ie=`docs/specs/${u}`,$={"package.json":`{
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
`},w={"src/split.js":`const MAX_GUESTS = 100;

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
`,"README.md":`${$["README.md"]}
\`split(1001, 3)\` shares a bill among 1 to 100 guests: \`[334, 334, 333]\`.
`};function g(t,e,n){return`---
type: ${t}
phase: ${e}
workItem: ${u}
status: draft
approvedBy: []
---

${n}`}function v(t){return`---
type: evidence
workItem: ${u}
---

${t}`}function k(t,e){return v(`# ${t}: ${c}

## ${e}

| Round | Reviewer | Outcome | Findings \u2192 disposition |
|---|---|---|---|
| 1 | scripted | zero | none |
`)}var oe=`# Brainstorm: ${c}

## Problem / opportunity

Guests divide the total by hand, and their rounded shares often miss it by a cent.

## Open questions

- Who pays the odd cents? The first guests do, for now.
`,ae=`# Requirements: ${c}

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
`,ce=`# Design: ${c}

## Architecture

A pure function, \`split(cents, guests)\` in \`src/split.js\`, returns one share for each guest.

## Trade-offs

- **Odd cents go to the first guests** over a draw: the result is repeatable, and costs them one cent at most.

## Security design

- **A1:** \`split\` checks the number of guests before it allocates anything.

## Testing strategy

Remainders and the limits of the range are easiest to get wrong, so unit tests pin both.
`,pe=`# Testing plan: ${c}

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
`,de=`# Tasks: ${c}

## Task list

- [ ] 1. Add \`split\` in \`src/split.js\`, with its tests
  - _Depends on:_ none
  - _Requirements:_ R1.1, R1.2
  - _Test:_ T1
- [ ] 2. Refuse an impossible party, and give the range in the README
  - _Depends on:_ 1
  - _Requirements:_ R2.1
  - _Test:_ T8
`,le=`# Tests: ${c}

- R1.1: an even bill gives equal shares
- R1.2: the first guests pay the odd cents
- R2.1, A1: an impossible party is refused
`,ue=`# Security record: ${c}

## Security review (gate)

- **Mechanism:** scripted
- **Outcome:** pass
- **Findings:** none; \`test/guests.test.js\` holds A1.
`,me=`# Docs record: ${c}

## Capability docs

None changed: the project keeps none.

## Documentation

\`README.md\` shows \`split\` and its range.
`;function M(t,e){return v(`# ${t}: ${c}

## ${t}

- **Depth:** standard
- **Location:** the review page

### Background

The project adds up a bill in whole cents. Nothing divides one yet.

### Intuition

Deal the cents out like cards: everyone gets the same, and the deal stops when they run out.

### Walkthrough

${e}

### Risks

The first guests always pay the odd cents.

## Quiz

1. How are 1001 cents split among three guests?
   - [x] 334, 334, 333 \u2014 two cents are left over, and the first two guests take one each.
   - [ ] 333, 333, 335 \u2014 nobody takes more than one odd cent.
2. What does a party of 101 get?
   - [ ] 100 shares \u2014 a silent limit would lose a guest.
   - [x] An error that names the range \u2014 it is refused before anything is allocated.
3. Why not draw lots for the odd cents?
   - [x] The same bill should split the same way twice \u2014 a cent at most is the price of that.
   - [ ] It would be too slow \u2014 speed plays no part with a hundred shares.
`)}function a(t,e){return{path:`${ie}/${t}`,text:e}}var m={brainstorming:a("brainstorm.md",g("brainstorm","brainstorming",oe)),"requirements-definition":a("requirements.md",g("requirements","requireme\
nts-definition",ae)),design:a("design.md",g("design","design",ce)),"design-critic-review":a("evidence/design-critic-review.md",k("Critique","Design critic review")),"test-planning":a("testing-plan.md",
g("testing-plan","test-planning",pe)),"spec-explainer":a("evidence/spec-explainer.md",M("Spec explainer","The party is checked, the bill divided, and the rest dealt out.")),"tasks-breakdown":a("tasks.\
md",g("tasks","tasks-breakdown",de)),verification:a("evidence/tests.md",le),"self-review":a("evidence/self-review.md",k("Self review","Review cycles")),"critic-review":a("evidence/critic-review.md",k(
"Critic review","Review cycles")),"security-review":a("evidence/security-review.md",v(ue)),"code-explainer":a("evidence/explainer.md",M("Explainer","`split` checks `guests`, floors the share, and adds\
 one cent while any are left.")),"capability-docs":a("evidence/documentation.md",v(me))};var B=require("node:child_process"),L=require("node:crypto"),o=require("node:fs"),P=require("node:os"),d=require("node:path"),he="Ada Example",ge=["PATH","PATHEXT","SystemRoot","ComSpec","TMPDIR","TEM\
P","TMP"],A;function H(t){if(!A){let e=A=o.realpathSync.native((0,o.mkdtempSync)((0,d.join)((0,P.tmpdir)(),"the-loop-")));process.on("exit",()=>(0,o.rmSync)(e,{recursive:!0,force:!0,maxRetries:3}))}return(0,o.mkdtempSync)(
(0,d.join)(A,`${t}-`))}function be(){let t=H("home");return(0,o.writeFileSync)((0,d.join)(t,".gitconfig"),`[user]
name = ${he}
email = ada@example.com
[init]
defaultBranch = main
[maintenance]
auto = false
`),{...Object.fromEntries(ge.filter(e=>e in process.env).map(e=>[e,process.env[e]])),HOME:t,USERPROFILE:t,GIT_CONFIG_NOSYSTEM:"1",npm_config_update_notifier:"false"}}function _(t,{status:e,stdout:n,stderr:s}){
if(e!==0)throw new Error(`${t.join(" ")} exited ${e}:
${n}${s}`);return n.trimEnd()}var E=class t{plugin;root;cwd;env;runner;constructor({plugin:e,root:n,cwd:s,env:r,runner:i}){this.plugin=e,this.root=n,this.cwd=s,this.env=r,this.runner=i}static empty(e,n){
let s=H("repo");return new t({plugin:e,root:s,cwd:s,env:be(),runner:n})}static create(e,n,s){let r=t.empty(e,s);return r.git("init","--template="),r.write(n),r.commit("Start the project"),r}with({cwd:e=this.
cwd,env:n={},plugin:s=this.plugin}){return new t({plugin:s,root:this.root,cwd:this.path(e),env:{...this.env,...n},runner:this.runner})}spawning(){return new t({plugin:this.plugin,root:this.root,cwd:this.
cwd,env:this.env})}at(e){let{plugin:n,env:s,runner:r}=this;return new t({plugin:n,root:this.path(e),cwd:this.path(e),env:s,runner:r})}clone(...e){let n=t.empty(this.plugin,this.runner);return n.git("c\
lone",...e,this.root,"."),n}path(e){return(0,d.resolve)(this.root,e)}exists(e){return(0,o.existsSync)(this.path(e))}read(e){return(0,o.readFileSync)(this.path(e),"utf8")}write(e){for(let[n,s]of Object.
entries(e))(0,o.mkdirSync)((0,d.dirname)(this.path(n)),{recursive:!0}),(0,o.writeFileSync)(this.path(n),s)}edit(e,n,s){let r=this.read(e),i=r.replace(n,()=>s);if(i===r)throw new Error(`Replacing ${String(
n)} changes nothing in ${e}:
${r}`);this.write({[e]:i})}remove(e){(0,o.rmSync)(this.path(e),{recursive:!0})}run(e,n,s=""){let r={cwd:this.cwd,env:this.env,input:s,encoding:"utf8",maxBuffer:67108864},{status:i,stdout:J,stderr:Y,error:D}=(0,B.spawnSync)(
e,n,{...r,timeout:12e4});if(D&&i===null)throw D;return{status:i,stdout:J,stderr:Y}}must(e,n,s=""){return _([e,...n],this.run(e,n,s))}git(...e){return this.must("git",e)}commit(e="Save the work"){this.
git("add","--all"),this.git("commit","--allow-empty","--message",e)}cli(...e){return this.enter("cli",e)}ok(...e){return _(["the-loop",...e],this.cli(...e))}json(...e){let n=e.includes("--")?e.indexOf(
"--"):e.length,{status:s,stdout:r,stderr:i}=this.cli(...e.toSpliced(n,0,"--json"));try{return JSON.parse(r)}catch{throw new Error(`the-loop ${e.join(" ")} exited ${s} without JSON:
${r}${i}`)}}hook(e,n={}){let s=JSON.stringify({session_id:"scripted",cwd:this.cwd,hook_event_name:e,...n}),r=this.with({env:{CLAUDECODE:"1",CLAUDE_PLUGIN_ROOT:this.plugin,CLAUDE_PROJECT_DIR:this.root}}),
i=_(["hook",e],r.enter("hook",[],s));return i?JSON.parse(i):void 0}type(e,n={}){let[,s,r]=/^\/(\S+)\s*(.*)$/s.exec(e)??[];return this.hook("UserPromptExpansion",{prompt:e,prompt_id:(0,L.randomUUID)(),
expansion_type:"slash_command",command_source:"plugin",command_name:s,command_args:r,...n})}askToWrite(e,n=`text
`){let s={tool_name:"Write",tool_input:{file_path:this.path(e),content:n}};return this.hook("PreToolUse",s)?.hookSpecificOutput}enter(e,n,s=""){let r=(0,d.join)(this.plugin,"helper","dist",`${e}.cjs`);
return this.runner?.(this,e,n,s)??this.run(process.execPath,[r,...n],s)}};function q(t,e){if(e==="implementation"){let{path:r}=m["tasks-breakdown"],i=m.verification;return{...w,...t.exists(r)&&{[r]:t.read(r).replaceAll("- [ ]","- [x]")},...t.exists(m["requirements-definitio\
n"].path)&&{[i.path]:i.text}}}if(!(e in m))throw new Error(`The example item has no document for ${e}. Add one to example.ts.`);let{path:n,text:s}=m[e];return{[n]:s}}var p=E.create((0,F.join)(__dirname,"..",".."),$).with({env:{NODE_DISABLE_COMPILE_CACHE:"1"}}),W=p.with({env:{CLAUDECODE:"1",THE_LOOP_AGENT_SHELL:"1"}});function b(t){console.log(`
${h.default.bold(t)}
`)}function T(t,e){console.log(`${(t==="person"?h.default.green:h.default.cyan)(t.padEnd(7))} ${e}`)}function R(t=""){for(let e of t.trimEnd().split(`
`))console.log(`        ${h.default.dim("|")} ${e}`.trimEnd())}function l(t,e){t||(console.error(`
The demo expected that ${e}, and that did not happen. Please report the output above.`),process.exit(1))}function S(t){T("person",t);let e=p.type(t);R(e?.systemMessage??e?.reason)}function f(...t){T("\
agent",`$ the-loop ${t.join(" ")}`);let e=W.cli(...t);return R(e.stderr+e.stdout),e}function G(t,e){T("agent",`writes ${t}`);let n=p.askToWrite(t,e),s=n?.permissionDecision==="deny";return s?R(n.permissionDecisionReason):
p.write({[t]:e}),!s}function I(t){let e;for(;;){let n=W.json("advance");if(n.node===t)return;l(n.action==="EDIT"&&n.node!==e?.node,`the item moves on to ${t} (${n.summary})`);for(let[s,r]of Object.entries(
q(p,n.node)))l(G(s,r),`the guard allows ${s}`);p.commit(`${c}: ${n.node}`),e=n}}console.log(`${h.default.bold("the-loop, from an idea to landed code")}

This run is scripted: no model is called, and the person, the documents and the code are written in advance.
The helper, its hooks, git and the project's tests are real. Their output stands behind a bar.
It all happens in a scratch repository, which is removed at the end.`);b("1. A person asks for a feature, and the agent plans it");S(`/the-loop:work-on --lane standard ${c}`);I("design-approval");f("a\
dvance");b("2. Until a person approves, the agent can neither write code nor approve");l(!G("src/split.js",w["src/split.js"]),"the early edit is denied");l(f("approve").status===1,"the agent's approva\
l is refused");b("3. The person approves the plan, and code opens");S("/the-loop:approve");I("verification");b("4. The helper runs the approved commands and keeps the receipts");l(f("prove").status===
0,"the tests pass");f("trace");b("5. After the reviews, the person approves the result and lands it");I("human-approval");f("advance");S("/the-loop:approve");S("/the-loop:land");T("person","$ git log \
--oneline main");R(p.git("log","--oneline","main"));l(p.git("ls-tree","--name-only","main","src/split.js")!=="","the code is on main");l(p.json("status",u).currentNode==="complete","the item is comple\
te");console.log(`
${u} is complete. To try it with a real model, run this in a repository of yours:
`);console.log(`  claude --plugin-dir "${p.plugin}"`);
