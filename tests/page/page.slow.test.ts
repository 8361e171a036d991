import assert from 'node:assert/strict';
import { chmodSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { delimiter } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { createRepo, FOLDER, ID, PERSON, repoAt, TITLE, walkTo } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { axeFindings, visit } from './browser.ts';

const BROWSER = needs('chromium');
const DOT = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
/** A name that never resolves. The browser is offline too, and resolves no name at all. */
const REMOTE = 'https://remote.invalid';
const MARKUP = `</script><img src=x onerror="window.ran=1"><script>window.ran=1</script>`;

const shown = (page) => page.locator('.panel:visible').evaluateAll((panels) => panels.map(({ id }) => id));

test('the page is one small file that git ignores, and --out replaces nothing but a page', () => {
  const repo = repoAt('human-approval');
  const before = repo.git('status', '--porcelain') + repo.read(`${FOLDER}/record.jsonl`);
  const { workItem, file } = repo.json('page');
  assert.deepEqual([workItem, file], [ID, repo.path(`.the-loop/run/pages/${ID}.html`)]);
  assert.ok(statSync(file).size < 300_000);
  assert.equal(repo.git('status', '--porcelain') + repo.read(`${FOLDER}/record.jsonl`), before);

  repo.write({ 'index.html': 'mine' });
  assert.match(repo.cli('page', '--out', 'index.html').stderr, /is no page/);
  assert.equal(repo.read('index.html'), 'mine');
  assert.match(repo.cli('page', '--out', 'new.js').stderr, /ends in \.html/);
  for (let round = 0; round < 2; round++) repo.with({ cwd: 'src' }).ok('page', '--out', 'a/review.html');
  assert.ok(repo.exists('src/a/review.html'));
});

test('--open gives the opener the path as one argument', { skip: process.platform === 'win32' }, async () => {
  const repo = createRepo({ 'docs/specs/old/design.md': '# Design: Old\n' });
  for (const name of ['bin/xdg-open', 'bin/open']) {
    repo.write({ [name]: '#!/bin/sh\nprintf "%s|" "$@" > partial && mv partial opened\n' });
    chmodSync(repo.path(name), 0o755);
  }
  const env = { PATH: `${repo.path('bin')}${delimiter}${repo.env.PATH}` };
  const { file, opened } = repo.with({ env }).json('page', 'old', '--open', '--out', 'a b; $(touch made).html');
  for (let tries = 0; tries < 200 && !repo.exists('opened'); tries++) await setTimeout(50);
  assert.deepEqual([opened, repo.read('opened'), repo.exists('made')], [true, `${file}|`, false]);
});

test('the first screen of the last gate has each criterion, its assertions and its word', BROWSER, async (t) => {
  const page = await visit(t, repoAt('human-approval'), { viewport: { width: 1280, height: 800 } });
  assert.deepEqual(await page.getByRole('tab').allInnerTexts(), ['Needs you', 'Plan', 'Change', 'History']);
  assert.deepEqual(await shown(page), ['needs-you']);
  assert.match(await page.innerText('#needs-you'), /Approve the result[^]*\/the-loop:approve/);
  const criteria = await page.locator('.criterion').allInnerTexts();
  assert.equal(criteria.length, 4);
  for (const text of criteria) assert.match(text, /(SHALL|billion)[^]*assert\.[^]*shown/);
  const { y, height } = await page.locator('#criteria').boundingBox();
  assert.ok(y + height < 800, `The criteria end at ${y + height}.`);
  assert.match(await page.innerText('#review-security-review'), /by the author, not witnessed: pass/);
});

test('the tabs work by mouse, keyboard and link, and all of them print', BROWSER, async (t) => {
  const page = await visit(t, repoAt('human-approval'));
  await page.getByRole('tab', { name: 'Plan' }).click();
  assert.ok(await page.locator('#tasks .diagram svg').first().isVisible());
  await page.keyboard.press('End');
  assert.match(await page.innerText('.panel:visible'), new RegExp(`${PERSON} \\(cli\\).*\\sApproved requirements.md`));
  await page.keyboard.press('ArrowRight');
  assert.equal(await page.innerText('[aria-selected=true]:focus'), 'Needs you');
  await page.locator('#runs a').first().click();
  assert.match(await page.innerText('#evidence details[open]'), /node --test/);
  await page.emulateMedia({ media: 'print' });
  assert.equal((await shown(page)).length, 4);
});

test('moving about keeps the history short, and the position, the focus and the theme', BROWSER, async (t) => {
  const repo = repoAt('human-approval');
  repo.ok('page', '--all');
  const page = await visit(t, repo, { permissions: ['clipboard-read', 'clipboard-write'] });
  const entries = await page.evaluate('history.length');
  await page.click('#tab-plan');
  await page.evaluate('scrollTo(0, 900)');
  for (const tab of ['change', 'history', 'plan']) await page.dispatchEvent(`#tab-${tab}`, 'click');
  assert.deepEqual(await page.evaluate('[history.length, scrollY]'), [entries, 900]);
  await page.dispatchEvent('#theme', 'click');
  await page.reload();
  await page.locator('.diagram svg').waitFor();
  assert.deepEqual(await page.evaluate('[scrollY, document.documentElement.dataset.theme]'), [900, 'dark']);

  await page.click('#tab-needs-you');
  await page.getByRole('link', { name: 'T8' }).first().click();
  assert.match(await page.innerText(':focus'), /^T8\s+Security/);
  await page.goBack();
  await page.locator('#criteria a:focus', { hasText: 'T8' }).waitFor();
  await page.getByRole('link', { name: '2', exact: true }).click();
  assert.match(await page.innerText(':focus'), /Refuse an impossible party/);

  await page.click('#tab-needs-you');
  const copy = page.locator('.reply button').first();
  await copy.click();
  await copy.getByText('Copied').waitFor();
  assert.equal(await page.evaluate('navigator.clipboard.readText()'), '/the-loop:approve split-a-bill');
  await copy.getByText('Copy', { exact: true }).waitFor();
  await page.getByRole('link', { name: 'The board' }).click();
  assert.equal(await page.innerText('h1'), 'The board');
});

test('every column of a wide test matrix can be seen, on a laptop and on a phone', BROWSER, async (t) => {
  const long = `\`${'a/long/path/'.repeat(8)}test_file.py\``;
  const row = `| T1 | Integration (scenario) | yes | what ${long} proves | ${long} | the last cell |`;
  const plan = `# Plan\n\n| # | Type | Applies? | Scope | Where it runs | Note |\n|-|-|-|-|-|-|\n${row}\n`;
  const page = await visit(t, createRepo({ 'docs/specs/wide/testing-plan.md': plan }), { args: ['wide'] });
  await page.click('#tab-plan');
  for (const width of [1280, 960, 360]) {
    await page.setViewportSize({ width, height: 800 });
    assert.equal(await page.$eval('.scroll', (box) => box.scrollWidth - box.clientWidth), 0, `at ${width}`);
  }
});

test('a folder with no record claims no tier, no state of the process and no proof', BROWSER, async (t) => {
  const repo = repoAt('implementation');
  repo.write({ 'docs/specs/old/requirements.md': repo.read(`${FOLDER}/requirements.md`) });
  const page = await visit(t, repo, { args: ['old'], javaScriptEnabled: false });
  const text = await page.innerText('body');
  assert.match(text, /no record[^]*Nothing is asked[^]*SHALL give every guest/);
  assert.doesNotMatch(text, /waiting|blocked|tier \d|not run/i);
});

test('a blocked step says why', BROWSER, async (t) => {
  const repo = repoAt('requirements-approval');
  repo.write({ [`${FOLDER}/design.md`]: '# Design\n\nToo short.\n' });
  const page = await visit(t, repo);
  assert.match(await page.locator('#history tr', { hasText: 'blocked' }).textContent(), /Architecture.*design\.md:\d/);
});

test('no tab has an accessibility finding or overflows a phone, in either theme', BROWSER, async (t) => {
  const page = await visit(t, repoAt('human-approval'), { viewport: { width: 360, height: 700 } });
  await page.evaluate(`document.querySelectorAll('.away').forEach((panel) => panel.classList.remove('away'))`);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  assert.deepEqual(await axeFindings(page), []);
  await page.getByRole('button', { name: 'Switch theme' }).click();
  assert.notEqual(await background(), light);
  assert.deepEqual(await axeFindings(page), []);
});

test('a quiz gate leads to the quiz, which gives the reason for a wrong and a right answer', BROWSER, async (t) => {
  const repo = repoAt('design-approval');
  repo.ok('select', '--lane', 'full');
  walkTo(repo, 'spec-quiz');
  const page = await visit(t, repo);
  await page.getByRole('link', { name: 'Start the explainer' }).click();
  const text = () => page.innerText('#spec-explainer');
  assert.doesNotMatch(await text(), /nobody takes more|two cents are left/);
  await page.getByLabel('333, 333, 335').check();
  assert.match(await text(), /Not quite\. nobody takes more/);
  assert.doesNotMatch(await text(), /two cents are left/);
  await page.keyboard.press('ArrowUp');
  assert.match(await text(), /Right\. two cents are left/);
  assert.doesNotMatch(await text(), /Not quite/);
});

test('markup in every field stays text, and only the item’s own images are included', BROWSER, async (t) => {
  const repo = createRepo({ 'outside.gif': DOT });
  const { workItem } = repo.json('start', `Title ${MARKUP}`);
  repo.ok('select', '--lane', 'full');
  repo.ok('advance', '--note', MARKUP);
  const folder = `docs/specs/${workItem}`;
  const links = `[a](javascript:window.ran=1) [b](data:text/html,x) [c](${REMOTE}/"onclick="x) <a href="javascript:1">d</a>`;
  const images = `![own](evidence/dot.gif) ![far](${REMOTE}/a.png) ![up](../../../outside.gif) ![link](evidence/link.gif)`;
  const diagrams = `\`\`\`mermaid\nflowchart LR\nA["<img src=x onerror=window.ran=1>"] --> B\n\`\`\`\n\n\`\`\`mermaid\nunknown ${MARKUP}\n\`\`\``;
  repo.write({
    [`${folder}/design.md`]: `# ${MARKUP}\n\n## ${MARKUP}\n\n${MARKUP}\n\n${links}\n\n${images}\n\n${diagrams}\n`,
    [`${folder}/requirements.md`]: `## Requirements\n\n### Requirement 1\n\n1. WHEN ${MARKUP} THEN it SHALL stay text.\n`,
    [`${folder}/tasks.md`]: `## Task list\n\n- [ ] 1. Do ${MARKUP}\n`,
    [`${folder}/evidence/explainer.md`]: `## Quiz\n\n1. Is ${MARKUP}\n   - [x] So ${MARKUP} — as ${MARKUP}\n`,
    [`${folder}/evidence/a&lt;'.log`]: MARKUP,
    [`${folder}/evidence/dot.gif`]: DOT,
    [`${folder}/evidence/drawn.svg`]: `<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"><script>top.ran=1</script></svg>`,
  });
  symlinkSync(repo.path('outside.gif'), repo.path(`${folder}/evidence/link.gif`));
  const page = await visit(t, repo);
  assert.equal(await page.evaluate('window.ran'), undefined);
  assert.equal(await page.locator('script').count(), 3, 'the page’s two scripts, and Mermaid');
  assert.equal(await page.locator('[onerror], [onclick], a:not([href^="#"], [href^="https:"])').count(), 0);
  assert.deepEqual(await page.evaluate('[...document.images].map((image) => [image.alt, image.naturalWidth])'), [
    ['own', 1],
    ['Evidence: dot.gif', 1],
    ['Evidence: drawn.svg', 1],
  ]);
  assert.match(await page.textContent('h1'), /^Title .*</);
  for (const part of [
    '#design',
    '#tasks',
    '#criteria',
    '.quiz .reason',
    '#evidence',
    '#decisions',
    '[data-state=failed] pre',
  ])
    assert.ok((await page.textContent(part))?.includes(MARKUP), part);
  assert.match(await page.textContent('[data-state=failed] figcaption'), /not drawn: .*unknown/);
  assert.equal(await page.locator('#design .diagram svg').count(), 1);
});

test('the board groups every item, and links only to pages that it wrote', BROWSER, async (t) => {
  const repo = repoAt('design-approval');
  repo.write({ 'docs/specs/old/design.md': '# Design: From before\n', 'docs/specs/torn/record.jsonl': '{' });
  assert.doesNotMatch(readFileSync(repo.json('page', '--all', '--out', 'all.html').file, 'utf8'), /<a /);
  const page = await visit(t, repo, { args: ['--all'] });
  assert.match(
    await page.innerText('main'),
    new RegExp(`Waiting for you[^]*${TITLE}[^]*unreadable[^]*no record[^]*From before`),
  );
  assert.deepEqual(await page.getByRole('link').allInnerTexts(), [TITLE, 'From before']);
  assert.deepEqual(await axeFindings(page), []);
  await page.getByRole('link', { name: 'From before' }).click();
  assert.match(await page.innerText('#needs-you'), /no record/);
});
