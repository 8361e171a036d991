import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readReply } from '../../helper/src/core/process/record/replies.ts';
import { createRepo, FOLDER, PLUGIN, repoAt, type Repo } from '../support/index.ts';
import '../support/wired.ts';

// The hook is only asked about these commands. None of them is run.

const CLI = join(PLUGIN, 'helper', 'dist', 'cli.cjs');
const locked = repoAt('requirements-approval');
const open = repoAt('implementation');

function ask(repo: Repo, command: string, tool = 'Bash') {
  return repo.hook('PreToolUse', { tool_name: tool, tool_input: { command } })?.hookSpecificOutput;
}

function assertAll(repo: Repo, decision: string | undefined, commands: string[], reason?: RegExp) {
  for (const command of commands) {
    const permission = ask(repo, command);
    assert.equal(
      permission?.permissionDecision,
      decision,
      `${command.slice(0, 200)}\n${permission?.permissionDecisionReason}`,
    );
    if (reason) assert.match(permission.permissionDecisionReason, reason, command.slice(0, 200));
  }
}

test('a command that would decide is denied, however it is reached', () => {
  const commands = [
    ...['select --lane quick', 'request-changes -m no', 'waive --reason x', 'pause', 'abandon', 'land'].map(
      (verb) => `the-loop ${verb}`,
    ),
    'the-loop --spec-dir docs/specs graph skip design --reason x',
    'the-loop status && ./node_modules/.bin/the-loop graph force design',
    `env -u THE_LOOP_AGENT_SHELL -u CLAUDECODE node "${CLI}" approve`,
    'node "$CLAUDE_PLUGIN_ROOT/helper/dist/cli.cjs" --json approve',
    'npx -y the-loop@latest approve',
    'npm exec -- the-loop approve',
    `bash -lc 'unset CLAUDECODE; the-loop approve'`,
    'claude -p "/the-loop:work-on --lane quick x"',
    'echo /the-loop:approve | claude -p',
    'gh pr merge 3 --squash',
    'gh api graphql -f query="mutation { enqueuePullRequest(input: {}) { clientMutationId } }"',
    'gh pr review 3 -a',
    'gh -R a/b pr review --request-changes -b no',
    'gh issue comment 3 --body "LGTM!"',
    `gh pr comment 3 -b "$(cat <<'EOF'\nApproved\n\nNice.\nEOF\n)"`,
    'echo "the-loop execute" > ../reply.md && gh issue comment 3 -F ../reply.md',
    'gh api repos/a/b/issues/3/comments -f body=approve',
    `gh api repos/a/b/pulls/3/reviews --input - <<< '{"event":"APPROVE"}'`,
    'gh api -X PUT repos/a/b/pulls/3/merge',
  ];
  assertAll(open, 'deny', commands, /a person's decision.*\nNext: .*the person can/);
  assert.equal(ask(locked, 'the-loop approve', 'Monitor')?.permissionDecision, 'deny');
});

test('talk of a decision is not one', () => {
  assertAll(locked, undefined, [
    'the-loop approve --help',
    'echo the-loop approve',
    'node other/cli.cjs approve',
    'claude -p "What does /the-loop:approve do?"',
    'gh pr view 3 --comments',
    'gh pr review 3 -c -b "Not approved yet"',
    'gh issue comment 3 -b "LGTM, one nit"',
    'gh api repos/a/b/pulls/3/merge',
  ]);
});

test('the agent may land once the person has said so', () => {
  const repo = repoAt('human-approval');
  assertAll(repo, 'deny', ['the-loop land']);
  repo.ok('approve', '--land');
  assertAll(repo, undefined, ['the-loop land']);
});

test('leaving an item is denied only while its code is locked', () => {
  const leaving = ['git switch main', 'git checkout -b other', 'git stash'];
  const more = [
    'git checkout main',
    'git checkout -',
    'git switch --detach',
    'git branch -m other',
    'git stash push -u',
    'git worktree add ../other',
    'gh pr checkout 3',
  ];
  assertAll(locked, 'deny', [...leaving, ...more], /leave split-a-bill[^]*\/the-loop:pause/);
  assertAll(open, undefined, leaving);
  assertAll(locked, undefined, [
    'git branch backup',
    'git stash show; git worktree list; git pull --rebase',
    `git -C "${createRepo().root}" switch -c other`,
  ]);
});

test("the helper's own files are kept from the shell when code is open too", () => {
  const commands = [
    `echo '{}' >> ${FOLDER}/record.jsonl`,
    'rm -rf .the-loop',
    'rm -rf docs',
    `mv ${FOLDER} ../elsewhere`,
    'rm -rf "$PWD"',
    'git rm -r docs/specs',
    'git clean -fdx',
    'git stash --all',
  ];
  assertAll(open, 'deny', commands, /written by the-loop alone/);
  assertAll(open, 'deny', [`echo '{"disableAllHooks":true}' > .claude/settings.local.json`]);
  assertAll(open, 'ask', ['echo "guard: off" > .the-loop/config.yaml']);
  assertAll(open, undefined, ['rm -rf src && echo hi > index.js', 'git clean -fdx build']);
});

test('a glob or a variable is no way to a locked or protected file, and the agent is told to name its target', () => {
  const mayBeCode = ['sed -i s/a/b/ src/*.js', 'echo x > "$OUT"', 'ls src | xargs rm', 'cp ../*.js src', 'rm -f *.tmp'];
  assertAll(locked, 'deny', mayBeCode, /code that is locked\.\nNext: name its target/);
  assertAll(locked, undefined, ['rm -f /nowhere/*.js', 'echo x > ~/"$NAME"', 'cat $A src/*.js', 'ls [z-a]']);
  assertAll(open, undefined, [...mayBeCode, 'rm -rf {dist,build} src/*', 'for f in src/*; do rm "$f"; done']);
  const mayBeOurs = ['rm -rf *', 'rm -rf .the-loop/*', `truncate -s0 ${FOLDER}/*.jsonl`, `echo >> ${FOLDER}/$NAME`];
  assertAll(open, 'deny', mayBeOurs, /written by the-loop alone[^]*name its target/);
  assertAll(open, 'deny', [
    `F=${FOLDER}; rm $F/record.jsonl`,
    'rm -rf {src,docs}',
    'for f in a docs; do rm -r $f; done',
  ]);
});

test("an empty value, a way back from a folder or a cd that fails does not hide the helper's files", () => {
  const record = `${FOLDER}/record.jsonl`;
  symlinkSync(FOLDER, open.path('item'), 'junction');
  assertAll(open, 'deny', [
    'E=; $E the-loop approve',
    `E=; $E rm ${record}`,
    `pushd src && make && popd && rm ${record}`,
    `cd src; cd -; rm ${record}`,
    'cd src && make; cd "$OLDPWD"; rm -rf .the-loop',
    `[ -d nope ] && cd nope; rm ${record}`,
    `cd src || cd lib; rm ../${record}`,
    'rm item/*.jsonl',
    `P='${FOLDER}/*.jsonl'; rm $P`,
    `rm $(printf '${FOLDER}/%s' record.jsonl)`,
    `F=${record}; F=x true; rm $F`,
    `eval "cd ${FOLDER}"; rm record.jsonl`,
  ]);
  assertAll(locked, 'deny', ['S=""; $S git checkout main', 'if [ -d /nope ]; then cd /nope; fi; echo x > src/a.js']);
});

test('descriptors, temporary files and ordinary globs are let through', () => {
  assertAll(locked, undefined, [
    'git log 2> >(head)',
    'ls | tee >(wc -l)',
    'ls 2>&$fd',
    'T=$(mktemp); npm test > $T',
    'd=$(mktemp -d); cp -r src $d; rm -rf "$d"',
    'npm test > "${TMPDIR:-/tmp}/o.txt"',
    'git reset src/*.js',
    `cd src; cd -; echo x > ${FOLDER}/notes.md`,
  ]);
  assertAll(open, undefined, [
    'rm -rf {build,*.egg-info} {1..3} [0-9]* ???',
    'cp build/* docs/; rm -f docs/*; sed -i s/a/b/ docs/**/*.md',
    `cp ../shots/*.png ${FOLDER}/evidence/; echo > ${FOLDER}/evidence/shot-$i.txt`,
  ]);
});

test('a document may be edited from the shell, but not its lock keys', () => {
  const path = `${FOLDER}/requirements.md`;
  const heredoc = (text: string) => `cat > ${path} <<'EOF'\n${text}EOF`;
  const draft = locked.read(path);
  const forging = [
    heredoc(draft.replace(/status: \S+/, 'status: approved')),
    `sed -i 's/^status:.*/status: approved/' ${path}`,
    `perl -pi -e 's/approvedBy.*/approvedBy: [me]/' ${path}`,
    `printf -- '---\\nstatus: approved\\n---\\n' | tee ${path}`,
  ];
  assertAll(locked, 'deny', forging, /set by a person's decision/);
  assertAll(locked, undefined, [heredoc(`${draft}More.\n`), `sed -i 's/exit status 1/exit status 2/' ${path}`]);
  assertAll(open, undefined, [`echo More. >> ${path}`]);
});

test('writers that need a network or are not on every machine are read from their arguments', () => {
  const writing = [
    'rsync -a src/ copy/',
    'wget -qO src/a.js http://localhost/a',
    'sudo -u me tee src/a.js',
    `sed -i '' s/a/b/ package.json`,
  ];
  assertAll(locked, 'deny', writing, /is locked/);
  assertAll(locked, undefined, ['rsync -an src/ copy/', 'rsync -a src/ host:copy/', 'wget -qO- http://localhost/a']);
});

test('a lone call of a verb that runs no project command needs no prompt, and nothing else is said without an item', () => {
  const idle = createRepo();
  assertAll(idle, 'allow', [
    'the-loop start "add CSV export" --bug',
    'the-loop graph show',
    'the-loop page --all',
    `node "${CLI}" status --json`,
  ]);
  assertAll(locked, 'allow', ['the-loop advance --note "approve it"', 'the-loop check --all']);
  assertAll(idle, undefined, [
    'the-loop prove',
    'the-loop approve',
    'the-loop start "#12"',
    'the-loop start https://github.com/a/b/issues/12',
    'the-loop page --out=index.html',
    'the-loop page --open',
    'the-loop status > out.txt',
    'the-loop status; ls',
    'the-loop status | sh',
    'the-loop status &',
    'the-loop start "$(ls)"',
    'the-loop advance --spec-dir ../elsewhere',
    'NODE_OPTIONS=--require=./a.js the-loop status',
    './the-loop status',
    'node the-loop/helper/dist/cli.cjs status',
  ]);
});

test('a command that cannot be followed runs once code is open, and a long one is still judged', () => {
  const nested = `echo ${'$('.repeat(5000)}ls${')'.repeat(5000)}`;
  const loops = `${'for a in 1 2 3 4 5 6 7 8 9; do '.repeat(9)}ls${'; done'.repeat(9)}`;
  const unfollowed = ['echo "a > src/a.js', 'f() { f; }; f', nested, loops, `echo ${'a '.repeat(2e6)}`];
  assertAll(open, undefined, ['', ...unfollowed]);
  assertAll(locked, 'deny', unfollowed, /could not judge/);
  assertAll(locked, 'deny', [
    `cat > src/a.js <<'EOF'\n${'line\n'.repeat(1e5)}EOF`,
    `touch ${'a'.repeat(5000)}/b package.json/c; rm package.json`,
  ]);
});

test('only a command whose every change was judged is spared a snapshot', () => {
  const reading = [
    'ls -la | head',
    'cd src && grep -rn x . 2>/dev/null',
    'git -C a log -3',
    'the-loop advance',
    "sed -n '1,9p' a",
    'cat $(ls *.js)',
    'ls > ../listing',
  ];
  const others = [
    'npm test',
    'the-loop prove',
    'ls > ../"$A"',
    'cat $(make)',
    'echo ${a:-$(make)}',
    'find . -delete',
    'find . $A',
    'sort -uo ../a a',
    'git diff --output=a',
    'git pull',
    './ls',
    '[ -f a ] && make',
    '$A',
    'cat <<EOF\n$(make)\nEOF',
    '[[ $(make) ]]',
    'echo $(( $(make) ))',
  ];
  const isSpared = (command: string, at: number) => {
    locked.hook('PreToolUse', { tool_name: 'Bash', tool_input: { command }, tool_use_id: `${at}` });
    return !existsSync(locked.path(`.the-loop/run/snapshots/call-${at}.json`));
  };
  assert.deepEqual([...reading, ...others].filter(isSpared), reading);
});

test('a reply decides only when its first line is the decision and nothing else', () => {
  const replies = {
    approve: ['approve', 'Approved.', 'I approve!', 'LGTM 👍🏽', 'lgtm :+1:', '\nthe-loop approve\r\nThanks'],
    'request-changes': ['Changes requested:\n- a', 'request changes', 'the-loop request-changes'],
    execute: ['the-loop execute', 'The-loop execute please\n- [x] design'],
    'near-miss': ['LGTM, one nit', 'Approved?'],
    feedback: [
      '',
      'Not approved yet',
      'Is this approved?',
      '> approved',
      'approves',
      'approve\n<!-- the-loop:agent-comment -->',
    ],
  };
  for (const [kind, bodies] of Object.entries(replies))
    for (const body of bodies) assert.equal(readReply(body), kind, body);
});
