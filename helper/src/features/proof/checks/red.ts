import { todo, type Finding } from '../../../core/documents/finding.ts';
import { slash } from '../../../core/ports/wiring.ts';
import { isBug, type Item } from '../../../core/process/item.ts';
import { isTestFile } from '../../../core/process/layout.ts';
import { placeIn } from '../../../core/process/snapshot.ts';
import { redOf } from '../activities.ts';

const RED = 'the-loop prove --red -- COMMAND';

function hasRed(item: Item): boolean {
  const red = redOf(item);
  return red !== undefined && item.evidenceDigest(red.evidence) === red.evidenceDigest;
}

/** Asked for before the fix, while it is still cheap to get. */
export function redFirst(item: Item): Finding[] {
  if (!isBug(item) || item.skips.has('verification')) return [];
  if (hasRed(item)) return redBeforeGreen(item);
  if (item.diff().changes.some(({ path }) => !isTestFile(path))) return [];
  const message = 'Show the bug with a failing test before you fix it.';
  return [todo('edit', 'red-needed', placeIn(item), message, `Write the test, then run: ${RED}`)];
}

/** The red's command is an activity too, so its passing is judged with the others. */
export function redBeforeGreen(item: Item): Finding[] {
  if (!isBug(item)) return [];
  const red = redOf(item);
  if (!red || !hasRed(item)) {
    const message = red
      ? `${item.folder}/${red.evidence} is not the log that the red run wrote.`
      : 'No run shows the bug failing before its fix.';
    const fix = `Set the fix aside and keep the test (git stash push -- FILES), run ${RED}, and bring the fix back. Or a person types ${slash('waive')} --reason "why no test can show it".`;
    return [todo('edit', 'red-missing', placeIn(item), message, fix)];
  }
  if (red.tree !== item.tree()) return [];
  const message = `Nothing has changed since ${red.command} showed the bug.`;
  return [todo('edit', 'fix-missing', placeIn(item), message, 'Make the fix, then run: the-loop prove')];
}
