import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, SOLUTION } from '../../demo/example.ts';
import { Repo, scratchFolder } from '../../demo/scratch.ts';
import { BILL, BILL_CHANGE } from '../bill.ts';
import { manyFiles, pause, PLUGIN, settle } from '../fixtures.ts';
import { cli } from '../items.ts';
import type { Case, Command } from '../measure.ts';

const STRYKER = join(PLUGIN, 'node_modules', '@stryker-mutator', 'core', 'bin', 'stryker.js');
const COMMAND = 'node --test';

interface StrykerReport {
  files: Record<string, { mutants: { status: string; location: { start: { line: number } } }[] }>;
}

/** `challenge` remembers its results in the temporary folder, and a first run has none. */
function forget(temp: string): void {
  for (const path of readdirSync(temp, { recursive: true, encoding: 'utf8' }))
    if (/challenge-\w+\.json$/.test(path)) rmSync(join(temp, path));
}

function challenge(repo: Repo, command: string, ...flags: string[]): Command {
  const { argv, ...rest } = cli(repo, 'challenge --json --command', /"bites": true/);
  const temp = scratchFolder('temp');
  const own = { progress: /Running the tests/, env: { TMPDIR: temp }, prepare: () => forget(temp) };
  return { ...rest, ...own, argv: [...argv, command, ...flags] };
}

function againstStryker(): Case {
  const repo = Repo.create(PLUGIN, PROJECT);
  repo.write(BILL_CHANGE);
  const folder = scratchFolder('stryker');
  const [config, report] = [join(folder, 'stryker.json'), join(folder, 'report.json')];
  const options = { mutate: [BILL], commandRunner: { command: COMMAND }, plugins: [], reporters: ['json'] };
  repo.write({ [config]: JSON.stringify({ ...options, jsonReporter: { fileName: report } }) });
  const remark = (): string => {
    const theirs = (JSON.parse(readFileSync(report, 'utf8')) as StrykerReport).files[BILL]?.mutants ?? [];
    const { mutants } = repo.json<{ mutants: { line: number; result: string }[] }>('challenge', '--command', COMMAND);
    const lines = new Set(theirs.flatMap(({ status, location }) => (status === 'Survived' ? location.start.line : [])));
    const ours = new Set(mutants.flatMap(({ line, result }) => (result === 'survived' ? line : [])));
    const [found, missed] = [[...lines].filter((line) => ours.has(line)), [...lines].filter((line) => !ours.has(line))];
    return `With ${mutants.length} mutants to Stryker's ${theirs.length}, \`challenge\` found ${found.length} of the ${lines.size} lines on which one of Stryker's survived (missed: ${missed.join(', ') || 'none'}), and ${ours.size - found.length} more.`;
  };
  // Through `env`, Stryker is not run once more for its peak, which would leave out its workers anyway.
  const stryker = { argv: ['env', process.execPath, STRYKER, 'run', config], cwd: repo.root, prints: /Done in/ };
  return {
    title: '`challenge`, a change of 30 lines',
    command: challenge(repo, COMMAND),
    baseline: { name: 'Stryker', command: stryker },
    target: 1 / 3,
    rounds: 3,
    remark,
  };
}

/** The tests are a `grep`, which costs nothing, so all the time is the helper's own. */
function overhead(): Case {
  const repo = Repo.create(PLUGIN, { ...PROJECT, ...manyFiles() });
  settle(repo);
  repo.write(SOLUTION);
  const command = 'grep -qs RangeError src/split.js';
  const temp = scratchFolder('temp');
  // A large copy is removed in the background, which must not slow the next round.
  const untilRemoved = (): void => {
    while (readdirSync(temp).some((name) => name.startsWith('the-loop-copy-'))) pause(200);
    forget(temp);
  };
  return {
    title: '`challenge`, its own work on 50,000 files',
    command: {
      ...challenge(repo, command),
      prints: /"without": "failed"/,
      env: { TMPDIR: temp },
      prepare: untilRemoved,
    },
    baseline: { name: 'its command', command: { argv: command.split(' '), cwd: repo.root, prints: /^$/ } },
    target: Infinity,
    milliseconds: 3000,
    megabytes: 300,
    rounds: 3,
  };
}

/** Four findings and four breaks, in a project whose other tests take three seconds. */
function experiments(): Case {
  const slow = "import { test } from 'node:test';\ntest('slow', () => new Promise((end) => setTimeout(end, 3000)));\n";
  const repo = Repo.create(PLUGIN, { ...PROJECT, 'test/slow.test.js': slow });
  repo.write(SOLUTION);
  const numbers = [1, 2, 3, 4];
  const content = SOLUTION['test/split.test.js'].replace('900', '-901');
  const given = {
    tests: numbers.map((finding) => ({ finding, file: `test/found-${finding}.test.js`, content })),
    breaks: numbers.map((n) => ({ criterion: `R${n}`, file: 'src/split.js', old: '? 1 :', new: `? ${n + 1} :` })),
  };
  const bullets = numbers.map((n) => `- src/split.js:${n}: a refund does not add up\n`).join('');
  repo.write({ '.git/report.md': `Verdict: findings\n${bullets}\n${JSON.stringify(given)}\n` });
  return {
    title: '`challenge --review`, four tests and four breaks',
    command: { ...challenge(repo, COMMAND, '--review', '.git/report.md'), prints: /"confirmed"/ },
    baseline: { name: 'no review', command: challenge(repo, COMMAND) },
    target: Infinity,
    rounds: 3,
  };
}

export function* cases(): Generator<Case> {
  yield againstStryker();
  yield experiments();
  yield overhead();
}
