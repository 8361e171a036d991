import type { Document } from '../../core/documents/facts.ts';
import { findSecrets } from '../../core/documents/secrets.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { entriesOf } from '../../core/process/record.ts';
import { diffSinceApproval } from '../../core/process/revision.ts';
import type { Change } from '../../core/process/snapshot.ts';
import { count } from '../../core/text/words.ts';
import { inReadingOrder } from '../review/index.ts';
import { h, type Part } from './html.ts';
import { diffBlock, disclosure } from './parts.ts';

const MOST = { files: 30, lines: 150, linesInAll: 1000, columns: 240 };

/** Whether a document differs from its last approval. Comparing digests avoids parsing the approved text. */
export function hasChanged({ item }: Position, document: Document): boolean {
  const approved = entriesOf(item.record, 'approved').findLast(({ documents }) => document.name in documents);
  return approved !== undefined && approved.documents[document.name] !== document.digest;
}

export function documentChanges(position: Position): Part {
  const { item, landed } = position;
  const diffs = [...item.documents.values()].flatMap((document) => {
    const lines = !landed && hasChanged(position, document) ? diffSinceApproval(item.record, document) : [];
    return lines.length > 0 ? h`<h4>${document.name}</h4>${diffBlock(lines)}` : [];
  });
  return diffs.length > 0 && h`<h3>Changed since the last approval</h3>${diffs}`;
}

/** The lines of a changed file to show. A file that may hold a secret shows none, because a page can be published. */
function linesToShow(change: Change, room: number): string[] {
  const all = change.lines();
  const shown = all.slice(0, Math.min(MOST.lines, Math.max(0, room)));
  if (/(^|\/)\.env[^/]*$/.test(change.path) || findSecrets(shown.join('\n')).length > 0)
    return ['@@ Not shown, since it may hold a secret.'];
  const rest = all.length > shown.length ? [`@@ ${count(all.length - shown.length, 'more line')}: see git diff.`] : [];
  return [...shown.map((line) => (line.length > MOST.columns ? `${line.slice(0, MOST.columns)}…` : line)), ...rest];
}

export function codeChanges({ item }: Position): Part {
  const changes = inReadingOrder(item.diff().changes).filter((change) => change.lines().length > 0);
  let room = MOST.linesInAll;
  const files = changes.slice(0, MOST.files).map((change, index) => {
    const lines = linesToShow(change, room);
    room -= lines.length;
    return disclosure(change.path, diffBlock(lines), index === 0);
  });
  const rest = changes.length - files.length;
  return (
    files.length > 0 &&
    h`<h3>The changed lines</h3>${files}${rest > 0 && h`<p>${count(rest, 'more file')}: see git diff.</p>`}`
  );
}
