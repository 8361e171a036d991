import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFolder, createRepo, FOLDER, PROJECT, repoAt, TITLE, type Repo } from '../support/index.ts';
import { answerTo, assertEach, during, send } from './support.ts';

const running = (repo: Repo) => (command: string) => answerTo(repo, 'Bash', { command });
const gits = (text: string) => text.split(/,\s+/).map((words) => `git ${words}`);

const DISCARDING = gits(`reset --hard, reset --merge, reset --keep HEAD, reset --har, checkout -f, checkout ., stash,
  checkout HEAD -- mine.js, switch --discard-changes main, switch -f main, stash push -u, stash save words, clean -fd,
  restore ., restore -SW mine.js, restore $(cat list), restore --pathspec-from-file=list, rm -f mine.js, wipe,
  read-tree -u --reset HEAD, checkout-index -af, -C src reset --hard, -c alias.x='reset --hard' x,
  checkout other notes.txt, mv -f README.md mine.js, stash drop, stash clear`);

function withOlderEdits(lane: string) {
  const repo = createRepo({ ...PROJECT, 'mine.js': 'mine\n', 'src/other.js': 'other\n' });
  repo.git('config', 'alias.wipe', 'reset --hard');
  repo.git('config', 'alias.st', 'status');
  repo.write({ 'mine.js': 'mine, edited\n', 'notes.txt': 'mine\n' });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', lane);
  return repo;
}

test('while code is locked, only the git commands that are known to be harmless run', () => {
  const repo = withOlderEdits('full');
  const others = gits(`rebase main other, rebase --onto main HEAD, rebase --quit, bisect start HEAD main, stash drop,
    symbolic-ref HEAD refs/heads/main, update-ref HEAD main, stash pop, branch -D other, merge other, reset main,
    sparse-checkout set docs, submodule deinit -f ., pull --autostash, reflog expire --all, apply -R, made-up, $VERB`);
  const indirect = ['cd "$(git rev-parse --show-toplevel)" && git reset --hard', 'git --git-dir=.git reset --hard'];
  assertEach([...DISCARDING, ...others, ...indirect], 'deny', running(repo));
  assert.equal(answerTo(repo, 'PowerShell', { command: 'git.exe reset --hard' }), 'deny');
  assert.match(
    send(repo, 'PreToolUse', 'Bash', { command: 'git reset --hard' }).permissionDecisionReason,
    /^git reset .*split-a-bill[^]*\nNext: [^]*\/the-loop:pause/,
  );
  const harmless =
    gits(`commit -am words, add -A, fetch origin, push -u origin HEAD, pull --rebase, status, branch spare,
    --no-pager log -3, stash list, worktree list, reflog, symbolic-ref --short HEAD, for-each-ref, remote -v, tag v1,
    config user.name, clean -nd, restore --staged mine.js, reset, reset HEAD mine.js, rebase --continue, --version,
    merge --abort, cherry-pick --abort, reset --help, st, reset mine.js, gc, submodule update --init,
    mv ${FOLDER}/a.png ${FOLDER}/b.png`);
  assertEach(harmless, 'pass', running(repo));
});

test("while code is open, git may discard the item's work but not the person's older edits", () => {
  const repo = withOlderEdits('quick');
  repo.write({ 'src/other.js': 'changed\n', 'src/new.js': 'new\n', 'mine.js': 'mine, edited\nand more\n' });
  assertEach(DISCARDING, 'deny', running(repo));
  assert.match(
    send(repo, 'PreToolUse', 'Bash', { command: 'git clean -f notes.txt' }).permissionDecisionReason,
    /notes\.txt[^]*\nNext: /,
  );
  const own = gits(`restore src, checkout -- src/other.js, clean -fd src, stash push -u -- src, st, switch main,
    checkout -b other, merge main, reset --soft HEAD~1, stash pop, submodule update, rm --cached mine.js`);
  assertEach(own, 'pass', running(repo));
  repo.write({ 'mine.js': 'mine, edited\n' });
  repo.git('commit', '-m', 'Mine', 'mine.js');
  repo.write({ 'mine.js': 'spoiled\n' });
  assertEach(gits('reset --hard, restore mine.js'), 'pass', running(repo));
});

test("a stash may be brought back while code is locked only if it has the item's files", () => {
  const repo = repoAt('requirements-approval');
  repo.write({ 'README.md': 'mine\n' });
  repo.git('stash', 'push', '--', 'README.md');
  assertEach(gits('stash pop'), 'deny', running(repo));
  repo.git('stash', 'push', '-u');
  assertEach(gits('stash pop'), 'pass', running(repo));
});

test('a conflict may be resolved with git while code is locked', () => {
  const repo = repoAt('requirements-approval');
  repo.commit();
  for (const branch of ['main', 'the-loop/split-a-bill']) {
    repo.git('switch', branch);
    repo.write({ 'README.md': `${branch}\n` });
    repo.commit();
  }
  repo.run('git', ['merge', 'main']);
  assertEach(gits('checkout --theirs README.md, restore --ours -- README.md, rm README.md'), 'pass', running(repo));
  assertEach(gits('checkout --theirs ., checkout -f main README.md package.json'), 'deny', running(repo));
  assert.equal(
    during(repo, () => repo.git('checkout', '--theirs', 'README.md')),
    undefined,
  );
});

test('exactly the command that follows a parent runs while code is locked, and is not blamed', () => {
  const repo = repoAt('implementation');
  repo.write({ 'src/parent.js': 'one\n' });
  repo.commit();
  repo.ok('start', 'Child', '--after', 'split-a-bill');
  repo.commit();
  repo.git('switch', 'the-loop/split-a-bill');
  repo.write({ 'src/parent.js': 'two\n' });
  repo.commit();
  repo.git('switch', 'the-loop/child');
  const command = /git (rebase|merge) --autostash[\w -]+[\da-f]{12}/.exec(JSON.stringify(repo.json('advance')))?.[0];
  assert.ok(command);
  const variants = [
    `${command} main`,
    `${command} && git stash`,
    command.replace(/\w+$/, 'main'),
    `cd . && ${command}`,
  ];
  assertEach(variants, 'deny', running(repo));
  assert.equal(
    during(repo, () => repo.git(...command.split(' ').slice(1)), { command }),
    undefined,
  );
  assert.equal(repo.read('src/parent.js'), 'two\n');
});

test("the person's work is kept where there is no commit yet, and in the checkouts around a worktree", () => {
  const fresh = createFolder();
  fresh.git('init');
  fresh.write({ 'mine.js': 'mine\n' });
  fresh.git('add', '.');
  fresh.ok('start', 'tip');
  fresh.ok('select', '--lane', 'quick');
  assertEach(gits('reset --hard, rm -rf .'), 'deny', running(fresh));

  const main = createRepo();
  const apart = main.at(main.json('start', 'tip', '--worktree').worktree);
  assertEach([`git -C ${main.root} reset --hard`], 'pass', running(apart));
  main.write({ 'README.md': 'Mine.\n' });
  assertEach([`git -C ${main.root} reset --hard`], 'deny', running(apart));
  assertEach([`git worktree remove --force ${apart.root}`, `rm -rf ${main.root}.the-loop`], 'deny', running(main));
});
