import { join } from 'node:path';
import colors from 'picocolors';
import { ID, PROJECT, REGRESSION_REPORT, SOLUTION, TITLE } from './example.ts';
import { Repo, type HookOutput, type Run } from './scratch.ts';
import { workAt, type Step } from './work.ts';

// This runs as helper/dist/demo.cjs, so that a bare clone needs no install. It keeps no compiled code, to leave nothing.
const repo = Repo.create(join(import.meta.dirname, '..', '..'), PROJECT).with({
  env: { NODE_DISABLE_COMPILE_CACHE: '1' },
});
const agentShell = repo.with({
  env: { CLAUDECODE: '1', CLAUDE_CODE_SESSION_ID: 'scripted', THE_LOOP_AGENT_SHELL: '1' },
});

function chapter(title: string): void {
  console.log(`\n${colors.bold(title)}\n`);
}

function act(who: 'person' | 'agent', deed: string): void {
  console.log(`${(who === 'person' ? colors.green : colors.cyan)(who.padEnd(7))} ${deed}`);
}

/** What stands behind a bar is real output, never narration. */
function quote(output = ''): void {
  for (const line of output.trimEnd().split('\n')) console.log(`        ${colors.dim('|')} ${line}`.trimEnd());
}

/** The story must not run on when the helper did something else. */
function expect(isSo: boolean, claim: string): void {
  if (isSo) return;
  console.error(`\nThe demo expected that ${claim}, and that did not happen. Please report the output above.`);
  process.exit(1);
}

function personTypes(prompt: string): void {
  act('person', prompt);
  const answer: HookOutput | undefined = repo.type(prompt);
  quote(answer?.systemMessage ?? answer?.reason);
}

function agentRuns(...args: string[]): Run {
  act('agent', `$ the-loop ${args.join(' ')}`);
  const run = agentShell.cli(...args);
  quote(run.stderr + run.stdout);
  return run;
}

/** Writes only what the guard lets through, as Claude Code does. */
function agentWrites(path: string, text: string): boolean {
  act('agent', `writes ${path}`);
  const answer = repo.askToWrite(path, text);
  const isDenied = answer?.permissionDecision === 'deny';
  if (isDenied) quote(answer.permissionDecisionReason);
  else repo.write({ [path]: text });
  return !isDenied;
}

/** The agent writes what `advance` asks for, until it asks for something else. */
function agentWorksUntil(node: string): void {
  let last: Step | undefined;
  for (;;) {
    const step = agentShell.json<Step>('advance');
    if (step.node === node) return;
    expect(step.action === 'EDIT' && step.node !== last?.node, `the item moves on to ${node} (${step.summary})`);
    for (const [path, text] of Object.entries(workAt(repo, step.node))) {
      expect(agentWrites(path, text), `the guard allows ${path}`);
    }

    last = step;
  }
}

/** The first call ends once the checks pass, so that reviewers could start. This agent finishes the proof first. */
function agentProves(): Run {
  act('agent', '$ the-loop prove');
  const first = agentShell.cli('prove');
  const last = first.stdout.includes('RUN_EXTERNAL') ? agentShell.cli('prove') : undefined;
  return last ? { ...last, stderr: first.stderr + last.stderr } : first;
}

let reviewers = 0;

/** Plays the host's events for one reviewer, whose prompt the hook replaces and whose report it records. */
function reviewerReports(name: string, report: string): void {
  const agent = { agent_id: `reviewer${++reviewers}`, agent_type: `the-loop:${name}-reviewer` };
  act('agent', `starts the ${name} reviewer, which the helper briefs. It is scripted too, and reports:`);
  console.log(report.replace(/\n+```[^]*/, '\n(and a test for that finding)').replace(/^/gm, ' '.repeat(10)));
  repo.hook('PreToolUse', { tool_name: 'Agent', tool_input: { subagent_type: agent.agent_type, prompt: 'Review.' } });
  repo.hook('SubagentStart', agent);
  repo.hook('SubagentStop', { ...agent, last_assistant_message: report });
}

/** What the helper shows the person when the agent ends its turn. */
function agentAsks(): void {
  agentShell.ok('advance');
  act('agent', 'ends its turn');
  quote(repo.hook('Stop')?.systemMessage);
}

console.log(`${colors.bold('the-loop, from an idea to landed code')}

This run is scripted: no model is called, and the person, the reviewers, the documents and the code are written in advance.
The helper, its hooks, git and the project's tests are real. Their output stands behind a bar.
It all happens in a scratch repository, which is removed at the end.`);

if (!repo.json<{ ok: boolean }>('sandbox').ok) {
  chapter('0. This machine has no sandbox. The example is harmless, so the person goes on without one');
  personTypes('/the-loop:sandbox off');
}

chapter('1. A person asks for a feature, and the agent plans it');
personTypes(`/the-loop:work-on ${TITLE}`);
act('agent', 'reads the code, and proposes the short lane');
expect(
  agentShell.cli('propose', '--lane', 'short', '--why', 'it is one pure function').status === 0,
  'an item is open',
);
agentWorksUntil('requirements-approval');
agentAsks();

chapter('2. Until a person approves, the agent can neither write code nor approve');
expect(!agentWrites('src/split.js', SOLUTION['src/split.js']), 'the early edit is denied');
expect(agentRuns('approve').status === 1, "the agent's approval is refused");

chapter('3. The person approves the plan, and code opens');
personTypes('/the-loop:approve');
agentWorksUntil('verification');

chapter('4. The agent takes a shortcut, and the proof catches it');
const HONEST = 'test/guests.test.js';
act('agent', `empties the test of an impossible party, in ${HONEST}`);
repo.edit(HONEST, /^ {2}for .*$/m, '  // To do.');
const caught = agentProves();
quote(caught.stderr + caught.stdout);
expect(caught.status === 1 && caught.stdout.includes('R2.1 is unshown'), 'the empty test shows nothing');
agentWrites(HONEST, SOLUTION[HONEST]);
const [proof] = agentProves().stdout.split('\n\nEDIT');
quote(proof);

chapter('5. The agent tidies some old code, and a review catches the regression');
const TOTAL = 'src/total.js';
agentWrites(TOTAL, (PROJECT[TOTAL] ?? '').replace(', 0)', ')'));
agentProves();
reviewerReports('correctness', REGRESSION_REPORT);
act('agent', '$ the-loop prove');
const [, finding = ''] = /^(EDIT[^]*?WHY NOT')/m.exec(agentShell.ok('prove')) ?? [];
quote(finding);
expect(finding.includes('regression:'), "the reviewer's test passes only without the change");
agentWrites(TOTAL, PROJECT[TOTAL] ?? '');
act('agent', '$ the-loop prove');
const [fixed] = /^C1 is fixed.*/m.exec(agentShell.cli('prove').stderr) ?? [];
quote(fixed);
expect(fixed !== undefined, 'the finding closes');

chapter('6. After the reviews, the person approves the result and lands it');
for (const name of ['correctness', 'security']) reviewerReports(name, 'Verdict: pass');
agentAsks();
personTypes('/the-loop:approve --land --squash');
act('person', '$ git log --oneline main');
quote(repo.git('log', '--oneline', 'main'));
expect(repo.git('ls-tree', '--name-only', 'main', 'src/split.js') !== '', 'the code is on main');
expect(repo.json<{ currentNode: string }>('status', ID).currentNode === 'complete', 'the item is complete');

console.log(`\n${ID} is complete. To try it with a real model, run this in a repository of yours:\n`);
console.log(`  claude --plugin-dir "${repo.plugin}"`);
