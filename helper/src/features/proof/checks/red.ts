import { todo, type Finding } from '../../../core/documents/finding.ts';
import { slashFor } from '../../../core/ports/wiring.ts';
import { isBug, type Item } from '../../../core/process/item.ts';
import { isTestFile } from '../../../core/process/layout.ts';
import { placeIn } from '../../../core/process/snapshot.ts';
import { redOf } from '../activities.ts';
import { freshChallenge } from '../criteria/judge.ts';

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
  return [todo('edit', 'red-needed', placeIn(item), message, `Write the test, and record its failure with: ${RED}`)];
}

/** The red's command is an activity too, so its passing is judged with the others. */
export function redBeforeGreen(item: Item): Finding[] {
  if (!isBug(item)) return [];
  const red = redOf(item);
  if (!red || !hasRed(item)) {
    // The run without the change shows the same as a red run, whichever came first.
    const challenged = freshChallenge(item);
    // Where that run could not be made, the person is told so.
    if (!challenged || challenged.isRed || challenged.unchecked) return [];
    const message = red
      ? `${item.folder}/${red.evidence} is not the log that the red run wrote.`
      : 'No test fails on the bug without the fix.';
    const fix = `Write a test that loads on the old code and fails there, and run the-loop prove. Or a person types ${slashFor(item, 'waive')} --reason "why no test can show it".`;
    return [todo('edit', 'red-missing', placeIn(item), message, fix)];
  }
  if (red.tree !== item.tree()) return [];
  const message = `Nothing has changed since ${red.command} showed the bug.`;
  return [todo('edit', 'fix-missing', placeIn(item), message, 'Make the fix now.')];
}
