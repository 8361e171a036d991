// Every reader of people's text that is ours, with samples of what it reads, and the means to spoil them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseTyped } from '../../helper/src/adapters/claude-code/typed-arguments.ts';
import { readReference } from '../../helper/src/adapters/github/connect.ts';
import { readEnvironment } from '../../helper/src/core/documents/activities.ts';
import { readNamedTests, statementOf } from '../../helper/src/core/documents/capabilities/capability.ts';
import { readDelta } from '../../helper/src/core/documents/capabilities/delta.ts';
import { mergeCapability } from '../../helper/src/core/documents/capabilities/merge.ts';
import { readChain } from '../../helper/src/core/documents/chain.ts';
import { DOCUMENT_CHECKS } from '../../helper/src/core/documents/checks/document-checks.ts';
import { parseDocument } from '../../helper/src/core/documents/document.ts';
import { withApprovalKeys, withFeedback, withTicks } from '../../helper/src/core/documents/edits.ts';
import { readHandoff } from '../../helper/src/core/documents/handoff/read.ts';
import { linksIn } from '../../helper/src/core/documents/markdown/links.ts';
import { lockKeysOf } from '../../helper/src/core/documents/markdown/lock-keys.ts';
import { readScenarios } from '../../helper/src/core/documents/scenarios.ts';
import { readClaims } from '../../helper/src/core/documents/test-claims.ts';
import { Failure } from '../../helper/src/core/failure.ts';
import { ticksIn } from '../../helper/src/core/process/checklist.ts';
import { WORK_ITEM } from '../../helper/src/core/process/graph/loops.ts';
import { chooseCommands } from '../../helper/src/core/process/project-commands.ts';
import { readReply } from '../../helper/src/core/process/record/replies.ts';
import { readPatch } from '../../helper/src/features/guard/apply-patch.ts';
import { textAfter } from '../../helper/src/features/guard/edits.ts';
import { effectsOf } from '../../helper/src/features/guard/shell/effects.ts';
import { parseShell } from '../../helper/src/features/guard/shell/parse.ts';
import { convert } from '../../helper/src/features/imports/formats.ts';
import { readPlan } from '../../helper/src/features/preview/plan.ts';
import { findByName } from '../../helper/src/features/proof/criteria/match.ts';
import { readConfig } from '../../helper/src/repo/store/config-file.ts';
import { parseRecord } from '../../helper/src/repo/store/record-file.ts';
import { plainStart } from '../../helper/src/testing/runners/calls.ts';
import { listen } from '../../helper/src/testing/runners/console/listen.ts';
import { readJournal } from '../../helper/src/testing/runners/journal.ts';
import { readJUnit } from '../../helper/src/testing/runners/junit-files.ts';
import { isLoadError } from '../../helper/src/testing/runners/load-errors.ts';
import { FIX_PLAN, KIRO, OPENSPEC, SPEC_KIT } from '../imports/import-samples.ts';
import { DOCUMENTS, PLUGIN } from '../support/index.ts';

const NO_DISK = { kindOf: () => undefined, list: () => [], read: () => undefined, tracked: () => [] };

const EXAMPLE = WORK_ITEM.nodes
  .filter(({ id }) => id in DOCUMENTS)
  .map((node) => ({ node, name: node.document.names[0], text: DOCUMENTS[node.id].text }));

function checkDocument({ node, name }, text) {
  const documents = new Map(
    EXAMPLE.map((each) => [each.name, parseDocument(each.name, each.name, each.name === name ? text : each.text)]),
  );
  const document = documents.get(name);
  const input = { chain: readChain(documents), document, sections: node.document.sections };
  for (const check of node.checks) DOCUMENT_CHECKS[check]?.(input);
  withApprovalKeys(document, { approvedBy: ['A'], digest: document.digest });
  withFeedback(document, 'More.');
  withTicks(document, new Map([[12, true]]));
  return [document.title, document.faults, linksIn(document.blocks), readEnvironment(document), lockKeysOf(text)];
}

