import assert from 'node:assert/strict';
import { chmodSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { delimiter } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import axe from 'axe-core';
import { createRepo, FOLDER, ID, PERSON, repoAt, TITLE, walkTo } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { visit } from './browser.ts';

const BROWSER = needs('chromium');
const DOT = Buffer.from('R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7', 'base64');
/** A name that never resolves. The browser is offline too, and resolves no name at all. */
const REMOTE = 'https://remote.invalid';
const MARKUP = `</script><img src=x onerror="window.ran=1"><script>window.ran=1</script>`;

const shown = (page) => page.locator('.panel:visible').evaluateAll((panels) => panels.map(({ id }) => id));

async function seriousFindings(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(`axe.run({ preload: false, resultTypes: ['violations'] })`);
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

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

test('the last gate opens on what is asked, and its tabs work by mouse, keyboard and link', BROWSER, async (t) => {
  const page = await visit(t, repoAt('human-approval'));
  assert.deepEqual(await shown(page), ['overview']);
  assert.match(await page.innerText('#overview'), /Approve the result[^]*\/the-loop:approve[^]*\+const MAX_GUESTS/);
  await page.getByRole('tab', { name: 'Tasks' }).click();
  assert.ok(await page.locator('#tasks .diagram svg').first().isVisible());
  await page.keyboard.press('End');
  assert.match(await page.innerText('.panel:visible'), new RegExp(`${PERSON} \\(cli\\).*\\sApproved requirements.md`));
  await page.keyboard.press('ArrowRight');
  assert.equal(await page.innerText('[aria-selected=true]:focus'), 'Overview');
  await page.getByRole('link', { name: 'Follow each criterion' }).click();
  assert.equal(await page.locator('#trace tr.bad, #trace tr.warn').count(), 0);
  await page.locator('#trace a').first().click();
  assert.match(await page.innerText('#evidence details[open]'), /node --test/);
  await page.goBack();
  await page.locator('#trace').waitFor();
  await page.emulateMedia({ media: 'print' });
  assert.equal((await shown(page)).length, await page.locator('.tabs a').count());
});

test('no tab has a serious accessibility finding or overflows a phone, in either theme', BROWSER, async (t) => {
  const page = await visit(t, repoAt('human-approval'), { viewport: { width: 360, height: 700 } });
  await page.evaluate(`document.querySelectorAll('.away').forEach((panel) => panel.classList.remove('away'))`);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 360);
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  assert.deepEqual(await seriousFindings(page), []);
  await page.getByRole('button', { name: 'Switch theme' }).click();
  assert.notEqual(await background(), light);
  assert.deepEqual(await seriousFindings(page), []);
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

test('with scripts off, an amendment shows its diff, and a gap and stale proof stand out', BROWSER, async (t) => {
  const repo = repoAt('human-approval');
  repo.edit('src/split.js', '100', '99');
  repo.edit(
    `${FOLDER}/requirements.md`,
    'to the first guests.',
    'to the first guests.\n3. WHEN asked THEN the system SHALL tip.',
  );
  const page = await visit(t, repo, { javaScriptEnabled: false });
  assert.deepEqual(await page.locator('#overview ins').allInnerTexts(), ['+3. WHEN asked THEN the system SHALL tip.']);
  assert.match(await page.innerText('#trace tr.bad'), /SHALL tip[^]*no task/);
  assert.match(await page.locator('#trace tr.warn').first().innerText(), /stale/);
  assert.ok(await page.isVisible('#decisions'));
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
  for (const part of [
    'h1',
    '#design',
    '#tasks',
    '#trace',
    '.quiz .reason',
    '#evidence',
    '#decisions',
    '[data-state=failed] pre',
  ])
    assert.ok((await page.textContent(part))?.includes(MARKUP), part);
  assert.match(await page.textContent('[data-state=failed] figcaption'), /not drawn: .*unknown/);
  assert.equal(await page.locator('#design .diagram svg').count(), 1);
});

test('a changed file that may hold a secret is named and not shown', () => {
  const repo = repoAt('implementation', { lane: 'quick' });
  repo.write({ '.env.local': 'DOOR=open-sesame\n', 'src/a.js': 'export const visible = 1;\n' });
  repo.ok('prove');
  repo.ok('advance');
  const text = readFileSync(repo.json('page').file, 'utf8');
  assert.match(text, /const visible/);
  assert.match(text, /\.env\.local<[^]*may hold a secret/);
  assert.doesNotMatch(text, /open-sesame/);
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
  assert.deepEqual(await seriousFindings(page), []);
  await page.getByRole('link', { name: 'From before' }).click();
  assert.match(await page.innerText('#overview'), /no record/);
});
