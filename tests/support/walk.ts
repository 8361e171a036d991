import { cpSync, existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER, TITLE } from '../../helper/scripts/demo/example.ts';
import type { Repo } from '../../helper/scripts/demo/scratch.ts';
import { workAt, type Step } from '../../helper/scripts/demo/work.ts';
import { readGraph } from '../../helper/scripts/graphs.ts';
import { SHARED } from './places.ts';
import { createFolder, createRepo } from './repo.ts';

const graph = readGraph('work-item');
const NODES: string[] = graph.nodes.map(({ id }) => id);

function take(repo: Repo, { action, node }: Step, lane: string) {
  if (node === 'phase-selection') repo.ok('select', '--lane', lane, '--skip', 'explainer');
  else if (action === 'ASK_USER') repo.ok('approve');
  else if (action === 'RUN_EXTERNAL') repo.ok('prove');
  else repo.write(workAt(repo, node));
  repo.commit(`Pass ${node}`);
}

/**
 * Plays both agent and person on the example item, less its explainers, starting it if need be, until `advance` stands at `node`.
 * That node's own work is left undone; at `complete` the item is sealed and not yet landed. Gives the last action.
 */
export function walkTo(repo: Repo, node: string, { lane = 'full', onStep = (_step: Step) => {} } = {}) {
  if (!repo.exists(`${FOLDER}/record.jsonl`)) repo.ok('start', TITLE);
  const seen: string[] = [];
  for (;;) {
    const step = repo.json<Step>('advance');
    onStep(step);
    if (step.node === node) return step;
    if (seen.includes(step.node) || step.node === 'complete' || !step.action) {
      throw new Error(`The walk to ${node} went ${seen.join(', ')} and stuck at ${JSON.stringify(step, null, 2)}`);
    }
    seen.push(step.node);
    take(repo, step, lane);
  }
}

function keep(repo: Repo, name: string) {
  if (existsSync(join(SHARED, name))) return;
  const copy = mkdtempSync(join(SHARED, 'partial-'));
  cpSync(repo.root, copy, { recursive: true });
  try {
    renameSync(copy, join(SHARED, name));
  } catch (error) {
    // Another test file may have kept the same node first.
    if (!existsSync(join(SHARED, name))) throw error;
  }
}

/** A repository of its own whose example item stands at `node`. Each stretch is walked once, then copied. */
export function repoAt(node: string, { lane = 'full' } = {}) {
  const nameOf = (id: string) => `${lane}-${id}`;
  const nearest = NODES.slice(0, NODES.indexOf(node) + 1).findLast((id) => existsSync(join(SHARED, nameOf(id))));
  const repo = nearest ? createFolder() : createRepo();
  if (nearest) cpSync(join(SHARED, nameOf(nearest)), repo.root, { recursive: true });
  if (nearest !== node) walkTo(repo, node, { lane, onStep: (step) => keep(repo, nameOf(step.node)) });
  return repo;
}