const runners = join(PLUGIN, 'tests/fixtures/runners');
const DELTA = OPENSPEC['specs/export/spec.md'];
const importing = (name) => (text) =>
  convert({ name: 'x', files: [name, 'requirements.md'], text: (file) => (file === name ? text : undefined) });

const reports = (pattern) =>
  readdirSync(runners)
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(join(runners, name), 'utf8'));

function hear(text) {
  const listener = listen();
  listener.add(Buffer.from(text), 'stdout');
  return [listener.end(), isLoadError(text)];
}

/** Name -> its samples, and the call that reads one. A new parser needs only an entry here. */
export const PARSERS = {
  ...Object.fromEntries(
    EXAMPLE.filter(({ name }) => !/critic|^evidence.explainer/.test(name)).map((each) => [
      each.name,
      [[each.text], (text) => checkDocument(each, text)],
    ]),
  ),
  delta: [
    [`${DELTA}\n## RENAMED Requirements\n- FROM: A\n- TO: B\n`],
    (text) => [readDelta(parseDocument('specs/a.md', '', text)), mergeCapability(text, DELTA, `${DELTA}More.\n`)],
  ],
  patch: [
    [
      '*** Begin Patch\n*** Add File: a.js\n+a\n*** Delete File: b\n*** Update File: c\n*** Move to: d\n@@ top\n same\n-old\n+new\n*** End Patch\n',
    ],
    (text) => readPatch(text).map((edit) => textAfter(edit, 'same\nold\n')),
  ],
  'test names': [
    [
      '- R1.1, R1.2 kept: `a test`\n  - another\n\n| R2.1 | attested: V1 |\n| - | - |\n\nsrc/a.js:3: a reason\n',
      '- R1.1: [a](../test/a.js#L3) (kept)\n- R1.2: "b" (in test/b.js)\n- R1.3: test/c.js > c\n',
    ],
    (text) => readClaims(parseDocument('evidence/tests.md', '', text)).claims.map(({ text }) => findByName([], text)),
  ],
  'fix plan': [Object.values(FIX_PLAN), importing('fix_plan.md')],
  'imported tasks': [[KIRO['tasks.md']], importing('tasks.md')],
  'imported spec-kit': [[SPEC_KIT['spec.md']], importing('spec.md')],
  'imported Kiro': [[KIRO['requirements.md']], importing('requirements.md')],
  'Tests lines': [
    [
      '### Requirement: A\n\nIt SHALL add.\n\nTests: `adds`, "sums"\n\n**Tests:**\n- a.js::b\n\nTests: none (too slow).\n',
    ],
    (text) => [readNamedTests(text), statementOf(text)],
  ],
  config: [
    ['lane: short\nverify:\n  - npm test\ncustomInstructions:\n  docs: [{ path: a.md }]\n'],
    (text) => readConfig(Buffer.from(text), 'c'),
  ],
  services: [
    ['services:\n  - up: db up\n    down: db down\n    env: { URL: "db:$THE_LOOP_PORT" }\nprepare: migrate\n'],
    (text) => readConfig(Buffer.from(text), 'c'),
  ],
  previews: [
    [
      'serve: a\npreviews:\n  - title: A\n    criteria: [R1.1]\n    open: /\n    steps:\n      - fill: { A: b }\n      - click: C\n  - { title: B, run: b }\n',
    ],
    (text) => readPlan(Buffer.from(text), 'p', () => undefined),
  ],
  record: [
    ['{"v":1,"type":"note","id":"a","at":"2026-01-01T00:00:00.000Z","text":"x"}\n'],
    (text) => parseRecord(text, 'r'),
  ],
  handoff: [
    [
      '<!-- the-loop:handoff v1 -->\n```text\nstage: brainstorm-settled\nenter: brainstorm-approval\nartifacts: brainstorm.md\ncarried-by: ticket\nconfirmation: > yes\n```\n\n<details><summary>brainstorm.md</summary>\n\n````markdown\n# A\n\n````\n\n</details>\n',
    ],
    (text) => readHandoff(text, { bundle: true }),
  ],
  shell: [
    [
      'cd src && for f in a b; do sed -i "s/a/$f/" $(ls) > "${f}.js" 2>&1; done | tee -a x <<EOF\nhi\nEOF',
      "env A=1 bash -c 'cp -r {a,b} c*; git apply x.patch'",
    ],
    (text) => effectsOf(parseShell(text), { cwd: '/', variables: new Map() }, NO_DISK),
  ],
  reply: [
    ['Approved! 👍\n- [x] design', 'https://github.com/acme/tab/issues/4#x'],
    (text) => [readReply(text, undefined), ticksIn(text), readReference(text)],
  ],
  typed: [['--lane quick "fix it" --bug'], (text) => parseTyped(text, { '--lane': 'value', '--bug': 'switch' })],
  'JUnit report': [reports(/\.xml$/), readJUnit],
  'TAP report': [reports(/tap/), hear],
  'go report': [reports(/^go/), hear],
  'cargo report': [reports(/^cargo/), hear],
  'unittest report': [reports(/^unittest/), hear],
  'node spec report': [reports(/^node-spec/), hear],
  'report totals': [reports(/^(jest|vitest|pytest)\.txt/), hear],
  'test journal': [
    ['{"runner":"node"}\n{"name":"a","depth":1,"result":"failed"}\n{"name":"b","depth":0,"isSuite":true}\n'],
    readJournal,
  ],
  'test command': [
    ['uv run pytest -q -k "a or b" tests', "go test -run 'A/b' ./..."],
    (text) => plainStart(text, '.', {}),
  ],
  scenarios: [
    ['/**\n * Feature: A\n * Scenario: B\n * Given c\n */\n# Scenario: D\n"""Scenario: E"""'],
    (text) => ['a.js', 'a.py'].map((file) => readScenarios(file, text)),
  ],
  manifests: [
    ['test: lint\n\t@npm test && $(MAKE) x\n[tool.mypy]\nfiles = "a"\n"pytest>=8"'],
    (text) => chooseCommands(() => text),
  ],
};

