import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FOLDER, ID, repoAt } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { visit } from './browser.ts';

const BROWSER = needs('chromium');
const REQUIREMENTS = `${FOLDER}/requirements.md`;

/** Each criterion in the page's order, as its id, its word and its colour. */
const wordsOn = (page) =>
  page.$$eval('.criterion', (all) =>
    all.map((each) =>
      [each.querySelector('a').text, each.querySelector('.badge').textContent, each.classList[1]].join(' ').trim(),
    ),
  );

test('with scripts off, an amendment shows its diff, and a gap comes before stale proof', BROWSER, async (t) => {
  const repo = repoAt('human-approval');
  repo.edit('src/split.js', '100', '99');
  repo.edit(REQUIREMENTS, 'to the first guests.', 'to the first guests.\n3. WHEN asked THEN the system SHALL tip.');
  const page = await visit(t, repo, { javaScriptEnabled: false });
  assert.deepEqual(await page.locator('#amendments ins').allInnerTexts(), ['3. WHEN asked THEN the system SHALL tip.']);
  assert.deepEqual(await wordsOn(page), [
    'R1.3 no task bad',
    ...['R1.1', 'R1.2', 'R2.1', 'A1'].map((id) => `${id} stale warn`),
  ]);
  for (const part of ['#design', '#diff ins', '.quiz, #evidence', '#decisions', '#process'])
    assert.ok(await page.locator(part).first().isVisible(), part);
  assert.equal(await page.locator('button:visible').count(), 0);
});

test('a failed proof is red and first, with its log one link away', BROWSER, async (t) => {
  const repo = repoAt('human-approval');
  repo.edit('src/split.js', '= 100', '= 200');
  assert.equal(repo.cli('prove').status, 1);
  const page = await visit(t, repo);
  assert.equal((await wordsOn(page))[0], 'R2.1 failed bad');
  await page.locator('#runs tr.bad a').first().click();
  assert.match(await page.innerText('#evidence details[open]'), /an impossible party is refused/);
});

test('a reworded criterion is amber with its changed words marked, also once it is approved', BROWSER, async (t) => {
  const repo = repoAt('human-approval');
  repo.edit(REQUIREMENTS, 'to the first guests', 'to the last guests');
  const assertAmber = async () => {
    const page = await visit(t, repo);
    assert.ok((await wordsOn(page)).includes('R1.2 reworded warn'), String(await wordsOn(page)));
    assert.deepEqual(await page.locator('#criteria mark').allInnerTexts(), ['first', 'last']);
    return page;
  };
  assert.deepEqual(await (await assertAmber()).locator('#amendments mark').allInnerTexts(), ['first', 'last']);
  repo.ok('advance');
  repo.ok('approve');
  await assertAmber();

  repo.edit(`${FOLDER}/evidence/tests.md`, 'R1.2:', 'R1.2 reworded:');
  repo.edit(`${FOLDER}/tasks.md`, '- [ ]', '- [x]');
  repo.ok('prove');
  assert.match(await (await assertAmber()).innerText('.criterion'), /The agent says that the old tests still fit/);
});

test('at the design gate, a criterion links to the rows that the testing plan gives it', BROWSER, async (t) => {
  const repo = repoAt('design-approval');
  const table = '## Requirement trace\n\n| Row | Requirements |\n|---|---|\n| T1 | R1.1–R1.2 |\n| T2 | R2.1 |\n\n';
  repo.edit(`${FOLDER}/testing-plan.md`, '## Evidence plan', `${table}## Evidence plan`);
  const page = await visit(t, repo);
  const rows = await page.$$eval('.standing', (all) => all.map((each) => each.querySelector('a')?.text ?? 'none'));
  assert.deepEqual(rows, ['T1', 'T1', 'none', 'T8']);
  await page.getByRole('link', { name: 'T1' }).first().click();
  assert.match(await page.innerText(':focus'), /even and uneven bills/);
});

test('a gate that reopens in a fresh clone names no file as changed while the code was locked', () => {
  const repo = repoAt('human-approval');
  repo.edit(REQUIREMENTS, 'to the first guests', 'to the last guests');
  repo.commit();
  const clone = repo.clone();
  const page = () => clone.read(clone.json('page', ID).file);
  assert.match(page(), /Is this what you want built/);
  assert.doesNotMatch(page(), /while the code was locked/);
  clone.ok('advance');
  clone.edit('src/split.js', '= 100', '= 99');
  assert.match(page(), /while the code was locked: <code>src\/split\.js<\/code>\. /);
});
