// The one view of a gate. The brief, the page, the ticket and the pull request each render it.
import { readExplainer } from '../../../core/documents/explainer.ts';
import { slashFor } from '../../../core/ports/spelling.ts';
import type { Position } from '../../../core/process/evaluate.ts';
import { needsOtherAccount, needsSignOff } from '../../../core/process/graph/gates.ts';
import type { Node } from '../../../core/process/graph/graph.ts';
import { landingAuthority, startOf } from '../../../core/process/record/record.ts';
import type { Request } from '../../../core/process/request.ts';
import { blocks, bullets, code } from '../../../core/text/markdown.ts';
import { documentParts } from './documents.ts';
import { noticesAt } from './notices.ts';
import { gateParts, partsText, type GatePart } from './part.ts';
import { resultParts } from './result.ts';
import { selectionBrief } from './selection.ts';

export interface GateView {
  asks: NonNullable<NonNullable<Node['gate']>['approves']>;
  /** What a person should know before they decide, as Markdown. */
  notices: string[];
  parts: GatePart[];
  /** What a person can type. Absent where only another account may approve. */
  replies?: { approve: string; isSignOff: boolean; sendBack: string; mayLand: boolean };
}

function readingBrief({ documents }: Request): string {
  return blocks(
    ...documents.map((document) => {
      const { length } = readExplainer(document).questions;
      const quiz = length > 0 ? ` Its ${length} questions are for you alone: no score is kept.` : '';
      return `Please read the explainer, ${code(document.file)}.${quiz}`;
    }),
    'Approving says that you have read it.',
  );
}

function partsOf(position: Position, request: Request, asks: GateView['asks']): GatePart[] {
  if (asks === 'result') return resultParts(position);
  if (asks === 'documents') return documentParts(position.item, request);
  return gateParts(['terms', asks === 'reading' ? readingBrief(request) : selectionBrief(position.item, request)]);
}

export function viewGate(position: Position, request: Request): GateView {
  const { item } = position;
  const { gate } = request;
  const asks = gate.gate?.approves ?? 'documents';
  const view = { asks, notices: noticesAt(position), parts: partsOf(position, request, asks) };
  if (asks !== 'selection' && needsOtherAccount(item, gate)) return view;
  const isSignOff = needsSignOff(item, gate);
  const replies = {
    approve: `${slashFor(item, 'approve')}${isSignOff ? ' --security' : ''}`,
    isSignOff,
    sendBack: slashFor(item, 'request-changes'),
    mayLand: asks === 'result' && !startOf(item.record)?.loop && !landingAuthority(item.record),
  };
  return { ...view, replies };
}

/** The result alone, for a sealed item and for the reviewer briefing, where no gate is open. */
export function viewResult(position: Position): GateView {
  return { asks: 'result', notices: noticesAt(position), parts: resultParts(position) };
}

export function viewText({ notices, parts }: GateView, between?: string): string {
  return blocks(bullets(notices), between, partsText(parts));
}
