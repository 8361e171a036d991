import { createHash } from 'node:crypto';
import { DEEPEST, parseBody } from './blocks.ts';
import { digestOf } from './digest.ts';
import type { Document } from './facts.ts';
import { error } from './finding.ts';
import { frontMatterOf, readHead } from './front-matter.ts';
import { bare } from './inline.ts';
import { LOCK_KEYS } from './lock-keys.ts';

const LARGEST = 2 * 1024 * 1024;

function tooLarge(name: string, file: string, text: string): Document {
  const fault = error(
    'document-too-large',
    { file, line: 1 },
    `${name} is over 2 MB.`,
    'Move data and logs into files of their own, and link them.',
  );
  const digest = createHash('sha256').update(text).digest('hex');
  return {
    name,
    file,
    text,
    frontMatter: { approvedBy: [] },
    hasFrontMatter: true,
    head: {},
    blocks: [],
    digest,
    faults: [fault],
  };
}

export function parseDocument(name: string, file: string, text: string): Document {
  if (Buffer.byteLength(text) > LARGEST) return tooLarge(name, file, text);
  const source = text.replace(/\r\n?/g, '\n');
  const head = readHead(file, source);
  // The front matter's lines are blanked, not cut, so that every block keeps its line number.
  const body = parseBody('\n'.repeat(head.lines) + source.split('\n').slice(head.lines).join('\n'));
  const title = body.blocks.find(({ kind, number }) => kind === 'heading' && number === 1)?.text;
  const deep = body.tooDeepAt
    ? [
        error(
          'nesting-too-deep',
          { file, line: body.tooDeepAt },
          `Lists or quotes are nested more than ${DEEPEST / 2} deep.`,
          'Flatten them.',
        ),
      ]
    : [];
  const pinned = Object.fromEntries(Object.entries(head.data).filter(([key]) => !LOCK_KEYS.includes(key)));
  let digest: string | undefined;
  return {
    name,
    file,
    text,
    title: title && bare(title).replace(/\\(?=\p{P}|[<>`|])/gu, ''),
    frontMatter: frontMatterOf(head.data),
    hasFrontMatter: head.lines > 0,
    head: pinned,
    blocks: body.blocks,
    get digest() {
      return (digest ??= digestOf(pinned, body));
    },
    faults: [...head.faults, ...deep],
  };
}
