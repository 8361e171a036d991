import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readChain } from '../../helper/src/core/documents/chain.ts';
import { parseDocument } from '../../helper/src/core/documents/document.ts';
import { errorsIn } from '../../helper/src/core/documents/finding.ts';
import { versionKey } from '../../helper/src/core/process/change/seen.ts';
import { contentAt, digestsOf, judgedBy } from '../../helper/src/core/process/content.ts';
import { judgeGate } from '../../helper/src/core/process/graph/gates.ts';
import { nodeFindings } from '../../helper/src/core/process/graph/judge.ts';
import { LOOPS } from '../../helper/src/core/process/graph/loops.ts';
import { sealFor } from '../../helper/src/features/review/seal.ts';
import { stampFor } from '../../helper/src/features/review/stamp.ts';
import { readPosition } from '../../helper/src/repo/store/locate.ts';
import { DOCUMENTS, FOLDER, repoAt } from '../support/index.ts';
import '../support/wired.ts';

const REVIEW = 'sections review-cycles stamp';
const SECURITY = 'sections security-outcome stamp';
const SPEC = 'front-matter sections';

/** What each node must hold back, written apart from the graphs so that taking a check out of one fails here. */
const HOLDS = {
  'work-item': {
    'phase-selection': 'gate',
    'import-handoff': 'handoff-imported',
    brainstorming: `${SPEC} secrets`,
    'brainstorm-approval': 'gate',
    'requirements-definition': `${SPEC} criteria secrets`,
    'requirements-approval': 'gate',
    design: `${SPEC} abuse-cases secrets`,
    'design-critic-review': 'sections review-cycles',
    'test-planning': `${SPEC} test-matrix secrets`,
    'design-approval': 'gate',
    'spec-explainer': 'sections explainer secrets stamp',
    'spec-quiz': 'gate',
    'tasks-breakdown': `${SPEC} task-dag traceability`,
    implementation: 'stands-alone red-first tasks-done code-changed rewording-built repositories-done',
    verification: 'receipts previews-taken criteria-shown promises-kept evidence-kept',
    'self-review': REVIEW,
    'critic-review': REVIEW,
    'security-review': SECURITY,
    'code-explainer': 'sections explainer secrets stamp',
    evidence: 'sections',
    'capability-docs': 'sections deltas-folded',
    'reviewer-briefing': 'sections',
    'code-quiz': 'gate',
    'human-approval': 'gate',
    complete: 'stands-alone evidence-kept sealed landed',
  },
  'pull-request': {
    'outer-agreed': 'outer-agreed',
    implementation: 'code-changed',
    verification: 'receipts evidence-kept',
    'self-review': REVIEW,
    'critic-review': REVIEW,
    'security-review': SECURITY,
    'human-approval': 'gate',
    complete: 'evidence-kept sealed',
  },
  contribution: {
    'contribution-plan': `${SPEC} activities secrets goal-kept`,
    'plan-approval': 'gate',
    implementation: 'code-changed',
    verification: 'receipts',
    'self-review': REVIEW,
    'security-review': SECURITY,
    'human-approval': 'gate',
    complete: 'sealed',
  },
};

const CONTRIBUTION = `---\ntype: contribution\n---\n${['Goal', 'Success criteria', 'Context', 'Approach']
  .map((name) => `## ${name}\n\nFair shares.\n`)
  .join('\n')}\n## Verification plan\n\n- [ ] V1 — \`npm test\`\n\n## Verification results\n`;

const sealed = readPosition({ cwd: repoAt('complete').root, route: 'cli', env: {} }).item;
const person = { by: 'Ada', route: 'cli', at: '2100' };

function withText(item, name, text) {
  const documents = new Map(item.documents).set(name, parseDocument(name, `${FOLDER}/${name}`, text));
  return { ...item, documents, chain: readChain(documents) };
}

const recorded = (item, ...entries) => ({ ...item, record: [...item.record, ...entries] });
const without = (item, ...types) => ({ ...item, record: item.record.filter(({ type }) => !types.includes(type)) });
const edited =
  (from, to) =>
  (item, { document }) =>
    withText(item, document.names[0], item.documents.get(document.names[0]).text.replace(from, to));
const unchanged = (item) => ({ ...item, diff: () => ({ ...item.diff(), changes: [] }) });

/** The sealed example, given all that this node asks for. */
function passing(graph, node) {
  let item = { ...sealed, graph, skips: new Map(), isLanded: () => true, outer: { isAgreed: true } };
  const examples = Object.values(DOCUMENTS).map(({ path, text }) => [path.slice(FOLDER.length + 1), text]);
  for (const [name, text] of [...examples, ['contribution.md', CONTRIBUTION]])
    if (!item.documents.has(name)) item = withText(item, name, text);
  const content =
    node.gate?.approves === 'reading'
      ? { type: 'read', documents: digestsOf(judgedBy(item, node)) }
      : { type: 'approved', ...contentAt(item, node) };
  return recorded(item, stampFor(item, node), sealFor({ item: item, current: node, verdicts: [] }), {
    ...content,
    ...person,
    node: node.id,
    texts: {},
  });
}

