import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { bash, edit, openSession, read, reviewer, write } from '../support/claude.ts';
import { createRepo, DOCUMENTS, FOLDER, PLUGIN, PROJECT, SOLUTION, TEST_NAMES, TITLE } from '../support/index.ts';

const LOUD = `import { test } from 'node:test';\nfor (let i = 0; i < 300; i++) test(\`old \${i}\`, () => {});\n`;
const START = { ...PROJECT, 'test/loud.test.js': LOUD };
const REVIEWERS = ['correctness', 'security'].map((name) => reviewer(name, ['Verdict: pass']));
const REVIEW = [[...REVIEWERS, bash('the-loop prove')], bash("the-loop advance --commit-message 'Split a bill'")];
const LANDING = ['/the-loop:approve --land --squash', []];

/** Plays the turns, and counts what the item cost. A step is one reply of the session's model, its closing words included. */
async function weigh(t, repo, turns) {
  const session = await openSession(t, repo);
  const written = new Set();
  const cost = { lines: turns.length, steps: 0, calls: 0 };
  const told = [];
  for (const [typed, script] of turns) {
    const { results, requests, events } = await session.type(typed, script);
    for (const { isError, text, input } of results) {
      assert.equal(isError, input.command === 'npm test', text);
      if (input.content) written.add(input.file_path);
    }
    const reviews = results.filter(({ tool }) => tool === 'Agent').length;
    cost.steps += requests.filter(({ tools }) => tools?.length).length - reviews;
    cost.calls += results.length;
    told.push(JSON.stringify(events.filter(({ type }) => type === 'system')));
  }
  assert.deepEqual([repo.git('branch'), repo.git('status', '--porcelain')], ['* main', '']);
  const rows = repo
    .git('diff', '--numstat', 'main~', 'main', '--', 'docs/specs')
    .split('\n')
    .map((row) => row.split('\t'));
  const paper = rows
    .filter(([, , path]) => !written.has(repo.path(path)))
    .reduce((sum, [added]) => sum + Number(added), 0);
  const measured = { ...cost, paper, commits: Number(repo.git('rev-list', '--count', 'main')) - 1 };
  t.diagnostic(JSON.stringify(measured));
  return { ...measured, told };
}

/** The figures must give the steps that were measured. The paper depends on how Node's version words a test's output. */
function assertWeighs(name, { lines, steps, calls, paper, commits }, [mostLines, mostSteps, mostPaper]) {
  assert.ok(lines <= mostLines && paper <= mostPaper && commits === 1);
  const marked = steps > mostSteps ? `**${steps}**` : steps;
  const row = `| ${name} | ${lines} (${mostLines}) | ${marked} (${mostSteps}) | ${calls} |`;
  assert.ok(readFileSync(join(PLUGIN, 'docs/figures.md'), 'utf8').includes(row), `docs/figures.md lacks: ${row}`);
}

const reads = (repo, ...paths) => paths.map((path) => read(repo.path(path)));
const writes = (repo, files) => Object.entries(files).map(([path, text]) => write(repo.path(path), text));
const propose = (lane, flags = '') => bash(`the-loop propose --lane ${lane}${flags} --why 'what the code shows'`);
const mendTypo = (repo) => [edit(repo.path('README.md'), 'Adds up', 'Sums'), bash('the-loop prove --land')];

function plan(repo, ...nodes) {
  const documents = nodes.map((node) => DOCUMENTS[node]);
  const paths = documents.map(({ path }) => path);
  return [
    reads(repo, ...paths),
    writes(
      repo,
      Object.fromEntries(documents.map(({ path, text }) => [path, text.replaceAll('guests.test', 'split.test')])),
    ),
    bash('the-loop advance'),
  ];
}

function build(repo, ...more) {
  const tests = `${SOLUTION['test/split.test.js']}${SOLUTION['test/guests.test.js'].split('\n').slice(3).join('\n')}`;
  const code = writes(repo, { 'src/split.js': SOLUTION['src/split.js'], ...TEST_NAMES });
  return [
    write(repo.path('test/split.test.js'), tests),
    bash('npm test'),
    [...code, ...more, bash('the-loop prove')],
    ...REVIEW,
  ];
}

test('a typo', async (t) => {
  const repo = createRepo(START);
  const cost = await weigh(t, repo, [
    ['/the-loop:work-on fix a typo in the README', [reads(repo, 'README.md'), propose('quick')]],
    [LANDING[0], [mendTypo(repo)]],
  ]);
  assertWeighs('A typo', cost, [2, 5, 70]);
});

test('a typo in one line', async (t) => {
  const repo = createRepo(START);
  const turn = [
    '/the-loop:work-on --lane quick --land --squash fix a typo',
    [reads(repo, 'README.md'), mendTypo(repo)],
  ];
  assertWeighs('A typo, with `--lane quick --land`', await weigh(t, repo, [turn]), [1, 5, 70]);
});

