import { PROJECT } from '../../demo/example.ts';
import { Repo } from '../../demo/scratch.ts';
import { PLUGIN } from '../fixtures.ts';
import { cli } from '../items.ts';
import type { Case, Command } from '../measure.ts';

const MUTANTS = 40;
/** The control, the run without the change, and the mutants. */
const RUNS = MUTANTS + 2;

/** The test is a `cmp`, which costs nothing and catches every mutant, so all the time is the helper's own. */
function challenge(sandbox: 'on' | 'off'): Command {
  const functions = Array.from(
    { length: MUTANTS },
    (_, n) => `export function add${n}(a) {\n  return a + ${n + 1};\n}\n`,
  );
  const repo = Repo.create(PLUGIN, { ...PROJECT, 'test/expected.txt': functions.join('') });
  repo.write({ 'src/add.js': functions.join('') });
  repo.ok('sandbox', sandbox);
  const { argv, ...rest } = cli(repo, 'challenge --json --command', /"bites": true/);
  const progress = new RegExp(`mutant ${MUTANTS} of ${MUTANTS}`);
  return { ...rest, argv: [...argv, 'cmp src/add.js test/expected.txt'], progress };
}

export function* cases(): Generator<Case> {
  const repo = Repo.create(PLUGIN, PROJECT);
  yield {
    title: '`sandbox`, which runs the canary',
    command: cli(repo, 'sandbox', /confines each run/),
    baseline: { name: 'the-loop --version', command: cli(repo, '--version', /\d/) },
    target: 1,
    extraMs: 300,
    rounds: 15,
  };
  yield {
    title: `\`challenge\`, ${RUNS} runs in the sandbox`,
    command: challenge('on'),
    baseline: { name: 'with the sandbox off', command: challenge('off') },
    target: 1,
    extraMs: 30 * RUNS,
    rounds: 5,
  };
}
