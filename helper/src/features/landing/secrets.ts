import { refusal } from '../../core/failure.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { isStandIn } from '../../core/secrets/looks.ts';
import { findSecrets } from '../../core/secrets/redact.ts';
import { CERTAIN } from '../../core/secrets/shapes.ts';
import { list } from '../../core/text/words.ts';
import { isFileOfSecrets } from '../../repo/git/bystanders.ts';
import { git, resolveCommit, runGit } from '../../repo/git/git.ts';
import type { Journal } from './journal.ts';

/** The lines that one commit, or the whole change, adds to one file. */
interface Addition {
  path: string;
  text: string;
  isNew: boolean;
  commit?: string;
}

const LOG = '-c core.bigFileThreshold=4m log --no-merges --no-show-signature --patch -U0 --no-renames --no-ext-diff';

function readCommits(root: string, base: string): Addition[] {
  const style = ['--no-textconv', '--no-color', '--dst-prefix=b/', '--format=%x00%h'];
  const log = git(root, [...LOG.split(' '), ...style, `${base}..HEAD`]);
  return log.split('\0').flatMap((entry) =>
    entry
      .split('\ndiff --git ')
      .slice(1)
      .map((patch) => ({
        commit: entry.slice(0, entry.indexOf('\n')),
        path: /^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(patch)?.[1] ?? '',
        isNew: patch.includes('\nnew file mode'),
        text: addedText(patch.slice(patch.indexOf('\n@@')).split('\n')),
      })),
  );
}

function addedText(lines: readonly string[]): string {
  return lines.flatMap((line) => (line.startsWith('+') ? line.slice(1) : [])).join('\n');
}

/** Names the secret in this addition, if it has one that stands in none of these places, each of which is a commit or, if empty, the working files. */
function describeSecret(
  root: string,
  item: Snapshot,
  addition: Addition,
  places: readonly string[],
): string | undefined {
  const { path, text, isNew } = addition;
  const isIn = (value: string): boolean =>
    places.some(
      (place) => runGit(root, ['grep', '-q', '-F', '-f', '-', ...(place ? [place] : [])], { input: value }).ok,
    );
  // A project may commit a `.env` of harmless settings on purpose.
  const isSettings = /(^|\/)\.env$/.test(path) && findSecrets(text, new Map()).length === 0;
  if (isNew && !isSettings && isFileOfSecrets(path, () => text)) return `${path} is a file of secrets`;
  const secret = findSecrets(text, item.secrets(), CERTAIN).find(({ start, end }) => {
    const value = text.slice(start, end).trim().split('\n')[0] ?? '';
    return !isStandIn(value) && !isIn(value);
  });
  return secret && `${path} holds a secret (${secret.kind})`;
}

/** Refuses a change that brings a secret, and so too an earlier commit that would land, unless `isSquashed`. */
export function assertBringsNoSecret({ root, base: name, branch }: Journal, item: Snapshot, isSquashed: boolean): void {
  const { base, changes } = item.diff();
  const inChange = changes.flatMap(({ path, kind, lines }) => {
    return describeSecret(root, item, { path, text: addedText(lines()), isNew: kind === 'added' }, [base]) ?? [];
  });
  if (inChange.length > 0)
    throw refusal(
      `${list(inChange, 5)}, so nothing has landed.`,
      `Take it out, and rotate it if it is real. If it is no secret, a person commits the item and merges it with git.`,
    );
  if (isSquashed || branch === name || !resolveCommit(root, base)) return;
  // What is still there at the end has passed the check above, or is in a document that a person let through.
  const inHistory = readCommits(root, base).flatMap((addition) => {
    const found = describeSecret(root, item, addition, [base, '']);
    return found ? `In commit ${addition.commit}, ${found}` : [];
  });
  if (inHistory.length > 0)
    throw refusal(
      `${inHistory.slice(0, 5).join('. ')}. That would be in the history of ${name}, so nothing has landed.`,
      'Land with --squash, which leaves those commits behind. If the secret is real and was pushed, rotate it.',
    );
}
