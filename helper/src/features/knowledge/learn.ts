import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { NO_LINT } from '../../core/documents/directives.ts';
import { readHead } from '../../core/documents/markdown/front-matter.ts';
import { misuse } from '../../core/failure.ts';
import { keyOf } from '../../core/hash.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { WORK_ITEM } from '../../core/process/graph/loops.ts';
import { isId, slugOf } from '../../core/process/ids.ts';
import { LEARNINGS_DIR, LEARNINGS_INDEX, PENDING_DIR } from '../../core/process/layout.ts';
import { latest } from '../../core/process/record/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { assertNoSecret } from '../../core/secrets/redact.ts';
import { oneLine } from '../../core/text/words.ts';
import { readCache, readTyped, unlessAbsent, unlessUnreadable } from '../../repo/files/disk.ts';
import { editTyped, ensureIgnoredFolder, exemptFromLinters, writeFile } from '../../repo/files/write.ts';
import { mainCheckout } from '../../repo/git/branches.ts';
import { searchForSecrets } from '../../repo/secrets/known-secrets.ts';
import { readActiveId } from '../../repo/store/active.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import type { Call } from '../../repo/store/locate.ts';
import { withLock } from '../../repo/store/lock.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import {
  BLANK_LEARNINGS,
  extendIndex,
  indexLine,
  learningText,
  readLearning,
  WRITTEN_AT,
  type Candidate,
  type Learning,
  type Occurrence,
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

function saveCandidate(home: string, candidate: Candidate): void {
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
function writeLearning(home: string, root: string, candidate: Candidate): string {
  const folder = join(root, LEARNINGS_DIR);
  const number = nextNumber(home, root);
  const name = `learning-${number}.md`;
  exemptFromLinters(folder);
  writeFile(join(folder, name), learningText(number, candidate));
  editTyped(join(root, LEARNINGS_INDEX), (text = BLANK_LEARNINGS) => {
    const { index, moved } = extendIndex(text, indexLine(name, candidate.lesson));
    for (const entry of moved) fileUnderTopic(folder, entry.name, entry.line);
    return index;
  });
  rmSync(join(home, PENDING_DIR, `${candidate.key}.json`), { force: true });
  return `${LEARNINGS_DIR}/${name}`;
}

export interface LearnOptions {
  key?: string;
  what?: string;
  action?: string;
  topic?: string;
  step?: string[];
}

export interface Learned {
  key: string;
  state: 'pending' | 'written' | 'known';
  occurrences: number;
  file: string | null;
}

export interface Lessons {
  learnings: Learning[];
  pending: Candidate[];
}

const LONGEST = 400;

export function listLessons(call: Call): Lessons {
  const { root } = openWorkspace(call.cwd, call.specDir);
  return { learnings: readLearnings(root), pending: readCandidates(mainCheckout(root)) };
}

function assertFit(lesson: string, { action = '', step = [] }: LearnOptions): void {
  const steps = [...new Set(WORK_ITEM.nodes.flatMap((node) => node.step ?? []))];
  const unknown = step.find((name) => !steps.includes(name));
  if (unknown) throw misuse(`There is no step "${unknown}".`, `Use one of: ${steps.join(', ')}.`);
  if (Math.max(lesson.length, action.length) > LONGEST)
    throw misuse(`A lesson and its action take at most ${LONGEST} characters each.`, 'Put the story in --what.');
}

/** This occurrence of a lesson, identified by the active item and the last feedback that it got. */
function occasionIn(workspace: Workspace, what: string | undefined): { occurrence: Occurrence; step?: string } {
  const item = readActiveId(workspace);
  const position = item === undefined ? undefined : unlessUnreadable(() => evaluate(loadSnapshot(workspace, item)));
  const feedback = latest(position?.item.record ?? [], 'changes-requested');
  const date = new Date().toISOString().slice(0, 10);
  const key = keyOf([item ?? date, feedback?.id, what]);
  return { occurrence: { key, date, item, what }, step: position?.current.step };
}

/** Counts one occurrence of a lesson, and writes it down at the third. */
export function learn(call: Call, words: string, options: LearnOptions): Promise<Learned> {
  const lesson = oneLine(words);
  if (!lesson && !options.key) throw misuse('learn needs a lesson.', 'Say it in a sentence: the-loop learn "..."');
  assertFit(lesson, options);
  const workspace = openWorkspace(call.cwd, call.specDir);
  const texts = [lesson, options.what, options.action, options.key, options.topic];
  assertNoSecret('This lesson', texts.filter(Boolean).join(' '), searchForSecrets(workspace));
  const home = mainCheckout(workspace.root);
  const key = slugOf(options.key ?? lesson);
  const isIt = (other: Candidate | Learning): boolean =>
    other.key === key || (!options.key && slugOf(other.lesson) === key);
  return withLock(home, '.learnings', (): Learned => {
    const known = readLearnings(workspace.root).find(isIt);
    if (known) return { key: known.key ?? key, state: 'known', occurrences: WRITTEN_AT, file: known.file };
    const before = readCandidates(home).find(isIt);
    if (!before && !lesson) throw misuse(`No lesson has the key "${key}".`, 'List them with: the-loop learn');
    const { occurrence, step } = occasionIn(workspace, options.what);
    const candidate: Candidate = {
      key: before?.key ?? key,
      lesson: lesson || (before?.lesson ?? ''),
      action: options.action ?? before?.action,
      topic: slugOf(options.topic ?? before?.topic ?? step ?? 'general'),
      steps: [...new Set([...(before?.steps ?? []), ...(options.step ?? (step ? [step] : []))])],
      occurrences: [...(before?.occurrences ?? []).filter((each) => each.key !== occurrence.key), occurrence],
    };
    saveCandidate(home, candidate);
    const occurrences = candidate.occurrences.length;
    const file = occurrences >= WRITTEN_AT ? writeLearning(home, workspace.root, candidate) : null;
    return { key: candidate.key, state: file ? 'written' : 'pending', occurrences, file };
  });
}
