import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { NO_LINT } from '../../core/documents/directives.ts';
import { readHead } from '../../core/documents/front-matter.ts';
import { isId } from '../../core/process/ids.ts';
import { LEARNINGS_DIR, LEARNINGS_INDEX, PENDING_DIR } from '../../core/process/layout.ts';
import { readCache, readTyped, unlessAbsent, unlessUnreadable } from '../../repo/files/disk.ts';
import { editTyped, ensureIgnoredFolder, shield, writeFile } from '../../repo/files/write.ts';
import {
  BLANK_LEARNINGS,
  extendIndex,
  indexLine,
  learningText,
  readLearning,
  type Candidate,
  type Learning,
} from './learnings.ts';

function namesIn(folder: string, pattern: RegExp): string[] {
  return (unlessAbsent(() => readdirSync(folder)) ?? []).filter((name) => pattern.test(name)).sort();
}

function learningNames(root: string): string[] {
  return namesIn(join(root, LEARNINGS_DIR), /^learning-\d+\.md$/);
}

export function readLearnings(root: string): Learning[] {
  return learningNames(root).flatMap((name) => {
    const text = unlessUnreadable(() => readTyped(join(root, LEARNINGS_DIR, name)));
    return text ? [readLearning(`${LEARNINGS_DIR}/${name}`, text)] : [];
  });
}

/** `home` is the main checkout, so that the items in its worktrees count together. */
export function readCandidates(home: string): Candidate[] {
  return namesIn(join(home, PENDING_DIR), /^[^.].*\.json$/)
    .flatMap((name) => readCache<Candidate>(join(home, PENDING_DIR, name)) ?? [])
    .filter(({ lesson, occurrences, steps }) => lesson && Array.isArray(occurrences) && Array.isArray(steps));
}

export function saveCandidate(home: string, candidate: Candidate): void {
  ensureIgnoredFolder(join(home, PENDING_DIR));
  writeFile(join(home, PENDING_DIR, `${candidate.key}.json`), `${JSON.stringify(candidate, null, 2)}\n`);
}

/**
 * The next learning's number. The last one is remembered, since another branch may hold a learning that this one lacks.
 */
function nextNumber(home: string, root: string): string {
  const file = join(home, PENDING_DIR, '.last.json');
  const used = learningNames(root).map((name) => Number(name.replace(/\D/g, '')));
  const number = Math.max(Number(readCache<{ number: number }>(file)?.number) || 0, ...used) + 1;
  writeFile(file, JSON.stringify({ number }));
  return String(number).padStart(3, '0');
}

function fileUnderTopic(folder: string, name: string, line: string): void {
  const { topic } = readHead(name, readTyped(join(folder, name)) ?? '').data;
  const known = typeof topic === 'string' && isId(topic) ? topic : 'general';
  editTyped(
    join(folder, 'topics', `${known}.md`),
    (text = `# Learnings: ${known}\n\n${NO_LINT}\n\n`) => `${text}${line}\n`,
  );
}

/** Writes the learning and indexes it. Returns the new file's path. */
export function writeLearning(home: string, root: string, candidate: Candidate): string {
  const folder = join(root, LEARNINGS_DIR);
  const number = nextNumber(home, root);
  const name = `learning-${number}.md`;
  shield(folder);
  writeFile(join(folder, name), learningText(number, candidate));
  editTyped(join(root, LEARNINGS_INDEX), (text = BLANK_LEARNINGS) => {
    const { index, moved } = extendIndex(text, indexLine(name, candidate.lesson));
    for (const entry of moved) fileUnderTopic(folder, entry.name, entry.line);
    return index;
  });
  rmSync(join(home, PENDING_DIR, `${candidate.key}.json`), { force: true });
  return `${LEARNINGS_DIR}/${name}`;
}
