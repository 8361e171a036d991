import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import type { Checkout } from '../../core/process/workspace.ts';
import { readText } from '../files/disk.ts';
import { port, slash } from '../ports.ts';
import { bubblewrap } from './bubblewrap.ts';
import { findFault } from './canary.ts';
import { sandboxExec } from './sandbox-exec.ts';
import type { Sandbox } from './sandbox.ts';
import { readTurnedOffBy } from './switch.ts';

/** What confines a run of code that nobody wrote, such as a mutant. With `none`, no such run happens. */
export type Confinement =
  { state: 'on'; sandbox: Sandbox } | { state: 'off'; by: string } | { state: 'none'; why: string; fix: string };

const INSTALLERS = {
  'apt-get': 'apt-get install bubblewrap',
  dnf: 'dnf install bubblewrap',
  pacman: 'pacman -S bubblewrap',
  zypper: 'zypper install bubblewrap',
  apk: 'apk add bubblewrap',
};

/** Ubuntu lets only a program with such a profile make the namespaces that bubblewrap needs. */
const ALLOW_NAMESPACES = `echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap | sudo apparmor_parser -r`;

function findProgram(name: string, { PATH = '' }: NodeJS.ProcessEnv): string | undefined {
  const paths = PATH.split(delimiter).map((folder) => join(folder, name));
  return paths.find((path) => isAbsolute(path) && existsSync(path));
}

function withoutSandbox(): string {
  return `To run without one, which lets a mutant change anything that you can, a person types: ${slash('sandbox')} off`;
}

function howToInstall(env: NodeJS.ProcessEnv): string {
  const [, command] = Object.entries(INSTALLERS).find(([installer]) => findProgram(installer, env)) ?? [];
  return command
    ? `Install it: ${process.getuid?.() === 0 ? '' : 'sudo '}${command}`
    : 'Install the package bubblewrap.';
}

function howToMend(): string {
  const isRestricted = readText('/proc/sys/kernel/apparmor_restrict_unprivileged_userns')?.trim() === '1';
  return isRestricted ? `Let it make namespaces: ${ALLOW_NAMESPACES}` : withoutSandbox();
}

/** The sandboxes that this machine may have, the best first. */
function listCandidates(env: NodeJS.ProcessEnv): Sandbox[] {
  if (process.platform === 'darwin') return [sandboxExec];
  const program = process.platform === 'linux' ? findProgram('bwrap', env) : undefined;
  return program ? [bubblewrap(program, true), bubblewrap(program, false)] : [];
}

/** The first sandbox that is seen to hold around this folder, whatever a person has chosen. */
export async function findSandbox(folder: string, env: NodeJS.ProcessEnv): Promise<Confinement> {
  let why: string | undefined;
  for (const sandbox of listCandidates(env)) {
    const fault = await findFault(sandbox, folder, env);
    if (!fault) return { state: 'on', sandbox };
    why = `${sandbox.name} does not work here (${fault})`;
  }
  const host = port('host');
  const outer = why && host.sandboxOf?.(env);
  if (outer) return { state: 'none', why: `ours cannot start inside ${host.name}'s own`, fix: outer.fix.trim() };
  if (why) return { state: 'none', why, fix: howToMend() };
  return process.platform === 'linux'
    ? { state: 'none', why: 'bubblewrap is not installed', fix: `${howToInstall(env)}\n${withoutSandbox()}` }
    : { state: 'none', why: 'this system has no sandbox', fix: withoutSandbox() };
}

export async function findConfinement(checkout: Checkout, env: NodeJS.ProcessEnv): Promise<Confinement> {
  const by = readTurnedOffBy(checkout);
  return by === undefined ? findSandbox(checkout.root, env) : { state: 'off', by };
}
