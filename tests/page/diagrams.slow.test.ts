import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { createRepo, FOLDER, ID, PLUGIN, repoAt } from '../support/index.ts';
import { needs } from '../support/needs.ts';
import { open, visit } from './browser.ts';

const BROWSER = needs('chromium');
const SIMPLE = 'flowchart LR\nOrder --> Bill';
const KINDS = [
  (label) => `flowchart LR\nsubgraph S["${label}"]\nA["${label}"]\nend\nS -->|"${label}"| B`,
  (label) => `sequenceDiagram\nparticipant A as ${label}\nloop ${label}\nA->>B: ${label}\nend`,
  (label) => `stateDiagram-v2\n[*] --> A: ${label}`,
  (label) => `classDiagram\nA <|-- B : ${label}\n<<interface>> A`,
  (label) => `erDiagram\nA }o--|| B : "${label}"`,
];

const fenced = (source) => `\n\`\`\`mermaid\n${source}\n\`\`\`\n`;
const repoWith = (...sources) =>
  createRepo({ 'docs/specs/bills/design.md': `# Design: Bills\n${sources.map(fenced).join('')}` });
const statesIn = (page) => page.locator('.diagram').evaluateAll((all) => all.map(({ dataset }) => dataset.state));
const copiesBeside = (file) => readdirSync(dirname(file)).filter((name) => name.startsWith('mermaid-'));
const isInlined = (text) => text.includes('<style id="packed-mermaid">');

async function visitDesign(t, sources, options = {}) {
  const page = await visit(t, repoWith(...sources), { args: ['bills'], ...options });
  await page.click('#tab-plan');
  return page;
}

test('Mermaid is written once beside the pages, inlined for --out, and absent without a diagram', () => {
  const repo = repoWith(SIMPLE);
  repo.write({ 'docs/specs/plain/design.md': '# Plain\n', 'docs/specs/tips/design.md': fenced(SIMPLE) });
  assert.deepEqual(copiesBeside(repo.json('page', 'plain').file), []);
  assert.doesNotMatch(
    readFileSync(repo.json('page', 'plain', '--out', 'a.html').file, 'utf8'),
    /packed-mermaid|unsafe/,
  );

  const { file } = repo.json('page', 'bills');
  const copy = join(dirname(file), copiesBeside(file)[0]);
  const written = statSync(copy).mtimeMs;
  repo.ok('page', '--all');
  assert.deepEqual([copiesBeside(file).length, statSync(copy).mtimeMs], [1, written]);
  assert.ok(statSync(file).size < 100_000);

  const alone = readFileSync(repo.json('page', 'bills', '--out', 'a.html').file, 'utf8');
  assert.ok(isInlined(alone));
  assert.match(alone, /content="default-src 'none';[^"]* script-src( 'sha256-[^']+'){3};/);
});

test('the page of a gate carries Mermaid only when it will be published or committed', () => {
  const repo = repoAt('design-approval');
  const file = `.the-loop/run/pages/${ID}.html`;
  repo.write({ [`${FOLDER}/design.md`]: repo.read(`${FOLDER}/design.md`) + fenced(SIMPLE) });
  repo.ok('advance');
  assert.match(repo.read(file), /<link id="packed-mermaid"/);
  repo.ok('select', '--with', 'claude-artifact');
  repo.ok('page');
  assert.ok(isInlined(repo.read(file)));
  repo.ok('advance', '--artifact', 'none');
  assert.ok(isInlined(repo.read(`${FOLDER}/review.html`)));
});

test('every kind is drawn offline in a tab that starts hidden, and markup in labels stays text', BROWSER, async (t) => {
  const labels = ['specs/<id>/a', '<img src=x onerror=window.ran=1>', '</svg><script>window.ran=1</script>'];
  const cases = KINDS.flatMap((kind) => labels.map((label) => ({ label, source: kind(label) })));
  const sources = cases.map(({ source }) => source);
  const page = await visitDesign(t, sources, { args: ['bills', '--out', 'alone.html'] });
  const squeezed = (text) => text.replace(/[\s-]/g, '');
  for (const [index, { label, source }] of cases.entries()) {
    const figure = page.locator('.diagram').nth(index);
    assert.equal(await figure.getAttribute('data-state'), 'drawn', source);
    const text = (await figure.locator('svg :is(text, foreignObject)').allTextContents()).join('');
    assert.ok(squeezed(text).includes(squeezed(label)), `${source}\nshows: ${text}`);
    assert.ok((await figure.locator('svg').boundingBox()).height > 80, source);
  }
  assert.equal(await page.locator('.diagram :is(img, script, [onerror])').count(), 0);
  assert.equal(await page.evaluate('window.ran'), undefined);
});

test('a diagram cannot change the settings or add a link', BROWSER, async (t) => {
  const directive = '%%{init: {"securityLevel": "loose", "themeCSS": ".node { opacity: 0.125 }"}}%%';
  const page = await visitDesign(t, [`${directive}\n${SIMPLE}\nclick Bill "https://remote.invalid"`]);
  assert.deepEqual(await statesIn(page), ['drawn']);
  assert.doesNotMatch(await page.innerHTML('.canvas'), /opacity: ?0\.125|href=/);
});

