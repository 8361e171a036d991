import { misuse } from '../../core/failure.ts';
import type { InstructionEntry, OnMissing } from '../../core/process/config.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import type { Call } from '../../repo/store/locate.ts';
import { openWorkspace } from '../../repo/store/workspace.ts';
import { resolveInstructions, type InstructionDoc } from './instructions.ts';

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
