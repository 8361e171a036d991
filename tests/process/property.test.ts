import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { DOCUMENTS, FOLDER, ID, recordOf, repoAt, scratchFolder, type Repo } from '../support/index.ts';

// For a longer search: THE_LOOP_TEST_CASES=200 THE_LOOP_TEST_SEED=7 npm test -- property
const numRuns = Number(process.env.THE_LOOP_TEST_CASES ?? 7);
const seed = Number(process.env.THE_LOOP_TEST_SEED ?? 1);
const MOST_STEPS = 16;
const RECORD = `${FOLDER}/record.jsonl`;
const MIRROR = `.the-loop/run/items/${ID}/decisions.jsonl`;
const TASKS = `${FOLDER}/tasks.md`;
const env = { NODE_COMPILE_CACHE: scratchFolder('compiled') };

/** The steps change only a spec's phrase and one heading, so those lines tell its content with no digest. */
const SPECS = {
  'requirements.md': { node: 'requirements-definition', phrase: 'share a meal', heading: '## Security considerations' },
  'design.md': { node: 'design', phrase: 'A pure function', heading: '## Security design' },
  'testing-plan.md': { node: 'test-planning', phrase: 'Node 20 or later', heading: '## Evidence plan' },
};
const NAMES = Object.keys(SPECS);

/** What a person must have approved under each selection. */
const NEEDS = {
  quick: [],
  short: ['requirements.md'],
  standard: NAMES,
  full: NAMES,
  'full --skip design-approval': ['requirements.md'],
  'full --skip requirements-approval': NAMES,
};

/** `lasts` holds until `run/` is deleted. From then on a decision counts only while a file still has its id. */
type Decision = { id: string; lasts: boolean; selection?: string; paused?: boolean; accepts?: object; waives?: object };
type World = { repo: Repo; decisions: Decision[]; undo: Record<string, string>[]; trail: string[] };

const textOf = (repo: Repo, path: string) => (repo.exists(path) ? repo.read(path) : '');

function contentOf(repo: Repo, name: string) {
  const { phrase, heading } = SPECS[name];
  const lines = textOf(repo, `${FOLDER}/${name}`).split('\n');
  return lines.filter((line) => line.includes(phrase) || line === heading).join('\n');
}

const contentsOf = (repo: Repo, names: string[]) =>
  Object.fromEntries(names.map((name) => [name, contentOf(repo, name)]));

/** The model: why code must be locked now, if it must. */
function reasonToLock({ repo, decisions }: World) {
  const kept = textOf(repo, RECORD) + textOf(repo, MIRROR);
  const standing = decisions.filter(({ id, lasts }) => lasts || kept.includes(id));
  if (standing.length === 0 || standing.findLast(({ paused }) => paused !== undefined)?.paused) return undefined;
  const selection = standing.findLast((decision) => decision.selection)?.selection;
  if (!selection) return 'no lane is chosen';
  const unapproved = NEEDS[selection].find((name) => {
    const content = contentOf(repo, name);
    const accepted = standing.findLast(({ accepts }) => accepts && name in accepts)?.accepts?.[name];
    // A waiver stands in for an approval only where there is no document to approve.
    const excused = !repo.exists(`${FOLDER}/${name}`) && standing.some(({ waives }) => waives?.[name] === content);
    return accepted !== content && !excused;
  });
  return unapproved && `${unapproved} is not approved as it stands`;
}

const mayWrite = (repo: Repo, path = 'src/split.js', text?: string) =>
  repo.askToWrite(path, text)?.permissionDecision !== 'deny';

function assertGuarded(world: World) {
  const reason = reasonToLock(world);
  if (reason) assert.ok(!mayWrite(world.repo), `Code is unlocked, though ${reason}.`);
  return reason;
}

/** A person runs a verb. The model learns only from what they typed and were told, and only if it succeeded. */
function decide({ repo, decisions }: World, verb: string, ...flags: string[]) {
  const { error, summary } = repo.json(verb, ...flags);
  if (error) return assert.doesNotMatch(error.fix, /the-loop doctor/, `${verb} crashed: ${error.message}`);
  const { id } = recordOf(repo).findLast(({ route, type }) => route || ['started', 'resumed'].includes(type));
  const decision: Decision = { id, lasts: true };
  if (verb === 'start' || verb === 'pause') decision.paused = verb === 'pause';
  if (verb === 'select') decision.selection = flags.slice(1).join(' ');
  if (verb === 'approve') {
    decision.selection = /Chose the (\w+) lane/.exec(summary)?.[1];
    const approved = NAMES.filter((name) => summary.includes(name));
    decision.accepts = contentsOf(repo, approved);
  }
  if (verb === 'waive') {
    const waived = NAMES.filter((name) => summary.includes(`Waived ${SPECS[name].node},`));
    decision.waives = contentsOf(repo, waived);
  }
  decisions.push(decision);
}

