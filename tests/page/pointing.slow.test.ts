import assert from 'node:assert/strict';
import { existsSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { withTip } from '../drift/support.ts';
import { createRepo, DOCUMENTS, PROJECT, recordOf, repoAt, SOLUTION, TITLE } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { axeFindings, visit } from './browser.ts';

const BROWSER = needs('chromium');
const commentsOf = (repo) => recordOf(repo).filter(({ type }) => type === 'comment');

async function comment(page, place: string, text: string) {
  await page.locator(`.panel:visible ${place}`).first().hover();
  await page.click('#plus');
  await page.locator('textarea').fill(text);
  await page.keyboard.press('Escape');
  return page.locator('#command').textContent();
}

test('comments that were sent are not recorded again with a later one', BROWSER, async (t) => {
  const repo = repoAt('human-approval', { lane: 'short' });
  const page = await visit(t, repo);
  await comment(page, '[data-where="R1.1"]', 'One');
  const first = await comment(page, '[data-where="R1.2"]', 'Two');
  repo.type(first);
  assert.match(repo.type(first).reason, /sent already/);
  repo.ok('answer', 'C1', 'Withdrawn.');
  repo.type(await comment(page, '[data-where="R2.1"]', 'Three'));
  assert.deepEqual(
    commentsOf(repo).map(({ text }) => text),
    ['One', 'Two', 'Three'],
  );
  assert.match(repo.read(repo.json('page').file), /<strong>Ada Example:<\/strong> <span class="words">Withdrawn/);
});

test('a comment follows the text that it points at, and carries it', BROWSER, async (t) => {
  const repo = repoAt('human-approval', { lane: 'short' });
  const page = await visit(t, repo);
  await comment(page, '[data-where="R1.2"]', 'Why the first?');
  await page.click('#tab-change');
  const line = SOLUTION['src/split.js'].split('\n').findIndex((text) => text.includes('Math.floor')) + 1;
  const command = await comment(page, `[data-where="src/split.js:${line}"]`, 'Why down?');
  repo.edit('src/split.js', 'export', '// One.\n// Two.\nexport');
  const { path } = DOCUMENTS['requirements-definition'];
  repo.write({ [path]: repo.read(path).replace(/1\. (WHEN a bill.*)\n2\. (.*)/, '1. $2\n2. $1') });
  repo.ok('advance');
  repo.type(command);
  const [criterion, code] = commentsOf(repo);
  assert.deepEqual([criterion.where, code.where], ['R1.1', `src/split.js:${line + 2}`]);
  assert.match(repo.ok('advance'), /\("WHEN cents are left over[^]*Math\.floor/);
});

test("a renamed file shows its one edit, and a mutant's place leads to its line", BROWSER, async (t) => {
  const long = Array.from({ length: 20 }, (_, n) => `Line ${n}\n`).join('');
  const repo = createRepo({ ...PROJECT, 'old.md': long });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick');
  repo.remove('old.md');
  repo.write({ ...SOLUTION, 'new.md': long.replace('Line 9', 'Line nine') });
  repo.edit('src/split.js', '  const share', '  if (cents < 0) return [];\n  const share');
  repo.ok('prove');
  repo.ok('advance');
  const page = await visit(t, repo);
  await page.locator('.notice a', { hasText: 'src/split.js' }).first().click();
  assert.match(await page.locator('#change:visible .note[id]').first().innerText(), /Surviving mutant|Not run/);
  const renamed = page.locator('.file', { hasText: 'renamed from old.md' });
  assert.deepEqual(await renamed.locator('ins, del').allInnerTexts(), ['Line 9', 'Line nine']);
});

test(
  'a mind map, a Gantt chart and a pie are drawn, with light words on dark fills in the dark theme',
  BROWSER,
  async (t) => {
    const repo = repoAt('requirements-approval');
    const sources = [
      'mindmap\n  root((Bill))\n    Guests\n    Tips',
      'gantt\n  dateFormat YYYY-MM-DD\n  section Work\n  Plan :done, 2026-01-01, 3d\n  Build :active, 3d\n  Land :crit, 2d',
      'pie title Shares\n  "Ada" : 2\n  "Bo" : 1',
    ];
    const { path } = DOCUMENTS['requirements-definition'];
    repo.write({
      [path]: `${repo.read(path)}\n## Pictures\n\n${sources.map((each) => `\`\`\`mermaid\n${each}\n\`\`\`\n`).join('\n')}`,
    });
    const page = await visit(t, repo, { colorScheme: 'dark' });
    await page.click('#tab-plan');
    assert.equal(await page.locator('.diagram[data-state=drawn]').count(), 3);
    const lightness = (selector) =>
      page.locator(selector).evaluateAll((all) =>
        all.map(
          (each) =>
            getComputedStyle(each)
              .fill.match(/\d+/g)
              .slice(0, 3)
              .reduce((a, b) => a + +b, 0) / 3,
        ),
      );
    const [words, fills] = [
      await lightness('.taskText, .slice, .legend text, .pieTitleText'),
      await lightness('rect.task, .pieCircle'),
    ];
    assert.deepEqual([fills.length, Math.min(...words) > 180, Math.max(...fills) < 110], [5, true, true]);
  },
);

test(
  "the board leads to a worktree's page, searches the promises, and leaves landed pages alone",
  BROWSER,
  async (t) => {
    const repo = withTip();
    repo.ok('start', 'Apart', '--worktree');
    const page = await visit(t, repo, { args: ['--all'] });
    assert.ok(existsSync(fileURLToPath(await page.getByRole('link', { name: 'Apart' }).evaluate(({ href }) => href))));
    await page.click('#tab-promises');
    await page.getByLabel('Search').fill('NEGATIVE refuse');
    assert.match(
      (await page.locator('.promises > li:visible').allInnerTexts()).join('|'),
      /^IF the bill is negative[^|]*refuses -1[^|]*Ada Example$/,
    );
    assert.deepEqual(await axeFindings(page), []);
    repo.edit('.the-loop/run/pages/tip.html', '<footer>', '<footer>Kept. ');
    const before = statSync(repo.path('.the-loop/run/pages/tip.html')).mtimeMs;
    repo.ok('page', '--all');
    assert.equal(statSync(repo.path('.the-loop/run/pages/tip.html')).mtimeMs, before);
  },
);
