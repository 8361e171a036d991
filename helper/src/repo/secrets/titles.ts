import type { Workspace } from '../../core/process/workspace.ts';
import { assertNoSecret, redact } from '../../core/secrets/redact.ts';
import { oneLine } from '../../core/text/words.ts';
import { searchForSecrets } from './known-secrets.ts';

/**
 * An item's title from what someone gave. It is redacted first, since the id and the branch that are made from it would
 * hold a secret in a spelling that nothing finds. An id that was given with it is refused instead.
 */
export function titleFrom(workspace: Workspace, subject: string, id?: string): string {
  const known = searchForSecrets(workspace);
  if (id !== undefined) assertNoSecret('This id', id, known);
  return redact(oneLine(subject).normalize('NFC'), known);
}
