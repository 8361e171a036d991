import { DOCUMENT_CHECKS } from '../../documents/checks/document-checks.ts';
import { pastLimits } from '../../documents/checks/limits.ts';
import { error, errorsIn, todo, type Finding } from '../../documents/finding.ts';
import { approvedText, wasEverApproved } from '../approvals.ts';
import { handoffFindings, handoffImported } from '../checks/handoff.ts';
import { codeChanged, rewordingBuilt, tasksDone } from '../checks/implementation.ts';
import { documentNameOf, documentsOf } from '../item.ts';
import { anotherRound, witnessedRound } from '../record/witness.ts';
import { placeIn, type Checks, type Item } from '../snapshot.ts';
import type { Node } from './graph.ts';

export const OWN_CHECKS: Checks = {
  'handoff-imported': handoffImported,
  'tasks-done': tasksDone,
  'code-changed': codeChanged,
  'rewording-built': rewordingBuilt,
};

/** Runs a check that reads the record or the product. Document checks are passed over: `documentFindings` runs them. */
export function runCheck(name: string, item: Item, node: Node): Finding[] {
  if (Object.hasOwn(DOCUMENT_CHECKS, name)) return [];
  const check = OWN_CHECKS[name] ?? item.checks()[name];
  if (!check) throw new Error(`The graph names the check ${name}, which no feature provides.`);
  return check(item, node);
}

function missingDocument(item: Item, node: Node): Finding {
  const name = documentNameOf(item, node);
  const at = placeIn(item, name);
  return node.who === 'helper'
    ? todo('advance', 'document-missing', at, `${name} is not written yet.`, 'Run: the-loop advance')
    : todo(
        'edit',
        'document-missing',
        at,
        `${name} does not exist.`,
        'Run the-loop advance for its template, and fill it in.',
      );
}

/** What is wrong with the node's document in itself. It needs no git, so it can be asked of any node at any time. */
export function documentFindings(item: Item, node: Node): Finding[] {
  if (!node.document) return [];
  const [document, second] = documentsOf(item, node);
  if (!document) return [missingDocument(item, node)];
  if (second) {
    const message = `Both ${document.name} and ${second.name} exist, so neither is the source of truth.`;
    return [error('two-documents', placeIn(item, second.name), message, 'Merge them into one, and delete the other.')];
  }
  const input = {
    chain: item.chain,
    document,
    sections: node.document.sections,
    template: item.template(document.name),
    known: item.secrets,
    approved: wasEverApproved(item.record, document) ? document.text : approvedText(item.record, document.name),
  };
  const refused = pastLimits(input);
  if (refused) return refused;
  const findings = (node.checks ?? []).flatMap((name) => DOCUMENT_CHECKS[name]?.(input) ?? []);
  const unwritten = findings.filter(({ code }) => code === 'document-unwritten');
  return [...document.faults, ...(unwritten.length > 0 ? unwritten : findings)].sort((a, b) => a.line - b.line);
}

export function nodeFindings(item: Item, node: Node): Finding[] {
  const again = anotherRound(item, node);
  if (again) return [again];
  // A witnessed round's findings are comments, which hold the node up by themselves.
  const own = documentFindings(item, node).filter(
    ({ code }) => !(['review-open', 'security-finding-open'].includes(code) && witnessedRound(item, node)),
  );
  const ofDocument = [...own, ...handoffFindings(item, node, own)];
  if (errorsIn(ofDocument).length > 0) return ofDocument;
  return [...ofDocument, ...(node.checks ?? []).flatMap((name) => runCheck(name, item, node))];
}

/** An open security finding blocks the item even if its node was skipped or waived. A witnessed one is a comment instead. */
export function openSecurityFindings(item: Item, node: Node): Finding[] {
  if (!node.checks?.includes('security-outcome') || witnessedRound(item, node)) return [];
  return documentFindings(item, node).filter(({ code }) => code === 'security-finding-open');
}
