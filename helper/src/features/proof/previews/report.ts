import { diffRuns } from '../../../core/diff-runs.ts';
import type { Previews, Side, Preview } from '../../../core/process/record/preview-entries.ts';
import { picturesFolder, previewWord, NEW_PACKAGES } from '../../../core/process/record/previews.ts';
import { shortened } from '../../../core/text/words.ts';
import type { Style } from '../../../terminal/style.ts';
import { printable } from '../../../terminal/wrap.ts';

/** With no item, the pictures and the page have this name, which no item can have. */
export const OF_BRANCH = '_branch';

/** Its files are paths from the repository's root. */
export interface PreviewReport extends Previews {
  ok: boolean;
  workItem?: string;
}

export function previewReport({ previews, hasNewPackages }: Previews, id: string): PreviewReport {
  const pathOf = (name: string | null): string | null => name && `${picturesFolder(id)}/${name}`;
  const withPaths = (side: Side): Side => ({ ...side, image: pathOf(side.image), recording: pathOf(side.recording) });
  return {
    ok: previews.every(({ faults }) => faults.length === 0),
    workItem: id === OF_BRANCH ? undefined : id,
    previews: previews.map((each) => ({ ...each, before: withPaths(each.before), after: withPaths(each.after) })),
    hasNewPackages,
  };
}

const SHOWN_LINES = 12;

function previewLines(preview: Preview, style: Style): string[] {
  const { title, before, after, untaken, changed } = preview;
  const word = previewWord(preview);
  const edits = diffRuns(before.text.split('\n'), after.text.split('\n'), (line) => line).flatMap(
    ({ removed, added }) => [...removed.map((line) => `- ${line}`), ...added.map((line) => `+ ${line}`)],
  );
  const details = [
    untaken,
    ...after.errors.flatMap((error) => `error: ${error}`.split('\n')),
    ...(after.errors.length === 0
      ? before.errors.map(
          (error) => `before the change, it got no further than this: ${error.split(/\n| The nearest/)[0]}`,
        )
      : []),
    ...(changed === false
      ? []
      : edits
          .filter((line) => line.length > 2)
          .slice(0, SHOWN_LINES)
          .map((line) => shortened(line, 200))),
    changed && before.image && `before: ${before.image}`,
    after.image && `after: ${after.image}`,
  ];
  const paint = word === 'failed' ? style.red : changed ? style.green : style.yellow;
  return [`${printable(title)}: ${paint(word)}`, ...details.flatMap((line) => (line ? `  ${printable(line)}` : []))];
}

export function previewText({ previews, hasNewPackages }: Previews, style: Style): string {
  return [
    ...previews.flatMap((each) => previewLines(each, style)),
    hasNewPackages && NEW_PACKAGES,
    previews.some(({ after }) => after.image) &&
      'Open each "after" picture, and see that it shows what its title says.',
  ]
    .filter(Boolean)
    .join('\n');
}
