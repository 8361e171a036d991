import { writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { blankParts } from '../../core/documents/capabilities/capability.ts';
import { mergeCapability, mergeText } from '../../core/documents/capabilities/merge.ts';
import { NO_LINT } from '../../core/documents/directives.ts';
import { decode, encode } from '../../core/documents/markdown/encoding.ts';
import { CAPABILITIES_DIR, CAPABILITY_INDEX, isKnowledge, LEARNINGS_INDEX } from '../../core/process/layout.ts';
import { git, runGit } from '../../repo/git/git.ts';
import { BLANK_LEARNINGS } from './learnings.ts';

/** The merge base to assume for a file that both sides created: as much of a blank one as both have. */
function blankOf(path: string, sides: readonly string[]): string {
  const parts =
    path === LEARNINGS_INDEX
      ? BLANK_LEARNINGS.trimEnd().split('\n\n')
      : path === CAPABILITY_INDEX
        ? ['# Capabilities', NO_LINT]
        : blankParts(posix.basename(path, '.md'));
  const shared = parts.filter((part) => sides.every((text) => text.includes(part)));
  return shared[0] === parts[0] ? `${shared.join('\n\n')}\n` : '';
}

function mergeFile(root: string, path: string): Uint8Array | undefined {
  const [base, ours, theirs] = [1, 2, 3].map((stage) => {
    const { ok, stdout } = runGit(root, ['cat-file', 'blob', `:${stage}:${path}`], { encoding: 'latin1' });
    return ok ? decode(Buffer.from(stdout, 'latin1')) : undefined;
  });
  if (!ours || !theirs) return undefined;
  const lf = (text: string): string => text.replaceAll('\r\n', '\n');
  const isCapability = path.startsWith(`${CAPABILITIES_DIR}/`) && path !== CAPABILITY_INDEX;
  const blank = blankOf(path, [lf(ours.text), lf(theirs.text)]);
  const merged = (isCapability ? mergeCapability : mergeText)(lf(ours.text), lf(base?.text ?? blank), lf(theirs.text));
  return merged
    ? encode(ours.text.includes('\r\n') ? merged.replaceAll('\n', '\r\n') : merged, ours.encoding)
    : undefined;
}

/** Resolves the conflicts that come only from two items writing at one place, and returns the real ones. */
export function resolveKnowledge(root: string, conflicts: readonly string[]): string[] {
  return conflicts.filter((path) => {
    const merged = isKnowledge(path) && path.endsWith('.md') ? mergeFile(root, path) : undefined;
    if (!merged) return true;
    writeFileSync(join(root, path), merged);
    git(root, ['add', '--', path]);
    return false;
  });
}
