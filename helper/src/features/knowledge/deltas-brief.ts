import type { Statement } from '../../core/documents/delta.ts';
import { removalsBetween } from '../../core/documents/removals.ts';
import { deltasOf } from '../../core/process/capabilities.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { bullets, code, plain } from '../../core/text/markdown.ts';
import { list } from '../../core/text/words.ts';
import { textBeforeDelta } from './apply-deltas.ts';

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