const FAULTS = {
  gate: (item) => without(item, 'selected', 'approved', 'read'),
  'front-matter': edited(/^---[^]*?---/, ''),
  sections: (item, node) => edited(`## ${node.document.sections[0]}`, '## Other')(item, node),
  criteria: edited(/^\d\. .*$/gm, ''),
  'abuse-cases': edited('A1', 'It'),
  'review-cycles': edited(/zero|converged/, 'new findings'),
  'test-matrix': edited('n/a — nothing is drawn', 'n/a'),
  activities: edited('- [ ] V1', '- [~] V1'),
  secrets: edited(/$/, `\n## Notes\n\nghp_${'a1B2'.repeat(9)}\n`),
  explainer: edited('Depth', 'Height'),
  'security-outcome': edited('pass', 'findings open'),
  'task-dag': edited('none', '2'),
  traceability: edited('R2.1', 'R1.1'),
  'goal-kept': (item) => recorded(item, { type: 'goal', goal: 'Tips', criteria: [] }),
  stamp: (item) => without(item, 'stamp'),
  sealed: (item) => ({ ...item, tree: () => 'other' }),
  receipts: (item) => ({ ...item, tree: () => 'other' }),
  landed: (item) => ({ ...item, isLanded: () => false }),
  'handoff-imported': (item) => ({ ...item, record: [{ ...item.record[0], handoff: { source: 'bundle.md' } }] }),
  'red-first': (item) =>
    recorded(
      { ...item, diff: () => ({ ...item.diff(), changes: [{ path: 'test/a.test.js' }] }) },
      { type: 'marked-bug' },
    ),
  'tasks-done': (item) => withText(item, 'tasks.md', item.documents.get('tasks.md').text.replace('[x]', '[ ]')),
  'code-changed': unchanged,
  'previews-taken': (item) => ({ ...item, evidenceDigest: (name) => item.evidenceDigest(name) ?? 'a plan' }),
  'promises-kept': (item) =>
    recorded(
      { ...item, knowledge: () => '### Requirement: Free\n\nIt SHALL.\n' },
      {
        ...item.record.findLast(({ type }) => type === 'challenged'),
        promises: [
          {
            id: 'M1',
            workItem: 'map',
            text: 'Free: It SHALL.',
            test: 't',
            file: 'f',
            change: 'edited',
            areas: ['fees'],
          },
        ],
      },
    ),
  'rewording-built': (item) =>
    recorded(without(item, 'sealed'), {
      type: 'approved',
      reworded: ['R1.1'],
      files: Object.fromEntries(item.diff().changes.map(({ path }) => [path, versionKey(item.versions.now(path))])),
    }),
  'criteria-shown': (item) => without(item, 'challenged'),
  'stands-alone': (item) => ({ ...item, extras: { ...item.extras, items: () => ['other'] } }),
  'repositories-done': (item) => ({ ...item, childItems: () => [{ repository: 'a/b', state: 'unstarted' }] }),
  'outer-agreed': (item) => ({ ...item, outer: { isAgreed: false } }),
  'evidence-kept': (item) => ({ ...item, evidence: () => ({ ...item.evidence(), ignored: (files) => files }) }),
  'deltas-folded': (item) => withText(item, 'specs/a.md', '## ADDED Requirements\n\n### Requirement: A\n\nIt SHALL.\n'),
};

const errorsAt = (item, node) => errorsIn(node.gate ? judgeGate(item, node).findings : nodeFindings(item, node));

for (const [name, graph] of Object.entries(LOOPS)) {
  test(`each check of the ${name} graph blocks a fault that would pass without it`, (t) => {
    const checks = graph.nodes.map((node) => [node.id, node.gate ? 'gate' : node.checks.join(' ')]);
    assert.deepEqual(checks, Object.entries(HOLDS[name]));
    for (const node of graph.nodes) {
      const item = passing(graph, node);
      assert.deepEqual(errorsAt(item, node), [], node.id);
      for (const check of HOLDS[name][node.id].split(' ')) {
        const spoiled = FAULTS[check](item, node);
        // An edited review is stamped anew, so that only the check at hand can object.
        const faulty = node.document && check !== 'stamp' ? recorded(spoiled, stampFor(spoiled, node)) : spoiled;
        const lacking = { ...node, gate: undefined, checks: node.checks?.filter((other) => other !== check) };
        const [held, left] = [errorsAt(faulty, node), errorsAt(faulty, lacking)];
        assert.ok(held.length > left.length, `${node.id} does without ${check}: ${JSON.stringify([held, left])}`);
      }
    }
    t.diagnostic(`${checks.flatMap(([, names]) => names.split(' ')).length} checks were taken out in turn`);
  });
}
