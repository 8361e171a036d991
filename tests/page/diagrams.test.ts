import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { drawDiagram, drawTasks } from '../../helper/src/features/page/diagrams/draw.ts';
import { inertSvg } from '../../helper/src/features/page/diagrams/inert.ts';
import { PLUGIN, scratchFolder } from '../support/index.ts';

const temporary = scratchFolder('diagrams');
Object.assign(process.env, { TMPDIR: temporary, TEMP: temporary, NODE_DISABLE_COMPILE_CACHE: '' });

async function svgOf(source) {
  const drawing = await drawDiagram(source);
  assert.equal(drawing.reason, undefined);
  return drawing.svg;
}

const textsOf = (svg) =>
  [...svg.matchAll(/>([^<]+)</g)].map(([, text]) => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)));
const tipsIn = (svg) => svg.split('rotate(').length - 1;

function assertInert(svg) {
  assert.match(svg, /^<svg role="img" aria-label="[^"]+"/);
  for (const [tag] of svg.matchAll(/<[^>]*>/g)) {
    assert.match(tag, /^<\/?(svg|g|defs|marker|rect|circle|line|path|polygon|polyline|text|tspan|title)\b/);
    assert.doesNotMatch(tag.replace(/aria-label="[^"]*"/, ''), /\son\w+=|href|url\((?!#)|\/\/|class=|NaN|undefined/);
  }
}

const KINDS = {
  flowchart: (label) => `flowchart LR\nsubgraph S["${label}"]\nA["${label}"]\nend\nS -->|"${label}"| B`,
  sequence: (label) => `sequenceDiagram\nparticipant A as ${label}\nloop ${label}\nA->>B: ${label}\nend`,
  state: (label) => `stateDiagram-v2\n[*] --> A: ${label}\nnote left of A: ${label}`,
  class: (label) => `classDiagram\nA *-- B : ${label}\nA : ${label}`,
  entity: (label) => `erDiagram\nA }o--|| B : ${label}`,
};

test('markup in the labels of any kind of diagram stays text', async () => {
  for (const source of Object.values(KINDS)) {
    for (const label of [
      '</svg><script>go()</script>',
      "<img src=x onerror='go()'>",
      '&lt;a href=x&gt;',
      '&quot; onload=go',
    ]) {
      const svg = await svgOf(source(label));
      assertInert(svg);
      assert.match(textsOf(svg).join(' '), /script|onerror|href|onload/);
    }
  }
});

test('a style gives a colour and nothing else, and a click gives no link', async () => {
  const svg = await svgOf(`graph TD
    A:::hot --> B
    classDef hot fill:#f96,stroke:url(picture.svg)
    style B fill:red" onload="go()"",stroke:blue
    click A "javascript:go()"`);
  assertInert(svg);
  assert.match(svg, /#f96[^]*stroke="blue"/);
});

test("the library's output is refused when it holds anything off the allow-list", () => {
  const framed = (body) => `<svg viewBox="0 0 9 9"><style>@import url(font.css);</style>${body}</svg>`;
  assertInert(inertSvg(framed('<rect fill="var(--_line)"/>'), 'Diagram'));
  const bodies = [
    '<script></script>',
    '<foreignObject/>',
    '<a href="x">',
    '<g onclick="go">',
    '<g fill="url(x)">',
    '<g x=1>',
    '<style>',
  ];
  for (const body of bodies) assert.throws(() => inertSvg(framed(body), 'Diagram'), /does not allow/, body);
});

test('a diagram drawn twice shares no id with itself, and comes from the cache the second time', async () => {
  const source = 'classDiagram\nBill <|-- Tip';
  const first = await svgOf(source);
  for (const file of readdirSync(temporary, { recursive: true }).filter((name) => name.endsWith('.svg')))
    writeFileSync(join(temporary, file), readFileSync(join(temporary, file), 'utf8').replace('>Tip<', '>Kept<'));
  const second = await svgOf(source);
  assert.ok(textsOf(second).includes('Kept'));
  const ids = [...`${first}${second}`.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
  assert.equal(new Set(ids).size, ids.length);
  assert.ok(second.includes(` id="${/url\(#([^)]+)\)/.exec(second)[1]}"`));
});

test('every spelling of a flowchart link is drawn', async () => {
  const links = [
    'A-->B',
    'A ---> B',
    'A-.->B',
    'A ==> B',
    'A --x B',
    'A--yes-->B',
    'A -. "a; b" .-> B',
    'A -->|a (b)| B;',
  ];
  for (const link of links) {
    const svg = await svgOf(`---\ntitle: T\n---\r\n%% why\r\ngraph LR;\r\n\t${link} %% why`);
    assert.deepEqual([tipsIn(svg), ...textsOf(svg).slice(-2)], [1, 'A', 'B'], link);
  }
  assert.equal(tipsIn(await svgOf('graph\nA & B --> C <--> constructor --- 設定 --> 設定')), 5);
  assert.deepEqual(textsOf(await svgOf('graph\nA --> B\nA["a[0]<br/>#quot;b#quot;"]')), ['a[0]', '"b"', 'B']);
});

test('a sequence keeps its first note, its numbers and a participant named like a keyword', async () => {
  const svg = await svgOf(
    'sequenceDiagram\nautonumber\nNote over parser: first\nparser->>+loop-x: ask\nloop-x-->>-parser: tell',
  );
  assert.deepEqual(textsOf(svg), ['parser', 'loop-x', 'first', '1. ask', '2. tell']);
});

test('what cannot be drawn whole gives a reason, with the line', async () => {
  const many = (length, name) => Array.from({ length }, (_, index) => `${name}${index}`).join(' & ');
  const cases = [
    ['', /nothing to draw/],
    ['pie\n"a": 1', /"pie" is not a kind/],
    ['graph TD\nA --> B\n\nB -> C', /Line 4 .*B -> C/],
    ['graph TD\nA[open --> B', /Line 2/],
    ['graph TD\nA --> "B', /Line 2/],
    ['graph TD\nA -->', /Line 2/],
    ['graph TD\nsubgraph S\nA', /Line 2 .*no "end"/],
    ['sequenceDiagram\nA->>B: hi\nA says hi', /Line 3/],
    ['sequenceDiagram\nalt x\nA->>B: hi', /Line 2 .*no "end"/],
    ['stateDiagram\nA -> B', /Line 2/],
    ['classDiagram\nA <|-- B\nA ==> C', /Line 3/],
    ['erDiagram\nA ||--|| B', /Line 2/],
    [`graph TD\n${many(121, 'a')}`, /too large/],
    [`graph TD\n${many(20, 'a')} --> ${many(20, 'b')}`, /past 240 links/],
    [`graph TD\n${'A\n'.repeat(10_000)}`, /20000 characters/],
  ];
  for (const [source, reason] of cases)
    assert.match((await drawDiagram(source)).reason ?? 'drawn', reason, source.slice(0, 40));
});

test('any run of Mermaid pieces gives an inert picture or a reason', async () => {
  const line = fc.constantFrom(
    'A --> B',
    'B --> B',
    'S --> A',
    'S --> S',
    'subgraph S\nA\nend',
    'subgraph T\nS\nC\nend',
    'subgraph A\nT\nend',
    'T -->|x| C',
    'C["<"]',
    'end',
  );
  const drawsOrExplains = async (lines) => {
    const { svg, reason } = await drawDiagram(['graph TD', ...lines].join('\n'));
    if (svg) assertInert(svg);
    else assert.match(reason, /^Line \d|nothing to draw/);
  };
  await fc.assert(fc.asyncProperty(fc.array(line, { maxLength: 6 }), drawsOrExplains), { seed: 1, numRuns: 150 });
});

test('the task picture says done, ready and waiting in words, and survives a cycle and an unknown task', async () => {
  const task = (id, done, ...dependsOn) => ({ id, title: '<b>', done, dependsOn });
  const { svg } = await drawTasks([
    task('1', true),
    task('2', false, '1'),
    task('3', false, '4', '9'),
    task('4', false, '3'),
  ]);
  assertInert(svg);
  assert.deepEqual(
    textsOf(svg).filter((text) => text !== '<b>'),
    ['✓ 1 · done', '▸ 2 · ready', '○ 3 · waiting', '○ 4 · waiting', '? 9 · no such task'],
  );
  assert.equal(tipsIn(svg), 4);
  assert.match((await drawTasks([task('1', true), task('1', true)])).reason, /same id/);
});

test('the library works from its own bundle, which ships with its licences', () => {
  const dist = join(PLUGIN, 'helper', 'dist');
  assert.match(createRequire(import.meta.url)(join(dist, 'mermaid.cjs')).renderModel(KINDS.class('pays')), />pays</);
  assert.doesNotMatch(readFileSync(join(dist, 'cli.body.cjs'), 'utf8'), /org\.eclipse\.elk/);
  const licences = readFileSync(join(dist, 'LICENSES.txt'), 'utf8');
  assert.match(licences, /^elkjs \S+ \(EPL-2\.0\)\nSource: .*\n\n.*Eclipse Public License/m);
  assert.match(licences, /^commander \S+ \(MIT\)/m);
});
