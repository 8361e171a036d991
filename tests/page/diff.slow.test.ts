import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRepo, PROJECT, recordOf, TITLE } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { axeFindings, visit } from './browser.ts';

const BROWSER = needs('chromium');
const numbered = (count) => Array.from({ length: count }, (_, index) => `const line${index + 1} = 'old';\n`).join('');

/** A quick item that held `before` at its start, and now has `after`. */
function changing(before, after) {
  const repo = createRepo({ ...PROJECT, ...before });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick');
  for (const [path, text] of Object.entries(after)) {
    if (text === undefined) repo.remove(path);
    else repo.write({ [path]: text });
  }
  return repo;
}

async function visitChange(t, repo, options = {}) {
  const page = await visit(t, repo, options);
  await page.click('#tab-change');
  return page;
}

const fileOn = (page, path) => page.locator('#diff .file', { has: page.locator('summary', { hasText: path }) });
const rowsOf = (file) =>
  file
    .locator('.row')
    .evaluateAll((rows) =>
      rows.map(({ localName, dataset }) => `${localName} ${dataset.old},${dataset.new} ${dataset.where}`),
    );

test('a diff has context, line numbers, hunk breaks and marked words, and every line a place', BROWSER, async (t) => {
  const edited = numbered(30)
    .replace("line5 = 'old'", "line5 = '<new>'")
    .replace(/const line30.*\n/, '');
  const repo = changing(
    { 'a.js': numbered(30), 'gone.txt': 'one\ntwo\n', 'say "hé".txt': 'a\r\nb\r\n', 'blob.bin': '\0a' },
    { 'a.js': edited, 'gone.txt': undefined, 'say "hé".txt': 'a\r\nc\r\n', 'blob.bin': '\0b', 'new.txt': '-- x\n' },
  );
  const page = await visitChange(t, repo);
  const file = fileOn(page, 'a.js');
  const kept = (...lines) => lines.map((line) => `div ${line},${line} a.js:${line}`);
  assert.deepEqual(await rowsOf(file), [
    ...kept(2, 3, 4),
    'del 5, a.js:5',
    'ins ,5 a.js:5',
    ...kept(6, 7, 8, 27, 28, 29),
    'del 30, a.js:29',
  ]);
  await page.waitForFunction(() => CSS.highlights.get('keyword').size === 12);
  assert.equal(await file.locator('.gap').count(), 2);
  assert.deepEqual(await file.locator('mark').allInnerTexts(), ['old', '<new>']);
  assert.deepEqual(await rowsOf(fileOn(page, 'gone.txt')), ['del 1, gone.txt:1', 'del 2, gone.txt:2']);
  assert.deepEqual(await fileOn(page, 'hé').locator('.row').allTextContents(), ['a', 'b', 'c']);
  assert.match(await fileOn(page, 'blob.bin').innerText(), /No lines to show/);
  assert.deepEqual(await axeFindings(page), []);
  await page.click('#theme');
  assert.deepEqual(await axeFindings(page), []);

  repo.ok('prove');
  repo.ok('advance');
  const places = await page.$$eval('#diff [data-where]', (all) => all.map(({ dataset }) => dataset.where));
  repo.ok('request-changes', ...places.flatMap((where) => ['--comment', `${where}: why?`]));
  assert.deepEqual(
    recordOf(repo).flatMap((entry) => (entry.type === 'comment' ? entry.where : [])),
    places,
  );
});

test(
  'a surviving mutant and an edited expectation stand at their lines, until the code changes',
  BROWSER,
  async (t) => {
    const total = `export function total(prices) {
  if (prices.length > 500) {
    throw new RangeError('Too many');
  }
  return prices.reduce((sum, cents) => sum + cents, 1);
}
`;
    const repo = changing(
      {},
      { 'src/total.js': total, 'test/total.test.js': PROJECT['test/total.test.js'].replace('1000', '1001') },
    );
    repo.ok('prove');
    const page = await visitChange(t, repo);
    const notes = await page.$$eval('#diff .row + .note', (all) =>
      all.map((note) => `${note.previousElementSibling.dataset.where} ${note.textContent}`),
    );
    assert.match(notes.join('\n'), /^src\/total\.js:([23]) Surviving mutant, line \1\. No test notices/m);
    assert.match(notes.join('\n'), /^test\/total\.test\.js:5 Edited expectation.*1000.*became.*1001/m);
    repo.edit('src/total.js', '500', '600');
    assert.doesNotMatch(repo.read(repo.json('page').file), /Surviving mutant/);
  },
);

test('a long diff is cut, says so, and adds one tab stop for each file', BROWSER, async (t) => {
  const repo = changing({}, { 'long.txt': numbered(6100), 'wide.txt': `${'x'.repeat(5000)}\n` });
  repo.ok('prove');
  repo.ok('advance');
  const page = await visitChange(t, repo);
  const file = fileOn(page, 'long.txt');
  assert.equal(await file.locator('.row').count(), 6000);
  assert.equal(await file.locator('.cut').innerText(), 'The diff is cut here. 100 more lines: see git diff.');
  assert.match(await fileOn(page, 'wide.txt').locator('.row').textContent(), /^x{999}… \(cut\)$/);
  assert.equal(await page.innerText('.track [aria-current]'), 'Complete');
  assert.equal(await page.locator('#diff [tabindex]').count(), 2);
  await file.locator('summary').focus();
  for (const key of ['Tab', 'End', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  assert.ok(await page.getByLabel('Comment on long.txt:5999').and(page.locator(':focus')).isVisible());
});

test("a secret's value is hidden wherever it stands in a changed file, and the lines around it are shown", () => {
  const [begin, end] = ['BEGIN', 'END'].map((word) => `-----${word} PRIVATE KEY-----\n`);
  const before = {
    'context.js': `const token = 'ghp_${'sesame'.repeat(6)}';\nlet a;\n`,
    'removed.txt': `sk-${'sesame'.repeat(6)}\n`,
    'key.txt': `${begin}${`${'sesame'.repeat(9)}\n`.repeat(9)}sesame\n${end}a\n`,
  };
  const repo = changing(before, {
    '.env.test': 'DOOR=open-sesame\nPORT=3000\n',
    'context.js': before['context.js'].replace('let a', 'let b'),
    'removed.txt': 'gone\n',
    'key.txt': before['key.txt'].replace(/a\n$/, 'b\n'),
    'plain.txt': 'in plain sight\n',
  });
  const text = repo.read(repo.json('page').file);
  assert.match(text, /in plain sight/);
  for (const shown of [/DOOR=\[redacted/, /PORT=3000/, /let <mark>b/, /gone/, /\[redacted: private key\]/])
    assert.match(text, shown);
  assert.doesNotMatch(text, /sesame/);
});
