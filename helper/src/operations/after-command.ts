import type { ItemStance } from '../guard/stance.ts';
import { isTestFile } from '../process/layout.ts';
import { messageOf } from '../process/failure.ts';
import { list } from '../process/words.ts';
import type { Checkout } from '../workspace/checkout.ts';
import { withDeadline } from '../workspace/git.ts';
import { productFacts } from '../workspace/product.ts';
import { readRecord } from '../workspace/record-file.ts';
import { viewRepository } from '../workspace/repository.ts';

const DEADLINE_MS = Number(process.env.THE_LOOP_COMPARE_MS) || 5000;

/** Names what a command of unknown effect changed while the code is locked. Nothing is reverted. */
export function afterCommand(checkout: Checkout, { id, specDir, node, bug }: ItemStance): string | undefined {
  const workspace = { ...checkout, specDir, config: {}, warnings: [] };
  try {
    const facts = productFacts(workspace, viewRepository(workspace, id), id, readRecord(workspace, id).entries);
    const { fresh, markSeen } = withDeadline(DEADLINE_MS, facts.strays);
    markSeen();
    const paths = fresh.filter((path) => !(bug && isTestFile(path)));
    if (paths.length === 0) return undefined;
    return [
      `the-loop: code is locked (${id} is at ${node}), and after this command these product files have changed: ${list(paths, 30)}.`,
      "If your command did that, undo your own change and nothing else. What still differs is listed in the person's brief.",
    ].join('\n');
  } catch (thrown) {
    return `the-loop: product files were not compared after this command. ${messageOf(thrown)} They are compared again at the gate.`;
  }
}
