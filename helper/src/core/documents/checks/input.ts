import type { Known } from '../../secrets/known.ts';
import type { Chain, Document } from '../facts.ts';
import { error, type Finding, type Place } from '../finding.ts';
import { findSection } from '../markdown/sections.ts';

export interface CheckInput {
  /** The item's documents, without those of the nodes that its selection skips. */
  chain: Chain;
  document: Document;
  sections: readonly string[];
  template?: string;
  /** The secret values that variables hold. */
  known?: () => Known;
  /** What a person has approved of this document: its present text, or else an earlier one. */
  approved?: string;
}

/** A section's heading, or the top of the document when it has none. */
export function placeOf({ file, blocks }: Document, section: string): Place {
  return { file, line: findSection(blocks, section)?.heading.line ?? 1 };
}

export function duplicateIds(kind: string, facts: readonly { id: string; at: Place }[]): Finding[] {
  const firstLines = new Map(facts.toReversed().map(({ id, at }) => [id, at.line]));
  return facts
    .filter(({ id, at }) => firstLines.get(id) !== at.line)
    .map(({ id, at }) =>
      error(
        `${kind}-duplicate`,
        at,
        `${id} is also the id of the ${kind} on line ${firstLines.get(id)}.`,
        'Give it an id of its own.',
      ),
    );
}

const RESERVATION =
  /\b(but|except|however|unless|pending|remains?|not converged)\b|(?<!\b(?:no|none|nothing|zero|0)\b[^.,;]{0,30})\b(open|unresolved)\b/i;

/** Whether an outcome is one of these words. A remark may follow after punctuation, if it takes nothing back. */
export function statesOnly(outcome: string, words: readonly string[]): boolean {
  const [verdict = ''] = outcome.replace(/^[^\p{L}\p{N}]+/u, '').split(/[^\p{L}\p{N} ]/u);
  return words.includes(verdict.trim().toLowerCase()) && !RESERVATION.test(outcome);
}
