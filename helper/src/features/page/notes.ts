import type { Document } from '../../core/documents/facts.ts';
import { keyOf } from '../../core/hash.ts';
import { diffSinceApproval } from '../../core/process/change/revision.ts';
import type { Position } from '../../core/process/evaluate.ts';
import type { CommentView } from '../../core/process/record/comments.ts';
import { describeBreak } from '../../core/process/record/experiments.ts';
import { entriesOf, latest } from '../../core/process/record/record.ts';
import type { Item } from '../../core/process/snapshot.ts';
import { listDoubts } from '../proof/index.ts';
import { commentCard } from './comments.ts';
import { diffBlock } from './diff.ts';
import { h, type Html, type Part } from './html.ts';

/** What is shown at a place: comments, reviewers' findings, and what the proof leaves open. */
export interface Notes {
  /** By line. Those on the whole file, or on a line that cannot be found again, are at line 0. */
  inFile: (path: string) => ReadonlyMap<number, Html[]> | undefined;
  /** Those on a criterion or a heading. */
  on: (where: string) => Html[];
}

const DOUBTS: Record<string, string> = {
  'mutant-survived': 'Surviving mutant',
  'lines-unreached': 'Not run by any test',
  'lines-unchecked': 'Not checked',
  'expectation-edited': 'Edited expectation',
};

const placeId = (place: string): string => `at-${keyOf(place).slice(0, 8)}`;

/** Makes a link of each place in a notice at which the diff has a note. */
export function withPlaceLinks(item: Item, notice: Html): Html {
  const places = listDoubts(item).flatMap(({ code, at }) => (code in DOUBTS ? `${at.file}:${at.line}` : []));
  const link = (markup: string, place: string): string => {
    const shown = h`<code>${place}</code>`;
    return markup.replace(shown.markup, () => h`<a href="#${placeId(place)}">${shown}</a>`.markup);
  };
  return { markup: [...new Set(places)].reduce(link, notice.markup) };
}

export function gatherNotes(
  item: Item,
  comments: readonly CommentView[],
  withDoubts: boolean,
  inline: (markdown: string) => Html,
): Notes {
  const files = new Map<string, Map<number, Html[]>>();
  const add = (file: string, line: number, note: Html): void => {
    const lines = files.get(file) ?? new Map<number, Html[]>();
    files.set(file, lines.set(line, [...(lines.get(line) ?? []), note]));
  };
  for (const { code, at, message, reason } of withDoubts ? listDoubts(item) : []) {
    const said = reason && h`<p class="answer"><strong>The agent:</strong> ${reason}</p>`;
    const note = h`<div class="note warn"${!files.get(at.file)?.has(at.line) && h` id="${placeId(`${at.file}:${at.line}`)}"`}><p><strong>${DOUBTS[code]}, line ${at.line}.</strong> ${inline(message)}</p>${said}</div>`;
    if (code in DOUBTS) add(at.file, at.line, note);
  }
  for (const each of withDoubts ? (latest(item.record, 'tried')?.breaks ?? []) : []) {
    if (each.result === 'not-tried') continue;
    const [tone, end] = each.result === 'caught' ? ['ask', 'Its test fails then.'] : ['warn', 'Its test still passes.'];
    add(
      each.file,
      each.line,
      h`<div class="note ${tone}"><p><strong>A break of ${each.criterion}:</strong> ${describeBreak(each)}. ${end}</p></div>`,
    );
  }
  for (const comment of comments)
    if (comment.file) add(comment.file, comment.lineNow ?? 0, commentCard(comment, 'at its place'));
  return {
    inFile: (path) => files.get(path),
    on: (where) =>
      comments.filter((each) => !each.file && each.where === where).map((each) => commentCard(each, 'at its place')),
  };
}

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
