import type { Document } from '../../core/documents/facts.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { entriesOf } from '../../core/process/record.ts';
import { diffSinceApproval } from '../../core/process/revision.ts';
import { diffBlock } from './diff.ts';
import { h, type Part } from './html.ts';

/** Whether a document differs from its last approval. Comparing digests avoids parsing the approved text. */
export function hasChanged({ item }: Position, document: Document): boolean {
  const approved = entriesOf(item.record, 'approved').findLast(({ documents }) => document.name in documents);
  return approved !== undefined && approved.documents[document.name] !== document.digest;
}

export function amendments(position: Position): Part {
  const { item, landed } = position;
  const diffs = [...item.documents.values()].flatMap((document) => {
    const lines = !landed && hasChanged(position, document) ? diffSinceApproval(item.record, document) : [];
    return lines.length > 0 ? h`<h4>${document.name}</h4>${diffBlock(lines)}` : [];
  });
  return diffs.length > 0 && h`<div id="amendments"><h3>Changed since the last approval</h3>${diffs}</div>`;
}
