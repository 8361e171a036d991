import { placeOf } from '../../core/documents/checks/input.ts';
import { error, type Finding } from '../../core/documents/finding.ts';
import { sectionText } from '../../core/documents/markdown/sections.ts';
import type { Node } from '../../core/process/graph/graph.ts';
import { documentsOf } from '../../core/process/item.ts';
import { latest } from '../../core/process/record/record.ts';
import type { Checks, Item } from '../../core/process/snapshot.ts';

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}

/** The goal and the criteria are the person's. The plan may add to them, and never drop or reword one. */
export function goalKept(item: Item, node: Node): Finding[] {
  const [document] = documentsOf(item, node);
  const stated = latest(item.record, 'goal');
  if (!document || !stated) return [];
  const dropped = (section: string, words: readonly string[]): Finding[] =>
    words
      .filter((each) => !lettersOf(sectionText(document, section) ?? '').includes(lettersOf(each)))
      .map((each) =>
        error(
          'goal-dropped',
          placeOf(document, section),
          `${section} lacks what ${stated.by} stated: ${each}`,
          'Put it back as they wrote it.',
        ),
      );
  const fix = 'List each as: - [ ] V1 — `COMMAND`';
  const unproved = error('no-activities', placeOf(document, 'Verification plan'), 'The plan has no activity.', fix);
  return [
    ...dropped('Goal', [stated.goal]),
    ...dropped('Success criteria', stated.criteria),
    ...(item.chain.activities.length > 0 ? [] : [unproved]),
  ];
}

export const CONTRIBUTION_CHECKS: Checks = { 'goal-kept': goalKept };
