import { NO_LINT } from '../../core/documents/directives.ts';
import { parseDocument } from '../../core/documents/document.ts';
import { sectionText } from '../../core/documents/markdown/sections.ts';
import { loadYaml } from '../../core/documents/markdown/yaml.cts';
import { blocks, bullets, link, plain } from '../../core/text/markdown.ts';
import { oneLine } from '../../core/text/words.ts';

export const WRITTEN_AT = 3;
export const BLANK_LEARNINGS = `# Learnings\n\n${NO_LINT}\n`;
const INDEX_LINES = 200;
const MOST_SHOWN = 5;

export interface Occurrence {
  /** Identifies the occasion, so that a repeated command counts once. */
  key: string;
  date: string;
  item?: string;
  what?: string;
}

/** A lesson that has not come up often enough to be written down. */
export interface Candidate {
  key: string;
  lesson: string;
  action?: string;
  topic: string;
  steps: string[];
  occurrences: Occurrence[];
}

export interface Learning {
  file: string;
  key?: string;
  lesson: string;
  action: string;
  /** The steps at which it always matters. */
  steps: string[];
}

const COMMON = new Set(
  'about after also always before each every from have into must never only should that their them then there they this what when with'.split(
    ' ',
  ),
);

/** How the significant words of a text begin. Languages written without spaces are cut into pairs of characters. */
function wordsOf(text: string): Set<string> {
  const normalized = text.normalize('NFKC').toLowerCase();
  const pairs = [...normalized.matchAll(/(?=([\p{sc=Han}\p{sc=Katakana}\p{sc=Thai}]{2}))/gu)].map(
    ([, pair = '']) => pair,
  );
  const words = (normalized.match(/[\p{L}\p{N}]{3,}/gu) ?? [])
    .filter((word) => !COMMON.has(word) && !/^(the|and|for|not|are|its|add|use|fix)$/.test(word))
    .map((word) => word.slice(0, 5));
  return new Set([...words, ...pairs]);
}

function shared(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return [...a].filter((word) => b.has(word)).length;
}

export function readLearning(file: string, text: string): Learning {
  const document = parseDocument(file, file, text);
  const { key, steps } = document.head;
  const opening = (name: string): string => oneLine(sectionText(document, name)?.split(/\n\s*\n/)[0] ?? '');
  return {
    file,
    key: typeof key === 'string' ? key : undefined,
    lesson: opening('Learning') || (document.title ?? ''),
    action: opening('Action'),
    steps: Array.isArray(steps) ? steps.map(String) : [],
  };
}

export function learningText(number: string, { key, lesson, action, topic, steps, occurrences }: Candidate): string {
  const told = occurrences.map(({ date, item, what }) =>
    plain(`${date}${item ? `, ${item}` : ''}: ${what ?? 'it came up.'}`),
  );
  return `${blocks(
    `---\n${loadYaml().stringify({ key, topic, steps })}---`,
    `# Learning ${number}: ${plain(lesson)}`,
    NO_LINT,
    '## What happened',
    bullets(told),
    '## Learning',
    plain(lesson),
    '## Action',
    plain(action ?? lesson),
  )}\n`;
}

/** The learnings for this step, and those that share words with the subject: the closest first, then the newest. */
export function relevantTo(learnings: readonly Learning[], step: string | undefined, subject: string): Learning[] {
  const words = wordsOf(subject);
  return learnings
    .map((learning) => ({
      learning,
      score: shared(words, wordsOf(learning.lesson)) + (step && learning.steps.includes(step) ? 1.5 : 0),
    }))
    .filter(({ score }) => score > 0)
    .reverse()
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SHOWN)
    .map(({ learning }) => learning);
}

const ENTRY = /^(?:[-*+] |\|).*\]\((?:\.\/)?(learning-\d+\.md)\)/;
const OVERFLOW = 'Older ones are listed by topic, in [topics/](topics/).';

export function indexLine(name: string, lesson: string): string {
  return `- ${link(name.replace(/\D/g, ''), name)}: ${plain(lesson)}`;
}

/** Adds a line to the index. To keep it short the oldest entries are moved out, but never a person's prose. */
export function extendIndex(index: string, line: string): { index: string; moved: { name: string; line: string }[] } {
  // An entry that a formatter has wrapped counts as one line.
  const lines = index.trimEnd().split(/\n(?![ \t]+\S)/);
  lines.push(...(/^[-*+] /.test(lines.at(-1) ?? '') ? [] : ['']), line);
  if (lines.length >= INDEX_LINES && !oneLine(index).includes(OVERFLOW)) lines.splice(1, 0, '', OVERFLOW);
  const moved: { name: string; line: string }[] = [];
  const kept = lines.filter((each) => {
    const name = lines.length - moved.length >= INDEX_LINES ? ENTRY.exec(each)?.[1] : undefined;
    if (name) moved.push({ name, line: each.replace(/\]\((?:\.\/)?learning-/g, '](../learning-') });
    return !name;
  });
  return { index: `${kept.join('\n')}\n`, moved };
}
