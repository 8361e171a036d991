import { misuse } from '../../core/failure.ts';
import { checkoutsAround } from '../../repo/git/checkout.ts';
import { slash } from '../../repo/ports.ts';
import { findConfinement, findSandbox, type Confinement } from '../../repo/sandbox/confinement.ts';
import { turnOff, turnOn } from '../../repo/sandbox/switch.ts';
import type { Call } from '../../repo/store/locate.ts';
import { personBehind } from '../../repo/store/person.ts';
import { findCheckout } from '../../repo/store/workspace.ts';

export interface SandboxReport {
  /** Whether runs in a copy happen here. */
  ok: boolean;
  state: Confinement['state'];
  /** The program that confines them. */
  sandbox: string | null;
  message: string;
  fix?: string;
}

function reportOf(confinement: Confinement): SandboxReport {
  const { state } = confinement;
  if (state === 'on') {
    const { name } = confinement.sandbox;
    const message = `${name} confines each run in a copy: it can change nothing outside, and reaches no server but its own.`;
    return { ok: true, state, sandbox: name, message };
  }
  if (state === 'off') {
    const message = `${confinement.by} turned the sandbox off here, so a mutant can change anything that you can.`;
    return { ok: true, state, sandbox: null, message, fix: `To turn it on, a person types: ${slash('sandbox')} on` };
  }
  const message = `There is no sandbox, because ${confinement.why}. So no test is tried without its change or on a mutant.`;
  return { ok: false, state, sandbox: null, message, fix: confinement.fix };
}

/** What confines runs here. It is seen by trying it, outside a repository too. */
export async function examineSandbox({ cwd, env }: Call): Promise<SandboxReport> {
  const checkout = checkoutsAround(cwd).next().value;
  return reportOf(await (checkout ? findConfinement(checkout, env) : findSandbox(cwd, env)));
}

/** With `on` or `off` it is a person's decision, which holds for this checkout and its worktrees. */
export function sandbox(call: Call, word: string | undefined): Promise<SandboxReport> {
  if (!word) return examineSandbox(call);
  if (word !== 'on' && word !== 'off')
    throw misuse(`sandbox takes "on" or "off", and got "${word}".`, 'Leave it out to see what confines runs here.');
  const checkout = findCheckout(call.cwd);
  const { by } = personBehind(call, checkout.root, `sandbox ${word}`);
  if (word === 'off') turnOff(checkout, by);
  else turnOn(checkout);
  return examineSandbox(call);
}

export function sandboxText({ message, fix }: SandboxReport): string {
  return fix ? `${message}\nNext: ${fix}` : message;
}
