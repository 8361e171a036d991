import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import validate from '../../../generated/record-entry.cjs';
import { LARGEST_RECORD } from '../../core/documents/limits.ts';
import { misuse } from '../../core/failure.ts';
import { RECORD, RUN_DIR } from '../../core/process/layout.ts';
import { isDecision, RECORD_FORMAT, startOf, type Entry, type Fact } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { redactFact } from '../../core/secrets/data.ts';
import { readText, unlessAbsent, unlessUnreadable } from '../files/disk.ts';
import { ensureIgnoredFolder } from '../files/write.ts';
import { knownSecrets } from '../secrets/known-secrets.ts';
import { itemRunFile } from './run/run-files.ts';
import { itemPath } from './workspace.ts';

export interface Lines {
  entries: Entry[];
  /** The numbers of the lines that are no entry. */
  damaged: number[];
}

const CONFLICT_MARKER = /^([<=>|])\1{6}/;

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Format 1 said only in words that a change had no code. */
function withTypedFacts(entry: Entry): Entry {
  const isOld = entry.v === 1 && entry.type === 'challenged' && entry.note?.startsWith('The change has no code');
  return isOld ? { ...entry, hasNoCode: true } : entry;
}

export function parseRecord(text: string, file: string): Lines {
  const lines: Lines = { entries: [], damaged: [] };
  text.split('\n').forEach((raw, index) => {
    const line = raw.trim();
    if (line === '' || CONFLICT_MARKER.test(line)) return;
    const value = parseLine(line) as Partial<Entry> | undefined;
    if (typeof value?.v === 'number' && value.v > RECORD_FORMAT) {
      throw misuse(`${file}:${index + 1} was written by a newer the-loop (format ${value.v}).`, 'Update the plugin.');
    }
    if (validate(value)) lines.entries.push(withTypedFacts(value as Entry));
    else lines.damaged.push(index + 1);
  });
  return lines;
}

export function union(entries: readonly Entry[]): Entry[] {
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()].sort((a, b) =>
    a.at < b.at ? -1 : a.at > b.at ? 1 : 0,
  );
}

function readLines(path: string): Lines {
  const size = unlessAbsent(() => statSync(path, { throwIfNoEntry: false }))?.size ?? 0;
  if (size > LARGEST_RECORD)
    throw misuse(`${path} is over 64 MB.`, 'Restore it from git, or carry the work on in a new item.');
  return parseRecord(size > 0 ? readFileSync(path, 'utf8') : '', path);
}

export function readRecordBackup({ root }: Workspace, id: string): Entry[] {
  return unlessUnreadable(() => readLines(itemRunFile(root, id, 'decisions.jsonl')).entries) ?? [];
}

/** The union of the record's valid lines and the mirror, so that neither a conflict nor `reset --hard` loses a decision. */
export function readRecord(workspace: Workspace, id: string): Lines {
  const { entries, damaged } = readLines(itemPath(workspace, id, RECORD));
  const mirror = readRecordBackup(workspace, id);
  const [own, mirrored] = [startOf(entries), startOf(mirror)];
  const isNamesake = own && mirrored && !entries.some((entry) => entry.id === mirrored.id);
  return { entries: union(isNamesake ? entries : [...entries, ...mirror]), damaged };
}

/** Appends the entries that the file lacks, starting a new line if the last one was cut short. */
function appendMissing(path: string, entries: readonly Entry[]): void {
  const text = readText(path) ?? '';
  const written = new Set(parseRecord(text, path).entries.map(({ id }) => id));
  const lines = entries.filter(({ id }) => !written.has(id)).map((entry) => `${JSON.stringify(entry)}\n`);
  if (lines.length === 0) return;
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(path, `${text === '' || text.endsWith('\n') ? '' : '\n'}${lines.join('')}`, { flush: true });
}

/**
 * The record with these facts added. Each entry is later than the last, whatever the clock says, because time is what
 * orders a merged record.
 */
export function withFacts(record: readonly Entry[], facts: readonly Fact[]): Entry[] {
  const start = Math.max(Date.now(), Date.parse(record.at(-1)?.at ?? '') + 1 || 0);
  const added = facts.map(
    ({ type, ...rest }, index) =>
      ({ v: RECORD_FORMAT, type, id: randomUUID(), at: new Date(start + index).toISOString(), ...rest }) as Entry,
  );
  return [...record, ...added];
}

/** As `withFacts`, for a record that will be stored. Every new entry passes here, so none holds a secret. */
export function withStoredFacts(workspace: Workspace, record: readonly Entry[], facts: readonly Fact[]): Entry[] {
  if (facts.length === 0) return [...record];
  const known = knownSecrets(workspace);
  return withFacts(
    record,
    facts.map((fact) => redactFact(fact, known)),
  );
}

export function saveRecordBackup({ root }: Workspace, id: string, record: readonly Entry[]): void {
  const lasting = record.filter(
    (entry) =>
      isDecision(entry) ||
      ['comment', 'answered', 'hook-changed'].includes(entry.type) ||
      ['started', 'handoff-imported', 'linked', 'pull-request', 'repositories', 'resumed', 'tier-raised'].includes(
        entry.type,
      ),
  );
  ensureIgnoredFolder(join(root, RUN_DIR));
  appendMissing(itemRunFile(root, id, 'decisions.jsonl'), lasting);
}

/** For a landed item. The entry gets no backup, so that it belongs to its branch and git can take it back. */
export function appendToLanded(workspace: Workspace, id: string, fact: Fact): void {
  const path = itemPath(workspace, id, RECORD);
  appendMissing(path, withStoredFacts(workspace, union(readLines(path).entries), [fact]));
}

/** Call it under the item's lock. With no facts it only restores, from the mirror, the entries that git removed. */
export function appendFacts(workspace: Workspace, id: string, facts: readonly Fact[]): void {
  const record = withStoredFacts(workspace, readRecord(workspace, id).entries, facts);
  saveRecordBackup(workspace, id, record);
  appendMissing(itemPath(workspace, id, RECORD), record);
}
