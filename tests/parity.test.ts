import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { GRAPH_NAMES, readGraph } from '../helper/scripts/graphs.ts';
import { fillCommands, fillProcessTables } from '../helper/scripts/process-table.ts';

const root = join(import.meta.dirname, '..');
const read = (path) => readFileSync(join(root, path), 'utf8');
const bytes = (text) => Buffer.byteLength(text);
const unique = (values) => [...new Set(values)].toSorted((a, b) => a.localeCompare(b));
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const frontMatter = (text) => parse(/^---\n(.*?)\n---\n/s.exec(text)[1]);
const nameOf = (path) => basename(path, '.md');

function markdownIn(folder) {
  return readdirSync(join(root, folder), { recursive: true })
    .filter((file) => file.endsWith('.md'))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`);
}

function headingsOf(text) {
  const tokens = new MarkdownIt({ html: true }).parse(text, {});
  return tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open').map(({ content }) => content);
}

const graph = readGraph('work-item');
const allNodes = GRAPH_NAMES.flatMap((name) => readGraph(name).nodes);
const commands = markdownIn('commands');
const skills = markdownIn('skills').filter((path) => nameOf(path) === 'SKILL');
const references = markdownIn('skills/the-loop/reference');
const prose = [
  ...['commands', 'skills', 'templates', 'docs'].flatMap(markdownIn),
  ...readdirSync(root).filter((file) => file === 'README.md'),
];
const written = allNodes
  .filter(({ who, document }) => who === 'agent' && document)
  .flatMap((node) => node.document.names.map((name) => ({ node, path: `templates/${name}` })));
const isTypedOnly = (path) => frontMatter(read(path))['disable-model-invocation'] === true;

function assertAllKnown(pattern, known) {
  const mentions = prose.flatMap((path) => captures(read(path), pattern).map((name) => ({ path, name })));
  assert.notEqual(mentions.length, 0);
  assert.deepEqual(
    mentions.filter(({ name }) => !known.includes(name)),
    [],
  );
}

await test('every document that the agent writes has a template, and every template is such a document', () => {
  assert.deepEqual(
    unique(markdownIn('templates')),
    unique([...written.map(({ path }) => path), 'templates/evidence/tests.md']),
  );
});

await test('a template carries each heading that its gate needs', () => {
  for (const { node, path } of written) {
    const headings = headingsOf(read(path));
    const missing = node.document.sections.filter((section) => !headings.includes(section));
    assert.deepEqual(missing, [], path);
  }
});

await test("a template names its item and its node's phase, starts unapproved, and has the title only in its H1", () => {
  for (const { node, path } of written) {
    const text = read(path).replace('{{id}}', 'an-item');
    const { workItem, phase, status, approvedBy } = frontMatter(text);
    assert.equal(workItem, 'an-item', path);
    if (node.checks.includes('front-matter')) {
      assert.deepEqual({ phase, status, approvedBy }, { phase: node.phase, status: 'draft', approvedBy: [] }, path);
    }
    assert.match(captures(text, /^(.*\{\{.*)$/gm).join('\n'), /^# [\w ]+: \{\{title\}\}$/, path);
  }
});

await test('every step of the graph has a reference, and every reference is a step', () => {
  assert.deepEqual(
    unique(references.map(nameOf)),
    unique(['bugfix', 'comments', 'preview', 'quick', 'ship', ...allNodes.flatMap(({ step }) => step ?? [])]),
  );
});

await test('a reference stands alone, since the helper prints it as it is', () => {
  for (const path of references) assert.doesNotMatch(read(path), /\$\{|\$ARGUMENTS|SKILL\.md|reference\//, path);
});

await test('every slash command that a prompt or a doc names exists', () => {
  assertAllKnown(/\/the-loop:([a-z][a-z-]*)/g, commands.map(nameOf));
});

await test('every target that a prompt or a doc names exists', () => {
  assertAllKnown(/--through[\s=]+([a-z][a-z-]*)/g, [...Object.keys(graph.targets), ...graph.nodes.map(({ id }) => id)]);
});

await test('the decisions, work-on, plan and map can only be typed, and no other command is held back', () => {
  assert.deepEqual(
    unique(commands.filter(isTypedOnly).map(nameOf)),
    unique([
      'sandbox',
      'ship',
      'select',
      'approve',
      'request-changes',
      'waive',
      'land',
      'pause',
      'abandon',
      'work-on',
      'contribute-to',
      'plan',
      'map',
    ]),
  );
});

await test("no prompt runs a shell line as it loads, where the host would paste a person's words unescaped", () => {
  for (const path of [...commands, ...skills]) assert.doesNotMatch(read(path), /!`|```!/, path);
});

await test('the names and descriptions that every session loads stay under 1.6 KB', () => {
  const listing = [...commands, ...skills, ...markdownIn('agents')]
    .filter((path) => !isTypedOnly(path))
    .map((path) => {
      const { name = nameOf(path), description } = frontMatter(read(path));
      assert.ok(description, `${path} has no description`);
      return `- the-loop:${name}: ${description}\n`;
    });
  const size = bytes(listing.join(''));
  assert.ok(size < 1600, `${size} bytes`);
});

await test('any command, the skill and the references of any one action together stay under 7 KB', () => {
  const sizeOf = (...names) => bytes(names.map((name) => read(`skills/the-loop/reference/${name}.md`)).join(''));
  const together = [sizeOf('requirements', 'design', 'testing-plan'), sizeOf('verification', 'preview')];
  const largest = (paths) => Math.max(...paths.map((path) => bytes(read(path))));
  const size = largest(commands) + bytes(read('skills/the-loop/SKILL.md')) + Math.max(largest(references), ...together);
  assert.ok(size < 7000, `${size} bytes`);
});

await test('the manual stays within 18 pages and 22,000 words', () => {
  const pages = markdownIn('docs');
  const words = pages.flatMap((path) => read(path).match(/\S+/g) ?? []).length;
  assert.ok(pages.length <= 18, `${pages.length} pages`);
  assert.ok(words <= 22_000, `${words} words`);
});

await test('the tables of docs/process.md are those of the graph', () => {
  const page = read('docs/process.md');
  assert.equal(page, fillProcessTables(page, graph), 'Run: npx tsx helper/scripts/process-table.ts');
});

await test('the verbs of docs/commands.md are those of the table of commands', () => {
  const page = read('docs/commands.md');
  assert.equal(page, fillCommands(page), 'Run: npx tsx helper/scripts/process-table.ts');
  assert.notEqual(page.replace('`--here`', '`--there`'), fillCommands(page.replace('`--here`', '`--there`')));
});

await test('a changed graph changes the tables, and a page without its markers is refused', () => {
  const page = read('docs/process.md');
  const nodes = [...graph.nodes, { id: 'extra', who: 'agent', passes: 'a | b' }];
  assert.ok(fillProcessTables(page, { ...graph, nodes }).includes('| `extra` | agent |  | a \\| b |'));
  assert.throws(() => fillProcessTables(page.replace('<!-- /table:lanes -->', ''), graph), /lanes table/);
});

await test('every review has its questions, and a reviewer that can only read', () => {
  const reviews = allNodes.filter(({ reviewer }) => reviewer);
  const asked = [...reviews.map(({ id }) => id), 'branch', 'tests', 'breaks'];
  assert.deepEqual(unique(markdownIn('skills/the-loop/reviewers').map(nameOf)), unique(asked));
  assert.deepEqual(
    unique(markdownIn('agents').map(nameOf)),
    unique(reviews.map(({ reviewer }) => `${reviewer}-reviewer`)),
  );
  for (const path of markdownIn('agents')) assert.equal(frontMatter(read(path)).tools, 'Read, Grep, Glob');
});
