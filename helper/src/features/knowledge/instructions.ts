import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { todo, warning, type Finding } from '../../core/documents/finding.ts';
import { messageOf, misuse } from '../../core/failure.ts';
import type { Config, InstructionEntry, OnMissing } from '../../core/process/config.ts';
import { CONFIG_FILES } from '../../core/process/layout.ts';
import { oneLine } from '../../core/text/words.ts';
import { unlessAbsent } from '../../repo/files/disk.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import { homeFolder } from '../../repo/processes/invocation.ts';
import type { Call } from '../../repo/store/locate.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';

/** Facts about a registered document, and never its contents. */
export interface InstructionDoc {
  path: string;
  resolved: string | null;
  state: 'present' | 'missing' | 'unreadable' | 'invalid';
  notes: string;
  detail: string;
  size: number | null;
}

function isText(file: string): boolean {
  const head = Buffer.alloc(8192);
  const handle = openSync(file, 'r');
  try {
    const bytes = head.subarray(0, readSync(handle, head));
    return !bytes.includes(0) || ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));
  } finally {
    closeSync(handle);
  }
}

function examine(file: string): Pick<InstructionDoc, 'state' | 'detail' | 'size'> {
  const unreadable = (detail: string): ReturnType<typeof examine> => ({ state: 'unreadable', detail, size: null });
  try {
    const stats = unlessAbsent(() => statSync(file));
    if (!stats) return { state: 'missing', detail: 'there is no such file', size: null };
    if (!stats.isFile()) return unreadable(stats.isDirectory() ? 'it is a folder' : 'it is no regular file');
    return isText(file) ? { state: 'present', detail: '', size: stats.size } : unreadable('it is not text');
  } catch (thrown) {
    return unreadable(messageOf(thrown));
  }
}

/** A path is absolute, from `~`, or from the repository's root. */
export function resolveInstructions(root: string, entries: readonly InstructionEntry[]): InstructionDoc[] {
  return entries.map((entry) => {
    const given = typeof entry === 'string' ? { path: entry } : entry;
    const [path, notes] = [given?.path?.trim() ?? '', oneLine(given?.notes ?? '')];
    if (!path) return { path, resolved: null, state: 'invalid', notes, detail: 'the entry has no path', size: null };
    const resolved = resolve(
      root,
      path.replace(/^~(?=[/\\])/, () => homeFolder()),
    );
    const { state, detail, size } = examine(resolved);
    return { path, resolved, state, notes, detail, size };
  });
}

export function describeUnresolved({ path, state, detail }: InstructionDoc): string {
  return `${path ? `The instruction doc ${path}` : 'An instruction doc'} is ${state}: ${detail}.`;
}

/** With `onMissing: error` these are errors, and the work halts. */
export function instructionFindings(
  docs: readonly InstructionDoc[],
  { customInstructions }: Config,
  file: string = CONFIG_FILES[0],
): Finding[] {
  const policy = customInstructions?.onMissing ?? 'warn';
  const at = { file, line: 1 };
  const fix = 'A person restores it, or corrects customInstructions in the config.';
  return docs
    .filter(({ state }) => state !== 'present' && policy !== 'ignore')
    .map(describeUnresolved)
    .map((message) =>
      policy === 'error'
        ? todo('ask', 'instructions-unresolved', at, message, fix)
        : warning('instructions-unresolved', at, message, fix),
    );
}

export interface InstructionReport {
  docs: InstructionDoc[];
  onMissing: OnMissing;
}

/** The value of `--doc`: a path, or JSON with `path` and `notes`. */
export function entryFrom(flag: string): { path?: string; notes?: string } {
  if (!flag.trimStart().startsWith('{')) return { path: flag };
  try {
    const { path, notes } = JSON.parse(flag) as Record<string, unknown>;
    return { path: typeof path === 'string' ? path : undefined, notes: typeof notes === 'string' ? notes : undefined };
  } catch {
    throw misuse(`--doc ${flag} is no JSON.`, `Give a path, or: --doc '{"path": "STYLE.md", "notes": "for code"}'`);
  }
}

export function instructions(call: Call, flags: string[] | undefined, onMissing?: OnMissing): InstructionReport {
  const isLoose = flags && checkoutsAround(call.cwd).next().done;
  const workspace = isLoose ? undefined : openWorkspace(call.cwd, call.specDir);
  const settings = workspace?.config.customInstructions;
  const entries: InstructionEntry[] = flags?.map(entryFrom) ?? settings?.docs ?? [];
  return {
    docs: resolveInstructions(workspace?.root ?? call.cwd, entries),
    onMissing: onMissing ?? settings?.onMissing ?? 'warn',
  };
}
