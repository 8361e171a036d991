import { join } from 'node:path';
import { RUN_DIR } from '../../../core/process/layout.ts';

/** The machine's own state, under `.the-loop/run/`. Git never sees it. */
function fileName(text: string): string {
  return text.replace(/[/\\:*?"<>|%]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}

export function activeItemsFolder(root: string): string {
  return join(root, RUN_DIR, 'branches');
}

export function activeItemFile(root: string, branch: string): string {
  return join(activeItemsFolder(root), `${fileName(branch)}.json`);
}

export function guardStateFile(root: string, branch: string): string {
  return join(root, RUN_DIR, 'stances', `${fileName(branch)}.json`);
}

export function itemRunFolder(root: string, id: string): string {
  return join(root, RUN_DIR, 'items', id);
}

type ItemFile =
  | 'decisions.jsonl'
  | 'baseline.json'
  | 'work.json'
  | 'written.txt'
  | 'edited.txt'
  | 'commits.json'
  | 'lock.json'
  | 'github.json'
  | 'attempts.json'
  | 'checkouts.json'
  | 'challenge.json';

export function itemRunFile(root: string, id: string, name: ItemFile): string {
  return join(itemRunFolder(root, id), name);
}

export function sessionFile(root: string, session: string): string {
  return join(root, RUN_DIR, 'windows', `${fileName(session)}.json`);
}

export function snapshotFile(root: string, name: string): string {
  return join(root, RUN_DIR, 'snapshots', `${fileName(name)}.json`);
}

export function assignmentFile(root: string, name: string): string {
  return join(root, RUN_DIR, 'reviewers', `${fileName(name)}.json`);
}

export function branchReportFile(root: string): string {
  return join(root, RUN_DIR, 'review.md');
}
