import { randomUUID } from 'node:crypto';
import { FOLDER } from '../../demo/example.ts';
import type { Repo } from '../../demo/scratch.ts';
import { cli, itemAt, multiplied } from '../items.ts';
import type { Case } from '../measure.ts';

type Grow = (repo: Repo, times: number) => void;

function appending(name: string, part: (n: number) => string, usual: number): Grow {
  return (repo, times) => {
    const file = `${FOLDER}/${name}`;
    repo.write({ [file]: repo.read(file) + Array.from({ length: usual * times }, (_, n) => part(n)).join('') });
  };
}

const criterion = (n: number): string =>
  `\n### Requirement ${n + 10} — Rule\n\n1. WHEN case ${n} comes up THEN the system SHALL answer it with **care** and \`code\`.\n`;
const task = (n: number): string =>
  `- [ ] ${n + 10}. Do part ${n}\n  - _Depends on:_ ${n > 0 ? n + 9 : 1}\n  - _Requirements:_ R1.1\n  - _Test:_ T1\n`;
const note = (n: number): string =>
  `${JSON.stringify({ v: 1, type: 'note', id: randomUUID(), at: new Date(n).toISOString(), text: 'A note. '.repeat(20) })}\n`;

/** The smaller input is large already, or start-up would hide how the cost grows. */
const INPUTS: [title: string, args: string, grow: Grow][] = [
  ['10,000 items', 'check --all --fail-on block', (repo, times) => multiplied(repo, 1000 * times)],
  ['Requirements with 2,000 criteria', 'status', appending('requirements.md', criterion, 199)],
  ['2,000 tasks', 'status', appending('tasks.md', task, 199)],
  ['A record of 20,000 entries', 'status', appending('record.jsonl', note, 2000)],
];

export function* cases(): Generator<Case> {
  const source = itemAt('implementation');
  for (const [title, args, grow] of INPUTS) {
    const [small, large] = [source.clone(), source.clone()];
    grow(small, 1);
    grow(large, 10);
    const baseline = { name: 'a tenth of it', command: cli(small, args, /split-a-bill/) };
    yield { title, command: cli(large, args, /split-a-bill/), baseline, target: 10, rounds: 3 };
  }
}
