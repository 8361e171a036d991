import { createHash, randomUUID } from 'node:crypto';
import { FOLDER, ID, PROJECT, SOLUTION } from '../../demo/example.ts';
import { Repo } from '../../demo/scratch.ts';
import { bareNode, PLUGIN, settle } from '../fixtures.ts';
import { cli, itemAt } from '../items.ts';
import type { Case, Command } from '../measure.ts';

const ITEMS_PER_TEST_FILE = 100;
const TITLES = /an even bill gives equal shares|the first guests pay the odd cents|an impossible party is refused/g;
const TESTS = `${SOLUTION['test/split.test.js']}${SOLUTION['test/guests.test.js'].split('\n\n')[1]}`;

const blobId = (text: string): string =>
  createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest('hex');
const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;

/** The example item, landed this many times. Each has its own commit, source file and three tests. */
function withLanded(items: number, record: string, requirements: string): Repo {
  const repo = Repo.create(PLUGIN, { ...PROJECT, 'src/split.js': SOLUTION['src/split.js'] });
  const [imports = '', ...rest] = TESTS.split('\n\n');
  let tests = '';
  const commits = Array.from({ length: items }, (_, n) => {
    const [source, testFile] = [`src/${n % 100}/split-${n}.js`, `test/${Math.floor(n / ITEMS_PER_TEST_FILE)}.test.js`];
    const code = `// ${n}\n${SOLUTION['src/split.js']}`;
    const own = (text: string): string => text.replace(TITLES, `$& ${n}`);
    tests = `${n % ITEMS_PER_TEST_FILE === 0 ? `${imports}\n\n` : tests}${own(rest.join('\n\n'))}`;
    const files = {
      [source]: code,
      [testFile]: tests,
      [`${FOLDER}-${n}/requirements.md`]: requirements,
      [`${FOLDER}-${n}/record.jsonl`]: own(record)
        .replace(/(?<="id":")[\da-f-]{36}/g, () => randomUUID())
        .replaceAll(blobId(SOLUTION['src/split.js']).slice(0, 12), blobId(code).slice(0, 12))
        .replaceAll('src/split.js', source)
        .replace(/test\/(split|guests)\.test\.js/g, testFile),
    };
    const changes = Object.entries(files).map(([path, text]) => `M 644 inline ${path}\n${data(text)}`);
    const from = n === 0 ? 'from refs/heads/main^0\n' : '';
    return `commit refs/heads/main\ncommitter Ada <ada@example.com> ${1.7e9 + n} +0000\n${data(`Item ${n}`)}${from}${changes.join('')}`;
  });
  repo.write({ '.git/items': commits.join('') });
  repo.must('bash', [
    '-c',
    'git fast-import --quiet < .git/items && rm .git/items && git reset --quiet --hard && git gc --quiet',
  ]);
  settle(repo);
  return repo;
}

export function* cases(): Generator<Case> {
  const sample = itemAt('complete');
  const [record = '', requirements = ''] = ['record.jsonl', 'requirements.md'].map((name) =>
    sample.read(`${FOLDER}/${name}`),
  );
  const [some, many] = [withLanded(1000, record, requirements), withLanded(10_000, record, requirements)];
  const why = (repo: Repo): Command =>
    cli(repo, 'why src/7/split-7.js:5', new RegExp(`came with ${ID}-7\\.[^]*R1\\.2`));
  const drift = (repo: Repo, holding: number): Command => ({
    ...cli(repo, 'drift', new RegExp(`criteria: ${holding} hold\\.`)),
    progress: /^Running/,
  });
  const tests = { name: 'npm test', command: { argv: ['npm', 'test'], cwd: some.root, prints: /pass 3001/ } };
  const limits = { megabytes: 300, rounds: 5 };
  const tenth = (command: Command): Case['baseline'] => ({ name: 'a tenth of them', command });
  yield { title: '`why`, 1,000 landed items', command: why(some), baseline: bareNode(some), target: 8, megabytes: 300 };
  yield { title: '`why`, 10,000', command: why(many), baseline: tenth(why(some)), target: 10, ...limits };
  const promises = (repo: Repo, total: number): Command => cli(repo, 'promises', new RegExp(`${total} promises`));
  yield {
    title: '`promises`, 1,000 landed items',
    command: promises(some, 4000),
    baseline: bareNode(some),
    target: 8,
    megabytes: 300,
  };
  yield {
    title: '`promises`, 10,000',
    command: promises(many, 40_000),
    baseline: tenth(promises(some, 4000)),
    target: 10,
    ...limits,
  };
  yield {
    title: '`drift`, 1,000 landed items',
    command: drift(some, 4000),
    baseline: tests,
    target: 1,
    extraMs: 1000,
    ...limits,
  };
  yield {
    title: '`drift`, 10,000',
    command: drift(many, 40_000),
    baseline: tenth(drift(some, 4000)),
    target: 10,
    ...limits,
    rounds: 1,
  };
}
