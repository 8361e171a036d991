import assert from 'node:assert/strict';
import { begin, build, project } from '../landing/support.ts';

export const lines = (...values) => values.map((value, at) => `export const v${at} = ${value};\n`).join('\n\n\n');

export const A = { 'src/a.js': lines(1, 2, 3) };
export const B = { 'src/b.js': "export { v0 as b } from './a.js';\n" };
export const C = { 'src/c.js': "export { b as c } from './b.js';\n" };

/** `a` is sealed with its code uncommitted, and then `b` is built on it and is the active item. */
export function pair(repo = project(), ...flags) {
  build(begin(repo, 'a', ...flags), A);
  const here = begin(repo, 'b', '--after', 'a', ...flags);
  assert.equal(build(here, B).action, 'WAIT');
  return here;
}

/** The files that the item's seal covers. */
export function sealedFiles(repo, id, folder = `docs/specs/${id}`) {
  const entries = repo
    .read(`${folder}/record.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return Object.keys(entries.findLast(({ type }) => type === 'sealed').files);
}

/** Runs the git command that this action gives, if it gives one, as the agent would. Gives the action that follows. */
export function follow(repo, action) {
  if (!/^git (rebase|merge) /.test(action.command ?? '')) return action;
  repo.git(...action.command.split(' ').slice(1));
  return repo.json('advance');
}

/** Resumes the item, follows its parent, and proves it again if that is due. Gives the action that follows. */
export function resume(repo, id, ...flags) {
  const action = follow(repo, repo.json('start', id, ...flags));
  if (action.command !== 'the-loop prove') return action;
  repo.ok('prove');
  return repo.json('advance');
}

export const codes = ({ findings }) => findings.map(({ code }) => code);

export function refuses(repo, args, pattern, status = 1) {
  const run = repo.cli(...args);
  assert.match(run.stderr, pattern);
  assert.equal(run.status, status);
}
