import { misuse } from '../../core/failure.ts';
import { keyOf } from '../../core/hash.ts';
import { evaluate } from '../../core/process/evaluate.ts';
import { slugOf } from '../../core/process/ids.ts';
import { WORK_ITEM } from '../../core/process/loops.ts';
import { latest } from '../../core/process/record.ts';
import type { Workspace } from '../../core/process/workspace.ts';
import { assertNoSecret } from '../../core/secrets/redact.ts';
import { oneLine } from '../../core/text/words.ts';
import { unlessUnreadable } from '../../repo/files/disk.ts';
import { mainCheckout } from '../../repo/git/branches.ts';
import { searchForSecrets } from '../../repo/secrets/known-secrets.ts';
import { readActiveId } from '../../repo/store/active.ts';
import { loadSnapshot } from '../../repo/store/load.ts';
import type { Call } from '../../repo/store/locate.ts';
import { withLock } from '../../repo/store/lock.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { readCandidates, readLearnings, saveCandidate, writeLearning } from './learning-files.ts';
import { isSameLesson, WRITTEN_AT, type Candidate, type Learning, type Occurrence } from './learnings.ts';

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
    other.key === key || (!options.key && isSameLesson(other.lesson, lesson));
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
