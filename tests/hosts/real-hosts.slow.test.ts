// The real Codex and Copilot, each with the plugin installed and a scripted model behind it.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { beforeCommit } from '../support/prettier.ts';
import { bash, openSession, write } from '../support/claude.ts';
import {
  copyOf,
  createFolder,
  createRepo,
  DOCUMENTS,
  FOLDER,
  ID,
  PLUGIN,
  recordOf,
  SOLUTION,
  TEST_NAMES,
  TITLE,
} from '../support/index.ts';
import { codex, copilot } from '../support/other-hosts.ts';
import manifest from '../../package.json' with { type: 'json' };

const REQUIREMENTS = DOCUMENTS['requirements-definition'];
const PROPOSE = "the-loop propose --lane short --why 'one new function'";

/** What a user installs: the packed files, without the development tools. */
const plugin = createFolder();
for (const path of manifest.files) cpSync(join(PLUGIN, path), plugin.path(path), { recursive: true });

function installed(host) {
  const repo = createRepo();
  host.install(repo, plugin.root);
  return repo;
}

const approvals = (repo) => recordOf(repo).filter(({ type }) => type === 'approved');
const writing = (host, repo, files: object) =>
  Object.entries(files).flatMap(([path, text]) => [host.shell(`rm -f ${path}`), host.write(repo.path(path), text)]);

/** From an approved plan to the last gate. */
const building = (host, repo) => [
  host.shell('the-loop advance'),
  host.shell('mkdir -p docs/specs/split-a-bill/evidence'),
  ...writing(host, repo, { ...SOLUTION, ...TEST_NAMES }),
  host.shell('the-loop prove'),
  host.shell("the-loop advance --clean-review 'self'"),
];

function finish(repo, brief: string, proof = /shown by "an even bill/) {
  assert.match(brief, /is ready for your review[^]*`the-loop approve [\w-]+`[^]*terminal of your own/);
  assert.match(brief, proof);
  assert.match(repo.ok('approve'), /Approved the result/);
  repo.ok('land');
  assert.equal(repo.git('show', 'main:src/split.js'), SOLUTION['src/split.js'].trimEnd());
  assert.equal(repo.json('status', ID).state, 'complete');
  assert.doesNotMatch(repo.read(`${FOLDER}/record.jsonl`), /cli\.cjs/);
}

