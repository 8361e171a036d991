import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DOCUMENTS, FOLDER, PROJECT, TITLE } from '../demo/example.ts';
import { Repo } from '../demo/scratch.ts';
import { workAt, type Step } from '../demo/work.ts';
import { PLUGIN } from './fixtures.ts';
import type { Command } from './measure.ts';

export function cli(repo: Repo, args: string, prints: RegExp): Command {
  return {
    argv: [process.execPath, join(PLUGIN, 'helper', 'dist', 'cli.cjs'), ...args.split(' ')],
    cwd: repo.root,
    prints,
  };
}

/** The example item in the full lane, committed, at this node. With `others`, the base holds that many more folders. */
export function itemAt(node: string, others = 0): Repo {
  const repo = Repo.create(PLUGIN, PROJECT);
  if (others > 0) {
    const sample = itemAt(node).path(FOLDER);
    for (let n = 1; n <= others; n++) cpSync(sample, repo.path(`${FOLDER}-${n}`), { recursive: true });
    repo.commit();
  }
  repo.ok('start', TITLE);
  repo.ok('select', '--lane', 'full');
  for (let step = repo.json<Step>('advance'); step.node !== node; step = repo.json<Step>('advance')) {
    if (step.action === 'ASK_USER') repo.ok('approve');
    else if (step.action === 'RUN_EXTERNAL') repo.ok('prove');
    else repo.write(workAt(repo, step.node));
  }
  repo.commit();
  return repo;
}

/** Copies the item's folder until there are this many. */
export function multiplied(repo: Repo, items: number, folder = FOLDER): Repo {
  for (let n = 1; n < items; n++)
    if (!repo.exists(`${folder}-${n}`)) cpSync(repo.path(folder), repo.path(`${folder}-${n}`), { recursive: true });
  repo.commit();
  return repo;
}

const CHANGE = 'openspec/changes/split';

/** The example's own words as an OpenSpec change, with a scenario for each criterion. */
export function openSpecWith(changes: number): (args: string, prints: RegExp) => Command {
  const textOf = (node: keyof typeof DOCUMENTS): string => DOCUMENTS[node].text;
  const criteria = textOf('requirements-definition').match(/(?<=^\d\. ).*SHALL.*/gm) ?? [];
  const requirements = criteria.map(
    (text, n) =>
      `### Requirement: Rule ${n}\n\n${text}\n\n#### Scenario: Case ${n}\n\n- **WHEN** it applies\n- **THEN** it holds\n`,
  );
  const repo = Repo.create(PLUGIN, {
    ...PROJECT,
    'openspec/config.yaml': 'schema: spec-driven\n',
    [`${CHANGE}/.openspec.yaml`]: 'schema: spec-driven\n',
    [`${CHANGE}/proposal.md`]: `## Why\n\nGuests work out their shares by hand, and get them wrong.\n\n## What Changes\n\n- Split a bill.\n\n${textOf('requirements-definition')}`,
    [`${CHANGE}/design.md`]: textOf('design') + textOf('test-planning'),
    [`${CHANGE}/tasks.md`]: textOf('tasks-breakdown'),
    [`${CHANGE}/specs/bills/spec.md`]: `## ADDED Requirements\n\n${requirements.join('\n')}`,
  });
  multiplied(repo, changes, CHANGE);
  const program = join(PLUGIN, 'node_modules', '@fission-ai', 'openspec', 'bin', 'openspec.js');
  const env = { OPENSPEC_TELEMETRY: '0', DO_NOT_TRACK: '1', HOME: repo.env.HOME };
  return (args, prints) => ({
    argv: [process.execPath, program, ...args.split(' ')],
    cwd: repo.root,
    env,
    prints,
    progress: /[^]*/,
  });
}