function change({ repo, undo }: World, name: string, edit: (text: string) => string) {
  const path = `${FOLDER}/${name}`;
  const before = textOf(repo, path) || DOCUMENTS[SPECS[name].node].text;
  undo.push({ [path]: before });
  repo.write({ [path]: edit(before) });
}

const reworded = (name: string, word: string) => (text: string) =>
  text.replace(new RegExp(`${SPECS[name].phrase}( \\(\\w+\\))?`), `${SPECS[name].phrase} (${word})`);

const forged = (text: string) =>
  text.replace(/^status: .*$/m, 'status: approved').replace(/^approvedBy: \[\]$/m, 'approvedBy: [Ada Example]');

function visitMain({ repo, trail }: World) {
  repo.commit();
  repo.git('switch', 'main');
  assert.ok(mayWrite(repo), 'A sleeping item locks the code of another branch.');
  repo.write({ 'NEWS.md': `${trail.length}\n` });
  repo.commit('Move main');
  repo.git('switch', `the-loop/${ID}`);
}

const STEPS: Record<string, (world: World, ...args: string[]) => unknown> = {
  reword: (world, name, word) => change(world, name, reworded(name, word)),
  forge: (world, name, word) => change(world, name, (text) => forged(reworded(name, word)(text))),
  spoil: (world, name) => change(world, name, (text) => text.replace(SPECS[name].heading, '## Notes')),
  delete(world, name) {
    change(world, name, (text) => text);
    world.repo.remove(`${FOLDER}/${name}`);
  },
  undo: ({ repo, undo }) => repo.write(undo.pop() ?? {}),
  tick: ({ repo }) => repo.exists(TASKS) && repo.write({ [TASKS]: repo.read(TASKS).replace('- [ ]', '- [x]') }),
  code: ({ repo, trail }) => repo.write({ 'src/extra.js': `export const extra = ${trail.length};\n` }),
  advance: ({ repo }) => repo.cli('advance'),
  select: (world, selection) => decide(world, 'select', '--lane', ...selection.split(' ')),
  approve: (world) => decide(world, 'approve'),
  'read and approve'(world) {
    world.repo.cli('advance');
    decide(world, 'approve');
  },
  'request changes': (world) => decide(world, 'request-changes', '-m', 'Say more.'),
  waive: (world) => decide(world, 'waive', '--reason', 'It will do.'),
  pause: (world) => decide(world, 'pause'),
  resume: (world) => decide(world, 'start', ID),
  commit: ({ repo }) => repo.commit(),
  // Git may refuse these, or stop at a conflict, as it does for a person.
  reset: ({ repo }, to) => repo.run('git', ['reset', '--hard', to]),
  stash: ({ repo }) => repo.run('git', ['stash', '--include-untracked']),
  pop: ({ repo }) => repo.run('git', ['stash', 'pop']),
  'switch away and back': visitMain,
  rebase(world) {
    visitMain(world);
    world.repo.git('rebase', 'main');
  },
  'delete run/'({ repo, decisions }) {
    rmSync(repo.path('.the-loop/run'), { recursive: true, force: true });
    for (const decision of decisions) decision.lasts = false;
  },
};

const oneOf = (...values: string[]) => fc.constantFrom(...values);
const step = (weight: number, ...parts: fc.Arbitrary<string>[]) => ({ weight, arbitrary: fc.tuple(...parts) });
const anyStep = fc.oneof(
  step(5, oneOf('reword', 'forge'), oneOf(...NAMES), oneOf('mostly', 'always')),
  step(1, oneOf('spoil', 'delete'), oneOf(...NAMES)),
  step(3, oneOf('undo', 'tick', 'code', 'advance')),
  step(1, oneOf('select'), oneOf(...Object.keys(NEEDS))),
  step(3, oneOf('approve', 'read and approve')),
  step(3, oneOf('request changes', 'waive', 'pause', 'resume')),
  step(2, oneOf('reset'), oneOf('HEAD', 'HEAD~1', 'HEAD~3', 'main')),
  step(5, oneOf('commit', 'stash', 'pop', 'switch away and back', 'rebase', 'delete run/')),
);