test('a bug', async (t) => {
  const repo = createRepo({ ...START, 'src/total.js': PROJECT['src/total.js'].replace(', 0)', ')') });
  const folder = 'docs/specs/an-empty-bill-throws';
  const bugfix = DOCUMENTS['requirements-definition'].text
    .replace('type: requirements', 'type: bugfix')
    .replace('split-a-bill', 'an-empty-bill-throws')
    .replace(
      /# Requirements:[^]*/,
      '# Bugfix: An empty bill\n\n## Root cause\n\n`reduce` has no first value.\n\n## Requirements\n\n### Requirement 1 — Zero\n\n1. WHEN a bill is empty THEN the system SHALL give 0.\n\n## Security considerations\n\nNo input is new.\n',
    );
  const tests = `${PROJECT['test/total.test.js']}test('R1.1 an empty bill is 0', () => assert.equal(total([]), 0));\n`;
  const cost = await weigh(t, repo, [
    [
      '/the-loop:work-on an empty bill throws',
      [
        reads(repo, 'src/total.js', 'test/total.test.js'),
        propose('short', ' --bug'),
        reads(repo, `${folder}/bugfix.md`),
        writes(repo, { [`${folder}/bugfix.md`]: bugfix }),
        bash('the-loop advance'),
      ],
    ],
    [
      '/the-loop:approve',
      [
        writes(repo, { 'test/total.test.js': tests }),
        bash('the-loop prove --red -- npm test'),
        [edit(repo.path('src/total.js'), '+ cents)', '+ cents, 0)'), bash('the-loop prove')],
        ...REVIEW,
      ],
    ],
    LANDING,
  ]);
  assertWeighs('A bug', cost, [3, 14, 150]);
});

test('a small feature, with both briefs shown by the helper', async (t) => {
  const repo = createRepo(START);
  const cost = await weigh(t, repo, [
    [
      `/the-loop:work-on ${TITLE}`,
      [reads(repo, 'src/total.js', 'test/total.test.js'), propose('short'), ...plan(repo, 'requirements-definition')],
    ],
    ['/the-loop:approve', build(repo)],
    LANDING,
  ]);
  assert.match(cost.told[0], /R1\.2 WHEN cents are left over/);
  assert.match(cost.told[1], /shown by .*the first guests pay the odd cents.*Reviews.*Split a bill/);
  assertWeighs('A small feature', cost, [3, 14, 150]);
});

test('a feature with a design', async (t) => {
  const repo = createRepo(START);
  const tasks = DOCUMENTS['tasks-breakdown'];
  const ticks = write(repo.path(`${FOLDER}/tasks.md`), tasks.text.replaceAll('- [ ]', '- [x]'));
  const cost = await weigh(t, repo, [
    [
      `/the-loop:work-on ${TITLE}`,
      [
        reads(repo, 'src/total.js', 'test/total.test.js'),
        propose('standard'),
        ...plan(repo, 'requirements-definition', 'design', 'test-planning'),
      ],
    ],
    ['/the-loop:approve', [...plan(repo, 'tasks-breakdown'), ...build(repo, ticks)]],
    LANDING,
  ]);
  assert.match(cost.told[0], /rejected:.*Odd cents go to the first guests over a draw/);
  assertWeighs('A feature with a design', cost, [3, 22, 220]);
});

const STYLED = { ...START, 'src/app.css': 'button {\n  color: red;\n}\n' };
const paint = (repo, from, to) => edit(repo.path('src/app.css'), from, to);

test('a feature, with a change of mind', async (t) => {
  const repo = createRepo(START);
  const { path } = DOCUMENTS['requirements-definition'];
  const cost = await weigh(t, repo, [
    [
      `/the-loop:work-on ${TITLE}`,
      [reads(repo, 'src/total.js', 'test/total.test.js'), propose('short'), ...plan(repo, 'requirements-definition')],
    ],
    [
      '/the-loop:request-changes say which cents',
      [[edit(repo.path(path), 'WHEN cents', 'WHEN any cents'), bash('the-loop advance')]],
    ],
    ['/the-loop:approve', build(repo)],
    LANDING,
  ]);
  assertWeighs('A feature, with a change of mind', cost, [4, 16, 150]);
});

test('a bug begun in chat, with a tweak', async (t) => {
  const repo = createRepo(STYLED);
  const { path, text } = DOCUMENTS['requirements-definition'];
  const cost = await weigh(t, repo, [
    [
      'Mend the split',
      [reads(repo, 'src/total.js', 'src/app.css'), writes(repo, { 'src/split.js': SOLUTION['src/split.js'] })],
    ],
    [
      `/the-loop:ship ${TITLE}`,
      [
        reads(repo, path),
        [
          ...writes(repo, {
            [path]: text,
            ...TEST_NAMES,
            'test/split.test.js': SOLUTION['test/split.test.js'],
            'test/guests.test.js': SOLUTION['test/guests.test.js'],
          }),
          bash('the-loop prove'),
        ],
        ...REVIEW,
      ],
    ],
    ['Make it blue', [paint(repo, 'red', 'blue')]],
    [LANDING[0], [bash('the-loop prove --land')]],
  ]);
  assert.match(cost.told[2], /has changed since its brief.*color: blue/);
  assertWeighs('A fix begun in chat, with a tweak', cost, [4, 12, 150]);
});

test('a button, and three tweaks', async (t) => {
  const repo = createRepo(STYLED);
  const cost = await weigh(t, repo, [
    [
      '/the-loop:work-on --lane quick Paint the button',
      [reads(repo, 'src/app.css'), [paint(repo, 'red', 'blue'), bash('the-loop prove')]],
    ],
    ['Darker', [paint(repo, 'blue', 'navy')]],
    ['No, green', [paint(repo, 'navy', 'green')]],
    ['Teal', [paint(repo, 'green', 'teal')]],
    ['/the-loop:land', [bash('the-loop prove --land')]],
  ]);
  assertWeighs('A button, and three tweaks', cost, [5, 10, 100]);
});