export const PIECES = [
  ...' |\t|\n|\r|\0|#|-|- |> |*|_|`|``` |~|[|]|(|)|{|}|<|<!--|-->|"|\'|\\|$|$(|&|;|,|:|.|/|=|1|1.|a|A|T1|R1.|–|…|あ|１|\u00a0|\ufeff|\ud83d|👍'.split(
    '|',
  ),
  '|',
  '- [ ] ',
  '_Test:_ ',
  'T1–T999999999',
  '---\n',
  '#[a]',
  '/*\n',
  '__proto__',
  '&a *a ',
];

/** The same numbers for the same seed. */
export function randomFrom(seed) {
  return (below) => Math.floor(((seed = (Math.imul(seed, 1103515245) + 12345) >>> 0) / 2 ** 32) * below);
}

export function spoiled(text, random) {
  for (let edits = 1 + random(6); edits > 0; edits--) {
    const [at, length] = [random(text.length + 1), random(40)];
    const put = [PIECES[random(PIECES.length)].repeat(1 + random(3)), '', text.slice(random(text.length)).slice(0, 80)][
      random(3)
    ];
    text = text.slice(0, at) + put + text.slice(put ? at : at + length);
  }
  return text;
}

/** A refusal with a message is an answer. Anything else that is thrown is a defect. */
export async function survives(parse, text) {
  try {
    await parse(text);
  } catch (thrown) {
    if (!(thrown instanceof Failure))
      throw new Error(`It fails on ${JSON.stringify(text.slice(0, 3000))}`, { cause: thrown });
  }
}
