import { pinnedText } from '../../core/documents/digest.ts';
import type { Document } from '../../core/documents/facts.ts';
import { CHECKLIST_MARKER, checklistOf } from '../../core/process/checklist.ts';
import type { Position } from '../../core/process/evaluate.ts';
import { needsSignOff } from '../../core/process/graph/gates.ts';
import { isContribution } from '../../core/process/graph/loops.ts';
import { propose } from '../../core/process/graph/proposal.ts';
import { needsPullRequest } from '../../core/process/pull-requests.ts';
import { describeEntry, whoOf } from '../../core/process/record/history.ts';
import { isDecision, latest, type Entry, type EntryOf } from '../../core/process/record/record.ts';
import { SIGN_OFF } from '../../core/process/record/replies.ts';
import { openRequest, type Request } from '../../core/process/request.ts';
import { blocks, bullets, fenced, link, plain, quote } from '../../core/text/markdown.ts';
import { DECISION_MARKER } from './answers.ts';
import { LONGEST_BODY, markerOf, signed } from './api.ts';

export interface Post {
  /** If an earlier comment has this marker, the post was made already. */
  marker: string;
  body: string;
  onPullRequest?: boolean;
}

const POSTED = ['question', 'note', 'run-ended', 'tier-raised', 'artifact', 'handoff-imported'];

function cut(text: string): string {
  return text.length > LONGEST_BODY
    ? `${Array.from(text.slice(0, LONGEST_BODY)).slice(0, -1).join('')}\n\n(cut here)`
    : text;
}

function postOf(entry: Entry, text: string, markers: string[]): Post {
  const marker = markerOf(`entry ${entry.id}`);
  return { marker, body: signed(cut(text), [...markers, marker].join('\n')) };
}

/**
 * The documents for a brief, so that a person can read what they approve: links if they are pushed, else their text.
 * Returns '' if that text is too long for a comment.
 */
function reading(documents: readonly Document[], blobs: string | undefined): string | undefined {
  if (documents.length === 0) return undefined;
  if (blobs) return bullets(documents.map(({ name, file }) => link(name, `${blobs}/${file}`)));
  const texts = documents.map((each) =>
    blocks(`<details><summary>${each.name}</summary>`, fenced(pinnedText(each), 'markdown', 4), '</details>'),
  );
  const all = blocks('These are not pushed, so here they are.', ...texts);
  return all.length < LONGEST_BODY * 0.8 ? all : '';
}

function howToAnswer({ item }: Position, { gate }: Request): string {
  if (gate.gate?.approves === 'selection') {
    return blocks(
      'Or here: change the ticks if you like, and reply `the-loop execute`. Unticked means skipped.',
      checklistOf(item.graph, propose(item)),
    );
  }
  const approve = needsSignOff(item, gate) ? SIGN_OFF : 'approve';
  return `Or reply here, with \`${approve}\` or \`request changes\` alone on the first line. A review counts too.`;
}

function briefPost(position: Position, brief: EntryOf<'brief'>, blobs: string | undefined): Post[] {
  const request = openRequest(position);
  if (brief.node !== position.current.id) return [];
  if (!request) return [postOf(brief, brief.text, [])];
  const documents = reading(request.documents, isContribution(position.item) ? undefined : blobs);
  // The brief is held back while it is out of date, or until a diff or over-long documents are pushed.
  if (request.key !== brief.shown || documents === '' || (request.content.diff && needsPullRequest(position) && !blobs))
    return [];
  const markers = [
    ...(request.gate.gate?.approves === 'selection' ? [CHECKLIST_MARKER] : []),
    markerOf(`brief ${request.key}`),
  ];
  const post = postOf(brief, blocks(brief.text, documents, howToAnswer(position, request)), markers);
  return [{ ...post, onPullRequest: needsPullRequest(position) }];
}

/** All that the ticket should hold, in order: every decision, question and note, and the brief that is open now. */
export function postsOf(position: Position, blobs: string | undefined): Post[] {
  const { record } = position.item;
  const isInherited = ({ type }: Entry): boolean => position.item.outer !== undefined && type === 'selected';
  const entryPosts = record.flatMap((entry) => {
    const { what, words } = describeEntry(entry) ?? {};
    const isPersons = entry.type === 'comment' && entry.origin === 'person';
    if (!what || isInherited(entry) || !(isDecision(entry) || isPersons || POSTED.includes(entry.type))) return [];
    const who = isDecision(entry) ? `**${plain(whoOf(entry))}:** ` : '';
    return [
      postOf(entry, blocks(who + plain(what), words && quote(words)), isDecision(entry) ? [DECISION_MARKER] : []),
    ];
  });
  const brief = latest(record, 'brief');
  return [...entryPosts, ...(brief && !position.landed ? briefPost(position, brief, blobs) : [])];
}