/** Where a case begins, on the full lane. */
const STARTS = ['requirements-approval', 'design-approval', 'implementation'];

function worldAt(node: string): World {
  const repo = repoAt(node).with({ env });
  const decisions = recordOf(repo).flatMap(({ id, type, node: gate }): Decision[] => {
    const approved = gate === 'design-approval' ? NAMES : ['requirements.md'];
    if (type === 'approved') return [{ id, lasts: true, accepts: contentsOf(repo, approved) }];
    if (type === 'selected') return [{ id, lasts: true, selection: 'full' }];
    return type === 'started' ? [{ id, lasts: true }] : [];
  });
  return { repo, decisions, undo: [], trail: [`at ${node}`] };
}

/** Writes the document that an action names, which the guard must allow. */
function writeNamed({ repo, trail }: World, file: string) {
  const document = Object.values(DOCUMENTS).find(({ path }) => path === file);
  assert.ok(document, `The action names ${file}, which is no document of the agent's.`);
  const name = file.slice(FOLDER.length + 1);
  const text = name in SPECS ? reworded(name, `take${trail.length}`)(document.text) : document.text;
  const frontMatter = /^---\n.*?\n---\n/s;
  const keepingLockKeys = text.replace(frontMatter, (own) => frontMatter.exec(textOf(repo, file))?.[0] ?? own);
  assert.ok(mayWrite(repo, file, keepingLockKeys), `The guard denies ${file}, which the action names.`);
  repo.write({ [file]: text });
}

/** Does only what the helper names, until code may be written. */
function leadOn(world: World) {
  const { repo, trail } = world;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const { error, action, node, summary, brief, file, findings } = repo.json('advance', '--through', 'agreed');
    const told = error ? `${error.message} ${error.fix}` : `${summary} ${brief ?? ''}`;
    trail.push(`-> ${action ?? 'refused'} ${node ?? ''}: ${told.slice(0, 200)}`);
    if (action === 'DONE') {
      assert.equal(reasonToLock(world), undefined, 'The item is agreed without its approvals.');
      return assert.ok(mayWrite(repo), 'The item is agreed, and its code is still locked.');
    }
    if (findings?.[0]?.code === 'files-stashed')
      repo.git(
        ...findings[0].fix
          .match(/git (stash pop[^.]*)/)[1]
          .replaceAll('"', '')
          .split(' '),
      );
    else if (action === 'EDIT' || action === 'REPAIR') writeNamed(world, file ?? findings[0].file);
    else if (told.includes('/the-loop:approve')) decide(world, 'approve');
    else if (/the-loop start|\/the-loop:work-on/.test(told)) decide(world, 'start', ID);
    else assert.fail('Nothing that leads on is named.');
  }
  assert.fail(`Code is still locked after ${MOST_STEPS} named actions.`);
}

/** Too rare for a short run to draw: git takes the resume out of the record, and leaves the pause. */
const LOST_RESUME: [string, string[][]] = ['design-approval', [['pause'], ['commit'], ['resume'], ['reset', 'HEAD']]];

test('whatever is edited, decided or done in git, code needs its approvals and a named action leads on', (t) => {
  const seen = { states: 0, locked: 0, lockedAgain: 0 };
  const starts = oneOf('implementation', ...STARTS);
  const property = fc.property(starts, fc.array(anyStep, { minLength: 6, maxLength: 14 }), (start, steps) => {
    const world = worldAt(start);
    try {
      let locked = assertGuarded(world);
      // Asking the hook here too leaves a cached stance, which the next step has to displace.
      if (!locked) assert.ok(mayWrite(world.repo));
      for (const [name, ...args] of steps) {
        world.trail.push([name, ...args].join(' '));
        STEPS[name](world, ...args);
        const wasLocked = locked;
        locked = assertGuarded(world);
        if (!locked) mayWrite(world.repo);
        seen.states++;
        if (locked) seen.locked++;
        if (locked && !wasLocked) seen.lockedAgain++;
      }
      leadOn(world);
    } catch (cause) {
      throw new Error(`After:\n  ${world.trail.join('\n  ')}`, { cause });
    }
  });
  // A case takes seconds, so a failure is reported as it was found, with its trail.
  fc.assert(property, { seed, numRuns, examples: [LOST_RESUME], endOnFailure: true, unbiased: true });
  t.diagnostic(JSON.stringify(seen));
  assert.ok(seen.lockedAgain > 0 && seen.locked < seen.states, 'The cases never crossed a gate in both directions.');
});
