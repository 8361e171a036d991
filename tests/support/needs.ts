import { spawnSync } from 'node:child_process';
import { cleanEnv } from '../../helper/scripts/demo/scratch.ts';

/** Options for a test that runs a program which npm does not install. Without the program, the test is skipped. */
export function needs(program: string, more: NodeJS.ProcessEnv = {}): { skip: string | false } {
  const env = {
    ...cleanEnv(),
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    GH_TELEMETRY: '0',
    GH_NO_UPDATE_NOTIFIER: '1',
    ...more,
  };
  const args = [program === 'go' ? 'version' : '--version'];
  return { skip: spawnSync(program, args, { env }).status !== 0 && `needs ${program} on the PATH` };
}
