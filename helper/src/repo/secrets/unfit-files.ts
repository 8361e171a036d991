import { statSync } from 'node:fs';
import { join } from 'node:path';
import { secretsIn } from '../../core/documents/checks/secrets.ts';
import { pinnedText } from '../../core/documents/digest.ts';
import { wasEverApproved } from '../../core/process/approvals.ts';
import { isKnowledge, RECORD } from '../../core/process/layout.ts';
import type { Snapshot } from '../../core/process/snapshot.ts';
import { readDecoded, unlessUnreadable } from '../files/disk.ts';
import { runGit } from '../git/git.ts';
import { searchForSecrets } from './known-secrets.ts';

const LARGEST_TEXT = 8 * 1024 * 1024;

function readIfText(path: string): string {
  const text = unlessUnreadable(() => (statSync(path).size > LARGEST_TEXT ? '' : readDecoded(path))) ?? '';
  return text.includes('\0') ? '' : text;
}

/**
 * Why the helper will not commit these files, if one of the item's documents holds a secret that no person approved and
 * that git does not have yet. Code is the project's own to scan, and the record cannot be edited.
 */
export function describeSecrets(root: string, item: Snapshot, paths: readonly string[]): string | undefined {
  const known = searchForSecrets({ root });
  const findings = paths
    .filter((path) => (path.startsWith(`${item.folder}/`) || isKnowledge(path)) && !path.endsWith(`/${RECORD}`))
    .map((file) => ({ file, text: readIfText(join(root, file)) }))
    .filter((each) => secretsIn(each, known).length > 0)
    .flatMap((each) => {
      const document = [...item.documents.values()].find(({ file }) => file === each.file);
      const approved = document && wasEverApproved(item.record, document) ? pinnedText(document) : '';
      return secretsIn(each, known, approved + runGit(root, ['cat-file', 'blob', `HEAD:${each.file}`]).stdout);
    });
  if (findings.length === 0) return undefined;
  const lines = findings.map(({ file, line, message }) => `${file}:${line}: ${message}`);
  return [...lines, 'Take the value out. If it is no secret, commit that file yourself.'].join('\n');
}
