import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { agent, endTurn, isOnMain, standing } from '../everyday/support.ts';
import { axeFindings, visit } from '../page/browser.ts';
import { plannedItem } from '../proof/prove-support.ts';
import { FOLDER, ID, recordOf } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { PLAN, planOf, shownItem } from './support.ts';

const BROWSER = needs('chromium');
const proofOf = (repo) => repo.json('trace', ID).criteria[0].proof;
const picturesIn = (repo) =>
  repo.git('log', '--all', '--format=', '--name-only', '--', '*.png').split('\n').filter(Boolean);
const noise = (side) =>
  PNG.sync.write(Object.assign(new PNG({ width: side, height: side }), { data: randomBytes(side * side * 4) }));

test('a preview attests a criterion for a person to judge, and only its final pictures land', BROWSER, async (t) => {
  const repo = shownItem();
  assert.match(agent(repo).ok('prove', '--land'), /after: \.the-loop\/run\/previews\/split-a-bill\/1-after/);
  assert.deepEqual(
    [proofOf(repo), standing(repo), agent(repo).cli('land').status],
    ['attested', 'ASK_USER complete', 1],
  );
  assert.match(
    repo.json('advance').brief,
    /Only a preview shows R1\.1[^]*See it working.*"A guest is listed": changed/,
  );

  for (const options of [{}, { colorScheme: 'dark', viewport: { width: 360, height: 700 } }]) {
    const page = await visit(t, repo, options);
    await page.getByText('Play the recording').press('Enter');
    assert.equal(
      await page.locator('#previews img').evaluateAll((all) => all.filter((each) => each.naturalWidth > 0).length),
      3,
    );
    assert.equal(await page.locator('#previews rect').count(), 1);
    assert.deepEqual(await axeFindings(page), []);
    assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'));
  }
  const page = await visit(t, repo);
  await page.locator('[data-where="preview-1"]').press('Enter');
  await page.keyboard.type('Say settled');
  repo.type(await page.locator('#command').textContent());
  assert.match(repo.ok('advance'), /on preview-1 \("A guest is listed"\): Say settled/);

  repo.edit('page.html', 'has paid', 'has settled');
  repo.ok('answer', 'C1', 'It does now.');
  assert.equal(proofOf(repo), 'unshown');
  repo.ok('prove');
  assert.match(repo.json('advance').brief, /that place changed/);
  repo.ok('land');
  assert.deepEqual(
    picturesIn(repo)
      .map((path) => /\d-(.*)-/.exec(path)[1])
      .sort(),
    ['after', 'after-flow', 'before'],
  );
  assert.equal(proofOf(repo), 'attested');
  assert.equal(await (await visit(t, repo.clone(), { args: [ID] })).locator('#previews img').count(), 3);
});

test('a picture that is taken after the word to land is shown first, and one taken before is not', BROWSER, () => {
  const repo = shownItem();
  repo.type('/the-loop:work-on');
  agent(repo).ok('prove');
  endTurn(repo);
  repo.edit('page.html', '#333', 'red');
  endTurn(repo);
  repo.type('/the-loop:land');
  agent(repo).ok('prove', '--land');
  assert.equal(standing(repo), 'ASK_USER complete');
  repo.edit('page.html', 'red', 'blue');
  agent(repo).ok('preview');
  assert.match(endTurn(repo), /has changed since its brief[^]*Only a preview shows R1\.1/);
  repo.type('/the-loop:land');
  assert.doesNotMatch(agent(repo).cli('prove', '--land').stderr, /Taking/);
  assert.ok(isOnMain(repo, PLAN));
});

test('a preview that shows no change attests nothing, one that fails blocks, and dropping it is told', () => {
  const repo = shownItem();
  const plan = (run) => ({ [PLAN]: `previews:\n  - { title: It, criteria: R1.1, run: ${run} }\n` });
  repo.write(plan('echo same'));
  assert.match(repo.json('prove').findings[0].message, /R1\.1 is unshown: its preview "It" shows no change/);
  repo.write(plan('exit 4'));
  assert.equal(repo.json('prove').findings[0].code, 'preview-failed');
  assert.equal(standing(repo), 'REPAIR verification');
  repo.write({ [PLAN]: plan('ls')[PLAN].replace('R1.1', 'R1.9') });
  assert.match(repo.cli('prove').stderr, /:2: R1\.9 is no criterion[^]*R1\.1/);
  repo.remove(PLAN);
  repo.write({ [`${FOLDER}/evidence/tests.md`]: '- R1.1 untested: it is only a word\n' });
  repo.ok('prove');
  assert.match(repo.json('advance').brief, /Failed, and then removed or renamed: the preview "It"/);
});

