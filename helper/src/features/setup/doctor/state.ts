import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { examined, fault, note, orSound, type Diagnosis } from '../../../core/ports/diagnosis.ts';
import { RECORD } from '../../../core/process/layout.ts';
import { startOf } from '../../../core/process/record/record.ts';
import type { Workspace } from '../../../core/process/workspace.ts';
import { count, list } from '../../../core/text/words.ts';
import { readText, unlessAbsent } from '../../../repo/files/disk.ts';
import { readActiveItemFile } from '../../../repo/store/active-item-file.ts';
import { readActiveId } from '../../../repo/store/active.ts';
import { isOwnerDead, locksFolder, STALE_MS } from '../../../repo/store/lock.ts';
import { parseRecord, readRecord } from '../../../repo/store/record-file.ts';
import { activeItemsFolder, itemRunFile } from '../../../repo/store/run/run-files.ts';
import { itemIds, itemPath } from '../../../repo/store/workspace.ts';

const shown = (root: string, path: string): string => relative(root, path).split(sep).join('/');

function filesIn(folder: string, ending: string): string[] {
  const names = unlessAbsent(() => readdirSync(folder)) ?? [];
  return names.filter((name) => name.endsWith(ending)).map((name) => join(folder, name));
}

function isStale(lock: string): boolean {
  const touched = statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
  return touched !== undefined && (isOwnerDead(lock.slice(0, -'.lock'.length)) || Date.now() - touched > STALE_MS);
}

export function examineLocks(root: string): Diagnosis[] {
  const found = filesIn(locksFolder(root), '.lock')
    .filter(isStale)
    .map((lock) =>
      fault(
        `${shown(root, lock)} is stale: the command that took it has ended or hangs.`,
        'Delete that folder. The next the-loop advance of that item also clears it.',
      ),
    );
  return orSound(found, 'none is stale');
}

export function examineActiveItems(root: string): Diagnosis[] {
  const found = filesIn(activeItemsFolder(root), '.json')
    .filter((path) => !readActiveItemFile(path))
    .map((path) =>
      fault(
        `${shown(root, path)} is damaged, so it does not say which item is active on its branch.`,
        'On that branch, name the item again with: the-loop start ID. If it has none, delete the file.',
      ),
    );
  return orSound(found, 'none is damaged');
}

function damagedLines(root: string, path: string): Diagnosis[] {
  const file = shown(root, path);
  const { damaged } = parseRecord(readText(path) ?? '', file);
  if (damaged.length === 0) return [];
  return [
    fault(
      `${file}:${damaged[0]}: ${count(damaged.length, 'line')} cannot be read (${list(damaged.map(String), 5)}).`,
      'Restore them from git, or delete them in your own editor. Every other entry still counts.',
    ),
  ];
}

function examineRecord(workspace: Workspace, id: string, isActive: boolean): Diagnosis[] {
  const { root } = workspace;
  const path = itemPath(workspace, id, RECORD);
  const file = shown(root, path);
  // A draft, or a folder of documents that was never started, has no record.
  if (!existsSync(path) && !isActive) return [];
  const damage = [path, itemRunFile(root, id, 'decisions.jsonl')].flatMap((each) => damagedLines(root, each));
  if (!startOf(readRecord(workspace, id).entries)) {
    return [
      fault(
        `${file} ${existsSync(path) ? 'has no entry that starts the item' : 'is missing'}.`,
        `Restore it from git, or adopt the folder afresh: delete any ${RECORD} there and run the-loop start ${id}`,
      ),
    ];
  }
  if (existsSync(path)) return damage;
  return [
    note(`${file} is missing, and its decisions are safe.`, `Write them back with: the-loop advance ${id}`),
    ...damage,
  ];
}

export function examineRecords(workspace: Workspace): Diagnosis[] {
  const active = readActiveId(workspace);
  const ids = [...new Set([...itemIds(workspace), ...(active ? [active] : [])])];
  const found = ids.flatMap((id) => examined(() => examineRecord(workspace, id, id === active)));
  return orSound(found, 'none is damaged');
}
