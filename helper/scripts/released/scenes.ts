// The states in which a release leaves users' items. A scene starts from the example project.
import { ID, SOLUTION, TITLE } from '../demo/example.ts';
import type { Repo } from '../demo/scratch.ts';
import { playTo, witnessReview, work } from './play.ts';

/** Stores the repository as it is now, under this name. */
type Keep = (name: string) => void;

function shortLane(repo: Repo, keep: Keep): void {
  repo.ok('start', TITLE);
  repo.ok('propose', '--lane', 'short', '--why', 'one function');
  work(repo, 'requirements-definition');
  repo.ok('advance');
  keep('proposed');
  playTo(repo, 'implementation');
  repo.write({ 'src/split.js': 'export function split() {}\n' });
  keep('implementation');
  work(repo, 'implementation');
  playTo(repo, 'human-approval');
  repo.type(`/the-loop:request-changes --comment 'src/split.js:1: Why 100?'`);
  repo.ok('answer', 'C1', 'The till seats no more.');
  for (const name of ['correctness', 'security']) witnessReview(repo, name);
  playTo(repo, 'human-approval');
  keep('human-approval');
  playTo(repo, 'complete');
  keep('sealed');
  repo.ok('land');
  keep('landed');
}

function fullLane(repo: Repo, keep: Keep): void {
  repo.ok('start', TITLE, '--brainstorm');
  repo.ok('advance');
  keep('phase-selection');
  repo.type('/the-loop:select --lane full');
  for (const gate of ['brainstorm-approval', 'requirements-approval', 'design-approval', 'spec-quiz', 'code-quiz']) {
    playTo(repo, gate);
    keep(gate);
  }
}

function dependentPair(repo: Repo, keep: Keep): void {
  repo.ok('start', TITLE);
  playTo(repo, 'complete');
  repo.type(`/the-loop:work-on Halve a bill --after ${ID} --lane quick`);
  repo.write({
    'src/halve.js': "import { split } from './split.js';\n\nexport const halve = (cents) => split(cents, 2);\n",
  });
  repo.ok('prove');
  repo.ok('advance');
  keep('dependent-pair');
}

/** What a release counts as a sensitive path may grow, and what it sealed must stay sealed. */
function withMigration(repo: Repo, keep: Keep): void {
  repo.type(`/the-loop:work-on --lane quick ${TITLE}`);
  repo.write({ ...SOLUTION, 'migrations/002_guests.sql': 'alter table guests drop column phone;\n' });
  playTo(repo, 'complete');
  keep('sealed-migration');
}

function privateItem(repo: Repo, keep: Keep): void {
  repo.ok('start', TITLE, '--private');
  playTo(repo, 'human-approval', `.the-loop/private/${ID}`);
  keep('private');
}

function inWorktree(repo: Repo, keep: Keep): void {
  const { worktree } = repo.json<{ worktree: string }>('start', TITLE, '--worktree');
  playTo(repo.at(worktree), 'human-approval');
  keep('worktree');
}

export const LOCAL_SCENES = [shortLane, fullLane, dependentPair, withMigration, privateItem, inWorktree];

/** The part of the fake GitHub's controls that a scene uses. */
export interface GitHub {
  bare: string;
  issue(fields: { title: string }): unknown;
  comment(number: number, user: string, body: string): unknown;
  save(): unknown;
}

/** Leaves an item whose plan was approved on its issue, and whose pull request waits for a review. */
export function awaitingReview(repo: Repo, github: GitHub): void {
  const folder = 'docs/specs/issue-1';
  const push = (): void => {
    repo.commit();
    repo.git('push', '--set-upstream', 'origin', 'HEAD');
  };
  github.issue({ title: TITLE });
  repo.ok('start', '1');
  playTo(repo, 'requirements-approval', folder);
  push();
  repo.ok('advance');
  github.comment(1, 'sam', 'approve');
  playTo(repo, 'human-approval', folder);
  push();
  repo.ok('pr');
  repo.ok('advance');
}
