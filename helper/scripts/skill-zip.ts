// Builds the handoff skill for chats that have no tools: npm run skill-zip [-- FILE]
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { buildHandoff, withLf } from '../src/core/documents/handoff/handoff.ts';
import { CARRIED_NAMES } from '../src/core/documents/handoff/stages.ts';
import { writeBundle } from '../src/core/documents/handoff/write.ts';
import { DOCUMENTS } from './demo/example.ts';

const SKILL = 'handoff-to-the-loop';
const root = join(import.meta.dirname, '..', '..');
const read = (path: string): string => withLf(readFileSync(join(root, path), 'utf8'));

/** Written by the helper's own writer, so that it cannot drift from what the import reads. A chat cannot hash. */
function exampleBundle(): string {
  const files = [
    { name: 'brainstorm.md', text: DOCUMENTS.brainstorming.text },
    { name: 'requirements.md', text: DOCUMENTS['requirements-definition'].text },
  ];
  const handoff = buildHandoff({
    files,
    carriedBy: { kind: 'ticket' },
    from: 'chat · 2026-03-14',
    approvedInChat: ['brainstorm.md'],
    confirmation: 'Yes, hand it over.',
  });
  return writeBundle({ ...handoff, artifacts: files.map(({ name }) => ({ name })) }, files);
}

const contents: [name: string, text: string][] = [
  ['SKILL.md', read('helper/scripts/chat-skill/SKILL.md')],
  ['bundle-format.md', read('helper/scripts/chat-skill/bundle-format.md')],
  ['example-bundle.md', exampleBundle()],
  ...CARRIED_NAMES.flatMap((name): [string, string][] => [
    [`templates/${name}`, read(`templates/${name}`)],
    [`guidance/${name}`, read(`skills/the-loop/reference/${name === 'bugfix.md' ? 'requirements.md' : name}`)],
  ]),
];

const out = resolve(process.argv[2] ?? `${SKILL}.zip`);
const entries = Object.fromEntries(contents.map(([name, text]) => [`${SKILL}/${name}`, Buffer.from(text)]));
// A zip keeps local time, so a fixed local date gives the same bytes in every time zone.
writeFileSync(out, zipSync(entries, { mtime: new Date(2000, 0, 1, 12) }));
console.log(out);
