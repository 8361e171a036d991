import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { blankCapability } from '../../core/documents/capability.ts';
import { NO_LINT } from '../../core/documents/directives.ts';
import { decode, encode } from '../../core/documents/encoding.ts';
import { mergeCapability, mergeText } from '../../core/documents/merge.ts';
import { CAPABILITIES_DIR, CAPABILITY_INDEX, isKnowledge, LEARNINGS_INDEX } from '../../core/process/layout.ts';
import { git, runGit } from '../../repo/git/git.ts';
import { BLANK_INDEX } from './apply-deltas.ts';
import { BLANK_LEARNINGS } from './learnings.ts';

/** The merge base to assume for a file that both sides created. */
function blankOf(path: string): string {
  if (path === CAPABILITY_INDEX) return BLANK_INDEX;
  if (path === LEARNINGS_INDEX) return BLANK_LEARNINGS;
  return path.startsWith(`${CAPABILITIES_DIR}/`) ? blankCapability(posix.basename(path, '.md')) : '';
}

function mergeFile(root: string, path: string): Uint8Array | undefined {
  const [base, ours, theirs] = [1, 2, 3].map((stage) => {
    const { ok, stdout } = runGit(root, ['cat-file', 'blob', `:${stage}:${path}`], { encoding: 'latin1' });
    return ok ? decode(Buffer.from(stdout, 'latin1')) : undefined;
  });
  if (!ours || !theirs) return undefined;
  const lf = (text: string): string => text.replaceAll('\r\n', '\n');
  const isCapability = path.startsWith(`${CAPABILITIES_DIR}/`) && path !== CAPABILITY_INDEX;
  const isMarked = [ours, theirs].every(({ text }) => text.includes(NO_LINT));
  const blank = isMarked ? blankOf(path) : blankOf(path).replace(`\n${NO_LINT}\n`, '');
  const merged = (isCapability ? mergeCapability : mergeText)(lf(ours.text), lf(base?.text ?? blank), lf(theirs.text));
  return merged
    ? encode(ours.text.includes('\r\n') ? merged.replaceAll('\n', '\r\n') : merged, ours.encoding)
    : undefined;
}

/** Two items always conflict in a History section or an index. Resolves those conflicts, and returns the real ones. */
export function resolveKnowledge(root: string, conflicts: readonly string[]): string[] {
  return conflicts.filter((path) => {
    const merged = isKnowledge(path) && path.endsWith('.md') ? mergeFile(root, path) : undefined;
    if (!merged) return true;
    writeFileSync(join(root, path), merged);
    git(root, ['add', '--', path]);
    return false;
  });
}
