import { cli, itemAt, openSpecWith } from '../items.ts';
import type { Case } from '../measure.ts';

/** Before code opens only the documents are read. At the last gate, git is asked for the tree and the diff too. */
export function* cases(): Generator<Case> {
  for (const items of [1, 1000]) {
    const baseline = { name: 'openspec status', command: openSpecWith(items)('status --change split', /proposal/) };
    for (const node of ['design-approval', 'human-approval'])
      yield {
        title: `\`status\` at ${node}, among ${items.toLocaleString('en')}`,
        command: cli(itemAt(node, items - 1), 'status', new RegExp(node)),
        baseline,
        target: 1 / 3,
        rounds: 15,
      };
  }
}
