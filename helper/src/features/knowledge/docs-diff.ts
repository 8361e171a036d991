import { posix } from 'node:path';
import { diffLines } from 'diff';
import { nameIn, nameKey } from '../../core/documents/capability.ts';
import { saysTheSame } from '../../core/documents/sameness.ts';
import { docsToApprove } from '../../core/process/capabilities.ts';
import { entriesOf } from '../../core/process/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { lastOf } from './apply-deltas.ts';

/** The lines of a unified diff of the docs that the last gate binds. What a delta states word for word is left to it. */
export function docsDiff(item: Snapshot): string[] {
  const folded = entriesOf(item.record, 'delta-folded');
  return docsToApprove(item).flatMap(({ file, written, dropped }) => {
    const own = [...lastOf(folded, posix.basename(file, '.md')).values()];
    const stated = own.filter(({ stated: text }) => !text || written.some((part) => saysTheSame(part.text, text)));
    const names = new Set(stated.flatMap((each) => [each.requirement, nameIn(each.stated)].map(nameKey)));
    const [before = '', now = ''] = [dropped, written].map((parts) =>
      parts
        .flatMap(({ text, requirement }) => (requirement && names.has(nameKey(requirement)) ? [] : `${text}\n\n`))
        .join(''),
    );
    const lines = diffLines(before, now).flatMap(({ value, added, removed }) =>
      value.split('\n').flatMap((line) => (line ? `${added ? '+' : removed ? '-' : ' '}${line}` : [])),
    );
    if (written.length + dropped.length === 0) return [`@@ ${file}: changed, but not in its wording`];
    return lines.length > 0 ? [`@@ ${file}`, ...lines] : [];
  });
}