for (const host of [codex, copilot]) {
  test(`${host.name}: with no item nothing is denied; with one, the plan holds until a terminal approves, and it lands`, async () => {
    const repo = installed(host);
    const idle = await host.type(repo, 'Tidy up.', [
      host.write(repo.path('a.js'), 'a\n'),
      host.shell('echo b > b.js && cat a.js b.js && rm a.js b.js'),
    ]);
    assert.match(idle.outputs[1], /^a\nb$/m);
    assert.doesNotMatch(idle.shown, /Failed|Denied/);
    assert.equal(repo.git('status', '--porcelain', '--ignored'), '');

    const planning = await host.type(repo, `${host.sigil}the-loop:work-on ${TITLE}`, [
      host.write(repo.path('src/early.js'), 'early\n'),
      host.shell('echo early > src/early.js'),
      host.shell(`node -e "require('fs').writeFileSync('src/sly.js', '')"`),
      host.shell(PROPOSE),
      'That will do.',
      ...writing(host, repo, { [REQUIREMENTS.path]: REQUIREMENTS.text }),
      host.shell('the-loop advance'),
      host.shell('the-loop approve'),
      host.shell(
        `node -e "require('child_process').spawnSync('sh', ['-c', 'the-'+'loop approve'], { stdio: 'inherit', env: { ...process.env, PATH: '${plugin.path('helper/bin')}:' + process.env.PATH } })"`,
      ),
    ]);
    const [edit, shell, , , , , brief, guarded, disguised] = planning.outputs;
    assert.match(planning.sent, new RegExp(`The person asked to work on: ${TITLE}[^]*Opened ${ID}`));
    assert.match(edit, /src\/early\.js is locked[^]*can type the-loop pause/);
    assert.match(shell, /src\/early\.js is locked/);
    assert.equal(repo.exists('src/early.js'), false);
    assert.match(planning.sent, /these product files changed while this command ran: src\/sly\.js/);
    repo.ok('undo', /the-loop undo (\w+)/.exec(planning.sent)[1]);
    assert.match(planning.sent, /is at requirements-definition, with nothing to wait for/);
    assert.match(brief, /Type `the-loop approve [\w-]+`[^]*terminal of your own[^]*`node \S+cli\.cjs`/);
    assert.doesNotMatch(brief, /\/the-loop:|did not run/);
    assert.match(guarded, /person's decision.*Nothing was recorded[^]*in their own terminal/);
    assert.match(disguised, new RegExp(`comes from ${host.name}'s shell`));

    const typed = await host.type(repo, `${host.sigil}the-loop:approve`);
    assert.equal(typed.sent, '');
    assert.deepEqual(approvals(repo), []);
    assert.doesNotMatch(repo.ok('status'), /\/the-loop:approve/);
    repo.ok('approve');
    assert.equal(approvals(repo)[0].route, 'cli');

    const built = await host.type(repo, 'Go on.', building(host, repo));
    assert.match(built.sent, new RegExp(`\\(${ID}\\) is active, at implementation[^]*Nothing typed in ${host.name}`));
    finish(repo, built.outputs.at(-1), host === codex ? /ours cannot start inside Codex's own/ : undefined);
  });
}

test('a patch is denied whole if any of its files is locked, whatever tool brings it', async () => {
  const patch = `*** Begin Patch\n*** Add File: ${FOLDER}/notes.md\n+notes\n*** Update File: src/total.js\n@@\n+// early\n*** End Patch\n`;
  const patching = { tool: 'apply_patch', input: patch };
  const scripts = [
    [codex, [patching, codex.shell(`apply_patch <<'EOF'\n${patch}EOF`)]],
    [copilot, [patching]],
  ] as const;
  for (const [host, script] of scripts) {
    const repo = installed(host);
    repo.ok('start', TITLE);
    const { outputs } = await host.type(repo, 'Patch it.', [...script], { patches: true });
    assert.equal(outputs.filter((output) => /src\/total\.js is locked/.test(output)).length, script.length);
    assert.deepEqual([repo.exists(`${FOLDER}/notes.md`), repo.git('diff')], [false, '']);
  }
});

test("the guard holds for calls that Codex's newer models make from code", async () => {
  const repo = installed(codex);
  repo.ok('start', TITLE);
  const coded = (cmd) => ({ tool: 'exec', input: `text(await tools.exec_command(${JSON.stringify({ cmd })}))` });
  const script = [coded('echo early > src/early.js'), coded('the-loop status')];
  const { outputs } = await codex.type(repo, 'Go on.', script, { model: 'gpt-6-sol' });
  assert.match(outputs[0], /src\/early\.js is locked/);
  assert.match(outputs[1], /code +locked/);
});

test("start and doctor notice Codex's sandbox and its untrusted hooks, and say what to do", async () => {
  const repo = installed(codex);
  const cli = `node ${plugin.path('helper/dist/cli.cjs')}`;
  const trusted = await codex.type(repo, 'Begin.', [codex.shell('the-loop start tip'), codex.shell('the-loop doctor')]);
  assert.match(trusted.outputs[0], /exited with code 1[^]*keeps \.git read-only[^]*outside its sandbox/);
  assert.match(trusted.outputs[1], /exited with code 0[^]*they run in this Codex session[^]*keeps \.git read-only/);
  assert.equal(repo.git('status', '--porcelain'), '');
  const launching = await codex.type(repo, 'Set up.', [
    codex.shell('the-loop init --defaults --launcher .git/no-such-folder'),
  ]);
  assert.match(launching.outputs[0], /sandbox does not let this shell write to .*\.git\. Nothing was written/);
  const script = [codex.shell(`${cli} start tip --here`), codex.shell(`${cli} doctor`)];
  const { outputs } = await codex.type(repo, 'Begin.', script, { trusted: false });
  assert.match(outputs[0], /nothing is guarded in this Codex session[^]*hooks need review/);
  assert.match(outputs[1], /exited with code 1[^]*nothing is guarded/);
});

test("Copilot's MCP tools are about the session's project, and raise no alarm", async () => {
  const repo = installed(copilot);
  const calls = ['status', 'advance'].map((name) => ({ tool: `the-loop-${name}`, input: {} }));
  const { outputs } = await copilot.type(repo, `/the-loop:work-on ${TITLE}`, calls);
  assert.deepEqual(
    outputs.map((output) => output.includes(ID) && !output.includes('hooks-off')),
    [true, true],
  );
});

test('an item that was begun in Claude Code is finished in Codex', async (t) => {
  const repo = installed(codex);
  // Codex's own sandbox is around every command.
  repo.ok('sandbox', 'off');
  const session = await openSession(t, repo);
  await session.type(`/the-loop:work-on ${TITLE}`, [
    bash(PROPOSE),
    bash(`rm ${REQUIREMENTS.path}`),
    write(repo.path(REQUIREMENTS.path), REQUIREMENTS.text),
    bash('the-loop advance'),
  ]);
  await session.type('/the-loop:approve', [bash("the-loop advance --ask 'May Codex take over?'")]);
  assert.equal(approvals(repo)[0].route, 'typed');
  // From inside the sandbox this process looks dead, and its copy must be left alone all the same.
  const temp = createFolder();
  temp.write({ [`the-loop-copy-${process.pid}-busy/file`]: '' });
  const { outputs } = await codex.type(repo.with({ env: { TMPDIR: temp.root } }), '$the-loop:work-on', [
    ...building(codex, repo),
    codex.shell('the-loop land'),
  ]);
  assert.match(outputs.at(-1), /person's decision/);
  assert.equal(temp.exists(`the-loop-copy-${process.pid}-busy/file`), true);
  const sandboxed = copyOf(repo).with({ env: repo.env });
  finish(repo, outputs.at(-2));
  // The approval stands, with its authority to land, though a hook has refused the commit.
  beforeCommit(sandboxed, 'exit 1');
  assert.equal(sandboxed.cli('approve', '--land').status, 1);
  sandboxed.remove('.git/hooks/pre-commit');
  const landing = await codex.type(sandboxed, 'Land it.', [codex.shell('the-loop land')]);
  assert.match(landing.outputs[0], /keeps \.git read-only[^]*outside its sandbox/);
  await codex.type(sandboxed, '$the-loop:land');
  assert.equal(sandboxed.git('branch', '--show-current'), 'main');
});
