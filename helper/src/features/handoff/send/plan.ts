import { readChain } from '../../../core/documents/chain.ts';
import { DOCUMENT_CHECKS } from '../../../core/documents/checks/document-checks.ts';
import { secretsIn } from '../../../core/documents/checks/secrets.ts';
import { parseDocument } from '../../../core/documents/document.ts';
import type { Chain, Document } from '../../../core/documents/facts.ts';
import { errorsIn, type Finding } from '../../../core/documents/finding.ts';
import { buildHandoff, type CarriedFile } from '../../../core/documents/handoff/handoff.ts';
import { inChainOrder, isCarriedName } from '../../../core/documents/handoff/stages.ts';
import { LARGEST_DOCUMENT } from '../../../core/documents/limits.ts';
import { misuse, refusal } from '../../../core/failure.ts';
import { sha256 } from '../../../core/hash.ts';
import type { HandoffPlan } from '../../../core/ports/handoff.ts';
import { WORK_ITEM } from '../../../core/process/graph/loops.ts';
import type { Known } from '../../../core/secrets/known.ts';
import { findSecrets } from '../../../core/secrets/redact.ts';
import { oneLine } from '../../../core/text/words.ts';

export interface Wish {
  title?: string;
  stage?: string;
  approvedInChat?: string[];
  confirmation?: string;
}

export interface Source {
  files: readonly CarriedFile[];
  /** The folder that findings name as the files' place. */
  folder?: string;
  /** `<surface> · <YYYY-MM-DD>` */
  from: string;
  template: (name: string) => string | undefined;
  secrets: Known;
}

const BEYOND: Record<string, readonly string[]> = {
  exploring: ['requirements.md', 'bugfix.md', 'design.md', 'testing-plan.md'],
  'brainstorm-settled': ['requirements.md', 'bugfix.md', 'design.md', 'testing-plan.md'],
  'requirements-settled': ['design.md', 'testing-plan.md'],
};

/** Runs the checks of the document's own node. The import runs the same ones, so what passes here passes there. */
function shapeFindings(chain: Chain, document: Document, template: string | undefined): Finding[] {
  const node = WORK_ITEM.nodes.find((each) => each.document?.names.includes(document.name));
  const input = { chain, document, sections: node?.document?.sections ?? [], template };
  const found = (node?.checks ?? []).flatMap((name) =>
    name === 'secrets' ? [] : (DOCUMENT_CHECKS[name]?.(input) ?? []),
  );
  const unwritten = found.filter(({ code }) => code === 'document-unwritten');
  return [...document.faults, ...(unwritten.length > 0 ? unwritten : found)];
}

function titleFor(given: string | undefined, [first]: readonly Document[]): string {
  const title = oneLine(given ?? first?.title?.replace(/^(brainstorm|requirements|bugfix)\s*:/i, '') ?? '');
  if (title) return title;
  throw misuse('The handoff has no title.', 'Give one, as in --title "Export to CSV".');
}

export function planHandoff({ files: all, folder, from, template, secrets }: Source, wish: Wish): HandoffPlan {
  const { stage, approvedInChat, confirmation } = wish;
  const large = all.find(({ text }) => Buffer.byteLength(text) > LARGEST_DOCUMENT);
  if (large) throw misuse(`${large.name} is over 2 MB.`, 'Shorten it, and keep data in a file of its own.');
  const leftOut = all.map(({ name }) => name).filter((name) => isCarriedName(name) && isBeyond(stage, name));
  const carried = all.filter(({ name }) => !leftOut.includes(name));
  const handoff = buildHandoff({
    stage,
    files: carried,
    carriedBy: { kind: 'ticket' },
    from,
    approvedInChat,
    confirmation,
  });
  const files = inChainOrder(carried);
  const documents = files.map(({ name, text }) => parseDocument(name, folder ? `${folder}/${name}` : name, text));
  const title = titleFor(wish.title, documents);
  if (findSecrets(`${wish.title ?? ''}\n${confirmation ?? ''}`, secrets).length > 0)
    throw refusal(
      'The title or the confirmation holds what looks like a secret.',
      'Leave it out. If it is real, rotate it.',
    );
  const chain = readChain(new Map(documents.map((document) => [document.name, document])));
  const findings = documents.flatMap((document) => [
    // While exploring, a brainstorm may be partial.
    ...(handoff.stage === 'exploring' ? document.faults : shapeFindings(chain, document, template(document.name))),
    ...secretsIn(document, secrets),
  ]);
  const key = sha256(JSON.stringify([title, handoff.stage, handoff.artifacts])).slice(0, 16);
  return { title, handoff, files, leftOut, chain, findings, key };
}

function isBeyond(stage: string | undefined, name: string): boolean {
  return Object.entries(BEYOND).some(([each, names]) => each === stage && names.includes(name));
}

export function assertSound({ findings }: HandoffPlan): void {
  const errors = errorsIn(findings).map(({ file, line, message, fix }) => `${file}:${line}: ${message} ${fix}`);
  if (errors.length === 0) return;
  throw refusal(
    `Nothing was posted, since the documents fall short:\n${errors.join('\n')}`,
    'Mend them or name an earlier stage, and show the person the new summary.',
  );
}
