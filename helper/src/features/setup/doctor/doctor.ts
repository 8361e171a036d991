import { examined, note, sound, type Diagnosis } from '../../../core/ports/diagnosis.ts';
import type { Checkout } from '../../../core/process/workspace.ts';
import { oneLine } from '../../../core/text/words.ts';
import { checkoutsAround } from '../../../repo/git/checkout.ts';
import { port } from '../../../repo/ports.ts';
import type { Call } from '../../../repo/store/locate.ts';
import { openLeniently } from '../../../repo/store/workspace.ts';
import { examineSandbox } from '../../sandbox/index.ts';
import { examineConfig, examineGit, examineName, examineNode, examineSpecFolder, examineVerify } from './setup.ts';
import { examineActiveItems, examineLocks, examineRecords } from './state.ts';

export interface Checkup {
  ok: boolean;
  checks: ({ check: string } & Diagnosis)[];
}

type Examinations = Record<string, () => Diagnosis[]>;

function ofRepository(checkout: Checkout | undefined, { cwd, specDir, env }: Call): Examinations {
  if (!checkout) {
    const fix = 'Run this in your project to examine its config and items too.';
    return { repository: () => [note(`${cwd} is not in a git repository.`, fix)] };
  }
  const { root } = checkout;
  return {
    config: () => examineConfig(root, specDir),
    verify: () => examineVerify(openLeniently(checkout, specDir), env),
    name: () => examineName(root),
    specs: () => examineSpecFolder(openLeniently(checkout, specDir)),
    locks: () => examineLocks(root),
    bindings: () => examineActiveItems(root),
    records: () => examineRecords(openLeniently(checkout, specDir)),
  };
}

/** Writes nothing, and takes no lock. */
export async function doctor(call: Call): Promise<Checkup> {
  const { cwd, env } = call;
  const checkout = checkoutsAround(cwd).next().value;
  const { name, examineSession } = port('host');
  const { state, message, fix = '' } = await examineSandbox(call);
  const examinations: Examinations = {
    node: examineNode,
    git: () => examineGit(env),
    sandbox: () => [state === 'on' ? sound(message) : note(message, oneLine(fix))],
    host: () => (examineSession ? [sound(name)] : port('hostProgram').examineVersion(env)),
    hooks: () =>
      examineSession?.(env, checkout?.gitDir) ?? port('hostProgram').examineHooks([cwd, checkout?.root ?? cwd], env),
    ...ofRepository(checkout, call),
  };
  const checks = Object.entries(examinations).flatMap(([check, examine]) =>
    examined(examine).map((diagnosis) => ({ check, ...diagnosis })),
  );
  return { ok: checks.every(({ status }) => status !== 'fault'), checks };
}