test('a diagram that cannot be parsed shows its source and the reason, and the next is drawn', BROWSER, async (t) => {
  const page = await visitDesign(t, [
    'flowchart TD\nA --> B\nB -> C',
    'sketch',
    '',
    SIMPLE + ' '.repeat(50_000),
    SIMPLE,
  ]);
  assert.deepEqual(await statesIn(page), ['failed', 'failed', 'failed', 'failed', 'drawn']);
  assert.match(await page.locator('.diagram').first().innerText(), /not drawn: Parse error on line 3[^]*\nB -> C/);
  assert.equal(await page.locator('svg').count(), 1);
});

test('with scripts off, a diagram shows its source', BROWSER, async (t) => {
  const page = await visitDesign(t, [SIMPLE], { javaScriptEnabled: false });
  assert.match(await page.innerText('.diagram'), /shown as its source[^]*Order --> Bill/);
});

test('a page whose Mermaid is missing or altered shows the source, and runs nothing else', BROWSER, async (t) => {
  const repo = repoWith(SIMPLE);
  const { file } = repo.json('page', 'bills');
  copyFileSync(file, repo.path('moved.html'));
  const moved = await open(t, repo.path('moved.html'), { faults: [] });
  assert.match(await moved.textContent('[data-state=failed]'), /not beside this page.*--out[^]*Order --> Bill/);

  const other = gzipSync('window.ran = 1').toString('base64');
  writeFileSync(join(dirname(file), copiesBeside(file)[0]), `#packed-mermaid::before{content:"${other}"}`);
  const altered = await open(t, file, { faults: [] });
  assert.match(await altered.textContent('[data-state=failed]'), /did not run Mermaid/);
  assert.equal(await altered.evaluate('window.ran'), undefined);
});

test('a wide diagram stays legible, fills the window at full size, and follows the theme', BROWSER, async (t) => {
  const chain = Array.from({ length: 20 }, (_, index) => `Step${index}`).join(' --> ');
  const page = await visitDesign(t, [`flowchart LR\n${chain}`], { viewport: { width: 1200, height: 700 } });
  const label = page.locator('.canvas .node p').first();
  const scale = () => page.$eval('.canvas svg', (svg) => svg.clientWidth / svg.viewBox.baseVal.width);
  const fontSize = await label.evaluate((element) => parseFloat(getComputedStyle(element).fontSize));
  assert.equal(Math.round(fontSize * (await scale())), 12);
  assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 1200);

  await page.getByRole('button', { name: 'Full size' }).click();
  assert.equal((await scale()).toFixed(2), '1.00');
  assert.deepEqual(await page.locator('.diagram').boundingBox(), { x: 0, y: 0, width: 1200, height: 700 });
  await page.keyboard.press('Escape');

  const drawing = await page.getAttribute('.canvas svg', 'id');
  await page.getByRole('button', { name: 'Switch theme' }).click();
  await page.locator(`#${drawing}`).waitFor({ state: 'detached' });
  const colourOf = (element) => getComputedStyle(element).color;
  assert.equal(await label.evaluate(colourOf), await page.locator('body').evaluate(colourOf));
});

test('the task graph names each state, and survives a cycle, an unknown task and any title', BROWSER, async (t) => {
  const title = 'style a:#f00; "b" <i> $$d$$';
  const task = (id, box, after) => `- [${box}] ${id}. ${title}\n  - _Depends on:_ ${after}\n`;
  const tasks = [task(1, 'x', 'none'), task(2, ' ', '1'), task(3, ' ', '4, 9'), task(4, ' ', '3')];
  const repo = createRepo({
    'docs/specs/linked/tasks.md': `## Task list\n\n${tasks.join('')}`,
    'docs/specs/flat/tasks.md': `## Task list\n\n${task(1, 'x', 'none')}${task(2, ' ', 'none')}`,
  });
  const page = await visit(t, repo, { args: ['linked'] });
  const boxes = ['✓ 1 · done', '▸ 2 · ready', '○ 3 · waiting', '○ 4 · waiting'].map((state) => state + title);
  const shown = await page.locator('.canvas .node').allTextContents();
  assert.deepEqual(
    new Set(shown.map((text) => text.replaceAll('\u2060', ''))),
    new Set([...boxes, '? 9 · no such task']),
  );
  assert.equal(await page.locator('.canvas path[data-edge]').count(), 4);

  const flat = readFileSync(repo.json('page', 'flat').file, 'utf8');
  assert.match(flat, /1 of 2 tasks done/);
  assert.doesNotMatch(flat, /<figure/);
});

test('Mermaid ships with no time stamp, and with the licences of all that is inside it', () => {
  const dist = join(PLUGIN, 'helper', 'dist');
  assert.equal(readFileSync(join(dist, 'mermaid.js.gz')).readUInt32LE(4), 0);
  const licences = readFileSync(join(dist, 'LICENSES.txt'), 'utf8');
  assert.match(licences, /^elkjs \S+ \(EPL-2\.0.*\)\nSource: .*\n\n.*Eclipse Public License/m);
  for (const name of ['mermaid', 'dompurify', 'd3-shape', 'commander'])
    assert.ok(licences.includes(`\n${name} `), name);
});

test('the plugin, which is installed as a copy of the repository, is under 13 MB', () => {
  const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: PLUGIN, encoding: 'utf8' }).split('\0');
  const built = readdirSync(join(PLUGIN, 'helper', 'dist')).map((name) => `helper/dist/${name}`);
  const files = [...new Set([...tracked, ...built])].map((name) => join(PLUGIN, name)).filter(existsSync);
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  assert.ok(bytes < 13_000_000, `The plugin has ${bytes} bytes.`);
});
