import { posix } from 'node:path';
import { diffLines } from 'diff';
import { nameIn, nameKey } from '../../core/documents/capabilities/capability.ts';
import type { Statement } from '../../core/documents/capabilities/delta.ts';
import { removalsBetween } from '../../core/documents/capabilities/removals.ts';
import { saysTheSame } from '../../core/documents/sameness.ts';
import { deltasOf, docsToApprove, textBeforeDelta, lastOf } from '../../core/process/capabilities.ts';
import { entriesOf } from '../../core/process/record/record.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { bullets, code, plain } from '../../core/text/markdown.ts';
import { list } from '../../core/text/words.ts';

const VERBS = { added: 'adds', modified: 'changes', removed: 'removes', renamed: 'renames' };

function labelOf({ name, renamedTo }: Statement): string {
  return plain(renamedTo ? `"${name}" to "${renamedTo}"` : `"${name}"`);
}

/** A MODIFIED requirement replaces the whole of the old one, so what it leaves out is deleted without being named in it. */
function lossesOf({ kind, name, text = '' }: Statement, base: string): string[] {
  if (kind !== 'removed' && !text) return [];
  const { parts, lines } = removalsBetween(base, text);
  const quoted = (words: string): string => plain(`"${words}"`);
  const whole = parts.length > 0 ? [`${quoted(name)} loses ${list(parts.map(quoted), Infinity)}`] : [];
  return kind === 'removed'
    ? whole
    : [...whole, ...lines.map((line) => `${quoted(name)} no longer says ${quoted(line)}`)];
}

/** The capabilities that the item's deltas take something from. */
export function shrunkCapabilities(item: Snapshot): string[] {
  const shrinks = (capability: string, each: Statement): boolean =>
    each.kind === 'removed' || lossesOf(each, textBeforeDelta(item, capability, each)).length > 0;
  return deltasOf(item).flatMap(({ capability, statements }) =>
    statements.some((each) => shrinks(capability, each)) ? capability : [],
  );
}

/** Lists the deltas for a brief. The list of additions may be cut short, but removals are always shown in full. */
export function deltasBrief(item: Snapshot): string | false {
  const lines = deltasOf(item).map(({ capability, document, statements }) => {
    const parts = Object.entries(VERBS).flatMap(([kind, verb]) => {
      const labels = statements.filter((each) => each.kind === kind).map(labelOf);
      return labels.length > 0 ? [`${verb} ${list(labels, kind === 'added' ? 4 : Infinity)}`] : [];
    });
    const losses = statements.flatMap((each) => lossesOf(each, textBeforeDelta(item, capability, each)));
    return [`${code(document.file)} ${parts.join('; ')}`, ...losses].join('\n  - ');
  });
  return lines.length > 0 && `What it changes in the capability docs:\n${bullets(lines)}`;
}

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
