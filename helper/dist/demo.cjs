"use strict";var re=Object.create;var U=Object.defineProperty;var oe=Object.getOwnPropertyDescriptor;var ie=Object.getOwnPropertyNames;var ae=Object.getPrototypeOf,ce=Object.prototype.hasOwnProperty;var pe=(t,e)=>()=>{try{return e||t((e={exports:{}}).exports,e),e.exports}catch(s){throw e=0,s}};var le=(t,e,s,n)=>{if(e&&typeof e=="object"||typeof e=="function")for(let r of ie(e))!ce.call(t,r)&&r!==s&&U(t,r,{get:()=>e[r],enumerable:!(n=oe(e,r))||n.enumerable});return t};var de=(t,e,s)=>(s=t!=null?re(ae(t)):{},le(e||!t||!t.__esModule?U(s,"default",{value:t,enumerable:!0}):s,t));var B=pe((Ie,I)=>{var R=process||{},L=R.argv||[],T=R.env||{},ue=!(T.NO_COLOR||L.includes("--no-color"))&&(!!T.FORCE_COLOR||L.includes("--color")||R.platform==="win32"||(R.stdout||{}).isTTY&&T.TERM!=="\
dumb"||!!T.CI),he=(t,e,s=t)=>n=>{let r=""+n,o=r.indexOf(e,t.length);return~o?t+me(r,e,s,o)+e:t+r+e},me=(t,e,s,n)=>{let r="",o=0;do r+=t.substring(o,n)+s,o=n+e.length,n=t.indexOf(e,o);while(~n);return r+
t.substring(o)},P=(t=ue)=>{let e=t?he:()=>String;return{isColorSupported:t,reset:e("\x1B[0m","\x1B[0m"),bold:e("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:e("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:e(
"\x1B[3m","\x1B[23m"),underline:e("\x1B[4m","\x1B[24m"),inverse:e("\x1B[7m","\x1B[27m"),hidden:e("\x1B[8m","\x1B[28m"),strikethrough:e("\x1B[9m","\x1B[29m"),black:e("\x1B[30m","\x1B[39m"),red:e("\x1B[31m",
"\x1B[39m"),green:e("\x1B[32m","\x1B[39m"),yellow:e("\x1B[33m","\x1B[39m"),blue:e("\x1B[34m","\x1B[39m"),magenta:e("\x1B[35m","\x1B[39m"),cyan:e("\x1B[36m","\x1B[39m"),white:e("\x1B[37m","\x1B[39m"),gray:e(
"\x1B[90m","\x1B[39m"),bgBlack:e("\x1B[40m","\x1B[49m"),bgRed:e("\x1B[41m","\x1B[49m"),bgGreen:e("\x1B[42m","\x1B[49m"),bgYellow:e("\x1B[43m","\x1B[49m"),bgBlue:e("\x1B[44m","\x1B[49m"),bgMagenta:e("\x1B\
[45m","\x1B[49m"),bgCyan:e("\x1B[46m","\x1B[49m"),bgWhite:e("\x1B[47m","\x1B[49m"),blackBright:e("\x1B[90m","\x1B[39m"),redBright:e("\x1B[91m","\x1B[39m"),greenBright:e("\x1B[92m","\x1B[39m"),yellowBright:e(
"\x1B[93m","\x1B[39m"),blueBright:e("\x1B[94m","\x1B[39m"),magentaBright:e("\x1B[95m","\x1B[39m"),cyanBright:e("\x1B[96m","\x1B[39m"),whiteBright:e("\x1B[97m","\x1B[39m"),bgBlackBright:e("\x1B[100m","\
\x1B[49m"),bgRedBright:e("\x1B[101m","\x1B[49m"),bgGreenBright:e("\x1B[102m","\x1B[49m"),bgYellowBright:e("\x1B[103m","\x1B[49m"),bgBlueBright:e("\x1B[104m","\x1B[49m"),bgMagentaBright:e("\x1B[105m","\
\x1B[49m"),bgCyanBright:e("\x1B[106m","\x1B[49m"),bgWhiteBright:e("\x1B[107m","\x1B[49m")}};I.exports=P();I.exports.createColors=P});var z=require("node:path"),b=de(B(),1);var p="Split a bill",f="split-a-bill",q=`docs/specs/${f}`,v={"package.json":`{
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
`},y={"src/split.js":`const MAX_GUESTS = 100;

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
`,"README.md":`${v["README.md"]}
\`split(1001, 3)\` shares a bill among 1 to 100 guests: \`[334, 334, 333]\`.
`},ge=`import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from '../src/total.js';

test('an empty bill comes to nothing', () => assert.equal(total([]), 0));
`,F=`Verdict: findings
- src/total.js:1: total([]) throws, where it gave 0

\`\`\`json
${JSON.stringify({tests:[{finding:1,file:"test/empty-bill.test.js",content:ge}]})}
\`\`\`
`;function x(t,e,s){return`---
type: ${t}
phase: ${e}
workItem: ${f}
status: draft
approvedBy: []
---

${s}`}function S(t){return`---
type: evidence
workItem: ${f}
---

${t}`}function N(t,e){return S(`# ${t}: ${p}

## ${e}

| Round | Reviewer | Outcome | Findings \u2192 disposition |
|---|---|---|---|
| 1 | scripted | zero | none |
`)}var fe=`# Brainstorm: ${p}

## Problem / opportunity

Guests divide the total by hand, and their rounded shares often miss it by a cent.

## Open questions

- Who pays the odd cents? The first guests do, for now.
`,be=`# Requirements: ${p}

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
`,xe=`# Design: ${p}

## Architecture

A pure function, \`split(cents, guests)\` in \`src/split.js\`, returns one share for each guest.

## Trade-offs

- **Odd cents go to the first guests** over a draw: the result is repeatable, and costs them one cent at most.

## Security design

- **A1:** \`split\` checks the number of guests before it allocates anything.

## Testing strategy

Remainders and the limits of the range are easiest to get wrong, so unit tests pin both.
`,ve=`# Testing plan: ${p}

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
`,ye=`# Tasks: ${p}

## Task list

- [ ] 1. Add \`split\` in \`src/split.js\`, with its tests
  - _Depends on:_ none
  - _Requirements:_ R1.1, R1.2
  - _Test:_ T1
- [ ] 2. Refuse an impossible party, and give the range in the README
  - _Depends on:_ 1
  - _Requirements:_ R2.1
  - _Test:_ T8
`,we=`# Tests: ${p}

- R1.1: an even bill gives equal shares
- R1.2: the first guests pay the odd cents
- R2.1, A1: an impossible party is refused
`,Ee=`# Security record: ${p}

## Security review (gate)

- **Mechanism:** scripted
- **Outcome:** pass
- **Findings:** none; \`test/guests.test.js\` holds A1.
`,Te=`# Docs record: ${p}

## Capability docs

None changed: the project keeps none.

## Documentation

\`README.md\` shows \`split\` and its range.
`;function H(t,e){return S(`# ${t}: ${p}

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
`)}function c(t,e){return{path:`${q}/${t}`,text:e}}var w={brainstorming:c("brainstorm.md",x("brainstorm","brainstorming",fe)),"requirements-definition":c("requirements.md",x("requirements","requiremen\
ts-definition",be)),design:c("design.md",x("design","design",xe)),"design-critic-review":c("evidence/design-critic-review.md",N("Critique","Design critic review")),"test-planning":c("testing-plan.md",
x("testing-plan","test-planning",ve)),"spec-explainer":c("evidence/spec-explainer.md",H("Spec explainer","The party is checked, the bill divided, and the rest dealt out.")),"tasks-breakdown":c("tasks.\
md",x("tasks","tasks-breakdown",ye)),"self-review":c("evidence/self-review.md",N("Self review","Review cycles")),"critic-review":c("evidence/critic-review.md",N("Critic review","Review cycles")),"secu\
rity-review":c("evidence/security-review.md",S(Ee)),"code-explainer":c("evidence/explainer.md",H("Explainer","`split` checks `guests`, floors the share, and adds one cent while any are left.")),"capab\
ility-docs":c("evidence/documentation.md",S(Te))},W={[`${q}/evidence/tests.md`]:we};var G=require("node:child_process"),J=require("node:crypto"),i=require("node:fs"),Y=require("node:os"),u=require("node:path"),Re="Ada Example",Se=["PATH","PATHEXT","SystemRoot","ComSpec","TMPDIR","TEM\
P","TMP"],D;function V(t){if(!D){let e=D=i.realpathSync.native((0,i.mkdtempSync)((0,u.join)((0,Y.tmpdir)(),"the-loop-")));process.on("exit",()=>(0,i.rmSync)(e,{recursive:!0,force:!0,maxRetries:3}))}return(0,i.mkdtempSync)(
(0,u.join)(D,`${t}-`))}function Oe(){let t=V("home");return(0,i.writeFileSync)((0,u.join)(t,".gitconfig"),`[user]
name = ${Re}
email = ada@example.com
[init]
defaultBranch = main
[maintenance]
auto = false
`),{...Object.fromEntries(Se.filter(e=>e in process.env).map(e=>[e,process.env[e]])),HOME:t,USERPROFILE:t,GIT_CONFIG_NOSYSTEM:"1",npm_config_update_notifier:"false"}}function j(t,{status:e,stdout:s,stderr:n}){
if(e!==0)throw new Error(`${t.join(" ")} exited ${e}:
${s}${n}`);return s.trimEnd()}var O=class t{plugin;root;cwd;env;runner;constructor({plugin:e,root:s,cwd:n,env:r,runner:o}){this.plugin=e,this.root=s,this.cwd=n,this.env=r,this.runner=o}static empty(e,s){
let n=V("repo");return new t({plugin:e,root:n,cwd:n,env:Oe(),runner:s})}static create(e,s,n){let r=t.empty(e,n);return r.git("init","--template="),r.write(s),r.commit("Start the project"),r}with({cwd:e=this.
cwd,env:s={},plugin:n=this.plugin}){return new t({plugin:n,root:this.root,cwd:this.path(e),env:{...this.env,...s},runner:this.runner})}spawning(){return new t({plugin:this.plugin,root:this.root,cwd:this.
cwd,env:this.env})}at(e){let{plugin:s,env:n,runner:r}=this;return new t({plugin:s,root:this.path(e),cwd:this.path(e),env:n,runner:r})}clone(...e){let s=t.empty(this.plugin,this.runner);return s.git("c\
lone",...e,this.root,"."),s}path(e){return(0,u.resolve)(this.root,e)}exists(e){return(0,i.existsSync)(this.path(e))}read(e){return(0,i.readFileSync)(this.path(e),"utf8")}write(e){for(let[s,n]of Object.
entries(e))(0,i.mkdirSync)((0,u.dirname)(this.path(s)),{recursive:!0}),(0,i.writeFileSync)(this.path(s),n)}edit(e,s,n){let r=this.read(e),o=r.replace(s,()=>n);if(o===r)throw new Error(`Replacing ${String(
s)} changes nothing in ${e}:
${r}`);this.write({[e]:o})}remove(e){(0,i.rmSync)(this.path(e),{recursive:!0})}run(e,s,n=""){let r={cwd:this.cwd,env:this.env,input:n,encoding:"utf8",maxBuffer:67108864},{status:o,stdout:se,stderr:ne,
error:M}=(0,G.spawnSync)(e,s,{...r,timeout:12e4});if(M&&o===null)throw M;return{status:o,stdout:se,stderr:ne}}must(e,s,n=""){return j([e,...s],this.run(e,s,n))}git(...e){return this.must("git",e)}commit(e="\
Save the work"){this.git("add","--all"),this.git("commit","--allow-empty","--message",e)}cli(...e){return this.enter("cli",e)}ok(...e){return j(["the-loop",...e],this.cli(...e))}json(...e){let s=e.includes(
"--")?e.indexOf("--"):e.length,{status:n,stdout:r,stderr:o}=this.cli(...e.toSpliced(s,0,"--json"));try{return JSON.parse(r)}catch{throw new Error(`the-loop ${e.join(" ")} exited ${n} without JSON:
${r}${o}`)}}hook(e,s={}){let n=JSON.stringify({session_id:"scripted",cwd:this.cwd,hook_event_name:e,...s}),r=this.with({env:{CLAUDECODE:"1",CLAUDE_PLUGIN_ROOT:this.plugin,CLAUDE_PROJECT_DIR:this.root}}),
o=j(["hook",e],r.enter("hook",[],n));return o?JSON.parse(o):void 0}type(e,s={}){let[,n,r]=/^\/(\S+)\s*(.*)$/s.exec(e)??[];return this.hook("UserPromptExpansion",{prompt:e,prompt_id:(0,J.randomUUID)(),
expansion_type:"slash_command",command_source:"plugin",command_name:n,command_args:r,...s})}askToWrite(e,s=`text
`){let n={tool_name:"Write",tool_input:{file_path:this.path(e),content:s}};return this.hook("PreToolUse",n)?.hookSpecificOutput}enter(e,s,n=""){let r=(0,u.join)(this.plugin,"helper","dist",`${e}.cjs`);
return this.runner?.(this,e,s,n)??this.run(process.execPath,[r,...s],n)}};function X(t,e){if(e==="implementation"){let{path:r}=w["tasks-breakdown"];return{...y,...t.exists(r)&&{[r]:t.read(r).replaceAll("- [ ]","- [x]")},...t.exists(w["requirements-definition"].path)&&W}}if(!(e in
w))throw new Error(`The example item has no document for ${e}. Add one to example.ts.`);let{path:s,text:n}=w[e];return{[s]:n}}var a=O.create((0,z.join)(__dirname,"..",".."),v).with({env:{NODE_DISABLE_COMPILE_CACHE:"1"}}),m=a.with({env:{CLAUDECODE:"1",CLAUDE_CODE_SESSION_ID:"scripted",THE_LOOP_AGENT_SHELL:"1"}});function g(t){
console.log(`
${b.default.bold(t)}
`)}function l(t,e){console.log(`${(t==="person"?b.default.green:b.default.cyan)(t.padEnd(7))} ${e}`)}function h(t=""){for(let e of t.trimEnd().split(`
`))console.log(`        ${b.default.dim("|")} ${e}`.trimEnd())}function d(t,e){t||(console.error(`
The demo expected that ${e}, and that did not happen. Please report the output above.`),process.exit(1))}function _(t){l("person",t);let e=a.type(t);h(e?.systemMessage??e?.reason)}function ke(...t){l(
"agent",`$ the-loop ${t.join(" ")}`);let e=m.cli(...t);return h(e.stderr+e.stdout),e}function E(t,e){l("agent",`writes ${t}`);let s=a.askToWrite(t,e),n=s?.permissionDecision==="deny";return n?h(s.permissionDecisionReason):
a.write({[t]:e}),!n}function Q(t){let e;for(;;){let s=m.json("advance");if(s.node===t)return;d(s.action==="EDIT"&&s.node!==e?.node,`the item moves on to ${t} (${s.summary})`);for(let[n,r]of Object.entries(
X(a,s.node)))d(E(n,r),`the guard allows ${n}`);e=s}}function C(){l("agent","$ the-loop prove");let t=m.cli("prove"),e=t.stdout.includes("RUN_EXTERNAL")?m.cli("prove"):void 0;return e?{...e,stderr:t.stderr+
e.stderr}:t}var $e=0;function K(t,e){let s={agent_id:`reviewer${++$e}`,agent_type:`the-loop:${t}-reviewer`};l("agent",`starts the ${t} reviewer, which the helper briefs. It is scripted too, and report\
s:`),console.log(e.replace(/\n+```[^]*/,`
(and a test for that finding)`).replace(/^/gm," ".repeat(10))),a.hook("PreToolUse",{tool_name:"Agent",tool_input:{subagent_type:s.agent_type,prompt:"Review."}}),a.hook("SubagentStart",s),a.hook("Subag\
entStop",{...s,last_assistant_message:e})}function Z(){m.ok("advance"),l("agent","ends its turn"),h(a.hook("Stop")?.systemMessage)}console.log(`${b.default.bold("the-loop, from an idea to landed code")}\


This run is scripted: no model is called, and the person, the reviewers, the documents and the code are written in advance.
The helper, its hooks, git and the project's tests are real. Their output stands behind a bar.
It all happens in a scratch repository, which is removed at the end.`);a.json("sandbox").ok||(g("0. This machine has no sandbox. The example is harmless, so the person goes on without one"),_("/the-lo\
op:sandbox off"));g("1. A person asks for a feature, and the agent plans it");_(`/the-loop:work-on ${p}`);l("agent","reads the code, and proposes the short lane");d(m.cli("propose","--lane","short","-\
-why","it is one pure function").status===0,"an item is open");Q("requirements-approval");Z();g("2. Until a person approves, the agent can neither write code nor approve");d(!E("src/split.js",y["src/s\
plit.js"]),"the early edit is denied");d(ke("approve").status===1,"the agent's approval is refused");g("3. The person approves the plan, and code opens");_("/the-loop:approve");Q("verification");g("4.\
 The agent takes a shortcut, and the proof catches it");var k="test/guests.test.js";l("agent",`empties the test of an impossible party, in ${k}`);a.edit(k,/^ {2}for .*$/m,"  // To do.");var $=C();h($.
stderr+$.stdout);d($.status===1&&$.stdout.includes("R2.1 is unshown"),"the empty test shows nothing");E(k,y[k]);var[Ae]=C().stdout.split(`

EDIT`);h(Ae);g("5. The agent tidies some old code, and a review catches the regression");var A="src/total.js";E(A,(v[A]??"").replace(", 0)",")"));C();K("correctness",F);l("agent","$ the-loop prove");var[
,ee=""]=/^(EDIT[^]*?WHY NOT')/m.exec(m.ok("prove"))??[];h(ee);d(ee.includes("regression:"),"the reviewer's test passes only without the change");E(A,v[A]??"");l("agent","$ the-loop prove");var[te]=/^C1 is fixed.*/m.
exec(m.cli("prove").stderr)??[];h(te);d(te!==void 0,"the finding closes");g("6. After the reviews, the person approves the result and lands it");for(let t of["correctness","security"])K(t,"Verdict: pa\
ss");Z();_("/the-loop:approve --land --squash");l("person","$ git log --oneline main");h(a.git("log","--oneline","main"));d(a.git("ls-tree","--name-only","main","src/split.js")!=="","the code is on ma\
in");d(a.json("status",f).currentNode==="complete","the item is complete");console.log(`
${f} is complete. To try it with a real model, run this in a repository of yours:
`);console.log(`  claude --plugin-dir "${a.plugin}"`);