test(
  "a change of dependencies opens the first page with the project's last server, and a blank one blocks",
  BROWSER,
  () => {
    const repo = shownItem();
    repo.ok('prove');
    repo.ok('advance');
    repo.ok('land');
    repo.type('/the-loop:work-on --lane quick --land Bump a package');
    repo.write({
      'package.json': repo.read('package.json').replace('{', '{ "dependencies": {},'),
      'page.html': '<div id="app"></div>',
    });
    assert.match(agent(repo).cli('prove', '--land').stdout, /The first page, with the new packages.*stays blank/);
    assert.equal(standing(repo), 'REPAIR verification');
    repo.git('checkout', 'page.html');
    agent(repo).ok('prove', '--land');
    assert.match(repo.git('show', 'main:package.json'), /dependencies/);
  },
);

test('no picture of a secret is committed or put on the page', BROWSER, () => {
  const repo = shownItem();
  repo.write({ '.env': 'API_TOKEN=Zq81xLw02Kd7Tn\n', [PLAN]: planOf('', '    criteria: [R1.1]\n') });
  repo.write({ '.git/info/exclude': '.env\n' });
  repo.edit('server.js', ".replace('ID', ", ".replace('ID', readFileSync('.env', 'utf8').slice(10) + ");
  repo.ok('prove');
  repo.ok('advance');
  assert.doesNotMatch(repo.read(repo.json('page').file), /data:image\/png|Zq81x/);
  repo.ok('land');
  assert.deepEqual(picturesIn(repo), []);
  assert.doesNotMatch(JSON.stringify(recordOf(repo)), /Zq81x/);
});

for (const [flags, kept] of [
  [[], 2],
  [['--private'], 0],
])
  test(`of three pictures of 400 KB, ${Number(kept)} are committed ${flags.join()}`, () => {
    const repo = shownItem(...flags);
    const names = ['a', 'b', 'c'];
    repo.write({ '.git/info/exclude': '*.bin\n' });
    for (const name of names) writeFileSync(repo.path(`${name}.bin`), noise(320));
    const plan = names
      .map(
        (name) =>
          `  - title: ${name}\n    criteria: R1.1\n    run: cat page.html; cp ${name}.bin $THE_LOOP_OUT/a.png\n`,
      )
      .join('');
    repo.write({ [`${repo.json('status').folder}/evidence/preview.yaml`]: `previews:\n${plan}` });
    repo.ok('prove');
    repo.ok('advance');
    repo.ok('land');
    assert.equal(picturesIn(repo).length, kept);
  });

test("the agent's own picture counts in the short lane until the code changes, and is then marked", () => {
  const repo = shownItem();
  const shot = repo.path(`${FOLDER}/evidence/paid.png`);
  repo.remove(PLAN);
  repo.write({ [`${FOLDER}/evidence/tests.md`]: '- R1.1 attested: evidence/paid.png\n' });
  writeFileSync(shot, noise(8).subarray(0, 16));
  assert.equal(repo.cli('prove').status, 1);
  writeFileSync(shot, noise(8));
  assert.equal(repo.json('prove').criteria[0].proof, 'attested');
  assert.match(repo.json('advance').brief, /Only a picture shows R1\.1/);
  repo.edit('page.html', 'has paid', 'paid');
  assert.equal(repo.json('prove').criteria[0].proof, 'unshown');
  assert.match(repo.read(repo.json('page').file), /paid\.png <span[^>]*>of older code/);
});

test('a recording is evidence, and a link to a run of CI or to a temporary file is none', () => {
  const { repo } = plannedItem('- [ ] T1, T8 — `git --version`\n- [ ] T5 — look at it');
  const codeWith = (text) => {
    repo.write({ [`${FOLDER}/evidence/T5.md`]: text });
    return repo.json('prove').findings[0]?.code;
  };
  for (const place of ['https://github.com/acme/tab/actions/runs/12', '/tmp/shot.png', '`/tmp/log.txt`'])
    assert.equal(codeWith(`It works, as ${place} shows.\n`), 'evidence-elsewhere');
  assert.equal(codeWith('I ran `tab --out /tmp/a`, and saw two rows.\n'), 'screenshot-needed');
  writeFileSync(
    repo.path(`${FOLDER}/evidence/T5-flow.webm`),
    Buffer.concat([Buffer.from('1a45dfa3', 'hex'), randomBytes(300)]),
  );
  assert.equal(codeWith('I saw two rows.\n'), undefined);
});

test('a command that cannot run goes to the person, though previews are still to be taken', () => {
  const repo = shownItem();
  repo.ok('select', '--verify', 'no-such-program');
  repo.cli('prove');
  assert.equal(standing(repo), 'ASK_USER verification');
});
