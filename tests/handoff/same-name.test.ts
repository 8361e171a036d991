import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { KIRO } from '../imports/import-samples.ts';
import { createRepo, ID, scratchFolder, TITLE, type Repo } from '../support/index.ts';
import { bundleOf, filesOf } from './carried.ts';
import { DRAFT, POST, TEXTS, writeDraft } from './post-support.ts';

function withQuickItem(title = TITLE, ...flags: string[]) {
  const repo = createRepo();
  repo.ok('start', title, ...flags);
  repo.ok('select', '--lane', 'quick', '--land');
  return repo;
}

function savedHandoff(repo: Repo, title = TITLE) {
  const file = join(scratchFolder('download'), 'chat.md');
  repo.write({ [file]: `# Handoff: ${title}\n\n${bundleOf(filesOf(['requirements.md']))}` });
  return file;
}

const PLACES: Record<string, () => Repo> = {
  active: () => withQuickItem(),
  'in a worktree': () => withQuickItem(TITLE, '--worktree'),
  asleep: () => {
    const repo = withQuickItem();
    repo.ok('start', 'Something else');
    return repo;
  },
};

for (const [place, make] of Object.entries(PLACES))
  test(`a handoff with the title of a quick item that is ${place} is a new item, with locked code`, () => {
    const repo = make();
    const file = savedHandoff(repo);
    const imported = () => repo.json('handoff', 'import', file).workItem;
    assert.deepEqual([imported(), imported()], [`${ID}-2`, `${ID}-2`]);
    assert.equal(repo.json('status').codeLocked, true);
  });

test('a handoff joins an item that is named by its id only while its code is locked', () => {
  const quick = withQuickItem();
  assert.match(quick.cli('handoff', 'import', savedHandoff(quick), '--id', ID).stderr, /is unlocked already/);
  assert.equal(quick.exists(`docs/specs/${ID}/requirements.md`), false);
  const fresh = createRepo();
  fresh.ok('start', TITLE);
  assert.equal(fresh.json('handoff', 'import', savedHandoff(fresh), '--id', ID).workItem, ID);
});

test("another tool's spec with the title of a quick item becomes a new item, with locked code", () => {
  const repo = withQuickItem('tips');
  const source = join(scratchFolder('download'), '.kiro/specs/tips');
  repo.write(Object.fromEntries(Object.entries(KIRO).map(([name, text]) => [join(source, name), text])));
  assert.equal(repo.json('start', repo.json('import', source).workItem).workItem, 'tips-2');
  assert.equal(repo.json('status').codeLocked, true);
});

test('what a handoff does not carry is named before and after, and a later draft of that name overwrites nothing', () => {
  const repo = writeDraft(createRepo(), { ...TEXTS, 'tasks.md': 'first\n', 'sketch.png': 'image' });
  const stage = ['--stage', 'requirements-settled'];
  const left = /design\.md, sketch\.png and tasks\.md/;
  assert.match(repo.json('handoff', 'build', 'draft-split', ...stage).summary, left);
  const keptBy = (...args: string[]) => /kept in (\S+)\//.exec(repo.ok(...POST, ...stage, ...args))?.[1];
  const first = keptBy();
  writeDraft(repo, { 'requirements.md': `${TEXTS['requirements.md']}\nMore.\n`, 'tasks.md': 'second\n' });
  const second = keptBy('--title', 'Another');
  assert.deepEqual([repo.read(`${first}/tasks.md`), repo.read(`${second}/tasks.md`)], ['first\n', 'second\n']);
  assert.ok(repo.exists(`${first}/sketch.png`) && !repo.exists(DRAFT));
  assert.equal(keptBy('--title', 'Another'), second, 'posting again takes the later draft');
});

test('a draft that is carried whole leaves nothing to name', () => {
  const repo = createRepo();
  const { file, workItem } = repo.json('start', TITLE, '--draft');
  repo.write({ [file]: TEXTS['requirements.md'] });
  assert.doesNotMatch(repo.ok('handoff', 'post', workItem, '--confirmation', 'yes'), /kept in/);
});
