import { PROJECT, TITLE } from '../../demo/example.ts';
import { Repo } from '../../demo/scratch.ts';
import { PLUGIN, bareNode } from '../fixtures.ts';
import { cli } from '../items.ts';
import type { Case } from '../measure.ts';

/** Fifty files in which every fourth line is edited: 2,500 lines removed and 2,500 added, among their context. */
function sources(rate: string): Record<string, string> {
  const line = (_: unknown, at: number): string =>
    `export const fee${at} = (cents) => Math.round(cents * ${at % 4 === 0 ? rate : 'base'}) + ${at}; // 'whole' cents\n`;
  const text = Array.from({ length: 200 }, line).join('');
  return Object.fromEntries(Array.from({ length: 50 }, (_, file) => [`src/fees-${file}.js`, text]));
}

/** A quick item that is proved, whose diff has 5,000 changed lines. */
function itemWithLongDiff(): Repo {
  const repo = Repo.create(PLUGIN, { ...PROJECT, ...sources('oldRate') });
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'quick');
  repo.write(sources('newRate'));
  repo.ok('prove');
  repo.ok('advance');
  return repo;
}

export function* cases(): Generator<Case> {
  const repo = itemWithLongDiff();
  yield {
    title: '`page`, with a diff of 5,000 lines in 50 files',
    command: cli(repo, 'page', /^Wrote .*\.html/),
    baseline: bareNode(repo),
    target: 15,
    rounds: 11,
  };
}
