import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { RUN_DIR } from '../../core/process/layout.ts';
import { readCache, unlessAbsent } from '../../repo/files/disk.ts';
import { writeRunFile } from '../../repo/files/write.ts';

/** A landing under way. It is kept in the main checkout, which outlives the item's worktree. */
export interface Journal {
  id: string;
  specDir: string;
  /** The checkout that holds the item. */
  root: string;
  branch: string;
  base: string;
  /** It lands by its pull request, so the base that counts is the remote's. */
  remote?: boolean;
  /** A push could cost its review, so a base that has moved is not merged in. */
  keepsHead?: boolean;
  squash?: boolean;
  /** The person has declined a squash, so even the helper's own commits stay. */
  keepsCommits?: boolean;
  /** Where the branch stood before it was squashed. A person's own branch is put back there. */
  unsquashed?: string;
  /** `merging` may have left a merge half done. From `landed` on, the base has the item and only tidying is left. */
  step: 'committing' | 'merging' | 'proving' | 'forwarding' | 'landed';
  /**
   * Path -> content id of the files that the proof's runs made. Those still unchanged are deleted with the worktree.
   */
  made?: Record<string, string>;
}

function journalsFolder(home: string): string {
  return join(home, RUN_DIR, 'landings');
}

export function saveJournal(home: string, journal: Journal): void {
  writeRunFile(home, join(journalsFolder(home), `${journal.id}.json`), journal);
}

export function dropJournal(home: string, id: string): void {
  rmSync(join(journalsFolder(home), `${id}.json`), { force: true });
}

export function journalsIn(home: string): Journal[] {
  const names = (unlessAbsent(() => readdirSync(journalsFolder(home))) ?? []).filter((name) => name.endsWith('.json'));
  return names.flatMap((name) => readCache<Journal>(join(journalsFolder(home), name)) ?? []);
}
