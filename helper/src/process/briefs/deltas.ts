import type { Statement } from '../../documents/delta.ts';
import { deltasOf } from '../fold.ts';
import { bullets, code, plain } from '../markdown.ts';
import type { Snapshot } from '../snapshot.ts';
import { list } from '../words.ts';

const VERBS = { added: 'adds', modified: 'changes', removed: 'removes', renamed: 'renames' };

function labelOf({ name, renamedTo }: Statement): string {
  return plain(renamedTo ? `"${name}" to "${renamedTo}"` : `"${name}"`);
}

export function deltasBrief(item: Snapshot): string | false {
  const lines = deltasOf(item).map(({ document, statements }) => {
    const parts = Object.entries(VERBS).flatMap(([kind, verb]) => {
      const labels = statements.filter((each) => each.kind === kind).map(labelOf);
      return labels.length > 0 ? [`${verb} ${list(labels, 4)}`] : [];
    });
    return `${code(document.file)} ${parts.join('; ')}`;
  });
  return lines.length > 0 && `What it changes in the capability docs:\n${bullets(lines)}`;
}
