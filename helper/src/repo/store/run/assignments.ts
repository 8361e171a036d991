import { readdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RUN_DIR } from '../../../core/process/layout.ts';
import type { Stamp } from '../../../core/process/record/record.ts';
import type { SeenVersions } from '../../../core/process/record/review-entries.ts';
import { readCache, unlessAbsent } from '../../files/disk.ts';
import { move } from '../../files/move.ts';
import { ensureIgnoredFolder, writeFile, writeRunFile } from '../../files/write.ts';
import type { Call } from '../locate.ts';
import { assignmentFile, branchReportFile } from './run-files.ts';

/** A review that a subagent was given: of which item and node, and of exactly what. */
export interface Assignment {
  call: Pick<Call, 'cwd' | 'id' | 'specDir' | 'repository'>;
  node: string;
  /** Absent for a review that belongs to no item. */
  subject?: Pick<Stamp, 'diff' | 'changes'>;
  files: SeenVersions;
  /** How many of its reports were sent back as malformed. */
  redone: number;
  /** Its report is recorded, or it was started a second time. Nothing more that it says counts. */
  isClosed?: boolean;
}

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

// The host tells of a reviewer's brief, its start and its end in separate events, and only the last two have its id.
// Each assignment is a file of its own, since the hooks of reviewers that run side by side do so too.

export function saveBriefed(root: string, session: string, reviewer: string, assignment: Assignment): void {
  const file = assignmentFile(root, `${session}-${reviewer}`);
  writeRunFile(root, file, assignment);
  for (const path of readdirSync(dirname(file)).map((name) => join(dirname(file), name)))
    if (Date.now() - (unlessAbsent(() => statSync(path).mtimeMs) ?? 0) > KEPT_MS) rmSync(path, { force: true });
}

export function readAssignment(root: string, agent: string): Assignment | undefined {
  return readCache<Assignment>(assignmentFile(root, agent));
}

export function saveAssignment(root: string, agent: string, assignment: Assignment): void {
  writeRunFile(root, assignmentFile(root, agent), assignment);
}

/** Hands the brief that was last written for this reviewer to the subagent that starts. One that starts again was resumed. */
export function noteReviewerStart(root: string, session: string, reviewer: string, agent: string): void {
  const known = readAssignment(root, agent);
  if (known) saveAssignment(root, agent, { ...known, isClosed: true });
  else unlessAbsent(() => move(assignmentFile(root, `${session}-${reviewer}`), assignmentFile(root, agent)));
}

/** Keeps the report on a change that has no item, for `challenge --review`. With no text, it drops the last one. */
export function saveBranchReport(root: string, text?: string): void {
  ensureIgnoredFolder(join(root, RUN_DIR));
  if (text === undefined) rmSync(branchReportFile(root), { force: true });
  else writeFile(branchReportFile(root), text);
}
