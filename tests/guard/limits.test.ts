import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PLUGIN, repoAt } from '../support/index.ts';
import { answerTo, assertEach, send } from './support.ts';

const many = (count: number, name: (at: number) => string) => Array.from({ length: count }, (_, at) => name(at));

test('past a limit of its own the guard denies, but only while code is locked', () => {
  const [locked, open] = [repoAt('requirements-approval'), repoAt('implementation')];
  const files = [...many(210, (at) => `components/${at}/index.js`), ...many(1100, (at) => `logs/${at}.log`)];
  for (const repo of [locked, open])
    repo.write({ '.gitignore': '*.log\n', 'logs/z.js': '', ...Object.fromEntries(files.map((path) => [path, ''])) });
  const commands: Record<string, string> = {
    folder: 'rm -rf components',
    copy: 'cp -r components more',
    writes: `touch ${many(200, (at) => `../outside-${at}`).join(' ')} src/new.js`,
    glob: 'for f in logs/*; do [ -f "$f" ] && rm -f "$f"; done',
    heredoc: `cat > src/a.js <<'EOF'\n${'$(a\n'.repeat(250_000)}EOF`,
    long: `cat > src/a.js <<'EOF'\n${'line\n'.repeat(500_000)}EOF`,
    steps: `${'true; '.repeat(11_000)}rm README.md`,
    unparsed: 'echo hi > src/new.js\nif then',
    inner: `bash -c 'rm README.md\nif then'`,
  };
  assertEach(Object.keys(commands), 'deny', (name) => answerTo(locked, 'Bash', { command: commands[name] }));
  assertEach(Object.keys(commands), 'pass', (name) => answerTo(open, 'Bash', { command: commands[name] }));
  const within = ['wc -l logs/*', 'cp -r components ../elsewhere', 'eval "$(fnm env)"'];
  assertEach(within, 'pass', (command) => answerTo(locked, 'Bash', { command }));
});

test('a command is denied if the files cannot be noted in time', { skip: process.platform === 'win32' }, () => {
  const repo = repoAt('design');
  repo.askToWrite('src/a.js');
  repo.git('config', 'core.fsmonitor', 'sleep 1 <&- >&- 2>&-; :');
  const slow = repo.with({ env: { THE_LOOP_COMPARE_MS: '50' } });
  const { permissionDecisionReason } = send(slow, 'PreToolUse', 'Bash', { command: 'npm test' }) ?? {};
  assert.match(permissionDecisionReason ?? '', /too long[^]*THE_LOOP_COMPARE_MS[^]*\/the-loop:pause/);
});

test(
  'a payload that comes slowly down a pipe that does not block is judged',
  { skip: process.platform === 'win32' },
  () => {
    const repo = repoAt('design');
    const payload = { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_input: { command: 'rm README.md' } };
    // Touching `process.stdin` makes the pipe non-blocking.
    const script = `(sleep 2; cat) | "$0" -e 'process.stdin; require(process.argv[1])' "$1"`;
    const args = ['-c', script, process.execPath, `${PLUGIN}/helper/dist/hook.cjs`];
    assert.match(repo.run('sh', args, JSON.stringify(payload)).stdout, /"deny"/);
  },
);
