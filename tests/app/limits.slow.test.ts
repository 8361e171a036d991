import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { FOLDER, PLUGIN, repoAt } from '../support/index.ts';

const many = (n, line) => Array.from({ length: n }, (_, index) => line(index + 10)).join('\n');
const BOMB = `a: &a [x, x]\n${many(30, (n) => `k${n}: &a${n} [*a${n > 10 ? n - 1 : ''}, *a${n > 10 ? n - 1 : ''}]`)}\n`;
const appended = (name, text) => (repo) =>
  repo.write({ [`${FOLDER}/${name}`]: `${repo.read(`${FOLDER}/${name}`)}\n${text}\n` });
const headed = (yaml) => (repo) => repo.edit(`${FOLDER}/design.md`, '---\n', `---\n${yaml}\n`);
const grown = (name) => (repo) => truncateSync(repo.path(`${FOLDER}/${name}`), 2 ** 30);
const configured = (text) => (repo) => repo.write({ '.the-loop/config.yaml': text });

const PAST_A_LIMIT: [RegExp, (repo) => void][] = [
  [/design.md is over 2 MB/, appended('design.md', 'word '.repeat(500_000))],
  [/design.md is over 2 MB/, grown('design.md')],
  [/record.jsonl is over 64 MB/, grown('record.jsonl')],
  [/nested more than 20 deep/, appended('design.md', `${'> '.repeat(100_000)}deep`)],
  [/names T999999999, which is no row/, appended('tasks.md', '- [ ] 3. More\n  - _Test:_ T1–T999999999')],
  [
    /over 2000 tasks/,
    appended(
      'tasks.md',
      many(30_000, (n) => `- [ ] ${n}. More. _Depends on:_ all`),
    ),
  ],
  [/over 2000 criteria/, appended('requirements.md', `### Requirement 3\n\n${many(30_000, (n) => `${n}. It SHALL.`)}`)],
  [
    /has no "Architecture" section/,
    (repo) => repo.edit(`${FOLDER}/design.md`, '## Arch', `## ${'<!--'.repeat(400_000)}`),
  ],
  [/front matter has aliases/, headed(BOMB)],
  [/front matter is over 16 KB/, headed('\n'.repeat(40_000))],
  [/front matter is nested too deep/, headed(`a: ${'['.repeat(5000)}`)],
  [/config.yaml:1: .*alias/, configured(BOMB)],
  [/config.yaml is nested too deep/, configured(`verify:\n  ${'- '.repeat(20_000)}x`)],
  [/config.yaml is over 64 KB/, configured('# x\n'.repeat(20_000))],
];

test('past a limit the refusal names it, within 256 MB of heap and the time of any other call', () => {
  const repo = repoAt('implementation');
  repo.commit();
  for (const [said, spoil] of PAST_A_LIMIT) {
    spoil(repo);
    const { status, stdout, stderr } = repo.run(process.execPath, [
      '--max-old-space-size=256',
      join(PLUGIN, 'helper/dist/cli.cjs'),
      'check',
      '--through',
      'agreed',
    ]);
    assert.match(stdout + stderr, said);
    assert.ok(status === 1 || status === 2, `${said} exited ${status}`);
    repo.git('checkout', '.');
    repo.git('clean', '--force', '-d');
  }
  repo.ok('check', '--through', 'agreed');
});
